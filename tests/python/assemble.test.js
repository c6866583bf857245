import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { python, temporaryFolder } from './python.js';

const INTEGERS = ['bool', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64'];
const FLOATS = ['float16', 'float32', 'float64'];
/** A few places of each dtype. */
const TOLERANCES = { float16: 2 ** -10, float32: 2 ** -20, float64: 2 ** -48 };

function randomCase(random) {
  const list = (length, make) => Array.from({ length }, make);
  const shape = list(1 + random.below(3), () => random.pick([0, 1, 1, 2, 2, 3, 3, 4, 5]));
  const operand = (own = shape, dtypes = [...INTEGERS, ...FLOATS], most = 70) => ({
    dtype: random.pick(dtypes),
    shape: own,
    values: list(sizeOf(own), () => random.below(most + 3) - 3),
  });
  const axis = random.below(6) - 3;
  const other = () => (random.below(3) ? shape.with(axis % shape.length, random.below(3)) : shape);
  const mode = random.pick(['constant', 'edge', 'reflect', 'reflect']);
  const logic = random.pick(['bitwiseAnd', 'bitwiseOr', 'bitwiseXor', 'leftShift', 'rightShift']);
  const [call, args, options = {}] = random.pick([
    () => ['concat', [list(2, () => operand(other()))], { axis: random.below(9) ? axis : null }],
    () => ['stack', [list(2, () => operand(random.below(9) ? shape : other()))], { axis }],
    () => [
      'pad',
      [operand(), shape.map(() => list(2, () => random.pick([0, 1, random.below(14)])))],
      { mode, ...(mode === 'constant' && { value: 1 }) },
    ],
    () => ['windows', [operand(), 1 + random.below(3)], { step: 1 + random.below(3), axis }],
    () => ['assign', [operand(), operand(random.pick([[], other(), shape.slice(1), [1, ...shape]]))]],
    () => ['full', [shape, operand(random.pick([[], shape.slice(1), other()]))]],
    () => ['arange', [random.below(100)], { dtype: random.pick([...INTEGERS.slice(1), ...FLOATS]) }],
    () => [logic, [operand(shape, INTEGERS), operand(random.pick([[], shape, other()]), [...INTEGERS, 'float32'])]],
    () => ['bitwiseNot', [operand()]],
    () => [random.pick(['softmax', 'logSoftmax']), [operand(shape, FLOATS, 2)], { axis }],
  ])();
  return { call, args, options };
}

const read = (value) =>
  value.dtype
    ? lanewise.cast(lanewise.tensor(Int32Array.from(value.values), { shape: value.shape }), value.dtype)
    : Array.isArray(value)
      ? value.map(read)
      : value;

function outcome({ call, args, options }) {
  try {
    const result = lanewise[call](...read(args), ...(call === 'assign' ? [] : [options]));
    return { dtype: result.dtype, shape: result.shape, values: [...result] };
  } catch (error) {
    if (!error.message.startsWith(`${call}: `)) throw error;
    return 'refused';
  }
}

test('assembling, the bitwise operations and softmax do what NumPy does, and refuse what it refuses', (context) => {
  const random = seeded(Number(process.env.SEED ?? 1));
  const cases = Array.from({ length: 4000 }, () => randomCase(random));
  const path = join(temporaryFolder(context), 'cases.json');
  writeFileSync(path, JSON.stringify(cases));
  const accepted = new Set();
  python('assemble.py', path).forEach((expected, k) => {
    const [got, given] = [outcome(cases[k]), JSON.stringify(cases[k])];
    if (got === 'refused' || expected === 'refused') return assert.equal(got, expected, given);
    accepted.add(cases[k].call);
    assert.deepEqual([got.dtype, got.shape], [expected.dtype, expected.shape], given);
    if (!FLOATS.includes(got.dtype)) return assert.deepEqual(got.values.map(String), expected.values, given);
    const tolerance = /softmax/i.test(cases[k].call) ? TOLERANCES[got.dtype] : 0;
    got.values.forEach((value, i) =>
      assert.ok(Math.abs(value - expected.values[i]) <= tolerance * Math.max(1, Math.abs(value)), given),
    );
  });
  assert.equal(accepted.size, 15);
});
