// The comparisons. Integers are compared exactly, where NumPy would round them to float64.
import { fits, hold, Plain } from '../arguments/plain.js';
import { converted } from '../compile/casts.js';
import { leaf, mapped } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { commonType, computeType, TYPES } from '../tensor/dtypes.js';
import { View } from '../tensor/view.js';
import { align, combined } from './promotion.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 */

/**
 * A real number as its nearest double and the rest. It holds every 64-bit integer and every float, and complex
 * numbers' order, by first part and then by second, is the right one for it.
 */
const PAIR = /* @__PURE__ */ Object.assign({}, TYPES.complex128);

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
  return plains.map(({ values, shape, size }) =>
    leaf(
      new View(
        Float64Array.from([...values], (value) => Number(ranks.get(value))),
        TYPES.float64,
        shape,
        size,
      ),
    ),
  );
}

/**
 * @param {Input} input
 * @param {Input} other
 */
function comparable(input, other) {
  if (!(input instanceof Plain)) return input;
  const type = other instanceof Plain ? input.defaultType : other.type;
  if (!type.isExact || [...input.values].every((value) => fits(value, type))) return leaf(hold(input, type));
  return leaf(input.defaultType === TYPES.int64 ? holdAsPairs(input) : hold(input, TYPES.float64));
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
  const areBigints =
    x instanceof Plain && y instanceof Plain && x.defaultType === TYPES.int64 && y.defaultType === TYPES.int64;
  const pair = areBigints ? holdAsRanks([x, y]) : [comparable(x, y), comparable(y, x)];
  align(call, pair, axis);
  const [a, b] = pair.map(({ type }) => type);
  // A plain value is rounded to the dtype of a float or complex tensor.
  const beside = x instanceof Plain === y instanceof Plain ? undefined : x instanceof Plain ? b : a;
  const type = beside && !beside.isExact ? beside : commonType(a, b);
  const isInPairs = !type || a === PAIR || b === PAIR || (type === TYPES.float64 && (isLong(a) || isLong(b)));
  const wide = isInPairs || type === TYPES.complex64 ? TYPES.complex128 : computeType(type);
  const operands = pair.map(isInPairs ? asPairs : (operand) => converted(converted(operand, type), wide));
  const node = combined(call, kernelOf(stem, wide.name), TYPES.bool, operands);
  if (isMirrored) operands.reverse();
  return node;
}

/** @type {import('./call.js').Family<{ kernel: string, isMirrored?: boolean }>} */
export const COMPARISON = {
  names: ['x', 'y'],
  options: ['out', 'axis'],
  isElementwise: true,
  run: ({ call, kernel, isMirrored }, inputs, { axis }) => comparison(call, kernel, inputs, axis, isMirrored),
};
