import { assertWritable } from '../arguments/out.js';
import { putRoutine } from '../routines/put.js';
import { clamped, converted } from '../schedule/casts.js';
import { nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { commonType, TYPES } from '../tensor/dtypes.js';
import { perform, readInput, readStored } from './call.js';
import { Parameter } from './form.js';
import { checkOf, readIndices } from './indices.js';
import { adapted, reshaped } from './promotion.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

const CALL = 'put';

/** @type {(values: import('./call.js').Input, target: Node) => Node} In the target's dtype. */
function fitted(values, { type, isClamped }) {
  if (values instanceof Parameter) {
    if (isClamped) return clamped(values.heldFor(TYPES.float64));
    return converted(adapted(CALL, 'values', values, type, 'cast it, or the target, first'), type);
  }
  if (isClamped && values.type.kind !== 'complex') return clamped(values);
  if (values.type === type || commonType(values.type, type) === type) return converted(values, type);
  throw new TypeError(`${CALL}: values is ${values.type.name}, and the target ${type.name}; cast it first`);
}

/** @type {import('./call.js').Row} */
const PUT = {
  call: CALL,
  names: ['target', 'indices', 'values'],
  options: [],
  isAtOnce: true,
  prepare: undefined,
  build(_, [input, given, values]) {
    const target = /** @type {Node} */ (input);
    const read = readIndices(CALL, given, target.size);
    const extra = values.shape.length - given.shape.length;
    if (values.shape.some((length, axis) => length !== 1 && length !== given.shape[axis - extra])) {
      throw new RangeError(
        `${CALL}: values has shape ${formatShape(values.shape)}, which does not broadcast to the indices' ` +
          `${formatShape(given.shape)}; give one value, or one for each index`,
      );
    }
    const own = fitted(values, target);
    const inputs = [read.node, extra > 0 ? reshaped(own, own.shape.slice(extra)) : own];
    const routine = putRoutine(read.indices, { first: 0, end: target.shape.length });
    const root = nodeOf(target.type, target.shape, inputs, { routine });
    return { root, check: target.size === 0 ? checkOf(read) : undefined };
  },
};

/**
 * The target is the call's `out`, and so is the last argument to be read.
 * @template Target
 * @param {Target} target
 * @param {unknown} indices
 * @param {unknown} values
 * @param {unknown} [options] There are none, and NumPy's `mode` must not pass unnoticed.
 */
export function put(target, indices, values, options) {
  if (options !== undefined) throw new TypeError(`${CALL}: there are no options; pass target, indices and values`);
  const operands = [readInput(CALL, 'indices', indices), readInput(CALL, 'values', values)];
  const view = readStored(CALL, 'target', target);
  assertWritable(CALL, view, 'target');
  perform(PUT, [view, ...operands], {}, view);
  return target;
}
