// What the fuzzer and NumPy leave open of the operations that put tensors together, and of softmax.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { arange, assign, bitwiseAnd, cast, compile, concat, div, exp, full, fuse, leftShift, log } from 'lanewise';
import { logSoftmax, max, mul, neg, pad, reshape, rightShift, slice, softmax, stack, sub, sum } from 'lanewise';
import { tensor, transpose, windows } from 'lanewise';
import { padded } from '../reference/assemble.js';
import { runMeasured } from './child.js';

const WAYS = { plain: (fn) => fn, fuse, compile };
const refuses = (call, pattern) => assert.throws(call, pattern);

test('plain parts adapt to the tensors, and float8 is moved as it is', () => {
  assert.deepEqual(concat([Int8Array.of(1), [2, 3], [true]]).data, Int8Array.of(1, 2, 3, 1));
  assert.deepEqual(concat([[true], [2]]).data, Float64Array.of(1, 2));
  refuses(() => concat([Int8Array.of(1), [300]]), /^RangeError: concat: list\[1\] has 300/);
  const bytes = tensor(Uint8Array.of(0x38, 0x7f), { dtype: 'float8_e4m3fn' });
  assert.deepEqual(stack([bytes, bytes]).data, Uint8Array.of(0x38, 0x7f, 0x38, 0x7f));
  assert.deepEqual(pad(bytes, 1, { value: 1 }).data, Uint8Array.of(0x38, 0x38, 0x7f, 0x38));
  refuses(() => concat([bytes, Float32Array.of(1)]), /^TypeError: concat: float8_e4m3fn is only for storage/);
});

for (const [name, way] of Object.entries(WAYS)) {
  test(`${name}: parts may overlap out, at any length`, () => {
    for (const half of [2, 3000, 50_000]) {
      const x = arange(2 * half);
      way((y) => concat([slice(y, [half]), neg(slice(y, [0, half]))], { out: y }))(x);
      assert.deepEqual(
        x.data,
        Int32Array.from(x.data, (_, i) => (i < half ? half + i : half - i)),
      );
      const z = arange(2 * half);
      way((y) => assign(slice(y, [1]), slice(y, [0, -1])))(z);
      assert.deepEqual(
        z.data,
        Int32Array.from(z.data, (_, i) => Math.max(0, i - 1)),
      );
    }
  });

  test(`${name}: assign broadcasts into a view, a result or a canvas`, () => {
    const x = reshape(new Float32Array(6), [2, 3]);
    way((y) => {
      assign(slice(y, null, 0), 7);
      assign(transpose(slice(y, null, [1])), Int8Array.of(1, 2));
    })(x);
    assert.deepEqual(x.data, Float32Array.of(7, 1, 1, 7, 2, 2));
    const marked = way((y) => {
      const flags = full([3], false);
      assign(slice(flags, 1), true);
      return mul(y, flags);
    });
    for (let call = 0; call < 2; call++) assert.deepEqual(marked(x).data, Float32Array.of(0, 1, 0, 0, 2, 0));
    const canvas = new Uint8ClampedArray(3);
    way((y) => void assign(y, Float32Array.of(-1, 2.5, 300)))(canvas);
    assert.deepEqual([...canvas], [0, 2, 255]);
  });
}

test('assign returns its target, and writes nothing when it refuses', () => {
  const target = Int16Array.of(1, 2);
  assert.equal(assign(target, [3, 4]), target);
  refuses(() => assign(target, Int32Array.of(5, 6)), /^TypeError: assign: source is int32.*cast it/);
  refuses(() => assign(target, [5, 0.5]), /^RangeError: assign: source has 0.5/);
  refuses(() => assign(target, [5, 6, 7]), /^RangeError: assign: .*does not broadcast/);
  refuses(() => assign([1, 2], 0), /^TypeError: assign: target is an array/);
  assert.deepEqual([...target], [3, 4]);
});

test('windows share memory, and neither they nor their views are an out', () => {
  const x = Float32Array.of(1, 2, 3, 4);
  const frames = windows(x, 2, { step: 2 });
  x[0] = 9;
  assert.deepEqual(frames.toArray().flat(), [9, 2, 3, 4]);
  for (const way of Object.values(WAYS)) {
    for (const out of [frames, slice(frames, 0)])
      refuses(() => way((y) => neg(y, { out: y }))(out), /^TypeError: neg: out is a view of windows/);
  }
});

test('bad arguments name their cause, and huge ones are refused before anything is made', () => {
  const x = tensor([[1, 2]]);
  refuses(() => concat(x), /^TypeError: concat: list is an object/);
  refuses(() => stack([]), /^RangeError: stack: list has 0 parts/);
  refuses(() => concat([1, 2]), /^RangeError: concat: .*at least one axis/);
  refuses(() => pad(x, [1, 2]), /^RangeError: pad: .*one \[before, after\] for each axis/);
  refuses(() => pad([1], [[-1, 0]]), /^RangeError: pad: widths\[0\]\[0\] is -1/);
  refuses(() => pad(x, 1, { mode: 'wrap' }), /^RangeError: pad: mode/);
  refuses(() => pad(x, 1, { mode: 'edge', value: 1 }), /^TypeError: pad: value is for mode 'constant'/);
  refuses(() => arange(0, 10), /^TypeError: arange: options is 10/);
  refuses(() => arange(257, { dtype: 'uint8' }), /^RangeError: arange: .*does not hold 256/);
  refuses(() => full([2], 300, { dtype: 'uint8' }), /^RangeError: full: value has 300/);
  refuses(() => bitwiseAnd([1], 1), /^TypeError: bitwiseAnd: float64 .* 'int32'/);
  const long = new Uint8Array(1 << 20);
  const huge = [
    () => pad(x, 1e9),
    () => pad([1, 2], [1e15, 0], { mode: 'reflect' }),
    () => full([1e5, 1e5], 0),
    () => arange(1e12),
    () => windows(long, 1 << 19),
    () => concat(Array(4096).fill(long)),
  ];
  for (const call of huge) refuses(call, /^RangeError: .*over the limit/);
});

test('pad takes widths of many reflections, and many axes', () => {
  for (const [shape, width] of [
    [[3], 100_001],
    [[2, 2, 2, 2, 2, 2], 2],
  ]) {
    const x = reshape(arange(shape.reduce((a, b) => a * b)), shape);
    for (const mode of ['constant', 'edge', 'reflect']) {
      const got = pad(x, width, { mode }).data;
      if (shape.length === 1 && mode === 'reflect') assert.ok(got.every((value, i) => value === [1, 0, 1, 2][i % 4]));
      else
        assert.deepEqual(
          [...got],
          padded(
            { shape, values: [...x] },
            shape.map(() => [width, width]),
            mode,
            0,
          ).values,
        );
    }
  }
});

test('an integer dtype narrows the result of a shift, and neither operand', () => {
  assert.deepEqual([...rightShift(Int32Array.of(0x1234), 8, { dtype: 'uint8' })], [0x12]);
  assert.deepEqual([...leftShift(Uint8Array.of(1), Int32Array.of(256), { dtype: 'uint8' })], [0]);
});

test('softmax and logSoftmax have the bits of their formulas, on rows short and long', () => {
  for (const [dtype, length] of [
    ['float32', 50],
    ['float32', 300_000],
    ['float16', 70_000],
    ['float64', 999],
    ['uint8', 9],
  ]) {
    const x = cast(mul(lanewise.sin(reshape(arange(2 * length), [2, -1])), 9), dtype);
    for (const axis of [0, -1]) {
      const along = { axis, keepdims: true };
      const wide = cast(x, dtype === 'float64' ? dtype : 'float32');
      const shifted = sub(wide, max(wide, along));
      const total = sum(exp(shifted), along);
      const rounded = (y) => cast(y, dtype === 'uint8' ? 'float32' : dtype);
      assert.deepEqual(softmax(x, { axis }), rounded(div(exp(shifted), total)));
      assert.deepEqual(logSoftmax(x, { axis }), rounded(sub(shifted, log(total))));
    }
  }
});

test('in fuse, each part is computed straight into its place', () => {
  const mebibytes = runMeasured(({ concat, exp, fuse, neg, slice }) => {
    const [x, out] = [6e6, 12e6].map((length) => new Float32Array(length).fill(1));
    const job = fuse((y, target) => concat([exp(y), neg(y)], { out: target }));
    job(slice(x, [0, 250_000]), slice(out, [0, 500_000]));
    const before = process.resourceUsage().maxRSS;
    job(x, out);
    return (process.resourceUsage().maxRSS - before) / 1024;
  });
  assert.ok(mebibytes < 16, `${mebibytes} MiB`);
});
