// take: picks elements by index. The source may be far larger than what is picked, so it is read where it lies.
import { readAxis } from '../arguments/options.js';
import { readOut, resultOf } from '../arguments/out.js';
import { castOf } from '../compile/casts.js';
import { broadcastStrides } from '../compile/blocks.js';
import { leaf } from '../compile/graph.js';
import { Plain } from '../arguments/plain.js';
import { computeInto } from '../runtime/compute.js';
import { overlaps } from '../runtime/overlap.js';
import { assertIntact, noteWrite } from '../runtime/writes.js';
import { describe, formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { checkedSize, MAX_RANK } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { rowMajorCopy } from './cast.js';
import { viewOf } from './promotion.js';

const CALL = 'take';
/** From this many words on, one `set` beats a loop. */
const LONG_RUN = 48;

/**
 * @param {import('./call.js').Input} input
 * @param {number} length Of the axis.
 * @returns {Int32Array} From 0 up.
 */
function readIndices(input, length) {
  const given = viewOf(CALL, 'indices', input);
  if (given.type === TYPES.bool) {
    throw new TypeError(`${CALL}: indices is bool; to keep what lies where a mask is true, use compress`);
  }
  if (!(input instanceof Plain) && !given.type.isExact) {
    throw new TypeError(`${CALL}: indices is ${given.type.name}; pass integers, or cast it first`);
  }
  const { data, offset, size } = given.strides ? rowMajorCopy(CALL, given) : given;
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
  const strides = broadcastStrides(x, shape.length);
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

/** @type {import('./call.js').Family<{}>} */
export const TAKE = {
  names: ['x', 'indices'],
  options: ['axis', 'out'],
  isComputedAtOnce: true,
  takesFloat8: true,
  run(_, [source, given], { axis: option, out }) {
    const x = viewOf(CALL, 'x', source);
    const axis = option === undefined || option === null ? undefined : readAxis(CALL, 'axis', option, x.shape);
    const [first, end] = axis === undefined ? [0, x.shape.length] : [axis, axis + 1];
    const indices = readIndices(given, axis === undefined ? x.size : x.shape[axis]);
    const shape = [...x.shape.slice(0, first), ...given.shape, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${CALL}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    const size = checkedSize(CALL, 'the result', shape);
    const target = out === undefined ? undefined : readOut(CALL, out, x.type, shape, size);
    assertIntact(CALL, x);
    const isDirect = target && size > 0 && !target.strides && x.type !== TYPES.bool && !overlaps(x, target);
    const picked = isDirect ? target : View.allocate(x.type, shape, size);
    if (size > 0) pick(picked, x, indices, first, end);
    if (isDirect) noteWrite(target);
    // A copy also makes every true bool 1.
    else if (target || x.type === TYPES.bool) computeInto(CALL, castOf(leaf(picked), x.type), target ?? picked);
    return resultOf(target ?? picked, out);
  },
};
