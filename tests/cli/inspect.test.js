import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { npyFile, npyHeader, safetensorsFile } from '../io/files.js';
import { zipFile } from '../io/zip.js';
import { assertRefused, bf16, COMMAND, convert, f32, f8, folderWith, i64, lanewise, stored } from './run.js';

const inspect = (context, files, ...options) =>
  lanewise(['inspect', Object.keys(files)[0], ...options], { cwd: folderWith(context, files) });

function statsOf(context, files) {
  const { status, stdout, stderr } = inspect(context, files, '--stats', '--json');
  assert.equal(status, 0, stderr);
  return Object.fromEntries(
    JSON.parse(stdout).tensors.map(({ name, min, max, mean, nan, infinite }) => [
      name,
      [min, max, mean, nan, infinite],
    ]),
  );
}

const MODEL = { 'l.weight': f8([1, 2], 2, 4), mask: bf16([4], 0.5, 1, NaN, -Infinity), __metadata__: { format: 'pt' } };

test('prints what the manual shows, and JSON', (context) => {
  const files = { 'model.safetensors': MODEL };
  const [, shown] = /^\$ npx lanewise inspect model\.safetensors --stats\n(.*?)^```/ms.exec(
    readFileSync('docs/command.md', 'utf8'),
  );
  assert.equal(inspect(context, files, '--stats').stdout, shown);
  assert.match(inspect(context, files).stdout, /^name +dtype +shape\nl\.weight +float8_e4m3fn +\[1, 2\]\n/);
  assert.deepEqual(JSON.parse(inspect(context, files, '--json').stdout), {
    tensors: [
      { name: 'l.weight', dtype: 'float8_e4m3fn', shape: [1, 2], bytes: 2 },
      { name: 'mask', dtype: 'bfloat16', shape: [4], bytes: 8 },
    ],
    metadata: { format: 'pt' },
  });
});

test('gives the stats of every kind of tensor', (context) => {
  const a = {
    ids: i64([2], -(2n ** 62n) - 1n, 2n ** 62n + 1n),
    flags: stored('BOOL', [4], Uint8Array.of(1, 0, 0, 0)),
    huge: stored('F64', [2], Float64Array.of(1.5e308, 1.5e308)),
    complex: stored('C64', [2], Float32Array.of(3, 4, 0, 1)),
    empty: f32([0]),
    broken: f32([2], NaN, Infinity),
    lacking: stored('F4', [2], Uint8Array.of(7)),
  };
  assert.deepEqual(statsOf(context, { a }), {
    ids: ['-4611686018427387905', '4611686018427387905', 0, 0, 0],
    flags: [0, 1, 0.25, 0, 0],
    huge: [1.5e308, 1.5e308, 1.5e308, 0, 0],
    complex: [1, 5, 3, 0, 0],
    empty: [null, null, null, 0, 0],
    broken: [null, null, null, 1, 1],
    lacking: [null, null, null, null, null],
  });
});

test('streams the same values from every kind of file', (context) => {
  const count = 600_000;
  const x = new Float32Array(count + 1).map((_, i) => (i < count ? i : NaN));
  const content = npyFile(npyHeader('>f4', [x.length]), Buffer.from(x.slice().buffer).swap32());
  for (const files of [
    { 'i.json': { weight_map: { x: 'a' } }, a: { x: stored('F32', [x.length], x) } },
    { 'x.npy': content },
    { 'A.NPZ': zipFile([{ name: 'x.npy', content }]) },
    { a: zipFile([{ name: 'x.npy', content, isDeflated: true }], { isZip64: true }) },
  ]) {
    assert.deepEqual(statsOf(context, files), { x: [0, count - 1, (count - 1) / 2, 1, 0] });
  }
});

test('without --stats it reads only headers', (context) => {
  const bytes = 2 ** 33;
  const headers = {
    a: safetensorsFile({ x: { dtype: 'F64', shape: [bytes / 8], data_offsets: [0, bytes] } }),
    'x.npy': npyFile(npyHeader('<f8', [bytes / 8])),
  };
  const cwd = folderWith(context, headers);
  for (const [name, { length }] of Object.entries(headers)) {
    truncateSync(join(cwd, name), length + bytes); // Sparse, so it takes no room.
    assert.match(lanewise(['inspect', name], { cwd }).stdout, /x +float64 +\[1073741824\]\n.*8\.6 GB/);
  }
  // A wrong CRC shows only to a reader that gets to the end.
  const damaged = { name: 'x.npy', content: npyFile(npyHeader('<f8', [2 ** 17]), new Uint8Array(2 ** 20)), crc: 1 };
  const others = [
    { name: 'raw.npy', content: npyFile(npyHeader('<V2', [1]), [0, 0]) },
    { name: 'note', content: Buffer.from('hi') },
  ];
  for (const isDeflated of [false, true]) {
    const files = { a: zipFile([{ ...damaged, isDeflated }, ...others]) };
    assert.match(inspect(context, files).stdout, /x +float64 +\[131072\]\nraw +<V2 +\[1\]\nnote +- +-\n/);
    assertRefused(inspect(context, files, '--stats'), /"x\.npy".*CRC/);
  }
});

test('says what is wrong with a file', (context) => {
  assertRefused(inspect(context, { a: 'GGUF and more of it' }), /a: the file is a GGUF file/);
  assertRefused(inspect(context, { a: npyFile(npyHeader('<f4', [2])) }), /a: the file is truncated/);
  assertRefused(inspect(context, { a: zipFile([{ name: 'm/data.pkl', content: Uint8Array.of(1) }]) }), /PyTorch/);
  assertRefused(lanewise(['inspect', 'no-such-file']), /no-such-file: no such file/);
  assertRefused(lanewise(['inspect']), /takes one FILE/);
});

test('control characters in a name are printed escaped', (context) => {
  const name = 'a\x1b[2J\n\x9b\u202e';
  const a = { [name]: f8([1], 1), [`${name}_scale`]: f32([], 1) };
  const converted = convert(context, { a });
  const json = inspect(context, { a }, '--json').stdout;
  const refusal = convert(context, { a: { [name]: f8([1], 1) } }).stderr;
  for (const text of [inspect(context, { a }).stdout, converted.stdout, converted.stderr, refusal, json]) {
    assert.match(text, /a\\u001b\[2J\\(u000a|n)\\u009b\\u202e/);
    assert.doesNotMatch(text.replaceAll('\n', ''), /[^ -~]/);
  }
  assert.equal(JSON.parse(json).tensors[0].name, name);
});

test('--help and the manual name the same options, and --version is that of the package', () => {
  const optionsIn = (text) => [...new Set(text.match(/--[a-z][a-z-]+/g))].sort();
  for (const args of [[], ['--help'], ['convert', '-h']]) {
    assert.deepEqual(optionsIn(lanewise(args).stdout), optionsIn(readFileSync('docs/command.md', 'utf8')));
  }
  assert.equal(lanewise(['--version']).stdout.trim(), JSON.parse(readFileSync('package.json')).version);
  assertRefused(lanewise(['convrt']), /no command 'convrt'/);
});

test('the command imports the core, and holds no copy of it', () => {
  const code = readFileSync(COMMAND, 'utf8');
  assert.match(code, /from "\.\/index\.js"/);
  assert.doesNotMatch(code, /WebAssembly\./);
});
