// A formula of one 8- or 16-bit tensor, and of a few constants, has few results for each channel. Where that pays, the
// formula itself fills a table of them, so the bits cannot differ, and a look-up takes its place.
import { converted } from '../compile/casts.js';
import { copied, leaf, listNodes, Node, rebuild } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { typeOfSize } from '../tensor/dtypes.js';
import { broadcast, checkedSize } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { TableCache } from './demand.js';

/**
 * @typedef {object} Summary Of a formula that a table could serve.
 * @property {Node | null} source The one narrow tensor; null if there are only constants.
 * @property {number[]} channels The shape that the constants broadcast to.
 * @property {number} cost
 */

const CALL = 'fuse';
const MOST_CHANNELS = 16;
const MOST_ENTRY_BYTES = 8;
/** By the bytes of an index: a formula that costs less is quicker than its table. */
const LEAST_COST = [0, 0.5, 0.75];
/** Finding a formula's table takes about this many ns, and planning the job that fills one this many. */
const SEARCH_NS = 8000;
const BUILD_NS = 20_000;

const cache = /* @__PURE__ */ new TableCache(8);

/**
 * @param {Node} node
 * @param {(Summary | undefined)[]} inputs
 * @returns {Summary | undefined}
 */
function summarize(node, inputs) {
  const { kernel, along, shape, size, type } = node;
  if (!kernel && size <= MOST_CHANNELS) return { source: null, channels: shape, cost: 0 };
  if (!kernel) return type.bytes <= 2 ? { source: node, channels: [], cost: 0 } : undefined;
  if (along) return undefined;
  /** @type {Summary} */
  const whole = { source: null, channels: [], cost: kernel.cost };
  for (const input of inputs) {
    if (!input || (input.source && whole.source && input.source !== whole.source)) return undefined;
    whole.source ??= input.source;
    whole.channels = broadcast(CALL, whole.channels, input.channels);
    // An input that is used twice would count twice, over and over.
    if (input.source) whole.cost = Math.min(whole.cost + input.cost, 1000);
  }
  return checkedSize(CALL, 'a table', whole.channels) <= MOST_CHANNELS ? whole : undefined;
}

/**
 * Text that is the same only for the same formula of the source.
 * @param {Node[]} nodes As listed.
 * @param {Node} source
 * @param {(formula: Node) => View} compute
 */
function keyOf(nodes, source, compute) {
  const describe = (/** @type {Node} */ node, /** @type {number} */ index) => {
    const { kernel, inputs, view, type } = node;
    node.slot = index;
    if (node === source) return type.name;
    if (!view) return `${kernel?.name} ${inputs.map(({ slot }) => slot)}`;
    // A few elements may lie far apart.
    const { data, offset, size } = view.strides ? compute(copied(leaf(view))) : view;
    const items = [...data.subarray(offset * type.parts, (offset + size) * type.parts)];
    return `${type.name} ${view.shape} ${items.map((item) => (Object.is(item, -0) ? '-0' : item))}`;
  };
  return nodes.map(describe).join(';');
}

/**
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {number[]} shape
 * @param {number} step
 */
function ramp(type, shape, step) {
  const view = View.allocate(type, shape, checkedSize(CALL, 'a table', shape));
  for (let i = 0; i < view.size; i++) view.data[i] = i * step;
  return view;
}

/**
 * The formula for every channel, and along a last axis for every value of the source.
 * @param {Node[]} nodes As listed.
 * @param {Node} source
 */
function tabulated(nodes, source) {
  const everyValue = leaf(ramp(source.type, [256 ** source.type.bytes], 1));
  return rebuild(nodes, (node, inputs) => {
    if (node.view) return node === source ? everyValue : leaf(node.view.withTrailingOnes([...node.shape, 1]));
    const shape = inputs.map((input) => input.shape).reduce((a, b) => broadcast(CALL, a, b));
    return node.withInputs(inputs, shape, checkedSize(CALL, 'a table', shape));
  })(nodes[nodes.length - 1]);
}

/**
 * @param {Node} source
 * @param {number[]} channels
 */
function indexOf(source, channels) {
  if (channels.every((length) => length === 1)) return source;
  const [narrow, wide] = [1, 2].map((factor) => typeOfSize('uint', factor * source.type.bytes));
  const bits = leaf(/** @type {View} */ (source.view));
  bits.type = narrow;
  const shape = broadcast(CALL, source.shape, channels);
  const inputs = [converted(bits, wide), leaf(ramp(wide, channels, 256 ** narrow.bytes))];
  return new Node(wide, shape, checkedSize(CALL, 'the result', shape), kernelOf('add', wide.name), inputs);
}

/**
 * A quick look, which spares most calls the rest.
 * @param {Node[]} nodes
 */
export function mayUseLookUps(nodes) {
  let size = 0;
  let cost = 0;
  for (const node of nodes) {
    if (node.view && node.type.bytes <= 2) size = Math.max(size, node.size);
    if (node.kernel && node.size > MOST_CHANNELS) cost += node.kernel.cost;
  }
  return cost >= LEAST_COST[1] && size * cost > SEARCH_NS;
}

/**
 * Turns the largest such formulas into look-ups, in place.
 * @param {Node[]} nodes As listed, of a private graph.
 * @param {Node[]} roots
 * @param {number} room For tables, in bytes.
 * @param {(formula: Node) => View} compute
 * @returns {number} The bytes of the tables.
 */
export function useLookUps(nodes, roots, room, compute) {
  let used = 0;
  /** @type {Map<Node, Summary | undefined>} */
  const summaries = new Map();
  for (const node of nodes)
    summaries.set(
      node,
      summarize(
        node,
        node.inputs.map((input) => summaries.get(input)),
      ),
    );

  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const { source, channels = [], cost = 0 } = summaries.get(node) ?? {};
    const entries = source ? 256 ** source.type.bytes * checkedSize(CALL, 'a table', channels) : 0;
    if (
      !source ||
      cost < LEAST_COST[source.type.bytes] ||
      node.type.bytes > MOST_ENTRY_BYTES ||
      used + entries * node.type.bytes > room
    ) {
      for (const input of node.inputs) needed.add(input);
      continue;
    }
    const formula = listNodes([node]);
    const saving =
      (Math.min(node.size, source.size * MOST_CHANNELS) * (cost - LEAST_COST[1] / 2)) /
      (entries * (cost + 1) + BUILD_NS);
    const table = cache.request(
      keyOf(formula, source, compute),
      saving,
      () => new Uint8Array(compute(tabulated(formula, source)).data.buffer),
    );
    if (!table) continue;
    const index = indexOf(source, channels);
    node.kernel = kernelOf('look_up', `${index.type.bytes * 8}_${node.type.bytes * 8}`);
    node.inputs = [index];
    node.table = table;
    used += table.length;
  }
  return used;
}
