// Decimal marks and digit grouping. What reads in two ways is refused, never guessed.
import { quote } from '../ui/format.js';
import { readComplex } from './scalars.js';

/** @typedef {{ line: number, cells: string[] }} Row */

const POINT = /^[+-]?(?=\.?\d)(?:\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const COMMA = /^[+-]?(?:\d+|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/i;

/** @param {string} cell */
export const isNumber = (cell) => POINT.test(cell) || COMMA.test(cell) || !!readComplex(cell);

/** @type {(line: number, text: string, doubt: string) => Error} */
const ambiguous = (line, text, doubt) =>
  new SyntaxError(`Line ${line}: ${quote(text)} ${doubt}. Write numbers like 1234.5, and lists like 1, 5.`);

/** Throws if the delimiter may as well be part of a number. @type {(rows: Row[], lines: string[]) => void} */
export function refuseSplitNumbers(rows, lines) {
  const textOf = (/** @type {Row} */ row) => lines[row.line - 1].trim().replace(/;$/, '');
  const split = rows.find(({ cells }) => cells[0] && cells[1]);
  if (
    !split ||
    !rows.every((row) =>
      textOf(row)
        .split(/(?<=,\d+) /)
        .every(isNumber),
    )
  )
    return;
  const text = textOf(split);
  if (text.includes('\t') || (rows.length === 1 && /^-?\d+(?: [1-9]\d*)+$/.test(text))) return;
  throw ambiguous(split.line, text, 'could be several numbers, or have a decimal comma or a thousands separator');
}

/**
 * One cell that reads in only one way, as 1,5 does, settles the rest, such as 1,250.
 * @param {Row[]} rows
 * @param {boolean} pointsMayGroup
 */
export function plainWords(rows, pointsMayGroup) {
  /** @param {(cell: string) => boolean} test */
  function find(test) {
    const row = rows.find(({ cells }) => cells.some(test));
    return row && { line: row.line, cell: row.cells.find(test) ?? '' };
  }
  const comma = find((cell) => COMMA.test(cell) && !POINT.test(cell));
  const point = find((cell) => POINT.test(cell) && !COMMA.test(cell));
  if (comma && point) throw ambiguous(comma.line, comma.cell, `has a decimal comma, unlike ${quote(point.cell)}`);
  const doubt = !comma && !point && find((cell) => (pointsMayGroup ? /[.,]/ : /,/).test(cell));
  if (doubt) throw ambiguous(doubt.line, doubt.cell, 'could have a decimal mark or a thousands separator');

  const grouping = comma ? /[.\s'’]/g : /[,\s'’]/g;
  return rows.flatMap(({ cells }) => cells.map((cell) => cell.replace(grouping, '').replace(',', '.')));
}
