import Papa from 'papaparse';
import { isNumber } from './marks.js';

const DELIMITERS = ['\t', ';', ',', '|'];

/** @param {string} cell */
const trim = (cell) => cell.trim().replace(/[,;]$/, '');

/** What sets a number apart in the most rows. Papa's own guess falls for decimal commas. @param {string} text */
function chooseDelimiter(text) {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse(text, { delimiter, preview: 100, transform: trim });
    return data.filter((cells) => cells.filter(Boolean).length > 1 && cells.some(isNumber)).length;
  });
  if (scores.some(Boolean)) return DELIMITERS[scores.indexOf(Math.max(...scores))];
  return /^ *[+-]?\.?\d\S*[^\S\n]+[+-]?\.?\d|\S[^\S\n]+\S+(?!.|\n)/m.test(text.trim()) ? ' ' : '';
}

/** A single column has no `delimiter`. @param {string} text */
export function splitRows(text) {
  const delimiter = chooseDelimiter(text);
  const source = delimiter === ' ' ? text.replace(/[^\S\n]+/g, ' ').replace(/^ | $/gm, '') : text;
  const { data, errors } = Papa.parse(source, { delimiter: delimiter || '\t', newline: '\n' });
  let line = 1;
  const rows = data.map((/** @type {string[]} */ cells, i) => {
    const row = { line, cells: cells.map(trim), followsGap: !data[i - 1]?.some(trim) };
    line += cells.join('').split('\n').length;
    return row;
  });
  if (errors[0]) throw new SyntaxError(`Line ${rows[errors[0].row ?? 0].line}: a quotation mark is out of place.`);
  return { delimiter, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}
