// Runs a function with its calls recorded, and computes what is needed when it is needed. Which results are computed
// when never depends on their sizes, so neither do the errors.
import { copyNow } from '../ops/cast.js';
import { overlaps } from '../runtime/overlap.js';
import { guarded, wasRefilled, WriteLog } from './guard.js';
import { findPending, isContainer, Pending, pendingView, VIEW } from './pending.js';
import { assertIntact, bufferUnder, listEntries, producerOf, Tape } from './tape.js';
import { assertSynchronous, standingFor, tracing } from './tracing.js';

/**
 * @typedef {import('./tape.js').Entry} Entry
 * @typedef {import('./tape.js').Operand} Operand
 * @typedef {import('../tensor/view.js').View} View
 */

const CALL = 'fuse';
/** A result that has been computed this often is stored, or a chain of reductions would take quadratic time. */
const MOST_RUNS = 4;
/** So is a tape that is longer than this, where it would otherwise be walked again and again. */
const LONG_TAPE = 64;

/** @param {View} operand Whether it takes in all of the result that it views. */
const isWholeUse = ({ size, source }) => size >= Number(source?.form.size);

/** @param {Operand} operand The caller's memory that it reads, if any. */
function originOf(operand) {
  const origin = typeof operand === 'object' ? bufferUnder(operand).origin : null;
  return origin && /** @type {View} */ (operand).source
    ? /** @type {View} */ (operand).within(origin.view)
    : origin?.view;
}

class Fusing {
  constructor() {
    this.isCompiling = false;
    this.isRunning = true;
    this.writes = new WriteLog();
    /** @type {(Entry | null)[]} The results that nothing has used. */
    this.unused = [];
    /** @type {Entry[]} Those that are computed with the next tape, whatever that is for. */
    this.due = [];
    this.hasComputed = false;
  }

  /** @param {Entry} entry */
  markUsed(entry) {
    if (entry.place >= 0) this.unused[entry.place] = null;
    entry.place = -1;
  }

  /** @param {Entry} entry Whether it has a long operand, and none that is pending. */
  enter(entry) {
    const { operands } = entry;
    entry.trace = this;
    entry.epoch = this.writes.length;
    let hasPending = false;
    let hasLong = false;
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      if (typeof operand !== 'object') continue;
      if (producerOf(operand)) hasPending = true;
      if (!operand.isShort) hasLong = true;
      if (operand.source && isWholeUse(operand)) this.markUsed(operand.source);
    }
    return hasLong && !hasPending;
  }

  /** @type {import('./tracing.js').Trace['add']} */
  add(call, entry) {
    const { form, operands } = entry;
    const readsLong = this.enter(entry);
    if (form.isAtOnce || (form.isDue && readsLong)) return this.compute(call, [entry]) ?? entry.stored;
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      if (typeof operand !== 'object' || operand.source) continue;
      assertIntact(call, operand);
      operands[k] = guarded(operand, copyNow);
    }
    if (form.isDue) this.due.push(entry);
    else entry.place = this.unused.push(entry) - 1;
    return pendingView(entry);
  }

  /** @type {import('./tracing.js').Trace['write']} */
  write(call, entry, out) {
    this.enter(entry);
    const roots = this.endangeredBy(out);
    roots.push(entry);
    this.compute(call, roots, out);
    this.writes.push(out);
  }

  /** @type {import('./tracing.js').Trace['read']} */
  read(call, entry) {
    if (!entry.stored && !this.isRunning) {
      throw new TypeError(
        `${call}: this result was made in a fused function that has ended, and was never computed; ` +
          'return it from that function, alone or in an array or a plain object',
      );
    }
    if (!entry.stored) this.compute(call, [entry]);
    if (entry.exposed) return entry.exposed;
    const elements = (entry.exposed = /** @type {View} */ (entry.stored));
    // Earlier calls may still have to read it.
    if (this.isRunning) entry.stored = guarded(elements, copyNow);
    return elements;
  }

  /** @param {View} out Gives the unused results that come from it. */
  endangeredBy(out) {
    const unused = /** @type {Entry[]} */ (this.unused.filter((entry) => entry));
    this.unused = unused.slice();
    if (unused.length === 0) return unused;
    unused.forEach((entry, place) => (entry.place = place));
    const entries = listEntries(unused);
    if (entries.length > LONG_TAPE) return unused;
    const endangered = new Set();
    const isEndangered = (/** @type {Operand} */ operand) => {
      const origin = originOf(operand);
      return origin ? origin.size > 0 && overlaps(origin, out) : endangered.has(producerOf(operand));
    };
    for (const entry of entries) if (entry.operands.some(isEndangered)) endangered.add(entry);
    return unused.filter((entry) => endangered.has(entry));
  }

  /**
   * @param {string} call
   * @param {Entry} entry Its operands must still have the elements that it was called with.
   */
  assertCurrent(call, { operands, epoch }) {
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      const origin = typeof operand === 'object' && bufferUnder(operand).origin;
      if (!origin) continue;
      if (this.writes.touches(origin.view, epoch)) {
        if (!this.writes.touches(/** @type {View} */ (originOf(operand)), epoch)) continue;
        throw new TypeError(
          `${call}: a result is needed again after an out overwrote what it was to be computed from; ` +
            'read its data before that call, or write to another array',
        );
      }
      if (origin.sample) assertIntact(call, origin.view);
      if (wasRefilled(origin)) {
        throw new TypeError(
          `${call}: an operand of over 16 KiB was refilled before the result that it was passed for was computed; ` +
            "read that result's data first, or pass a copy",
        );
      }
    }
  }

  /**
   * @param {Entry[]} entries As listed.
   * @param {Entry[]} roots
   */
  overworked(entries, roots) {
    const found = [];
    const needed = new Set(roots);
    for (const root of roots) root.runs = -1;
    for (const entry of entries.slice().reverse()) {
      if (!needed.has(entry)) continue;
      if (++entry.runs >= MOST_RUNS) found.push(entry);
      for (const operand of entry.runs < MOST_RUNS ? entry.operands : []) {
        const producer = producerOf(operand);
        if (producer && (entries.length > LONG_TAPE || isWholeUse(/** @type {View} */ (operand)))) needed.add(producer);
      }
    }
    return found;
  }

  /**
   * @param {string} call
   * @param {Entry[]} wanted None twice.
   * @param {View} [out] For the last.
   * @returns {unknown} The results of the last, if their shapes depend on values.
   */
  compute(call, wanted, out) {
    let roots = wanted;
    if (this.due.length > 0) {
      const others = new Set(wanted);
      roots = this.due.filter((entry) => !others.has(entry)).concat(wanted);
      this.due = [];
    }
    if (roots.length === 0) return undefined;
    const entries = listEntries(roots);
    for (let k = 0; k < entries.length; k++) this.assertCurrent(call, entries[k]);
    if (this.hasComputed && this.isRunning) roots = this.overworked(entries, roots).concat(roots);
    this.hasComputed = true;

    const kept = out || roots[roots.length - 1].form.isOpen ? roots.length - 1 : roots.length;
    const targets = [];
    for (let k = 0; k < kept; k++) targets.push(roots[k].allocate());
    if (out) targets.push(out);
    const results = new Tape(entries, roots, targets, !!out).run(call);
    for (let k = 0; k < kept; k++) {
      roots[k].keep(targets[k]);
      this.markUsed(roots[k]);
    }
    return results;
  }

  /** @param {any} result What the function returned. */
  finish(result) {
    const isLone = result instanceof Pending;
    const found = isLone
      ? [{ container: null, key: 0, pending: result }]
      : isContainer(result)
        ? findPending(result)
        : [];
    /** @type {Entry[]} */
    const roots = [];
    for (const { pending } of found) {
      const entry = producerOf(pending[VIEW]);
      if (entry?.trace === this) roots.push(entry);
    }
    this.isRunning = false;
    this.compute(CALL, roots.length > 1 ? [...new Set(roots)] : roots);
    if (isLone) return result.settle(CALL);
    // One in a frozen container stays there, and acts as the tensor that it now has.
    for (const { container, key, pending } of found) Reflect.set(container, key, pending.settle(CALL));
    return result;
  }
}

/**
 * @template {(...args: any[]) => any} Fn
 * @param {Fn} fn
 */
export function fuse(fn) {
  /**
   * @this {unknown}
   * @param {Parameters<Fn>} args
   */
  function fused(...args) {
    // An inner function's calls join the outer one's.
    if (tracing.trace) return assertSynchronous(CALL, fn.apply(this, args));
    const trace = (tracing.trace = new Fusing());
    try {
      return trace.finish(assertSynchronous(CALL, fn.apply(this, args)));
    } finally {
      trace.isRunning = false;
      tracing.trace = null;
    }
  }
  return standingFor(CALL, fn, fused);
}
