import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tensor } from 'lanewise';
import { gelu } from '../../demo/recipes/gelu.js';
import { rotaryTables, rotate } from '../../demo/recipes/rotary-embedding.js';
import { oddResult } from '../reference/angles.js';
import { decode, encode, FLOATS, roundTo } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';

function randomTensor(dtype, shape, reach) {
  const random = seeded(1);
  const length = shape.reduce((a, b) => a * b);
  const values = Array.from({ length }, () => roundTo(dtype, Math.fround(random.between(-reach, reach))));
  return [tensor(encode(dtype, values), { dtype, shape }), values];
}

function assertNear(got, expected, tolerance) {
  assert.ok(Math.abs(got - expected) <= tolerance, `${got} is not within ${tolerance} of ${expected}`);
}

test('gelu: is x times the normal distribution, in every float dtype', () => {
  for (const [dtype, [bits]] of Object.entries(FLOATS)) {
    const [x, values] = randomTensor(dtype, [4, 25], 6);
    const result = gelu(x);
    assert.deepEqual([result.dtype, result.shape], [dtype, x.shape]);
    decode(result).forEach((got, i) => {
      const expected = (values[i] * (1 + oddResult('erf', values[i] / Math.SQRT2))) / 2;
      const beforeRounding = Math.abs(values[i]) * 2 ** (1 - Math.max(bits, 24));
      assertNear(got, expected, beforeRounding + Math.abs(expected) * 2 ** -bits);
    });
  }
});

test('rotary-embedding: turns each pair by its angle, at far positions too', () => {
  const [positions, width] = [[0, 1, 2, 4095, 131_071, 1_000_000], 16];
  const { cosines, sines } = rotaryTables(positions, width, 500_000);
  for (const dtype of ['float32', 'bfloat16']) {
    const [x, values] = randomTensor(dtype, [2, 3, positions.length, width], 1);
    const result = rotate(x, cosines, sines);
    assert.deepEqual([result.dtype, result.shape], [dtype, x.shape]);
    decode(result).forEach((got, i) => {
      const angle = positions[Math.floor(i / width) % positions.length] / 500_000 ** ((2 * (i % (width / 2))) / width);
      const partner = i % width < width / 2 ? -values[i + width / 2] : values[i - width / 2];
      assertNear(got, values[i] * Math.cos(angle) + partner * Math.sin(angle), 2 ** -22 + 2 ** -FLOATS[dtype][0]);
    });
  }
});

test('rotary-embedding: refuses an odd width, and tables for other tokens', () => {
  assert.throws(() => rotaryTables([0], 5), /must be even/);
  const { cosines, sines } = rotaryTables([7], 4);
  assert.throws(() => rotate(randomTensor('float32', [3, 4], 1)[0], cosines, sines), RangeError);
});
