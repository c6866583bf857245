import * as lanewise from 'lanewise';

/** @typedef {import('lanewise').Tensor} Tensor */
/** @typedef {import('./state.js').FieldName} FieldName */

/** @type {FieldName[]} */
const BINARY = ['y', 'yShape', 'axis'];
/** @type {FieldName[]} */
const REDUCING = ['axis', 'keepdims'];
/** @type {FieldName[]} */
const PAIR = ['y', 'yShape'];
const ROUNDED = 'Correctly rounded in float32, float16 and bfloat16.';

/**
 * By heading and name: a summary, and the fields that it has besides the operation, the dtype and x.
 * @type {Record<string, Record<string, [summary: string, fields?: FieldName[]]>>}
 */
export const GROUPS = {
  Arithmetic: {
    pow: [`x to the power y, broadcast. ${ROUNDED}`, BINARY],
    pows: ['Every element to one exponent, with the same bits that pow gives.', ['exponent']],
    mul: ['x times y, broadcast. Integers wrap, and bool is AND.', BINARY],
    floorDiv: ['x over y, rounded down. An integer over zero gives 0.', BINARY],
    mod: ['What floorDiv leaves over, with the sign of y.', BINARY],
  },
  Functions: {
    exp: [`e to the power x. ${ROUNDED}`],
    exp2: [`2 to the power x. ${ROUNDED}`],
    expm1: [`exp(x) − 1, without losing a small x. ${ROUNDED}`],
    log: [`The natural logarithm. ${ROUNDED}`],
    log2: [`The logarithm to base 2. ${ROUNDED}`],
    log10: [`The logarithm to base 10. ${ROUNDED}`],
    log1p: [`log(1 + x), without losing a small x. ${ROUNDED}`],
    sqrt: [`The square root. ${ROUNDED}`],
    tanh: [`The hyperbolic tangent. ${ROUNDED}`],
    erf: [`The error function. ${ROUNDED}`],
    sigmoid: [`1 / (1 + exp(−x)). ${ROUNDED}`],
  },
  Angles: {
    sin: [`The sine of x radians, however large. ${ROUNDED}`],
    cos: [`The cosine of x radians, however large. ${ROUNDED}`],
    tan: [`The tangent of x radians, however large. ${ROUNDED}`],
    asin: [`The angle whose sine is x. ${ROUNDED}`],
    acos: [`The angle whose cosine is x. ${ROUNDED}`],
    atan: [`The angle whose tangent is x. ${ROUNDED}`],
    atan2: [`The angle of a point. The first operand, here x, is its height. ${ROUNDED}`, PAIR],
    hypot: [`√(x² + y²), with no overflow on the way. ${ROUNDED}`, PAIR],
  },
  'Signs and rounding': {
    neg: ['Each element with its sign flipped. Integers wrap.'],
    sign: ['−1, 0 or 1 for each element.'],
    floor: ['The whole number at or below each element.'],
    ceil: ['The whole number at or above each element.'],
    round: ['The nearest whole number. Ties go to even.'],
    clamp: ['Each element, kept between low and high.', ['low', 'high']],
    cast: [
      'One dtype to another, rounded once. Floats saturate on their way to integers.',
      ['to', 'rounding', 'saturate'],
    ],
  },
  Reductions: {
    sum: ['The exact sum, rounded once, so the order cannot matter.', REDUCING],
    mean: ['The exact sum over the count, rounded once.', REDUCING],
    max: ['The largest element. NaN propagates.', REDUCING],
    min: ['The smallest element. NaN propagates.', REDUCING],
    argmax: ['Where the first largest element is.', REDUCING],
    argmin: ['Where the first smallest element is.', REDUCING],
  },
  'Along an axis': {
    adjacentDifference: ['Flags, not subtraction: 1 where an element differs from the one before it.'],
    diff: ['Each element minus the one before it along an axis, n times over.', ['n', 'axis']],
    cumsum: ['The running total along an axis, or of all elements in order.', ['axis']],
    take: ['The elements at the given indices along an axis, or among all elements in order.', ['indices', 'axis']],
  },
  'Select and assemble': {
    topk: ['The k largest along an axis, best first. The first of equals comes first.', ['k', 'axis', 'part']],
    compress: [
      'What lies where the condition is true. It has the shape of x, or the length of the axis.',
      ['condition', 'axis'],
    ],
    concat: ['x and then y, along an axis, the first by default.', [...PAIR, 'axis']],
    pad: ['x with a border of zeros, of its edge or of its mirror image.', ['widths', 'mode']],
  },
  Scores: {
    vecdot: ['The exact sum of x times y along an axis, broadcast, and rounded once.', [...PAIR, 'axis']],
    softmax: ['Weights that sum to 1 along an axis, the last by default.', ['axis']],
  },
};

/**
 * The operands as the call takes them.
 * @template T
 * @param {string} op
 * @param {T[]} operands x first.
 * @returns {(T | T[])[]}
 */
export function arrange(op, operands) {
  if (op === 'concat') return [operands];
  return op === 'compress' ? operands.toReversed() : operands;
}

const CALLS = /** @type {Record<string, (...args: any[]) => any>} */ (/** @type {unknown} */ (lanewise));

export const OPERATIONS = Object.fromEntries(
  Object.values(GROUPS)
    .flatMap((group) => Object.entries(group))
    .map(([name, [summary, fields = []]]) => [name, { call: CALLS[name], summary, fields }]),
);

/** `axis` says where y starts in arithmetic, and elsewhere what to work along. @param {string} op */
export function meaningOfAxis(op) {
  const { fields } = OPERATIONS[op];
  if (!fields.includes('axis')) return 'none';
  return fields === BINARY ? 'start' : 'along';
}
