// A formula is a graph: its leaves are views, and every other node applies a kernel. Inputs broadcast to a node's shape.
import { kernelOf } from './kernels.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('./kernels.js').Kernel} Kernel
 */

/** @type {Node[]} */
const NO_INPUTS = [];
/** For data that no caller can reach, and so no `out` can overwrite. */
const EVERY_WRITE = 2 ** 30 - 1;

export class Node {
  /**
   * @param {Type} type
   * @param {number[]} shape
   * @param {number} size
   * @param {Kernel | null} kernel
   * @param {Node[]} inputs
   */
  constructor(type, shape, size, kernel, inputs) {
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.kernel = kernel;
    this.inputs = inputs;
    /** @type {View | null} Of a leaf. */
    this.view = null;
    /** @type {Uint8Array | null} For a kernel that takes one. */
    this.table = null;
    /** @type {Along | null} For a kernel that works along axes. */
    this.along = null;
    /** How many of the formula's `out`s had been written when a leaf was read. */
    this.writesSeen = EVERY_WRITE;
    /** How many jobs have computed the node. */
    this.passes = 0;
    /** The longest way down to a leaf. */
    this.depth = 0;
    for (let k = 0; k < inputs.length; k++) if (inputs[k].depth >= this.depth) this.depth = inputs[k].depth + 1;

    // Scratch for listNodes and compile.
    this.mark = 0;
    this.uses = 0;
    this.visited = 0;
    this.slot = 0;
  }

  /**
   * The same step on other inputs.
   * @param {Node[]} inputs
   * @param {number[]} shape
   * @param {number} size
   */
  withInputs(inputs, shape = this.shape, size = this.size) {
    const node = new Node(this.type, shape, size, this.kernel, inputs);
    node.along = this.along;
    return node;
  }

  /** @param {View} view The node's values, which stand for its formula from now on. */
  becomeLeaf(view) {
    this.view = view;
    this.kernel = this.table = this.along = null;
    this.inputs = NO_INPUTS;
    this.depth = 0;
  }
}

/**
 * @typedef {object} Along
 * @property {number[]} shape Of the input.
 * @property {boolean[]} axes Which are worked along.
 * @property {boolean} isOrdered Whether they must be walked in row-major order.
 * @property {number} mode Bits for the kernel.
 */

/**
 * @param {View} view
 * @param {number} [writesSeen]
 */
export function leaf(view, writesSeen = EVERY_WRITE) {
  const node = new Node(view.type, view.shape, view.size, null, NO_INPUTS);
  node.view = view;
  node.writesSeen = writesSeen;
  return node;
}

/**
 * An elementwise step on one input.
 * @param {Kernel} kernel
 * @param {Type} type
 * @param {Node} x
 */
export const mapped = (kernel, type, x) => new Node(type, x.shape, x.size, kernel, [x]);

/**
 * The same bits in a new node.
 * @param {Node} x
 * @param {Type} [type]
 */
export const copied = (x, type = x.type) => mapped(kernelOf('copy', type.bytes * 8), type, x);

let lastMark = 0;

/** For a walk to tell the nodes that it has met. */
export const newMark = () => ++lastMark;

/**
 * Every node under the roots, each after its inputs, with `uses` counted. A node's deepest input comes first, so that
 * few values wait. There is no recursion, since a formula may be of any length.
 * @param {Node[]} roots
 */
export function listNodes(roots) {
  const mark = newMark();
  /** @type {Node[]} */
  const nodes = [];
  /** @type {Node[]} */
  const path = [];
  for (const root of roots) {
    for (let next = /** @type {Node | undefined} */ (root); next;) {
      if (next.mark === mark) {
        next.uses++;
      } else {
        next.mark = mark;
        next.uses = 1;
        next.visited = 0;
        path.push(next);
      }
      for (next = undefined; !next && path.length > 0;) {
        const node = path[path.length - 1];
        const { inputs } = node;
        const turn = node.visited++;
        if (turn === inputs.length) nodes.push(/** @type {Node} */ (path.pop()));
        else next = inputs[inputs[0].depth + 1 < node.depth ? inputs.length - 1 - turn : turn];
      }
    }
  }
  return nodes;
}

/**
 * Builds a graph anew, from the leaves up.
 * @param {Node[]} nodes As listed.
 * @param {(node: Node, inputs: Node[]) => Node} replace Gets the inputs' replacements.
 * @returns {(node: Node) => Node} The replacement of any of the nodes.
 */
export function rebuild(nodes, replace) {
  const replacements = new Map();
  const replacementOf = (/** @type {Node} */ node) => replacements.get(node);
  for (const node of nodes) replacements.set(node, replace(node, node.inputs.map(replacementOf)));
  return replacementOf;
}
