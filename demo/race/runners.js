// What each contender computes.
import { compile, fuse, pow, sin, tensor } from 'lanewise';
import { seededRandom } from '../ui/statistics.js';
import { gelu, geluLoop } from './formula.js';
import { WIDTH, search, searchLoop } from './search.js';
import { inBlocks, softClip, softClipLoop } from './soft-clip.js';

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
 * @param {Float32Array} x
 * @param {Float32Array} out
 */
function mathSinLoop(x, out) {
  for (let i = 0; i < x.length; i++) out[i] = Math.sin(x[i]);
}

/** The same call races in each module, and on threads. @param {(out: Float32Array) => void} work */
const inEveryModule = (work) => ({ threads: work, simd: work, scalar: work });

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
  if (workload === 'compiled') {
    const x = between(-1, 1);
    return { compiled: inBlocks(compile(softClip), x), calls: inBlocks(softClip, x), loop: inBlocks(softClipLoop, x) };
  }
  if (workload === 'search') {
    const [values, query] = [between(-1, 1), between(-1, 1).slice(0, WIDTH)];
    const table = tensor(values, { shape: [size / WIDTH, WIDTH] });
    return { ...inEveryModule((out) => search(table, query, out)), loop: (out) => searchLoop(values, query, out) };
  }
  if (workload === 'sin') {
    const x = between(-10, 10);
    return { ...inEveryModule((out) => sin(x, { out })), loop: (out) => mathSinLoop(x, out) };
  }
  const base = between(0.01, 10.01);
  const exponent = workload === 'shared' ? SHARED_EXPONENT : between(-4, 4);
  return { ...inEveryModule((out) => pow(base, exponent, { out })), loop: (out) => mathPowLoop(base, exponent, out) };
}
