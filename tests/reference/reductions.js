// Reductions of plain lists. Sums are exact, in bigints.
import { FLOATS, isComplex, isExact, realOf } from './dtypes.js';
import { convert } from './operations.js';
import { positionsOf, stridesOf } from './shapes.js';

const scratch = new DataView(new ArrayBuffer(8));

/** A finite number, in units of 2^-1074. */
export function unitsOf(value) {
  scratch.setFloat64(0, Math.abs(value));
  const bits = scratch.getBigUint64(0);
  const field = bits >> 52n;
  const units = field === 0n ? bits : (BigInt.asUintN(52, bits) + (1n << 52n)) << (field - 1n);
  return value < 0 ? -units : units;
}

/** So many units over a divisor, rounded once to nearest even. */
export function roundQuotient(dtype, units, divisor) {
  if (units < 0n) return -roundQuotient(dtype, -units, divisor);
  const [bits, top] = FLOATS[dtype];
  const shift = Math.max((units / divisor).toString(2).length - bits, 1074 + 2 - top - bits);
  const place = divisor << BigInt(shift);
  const [kept, twiceDropped] = [units / place, 2n * (units % place)];
  const goesUp = twiceDropped > place || (twiceDropped === place && kept % 2n === 1n);
  const half = Math.floor((shift - 1074) / 2);
  const value = Number(goesUp ? kept + 1n : kept) * 2 ** half * 2 ** (shift - 1074 - half);
  return value >= 2 ** (top + 1) ? Infinity : value;
}

function floatSum(dtype, terms, divisor) {
  if (divisor === 0) return NaN;
  if (!terms.every(Number.isFinite)) return terms.filter((term) => !Number.isFinite(term)).reduce((a, b) => a + b);
  if (terms.length > 0 && terms.every((term) => Object.is(term, -0))) return -0;
  const counts = new Map();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  let units = 0n;
  for (const [term, count] of counts) units += unitsOf(term) * BigInt(count);
  return roundQuotient(dtype, units, BigInt(divisor));
}

export const sumDtype = (dtype) => (!isExact(dtype) ? dtype : dtype[0] === 'u' ? 'uint64' : 'int64');

const integerSum = (terms) => terms.reduce((total, term) => total + BigInt(term), 0n);
const byParts = (dtype, terms, reduce) =>
  isComplex(dtype)
    ? [0, 1].map((k) =>
        reduce(
          realOf(dtype),
          terms.map((term) => term[k]),
        ),
      )
    : reduce(dtype, terms);

export function exactSum(dtype, terms) {
  return isExact(dtype)
    ? convert(integerSum(terms), dtype)
    : byParts(dtype, terms, (real, parts) => floatSum(real, parts, 1));
}

export function exactMean(dtype, terms) {
  if (!isExact(dtype)) return byParts(dtype, terms, (real, parts) => floatSum(real, parts, parts.length));
  return terms.length === 0 ? NaN : roundQuotient('float64', integerSum(terms) << 1074n, BigInt(terms.length));
}

export function runningTotals(dtype, terms) {
  if (isComplex(dtype)) {
    const [re, im] = byParts(dtype, terms, runningTotals);
    return re.map((part, i) => [part, im[i]]);
  }
  let total = isExact(dtype) ? 0n : -0;
  return terms.map((term) => convert((total += isExact(dtype) ? BigInt(term) : term), dtype));
}

/** The first NaN, or else the first of the greatest (`sign` 1) or least (-1). -0 is below +0, unless `joinsZeros`. */
export function indexOfExtreme(terms, sign, joinsZeros) {
  const isAbove = (a, b) => a > b || (!joinsZeros && Object.is(a, 0) && Object.is(b, -0));
  const firstNaN = terms.findIndex(Number.isNaN);
  if (firstNaN >= 0) return firstNaN;
  return terms.reduce(
    (best, term, i) => ((sign > 0 ? isAbove(term, terms[best]) : isAbove(terms[best], term)) ? i : best),
    0,
  );
}

/** For each element of a reduction over `axes`, the row-major places of its terms. */
export function columnsOf(shape, axes) {
  const strides = stridesOf(shape);
  const [starts, steps] = [false, true].map((isReduced) => {
    const own = (list) => list.filter((_, axis) => axes.includes(axis) === isReduced);
    return positionsOf(own(shape), own(strides), 0);
  });
  return starts.map((start) => steps.map((step) => start + step));
}
