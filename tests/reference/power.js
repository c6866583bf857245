// Correctly rounded pow. Math.pow settles the easy cases, and logarithms of 400 bits the rest.
import { binadeOf, lastPlace, roundTo } from './dtypes.js';

const BITS = 400n;
const ONE = 1n << BITS;

/** ln(n / d), for a ratio from 1 to 2. */
function logOfRatio(n, d) {
  const z = ((n - d) << BITS) / (n + d);
  let sum = 0n;
  for (let term = z, k = 1n; term > 0n; term = (term * z * z) >> (2n * BITS), k += 2n) sum += term / k;
  return 2n * sum;
}

const LN2 = logOfRatio(2n, 1n);
const log = (x) => BigInt(binadeOf(x)) * LN2 + logOfRatio(BigInt((x / 2 ** binadeOf(x)) * 2 ** 52), 1n << 52n);

/** Math.pow with C's special values. */
export const cPow = (x, y) => (x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : Math.pow(x, y));

/** x and y are float32 values, and dtype is float32 or a half. */
export function correctPower(dtype, x, y) {
  const estimate = cPow(x, y);
  const [below, above] = [1 - 2 ** -40, 1 + 2 ** -40].map((factor) => roundTo(dtype, estimate * factor));
  if (Object.is(below, above)) return below;
  const midpoint = Math.abs(below) + lastPlace(dtype, below) / 2;
  const excess = (BigInt(y * 2 ** 149) * log(Math.abs(x))) / (1n << 149n) - log(midpoint);
  const isTie = excess * excess < ONE;
  return isTie ? roundTo(dtype, Math.sign(estimate) * midpoint) : excess > 0n ? above : below;
}
