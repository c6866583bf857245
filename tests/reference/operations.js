// What each operation does to single values.
import { complexQuotient } from './complex-quotient.js';
import { isComplex, isExact, isInteger, promoted, rangeOf, realOf, roundHalfEven, roundTo, wrap } from './dtypes.js';
import { correctPower, cPow } from './power.js';

export function convert(value, dtype, rounding = 'trunc') {
  if (isComplex(dtype)) return (Array.isArray(value) ? value : [value, 0]).map((part) => convert(part, realOf(dtype)));
  if (typeof value === 'boolean') return convert(BigInt(value), dtype);
  if (dtype === 'bool') return value !== 0 && value !== 0n;
  if (!isInteger(dtype)) return roundTo(dtype, value);
  if (typeof value === 'bigint') return wrap(dtype, value);
  const [least, most] = rangeOf(dtype);
  const whole = rounding === 'nearest' ? roundHalfEven(value) : Math.trunc(value);
  return Number.isNaN(value) ? 0n : whole <= least ? least : whole >= most ? most : BigInt(whole);
}

const COMPLEX = {
  add: ([a, b], [c, d], r) => [r(a + c), r(b + d)],
  sub: ([a, b], [c, d], r) => [r(a - c), r(b - d)],
  mul: ([a, b], [c, d], r) => [r(r(a * c) - r(b * d)), r(r(a * d) + r(b * c))],
  div: (x, y, _, dtype) => complexQuotient(x, y, realOf(dtype)),
};

const REAL = {
  add: (x, y) => x + y,
  sub: (x, y) => x - y,
  mul: (x, y) => x * y,
  div: (x, y) => x / y,
  minimum: (x, y) => (typeof x === 'number' ? Math.min(x, y) : x < y ? x : y),
  maximum: (x, y) => (typeof x === 'number' ? Math.max(x, y) : x < y ? y : x),
};

export const ARITHMETIC = ['pow', ...Object.keys(REAL)];

/** Undefined where the operation refuses the pair. */
export function arithmeticDtype(op, a, b) {
  const dtype = promoted(a, b);
  if (!dtype || (isComplex(dtype) && !COMPLEX[op]) || (dtype === 'bool' && op === 'sub')) return undefined;
  if (!isExact(dtype) || (op !== 'pow' && op !== 'div')) return dtype;
  return /32|64/.test(dtype) ? 'float64' : 'float32';
}

/** x and y are already rounded. Halves compute in float32. */
export function arithmetic(op, dtype, x, y) {
  if (op === 'pow') return dtype === 'float64' ? cPow(x, y) : correctPower(dtype, x, y);
  if (isComplex(dtype)) return COMPLEX[op](x, y, (part) => roundTo(realOf(dtype), part), dtype);
  if (isExact(dtype)) return convert(REAL[op](BigInt(x), BigInt(y)), dtype);
  return dtype === 'float64' ? REAL[op](x, y) : roundTo(dtype, Math.fround(REAL[op](x, y)));
}

/** -1, 0 or 1; NaN where unordered. JS compares numbers with bigints exactly. */
function order(x, y) {
  const [a, b] = [x, y].map((value) => (Array.isArray(value) ? value : [value, 0]));
  const signs = a.map((part, k) => (part < b[k] ? -1 : part > b[k] ? 1 : part >= b[k] ? 0 : NaN));
  return signs.some(Number.isNaN) ? NaN : signs[0] || signs[1];
}

export const COMPARISONS = {
  equal: (x, y) => order(x, y) === 0,
  notEqual: (x, y) => order(x, y) !== 0,
  less: (x, y) => order(x, y) < 0,
  lessEqual: (x, y) => order(x, y) <= 0,
  greater: (x, y) => order(x, y) > 0,
  greaterEqual: (x, y) => order(x, y) >= 0,
};

export function magnitude(dtype, x) {
  if (isComplex(dtype)) return roundTo(realOf(dtype), Math.hypot(...x));
  return typeof x === 'number' ? Math.abs(x) : convert(x < 0 ? -x : x, dtype);
}
