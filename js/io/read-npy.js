import { readBytes } from '../arguments/bytes.js';
import { readOptions, readType } from '../arguments/options.js';
import { fromBytes } from '../ops/from-bytes.js';
import { formatShape } from '../tensor/describe.js';
import { checkedSize, rowMajorStrides } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { checkNotTruncated } from './header-fields.js';
import { copyRowMajor, swapByteOrder } from './layout.js';
import { typeOfDescr } from './npy-format.js';
import { readNpyHeader, startsWithMagic } from './npy-header.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

const CALL = 'readNpy';

/**
 * @param {Uint8Array} file
 * @param {number} start
 * @param {Type} type
 * @param {number[]} shape
 */
function findElements(file, start, type, shape) {
  const end = start + checkedSize(CALL, 'the array', shape) * type.bytes;
  const array = `${type.name} ${formatShape(shape)}`;
  checkNotTruncated(CALL, file, `the data of ${array}`, end);
  // Calling np.save again on an open file appends another array, and np.load gives the first.
  if (end < file.length && !startsWithMagic(file.subarray(end))) {
    throw new RangeError(
      `${CALL}: ${array} takes ${end - start} bytes, but ${file.length - start} follow the header; ` +
        'pass the bytes of the file and no more',
    );
  }
  return file.subarray(start, end);
}

/**
 * A row-major copy of column-major elements.
 * @param {Uint8Array} elements
 * @param {Type} type
 * @param {number[]} shape
 */
function fromFortranOrder(elements, type, shape) {
  const { data, size } = fromBytes(elements, { dtype: type.name });
  const strides = rowMajorStrides([...shape].reverse()).reverse();
  const rowMajor = new Uint8Array(elements.length);
  copyRowMajor(new View(data, type, shape, size, strides), rowMajor);
  return rowMajor;
}

/**
 * Reads a NumPy .npy file as a row-major tensor. It is a view of `bytes`, unless the data is misaligned, big-endian or
 * in Fortran order. A truncated or inconsistent file is a RangeError, and a dtype that lanewise lacks a TypeError.
 * @param {ArrayBufferLike | ArrayBufferView} bytes The whole file.
 * @param {{ dtype?: import('../tensor/dtypes.js').Dtype }} [options] `dtype` says what a file of raw elements holds: bfloat16
 *   is saved as `<V2`. For any other file it must be the file's own dtype.
 * @returns {import('../tensor/tensor.js').Tensor}
 */
export function readNpy(bytes, options) {
  const { dtype } = readOptions(CALL, options, ['dtype']);
  const wanted = dtype === undefined ? undefined : readType(CALL, 'dtype', dtype);
  const file = readBytes(CALL, 'bytes', bytes);
  const { descr, fortranOrder, shape, dataStart } = readNpyHeader(file);
  const type = typeOfDescr(descr, wanted);
  let elements = findElements(file, dataStart, type, shape);

  // With at most one axis longer than 1, the two orders are the same.
  const needsReordering = fortranOrder && shape.filter((length) => length > 1).length > 1;
  if (needsReordering) elements = fromFortranOrder(elements, type, shape);
  if (descr.startsWith('>') && type.bytes > 1) {
    if (!needsReordering) elements = elements.slice();
    swapByteOrder(elements, type.bytes / type.parts);
  }
  return fromBytes(elements, { dtype: type.name, shape });
}
