// Text that could be read in two ways is refused, never guessed.
import { quote } from '../ui/format.js';

/** @typedef {{ number: number, text: string }} Line */

const DECIMAL_COMMA = /^[+-]?(?:\d+|\d{1,3}(?:\.\d{3})+),\d+(?:e[+-]?\d+)?$/i;
const GROUPED_BY_COMMAS = /^[+-]?\d{1,3}(?:,\d{3})+(?:\.\d+)?$/;
const GROUPED_BY_SPACES = /^[+-]?\d{1,3}(?: \d{3})+(?:\.\d+)?$/;
const GROUPED_BY_MARKS = /\d{1,3}(?:[\u00a0\u2009\u202f'’]\d{3}(?!\d))+/;

/**
 * @param {Line} line
 * @param {string} word
 * @param {string} cause
 * @param {string} advice
 */
function ambiguous(line, word, cause, advice) {
  return new SyntaxError(
    `Line ${line.number}: ${quote(word)} could be one number with ${cause}, or several. ${advice}`,
  );
}

/**
 * @param {Line} line
 * @param {string} word
 */
function ambiguousComma(line, word) {
  const causes = [];
  if (DECIMAL_COMMA.test(word)) causes.push('a decimal comma');
  if (GROUPED_BY_COMMAS.test(word)) causes.push('a thousands separator');
  const advice = 'Write decimals with a point and no grouping (1234.5), or put a space after each comma of a list.';
  return ambiguous(line, word, causes.join(' or '), advice);
}

/** @param {string} word */
const couldBeOneNumber = (word) => DECIMAL_COMMA.test(word) || GROUPED_BY_COMMAS.test(word);

/**
 * Throws for "1,5" and "1,234.5", unless the rest of the text shows that its commas separate values.
 * @param {Line[]} lines
 * @param {string} header
 */
export function refuseAmbiguousCommas(lines, header) {
  let commasSeparate = /\S,\S/.test(header);
  let doubt;

  for (const line of lines) {
    for (const piece of line.text.includes(',') ? line.text.split(/[\s;]+/) : []) {
      const quoted = piece.match(/"[^"]*"/g)?.find((cell) => couldBeOneNumber(cell.slice(1, -1)));
      if (quoted) throw ambiguousComma(line, quoted.slice(1, -1));

      const word = piece.replace(/[[\](){}]/g, '').replace(/^,|,$/g, '');
      if (!word.includes(',')) continue;
      const isBracketed = /^[[({].*[\])}],?$/.test(piece);
      const isWholeList = lines.length === 1 && word === line.text && /,.*,/.test(word) && !/,0\d/.test(word);
      if (isBracketed || isWholeList || !couldBeOneNumber(word)) commasSeparate = true;
      else doubt ??= ambiguousComma(line, word);
    }
  }
  if (doubt && !commasSeparate) throw doubt;
}

/**
 * Throws for "1 234" in a column of single numbers, and for the marks that only ever group digits.
 * @param {Line[]} lines
 */
export function refuseGroupedDigits(lines) {
  const advice = 'Remove the separator, or put a comma and a space between values.';
  for (const line of lines) {
    const grouped = GROUPED_BY_MARKS.exec(line.text);
    if (grouped) throw ambiguous(line, grouped[0], 'a thousands separator', advice);
  }

  const spaced = lines.filter((line) => /\s/.test(line.text));
  const isColumn = lines.length > 1 && spaced.length > 0;
  if (isColumn && spaced.every((line) => GROUPED_BY_SPACES.test(line.text))) {
    throw ambiguous(spaced[0], spaced[0].text, 'a thousands separator', advice);
  }
}

/**
 * Throws for "(3.25)", which is how a spreadsheet's accounting format writes -3.25.
 * @param {Line[]} lines
 */
export function refuseAccountingNegatives(lines) {
  for (const line of lines) {
    const [found] = /\([\d.]+\)/.exec(line.text) ?? [];
    if (!found) continue;
    const advice = 'Write a minus sign if it is, and drop the parentheses.';
    throw new SyntaxError(`Line ${line.number}: ${quote(found)} could be a negative in accounting style. ${advice}`);
  }
}
