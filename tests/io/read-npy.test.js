import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readNpy } from 'lanewise/io';
import { assertRefuses, DTYPES, join, npyFile, npyHeader, sample, SHAPES, shifted, summarize } from './files.js';

const PAIR = Float32Array.of(1.5, -2);
const pairFile = (options) => npyFile(npyHeader('<f4', [2]), PAIR, options);
const refuses = (file, cause) => assertRefuses(readNpy, [file], RangeError, cause);

test('reads every dtype and shape in versions 1 to 3, aligned or not', () => {
  for (const type of DTYPES) {
    const options = type.dtype === 'bfloat16' ? { dtype: 'bfloat16' } : undefined;
    for (const shape of SHAPES) {
      const expected = sample(type, shape);
      for (const version of [1, 2, 3]) {
        const file = npyFile(npyHeader(type.descr, shape), expected.data, { version });
        assert.deepEqual(summarize(readNpy(file, options)), summarize(expected));
        assert.deepEqual(summarize(readNpy(shifted(file, 1), options)), summarize(expected));
        assert.equal(readNpy(file, options).data.constructor, type.Storage);
      }
    }
  }
});

test('reads big-endian data, and leaves the file as it was', () => {
  const file = Buffer.from(npyFile(npyHeader('>i2', [2]), [0x01, 0x02, 0xff, 0xfe]));
  const before = Buffer.from(file);
  assert.deepEqual(readNpy(file).toArray(), [0x0102, -2]);
  assert.deepEqual(file, before);

  const parts = new DataView(new ArrayBuffer(16));
  parts.setFloat64(0, 0.1);
  parts.setFloat64(8, -3);
  assert.deepEqual(readNpy(npyFile(npyHeader('>c16', []), parts)).toArray(), [0.1, -3]);
});

test('reads Fortran order into row-major', () => {
  const columnMajor = [];
  for (let k = 0; k < 4; k++) {
    for (let j = 0; j < 3; j++) {
      for (let i = 0; i < 2; i++) columnMajor.push(100 * i + 10 * j + k);
    }
  }
  const expected = [0, 1].map((i) => [0, 1, 2].map((j) => [0, 1, 2, 3].map((k) => 100 * i + 10 * j + k)));
  const data = Int32Array.from(columnMajor);
  assert.deepEqual(readNpy(npyFile(npyHeader('<i4', [2, 3, 4], true), data)).toArray(), expected);
  const swapped = Buffer.from(data.buffer).swap32();
  assert.deepEqual(readNpy(shifted(npyFile(npyHeader('>i4', [2, 3, 4], true), swapped), 1)).toArray(), expected);
});

test('shares the bytes wherever the layout allows', () => {
  const sharesBuffer = (file) => readNpy(file).data.buffer === file.buffer;
  assert.equal(sharesBuffer(pairFile()), true);
  assert.equal(sharesBuffer(npyFile(npyHeader('<f4', [1, 2, 1], true), PAIR)), true);
  assert.equal(sharesBuffer(npyFile(npyHeader('>u1', [2]), [1, 2])), true);
  assert.equal(sharesBuffer(shifted(pairFile(), 2)), false);
});

test('reads the headers of older and other writers', () => {
  const headers = [
    "{'descr': '<f4', 'fortran_order': False, 'shape': (1L, 2L), }",
    "{u'descr': u'<f4', u'fortran_order': False, u'shape': (1, 2)}",
    '{"shape":(1,2,),"fortran_order":False,"descr":"<f4"}',
    "{ 'descr' : '=f4',\n\t'fortran_order' : False, 'shape' : ( 1 , 2 ) }",
    "{'descr': 'f4', 'fortran_order': False, 'shape': (1, 2)}",
  ];
  for (const header of headers) {
    for (const alignment of [1, 16, 4096]) {
      assert.deepEqual(readNpy(npyFile(header, PAIR, { alignment })).toArray(), [[1.5, -2]]);
    }
  }
  assert.deepEqual(readNpy(pairFile({ version: 2, alignment: 2 ** 17 })).toArray(), [1.5, -2]);
});

test('reads the first of several arrays saved to one file', () => {
  assert.deepEqual(readNpy(join(pairFile(), npyFile(npyHeader('|u1', []), [7]))).toArray(), [1.5, -2]);
});

test('takes the meaning of raw elements from the dtype option', () => {
  const raw = (descr) => npyFile(npyHeader(descr, [1]), [0x40, 0x3f]);
  assert.deepEqual(readNpy(raw('<V2'), { dtype: 'bfloat16' }).toArray(), [0.75]);
  assert.deepEqual(readNpy(raw('|V2'), { dtype: 'bfloat16' }).toArray(), [0.75]);
  assert.deepEqual(readNpy(raw('>V2'), { dtype: 'uint16' }).toArray(), [0x403f]);
  assert.deepEqual(readNpy(pairFile(), { dtype: 'float32' }).toArray(), [1.5, -2]);

  assertRefuses(readNpy, [raw('<V2')], TypeError, /<V2.*dtype: 'bfloat16'/);
  assertRefuses(readNpy, [raw('<V2'), { dtype: 'float32' }], TypeError, /<V2.*float32/);
  assertRefuses(readNpy, [raw('<u2'), { dtype: 'bfloat16' }], TypeError, /uint16.*cast/);
  assertRefuses(readNpy, [raw('<V2'), { dtype: 'bf16' }], TypeError, /bf16/);
  assertRefuses(readNpy, [raw('<V2'), { type: 'bfloat16' }], TypeError, /unknown option 'type'/);
});

test('reads float8 only when it is told which', () => {
  const file = (descr) => npyFile(npyHeader(descr, [1]), [0x3c]);
  assert.deepEqual(readNpy(file('<V1'), { dtype: 'float8_e4m3fn' }).toArray(), [1.5]);
  assert.deepEqual(readNpy(file('|V1'), { dtype: 'float8_e5m2' }).toArray(), [1]);
  assert.deepEqual(readNpy(file('<f1'), { dtype: 'float8_e5m2' }).toArray(), [1]);
  assert.deepEqual(readNpy(file('|V1'), { dtype: 'uint8' }).toArray(), [0x3c]);

  assertRefuses(readNpy, [file('|V1')], TypeError, /V1.*say what they are/);
  assertRefuses(readNpy, [file('<f1')], TypeError, /<f1.*float8_e5m2/);
  assertRefuses(readNpy, [file('<f1'), { dtype: 'float8_e4m3fn' }], TypeError, /<f1/);
  assertRefuses(readNpy, [file('|u1'), { dtype: 'float8_e5m2' }], TypeError, /uint8.*cast/);
});

test('names the dtypes that it cannot read', () => {
  assertRefuses(readNpy, [npyFile(npyHeader('|O', [1]), [0x80, 4])], TypeError, /pickle/);
  for (const descr of ['<U3', '|S1', '<M8[ns]', '<f16', '<f1']) {
    assertRefuses(readNpy, [npyFile(npyHeader(descr, [0]))], TypeError, new RegExp(descr.replace('[', '\\[')));
  }
  const structured = `{'descr': [('é\\'"', '<f4', (2,)), ('b', [('c', '|u1')])], 'fortran_order': False, 'shape': (0,)}`;
  assertRefuses(readNpy, [npyFile(structured, [], { version: 3 })], TypeError, /structured/);
});

test('says that a file cut at any point is truncated', () => {
  for (const file of [pairFile(), pairFile({ version: 2 })]) {
    for (let length = 0; length < file.length; length++) refuses(file.subarray(0, length), /truncated/);
  }
});

test('refuses an unknown version, an oversized header and spare data', () => {
  refuses(pairFile({ version: 4 }), /version 4\.0/);
  refuses(join(pairFile({ version: 2 }).subarray(0, 8), Uint32Array.of(2 ** 32 - 1)), /4294967295 bytes.*limit/);
  refuses(npyFile(npyHeader('<f4', [1]), PAIR), /4 bytes.*8/);
});

test('refuses a malformed header, and evaluates nothing', () => {
  const valid = npyHeader('<f4', [2]);
  const refusesHeader = (header, cause) => refuses(npyFile(header, PAIR), cause);
  for (const header of ['', valid.slice(0, -1), `${valid} 1`, valid.replace('2,', '1+1,'), 'print(1)', '{1 2}']) {
    refusesHeader(header, /header.*Python literal/);
  }
  refusesHeader('('.repeat(50_000), /header.*nest/);
  refusesHeader('[]', /header.*descr.*fortran_order.*shape/);
  refusesHeader(valid.replace("'shape'", "'__proto__'"), /header.*descr.*fortran_order.*shape/);
  refusesHeader(valid.replace('}', "'extra': 1}"), /header.*descr.*fortran_order.*shape/);
  refusesHeader(valid.replace("'<f4'", '4'), /descr must be/);
  refusesHeader(valid.replace('False', "'False'"), /fortran_order must be/);
  for (const shape of ['2', '(-2,)', "('2',)", '((2,),)']) refusesHeader(valid.replace('(2,)', shape), /shape must be/);
});

test('refuses huge tensors without allocating them', () => {
  refuses(npyFile(npyHeader('>c16', [2 ** 15, 2 ** 15], true), PAIR), /truncated/);
  refuses(npyFile(npyHeader('|u1', [2 ** 32, 2 ** 32])), /shape/);
  refuses(npyFile(npyHeader('|u1', Array(33).fill(1)), [0]), /32/);
});
