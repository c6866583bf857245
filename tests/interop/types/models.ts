// Tensors of ONNX Runtime and transformers.js go in, and results go back, with no casts.
import { Tensor as TransformersTensor } from '@huggingface/transformers';
import { add, cast, div, greater, mul, sigmoid, tensor } from 'lanewise';
import { writeNpy, writeSafetensors } from 'lanewise/io';
import * as ort from 'onnxruntime-web';

declare const output: ort.Tensor;
declare const typed: ort.TypedTensor<'float32'>;
declare const logits: TransformersTensor;

const doubled = mul(output, 2);
new ort.Tensor(doubled.dtype, doubled.data, doubled.shape);
for (const r of [add(output, output), div(output, 255), sigmoid(output), greater(output, 0), tensor(output)]) {
  new ort.Tensor(r.dtype, r.data, r.shape);
}
const halves = cast(output, 'float16');
new ort.Tensor(halves.dtype, halves.data, halves.shape);
export const floats: Float32Array = mul(typed, 2, { out: typed }).data;

const scaled = mul(logits, 2);
new TransformersTensor(scaled.dtype, scaled.data, scaled.shape);
mul(logits, 2, { out: logits }).toArray();
writeNpy(logits);
writeSafetensors({ logits, output });
