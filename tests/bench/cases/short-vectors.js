// Jobs on short float32 vectors, with `out`. `lanewise(library)` takes the inputs and then `out`, as `loop` does their data.
import { seeded } from '../../reference/random.js';

const random = seeded(1);
const values = (length) => Float32Array.from({ length }, () => random.between(-2, 2));

const softClip = {
  lanewise:
    ({ mul, tanh }) =>
    (x, out) =>
      void mul(tanh(mul(x, 2.5)), 0.8, { out }),
  loop(x, out) {
    for (let i = 0; i < x.length; i++) out[i] = 0.8 * Math.tanh(2.5 * x[i]);
  },
};

const scaleShiftClamp = {
  lanewise:
    ({ add, clamp, mul }) =>
    (x, out) =>
      void clamp(add(mul(x, 0.5), 0.25), 0, 1, { out }),
  loop(x, out) {
    for (let i = 0; i < x.length; i++) out[i] = Math.min(Math.max(x[i] * 0.5 + 0.25, 0), 1);
  },
};

const normalize = {
  lanewise:
    ({ div, mul, sqrt, sum }) =>
    (x, out) =>
      void div(x, sqrt(sum(mul(x, x))), { out }),
  loop(x, out) {
    let total = 0;
    for (let i = 0; i < x.length; i++) total += x[i] * x[i];
    const scale = 1 / Math.sqrt(total);
    for (let i = 0; i < x.length; i++) out[i] = x[i] * scale;
  },
};

const layerNorm = {
  lanewise:
    ({ add, div, mean, mul, sqrt, sub }) =>
    (x, gain, bias, out) => {
      const centred = sub(x, mean(x, { keepdims: true }));
      const deviation = sqrt(add(mean(mul(centred, centred), { keepdims: true }), 1e-5));
      add(mul(div(centred, deviation), gain), bias, { out });
    },
  loop(x, gain, bias, out) {
    let [total, squares] = [0, 0];
    for (let i = 0; i < x.length; i++) total += x[i];
    const mean = total / x.length;
    for (let i = 0; i < x.length; i++) squares += (x[i] - mean) * (x[i] - mean);
    const scale = 1 / Math.sqrt(squares / x.length + 1e-5);
    for (let i = 0; i < x.length; i++) out[i] = (x[i] - mean) * scale * gain[i] + bias[i];
  },
};

const rotary = {
  lanewise:
    ({ add, concat, mul, reshape, slice, sub }) =>
    (x, cos, sin, out) => {
      const [a, b] = [[0, 64], [64]].map((range) => slice(reshape(x, [32, 128]), null, range));
      concat([sub(mul(a, cos), mul(b, sin)), add(mul(a, sin), mul(b, cos))], { axis: 1, out });
    },
  loop(x, cos, sin, out) {
    for (let head = 0; head < x.length; head += 128) {
      for (let i = 0; i < 64; i++) {
        const a = x[head + i];
        const b = x[head + 64 + i];
        out[head + i] = a * cos[i] - b * sin[i];
        out[head + 64 + i] = a * sin[i] + b * cos[i];
      }
    }
  },
};

const fiveSteps = {
  lanewise:
    ({ add, maximum, mul, sub }) =>
    (x, out) =>
      void maximum(sub(mul(add(mul(x, 0.5), 0.25), x), 1), 0, { out }),
  loop(x, out) {
    for (let i = 0; i < x.length; i++) out[i] = Math.max((x[i] * 0.5 + 0.25) * x[i] - 1, 0);
  },
};

const job = (name, formula, ...lengths) => ({ name, ...formula, inputs: () => lengths.map(values) });

export const SHORT_VECTORS = [
  job('soft clip of 128', softClip, 128),
  job('scale, shift, clamp of 128', scaleShiftClamp, 128),
  job('scale, shift, clamp of 768', scaleShiftClamp, 768),
  job('L2 normalisation of 768', normalize, 768),
  job('layer norm of 768', layerNorm, 768, 768, 768),
  job('rotary embedding of 32 × 128', rotary, 4096, 64, 64),
  job('five steps on 16', fiveSteps, 16),
];
