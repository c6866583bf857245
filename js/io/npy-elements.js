// Makes a row-major, little-endian tensor of the elements of a .npy file.
import { fromBytes } from '../ops/from-bytes.js';
import { rowMajorStrides } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { copyRowMajor, swapByteOrder } from './layout.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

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
 * @param {import('./npy-header.js').NpyHeader} header
 * @param {Type} type
 * @param {Uint8Array} elements They are left as they are.
 */
export function toTensor({ descr, fortranOrder, shape }, type, elements) {
  // With at most one axis longer than 1, the two orders are the same.
  const needsReordering = fortranOrder && shape.filter((length) => length > 1).length > 1;
  if (needsReordering) elements = fromFortranOrder(elements, type, shape);
  if (descr[0] === '>' && type.bytes > 1) {
    if (!needsReordering) elements = elements.slice();
    swapByteOrder(elements, type.bytes / type.parts);
  }
  return fromBytes(elements, { dtype: type.name, shape });
}
