// An instance of the module, with the memory through which callers' arrays stream.
import { SLACK } from '../compile/job.js';
import { ALL_TYPES } from '../tensor/dtypes.js';
import { createMemory, FRAME_BYTES, kernelsIn, MODULE_BYTES, TABLE_BYTES, wordsOf, WORKER_BYTES } from './memory.js';

// Large arrays start 16 bytes into a page, and on some AMD processors memcpy is 15 times slower when its target is just
// ahead of its source within a page. So frames start away from the edge of one.
const LEAD_BYTES = 1024;

/** @type {WeakMap<ArrayBufferLike, Engine>} Each arena's engine, by the arena's buffer. */
export const arenaEngines = new WeakMap();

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
    /** All frames, as each dtype's storage. */
    this.heaps = ALL_TYPES.map(({ Storage }) => new Storage(buffer, 0, this.arenaStart / Storage.BYTES_PER_ELEMENT));
    /** @type {WeakMap<Uint8Array, number>} */
    this.tableAddresses = new WeakMap();
    this.tableEnd = MODULE_BYTES;
  }

  /** @param {number} worker */
  workerStart(worker) {
    return this.frameStart + this.frameBytes + worker * WORKER_BYTES;
  }

  /**
   * Copies in the tables that are not here yet.
   * @param {Uint8Array[]} tables Together within TABLE_BYTES, each rounded up to a cache line.
   * @returns {number[]} Their addresses.
   */
  placeTables(tables) {
    const addresses = [];
    for (const table of tables) {
      let address = this.tableAddresses.get(table);
      if (address === undefined) {
        if (this.tableEnd + table.length > MODULE_BYTES + TABLE_BYTES) {
          this.tableAddresses = new WeakMap();
          this.tableEnd = MODULE_BYTES;
          return this.placeTables(tables);
        }
        this.tableAddresses.set(table, (address = this.tableEnd));
        this.words[1].set(table, address);
        this.tableEnd += (table.length + 63) & -64;
      }
      addresses.push(address);
    }
    return addresses;
  }
}
