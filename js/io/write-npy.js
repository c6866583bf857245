import { readView } from '../arguments/operand.js';
import { copyRowMajor } from './layout.js';
import { descrOf, LENGTH_OFFSET, MAGIC } from './npy-format.js';

// Version 1.0 has a 16-bit header length, which is ample for the highest rank.
const VERSION = [1, 0];
const HEADER_OFFSET = LENGTH_OFFSET + 2;
const DATA_ALIGNMENT = 64;

/** @param {import('../tensor/view.js').View} view */
function encodeHeader({ type, shape }) {
  const tuple = shape.length === 1 ? `(${shape[0]},)` : `(${shape.join(', ')})`;
  const dict = `{'descr': '${descrOf(type)}', 'fortran_order': False, 'shape': ${tuple}, }`;
  const dataStart = Math.ceil((HEADER_OFFSET + dict.length + 1) / DATA_ALIGNMENT) * DATA_ALIGNMENT;
  return new TextEncoder().encode(`${dict.padEnd(dataStart - HEADER_OFFSET - 1)}\n`);
}

/**
 * Writes a NumPy .npy file: version 1.0, little-endian and row-major. bfloat16 is saved as `<V2`, as ml_dtypes does.
 * @param {import('./types.js').Writable} tensor A tensor, a typed array or a strided view.
 * @returns {Uint8Array<ArrayBuffer>} The whole file.
 */
export function writeNpy(tensor) {
  const view = readView('writeNpy', 'tensor', tensor);
  const header = encodeHeader(view);
  const dataStart = HEADER_OFFSET + header.length;
  const file = new Uint8Array(dataStart + view.size * view.type.bytes);
  file.set([...MAGIC, ...VERSION]);
  new DataView(file.buffer).setUint16(LENGTH_OFFSET, header.length, true);
  file.set(header, HEADER_OFFSET);
  copyRowMajor(view, file.subarray(dataStart));
  return file;
}
