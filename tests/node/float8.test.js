import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as lanewise from 'lanewise';
import { decode, DTYPES, encode, isComplex, isInteger, rangeOf, roundTo } from '../reference/dtypes.js';
import { FLOAT8, roundToFloat8 } from '../reference/float8.js';
import { seeded } from '../reference/random.js';

const { add, cast, computeDtype, createArena, dtypeOf, fromBytes, fuse, mul, resultDtype } = lanewise;
const { reshape, slice, take, tensor, transpose } = lanewise;

const CODES = Uint8Array.from({ length: 256 }, (_, code) => code);
const withNegatives = (values) => values.flatMap((value) => [value, -value]);
const valuesOf = ({ dtype, data }) =>
  dtype in FLOAT8 ? Array.from(data, (code) => FLOAT8[dtype].values[code]) : decode({ dtype, data });

for (const [dtype, { values, midpoints, largest }] of Object.entries(FLOAT8)) {
  const all = tensor(CODES, { dtype });
  const rounded = (inputs) => Array.from(inputs, (value) => roundToFloat8(dtype, value));
  const aroundTies = (nudge) => withNegatives(midpoints.flatMap((tie) => [tie * (1 - nudge), tie, tie * (1 + nudge)]));

  test(`${dtype}: all 256 codes decode, in toArray and in a cast to every dtype`, () => {
    assert.deepEqual(all.toArray(), values);
    for (const to of DTYPES) {
      const convert = (value) => {
        if (to === 'bool') return value !== 0;
        if (!isInteger(to)) return isComplex(to) ? [value, 0] : value;
        const [low, high] = rangeOf(to);
        return value < low ? low : value > high ? high : BigInt(Math.trunc(value || 0));
      };
      assert.deepEqual(valuesOf(cast(all, to)), values.map(convert), to);
    }
    for (const to of Object.keys(FLOAT8)) {
      assert.deepEqual(
        valuesOf(cast(all, to)),
        values.map((value) => roundToFloat8(to, value)),
        to,
      );
    }
    assert.deepEqual(cast(tensor([2.5, 3.5, -1.75], { dtype }), 'int8', { rounding: 'nearest' }).toArray(), [2, 4, -2]);
  });

  test(`${dtype}: float32 rounds to nearest even, at any length`, () => {
    const random = new Float32Array(seeded(1).bytes(4 * 20_000).buffer);
    const edges = withNegatives([0, 1e-45, 1e-38, 3e38, Infinity, NaN]);
    const floats = Float32Array.from([...values, ...aroundTies(2 ** -23), ...edges, ...random]);
    for (const x of [floats, ...[1, 7, 9, 17].map((length) => floats.subarray(50, 50 + length))]) {
      assert.deepEqual(valuesOf(cast(x, dtype)), rounded(x));
    }
  });

  test(`${dtype}: float64 and plain numbers round once`, () => {
    const numbers = [...aroundTies(2 ** -52), ...aroundTies(2 ** -30), ...withNegatives([5e-324, 1e300])];
    assert.deepEqual(valuesOf(cast(Float64Array.from(numbers), dtype)), rounded(numbers));
    assert.deepEqual(valuesOf(cast(numbers, dtype)), rounded(numbers));
    assert.deepEqual(valuesOf(tensor(numbers, { dtype })), rounded(numbers));
  });

  test(`${dtype}: integers, bools and every half round once`, () => {
    const nearTies = midpoints.filter(Number.isInteger).flatMap((tie) => [tie - 1, tie, tie + 1].map(BigInt));
    const wholes = withNegatives([0n, 1n, 2n ** 32n + 1n, 2n ** 53n + 1n, ...nearTies]);
    for (const from of DTYPES.filter(isInteger)) {
      const [low, high] = rangeOf(from);
      const inputs = [low, high, ...wholes.filter((value) => value >= low && value <= high)];
      assert.deepEqual(valuesOf(cast(encode(from, inputs), dtype)), rounded(inputs), from);
    }
    assert.deepEqual(valuesOf(cast([...wholes, 2n ** 2000n], dtype)), rounded([...wholes, 2n ** 2000n]));
    assert.deepEqual(valuesOf(cast(tensor(Uint8Array.of(0, 1, 9), { dtype: 'bool' }), dtype)), [0, 1, 1]);
    for (const from of ['float16', 'bfloat16']) {
      const halves = tensor(
        new Uint16Array(2 ** 16).map((_, bits) => bits),
        { dtype: from },
      );
      assert.deepEqual(valuesOf(cast(halves, dtype)), rounded(decode(halves)), from);
    }
    assert.throws(() => cast(tensor([[1, 2]], { dtype: 'complex64' }), dtype), TypeError);
  });

  test(`${dtype}: a Uint8Array holds its bits only where it is labelled so`, () => {
    assert.equal(all.data, CODES);
    assert.deepEqual(
      fromBytes(CODES.buffer, { dtype, shape: [2, 128] })
        .toArray()
        .flat(),
      values,
    );
    assert.equal(dtypeOf(all.data), 'uint8');
    assert.deepEqual(valuesOf(cast(CODES, dtype)), rounded(CODES));
    assert.deepEqual(cast(all, dtype).data, CODES);
    assert.equal(
      inspect(tensor([-0, 0.4375, largest, NaN], { dtype })),
      `Tensor(${dtype}, [4]) [-0, 0.4375, ${largest}, NaN]`,
    );
  });

  test(`${dtype}: casts work in an arena, into a strided out, and fused`, () => {
    const arena = createArena(4096);
    const [narrow, wide] = [arena.alloc([256], dtype), arena.alloc([256], 'float32')];
    narrow.data.set(CODES);
    assert.deepEqual(valuesOf(cast(narrow, 'float32', { out: wide })), values);
    cast(wide, dtype, { out: slice(narrow, [null, null, -1]) });
    assert.deepEqual(valuesOf(narrow), values.toReversed());

    const requantize = fuse((x) => cast(cast(mul(x, 0.3, { dtype: 'float64' }), dtype), 'float32'));
    assert.deepEqual(valuesOf(requantize(all)), rounded(values.map((value) => value * 0.3)));
  });

  test(`${dtype}: views keep the dtype and the bits`, () => {
    const transposed = transpose(reshape(all, [16, 16]));
    const expected = CODES.map((i) => 16 * (i % 16) + (i >> 4));
    assert.equal(transposed.dtype, dtype);
    assert.deepEqual(transposed.toArray().flat(), valuesOf({ dtype, data: expected }));
    assert.deepEqual(tensor(transposed).data, expected);
    assert.deepEqual(reshape(transposed, [-1]).data, expected);
    assert.deepEqual(slice(all, [120, 130]).data, CODES.subarray(120, 130));
  });

  test(`${dtype}: take keeps the dtype and the bits`, () => {
    const taken = take(all, Int32Array.of(0x7d, -1, 3));
    assert.deepEqual([taken.dtype, taken.data], [dtype, Uint8Array.of(0x7d, 255, 3)]);
  });

  test(`${dtype}: arithmetic needs the dtype option, and says so`, () => {
    const x = tensor([1.5, -2], { dtype });
    const other = Float32Array.of(3, 5);
    const unary = 'abs exp exp2 expm1 log log2 log10 log1p sqrt tanh sigmoid neg sign floor ceil round';
    const binary = 'add sub mul div pow minimum maximum floorDiv mod';
    const calls = [
      ...unary.split(' ').map((name) => [name, x]),
      ...binary.split(' ').flatMap((name) => [
        [name, x, x],
        [name, x, 2],
        [name, other, x],
      ]),
      ['pows', x, 2],
      ['where', [true, false], x, 0],
      ['clamp', x, 0, 1],
    ];
    for (const [name, ...operands] of calls) {
      const message = new RegExp(`^${name}: .*${dtype}.*dtype`);
      assert.throws(() => lanewise[name](...operands), { name: 'TypeError', message });
      const widened = operands.map((operand) => (operand === x ? Float32Array.of(1.5, -2) : operand));
      assert.deepEqual(
        lanewise[name](...operands, { dtype: 'float32' }).toArray(),
        lanewise[name](...widened).toArray(),
        name,
      );
    }
    assert.throws(() => add(other, other, { dtype }), { name: 'TypeError', message: new RegExp(dtype) });
  });

  test(`${dtype}: operations without that option refuse it`, () => {
    const calls = [
      ['equal', all, all],
      ['less', all, 1],
      ['diff', all],
      ['adjacentDifference', all],
      ['uniqueConsecutive', all],
    ];
    for (const [name, ...operands] of calls) {
      assert.throws(() => lanewise[name](...operands), {
        name: 'TypeError',
        message: new RegExp(`^${name}: .*${dtype}.*cast`),
      });
    }
    assert.equal(computeDtype(dtype), 'float32');
    for (const other of [...DTYPES, ...Object.keys(FLOAT8)]) {
      assert.throws(() => resultDtype(dtype, other), { name: 'TypeError', message: /float8.*cast.*dtype/ });
      assert.throws(() => resultDtype(other, dtype), { name: 'TypeError', message: /float8.*cast.*dtype/ });
    }
  });

  test(`${dtype}: reductions refuse it, or need the dtype option`, () => {
    const x = tensor([1.5, -2], { dtype });
    for (const name of ['sum', 'mean', 'cumsum', 'max', 'min', 'argmax', 'argmin']) {
      assert.throws(() => lanewise[name](x), { name: 'TypeError', message: new RegExp(`^${name}: .*${dtype}`) });
    }
    const results = ['sum', 'mean', 'cumsum'].map((name) => lanewise[name](x, { dtype: 'float32' }).toArray());
    assert.deepEqual(results, [-0.5, -0.25, [1.5, -0.5]]);
  });
}

test('what overflows is NaN in e4m3fn and an infinity in e5m2', () => {
  assert.deepEqual(cast([464, 465, -Infinity], 'float8_e4m3fn').toArray(), [448, NaN, NaN]);
  assert.deepEqual(cast([61439, 61440, -1e9], 'float8_e5m2').toArray(), [57344, Infinity, -Infinity]);
});

const LARGEST = {
  float8_e4m3fn: 448,
  float8_e5m2: 57344,
  float16: 65504,
  bfloat16: (2 - 2 ** -7) * 2 ** 127,
  float32: (2 - 2 ** -23) * 2 ** 127,
  float64: Number.MAX_VALUE,
};

for (const [to, largest] of Object.entries(LARGEST)) {
  test(`saturate gives the largest finite ${to}, and changes nothing else`, () => {
    const round = (dtype, value) => (dtype in FLOAT8 ? roundToFloat8 : roundTo)(dtype, value);
    const saturated = (value) => round(to, value > largest ? largest : value < -largest ? -largest : value);
    const edges = Object.values(LARGEST).flatMap((edge) => [0.99, 1, 1.0001, 1.01, 1.2].map((factor) => edge * factor));
    const nearTies = [4, 3, 8, 11, 24].map((bits) => 1 + 2 ** -bits + 2 ** -50);
    const numbers = withNegatives([0, 1e-50, 0.3, ...nearTies, ...edges, Infinity, NaN]);
    const sources = [
      ...Object.keys(LARGEST).map((from) => cast(Float64Array.from(numbers), from)),
      ...DTYPES.filter(isInteger).map((from) => tensor(encode(from, [...rangeOf(from), 19n]))),
    ];
    for (const x of sources) {
      assert.deepEqual(valuesOf(cast(x, to, { saturate: true })), valuesOf(x).map(saturated), x.dtype);
    }
    assert.deepEqual(valuesOf(cast(numbers, to, { saturate: true })), numbers.map(saturated));
    assert.deepEqual(valuesOf(cast([2n ** 2000n, -(2n ** 2000n)], to, { saturate: true })), [largest, -largest]);
  });
}
