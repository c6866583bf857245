// slice, transpose and reshape. Each gives other strides, which suits a computed tensor and a pending one alike.
import { readAxes, readAxisList, readInteger } from '../arguments/options.js';
import { adapt, Plain } from '../arguments/plain.js';
import { describe, formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { tensorOfView } from '../tensor/view-tensor.js';
import { Pending } from '../trace/pending.js';
import { assertIntact } from '../trace/tape.js';
import { readInput } from './call.js';
import { rowMajorCopy } from './cast.js';

/** @typedef {import('../tensor/view.js').View} View */

/** @type {(call: string, x: unknown) => View} */
function readViewable(call, x) {
  const operand = readInput(call, 'x', x);
  return operand instanceof Plain ? adapt(call, 'x', operand, operand.defaultType) : operand;
}

/** @type {(call: string, view: View) => unknown} */
function viewTensor(call, view) {
  assertIntact(call, view);
  view.cameStrided = true;
  return view.source ? new Pending(view, true) : tensorOfView(view);
}

/**
 * @param {unknown} range
 * @param {number} axis
 * @param {number[]} shape
 * @returns {{ start: number, step: number, length?: number }} Without a length, the axis is dropped.
 */
function readRange(range, axis, shape) {
  const [call, name, whole] = ['slice', `the range for axis ${axis}`, shape[axis]];
  if (typeof range === 'number') {
    const index = readInteger(call, name, range);
    if (index >= -whole && index < whole) return { start: index < 0 ? index + whole : index, step: 1 };
    throw new RangeError(`${call}: index ${index} is outside axis ${axis} of shape ${formatShape(shape)}`);
  }
  const parts = range ?? [];
  if (!Array.isArray(parts) || parts.length > 3) {
    throw new TypeError(`${call}: ${name} is ${describe(range)}; pass null, an index, or [start, end, step]`);
  }
  const [from, to, step = 1] = ['start', 'end', 'step'].map((part, k) =>
    parts[k] === undefined || parts[k] === null
      ? undefined
      : readInteger(call, `the ${part} for axis ${axis}`, parts[k]),
  );
  if (step === 0) throw new RangeError(`${call}: the step for axis ${axis} is 0; use any other integer`);
  const [low, high] = step > 0 ? [0, whole] : [-1, whole - 1];
  const clipped = (/** @type {number} */ bound) => Math.max(low, Math.min(bound < 0 ? bound + whole : bound, high));
  const start = from === undefined ? (step > 0 ? low : high) : clipped(from);
  const end = to === undefined ? (step > 0 ? high : low) : clipped(to);
  const length = Math.max(0, Math.ceil((end - start) / step));
  return { start: length > 0 ? start : 0, step: length > 1 ? step : 1, length };
}

/**
 * @param {unknown} x
 * @param {unknown[]} ranges
 */
export function slice(x, ...ranges) {
  const view = readViewable('slice', x);
  const { shape } = view;
  if (ranges.length > shape.length) {
    throw new RangeError(
      `slice: there are ${ranges.length} ranges for shape ${formatShape(shape)}; give at most one for each axis`,
    );
  }
  const cuts = shape.map((_, axis) => readRange(ranges[axis], axis, shape));
  const own = view.allStrides();
  const lengths = [];
  const strides = [];
  let { offset } = view;
  for (const [axis, { start, step, length }] of cuts.entries()) {
    offset += start * own[axis];
    if (length === undefined) continue;
    lengths.push(length);
    strides.push(step * own[axis] + 0);
  }
  return viewTensor('slice', view.withLayout(lengths, strides, offset));
}

/**
 * @param {unknown} x
 * @param {unknown} [axes]
 */
export function transpose(x, axes) {
  const call = 'transpose';
  const view = readViewable(call, x);
  const { shape } = view;
  const order = axes === undefined || axes === null ? [...shape.keys()].reverse() : readAxes(call, 'axes', axes, shape);
  if (order.length !== shape.length) {
    throw new RangeError(
      `${call}: axes is ${formatShape(order)}, and x has shape ${formatShape(shape)}; name every axis once`,
    );
  }
  const own = view.allStrides();
  const [lengths, strides] = [shape, own].map((list) => order.map((axis) => list[axis]));
  return viewTensor(call, view.withLayout(lengths, strides, view.offset));
}

/**
 * @param {unknown} x
 * @param {unknown} shape
 * @returns {unknown}
 */
export function reshape(x, shape) {
  const call = 'reshape';
  const given = readAxisList(call, 'shape', typeof shape === 'number' ? [shape] : shape, -1);
  const view = readViewable(call, x);
  const known = given.filter((length) => length !== -1);
  if (known.length < given.length - 1)
    throw new RangeError(`${call}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) => (length === -1 ? view.size / checkedSize(call, 'the result', known) : length));
  if (!lengths.every(Number.isInteger) || checkedSize(call, 'the result', lengths) !== view.size) {
    throw new RangeError(
      `${call}: x has shape ${formatShape(view.shape)}, whose ${view.size} elements do not make shape ${formatShape(given)}`,
    );
  }
  const dense = (view.strides ? rowMajorCopy(view) : view).derive(lengths, view.size, null);
  if (view.strides) dense.isCopy = true;
  return viewTensor(call, dense);
}
