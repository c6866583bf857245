// A short formula on a few thousand dense elements is one block. It needs no plan, and its frame is kept for the next
// call of the same form. Nothing here uses an array's buffer: asking a small array for it makes the engine allocate one.
import { newMark } from '../compile/graph.js';
import { lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { ALONG_BYTES } from './along.js';
import { Frame } from './frame.js';
import { mainEngine } from './loader.js';
import { Memo } from './memo.js';
import { FRAME_BYTES, TABLE_BYTES } from './memory.js';
import { usePowerTables } from './power-tables.js';
import { compileGraph, graphOf, tablesOf } from './run.js';
import { writeCount } from './writes.js';

/**
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {import('./engine.js').Engine} Engine
 * @typedef {{ frame: Frame, slots: number[] }} Bound `slots` has that of each leaf and table, in the order surveyed.
 */

/** Up to this many elements, planning costs more than it could save. */
export const SMALL = 4096;
const FEW_NODES = 40;
/** Under this many, so does looking for a table. */
export const LEAST_FOR_TABLES = 256;

const { set } = Object.getPrototypeOf(Int8Array.prototype);

/** @type {Memo<Bound>} */
const frames = /* @__PURE__ */ new Memo();

// What a survey has found so far.
let mark = 0;
let size = 1;
let nodeCount = 0;
/** A bit for reductions, and one for scans. */
let alongKinds = 0;
/** @type {(Node | null)[]} The nodes whose data a frame needs: leaves, and those with a table. */
const sources = [];
let sourceCount = 0;

/**
 * Whether the view is all of its data, in order.
 * @param {View} view
 */
export const isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;

/**
 * Spells the formula's form to `frames`. False if it is not one small block.
 * @param {Node} node
 * @returns {boolean}
 */
function survey(node) {
  if (node.mark === mark) {
    frames.add(-1 - node.visited);
    return true;
  }
  if (node.size !== 1 && size === 1) size = node.size;
  if ((node.size !== size && node.size !== 1) || size > SMALL || nodeCount === FEW_NODES) return false;
  node.mark = mark;
  node.visited = nodeCount++;
  const { view, inputs, along } = node;
  if (view) {
    frames.add(4 * view.type.bytes + (node.size === 1 ? 1 : 0));
    sources[sourceCount++] = node;
    return isWhole(view) && node.writesSeen >= writeCount();
  }
  // One that keeps being computed is for the general way to store.
  if (node.passes++ > 1) return false;
  if (node.kernel?.extra === 'table') {
    node.table = null;
    if (size >= LEAST_FOR_TABLES && inputs[1].view) usePowerTables([node], TABLE_BYTES / FEW_NODES);
    if (node.table) sources[sourceCount++] = node;
  }
  const { id, reduces } = /** @type {import('../compile/kernels.js').Kernel} */ (node.kernel);
  frames.add(4 * id + (node.table ? 3 : 2));
  for (let k = 0; k < inputs.length; k++) if (!survey(inputs[k])) return false;
  if (!along) return true;
  frames.add(along.mode);
  alongKinds |= reduces ? 1 : 2;
  return inputs[0].size === size && size > 1 && alongKinds !== 3 && !along.axes.includes(false);
}

/**
 * @param {Node[]} roots
 * @returns {Bound}
 */
function bind(roots) {
  const engine = mainEngine();
  const graph = graphOf(roots);
  const program = compileGraph(graph, true);
  const leaves = graph.nodes.filter(({ view }) => view);
  const tabled = graph.nodes.filter(({ table }) => table);
  const slots = /** @type {Node[]} */ (sources.slice(0, sourceCount)).map((node) =>
    node.view ? program.inputs[leaves.indexOf(node)] : program.tableSlots[tabled.indexOf(node)],
  );
  return { frame: new Frame(engine, program, [], engine.frameStart, SMALL, 1), slots };
}

/**
 * The frame of a small formula, whose `sources` are then listed; undefined if it is not small.
 * @param {Node[]} roots
 */
function frameOf(roots) {
  const engine = mainEngine();
  mark = newMark();
  size = 1;
  nodeCount = sourceCount = alongKinds = 0;
  frames.begin();
  for (let k = 0; k < roots.length; k++) if (!survey(roots[k])) return undefined;
  frames.add(size === 1 ? 0 : roots[0].size === 1 ? 1 : 2);
  const { found } = frames;
  if (found.value?.frame.machine !== engine) found.value = bind(roots);
  return found.value.frame.end + ALONG_BYTES <= engine.frameStart + FRAME_BYTES ? found.value : undefined;
}

/** So that the list keeps no caller's array alive. */
function forgetSources() {
  while (sourceCount > 0) sources[--sourceCount] = null;
}

/**
 * A small elementwise formula's frame, and the leaf that each of its addresses is for.
 * @param {Node} root
 */
export function smallFrame(root) {
  const bound = frameOf([root]);
  const leaves = /** @type {Node[]} */ (sources.slice(0, sourceCount));
  forgetSources();
  return bound && { frame: bound.frame, leaves, addresses: bound.slots.map((slot) => bound.frame.values[slot]) };
}

/**
 * @param {Frame} frame
 * @param {View} view Whole.
 * @param {number} address
 */
export function put(frame, { type, data }, address) {
  set.call(/** @type {Engine} */ (frame.machine).heaps[type.id], data, address >> type.itemShift);
}

/**
 * A result that the frame has computed, in `out` or in a new array.
 * @param {Frame} frame
 * @param {number} output Which.
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {{ shape: number[], size: number }} like
 * @param {View | undefined} out Whole.
 */
export function get(frame, output, type, like, out) {
  const heap = /** @type {Engine} */ (frame.machine).heaps[type.id];
  const start = frame.values[frame.program.outputs[output]] >> type.itemShift;
  const length = like.size * type.parts;
  if (out) set.call(out.data, heap.subarray(start, start + length));
  return out ?? new View(heap.slice(start, start + length), type, like.shape, like.size, null, 0, length);
}

/**
 * @param {Node[]} roots
 * @param {View | undefined} out
 * @returns {View[] | undefined} Undefined, with nothing done, unless the formula is small.
 */
export function computeSmall(roots, out) {
  const bound = !out || isWhole(out) ? frameOf(roots) : undefined;
  if (!bound) return void forgetSources();
  const { frame, slots } = bound;
  const engine = /** @type {Engine} */ (frame.machine);
  // All are placed first, since placing one may move the others.
  if (frame.program.tableSlots.length > 0)
    engine.placeTables(tablesOf(/** @type {Node[]} */ (sources.slice(0, sourceCount))));
  for (let k = 0; k < sourceCount; k++) {
    const { view, table } = /** @type {Node} */ (sources[k]);
    if (view) put(frame, view, frame.values[slots[k]]);
    else frame.values[slots[k]] = engine.placeTables([/** @type {Uint8Array} */ (table)])[0];
  }
  forgetSources();
  if (alongKinds) {
    frame.beginAlong(size);
    frame.describeBlock(1, size, 1, 0);
  }
  frame.computeAlone(size);
  const results = new Array(roots.length);
  for (let k = 0; k < roots.length; k++) results[k] = get(frame, k, roots[k].type, roots[k], out);
  return results;
}
