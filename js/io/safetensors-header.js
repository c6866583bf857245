// Parses a safetensors header and checks it against the file, before any tensor is made.
import { readShape } from '../arguments/options.js';
import { checkedSize } from '../tensor/shapes.js';
import { refuseOtherKinds } from './file-kind.js';
import { requireGlobal } from './globals.js';
import { checkHeaderLength, checkNotTruncated, corrupt, isCountList, quote, readUnsigned } from './header-fields.js';
import { checkByteLength, LENGTH_BYTES, MAX_HEADER_BYTES, METADATA_KEY, typeOfCode } from './safetensors-format.js';

/**
 * @typedef {import('./header-fields.js').FileInfo} FileInfo
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} code The dtype, as the file spells it.
 * @property {number[]} shape
 * @property {number} begin In bytes from the start of the file.
 * @property {number} end
 */

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isJsonObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * @param {FileInfo} file
 * @param {Uint8Array} start The file, or at least its first LENGTH_BYTES.
 */
export const hasRoomForHeader = (file, start) =>
  readUnsigned(start.subarray(0, LENGTH_BYTES)) <= Math.min(file.size - LENGTH_BYTES, MAX_HEADER_BYTES);

/**
 * @param {FileInfo} file
 * @param {Uint8Array} start Where there is no room for the header, enough of the file to tell what else it is.
 */
export function findDataStart(file, start) {
  const { call } = file;
  if (!hasRoomForHeader(file, start)) {
    refuseOtherKinds(call, start, 'a safetensors file');
    if (start.length > LENGTH_BYTES && !/[{\s]/.test(String.fromCharCode(start[LENGTH_BYTES]))) {
      throw new RangeError(`${call}: the file is not a safetensors file, which starts with a length and a JSON object`);
    }
  }
  const length = readUnsigned(start.subarray(0, LENGTH_BYTES));
  const dataStart = LENGTH_BYTES + Number(length);
  checkNotTruncated(file, 'the length of the header', LENGTH_BYTES);
  checkHeaderLength(call, length, MAX_HEADER_BYTES);
  checkNotTruncated(file, 'the header', dataStart);
  return dataStart;
}

/**
 * @param {string} call
 * @param {Uint8Array} bytes
 */
function parseJson(call, bytes) {
  const decoder = new (requireGlobal(call, 'TextDecoder'))('utf-8', { fatal: true });
  // Browsers refuse to decode a view of shared memory.
  const unshared = bytes.slice();
  try {
    return /** @type {unknown} */ (JSON.parse(decoder.decode(unshared)));
  } catch (error) {
    throw corrupt(call, `its header is not valid JSON in UTF-8 (${/** @type {Error} */ (error).message})`);
  }
}

/**
 * @param {string} call
 * @param {unknown} metadata
 */
function readMetadata(call, metadata) {
  if (isJsonObject(metadata) && Object.values(metadata).every((value) => typeof value === 'string')) {
    return /** @type {Record<string, string>} */ (metadata);
  }
  throw corrupt(call, `${METADATA_KEY} must be an object of strings`);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} fields
 * @param {number} dataStart
 * @returns {Entry}
 */
function readEntry(call, name, fields, dataStart) {
  const label = `tensor ${quote(name)}`;
  const { dtype: code, shape: lengths, data_offsets: offsets } = isJsonObject(fields) ? fields : {};
  if (typeof code !== 'string') throw corrupt(call, `${label} needs a dtype that is a string`);
  if (!isCountList(lengths)) throw corrupt(call, `${label} needs a shape that is a list of non-negative integers`);
  if (!isCountList(offsets) || offsets.length !== 2 || offsets[0] > offsets[1]) {
    throw corrupt(call, `${label} needs data_offsets that are two non-negative integers in order`);
  }
  const shape = readShape(call, label, lengths);
  if (typeOfCode(code)) checkedSize(call, label, shape);
  checkByteLength(call, label, code, shape, offsets[1] - offsets[0]);
  return { name, code, shape, begin: dataStart + offsets[0], end: dataStart + offsets[1] };
}

/**
 * Each byte of data must belong to exactly one tensor. That also bounds the copies by the size of the file.
 * @param {FileInfo} file
 * @param {Entry[]} entries In the order of their data.
 * @param {number} dataStart
 */
function checkCoverage(file, entries, dataStart) {
  const { call, size } = file;
  let covered = dataStart;
  for (const { name, begin, end } of entries) {
    const label = `tensor ${quote(name)}`;
    if (begin < covered) throw corrupt(call, `${label} overlaps the tensor before it`);
    if (begin > covered) throw corrupt(call, `there is a gap of ${begin - covered} bytes before ${label}`);
    checkNotTruncated(file, label, end);
    covered = end;
  }
  if (covered < size) {
    throw new RangeError(
      `${call}: the last ${size - covered} bytes belong to no tensor; pass the bytes of the file and no more`,
    );
  }
}

/**
 * @param {FileInfo} file
 * @param {Uint8Array} json All between the length and the data.
 */
export function readSafetensorsHeader(file, json) {
  const { call } = file;
  const dataStart = LENGTH_BYTES + json.length;
  const header = parseJson(call, json);
  if (!isJsonObject(header)) throw corrupt(call, 'its header must be a JSON object');

  const metadata = readMetadata(call, header[METADATA_KEY] ?? {});
  const entries = Object.entries(header)
    .filter(([name]) => name !== METADATA_KEY)
    .map(([name, fields]) => readEntry(call, name, fields, dataStart))
    .sort((a, b) => a.begin - b.begin || a.end - b.end);
  checkCoverage(file, entries, dataStart);
  return { entries, metadata };
}
