import { readBytes } from '../arguments/bytes.js';
import { fromBytes } from '../ops/from-bytes.js';
import { typeOfCode } from './safetensors-format.js';
import { readSafetensorsHeader } from './safetensors-header.js';

/**
 * @typedef {object} Safetensors
 * @property {Map<string, import('../tensor/tensor.js').Tensor>} tensors By name, in the order of their data in the file.
 * @property {Record<string, string>} metadata Empty if the file has none.
 * @property {Map<string, import('./safetensors-format.js').RawTensor>} unsupported The tensors of dtypes that lanewise
 *   lacks, such as FP8, by name. `writeSafetensors` takes them back.
 */

/**
 * Reads a safetensors file. Its tensors are views of `bytes`; only misaligned ones are copied.
 * A truncated or inconsistent file is a RangeError.
 * @param {ArrayBufferLike | ArrayBufferView} bytes The whole file.
 * @returns {Safetensors}
 */
export function readSafetensors(bytes) {
  const file = readBytes('readSafetensors', 'bytes', bytes);
  const { entries, metadata } = readSafetensorsHeader(file);
  /** @type {Safetensors} */
  const result = { tensors: new Map(), metadata, unsupported: new Map() };
  for (const { name, code, shape, begin, end } of entries) {
    const type = typeOfCode(code);
    const content = file.subarray(begin, end);
    if (type && !type.isStorageOnly) result.tensors.set(name, fromBytes(content, { dtype: type.name, shape }));
    else result.unsupported.set(name, { dtype: code, shape, bytes: content });
  }
  return result;
}
