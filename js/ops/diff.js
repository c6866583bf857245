import { readAxis, readInteger } from '../arguments/options.js';
import { converted } from '../schedule/casts.js';
import { copied } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { arithmetic } from './arithmetic.js';
import { comparison } from './compare.js';
import { Parameter } from './form.js';
import { joined, partAlong, withLength } from './parts.js';
import { adapted, isOfNumbers, ownNode, roomyType } from './promotion.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

const CALL = 'diff';

/**
 * `prepend` or `append`, as a piece to lay beside x. A single value is repeated over the other axes.
 * @param {string} name
 * @param {import('./call.js').Input | undefined} input
 * @param {Node} x
 * @param {number} axis
 * @param {import('../tensor/dtypes.js').Type} type
 */
function edgeOf(name, input, x, axis, type) {
  if (input === undefined) return [];
  const edge = input instanceof Parameter ? adapted(CALL, name, input, type, 'cast x to a dtype that does') : input;
  if (edge === input && commonType(edge.type, type) !== type) {
    throw new TypeError(`${CALL}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) return [copied(converted(edge, type), type, withLength(x.shape, axis, 1))];
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [converted(edge, type)];
  }
  throw new RangeError(
    `${CALL}: ${name} has shape ${formatShape(edge.shape)}; ` +
      `give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`,
  );
}

/**
 * One difference of pieces laid end to end, without joining them.
 * @param {Node[]} pieces None empty.
 * @param {number} axis
 */
function difference(pieces, axis) {
  const [{ type }] = pieces;
  /** @type {(...pair: Node[]) => Node} */
  const subtract = (...pair) =>
    type === TYPES.bool ? comparison(CALL, 'not_equal', pair) : arithmetic(CALL, 'sub', pair, type);
  const parts = pieces.flatMap((piece, index) => {
    const before = pieces[index - 1];
    const inner = piece.shape[axis] - 1;
    const seam = before
      ? [subtract(partAlong(piece, axis, 0, 1), partAlong(before, axis, before.shape[axis] - 1, 1))]
      : [];
    return [...seam, subtract(partAlong(piece, axis, 1, inner), partAlong(piece, axis, 0, inner))];
  });
  return joined(CALL, 'the first difference', parts, axis);
}

/** @type {import('./call.js').Family<{}>} */
export const DIFF = {
  names: ['x'],
  options: ['out', 'n', 'axis', 'prepend', 'append'],
  operandOptions: ['prepend', 'append'],
  isAtOnce: true,
  build(_, [input, before, after], { n = 1, axis: givenAxis = -1 }) {
    const order = readInteger(CALL, 'n', n, 0);
    const signedAxis = readInteger(CALL, 'axis', givenAxis);
    const x = ownNode(CALL, 'x', input);
    // As in NumPy, no difference means x itself, whatever else is asked.
    if (order === 0) return converted(x, roomyType(x.type, [input], false));
    const axis = readAxis(CALL, 'axis', signedAxis, x.shape);
    const hasNumbers = [before, after].some(
      (edge) => edge instanceof Parameter && (isOfNumbers(edge) || x.type === TYPES.bool),
    );
    const type = roomyType(x.type, [input], hasNumbers);
    let pieces = [
      ...edgeOf('prepend', before, x, axis, type),
      converted(x, type),
      ...edgeOf('append', after, x, axis, type),
    ];
    const length = pieces.reduce((sum, piece) => sum + piece.shape[axis], 0);
    const shape = withLength(x.shape, axis, Math.max(0, length - order));
    if (checkedSize(CALL, 'the result', shape) === 0) return copied(x, type, shape);
    pieces = pieces.filter((piece) => piece.size > 0);
    for (let taken = 0; taken < order; taken++) pieces = [difference(pieces, axis)];
    return pieces[0];
  },
};
