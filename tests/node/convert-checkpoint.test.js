// The checkpoint recipe from the command line. tests/python holds its arithmetic against NumPy.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSafetensors, writeSafetensors } from 'lanewise/io';
import { safetensorsFile } from '../io/files.js';
import { temporaryFolder } from '../python/python.js';
import { convert, CONVERTER } from './run-converter.js';

const [ONE, ONE_AND_A_HALF] = [0x38, 0x3c];
const float8 = (shape, code = ONE) => ({
  dtype: 'float8_e4m3fn',
  shape,
  data: new Uint8Array(shape.reduce((a, b) => a * b)).fill(code),
});
const floats = (shape, ...values) => ({ dtype: 'float32', shape, data: Float32Array.from(values) });

/** Saves the files, and converts the first to `out`. Another's name among the options stands for its path. */
function run(context, files, ...options) {
  const folder = temporaryFolder(context);
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : writeSafetensors(content));
  }
  const args = [Object.keys(files)[0], 'out', '--dtype', 'float16', ...options];
  const result = convert(args.map((arg) => (arg === 'out' || arg in files ? join(folder, arg) : arg)));
  return { ...result, folder, names: readdirSync(folder).sort() };
}

function valuesOf({ status, stderr, folder }) {
  assert.equal(status, 0, stderr);
  const { tensors } = readSafetensors(readFileSync(join(folder, 'out')));
  return Object.fromEntries([...tensors].map(([name, x]) => [name, x.toArray()]));
}

test('shows progress, keeps what is no float, and leaves only the output', (context) => {
  const result = run(context, {
    a: { 'w.weight': float8([2]), 'w.scale_weight': floats([], 3), ids: Int32Array.of(7, 8) },
  });
  assert.deepEqual(valuesOf(result), { ids: [7, 8], 'w.weight': [3, 3] });
  assert.equal(result.stderr, ' 50%  ids\n100%  w.weight\n');
  assert.deepEqual(result.names, ['a', 'out']);
});

test('rounds once', (context) => {
  // The product is 2^-24 above a tie of float16, onto which float32 would round it.
  const scale = (2 ** 24 + 5 * 2 ** 13 + 1) / 3 / 2 ** 23;
  assert.equal(Math.fround(scale), scale);
  assert.equal(Math.fround(1.5 * scale), 1 + 5 * 2 ** -11);
  const result = run(context, { a: { w: float8([1], ONE_AND_A_HALF), w_scale: floats([], scale) } });
  assert.deepEqual(valuesOf(result), { w: [1 + 6 * 2 ** -11] });
});

test('takes another block size, and float8 without a scale, when told to', (context) => {
  const a = { w: float8([3, 4]), w_scale_inv: floats([2, 2], 1, 2, 3, 4), bare: float8([1]) };
  assert.deepEqual(valuesOf(run(context, { a }, '--block', '2x3', '--unscaled')), {
    w: [
      [1, 1, 1, 2],
      [1, 1, 1, 2],
      [3, 3, 3, 4],
    ],
    bare: [1],
  });
});

test('keeps large tensors apart, though they share memory', (context) => {
  const length = 2 ** 19;
  const a = Object.fromEntries(
    [Float32Array, Int16Array, Float32Array, Float32Array, Int16Array, Int32Array, Float64Array].map((Storage, i) => [
      `t${i}`,
      new Storage(length + i).fill(i),
    ]),
  );
  for (const options of [[], ['--merge', 'a']]) {
    const values = valuesOf(run(context, { a }, ...options));
    assert.deepEqual(
      Object.keys(a).map((name) => [values[name].length, ...new Set(values[name])]),
      Object.keys(a).map((_, i) => [length + i, i]),
    );
  }
});

test('says what is wrong, and leaves nothing behind', (context) => {
  const w = floats([2], 1, 2);
  const index = (weightMap) => JSON.stringify({ weight_map: weightMap });
  const cases = [
    [/w_scale, w_scale_inv.*--unscaled/, { a: { w: float8([2]) } }],
    [/two scales/, { a: { w: float8([2]), w_scale: w, w_scale_inv: w } }],
    [/w_scale .*does not fit.*--block/, { a: { w: float8([3, 2]), w_scale: w } }],
    [/w_scale .*must be float32/, { a: { w: float8([2]), w_scale: Uint8Array.of(127) } }],
    [/int8.*only float8/, { a: { w: Int8Array.of(1, 2), w_scale: w } }],
    [/a: .*truncated/, { a: writeSafetensors({ w }).subarray(0, -1) }],
    [/a has no v/, { a: { w }, b: { w, v: w } }, '--merge', 'b'],
    [/cannot be merged with w \(float32 \[1\]\)/, { a: { w }, b: { w: floats([1], 1) } }, '--merge', 'b'],
    [/ids differs/, { a: { w, ids: Int8Array.of(1) }, b: { w, ids: Int8Array.of(2) } }, '--merge', 'b'],
    [/i\.json: it has no weight_map/, { 'i.json': '{}' }],
    [/ENOENT.*lost/, { 'i.json': index({ w: 'lost' }) }],
    [/not a file beside it/, { 'i.json': index({ w: '../a' }) }],
    [/says that v is in a, but/, { 'i.json': index({ w: 'a', v: 'a' }), a: { w } }],
    [/does not say that v is in a/, { 'i.json': index({ w: 'a' }), a: { w, v: w } }],
    [/out exists already/, { a: { w }, out: 'precious' }],
    [/--dtype must be/, { a: { w } }, '--dtype', 'fp16'],
    [/--weight needs --merge/, { a: { w } }, '--weight', '0.3'],
    [/--weight is '0,3'/, { a: { w } }, '--merge', 'a', '--weight', '0,3'],
  ];
  for (const [message, files, ...options] of cases) {
    const { status, stderr, names } = run(context, files, ...options);
    assert.match(stderr, message);
    assert.deepEqual([status, names], [1, Object.keys(files).sort()]);
  }
});

test('writes under another name, and removes that if it is interrupted or its input shrinks', async (context) => {
  const [count, bytes] = [2000, 2 ** 20];
  const entry = (i) => [`t${i}`, { dtype: 'BF16', shape: [bytes / 2], data_offsets: [i * bytes, (i + 1) * bytes] }];
  const header = safetensorsFile(Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i))));
  for (const [disturb, expectedStatus] of [
    [(child) => child.kill('SIGINT'), 130],
    [(_, input) => truncateSync(input, header.length), 1],
  ]) {
    const folder = temporaryFolder(context);
    const input = join(folder, 'a');
    writeFileSync(input, header);
    truncateSync(input, header.length + count * bytes); // Sparse, so it takes no room.
    const child = spawn(process.execPath, [CONVERTER, input, join(folder, 'out'), '--dtype', 'float16']);
    await once(child.stderr, 'data');
    const during = readdirSync(folder).sort().join();
    disturb(child, input);
    const [status] = await once(child, 'exit');
    assert.match(during, /^a,out\.partial-\w+$/);
    assert.deepEqual([status, readdirSync(folder)], [expectedStatus, ['a']]);
  }
});
