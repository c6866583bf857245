import { readBytes } from '../arguments/bytes.js';
import { readOptions, readType } from '../arguments/options.js';
import { formatShape } from '../tensor/describe.js';
import { checkedSize } from '../tensor/shapes.js';
import { checkNotTruncated } from './header-fields.js';
import { toTensor } from './npy-elements.js';
import { chooseType } from './npy-format.js';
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
  checkNotTruncated({ call: CALL, size: file.length }, `the data of ${array}`, end);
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
  const header = readNpyHeader({ call: CALL, size: file.length }, file);
  const type = chooseType(CALL, header.descr, wanted);
  return toTensor(header, type, findElements(file, header.dataStart, type, header.shape));
}
