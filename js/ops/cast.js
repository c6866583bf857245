import { readOperand } from '../arguments/operand.js';
import { readOptions, readType } from '../arguments/options.js';
import { hold, Plain } from '../arguments/plain.js';
import { castProgram } from '../runtime/program.js';
import { evaluate } from '../runtime/runner.js';
import { describe } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

/**
 * @param {string} call
 * @param {import('../tensor/view.js').View} x
 * @param {Type} type
 * @param {boolean} [toNearest]
 * @param {unknown} [out]
 */
export function castView(call, x, type, toNearest, out) {
  if (x.type.kind === 'complex' && type.kind !== 'complex') {
    throw new TypeError(`${call}: ${x.type.name} to ${type.name} would drop the imaginary part; use abs, or a view`);
  }
  return evaluate(call, castProgram(x.type, type, toNearest), x.shape, [x], out);
}

/**
 * Numbers are cast from float64. Bigints are integers of any width, so an integer dtype keeps their low bits.
 * @param {Plain} plain
 * @param {Type} type
 */
export function holdForCast(plain, type) {
  if (plain.defaultType !== TYPES.int64 || type.kind === 'bool') return hold(plain, TYPES.float64);
  return hold(plain, type.isExact ? TYPES.int64 : type);
}

/**
 * @param {unknown} xArgument
 * @param {unknown} dtype
 * @param {unknown} [options]
 */
export function cast(xArgument, dtype, options) {
  const call = 'cast';
  const { out, rounding = 'trunc' } = readOptions(call, options, ['out', 'rounding']);
  const type = readType(call, 'dtype', dtype);
  if (rounding !== 'trunc' && rounding !== 'nearest') {
    const Fault = typeof rounding === 'string' ? RangeError : TypeError;
    throw new Fault(`${call}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
  }
  const x = readOperand(call, 'x', xArgument);
  return castView(call, x instanceof Plain ? holdForCast(x, type) : x, type, rounding === 'nearest', out);
}
