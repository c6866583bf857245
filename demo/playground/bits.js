import { element } from '../ui/dom.js';

/** @type {Record<string, number>} */
const EXPONENT_WIDTHS = {
  float8_e4m3fn: 4,
  float8_e5m2: 5,
  float16: 5,
  bfloat16: 8,
  float32: 8,
  float64: 11,
  complex64: 8,
  complex128: 11,
};

/**
 * The stored bits of one element, most significant first: one string, or two for a complex number.
 * @param {import('./operations.js').Tensor} tensor
 * @param {number} index
 */
export function bitsOf({ data, dtype }, index) {
  const parts = dtype.startsWith('complex') ? [2 * index, 2 * index + 1] : [index];
  const width = data.BYTES_PER_ELEMENT;
  return parts.map((part) => {
    const bytes = new Uint8Array(data.buffer, data.byteOffset + part * width, width);
    return bytes.reduceRight((bits, byte) => bits + byte.toString(2).padStart(8, '0'), '');
  });
}

/**
 * @param {string} dtype
 * @param {number} width
 * @returns {[name: string, start: number, end: number][]}
 */
function layoutOf(dtype, width) {
  if (dtype in EXPONENT_WIDTHS) {
    const fractionStart = 1 + EXPONENT_WIDTHS[dtype];
    return [
      ['sign', 0, 1],
      ['exponent', 1, fractionStart],
      ['fraction', fractionStart, width],
    ];
  }
  if (!dtype.startsWith('int')) return [['value', 0, width]];
  return [
    ['sign', 0, 1],
    ['value', 1, width],
  ];
}

/**
 * @param {string} bits
 * @param {string} dtype
 * @param {string} reference Bits that differ from these are marked.
 */
export function drawBits(bits, dtype, reference = bits) {
  const marked = [...bits].map((bit, position) =>
    element(bit === reference[position] ? 'span' : 'mark', { className: bit === '1' ? 'set' : '' }, bit),
  );
  const fields = layoutOf(dtype, bits.length).map(([name, start, end]) =>
    element('span', { className: `bit-field ${name}`, role: 'group', ariaLabel: name }, ...marked.slice(start, end)),
  );
  return element('div', { className: 'bits' }, ...fields);
}
