// The recipe's step as a plain loop. Every operation and its order are the same, so only the sines and the cosine can differ.
import { GRAVITY, SECONDS_PER_STEP } from '../recipes/double-pendulums.js';

/** @param {import('../recipes/double-pendulums.js').Pendulums} pendulums */
function leapfrog({ upper, lower }) {
  const { angle: angle1, spin: spin1, acceleration: acceleration1 } = upper;
  const { angle: angle2, spin: spin2, acceleration: acceleration2 } = lower;
  for (let i = 0; i < angle1.length; i++) {
    const level1 = spin1[i] + acceleration1[i] * (SECONDS_PER_STEP / 2);
    const level2 = spin2[i] + acceleration2[i] * (SECONDS_PER_STEP / 2);
    const bend = angle1[i] - angle2[i];
    const sine = Math.sin(bend);
    const cosine = Math.cos(bend);

    const torque1 = Math.sin(angle1[i]) * (-2 * GRAVITY) - sine * (level2 * level2);
    const torque2 = sine * (level1 * level1) - Math.sin(angle2[i]) * GRAVITY;
    acceleration1[i] = (torque1 - cosine * torque2) / (2 - cosine * cosine);
    acceleration2[i] = torque2 - cosine * acceleration1[i];

    spin1[i] += acceleration1[i] * SECONDS_PER_STEP;
    spin2[i] += acceleration2[i] * SECONDS_PER_STEP;
    angle1[i] += spin1[i] * SECONDS_PER_STEP;
    angle2[i] += spin2[i] * SECONDS_PER_STEP;
  }
}

/**
 * @param {import('../recipes/double-pendulums.js').Pendulums} pendulums
 * @param {number} steps
 */
export function advanceWithMath(pendulums, steps) {
  for (let step = 0; step < steps; step++) leapfrog(pendulums);
}
