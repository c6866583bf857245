// The loop that a user would write. Each is compiled from its own source, so that the engine specialises it.
import { sizeOf } from '../../reference/shapes.js';
import { exponentSequence, REDUCTIONS } from '../cases/jobs.js';
import { reductionLoops } from './reduction-loops.js';

function broadcastLoops({ op, inputs }, shape) {
  const index = (own) => {
    const terms = own.map((length, axis) =>
      length === 1 ? '0' : `i${axis + shape.length - own.length} * ${sizeOf(own.slice(axis + 1))}`,
    );
    return terms.join(' + ') || '0';
  };
  const [x, y] = inputs.map((input, k) => `${'xy'[k]}[${index(input.shape)}]`);
  const loops = shape.map((length, axis) => `for (let i${axis} = 0; i${axis} < ${length}; i${axis}++)`).join(' ');
  return `${loops} out[${index(shape)}] = ${op === 'pow' ? `Math.pow(${x}, ${y})` : `${x} * ${y}`};`;
}

const EACH = 'for (let i = 0; i < out.length; i++)';
const MATH = [
  'exp',
  'expm1',
  'log',
  'log2',
  'log10',
  'log1p',
  'sqrt',
  'tanh',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
];
const SOURCES = {
  ...Object.fromEntries(MATH.map((name) => [name, `${EACH} out[i] = Math.${name}(x[i]);`])),
  atan2: `${EACH} out[i] = Math.atan2(x[i], y[i]);`,
  hypot: `${EACH} out[i] = Math.hypot(x[i], y[i]);`,
  exp2: `${EACH} out[i] = Math.exp(x[i] * Math.LN2);`,
  sigmoid: `${EACH} out[i] = 1 / (1 + Math.exp(-x[i]));`,
  adjacentDifference: 'for (let i = 1; i < x.length; i++) out[i] = x[i] === x[i - 1] ? 0 : 1;',
  diff: `${EACH} out[i] = x[i + 1] - x[i];`,
  uniqueConsecutive: `
    const starts = new Int32Array(x.length);
    let runs = 1;
    for (let i = 1; i < x.length; i++) if (x[i] !== x[i - 1]) starts[runs++] = i;
    const values = new Int32Array(runs), counts = new Int32Array(runs);
    for (let i = 0; i < runs; i++) {
      values[i] = x[starts[i]];
      counts[i] = (i + 1 < runs ? starts[i + 1] : x.length) - starts[i];
    }
    return { data: values, counts, starts: starts.slice(0, runs) };`,
  'float32 bfloat16': `
    const bits = new Uint32Array(x.buffer);
    ${EACH} out[i] = x[i] !== x[i] ? 0x7fc0 : (bits[i] + 0x7fff + ((bits[i] >>> 16) & 1)) >>> 16;`,
  'bfloat16 float32': `const bits = new Uint32Array(out.buffer); ${EACH} bits[i] = x[i] << 16;`,
};

function prepare(job, expected) {
  // Math has none.
  if (job.op === 'erf') return undefined;
  const { Float16Array } = globalThis;
  const usesFloat16 = [...job.inputs, expected].some(({ dtype }) => dtype === 'float16');
  if ((usesFloat16 && !Float16Array) || (!job.to && expected.dtype === 'bfloat16')) return undefined;
  const source =
    job.loop ??
    (REDUCTIONS.includes(job.op) ? reductionLoops(job) : SOURCES[job.op]) ??
    SOURCES[`${job.inputs[0].dtype} ${job.to}`] ??
    (job.to ? 'out.set(x);' : broadcastLoops(job, expected.shape));
  const loop = new Function('out', 'x', 'y', `${source} return { data: out };`);
  const [x, y] = job.inputs.map(({ data, dtype }) =>
    dtype === 'float16' ? new Float16Array(data.buffer) : data.slice(),
  );
  const Result = expected.dtype === 'float16' ? Float16Array : expected.data.constructor;
  const out = new Result(expected.size);
  const exponent = job.varies && exponentSequence(y[0]);
  const run = (into) => {
    if (exponent) y[0] = exponent();
    return loop(into, x, y);
  };
  return { arrays: () => run(new Result(expected.size)), resident: () => run(out) };
}

function prepareFormula({ loop }, inputs, expected) {
  const [run, out] = [loop(), expected.data.map(() => 0)];
  const arrays = inputs.map(({ data }) => data);
  return { arrays: () => (run(out, ...arrays), { data: out }) };
}

function prepareSelection({ loop }, inputs) {
  const arrays = inputs.map(({ data }) => data);
  return { arrays: () => ({ data: loop(...arrays) }) };
}

export default { name: 'JS loop', prepare, prepareFormula, prepareSelection };
