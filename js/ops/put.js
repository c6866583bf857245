import { putRoutine } from '../routines/put.js';
import { nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { perform, readInput, readOut, rowOf } from './call.js';
import { written } from './fill.js';
import { checkOf, readIndices } from './indices.js';
import { reshaped } from './promotion.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

const CALL = 'put';

const PUT = /* @__PURE__ */ rowOf(
  CALL,
  (_, [input, given, values]) => {
    const target = /** @type {Node} */ (input);
    const read = readIndices(CALL, given, target.size);
    const extra = values.shape.length - given.shape.length;
    if (values.shape.some((length, axis) => length !== 1 && length !== given.shape[axis - extra])) {
      throw new RangeError(
        `${CALL}: values has shape ${formatShape(values.shape)}, which does not broadcast to the indices' ` +
          `${formatShape(given.shape)}; give one value, or one for each index`,
      );
    }
    const own = written(CALL, 'values', values, target.type, target.isClamped);
    const inputs = [read.node, extra > 0 ? reshaped(own, own.shape.slice(extra)) : own];
    const routine = putRoutine(read.indices, { first: 0, end: target.shape.length });
    const root = nodeOf(target.type, target.shape, inputs, { routine });
    return { root, check: target.size === 0 ? checkOf(read) : undefined };
  },
  true,
);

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
  const view = readOut(CALL, target, 'target');
  perform(PUT, [view, ...operands], {}, view);
  return target;
}
