// The race's whole formula: GELU, as transformers approximate it.
import { add, mul, tanh } from 'lanewise';

/**
 * @param {Float32Array} x
 * @param {Float32Array} out
 */
export function gelu(x, out) {
  const inner = mul(add(x, mul(mul(mul(x, x), x), 0.044715)), 0.7978845608);
  return mul(mul(x, 0.5), add(tanh(inner), 1), { out });
}

/**
 * @param {Float32Array} x
 * @param {Float32Array} out
 */
export function geluLoop(x, out) {
  for (let i = 0; i < x.length; i++) {
    const value = x[i];
    out[i] = 0.5 * value * (1 + Math.tanh(0.7978845608 * (value + 0.044715 * value * value * value)));
  }
}
