// A power spectrogram in decibels below its peak, as it is drawn or fed to an audio model.
import { fileURLToPath } from 'node:url';
import { fuse, log10, max, maximum, mul, sub, tensor } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/**
 * Silence counts as -100 dB, so that it stays finite.
 * @param {Tensor} power
 */
const decibels = (power) => mul(log10(maximum(power, 1e-10, { dtype: 'float32' })), 10);

/** float32 levels from 0 dB, at the loudest bin, down to `-range`. */
export const powerToDecibels = fuse((/** @type {Tensor} */ power, /** @type {number} */ range) =>
  maximum(sub(decibels(power), decibels(max(power))), -range),
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const power = tensor([100, 50, 1, 0.001, 1e-9, 0], { dtype: 'float32', shape: [2, 3] });
  console.log('power:', power.toArray());
  console.log('decibels:', powerToDecibels(power, 80).toArray());
}
