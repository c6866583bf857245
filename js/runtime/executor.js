// Runs any block of a job in a frame of an instance's memory: loads its inputs, calls its kernels, and stores its
// results. It is made once for a job, and its ports are bound anew for each run. All threads compute through one.
import * as C from '../../wasm/constants.js';
import { INNER, OUTER } from '../schedule/blocks.js';
import { BLOCK, COLUMN, UNIFORM } from '../schedule/program.js';
import { Port } from './port.js';

export class Executor {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start Of the frame.
   */
  constructor(machine, job, start) {
    const { program, registerStarts, stateStarts } = job;
    this.job = job;
    this.machine = machine;
    this.words = machine.words[4];
    /** Where a routine has room. */
    this.scratch = start + job.scratchStart;
    /** What each slot holds. Kernels take an address past 2 GiB as its bits. */
    this.values = Int32Array.from(program.slots, (slot) => (slot < 0 ? -1 - slot : start + registerStarts[slot]));
    /** Where each state of along.h is, in words. */
    this.states = program.states.map(({ slot }, k) => (this.values[slot] = start + stateStarts[k]) >> 2);
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    // The current block: where it starts and how long it is on each axis, a bit for each that is cut short, and its
    // form as along.h has it.
    this.block = -1;
    this.starts = job.axes.map(() => 0);
    this.lengths = job.axes.map(() => 0);
    this.cuts = this.size = this.rows = this.length = this.width = this.position = this.innerRows = 0;
    /** One for each operand. Those that are not bound are another thread's. */
    this.ports = job.operands.map((operand) => new Port(this, operand, start));
    this.outputs = this.ports.filter(({ writes }) => writes);
    this.uniforms = this.ports.filter(({ extent }) => extent === UNIFORM);
    this.inputs = this.ports.filter(({ writes, extent }) => !writes && extent !== UNIFORM);
    this.isCopy = program.steps.length === 0 && this.inputs.length === 1;
  }

  /** @type {(steps: import('../schedule/program.js').Step[], kernels: Function[], size: number, columns: number) => void} */
  call(steps, kernels, size, columns) {
    const { values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      const count = extent === BLOCK ? size : extent === COLUMN ? columns : C.GRANULE;
      kernels[i](count, values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }

  /** @param {number[]} tables Their addresses. */
  begin(tables) {
    const { uniforms, job } = this;
    const { tableSlots, setup } = job.program;
    for (let k = 0; k < uniforms.length; k++) uniforms[k].load();
    for (let k = 0; k < tableSlots.length; k++) this.values[tableSlots[k]] = tables[k];
    if (setup.length > 0) this.call(setup, this.setupKernels, job.blockSize, job.columns);
    if (this.states.length > 0) this.clearTotals();
  }

  clearTotals() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + C.WHOLE_LENGTH] = this.job.wholeLength;
      words[states[k] + C.IS_FRESH] = 1;
      words[states[k] + C.DOUBTS] = 0;
    }
  }

  /** @param {number} block */
  measure(block) {
    const { starts, lengths, job } = this;
    this.block = block;
    this.cuts = this.position = this.innerRows = 0;
    this.rows = this.length = this.width = 1;
    for (let i = 0, whole = 1; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const start = (starts[index] = (block % axis.parts) * axis.box);
      const taken = (lengths[index] = Math.min(axis.box, axis.length - start));
      block = (block / axis.parts) | 0;
      if (taken < axis.box) this.cuts |= 1 << index;
      if (axis.role === INNER) this.width *= taken;
      else if (axis.role === OUTER) {
        this.rows *= taken;
        this.innerRows ||= taken;
      } else {
        this.length *= taken;
        this.position += start * whole;
        whole *= axis.length;
      }
    }
    this.size = this.rows * this.length * this.width;
  }

  /** @param {number} block Becomes the current one. */
  load(block) {
    const { inputs } = this;
    if (block !== this.block) this.measure(block);
    for (let k = 0; k < inputs.length; k++) inputs[k].load();
  }

  compute() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + C.ROWS] = this.rows;
      words[states[k] + C.LENGTH] = this.length;
      words[states[k] + C.WIDTH] = this.width;
      words[states[k] + C.POSITION] = this.position;
      words[states[k] + C.INNER_ROWS] = this.innerRows || 1;
    }
    this.call(this.job.program.steps, this.kernels, this.size, this.rows * this.width);
  }

  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }

  /** @param {number} block It is loaded, computed and stored, but a lone result goes straight to its place where it can. */
  run(block) {
    const { outputs, values } = this;
    const port = outputs[0];
    if (block !== this.block) this.measure(block);
    if (this.isCopy && port.takeFrom(this.inputs[0])) return;
    this.load(block);
    const address = port.isInArena && outputs.length === 1 && this.kernels.length > 0 ? port.directAddress() : 0;
    if (address) values[port.slot] = address;
    this.compute();
    if (address) values[port.slot] = port.register;
    else this.store();
  }

  /** @type {(first: number, end?: number) => void} Computes blocks without storing them: terms, or a routine's streams. */
  advance(first, end = first + 1) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }

  /** @param {number} stream Gives the address of its current block. */
  addressOf(stream) {
    return this.values[this.job.program.outputs[stream]] >>> 0;
  }

  get hasDoubts() {
    return this.states.some((state) => this.words[state + C.DOUBTS] !== 0);
  }

  /** @param {number} first The first block of some long columns. */
  runColumns(first) {
    const end = first + this.job.blocksPerColumn;
    this.advance(first, end);
    if (this.hasDoubts) this.advance(first, end);
    this.store();
  }

  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (this.isCopy && this.outputs[0].takeAllFrom(this.inputs[0])) return;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
}
