// Reads nested arrays in one pass, straight into a flat array, and checks them on the way.
import { describe, formatShape } from '../tensor/describe.js';
import { checkedSize, MAX_RANK } from '../tensor/shapes.js';

/**
 * @typedef {number | bigint | boolean} Value
 * @typedef {(row: any[], length: number, values: any, start: number) => number} CopyRow
 *   Copies until an item is of another kind or would change, and returns how many it copied.
 */

/** @type {(value: unknown) => value is Value} */
export const isValue = (value) => typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean';

// Each kind has a loop of its own, since engines tune a loop to the arrays that it has met.

/** @type {CopyRow} */
export function copyFloats(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== 'number') return i;
    values[start + i] = item;
  }
  return length;
}

/** @type {CopyRow} */
export function copyIntegers(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== 'number') return i;
    values[start + i] = item;
    if (values[start + i] !== item) return i;
  }
  return length;
}

/** @type {CopyRow} */
export function copyBigints(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== 'bigint') return i;
    values[start + i] = item;
    if (values[start + i] !== item) return i;
  }
  return length;
}

/** @type {CopyRow} */
export function copyBooleans(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== 'boolean') return i;
    values[start + i] = +item;
  }
  return length;
}

export class Nested {
  /**
   * Takes the shape and the kind that the first items imply, and checks the size before the whole is walked.
   * @param {string} call
   * @param {string} name
   * @param {unknown[]} source
   */
  constructor(call, name, source) {
    const shape = [];
    let first = /** @type {unknown} */ (source);
    // Not first[0]: where one index meets both rows and numbers, V8 boxes every number of the caller's array.
    for (; Array.isArray(first); [first] = first) {
      if (shape.push(first.length) > MAX_RANK) {
        throw new RangeError(`${call}: ${name} contains itself, or nests deeper than the limit of ${MAX_RANK}`);
      }
    }
    if (shape[shape.length - 1] === 0) checkedSize(call, name, shape.slice(0, -1));
    this.call = call;
    this.name = name;
    this.source = source;
    this.shape = shape;
    this.size = checkedSize(call, name, shape);
    this.kind = typeof first;
    if (this.size > 0 && !isValue(first)) throw this.fault(first, shape.length, 0);
  }

  /**
   * Fills `values` in row-major order. False if they cannot hold some value exactly.
   * @param {unknown} values
   * @param {CopyRow} copyRow
   */
  tryCopyTo(values, copyRow) {
    return this.walk(values, copyRow, this.source, 0, 0);
  }

  /**
   * Fills `values`, which hold any value of the kind.
   * @template Values
   * @param {Values} values
   * @param {CopyRow} copyRow
   */
  copyTo(values, copyRow) {
    if (this.tryCopyTo(values, copyRow)) return values;
    throw new TypeError(`${this.call}: ${this.name} changed while it was read`);
  }

  /**
   * @param {unknown} values
   * @param {CopyRow} copyRow
   * @param {unknown} list
   * @param {number} depth
   * @param {number} index Of `list`, among all the items at its depth.
   * @returns {boolean}
   */
  walk(values, copyRow, list, depth, index) {
    const length = this.shape[depth];
    if (!Array.isArray(list) || list.length !== length) throw this.fault(list, depth, index);
    const start = index * length;
    if (depth + 1 < this.shape.length) {
      for (let i = 0; i < length; i++) if (!this.walk(values, copyRow, list[i], depth + 1, start + i)) return false;
      return true;
    }
    const copied = copyRow(list, length, values, start);
    if (copied === length) return true;
    const item = list[copied];
    if (typeof item === this.kind) return false;
    throw this.fault(item, depth + 1, start + copied);
  }

  /**
   * @param {unknown} item
   * @param {number} depth
   * @param {number} index
   */
  fault(item, depth, index) {
    const { call, name, shape } = this;
    let path = '';
    for (let axis = depth - 1; axis >= 0; index = Math.floor(index / shape[axis--])) {
      path = `[${index % shape[axis]}]${path}`;
    }
    if (depth === shape.length && isValue(item)) {
      return new TypeError(`${call}: ${name}${path} is a ${typeof item} among ${this.kind}s; use one kind`);
    }
    if (Array.isArray(item) || isValue(item)) {
      return new RangeError(`${call}: ${name} is ragged: ${name}${path} does not fit the shape ${formatShape(shape)}`);
    }
    return new TypeError(`${call}: ${name}${path} is ${describe(item)}; use numbers, bigints or booleans`);
  }
}
