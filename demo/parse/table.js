import { countOf, quote } from '../ui/format.js';
import { findHeader } from './header.js';
import { isNumber, plainWords, refuseSplitNumbers } from './marks.js';
import { splitRows } from './rows.js';
import { MISSING, notANumber } from './scalars.js';

const SUMMARY = /^(?:(?:grand |sub)?totals?|sum|average|mean):?$/i;

/** @param {string} text */
export function readTable(text) {
  const { delimiter, rows } = splitRows(text);
  if (rows.length === 0) return { words: [], notes: [] };
  const { header, top, body } = findHeader({ delimiter, rows });
  const notes = top.map(({ cells }) => `Read ${quote(cells.filter(Boolean).join(', '))} as a header.`);
  if (delimiter !== ',' || !header) refuseSplitNumbers(body, text.split('\n'));

  // Some programs end each row with a delimiter.
  if (body.every(({ cells }) => !cells.at(-1) && !header?.cells[cells.length - 1])) {
    for (const { cells } of rows) if (!cells.at(-1)) cells.pop();
  }
  const model = header ?? body[0];
  const width = model.cells.length;
  body.forEach(({ line, cells, followsGap }, i) => {
    const found = `Line ${line} has ${countOf(cells.length, 'cell')}`;
    if (cells.length !== width) throw new SyntaxError(`${found}, but line ${model.line} has ${width}.`);
    if (i > 0 && SUMMARY.test(cells[0])) throw new SyntaxError(`Line ${line} sums up other lines. Remove it.`);
    if (!delimiter && followsGap && body[i] !== model) throw notANumber((body[i - 1] ?? model).line + 1, '');
  });
  if (body.slice(1).some((row) => row.followsGap)) notes.push('Skipped empty rows.');

  const isList = body.length === 1 && !header;
  const columns = model.cells.map((_, i) => {
    const isIndex = i === 0 && header?.cells[0] === '' && body.every(({ cells }) => /^\d+$/.test(cells[0]));
    const filled = body.map(({ cells }) => cells[i]).filter((cell) => cell && !MISSING.test(cell));
    const isKept = isList || (!isIndex && 2 * filled.filter(isNumber).length >= (filled.length || 1));
    return { name: header?.cells[i] || (isIndex ? 'index' : `Column ${i + 1}`), isKept };
  });
  const [names, skipped] = [true, false].map((kept) => columns.filter((c) => c.isKept === kept).map((c) => c.name));
  if (skipped.length > 0) notes.push(`Skipped ${skipped.map(quote).join(', ')}.`);
  for (const row of body) {
    if (names.length > 0) row.cells = row.cells.filter((_, i) => columns[i].isKept);
    const stranger = row.cells.find((cell) => !isNumber(cell));
    if (stranger !== undefined) throw notANumber(row.line, stranger);
  }

  const words = plainWords(body, delimiter === ';' && !isList);
  if (isList) return { words, notes };
  return { words, notes, names, shape: names.length > 1 ? [body.length, names.length] : undefined };
}
