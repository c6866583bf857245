// A thousand double pendulums in float64, stepped by one compiled function. They are chaotic: one differing bit grows
// until it shows. So an equal digest at the end means that two devices stayed in lockstep. This also runs in a browser.
import { add, assign, compile, cos, div, mul, sin, sub } from 'lanewise';

/** @typedef {ReturnType<typeof createPendulums>} Pendulums */

export const STEPS = 10_000;
export const SECONDS_PER_STEP = 0.002;
/** Each has two equal masses on rods of one metre. */
export const GRAVITY = 9.81;

/** At rest, a billionth of a radian apart. Angles count from straight down; a spin is an angle's rate of change. */
export function createPendulums(count = 1000) {
  /** @param {Float64Array} angle */
  const atRest = (angle) => ({ angle, spin: new Float64Array(count), acceleration: new Float64Array(count) });
  return {
    upper: atRest(new Float64Array(count).fill(2)),
    lower: atRest(Float64Array.from({ length: count }, (_, i) => 2.5 + i * 1e-9)),
  };
}

/** A leapfrog step of second order, with three sines and a cosine. The upper rod is 1, and the lower 2. */
const leapfrog = compile(
  /** @type {(...state: Float64Array[]) => void} */
  (angle1, spin1, acceleration1, angle2, spin2, acceleration2) => {
    // The angles are half a step ahead. The last accelerations bring the spins level with them.
    const level1 = add(spin1, mul(acceleration1, SECONDS_PER_STEP / 2));
    const level2 = add(spin2, mul(acceleration2, SECONDS_PER_STEP / 2));
    const bend = sub(angle1, angle2);
    const [sine, cosine] = [sin(bend), cos(bend)];

    // Lagrange's equations are 2 a1 + cosine a2 = torque1, and cosine a1 + a2 = torque2.
    const torque1 = sub(mul(sin(angle1), -2 * GRAVITY), mul(sine, mul(level2, level2)));
    const torque2 = sub(mul(sine, mul(level1, level1)), mul(sin(angle2), GRAVITY));
    const a1 = div(sub(torque1, mul(cosine, torque2)), sub(2, mul(cosine, cosine)));
    const a2 = sub(torque2, mul(cosine, a1));

    for (const [angle, spin, acceleration, next] of /** @type {const} */ ([
      [angle1, spin1, acceleration1, a1],
      [angle2, spin2, acceleration2, a2],
    ])) {
      assign(acceleration, next);
      add(spin, mul(acceleration, SECONDS_PER_STEP), { out: spin });
      add(angle, mul(spin, SECONDS_PER_STEP), { out: angle });
    }
  },
);

/**
 * @param {Pendulums} pendulums
 * @param {number} steps
 */
export function advance({ upper, lower }, steps) {
  for (let step = 0; step < steps; step++) {
    leapfrog(upper.angle, upper.spin, upper.acceleration, lower.angle, lower.spin, lower.acceleration);
  }
}

/** The 64-bit FNV-1a hash of the angles and spins. @param {Pendulums} pendulums */
export function digestOf({ upper, lower }) {
  let hash = 0xcbf29ce484222325n;
  for (const { buffer } of [upper.angle, upper.spin, lower.angle, lower.spin]) {
    for (const byte of new Uint8Array(buffer)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}

if (import.meta.filename && process.argv[1] === import.meta.filename) {
  const pendulums = createPendulums();
  advance(pendulums, STEPS);
  console.log(`the digest after ${STEPS} steps, in every engine:`, digestOf(pendulums));
}
