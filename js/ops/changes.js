// adjacentDifference and uniqueConsecutive: where an element differs from the one before it.
import { readFlag, readType } from '../arguments/options.js';
import { adapt, Plain } from '../arguments/plain.js';
import { runsRoutine } from '../routines/runs.js';
import { converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { loaded, nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { assertComputable } from './call.js';
import { comparison, holdForComparison } from './compare.js';
import { constant, reshaped, rounded, typeOf } from './promotion.js';
import { alongAxes } from './reductions.js';

/**
 * @typedef {import('./call.js').Input} Input
 * @typedef {import('../schedule/nodes.js').Node} Node
 */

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

/** @type {(call: string, x: Node, first: Node) => Node} `first` is the flag of the first element, as int32. */
const flagsOf = (call, x, first) =>
  alongAxes(
    call,
    kernelOf('changes', x.type.name),
    TYPES.int32,
    x,
    x.shape.map(() => true),
    0,
    first,
  );

/** @type {import('./call.js').Family<{}>} */
export const CHANGES = {
  names: ['x'],
  options: ['out', 'dtype', 'prepend'],
  operandOptions: ['prepend'],
  isAtOnce: true,
  takesFloat8: true,
  prepare(operands) {
    const [x, previous] = operands;
    if (x instanceof Plain) operands[0] = adapt('adjacentDifference', 'x', x, x.defaultType);
    if (previous) holdForComparison(operands);
  },
  build({ call }, [input, previous], { dtype = 'int32' }) {
    const type = readType(call, 'dtype', dtype);
    if (type !== TYPES.int32 && type !== TYPES.int64) {
      throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
    }
    assertReal(call, 'x', input);
    if (previous && previous.size !== 1) {
      throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
    }
    // A bigint that no dtype holds is held as a pair.
    if (previous && TYPES[typeOf(previous).name] === typeOf(previous)) assertReal(call, 'prepend', previous);
    const x = rounded(call, 'x', input, typeOf(input));
    const differs =
      previous && comparison(call, 'not_equal', [loaded(x, { shape: [], strides: [], offset: 0 }), previous]);
    const first = differs ? converted(reshaped(differs, []), TYPES.int32) : constant(TYPES.int32, 0);
    return converted(flagsOf(call, x, first), type);
  },
};

/** @type {import('./call.js').Family<{}>} */
export const RUNS = {
  names: ['x'],
  options: ['inverse'],
  isAtOnce: true,
  build({ call }, [input], { inverse }) {
    const wantsInverse = readFlag(call, 'inverse', inverse);
    assertReal(call, 'x', input);
    const x = rounded(call, 'x', input, typeOf(input));
    const routine = runsRoutine(x.type, x.shape, wantsInverse);
    return { root: nodeOf(x.type, [], [flagsOf(call, x, constant(TYPES.int32, 1)), x], { routine }), isOpen: true };
  },
};
