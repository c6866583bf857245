// Sums of products of plain lists, exact in bigints, and pairs of lists that make them hard.
import { FLOATS, isExact, roundTo } from './dtypes.js';
import { convert } from './operations.js';
import { roundQuotient, unitsOf } from './reductions.js';
import { randomValues } from './values.js';

const scaled = (value) => (typeof value === 'number' ? unitsOf(value) : BigInt(value) << 1074n);

/** Integers are bigints or booleans. */
export function exactDot(dtype, xs, ys) {
  if (isExact(dtype))
    return convert(
      xs.reduce((sum, x, i) => sum + BigInt(x) * BigInt(ys[i]), 0n),
      dtype,
    );
  let [units, special, isMinusZero] = [0n, 0, xs.length > 0];
  xs.forEach((x, i) => {
    const [a, b] = [Number(x), Number(ys[i])];
    const hasFloat = typeof x === 'number' || typeof ys[i] === 'number';
    isMinusZero &&= hasFloat && (a === 0 || b === 0) && Object.is(a * b, -0);
    if (!Number.isFinite(a) || !Number.isFinite(b)) special += a * b;
    else if (a !== 0 && b !== 0) units += scaled(x) * scaled(ys[i]);
  });
  return special !== 0 ? special : isMinusZero ? -0 : roundQuotient(dtype, units, 1n << 1074n);
}

/** Two lists of a float dtype, whose sum of products is hard to round to `result` in one of several ways. */
export function hardFactors(dtype, result, length, random) {
  const [bits, top] = FLOATS[dtype];
  const [resultBits, resultTop] = FLOATS[result];
  const [largest, least] = [(2 - 2 ** (1 - bits)) * 2 ** top, 2 ** (2 - top - bits)];
  const whole = (low, high) => Math.round(random.between(low, high));
  const sign = () => random.pick([1, -1]);
  const near = (exponent) => random.between(-2, 2) * 2 ** Math.min(exponent, top - 1);
  /** Two factors of 2^exponent. */
  const power = (exponent, times = 1) => [times * 2 ** (exponent >> 1), 2 ** (exponent - (exponent >> 1))];
  const each = (make) => Array.from({ length }, make);
  /** These, at random places among pairs of products that cancel. */
  const among = (make, ...given) => {
    const pairs = [...given];
    while (pairs.length + 2 <= length) {
      const [x, y] = make();
      pairs.push([x, y], random.pick([[-x, y], [y, -x]])); // prettier-ignore
    }
    pairs.push([0, 0]);
    return pairs
      .slice(0, length)
      .map((pair) => [random.word(), pair])
      .sort(([a], [b]) => a - b)
      .map(([, pair]) => pair);
  };
  const hair = (exponent) => power(exponent - whole(1, random.pick([40, 150, top])), random.pick([0, 1, -1]));
  const tie = (exponent) => [
    power(exponent, sign()),
    power(exponent - resultBits, random.pick([1, 3, -0.5])),
    hair(exponent - resultBits),
  ];
  const scale = random.pick([0, whole(-resultTop, resultTop)]);
  const noise = () => {
    const exponent = (scale + whole(-60, 60)) >> 1;
    return () => [near(exponent - random.below(9)), near(exponent)];
  };
  const wide = () => [near(whole(-top - bits, top)), near(whole(-top - bits, top))];
  const nothing = () => [0, 0];
  const bottom = 2 - resultTop - resultBits;
  const pairs = random.pick([
    () => each(() => [near(0), near(0)]),
    () => each(() => [whole(-2, 2), whole(-2, 2)]),
    () => each(wide),
    () => each(() => randomValues(dtype, 2, random)),
    () => each(() => [near((bottom >> 1) + random.below(3)), near(bottom >> 1)]),
    () => each(() => [least * whole(-9, 9), near(top)]),
    () => each(() => [-0, random.below(4 * length) ? 3 : -3]),
    () => among(noise(), ...tie(scale)),
    () => among(noise(), ...tie(scale)),
    () => among(noise(), [near(scale >> 1), near(scale >> 1)]),
    () => among(random.pick([wide, nothing]), ...tie(scale)),
    () => among(random.pick([wide, nothing]), power(bottom - 1, random.pick([1, -1, 3])), hair(bottom - 1)),
    () => among(nothing, power(resultTop + 1), power(resultTop - resultBits, -1), hair(resultTop - resultBits)),
    () => among(() => [largest, largest], [least, random.pick([least, -least, 1, 0])]),
    () => among(wide, ...[0, 1].map(() => [random.pick([Infinity, -Infinity, 1, NaN]), random.pick([least, -1, 0])])),
  ])();
  const first = random.below(2);
  return [first, 1 - first].map((k) => pairs.map((pair) => roundTo(dtype, pair[k])));
}

/**
 * A sum a hair over a tie, in which every addition of a chain drops half a last place, so that the estimate falls
 * short by nearly all of its bound.
 */
export function driftingFactors(dtype, sign) {
  const [stride, dropped] = dtype === 'float32' ? [8, 2 ** -53] : [2, 2 ** -106];
  const terms = Array(1024).fill(0);
  for (let i = 2 * stride; i < terms.length; i += stride) terms[i] = dropped;
  terms[0] = 1;
  terms[stride] = 2 ** -FLOATS[dtype][0];
  terms[1] = -dropped * (terms.length / stride - 4);
  return [terms.map(() => sign), terms];
}
