// A test of `dtype` narrows the `data` of a tensor from a file.
import { openSafetensors, readNpy, readNpz, readSafetensors } from 'lanewise/io';

declare const bytes: Uint8Array;
declare function takesFloats(data: Float32Array): void;
declare function takesBigints(data: BigInt64Array): void;

const fromNpy = readNpy(bytes);
// @ts-expect-error
takesFloats(fromNpy.data);
if (fromNpy.dtype === 'float32') takesFloats(fromNpy.data);

for (const t of [...readSafetensors(bytes).tensors.values(), ...(await readNpz(bytes)).tensors.values()]) {
  if (t.dtype === 'float32') takesFloats(t.data);
  if (t.dtype === 'int64') takesBigints(t.data);
}

const read = await (await openSafetensors(new Blob([]))).read('weights');
if ('data' in read && read.dtype === 'float32') takesFloats(read.data);
