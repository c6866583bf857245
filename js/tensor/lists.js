// A tensor's elements as JS values, in a row or as nested Arrays.
// V8 aborts the process on Arrays that it cannot hold, so those are refused first.
import { formatShape } from './describe.js';
import { TYPES } from './dtypes.js';
import { elementReader } from './elements.js';
import { reach, rowMajorStrides } from './shapes.js';
import { isDetached, lengthOf } from './typed-arrays.js';

/**
 * @typedef {import('./tensor.js').Tensor & { storage?: import('./typed-arrays.js').Storage, strides?: number[],
 *   offset?: number }} AnyTensor
 */

/** The longest that V8 lets an Array grow, item by item. */
export const MAX_LIST_LENGTH = 112_813_858;
/** V8 makes a longer `new Array(length)` a hash table. */
const MAX_RESERVED_LENGTH = 2 ** 25;
/** The largest heap that V8 gives by default. */
const MAX_HEAP_BYTES = 2 ** 32;

// What V8 takes at the least.
const ITEM_BYTES = 8;
const BIGINT_BYTES = 24;
const LIST_BYTES = 48;

/**
 * @param {number[]} shape
 * @param {import('./dtypes.js').Type} type
 */
function fitsInHeap(shape, type) {
  let bytes = 0;
  let items = 1;
  for (const length of type.kind === 'complex' ? [...shape, 2] : shape) {
    if (items > 0 && length > MAX_LIST_LENGTH) return false;
    bytes += items * (LIST_BYTES + length * ITEM_BYTES);
    items *= length;
  }
  return bytes + (type.isExact && type.bytes === 8 ? items * BIGINT_BYTES : 0) <= MAX_HEAP_BYTES;
}

/**
 * @param {string} call
 * @param {AnyTensor} tensor
 */
function openElements(call, tensor) {
  const { shape, dtype, storage = tensor.data, strides = rowMajorStrides(shape), offset = 0 } = tensor;
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * TYPES[dtype].parts;
  if (isDetached(storage) || lengthOf(storage) < needed) {
    throw new TypeError(`${call}: the buffer of data is detached or shrunk; read it before a transfer or a resize`);
  }
  return { read: elementReader(storage, dtype), shape, strides, offset };
}

/**
 * In row-major order.
 * @param {string} call
 * @param {AnyTensor} tensor
 */
export function* valuesOf(call, tensor) {
  const { read, shape, strides, offset } = openElements(call, tensor);
  const position = shape.map(() => 0);
  for (let left = tensor.size, at = offset; left > 0; left--) {
    yield read(at);
    for (let axis = shape.length - 1; axis >= 0; position[axis--] = 0) {
      at += strides[axis];
      if (++position[axis] < shape[axis]) break;
      at -= shape[axis] * strides[axis];
    }
  }
}

/** @param {AnyTensor} tensor */
export function toLists(tensor) {
  const { read, shape, strides, offset } = openElements('toArray', tensor);
  if (!fitsInHeap(shape, TYPES[tensor.dtype])) {
    throw new RangeError(`toArray: shape ${formatShape(shape)} is more than Arrays can hold; read data, or a slice`);
  }

  /** @type {(axis: number, start: number) => unknown[]} */
  const nest = (axis, start) => {
    const length = shape[axis];
    const stride = strides[axis];
    if (axis + 1 < shape.length) return Array.from({ length }, (_, index) => nest(axis + 1, start + index * stride));
    // Rows are made apart from lists of rows, so that their numbers stay unboxed.
    const row = new Array(Math.min(length, MAX_RESERVED_LENGTH));
    for (let index = 0; index < length; index++) row[index] = read(start + index * stride);
    return row;
  };
  return shape.length === 0 ? read(offset) : nest(0, offset);
}
