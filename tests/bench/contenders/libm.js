import { exponentSequence } from '../cases/jobs.js';
import { once } from './once.js';

const asMatrix = (shape) => [1, 1, ...shape].slice(-2);
const steps = ([rows, columns]) => [rows > 1 ? columns : 0, columns > 1 ? 1 : 0];

const load = once(async ({ libmBytes }) => {
  const { exports } = (await WebAssembly.instantiate(libmBytes)).instance;
  return { exports, start: exports.memory.grow(512) * 65536 + 1024 };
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
  const { exports, start } = await load(host);
  const Floats = inputs[0].data.constructor;
  const loop = exports[inputs[0].dtype === 'float32' ? op : `${op}_${inputs[0].dtype}`];
  if (op === 'pow' ? inputs.some(({ dtype }) => dtype !== 'float32') : !loop) return undefined;
  const [out, x, y] = [0, 1, 2].map(
    (k) => new Floats(exports.memory.buffer, start + k * Floats.BYTES_PER_ELEMENT * (size + 64), size),
  );
  const resident =
    op === 'pow'
      ? powerLoop(exports, job, shape, [out, x, y])
      : () => loop(size, out.byteOffset, x.byteOffset, y.byteOffset);
  const arrays = () => {
    x.set(inputs[0].data);
    if (inputs[1]) y.set(inputs[1].data);
    resident();
    return { data: out.slice() };
  };
  return { arrays, resident };
}

export default { name: 'C loop', prepare };
