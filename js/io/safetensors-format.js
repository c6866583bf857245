// A safetensors file is a 64-bit length, a JSON header of that length, and the tensors' bytes with no gaps.
import { formatShape } from '../tensor/describe.js';
import { ALL_TYPES, TYPES } from '../tensor/dtypes.js';

/**
 * @typedef {object} RawTensor A tensor as the file has it.
 * @property {string} dtype As the file spells it, such as `F8_E8M0`.
 * @property {number[]} shape
 * @property {Uint8Array} bytes
 */

export const LENGTH_BYTES = 8;
export const METADATA_KEY = '__metadata__';

/** The limit of the format's reference implementation. */
export const MAX_HEADER_BYTES = 100_000_000;

/** The format's dtypes that lanewise lacks. */
export const OTHER_CODES = ['F4', 'F6_E2M3', 'F6_E3M2', 'F8_E8M0', 'F8_E4M3FNUZ', 'F8_E5M2FNUZ'];

/**
 * The format gains dtypes. One that was read from a file can be written again even if it is newer than the list above,
 * and is known by its shape array, which survives `{ ...entry }`.
 * @type {WeakMap<object, import('./safetensors-header.js').Entry>}
 */
const ENTRY_BY_SHAPE = new WeakMap();

/** @param {import('./safetensors-header.js').Entry} entry */
export function shapeToHandOut(entry) {
  const shape = [...entry.shape];
  ENTRY_BY_SHAPE.set(shape, entry);
  return shape;
}

/** @param {unknown} shape */
export const entryBehind = (shape) => ENTRY_BY_SHAPE.get(/** @type {object} */ (shape));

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
 * Undefined if the width of the dtype is unknown.
 * @param {string} code
 * @param {number[]} shape
 */
export function byteLengthOf(code, shape) {
  const bits = bitsOf(code);
  if (bits === 0) return undefined;
  return shape.includes(0) ? 0 : shape.reduce((product, length) => product * length, bits) / 8;
}

/**
 * @param {string} call
 * @param {string} name
 * @param {string} code
 * @param {number[]} shape
 * @param {number} byteLength
 */
export function checkByteLength(call, name, code, shape, byteLength) {
  const needed = byteLengthOf(code, shape);
  if (needed === undefined || needed === byteLength) return;
  throw new RangeError(
    `${call}: ${name} is inconsistent: ${code} ${formatShape(shape)} takes ${needed} bytes, but it has ${byteLength}`,
  );
}
