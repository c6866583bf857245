// A formula of one 8- or 16-bit tensor, and of a few constants, has few results for each channel. Where that pays, the
// formula itself fills a table of them, so the bits cannot differ, and a look-up takes its place.
import { typeOfSize } from '../tensor/dtypes.js';
import { broadcast, broadcastAll, sizeOf } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { kernelOf } from './kernels.js';
import { constantOf, fold, listNodes, mapped, nodeOf, withInputs } from './nodes.js';
import { itemsOf } from './tables.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {object} Summary Of a formula that a table could serve.
 * @property {Node | null} source The one narrow tensor; null if there are only constants.
 * @property {number[]} channels The shape that the constants broadcast to.
 * @property {number} cost
 */

const MOST_CHANNELS = 16;
const MOST_ENTRY_BYTES = 8;
/** By the bytes of an index: a formula that costs less is quicker than its table. */
const LEAST_COST = [0, 0.5, 0.75];
/** A formula that takes fewer ns is not worth a second plan. Planning the job that fills a table takes BUILD_NS. */
const LEAST_NS = 8000;
const BUILD_NS = 100_000;

/**
 * @param {Node} node
 * @param {(Summary | undefined)[]} inputs
 * @returns {Summary | undefined}
 */
function summarize(node, inputs) {
  const { kernel, along, shape, size, type } = node;
  // Tables are told apart by their constants as doubles.
  const fitsDouble = type.parts === 1 && !(type.isExact && type.bytes === 8);
  if (!kernel && size <= MOST_CHANNELS) return fitsDouble ? { source: null, channels: shape, cost: 0 } : undefined;
  if (!kernel) return type.bytes <= 2 ? { source: node, channels: [], cost: 0 } : undefined;
  if (along) return undefined;
  /** @type {Summary} */
  const whole = { source: null, channels: [], cost: kernel.cost };
  for (const input of inputs) {
    if (!input || (input.source && whole.source && input.source !== whole.source)) return undefined;
    whole.source ??= input.source;
    whole.channels = broadcast('', whole.channels, input.channels);
    // An input that is used twice would count twice, over and over.
    if (input.source) whole.cost = Math.min(whole.cost + input.cost, 1000);
  }
  return sizeOf(whole.channels) <= MOST_CHANNELS ? whole : undefined;
}

/**
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {number[]} shape
 * @param {(index: number) => number} itemAt
 */
function filled(type, shape, itemAt) {
  const view = View.allocate(type, shape, sizeOf(shape));
  for (let i = 0; i < view.size; i++) view.data[i] = itemAt(i);
  return view;
}

/**
 * @param {Node} root
 * @param {Node} source
 * @param {number} saving
 * @param {number} bytes
 * @returns {import('./tables.js').Recipe}
 */
function recipeOf(root, source, saving, bytes) {
  const nodes = listNodes([root]);
  const indices = new Map(nodes.map((node, index) => [node, index]));
  const describe = (/** @type {Node} */ node) =>
    [node.kernel?.name ?? (node === source || node.shape), node.type.name, node.inputs.map((x) => indices.get(x))].join(
      ' ',
    );
  const items = nodes.flatMap((node) => (node.kernel || node === source ? [] : itemsOf(node)));
  /** The formula for every channel, and along a last axis for every value of the source. */
  const formula = (/** @type {Float64Array} */ values) => {
    let taken = 0;
    /** @type {(node: Node, inputs: Node[]) => Node} */
    const tabulated = (node, inputs) => {
      if (node.kernel) return withInputs(node, inputs, broadcastAll(inputs));
      if (node === source) return constantOf(filled(node.type, [256 ** node.type.bytes], (i) => i));
      return constantOf(filled(node.type, [...node.shape, 1], () => values[taken++]));
    };
    return fold(nodes, tabulated)(root);
  };
  return { key: nodes.map(describe).join(';'), items, saving, bytes, formula };
}

/**
 * @param {Node} source
 * @param {number[]} channels
 * @param {(constant: View) => Node} loadOf
 */
function indexOf(source, channels, loadOf) {
  if (sizeOf(channels) === 1) return source;
  const [narrow, wide] = [1, 2].map((factor) => typeOfSize('uint', factor * source.type.bytes));
  const starts = loadOf(filled(wide, channels, (i) => i * 256 ** narrow.bytes));
  const inputs = [mapped(kernelOf(`${narrow.name}_to`, wide.name), wide, source), starts];
  return nodeOf(wide, broadcastAll(inputs), inputs, { kernel: kernelOf('add', wide.name) });
}

/**
 * The roots with the largest such formulas as look-ups; undefined if there are none.
 * @param {Node[]} roots
 * @param {number} room For tables, in bytes.
 * @param {(constant: View) => Node} loadOf
 */
export function withLookUps(roots, room, loadOf) {
  const nodes = listNodes(roots);
  const summaryOf = fold(nodes, summarize);
  /** @type {Map<Node, Node>} */
  const lookUps = new Map();
  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const { type, shape, size } = node;
    const { source, channels = [], cost = 0 } = summaryOf(node) ?? {};
    const entries = source ? 256 ** source.type.bytes * sizeOf(channels) : 0;
    const pays = source && cost >= LEAST_COST[source.type.bytes] && source.size * cost > LEAST_NS;
    if (!pays || type.bytes > MOST_ENTRY_BYTES || entries * type.bytes > room) {
      for (const input of node.inputs) needed.add(input);
      continue;
    }
    const saved = Math.min(size, source.size * MOST_CHANNELS) * (cost - LEAST_COST[1] / 2);
    const table = recipeOf(node, source, saved / (entries * (cost + 1) + BUILD_NS), entries * type.bytes);
    const index = indexOf(source, channels, loadOf);
    const kernel = kernelOf(`look_up_${index.type.bytes * 8}`, type.bytes * 8);
    lookUps.set(node, nodeOf(type, shape, [index], { kernel, table }));
    room -= table.bytes;
  }
  /** @type {(node: Node, inputs: Node[]) => Node} */
  const replace = (node, inputs) => lookUps.get(node) ?? (node.kernel ? withInputs(node, inputs) : node);
  return lookUps.size > 0 ? roots.map(fold(nodes, replace)) : undefined;
}
