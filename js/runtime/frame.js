// A program bound to registers in an instance's memory. All computing, on any thread, is a frame running its steps.
import {
  DOUBTS,
  GRANULE,
  INNER_ROWS,
  IS_FRESH,
  LENGTH,
  POSITION,
  ROWS,
  WHOLE_LENGTH,
  WIDTH,
} from '../../wasm/constants.js';
import { BLOCK, COLUMN } from '../schedule/program.js';

export class Frame {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start
   */
  constructor(machine, { program, registerStarts, stateStarts, blockSize, columns }, start) {
    this.machine = machine;
    this.program = program;
    this.blockSize = blockSize;
    this.columns = columns;
    this.words = machine.words[4];
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    /** Of the current block, by extent. */
    this.counts = Int32Array.of(GRANULE, columns, blockSize);
    /** What each slot holds. Kernels take an address past 2 GiB as its bits. */
    this.values = Int32Array.from(program.slots, (slot) => (slot < 0 ? -1 - slot : start + registerStarts[slot]));
    /** Where each state of along.h is, in words. */
    this.states = program.states.map(({ slot }, k) => (this.values[slot] = start + stateStarts[k]) >> 2);
  }

  /**
   * @param {import('../schedule/program.js').Step[]} steps
   * @param {Function[]} kernels
   */
  run(steps, kernels) {
    const { counts, values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      kernels[i](counts[extent], values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }

  /** @param {number[]} tables Their addresses. */
  setUp(tables) {
    const { tableSlots, setup } = this.program;
    for (let k = 0; k < tableSlots.length; k++) this.values[tableSlots[k]] = tables[k];
    this.counts[BLOCK] = this.blockSize;
    this.counts[COLUMN] = this.columns;
    this.run(setup, this.setupKernels);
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

  /** Kernels fill theirs at their first call, which threads must not race to make. */
  fillConstantTables() {
    this.computeBlock(0, 0);
  }

  /** @param {number} wholeLength */
  beginAlong(wholeLength) {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + WHOLE_LENGTH] = wholeLength;
      words[states[k] + IS_FRESH] = 1;
      words[states[k] + DOUBTS] = 0;
    }
  }

  /** @type {(rows: number, length: number, width: number, position: number, innerRows: number) => void} */
  describeBlock(rows, length, width, position, innerRows) {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + ROWS] = rows;
      words[states[k] + LENGTH] = length;
      words[states[k] + WIDTH] = width;
      words[states[k] + POSITION] = position;
      words[states[k] + INNER_ROWS] = innerRows;
    }
  }

  /**
   * Adds another frame's totals to this one's.
   * @param {number} distance From this frame to that one.
   */
  absorb(distance) {
    const { values, program } = this;
    for (const { slot, step } of program.states) {
      const { b, c, d, e } = program.steps[step];
      this.kernels[step](1, values[slot] + distance, 0, values[b], values[c], values[d], values[e]);
    }
  }

  get hasDoubts() {
    return this.states.some((state) => this.words[state + DOUBTS] !== 0);
  }
}
