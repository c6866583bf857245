/** A magnitude above these bits is a NaN. */
const HALF_INFINITY = { float16: 0x7c00, bfloat16: 0x7f80 };

/** Where the NaNs of a tensor's data are, whose sign and payload may differ between engines. */
function nanTest({ data, dtype }) {
  const infinity = HALF_INFINITY[dtype];
  return infinity ? (i) => (data[i] & 0x7fff) > infinity : (i) => Number.isNaN(data[i]);
}

/** A running 64-bit hash of tensors. Each step is one-to-one, so a single changed word always shows. */
export class Hash {
  low = 1;
  high = 2;

  addWord(word) {
    this.low = Math.imul(this.low ^ word, 0x9e3779b1);
    this.low ^= this.low >>> 15;
    this.high = (Math.imul(this.high, 0x01000193) + this.low) | 0;
  }

  addTensor(tensor) {
    const { data, dtype, shape } = tensor;
    for (const letter of `${dtype}[${shape}]`) this.addWord(letter.charCodeAt(0));
    const Words = { 1: Uint8Array, 2: Uint16Array }[data.BYTES_PER_ELEMENT] ?? Uint32Array;
    const words = new Words(data.buffer, data.byteOffset, data.byteLength / Words.BYTES_PER_ELEMENT);
    const shift = words.length > data.length ? 1 : 0;
    const isNaNAt = nanTest(tensor);
    for (let i = 0; i < words.length; i++) this.addWord(isNaNAt(i >> shift) ? -1 : words[i]);
  }

  toString() {
    return [this.high, this.low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
  }
}
