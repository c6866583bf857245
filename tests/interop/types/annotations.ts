// Annotations, generic helpers, and variables that are assigned again.
import { add, cast, createArena, fromBytes, mul, slice, tensor, uniqueConsecutive } from 'lanewise';
import type { Arena, DataOf, Dtype, Operand, Runs, Tensor } from 'lanewise';
import { readNpy, readSafetensors, type Safetensors } from 'lanewise/io';

declare const samples: Float32Array;
declare const bytes: Uint8Array;
declare function normalise(x: Tensor): Tensor;
declare function smooth(x: Tensor<'float32'>): Tensor<'float32'>;

export interface Named extends Tensor {
  name: string;
}

export const inShared: Tensor<'float32'> = mul(samples, 2, { out: new Float32Array(new SharedArrayBuffer(4)) });
export const data: DataOf<'float32'> = samples;

export const castTo = <D extends Dtype>(x: Operand, dtype: D): Tensor<D> => cast(x, dtype);
export const dataAs = <D extends Dtype>(x: Operand, dtype: D): DataOf<D> => cast(x, dtype).data;
export const dtypeIn = <D extends Dtype>(x: Tensor<D>): D => x.dtype;
export const decode = <D extends Dtype>(dtype: D): Tensor<D> => fromBytes<D>(bytes, { dtype });
export const allocate = <D extends Dtype>(arena: Arena, dtype: D): Tensor<D> => arena.alloc([1], dtype);
export const doubled = <X extends Operand>(x: X): Tensor => mul(x, 2);
export const adopted = <X extends Operand>(x: X): Tensor => tensor(x);
export const anyOperand = (x: Operand): Tensor => tensor(x);
export const runs: Runs = uniqueConsecutive(samples);
export const arenas: Arena[] = [createArena(64), createArena(64, { shared: true })];

export const load = <D extends Dtype>(dtype: D): Tensor => readNpy(bytes, { dtype });
export const loadAll = (files: Uint8Array[]): Tensor[] => files.map((file) => readNpy(file));

export let result = mul(samples, 2);
result = smooth(result);
result = tensor(samples);
result = add(result, 1, { out: samples });

export let view = slice(samples, [1]);
export const step: number = view.strides[0];
view = mul(view, 2);
view = slice(smooth(view), [1]);
export const inPlace = <D extends Dtype>(x: Tensor<D>): Tensor => mul(x, 2, { out: x });

export let loaded = readNpy(bytes);
loaded = mul(loaded, 2);
loaded = normalise(loaded);
export const loadedDtype: Dtype = dtypeIn(loaded);
export const isHalf = [readNpy(bytes)].map(({ dtype }) => dtype.startsWith('b'));

const { tensors } = readSafetensors(bytes);
for (const [name, weights] of tensors) tensors.set(name, normalise(weights));
new Map(tensors).set('bias', normalise(loaded));
export const file: Safetensors = { tensors: new Map<string, Tensor>(), metadata: {}, unsupported: new Map() };

// A variable that starts as a result's data can later hold any array of its class.
export function reassignsData(other: Float32Array) {
  let { data } = mul(other, 2);
  if (data.length === 0) data = other;
  return data;
}
