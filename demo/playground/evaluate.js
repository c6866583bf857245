import { messageOf } from '../ui/errors.js';
import {
  FieldError,
  readAxis,
  readCount,
  readNumber,
  readOperand,
  readTyped,
  readWidths,
  refuseUndrawable,
} from './fields.js';
import { OPERATIONS, arrange } from './operations.js';
import { explainRefusal } from './refusals.js';

/** @typedef {import('./state.js').State} State */
/** @typedef {ReturnType<typeof evaluate>} Evaluation */
/** @typedef {{ axis?: number | number[], n?: number, mode?: string, rounding?: 'nearest', keepdims?: true, saturate?: true }} Options */

/** @param {State} state */
function readOptions(state) {
  const { fields } = OPERATIONS[state.op];
  /** @type {Options} */
  const options = {};
  if (fields.includes('n') && state.n.trim()) options.n = readCount(state, 'n');
  if (fields.includes('mode')) options.mode = state.mode;
  const axis = fields.includes('axis')
    ? readAxis(state, fields.includes('keepdims') && !state.op.startsWith('arg'))
    : undefined;
  if (axis !== undefined) options.axis = axis;
  if (fields.includes('keepdims') && state.keepdims === 'true') options.keepdims = true;
  if (fields.includes('saturate') && state.saturate === 'true') options.saturate = true;
  if (fields.includes('rounding') && state.rounding === 'nearest') options.rounding = state.rounding;
  return options;
}

/**
 * Makes the call that the fields describe, or throws a FieldError.
 * @param {State} state
 */
export function evaluate(state) {
  const { call, fields } = OPERATIONS[state.op];
  const operands = [readOperand(state, 'x')];
  if (fields.includes('y')) operands.push(readOperand(state, 'y'));
  if (fields.includes('indices')) operands.push(readTyped(state, 'indices', 'int32'));
  if (fields.includes('condition')) operands.push(readTyped(state, 'condition', 'bool'));

  /** @type {(number | bigint | string | number[][])[]} */
  const plainArguments = [];
  if (fields.includes('exponent')) plainArguments.push(readNumber(state, 'exponent'));
  if (fields.includes('low')) {
    const { dtype } = operands[0].tensor;
    const bounds = dtype.includes('int') ? dtype : 'float64';
    plainArguments.push(readNumber(state, 'low', bounds), readNumber(state, 'high', bounds));
  }
  if (fields.includes('to')) plainArguments.push(state.to);
  if (fields.includes('k')) plainArguments.push(readCount(state, 'k'));
  if (fields.includes('widths')) plainArguments.push(readWidths(state, operands[0].tensor.shape));
  const options = readOptions(state);
  const part = fields.includes('part') ? state.part : undefined;

  /** @type {import('./operations.js').Tensor} */
  let result;
  try {
    const tensors = operands.map((operand) => operand.tensor);
    const returned = call(...arrange(state.op, tensors), ...plainArguments, options);
    result = part ? returned[part] : returned;
  } catch (error) {
    throw explainRefusal(error, state, operands, options);
  }
  try {
    refuseUndrawable(result.shape);
  } catch (error) {
    const shapers = operands.map(({ shapedBy }) => shapedBy).reverse();
    throw new FieldError(shapers[0], messageOf(error), shapers);
  }
  return { op: state.op, operands, plainArguments, options, part, result };
}
