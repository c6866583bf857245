// Lays the rows below the header out as columns of numbers and gaps.
import { countOf, quote, quoteSome } from '../ui/format.js';
import { isLabel, readCell } from './cells.js';
import { usualWidth } from './rows.js';
import { GAP } from './scalars.js';

/** @typedef {import('./rows.js').Row} Row */
/**
 * @typedef {object} Column
 * @property {string} name Empty where the header gives none.
 * @property {string[]} cells As written.
 * @property {string[]} words Plain numbers, or GAP.
 * @property {boolean} isKept
 */

/**
 * How many columns there are, what they are called, and which line does not fit them.
 * @param {Row | undefined} header
 * @param {Row[]} body
 * @param {boolean} isSpaced Spaces cannot show an empty cell, so each row must be whole.
 */
export function planColumns(header, body, isSpaced) {
  const usual = usualWidth(body);
  let names = header?.cells ?? [];
  // pandas prints no name above its index.
  if (isSpaced && header?.isIndented && names.length === usual - 1) names = ['', ...names];
  const isTitle = isSpaced ? names.length !== usual : usual > 1 && names[0] && !names.slice(1).some(Boolean);
  if (isTitle) names = [];

  const named = names.findLastIndex(Boolean) + 1;
  const hasRow = body.some(({ cells }) => cells.length === named);
  const width = hasRow && names.length === named ? named : Math.max(usual, named);
  /** In such a row, nothing shows which cell belongs to which column. @param {Row} row */
  const isShifted = ({ cells }) => (isSpaced ? cells.length !== width : cells.slice(width).some(Boolean));
  const misfit =
    body.find((row) => isShifted(row) || row.cells.length < Math.min(width, named || width)) ??
    (named > 0 ? body.find(({ cells }) => cells.slice(names.length).some(Boolean)) : undefined);
  const expected = named > 0 ? `the header has ${named}` : `others have ${width}`;
  const doubt = misfit && `Line ${misfit.line} has ${countOf(misfit.cells.length, 'cell')}, but ${expected}.`;
  return { width, names, isShifted, doubt };
}

/**
 * @param {Row[]} body
 * @param {ReturnType<typeof planColumns>} plan
 * @param {import('./cells.js').Mark} mark
 * @returns {Column[]}
 */
export function readColumns(body, { width, names, isShifted }, mark) {
  const shifted = new Set(body.filter(isShifted));
  const columns = Array.from({ length: width }, (_, i) => {
    const cells = body.map((row) => row.cells[i] ?? '');
    const words = cells.map((cell, row) => (shifted.has(body[row]) ? GAP : (readCell(cell, mark) ?? GAP)));
    const isIndex = i === 0 && names[0] === '' && cells.some(Boolean) && cells.every((cell) => /^\d*$/.test(cell));
    const isText = words.every((word) => word === GAP) && cells.some(isLabel);
    return { name: names[i] || (isIndex ? 'index' : ''), cells, words, isKept: !isIndex && !isText };
  });
  // Some programs put a separator at the start or the end of each row.
  const isUsed = (/** @type {Column} */ { name, cells }) => name !== '' || cells.some(Boolean);
  return columns.slice(columns.findIndex(isUsed), columns.findLastIndex(isUsed) + 1);
}

/**
 * Counts the gaps, and points to the first.
 * @param {Column[]} columns
 * @param {Row[]} body
 */
export function describeGaps(columns, body) {
  const count = columns.reduce((sum, { words }) => sum + words.filter((word) => word === GAP).length, 0);
  if (count === 0) return [];
  const row = body.findIndex((_, i) => columns.some(({ words }) => words[i] === GAP));
  const cell = columns.find(({ words }) => words[row] === GAP)?.cells[row];
  const first = `${cell ? quote(cell) : 'an empty cell'} on line ${body[row].line}`;
  const names = columns.filter(({ words }) => words.includes(GAP)).map(({ name }) => name);
  const place = columns.length > 1 && body.length > 1 ? ` in ${quoteSome(names)}` : '';
  return [`${countOf(count, 'gap')}${place}, read as NaN: ${first}${count > 1 ? ' is the first' : ''}.`];
}
