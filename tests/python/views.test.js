import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { randomOrder, randomRanges } from '../reference/views.js';
import { python, temporaryFolder } from './python.js';

function randomCase(random) {
  const list = (length, make) => Array.from({ length }, make);
  const shape = list(1 + random.below(3), () => random.pick([0, 1, 2, 3, 4, 4, 6, 6]));
  const small = () => random.below(9) - 4;
  const [call, ...args] = random.pick([
    ['slice', ...randomRanges(shape, random)],
    ['slice', ...list(random.below(4), () => random.pick([small(), list(3, small)]))],
    ['transpose', random.pick([null, randomOrder(shape, random), list(shape.length, small)])],
    ['reshape', list(random.below(4), () => random.pick([-1, -1, 0, 1, 2, 3, 4]))],
    // Where the result is empty, NumPy may leave the indices unchecked.
    [
      'take',
      sizeOf(shape) > 0 ? random.pick([small(), list(3, small), [list(2, small)]]) : [],
      { axis: random.pick([null, 0, -1, 1]) },
    ],
    ['clamp', small(), list(random.pick([1, shape.at(-1), 5]), small)],
  ]);
  return { shape, call, args };
}

function outcome({ shape, call, args }) {
  const x = lanewise.tensor(Int32Array.from(Array(sizeOf(shape)).keys()), { shape });
  try {
    const result = lanewise[call](x, ...args);
    return { shape: result.shape, values: result.toArray() };
  } catch (error) {
    return error.name;
  }
}

test('slice, transpose, reshape, take and clamp do what NumPy does, and refuse what it refuses', (context) => {
  const random = seeded(Number(process.env.SEED ?? 1));
  const cases = Array.from({ length: 4000 }, () => randomCase(random));
  const path = join(temporaryFolder(context), 'cases.json');
  writeFileSync(path, JSON.stringify(cases));
  const expected = python('views.py', path);
  cases.forEach((given, k) => assert.deepEqual({ given, outcome: outcome(given) }, { given, outcome: expected[k] }));
});
