// Compiles a graph to a program: steps over registers, each of which holds one block of a value.
import { kernelOf } from './kernels.js';
import { countUses } from './nodes.js';

/**
 * @typedef {import('./nodes.js').Node} Node
 * @typedef {object} Step kernel(count of the extent, out, a, b, c, d, e, f), where all but the count are slots.
 * @property {string} kernel
 * @property {number} extent
 * @property {number} out
 * @property {number} a
 * @property {number} b
 * @property {number} c
 * @property {number} d
 * @property {number} e
 * @property {number} f
 * @typedef {{ bytes: number, extent: number, isKept: boolean, repeatsSlot?: number }} Register `bytes` is per element. A
 *   broadcast input's is kept from block to block. If it may leave out the rows that only repeat, a slot says which.
 * @typedef {object} Program Plain data, which can be sent to a worker, and is never changed.
 * @property {number[]} slots For each argument of a step, its register, or -1 less a constant. An input or a result that
 *   is worked on where it lies has its slot pointed there instead.
 * @property {Register[]} registers
 * @property {number[]} inputs The slot of each load, in the order listed.
 * @property {number[]} outputs The slot of each root.
 * @property {number[]} tableSlots
 * @property {{ slot: number, step: number, digitBytes: number }[]} states Those of along.h, and the step that has each.
 * @property {Step[]} setup Run once.
 * @property {Step[]} steps Run for each block.
 * @property {number} cost Roughly, ns per element.
 * @typedef {object} Conditions
 * @property {number} size Of the shape that the program runs over.
 * @property {boolean[] | undefined} reducedAxes
 * @property {boolean} hasOneColumn Whether a block has, so that a column's value is uniform within it.
 * @property {boolean} sharesState Whether each reduction ends within a block, so that one state serves them all.
 */

// The extents: a value is the same everywhere, or one for each column that is reduced, or one for each element.
export const UNIFORM = 0;
export const COLUMN = 1;
export const BLOCK = 2;

const ZERO_SLOT = 0;
/** Has the first state. */
const STATE_SLOT = 1;
/** From this cost on, a kernel reads its input twice, and is quicker when it does not work in place. */
const COSTLY = 1;

class Compiler {
  /**
   * @param {Map<Node, number>} uses
   * @param {Conditions} conditions
   */
  constructor(uses, conditions) {
    this.uses = uses;
    this.conditions = conditions;
    /** @type {Program} */
    this.program = {
      slots: [-1, -1],
      registers: [],
      inputs: [],
      outputs: [],
      tableSlots: [],
      states: [],
      setup: [],
      steps: [],
      cost: 0,
    };
    /** @type {Map<Node, number>} */
    this.slots = new Map();
    /** @type {Map<string, number[]>} Registers, by their bytes and extent. */
    this.free = new Map();
  }

  /** @param {number} value */
  constant(value) {
    return value === 0 ? ZERO_SLOT : this.program.slots.push(-1 - value) - 1;
  }

  /** @param {Node} node */
  slotOf(node) {
    return /** @type {number} */ (this.slots.get(node));
  }

  /** @param {number} slot */
  registerOf(slot) {
    return this.program.registers[this.program.slots[slot]];
  }

  /** @param {number[]} shape Of an operand. */
  extentOf(shape) {
    const { reducedAxes: axes } = this.conditions;
    const isReduced =
      axes && shape.every((length, axis) => length === 1 || axes[axis + axes.length - shape.length] === false);
    return isReduced ? COLUMN : BLOCK;
  }

  /** @type {(bytes: number, extent: number, isKept?: boolean) => number} A slot with a register that no other has had. */
  newSlot(bytes, extent, isKept = false) {
    const { slots, registers } = this.program;
    return slots.push(registers.push({ bytes, extent, isKept }) - 1) - 1;
  }

  /** @type {(bytes: number, extent: number) => number} */
  freeSlot(bytes, extent) {
    const register = this.free.get(`${bytes} ${extent}`)?.pop();
    return register === undefined ? this.newSlot(bytes, extent) : this.program.slots.push(register) - 1;
  }

  /** @param {number} slot */
  giveUp(slot) {
    const { bytes, extent, isKept } = this.registerOf(slot);
    const key = `${bytes} ${extent}`;
    if (!this.free.has(key)) this.free.set(key, []);
    if (extent !== UNIFORM && !isKept) this.free.get(key)?.push(this.program.slots[slot]);
  }

  /** @param {Node[]} inputs Of a step. Those that nothing else needs give up their registers. */
  release(inputs) {
    for (const input of inputs) {
      const uses = Number(this.uses.get(input)) - 1;
      this.uses.set(input, uses);
      if (uses === 0) this.giveUp(this.slotOf(input));
    }
  }

  /** @type {(list: Step[], kernel: string, out: number, rest: number[]) => number} */
  emit(list, kernel, out, rest) {
    const [a, b = ZERO_SLOT, c = ZERO_SLOT, d = ZERO_SLOT, e = ZERO_SLOT, f = ZERO_SLOT] = rest;
    list.push({ kernel, extent: this.registerOf(out).extent, out, a, b, c, d, e, f });
    return out;
  }

  /**
   * A slot that has the node's value at an extent. A uniform load is one element until it is repeated.
   * @param {Node} node
   * @param {number} extent
   */
  withExtent(node, extent) {
    const { setup, steps } = this.program;
    const slot = this.slotOf(node);
    const { bytes, extent: own } = this.registerOf(slot);
    if (own === extent && (own !== UNIFORM || node.kernel)) return slot;
    const size = this.constant(bytes);
    if (own === UNIFORM) return this.emit(setup, 'repeat', this.newSlot(bytes, extent, true), [slot, size]);
    if (extent === UNIFORM) return this.emit(steps, 'repeat', this.newSlot(bytes, extent), [slot, size]);
    return this.emit(steps, 'spread', this.freeSlot(bytes, extent), [slot, STATE_SLOT, size]);
  }

  /** @param {Node} node It works along axes, and is the next step. */
  stateFor({ kernel, type }) {
    const { states, steps } = this.program;
    if (states.length > 0 && this.conditions.sharesState) return STATE_SLOT;
    const slot = states.length > 0 ? this.constant(1) : STATE_SLOT;
    states.push({ slot, step: steps.length, digitBytes: (kernel?.digitBytes ?? 0) * type.parts });
    return slot;
  }

  /**
   * @param {Node} node
   * @param {boolean} needsAllRows
   */
  addLoad(node, needsAllRows) {
    const { size } = this.conditions;
    const extent = node.size === 1 && size > 1 ? UNIFORM : this.extentOf(node.shape);
    this.slots.set(node, this.newSlot(node.type.bytes, extent, node.size < size));
    this.program.inputs.push(this.slotOf(node));
    if (!needsAllRows && extent === BLOCK && node.size < size)
      this.registerOf(this.slotOf(node)).repeatsSlot = this.constant(1);
  }

  /**
   * @param {Node} node
   * @param {import('./kernels.js').Kernel} kernel
   */
  addStep(node, { name, cost, uniform, single, takesMask, code = 0, arity = 0, reduces, takesRepeats }) {
    const { program } = this;
    const { inputs, along } = node;
    const extents = inputs.map((input) => this.registerOf(this.slotOf(input)).extent);
    const extent = along ? BLOCK : Math.max(...extents);
    let mask = 0;
    const rest = inputs.map((input, k) => {
      const mayBeUniform = extents[k] === UNIFORM || (extents[k] < extent && this.conditions.hasOneColumn);
      if (!((uniform >> k) & 1 && mayBeUniform)) return this.withExtent(input, extent);
      mask |= 1 << k;
      return (single >> k) & 1 ? this.slotOf(input) : this.withExtent(input, UNIFORM);
    });
    const widened = rest.filter((slot, k) => slot !== this.slotOf(inputs[k]));
    while (rest.length < arity) rest.push(ZERO_SLOT);
    if (takesMask) rest.push(this.constant(mask | code));
    if (along) rest.push(this.stateFor(node), this.constant(along.mode));
    if (takesRepeats) rest.push(...inputs.map((_, k) => this.registerOf(rest[k]).repeatsSlot ?? ZERO_SLOT));
    if (node.table) rest.push(program.tableSlots[program.tableSlots.push(this.constant(1)) - 1]);

    if (cost < COSTLY) this.release(inputs);
    this.slots.set(node, this.freeSlot(node.type.bytes, reduces ? COLUMN : extent));
    if (cost >= COSTLY) this.release(inputs);
    for (const slot of widened) this.giveUp(slot);
    this.emit(extent === UNIFORM ? program.setup : program.steps, name, this.slotOf(node), rest);
    if (extent === BLOCK) program.cost += cost;
  }

  /**
   * @param {Node} root
   * @param {number} extent
   * @param {boolean} needsStep Whether its slot may be pointed at its place, so that a step must write it in every block.
   */
  addOutput(root, extent, needsStep) {
    const { steps, outputs } = this.program;
    const { bytes } = root.type;
    const slot = this.withExtent(root, extent);
    const isWritten = !needsStep || (root.kernel && this.registerOf(this.slotOf(root)).extent !== UNIFORM);
    outputs.push(
      isWritten ? slot : this.emit(steps, kernelOf('copy', bytes * 8).name, this.newSlot(bytes, extent), [slot]),
    );
  }
}

/**
 * @param {Node[]} nodes As listed.
 * @param {Node[]} roots
 * @param {number[][] | undefined} shapes Of the places that the roots go to; none for streams.
 * @param {Conditions} conditions
 */
export function compileProgram(nodes, roots, shapes, conditions) {
  const compiler = new Compiler(countUses(nodes, roots), conditions);
  const inFull = new Set([...roots, ...nodes.flatMap(({ kernel, inputs }) => (kernel?.takesRepeats ? [] : inputs))]);
  for (const node of nodes) {
    if (node.kernel) compiler.addStep(node, node.kernel);
    else compiler.addLoad(node, inFull.has(node));
  }
  // Loading and storing are all that a lone copy takes.
  const needsStep = !!shapes && (roots.length > 1 || nodes.length > 1);
  roots.forEach((root, k) => compiler.addOutput(root, shapes ? compiler.extentOf(shapes[k]) : BLOCK, needsStep));
  const { states } = compiler.program;
  // `spread` learns the form of a block from a state.
  if (conditions.reducedAxes && states.length === 0) states.push({ slot: STATE_SLOT, step: 0, digitBytes: 0 });
  return compiler.program;
}
