// Splits text into rows of cells.
import Papa from 'papaparse';

/** @typedef {{ line: number, cells: string[], isIndented: boolean }} Row */
/** @typedef {keyof typeof DELIMITERS} Separator */

// Papa needs a delimiter, so a single column gets the unit separator, which text does not hold.
const DELIMITERS = { tab: '\t', semicolon: ';', comma: ',', bar: '|', spaces: ' ', none: '\x1f' };

// A no-break space before three digits groups them.
const BLANKS = /(?!(?<=\d)[\u00a0\u202f]\d{3}\b)[^\S\n]+/g;

export const COMMENT = /^#(?: |$)/;

/** @param {string} cell */
const trim = (cell) => cell.trim().replace(/[,;]$/, '');

/** @param {Row} row */
export const isEmpty = ({ cells }) => !cells.some(Boolean);

/**
 * @param {string} text
 * @param {Separator} separator
 * @returns {{ rows: Row[], strayQuoteLine?: number }}
 */
export function splitRows(text, separator) {
  const isSpaced = separator === 'spaces';
  const source = isSpaced ? text.replace(BLANKS, ' ') : text.replace(/(?<=[,;]) +(?=")/g, '');
  const { data, errors } = Papa.parse(source, { delimiter: DELIMITERS[separator], newline: '\n' });
  let line = 1;
  const rows = data.map((/** @type {string[]} */ cells) => {
    const row = { line, cells: (isSpaced ? cells.filter(Boolean) : cells).map(trim), isIndented: cells[0] === '' };
    line += cells.join('').split('\n').length;
    return row;
  });
  return { rows, strayQuoteLine: errors[0] && rows[errors[0].row ?? 0].line };
}

/** The most common number of cells, and of two as common the greater. @param {Row[]} rows */
export function usualWidth(rows) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}
