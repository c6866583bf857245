// The one function that makes a call of a row: read the arguments, build the formula, and deliver its result.
import { readOperand } from '../arguments/operand.js';
import { readOptions } from '../arguments/options.js';
import { readOut, resultOf } from '../arguments/out.js';
import { Plain } from '../arguments/plain.js';
import { leaf, Node } from '../compile/graph.js';
import { Pending } from '../fuse/pending.js';
import { compute, computeInto } from '../runtime/compute.js';
import { recording, writeCount } from '../runtime/writes.js';

/**
 * @typedef {Node | Plain} Input
 * @typedef {Record<string, unknown>} Options
 */

/**
 * @template Row
 * @typedef {object} Family What several operations have in common.
 * @property {string[]} names Of the operands.
 * @property {string[]} options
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
  const node = value instanceof Pending && value.toNode(call);
  if (node) return node;
  const operand = readOperand(call, name, value);
  return operand instanceof Plain ? operand : leaf(operand, writeCount());
}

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
 * What a call returns. `out` is the last argument to be read.
 * @param {string} call
 * @param {Node} node
 * @param {unknown} out
 */
export function deliver(call, node, out) {
  if (out === undefined)
    return recording.writes && node.size > 0 ? new Pending(node) : resultOf(compute(call, [node])[0]);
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
  /** @param {unknown[]} args */
  const run = (...args) => {
    const options = readOptions(call, args[names.length], known);
    const inputs = [];
    for (let k = 0; k < names.length; k++) {
      inputs.push(readInput(call, names[k], args[k]));
      if (options.dtype === undefined && !family.takesFloat8) assertComputable(call, names[k], inputs[k], takesDtype);
    }
    const result = family.run(row, inputs, options);
    return result instanceof Node ? deliver(call, result, options.out) : result;
  };
  return Object.defineProperty(run, 'name', { value: call });
}
