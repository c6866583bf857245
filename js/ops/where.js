import { readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { hold, Plain } from '../arguments/plain.js';
import { route } from '../runtime/conversions.js';
import { Program } from '../runtime/program.js';
import { evaluate } from '../runtime/runner.js';
import { TYPES } from '../tensor/dtypes.js';
import { broadcast } from '../tensor/shapes.js';
import { arithmeticType, requestedType, toView } from './resolve.js';

/**
 * @param {unknown} conditionArgument
 * @param {unknown} xArgument
 * @param {unknown} yArgument
 * @param {unknown} [options]
 */
export function where(conditionArgument, xArgument, yArgument, options) {
  const call = 'where';
  const { out, dtype } = readOptions(call, options, ['out', 'dtype']);
  const given = readOperand(call, 'condition', conditionArgument);
  const x = readOperand(call, 'x', xArgument);
  const y = readOperand(call, 'y', yArgument);
  const condition = given instanceof Plain ? hold(given, TYPES.float64) : given;
  if (condition.type.kind === 'complex') {
    throw new TypeError(`${call}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
  }
  const type = dtype === undefined ? arithmeticType(call, x, y) : requestedType(call, dtype, [x, y]);
  const choices = [toView(call, 'x', x, type), toView(call, 'y', y, type)];
  const shape = broadcast(call, condition.shape, broadcast(call, x.shape, y.shape));
  // The kernel tests bytes against zero itself.
  const toFlags = condition.type.bytes === 1 ? [] : route(condition.type, TYPES.bool);
  const before = [toFlags, ...choices.map((choice) => route(choice.type, type))];
  return evaluate(call, new Program(before, `where_${type.bytes * 8}`, [], type), shape, [condition, ...choices], out);
}
