// take, takeAlongAxis and put, on each of their paths.
import { countElements } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { add, cast, compile, createArena, div, fuse, mul, neg, put, reshape, slice } from 'lanewise';
import { take, takeAlongAxis, tensor, transpose } from 'lanewise';
import { DTYPES } from '../reference/dtypes.js';
import { takenAlong, written } from '../reference/picks.js';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { taken } from '../reference/views.js';
import { checkCall } from './check-call.js';
import { assertValues, drawn, forAll, layOut, narrowed, randomMemory, shapes } from './layouts.js';

const dtypes = fc.constantFrom(...DTYPES);
const INDEX_DTYPES = ['int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'];
const WAYS = [(fn) => fn, fuse, compile];

const filled = (dtype, shape, random) => ({
  dtype,
  shape,
  values: drawn(randomValues(dtype, 97, random), sizeOf(shape), random),
});

function indicesFor(length, shape, random) {
  const dtype = random.pick(INDEX_DTYPES);
  const isSigned = dtype.startsWith('int');
  const end = Math.min(length, 2 ** (Number(/\d+/.exec(dtype)) - Number(isSigned)));
  const index = () => BigInt(isSigned ? random.below(2 * end) - end : random.below(end));
  return { dtype, shape, values: Array.from({ length: sizeOf(shape) }, index) };
}

const counting = (length, Storage = Int32Array) => new Storage(length).map((_, i) => i);
const below = (count, length, Storage = Int32Array, random = seeded(count)) =>
  new Storage(count).map(() => random.below(length));

test('take, with few and many indices of any dtype', () =>
  forAll(150, { dtype: dtypes, shape: shapes.filter((shape) => sizeOf(shape) > 0) }, ({ dtype, shape }, random) => {
    const x = filled(dtype, shape, random);
    const axis = shape.length > 0 && random.below(4) ? random.below(shape.length) : undefined;
    const length = shape[axis] ?? sizeOf(shape);
    const most = Math.ceil((40_000 * length) / sizeOf(shape));
    const indices = indicesFor(length, random.pick([[], [3], [2, 3], [Math.min(most, 100)], [most]]), random);
    const expected = taken(x, { ...indices, values: indices.values.map(Number) }, axis);
    checkCall((y, at, options) => take(y, at, { ...options, axis }), [x, indices], { dtype, ...expected }, random);
  }));

test('takeAlongAxis', () =>
  forAll(200, { dtype: dtypes, whole: shapes.filter(({ length }) => length > 0) }, ({ dtype, whole }, random) => {
    const axis = random.below(whole.length);
    const [shape, own] = [0, 1].map(() => whole.map((n, k) => (k === axis || random.below(4) ? n : 1)));
    own[axis] = whole[axis] && random.pick([0, 1, 3, whole[axis], whole[axis] + 1]);
    const [x, indices] = [filled(dtype, shape, random), indicesFor(shape[axis], own, random)];
    const given = axis === whole.length - 1 ? undefined : axis - random.pick([0, whole.length]);
    const call = (y, at, options) => takeAlongAxis(y, at, { ...options, axis: given });
    checkCall(call, [x, indices], { dtype, ...takenAlong(x, indices, axis) }, random);
  }));

test('put changes its elements, and no other byte', () =>
  forAll(250, { dtype: dtypes, shape: shapes }, ({ dtype, shape }, random) => {
    const own = sizeOf(shape) === 0 ? [0] : random.pick([[], [0], [1], [5], [2, 3], [700], [3, 12_000]]);
    const inputs = [filled(dtype, shape, random), indicesFor(sizeOf(shape), own, random)];
    inputs.push(filled(dtype, narrowed(own, random), random));
    const memory = randomMemory(random);
    const laid = inputs.map((input) => layOut(input.dtype, input.shape, memory, random));
    laid.forEach((layout, k) => layout.write(inputs[k].values));
    const guards = laid[0].guards();
    assert.equal(put(...laid.map(({ operand }) => operand)), laid[0].operand);
    assertValues(laid[0].read(), written(...inputs).values, dtype);
    assert.ok(laid[0].guards().equals(guards));
  }));

test('a palette is looked up by the bytes themselves, which are checked only if they can be out of range', () => {
  for (const [entries, width] of [256, 21].flatMap((n) => [1, 3, 4].map((each) => [n, each]))) {
    const [palette, pixels] = [below(entries * width, 256, Uint8Array), below(100_001, entries, Uint8Array)];
    const { result, of } = countElements(() => take(reshape(palette, [-1, width]), pixels, { axis: 0 }));
    assert.ok(result.data.every((value, i) => value === palette[pixels[Math.floor(i / width)] * width + (i % width)]));
    assert.equal(of(width === 3 ? /^gather/ : /^look_up_8/), pixels.length);
    assert.equal(of(/^locate/), 0);
    if (width !== 3) assert.equal(of(/^check_indices/), entries < 256 ? pixels.length : 0);
  }
});

test('a large source is gathered in its arena, by stretches, or piece by piece', () => {
  const ordinary = counting(1 << 21);
  const resident = createArena(1 << 24).alloc([1 << 21], 'int32').data;
  resident.set(ordinary);
  const scattered = below(50_000, 1 << 21);
  const close = counting(290_000).map((i) => 7 * i - (i % 3));
  for (const [x, indices, gathered] of [
    [resident, scattered, scattered.length],
    [ordinary, close, close.length],
    [ordinary, scattered, 0],
  ]) {
    const picked = countElements(() => take(x, indices));
    assert.deepEqual(picked.result.data, indices);
    assert.equal(picked.of(/^look_up/), gathered);

    const expected = x.slice();
    for (const index of indices) expected[index] = -index;
    const { of } = countElements(() => put(x, indices, neg(indices)));
    assert.ok(x.every((value, i) => value === expected[i]));
    if (indices !== close) assert.equal(of(/^scatter/), gathered);
    put(x, indices, indices);
  }
  for (const width of [2, 64, 1024, 1 << 16]) {
    const rows = Int32Array.of(5, 31, 0, 5);
    const { result, of } = countElements(() => take(reshape(ordinary, [32, -1, width]), rows, { axis: 0 }));
    assert.ok(result.data.every((value, i) => value === (rows[i >> 16] << 16) + (i & 0xffff)));
    assert.equal(of(/^(look_up|gather|move)/), 0);
  }
});

test('a few indices cost nothing like a pass over a huge view', () => {
  const huge = { data: counting(40_000), dtype: 'int32', shape: [40_000, 40_000], strides: [0, 1] };
  assert.deepEqual(take(huge, [-1, 40_001]).data, Int32Array.of(39_999, 1));
  assert.deepEqual(take(transpose(huge), [-1, 40_001, 2]).data, Int32Array.of(39_999, 1, 0));
});

test('stretches of rows serve takeAlongAxis, and a choice of channels', () => {
  const x = reshape(counting(1 << 20), [-1, 4]);
  const indices = reshape(below(1 << 19, 4), [-1, 2]);
  const along = countElements(() => takeAlongAxis(x, indices));
  assert.ok(along.result.data.every((value, i) => value === 4 * (i >> 1) + indices.data[i]));
  assert.equal(along.of(/^look_up/), 1 << 19);
  const swapped = countElements(() => take(x, [2, 1, 0], { axis: 1 }));
  assert.ok(swapped.result.data.every((value, i) => value === 4 * Math.floor(i / 3) + 2 - (i % 3)));
  assert.equal(swapped.of(/^look_up/), 3 << 18);
});

test('the first index out of range is named, wherever it is, and nothing is written', () => {
  for (const [Storage, bad] of [
    [Uint8Array, 100],
    [Int8Array, -101],
    [Uint16Array, 65_535],
    [Int32Array, -(2 ** 31)],
    [Uint32Array, 2 ** 32 - 1],
    [BigInt64Array, 1n << 32n],
    [BigUint64Array, (1n << 64n) - 1n],
    [Array, 0.5],
    [Array, NaN],
    [Array, 2 ** 32],
  ]) {
    for (const [count, at] of [
      [1, 0],
      [40, 3],
      [41, 40],
      [70_000, 69_990],
    ]) {
      // prettier-ignore
      const indices = new Storage(count).fill(typeof bad === 'bigint' ? 1n : 1);
      indices[at] = bad;
      if (at + 1 < count) indices[at + 1] = typeof bad === 'bigint' ? 111n : 111;
      const [x, out] = [counting(100), new Int32Array(count)];
      const message = new RegExp(`: indices has ${bad}n?, for a length of 100; use whole numbers from -100 to 99$`);
      for (const attempt of [
        () => take(x, indices, { out }),
        () => takeAlongAxis(x, indices, { out }),
        () => put(x, indices, 7),
      ])
        assert.throws(attempt, { name: 'RangeError', message });
      assert.deepEqual([x, out.some(Boolean)], [counting(100), false]);
    }
  }
});

test('indices are checked where the result or the target is empty', () => {
  const [none, empty] = [tensor(new Int32Array(0), { shape: [0, 3] }), new Int32Array(0)];
  for (const way of WAYS) {
    for (const call of [
      (at) => take(none, add(at, 1), { axis: 1 }),
      (at) => takeAlongAxis(none, reshape(add(at, 1), [1, 1])),
    ]) {
      const run = way(call);
      assert.deepEqual(run(Int32Array.of(1)).shape, [0, 1]);
      assert.throws(() => run(Int32Array.of(2)), /indices has 3, for a length of 3/);
    }
    assert.throws(() => way((at) => take(empty, at))(Uint8Array.of(0)), /nothing to take/);
    assert.throws(() => way((at) => take(none, at, { axis: 0 }))(Uint8Array.of(0)), /nothing to take/);
    assert.throws(() => way((at) => put(empty, at, 1))(Uint8Array.of(0)), /the target is empty/);
    way((at) => put(empty, at, 1))(empty);
  }
});

test('put is a write, in fuse and compile too', () => {
  for (const way of WAYS) {
    for (const length of [4, 151_936]) {
      const penalise = way((logits, seen) => {
        const before = mul(logits, 1);
        put(logits, seen, div(take(logits, seen), 2));
        const doubled = add(logits, logits);
        put(doubled, 0, -1);
        return [before, doubled];
      });
      for (const seen of [Int32Array.of(1, 3, 1), Int32Array.of(2, -1, 2)]) {
        const logits = new Float32Array(length).fill(8);
        const expected = logits.slice();
        for (const token of seen) expected[(token + length) % length] = 4;
        const [before, doubled] = penalise(logits, seen);
        assert.ok(before.data.every((value) => value === 8));
        assert.ok(logits.every((value, i) => value === expected[i]));
        assert.ok(doubled.data.every((value, i) => value === (i ? 2 * expected[i] : -1)));
      }
    }
  }
});

test('indices and values that overlap the target are read first', () => {
  for (const way of WAYS) {
    for (const length of [5, 70_000]) {
      for (const x of [new Int32Array(length), createArena(1 << 20).alloc([length], 'int32').data]) {
        x.set(counting(length).reverse());
        way((y) => void put(y, y, add(y, 1)))(x);
        assert.ok(x.every((value, i) => value === i + 1));
        way((y, values) => void put(y, counting(length).subarray(1), values))(x, x.subarray(0, -1));
        assert.ok(x.every((value, i) => value === Math.max(1, i)));
      }
    }
  }
});

test("put's values adapt, promote or are clamped, and bits are kept", () => {
  assert.deepEqual(put(new Uint8ClampedArray(3), [0, 1, 2], [300, -4, 2.5]), Uint8ClampedArray.of(255, 0, 2));
  assert.deepEqual(put(new Uint8ClampedArray(2), [0], Int32Array.of(300)), Uint8ClampedArray.of(255, 0));
  assert.deepEqual(put(new Float64Array(2), 1, Int8Array.of(-3)), Float64Array.of(0, -3));
  assert.deepEqual(put(cast([0, 0], 'float16'), [1], 0.1).data, Uint16Array.of(0, 0x2e66));
  const eights = cast([1, 2, 3], 'float8_e4m3fn');
  assert.deepEqual(put(put(eights, 0, 4), 1, takeAlongAxis(eights, [2])).toArray(), [4, 3, 3]);
  const signalling = new Float32Array(Uint32Array.of(0x7f800001).buffer);
  for (const length of [2, 1 << 20])
    assert.equal(
      new Uint32Array(take(put(new Float32Array(length), 1, signalling), [1, -1]).data.buffer)[0],
      0x7f800001,
    );
});

test('bad arguments are refused', () => {
  const x = reshape(counting(6), [2, 3]);
  const long = { data: Int32Array.of(0), dtype: 'int32', shape: [1, 2 ** 30], strides: [0, 0] };
  for (const [Fault, message, attempt] of [
    [RangeError, /as many axes/, () => takeAlongAxis(x, [0])],
    [RangeError, /one axis/, () => takeAlongAxis(x, [[0]], { axis: null })],
    [RangeError, /on axis 0/, () => takeAlongAxis(x, [[0], [0], [0]])],
    [RangeError, /axis is 2/, () => takeAlongAxis(x, [[0]], { axis: 2 })],
    [RangeError, /over the limit/, () => takeAlongAxis(x, long)],
    [TypeError, /compress/, () => takeAlongAxis(x, [[true]])],
    [TypeError, /use where/, () => put(x, [true], 1)],
    [TypeError, /pass integers/, () => put(x, Float32Array.of(1), 1)],
    [TypeError, /values is float32, which int32 may not hold/, () => put(x, [0], Float32Array.of(1))],
    [RangeError, /values has 0.5/, () => put(x, [0], 0.5)],
    [RangeError, /does not broadcast/, () => put(x, [0, 1, 2], [1, 2])],
    [RangeError, /does not broadcast/, () => put(x, 0, [1, 2])],
    [TypeError, /target/, () => put([1, 2], [0], 1)],
    [TypeError, /target is a copy/, () => put(reshape(slice(x, null, [0, 2]), [-1]), [0], 1)],
    [RangeError, /target address an element twice/, () => put(long, [0], 1)],
    [TypeError, /no options/, () => put(x, [9], 1, { mode: 'clip' })],
  ]) {
    for (const way of WAYS) assert.throws(way(attempt), { name: Fault.name, message });
  }
  assert.deepEqual(x.data, counting(6));
});
