// Casting and merging. tests/python holds the arithmetic against NumPy.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertRefused,
  bf16,
  convert,
  dtypesOf,
  f32,
  f8,
  i64,
  outputOf,
  safetensors,
  stored,
  u8,
  valuesOf,
} from './run.js';

const f64 = (shape, ...values) => stored('F64', shape, Float64Array.from(values));

test('shows progress and a summary, keeps what is no float, and leaves only the output', (context) => {
  const result = convert(context, { a: { 'w.weight': f8([4], 1), 'w.scale_weight': f32([], 3), ids: i64([1], 7) } });
  assert.deepEqual(valuesOf(result), { ids: [7n], 'w.weight': [3, 3, 3, 3] });
  assert.match(result.stderr, /^ 50% {2}(ids|w\.weight)\n100% {2}(ids|w\.weight)\n$/);
  assert.deepEqual(result.stdout.split('\n'), [
    'Wrote out',
    'Converted from scaled float8_e4m3fn to float16: 1 tensor',
    'Kept as int64: 1 tensor',
    'Dropped, as these scales are now part of their weights:',
    '  w.scale_weight',
    '',
  ]);
  assert.deepEqual(result.after, ['a', 'out']);
});

test('rounds once', (context) => {
  // The product is 2^-24 above a tie of float16, onto which float32 would round it.
  const scale = (2 ** 24 + 5 * 2 ** 13 + 1) / 3 / 2 ** 23;
  assert.equal(Math.fround(scale), scale);
  assert.equal(Math.fround(1.5 * scale), 1 + 5 * 2 ** -11);
  assert.deepEqual(valuesOf(convert(context, { a: { w: f8([1], 1.5), w_scale: f32([], scale) } })), {
    w: [1 + 6 * 2 ** -11],
  });
});

test('overflow is refused by name, wherever it arises, and --saturate clamps it', (context) => {
  const late = new Float32Array(2 ** 20 + 1).fill(-65520, -1);
  const [float32Max, bfloat16Max] = [(2 - 2 ** -23) * 2 ** 127, (2 - 2 ** -7) * 2 ** 127];
  for (const [files, options, clamped] of [
    [{ a: { w: bf16([2], 1e5, -7e4) } }, [], [65504, -65504]],
    [{ a: { w: bf16([4], -Infinity, NaN, Infinity, 1e5) } }, [], [-Infinity, NaN, Infinity, 65504]],
    [{ a: { w: stored('F32', [late.length], late) } }, [], [0, 0, 0, -65504]],
    [{ a: { w: f8([2], 448, 1), w_scale: f32([], 200) } }, [], [65504, 200]],
    [{ a: { w: f32([1], float32Max) } }, ['--dtype', 'bfloat16'], [bfloat16Max]],
    [{ a: { w: f64([1], -1e39) } }, ['--dtype', 'float32'], [-float32Max]],
    [{ a: { w: f32([1], 0) }, b: { w: f32([1], 4e4) } }, ['--merge', 'b', '--weight', '2'], [65504]],
    [
      { a: { w: f64([1], 0) }, b: { w: f64([1], 1e308) } },
      ['--merge', 'b', '--weight', '2', '--dtype', 'float64'],
      [Number.MAX_VALUE],
    ],
  ]) {
    assertRefused(convert(context, files, ...options), /: w holds .*overflow.*--saturate/);
    const result = convert(context, files, ...options, '--saturate');
    assert.deepEqual(valuesOf(result).w.slice(-4), clamped);
    assert.match(result.stdout, /Clamped.*\n {2}w\n/);
  }
});

test('what rounds to the largest value, and what was not finite, is no overflow', (context) => {
  const result = convert(context, { a: { w: f32([5], 65519, -65519, Infinity, -Infinity, NaN) } });
  assert.deepEqual(valuesOf(result), { w: [65504, -65504, Infinity, -Infinity, NaN] });
});

test('beside float8 weights, float32 stays, unless --cast-all asks', (context) => {
  const bias = f32([3], 4.905, 4.91, 4.915);
  const a = { w: f8([2], 2, 4), w_scale: f32([], 0.5), bias, norm: bf16([1], 1) };
  const result = convert(context, { a });
  assert.deepEqual(valuesOf(result).bias, [...bias.data]);
  assert.deepEqual(dtypesOf(result), { w: 'float16', bias: 'float32', norm: 'float16' });
  assert.match(result.stdout, /Kept in float32.*--cast-all:\n {2}bias\n/);
  assert.equal(dtypesOf(convert(context, { a }, '--cast-all')).bias, 'float16');
  assert.equal(dtypesOf(convert(context, { a }, '--dtype', 'float64')).bias, 'float64');
  assert.equal(dtypesOf(convert(context, { a: { bias } })).bias, 'float16');
  const b = { w: f32([2], 1, 2), bias, norm: f32([1], 1) };
  assert.deepEqual(dtypesOf(convert(context, { b, a }, '--merge', 'a')), dtypesOf(result));
});

test('a merge keeps masks of -Infinity at any weight', (context) => {
  const files = { a: { m: f32([4], -Infinity, -Infinity, 1, 2) }, b: { m: f32([4], -Infinity, 3, -Infinity, 4) } };
  const merged = (weight) => valuesOf(convert(context, files, '--merge', 'b', '--weight', weight)).m;
  assert.deepEqual(merged('0'), [-Infinity, -Infinity, 1, 2]);
  assert.deepEqual(merged('1'), [-Infinity, 3, -Infinity, 4]);
  assert.deepEqual(merged('0.5'), [-Infinity, -Infinity, -Infinity, 3]);
  files.a.m = f32([4], -Infinity, 3, -Infinity, 2);
  assert.deepEqual(merged('1.5'), [-Infinity, 3, -Infinity, 5]);
  assert.deepEqual(merged('-0.5'), [-Infinity, 3, -Infinity, 1]);
  files.a.m = f32([4], -Infinity, -Infinity, -Infinity, 0);
  assertRefused(convert(context, files, '--merge', 'b', '--weight', '1.5'), /merging m .*its opposite/);
  files.a.m = f32([4], Infinity, 0, 0, 0);
  assertRefused(convert(context, files, '--merge', 'b'), /merging m .*into NaN/);
});

test("a merge takes the first model's counters, with a note", (context) => {
  const model = (n) => ({ 'bn.num_batches_tracked': i64([], n), steps: i64([2], n, n), ids: i64([2], 0, 1) });
  const result = convert(context, { a: model(10), b: model(20) }, '--merge', 'b');
  assert.deepEqual(valuesOf(result), { 'bn.num_batches_tracked': 10n, steps: [10n, 10n], ids: [0n, 1n] });
  const [, names] = /Taken from the first model.*\n((?: {2}.*\n)*)/.exec(result.stdout);
  assert.deepEqual(names.trim().split(/\s+/).sort(), ['bn.num_batches_tracked', 'steps']);
});

test('puts every piece of large tensors in its place', (context) => {
  const counting = (Storage, length) => new Storage(length).map((_, i) => i % 2039);
  const a = Object.fromEntries(
    [
      [Float32Array, 'F32'],
      [Int16Array, 'I16'],
      [Float64Array, 'F64'],
      [Int32Array, 'I32'],
    ].map(([Storage, code], i) => {
      const length = 2 ** 20 + i;
      return [code, stored(code, [length], counting(Storage, length))];
    }),
  );
  for (const options of [[], ['--merge', 'a']]) {
    const result = convert(context, { a }, '--dtype', 'float32', ...options);
    assert.match(result.stderr, /^( \d\d% {2}\w+\n){3}100% {2}\w+\n$/);
    const { tensors } = outputOf(result);
    for (const [name, { shape }] of Object.entries(a)) {
      const { data } = tensors.get(name);
      assert.ok(data.length === shape[0] && data.every((value, i) => value === i % 2039), name);
    }
  }
});

test('says what is wrong in one line, and leaves nothing behind', (context) => {
  const w = f32([2], 1, 2);
  for (const [cause, files, ...options] of [
    [/a: the file is truncated.*download/, { a: safetensors({ w }).subarray(0, -1) }],
    [/a: the file is a Git LFS pointer/, { a: 'version https://git-lfs.github.com/spec/v1' }],
    [/lost: no such file or directory/, { a: { w } }, '--merge', 'lost'],
    [/a has no v/, { a: { w }, b: { w, v: w } }, '--merge', 'b'],
    [/cannot be merged with w \(float32 \[1\]\)/, { a: { w }, b: { w: f32([1], 1) } }, '--merge', 'b'],
    [/ids differs/, { a: { ids: u8([2], 1, 2) }, b: { ids: u8([2], 2, 1) } }, '--merge', 'b'],
    [/out exists already/, { a: { w }, out: 'precious' }],
    [/--dtype must be/, { a: { w } }, '--dtype', 'fp16'],
    [/--dtype needs a value/, { a: { w } }, '--dtype'],
    [/no option --force/, { a: { w } }, '--force'],
    [/--saturate takes no value/, { a: { w } }, '--saturate=no'],
    [/takes an INPUT and an OUTPUT/, { a: { w } }, 'more'],
    [/--weight needs --merge/, { a: { w } }, '--weight', '0.3'],
    [/--weight is '0,3'/, { a: { w } }, '--merge', 'a', '--weight', '0,3'],
    [/--block is '128'/, { a: { w } }, '--block', '128'],
  ]) {
    assertRefused(convert(context, files, ...options), cause);
  }
});
