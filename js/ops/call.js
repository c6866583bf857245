// The one way through a call: read the arguments, find their form, and compute it or hand it to the running trace.
import { readOperand, readView } from '../arguments/operand.js';
import { readOptions, readSettings } from '../arguments/options.js';
import { assertWritable, fitOut } from '../arguments/out.js';
import { Plain } from '../arguments/plain.js';
import { isTensor, Tensor } from '../tensor/tensor.js';
import { View } from '../tensor/view.js';
import { Pending, tracedView } from '../trace/pending.js';
import { computeAlone, Entry } from '../trace/tape.js';
import { tracing } from '../trace/tracing.js';
import { formOf, Parameter } from './form.js';

/**
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {Node | Parameter} Input
 * @typedef {Record<string, unknown>} Settings The arguments that are no operands. `clamps` is added for a canvas `out`.
 * @typedef {Pick<Family<any>, 'build' | 'isAtOnce' | 'prepare'> & { call: string }} Row
 */

/**
 * @template Own
 * @typedef {object} Family What several operations have in common.
 * @property {string[]} names Of the operands.
 * @property {string} [setting] The name of one more argument after them.
 * @property {string[]} options
 * @property {string[]} [operandOptions] Those that are operands. They follow the others, and may be undefined.
 * @property {boolean} [isAtOnce] Whether fuse computes it at its call.
 * @property {boolean} [takesFloat8] Whether float8 operands are the family's own concern.
 * @property {(operands: any[]) => void} [prepare] Replaces the plain operands whose values matter to the formula.
 * @property {(row: Own & { call: string, names: string[] }, inputs: Input[], settings: Settings) => Node | import('./form.js').Outcome} build
 *   It sees no element, and computes nothing.
 */

/** @type {(call: string, name: string, value: unknown) => View | Plain} */
export const readInput = (call, name, value) => tracedView(value) ?? readOperand(call, name, value);

/** @type {typeof readView} For what is written to or adopted, and so needs memory as soon as it can have any. */
export const readStored = (call, name, value) =>
  (tracing.trace?.isCompiling && tracedView(value)) || readView(call, name, value);

/** @type {(call: string, out: unknown, name?: string) => View} */
export function readOut(call, out, name = 'out') {
  const view = readStored(call, name, out);
  if (!view.isBare) assertWritable(call, name, view);
  return view;
}

/**
 * For an operation that reads its own arguments. Rows have the same properties, which keeps their one caller quick.
 * @type {(call: string, build: Row['build'], isAtOnce?: boolean, prepare?: Row['prepare']) => Row}
 */
export const rowOf = (call, build, isAtOnce = false, prepare = undefined) => ({ call, build, isAtOnce, prepare });

/**
 * Refuses float8, which only the `dtype` option or a cast lets into a computation.
 * @param {string} call
 * @param {string} name
 * @param {Input} input
 * @param {boolean} [takesDtype]
 */
export function assertComputable(call, name, input, takesDtype = false) {
  if (input instanceof Parameter || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}

/** @param {number[]} shape A literal is quicker than a slice. */
const copyOf = (shape) => (shape.length === 1 ? [shape[0]] : shape.slice());

/** @param {View} view Row-major. */
export const tensorOf = (view) =>
  view.source ? new Pending(view) : new Tensor(view.data, copyOf(view.shape), view.type.name, view.size);

/**
 * @param {Row} row
 * @param {(View | Plain | undefined)[]} operands It is taken over.
 * @param {Settings} settings
 * @param {View} [out]
 * @param {typeof tracing.trace} [trace]
 * @returns {any} The result's view, or an object or array of views if their shapes depend on values.
 */
export function perform(row, operands, settings, out, trace = tracing.trace) {
  const { call } = row;
  row.prepare?.(operands);
  const form = formOf(row, operands, settings, out);
  const held = /** @type {import('../trace/tape.js').Operand[]} */ (operands);
  for (let k = 0; k < operands.length; k++) {
    const operand = operands[k];
    if (operand instanceof Plain) held[k] = form.holds[k](operand) ?? 0;
  }
  const entry = new Entry(form, held);
  const target = out && fitOut(call, out, form);
  if (form.check) {
    const check = new Entry(form.check, held);
    if (trace) trace.add(call, check);
    else computeAlone(call, check);
  }
  if (!trace || (form.size === 0 && !form.isOpen)) return computeAlone(call, entry, target);
  if (!target) return trace.add(call, entry);
  trace.write(call, entry, target);
  return target;
}

/**
 * What a call returns. `out` is the last argument to be read.
 * @param {Row} row
 * @param {(View | Plain | undefined)[]} operands
 * @param {Settings} settings
 * @param {unknown} out
 * @returns {unknown}
 */
export function deliver(row, operands, settings, out) {
  const given = out === undefined ? undefined : readOut(row.call, out);
  const result = perform(row, operands, settings, given);
  if (given && !given.isBare && (given.cameStrided || isTensor(out))) return out;
  if (result instanceof View) return given && given === result && given.source ? out : tensorOf(result);
  return Array.isArray(result)
    ? result.map(tensorOf)
    : Object.fromEntries(Object.entries(result).map(([key, view]) => [key, tensorOf(view)]));
}

/**
 * @template Own
 * @param {Family<Own>} family
 * @param {Own & { call: string, names?: string[], options?: string[] }} own
 */
export function operation(family, own) {
  const { call, names = family.names, options: known = family.options } = own;
  const { setting, operandOptions = [], takesFloat8, isAtOnce, prepare } = family;
  const settingNames = known.filter((name) => name !== 'out' && !operandOptions.includes(name));
  const { length } = names;
  const optionsAt = length + (setting ? 1 : 0);
  /** @type {Row['build']} */
  const build = (_, inputs, settings) => {
    if (!takesFloat8 && settings.dtype === undefined)
      names.forEach((name, k) => assertComputable(call, name, inputs[k], known.includes('dtype')));
    return family.build({ ...own, names }, inputs, settings);
  };
  const row = rowOf(call, build, isAtOnce, prepare);

  /** @type {(a: unknown, b?: unknown, c?: unknown, d?: unknown) => unknown} */
  const run = (a, b, c, d) => {
    const options = readOptions(call, optionsAt === 1 ? b : optionsAt === 2 ? c : d, known);
    const settings = readSettings(options, settingNames, setting, length === 1 ? b : c);
    const x = readInput(call, names[0], a);
    /** @type {(View | Plain | undefined)[]} */
    const operands = length === 1 ? [x] : [x, readInput(call, names[1], b)];
    if (length === 3) operands.push(readInput(call, names[2], c));
    for (let k = 0; k < operandOptions.length; k++) {
      const value = options[operandOptions[k]];
      operands.push(value === undefined ? undefined : readInput(call, operandOptions[k], value));
    }
    return deliver(row, operands, settings, options.out);
  };
  return Object.defineProperties(run, { name: { value: call }, length: { value: optionsAt + 1 } });
}
