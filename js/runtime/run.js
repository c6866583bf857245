// Runs a graph that is ready. No code of the caller's runs from here on, so nothing can change under it.
import { listNodes } from '../compile/graph.js';
import { planJob } from '../compile/job.js';
import { compile } from '../compile/program.js';
import { bufferOf, lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { ALONG_BYTES, DIGIT_BYTES } from './along.js';
import { arenaEngines, Engine } from './engine.js';
import { Executor } from './executor.js';
import { Frame } from './frame.js';
import { mainEngine } from './loader.js';
import { FRAME_BYTES } from './memory.js';
import { placeOf } from './port.js';

/**
 * @typedef {import('../compile/graph.js').Node} Node
 * @typedef {object} Graph
 * @property {Node[]} nodes As listed, just now.
 * @property {Node[]} roots Of one shape.
 * @property {Node | undefined} along One of those that work along axes, which all do along the same.
 * @typedef {Omit<import('./executor.js').Task, 'places'> & { places: import('./port.js').Place[], engine: Engine, tables: Uint8Array[] }} PlannedTask
 * @typedef {((task: PlannedTask, own: Executor) => boolean) | null} ThreadedRunner
 */

/** Up to this many elements, planning costs more than it could save. */
const SMALL = 1024;
/** The registers of so many nodes fit in a frame. */
const FEW_NODES = 64;

const { set } = Object.getPrototypeOf(Int8Array.prototype);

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

/** @param {Graph} graph */
const compileGraph = (graph) =>
  compile(
    graph.nodes,
    graph.roots,
    sizeOfDomain(graph),
    graph.along?.kernel?.reduces ? /** @type {import('../compile/graph.js').Along} */ (graph.along.along).axes : null,
  );

/**
 * Whether the view is all of its data, in order.
 * @param {View} view
 */
const isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;

/**
 * Whether the graph is one block that needs no plan.
 * @param {Graph} graph
 * @param {View | undefined} out
 */
export function isSmall(graph, out) {
  const { nodes, along } = graph;
  const size = sizeOfDomain(graph);
  if (size > SMALL || nodes.length > FEW_NODES || (out && !isWhole(out))) return false;
  if (along?.along?.axes.includes(false)) return false;
  for (const { view } of nodes) if (view && ((view.size !== size && view.size !== 1) || !isWhole(view))) return false;
  return true;
}

/**
 * Makes no use of the arrays' buffers: asking a small array for its buffer makes the engine allocate one.
 * @param {Graph} graph
 * @param {View | undefined} out
 * @returns {View[]}
 */
export function runSmall(graph, out) {
  const { nodes, roots, along } = graph;
  const size = sizeOfDomain(graph);
  const engine = mainEngine();
  const { heaps } = engine;
  const program = compileGraph(graph);
  const tables = program.tableSlots.length > 0 ? engine.placeTables(tablesOf(nodes)) : program.tableSlots;
  const frame = new Frame(engine, program, tables, engine.frameStart, size, 1);
  let input = 0;
  for (const { view } of nodes) {
    if (!view) continue;
    const { id, bytes, parts } = view.type;
    set.call(heaps[id], view.data, (frame.values[program.inputs[input++]] / bytes) * parts);
  }
  frame.run(program.setup);
  if (along) {
    frame.beginAlong(size);
    frame.describeBlock(1, size, 1, 0);
  }
  frame.run(program.steps);
  return roots.map(({ type, shape, size: count }, k) => {
    const start = (frame.values[program.outputs[k]] / type.bytes) * type.parts;
    const end = start + count * type.parts;
    if (!out) return new View(heaps[type.id].slice(start, end), type, shape, count);
    set.call(out.data, heaps[type.id].subarray(start, end));
    return out;
  });
}

/** @param {Node[]} nodes */
const tablesOf = (nodes) => nodes.flatMap(({ table }) => (table ? [table] : []));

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
  let engine = engineFor(places, views);
  const isResident = outs.length > 0 && views.every(({ data, size }) => size === 1 || bufferOf(data) === engine.buffer);
  const stateBytes = along ? ALONG_BYTES + (wantsWholeColumns ? 0 : DIGIT_BYTES) : 0;
  const conditions = { room: FRAME_BYTES - stateBytes, isResident, wantsWholeColumns };
  const job = planJob(
    compileGraph(graph),
    along?.along?.shape ?? roots[0].shape,
    views,
    nodes.filter((node) => node.along),
    conditions,
  );
  // Only thousands of constants, or of values that are all needed at once, come to this.
  if (job.frameBytes > conditions.room) engine = new Engine(engine.module, { frameBytes: job.frameBytes + stateBytes });
  return { job, places, outputs: outs.length, engine, tables: tablesOf(nodes) };
}

/** @param {PlannedTask} task */
export const executorFor = (task) =>
  new Executor(task.engine, task, task.engine.placeTables(task.tables), task.engine.frameStart);

/** @param {PlannedTask} task */
export function runTask(task) {
  const executor = executorFor(task);
  if (!runOnThreads?.(task, executor)) executor.runAll();
}
