// Reads single elements as JS values, for toArray() and printing.

/** @typedef {number | bigint | boolean | [number, number]} Element */

/**
 * @param {number} bits
 * @param {number} fractionBits
 */
function decodeHalf(bits, fractionBits) {
  const sign = bits & 0x8000 ? -1 : 1;
  const one = 1 << fractionBits;
  const fraction = bits & (one - 1);
  const exponent = (bits & 0x7fff) >> fractionBits;
  const topExponent = 0x7fff >> fractionBits;
  if (exponent === topExponent) return fraction ? NaN : sign * Infinity;
  const scale = Math.max(exponent, 1) - (topExponent >> 1) - fractionBits;
  return sign * (exponent ? one + fraction : fraction) * powerOfTwo(scale);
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
  switch (dtype) {
    case 'float16':
      return (index) => decodeHalf(data[index], 10);
    case 'bfloat16':
      return (index) => decodeHalf(data[index], 7);
    case 'bool':
      return (index) => data[index] !== 0;
    case 'complex64':
    case 'complex128':
      return (index) => [data[2 * index], data[2 * index + 1]];
    default:
      return (index) => data[index];
  }
}
