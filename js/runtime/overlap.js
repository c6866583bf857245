// Whether writing one view can change another.
import { broadcastStrides } from '../schedule/layouts.js';
import { reach, sizeOf } from '../tensor/shapes.js';
import { bufferOf, byteOffsetOf, isShared } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';

/** @param {View} view */
const firstByteOf = ({ data, offset, type }) => byteOffsetOf(data) + offset * type.bytes;

/** @param {View} view */
const endOf = ({ data, dataLength, type }) => byteOffsetOf(data) + (dataLength * type.bytes) / type.parts;

/**
 * Two SharedArrayBuffer objects may be the same memory, and only writing to one tells.
 * @param {View} input
 * @param {View} out
 */
function mayOverlap(input, out) {
  if (byteOffsetOf(input.data) >= endOf(out) || byteOffsetOf(out.data) >= endOf(input)) return false;
  const a = bufferOf(input.data);
  const b = bufferOf(out.data);
  if (a === b || !isShared(a) || !isShared(b) || firstByteOf(out) >= a.byteLength) return a === b;
  const seen = new Uint8Array(a, firstByteOf(out), 1);
  const written = new Uint8Array(b, firstByteOf(out), 1);
  const before = Atomics.load(written, 0);
  if (Atomics.load(seen, 0) !== before) return false;
  Atomics.xor(written, 0, 1);
  const follows = Atomics.load(seen, 0) !== before;
  Atomics.xor(written, 0, 1);
  return follows;
}

/**
 * The bytes that a view reaches along its axes of shorter stride than `period`.
 * @param {View} view
 * @param {number} period
 */
function footprint(view, period) {
  const { bytes } = view.type;
  const strides = view.allStrides().map((stride) => (Math.abs(stride * bytes) < period ? stride * bytes : 0));
  const { low, high } = reach(view.shape, strides);
  return { start: firstByteOf(view) + low, length: high - low + bytes };
}

/** @type {(a: number, b: number) => number} */
const greatestDivisor = (a, b) => (b === 0 ? a : greatestDivisor(b, a % b));

/**
 * False only if they share no byte. Interleaved views, such as two columns of a matrix, are told apart by where they
 * fall within the period of their long strides.
 * @param {View} input Not empty.
 * @param {View} out Not empty.
 */
export function overlaps(input, out) {
  if (!mayOverlap(input, out)) return false;
  const [read, written] = [footprint(input, Infinity), footprint(out, Infinity)];
  if (read.start >= written.start + written.length || written.start >= read.start + read.length) return false;
  const strides = [input, out]
    .flatMap((view) =>
      broadcastStrides(view.layout, view.shape.length).map((stride) => Math.abs(stride * view.type.bytes)),
    )
    .sort((a, b) => b - a);
  let period = 0;
  return strides.every((stride) => {
    if (stride === 0) return true;
    period = greatestDivisor(period, stride);
    const [a, b] = [footprint(input, stride), footprint(out, stride)];
    const gap = (((b.start - a.start) % period) + period) % period;
    return gap < a.length || gap + b.length > period;
  });
}

/**
 * Whether writing `out` block by block could change an element of a load before it is read.
 * @param {import('../schedule/schedule.js').Risk} risk
 * @param {View | number} input The load's buffer.
 * @param {View} out The buffer of `out`.
 * @param {View} written What of it is written.
 */
export function isEndangered({ place, twin }, input, out, written) {
  if (typeof input === 'number' || !mayOverlap(input, out)) return false;
  const { type, shape, strides, offset } = place;
  if (twin && firstByteOf(input) + offset * type.bytes === firstByteOf(out) + twin.offset * type.bytes) return false;
  const read = new View(input.data, type, shape, sizeOf(shape), strides, input.offset + offset, input.dataLength);
  return read.size > 0 && overlaps(read, written.within(out));
}
