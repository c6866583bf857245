// Division that rounds down, and its remainder, in exact arithmetic.
import { binadeOf, wrap } from './dtypes.js';

function divide(x, y) {
  const rest = ((x % y) + y) % y;
  return [(x - rest) / y, rest];
}

export const divideIntegers = (dtype, x, y) => (y === 0n ? [0n, 0n] : divide(x, y).map((part) => wrap(dtype, part)));

const unitOf = (value) => Math.max(binadeOf(value) - 52, -1074);

// In two steps, since 2^1074 is no double.
const scaled = (value, exponent) => value * 2 ** (exponent >> 1) * 2 ** (exponent - (exponent >> 1));

/** Both parts, each rounded to float64 once. Zeros are signed as NumPy signs them. */
export function divideFloats(x, y) {
  if (y === 0) return [x / y, NaN];
  if (!Number.isFinite(x) || Number.isNaN(y)) return [NaN, NaN];
  const zero = y < 0 ? -0 : 0;
  if (x === 0) return [x / y, zero];
  if (Math.abs(x) < Math.abs(y)) return x < 0 === y < 0 ? [0, x] : [-1, x + y];
  const [dividend, divisor] = [x, y].map(
    (value) => BigInt(scaled(value, -unitOf(value))) << BigInt(unitOf(value) - unitOf(y)),
  );
  const [quotient, rest] = divide(dividend, divisor);
  return [Number(quotient), scaled(Number(rest), unitOf(y)) || zero];
}
