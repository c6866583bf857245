// A view of an elementwise formula is that formula of views.
import { broadcast, checkedSize } from '../tensor/shapes.js';
import { broadcastStrides } from './blocks.js';
import { copied, leaf, rebuild } from './graph.js';

/**
 * @typedef {import('./graph.js').Node} Node
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {(view: View) => View | undefined} Transform Undefined where strides cannot express it.
 */

const CALL = 'fuse';

/**
 * Gives back a length of 1 to each axis that only repeats.
 * @param {View} view
 */
function narrowed(view) {
  const strides = view.allStrides();
  const shape = view.shape.map((length, axis) => (strides[axis] === 0 ? Math.min(length, 1) : length));
  return view.withLayout(shape, strides, view.offset);
}

/**
 * @param {Node[]} nodes As listed, with the root last. None works along axes.
 * @param {Transform} transform
 * @param {number[]} shape What it makes of the root's.
 * @returns {Node | undefined}
 */
export function pushDown(nodes, transform, shape) {
  const root = nodes[nodes.length - 1];
  let isPossible = true;
  const moved = rebuild(nodes, (node, inputs) => {
    if (!isPossible) return node;
    if (!node.view) {
      const own = inputs.map((input) => input.shape).reduce((a, b) => broadcast(CALL, a, b));
      return node.withInputs(inputs, own, checkedSize(CALL, 'a view', own));
    }
    const view = transform(
      node.view.withLayout(root.shape, broadcastStrides(node.view, root.shape.length), node.view.offset),
    );
    isPossible = !!view;
    return view ? leaf(narrowed(view), node.writesSeen) : node;
  })(root);
  if (!isPossible) return undefined;
  const result = moved.view ? copied(moved) : moved;
  return result.withInputs(result.inputs, shape, checkedSize(CALL, 'a view', shape));
}
