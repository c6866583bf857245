// Routes a cast through the few conversions that have kernels, so that no value is rounded twice.
import { realType, typeOfSize, TYPES } from '../tensor/dtypes.js';
import { copied, mapped } from './nodes.js';
import { kernelOf } from './kernels.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {{ kernel: import('./kernels.js').Kernel, type: Type }} Step
 */

/**
 * @param {Type} from
 * @param {Type} to
 * @param {string} [verb]
 * @param {string} [suffix]
 * @returns {Step}
 */
const step = (from, to, verb = 'to', suffix = to.name) => ({
  kernel: kernelOf(`${from.name}_${verb}`, suffix),
  type: to,
});

/** @param {Type} type */
const isNarrowFloat = (type) => type.isHalf || type.isStorageOnly;

/**
 * @param {Type} from
 * @param {Type} to
 * @returns {Step[]}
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
 * @returns {Step[]}
 */
function integerToFloat(from, to) {
  const { float32, float64, int32, uint8 } = TYPES;
  if (from.bytes < 4) {
    if (isNarrowFloat(to)) return [...integerToFloat(from, float32), step(float32, to)];
    return from === uint8 && to === float32 ? [step(from, to)] : [...betweenIntegers(from, int32), step(int32, to)];
  }
  if (to === float64 || (to === float32 && from.bytes === 4)) return [step(from, to)];
  // Rounding to odd keeps what the last rounding needs to know of the dropped bits.
  return [step(from, float64, 'to', from.bytes === 8 ? 'float64_odd' : 'float64'), ...route(float64, to)];
}

/**
 * @param {Type} from float32 or float64.
 * @param {Type} to
 * @param {boolean} toNearest
 * @returns {Step[]}
 */
function floatToInteger(from, to, toNearest) {
  const { float32, float64, int16, int32, uint8 } = TYPES;
  if (toNearest && from === float32 && to === uint8) return [step(from, to, 'nearest')];
  if (toNearest) return [{ kernel: kernelOf('nearest', from.name), type: from }, ...floatToInteger(from, to, false)];
  if (to.bytes === 8) return [...route(from, float64), step(float64, to)];
  if (to.bytes === 4) return [step(from, to)];
  const clamps = to.bytes === 2 ? [step(int32, to, 'clamp')] : [step(int32, int16, 'clamp'), step(int16, to, 'clamp')];
  return [step(from, int32), ...clamps];
}

/**
 * Bools are 0 or 1 here. Complex to real has no route.
 * @param {Type} from
 * @param {Type} to
 * @param {boolean} [toNearest]
 * @returns {Step[]}
 */
function route(from, to, toNearest = false) {
  const { float32, float64, uint8 } = TYPES;
  if (from === to) return [];
  if (from.kind === 'bool') return route(uint8, to);
  if (to.kind === 'bool' && !from.isStorageOnly) {
    return [step(from.kind === 'int' ? typeOfSize('uint', from.bytes) : from, to)];
  }
  if (isNarrowFloat(from)) return [step(from, float32), ...route(float32, to, toNearest)];
  if (to.kind === 'complex' && from.kind !== 'complex') return [...route(from, realType(to)), step(realType(to), to)];
  if (from.isExact) return to.isExact ? betweenIntegers(from, to) : integerToFloat(from, to);
  if (to.isExact) return floatToInteger(from, to, toNearest);
  if (from === float64 && isNarrowFloat(to)) return [step(from, float32, 'to', 'float32_odd'), step(float32, to)];
  return [step(from, to)];
}

/**
 * x as `type`; x itself if it is that already.
 * @param {Node} x
 * @param {Type} type
 * @param {boolean} [toNearest] Whether a float is rounded, not truncated, on its way to an integer.
 */
export function converted(x, type, toNearest = false) {
  // A caller's bool may be any byte.
  const node = x.type.kind === 'bool' && !x.kernel ? mapped(kernelOf('uint8_to', 'bool'), x.type, x) : x;
  if (x.type === type) return node;
  const steps = route(x.type, type, toNearest);
  if (steps.length === 0) return copied(node, type);
  // Integers of one width share their kernels, so the last step says which it gives.
  return steps.reduce((last, next, k) => mapped(next.kernel, k + 1 < steps.length ? next.type : type, last), node);
}

/**
 * Real values as a Uint8ClampedArray takes them. Whatever float32 rounds of an integer is far beyond a byte.
 * @param {Node} x
 */
export function clamped(x) {
  const { float32, uint8 } = TYPES;
  return x.type === uint8 ? x : converted(x.type.isExact ? converted(x, float32) : x, uint8, true);
}
