// Cuts a tensor into pieces that fit the processor's cache. It is taken as a matrix whose columns are its last axis.
import { mul, reshape, slice, take } from 'lanewise';
import { sizeOf } from '../checkpoint.js';

/**
 * @typedef {{ row: number, rows: number, column: number, columns: number, start: number }} Piece
 *   Whole rows, or a part of one. `start` counts the elements before it.
 * @typedef {import('lanewise').Tensor<'float32'>} Factors
 */

export const PIECE_ELEMENTS = 2 ** 19;

/**
 * @param {import('./plan.js').Job} job
 * @returns {Generator<Piece>}
 */
export function* piecesOf({ shape, terms }) {
  const size = sizeOf(shape);
  if (size === 0) return;
  const hasLayout = terms.some(({ scale }) => scale && sizeOf(scale.shape) > 1);
  const width = hasLayout ? shape[shape.length - 1] : size;
  const [height, step] = [size / width, Math.max(1, Math.floor(PIECE_ELEMENTS / width))];
  for (let row = 0; row < height; row += step) {
    for (let column = 0; column < width; column += PIECE_ELEMENTS) {
      const [rows, columns] = [Math.min(step, height - row), Math.min(PIECE_ELEMENTS, width - column)];
      yield { row, rows, column, columns, start: row * width + column };
    }
  }
}

/**
 * @param {number[]} weightShape
 * @param {import('./scales.js').Scale} scale
 * @param {number} row Of the weight.
 */
function scaleRowOf(weightShape, { shape, spans }, row) {
  let [index, stride] = [0, 1];
  for (let axis = shape.length - 2; axis >= 0; axis--) {
    index += stride * Math.floor((row % weightShape[axis]) / spans[axis]);
    stride *= shape[axis];
    row = Math.floor(row / weightShape[axis]);
  }
  return index;
}

/** Lays out the numbers of a scale so that they broadcast to a piece of its weight. */
export class Spreader {
  /** Kept from piece to piece, since fresh memory costs a page fault every 4 KiB. */
  #spread = new Float32Array(0);

  /**
   * The result is good until the next call.
   * @param {number[]} weightShape
   * @param {import('./scales.js').Scale} scale
   * @param {Factors} factors All of its numbers.
   * @param {Piece} piece
   * @returns {Factors}
   */
  factorsFor(weightShape, scale, factors, { row, rows, column, columns }) {
    if (factors.size === 1) return factors;
    const span = scale.spans[scale.spans.length - 1];
    const indices = new Int32Array(rows).map((_, i) => scaleRowOf(weightShape, scale, row + i));
    const needed = [Math.floor(column / span), Math.ceil((column + columns) / span)];
    const matrix = slice(reshape(factors, [-1, scale.shape[scale.shape.length - 1]]), null, needed);
    const isOneRow = indices.every((index) => index === indices[0]);
    const chosen = take(matrix, isOneRow ? indices.subarray(0, 1) : indices, { axis: 0 });
    if (span === 1 || chosen.shape[1] === 1) return chosen;

    if (this.#spread.length < chosen.size * span) this.#spread = new Float32Array(chosen.size * span);
    const out = this.#spread.subarray(0, chosen.size * span);
    const spread = mul(reshape(chosen, [-1, 1]), new Float32Array(span).fill(1), { out });
    return slice(reshape(spread, [chosen.shape[0], -1]), null, [column % span, (column % span) + columns]);
  }
}
