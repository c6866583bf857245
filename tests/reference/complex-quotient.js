// Complex division: NumPy's bits wherever its steps stay in range, and elsewhere a window around the exact quotient.
import { lastPlace, roundTo } from './dtypes.js';

const SMALLEST_NORMAL = { float32: 2 ** -126, float64: 2 ** -1022 };
const ROUNDOFF = { float32: 2 ** -24, float64: 2 ** -53 };

/** Smith's method, and whether a step before the last overflowed or underflowed. */
function smith([a, b], [c, d], dtype) {
  let leftRange = false;
  const step = (value, ...factors) => {
    const rounded = roundTo(dtype, value);
    const isTiny = factors.length > 0 && !factors.includes(0) && Math.abs(rounded) <= SMALLEST_NORMAL[dtype];
    leftRange ||= isTiny || !Number.isFinite(rounded);
    return rounded;
  };
  const reLeads = Math.abs(c) >= Math.abs(d);
  const [large, small] = reLeads ? [c, d] : [d, c];
  const ratio = step(small / large, small);
  const scaled = (part) => step(part * ratio, part, ratio);
  const sums = reLeads ? [a + scaled(b), b - scaled(a)] : [scaled(a) + b, scaled(b) - a];
  const parts = sums.map((sum) => roundTo(dtype, step(sum) / step(large + scaled(small))));
  return { parts, leftRange };
}

/** A finite double as a whole number of 2^-1074. */
function toUnits(value) {
  const [bits] = new BigUint64Array(Float64Array.of(Math.abs(value)).buffer);
  const [exponent, fraction] = [bits >> 52n, BigInt.asUintN(52, bits)];
  const units = exponent === 0n ? fraction : (fraction + (1n << 52n)) << (exponent - 1n);
  return value < 0 ? -units : units;
}

/** The fraction as a double, by way of its decimal digits. */
const toDouble = (numerator, denominator) => Number(`${(numerator * 10n ** 350n) / denominator}e-350`);
const absolute = (value) => (value < 0n ? -value : value);

/** Each part is a number, or `{ least, most }`. `dtype` is that of the parts. */
export function complexQuotient(x, y, dtype) {
  if (y[0] === 0 && y[1] === 0) return x.map((part) => part / 0);
  const { parts, leftRange } = smith(x, y, dtype);
  if (!leftRange || ![...x, ...y].every(Number.isFinite)) return parts;
  const [a, b, c, d] = [...x, ...y].map(toUnits);
  const scale = BigInt(1 / ROUNDOFF[dtype]);
  const around = (p, q) => {
    const slack = 18n * (absolute(p) + absolute(q));
    const end = (sign) => toDouble((p + q) * scale + sign * slack, (c * c + d * d) * scale);
    const step = lastPlace(dtype, 0) || Number.MIN_VALUE;
    return { least: roundTo(dtype, end(-1n) - step), most: roundTo(dtype, end(1n) + step) };
  };
  return [around(a * c, b * d), around(b * c, -a * d)];
}
