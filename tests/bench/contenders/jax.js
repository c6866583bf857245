import { defaultDevice, init, numpy as np } from '@jax-js/jax';
import { exponentSequence } from '../cases.js';

const OPERATIONS = { pow: np.power, mul: np.multiply };

function prepare({ op, inputs, varies }) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
  const upload = () => inputs.map(({ data, shape }) => np.array(data, { shape }));
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y]) => {
    if (!exponent) return OPERATIONS[op](x, y);
    y.dispose();
    return OPERATIONS[op](x, np.array(Float32Array.of(exponent()), { shape: [] }));
  };
  const resident = upload();
  return {
    arrays: () => ({ data: compute(upload()).dataSync() }),
    resident: async () => (await compute(resident.map((array) => array.ref)).blockUntilReady()).dispose(),
    release: () => resident.forEach((array) => array.dispose()),
  };
}

export default async () => {
  // It would start a worker for each core.
  if (globalThis.navigator) Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  await init('wasm');
  defaultDevice('wasm');
  return { name: 'jax-js', prepare };
};
