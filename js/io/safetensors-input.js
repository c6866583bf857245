// Checks the arguments of writeSafetensors and streamSafetensors.
import { readBytes } from '../arguments/bytes.js';
import { readView } from '../arguments/operand.js';
import { readShape } from '../arguments/options.js';
import { formatShape } from '../tensor/describe.js';
import { TYPE_BY_NAME, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { quote } from './header-fields.js';
import { entriesOf, readText } from './names.js';
import {
  byteLengthOf,
  checkByteLength,
  codeOf,
  entryBehind,
  METADATA_KEY,
  OTHER_CODES,
  typeOfCode,
} from './safetensors-format.js';

/**
 * @typedef {object} Layout What the header says of a tensor.
 * @property {string} code The dtype, as the file spells it.
 * @property {number[]} shape
 * @property {number} byteLength
 * @typedef {Layout & { name: string }} Slot
 * @typedef {Layout & { view: View }} Part A tensor that is ready to be written.
 */

/**
 * @param {string} call
 * @param {string} label
 * @param {import('../tensor/dtypes.js').Type} type
 */
function writableCode(call, label, type) {
  const code = codeOf(type);
  if (code) return code;
  throw new TypeError(`${call}: ${label} is ${type.name}, which the format lacks; cast it to complex64`);
}

/**
 * Other readers refuse a whole file for one dtype that they do not know, so such a dtype must have come from a file.
 * @param {string} call
 * @param {string} label
 * @param {string} code
 * @param {unknown} givenShape
 */
function checkCode(call, label, code, givenShape) {
  if (typeOfCode(code) || OTHER_CODES.includes(code) || entryBehind(givenShape)?.code === code) return;
  throw new TypeError(
    `${call}: the dtype of ${label} is ${quote(code)}, which the format lacks; ` +
      `use a dtype of lanewise, or one of ${OTHER_CODES.join(', ')}`,
  );
}

/**
 * @param {string} call
 * @param {string} label
 * @param {Record<string, unknown>} raw An entry of `unsupported`.
 * @returns {Part}
 */
function readRawTensor(call, label, { dtype, shape: givenShape, bytes: givenBytes }) {
  const code = readText(call, `the dtype of ${label}`, dtype);
  if (TYPE_BY_NAME.has(code)) {
    throw new TypeError(`${call}: ${label} has bytes in place of data; make a ${code} tensor of them with fromBytes`);
  }
  checkCode(call, label, code, givenShape);
  const shape = readShape(call, `${label}.shape`, givenShape);
  const bytes = readBytes(call, `${label}.bytes`, givenBytes);
  checkByteLength(call, label, code, shape, bytes.length);
  return { code, shape, byteLength: bytes.length, view: new View(bytes, TYPES.uint8, [bytes.length], bytes.length) };
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRawTensor = (value) =>
  typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) && 'bytes' in value && !('data' in value);

/**
 * @param {string} call
 * @param {string} label
 * @param {unknown} tensor
 * @returns {Part}
 */
export function readPart(call, label, tensor) {
  if (isRawTensor(tensor)) return readRawTensor(call, label, tensor);
  const view = readView(call, label, tensor);
  const code = writableCode(call, label, view.type);
  return { code, shape: view.shape, byteLength: view.size * view.type.bytes, view };
}

/**
 * @param {string} call
 * @param {string} label
 * @param {any} entry `{ dtype, shape }`, with a dtype of ours or of the format's.
 * @returns {Layout}
 */
export function readLayout(call, label, entry) {
  const { dtype, shape: givenShape } = entry ?? {};
  const name = readText(call, `the dtype of ${label}`, dtype);
  const type = TYPE_BY_NAME.get(name);
  const code = type ? writableCode(call, label, type) : name;
  checkCode(call, label, code, givenShape);
  const shape = readShape(call, `${label}.shape`, givenShape);
  if (type) checkedSize(call, label, shape);
  const known = entryBehind(givenShape);
  const byteLength = byteLengthOf(code, shape) ?? (known ? known.end - known.begin : NaN);
  if (Number.isSafeInteger(byteLength)) return { code, shape, byteLength };
  throw new RangeError(`${call}: ${label} is ${code} ${formatShape(shape)}, which would take ${byteLength} bytes`);
}

/**
 * @template Item
 * @param {string} call
 * @param {string} argument
 * @param {unknown} collection By the names of tensors.
 * @param {(call: string, label: string, value: unknown) => Item} readItem
 */
export function readNamed(call, argument, collection, readItem) {
  return entriesOf(call, argument, collection).map(([name, value]) => {
    if (name === METADATA_KEY) throw new RangeError(`${call}: the name ${name} is reserved; give the tensor another`);
    return { name, ...readItem(call, `${argument}[${quote(name)}]`, value) };
  });
}

/**
 * @param {string} call
 * @param {unknown} metadata
 */
export const readMetadataEntries = (call, metadata) =>
  entriesOf(call, 'metadata', metadata).map(([key, value]) => [key, readText(call, `metadata[${quote(key)}]`, value)]);
