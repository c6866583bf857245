// Dequantises, merges and casts one tensor. All is done in float64, so that only the last step rounds to the new dtype.
import { add, cast, fuse, mul, reshape, slice, tensor } from 'lanewise';

/**
 * @typedef {import('lanewise').Tensor} Tensor
 * @typedef {{ values: Tensor, scale?: Tensor, isBlocks?: boolean }} Operand The scale has the rank of the values.
 */

const WIDE = /** @type {const} */ ({ dtype: 'float64' });

/** Fused, so that no float64 tensor is ever whole. */
const blend = fuse((/** @type {Operand[]} */ operands, /** @type {number} */ weight, /** @type {Tensor} */ out) => {
  const [a, b] = operands.map(({ values, scale }) => (scale ? mul(values, scale, WIDE) : values));
  cast(b ? add(mul(a, 1 - weight, WIDE), mul(b, weight, WIDE)) : a, out.dtype, { out });
});

/**
 * @param {Tensor | import('lanewise/io').RawTensor} stored Raw if it is F8_E8M0, whose byte is a float32's exponent.
 * @param {number[]} shape
 */
export function decodeScale(stored, shape) {
  if ('data' in stored) return reshape(stored, shape);
  const powers = Float32Array.from(stored.bytes, (exponent) => (exponent === 255 ? NaN : 2 ** (exponent - 127)));
  return tensor(powers, { shape });
}

/**
 * The ranges of each run of `height` rows, in each matrix of the last two axes. `slice` clips a ragged last one.
 * @param {number[]} shape
 * @param {number} height
 * @returns {number[][][]}
 */
function bandsOf([length, ...rest], height) {
  const [step, inner] = rest.length === 1 ? [height, [[]]] : [1, bandsOf(rest, height)];
  const ranges = Array.from({ length: Math.ceil(length / step) }, (_, i) => [i * step, (i + 1) * step]);
  return ranges.flatMap((range) => inner.map((innerRanges) => [range, ...innerRanges]));
}

/**
 * Within a band, block scales are one row of factors.
 * @param {Operand} operand
 * @param {number[][]} band
 * @param {number[]} block
 * @returns {Operand}
 */
function bandOf({ values, scale, isBlocks }, band, [height, width]) {
  const part = slice(values, ...band);
  if (!scale) return { values: part };
  if (!isBlocks) {
    return { values: part, scale: slice(scale, ...band.map((range, axis) => (scale.shape[axis] > 1 ? range : null))) };
  }
  const row = slice(scale, ...band.map(([start], axis) => (axis === band.length - 1 ? start / height : start)));
  const repeated = mul(reshape(row, [-1, 1]), new Float64Array(width).fill(1), WIDE);
  return { values: part, scale: slice(reshape(repeated, [-1]), [0, values.shape[band.length]]) };
}

/**
 * @param {Tensor} out
 * @param {Operand[]} operands One, or two to merge.
 * @param {{ weight: number, block: number[] }} options
 */
export function computeInto(out, operands, { weight, block }) {
  if (!operands.some(({ isBlocks }) => isBlocks)) return blend(operands, weight, out);
  for (const band of bandsOf(out.shape, block[0])) {
    const parts = operands.map((operand) => bandOf(operand, band, block));
    blend(parts, weight, slice(out, ...band));
  }
}
