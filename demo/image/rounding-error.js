import { tensor } from 'lanewise';

export const LEVELS = 256;

/**
 * Measures the graded picture against the same formula in doubles. A result depends only on its channel and 8-bit
 * level, so one pixel of each level stands for all the others.
 * @param {import('./grader.js').Grader} grader
 * @returns {(look: import('./grader.js').Look) => Float64Array} Absolute errors, at channel × LEVELS + level.
 */
export function createErrorMeter({ levels, graded, dtype }) {
  const area = levels.length / 3;
  const positions = new Int32Array(3 * LEVELS).fill(-1);
  for (let channel = 0; channel < 3; channel++) {
    for (let i = channel * area; i < (channel + 1) * area; i++) positions[channel * LEVELS + levels[i]] = i;
  }

  const stored = new (dtype === 'float32' ? Float32Array : Uint16Array)(positions.length);

  return ({ gamma, gain }) => {
    positions.forEach((position, slot) => (stored[slot] = position < 0 ? 0 : Number(graded.data[position])));
    const actual = /** @type {number[]} */ (tensor(stored, { dtype }).toArray());

    return Float64Array.from(positions, (position, slot) => {
      if (position < 0) return 0;
      const channel = Math.floor(slot / LEVELS);
      return Math.abs(actual[slot] - (levels[position] / 255) ** gamma[channel] * gain[channel]);
    });
  };
}
