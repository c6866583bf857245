import { isLabel, isNumber } from './cells.js';
import { usualWidth } from './rows.js';

/** @typedef {import('./rows.js').Row} Row */
/** @typedef {import('./table.js').Guess<number>} Guess */

const YEAR = /^(?:19|20)\d\d$/;
const STARTS_WITH_DIGIT = /^\P{L}?\d/u;

/** @param {string} cell */
const isValue = (cell) => !isLabel(cell) && isNumber(cell);

/** @param {string} cell */
const isWord = (cell) => isLabel(cell) && /^\p{L}/u.test(cell);

/**
 * A row that holds numbers may still name the columns, as years and pandas' 0, 1, 2 do.
 * @param {Row} row
 * @param {Row[]} below
 * @returns {Guess | undefined}
 */
function numberedHeader({ line, cells }, below) {
  /** @type {(i: number, pattern: RegExp) => boolean} */
  const allBelow = (i, pattern) =>
    below.some((row) => row.cells[i]) && below.every((row) => !row.cells[i] || pattern.test(row.cells[i]));
  const numbered = [...cells.keys()].filter((i) => isValue(cells[i]));
  if (numbered.length === 0) return undefined;

  const hasEmptyCorner = cells[0] === '' && below.every((row) => row.cells[0]);
  const hasName = hasEmptyCorner || cells.some((cell, i) => isWord(cell) && allBelow(i, STARTS_WITH_DIGIT));
  const countsFromZero = numbered.every((i, place) => cells[i] === `${place}`);
  if (hasName && countsFromZero) return { value: line };

  const areYears =
    numbered.every((i) => YEAR.test(cells[i])) && numbered.some((i) => !below.some((row) => YEAR.test(row.cells[i])));
  const isUnlikeData = areYears || (countsFromZero && numbered.every((i) => allBelow(i, /[.,]/)));
  const doubt = `Line ${line} could be data, or name the columns.`;
  if (hasName || (isUnlikeData && cells.length > 1)) return { value: line, doubt };
  const countsOn = numbered.length === 1 && below[0].cells[numbered[0]] === '1';
  return cells.some(isWord) || areYears || (countsFromZero && !countsOn) ? { value: 0, doubt } : undefined;
}

/**
 * The usual width of the rows that hold numbers, and the columns where those are not outnumbered by text.
 * @param {Row[]} rows
 */
function findNumericColumns(rows) {
  const withValues = rows.filter(({ cells }) => cells.some(isValue));
  const width = usualWidth(withValues);
  const full = withValues.filter(({ cells }) => cells.length === width);
  const numeric = [...Array(width).keys()].filter((i) => {
    const column = full.map(({ cells }) => cells[i]);
    return column.filter(isValue).length >= Math.max(column.filter(isLabel).length, 1);
  });
  return { width, numeric };
}

/**
 * The line that the data lies below, or 0.
 * @param {Row[]} rows The first ones that are not empty.
 * @returns {Guess}
 */
export function guessHeader(rows) {
  const { width, numeric } = findNumericColumns(rows);
  // pandas prints no name above its index.
  const [top, next] = rows;
  const isOverIndex = width > 1 && top?.isIndented && top.cells[0] && top.cells.length === width - 1;
  if (isOverIndex && next?.cells.length === width && !next.isIndented) return { value: top.line };

  const start = rows.findIndex(({ cells }) => {
    const isFull = cells.length >= width && (width === 1 || cells.some(isValue) || !isLabel(cells[0]));
    return (isFull || isValue(cells[0])) && !numeric.some((i) => isLabel(cells[i] ?? ''));
  });
  if (rows.length < 2 || start < 0) return { value: 0 };

  const above = rows.slice(0, start);
  const namesAll = (/** @type {Row} */ { cells }) =>
    !cells.some(isValue) && numeric.every((i) => isLabel(cells[i] ?? '') || (i === 0 && width > 1));
  // In a single column, a title looks like a name, and “about 20” is a bad value.
  const header =
    width === 1
      ? (above.findLast(({ cells }) => !cells[0].split(' ').some(isValue)) ?? above[0])
      : above.find((row) => row.cells.length >= width && namesAll(row));
  if (header) return { value: header.line };

  const last = above.at(-1);
  const first = last?.cells.length === width && last.cells.some(isValue) ? start - 1 : start;
  const guess = first + 1 < rows.length ? numberedHeader(rows[first], rows.slice(first + 1)) : undefined;
  // What lies above the data is a title, unless it is a row like the rest that lacks its numbers.
  const title = above
    .slice(0, first)
    .findLast(({ cells }) => cells.length !== width || numeric.some((i) => isLabel(cells[i])));
  return { value: guess?.value || (title?.line ?? 0), doubt: guess?.doubt };
}
