// Checks the arguments of writeSafetensors.
import { readBytes } from '../arguments/bytes.js';
import { readView } from '../arguments/operand.js';
import { readShape } from '../arguments/options.js';
import { describe } from '../tensor/describe.js';
import { TYPE_BY_NAME } from '../tensor/dtypes.js';
import { quote } from './header-fields.js';
import { copyRowMajor } from './layout.js';
import { checkByteLength, codeOf, METADATA_KEY } from './safetensors-format.js';

/**
 * @typedef {object} Part A tensor that is ready to be written.
 * @property {string} name
 * @property {string} code The dtype, as the file spells it.
 * @property {number[]} shape
 * @property {number} byteLength
 * @property {(target: Uint8Array) => void} copyTo
 */

const CALL = 'writeSafetensors';

/**
 * @param {string} name
 * @param {unknown} text
 */
function readText(name, text) {
  if (typeof text !== 'string') throw new TypeError(`${CALL}: ${name} is ${describe(text)}; it must be a string`);
  if (/\p{Surrogate}/u.test(text)) {
    throw new RangeError(`${CALL}: ${name} is ${quote(text)}, whose lone surrogate UTF-8 cannot hold; remove it`);
  }
  return text;
}

/**
 * @param {string} name
 * @param {any} collection
 * @returns {[string, unknown][]}
 */
function entriesOf(name, collection) {
  // The tag, unlike instanceof, also knows a Map from another realm.
  const tag = Object.prototype.toString.call(collection);
  if (tag !== '[object Map]' && tag !== '[object Object]') {
    throw new TypeError(`${CALL}: ${name} is ${describe(collection)}; pass a Map or a plain object, keyed by name`);
  }
  const entries = tag === '[object Map]' ? [...collection] : Object.entries(collection);
  return entries.map(([key, value]) => [readText(`a key of ${name}`, key), value]);
}

/**
 * @param {string} label
 * @param {unknown} tensor
 */
function readTensor(label, tensor) {
  const view = readView(CALL, label, tensor);
  const code = codeOf(view.type);
  if (!code) {
    throw new TypeError(`${CALL}: ${label} is ${view.type.name}, which the format lacks; cast it to complex64`);
  }
  const copyTo = (/** @type {Uint8Array} */ target) => copyRowMajor(view, target);
  return { code, shape: view.shape, byteLength: view.size * view.type.bytes, copyTo };
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} raw An entry of `unsupported`.
 */
function readRawTensor(label, raw) {
  const code = readText(`the dtype of ${label}`, raw.dtype);
  if (TYPE_BY_NAME.has(code)) {
    throw new TypeError(`${CALL}: ${label} has bytes in place of data; make a ${code} tensor of them with fromBytes`);
  }
  const shape = readShape(CALL, `${label}.shape`, raw.shape);
  const bytes = readBytes(CALL, `${label}.bytes`, raw.bytes);
  checkByteLength(CALL, label, code, shape, bytes.length);
  const copyTo = (/** @type {Uint8Array} */ target) => target.set(bytes);
  return { code, shape, byteLength: bytes.length, copyTo };
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRawTensor = (value) =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) && 'bytes' in value && !('data' in value);

/**
 * @param {unknown} tensors
 * @returns {Part[]}
 */
export function readParts(tensors) {
  return entriesOf('tensors', tensors).map(([name, value]) => {
    if (name === METADATA_KEY) throw new RangeError(`${CALL}: the name ${name} is reserved; give the tensor another`);
    const label = `tensors[${quote(name)}]`;
    return { name, ...(isRawTensor(value) ? readRawTensor(label, value) : readTensor(label, value)) };
  });
}

/** @param {unknown} metadata */
export function readMetadataEntries(metadata) {
  return entriesOf('metadata', metadata).map(([key, value]) => [key, readText(`metadata[${quote(key)}]`, value)]);
}
