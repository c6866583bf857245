// Typed arrays are inspected through the built-in getters: these work on arrays from another realm,
// and neither a subclass nor an own property can make them lie.

/**
 * @typedef {Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array
 *   | BigInt64Array | BigUint64Array | Float32Array | Float64Array} Storage
 * @typedef {{ new (length: number): Storage, new (buffer: ArrayBufferLike, offset: number, length: number): Storage,
 *   name: string, BYTES_PER_ELEMENT: number }} StorageClass
 */

const prototype = Object.getPrototypeOf(Int8Array.prototype);

/** @param {string | symbol} key */
const getter = (key) => /** @type {() => any} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);

/** @type {(source: unknown, index: number) => void} */
export const set = prototype.set;

const getClassName = getter(Symbol.toStringTag);
const getLength = getter('length');
const getBuffer = getter('buffer');
const getByteOffset = getter('byteOffset');

/** @type {(value: unknown) => string | undefined} The built-in class of a typed array; undefined for anything else. */
export const classNameOf = (value) => getClassName.call(value);

/** @type {(array: unknown) => number} */
export const lengthOf = (array) => getLength.call(array);

/** @type {(array: unknown) => ArrayBufferLike} */
export const bufferOf = (array) => getBuffer.call(array);

/** @type {(array: unknown) => number} */
export const byteOffsetOf = (array) => getByteOffset.call(array);

/** @param {ArrayBufferLike} buffer */
export const isShared = (buffer) =>
  !(buffer instanceof ArrayBuffer) && Object.prototype.toString.call(buffer) === '[object SharedArrayBuffer]';

/**
 * Whether the array's buffer was detached, or resized to end before the array does.
 * @param {unknown} array
 */
export function isDetached(array) {
  if (lengthOf(array) > 0) return false;
  try {
    prototype.keys.call(array);
    return false;
  } catch {
    return true;
  }
}
