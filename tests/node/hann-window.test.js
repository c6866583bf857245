import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tensor } from 'lanewise';
import { hannWindow, taperedFrames } from '../../demo/recipes/hann-window.js';

const weight = (i, length) => (1 - Math.cos((2 * Math.PI * i) / length)) / 2;

test('the window is the textbook’s periodic one, to float32’s precision at its ends too', () => {
  for (const length of [2, 7, 400, 4096]) {
    const { data, dtype } = hannWindow(length);
    assert.deepEqual([dtype, data.length], ['float32', length]);
    data.forEach((got, i) => assert.ok(Math.abs(got - weight(i, length)) <= got * 2 ** -24 + 2 ** -50, `${i}`));
  }
});

test('each channel is cut into whole frames, and each is tapered', () => {
  const [samples, length, hop] = [1000, 400, 160];
  const values = Float32Array.from({ length: 2 * samples }, (_, i) => ((i * 37) % 101) - 50);
  const window = hannWindow(length);
  const frames = taperedFrames(tensor(values, { shape: [2, samples] }), window, hop);
  assert.deepEqual([frames.dtype, frames.shape], ['float32', [2, 4, length]]);
  const frameAt = (start) => Array.from(window.data, (taper, i) => Math.fround(values[start + i] * taper));
  const expected = [0, samples].map((channel) => [0, 1, 2, 3].map((frame) => frameAt(channel + frame * hop)));
  assert.deepEqual(frames.toArray(), expected);
});

test('a signal shorter than the window is refused', () => {
  assert.throws(() => taperedFrames(new Float32Array(3), hannWindow(4), 2), RangeError);
});
