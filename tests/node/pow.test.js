import { countElements } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createArena, pow, pows, tensor } from 'lanewise';
import { decode, encode, HALF_VALUES, roundTo } from '../reference/dtypes.js';
import { correctPower } from '../reference/power.js';
import { seeded } from '../reference/random.js';
import { randomValues } from '../reference/values.js';
import { assertValues } from './layouts.js';

const NARROW = ['float32', 'float16', 'bfloat16'];
const of = (dtype, values) => tensor(encode(dtype, values), { dtype });
const times = (length, draw) => Array.from({ length }, draw);

const checkPow = (dtype, x, y) =>
  assertValues(
    decode(pow(of(dtype, x), of(dtype, y))),
    x.map((base, i) => correctPower(dtype, base, y[i])),
  );

/** Repeats the call until well after the exponent's tables are built. */
function checkPows(dtype, x, y) {
  const expected = x.map((base) => correctPower(dtype, base, Math.fround(y)));
  const bases = of(dtype, x);
  assertValues(decode(pows(bases, y)), expected);
  for (let done = 0; done < 140_000; done += x.length) pows(bases, y);
  assertValues(decode(pows(bases, y)), expected);
}

const SPECIALS = [
  0,
  2 ** -149,
  2 ** -133,
  2 ** -24,
  0.5,
  1,
  1.5,
  2,
  3,
  2049,
  2 ** 24 - 1,
  2 ** 127,
  Infinity,
  NaN,
].flatMap((v) => [v, -v]);

for (const dtype of NARROW) {
  const specials = SPECIALS.map((value) => roundTo(dtype, value));

  test(`${dtype}: C's special values, alone and together`, () => {
    for (const x of specials) for (const y of specials) checkPow(dtype, [x], [y]);
    checkPow(
      dtype,
      specials.flatMap((x) => specials.map(() => x)),
      specials.flatMap(() => specials),
    );
  });

  test(`${dtype}: random pairs over the whole range`, () => {
    const random = seeded(1);
    const reach = dtype === 'float16' ? 26 : 152;
    for (const spread of [reach, 3, 2 ** -6, 2 ** -16]) {
      const x = times(60_000, () => roundTo(dtype, 2 ** random.between(-spread, spread)));
      checkPow(
        dtype,
        x,
        x.map((base) => roundTo(dtype, random.between(-reach, reach) / Math.log2(base))),
      );
    }
  });

  test(`${dtype}: ties go to even`, () => {
    for (const [root, y] of [
      [1, 2],
      [1, 3],
      [1, 5],
      [1, 7],
      [2, 1.5],
      [2, 2.5],
      [4, 1.25],
      [8, 1.875],
      [8, 1.125],
    ]) {
      for (const scale of [1, 2 ** -8, 2 ** -24, 2 ** -80]) {
        const x = times(3000, (_, j) => roundTo(dtype, Number(BigInt(2 * j + 1) ** BigInt(root)) * scale));
        checkPow(
          dtype,
          x,
          x.map(() => y),
        );
      }
    }
    checkPow(dtype, [2, 0.5, 32, 2, 2], [-150, 150, -5, -25, -134]);
  });

  test(`${dtype}: one exponent, before and after its tables`, () => {
    const random = seeded(2);
    const usual = times(8192, () => roundTo(dtype, random.pick([1, 1, 0, -1, NaN]) * 2 ** random.between(-126, 127)));
    const x = dtype === 'float32' ? [...usual, ...randomValues(dtype, 2000, random)] : HALF_VALUES[dtype];
    for (const y of [2, 3, 0.5, -0.5, -1, -2, 1, 0, 2.2, 1 / 2.4, -0.7, 4, 5, -3, 78.84375, 1e-30, Infinity, NaN]) {
      checkPows(dtype, x, y);
    }
  });

  test(`${dtype}: a special value leaves its neighbours alone`, () => {
    const random = seeded(3);
    for (const special of specials) {
      const [x, y] = [0, 1].map(() => times(37, () => roundTo(dtype, random.between(0.1, 4))));
      checkPow(dtype, x.with(random.below(37), special), y);
      checkPow(dtype, x, y.with(random.below(37), special));
    }
  });
}

test('float32: powers that lie within 2^-45 of a midpoint', () => {
  // (1 + 2ku)^(1/2) and (1 + ku)^(-1), for odd k, are second-order terms away from one.
  const x = times(64, (_, k) => 1 + (k + 1) * 2 ** -23).flatMap((base) => [base, 2 - base, 1.5 - base / 2]);
  for (const y of [0.5, -0.5, -1, 1.5, 0.25, -2.5])
    checkPow(
      'float32',
      x,
      x.map(() => y),
    );
});

test('float32: long calls with one exponent, inside the largest table and across its edges', () => {
  const random = seeded(5);
  const usual = times(4096, () => Math.fround(2 ** random.between(-24, 16)));
  // Squares of 9 bits, whose powers of 1.5 are ties.
  const squares = times(32, (_, k) => (257 + 2 * k) ** 2 / 4);
  const edges = [
    2 ** -24 * (1 - 2 ** -24),
    2 ** -24,
    2 ** 16 * (1 - 2 ** -24),
    2 ** 16,
    0,
    -0,
    -1,
    1e-40,
    NaN,
    Infinity,
  ];
  const x = [...squares, ...usual, ...edges.flatMap((edge) => usual.slice(0, 3000).with(random.below(3000), edge))];
  const arena = createArena(1 << 21);
  const long = arena.alloc([4 * x.length + 3], 'float32');
  for (const y of [2.2, 1 / 2.4, 1.5, -0.3, 3.1]) {
    const powers = new Map(
      [...new Set(x)].map((base) => [base, correctPower('float32', Math.fround(base), Math.fround(y))]),
    );
    powers.delete(0);
    const expected = times(long.size, (_, i) => powers.get(x[i % x.length]) ?? 0 ** y);
    long.data.set(times(long.size, (_, i) => x[i % x.length]));
    const { result, of: count } = countElements(() => pows(long.data.slice(), y));
    assert.ok(count(/^fill_window_tables/) > 0);
    assertValues(decode(result), expected);
    assertValues(decode(pows(long, y, { out: long })), expected);
  }
});

test('the two halves do not share a table', () => {
  for (const dtype of ['float16', 'bfloat16', 'float16']) checkPows(dtype, HALF_VALUES[dtype], 1.7);
});

test('a plain base beside half exponents is held as float32', () => {
  for (const dtype of NARROW.slice(1)) {
    const expected = HALF_VALUES[dtype].map((y) => correctPower(dtype, Math.fround(1.1), y));
    assertValues(decode(pow(1.1, of(dtype, HALF_VALUES[dtype]))), expected);
  }
});

test('float64: powers that a double holds are exact', () => {
  const cases = times(60, (_, j) => BigInt(j + 2)).flatMap((base) =>
    times(54, (_, n) => [base, n, base ** BigInt(n)]).filter(([, , power]) => power < 2n ** 53n),
  );
  const [x, y, expected] = [0, 1, 2].map((k) => Float64Array.from(cases, (row) => Number(row[k])));
  assert.deepEqual(pow(x, y).data, expected);
});

test('float64: a result does not depend on its neighbours', () => {
  const random = seeded(4);
  const [x, y] = [0, 1].map(() => randomValues('float64', 3000, random));
  assertValues(
    decode(pow(x, y)),
    x.map((base, i) => pows(base, y[i]).toArray()),
  );
});
