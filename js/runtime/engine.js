// An instance of the module, with the fixed window through which callers' arrays stream.
import { ALL_TYPES } from '../tensor/dtypes.js';
import { createMemory, kernelsIn, MODULE_BYTES, SLACK } from './memory.js';

/** Elements in the largest block that a kernel is given. */
export const BLOCK = 8192;
/** Bytes of the area where a strided or broadcast operand is put before it is gathered. */
export const SPAN_BYTES = 1 << 18;

const WIDEST_ELEMENT = 16;
const BUFFER_BYTES = BLOCK * WIDEST_ELEMENT + SLACK;
const SLOT_BYTES = 2 * BUFFER_BYTES + BLOCK * Int32Array.BYTES_PER_ELEMENT;
const SLOT_COUNT = 4; // The result, and up to three inputs.
// Large arrays start 16 bytes into a page, and on some AMD processors memcpy is 15 times slower when its target is just
// ahead of its source within a page. So no buffer starts near the edge of one.
const LEAD_BYTES = 1024;
const WINDOW_BYTES = LEAD_BYTES + SLOT_COUNT * SLOT_BYTES + SPAN_BYTES + SLACK;

/** An operand's part of the window: two buffers that conversions alternate between, and a table of offsets. */
export class Slot {
  /** @param {number} start */
  constructor(start) {
    this.front = start;
    this.back = start + BUFFER_BYTES;
    this.offsets = start + 2 * BUFFER_BYTES;
  }
}

export class Engine {
  /**
   * @param {WebAssembly.Module} module
   * @param {number} [arenaBytes] Room to leave after the window.
   */
  constructor(module, arenaBytes = 0) {
    const memory = createMemory(WINDOW_BYTES + arenaBytes + SLACK);
    const { buffer } = memory;
    const start = MODULE_BYTES + LEAD_BYTES;
    this.module = module;
    this.kernels = kernelsIn(module, memory);
    /** Kernels round their count up to a multiple of this, and read and write that many elements. */
    this.granule = this.kernels.lanewise_granule();
    this.buffer = buffer;
    this.bytes = new Uint8Array(buffer);
    this.slots = Array.from({ length: SLOT_COUNT }, (_, index) => new Slot(start + index * SLOT_BYTES));
    this.span = start + SLOT_COUNT * SLOT_BYTES;
    this.arenaStart = MODULE_BYTES + WINDOW_BYTES;
    /** The memory up to the window's end, as each dtype's storage. */
    this.heaps = ALL_TYPES.map(({ Storage }) => new Storage(buffer, 0, this.arenaStart / Storage.BYTES_PER_ELEMENT));
  }

  /**
   * Runs a chain of one-input kernels within a slot's buffers.
   * @param {readonly string[]} chain
   * @param {number} count
   * @param {number} address
   * @param {Slot} slot
   * @returns {number} Where the outcome is.
   */
  convert(chain, count, address, slot) {
    for (let step = 0; step < chain.length; step++) {
      const target = address === slot.front ? slot.back : slot.front;
      this.kernels[chain[step]](count, target, address);
      address = target;
    }
    return address;
  }
}
