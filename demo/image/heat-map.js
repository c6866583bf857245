import { LEVELS } from './rounding-error.js';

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

/**
 * Colours each pixel from `firstColumn` rightwards by the largest error among its channels.
 * @param {ImageData} frame
 * @param {Uint8Array} levels The picture's planes.
 * @param {Float64Array} errors By channel and level.
 * @param {number} firstColumn
 */
export function paintHeatMap(frame, levels, errors, firstColumn) {
  const shades = Uint8ClampedArray.from(
    errors,
    (error) => ((Math.log10(error) - SMALLEST_DECADE) / (LARGEST_DECADE - SMALLEST_DECADE)) * (SHADES - 1),
  );
  const target = new Int32Array(frame.data.buffer);
  const { width } = frame;
  const area = target.length;

  for (let rowStart = 0; rowStart < area; rowStart += width) {
    for (let pixel = rowStart + firstColumn; pixel < rowStart + width; pixel++) {
      const red = shades[levels[pixel]];
      const green = shades[LEVELS + levels[area + pixel]];
      const blue = shades[2 * LEVELS + levels[2 * area + pixel]];
      target[pixel] = PALETTE[Math.max(red, green, blue)];
    }
  }
}
