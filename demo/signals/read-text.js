import { tensor } from 'lanewise';
import { readNumbers } from '../parse/read.js';
import { GAP } from '../parse/scalars.js';
import { dtypeIn, isLong, losslessDtype, toValue } from '../ui/dtypes.js';
import { messageOf } from '../ui/errors.js';
import { formatCount } from '../ui/format.js';

/** @typedef {import('./chooser.js').Entry} Entry */

export const MAX_TEXT_LENGTH = 30_000_000;

/**
 * One series for each column of a table, or one for an array.
 * @param {import('../parse/read.js').Numbers} numbers
 * @returns {Entry[]}
 */
function toEntries(numbers) {
  const { names = ['Values'] } = numbers;
  const length = numbers.words.length / names.length;
  return names.map((name, column) => {
    const words = Array.from({ length }, (_, row) => numbers.words[row * names.length + column]);
    const dtype = /** @type {import('lanewise').Dtype} */ (
      dtypeIn({ ...numbers, words }, 'complex128') ?? losslessDtype(words)
    );
    const shape = (!numbers.names && numbers.shape) || [length];
    const values = /** @type {import('../ui/format.js').Value[]} */ (words.map((word) => toValue(word, dtype)));
    const series = tensor(values, { dtype, shape });

    const notes = [...numbers.notes];
    if (dtype === 'float64' && words.some(isLong)) notes.push('Long whole numbers are rounded to float64.');
    if (names.length > 1) notes.push(`Found ${formatCount(names.length)} columns; choose one above.`);
    const isSparse = 2 * words.filter((word) => word === GAP).length > length;
    return { name, dtype, shape, notes, isSparse, load: () => series };
  });
}

/**
 * @param {string} text
 * @param {import('../parse/table.js').Choices} [choices]
 * @returns {{ entries: Entry[], reading?: import('../parse/table.js').Reading, problem?: string }}
 */
export function readText(text, choices) {
  if (text.length > MAX_TEXT_LENGTH) {
    return { entries: [], problem: 'That is too much text. Save it as .npy and drop the file.' };
  }
  const numbers = readNumbers(text, choices);
  const { reading, words, problem = 'There are no numbers here.' } = numbers;
  if (words.length === 0) return { entries: [], reading, problem };
  try {
    return { entries: toEntries(numbers), reading };
  } catch (error) {
    return { entries: [], reading, problem: messageOf(error) };
  }
}
