// Shares a job's blocks between the workers and the caller, who alone can reach the arrays.
import { ABANDONED, CLAIMED, COPIED, COUNT, DONE, FREE, KERNEL, READY, RESULT, STATE } from './board.js';
import { isResting, Trial } from './pace.js';

/** @typedef {import('../runtime/job.js').Job} Job */

/** Under this many elements, waking a worker can cost as much as it saves. */
const LEAST_SIZE = 1 << 18;

/** What the caller knows of a tray during one job. */
class Loan {
  /** @param {import('./board.js').Tray} tray */
  constructor(tray) {
    this.tray = tray;
    this.isOut = false;
    this.offsets = [-1, -1, -1];
    this.rows = 0;
  }

  /**
   * Puts the job's current block on the tray.
   * @param {Job} job
   * @param {number} kernel
   * @param {number[]} inputBytes
   */
  lend({ blocks, inputs, output }, kernel, inputBytes) {
    const { header, bell, buffer, addresses } = this.tray;
    const { offsets, rows, rowSize } = blocks;
    // A result that overwrites an input moves fewer cache lines between the cores.
    const result = 1 + inputs.findIndex(({ isDense }, index) => isDense && inputBytes[index] === output.bytes);
    for (let k = 1; k <= inputs.length; k++) {
      header[COPIED + k] = 0;
      if (k !== result && offsets[k] === this.offsets[k] && rows <= this.rows) continue; // It is still there.
      const bytes = inputs[k - 1].loadBytes(offsets[k], rows, inputBytes[k - 1]);
      new Uint8Array(buffer, addresses[k]).set(bytes);
      if (k !== result) header[COPIED + k] = bytes.length;
    }
    header[RESULT] = addresses[result];
    header[KERNEL] = kernel;
    header[COUNT] = rows * rowSize;
    this.offsets = offsets.slice();
    this.rows = rows;
    this.isOut = true;
    Atomics.store(header, STATE, READY);
    Atomics.add(bell, 0, 1);
    Atomics.notify(bell, 0);
  }

  /**
   * Stores the result, if a worker has finished it.
   * @param {Job} job
   */
  collect({ output }) {
    if (!this.isOut || !this.tray.is(DONE)) return;
    const { header, buffer } = this.tray;
    const results = new Uint8Array(buffer, header[RESULT], header[COUNT] * output.bytes);
    output.storeBytes(this.offsets[0], this.rows, results);
    Atomics.store(header, STATE, FREE);
    this.isOut = false;
  }

  /**
   * Ends the loan now, whatever the workers are doing.
   * @param {Job} job
   */
  recall(job) {
    if (!this.isOut) return;
    if (this.tray.advance(READY, FREE) || this.tray.advance(CLAIMED, ABANDONED))
      job.computeBlock(this.offsets, this.rows);
    else this.collect(job);
  }
}

/**
 * @param {Job} job
 * @param {number} size
 */
function isWorthSharing({ program, engine, inputs, blocks }, size) {
  if (size < LEAST_SIZE || !program.threadedInputBytes || isResting()) return false;
  return program.kernel !== 'pows_float32' || !engine.kernels.is_direct_exponent(inputs[1].load(blocks.offsets[2], 1));
}

/**
 * @param {Iterable<import('./board.js').Tray[]>} traysByWorker
 * @param {string[]} kernelNames
 * @param {Job} job
 * @param {number} size
 * @returns {boolean} False if the job was left untouched.
 */
export function share(traysByWorker, kernelNames, job, size) {
  if (!isWorthSharing(job, size)) return false;
  const { blocks, program } = job;
  const kernel = kernelNames.indexOf(program.kernel);
  const trays = [...traysByWorker];
  // Each worker's first tray comes before any second one.
  const loans = trays[0].flatMap((_, index) => trays.map((ofWorker) => new Loan(ofWorker[index])));
  let left = size;
  for (let trial = new Trial(); blocks.next(); trial = trial.advance()) {
    for (const loan of loans) loan.collect(job);
    const count = blocks.rows * blocks.rowSize;
    left -= count;
    // Near the end, a worker gets no more blocks than the caller has left, or they would only be taken back.
    const usable = trial.mayLend ? Math.floor(left / count) * trays.length : 0;
    const idle = loans.find(({ isOut, tray }) => !isOut && tray.is(FREE));
    if (idle && loans.filter(({ isOut }) => isOut).length < usable)
      idle.lend(job, kernel, /** @type {number[]} */ (program.threadedInputBytes));
    else trial.computeBlock(job);
  }
  // Blocks that no worker has begun come first, which gives the others time to finish.
  for (const loan of loans) if (loan.tray.is(READY)) loan.recall(job);
  for (const loan of loans) loan.recall(job);
  return true;
}
