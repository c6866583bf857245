// The recipes allocate their results, and no temporary of full size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { makeVector, TimestampNanosecond } from 'apache-arrow';
import { abs, max, tensor } from 'lanewise';
import { bucketByMinute } from '../../demo/recipes/bucket-timestamps.js';
import { compress } from '../../demo/recipes/compress-spectrogram.js';
import { toProbabilities } from '../../demo/recipes/decode-logits.js';
import { findBoundariesAndGaps } from '../../demo/recipes/find-runs.js';
import { meanPool, normalize } from '../../demo/recipes/pool-embeddings.js';
import { powerToDecibels } from '../../demo/recipes/power-to-decibels.js';
import { scaleChannels } from '../../demo/recipes/scale-weights.js';
import { decodePq, linearToSrgb, srgbToLinear } from '../../demo/recipes/transfer-curves.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const SIZE = 2 ** 20;
const filled = (dtype, shape) => tensor(new Float64Array(SIZE).fill(0.5), { dtype, shape });
const [floats, pixels] = [filled('float32', [1024, 1024]), filled('float32', [512, 512, 4])];
const [weights, hdr] = [filled('bfloat16', [1024, 1024]), filled('float16', [512, 512, 4])];
const hidden = filled('float32', [4, 512, 512]);
const mask = tensor(new BigInt64Array(4 * 512).fill(1n), { shape: [4, 512] });
const spectrogram = tensor(new Float32Array(2 * SIZE), { dtype: 'complex64', shape: [1024, 1024] });
const bytes = new Uint8ClampedArray(SIZE);
const times = BigInt64Array.from({ length: SIZE }, (_, i) => BigInt(i >> 10));
const column = makeVector({ type: new TimestampNanosecond(), data: times });

/** Rounded, so that small arrays do not count but a bool for each element does. */
function bytesPerElement(call) {
  call();
  // The second collection waits until the first has released its buffers.
  collect();
  collect();
  const before = process.memoryUsage().arrayBuffers;
  call();
  return Math.round((process.memoryUsage().arrayBuffers - before) / SIZE);
}

test('the measure sees the temporary of an unfused formula', () => {
  assert.equal(
    bytesPerElement(() => max(abs(weights), { axis: 0 })),
    2,
  );
});

for (const [name, resultBytes, call] of [
  ['srgbToLinear', 4, () => srgbToLinear(bytes)],
  ['linearToSrgb', 1, () => linearToSrgb(pixels)],
  ['decodePq', 0, () => decodePq(hdr)],
  ['toProbabilities', 4, () => toProbabilities(floats, 2)],
  ['meanPool', 0, () => meanPool(hidden, mask)],
  ['normalize', 4, () => normalize(floats)],
  ['scaleChannels', 2, () => scaleChannels(weights)],
  ['powerToDecibels', 4, () => powerToDecibels(floats, 80)],
  ['compress', 8, () => compress(spectrogram)],
  ['bucketByMinute', 12, () => bucketByMinute(times)],
  ['findBoundariesAndGaps', 0, () => findBoundariesAndGaps(column, 5n)],
]) {
  test(`${name} allocates only its result`, () => assert.equal(bytesPerElement(call), resultBytes));
}
