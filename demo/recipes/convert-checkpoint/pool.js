// Reuses large buffers. Fresh memory costs a page fault every 4 KiB, and stays until the collector gets to it.

const SMALLEST_POOLED = 2 ** 20;

export class Pool {
  /** The size of a new buffer. Set it to the most that will be asked for; pages that are never used cost nothing. */
  capacity = 0;

  /** @type {ArrayBufferLike[]} */
  #spare = [];

  /** @param {number} length */
  take(length) {
    if (length < SMALLEST_POOLED) return new Uint8Array(length);
    const spare = this.#spare.pop();
    const buffer = spare && spare.byteLength >= length ? spare : new ArrayBuffer(Math.max(length, this.capacity));
    return new Uint8Array(buffer, 0, length);
  }

  /** @param {ArrayBufferView} taken */
  giveBack({ buffer }) {
    if (buffer.byteLength >= SMALLEST_POOLED) this.#spare.push(buffer);
  }
}
