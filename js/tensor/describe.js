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
