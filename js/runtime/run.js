// Binds a schedule to its buffers, and runs it. No code of the caller's runs from here on, so nothing can change under it.
import { placeAt, rowMajor } from '../schedule/layouts.js';
import { schedule } from '../schedule/schedule.js';
import { sizeOf } from '../tensor/shapes.js';
import { bufferOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { arenaEngines, Engine } from './engine.js';
import { mainEngine } from './loader.js';
import { requestTable } from './tables.js';

/**
 * @typedef {import('../schedule/schedule.js').Pass} Pass
 * @typedef {import('../schedule/schedule.js').Way} Way
 * @typedef {import('../schedule/tables.js').Recipe} Recipe
 * @typedef {import('./executor.js').Executor} Executor
 * @typedef {((own: Executor, tables: (Uint8Array | null)[], cost: number) => boolean) | null} ThreadedRunner
 */

/** Temporaries of up to this size are kept, for whoever runs the same binding again. */
const MOST_KEPT_BYTES = 1 << 17;
/** What a step saves of its cost when plain arithmetic serves in place of its table. */
const DIRECT_SAVING = 1.05;

const NO_DATA = /* @__PURE__ */ new Uint8Array(0);
/** @type {(Uint8Array | null)[]} */
const NO_TABLES = [];
/** @type {View[]} */
const NO_VIEWS = [];
let itemValues = /* @__PURE__ */ new Float64Array(8);

/** @type {ThreadedRunner} */
let runOnThreads = null;

/** @param {ThreadedRunner} runner Runs a bound executor and returns true, or leaves it untouched and returns false. */
export function setThreadedRunner(runner) {
  runOnThreads = runner;
}

/** @type {(recipe: Recipe, values: Float64Array) => Uint8Array} */
function buildTable({ kind, formula }, values) {
  if (formula) {
    const node = formula(values);
    const { type, shape, size } = node;
    const table = View.allocate(type, shape, size);
    const target = placeAt(type, rowMajor(shape), { buffer: 0 });
    new Binding(schedule([{ node, target }], { mayLookUp: false }), [table]).run();
    return new Uint8Array(table.data.buffer);
  }
  const { fill, value } = /** @type {NonNullable<typeof kind>} */ (kind);
  const { kernels, frameStart, words } = mainEngine();
  let end = frameStart;
  for (const own of value === undefined ? values : [value]) end += kernels[fill](end, own);
  return /** @type {Uint8Array} */ (words[1].slice(frameStart, end));
}

export class Binding {
  /**
   * @param {import('../schedule/schedule.js').Schedule} plan
   * @param {(View | number)[]} given Only the data and offset of a view count, and they may change between runs.
   */
  constructor(plan, given) {
    this.schedule = plan;
    this.given = given;
    /** @type {(View | undefined)[]} */
    this.own = plan.temporaries.length > 0 ? [] : NO_VIEWS;
    /** @type {(Uint8Array | null)[]} Of the pass that is running. */
    this.tables = NO_TABLES;
    /** How many of those plain arithmetic serves for. */
    this.directSteps = 0;
    /** @type {View[][] | null} For each routine, its stored inputs and then its target. */
    this.routineViews = null;
  }

  /** @param {number} index */
  bufferAt(index) {
    return index >= 0 ? this.given[index] : /** @type {View} */ (this.own[~index]);
  }

  /** @param {Recipe} recipe */
  tableFor(recipe) {
    const { items } = recipe;
    if (items.length > itemValues.length) itemValues = new Float64Array(items.length);
    for (let i = 0; i < items.length; i++) {
      const buffer = this.bufferAt(items[i].buffer);
      if (typeof buffer === 'number') itemValues[i] = buffer;
      else itemValues[i] = /** @type {number} */ (buffer.data[buffer.offset + items[i].offset]);
    }
    const { table, isDirect } = requestTable(recipe, itemValues, buildTable);
    if (isDirect) this.directSteps++;
    return table;
  }

  /** @param {Way} way Whether it has the tables that it cannot do without. */
  findTables({ tables: recipes }) {
    this.directSteps = 0;
    if (this.tables === NO_TABLES) this.tables = [];
    let isReady = true;
    for (let k = 0; k < recipes.length; k++) {
      this.tables[k] = this.tableFor(recipes[k]);
      if (recipes[k].formula && !this.tables[k]) isReady = false;
    }
    return isReady;
  }

  /** @type {(pass: Pass, way: Way) => Executor} */
  executorFor({ arena }, way) {
    const main = mainEngine();
    if (way.executor?.machine === main) return way.executor;
    let engine = (arena >= 0 && arenaEngines.get(bufferOf(/** @type {View} */ (this.given[arena]).data))) || main;
    // Only thousands of constants, or of values that are all needed at once, come to this.
    if (way.job.frameBytes > engine.frameBytes) engine = new Engine(main.module, { frameBytes: way.job.frameBytes });
    return engine === main && arena < 0 ? (way.executor = engine.executorFor(way.job)) : engine.executorFor(way.job);
  }

  /**
   * @param {number} index Of the pass.
   * @param {Executor | null} stream
   */
  runRoutine(index, stream) {
    const { routine, stored, targets } = this.schedule.passes[index];
    const views = ((this.routineViews ??= [])[index] ??= [...stored, ...targets].map(({ type, shape, strides }) =>
      new View(NO_DATA, type, shape, sizeOf(shape)).withLayout(shape, strides, 0),
    ));
    for (let k = 0; k < views.length; k++) {
      const { buffer, offset, type } = k < stored.length ? stored[k] : targets[0];
      const given = this.bufferAt(buffer);
      const view =
        typeof given === 'number'
          ? new View(new type.Storage(1).fill(/** @type {never} */ (given)), type, [], 1)
          : given;
      views[k].refer(view.data, view.offset + offset);
    }
    const results = routine?.run(stream, views, views[stored.length]);
    for (let k = 0; k < views.length; k++) views[k].refer(NO_DATA, 0);
    return results;
  }

  /** @type {(pass: Pass, index: number) => unknown} */
  runPass(pass, index) {
    const { ways, routine } = pass;
    if (ways.length === 0) return routine && this.runRoutine(index, null);
    let way = ways[0];
    this.directSteps = 0;
    if (way.tables.length > 0 && !this.findTables(way)) this.findTables((way = ways[1]));
    const { job, places, tables } = way;
    const executor = this.executorFor(pass, way);
    const { ports } = executor;
    for (let k = 0; k < ports.length; k++) {
      const buffer = this.bufferAt(places[k].buffer);
      if (typeof buffer === 'number') ports[k].bindNumber(buffer);
      else ports[k].bind(buffer.data, buffer.offset + places[k].offset, buffer.dataLength);
    }
    executor.begin(/** @type {Engine} */ (executor.machine).placeTables(this.tables, tables.length));
    try {
      if (routine) return this.runRoutine(index, executor);
      const cost = job.blocks > 2 && job.program.cost - this.directSteps * DIRECT_SAVING;
      if (!(cost && runOnThreads?.(executor, this.tables.slice(0, tables.length), cost))) executor.runAll();
    } finally {
      for (let k = 0; k < ports.length; k++) ports[k].release();
    }
  }

  /** @returns {unknown} The results of a routine that has no target. */
  run() {
    const { own } = this;
    const { passes, temporaries } = this.schedule;
    let results;
    for (let index = 0; index < passes.length; index++) {
      const { creates, frees } = passes[index];
      for (let k = 0; k < creates.length; k++) {
        const { type, size, constant } = temporaries[creates[k]];
        own[creates[k]] ??= constant ?? View.allocate(type, [size], size);
      }
      results = this.runPass(passes[index], index) ?? results;
      for (let k = 0; k < frees.length; k++) {
        const { type, size } = temporaries[frees[k]];
        if (size * type.bytes > MOST_KEPT_BYTES) own[frees[k]] = undefined;
      }
    }
    return results;
  }
}
