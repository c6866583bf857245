import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { adjacentDifference, diff, uniqueConsecutive } from 'lanewise';
import { decode, DTYPES, encode, isComplex } from '../reference/dtypes.js';
import { arithmetic } from '../reference/operations.js';
import { sizeOf } from '../reference/shapes.js';
import { randomValue, randomValues } from '../reference/values.js';
import { checkCall } from './check-call.js';
import { assertValues, forAll, layOut, randomMemory, shapes } from './layouts.js';

const realDtypes = fc.constantFrom(...DTYPES.filter((dtype) => !isComplex(dtype)));

function runs(dtype, shape, random) {
  const chance = random.pick([1, 0.3, 0.0001]);
  let value = randomValue(dtype, random);
  const next = () => (value = random.unit() < chance ? randomValue(dtype, random) : value);
  return { dtype, shape, values: Array.from({ length: sizeOf(shape) }, next) };
}

test('adjacentDifference', () =>
  forAll(
    250,
    { dtype: realDtypes, shape: shapes, flags: fc.constantFrom('int32', 'int64') },
    ({ dtype, shape, flags }, random) => {
      const x = runs(dtype, shape, random);
      const before = random.pick([undefined, x.values[0], randomValue(dtype, random)]);
      const boxed = before !== undefined && { data: encode(dtype, [before]), dtype, shape: [1] };
      const prepend = boxed && random.below(2) ? boxed : before;
      const differs = (value, i) => (i > 0 ? value !== x.values[i - 1] : before !== undefined && value !== before);
      const call = (operand, options) => adjacentDifference(operand, { ...options, dtype: flags, prepend });
      checkCall(call, [x], { dtype: flags, shape, values: x.values.map(differs).map(BigInt) }, random);
    },
  ));

test('uniqueConsecutive', () =>
  forAll(200, { dtype: realDtypes, shape: shapes }, ({ dtype, shape }, random) => {
    const { values } = runs(dtype, shape, random);
    const x = layOut(dtype, shape, randomMemory(random), random);
    x.write(values);
    const starts = [];
    const inverse = values.map((value, i) => (i > 0 && value === values[i - 1] ? starts.length : starts.push(i)) - 1);
    const got = uniqueConsecutive(x.operand, { inverse: true });
    assertValues(
      decode(got.values),
      starts.map((start) => values[start]),
    );
    assert.deepEqual(got.starts.data, Int32Array.from(starts));
    assert.deepEqual(
      got.counts.data,
      Int32Array.from(starts, (start, k) => (starts[k + 1] ?? values.length) - start),
    );
    assert.deepEqual(got.inverse.data, Int32Array.from(inverse));
    assert.deepEqual([got.values.dtype, got.inverse.shape], [dtype, shape]);
  }));

test('diff', () =>
  forAll(
    250,
    {
      dtype: fc.constantFrom(...DTYPES),
      shape: shapes.filter((shape) => shape.length > 0),
      n: fc.integer({ min: 1, max: 3 }),
    },
    ({ dtype, shape, n }, random) => {
      const axis = random.below(shape.length);
      const [outer, inner] = [sizeOf(shape.slice(0, axis)), sizeOf(shape.slice(axis + 1))];
      const pieces = [random.below(3), shape[axis], random.below(3)].map((length) => ({
        dtype,
        shape: shape.with(axis, length),
        values: randomValues(dtype, outer * length * inner, random),
      }));
      const subtract = (a, b) => (dtype === 'bool' ? a !== b : arithmetic('sub', dtype, a, b));
      const slabs = Array.from({ length: outer }, (_, k) => {
        let slab = pieces.flatMap(({ values }) =>
          values.slice((k * values.length) / outer, ((k + 1) * values.length) / outer),
        );
        for (let taken = 0; taken < n; taken++) slab = slab.slice(inner).map((value, i) => subtract(value, slab[i]));
        return slab;
      });
      const length = Math.max(
        0,
        pieces.reduce((sum, piece) => sum + piece.shape[axis], -n),
      );
      const signedAxis = random.pick([axis, axis - shape.length]);
      const call = (prepend, x, append, options) => diff(x, { ...options, n, axis: signedAxis, prepend, append });
      checkCall(call, pieces, { dtype, shape: shape.with(axis, length), values: slabs.flat(1) }, random);
    },
  ));
