import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cos, sin } from 'lanewise';
import { advanceWithMath } from '../../demo/pendulums/with-math.js';
import {
  GRAVITY,
  SECONDS_PER_STEP,
  STEPS,
  advance,
  createPendulums,
  digestOf,
} from '../../demo/recipes/double-pendulums.js';
import { PENDULUM_DIGEST } from '../portable/pendulums.js';

/** From the masses' heights and velocities, so it shares nothing with the equations of motion. */
function energyOf({ upper, lower }, i) {
  let [height, vx, vy, energy] = [0, 0, 0, 0];
  for (const { angle, spin } of [upper, lower]) {
    const levelAngle = angle[i] - (spin[i] * SECONDS_PER_STEP) / 2;
    height -= Math.cos(levelAngle);
    vx += spin[i] * Math.cos(levelAngle);
    vy += spin[i] * Math.sin(levelAngle);
    energy += GRAVITY * height + (vx * vx + vy * vy) / 2;
  }
  return energy;
}

test('the pendulums keep their energy, fan out, and end at the pinned digest', () => {
  const pendulums = createPendulums();
  const before = energyOf(pendulums, 0);
  advance(pendulums, STEPS);
  const { angle } = pendulums.lower;
  for (const i of angle.keys()) assert.ok(Math.abs(energyOf(pendulums, i) / before - 1) < 0.01, `pendulum ${i}`);
  assert.ok(Math.max(...angle) - Math.min(...angle) > 2 * Math.PI);
  assert.equal(digestOf(pendulums), PENDULUM_DIGEST);

  new Uint8Array(angle.buffer)[0] ^= 1;
  assert.notEqual(digestOf(pendulums), PENDULUM_DIGEST);
});

test('the compiled step and the demo’s plain loop give the same bits when they share sin and cos', (t) => {
  const [compiled, plain] = [createPendulums(3), createPendulums(3)];
  advance(compiled, 500);
  t.mock.method(Math, 'sin', (x) => sin(Float64Array.of(x)).item());
  t.mock.method(Math, 'cos', (x) => cos(Float64Array.of(x)).item());
  advanceWithMath(plain, 500);
  assert.deepEqual(compiled, plain);
  assert.equal(Math.sin.mock.callCount() + Math.cos.mock.callCount(), 4 * 3 * 500);
});
