// Operands laid out in memory in every way that the package takes, with guard bytes around and between their elements.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { createArena } from 'lanewise';
import { bytesOf, encode, lastPlace, partsOf, readElement, STORAGE, writeElement } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { positionsOf, sizeOf, stridesOf } from '../reference/shapes.js';

/** Runs a property on `runs` seeded streams, with `inputs` from fast-check, which shrinks a failure. */
export const forAll = (runs, inputs, property) =>
  fc.assert(
    fc.property(
      fc.record(inputs),
      fc.noShrink(fc.noBias(fc.integer())),
      (given, seed) => void property(given, seeded(seed)),
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: runs * Number(process.env.EFFORT ?? 1) },
  );

/** Beside a vector, a granule, a chunk, the small-call limit and a block. */
const EDGES = [4, 8, 16, 32, 256, 512, 1024, 8192, 16384];
const edgeLength = fc.tuple(fc.constantFrom(...EDGES), fc.integer({ min: -1, max: 1 })).map(([n, step]) => n + step);
const shortLength = fc.constantFrom(1, 2, 3, 4, 5, 7, 17);

export const shapes = fc.oneof(
  { weight: 5, arbitrary: fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 6 }) },
  { weight: 1, arbitrary: fc.array(fc.nat(2), { minLength: 1, maxLength: 3 }) },
  { weight: 2, arbitrary: fc.tuple(edgeLength) },
  { weight: 1, arbitrary: fc.tuple(edgeLength, shortLength).filter((shape) => sizeOf(shape) < 26000) },
  { weight: 1, arbitrary: fc.tuple(shortLength, edgeLength).filter((shape) => sizeOf(shape) < 26000) },
  {
    weight: 1,
    arbitrary: fc
      .tuple(shortLength, fc.integer({ min: 30, max: 700 }), shortLength)
      .filter((shape) => sizeOf(shape) < 26000),
  },
);

/** A shape that broadcasts to `shape`. */
export function narrowed(shape, random) {
  if (random.below(3) === 0) return shape;
  return shape.slice(random.below(3) ? 0 : random.below(shape.length + 1)).map((n) => (random.below(3) ? n : 1));
}

export function randomStrides(shape, random) {
  const axes = [...shape.keys()].reverse();
  if (random.below(3) === 0) axes.sort(() => random.unit() - 0.5);
  const strides = [];
  let span = 1;
  for (const axis of axes) {
    const gap = random.pick(span * sizeOf(shape) < 30000 ? [1, 1, 1, 2, 20] : [1]);
    strides[axis] = span * gap * random.pick([1, 1, 1, -1]);
    span = span * gap * Math.max(1, shape[axis]) + random.pick([0, 0, 1]);
  }
  return { strides, span };
}

const ARENA_BYTES = 1 << 25;
const arenas = [false, false, true].map(
  (shared) => createArena(ARENA_BYTES, { shared }).alloc([ARENA_BYTES], 'uint8').data,
);
export const MEMORY = { arena: 0, sharedArena: 4, ordinary: 7 };

/** Hands out stretches of random bytes: ordinary, shared, or in one of three arenas. All are of one kind if `only` is. */
export function randomMemory(random, only) {
  const used = [0, 0, 0];
  const favourite = random.below(8);
  return (length) => {
    const kind = only ?? (random.below(3) ? favourite : random.below(8));
    const arena = [0, 1, 0, undefined, 2][kind];
    const bytes =
      used[arena] + length < ARENA_BYTES
        ? arenas[arena].subarray(used[arena], (used[arena] += length))
        : new Uint8Array(new (kind === 3 ? SharedArrayBuffer : ArrayBuffer)(length));
    return bytes.fill(random.word() | 1);
  };
}

/** `memory` is asked for a multiple of 16 bytes. */
export function layOut(dtype, shape, memory, random) {
  const isStrided = random.below(3) === 0;
  const dense = { strides: shape.map((_, axis) => sizeOf(shape.slice(axis + 1))), span: sizeOf(shape) };
  const { strides, span } = isStrided ? randomStrides(shape, random) : dense;
  const offset = shape.reduce((sum, n, axis) => sum - Math.min(0, Math.max(0, n - 1) * strides[axis]), 0);
  const lead = random.pick([0, 1, 3, 16]) * bytesOf(dtype);
  const bytes = memory(16 * Math.ceil((lead + span * bytesOf(dtype)) / 16) + 256);
  const data = new STORAGE[dtype](bytes.buffer, bytes.byteOffset + lead, span * partsOf(dtype));
  const positions = positionsOf(shape, strides, offset);
  const isBare =
    !isStrided && shape.length === 1 && STORAGE[dtype].name.toLowerCase() === `${dtype}array` && random.below(2);
  return {
    operand: isBare ? data : { data, dtype, shape, ...(isStrided && { strides, offset }) },
    read: () => positions.map((position) => readElement(dtype, data, position)),
    write(values) {
      positions.forEach((position, i) => writeElement(dtype, data, position, values[i]));
      if (dtype === 'bool') positions.forEach((position) => (data[position] *= random.pick([1, 2, 128, 255])));
    },
    /** A copy of the memory around and between the elements. */
    guards() {
      const copy = Buffer.from(bytes);
      const size = bytesOf(dtype);
      for (const at of positions) for (let byte = 0; byte < size; byte++) copy[lead + at * size + byte] = 0;
      return copy;
    },
    bytes,
  };
}

/** `places` is how many last places a float may be off, where the contract does not fix the bits. */
export function assertValues(got, expected, dtype, places = 0) {
  const isPart = (a, b) => (typeof b === 'object' ? b.least <= a && a <= b.most : Object.is(a, b));
  const isSame = (a, b) =>
    Array.isArray(b)
      ? b.every((part, k) => isPart(a[k], part))
      : Object.is(a, b) ||
        (places > 0 &&
          a !== b &&
          Number.isFinite(b) &&
          Math.abs(a - b) <= places * Math.max(lastPlace(dtype, b), Number.MIN_VALUE));
  assert.equal(got.length, expected.length);
  const at = expected.findIndex((value, i) => !isSame(got[i], value));
  if (at >= 0) assert.deepEqual(got[at], expected[at], `element ${at} is ${got[at]}, not ${expected[at]}`);
}

/** The values of a tensor or a view, in row-major order. */
export function valuesOf(tensor) {
  const { storage = tensor.data, dtype, shape, strides = stridesOf(shape), offset = 0 } = tensor;
  return positionsOf(shape, strides, offset).map((position) => readElement(dtype, storage, position));
}

/** `length` draws from a few values, which is quick for any length. */
export function drawn(pool, length, random) {
  const values = [];
  for (let i = 0; i < length; i++) values.push(pool[random.word() % pool.length]);
  return values;
}

export const tensorOf = (dtype, shape, values) => ({ data: encode(dtype, values), dtype, shape });
