// Turns the text of each field into a value, or into an error that knows its field.
import { tensor } from 'lanewise';
import { readComplex, readReal, readWhole } from '../parse/literals.js';
import { parseNumbers } from '../parse/numbers.js';
import { messageOf } from '../ui/errors.js';
import { countOf, formatCount, formatList, quote } from '../ui/format.js';

/** @typedef {import('./state.js').FieldName} FieldName */
/** @typedef {import('../ui/format.js').Value} Value */

export const MAX_CELLS = 1024;
const MAX_RANK = 8;
const MAX_TEXT_LENGTH = 100_000;

export class FieldError extends Error {
  /**
   * @param {FieldName} field
   * @param {string} message
   */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/**
 * Runs `read`, and lays whatever it throws at the door of `field`.
 * @template T
 * @param {FieldName} field
 * @param {() => T} read
 */
export function inField(field, read) {
  try {
    return read();
  } catch (error) {
    throw new FieldError(field, messageOf(error));
  }
}

/** @param {readonly number[]} shape */
export function refuseUndrawable(shape) {
  if (shape.length > MAX_RANK)
    throw new RangeError(`${shape.length} axes are too many to draw. Use up to ${MAX_RANK}.`);
  // A 0 counts as 1, because [1000000, 0] is empty but still has a million rows.
  if (shape.reduce((cells, length) => cells * Math.max(length, 1), 1) > MAX_CELLS) {
    throw new RangeError(`Shape ${formatList(shape)} is too large to draw. Use up to ${formatCount(MAX_CELLS)} cells.`);
  }
}

/**
 * Lengths are whole, so here a comma is always a separator.
 * @param {string} text
 * @returns {number[] | undefined} Undefined for an empty field; "[]" is rank 0.
 */
function readShape(text) {
  if (!text.trim()) return undefined;
  const words = text.split(/[\s,;x×*[\]()]+/).filter(Boolean);
  const stranger = words.find((word) => !/^\d+$/.test(word));
  if (stranger) throw new SyntaxError(`${quote(stranger)} is not a length. Write a shape like 2, 3.`);
  const shape = words.map(Number);
  refuseUndrawable(shape);
  return shape;
}

/**
 * @param {string} word
 * @param {string} dtype
 */
function readValue(word, dtype) {
  if (dtype.includes('float')) return readReal(word);
  if (dtype.startsWith('complex')) return readComplex(word);
  if (dtype === 'bool') return readReal(word) !== 0;
  const whole = readWhole(word);
  if (whole === undefined) throw new RangeError(`${dtype} cannot hold ${quote(word)}. Choose a float dtype for it.`);
  return dtype.endsWith('64') ? whole : Number(whole);
}

/**
 * @param {string} text
 * @param {string} dtype
 */
function readWords(text, dtype) {
  if (text.length > MAX_TEXT_LENGTH)
    throw new RangeError('This is too much to draw. The Signals view takes long series.');
  const { rows, skippedColumns } = parseNumbers(text, dtype.startsWith('complex') ? readComplex : readReal);
  // There is no room here to say what was left out, so nothing is.
  if (skippedColumns.length > 0) throw new SyntaxError(`${quote(skippedColumns[0])} holds text. Remove that column.`);
  return rows.flat();
}

/**
 * @param {import('./state.js').State} state
 * @param {'x' | 'y'} name
 */
export function readOperand(state, name) {
  const dtype = /** @type {import('./operations.js').Dtype} */ (state.dtype);
  const givenShape = inField(`${name}Shape`, () => readShape(state[`${name}Shape`]));

  return inField(name, () => {
    const typed = readWords(state[name], dtype);
    const shape = givenShape ?? [typed.length];
    refuseUndrawable(shape);
    const size = shape.reduce((product, length) => product * length, 1);
    const words = typed.length > 0 ? typed : Array.from({ length: size }, (_, index) => String(index + 1));
    if (words.length !== size) {
      throw new RangeError(`Shape ${formatList(shape)} needs ${countOf(size, 'value')}, but found ${words.length}.`);
    }
    const values = /** @type {Value[]} */ (words.map((word) => readValue(word, dtype)));
    return { name, values, tensor: tensor(values, { dtype, shape }) };
  });
}

/** @typedef {ReturnType<typeof readOperand>} Operand */

/**
 * @param {import('./state.js').State} state
 * @param {FieldName} name
 */
export function readNumber(state, name) {
  return inField(name, () => {
    const words = readWords(state[name], 'float64');
    if (words.length !== 1) throw new SyntaxError(`Write one number here; found ${words.length}.`);
    return Number(readReal(words[0]));
  });
}
