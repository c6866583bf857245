import { allocateBytes } from '../arguments/bytes.js';
import { copyRowMajor } from './layout.js';
import { readMetadataEntries, readNamed, readPart } from './safetensors-input.js';
import { planFile } from './safetensors-plan.js';

/** @typedef {import('./types.js').Writable | import('./safetensors-format.js').RawTensor} Entry */

const CALL = 'writeSafetensors';

/**
 * Writes a safetensors file, with every tensor aligned so that it can be read without a copy.
 * @param {ReadonlyMap<string, Entry> | Record<string, Entry>} tensors By name: tensors, typed arrays, strided views, or
 *   the entries of `unsupported` from `readSafetensors`. The format has no complex128.
 * @param {ReadonlyMap<string, string> | Record<string, string>} [metadata]
 * @returns {Uint8Array<ArrayBuffer>} The whole file.
 */
export function writeSafetensors(tensors, metadata = {}) {
  const metadataEntries = readMetadataEntries(CALL, metadata);
  const { header, ordered, size } = planFile(CALL, readNamed(CALL, 'tensors', tensors, readPart), metadataEntries);
  const file = allocateBytes(CALL, 'the file', size, 'write it in chunks with streamSafetensors');
  file.set(header);
  let offset = header.length;
  for (const { view, byteLength } of ordered) {
    copyRowMajor(view, file.subarray(offset, offset + byteLength));
    offset += byteLength;
  }
  return file;
}
