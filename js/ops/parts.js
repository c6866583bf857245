// Nodes that take a formula apart along an axis, and put one together.
import { loaded, nodeOf } from '../schedule/nodes.js';
import { checkedSize, rowMajorStrides } from '../tensor/shapes.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

/** @type {(shape: number[], axis: number, length: number) => number[]} */
export const withLength = (shape, axis, length) => shape.map((own, at) => (at === axis ? length : own));

/** @type {(shape: number[], axis: number, start: number, length: number) => import('../schedule/layouts.js').Layout} */
function layoutAlong(shape, axis, start, length) {
  const strides = rowMajorStrides(shape);
  return { shape: withLength(shape, axis, length), strides, offset: start * strides[axis] };
}

/** @type {(x: Node, axis: number, start: number, length: number) => Node} */
export const partAlong = (x, axis, start, length) => loaded(x, layoutAlong(x.shape, axis, start, length));

/**
 * The parts end to end, each computed straight into its place.
 * @param {string} call
 * @param {string} name Of the whole.
 * @param {Node[]} given Of one dtype, and one shape but for the axis.
 * @param {number} axis
 */
export function joined(call, name, given, axis) {
  const shape = withLength(
    given[0].shape,
    axis,
    given.reduce((sum, part) => sum + part.shape[axis], 0),
  );
  checkedSize(call, name, shape);
  const inputs = given.filter(({ size }) => size > 0);
  let end = 0;
  const parts = inputs.map((part) =>
    layoutAlong(shape, axis, (end += part.shape[axis]) - part.shape[axis], part.shape[axis]),
  );
  return nodeOf(given[0].type, shape, inputs, { parts });
}
