// Ranking, filtering and counting of plain lists. A tensor is { shape, values }.
import { columnsOf, exactSum } from './reductions.js';
import { stridesOf } from './shapes.js';

function ascending(a, b) {
  if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) - Number.isNaN(b);
  return a < b ? -1 : Number(a > b);
}

export function top({ shape, values }, k, { axis = -1, largest = true } = {}) {
  const along = [...shape.keys()].at(axis);
  const result = { shape: shape.with(along, k), values: [], indices: [] };
  const places = columnsOf(result.shape, [along]);
  columnsOf(shape, [along]).forEach((column, c) => {
    const order = [...column.keys()].sort(
      (i, j) => (largest ? -1 : 1) * ascending(values[column[i]], values[column[j]]),
    );
    places[c].forEach((place, rank) => {
      result.values[place] = values[column[order[rank]]];
      result.indices[place] = BigInt(order[rank]);
    });
  });
  return result;
}

const indexAlong =
  (shape, axis, stride = stridesOf(shape)[axis]) =>
  (flat) =>
    Math.floor(flat / stride) % shape[axis];

export function nonzeroIndices({ shape, values }) {
  const found = [...values.keys()].filter((at) => [values[at]].flat().some((part) => Number(part) !== 0));
  return shape.map((_, axis) => found.map(indexAlong(shape, axis)).map(BigInt));
}

export function compressed(mask, { shape, values }, axis) {
  const total = mask.filter(Boolean).length;
  if (axis === undefined) return { shape: [total], values: values.filter((_, at) => mask[at]) };
  const indexOf = indexAlong(shape, [...shape.keys()].at(axis));
  return { shape: shape.with(axis, total), values: values.filter((_, at) => mask[indexOf(at)]) };
}

/** `dtype` is the result's. */
export function binned(dtype, ids, weights, minlength = 0) {
  const bins = new Map();
  let length = minlength;
  ids.map(Number).forEach((id, at) => {
    if (!bins.has(id)) bins.set(id, []);
    bins.get(id).push(weights ? weights[at] : 1n);
    length = Math.max(length, id + 1);
  });
  const values = Array(length).fill(exactSum(dtype, []));
  for (const [id, terms] of bins) values[id] = exactSum(dtype, terms);
  return { shape: [length], values };
}
