// Parses the header of a .npy file.
import { readShape } from '../arguments/options.js';
import { refuseOtherKinds } from './file-kind.js';
import { checkHeaderLength, checkNotTruncated, isCountList, readUnsigned } from './header-fields.js';
import { LENGTH_OFFSET, MAGIC } from './npy-format.js';
import { parsePythonLiteral } from './python-literal.js';

const CALL = 'readNpy';
const KEYS = ['descr', 'fortran_order', 'shape'];
const LENGTH_BYTES_BY_VERSION = new Map([
  ['1.0', 2],
  ['2.0', 4],
  ['3.0', 4],
]);

/** A tensor's header is under a kilobyte; the rest is room for writers that pad it to a page or more. */
const MAX_HEADER_BYTES = 2 ** 20;

/** @param {string} cause */
const corrupt = (cause) => new RangeError(`${CALL}: the file is corrupt: ${cause}`);

/** @param {Uint8Array} bytes */
export const startsWithMagic = (bytes) => MAGIC.every((byte, i) => bytes[i] === byte);

/** @param {Uint8Array} file */
function findHeader(file) {
  if (!startsWithMagic(file)) refuseOtherKinds(CALL, file, 'a .npy file');
  checkNotTruncated(CALL, file, 'the version', LENGTH_OFFSET);
  if (!startsWithMagic(file)) throw new RangeError(`${CALL}: bytes is not a .npy file, which starts with \\x93NUMPY`);

  const version = file.subarray(MAGIC.length, LENGTH_OFFSET).join('.');
  const lengthBytes = LENGTH_BYTES_BY_VERSION.get(version);
  if (!lengthBytes) throw new RangeError(`${CALL}: the file has version ${version}; save it as 1.0, 2.0 or 3.0`);

  const start = LENGTH_OFFSET + lengthBytes;
  checkNotTruncated(CALL, file, 'the length of the header', start);
  const length = Number(readUnsigned(file.subarray(LENGTH_OFFSET, start)));
  checkHeaderLength(CALL, length, MAX_HEADER_BYTES);
  checkNotTruncated(CALL, file, 'the header', start + length);
  return { start, end: start + length };
}

/** @param {Uint8Array} bytes */
function parseHeader(bytes) {
  // Versions differ in encoding only within field names, which go unused. Browsers refuse to decode shared memory.
  const text = new TextDecoder().decode(bytes.slice());
  try {
    return parsePythonLiteral(text);
  } catch (error) {
    throw corrupt(`its header is not a Python literal (${/** @type {Error} */ (error).message})`);
  }
}

/** @param {Uint8Array} file */
export function readNpyHeader(file) {
  const { start, end } = findHeader(file);
  const header = parseHeader(file.subarray(start, end));
  if (!(header instanceof Map) || header.size !== KEYS.length || !KEYS.every((key) => header.has(key))) {
    throw corrupt(`its header must be a dict with the keys ${KEYS.join(', ')}`);
  }

  const [descr, fortranOrder, shape] = KEYS.map((key) => header.get(key));
  if (Array.isArray(descr)) {
    throw new TypeError(`${CALL}: the file holds a structured array; save each field as an array of its own`);
  }
  if (typeof descr !== 'string') throw corrupt('descr must be a string');
  if (typeof fortranOrder !== 'boolean') throw corrupt('fortran_order must be True or False');
  if (!isCountList(shape)) throw corrupt('shape must be a tuple of non-negative integers');
  return { descr, fortranOrder, shape: readShape(CALL, 'the array', shape), dataStart: end };
}
