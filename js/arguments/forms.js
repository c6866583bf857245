// The arguments of a compiled function. Typed arrays and tensors are told apart without making an object: whether one is
// valid depends only on what goes into its key, so it is checked in full only when that is new.
import { arenaEngines } from '../runtime/engine.js';
import { describe } from '../tensor/describe.js';
import { isTensor } from '../tensor/tensor.js';
import { bufferOf, classNameOf, lengthOf } from '../tensor/typed-arrays.js';
import { IS_COPY } from '../tensor/view-tensor.js';
import { SHORT_BYTES, View } from '../tensor/view.js';
import { readView } from './operand.js';
import { isValue, readPlain } from './plain.js';

/** @typedef {import('../trace/cache.js').Branch} Branch */

/** The most bytes that an item of a typed array has. */
const WIDEST = 8;

/** A list that has been checked. */
class List {
  /** @param {unknown[]} values */
  constructor(values) {
    this.values = values;
  }
}

/** @param {unknown} value */
const isPrimitive = (value) => isValue(value) || typeof value === 'string' || value === null || value === undefined;

/** @param {any} value Whether its key can be made without reading it first. */
export function isReady(value) {
  const className = classNameOf(value);
  if (className) return className !== 'Float16Array';
  if (isTensor(value)) return Array.isArray(value.shape) && !!classNameOf(storageOf(value));
  return isPrimitive(value) || value instanceof View || value instanceof List;
}

/**
 * A view for an operand with elements of its own; for a plain one, what the function gets.
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 */
export function readArgument(call, name, value) {
  if (isPrimitive(value) || value instanceof View) return value;
  if (value instanceof List) return value.values;
  if (Array.isArray(value)) return readPlain(call, name, value) && new List(value);
  if (typeof value === 'object') return readView(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass an operand, a string, null or undefined`);
}

/**
 * @param {any} value It is ready.
 * @returns {import('../tensor/typed-arrays.js').Storage | undefined}
 */
export const storageOf = (value) => (classNameOf(value) ? value : (value?.storage ?? value?.data));

/**
 * @param {Branch} branch
 * @param {any} value It is ready.
 */
export function formKeyOf(branch, value) {
  const data = storageOf(value);
  // No plain value's key starts with an object.
  if (!data) return branch.nextValue(value instanceof List ? value.values : value);
  const length = lengthOf(data);
  const isInArena = length > SHORT_BYTES / WIDEST && arenaEngines.has(bufferOf(data));
  branch = branch
    .next(data === value ? Array : View)
    .next(classNameOf(data))
    .next(isInArena ? -length : length);
  if (data === value) return branch;
  const { dtype, type, shape, strides, offset, isBare, cameStrided } = value;
  const flags = (isBare ? 1 : 0) + (cameStrided ? 2 : 0) + (value.isCopy || value[IS_COPY] ? 4 : 0);
  return branch
    .next(dtype ?? type)
    .next(flags)
    .nextValue(shape)
    .nextValue(strides)
    .next(offset);
}
