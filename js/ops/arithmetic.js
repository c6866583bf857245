// The binary operations that give numbers. A new one is a kernel in C and a row here.
import { readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { elementwiseProgram } from '../runtime/program.js';
import { evaluate } from '../runtime/runner.js';
import { formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { powProgram } from './pow-program.js';
import { align, arithmeticType, heldType, meetingType, requestedType, toView } from './resolve.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../arguments/operand.js').Operand} Operand
 * @typedef {import('../runtime/program.js').Program} Program
 * @typedef {object} Row
 * @property {string} call Also the prefix of its kernels, unless it has a `program`.
 * @property {string[]} [names] Of the arguments.
 * @property {boolean} [floatsOnly] Integers and bools are computed as floats.
 * @property {Partial<Record<import('../tensor/dtypes.js').Kind, string>>} [refuses] With what to do instead.
 * @property {typeof powProgram} [program]
 * @property {boolean} [takesOneY] Whether y must be one element, whose shape is ignored.
 */

/**
 * @param {Row} row
 * @param {Operand} x
 * @param {Operand} y
 * @param {unknown} dtype
 */
function resultType({ call, floatsOnly, refuses }, x, y, dtype) {
  let type =
    dtype === undefined ? (floatsOnly ? meetingType : arithmeticType)(call, x, y) : requestedType(call, dtype, [x, y]);
  if (floatsOnly && type.isExact) {
    if (dtype !== undefined) {
      throw new TypeError(`${call}: dtype is ${type.name}, but the result is a float; cast the result instead`);
    }
    type = type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  }
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call}: ${type.name} is not supported; ${remedy}`);
  return type;
}

/** @param {Row} row */
function define(row) {
  const { call, takesOneY, program: buildProgram } = row;
  const [xName, yName] = row.names ?? ['x', 'y'];
  const known = takesOneY ? ['out', 'dtype'] : ['out', 'dtype', 'axis'];
  /** @type {Map<number, Program>} */
  const programs = new Map();

  /** @type {(x: unknown, y: unknown, options?: unknown) => import('../tensor/tensor.js').Tensor} */
  const operation = (xArgument, yArgument, options) => {
    const { out, dtype, axis } = readOptions(call, options, known);
    const x = readOperand(call, xName, xArgument);
    const y = readOperand(call, yName, yArgument);
    if (takesOneY && y.size !== 1) {
      throw new RangeError(`${call}: ${yName} has shape ${formatShape(y.shape)}; give one element, or use pow`);
    }
    const type = resultType(row, x, y, dtype);
    const inputs = [toView(call, xName, x, type), toView(call, yName, y, type)];
    if (takesOneY) inputs[1] = inputs[1].first();
    const shape = align(call, inputs, axis);

    const xSource = { from: inputs[0].type, via: heldType(x, type) };
    const ySource = { from: inputs[1].type, via: heldType(y, type) };
    const isOneY = y.size === 1;
    const sourcesKey = (xSource.from.id << 12) | (xSource.via.id << 8) | (ySource.from.id << 4) | ySource.via.id;
    const key = (sourcesKey << 5) | (type.id << 1) | Number(isOneY);
    let program = programs.get(key);
    if (!program) {
      program = buildProgram?.([xSource, ySource], type, isOneY) ?? elementwiseProgram(call, [xSource, ySource], type);
      programs.set(key, program);
    }
    return evaluate(call, program, shape, inputs, out);
  };
  return Object.defineProperty(operation, 'name', { value: call });
}

const NOT_COMPLEX = { complex: 'pass real values, such as those of abs' };
const POWER = { floatsOnly: true, refuses: NOT_COMPLEX, program: powProgram };

export const pow = define({ ...POWER, call: 'pow', names: ['base', 'exponent'] });
export const pows = define({ ...POWER, call: 'pows', names: ['x', 'exponent'], takesOneY: true });
export const mul = define({ call: 'mul' });
export const add = define({ call: 'add' });
export const sub = define({ call: 'sub', refuses: { bool: "use notEqual, or pass a dtype such as 'int8'" } });
export const div = define({ call: 'div', floatsOnly: true });
export const minimum = define({ call: 'minimum', refuses: NOT_COMPLEX });
export const maximum = define({ call: 'maximum', refuses: NOT_COMPLEX });
