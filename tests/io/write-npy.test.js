import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { writeNpy } from 'lanewise/io';
import { seeded } from '../reference/random.js';
import { assertRefuses, bytesOf, DTYPES, FLOAT8_DTYPES, join, npyFile, npyHeader, sample, SHAPES } from './files.js';

test('writes every dtype and shape as version 1.0', () => {
  for (const type of [...DTYPES, ...FLOAT8_DTYPES]) {
    for (const shape of [...SHAPES, Array(32).fill(1)]) {
      const x = sample(type, shape);
      assert.deepEqual(writeNpy(x), npyFile(npyHeader(type.descr, shape), x.data));
    }
  }
});

test('takes typed arrays, subarrays and foreign tensors', () => {
  const data = Int16Array.of(1, 2, 3, 4).subarray(1, 3);
  assert.deepEqual(writeNpy(data), npyFile(npyHeader('<i2', [2]), data));
  assert.deepEqual(writeNpy({ data, dims: [2, 1], type: 'int16' }), npyFile(npyHeader('<i2', [2, 1]), data));
});

test('writes true as 1, and leaves the operand as it was', () => {
  const data = Uint8Array.of(0, 1, 255);
  assert.deepEqual(writeNpy({ data, shape: [3], dtype: 'bool' }), npyFile(npyHeader('|b1', [3]), [0, 1, 1]));
  assert.deepEqual(data, Uint8Array.of(0, 1, 255));
});

test('keeps the bits of a signalling NaN in a strided view', () => {
  const data = new Float32Array(Uint32Array.of(0x7f800001, 0, 0xff800002).buffer);
  const file = writeNpy({ data, dtype: 'float32', shape: [2], strides: [2], offset: 0 });
  assert.deepEqual(file, npyFile(npyHeader('<f4', [2]), Uint32Array.of(0x7f800001, 0xff800002)));
});

test('writes any strided view in row-major order', () => {
  const axis = fc.record({ length: fc.integer({ min: 0, max: 4 }), stride: fc.integer({ min: -5, max: 5 }) });
  const offset = 64;
  const property = fc.property(fc.constantFrom(...DTYPES), fc.array(axis, { maxLength: 4 }), (type, axes) => {
    const shape = axes.map(({ length }) => length);
    const { data } = sample(type, [2 * offset]);
    const positions = axes.reduce(
      (starts, { length, stride }) => starts.flatMap((start) => Array.from({ length }, (_, i) => start + i * stride)),
      [offset],
    );
    const elements = positions.map((at) => bytesOf(data).subarray(at * type.bytes, (at + 1) * type.bytes));

    const file = writeNpy({ data, dtype: type.dtype, shape, strides: axes.map(({ stride }) => stride), offset });
    assert.deepEqual(file, npyFile(npyHeader(type.descr, shape), join(...elements)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('writes a permuted view that takes several tiles, with ragged edges', () => {
  const [a, b, c] = [131, 2, 70];
  const permutations = [
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ];
  for (const type of DTYPES.filter(({ dtype }) => dtype.startsWith('int') || dtype === 'complex128')) {
    const bytes = seeded(1).bytes(a * b * c * type.bytes);
    for (const order of permutations) {
      const [shape, strides] = [
        [a, b, c],
        [b * c, c, 1],
      ].map((list) => order.map((axis) => list[axis]));
      const expected = bytes.map((_, at) => {
        const i = Math.floor(at / type.bytes);
        const index = [Math.floor(i / shape[2] / shape[1]), Math.floor(i / shape[2]) % shape[1], i % shape[2]];
        return bytes[index.reduce((sum, k, axis) => sum + k * strides[axis], 0) * type.bytes + (at % type.bytes)];
      });
      const file = writeNpy({ data: new type.Storage(bytes.buffer), dtype: type.dtype, shape, strides });
      assert.deepEqual(file, npyFile(npyHeader(type.descr, shape), expected));
    }
  }
});

test('refuses what is not a tensor', () => {
  for (const value of [undefined, null, 'x', {}]) assertRefuses(writeNpy, [value], TypeError, /tensor/);
  const outside = { data: new Float32Array(2), dtype: 'float32', shape: [2], strides: [2], offset: 0 };
  assertRefuses(writeNpy, [outside], RangeError, /data/);
});
