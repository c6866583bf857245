// Decides the dtype that operands meet in, and their shape together.
import { readInteger, readType } from '../arguments/options.js';
import { adapt, Plain } from '../arguments/plain.js';
import { computeType, promote, TYPES } from '../tensor/dtypes.js';
import { broadcast, sameShape, startAtAxis } from '../tensor/shapes.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../arguments/operand.js').Operand} Operand
 * @typedef {import('../tensor/view.js').View} View
 */

/**
 * The `dtype` option, checked against the operands that will be cast to it.
 * @param {string} call
 * @param {unknown} dtype
 * @param {Operand[]} operands
 */
export function requestedType(call, dtype, operands) {
  const type = readType(call, 'dtype', dtype);
  for (const operand of operands) {
    if (operand instanceof Plain) continue;
    const { kind, name, isExact } = operand.type;
    if (kind === 'complex' && type.kind !== 'complex') {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; use a complex dtype`);
    }
    if (type.isExact && !isExact) {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; round it with cast first`);
    }
  }
  return type;
}

/**
 * @param {string} call
 * @param {Operand} a
 * @param {Operand} b
 */
export function meetingType(call, a, b) {
  if (!(a instanceof Plain)) return b instanceof Plain ? a.type : promote(call, a.type, b.type);
  return b instanceof Plain ? promote(call, a.defaultType, b.defaultType) : b.type;
}

/**
 * `meetingType`, where a plain value beside bools keeps a dtype of its own.
 * @param {string} call
 * @param {Operand} a
 * @param {Operand} b
 */
export function arithmeticType(call, a, b) {
  const type = meetingType(call, a, b);
  if (type !== TYPES.bool) return type;
  return a instanceof Plain ? a.defaultType : b instanceof Plain ? b.defaultType : type;
}

/**
 * What an operand is rounded to before the operation.
 * @param {Operand} operand
 * @param {Type} type
 */
export const heldType = (operand, type) => (operand instanceof Plain ? computeType(type) : type);

/**
 * @param {string} call
 * @param {string} name
 * @param {Operand} operand
 * @param {Type} type
 */
export const toView = (call, name, operand, type) =>
  operand instanceof Plain ? adapt(call, name, operand, computeType(type)) : operand;

/**
 * Applies the `axis` option to a pair of views, in place, and gives their broadcast shape.
 * @param {string} call
 * @param {View[]} pair
 * @param {unknown} axisOption
 */
export function align(call, pair, axisOption) {
  const axis = axisOption === undefined ? -1 : readInteger(call, 'axis', axisOption, -1);
  if (axis >= 0 && !sameShape(pair[0].shape, pair[1].shape)) {
    const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
    pair[lower] = pair[lower].withTrailingOnes(startAtAxis(call, pair[lower].shape, pair[1 - lower].shape, axis));
  }
  return broadcast(call, pair[0].shape, pair[1].shape);
}
