// The six comparisons. Integers are compared exactly, where NumPy would round them to float64.
import { readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { fits, hold, Plain } from '../arguments/plain.js';
import { route } from '../runtime/conversions.js';
import { elementwiseProgram, Program } from '../runtime/program.js';
import { evaluate } from '../runtime/runner.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { View } from '../tensor/view.js';
import { align } from './resolve.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../arguments/operand.js').Operand} Operand
 */

/**
 * A real number as its nearest double and the rest. It holds every 64-bit integer and every float, and complex
 * numbers' order, by first part and then by second, is the right one for it.
 */
const PAIR = { ...TYPES.complex128 };

/** @param {Plain} plain Of bigints. */
function holdAsPairs({ values, shape, size }) {
  const view = View.allocate(PAIR, shape, size);
  values.forEach((value, i) => {
    const nearest = Math.max(-Number.MAX_VALUE, Math.min(Number(value), Number.MAX_VALUE));
    view.data[2 * i] = nearest;
    view.data[2 * i + 1] = Number(BigInt(value) - BigInt(nearest));
  });
  return view;
}

/**
 * The dtype of a float or complex tensor that a plain value stands beside.
 * @param {Operand} operand
 * @param {Operand} other
 */
const roundingType = (operand, other) =>
  operand instanceof Plain && other instanceof View && !other.type.isExact ? other.type : undefined;

/**
 * @param {Operand} operand
 * @param {Operand} other
 */
function comparable(operand, other) {
  if (operand instanceof View) return operand;
  const type = other instanceof View ? other.type : operand.defaultType;
  if (!type.isExact || operand.values.every((value) => fits(value, type))) return hold(operand, type);
  return typeof operand.values[0] === 'bigint' ? holdAsPairs(operand) : hold(operand, TYPES.float64);
}

/** @param {Type} type */
const isLong = (type) => type.isExact && type.bytes === 8;

/**
 * @param {string} kernel
 * @param {Type} a
 * @param {Type} b
 * @param {Type} [rounding]
 */
function comparisonProgram(kernel, a, b, rounding) {
  const type = rounding ?? commonType(a, b);
  const wouldRound = type === TYPES.float64 && (isLong(a) || isLong(b));
  if (!type || wouldRound || a === PAIR || b === PAIR) {
    const before = [a, b].map((from) => {
      if (from === PAIR) return [];
      return isLong(from) ? [`${from.name}_to_pair`] : route(from, TYPES.complex128);
    });
    return new Program(before, `${kernel}_complex128`, [], TYPES.bool);
  }
  const sources = [a, b].map((from) => ({ from, via: type }));
  return elementwiseProgram(kernel, sources, type === TYPES.complex64 ? TYPES.complex128 : type, TYPES.bool);
}

/**
 * The program and inputs that compare x with y.
 * @param {string} kernel
 * @param {Operand} x
 * @param {Operand} y
 */
export function prepareComparison(kernel, x, y) {
  const inputs = [comparable(x, y), comparable(y, x)];
  const rounding = roundingType(x, y) ?? roundingType(y, x);
  return { inputs, program: comparisonProgram(kernel, inputs[0].type, inputs[1].type, rounding) };
}

/**
 * @param {string} call
 * @param {string} kernel
 * @param {boolean} [isMirrored] Whether the kernel takes y first.
 */
function define(call, kernel, isMirrored) {
  /** @type {(x: unknown, y: unknown, options?: unknown) => import('../tensor/tensor.js').Tensor} */
  const operation = (x, y, options) => {
    const { out, axis } = readOptions(call, options, ['out', 'axis']);
    const { inputs, program } = prepareComparison(kernel, readOperand(call, 'x', x), readOperand(call, 'y', y));
    const shape = align(call, inputs, axis);
    if (isMirrored) {
      inputs.reverse();
      program.before.reverse();
    }
    return evaluate(call, program, shape, inputs, out);
  };
  return Object.defineProperty(operation, 'name', { value: call });
}

export const equal = define('equal', 'equal');
export const notEqual = define('notEqual', 'not_equal');
export const less = define('less', 'less');
export const lessEqual = define('lessEqual', 'less_equal');
export const greater = define('greater', 'less', true);
export const greaterEqual = define('greaterEqual', 'less_equal', true);
