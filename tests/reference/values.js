// Random values that favour the edges of each dtype.
import { HALF_VALUES, isComplex, isHalf, isInteger, rangeOf, realOf, roundTo, wrap } from './dtypes.js';

const EDGES = [0, 1, 2, 0.5, 1.5, 2.5, Infinity, NaN, 127.5, 255.5, 65504, 65520, 2 ** -14, 2 ** -24, 2 ** -25];
const POWERS = [-1074, -1022, -149, -126, 7, 8, 15, 16, 24, 31, 32, 53, 63, 64, 127, 128, 1023].map((n) => 2 ** n);

export function randomValue(dtype, random) {
  if (isComplex(dtype)) return [0, 1].map(() => randomValue(realOf(dtype), random));
  if (dtype === 'bool') return random.below(2) === 1;
  const sign = random.pick([1, 1, -1]);
  const kind = random.below(5);
  if (isInteger(dtype)) {
    const near = BigInt(sign * random.below(3));
    if (kind === 0) return wrap(dtype, random.pick(rangeOf(dtype)) + near);
    if (kind === 1) return wrap(dtype, near);
    // Halfway between two floats, or next to that.
    if (kind === 2)
      return wrap(dtype, (((1n << random.pick([8n, 11n, 24n, 53n])) + 1n) << BigInt(random.below(40))) + near);
    return wrap(dtype, new BigInt64Array(random.bytes(8).buffer)[0] >> BigInt(random.below(64)));
  }
  if (kind === 0) return roundTo(dtype, sign * random.pick(EDGES));
  if (kind === 1)
    return roundTo(
      dtype,
      sign * random.pick(POWERS) * (1 + random.pick([0, 2 ** -8, 2 ** -11, -(2 ** -24)]) + random.pick([0, 2 ** -40])),
    );
  if (kind === 2) return sign * random.below(12);
  if (kind === 3) return roundTo(dtype, sign * random.between(0, 5));
  if (isHalf(dtype)) return random.pick(HALF_VALUES[dtype]);
  return new (dtype === 'float32' ? Float32Array : Float64Array)(random.bytes(8).buffer)[0];
}

export const randomValues = (dtype, length, random) => Array.from({ length }, () => randomValue(dtype, random));
