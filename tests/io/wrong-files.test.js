import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { readNpy, readSafetensors } from 'lanewise/io';
import { assertRefuses, npyFile, npyHeader, safetensorsFile } from './files.js';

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

test('each reader points to the other', () => {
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
