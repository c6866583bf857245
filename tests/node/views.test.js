import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { add, cast, clamp, fuse, reshape, slice, take, tensor, transpose } from 'lanewise';
import { DTYPES, isComplex, partsOf } from '../reference/dtypes.js';
import { arithmetic } from '../reference/operations.js';
import { broadcast, expand, positionsOf, sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { randomOrder, randomRanges, sliced, taken, transposed } from '../reference/views.js';
import { checkCall } from './check-call.js';
import { assertValues, drawn, forAll, layOut, narrowed, randomMemory, shapes, tensorOf, valuesOf } from './layouts.js';

const dtypes = fc.constantFrom(...DTYPES);
const filled = (dtype, shape, random) => ({
  dtype,
  shape,
  values: drawn(randomValues(dtype, 97, random), sizeOf(shape), random),
});

/** A view, as a call and as what it makes of plain values. */
function randomView(x, random) {
  const ranges = randomRanges(x.shape, random);
  const axes = random.below(3) ? randomOrder(x.shape, random) : undefined;
  const shape = random.pick([[sizeOf(x.shape)], x.shape.toReversed(), [1, ...x.shape]]);
  const spelt =
    sizeOf(shape) > 0 && shape.length > 0 && random.below(2) ? shape.with(random.below(shape.length), -1) : shape;
  return random.pick([
    { apply: (y) => slice(y, ...ranges), expected: sliced(x, ranges), shares: true },
    { apply: (y) => transpose(y, axes), expected: transposed(x, axes), shares: true },
    { apply: (y) => reshape(y, spelt), expected: { shape, values: x.values } },
  ]);
}

test('chains of views hold the right elements, and span only those', () =>
  forAll(250, { dtype: dtypes, shape: shapes }, ({ dtype, shape }, random) => {
    let x = filled(dtype, shape, random);
    const layout = layOut(dtype, shape, randomMemory(random), random);
    layout.write(x.values);
    let view = layout.operand;
    for (let left = 3; left > 0; left--) {
      const { apply, expected, shares } = randomView(x, random);
      const { buffer } = view.storage ?? view.data ?? view;
      [view, x] = [apply(view), expected];
      assert.deepEqual([view.dtype, view.shape, view.size], [dtype, x.shape, x.values.length]);
      if (shares) assert.equal(view.storage.buffer, buffer);
      assertValues(valuesOf(view), x.values);
      const positions = positionsOf(view.shape, view.strides, view.offset);
      const length = view.storage.length / partsOf(dtype);
      assert.ok(view.size === 0 ? length === 0 : positions.includes(0) && positions.includes(length - 1));
      if (positions.every((position, i) => position === i)) assert.equal(view.data, view.storage);
      else assert.throws(() => view.data, /^TypeError: .*tensor\(view\)/);
    }
    const copy = tensor(view);
    assertValues(valuesOf(copy), x.values);
    assert.deepEqual(view.toArray(), copy.toArray());
    assert.notEqual(copy.data.buffer, view.storage.buffer);
  }));

test('a view as out changes its own elements and no others', () =>
  forAll(100, { dtype: dtypes, shape: shapes }, ({ dtype, shape }, random) => {
    const { values } = filled(dtype, shape, random);
    const whole = tensorOf(dtype, shape, values);
    const ranges = randomRanges(shape, random);
    const places = transposed(sliced({ shape, values: [...values.keys()] }, ranges));
    const source = filled(dtype, places.shape, random);
    const out = transpose(slice(whole, ...ranges));
    assert.equal(cast(tensorOf(dtype, source.shape, source.values), dtype, { out }), out);
    places.values.forEach((place, i) => (values[place] = source.values[i]));
    assertValues(valuesOf(whole), values);
  }));

test('reshape shares contiguous data, and copies any other', () => {
  const x = tensor(Int32Array.of(1, 2, 3, 4, 5, 6), { shape: [3, 2] });
  assert.equal(reshape(x, [2, -1]).data, x.data);
  assert.equal(reshape(slice(x, [1]), [4]).data.buffer, x.data.buffer);
  assert.deepEqual(slice(x, [1]).data, Int32Array.of(3, 4, 5, 6));
  assert.notEqual(reshape(transpose(x), [6]).data.buffer, x.data.buffer);
});

test('take', () =>
  forAll(250, { dtype: dtypes, shape: shapes }, ({ dtype, shape }, random) => {
    const x = filled(dtype, shape, random);
    const axis = shape.length > 0 && random.below(4) ? random.below(2 * shape.length) - shape.length : undefined;
    const length = axis === undefined ? sizeOf(shape) : shape.at(axis);
    const own = length === 0 ? [0] : random.pick([[], [0], [1], [5], [2, 3]]);
    const kind = random.pick(['int32', 'int64', 'uint32']);
    const index = () => (kind === 'uint32' ? random.below(length) : random.below(2 * length) - length);
    const indices = { shape: own, values: Array.from({ length: sizeOf(own) }, index) };
    const inputs = [x, { dtype: kind, shape: own, values: indices.values.map(BigInt) }];
    checkCall(
      (y, at, options) => take(y, at, { ...options, axis }),
      inputs,
      { dtype, ...taken(x, indices, axis) },
      random,
    );
  }));

test('clamp', () =>
  forAll(100, { dtype: dtypes.filter((dtype) => !isComplex(dtype)), shape: shapes }, ({ dtype, shape }, random) => {
    const inputs = [0, 1, 2].map(() => filled(dtype, narrowed(shape, random), random));
    const whole = broadcast(...inputs.map((input) => input.shape));
    const [x, low, high] = inputs.map((input) => expand(input.values, input.shape, whole));
    const values = x.map((value, i) =>
      arithmetic('minimum', dtype, arithmetic('maximum', dtype, value, low[i]), high[i]),
    );
    checkCall(clamp, inputs, { dtype, shape: whole, values }, random);
  }));

test('bad arguments are refused, fused or not, before anything is written', () => {
  const out = Float64Array.of(7, 7);
  const refusals = [
    [RangeError, slice, [2], [-3], [null, 3], [0, 0, 0], [[0, 1, 0]], [0.5], [[0.5]], [NaN]],
    [TypeError, slice, ['0'], [[0, 1, 1, 1]], [['0']], [{}], [true]],
    [RangeError, transpose, [[0]], [[0, 0]], [[0, -2]], [[0, 2]], [[0, 1, 2]], [[]]],
    [TypeError, transpose, ['01'], [['0', '1']]],
    [RangeError, reshape, [[4]], [[-1, -1]], [[4, -1]], [[0, -1]], [[-2, -3]], [[1.5, 4]], [[]]],
    [TypeError, reshape, [], ['6'], [['6']]],
    [
      RangeError,
      take,
      [[0, 6], { out }],
      [[0, -7], { out }],
      [[0, 0.5], { out }],
      [[2], { axis: 0 }],
      [[0], { axis: 2 }],
      [[0], { out }],
      [BigInt64Array.of(0n, 1n << 32n), { out }],
    ],
    [TypeError, take, [], [Float32Array.of(0, 1), { out }], [[0], { axes: 0 }]],
    [RangeError, clamp, [[0, 0], 1], [0, [1, 1]]],
    [TypeError, clamp, [0], [0, tensor([[1, 1]], { dtype: 'complex64' })]],
  ];
  for (const [Fault, call, ...cases] of refusals) {
    for (const args of cases) {
      const attempt = () =>
        call(
          add(
            [
              [1, 2, 3],
              [4, 5, 6],
            ],
            0,
          ),
          ...args,
        );
      const expected = { name: Fault.name, message: new RegExp(`^${call.name}: `) };
      for (const way of [attempt, fuse(attempt)]) assert.throws(way, expected, `${call.name} of ${args}`);
    }
  }
  assert.deepEqual(out, Float64Array.of(7, 7));
});
