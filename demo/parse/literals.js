// One value as people and programs spell it.

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WHOLE = /^([+-]?\d+)(?:\.0*|n)?$/;
const SEPARATORS = /[\s,;[\](){}"']+/;
const NAMED = new Map([
  ['nan', NaN],
  ['inf', Infinity],
  ['infinity', Infinity],
  ['∞', Infinity],
  ['true', 1],
  ['false', 0],
]);

export const MISSING_VALUE = /^#?(?:n\/?a|null|none|nil|undefined|div\/0!|value!)$/i;

/** @param {string} text */
export const wordsOf = (text) => text.split(SEPARATORS).filter(Boolean);

/**
 * @param {string} word
 * @returns {number | undefined}
 */
export function readReal(word) {
  if (DECIMAL.test(word)) return Number(word);
  if (WHOLE.test(word)) return parseFloat(word);
  const named = NAMED.get(word.replace(/^[+-]/, '').toLowerCase());
  return named !== undefined && word.startsWith('-') ? -named : named;
}

/**
 * Keeps every digit, also past 2^53.
 * @param {string} word
 * @returns {bigint | undefined}
 */
export function readWhole(word) {
  const digits = WHOLE.exec(word)?.[1];
  if (digits) return BigInt(digits);
  const value = readReal(word);
  return Number.isSafeInteger(value) ? BigInt(Number(value)) : undefined;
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
