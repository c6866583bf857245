// Runs any block of a job: loads its inputs, computes it in a frame, and stores its results.
import { ALONG, GRANULE, INNER, OUTER } from '../compile/blocks.js';
import { SLACK } from '../compile/job.js';
import { COLUMN, UNIFORM } from '../compile/program.js';
import { Frame } from './frame.js';
import { Port } from './port.js';

/**
 * @typedef {import('../compile/job.js').Job} Job
 * @typedef {object} Task A job, and the data that it is for.
 * @property {Job} job
 * @property {(import('./port.js').Place | null)[]} places Of the outputs, and then the inputs; null for another thread's.
 * @property {number} outputs How many of those are outputs: all of the program's, or none.
 * @property {import('../compile/transfer.js').Transfer[][]} [transfers] For each place, those planned so far.
 * @typedef {object} Operand
 * @property {number} slot
 * @property {Port} port
 * @property {number} extent
 * @property {number[]} strides
 * @property {number} first The offset of its first element.
 * @property {boolean} isKept Whether its register still has the block that was last loaded.
 * @property {number} offset Of that block.
 * @property {number} form
 */

/** @type {import('../compile/transfer.js').Transfer} */
const ONE_ELEMENT = { size: 1, pieceLength: 1, pieces: [0], hasGaps: false, firstStaged: 0, moves: [] };

export class Executor {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Task} task
   * @param {number[]} tables Their addresses.
   * @param {number} start Of the frame.
   */
  constructor(machine, { job, places, outputs, transfers }, tables, start) {
    const { program, axes } = job;
    this.job = job;
    this.frame = new Frame(machine, program, tables, start + job.stagingBytes + SLACK, job.blockSize, job.columns);
    // The current block: where it starts and how long it is on each axis, and a bit for each that is cut short.
    this.starts = axes.map(() => 0);
    this.lengths = axes.map(() => 0);
    this.form = 0;
    this.size = 0;
    this.columns = 0;

    /** @type {Operand[]} */
    this.outputs = [];
    /** @type {Operand[]} */
    this.inputs = [];
    places.forEach((place, k) => {
      if (!place) return;
      const slot = k < outputs ? program.outputs[k] : program.inputs[k - outputs];
      const port = new Port(
        machine,
        place,
        k < outputs,
        this.frame.values[slot],
        start,
        job.stagingBytes,
        transfers?.[k],
      );
      const extent = program.registerExtents[program.slots[slot]];
      if (extent === UNIFORM) return void (this.frame.values[slot] = port.load(place.offset, ONE_ELEMENT));
      const strides = axes.map((axis) => axis.strides[k]);
      const isKept = program.keptRegisters.includes(program.slots[slot]);
      (k < outputs ? this.outputs : this.inputs).push({
        slot,
        port,
        extent,
        strides,
        isKept,
        first: place.offset,
        offset: -1,
        form: -1,
      });
    });
    this.frame.setUp();
    if (job.isAlong) this.frame.beginAlong(job.wholeLength);
  }

  /** @param {number} block */
  locate(block) {
    const { starts, lengths, job } = this;
    let width = 1;
    let length = 1;
    let rows = 1;
    let position = 0;
    let whole = 1;
    this.form = 0;
    for (let i = 0; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const { parts } = axis;
      const start = (starts[index] = (block % parts) * axis.box);
      const taken = (lengths[index] = Math.min(axis.box, axis.length - start));
      block = (block / parts) | 0;
      if (taken < axis.box) this.form |= 1 << index;
      if (axis.role === INNER) width *= taken;
      else if (axis.role === OUTER) rows *= taken;
      else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows * width;
    this.size = rows * length * width;
    if (job.isAlong) this.frame.describeBlock(rows, length, width, position);
  }

  /** @param {Operand} operand */
  offsetOf({ first, strides }) {
    let offset = first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.starts[axis] * strides[axis];
    return offset;
  }

  /** @param {Operand} operand */
  transferOf({ port, extent, strides }) {
    const known = port.transfers[this.form];
    if (known) return known;
    const { axes } = this.job;
    const lengths = this.lengths.map((length, axis) => (extent === COLUMN && axes[axis].role === ALONG ? 1 : length));
    return port.plan(this.form, lengths, strides);
  }

  /** @param {number} block */
  load(block) {
    this.locate(block);
    for (const input of this.inputs) {
      const offset = this.offsetOf(input);
      if (input.isKept && offset === input.offset && this.form === input.form) continue;
      input.offset = offset;
      input.form = this.form;
      this.frame.values[input.slot] = input.port.load(offset, this.transferOf(input));
    }
  }

  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }

  store() {
    for (const output of this.outputs)
      output.port.store(this.offsetOf(output), this.transferOf(output), this.frame.values[output.slot]);
  }

  /**
   * All three, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    this.load(block);
    const { outputs, frame } = this;
    const output = outputs[0];
    const transfer = this.transferOf(output);
    const { port, slot } = output;
    const address =
      outputs.length === 1 && frame.kernels.length > 0 ? port.directAddress(this.offsetOf(output), transfer) : 0;
    // Kernels write whole granules, and what follows a block may be an input, or another thread's.
    if (!address || transfer.size % GRANULE !== 0) {
      this.compute();
      return this.store();
    }
    frame.values[slot] = address;
    this.compute();
    frame.values[slot] = port.register;
  }

  /**
   * Ends a reduction of long columns, whose other blocks are in the totals.
   * @param {number} first The first block of those columns.
   */
  finishColumns(first) {
    const last = first + this.job.blocksPerColumn - 1;
    this.accumulate(last, last + 1);
    if (this.frame.hasDoubts) this.accumulate(first, last + 1);
    this.store();
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  accumulate(first, end) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }

  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (!isAccumulating) for (let block = 0; block < blocks; block++) this.run(block);
    else {
      for (let first = 0; first < blocks; first += blocksPerColumn) {
        this.accumulate(first, first + blocksPerColumn - 1);
        this.finishColumns(first);
      }
    }
  }
}
