import { isNumber } from './marks.js';
import { MISSING } from './scalars.js';

const YEAR = /^(?:19|20)\d\d$/;

/** Of numbers, only years and pandas' 0, 1, 2 name columns. @type {(cells: string[], below: string[]) => boolean} */
function isHeading(cells, below) {
  if (cells.every((cell, i) => cell === (i ? `${i - 1}` : ''))) return true;
  const isYearName = (/** @type {number} */ i) => YEAR.test(cells[i]) && !YEAR.test(below[i]);
  const values = cells.filter((cell, i) => {
    if (/^[ij]$/.test(cell) || (isYearName(i) && (isYearName(i - 1) || isYearName(i + 1)))) return false;
    return isNumber(cell) || MISSING.test(cell);
  });
  return values.length === 0 && cells.some((cell) => /^[^\d$€£+.-]*\p{L}/u.test(cell));
}

/** Parts the header and any titles from the data. @param {ReturnType<typeof import('./rows.js').splitRows>} table */
export function findHeader({ delimiter, rows }) {
  const start = rows.findIndex(({ cells }, i) => !rows[i + 1] || !isHeading(cells, rows[i + 1].cells));
  // A title fills one cell. In a single column, “about 20” is a bad value.
  const headings = rows.slice(0, start).filter(({ cells }, i) => {
    return delimiter ? cells.slice(1).some(Boolean) : i === 0 || !cells[0].split(' ').some(isNumber);
  });
  const fitting = delimiter && headings.find(({ cells }) => cells.length === rows[start].cells.length);
  const header = fitting || headings.at(-1);
  const end = header ? rows.indexOf(header) + 1 : start;
  return { header, top: rows.slice(0, end), body: rows.slice(end) };
}
