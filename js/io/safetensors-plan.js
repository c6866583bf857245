// Decides where each tensor goes in a safetensors file, and encodes the header that says so.
import { requireGlobal } from './globals.js';
import { checkHeaderLength } from './header-fields.js';
import { bitsOf, LENGTH_BYTES, MAX_HEADER_BYTES, METADATA_KEY } from './safetensors-format.js';

const WIDEST_ELEMENT_BYTES = 8;

/**
 * @template {import('./safetensors-input.js').Slot} Slot
 * @param {string} call
 * @param {Slot[]} slots
 * @param {string[][]} metadataEntries
 * @returns {{ header: Uint8Array<ArrayBuffer>, ordered: Slot[], size: number }} `header` is all that precedes the data.
 */
export function planFile(call, slots, metadataEntries) {
  // The format allows no padding between tensors, so only putting the widest first keeps them all aligned.
  const ordered = [...slots].sort((a, b) => bitsOf(b.code) - bitsOf(a.code));

  // Without a prototype, __proto__ is a name like any other.
  const fields = Object.create(null);
  if (metadataEntries.length > 0) fields[METADATA_KEY] = Object.fromEntries(metadataEntries);
  let offset = 0;
  for (const { name, code, shape, byteLength } of ordered) {
    fields[name] = { dtype: code, shape, data_offsets: [offset, offset + byteLength] };
    offset += byteLength;
  }

  const json = new (requireGlobal(call, 'TextEncoder'))().encode(JSON.stringify(fields));
  const length = Math.ceil(json.length / WIDEST_ELEMENT_BYTES) * WIDEST_ELEMENT_BYTES;
  checkHeaderLength(call, length, MAX_HEADER_BYTES);
  const header = new Uint8Array(LENGTH_BYTES + length).fill(' '.charCodeAt(0));
  new DataView(header.buffer).setBigUint64(0, BigInt(length), true);
  header.set(json, LENGTH_BYTES);
  return { header, ordered, size: header.length + offset };
}
