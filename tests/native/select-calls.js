// Arguments for the kernels of src/kernels/select, by count.
import { GREATEST, OF_FLOATS, OF_UNSIGNED } from '../../wasm/constants.js';
import { bytesOf } from '../reference/dtypes.js';

const BINS = 20;
/** Of a total of doubles of any range. */
const WORDS = 68;

export function selectCalls({ random, buffer, repeated, bytes }, padded) {
  const zeros = (dtype, length) => repeated(dtype, length, () => 0n);
  const bools = (count) => repeated('uint8', padded(count), () => random.pick([0, 0, 1, 128]));
  const ids = (count) => repeated('uint32', count, () => random.below(BINS + 6));
  return {
    top_of_rows(count) {
      const dtype = { 1: 'int64', 16: 'uint32', 37: 'float64' }[count] ?? 'float32';
      const [length, k] = count > 100 ? [300, 20] : [7, 2];
      const mode = random.pick([0, GREATEST]) | { f: OF_FLOATS, u: OF_UNSIGNED, i: 0 }[dtype[0]];
      const kept = zeros('uint64', 2 * k * Math.ceil(count / length));
      return [count, kept, buffer(dtype, count + 64 / bytesOf(dtype)), bytesOf(dtype), 0, length, k, mode];
    },
    count_true: (count) => [count, bools(count)],
    true_positions: (count) => [count, buffer('uint16', padded(count) + 8), bools(count)],
    axis_indices: (count) => [count, buffer('uint32', padded(count)), buffer('uint16', padded(count)), 2e9, 49, 103],
    look_up_16_128: (count) => [count, bytes(16 * count), repeated('uint16', count, () => random.below(9)), bytes(144)],
    count_bytes: (count) => [count, buffer('uint32', 256), bytes(count)],
    bin_integers: (count) => [
      count,
      buffer('uint64', BINS),
      ids(count),
      count % 2 ? buffer('uint64', count) : 0,
      3,
      BINS,
    ],
    span_exponents: (count) => [count, buffer('uint32', 2, [2046n, 1n]), buffer('float64', count)],
    bin_floats: (count) => [
      count,
      zeros('int64', BINS * WORDS),
      ids(count),
      buffer('float64', count),
      3,
      BINS,
      WORDS,
      1,
    ],
    round_bins(count) {
      const word = (_, at) => BigInt([random.below(16), random.word(), -random.word(), random.below(9), 0][at % 5]);
      return [count, repeated('int64', 5 * count, word), 5, 1 + random.below(2046), random.below(2)];
    },
  };
}
