// Numbers, bigints, booleans and nested arrays of them, until a dtype is chosen for them.
import { describe, formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { checkedSize, MAX_RANK } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {number | bigint | boolean} Value
 */

export class Plain {
  /**
   * @param {Value[]} values Row-major, all of one kind.
   * @param {number[]} shape
   */
  constructor(values, shape) {
    this.values = values;
    this.shape = shape;
    this.size = values.length;
  }

  /** The dtype that the values get when nothing else decides it. */
  get defaultType() {
    const kind = typeof this.values[0];
    return kind === 'bigint' ? TYPES.int64 : kind === 'boolean' ? TYPES.bool : TYPES.float64;
  }
}

/** @type {(value: unknown) => value is Value} */
export const isValue = (value) => typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean';

/**
 * The shape that the first items imply. It is checked before the whole is walked.
 * @param {string} call
 * @param {string} name
 * @param {unknown[]} array
 */
function impliedShape(call, name, array) {
  const shape = [];
  for (let item = /** @type {unknown} */ (array); Array.isArray(item); item = item[0]) {
    if (shape.push(item.length) > MAX_RANK) {
      throw new RangeError(`${call}: ${name} contains itself, or nests deeper than the limit of ${MAX_RANK}`);
    }
  }
  checkedSize(call, name, shape[shape.length - 1] === 0 ? shape.slice(0, -1) : shape);
  return shape;
}

/**
 * @param {string} call
 * @param {string} name
 * @param {Value | unknown[]} source
 */
export function readPlain(call, name, source) {
  if (!Array.isArray(source)) return new Plain([source], []);
  const shape = impliedShape(call, name, source);
  /** @type {Value[]} */
  const values = [];
  const path = shape.map(() => 0);
  /** @param {number} depth */
  const place = (depth) => [name, ...path.slice(0, depth).map((index) => `[${index}]`)].join('');

  /** @type {(item: unknown, depth: number) => void} */
  const walk = (item, depth) => {
    if (depth === shape.length && isValue(item)) {
      if (values.length > 0 && typeof item !== typeof values[0]) {
        throw new TypeError(`${call}: ${place(depth)} is a ${typeof item} among ${typeof values[0]}s; use one kind`);
      }
      values.push(item);
    } else if (Array.isArray(item) && item.length === shape[depth]) {
      for (path[depth] = 0; path[depth] < shape[depth]; path[depth]++) walk(item[path[depth]], depth + 1);
    } else if (Array.isArray(item) || isValue(item)) {
      throw new RangeError(`${call}: ${name} is ragged: ${place(depth)} does not fit the shape ${formatShape(shape)}`);
    } else {
      throw new TypeError(`${call}: ${place(depth)} is ${describe(item)}; use numbers, bigints or booleans`);
    }
  };
  walk(source, 0);
  return new Plain(values, shape);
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

/**
 * The values in a typed array from which a cast to `type` rounds at most once. Integer dtypes must fit them.
 * @param {Plain} plain
 * @param {Type} type
 */
export function hold({ values, shape, size }, type) {
  if (type.isExact) {
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === 'bigint' && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, partBytes === 4 ? TYPES.float32 : TYPES.float64, shape, size);
}

/**
 * `hold` for an operand that adapts to `type`: an integer dtype refuses whatever may not be what was meant.
 * @param {string} call
 * @param {string} name
 * @param {Plain} plain
 * @param {Type} type
 * @param {string} [remedy]
 */
export function adapt(call, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  if (type.isExact) {
    for (const value of plain.values) {
      if (!fits(value, type)) {
        throw new RangeError(`${call}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
      }
      if (typeof value === 'number' && !Number.isSafeInteger(value)) {
        throw new RangeError(`${call}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
      }
    }
  }
  return hold(plain, type);
}
