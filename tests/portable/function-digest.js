// Calls of each function on arguments of every size, and their hashes, which change only when a wrong result is corrected.
import { FLOATS } from './dtypes.js';

const LENGTH = 5003;
const OF_TWO = ['atan2', 'hypot'];

export const FUNCTION_DIGEST = {
  'exp, every size': 'd23ca4afd45f1d72',
  'exp2, every size': '88d9a1c4b2d5acd0',
  'expm1, every size': '4f65afdfb6448278',
  'log, every size': 'f9bc30dab42ffba9',
  'log2, every size': '159f290b73fdb673',
  'log10, every size': 'c01fa7dab643ab3c',
  'log1p, every size': 'f18bd92ebbb56ae5',
  'sqrt, every size': 'a94c99a765b93449',
  'tanh, every size': '5f8162de49014fe3',
  'sigmoid, every size': 'ea6f78e78d392490',
  'sin, every size': '012c4a13a798285c',
  'cos, every size': '83e1718e488cb3ca',
  'tan, every size': 'ec434ea9a42f36ad',
  'asin, every size': '43a7dd94cbc0f0d4',
  'acos, every size': '91b4fe9e4eb219d1',
  'atan, every size': '53bb0e32dc9cd364',
  'erf, every size': 'd5679b0e4bf56b83',
  'atan2, every size': 'c96d8e20ce591136',
  'hypot, every size': '36c669681c168703',
};

/** The float64 results are not correctly rounded, so only this pins them. */
export function* everySizeCalls({ anyBits, edges, between }) {
  for (const dtype of FLOATS) {
    const ranges = [0.01, 1, 10, 800, 1e6].map((reach) => () => between(dtype, LENGTH, -reach, reach));
    for (const draw of [() => anyBits(dtype, LENGTH), () => edges(dtype, LENGTH), ...ranges]) {
      const [x, y] = [draw(), draw()];
      for (const label of Object.keys(FUNCTION_DIGEST))
        yield OF_TWO.includes(label.split(',')[0]) ? [label, x, y] : [label, x];
    }
  }
}
