// Each way of saving work is taken, and changes no bit.
import { countElements, untilShared, watchKernels } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, cast, createArena, div, exp, fuse, less, log, mul, pow, slice, sub, sum } from 'lanewise';
import { max, mean, min, tanh, tensor, transpose, where } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { STORAGE } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';
import { assertValues, valuesOf } from './layouts.js';

const random = seeded(Number(process.env.SEED ?? 1));
const floats = (...shape) =>
  tensor(
    Float32Array.from({ length: sizeOf(shape) }, () => random.between(0.1, 3)),
    { shape },
  );
const anyBits = (dtype, ...shape) =>
  tensor(STORAGE[dtype].from({ length: sizeOf(shape) }, random.word), { dtype, shape });

/** Runs fn fused, checks it against fn on `plainArgs`, and gives the counter of elements. */
function fusedCounts(fn, args, plainArgs = args) {
  const { result, of } = countElements(() => fuse(fn)(...args));
  const expected = [fn(...plainArgs)].flat();
  [result].flat().forEach((got, k) => {
    assert.deepEqual([got.dtype, got.shape], [expected[k].dtype, expected[k].shape]);
    if (!Buffer.from(got.data.buffer).equals(Buffer.from(expected[k].data.buffer)))
      assertValues(valuesOf(got), valuesOf(expected[k]));
  });
  return of;
}

/** The same for a formula of a narrow tensor. As float32 it has no table, so the two ways share nothing. */
const lookUpCounts = (fn, x) => fusedCounts((y) => fn(cast(y, 'float32')), [x], [cast(x, 'float32')]);

test('a result that is not needed is not computed', () => {
  assert.equal(fusedCounts((x) => [exp(x), mul(x, 2)][1], [floats(5000)])(/^exp/), 0);
});

test('float32 arithmetic shares one loop', () => {
  const [x, y] = [floats(50001), floats(50001)];
  const of = fusedCounts(() => sub(1, div(add(mul(x, 3), y), x)), []);
  assert.deepEqual([of(/^chain/), of(/^(add|sub|mul|div)_/)], [x.size, 0]);
});

test('shared subexpressions are computed once', () => {
  const x = floats(20000);
  const reused = (y) => mul(add(y, 1), sub(y, 1));
  assert.equal(fusedCounts(() => reused(exp(x)), [])(/^exp/), x.size);
  assert.equal(fusedCounts(() => add(exp(mul(x, 2)), mul(exp(mul(x, 2)), 3)), [])(/^exp/), x.size);
  assert.equal(fusedCounts(() => [exp(x)].flatMap((y) => [add(y, 1), y, reused(y)]), [])(/^exp/), x.size);
  assert.equal(fusedCounts(() => add(exp(mul(x, 2)), exp(mul(x, 3))), [])(/^exp/), 2 * x.size);
});

test('steps that differ only in a zero, a dtype, a layout or a kind of reduction stay apart', () => {
  const x = floats(100, 100);
  fusedCounts(() => sub(div(1, mul(x, 0)), div(1, mul(x, -0))), []);
  fusedCounts(() => sub(exp(x), exp(transpose(x))), []);
  const [rows, columns] = [1, 0].map((axis) => ({ axis, keepdims: true }));
  fusedCounts(() => div(x, sub(max(x, rows), min(x, rows))), []);
  fusedCounts(() => div(x, sub(sum(x, rows), mean(x, rows))), []);
  fusedCounts(() => sub(sum(x, rows), sum(x, columns)), []);
  fusedCounts(
    (y) => sub(cast(cast(y, 'int8'), 'float32'), cast(cast(y, 'uint8'), 'float32')),
    [anyBits('int32', 10000)],
  );
});

test('a row that a reduction and a later step both need is computed once', () => {
  const x = floats(40, 1536);
  const of = fusedCounts(() => [exp(x)].map((y) => div(y, sum(y, { axis: -1, keepdims: true }))), []);
  assert.equal(of(/^exp/), x.size);
});

test('work on a small operand is done at its own size', () => {
  const x = floats(300, 200);
  for (const small of [floats(200), floats(300, 1)])
    assert.equal(fusedCounts(() => mul(x, log(exp(small))), [])(/^exp/), small.size);
  assert.equal(fusedCounts((y) => mul(x, exp(y)), [floats(1)])(/^exp/), 16);
  assert.equal(fusedCounts(() => mul(slice(exp(x), 7), 2), [])(/^exp/), 200);
});

test('thousands of constants do not shrink the blocks', () => {
  const x = floats(4096);
  const counts = new Set();
  const formula = fuse(() => Array.from({ length: 3000 }, (_, i) => i).reduce((y, i) => add(y, i), x));
  watchKernels(formula, (name, [count]) => name === 'chain_float32' && counts.add(count));
  assert.deepEqual([...counts], [x.size]);
});

test('a result that many jobs need is stored', () => {
  const x = floats(5000);
  const of = fusedCounts(() => [exp(x)].flatMap((y) => Array.from({ length: 20 }, (_, i) => sum(add(y, i)))), []);
  assert.ok(of(/^exp/) <= 3 * x.size);
});

for (const dtype of ['uint8', 'int8', 'uint16', 'int16', 'float16', 'bfloat16']) {
  const entries = dtype.endsWith('8') ? 256 : 65536;

  test(`a large formula of ${dtype} and scalars is a look-up`, () => {
    const x = anyBits(dtype, 200_000);
    const of = lookUpCounts((y) => tanh(pow(div(y, 255), 2.2)), x);
    assert.deepEqual([of(/^look_up/), of(/^tanh/)], [x.size, entries]);
  });

  test(`a large formula of ${dtype} and a value for each channel is a look-up`, () => {
    const length = entries === 256 ? 20_000 : 150_000;
    for (const [x, means] of [
      [anyBits(dtype, length, 3), floats(3)],
      [anyBits(dtype, 2, length), floats(2, 1)],
    ]) {
      const of = lookUpCounts((y) => cast(tanh(exp(div(sub(y, means), 300))), 'float16'), x);
      assert.deepEqual([of(/^look_up/), of(/^tanh/)], [x.size, entries * means.size]);
    }
  });
}

test('a single pow of bytes is a look-up, whose table is kept', () => {
  const x = anyBits('uint8', 100_000);
  const [first, second] = [0, 1].map(() => countElements(() => pow(x, 2.2)));
  assert.deepEqual(
    [first.of(/^look_up/), first.of(/^pow/), second.of(/^look_up/), second.of(/^pow/)],
    [x.size, 256, x.size, 0],
  );
  assert.deepEqual(second.result, pow(cast(x, 'float32'), 2.2));
});

test('a changed constant gives a new table', () => {
  const x = anyBits('uint8', 30_000, 3);
  const gains = floats(3);
  const check = (fn) => assert.equal(lookUpCounts(fn, x)(/^look_up/), x.size);
  for (const gain of [0.5, 0.25, 0, -0]) {
    gains.data[1] = gain;
    check((y) => tanh(div(y, gains)));
    check((y) => tanh(div(y, gain)));
  }
});

test('constants of equal value and another dtype give a new table', () => {
  const x = anyBits('uint8', 100_000);
  for (const dtype of ['float32', 'int32']) {
    assert.equal(lookUpCounts((y) => where(less(log(y), 4), 1, 2, { dtype }), x)(/^look_up/), x.size);
  }
});

test('channel values may be a column of a huge matrix', () => {
  const x = anyBits('uint8', 30_000, 3);
  const column = slice(tensor(new Float32Array(3 * 2 ** 26), { shape: [3, 2 ** 26] }), null, 5);
  for (const last of [7, 9]) {
    cast([200, 100, last], 'float32', { out: column });
    assert.equal(lookUpCounts((y) => tanh(div(y, column)), x)(/^look_up/), x.size);
  }
});

test('more tables than there is room for', () => {
  const [x, y] = [anyBits('float16', 200_000), floats(200_000)];
  const total = (terms) => terms.reduce((a, b) => add(a, b));
  const looked = lookUpCounts((z) => total([1, 2, 3, 4, 5].map((k) => mul(tanh(exp(div(z, k))), y))), x)(/^look_up/);
  assert.ok(looked >= x.size && looked < 5 * x.size);
  fusedCounts((z) => total(Array.from({ length: 60 }, (_, k) => pow(z, 0.11 + k / 50))), [floats(25_000)]);
});

test('two exponents keep a table each', () => {
  const x = floats(50_000);
  const formula = () => add(pow(x, 1.7), pow(x, 0.3));
  const tables = new Set();
  let fills = 0;
  const note = (name, args) =>
    name === 'pows_float32' ? tables.add(args[4]) : (fills += name === 'fill_exponent_tables');
  const results = watchKernels(() => [fuse(formula)(), fuse(formula)()], note);
  assert.deepEqual([tables.size, tables.has(0), fills], [2, false, 2]);
  const general = (exponent) => pow(x, new Float32Array(x.size).fill(exponent));
  for (const result of results) assert.deepEqual(result, add(general(1.7), general(0.3)));
});

test('[n, 3] ^ [3] has a kernel of its own, with the bits of the general one', () => {
  for (const exponents of [
    [2.2, 1.8, 0.45],
    [2, 0.5, -1],
    [2.2, 2.2, -Infinity],
    [1e-30, 3, 1e30],
  ]) {
    for (const x of [
      floats(30_000, 3),
      tensor(new Float32Array(random.bytes(360_000).buffer), { shape: [30_000, 3] }),
    ]) {
      const { result, of } = countElements(() => pow(x, exponents));
      const general = countElements(() => pow(x, where(less(x, 0), exponents, exponents, { dtype: 'float32' })));
      assert.deepEqual([of(/^pow_channels_float32/), general.of(/^pow_float32/)], [x.size, x.size]);
      assertValues(valuesOf(result), valuesOf(general.result));
    }
  }
});

test('a power that was given tables can still be viewed', () => {
  for (const exponents of [[2.2, 1.8, 0.45], [2.3], [2]]) {
    // Tables are built once enough elements have gone without.
    for (let i = 0; i < 8; i++) pow(floats(2700, 3), exponents);
    fusedCounts(
      (x) =>
        [pow(x, exponents)].flatMap((y) => [
          sum(y),
          add(slice(y, 5), 1),
          add(slice(y, null, 1), 1),
          add(slice(y, 2, 2), 1),
        ]),
      [floats(2700, 3)],
    );
  }
});

test('threads split a costly formula, in a shared arena and outside', async (context) => {
  await setThreads(3);
  context.after(() => setThreads(1));
  const x = floats(600_000);
  const formula = (y, out) => tanh(add(pow(y, 2.2), exp(y)), { out });
  const expected = Buffer.from(formula(x).data.buffer);
  const arena = createArena(8 * x.size, { shared: true });
  const [y, out] = [0, 1].map(() => arena.alloc(x.shape, 'float32'));
  for (const args of [[x], [cast(x, 'float32', { out: y }), out]]) {
    await untilShared(/^tanh/, x.size, () => {
      const { data } = fuse(formula)(...args);
      assert.ok(expected.equals(new Uint8Array(data.buffer, data.byteOffset, data.byteLength)));
    });
  }
});
