// Cuts a signal into overlapping frames and tapers each with a Hann window, as a spectrogram does before its FFT.
import { fileURLToPath } from 'node:url';
import { arange, cast, mul, sin, windows } from 'lanewise';

/** @import { Tensor } from 'lanewise' */

/**
 * The periodic window, in float32. sin²(πi / n) equals the usual (1 - cos(2πi / n)) / 2, and does not cancel at the ends.
 * @param {number} length
 */
export function hannWindow(length) {
  const sines = sin(mul(arange(length, { dtype: 'float64' }), Math.PI / length));
  return cast(mul(sines, sines), 'float32');
}

/**
 * From [..., samples] to [..., frames, window's length]. Samples after the last whole frame are left out.
 * @param {Float32Array | Tensor} signal
 * @param {Tensor} window
 * @param {number} hop From the start of one frame to that of the next.
 */
export const taperedFrames = (signal, window, hop) => mul(windows(signal, window.size, { step: hop }), window);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const signal = Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
  console.log('frames of 4 samples, 2 apart:', taperedFrames(signal, hannWindow(4), 2).toArray());
}
