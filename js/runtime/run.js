// Runs a graph that is ready. No code of the caller's runs from here on, so nothing can change under it.
import { listNodes } from '../compile/graph.js';
import { planJob } from '../compile/job.js';
import { compile } from '../compile/program.js';
import { ALONG_BYTES, DIGIT_BYTES } from './along.js';
import { arenaEngines, Engine } from './engine.js';
import { Executor } from './executor.js';
import { mainEngine } from './loader.js';
import { Memo } from './memo.js';
import { FRAME_BYTES } from './memory.js';
import { placeOf } from './port.js';

/**
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {object} Graph
 * @property {Node[]} nodes As listed, just now.
 * @property {Node[]} roots Of one shape.
 * @property {Node | undefined} along One of those that work along axes, which all do along the same.
 * @typedef {Omit<import('./executor.js').Task, 'places'> & { places: import('./port.js').Place[], engine: Engine, tables: Uint8Array[] }} PlannedTask
 * @typedef {((task: PlannedTask, own: Executor) => boolean) | null} ThreadedRunner
 */

/** Longer formulas are planned anew each time, which is a small part of their cost. */
const MOST_REMEMBERED_NODES = 64;

/** @type {Memo<{ job: import('../compile/job.js').Job, transfers: import('../compile/transfer.js').Transfer[][] }>} */
const plans = /* @__PURE__ */ new Memo();

/** @type {number[]} */
const NONE = [];

/** @type {ThreadedRunner} */
let runOnThreads = null;

/** @param {ThreadedRunner} runner Does a task and returns true, or leaves it untouched and returns false. */
export function setThreadedRunner(runner) {
  runOnThreads = runner;
}

/**
 * @param {Node[]} roots
 * @returns {Graph}
 */
export function graphOf(roots) {
  const nodes = listNodes(roots);
  return { nodes, roots, along: nodes.find(({ along }) => along) };
}

/** @param {Graph} graph */
export const sizeOfDomain = ({ roots, along }) => (along ? along.inputs[0].size : roots[0].size);

/**
 * @param {Graph} graph
 * @param {boolean} hasOneColumn
 */
export const compileGraph = (graph, hasOneColumn) =>
  compile(
    graph.nodes,
    graph.roots,
    sizeOfDomain(graph),
    graph.along?.kernel?.reduces ? /** @type {import('../compile/graph.js').Along} */ (graph.along.along).axes : null,
    hasOneColumn,
  );

/** @param {Node[]} nodes */
export function tablesOf(nodes) {
  const tables = [];
  for (const { table } of nodes) if (table) tables.push(table);
  return tables;
}

/**
 * Spells to `plans` all that a job depends on.
 * @param {Graph} graph
 * @param {View[]} views
 * @param {number[]} homes For each view, what kind of memory it is in.
 */
function spell({ nodes, roots }, views, homes) {
  plans.begin();
  for (let index = 0; index < nodes.length; index++) {
    const { kernel, inputs, table, along, uses } = nodes[index];
    nodes[index].visited = index;
    plans.add(kernel ? 2 * kernel.id + (table ? 1 : 0) : -uses);
    for (const input of inputs) plans.add(input.visited);
    if (along) plans.addAll([along.mode, ...along.shape, ...along.axes]);
  }
  plans.addAll(roots.map(({ visited }) => visited));
  plans.addAll(homes);
  for (const { type, shape, strides } of views) {
    plans.add(type.bytes);
    plans.addAll(shape);
    plans.addAll(strides ?? NONE);
  }
  return plans.found;
}

/**
 * The engine in whose memory most of the data already is.
 * @param {import('./port.js').Place[]} places
 * @param {View[]} views
 */
function engineFor(places, views) {
  let best;
  let mostElements = 0;
  for (let k = 0; k < views.length; k++) {
    const engine = arenaEngines.get(places[k].buffer);
    if (engine && views[k].size > mostElements) [best, mostElements] = [engine, views[k].size];
  }
  return best ?? mainEngine();
}

/**
 * @param {Graph} graph
 * @param {View[]} outs One for each root, or none. No input is endangered by them.
 * @param {boolean} [wantsWholeColumns]
 * @returns {PlannedTask}
 */
export function planTask(graph, outs, wantsWholeColumns = false) {
  const { nodes, roots, along } = graph;
  const views = outs.slice();
  for (const { view } of nodes) if (view) views.push(view);
  const places = views.map(placeOf);
  const engine = engineFor(places, views);
  const stateBytes = along ? ALONG_BYTES + (wantsWholeColumns ? 0 : DIGIT_BYTES) : 0;
  const room = FRAME_BYTES - stateBytes;
  const homes = places.map(
    ({ buffer }) => (buffer === engine.buffer ? 0 : 1) + (buffer instanceof ArrayBuffer ? 0 : 2),
  );
  const known = nodes.length <= MOST_REMEMBERED_NODES ? spell(graph, views, homes) : { value: null };
  if (!known.value) {
    const isResident =
      outs.length > 0 && views.every(({ size }, k) => size === 1 || places[k].buffer === engine.buffer);
    const alongNodes = nodes.filter((node) => node.along);
    const shape = along?.along?.shape ?? roots[0].shape;
    const plan = (/** @type {boolean} */ hasOneColumn) =>
      planJob(compileGraph(graph, hasOneColumn), shape, views, alongNodes, {
        room,
        isResident,
        wantsWholeColumns,
        hasOneColumn,
      });
    let job = plan(false);
    if (wantsWholeColumns && job.columns === 1) {
      listNodes(roots); // Compiling used up the counts.
      job = plan(true);
    }
    known.value = { job, transfers: views.map(() => []) };
  }
  const { job, transfers } = known.value;
  // Only thousands of constants, or of values that are all needed at once, come to this.
  if (job.frameBytes <= room) return { job, places, outputs: outs.length, transfers, engine, tables: tablesOf(nodes) };
  const roomier = new Engine(engine.module, { frameBytes: job.frameBytes + stateBytes });
  return { job, places, outputs: outs.length, engine: roomier, tables: tablesOf(nodes) };
}

/** @param {PlannedTask} task */
export const executorFor = (task) =>
  new Executor(task.engine, task, task.engine.placeTables(task.tables), task.engine.frameStart);

/** @param {PlannedTask} task */
export function runTask(task) {
  const executor = executorFor(task);
  if (!runOnThreads?.(task, executor)) executor.runAll();
}
