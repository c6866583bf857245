import { checkHeaderLength } from './header-fields.js';
import { bitsOf, LENGTH_BYTES, MAX_HEADER_BYTES, METADATA_KEY } from './safetensors-format.js';
import { readMetadataEntries, readParts } from './safetensors-input.js';

/** @typedef {import('./types.js').Writable | import('./safetensors-format.js').RawTensor} Entry */

const WIDEST_ELEMENT_BYTES = 8;

/**
 * @param {import('./safetensors-input.js').Part[]} parts
 * @param {string[][]} metadataEntries
 */
function encodeHeader(parts, metadataEntries) {
  // Without a prototype, __proto__ is a name like any other.
  const header = Object.create(null);
  if (metadataEntries.length > 0) header[METADATA_KEY] = Object.fromEntries(metadataEntries);
  let offset = 0;
  for (const { name, code, shape, byteLength } of parts) {
    header[name] = { dtype: code, shape, data_offsets: [offset, offset + byteLength] };
    offset += byteLength;
  }
  return { json: new TextEncoder().encode(JSON.stringify(header)), dataLength: offset };
}

/**
 * Writes a safetensors file, with every tensor aligned so that it can be read without a copy.
 * @param {ReadonlyMap<string, Entry> | Record<string, Entry>} tensors By name: tensors, typed arrays, strided views, or
 *   the entries of `unsupported` from `readSafetensors`. The format has no complex128.
 * @param {ReadonlyMap<string, string> | Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>} The whole file.
 */
export function writeSafetensors(tensors, metadata = {}) {
  const metadataEntries = readMetadataEntries(metadata);
  // The format allows no padding between tensors, so only putting the widest first keeps them all aligned.
  const parts = readParts(tensors).sort((a, b) => bitsOf(b.code) - bitsOf(a.code));
  const { json, dataLength } = encodeHeader(parts, metadataEntries);
  const headerLength = Math.ceil(json.length / WIDEST_ELEMENT_BYTES) * WIDEST_ELEMENT_BYTES;
  checkHeaderLength('writeSafetensors', headerLength, MAX_HEADER_BYTES);

  let offset = LENGTH_BYTES + headerLength;
  const file = new Uint8Array(offset + dataLength);
  new DataView(file.buffer).setBigUint64(0, BigInt(headerLength), true);
  file.fill(' '.charCodeAt(0), LENGTH_BYTES, offset).set(json, LENGTH_BYTES);
  for (const { byteLength, copyTo } of parts) {
    copyTo(file.subarray(offset, offset + byteLength));
    offset += byteLength;
  }
  return file;
}
