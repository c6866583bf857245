// Runs a function with its operations recorded, and computes what it returns.
import { storeAll } from '../runtime/compute.js';
import { recording } from '../runtime/writes.js';
import { describe } from '../tensor/describe.js';
import { Pending } from './pending.js';

const CALL = 'fuse';

const notSynchronous = () =>
  new TypeError(`${CALL}: fn is async; fuse only the arithmetic, and do the awaiting before or after it`);

/** @param {any} value */
function isContainer(value) {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * Every place in nested arrays and plain objects that holds a pending tensor.
 * @param {any} root
 */
function findPending(root) {
  /** @type {{ container: any, key: string | number, pending: Pending }[]} */
  const found = [];
  const containers = new Set([root]);
  for (const container of containers) {
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
      const item = container[key];
      if (item instanceof Pending) found.push({ container, key, pending: item });
      else if (isContainer(item)) containers.add(item);
    }
  }
  return found;
}

/**
 * Results of one shape are computed together, so that what they share is computed once. The smaller come first, since
 * the larger may be made from them.
 * @param {Pending[]} results
 */
function computeTogether(results) {
  for (const result of results) if (!result.formula.source.view) result.assertUsable(CALL);
  const sources = [...new Set(results.map(({ formula }) => formula.source))].sort((a, b) => a.size - b.size);
  for (const first of sources) {
    if (first.view) continue;
    storeAll(
      CALL,
      sources.filter(({ view, shape }) => !view && String(shape) === String(first.shape)),
    );
  }
}

/** @param {any} result */
function settled(result) {
  if (result instanceof Pending) return result.settle(CALL);
  if (typeof result?.then === 'function') {
    // The rest of fn will fail on a result that was never computed, and the cause is reported here.
    result.then(undefined, () => {});
    throw notSynchronous();
  }
  if (!isContainer(result)) return result;
  const found = findPending(result);
  computeTogether(found.map(({ pending }) => pending));
  // One in a frozen container stays there, and acts as the tensor that it now has.
  for (const { container, key, pending } of found) Reflect.set(container, key, pending.settle(CALL));
  return result;
}

/**
 * @template {(...args: any[]) => any} Fn
 * @param {Fn} fn
 */
export function fuse(fn) {
  if (typeof fn !== 'function') throw new TypeError(`${CALL}: fn is ${describe(fn)}; pass a function`);
  if (Object.prototype.toString.call(fn).startsWith('[object Async')) throw notSynchronous();

  /**
   * @this {unknown}
   * @param {Parameters<Fn>} args
   */
  function fused(...args) {
    // An inner fused function's steps join the outer one's.
    if (recording.writes) {
      const result = fn.apply(this, args);
      return typeof result?.then === 'function' ? settled(result) : result;
    }
    recording.writes = [];
    try {
      return settled(fn.apply(this, args));
    } finally {
      recording.writes = null;
    }
  }
  // Callers such as routers and curry helpers look at these.
  return Object.defineProperties(fused, { name: { value: fn.name }, length: { value: fn.length } });
}
