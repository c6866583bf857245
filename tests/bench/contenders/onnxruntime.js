import * as ort from 'onnxruntime-web';
import { exponentSequence } from '../cases.js';
import { oneNodeModel } from './onnx-model.js';

const OP_TYPES = { pow: 'Pow', mul: 'Mul', cast: 'Cast' };

// Its wasm backend cannot keep operands in its own memory between runs, so one figure stands for both columns.
async function prepare({ op, inputs, varies }, expected) {
  if (!OP_TYPES[op] || [...inputs, expected].some(({ dtype }) => dtype === 'bfloat16')) return undefined;
  const session = await ort.InferenceSession.create(oneNodeModel(OP_TYPES[op], inputs, expected));
  const tensors = inputs.map(({ data, dtype, shape }) => new ort.Tensor(dtype, data.slice(), shape));
  const feeds = Object.fromEntries(tensors.map((tensor, k) => [`in${k}`, tensor]));
  const exponent = varies && exponentSequence(inputs[1].data[0]);
  const run = async () => {
    if (exponent) tensors[1].data[0] = exponent();
    return (await session.run(feeds)).out;
  };
  return { arrays: run, resident: run, release: () => session.release() };
}

export default async ({ assetsUrl }) => {
  ort.env.wasm.numThreads = 1;
  if (assetsUrl) ort.env.wasm.wasmPaths = { wasm: `${assetsUrl}ort-wasm-simd-threaded.wasm` };
  return { name: 'onnxruntime-web', prepare };
};
