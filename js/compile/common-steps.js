// Finds the steps that a formula spells more than once.
import { sameShape } from '../tensor/shapes.js';
import { leaf, rebuild } from './graph.js';

/**
 * @typedef {import('./graph.js').Node} Node
 * @typedef {import('../tensor/view.js').View} View
 */

/** A twin is sought among this many of the latest candidates, which keeps long formulas linear. */
const MOST_CANDIDATES = 64;

/**
 * @param {View} a
 * @param {View} b
 */
function haveSameElements(a, b) {
  if (a.type !== b.type || !sameShape(a.shape, b.shape)) return false;
  if (a.size === 1 && a.type.parts === 1) return Object.is(a.data[a.offset], b.data[b.offset]);
  return a.data === b.data && a.offset === b.offset && sameShape(a.strides ?? [], b.strides ?? []);
}

/**
 * @param {Node} a
 * @param {Node} b
 */
function isTwin(a, b) {
  if (a.kernel !== b.kernel) return false;
  if (a.view && b.view) return haveSameElements(a.view, b.view);
  const isAlike = a.type === b.type && a.along?.mode === b.along?.mode && sameShape(a.shape, b.shape);
  return isAlike && a.inputs.every((input, k) => input === b.inputs[k]);
}

/**
 * A private copy of a graph, in which equal steps on equal inputs are one node. Roots stay apart.
 * @param {Node[]} nodes As listed. All that work along axes do so along the same ones.
 * @param {Node[]} roots
 */
export function withCommonSteps(nodes, roots) {
  /** @type {Map<Node | undefined, Node[]>} By their first input. */
  const candidates = new Map();
  const copyOf = rebuild(nodes, (node, inputs) => {
    const copy = node.view ? leaf(node.view) : node.withInputs(inputs);
    const earlier = candidates.get(inputs[0]) ?? [];
    const twin = !roots.includes(node) && earlier.find((other) => isTwin(copy, other));
    if (twin) return twin;
    if (earlier.unshift(copy) > MOST_CANDIDATES) earlier.pop();
    candidates.set(inputs[0], earlier);
    return copy;
  });
  return roots.map(copyOf);
}
