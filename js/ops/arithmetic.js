// The families of elementwise operations that give numbers.
import { MOST_CHANNELS } from '../../wasm/constants.js';
import { converted } from '../schedule/casts.js';
import { mapped } from '../schedule/nodes.js';
import { kernelOf } from '../schedule/kernels.js';
import { formatShape } from '../tensor/describe.js';
import { computeType, realType, TYPES } from '../tensor/dtypes.js';
import { Parameter } from './form.js';
import {
  align,
  arithmeticType,
  atLeast32Bits,
  combined,
  floatType,
  held,
  reshaped,
  rounded,
  workingType,
} from './promotion.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/dtypes.js').Kind} Kind
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 * @typedef {object} Row
 * @property {string} call
 * @property {string} [kernel] The start of its kernels' names, where that is not the call's.
 * @property {typeof arithmeticType} [type] The rule for the result's dtype.
 * @property {Partial<Record<Kind, string>>} [refuses] With what to do instead.
 */

/**
 * @template Own
 * @typedef {import('./call.js').Family<Row & Own>} Family
 */

export const NOT_COMPLEX = { complex: 'pass real values, such as those of abs' };

const XY = ['x', 'y'];
const BINARY_OPTIONS = ['out', 'dtype', 'axis'];
const UNARY_OPTIONS = ['out', 'dtype'];

/**
 * @param {Row} row
 * @param {Input[]} inputs
 * @param {unknown} dtype
 */
export function resultType({ call, type: rule = arithmeticType, refuses }, inputs, dtype) {
  const type = rule(call, inputs, dtype);
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call}: ${type.name} is not supported; ${remedy}`);
  return type;
}

/**
 * A step that computes in `wide` and gives `type`.
 * @param {string} call
 * @param {string} stem
 * @param {Node[]} pair
 * @param {Type} wide
 * @param {Type} type
 */
function computedIn(call, stem, { 0: x, 1: y }, wide, type) {
  return converted(combined(call, kernelOf(stem, wide.name), wide, [converted(x, wide), converted(y, wide)]), type);
}

/**
 * Halves have kernels of their own, unless an operand is held as float32.
 * @param {string} call
 * @param {string} stem
 * @param {Node[]} pair Held for `type`.
 * @param {Type} type
 */
export const arithmetic = (call, stem, pair, type) =>
  computedIn(call, stem, pair, pair[0].type === pair[1].type ? pair[0].type : computeType(type), type);

/**
 * @param {Row & { names: string[] }} row
 * @param {Input[]} inputs
 * @param {Type} type
 * @param {unknown} axis
 * @param {typeof held} [take]
 */
function pairOf({ call, names }, inputs, type, axis, take = held) {
  const pair = [take(call, names[0], inputs[0], type), take(call, names[1], inputs[1], type)];
  align(call, pair, axis);
  return pair;
}

/** @type {Family<{}>} */
export const ARITHMETIC = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const type = resultType(row, inputs, dtype);
    return arithmetic(row.call, row.call, pairOf(row, inputs, type, axis), type);
  },
};

/**
 * The result is one of the operands, so a plain value is rounded once, as by cast.
 * @param {Row & { names: string[] }} row
 * @param {Input[]} inputs
 * @param {import('./call.js').Settings} options
 */
function extreme(row, inputs, { dtype, axis }) {
  const type = resultType(row, inputs, dtype);
  const wide = workingType(row.call, inputs, type);
  return converted(arithmetic(row.call, row.kernel ?? row.call, pairOf(row, inputs, wide, axis, rounded), wide), type);
}

/** @type {Family<{}>} */
export const EXTREME = { names: XY, options: BINARY_OPTIONS, build: extreme };

/** @type {Family<{}>} */
export const CLAMP = {
  names: ['x', 'low', 'high'],
  options: UNARY_OPTIONS,
  build({ call, names, refuses }, inputs, { dtype }) {
    const [x, low, high] = inputs;
    const type = dtype === undefined ? undefined : arithmeticType(call, inputs, dtype);
    const options = { dtype: type && workingType(call, inputs, type).name };
    const raised = extreme({ call, kernel: 'maximum', names, refuses }, [x, low], options);
    const result = extreme({ call, kernel: 'minimum', names: ['x', 'high'], refuses }, [raised, high], options);
    return converted(result, type ?? result.type);
  },
};

/** @type {Family<{}>} */
export const REMAINDER = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const met = resultType(row, inputs, dtype);
    const type = met === TYPES.bool ? TYPES.int8 : met;
    const own = met === TYPES.bool ? type : workingType(row.call, inputs, type);
    return computedIn(row.call, row.kernel ?? row.call, pairOf(row, inputs, own, axis), atLeast32Bits(own), type);
  },
};

/**
 * Halves cannot be narrowed from a float32 power, which would round twice, so each mix has a kernel of its own.
 * @param {string} call
 * @param {Node[]} pair
 * @param {Type} type
 */
function power(call, { 0: base, 1: exponent }, type) {
  const wide = computeType(type);
  if (exponent.size === 1 && base.type === type && wide === TYPES.float32) {
    return combined(call, kernelOf('pows', type.name), type, [base, converted(exponent, wide)]);
  }
  const stem = type === TYPES.float32 && exponent.size <= MOST_CHANNELS ? 'pow_channels' : 'pow';
  if (base.type === type && exponent.type === type)
    return combined(call, kernelOf(stem, type.name), type, [base, exponent]);
  return combined(call, kernelOf('pow_float32_to', type.name), type, [
    converted(base, wide),
    converted(exponent, wide),
  ]);
}

/** @type {Family<{ takesOneExponent?: boolean }>} */
export const POWER = {
  names: ['base', 'exponent'],
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call, takesOneExponent } = row;
    if (takesOneExponent && inputs[1].size !== 1) {
      throw new RangeError(`${call}: exponent has shape ${formatShape(inputs[1].shape)}; give one element, or use pow`);
    }
    const type = resultType(row, inputs, dtype);
    const pair = pairOf(row, inputs, type, axis);
    if (takesOneExponent && pair[1].shape.length > 0) pair[1] = reshaped(pair[1], []);
    return power(call, pair, type);
  },
};

/** @type {Family<{}>} Those that are correctly rounded. */
export const FUNCTION = {
  names: ['x'],
  options: UNARY_OPTIONS,
  build({ call }, [input], { dtype }) {
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const x = converted(held(call, 'x', input, type), computeType(type));
    return converted(mapped(kernelOf(call, type.isHalf ? 'for_halves' : type.name), x.type, x), type);
  },
};

/** @type {Family<{}>} The same, of two operands. */
export const BINARY_FUNCTION = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call } = row;
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, inputs, dtype);
    const wide = computeType(type);
    const pair = pairOf(row, inputs, type, axis).map((operand) => converted(operand, wide));
    return converted(combined(call, kernelOf(call, type.isHalf ? 'for_halves' : type.name), wide, pair), type);
  },
};

/** @type {Family<{ leaves?: Kind[], isMagnitude?: boolean }>} Those that are exact. `leaves` are the kinds that do not change. */
export const EXACT = {
  names: ['x'],
  options: UNARY_OPTIONS,
  build(row, [input], { dtype }) {
    const { call, kernel = call, leaves, isMagnitude } = row;
    const type = resultType(row, [input], dtype);
    const wide = workingType(call, [input], type);
    const given = held(call, 'x', input, wide);
    if (leaves?.includes(wide.kind)) return converted(given, type);
    if (isMagnitude)
      return converted(mapped(kernelOf(kernel, wide.name), realType(wide), converted(given, wide)), realType(type));
    const x = converted(given, computeType(wide));
    return converted(mapped(kernelOf(kernel, x.type.name), x.type, x), type);
  },
};

/** @type {Family<{}>} */
export const WHERE = {
  names: ['condition', 'x', 'y'],
  options: UNARY_OPTIONS,
  build({ call }, [given, x, y], { dtype }) {
    const condition = given instanceof Parameter ? given.heldFor(TYPES.float64) : given;
    if (condition.type.kind === 'complex') {
      throw new TypeError(`${call}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
    }
    const type = arithmeticType(call, [x, y], dtype);
    const choices = [rounded(call, 'x', x, type), rounded(call, 'y', y, type)];
    // The kernel tests bytes against zero itself.
    const flags = condition.type.isExact && condition.type.bytes === 1 ? condition : converted(condition, TYPES.bool);
    return combined(call, kernelOf('where', type.bytes * 8), type, [flags, ...choices]);
  },
};
