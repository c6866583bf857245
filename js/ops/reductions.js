// The families of operations that work along axes: sums, extremes and running totals.
import { readAxes, readAxis, readFlag } from '../arguments/options.js';
import { readOut, resultOf } from '../arguments/out.js';
import { converted } from '../compile/casts.js';
import { copied, mapped, Node } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { compute, computeInto } from '../runtime/compute.js';
import { formatShape } from '../tensor/describe.js';
import { computeType, realType, typeOfSize, TYPES } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { deliver, suitedTo } from './call.js';
import { atLeast32Bits, combined, constant, requestedType, rounded, typeOf } from './promotion.js';

/** @typedef {import('../tensor/view.js').View} View */

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('./call.js').Input} Input
 */

// The bits of Mode in along.h.
const OF_COMPLEX = 1;
const MEAN = 2;
const OF_FLOATS = 4;
const OF_UNSIGNED = 8;
const GREATEST = 16;
const INDEX = 32;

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
 * @param {import('../compile/kernels.js').Kernel} kernel
 * @param {Type} type
 * @param {Node} x
 * @param {boolean[]} axes
 * @param {number} mode
 */
export function alongAxes(call, kernel, type, x, axes, mode) {
  const shape = kernel.reduces ? x.shape.map((length, axis) => (axes[axis] ? 1 : length)) : x.shape;
  const node = new Node(type, shape, checkedSize(call, 'the result', shape), kernel, [x]);
  node.along = { shape: x.shape, axes, isOrdered: !kernel.reduces || (mode & INDEX) > 0, mode };
  return node;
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
 * Without keepdims a reduction is computed at once, as its shape no longer lines up with its terms'.
 * @param {string} call
 * @param {Node} node
 * @param {number[]} shape The node's, without some axes of length 1, or flat.
 * @param {unknown} out
 * @param {(target: View) => View} asNode Gives `out` the node's shape.
 */
function deliverAs(call, node, shape, out, asNode) {
  if (out === undefined) return resultOf(compute(call, [node])[0].derive(shape, node.size, null));
  node = suitedTo(call, node, out);
  const target = readOut(call, out, node.type, shape, node.size);
  computeInto(call, node, asNode(target));
  return resultOf(target, out);
}

/**
 * @param {string} call
 * @param {Node} node
 * @param {boolean[]} axes
 * @param {import('./call.js').Options} options
 */
function deliverReduced(call, node, axes, { keepdims, out }) {
  if (readFlag(call, 'keepdims', keepdims)) return deliver(call, node, out);
  return deliverAs(
    call,
    node,
    node.shape.filter((_, axis) => !axes[axis]),
    out,
    (target) => {
      const strides = target.allStrides().slice();
      return target.withLayout(
        node.shape,
        axes.map((isReduced) => (isReduced ? 0 : Number(strides.shift()))),
        target.offset,
      );
    },
  );
}

/** @type {import('./call.js').Family<{ isMean?: boolean }>} */
export const SUM = {
  names: ['x'],
  options: ['axis', 'keepdims', 'dtype', 'out'],
  run({ call, isMean }, [input], options) {
    const { dtype } = options;
    const { x, type: sumType } = termsOf(call, input, dtype);
    if (isMean && sumType.isExact && dtype !== undefined) {
      throw new TypeError(`${call}: dtype is ${sumType.name}, but the result is a float; cast the result instead`);
    }
    const type = isMean && sumType.isExact ? TYPES.float64 : sumType;
    const axes = chosenAxes(call, options.axis, x.shape);
    const terms = () => converted(x, computeType(type));
    const kernel = kernelOf('sum', realType(computeType(type)).name);
    const mode = (isMean ? MEAN : 0) | (type.kind === 'complex' ? OF_COMPLEX : 0);
    let node;
    if (!x.type.isExact) node = alongAxes(call, kernel, widestOf(type), terms(), axes, mode);
    else node = (isMean ? integerMean : integerSum)(call, x, axes);
    if (x.size === 0) {
      const none = copied(constant(widestOf(type), isMean ? NaN : 0));
      node = none.withInputs(none.inputs, node.shape, node.size);
    }
    return deliverReduced(call, converted(node, type), axes, options);
  },
};

/** @type {import('./call.js').Family<{ isGreatest?: boolean, isIndex?: boolean }>} */
export const EXTREME_ALONG = {
  names: ['x'],
  options: ['axis', 'keepdims', 'out'],
  run({ call, isGreatest, isIndex }, [input], options) {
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
    return deliverReduced(call, isIndex ? node : converted(node, type), axes, options);
  },
};

/** @type {import('./call.js').Family<{}>} */
export const CUMSUM = {
  names: ['x'],
  options: ['axis', 'dtype', 'out'],
  run({ call }, [input], { axis, dtype, out }) {
    const { x, type } = termsOf(call, input, dtype);
    const axes = chosenAxes(call, axis, x.shape, false);
    const terms = type.isExact ? asLongs(x) : converted(x, widestOf(type));
    const kernel = kernelOf('cumsum', type.isExact ? 'int64' : 'float64');
    const node = converted(
      alongAxes(call, kernel, terms.type, terms, axes, type.kind === 'complex' ? OF_COMPLEX : 0),
      type,
    );
    if (axis !== undefined && axis !== null) return deliverAs(call, node, x.shape.slice(), out, (target) => target);
    return deliverAs(call, node, [x.size], out, (target) => {
      const [step] = target.allStrides();
      const strides = target
        .derive(x.shape, x.size, null)
        .allStrides()
        .map((stride) => stride * step);
      return target.withLayout(x.shape, strides, target.offset);
    });
  },
};
