// Copies between layouts, byte for byte, with the memory around and between the elements.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cast } from 'lanewise';
import { isEndangered, overlaps } from '../../js/runtime/overlap.js';
import { TYPES } from '../../js/tensor/dtypes.js';
import { View } from '../../js/tensor/view.js';
import { bytesOf, partsOf, STORAGE } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { positionsOf, sizeOf } from '../reference/shapes.js';
import { forAll, MEMORY, randomMemory } from './layouts.js';

const ONE_OF_EACH_SIZE = ['uint8', 'uint16', 'uint32', 'uint64', 'complex128'];
const GUARD_BYTES = 64;
const NOISE = seeded(1).bytes(100_003);

function placed(dtype, shape, strides, memory, random) {
  const offset = shape.reduce((sum, n, axis) => sum - Math.min(0, (n - 1) * strides[axis]), 0);
  const span = shape.reduce((sum, n, axis) => sum + (n - 1) * Math.abs(strides[axis]), 1);
  const lead = GUARD_BYTES + random.below(4) * bytesOf(dtype);
  const bytes = memory(16 * Math.ceil((lead + span * bytesOf(dtype) + GUARD_BYTES) / 16));
  for (let at = 0, from = random.below(1000); at < bytes.length; at += NOISE.length - from)
    bytes.set(NOISE.subarray(from, from + bytes.length - at), at);
  const data = new STORAGE[dtype](bytes.buffer, bytes.byteOffset + lead, span * partsOf(dtype));
  return { view: { data, dtype, shape, strides, offset }, bytes, lead, positions: positionsOf(shape, strides, offset) };
}

function checkMove(dtype, shape, layouts, kind, random) {
  const memory = randomMemory(random, kind);
  const [from, to] = layouts.map((strides) => placed(dtype, shape, strides, memory, random));
  const size = bytesOf(dtype);
  const expected = Buffer.from(to.bytes);
  to.positions.forEach((position, i) => {
    const [target, source] = [to.lead + position * size, from.lead + from.positions[i] * size];
    for (let byte = 0; byte < size; byte++) expected[target + byte] = from.bytes[source + byte];
  });
  cast(from.view, dtype, { out: to.view });
  assert.ok(expected.equals(to.bytes), `${dtype} [${shape}] from [${layouts[0]}] to [${layouts[1]}] in memory ${kind}`);
}

const random = seeded(Number(process.env.SEED ?? 1));
const bothWays = (dtype, shape, layouts) => {
  for (const kind of Object.values(MEMORY))
    for (const pair of [layouts, layouts.toReversed()]) checkMove(dtype, shape, pair, kind, random);
};

for (const dtype of ONE_OF_EACH_SIZE) {
  test(`large transposes of ${dtype}`, () => {
    for (const [rows, columns] of [
      [256, 256],
      [355, 179],
      [5, 4001],
    ])
      bothWays(
        dtype,
        [rows, columns],
        [
          [columns, 1],
          [1, rows],
        ],
      );
  });

  test(`interleaved and planar channels of ${dtype}`, () => {
    for (const channels of [2, 3, 4]) {
      for (const pixels of [63, 64, 65 + random.below(40), 6000 + random.below(40)]) {
        const shape = [pixels, channels];
        const others = [
          [1, pixels],
          [1, pixels + 3],
          [channels, -1],
          [-channels, 1],
          [4, 1],
          [5, 1],
        ];
        for (const other of others) bothWays(dtype, shape, [[channels, 1], other]);
        bothWays(dtype, shape, [
          [4, 1],
          [1, pixels],
        ]);
        bothWays(dtype, [pixels], [[channels], [1]]);
      }
    }
  });
}

test('moves between random layouts of pixels', () =>
  forAll(300, { dtype: fc.constantFrom(...ONE_OF_EACH_SIZE) }, ({ dtype }, random) => {
    const shape = [random.pick([1, 2, 5]), random.pick([64, 70, 129, 400]), 1 + random.below(6)];
    const layout = (mayRepeat) => {
      const strides = [];
      let span = 1;
      for (const axis of random.pick([
        [2, 1, 0],
        [2, 1, 0],
        [1, 2, 0],
        [1, 0, 2],
        [0, 1, 2],
      ])) {
        strides[axis] = span * random.pick([1, 1, 1, 1, -1, mayRepeat ? 0 : 1]);
        span = span * shape[axis] + random.pick([0, 0, 0, 1, 2]);
      }
      return strides;
    };
    checkMove(dtype, shape, [layout(true), layout(false)], undefined, random);
  }));

test('views that share a byte are always found to overlap', () => {
  const buffer = new ArrayBuffer(4096);
  let interleavedApart = 0;
  forAll(4000, {}, (_, random) => {
    const period = random.pick([8, 12, 16, 24, 40]);
    const [a, b] = [0, 1].map(() => {
      const dtype = random.pick(['uint8', 'uint16', 'uint32']);
      const size = bytesOf(dtype);
      const shape = Array.from({ length: 1 + random.below(3) }, () => 1 + random.below(4));
      const strides = shape.map(
        () => random.pick([1, -1]) * random.pick([0, 1, 2, 3, ...[1, 1, 2, 3].map((n) => (n * period) / size)]),
      );
      const offset = 2048 / size + random.below(12);
      const view = new View(new STORAGE[dtype](buffer), TYPES[dtype], shape, sizeOf(shape), strides, offset);
      const bytes = positionsOf([...shape, size], [...strides.map((stride) => stride * size), 1], offset * size);
      return { view, bytes };
    });
    const isShared = a.bytes.some((byte) => b.bytes.includes(byte));
    if (isShared) assert.ok(overlaps(a.view, b.view));
    const isAlike = String(a.view.shape) === String(b.view.shape);
    const place = { ...a.view.layout, type: a.view.type, offset: 0 };
    if (isShared && isAlike) assert.ok(isEndangered({ place }, a.view, b.view, b.view));
    const spansMeet = Math.min(...a.bytes) < Math.max(...b.bytes) && Math.min(...b.bytes) < Math.max(...a.bytes);
    if (spansMeet && !overlaps(a.view, b.view)) interleavedApart++;
  });
  assert.ok(interleavedApart > 100, `${interleavedApart}`);
});

test('any two sets of neighbouring columns overlap only if they share one', () => {
  const data = new Float32Array(50);
  const ranges = [0, 1, 2, 3, 4].flatMap((start) => [1, 2, 3].filter((n) => start + n <= 5).map((n) => [start, n]));
  const columns = ([start, n], step) =>
    new View(data, TYPES.float32, [10, n], 10 * n, [5 * step, 1], start + (step < 0 ? 45 : 0));
  for (const a of ranges) {
    for (const b of ranges) {
      const isShared = a[0] < b[0] + b[1] && b[0] < a[0] + a[1];
      for (const step of [1, -1]) assert.equal(overlaps(columns(a, 1), columns(b, step)), isShared);
    }
  }
});
