// Hands text to the reader for its form.
import { readLiteral } from './literal.js';
import { readTable } from './table.js';

/**
 * @typedef {object} Numbers
 * @property {string[]} words Row-major. Values stay words, so that all 64 bits survive.
 * @property {number[]} [shape] A plain list has none.
 * @property {string} [dtype]
 * @property {string[]} [names] Of a table's columns.
 * @property {string[]} notes
 * @property {import('./table.js').Reading} [reading] Only a table has one.
 * @property {string} [problem] Why there are no words. Another choice may mend it, so the reading comes too.
 */

const PROMPT = /^\s*(?:Out ?\[\d+\]:|Parameter containing:|\w+ ?=)?/;
// A header such as [s],[V] opens with a bracket too.
const LITERAL = /^\s*(?:\[(?![^\d[\]\n]+\].*\n+.)|\([\d.+-].*(?:, |j\))|(?:(?:np|numpy|torch)\.\w+|array|tensor)\()/;

/** @type {[pattern: RegExp, problem: string][]} */
const OTHER_FORMS = [
  [/^\s*(?:\[\s*)?\{/, 'This is JSON with named fields. Save it as CSV, or as a plain array of numbers.'],
  [
    /^\s*<(?:!|\?xml|(?:html|head|meta|body|div|table|svg)\b)/i,
    'This is HTML or XML. Copy the table from the page that shows it.',
  ],
];

/**
 * Undoes what editors, chats and Markdown add to plain text, and the # that NumPy puts before a header.
 * @param {string} pasted
 */
export const tidy = (pasted) =>
  pasted
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f]|^```\w*|^\|[|: -]+$/gm, '')
    .replace(/^\s*(?:#.*\n?)+/, (heading) => heading.replace(/^# (?![\d.+-])/gm, ''))
    .replace(/[\uff01-\uff5e…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2212\u2010-\u2013]/g, '-');

/**
 * @param {string} pasted
 * @param {import('./table.js').Choices} choices
 * @returns {Numbers}
 */
export function readNumbers(pasted, choices = {}) {
  const text = tidy(pasted);
  if (!text.trim()) return { words: [], notes: [] };
  const bare = text.replace(PROMPT, (prompt) => prompt.replace(/./g, ''));
  const problem = OTHER_FORMS.find(([pattern]) => pattern.test(bare))?.[1];
  if (problem) return { words: [], notes: [], problem };
  if (!LITERAL.test(bare)) return readTable(text, choices);
  try {
    return readLiteral(bare);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { words: [], notes: [], problem: error.message };
  }
}
