// slice, transpose and reshape. Each is a transform of strides, which suits a computed tensor and a formula alike.
import { readOperand } from '../arguments/operand.js';
import { readAxes, readAxisList, readInteger } from '../arguments/options.js';
import { Plain } from '../arguments/plain.js';
import { Pending } from '../fuse/pending.js';
import { assertIntact } from '../runtime/writes.js';
import { describe, formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { tensorOfView } from '../tensor/view-tensor.js';
import { readInput } from './call.js';
import { rowMajorCopy } from './cast.js';
import { viewOf } from './promotion.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('../compile/push-down.js').Transform} Transform
 */

/**
 * @param {string} call
 * @param {unknown} x
 * @returns {{ layout: View, apply: (transform: Transform) => unknown }}
 */
function readViewable(call, x) {
  if (x instanceof Pending && !x.formula.source.view) {
    x.assertUsable(call);
    const { layout } = x;
    return { layout, apply: (transform) => x.viewed(transform, /** @type {View} */ (transform(layout))) };
  }
  const operand = readOperand(call, 'x', x);
  const layout = operand instanceof Plain ? viewOf(call, 'x', operand) : operand;
  return {
    layout,
    apply(transform) {
      assertIntact(call, layout);
      return tensorOfView(/** @type {View} */ (transform(layout)));
    },
  };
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
  const { layout, apply } = readViewable('slice', x);
  const { shape } = layout;
  if (ranges.length > shape.length) {
    throw new RangeError(
      `slice: there are ${ranges.length} ranges for shape ${formatShape(shape)}; give at most one for each axis`,
    );
  }
  const cuts = shape.map((_, axis) => readRange(ranges[axis], axis, shape));
  return apply((view) => {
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
    return view.withLayout(lengths, strides, offset);
  });
}

/**
 * @param {unknown} x
 * @param {unknown} [axes]
 */
export function transpose(x, axes) {
  const call = 'transpose';
  const { layout, apply } = readViewable(call, x);
  const { shape } = layout;
  const order = axes === undefined || axes === null ? [...shape.keys()].reverse() : readAxes(call, 'axes', axes, shape);
  if (order.length !== shape.length) {
    throw new RangeError(
      `${call}: axes is ${formatShape(order)}, and x has shape ${formatShape(shape)}; name every axis once`,
    );
  }
  return apply((view) => {
    const strides = view.allStrides();
    return view.withLayout(
      order.map((axis) => shape[axis]),
      order.map((axis) => strides[axis]),
      view.offset,
    );
  });
}

/**
 * The same elements in the same order, if strides can give them the shape. Only a formula's broadcast operands need
 * more than the row-major case.
 * @param {View} view
 * @param {number[]} shape
 */
function reshaped(view, shape) {
  if (view.strides === null) return view.derive(shape, view.size, null);
  const strides = shape.map(() => 0);
  let from = view.shape.length;
  // What is left of the run of evenly spaced elements that is being divided, and their spacing.
  let left = 1;
  let stride = 0;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    while (left % shape[axis] !== 0) {
      const [length, next] = [view.shape[--from], view.strides[from]];
      if (length === 1) continue;
      if (left === 1) stride = next;
      else if (next !== stride * left) return undefined;
      left *= length;
    }
    strides[axis] = stride;
    stride *= shape[axis];
    left /= shape[axis];
  }
  return view.withLayout(shape, strides, view.offset);
}

/**
 * @param {unknown} x
 * @param {unknown} shape
 * @returns {unknown}
 */
export function reshape(x, shape) {
  const call = 'reshape';
  const given = readAxisList(call, 'shape', typeof shape === 'number' ? [shape] : shape, -1);
  const { layout, apply } = readViewable(call, x);
  const known = given.filter((length) => length !== -1);
  if (known.length < given.length - 1)
    throw new RangeError(`${call}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) =>
    length === -1 ? layout.size / checkedSize(call, 'the result', known) : length,
  );
  if (!lengths.every(Number.isInteger) || checkedSize(call, 'the result', lengths) !== layout.size) {
    throw new RangeError(
      `${call}: x has shape ${formatShape(layout.shape)}, whose ${layout.size} elements do not make shape ${formatShape(given)}`,
    );
  }
  if (layout.strides === null) return apply((view) => reshaped(view, lengths));
  const copy = rowMajorCopy(call, viewOf(call, 'x', readInput(call, 'x', x)));
  copy.isCopy = true;
  return tensorOfView(copy.derive(lengths, copy.size, null));
}
