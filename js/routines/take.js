// take: picks elements by index. The source may be far larger than what is picked, so it is read where it lies.
import { broadcastStrides } from '../schedule/layouts.js';
import { describe } from '../tensor/describe.js';
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';

/** @typedef {import('../tensor/view.js').View} View */

const CALL = 'take';
/** From this many words on, one `set` beats a loop. */
const LONG_RUN = 48;

/**
 * @param {View} given Row-major.
 * @param {number} length Of the axis.
 * @returns {Int32Array} From 0 up.
 */
function readIndices({ data, offset, size }, length) {
  const indices = new Int32Array(size);
  for (let i = 0; i < size; i++) {
    const index = Number(data[offset + i]);
    if (!(index >= -length && index < length && Number.isInteger(index))) {
      const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : 'there is nothing to take';
      throw new RangeError(`${CALL}: indices has ${describe(data[offset + i])}, for a length of ${length}; ${remedy}`);
    }
    indices[i] = index < 0 ? index + length : index;
  }
  return indices;
}

/**
 * From the place of an element in row-major order to its offset.
 * @param {number[]} shape
 * @param {number[]} strides
 */
const locator = (shape, strides) => (/** @type {number} */ place) => {
  let offset = 0;
  for (let axis = shape.length - 1; axis >= 0; place = Math.floor(place / shape[axis--]))
    offset += (place % shape[axis]) * strides[axis];
  return offset;
};

/**
 * @param {View} result Row-major, and not empty.
 * @param {View} x
 * @param {Int32Array} indices
 * @param {number} first The first of the axes that the indices count through.
 * @param {number} end
 */
function pick(result, x, indices, first, end) {
  const { shape, type } = x;
  const strides = broadcastStrides(x.layout, shape.length);
  const Words = type.bytes === 1 ? Uint8Array : type.bytes === 2 ? Uint16Array : Uint32Array;
  const perElement = type.bytes / Words.BYTES_PER_ELEMENT;
  const [to, from] = [result, x].map(
    ({ data, dataLength }) =>
      new Words(
        /** @type {ArrayBuffer} */ (bufferOf(data)),
        byteOffsetOf(data),
        Math.floor(dataLength / type.parts) * perElement,
      ),
  );
  let run = 1;
  let runAxis = shape.length;
  while (runAxis > end && (shape[runAxis - 1] === 1 || strides[runAxis - 1] === run)) run *= shape[--runAxis];
  const [outerAt, indexAt, innerAt] = [
    [0, first],
    [first, end],
    [end, runAxis],
  ].map(([a, b]) => locator(shape.slice(a, b), strides.slice(a, b)));
  const runs = shape.slice(end, runAxis).reduce((count, length) => count * length, 1);
  const step = end - first === 1 ? strides[first] : x.strides ? NaN : 1;
  const words = run * perElement;

  for (let outer = 0, at = result.offset * perElement; outer < result.size / (indices.length * runs * run); outer++) {
    const base = x.offset + outerAt(outer);
    if (words === 1 && runs === 1 && !Number.isNaN(step)) {
      for (let i = 0; i < indices.length; i++) to[at++] = from[base + indices[i] * step];
      continue;
    }
    for (const index of indices) {
      const start = base + (Number.isNaN(step) ? indexAt(index) : index * step);
      for (let inner = 0; inner < runs; inner++, at += words) {
        const source = (runs > 1 ? start + innerAt(inner) : start) * perElement;
        if (words >= LONG_RUN) to.set(from.subarray(source, source + words), at);
        else for (let i = 0; i < words; i++) to[at + i] = from[source + i];
      }
    }
  }
}

/** @type {(first: number, end: number, length: number) => import('../schedule/nodes.js').Routine} */
export const takeRoutine = (first, end, length) => ({
  name: 'take',
  takes: ['view', 'dense'],
  run: (_, [x, indices], target) => pick(target, x, readIndices(indices, length), first, end),
});
