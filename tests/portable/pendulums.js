import { advanceWithMath } from '../../demo/pendulums/with-math.js';
import { STEPS, advance, createPendulums, digestOf } from '../../demo/recipes/double-pendulums.js';

/** It changes only with the recipe, or with a bit of float64 `sin` or `cos`. */
export const PENDULUM_DIGEST = '795fc1502a417cec';

/** The digest after the whole run, for each of `names`: 'lanewise' or 'math'. */
export function pendulumDigests(names) {
  const digests = {};
  for (const name of names) {
    const pendulums = createPendulums();
    ({ lanewise: advance, math: advanceWithMath })[name](pendulums, STEPS);
    digests[name] = digestOf(pendulums);
  }
  return digests;
}
