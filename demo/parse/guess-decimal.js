import { quote } from '../ui/format.js';
import { readCell } from './cells.js';

const ENOUGH_CELLS = 1000;

/**
 * Cells that read in only one way, as 1,5 does, settle the rest, such as 1,250.
 * @param {import('./rows.js').Row[]} rows
 * @param {import('./rows.js').Separator} separator
 * @returns {import('./table.js').Guess<import('./cells.js').Mark>}
 */
export function guessDecimal(rows, separator) {
  /** @type {Record<string, string[]>} */
  const reads = { point: [], comma: [], both: [] };
  for (const { cells } of rows) {
    if (reads.point.length + reads.comma.length > ENOUGH_CELLS) break;
    for (const cell of cells) {
      if (!/[.,]/.test(cell)) continue;
      const [point, comma] = [readCell(cell, 'point'), readCell(cell, 'comma')];
      if (point || comma) reads[point && comma ? 'both' : point ? 'point' : 'comma'].push(cell);
    }
  }

  const { point, comma, both } = reads;
  const value = comma.length > point.length ? 'comma' : 'point';
  if (point[0] && comma[0]) {
    return { value, doubt: `${quote(comma[0])} has a decimal comma, but ${quote(point[0])} a point.` };
  }
  // Those who group thousands with a point do not separate cells with commas or spaces.
  const open = both.find((cell) => cell.includes(',') || !['comma', 'spaces'].includes(separator));
  if (point[0] || comma[0] || !open) return { value };
  return {
    value: separator === 'semicolon' && open.includes(',') ? 'comma' : 'point',
    doubt: `${quote(open)} could be ${readCell(open, 'point')} or ${readCell(open, 'comma')}.`,
  };
}
