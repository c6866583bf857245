// Which input elements each result was computed from.
import { argmax, argmin, mul, take, tensor } from 'lanewise';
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
  const positions = tensor(
    Int32Array.from({ length: x.size }, (_, index) => index),
    { shape: x.shape },
  );
  const axis = /** @type {number | undefined} */ (options.axis);
  const taken = take(positions, /** @type {import('lanewise').Tensor<'int32'>} */ (indices), { axis }).data;
  const trailing = axis === undefined ? [] : x.shape.slice(axesOf(axis, x.shape)[0] + 1);
  const repeats = trailing.reduce((product, length) => product * length, 1);
  return (index) => [
    { operand: 0, index: taken[index] },
    { operand: 1, index: Math.floor(index / repeats) % indices.size },
  ];
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
export function traceSources(evaluation) {
  if (OPERATIONS[evaluation.op].fields.includes('keepdims')) return reductionSources(evaluation);
  if (evaluation.op === 'cumsum') return cumsumSources(evaluation);
  if (evaluation.op === 'take') return takeSources(evaluation);
  if (evaluation.operands.length === 2) return broadcastSources(evaluation);
  if (evaluation.op === 'diff') return diffSources(evaluation);
  const looksBack = evaluation.op === 'adjacentDifference';
  return (index) => (looksBack && index > 0 ? [index - 1, index] : [index]).map((at) => ({ operand: 0, index: at }));
}
