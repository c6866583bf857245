// A safetensors file is a 64-bit length, a JSON header of that length, and the tensors' bytes with no gaps.
import { formatShape } from '../tensor/describe.js';
import { ALL_TYPES, TYPES } from '../tensor/dtypes.js';

/**
 * @typedef {object} RawTensor A tensor of a dtype that lanewise lacks, such as FP8.
 * @property {string} dtype As the file spells it, such as `F8_E4M3`.
 * @property {number[]} shape
 * @property {Uint8Array} bytes
 */

export const LENGTH_BYTES = 8;
export const METADATA_KEY = '__metadata__';

/** The limit of the format's reference implementation. */
export const MAX_HEADER_BYTES = 100_000_000;

/**
 * The format's name for a dtype, such as `F32`; it has none for complex128.
 * @param {import('../tensor/dtypes.js').Type} type
 */
export function codeOf(type) {
  if (type === TYPES.complex128) return undefined;
  if (type === TYPES.bool) return 'BOOL';
  if (type === TYPES.bfloat16) return 'BF16';
  if (type === TYPES.float8_e4m3fn) return 'F8_E4M3';
  if (type === TYPES.float8_e5m2) return 'F8_E5M2';
  return `${type.kind[0].toUpperCase()}${type.bytes * 8}`;
}

/** @param {string} code */
export const typeOfCode = (code) => ALL_TYPES.find((type) => codeOf(type) === code);

/**
 * Bits per element, which the names of the small floats carry too (`F8_E4M3`, `F4`); 0 if unknown.
 * @param {string} code
 */
export function bitsOf(code) {
  const type = typeOfCode(code);
  return type ? type.bytes * 8 : Number(/^F([468])(_|$)/.exec(code)?.[1] ?? 0);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {string} code
 * @param {number[]} shape
 * @param {number} byteLength
 */
export function checkByteLength(call, name, code, shape, byteLength) {
  const bits = bitsOf(code);
  const needed = shape.includes(0) ? 0 : shape.reduce((product, length) => product * length, bits) / 8;
  if (bits === 0 || needed === byteLength) return;
  throw new RangeError(
    `${call}: ${name} is inconsistent: ${code} ${formatShape(shape)} takes ${needed} bytes, but it has ${byteLength}`,
  );
}
