// Moves elements between layouts as integers, since a float may lose its NaN payload on the way through JS.
import { TYPES } from '../tensor/dtypes.js';
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';

/** @typedef {import('../tensor/view.js').View} View */

/**
 * @param {View} view
 * @param {Uint8Array} target
 */
function gather(view, target) {
  const { data, type, shape } = view;
  const Word = (type.bytes === 1 ? TYPES.uint8 : type.bytes === 2 ? TYPES.uint16 : TYPES.uint32).Storage;
  const words = type.bytes / Word.BYTES_PER_ELEMENT;
  const from = new Word(bufferOf(data), byteOffsetOf(data), Math.floor(view.dataLength / type.parts) * words);
  const to = new Word(target.buffer, target.byteOffset, view.size * words);
  const steps = view.allStrides().map((stride) => stride * words);
  let next = 0;

  /** @type {(axis: number, start: number) => void} */
  const copyAxis = (axis, start) => {
    for (let index = 0, at = start; index < shape[axis]; index++, at += steps[axis]) {
      if (axis + 1 < shape.length) copyAxis(axis + 1, at);
      else for (let word = 0; word < words; word++) to[next++] = from[at + word];
    }
  };
  copyAxis(0, view.offset * words);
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
