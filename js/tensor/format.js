// The text that console.log shows for a tensor.
import { formatShape } from './describe.js';
import { elementReader } from './elements.js';
import { rowMajorStrides } from './shapes.js';

const MOST_ELEMENTS = 100;
const EDGE_ITEMS = 3;

/**
 * @param {import('./elements.js').Element} value
 * @param {boolean} isSingle Whether float32's precision is all that the value has.
 * @returns {string}
 */
function formatElement(value, isSingle) {
  if (Array.isArray(value)) return `[${value.map((part) => formatElement(part, isSingle)).join(', ')}]`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Object.is(value, -0)) return '-0';
  if (typeof value === 'number' && isSingle && !Number.isSafeInteger(value)) {
    for (let digits = 1; digits < 10; digits++) {
      const short = Number(value.toPrecision(digits));
      if (Math.fround(short) === value) return String(short);
    }
  }
  return String(value);
}

/** @param {import('./lists.js').AnyTensor} tensor */
export function formatTensor(tensor) {
  const { dtype, shape, size, strides = rowMajorStrides(shape), offset = 0 } = tensor;
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size === 0) return `${title} []`;
  const read = elementReader(tensor.storage ?? tensor.data, dtype);
  const isSingle = dtype === 'float32' || dtype === 'complex64';
  let budget = 3 * MOST_ELEMENTS; // At high rank even the edges of every axis are too many.

  /** @type {(axis: number, start: number) => string} */
  const formatAxis = (axis, start) => {
    if (axis === shape.length) {
      budget--;
      return formatElement(read(start), isSingle);
    }
    const items = [];
    for (let index = 0; index < shape[axis]; index++) {
      const isLong = size > MOST_ELEMENTS && index === EDGE_ITEMS && shape[axis] > 2 * EDGE_ITEMS;
      if (isLong || budget <= 0) items.push('...');
      if (budget <= 0) break;
      if (isLong) index = shape[axis] - EDGE_ITEMS;
      items.push(formatAxis(axis + 1, start + index * strides[axis]));
    }
    return `[${items.join(axis === shape.length - 1 ? ', ' : `,\n${' '.repeat(axis + 1)}`)}]`;
  };
  return `${title}${shape.length > 1 ? '\n' : ' '}${formatAxis(0, offset)}`;
}
