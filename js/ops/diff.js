import { ownType, readOperand } from '../arguments/operand.js';
import { readInteger, readOptions } from '../arguments/options.js';
import { resultOf } from '../arguments/out.js';
import { adapt, Plain } from '../arguments/plain.js';
import { copyIfOverlapping } from '../runtime/overlap.js';
import { castProgram, elementwiseProgram } from '../runtime/program.js';
import { evaluate, readLast, runInto } from '../runtime/runner.js';
import { formatShape } from '../tensor/describe.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { toView } from './resolve.js';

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
 * @param {unknown} argument
 * @param {View} x
 * @param {number} axis
 */
function readEdge(name, argument, x, axis) {
  if (argument === undefined) return [];
  const operand = readOperand(CALL, name, argument);
  const edge = operand instanceof Plain ? adapt(CALL, name, operand, x.type, 'cast x to a dtype that does') : operand;
  if (!(operand instanceof Plain) && commonType(edge.type, x.type) !== x.type) {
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
    const sources = [later, earlier].map((piece) => ({ from: piece.type, via: type }));
    const program = elementwiseProgram(type === TYPES.bool ? 'not_equal' : 'sub', sources, type);
    runInto(program, out.slice(axis, filled, later.shape[axis]), [later, earlier]);
    filled += later.shape[axis];
  };
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    if (before) subtract(piece.slice(axis, 0, 1), before.slice(axis, before.shape[axis] - 1, 1));
    subtract(piece.slice(axis, 1, piece.shape[axis] - 1), piece.slice(axis, 0, piece.shape[axis] - 1));
  });
}

/**
 * @param {unknown} xArgument
 * @param {unknown} [options]
 */
export function diff(xArgument, options) {
  const known = ['out', 'n', 'axis', 'prepend', 'append'];
  const { out, n = 1, axis: givenAxis = -1, prepend, append } = readOptions(CALL, options, known);
  const order = readInteger(CALL, 'n', n, 0);
  const signedAxis = readInteger(CALL, 'axis', givenAxis);
  const operand = readOperand(CALL, 'x', xArgument);
  const type = ownType(operand);
  const x = toView(CALL, 'x', operand, type);
  // As in NumPy, no difference means x itself, whatever else is asked.
  if (order === 0) return evaluate(CALL, castProgram(type, type), x.shape, [x], out);
  const rank = x.shape.length;
  if (signedAxis < -rank || signedAxis >= rank) {
    const remedy = rank === 0 ? 'x needs at least one axis' : `use ${-rank} to ${rank - 1}`;
    throw new RangeError(`${CALL}: axis is ${signedAxis}, and x has shape ${formatShape(x.shape)}; ${remedy}`);
  }
  const axis = (signedAxis + rank) % rank;
  let pieces = [...readEdge('prepend', prepend, x, axis), x, ...readEdge('append', append, x, axis)];
  const length = pieces.reduce((sum, piece) => sum + piece.shape[axis], 0);
  const shape = withLength(x.shape, axis, Math.max(0, length - order));
  const { size, target } = readLast(CALL, out, type, shape, pieces);
  if (size === 0) return resultOf(target ?? View.allocate(type, shape, 0), out);

  pieces = pieces.filter((piece) => piece.size > 0);
  for (let taken = 1; taken < order; taken++) {
    const partialShape = withLength(x.shape, axis, length - taken);
    const partial = View.allocate(type, partialShape, checkedSize(CALL, 'the first difference', partialShape));
    subtractNeighbours(partial, pieces, axis);
    pieces = [partial];
  }
  const result = target ?? View.allocate(type, shape, size);
  subtractNeighbours(result, target ? pieces.map((piece) => copyIfOverlapping(piece, target)) : pieces, axis);
  return resultOf(result, out);
}
