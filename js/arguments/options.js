// Options, and the integers, shapes and dtypes that arguments name.
import { describe, formatShape } from '../tensor/describe.js';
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
 * A list that cannot change between being checked and being used. Any other value is left as it is.
 * @param {any} value
 * @param {number} depth
 * @returns {unknown}
 */
function fixed(value, depth) {
  if (!Array.isArray(value) && !classNameOf(value)) return value;
  // What is too deep or too long is refused by the operation.
  if (depth === 0) return {};
  return Array.from({ length: Math.min(value.length, MAX_RANK + 1) }, (_, at) => fixed(value[at], depth - 1));
}

/**
 * The options that are given, each read once.
 * @param {Record<string, unknown>} options
 * @param {readonly string[]} names
 * @param {string | undefined} name Of one more setting.
 * @param {unknown} value That one's.
 * @returns {Record<string, unknown>}
 */
export function readSettings(options, names, name, value) {
  /** @type {Record<string, unknown>} */
  let settings = name ? { [name]: fixed(value, 2) } : NO_OPTIONS;
  for (let k = 0; options !== NO_OPTIONS && k < names.length; k++) {
    // Engines find a property sooner by a name that is spelt out.
    const own = names[k] === 'dtype' ? options.dtype : names[k] === 'axis' ? options.axis : options[names[k]];
    if (own === undefined) continue;
    if (settings === NO_OPTIONS) settings = {};
    settings[names[k]] = typeof own === 'object' ? fixed(own, 2) : own;
  }
  return settings;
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

/**
 * An option that is false by default.
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 */
export function readFlag(call, name, value = false) {
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${call}: ${name} is ${describe(value)}; it must be true or false`);
}

/**
 * One of x's axes, where a negative one counts from the end.
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @param {readonly number[]} shape
 */
export function readAxis(call, name, value, shape) {
  const axis = readInteger(call, name, value);
  const rank = shape.length;
  if (axis >= -rank && axis < rank) return (axis + rank) % rank;
  const remedy = rank === 0 ? 'x needs at least one axis' : `use ${-rank} to ${rank - 1}`;
  throw new RangeError(`${call}: ${name} is ${axis}, and x has shape ${formatShape(shape)}; ${remedy}`);
}

/**
 * A list of x's axes, none of them twice.
 * @param {string} call
 * @param {string} name
 * @param {unknown} list
 * @param {readonly number[]} shape
 */
export function readAxes(call, name, list, shape) {
  const given = readAxisList(call, name, list, -Infinity);
  const axes = given.map((axis, at) => readAxis(call, `${name}[${at}]`, axis, shape));
  if (new Set(axes).size === axes.length) return axes;
  throw new RangeError(`${call}: ${name} is ${formatShape(given)}, which names an axis twice; name each once`);
}
