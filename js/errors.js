import { classNameOf } from './typed-arrays.js';

/**
 * A value as an error message shows it. Never runs the value's own code.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === 'string') return `the string '${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === 'I' ? 'an' : 'a'} ${className}`;
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** @param {readonly number[]} shape */
export const formatShape = (shape) => `[${shape.join(', ')}]`;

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
