// A job is one call, described so that every contender can make it.
import { makeAll, N } from './operands.js';

export const row = (name, op, inputs, more) => ({ name, op, inputs, ...more });
export const power = (name, x, y, more) => row(name, 'pow', [x, y], more);
export const withData = (description) => ({ ...description, inputs: makeAll(description.inputs) });

export const HALVES = ['float16', 'bfloat16'];

/** The range of each function's inputs. */
export const DOMAINS = {
  exp: [-10, 10],
  exp2: [-10, 10],
  expm1: [-2, 2],
  log: [0.001, 100],
  log2: [0.001, 100],
  log10: [0.001, 100],
  log1p: [-0.9, 10],
  sqrt: [0, 100],
  tanh: [-4, 4],
  sigmoid: [-8, 8],
  sin: [-10, 10],
  cos: [-10, 10],
  tan: [-10, 10],
  asin: [-1, 1],
  acos: [-1, 1],
  atan: [-10, 10],
  erf: [-3, 3],
  atan2: [-10, 10],
  hypot: [-10, 10],
};

export const CIRCULAR = ['sin', 'cos', 'tan'];

/** One operand, or two for the functions that take two. */
export const argumentsOf = (op, make) => (['atan2', 'hypot'].includes(op) ? [make(), make()] : [make()]);

export const REDUCTIONS = ['sum', 'mean', 'max', 'argmax'];
export const AXES = [
  { name: 'all', shape: [N] },
  { name: 'down columns', shape: [1024, 1024], axis: 0 },
  { name: 'rows of 8', shape: [N / 8, 8], axis: 1 },
];

/** What times are divided by: a result's elements, or the input's where the result only sums it up. */
export const elementsOf = ({ op, inputs, elements }, result) =>
  elements ?? (op === 'uniqueConsecutive' || REDUCTIONS.includes(op) ? inputs[0].size : result.size);

/** For a case that `varies`: the exponent of each call. The first is the one whose result is checked. */
export function exponentSequence(first) {
  let calls = 0;
  return () => first + (calls++ % 64) / 128;
}
