// A tape is the calls that some results come from. Its key holds all that their schedule depends on: each call's form,
// and each operand's layout and identity. The elements, numbers included, are bound when it runs.
import { isInArena } from '../runtime/engine.js';
import { isEndangered } from '../runtime/overlap.js';
import { Binding } from '../runtime/run.js';
import { Graph } from '../schedule/graph.js';
import { compose, placeAt, rowMajor } from '../schedule/layouts.js';
import { loaded, nodeOf } from '../schedule/nodes.js';
import { schedule } from '../schedule/schedule.js';
import { bufferOf, byteOffsetOf, lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';

/**
 * @typedef {View | number | undefined} Operand Undefined for one that a call leaves out.
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('./cache.js').Branch} Branch
 */

/** An operand is sought among this many of the latest buffers, which keeps long tapes linear. */
const MOST_CANDIDATES = 64;
/** From this size on, it pays to know that two numbers are equal: steps that are spelt twice are then computed once. */
const LARGE = 8192;
const MOST_COMPARED_ITEMS = 16;
/** What a pass weighs in the cache, beside its steps. */
const PASS_WEIGHT = 48;

/** The buffer of an operand that has none. It equals no other. */
const NONE = NaN;

/** @type {Operand[]} */
const NO_OPERANDS = [];
let lastMark = 0;

/** A call that has been made. */
export class Entry {
  /**
   * @param {import('../ops/form.js').Form} form
   * @param {Operand[]} operands
   */
  constructor(form, operands) {
    this.form = form;
    this.operands = operands;
    /** @type {View | null} Its result, once that is computed. */
    this.stored = null;
    /** @type {import('./tracing.js').Trace | null} */
    this.trace = null;
    /** How many times the trace had written to an `out` by then. */
    this.epoch = 0;
    // What fuse keeps track of.
    this.place = -1;
    this.runs = 0;
    /** @type {View | null} */
    this.exposed = null;
    // Scratch for listing.
    this.mark = 0;
    this.index = 0;
  }

  /** @param {View} view */
  keep(view) {
    this.stored = view;
    this.operands = NO_OPERANDS;
  }

  allocate() {
    const { type, shape, size, isClamped } = this.form;
    return isClamped ? new View(new Uint8ClampedArray(size), type, shape, size) : View.allocate(type, shape, size);
  }
}

/** @param {Operand} operand The call that is still to compute it, if there is one. */
export const producerOf = (operand) => (typeof operand === 'object' && !operand.source?.stored ? operand.source : null);

/** @param {View} view The buffer that it counts in. */
export const bufferUnder = (view) => view.source?.stored ?? view;

/**
 * The roots and what they come from, each after its operands. There is no recursion, since a tape may be of any length.
 * @param {Entry[]} roots
 */
export function listEntries(roots) {
  if (roots.length === 1 && !roots[0].operands.some(producerOf)) return roots;
  const entered = ++lastMark;
  const listed = ++lastMark;
  const entries = [];
  for (const waiting = roots.slice(); waiting.length > 0;) {
    const entry = waiting[waiting.length - 1];
    if (entry.mark >= entered) {
      if (entry.mark === entered) entry.index = entries.push(entry) - 1;
      entry.mark = listed;
      waiting.pop();
      continue;
    }
    entry.mark = entered;
    for (let k = 0; k < entry.operands.length; k++) {
      const producer = producerOf(entry.operands[k]);
      if (producer && producer.mark !== listed) waiting.push(producer);
    }
  }
  return entries;
}

/** @type {(a: View | number, b: View | number, isLarge: boolean) => boolean} */
function isSameBuffer(a, b, isLarge) {
  if (typeof a === 'number' || typeof b === 'number') return isLarge && a === b && (a !== 0 || Object.is(a, b));
  if ((a.data !== b.data && !isLarge) || a.offset !== b.offset || a.dataLength !== b.dataLength || a.type !== b.type)
    return false;
  if (a.data === b.data) return true;
  const areCopies = a.origin !== null && b.origin !== null && a.dataLength <= MOST_COMPARED_ITEMS;
  return areCopies && [...a.data].every((item, i) => Object.is(item, b.data[i]));
}

/** @type {(branch: Branch, reference: number, view: View, buffer: View | number) => Branch} */
function spell(branch, reference, { strides, source, offset }, buffer) {
  const code = 8 * reference + (typeof buffer !== 'number' && isInArena(buffer) ? 4 : 0);
  if (strides === null && source === null) return branch.nextInteger(code);
  const hasOffset = source !== null && offset !== 0;
  branch = branch.nextInteger(code + (strides ? 2 : 0) + (hasOffset ? 1 : 0));
  if (strides) branch = branch.nextAll(strides);
  return hasOffset ? branch.next(offset) : branch;
}

/** @param {View} view Its layout within its buffer. */
const layoutOf = (view) => ({ ...view.layout, offset: view.source ? view.offset : 0 });

export class Tape {
  /**
   * @param {Entry[]} entries As listed.
   * @param {Entry[]} roots
   * @param {View[]} targets One for each root, unless its results' shapes depend on values.
   * @param {boolean} hasOut Whether the last is an `out`, which may overlap the operands.
   */
  constructor(entries, roots, targets, hasOut) {
    this.entries = entries;
    this.roots = roots;
    this.targets = targets;
    this.hasOut = hasOut;
    /** @type {(View | number)[]} One for each operand of each entry, and then the targets'. */
    this.buffers = [];
    /** @type {number[] | null} For an operand that repeats another's buffer, that one; for a result, from -1 down its entry. */
    this.references = null;
    /** @type {Binding | null} */
    this.binding = null;

    let branch = entries[0].form.tapes;
    for (let index = 0; index < entries.length; index++) {
      const { form, operands } = entries[index];
      if (index > 0) branch = branch.next(form);
      for (let k = 0; k < operands.length; k++) branch = this.addOperand(branch, operands[k], form.work >= LARGE);
    }
    for (let k = 0; k < roots.length; k++) {
      const index = entries.length > 1 ? roots[k].index : 0;
      const buffer = k < targets.length ? (this.buffers[this.buffers.length] = bufferUnder(targets[k])) : NONE;
      branch =
        hasOut && k === roots.length - 1
          ? spell(branch, 2 * index + 1, targets[k], buffer)
          : branch.nextInteger(16 * index);
    }
    /** Holds the schedule. */
    this.branch = branch;
  }

  /** @type {(branch: Branch, operand: Operand, isLarge: boolean) => Branch} */
  addOperand(branch, operand, isLarge) {
    const { buffers } = this;
    const at = buffers.length;
    const isView = typeof operand === 'object';
    const producer = isView && operand.source !== null ? producerOf(operand) : null;
    const buffer = (buffers[at] = producer !== null ? NONE : isView ? bufferUnder(operand) : (operand ?? NONE));
    let reference = producer !== null ? ~producer.index : isView || isLarge ? Math.max(0, at - MOST_CANDIDATES) : at;
    while (reference >= 0 && reference < at && !isSameBuffer(buffers[reference], buffer, isLarge)) reference++;
    if (reference !== at)
      reference = (this.references ??= [])[at] = reference < 0 ? reference : (this.references[reference] ?? reference);
    return isView ? spell(branch, reference, operand, buffer) : branch.nextInteger(8 * reference);
  }

  /** @param {number[]} [endangered] */
  plan(endangered) {
    const { entries, roots, targets, buffers, references } = this;
    const graph = new Graph();
    /** @type {(index: number) => { buffer: number, isInArena: boolean }} */
    const locate = (index) => {
      const view = buffers[index];
      return { buffer: index, isInArena: typeof view !== 'number' && isInArena(view) };
    };
    /** @type {Node[]} */
    const sources = [];
    /** @type {Node[]} */
    const nodes = [];
    let first = 0;
    for (const { form, operands } of entries) {
      const operandFor = (/** @type {Node} */ { operand: k = 0, type, shape }) => {
        const [operand, reference] = [operands[k], references?.[first + k] ?? first + k];
        const layout = typeof operand === 'object' ? layoutOf(operand) : rowMajor(shape);
        if (reference < 0) return graph.view(nodes[~reference], layout);
        return loaded((sources[reference] ??= nodeOf(type, [], [], { source: locate(reference) })), layout, type);
      };
      nodes.push(graph.add(form.nodes, operandFor));
      first += operands.length;
    }
    const indices = new Map(entries.map((entry, index) => [entry, index]));
    const results = roots.map((root, k) => {
      const node = nodes[Number(indices.get(root))];
      const view = targets[k];
      const layout = view && compose(layoutOf(view), view.shape, rowMajor(node.shape));
      return { node, target: layout && placeAt(view.type, layout, locate(buffers.length - targets.length + k)) };
    });
    const plan = schedule(results, { out: this.hasOut ? buffers.length - 1 : NaN, endangered });
    for (const { ways } of plan.passes)
      this.branch.cache.weight += ways.reduce((sum, { job }) => sum + PASS_WEIGHT + job.program.slots.length, 0);
    return plan;
  }

  /** @returns {import('../schedule/schedule.js').Schedule} For operands that `out` does not overlap. */
  get schedule() {
    return (this.branch.value ??= this.plan());
  }

  /** The schedule for the buffers as they now lie. It copies first whatever `out` could overwrite too soon. */
  safeSchedule() {
    const { buffers, targets } = this;
    let { branch, schedule: plan } = this;
    /** @type {number[] | undefined} */
    let endangered;
    for (let k = 0; k < plan.risks.length; k++) {
      const risk = plan.risks[k];
      const out = /** @type {View} */ (buffers[buffers.length - 1]);
      if (!isEndangered(risk, buffers[risk.place.buffer], out, targets[targets.length - 1])) continue;
      branch = branch.next(null).next(risk.load);
      (endangered ??= []).push(risk.load);
      plan = branch.value ??= this.plan(endangered);
      k = -1;
    }
    return plan;
  }

  /** @param {string} call */
  run(call) {
    const { buffers } = this;
    for (let k = 0; k < buffers.length; k++) {
      const view = buffers[k];
      if (typeof view !== 'number') assertIntact(call, view);
    }
    const plan = this.safeSchedule();
    if (this.binding?.schedule !== plan) this.binding = new Binding(plan, buffers);
    return this.binding.run();
  }
}

/**
 * A getter that ran after a view was read may have detached or resized its buffer. What has grown is cut back.
 * @param {string} call
 * @param {View} view
 */
export function assertIntact(call, view) {
  const length = lengthOf(view.data);
  if (length < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
  if (length > view.dataLength)
    view.data = new view.Storage(bufferOf(view.data), byteOffsetOf(view.data), view.dataLength);
}

/**
 * Computes one call of stored operands.
 * @param {string} call
 * @param {Entry} entry
 * @param {View} [out]
 * @returns {any} The view that was filled, or the results of a call whose shapes depend on values.
 */
export function computeAlone(call, entry, out) {
  const roots = [entry];
  if (entry.form.isOpen) return new Tape(roots, roots, [], false).run(call);
  const target = out ?? entry.allocate();
  if (target.size > 0) new Tape(roots, roots, [target], !!out).run(call);
  return target;
}
