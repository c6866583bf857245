// Calls that only move float32 into `out`, each beside TypedArray.set. They have the form of the cases in recipes.js.
import { assign, concat, pad, tensor } from '../../../js/dist/index.js';
import { bases, N } from './operands.js';

const [SIDE, BORDER] = [1024, 8];
const PADDED = SIDE + 2 * BORDER;

/** Each contender has its own `out`, so that neither can pass on what the other wrote. */
const copy = (name, inputs, shape, ours, loop) => ({
  name,
  inputs,
  elements: N,
  prepare(...tensors) {
    const size = shape.reduce((a, b) => a * b);
    const [out, loopOut] = [tensor(new Float32Array(size).fill(-1), { shape }), new Float32Array(size).fill(-1)];
    const arrays = tensors.map(({ data }) => data);
    return { ours: () => ours(out, ...tensors).data, loop: () => (loop(loopOut, ...arrays), loopOut) };
  },
});

export const COPIES = [
  copy(
    'concat of two halves',
    [bases([N / 2]), bases([N / 2])],
    [N],
    (out, x, y) => concat([x, y], { out }),
    (out, x, y) => {
      out.set(x);
      out.set(y, x.length);
    },
  ),
  copy(
    'pad of a vector',
    [bases()],
    [N + 2 * BORDER],
    (out, x) => pad(x, BORDER, { out }),
    (out, x) =>
      out
        .fill(0, 0, BORDER)
        .fill(0, BORDER + N)
        .set(x, BORDER),
  ),
  copy(
    'pad of a matrix, rows of 1,024',
    [bases([SIDE, SIDE])],
    [PADDED, PADDED],
    (out, x) => pad(x, BORDER, { out }),
    (out, x) => {
      let end = 0;
      for (let row = 0; row < SIDE; row++) {
        const start = (row + BORDER) * PADDED + BORDER;
        out.fill(0, end, start).set(x.subarray(row * SIDE, (row + 1) * SIDE), start);
        end = start + SIDE;
      }
      out.fill(0, end);
    },
  ),
  copy('assign', [bases()], [N], assign, (out, x) => out.set(x)),
];
