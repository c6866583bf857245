import { readFlag, readType } from '../arguments/options.js';
import { clamped, converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { mapped } from '../schedule/nodes.js';
import { describe } from '../tensor/describe.js';
import { computeType, TYPES } from '../tensor/dtypes.js';
import { perform } from './call.js';
import { Parameter } from './form.js';
import { combined, constant } from './promotion.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('../schedule/nodes.js').Node} Node
 */

const CALL = 'cast';

/**
 * @param {string} call
 * @param {Type} from
 * @param {Type} to
 */
function assertKeepsImaginary(call, from, to) {
  if (from.kind === 'complex' && to.kind !== 'complex') {
    throw new TypeError(`${call}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
  }
}

/**
 * What plain values are held for. Numbers are cast from float64. Bigints are integers of any width, so an integer dtype
 * keeps their low bits.
 * @param {{ defaultType: Type }} plain
 * @param {Type} type
 */
export function typeBeforeCast({ defaultType }, type) {
  if (defaultType !== TYPES.int64 || type.kind === 'bool') return TYPES.float64;
  return type.isExact ? TYPES.int64 : type;
}

/**
 * x within the finite range of a float dtype, in a dtype from which it still rounds as x does.
 * @param {Node} x
 * @param {Type} type
 */
function saturated(x, type) {
  const { float32, float64 } = TYPES;
  // Every integer is within the range of float32.
  if (x.type.isExact && type.bytes >= 4) return x;
  const isLong = x.type.isExact && x.type.bytes === 8;
  const wide =
    (x.type.isExact ? x.type.bytes > 2 : computeType(x.type) === float64) || type === float64 ? float64 : float32;
  let node = isLong ? mapped(kernelOf(`${x.type.name}_to`, 'float64_odd'), wide, x) : converted(x, wide);
  for (const [stem, bound] of /** @type {const} */ ([
    ['maximum', -type.largest],
    ['minimum', type.largest],
  ])) {
    node = combined(CALL, kernelOf(stem, wide.name), wide, [node, constant(wide, bound)]);
  }
  return node;
}

/** @type {import('./call.js').Family<{}>} */
export const CAST = {
  names: ['x'],
  setting: 'dtype',
  options: ['out', 'rounding', 'saturate'],
  takesFloat8: true,
  build(_, [input], { dtype, rounding = 'trunc', saturate, clamps }) {
    const type = readType(CALL, 'dtype', dtype);
    if (rounding !== 'trunc' && rounding !== 'nearest') {
      const Fault = typeof rounding === 'string' ? RangeError : TypeError;
      throw new Fault(`${CALL}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
    }
    const saturates = readFlag(CALL, 'saturate', saturate);
    if (saturates && type.kind !== 'float') {
      throw new TypeError(
        `${CALL}: saturate is for real float dtypes, not ${type.name}; floats always saturate to integers, and clamp limits any real value`,
      );
    }
    const isToCanvas = clamps && type === TYPES.uint8;
    const x =
      input instanceof Parameter ? input.heldFor(typeBeforeCast(input, isToCanvas ? TYPES.float64 : type)) : input;
    assertKeepsImaginary(CALL, x.type, type);
    if (isToCanvas && x.type.isExact) return clamped(x);
    return converted(saturates ? saturated(x, type) : x, type, rounding === 'nearest');
  },
};

/** @type {import('./call.js').Row} */
const COPY = {
  call: 'tensor',
  names: ['source'],
  options: [],
  isAtOnce: true,
  prepare: undefined,
  build({ call }, inputs, settings) {
    const [x, type] = /** @type {[Node, Type]} */ ([inputs[0], settings.type]);
    assertKeepsImaginary(call, x.type, type);
    return { root: converted(x, type), isClamped: x.isClamped && type === x.type };
  },
};

/** @type {(x: View, type?: Type) => View} */
export const rowMajorCopy = (x, type = x.type) => perform(COPY, [x], { type });

/** @type {(x: View) => View} Of stored elements, whatever trace is running. */
export const copyNow = (x) => perform(COPY, [x], { type: x.type }, undefined, null);
