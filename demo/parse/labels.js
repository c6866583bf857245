// Tables often come with dates or names beside their numbers.
import { MISSING_VALUE, readComplex, wordsOf } from './literals.js';

/** @typedef {import('./ambiguity.js').Line} Line */

const DELIMITERS = ['\t', ';', ','];
const SUMMARY = /^\W*(?:(?:grand |sub)?totals?|sum|average|mean)\W*$/i;
const NAME_DATE_OR_TIME = /^(?:\p{L}|\d+([-/])\d+\1\d|\d\d?\.\d\d?\.\d{4}|\d+:\d\d)/u;

/**
 * @param {string} text
 * @param {string} delimiter Does not count inside double quotes.
 */
function cellsOf(text, delimiter) {
  const cells = [''];
  text.split(/("[^"]*")/).forEach((piece, position) => {
    const [first, ...rest] = position % 2 ? [piece] : piece.split(delimiter);
    cells[cells.length - 1] += first;
    for (const cell of rest) cells.push(cell);
  });
  return cells;
}

/** A cell that holds any number is no label, so that "about 20" and "Mon 1,5" stay errors. @param {string} cell */
function isLabel(cell) {
  const words = wordsOf(cell);
  const hasValue = words.some((word) => readComplex(word) || MISSING_VALUE.test(word));
  return NAME_DATE_OR_TIME.test(words[0] ?? '') && !hasValue;
}

/**
 * Removes the columns of a delimited table that hold a label in every row.
 * @param {string} header
 * @param {Line[]} lines
 * @returns {{ header: string, lines: Line[], skipped: string[] }} `skipped` names what was removed.
 */
export function dropLabelColumns(header, lines) {
  const unchanged = { header, lines, skipped: [] };
  const delimiter = DELIMITERS.find((candidate) => lines[0]?.text.includes(candidate));
  if (!delimiter || lines.length < 2 || !cellsOf(lines[0].text, delimiter).some(isLabel)) return unchanged;

  const rows = lines.map((line) => cellsOf(line.text, delimiter));
  if (rows.some((row) => row.length !== rows[0].length)) return unchanged;
  const isDropped = rows[0].map((_, column) => rows.every((row) => isLabel(row[column])));
  if (isDropped.every(Boolean)) return unchanged;
  const summaries = lines.filter((_, row) => SUMMARY.test(rows[row][0]));
  if (summaries.length > 0 && summaries.length < lines.length) {
    throw new SyntaxError(
      `Line ${summaries[0].number} sums up other lines, so it is no part of the series. Remove it.`,
    );
  }

  /** @param {string[]} cells */
  const keep = (cells) => cells.filter((_, column) => !isDropped[column]).join(delimiter);
  const names = cellsOf(header, delimiter);
  const isNamed = names.length === isDropped.length;
  /** @param {number} column */
  const nameOf = (column) => (isNamed ? names[column].replaceAll('"', '').trim() : `Column ${column + 1}`);
  return {
    header: isNamed ? keep(names) : header,
    lines: lines.map(({ number }, row) => ({ number, text: keep(rows[row]).replace(/^ +| +$/g, '') })),
    skipped: isDropped.flatMap((dropped, column) => (dropped ? [nameOf(column)] : [])),
  };
}
