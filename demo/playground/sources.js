// Which input elements each result was computed from.
import { argmax, argmin, compress, concat, mul, pad, take, tensor, topk } from 'lanewise';
import { coordinatesOf, flatValues } from './elements.js';
import { OPERATIONS } from './operations.js';

/** @typedef {import('./evaluate.js').Evaluation} Evaluation */
/** @typedef {{ operand: number, index: number, isWinner?: boolean }} Source */

/** The reductions that pick one of their sources, and how to find it. @type {Record<string, typeof argmax>} */
const PICKS = { max: argmax, argmax, min: argmin, argmin };

/**
 * The axes that an `axis` option names, counted from the front.
 * @param {number | number[] | undefined} axis
 * @param {readonly number[]} shape
 */
const axesOf = (axis, shape) => [axis ?? [...shape.keys()]].flat().map((each) => (each + shape.length) % shape.length);

/**
 * Each element's row-major index, from `first` on. What moves elements moves these in the same way.
 * @param {import('./operations.js').Tensor} source
 */
const positionsIn = ({ size, shape }, first = 0) =>
  tensor(
    Int32Array.from({ length: size }, (_, index) => first + index),
    { shape },
  );

/** @param {Evaluation} evaluation Of an operation that takes one axis at most. */
const axisOf = ({ options }) => /** @type {number | undefined} */ (options.axis);

/**
 * Asks lanewise itself: an operand's indices, times ones in the other's shape, land where its values did.
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function broadcastSources({ operands, options }) {
  const landings = operands.map((_, traced) => {
    const [x, y] = operands.map(({ tensor: { size, shape } }, operand) => {
      const values = Int32Array.from({ length: size }, (_, index) => (operand === traced ? index : 1));
      return tensor(values, { shape });
    });
    return mul(x, y, { axis: Number(options.axis ?? -1) }).data;
  });
  return (index) => landings.map((landing, operand) => ({ operand, index: Number(landing[index]) }));
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function diffSources({ operands, options: { n = 1, axis = -1 }, result }) {
  const { shape } = operands[0].tensor;
  const [along] = axesOf(axis, shape);
  const stride = shape.slice(along + 1).reduce((product, length) => product * length, 1);
  return (index) => {
    // Each earlier block of the input is n rows longer than its result.
    const first = index + Math.floor(index / (result.shape[along] * stride)) * n * stride;
    return Array.from({ length: n + 1 }, (_, step) => ({ operand: 0, index: first + step * stride }));
  };
}

/**
 * The elements of x that differ only along the axes, with their groups in row-major order.
 * @param {Evaluation} evaluation
 */
function groupsAlongAxes({ operands: [{ tensor: x }], options }) {
  const axes = axesOf(options.axis, x.shape);
  /** @type {Map<string, Source[]>} */
  const groups = new Map();
  for (let index = 0; index < x.size; index++) {
    const key = coordinatesOf(index, x.shape)
      .filter((_, axis) => !axes.includes(axis))
      .join();
    groups.set(key, [...(groups.get(key) ?? []), { operand: 0, index }]);
  }
  return [...groups.values()];
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function reductionSources(evaluation) {
  const x = evaluation.operands[0].tensor;
  const groups = groupsAlongAxes(evaluation);
  const pick = PICKS[evaluation.op];
  if (pick) {
    const values = flatValues(x);
    for (const group of groups) {
      const rivals = tensor(/** @type {number[]} */ (group.map(({ index }) => values[index])), { dtype: x.dtype });
      group[Number(pick(rivals))].isWinner = true;
    }
  }
  return (index) => groups[index] ?? [];
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function cumsumSources(evaluation) {
  const groups = groupsAlongAxes(evaluation);
  const groupOf = new Map(groups.flatMap((group) => group.map(({ index }) => [index, group])));
  return (index) => groupOf.get(index)?.filter((source) => source.index <= index) ?? [];
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function takeSources({ operands, options }) {
  const [x, indices] = operands.map((operand) => operand.tensor);
  const axis = /** @type {number | undefined} */ (options.axis);
  const taken = take(positionsIn(x), /** @type {import('lanewise').Tensor<'int32'>} */ (indices), { axis }).data;
  const trailing = axis === undefined ? [] : x.shape.slice(axesOf(axis, x.shape)[0] + 1);
  const repeats = trailing.reduce((product, length) => product * length, 1);
  return (index) => [
    { operand: 0, index: taken[index] },
    { operand: 1, index: Math.floor(index / repeats) % indices.size },
  ];
}

/** @typedef {(evaluation: Evaluation) => (index: number) => Source[]} Tracer */

/** @type {Tracer} */
function concatSources(evaluation) {
  const [x, y] = evaluation.operands.map((operand) => operand.tensor);
  const { data } = concat([positionsIn(x), positionsIn(y, x.size)], { axis: axisOf(evaluation) });
  return (index) => [
    data[index] < x.size ? { operand: 0, index: data[index] } : { operand: 1, index: data[index] - x.size },
  ];
}

/** A constant border has no source. Counting from 1 sets it apart. @type {Tracer} */
function padSources({ operands, plainArguments, options }) {
  const widths = /** @type {number[][]} */ (plainArguments[0]);
  const { data } = pad(positionsIn(operands[0].tensor, 1), widths, /** @type {{ mode: 'edge' }} */ (options));
  return (index) => (data[index] > 0 ? [{ operand: 0, index: data[index] - 1 }] : []);
}

/** @type {Tracer} */
function compressSources(evaluation) {
  const [x, condition] = evaluation.operands.map((operand) => operand.tensor);
  const axis = axisOf(evaluation);
  const { data } = compress(condition, positionsIn(x), { axis });
  return (index) => [
    { operand: 0, index: data[index] },
    { operand: 1, index: axis === undefined ? data[index] : Number(coordinatesOf(data[index], x.shape).at(axis)) },
  ];
}

/**
 * The row-major indices of the line along `axis`, the last by default, that passes through `coordinates`.
 * @param {number[]} coordinates
 * @param {readonly number[]} shape
 */
const lineThrough = (coordinates, shape, axis = -1) =>
  Array.from({ length: Number(shape.at(axis)) }, (_, step) =>
    coordinates.with(axis, step).reduce((index, coordinate, each) => index * shape[each] + coordinate, 0),
  );

/** @type {Tracer} */
function lineSources(evaluation) {
  const { operands, result } = evaluation;
  return (index) =>
    lineThrough(coordinatesOf(index, result.shape), operands[0].tensor.shape, axisOf(evaluation)).map((at) => ({
      operand: 0,
      index: at,
    }));
}

/** A rank depends on the whole line. @type {Tracer} */
function topkSources(evaluation) {
  const { operands, plainArguments } = evaluation;
  const { data } = topk(operands[0].tensor, Number(plainArguments[0]), { axis: axisOf(evaluation) }).indices;
  const rivalsOf = lineSources(evaluation);
  return (index) => rivalsOf(index).map((source, step) => ({ ...source, isWinner: step === data[index] }));
}

/** @type {Tracer} */
function vecdotSources(evaluation) {
  const [x, y] = evaluation.operands.map((operand) => positionsIn(operand.tensor));
  const { shape } = mul(x, y);
  const [axis] = axesOf(axisOf(evaluation) ?? -1, shape);
  const factorsOf = broadcastSources({ ...evaluation, options: {} });
  return (index) => {
    const start = coordinatesOf(index, evaluation.result.shape).toSpliced(axis, 0, 0);
    const factors = lineThrough(start, shape, axis).flatMap(factorsOf);
    // An element that is broadcast along the axis is one source.
    return [...new Map(factors.map((source) => [`${source.operand} ${source.index}`, source])).values()];
  };
}

/** @type {Record<string, Tracer>} */
const TRACERS = {
  compress: compressSources,
  concat: concatSources,
  cumsum: cumsumSources,
  diff: diffSources,
  pad: padSources,
  softmax: lineSources,
  take: takeSources,
  topk: topkSources,
  vecdot: vecdotSources,
};

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
export function traceSources(evaluation) {
  if (OPERATIONS[evaluation.op].fields.includes('keepdims')) return reductionSources(evaluation);
  if (evaluation.op in TRACERS) return TRACERS[evaluation.op](evaluation);
  if (evaluation.operands.length === 2) return broadcastSources(evaluation);
  const looksBack = evaluation.op === 'adjacentDifference';
  return (index) => (looksBack && index > 0 ? [index - 1, index] : [index]).map((at) => ({ operand: 0, index: at }));
}
