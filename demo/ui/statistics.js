/** The middle sample, which one slow outlier cannot move. @param {number[]} samples */
export function median(samples) {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1];
}

/**
 * Uniform numbers in [0, 1) from a linear congruential generator, so that every visit sees the same data.
 * @param {number} seed
 */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
