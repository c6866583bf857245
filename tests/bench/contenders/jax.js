import { DOMAINS, exponentSequence } from '../cases/jobs.js';
import { once } from './once.js';

const OPERATIONS = { pow: 'power', mul: 'multiply', sum: 'sum', vecdot: 'vecdot' };
for (const op of Object.keys(DOMAINS)) OPERATIONS[op] = op;

const load = once(async () => {
  // It would start a worker for each core.
  if (globalThis.navigator) Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
  const { defaultDevice, init, jit, lax, nn, numpy: np, scipySpecial } = await import('@jax-js/jax');
  await init('wasm');
  defaultDevice('wasm');
  return { jit, lax, nn, np, scipySpecial };
});

const upload = (np, inputs) => inputs.map(({ data, shape }) => np.array(data, { shape }));

async function prepare({ op, inputs, axis, varies }) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
  const { nn, np, scipySpecial } = await load();
  const operation = np[OPERATIONS[op]] ?? nn[op] ?? scipySpecial[op];
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y = axis]) => {
    if (!exponent) return y === undefined ? operation(x) : operation(x, y);
    y.dispose();
    return operation(x, np.array(Float32Array.of(exponent()), { shape: [] }));
  };
  const resident = upload(np, inputs);
  return {
    arrays: () => ({ data: compute(upload(np, inputs)).dataSync() }),
    resident: async () => (await compute(resident.map((array) => array.ref)).blockUntilReady()).dispose(),
    release: () => resident.forEach((array) => array.dispose()),
  };
}

async function prepareFormula({ jax }, inputs, expected) {
  if (!jax) return undefined;
  const library = await load();
  const compiled = library.jit((...operands) => jax(library, ...operands));
  const compute = () => compiled(...upload(library.np, inputs)).dataSync();
  // It has no bytes, so those come from int32.
  const bytes = expected.dtype === 'uint8' && new Uint8Array(expected.size);
  return {
    arrays: bytes ? () => (bytes.set(compute()), { data: bytes }) : () => ({ data: compute() }),
    release: () => compiled.dispose(),
  };
}

export default { name: 'jax-js', prepare, prepareFormula, prepareSelection: prepareFormula };
