import { countOf, quote } from '../ui/format.js';
import { readReal, readWhole } from './literals.js';
import { parseNumbers } from './numbers.js';

/**
 * Doubles, unless that would merge distinct whole numbers such as nanosecond timestamps.
 * @param {string[]} words
 */
function toTypedArray(words) {
  const doubles = Float64Array.from(words, (word) => Number(readReal(word)));
  if (doubles.every((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return doubles;

  const wholes = words.map(readWhole);
  if (!wholes.every((whole) => whole !== undefined)) return doubles;
  if (wholes.every((whole) => whole === BigInt.asIntN(64, whole))) return BigInt64Array.from(wholes);
  if (wholes.every((whole) => whole === BigInt.asUintN(64, whole))) return BigUint64Array.from(wholes);
  return doubles;
}

/**
 * @param {string} header
 * @param {RegExp} separator
 */
function namesIn(header, separator) {
  return header
    .split(separator)
    .map((name) => name.replaceAll('"', '').trim())
    .filter(Boolean);
}

/**
 * Reads pasted text as one series or, where it is a table, as one series per column.
 * @param {string} text
 */
export function parseColumns(text) {
  const { headers, columnNames, skippedColumns, rows, lineNumbers, isBracketed } = parseNumbers(text);
  if (rows.length === 0) throw new SyntaxError('There are no numbers here yet.');

  const delimitedNames = namesIn(columnNames, /[,;\t]/);
  const width = rows[0].length;
  const oddRow = rows.findIndex((row) => row.length !== width);
  if (oddRow >= 0 && delimitedNames.length > 1) {
    const found = `Line ${lineNumbers[oddRow]} has ${countOf(rows[oddRow].length, 'value')}`;
    throw new SyntaxError(`${found}, but line ${lineNumbers[0]} has ${width}. Write NaN for a missing value.`);
  }

  const notes = headers.map((line) => `Read ${quote(line)} as a header.`);
  if (skippedColumns.length > 0) notes.push(`Skipped the text in ${skippedColumns.map(quote).join(', ')}.`);
  const blankLines = lineNumbers[rows.length - 1] - lineNumbers[0] + 1 - rows.length;
  if (blankLines > 0 && !isBracketed) notes.push(`Skipped ${countOf(blankLines, 'blank line')}.`);

  const isTable = width > 1 && rows.length > 1 && oddRow < 0 && !isBracketed;
  if (!isTable) return { notes, columns: [{ name: 'Pasted values', values: toTypedArray(rows.flat()) }] };

  const names = [delimitedNames, namesIn(columnNames, /\s+/)].find((candidates) => candidates.length === width);
  const columns = rows[0].map((_, column) => ({
    name: names?.[column] ?? `Column ${column + 1}`,
    values: toTypedArray(rows.map((row) => row[column])),
  }));
  return { notes, columns };
}
