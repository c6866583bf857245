// The form of a call is all that its formula depends on: the operation, its options, and its operands' dtypes and shapes.
// The formula is built once for each form, over placeholders.
import { heldType, hold, Plain } from '../arguments/plain.js';
import { clamped } from '../schedule/casts.js';
import { listNodes, nodeOf } from '../schedule/nodes.js';
import { TYPES } from '../tensor/dtypes.js';
import { sizeOf } from '../tensor/shapes.js';
import { Branch, Cache } from '../trace/cache.js';

/**
 * @typedef {import('../schedule/nodes.js').Node} Node
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('./call.js').Row} Row
 * @typedef {import('./call.js').Settings} Settings
 * @typedef {object} Outcome What an operation makes of its inputs, where a node does not say it all.
 * @property {Node} root
 * @property {number[]} [shape] Of the result, which has the root's elements in the same order.
 * @property {boolean} [isDue] Whether fuse computes it even if nothing needs it, with whatever it computes next.
 * @property {boolean} [isOpen] Whether the root is a routine whose results' shapes depend on values.
 * @property {boolean} [isClamped] Whether the result is a canvas's bytes.
 * @property {Node} [check] A routine that may refuse the operands' values, and runs even if the result is empty.
 * @typedef {object} Form
 * @property {Node[]} nodes As listed, with the root last.
 * @property {Type} type
 * @property {number[]} shape
 * @property {number} size
 * @property {number} work The size of its largest node.
 * @property {((plain: Plain) => View | number | undefined)[]} holds For each operand that is plain.
 * @property {boolean} isAtOnce Whether fuse computes it at its call.
 * @property {boolean} isDue
 * @property {boolean} isOpen
 * @property {boolean} isClamped
 * @property {Form | undefined} check Is computed first, from the same operands.
 * @property {Branch} tapes Where the keys of the tapes that start with it begin.
 */

/** The one cache of forms and schedules. It holds about 2,000 short calls. */
const cache = /* @__PURE__ */ new Cache(1 << 17);

/** Stands for a plain operand, whose values are no part of the form. */
export class Parameter {
  /**
   * @param {number} index
   * @param {Plain} plain
   */
  constructor(index, { shape, size, defaultType }) {
    this.index = index;
    this.shape = shape;
    this.size = size;
    this.defaultType = defaultType;
    /** @type {Form['holds'][number]} */
    this.hold = () => undefined;
  }

  /**
   * Its values, in a dtype from which a cast to `type` rounds at most once.
   * @param {Type} type
   * @param {(plain: Plain) => void} [check] Runs at each call.
   */
  heldFor(type, check) {
    const own = heldType(type);
    const isNumber = this.shape.length === 0 && this.defaultType === TYPES.float64 && !(own.isExact && own.bytes === 8);
    this.hold = (plain) => {
      check?.(plain);
      return isNumber ? /** @type {number} */ (plain.values[0]) : hold(plain, type);
    };
    return nodeOf(own, this.shape, [], { operand: this.index });
  }
}

/**
 * @param {Row} row
 * @param {(View | Plain | undefined)[]} operands
 * @param {Settings} settings
 * @param {View | undefined} canvas The `out`, if it is a canvas's bytes, which take any real result.
 * @returns {Form}
 */
function build(row, operands, settings, canvas) {
  const inputs = operands.map((operand, k) =>
    operand instanceof Plain
      ? new Parameter(k, operand)
      : operand && nodeOf(operand.type, operand.shape, [], { operand: k, isClamped: operand.isClamped }),
  );
  const built = row.build(
    /** @type {any} */ (row),
    /** @type {any} */ (inputs),
    canvas ? { ...settings, clamps: true } : settings,
  );
  const outcome = 'root' in built ? built : { root: built };
  const { kind } = outcome.root.type;
  const isAsItIs = !canvas || kind === 'complex' || (kind === 'bool' && canvas.isBare);
  const holds = inputs.map((input) => /** @type {Parameter} */ (input)?.hold);
  return formFor(isAsItIs ? outcome : { ...outcome, root: clamped(outcome.root) }, holds, !!row.isAtOnce);
}

/** @type {(outcome: Outcome, holds: Form['holds'], isAtOnce: boolean) => Form} */
function formFor(
  { root, shape = root.shape, isDue = false, isOpen = false, isClamped = false, check },
  holds,
  isAtOnce,
) {
  const nodes = listNodes([root]);
  cache.weight += 4 * nodes.length;
  return {
    nodes,
    type: root.type,
    shape,
    size: sizeOf(shape),
    work: nodes.reduce((most, { size }) => Math.max(most, size), 0),
    holds,
    isAtOnce,
    isDue,
    isOpen,
    isClamped,
    check: check && formFor({ root: check }, holds, true),
    tapes: new Branch(cache),
  };
}

/**
 * @param {Row} row
 * @param {(View | Plain | undefined)[]} operands
 * @param {Settings} settings
 * @param {View | undefined} out
 * @returns {Form}
 */
export function formOf(row, operands, settings, out) {
  const canvas = out?.isClamped ? out : undefined;
  let branch = cache
    .begin()
    .next(row)
    .nextInteger(4 * operands.length + (canvas ? (canvas.isBare ? 2 : 1) : 0));
  for (let k = 0; k < operands.length; k++) {
    const operand = operands[k];
    if (operand === undefined) branch = branch.next(-1);
    else {
      const kind =
        operand instanceof Plain ? 4 * operand.defaultType.id + 2 : 4 * operand.type.id + (operand.isClamped ? 1 : 0);
      branch = branch.nextInteger(64 * kind + operand.shape.length).nextAll(operand.shape);
    }
  }
  for (const name in settings) branch = branch.next(name).nextValue(settings[name]);
  return (branch.value ??= build(row, operands, settings, canvas));
}
