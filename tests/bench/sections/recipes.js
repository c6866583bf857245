// Whole jobs on ordinary arrays, beside the same job by hand.
import { tensor } from '../../../js/dist/index.js';
import { agrees } from '../agree.js';
import { COPIES } from '../cases/copies.js';
import { makeAll } from '../cases/operands.js';
import { RECIPES } from '../cases/recipes.js';
import { interleave } from '../measure.js';

async function measure({ name, inputs, prepare, elements, tolerance = 0 }, { turns }) {
  const operands = makeAll(inputs);
  const { ours, loop } = prepare(...operands);
  const [expected, actual] = [ours, loop].map((run) => [run()].flat());
  const isSame = (array, i) => array.length > 0 && agrees({ data: actual[i] }, tensor(array), { tolerance });
  if (!expected.every(isSame)) throw new Error(`${name}: the result differs`);
  return interleave({ arrays: ours, loop }, turns, elements ?? operands[0].size);
}

export const recipes = [
  { kind: 'job', group: 'recipes', cases: RECIPES, measure },
  { kind: 'job', group: 'copies', cases: COPIES, measure },
];
