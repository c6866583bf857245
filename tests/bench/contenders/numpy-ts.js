import * as np from 'numpy-ts';
import { exponentSequence } from '../cases.js';

const OPERATIONS = { pow: np.power, mul: np.multiply, diff: (x) => np.diff(x) };

function prepare({ op, inputs, varies }) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype.endsWith('16'))) return undefined;
  const upload = () =>
    inputs.map(({ data, dtype, shape }) => {
      if (shape.length === 0) return data[0];
      const array = np.empty(shape, dtype);
      array.data.set(data);
      return array;
    });
  const release = (arrays) => arrays.forEach((array) => array.dispose?.());
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y]) => OPERATIONS[op](x, exponent ? exponent() : y);
  const resident = upload();
  return {
    arrays() {
      const operands = upload();
      const result = compute(operands);
      const data = result.data.slice();
      release([result, ...operands]);
      return { data };
    },
    resident: () => compute(resident).dispose(),
    release: () => release(resident),
  };
}

export default async () => ({ name: 'numpy-ts', prepare });
