// A worker's memory is shared, and has a row of trays above the module's data. Each holds one block's inputs and result.
//
//   FREE ─caller→ READY ─worker→ CLAIMED ─worker→ DONE ─caller→ FREE
//
// The caller never waits. It takes a READY tray back, or marks a CLAIMED one ABANDONED, and computes that block itself;
// the worker, if it ever finishes, frees the tray.
import { MODULE_BYTES } from '../runtime/memory.js';

export const FREE = 0;
export const READY = 1;
export const CLAIMED = 2;
export const DONE = 3;
export const ABANDONED = 4;

// The words of a tray's header.
export const STATE = 0;
export const KERNEL = 1;
export const COUNT = 2;
export const RESULT = 3;
/** Plus 1 or 2: the bytes just copied in of that input, unless the result overwrites it. */
export const COPIED = 4;

/** Enough that a worker finds its next block ready while the caller is busy with one of its own. */
const TRAY_COUNT = 8;
const LINE_BYTES = 64;
const HEADER_BYTES = LINE_BYTES;

/** @param {number} areaBytes */
const trayBytes = (areaBytes) => HEADER_BYTES + 3 * areaBytes;

/** @param {number} areaBytes */
export const boardBytes = (areaBytes) => HEADER_BYTES + TRAY_COUNT * trayBytes(areaBytes);

export class Tray {
  /**
   * @param {ArrayBufferLike} buffer
   * @param {number} start
   * @param {number} areaBytes
   */
  constructor(buffer, start, areaBytes) {
    this.buffer = buffer;
    /** Counts the trays made ready. The worker sleeps on it. */
    this.bell = new Int32Array(buffer, MODULE_BYTES, 1);
    this.header = new Int32Array(buffer, start, HEADER_BYTES / 4);
    /** Of the base and the exponent, after that of a result which can overwrite neither. */
    this.addresses = [0, 1, 2].map((k) => start + HEADER_BYTES + k * areaBytes);
  }

  /**
   * Whether the state was `from`, and so is now `to`.
   * @param {number} from
   * @param {number} to
   */
  advance(from, to) {
    return Atomics.compareExchange(this.header, STATE, from, to) === from;
  }

  /**
   * Writes to each cache line of an input, changing nothing. A line that another core has only read takes the caller
   * four times as long to refill as one that it has written, where the two cores share no cache.
   * @param {number} input 1 or 2.
   */
  dirty(input) {
    const bytes = new Uint8Array(this.buffer, this.addresses[input], this.header[COPIED + input]);
    for (let at = 0; at < bytes.length; at += LINE_BYTES) bytes[at] |= 0;
  }

  /** @param {number} state */
  is(state) {
    return Atomics.load(this.header, STATE) === state;
  }
}

/** @typedef {{ module: WebAssembly.Module, memory: WebAssembly.Memory, areaBytes: number }} Briefing */

/** @param {Briefing} briefing */
export const traysOf = ({ memory, areaBytes }) =>
  Array.from(
    { length: TRAY_COUNT },
    (_, i) => new Tray(memory.buffer, MODULE_BYTES + HEADER_BYTES + i * trayBytes(areaBytes), areaBytes),
  );

/**
 * A tray names its kernel by its place here.
 * @param {WebAssembly.Module} module
 */
export const kernelNamesOf = (module) => WebAssembly.Module.exports(module).map(({ name }) => name);
