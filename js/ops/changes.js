// adjacentDifference and uniqueConsecutive: where an element differs from the one before it.
import { ownType, readOperand } from '../arguments/operand.js';
import { readOptions, readType } from '../arguments/options.js';
import { resultOf } from '../arguments/out.js';
import { route } from '../runtime/conversions.js';
import { elementwiseProgram } from '../runtime/program.js';
import { assertIntact, readLast, runFresh, runInto } from '../runtime/runner.js';
import { findRuns } from '../runtime/runs.js';
import { describe, formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { View } from '../tensor/view.js';
import { prepareComparison } from './compare.js';
import { toView } from './resolve.js';

/**
 * @param {string} call
 * @param {unknown} argument
 */
function readSeries(call, argument) {
  const operand = readOperand(call, 'x', argument);
  const type = ownType(operand);
  if (type.kind === 'complex') throw new TypeError(`${call}: x is ${type.name}; pass integers, floats or bools`);
  return toView(call, 'x', operand, type);
}

/**
 * The kernel remembers each block's last element, so only the very first flag is left for the caller to set.
 * @param {import('../tensor/dtypes.js').Type} type
 */
const flagsProgram = (type) => elementwiseProgram('changes', [{ from: type, via: type }], type, TYPES.int32);

/**
 * @param {unknown} xArgument
 * @param {unknown} [options]
 */
export function adjacentDifference(xArgument, options) {
  const call = 'adjacentDifference';
  const { out, dtype = 'int32', prepend } = readOptions(call, options, ['out', 'dtype', 'prepend']);
  const type = readType(call, 'dtype', dtype);
  if (type !== TYPES.int32 && type !== TYPES.int64) {
    throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
  }
  const x = readSeries(call, xArgument);
  const previous = prepend === undefined ? undefined : readOperand(call, 'prepend', prepend);
  if (previous && previous.size !== 1) {
    throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
  }
  if (previous && ownType(previous).kind === 'complex') {
    throw new TypeError(`${call}: prepend is complex; pass an integer, a float or a bool`);
  }
  const { size, target } = readLast(call, out, type, x.shape, previous instanceof View ? [x, previous] : [x]);
  const flags = target ?? View.allocate(type, x.shape, size);
  if (size === 0) return resultOf(flags, out);

  let firstFlag = 0;
  if (previous) {
    const { program, inputs } = prepareComparison('not_equal', x.first(), previous);
    firstFlag = Number(runFresh(program, [], 1, [inputs[0], inputs[1].first()]).data[0]);
  }
  const program = flagsProgram(x.type);
  program.after = route(TYPES.int32, type);
  program.type = type;
  runInto(program, flags, [x]);
  flags.data[flags.offset] = type === TYPES.int64 ? BigInt(firstFlag) : firstFlag;
  return resultOf(flags, out);
}

/**
 * @param {View} starts
 * @param {number} end
 */
function runLengths(starts, end) {
  const { size, type } = starts;
  const counts = View.allocate(type, [size], size);
  if (size === 0) return counts;
  const source = { from: type, via: type };
  const neighbours = [starts.slice(0, 1, size - 1), starts.slice(0, 0, size - 1)];
  runInto(elementwiseProgram('sub', [source, source], type), counts.slice(0, 0, size - 1), neighbours);
  counts.data[size - 1] = end - Number(starts.data[size - 1]);
  return counts;
}

/**
 * @param {unknown} xArgument
 * @param {unknown} [options]
 */
export function uniqueConsecutive(xArgument, options) {
  const call = 'uniqueConsecutive';
  const { inverse: withInverse = false } = readOptions(call, options, ['inverse']);
  if (typeof withInverse !== 'boolean') {
    throw new TypeError(`${call}: inverse is ${describe(withInverse)}; it must be true or false`);
  }
  const x = readSeries(call, xArgument);
  assertIntact(call, x);
  const { values, starts, inverse } = findRuns(flagsProgram(x.type), x, withInverse);
  const runs = { values: resultOf(values), counts: resultOf(runLengths(starts, x.size)), starts: resultOf(starts) };
  return inverse ? { ...runs, inverse: resultOf(inverse) } : runs;
}
