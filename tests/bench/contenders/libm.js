import { DOMAINS, exponentSequence } from '../cases/jobs.js';
import { once } from './once.js';

const asMatrix = (shape) => [1, 1, ...shape].slice(-2);
const steps = ([rows, columns]) => [rows > 1 ? columns : 0, columns > 1 ? 1 : 0];

const load = once(async ({ libmBytes }) => {
  const { exports } = (await WebAssembly.instantiate(libmBytes)).instance;
  return { exports, start: exports.memory.grow(256) * 65536 + 1024 };
});

function powerLoop({ powers }, { inputs, varies }, shape, [out, x, y]) {
  const [xSteps, ySteps] = inputs.map((input) => steps(asMatrix(input.shape)));
  const [rows, columns] = asMatrix(shape);
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  return () => {
    if (exponent) y[0] = exponent();
    powers(rows, columns, out.byteOffset, x.byteOffset, xSteps[0], xSteps[1], y.byteOffset, ySteps[0], ySteps[1]);
  };
}

async function prepare(job, { shape, size }, host) {
  const { op, inputs } = job;
  if ((op !== 'pow' && !DOMAINS[op]) || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
  const { exports, start } = await load(host);
  const [out, x, y] = [0, 1, 2].map((k) => new Float32Array(exports.memory.buffer, start + k * 4 * (size + 64), size));
  const resident =
    op === 'pow' ? powerLoop(exports, job, shape, [out, x, y]) : () => exports[op](size, out.byteOffset, x.byteOffset);
  const arrays = () => {
    x.set(inputs[0].data);
    if (inputs[1]) y.set(inputs[1].data);
    resident();
    return { data: out.slice() };
  };
  return { arrays, resident };
}

export default { name: 'C loop', prepare };
