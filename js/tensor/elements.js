// Reads single elements as JS values, for toArray() and printing.
import { TYPES } from './dtypes.js';

/**
 * @typedef {number | bigint | boolean | [number, number]} Element
 * @typedef {import('./dtypes.js').Type} Type
 */

/**
 * A float laid out as in IEEE 754, which is narrower than JS has an array for.
 * @param {number} bits
 * @param {Type} type
 */
function decodeSmallFloat(bits, { bytes, fractionBits, largest }) {
  const magnitudeMask = (1 << (8 * bytes - 1)) - 1;
  const one = 1 << fractionBits;
  const fraction = bits & (one - 1);
  const exponent = (bits & magnitudeMask) >> fractionBits;
  const bias = magnitudeMask >> (fractionBits + 1);
  const magnitude = (exponent ? one + fraction : fraction) * powerOfTwo(Math.max(exponent, 1) - bias - fractionBits);
  const sign = bits > magnitudeMask ? -1 : 1;
  if (magnitude <= largest) return sign * magnitude;
  return fraction ? NaN : sign * Infinity;
}

const scratch = new DataView(new ArrayBuffer(8));

/**
 * Built from bits, since engines do not promise that `2 ** exponent` is exact.
 * @param {number} exponent
 */
function powerOfTwo(exponent) {
  scratch.setUint16(0, (exponent + 1023) << 4);
  return scratch.getFloat64(0);
}

/**
 * @param {import('./typed-arrays.js').Storage} storage
 * @param {import('./dtypes.js').Dtype} dtype
 * @returns {(index: number) => Element}
 */
export function elementReader(storage, dtype) {
  const data = /** @type {ArrayLike<number>} */ (storage);
  const type = TYPES[dtype];
  if (type.isHalf || type.isStorageOnly) return (index) => decodeSmallFloat(data[index], type);
  if (type.kind === 'bool') return (index) => data[index] !== 0;
  if (type.kind === 'complex') return (index) => [data[2 * index], data[2 * index + 1]];
  return (index) => data[index];
}
