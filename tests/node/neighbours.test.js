// A result depends on its operands alone: not on earlier calls, on threads, or on what lies beside them in memory.
import { untilShared } from './kernel-spy.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { setThreads } from 'lanewise/threads';

const { cast, createArena, div, fuse, pow, reshape, slice, sum, tensor } = lanewise;

test('a fused reduction beside an operand of higher rank, and the calls after it', () => {
  const shares = fuse((weights, shape) => div(reshape(weights, shape), sum(weights, { keepdims: true })));
  for (const shape of [[3, 1], [3], [1, 3], [3, 1, 1], [3]])
    assert.deepEqual(tensor(shares(Float32Array.of(1, 2, 5), shape)).data, Float32Array.of(0.125, 0.25, 0.625));
  assert.deepEqual(shares(new Float32Array(1000).fill(1), [1000]).data, new Float32Array(1000).fill(0.001));
});

test('threads see a scalar that lies in a shared arena', async (context) => {
  await setThreads(2);
  context.after(() => setThreads(1));
  const exponent = createArena(64, { shared: true }).alloc([], 'float32');
  exponent.data[0] = 2.2;
  const bases = new Float32Array(1 << 20).fill(3);
  await untilShared(/^pow/, bases.length, () => {
    assert.deepEqual([...new Set(pow(bases, exponent).data)], [Math.fround(11.211579)]);
  });
});

test('an operand may lie just after out in an arena', () => {
  const arena = createArena(1 << 23);
  const matrix = cast([[[0, 0], [0, 0]], [[-2, 2], [0, -2]]], 'float32', { out: arena.alloc([2, 2, 2], 'float32') }); // prettier-ignore
  pow(slice(matrix, 1), Float32Array.of(3, 3), { out: slice(matrix, 0) });
  assert.deepEqual([...matrix.data], [-8, 8, 0, -8, -2, 2, 0, -2]);

  const unary = ['exp', 'log1p', 'tanh', 'abs', 'neg'].map((name) => (x, _, options) => lanewise[name](x, options));
  const binary = ['pow', 'mul', 'div', 'mod', 'maximum'].map((name) => lanewise[name]);
  for (const dtype of ['float16', 'float32', 'float64']) {
    for (const length of [3, 21, 150, 9001, 17001]) {
      const values = Array.from({ length }, (_, i) => (i % 7) - 3);
      const [x, y] = [values, values.toReversed()].map((own) => cast(own, dtype));
      const rows = arena.alloc([3, length], dtype);
      for (const call of [...unary, ...binary]) {
        for (const [first, second] of [
          [1, 2],
          [2, 1],
        ]) {
          // prettier-ignore
          const placed = [cast(x, dtype, { out: slice(rows, first) }), cast(y, dtype, { out: slice(rows, second) })];
          const results = [call(...placed, { out: slice(rows, 0) }), ...placed];
          assert.deepEqual(
            results.map((result) => result.toArray()),
            [call(x, y), x, y].map((result) => result.toArray()),
          );
        }
      }
    }
  }
});
