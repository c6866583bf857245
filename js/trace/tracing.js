// What fuse and compile have in common: while their function runs, a trace receives its calls.
import { describe } from '../tensor/describe.js';

/**
 * @typedef {import('./tape.js').Entry} Entry
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {object} Trace
 * @property {boolean} isCompiling Whether no element can be read until the function has ended.
 * @property {(call: string, entry: Entry) => any} add Gives what `computeAlone` does, or a view that is pending.
 * @property {(call: string, entry: Entry, out: View) => void} write
 * @property {(call: string, entry: Entry) => View} read The elements, for the caller's code.
 */

/** @type {{ trace: Trace | null }} */
export const tracing = { trace: null };

/** @param {string} call */
const notSynchronous = (call) =>
  new TypeError(`${call}: fn is async; ${call} only the arithmetic, and do the awaiting before or after it`);

/**
 * @param {string} call
 * @param {any} result Of the function.
 */
export function assertSynchronous(call, result) {
  if (typeof result?.then !== 'function') return result;
  // The rest of fn will fail on a result that was never computed, and the cause is reported here.
  result.then(undefined, () => {});
  throw notSynchronous(call);
}

/**
 * @template {Function} Wrapper
 * @param {string} call
 * @param {unknown} fn
 * @param {Wrapper} wrapper
 */
export function standingFor(call, fn, wrapper) {
  if (typeof fn !== 'function') throw new TypeError(`${call}: fn is ${describe(fn)}; pass a function`);
  if (Object.prototype.toString.call(fn).startsWith('[object Async')) throw notSynchronous(call);
  // Callers such as routers and curry helpers look at these.
  return Object.defineProperties(wrapper, { name: { value: fn.name }, length: { value: fn.length } });
}
