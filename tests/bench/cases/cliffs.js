// Jobs in which exact results, short rows or a chain of additions leave little room to beat the obvious loop.
import { between, N, whole, zeros } from './operands.js';

const EACH_ROW = { axis: -1 };

const cumsum = (dtype) => ({
  name: `cumsum of ${dtype}`,
  inputs: [between(0, 1)([N], dtype)],
  out: zeros([N], dtype),
  lanewise: (library) => (x, out) => library.cumsum(x, { out }),
  // As text, so that each dtype has a function of its own.
  loop: () =>
    new Function('out', 'x', `for (let i = 0, total = 0; i < x.length; i++) out[i] = total += x[i]; // ${dtype}`),
});

export const CLIFFS = [
  {
    name: 'mod of float32 by 0.3',
    inputs: [between(0, 100)()],
    out: zeros([N]),
    lanewise: (library) => (x, out) => library.mod(x, 0.3, { out }),
    loop: () => (out, x) => {
      const m = Math.fround(0.3);
      for (let i = 0; i < x.length; i++) out[i] = x[i] - m * Math.floor(x[i] / m);
    },
  },
  {
    name: 'floorDiv of int32 by 60',
    inputs: [whole(-1e6, 1e6)([N], 'int32')],
    out: zeros([N], 'int32'),
    lanewise: (library) => (x, out) => library.floorDiv(x, 60, { out }),
    loop: () => (out, x) => {
      for (let i = 0; i < x.length; i++) out[i] = Math.floor(x[i] / 60);
    },
  },
  {
    name: 'sum of squares, rows of 2',
    inputs: [between(-1, 1)([N / 2, 2])],
    out: zeros([N / 2]),
    lanewise:
      ({ mul, sum }) =>
      (x, out) =>
        sum(mul(x, x), { ...EACH_ROW, out }),
    loop: () => (out, x) => {
      for (let i = 0; i < out.length; i++) out[i] = x[2 * i] * x[2 * i] + x[2 * i + 1] * x[2 * i + 1];
    },
  },
  {
    name: 'mean, rows of 4',
    inputs: [between(0, 1)([N / 4, 4])],
    out: zeros([N / 4]),
    lanewise: (library) => (x, out) => library.mean(x, { ...EACH_ROW, out }),
    loop: () => (out, x) => {
      for (let i = 0; i < out.length; i++) out[i] = (x[4 * i] + x[4 * i + 1] + x[4 * i + 2] + x[4 * i + 3]) / 4;
    },
  },
  {
    name: 'float64 variance in two passes',
    inputs: [between(0, 1)([N], 'float64')],
    out: zeros([], 'float64'),
    elements: N,
    lanewise:
      ({ mean, mul, sub }) =>
      (x, out) => {
        const centred = sub(x, mean(x));
        return mean(mul(centred, centred), { out });
      },
    loop: () => (out, x) => {
      let [total, squares] = [0, 0];
      for (let i = 0; i < x.length; i++) total += x[i];
      const mean = total / x.length;
      for (let i = 0; i < x.length; i++) squares += (x[i] - mean) * (x[i] - mean);
      out[0] = squares / x.length;
    },
  },
  {
    name: 'sum of float64',
    inputs: [between(0, 1)([N], 'float64')],
    out: zeros([], 'float64'),
    elements: N,
    lanewise: (library) => (x, out) => library.sum(x, { out }),
    loop: () => (out, x) => {
      let total = 0;
      for (let i = 0; i < x.length; i++) total += x[i];
      out[0] = total;
    },
  },
  cumsum('float32'),
  cumsum('float64'),
];
