import { DOMAINS, exponentSequence } from '../cases/jobs.js';

const OPERATIONS = { pow: 'power', mul: 'multiply', diff: 'diff', sum: 'sum', vecdot: 'inner' };
for (const op of Object.keys(DOMAINS)) if (op !== 'sigmoid' && op !== 'erf') OPERATIONS[op] = op.replace(/^a/, 'arc');

const upload = (np, inputs) =>
  inputs.map(({ data, dtype, shape }) => {
    if (shape.length === 0) return data[0];
    const array = np.empty(shape, dtype);
    array.data.set(data);
    return array;
  });
const release = (arrays) => arrays.forEach((array) => array.dispose?.());

async function prepare({ op, inputs, axis, varies }) {
  if (!OPERATIONS[op] || inputs.some(({ dtype }) => dtype.endsWith('16'))) return undefined;
  // Its sums of bytes wrap at 8 bits, and two vectors give no array.
  if (op === 'vecdot' && (inputs[0].dtype === 'int8' || inputs[0].shape.length === 1)) return undefined;
  // Its fixed memory runs out on the largest rows.
  if (op === 'vecdot' && inputs[0].data.byteLength > 2 ** 26) return undefined;
  const np = await import('numpy-ts');
  // Its own vecdot does not broadcast.
  const operation = op === 'vecdot' ? (rows, queries) => np.inner(queries, rows) : np[OPERATIONS[op]];
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const compute = ([x, y = axis]) => operation(x, exponent ? exponent() : y);
  const resident = upload(np, inputs);
  return {
    arrays() {
      const operands = upload(np, inputs);
      const result = compute(operands);
      const data = result.data.slice();
      release([result, ...operands]);
      return { data };
    },
    resident: () => compute(resident).dispose(),
    release: () => release(resident),
  };
}

async function prepareSelection({ numpy }, inputs) {
  if (!numpy) return undefined;
  const np = await import('numpy-ts');
  return {
    arrays() {
      const operands = upload(np, inputs);
      const result = numpy(np, ...operands);
      const data = result.data.slice();
      release([result, ...operands]);
      return { data };
    },
  };
}

export default { name: 'numpy-ts', prepare, prepareSelection };
