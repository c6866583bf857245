import { readAxis, readInteger } from '../arguments/options.js';
import { readOut, resultOf } from '../arguments/out.js';
import { adapt, Plain } from '../arguments/plain.js';
import { castOf, converted } from '../compile/casts.js';
import { leaf } from '../compile/graph.js';
import { compute, stored } from '../runtime/compute.js';
import { overlaps } from '../runtime/overlap.js';
import { assertIntact, noteWrite } from '../runtime/writes.js';
import { formatShape } from '../tensor/describe.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { arithmetic } from './arithmetic.js';
import { readInput } from './call.js';
import { rowMajorCopy } from './cast.js';
import { comparison } from './compare.js';
import { isOfNumbers, roomyType, viewOf } from './promotion.js';

const CALL = 'diff';

/**
 * @param {number[]} shape
 * @param {number} axis
 * @param {number} length
 */
const withLength = (shape, axis, length) => shape.map((own, at) => (at === axis ? length : own));

/**
 * `prepend` or `append`, as a piece to lay beside x. A single value is repeated over the other axes.
 * @param {string} name
 * @param {import('./call.js').Input | undefined} operand
 * @param {View} x
 * @param {number} axis
 * @param {import('../tensor/dtypes.js').Type} type
 */
function edgeOf(name, operand, x, axis, type) {
  if (operand === undefined) return [];
  const edge =
    operand instanceof Plain ? adapt(CALL, name, operand, type, 'cast x to a dtype that does') : stored(CALL, operand);
  if (!(operand instanceof Plain) && commonType(edge.type, type) !== type) {
    throw new TypeError(`${CALL}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) {
    const shape = withLength(x.shape, axis, 1);
    const strides = shape.map(() => 0);
    return [edge.derive(shape, checkedSize(CALL, name, shape), strides)];
  }
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [edge];
  }
  throw new RangeError(
    `${CALL}: ${name} has shape ${formatShape(edge.shape)}; ` +
      `give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`,
  );
}

/**
 * Takes one difference of pieces laid end to end, without joining them.
 * @param {View} out Not empty.
 * @param {View[]} pieces None empty.
 * @param {number} axis
 */
function subtractNeighbours(out, pieces, axis) {
  const { type } = out;
  let filled = 0;
  /** @type {(later: View, earlier: View) => void} */
  const subtract = (later, earlier) => {
    const pair = [later, earlier].map((piece) => converted(leaf(piece), type));
    const node = type === TYPES.bool ? comparison(CALL, 'not_equal', pair) : arithmetic(CALL, 'sub', pair, type);
    compute(CALL, [node], out.slice(axis, filled, later.shape[axis]));
    filled += later.shape[axis];
  };
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    if (before) subtract(piece.slice(axis, 0, 1), before.slice(axis, before.shape[axis] - 1, 1));
    subtract(piece.slice(axis, 1, piece.shape[axis] - 1), piece.slice(axis, 0, piece.shape[axis] - 1));
  });
}

/** @type {import('./call.js').Family<{}>} */
export const DIFF = {
  names: ['x'],
  options: ['out', 'n', 'axis', 'prepend', 'append'],
  isComputedAtOnce: true,
  run(_, [input], { out, n = 1, axis: givenAxis = -1, prepend, append }) {
    const order = readInteger(CALL, 'n', n, 0);
    const signedAxis = readInteger(CALL, 'axis', givenAxis);
    const x = viewOf(CALL, 'x', input);
    // As in NumPy, no difference means x itself, whatever else is asked.
    if (order === 0) return castOf(input instanceof Plain ? leaf(x) : input, roomyType(x.type, [input], false));
    const axis = readAxis(CALL, 'axis', signedAxis, x.shape);
    const edges = Object.entries({ prepend, append }).map(([name, edge]) =>
      edge === undefined ? undefined : readInput(CALL, name, edge),
    );
    const hasNumbers = edges.some((edge) => edge instanceof Plain && (isOfNumbers(edge) || x.type === TYPES.bool));
    const type = roomyType(x.type, [input], hasNumbers);
    let pieces = [...edgeOf('prepend', edges[0], x, axis, type), x, ...edgeOf('append', edges[1], x, axis, type)];
    const length = pieces.reduce((sum, piece) => sum + piece.shape[axis], 0);
    const shape = withLength(x.shape, axis, Math.max(0, length - order));
    const size = checkedSize(CALL, 'the result', shape);
    const target = out === undefined ? undefined : readOut(CALL, out, type, shape, size);
    for (const piece of pieces) assertIntact(CALL, piece);
    if (size === 0) return resultOf(target ?? View.allocate(type, shape, 0), out);

    pieces = pieces.filter((piece) => piece.size > 0);
    for (let taken = 1; taken < order; taken++) {
      const partialShape = withLength(x.shape, axis, length - taken);
      const partial = View.allocate(type, partialShape, checkedSize(CALL, 'the first difference', partialShape));
      subtractNeighbours(partial, pieces, axis);
      pieces = [partial];
    }
    if (target) pieces = pieces.map((piece) => (overlaps(piece, target) ? rowMajorCopy(CALL, piece) : piece));
    const result = target ?? View.allocate(type, shape, size);
    subtractNeighbours(result, pieces, axis);
    if (target) noteWrite(target);
    return resultOf(result, out);
  },
};
