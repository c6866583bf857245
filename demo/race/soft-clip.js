// The race's short formula: a soft clipper, called once for each block of samples, as an AudioWorklet would.
import { mul, tanh } from 'lanewise';

const BLOCK = 128;

/** @typedef {(x: Float32Array, out: Float32Array) => void} Effect */

/** @type {Effect} */
export const softClip = (x, out) => void mul(tanh(mul(x, 3)), 0.8, { out });

/** @type {Effect} */
export function softClipLoop(x, out) {
  for (let i = 0; i < x.length; i++) out[i] = Math.tanh(x[i] * 3) * 0.8;
}

/** @param {Float32Array} samples */
const blocksOf = (samples) =>
  Array.from({ length: Math.ceil(samples.length / BLOCK) }, (_, i) => samples.subarray(i * BLOCK, (i + 1) * BLOCK));

/**
 * A runner always fills the same array, so that is cut into blocks only once, outside the laps.
 * @param {Effect} effect
 * @param {Float32Array} x
 * @returns {(out: Float32Array) => void}
 */
export function inBlocks(effect, x) {
  const inputs = blocksOf(x);
  /** @type {Float32Array[] | undefined} */
  let outputs;
  return (out) => {
    outputs ??= blocksOf(out);
    for (let i = 0; i < inputs.length; i++) effect(inputs[i], outputs[i]);
  };
}
