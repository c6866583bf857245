// Which input elements each result was computed from.
import { mul, tensor } from 'lanewise';

/** @typedef {import('./evaluate.js').Evaluation} Evaluation */
/** @typedef {{ operand: number, index: number }} Source */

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
    return mul(x, y, { axis: options.axis ?? -1 }).data;
  });
  return (index) => landings.map((landing, operand) => ({ operand, index: Number(landing[index]) }));
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
function diffSources({ operands, options: { n = 1, axis = -1 }, result }) {
  const { shape } = operands[0].tensor;
  const along = axis < 0 ? axis + shape.length : axis;
  const stride = shape.slice(along + 1).reduce((product, length) => product * length, 1);
  return (index) => {
    // Each earlier block of the input is n rows longer than its result.
    const first = index + Math.floor(index / (result.shape[along] * stride)) * n * stride;
    return Array.from({ length: n + 1 }, (_, step) => ({ operand: 0, index: first + step * stride }));
  };
}

/**
 * @param {Evaluation} evaluation
 * @returns {(index: number) => Source[]}
 */
export function traceSources(evaluation) {
  if (evaluation.operands.length === 2) return broadcastSources(evaluation);
  if (evaluation.op === 'diff') return diffSources(evaluation);
  const looksBack = evaluation.op === 'adjacentDifference';
  return (index) => (looksBack && index > 0 ? [index - 1, index] : [index]).map((at) => ({ operand: 0, index: at }));
}
