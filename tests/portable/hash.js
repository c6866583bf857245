/** A magnitude above these bits is a NaN. */
const HALF_INFINITY = { float16: 0x7c00, bfloat16: 0x7f80 };

/** The data as words of 32 bits, in which a NaN is all ones, since its sign and payload may differ between engines. */
function wordsOf({ data, dtype }) {
  const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT } = data;
  const Words = { 1: Uint8Array, 2: Uint16Array }[BYTES_PER_ELEMENT] ?? Int32Array;
  const words = new Int32Array(new Words(buffer, byteOffset, byteLength / Words.BYTES_PER_ELEMENT));
  const infinity = HALF_INFINITY[dtype];
  // Each loop meets one class of array, which keeps it quick.
  if (infinity) {
    for (let i = 0; i < words.length; i++) if ((words[i] & 0x7fff) > infinity) words[i] = -1;
  } else if (data instanceof Float32Array) {
    for (let i = 0; i < words.length; i++) if ((words[i] & 0x7fffffff) > 0x7f800000) words[i] = -1;
  } else if (data instanceof Float64Array) {
    for (let i = 0; i < words.length; i++) if (Number.isNaN(data[i >> 1])) words[i] = -1;
  }
  return words;
}

/** A running 64-bit hash of tensors. Each step is one-to-one, so a single changed word always shows. */
export class Hash {
  low = 1;
  high = 2;

  addWords(words) {
    let { low, high } = this;
    for (let i = 0; i < words.length; i++) {
      low = Math.imul(low ^ words[i], 0x9e3779b1);
      low ^= low >>> 15;
      high = (Math.imul(high, 0x01000193) + low) | 0;
    }
    this.low = low;
    this.high = high;
  }

  addTensor(tensor) {
    this.addWords(Int32Array.from(`${tensor.dtype}[${tensor.shape}]`, (letter) => letter.charCodeAt(0)));
    this.addWords(wordsOf(tensor));
  }

  toString() {
    return [this.high, this.low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
