// A function for one form of its arguments: a tape for each `out` that it fills, and one for what it returns.
//
// The whole function is known before anything runs, so whatever is needed after an `out` is stored before it. Then no
// tape depends on which arguments overlap.
import { Argument, storageOf } from '../arguments/forms.js';
import { isTensor } from '../tensor/tensor.js';
import { findPending, isContainer, NO_DATA, Pending, pendingView, VIEW } from './pending.js';
import { Entry, listEntries, producerOf, Tape } from './tape.js';
import { assertSynchronous, tracing } from './tracing.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {{ entry: Entry, out: View }} Write
 */

const CALL = 'compile';
/** What is stored between tapes keeps its memory from call to call, up to this size. */
const MOST_KEPT_BYTES = 1 << 17;

/** @type {(call: string, what: string) => TypeError} */
const needsValues = (call, what) =>
  new TypeError(`${call}: ${what}, and a compiled function runs without the elements of its tensors; use fuse`);

class Compiling {
  constructor() {
    this.isCompiling = true;
    /** @type {(Write | null)[]} Each ends an epoch. */
    this.writes = [];
    /** @type {Entry[]} Those that may refuse their operands' values, and so run even if nothing needs them. */
    this.checks = [];
  }

  /** @type {(call: string, entry: Entry) => void} */
  enter(call, entry) {
    if (entry.form.isOpen) throw needsValues(call, 'the shape of the result depends on the values');
    entry.trace = this;
    entry.epoch = this.writes.length;
  }

  /** @type {import('./tracing.js').Trace['add']} */
  add(call, entry) {
    this.enter(call, entry);
    if (entry.form.nodes.some(({ routine }) => routine)) this.checks.push(entry);
    return pendingView(entry);
  }

  /** @type {import('./tracing.js').Trace['write']} */
  write(call, entry, out) {
    // A result is stored before it is written to.
    if (producerOf(out)?.epoch === this.writes.length) this.writes.push(null);
    this.enter(call, entry);
    this.writes.push({ entry, out });
  }

  /** @type {import('./tracing.js').Trace['read']} */
  read(call) {
    throw needsValues(call, 'elements are read');
  }
}

export class Compiled {
  /**
   * @param {Function} fn
   * @param {unknown} receiver
   * @param {unknown[]} args
   */
  constructor(fn, receiver, args) {
    const trace = new Compiling();
    /** @type {(View | undefined)[]} For each argument, the buffer that stands for it. */
    this.buffers = [];
    /** @type {unknown[]} Of the running call. */
    this.args = args.map(() => null);
    /** @type {unknown[]} What the function got. */
    this.placeholders = [];
    for (const [k, value] of args.entries()) {
      const first = args.findIndex((other) => Object.is(other, value));
      this.placeholders.push(first < k ? this.placeholders[first] : this.placeholderFor(k, value, trace));
    }
    tracing.trace = trace;
    try {
      this.result = assertSynchronous(CALL, fn.apply(receiver, this.placeholders));
    } finally {
      tracing.trace = null;
    }
    /** @type {Entry[]} Those that get new memory at each call. */
    this.fresh = [];
    this.calls = 0;
    this.tapes = this.listTapes(trace);
    // Later changes to what the function returned are not the function's.
    this.result = this.copyOf(this.result, new Map(), (pending) => pending);
    this.release();
  }

  /** @type {(k: number, value: unknown, trace: Compiling) => unknown} */
  placeholderFor(k, value, trace) {
    const { view: given, value: plain } = value instanceof Argument ? value : new Argument(CALL, k, value);
    if (!given) return plain;
    const entry = new Entry(/** @type {any} */ (null), []);
    entry.trace = trace;
    // Its own array, so that no tape takes it for another that happens to be the same now.
    entry.stored = this.buffers[k] = given.derive(given.shape, given.size, given.strides);
    entry.stored.data = given.data.subarray(0);
    const { strides, isBare, noOut, isReadOnly, cameStrided } = given;
    return new Pending(
      Object.assign(pendingView(entry, given), { strides, isBare, noOut, isReadOnly, cameStrided }),
      cameStrided || !!strides,
    );
  }

  /** @param {Compiling} trace */
  listTapes(trace) {
    const { writes } = trace;
    const returned = new Set(findPending([this.result]).map(({ pending }) => producerOf(pending[VIEW])));
    const stored = new Set([...returned, ...trace.checks, ...writes.map((write) => write && producerOf(write.out))]);
    const isOwn = /** @type {(entry: Entry | null | undefined) => entry is Entry} */ (
      (entry) => entry?.trace === trace
    );
    const entries = listEntries([...stored, ...writes.map((write) => write?.entry)].filter(isOwn));
    for (const { operands, epoch } of entries)
      for (const producer of operands.map(producerOf)) if (producer && producer.epoch < epoch) stored.add(producer);
    this.calls = entries.length;

    /** @type {Entry[][]} */
    const byEpoch = [...writes, null].map(() => []);
    for (const entry of [...stored].filter(isOwn)) byEpoch[entry.epoch].push(entry);
    return byEpoch.flatMap((kept, epoch) => {
      const write = writes[epoch];
      const views = kept.map((entry) => entry.allocate());
      const [roots, targets] = write
        ? [
            [...kept, write.entry],
            [...views, write.out],
          ]
        : [kept, views];
      const tapes = roots.length > 0 ? [new Tape(listEntries(roots), roots, targets, !!write)] : [];
      for (const [k, entry] of kept.entries()) {
        entry.stored = views[k];
        if (returned.has(entry) || entry.form.size * entry.form.type.bytes > MOST_KEPT_BYTES) this.fresh.push(entry);
      }
      return tapes;
    });
  }

  /**
   * @param {any} value
   * @param {Map<unknown, unknown>} copies
   * @param {(pending: Pending) => unknown} replace
   */
  copyOf(value, copies, replace) {
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Pending) return copies.set(value, replace(value)).get(value);
    if (!isContainer(value)) return value;
    const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
    copies.set(value, copy);
    for (const key of Object.keys(value)) copy[key] = this.copyOf(value[key], copies, replace);
    return copy;
  }

  /** @param {Pending} pending */
  tensorOf(pending) {
    const argument = this.args[this.placeholders.indexOf(pending)];
    const given = argument instanceof Argument ? argument.value : argument;
    const { source, cameStrided } = pending[VIEW];
    if (!source?.trace?.isCompiling) return pending;
    return given && (cameStrided || isTensor(given)) ? given : pending.over(/** @type {View} */ (source.stored));
  }

  /** @type {(k: number, value: unknown) => void} */
  bind(k, value) {
    const buffer = this.buffers[k];
    this.args[k] = value;
    if (buffer) buffer.data = storageOf(value) ?? NO_DATA;
  }

  /** So that no caller's array is kept alive. */
  release() {
    const { buffers, fresh } = this;
    for (let k = 0; k < this.args.length; k++) {
      const buffer = buffers[k];
      this.args[k] = null;
      if (buffer) buffer.data = NO_DATA;
    }
    for (let k = 0; k < fresh.length; k++) /** @type {View} */ (fresh[k].stored).data = NO_DATA;
  }

  results() {
    const { result } = this;
    return result instanceof Pending
      ? this.tensorOf(result)
      : this.copyOf(result, new Map(), (pending) => this.tensorOf(pending));
  }

  run() {
    const { tapes, fresh, result } = this;
    try {
      for (let k = 0; k < fresh.length; k++) /** @type {View} */ (fresh[k].stored).data = fresh[k].allocate().data;
      for (let k = 0; k < tapes.length; k++) tapes[k].run(CALL);
      return typeof result === 'object' ? this.results() : result;
    } finally {
      this.release();
    }
  }
}
