import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cast, mul, tensor } from 'lanewise';
import { readNpy, writeNpy } from 'lanewise/io';
import { dump, parse } from 'npyjs';
import { reshape } from 'npyjs/reshape';
import { DTYPES } from '../reference/dtypes.js';

const ROWS = [[0, 1, 2], [3, 4, 5]]; // prettier-ignore

test('what npyjs parses is an operand, in every dtype of NumPy', () => {
  for (const dtype of DTYPES.filter((each) => each !== 'bfloat16')) {
    const saved = cast(ROWS, dtype);
    const loaded = tensor(parse(writeNpy(saved).buffer, { convertFloat16: false }));
    assert.deepEqual([loaded.dtype, loaded.toArray()], [dtype, saved.toArray()]);
  }
});

test('float16 that npyjs widened is float32', () => {
  const loaded = tensor(parse(writeNpy(cast(ROWS, 'float16')).buffer));
  assert.deepEqual([loaded.dtype, loaded.toArray()], ['float32', ROWS]);
});

test('a file in Fortran order is read by columns', () => {
  const text = Buffer.from(dump(Float32Array.of(0, 3, 1, 4, 2, 5), [2, 3])).toString('latin1');
  const parsed = parse(Uint8Array.from(Buffer.from(text.replace('False', 'True '), 'latin1')).buffer);
  assert.deepEqual(reshape(parsed.data, parsed.shape, parsed.fortranOrder), ROWS);
  assert.deepEqual(mul(parsed, 1).toArray(), ROWS);
  assert.deepEqual(readNpy(writeNpy(parsed)).toArray(), ROWS);
});

test('npyjs saves a result', () => {
  const { data, shape } = cast(ROWS, 'int16');
  assert.deepEqual(readNpy(dump(data, shape)).toArray(), ROWS);
});
