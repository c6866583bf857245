// Checks arguments that are keyed by name.
import { describe } from '../tensor/describe.js';
import { quote } from './header-fields.js';

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} text
 */
export function readText(call, name, text) {
  if (typeof text !== 'string') throw new TypeError(`${call}: ${name} is ${describe(text)}; it must be a string`);
  if (/\p{Surrogate}/u.test(text)) {
    throw new RangeError(`${call}: ${name} is ${quote(text)}, whose lone surrogate UTF-8 cannot hold; remove it`);
  }
  return text;
}

/**
 * @param {string} call
 * @param {string} name
 * @param {any} collection
 * @returns {[string, unknown][]}
 */
export function entriesOf(call, name, collection) {
  // The tag, unlike instanceof, also knows a Map from another realm.
  const tag = Object.prototype.toString.call(collection);
  if (tag !== '[object Map]' && tag !== '[object Object]') {
    throw new TypeError(`${call}: ${name} is ${describe(collection)}; pass a Map or a plain object, keyed by name`);
  }
  const entries = tag === '[object Map]' ? [...collection] : Object.entries(collection);
  return entries.map(([key, value]) => [readText(call, `a key of ${name}`, key), value]);
}
