// Runs any block of a job: loads its inputs, computes it in a frame, and stores its results. It is made once for a job,
// and its ports are bound anew for each run.
import { GRANULE } from '../../wasm/constants.js';
import { INNER, OUTER } from '../schedule/blocks.js';
import { UNIFORM } from '../schedule/program.js';
import { Frame } from './frame.js';
import { Port } from './port.js';

export class Executor {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start Of the frame.
   */
  constructor(machine, job, start) {
    this.job = job;
    this.machine = machine;
    this.frame = new Frame(machine, job, start);
    /** Where a routine has room. */
    this.scratch = start + job.scratchStart;
    // The current block: where it starts and how long it is on each axis, and a bit for each that is cut short.
    this.starts = job.axes.map(() => 0);
    this.lengths = job.axes.map(() => 0);
    this.cuts = 0;
    this.size = 0;
    this.columns = 0;
    /** One for each operand. Those that are not bound are another thread's. */
    this.ports = job.operands.map((operand) => new Port(this, operand, start));
    this.outputs = this.ports.filter(({ writes }) => writes);
    this.uniforms = this.ports.filter(({ extent }) => extent === UNIFORM);
    this.inputs = this.ports.filter(({ writes, extent }) => !writes && extent !== UNIFORM);
    this.isCopy = job.program.steps.length === 0 && this.inputs.length === 1;
  }

  /** @param {number[]} tables Their addresses. */
  begin(tables) {
    const { uniforms, frame } = this;
    for (let k = 0; k < uniforms.length; k++) uniforms[k].load();
    frame.setUp(tables);
    frame.beginAlong(this.job.wholeLength);
  }

  /** @param {number} block */
  locate(block) {
    const { starts, lengths, job } = this;
    let width = 1;
    let length = 1;
    let rows = 1;
    let innerRows = 0;
    let position = 0;
    let whole = 1;
    this.cuts = 0;
    for (let i = 0; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const { parts } = axis;
      const start = (starts[index] = (block % parts) * axis.box);
      const taken = (lengths[index] = Math.min(axis.box, axis.length - start));
      block = (block / parts) | 0;
      if (taken < axis.box) this.cuts |= 1 << index;
      if (axis.role === INNER) width *= taken;
      else if (axis.role === OUTER) {
        rows *= taken;
        innerRows ||= taken;
      } else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows * width;
    this.size = rows * length * width;
    this.frame.describeBlock(rows, length, width, position, innerRows || 1);
  }

  load() {
    for (let k = 0; k < this.inputs.length; k++) this.inputs[k].load();
  }

  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }

  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }

  /**
   * Loads, computes and stores, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    const { outputs, inputs, frame } = this;
    const port = outputs[0];
    this.locate(block);
    if (this.isCopy && port.takeFrom(inputs[0])) return;
    this.load();
    // Kernels write whole granules, and what follows a block may be an input, or another thread's.
    const address = outputs.length === 1 && frame.kernels.length > 0 ? port.directAddress(GRANULE) : 0;
    if (address) frame.values[port.slot] = address;
    this.compute();
    if (address) frame.values[port.slot] = port.register;
    else this.store();
  }

  /**
   * Computes blocks without storing them: the terms of a long column, or a routine's streams.
   * @param {number} first
   * @param {number} [end]
   */
  advance(first, end = first + 1) {
    for (let block = first; block < end; block++) {
      this.locate(block);
      this.load();
      this.compute();
    }
  }

  /** @param {number} stream Gives the address of its current block. */
  addressOf(stream) {
    return this.frame.values[this.job.program.outputs[stream]] >>> 0;
  }

  /** @param {number} first The first block of some long columns. */
  runColumns(first) {
    const end = first + this.job.blocksPerColumn;
    this.advance(first, end);
    if (this.frame.hasDoubts) this.advance(first, end);
    this.store();
  }

  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (this.isCopy && this.outputs[0].takeAllFrom(this.inputs[0])) return;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
}
