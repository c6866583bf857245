import * as wasm from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { exponentSequence } from '../cases.js';

const later = (x) => tf.slice(x, 1);
const earlier = (x) => tf.slice(x, 0, x.size - 1);
const OPERATIONS = {
  pow: tf.pow,
  mul: tf.mul,
  diff: (x) => tf.tidy(() => tf.sub(later(x), earlier(x))),
  adjacentDifference: (x) => tf.tidy(() => tf.pad(tf.cast(tf.notEqual(later(x), earlier(x)), 'int32'), [[1, 0]])),
};

function prepare({ op, inputs, varies }) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
  const upload = () => inputs.map(({ data, shape }) => tf.tensor(data, shape));
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y]) => OPERATIONS[op](x, exponent ? exponent() : y);
  const resident = upload();
  return {
    arrays() {
      const operands = upload();
      const result = compute(operands);
      const data = result.dataSync();
      tf.dispose([result, ...operands]);
      return { data };
    },
    resident: () => compute(resident).dispose(),
    release: () => tf.dispose(resident),
  };
}

export default async ({ assetsUrl }) => {
  if (assetsUrl) wasm.setWasmPaths(assetsUrl);
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  await tf.setBackend('wasm');
  return { name: 'tfjs-wasm', prepare };
};
