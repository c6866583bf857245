// Finds the pieces of a view that indices pick, and brings them within the kernels' reach. A piece is elements that lie
// side by side. The view may be far larger than what is picked, so only as much of it is copied as the pieces repay.
import { copyPiece, Heap, wordsLike } from '../runtime/heap.js';
import { lengthOfAll, orderAxes } from '../schedule/blocks.js';
import { broadcastStrides } from '../schedule/layouts.js';
import { reach, sizeOf } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';
import { INDEX_BYTES } from './indices.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('../runtime/executor.js').Executor} Executor
 * @typedef {object} Picking Which axes of the view an index stands for.
 * @property {number} first
 * @property {number} end
 * @property {number[]} [along] The shape of the indices, if they go along with all the other axes. Otherwise each picks a
 *   row of the later axes, and they all repeat for each place in the earlier ones.
 */

/** How many pieces are located at a time. */
const MOST_PIECES = 1 << 14;
const RESULT_BYTES = 1 << 17;
const WINDOW_BYTES = 1 << 20;
/** Copying this much into the window takes about as long as copying one piece by itself. */
const BYTES_PER_PIECE = 48;

// The scratch, after the indices. Kernels run a little past the result and the window.
const OFFSETS = INDEX_BYTES;
const AXES = OFFSETS + 4 * MOST_PIECES;
const RESULT = AXES + 2048;
const WINDOW = RESULT + RESULT_BYTES + 64;
export const SCRATCH_BYTES = WINDOW + WINDOW_BYTES + 64;

/** @type {(shape: number[], strides: number[]) => import('../schedule/blocks.js').Axis[]} Innermost first, and joined. */
const axesOf = (shape, strides) =>
  orderAxes(shape, [{ shape, strides, offset: 0 }], { axes: shape.map(() => true), isOrdered: true });

/** @type {(axes: { length: number, strides: number[] }[]) => number[][]} */
const pairsOf = (axes) => (axes.length > 0 ? axes.map(({ length, strides }) => [length, strides[0]]) : [[1, 0]]);

/** @type {(view: View, like: import('../runtime/heap.js').Words) => typeof like} */
const wordsOf = ({ data, dataLength, type }, like) => wordsLike(like, data, (dataLength * type.bytes) / type.parts);

/** @type {WeakMap<Executor, Places>} */
const known = /* @__PURE__ */ new WeakMap();

/** @type {(stream: Executor, view: View, picking: Picking) => Places} A stream always comes with the same layout. */
export function placesFor(stream, view, picking) {
  let places = known.get(stream);
  if (!places) known.set(stream, (places = new Places(stream, view, picking)));
  return places;
}

export class Places {
  /**
   * @param {Executor} stream
   * @param {View} view Not empty.
   * @param {Picking} picking
   */
  constructor({ machine, scratch, job }, { type, shape, layout }, { first, end, along }) {
    const strides = broadcastStrides(layout, shape.length);
    const row = along ? [] : axesOf(shape.slice(end), strides.slice(end));
    /** The elements of a piece. */
    this.run = row[0]?.strides[0] === 1 ? row.splice(0, 1)[0].length : 1;
    /** The pieces of an index. */
    this.repeats = lengthOfAll(row);
    const outer = shape.slice(0, first);
    // From one index to the next, only the other axes move the piece.
    const others = [...strides.slice(0, first), 0, ...(along ? strides.slice(end) : [])];
    const walked = pairsOf([...row, ...axesOf(along ?? [...outer, job.size / sizeOf(outer)], others)]);
    const counted = pairsOf(axesOf(shape.slice(first, end), strides.slice(first, end)));
    const { low, high } = reach(shape, strides);
    this.walked = walked.length;
    this.counted = counted.length;
    /** As the kernel `locate` takes them. */
    this.axes = Float64Array.from([0, 0, -low, ...walked.flat(), ...counted.flat()]);
    /** Offsets count from the view's lowest element, which is this far from its first. */
    this.lowest = low;
    this.span = high - low + 1;
    /** From one index's piece to the next one's, where nothing else moves them; otherwise 0. */
    this.step =
      counted.length === 1 && low === 0 && walked.every(([, stride]) => !stride) && !row.length ? counted[0][1] : 0;
    // Offsets have 32 bits. In a view that needs more, the bounds of a lone piece give the rest.
    this.most =
      this.span > 2 ** 32 ? 1 : Math.min(MOST_PIECES, Math.floor(RESULT_BYTES / this.run / type.bytes) || MOST_PIECES);

    this.machine = machine;
    this.type = type;
    this.scratch = scratch;
    this.offsets = scratch + OFFSETS;
    this.result = scratch + RESULT;
    this.doubles = /** @type {Float64Array} */ (new Heap(machine, 'Float64Array').items);
    this.heap = new Heap(machine, type.Storage.name);
    this.words = machine.words[Math.min(type.bytes, 4)];
    /** The items of the data that the window holds. */
    this.firstItem = 0;
    this.items = 0;
    /** The offsets that the located pieces start and end at. */
    this.low = 0;
    this.high = 0;
  }

  /**
   * Fills `offsets`.
   * @param {number} count
   * @param {number} done The pieces of this block before them.
   * @param {number} before The indices before this block.
   */
  locate(count, done, before) {
    const { doubles, scratch, repeats } = this;
    const at = (scratch + AXES) / 8;
    doubles.set(this.axes, at);
    const indices = scratch + 4 * Math.floor(done / repeats);
    const position = before * repeats + done;
    this.machine.kernels.locate(count, this.offsets, indices, 8 * at, this.walked, this.counted, position, repeats);
    this.low = doubles[at];
    this.high = doubles[at + 1] + this.run;
  }

  /**
   * The address of an element, if the view lies in the module's memory; otherwise null.
   * @param {View} view
   * @param {number} at From its first.
   */
  addressOf({ data, offset, isShort }, at) {
    const isResident = !isShort && bufferOf(data) === this.machine.buffer;
    return isResident ? byteOffsetOf(data) + (offset + at) * this.type.bytes : null;
  }

  /**
   * Copies a stretch of the view into the window, if that fits and pays.
   * @param {View} view
   * @param {number} low
   * @param {number} high
   * @param {number} pieces How many it would serve for.
   * @returns {number | null} The address that offsets then count from, which may have wrapped around.
   */
  bringIn({ data, dataLength, offset, isShort }, low, high, pieces) {
    const { bytes, parts, itemShift, Storage } = this.type;
    const stretch = (high - low) * bytes;
    if (!isShort && stretch > Math.min(WINDOW_BYTES, pieces * BYTES_PER_PIECE)) return null;
    const lowest = offset + this.lowest;
    const window = this.scratch + WINDOW;
    // Short data is copied whole, which makes no object.
    this.firstItem = isShort ? 0 : (lowest + low) * parts;
    this.items = isShort ? dataLength : (high - low) * parts;
    const skipped = (this.firstItem / parts) * bytes;
    const part = isShort ? data : new Storage(bufferOf(data), byteOffsetOf(data) + skipped, this.items);
    this.heap.items.set(/** @type {any} */ (part), window >> itemShift);
    return window + lowest * bytes - skipped;
  }

  /** @param {View} view Gets the window back. */
  putBack({ data }) {
    this.heap.copyOut(this.scratch + WINDOW, this.items, data, this.firstItem);
  }

  /**
   * For located pieces that are too long or too far apart to be brought in: copies each by itself, as ports do.
   * @param {View} view
   * @param {number} count
   * @param {View | null} dense Where they go end to end. Without it they go into the view, from the module's memory.
   * @param {number} start Of those that lie end to end: the element, or else the address.
   */
  copyPieces(view, count, dense, start) {
    const offsets = this.machine.words[4];
    const perElement = this.type.bytes / this.words.BYTES_PER_ELEMENT;
    const words = this.run * perElement;
    const far = wordsOf(view, this.words);
    // Values may lie in an arena, which is beyond the machine's own words.
    const near = dense
      ? wordsOf(dense, this.words)
      : new /** @type {any} */ (far.constructor)(this.machine.buffer, start, count * words);
    const base = view.offset + this.lowest + this.low - (this.low % 2 ** 32);
    let at = dense ? start * perElement : 0;
    for (let k = this.offsets / 4, end = k + count; k < end; k++, at += words) {
      const from = (base + offsets[k]) * perElement;
      if (dense) copyPiece(near, at, far, from, words);
      else copyPiece(far, from, near, at, words);
    }
  }
}
