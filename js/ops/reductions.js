// The families of operations that work along axes: sums, extremes and running totals.
import { GREATEST, INDEX, MEAN, OF_COMPLEX, OF_FLOATS, OF_UNSIGNED } from '../../wasm/constants.js';
import { readAxes, readAxis, readFlag } from '../arguments/options.js';
import { converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { copied, mapped, nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { computeType, realType, typeOfSize, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { atLeast32Bits, combined, constant, requestedType, rounded, typeOf } from './promotion.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./call.js').Input} Input
 */

/**
 * For each axis, whether the `axis` option names it.
 * @param {string} call
 * @param {unknown} option
 * @param {number[]} shape
 * @param {boolean} [takesList]
 */
function chosenAxes(call, option, shape, takesList = true) {
  if (option === undefined || option === null) return shape.map(() => true);
  const isList = takesList && typeof option === 'object';
  const axes = isList ? readAxes(call, 'axis', option, shape) : [readAxis(call, 'axis', option, shape)];
  return shape.map((_, axis) => axes.includes(axis));
}

/**
 * @param {number[]} shape
 * @param {boolean[]} axes
 */
const termCount = (shape, axes) => shape.reduce((count, length, axis) => (axes[axis] ? count * length : count), 1);

/**
 * A step along axes. A reduction keeps each with a length of 1.
 * @param {string} call
 * @param {import('../schedule/kernels.js').Kernel} kernel
 * @param {Type} type
 * @param {Node} x
 * @param {boolean[]} axes
 * @param {number} mode
 * @param {Node[]} others The kernel's other inputs.
 */
export function alongAxes(call, kernel, type, x, axes, mode, ...others) {
  const shape = kernel.reduces ? x.shape.map((length, axis) => (axes[axis] ? 1 : length)) : x.shape;
  checkedSize(call, 'the result', shape);
  const along = { shape: x.shape, axes, isOrdered: !kernel.reduces || (mode & INDEX) > 0, mode };
  return nodeOf(type, shape, [x, ...others], { kernel, along });
}

/**
 * x as the dtype that it is summed in: that of the option, else its own, or the widest integer of its sign.
 * @param {string} call
 * @param {Input} input
 * @param {unknown} dtype
 */
function termsOf(call, input, dtype) {
  const own = dtype === undefined ? typeOf(input) : requestedType(call, dtype, [input]);
  const type = dtype === undefined && own.isExact ? typeOfSize(own.kind === 'uint' ? 'uint' : 'int', 8) : own;
  return { x: rounded(call, 'x', input, own), type };
}

/** @param {Node} x Of integers. */
const asLongs = (x) => converted(x, x.type.kind === 'uint' ? TYPES.uint64 : TYPES.int64);

/** @type {(call: string, x: Node, axes: boolean[]) => Node} */
const integerSum = (call, x, axes) => alongAxes(call, kernelOf('sum', 'int64'), TYPES.int64, asLongs(x), axes, 0);

/**
 * A sum of 2^31 words fits in 64 bits, so longer integers are summed word by word.
 * @param {string} call
 * @param {Node} x
 * @param {boolean[]} axes
 */
function integerMean(call, x, axes) {
  const sums =
    x.type.bytes < 8
      ? [integerSum(call, x, axes), constant(TYPES.int64, 0n)]
      : [converted(x, TYPES.uint32), mapped(kernelOf('high', 'words'), typeOfSize(x.type.kind, 4), x)].map((words) =>
          integerSum(call, words, axes),
        );
  const count = constant(TYPES.uint32, termCount(x.shape, axes));
  return combined(call, kernelOf('mean_of', 'words'), TYPES.float64, [...sums, count]);
}

/** @param {Type} type Float or complex. */
const widestOf = (type) => (type.kind === 'complex' ? TYPES.complex128 : TYPES.float64);

/**
 * @param {string} call
 * @param {Node} root
 * @param {boolean[]} axes
 * @param {import('./call.js').Settings} settings
 * @returns {import('./form.js').Outcome}
 */
export const reduced = (call, root, axes, { keepdims }) =>
  readFlag(call, 'keepdims', keepdims)
    ? { root }
    : { root, shape: root.shape.filter((_, axis) => !axes[axis]), isDue: true };

/** @type {import('./call.js').Family<{ isMean?: boolean }>} */
export const SUM = {
  names: ['x'],
  options: ['axis', 'keepdims', 'dtype', 'out'],
  build({ call, isMean }, [input], options) {
    const { dtype } = options;
    const { x, type: sumType } = termsOf(call, input, dtype);
    if (isMean && sumType.isExact && dtype !== undefined) {
      throw new TypeError(`${call}: dtype is ${sumType.name}, but the result is a float; cast the result instead`);
    }
    const type = isMean && sumType.isExact ? TYPES.float64 : sumType;
    const axes = chosenAxes(call, options.axis, x.shape);
    const wide = computeType(type);
    const mode = (isMean ? MEAN : 0) | (type.kind === 'complex' ? OF_COMPLEX : 0);
    let node;
    if (!x.type.isExact)
      node = alongAxes(call, kernelOf('sum', realType(wide).name), widestOf(type), converted(x, wide), axes, mode);
    else node = (isMean ? integerMean : integerSum)(call, x, axes);
    if (x.size === 0) node = copied(constant(widestOf(type), isMean ? NaN : 0), widestOf(type), node.shape);
    return reduced(call, converted(node, type), axes, options);
  },
};

/** @type {import('./call.js').Family<{ isGreatest?: boolean, isIndex?: boolean }>} */
export const EXTREME_ALONG = {
  names: ['x'],
  options: ['axis', 'keepdims', 'out'],
  build({ call, isGreatest, isIndex }, [input], options) {
    const type = typeOf(input);
    if (type.kind === 'complex')
      throw new TypeError(`${call}: ${type.name} is not supported; pass real values, such as those of abs`);
    const x = rounded(call, 'x', input, type);
    const axes = chosenAxes(call, options.axis, x.shape, !isIndex);
    if (termCount(x.shape, axes) === 0) {
      throw new RangeError(
        `${call}: x has shape ${formatShape(x.shape)}, and an empty axis has no ${isGreatest ? 'greatest' : 'least'} element`,
      );
    }
    const wide = atLeast32Bits(type);
    const mode =
      (wide.isExact ? 0 : OF_FLOATS) |
      (wide.kind === 'uint' ? OF_UNSIGNED : 0) |
      (isGreatest ? GREATEST : 0) |
      (isIndex ? INDEX : 0);
    const node = alongAxes(
      call,
      kernelOf('extreme', wide.bytes * 8),
      isIndex ? TYPES.int32 : wide,
      converted(x, wide),
      axes,
      mode,
    );
    return reduced(call, isIndex ? node : converted(node, type), axes, options);
  },
};

/** @type {import('./call.js').Family<{}>} */
export const CUMSUM = {
  names: ['x'],
  options: ['axis', 'dtype', 'out'],
  isAtOnce: true,
  build({ call }, [input], { axis, dtype }) {
    const { x, type } = termsOf(call, input, dtype);
    const axes = chosenAxes(call, axis, x.shape, false);
    const terms = type.isExact ? asLongs(x) : converted(x, type.isHalf ? TYPES.float64 : type);
    const kernel = kernelOf('cumsum', type.isExact ? 'int64' : realType(terms.type).name);
    const node = converted(
      alongAxes(call, kernel, terms.type, terms, axes, type.kind === 'complex' ? OF_COMPLEX : 0),
      type,
    );
    return { root: node, shape: axis === undefined || axis === null ? [x.size] : x.shape };
  },
};
