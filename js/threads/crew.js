// The workers that take part in one job, each with a part of the memory that no other thread can still be writing.
import { createControl, LEFT, POSTED, STATE, wordsOfSeat, WORKING } from './control.js';

/**
 * @typedef {import('../runtime/engine.js').Engine} Engine
 * @typedef {import('./spawn.js').Handle} Handle
 * @typedef {{ worker: Handle, words: Int32Array, start: number }} Seat
 */

/** A worker that is still on a block this many jobs later is stuck, and orders would only pile up for it. */
const MOST_MISSED = 4;

/** @type {WeakMap<Engine, { id: number, seats: Seat[] }>} Who last had each worker's part of the memory. */
const engines = new WeakMap();
let engineCount = 0;
/** @type {WeakMap<Handle, { words: Int32Array, missed: number }>} */
const laggards = new WeakMap();

/** @param {{ words: Int32Array } | undefined} seat */
export const isWorking = (seat) => !!seat && Atomics.load(seat.words, STATE) === WORKING;

/** @param {Handle} worker */
function isStuck(worker) {
  const lag = laggards.get(worker);
  return !!lag && isWorking(lag) && ++lag.missed > MOST_MISSED;
}

export class Crew {
  /**
   * @param {Handle[]} workers
   * @param {Engine} engine
   * @param {number} blocks That need a state.
   */
  constructor(workers, engine, blocks) {
    const record = engines.get(engine) ?? { id: engineCount++, seats: [] };
    engines.set(engine, record);
    this.engine = engine;
    this.id = record.id;
    this.control = createControl(workers.length, blocks);
    /** @type {Seat[]} */
    this.seats = [];
    let part = 0;
    for (const worker of workers.filter((worker) => !isStuck(worker))) {
      while (isWorking(record.seats[part])) part++;
      if (part >= engine.workers) break;
      const seat = { worker, words: wordsOfSeat(this.control, this.seats.length), start: engine.workerStart(part) };
      this.seats.push((record.seats[part++] = seat));
    }
  }

  /** @param {Pick<import('./control.js').Order, 'job' | 'places' | 'tables' | 'end' | 'frames'>} work */
  post(work) {
    const { control, id, engine } = this;
    const common = {
      ...work,
      control,
      engine: id,
      module: engine.module,
      memory: engine.memory,
      framesEnd: engine.arenaStart,
    };
    this.seats.forEach(({ worker, start }, seat) => worker.postMessage({ ...common, seat, start }));
  }

  /** Takes the job back from those that have not begun. */
  dismiss() {
    for (const seat of this.seats) {
      const { worker, words } = seat;
      if (Atomics.compareExchange(words, STATE, POSTED, LEFT) === WORKING) laggards.set(worker, { words, missed: 0 });
    }
  }
}
