// Formulas from neural networks and audio, as each contender's user would write them.
import { between, N, operand, random, zeros } from './operands.js';

const SILENCE = 1e-10;

export const decibels = {
  name: 'decibels',
  inputs: [operand(() => 10 ** (14 * random() - 12))()],
  out: zeros([N]),
  slack: 1e-4,
  lanewise:
    ({ log10, maximum, mul }) =>
    (x, out) =>
      mul(log10(maximum(x, SILENCE)), 10, { out }),
  loop: () => (out, x) => {
    for (let i = 0; i < x.length; i++) out[i] = 10 * Math.log10(Math.max(x[i], SILENCE));
  },
  jax: ({ np }, x) => np.log10(np.maximum(x, SILENCE)).mul(10),
  onnx: (node, x) => node('Mul', [node('Log', [node('Max', [x, SILENCE])]), 10 / Math.LN10]),
};

const [HIDDEN, EPSILON] = [1536, 1e-6];
const EACH_ROW = { axis: -1, keepdims: true };

export const rmsNorm = {
  name: 'RMS norm, rows of 1,536',
  inputs: [between(-2, 2)([680, HIDDEN]), between(0.5, 1.5)([HIDDEN])],
  out: zeros([680, HIDDEN]),
  lanewise:
    ({ add, div, mean, mul, sqrt }) =>
    (x, weight, out) =>
      mul(mul(x, div(1, sqrt(add(mean(mul(x, x), EACH_ROW), EPSILON)))), weight, { out }),
  loop: () => (out, x, weight) => {
    for (let row = 0; row < x.length; row += HIDDEN) {
      let squares = 0;
      for (let i = 0; i < HIDDEN; i++) squares += x[row + i] * x[row + i];
      const scale = 1 / Math.sqrt(squares / HIDDEN + EPSILON);
      for (let i = 0; i < HIDDEN; i++) out[row + i] = x[row + i] * scale * weight[i];
    }
  },
  jax({ np }, x, weight) {
    const meanSquare = np.mean(np.square(x.ref), -1, { keepdims: true });
    return x.mul(np.reciprocal(np.sqrt(meanSquare.add(EPSILON)))).mul(weight);
  },
  onnx: (node, x, weight) => node('RMSNormalization', [x, weight], { epsilon: EPSILON }),
};

export const VOCABULARY = 32_768;

export const softmax = {
  name: 'softmax, rows of 32,768',
  inputs: [between(-10, 10)([N / VOCABULARY, VOCABULARY])],
  out: zeros([N / VOCABULARY, VOCABULARY]),
  lanewise:
    ({ div, exp, max, sub, sum }) =>
    (x, out) => {
      const weights = exp(sub(x, max(x, EACH_ROW)));
      return div(weights, sum(weights, EACH_ROW), { out });
    },
  loop: () => (out, x) => {
    for (let row = 0; row < x.length; row += VOCABULARY) {
      const end = row + VOCABULARY;
      let most = -Infinity;
      let total = 0;
      for (let i = row; i < end; i++) if (x[i] > most) most = x[i];
      for (let i = row; i < end; i++) total += out[i] = Math.exp(x[i] - most);
      const scale = 1 / total;
      for (let i = row; i < end; i++) out[i] *= scale;
    }
  },
  jax: ({ nn }, x) => nn.softmax(x),
  onnx: (node, x) => node('Softmax', [x]),
};

const [LINEAR, CUBIC] = [1, 0.044715].map((factor) => factor * Math.sqrt(2 / Math.PI));

export const gelu = {
  name: 'GELU, tanh form',
  inputs: [between(-4, 4)()],
  out: zeros([N]),
  slack: 1e-5,
  lanewise:
    ({ add, mul, tanh }) =>
    (x, out) =>
      mul(mul(x, 0.5), add(tanh(mul(x, add(mul(mul(x, x), CUBIC), LINEAR))), 1), { out }),
  loop: () => (out, x) => {
    for (let i = 0; i < x.length; i++) out[i] = 0.5 * x[i] * (1 + Math.tanh(x[i] * (x[i] * x[i] * CUBIC + LINEAR)));
  },
  jax: ({ nn }, x) => nn.gelu(x),
  onnx: (node, x) => node('Gelu', [x], { approximate: 'tanh' }),
};
