// One value, however it is spelled.
import { quote } from '../ui/format.js';

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+)|n)?$/i;
const NAMED = new Map(
  Object.entries({ nan: NaN, inf: Infinity, infinity: Infinity, '∞': Infinity, true: 1, false: 0 }),
);
/** The word for a value that is not there. */
export const GAP = '';
export const MISSING = /^(?:-+|n\/?a|<na>|nat|null|none|#n\/a|#[\w/]+[!?])$/i;

/** @param {string} word */
export function readReal(word) {
  if (DECIMAL.test(word)) return parseFloat(word);
  const named = NAMED.get(word.replace(/^[+-]/, '').toLowerCase());
  return named !== undefined && word.startsWith('-') ? -named : named;
}

/** Keeps every digit, also past 2^53. @param {string} word */
export function readWhole(word) {
  const value = Number(readReal(word));
  if (!Number.isInteger(value)) return undefined;
  if (Number.isSafeInteger(value)) return BigInt(value);
  const [, sign, whole, fraction = '', exponent = 0] = DECIMAL.exec(word) ?? [];
  const [digits, point] = [whole + fraction, whole.length + Number(exponent)];
  return /[1-9]/.test(digits.slice(point)) ? undefined : BigInt(sign + digits.slice(0, point).padEnd(point, '0'));
}

/**
 * Reads 3, 2i, 1-2i and Python's 1-2j.
 * @param {string} word
 * @returns {[number, number] | undefined}
 */
export function readComplex(word) {
  if (!/[ij]$/.test(word)) {
    const real = readReal(word);
    return real === undefined ? undefined : [real, 0];
  }
  // A sign starts the imaginary part unless it belongs to an exponent.
  const parts = word.slice(0, -1).split(/(?<!e)(?=[+-])/i);
  if (parts.length > 2) return undefined;
  const [realText, imaginaryText] = parts.length === 2 ? parts : ['0', parts[0]];
  const real = readReal(realText);
  const imaginary = readReal(/^[+-]?$/.test(imaginaryText) ? `${imaginaryText}1` : imaginaryText);
  return real === undefined || imaginary === undefined ? undefined : [real, imaginary];
}

/**
 * @param {number} line
 * @param {string} word
 */
export function notANumber(line, word) {
  const advice = word === '...' ? ' The array was shortened when it was printed.' : '';
  return new SyntaxError(`Line ${line}: ${quote(word)} is not a number.${advice}`);
}
