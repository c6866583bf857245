import { describe } from '../tensor/describe.js';
import { classNameOf, isDetached, isShared } from '../tensor/typed-arrays.js';

export const USE_NEWER_ENGINE = 'use Node 22 or later';

/**
 * @param {string} call
 * @param {string} name
 * @param {number} length
 * @param {string} remedy
 */
const tooLong = (call, name, length, remedy) =>
  new RangeError(
    `${call}: ${name} takes ${length} bytes, more than one Uint8Array can have here (4 GiB in Node 20); ${remedy}`,
  );

/**
 * @param {string} call
 * @param {string} name
 * @param {number} length
 * @param {string} remedy What to do if the engine refuses the length.
 */
export function allocateBytes(call, name, length, remedy) {
  try {
    return new Uint8Array(length);
  } catch {
    throw length > 2 ** 32
      ? tooLong(call, name, length, remedy)
      : new RangeError(`${call}: there is no memory for the ${length} bytes of ${name}`);
  }
}

/**
 * The bytes of an ArrayBuffer or of any view of one, without a copy.
 * @param {string} call
 * @param {string} name
 * @param {any} source
 * @param {string} [remedy] What to do if there are too many of them.
 * @returns {Uint8Array}
 */
export function readBytes(call, name, source, remedy = USE_NEWER_ENGINE) {
  const isView = ArrayBuffer.isView(source);
  if (!isView && !isShared(source) && Object.prototype.toString.call(source) !== '[object ArrayBuffer]') {
    throw new TypeError(`${call}: ${name} is ${describe(source)}; pass an ArrayBuffer, a typed array or a DataView`);
  }
  try {
    if (!isView) return new Uint8Array(source, 0, source.byteLength);
    if (!classNameOf(source) || !isDetached(source)) {
      return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    }
  } catch (error) {
    if (error instanceof RangeError) throw tooLong(call, name, source.byteLength, remedy);
  }
  throw new TypeError(`${call}: the buffer of ${name} is detached; pass one that was not transferred or shrunk`);
}
