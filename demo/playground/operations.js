import { adjacentDifference, cast, diff, mul, pow, pows } from 'lanewise';

/** @typedef {ReturnType<typeof import('lanewise').tensor>} Tensor */
/** @typedef {Tensor['dtype']} Dtype */
/** @typedef {import('./state.js').FieldName} FieldName */

/**
 * @typedef {object} Operation
 * @property {(...args: any[]) => Tensor} call
 * @property {string} summary
 * @property {FieldName[]} fields Those it has besides the operation, the dtype and x.
 */

/** @type {Record<string, Operation>} */
export const OPERATIONS = {
  pow: {
    call: pow,
    summary: 'x to the power y, broadcast. Correctly rounded in float32, float16 and bfloat16.',
    fields: ['yShape', 'y', 'axis'],
  },
  pows: {
    call: pows,
    summary: 'Every element to one exponent, with the same bits that pow gives.',
    fields: ['exponent'],
  },
  mul: {
    call: mul,
    summary: 'x times y, broadcast, in any dtype. Integers wrap, and bool is AND.',
    fields: ['yShape', 'y', 'axis'],
  },
  adjacentDifference: {
    call: adjacentDifference,
    summary: 'Flags, not subtraction: 1 where an element differs from the one before it.',
    fields: [],
  },
  diff: {
    call: diff,
    summary: 'Each element minus the one before it along an axis, n times over.',
    fields: ['n', 'axis'],
  },
  cast: {
    call: cast,
    summary: 'One dtype to another, rounded once. Floats saturate on their way to integers.',
    fields: ['to', 'rounding'],
  },
};
