import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { openSafetensors, readNpy, readNpz, readSafetensors } from 'lanewise/io';
import { assertRefuses, assertRejects, npyFile, npyHeader, rangesOf, safetensorsFile } from './files.js';
import { zipFile } from './zip.js';

const latin1 = (text) => Buffer.from(text, 'latin1');
const OTHER_FILES = [
  [latin1('\x80\x02\x8a\x0al\xfc\x9cF\xf9 j\xa8P\x19.'), /pickle/],
  [latin1('\x80\x04\x95\x05\0\0\0\0\0\0\0}\x94.'), /pickle/],
  [latin1('\x80\x05N.'), /pickle/],
  [latin1('PK\x03\x04\0\0\x08\x08\0\0\0\0archive/data.pkl'), /ZIP.*pickle/],
  [latin1('version https://git-lfs'), /Git LFS pointer/],
  [latin1('\n<!DOCTYPE html><title>Not found</title>'), /HTML/],
  [latin1('GGUF\x03\0\0\0\0\0\0\0'), /GGUF/],
  [gzipSync('data'), /gzip/],
  [latin1('\x28\xb5\x2f\xfd\x04\x58\x21\0\0data'), /Zstandard/],
  [latin1('\x89HDF\r\n\x1a\n\0\0\0\0'), /HDF5/],
  [latin1('\xff\xd8\xff\xe0\0\x10JFIF\0\x01'), /JPEG/],
  [latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /PNG/],
  [latin1('{\n  "metadata": {\n    "total_size": 16060522496\n  },\n  "weight_map": {}}'), /index\.json.*weight_map/],
  [latin1('\xef\xbb\xbf{\r\n\t"weight_map": {}}'), /index\.json.*weight_map/],
  [latin1('{"error":"Invalid credentials"}'), /is JSON/],
  [latin1('Entry not found'), /is text/],
];

for (const read of [readSafetensors, readNpy]) {
  test(`${read.name} names the kind of file that it was given`, () => {
    for (const [file, kind] of OTHER_FILES) assertRefuses(read, [file], RangeError, kind);
  });

  test(`${read.name} refuses what is not bytes`, () => {
    for (const value of ['model.bin', undefined, null, 8, [1, 2], Promise.resolve()]) {
      assertRefuses(read, [value], TypeError, /ArrayBuffer/);
    }
    const detached = new Uint8Array(16);
    structuredClone(detached.buffer, { transfer: [detached.buffer] });
    assertRefuses(read, [detached], TypeError, /detached/);
    assertRefuses(read, [detached.buffer], TypeError, /detached/);
  });
}

test('openSafetensors and readNpz name it too', async () => {
  for (const [file, kind] of OTHER_FILES) {
    await assertRejects(openSafetensors(rangesOf(file)), 'openSafetensors', RangeError, kind);
    if (file[0] !== 0x50) await assertRejects(readNpz(file), 'readNpz', RangeError, kind);
  }
  await assertRejects(readNpz('data.npz'), 'readNpz', TypeError, /ArrayBuffer/);
});

test('a file so large that its magic number could be the length of a header is still named', async () => {
  const source = { ...rangesOf(latin1('GGUF\x03'.padEnd(64, '\0'))), size: 4e10 };
  await assertRejects(openSafetensors(source), 'openSafetensors', RangeError, /GGUF/);
});

test('a file of no known kind is not said to have a huge header', () => {
  assertRefuses(readSafetensors, [latin1('\x08\x07\x12\x07pytorch\x1a\x03')], RangeError, /is not a safetensors file/);
});

test('each reader points to the other', async () => {
  await assertRejects(readNpz(npyFile(npyHeader('<f4', [0]))), 'readNpz', RangeError, /readNpy/);
  await assertRejects(readNpz(safetensorsFile('{}')), 'readNpz', RangeError, /readSafetensors/);
  assertRefuses(readNpy, [zipFile([])], RangeError, /readNpz/);
  assertRefuses(readSafetensors, [npyFile(npyHeader('<f4', [0]))], RangeError, /readNpy/);
  assertRefuses(readNpy, [safetensorsFile('{}')], RangeError, /readSafetensors/);
  assertRefuses(readNpy, [latin1('1.0,2.0,3.0,4.0')], RangeError, /not a \.npy file/);
});

test('a safetensors header length that spells another magic number is not mistaken for it', () => {
  for (const length of [0x0280, 0x0480]) {
    const file = safetensorsFile('{}'.padEnd(length));
    assert.equal(readSafetensors(file).tensors.size, 0);
    assertRefuses(readSafetensors, [file.subarray(0, 100)], RangeError, /truncated/);
  }
});
