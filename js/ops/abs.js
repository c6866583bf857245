import { ownType, readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { route } from '../runtime/conversions.js';
import { castProgram, Program } from '../runtime/program.js';
import { evaluate } from '../runtime/runner.js';
import { realType } from '../tensor/dtypes.js';
import { requestedType, toView } from './resolve.js';

/**
 * @param {unknown} xArgument
 * @param {unknown} [options]
 */
export function abs(xArgument, options) {
  const call = 'abs';
  const { out, dtype } = readOptions(call, options, ['out', 'dtype']);
  const operand = readOperand(call, 'x', xArgument);
  const type = dtype === undefined ? ownType(operand) : requestedType(call, dtype, [operand]);
  const x = toView(call, 'x', operand, type);
  const program =
    type.kind === 'uint' || type.kind === 'bool'
      ? castProgram(x.type, type)
      : new Program([route(x.type, type)], `abs_${type.name}`, [], realType(type));
  return evaluate(call, program, x.shape, [x], out);
}
