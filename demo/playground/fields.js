// Turns the text of each field into a value, or into an error that knows its field.
import { tensor } from 'lanewise';
import { readNumbers, tidy } from '../parse/read.js';
import { readComplex } from '../parse/scalars.js';
import { dtypeIn, toValue } from '../ui/dtypes.js';
import { messageOf } from '../ui/errors.js';
import { countOf, formatCount, formatList, quote } from '../ui/format.js';

/** @typedef {import('./state.js').FieldName} FieldName */
/** @typedef {import('./state.js').State} State */
/**
 * @typedef {object} Operand
 * @property {string} name
 * @property {FieldName} shapedBy The field that gave it its shape.
 * @property {import('../ui/format.js').Value[]} values
 * @property {import('lanewise').Tensor} tensor
 */

export const MAX_CELLS = 1024;
const MAX_RANK = 8;
const MAX_TEXT_LENGTH = 100_000;

export class FieldError extends Error {
  /**
   * @param {FieldName} field
   * @param {string} message
   * @param {FieldName[]} accomplices Fields that are as much at fault. The one being edited gets the message.
   */
  constructor(field, message, accomplices = []) {
    super(message);
    this.fields = [field, ...accomplices];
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
    throw error instanceof FieldError ? error : new FieldError(field, messageOf(error));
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
 * What the text of an operand holds. Its `shape` and `dtype`, where it has them, overrule the other fields.
 * @param {State} state
 * @param {'x' | 'y'} name
 * @returns {import('../parse/read.js').Numbers}
 */
export function readText(state, name) {
  if (state[name].length > MAX_TEXT_LENGTH) {
    return { words: [], notes: [], problem: 'This is too much to draw. The Signals view takes long series.' };
  }
  const numbers = readNumbers(state[name], state.readings?.[name]);
  try {
    const complex = ['float64', 'complex128'].includes(state.dtype) ? 'complex128' : 'complex64';
    return { ...numbers, dtype: dtypeIn(numbers, complex) };
  } catch (error) {
    return { words: [], notes: [], problem: messageOf(error) };
  }
}

/**
 * An array, or a plain list. These fields have no menus to settle a doubt, so a comma is always a separator.
 * @param {string} text
 * @returns {{ words: string[], shape?: number[] }}
 */
function readList(text) {
  if (/[[(]/.test(text)) {
    const numbers = readNumbers(text);
    if (numbers.problem) throw new SyntaxError(numbers.problem);
    return numbers;
  }
  const words = tidy(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const stranger = words.find((word) => !readComplex(word));
  if (stranger) throw new SyntaxError(`${quote(stranger)} is not a number.`);
  return { words };
}

/**
 * @param {State} state
 * @param {'x' | 'y'} name
 * @returns {Operand}
 */
export function readOperand(state, name) {
  const text = readText(state, name);
  if (text.problem) throw new FieldError(name, text.problem);
  const shape = text.shape ?? inField(`${name}Shape`, () => readShape(state[`${name}Shape`])) ?? [text.words.length];
  const dtype = /** @type {import('lanewise').Dtype} */ (text.dtype ?? state.dtype);

  return inField(name, () => {
    refuseUndrawable(shape);
    const size = shape.reduce((product, length) => product * length, 1);
    const words = text.words.length > 0 ? text.words : Array.from({ length: size }, (_, index) => String(index + 1));
    if (words.length !== size) {
      const message = `Shape ${formatList(shape)} needs ${countOf(size, 'value')}, but found ${words.length}.`;
      throw new FieldError(name, message, [`${name}Shape`]);
    }
    const values = /** @type {import('../ui/format.js').Value[]} */ (words.map((word) => toValue(word, dtype)));
    /** @type {FieldName} */
    const shapedBy = text.shape || !state[`${name}Shape`].trim() ? name : `${name}Shape`;
    return { name, shapedBy, values, tensor: tensor(values, { dtype, shape }) };
  });
}

/**
 * An operand whose dtype the operation sets.
 * @param {State} state
 * @param {FieldName} name
 * @param {'int32' | 'bool'} dtype
 * @returns {Operand}
 */
export function readTyped(state, name, dtype) {
  return inField(name, () => {
    const { words, shape = [words.length] } = readList(state[name]);
    refuseUndrawable(shape);
    const values = /** @type {number[]} */ (words.map((word) => toValue(word, dtype)));
    return { name, shapedBy: name, values, tensor: tensor(values, { dtype, shape }) };
  });
}

/**
 * @param {State} state
 * @param {FieldName} name
 */
export function readCount(state, name) {
  const count = Number(readNumber(state, name));
  if (!Number.isInteger(count) || count < 0 || count > MAX_CELLS) {
    throw new FieldError(name, `${name} must be a whole number from 0 to ${MAX_CELLS}.`);
  }
  return count;
}

/**
 * One `[before, after]` for each axis, from one width, one pair, or a pair for each.
 * @param {State} state
 * @param {readonly number[]} shape
 */
export function readWidths(state, shape) {
  const { values, tensor: written } = readTyped(state, 'widths', 'int32');
  const widths = values.map(Number);
  const hasPairs = written.shape.length < 2 || written.shape.at(-1) === 2;
  if (
    !(widths.length === 1 || (hasPairs && [2, 2 * shape.length].includes(widths.length))) ||
    widths.some((width) => width < 0)
  ) {
    const axes = `each axis of ${formatList(shape)}`;
    throw new FieldError(
      'widths',
      `Write one width, one [before, after], or such a pair for ${axes}. None may be negative.`,
    );
  }
  const pairs = shape.map((_, axis) => [0, 1].map((side) => widths[(2 * axis + side) % widths.length]));
  // Before the call, which would make a result of any size.
  inField('widths', () => refuseUndrawable(pairs.map(([before, after], axis) => before + shape[axis] + after)));
  return pairs;
}

/**
 * @param {State} state
 * @param {FieldName} name
 * @param {string} dtype That must hold it.
 */
export function readNumber(state, name, dtype = 'float64') {
  const { words } = inField(name, () => readList(state[name]));
  if (words.length !== 1) throw new FieldError(name, `Write one number here, like 2 or 2.5; found ${words.length}.`);
  return inField(name, () => /** @type {number | bigint} */ (toValue(words[0], dtype)));
}

/**
 * Axes are whole, so here a comma is always a separator.
 * @param {State} state
 * @param {boolean} mayBeSeveral
 */
export function readAxis(state, mayBeSeveral) {
  const axes = state.axis
    .replaceAll('−', '-')
    .split(/[\s,[\]()]+/)
    .filter(Boolean);
  if (!axes.every((axis) => /^-?\d+$/.test(axis)) || (axes.length > 1 && !mayBeSeveral)) {
    throw new FieldError(
      'axis',
      `Write ${mayBeSeveral ? 'whole numbers, like 0 or 0, -1' : 'one whole number, like 0 or -1'}.`,
    );
  }
  return axes.length > 1 ? axes.map(Number) : axes.map(Number).at(0);
}
