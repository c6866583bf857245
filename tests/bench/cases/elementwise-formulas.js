// Formulas on pixels and weights, as each contender's user would write them. jax-js has no 8- or 16-bit integers and
// no halves in WebAssembly, and onnxruntime-web takes no bfloat16.
import { cast, tensor } from '../../../js/dist/index.js';
import { HALF_VALUES } from '../../reference/dtypes.js';
import { ELEMENT_TYPES } from '../contenders/onnx-model.js';
import { between, N, whole, zeros } from './operands.js';

export const scaleShiftClamp = {
  name: 'float32 scale, shift, clamp',
  inputs: [between(-1, 1)()],
  out: zeros([N]),
  slack: 1e-6,
  lanewise:
    ({ add, clamp, mul }) =>
    (x, out) =>
      clamp(add(mul(x, 1.5), 0.25), 0, 1, { out }),
  loop: () => (out, x) => {
    for (let i = 0; i < x.length; i++) out[i] = Math.min(Math.max(x[i] * 1.5 + 0.25, 0), 1);
  },
  jax: ({ np }, x) => np.clip(x.mul(1.5).add(0.25), 0, 1),
  onnx: (node, x) => node('Clip', [node('Add', [node('Mul', [x, 1.5]), 0.25]), 0, 1]),
};

export const blend = {
  name: 'bfloat16 0.7a + 0.3b',
  inputs: [between(-1, 1)([N], 'bfloat16'), between(-1, 1)([N], 'bfloat16')],
  out: zeros([N], 'bfloat16'),
  slack: 1e-6,
  lanewise:
    ({ add, cast, mul }) =>
    (a, b, out) =>
      cast(add(mul(a, 0.7, { dtype: 'float32' }), mul(b, 0.3, { dtype: 'float32' })), 'bfloat16', { out }),
  loop: () => (out, a, b) => {
    const floats = new Float32Array(3);
    const bits = new Int32Array(floats.buffer);
    for (let i = 0; i < a.length; i++) {
      bits[0] = a[i] << 16;
      bits[1] = b[i] << 16;
      floats[2] = 0.7 * floats[0] + 0.3 * floats[1];
      const word = bits[2];
      out[i] = (word + 0x7fff + ((word >>> 16) & 1)) >>> 16;
    }
  },
};

// The factor of 255 is folded into the constants, for every contender.
const [KNEE, SLOPE, GAIN, SHIFT] = [0.0031308, 12.92 * 255, 1.055 * 255, 0.055 * 255];

export const srgb = {
  name: 'linear float32 to sRGB bytes',
  inputs: [between(0, 1)()],
  out: zeros([N], 'uint8'),
  slack: 1,
  lanewise:
    ({ cast, lessEqual, mul, pow, sub, where }) =>
    (x, out) => {
      const curve = sub(mul(pow(x, 1 / 2.4), GAIN), SHIFT);
      return cast(where(lessEqual(x, KNEE), mul(x, SLOPE), curve), 'uint8', { rounding: 'nearest', out });
    },
  loop: () => (out, x) => {
    const bytes = new Uint8ClampedArray(out.buffer);
    for (let i = 0; i < x.length; i++) bytes[i] = x[i] <= KNEE ? x[i] * SLOPE : GAIN * x[i] ** (1 / 2.4) - SHIFT;
  },
  jax({ np }, x) {
    const curve = np
      .power(x.ref, 1 / 2.4)
      .mul(GAIN)
      .sub(SHIFT);
    return np.where(np.lessEqual(x.ref, KNEE), x.mul(SLOPE), curve).add(0.5).astype(np.int32);
  },
  onnx(node, x) {
    const curve = node('Sub', [node('Mul', [node('Pow', [x, 1 / 2.4]), GAIN]), SHIFT]);
    const level = node('Where', [node('LessOrEqual', [x, KNEE]), node('Mul', [x, SLOPE]), curve]);
    return node('Cast', [node('Add', [level, 0.5])], { to: ELEMENT_TYPES.uint8 });
  },
};

const perChannel = (...values) => tensor(Float32Array.from(values), { shape: [3, 1, 1] });
const [MEAN, DEVIATION] = [perChannel(123.675, 116.28, 103.53), perChannel(58.395, 57.12, 57.375)];
const [HEIGHT, WIDTH] = [540, 640];

export const planar = {
  name: 'RGBA bytes to normalised planar float16',
  inputs: [whole(0, 255)([HEIGHT, WIDTH, 4], 'uint8')],
  out: zeros([3, HEIGHT, WIDTH], 'float16'),
  lanewise:
    ({ cast, div, slice, sub, transpose }) =>
    (rgba, out) =>
      cast(div(sub(transpose(slice(rgba, null, null, [0, 3]), [2, 0, 1]), MEAN), DEVIATION), 'float16', { out }),
  loop() {
    const normalised = (k) => Float32Array.from({ length: 256 }, (_, i) => (i - MEAN.data[k]) / DEVIATION.data[k]);
    const [red, green, blue] = [0, 1, 2].map((k) => cast(normalised(k), 'float16').data);
    return (out, rgba) => {
      const pixels = rgba.length >> 2;
      for (let i = 0; i < pixels; i++) {
        out[i] = red[rgba[4 * i]];
        out[pixels + i] = green[rgba[4 * i + 1]];
        out[2 * pixels + i] = blue[rgba[4 * i + 2]];
      }
    };
  },
  onnx(node, rgba) {
    const planes = node('Slice', [node('Transpose', [rgba], { perm: [2, 0, 1] }), [0], [3], [0]]);
    const centred = node('Sub', [node('Cast', [planes], { to: ELEMENT_TYPES.float32 }), MEAN]);
    return node('Cast', [node('Div', [centred, DEVIATION])], { to: ELEMENT_TYPES.float16 });
  },
};

// SMPTE ST 2084.
const [M1, M2, C1, C2, C3, PEAK] = [2610 / 16384, 2523 / 32, 107 / 128, 2413 / 128, 299 / 16, 10_000];

export const nits = {
  name: 'float16 PQ to float32 nits',
  inputs: [between(0, 1)([N], 'float16')],
  out: zeros([N]),
  // The subtractions cancel most of float32's digits.
  tolerance: 1e-3,
  slack: 1e-6,
  lanewise:
    ({ div, maximum, mul, pow, sub }) =>
    (x, out) => {
      const root = pow(x, 1 / M2, { dtype: 'float32' });
      return mul(pow(div(maximum(sub(root, C1), 0), sub(C2, mul(root, C3))), 1 / M1), PEAK, { out });
    },
  loop() {
    const table = Float32Array.from({ length: 65536 }, (_, bits) => {
      const root = HALF_VALUES.float16[bits] ** (1 / M2);
      return PEAK * (Math.max(root - C1, 0) / (C2 - C3 * root)) ** (1 / M1);
    });
    return (out, x) => {
      for (let i = 0; i < x.length; i++) out[i] = table[x[i]];
    };
  },
  onnx(node, x) {
    const root = node('Pow', [node('Cast', [x], { to: ELEMENT_TYPES.float32 }), 1 / M2]);
    const ratio = node('Div', [node('Relu', [node('Sub', [root, C1])]), node('Sub', [C2, node('Mul', [root, C3])])]);
    return node('Mul', [node('Pow', [ratio, 1 / M1]), PEAK]);
  },
};
