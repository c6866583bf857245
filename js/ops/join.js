// concat and stack.
import { readAxis, readOptions, readSettings } from '../arguments/options.js';
import { describe, formatShape } from '../tensor/describe.js';
import { promote, TYPES } from '../tensor/dtypes.js';
import { assertRank, sameShape } from '../tensor/shapes.js';
import { deliver, readInput, rowOf } from './call.js';
import { Parameter } from './form.js';
import { joined, withLength } from './parts.js';
import { reshaped, rounded, typeOf } from './promotion.js';

/** Each part is a pass or a part of one, which takes some kilobytes to plan. */
const MOST_PARTS = 100_000;
const OPTIONS = ['axis', 'out'];
const SETTINGS = ['axis'];

/**
 * Plain values adapt to the tensors, unless those are bools.
 * @param {string} call
 * @param {import('./call.js').Input[]} inputs
 */
function commonParts(call, inputs) {
  const tensors = inputs.filter((input) => !(input instanceof Parameter) && input.type !== TYPES.bool);
  const type = (tensors.length > 0 ? tensors : inputs)
    .map(typeOf)
    .reduce((a, b) => (a === b ? a : promote(call, a, b)));
  return inputs.map((input, k) => rounded(call, `list[${k}]`, input, type));
}

/** @type {(call: string, parts: { shape: number[] }[], shapeOf: (shape: number[]) => number[], rule: string) => void} */
function assertAlike(call, parts, shapeOf, rule) {
  const k = parts.findIndex(
    ({ shape }) => shape.length !== parts[0].shape.length || !sameShape(shapeOf(shape), shapeOf(parts[0].shape)),
  );
  if (k < 0) return;
  throw new RangeError(
    `${call}: list[${k}] has shape ${formatShape(parts[k].shape)}, and list[0] ${formatShape(parts[0].shape)}; ${rule}`,
  );
}

const CONCAT = /* @__PURE__ */ rowOf('concat', ({ call }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call, inputs).map((part) => (option === null ? reshaped(part, [part.size]) : part));
  const axis = readAxis(call, 'axis', option ?? 0, parts[0].shape);
  assertAlike(call, parts, (shape) => withLength(shape, axis, 0), `they may differ only at axis ${axis}`);
  return joined(call, 'the result', parts, axis);
});

const STACK = /* @__PURE__ */ rowOf('stack', ({ call }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call, inputs);
  const { shape } = parts[0];
  assertAlike(call, parts, (own) => own, 'they must be the same');
  const axis = readAxis(call, 'axis', option, shape, shape.length + 1);
  const widened = [...shape.slice(0, axis), 1, ...shape.slice(axis)];
  assertRank(call, widened);
  return joined(
    call,
    'the result',
    parts.map((part) => reshaped(part, widened)),
    axis,
  );
});

/** @type {(row: import('./call.js').Row, list: unknown, given: unknown) => unknown} */
function join(row, list, given) {
  const { call } = row;
  const options = readOptions(call, given, OPTIONS);
  const settings = readSettings(options, SETTINGS);
  if (!Array.isArray(list)) throw new TypeError(`${call}: list is ${describe(list)}; pass an array of tensors`);
  const { length } = list;
  if (length === 0 || length > MOST_PARTS)
    throw new RangeError(`${call}: list has ${length} parts; give 1 to ${MOST_PARTS}`);
  const operands = [];
  for (let k = 0; k < length; k++) operands.push(readInput(call, `list[${k}]`, list[k]));
  return deliver(row, operands, settings, options.out);
}

/** @type {(list: unknown, options?: unknown) => unknown} */
export const concat = (list, options) => join(CONCAT, list, options);

/** @type {(list: unknown, options?: unknown) => unknown} */
export const stack = (list, options) => join(STACK, list, options);
