import assert from 'node:assert/strict';
import { appendFileSync, openAsBlob, truncateSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import { test } from 'node:test';
import { openSafetensors } from 'lanewise/io';
import { temporaryFolder } from '../python/python.js';
import {
  assertRejects,
  FLOAT8_DTYPES,
  join,
  ODD_NAMES,
  rangesOf,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  SHAPES,
  shifted,
  splitSafetensors,
  summarize,
} from './files.js';

const entry = (dtype, shape, begin, end) => ({ dtype, shape, data_offsets: [begin, end] });
const PAIR = safetensorsFile({ x: entry('F32', [2], 0, 8) }, Float32Array.of(1.5, -2));
const rejects = (promise, ErrorClass, cause) => assertRejects(promise, 'openSafetensors', ErrorClass, cause);

async function onDisk(context, bytes) {
  const path = joinPath(temporaryFolder(context), 'model.safetensors');
  writeFileSync(path, bytes);
  const handle = await open(path, 'r+');
  context.after(() => handle.close());
  return { path, handle };
}

test('reads every dtype and shape from every kind of source, in any order and all at once', async (context) => {
  const types = [...FLOAT8_DTYPES, ...SAFETENSORS_DTYPES];
  const cases = SHAPES.flatMap((shape) => types.map((type) => ({ type, x: sample(type, shape) })));
  const names = cases.map((_, i) => ODD_NAMES[i] ?? `t${i}`);
  let end = 0;
  const fields = cases.map(({ type, x }, i) => [names[i], entry(type.code, x.shape, end, (end += x.data.byteLength))]);
  const header = Object.fromEntries([...fields, ['__metadata__', { format: 'pt' }]]);
  const bytes = safetensorsFile(header, join(...cases.map(({ x }) => x.data)));
  const { path, handle } = await onDisk(context, bytes);
  const misaligned = { size: bytes.length, read: (at, length) => shifted(bytes.subarray(at, at + length), 1) };
  const buffers = { size: bytes.length, read: async (at, length) => bytes.buffer.slice(at, at + length) };

  for (const source of [
    new Blob([bytes]),
    new File([bytes], 'a'),
    await openAsBlob(path),
    handle,
    misaligned,
    buffers,
  ]) {
    const { entries, metadata, read } = await openSafetensors(source);
    assert.deepEqual(metadata, { format: 'pt' });
    assert.deepEqual(entries, new Map(cases.map(({ x: { dtype, shape } }, i) => [names[i], { dtype, shape }])));
    const tensors = await Promise.all(names.toReversed().map((name) => read(name)));
    assert.deepEqual(
      tensors.reverse().map(summarize),
      cases.map(({ x }) => summarize(x)),
    );
  }
});

test('reads the header alone, then just the tensor, and never an empty range', async () => {
  const header = { b: entry('U8', [100], 2, 102), a: entry('U8', [2], 0, 2), empty: entry('U8', [0], 2, 2) };
  const bytes = safetensorsFile(header, new Uint8Array(102));
  const { dataStart } = splitSafetensors(bytes);
  const source = rangesOf(bytes);
  const file = await openSafetensors(source);
  assert.deepEqual([...file.entries.keys()], ['a', 'empty', 'b']);
  await file.read('empty');
  await file.read('b');
  assert.deepEqual(source.asked, [
    [0, 8],
    [8, dataStart],
    [dataStart + 2, dataStart + 102],
  ]);
});

test("a dtype that lanewise lacks keeps the file's spelling", async () => {
  const file = await openSafetensors(rangesOf(safetensorsFile({ x: entry('F4', [2, 2], 0, 2) }, [1, 2])));
  assert.deepEqual(file.entries.get('x'), { dtype: 'F4', shape: [2, 2] });
  assert.deepEqual(await file.read('x'), { dtype: 'F4', shape: [2, 2], bytes: Uint8Array.of(1, 2) });
});

test('what is read does not depend on what the caller did to the entries or to an earlier tensor', async () => {
  const file = await openSafetensors(new Blob([PAIR]));
  file.entries.get('x').shape.push(7);
  file.entries.clear();
  (await file.read('x')).shape.push(7);
  assert.deepEqual((await file.read('x')).toArray(), [1.5, -2]);
});

test('says that a file cut at any point is truncated', async () => {
  for (let length = 0; length < PAIR.length; length++) {
    await rejects(openSafetensors(rangesOf(PAIR.subarray(0, length))), RangeError, /truncated/);
  }
});

test('refuses a read that is short, long or not bytes, and passes on the error of a source', async () => {
  const faults = [
    [(bytes) => bytes.subarray(1), RangeError, /takes \d+ bytes from byte \d+, but the source gave/],
    [() => PAIR, RangeError, new RegExp(`the source gave ${PAIR.length};.*just the range`)],
    [() => new Response(), TypeError, /source\.read gave is an object/],
  ];
  const failingAt = (failing, fault) => {
    let count = 0;
    const read = async (at, length) => (count++ === failing ? fault : (bytes) => bytes)(PAIR.slice(at, at + length));
    return openSafetensors({ size: PAIR.length, read }).then((file) => file.read('x'));
  };
  for (const failing of [0, 1, 2]) {
    for (const [fault, ErrorClass, cause] of faults) await rejects(failingAt(failing, fault), ErrorClass, cause);
    const offline = new Error('offline');
    await assert.rejects(
      failingAt(failing, () => Promise.reject(offline)),
      (error) => error === offline,
    );
  }
});

test('notices a file that shrinks or grows', async (context) => {
  for (const change of [(path) => truncateSync(path, PAIR.length - 1), (path) => appendFileSync(path, 'more')]) {
    const { path, handle } = await onDisk(context, PAIR);
    const [byHandle, byBlob] = [await openSafetensors(handle), await openSafetensors(await openAsBlob(path))];
    change(path);
    await rejects(byHandle.read('x'), RangeError, /changed from \d+ to \d+ bytes.*"x"/);
    await rejects(byBlob.read('x'), Error, /"x".*has changed/);
  }
});

/** The file is sparse, so it takes no room. */
async function withLargeGap(context, gap) {
  const header = safetensorsFile({ gap: entry('I64', [gap / 8], 0, gap), x: entry('F32', [2], gap, gap + 8) });
  const { path, handle } = await onDisk(context, header);
  await handle.write(Buffer.from(Float32Array.of(1.5, -2).buffer), 0, 8, header.length + gap);
  return { handle, blob: await openAsBlob(path), size: header.length + gap + 8 };
}

const lastTensor = async (source) => (await (await openSafetensors(source)).read('x')).toArray();

test('reads past 2 GiB', async (context) => {
  const { handle, blob } = await withLargeGap(context, 3 * 2 ** 30);
  assert.deepEqual(await lastTensor(handle), [1.5, -2]);
  assert.deepEqual(await lastTensor(blob), [1.5, -2]);
});

test('reads past 4 GiB, and points from a Blob of the wrong size to a FileHandle', async (context) => {
  // The second leaves Node's Blob too short even for the header.
  for (const gap of [5 * 2 ** 30, 2 ** 32 - 128]) {
    const { handle, blob, size } = await withLargeGap(context, gap);
    assert.deepEqual(await lastTensor(handle), [1.5, -2]);
    if (blob.size === size) assert.deepEqual(await lastTensor(blob), [1.5, -2]);
    else await rejects(openSafetensors(blob), RangeError, /FileHandle.*4 GiB/);
  }
});

test('refuses a source or a name of the wrong kind', async () => {
  for (const source of [
    undefined,
    null,
    'model.safetensors',
    3,
    PAIR,
    PAIR.buffer,
    Promise.resolve(),
    new Response(),
  ]) {
    await rejects(openSafetensors(source), TypeError, /Blob.*FileHandle.*readSafetensors/);
  }
  await rejects(openSafetensors({ ...rangesOf(PAIR), size: '72' }), TypeError, /source\.size/);
  await rejects(openSafetensors({ ...rangesOf(PAIR), size: NaN }), RangeError, /source\.size/);
  const file = await openSafetensors(rangesOf(PAIR));
  await rejects(file.read('constructor'), RangeError, /no tensor "constructor"/);
  await rejects(file.read(0), TypeError, /name.*string/);
});
