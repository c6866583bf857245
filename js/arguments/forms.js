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

/** The most bytes that an item of a typed array has. */
const WIDEST = 8;

/** An argument that has been checked. */
export class Argument {
  /**
   * @param {string} call
   * @param {number} index
   * @param {unknown} value
   */
  constructor(call, index, value) {
    const name = `argument ${index + 1}`;
    this.value = value;
    /** @type {View | undefined} Unless it is plain. */
    this.view = undefined;
    if (Array.isArray(value)) readPlain(call, name, value);
    else if (typeof value === 'object' && value !== null) this.view = readView(call, name, value);
    else if (!isPrimitive(value))
      throw new TypeError(`${call}: ${name} is ${describe(value)}; pass an operand, a string, null or undefined`);
  }
}

/** @param {unknown} value */
const isPrimitive = (value) => isValue(value) || typeof value === 'string' || value === null || value === undefined;

/** @param {any} value Whether its key can be made without checking it first. */
export function isReady(value) {
  const className = classNameOf(value);
  if (className) return className !== 'Float16Array';
  if (isTensor(value)) return Array.isArray(value.shape) && !!classNameOf(storageOf(value));
  return isPrimitive(value) || value instanceof Argument;
}

/**
 * @param {any} value It is ready.
 * @returns {import('../tensor/typed-arrays.js').Storage | undefined}
 */
export function storageOf(value) {
  if (typeof value !== 'object' || value === null) return undefined;
  return classNameOf(value) ? value : value instanceof Argument ? value.view?.data : (value.storage ?? value.data);
}

/**
 * @param {import('../trace/cache.js').Branch} branch
 * @param {any} value It is ready.
 */
export function formKeyOf(branch, value) {
  const data = storageOf(value);
  if (!data) return branch.nextValue(value instanceof Argument ? value.value : value);
  const length = lengthOf(data);
  const isInArena = length > SHORT_BYTES / WIDEST && arenaEngines.has(bufferOf(data));
  // No plain value's key starts with a class.
  branch = branch
    .next(data === value ? Array : View)
    .next(classNameOf(data))
    .next(isInArena ? -length : length);
  if (data === value) return branch;
  const own = value instanceof Argument ? value.view : value;
  const flags =
    (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isCopy || own[IS_COPY] ? 4 : 0) + (own.isReadOnly ? 8 : 0);
  return branch
    .next(own.dtype ?? own.type)
    .next(flags)
    .nextValue(own.shape)
    .nextValue(own.strides)
    .next(own.offset);
}
