import { readBytes } from '../arguments/bytes.js';
import { fromBytes } from '../ops/from-bytes.js';
import { LENGTH_BYTES, shapeToHandOut, typeOfCode } from './safetensors-format.js';
import { findDataStart, readSafetensorsHeader } from './safetensors-header.js';

/**
 * @typedef {object} Safetensors
 * @property {Map<string, import('../tensor/tensor.js').Tensor>} tensors By name, in the order of their data in the file.
 * @property {Record<string, string>} metadata Empty if the file has none.
 * @property {Map<string, import('./safetensors-format.js').RawTensor>} unsupported The tensors of dtypes
 *   that lanewise lacks, by name. `writeSafetensors` takes them back.
 */

/**
 * Reads a safetensors file. Its tensors are views of `bytes`; only misaligned ones are copied.
 * A truncated or inconsistent file is a RangeError.
 * @param {ArrayBufferLike | ArrayBufferView} bytes The whole file.
 * @returns {Safetensors}
 */
export function readSafetensors(bytes) {
  const call = 'readSafetensors';
  const file = readBytes(call, 'bytes', bytes, 'read it tensor by tensor with openSafetensors');
  const info = { call, size: file.length };
  const { entries, metadata } = readSafetensorsHeader(info, file.subarray(LENGTH_BYTES, findDataStart(info, file)));
  /** @type {Safetensors} */
  const result = { tensors: new Map(), metadata, unsupported: new Map() };
  for (const entry of entries) {
    const { name, code, shape, begin, end } = entry;
    const type = typeOfCode(code);
    const content = file.subarray(begin, end);
    if (type) result.tensors.set(name, fromBytes(content, { dtype: type.name, shape }));
    else result.unsupported.set(name, { dtype: code, shape: shapeToHandOut(entry), bytes: content });
  }
  return result;
}
