import { exponentSequence } from '../cases.js';

const asMatrix = (shape) => [1, 1, ...shape].slice(-2);
const steps = ([rows, columns]) => [rows > 1 ? columns : 0, columns > 1 ? 1 : 0];

export default async ({ powfBytes }) => {
  const { memory, powers } = (await WebAssembly.instantiate(powfBytes)).instance.exports;
  const start = memory.grow(256) * 65536 + 1024;

  function prepare({ op, inputs, varies }, { shape, size }) {
    if (op !== 'pow' || inputs.some(({ dtype }) => dtype !== 'float32')) return undefined;
    const [out, x, y] = [0, 1, 2].map((k) => new Float32Array(memory.buffer, start + k * 4 * (size + 64), size));
    const [xSteps, ySteps] = inputs.map((input) => steps(asMatrix(input.shape)));
    const [rows, columns] = asMatrix(shape);
    const exponent = varies && exponentSequence(inputs[1].data[0]);
    const resident = () => {
      if (exponent) y[0] = exponent();
      powers(rows, columns, out.byteOffset, x.byteOffset, xSteps[0], xSteps[1], y.byteOffset, ySteps[0], ySteps[1]);
    };
    const arrays = () => {
      x.set(inputs[0].data);
      y.set(inputs[1].data);
      resident();
      return { data: out.slice() };
    };
    return { arrays, resident };
  }
  return { name: 'powf loop', prepare };
};
