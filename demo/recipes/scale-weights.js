// Even out the channels of a bfloat16 weight matrix before quantizing it, with scales found from the matrix itself.
import { fileURLToPath } from 'node:url';
import { abs, cast, div, equal, fuse, max, sqrt, tensor, where } from 'lanewise';
import { readSafetensors, writeSafetensors } from 'lanewise/io';

/** @import { Tensor } from 'lanewise' */

/** The largest magnitude in each column of a matrix of shape [output channels, input channels]. */
export const channelAbsmax = fuse((/** @type {Tensor} */ weights) => max(abs(weights), { axis: 0 }));

/** Divides each column by the square root of its absmax. `scaled` times `scales` gives the matrix back, but for rounding. */
export const scaleChannels = fuse((/** @type {Tensor} */ weights) => {
  const absmax = channelAbsmax(weights);
  // A column of zeros would be 0 / 0.
  const scales = where(equal(absmax, 0), 1, sqrt(absmax, { dtype: 'float32' }));
  // bfloat16 over float32 is float32, so the scales keep their precision until the cast.
  return { scaled: cast(div(weights, scales), weights.dtype), scales };
});

/**
 * Scales one matrix of a safetensors file, and adds its scales as `${name}_scale`. The rest is kept as it is.
 * @param {Uint8Array} file
 * @param {string} name
 * @returns {Uint8Array} The bytes of the new file.
 */
export function scaleWeights(file, name) {
  const { tensors, unsupported, metadata } = readSafetensors(file);
  const weights = tensors.get(name);
  if (!weights) throw new RangeError(`scaleWeights: no tensor "${name}" among ${[...tensors.keys()].join(', ')}`);
  if (weights.dtype.startsWith('float8')) throw new TypeError(`scaleWeights: "${name}" is quantized already`);
  const scalesName = `${name}_scale`;
  if (tensors.has(scalesName)) throw new RangeError(`scaleWeights: the file already has "${scalesName}"`);

  const { scaled, scales } = scaleChannels(weights);
  tensors.set(name, scaled).set(scalesName, scales);
  return writeSafetensors(Object.fromEntries([...tensors, ...unsupported]), metadata);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const weight = tensor([1, 2, 0.25, -4, 64, -0.125], { dtype: 'bfloat16', shape: [2, 3] });
  const { tensors } = readSafetensors(scaleWeights(writeSafetensors({ weight }), 'weight'));
  console.log('weight:', weight.toArray());
  console.log('absmax:', channelAbsmax(weight).toArray());
  console.log('scales:', tensors.get('weight_scale')?.toArray());
  console.log('scaled:', tensors.get('weight')?.toArray());
}
