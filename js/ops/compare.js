// The comparisons. Integers are compared exactly, where NumPy would round them to float64.
import { fits, hold, Plain } from '../arguments/plain.js';
import { converted } from '../schedule/casts.js';
import { mapped, withInputs } from '../schedule/nodes.js';
import { kernelOf } from '../schedule/kernels.js';
import { ALL_TYPES, commonType, computeType, TYPES } from '../tensor/dtypes.js';
import { View } from '../tensor/view.js';
import { Parameter } from './form.js';
import { align, combined, typeOf } from './promotion.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 */

/**
 * A real number as its nearest double and the rest. It holds every 64-bit integer and every float, and complex
 * numbers' order, by first part and then by second, is the right one for it.
 */
const PAIR = /* @__PURE__ */ Object.assign({}, TYPES.complex128, { id: ALL_TYPES.length });

/** @param {Plain} plain Of bigints. */
function holdAsPairs({ values, shape, size }) {
  const view = View.allocate(PAIR, shape, size);
  let at = 0;
  for (const value of values) {
    const nearest = Math.max(-Number.MAX_VALUE, Math.min(Number(value), Number.MAX_VALUE));
    view.data[at++] = nearest;
    view.data[at++] = Number(BigInt(value) - BigInt(nearest));
  }
  return view;
}

/**
 * Bigints may differ in any bit, so among themselves each stands for its place in their order.
 * @param {Plain[]} plains
 */
function holdAsRanks(plains) {
  const sorted = [...new Set(plains.flatMap(({ values }) => [...values]))].sort((a, b) => (a < b ? -1 : 1));
  const ranks = new Map(sorted.map((value, rank) => [value, rank]));
  return plains.map(
    ({ values, shape, size }) =>
      new View(
        Float64Array.from([...values], (value) => Number(ranks.get(value))),
        TYPES.float64,
        shape,
        size,
      ),
  );
}

/**
 * @param {View | Plain} operand
 * @param {View | Plain} other
 */
function comparable(operand, other) {
  if (!(operand instanceof Plain) || !(other instanceof Plain || other.type.isExact)) return operand;
  const type = other instanceof Plain ? operand.defaultType : other.type;
  if (!type.isExact || [...operand.values].every((value) => fits(value, type))) return hold(operand, type);
  return operand.defaultType === TYPES.int64 ? holdAsPairs(operand) : hold(operand, TYPES.float64);
}

/**
 * How a plain value is held depends on the value, unless it is beside floats.
 * @param {(View | Plain)[]} pair It is changed.
 */
export function holdForComparison(pair) {
  const { 0: x, 1: y } = pair;
  const areBigints =
    x instanceof Plain && y instanceof Plain && x.defaultType === TYPES.int64 && y.defaultType === TYPES.int64;
  if (areBigints) return void pair.splice(0, 2, ...holdAsRanks([x, y]));
  pair[0] = comparable(x, y);
  pair[1] = comparable(y, x);
}

/** @param {Type} type */
const isLong = (type) => type.isExact && type.bytes === 8;

/** @param {Node} x */
function asPairs(x) {
  if (x.type === PAIR) return x;
  return isLong(x.type) ? mapped(kernelOf(`${x.type.name}_to`, 'pair'), PAIR, x) : converted(x, TYPES.complex128);
}

/**
 * @param {string} call
 * @param {string} stem
 * @param {Input[]} inputs
 * @param {unknown} [axis]
 * @param {boolean} [isMirrored] Whether the kernel takes y first.
 */
export function comparison(call, stem, [x, y], axis, isMirrored) {
  // A plain value is rounded to the dtype of a float or complex tensor.
  const beside = x instanceof Parameter ? typeOf(y) : y instanceof Parameter ? x.type : undefined;
  const pair = [x, y].map((input) =>
    input instanceof Parameter ? input.heldFor(/** @type {Type} */ (beside)) : input,
  );
  align(call, pair, axis);
  const [a, b] = pair.map(({ type }) => type);
  const type = beside ?? commonType(a, b);
  const isInPairs = !type || a === PAIR || b === PAIR || (type === TYPES.float64 && (isLong(a) || isLong(b)));
  const wide = isInPairs || type === TYPES.complex64 ? TYPES.complex128 : computeType(type);
  const operands = pair.map(isInPairs ? asPairs : (operand) => converted(converted(operand, type), wide));
  const node = combined(call, kernelOf(stem, wide.name), TYPES.bool, operands);
  return isMirrored ? withInputs(node, [operands[1], operands[0]]) : node;
}

/** @type {import('./call.js').Family<{ kernel: string, isMirrored?: boolean }>} */
export const COMPARISON = {
  names: ['x', 'y'],
  options: ['out', 'axis'],
  prepare: holdForComparison,
  build: ({ call, kernel, isMirrored }, inputs, { axis }) => comparison(call, kernel, inputs, axis, isMirrored),
};
