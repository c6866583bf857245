// Only the caller can reach ordinary arrays. It loads their blocks into a worker's frames, and stores the results.
// It never waits: whatever is not back at the end, it computes itself.
import { Executor } from '../runtime/executor.js';
import { STACK_BYTES, WORKER_BYTES } from '../runtime/memory.js';
import { UNIFORM } from '../schedule/program.js';
import { COMPUTED, LENT, LENT_BLOCKS, MOST_FRAMES } from './control.js';
import { Crew } from './crew.js';
import { bound, fillConstantTables, liesIn } from './task.js';

/** The blocks that one worker has been lent. */
class Queue {
  /**
   * @param {Int32Array} words
   * @param {number} frames
   * @param {(frame: number) => Executor} executorAt
   */
  constructor(words, frames, executorAt) {
    this.words = words;
    this.frames = frames;
    this.executorAt = executorAt;
    /** @type {Executor[]} */
    this.executors = [];
    this.lent = 0;
    this.collected = 0;
  }

  get length() {
    return this.lent - this.collected;
  }

  /** Until the worker has shown that it is awake, it is lent little. */
  get room() {
    return Math.min(this.frames, 2 + this.collected);
  }

  /** @param {number} block */
  lend(block) {
    const frame = this.lent % this.frames;
    const executor = (this.executors[frame] ??= this.executorAt(frame));
    executor.load(block);
    this.words[LENT_BLOCKS + frame] = block;
    this.announce(++this.lent);
  }

  /** @param {number} lent */
  announce(lent) {
    Atomics.store(this.words, LENT, lent);
    Atomics.notify(this.words, LENT);
  }

  collect() {
    while (this.collected < Math.min(this.lent, Atomics.load(this.words, COMPUTED)))
      this.executors[this.collected++ % this.frames].store();
  }

  /** The last block that is still out, which the worker would reach last. */
  takeBack() {
    return this.words[LENT_BLOCKS + (--this.lent % this.frames)];
  }
}

/**
 * @param {import('./spawn.js').Handle[]} workers
 * @param {import('../runtime/engine.js').Engine} engine With a shared memory.
 * @param {import('./task.js').Task} task
 */
export function lendBlocks(workers, engine, { own, places, tables: given }) {
  const { job } = own;
  const { frameBytes, operands } = job;
  const frames = Math.min(MOST_FRAMES, Math.floor((WORKER_BYTES - STACK_BYTES) / frameBytes));
  const tables = engine.placeTables(given).slice();
  // A worker fetches the inputs that are in its memory already, but for scalars, which are loaded once.
  const theirs = places.map((place, k) =>
    liesIn(place, engine) && !operands[k].writes && operands[k].extent !== UNIFORM ? { ...place, buffer: null } : null,
  );
  const ours = places.map((place, k) => (theirs[k] ? null : place));
  const crew = new Crew(workers, engine, 0);
  const queues = crew.seats.map(({ words, start }) => {
    return new Queue(words, frames, (frame) => {
      const executor = bound(new Executor(engine, job, start + STACK_BYTES + frame * frameBytes), ours, tables);
      if (frame === 0) fillConstantTables(executor);
      return executor;
    });
  });
  try {
    crew.post({ job, places: theirs, tables, end: job.blocks, frames });
    for (let block = 0; block < job.blocks; block++) {
      let shortest;
      for (const queue of queues) {
        queue.collect();
        if (!shortest || queue.length < shortest.length) shortest = queue;
      }
      // Near the end, a worker gets no more blocks than the caller has left, or they would only be taken back.
      if (shortest && shortest.length < Math.min(shortest.room, job.blocks - 1 - block)) shortest.lend(block);
      else own.run(block);
    }
    for (const queue of queues) for (queue.collect(); queue.length > 0; queue.collect()) own.run(queue.takeBack());
  } finally {
    for (const queue of queues) queue.announce(-1);
    crew.dismiss();
  }
}
