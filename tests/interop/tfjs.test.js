import assert from 'node:assert/strict';
import { test } from 'node:test';
import '@tensorflow/tfjs-backend-cpu';
import tf from '@tensorflow/tfjs-core';
import { div, mul } from 'lanewise';

test('a tfjs tensor is refused, with a remedy that works', () => {
  const t = tf.tensor2d([1, 2, 3, 4], [2, 2]);
  assert.throws(() => mul(t, 2), { name: 'TypeError', message: /^mul: x\.data is a function.*dataSync\(\)/ });
  const { data, shape } = mul({ data: t.dataSync(), shape: t.shape, dtype: t.dtype }, 2);
  assert.deepEqual(tf.tensor(data, shape).arraySync(), tf.mul(t, 2).arraySync());
});

test('tfjs divides int32 to int32, and lanewise to float64', () => {
  const [x, y] = [Int32Array.of(7), Int32Array.of(2)];
  assert.deepEqual(tf.div(tf.tensor(x), tf.tensor(y)).dataSync(), Int32Array.of(3));
  assert.deepEqual(div(x, y).data, Float64Array.of(3.5));
});
