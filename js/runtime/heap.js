// Copies between the module's memory and the arrays that kernels cannot reach.
import { bufferOf, byteOffsetOf, set } from '../tensor/typed-arrays.js';

/**
 * @typedef {import('../tensor/typed-arrays.js').Storage} Storage
 * @typedef {Uint8Array | Uint16Array | Uint32Array} Words They move any dtype's bits, and keep a loop to three classes.
 */

/** From this many words on, one `set` beats a loop. */
export const LONG_PIECE = 48;

/** @type {(like: Words, data: Storage, bytes: number) => Words} */
export const wordsLike = (like, data, bytes) =>
  new /** @type {any} */ (like.constructor)(bufferOf(data), byteOffsetOf(data), bytes / like.BYTES_PER_ELEMENT);

/** @type {(target: Words, to: number, source: Words, from: number, count: number) => void} */
export function copyPiece(target, to, source, from, count) {
  if (count >= LONG_PIECE) target.set(source.subarray(from, from + count), to);
  else for (let i = 0; i < count; i++) target[to + i] = source[from + i];
}

/** All frames of an instance, as a class of typed array. */
export class Heap {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {string} className
   */
  constructor({ buffer, words }, className) {
    const Storage = /** @type {any} */ (globalThis)[className];
    /** @type {Storage} */
    this.items = new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
    // The part that was last copied out, so that a repeated call makes no object.
    this.part = this.items;
    this.address = this.length = -1;
  }

  /** @type {(address: number, length: number, data: unknown, index: number) => void} Both numbers count items. */
  copyOut(address, length, data, index) {
    if (address !== this.address || length !== this.length) {
      const start = (this.address = address) / this.items.BYTES_PER_ELEMENT;
      this.part = this.items.subarray(start, start + (this.length = length));
    }
    set.call(data, this.part, index);
  }
}
