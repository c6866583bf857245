// A fresh result goes to web APIs as it is.
import { cast, createArena, fromBytes, mul, slice, tensor, uniqueConsecutive } from 'lanewise';

declare const samples: Float32Array;
declare const audio: AudioBuffer;
declare const device: GPUDevice;
declare const gpuBuffer: GPUBuffer;

const { data } = mul(samples, 2);
audio.copyToChannel(data, 0);
crypto.subtle.digest('SHA-256', data);
device.queue.writeBuffer(gpuBuffer, 0, data);
new ImageData(new Uint8ClampedArray(cast(samples, 'uint8').data.buffer), 1);
new ImageData(mul(samples, 255, { out: new Uint8ClampedArray(4) }).data, 1);
new Blob([
  data,
  tensor([1, 2]).data,
  slice(mul(samples, 2), [1]).data,
  uniqueConsecutive(samples).counts.data,
  mul(samples, 2, { out: new Float32Array(4) }).data,
  fromBytes(new ArrayBuffer(4), { dtype: 'float16' }).data,
  createArena(64).alloc([2], 'int8').data,
]);
