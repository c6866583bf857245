// The two ends of a speech enhancement network: compress a complex spectrogram, and apply a complex mask to it.
import { fileURLToPath } from 'node:url';
import { abs, equal, fuse, mul, pow, tensor, where } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/** z·|z|^-0.7 for a complex spectrogram: raises each bin's magnitude to the power 0.3 and keeps its phase. */
export const compress = fuse((/** @type {Tensor} */ spectrogram) => {
  const magnitude = abs(spectrogram);
  // A silent bin would be 0 × Infinity. Choosing its gain needs no epsilon, which would distort the quiet bins.
  const gain = where(equal(magnitude, 0), 0, pow(magnitude, -0.7));
  return mul(spectrogram, gain);
});

/**
 * Scales and rotates each bin by a complex ratio mask.
 * @param {Tensor} spectrogram Complex, of shape [frames, bins].
 * @param {Tensor} mask Complex, of shape [frames, bins], or [bins] for the same mask in every frame.
 */
export function applyMask(spectrogram, mask) {
  return mul(spectrogram, mask);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const spectrogram = tensor(Float32Array.of(300, 400, 0, 0, 0, -0.001), { dtype: 'complex64', shape: [1, 3] });
  const mask = tensor(Float32Array.of(0, 1, 1, 0, 0.5, 0), { dtype: 'complex64' });
  const compressed = compress(spectrogram);
  console.log('bins as [re, im]:', spectrogram.toArray());
  console.log('compressed:', compressed.toArray());
  console.log('masked by [i, 1, 0.5]:', applyMask(compressed, mask).toArray());
}
