// Makes a result come out as if every input had been read first.
import { reach, sameShape } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf, isShared } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { mergeAxes } from './plan.js';

/** @param {View} view */
function footprint(view) {
  const { low, high } = reach(view.shape, view.allStrides());
  const { bytes } = view.type;
  const first = byteOffsetOf(view.data) + view.offset * bytes;
  return { first, start: first + low * bytes, end: first + (high + 1) * bytes };
}

/**
 * Two SharedArrayBuffer objects may be the same memory, and nothing tells whether they are.
 * @param {ArrayBufferLike} a
 * @param {ArrayBufferLike} b
 */
const mayBeSameMemory = (a, b) => a === b || (isShared(a) && isShared(b) && a.byteLength === b.byteLength);

/**
 * @param {View} input
 * @param {View} out
 */
function overlaps(input, out) {
  if (!mayBeSameMemory(bufferOf(input.data), bufferOf(out.data))) return false;
  const read = footprint(input);
  const written = footprint(out);
  return read.start < written.end && written.start < read.end;
}

/**
 * Whether each element of `input` is replaced by its own result and no other, which every kernel allows.
 * @param {View} input
 * @param {View} out
 */
function isInPlace(input, out) {
  if (footprint(input).first !== footprint(out).first || input.type.bytes !== out.type.bytes) return false;
  const { strides } = mergeAxes(out.shape, [input, out]);
  return sameShape(strides[0], strides[1]);
}

/** @param {View} view */
function copyOf(view) {
  const { type } = view;
  const { first, start, end } = footprint(view);
  const data = new type.Storage(bufferOf(view.data), start, (end - start) / type.Storage.BYTES_PER_ELEMENT).slice();
  return new View(data, type, view.shape, view.size, view.strides, (first - start) / type.bytes);
}

/**
 * @param {View} input Not empty.
 * @param {View} out Not empty.
 */
export const copyIfOverlapping = (input, out) => (overlaps(input, out) ? copyOf(input) : input);

/**
 * The input of an elementwise operation, or a copy if writing `out` could change an element before it is read.
 * @param {View} input
 * @param {View} out
 */
export const shieldFrom = (input, out) => (overlaps(input, out) && !isInPlace(input, out) ? copyOf(input) : input);
