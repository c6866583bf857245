// Moves elements between layouts as integers, since a float may lose its NaN payload on the way through JS.
import { TYPES } from '../tensor/dtypes.js';
import { rowMajorStrides } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('../tensor/typed-arrays.js').Storage} Words
 * @typedef {{ length: number, from: number, to: number }} Axis With its steps in the source and the target, in words.
 */

/** A tile of this many rows and columns stays in the cache, however far apart its rows are. */
const TILE = 64;

/** @type {Axis} */
const SINGLE = { length: 1, from: 0, to: 0 };

/**
 * @param {Words} to
 * @param {number} toStart
 * @param {Words} from
 * @param {number} fromStart
 * @param {Axis} rows
 * @param {Axis} columns
 */
function copyTile(to, toStart, from, fromStart, rows, columns) {
  const { length: height, from: fromRow, to: toRow } = rows;
  const { length: width, from: fromColumn, to: toColumn } = columns;
  let row = 0;
  // Four rows at once: at a stride of a power of two, a cache line is gone before the next row would come back to it.
  for (; row + 4 <= height; row += 4) {
    let at = fromStart + row * fromRow;
    let next = toStart + row * toRow;
    for (let column = 0; column < width; column++, at += fromColumn, next += toColumn) {
      to[next] = from[at];
      to[next + toRow] = from[at + fromRow];
      to[next + 2 * toRow] = from[at + 2 * fromRow];
      to[next + 3 * toRow] = from[at + 3 * fromRow];
    }
  }
  for (; row < height; row++) {
    let at = fromStart + row * fromRow;
    let next = toStart + row * toRow;
    for (let column = 0; column < width; column++, at += fromColumn, next += toColumn) to[next] = from[at];
  }
}

/**
 * The target is densest along `columns`, and of the other axes the source is densest along `rows`.
 * @param {View} view
 * @param {number} words In each element.
 */
function chooseAxes(view, words) {
  const [strides, dense] = [view.allStrides(), rowMajorStrides(view.shape)];
  const axes = view.shape
    .map((length, axis) => ({ length, from: strides[axis] * words, to: dense[axis] * words }))
    .filter(({ length }) => length > 1);
  const columns = axes.pop() ?? SINGLE;
  const [rows = SINGLE] = [...axes].sort((a, b) => Math.abs(a.from) - Math.abs(b.from));
  return { outer: axes.filter((axis) => axis !== rows), rows, columns };
}

/**
 * @param {View} view
 * @param {Uint8Array} target
 */
function gather(view, target) {
  const { data, type } = view;
  const Word = (type.bytes === 1 ? TYPES.uint8 : type.bytes === 2 ? TYPES.uint16 : TYPES.int32).Storage;
  const words = type.bytes / Word.BYTES_PER_ELEMENT;
  const from = new Word(bufferOf(data), byteOffsetOf(data), Math.floor(view.dataLength / type.parts) * words);
  const to = new Word(target.buffer, target.byteOffset, view.size * words);
  const { outer, rows, columns } = chooseAxes(view, words);

  /** @type {(axis: Axis, start: number) => Axis} */
  const tileOf = (axis, start) => ({ length: Math.min(TILE, axis.length - start), from: axis.from, to: axis.to });

  /** @type {(toStart: number, fromStart: number) => void} */
  const copyPlane = (toStart, fromStart) => {
    for (let row = 0; row < rows.length; row += TILE) {
      for (let column = 0; column < columns.length; column += TILE) {
        const next = toStart + row * rows.to + column * columns.to;
        const at = fromStart + row * rows.from + column * columns.from;
        for (let word = 0; word < words; word++) {
          copyTile(to, next + word, from, at + word, tileOf(rows, row), tileOf(columns, column));
        }
      }
    }
  };

  /** @type {(depth: number, toStart: number, fromStart: number) => void} */
  const copyAxis = (depth, toStart, fromStart) => {
    if (depth === outer.length) return copyPlane(toStart, fromStart);
    const axis = outer[depth];
    for (let i = 0; i < axis.length; i++) copyAxis(depth + 1, toStart + i * axis.to, fromStart + i * axis.from);
  };
  copyAxis(0, 0, view.offset * words);
}

/**
 * Fills `target` with the view's elements in row-major order.
 * @param {View} view
 * @param {Uint8Array} target Of the view's byte length, and aligned for its dtype.
 */
export function copyRowMajor(view, target) {
  const { data, type, offset } = view;
  if (view.size === 0) return;
  if (view.strides) gather(view, target);
  else target.set(new Uint8Array(bufferOf(data), byteOffsetOf(data) + offset * type.bytes, target.length));

  // To other readers, a bool byte above 1 is undefined behaviour.
  if (type.kind === 'bool') {
    for (let i = 0; i < target.length; i++) target[i] = target[i] ? 1 : 0;
  }
}

/**
 * Copies of the view's elements in row-major order, each made when it is asked for.
 * @param {View} view
 * @param {number} mostBytes In one chunk; no less than an element takes.
 * @returns {Generator<Uint8Array<ArrayBuffer>, void>}
 */
export function* rowMajorChunks(view, mostBytes) {
  const { shape, size, type } = view;
  if (size * type.bytes <= mostBytes) {
    const chunk = new Uint8Array(size * type.bytes);
    copyRowMajor(view, chunk);
    yield chunk;
    return;
  }
  const whole = view.strides ? view : view.derive([size], size, null);
  const axis = view.strides ? shape.findIndex((length) => length > 1) : 0;
  const length = whole.shape[axis];
  const step = Math.max(1, Math.floor(mostBytes / ((size / length) * type.bytes)));
  for (let start = 0; start < length; start += step) {
    yield* rowMajorChunks(whole.slice(axis, start, Math.min(step, length - start)), mostBytes);
  }
}

/**
 * Reverses each group of `width` bytes, in place.
 * @param {Uint8Array} bytes
 * @param {number} width
 */
export function swapByteOrder(bytes, width) {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}
