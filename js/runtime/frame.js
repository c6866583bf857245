// A program bound to registers in an instance's memory. All computing, on any thread, is a frame running its steps.
import { GRANULE } from '../compile/blocks.js';
import { registerSize } from '../compile/job.js';
import { ALONG_SLOT, BLOCK, COLUMN } from '../compile/program.js';
import { DOUBTS, IS_FRESH, LENGTH, POSITION, ROWS, WHOLE_LENGTH, WIDTH } from './along.js';

export class Frame {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../compile/program.js').Program} program
   * @param {number[]} tables Their addresses.
   * @param {number} start
   * @param {number} blockSize The most elements in a block.
   * @param {number} columns
   */
  constructor(machine, program, tables, start, blockSize, columns) {
    const { slots, registerBytes, registerExtents, tableSlots } = program;
    this.machine = machine;
    this.program = program;
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    /** Of the current block, by extent. */
    this.counts = [GRANULE, columns, blockSize];
    const registers = [];
    let end = start;
    for (let register = 0; register < registerBytes.length; register++) {
      registers.push(end);
      end += registerSize(this.counts[registerExtents[register]], registerBytes[register]);
    }
    /** What each slot holds. @type {number[]} */
    this.values = [];
    for (const slot of slots) this.values.push(slot < 0 ? -1 - slot : registers[slot]);
    for (let k = 0; k < tables.length; k++) this.values[tableSlots[k]] = tables[k];
    this.values[ALONG_SLOT] = this.end = end;
  }

  /**
   * @param {import('../compile/program.js').Step[]} steps
   * @param {Function[]} kernels
   */
  run(steps, kernels) {
    const { counts, values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      kernels[i](counts[extent], values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }

  setUp() {
    this.run(this.program.setup, this.setupKernels);
  }

  /**
   * @param {number} size
   * @param {number} columns
   */
  computeBlock(size, columns) {
    this.counts[BLOCK] = size;
    this.counts[COLUMN] = columns;
    this.run(this.program.steps, this.kernels);
  }

  /**
   * The whole program, as one block and one column.
   * @param {number} size
   */
  computeAlone(size) {
    this.counts[BLOCK] = size;
    this.setUp();
    this.run(this.program.steps, this.kernels);
  }

  /** Kernels fill theirs at their first call, which threads must not race to make. */
  fillConstantTables() {
    this.computeBlock(0, 0);
  }

  /** @param {number} wholeLength */
  beginAlong(wholeLength) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + WHOLE_LENGTH] = wholeLength;
    words[at + IS_FRESH] = 1;
    words[at + DOUBTS] = 0;
  }

  /**
   * @param {number} rows
   * @param {number} length
   * @param {number} width
   * @param {number} position
   */
  describeBlock(rows, length, width, position) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + ROWS] = rows;
    words[at + LENGTH] = length;
    words[at + WIDTH] = width;
    words[at + POSITION] = position;
  }

  /**
   * Adds another frame's totals to this one's, where the program ends in a reduction.
   * @param {number} distance From this frame to that one.
   */
  absorb(distance) {
    const { values } = this;
    const [{ kernel, b, c }] = this.program.steps.slice(-1);
    this.machine.kernels[kernel](1, values[b] + distance, 0, values[b], values[c]);
  }

  get hasDoubts() {
    return this.machine.words[4][this.values[ALONG_SLOT] / 4 + DOUBTS] !== 0;
  }
}
