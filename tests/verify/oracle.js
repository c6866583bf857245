import { createRequire } from 'node:module';
import { readElement } from '../reference/dtypes.js';

const addon = createRequire(import.meta.url)('../../.build/oracle.node');
const OPERATIONS = ['pow', 'mul'];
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
  throw new Error(`misrounded: ${result.dtype} ${op}(${a}, ${b}) gave ${got}`);
}

export const { worstUlps } = addon;
