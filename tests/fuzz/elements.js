// Moves, draws and compares the elements of tensors as bits, quickly enough for large ones.
import { encode, FLOATS, HALF_VALUES, isComplex, partsOf, realOf, roundTo, STORAGE } from '../reference/dtypes.js';
import { FLOAT8 } from '../reference/float8.js';
import { convert } from '../reference/operations.js';
import { seeded } from '../reference/random.js';
import { sizeOf, stridesOf } from '../reference/shapes.js';
import { randomValue } from '../reference/values.js';

export const storageOf = (dtype) => STORAGE[dtype] ?? Uint8Array;
export const widthOf = (dtype) => storageOf(dtype).BYTES_PER_ELEMENT * partsOf(dtype);
export const bytesIn = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);
export const isTensor = (value) => ArrayBuffer.isView(value) || value?.shape !== undefined;

/** Where the elements of a typed array, a tensor or a view lie. */
export function layoutOf(x) {
  if (ArrayBuffer.isView(x)) {
    const dtype = x.constructor.name.replace(/Big|Clamped|Array/g, '').toLowerCase();
    return { data: x, dtype, shape: [x.length], strides: [1], offset: 0 };
  }
  const { dtype, shape, strides = stridesOf(shape), offset = 0 } = x;
  return { data: x.storage ?? x.data, dtype, shape, strides, offset };
}

function wordsIn({ buffer, byteOffset, byteLength, BYTES_PER_ELEMENT }) {
  const Words = [Uint8Array, Uint16Array][BYTES_PER_ELEMENT - 1] ?? Int32Array;
  return new Words(buffer, byteOffset, byteLength / Words.BYTES_PER_ELEMENT);
}

/** Copies between a layout and row-major storage. */
function move({ data, dtype, shape, strides, offset }, rowMajor, isGather) {
  const [laid, dense] = [wordsIn(data), wordsIn(rowMajor)];
  const words = widthOf(dtype) / laid.BYTES_PER_ELEMENT;
  let next = 0;
  function visit(axis, start) {
    const [length, stride] = [shape[axis] ?? 1, strides[axis] ?? 1];
    if (axis < shape.length - 1) {
      for (let i = 0; i < length; i++) visit(axis + 1, start + i * stride);
      return;
    }
    for (let i = 0; i < length; i++) {
      for (let at = (start + i * stride) * words, end = at + words; at < end; at++, next++) {
        if (isGather) dense[next] = laid[at];
        else laid[at] = dense[next];
      }
    }
  }
  if (dense.length === 0) return;
  if (stridesOf(shape).some((stride, axis) => shape[axis] > 1 && stride !== strides[axis])) visit(0, offset);
  else if (isGather) dense.set(laid.subarray(offset * words, offset * words + dense.length));
  else laid.set(dense, offset * words);
}

/** A row-major copy, in the same kind of typed array. */
export function denseCopy(x) {
  const layout = layoutOf(x);
  const { dtype, shape } = layout;
  const data = new layout.data.constructor(sizeOf(shape) * partsOf(dtype));
  move(layout, data, true);
  return { data, dtype, shape };
}

export const scatter = (rowMajor, x) => move(layoutOf(x), rowMajor, false);

/** Wild values soon turn a whole program into NaN, which would hide a fault, so most styles are mild. */
const STYLES = {
  tame: (random) => random.between(0.1, 3),
  signed: (random) => random.between(-4, 4),
  whole: (random) => random.below(9) - 4,
  wide: (random) => random.between(0, 256),
  id: (random) => random.below(7),
  index: (random) => random.below(2) - 1,
  wild: null,
};
const POOL_LENGTH = 1024;
const pools = new Map();

function makePool(dtype, style) {
  const random = seeded(1);
  if (dtype in FLOAT8) return random.bytes(POOL_LENGTH).map((code) => (style === 'wild' ? code : code & 0xbf));
  if (dtype === 'bool') return Uint8Array.from({ length: POOL_LENGTH }, () => random.pick([0, 0, 0, 1, 1, 2, 255]));
  const mild = (real) => (real in FLOATS ? roundTo(real, STYLES[style](random)) : convert(STYLES[style](random), real));
  const draw = () => (isComplex(dtype) ? [0, 1].map(() => mild(realOf(dtype))) : mild(dtype));
  const values = Array.from({ length: POOL_LENGTH }, () => (STYLES[style] ? draw() : randomValue(dtype, random)));
  return encode(dtype, values);
}

/** Fills `data` with draws from `variety` values of one style. */
export function fill(data, dtype, { style, variety, seed }) {
  const key = `${dtype} ${style}`;
  if (!pools.has(key)) pools.set(key, wordsIn(makePool(dtype, style)));
  const [pool, target] = [pools.get(key), wordsIn(data)];
  const words = pool.length / POOL_LENGTH;
  for (let at = 0, state = seed; at < target.length;) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const from = ((seed + ((state >>> 20) & (variety - 1))) & (POOL_LENGTH - 1)) * words;
    for (let word = 0; word < words; word++) target[at++] = pool[from + word];
  }
}

export function isNaNAt(dtype, data, index) {
  const decoded = HALF_VALUES[dtype] ?? FLOAT8[dtype]?.values;
  return Number.isNaN(decoded ? decoded[data[index]] : data[index]);
}

/** The first index at which two typed arrays differ, or -1. A NaN's sign and payload are open. */
export function firstDifference(dtype, a, b) {
  if (bytesIn(a).equals(bytesIn(b))) return -1;
  return a.findIndex((part, i) => !Object.is(part, b[i]) && !(isNaNAt(dtype, a, i) && isNaNAt(dtype, b, i)));
}
