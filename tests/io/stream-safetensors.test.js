import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openSafetensors, readSafetensors, streamSafetensors, writeSafetensors } from 'lanewise/io';
import {
  assertRefuses,
  assertRejects,
  collect,
  FLOAT8_DTYPES,
  hexOf,
  join,
  rangesOf,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  SHAPES,
  splitSafetensors,
} from './files.js';

const fileOf = async (...args) => join(...(await collect(streamSafetensors(...args))));
const bytes = (length) => ({ dtype: 'uint8', shape: [length] });

test('writes every dtype and shape, with the bytes of writeSafetensors', async () => {
  const types = [...FLOAT8_DTYPES, ...SAFETENSORS_DTYPES];
  const cases = SHAPES.flatMap((shape) => types.map((type) => ({ type, x: sample(type, shape) })));
  const tensors = new Map(cases.map(({ x }, i) => [`t${i}`, x]));
  const file = await fileOf(tensors, async (name) => tensors.get(name), { format: 'pt' });
  const { header, data } = splitSafetensors(file);
  cases.forEach(({ type, x }, i) => {
    const { dtype, shape, data_offsets: offsets } = header[`t${i}`];
    assert.deepEqual([dtype, shape, hexOf(data.subarray(...offsets))], [type.code, x.shape, hexOf(x.data)]);
  });
  assert.deepEqual(file, writeSafetensors(tensors, { format: 'pt' }));
  assert.deepEqual(await fileOf({}, assert.fail), safetensorsFile('{}'));
});

test('copies an opened file, whatever its dtypes', async () => {
  const header = {
    fp8: { dtype: 'F8_E4M3', shape: [1], data_offsets: [0, 1] },
    scale: { dtype: 'F8_E8M0', shape: [2], data_offsets: [1, 3] },
    fp4: { dtype: 'F4', shape: [2], data_offsets: [3, 4] },
    future: { dtype: 'F2', shape: [8], data_offsets: [4, 6] },
  };
  const original = safetensorsFile(header, [1, 2, 3, 4, 5, 6]);
  const { entries, read } = await openSafetensors(rangesOf(original));
  assert.deepEqual(await fileOf(entries, read), original);
});

test('cuts a large tensor into chunks, whatever its layout', async () => {
  const data = new Uint32Array(3 * 1_100_000).map((_, i) => i);
  const layouts = [
    [[3, 1_100_000], [1_100_000, 1], 0],
    [[1_100_000, 3], [1, 1_100_000], 0],
    [[1, 3, 1_100_000], [0, 1, 3], 0],
    [[2, 1_100_000], [-1_100_000, -1], data.length - 1],
    [[2, 1_100_000], [1_100_000, 1], 7],
  ];
  for (const [shape, strides, offset] of layouts) {
    const x = { data, dtype: 'uint32', shape, strides, offset };
    const [, ...chunks] = await collect(streamSafetensors({ x }, () => x));
    assert.ok(chunks.every(({ length }) => length <= 2 ** 20));
    const [[rows, columns], [down, across]] = [shape.slice(-2), strides.slice(-2)];
    const expected = new Uint32Array(rows * columns).map(
      (_, i) => offset + Math.floor(i / columns) * down + (i % columns) * across,
    );
    assert.ok(Buffer.concat(chunks).equals(Buffer.from(expected.buffer)), `shape ${shape}, strides ${strides}`);
  }
});

test('loads each tensor once, when its turn comes, and no more after the consumer stops', async () => {
  const events = [];
  const entries = { a: bytes(1), b: bytes(2), wide: { dtype: 'int32', shape: [1] }, never: bytes(3) };
  const load = (name) => {
    events.push(name);
    return name === 'wide' ? new Int32Array(1) : new Uint8Array(entries[name].shape[0]);
  };
  const chunks = streamSafetensors(entries, load);
  assert.deepEqual(events, []);
  await chunks.next();
  for await (const chunk of chunks) {
    events.push(chunk.length);
    if (chunk.length === 2) break;
  }
  assert.equal((await chunks.next()).done, true);
  assert.deepEqual(events, ['wide', 4, 'a', 1, 'b', 2]);
});

test('load may reuse its memory while the chunks are kept', async () => {
  const memory = new Uint8Array(2);
  const entries = { 1: bytes(2), 2: bytes(0), 3: bytes(2) };
  const file = await fileOf(entries, (name) => memory.fill(Number(name)).subarray(0, entries[name].shape[0]));
  assert.deepEqual([...splitSafetensors(file).data], [1, 1, 3, 3]);
});

test('a load that throws ends the stream with its error, short of a whole file', async () => {
  const failure = new Error('out of paper');
  for (const lengths of [[0], [0, 0], [2, 0], [0, 2], [2, 0, 2, 0, 0], [2, 2]]) {
    for (const failing of lengths.keys()) {
      const load = async (name) => (Number(name) === failing ? Promise.reject(failure) : new Uint8Array(lengths[name]));
      const written = [];
      const write = async () => {
        for await (const chunk of streamSafetensors({ ...lengths.map(bytes) }, load)) written.push(chunk);
      };
      await assert.rejects(write, (error) => error === failure);
      assertRefuses(readSafetensors, [join(...written)], RangeError, /truncated/);
    }
  }
});

test('names a tensor that contradicts its entry', async () => {
  const rejects = (tensor, ErrorClass, cause) =>
    assertRejects(
      fileOf({ w: { dtype: 'float16', shape: [2, 3] } }, () => tensor),
      'streamSafetensors',
      ErrorClass,
      cause,
    );
  const data = new Uint16Array(6);
  await rejects({ data, dtype: 'bfloat16', shape: [2, 3] }, TypeError, /"w".*bfloat16.*says float16/);
  await rejects({ data, dtype: 'float16', shape: [3, 2] }, RangeError, /"w".*\[3, 2\].*says.*\[2, 3\]/);
  await rejects({ bytes: data, dtype: 'I16', shape: [2, 3] }, TypeError, /"w".*int16/);
  await rejects(undefined, TypeError, /"w".*undefined/);
});

test('refuses bad arguments at once, before a file is opened for them', () => {
  const refuses = (entry, ErrorClass, cause) =>
    assertRefuses(streamSafetensors, [{ w: entry }, assert.fail], ErrorClass, cause);
  refuses({ dtype: 'nonsense', shape: [1] }, TypeError, /"w".*"nonsense".*lacks/);
  refuses({ dtype: 'complex128', shape: [1] }, TypeError, /"w".*complex64/);
  refuses({ dtype: 'float32' }, TypeError, /"w".*shape/);
  refuses(null, TypeError, /dtype.*"w"/);
  refuses({ dtype: 'F4', shape: [3] }, RangeError, /"w".*1\.5 bytes/);
  refuses({ dtype: 'int8', shape: [2 ** 16, 2 ** 16] }, RangeError, /"w".*limit/);
  assertRefuses(streamSafetensors, [{ __metadata__: bytes(1) }, assert.fail], RangeError, /reserved/);
  assertRefuses(streamSafetensors, [[], assert.fail], TypeError, /entries.*Map or a plain object/);
  assertRefuses(streamSafetensors, [{}, new Map()], TypeError, /load.*function/);
  assertRefuses(streamSafetensors, [{}, assert.fail, { step: 3 }], TypeError, /"step".*string/);
});
