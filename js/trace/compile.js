// Runs a function once for each form of its arguments, and from then on only the tapes that it made.
import { Argument, formKeyOf, isReady } from '../arguments/forms.js';
import { Compiled } from './compiled.js';
import { Cache } from './cache.js';
import { assertSynchronous, standingFor, tracing } from './tracing.js';

const CALL = 'compile';
/** What a function's forms may weigh. One weighs this much, beside its key and its calls. */
const MOST_WEIGHT = 1 << 14;
const FORM_WEIGHT = 1 << 7;

/**
 * @template {(...args: any[]) => any} Fn
 * @param {Fn} fn
 */
export function compile(fn) {
  const forms = new Cache(MOST_WEIGHT);

  /**
   * @this {unknown}
   * @param {unknown[]} args
   */
  function trace(...args) {
    const form = new Compiled(fn, this, args);
    forms.weight += FORM_WEIGHT + form.calls;
    return form;
  }

  /**
   * @this {unknown}
   * @param {unknown[]} args
   * @returns {unknown}
   */
  function readAndCall(...args) {
    const read = args.map((value, k) => (isReady(value) ? value : new Argument(CALL, k, value)));
    return compiled.apply(
      this,
      read.map((_, k) => read[args.findIndex((value) => Object.is(value, args[k]))]),
    );
  }

  /**
   * `args` is only indexed and passed on, so that engines need not make it.
   * @this {unknown}
   * @param {unknown[]} args
   * @returns {unknown}
   */
  function compiled(...args) {
    // An inner function's calls join the outer one's.
    if (tracing.trace) return assertSynchronous(CALL, fn.apply(this, args));
    let branch = forms.begin().next(this).next(args.length);
    for (let k = 0; k < args.length; k++) {
      const value = args[k];
      if (!isReady(value)) return readAndCall.apply(this, args);
      let first = 0;
      while (first < k && !(typeof value === 'object' && args[first] === value)) first++;
      branch = first < k ? branch.next(Compiled).next(first) : formKeyOf(branch, value);
    }
    const form = /** @type {Compiled} */ (branch.value ??= trace.apply(this, args));
    for (let k = 0; k < args.length; k++) form.bind(k, args[k]);
    return form.run();
  }
  return standingFor(CALL, fn, compiled);
}
