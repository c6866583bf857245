// Orders and merges a job's axes, and cuts them into blocks. A block is a box, which registers hold densely.
// Axes here are listed innermost first.
import { GRANULE } from '../../wasm/constants.js';
import { broadcastStrides } from './layouts.js';

/**
 * @typedef {object} Axis
 * @property {number} length
 * @property {number[]} strides In elements, for each view. Broadcasting is a stride of 0.
 * @property {number} role
 * @property {number} box How much of it a block takes.
 * @property {number} parts How many blocks that makes of it.
 */

// The roles of axes, in their order. Where nothing is reduced, all are INNER.
export const INNER = 0;
export const ALONG = 1;
export const OUTER = 2;

/** Narrower parts of a row cost more in copying than the cache gives back. */
const LEAST_WIDTH = 256;
/** Totals are loaded and stored once a block, which takes this many rows to repay. */
const LEAST_ROWS = 16;

/**
 * Drops axes of length 1, sorts the others as the first view that has them all lies in memory, and joins neighbours
 * that every view walks as one.
 * @param {number[]} shape
 * @param {import('./layouts.js').Layout[]} views
 * @param {{ axes: boolean[], isOrdered: boolean } | undefined} along
 */
export function orderAxes(shape, views, along) {
  const given = views.map((view) => broadcastStrides(view, shape.length));
  /** @type {Axis[]} */
  const axes = [];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (shape[axis] === 1) continue;
    const role = along?.axes[axis] ? ALONG : INNER;
    axes.push({ length: shape[axis], strides: given.map((strides) => strides[axis]), role, box: 1, parts: 1 });
  }
  if (axes.length < 2) return axes;

  const inRowMajorOrder = axes.filter(({ role }) => role === ALONG);
  const leader = views.findIndex((_, k) => axes.every(({ strides }) => strides[k] !== 0));
  if (leader >= 0) axes.sort((a, b) => Math.abs(a.strides[leader]) - Math.abs(b.strides[leader]));
  if (inRowMajorOrder.length > 0) {
    const first = axes.findIndex(({ role }) => role === ALONG);
    for (const axis of axes.slice(first)) axis.role ||= OUTER;
    axes.sort((a, b) => a.role - b.role);
    if (along?.isOrdered) axes.splice(first, inRowMajorOrder.length, ...inRowMajorOrder);
  }

  const merged = [axes[0]];
  for (const axis of axes.slice(1)) {
    const last = merged[merged.length - 1];
    const follows =
      axis.role === last.role && axis.strides.every((stride, k) => stride === last.strides[k] * last.length);
    if (follows) last.length *= axis.length;
    else merged.push(axis);
  }
  return merged;
}

/** @param {Axis[]} axes */
export const boxSize = (axes) => axes.reduce((size, { box }) => size * box, 1);

/** @param {Axis[]} axes */
export const lengthOfAll = (axes) => axes.reduce((size, { length }) => size * length, 1);

/** @param {Axis[]} axes */
export const blockCount = (axes) => axes.reduce((count, { parts }) => count * parts, 1);

/**
 * Widens the box, axis by axis, until it has about `size` elements.
 * @param {Axis[]} axes
 * @param {number} size
 */
function grow(axes, size) {
  for (const axis of axes) {
    const most = Math.floor((size * axis.box) / boxSize(axes));
    if (most >= axis.length) {
      axis.box = axis.length;
      continue;
    }
    // Equal parts, of whole granules.
    const unit = most >= GRANULE ? GRANULE : 1;
    const parts = Math.ceil(axis.length / Math.max(1, most - (most % unit)));
    axis.box = Math.max(axis.box, Math.ceil(axis.length / parts / unit) * unit);
    return;
  }
}

/**
 * Sets the box of an elementwise job.
 * @param {Axis[]} axes
 * @param {number} wanted Elements in a block.
 * @param {number} most
 * @param {number} tile The side of a block where operands disagree on which axis is dense.
 */
export function cutElementwise(axes, wanted, most, tile) {
  if (axes.length > 1) {
    axes[0].strides.forEach((_, k) => {
      const own = axes.filter(({ strides }) => strides[k] !== 0);
      const densestFirst = own.slice().sort((a, b) => Math.abs(a.strides[k]) - Math.abs(b.strides[k]));
      if (densestFirst[0] === own[0]) return;
      const room = (most / tile / boxSize(axes)) * boxSize(densestFirst);
      grow(densestFirst, Math.min(tile, room));
    });
    wanted = Math.max(wanted, boxSize(axes.slice(1)) * Math.min(tile, axes[0].length));
  }
  grow(axes, Math.min(wanted, most));
}

/**
 * Sets the box of a job that works along axes. A block holds whole columns if at most `mostWhole` elements do that.
 * @param {Axis[]} axes
 * @param {number} wanted Elements in a block.
 * @param {number} most
 * @param {number} mostWhole
 * @param {number} mostColumns
 * @param {boolean} sparesRepeats Whether rows that only repeat are loaded once for a block.
 */
export function cutAlong(axes, wanted, most, mostWhole, mostColumns, sparesRepeats) {
  const [inner, along, outer] = [INNER, ALONG, OUTER].map((role) => axes.filter((axis) => axis.role === role));
  const length = lengthOfAll(along);
  const least = length * Math.min(lengthOfAll(inner), LEAST_WIDTH);
  if (least <= Math.min(most, mostWhole)) {
    grow(along, length);
    const columns = Math.min(mostColumns, Math.max(Math.min(wanted, most), least) / length);
    // Where each of many rows meets each of some others, a block takes all of those, or else a square of pairs.
    if (sparesRepeats && inner.length === 0 && outer[1]?.strides.includes(0) && outer[0].length > columns)
      grow([outer[1]], 2 * outer[1].length <= columns ? columns : Math.sqrt(columns));
    grow([...inner, ...outer], columns);
  } else {
    grow(inner, Math.min(mostColumns, most));
    grow(along, Math.min(most, Math.max(wanted, LEAST_ROWS * boxSize(inner))) / boxSize(inner));
  }
}
