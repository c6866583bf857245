// Numbers, bigints, booleans and nested arrays of them, until a dtype is chosen for them.
import { describe } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { MAX_LIST_LENGTH } from '../tensor/lists.js';
import { View } from '../tensor/view.js';
import { copyBigints, copyBooleans, copyFloats, copyIntegers, Nested } from './nested.js';

export { isValue } from './nested.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('./nested.js').Value} Value
 */

export class Plain {
  /**
   * @param {any} values An Array, or a typed array that nothing else holds, in which booleans are 0 and 1.
   * @param {number[]} shape
   * @param {Type} defaultType The dtype that the values get when nothing else decides it.
   */
  constructor(values, shape, defaultType) {
    /** @type {readonly Value[]} Row-major, all of one kind. */
    this.values = values;
    this.shape = shape;
    this.size = this.values.length;
    this.defaultType = defaultType;
  }
}

/**
 * @param {Nested} nested
 * @param {Type | undefined} type
 */
function readNumbers(nested, type) {
  if (type?.isExact && type.isBare && type.bytes < 8) {
    const integers = new type.Storage(nested.size);
    if (nested.tryCopyTo(integers, copyIntegers)) return integers;
  }
  const floats = type?.Storage === Float32Array ? new Float32Array(nested.size) : new Float64Array(nested.size);
  return nested.copyTo(floats, copyFloats);
}

/**
 * @param {Nested} nested
 * @param {Type | undefined} type
 */
function readBigints(nested, type) {
  const words = type === TYPES.uint64 ? new BigUint64Array(nested.size) : new BigInt64Array(nested.size);
  if (nested.tryCopyTo(words, copyBigints)) return words;
  if (nested.size > MAX_LIST_LENGTH) {
    throw new RangeError(`${nested.call}: ${nested.name} has too many bigints beyond int64; use a typed array`);
  }
  return nested.copyTo([], copyBigints);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {Value | unknown[]} source
 * @param {Type} [type] The one dtype that the values will be held as, if it is known. They may be rounded to it at once.
 */
export function readPlain(call, name, source, type) {
  if (typeof source === 'number') return new Plain([source], [], TYPES.float64);
  if (!Array.isArray(source)) return new Plain([source], [], typeof source === 'bigint' ? TYPES.int64 : TYPES.bool);
  const nested = new Nested(call, name, source);
  if (nested.kind === 'bigint') return new Plain(readBigints(nested, type), nested.shape, TYPES.int64);
  if (nested.kind !== 'boolean') return new Plain(readNumbers(nested, type), nested.shape, TYPES.float64);
  return new Plain(nested.copyTo(new Uint8Array(nested.size), copyBooleans), nested.shape, TYPES.bool);
}

/**
 * Whether an integer dtype, or bool, holds the value exactly.
 * @param {Value} value
 * @param {Type} type
 */
export function fits(value, type) {
  if (typeof value === 'boolean') return true;
  if (typeof value === 'number' && !Number.isInteger(value)) return false;
  const bits = type.kind === 'bool' ? 1 : type.bytes * 8;
  if (typeof value === 'number' && bits <= 32) {
    const least = type.kind === 'int' ? -(2 ** (bits - 1)) : 0;
    return value >= least && value < least + 2 ** bits;
  }
  const whole = BigInt(value);
  return whole === (type.kind === 'int' ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole));
}

/**
 * A double that rounds to any narrower float as the bigint itself does: dropped bits leave the last one odd.
 * @param {bigint} value
 * @returns {number}
 */
function roundToOdd(value) {
  if (value < 0n) return -roundToOdd(-value);
  const dropped = BigInt(Math.max(0, value.toString(16).length * 4 - 52));
  const kept = value >> dropped;
  return Number(kept << dropped === value ? value : (kept | 1n) << dropped);
}

/** @param {Type} type */
export const heldType = (type) => (type.isExact ? type : type.bytes / type.parts === 4 ? TYPES.float32 : TYPES.float64);

/**
 * The values in a typed array from which a cast to `type` rounds at most once. Integer dtypes must fit them.
 * @param {Plain} plain
 * @param {Type} type
 */
export function hold({ values, shape, size }, type) {
  if (type.isExact) {
    if (shape.length > 0 && values instanceof type.Storage) return new View(values, type, shape, size);
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const held = heldType(type);
  if (shape.length > 0 && values instanceof held.Storage) return new View(values, held, shape, size);
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === 'bigint' && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held, shape, size);
}

/**
 * For an operand that adapts to an integer dtype: refuses whatever may not be what was meant.
 * @param {string} call
 * @param {string} name
 * @param {Plain} plain
 * @param {Type} type
 * @param {string} [remedy]
 */
export function assertFits(call, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  for (const value of plain.values) {
    if (!fits(value, type)) {
      throw new RangeError(`${call}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
    }
    if (typeof value === 'number' && !Number.isSafeInteger(value)) {
      throw new RangeError(`${call}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
    }
  }
}

/** @type {(call: string, name: string, plain: Plain, type: Type, remedy?: string) => View} */
export function adapt(call, name, plain, type, remedy) {
  if (type.isExact) assertFits(call, name, plain, type, remedy);
  return hold(plain, type);
}
