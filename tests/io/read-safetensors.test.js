import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { readSafetensors } from 'lanewise/io';
import {
  assertRefuses,
  join,
  ODD_NAMES,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  SHAPES,
  shifted,
  summarize,
} from './files.js';

const entry = (dtype, shape, begin, end) => ({ dtype, shape, data_offsets: [begin, end] });
const pairFile = (misalignment) =>
  safetensorsFile({ x: entry('F32', [2], 0, 8) }, Float32Array.of(1.5, -2), misalignment);
const refuses = (file, cause) => assertRefuses(readSafetensors, [file], RangeError, cause);

test('reads every dtype and shape at every alignment', () => {
  for (const type of SAFETENSORS_DTYPES) {
    for (const shape of SHAPES) {
      const expected = sample(type, shape);
      const header = { x: entry(type.code, shape, 0, expected.data.byteLength) };
      for (let misalignment = 0; misalignment < 8; misalignment++) {
        const x = readSafetensors(safetensorsFile(header, expected.data, misalignment)).tensors.get('x');
        assert.deepEqual(summarize(x), summarize(expected));
        assert.equal(x.data.constructor, type.Storage);
      }
    }
  }
});

test('shares the bytes of aligned tensors and copies misaligned ones', () => {
  const sharesBuffer = (file) => readSafetensors(file).tensors.get('x').data.buffer === file.buffer;
  assert.equal(sharesBuffer(pairFile()), true);
  assert.equal(sharesBuffer(pairFile(4)), true);
  assert.equal(sharesBuffer(pairFile(1)), false);
  assert.equal(sharesBuffer(shifted(pairFile(1), 3)), true);
});

test('takes any buffer or view', () => {
  const file = pairFile();
  const shared = new Uint8Array(new SharedArrayBuffer(file.length));
  shared.set(file);
  const otherRealm = runInNewContext('Uint8Array.from(file).buffer', { file });
  const view = new DataView(shifted(file, 3).buffer, 3, file.length);
  for (const source of [file.buffer, Buffer.from(file), view, shared, shared.buffer, otherRealm]) {
    assert.deepEqual(readSafetensors(source).tensors.get('x').toArray(), [1.5, -2]);
  }
});

test('takes any tensor name, and lists tensors in the order of their data', () => {
  const header = Object.fromEntries(ODD_NAMES.map((name, i) => [name, entry('U8', [], i, i + 1)]).reverse());
  const { tensors } = readSafetensors(safetensorsFile(header, [...ODD_NAMES.keys()]));
  assert.deepEqual(
    [...tensors].map(([name, x]) => [name, x.toArray()]),
    ODD_NAMES.map((name, i) => [name, i]),
  );
});

test('takes empty tensors that share an offset with their neighbours', () => {
  const header = { full: entry('U8', [1], 0, 1), before: entry('F64', [0], 0, 0), after: entry('I32', [3, 0], 1, 1) };
  assert.deepEqual([...readSafetensors(safetensorsFile(header, [7])).tensors.keys()], ['before', 'full', 'after']);
});

test('gives the metadata, or an empty object', () => {
  const metadataOf = (header) => readSafetensors(safetensorsFile(header)).metadata;
  assert.deepEqual(metadataOf('{}'), {});
  assert.deepEqual(metadataOf('{"__metadata__":null}'), {});
  assert.deepEqual(metadataOf('{"__metadata__":{"a":"b","__proto__":"c"}}'), { a: 'b', ['__proto__']: 'c' });
});

test('reports tensors of other dtypes by name, and reads the rest', () => {
  const header = {
    powers: entry('F8_E8M0', [2], 0, 2),
    fp4: entry('F4', [2, 2], 2, 4),
    future: entry('constructor', [9], 4, 5),
    x: entry('I8', [1], 5, 6),
  };
  const { tensors, unsupported } = readSafetensors(safetensorsFile(header, [1, 2, 3, 4, 5, 255]));
  assert.deepEqual([...tensors.keys()], ['x']);
  assert.deepEqual(tensors.get('x').toArray(), [-1]);
  assert.deepEqual(Object.fromEntries(unsupported), {
    powers: { dtype: 'F8_E8M0', shape: [2], bytes: Uint8Array.of(1, 2) },
    fp4: { dtype: 'F4', shape: [2, 2], bytes: Uint8Array.of(3, 4) },
    future: { dtype: 'constructor', shape: [9], bytes: Uint8Array.of(5) },
  });
});

test('says that a file cut at any point is truncated', () => {
  const file = pairFile();
  for (let length = 0; length < file.length; length++) refuses(file.subarray(0, length), /truncated/);
});

test('refuses an oversized header by its declared length', () => {
  for (const length of [100_000_001n, 2n ** 32n + 2n, 2n ** 64n - 1n]) {
    refuses(join(BigUint64Array.of(length), Buffer.from('{}')), new RegExp(`${length} bytes.*limit`));
  }
});

test('refuses a malformed header', () => {
  refuses(safetensorsFile('{"x":'), /not valid JSON/);
  refuses(join(BigUint64Array.of(26n), Buffer.from('{"__metadata__":{"a":"\xff"}}', 'latin1')), /UTF-8/);
  for (const header of ['[]', 'null', '3']) refuses(safetensorsFile(header), /JSON object/);
  refuses(safetensorsFile({ __metadata__: { step: 3 } }), /__metadata__.*strings/);
  refuses(safetensorsFile({ __metadata__: ['a'] }), /__metadata__.*strings/);
  refuses(safetensorsFile({ x: null }), /"x".*dtype/);
  refuses(safetensorsFile({ x: entry(4, [0], 0, 0) }), /"x".*dtype/);
  for (const shape of [undefined, 1, [-1], [0.5], ['1'], [[1]], [2 ** 53]]) {
    refuses(safetensorsFile({ x: entry('U8', shape, 0, 1) }, [0]), /"x".*shape/);
  }
  for (const offsets of [undefined, [0], [0, 1, 1], [1, 0], [-1, 0], [0, '1']]) {
    refuses(safetensorsFile({ x: { dtype: 'U8', shape: [1], data_offsets: offsets } }, [0]), /"x".*data_offsets/);
  }
});

test('refuses a header that disagrees with the data', () => {
  const a = entry('U8', [2], 0, 2);
  refuses(safetensorsFile({ a: entry('F32', [2], 0, 4) }, [0, 0, 0, 0]), /"a".*8 bytes.*4/);
  refuses(safetensorsFile({ a: entry('F8_E5M2', [3], 0, 2) }, [0, 0]), /"a".*3 bytes.*2/);
  refuses(safetensorsFile({ a, b: entry('U8', [2], 1, 3) }, [0, 0, 0]), /"b" overlaps/);
  refuses(safetensorsFile({ a, b: entry('U8', [1], 3, 4) }, [0, 0, 0, 0]), /gap.*"b"/);
  refuses(safetensorsFile({ a }, [0, 0, 0, 0]), /2 bytes.*no tensor/);
});

test('refuses huge tensors without allocating them', () => {
  refuses(safetensorsFile({ x: entry('F64', [2 ** 30], 0, 2 ** 33) }, [0], 1), /truncated/);
  refuses(safetensorsFile({ x: entry('U8', [2 ** 32, 2 ** 32], 0, 0) }), /"x"/);
  refuses(safetensorsFile({ x: entry('U8', Array(33).fill(1), 0, 1) }, [0]), /"x".*32/);
});
