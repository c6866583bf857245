// The image lab's arithmetic, from RGBA bytes to RGBA bytes, and the same as code to copy.
import { cast, div, mul, pow } from 'lanewise';
import { formatList } from '../ui/format.js';

/** @typedef {import('lanewise').Tensor} Tensor */
/** @typedef {{ gamma: number[], gain: number[] }} Look One value for each of red, green and blue. */
/** @typedef {'float32' | 'float16' | 'bfloat16'} PixelDtype */
/** @typedef {{ look: Look, dtype: PixelDtype, isFused: boolean }} Settings */

/** A gamma and a gain of 1 leave alpha as it is. @param {number[]} channels */
const withAlpha = (channels) => [...channels, 1];

/**
 * @param {Tensor} rgba
 * @param {Look} look
 * @param {PixelDtype | 'float64'} dtype
 */
export function curve(rgba, { gamma, gain }, dtype) {
  const x = dtype === 'float64' ? div(rgba, 255, { dtype }) : cast(div(rgba, 255), dtype);
  return mul(pow(x, withAlpha(gamma)), withAlpha(gain));
}

/**
 * @param {Tensor} rgba
 * @param {Settings} settings
 * @param {Tensor} out
 */
export function grade(rgba, { look, dtype }, out) {
  const scaled = mul(curve(rgba, look, dtype), 255, { dtype: 'float32' });
  return cast(scaled, 'uint8', { rounding: 'nearest', out: /** @type {import('lanewise').Tensor<'uint8'>} */ (out) });
}

/** @param {Settings} settings */
export function codeFor({ look, dtype, isFused }) {
  return `import { cast, div, ${isFused ? 'fuse, ' : ''}mul, pow, reshape } from 'lanewise';

const grade = ${isFused ? 'fuse(' : ''}(rgba, gamma, gain) => {
  const x = cast(div(rgba, 255), '${dtype}');
  const scaled = mul(mul(pow(x, gamma), gain), 255, { dtype: 'float32' });
  return cast(scaled, 'uint8', { rounding: 'nearest' });
}${isFused ? ')' : ''};

const rgba = Uint8ClampedArray.of(40, 215, 24, 255); // or the data of any ImageData
const result = grade(reshape(rgba, [-1, 4]), ${formatList(withAlpha(look.gamma))}, ${formatList(withAlpha(look.gain))}).data;`;
}
