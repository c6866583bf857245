import { formatShape } from './describe.js';

export const MAX_RANK = 32;
export const MAX_SIZE = 2 ** 31 - 1;

/** @param {readonly number[]} shape */
export const sizeOf = (shape) => shape.reduce((size, length) => length && size * length, 1);

/**
 * The number of elements, which must be within the limit.
 * @param {string} call
 * @param {string} name
 * @param {readonly number[]} shape
 */
export function checkedSize(call, name, shape) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) {
    if (shape[axis] === 0) return 0;
    size *= shape[axis];
  }
  if (size <= MAX_SIZE) return size;
  throw new RangeError(`${call}: ${name} has shape ${formatShape(shape)}, over the limit of 2^31 - 1 elements`);
}

/**
 * @param {readonly number[]} a
 * @param {readonly number[]} b
 */
export function sameShape(a, b) {
  if (a.length !== b.length) return false;
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}

/** @param {readonly number[]} shape */
export function rowMajorStrides(shape) {
  const strides = shape.slice();
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) strides[axis] = stride;
  return strides;
}

/**
 * How far below and above its first element a non-empty strided view reaches.
 * @param {readonly number[]} shape
 * @param {readonly number[]} strides
 */
export function reach(shape, strides) {
  let low = 0;
  let high = 0;
  for (let axis = 0; axis < shape.length; axis++) {
    const distance = (shape[axis] - 1) * strides[axis];
    if (distance < 0) low += distance;
    else high += distance;
  }
  return { low, high };
}

/**
 * @param {string} call
 * @param {readonly number[]} a
 * @param {readonly number[]} b
 */
export function broadcast(call, a, b) {
  const shape = (a.length >= b.length ? a : b).slice();
  const shorter = a.length >= b.length ? b : a;
  for (let from = 0, axis = shape.length - shorter.length; from < shorter.length; from++, axis++) {
    const length = shorter[from];
    if (shape[axis] === 1) shape[axis] = length;
    else if (length !== 1 && length !== shape[axis]) {
      throw new RangeError(
        `${call}: shapes ${formatShape(a)} and ${formatShape(b)} do not broadcast; ` +
          `lengths ${shape[axis]} and ${length} must be equal, or one of them 1`,
      );
    }
  }
  return shape;
}

/** @param {{ shape: number[] }[]} operands Which are known to broadcast. */
export const broadcastAll = (operands) => operands.map(({ shape }) => shape).reduce((a, b) => broadcast('', a, b));

/**
 * The shape, of the other operand's rank less `axis`, that makes `shape` start at `axis` under NumPy's alignment.
 * @param {string} call
 * @param {readonly number[]} shape
 * @param {readonly number[]} other
 * @param {number} axis
 */
export function startAtAxis(call, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`,
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}
