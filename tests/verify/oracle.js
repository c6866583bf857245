import { createRequire } from 'node:module';
import { readElement } from '../reference/dtypes.js';

const addon = createRequire(import.meta.url)('../../.build/oracle.node');
export const FUNCTIONS = [
  'exp',
  'exp2',
  'expm1',
  'log',
  'log2',
  'log10',
  'log1p',
  'sqrt',
  'tanh',
  'sigmoid',
  'asin',
  'acos',
  'atan',
  'erf',
  'sin',
  'cos',
  'tan',
];
const OPERATIONS = ['pow', 'mul', 'hypot', 'atan2', ...FUNCTIONS];
const FORMATS = ['float32', 'float16', 'bfloat16'];

/** Throws at the first element of `result` that is not `op` of x and y, correctly rounded. Returns the count. */
export function assertRounded(op, x, y, result) {
  const tensors = [x, y, result];
  const at = addon.firstWrong(
    OPERATIONS.indexOf(op),
    ...tensors.flatMap(({ dtype, data }) => [FORMATS.indexOf(dtype), data]),
  );
  if (at < 0) return result.size;
  const [a, b, got] = tensors.map(({ dtype, data }) => readElement(dtype, data, data.length === 1 ? 0 : at));
  throw new Error(`misrounded: ${result.dtype} ${op}(${FUNCTIONS.includes(op) ? a : `${a}, ${b}`}) gave ${got}`);
}

/** Throws unless every float64 of `results` is less than `limit` ULP from `op` of x and y. */
export function assertWithinUlps(limit, op, x, y, results) {
  const ulps = addon.worstUlps(OPERATIONS.indexOf(op), x, y, results);
  if (!(ulps < limit)) throw new Error(`misrounded: float64 ${op}(a sample) gave ${ulps} ULP of error`);
  return { count: results.length, ulps };
}

export const correctlyRounded = (op, dtype, x, y = 0) =>
  addon.rounded(OPERATIONS.indexOf(op), FORMATS.indexOf(dtype), x, y);

/** The floats with bits from `first` up to `end` whose results nearly tie in float32, and how nearly. */
export function closeCalls(op, first, end) {
  const found = addon.closeCalls(OPERATIONS.indexOf(op), first, end);
  return Array.from({ length: found.length / 2 }, (_, i) => ({ x: found[2 * i], distance: found[2 * i + 1] }));
}

/** The bits of 2^-25 and of pi. Under the first, a quotient of floats is on a midpoint or 2^-50 from its tangent. */
const [LEAST_ANGLE, GREATEST_ANGLE] = [0x33000000, 0x40490fdb];
const ANGLES_AT_ONCE = 1 << 16;
export const ANGLE_BATCHES = Math.ceil((GREATEST_ANGLE - LEAST_ANGLE) / ANGLES_AT_ONCE);

/** For one batch of float32 midpoints, the pairs whose y / x is within 2^-59 of the tangent, and a few more. */
export function closePairs(batch) {
  const first = LEAST_ANGLE + batch * ANGLES_AT_ONCE;
  const found = addon.closePairs(first, first + ANGLES_AT_ONCE);
  return Array.from({ length: found.length / 3 }, (_, i) => ({
    y: found[3 * i],
    x: found[3 * i + 1],
    distance: found[3 * i + 2],
  }));
}
