import { readFlag, readOptions, readType } from '../arguments/options.js';
import { isClampedOut, resultOf } from '../arguments/out.js';
import { hold, Plain } from '../arguments/plain.js';
import { castOf, clamped, converted } from '../compile/casts.js';
import { leaf, mapped } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { compute } from '../runtime/compute.js';
import { describe } from '../tensor/describe.js';
import { computeType, TYPES } from '../tensor/dtypes.js';
import { deliver, readInput } from './call.js';
import { combined, constant } from './promotion.js';

/** @typedef {import('../tensor/view.js').View} View */

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../compile/graph.js').Node} Node
 */

const CALL = 'cast';

/**
 * @param {string} call
 * @param {Type} from
 * @param {Type} to
 */
function assertKeepsImaginary(call, from, to) {
  if (from.kind === 'complex' && to.kind !== 'complex') {
    throw new TypeError(`${call}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
  }
}

/**
 * A row-major copy as `type`, computed now.
 * @param {string} call
 * @param {View} x
 * @param {Type} type
 */
export function castView(call, x, type) {
  assertKeepsImaginary(call, x.type, type);
  return resultOf(rowMajorCopy(call, x, type));
}

/**
 * Numbers are cast from float64. Bigints are integers of any width, so an integer dtype keeps their low bits.
 * @param {Plain} plain
 * @param {Type} type
 */
export function holdForCast(plain, type) {
  if (plain.defaultType !== TYPES.int64 || type.kind === 'bool') return hold(plain, TYPES.float64);
  return hold(plain, type.isExact ? TYPES.int64 : type);
}

/**
 * x within the finite range of a float dtype, in a dtype from which it still rounds as x does.
 * @param {Node} x
 * @param {Type} type
 */
function saturated(x, type) {
  const { float32, float64 } = TYPES;
  // Every integer is within the range of float32.
  if (x.type.isExact && type.bytes >= 4) return x;
  const isLong = x.type.isExact && x.type.bytes === 8;
  const wide =
    (x.type.isExact ? x.type.bytes > 2 : computeType(x.type) === float64) || type === float64 ? float64 : float32;
  let node = isLong ? mapped(kernelOf(`${x.type.name}_to`, 'float64_odd'), wide, x) : converted(x, wide);
  for (const [stem, bound] of /** @type {const} */ ([
    ['maximum', -type.largest],
    ['minimum', type.largest],
  ])) {
    node = combined(CALL, kernelOf(stem, wide.name), wide, [node, constant(wide, bound)]);
  }
  return node;
}

/**
 * @param {unknown} xArgument
 * @param {unknown} dtype
 * @param {unknown} [options]
 */
export function cast(xArgument, dtype, options) {
  const { out, rounding = 'trunc', saturate } = readOptions(CALL, options, ['out', 'rounding', 'saturate']);
  const type = readType(CALL, 'dtype', dtype);
  if (rounding !== 'trunc' && rounding !== 'nearest') {
    const Fault = typeof rounding === 'string' ? RangeError : TypeError;
    throw new Fault(`${CALL}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
  }
  const saturates = readFlag(CALL, 'saturate', saturate);
  if (saturates && type.kind !== 'float') {
    throw new TypeError(
      `${CALL}: saturate is for real float dtypes, not ${type.name}; floats always saturate to integers, and clamp limits any real value`,
    );
  }
  const input = readInput(CALL, 'x', xArgument);
  const clamps = type === TYPES.uint8 && isClampedOut(CALL, out);
  const x = input instanceof Plain ? leaf(holdForCast(input, clamps ? TYPES.float64 : type)) : input;
  assertKeepsImaginary(CALL, x.type, type);
  if (clamps && x.type.isExact) return deliver(CALL, castOf(clamped(x), type), out);
  return deliver(CALL, castOf(saturates ? saturated(x, type) : x, type, rounding === 'nearest'), out);
}

/**
 * @param {string} call
 * @param {View} x
 */
export function rowMajorCopy(call, x, type = x.type) {
  const [copy] = compute(call, [castOf(leaf(x), type)]);
  if (x.isClamped && type === x.type) copy.data = new Uint8ClampedArray(copy.data.buffer);
  return copy;
}
