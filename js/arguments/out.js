// The `out` option: checked in full before anything is written.
import { describe, formatShape } from '../tensor/describe.js';
import { reach, sameShape } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { asStorage } from './storage.js';

/** @param {View} view */
function addressesAnElementTwice({ shape, strides, size }) {
  if (strides === null) return false;
  const axes = shape
    .map((length, axis) => ({ length, stride: Math.abs(strides[axis]) }))
    .filter(({ length }) => length > 1)
    .sort((a, b) => a.stride - b.stride);
  let covered = 0;
  const isNested = axes.every(({ length, stride }) => {
    const clears = stride > covered;
    covered += (length - 1) * stride;
    return clears;
  });
  if (isNested) return false;

  // Interleaved axes may or may not collide, so mark every element.
  const { low, high } = reach(shape, strides);
  if (size > high - low + 1) return true;
  const seen = new Uint8Array(Math.floor((high - low) / 8) + 1);
  /** @type {(axis: number, at: number) => boolean} */
  const collides = (axis, at) => {
    if (axis === axes.length) {
      const [byte, bit] = [Math.floor(at / 8), 1 << (at % 8)];
      return ((seen[byte] ^= bit) & bit) === 0;
    }
    for (let i = 0; i < axes[axis].length; i++) if (collides(axis + 1, at + i * axes[axis].stride)) return true;
    return false;
  };
  return collides(0, 0);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {View} view
 */
export function assertWritable(call, name, view) {
  if (view.isReadOnly)
    throw new TypeError(`${call}: ${name} is read-only, by its flags; pass an array that may be written`);
  if (view.noOut) throw new TypeError(`${call}: ${name} is ${view.noOut}`);
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of ${name} address an element twice; give each element its own place`);
  }
}

/**
 * A bare array as elements of another dtype with the same storage; undefined if it has another.
 * @param {string} call
 * @param {View} bare
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {number[]} shape
 * @param {number} size
 */
export function relabelled(call, bare, type, shape, size) {
  const { source, dataLength } = bare;
  if (bare.type.Storage !== type.Storage || (bare.type.isHalf && bare.type !== type)) return undefined;
  const data = (!source && bare.isClamped && asStorage(call, 'out', bare.data, type)) || bare.data;
  const view = new View(data, type, shape, size, null, 0, dataLength);
  view.source = source;
  return view;
}

/**
 * @param {string} call
 * @param {View} out
 * @param {{ type: import('../tensor/dtypes.js').Type, shape: number[], size: number }} result
 */
export function fitOut(call, out, { type, shape, size }) {
  if (out.type === type && sameShape(out.shape, shape)) return out;
  if (!out.isBare) {
    if (out.type !== type) throw new TypeError(`${call}: out is ${out.type.name}; the result is ${type.name}`);
    throw new RangeError(`${call}: out has shape ${formatShape(out.shape)}; the result has ${formatShape(shape)}`);
  }
  const view = relabelled(call, out, type, shape, size);
  if (!view) {
    const found = out.type.isHalf ? 'a Float16Array' : describe(new out.Storage(0));
    throw new TypeError(`${call}: out is ${found}; the ${type.name} result needs ${describe(new type.Storage(0))}`);
  }
  if (out.size === size * type.parts) return view;
  throw new RangeError(
    `${call}: out has length ${out.size}; the result, ${formatShape(shape)}, needs ${size * type.parts}`,
  );
}
