import { FieldError, MAX_CELLS, inField, readNumber, readOperand, refuseUndrawable } from './fields.js';
import { messageOf } from '../ui/errors.js';
import { OPERATIONS } from './operations.js';

/** @typedef {import('./state.js').State} State */
/** @typedef {ReturnType<typeof evaluate>} Evaluation */

/** @param {State} state */
function readOptions(state) {
  const { fields } = OPERATIONS[state.op];
  /** @type {{ axis?: number, n?: number, rounding?: 'nearest' }} */
  const options = {};
  if (fields.includes('n') && state.n.trim()) {
    options.n = readNumber(state, 'n');
    if (!Number.isInteger(options.n) || options.n < 0 || options.n > MAX_CELLS) {
      throw new FieldError('n', `n must be a whole number from 0 to ${MAX_CELLS}.`);
    }
  }
  if (fields.includes('axis') && state.axis.trim()) options.axis = readNumber(state, 'axis');
  if (fields.includes('rounding') && state.rounding === 'nearest') options.rounding = state.rounding;
  return options;
}

/**
 * lanewise throws a TypeError for a wrong dtype, and a RangeError for a wrong shape or axis.
 * @param {unknown} error
 * @param {{ axis?: number }} options
 * @param {import('./state.js').FieldName} lastShape
 */
function blame(error, options, lastShape) {
  if (error instanceof TypeError) return new FieldError('dtype', messageOf(error));
  return new FieldError(options.axis === undefined ? lastShape : 'axis', messageOf(error));
}

/**
 * Makes the call that the fields describe, or throws a FieldError.
 * @param {State} state
 */
export function evaluate(state) {
  const { call, fields } = OPERATIONS[state.op];
  const operands = [readOperand(state, 'x')];
  if (fields.includes('y')) operands.push(readOperand(state, 'y'));

  /** @type {(number | string)[]} */
  const plainArguments = [];
  if (fields.includes('exponent')) plainArguments.push(readNumber(state, 'exponent'));
  if (fields.includes('to')) plainArguments.push(state.to);
  const options = readOptions(state);

  const lastShape = fields.includes('y') ? 'yShape' : 'xShape';
  let result;
  try {
    result = call(...operands.map((operand) => operand.tensor), ...plainArguments, options);
  } catch (error) {
    throw blame(error, options, lastShape);
  }
  inField(lastShape, () => refuseUndrawable(result.shape));
  return { op: state.op, operands, plainArguments, options, result };
}
