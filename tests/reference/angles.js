// The circular functions, their inverses and erf, in fixed point with BigInt. They are slow, and good to 2^-300.

const BITS = 1400n;
const ONE = 1n << BITS;

const times = (a, b) => (a * b) / ONE;
const over = (a, b) => (a * ONE) / b;
const size = (a) => (a < 0n ? -a : a);

function fixed(value) {
  let doublings = 0n;
  for (; !Number.isInteger(value); doublings++) value *= 2;
  return BigInt(value) << (BITS - doublings);
}

/** Rounded to odd, so that a later rounding to a narrower float is like the only one. */
function toDouble(a) {
  const dropped = BigInt(Math.max(size(a).toString(2).length - 53, 0));
  const kept = size(a) >> dropped;
  const odd = kept << dropped === size(a) ? kept : kept | 1n;
  const scale = (n) => (n < 0n ? 1 / Number(1n << -n) : Number(1n << n));
  const half = (dropped - BITS) / 2n;
  return (a < 0n ? -1 : 1) * Number(odd) * scale(half) * scale(dropped - BITS - half);
}

function root(a) {
  const square = a * ONE;
  let guess = 1n << BigInt((square.toString(2).length + 1) >> 1);
  while (guess * guess > square) guess = (guess + square / guess) >> 1n;
  return guess;
}

/** The sum of term(n) / weight(n), where each term is the last one times `factor` over divisor(n). */
function series(first, factor, divisor, weight = () => 1n) {
  let sum = 0n;
  for (let n = 0n, term = first; term !== 0n; term = times(term, factor) / divisor(++n)) sum += term / weight(n);
  return sum;
}

const odd = (n) => 2n * n + 1n;
const length = (x, y) => root(times(x, x) + times(y, y));

/** Of a point off the negative axis. Adding its length to x halves the angle. */
function angle(y, x) {
  for (let halvings = 0; halvings < 6; halvings++) x += length(x, y);
  const t = over(y, x);
  return 64n * series(t, -times(t, t), () => 1n, odd);
}

const HALF_PI = angle(ONE, 0n);

function sine(x) {
  const r = x % (4n * HALF_PI);
  return series(r, -times(r, r), (n) => 2n * n * odd(n));
}

const otherSide = (x) => root(ONE - times(x, x));

const EXACT = {
  sin: sine,
  cos: (x) => sine(x + HALF_PI),
  tan: (x) => over(sine(x), sine(x + HALF_PI)),
  asin: (x) => angle(x, otherSide(x)),
  acos: (x) => HALF_PI - angle(x, otherSide(x)),
  atan: (x) => angle(x, ONE),
  erf: (x) => over(2n * series(x, -times(x, x), (n) => n, odd), root(2n * HALF_PI)),
  atan2: angle,
  hypot: length,
};

/** The result, rounded to odd in float64. The arguments are finite and not 0; for erf, under 10 in size. */
export const oddResult = (name, ...values) => toDouble(EXACT[name](...values.map(fixed)));

/** erf of any double, within a few last places. Math has none. */
export function approximateErf(x) {
  if (!(Math.abs(x) < 7)) return Math.sign(x);
  return Math.abs(x) < 1e-9 ? (2 / Math.sqrt(Math.PI)) * x : oddResult('erf', x);
}

/**
 * The doubles from about 2^binade on that come closest to multiples of pi / 2, with their neighbours and negatives.
 * Their significands are the denominators of a continued fraction.
 */
export function besideQuarterTurns(binade) {
  const lastPlace = 2 ** (binade - 52);
  const found = [];
  let [above, below, before, last] = [HALF_PI, fixed(lastPlace) % HALF_PI, 0n, 1n];
  while (last < 2n ** 53n) {
    for (const steps of [-1, 0, 1]) found.push((Number(last) + steps) * lastPlace);
    [above, below, before, last] = [below, above % below, last, before + (above / below) * last];
  }
  return found.flatMap((x) => [x, -x]);
}
