import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Tensor } from '@huggingface/transformers';
import { add, cast, greater, mul, tensor } from 'lanewise';
import { readNpy, readSafetensors, writeNpy, writeSafetensors } from 'lanewise/io';

const matrix = () => new Tensor('float32', Float32Array.of(1, 2, 3, 4, 5, 6), [2, 3]);
const toTheirs = ({ dtype, data, shape }) => new Tensor(dtype, data, shape);

test('a Tensor is an operand, and so are its rows, slices and transpose', () => {
  const x = matrix();
  for (const part of [x, x[1], x[1][2], x.slice(null, [1, 3]), x.transpose(1, 0), x.unsqueeze(0), x.view(3, 2)]) {
    const doubled = mul(part, 2);
    assert.deepEqual([doubled.shape, doubled.data], [part.dims, part.mul(2).data]);
  }
});

test('results go back without a copy, in each dtype that both have', () => {
  const integers = ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64'];
  for (const dtype of ['float16', 'float32', 'float64', ...integers]) {
    const ours = cast([1, 2], dtype);
    const theirs = toTheirs(ours);
    assert.equal(theirs.data.buffer, ours.data.buffer);
    const tripled = mul(theirs, 3);
    assert.deepEqual([tripled.dtype, tripled.toArray().map(Number)], [dtype, [3, 6]]);
  }
  assert.deepEqual(tensor(toTheirs(greater(matrix()[0], 1))).toArray(), [false, true, true]);
});

test('a Tensor, or one row of it, is an out', () => {
  const x = matrix();
  assert.deepEqual(add(x, 1, { out: x }).toArray(), x.tolist());
  mul(x[1], 10, { out: x[1] });
  assert.deepEqual([...x.data], [2, 3, 4, 50, 60, 70]);
});

test('the writers take a Tensor', () => {
  const x = matrix();
  assert.deepEqual(readNpy(writeNpy(x)).toArray(), x.tolist());
  assert.deepEqual(readSafetensors(writeSafetensors({ x })).tensors.get('x').toArray(), x.tolist());
});
