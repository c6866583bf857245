// The correctly rounded functions. `make verify` tries every argument; these are the ones most likely to go wrong.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { approximateErf, besideQuarterTurns, oddResult } from '../reference/angles.js';
import { decode, encode, FLOATS, HALF_VALUES, lastPlace, roundTo } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { randomValues } from '../reference/values.js';
import { assertValues } from './layouts.js';

// The engine's own, each within a few last places of float64.
const APPROXIMATE = {
  exp: Math.exp,
  exp2: (x) => 2 ** x,
  expm1: Math.expm1,
  log: Math.log,
  log2: Math.log2,
  log10: Math.log10,
  log1p: Math.log1p,
  sqrt: Math.sqrt,
  tanh: Math.tanh,
  sigmoid: (x) => Math.exp(Math.min(x, 0)) / (1 + Math.exp(-Math.abs(x))),
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  asin: Math.asin,
  acos: Math.acos,
  atan: Math.atan,
  erf: approximateErf,
};

const apply = (name, dtype, values) => decode(lanewise[name](lanewise.tensor(encode(dtype, values), { dtype })));
const floatOf = (hex) => new Float32Array(Uint32Array.of(parseInt(hex, 16)).buffer)[0];

const HARD_CASES = readFileSync(new URL('hard-cases.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(' '))
  .map(([name, dtype, x, result, distance]) => ({
    name,
    dtype,
    x: floatOf(x),
    operands: x.split(',').map(floatOf),
    result: dtype === 'float32' ? floatOf(result) : HALF_VALUES[dtype][parseInt(result, 16)],
    distance: 2 ** distance,
  }));

const SPECIAL = [NaN, -Infinity, -0, 0, Infinity];
const SPECIAL_RESULTS = {
  exp: [NaN, 0, 1, 1, Infinity],
  exp2: [NaN, 0, 1, 1, Infinity],
  expm1: [NaN, -1, -0, 0, Infinity],
  log: [NaN, NaN, -Infinity, -Infinity, Infinity],
  log2: [NaN, NaN, -Infinity, -Infinity, Infinity],
  log10: [NaN, NaN, -Infinity, -Infinity, Infinity],
  log1p: [NaN, NaN, -0, 0, Infinity],
  sqrt: [NaN, NaN, -0, 0, Infinity],
  tanh: [NaN, -1, -0, 0, 1],
  sigmoid: [NaN, 0, 0.5, 0.5, 1],
};

for (const [name, results] of Object.entries(SPECIAL_RESULTS)) {
  test(`${name} gives C's special values`, () => {
    for (const dtype of Object.keys(FLOATS)) assertValues(apply(name, dtype, SPECIAL), results);
  });
}

for (const [name, approximate] of Object.entries(APPROXIMATE)) {
  const cases = HARD_CASES.filter((hard) => hard.name === name);

  test(`${name} rounds its hardest cases, in place and however many need a retry`, () => {
    const hard = cases.filter(({ dtype }) => dtype === 'float32');
    // No estimate is this good, so each of these is retried, except by sqrt, which is one instruction.
    assert.ok(hard.length > 0 && hard.every(({ distance }) => distance < 2 ** -47));
    for (const gap of [1, 7, 300]) {
      const picked = Array.from({ length: 5000 }, (_, i) => (i % gap ? undefined : hard[i % hard.length]));
      const values = Float32Array.from(picked, (item) => item?.x ?? NaN);
      lanewise[name](values, { out: values });
      assertValues(
        values,
        picked.map((item) => item?.result ?? NaN),
      );
    }
  });

  test(`${name} rounds to a half once, where twice would be wrong`, () => {
    const hard = cases.filter(({ dtype }) => dtype !== 'float32');
    assert.ok(hard.length > 0);
    for (const { dtype, x, result } of hard) {
      assert.notEqual(roundTo(dtype, apply(name, 'float32', [x])[0]), result);
      assert.equal(lanewise[name](x, { dtype }).toArray(), result);
    }
  });

  test(`${name} agrees with the engine's, with unusual values among the others`, () => {
    const random = seeded(1);
    for (const dtype of Object.keys(FLOATS)) {
      const x = randomValues(dtype, name === 'erf' ? 300 : 3000, random).map((value, i) =>
        i % 3 ? value : roundTo(dtype, random.between(-160, 130)),
      );
      const got = apply(name, dtype, x);
      if (dtype === 'float64') {
        assertValues(got, x.map(approximate), dtype, 6);
        continue;
      }
      x.forEach((value, i) => {
        const ends = [1 - 2 ** -48, 1 + 2 ** -48].map((scale) => roundTo(dtype, approximate(value) * scale));
        assert.ok(
          ends.some((end) => Object.is(end, got[i])),
          `${dtype} ${name}(${value}) gave ${got[i]}`,
        );
      });
    }
  });
}

test('results that a dtype holds are exact', () => {
  for (const [dtype, [bits, top]] of Object.entries(FLOATS)) {
    const least = 2 - top - bits;
    const exponents = Array.from({ length: top - least + 1 }, (_, i) => least + i);
    const powers = [lastPlace(dtype, 2 ** -top) || Number.MIN_VALUE];
    while (powers.length < exponents.length) powers.push(2 * powers.at(-1));
    assertValues(apply('exp2', dtype, exponents), powers);
    assertValues(apply('log2', dtype, powers), exponents);
    // Half the least subnormal is a tie, and goes to 0.
    assertValues(apply('exp2', dtype, [least - 1, top + 1]), [0, Infinity]);

    const tens = Array.from({ length: 23 }, (_, n) => Number(`1e${n}`)).filter((ten) => roundTo(dtype, ten) === ten);
    assertValues(apply('log10', dtype, tens), [...tens.keys()]);
    assertValues(apply('log', dtype, [1, -1]), [0, NaN]);
    assertValues(apply('log1p', dtype, [-1, -2]), [-Infinity, NaN]);
  }
});

test('a tiny argument on a tie of bfloat16 goes to the side of the next term of the series', () => {
  const [below, tie, above] = [0, 1, 2].map((steps) => 2 ** -100 * (1 + steps / 256));
  const results = (name) => [tie, -tie].map((x) => lanewise[name](x, { dtype: 'bfloat16' }).toArray());
  assert.deepEqual(results('expm1'), [above, -below]);
  assert.deepEqual(results('log1p'), [below, -above]);
  for (const name of ['tanh', 'sin', 'atan']) assert.deepEqual(results(name), [below, -below]);
  for (const name of ['tan', 'asin']) assert.deepEqual(results(name), [above, -above]);
});

test('atan2 rounds its hardest pairs, at any scale and in the place of either', () => {
  const hard = HARD_CASES.filter(({ name }) => name === 'atan2');
  assert.ok(hard.length > 0 && hard.every(({ distance }) => distance < 2 ** -65));
  const picked = Array.from({ length: 1000 }, (_, i) => hard[i % hard.length]);
  for (const place of [0, 1]) {
    const operands = [0, 1].map((k) =>
      Float32Array.from(picked, (item, i) => item.operands[k] * 2 ** ((i % 150) - 90)),
    );
    lanewise.atan2(...operands, { out: operands[place] });
    assertValues(
      operands[place],
      picked.map(({ result }) => result),
    );
  }
});

test('a quotient on a tie of subnormals has an angle just short of it', () => {
  const y = Float32Array.of(1, 3, -3, 7).map((units) => units * 2 ** -149);
  assertValues(
    lanewise.atan2(y, 2).data,
    [0, 1, -1, 3].map((units) => units * 2 ** -149),
  );
});

test('float64 keeps its accuracy beside multiples of pi / 2', () => {
  // The double that comes closest of all is in binade 849.
  const x = [0, 19, 20, 21, 60, 849, 1023].flatMap((binade) => besideQuarterTurns(binade).slice(-6));
  assert.ok(x.some((value) => Math.abs(oddResult('cos', value)) < 2 ** -60));
  for (const name of ['sin', 'cos', 'tan']) {
    assertValues(
      apply(name, 'float64', x),
      x.map((value) => oddResult(name, value)),
      'float64',
      1,
    );
  }
});
