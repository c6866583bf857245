// Parses a safetensors header and checks it against the file, before any tensor is made.
import { readShape } from '../arguments/options.js';
import { checkedSize } from '../tensor/shapes.js';
import { refuseOtherKinds } from './file-kind.js';
import { checkHeaderLength, checkNotTruncated, isCountList, quote, readUnsigned } from './header-fields.js';
import { checkByteLength, LENGTH_BYTES, MAX_HEADER_BYTES, METADATA_KEY, typeOfCode } from './safetensors-format.js';

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string} code The dtype, as the file spells it.
 * @property {number[]} shape
 * @property {number} begin In bytes from the start of the file.
 * @property {number} end
 */

const CALL = 'readSafetensors';

/** @param {string} cause */
const corrupt = (cause) => new RangeError(`${CALL}: the file is corrupt: ${cause}`);

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isJsonObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @param {Uint8Array} file */
function findDataStart(file) {
  const length = readUnsigned(file.subarray(0, LENGTH_BYTES));
  const dataStart = LENGTH_BYTES + Number(length);
  if (dataStart > file.length) refuseOtherKinds(CALL, file, 'a safetensors file');
  checkNotTruncated(CALL, file, 'the length of the header', LENGTH_BYTES);
  checkHeaderLength(CALL, length, MAX_HEADER_BYTES);
  checkNotTruncated(CALL, file, 'the header', dataStart);
  return dataStart;
}

/** @param {Uint8Array} bytes */
function parseJson(bytes) {
  // Browsers refuse to decode a view of shared memory.
  const unshared = bytes.slice();
  try {
    return /** @type {unknown} */ (JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(unshared)));
  } catch (error) {
    throw corrupt(`its header is not valid JSON in UTF-8 (${/** @type {Error} */ (error).message})`);
  }
}

/** @param {unknown} metadata */
function readMetadata(metadata) {
  if (isJsonObject(metadata) && Object.values(metadata).every((value) => typeof value === 'string')) {
    return /** @type {Record<string, string>} */ (metadata);
  }
  throw corrupt(`${METADATA_KEY} must be an object of strings`);
}

/**
 * @param {string} name
 * @param {unknown} fields
 * @param {number} dataStart
 * @returns {Entry}
 */
function readEntry(name, fields, dataStart) {
  const label = `tensor ${quote(name)}`;
  const { dtype: code, shape: lengths, data_offsets: offsets } = isJsonObject(fields) ? fields : {};
  if (typeof code !== 'string') throw corrupt(`${label} needs a dtype that is a string`);
  if (!isCountList(lengths)) throw corrupt(`${label} needs a shape that is a list of non-negative integers`);
  if (!isCountList(offsets) || offsets.length !== 2 || offsets[0] > offsets[1]) {
    throw corrupt(`${label} needs data_offsets that are two non-negative integers in order`);
  }
  const shape = readShape(CALL, label, lengths);
  if (typeOfCode(code)?.isStorageOnly === false) checkedSize(CALL, label, shape);
  checkByteLength(CALL, label, code, shape, offsets[1] - offsets[0]);
  return { name, code, shape, begin: dataStart + offsets[0], end: dataStart + offsets[1] };
}

/**
 * Each byte of data must belong to exactly one tensor. That also bounds the copies by the size of the file.
 * @param {Uint8Array} file
 * @param {Entry[]} entries In the order of their data.
 * @param {number} dataStart
 */
function checkCoverage(file, entries, dataStart) {
  let covered = dataStart;
  for (const { name, begin, end } of entries) {
    const label = `tensor ${quote(name)}`;
    if (begin < covered) throw corrupt(`${label} overlaps the tensor before it`);
    if (begin > covered) throw corrupt(`there is a gap of ${begin - covered} bytes before ${label}`);
    checkNotTruncated(CALL, file, label, end);
    covered = end;
  }
  if (covered < file.length) {
    throw new RangeError(
      `${CALL}: the last ${file.length - covered} bytes belong to no tensor; pass the bytes of the file and no more`,
    );
  }
}

/** @param {Uint8Array} file */
export function readSafetensorsHeader(file) {
  const dataStart = findDataStart(file);
  const header = parseJson(file.subarray(LENGTH_BYTES, dataStart));
  if (!isJsonObject(header)) throw corrupt('its header must be a JSON object');

  const metadata = readMetadata(header[METADATA_KEY] ?? {});
  const entries = Object.entries(header)
    .filter(([name]) => name !== METADATA_KEY)
    .map(([name, fields]) => readEntry(name, fields, dataStart))
    .sort((a, b) => a.begin - b.begin || a.end - b.end);
  checkCoverage(file, entries, dataStart);
  return { entries, metadata };
}
