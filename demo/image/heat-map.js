// The graded picture's rounding error, against the same formula in float64.
import { abs, add, cast, fuse, log10, maximum, mul, slice, sub, take, tensor } from 'lanewise';
import { curve } from './formula.js';

/** @typedef {import('lanewise').Tensor} Tensor */
/** @typedef {import('./formula.js').Settings} Settings */

// One logarithmic scale for every dtype, so that their maps can be compared.
const SMALLEST_DECADE = -8;
const LARGEST_DECADE = -2;
const SHADES = 256;
const RAMP = [
  [6, 6, 24],
  [22, 28, 92],
  [40, 48, 150],
  [112, 44, 160],
  [214, 58, 112],
  [252, 150, 48],
  [255, 250, 200],
];

export const HEAT_GRADIENT = `linear-gradient(to right, ${RAMP.map((color) => `rgb(${color})`)})`;

/** @param {number} shade */
function packedColor(shade) {
  const position = (shade / (SHADES - 1)) * (RAMP.length - 1);
  const stop = Math.min(Math.floor(position), RAMP.length - 2);
  const [red, green, blue] = RAMP[stop].map((from, i) => from + (RAMP[stop + 1][i] - from) * (position - stop));
  return red | (green << 8) | (blue << 16) | 0xff000000;
}

const PALETTE = Int32Array.from({ length: SHADES }, (_, shade) => packedColor(shade));

/** A result depends only on its channel and 8-bit level, so these 256 pixels stand for every picture. */
const EVERY_LEVEL = tensor(
  Uint8Array.from({ length: 256 * 4 }, (_, i) => i >> 2),
  { shape: [256, 4] },
);

/**
 * @param {Tensor} rgba
 * @param {Settings} settings
 */
const errorsOf = (rgba, { look, dtype }) => abs(sub(curve(rgba, look, dtype), curve(rgba, look, 'float64')));

/** @param {Settings} settings */
export function worstError(settings) {
  const colors = tensor(slice(errorsOf(EVERY_LEVEL, settings), null, [0, 3]));
  return Math.max(.../** @type {Float64Array} */ (colors.data));
}

const shadesOf = fuse((/** @type {Tensor} */ rgba, /** @type {Settings} */ settings) => {
  const decades = add(log10(errorsOf(rgba, settings)), -SMALLEST_DECADE);
  return cast(mul(decades, (SHADES - 1) / (LARGEST_DECADE - SMALLEST_DECADE)), 'uint8', { rounding: 'nearest' });
});

/**
 * Colours each pixel by the largest error among its red, green and blue.
 * @param {Tensor} rgba Of shape [pixels, 4].
 * @param {Settings} settings
 * @param {ImageData} frame
 */
export function paintHeatMap(rgba, settings, frame) {
  const shades = shadesOf(rgba, settings);
  const [red, green, blue] = [0, 1, 2].map((channel) => slice(shades, null, channel));
  take(PALETTE, maximum(maximum(red, green), blue), { out: new Int32Array(frame.data.buffer) });
}
