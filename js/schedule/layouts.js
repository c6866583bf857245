// Where the elements of a shape lie, counted in elements.
import { rowMajorStrides } from '../tensor/shapes.js';

/**
 * @typedef {{ shape: number[], strides: number[], offset: number }} Layout
 * @typedef {Layout & { type: import('../tensor/dtypes.js').Type, buffer: number, isInArena: boolean }} Place `buffer`
 *   counts the buffers that a schedule is given, or from -1 down its own.
 */

/**
 * Every place is made here, so that binding meets one class of object.
 * @type {(type: Place['type'], layout: Layout, memory: { buffer: number, isInArena?: boolean }) => Place}
 */
export const placeAt = (type, { shape, strides, offset }, { buffer, isInArena = false }) => ({
  type,
  shape,
  strides,
  offset,
  buffer,
  isInArena,
});

/** @type {(shape: number[]) => Layout} */
export const rowMajor = (shape) => ({ shape, strides: rowMajorStrides(shape), offset: 0 });

/** @param {Layout} layout */
export function isRowMajor({ shape, strides }) {
  return rowMajorStrides(shape).every((stride, axis) => shape[axis] === 1 || strides[axis] === stride);
}

/**
 * Text that is the same for shapes that broadcast alike.
 * @param {number[]} shape
 */
export const extentOf = (shape) => `${shape},`.replace(/^(1?,)+/, '');

/**
 * @param {{ shape: number[], strides: number[] }} layout
 * @param {number} rank
 */
export function broadcastStrides({ shape, strides }, rank) {
  const own = [];
  for (let axis = shape.length - rank; axis < shape.length; axis++)
    own.push(axis >= 0 && shape[axis] > 1 ? strides[axis] : 0);
  return own;
}

/**
 * Gives back a length of 1 to each axis that only repeats.
 * @type {(layout: Layout) => Layout}
 */
export const narrowed = ({ shape, strides, offset }) => ({
  shape: shape.map((length, axis) => (strides[axis] === 0 ? 1 : length)),
  strides,
  offset,
});

/**
 * Where a view lies, if strides can express it.
 * @param {Layout} layout Of elements that broadcast to `shape`.
 * @param {number[]} shape
 * @param {Layout} view Not empty. It counts in the row-major elements of `shape`.
 * @returns {Layout | undefined}
 */
export function compose(layout, shape, view) {
  /** Neighbouring axes that the layout walks as one, innermost first. `unit` is their row-major stride. */
  const runs = [{ length: 1, unit: 1, stride: 0, low: 0, high: 0 }];
  const own = broadcastStrides(layout, shape.length);
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const last = runs[runs.length - 1];
    if (shape[axis] === 1) continue;
    if (own[axis] === last.stride * last.length) last.length *= shape[axis];
    else runs.push({ length: shape[axis], unit: last.unit * last.length, stride: own[axis], low: 0, high: 0 });
  }
  runs.reverse();

  const strides = [];
  for (const [axis, length] of view.shape.entries()) {
    const run = length > 1 && runs.find(({ unit }) => unit <= Math.abs(view.strides[axis]));
    const step = run ? view.strides[axis] / run.unit : 0;
    if (!Number.isInteger(step)) return undefined;
    if (run) run[step < 0 ? 'low' : 'high'] += step * (length - 1);
    strides.push(run ? step * run.stride + 0 : 0);
  }
  let { offset } = layout;
  for (const { length, unit, stride, low, high } of runs) {
    const start = Math.floor(view.offset / unit) % length;
    if (start + low < 0 || start + high >= length) return undefined;
    offset += start * stride;
  }
  return { shape: view.shape, strides, offset };
}
