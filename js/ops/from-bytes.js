import { readBytes, USE_NEWER_ENGINE } from '../arguments/bytes.js';
import { readOptions, readShape, readType } from '../arguments/options.js';
import { formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { Tensor } from '../tensor/tensor.js';

/**
 * @param {ArrayBufferLike | ArrayBufferView} source
 * @param {{ dtype: import('../tensor/dtypes.js').Dtype, shape?: readonly number[] }} options
 */
export function fromBytes(source, options) {
  const call = 'fromBytes';
  const { dtype, shape: givenShape } = readOptions(call, options, ['dtype', 'shape']);
  const type = readType(call, 'dtype', dtype);
  const wanted = givenShape === undefined ? undefined : readShape(call, 'shape', givenShape);
  let bytes = readBytes(call, 'bytes', source, `pass a ${type.Storage.name} of them to tensor, or ${USE_NEWER_ENGINE}`);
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
