import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSafetensors, writeSafetensors } from 'lanewise/io';
import {
  assertRefuses,
  FLOAT8_DTYPES,
  hexOf,
  ODD_NAMES,
  SAFETENSORS_DTYPES,
  safetensorsFile,
  sample,
  SHAPES,
  splitSafetensors,
} from './files.js';

test('writes every dtype and shape, each tensor aligned and no byte spare', () => {
  const cases = SHAPES.flatMap((shape) => SAFETENSORS_DTYPES.map((type) => ({ type, x: sample(type, shape) })));
  const file = writeSafetensors(new Map(cases.map(({ x }, i) => [`t${i}`, x])));
  const { header, dataStart, data } = splitSafetensors(file);

  cases.forEach(({ type, x }, i) => {
    const { dtype, shape, data_offsets: offsets } = header[`t${i}`];
    assert.deepEqual([dtype, shape, hexOf(data.subarray(...offsets))], [type.code, x.shape, hexOf(x.data)]);
    assert.equal((dataStart + offsets[0]) % type.bytes, 0);
  });
  const total = cases.reduce((sum, { x }) => sum + x.data.byteLength, 0);
  assert.equal(data.length, total);
});

test('takes a Map or a plain object, with any names', () => {
  const tensors = ODD_NAMES.map((name, i) => [name, Uint8Array.of(i)]);
  const metadata = ODD_NAMES.map((name) => [name, `${name}!`]);
  for (const collect of [(pairs) => new Map(pairs), Object.fromEntries]) {
    const { header, data } = splitSafetensors(writeSafetensors(collect(tensors), collect(metadata)));
    ODD_NAMES.forEach((name, i) => assert.equal(data[header[name].data_offsets[0]], i));
    assert.deepEqual(header.__metadata__, Object.fromEntries(metadata));
  }
});

test('writes a file with no tensors, and leaves out empty metadata', () => {
  assert.deepEqual(writeSafetensors({}), safetensorsFile('{}'));
  assert.deepEqual(writeSafetensors(new Map(), {}), safetensorsFile('{}'));
});

test('writes back all that was read, unsupported dtypes included', () => {
  const header = {
    __metadata__: { format: 'pt' },
    weight: { dtype: 'BF16', shape: [1], data_offsets: [0, 2] },
    fp8: { dtype: 'F8_E4M3', shape: [1], data_offsets: [2, 3] },
    fp6: { dtype: 'F6_E2M3', shape: [4], data_offsets: [3, 6] },
    future: { dtype: 'F2', shape: [4], data_offsets: [6, 7] },
  };
  const file = safetensorsFile(header, [1, 2, 3, 4, 5, 6, 7]);
  const { tensors, unsupported, metadata } = readSafetensors(file);
  assert.deepEqual(writeSafetensors(new Map([...tensors, ...unsupported]), metadata), file);
});

test('refuses what the format cannot hold', () => {
  const x = Float32Array.of(1);
  const complex = { dtype: 'complex128', shape: [1], data: new Float64Array(2) };
  assertRefuses(writeSafetensors, [{ z: complex }], TypeError, /"z".*complex128.*complex64/);
  assertRefuses(writeSafetensors, [{ __metadata__: x }], RangeError, /__metadata__.*reserved/);
  assertRefuses(writeSafetensors, [{ '\ud800': x }], RangeError, /surrogate/);
  assertRefuses(writeSafetensors, [{}, { note: 'a\udc00' }], RangeError, /surrogate/);
  assertRefuses(writeSafetensors, [{ x }, { step: 3 }], TypeError, /"step".*string/);
  // JSON spends six bytes on each of these characters.
  assertRefuses(writeSafetensors, [{}, { note: '\0'.repeat(17e6) }], RangeError, /header.*limit/);
});

test('refuses arguments of the wrong kind', () => {
  const x = Float32Array.of(1);
  for (const tensors of [undefined, null, 'x', [x], x, new Set([x]), Promise.resolve({})]) {
    assertRefuses(writeSafetensors, [tensors], TypeError, /tensors.*Map or a plain object/);
  }
  assertRefuses(writeSafetensors, [{ x }, 'pt'], TypeError, /metadata.*Map or a plain object/);
  assertRefuses(writeSafetensors, [new Map([[1, x]])], TypeError, /key.*string/);
  assertRefuses(writeSafetensors, [{ x: null }], TypeError, /"x"/);
});

test('refuses raw bytes that contradict their description', () => {
  const bytes = Uint8Array.of(1, 2);
  assertRefuses(writeSafetensors, [{ q: { dtype: 'F8_E4M3', shape: [3], bytes } }], RangeError, /"q".*3 bytes.*2/);
  assertRefuses(writeSafetensors, [{ q: { dtype: 'F8_E4M3', shape: [-2], bytes } }], RangeError, /"q".*shape/);
  assertRefuses(writeSafetensors, [{ q: { dtype: 'uint8', shape: [2], bytes } }], TypeError, /"q".*fromBytes/);
  assertRefuses(writeSafetensors, [{ q: { shape: [2], bytes } }], TypeError, /dtype.*"q".*string/);
});

test('refuses a dtype that other readers would refuse, unless a file had it', () => {
  const raw = (dtype) => ({ dtype, shape: [4], bytes: new Uint8Array(4) });
  for (const dtype of ['nonsense', '', 'u8', 'F8', 'F8_E4M3FN', 'F2', 'C128']) {
    assertRefuses(writeSafetensors, [{ w: raw(dtype) }], TypeError, /"w".*which the format lacks/);
  }
  const file = safetensorsFile({ w: { dtype: 'F2', shape: [4], data_offsets: [0, 1] } }, [7]);
  const entry = readSafetensors(file).unsupported.get('w');
  assert.deepEqual(writeSafetensors({ w: { ...entry } }), file);
  assertRefuses(writeSafetensors, [{ w: { ...entry, dtype: 'F3' } }], TypeError, /"F3"/);
});

test('float8 is among the tensors that are read, so writing those back keeps it', () => {
  for (const type of FLOAT8_DTYPES) {
    const x = sample(type, [2, 3]);
    const file = writeSafetensors({ x });
    assert.deepEqual(file, safetensorsFile({ x: { dtype: type.code, shape: [2, 3], data_offsets: [0, 6] } }, x.data));
    const { tensors, unsupported } = readSafetensors(file);
    assert.deepEqual([tensors.get('x').dtype, unsupported.size], [type.dtype, 0]);
    assert.deepEqual(writeSafetensors(tensors), file);
  }
});
