import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { python, temporaryFolder } from './python.js';

function randomCase(random) {
  const length = () => 1 + random.below(4);
  const shape = Array.from({ length: 1 + random.below(3) }, length);
  const own = shape.slice(random.below(8) ? 0 : 1).map((n) => random.pick([n, n, n, 1, length()]));
  const nested = ([n, ...rest], most) =>
    n ? Array.from({ length: n }, () => nested(rest, most)) : random.below(2 * most) - most;
  const indices = nested(own, length());
  if (random.below(2))
    return { shape, call: 'takeAlongAxis', indices, last: { axis: random.pick([undefined, null, 0, 1, -2]) } };
  const values = own.slice(random.below(3)).map((n) => random.pick([n, n, n, 1, length()]));
  return { shape, call: 'put', indices, last: nested(values, 99) };
}

function outcome({ shape, call, indices, last }) {
  const x = lanewise.tensor(Int32Array.from(Array(sizeOf(shape)).keys()), { shape });
  try {
    const result = lanewise[call](x, indices, last);
    return { shape: result.shape, values: result.toArray() };
  } catch (error) {
    return error.name;
  }
}

test('takeAlongAxis and put do what NumPy does, and refuse what it refuses', (context) => {
  const random = seeded(Number(process.env.SEED ?? 1));
  const cases = Array.from({ length: 3000 }, () => randomCase(random));
  const path = join(temporaryFolder(context), 'cases.json');
  writeFileSync(path, JSON.stringify(cases));
  const expected = python('picks.py', path);
  cases.forEach((given, k) => assert.deepEqual({ given, outcome: outcome(given) }, { given, outcome: expected[k] }));
});
