// The dtypes that the page offers, and how words become values of each.
import { GAP, readComplex, readReal, readWhole } from '../parse/scalars.js';
import { quote } from './format.js';

/** @typedef {import('lanewise').Dtype} Dtype */

export const DTYPES = [
  ...['float16', 'bfloat16', 'float32', 'float64', 'complex64', 'complex128', 'bool'],
  ...['float8_e4m3fn', 'float8_e5m2'],
  ...['int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'],
];

const ALIASES = new Map(Object.entries({ half: 'float16', double: 'float64', long: 'int64' }));

/** @param {string} word */
const isImaginary = (word) => /[ij]$/.test(word);

/**
 * The dtype that the text itself calls for, if any.
 * @param {import('../parse/read.js').Numbers} numbers
 * @param {string} complex For complex values that name no dtype.
 */
export function dtypeIn({ dtype: spelled, words }, complex) {
  const dtype = ALIASES.get(spelled ?? '') ?? spelled;
  if (dtype && !DTYPES.includes(dtype)) {
    throw new RangeError(`There is no dtype ${quote(dtype)} here. Remove it, or write one like float32.`);
  }
  return dtype ?? (words.some(isImaginary) ? complex : undefined);
}

/** A whole number that a double may not hold. @param {string} word */
export const isLong = (word) => /^[+-]?\d{16,}n?$/.test(word) && !Number.isSafeInteger(readReal(word));

/**
 * Doubles, unless that would merge distinct whole numbers such as nanosecond timestamps.
 * @param {string[]} words
 */
export function losslessDtype(words) {
  if (!words.some(isLong)) return 'float64';
  const wholes = words.map(readWhole);
  return ['int64', 'uint64'].find((dtype) => wholes.every((whole) => holds(dtype, whole))) ?? 'float64';
}

/** @param {string} dtype Of integers. */
function rangeOf(dtype) {
  const count = 2n ** BigInt(dtype.replace(/\D+/, ''));
  return dtype.startsWith('u') ? [0n, count - 1n] : [-count / 2n, count / 2n - 1n];
}

/**
 * @param {string} dtype
 * @param {bigint | undefined} whole
 */
function holds(dtype, whole) {
  const [least, most] = rangeOf(dtype);
  return whole !== undefined && whole >= least && whole <= most;
}

/**
 * @param {string} word
 * @param {string} dtype
 */
export function toValue(word, dtype) {
  if (word === GAP) {
    if (!/float|complex/.test(dtype))
      throw new RangeError(`A gap is NaN, which ${dtype} cannot hold. Choose a float dtype.`);
    return dtype.startsWith('complex') ? /** @type {[number, number]} */ ([NaN, 0]) : NaN;
  }
  if (dtype.startsWith('complex')) return /** @type {[number, number]} */ (readComplex(word));
  if (isImaginary(word)) throw new RangeError(`${quote(word)} is complex, but ${dtype} holds real numbers.`);
  if (dtype.includes('float')) return Number(readReal(word));
  if (dtype === 'bool') return readReal(word) !== 0;
  const whole = readWhole(word);
  if (!holds(dtype, whole)) {
    throw new RangeError(`${dtype} holds whole numbers from ${rangeOf(dtype).join(' to ')}, but not ${quote(word)}.`);
  }
  return dtype.endsWith('64') ? /** @type {bigint} */ (whole) : Number(whole);
}
