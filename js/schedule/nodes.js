// A formula is a graph of nodes, which are never changed. The inputs of a step broadcast to its shape.
import { sizeOf } from '../tensor/shapes.js';
import { kernelOf } from './kernels.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('./kernels.js').Kernel} Kernel
 * @typedef {import('./layouts.js').Layout} Layout
 * @typedef {object} Along
 * @property {number[]} shape Of the input.
 * @property {boolean[]} axes Which are worked along.
 * @property {boolean} isOrdered Whether they must be walked in row-major order.
 * @property {number} mode Bits for the kernel.
 * @typedef {object} Routine Work that is not one kernel for each block, such as picking elements by index.
 * @property {string} name
 * @property {('stream' | 'view' | 'dense')[]} takes How it gets each input: block by block, in row-major order and
 *   broadcast to the first of them; or stored, with any strides; or stored and row-major.
 * @property {boolean} [isInPlace] Whether it changes only part of its target, which is an `out` with any strides.
 * @property {number} [scratchBytes] What it needs in the frame of its stream.
 * @property {(stream: import('../runtime/executor.js').Executor | null, stored: View[], target: View) => unknown} run
 *   There is no stream if that would be empty. The target is row-major and overlaps no input. Where the results' shapes
 *   depend on the values there is none, and it returns the results.
 * @typedef {object} Details What a node does. It has one of the groups.
 * @property {number} [operand] Stands for this operand of a call.
 * @property {boolean} [isClamped] Whether that is a canvas's bytes.
 * @property {{ buffer: number | View, isInArena: boolean }} [source] Memory that loads read: a schedule's buffer, or a constant.
 * @property {Layout} [layout] Loads from a source, or from the row-major elements of its input.
 * @property {import('./layouts.js').Place} [place] Such a load, once it is known where the elements lie.
 * @property {Kernel} [kernel] A step.
 * @property {Along} [along] For a step that works along axes.
 * @property {import('./tables.js').Recipe} [table] For a step that takes one.
 * @property {Layout[]} [parts] Assembles its inputs, each in this part of its row-major elements.
 * @property {Routine} [routine]
 * @typedef {Readonly<Details & { type: Type, shape: number[], size: number, inputs: Node[], depth: number }>} Node
 *   `depth` is the longest way down to a leaf.
 */

/**
 * @param {Type} type
 * @param {number[]} shape
 * @param {Node[]} inputs
 * @param {Details} details
 * @returns {Node}
 */
export function nodeOf(type, shape, inputs, details) {
  const { operand, isClamped, source, layout, place, kernel, along, table, parts, routine } = details;
  let depth = 0;
  for (const input of inputs) depth = Math.max(depth, input.depth + 1);
  // Every node has every property, so that planning meets one class of object.
  return {
    type,
    shape,
    size: sizeOf(shape),
    inputs,
    depth,
    operand,
    isClamped,
    source,
    layout,
    place,
    kernel,
    along,
    table,
    parts,
    routine,
  };
}

/** @type {(node: Node, inputs: Node[], shape?: number[]) => Node} The same work on other inputs. */
export const withInputs = (node, inputs, shape = node.shape) => nodeOf(node.type, shape, inputs, node);

/** @type {(kernel: Kernel, type: Type, x: Node) => Node} An elementwise step on one input. */
export const mapped = (kernel, type, x) => nodeOf(type, x.shape, [x], { kernel });

/** @type {(x: Node, type?: Type, shape?: number[]) => Node} The same bits, as another dtype or broadcast. */
export const copied = (x, type = x.type, shape = x.shape) =>
  nodeOf(type, shape, [x], { kernel: kernelOf('copy', type.bytes * 8) });

/** @type {(x: Node, layout: Layout, type?: Type) => Node} */
export const loaded = (x, layout, type = x.type) => nodeOf(type, layout.shape, [x], { layout });

/** @param {View} view Row-major, and never changed. */
export function constantOf(view) {
  const { type, shape } = view;
  const source = nodeOf(type, shape, [], { source: { buffer: view, isInArena: false } });
  return loaded(source, { shape, strides: view.allStrides(), offset: 0 });
}

/**
 * Every node under the roots, each after its inputs. A node's deepest input comes first, so that few values wait. There
 * is no recursion, since a formula may be of any length.
 * @param {Node[]} roots
 * @param {(node: Node) => unknown} [isLeaf]
 */
export function listNodes(roots, isLeaf) {
  /** @type {Set<Node>} */
  const listed = new Set();
  const entered = new Set();
  const waiting = roots.slice().reverse();
  while (waiting.length > 0) {
    const node = waiting[waiting.length - 1];
    if (entered.has(node) || isLeaf?.(node)) listed.add(/** @type {Node} */ (waiting.pop()));
    else {
      const { inputs } = node;
      const isFirstDeepest = inputs[0]?.depth + 1 === node.depth;
      for (let k = 0; k < inputs.length; k++) waiting.push(inputs[isFirstDeepest ? inputs.length - 1 - k : k]);
    }
    entered.add(node);
  }
  return [...listed];
}

/**
 * Gives each node a value, from the leaves up.
 * @template Value
 * @param {Node[]} nodes As listed.
 * @param {(node: Node, inputs: Value[]) => Value} valueOf Gets the values of the inputs.
 * @returns {(node: Node) => Value}
 */
export function fold(nodes, valueOf) {
  const values = new Map();
  const get = (/** @type {Node} */ node) => values.get(node);
  for (const node of nodes) values.set(node, valueOf(node, node.inputs.map(get)));
  return get;
}

/**
 * @param {Node[]} nodes As listed.
 * @param {Node[]} roots
 */
export function countUses(nodes, roots) {
  /** @type {Map<Node, number>} */
  const uses = new Map();
  for (const used of [roots, ...nodes.map(({ inputs }) => inputs)])
    for (const node of used) uses.set(node, (uses.get(node) ?? 0) + 1);
  return uses;
}
