// adjacentDifference and uniqueConsecutive: where an element differs from the one before it.
import { readFlag, readType } from '../arguments/options.js';
import { readOut, resultOf } from '../arguments/out.js';
import { converted } from '../compile/casts.js';
import { leaf } from '../compile/graph.js';
import { kernelOf } from '../compile/kernels.js';
import { compute } from '../runtime/compute.js';
import { findRuns } from '../runtime/runs.js';
import { noteWrite } from '../runtime/writes.js';
import { formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { assertComputable, readInput } from './call.js';
import { comparison } from './compare.js';
import { typeOf, viewOf } from './promotion.js';
import { alongAxes } from './reductions.js';

/** @typedef {import('./call.js').Input} Input */

/**
 * @param {string} call
 * @param {string} name
 * @param {Input} input
 */
function assertReal(call, name, input) {
  const type = typeOf(input);
  assertComputable(call, name, input);
  if (type.kind === 'complex') throw new TypeError(`${call}: ${name} is ${type.name}; pass integers, floats or bools`);
}

/**
 * The kernel remembers each block's last element, so only the very first flag is left for the caller to set.
 * @param {string} call
 * @param {import('../compile/graph.js').Node} x
 */
const flagsOf = (call, x) =>
  alongAxes(
    call,
    kernelOf('changes', x.type.name),
    TYPES.int32,
    x,
    x.shape.map(() => true),
    0,
  );

/** @type {import('./call.js').Family<{}>} */
export const CHANGES = {
  names: ['x'],
  options: ['out', 'dtype', 'prepend'],
  isComputedAtOnce: true,
  takesFloat8: true,
  run({ call }, [input], { out, dtype = 'int32', prepend }) {
    const type = readType(call, 'dtype', dtype);
    if (type !== TYPES.int32 && type !== TYPES.int64) {
      throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
    }
    assertReal(call, 'x', input);
    const previous = prepend === undefined ? undefined : readInput(call, 'prepend', prepend);
    if (previous && previous.size !== 1) {
      throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
    }
    if (previous) assertReal(call, 'prepend', previous);
    const target = out === undefined ? undefined : readOut(call, out, type, input.shape, input.size);
    const x = viewOf(call, 'x', input);
    const firstFlag =
      previous && x.size > 0
        ? Number(compute(call, [comparison(call, 'not_equal', [leaf(x.first()), previous])])[0].data[0])
        : 0;
    const [flags] = compute(call, [converted(flagsOf(call, converted(leaf(x), x.type)), type)], target);
    if (x.size > 0) flags.data[flags.offset] = type === TYPES.int64 ? BigInt(firstFlag) : firstFlag;
    if (target) noteWrite(target);
    return resultOf(flags, out);
  },
};

/** @type {import('./call.js').Family<{}>} */
export const RUNS = {
  names: ['x'],
  options: ['inverse'],
  run({ call }, [input], { inverse: withInverse }) {
    const wantsInverse = readFlag(call, 'inverse', withInverse);
    assertReal(call, 'x', input);
    const x = converted(leaf(viewOf(call, 'x', input)), typeOf(input));
    const { values, counts, starts, inverse } = findRuns(flagsOf(call, x), wantsInverse);
    const runs = { values: resultOf(values), counts: resultOf(counts), starts: resultOf(starts) };
    return inverse ? { ...runs, inverse: resultOf(inverse) } : runs;
  },
};
