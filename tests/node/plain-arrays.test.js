// Plain Arrays, on the way in and on the way out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cast, tensor } from 'lanewise';
import { DTYPES, isComplex } from '../reference/dtypes.js';
import { runFunction } from './child.js';

const SMALL_HEAP = ['--max-old-space-size=128'];

test('every kind of value goes into every real dtype', () => {
  const rows = [[0, 1, 1], [1, 0, 1]]; // prettier-ignore
  for (const dtype of DTYPES.filter((each) => !isComplex(each))) {
    for (const kind of [Number, BigInt, Boolean]) {
      const result = tensor(
        rows.map((row) => row.map(kind)),
        { dtype },
      );
      assert.deepEqual([result.dtype, result.toArray().map((row) => row.map(Number))], [dtype, rows]);
    }
  }
});

test('a value that an integer dtype does not hold is named, wherever it is', () => {
  const misfits = {
    int8: [128, -129, 0.5, NaN, 128n],
    uint8: [256, -1],
    int16: [32768],
    uint16: [65536],
    int32: [2 ** 31, Infinity],
    uint32: [2 ** 32, -1],
    int64: [2n ** 63n, 2 ** 63, 0.5],
    uint64: [2n ** 64n, -1n],
  };
  for (const [dtype, values] of Object.entries(misfits)) {
    for (const value of values) {
      const one = value.constructor(1);
      const message = new RegExp(`has ${value}n?, which ${dtype} does not hold`);
      assert.throws(() => tensor([[one, one], [one, value]], { dtype }), { name: 'RangeError', message }); // prettier-ignore
    }
  }
});

test('bigints of any width keep their value', () => {
  assert.deepEqual(tensor([1n, 2n ** 64n - 1n], { dtype: 'uint64' }).toArray(), [1n, 2n ** 64n - 1n]);
  assert.deepEqual(tensor([-1n, 2n ** 100n], { dtype: 'float32' }).toArray(), [-1, 2 ** 100]);
  assert.deepEqual(cast([1n, 2n ** 100n + 5n], 'int8').toArray(), [1, 5]);
});

// prettier-ignore
const FAULTS = [
  ['TypeError', /source\[1\]\[0\]\[1\] is a bigint among numbers/, [[[1, 2]], [[3, 4n]]]],
  ['TypeError', /source\[1\] is a number among booleans/, [true, 1]],
  ['TypeError', /source\[1\] is a number among bigints/, [1n, 1]],
  ['TypeError', /source\[0\]\[0\] is null/, [[null]]],
  ['TypeError', /source\[1\] is a Uint8Array/, [[1], Uint8Array.of(1)]],
  ['RangeError', /ragged: source\[2\] does not fit the shape \[3, 1\]/, [[1], [2], [3, 4]]],
  ['RangeError', /ragged: source\[1\] /, [[1], 2]],
  ['RangeError', /ragged: source\[1\]\[0\] /, [[1], [[2]]]],
  ['RangeError', /ragged: source\[1\] /, [[], [1]]],
];

test('a fault is named by its place', () => {
  for (const [name, message, source] of FAULTS) {
    for (const dtype of [undefined, 'float32', 'int16'])
      assert.throws(() => tensor(source, { dtype }), { name, message });
  }
});

test('an array far larger than the heap is read without a copy there', () => {
  const lasts = runFunction(({ tensor }) => {
    const square = (length, value) => Array(length).fill(Array(length).fill(value));
    const last = (...parameters) => String(tensor(...parameters).data.at(-1));
    return [
      last(square(11_000, 0.5), { dtype: 'float32' }),
      last(square(4000, 0.5)),
      last(square(4000, 0.5), { dtype: 'float16' }),
      last(square(4000, 7), { dtype: 'uint8' }),
      last(square(4000, 7n)),
      last(square(4000, true)),
    ];
  }, SMALL_HEAP);
  assert.deepEqual(lasts, ['0.5', '0.5', String(0x3800), '7', '7', '1']);
});

test('so is an operand', () => {
  const last = runFunction(({ mul }) => mul(Array(4000).fill(Array(4000).fill(0.5)), 3).data.at(-1), SMALL_HEAP);
  assert.equal(last, 1.5);
});

test('toArray refuses what would abort the process', () => {
  for (const shape of [[120e6], [2, 120e6], [30_000, 30_000], [100e6, 1]]) {
    const large = tensor(new Uint8Array(shape.reduce((a, b) => a * b)), { shape });
    assert.throws(() => large.toArray(), { name: 'RangeError', message: /^toArray: shape .* read data/ });
  }
});

test('toArray refuses data whose buffer shrank, and reads data whose buffer grew', () => {
  for (const [dtype, length] of [['float32'], ['float32', 4], ['complex64']]) {
    const buffer = new ArrayBuffer(16, { maxByteLength: 32 });
    const x = tensor(new Float32Array(buffer, 0, length).fill(3), { dtype });
    buffer.resize(32);
    assert.deepEqual(x.toArray().flat(), [3, 3, 3, 3]);
    for (const byteLength of [12, 0]) {
      buffer.resize(byteLength);
      assert.throws(() => x.toArray(), { name: 'TypeError', message: /^toArray: .*shrunk/ });
    }
  }
});
