// Gives powers their tables: in float32 those of one exponent, or of one for each of a few channels, and in halves
// that of the bases' logarithms.
import { copied, listNodes } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { TableCache } from './demand.js';
import { mainEngine } from './loader.js';

/** @typedef {import('../compile/graph.js').Node} Node */

/** Elements after which an exponent's tables have paid for themselves. */
const BREAK_EVEN = 20_000;
/** As in pow/float32.c. */
const MOST_CHANNELS = 4;
const MOST_TABLE_BYTES = 21_000;

const ANY_EXPONENT = /* @__PURE__ */ kernelOf('pow', 'float32');
const BY_CHANNEL = /* @__PURE__ */ kernelOf('pow_channels', 'float32');
const ONE_EXPONENT = /* @__PURE__ */ kernelOf('pows', 'float32');
/** The same kernel, with an exponent that plain arithmetic serves. */
const DIRECT = /* @__PURE__ */ Object.assign({}, ONE_EXPONENT, { id: kernelOf('direct', 'pows').id, cost: 0.25 });

const OF_HALVES = /* @__PURE__ */ ['float16', 'bfloat16'].map((dtype) => kernelOf('pow', dtype));
const LOGS_BREAK_EVEN = 100_000;
const LOG_BYTES = 1 << 17;

const logCache = /* @__PURE__ */ new TableCache(2);
const cache = /* @__PURE__ */ new TableCache(16);
const channelCache = /* @__PURE__ */ new TableCache(4);

/**
 * @param {number[]} values For each, the kernel fills a table and tells its size.
 * @param {string} [kernel]
 */
function build(values, kernel = 'fill_exponent_tables') {
  const { kernels, frameStart, words } = mainEngine();
  let end = frameStart;
  for (const value of values) end += kernels[kernel](end, value);
  return /** @type {Uint8Array} */ (words[1].slice(frameStart, end));
}

/**
 * @param {Node} node
 * @param {import('../tensor/view.js').View} exponents Row-major.
 */
function attachTables(node, { data, offset, size }) {
  const saving = node.size / size / BREAK_EVEN;
  if (node.kernel === ONE_EXPONENT) {
    const exponent = /** @type {number} */ (data[offset]);
    if (mainEngine().kernels.is_direct_exponent(exponent)) node.kernel = DIRECT;
    else node.table = cache.request(exponent, saving, () => build([exponent]));
    return;
  }
  const values = /** @type {number[]} */ ([...data.subarray(offset, offset + size)]);
  // The kernel finds an exponent's tables by its bits, which the key does not keep for NaN or -0.
  if (values.some((value) => !value)) return;
  node.table = channelCache.request(values.join(), saving, () => build(values));
  if (node.table) node.kernel = BY_CHANNEL;
}

/**
 * Whether a power of tensors of one shape, or of a tensor and a number, can have a table.
 * @param {Node} node
 */
export const takesTables = ({ kernel }) => kernel === ONE_EXPONENT || OF_HALVES.some((half) => half === kernel);

/**
 * Changes the nodes in place, for the job at hand.
 * @param {Node[]} nodes
 * @param {number} room For tables, in bytes.
 * @param {(formula: Node) => import('../tensor/view.js').View} [compute] For exponents that are not a leaf.
 * @returns {boolean} Whether the graph must be listed again.
 */
export function usePowerTables(nodes, room, compute) {
  let isListSpoilt = false;
  for (const node of nodes) {
    const { kernel, inputs } = node;
    const format = OF_HALVES.indexOf(/** @type {typeof DIRECT} */ (kernel));
    if (format >= 0) {
      node.table =
        room < LOG_BYTES
          ? null
          : logCache.request(format, node.size / LOGS_BREAK_EVEN, () => build([format], 'fill_half_logs'));
      if (node.table) room -= LOG_BYTES;
    }
    if (kernel !== ONE_EXPONENT && kernel !== ANY_EXPONENT && kernel !== BY_CHANNEL) continue;
    const { view, size } = inputs[1];
    node.table = null;
    if (size > MOST_CHANNELS || node.size <= MOST_CHANNELS || room < size * MOST_TABLE_BYTES) continue;
    isListSpoilt ||= view?.strides !== null;
    if (view?.strides === null) attachTables(node, view);
    else if (compute && node.size >= BREAK_EVEN && !listNodes([inputs[1]]).some(({ along }) => along))
      attachTables(node, compute(copied(inputs[1])));
    if (node.table) room -= size * MOST_TABLE_BYTES;
  }
  return isListSpoilt;
}
