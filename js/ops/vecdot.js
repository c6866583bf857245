// Sums of exact products along an axis.
import { FACTOR_BITS, FOR_FLOAT32, FOR_HALF, SIGNED_FACTOR, UNSIGNED_FACTOR } from '../../wasm/constants.js';
import { readAxis } from '../arguments/options.js';
import { converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { copied, nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { computeType, TYPES } from '../tensor/dtypes.js';
import { broadcast, checkedSize, sizeOf } from '../tensor/shapes.js';
import { Parameter } from './form.js';
import {
  arithmeticType,
  combined,
  constant,
  isOfNumbers,
  requestedType,
  rounded,
  roomyType,
  typeOf,
} from './promotion.js';
import { reduced } from './reductions.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 */

/** The products are never stored, so there may be more than a tensor holds. */
const MOST_PRODUCTS = 2 ** 36;

/** @param {Type} type Of integers. */
const longType = ({ kind }) => (kind === 'uint' ? TYPES.uint64 : TYPES.int64);

/** @type {(call: string, type: Type) => void} */
function assertReal(call, { kind, name }) {
  if (kind === 'complex') throw new TypeError(`${call}: ${name} is not supported; for complex values, use mul and sum`);
}

/**
 * The dtype that the operands meet in, as for `mul`, with halves and float8 as float32.
 * @param {string} call
 * @param {Input[]} inputs
 */
function factorType(call, inputs) {
  const wide = inputs.map((input) =>
    input instanceof Parameter ? input : { ...input, type: computeType(input.type) },
  );
  return roomyType(arithmeticType(call, wide, undefined), [], inputs.some(isOfNumbers));
}

/**
 * An operand with its own values. Plain ones adapt to the other, unless a float `dtype` asks for more than that holds.
 * @type {(call: string, name: string, input: Input, inputs: Input[], type: Type) => Node}
 */
function factorOf(call, name, input, inputs, type) {
  if (!(input instanceof Parameter)) return input;
  const own = factorType(call, inputs);
  const keepsOwn = !type.isExact && (own.isExact || type.bytes > own.bytes);
  return rounded(call, name, input, keepsOwn ? input.defaultType : own);
}

/**
 * The kernel that loses nothing, by its suffix, and the dtype that it takes each factor in.
 * @param {Type[]} types Of the factors.
 * @param {Type} type Of the result.
 * @returns {[string, (own: Type) => Type]}
 */
function chooseKernel(types, type) {
  const { float32, float64, int8, uint8 } = TYPES;
  const areIntegers = (/** @type {number} */ most) => types.every(({ isExact, bytes }) => isExact && bytes <= most);
  if (areIntegers(1)) return ['int8', (own) => (own === int8 ? own : uint8)];
  // 2^31 products of 16-bit integers cannot wrap.
  if (type.isExact || areIntegers(2)) return ['int64', longType];
  if (type !== float64 && types.every(({ isExact, bytes }) => bytes <= (isExact ? 2 : 4)))
    return ['float32', () => float32];
  return ['float64', (own) => (own.bytes === 8 ? own : float64)];
}

/** @param {Node} factor */
const kindOf = ({ type }) => (type.kind === 'int' ? SIGNED_FACTOR : type.kind === 'uint' ? UNSIGNED_FACTOR : 0);

/** @type {import('./call.js').Family<{}>} */
export const VECDOT = {
  names: ['x', 'y'],
  options: ['axis', 'keepdims', 'dtype', 'out'],
  takesFloat8: true,
  build({ call, names }, inputs, options) {
    const { dtype } = options;
    for (const input of inputs) assertReal(call, typeOf(input));
    const asked = dtype === undefined ? factorType(call, inputs) : requestedType(call, dtype, inputs);
    assertReal(call, asked);
    const type = dtype === undefined && asked.isExact ? longType(asked) : asked;
    const factors = inputs.map((input, k) => factorOf(call, names[k], input, inputs, type));
    const whole = broadcast(call, factors[0].shape, factors[1].shape);
    const axis = readAxis(call, 'axis', options.axis ?? -1, whole);
    const axes = whole.map((_, k) => k === axis);
    const shape = whole.map((length, k) => (k === axis ? 1 : length));
    checkedSize(call, 'the result', shape);
    if (sizeOf(whole) > MOST_PRODUCTS)
      throw new RangeError(`${call}: x and y broadcast to ${formatShape(whole)}, over the limit of 2^36 products`);

    const types = factors.map((factor) => factor.type);
    const [suffix, takenAs] = chooseKernel(types, type);
    const [x, y] = factors.map((factor) => converted(factor, takenAs(factor.type)));
    const rounding = type.isHalf ? FOR_HALF : type === TYPES.float32 ? FOR_FLOAT32 : 0;
    const along = { shape: whole, axes, isOrdered: false, mode: kindOf(x) | (kindOf(y) << FACTOR_BITS) | rounding };
    const sumType = suffix.startsWith('int') ? TYPES.int64 : TYPES.float64;
    let node = nodeOf(sumType, shape, [x, y], { kernel: kernelOf('dot', suffix), along });
    if (sizeOf(whole) === 0) node = copied(constant(TYPES.float64, 0), TYPES.float64, shape);
    // Integers have no -0, which a product of them as floats may be.
    else if (!sumType.isExact && types.every(({ isExact }) => isExact))
      node = combined(call, kernelOf('add', 'float64'), sumType, [node, constant(sumType, 0)]);
    return reduced(call, converted(node, type), axes, options);
  },
};
