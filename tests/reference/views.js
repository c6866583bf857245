// slice, transpose and take, on { shape, values } in row-major order.
import { positionsOf, sizeOf, stridesOf } from './shapes.js';

/** The indices that a range visits, found by walking as Python does. */
function visited(range, length) {
  const [start, end, given] = range ?? [];
  const step = given ?? 1;
  const absolute = (bound) => (bound < 0 ? bound + length : bound);
  const indices = [];
  const first = step > 0 ? Math.max(0, absolute(start ?? 0)) : Math.min(length - 1, absolute(start ?? -1));
  const isBeforeEnd = (i) => end === undefined || end === null || (step > 0 ? i < absolute(end) : i > absolute(end));
  for (let i = first; i >= 0 && i < length && isBeforeEnd(i); i += step) indices.push(i);
  return indices;
}

/** The elements at every combination of one index for each axis. */
function gathered({ shape, values }, lists) {
  const strides = stridesOf(shape);
  return lists
    .reduce((starts, list, axis) => starts.flatMap((start) => list.map((i) => start + i * strides[axis])), [0])
    .map((position) => values[position]);
}

export function sliced(x, ranges) {
  const isIndex = (axis) => typeof ranges[axis] === 'number';
  const lists = x.shape.map((n, axis) => (isIndex(axis) ? [(ranges[axis] + n) % n] : visited(ranges[axis], n)));
  return { shape: lists.filter((_, axis) => !isIndex(axis)).map(({ length }) => length), values: gathered(x, lists) };
}

export function transposed({ shape, values }, axes = [...shape.keys()].reverse()) {
  const [lengths, strides] = [shape, stridesOf(shape)].map((list) => axes.map((axis) => list.at(axis)));
  return { shape: lengths, values: positionsOf(lengths, strides, 0).map((position) => values[position]) };
}

export function taken(x, indices, axis) {
  if (axis === undefined) return taken({ shape: [sizeOf(x.shape)], values: x.values }, indices, 0);
  const own = axis < 0 ? axis + x.shape.length : axis;
  const lists = x.shape.map((n, k) => (k === own ? indices.values.map((i) => (i + n) % n) : visited(null, n)));
  return { shape: x.shape.toSpliced(own, 1, ...indices.shape), values: gathered(x, lists) };
}

export function randomRanges(shape, random) {
  return shape.slice(0, random.below(4) ? shape.length : random.below(shape.length + 1)).map((n) => {
    const bound = () => random.pick([null, undefined, random.below(2 * n + 5) - n - 2]);
    const range = [bound(), bound(), random.pick([null, 1, -1, 2, -2, 3, -7, 1e9])].slice(
      0,
      random.pick([0, 1, 2, 3, 3, 3]),
    );
    return random.pick([null, range, range, n > 0 ? random.below(2 * n) - n : null]);
  });
}

export const randomOrder = (shape, random) =>
  [...shape.keys()].sort(() => random.unit() - 0.5).map((axis) => axis - random.pick([0, shape.length]));
