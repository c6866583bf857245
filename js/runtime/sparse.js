// Moves runs that lie too far apart to be copied into the window in one piece.
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';
import { listRunOffsets } from './plan.js';

/** From this many words on, one `set` beats a loop. */
const LONG_RUN = 96;

export class SparseRuns {
  /**
   * @param {import('../tensor/view.js').View} view
   * @param {ArrayBuffer} memory
   * @param {ReturnType<import('./plan.js').runsOf>} runs
   */
  constructor({ data, type, dataLength }, memory, { repeats, run, outerLengths, outerStrides }) {
    // Unsigned words move any dtype's bits, and keep the loops below to three kinds of array.
    const Words = type.bytes === 1 ? Uint8Array : type.bytes === 2 ? Uint16Array : Uint32Array;
    this.wordBytes = Words.BYTES_PER_ELEMENT;
    this.perElement = type.bytes / this.wordBytes;
    const buffer = /** @type {ArrayBuffer} */ (bufferOf(data));
    this.outside = new Words(buffer, byteOffsetOf(data), Math.floor(dataLength / type.parts) * this.perElement);
    this.inside = new Words(memory);
    this.runWords = run * this.perElement;
    // Indexes a run's source: all of it, or its one element over and over.
    this.mask = repeats ? this.perElement - 1 : -1;
    this.offsets = new Float64Array(outerLengths.reduce((product, length) => product * length, 1));
    listRunOffsets(this.offsets, outerLengths, outerStrides);
  }

  /**
   * @param {number} runCount
   * @param {number} address
   * @param {number} offset
   */
  gather(runCount, address, offset) {
    const { outside, inside, offsets, runWords, perElement, mask } = this;
    for (let run = 0, to = address / this.wordBytes; run < runCount; run++, to += runWords) {
      const from = (offset + offsets[run]) * perElement;
      if (runWords >= LONG_RUN && mask < 0) inside.set(outside.subarray(from, from + runWords), to);
      else for (let i = 0; i < runWords; i++) inside[to + i] = outside[from + (i & mask)];
    }
  }

  /**
   * @param {number} runCount
   * @param {number} address
   * @param {number} offset
   */
  scatter(runCount, address, offset) {
    const { outside, inside, offsets, runWords, perElement } = this;
    for (let run = 0, from = address / this.wordBytes; run < runCount; run++, from += runWords) {
      const to = (offset + offsets[run]) * perElement;
      if (runWords >= LONG_RUN) outside.set(inside.subarray(from, from + runWords), to);
      else for (let i = 0; i < runWords; i++) outside[to + i] = inside[from + i];
    }
  }
}
