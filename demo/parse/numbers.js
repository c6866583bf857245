// The one place that reads typed or pasted numbers.
import { quote } from '../ui/format.js';
import { refuseAccountingNegatives, refuseAmbiguousCommas, refuseGroupedDigits } from './ambiguity.js';
import { dropLabelColumns } from './labels.js';
import { MISSING_VALUE, readComplex, readReal, wordsOf } from './literals.js';

/** @typedef {import('./ambiguity.js').Line} Line */

const EMPTY_CELL = /[,;] *[,;]|\t *\t|^[,;]/;
const YEAR = /^(?:19|20)\d\d$/;
const MAX_HEADER_LINES = 5;

/** Removes what is never part of a value, keeping the line breaks. @param {string} text */
function clean(text) {
  return text
    .replace(/[\ufeff\u200b\u200e\u200f]/g, '')
    .replace(/^```\w*/gm, '')
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[\u2212\u2010-\u2013]/g, '-')
    .replace(/^(\s*)(?:\w+ ?= ?)?(?:(?:\w+\.)?(?:array|tensor)\()?(?=\[)/, '$1')
    .replace(/, *dtype=[\w.]+(?=\))/, '')
    .replace(/ ([+-]) (?=[\d.]*[ij]\b)/g, '$1');
}

/**
 * A header starts with a name. Only the first line may also count something ("Sensor 1"), so that a row of data with a
 * stray word is an error and not a header. A number in a cell of its own makes the line a row ("Mon,5"), unless all
 * such numbers are years ("country,2023,2024").
 * @param {Line} line
 * @param {boolean} isFirst
 */
function isHeader(line, isFirst) {
  const words = wordsOf(line.text);
  const startsWithValue = readComplex(words[0]) || /^[+-]?\.?\d/.test(words[0]) || MISSING_VALUE.test(words[0]);
  if (startsWithValue || !/\p{L}/u.test(line.text)) return false;

  const cells = line.text.split(/[,;\t]/).map((cell) => cell.replaceAll('"', '').trim());
  const numberCells = cells.filter((cell) => readReal(cell) !== undefined);
  if (numberCells.length > 0) return isFirst && numberCells.every((cell) => YEAR.test(cell));

  const numbers = words.filter((word) => readReal(word) !== undefined);
  const onlyCounts = numbers.length * 2 <= words.length && numbers.every((word) => /^\d+$/.test(word));
  return numbers.length === 0 || (isFirst && onlyCounts);
}

/**
 * @param {Line} line
 * @param {(word: string) => unknown} read
 */
function readRow(line, read) {
  const words = wordsOf(line.text);
  const stranger = words.find((word) => read(word) === undefined);
  if (stranger !== undefined) {
    let advice = '';
    if (MISSING_VALUE.test(stranger)) advice = ' Write NaN for a missing value.';
    if (stranger === '...' || stranger === '…') advice = ' The list was shortened when it was printed.';
    throw new SyntaxError(`Line ${line.number}: ${quote(stranger)} is not a number.${advice}`);
  }
  if (EMPTY_CELL.test(line.text.replace(/(?<![\s,;])[\s,;]+$/, ''))) {
    throw new SyntaxError(`Line ${line.number} has an empty cell. Write NaN for a missing value.`);
  }
  return words;
}

/**
 * Splits text into rows of words that `read` accepts. They stay text, so that the caller can keep all 64 bits.
 * Throws a SyntaxError that names the line and the cause.
 * @param {string} text
 * @param {(word: string) => unknown} read Gives undefined for a word that is not a value.
 */
export function parseNumbers(text, read = readReal) {
  const allLines = clean(text)
    .split(/\r\n|[\n\r\u2028]/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => /[^\s,;[\](){}"']/.test(line.text));

  const mostHeaders = Math.min(MAX_HEADER_LINES, allLines.length - 1);
  let headerCount = 0;
  while (headerCount < mostHeaders && isHeader(allLines[headerCount], headerCount === 0)) headerCount++;
  const headers = allLines.slice(0, headerCount).map((line) => line.text);
  const { header, lines, skipped } = dropLabelColumns(headers.at(-1) ?? '', allLines.slice(headerCount));

  refuseAmbiguousCommas(lines, header);
  refuseGroupedDigits(lines);
  refuseAccountingNegatives(lines);
  return {
    headers,
    columnNames: header,
    skippedColumns: skipped,
    rows: lines.map((line) => readRow(line, read)),
    lineNumbers: lines.map((line) => line.number),
    isBracketed: /^[[({]/.test(lines[0]?.text ?? '') || /^\s*[[({]\s*\n/.test(text),
  };
}
