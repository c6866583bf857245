// The one function that makes a call of a row: read the arguments, build the formula, and deliver its result.
import { readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { isClampedOut, readOut, resultOf } from '../arguments/out.js';
import { Plain } from '../arguments/plain.js';
import { castOf, clamped } from '../compile/casts.js';
import { leaf, Node } from '../compile/graph.js';
import { Pending } from '../fuse/pending.js';
import { compute, computeInto } from '../runtime/compute.js';
import { recording, writeCount } from '../runtime/writes.js';
import { formOf, shortcutOf, takeShortcut } from './shortcut.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {Node | Plain} Input
 * @typedef {Record<string, unknown>} Options
 */

/**
 * @template Row
 * @typedef {object} Family What several operations have in common.
 * @property {string[]} names Of the operands.
 * @property {string[]} options
 * @property {boolean} [isElementwise] Whether `run` gives an elementwise formula, and takes no options but the usual.
 * @property {boolean} [isComputedAtOnce] Whether `run` fills `out` itself.
 * @property {boolean} [takesFloat8] Whether float8 operands are the family's own concern.
 * @property {(row: Row & { call: string, names: string[] }, inputs: Input[], options: Options) => unknown} run Gives a
 *   new node, which is then delivered, or else the result itself.
 */

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @returns {Input}
 */
export function readInput(call, name, value) {
  const node = recording.writes && value instanceof Pending && value.toNode(call);
  return node || inputOf(readOperand(call, name, value));
}

/** @param {View | Plain} operand */
const inputOf = (operand) => (operand instanceof Plain ? operand : leaf(operand, writeCount()));

/**
 * Refuses float8, which only the `dtype` option or a cast lets into a computation.
 * @param {string} call
 * @param {string} name
 * @param {Input} input
 * @param {boolean} [takesDtype]
 */
export function assertComputable(call, name, input, takesDtype = false) {
  if (input instanceof Plain || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}

/**
 * The node as `out` takes it.
 * @param {string} call
 * @param {Node} node
 * @param {unknown} out
 */
export function suitedTo(call, node, out) {
  const isAsItIs = node.type.kind === 'complex' || (node.type.kind === 'bool' && ArrayBuffer.isView(out));
  return !isAsItIs && isClampedOut(call, out) ? clamped(node) : node;
}

/**
 * What a call returns. `out` is the last argument to be read.
 * @param {string} call
 * @param {Node} node
 * @param {unknown} out
 */
export function deliver(call, node, out) {
  if (out === undefined)
    return recording.writes && node.size > 0 ? new Pending(node) : resultOf(compute(call, [node])[0]);
  node = suitedTo(call, node, out);
  const target = readOut(call, out, node.type, node.shape, node.size);
  computeInto(call, node, target);
  return resultOf(target, out);
}

/**
 * @template Row
 * @param {Family<Row>} family
 * @param {Row & { call: string, names?: string[], options?: string[] }} own
 */
export function operation(family, own) {
  const { call, names = family.names, options: known = family.options } = own;
  const row = { ...own, names };
  const takesDtype = known.includes('dtype');
  const { length } = names;
  /** @type {(import('./shortcut.js').Shortcut | undefined)[]} By form. */
  const shortcuts = [];

  /** @type {(inputs: Input[], options: Options) => unknown} */
  const build = (inputs, options) => {
    if (!family.takesFloat8 && options.dtype === undefined) {
      for (let k = 0; k < length; k++) assertComputable(call, names[k], inputs[k], takesDtype);
    }
    return family.run(row, inputs, options);
  };

  /** @type {(a: unknown, b?: unknown, c?: unknown, d?: unknown) => unknown} */
  let run = (a, b, c, d) => {
    const options = readOptions(call, length === 1 ? b : length === 2 ? c : d, known);
    const x = readInput(call, names[0], a);
    const inputs = length === 1 ? [x] : [x, readInput(call, names[1], b)];
    if (length === 3) inputs.push(readInput(call, names[2], c));
    if (family.isComputedAtOnce && isClampedOut(call, options.out)) {
      const own = /** @type {Node} */ (readInput(call, 'x', build(inputs, { ...options, out: undefined })));
      return deliver(call, castOf(own, own.type), options.out);
    }
    const result = build(inputs, options);
    return result instanceof Node ? deliver(call, result, options.out) : result;
  };

  if (length === 2 && family.isElementwise) {
    const inFull = run;
    run = (a, b, c) => {
      if (recording.writes && (a instanceof Pending || b instanceof Pending)) return inFull(a, b, c);
      const { out, dtype, axis } = readOptions(call, c, known);
      const x = readOperand(call, names[0], a);
      const y = readOperand(call, names[1], b);
      const isComputedNow = out !== undefined || !recording.writes;
      const isUsual = isComputedNow && dtype === undefined && axis === undefined && !isClampedOut(call, out);
      const form = isUsual && ![x, y].some((own) => !(own instanceof Plain) && own.isClamped) ? formOf(x, y) : -1;
      const shortcut = form < 0 ? undefined : shortcuts[form];
      const result = shortcut && takeShortcut(call, shortcut, /** @type {View} */ (x), y, out);
      if (result) return result;
      const root = /** @type {Node} */ (build([inputOf(x), inputOf(y)], { dtype, axis }));
      if (form >= 0) shortcuts[form] = shortcutOf(root, /** @type {View} */ (x), y) ?? shortcut;
      return deliver(call, root, out);
    };
  }
  return Object.defineProperties(run, { name: { value: call }, length: { value: length + 1 } });
}
