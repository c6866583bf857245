// Joins the formulas of several calls into one graph. Equal steps on equal inputs become one node, and a view of an
// elementwise formula becomes that formula of views.
import { TYPES } from '../tensor/dtypes.js';
import { broadcastAll, sizeOf } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { kernelOf } from './kernels.js';
import { compose, extentOf, isRowMajor, narrowed, rowMajor } from './layouts.js';
import { constantOf, copied, fold, listNodes, loaded, withInputs } from './nodes.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {import('./layouts.js').Layout} Layout
 */

/** Each view of a formula copies its steps, so views of views could double them over and over. */
const MOST_COPIED_STEPS = 4096;

/** @param {Node} node */
const isElementwise = ({ kernel, along }) => !!kernel && !along;

/**
 * What is to be stored is work, so a load needs a step.
 * @param {Node} node
 */
export const asWork = (node) => (node.layout ? copied(node) : node);

/**
 * A load of a view, which needs the node stored unless it is a load itself.
 * @param {Node} node
 * @param {number[]} shape What the node broadcasts to, and the view counts in.
 * @param {Layout} view
 * @param {(layout: Layout) => Layout} [finish]
 */
function loadOfView(node, shape, view, finish = (layout) => layout) {
  const layout = compose(node.layout ?? rowMajor(node.shape), shape, view);
  return layout && loaded(node.layout ? node.inputs[0] : node, finish(layout), node.type);
}

/** @type {(node: Node, view: Layout) => Node} */
const loadOf = (node, view) => loadOfView(node, node.shape, view) ?? loaded(asWork(node), view);

export class Graph {
  constructor() {
    /** @type {Map<Node, number>} */
    this.ids = new Map();
    /** @type {Map<string, Node>} */
    this.nodes = new Map();
  }

  /**
   * The node, or an earlier one that is the same.
   * @param {Node} node
   */
  unique(node) {
    const { kernel, along, layout, type, shape, inputs } = node;
    if (!kernel && !layout) return node;
    const ids = inputs.map((input) => this.ids.get(input) ?? this.ids.set(input, this.ids.size).size - 1);
    const key = [kernel?.name, along?.mode, along?.axes, layout?.strides, layout?.offset, type.id, shape, ids].join(
      ' ',
    );
    if (!this.nodes.has(key)) this.nodes.set(key, node);
    return /** @type {Node} */ (this.nodes.get(key));
  }

  /**
   * @param {Node} root
   * @param {Layout} view It counts in the root's row-major elements.
   * @returns {Node}
   */
  view(root, view) {
    const { shape } = view;
    const size = sizeOf(shape);
    if (size === 0) return constantOf(View.allocate(root.type, shape, 0));
    if (extentOf(shape) === extentOf(root.shape) && view.offset === 0 && isRowMajor(view)) return root;
    const nodes = listNodes([root], (node) => !isElementwise(node));
    // A view at every step would take quadratic time, so a long formula of few elements is stored instead.
    let moves = isElementwise(root) && size <= root.size;
    moves &&= nodes.length <= Math.min(64 + root.size / 64, MOST_COPIED_STEPS);
    /** @type {(node: Node, inputs: Node[]) => Node} */
    const move = (node, inputs) => {
      if (!moves) return node;
      const own = isElementwise(node)
        ? withInputs(node, inputs, node === root ? shape : broadcastAll(inputs))
        : loadOfView(node, root.shape, view, narrowed);
      moves = !!own;
      return own ? this.unique(own) : node;
    };
    const moved = fold(nodes, move)(root);
    return moves ? moved : this.unique(loadOf(root, view));
  }

  /**
   * @param {Node[]} nodes The formula of a call, as listed.
   * @param {(placeholder: Node) => Node} operandFor
   * @returns {Node} Its root in this graph.
   */
  add(nodes, operandFor) {
    /** @type {(node: Node, inputs: Node[]) => Node} */
    const join = (node, inputs) => {
      const { kernel, layout, parts, routine } = node;
      const [x] = inputs;
      if (node.operand !== undefined) return this.unique(operandFor(node));
      if (layout) return x.source ? node : this.view(x, layout);
      if (parts) return withInputs(node, inputs.map(asWork));
      if (routine) {
        const taken = inputs.map((input, k) => {
          const { shape, size } = node.inputs[k];
          const { takes } = routine;
          if (takes[k] === 'stream') return input;
          if (size === 0) return constantOf(View.allocate(input.type, shape, 0));
          const isInOrder = takes[k] === 'view' || !input.layout || isRowMajor(input.layout);
          return loadOf(isInOrder ? input : copied(input), rowMajor(shape));
        });
        return withInputs(node, taken);
      }
      // Only a caller's bools may be other bytes than 0 and 1.
      if (x?.type === TYPES.bool && x.kernel && kernel === kernelOf('uint8_to', 'bool')) return x;
      return node.source ? node : this.unique(withInputs(node, inputs));
    };
    return fold(nodes, join)(nodes[nodes.length - 1]);
  }
}
