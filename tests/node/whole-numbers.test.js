// neg, sign, floor, ceil, round, floorDiv and mod.
import { test } from 'node:test';
import { ceil, floor, floorDiv, mod, neg, round, sign, tensor } from 'lanewise';
import { decode, encode, FLOATS, roundHalfEven, roundTo, STORAGE, wrap } from '../reference/dtypes.js';
import { divideFloats, divideIntegers } from '../reference/floor-division.js';
import { seeded } from '../reference/random.js';
import { randomValues } from '../reference/values.js';
import { assertValues } from './layouts.js';

const COUNT = 5003;
const INTEGERS = Object.keys(STORAGE).filter((dtype) => dtype.includes('int'));
const of = (dtype, values) => tensor(encode(dtype, values), { dtype });
const draw = (dtype, seed) => randomValues(dtype, COUNT, seeded(seed));

function checkUnary(dtype, operation, reference) {
  const x = draw(dtype, 1);
  assertValues(
    decode(operation(of(dtype, x))),
    x.map((value) => reference(value)),
  );
}

for (const dtype of INTEGERS) {
  test(`neg wraps, and sign and the roundings are exact, in ${dtype}`, () => {
    checkUnary(dtype, neg, (x) => wrap(dtype, -x));
    checkUnary(dtype, sign, (x) => BigInt(x > 0n) - BigInt(x < 0n));
    for (const operation of [floor, ceil, round]) checkUnary(dtype, operation, (x) => x);
  });

  test(`floorDiv and mod are exact in ${dtype}, by 0 and -1 too`, () => {
    const [x, y] = [draw(dtype, 1), draw(dtype, 2)];
    [floorDiv, mod].forEach((operation, part) =>
      assertValues(
        decode(operation(of(dtype, x), of(dtype, y))),
        x.map((value, i) => divideIntegers(dtype, value, y[i])[part]),
      ),
    );
  });
}

/** Dividends at and beside multiples. Neighbours have quotients of one size, since a vector is settled as a whole. */
function nearMultiples(dtype) {
  const random = seeded(3);
  const [bits, top] = FLOATS[dtype];
  return Array.from({ length: 64 * 128 }, (_, i) => {
    const scale = random.pick([1, 1, 2 ** Math.round(random.between(-top, top))]);
    const y = roundTo(dtype, random.between(-2, 2) * (i % 128 < 96 ? 1 : scale));
    const whole = Math.round(random.between(-1, 1) * 2 ** ((i >> 7) % (bits + 8)));
    const x = whole * y * (1 + (random.below(5) - 2) * 2 ** -bits) + random.pick([0, 0, y / 3, y * 2 ** (-2 * bits)]);
    return [roundTo(dtype, x), y];
  });
}

for (const dtype of Object.keys(FLOATS)) {
  test(`neg, sign and the roundings of ${dtype}`, () => {
    checkUnary(dtype, neg, (x) => -x);
    checkUnary(dtype, sign, (x) => (x === 0 ? 0 : Math.sign(x)));
    checkUnary(dtype, floor, Math.floor);
    checkUnary(dtype, ceil, Math.ceil);
    checkUnary(dtype, round, (x) => (x === 0 ? x : Math.sign(x) * roundHalfEven(Math.abs(x))));
  });

  test(`mod is rounded once in ${dtype}, and floorDiv is exact until its steps run out of bits`, () => {
    const [x, y] = [draw(dtype, 1), draw(dtype, 2)];
    for (const [dividend, divisor] of nearMultiples(dtype)) {
      x.push(dividend);
      y.push(divisor);
    }
    const exact = x.map((value, i) => divideFloats(value, y[i]));
    assertValues(
      decode(mod(of(dtype, x), of(dtype, y))),
      exact.map(([, rest]) => roundTo(dtype, rest)),
    );

    const got = decode(floorDiv(of(dtype, x), of(dtype, y)));
    const expected = exact.map(([quotient]) => roundTo(dtype, quotient));
    const isSmall = (_, i) => !(Math.abs(exact[i][0]) > 2 ** (dtype === 'float64' ? 51 : 22));
    assertValues(got.filter(isSmall), expected.filter(isSmall));
    assertValues(got, expected, dtype, 2);
  });
}

for (const dtype of ['complex64', 'complex128']) {
  test(`neg of ${dtype} goes part by part`, () => checkUnary(dtype, neg, ([re, im]) => [-re, -im]));
}
