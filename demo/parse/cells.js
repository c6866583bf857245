// What one cell of a table holds, under either decimal mark.
import { MISSING, readComplex } from './scalars.js';

/** @typedef {'point' | 'comma'} Mark */

const MARKS = {
  point: {
    number: /^[+-]?(?=\.?\d)(?:\d*|[1-9]\d{0,2}(?:[,\p{Zs}'’]\d{3})+)(?:\.\d*)?(?:e[+-]?\d+)?$/iu,
    grouping: /[,\p{Zs}'’]/gu,
  },
  comma: {
    number: /^[+-]?(?:\d+|[1-9]\d{0,2}(?:[.\p{Zs}'’]\d{3})+)(?:,\d+)?(?:e[+-]?\d+)?$/iu,
    grouping: /[.\p{Zs}'’]/gu,
  },
};

const PLAIN = /^-?\d+(?:\.\d+)?$/;
export const UNIT = /[\p{Sc}%]/u;
const OUTER_UNIT = /(?<=^[+-]?)\p{Sc}\p{Zs}?|\p{Zs}?[\p{Sc}%]$/u;
const ACCOUNTING_NEGATIVE = /^\(([^+-]+)\)$|^([\d.,]+)-$/;
const PYTHON_COMPLEX = /^\((.+j)\)$/;

/**
 * The cell's number in plain spelling: `€ 1.234,50` gives `1234.50`.
 * @param {string} cell
 * @param {Mark} mark
 */
export function readCell(cell, mark) {
  if (mark === 'point' && PLAIN.test(cell)) return cell;
  const bare = cell.replace(PYTHON_COMPLEX, '$1').replace(ACCOUNTING_NEGATIVE, '-$1$2').replace(OUTER_UNIT, '');
  const { number, grouping } = MARKS[mark];
  if (number.test(bare)) return bare.replace(grouping, '').replace(',', '.');
  return (mark === 'point' || !bare.includes('.')) && readComplex(bare) ? bare : undefined;
}

/** @param {string} cell */
export const isNumber = (cell) => Boolean(readCell(cell, 'point') ?? readCell(cell, 'comma'));

/** Text that is neither a value nor the lack of one. A lone i or j more often names a column. @param {string} cell */
export const isLabel = (cell) => /^[ij]$/.test(cell) || (cell !== '' && !MISSING.test(cell) && !isNumber(cell));
