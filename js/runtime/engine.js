// An instance of the module, with the memory through which callers' arrays stream.
import { SLACK } from '../schedule/job.js';
import { bufferOf } from '../tensor/typed-arrays.js';
import { Executor } from './executor.js';
import { createMemory, FRAME_BYTES, kernelsIn, MODULE_BYTES, TABLE_BYTES, wordsOf, WORKER_BYTES } from './memory.js';

// Large arrays start 16 bytes into a page, and on some AMD processors memcpy is 15 times slower when its target is just
// ahead of its source within a page. So frames start away from the edge of one.
const LEAD_BYTES = 1024;

/** @type {WeakMap<ArrayBufferLike, Engine>} Each arena's engine, by the arena's buffer. */
export const arenaEngines = new WeakMap();

/** @param {import('../tensor/view.js').View} view Whether it is worked on where it lies. Short data is quicker to copy. */
export const isInArena = (view) => !view.isShort && arenaEngines.has(bufferOf(view.data));

export class Engine {
  /**
   * @param {WebAssembly.Module} module
   * @param {{ frameBytes?: number, isShared?: boolean, workers?: number, arenaBytes?: number }} [room]
   */
  constructor(module, { frameBytes = FRAME_BYTES, isShared = false, workers = 0, arenaBytes = 0 } = {}) {
    this.frameStart = MODULE_BYTES + TABLE_BYTES + LEAD_BYTES;
    this.frameBytes = frameBytes;
    /** How many have room for their frames. */
    this.workers = workers;
    this.arenaStart = this.workerStart(workers);
    this.module = module;
    this.memory = createMemory(this.arenaStart - MODULE_BYTES + arenaBytes + SLACK, isShared);
    this.kernels = kernelsIn(module, this.memory);
    const { buffer } = this.memory;
    this.buffer = buffer;
    this.words = wordsOf(buffer, this.arenaStart);
    /** @type {WeakMap<import('../schedule/job.js').Job, Executor>} */
    this.executors = new WeakMap();
    /** @type {number[]} */
    this.addresses = [];
    /** @type {WeakMap<Uint8Array, number>} */
    this.tableAddresses = new WeakMap();
    this.tableEnd = MODULE_BYTES;
  }

  /** @param {number} worker */
  workerStart(worker) {
    return this.frameStart + this.frameBytes + worker * WORKER_BYTES;
  }

  /** @param {import('../schedule/job.js').Job} job */
  executorFor(job) {
    let executor = this.executors.get(job);
    if (!executor) this.executors.set(job, (executor = new Executor(this, job, this.frameStart)));
    return executor;
  }

  /**
   * Copies in the tables that are not here yet.
   * @param {(Uint8Array | null)[]} tables Together within TABLE_BYTES.
   * @param {number} [count]
   * @returns {number[]} It starts with their addresses, until the next call.
   */
  placeTables(tables, count = tables.length) {
    for (let k = 0; k < count; k++) {
      const table = tables[k];
      let address = table ? this.tableAddresses.get(table) : 0;
      if (table && address === undefined) {
        if (this.tableEnd + table.length > MODULE_BYTES + TABLE_BYTES) {
          this.tableAddresses = new WeakMap();
          this.tableEnd = MODULE_BYTES;
          return this.placeTables(tables, count);
        }
        this.tableAddresses.set(table, (address = this.tableEnd));
        this.words[1].set(table, address);
        this.tableEnd += (table.length + 63) & -64;
      }
      this.addresses[k] = Number(address);
    }
    return this.addresses;
  }
}
