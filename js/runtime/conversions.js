// Routes a cast through the few conversions that have kernels, so that no value is rounded twice.
import { realType, typeOfSize, TYPES } from '../tensor/dtypes.js';
import { mainEngine } from './loader.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

/** @param {string} name */
export const hasKernel = (name) => name in mainEngine().kernels;

/**
 * @param {Type} from
 * @param {Type} to
 */
const step = (from, to) => `${from.name}_to_${to.name}`;

/**
 * @param {Type} from
 * @param {Type} to
 * @returns {string[]}
 */
function betweenIntegers(from, to) {
  if (from.bytes === to.bytes) return [];
  const source = from.bytes < to.bytes ? from : typeOfSize('uint', from.bytes);
  const next = typeOfSize(source.kind, from.bytes < to.bytes ? from.bytes * 2 : from.bytes / 2);
  return [step(source, next), ...betweenIntegers(next, to)];
}

/**
 * @param {Type} from
 * @param {Type} to
 */
function integerToFloat(from, to) {
  if (from.bytes < 4) {
    const exact = to.isHalf ? TYPES.float32 : to;
    return [...betweenIntegers(from, TYPES.int32), step(TYPES.int32, exact), ...route(exact, to)];
  }
  // Rounding to odd keeps what the last rounding needs to know of the dropped bits.
  return [`${from.name}_to_float64${from.bytes === 8 ? '_odd' : ''}`, ...route(TYPES.float64, to)];
}

/**
 * @param {Type} from float32 or float64.
 * @param {Type} to
 */
function floatToInteger(from, to) {
  if (to.bytes === 8) return [...route(from, TYPES.float64), step(TYPES.float64, to)];
  const clamps = to.bytes === 2 ? [`int32_clamp_${to.name}`] : ['int32_clamp_int16', `int16_clamp_${to.name}`];
  return [step(from, TYPES.int32), ...clamps];
}

/**
 * The kernels that cast `from` to `to`, in order. Complex to real has no route.
 * @param {Type} from
 * @param {Type} to
 * @param {boolean} [toNearest] Whether a float is rounded, not truncated, on its way to an integer.
 * @returns {string[]}
 */
export function route(from, to, toNearest = false) {
  // Any non-zero byte is true, so even bool to bool has work to do.
  if (from.kind === 'bool') return ['uint8_to_bool', ...(to === from ? [] : route(TYPES.uint8, to))];
  if (from === to) return [];
  if (to.kind === 'bool') return [step(from.kind === 'int' ? typeOfSize('uint', from.bytes) : from, to)];
  if (from.isHalf) return [step(from, TYPES.float32), ...route(TYPES.float32, to, toNearest)];
  if (toNearest && to.isExact && !from.isExact) return [`nearest_${from.name}`, ...route(from, to)];
  if (hasKernel(step(from, to))) return [step(from, to)];
  if (to.kind === 'complex') return [...route(from, realType(to)), step(realType(to), to)];
  if (from.isExact) return to.isExact ? betweenIntegers(from, to) : integerToFloat(from, to);
  return to.isExact ? floatToInteger(from, to) : ['float64_to_float32_odd', step(TYPES.float32, to)];
}
