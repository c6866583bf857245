import { test } from 'node:test';
import fc from 'fast-check';
import { setThreads } from 'lanewise/threads';
import { DTYPES } from '../reference/dtypes.js';
import { checkFormula } from './formulas.js';
import { forAll, MEMORY, shapes } from './layouts.js';

const dtypes = fc.oneof(
  fc.constantFrom(['float32'], ['float32', 'uint8'], ['float16', 'float32'], ['float64', 'int32']),
  fc.array(fc.constantFrom(...DTYPES), { minLength: 1, maxLength: 3 }),
);
const steps = fc.integer({ min: 2, max: 14 });
/** Beside a tile, the most columns in a block, and the longest whole column. */
const largeShapes = fc.constantFrom([190, 181], [3, 33000], [33000, 2], [9, 2100], [140, 300], [12, 50, 40], [70001]);

const formulas = (runs, inputs, kinds) => () =>
  forAll(runs, { dtypes, steps, ...inputs }, (plan, random) => checkFormula({ ...plan, kinds }, random.word()));

const EVERYTHING = ['elementwise', 'elementwise', 'elementwise', 'views', 'along', 'paddle', 'outs'];

test('elementwise formulas', formulas(80, { shape: shapes }, ['elementwise']));
test('formulas with views', formulas(120, { shape: shapes }, ['elementwise', 'views']));
test('formulas with reductions', formulas(120, { shape: shapes }, ['elementwise', 'along']));
test('formulas with outs', formulas(100, { shape: shapes }, ['elementwise', 'outs']));
test('formulas of everything', formulas(150, { shape: shapes }, EVERYTHING));
test('long formulas', formulas(20, { shape: shapes, steps: fc.integer({ min: 60, max: 150 }) }, EVERYTHING));
test('large formulas with reductions', formulas(15, { shape: largeShapes }, ['elementwise', 'along']));
test('large formulas of everything', formulas(15, { shape: largeShapes }, EVERYTHING));

test(
  'formulas of one narrow tensor',
  formulas(
    15,
    {
      shape: fc.constantFrom([20000, 3], [4, 9000], [30000], [100, 100, 2], [150000]),
      dtypes: fc.constantFrom(['uint8'], ['int8'], ['bool'], ['float16'], ['bfloat16'], ['int16']),
    },
    ['constants', 'constants', 'constants', 'constants', 'constants', 'views', 'along', 'outs'],
  ),
);

test('formulas on three threads', async (context) => {
  await setThreads(3);
  context.after(() => setThreads(1));
  const inputs = {
    shape: fc.constantFrom([270001], [520, 517], [90000, 3], [2, 140000]),
    dtypes: fc.constantFrom(['float32'], ['float64'], ['float32', 'float16'], ['uint8']),
    steps: fc.integer({ min: 3, max: 7 }),
    memory: fc.constantFrom(MEMORY.sharedArena, MEMORY.sharedArena, MEMORY.ordinary, undefined),
  };
  formulas(5, inputs, EVERYTHING)();
});
