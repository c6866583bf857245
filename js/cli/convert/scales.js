// Which elements of a weight each number of its scale belongs to.
import { cast, equal, exp2, fromBytes, max, min, sub, sum, where } from 'lanewise';
import { describe, sizeOf } from '../checkpoint.js';

/**
 * @typedef {import('../checkpoint.js').Stored} Stored
 * @typedef {object} Scale
 * @property {Stored} stored
 * @property {number[]} shape With the rank of its weight.
 * @property {number[]} spans Along each axis, how many elements share a number.
 * @property {boolean} isBlocks
 */

const DEFAULT_BLOCK = [128, 128];

/** Blocks in use are multiples of this. */
const BLOCK_UNIT = 32;

/** A byte of these is the exponent of a float32. */
const EXPONENT_DTYPES = ['F8_E8M0', 'uint8'];

/** Their products with a float8 are exact in float64. */
const SCALE_DTYPES = ['float32', 'bfloat16', 'float16', ...EXPONENT_DTYPES];

/**
 * The scale's shape, with as many axes as the weight has.
 * @param {number[]} shape
 * @param {number} rank
 */
function alignAxes(shape, rank) {
  // Tools that cut a matrix into blocks by reshaping it leave a 1 for each axis within a block.
  if (rank === 2 && shape.length === 4 && shape[1] === 1 && shape[3] === 1) return [shape[0], shape[2]];
  // A scale of lower rank goes with the leading axes: one for each row is one for each output channel.
  return Array.from({ length: rank }, (_, axis) => shape[axis] ?? 1);
}

/**
 * Undefined unless blocks of that size give a scale of that shape.
 * @param {number[]} weightShape
 * @param {number[]} shape
 * @param {number[]} block
 */
function blockSpans(weightShape, shape, block) {
  const spans = weightShape.map((length, axis) => Math.min(length || 1, block[axis - weightShape.length + 2] ?? 1));
  return weightShape.every((length, axis) => Math.ceil(length / spans[axis]) === shape[axis]) ? spans : undefined;
}

/**
 * @param {Stored} weight
 * @param {Stored} stored Its scale.
 * @param {number[][]} statedBlocks The sizes that the user or the config gives.
 * @returns {Scale}
 */
export function fitScale(weight, stored, statedBlocks) {
  if (!SCALE_DTYPES.includes(stored.dtype)) throw new Error(`${describe(stored)} must be ${SCALE_DTYPES.join(' or ')}`);
  const blocks = statedBlocks.length > 0 ? statedBlocks : [DEFAULT_BLOCK];
  const rank = weight.shape.length;
  const shape = alignAxes(stored.shape, rank);
  if (sizeOf(shape) === sizeOf(stored.shape)) {
    if (shape.every((length, axis) => length === 1 || length === weight.shape[axis])) {
      const spans = shape.map((length, axis) => (length === 1 ? weight.shape[axis] : 1));
      return { stored, shape, spans, isBlocks: false };
    }
    const fits =
      rank < 2 || stored.shape.length < rank ? [] : blocks.map((block) => blockSpans(weight.shape, shape, block));
    const [spans, ...others] = fits.filter((fit) => fit !== undefined);
    if (others.some((other) => String(other) !== String(spans))) {
      throw new Error(`${describe(stored)} fits two of the block sizes in the config; pass --block`);
    }
    if (spans) return { stored, shape, spans, isBlocks: true };
  }
  const sizes = blocks.map((block) => block.join('x')).join(' or ');
  throw new Error(
    `${describe(stored)} does not fit ${describe(weight)} by tensor, by channel or in ${sizes} blocks; ` +
      'if the blocks are of another size, pass --block',
  );
}

/**
 * Where nothing states the size of the blocks, refuses to guess if another likely size divides every weight evenly.
 * @param {import('./model.js').Term[]} terms
 */
export function assertDefaultBlockIsPlain(terms) {
  const sides = terms.flatMap(({ stored, scale }) =>
    scale?.isBlocks ? [-2, -1].map((axis) => Number(stored.shape.at(axis)) / Number(scale.shape.at(axis))) : [],
  );
  const [side] = sides;
  if (side % BLOCK_UNIT !== 0 || side === DEFAULT_BLOCK[0] || sides.some((other) => other !== side)) return;
  throw new Error(
    `the scales fit blocks of ${side}x${side} and of ${DEFAULT_BLOCK.join('x')}, and no config.json says which; pass --block`,
  );
}

/**
 * A scale's numbers, flat.
 * @param {Stored} stored
 */
export function readFactors({ name, dtype, file, begin, end }) {
  const bytes = file.subarray(begin, end);
  const factors = EXPONENT_DTYPES.includes(dtype)
    ? where(equal(bytes, 255), NaN, exp2(sub(bytes, 127, { dtype: 'float32' })))
    : cast(fromBytes(bytes, { dtype: /** @type {'float32'} */ (dtype) }), 'float32');
  if (Number.isFinite(sum(factors, { dtype: 'float64' }).data[0])) return factors;
  throw new Error(`the scale ${name} holds NaN or an infinity`);
}

/** @param {Stored} stored A scale. */
export function isAllOnes(stored) {
  if (!SCALE_DTYPES.includes(stored.dtype) || sizeOf(stored.shape) === 0) return false;
  const factors = readFactors(stored);
  return min(factors).data[0] === 1 && max(factors).data[0] === 1;
}
