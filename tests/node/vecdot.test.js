import { watchKernels } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cast, compile, createArena, div, fuse, mul, reshape, sqrt, sum, vecdot } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { DOUBTS, LENGTH, ROWS, WIDTH } from '../../wasm/constants.js';
import { DTYPES, FLOATS, isComplex, isExact, isHalf, promoted, STORAGE } from '../reference/dtypes.js';
import { driftingFactors, exactDot, hardFactors } from '../reference/products.js';
import { seeded } from '../reference/random.js';
import { columnsOf, sumDtype } from '../reference/reductions.js';
import { broadcast, expand, sizeOf } from '../reference/shapes.js';
import { randomValues } from '../reference/values.js';
import { checkCall } from './check-call.js';
import { drawn, forAll, narrowed, shapes, tensorOf } from './layouts.js';

const REALS = DTYPES.filter((dtype) => !isComplex(dtype));
const floatDtype = fc.constantFrom(...Object.keys(FLOATS), 'float32', 'float32', 'float64');

function check(x, y, axis, option, random) {
  const whole = broadcast(x.shape, y.shape);
  const met = option ?? promoted(x.dtype, y.dtype);
  const dtype = option ?? (isHalf(met) ? 'float32' : sumDtype(met));
  const [xs, ys] = [x, y].map(({ values, shape }) => expand(values, shape, whole));
  const keepdims = random.below(2) === 0;
  const expected = {
    dtype,
    shape: whole.flatMap((length, k) => (k !== axis ? [length] : keepdims ? [1] : [])),
    values: columnsOf(whole, [axis]).map((places) =>
      exactDot(dtype, ...[xs, ys].map((all) => places.map((at) => all[at]))),
    ),
  };
  const given = axis === whole.length - 1 ? random.pick([undefined, -1]) : axis;
  checkCall(
    (a, b, options) => vecdot(a, b, { ...options, axis: given, keepdims, dtype: option }),
    [x, y],
    expected,
    random,
  );
}

function checkHard({ dtype, layout: [shape, axis] }, random) {
  const option = random.below(2) ? undefined : random.pick(Object.keys(FLOATS));
  const result = option ?? (isHalf(dtype) ? 'float32' : dtype);
  const kinds = Array.from({ length: Math.min(20, sizeOf(shape) / shape[axis]) }, () =>
    hardFactors(dtype, result, shape[axis], random),
  );
  const [x, y] = [0, 1].map(() => ({ dtype, shape, values: Array(sizeOf(shape)) }));
  for (const places of columnsOf(shape, [axis])) {
    const [xs, ys] = random.pick(kinds);
    places.forEach((at, i) => ([x.values[at], y.values[at]] = [xs[i], ys[i]]));
  }
  check(x, y, axis, option, random);
}

test('hard sums are rounded once, at lengths beside a vector and a chain', () => {
  const layout = fc
    .tuple(
      fc.constantFrom(1, 3),
      fc.constantFrom(1, 2, 3, 7, 8, 9, 33, 127, 129, 1023, 1025),
      fc.constantFrom(1, 1, 2, 9),
    )
    .map((shape) => [shape, 1]);
  forAll(120, { dtype: floatDtype, layout }, checkHard);
});

test('hard sums in columns that take several blocks', () => {
  const layout = fc.constantFrom([[33_001], 0], [[2, 33_000], 1], [[11_000, 3], 0], [[130, 260], 0]);
  forAll(8, { dtype: floatDtype, layout }, checkHard);
});

test('an estimate that drifts by nearly its whole bound is not trusted', () => {
  for (const dtype of ['float32', 'float64']) {
    const [x, y] = driftingFactors(dtype, -1).map((list) => STORAGE[dtype].from(list));
    assert.equal(vecdot(x, y).item(), -1 - 2 ** (1 - FLOATS[dtype][0]));
  }
});

function checkAny(dtypes, pair, axis, random) {
  const [x, y] = dtypes.map((dtype, k) => {
    const tame = () => Math.round(random.between(-99, 99)) / 4;
    const pool =
      isExact(dtype) || random.below(4) === 0 ? randomValues(dtype, 30, random) : Array.from({ length: 30 }, tame);
    return { dtype, shape: pair[k], values: drawn(pool, sizeOf(pair[k]), random) };
  });
  const needsOption = dtypes.includes('uint64') && dtypes.some((dtype) => dtype.startsWith('int'));
  const options = dtypes.every(isExact) ? REALS : Object.keys(FLOATS);
  check(x, y, axis, needsOption || random.below(2) ? random.pick(options) : undefined, random);
}

test('every pair of dtypes', () => {
  const random = seeded(1);
  for (const a of REALS) for (const b of REALS) for (const length of [2, 43]) checkAny([a, b], [[3, length], [length]], 1, random); // prettier-ignore
});

const usualDtype = fc.constantFrom('int8', 'uint8', 'int32', 'float16', 'float32', 'float32', 'float64');

test('any broadcast, along any axis', () =>
  forAll(
    200,
    { dtype: usualDtype, shape: shapes.filter((shape) => shape.length > 0 && sizeOf(shape) < 3000) },
    ({ dtype, shape }, random) => {
      const pair = [narrowed(shape, random), narrowed(shape, random)];
      const { length } = broadcast(...pair);
      if (length > 0) checkAny([dtype, dtype], pair, random.below(length), random);
    },
  ));

test('rows against queries, in several blocks', () => {
  const random = seeded(2);
  // prettier-ignore
  const pairs = [
    [[700, 100], [100]],
    [[230, 1, 100], [3, 100]],
    [[3, 1, 100], [230, 100]],
    [[45, 1, 33], [50, 33]],
    [[9, 1, 7500], [10, 7500]],
    [[2, 1, 90, 70], [2, 6, 1, 70]],
    [[5, 1, 7, 1, 40], [6, 1, 9, 40]],
    [[2, 1, 33_000], [2, 33_000]],
  ];
  for (const pair of pairs)
    for (const dtype of ['int8', 'float32']) checkAny([dtype, dtype], pair, broadcast(...pair).length - 1, random);
});

test('the greatest bytes do not overflow a chain', () => {
  for (const [x, y] of [
    [Int8Array.of(-128), Int8Array.of(-128)],
    [Uint8Array.of(255), Uint8Array.of(255)],
    [Int8Array.of(-128), Uint8Array.of(255)],
  ])
    assert.equal(vecdot(new x.constructor(200_000).fill(x[0]), y).item(), BigInt(200_000 * x[0] * y[0]));
});

test('float8, plain values and empty axes', () => {
  const shown = (result) => [result.dtype, result.toArray()];
  assert.deepEqual(shown(vecdot(cast([448, 2], 'float8_e4m3fn'), cast([512, 3], 'float8_e5m2'))), ['float32', 229_382]);
  assert.deepEqual(shown(vecdot([1, 2], [3, 4])), ['float64', 11]);
  assert.deepEqual(shown(vecdot(cast([1], 'float16'), [0.1])), ['float32', Math.fround(0.1)]);
  assert.deepEqual(shown(vecdot(Float32Array.of(1), [0.1], { dtype: 'float64' })), ['float64', 0.1]);
  assert.deepEqual(shown(vecdot(Uint8Array.of(1, 2), [300, -1])), ['int64', 298n]);
  assert.deepEqual(shown(vecdot(Int8Array.of(1, 2), [0.5, 1], { dtype: 'float32' })), ['float32', 2.5]);
  assert.deepEqual(shown(vecdot(Int32Array.of(0), Int32Array.of(-1), { dtype: 'float32' })), ['float32', 0]);
  assert.deepEqual(shown(vecdot(tensorOf('float32', [2, 0], []), new Float32Array(0))), ['float32', [0, 0]]);
});

test('bad input is refused, with nothing written', () => {
  const x = Float32Array.of(1, 2);
  const repeated = (shape) => ({ data: x, dtype: 'float32', shape, strides: shape.map(() => 0), offset: 0 });
  const out = Float32Array.of(7);
  for (const [a, b, options, message] of [
    [x, [1, 2, 3], {}, /do not broadcast/],
    [x, x, { axis: 1 }, /axis is 1/],
    [x, x, { axis: [0] }, /axis is/],
    [2, 3, {}, /at least one axis/],
    [x, cast(x, 'complex64'), {}, /use mul and sum/],
    [x, cast(x, 'complex64'), { dtype: 'float32' }, /use mul and sum/],
    [x, x, { dtype: 'complex64' }, /not supported/],
    [x, x, { dtype: 'int32' }, /round it with cast/],
    [Int8Array.of(1), [0.5], {}, /does not hold/],
    [BigUint64Array.of(1n), Int8Array.of(1), {}, /no dtype holds both/],
    [repeated([2 ** 16, 1, 2]), repeated([2 ** 16, 2]), {}, /the result has shape/],
    [repeated([2 ** 10, 1, 2 ** 20]), repeated([2 ** 10, 2 ** 20]), {}, /2\^36 products/],
  ])
    assert.throws(() => vecdot(a, b, { ...options, out }), message);
  assert.equal(out[0], 7);
});

/** What `action` returns, how many products this thread's kernels got, and how many sums the last call had in doubt. */
function watchProducts(action) {
  // Where along.h keeps `is_in_doubt`.
  const FLAGS = 64 + 3 * 8 * 2120;
  const seen = { products: 0, names: new Set(), doubts: 0, isReadAgain: false };
  seen.result = watchKernels(action, (name, [count, , x, , along], { buffer }) => {
    seen.names.add(name);
    if (!name.startsWith('dot') || !count || !x) return;
    const words = new Int32Array(buffer, along);
    seen.products += words[ROWS] * words[LENGTH] * words[WIDTH];
    seen.doubts = words.slice(FLAGS / 4, FLAGS / 4 + count).filter(Boolean).length;
    seen.isReadAgain ||= words[DOUBTS] !== 0;
  });
  return seen;
}

/** Fills x and y so that their products add up to a hair over a tie. */
function makeDoubtful(x, y) {
  const bits = x.BYTES_PER_ELEMENT === 4 ? 24 : 53;
  [2 ** 100, 1, 2 ** -bits, 2 ** -120, -(2 ** 100)].forEach((term, k) => (x[Math.floor((k * x.length) / 5)] = term));
  y.fill(4);
  return 4 + 2 ** (3 - bits);
}

for (const Storage of [Float32Array, Float64Array]) {
  test(`the estimate settles ordinary rows of a ${Storage.name}`, () => {
    const random = seeded(4);
    const draw = (length) => new Storage(length).map(() => random.between(-1, 1));
    const { doubts, products } = watchProducts(() => vecdot(reshape(draw(40 * 384), [40, 384]), draw(384)));
    assert.deepEqual([doubts, products], [0, 40 * 384]);
  });

  test(`only a ${Storage.name} in doubt is added up exactly, and only a long one is read again`, () => {
    for (const [length, reads] of [
      [5000, 1],
      [100_000, 2],
    ]) {
      // prettier-ignore
      const [x, y] = [new Storage(length), new Storage(length)];
      const total = makeDoubtful(x, y);
      const hard = watchProducts(() => vecdot(x, y).item());
      assert.deepEqual(
        [hard.result, hard.doubts, hard.isReadAgain, hard.products],
        [total, 1, reads > 1, reads * length],
      );
      const easy = watchProducts(() => vecdot(x.fill(3), y).item());
      assert.deepEqual([easy.result, easy.doubts, easy.products], [12 * length, 0, length]);
    }
  });
}

test('rows and queries are never repeated or widened, and rows are copied once', (context) => {
  const subarray = context.mock.method(Object.getPrototypeOf(Int8Array.prototype), 'subarray');
  for (const [dtype, kernel] of [
    ['float32', 'dot_float32'],
    ['int8', 'dot_int8'],
  ]) {
    // prettier-ignore
    const ones = (...shape) => ({ data: new STORAGE[dtype](sizeOf(shape)).fill(1), dtype, shape });
    for (const [rows, queries] of [
      [ones(2000, 384), ones(384)],
      [ones(2000, 1, 384), ones(5, 384)],
      [ones(2000, 384), ones(5, 1, 384)],
    ]) {
      subarray.mock.resetCalls();
      const { result, names } = watchProducts(() => vecdot(rows, queries));
      const copied = ({ data }) =>
        subarray.mock.calls.reduce(
          (total, call) => total + (call.this.buffer === data.buffer ? call.result.length : 0),
          0,
        );
      assert.ok(result.data.every((score) => Number(score) === 384));
      assert.deepEqual(
        [...names].filter((name) => !/^float64_to|^move/.test(name)),
        [kernel],
      );
      assert.equal(copied(rows), rows.data.length);
      assert.ok(copied(queries) <= 2 * queries.data.length);
    }
  }
});

test('it fuses with what comes before and after, and compiles', () => {
  const random = seeded(3);
  const draw = (...shape) =>
    reshape(
      new Float32Array(sizeOf(shape)).map(() => random.between(-1, 1)),
      shape,
    );
  const formulas = [
    (x, y) => div(vecdot(x, y), sqrt(mul(vecdot(x, x), vecdot(y, y)))),
    (x, y) => div(vecdot(mul(x, 3), y), sum(mul(x, y), { axis: -1 })),
    (x, y) => vecdot(div(x, vecdot(x, y, { keepdims: true })), y),
  ];
  for (const formula of formulas) {
    const compiled = compile(formula);
    for (const [rows, length] of [
      [900, 100],
      [900, 100],
      [2, 70_000],
      [3, 5],
    ]) {
      // prettier-ignore
      const operands = [draw(rows, length), draw(length)];
      const expected = formula(...operands).data;
      assert.deepEqual(fuse(formula)(...operands).data, expected);
      assert.deepEqual(compiled(...operands).data, expected);
    }
  }
});

test('three threads share rows, and the terms of one long vector', async (context) => {
  await setThreads(3);
  context.after(() => setThreads(1));
  const size = 2 ** 21;
  const arena = createArena(20 * size, { shared: true });
  const untilShared = async (products, action) => {
    for (let attempt = 0; watchProducts(action).products >= products; attempt++) {
      assert.ok(attempt < 200, 'the work was never split');
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  const [x, y] = [0, 1].map(() => arena.alloc([size], 'float32'));
  const total = makeDoubtful(x.data, y.data);
  await untilShared(2 * size, () => assert.equal(vecdot(x, y).item(), total));
  x.data.fill(1).fill(2, size - 70_000);
  await untilShared(size, () => assert.equal(vecdot(x, y).item(), 4 * (size + 70_000)));
  const bytes = arena.alloc([2 * size], 'int8');
  bytes.data.fill(-3);
  await untilShared(2 * size, () => assert.equal(vecdot(bytes, bytes).item(), BigInt(18 * size)));

  x.data.forEach((_, i) => (x.data[i] = i >> 8));
  const factors = [1, -2, 3, -4];
  const queries = reshape(
    Float32Array.from({ length: 1024 }, (_, i) => factors[i >> 8]),
    [4, 1, 256],
  );
  const expected = Float32Array.from({ length: size / 64 }, (_, i) => 256 * (i % 8192) * factors[i >> 13]);
  for (const rows of [x, x.data.slice()])
    await untilShared(4 * size, () => assert.deepEqual(vecdot(reshape(rows, [-1, 256]), queries).data, expected));
});
