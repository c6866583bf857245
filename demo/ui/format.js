/** @typedef {number | bigint | boolean | [number, number]} Value One element, as `toArray()` gives it. */

const MAX_NAMED = 3;
const NARROW_FLOAT = /float(?:8|16|32)|complex64/;

/** @param {number} count */
export const formatCount = (count) => count.toLocaleString('en-US');

/**
 * @param {number} count
 * @param {string} noun
 */
export const countOf = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {readonly (number | string)[]} items */
export const formatList = (items) => `[${items.join(', ')}]`;

/** A visitor's text, short enough to sit in a message. @param {string} text */
export const quote = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** The first few names, and how many follow. @param {string[]} names */
export function quoteSome(names) {
  const rest = names.length > MAX_NAMED ? ` and ${formatCount(names.length - MAX_NAMED)} more` : '';
  return names.slice(0, MAX_NAMED).map(quote).join(', ') + rest;
}

/** The shortest decimal that reads back as the same float32. @param {number} value */
function formatFloat32(value) {
  if (!Number.isFinite(value)) return String(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  return String(Number(value.toPrecision(digits)));
}

/**
 * @param {Value} value
 * @param {string} dtype
 * @returns {string}
 */
export function formatValue(value, dtype) {
  if (Array.isArray(value)) {
    const [real, imaginary] = value.map((part) => formatValue(part, dtype));
    return `${real}${imaginary.startsWith('-') ? '' : '+'}${imaginary}i`;
  }
  if (Object.is(value, -0)) return '-0';
  // String() would pad a long whole number with zeros in place of its last digits.
  if (Number.isInteger(value) && Math.abs(Number(value)) < 1e21) return String(BigInt(value));
  return typeof value === 'number' && NARROW_FLOAT.test(dtype) ? formatFloat32(value) : String(value);
}
