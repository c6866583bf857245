// Parses the header of a .npy file.
import { readShape } from '../arguments/options.js';
import { refuseOtherKinds } from './file-kind.js';
import { requireGlobal } from './globals.js';
import { checkHeaderLength, checkNotTruncated, corrupt, isCountList, readUnsigned } from './header-fields.js';
import { LENGTH_OFFSET, MAGIC } from './npy-format.js';
import { parsePythonLiteral } from './python-literal.js';

/**
 * @typedef {import('./header-fields.js').FileInfo} FileInfo
 * @typedef {{ descr: import('./npy-format.js').Descr, fortranOrder: boolean, shape: number[], dataStart: number }} NpyHeader
 */

const KEYS = ['descr', 'fortran_order', 'shape'];
const LENGTH_BYTES_BY_VERSION = new Map([
  ['1.0', 2],
  ['2.0', 4],
  ['3.0', 4],
]);

/** A tensor's header is under a kilobyte; the rest is room for writers that pad it to a page or more. */
const MAX_HEADER_BYTES = 2 ** 20;

/** The bytes that say where the header ends. */
export const LONGEST_PREFIX = LENGTH_OFFSET + 4;

/** @param {Uint8Array} bytes */
export const startsWithMagic = (bytes) => MAGIC.every((byte, i) => bytes[i] === byte);

/**
 * @param {FileInfo} file
 * @param {Uint8Array} bytes The file, or at least its first LONGEST_PREFIX.
 */
export function findNpyHeader(file, bytes) {
  const { call } = file;
  if (!startsWithMagic(bytes)) refuseOtherKinds(call, bytes, 'a .npy file');
  checkNotTruncated(file, 'the version', LENGTH_OFFSET);
  if (!startsWithMagic(bytes)) throw new RangeError(`${call}: bytes is not a .npy file, which starts with \\x93NUMPY`);

  const version = bytes.subarray(MAGIC.length, LENGTH_OFFSET).join('.');
  const lengthBytes = LENGTH_BYTES_BY_VERSION.get(version);
  if (!lengthBytes) throw new RangeError(`${call}: the file has version ${version}; save it as 1.0, 2.0 or 3.0`);

  const start = LENGTH_OFFSET + lengthBytes;
  checkNotTruncated(file, 'the length of the header', start);
  const length = Number(readUnsigned(bytes.subarray(LENGTH_OFFSET, start)));
  checkHeaderLength(call, length, MAX_HEADER_BYTES);
  checkNotTruncated(file, 'the header', start + length);
  return { start, end: start + length };
}

/**
 * @param {string} call
 * @param {Uint8Array} bytes
 */
function parseHeader(call, bytes) {
  // Versions differ in encoding only within field names, which go unused. Browsers refuse to decode shared memory.
  const text = new (requireGlobal(call, 'TextDecoder'))().decode(bytes.slice());
  try {
    return parsePythonLiteral(text);
  } catch (error) {
    throw corrupt(call, `its header is not a Python literal (${/** @type {Error} */ (error).message})`);
  }
}

/**
 * @param {FileInfo} file
 * @param {Uint8Array} bytes The file, at least to the end of its header.
 * @returns {NpyHeader}
 */
export function readNpyHeader(file, bytes) {
  const { call } = file;
  const { start, end } = findNpyHeader(file, bytes);
  const header = parseHeader(call, bytes.subarray(start, end));
  if (!(header instanceof Map) || header.size !== KEYS.length || !KEYS.every((key) => header.has(key))) {
    throw corrupt(call, `its header must be a dict with the keys ${KEYS.join(', ')}`);
  }

  const [descr, fortranOrder, shape] = KEYS.map((key) => header.get(key));
  if (typeof descr !== 'string' && !Array.isArray(descr)) throw corrupt(call, 'descr must be a string');
  if (typeof fortranOrder !== 'boolean') throw corrupt(call, 'fortran_order must be True or False');
  if (!isCountList(shape)) throw corrupt(call, 'shape must be a tuple of non-negative integers');
  return { descr, fortranOrder, shape: readShape(call, 'the array', shape), dataStart: end };
}
