import { createRequire } from 'node:module';
import { readElement } from '../reference/dtypes.js';

const addon = createRequire(import.meta.url)('../../.build/oracle.node');
export const FUNCTIONS = ['exp', 'exp2', 'expm1', 'log', 'log2', 'log10', 'log1p', 'sqrt', 'tanh', 'sigmoid'];
const OPERATIONS = ['pow', 'mul', 'hypot', ...FUNCTIONS];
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

export const correctlyRounded = (op, dtype, x) => addon.rounded(OPERATIONS.indexOf(op), FORMATS.indexOf(dtype), x);

/** The floats with bits from `first` up to `end` whose results nearly tie in float32, and how nearly. */
export function closeCalls(op, first, end) {
  const found = addon.closeCalls(OPERATIONS.indexOf(op), first, end);
  return Array.from({ length: found.length / 2 }, (_, i) => ({ x: found[2 * i], distance: found[2 * i + 1] }));
}
