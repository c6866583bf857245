import { readType } from './dtypes.js';
import { describe, formatShape, readOptions } from './errors.js';
import { checkedSize, readShape } from './shapes.js';
import { Tensor } from './tensor.js';
import { classNameOf, isDetached, isShared } from './typed-arrays.js';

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

/**
 * @param {ArrayBufferLike | ArrayBufferView} source
 * @param {{ dtype: import('./dtypes.js').Dtype, shape?: readonly number[] }} options
 */
export function fromBytes(source, options) {
  const call = 'fromBytes';
  const { dtype, shape: givenShape } = readOptions(call, options, ['dtype', 'shape']);
  const type = readType(call, 'dtype', dtype);
  const wanted = givenShape === undefined ? undefined : readShape(call, 'shape', givenShape);
  let bytes = readBytes(call, 'bytes', source);
  const shape = wanted ?? [Math.ceil(bytes.length / type.bytes)];
  const size = checkedSize(call, 'the tensor', shape);
  if (size * type.bytes !== bytes.length) {
    throw new RangeError(
      `${call}: bytes has length ${bytes.length}, but ${type.name} ${formatShape(shape)} takes ${size * type.bytes}`,
    );
  }
  if (bytes.byteOffset % type.Storage.BYTES_PER_ELEMENT !== 0) bytes = bytes.slice();
  return new Tensor(new type.Storage(bytes.buffer, bytes.byteOffset, size * type.parts), shape, type.name, size);
}
