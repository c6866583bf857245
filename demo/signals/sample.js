import { seededRandom } from '../ui/statistics.js';

const LENGTH = 1_000_000;
const STEPS_PER_DEGREE = 4;

/** A thermometer that reads in quarter degrees and now and then sticks, so it has runs of every length. */
export function sampleSeries() {
  const random = seededRandom(5);
  const readings = new Float32Array(LENGTH);
  let drift = 0;
  let stuckUntil = 0;

  for (let i = 0; i < LENGTH; i++) {
    const restlessness = 0.012 + 0.07 * Math.sin(i / 61_000) ** 8;
    drift = drift * 0.999 + (random() - 0.5) * restlessness;
    const temperature = 18 + 5 * Math.sin(i / 52_000) + 2 * Math.sin(i / 13_700) + drift;
    if (i > 0 && random() < 8 / LENGTH) stuckUntil = i + 4000 + random() * 22_000;
    readings[i] = i < stuckUntil ? readings[i - 1] : Math.round(temperature * STEPS_PER_DEGREE) / STEPS_PER_DEGREE;
  }
  return readings;
}
