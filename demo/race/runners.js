// What each contender computes.
import { fuse, pow } from 'lanewise';
import { seededRandom } from '../ui/statistics.js';
import { gelu, geluLoop } from './formula.js';

const SHARED_EXPONENT = Math.fround(2.2);

/**
 * @param {Float32Array} base
 * @param {Float32Array | number} exponent
 * @param {Float32Array} out
 */
function mathPowLoop(base, exponent, out) {
  if (typeof exponent === 'number') {
    for (let i = 0; i < base.length; i++) out[i] = Math.pow(base[i], exponent);
  } else {
    for (let i = 0; i < base.length; i++) out[i] = Math.pow(base[i], exponent[i]);
  }
}

/**
 * @param {import('./contenders.js').RaceRequest} request
 * @returns {Record<string, (out: Float32Array) => void>} By contender.
 */
export function createWork({ size, workload }) {
  const random = seededRandom(1);
  /** @type {(low: number, high: number) => Float32Array} */
  const between = (low, high) => new Float32Array(size).map(() => low + random() * (high - low));

  if (workload === 'formula') {
    const x = between(-4, 4);
    const fused = fuse(gelu);
    return { fused: (out) => fused(x, out), calls: (out) => gelu(x, out), loop: (out) => geluLoop(x, out) };
  }
  const base = between(0.01, 10.01);
  const exponent = workload === 'shared' ? SHARED_EXPONENT : between(-4, 4);
  const power = (/** @type {Float32Array} */ out) => pow(base, exponent, { out });
  return { threads: power, simd: power, scalar: power, loop: (out) => mathPowLoop(base, exponent, out) };
}
