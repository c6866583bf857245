import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  bincount,
  cast,
  compile,
  compress,
  createArena,
  fuse,
  greater,
  mul,
  neg,
  nonzero,
  tensor,
  topk,
} from 'lanewise';
import { decode, DTYPES, isComplex, isExact } from '../reference/dtypes.js';
import { convert } from '../reference/operations.js';
import { seeded } from '../reference/random.js';
import { sumDtype } from '../reference/reductions.js';
import { binned, compressed, nonzeroIndices, top } from '../reference/select.js';
import { sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { assertValues, drawn, forAll, layOut, randomMemory, shapes, tensorOf } from './layouts.js';

const REALS = DTYPES.filter((dtype) => !isComplex(dtype));
const anyDtype = fc.constantFrom(...DTYPES);
/** Some take several blocks, with rows that straddle them. */
const withAxes = fc.oneof(
  { weight: 24, arbitrary: shapes.filter(({ length }) => length > 0) },
  { weight: 1, arbitrary: fc.constantFrom([40_001], [3, 17_001], [5001, 7], [2, 170, 101]) },
);

/** From a pool, so that there are few ties or many. */
const someValues = (dtype, length, random) =>
  drawn(randomValues(dtype, random.pick([1, 4, 300]), random), length, random);

/** Lays operands out at random. `assertUntouched` checks that no byte of theirs has changed since. */
function operandsIn(random) {
  const memory = randomMemory(random);
  const kept = [];
  return {
    place(dtype, shape, values) {
      const layout = layOut(dtype, shape, memory, random);
      layout.write(values);
      kept.push([layout.bytes, Buffer.from(layout.bytes)]);
      return layout.operand;
    },
    assertUntouched: () => kept.forEach(([bytes, before]) => assert.ok(before.equals(bytes))),
  };
}

function assertTensor(got, dtype, { shape, values }) {
  assert.deepEqual([got.dtype, got.shape], [dtype, shape]);
  assertValues(decode(got), values);
}

function assertTop(got, dtype, expected) {
  assertTensor(got.indices, 'int32', { shape: expected.shape, values: expected.indices });
  assertTensor(got.values, dtype, expected);
}

test('topk', () =>
  forAll(300, { dtype: fc.constantFrom(...REALS), shape: withAxes, largest: fc.boolean() }, (given, random) => {
    const { dtype, shape, largest } = given;
    const axis = random.below(2 * shape.length) - shape.length;
    const length = shape.at(axis);
    const k = Math.min(length, random.pick([1, 2, 16, 17, 50, length, random.below(length + 1)]));
    const values = someValues(dtype, sizeOf(shape), random);
    const { place, assertUntouched } = operandsIn(random);
    const call = random.pick([(own) => own, fuse, compile])((x) => topk(x, k, { axis, largest }));
    assertTop(call(place(dtype, shape, values)), dtype, top({ shape, values }, k, { axis, largest }));
    assertUntouched();
  }));

test('topk sorts a row that is longer than a frame, whatever its order', () => {
  const length = 200_003;
  const rising = Int32Array.from({ length }, (_, i) => i);
  const falling = rising.toReversed();
  for (const dtype of ['float32', 'int64']) {
    for (const [x, order] of [
      [rising, falling],
      [falling, rising],
      [new Int32Array(length), rising],
    ]) {
      const { values, indices } = topk(cast(x, dtype), length);
      assert.deepEqual(indices.data, order);
      assert.deepEqual(cast(values, 'int32').data, x.toSorted().reverse());
    }
  }
});

test('topk puts NaN above all, and keeps the signs of zeros, which tie', () => {
  for (const Floats of [Float32Array, Float64Array]) {
    const x = Floats.of(-0, -Infinity, 0, NaN, Infinity, 0, -0);
    new Uint8Array(x.buffer).fill(255, 5 * x.BYTES_PER_ELEMENT, 6 * x.BYTES_PER_ELEMENT);
    assert.deepEqual(topk(x, 2).indices.toArray(), [3, 5]);
    assert.deepEqual(topk(x, 7).values.toArray(), [NaN, NaN, Infinity, -0, 0, -0, -Infinity]);
    assert.deepEqual(topk(x, 7, { largest: false }).indices.toArray(), [1, 0, 2, 6, 4, 3, 5]);
  }
});

test('a compiled topk reads new elements at each call, and feeds other calls', () => {
  let runs = 0;
  const least = compile((x, out) => {
    runs++;
    neg(topk(neg(x), 2).values, { out });
  });
  const out = new Float32Array(2);
  least(Float32Array.of(5, 1, 3), out);
  assert.deepEqual([...out], [1, 3]);
  least(Float32Array.of(0, 9, -2), out);
  assert.deepEqual([...out, runs], [-2, 0, 1]);
});

test('nonzero', () =>
  forAll(200, { dtype: anyDtype, shape: withAxes }, ({ dtype, shape }, random) => {
    const zeros = Array(random.pick([0, 8, 200])).fill(convert(0, dtype));
    const values = drawn([...zeros, ...randomValues(dtype, 8, random)], sizeOf(shape), random);
    const { place, assertUntouched } = operandsIn(random);
    const got = nonzero(place(dtype, shape, values));
    assert.equal(got.length, shape.length);
    nonzeroIndices({ shape, values }).forEach((indices, axis) =>
      assertTensor(got[axis], 'int32', { shape: [indices.length], values: indices }),
    );
    assertUntouched();
  }));

test('compress', () =>
  forAll(300, { dtype: anyDtype, shape: fc.oneof(shapes, withAxes) }, ({ dtype, shape }, random) => {
    const axis = shape.length > 0 && random.below(2) ? random.below(2 * shape.length) - shape.length : undefined;
    const maskShape = axis === undefined ? shape : [shape.at(axis)];
    const chance = random.pick([0, 0.01, 0.5, 0.5, 1]);
    const mask = Array.from({ length: sizeOf(maskShape) }, () => random.unit() < chance);
    const values = someValues(dtype, sizeOf(shape), random);
    const { place, assertUntouched } = operandsIn(random);
    const got = compress(place('bool', maskShape, mask), place(dtype, shape, values), { axis });
    assertTensor(got, dtype, compressed(mask, { shape, values }, axis));
    assertUntouched();
  }));

test('bincount', () =>
  forAll(
    300,
    {
      idDtype: fc.constantFrom(...DTYPES.filter(isExact)),
      dtype: fc.oneof(fc.constant(undefined), fc.constantFrom(...REALS), fc.constantFrom('float32', 'float64')),
      length: fc.constantFrom(0, 1, 5, 16, 17, 100, 100, 1000, 1000, 35_001),
    },
    ({ idDtype, dtype, length }, random) => {
      const most =
        idDtype === 'bool'
          ? 2
          : Math.min(random.pick([1, 3, 256, 5000]), 2 ** (/\d+/.exec(idDtype) - idDtype.startsWith('int')));
      const ids = drawn(
        Array.from({ length: 200 }, () => convert(random.below(most), idDtype)),
        length,
        random,
      );
      const weights = dtype && someValues(dtype, length, random);
      const minlength = random.pick([undefined, 2, 300]);
      const { place, assertUntouched } = operandsIn(random);
      const got = bincount(place(idDtype, [length], ids), {
        weights: dtype && place(dtype, [length], weights),
        minlength,
      });
      const result = dtype ? sumDtype(dtype) : 'int32';
      assertTensor(got, result, binned(result, ids, weights, minlength));
      assertUntouched();
    },
  ));

test('a bin is rounded once, through cancellation, ties and overflow', () => {
  const { MAX_VALUE, MIN_VALUE } = Number;
  for (const [dtype, weights, total] of [
    ['float64', [1e300, 1, -1e300], 1],
    ['float64', [1, 2 ** -53], 1],
    ['float64', [1, 2 ** -53, MIN_VALUE], 1 + 2 ** -52],
    ['float64', [MAX_VALUE, MAX_VALUE, -MAX_VALUE], MAX_VALUE],
    ['float64', [MAX_VALUE, MAX_VALUE], Infinity],
    ['float64', [MIN_VALUE, MIN_VALUE], 2 * MIN_VALUE],
    ['float64', [Infinity, -Infinity], NaN],
    ['float32', [1, 2 ** -24, 2 ** -140], 1 + 2 ** -23],
    ['float32', [-0, -0], -0],
    ['float32', [-1, 1, -0], 0],
    ['bfloat16', [1, 2 ** -8, 2 ** -120], 1 + 2 ** -7],
    ['float16', [2048, 1, 2 ** -24], 2050],
  ]) {
    const got = bincount(
      weights.map(() => 1),
      { weights: tensorOf(dtype, [weights.length], weights) },
    );
    assertTensor(got, dtype, { shape: [2], values: [0, total] });
  }
});

test('bincount has more bins than a frame holds, with weights of any range', () => {
  const random = seeded(1);
  const length = 40_000;
  const ids = drawn(
    Array.from({ length: 3000 }, () => 7 + random.below(300_001)),
    length,
    random,
  );
  const tame = Array.from({ length }, random.unit);
  for (const [dtype, weights] of [
    ['int32'],
    ['int64', randomValues('int64', length, random)],
    ['float64', tame],
    ['float64', randomValues('float64', length, random)],
  ]) {
    const got = bincount(Int32Array.from(ids), { weights: weights && tensorOf(dtype, [length], weights) });
    assertTensor(got, dtype, binned(dtype, ids, weights));
  }
});

test('float8 is ranked and picked as it is', () => {
  for (const dtype of ['float8_e4m3fn', 'float8_e5m2']) {
    const x = cast([0.5, -0, -3, 12], dtype);
    assert.deepEqual(topk(x, 3).values.data, Uint8Array.of(x.data[3], x.data[0], x.data[1]));
    assert.deepEqual(compress([false, true, true, false], x).data, x.data.slice(1, 3));
    assert.deepEqual(nonzero(x)[0].toArray(), [0, 2, 3]);
    assert.throws(() => bincount([0, 0, 0, 0], { weights: x }), /^TypeError: bincount: weights is float8.*cast/);
  }
});

test('fuse takes results whose shapes depend on values, and compile refuses them', () => {
  const x = Int32Array.of(3, -1, 2, 3);
  for (const [formula, expected] of [
    [(y) => mul(compress(greater(y, 0), neg(y)), 2), [-6, -4, -6]],
    [(y) => nonzero(greater(y, 2))[0], [0, 3]],
    [(y) => bincount(greater(y, 0), { weights: cast(y, 'float16') }), [-1, 8]],
  ]) {
    assert.deepEqual(fuse(formula)(x).toArray(), expected);
    assert.throws(() => compile(formula)(x), /^TypeError: .*use fuse/);
  }
});

test('bad arguments are refused by name', () => {
  const grid = tensor([1, 2, 3, 4, 5, 6], { shape: [2, 3] });
  const endless = { data: new Float32Array(1), dtype: 'float32', shape: [2 ** 30], strides: [0] };
  for (const [call, message] of [
    [() => topk(grid, 4), /^RangeError: topk: k is 4, and the axis has 3/],
    [() => topk(grid, -1), /^RangeError: topk: k is -1/],
    [() => topk(grid), /^TypeError: topk: k is undefined/],
    [() => topk(grid, 1, { axis: 2 }), /^RangeError: topk: axis is 2/],
    [() => topk(grid, 1, { largest: 0 }), /^TypeError: topk: largest is 0/],
    [() => topk(grid, 1, { out: grid }), /^TypeError: topk: unknown option 'out'/],
    [() => topk(5, 1), /^RangeError: topk: .*at least one axis/],
    [() => topk(cast(grid, 'complex64'), 1), /^TypeError: topk: complex64/],
    [() => topk(endless, 2 ** 26 + 1), /^RangeError: topk: .*limit is 2\^26/],
    [() => nonzero(5), /^RangeError: nonzero: .*at least one axis/],
    [() => compress([1, 0], [1, 2]), /^TypeError: compress: condition is float64; pass bools/],
    [() => compress([true, false], grid), /^RangeError: compress: .*unless you pass an axis/],
    [() => compress([true, false], grid, { axis: 1 }), /^RangeError: compress: .*must have \[3\]/],
    [() => bincount([1, -2]), /^RangeError: bincount: ids has -2/],
    [() => bincount([1.5]), /^RangeError: bincount: ids has 1.5/],
    [() => bincount(BigInt64Array.of(2n ** 32n)), /^RangeError: bincount: ids has 4294967296/],
    [() => bincount(Uint32Array.of(2 ** 31 - 1)), /^RangeError: bincount: ids has 2147483647/],
    [() => bincount(new Float32Array(1)), /^TypeError: bincount: ids is float32/],
    [() => bincount([[1]]), /^RangeError: bincount: .*reshape/],
    [() => bincount([1], { weights: [1, 2] }), /^RangeError: bincount: weights has shape \[2\]/],
    [() => bincount([1], { weights: cast([1], 'complex64') }), /^TypeError: bincount: weights is complex64/],
    [() => bincount([1], { minlength: -1 }), /^RangeError: bincount: minlength is -1/],
    [() => bincount([1], { minlength: 2 ** 31 }), /^RangeError: bincount: .*over the limit/],
  ])
    assert.throws(call, message);
});

test('topk sorts a row of a shared arena that needs a larger frame', () => {
  const x = createArena(4 * 270_000, { shared: true }).alloc([270_000], 'int32');
  x.data.set(x.data.map((_, i) => i));
  assert.deepEqual(topk(x, x.size).indices.data, x.data.toReversed());
});

test('topk keeps a row whose first elements come in the block that ends the row before', () => {
  for (const [rows, length, k] of [
    [3857, 17, 17],
    [2, 135_021, 113_545],
  ]) {
    const data = Float32Array.from({ length: rows * length }, (_, i) => i);
    const expected = Int32Array.from({ length: rows * k }, (_, i) => length - 1 - (i % k));
    const reversed = { data: data.toReversed(), dtype: 'float32', shape: [rows, length], strides: [-length, -1] };
    for (const x of [tensor(data, { shape: [rows, length] }), reversed])
      assert.deepEqual(topk(x, k).indices.data, expected);
  }
});
