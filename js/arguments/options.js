// Options, and the integers, shapes and dtypes that arguments name.
import { describe } from '../tensor/describe.js';
import { TYPE_BY_NAME } from '../tensor/dtypes.js';
import { MAX_RANK } from '../tensor/shapes.js';
import { classNameOf } from '../tensor/typed-arrays.js';

const NO_OPTIONS = Object.freeze({});

/**
 * Checks that `options` is absent, or an object with none but the known keys.
 * @param {string} call
 * @param {unknown} options
 * @param {readonly string[]} known
 * @returns {Record<string, unknown>}
 */
export function readOptions(call, options, known) {
  if (options === undefined) return NO_OPTIONS;
  if (typeof options !== 'object' || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call}: options is ${describe(options)}; pass an object: { ${known.join(', ')} }`);
  }
  for (const key in options) {
    if (!known.includes(key)) throw new TypeError(`${call}: unknown option '${key}'; it takes ${known.join(', ')}`);
  }
  return /** @type {Record<string, unknown>} */ (options);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @param {number} [least]
 * @returns {number}
 */
export function readInteger(call, name, value, least = -Infinity) {
  if (Number.isSafeInteger(value) && /** @type {number} */ (value) >= least) return /** @type {number} */ (value) + 0;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  const wanted = least === -Infinity ? 'an integer' : `an integer of at least ${least}`;
  throw new Fault(`${call}: ${name} is ${describe(value)}; it must be ${wanted}`);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} dtype
 */
export function readType(call, name, dtype) {
  const type = TYPE_BY_NAME.get(dtype);
  if (type) return type;
  throw new TypeError(`${call}: ${name} is ${describe(dtype)}; use one of ${[...TYPE_BY_NAME.keys()].join(', ')}`);
}

/**
 * A private copy of a list of integers, one per axis.
 * @param {string} call
 * @param {string} name
 * @param {unknown} list
 * @param {number} least
 */
export function readAxisList(call, name, list, least) {
  if (!Array.isArray(list) && !classNameOf(list)) {
    throw new TypeError(`${call}: ${name} is ${describe(list)}; it must be an array of integers`);
  }
  const items = /** @type {ArrayLike<unknown>} */ (list);
  const rank = items.length;
  if (rank > MAX_RANK) throw new RangeError(`${call}: ${name} has rank ${rank}; the limit is ${MAX_RANK}`);
  const copy = [];
  for (let axis = 0; axis < rank; axis++) {
    const item = /** @type {number} */ (items[axis]);
    copy.push(Number.isSafeInteger(item) && item >= least ? item : readInteger(call, `${name}[${axis}]`, item, least));
  }
  return copy;
}

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} shape
 */
export const readShape = (call, name, shape) => readAxisList(call, name, shape, 0);
