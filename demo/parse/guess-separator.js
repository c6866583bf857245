import { quote } from '../ui/format.js';
import { isLabel, isNumber } from './cells.js';
import { COMMENT, isEmpty, splitRows } from './rows.js';

/** @typedef {import('./rows.js').Separator} Separator */
/** @typedef {import('./table.js').Guess<Separator>} Guess */

const SAMPLE_LINES = 100;
const SAMPLE_LENGTH = 50_000;

/** Those that are least often part of a cell come first. @type {Separator[]} */
const PUNCTUATION = ['tab', 'semicolon', 'bar', 'comma'];

/** @type {(sample: string, separator: Separator) => string[][]} */
const cellsOf = (sample, separator) =>
  splitRows(sample, separator)
    .rows.filter((row) => !isEmpty(row))
    .map(({ cells }) => cells);

/** In how many rows the separator sets a number apart. @type {(sample: string, separator: Separator) => number} */
const score = (sample, separator) =>
  cellsOf(sample, separator).filter((cells) => (cells.length > 1 || separator === 'none') && cells.some(isNumber))
    .length;

/** @param {string} sample @returns {Guess} */
function spacesOrNone(sample) {
  const [split, whole] = [score(sample, 'spaces'), score(sample, 'none')];
  const grouped = cellsOf(sample, 'none').find(([cell]) => /\d \d/.test(cell) && isNumber(cell));
  if (split > whole || !grouped) return { value: split > whole ? 'spaces' : 'none' };
  return {
    value: split === whole && !/ 0\d|,/.test(sample) ? 'spaces' : 'none',
    doubt: `${quote(grouped[0])} could be one number or several.`,
  };
}

/** Commas may as well be decimal marks or group thousands, unless a header or a cell shows otherwise. @param {string} sample @returns {Guess} */
function commaOrNot(sample) {
  const unterminated = sample.replace(/,$/gm, '');
  const rows = cellsOf(unterminated, 'comma');
  const lines = unterminated.split('\n').filter((line) => line.trim());
  const width = Math.max(...rows.filter((cells) => cells.some(isNumber)).map((cells) => cells.length));
  const hasHeader = lines.some((line) => {
    const [first, ...rest] = line.split(',');
    const areNames = first === '' || (!isNumber(first) && rest.every(isLabel));
    return areNames && rest.length > 0 && rest.length + 1 >= width && !line.includes(', ');
  });
  const joined = lines
    .filter((line, i) => /\d,\d/.test(line) && (i > 0 || !/^\p{L}/u.test(line) || lines.length === 1))
    .flatMap((line) => line.split(' ').filter((word) => /,./.test(word)));
  const isOneNumber = (/** @type {string} */ word) => isNumber(word) || isNumber(word.replace(/(?<=\d)[^\d"]+$/, ''));
  if (hasHeader || joined.length === 0 || !joined.every(isOneNumber)) return { value: 'comma' };

  const isEven = rows.every((cells) => cells.length === width) && !/\S +\S|\p{Sc}|,\d+[^\d\s.,]|,00/u.test(sample);
  return {
    value: isEven ? 'comma' : spacesOrNone(sample).value,
    doubt: `${quote(joined[0].replace(/,$/, ''))} could be one number or several.`,
  };
}

/** Papa's own guess falls for decimal commas. @param {string} text @returns {Guess} */
export function guessSeparator(text) {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n', SAMPLE_LINES);
  const sample = lines.filter((line) => !COMMENT.test(line)).join('\n');
  const scores = PUNCTUATION.map((separator) => score(sample, separator));
  const best = Math.max(...scores, 1);
  const value = PUNCTUATION.find((_, i) => 2 * scores[i] >= best);
  const spaced = spacesOrNone(sample);
  if (value === 'comma') {
    const guess = commaOrNot(sample);
    // A comma in a title alone does not make columns.
    return guess.doubt || 2 * best >= score(sample, spaced.value) ? guess : spaced;
  }
  return value ? { value } : spaced;
}
