// The `out` option: checked in full before anything is written.
import { describe, formatShape } from '../tensor/describe.js';
import { bareType } from '../tensor/dtypes.js';
import { reach, sameShape } from '../tensor/shapes.js';
import { isTensor, Tensor } from '../tensor/tensor.js';
import { View } from '../tensor/view.js';
import { readView } from './operand.js';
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
 * @param {unknown} out
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {number[]} shape
 * @param {number} size
 */
export function readOut(call, out, type, shape, size) {
  if (bareType(out)) {
    const data = asStorage(call, 'out', out, type);
    if (!data) {
      throw new TypeError(`${call}: out is ${describe(out)}; the ${type.name} result needs a ${type.Storage.name}`);
    }
    const view = new View(data, type, shape, size);
    if (view.dataLength === size * type.parts) return view;
    throw new RangeError(
      `${call}: out has length ${view.dataLength}; the result, ${formatShape(shape)}, needs ${size * type.parts}`,
    );
  }
  const view = readView(call, 'out', out);
  if (/** @type {{ flags?: { READONLY?: unknown } }} */ (out).flags?.READONLY) {
    throw new TypeError(`${call}: out is read-only, by its flags; pass an array that may be written`);
  }
  if (view.isCopy) {
    throw new TypeError(
      `${call}: out is a copy, which reshape made of a view that is not contiguous, so the original would not change; ` +
        'reshape before slicing',
    );
  }
  if (view.type !== type) throw new TypeError(`${call}: out is ${view.type.name}; the result is ${type.name}`);
  if (!sameShape(view.shape, shape)) {
    throw new RangeError(`${call}: out has shape ${formatShape(view.shape)}; the result has ${formatShape(shape)}`);
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of out address an element twice; give each element its own place`);
  }
  return view;
}

/**
 * Whether `out` is a canvas's bytes, which take any real result.
 * @param {string} call
 * @param {unknown} out
 */
export const isClampedOut = (call, out) => out !== undefined && readView(call, 'out', out).isClamped;

/**
 * What a call returns once `view` is filled.
 * @param {View} view
 * @param {unknown} [out]
 */
export function resultOf(view, out) {
  if (view.cameStrided || isTensor(out)) return /** @type {Tensor} */ (out);
  return new Tensor(view.data, view.shape, view.type.name, view.size);
}
