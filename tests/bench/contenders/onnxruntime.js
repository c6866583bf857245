import { exponentSequence } from '../cases/jobs.js';
import { once } from './once.js';
import { ELEMENT_TYPES, model } from './onnx-model.js';

const OP_TYPES = {
  pow: 'Pow',
  mul: 'Mul',
  exp: 'Exp',
  log: 'Log',
  sqrt: 'Sqrt',
  tanh: 'Tanh',
  sigmoid: 'Sigmoid',
  sin: 'Sin',
  cos: 'Cos',
  tan: 'Tan',
  asin: 'Asin',
  acos: 'Acos',
  atan: 'Atan',
  erf: 'Erf',
};

const load = once(async ({ assetsUrl }) => {
  const ort = await import('onnxruntime-web');
  ort.env.wasm.numThreads = 1;
  if (assetsUrl) ort.env.wasm.wasmPaths = { wasm: `${assetsUrl}ort-wasm-simd-threaded.wasm` };
  return ort;
});

const WITHOUT_FLOAT64 = ['tan', 'asin', 'acos', 'atan', 'erf'];

function graphOf({ op, to, axis, inputs }) {
  if (inputs[0].dtype === 'float64' && WITHOUT_FLOAT64.includes(op)) return undefined;
  if (op === 'vecdot' && inputs[0].dtype === 'float32' && inputs[1].shape.length === 1)
    return (node, x, y) => node('MatMul', [x, y]);
  if (op === 'cast') return (node, x) => node('Cast', [x], { to: ELEMENT_TYPES[to] });
  if (op === 'sum') return (node, x) => node('ReduceSum', axis === undefined ? [x] : [x, [axis]], { keepdims: 0 });
  return OP_TYPES[op] && ((node, ...operands) => node(OP_TYPES[op], operands));
}

// Its wasm backend cannot keep operands in its own memory between runs, so one figure stands for both columns.
async function prepareGraph(graph, { inputs, varies }, expected, host) {
  if (!graph || [...inputs, expected].some(({ dtype }) => !ELEMENT_TYPES[dtype])) return undefined;
  const ort = await load(host);
  const session = await ort.InferenceSession.create(model(graph, inputs, expected));
  const tensors = inputs.map(({ data, dtype, shape }) => new ort.Tensor(dtype, data.slice(), shape));
  const feeds = Object.fromEntries(tensors.map((tensor, k) => [`in${k}`, tensor]));
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const [output] = session.outputNames;
  const run = async () => {
    if (exponent) tensors[1].data[0] = exponent();
    return (await session.run(feeds))[output];
  };
  return { arrays: run, release: () => session.release() };
}

export default {
  name: 'onnxruntime-web',
  prepare: (job, expected, host) => prepareGraph(graphOf(job), job, expected, host),
  prepareFormula: ({ onnx }, inputs, expected, host) => prepareGraph(onnx, { inputs }, expected, host),
  prepareSelection: ({ onnx }, inputs, expected, host) => prepareGraph(onnx, { inputs }, expected, host),
};
