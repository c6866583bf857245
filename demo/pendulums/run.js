// Both simulations, kept at the same step.
import { STEPS, advance, createPendulums } from '../recipes/double-pendulums.js';
import { advanceWithMath } from './with-math.js';

/** Few enough that a slow device can stop in time for its next frame. */
const STEPS_PER_TURN = 20;
const MOST_MS_PER_FRAME = 40;

export class Run {
  step = 0;
  lanewise = { advance, pendulums: createPendulums(), milliseconds: 0 };
  math = { advance: advanceWithMath, pendulums: createPendulums(), milliseconds: 0 };

  get isOver() {
    return this.step === STEPS;
  }

  /** Takes that many steps, or as many as fit in a frame. @param {number} steps */
  advanceBy(steps) {
    const goal = Math.min(this.step + steps, STEPS);
    const deadline = performance.now() + MOST_MS_PER_FRAME;
    while (this.step < goal && performance.now() < deadline) {
      const turn = Math.min(STEPS_PER_TURN, goal - this.step);
      for (const side of [this.lanewise, this.math]) {
        const start = performance.now();
        side.advance(side.pendulums, turn);
        side.milliseconds += performance.now() - start;
      }
      this.step += turn;
    }
  }

  /** How many pendulums have an angle that is not the same on both sides. */
  countDiffering() {
    const [ours, theirs] = [this.lanewise.pendulums, this.math.pendulums];
    return ours.upper.angle.filter(
      (angle, i) => angle !== theirs.upper.angle[i] || ours.lower.angle[i] !== theirs.lower.angle[i],
    ).length;
  }
}
