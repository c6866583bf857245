// What the table of docs/differences.md says of plain values and `axis`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { add, cast, diff, equal, mul } from 'lanewise';

// prettier-ignore
const CLAIMS = [
  [() => mul(Uint8Array.of(200), [2]), 'int32', [400]],
  [() => mul(Uint8ClampedArray.of(200), 2), 'float32', [400]],
  [() => mul([true], 2), 'float64', [2]],
  [() => diff(Uint8Array.of(5, 3), { prepend: 0 }), 'int32', [5, -2]],
  [() => diff([true, false], { prepend: 0 }), 'int32', [1, -1]],
  [() => add(cast([1], 'float16'), -1e9), 'float16', [-Infinity]],
  [() => equal(BigInt64Array.of(2n ** 53n + 1n), Float64Array.of(2 ** 53)), 'bool', [false]],
  [() => mul([[1, 2], [3, 4]], [[1], [10]], { axis: 1 }), 'float64', [[1, 20], [3, 40]]],
];

for (const [call, dtype, values] of CLAIMS) {
  test(String(call).replace('() => ', ''), () => assert.deepEqual([call().dtype, call().toArray()], [dtype, values]));
}
