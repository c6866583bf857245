// Compiles a graph to a program: steps over registers, each of which holds one block of a value.

/**
 * @typedef {import('./graph.js').Node} Node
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
 * @typedef {object} Program Plain data, which can be sent to a worker, and is never changed.
 * @property {number[]} slots For each argument of a step, its register, or -1 less a constant. An input or a result that
 *   is worked on where it lies has its slot pointed there instead.
 * @property {number[]} registerBytes Per element.
 * @property {number[]} registerExtents
 * @property {number[]} keptRegisters Those of broadcast inputs, which keep their elements from block to block.
 * @property {number[]} inputs The slot of each leaf, in the order listed.
 * @property {number[]} outputs The slot of each root.
 * @property {number[]} tableSlots
 * @property {Step[]} setup Run once.
 * @property {Step[]} steps Run for each block.
 * @property {number} cost Roughly, ns per element.
 */

// The extents: a value is the same everywhere, or one for each column that is reduced, or one for each element.
export const UNIFORM = 0;
export const COLUMN = 1;
export const BLOCK = 2;

const ZERO_SLOT = 0;
const CHAIN_INPUTS = 5;
/** Holds the address of the state of along.h. */
export const ALONG_SLOT = 1;

/** From this cost on, a kernel reads its input twice, and is quicker when it does not work in place. */
const COSTLY = 1;

/**
 * Whether the shape has a length of 1 on each of the axes.
 * @param {number[]} shape
 * @param {boolean[]} axes
 */
export const isReducedAlong = (shape, axes) =>
  shape.every((length, axis) => length === 1 || axes[axis + axes.length - shape.length] === false);

class Compiler {
  /** @param {boolean} hasOneColumn Whether a block has, so that a column's value is uniform within it. */
  constructor(hasOneColumn) {
    this.hasOneColumn = hasOneColumn;
    /** @type {Program} */
    this.program = {
      slots: [-1, -1],
      registerBytes: [],
      registerExtents: [],
      keptRegisters: [],
      inputs: [],
      outputs: [],
      tableSlots: [],
      setup: [],
      steps: [],
      cost: 0,
    };
    /** @type {number[]} */
    this.freeRegisters = [];
  }

  /** @param {number} value */
  constant(value) {
    return value === 0 ? ZERO_SLOT : this.program.slots.push(-1 - value) - 1;
  }

  /** @param {number} slot */
  extentOf(slot) {
    return this.program.registerExtents[this.program.slots[slot]];
  }

  /**
   * A slot with a register that no other has had.
   * @param {number} bytes
   * @param {number} extent
   * @param {boolean} [isKept]
   */
  newSlot(bytes, extent, isKept = false) {
    const { slots, registerBytes, registerExtents } = this.program;
    const register = registerBytes.push(bytes) - 1;
    registerExtents.push(extent);
    if (isKept) this.program.keptRegisters.push(register);
    return slots.push(register) - 1;
  }

  /**
   * @param {number} bytes
   * @param {number} extent
   */
  freeSlot(bytes, extent) {
    const { slots, registerBytes, registerExtents } = this.program;
    const { freeRegisters } = this;
    for (let at = freeRegisters.length - 1; at >= 0; at--) {
      const register = freeRegisters[at];
      if (registerBytes[register] !== bytes || registerExtents[register] !== extent) continue;
      freeRegisters[at] = freeRegisters[freeRegisters.length - 1];
      freeRegisters.pop();
      return slots.push(register) - 1;
    }
    return this.newSlot(bytes, extent);
  }

  /** @param {Node[]} inputs Of a step. Those that nothing else needs give up their registers. */
  release(inputs) {
    for (const input of inputs) {
      if (--input.uses > 0 || this.extentOf(input.slot) === UNIFORM) continue;
      const register = this.program.slots[input.slot];
      if (!this.program.keptRegisters.includes(register)) this.freeRegisters.push(register);
    }
  }

  /**
   * @param {Step[]} list
   * @param {string} kernel
   * @param {number} out
   * @param {number[]} rest
   */
  emit(list, kernel, out, rest) {
    const [a, b = ZERO_SLOT, c = ZERO_SLOT, d = ZERO_SLOT, e = ZERO_SLOT, f = ZERO_SLOT] = rest;
    list.push({ kernel, extent: this.extentOf(out), out, a, b, c, d, e, f });
    return out;
  }

  /**
   * A slot that has the node's value at another extent.
   * @param {Node} node
   * @param {number} extent
   */
  withExtent({ slot, type: { bytes } }, extent) {
    const { setup, steps } = this.program;
    const size = this.constant(bytes);
    if (this.extentOf(slot) === UNIFORM) return this.emit(setup, 'repeat', this.newSlot(bytes, extent), [slot, size]);
    if (extent === UNIFORM) return this.emit(steps, 'repeat', this.newSlot(bytes, extent), [slot, size]);
    return this.emit(steps, 'spread', this.freeSlot(bytes, extent), [slot, ALONG_SLOT, size]);
  }

  /**
   * @param {Node} node
   * @param {number} extent
   * @param {boolean} isRepeated Whether several blocks may need the same elements, which are then loaded once.
   */
  addLeaf(node, extent, isRepeated) {
    const { bytes } = node.type;
    node.slot = this.newSlot(bytes, extent, isRepeated && extent !== UNIFORM);
    this.program.inputs.push(node.slot);
    if (extent !== UNIFORM) return;
    node.slot = this.emit(this.program.setup, 'repeat', this.newSlot(bytes, extent), [node.slot, this.constant(bytes)]);
  }

  /**
   * @param {Node} node
   * @param {import('./kernels.js').Kernel} kernel
   */
  addStep(node, { name, cost, uniform, extra, reduces, code }) {
    const { program } = this;
    const { inputs, along } = node;
    let extent = along ? BLOCK : UNIFORM;
    for (const input of inputs) extent = Math.max(extent, this.extentOf(input.slot));
    /** @type {number[]} */
    const rest = [];
    let uniformBits = 0;
    let spreadBits = 0;
    for (let k = 0; k < inputs.length; k++) {
      const own = this.extentOf(inputs[k].slot);
      const isUniform = (uniform >> k) & 1 && (own === UNIFORM || (own < extent && this.hasOneColumn));
      if (isUniform) uniformBits |= 1 << k;
      else if (own === COLUMN && extent === BLOCK) spreadBits |= 1 << k;
      const wanted = isUniform ? UNIFORM : extent;
      rest.push(own === wanted ? inputs[k].slot : this.withExtent(inputs[k], wanted));
    }
    while (code && rest.length < CHAIN_INPUTS) rest.push(ZERO_SLOT);
    if (extra === 'uniform') rest.push(this.constant(uniformBits | code));
    if (along) rest.push(ALONG_SLOT, this.constant(along.mode));
    if (node.table) rest.push(program.tableSlots[program.tableSlots.push(this.constant(1)) - 1]);

    if (cost < COSTLY) this.release(inputs);
    node.slot = this.freeSlot(node.type.bytes, reduces ? COLUMN : extent);
    if (cost >= COSTLY) this.release(inputs);
    for (let k = 0; spreadBits >> k; k++) if ((spreadBits >> k) & 1) this.freeRegisters.push(program.slots[rest[k]]);
    this.emit(extent === UNIFORM ? program.setup : program.steps, name, node.slot, rest);
    if (extent === BLOCK) program.cost += cost;
  }

  /**
   * @param {Node} root
   * @param {number} extent
   */
  addOutput(root, extent) {
    const { steps, outputs } = this.program;
    const { bytes } = root.type;
    const slot = this.extentOf(root.slot) === extent ? root.slot : this.withExtent(root, extent);
    // A result's slot may be pointed at its place, so a step must write it in every block.
    const isWritten = root.kernel && this.extentOf(root.slot) !== UNIFORM;
    outputs.push(isWritten ? slot : this.emit(steps, `copy_${bytes * 8}`, this.newSlot(bytes, extent), [slot]));
  }
}

/**
 * @param {Node[]} nodes As listed, just now.
 * @param {Node[]} roots
 * @param {number} size Of the shape that the program runs over.
 * @param {boolean[] | null} reducedAxes
 * @param {boolean} hasOneColumn
 */
export function compile(nodes, roots, size, reducedAxes, hasOneColumn) {
  const compiler = new Compiler(hasOneColumn);
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  if (nodes.length === 2 && last.kernel?.name.startsWith('copy') && first.size > 1) {
    // Loading and storing are all that it takes.
    compiler.addLeaf(first, BLOCK, first.size < size);
    compiler.program.outputs.push(first.slot);
    return compiler.program;
  }
  for (const node of nodes) {
    if (node.kernel) compiler.addStep(node, node.kernel);
    else if (node.size === 1 && size > 1) compiler.addLeaf(node, UNIFORM, true);
    else
      compiler.addLeaf(node, reducedAxes && isReducedAlong(node.shape, reducedAxes) ? COLUMN : BLOCK, node.size < size);
  }
  for (const root of roots)
    compiler.addOutput(root, reducedAxes && isReducedAlong(root.shape, reducedAxes) ? COLUMN : BLOCK);
  return compiler.program;
}
