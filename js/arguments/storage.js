// Finds the typed array behind what a caller passes as data.
import { isFloat16Array, TYPE_BY_CLASS, TYPES } from '../tensor/dtypes.js';
import { bufferOf, byteOffsetOf, classNameOf, isDetached, lengthOf } from '../tensor/typed-arrays.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

/**
 * Polyfills of Float16Array, and stdlib's half, complex and boolean arrays, wrap a buffer and say where in it they are.
 * @param {any} wrapper
 * @param {Type} type
 */
function unwrap(wrapper, type) {
  if (typeof wrapper !== 'object' || wrapper === null) return undefined;
  const isWrapper =
    isFloat16Array(wrapper) || wrapper.constructor?.name === 'Float16Array'
      ? type === TYPES.float16
      : (type.kind === 'complex' || type.kind === 'bool') && wrapper.BYTES_PER_ELEMENT === type.bytes;
  if (!isWrapper) return undefined;
  const { buffer, byteOffset, length } = wrapper;
  if (typeof buffer?.byteLength !== 'number' || ArrayBuffer.isView(buffer)) return undefined;
  return new type.Storage(buffer, byteOffset, length * type.parts);
}

/**
 * `array` as the storage of `type`, without a copy; undefined if it is not that.
 * @param {string} call
 * @param {string} name
 * @param {unknown} array
 * @param {Type} type
 * @returns {import('../tensor/typed-arrays.js').Storage | undefined}
 */
export function asStorage(call, name, array, type) {
  const className = classNameOf(array);
  if (className === undefined) return unwrap(array, type);
  if (isDetached(array)) {
    throw new TypeError(`${call}: the buffer of ${name} is detached; pass an array that was not transferred or shrunk`);
  }
  const bare = /** @type {Type} */ (TYPE_BY_CLASS.get(className));
  if (bare.Storage !== type.Storage || (bare.isHalf && bare !== type)) return undefined;
  if (!bare.isHalf && (className !== 'Uint8ClampedArray' || type === bare)) return /** @type {any} */ (array);
  return new type.Storage(bufferOf(array), byteOffsetOf(array), lengthOf(array));
}
