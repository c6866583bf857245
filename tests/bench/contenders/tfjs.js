import { exponentSequence } from '../cases/jobs.js';
import { once } from './once.js';

const load = once(async ({ assetsUrl }) => {
  const tf = await import('@tensorflow/tfjs-core');
  const wasm = await import('@tensorflow/tfjs-backend-wasm');
  if (assetsUrl) wasm.setWasmPaths(assetsUrl);
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  await tf.setBackend('wasm');
  return tf;
});

const BUILT_IN = [
  'pow',
  'mul',
  'sum',
  'exp',
  'expm1',
  'log',
  'log1p',
  'sqrt',
  'tanh',
  'sigmoid',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'erf',
];
const neighbours = (tf, x) => [tf.slice(x, 1), tf.slice(x, 0, x.size - 1)];
const OPERATIONS = {
  ...Object.fromEntries(BUILT_IN.map((name) => [name, (tf, x, y) => tf[name](x, y)])),
  vecdot: (tf, x, y) =>
    tf.tidy(() => tf.matMul(...[y, x].map((rows) => tf.reshape(rows, [-1, y.shape.at(-1)])), false, true)),
  diff: (tf, x) => tf.tidy(() => tf.sub(...neighbours(tf, x))),
  adjacentDifference: (tf, x) => tf.tidy(() => tf.pad(tf.cast(tf.notEqual(...neighbours(tf, x)), 'int32'), [[1, 0]])),
};

async function prepare({ op, inputs, axis, varies }, expected, host) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
  const tf = await load(host);
  const upload = () => inputs.map(({ data, shape }) => tf.tensor(data, shape));
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y = axis]) => OPERATIONS[op](tf, x, exponent ? exponent() : y);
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

async function prepareSelection({ tfjs }, inputs, expected, host) {
  if (!tfjs) return undefined;
  const tf = await load(host);
  const upload = () => inputs.map(({ data, shape }) => tf.tensor(data, shape));
  return { arrays: () => ({ data: tf.tidy(() => tfjs(tf, ...upload()).dataSync()) }) };
}

export default { name: 'tfjs-wasm', prepare, prepareSelection };
