// Reads a table by the visitor's choices, and by a guess for each that is left open.
import { countOf, quote, quoteSome } from '../ui/format.js';
import { UNIT } from './cells.js';
import { describeGaps, planColumns, readColumns } from './columns.js';
import { guessDecimal } from './guess-decimal.js';
import { guessHeader } from './guess-header.js';
import { guessSeparator } from './guess-separator.js';
import { COMMENT, isEmpty, splitRows } from './rows.js';
import { GAP } from './scalars.js';

/** @typedef {import('./rows.js').Row} Row */
/** @typedef {import('./columns.js').Column} Column */
/** @typedef {{ separator?: string, decimal?: string, header?: string }} Choices The header is a line, or '0' for none. */
/**
 * @template Value
 * @typedef {{ value: Value, doubt?: string }} Guess
 */
/**
 * @typedef {object} Reading How a table was understood.
 * @property {Record<keyof Choices, Guess<string | number>>} guesses A doubt is gone once a choice settles it.
 * @property {Row[]} top The first rows, of which one may be the header.
 * @property {Row[]} body
 * @property {Column[]} columns
 */

const TOP_ROWS = 100;
const TOTAL = /^(?:grand |sub)?totals?:?$/i;
// Above other rows these are data, as in pandas' describe().
const CLOSING_SUMMARY = /^(?:(?:grand )?totals?|sum|average|mean):?$/i;

/**
 * The rows that hold data. A blank line is a gap in a single column, and only spacing among several.
 * @param {Row[]} rows
 * @param {number} headerLine
 */
function findBody(rows, headerLine) {
  const below = rows.filter(({ line }) => line > headerLine);
  const isSingle = below.every(({ cells }) => cells.length <= 1);
  const isFilled = (/** @type {Row} */ row) => !isEmpty(row);
  const start = headerLine > 0 ? 0 : below.findIndex(isFilled);
  const inner = below.slice(start, below.findLastIndex(isFilled) + 1);
  const filled = inner.filter((row) => isSingle || row.cells.length > 1 || isFilled(row));
  const data = filled.filter(({ cells }) => !COMMENT.test(cells[0]));
  const end = data.findLastIndex(({ cells }) => !CLOSING_SUMMARY.test(cells[0]));
  const body = data.filter(({ cells }, i) => i === 0 || (i <= end && !TOTAL.test(cells[0])));

  const notes = [];
  const empty =
    inner.length - filled.length + below.slice(start + inner.length).filter(({ cells }) => cells.length > 1).length;
  if (empty > 0) notes.push(`Skipped ${countOf(empty, 'empty row')}.`);
  if (data.length < filled.length) notes.push(`Skipped ${countOf(filled.length - data.length, 'comment')}.`);
  if (body.length < data.length) notes.push(`Skipped ${countOf(data.length - body.length, 'row')} of totals.`);
  return { body, notes };
}

/** @param {Column[]} columns */
function describeUnits(columns) {
  const units = new Set();
  for (const { cells, words } of columns) {
    cells.forEach((cell, i) => words[i] !== GAP && units.add(UNIT.exec(cell)?.[0]));
  }
  units.delete(undefined);
  return units.size > 0 ? [`Read the numbers without their ${[...units].join(' and ')}.`] : [];
}

/**
 * @param {Column[]} columns
 * @param {Row[]} body
 * @param {boolean} isList One row with no header.
 */
function collect(columns, body, isList) {
  const named = columns.map((column, i) => ({ ...column, name: column.name || `Column ${i + 1}` }));
  const kept = named.filter(({ isKept }) => isKept);
  const skipped = named.filter(({ isKept }) => !isKept).map(({ name }) => name);
  const words = Array.from(
    { length: body.length * kept.length },
    (_, i) => kept[i % kept.length].words[Math.floor(i / kept.length)],
  );
  const notes = [...describeUnits(kept), ...describeGaps(kept, body)];
  if (skipped.length > 0) notes.push(`Skipped ${quoteSome(skipped)}.`);
  if (isList) return { words, notes };
  const shape = kept.length > 1 ? [body.length, kept.length] : undefined;
  return { words, notes, shape, names: kept.map(({ name }) => name) };
}

/**
 * @param {string} text
 * @param {Choices} choices
 * @returns {import('./read.js').Numbers}
 */
export function readTable(text, choices) {
  const separator = guessSeparator(text);
  const splitBy = /** @type {import('./rows.js').Separator} */ (choices.separator || separator.value);
  const { rows, strayQuoteLine } = splitRows(text, splitBy);
  const top = rows.filter((row) => !isEmpty(row)).slice(0, TOP_ROWS);

  const header = guessHeader(top);
  const headerLine = Number(choices.header || header.value);
  const { body, notes } = findBody(rows, headerLine);
  const headerRow = top.find(({ line }) => line === headerLine);
  const plan = planColumns(headerRow, body, splitBy === 'spaces');
  const titles = top.filter(({ line }) => line < headerLine || (line === headerLine && plan.names.length === 0));
  if (titles.length > 0) notes.unshift(`Skipped ${countOf(titles.length, 'line')} above the table.`);

  const decimal = guessDecimal(body, splitBy);
  const guesses = {
    separator: { ...separator, doubt: (!choices.separator && separator.doubt) || plan.doubt },
    decimal: { ...decimal, doubt: choices.decimal ? undefined : decimal.doubt },
    header: { ...header, doubt: choices.header ? undefined : header.doubt },
  };
  /** @type {Reading} */
  const reading = { guesses, top, body, columns: [] };
  const failure = (/** @type {string} */ problem) => ({ words: [], notes: [], reading, problem });
  if (strayQuoteLine) return failure(`Line ${strayQuoteLine}: a quotation mark is out of place.`);
  // Filling a few long rows' worth of gaps into many short ones would take memory out of all proportion.
  if (plan.width * body.length > 10 * text.length) return failure('The rows differ too much in length to be a table.');

  reading.columns = readColumns(
    body,
    plan,
    /** @type {import('./cells.js').Mark} */ (choices.decimal || decimal.value),
  );
  const isList = body.length === 1 && plan.names.length === 0;
  if (isList) for (const column of reading.columns) column.isKept = true;
  const numbers = collect(reading.columns, body, isList);
  if (numbers.words.every((word) => word === GAP)) {
    const cell = body.find((row) => !isEmpty(row))?.cells.find(Boolean);
    return failure(cell ? `No cell is a number. The first is ${quote(cell)}.` : 'There are no numbers here.');
  }
  return { ...numbers, notes: [...notes, ...numbers.notes], reading };
}
