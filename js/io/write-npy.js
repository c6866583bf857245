import { allocateBytes } from '../arguments/bytes.js';
import { readView } from '../arguments/operand.js';
import { requireGlobal } from './globals.js';
import { copyRowMajor } from './layout.js';
import { descrOf, LENGTH_OFFSET, MAGIC } from './npy-format.js';

const CALL = 'writeNpy';

// Version 1.0 has a 16-bit header length, which is ample for the highest rank.
const VERSION = [1, 0];
const HEADER_OFFSET = LENGTH_OFFSET + 2;
const DATA_ALIGNMENT = 64;

/** @param {import('../tensor/view.js').View} view */
function encodeHeader({ type, shape }) {
  const tuple = shape.length === 1 ? `(${shape[0]},)` : `(${shape.join(', ')})`;
  const dict = `{'descr': '${descrOf(type)}', 'fortran_order': False, 'shape': ${tuple}, }`;
  const dataStart = Math.ceil((HEADER_OFFSET + dict.length + 1) / DATA_ALIGNMENT) * DATA_ALIGNMENT;
  return new (requireGlobal(CALL, 'TextEncoder'))().encode(`${dict.padEnd(dataStart - HEADER_OFFSET - 1)}\n`);
}

/**
 * Writes a NumPy .npy file: version 1.0, little-endian and row-major. bfloat16 and float8 are saved as raw bytes.
 * @param {import('./types.js').Writable} tensor A tensor, a typed array or a strided view.
 * @returns {Uint8Array<ArrayBuffer>} The whole file.
 */
export function writeNpy(tensor) {
  const view = readView(CALL, 'tensor', tensor);
  const header = encodeHeader(view);
  const dataStart = HEADER_OFFSET + header.length;
  const size = dataStart + view.size * view.type.bytes;
  const file = allocateBytes(CALL, 'the file', size, 'write a safetensors file in chunks with streamSafetensors');
  file.set([...MAGIC, ...VERSION]);
  new DataView(file.buffer).setUint16(LENGTH_OFFSET, header.length, true);
  file.set(header, HEADER_OFFSET);
  copyRowMajor(view, file.subarray(dataStart));
  return file;
}
