// Hands text to the reader for its form.
import { readLiteral } from './literal.js';
import { readTable } from './table.js';

/** @typedef {{ words: string[], shape?: number[], dtype?: string, names?: string[], notes: string[] }} Numbers */

const PROMPT = /^\s*(?:Out ?\[\d+\]:|Parameter containing:|\w+ ?=)?/;
// A header such as [s],[V] opens with a bracket too.
const LITERAL = /^\s*(?:\{|\[(?![^\d[\]\n]+\].*\n+.)|\([\d.+-].*(?:, |j\))|(?:(?:np|numpy|torch)\.\w+|array|tensor)\()/;

/**
 * Values stay words, so that all 64 bits survive. A plain list has no shape.
 * @param {string} pasted
 * @returns {Numbers}
 */
export function readNumbers(pasted) {
  const text = pasted
    .replace(/\r\n?/g, '\n')
    .replace(/[\ufeff\u200b\u200e\u200f]|^```\w*|^# |^\|[|: -]+$/gm, '')
    .replace(/[\uff01-\uff5e…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2212\u2010-\u2013]/g, '-');
  const bare = text.replace(PROMPT, (prompt) => prompt.replace(/./g, ''));
  return LITERAL.test(bare) ? readLiteral(bare) : readTable(text);
}
