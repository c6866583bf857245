import { tensor } from 'lanewise';
import { readNumbers } from '../parse/read.js';
import { dtypeIn, losslessDtype, toValue } from '../ui/dtypes.js';
import { formatCount } from '../ui/format.js';

export const MAX_TEXT_LENGTH = 30_000_000;

/**
 * One series for each column of a table, or one for an array.
 * @param {string} text
 * @returns {import('./chooser.js').Entry[]}
 */
export function readText(text) {
  if (text.length > MAX_TEXT_LENGTH) throw new RangeError('That is too much text. Save it as .npy and drop the file.');
  const numbers = readNumbers(text);
  if (numbers.words.length === 0) throw new SyntaxError('There are no numbers here.');
  const { names = ['Values'], notes } = numbers;
  if (names.length > 1) notes.push(`Found ${formatCount(names.length)} columns; choose one above.`);

  const length = numbers.words.length / names.length;
  return names.map((name, column) => {
    const words = Array.from({ length }, (_, row) => numbers.words[row * names.length + column]);
    const dtype = /** @type {import('lanewise').Dtype} */ (
      dtypeIn({ ...numbers, words }, 'complex128') ?? losslessDtype(words)
    );
    const shape = (!numbers.names && numbers.shape) || [length];
    const values = /** @type {import('../ui/format.js').Value[]} */ (words.map((word) => toValue(word, dtype)));
    const series = tensor(values, { dtype, shape });
    return { name, dtype, shape, notes, load: () => series };
  });
}
