import { describe } from '../tensor/describe.js';
import { classNameOf, isDetached, isShared } from '../tensor/typed-arrays.js';

/**
 * The bytes of an ArrayBuffer or of any view of one, without a copy.
 * @param {string} call
 * @param {string} name
 * @param {any} source
 * @returns {Uint8Array}
 */
export function readBytes(call, name, source) {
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
    if (error instanceof RangeError) throw error;
  }
  throw new TypeError(`${call}: the buffer of ${name} is detached; pass one that was not transferred or shrunk`);
}
