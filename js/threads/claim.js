// In a shared arena every thread claims blocks from one counter, and reads and writes them where they lie.
//
// A worker computes a block in its own frame, and only then asks to store it. Until it has asked, the caller may take
// the block over, even in place. So the caller never waits for more than a copy, or for totals that it could redo.
import { STACK_BYTES } from '../runtime/memory.js';
import { blockStates, COMPUTED, NEXT, OPEN, wordsOfSeat, WRITING, WRITTEN } from './control.js';
import { Crew, isWorking } from './crew.js';

/**
 * @typedef {import('./task.js').Task} Task
 * @typedef {import('./spawn.js').Handle} Handle
 */

/** A copy of one block takes microseconds. */
const MOST_WRITING_MS = 2000;
/** A worker that was put aside by the scheduler is usually back within this. */
const LEAST_PATIENCE_MS = 20;
/** A longer gap between two looks at the clock is a pause of the whole process, in which no worker could go on either. */
const MOST_GAP_MS = 100;

/**
 * A page's main thread may not sleep, so this spins.
 * @param {() => boolean} isBusy
 * @param {number} ms
 */
function outwait(isBusy, ms) {
  if (!isBusy()) return true;
  for (let waited = 0, last = performance.now(); waited <= ms && isBusy();) {
    const now = performance.now();
    waited += Math.min(now - last, MOST_GAP_MS);
    last = now;
  }
  return !isBusy();
}

/**
 * @param {Crew} crew
 * @param {Task} task
 * @param {number} end
 */
function post(crew, { own: { job }, places, tables, engine }, end) {
  // What lies outside the arena is small, and goes as a copy of just its bytes.
  const sent = places.map((place, k) => {
    if (typeof place === 'number') return place;
    const { buffer, byteOffset, byteLength } = place;
    if (job.operands[k].writes && job.isAccumulating) return null;
    if (!buffer || buffer === engine.buffer) return { ...place, buffer: null };
    return { ...place, buffer: new Uint8Array(buffer, byteOffset, byteLength).slice().buffer, byteOffset: 0 };
  });
  crew.post({ job, places: sent, tables: engine.placeTables(tables), end, frames: 0 });
}

/**
 * @param {Handle[]} workers
 * @param {Task} task
 */
export function claimBlocks(workers, task) {
  const { own } = task;
  const { blocks } = own.job;
  const crew = new Crew(workers, task.engine, blocks);
  const counter = wordsOfSeat(crew.control, -1);
  const states = blockStates(crew.control, blocks);
  /** @param {number} block */
  const runIfOpen = (block) => {
    if (Atomics.compareExchange(states, block, OPEN, WRITTEN) === OPEN) own.run(block);
  };
  try {
    post(crew, task, blocks);
    for (let block; (block = Atomics.add(counter, NEXT, 1)) < blocks;) runIfOpen(block);
    for (let block = 0; block < blocks; block++) if (states[block] === OPEN) runIfOpen(block);
  } finally {
    crew.dismiss();
  }
  for (let block = 0; block < blocks; block++) {
    if (outwait(() => Atomics.load(states, block) === WRITING, MOST_WRITING_MS)) continue;
    for (const seat of crew.seats) if (isWorking(seat)) seat.worker.terminate();
    throw new Error(
      'lanewise: a worker stopped while it wrote to out, whose elements cannot be trusted; it has been ended',
    );
  }
}

/**
 * Adds another frame's totals to the caller's.
 * @param {Task['own']} own
 * @param {number} distance From its frame to that one.
 */
function absorb({ values, kernels, job: { program } }, distance) {
  for (const { slot, step } of program.states) {
    const { b, c, d, e } = program.steps[step];
    kernels[step](1, values[slot] + distance, 0, values[b], values[c], values[d], values[e]);
  }
}

/**
 * For long columns. Each thread keeps totals of its own, which the caller adds up before the last block.
 * @param {Handle[]} workers
 * @param {Task} task
 * @param {number} first The first block of the columns.
 */
export function claimTerms(workers, task, first) {
  const { engine, own } = task;
  const { job } = own;
  const end = first + job.blocksPerColumn - 1;
  const crew = new Crew(workers, engine, 0);
  const counter = wordsOfSeat(crew.control, -1);
  const start = performance.now();
  let missing = end - first;
  try {
    counter[NEXT] = first + 1;
    post(crew, task, end);
    for (let block = first; block < end; block = Atomics.add(counter, NEXT, 1), missing--) own.advance(block);
  } finally {
    crew.dismiss();
  }
  outwait(() => crew.seats.some(isWorking), Math.max(LEAST_PATIENCE_MS, performance.now() - start));
  for (const seat of crew.seats.filter((seat) => !isWorking(seat))) {
    const computed = Atomics.load(seat.words, COMPUTED);
    if (computed > 0) absorb(own, seat.start + STACK_BYTES - engine.frameStart);
    missing -= computed;
  }
  if (missing === 0) own.advance(end);
  if (missing === 0 && !own.hasDoubts) return own.store();
  // Settling a doubt runs the other reductions again too, and in another order they could raise doubts of their own.
  if (missing > 0 || own.states.length > 1) own.clearTotals();
  own.runColumns(first);
}
