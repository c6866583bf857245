// Decides the dtype that operands meet in, and their shape together.
import { readInteger, readType } from '../arguments/options.js';
import { assertFits } from '../arguments/plain.js';
import { converted } from '../schedule/casts.js';
import { rowMajor } from '../schedule/layouts.js';
import { constantOf, loaded, nodeOf } from '../schedule/nodes.js';
import { commonType, computeType, promote, typeOfSize, TYPES } from '../tensor/dtypes.js';
import { broadcast, checkedSize, sameShape, startAtAxis } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { Parameter } from './form.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 */

/** @param {Input} input */
export const typeOf = (input) => (input instanceof Parameter ? input.defaultType : input.type);

/**
 * The `dtype` option, checked against the operands that will be cast to it.
 * @param {string} call
 * @param {unknown} dtype
 * @param {Input[]} inputs
 */
export function requestedType(call, dtype, inputs) {
  const type = readType(call, 'dtype', dtype);
  if (type.isStorageOnly)
    throw new TypeError(`${call}: dtype is ${type.name}, which is only for storage; cast the result`);
  for (const input of inputs) {
    if (input instanceof Parameter) continue;
    const { kind, name, isExact } = input.type;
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
 * Plain values adapt to a tensor.
 * @param {string} call
 * @param {Input[]} inputs One or two.
 */
function meetingType(call, inputs) {
  const a = inputs[0];
  if (inputs.length === 1) return typeOf(a);
  const b = inputs[1];
  if (!(a instanceof Parameter)) return b instanceof Parameter ? a.type : promote(call, a.type, b.type);
  return b instanceof Parameter ? promote(call, a.defaultType, b.defaultType) : b.type;
}

/**
 * The result's dtype for most operations. A plain value beside bools keeps a dtype of its own.
 * @param {string} call
 * @param {Input[]} inputs
 * @param {unknown} dtype
 */
export function arithmeticType(call, inputs, dtype) {
  if (dtype !== undefined) return requestedType(call, dtype, inputs);
  const type = meetingType(call, inputs);
  return type === TYPES.bool ? typeOf(inputs.find((input) => input instanceof Parameter) ?? inputs[0]) : type;
}

/** @param {Input} input */
const isClamped = (input) => !(input instanceof Parameter) && !!input.isClamped;

/** @param {Input} input */
export const isOfNumbers = (input) => input instanceof Parameter && input.defaultType === TYPES.float64;

/**
 * The dtype for sums, differences and products, where bytes of a canvas must not wrap, nor an integer beside numbers that
 * were never said to be as narrow as it is.
 * @param {Type} type What the operands meet in.
 * @param {Input[]} inputs
 * @param {boolean} hasNumbers
 */
export function roomyType(type, inputs, hasNumbers) {
  if (type === TYPES.uint8 && inputs.some(isClamped)) return TYPES.float32;
  return hasNumbers && type.isExact && type.bytes < 8 ? promote('', type, TYPES.int32) : type;
}

/** @type {typeof arithmeticType} */
export function wrappingType(call, inputs, dtype) {
  const type = arithmeticType(call, inputs, dtype);
  const hasList = inputs.some((input) => isOfNumbers(input) && input.shape.length > 0);
  return dtype === undefined ? roomyType(type, inputs, hasList) : type;
}

/**
 * The dtype to compute a result of `type` in. An integer `dtype` option narrows the result, and never an operand.
 * @param {string} call
 * @param {Input[]} inputs
 * @param {Type} type
 */
export function workingType(call, inputs, type) {
  if (!type.isExact || type === TYPES.bool) return type;
  let own = TYPES.bool;
  for (const input of inputs) if (!(input instanceof Parameter)) own = promote(call, own, input.type);
  return commonType(own, type) ?? typeOfSize(own.kind, 8);
}

/**
 * The result's dtype for operations that never give integers.
 * @param {string} call
 * @param {Input[]} inputs
 * @param {unknown} dtype
 */
export function floatType(call, inputs, dtype) {
  const type = dtype === undefined ? meetingType(call, inputs) : requestedType(call, dtype, inputs);
  if (!type.isExact) return type;
  if (dtype === undefined) return type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  const remedy = call === 'div' ? 'for a whole quotient, use floorDiv' : 'cast the result instead';
  throw new TypeError(`${call}: dtype is ${type.name}, but the result is a float; ${remedy}`);
}

/**
 * A plain operand that adapts to `type`.
 * @type {(call: string, name: string, input: Parameter, type: Type, remedy?: string) => Node}
 */
export const adapted = (call, name, input, type, remedy) =>
  input.heldFor(type, type.isExact ? (plain) => assertFits(call, name, plain, type, remedy) : undefined);

/** @type {(call: string, name: string, input: Input) => Node} An operand in its own dtype, with its own bits. */
export const ownNode = (call, name, input) =>
  input instanceof Parameter ? adapted(call, name, input, input.defaultType) : input;

/**
 * An operand rounded to `type`, except that a plain value beside halves is held as float32.
 * @param {string} call
 * @param {string} name
 * @param {Input} input
 * @param {Type} type
 */
export const held = (call, name, input, type) =>
  input instanceof Parameter ? rounded(call, name, input, computeType(type)) : converted(input, type);

/**
 * An operand rounded once to `type`.
 * @param {string} call
 * @param {string} name
 * @param {Input} input
 * @param {Type} type
 */
export const rounded = (call, name, input, type) =>
  converted(input instanceof Parameter ? adapted(call, name, input, type) : input, type);

/** @type {(node: Node, shape: number[]) => Node} The same elements in the same order. */
export const reshaped = (node, shape) => loaded(node, rowMajor(shape));

/**
 * Applies the `axis` option to a pair of operands, in place.
 * @param {string} call
 * @param {Node[]} pair
 * @param {unknown} option
 */
export function align(call, pair, option) {
  const axis = option === undefined ? -1 : readInteger(call, 'axis', option, -1);
  if (axis < 0 || sameShape(pair[0].shape, pair[1].shape)) return;
  const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
  pair[lower] = reshaped(pair[lower], startAtAxis(call, pair[lower].shape, pair[1 - lower].shape, axis));
}

/**
 * A step on operands that broadcast.
 * @param {string} call
 * @param {import('../schedule/kernels.js').Kernel} kernel
 * @param {Type} type
 * @param {Node[]} inputs
 */
export function combined(call, kernel, type, inputs) {
  let { shape } = inputs[0];
  for (let k = 1; k < inputs.length; k++) {
    const other = inputs[k].shape;
    if (other.length > 0 && !sameShape(shape, other)) shape = broadcast(call, shape, other);
  }
  checkedSize(call, 'the result', shape);
  return nodeOf(type, shape, inputs, { kernel });
}

/**
 * @param {Type} type
 * @param {number | bigint} value For each part.
 */
export function constant(type, value) {
  const view = View.allocate(type, [], 1);
  view.data.fill(/** @type {never} */ (value));
  return constantOf(view);
}

/**
 * For kernels that have no form for narrow integers.
 * @param {Type} type
 */
export const atLeast32Bits = (type) => (type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type));
