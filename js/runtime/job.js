import { bufferOf } from '../tensor/typed-arrays.js';
import { BLOCK } from './engine.js';
import { mainEngine } from './loader.js';
import { Blocks } from './plan.js';
import { Input, Output } from './stage.js';

/** @typedef {import('../tensor/view.js').View} View */

/** @type {WeakMap<ArrayBufferLike, import('./engine.js').Engine>} Each arena's engine, by the arena's buffer. */
export const arenaEngines = new WeakMap();

/**
 * The engine in whose memory most of the data already is.
 * @param {View[]} views
 */
export function engineFor(views) {
  let best;
  let mostElements = 0;
  for (const { data, size } of views) {
    const engine = arenaEngines.get(bufferOf(data));
    if (engine && size > mostElements) [best, mostElements] = [engine, size];
  }
  return best ?? mainEngine();
}

/** Blocks that never pass through the window need not fit in it. Engines optimise a kernel only between calls. */
const RESIDENT_BLOCK = 16 * BLOCK;

/**
 * @param {import('./program.js').Program} program
 * @param {import('./engine.js').Engine} engine
 * @param {View[]} views
 */
function blockCapacity({ before, after, threadedInputBytes }, engine, views) {
  const isResident = (/** @type {View} */ { data, strides, size }) =>
    strides === null && size === views[0].size && bufferOf(data) === engine.buffer;
  const isOneStep = after.length === 0 && before.every((chain) => chain.length === 0);
  return isOneStep && !threadedInputBytes && views.every(isResident) ? RESIDENT_BLOCK : BLOCK;
}

/** A program, set up to run block by block. */
export class Job {
  /**
   * @param {import('./program.js').Program} program
   * @param {View} out
   * @param {View[]} inputs
   */
  constructor(program, out, inputs) {
    const views = [out, ...inputs];
    const engine = engineFor(views);
    const blocks = new Blocks(out.shape, views, blockCapacity(program, engine, views), engine.granule);
    this.program = program;
    this.engine = engine;
    this.kernel = engine.kernels[program.kernel];
    this.blocks = blocks;
    this.output = new Output(engine, blocks, out);
    this.inputs = inputs.map((view, k) => new Input(engine, blocks, k + 1, view, program.before[k]));
  }

  /**
   * Computes and stores one block.
   * @param {readonly number[]} offsets
   * @param {number} rows
   */
  computeBlock(offsets, rows) {
    const { engine, inputs, output } = this;
    const { after } = this.program;
    const count = rows * this.blocks.rowSize;
    const a = inputs[0].load(offsets[1], rows);
    const b = inputs.length > 1 ? inputs[1].load(offsets[2], rows) : 0;
    const c = inputs.length > 2 ? inputs[2].load(offsets[3], rows) : 0;
    const direct = after.length === 0 ? output.directAddress(offsets[0], count) : 0;
    this.kernel(count, direct || output.slot.front, a, b, c);
    if (!direct) output.store(offsets[0], rows, engine.convert(after, count, output.slot.front, output.slot));
  }
}
