// Weights to 4 bits each and back. A block of 32 has one float16 scale and 16 bytes: byte i holds weight i in its low
// half, and weight i + 16 in its high half. A code stands for (code - 8) × scale.
import { fileURLToPath } from 'node:url';
import {
  abs,
  add,
  arange,
  bitwiseAnd,
  bitwiseOr,
  cast,
  clamp,
  concat,
  div,
  equal,
  fuse,
  greater,
  leftShift,
  max,
  min,
  mul,
  reshape,
  rightShift,
  round,
  slice,
  sub,
  where,
} from 'lanewise';

/**
 * @import { Tensor } from 'lanewise'
 * @typedef {{ bytes: Tensor<'uint8'>, scales: Tensor<'float16'> }} Blocks Of shapes [blocks, 16] and [blocks, 1].
 */

const BLOCK = 32;
const EACH_BLOCK = { axis: 1, keepdims: true };

/** Takes finite weights of under 524,160 in magnitude, beyond which a scale overflows. */
export const quantize = fuse((/** @type {Tensor} */ weights) => {
  if (weights.size % BLOCK !== 0)
    throw new RangeError(`quantize: there are ${weights.size} weights; pad them to a multiple of ${BLOCK}`);
  const blocks = cast(reshape(weights, [weights.size / BLOCK, BLOCK]), 'float32');
  const [least, greatest] = [min(blocks, EACH_BLOCK), max(blocks, EACH_BLOCK)];
  // The steps run from -8 to 7, so the weight of greatest magnitude gets -8, whatever its sign.
  const scales = cast(div(where(greater(abs(least), greatest), least, greatest), -8), 'float16');
  const steps = round(div(blocks, where(equal(scales, 0), 1, scales)));
  const codes = cast(add(clamp(steps, -8, 7), 8), 'uint8');
  const [low, high] = [slice(codes, null, [0, BLOCK / 2]), slice(codes, null, [BLOCK / 2])];
  return /** @type {Blocks} */ ({ bytes: bitwiseOr(low, leftShift(high, 4)), scales });
});

/** float32 weights of shape [blocks, 32], in `out` if that is given. */
export const dequantize = fuse(
  /**
   * @param {Blocks} blocks
   * @param {Float32Array} [out]
   */
  ({ bytes, scales }, out) => {
    const codes = concat([bitwiseAnd(bytes, 15), rightShift(bytes, 4)], { axis: 1 });
    return mul(sub(codes, 8, { dtype: 'float32' }), scales, { out });
  },
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const weights = div(sub(arange(BLOCK, { dtype: 'float32' }), 16), 4);
  const blocks = quantize(weights);
  console.log('weights:', weights.data.join(' '));
  console.log('bytes:', blocks.bytes.data.join(' '), 'scale:', blocks.scales.item());
  console.log('restored:', dequantize(blocks).data.join(' '));
}
