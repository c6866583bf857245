// Generated from js/ by `make dist`.
// compile/kernels.js
var BINARY = { uniform: 3, extra: "uniform" };
var REDUCTION = { cost: 0.2, extra: "along", reduces: true };
var FUNCTION = { cost: 1.2 };
var REMAINDER = { cost: 2 };
var TRAITS = {
  add: BINARY,
  sub: BINARY,
  mul: BINARY,
  div: { cost: 0.25, uniform: 3, extra: "uniform" },
  minimum: BINARY,
  maximum: BINARY,
  equal: BINARY,
  not_equal: BINARY,
  less: BINARY,
  less_equal: BINARY,
  chain: { uniform: 30, extra: "uniform" },
  where: { uniform: 7, extra: "uniform" },
  // Those on interleaved parts take nothing uniform.
  mul_complex: { cost: 0.2 },
  div_complex: { cost: 1 },
  floor_div: REMAINDER,
  mod: REMAINDER,
  pow: { cost: 2.2, extra: "table" },
  pow_float32_to: { cost: 2.2 },
  pow_channels: { cost: 1.6, extra: "table" },
  pows: { cost: 1.3, uniform: 2, extra: "table" },
  exp: FUNCTION,
  exp2: FUNCTION,
  expm1: FUNCTION,
  log: FUNCTION,
  log2: FUNCTION,
  log10: FUNCTION,
  log1p: FUNCTION,
  tanh: FUNCTION,
  sigmoid: FUNCTION,
  sqrt: { cost: 0.35 },
  float16_to: { cost: 0.25 },
  look_up: { cost: 0.35, extra: "table" },
  changes: { extra: "along" },
  cumsum: { cost: 0.5, extra: "along" },
  sum: REDUCTION,
  extreme: REDUCTION,
  mean_of: { cost: 1, uniform: 4 }
};
var known = {};
var kernelCount = 0;
function kernelOf(stem, suffix, family = stem) {
  const bySuffix = known[stem] ?? (known[stem] = {});
  let kernel = bySuffix[suffix];
  if (kernel) return kernel;
  const { cost = 0.08, uniform = 0, extra, reduces = false } = TRAITS[family] ?? {};
  const factor = suffix === "float64" && cost > 1 ? 4 : suffix === "float16" && cost < 1 ? 4 : 1;
  kernel = { name: `${stem}_${suffix}`, id: kernelCount++, code: 0, cost: cost * factor, uniform, extra, reduces };
  bySuffix[suffix] = kernel;
  return kernel;
}

// compile/chains.js
var CODES = {
  add_float32: [1, 1],
  mul_float32: [2, 2],
  sub_float32: [3, 4],
  div_float32: [5, 6],
  minimum_float32: [7, 7],
  maximum_float32: [8, 8]
};
var MOST_STEPS = 4;
var FIRST_CODE_BIT = 5;
function joinChains(nodes, size2) {
  const chains = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const { kernel, inputs } = node;
    const codes = kernel && node.size === size2 && CODES[kernel.name];
    if (!codes) continue;
    const joined = inputs.findIndex(
      (input) => input.uses === 1 && Number(chains.get(input)?.inputs.length) <= MOST_STEPS
    );
    const running = joined >= 0 ? joined : inputs[0].size === size2 ? 0 : 1;
    const before = joined >= 0 && chains.get(inputs[running]) || { inputs: [inputs[running]], code: 0, cost: 0 };
    const code = before.code | codes[running] << FIRST_CODE_BIT + 4 * (before.inputs.length - 1);
    const chain = { inputs: [...before.inputs, inputs[1 - running]], code, cost: before.cost + kernel.cost };
    chains.set(node, chain);
    if (joined < 0) continue;
    node.inputs = chain.inputs;
    node.kernel = Object.assign(kernelOf("chain", code), {
      name: "chain_float32",
      code,
      cost: Math.min(chain.cost / 2, 0.9)
    });
  }
}

// tensor/typed-arrays.js
var prototype = Object.getPrototypeOf(Int8Array.prototype);
var getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
var getClassName = getter(Symbol.toStringTag);
var getLength = getter("length");
var getBuffer = getter("buffer");
var getByteOffset = getter("byteOffset");
var classNameOf = (value) => getClassName.call(value);
var lengthOf = (array) => getLength.call(array);
var bufferOf = (array) => getBuffer.call(array);
var byteOffsetOf = (array) => getByteOffset.call(array);
var isShared = (buffer) => Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";
function isDetached(array) {
  if (lengthOf(array) > 0) return false;
  try {
    prototype.keys.call(array);
    return false;
  } catch {
    return true;
  }
}

// tensor/describe.js
function describe(value) {
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === "I" ? "an" : "a"} ${className}`;
  return Array.isArray(value) ? "an array" : "an object";
}
var formatShape = (shape) => `[${shape.join(", ")}]`;

// tensor/shapes.js
var MAX_RANK = 32;
var MAX_SIZE = 2 ** 31 - 1;
function checkedSize(call, name, shape) {
  let size2 = 1;
  for (let axis = 0; axis < shape.length; axis++) {
    if (shape[axis] === 0) return 0;
    size2 *= shape[axis];
  }
  if (size2 <= MAX_SIZE) return size2;
  throw new RangeError(`${call}: ${name} has shape ${formatShape(shape)}, over the limit of 2^31 - 1 elements`);
}
function sameShape(a, b) {
  if (a.length !== b.length) return false;
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}
function rowMajorStrides(shape) {
  const strides = shape.slice();
  for (let axis = shape.length - 1, stride = 1; axis >= 0; stride *= shape[axis--]) strides[axis] = stride;
  return strides;
}
function reach(shape, strides) {
  let low = 0;
  let high = 0;
  for (let axis = 0; axis < shape.length; axis++) {
    const distance = (shape[axis] - 1) * strides[axis];
    if (distance < 0) low += distance;
    else high += distance;
  }
  return { low, high };
}
function broadcast(call, a, b) {
  const shape = (a.length >= b.length ? a : b).slice();
  const shorter = a.length >= b.length ? b : a;
  for (let from = 0, axis = shape.length - shorter.length; from < shorter.length; from++, axis++) {
    const length = shorter[from];
    if (shape[axis] === 1) shape[axis] = length;
    else if (length !== 1 && length !== shape[axis]) {
      throw new RangeError(
        `${call}: shapes ${formatShape(a)} and ${formatShape(b)} do not broadcast; lengths ${shape[axis]} and ${length} must be equal, or one of them 1`
      );
    }
  }
  return shape;
}
function startAtAxis(call, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}

// compile/graph.js
var NO_INPUTS = [];
var EVERY_WRITE = 2 ** 30 - 1;
var Node = class _Node {
  /**
   * @param {Type} type
   * @param {number[]} shape
   * @param {number} size
   * @param {Kernel | null} kernel
   * @param {Node[]} inputs
   */
  constructor(type, shape, size2, kernel, inputs) {
    this.type = type;
    this.shape = shape;
    this.size = size2;
    this.kernel = kernel;
    this.inputs = inputs;
    this.view = null;
    this.table = null;
    this.along = null;
    this.writesSeen = EVERY_WRITE;
    this.passes = 0;
    this.depth = 0;
    for (let k = 0; k < inputs.length; k++) if (inputs[k].depth >= this.depth) this.depth = inputs[k].depth + 1;
    this.mark = 0;
    this.uses = 0;
    this.visited = 0;
    this.slot = 0;
  }
  /**
   * The same step on other inputs.
   * @param {Node[]} inputs
   * @param {number[]} shape
   * @param {number} size
   */
  withInputs(inputs, shape = this.shape, size2 = this.size) {
    const node = new _Node(this.type, shape, size2, this.kernel, inputs);
    node.along = this.along;
    return node;
  }
  /** @param {View} view The node's values, which stand for its formula from now on. */
  becomeLeaf(view) {
    this.view = view;
    this.kernel = this.table = this.along = null;
    this.inputs = NO_INPUTS;
    this.depth = 0;
  }
};
function leaf(view, writesSeen = EVERY_WRITE) {
  const node = new Node(view.type, view.shape, view.size, null, NO_INPUTS);
  node.view = view;
  node.writesSeen = writesSeen;
  return node;
}
var mapped = (kernel, type, x) => new Node(type, x.shape, x.size, kernel, [x]);
var copied = (x, type = x.type) => mapped(kernelOf("copy", type.bytes * 8), type, x);
var lastMark = 0;
var newMark = () => ++lastMark;
function listNodes(roots) {
  const mark2 = newMark();
  const nodes = [];
  const path = [];
  for (const root of roots) {
    for (let next = (
      /** @type {Node | undefined} */
      root
    ); next; ) {
      if (next.mark === mark2) {
        next.uses++;
      } else {
        next.mark = mark2;
        next.uses = 1;
        next.visited = 0;
        path.push(next);
      }
      for (next = void 0; !next && path.length > 0; ) {
        const node = path[path.length - 1];
        const { inputs } = node;
        const turn = node.visited++;
        if (turn === inputs.length) nodes.push(
          /** @type {Node} */
          path.pop()
        );
        else next = inputs[inputs[0].depth + 1 < node.depth ? inputs.length - 1 - turn : turn];
      }
    }
  }
  return nodes;
}
function rebuild(nodes, replace) {
  const replacements = /* @__PURE__ */ new Map();
  const replacementOf = (node) => replacements.get(node);
  for (const node of nodes) replacements.set(node, replace(node, node.inputs.map(replacementOf)));
  return replacementOf;
}

// compile/common-steps.js
var MOST_CANDIDATES = 64;
function haveSameElements(a, b) {
  if (a.type !== b.type || !sameShape(a.shape, b.shape)) return false;
  if (a.size === 1 && a.type.parts === 1) return Object.is(a.data[a.offset], b.data[b.offset]);
  return a.data === b.data && a.offset === b.offset && sameShape(a.strides ?? [], b.strides ?? []);
}
function isTwin(a, b) {
  if (a.kernel !== b.kernel) return false;
  if (a.view && b.view) return haveSameElements(a.view, b.view);
  const isAlike = a.type === b.type && a.along?.mode === b.along?.mode && sameShape(a.shape, b.shape);
  return isAlike && a.inputs.every((input, k) => input === b.inputs[k]);
}
function withCommonSteps(nodes, roots) {
  const candidates = /* @__PURE__ */ new Map();
  const copyOf = rebuild(nodes, (node, inputs) => {
    const copy = node.view ? leaf(node.view) : node.withInputs(inputs);
    const earlier = candidates.get(inputs[0]) ?? [];
    const twin = !roots.includes(node) && earlier.find((other) => isTwin(copy, other));
    if (twin) return twin;
    if (earlier.unshift(copy) > MOST_CANDIDATES) earlier.pop();
    candidates.set(inputs[0], earlier);
    return copy;
  });
  return roots.map(copyOf);
}

// compile/blocks.js
var INNER = 0;
var ALONG = 1;
var OUTER = 2;
var GRANULE = 16;
var TILE = 176;
var LEAST_WIDTH = 256;
var LEAST_ROWS = 16;
function broadcastStrides(view, rank) {
  const { shape } = view;
  const own = view.allStrides();
  const strides = [];
  for (let axis = shape.length - rank; axis < shape.length; axis++)
    strides.push(axis >= 0 && shape[axis] > 1 ? own[axis] : 0);
  return strides;
}
function orderAxes(shape, views, along) {
  const given = views.map((view) => broadcastStrides(view, shape.length));
  const axes = [];
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    if (shape[axis] === 1) continue;
    const role = along?.axes[axis] ? ALONG : INNER;
    axes.push({ length: shape[axis], strides: given.map((strides) => strides[axis]), role, box: 1, parts: 1 });
  }
  if (axes.length < 2) return axes;
  const inRowMajorOrder = axes.filter(({ role }) => role === ALONG);
  const leader = views.findIndex((_, k) => axes.every(({ strides }) => strides[k] !== 0));
  if (leader >= 0 && views[leader].strides)
    axes.sort((a, b) => Math.abs(a.strides[leader]) - Math.abs(b.strides[leader]));
  if (inRowMajorOrder.length > 0) {
    const first = axes.findIndex(({ role }) => role === ALONG);
    for (const axis of axes.slice(first)) axis.role || (axis.role = OUTER);
    axes.sort((a, b) => a.role - b.role);
    if (along?.isOrdered) axes.splice(first, inRowMajorOrder.length, ...inRowMajorOrder);
  }
  const merged = [axes[0]];
  for (const axis of axes.slice(1)) {
    const last = merged[merged.length - 1];
    const follows = axis.role === last.role && axis.strides.every((stride, k) => stride === last.strides[k] * last.length);
    if (follows) last.length *= axis.length;
    else merged.push(axis);
  }
  return merged;
}
var boxSize = (axes) => axes.reduce((size2, { box }) => size2 * box, 1);
var lengthOfAll = (axes) => axes.reduce((size2, { length }) => size2 * length, 1);
var blockCount = (axes) => axes.reduce((count, { parts }) => count * parts, 1);
function grow(axes, size2) {
  for (const axis of axes) {
    const most = Math.floor(size2 * axis.box / boxSize(axes));
    if (most >= axis.length) {
      axis.box = axis.length;
      continue;
    }
    const unit = most >= GRANULE ? GRANULE : 1;
    const parts = Math.ceil(axis.length / Math.max(1, most - most % unit));
    axis.box = Math.max(axis.box, Math.ceil(axis.length / parts / unit) * unit);
    return;
  }
}
function cutElementwise(axes, wanted, most) {
  if (axes.length > 1) {
    axes[0].strides.forEach((_, k) => {
      const own = axes.filter(({ strides }) => strides[k] !== 0);
      const densestFirst = own.slice().sort((a, b) => Math.abs(a.strides[k]) - Math.abs(b.strides[k]));
      if (densestFirst[0] === own[0]) return;
      const room = most / TILE / boxSize(axes) * boxSize(densestFirst);
      grow(densestFirst, Math.min(TILE, room));
    });
    wanted = Math.max(wanted, boxSize(axes.slice(1)) * Math.min(TILE, axes[0].length));
  }
  grow(axes, Math.min(wanted, most));
}
function cutAlong(axes, wanted, most, mostWhole, mostColumns) {
  const [inner, along, outer] = [INNER, ALONG, OUTER].map((role) => axes.filter((axis) => axis.role === role));
  const length = lengthOfAll(along);
  const least = length * Math.min(lengthOfAll(inner), LEAST_WIDTH);
  if (least <= Math.min(most, mostWhole)) {
    grow(along, length);
    grow([...inner, ...outer], Math.min(mostColumns, Math.max(Math.min(wanted, most), least) / length));
  } else {
    grow(inner, Math.min(mostColumns, most));
    grow(along, Math.min(most, Math.max(wanted, LEAST_ROWS * boxSize(inner))) / boxSize(inner));
  }
}

// compile/program.js
var UNIFORM = 0;
var COLUMN = 1;
var BLOCK = 2;
var ZERO_SLOT = 0;
var CHAIN_INPUTS = 5;
var ALONG_SLOT = 1;
var COSTLY = 1;
var isReducedAlong = (shape, axes) => shape.every((length, axis) => length === 1 || !axes[axis + axes.length - shape.length]);
var Compiler = class {
  /** @param {boolean} hasOneColumn Whether a block has, so that a column's value is uniform within it. */
  constructor(hasOneColumn) {
    this.hasOneColumn = hasOneColumn;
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
      cost: 0
    };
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
    const size2 = this.constant(bytes);
    if (this.extentOf(slot) === UNIFORM) return this.emit(setup, "repeat", this.newSlot(bytes, extent), [slot, size2]);
    if (extent === UNIFORM) return this.emit(steps, "repeat", this.newSlot(bytes, extent), [slot, size2]);
    return this.emit(steps, "spread", this.freeSlot(bytes, extent), [slot, ALONG_SLOT, size2]);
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
    node.slot = this.emit(this.program.setup, "repeat", this.newSlot(bytes, extent), [node.slot, this.constant(bytes)]);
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
    const rest = [];
    let uniformBits = 0;
    let spreadBits = 0;
    for (let k = 0; k < inputs.length; k++) {
      const own = this.extentOf(inputs[k].slot);
      const isUniform = uniform >> k & 1 && (own === UNIFORM || own < extent && this.hasOneColumn);
      if (isUniform) uniformBits |= 1 << k;
      else if (own === COLUMN && extent === BLOCK) spreadBits |= 1 << k;
      const wanted = isUniform ? UNIFORM : extent;
      rest.push(own === wanted ? inputs[k].slot : this.withExtent(inputs[k], wanted));
    }
    while (code && rest.length < CHAIN_INPUTS) rest.push(ZERO_SLOT);
    if (extra === "uniform") rest.push(this.constant(uniformBits | code));
    if (along) rest.push(ALONG_SLOT, this.constant(along.mode));
    if (node.table) rest.push(program.tableSlots[program.tableSlots.push(this.constant(1)) - 1]);
    if (cost < COSTLY) this.release(inputs);
    node.slot = this.freeSlot(node.type.bytes, reduces ? COLUMN : extent);
    if (cost >= COSTLY) this.release(inputs);
    for (let k = 0; spreadBits >> k; k++) if (spreadBits >> k & 1) this.freeRegisters.push(program.slots[rest[k]]);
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
    const isWritten = root.kernel && this.extentOf(root.slot) !== UNIFORM;
    outputs.push(isWritten ? slot : this.emit(steps, `copy_${bytes * 8}`, this.newSlot(bytes, extent), [slot]));
  }
};
function compile(nodes, roots, size2, reducedAxes, hasOneColumn) {
  const compiler = new Compiler(hasOneColumn);
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  if (nodes.length === 2 && last.kernel?.name.startsWith("copy") && first.size > 1) {
    compiler.addLeaf(first, BLOCK, first.size < size2);
    compiler.program.outputs.push(first.slot);
    return compiler.program;
  }
  for (const node of nodes) {
    if (node.kernel) compiler.addStep(node, node.kernel);
    else if (node.size === 1 && size2 > 1) compiler.addLeaf(node, UNIFORM, true);
    else
      compiler.addLeaf(node, reducedAxes && isReducedAlong(node.shape, reducedAxes) ? COLUMN : BLOCK, node.size < size2);
  }
  for (const root of roots)
    compiler.addOutput(root, reducedAxes && isReducedAlong(root.shape, reducedAxes) ? COLUMN : BLOCK);
  return compiler.program;
}

// compile/job.js
var SLACK = 576;
var STAGING_BYTES = 1 << 18;
var CACHED_BYTES = 3 << 16;
var LEAST_WANTED = 4096;
var MOST_WANTED = 16384;
var RESIDENT_WANTED = 65536;
var MOST_WHOLE = 32768;
var COLUMN_BYTES = 2048 * 4;
var registerSize = (count, elementBytes) => (count + GRANULE - 1 & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);
function planJob(program, shape, views, alongNodes, { room, isResident, wantsWholeColumns: wantsWholeColumns2, hasOneColumn }) {
  const { registerBytes, registerExtents, steps } = program;
  const alongNode = alongNodes.find(({ along: along2 }) => along2?.isOrdered) ?? alongNodes[0];
  const axes = orderAxes(shape, views, alongNode?.along ?? null);
  const bytesAt = [0, 0, 0];
  registerBytes.forEach((bytes, register) => bytesAt[registerExtents[register]] += bytes);
  const isDense = axes.length < 2 && (axes[0]?.strides ?? []).every((stride) => stride === 0 || stride === 1);
  const stagingBytes = isDense ? 0 : STAGING_BYTES;
  const spareBytes = Math.max(room / 4, room - stagingBytes - registerBytes.length * registerSize(2 * GRANULE, 16));
  let wanted = Math.min(MOST_WANTED, Math.max(LEAST_WANTED, 2 ** Math.floor(Math.log2(CACHED_BYTES / bytesAt[BLOCK]))));
  if (isResident && steps.length <= 1 && program.cost < 1 && (isDense || alongNode)) wanted = RESIDENT_WANTED;
  if (alongNode) {
    const mostColumns = COLUMN_BYTES / alongNodes.reduce((most2, { inputs }) => Math.max(most2, inputs[0].type.bytes), 4);
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE
    );
    cutAlong(axes, wanted, most, wantsWholeColumns2 ? most : MOST_WHOLE, hasOneColumn ? 1 : mostColumns);
  } else {
    cutElementwise(axes, wanted, Math.max(GRANULE, spareBytes / bytesAt[BLOCK]));
  }
  for (const axis of axes) axis.parts = Math.ceil(axis.length / axis.box);
  const along = axes.filter(({ role }) => role === ALONG);
  const blockSize = boxSize(axes);
  const columns = blockSize / boxSize(along);
  const counts = [GRANULE, columns, blockSize];
  let frameBytes = stagingBytes + SLACK;
  registerBytes.forEach((bytes, register) => frameBytes += registerSize(counts[registerExtents[register]], bytes));
  const blocksPerColumn = blockCount(along);
  const reduces = !!alongNode?.kernel?.reduces;
  return {
    program,
    axes,
    walk: [...axes.keys()].sort((a, b) => Number(axes[b].role === ALONG) - Number(axes[a].role === ALONG)),
    size: lengthOfAll(axes),
    isAlong: !!alongNode,
    isScan: !!alongNode && !reduces,
    isAccumulating: reduces && blocksPerColumn > 1,
    wholeLength: lengthOfAll(along),
    blocks: blockCount(axes),
    blocksPerColumn,
    blockSize,
    columns,
    stagingBytes,
    frameBytes
  };
}

// tensor/view.js
var View = class _View {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   * @param {number[] | null} strides In elements; null when row-major without gaps.
   * @param {number} offset In elements.
   * @param {number} dataLength The length of `data` that the view was checked against.
   */
  constructor(data, type, shape, size2, strides = null, offset = 0, dataLength = lengthOf(data)) {
    this.data = data;
    this.type = type;
    this.shape = shape;
    this.size = size2;
    this.strides = strides;
    this.offset = offset;
    this.dataLength = dataLength;
    this.cameStrided = false;
  }
  /**
   * A zeroed view with a buffer of its own.
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   */
  static allocate(type, shape, size2) {
    return new _View(new type.Storage(size2 * type.parts), type, shape, size2);
  }
  /** The strides, spelled out. */
  allStrides() {
    return this.strides ?? rowMajorStrides(this.shape);
  }
  /**
   * Another view of the same data, which answers to the same check of its length.
   * @param {number[]} shape
   * @param {number} size
   * @param {number[] | null} strides
   * @param {number} offset
   */
  derive(shape, size2, strides, offset = this.offset) {
    return new _View(this.data, this.type, shape, size2, strides, offset, this.dataLength);
  }
  /**
   * `derive` for any strides, which may turn out to be row-major.
   * @param {number[]} shape
   * @param {number[]} strides
   * @param {number} offset
   */
  withLayout(shape, strides, offset) {
    let size2 = 1;
    let isDense = true;
    for (let axis = shape.length - 1; axis >= 0; size2 *= shape[axis--])
      isDense && (isDense = shape[axis] === 1 || strides[axis] === size2);
    return this.derive(shape, size2, isDense || size2 === 0 ? null : strides, offset);
  }
  /**
   * The same elements, with axes of length 1 added or dropped at the end.
   * @param {number[]} shape
   */
  withTrailingOnes(shape) {
    const { strides } = this;
    return this.derive(shape, this.size, strides && shape.map((_, axis) => strides[axis] ?? 0));
  }
  /**
   * @param {number} axis
   * @param {number} start
   * @param {number} length
   */
  slice(axis, start, length) {
    const strides = this.allStrides();
    const shape = this.shape.slice();
    shape[axis] = length;
    const size2 = this.size && this.size / this.shape[axis] * length;
    const isDense = this.strides === null && axis === 0;
    return this.derive(shape, size2, isDense ? null : strides, this.offset + start * strides[axis]);
  }
  /** The first element, as a view of rank 0. */
  first() {
    return this.derive([], 1, null);
  }
};

// runtime/demand.js
var TableCache = class {
  /** @param {number} length How many of the latest keys are remembered. */
  constructor(length) {
    this.length = length;
    this.entries = [];
  }
  /**
   * @param {Key} key
   * @param {number} saving What the table would save now, as a share of what it costs.
   * @param {() => Uint8Array} build
   */
  request(key, saving, build2) {
    const { entries } = this;
    let at = 0;
    while (at < entries.length && entries[at].key !== key) at++;
    const entry = entries[at] ?? { key, spent: 0, table: null };
    for (at = Math.min(at, this.length - 1); at > 0; at--) entries[at] = entries[at - 1];
    entries[0] = entry;
    entry.spent += saving;
    return entry.spent < 1 ? null : entry.table ?? (entry.table = build2());
  }
};

// ../wasm/embedded.js
var embedded_default = "0061736d0100000001c6011b60037f7f7f0060057f7f7f7f7f0060047f7f7f7f0060067f7f7f7f7f7f0060000060057f7f7f7f7f017f60027f7f017f60027c7c017c60027c7f017c60037f7f7f017c60087f7f7f7f7f7f7f7f0060067c7c7c7c7c7f017c60057f7c7c7c7c0060037f7c7c0060057f7f7f7c7c00600c7f7f7f7f7f7f7f7f7f7f7f7f0060067f7f7f7f7f7d0060097f7f7f7f7f7f7f7d7d0060047f7f7f7d017f60017d017f60027f7d017f60037f7f7f017f60037f7d7c017c60027f7b0060017e017f60017f006000017f02120103656e76066d656d6f727902010480800403d902d70204050101010901000101000101010001010001000101010101010101010101010101010101010101010101010101010101010101000000000000000a020202020202020201010101010101010101010101010101010101010101010101010101010101010101010100000000000000010102020b0101020200000c0d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001010101010101010101010101010101010101010101010100010001000000000000020102020102020102020102020102020102020000000000000000000001040101040e0104010400000000000000000000000200000000000000000002020202020202020202020200000000000201020f10011102030101020601030202010202121314050306150302000000000000000000000000000000000003030303030216170708071808191a0405017001161606e01ebc017f0141d0b0090b7b00fd0c000000800000008000000080000000800b7b00fd0cffffff7fffffff7fffffff7fffffff7f0b7b00fd0cffffffffffffff7fffffffffffffff7f0b7b00fd0c000000000000008000000000000000800b7b00fd0cffffffffffffffffffffffffffffffff0b7b00fd0c0000f01f0000f01f0000f01f0000f01f0b7b00fd0c0000d0390000d0390000d0390000d0390b7b00fd0c000000000000f07f000000000000f07f0b7b00fd0c008000800080008000800080008000800b7b00fd0cff7fff7fff7fff7fff7fff7fff7fff7f0b7b00fd0cff7bff7bff7bff7bff7bff7bff7bff7b0b7b00fd0c807f807f807f807f807f807f807f807f0b7b00fd0c003800380038003800380038003800380b7b00fd0c000080b8000080b8000080b8000080b80b7b00fd0c000080470000804700008047000080470b7b00fd0c0000807f0000807f0000807f0000807f0b7b00fd0c000080380000803800008038000080380b7b00fd0c000080060000800600008006000080060b7b00fd0c010008000100080001000800010008000b7b00fd0c0008feff0008feff0008feff0008feff0b7b00fd0c010000000100000001000000010000000b7b00fd0cff7f0000ff7f0000ff7f0000ff7f00000b7b00fd0cff00ff00ff00ff00ff00ff00ff00ff000b7b00fd0c00ff00ff00ff00ff00ff00ff00ff00ff0b7b00fd0c010001000100010001000100010001000b7b00fd0c007c007c007c007c007c007c007c007c0b7b00fd0c010101010101010101010101010101010b7b00fd0c0000803f0000803f0000803f0000803f0b7b00fd0c000000540000005400000054000000540b7b00fd0c0000002b0000002b0000002b0000002b0b7b00fd0c000000000000f03f000000000000f03f0b7b00fd0c000000000000305500000000000030550b7b00fd0c000000000000b02a000000000000b02a0b7b00fd0c000000000000301400000000000030140b7b00fd0c000000000000b06b000000000000b06b0b7b00fd0c000000000000302d000000000000302d0b7b00fd0c000000000000b052000000000000b0520b7b00fd0c000000020000a041000000020000a0410b7b00fd0cffff0000ffff0000ffff0000ffff00000b7b00fd0c000000000000f041000000000000f0410b7b00fd0c010000000000000001000000000000000b7b00fd0c0000004b0000004b0000004b0000004b0b7b00fd0c000000b5000000b5000000b5000000b50b7b00fd0c000000000000e0c3000000000000e0c30b7b00fd0c000000000000f03d000000000000f03d0b7b00fd0c000000000000384300000000000038430b7b00fd0c000000000000e043000000000000e0430b7b00fd0c000000000000f043000000000000f0430b7b00fd0c7f007f007f007f007f007f007f007f000b7b00fd0c3baab83f3baab83f3baab83f3baab83f0b7b00fd0c000040460000404600004046000040460b7b00fd0c000080ff000080ff000080ff000080ff0b7b00fd0cf81f0000f81f0000f81f0000f81f00000b7b00fd0c000040c6000040c6000040c6000040c60b7b00fd0c0000323f0000323f0000323f0000323f0b7b00fd0c00000ebb00000ebb00000ebb00000ebb0b7b00fd0c8ebebf358ebebf358ebebf358ebebf350b7b00fd0c1872313f1872313f1872313f1872313f0b7b00fd0c0000003f0000003f0000003f0000003f0b7b00fd0c52b8ce2f52b8ce2f52b8ce2f52b8ce2f0b7b00fd0cb8ffffffb8ffffffb8ffffffb8ffffff0b7b00fd0c6fffff7f6fffff7f6fffff7f6fffff7f0b7b00fd0c008010410080104100801041008010410b7b00fd0c0000c0470000c0470000c0470000c0470b7b00fd0c0000c0c70000c0c70000c0c70000c0c70b7b00fd0c202400002024000020240000202400000b7b00fd0c72aaaabe72aaaabe72aaaabe72aaaabe0b7b00fd0ce0a8f8ffe0a8f8ffe0a8f8ffe0a8f8ff0b7b00fd0cbf51f17fbf51f17fbf51f17fbf51f17f0b7b00fd0c0000d2c20000d2c20000d2c20000d2c20b7b00fd0c0000b7410000b7410000b7410000b7410b7b00fd0c4803c0494803c0494803c0494803c0490b7b00fd0c4803c0c94803c0c94803c0c94803c0c90b7b00fd0cf175083cf175083cf175083cf175083c0b7b00fd0caaaaaabdaaaaaabdaaaaaabdaaaaaabd0b7b00fd0c1d610000000000401d610000000000400b7b00fd0c0ac500000000f03f0ac500000000f03f0b7b00fd0cf03f0000f03f0000f03f0000f03f00000b7b00fd0c8b61018896cdf2bf8b61018896cdf2bf0b7b00fd0c24165ccb8576fd3f24165ccb8576fd3f0b7b00fd0ce05ab3ffe05ab3ffe05ab3ffe05ab3ff0b7b00fd0cbfb5667fbfb5667fbfb5667fbfb5667f0b7b00fd0c000080930000809300008093000080930b7b00fd0cffffff7effffff7effffff7effffff7e0b7b00fd0c000080000000800000008000000080000b7b00fd0c008000000080000000800000008000000b7b00fd0c000080330000803300008033000080330b7b00fd0c000102030405060708090a0b0c0d0e0f0b7b00fd0c0e00404b0e00404b0e00404b0e00404b0b7b00fd0c7e00404b7e00404b7e00404b7e00404b0b7b00fd0c0000404b0000404b0000404b0000404b0b7b00fd0c78d5f53a78d5f53a78d5f53a78d5f53a0b7b00fd0c715e133c715e133c715e133c715e133c0b7b00fd0cc7a4643dc7a4643dc7a4643dc7a4643d0b7b00fd0c62eb753e62eb753e62eb753e62eb753e0b7b00fd0c7572313f7572313f7572313f7572313f0b7b00fd0cffff7f3fffff7f3fffff7f3fffff7f3f0b7b00fd0c0040c9340040c9340040c9340040c9340b7b00fd0cff3f0000ff3f0000ff3f0000ff3f00000b7b00fd0cf01f0000f01f0000f01f0000f01f00000b7b00fd0cffff7fc0ffff7fc0ffff7fc0ffff7fc00b7b00fd0cffff7fffffff7fffffff7fffffff7fff0b7b00fd0c000080c0000080c0000080c0000080c00b7b00fd0cffffffceffffffceffffffceffffffce0b7b00fd0c000080b5000080b5000080b5000080b50b7b00fd0c0000007c0000007c0000007c0000007c0b7b00fd0c0000003c0000003c0000003c0000003c0b7b00fd0ca096c401fbd6f2bfa096c401fbd6f2bf0b7b00fd0c3db91655e37dfd3f3db91655e37dfd3f0b7b00fd0c000000000000984200000000000098420b7b00fd0cc5050000000098c2c5050000000098c20b7b00fd0cf8fffffff8fffffff8fffffff8ffffff0b7b00fd0c0dfbcac00dfbcac00dfbcac00dfbcac00b7b00fd0cffff7f00ffff7f00ffff7f00ffff7f000b7b00fd0cf304353ff304353ff304353ff304353f0b7b00fd0c000080bf000080bf000080bf000080bf0b7b00fd0c10a1183f10a1183f10a1183f10a1183f0b7b00fd0cb629763fb629763fb629763fb629763f0b7b00fd0c3daa38403daa38403daa38403daa38400b7b00fd0c000000000000e03f000000000000e03f0b7b00fd0c000000000000004000000000000000400b7b00fd0c000000000000f0bf000000000000f0bf0b7b00fd0c00000000000018c000000000000018c00b7b00fd0ce03f0000e03f0000e03f0000e03f00000b7b00fd0c99386ca80c61acbd99386ca80c61acbd0b7b00fd0c0000fcfe422ee63f0000fcfe422ee63f0b7b00fd0c000000000000f0ff000000000000f0ff0b7b00fd0c00e0ffffffffffff00e0ffffffffffff0b7b00fd0c1cc7711cc771bc3f1cc7711cc771bc3f0b7b00fd0c000000000000c0bf000000000000c0bf0b7b00fd0c922449922449c23f922449922449c23f0b7b00fd0c555555555555c5bf555555555555c5bf0b7b00fd0c9a9999999999c93f9a9999999999c93f0b7b00fd0c000000000000d0bf000000000000d0bf0b7b00fd0c555555555555d53f555555555555d53f0b7b00fd0c000000f8ffffffff000000f8ffffffff0b7b00fd0c000000000000e0bf000000000000e0bf0b7b00fd0cfe822b6547155740fe822b65471557400b7b00fd0cf0030000f0030000f0030000f00300000b7b00fd0c00000000000038c300000000000038c30b7b00fd0c0000fcfe422e86bf0000fcfe422e86bf0b7b00fd0c99386ca80c614c3d99386ca80c614c3d0b7b00fd0c176cc1166cc1563f176cc1166cc1563f0b7b00fd0c111111111111813f111111111111813f0b7b00fd0c555555555555a53f555555555555a53f0b7b00fd0c555555555555c53f555555555555c53f0b7b00fd0c000000000000100000000000000010000b7b00fd0c000000000020864000000000002086400b7b00fd0c2d431cebe236da3b2d431cebe236da3b0b7b00fd0c7b14ae47e17a643c7b14ae47e17a643c0b7b00fd0cff8fff8fff8fff8fff8fff8fff8fff8f0b7b00fd0c00fc00fc00fc00fc00fc00fc00fc00fc0b7b00fd0c007800780078007800780078007800780b7b00fd0cff1f0000ff1f0000ff1f0000ff1f00000b7b00fd0cf80f0000f80f0000f80f0000f80f00000b7b00fd0c0000000000000000000000000000f03f0b7b00fd0c080008000800080008000800080008000b7b00fd0c100010001000100010001000100010000b7b00fd0c000000000000f03f00000000000000000b7b00fd0c000000501344d33f253e62de3fef033e0b7b00fd0c00000000432ee63f396ca80c615c20be0b7b00fd0c000000000000304300000000000030430b7b00fd0c000000000000d042000000000000d0420b7b00fd0c000000000000d0c2000000000000d0c20b7b00fd0c0000000000004a400000000000004a400b7b00fd0c000000000000803f000000000000803f0b7b00fd0c000000000000903c000000000000903c0b7b00fd0c000000684715f73f000000684715f73f0b7b00fd0cfe822b654715f73ffe822b654715f73f0b7b00fd0c7841440fe8a346be7841440fe8a346be0b7b00fd0c00000000003091c000000000003091c00b7b00fd0c000000000030914000000000003091400b7b00fd0c000000000000d842000000000000d8420b7b00fd0c000000000000d8c2000000000000d8c20b7b00fd0cef39fafe422ee63fef39fafe422ee63f0b7b00fd0c0000fcfe422ee6bf0000fcfe422ee6bf0b7b00fd0c99386ca80c61ac3d99386ca80c61ac3d0b7b00fd0c000000000000504000000000000050400b7b00fd0c00000000000044c000000000000044c00b7b00fd0c000000000030864000000000003086400b7b00fd0c000000000000c03f000000000000c03f0b7b00fd0ce444f56745e65a3ee444f56745e65a3e0b7b00fd0c5c9f78b74f7e923e5c9f78b74f7e923e0b7b00fd0c34c756a5e31dc73e34c756a5e31dc73e0b7b00fd0c1aa0011aa001fa3e1aa0011aa001fa3e0b7b00fd0c1aa0011aa0012a3f1aa0011aa0012a3f0b7b00fd0cfcfffffffffffffffcffffffffffffff0b07b22bca02195f5f696e6469726563745f66756e6374696f6e5f7461626c6501000673707265616400020e63756d73756d5f666c6f6174363400030c63756d73756d5f696e74363400040a65787472656d655f333200060a65787472656d655f363400090b73756d5f666c6f61743332000c0b73756d5f666c6f6174363400100973756d5f696e74363400120d6d65616e5f6f665f776f7264730015086164645f626f6f6c0016086164645f696e74380017096164645f75696e74380017096164645f696e74313600180a6164645f75696e7431360018096164645f696e74333200190a6164645f75696e7433320019096164645f696e743634001a0a6164645f75696e743634001a0b6164645f666c6f61743136001b0c6164645f62666c6f61743136001c0b6164645f666c6f61743332001d0b6164645f666c6f61743634001e087375625f696e7438001f097375625f75696e7438001f097375625f696e74313600200a7375625f75696e7431360020097375625f696e74333200210a7375625f75696e7433320021097375625f696e74363400220a7375625f75696e74363400220b7375625f666c6f6174313600230c7375625f62666c6f6174313600240b7375625f666c6f6174333200250b7375625f666c6f617436340026086d756c5f626f6f6c0027086d756c5f696e74380028096d756c5f75696e74380028096d756c5f696e74313600290a6d756c5f75696e7431360029096d756c5f696e743332002a0a6d756c5f75696e743332002a096d756c5f696e743634002b0a6d756c5f75696e743634002b0b6d756c5f666c6f61743136002c0c6d756c5f62666c6f61743136002d0b6d756c5f666c6f61743332002e0b6d756c5f666c6f61743634002f0b6469765f666c6f6174313600300c6469765f62666c6f6174313600310b6469765f666c6f6174333200320b6469765f666c6f617436340033086162735f696e74380034096162735f696e7431360035096162735f696e7433320036096162735f696e74363400370b6162735f666c6f6174313600380c6162735f62666c6f6174313600380b6162735f666c6f6174333200390b6162735f666c6f61743634003a0d636861696e5f666c6f61743332003b0c6368616e6765735f626f6f6c003c0c6368616e6765735f696e7438003c0d6368616e6765735f75696e7438003c0d6368616e6765735f696e743136003d0e6368616e6765735f75696e743136003d0f6368616e6765735f666c6f61743136003e106368616e6765735f62666c6f61743136003f0d6368616e6765735f696e74333200400e6368616e6765735f75696e74333200400f6368616e6765735f666c6f6174333200410d6368616e6765735f696e74363400420e6368616e6765735f75696e74363400420f6368616e6765735f666c6f6174363400430a657175616c5f626f6f6c00440e6e6f745f657175616c5f626f6f6c0045096c6573735f626f6f6c00460f6c6573735f657175616c5f626f6f6c00470a657175616c5f696e743800440e6e6f745f657175616c5f696e74380045096c6573735f696e743800480f6c6573735f657175616c5f696e743800490b657175616c5f696e743136004a0f6e6f745f657175616c5f696e743136004b0a6c6573735f696e743136004c106c6573735f657175616c5f696e743136004d0b657175616c5f696e743332004e0f6e6f745f657175616c5f696e743332004f0a6c6573735f696e7433320050106c6573735f657175616c5f696e74333200510b657175616c5f696e74363400520f6e6f745f657175616c5f696e74363400530a6c6573735f696e7436340054106c6573735f657175616c5f696e74363400550b657175616c5f75696e743800440f6e6f745f657175616c5f75696e743800450a6c6573735f75696e74380046106c6573735f657175616c5f75696e743800470c657175616c5f75696e743136004a106e6f745f657175616c5f75696e743136004b0b6c6573735f75696e7431360056116c6573735f657175616c5f75696e74313600570c657175616c5f75696e743332004e106e6f745f657175616c5f75696e743332004f0b6c6573735f75696e7433320058116c6573735f657175616c5f75696e74333200590c657175616c5f75696e7436340052106e6f745f657175616c5f75696e74363400530b6c6573735f75696e743634005a116c6573735f657175616c5f75696e743634005b0d657175616c5f666c6f61743332005c116e6f745f657175616c5f666c6f61743332005d0c6c6573735f666c6f61743332005e126c6573735f657175616c5f666c6f61743332005f0d657175616c5f666c6f617436340060116e6f745f657175616c5f666c6f6174363400610c6c6573735f666c6f617436340062126c6573735f657175616c5f666c6f61743634006310657175616c5f636f6d706c65783132380064146e6f745f657175616c5f636f6d706c657831323800650f6c6573735f636f6d706c65783132380066156c6573735f657175616c5f636f6d706c657831323800670d75696e74385f746f5f626f6f6c00680e75696e7431365f746f5f626f6f6c00690e75696e7433325f746f5f626f6f6c006a0e75696e7436345f746f5f626f6f6c006b0f666c6f617431365f746f5f626f6f6c006c1062666c6f617431365f746f5f626f6f6c006c0f666c6f617433325f746f5f626f6f6c006d0f666c6f617436345f746f5f626f6f6c006e0d6164645f636f6d706c65783634006f0d7375625f636f6d706c6578363400700d6d756c5f636f6d706c6578363400710d6469765f636f6d706c6578363400720e6164645f636f6d706c657831323800740e7375625f636f6d706c657831323800750e6d756c5f636f6d706c657831323800760e6469765f636f6d706c657831323800770d6162735f636f6d706c6578363400780e6162735f636f6d706c657831323800790d696e74385f746f5f696e743136007c0e696e7431365f746f5f696e743332007d0e696e7433325f746f5f696e743634007e0f75696e74385f746f5f75696e743136007f1075696e7431365f746f5f75696e7433320080011075696e7433325f746f5f75696e74363400810110696e7431365f636c616d705f696e743800820111696e7431365f636c616d705f75696e743800830111696e7433325f636c616d705f696e74313600840112696e7433325f636c616d705f75696e7431360085010f75696e7431365f746f5f75696e74380086011075696e7433325f746f5f75696e7431360087011075696e7436345f746f5f75696e7433320088010a686967685f776f72647300890110696e7433325f746f5f666c6f61743332008a011175696e7433325f746f5f666c6f61743332008b0110696e7433325f746f5f666c6f61743634008c011175696e7433325f746f5f666c6f61743634008d011075696e74385f746f5f666c6f61743332008e0110696e7436345f746f5f666c6f61743634008f0114696e7436345f746f5f666c6f617436345f6f64640090010d696e7436345f746f5f706169720091011175696e7436345f746f5f666c6f617436340092011575696e7436345f746f5f666c6f617436345f6f64640093010e75696e7436345f746f5f706169720094010f6e6561726573745f666c6f617433320095010f6e6561726573745f666c6f61743634009601116e6561726573745f636f6d706c65783634009701126e6561726573745f636f6d706c657831323800980110666c6f617433325f746f5f696e74333200990111666c6f617433325f746f5f75696e743332009a0110666c6f617436345f746f5f696e743332009b0111666c6f617436345f746f5f75696e743332009c0115666c6f617433325f6e6561726573745f75696e7438009d0110666c6f617436345f746f5f696e743634009e0111666c6f617436345f746f5f75696e743634009f0112666c6f617431365f746f5f666c6f6174333200a0011362666c6f617431365f746f5f666c6f6174333200a10112666c6f617433325f746f5f666c6f6174363400a20117636f6d706c657836345f746f5f636f6d706c657831323800a30112666c6f617433325f746f5f666c6f6174313600a40113666c6f617433325f746f5f62666c6f6174313600a50112666c6f617436345f746f5f666c6f6174333200a60116666c6f617436345f746f5f666c6f617433325f6f646400a70117636f6d706c65783132385f746f5f636f6d706c6578363400a80114666c6f617433325f746f5f636f6d706c6578363400a90115666c6f617436345f746f5f636f6d706c657831323800aa010c6d696e696d756d5f626f6f6c00270c6d6178696d756d5f626f6f6c00160c6d696e696d756d5f696e743800ab010c6d6178696d756d5f696e743800ac010d6d696e696d756d5f696e74313600ad010d6d6178696d756d5f696e74313600ae010d6d696e696d756d5f696e74333200af010d6d6178696d756d5f696e74333200b0010d6d696e696d756d5f696e74363400b1010d6d6178696d756d5f696e74363400b2010d6d696e696d756d5f75696e743800b3010d6d6178696d756d5f75696e743800b4010e6d696e696d756d5f75696e74313600b5010e6d6178696d756d5f75696e74313600b6010e6d696e696d756d5f75696e74333200b7010e6d6178696d756d5f75696e74333200b8010e6d696e696d756d5f75696e74363400b9010e6d6178696d756d5f75696e74363400ba010f6d696e696d756d5f666c6f6174313600bb010f6d6178696d756d5f666c6f6174313600bc01106d696e696d756d5f62666c6f6174313600bd01106d6178696d756d5f62666c6f6174313600be010f6d696e696d756d5f666c6f6174363400bf010f6d6178696d756d5f666c6f6174363400c0010f6d696e696d756d5f666c6f6174333200c1010f6d6178696d756d5f666c6f6174333200c20118666c6f6174385f65346d33666e5f746f5f666c6f6174333200c30118666c6f617433325f746f5f666c6f6174385f65346d33666e00c50116666c6f6174385f65356d325f746f5f666c6f6174333200c70116666c6f617433325f746f5f666c6f6174385f65356d3200c8010d666c6f6f725f666c6f6174333200c9010d666c6f6f725f666c6f6174363400ca010c6365696c5f666c6f6174333200cb010c6365696c5f666c6f6174363400cc0110666c6f6f725f6469765f75696e74333200cd010a6d6f645f75696e74333200cf010f666c6f6f725f6469765f696e74333200d001096d6f645f696e74333200d20110666c6f6f725f6469765f75696e74363400d3010a6d6f645f75696e74363400d5010f666c6f6f725f6469765f696e74363400d601096d6f645f696e74363400d80111666c6f6f725f6469765f666c6f6174333200d9010b6d6f645f666c6f6174333200db0111666c6f6f725f6469765f666c6f6174363400dc010b6d6f645f666c6f6174363400de010b6578705f666c6f6174333200e0010c657870325f666c6f6174333200e1010d6578706d315f666c6f6174333200e2010c74616e685f666c6f6174333200e3010f7369676d6f69645f666c6f6174333200e4010b6c6f675f666c6f6174333200e5010c6c6f67325f666c6f6174333200e6010d6c6f6731305f666c6f6174333200e7010d6c6f6731705f666c6f6174333200e8010c737172745f666c6f6174333200e9010b6578705f666c6f6174363400f4010c657870325f666c6f6174363400f5010d6578706d315f666c6f6174363400f6010c74616e685f666c6f6174363400f7010f7369676d6f69645f666c6f6174363400f8010b6c6f675f666c6f6174363400f9010c6c6f67325f666c6f6174363400fa010d6c6f6731305f666c6f6174363400fb010d6c6f6731705f666c6f6174363400fc010c737172745f666c6f6174363400fd010e6578705f666f725f68616c76657300fe010f657870325f666f725f68616c766573008002106578706d315f666f725f68616c7665730081020f74616e685f666f725f68616c766573008202127369676d6f69645f666f725f68616c7665730083020e6c6f675f666f725f68616c7665730084020f6c6f67325f666f725f68616c766573008502106c6f6731305f666f725f68616c766573008602106c6f6731705f666f725f68616c7665730087020f737172745f666f725f68616c7665730088020b6c6f6f6b5f75705f385f380089020c6c6f6f6b5f75705f385f3136008a020c6c6f6f6b5f75705f385f3332008b020c6c6f6f6b5f75705f385f3634008c020c6c6f6f6b5f75705f31365f38008d020d6c6f6f6b5f75705f31365f3136008e020d6c6f6f6b5f75705f31365f3332008f020d6c6f6f6b5f75705f31365f36340090020c6c6f6f6b5f75705f33325f380091020d6c6f6f6b5f75705f33325f31360092020d6c6f6f6b5f75705f33325f33320093020d6c6f6f6b5f75705f33325f3634009402126c616e65776973655f6b65726e656c735f32000006636f70795f3800950207636f70795f313600960207636f70795f333200970207636f70795f363400980208636f70795f31323800990206726570656174009a02046d6f7665009d020b706f775f666c6f6174333200a1020c706f77735f666c6f6174333200a3021269735f6469726563745f6578706f6e656e7400af0214706f775f6368616e6e656c735f666c6f6174333200a4020b706f775f666c6f6174363400a5020e66696c6c5f68616c665f6c6f677300a6020b706f775f666c6f6174313600a70216706f775f666c6f617433325f746f5f666c6f6174313600a9020c706f77735f666c6f6174313600aa020c706f775f62666c6f6174313600ab0217706f775f666c6f617433325f746f5f62666c6f6174313600ac020d706f77735f62666c6f6174313600ad021466696c6c5f6578706f6e656e745f7461626c657300b0020b636f756e745f666c61677300b30211666c61676765645f706f736974696f6e7300b4020c6d6561737572655f72756e7300b5020d72756e6e696e675f746f74616c00b602086e65675f696e743800b702096e65675f75696e743800b702097369676e5f696e743800b8020a7369676e5f75696e74380068096e65675f696e74313600b9020a6e65675f75696e74313600b9020a7369676e5f696e74313600ba020b7369676e5f75696e74313600bb02096e65675f696e74333200bc020a6e65675f75696e74333200bc020a7369676e5f696e74333200bd020b7369676e5f75696e74333200be02096e65675f696e74363400bf020a6e65675f75696e74363400bf020a7369676e5f696e74363400c0020b7369676e5f75696e74363400c1020b6e65675f666c6f6174333200c2020d6e65675f636f6d706c6578363400c3020c7369676e5f666c6f6174333200c4020b6e65675f666c6f6174363400c5020e6e65675f636f6d706c657831323800c6020c7369676e5f666c6f6174363400c7020777686572655f3800c8020877686572655f313600c9020877686572655f333200ca020877686572655f363400cb020977686572655f31323800cc020b5f696e697469616c697a650000195f656d736372697074656e5f737461636b5f726573746f726500d5021c656d736372697074656e5f737461636b5f6765745f63757272656e7400d6020926010041010b1507080a0b0e0f111314ea01eb01ec01ed01ee01f001f101f201f301a101a001000aeb9e06d7020300010bb309010c7f230041e0c0006b220524002001280208200241017141016a6c210802402003450440200841004c0d010340200120062004200641002000280208110100200641016a22062008470d000b0c010b2008200028020022096c210c2001280200210702400240024020084101460440200741024e04402001280204220441e0004e0440200041046a210b200141046a2106200541ddc0006a21094108210d0c030b4180c000200420096c22086dc141086dc1410374220620086c210c200620096c210a200541ddc0006a210b4100210403402005200836023c200520093602382005200720046b22072006200620074a1b22073602342001280204210e2005200936021020052008360220200520093602302005200e3602282005200a36022c2005200529023437031820052005290228370308200541406b220d20032009200541186a200541086a109b022000280204210e2005200d3602c0402001280204210d200541013a00dc40200520043602d84020054280808080103702d0402005200a3602cc40200520073602c8402005200d3602c440200b41003a0002200b41003b000020012002200541c0c0006a200e1100002003200c6a2103200420066a220420012802002207480d000b0c040b20074101470d03200041046a210b200141046a2106200541ddc0006a21094108210d0c010b200741004c0d02200041046a210b200141046a2106200541ddc0006a2109200841074a0d012008410374210d0b200541dd006a210e200c4103742110200628020021060340200128020c2104200520012802144100473a00dc40200541013602d440200520043602d0402005200c3602cc40200520033602c040200520083602c84020052008200f6c3602d840200520063602c440200941003a0002200941003b00000240200641df004c044020012002200541c0c0006a200b2802001100000c010b200b280200210720054288808080808102370254200520043602502005201036024c2005200d360248200520033602402005200641016b2204410376360244200541013a005c200e41003a0002200e41003b000020012002200541406b200711000020052004417871220420052802d0406a3602d040200520052802c44020046b3602c440200520052802c04020052802cc4020046c6a3602c04020012002200541c0c0006a200b28020011000041881021044100210a20052802c840220741004c0d00034041002106200741004a04400340200120052802d84020066a20012004200a2000280208110100200441016a2104200641016a220620052802c8402207480d000b0b200a41016a220a4108470d000b0b200320012802042206200c6c6a2103200f41016a220f2001280200480d000b0c010b20012802042104410021060340200128020c2107200520012802144100473a00dc40200520073602d040200520043602c440200520083602c8402005200620086c3602d840200541013602d440200520033602c0402005200c3602cc40200941003a0002200941003b000020012002200541c0c0006a2000280204110000200320012802042204200c6c6a2103200641016a22062001280200480d000b0b200120012802102001280204200128020c6a46220a3602140b200541e0c0006a2400200a0bbc0201047f230041f0006b2205240002402000450d00200328020422072003280208220620046c22006c210820064101470440200328020041004c0d014100210703402003280208210620052004360254200520043602502005200636024c20032802042106200541003602282005200436023820054100360248200520063602402005200529024c3703302005200036024420052005290240370320200120022004200541306a200541206a109b02200120086a2101200020026a2102200741016a22072003280200480d000b0c010b2005410036026c200520043602682005200736026420032802002100200520043602082005410036021820052004360260200520003602582005200836025c2005200529026437031020052005290258370300200120022004200541106a2005109b020b200541f0006a24000be20302067f017c02402000450d00200341406b210520032802042107200328020021062003280208200441017141016a6c22044101460440200641004c0d0141002100200328020c45200441004a7121040340027c200404402005428080808080808080807f3703004400000000000000800c010b20052b03000b210b41002103200741004a044003402001200b20022b0300a0220b390300200141086a2101200241086a2102200341016a22032007470d000b0b2005200b3903002006200041016a2200470d000b0c010b200741004a0440200641004c0d0141002100200328020c45200441004a712109034041002103024002402009450440200441004c0d020c010b0340200520034103746a428080808080808080807f370300200341016a22032004470d000b0b410021080340410021030340200520034103746a220a20022b0300200a2b0300a0220b3903002001200b390300200141086a2101200241086a2102200341016a22032004470d000b200841016a22082007470d000b0b200041016a22002006470d000b0c010b200441004c0d00200641004c0d00200328020c0d00410021010340410021020340200520024103746a428080808080808080807f370300200241016a22022004470d000b200141016a22012006470d000b0b0bc00302067f017e02402000450d00200341406b210520032802042107200328020021062003280208200441017141016a6c22044101460440200641004c0d0141002100200328020c45200441004a7121040340027e200404402005420037030042000c010b20052903000b210b41002103200741004a0440034020012002290300200b7c220b370300200141086a2101200241086a2102200341016a22032007470d000b0b2005200b3703002006200041016a2200470d000b0c010b200741004a0440200641004c0d0141002100200328020c45200441004a712109034041002103024002402009450440200441004c0d020c010b0340200520034103746a4200370300200341016a22032004470d000b0b410021080340410021030340200520034103746a220a200a29030020022903007c220b3703002001200b370300200141086a2101200241086a2102200341016a22032004470d000b200841016a22082007470d000b0b200041016a22002006470d000b0c010b200441004c0d00200641004c0d00200328020c0d00410021010340410021020340200520024103746a4200370300200241016a22022004470d000b200141016a22012006470d000b0b0ba20503067f057e017c0240200028020022044102480d00200441026b21030340200120034103746a290300420052044003402005220441016a2105200120044103746a2207290300500d000b200341016a2106410021050240200320046b41026a220841004c0d000340200720054103746a2203200329030020097c220a42ffffffff0f83370300200a4220872109200541016a22052008470d000b4100210320094200590440410021050c010b0340200720034103746a2205200529030042ffffffff0f852009422087420120031b7c220942ffffffff0f8337030041012105200341016a22032008470d000b0b200420064a0d020340200120064103746a29030042005204402002ad210d4200210a4200210903404200210b2006220241004e047e200120064103746a2903000542000b200c42208684220b200b200d80220b200d7e7d210c200241016b21062009422086200a842109200b210a2009428080808010540d000b200c200a200979220a86220b42ffffffff0f83844200522103200220044a044003402003200120044103746a29030042005272210320042006482102200441016a210420020d000b0b2003ad4201832009200a86200b4220888484210920002d00082101024020002802042006410574200aa76b6a41406b220341c2774a0440200321040c010b03402009420183200942018884210941c3772104200341016a220341c377470d000b0b200942ff0f83210b2009420b88210a2001410171047e200a200b420052ad8405200a200a420183200b7c42800856ad7c0b210944000000000000f07f210e200441c0074c04402009200441bd086aad4234867cbf210e0b200e9a200e20051b210e0c040b20042006482103200641016b210620030d000b0c020b200341004a2104200341016b210320040d000b0b200e0baa0202017f037b02402000450d0041800820032004200220011001450d002003280208200441027441047141046a220220032802006c6c450d004100210020044120714504402004411d74411f7541ffffffff07712205417f73fd11fd0c0000000000000000000000000000000020044110711b2301fd0c0000000000000000000000000000000020044108711bfd5121062005fd112107200341406b2105410021040340200020016a2006200020056afd0000002208411ffdac012007fd4efd512008fd51fd0b0000200441016a220441047422002003280208200328020020026c6c490d000b0c010b200341808e036a2105410021040340200020016a200020056afd000000fd0b0000200441016a220441047422002003280208200328020020026c6c490d000b0b0bda07020c7b0a7f200228020c2117200228020821112002280204211220022802002118024020014120710440201141004c0d01200020022802184102746a220041808e036a2113200041406b21142002fd090210210920022d001c210f201241004a04402001411d74411f75220041ffffffff07712210417f73fd11fd0c0000000000000000000000000000000020014110711b22042301fd51200420014108711b210a2000fd1121072010fd11210d2002fd090214210e41002100200f410171211503402013200041027422016a210f200120146a2110027b20150440230222052106200922030c010b200ffd00001021032010fd00001021052010fd0000002106200ffd0000000b2104200120186a21022012210120092108034020032002fd00001022032003fd422007fd4e2003200afd51fd502203411ffdac01220b200dfd4e2003fd51200b2007fd4efdb101220b2005fd392008fd4efdb801210320042002fd00000022042004fd422007fd4e2004200afd51fd502204411ffdac01220c200dfd4e2004fd51200c2007fd4efdb101220c2006fd392008fd4efdb8012104200220176a21022008200efdae012108200141014a21162005200bfdb60121052006200cfdb6012106200141016b210120160d000b20102005fd0b001020102006fd0b0000200f2003fd0b0010200f2004fd0b0000200041086a22002011480d000b0c020b200f410171450d014100210203402014200241027422006a22012302fd0b001020012302fd0b0000200020136a22002009fd0b001020002009fd0b0000200241086a22022011480d000b0c010b201141004c0d002001411d74411f75220f41ffffffff07712210417f73fd11fd0c0000000000000000000000000000000020014110711b22042301fd51200420014108711b2108200ffd1121072010fd112106200020022802184102746a220041808e036a2113200041406b21142002fd09021021094100210020022d001c410171211503402013200041027422016a210f200120146a2110027b2015044020092204210a230222030c010b200ffd00001021042010fd0000102103200ffd000000210a2010fd0000000b2105201241004a0440200120186a210220122101034020032002fd00001022032003fd422007fd4e20032008fd51fd502203411ffdac012006fd4e2003fd51fdb601210320052002fd00000022052005fd422007fd4e20052008fd51fd502205411ffdac012006fd4e2005fd51fdb6012105200220176a2102200141014b2116200141016b210120160d000b0b20102003fd0b001020102005fd0b0000200f2004fd0b0010200f200afd0b0000200041086a22002011480d000b0b0b7401027f200220034102746a220341808e036a28020020046a210202400240200341406b2802002203200020014102746a220441406b220528020022064604402002200441808e036a2802004c0d010c020b200320064a0d010b20052003360200200020014102746a41808e036a20023602000b0ba70202017f037b02402000450d00418c0820032004200220011001450d002003280208200441017141016a41024103200441207122051b74220220032802006c6c450d004100210020054504402004411d74411f75fd112303fd4e2206fd4dfd0c0000000000000000000000000000000020044110711b2304fd0c0000000000000000000000000000000020044108711bfd512107200341406b2105410021040340200020016a20072006200020056afd0000002208413ffdcc01fd4efd512008fd51fd0b0000200441016a220441047422002003280208200328020020026c6c490d000b0c010b200341808e036a2105410021040340200020016a200020056afd000000fd0b0000200441016a220441047422002003280208200328020020026c6c490d000b0b0bd004020d7b0a7f02402002280208221241004c0d002000200228021822114102746a41808e036a2113200020114103746a41406b21142002fd090210210720022d001c21102002280204220041004a04402001411d74411f75fd1122082303fd4e220bfd4dfd0c0000000000000000000000000000000020014110711b22042304fd51200420014108711b210c2008fd0c0000000000000000000000000000000020014120711b210d2002fd090214210e200228020c21162002280200211741002111201041017121180340201320114102746a21152014201141037422016a211023032105230321062007210420184504402010fd00001021062010fd00000021052015fd00000021040b200120176a210220072109200021010340200b20082002fd00001022032003fd48fd4e2003200cfd51fd502203413ffdcc01220afd4e2003fd51200d200afd4efdd1012203200620032006fdd801220afd522106200b20082002fd00000022032003fd48fd4e2003200cfd51fd502203413ffdcc01220ffd4e2003fd51200d200ffd4efdd1012203200520032005fdd8012203fd522105200420092003200afd0d0001020308090a0b1011121318191a1bfd4efdb8012104200220166a21022009200efdae012109200141014a2119200141016b210120190d000b20102006fd0b001020102005fd0b000020152004fd0b0000201141046a22112012480d000b0c010b2010410171450d00410021020340201420024103746a22002303fd0b001020002303fd0b0000201320024102746a2007fd0b0000200241046a22022012480d000b0b0b7c01027e200220034102746a41808e036a28020020046a210402400240200220034103746a41406b2903002205200020014103746a41406b220229030022065104402004200020014102746a41808e036a2802004c0d010c020b20052006550d010b20022005370300200020014102746a41808e036a20043602000b0b1400200004404198082001200220032004100d0b0bb91205147f087c097b037e017d230041b0046b220a24002000280200210b024002402003280218450440200020032004200220011001450d020240200b41084604404100210020032802082003280200200441017141016a6c6c221041004c0440200341003602180c040b2003280210220c410120044102711b2207200741016b714521092007b8221944000000020000a041a2221a201a2019a1a1221afd1421212019201aa1fd142122200341808e036a2111200341c089026a21122003418085016a210e200341406b2113200cb7440000000000003040a2440000000000001041a0440000000000005039a221202019fd14212303402013200041037422086a220d2b0300221e4400000000000000002008200e6a2b0300221da1a1211b201120004102746a210f2020200820126a2b0300221ca2211f02400240024002400240201c440000000000000000620440200f2802002108200d201b2019a3221a3903002008418080c01a490d01201c44000000000000d07d630d02410121060c050b200d201b2019a3221a390300201c44000000000000d07d630d02410121060c040b201c44000000000000d07d630440410021080c030b410121060c030b201f200841147641346bad423486bf630d00410021080c010b4100210620074101460d0120092108201b440000000000000000610d010b201b9944000000000000b0076322060d0020080d00200d201a201d201e201da0221c201ea1221da1201e201c201da1a1a0fd14fd2100201b2023201afd14fdf2012225fd2100a12022201a201a44000000020000a041a2221b201b201aa1a1221ba1fd142224fdf20120212024fdf201201bfd1422242022fdf20120212024fdf2012025fdf101fdf001fdf001fdf001fd2100a1a0221b201fa12019a3a0221c390300201c201a201f201ba02019a3a06221060b200f200636020020052006722105200041016a22002010470d000b20032005410171220036021820000d010c030b4101210620044102710440200328021021060b200341c089026a220920032802082003280200200441017141016a6c6c22084103746a2200fd0c00000000000000000000000000000000fd0b00002000fd0c00000000000000000000000000000000fd0b00100240200841004c04400c010b410021002305fd0c000000000000000000000000000000002006418080808001491b212744000000000000303d2006b82219a3fd1421242019fd142126200341406b210c200341808e036a21072006410146210603402009200041037422056a220dfd0000002228fd0c00000000000000000000000000000000200720004102746a220ffd0000004103fdad012306fd4e2307fdae012027fd4e2222fd0d00010203101112130405060714151617fd4b200dfd0000102229fd0c000000000000000000000000000000002022fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd4bfd0d0001020308090a0b1011121318191a1b21252005200c6a2205fd00001021222005fd00000021232006450440200520222026fdf3012222fd0b0010200520232026fdf3012223fd0b00000b02402025fda30104402025fd4d21220c010b202120242028fdf20122212308fd4a20212308fd49fd502305fd0c0000000000000000000000000000000020232021fdf10120212023fdf001fd512221fd1d00428080808001541b427f42002021fd1d01428080808001541bfd1e01fd4e20242029fdf20122212308fd4a20212308fd49fd502305fd0c0000000000000000000000000000000020222021fdf10120212022fdf001fd512221fd1d00428080808001541b427f42002021fd1d01428080808001541bfd1e01fd4efd0d0001020308090a0b1011121318191a1b2025fd50fd4d2222fd5021210b200f2022fd0b0000200041046a22002008480d000b0b20032021fd5322003602182000450d022003280210210c0b2003280204200c480d020b200a41003a00af04200a41003b00ad04200a200b410847220d3a00ac04200a41eb7e41ce77200d1b3602a804200a410b41c300200d1b3602a4042003280200220f2003280208200441017141016a6c22066c41004c0d0020044102712113200341406b2110200341a0d0036a2114200341808e036a2115200641024103200d1b22167421114100210903400240201520094102746a280200450d00200328020c22174100200a2014200a2802a404220520096c4103746a2003280204220820032802102212461b220c200a471b45044041002100200541004a04400340200c20004103746a4200370300200041016a22002005470d000b0b201020094103746a42003703000b2002200920066d2200200620086c6c2009200020066c6b6a2016746a21000240200d45044044000000000000000021192008220541004c0d010340200c20002b0300221abd222a423488a741ff0f71220b200b4100476b220e41027641f8ffffff03716a22072007290300202a423f87420184222b202a42ffffffffffffff07834280808080808080084200200b1b84222a200e411f71220ead86222c42ffffffff0f837e7c37030020072007290308202c422088202b7e7c37030820072007290310202a4220884120200e6bad88202b7e7c3703102019201aa02019200b41ff0f461b2119200020116a2100200541014b2107200541016b210520070d000b0c010b44000000000000000021192008220541004c0d000340200c20002a0200222dbc220e41177641ff0171220720074100476b221841027641f8ffffff03716a220b200b2903004201427f200e41004e1b222a200e41ffffff0371ad4280808004420020071b842018411f71ad86222b42ffffffff0f837e7c370300200b200b290308202b422088202a7e7c3703082019202dbba02019200741ff01461b2119200020116a2100200541014b2107200541016b210520070d000b0b201020094103746a2200201920002b0300a02219390300200820176a2012470d002019440000000000000000620d002000200a41a4046a200c2012410120131b10053903002003280200210f0b200941016a22092006200f6c480d000b0b20032802102003280204200328020c6a470d0041002100200341003602182003280208200441017141016a220220032802006c6c41004c0d00200341406b210403402001200041047422056a200420056afd000000fd0b00002003280208200328020020026c6c200041016a22004101744a0d000b0b200a41b0046a24000bf80b020c7b117f02402002280204221441004c0d002002280208221a41004c0d002002280218211b200228020c21152002280200211c200041808e036a2112200041c089026a21162000418085016a2117200041406b211820022d001c211d0340418002201420116b220020004180024e1b2101201145201d712119201c201120156c6a211e200041004a211f4100211303400240201f4504402304220821042305220b21072304210623042103fd0c00000000000000000000000000000000220921050c010b201e20134102746a21022305210b230422082104230521072304210623042103fd0c000000000000000000000000000000002209210520012100034020042002fd000010220afd5ffdf001210420092302200afd4e220cfde401210920032002fd000000220dfd5ffdf001210320052302200dfd4e220efde40121052008200a200afd0d08090a0b0c0d0e0f0001020304050607fd5ffdf0012108200b200c2305fdae01fdb701210b2006200d200afd0d08090a0b0c0d0e0f0001020304050607fd5ffdf00121062007200e2305fdae01fdb7012107200041014a210f200041016b2100200220156a2102200f0d000b0b20162013201b6a2210410374220f6a2100200f20176a2102200f20186a210f2005fd5f210a20052005fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f210d024020190440200f2003fd0b00002002fd0c00000000000000000000000000000000fd0b00002000200afd0b0000200f2006fd0b00102002fd0c00000000000000000000000000000000fd0b00102000200dfd0b0010201220104102746a21020c010b2000fd000000210e200f200ffd000000220c2003fdf0012205fd0c00000000000000000000000000000000fd0c000000000000000000000000000000002002fd000000fdf00120032005200cfdf1012203fdf101200c20052003fdf101fdf101fdf001fdf0012203fdf101fdf101fd0b00002002200320052003fdf00122032005fdf101220cfdf10120052003200cfdf101fdf101fdf001fd0b00002000200e200afdf001fd0b00002000fd000010210a200f200ffd00001022052006fdf0012203fd0c00000000000000000000000000000000fd0c000000000000000000000000000000002002fd000010fdf001200620032005fdf1012206fdf101200520032006fdf101fdf101fdf001fdf0012206fdf101fdf101fd0b00102002200620032006fdf00122062003fdf1012205fdf101200320062005fdf101fdf101fdf001fd0b00102000200a200dfdf001fd0b00102007201220104102746a2202fd000000fdb70121070b20022007fd0b00002016201041046a2210410374220f6a2100200f20176a2102200f20186a210f2009fd5f210620092009fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f2103024020194504402000fd0000002105200f200ffd00000022092004fdf0012207fd0c00000000000000000000000000000000fd0c000000000000000000000000000000002002fd000000fdf001200420072009fdf1012204fdf101200920072004fdf101fdf101fdf001fdf0012204fdf101fdf101fd0b00002002200420072004fdf00122042007fdf1012209fdf101200720042009fdf101fdf101fdf001fd0b0000200020052006fdf001fd0b00002000fd0000102106200f200ffd00001022072008fdf0012204fd0c00000000000000000000000000000000fd0c000000000000000000000000000000002002fd000010fdf001200820042007fdf1012208fdf101200720042008fdf101fdf101fdf001fdf0012208fdf101fdf101fd0b00102002200820042008fdf00122082004fdf1012207fdf101200420082007fdf101fdf101fdf001fd0b0010200020062003fdf001fd0b0010200b201220104102746a2202fd000000fdb701210b0c010b200f2004fd0b00002002fd0c00000000000000000000000000000000fd0b000020002006fd0b0000200f2008fd0b00102002fd0c00000000000000000000000000000000fd0b001020002003fd0b0010201220104102746a21020b2002200bfd0b0000201341086a2213201a480d000b20114180026a22112014480d000b0b0bd40102037c027f200020014103746a220441406b220820082b03002205200220034103746a220841406b2b03002206a022074400000000000000002004418085016a22092b03002008418085016a2b0300a0200620072005a12206a1200520072006a1a1a0a02205a1a13903002009200520072005a022052007a12206a1200720052006a1a1a0390300200441c089026a2204200841c089026a2b030020042b0300a0390300200220034102746a41808e036a2802002202200020014102746a41808e036a2200280200490440200020023602000b0b14002000044041a4082001200220032004100d0b0bd407020c7b117f02402002280204221341004c0d002002280208221641004c0d0020022802182117200228020c211420022802002118200041808e036a2115200041c089026a21192000418085016a211a200041406b211b20022d001c211c0340418002201320116b220020004180024e1b2101201145201c71211d2018201120146c6a211e200041004a211f4100211203400240201f45044023052108fd0c00000000000000000000000000000000220a210bfd0c00000000000000000000000000000000210cfd0c00000000000000000000000000000000210d2304220921050c010b201e20124103746a210223052108fd0c00000000000000000000000000000000220a210bfd0c00000000000000000000000000000000210cfd0c00000000000000000000000000000000210d230422042103200121000340200823032002fd000000220efd4e22072305fdce0123032002fd0000102205fd4e22062305fdce01fd0d040506070c0d0e0f141516171c1d1e1ffdb7012108200c200520042005fdf00122092004fdf1012205fdf101200420092005fdf101fdf101fdf001fdf001210c200d200e2003200efdf00122052003fdf1012204fdf101200320052004fdf101fdf101fdf001fdf001210d200220146a2102200a2006fdf001210a200b2007fdf001210b200041014a210f2009210420052103200041016b2100200f0d000b0b2019201220176a220241037422006a21102000201a6a210f2000201b6a21000240201d044020002005fd0b0000200f200dfd0b00002010200bfd0b000020002009fd0b0010200f200cfd0b00102010200afd0b0010201520024102746a21020c010b2010fd000000210620002000fd00000022042005fdf0012207fd0c00000000000000000000000000000000200d200ffd000000fdf001200520072004fdf1012203fdf101200420072003fdf101fdf101fdf001fdf0012203fdf101fdf101fd0b0000200f200320072003fdf00122042007fdf1012203fdf101200720042003fdf101fdf101fdf001fd0b00002010200b2006fdf001fd0b00002010fd000010210520002000fd00001022042009fdf0012206fd0c00000000000000000000000000000000200c200ffd000010fdf001200920062004fdf1012203fdf101200420062003fdf101fdf101fdf001fdf0012203fdf101fdf101fd0b0010200f200320062003fdf00122042006fdf1012203fdf101200620042003fdf101fdf101fdf001fd0b00102010200a2005fdf001fd0b00102008201520024102746a2202fd000000fdb70121080b20022008fd0b0000201241046a22122016480d000b20114180026a22112013480d000b0b0b7701017f02402000450d0041b00820032004200220011001450d002003280208200441017141016a220220032802006c6c41004c0d00200341406b21044100210003402001200041047422056a200420056afd000000fd0b00002003280208200328020020026c6c200041016a22004101744a0d000b0b0bdd0402077f047b02402002280208220541004c0d00200020022802184103746a41406b210620022d001c21002002280204220141004a0440200228020c2108200228020021092000410171044003402009200441037422036a2102fd0c00000000000000000000000000000000220a210bfd0c00000000000000000000000000000000210cfd0c00000000000000000000000000000000210d2001210003402002fd000030200afdce01210a2002fd000020200bfdce01210b2002fd000010200cfdce01210c2002fd000000200dfdce01210d200041014a2107200041016b2100200220086a210220070d000b200320066a2200200afd0b00302000200bfd0b00202000200cfd0b00102000200dfd0b0000200441086a22042005480d000c030b000b03402009200441037422006a2102200020066a2203fd000030210a2003fd000020210b2003fd000010210c2003fd000000210d2001210003402002fd000030200afdce01210a2002fd000020200bfdce01210b2002fd000010200cfdce01210c2002fd000000200dfdce01210d200041014a2107200041016b2100200220086a210220070d000b2003200afd0b00302003200bfd0b00202003200cfd0b00102003200dfd0b0000200441086a22042005480d000b0c010b2000410171450d00410021000340200620004103746a2201fd0c00000000000000000000000000000000fd0b00002001fd0c00000000000000000000000000000000fd0b00302001fd0c00000000000000000000000000000000fd0b00202001fd0c00000000000000000000000000000000fd0b0010200041086a22002005480d000b0b0b2600200020014103746a41406b2200200220034103746a41406b29030020002903007c3703000bcf0102037f027e230041306b22052400200541c408280200360228200541bc0829020037032020000440034020052002200641037422076a290300220842ffffffff0f833703002005200320076a29030022094220873703102005200942ffffffff0f8320084220877c37030820054200370318200120076a027c024020094200520d00200842ffffffffffffff0f7c42feffffffffffff1f560d002008b92004280200b8a30c010b200541206a2005200428020010050b390300200641016a22062000470d000b0b200541306a24000b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012003fd0000002002fd000000fd50fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012003fd0000002002fd000000fd6efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012003fd0000002002fd000000fd8e01fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012003fd0000002002fd000000fdae01fd0b000020012003fd0000102002fd000010fdae01fd0b001020012003fd0000202002fd000020fdae01fd0b002020012003fd0000302002fd000030fdae01fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012003fd0000002002fd000000fdce01fd0b000020012003fd0000102002fd000010fdce01fd0b001020012003fd0000202002fd000020fdce01fd0b002020012003fd0000302002fd000030fdce01fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0be10402087b017f2000410174411e6a416071220004402004417f732204410374411071210d20044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd00000022052309fd4e2206fd0d000110110203121304051415060716172005410dfd8b0122072005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd502208fd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002003fd00000022052309fd4e2209fd0d000110110203121304051415060716172005410dfd8b01220a2005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd50220bfd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fde401220cfd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f20072008fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002009fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f200a200bfd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fde4012205fd85012309fd4e2302200cfd4e230ffdea01220620062310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae0123022005fd4e230ffdea01220520052310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae01fd8501fd50fd0b00002003200d6a2103200220046a2102200141106a22012000470d000b0b0bca0202037b017f2000410174411e6a416071220004402004417f732204410374411071210820044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd0000002206fd0d00011011020312130405141506071617fd0c000000000000000000000000000000002003fd0000002207fd0d00011011020312130405141506071617fde40122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0c000000000000000000000000000000002007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffde40122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd8501fd0b0000200320086a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde401fd0b000020012002fd0000102003fd000010fde401fd0b001020012002fd0000202003fd000020fde401fd0b002020012002fd0000302003fd000030fde401fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf001fd0b000020012002fd0000102003fd000010fdf001fd0b001020012002fd0000202003fd000020fdf001fd0b002020012002fd0000302003fd000030fdf001fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd71fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012002fd0000002003fd000000fd9101fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdb101fd0b000020012002fd0000102003fd000010fdb101fd0b001020012002fd0000202003fd000020fdb101fd0b002020012002fd0000302003fd000030fdb101fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdd101fd0b000020012002fd0000102003fd000010fdd101fd0b001020012002fd0000202003fd000020fdd101fd0b002020012002fd0000302003fd000030fdd101fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0be10402087b017f2000410174411e6a416071220004402004417f732204410374411071210d20044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd00000022052309fd4e2206fd0d000110110203121304051415060716172005410dfd8b0122072005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd502208fd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002003fd00000022052309fd4e2209fd0d000110110203121304051415060716172005410dfd8b01220a2005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd50220bfd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fde501220cfd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f20072008fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002009fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f200a200bfd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fde5012205fd85012309fd4e2302200cfd4e230ffdea01220620062310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae0123022005fd4e230ffdea01220520052310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae01fd8501fd50fd0b00002003200d6a2103200220046a2102200141106a22012000470d000b0b0bca0202037b017f2000410174411e6a416071220004402004417f732204410374411071210820044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd0000002206fd0d00011011020312130405141506071617fd0c000000000000000000000000000000002003fd0000002207fd0d00011011020312130405141506071617fde50122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0c000000000000000000000000000000002007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffde50122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd8501fd0b0000200320086a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde501fd0b000020012002fd0000102003fd000010fde501fd0b001020012002fd0000202003fd000020fde501fd0b002020012002fd0000302003fd000030fde501fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf101fd0b000020012002fd0000102003fd000010fdf101fd0b001020012002fd0000202003fd000020fdf101fd0b002020012002fd0000302003fd000030fdf101fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012003fd0000002002fd000000fd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7f02017f027b2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd00000022062003fd0000002207fd95012317fd4e20072318fd4e20064108fd8d01fd9501fd50fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012003fd0000002002fd000000fd9501fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012003fd0000002002fd000000fdb501fd0b000020012003fd0000102002fd000010fdb501fd0b001020012003fd0000202002fd000020fdb501fd0b002020012003fd0000302002fd000030fdb501fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012003fd0000002002fd000000fdd501fd0b000020012003fd0000102002fd000010fdd501fd0b001020012003fd0000202002fd000020fdd501fd0b002020012003fd0000302002fd000030fdd501fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0be10402087b017f2000410174411e6a416071220004402004417f732204410374411071210d20044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd00000022052309fd4e2206fd0d000110110203121304051415060716172005410dfd8b0122072005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd502208fd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002003fd00000022052309fd4e2209fd0d000110110203121304051415060716172005410dfd8b01220a2005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd50220bfd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fde601220cfd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f20072008fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002009fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f200a200bfd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fde6012205fd85012309fd4e2302200cfd4e230ffdea01220620062310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae0123022005fd4e230ffdea01220520052310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae01fd8501fd50fd0b00002003200d6a2103200220046a2102200141106a22012000470d000b0b0bca0202037b017f2000410174411e6a416071220004402004417f732204410374411071210820044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd0000002206fd0d00011011020312130405141506071617fd0c000000000000000000000000000000002003fd0000002207fd0d00011011020312130405141506071617fde60122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0c000000000000000000000000000000002007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffde60122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd8501fd0b0000200320086a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde601fd0b000020012002fd0000102003fd000010fde601fd0b001020012002fd0000202003fd000020fde601fd0b002020012002fd0000302003fd000030fde601fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf201fd0b000020012002fd0000102003fd000010fdf201fd0b001020012002fd0000202003fd000020fdf201fd0b002020012002fd0000302003fd000030fdf201fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0be10402087b017f2000410174411e6a416071220004402004417f732204410374411071210d20044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd00000022052309fd4e2206fd0d000110110203121304051415060716172005410dfd8b0122072005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd502208fd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002003fd00000022052309fd4e2209fd0d000110110203121304051415060716172005410dfd8b01220a2005230afd4e2205230bfd31230cfd4e20054103fd8d01230dfd8e01fd50220bfd0d00011011020312130405141506071617220520052005fde401230efde401fdea01fd50fde701220cfd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f20072008fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fd0c000000000000000000000000000000002009fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f200a200bfd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde401230efde401fdea01fd50fde7012205fd85012309fd4e2302200cfd4e230ffdea01220620062310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae0123022005fd4e230ffdea01220520052310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae01fd8501fd50fd0b00002003200d6a2103200220046a2102200141106a22012000470d000b0b0bca0202037b017f2000410174411e6a416071220004402004417f732204410374411071210820044104744110712104200020016a210003402001fd0c000000000000000000000000000000002002fd0000002206fd0d00011011020312130405141506071617fd0c000000000000000000000000000000002003fd0000002207fd0d00011011020312130405141506071617fde70122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0c000000000000000000000000000000002007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffde70122052005fd42200520054110fdad012315fd4efdae012316fdae014110fdac01fd50fd8501fd0b0000200320086a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde701fd0b000020012002fd0000102003fd000010fde701fd0b001020012002fd0000202003fd000020fde701fd0b002020012002fd0000302003fd000030fde701fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf301fd0b000020012002fd0000102003fd000010fdf301fd0b001020012002fd0000202003fd000020fdf301fd0b002020012002fd0000302003fd000030fdf301fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b3a002000410f6a41707122000440200020016a2100034020012002fd000000fd60fd0b0000200241106a2102200141106a22012000470d000b0b0b3e002000410174411e6a41607122000440200020016a2100034020012002fd000000fd8001fd0b0000200241106a2102200141106a22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fda001fd0b000020012002fd000010fda001fd0b001020012002fd000020fda001fd0b002020012002fd000030fda001fd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fdc001fd0b000020012002fd000010fdc001fd0b001020012002fd000020fdc001fd0b002020012002fd000030fdc001fd0b0030200241406b2102200141406b22012000470d000b0b0b3f002000410174411e6a41607122000440200020016a2100034020012002fd000000230afd4efd0b0000200241106a2102200141106a22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fde001fd0b000020012002fd000010fde001fd0b001020012002fd000020fde001fd0b002020012002fd000030fde001fd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fdec01fd0b000020012002fd000010fdec01fd0b001020012002fd000020fdec01fd0b002020012002fd000030fdec01fd0b0030200241406b2102200141406b22012000470d000b0b0b990f020a7b027f230041d0046b22132400201320063602cc04201320053602c804201320043602c404201320033602c00420132104200741204f044020074105762105410021030340201341c0046a20034102746a28020021062004417f3602082004200636020420042005410f71221236020002402007200376410271450d00200441106a21052006fd0000002111410021060340200520064104746a2011fd0b0400200641016a22064108470d000b20044100360208200420053602042004201241016b410249047f4109410a20124101461b0520124107490d0120112301fd3720112011fd42fd50fd530d01410b410c20124107461b0b3602000b20044190016a21042007200341016a220341027441056a7622050d000b0b02402000410274413c6a4140712206450d0041002103200420134604400340200120036a2112200220036a2204fd00003021092004fd000020210a2004fd000010210b2004fd000000210c027f200620034180016a22004904402012200cfd0b0000413021054110210741200c010b2004fd000050210d2004fd00006021102004fd000070211120122004fd000040fd0b004020122009fd0b00302012200afd0b00202012200bfd0b00102012200cfd0b000041f000210541d0002107200d210b2010210a2011210941e0000b2103200720126a200bfd0b0000200320126a200afd0b0000200520126a2009fd0b0000200022032006490d000c020b000b0340200220036a2200fd000070210e2000fd000060210f2000fd000050210c2000fd00004021092000fd000030210a2000fd000020210b2000fd000010210d2000fd0000002110201321050340200528020420052802082003716a2200fd0000002108027b024002400240024002400240024002400240024002400240200528020041026b0e0b060504030201000b0a0908070b200e2000fd000070fde901210e200f2000fd000060fde901210f200c2000fd000050fde901210c20092000fd000040fde9012109200a2000fd000030fde901210a200b2000fd000020fde901210b200d2000fd000010fde901210d20102008fde9010c0b0b200e2000fd000070fde801210e200f2000fd000060fde801210f200c2000fd000050fde801210c20092000fd000040fde8012109200a2000fd000030fde801210a200b2000fd000020fde801210b200d2000fd000010fde801210d20102008fde8010c0a0b2000fd000070200efde701210e2000fd000060200ffde701210f2000fd000050200cfde701210c2000fd0000402009fde70121092000fd000030200afde701210a2000fd000020200bfde701210b2000fd000010200dfde701210d20082010fde7010c090b200e2000fd000070fde701210e200f2000fd000060fde701210f200c2000fd000050fde701210c20092000fd000040fde7012109200a2000fd000030fde701210a200b2000fd000020fde701210b200d2000fd000010fde701210d20102008fde7010c080b2000fd000070200efde501210e2000fd000060200ffde501210f2000fd000050200cfde501210c2000fd0000402009fde50121092000fd000030200afde501210a2000fd000020200bfde501210b2000fd000010200dfde501210d20082010fde5010c070b200e2000fd000070fde501210e200f2000fd000060fde501210f200c2000fd000050fde501210c20092000fd000040fde5012109200a2000fd000030fde501210a200b2000fd000020fde501210b200d2000fd000010fde501210d20102008fde5010c060b200e2000fd000070fde601210e200f2000fd000060fde601210f200c2000fd000050fde601210c20092000fd000040fde6012109200a2000fd000030fde601210a200b2000fd000020fde601210b200d2000fd000010fde601210d20102008fde6010c050b200e2000fd000070fde401210e200f2000fd000060fde401210f200c2000fd000050fde401210c20092000fd000040fde4012109200a2000fd000030fde401210a200b2000fd000020fde401210b200d2000fd000010fde401210d20102008fde4010c040b200e2008fdeb0120082301fd4e2211fde401210e200f2008fdeb012011fde401210f200c2008fdeb012011fde401210c20092008fdeb012011fde4012109200a2008fdeb012011fde401210a200b2008fdeb012011fde401210b200d2008fdeb012011fde401210d20102008fdeb012011fde4010c030b200e2008fdea01210e200f2008fdea01210f200c2008fdea01210c20092008fdea012109200a2008fdea01210a200b2008fdea01210b200d2008fdea01210d20102008fdea010c020b200e2008fde601210e200f2008fde601210f200c2008fde601210c20092008fde6012109200a2008fde601210a200b2008fde601210b200d2008fde601210d20102008fde6010c010b200e2008fde401210e200f2008fde401210f200c2008fde401210c20092008fde4012109200a2008fde401210a200b2008fde401210b200d2008fde401210d20102008fde4010b211020054190016a22052004470d000b200120036a2200200afd0b00302000200bfd0b00202000200dfd0b001020002010fd0b0000200620034180016a22034f04402000200efd0b00702000200ffd0b00602000200cfd0b005020002009fd0b00400b20032006490d000b0b201341d0046a24000bab0201037b2003fd00004021042003200020026a41016b2d00003a004f2000410274413c6a41407122000440200020016a210003402001231920042002fd0000002204fd0d0f101112131415161718191a1b1c1d1e2004fd232206fd8801fd4f2205fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b003020012005fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b0020200123192006fd8701fd4f2205fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b001020012005fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b0000200241106a2102200141406b22012000470d000b0b0bc40201027b2003fd00004021042003200220004101746a41026b2f00003b004e2000410274413c6a41407122000440200020016a2100034020012002fd000000220520042005fd0d0e0f101112131415161718191a1b1c1dfd2e2319fd4e2204fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b001020012004fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b000020012002fd000010220420052004fd0d0e0f101112131415161718191a1b1c1dfd2e2319fd4e2205fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b003020012005fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b0020200241206a2102200141406b22012000470d000b0b0ba00301027b2003fd00004021042003200220004101746a41026b2f00003b004e2000410274413c6a41407122000440200020016a2100034020012002fd0000002205230afd4e231afd32200520042005fd0d0e0f101112131415161718191a1b1c1d2204fd2efd5020052004fd50230afd4efd0c00000000000000000000000000000000fd2efd4e2319fd4e2204fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b001020012004fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b000020012002fd0000102204230afd4e231afd32200420052004fd0d0e0f101112131415161718191a1b1c1d2205fd2efd5020042005fd50230afd4efd0c00000000000000000000000000000000fd2efd4e2319fd4e2205fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b003020012005fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b0020200241206a2102200141406b22012000470d000b0b0ba00301027b2003fd00004021042003200220004101746a41026b2f00003b004e2000410274413c6a41407122000440200020016a2100034020012002fd0000002205230afd4e230cfd32200520042005fd0d0e0f101112131415161718191a1b1c1d2204fd2efd5020052004fd50230afd4efd0c00000000000000000000000000000000fd2efd4e2319fd4e2204fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b001020012004fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b000020012002fd0000102204230afd4e230cfd32200420052004fd0d0e0f101112131415161718191a1b1c1d2205fd2efd5020042005fd50230afd4efd0c00000000000000000000000000000000fd2efd4e2319fd4e2205fd0c00000000000000000000000000000000fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b003020012005fd0c00000000000000000000000000000000fd0d00011011020312130405141506071617fd0b0020200241206a2102200141406b22012000470d000b0b0bf30101027b2003fd000040210420032002200041027422006a41046b28000036004c2000413c6a41407122000440200020016a2100034020012002fd000000220520042005fd0d0c0d0e0f101112131415161718191a1bfd382315fd4efd0b000020012002fd000010220420052004fd0d0c0d0e0f101112131415161718191a1bfd382315fd4efd0b001020012002fd000020220520042005fd0d0c0d0e0f101112131415161718191a1bfd382315fd4efd0b002020012002fd000030220420052004fd0d0c0d0e0f101112131415161718191a1bfd382315fd4efd0b0030200241406b2102200141406b22012000470d000b0b0bf30101027b2003fd000040210420032002200041027422006a41046b28000036004c2000413c6a41407122000440200020016a2100034020012002fd000000220520042005fd0d0c0d0e0f101112131415161718191a1bfd422315fd4efd0b000020012002fd000010220420052004fd0d0c0d0e0f101112131415161718191a1bfd422315fd4efd0b001020012002fd000020220520042005fd0d0c0d0e0f101112131415161718191a1bfd422315fd4efd0b002020012002fd000030220420052004fd0d0c0d0e0f101112131415161718191a1bfd422315fd4efd0b0030200241406b2102200141406b22012000470d000b0b0bbe0102027b027f2003fd00004021042003200220004103746a41086b2900003700482000410f6a41027641fcffffff037122060440200241106a2107410021000340200120004104746a23152002200041057422036afd000000220520042005fd0d08090a0b0c0d0e0f1011121314151617fdd601200320076afd000000220420052004fd0d08090a0b0c0d0e0f1011121314151617fdd601fd0d0001020308090a0b1011121318191a1bfd4ffd0b0000200041016a22002006470d000b0b0bbc0102027b027f2003fd00004021042003200220004103746a41086b2900003700482000410f6a41027641fcffffff037122060440200241106a2107410021000340200120004104746a23152002200041057422036afd000000220520042005fd0d08090a0b0c0d0e0f1011121314151617fd47200320076afd000000220420052004fd0d08090a0b0c0d0e0f1011121314151617fd47fd0d0001020308090a0b1011121318191a1bfd4ffd0b0000200041016a22002006470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd23231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd24231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd26231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd2a231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd25231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd29231bfd4efd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd2d2002fd0000102003fd000010fd2dfd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd2e2002fd0000102003fd000010fd2efd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd2f2002fd0000102003fd000010fd2ffd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd332002fd0000102003fd000010fd33fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd372002fd0000102003fd000010fd37fd85012002fd0000202003fd000020fd372002fd0000302003fd000030fd37fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd382002fd0000102003fd000010fd38fd85012002fd0000202003fd000020fd382002fd0000302003fd000030fd38fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd392002fd0000102003fd000010fd39fd85012002fd0000202003fd000020fd392002fd0000302003fd000030fd39fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd3d2002fd0000102003fd000010fd3dfd85012002fd0000202003fd000020fd3d2002fd0000302003fd000030fd3dfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba00201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fdd6012002fd0000102003fd000010fdd601fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fdd6012002fd0000302003fd000030fdd601fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fdd6012002fd0000502003fd000050fdd601fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fdd6012002fd0000702003fd000070fdd601fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba00201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fdd7012002fd0000102003fd000010fdd701fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fdd7012002fd0000302003fd000030fdd701fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fdd7012002fd0000502003fd000050fdd701fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fdd7012002fd0000702003fd000070fdd701fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba00201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fdd8012002fd0000102003fd000010fdd801fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fdd8012002fd0000302003fd000030fdd801fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fdd8012002fd0000502003fd000050fdd801fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fdd8012002fd0000702003fd000070fdd801fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba00201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fdda012002fd0000102003fd000010fdda01fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fdda012002fd0000302003fd000030fdda01fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fdda012002fd0000502003fd000050fdda01fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fdda012002fd0000702003fd000070fdda01fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd302002fd0000102003fd000010fd30fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b7401017f2000410f6a41707122000440200020016a21002004417f732204410474412071210520044105744120712104034020012002fd0000002003fd000000fd342002fd0000102003fd000010fd34fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd3a2002fd0000102003fd000010fd3afd85012002fd0000202003fd000020fd3a2002fd0000302003fd000030fd3afd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd3e2002fd0000102003fd000010fd3efd85012002fd0000202003fd000020fd3e2002fd0000302003fd000030fd3efd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba20502027b017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121072004410774418001712104034020012305fd0c000000000000000000000000000000002002fd0000002205fd1d002003fd0000002206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e012305fd0c000000000000000000000000000000002002fd0000102205fd1d002003fd0000102206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd0d0001020308090a0b1011121318191a1b2305fd0c000000000000000000000000000000002002fd0000202205fd1d002003fd0000202206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e012305fd0c000000000000000000000000000000002002fd0000302205fd1d002003fd0000302206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd0d0001020308090a0b1011121318191a1bfd85012305fd0c000000000000000000000000000000002002fd0000402205fd1d002003fd0000402206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e012305fd0c000000000000000000000000000000002002fd0000502205fd1d002003fd0000502206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd0d0001020308090a0b1011121318191a1b2305fd0c000000000000000000000000000000002002fd0000602205fd1d002003fd0000602206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e012305fd0c000000000000000000000000000000002002fd0000702205fd1d002003fd0000702206fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0ba20502027b017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121072004410774418001712104034020012305fd0c000000000000000000000000000000002002fd0000002205fd1d002003fd0000002206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e012305fd0c000000000000000000000000000000002002fd0000102205fd1d002003fd0000102206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e01fd0d0001020308090a0b1011121318191a1b2305fd0c000000000000000000000000000000002002fd0000202205fd1d002003fd0000202206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e012305fd0c000000000000000000000000000000002002fd0000302205fd1d002003fd0000302206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e01fd0d0001020308090a0b1011121318191a1bfd85012305fd0c000000000000000000000000000000002002fd0000402205fd1d002003fd0000402206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e012305fd0c000000000000000000000000000000002002fd0000502205fd1d002003fd0000502206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e01fd0d0001020308090a0b1011121318191a1b2305fd0c000000000000000000000000000000002002fd0000602205fd1d002003fd0000602206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e012305fd0c000000000000000000000000000000002002fd0000702205fd1d002003fd0000702206fd1d00581b427f42002005fd1d012006fd1d01581bfd1e01fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd412002fd0000102003fd000010fd41fd85012002fd0000202003fd000020fd412002fd0000302003fd000030fd41fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd422002fd0000102003fd000010fd42fd85012002fd0000202003fd000020fd422002fd0000302003fd000030fd42fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd432002fd0000102003fd000010fd43fd85012002fd0000202003fd000020fd432002fd0000302003fd000030fd43fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980101017f2000410f6a41707122000440200020016a21002004417f73220441057441c000712105200441067441c000712104034020012002fd0000002003fd000000fd452002fd0000102003fd000010fd45fd85012002fd0000202003fd000020fd452002fd0000302003fd000030fd45fd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fd472002fd0000102003fd000010fd47fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fd472002fd0000302003fd000030fd47fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fd472002fd0000502003fd000050fd47fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fd472002fd0000702003fd000070fd47fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fd482002fd0000102003fd000010fd48fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fd482002fd0000302003fd000030fd48fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fd482002fd0000502003fd000050fd48fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fd482002fd0000702003fd000070fd48fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fd492002fd0000102003fd000010fd49fd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fd492002fd0000302003fd000030fd49fd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fd492002fd0000502003fd000050fd49fd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fd492002fd0000702003fd000070fd49fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b980201017f2000410f6a41707122000440200020016a21002004417f7322044106744180017121052004410774418001712104034020012002fd0000002003fd000000fd4b2002fd0000102003fd000010fd4bfd0d0001020308090a0b1011121318191a1b2002fd0000202003fd000020fd4b2002fd0000302003fd000030fd4bfd0d0001020308090a0b1011121318191a1bfd85012002fd0000402003fd000040fd4b2002fd0000502003fd000050fd4bfd0d0001020308090a0b1011121318191a1b2002fd0000602003fd000060fd4b2002fd0000702003fd000070fd4bfd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0bfb0101017f02402000450d002004410271210520044101714504404100210420054504400340200120046a2002200441047422056afd000000200320056afd000000fd47fdc4014103463a0000200441016a22042000470d000c030b000b0340200120046a200220044104746afd0000002003fd000000fd47fdc4014103463a0000200441016a22042000470d000b0c010b4100210420054504400340200120046a2002fd000000200320044104746afd000000fd47fdc4014103463a0000200441016a22042000470d000c020b000b0340200120046a2002fd0000002003fd000000fd47fdc4014103463a0000200441016a22042000470d000b0b0bfb0101017f02402000450d002004410271210520044101714504404100210420054504400340200120046a2002200441047422056afd000000200320056afd000000fd47fdc4014103473a0000200441016a22042000470d000c030b000b0340200120046a200220044104746afd0000002003fd000000fd47fdc4014103473a0000200441016a22042000470d000b0c010b4100210420054504400340200120046a2002fd000000200320044104746afd000000fd47fdc4014103473a0000200441016a22042000470d000c020b000b0340200120046a2002fd0000002003fd000000fd47fdc4014103473a0000200441016a22042000470d000b0b0b950302017f027b02402000450d002004410271210520044101714504404100210420054504400340200120046a2002200441047422056afd0000002206200320056afd0000002207fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f73200541017671200572713a0000200441016a22042000470d000c030b000b0340200120046a200220044104746afd00000022062003fd0000002207fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f73200541017671200572713a0000200441016a22042000470d000b0c010b4100210420054504400340200120046a2002fd0000002206200320044104746afd0000002207fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f73200541017671200572713a0000200441016a22042000470d000c020b000b0340200120046a2002fd00000022062003fd0000002207fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f73200541017671200572713a0000200441016a22042000470d000b0b0bc90302017f027b02402000450d002004410271210520044101714504404100210420054504400340200120046a2002200441047422056afd0000002206200320056afd0000002207fd47fdc40141034620062007fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f7320054101767120057271723a0000200441016a22042000470d000c030b000b0340200120046a200220044104746afd00000022062003fd0000002207fd47fdc40141034620062007fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f7320054101767120057271723a0000200441016a22042000470d000b0c010b4100210420054504400340200120046a2002fd0000002206200320044104746afd0000002207fd47fdc40141034620062007fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f7320054101767120057271723a0000200441016a22042000470d000c020b000b0340200120046a2002fd00000022062003fd0000002207fd47fdc40141034620062007fd49fdc401220520062007fd4cfdc4017241034620062007fd4afdc401417f7320054101767120057271723a0000200441016a22042000470d000b0b0b50002000410f6a41707122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd24231bfd4efd0b0000200241106a2102200141106a22012000470d000b0b0b6a002000410f6a41707122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd2e2002fd000010fd0c00000000000000000000000000000000fd2efd65fd61fd0b0000200241206a2102200141106a22012000470d000b0b0ba401002000410f6a41707122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd382002fd000010fd0c00000000000000000000000000000000fd38fd85012002fd000020fd0c00000000000000000000000000000000fd382002fd000030fd0c00000000000000000000000000000000fd38fd8501fd65fd61fd0b0000200241406b2102200141106a22012000470d000b0b0bdd02002000410f6a41707122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fdd7012002fd000010fd0c00000000000000000000000000000000fdd701fd0d0001020308090a0b1011121318191a1b2002fd000020fd0c00000000000000000000000000000000fdd7012002fd000030fd0c00000000000000000000000000000000fdd701fd0d0001020308090a0b1011121318191a1bfd85012002fd000040fd0c00000000000000000000000000000000fdd7012002fd000050fd0c00000000000000000000000000000000fdd701fd0d0001020308090a0b1011121318191a1b2002fd000060fd0c00000000000000000000000000000000fdd7012002fd000070fd0c00000000000000000000000000000000fdd701fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b000020024180016a2102200141106a22012000470d000b0b0b72002000410f6a41707122000440200020016a2100034020012002fd000000230afd4efd0c00000000000000000000000000000000fd2e2002fd000010230afd4efd0c00000000000000000000000000000000fd2efd65fd61fd0b0000200241206a2102200141106a22012000470d000b0b0bb401002000410f6a41707122000440200020016a2100034020012002fd0000002302fd4efd0c00000000000000000000000000000000fd382002fd0000102302fd4efd0c00000000000000000000000000000000fd38fd85012002fd0000202302fd4efd0c00000000000000000000000000000000fd382002fd0000302302fd4efd0c00000000000000000000000000000000fd38fd8501fd65fd61fd0b0000200241406b2102200141106a22012000470d000b0b0bd502002000410f6a41707122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd482002fd000010fd0c00000000000000000000000000000000fd48fd0d0001020308090a0b1011121318191a1b2002fd000020fd0c00000000000000000000000000000000fd482002fd000030fd0c00000000000000000000000000000000fd48fd0d0001020308090a0b1011121318191a1bfd85012002fd000040fd0c00000000000000000000000000000000fd482002fd000050fd0c00000000000000000000000000000000fd48fd0d0001020308090a0b1011121318191a1b2002fd000060fd0c00000000000000000000000000000000fd482002fd000070fd0c00000000000000000000000000000000fd48fd0d0001020308090a0b1011121318191a1bfd8501fd65fd61fd0b000020024180016a2102200141106a22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde401fd0b000020012002fd0000102003fd000010fde401fd0b001020012002fd0000202003fd000020fde401fd0b002020012002fd0000302003fd000030fde401fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fde501fd0b000020012002fd0000102003fd000010fde501fd0b001020012002fd0000202003fd000020fde501fd0b002020012002fd0000302003fd000030fde501fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b930202067b037f2000410f6a41027641fcffffff0371220c044041002100034020012000410574220a6a2002200a6afd00000022042002200a411072220b6afd0000002205fd0d0001020308090a0b1011121318191a1b22072003200a6afd00000022062003200b6afd0000002208fd0d0001020308090a0b1011121318191a1b2209fde60120042005fd0d040506070c0d0e0f141516171c1d1e1f220420062008fd0d040506070c0d0e0f141516171c1d1e1f2205fde601fde501220620072005fde60120042009fde601fde4012204fd0d00010203101112130405060714151617fd0b00002001200b6a20062004fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd0b0000200041016a2200200c470d000b0b0bbb06040c7f0d7b017d037c230041e0006b220424002000410f6a41027641fcffffff037122090440200441d0006a210a200441406b210b200441306a210c200441206a210d200441106a210e03402002200541057422066afd00000022122002200641107222086afd0000002216fd0d040506070c0d0e0f141516171c1d1e1f22152015231c200320066afd0000002213200320086afd0000002210fd0d040506070c0d0e0f141516171c1d1e1f221720132010fd0d0001020308090a0b1011121318191a1b22132013fde00122182017fde0012219fd462210fd52221a201320172010fd522211fde70122142010fd52221bfde60120122016fd0d0001020308090a0b1011121318191a1b22122014231c2010fd52221cfde601fde50120102011fd0c00000000000000000000000000000000fd41fd4e2216fd52fd0c000000000000000000000000000000002014201afde6012011fde4012016fd522211fde701211020122012201bfde6012015201cfde601fde4012016fd522011fde70121112012fde0012214231dfd442012fd0c00000000000000000000000000000000fd422014231efd43fd4efd502015fde0012214231dfd442015fd0c00000000000000000000000000000000fd422014231efd43fd4efd50fd502018231dfd442013fd0c00000000000000000000000000000000fd422018231efd43fd4efd502019231dfd442017fd0c00000000000000000000000000000000fd422019231efd43fd4efd50fd50fd50fd53044020042017fd0b045020042013fd0b044020042015fd0b043020042012fd0b042020042010fd0b041020042011fd0b04004100210703402004200741027422006a220f200f2a0200bb2000200d6a2a0200221dbb2000200c6a2a0200bb221e2000200b6a2a0200bb221f2000200a6a2a0200bb222041201073b63802002000200e6a220020002a0200bb201e201d8cbb201f202041201073b6380200200741016a22074104470d000b2004fd00040021112004fd00041021100b200120066a20112010fd0d00010203101112130405060714151617fd0b0000200120086a20112010fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd0b0000200541016a22052009470d000b0b200441e0006a24000be40201027f230041306b2206240002402001bd42ffffffffffffffffff008342fffffffffffffff7ff00560d002002bd42ffffffffffffffffff008342fffffffffffffff7ff00560d002003bd42ffffffffffffffffff008342fffffffffffffff7ff00560d002004bd42ffffffffffffffffff008342fffffffffffffff7ff00560d00200344000000000000000061200444000000000000000061710d00200641206a2003200320042004107a200641106a2001200320022004107a2006200199200399200299200499107a20062b031020062b03202202a32006280218200628022822076b10d40221012000bd42ffffffffffffffffff008342fffffffffffffff7ff0058044020002001a19944000000000000a036440100000000000000200541204622051b44000000000000a83e44000000000000d83c20051b20062b0300a22002a3200628020820076b10d402a0650d010b200121000b200641306a240020000ba90101017f200041047441f0016a41807e71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf001fd0b000020012002fd0000102003fd000010fdf001fd0b001020012002fd0000202003fd000020fdf001fd0b002020012002fd0000302003fd000030fdf001fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041047441f0016a41807e71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf101fd0b000020012002fd0000102003fd000010fdf101fd0b001020012002fd0000202003fd000020fdf101fd0b002020012002fd0000302003fd000030fdf101fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b930202067b037f2000410f6a41017641f8ffffff0771220c044041002100034020012000410574220a6a2002200a6afd00000022042002200a411072220b6afd0000002205fd0d0001020304050607101112131415161722072003200a6afd00000022062003200b6afd0000002208fd0d000102030405060710111213141516172209fdf20120042005fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f220420062008fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f2205fdf201fdf101220620072005fdf20120042009fdf201fdf0012204fd0d00010203040506071011121314151617fd0b00002001200b6a20062004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200041016a2200200c470d000b0b0bb206030e7f0d7b047c230041e0006b220424002000410f6a41017641f8ffffff0771220a04402004410872210b200441d0006a210c200441406b210d200441306a210e200441206a210f200441106a211003402002200541057422066afd00000022142002200641107222086afd0000002218fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f22172017231f200320066afd0000002215200320086afd0000002212fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f221920152012fd0d0001020304050607101112131415161722152015fdec01221a2019fdec01221bfd4c2212fd52221c201520192012fd522213fdf30122162012fd52221dfdf20120142018fd0d0001020304050607101112131415161722142016231f2012fd52221efdf201fdf10120122013fd0c00000000000000000000000000000000fd47fd4e2218fd522016201cfdf2012013fdf0012018fd4f2213fdf301211220142014201dfdf2012017201efdf201fdf0012018fd522013fdf30121132014fdec0122162320fd4a2014fd0c00000000000000000000000000000000fd4820162321fd49fd4efd502017fdec0122162320fd4a2017fd0c00000000000000000000000000000000fd4820162321fd49fd4efd50fd50201a2320fd4a2015fd0c00000000000000000000000000000000fd48201a2321fd49fd4efd50201b2320fd4a2019fd0c00000000000000000000000000000000fd48201b2321fd49fd4efd50fd50fd50fd53044020042019fd0b045020042015fd0b044020042017fd0b043020042014fd0b042020042012fd0b041020042013fd0b04004100210020042107410121090340200720072b0300200f200041037422006a2b0300221f2000200e6a2b030022202000200d6a2b030022212000200c6a2b0300222241c0001073390300200020106a220020002b03002020201f9a2021202241c00010733903002009211141002109200b21074101210020110d000b2004fd00040021132004fd00041021120b200120066a20132012fd0d00010203040506071011121314151617fd0b0000200120086a20132012fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200541016a2205200a470d000b0b200441e0006a24000b910202047b037f2000410f6a41027641fcffffff037122070440200241106a2108410021000340200120004104746a23102002200041057422096afd0000002204200820096afd0000002203fd0d0001020308090a0b1011121318191a1b2205fd5f22062006fdf20120042003fd0d040506070c0d0e0f141516171c1d1e1f2204fd5f22032003fdf201fdf001fdef01fd5e20052005fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f22032003fdf20120042004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f22032003fdf201fdf001fdef01fd5efd0d000102030405060710111213141516172005fde0012310fd412004fde0012310fd41fd50fd52fd0b0000200041016a22002007470d000b0b0bfa03020a7b037f2000410f6a41017641f8ffffff0771220d0440200241106a210e410021000340200120004104746a230820022000410574220f6afd0000002205200e200f6afd0000002203fd0d00010203040506071011121314151617fdec01220720052003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdec012208fdf501220523222323231f20052324fd49fd5220052325fd4afd522209fdf20122032003fdf201220a20072008fdf4012009fdf20122042004fdf201220bfdf0012206fdef0122052003fd0c00000000000000000000000000000000fd48200620052005fdf201220cfdf101200b200a2006fdf101fdf001200320032326fdf201220620062003fdf101fdf1012203fdf10122062006fdf20120032006fdf2012206200620032003fdf201200afdf101fdf001fdf001fdf001200420042326fdf201220320032004fdf101fdf1012203fdf10122042004fdf20120032004fdf2012204200420032003fdf201200bfdf101fdf001fdf001fdf001fdf001fdf001200520052326fdf201220320032005fdf101fdf1012203fdf10122042004fdf20120032004fdf2012204200420032003fdf201200cfdf101fdf001fdf001fdf001fdf101fdf00120052005fdf001fdf301fd4efdf0012009fdf30120072308fd4720082308fd47fd50fd52fd0b0000200041016a2200200d470d000b0b0b7501047f230041206b22052400200541106a20012002107b200520032004107b20052b0300210120052b0310210220052802082106200528021821072000410036020c20002007200620062007481b220836020820002002200720086b10d4022001200620086b10d402a0390300200541206a24000b6d01037f230041106b220324002003410036020c20034100360208200020012003410c6a10d1022002200341086a10d102a2220139030020032802082104200328020c21052000410036020c2000418060200420056a2001440000000000000000611b360208200341106a24000b6102037f017b2000410f6a2200410f4b0440200141106a2103200041047621044100210003402001200041057422056a200220004104746afd0000002206fd8701fd0b0000200320056a2006fd8801fd0b0000200041016a22002004470d000b0b0b6102037f017b2000410f6a41037641feffffff017122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fda701fd0b0000200420056a2006fda801fd0b0000200041016a22002003470d000b0b0b6102037f017b2000410f6a41027641fcffffff037122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fdc701fd0b0000200420056a2006fdc801fd0b0000200041016a22002003470d000b0b0b6102037f017b2000410f6a2200410f4b0440200141106a2103200041047621044100210003402001200041057422056a200220004104746afd0000002206fd8901fd0b0000200320056a2006fd8a01fd0b0000200041016a22002004470d000b0b0b6102037f017b2000410f6a41037641feffffff017122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fda901fd0b0000200420056a2006fdaa01fd0b0000200041016a22002003470d000b0b0b6102037f017b2000410f6a41027641fcffffff037122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fdc901fd0b0000200420056a2006fdca01fd0b0000200041016a22002003470d000b0b0b5701037f2000410f6a2200410f4b0440200241106a210320004104762104410021000340200120004104746a2002200041057422056afd000000200320056afd000000fd65fd0b0000200041016a22002004470d000b0b0b5701037f2000410f6a2200410f4b0440200241106a210320004104762104410021000340200120004104746a2002200041057422056afd000000200320056afd000000fd66fd0b0000200041016a22002004470d000b0b0b5801037f2000410f6a41037641feffffff017122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000200420056afd000000fd8501fd0b0000200041016a22002003470d000b0b0b5801037f2000410f6a41037641feffffff017122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000200420056afd000000fd8601fd0b0000200041016a22002003470d000b0b0b5f01037f2000410f6a2200410f4b0440200241106a210320004104762104410021000340200120004104746a2002200041057422056afd0000002317fd4e200320056afd0000002317fd4efd66fd0b0000200041016a22002004470d000b0b0b6001037f2000410f6a41037641feffffff017122030440200241106a2104410021000340200120004104746a2002200041057422056afd0000002327fd4e200420056afd0000002327fd4efd8601fd0b0000200041016a22002003470d000b0b0b6701037f2000410f6a41027641fcffffff037122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000200420056afd000000fd0d0001020308090a0b1011121318191a1bfd0b0000200041016a22002003470d000b0b0b6701037f2000410f6a41027641fcffffff037122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000200420056afd000000fd0d040506070c0d0e0f141516171c1d1e1ffd0b0000200041016a22002003470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fdfa01fd0b000020012002fd000010fdfa01fd0b001020012002fd000020fdfa01fd0b002020012002fd000030fdfa01fd0b0030200241406b2102200141406b22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fdfb01fd0b000020012002fd000010fdfb01fd0b001020012002fd000020fdfb01fd0b002020012002fd000030fdfb01fd0b0030200241406b2102200141406b22012000470d000b0b0b7502017b037f2000410f6a41027641fcffffff037122040440200141106a21054100210003402001200041057422066a200220004104746afd0000002203fdfe01fd0b0000200520066a20032003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdfe01fd0b0000200041016a22002004470d000b0b0b7502017b037f2000410f6a41027641fcffffff037122040440200141106a21054100210003402001200041057422066a200220004104746afd0000002203fdff01fd0b0000200520066a20032003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdff01fd0b0000200041016a22002004470d000b0b0b8001002000410f6a41707122000440200020026a2100034020012002fd5c0000fd8901fda901fdfa01fd0b000020012002fd5c0004fd8901fda901fdfa01fd0b001020012002fd5c0008fd8901fda901fdfa01fd0b002020012002fd5c000cfd8901fda901fdfa01fd0b0030200141406b2101200241106a22022000470d000b0b0bcb0201017b200041037441f8006a41807f7122000440200020016a2100034020012002fd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b000020012002fd00001022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b001020012002fd00002022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b002020012002fd00003022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b0030200241406b2102200141406b22012000470d000b0b0bfb0401037b200041037441f8006a41807f7122000440200020016a2100034020012002fd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b000020012002fd00001022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b001020012002fd00002022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b002020012002fd00003022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0bcd0102037b037f2000410f6a41017641f8ffffff077122060440200141106a21074100210003402001200041057422086a200220004104746afd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdfe012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fd0d00010203040506071011121314151617fd0b0000200720086a20032004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200041016a22002006470d000b0b0bcb0201017b200041037441f8006a41807f7122000440200020016a2100034020012002fd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b000020012002fd00001022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b001020012002fd00002022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b002020012002fd00003022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf20120032003fd0d0001020308090a0b1011121318191a1bfdff01fdf001fd0b0030200241406b2102200141406b22012000470d000b0b0bfb0401037b200041037441f8006a41807f7122000440200020016a2100034020012002fd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b000020012002fd00001022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b001020012002fd00002022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b002020012002fd00003022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fdf201fd0c00000000000000000000000000000000fd492003fdce012004fd0c00000000000000000000000000000000fd482329fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0bcd0102037b037f2000410f6a41017641f8ffffff077122060440200141106a21074100210003402001200041057422086a200220004104746afd00000022032003fd0d040506070c0d0e0f141516171c1d1e1ffdff012328fdf201220420032003fd0d0001020308090a0b1011121318191a1bfdff012205fdf001220320042003fdf1012005fdf0012204fd0d00010203040506071011121314151617fd0b0000200720086a20032004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200041016a22002006470d000b0b0b67002000410274413c6a41407122000440200020016a2100034020012002fd000000fd6afd0b000020012002fd000010fd6afd0b001020012002fd000020fd6afd0b002020012002fd000030fd6afd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd9401fd0b000020012002fd000010fd9401fd0b001020012002fd000020fd9401fd0b002020012002fd000030fd9401fd0b0030200241406b2102200141406b22012000470d000b0b0b6900200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd6afd0b000020012002fd000010fd6afd0b001020012002fd000020fd6afd0b002020012002fd000030fd6afd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041047441f0016a41807e7122000440200020016a2100034020012002fd000000fd9401fd0b000020012002fd000010fd9401fd0b001020012002fd000020fd9401fd0b002020012002fd000030fd9401fd0b0030200241406b2102200141406b22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fdf801fd0b000020012002fd000010fdf801fd0b001020012002fd000020fdf801fd0b002020012002fd000030fdf801fd0b0030200241406b2102200141406b22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fdf901fd0b000020012002fd000010fdf901fd0b001020012002fd000020fdf901fd0b002020012002fd000030fdf901fd0b0030200241406b2102200141406b22012000470d000b0b0b6d01037f2000410f6a41027641fcffffff037122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000fdfc01200420056afd000000fdfc01fd0d00010203040506071011121314151617fd0b0000200041016a22002003470d000b0b0b6d01037f2000410f6a41027641fcffffff037122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000fdfd01200420056afd000000fdfd01fd0d00010203040506071011121314151617fd0b0000200041016a22002003470d000b0b0bce01002000410f6a41707122000440200020016a210003402001fd0c000000000000000000000000000000002002fd000000fdeb01232afde401232bfdae01fd0c000000000000000000000000000000002002fd000010fdeb01232afde401232bfdae01fd8501fd0c000000000000000000000000000000002002fd000020fdeb01232afde401232bfdae01fd0c000000000000000000000000000000002002fd000030fdeb01232afde401232bfdae01fd8501fd66fd0b0000200241406b2102200141106a22012000470d000b0b0b9b0301027b200041037441f8006a41807f7122000440200020016a21000340200123032002fd000000220320032003fd47fd4e232cfdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b2003232ffd4cfd52fd0b0000200123032002fd000010220320032003fd47fd4e232cfdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b2003232ffd4cfd52fd0b0010200123032002fd000020220320032003fd47fd4e232cfdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b2003232ffd4cfd52fd0b0020200123032002fd000030220320032003fd47fd4e232cfdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b2003232ffd4cfd52fd0b0030200241406b2102200141406b22012000470d000b0b0bdb0301027b200041037441f8006a41807f7122000440200020016a21000340200123052002fd000000220320032003fd47fd4efd0c00000000000000000000000000000000fdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b20032330fd4cfd52fd0b0000200123052002fd000010220320032003fd47fd4efd0c00000000000000000000000000000000fdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b20032330fd4cfd52fd0b0010200123052002fd000020220320032003fd47fd4efd0c00000000000000000000000000000000fdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b20032330fd4cfd52fd0b0020200123052002fd000030220320032003fd47fd4efd0c00000000000000000000000000000000fdf701fd7a22042004232dfdf201fd7522042328fdf201fdf101232efdf0012004232efdf001fd0d000102031011121308090a0b18191a1b20032330fd4cfd52fd0b0030200241406b2102200141406b22012000470d000b0b0ba00202047b037f2000410f6a41037641feffffff017122070440200141106a21084100210003402001200041057422096a200220004104746afd0000002204410dfd8b0122052004230afd4e2203230bfd31230cfd4e20034103fd8d01230dfd8e01fd502206fd0d00011011020312130405141506071617220320032003fde401230efde401fdea01fd0c0000000000000000000000000000000020042309fd4e2203fd0d00011011020312130405141506071617fd50fd0b0000200820096a20052006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220420042004fde401230efde401fdea01fd0c000000000000000000000000000000002003fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd50fd0b0000200041016a22002007470d000b0b0ba30102037f017b2000410f6a41037641feffffff017122030440200141106a21044100210003402001200041057422056afd0c00000000000000000000000000000000200220004104746afd0000002206fd0d00011011020312130405141506071617fd0b0000200420056afd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b0000200041016a22002003470d000b0b0b7302017b037f2000410f6a41027641fcffffff037122040440200141106a21054100210003402001200041057422066a200220004104746afd0000002203fd5ffd0b0000200520066a20032003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffd0b0000200041016a22002004470d000b0b0b7302017b037f2000410f6a41017641f8ffffff077122040440200141106a21054100210003402001200041057422066a200220004104746afd0000002203fd5ffd0b0000200520066a20032003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffd0b0000200041016a22002004470d000b0b0bbb0102027b037f2000410f6a41037641feffffff017122050440200241106a2106410021000340200120004104746a2002200041057422076afd0000002203200620076afd0000002204fd85012309fd4e23022003fd4e230ffdea01220320032310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae0123022004fd4e230ffdea01220320032310fd4e2311fdb9012312fdae01fde4012313fdba012314fdae01fd8501fd50fd0b0000200041016a22002005470d000b0b0b9e0102017b037f2000410f6a41037641feffffff017122040440200241106a2105410021000340200120004104746a2002200041057422066afd00000022032003fd42200320034110fdad012315fd4efdae012316fdae014110fdac01fd50200520066afd00000022032003fd42200320034110fdad012315fd4efdae012316fdae014110fdac01fd50fd8501fd0b0000200041016a22002004470d000b0b0b6b01037f2000410f6a41027641fcffffff037122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000fd5e200420056afd000000fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002003470d000b0b0be50102057b037f2000410f6a41027641fcffffff037122080440200241106a2109410021000340200120004104746a20022000410574220a6afd0000002203fdec0122052003fd5e2009200a6afd0000002204fd5efd0d000102030405060710111213141516172203fde001fd5f2206fd492004fdec01220420032003fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffde001fd5f2207fd49fd0d0001020308090a0b1011121318191a1b2003fdae0120052006fd4820042007fd48fd0d0001020308090a0b1011121318191a1b411ffdad01fd50fd0b0000200041016a22002008470d000b0b0b6b01037f2000410f6a41017641f8ffffff077122030440200241106a2104410021000340200120004104746a2002200041057422056afd000000fd5e200420056afd000000fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002003470d000b0b0ba30102037f017b2000410f6a41027641fcffffff037122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fd0c00000000000000000000000000000000fd0d00010203101112130405060714151617fd0b0000200420056a2006fd0c00000000000000000000000000000000fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd0b0000200041016a22002003470d000b0b0ba30102037f017b2000410f6a41017641f8ffffff077122030440200141106a21044100210003402001200041057422056a200220004104746afd0000002206fd0c00000000000000000000000000000000fd0d00010203040506071011121314151617fd0b0000200420056a2006fd0c00000000000000000000000000000000fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200041016a22002003470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd76fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd78fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012002fd0000002003fd000000fd9601fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012002fd0000002003fd000000fd9801fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdb601fd0b000020012002fd0000102003fd000010fdb601fd0b001020012002fd0000202003fd000020fdb601fd0b002020012002fd0000302003fd000030fdb601fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdb801fd0b000020012002fd0000102003fd000010fdb801fd0b001020012002fd0000202003fd000020fdb801fd0b002020012002fd0000302003fd000030fdb801fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0bd30102027b017f200041037441f8006a41807f71220004402004417f73220441057441c000712107200441067441c000712104200020016a2100034020012002fd00000022052003fd000000220620052006fdd801fd52fd0b000020012002fd00001022052003fd000010220620052006fdd801fd52fd0b001020012002fd00002022052003fd000020220620052006fdd801fd52fd0b002020012002fd00003022052003fd000030220620052006fdd801fd52fd0b0030200320076a2103200220046a2102200141406b22012000470d000b0b0bd30102027b017f200041037441f8006a41807f71220004402004417f73220441057441c000712107200441067441c000712104200020016a2100034020012003fd00000022052002fd000000220620062005fdd801fd52fd0b000020012003fd00001022052002fd000010220620062005fdd801fd52fd0b001020012003fd00002022052002fd000020220620062005fdd801fd52fd0b002020012003fd00003022052002fd000030220620062005fdd801fd52fd0b0030200320076a2103200220046a2102200141406b22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd77fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6201017f2000410f6a41707122000440200020016a21002004417f732204410374411071210520044104744110712104034020012002fd0000002003fd000000fd79fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012002fd0000002003fd000000fd9701fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0b6601017f2000410174411e6a416071220004402004417f732204410374411071210520044104744110712104200020016a2100034020012002fd0000002003fd000000fd9901fd0b0000200320056a2103200220046a2102200141106a22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdb701fd0b000020012002fd0000102003fd000010fdb701fd0b001020012002fd0000202003fd000020fdb701fd0b002020012002fd0000302003fd000030fdb701fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba70101017f2000410274413c6a414071220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdb901fd0b000020012002fd0000102003fd000010fdb901fd0b001020012002fd0000202003fd000020fdb901fd0b002020012002fd0000302003fd000030fdb901fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0b830302027b017f200041037441f8006a41807f71220004402004417f73220441057441c000712107200441067441c000712104200020016a2100034020012002fd00000022052003fd00000022062305fd0c000000000000000000000000000000002005fd1d002006fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd52fd0b000020012002fd00001022052003fd00001022062305fd0c000000000000000000000000000000002005fd1d002006fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd52fd0b001020012002fd00002022052003fd00002022062305fd0c000000000000000000000000000000002005fd1d002006fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd52fd0b002020012002fd00003022052003fd00003022062305fd0c000000000000000000000000000000002005fd1d002006fd1d00541b427f42002005fd1d012006fd1d01541bfd1e01fd52fd0b0030200320076a2103200220046a2102200141406b22012000470d000b0b0b830302027b017f200041037441f8006a41807f71220004402004417f73220441057441c000712107200441067441c000712104200020016a2100034020012003fd00000022052002fd00000022062305fd0c000000000000000000000000000000002006fd1d002005fd1d00541b427f42002006fd1d012005fd1d01541bfd1e01fd52fd0b000020012003fd00001022052002fd00001022062305fd0c000000000000000000000000000000002006fd1d002005fd1d00541b427f42002006fd1d012005fd1d01541bfd1e01fd52fd0b001020012003fd00002022052002fd00002022062305fd0c000000000000000000000000000000002006fd1d002005fd1d00541b427f42002006fd1d012005fd1d01541bfd1e01fd52fd0b002020012003fd00003022052002fd00003022062305fd0c000000000000000000000000000000002006fd1d002005fd1d00541b427f42002006fd1d012005fd1d01541bfd1e01fd52fd0b0030200320076a2103200220046a2102200141406b22012000470d000b0b0bad0102027b017f2000410174411e6a416071220004402004417f732204410374411071210720044104744110712104200020016a2100034020012002fd0000002205230afd4e2003fd0000002206230afd4efd9901231afd322005410ffd8c014101fd8d012005fd512006410ffd8c014101fd8d012006fd51fd96012205410ffd8c014101fd8d012005fd51fd50fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0bad0102027b017f2000410174411e6a416071220004402004417f732204410374411071210720044104744110712104200020016a2100034020012002fd0000002205230afd4e2003fd0000002206230afd4efd9901231afd322005410ffd8c014101fd8d012005fd512006410ffd8c014101fd8d012006fd51fd98012205410ffd8c014101fd8d012005fd51fd50fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0bad0102027b017f2000410174411e6a416071220004402004417f732204410374411071210720044104744110712104200020016a2100034020012002fd0000002205230afd4e2003fd0000002206230afd4efd9901230cfd322005410ffd8c014101fd8d012005fd512006410ffd8c014101fd8d012006fd51fd96012205410ffd8c014101fd8d012005fd51fd50fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0bad0102027b017f2000410174411e6a416071220004402004417f732204410374411071210720044104744110712104200020016a2100034020012002fd0000002205230afd4e2003fd0000002206230afd4efd9901230cfd322005410ffd8c014101fd8d012005fd512006410ffd8c014101fd8d012006fd51fd98012205410ffd8c014101fd8d012005fd51fd50fd0b0000200320076a2103200220046a2102200141106a22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf401fd0b000020012002fd0000102003fd000010fdf401fd0b001020012002fd0000202003fd000020fdf401fd0b002020012002fd0000302003fd000030fdf401fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0ba90101017f200041037441f8006a41807f71220004402004417f73220441057441c000712105200441067441c000712104200020016a2100034020012002fd0000002003fd000000fdf501fd0b000020012002fd0000102003fd000010fdf501fd0b001020012002fd0000202003fd000020fdf501fd0b002020012002fd0000302003fd000030fdf501fd0b0030200320056a2103200220046a2102200141406b22012000470d000b0b0be00202017f017b02400240200441024704402004417f73220541057441c000712104200541067441c0007121050c010b2003fd00000022062301fd3720062006fd42fd50fd53044041c0002105410021040c010b2000410274413c6a4140712200450d01200020016a2100034020012002fd0000002003fd000000fdea01fd0b000020012002fd0000102003fd000010fdea01fd0b001020012002fd0000202003fd000020fdea01fd0b002020012002fd0000302003fd000030fdea01fd0b0030200241406b2102200141406b22012000470d000b0c010b2000410274413c6a4140712200450d00200020016a2100034020012002fd0000002003fd000000fde801fd0b000020012002fd0000102003fd000010fde801fd0b001020012002fd0000202003fd000020fde801fd0b002020012002fd0000302003fd000030fde801fd0b0030200320046a2103200220056a2102200141406b22012000470d000b0b0b8c0302017b017f02400240200441024704402004417f73220641057441c000712104200641067441c0007121060c010b2003fd00000022052301fd3720052005fd42fd50fd53044041c0002106410021040c010b2000410274413c6a4140712200450d01200020016a2100034020012002fd0000002003fd0000002205fdeb0120052301fd4efde401fd0b000020012002fd0000102003fd0000102205fdeb0120052301fd4efde401fd0b001020012002fd0000202003fd0000202205fdeb0120052301fd4efde401fd0b002020012002fd0000302003fd0000302205fdeb0120052301fd4efde401fd0b0030200241406b2102200141406b22012000470d000b0c010b2000410274413c6a4140712200450d00200020016a2100034020012002fd0000002003fd000000fde901fd0b000020012002fd0000102003fd000010fde901fd0b001020012002fd0000202003fd000020fde901fd0b002020012002fd0000302003fd000030fde901fd0b0030200320046a2103200220066a2102200141406b22012000470d000b0b0b1000200020012002410341fe0010c4010bea0202077b017f2000410f6a41037641feffffff017122000440200141106a210c418001200376fd102108413f20037641ff00732203410774fd1021092004fd10210a2003411774418080800472fd1121074100210303402001200341057422046afd0c00000000000000000000000000000000200220034103746afd01000022062331fd4e2205200afd32230cfd4e20052008fd95012009fd8e01fd50220bfd0d00011011020312130405141506071617220520052005fde4012007fde501fdea01fd0c0000000000000000000000000000000020062309fd4e2206fd0d00011011020312130405141506071617fd50fd0b00002004200c6afd0c00000000000000000000000000000000200bfd0d080918190a0b1a1b0c0d1c1d0e0f1e1f220520052005fde4012007fde501fdea01fd0c000000000000000000000000000000002006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd50fd0b0000200341016a22032000470d000b0b0b1000200020012002410341fe0010c6010bbd0202087b037f2000410f6a41037641feffffff017122000440200241106a210e413f20037641ff0073220d411774220f200441016a20034107732204744110746afd1121084180012003764180800472fd11210941808080dc0020034117746bfd11210a200f418080800472fd11210b200d20036b4107744180186afd11210c410021030340200120034103746a20022003410574220d6afd00000022052005fd4223022005fd4e2008fdb601220620062310fd4e200bfdb801200afdae01fde4012009fdba01200cfdb101fd50200d200e6afd00000022062006fd4223022006fd4e2008fdb601220720072310fd4e200bfdb801200afdae01fde4012009fdba01200cfdb101fd50fd85012004fd8d0122072007fd6520052006fd85012309fd4e22052005fd65fd50fd5b000000200341016a22032000470d000b0b0b1000200020012002410241fb0010c4010b1000200020012002410241fb0010c6010b67002000410274413c6a41407122000440200020016a2100034020012002fd000000fd68fd0b000020012002fd000010fd68fd0b001020012002fd000020fd68fd0b002020012002fd000030fd68fd0b0030200241406b2102200141406b22012000470d000b0b0b6900200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd75fd0b000020012002fd000010fd75fd0b001020012002fd000020fd75fd0b002020012002fd000030fd75fd0b0030200241406b2102200141406b22012000470d000b0b0b67002000410274413c6a41407122000440200020016a2100034020012002fd000000fd67fd0b000020012002fd000010fd67fd0b001020012002fd000020fd67fd0b002020012002fd000030fd67fd0b0030200241406b2102200141406b22012000470d000b0b0b6900200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd74fd0b000020012002fd000010fd74fd0b001020012002fd000020fd74fd0b002020012002fd000030fd74fd0b0030200241406b2102200141406b22012000470d000b0b0b0f002000200120022003410010ce010b8a0101027f02402000450d002004044003402003200541027422066a2802002204047f200220066a2802002004700541000b2104200120066a2004360200200541016a22052000470d000c020b000b03402003200541027422066a2802002204047f200220066a28020020046e0541000b2104200120066a2004360200200541016a22052000470d000b0b0b0f002000200120022003410110ce010b0f002000200120022003410010d1010bca0101037f02402000450d00200404400340410021042003200741027422056a280200220641016a41024f0440200220056a28020020066f2204200673411f75200671410020041b20046a21040b200120056a2004360200200741016a22072000470d000c020b000b03402002200741027422056a2802002104200120056a027f200320056a280200220641016a41014d0440200420066c0c010b200420066d22052004200520066c220547200420056b200673410048716b0b360200200741016a22072000470d000b0b0b0f002000200120022003410110d1010b0f002000200120022003410010d4010b8e0102017e017f02402000450d002004044003402003200641037422046a290300220550047e420005200220046a2903002005820b2105200120046a2005370300200641016a22062000470d000c020b000b03402003200641037422046a290300220550047e420005200220046a2903002005800b2105200120046a2005370300200641016a22062000470d000b0b0b0f002000200120022003410110d4010b0f002000200120022003410010d7010bcf0102037e017f02402000450d00200404400340420021052003200841037422046a290300220642017c42025a04404200200220046a2903002006812205200685423f872005501b20068320057c21050b200120046a2005370300200841016a22082000470d000c020b000b03402002200841037422046a2903002105200120046a027e200320046a290300220642017c4201580440200520067e0c010b200620052006200520067f22067e22077d85423f87420020052007521b20067c0b370300200841016a22082000470d000b0b0b0f002000200120022003410110d7010b0f002000200120022003410010da010b9e0203037d017f017c02402000450d002004044003402003200841027422046a2a02002105200120046a20054300000000200543000000005d200220046a2a0200bb2005bb10d002b6220643000000005d731b4300000000200643000000005c1b200692200598380200200841016a22082000470d000c020b000b03402002200841027422046a2a02002206bb200320046a2a02002205bb10d0022109200120046a027d2006200595200543000000005b0d001a430000000020062005959820062009b6220793200595200543000000005d200743000000005d73200743000000005c71b393220743000000005b0d001a20078e2205430000803f43000000002007200593430000003f5e1b920b380200200841016a22082000470d000b0b0b0f002000200120022003410110da010b0f002000200120022003410010dd010bca0202037c017f02402000450d002004044003402001200841037422046a200220046a2b0300200320046a2b0300220510d00222062005440000000000000000200544000000000000000063200644000000000000000063731b4400000000000000002006440000000000000000621ba02005a6390300200841016a22082000470d000c020b000b03402002200841037422046a2b03002206200320046a2b0300220510d0022107200120046a027c20062005a32005440000000000000000610d001a44000000000000000020062005a3a620062007a12005a32005440000000000000000632007440000000000000000637320074400000000000000006271b8a12207440000000000000000610d001a20079c220544000000000000f03f44000000000000000020072005a144000000000000e03f641ba00b390300200841016a22082000470d000b0b0b0f002000200120022003410110dd010be20504107f027d027c017e230041d03b6b220624000240200341094604402000410f6a41027641fcffffff03712200450d0103402001200441047422036a200220036afd000000fde301fd0b0000200441016a22042000470d000b0c010b200341037422052802d4082207044020071104000b200641003602082000450d0020064190096a2109200641086a410472210c200541d0086a2802002110200641903b6a210d2000410f6a417071220e210a0340200d418002200e20086b220520054180024f1b220541016b41027641f8ffffff03716a42003703002003200641901b6a20052001200841027422056a2211200220056a2010110100200628020821042008200e4704404180024120200a200a41204d1b220520054180024f1b41016b41057621124100210f410021050340200d20054103746a290300221842005204400340201120187aa72207410376200f72220b4104746a200741077141027422076a2213200641901b6a200b4106746a20076a2a02002214380200200c20044102746a2013360200200920044103746a2014bb390300200441016a2104201842017d20188322184200520d000b0b200541016a2207410374210f2005201246210b20072105200b450d000b0b200620043602082004412049200020084180026a22084b71450440200920044103746a4280808080808080f83f370300200420092009200310cd0241002104200628020804400340200c20044102746a21050240200920044103746a2b0300221644f8ffffffffffef3fa2b622148b201644040000000000f03fa2b622158b5d450d00200320052802002a02002016bd42808080407d42808080807f83bf221610ce0222174400000000000000006104402016b621140c010b20142015201644000000000000000064201744000000000000000064731b21140b20052802002014380200200441016a22042006280208490d000b0b200641003602080b200a4180026b210a200020084b0d000b0b200641d03b6a24000b0d00200020012002410010df010b0d00200020012002410110df010b0d00200020012002410210df010b0d00200020012002410310df010b0d00200020012002410410df010b0d00200020012002410510df010b0d00200020012002410610df010b0d00200020012002410710df010b0d00200020012002410810df010b4501027f2000410f6a41027641fcffffff0371220304404100210003402001200041047422046a200220046afd000000fde301fd0b0000200041016a22002003470d000b0b0bdf0803047f047b017d2001200241047441c0ffffff077122056a2106024002402000044020050d010c020b20054504400c020b20012105034020052004fd000000220afd0b00002005200a2332fde6012333fde4012209410dfdab012334fd4efd0b0030200520094103fdab012335fd4efd0b00102005200a20092336fde40122092337fde601fde50120092338fde601fde50120092339fde601fde501fd0b002020052004fd0000102209fd0b0040200520092332fde6012333fde401220b410dfdab012334fd4efd0b00702005200b4103fdab012335fd4efd0b005020052009200b2336fde401220b2337fde601fde501200b2338fde601fde501200b2339fde601fde501fd0b0060200c2302200afd4efdb90123022009fd4efdb901210c200441206a210420054180016a22052006470d000b0c010b20012105034020052004fd000000220afd0b00002005200a2333fde4012209410dfdab012334fd4efd0b0030200520094103fdab012335fd4efd0b00102005200a20092336fde401fde501233afde601fd0b002020052004fd0000102209fd0b0040200520092333fde401220b410dfdab012334fd4efd0b00702005200b4103fdab012335fd4efd0b005020052009200b2336fde401fde501233afde601fd0b0060200c2302200afd4efdb90123022009fd4efdb901210c200441206a210420054180016a22052006470d000b0b20014180206a210620020440200320024102746a2108200621042001210520032107034020072005fd0000302005fd000020200528021441a0d8006a2005280210fd5d00a058fd570000012209200528021c41a0d8006a2005280218fd5d00a058fd57000001220bfd0d040506070c0d0e0f141516171c1d1e1ffde401220a200a200afde601233bfde601fde4012009200bfd0d0001020308090a0b1011121318191a1b220afde6012209200afde401220bfdae01fd0b00002004200b2009233cfde401200afde401fd42fda4013a000020072005fd0000702005fd000060200528025441a0d8006a2005280250fd5d00a058fd570000012209200528025c41a0d8006a2005280258fd5d00a058fd57000001220bfd0d040506070c0d0e0f141516171c1d1e1ffde401220a200a200afde601233bfde601fde4012009200bfd0d0001020308090a0b1011121318191a1b220afde6012209200afde401220bfdae01fd0b00102004200b2009233cfde401200afde401fd42fda4013a0001200441026a210420054180016a2105200741206a22072008470d000b0b0240430000fc42439a99ae4220001b220dfd13220a200cfd44fda3010d00200241047441c0ffffff07712200450d00200020016a2100200d439a99993f94fd132109034020032003fd0000002001fd000000220c2310fde401200cfd0c00000000000000000000000000000000fd43fd4f200a2302200cfd4e220cfd44220bfd52fd0b000020062009200cfd44fda40120062d0000200bfda401417f7372713a0000200341106a2103200641016a2106200141406b22012000470d000b0b0b8d0103037f017c017d230041106b2200240041a0d8002a020043000000005b044003402000420037030820002001b844000000000000503fa2390300410120002000410110cd022001410374220220002b03002203b622043802a058200220032004bb2203a12003a344000000000000d7bda0b63802a458200141016a2201418008470d000b0b200041106a24000ba20202067f027b23004180106b22062400200241044f044020024102762107200641106a21080340200120054106746a200420054104746a2209fd000000fd0b000020062005410574220a6a2009fd000000220bfd5ffd0b04002008200a6a200b200bfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffd0b0400200541016a22052007470d000b200220062006200010cd0220014180206a2100410021050340200320054104746a2006200541057422016afd000400220bfd5e200120086afd000400220cfd5efd0d00010203040506071011121314151617fd0b0000200020056a200b200cfd0d0001020308090a0b1011121318191a1b4103fdab01233dfdae01233efd3bfda4013a0000200541016a22052007470d000b0b20064180106a24000b800602037b017f200241047441c0ffffff077122000440200020016a210820012100034020002004fd0000002205fd0b0000200023022005fd4e233ffdea01220520052340fde40122062341fde401fde5012205fd0b0020200020064103fdab012342fd9701fd0b0010200020052005fde60120052343fde601fde601fd0b003020002004fd0000102205fd0b0040200023022005fd4e233ffdea01220520052340fde40122062341fde401fde5012205fd0b0060200020064103fdab012342fd9701fd0b0050200020052005fde60120052343fde601fde601fd0b0070200441206a210420004180016a22002008470d000b0b20020440200320024102746a210220014180206a2100034020032001fd0000002301fd4e200141206afd5d0000fd5f200141306afd5d0000fd5ffdf0012205200128021441a098016a2001280210fd5d00a09801fd570000012206fdf00120052006fdf201231ffdf001fdf3012205fd5e200141286afd5d0000fd5f200141386afd5d0000fd5ffdf0012206200128021c41a098016a2001280218fd5d00a09801fd570000012207fdf00120062007fdf201231ffdf001fdf3012206fd5efd0d00010203040506071011121314151617fd50fd0b0000200020052006fd0d0001020308090a0b1011121318191a1b4103fdab012344fdae012345fd3bfda4013a000020032001fd0000402301fd4e200141e0006afd5d0000fd5f200141f0006afd5d0000fd5ffdf0012205200128025441a098016a2001280250fd5d00a09801fd570000012206fdf00120052006fdf201231ffdf001fdf3012205fd5e200141e8006afd5d0000fd5f200141f8006afd5d0000fd5ffdf0012206200128025c41a098016a2001280258fd5d00a09801fd570000012207fdf00120062007fdf201231ffdf001fdf3012206fd5efd0d00010203040506071011121314151617fd50fd0b0010200020052006fd0d0001020308090a0b1011121318191a1b4103fdab012344fdae012345fd3bfda4013a0001200041026a210020014180016a2101200341206a22032002470d000b0b0b2000410341a0980141850944000000000000000044000000000000803f10ef010b4401017f20012b03084400000000000000006104400340200120054103746a200320042005b8a2a0390300200541016a22052002470d000b200220012001200010cd020b0bd20602037b017f200241047441c0ffffff077122000440200020016a210820012100034020002004fd0000002205fd0b0000200020052346fdeb012347fdea01220520052348fde40122062349fde401fde5012205fd0b0020200020064103fdab012335fd9701fd0b00102000200520052005fde6012205fde6012005234afde601234bfde401fde601fd0b003020002004fd0000102205fd0b0040200020052346fdeb012347fdea01220520052348fde40122062349fde401fde5012205fd0b0060200020064103fdab012335fd9701fd0b00502000200520052005fde6012205fde6012005234afde601234bfde401fde601fd0b0070200441206a210420004180016a22002008470d000b0b20020440200320024102746a210220014180206a210003402003200128021441d0e0016a2001280210fd5d00d0e001fd5700000122052005fdf001200141206afd5d0000fd5f200141306afd5d0000fd5ffdf00122062005fdf2012205fdf001234c2006fdf10120052005fdf001fdf001fdf3012206fd5e200128021c41d0e0016a2001280218fd5d00d0e001fd5700000122052005fdf001200141286afd5d0000fd5f200141386afd5d0000fd5ffdf00122072005fdf2012205fdf001234c2007fdf10120052005fdf001fdf001fdf3012205fd5efd0d000102030405060710111213141516172207fd0b0000200020072006234dfdf201fd5e2005234dfdf201fd5efd0d00010203040506071011121314151617fd43fda4013a00002003200128025441d0e0016a2001280250fd5d00d0e001fd5700000122052005fdf001200141e0006afd5d0000fd5f200141f0006afd5d0000fd5ffdf00122062005fdf2012205fdf001234c2006fdf10120052005fdf001fdf001fdf3012206fd5e200128025c41d0e0016a2001280258fd5d00d0e001fd5700000122052005fdf001200141e8006afd5d0000fd5f200141f8006afd5d0000fd5ffdf00122072005fdf2012205fdf001234c2007fdf10120052005fdf001fdf001fdf3012205fd5efd0d000102030405060710111213141516172207fd0b0010200020072006234dfdf201fd5e2005234dfdf201fd5efd0d00010203040506071011121314151617fd43fda4013a0001200041026a210020014180016a2101200341206a22032002470d000b0b0b2000410441d0e001418008440000000000405ac044000000000000c03f10ef010bed1002057f057b44000000000000f03f44ff799f501344d33f44ef39fafe422ee63f20004107461b20004106461bfd14210c2001200241047441c0ffffff077122056a21080240200041084704402005044020012105034020052004fd000000220afd0b00002005200a4117fdad01fd0b00302005200a4112fdab01fd0b00202005200a4109fdad01234efd4efd0b001020052004fd000010220bfd0b00402005200b4117fdad01fd0b00702005200b4112fdab01fd0b00602005200b4109fdad01234efd4efd0b0050200e200a2334fdae01fdb901200b2334fdae01fdb901210e200441206a210420054180016a22052008470d000b0b2002450d01200320024102746a210920014180206a2104200321082001210503402008200c2005fd5d0030fdfe012005280214220641d8a0026a20052802102207fd5d00d8a002fd57000001fdf0012005fd5d0020fdfe01200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220bfd5e200c2005fd5d0038fdfe01200528021c220641d8a0026a20052802182207fd5d00d8a002fd57000001fdf0012005fd5d0028fdfe01200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220afd5efd0d00010203040506071011121314151617fd0b00002004200b200afd0d0001020308090a0b1011121318191a1b4103fdab012351fdae012352fd3bfda4013a00002008200c2005fd5d0070fdfe012005280254220641d8a0026a20052802502207fd5d00d8a002fd57000001fdf0012005fd5d0060fdfe01200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220bfd5e200c2005fd5d0078fdfe01200528025c220641d8a0026a20052802582207fd5d00d8a002fd57000001fdf0012005fd5d0068fdfe01200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220afd5efd0d00010203040506071011121314151617fd0b00102004200b200afd0d0001020308090a0b1011121318191a1b4103fdab012351fdae012352fd3bfda4013a0001200441026a210420054180016a2105200841206a22082009470d000b0c010b2005044020012105034020052004fd000000220afd0b00002005200a231cfde401220a4117fdad01fd0b00302005200a4112fdab01fd0b00202005200a4109fdad01234efd4efd0b001020052004fd000010220bfd0b00402005200b231cfde401220b4117fdad01fd0b00702005200b4112fdab01fd0b00602005200b4109fdad01234efd4efd0b0050200e200a2334fdae01fdb901200b2334fdae01fdb901210e200441206a210420054180016a22052008470d000b0b2002450d00200320024102746a210920014180206a21042003210820012105034020082005fd000000220a2301fd4e200c2005fd000030220bfdfe012005280214220641d8a0026a20052802102207fd5d00d8a002fd57000001fdf0012005fd5d0020fdfe01200a231cfdea01220d200d200a231cfdeb01220afde401200afde501fde5012353200b4117fdab01fdb101fde601220afd5ffdf001200641d0a0026a2007fd5d00d0a002fd57000001fdf201220d200d200d234ffdf001fdf2012350fdf001fdf201fdf001fdf201220dfd5e200c200b200cfd0d08090a0b0c0d0e0f0001020300010203fdfe01200528021c220641d8a0026a20052802182207fd5d00d8a002fd57000001fdf0012005fd5d0028fdfe01200a200afd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffdf001200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220afd5efd0d00010203040506071011121314151617fd50fd0b00002004200d200afd0d0001020308090a0b1011121318191a1b4103fdab012351fdae012352fd3bfda4013a000020082005fd000040220a2301fd4e200c2005fd000070220bfdfe012005280254220641d8a0026a20052802502207fd5d00d8a002fd57000001fdf0012005fd5d0060fdfe01200a231cfdea01220d200d200a231cfdeb01220afde401200afde501fde5012353200b4117fdab01fdb101fde601220afd5ffdf001200641d0a0026a2007fd5d00d0a002fd57000001fdf201220d200d200d234ffdf001fdf2012350fdf001fdf201fdf001fdf201220dfd5e200c200b200cfd0d08090a0b0c0d0e0f0001020300010203fdfe01200528025c220641d8a0026a20052802582207fd5d00d8a002fd57000001fdf0012005fd5d0068fdfe01200a200afd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffdf001200641d0a0026a2007fd5d00d0a002fd57000001fdf201220a200a200a234ffdf001fdf2012350fdf001fdf201fdf001fdf201220afd5efd0d00010203040506071011121314151617fd50fd0b00102004200d200afd0d0001020308090a0b1011121318191a1b4103fdab012351fdae012352fd3bfda4013a0001200441026a210420054180016a2105200841206a22082009470d000b0b0240200e2354fd3cfd53450d00200241047441c0ffffff07712202450d00200120026a210220014180206a2105231cfd0c0000000000000000000000000000000020004108461b210e034020032003fd000000200e2001fd000000fde401220cfd0c00000000000000000000000000000000fd43200cfd0c00000000000000000000000000000000fd412334fd4e200cfd50fd50200cfd0c00000000000000000000000000000000fd44200c2310fd43fd4e220afd52fd0b00002005200afda40120052d0000200c2355fd43fda40172713a0000200341106a2103200541016a2105200141406b22012002470d000b0b0bb50102037f027c230041106b2200240041d0a0022b030044000000000000000061044003402000200141016a2202410176b844000000000000603fa244000000000000f03fa0220339030820002003390300410120002000410610cd0220002b030021042001410474220144c57ca8a01e12e93f2003440000000000006041a2440000000000001041a2a33903d0a00220012004440000000000c05fc0a03903d8a00220022201418008470d000b0b200041106a24000b0d00200020012002410010cd020b0d00200020012002410110cd020b0d00200020012002410210cd020b0d00200020012002410310cd020b0d00200020012002410410cd020b0d00200020012002410510cd020b0d00200020012002410610cd020b0d00200020012002410710cd020b0d00200020012002410810cd020b0d00200020012002410910cd020b0d00200020012002410010ff010ba803040c7f037b027d027c23004190086b220424002000410f6a41707121090340418002200920066b220520054180024f1b220a20042002200641027422056a220b200310df0120062009470440200120056a210c41002105034020042005410274220d6a220efd00040022102327fd4e2356fd3720102010fd41fd4e23022010fd4e230ffdea0122112310fd4e2311fdb9012312fdae0122122357fde601230220112012fde4012012fde5012011fde501fd4efd41fd50fda401220704400340200420076820056a41027422086a220f2a0200211320042008200b6a2a02002214bb2215390388082004201539038008410120044180086a22082008200310cd0220042b0380082013bb2216a122159920138bbb44000000000000d03ca265044020032014201610ce0221150b200f201544000000000000000062047d2013bc417f4101201343000000005e201544000000000000000064731b6abe0520130b380200200741016b20077122070d000b200efd00040021100b200c200d6a2010fd0b0000200541046a2205200a490d000b0b20064180026a22062000490d000b20044190086a24000b0d00200020012002410110ff010b0d00200020012002410210ff010b0d00200020012002410310ff010b0d00200020012002410410ff010b0d00200020012002410510ff010b0d00200020012002410610ff010b0d00200020012002410710ff010b0d00200020012002410810ff010b0d00200020012002410910ff010be20101017f200041787122040440200120046a210403402001200320022d00006a2d00003a00002001200320022d00016a2d00003a00012001200320022d00026a2d00003a00022001200320022d00036a2d00003a00032001200320022d00046a2d00003a00042001200320022d00056a2d00003a00052001200320022d00066a2d00003a00062001200320022d00076a2d00003a0007200241086a2102200141086a22012004470d000b200421010b200041077122040440410021000340200020016a2003200020026a2d00006a2d00003a0000200041016a22002004470d000b0b0b830201017f200041017441707122040440200120046a210403402001200320022d00004101746a2f01003b01002001200320022d00014101746a2f01003b01022001200320022d00024101746a2f01003b01042001200320022d00034101746a2f01003b01062001200320022d00044101746a2f01003b01082001200320022d00054101746a2f01003b010a2001200320022d00064101746a2f01003b010c2001200320022d00074101746a2f01003b010e200241086a2102200141106a22012004470d000b200421010b200041077122040440410021000340200120004101746a2003200020026a2d00004101746a2f01003b0100200041016a22002004470d000b0b0b830201017f200041027441607122040440200120046a210403402001200320022d00004102746a2802003602002001200320022d00014102746a2802003602042001200320022d00024102746a2802003602082001200320022d00034102746a28020036020c2001200320022d00044102746a2802003602102001200320022d00054102746a2802003602142001200320022d00064102746a2802003602182001200320022d00074102746a28020036021c200241086a2102200141206a22012004470d000b200421010b200041077122040440410021000340200120004102746a2003200020026a2d00004102746a280200360200200041016a22002004470d000b0b0b830201017f200041037441407122040440200120046a210403402001200320022d00004103746a2903003703002001200320022d00014103746a2903003703082001200320022d00024103746a2903003703102001200320022d00034103746a2903003703182001200320022d00044103746a2903003703202001200320022d00054103746a2903003703282001200320022d00064103746a2903003703302001200320022d00074103746a290300370338200241086a2102200141406b22012004470d000b200421010b200041077122040440410021000340200120004103746a2003200020026a2d00004103746a290300370300200041016a22002004470d000b0b0be50101017f200041787122040440200120046a210403402001200320022f01006a2d00003a00002001200320022f01026a2d00003a00012001200320022f01046a2d00003a00022001200320022f01066a2d00003a00032001200320022f01086a2d00003a00042001200320022f010a6a2d00003a00052001200320022f010c6a2d00003a00062001200320022f010e6a2d00003a0007200241106a2102200141086a22012004470d000b200421010b200041077122040440410021000340200020016a2003200220004101746a2f01006a2d00003a0000200041016a22002004470d000b0b0b850201027f200041017441707122040440200120046a210403402001200320022f01004101746a2f01003b01002001200320022f01024101746a2f01003b01022001200320022f01044101746a2f01003b01042001200320022f01064101746a2f01003b01062001200320022f01084101746a2f01003b01082001200320022f010a4101746a2f01003b010a2001200320022f010c4101746a2f01003b010c2001200320022f010e4101746a2f01003b010e200241106a2102200141106a22012004470d000b200421010b2000410771220404404100210003402001200041017422056a2003200220056a2f01004101746a2f01003b0100200041016a22002004470d000b0b0b860201017f200041027441607122040440200120046a210403402001200320022f01004102746a2802003602002001200320022f01024102746a2802003602042001200320022f01044102746a2802003602082001200320022f01064102746a28020036020c2001200320022f01084102746a2802003602102001200320022f010a4102746a2802003602142001200320022f010c4102746a2802003602182001200320022f010e4102746a28020036021c200241106a2102200141206a22012004470d000b200421010b200041077122040440410021000340200120004102746a2003200220004101746a2f01004102746a280200360200200041016a22002004470d000b0b0b860201017f200041037441407122040440200120046a210403402001200320022f01004103746a2903003703002001200320022f01024103746a2903003703082001200320022f01044103746a2903003703102001200320022f01064103746a2903003703182001200320022f01084103746a2903003703202001200320022f010a4103746a2903003703282001200320022f010c4103746a2903003703302001200320022f010e4103746a290300370338200241106a2102200141406b22012004470d000b200421010b200041077122040440410021000340200120004103746a2003200220004101746a2f01004103746a290300370300200041016a22002004470d000b0b0be50101017f200041787122040440200120046a210403402001200320022802006a2d00003a00002001200320022802046a2d00003a00012001200320022802086a2d00003a000220012003200228020c6a2d00003a00032001200320022802106a2d00003a00042001200320022802146a2d00003a00052001200320022802186a2d00003a000620012003200228021c6a2d00003a0007200241206a2102200141086a22012004470d000b200421010b200041077122040440410021000340200020016a2003200220004102746a2802006a2d00003a0000200041016a22002004470d000b0b0b860201017f200041017441707122040440200120046a210403402001200320022802004101746a2f01003b01002001200320022802044101746a2f01003b01022001200320022802084101746a2f01003b010420012003200228020c4101746a2f01003b01062001200320022802104101746a2f01003b01082001200320022802144101746a2f01003b010a2001200320022802184101746a2f01003b010c20012003200228021c4101746a2f01003b010e200241206a2102200141106a22012004470d000b200421010b200041077122040440410021000340200120004101746a2003200220004102746a2802004101746a2f01003b0100200041016a22002004470d000b0b0b850201027f200041027441607122040440200120046a210403402001200320022802004102746a2802003602002001200320022802044102746a2802003602042001200320022802084102746a28020036020820012003200228020c4102746a28020036020c2001200320022802104102746a2802003602102001200320022802144102746a2802003602142001200320022802184102746a28020036021820012003200228021c4102746a28020036021c200241206a2102200141206a22012004470d000b200421010b2000410771220404404100210003402001200041027422056a2003200220056a2802004102746a280200360200200041016a22002004470d000b0b0b860201017f200041037441407122040440200120046a210403402001200320022802004103746a2903003703002001200320022802044103746a2903003703082001200320022802084103746a29030037031020012003200228020c4103746a2903003703182001200320022802104103746a2903003703202001200320022802144103746a2903003703282001200320022802184103746a29030037033020012003200228021c4103746a290300370338200241206a2102200141406b22012004470d000b200421010b200041077122040440410021000340200120004103746a2003200220004102746a2802004103746a290300370300200041016a22002004470d000b0b0b38002000410f6a41707122000440200020016a2100034020012002fd000000fd0b0000200241106a2102200141106a22012000470d000b0b0b3b002000410174411e6a41607122000440200020016a2100034020012002fd000000fd0b0000200241106a2102200141106a22012000470d000b0b0b5f002000410274413c6a41407122000440200020016a2100034020012002fd000000fd0b000020012002fd000010fd0b001020012002fd000020fd0b002020012002fd000030fd0b0030200241406b2102200141406b22012000470d000b0b0b6100200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd0b000020012002fd000010fd0b001020012002fd000020fd0b002020012002fd000030fd0b0030200241406b2102200141406b22012000470d000b0b0b6100200041047441f0016a41807e7122000440200020016a2100034020012002fd000000fd0b000020012002fd000010fd0b001020012002fd000020fd0b002020012002fd000030fd0b0030200241406b2102200141406b22012000470d000b0b0b4a01017b20032000410f6a4104766c220004402002fd000000200341016bfd0f2358fd4efd0e2104410021030340200120034104746a2004fd0b0000200341016a22032000470d000b0b0ba91603177f077b017e230041406a220a24002003280200220d20026c21122004280204210b027f41002003280204221820024722140d001a4100200b2012470d001a2004280200413f4a0b2105200328020821092004280208210f02400240024020140d002002200f470d0020094100472206200571450d000240200241044a0d0020122002410174480d0041012106201220024102744a0d012004280200210e200afd0c00000000000000000000000000000000fd0b0430200b41027420026d220641004c047bfd0c0000000000000000000000000000000005410021050340200a41306a200541037120026d200b6c200541027620026c6a200520026f6a6a20053a0000200541016a22052006470d000b200afd0004300b211c410021050340200a41306a20054102746a200520096c41002005200d481b360200200541016a22054104470d000b200e410420026d22056b411020026d22106d220641004a04402005200b6c210c200a28023c2111200a2802382113200a2802342115200a280230211620062107200021082001210503402008200520166afd000000221d200520156afd000000221efd0d00010203101112130405060714151617221f200520136afd0000002220200520116afd0000002221fd0d000102031011121304050607141516172222fd0d00010203040506071011121314151617201cfd0efd0b00002008200c6a2208201f2022fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f201cfd0efd0b00002008200c6a2208201d201efd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221d20202021fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221efd0d00010203040506071011121314151617201cfd0efd0b00002008200c6a2208201d201efd0d08090a0b0c0d0e0f18191a1b1c1d1e1f201cfd0efd0b0000200541106a21052008200c6a2108200741014b2117200741016b210720170d000b0b200620106c2107410021050c020b410121060b02402005201241104871450d00200941106a41204b0d00410021052004280200210e41102002200d41016b220620092009411f7522077320076b6c6a6b22074100480440410021070c020b4101210c0240200f41106a41204b0d00200f200f411f7522057320056b21084101210503402005220c41016a2205200b6c41104a0d012008200c6c20074c0d000b0b200afd0c00000000000000000000000000000000fd0b0430200c41016b200f6c200f411f7571200620096c2009411f75716a21100240200241004c0d00200d41004c0d00410021064100210703402007200f6c20106b21114100210803402011200820096c6a2113410021050340200a41306a20066a200520136a3a0000200641016a2106200541016a22052002470d000b200841016a2208200d470d000b200741016a2207200c470d000b200afd000430211c0b200e410f200b6d6b200c6d220841004a0440200b200c6c2111200c200f6c2113200120106a21052008210620002107034020072005fd000000201cfd0efd0b0000200520136a2105200720116a2107200641014b2110200641016b210620100d000b0b2008200c6c2107410021050c010b2004280200210e024020064101732002410447720d00200d4104480d00200e4104480d00200941036c210320094101742104200d41046b210c4100210503402000200c2005200541046a2202200d4a1b22054102746a21072001200520096c6a2105200e21060340200641034d044020072006417c72200b6c6a2107200520064102746a41106b21050b20072005fd000000221c200520096afd000000221dfd0d00010203101112130405060714151617221e200420056afd000000221f200320056afd0000002220fd0d000102031011121304050607141516172221fd0d00010203040506071011121314151617fd0b00002007200b6a2207201e2021fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b00002007200b6a2207201c201dfd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221c201f2020fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221dfd0d00010203040506071011121314151617fd0b00002007200b6a2207201c201dfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200541106a21052007200b6a2107200641044a2108200641046b210620080d000b20022205200d480d000b0c020b20140440410021050c010b2006200e410146724101470440410021050c010b200d41c000480440410021050c010b200241044a0440410021050c010b200241017420094a0440410021050c010b20024102742009480440410021050c010b20092002200e6c480440410021050c010b200021062001210c41002105230041106b2208fd0c00000000000000000000000000000000fd0b0400200941027420026d221041004c047bfd0c00000000000000000000000000000000050340200520086a200541037120026d20096c200541027620026c6a200520026f6a3a0000200541016a22052010470d000b2008fd0004000b211c410420026d2105200d411020026d22156d220841004a0440200520096c2111200b41036c2116200b4101742117200e4102492119200e410449211a20082105034020052110200c20116a220520116a221b20116a21130240200e41004c0d002006200cfd000000201cfd0e221d2005fd000000201cfd0e221efd0d00010203101112130405060714151617221f201bfd000000201cfd0e22202013fd000000201cfd0e2221fd0d000102031011121304050607141516172222fd0d00010203040506071011121314151617fd0b000020190d002006200b6a201f2022fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b0000200e4103490d00200620176a201d201efd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221d20202021fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f221efd0d00010203040506071011121314151617fd0b0000201a0d00200620166a201d201efd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd0b00000b200641106a2106201041016b2105201120136a210c201041014a0d000b0b200820156c21050b2003200d20056b220d3602002004200e20076b22063602002001200520096c6a2007200f6c6a21012000200520186c6a2007200b6c6a2107024020140d0020022009470d00200a2004280208360208200a2004290200370300200720012012200a109c020c010b0240024020140d0020090d0020124110480d00200641004c0d02201241106b2103200241016bfd0f2358fd4e211d201241c100490d010340200621002001fd000000201dfd0e211c410021050340200520076a2202201cfd0b00302002201cfd0b00202002201cfd0b00102002201cfd0b0000200541f0006a2102200541406b2206210520022003490d000b200320064a04400340200620076a201cfd0b0000200641106a22062003480d000b0b200320076a201cfd0b00002001200f6a21012007200b6a2107200041016b2106200041014a0d000b0c020b200d2006200d4108482006200d4a7122001b220541004c0d012018200b20001b21062009200f20001b210e2004200320001b21000340200a2000280208220336022820002902002123200a2003360218200a2023370320200a2023370310200720012002200a41106a109c022001200e6a2101200620076a2107200541014a2103200541016b210520030d000b0c010b201241114f044003402001fd000000201dfd0e211c410021050340200520076a201cfd0b0000200541106a22052003490d000b200320076a201cfd0b00002001200f6a21012007200b6a2107200641014a2100200641016b210620000d000c020b000b0340200320076a2001fd000000201dfd0efd0b00002001200f6a21012007200b6a2107200641014b2100200641016b210620000d000b0b200a41406b24000bc50801067f0240200241104e04402003280200220541004c0d01200241106b21042003280208210720032802042108200241c0004b2109034041002102200904400340200020026a2203200120026a2206fd000000fd0b000020032006fd000010fd0b001020032006fd000020fd0b002020032006fd000030fd0b0030200241f0006a2103200241406b210220032004480d000b0b200220044804400340200020026a200120026afd000000fd0b0000200241106a22022004480d000b0b200020046a200120046afd000000fd0b0000200120076a2101200020086a2100200541014a2102200541016b210520020d000b0c010b200241084e0440200328020821042003280204210520032802002103024020024108470d0020034104480d00034020002001290000370000200020056a2200200120046a2201290000370000200020056a2200200120046a2201290000370000200020056a2200200120046a2201290000370000200120046a2101200020056a2100200341074b2106200341046b210320060d000b0b200341004c0d01200241086b2102034020002001290000370000200020026a200120026a290000370000200120046a2101200020056a2100200341014b2106200341016b210320060d000b0c010b200241044e0440200328020821042003280204210520032802002103024020024104470d0020034104480d00034020002001280000360000200020056a2200200120046a2201280000360000200020056a2200200120046a2201280000360000200020056a2200200120046a2201280000360000200120046a2101200020056a2100200341074b2106200341046b210320060d000b0b200341004c0d01200241046b2102034020002001280000360000200020026a200120026a280000360000200120046a2101200020056a2100200341014b2106200341016b210320060d000b0c010b200328020821042003280204210520032802002103200241024e0440024020024102470d0020034104480d000340200020012f00003b0000200020056a2200200120046a22012f00003b0000200020056a2200200120046a22012f00003b0000200020056a2200200120046a22012f00003b0000200120046a2101200020056a2100200341074b2106200341046b210320060d000b0b200341004c0d01200241026b21020340200020012f00003b0000200020026a200120026a2f00003b0000200120046a2101200020056a2100200341014b2106200341016b210320060d000b0c010b200341044e04400340200020012d00003a0000200020056a2200200120046a22012d00003a0000200020056a2200200120046a22012d00003a0000200020056a2200200120046a22012d00003a0000200120046a2101200020056a2100200341074b2102200341046b210320020d000b0b200341004c0d000340200020012d00003a0000200120046a2101200020056a2100200341014b2102200341016b210320020d000b0b0b9e0101027f230041406a220c2400200941004a04400340200c200536023c200c2008360230200c2005360220200c2008360210200c2004360238200c2003360234200c200736022c200c2006360228200c200c290234370318200c200c290228370308200020012002200c41186a200c41086a109b022001200b6a21012000200a6a2100200941014b210d200941016b2109200d0d000b0b200c41406b24000bd90702137b017f200341044f04402001200341027641306c6a2119410a4107200041014622031b411720001b2200411774fd1121094101200074fd1121072359235a20031b2108200121030340200320082003fd0004002206fd68220afde401220b235bfdb801220c2007fd9501fd0b0420200320082003fd000430220dfd68220efde401220f235bfdb80122102007fd9501fd0b0450200320082003fd0004602211fd682212fde4012213235bfdb80122142007fd9501fd0b048001200320082003fd000490012215fd682216fde4012217235bfdb80122182007fd9501fd0b04b0012003200b200cfdb1014117fdab012009fdae012006200afde50122062006200620062006235cfde601235dfde401fde601235efde401fde601235ffde401fde6012360fde401fde6012361fde401fdae01fd0b04102003200f2010fdb1014117fdab012009fdae01200d200efde50122062006200620062006235cfde601235dfde401fde601235efde401fde601235ffde401fde6012360fde401fde6012361fde401fdae01fd0b0440200320132014fdb1014117fdab012009fdae0120112012fde50122062006200620062006235cfde601235dfde401fde601235efde401fde601235ffde401fde6012360fde401fde6012361fde401fdae01fd0b0470200320172018fdb1014117fdab012009fdae0120152016fde50122062006200620062006235cfde601235dfde401fde601235efde401fde601235ffde401fde6012360fde401fde6012361fde401fdae01fd0b04a001200341c0016a22032019470d000b2005433333333f94fd132109034020042001fd0004202001fd00041022072007200923022001fd000400fd4efde6012362fde401fde6012208fde501235bfde4012206fdae014110fdab01fd0b00002002200620072008fde401235bfde401fd37fda4013a000020042001fd0004502001fd00044022072007200923022001fd000430fd4efde6012362fde401fde6012208fde501235bfde4012206fdae014110fdab01fd0b00102002200620072008fde401235bfde401fd37fda4013a000120042001fd000480012001fd00047022072007200923022001fd000460fd4efde6012362fde401fde6012208fde501235bfde4012206fdae014110fdab01fd0b00202002200620072008fde401235bfde401fd37fda4013a000220042001fd0004b0012001fd0004a00122072007200923022001fd00049001fd4efde6012362fde401fde6012208fde501235bfde4012206fdae014110fdab01fd0b00302002200620072008fde401235bfde401fd37fda4013a0003200241046a2102200441406b2104200141c0016a22012019470d000b0b0bea1303067f0b7b027d23004180e0006b2208240020032001410274220a6a2109027b024020004504402001450d0120084180106a210520032106231c220b210d2004210703402007fd000000211220052006fd000000220e2363fd4efd0b00202005200e4117fdac01fd0b00102005200e410afdad012364fd4efd0b00002007fd000010211320052006fd000010220f2363fd4efd0b00502005200f4117fdac01fd0b00402005200f410afdad012364fd4efd0b00302007fd000020211420052006fd00002022102363fd4efd0b008001200520104117fdac01fd0b007020052010410afdad012364fd4efd0b00602007fd000030211520052006fd00003022112363fd4efd0b00b001200520114117fdac01fd0b00a00120052011410afdad012364fd4efd0b009001200c20122302fd4efdb90120132302fd4efdb90120142302fd4efdb90120152302fd4efdb901210c200541c0016a2105200741406b210720112010200f200b200efdb901fdb901fdb901fdb901210b20112010200f200d200efdb701fdb701fdb701fdb701210d200641406b22062009470d000b200dfd4d0c020b2001450d0020032105231c220b210d200421060340200c2006fd0000002302fd4efdb9012006fd0000102302fd4efdb9012006fd0000202302fd4efdb9012006fd0000302302fd4efdb901210c200641406b2106200b2005fd000000220efdb9012005fd000010220ffdb9012005fd0000202210fdb9012005fd0000302211fdb901210b200d200efdb701200ffdb7012010fdb7012011fdb701210d200541406b22052009470d000b200dfd4d0c010b231c210b23650b210d027f200b200b200bfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1b00220541004e0440200c200c200cfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1f002116200d200d200dfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1b00210620030c010b200141044f0440200141027621074100210503402008200541047422066a2302200320066afd000000fd4efd0b0400200541016a22052007470d000b0b2008200a6a2109027b024020004504402001450d01fd0c00000000000000000000000000000000210b200822064180106a2105231c220c210d2004210703402007fd000000211220052006fd000000220e2363fd4efd0b00202005200e4117fdac01fd0b00102005200e410afdad012364fd4efd0b00002007fd000010211320052006fd000010220f2363fd4efd0b00502005200f4117fdac01fd0b00402005200f410afdad012364fd4efd0b00302007fd000020211420052006fd00002022102363fd4efd0b008001200520104117fdac01fd0b007020052010410afdad012364fd4efd0b00602007fd000030211520052006fd00003022112363fd4efd0b00b001200520114117fdac01fd0b00a00120052011410afdad012364fd4efd0b009001200b20122302fd4efdb90120132302fd4efdb90120142302fd4efdb90120152302fd4efdb901210b200541c0016a2105200741406b210720112010200f200c200efdb901fdb901fdb901fdb901210c20112010200f200d200efdb701fdb701fdb701fdb701210d200641406b22062009470d000b200dfd4d0c020b2001450d00fd0c00000000000000000000000000000000210b20082105231c220c210d200421060340200b2006fd0000002302fd4efdb9012006fd0000102302fd4efdb9012006fd0000202302fd4efdb9012006fd0000302302fd4efdb901210b200641406b2106200c2005fd000000220efdb9012005fd000010220ffdb9012005fd0000202210fdb9012005fd0000302211fdb901210c200d200efdb701200ffdb7012010fdb7012011fdb701210d200541406b22052009470d000b200dfd4d0c010bfd0c00000000000000000000000000000000210b231c210c23650b210d200b200b200bfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1f002116200c200c200cfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1b002105200d200d200dfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1b00210620080b210702400240200641ffffff7b4b0d00200541fffffffb074b0d002016200541808080fc036b2205200641818080fc036a2206200520064b1bb3430000003494430000803f929422174300007a445d450d00200020084180106a200120022007200720042016201710a0020c010b20014102762109200020084180106a200120022007027f200141044f044041002105fd0c00000000000000000000000000000000220b210d03402005410474220620084180d0006a6a200620076afd000000220c2302fdae012366fd392302200c2367fdae01fdfa01200420066afd000000220efde601fd4e2302fdae012368fd39fd4e200efd4e220efd0b0400200c200c2355fd39fd4e200dfd50210d200b200e2302fd4efdb901210b200541016a22052009470d000b2007200dfd53450d011a4100210503402005410474220620084180406b220a6a200620076afd000000220cfdfa012369fdae01200c200c2355fd39fd52220cfd0b040020084180106a200541306c6a2206200c2363fd4efd0b04202006200c4117fdac01fd0b04102006200c410afdad012364fd4efd0b0400200541016a22052009470d000b200a0c010bfd0c00000000000000000000000000000000210b20070b20084180d0006a200b200b200bfd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdb901220b200b200bfd0d040506070c0d0e0f141516171c1d1e1ffdb901fd1f004300007a4410a00220014104490d00236a2310200041014622001b210d236b231c20001b210e4100210603402002200641047422006a22052005fd000000200e200020076afd000000220b200020046afd000000220c2302fd4efdb8012310fd3b200b2367fdae01200cfd51fd0c00000000000000000000000000000000fd3f200dfd4efd50200b231cfd37fd5220084180d0006a20006afd000400200cfd41fd52fd0b0000200641016a22062009470d000b0b024020032007460d0020014104490d00200141027621014100210503402002200541047422006a2207200020036afd000000220c2305fdae012366fd39200020046afd000000220bfd69200bfd42220dfd4efd0c00000000000000000000000000000000200c2301fd4e200d200b233bfde601220bfd69200bfd41fd50fd522007fd000000fd50fd50fd0b0000200541016a22052001470d000b0b20084180e0006a24000bc91f030b7b067f017c23004180316b22182400024002402000450440200241027421172007bb4466666666661e233da244000000000040a23da0211a0240024020020440200620176a2119200121052006211403402005280204221541d8a0036a20052802002216fd5d00d8a003fd57000001210d201541d0a0036a2016fd5d00d0a003fd5700000121092014fd5d0000210a2005fd5d0010210c2005fd5d0020210e2005200528020c221541d8a0036a20052802082216fd5d00d8a003fd570000012005fd5d0018fdfe01fdf001201541d0a0036a2016fd5d00d0a003fd570000012005fd5d0028fdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001201441086afd5d0000fd5ffdf201220ffd0b04202005200d200cfdfe01fdf0012009200efdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001200afd5ffdf201220bfd0b04102005200b236efdf001200f236efdf001fd0d0001020308090a0b1011121318191a1b4103fdab012335fd4efd0b0000201441106afd5d0000210d2005280234221541d8a0036a20052802302216fd5d00d8a003fd570000012109201541d0a0036a2016fd5d00d0a003fd57000001210a2005fd5d0040210c2005fd5d0050210e2005200528023c221541d8a0036a20052802382216fd5d00d8a003fd570000012005fd5d0048fdfe01fdf001201541d0a0036a2016fd5d00d0a003fd570000012005fd5d0058fdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001201441186afd5d0000fd5ffdf201220ffd0b045020052009200cfdfe01fdf001200a200efdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001200dfd5ffdf201220bfd0b04402005200b236efdf001200f236efdf001fd0d0001020308090a0b1011121318191a1b4103fdab012335fd4efd0b0030201441206afd5d0000210d2005280264221541d8a0036a20052802602216fd5d00d8a003fd570000012109201541d0a0036a2016fd5d00d0a003fd57000001210a2005fd5d0070210c2005fd5d008001210e2005200528026c221541d8a0036a20052802682216fd5d00d8a003fd570000012005fd5d0078fdfe01fdf001201541d0a0036a2016fd5d00d0a003fd570000012005fd5d008801fdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001201441286afd5d0000fd5ffdf201220ffd0b04800120052009200cfdfe01fdf001200a200efdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001200dfd5ffdf201220bfd0b04702005200b236efdf001200f236efdf001fd0d0001020308090a0b1011121318191a1b4103fdab012335fd4efd0b0060201441306afd5d0000210d200528029401221541d8a0036a2005280290012216fd5d00d8a003fd570000012109201541d0a0036a2016fd5d00d0a003fd57000001210a2005fd5d00a001210c2005fd5d00b001210e2005200528029c01221541d8a0036a2005280298012216fd5d00d8a003fd570000012005fd5d00a801fdfe01fdf001201541d0a0036a2016fd5d00d0a003fd570000012005fd5d00b801fdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001201441386afd5d0000fd5ffdf201220ffd0b04b00120052009200cfdfe01fdf001200a200efdfe01fdf201220b200b200b236cfdf001fdf201236dfdf001fdf201fdf001200dfd5ffdf201220bfd0b04a0012005200b236efdf001200f236efdf001fd0d0001020308090a0b1011121318191a1b4103fdab012335fd4efd0b009001200541c0016a2105201441406b22142019470d000b2008430000fa425d450d02200320176a2119201a444afb7d99fba910c0a2443891acb2a4a60040a0fd14210bfd0c00000000000000000000000000000000210d200121052003211403402014200b2005fd00041022092009236efdf0012209236ffdf001fdf101220a200afdf201fdf001200528020441d0e0036a2005280200fd5d00d0e003fd570000012009412afdcb01fdce01fdf2012209fd5e200b2005fd000420220a200a236efdf001220a236ffdf001fdf101220c200cfdf201fdf001200528020c41d0e0036a2005280208fd5d00d0e003fd57000001200a412afdcb01fdce01fdf201220afd5efd0d00010203040506071011121314151617fd0b00002014200b2005fd000440220c200c236efdf001220c236ffdf001fdf101220e200efdf201fdf001200528023441d0e0036a2005280230fd5d00d0e003fd57000001200c412afdcb01fdce01fdf201220cfd5e200b2005fd000450220e200e236efdf001220e236ffdf001fdf101220f200ffdf201fdf001200528023c41d0e0036a2005280238fd5d00d0e003fd57000001200e412afdcb01fdce01fdf201220efd5efd0d00010203040506071011121314151617fd0b00102014200b2005fd000470220f200f236efdf001220f236ffdf001fdf10122102010fdf201fdf001200528026441d0e0036a2005280260fd5d00d0e003fd57000001200f412afdcb01fdce01fdf201220ffd5e200b2005fd0004800122102010236efdf0012210236ffdf001fdf10122112011fdf201fdf001200528026c41d0e0036a2005280268fd5d00d0e003fd570000012010412afdcb01fdce01fdf2012210fd5efd0d00010203040506071011121314151617fd0b00202014200b2005fd0004a00122112011236efdf0012211236ffdf001fdf10122122012fdf201fdf00120052802940141d0e0036a200528029001fd5d00d0e003fd570000012011412afdcb01fdce01fdf2012211fd5e200b2005fd0004b00122122012236efdf0012212236ffdf001fdf10122132013fdf201fdf001200528029c0141d0e0036a200528029801fd5d00d0e003fd570000012012412afdcb01fdce01fdf2012212fd5efd0d00010203040506071011121314151617fd0b0030200d23702009200afd0d0001020308090a0b1011121318191a1bfdb501fdb6012370200c200efd0d0001020308090a0b1011121318191a1bfdb501fdb6012370200f2010fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020112012fd0d0001020308090a0b1011121318191a1bfdb501fdb601210d200541c0016a2105201441406b22142019470d000b0c010b2008430000fa425d450d010b200d201a4414ae47e17a140040a244000000000000f03fa044000000000000f0bfa0440000000000004043a2fc0341037441f8ffffff076bfd11fd3bfda3010d030b2002450d01200320176a2117201a4414ae47e17a140040a244000000000000f03fa0fd14210b201a444afb7d99fba910c0a2443891acb2a4a60040a0fd14210d201821052003211403402014200d2001fd00041022092009236efdf0012209236ffdf001fdf101220a200afdf201fdf001200128020441d0e0036a2001280200fd5d00d0e003fd570000012009412afdcb01fdce01fdf2012209fd5e200d2001fd000420220a200a236efdf001220a236ffdf001fdf101220c200cfdf201fdf001200128020c41d0e0036a2001280208fd5d00d0e003fd57000001200a412afdcb01fdce01fdf201220afd5efd0d00010203040506071011121314151617220cfd0b00002005200c200b2009fdf201fd5e200b200afdf201fd5efd0d00010203040506071011121314151617fd37fda4013a00002014200d2001fd00044022092009236efdf0012209236ffdf001fdf101220a200afdf201fdf001200128023441d0e0036a2001280230fd5d00d0e003fd570000012009412afdcb01fdce01fdf2012209fd5e200d2001fd000450220a200a236efdf001220a236ffdf001fdf101220c200cfdf201fdf001200128023c41d0e0036a2001280238fd5d00d0e003fd57000001200a412afdcb01fdce01fdf201220afd5efd0d00010203040506071011121314151617220cfd0b00102005200c200b2009fdf201fd5e200b200afdf201fd5efd0d00010203040506071011121314151617fd37fda4013a00012014200d2001fd00047022092009236efdf0012209236ffdf001fdf101220a200afdf201fdf001200128026441d0e0036a2001280260fd5d00d0e003fd570000012009412afdcb01fdce01fdf2012209fd5e200d2001fd00048001220a200a236efdf001220a236ffdf001fdf101220c200cfdf201fdf001200128026c41d0e0036a2001280268fd5d00d0e003fd57000001200a412afdcb01fdce01fdf201220afd5efd0d00010203040506071011121314151617220cfd0b00202005200c200b2009fdf201fd5e200b200afdf201fd5efd0d00010203040506071011121314151617fd37fda4013a00022014200d2001fd0004a00122092009236efdf0012209236ffdf001fdf101220a200afdf201fdf00120012802940141d0e0036a200128029001fd5d00d0e003fd570000012009412afdcb01fdce01fdf2012209fd5e200d2001fd0004b001220a200a236efdf001220a236ffdf001fdf101220c200cfdf201fdf001200128029c0141d0e0036a200128029801fd5d00d0e003fd57000001200a412afdcb01fdce01fdf201220afd5efd0d00010203040506071011121314151617220cfd0b00302005200c200b2009fdf201fd5e200b200afdf201fd5efd0d00010203040506071011121314151617fd37fda4013a0003200141c0016a2101200541046a2105201441406b22142017470d000b0c010b200241044f044020184180016a2214200241027641306c6a211741764179200041014622011b410f41ff0020011b2201417f736ab2fd13210b200141016ab3fd13210d201421012006211403402001200d200b2014fd0000002005fd0000002371fdae01220a2372fd4e2373fdae0122092374fde4012009231cfde401fde701220920092009fde601220920092375fde6012376fde401fde6012377fde401fde601200a4117fdac01fdfa01fde401fde601fdeb01fdea01fd0b04002001200d200b2014fd0000102005fd0000102371fdae01220a2372fd4e2373fdae0122092374fde4012009231cfde401fde701220920092009fde601220920092375fde6012376fde401fde6012377fde401fde601200a4117fdac01fdfa01fde401fde601fdeb01fdea01fd0b04302001200d200b2014fd0000202005fd0000202371fdae01220a2372fd4e2373fdae0122092374fde4012009231cfde401fde701220920092009fde601220920092375fde6012376fde401fde6012377fde401fde601200a4117fdac01fdfa01fde401fde601fdeb01fdea01fd0b04602001200d200b2014fd0000302005fd0000302371fdae01220a2372fd4e2373fdae0122092374fde4012009231cfde401fde701220920092009fde601220920092375fde6012376fde401fde6012377fde401fde601200a4117fdac01fdfa01fde401fde601fdeb01fdea01fd0b049001201441406b2114200541406b2105200141c0016a22012017470d000b0b200020184180016a201820022003439a990a35109e020b20002018200220032004200610b2020b20184180316a24000b12004100200020012002200341900110a2020be70a03097f047c037e230041c0046b220b2400230041206b2209240041d0e003290300500440034020092006b844000000000000603fa244000000000000f03fa0220ffd1410cf0220064104742208440c0db1bddb0be93f200f440000000000006041a2a33903d0a003200820092b0300441a57cb2d42fe263da0440000000000c05fc0a03903d8a003200641016a2206418004470d000b03402014a72206410374027c2006b844000000000000503fa2220fbd423488a741ff0f71220641c9076b413f4f0440200f44000000000000f03fa02210200641c907490d011a200fbd211302402006418908490d004400000000000000002013428080808080808078510d021a2010200641ff0f4f0d021a20134200590440230041106b220644000000000000007039030820062b0308440000000000000070a20c030b201342808080808080b3c840540d00230041106b220644000000000000001039030820062b0308440000000000000010a20c020b20064100201342018642808080808080808d817f581b21060b200f200f41a0272b0300220fa02211200fa1a1220f200fa222102010a2200f41c8272b0300a241c0272b0300a0a22010200f41b8272b0300a241b0272b0300a0a2200f41a8272b0300a22011bd2215a741047441f00f7122082b03d027a0a0a0210f200841d8276a2903002015422d867c21132006450440027c20154280808080088350044020134280808080808080087dbf2210200fa22010a0220f200fa00c010b20134280808080808080f03f7cbf2210200fa222112010a0220f44000000000000f03f63047c230041106b2206210e2006428080808080808008370308200e20062b0308440000000000001000a2390308440000000000000000200f44000000000000f03fa0221220112010200fa1a0200f44000000000000f03f2012a1a0a0a044000000000000f0bfa0220f200f440000000000000000611b05200f0b440000000000001000a20b0c010b2013bf2210200fa22010a00b44cb63793e72c1ce3fa2bd2014422a867d3703d0e003201442017c2214428008520d000b0b200941206a240002402001450d002001410f6a4170712109024020022003460d0020022004460d00200045044003404100419001200920076b220020004190014f1b2002200741027422006a200020036a2004109f02200420054102746a210420074190016a22072001490d000c030b000b0340419001200920076b220620064190014f1b210620022007410274220a6a2108024020002b03084400000000000000006204402000200620082003200a6a200410b1020d010b4100200620082003200a6a2004109f020b200420054102746a210420074190016a22072001490d000b0c010b20004504402009210603404100210741004190012009200a6b220020004190014f1b200b2003200a41027422006a2004109f022009200a4704404101419001200620064190014f1b4102762208200841014d1b2108200020026a2100034020002007410474220c6a200b200c6afd000400fd0b0000200741016a22072008470d000b0b20064190016b2106200420054102746a2104200a4190016a220a2001490d000b0c010b2009210603404190012009200a6b220720074190014f1b2108200a4102742107024020002b030844000000000000000062044020002008200b200320076a200410b1020d010b41002008200b200320076a2004109f020b2009200a4704404101419001200620064190014f1b4102762208200841014d1b2108200220076a210c410021070340200c2007410474220d6a200b200d6afd000400fd0b0000200741016a22072008470d000b0b20064190016b2106200420054102746a2104200a4190016a220a2001490d000b0b200b41c0046a24000b8a0202017f017b230041f0046b22052400024002402004044020032a020010af02450d010b20002001200220032a020010ae020d010b2003fd0900002106410021030340200541306a20034104746a2006fd0b0400200341016a22034124470d000b0240200404402005410036020c20052004360208200520042b0390a001390310200520042a029ca001380218200520042a02a0a00138021c2005fd0c00000000000000000000000000000000fd0b03200c010b200542003703282005fd0c00000000000000000000000000000000fd0b03182005fd0c00000000000000000000000000000000fd0b03080b200541086a200020012002200541306a410010a2020b200541f0046a24000bad0604077f047d037c017b230041e01b6b220524000240024002402000419001490d002004450d00410121090340200020096b41106b2108410021070340024020032007200820072008491b4102746a220620094102746a220afd0000102006fd000010fd51200afd0000002006fd000000fd51fd50200afd0000202006fd000020fd51fd50200afd0000302006fd000030fd51fd50fd532106200720084f0d00200741106a21072006450d010b0b2006450d02200941016a22094105470d000b0b4100200020012002200341900110a2020c010b410021082005410036022c2005410036020c200520043602082005200541306a3602282005200541b0096a3602242005200541b0126a36022020094101470440430000807f210c44000000000000f03f21100340200320084102746a280200210a2004210703402007220641b0a0016a2107200a20062a0298a001220fbc470d000b024020062b0390a00122114400000000000000006204402010440000000000000000610d012010201163450d010b201121100b20062a02a0a001220e200c200c200e5e1b210c20062a029ca001220e200d200d200e5d1b210d200620046b210a20062b0388a001211120062b0380a001211220082107034020074102742206200541b0126a6a200a360200200541a0176a220b20066a200f38020020074103742206200541b0096a6a2012390300200541306a20066a2011390300200720096a2207419001490d000b200841016a22082009470d000b2005200c38021c2005200d38021820052010390310200541086a200020012002200b410010a2020c010b20032802002207be210c03402004220641b0a0016a210420072006280298a001470d000b200c10af02044020002001200220032a020010ae020d010b2003fd0900002113410021070340200541a0176a220320074104746a2013fd0b0400200741016a22074124470d000b200541003602fc16200520063602f816200520062b0390a00139038017200520062a029ca00138028817200520062a02a0a00138028c172005fd0c00000000000000000000000000000000fd0b039017200541f8166a2000200120022003410010a2020b200541e01b6a24000bcd1504097b0e7f047c017e23004190ca006b220e240041e0a0042b03004400000000000000006104400340200e4180306a027c201f422b864280808080808081f43f7cbf221c44000000000000f03f64044044000000000000f03f201c44000000000008f03f630d011a0b440000000000007040440000000000008040201c44000000000000f03f631b221b201ca39e201ba30b221bfd1410cf02200e2b039030211c200efd000480302104201fa74105742213201b3903e0a00420132004fd2100221d44ef39fafe422ee63fa2221b440000000000009840a04400000000000098c0a0221e9a3903d0a0042013201e201ba1201d443f80393b9ebc7a3ca2201c44ef39fafe422ee63fa2a0200420042326fdf201220520052004fdf101fdf1012204fdf101fd2100221c4400000000432ee63fa22004fd2100221d4400000000432ee63fa2201ba1201d4400000010615c203ea2a1a0201c4400000010615c203ea2a1a0a13903d8a004201f42017c221f428004520d000b0b2000410f6a41017641f8ffffff07712218044020182113034041c000201820126b2200200041c0004f1b2111410141c0002013201341c0004f1b2200200041014d1b21152012410174210d200320124104746a2117200020126a410174210f41002100024002400340201720004104746afd00000022042378fd4720042379fd472004237afd47fd50fd50fdc301450d01200041016a22002015470d000b200d201120126a4101744f0d0103402002200d41037422006a2b0300211b200020016a027c201b201ba2200020036a2b0300221c440000000000000040610d001a44000000000000f03f201ba3201c44000000000000f0bf610d001a0240201b44000000000000000064450d00201c44000000000000e03f620d00201b9f0c010b201b201c10d2020b390300200d41016a220d200f470d000b0c010b2002200d41037422166a21154100210f410021000340201520004104746afd0000002303fd4e2206237bfdce0122042004fd0d040506070c0d0e0f141516171c1d1e1f22074106fdad01237cfd4e2205fd1b01220d41e0a0046a2005fd1b002210fd5d03e0a004fd570300012105200d41d0a0046a2010fd5d03d0a004fd570300012108200e4180306a200041306c6a2214200d41d8a0046a2010fd5d03d8a004fd5703000120074114fdac01fdfe012207237dfdf201fdf001fd0b0410201420082007237efdf201fdf001fd0b04002014200520062004237ffd4efdd1012204238001fd4e2206fdf201237afdf001200520042006fdf101fdf201fdf001fd0b0420200041016a22002011470d000b0340200e4180306a200f41306c6a22002000fd0004102000fd000420220420042004fdf201fdf201200420042004200420042004238101fdf201238201fdf001fdf201238301fdf001fdf201238401fdf001fdf201238501fdf001fdf201238601fdf001fdf201238701fdf001fdf201fdf001fd0b04104100210d200f41016a220f2011470d000b410021000340200e4180206a20004105746a2210201720004104746afd0000002205238801fd4e220b200e4180306a200041306c6a220ffd0004002209200ffd0004202204fdf00122062004238801fd4e2207238901fdf201220c2007fdf201220afdf0012208200ffd00041020042007fdf101200c2004238901fdf201fdf001fdf201200420062009fdf101fdf101200a20082006fdf101fdf101fdf001fdf001fdf0012206fdf001238801fd4e2204fdf201fd0b040020102005200bfdf1012004fdf2012005200620082004fdf101fdf001fdf201fdf001fd0b0410200041016a22002011470d000b0340200e4180206a200d4105746a220ffd0004102105200e4180086a200d41306c6a2200200ffd0004002206238a01fdf201232efdf0012204412efdcb01237ffd4efd0b0420200020044104fdab01238b01fd4e2207fd1b02220f41a0096a2007fd1b002210fd5d03a009fd570300012207fd0b04002000200720062004238c01fdf0012204238d01fdf201fdf00120052004238e01fdf201fdf001fdf001220420042004fdf2012004200420042004238f01fdf201239001fdf001fdf201239101fdf001fdf201239201fdf001fdf2012378fdf001fdf201fdf001fdf201200f41a8096a2010fd5d03a809fd57030001fdf001fd0b0410200d41016a220d2011470d000b2305210641002100fd0c00000000000000000000000000000000220421050340200420172000410474220d6afd00000022042378fd4720042379fd472004237afd47fd50fd50fd50210420062305fd0c00000000000000000000000000000000200d20156afd00000022072303fd4e239301fdd1012206fd1d004280808080808080f0ff00541b427f42002006fd1d014280808080808080f0ff00541bfd1e012007fd0c00000000000000000000000000000000fddb01fd4e200e4180206a20004105746afd0004002303fd4e239401fd49fd4efd4e210620072005fd502105200041016a22002011470d000b200120166a210f2004fd53211002402006fdc301450d004100210020100d000340200f20004104746a200e4180086a200041306c6a220dfd000420200dfd000400200dfd000410fdf001fdce01fd0b0000200041016a22002011470d000b0c010b2005fdc40121194100210d4100210003402017200041047422146afd0000002206fd0c00000000000000000000000000000000fd492308fd4e200e4180086a200041306c6a2216fd0004202016fd00040022082016fd000410220bfdf001fdce01201420156afd0000002207fd0c00000000000000000000000000000000fd4720062303fd4efd0c00000000000000000000000000000000fd4afd4e2205fd52210420052305fd0c0000000000000000000000000000000020072303fd4e22092303fd4e239301fdd1012205fd1d004280808080808080f0ff00541b427f42002005fd1d014280808080808080f0ff00541bfd1e012009fd0c00000000000000000000000000000000fddb01fd4e200e4180206a20004105746afd0004002303fd4e220c239401fd49fd4efd5021052019044020092007fd512006fd7a22092006fd4720062378fdf201220afd7a200afd48fd4efd4e2007fd0c00000000000000000000000000000000fd49220a20092006fd48fd4efd502004fd5021042005200a2008200b200c239501fdf201239601fdf0012205fdf101fdf0012008200b2005fdf001fdf001fd48fd4efd4f21050b2010044020072007fdf201231f2007fdf30120042006237afd472207fd5220062379fd472208fd5221042008200720062378fd482005fd4efd50fd5021050b200e4180c8006a221a200d4101746a200041017422163b0100200e20146a2004fd0b0400200d2005413ffdcb01413ffdcc01fdc401417f73220d4101716a2214410174201a6a20164101723b0100200d41017641017120146a210d200041016a22002011470d000b41002100200d044003402015200e4180c8006a20004101746a2f010041037422106a2b0300211b200e20106a027c201b201ba2201020176a2b0300221c440000000000000040610d001a44000000000000f03f201ba3201c44000000000000f0bf610d001a0240201b44000000000000000064450d00201c44000000000000e03f620d00201b9f0c010b201b201c10d2020b390300200041016a2200200d470d000b0b410021000340200f2000410474220d6a200d200e6afd000400fd0b0000200041016a22002011470d000b0b201341406a2113201241406b22122018490d000b0b200e4190ca006a24000b6201057f2000418080086a21030340200320024101746a20023b0100200241016a220241808002470d000b41808002210420002105200321062001044020042005200610a1010520042005200610a0010b4180800220002000410610df01418080080b110041012000200120022003200410a8020bab0c02127f067b23004180f1006b220724002001044041764179200041014622081b410f41ff0020081b2208417f736ab2fd13211c2001410f6a417071210f200841016ab3fd13211d20074190c1006a211420074190106a211520074190306a2116200741106a2117200041024621120340418004200f200d6b220820084180044f1b21092004200d41017422106a210b024002402012450440200d200f4704402009410376210a41002106fd0c00000000000000000000000000000000211903402007200641057422086a200b20064104746afd000000221a410dfd8b01221b201a4103fd8c01239701fd4e230dfd8e012218fd0d00011011020312130405141506071617fd0b0400200820176a201b2018fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b04002019201a230afd4e239801fd8e01fd99012119200641016a2206200a470d000b2019239901fd3021180c020b230521180c010b20092007200b10a1010c010b2018fd83010d0020092007200b10a0010b0240024002402005450d0020094103762113200320106a21080240200d200f47220b0440fd0c000000000000000000000000000000002118410021060340200820064104746afd0000002018fd502118200641016a22062013470d000b2018fd84010d022009410276210afd0c0000000000000000000000000000000021194100210e20082106034020074180c1006a200e41306c6a201d201c2007200e4104746afd000400200520062f01064102746a200520062f01044102746a200520062f01024102746a200520062f01004102746afd5c0000fd56000001fd56000002fd56000003fde6012218fdeb01fdea01fd0b040020182018fd422019fd502119200641086a2106200e41016a220e200a470d000b0c010bfd0c0000000000000000000000000000000021190b2019fd530d00200020074180c1006a20074180406b2211200920074180306a22064300000034109e02200b450440200020112009200620074180206a200710b2020c030b4100210c20004102460440034020074180406b200c4102766a280200418f9ebcf800470440411020074180206a200c4102746a2008200c4101746a10a1010b200c41106a220c2009490d000c030b000b0340024020074180406b200c4102766a280200418f9ebcf800460d002008200c4101746a211120074180206a200c4102746a220e41106a210b41002106fd0c0000000000000000000000000000000021190340200e2006410574220a6a201120064104746afd000000221a410dfd8b01221b201a4103fd8c01239701fd4e230dfd8e012218fd0d00011011020312130405141506071617fd0b0400200a200b6a201b2018fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b04002019201a230afd4e239801fd8e01fd99012119200641016a22064102470d000b2019239901fd30fd83010d004110200e201110a0010b2009200c41106a220c4b0d000b0c010b200320106a210a0240024020124504402009410376210b200d200f47044041002106fd0c00000000000000000000000000000000211903402006410574220820074180106a6a200a20064104746afd000000221a410dfd8b01221b201a4103fd8c01239701fd4e230dfd8e012218fd0d00011011020312130405141506071617fd0b0400200820156a201b2018fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b04002019201a230afd4e239801fd8e01fd99012119200641016a2206200b470d000b2019239901fd3021180c020b230521180c010b200920074180106a200a10a1012009410376210b0c010b2018fd83010d00200920074180106a200a10a0010b2000200920074180c1006a20074180106a2007109f02200d200f460d01200220106a210a410021060340200a20064104746a2006410574220820074180c1006a6afd0004004110fdac01200820146afd0004004110fdac01fd8501fd0b0000200641016a2206200b470d000b0c010b200220106a210a200020074180406b200920074180306a20074180206a200710b202410021060340200a20064104746a2006410574220820074180306a6afd0004004110fdac01200820166afd0004004110fdac01fd8501fd0b0000200641016a22062013470d000b0b200d4180046a220d2001490d000b0b20074180f1006a24000bc10101087f23004180106b22062400200004402000410f6a4170712108200641106a210903404101418004200820056b220420044180044f1b220420062002200541027422076a200320076a109f022005200847044020044103762107200120054101746a210a410021040340200a20044104746a20062004410574220b6afd0004004110fdac012009200b6afd0004004110fdac01fd8501fd0b0000200441016a22042007470d000b0b20054180046a22052000490d000b0b20064180106a24000be503020b7f047b23004180306b220424004180042000410f6a2205417071220820054180044f1b2205044020032a0200fd13210f410021030340200420034102746a200ffd0b0400200341046a22032005490d000b0b2000044020044190206a210a20044190106a210b410021050340418004200820056b220320034180044f1b2206410376210920022005410174220c6a2107027b2005200846220d450440fd0c00000000000000000000000000000000210f4100210303402003410574220e20044180106a6a200720034104746afd0000002210410dfd8b01221120104103fd8c01239701fd4e230dfd8e012212fd0d00011011020312130405141506071617fd0b0400200b200e6a20112012fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd0b0400200f2010230afd4e239801fd8e01fd9901210f200341016a22032009470d000b200f239901fd300c010b23050bfd8301450440200620044180106a200710a0010b4101200620044180206a20044180106a2004109f02200d4504402001200c6a2106410021030340200620034104746a2003410574220720044180206a6afd0004004110fdac012007200a6afd0004004110fdac01fd8501fd0b0000200341016a22032009470d000b0b20054180046a22052000490d000b0b20044180306a24000b110041022000200120022003200410a8020bc10101087f23004180106b22062400200004402000410f6a4170712108200641106a210903404102418004200820056b220420044180044f1b220420062002200541027422076a200320076a109f022005200847044020044103762107200120054101746a210a410021040340200a20044104746a20062004410574220b6afd0004004110fdac012009200b6afd0004004110fdac01fd8501fd0b0000200441016a22042007470d000b0b20054180046a22052000490d000b0b20064180106a24000b940202077f017b23004180306b220524004180042000410f6a2204417071220820044180044f1b2204044020032a0200fd13210b410021030340200520034102746a200bfd0b0400200341046a22032004490d000b0b2000044020054190206a2109410021040340418004200820046b220320034180044f1b220320054180106a22062002200441017422076a10a1014102200320054180206a20062005109f022004200847044020034103762106200120076a2107410021030340200720034104746a2003410574220a20054180206a6afd0004004110fdac012009200a6afd0004004110fdac01fd8501fd0b0000200341016a22032006470d000b0b20044180046a22042000490d000b0b20054180306a24000ba70802027b027f02400240200343000000005b04402000410f6a41027641fcffffff03712202450d02410021000340200120004104746a231cfd0b0000200041016a22002002470d000b0c010b2003430000803f5b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a200220076afd000000fd0b0000200041016a22002006470d000b0c010b200343000000405b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a200220076afd00000022042004fde601fd0b0000200041016a22002006470d000b0c010b200343000040405b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a200220076afd0000002204fd5f22052005fdf2012005fdf201fd5e20042004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f22042004fdf2012004fdf201fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002006470d000b0c010b200343000080405b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a200220076afd0000002204fd5f22052005fdf20122052005fdf201fd5e20042004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f22042004fdf20122042004fdf201fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002006470d000b0c010b2003430000003f5b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a200220076afd00000022042334fd37411ffdab012004fd51fd0c00000000000000000000000000000000fde401fde301fd0b0000200041016a22002006470d000b0c010b200343000000bf5b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a231f200220076afd00000022042334fd37411ffdab012004fd51fd0c00000000000000000000000000000000fde4012204fd5ffdef01fdf301fd5e231f20042004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5ffdef01fdf301fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002006470d000b0c010b200343000080bf5b04402000410f6a41027641fcffffff03712206450d024100210003402001200041047422076a231c200220076afd000000fde701fd0b0000200041016a22002006470d000b0c010b200343000000c05c044041000f0b2000410f6a41027641fcffffff03712206450d014100210003402001200041047422076a231f200220076afd0000002204fd5f22052005fdf201fdf301fd5e231f20042004fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd5f22042004fdf201fdf301fd5efd0d00010203040506071011121314151617fd0b0000200041016a22002006470d000b0b41010f0b41010b6a01017f0240200043000000bf5b0d000240200043000080bf5b0d002000430000003f5b0d00200043000080405b0d00200043000040405b0d00200043000000405b0d00200043000000005b0d002000430000803f5b0d00200043000000c05c0d010b410121010b20010bc40903027f057c017d20002001380298a0010240200143000000005b0d002001430000803f5b0d002001bb210544000000000000f03f21040340200420052002b8a1200241016a2202b8a3a2210420024103470d000b44000000000000f03f2106410021020340200620052002b8a1200241016a2202b8a3a2210620024104470d000b20049944000000000000a03fa220069944000000000000503fa2a04452b81e85eb51f03fa244000000000000503fa244000000000000503fa244000000000000503fa244000000000000203da044000000000000f83d63450d0044000000000000f03f2104410021020340200420052002b8a1200241016a2202b8a3a2210420024103470d000b44000000000000f03f2106410021020340200620052002b8a1200241016a2202b8a3a2210620024104470d000b44000000000000f03f2107200020049944000000000000a03fa220069944000000000000503fa2a04452b81e85eb51f03fa244000000000000503fa244000000000000503fa244000000000000503fa244000000000000203da04414ae47e17a140040a244000000000000f03fa02204390390a0012004440000000000000000620440410021020340200720052002b8a1200241016a2202b8a3a2210720024103470d000b44000000000000f03f2104410021020340200420052002b8a1200241016a2202b8a3a2210420024102470d000b44000000000000f03f21062000200744000000000000503fa2220744000000000000503fa2220844000000000000503fa244000000000000a03fa244000000000000f03fa02007440000000000000840a244000000000000e03fa22004a02207a3390388a0012000200520084400000000000022c0a244000000000000b03fa2a02007a3390380a0014100210244000000000000f03f21040340200420052003b8a1200341016a2203b8a3a2210420034103470d000b0340200620052002b8a1200241016a2202b8a3a2210620024104470d000b200744000000000000f03f20049944000000000000a03fa220069944000000000000503fa2a04452b81e85eb51f03fa244000000000000503fa244000000000000503fa244000000000000503fa244000000000000203da0a1a22104410021020340200020024104746a220320042002b844000000000000503fa244000000000000f03fa02207200510d202a2390308200344000000000000f03f2007440000000000006041a2a3390300200241016a2202418008470d000b200044000000000000203844000000000000f03f2005a310d202b62209430000007f2009430000007f5d1b430000007f200143000000005d1b3802a0a001200020094300008000200943000080005e1b4300008000200143000000005e1b38029ca0012000418080016a210341002102440000000000000080200510d202210744000000000000f0bf200510d20221080340200320024103746a4180106a027c0240200241ff0146044020004280808080808080fcff003703f88f0144000000000000f87f21060c010b200320024103746a4400000000000000002002411774bebb200510d20222042004440000000000007033631b220639030020072002450d011a0b20082006a20b390300200241016a2202418002470d000b0b41b0a0010f0b20004200370390a00141b0a0010bd02303097f0b7b017c23004180316b220c2400200320014102746a210820002802002207418080016afd11210f2007fd112110027f0240200028021822060440200c4180016a2105230521132003210703402007fd000000210e0240200604402006fd00000021112005239a01200efd4efd0b002020052011200e4114fdad01239b01fd4e200ffdae01fdae01fd0b001020052011200e4109fdad01234efd4e2010fdae01fdae01fd0b00002006fd00001021112005239a012007fd0000102214fd4efd0b00502005201120144114fdad01239b01fd4e200ffdae01fdae01fd0b00402005201120144109fdad01234efd4e2010fdae01fdae01fd0b00302006fd00002021112005239a012007fd0000202215fd4efd0b0080012005201120154114fdad01239b01fd4e200ffdae01fdae01fd0b00702005201120154109fdad01234efd4e2010fdae01fdae01fd0b006020052007fd00003022114114fdad01239b01fd4e200ffdae012006fd0000302216fdae01fd0b00a0012005201620114109fdad01234efd4e2010fdae01fdae01fd0b0090010c010b2005239a01200efd4efd0b00202005200e4114fdad01239b01fd4e200ffdae01fd0b00102005200e4109fdad01234efd4e2010fdae01fd0b00002005239a012007fd0000102214fd4efd0b0050200520144114fdad01239b01fd4e200ffdae01fd0b0040200520144109fdad01234efd4e2010fdae01fd0b00302005239a012007fd0000202215fd4efd0b008001200520154114fdad01239b01fd4e200ffdae01fd0b0070200520154109fdad01234efd4e2010fdae01fd0b006020052007fd00003022114114fdad01239b01fd4e200ffdae01fd0b00a001200520114109fdad01234efd4e2010fdae01fd0b0090010b20122302200efd4e220efdeb0123022014fd4e2214fdeb0123022015fd4e2215fdeb0121122013200e2305fdae01fdb70120142305fdae01fdb70120152305fdae01fdb701210e2005239a012011fd4efd0b00b001200641406b410020061b2106200541c0016a2105201223022011fd4e2213fdeb012112200e20132305fdae01fdb7012113200741406b22072008470d000b0240024020132000fd090210fd3a2000fd0902142012fd43fd50fd53044020122310fd4120132372fd3afd50fd53450d0141000c050b20002b0308221944000004000000f03f63450d0102402001450440fd0c00000000000000000000000000000000210f0c010b200220014102746a2109200028021c210620002802202107fd0c00000000000000000000000000000000210f200c4180016a210520022108034020082007fd0000002005280204220a2005280200220bfd5d0000fd570000012005fd5d0020fdfe01fdf201221020102006fd000000fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120052802142005280210fd5d0000fd57000001fdf201fdf2012210fd5e2007fd000010200528020c220a2005280208220bfd5d0000fd570000012005fd5d0028fdfe01fdf201221220122006fd000010fdf001fdf201fdf001200a41086a200bfd5d0008fd57000001200528021c2005280218fd5d0000fd57000001fdf201fdf2012212fd5efd0d00010203040506071011121314151617fd0b000020082007fd0000202005280234220a2005280230220bfd5d0000fd570000012005fd5d0050fdfe01fdf201220e200e2006fd000020fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120052802442005280240fd5d0000fd57000001fdf201fdf201220efd5e2007fd000030200528023c220a2005280238220bfd5d0000fd570000012005fd5d0058fdfe01fdf201221320132006fd000030fdf001fdf201fdf001200a41086a200bfd5d0008fd57000001200528024c2005280248fd5d0000fd57000001fdf201fdf2012213fd5efd0d00010203040506071011121314151617fd0b001020082007fd0000402005280264220a2005280260220bfd5d0000fd570000012005fd5d008001fdfe01fdf201221120112006fd000040fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120052802742005280270fd5d0000fd57000001fdf201fdf2012211fd5e2007fd000050200528026c220a2005280268220bfd5d0000fd570000012005fd5d008801fdfe01fdf201221420142006fd000050fdf001fdf201fdf001200a41086a200bfd5d0008fd57000001200528027c2005280278fd5d0000fd57000001fdf201fdf2012214fd5efd0d00010203040506071011121314151617fd0b002020082007fd000060200528029401220a200528029001220bfd5d0000fd570000012005fd5d00b001fdfe01fdf201221520152006fd000060fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120052802a40120052802a001fd5d0000fd57000001fdf201fdf2012215fd5e2007fd000070200528029c01220a200528029801220bfd5d0000fd570000012005fd5d00b801fdfe01fdf201221620162006fd000070fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120052802ac0120052802a801fd5d0000fd57000001fdf201fdf2012216fd5efd0d00010203040506071011121314151617fd0b0030200f237020102012fd0d0001020308090a0b1011121318191a1bfdb501fdb6012370200e2013fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020112014fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020152016fd0d0001020308090a0b1011121318191a1bfdb501fdb601210f200541c0016a210520074180016a210720064180016a2106200841406b22082009470d000b20002b030821190b200f201944000000000000f0bfa0440000000000004043a2fc0341037441f8ffffff076bfd11fd3bfda301450d010c030b20002b030821190b200141044f0440200141027621052019fd14210f410021060340200220064104746a20002802202209200641057422086afd000000200c4180016a200641306c6a2207280204220a2007280200220bfd5d0000fd570000012007fd000420fdfe01fdf20122102010200028021c220d20086afd000000fdf001fdf201fdf001200a41086a200bfd5d0008fd5700000120072802142007280210fd5d0000fd57000001fdf201fdf2012210fd5e2009200841107222086afd000000200728020c22092007280208220afd5d0000fd570000012007fd5d0328fdfe01fdf201221220122008200d6afd000000fdf001fdf201fdf001200941086a200afd5d0008fd57000001200728021c2007280218fd5d0000fd57000001fdf201fdf2012212fd5efd0d00010203040506071011121314151617220efd0b00002006200c6a200e200f2010fdf201fd5e200f2012fdf201fd5efd0d00010203040506071011121314151617fd37fda4013a0000200641016a22062005470d000b0b4100200c200120022003200410b2020c010b200c4180016a21052305210e2003210603402005239a012006fd0000002213fd4efd0b0020200520134114fdad01239b01fd4e200ffdae01fd0b0010200520134109fdad01234efd4e2010fdae01fd0b00002005239a012006fd0000102211fd4efd0b0050200520114114fdad01239b01fd4e200ffdae01fd0b0040200520114109fdad01234efd4e2010fdae01fd0b00302005239a012006fd0000202214fd4efd0b008001200520144114fdad01239b01fd4e200ffdae01fd0b0070200520144109fdad01234efd4e2010fdae01fd0b00602005239a012006fd0000302215fd4efd0b00b001200520154114fdad01239b01fd4e200ffdae01fd0b00a001200520154109fdad01234efd4e2010fdae01fd0b009001201223022013fd4e2213fdeb0123022011fd4e2211fdeb0123022014fd4e2214fdeb0123022015fd4e2215fdeb012112200e20132305fdae01fdb70120112305fdae01fdb70120142305fdae01fdb70120152305fdae01fdb701210e200541c0016a2105200641406b22062008470d000b02400240200e2000fd090210fd3a2000fd0902142012fd43fd50fd53044020122310fd41200e2372fd3afd50fd53450d0141000c040b2007fd0a0388a00121102007fd0a0380a001210f20002b0308221944000004000000f03f63450d0102402001450440fd0c0000000000000000000000000000000021120c010b200220014102746a2107fd0c000000000000000000000000000000002112200c4180016a2105200221060340200620102005280204220820052802002209fd5d0000fd570000012005fd5d0020fdfe01fdf201220e200f200efdf001fdf201fdf001200841086a2009fd5d0008fd5700000120052802142005280210fd5d0000fd57000001fdf201fdf201220efd5e2010200528020c220820052802082209fd5d0000fd570000012005fd5d0028fdfe01fdf2012213200f2013fdf001fdf201fdf001200841086a2009fd5d0008fd57000001200528021c2005280218fd5d0000fd57000001fdf201fdf2012213fd5efd0d00010203040506071011121314151617fd0b0000200620102005280234220820052802302209fd5d0000fd570000012005fd5d0050fdfe01fdf2012211200f2011fdf001fdf201fdf001200841086a2009fd5d0008fd5700000120052802442005280240fd5d0000fd57000001fdf201fdf2012211fd5e2010200528023c220820052802382209fd5d0000fd570000012005fd5d0058fdfe01fdf2012214200f2014fdf001fdf201fdf001200841086a2009fd5d0008fd57000001200528024c2005280248fd5d0000fd57000001fdf201fdf2012214fd5efd0d00010203040506071011121314151617fd0b0010200620102005280264220820052802602209fd5d0000fd570000012005fd5d008001fdfe01fdf2012215200f2015fdf001fdf201fdf001200841086a2009fd5d0008fd5700000120052802742005280270fd5d0000fd57000001fdf201fdf2012215fd5e2010200528026c220820052802682209fd5d0000fd570000012005fd5d008801fdfe01fdf2012216200f2016fdf001fdf201fdf001200841086a2009fd5d0008fd57000001200528027c2005280278fd5d0000fd57000001fdf201fdf2012216fd5efd0d00010203040506071011121314151617fd0b00202006201020052802940122082005280290012209fd5d0000fd570000012005fd5d00b001fdfe01fdf2012217200f2017fdf001fdf201fdf001200841086a2009fd5d0008fd5700000120052802a40120052802a001fd5d0000fd57000001fdf201fdf2012217fd5e2010200528029c0122082005280298012209fd5d0000fd570000012005fd5d00b801fdfe01fdf2012218200f2018fdf001fdf201fdf001200841086a2009fd5d0008fd5700000120052802ac0120052802a801fd5d0000fd57000001fdf201fdf2012218fd5efd0d00010203040506071011121314151617fd0b003020122370200e2013fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020112014fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020152016fd0d0001020308090a0b1011121318191a1bfdb501fdb601237020172018fd0d0001020308090a0b1011121318191a1bfdb501fdb6012112200541c0016a2105200641406b22062007470d000b20002b030821190b2012201944000000000000f0bfa0440000000000004043a2fc0341037441f8ffffff076bfd11fd3bfda301450d010c020b20002b030821192007fd0a0388a00121102007fd0a0380a001210f0b200141034b0440200141027621072019fd142112410021060340200220064104746a2010200c4180016a200641306c6a2200280204220820002802002205fd5d0000fd570000012000fd000420fdfe01fdf201220e200f200efdf001fdf201fdf001200841086a2005fd5d0008fd5700000120002802142000280210fd5d0000fd57000001fdf201fdf201220efd5e2010200028020c220820002802082205fd5d0000fd570000012000fd5d0328fdfe01fdf2012213200f2013fdf001fdf201fdf001200841086a2005fd5d0008fd57000001200028021c2000280218fd5d0000fd57000001fdf201fdf2012213fd5efd0d000102030405060710111213141516172211fd0b00002006200c6a20112012200efdf201fd5e20122013fdf201fd5efd0d00010203040506071011121314151617fd37fda4013a0000200641016a22062007470d000b0b4100200c200120022003200410b2020b41010b2105200c4180316a240020050bb70705057c077f057b027d017e2002410f4b04402002410476211003402001200e4102746a2802002202418f9ebcf800470440200e41047421112002418f9ebcf80073210203402003200268220b410771201172200b410176410c716a410274220b6a220f28020041ffffffff077141808080fc074d04402004200b6a2a02008b21182005200b6a2a02002117230041206b220d24002017bb210902402018bb220abd221942ffffffffffffff078350044044000000000000f87f210720092019423488a741ff076bb7a2220620069d620d01200699440000000000408f4064044044000000000000f07f4400000000000000002006440000000000000000641b21070c020b2006fc0241ff076aad423486bf21070c010b44000000000000f87f2107201743000000005d0d00201743000070415e0d002009440000000000002040a2220620069d620d0020092108200a2106034020089d200862044020082008a02108200620069fb6bb22062006a2610d010c020b0b200841352006bd428080808080808008847aa76bb8a2440000000000804a40640d0044000000000000f03f21072008fc02220c41004c0d00034020062007a22107200c41014b210b200c41016b210c200b0d000b0b02402007bd42ffffffffffffffffff00834281808080808080f8ff00540d00200a200910d2022207440000000000008036630d00200744000000000000f047640d0020072007bd42808080407d42808080807f83bf2206a199200644000000000000203da2640d00200d200afd142006fd220110cf0244001000000000f03f4400e0ffffffffef3f239c012009fd22002214200dfd0004002212fdf2012215fd21002015fd2101a12012fd0c00000000000000000000000000000000fdf2012014200dfd000410fdf201fdf001201420142326fdf201221320132014fdf101fdf1012216fdf1012214201220122326fdf201221320132012fdf101fdf1012212fdf1012213fdf20120162013fdf20120142012fdf20120162012fdf2012015fdf101fdf001fdf001fdf001fdf0012213fd21002013fd2101a1a0440000000000000000641b2006a221070b200d41206a2400200f027d2007b62000450d001a2007bd423488a741ff076b220c410f41ff002000410146220d1b220b4a0440430000007c430000807f200d1b0c010b200c4101200b6b220b200b200c481b220c200b6b410a4107200d1b220b742007200b200c6b41ff076aad423486bfa29efc036a411074be0b200f2a0200983802000b200241016b20027122020d000b0b200e41016a220e2010470d000b0b0b990102017b017f024002402000410f6a417071220320004b04400340200120004102746a4100360200200041016a22002003470d000c020b000b20030d000c010b200120034102746a210003402001fd0000002002fdae012001fd000010fdae012001fd000020fdae012001fd000030fdae012102200141406b22012000470d000b0b2002fd1b002002fd1b016a2002fd1b026a2002fd1b036a0baf0202037f017b41c8b0052903005004404101210303402003410374200368ad200341016b20037141037441d0a0056a290300420886843703d0a005200341016a2203418002470d000b0b024002402000410f6a417071220420004b04400340200220004102746a4100360200200041016a22002004470d000c020b000b200121032004450d010b200220044102746a2100200121030340200320062002fd0000002002fd000010fd85012002fd0000202002fd000030fd8501fd65fd61fd64220441ff01712205410374fd0203d0a005fd8e01fd0b000020032005694101746a22032004410876220441037441d0a0056afd0203002006fd8e01239d01fd8e01fd0b000020032004694101746a21032006239e01fd8e012106200241406b22022000470d000b0b200320016b4101750b820102037b017f2000410f6a41027641fcffffff0371220904402004fd1121082005fd1121074100210003402001200041047422046a2008200320004103746afd040000fdae012206fd0b0000200220046a200620072006fd0d0c0d0e0f101112131415161718191a1bfdb101fd0b000020062107200041016a22002009470d000b0b0bc40102027b017f2000410f6a41027641fcffffff0371220604402003fd1121054100210003402001200041047422036a200220036afd0000002204fd0c000000000000000000000000000000002004fd0d0c0d0e0f101112131415161718191a1bfdae012204fd0c000000000000000000000000000000002004fd0d08090a0b0c0d0e0f1011121314151617fdae0122042005fdae01fd0b0000200520042004fd0d0c0d0e0f0c0d0e0f0c0d0e0f0c0d0e0ffdae012105200041016a22002006470d000b0b0b3a002000410f6a41707122000440200020016a2100034020012002fd000000fd61fd0b0000200241106a2102200141106a22012000470d000b0b0b5c01017b2000410f6a41707122000440200020016a2100034020012002fd00000022034107fd6c2003fd0c00000000000000000000000000000000fd24231bfd4efd50fd0b0000200241106a2102200141106a22012000470d000b0b0b3e002000410174411e6a41607122000440200020016a2100034020012002fd000000fd8101fd0b0000200241106a2102200141106a22012000470d000b0b0b6001017b2000410174411e6a41607122000440200020016a2100034020012002fd0000002203410ffd8c012003fd0c00000000000000000000000000000000fd2e2319fd4efd50fd0b0000200241106a2102200141106a22012000470d000b0b0b53002000410174411e6a41607122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd2e2319fd4efd0b0000200241106a2102200141106a22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fda101fd0b000020012002fd000010fda101fd0b001020012002fd000020fda101fd0b002020012002fd000030fda101fd0b0030200241406b2102200141406b22012000470d000b0b0bed0101017b2000410274413c6a41407122000440200020016a2100034020012002fd0000002203411ffdac012003fd0c00000000000000000000000000000000fd382315fd4efd50fd0b000020012002fd0000102203411ffdac012003fd0c00000000000000000000000000000000fd382315fd4efd50fd0b001020012002fd0000202203411ffdac012003fd0c00000000000000000000000000000000fd382315fd4efd50fd0b002020012002fd0000302203411ffdac012003fd0c00000000000000000000000000000000fd382315fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0bbf01002000410274413c6a41407122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fd382315fd4efd0b000020012002fd000010fd0c00000000000000000000000000000000fd382315fd4efd0b001020012002fd000020fd0c00000000000000000000000000000000fd382315fd4efd0b002020012002fd000030fd0c00000000000000000000000000000000fd382315fd4efd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fdc101fd0b000020012002fd000010fdc101fd0b001020012002fd000020fdc101fd0b002020012002fd000030fdc101fd0b0030200241406b2102200141406b22012000470d000b0b0bf30101017b200041037441f8006a41807f7122000440200020016a2100034020012002fd0000002203413ffdcc012003fd0c00000000000000000000000000000000fdd7012329fd4efd50fd0b000020012002fd0000102203413ffdcc012003fd0c00000000000000000000000000000000fdd7012329fd4efd50fd0b001020012002fd0000202203413ffdcc012003fd0c00000000000000000000000000000000fdd7012329fd4efd50fd0b002020012002fd0000302203413ffdcc012003fd0c00000000000000000000000000000000fdd7012329fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0bc50100200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fd0c00000000000000000000000000000000fdd7012329fd4efd0b000020012002fd000010fd0c00000000000000000000000000000000fdd7012329fd4efd0b001020012002fd000020fd0c00000000000000000000000000000000fdd7012329fd4efd0b002020012002fd000030fd0c00000000000000000000000000000000fdd7012329fd4efd0b0030200241406b2102200141406b22012000470d000b0b0b6b002000410274413c6a41407122000440200020016a2100034020012002fd000000fde101fd0b000020012002fd000010fde101fd0b001020012002fd000020fde101fd0b002020012002fd000030fde101fd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fde101fd0b000020012002fd000010fde101fd0b001020012002fd000020fde101fd0b002020012002fd000030fde101fd0b0030200241406b2102200141406b22012000470d000b0b0be90201017b2000410274413c6a41407122000440200020016a2100034020012002fd0000002203fd0c00000000000000000000000000000000fd44231cfd4e2003fd0c00000000000000000000000000000000fd432374fd4efd5020032003fd422003fd4efd50fd0b000020012002fd0000102203fd0c00000000000000000000000000000000fd44231cfd4e2003fd0c00000000000000000000000000000000fd432374fd4efd5020032003fd422003fd4efd50fd0b001020012002fd0000202203fd0c00000000000000000000000000000000fd44231cfd4e2003fd0c00000000000000000000000000000000fd432374fd4efd5020032003fd422003fd4efd50fd0b002020012002fd0000302203fd0c00000000000000000000000000000000fd44231cfd4e2003fd0c00000000000000000000000000000000fd432374fd4efd5020032003fd422003fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041037441f8006a41807f7122000440200020016a2100034020012002fd000000fded01fd0b000020012002fd000010fded01fd0b001020012002fd000020fded01fd0b002020012002fd000030fded01fd0b0030200241406b2102200141406b22012000470d000b0b0b6d00200041047441f0016a41807e7122000440200020016a2100034020012002fd000000fded01fd0b000020012002fd000010fded01fd0b001020012002fd000020fded01fd0b002020012002fd000030fded01fd0b0030200241406b2102200141406b22012000470d000b0b0beb0201017b200041037441f8006a41807f7122000440200020016a2100034020012002fd0000002203fd0c00000000000000000000000000000000fd4a231ffd4e2003fd0c00000000000000000000000000000000fd49237afd4efd50200320032003fd48fd4efd50fd0b000020012002fd0000102203fd0c00000000000000000000000000000000fd4a231ffd4e2003fd0c00000000000000000000000000000000fd49237afd4efd50200320032003fd48fd4efd50fd0b001020012002fd0000202203fd0c00000000000000000000000000000000fd4a231ffd4e2003fd0c00000000000000000000000000000000fd49237afd4efd50200320032003fd48fd4efd50fd0b002020012002fd0000302203fd0c00000000000000000000000000000000fd4a231ffd4e2003fd0c00000000000000000000000000000000fd49237afd4efd50200320032003fd48fd4efd50fd0b0030200241406b2102200141406b22012000470d000b0b0b8d0101027f2000410f6a41707122000440200020016a21062005417f73220041027441107121052000410374411071210720004104744110712100034020012004fd0000002003fd0000002002fd000000fd0c00000000000000000000000000000000fd23fd52fd0b0000200420056a2104200320076a2103200020026a2102200141106a22012006470d000b0b0bd20102017b027f2000410174411e6a416071220004402005417f7341037441207121072005410474417f732205412071210820054110712105200020016a2100034020012004fd0000002003fd0000002002fd000000fd0c00000000000000000000000000000000fd2322062006fd0d00100111021203130414051506160717fd52fd0b000020012004fd0000102003fd00001020062006fd0d081809190a1a0b1b0c1c0d1d0e1e0f1ffd52fd0b0010200420076a2104200320086a2103200220056a2102200141206a22012000470d000b0b0bd40202027b027f2000410274413c6a414071220004402005410474417f73220841c0007121092005417f7341057441c00071210520084110712108200020016a2100034020012004fd0000002003fd0000002002fd000000fd0c00000000000000000000000000000000fd2322062006fd0d0010011102120313041405150616071722072007fd0d00011011020312130405141506071617fd52fd0b000020012004fd0000102003fd00001020072007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd52fd0b001020012004fd0000202003fd00002020062006fd0d081809190a1a0b1b0c1c0d1d0e1e0f1f22062006fd0d00011011020312130405141506071617fd52fd0b002020012004fd0000302003fd00003020062006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1ffd52fd0b0030200420096a2104200320056a2103200220086a2102200141406b22012000470d000b0b0bd70402037b027f200041037441f8006a41807f71220904402005417f732200410574418001712105200041067441800171210a20004104744110712100200120096a2109034020012004fd0000002003fd0000002002fd000000fd0c00000000000000000000000000000000fd2322062006fd0d0010011102120313041405150616071722072007fd0d0001101102031213040514150607161722082008fd0d00010203101112130405060714151617fd52fd0b000020012004fd0000102003fd00001020082008fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd52fd0b001020012004fd0000202003fd00002020072007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f22072007fd0d00010203101112130405060714151617fd52fd0b002020012004fd0000302003fd00003020072007fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd52fd0b003020012004fd0000402003fd00004020062006fd0d081809190a1a0b1b0c1c0d1d0e1e0f1f22062006fd0d0001101102031213040514150607161722072007fd0d00010203101112130405060714151617fd52fd0b004020012004fd0000502003fd00005020072007fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd52fd0b005020012004fd0000602003fd00006020062006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f22062006fd0d00010203101112130405060714151617fd52fd0b006020012004fd0000702003fd00007020062006fd0d08090a0b18191a1b0c0d0e0f1c1d1e1ffd52fd0b0070200420056a21042003200a6a2103200020026a210220014180016a22012009470d000b0b0bef0802047b027f200041047441f0016a41807e71220a04402005417f732200410674418002712105200041077441800271210b200041047441107121002001200a6a210a034020012004fd0000002003fd0000002002fd000000fd0c00000000000000000000000000000000fd2322072007fd0d0010011102120313041405150616071722062006fd0d0001101102031213040514150607161722082008fd0d0001020310111213040506071415161722092009fd0d00010203040506071011121314151617fd52fd0b000020012004fd0000102003fd00001020092009fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b001020012004fd0000202003fd00002020082008fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f22082008fd0d00010203040506071011121314151617fd52fd0b002020012004fd0000302003fd00003020082008fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b003020012004fd0000402003fd00004020062006fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f22062006fd0d0001020310111213040506071415161722082008fd0d00010203040506071011121314151617fd52fd0b004020012004fd0000502003fd00005020082008fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b005020012004fd0000602003fd00006020062006fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f22062006fd0d00010203040506071011121314151617fd52fd0b006020012004fd0000702003fd00007020062006fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b007020012004fd000080012003fd0000800120072007fd0d081809190a1a0b1b0c1c0d1d0e1e0f1f22072007fd0d0001101102031213040514150607161722062006fd0d0001020310111213040506071415161722082008fd0d00010203040506071011121314151617fd52fd0b00800120012004fd000090012003fd0000900120082008fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b00900120012004fd0000a0012003fd0000a00120062006fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f22062006fd0d00010203040506071011121314151617fd52fd0b00a00120012004fd0000b0012003fd0000b00120062006fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b00b00120012004fd0000c0012003fd0000c00120072007fd0d080918190a0b1a1b0c0d1c1d0e0f1e1f22072007fd0d0001020310111213040506071415161722062006fd0d00010203040506071011121314151617fd52fd0b00c00120012004fd0000d0012003fd0000d00120062006fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b00d00120012004fd0000e0012003fd0000e00120072007fd0d08090a0b18191a1b0c0d0e0f1c1d1e1f22072007fd0d00010203040506071011121314151617fd52fd0b00e00120012004fd0000f0012003fd0000f00120072007fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd52fd0b00f001200420056a21042003200b6a2103200020026a210220014180026a2201200a470d000b0b0bec0e02117b057f200041016a2200410176211602402003410946044020004102490d014100210303402001200341047422006a200020026afd000000fdef01fd0b0000200341016a22032016470d000b0c010b200341054f044020004102490d01239f0123a00123a10120034107461b20034106461b22042004fd0d00010203040506070001020304050607221020042004fd0d08090a0b0c0d0e0f08090a0b0c0d0e0f2211fdf00121124100210003402002200041047422156afd0000002204231ffdf0012207200420034108461b220523a201fdf20120052005239301fd492209fd5222062006237bfdce01220a237ffd4efdd1012206200623a301fdf001220823a401fdf001220cfdf10121062008fd1b0041047441a00b6afd000400220b2008fd1b0241047441a00b6afd0004002208fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f2113200b2008fd0d000102030405060710111213141516172108200a200afd0d040506070c0d0e0f141516171c1d1e1f4114fdac01fdfe01200923a501fd4efdf101210a027b20034108470440fd0c000000000000000000000000000000002109fd0c000000000000000000000000000000000c010b231f20072004fdf1012209fdf101200420072009fdf101fdf101fdf0012007fdf3012004fdec01220723a601fd49220bfd4f210920042006200bfd522106200723a701fd490b2107200120156a20042010200a2008fdf001220b2006200cfdf3012204238801fd4e220d23a801fdf2012214fdf001220e238801fd4e220ffdf2012011200ffdf2012012200e200ffdf1012014200e200bfdf101fdf1012008200b200afdf101fdf1012013fdf00120092006200c200dfdf201fdf101200cfdf301fdf00120042004fdf2012004200420042004200420042004238101fdf201238201fdf001fdf201238301fdf001fdf201238401fdf001fdf201238501fdf001fdf201238601fdf001fdf201238701fdf001fdf201238901fdf001fdf201fdf00123a901fdf201200d23aa01fdf201fdf001fdf001fdf001fdf001fdf201fdf001fdf001237f20052005fd0c00000000000000000000000000000000fd47fd522305fd0c0000000000000000000000000000000020052329fdd1012204fd1d0042ffffffffffffff07541b427f42002004fd1d0142ffffffffffffff07541bfd1e012305fd0c0000000000000000000000000000000020052303fd4e239301fdd1012204fd1d004280808080808080f0ff00541b427f42002004fd1d014280808080808080f0ff00541bfd1e012005fd0c00000000000000000000000000000000fddb01fd4efd50fd522005fd0c00000000000000000000000000000000fd49fd502007fd52fd0b0000200041016a22002016470d000b0c010b2003410671410247044020004102490d014100210003402002200041047422156afd0000002106027b0240200341044722174504402006fdec01fded0123ab01fdf70123ac01fdf60121040c010b200623ab01fdf70123ac01fdf601210420034101470d002004200423ad01fdf001220523ae01fdf001fdf10123af01fdf2010c010b2004200423a901fdf20123ad01fdf001220523ae01fdf001220423b001fdf201fdf001200423b101fdf201fdf0010b220420042004fdf2012004200420042004238f01fdf201239001fdf001fdf201239101fdf001fdf201239201fdf001fdf2012378fdf001fdf201fdf00120054104fdab01238b01fd4e2204fd1b02221841b0176a2004fd1b002219fd5d03b017fd570300012204fdf201201841b8176a2019fd5d03b817fd57030001fdf0012004fdf0012005412dfdcb01237ffd4e2204231ffdce01fdf2012005412efdcb01237ffd4e2004fdd101231ffdce01fdf2012104200120156a2017047b2004052004231f2006fd0c00000000000000000000000000000000fd49fd522004231ffdf001fdf3010bfd0b0000200041016a22002016470d000b0c010b20004102490d004100210003402002200041047422156afd00000022052005fdf001fdec0123b201fdf6012005200341034622191b220623b301fdf70123b401fdf601220420042006fdec0123b501fd49220cfd4f23a901fdf20123ad01fdf001220723ae01fdf001220423b001fdf201fdf001200423b101fdf201fdf001220420042004fdf20120042004200420042004200420042004200423b601fdf20123b701fdf001fdf20123b801fdf001fdf20123b901fdf001fdf20123ba01fdf001fdf201238f01fdf001fdf201239001fdf001fdf201239101fdf001fdf201239201fdf001fdf2012378fdf001fdf201fdf00120074104fdab01238b01fd4e2204fd1b02221741b0176a2004fd1b002218fd5d03b017fd570300012204fdf201201741b8176a2018fd5d03b817fd57030001fdf001220a20042007412efdcb01237ffd4e2378fdce012208fdf2012204238901fdf001220723890120072004fdf1012209fdf101200420072009fdf101fdf101fdf001200a2008fdf201fdf001fdf00122042004fdf001200cfd5220062304fd4efd502104200120156a2019047b20052304fd4e200420042379fdf001fdf301fd500520040bfd0b0000200041016a22002016470d000b0b0bb40403047c087b027f230041206b220f2400027c2001bb20022002a2a120004109460d001a0240200041084b0d004101200074418c0271450d0044000000000000f03f210520018b43000080325d450d0044000000000000f03f44000000000000f0bf20018cbb20004108461b20004102461b0c010b41b01f211002400240200041016b0e06010000000001000b41c01f41d01f20004107461b21100b0240200041054f04402001bb21030c010b200221032001bb22022002a0200220004103461b21020b20102b0300210420102b03082106200f2003fd1420039a440000000000000000200041036b4102491bfd2201220d239c012005fd2200220afdf001220723bb01fd4e220b10cf0220022004a22205fd142208200ffd00040022092009fd0d08090a0b0c0d0e0f18191a1b1c1d1e1f220efdf001220c2009fdf101fd2100200e200c2008fdf1012209fdf1012008200c2009fdf101fdf101fdf001fd210020022006a22004440000000000000000a2a02002200244000000020000a041a2220320032002a1a12202a122062004200444000000020000a041a2220320032004a1a12203a12204a220062003a220022003a22005a120022004a2a0a0a0a02007200bfdf101200d2007200afdf1012208fdf101200a20082007fdf101fdf001fdf001fdf001200bfdf30123a901fdf201200ffd000410fdf0012207fd2100a120072007fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffd2100a0a0a022029a2002200041044b1b0b2102200f41206a240020020ba506020c7b027f20012001237bfdce012209237ffd4efdd1012201200123a301fdf001220a23a401fdf0012203fdf101220420032001fdf0012202fdf30122032003fdf2012105fd0c0000000000000000000000000000000021014106210e034020052001fdf201200e410474fd0a03e01ffdf0012101200e41034b210f200e41016b210e200f0d000b200320032326fdf201220620062003fdf101fdf1012206fdf10122082008fdf20120062008fdf2012207200720062006fdf2012005fdf101fdf001fdf001fdf0012003200420022003fdf2012207fdf101200220022326fdf201220420042002fdf101fdf1012204fdf101220b2008fdf20120042008fdf2012006200bfdf20120042006fdf2012007fdf101fdf001fdf001fdf001fdf1012002fdf301220bfdf20122022002fdf001fdf001210c200520052326fdf201220220022005fdf101fdf1012204fdf1012107fd0c0000000000000000000000000000000021024102210e0340200c2001fdf20120052002fdf201fdf0012007200120012326fdf201220220022001fdf101fdf1012202fdf101220dfdf2012004200dfdf20120072002fdf20120042002fdf20120052001fdf2012201fdf101fdf001fdf001fdf001fdf001200e220f410474220efd0a03e81ffdf00120012001200efd0a03e01f2202fdf00122012002fdf101fdf101fdf0012102200f41016b210e200f0d000b200020032001fdf2012205200afd1b0041047441d01a6afd0004002204200afd1b0241047441d01a6afd0004002207fd0d00010203040506071011121314151617220cfdf001220a20094134fdcc0122092009fd0d0001020308090a0b1011121318191a1bfdfe012209fdf001220dfd0b04002000200a200d2009fdf101fdf101200b2001fdf20120032002fdf201fdf0012008200120012326fdf201220320032001fdf101fdf1012201fdf1012203fdf20120062003fdf20120082001fdf20120062001fdf2012005fdf101fdf001fdf001fdf001fdf00120042007fd0d08090a0b0c0d0e0f18191a1b1c1d1e1ffdf0012005200a200cfdf101fdf101fdf001fd0c00000000000000000000000000000000fdf001fdf001fd0b04100bed0203037e057f017c44000000000000f87f210a02402000bd42ffffffffffffffffff008342fffffffffffffff7ff00560d0020014400000000000000006320014400000000000000006472450d00200099220a200199220163044020000f0b2001bd220241012002423488a72002428080808080808008541b220941016bad4234867d2103200abd220241012002423488a72002428080808080808008541b220541016bad4234867d2104027e200520096b2207410a4a044003402006220541016a210620072005762208413e4b0d000b42012008ad8620038121022003b92101200504400340200220027e2002b9220a200aa22001a3fc0642047d20037e7d2003812007200541016b220676410171ad862003812102200541014a21082006210520080d000b0b2004200381220420027e2002b92004b9a22001a3fc0642047d20037e7d0c010b20042007ad860b200381b944000000000000b03ca22009ad423486bfa22000a6210a0b200a0b7f02017f017e2000bd2203423488a741ff0f71220241ff0f47047c20024504402001200044000000000000000061047f410005200044000000000000f043a2200110d1022100200128020041406a0b36020020000f0b2001200241fe076b360200200342ffffffffffffff87807f834280808080808080f03f84bf0520000b0b810c03067c037e077f230041106b220e2400024002402001bd2209423488a7220d41ff0f71220f41be086b221041ff7e4b2000bd2208423488a7220b41ff0f6b4182704f710d002009420186220a4280808080808080107c42818080808080801054044044000000000000f03f210220084280808080808080f83f510d02200a500d02200a4281808080808080705420084201862208428080808080808070587145044020002001a021020c030b20084280808080808080f0ff00510d0244000000000000000020012001a2200942005320084280808080808080f0ff0054731b21020c020b20084201864280808080808080107c42818080808080801054044020002000a221022008420053044020029a2002200910d3024101461b21020b20094200590d02230041106b220b44000000000000f03f2002a3390308200b2b030821020c020b20084200530440200910d302220c45044020002000a122002000a321020c030b200b41ff0f71210b418080104100200c4101461b210c2000bd42ffffffffffffffffff008321080b201041ff7e4d044044000000000000f03f210220084280808080808080f83f510d02200f41bd074d0440200120019a20084280808080808080f83f561b44000000000000f03fa021020c030b200d41ff0f4b20084280808080808080f83f56470440230041106b220b440000000000000070390308200b2b0308440000000000000070a221020c030b230041106b220b440000000000000010390308200b2b0308440000000000000010a221020c020b200b0d002000440000000000003043a2bd42ffffffffffffffffff00834280808080808080a0037d21080b027c2009428080804083bf22052107200e20084280808080d0aaa5f33f7d2209423487a7b7220341d8372b0300a22009422d88a741ff0071410574220b2b03b038a020082009428080808080808078837d22084280808080087c42808080807083bf2200200b2b0398382204a244000000000000f0bfa022022008bf2000a12004a22204a02200200341d0372b0300a2200b2b03a838a0220320002003a02203a1a0a02004200041e0372b03002204a2220620022004a22204a0a2a020022004a22202200320032002a02202a1a0a0200020002006a22203a22003200320004190382b0300a24188382b0300a0a220004180382b0300a241f8372b0300a0a0a2200041f0372b0300a241e8372b0300a0a0a2a02200200220022000a02202a1a039030820072002bd428080804083bf2203a2210020012005a12003a22001200e2b030820022003a1a0a2a0210102402000bd423488a741ff0f71220b41c9076b413f490d00200b41c907490440200044000000000000f03fa022009a2000200c1b0c020b200b41890849210d4100210b200d0d002000bd4200530440230041106b220b440000000000000090440000000000000010200c1b390308200b2b0308440000000000000010a20c020b230041106b220b4400000000000000f0440000000000000070200c1b390308200b2b0308440000000000000070a20c010b2001200041e0262b0300a241e8262b03002201a022022001a1220141f8262b0300a2200141f0262b0300a22000a0a0a022002000a222012001a220004198272b0300a24190272b0300a0a2200120004188272b0300a24180272b0300a0a22002bd2209a741047441f00f71220d2b03d0272000a0a0a02100200d41d8276a2903002009200cad7c422d867c2108200b450440027c20094280808080088350044020084280808080808080883f7dbf22012000a22001a044000000000000007fa20c010b20084280808080808080f03f7c2208bf22012000a222032001a022009944000000000000f03f63047c230041106b220b2111200b4400000000000010003903082011200b2b0308440000000000001000a23903082008428080808080808080807f83bf200044000000000000f0bf44000000000000f03f2000440000000000000000631b2202a02205200320012000a1a0200020022005a1a0a0a02002a122002000440000000000000000611b0520000b440000000000001000a20b0c010b2008bf22012000a22001a00b21020b200e41106a240020020b4e02017f017e027f41002000423488a741ff0f71220141ff07490d001a4102200141b3084b0d001a4100420141b30820016bad86220242017d2000834200520d001a410241012000200283501b0b0ba80100024020014180084e0440200044000000000000e07fa22100200141ff0f490440200141ff076b21010c020b200044000000000000e07fa2210041fd172001200141fd174f1b41fe0f6b21010c010b20014181784a0d002000440000000000006003a22100200141b8704b0440200141c9076a21010c010b2000440000000000006003a2210041f0682001200141f0684d1b41920f6a21010b2000200141ff076aad423486bfa20b0600200024000b040023000b0b9a4d8601004180080b3d040000000100000002000000080000000300000004000000040000000500000006000000080000000700000006000000080000000800000009000000040041d0080b450a0000000b0000000a0000000b0000000c000000000000000d0000000e0000000f0000001000000011000000120000001100000012000000110000001200000011000000120041a6090bfa09f03f00000000000000006180773e9a2cf03f5d085b53839071bc748515d3b059f03f65b475a4e2738d3cc89b75184587f03fff84b24bbe86613c0f89f96c58b5f03f0b61dc4a2ea6983ca2d1d332ece3f03f537bc527173a403c515b12d00113f13f3a9b443910c596bce02da9ae9a42f13f9e36f19abf2f93bc7b517d3cb872f13f768ad7b9419081bc75cb6feb5ba3f13fe468497b4c5b8e3caab9683187d4f13f3c64a2006e019e3cd68c62883b06f23f95844a8175c78d3c3862756e7a38f23f7305c7b67eb0993cdd7ce265456bf23fd9e9409933bd823ce1de1ff59d9ef23f5512adafe812863c0b03e4a685d2f23fd541db544702903c15b7310afe06f33fe48231d26af4863cff1664b2083cf33fa65936842127933ccba93a37a771f33fe2ea42bfea3a96bcf79fe534dba7f33fe3f561d636e475bc2234124ca6def33fbc9ef01109da8a3c2a2ef7210a16f43f7892301c69f35ebc2d896160084ef43fd080ef047a9b483cd03cc1b5a286f43ff06290b6a3c1733c272a36d5dabff43fe242ecaf97437d3ca72c9d76b2f9f43fe35759d209b394bc824f9d562b34f53fad3cb11dbe7a80bcda27b536476ff53fad931d012cbb993c295448dd07abf53fad4746054c32963c4821ad156fe7f53f5ee68030f9a69b3c85553ab07e24f63f97b4407ec18393bc252255823862f63f341c598709b69bbccd3b7f669ea0f63f5664b21334dd9bbc2f1a653cb2dff63fab883c683abe6bbc745fece8751ff73f997a8886476e81bcc9674256eb5ff73fd36d3157592490bc8701eb7314a1f73f2f9904ee771584bc624ecf36f3e2f73f7e7915ba025d703c13ce4c998925f83fd83215d41d4c9dbced92449bd968f83fbaf6d49bf8c69fbcdba02a42e5acf83f274b8656f1e9963c36771599aef1f83f6c97e3a213cc853ce5c5cdb03737f93fbc7eb581c75f67bc504ede9f827df93fd1851b7c5b189dbc90f0a38291c4f93fbef271b0467c7c3c65e55d7b660cfa3f33d51c5d495993bc5d253eb20355fa3fe1418ddb6e2f9dbcbffd79556b9efa3f31fdf70ec9fa903cadd35a999fe8fa3f81cc5d34cda1973cfb154fb8a233fb3f08d784305e8062bc475efbf2767ffb3f3bac547e4f5875bcd2c14b901eccfb3f849e2d7ad03d823c9c5285dd9b19fc3fdd4850896510813c4bd1572ef167fc3fad3c48ff4d88923c6990efdc20b7fc3fdb49e9d1cb03753c7c89074a2d07fd3f9c7a794337bc9cbc87a4fbdc1858fd3f07375bd702ed823c8532db03e6a9fd3f32b56d6900239c3c5f9b7b3397fcfd3f5c4b184fcda591bcf63f8be72e50fe3f8fcca980899e833cda90a4a2afa4fe3f93289c17239c9ebc275a61ee1bfafe3fb0b6a486f4c79d3c40456e5b7650ff3f8ba1d82de1d3993cd8909e81c1a7ff3f1e93a5f35348873c5e0a8171f98fdabf5d7e7d3bfd1758bc32bdbf0a98a8d8bf837d8bdfa69a79bceac865680fcbd6bf02250b90406d2bbc98c5ceb2fbf6d4bf524bb9163a397ebc68ee70e3fe2bd3bf688d375e926879bc58f16353c069d1bf9b5717e0438d7cbc353e06a9d85fcfbf74c2c32604dc6b3cccf4ffa767fccbbfd7e7827bafc02bbc32bdbf0a98a8c8bf837d8bdfa69a69bcb2acff29dc63c5bf96efa6bc410e39bc9734abc2ad2dc2bf8e716c86e296563c56fdf2e81a0bbebfa0906c63e92c59bc4cbbcf9604d6b7bfad307e44d1ce59bc9d5400a632bbb1bf74cebb52548c29bcd558d9c99473a7bf1c823fe0707947bc56351f86ee4397bf06be8fb0412a2bbc0041b0130ba00f2ad2c28596e7963fbd9f7b0776643dbc87fd8e75d3baa63fe15b4b78039b383c9b9fa29f38ebb03fb89951d1220c53bc1613c9faf663b63f165198e014335f3cbaabad4042c8bb3f5f46b969b1ec583ce479da8c588cc03fabd60be410766abc1aae78e2e92ac33f4ca775c0f2514f3c88d6fb391ac0c53f5d7e7d3bfd1768bcb3032fd02b4cc83fb5e2c488db6e11bc94ecb42d5ecfca3fcae73f34e11e40bc7059324cee49cd3ffde27e4da5855bbc0a6802b916bccf3f78c253cc6cd4513c760bd3da0713d13fd952c3d2477b6abc3a070eab0744d23fffec16ad916e7fbcedcda4ce2471d33f09fcb449663763bc8b1bcd4b789ad43f02250b90406d1bbc88d6fb391ac0d53f5d7e7d3bfd1778bcde0c9dcd21e2d63fc13dd18254e3753c541c1663a500d83fbd6ffa045b57693c09171f89ba1bd93f591ea5be52d372bc51607f0a7633da3f4f181acaefa078bca18238f7eb47db3f769dc041e4fa76bc565b29ad2f59dc3fccbcbb52b99f7f3c0fea32e05367dd3fadaafa661e141cbcd254e7a16a72de3f26e2e8253ca3483ccf06cb68857adf3f85d7fd3f67f368bc7f99978bda3fe03fd7b302321aca793ca63ad60005c1e03f97d8a6d49520863c44e5a1fac940e13feda773b5967a88bc0ed0951e31bfe13f79322356ec4a6cbcc82727d4413ce23f271053c3981d503cd17a3f4703b8e23f5d7e7d3bfd1758bc000000000000f03f00000000000000006180773e9a2cf03f5d085b53839071bc748515d3b059f03f65b475a4e2738d3cc89b75184587f03fff84b24bbe86613c0f89f96c58b5f03f0b61dc4a2ea6983ca2d1d332ece3f03f537bc527173a403c515b12d00113f13f3a9b443910c596bce02da9ae9a42f13f9e36f19abf2f93bc7b517d3cb872f13f768ad7b9419081bc75cb6feb5ba3f13fe468497b4c5b8e3caab9683187d4f13f3c64a2006e019e3cd68c62883b06f23f95844a8175c78d3c3862756e7a38f23f7305c7b67eb0993cdd7ce265456bf23fd9e9409933bd823ce1de1ff59d9ef23f5512adafe812863c0b03e4a685d2f23fd541db544702903c15b7310afe06f33fe48231d26af4863cff1664b2083cf33fa65936842127933ccba93a37a771f33fe2ea42bfea3a96bcf79fe534dba7f33fe3f561d636e475bc2234124ca6def33fbc9ef01109da8a3c2a2ef7210a16f43f7892301c69f35ebc2d896160084ef43fd080ef047a9b483cd03cc1b5a286f43ff06290b6a3c1733c272a36d5dabff43fe242ecaf97437d3ca72c9d76b2f9f43fe35759d209b394bc824f9d562b34f53fad3cb11dbe7a80bcda27b536476ff53fad931d012cbb993c295448dd07abf53fad4746054c32963c4821ad156fe7f53f5ee68030f9a69b3c85553ab07e24f63f97b4407ec18393bc252255823862f63f341c598709b69bbccd3b7f669ea0f63f5664b21334dd9bbc2f1a653cb2dff63fab883c683abe6bbc745fece8751ff73f997a8886476e81bcc9674256eb5ff73fd36d3157592490bc8701eb7314a1f73f2f9904ee771584bc624ecf36f3e2f73f7e7915ba025d703c13ce4c998925f83fd83215d41d4c9dbced92449bd968f83fbaf6d49bf8c69fbcdba02a42e5acf83f274b8656f1e9963c36771599aef1f83f6c97e3a213cc853ce5c5cdb03737f93fbc7eb581c75f67bc504ede9f827df93fd1851b7c5b189dbc90f0a38291c4f93fbef271b0467c7c3c65e55d7b660cfa3f33d51c5d495993bc5d253eb20355fa3fe1418ddb6e2f9dbcbffd79556b9efa3f31fdf70ec9fa903cadd35a999fe8fa3f81cc5d34cda1973cfb154fb8a233fb3f08d784305e8062bc475efbf2767ffb3f3bac547e4f5875bcd2c14b901eccfb3f849e2d7ad03d823c9c5285dd9b19fc3fdd4850896510813c4bd1572ef167fc3fad3c48ff4d88923c6990efdc20b7fc3fdb49e9d1cb03753c7c89074a2d07fd3f9c7a794337bc9cbc87a4fbdc1858fd3f07375bd702ed823c8532db03e6a9fd3f32b56d6900239c3c5f9b7b3397fcfd3f5c4b184fcda591bcf63f8be72e50fe3f8fcca980899e833cda90a4a2afa4fe3f93289c17239c9ebc275a61ee1bfafe3fb0b6a486f4c79d3c40456e5b7650ff3f8ba1d82de1d3993cd8909e81c1a7ff3f1e93a5f35348873c000000000000f03f000000000000000071a379094f930a406dfab75f49f2a73cfe822b654715f73f240ddaffd077773cfe822b6547150740240ddaffd077873cfd033adc09c7ee3f0caf4855f0278d3cfe9bef506c77e23fd435c5cc294b8e3cd9de7a2a7661da3ff0e20e492eb26f3ca9027c3db184d43f2c0a4e72fc553ebc2d029449a8c9d03f6a9066d1912b643c6017d368f568cc3f8e37964e3ce24c3c5e0a8171f98fdabf5d7e7d3bfd1758bc32bdbf0a98a8d8bf837d8bdfa69a79bceac865680fcbd6bf02250b90406d2bbc98c5ceb2fbf6d4bf524bb9163a397ebc68ee70e3fe2bd3bf688d375e926879bc58f16353c069d1bf9b5717e0438d7cbc353e06a9d85fcfbf74c2c32604dc6b3cccf4ffa767fccbbfd7e7827bafc02bbc32bdbf0a98a8c8bf837d8bdfa69a69bcb2acff29dc63c5bf96efa6bc410e39bc9734abc2ad2dc2bf8e716c86e296563c56fdf2e81a0bbebfa0906c63e92c59bc4cbbcf9604d6b7bfad307e44d1ce59bc9d5400a632bbb1bf74cebb52548c29bcd558d9c99473a7bf1c823fe0707947bc56351f86ee4397bf06be8fb0412a2bbc0041e0220bf0042ad2c28596e7963fbd9f7b0776643dbc87fd8e75d3baa63fe15b4b78039b383c9b9fa29f38ebb03fb89951d1220c53bc1613c9faf663b63f165198e014335f3cbaabad4042c8bb3f5f46b969b1ec583ce479da8c588cc03fabd60be410766abc1aae78e2e92ac33f4ca775c0f2514f3c88d6fb391ac0c53f5d7e7d3bfd1768bcb3032fd02b4cc83fb5e2c488db6e11bc94ecb42d5ecfca3fcae73f34e11e40bc7059324cee49cd3ffde27e4da5855bbc0a6802b916bccf3f78c253cc6cd4513c760bd3da0713d13fd952c3d2477b6abc3a070eab0744d23fffec16ad916e7fbcedcda4ce2471d33f09fcb449663763bc8b1bcd4b789ad43f02250b90406d1bbc88d6fb391ac0d53f5d7e7d3bfd1778bcde0c9dcd21e2d63fc13dd18254e3753c541c1663a500d83fbd6ffa045b57693c09171f89ba1bd93f591ea5be52d372bc51607f0a7633da3f4f181acaefa078bca18238f7eb47db3f769dc041e4fa76bc565b29ad2f59dc3fccbcbb52b99f7f3c0fea32e05367dd3fadaafa661e141cbcd254e7a16a72de3f26e2e8253ca3483ccf06cb68857adf3f85d7fd3f67f368bc7f99978bda3fe03fd7b302321aca793ca63ad60005c1e03f97d8a6d49520863c44e5a1fac940e13feda773b5967a88bc0ed0951e31bfe13f79322356ec4a6cbcc82727d4413ce23f271053c3981d503cd17a3f4703b8e23f5d7e7d3bfd1758bcfe822b654715674000000000000038430000fafe422e76bf3a3b9ebc9af70cbdbdfdffffffffdf3f3c5455555555c53f912b17cf5555a53f17d0a4671111813f000000000000c842ef39fafe422ee63f24c482ffbdbfce3fb5f40cd7086bac3fcc5046d2abb2833f843a4e9be0d7553f0041de270bc210f03f6ebf881a4f3b9b3c3533fba93df6ef3f5ddcd89c136071bc6180773e9aecef3fd16687107a5e90bc857f6ee815e3ef3f13f6673552d28c3c748515d3b0d9ef3ffa8ef92380ce8bbcdef6dd296bd0ef3f61c8e6614ef7603cc89b751845c7ef3f99d3335be4a3903c83f3c6ca3ebeef3f6d7b835da69a973c0f89f96c58b5ef3ffceffd921ab58e3cf747722b92acef3fd19c2f703dbe3e3ca2d1d332eca3ef3f0b6e908934036abc1bd3feaf669bef3f0ebd2f2a525695bc515b12d00193ef3f55ea4e8cef8050bccc316cc0bd8aef3f16f4d5b923c991bce02da9ae9a82ef3faf555ce9e3d3803c518ea5c8987aef3f4893a5ea151b80bc7b517d3cb872ef3f3d32de55f01f8fbcea8d8c38f96aef3fbf53133f8c898b3c75cb6feb5b63ef3f26eb11769cd996bcd45c0484e05bef3f602f3a3ef7ec9a3caab968318754ef3f9d3886cb82e78fbc1dd9fc22504def3f8dc3a644416f8a3cd68c62883b46ef3f7d04e4b0057a803c96dc7d91493fef3f94a8a8e3fd8e963c3862756e7a38ef3f7d4874f2185e873c3fa6b24fce31ef3ff2e71f982b47803cdd7ce265452bef3f5e08713f7bb896bc8163f5e1df24ef3f31ab096de1f7823ce1de1ff59d1eef3ffabf6f1a9b213dbc90d9dad07f18ef3fb40a0c7282378b3c0b03e4a68512ef3f8fcbce8992146e3c562f3ea9af0cef3fb6abb04d754d833c15b7310afe06ef3f4c74ace20142863c31d84cfc7001ef3f4af8d35d39dd8f3cff1664b208fcee3f045b8e3b80a386bcf19f925fc5f6ee3f68504bcced4a92bccba93a37a7f1ee3f8e2d511bf80799bc66d8056daeecee3fd236943ee8d171bcf79fe534dbe7ee3f151bceb3191999bce5a813c32de3ee3f6d4c2aa7489f853c2234124ca6deee3f8a69287a601293bc1c80ac0445daee3f5b8917488fa758bc2a2ef7210ad6ee3f1b9a49679b2c7cbc97a850d9f5d1ee3f11acc260ed63433c2d89616008ceee3fef64063b0966963c57001ded41caee3f7903a1dae1cc6e3cd03cc1b5a2c6ee3f30120f3f8eff933cded3d7f02ac3ee3fb0af7abbce90763c272a36d5dabfee3f77e054ebbd1d933c0dddfd99b2bcee3f8ea3710034948fbca72c9d76b2b9ee3f49a393dcccde87bc4266cfa2dab6ee3f5f380fbdc6de78bc824f9d562bb4ee3ff65c7bec461286bc0f925dcaa4b1ee3f8ed7fd180535933cda27b53647afee3f059b8a2fb7987b3cfdc797d412adee3f09541ce2e163903c295448dd07abee3feac6195085c7343cb746598a26a9ee3f35c0642be632943c4821ad156fa7ee3f9f7699614ae48cbc09dc76b9e1a5ee3fa84def3bc5338cbc85553ab07ea4ee3faee92b89785384bc20c3cc3446a3ee3f58585678ddce93bc2522558238a2ee3f64197e80aa10573c73a94cd455a1ee3f28225ebfefb393bccd3b7f669ea0ee3f82b93487ad126abcbfda0b7512a0ee3feea96db8ef6763bc2f1a653cb29fee3f5188e0543ddc80bc849451f97d9fee3fcf3e5a7e641f78bc745fece8759fee3fb07d8bc04aee86bc7481a5489a9fee3f8ae6551e321986bcc9674256eb9fee3fd3d4095ecb9c903c3f5dde4f69a0ee3f1da54db9dc327bbc8701eb7314a1ee3f6bc06754fdec943c32c13001eda1ee3f556cd6abe1eb653c624ecf36f3a2ee3f42cfb32fc5a188bc121a3e5427a4ee3f34373bf1b66993bc13ce4c9989a5ee3f1eff193a845e80bcadc723461aa7ee3f6e5772d850d494bced92449bd9a8ee3f008a0e5b67ad903c99668ad9c7aaee3fb4eaf0c12fb78d3cdba02a42e5acee3fffe7c59c60b665bc8c44b51632afee3f445ff35983f67b3c36771599aeb1ee3f833d1ea71f0993bcc6ff910b5bb4ee3f291e6c8bb8a95dbce5c5cdb037b7ee3f59b9907cf9236cbc0f52c8cb44baee3faaf9f422434392bc504ede9f82bdee3f4b8e66d76cca85bcba07ca70f1c0ee3f27ce912bfcaf713c90f0a38291c4ee3fbb730ae135d26d3c2323e31963c8ee3f6322622204c587bc65e55d7b66ccee3fd531e2e3861c8b3c332d4aec9bd0ee3f15bbbcd3d1bb91bc5d253eb203d5ee3fd231ee9c31cc903c58b330139ed9ee3fb35a736e8469843cbffd79556bdeee3fb49d8e97cddf82bc7af3d3bf6be3ee3f8733cb92771a8c3cadd35a999fe8ee3ffad9d14a8f7b90bc66b68d2907eeee3fbaaedc56d9c355bcfb154fb8a2f3ee3f40f6a63d0ea490bc3a59e58d72f9ee3f3493ad38f4d668bc475efbf276ffee3f358a586be2ee91bc4a06a130b005ef3fcddd5f0ad7ff743cd2c14b901e0cef3fac9892fafbbd91bc091ed75bc212ef3fb30caf30ae6e733c9c5285dd9b19ef3f94fd9f5c32e38e3c7ad0ff5fab20ef3fac5909d18fe0843c4bd1572ef127ef3f671a4e38afcd633cb5e706946d2fef3f6819926c2c6b673c6990efdc2037ef3fd2b5cc83188a80bcfac35d550b3fef3f6ffaff3f5dad8fbc7c89074a2d47ef3f49a97538ae0d90bcf2890d08874fef3fa7073da685a3743c87a4fbdc1858ef3f0f2240209e9182bc9883c916e360ef3fac92c1d5505a8e3c8532db03e669ef3f4b6b01ac593a843c60b401f32173ef3f1f3eb40721d582bc5f9b7b33977cef3fc90d473bb92a89bc29a1f5144686ef3fd3883a6004b6743cf63f8be72e90ef3f71729d51ecc5833c834cc7fb519aef3ff091d38f12f78fbcda90a4a2afa4ef3f7d7423e298ae8dbcf1678e2d48afef3f0820aa41bcc38e3c275a61ee1bbaef3f32eba9c3942b843c97ba6b372bc5ef3fee85d131a9648a3c40456e5b76d0ef3fede33be4ba378ebc14be9cadfddbef3f9dcd914d3b89773cd8909e81c1e7ef3f89cc6041c105533cf1718f2bc2f3ef3f0038fafe422ee63f3067c79357f32e3d000000000000e0bf605555555555e5bf060000000000e03f4e5559999999e93f7aa429555555e5bfe945489b5b49f2bfc33f268b2b00f03f0000000000a0f63f0041a9380b17c8b9f2822cd6bf8056372824b4fa3c000000000080f63f0041c9380b170858bfbdd1d5bf20f7e0d808a51cbd000000000060f63f0041e9380b175845177776d5bf6d50b6d5a46223bd000000000040f63f004189390b17f82d87ad1ad5bfd567b09ee484e6bc000000000020f63f0041a9390b177877955fbed4bfe03e2993691b04bd000000000000f63f0041c9390b17601cc28b61d4bfcc844c482fd8133d0000000000e0f53f0041e9390b17a886863004d4bf3a0b82edf342dc3c0000000000c0f53f0041893a0b174869554ca6d3bf60945186c6b1203d0000000000a0f53f0041a93a0b1780989add47d3bf9280c5d44d59253d000000000080f53f0041c93a0b1720e1bae2e8d2bfd82bb7991e7b263d000000000060f53f0041e93a0b1788de135a89d2bf3fb0cfb614ca153d000000000060f53f0041893b0b1788de135a89d2bf3fb0cfb614ca153d000000000040f53f0041a93b0b1778cffb4129d2bf76da5328245a16bd000000000020f53f0041c93b0b179869c198c8d1bf0454e768bcaf1fbd000000000000f53f0041e93b0b17a8abab5c67d1bff0a88233c61f1f3d0000000000e0f43f0041893c0b1748aef98b05d1bf665a05fdc4a826bd0000000000c0f43f0041a93c0b179073e224a3d0bf0e03f47eee6b0cbd0000000000a0f43f0041c93c0b17d0b4942540d0bf7f2df49eb836f0bc0000000000a0f43f0041e93c0b17d0b4942540d0bf7f2df49eb836f0bc000000000080f43f0041893d0b17405e6d18b9cfbf873c99ab2a570d3d000000000060f43f0041a93d0b1760dccbadf0cebf24af869cb7262b3d000000000040f43f0041c93d0b17f02a6e0727cebf10ff3f544f2f17bd000000000020f43f0041e93d0b17c04f6b215ccdbf1b68cabb91ba213d000000000000f43f0041893e0b17a09ac7f78fccbf34849f684f79273d000000000000f43f0041a93e0b17a09ac7f78fccbf34849f684f79273d0000000000e0f33f0041c93e0b17902d7486c2cbbf8fb78b31b04e193d0000000000c0f33f0041e93e0b17c0804ec9f3cabf6690cd3f634eba3c0000000000a0f33f0041893f0b17b0e21fbc23cabfeac146dc648c25bd0000000000a0f33f0041a93f0b17b0e21fbc23cabfeac146dc648c25bd000000000080f33f0041c93f0b1750f49c5a52c9bfe3d4c104d9d12abd000000000060f33f0041e93f0b17d02065a07fc8bf09fadb7fbfbd2b3d000000000040f33f004189c0000b17e0100289abc7bf584a537290db2b3d000000000040f33f0041a9c0000b17e0100289abc7bf584a537290db2b3d000000000020f33f0041c9c0000b17d019e70fd6c6bf66e2b2a36ae410bd000000000000f33f0041e9c0000b1790a77030ffc5bf3950109f439e1ebd000000000000f33f004189c1000b1790a77030ffc5bf3950109f439e1ebd0000000000e0f23f0041a9c1000b17b0a1e3e526c5bf8f5b07908bde20bd0000000000c0f23f0041c9c1000b1780cb6c2b4dc4bf3c783561c10c173d0000000000c0f23f0041e9c1000b1780cb6c2b4dc4bf3c783561c10c173d0000000000a0f23f004189c2000b17901e20fc71c3bf3a54274d8678f13c000000000080f23f0041a9c2000b17f01ff85295c2bf08c47117308d24bd000000000060f23f0041c9c2000b17602fd52ab7c1bf96a31118a4802ebd000000000060f23f0041e9c2000b17602fd52ab7c1bf96a31118a4802ebd000000000040f23f004189c3000b1790d07c7ed7c0bff45be88896690a3d000000000040f23f0041a9c3000b1790d07c7ed7c0bff45be88896690a3d000000000020f23f0041c9c3000b17e0db3191ecbfbff233a35c547525bd000000000000f23f0041eac3000b162b6e0727bebf3c00f02a2c342a3d000000000000f23f00418ac4000b162b6e0727bebf3c00f02a2c342a3d0000000000e0f13f0041a9c4000b17c05b8f545ebcbf06be5f58570c1dbd0000000000c0f13f0041c9c4000b17e04a3a6d92babfc8aa5be83539253d0000000000c0f13f0041e9c4000b17e04a3a6d92babfc8aa5be83539253d0000000000a0f13f004189c5000b17a031d645c3b8bf68562f4d297c133d0000000000a0f13f0041a9c5000b17a031d645c3b8bf68562f4d297c133d000000000080f13f0041c9c5000b1760e58ad2f0b6bfda7333c9379726bd000000000060f13f0041e9c5000b1720063f071bb5bf575ec6615b021f3d000000000060f13f004189c6000b1720063f071bb5bf575ec6615b021f3d000000000040f13f0041a9c6000b17e01b96d741b3bfdf13f9ccda5e2c3d000000000040f13f0041c9c6000b17e01b96d741b3bfdf13f9ccda5e2c3d000000000020f13f0041e9c6000b1780a3ee3665b1bf09a38f765e7c143d000000000000f13f004189c7000b178011c0300aafbf918e36839e592d3d000000000000f13f0041a9c7000b178011c0300aafbf918e36839e592d3d0000000000e0f03f0041c9c7000b17801971dd42abbf4c70d6e57a821c3d0000000000e0f03f0041e9c7000b17801971dd42abbf4c70d6e57a821c3d0000000000c0f03f004189c8000b17c032f65874a7bfeea1f23446fc2cbd0000000000c0f03f0041a9c8000b17c032f65874a7bfeea1f23446fc2cbd0000000000a0f03f0041c9c8000b17c0feb9879ea3bfaafe26f5b702f53c0000000000a0f03f0041e9c8000b17c0feb9879ea3bfaafe26f5b702f53c000000000080f03f00418ac9000b16780e9b829fbfe4097e7c268029bd000000000080f03f0041aac9000b16780e9b829fbfe4097e7c268029bd000000000060f03f0041c9c9000b1780d5071bb997bf39a6fa93548d28bd000000000040f03f0041eac9000b16fcb0a8c08fbf9ca6d3f67c1edfbc000000000040f03f00418aca000b16fcb0a8c08fbf9ca6d3f67c1edfbc000000000020f03f0041aaca000b16106b2ae07fbfe440da0d3fe219bd000000000020f03f0041caca000b16106b2ae07fbfe440da0d3fe219bd000000000000f03f0041feca000b02f03f00419dcb000b03c0ef3f0041aacb000b1689751510803fe82b9d996bc710bd000000000080ef3f0041c9cb000b178093585620903fd2f7e2065bdc23bd000000000040ef3f0041eacb000b16c9282549983f340c5a32baa02abd000000000000ef3f004189cc000b1740e7895d41a03f53d7f15cc011013d0000000000c0ee3f0041aacc000b162ed4ae66a43f28fdbd7573162cbd000000000080ee3f0041c9cc000b17c09f14aa94a83f7d265ad0957919bd000000000040ee3f0041e9cc000b17c0ddcd73cbac3f0728d847f2681abd000000000020ee3f004189cd000b17c006c031eaae3f7b3bc94f3e110ebd0000000000e0ed3f0041a9cd000b176046d13b97b13f9b9e0d565d3225bd0000000000a0ed3f0041c9cd000b17e0d1a7f5bdb33fd74edba55ec82c3d000000000060ed3f0041e9cd000b17a0974d5ae9b53f1e1d5d3c06692cbd000000000040ed3f004189ce000b17c0ea0ad300b73f32ed9da98d1eec3c000000000000ed3f0041a9ce000b1740595d5e33b93fda47bd3a5c11233d0000000000c0ec3f0041c9ce000b1760ad8dc86abb3fe568f72b809013bd0000000000a0ec3f0041e9ce000b1740bc015888bc3fd3ac5ac6d146263d000000000060ec3f004189cf000b17200a8339c7be3fe045e6af68c02dbd000000000040ec3f0041a9cf000b17e0db3991e8bf3ffd0aa14fd63425bd000000000000ec3f0041c9cf000b17e027828e17c13ff2072dce78ef213d0000000000e0eb3f0041e9cf000b17f0237e2baac13f349938448ea72c3d0000000000a0eb3f004189d0000b1780860c61d1c23fa1b481cb6c9d033d000000000080eb3f0041a9d0000b179015b0fc65c33f89724b23a82fc63c000000000040eb3f0041c9d0000b17b033833d91c43f78b6fd547983253d000000000020eb3f0041e9d0000b17b0a1e4e527c53fc77d69e5e833263d0000000000e0ea3f004189d1000b17108cbe4e57c63f782e3c2c8bcf193d0000000000c0ea3f0041a9d1000b1770758b12f0c63fe1219ce58d1125bd0000000000a0ea3f0041c9d1000b175044858d89c73f0543917010661cbd000000000060ea3f0041ead1000b1639ebafbec83fd12ce9aa543d07bd000000000040ea3f00418ad2000b16f7dc5a5ac93f6fffa05828f2073d000000000000ea3f0041a9d2000b17e08a3ced93ca3f69215650437228bd0000000000e0e93f0041c9d2000b17d05b57d831cb3faae1ac4e8d350cbd0000000000c0e93f0041e9d2000b17e03b3887d0cb3fb6125459c44b2dbd0000000000a0e93f004189d3000b1710f0c6fb6fcc3fd22b96c572ecf1bc000000000060e93f0041a9d3000b1790d4b03db1cd3f35b015f72aff2abd000000000040e93f0041c9d3000b1710e7ff0e53ce3f30f441602712c23c000000000020e93f0041ead3000b16dde4adf5ce3f118ebb651521cabc000000000000e93f004189d4000b17b0b36c1c99cf3f30df0ccaeccb1b3d0000000000c0e83f0041a9d4000b17584d603871d03f914eed16db9cf83c0000000000a0e83f0041c9d4000b176061672dc4d03fe9ea3c168b18273d000000000080e83f0041e9d4000b17e827828e17d13f1cf0a5630e212cbd000000000060e83f004189d5000b17f8accb5c6bd13f8116a5f7cd9a2b3d000000000040e83f0041a9d5000b17685a6399bfd13fb7bd4751eda62c3d000000000020e83f0041c9d5000b17b80e6d4514d23feaba46bade870a3d0000000000e0e73f0041e9d5000b1790dc7cf0bed23ff404504afa9c2a3d0000000000c0e73f004189d6000b1760d3e1f114d33fb83c21d37ae228bd0000000000a0e73f0041a9d6000b1710be76676bd33fc877f1b0cd6e113d000000000080e73f0041c9d6000b1730337752c2d33f5cbd06b6543b183d000000000060e73f0041e9d6000b17e8d523b419d43f9de090ec36e4083d000000000040e73f004189d7000b17c871c28d71d43f75d66709ce272fbd000000000020e73f0041a9d7000b1730179ee0c9d43fa4d80a1b89202ebd000000000000e73f0041c9d7000b17a03807ae22d53f59c7648170be2e3d0000000000e0e63f0041e9d7000b17d0c853f77bd53fef405deeedad1f3d0000000000c0e63f004189d8000b0f6059dfbdd5d53fdc65a4082a0b0abd";

// arguments/bytes.js
var USE_NEWER_ENGINE = "use Node 22 or later";
var tooLong = (call, name, length, remedy) => new RangeError(
  `${call}: ${name} takes ${length} bytes, more than one Uint8Array can have here (4 GiB in Node 20); ${remedy}`
);
function readBytes(call, name, source, remedy = USE_NEWER_ENGINE) {
  const isView = ArrayBuffer.isView(source);
  if (!isView && !isShared(source) && Object.prototype.toString.call(source) !== "[object ArrayBuffer]") {
    throw new TypeError(`${call}: ${name} is ${describe(source)}; pass an ArrayBuffer, a typed array or a DataView`);
  }
  try {
    if (!isView) return new Uint8Array(source, 0, source.byteLength);
    if (!classNameOf(source) || !isDetached(source)) {
      return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    }
  } catch (error) {
    if (error instanceof RangeError) throw tooLong(call, name, source.byteLength, remedy);
  }
  throw new TypeError(`${call}: the buffer of ${name} is detached; pass one that was not transferred or shrunk`);
}

// tensor/dtypes.js
var USUAL = {
  parts: 1,
  isExact: false,
  isHalf: false,
  isStorageOnly: false,
  isBare: false,
  fractionBits: 0,
  largest: 0
};
var INTEGER = { isExact: true, isBare: true };
var ROWS = [
  ["bool", "bool", Uint8Array, { isExact: true }],
  ["int8", "int", Int8Array, INTEGER],
  ["int16", "int", Int16Array, INTEGER],
  ["int32", "int", Int32Array, INTEGER],
  ["int64", "int", BigInt64Array, INTEGER],
  ["uint8", "uint", Uint8Array, INTEGER],
  ["uint16", "uint", Uint16Array, INTEGER],
  ["uint32", "uint", Uint32Array, INTEGER],
  ["uint64", "uint", BigUint64Array, INTEGER],
  ["float16", "float", Uint16Array, { isHalf: true, fractionBits: 10, largest: 65504 }],
  ["bfloat16", "float", Uint16Array, { isHalf: true, fractionBits: 7, largest: 33895313892515355e22 }],
  ["float32", "float", Float32Array, { isBare: true, fractionBits: 23, largest: 34028234663852886e22 }],
  ["float64", "float", Float64Array, { isBare: true, fractionBits: 52, largest: Number.MAX_VALUE }],
  ["complex64", "complex", Float32Array, { parts: 2 }],
  ["complex128", "complex", Float64Array, { parts: 2 }],
  ["float8_e4m3fn", "float", Uint8Array, { isStorageOnly: true, fractionBits: 3, largest: 448 }],
  ["float8_e5m2", "float", Uint8Array, { isStorageOnly: true, fractionBits: 2, largest: 57344 }]
];
var ALL_TYPES = ROWS.map(([name, kind, Storage, traits], id) => {
  const bytes = Storage.BYTES_PER_ELEMENT * (traits.parts ?? 1);
  return { name, id, kind, bytes, itemShift: Math.log2(Storage.BYTES_PER_ELEMENT), Storage, ...USUAL, ...traits };
});
var TYPES = (
  /** @type {Record<Dtype, Type>} */
  Object.fromEntries(ALL_TYPES.map((t) => [t.name, t]))
);
var TYPE_BY_NAME = new Map(ALL_TYPES.map((type) => [type.name, type]));
var TYPE_BY_CLASS = new Map([
  ...ALL_TYPES.filter((type) => type.isBare).map((type) => (
    /** @type {const} */
    [type.Storage.name, type]
  )),
  ["Uint8ClampedArray", TYPES.uint8],
  ["Float16Array", TYPES.float16]
]);
var typeOfSize = (kind, bytes) => TYPES[
  /** @type {Dtype} */
  `${kind}${bytes * 8}`
];
var computeType = (type) => type.isHalf || type.isStorageOnly ? TYPES.float32 : type;
var realType = (type) => type.kind === "complex" ? typeOfSize("float", type.bytes / 2) : type;
var floatBytes = (type) => type.isExact ? Math.min(type.bytes * 2, 8) : type.bytes / type.parts;
function commonType(a, b) {
  if (a.isStorageOnly || b.isStorageOnly) return void 0;
  if (a === b || b.kind === "bool") return a;
  if (a.kind === "bool") return b;
  if (a.isExact && b.isExact) {
    if (a.kind === b.kind) return a.bytes > b.bytes ? a : b;
    const [signed, unsigned] = a.kind === "int" ? [a, b] : [b, a];
    return typeOfSize("int", Math.max(signed.bytes, unsigned.bytes * 2));
  }
  if (a.isHalf && b.isHalf) return TYPES.float32;
  const bytes = Math.max(floatBytes(a), floatBytes(b));
  if (a.kind === "complex" || b.kind === "complex") return typeOfSize("complex", bytes * 2);
  if (bytes === 2) return a.isHalf ? a : b;
  return typeOfSize("float", bytes);
}
function promote(call, a, b) {
  const type = commonType(a, b);
  if (type) return type;
  const { name, isStorageOnly } = a.isStorageOnly ? a : b;
  if (isStorageOnly) throw new TypeError(`${call}: ${name} is only for storage; cast it, or pass the dtype option`);
  throw new TypeError(`${call}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}
var isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
var bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);

// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 4 * PAGE_BYTES;
var TABLE_BYTES = 13 * PAGE_BYTES;
var FRAME_BYTES = 40 * PAGE_BYTES;
var WORKER_BYTES = 24 * PAGE_BYTES;
var MOST_WORKERS = 31;
function createMemory(spareBytes, shared2 = false) {
  const pages = Math.ceil((MODULE_BYTES + spareBytes) / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: shared2 });
  } catch (cause) {
    throw new RangeError(
      `lanewise: the engine refused a WebAssembly memory of ${pages * PAGE_BYTES} bytes. Either memory is short, or too many arenas are alive: the limit is about 125 in Chromium and 1,000 in Firefox. Reuse arenas, or make fewer and larger ones`,
      { cause }
    );
  }
}
var kernelsIn = (module, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module, { env: { memory } }).exports
);
var wordsOf = (buffer, end) => ({
  1: new Uint8Array(buffer, 0, end),
  2: new Uint16Array(buffer, 0, end / 2),
  4: new Uint32Array(buffer, 0, end / 4)
});

// runtime/engine.js
var LEAD_BYTES = 1024;
var arenaEngines = /* @__PURE__ */ new WeakMap();
var Engine = class {
  /**
   * @param {WebAssembly.Module} module
   * @param {{ frameBytes?: number, isShared?: boolean, workers?: number, arenaBytes?: number }} [room]
   */
  constructor(module, { frameBytes = FRAME_BYTES, isShared: isShared2 = false, workers = 0, arenaBytes = 0 } = {}) {
    this.frameStart = MODULE_BYTES + TABLE_BYTES + LEAD_BYTES;
    this.frameBytes = frameBytes;
    this.workers = workers;
    this.arenaStart = this.workerStart(workers);
    this.module = module;
    this.memory = createMemory(this.arenaStart - MODULE_BYTES + arenaBytes + SLACK, isShared2);
    this.kernels = kernelsIn(module, this.memory);
    const { buffer } = this.memory;
    this.buffer = buffer;
    this.words = wordsOf(buffer, this.arenaStart);
    this.heaps = ALL_TYPES.map(({ Storage }) => new Storage(buffer, 0, this.arenaStart / Storage.BYTES_PER_ELEMENT));
    this.tableAddresses = /* @__PURE__ */ new WeakMap();
    this.tableEnd = MODULE_BYTES;
  }
  /** @param {number} worker */
  workerStart(worker) {
    return this.frameStart + this.frameBytes + worker * WORKER_BYTES;
  }
  /**
   * Copies in the tables that are not here yet.
   * @param {Uint8Array[]} tables Together within TABLE_BYTES, each rounded up to a cache line.
   * @returns {number[]} Their addresses.
   */
  placeTables(tables) {
    const addresses = [];
    for (const table of tables) {
      let address = this.tableAddresses.get(table);
      if (address === void 0) {
        if (this.tableEnd + table.length > MODULE_BYTES + TABLE_BYTES) {
          this.tableAddresses = /* @__PURE__ */ new WeakMap();
          this.tableEnd = MODULE_BYTES;
          return this.placeTables(tables);
        }
        this.tableAddresses.set(table, address = this.tableEnd);
        this.words[1].set(table, address);
        this.tableEnd += table.length + 63 & -64;
      }
      addresses.push(address);
    }
    return addresses;
  }
};

// runtime/loader.js
var engine;
var givenBytes;
var shared;
function embeddedBytes() {
  const { Buffer, Uint8Array: Bytes } = (
    /** @type {any} */
    globalThis
  );
  if (Bytes.fromHex) return Bytes.fromHex(embedded_default);
  if (Buffer?.from) return Buffer.from(embedded_default, "hex");
  const digit = (at) => embedded_default.charCodeAt(at) + 9 * (embedded_default.charCodeAt(at) >> 6) & 15;
  return new Uint8Array(embedded_default.length / 2).map((_, i) => digit(2 * i) << 4 | digit(2 * i + 1));
}
var MEMORY_IMPORT = "envmemory";
var SHARED_FLAG = 2;
var HEAD_BYTES = 1024;
var hasSharedMemory = () => typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
function sharedModule() {
  if (shared) return shared;
  const bytes = new Uint8Array(givenBytes ?? embeddedBytes());
  const at = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES)).indexOf(MEMORY_IMPORT);
  if (at < 0) throw new Error("lanewise: the module does not import its memory as expected");
  bytes[at + MEMORY_IMPORT.length - 1] |= SHARED_FLAG;
  return shared = new WebAssembly.Module(bytes);
}
function explain(cause, isValid) {
  if (cause instanceof RangeError) return cause;
  const message = isValid ? "this host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy, or call init() with a precompiled module of 'lanewise/simd.wasm'" : "this engine lacks WebAssembly SIMD. Call init() with the bytes of 'lanewise/scalar.wasm' first";
  return new Error(`lanewise: ${message}`, { cause });
}
function mainEngine() {
  if (engine) return engine;
  if (typeof WebAssembly === "undefined") throw new Error("lanewise: WebAssembly is missing or turned off here");
  const bytes = embeddedBytes();
  let module;
  try {
    module = new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explain(cause, WebAssembly.validate(bytes));
  }
  return engine = new Engine(module);
}
var NOT_OURS = "pass 'lanewise/simd.wasm' or, where there is no SIMD, 'lanewise/scalar.wasm'";
function compile2(bytes) {
  if (!WebAssembly.validate(bytes)) {
    throw new TypeError(`init: the bytes are not a WebAssembly module that this engine can run; ${NOT_OURS}`);
  }
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explain(cause, true);
  }
}
function init(moduleOrBytes) {
  const isModule = Object.prototype.toString.call(moduleOrBytes) === "[object WebAssembly.Module]";
  const bytes = isModule ? void 0 : readBytes("init", "the module", moduleOrBytes).slice();
  const module = bytes ? compile2(bytes) : moduleOrBytes;
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "lanewise_kernels_2")) {
    throw new TypeError(`init: the module is not one of lanewise's, or is from another version; ${NOT_OURS}`);
  }
  engine = new Engine(module);
  givenBytes = bytes;
  shared = void 0;
}

// runtime/power-tables.js
var BREAK_EVEN = 2e4;
var MOST_CHANNELS = 4;
var MOST_TABLE_BYTES = 21e3;
var ANY_EXPONENT = /* @__PURE__ */ kernelOf("pow", "float32");
var BY_CHANNEL = /* @__PURE__ */ kernelOf("pow_channels", "float32");
var ONE_EXPONENT = /* @__PURE__ */ kernelOf("pows", "float32");
var DIRECT = /* @__PURE__ */ Object.assign({}, ONE_EXPONENT, { id: kernelOf("direct", "pows").id, cost: 0.25 });
var OF_HALVES = /* @__PURE__ */ ["float16", "bfloat16"].map((dtype) => kernelOf("pow", dtype));
var LOGS_BREAK_EVEN = 1e5;
var LOG_BYTES = 1 << 17;
var logCache = /* @__PURE__ */ new TableCache(2);
var cache = /* @__PURE__ */ new TableCache(16);
var channelCache = /* @__PURE__ */ new TableCache(4);
function build(values, kernel = "fill_exponent_tables") {
  const { kernels, frameStart, words } = mainEngine();
  let end = frameStart;
  for (const value of values) end += kernels[kernel](end, value);
  return (
    /** @type {Uint8Array} */
    words[1].slice(frameStart, end)
  );
}
function attachTables(node, { data, offset, size: size2 }) {
  const saving = node.size / size2 / BREAK_EVEN;
  if (node.kernel === ONE_EXPONENT) {
    const exponent = (
      /** @type {number} */
      data[offset]
    );
    if (mainEngine().kernels.is_direct_exponent(exponent)) node.kernel = DIRECT;
    else node.table = cache.request(exponent, saving, () => build([exponent]));
    return;
  }
  const values = (
    /** @type {number[]} */
    [...data.subarray(offset, offset + size2)]
  );
  if (values.some((value) => !value)) return;
  node.table = channelCache.request(values.join(), saving, () => build(values));
  if (node.table) node.kernel = BY_CHANNEL;
}
var takesTables = ({ kernel }) => kernel === ONE_EXPONENT || OF_HALVES.some((half) => half === kernel);
function usePowerTables(nodes, room, compute2) {
  let isListSpoilt = false;
  for (const node of nodes) {
    const { kernel, inputs } = node;
    const format = OF_HALVES.indexOf(
      /** @type {typeof DIRECT} */
      kernel
    );
    if (format >= 0) {
      node.table = room < LOG_BYTES ? null : logCache.request(format, node.size / LOGS_BREAK_EVEN, () => build([format], "fill_half_logs"));
      if (node.table) room -= LOG_BYTES;
    }
    if (kernel !== ONE_EXPONENT && kernel !== ANY_EXPONENT && kernel !== BY_CHANNEL) continue;
    const { view, size: size2 } = inputs[1];
    node.table = null;
    if (size2 > MOST_CHANNELS || node.size <= MOST_CHANNELS || room < size2 * MOST_TABLE_BYTES) continue;
    isListSpoilt || (isListSpoilt = view?.strides !== null);
    if (view?.strides === null) attachTables(node, view);
    else if (compute2 && node.size >= BREAK_EVEN && !listNodes([inputs[1]]).some(({ along }) => along))
      attachTables(node, compute2(copied(inputs[1])));
    if (node.table) room -= size2 * MOST_TABLE_BYTES;
  }
  return isListSpoilt;
}

// compile/casts.js
var step = (from, to, verb = "to", suffix = to.name) => ({
  kernel: kernelOf(`${from.name}_${verb}`, suffix),
  type: to
});
var isNarrowFloat = (type) => type.isHalf || type.isStorageOnly;
function betweenIntegers(from, to) {
  if (from.bytes === to.bytes) return [];
  const source = from.bytes < to.bytes ? from : typeOfSize("uint", from.bytes);
  const next = typeOfSize(source.kind, from.bytes < to.bytes ? from.bytes * 2 : from.bytes / 2);
  return [step(source, next), ...betweenIntegers(next, to)];
}
function integerToFloat(from, to) {
  const { float32, float64, int32, uint8 } = TYPES;
  if (from.bytes < 4) {
    if (isNarrowFloat(to)) return [...integerToFloat(from, float32), step(float32, to)];
    return from === uint8 && to === float32 ? [step(from, to)] : [...betweenIntegers(from, int32), step(int32, to)];
  }
  if (to === float64 || to === float32 && from.bytes === 4) return [step(from, to)];
  return [step(from, float64, "to", from.bytes === 8 ? "float64_odd" : "float64"), ...route(float64, to)];
}
function floatToInteger(from, to, toNearest) {
  const { float32, float64, int16, int32, uint8 } = TYPES;
  if (toNearest && from === float32 && to === uint8) return [step(from, to, "nearest")];
  if (toNearest) return [{ kernel: kernelOf("nearest", from.name), type: from }, ...floatToInteger(from, to, false)];
  if (to.bytes === 8) return [...route(from, float64), step(float64, to)];
  if (to.bytes === 4) return [step(from, to)];
  const clamps = to.bytes === 2 ? [step(int32, to, "clamp")] : [step(int32, int16, "clamp"), step(int16, to, "clamp")];
  return [step(from, int32), ...clamps];
}
function route(from, to, toNearest = false) {
  const { float32, float64, uint8 } = TYPES;
  if (from === to) return [];
  if (from.kind === "bool") return route(uint8, to);
  if (to.kind === "bool" && !from.isStorageOnly) {
    return [step(from.kind === "int" ? typeOfSize("uint", from.bytes) : from, to)];
  }
  if (isNarrowFloat(from)) return [step(from, float32), ...route(float32, to, toNearest)];
  if (to.kind === "complex" && from.kind !== "complex") return [...route(from, realType(to)), step(realType(to), to)];
  if (from.isExact) return to.isExact ? betweenIntegers(from, to) : integerToFloat(from, to);
  if (to.isExact) return floatToInteger(from, to, toNearest);
  if (from === float64 && isNarrowFloat(to)) return [step(from, float32, "to", "float32_odd"), step(float32, to)];
  return [step(from, to)];
}
var routes = /* @__PURE__ */ new Map();
function converted(x, type, toNearest = false) {
  let node = x.type.kind === "bool" && x.view ? mapped(kernelOf("uint8_to", "bool"), x.type, x) : x;
  if (x.type === type) return node;
  const key = x.type.id << 9 | type.id << 1 | Number(toNearest);
  let steps = routes.get(key);
  if (!steps) routes.set(key, steps = route(x.type, type, toNearest));
  if (steps.length === 0) return copied(node, type);
  for (const next of steps) node = mapped(next.kernel, next.type, node);
  node.type = type;
  return node;
}
function castOf(x, type, toNearest) {
  const node = converted(x, type, toNearest);
  return node === x ? copied(x) : node;
}

// runtime/look-ups.js
var CALL = "fuse";
var MOST_CHANNELS2 = 16;
var MOST_ENTRY_BYTES = 8;
var LEAST_COST = [0, 0.5, 0.75];
var SEARCH_NS = 8e3;
var BUILD_NS = 2e4;
var cache2 = /* @__PURE__ */ new TableCache(8);
function summarize(node, inputs) {
  const { kernel, along, shape, size: size2, type } = node;
  if (!kernel && size2 <= MOST_CHANNELS2) return { source: null, channels: shape, cost: 0 };
  if (!kernel) return type.bytes <= 2 ? { source: node, channels: [], cost: 0 } : void 0;
  if (along) return void 0;
  const whole = { source: null, channels: [], cost: kernel.cost };
  for (const input of inputs) {
    if (!input || input.source && whole.source && input.source !== whole.source) return void 0;
    whole.source ?? (whole.source = input.source);
    whole.channels = broadcast(CALL, whole.channels, input.channels);
    if (input.source) whole.cost = Math.min(whole.cost + input.cost, 1e3);
  }
  return checkedSize(CALL, "a table", whole.channels) <= MOST_CHANNELS2 ? whole : void 0;
}
function keyOf(nodes, source, compute2) {
  const describe2 = (node, index) => {
    const { kernel, inputs, view, type } = node;
    node.slot = index;
    if (node === source) return type.name;
    if (!view) return `${kernel?.name} ${inputs.map(({ slot }) => slot)}`;
    const { data, offset, size: size2 } = view.strides ? compute2(copied(leaf(view))) : view;
    const items = [...data.subarray(offset * type.parts, (offset + size2) * type.parts)];
    return `${type.name} ${view.shape} ${items.map((item) => Object.is(item, -0) ? "-0" : item)}`;
  };
  return nodes.map(describe2).join(";");
}
function ramp(type, shape, step2) {
  const view = View.allocate(type, shape, checkedSize(CALL, "a table", shape));
  for (let i = 0; i < view.size; i++) view.data[i] = i * step2;
  return view;
}
function tabulated(nodes, source) {
  const everyValue = leaf(ramp(source.type, [256 ** source.type.bytes], 1));
  return rebuild(nodes, (node, inputs) => {
    if (node.view) return node === source ? everyValue : leaf(node.view.withTrailingOnes([...node.shape, 1]));
    const shape = inputs.map((input) => input.shape).reduce((a, b) => broadcast(CALL, a, b));
    return node.withInputs(inputs, shape, checkedSize(CALL, "a table", shape));
  })(nodes[nodes.length - 1]);
}
function indexOf(source, channels) {
  if (channels.every((length) => length === 1)) return source;
  const [narrow, wide] = [1, 2].map((factor) => typeOfSize("uint", factor * source.type.bytes));
  const bits = leaf(
    /** @type {View} */
    source.view
  );
  bits.type = narrow;
  const shape = broadcast(CALL, source.shape, channels);
  const inputs = [converted(bits, wide), leaf(ramp(wide, channels, 256 ** narrow.bytes))];
  return new Node(wide, shape, checkedSize(CALL, "the result", shape), kernelOf("add", wide.name), inputs);
}
function mayUseLookUps(nodes) {
  let size2 = 0;
  let cost = 0;
  for (const node of nodes) {
    if (node.view && node.type.bytes <= 2) size2 = Math.max(size2, node.size);
    if (node.kernel && node.size > MOST_CHANNELS2) cost += node.kernel.cost;
  }
  return cost >= LEAST_COST[1] && size2 * cost > SEARCH_NS;
}
function useLookUps(nodes, roots, room, compute2) {
  let used = 0;
  const summaries = /* @__PURE__ */ new Map();
  for (const node of nodes)
    summaries.set(
      node,
      summarize(
        node,
        node.inputs.map((input) => summaries.get(input))
      )
    );
  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const { source, channels = [], cost = 0 } = summaries.get(node) ?? {};
    const entries = source ? 256 ** source.type.bytes * checkedSize(CALL, "a table", channels) : 0;
    if (!source || cost < LEAST_COST[source.type.bytes] || node.type.bytes > MOST_ENTRY_BYTES || used + entries * node.type.bytes > room) {
      for (const input of node.inputs) needed.add(input);
      continue;
    }
    const formula = listNodes([node]);
    const saving = Math.min(node.size, source.size * MOST_CHANNELS2) * (cost - LEAST_COST[1] / 2) / (entries * (cost + 1) + BUILD_NS);
    const table = cache2.request(
      keyOf(formula, source, compute2),
      saving,
      () => new Uint8Array(compute2(tabulated(formula, source)).data.buffer)
    );
    if (!table) continue;
    const index = indexOf(source, channels);
    node.kernel = kernelOf("look_up", `${index.type.bytes * 8}_${node.type.bytes * 8}`);
    node.inputs = [index];
    node.table = table;
    used += table.length;
  }
  return used;
}

// runtime/overlap.js
var firstByteOf = ({ data, offset, type }) => byteOffsetOf(data) + offset * type.bytes;
function isSameMemory(input, out) {
  const [a, b] = [bufferOf(input.data), bufferOf(out.data)];
  if (a === b || !isShared(a) || !isShared(b) || firstByteOf(out) >= a.byteLength) return a === b;
  const [seen, written] = [a, b].map((buffer) => new Uint8Array(buffer, firstByteOf(out), 1));
  const before = Atomics.load(written, 0);
  if (Atomics.load(seen, 0) !== before) return false;
  Atomics.xor(written, 0, 1);
  const follows = Atomics.load(seen, 0) !== before;
  Atomics.xor(written, 0, 1);
  return follows;
}
function footprint(view, period) {
  const { bytes } = view.type;
  const strides = view.allStrides().map((stride) => Math.abs(stride * bytes) < period ? stride * bytes : 0);
  const { low, high } = reach(view.shape, strides);
  return { start: firstByteOf(view) + low, length: high - low + bytes };
}
var greatestDivisor = (a, b) => b === 0 ? a : greatestDivisor(b, a % b);
function overlaps(input, out) {
  if (!isSameMemory(input, out)) return false;
  const [read, written] = [footprint(input, Infinity), footprint(out, Infinity)];
  if (read.start >= written.start + written.length || written.start >= read.start + read.length) return false;
  const strides = [input, out].flatMap((view) => broadcastStrides(view, view.shape.length).map((stride) => Math.abs(stride * view.type.bytes))).sort((a, b) => b - a);
  let period = 0;
  return strides.every((stride) => {
    if (stride === 0) return true;
    period = greatestDivisor(period, stride);
    const [a, b] = [footprint(input, stride), footprint(out, stride)];
    const gap = ((b.start - a.start) % period + period) % period;
    return gap < a.length || gap + b.length > period;
  });
}
function isEndangered(input, out) {
  const rank = out.shape.length;
  const isInPlace = () => firstByteOf(input) === firstByteOf(out) && input.type.bytes === out.type.bytes && input.size === out.size && sameShape(broadcastStrides(input, rank), broadcastStrides(out, rank));
  return overlaps(input, out) && !isInPlace();
}

// runtime/along.js
var ALONG_BYTES = 1 << 16;
var DIGIT_BYTES = 9 << 16;
var ROWS2 = 0;
var LENGTH = 1;
var WIDTH = 2;
var POSITION = 3;
var WHOLE_LENGTH = 4;
var IS_FRESH = 5;
var DOUBTS = 6;

// runtime/frame.js
var Frame = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../compile/program.js').Program} program
   * @param {number[]} tables Their addresses.
   * @param {number} start
   * @param {number} blockSize The most elements in a block.
   * @param {number} columns
   */
  constructor(machine, program, tables, start, blockSize, columns) {
    const { slots, registerBytes, registerExtents, tableSlots } = program;
    this.machine = machine;
    this.program = program;
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    this.counts = [GRANULE, columns, blockSize];
    const registers = [];
    let end = start;
    for (let register = 0; register < registerBytes.length; register++) {
      registers.push(end);
      end += registerSize(this.counts[registerExtents[register]], registerBytes[register]);
    }
    this.values = [];
    for (const slot of slots) this.values.push(slot < 0 ? -1 - slot : registers[slot]);
    for (let k = 0; k < tables.length; k++) this.values[tableSlots[k]] = tables[k];
    this.values[ALONG_SLOT] = this.end = end;
  }
  /**
   * @param {import('../compile/program.js').Step[]} steps
   * @param {Function[]} kernels
   */
  run(steps, kernels) {
    const { counts, values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      kernels[i](counts[extent], values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }
  setUp() {
    this.run(this.program.setup, this.setupKernels);
  }
  /**
   * @param {number} size
   * @param {number} columns
   */
  computeBlock(size2, columns) {
    this.counts[BLOCK] = size2;
    this.counts[COLUMN] = columns;
    this.run(this.program.steps, this.kernels);
  }
  /**
   * The whole program, as one block and one column.
   * @param {number} size
   */
  computeAlone(size2) {
    this.counts[BLOCK] = size2;
    this.setUp();
    this.run(this.program.steps, this.kernels);
  }
  /** Kernels fill theirs at their first call, which threads must not race to make. */
  fillConstantTables() {
    this.computeBlock(0, 0);
  }
  /** @param {number} wholeLength */
  beginAlong(wholeLength) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + WHOLE_LENGTH] = wholeLength;
    words[at + IS_FRESH] = 1;
    words[at + DOUBTS] = 0;
  }
  /**
   * @param {number} rows
   * @param {number} length
   * @param {number} width
   * @param {number} position
   */
  describeBlock(rows, length, width, position) {
    const words = this.machine.words[4];
    const at = this.values[ALONG_SLOT] / 4;
    words[at + ROWS2] = rows;
    words[at + LENGTH] = length;
    words[at + WIDTH] = width;
    words[at + POSITION] = position;
  }
  /**
   * Adds another frame's totals to this one's, where the program ends in a reduction.
   * @param {number} distance From this frame to that one.
   */
  absorb(distance) {
    const { values } = this;
    const [{ kernel, b, c }] = this.program.steps.slice(-1);
    this.machine.kernels[kernel](1, values[b] + distance, 0, values[b], values[c]);
  }
  get hasDoubts() {
    return this.machine.words[4][this.values[ALONG_SLOT] / 4 + DOUBTS] !== 0;
  }
};

// compile/transfer.js
var MOST_GAP_BYTES = 32;
var VECTOR_BYTES = 16;
var LONG_AXIS = 64;
function listOffsets(sides, key, start = 0) {
  const offsets = [start];
  for (const side of sides) {
    const filled = offsets.length;
    for (let i = filled; i < filled * side.length; i++) offsets.push(offsets[i - filled] + side[key]);
  }
  return offsets;
}
function planMoves(sides, bytes, writes) {
  if (sides.every(({ dense, staged }) => dense === staged)) return [];
  const [to, from] = (
    /** @type {('dense' | 'staged')[]} */
    writes ? ["staged", "dense"] : ["dense", "staged"]
  );
  const [inner, ...others] = sides.slice().sort((a, b) => Math.abs(a[to]) - Math.abs(b[to]));
  const crossing = inner[from] !== 0 && inner[from] !== 1 && others.find((side) => side[from] === 1);
  const pixels = inner.length * bytes < VECTOR_BYTES && others[0]?.length >= LONG_AXIS && others[0];
  const second = crossing || pixels;
  others.sort((a, b) => Number(b === second) - Number(a === second) || b.length - a.length);
  const box = [inner, others[0], others[1]].flatMap(
    (side) => side ? [side.length, side[to] * bytes, side[from] * bytes] : [1, 0, 0]
  );
  const sources2 = listOffsets(others.slice(2), from);
  return listOffsets(others.slice(2), to).map((target, i) => [target * bytes, sources2[i] * bytes, bytes, ...box]);
}
function cutPieces(sides, joins) {
  let span = 1;
  let elements = 1;
  let low = 0;
  let taken = 0;
  for (; taken < sides.length && joins(sides[taken], span, elements); taken++) {
    const { length, stride } = sides[taken];
    sides[taken].staged = stride;
    span += (length - 1) * Math.abs(stride);
    low += (length - 1) * Math.min(0, stride);
    elements *= length;
  }
  const outer = sides.slice(taken).sort((a, b) => a.dense - b.dense);
  let total = span;
  for (const side of outer) {
    side.staged = total;
    total *= side.length;
  }
  return { span, low, outer, total, hasGaps: span > elements };
}
function isNested(sides) {
  let span = 1;
  return sides.every(({ length, stride }) => Math.abs(stride) >= span && (span += (length - 1) * Math.abs(stride)));
}
function planTransfer(lengths, strides, { bytes, writes, isResident, isShared: isShared2 }, stagingBytes) {
  const sides = [];
  let size2 = 1;
  lengths.forEach((length, axis) => {
    const last = sides[sides.length - 1];
    if (length === 1) return;
    if (last && strides[axis] === last.stride * last.length) last.length *= length;
    else sides.push({ length, stride: strides[axis], dense: size2, staged: strides[axis] });
    size2 *= length;
  });
  if (isResident || sides.every(({ stride, dense }) => stride === dense)) {
    return {
      size: size2,
      pieceLength: size2,
      pieces: [0],
      hasGaps: false,
      firstStaged: 0,
      moves: planMoves(sides, bytes, writes)
    };
  }
  const walked = sides.filter(({ stride }) => stride !== 0).sort((a, b) => Math.abs(a.stride) - Math.abs(b.stride));
  const mayTakeGaps = !writes || !isShared2 && isNested(walked);
  const ways = [
    () => cutPieces(
      walked,
      ({ stride }, span2, elements) => mayTakeGaps && (Math.abs(stride) - span2) * bytes <= MOST_GAP_BYTES * Math.min(elements, 32)
    ),
    () => cutPieces(walked, ({ stride }, span2) => Math.abs(stride) === span2),
    () => cutPieces(sides, ({ stride, dense }) => stride === dense)
  ];
  let way = mayTakeGaps ? 0 : 1;
  let cut = ways[way]();
  while (cut.total * bytes > stagingBytes && ++way < ways.length) cut = ways[way]();
  const { span, low, outer, hasGaps } = cut;
  const pieces = listOffsets(outer, "stride", low);
  return { size: size2, pieceLength: span, pieces, hasGaps, firstStaged: -low, moves: planMoves(sides, bytes, writes) };
}

// runtime/port.js
var LONG_PIECE = 48;
var placeOf = ({ data, dataLength, type, offset }) => ({
  buffer: bufferOf(data),
  byteOffset: byteOffsetOf(data),
  byteLength: dataLength * type.Storage.BYTES_PER_ELEMENT,
  bytes: type.bytes,
  offset
});
var Port = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Place} place
   * @param {boolean} writes
   * @param {number} register Its address.
   * @param {number} staging The address of the staging area.
   * @param {number} stagingBytes
   * @param {Transfer[]} [transfers] By which axes of the block are cut short.
   */
  constructor(machine, { buffer, byteOffset, byteLength, bytes }, writes, register, staging, stagingBytes, transfers = []) {
    this.kernels = machine.kernels;
    this.bytes = bytes;
    this.writes = writes;
    this.register = register;
    this.staging = staging;
    this.stagingBytes = stagingBytes;
    this.isResident = buffer === machine.buffer;
    this.isShared = writes && !(buffer instanceof ArrayBuffer) && isShared(buffer);
    this.start = byteOffset;
    this.wordBytes = Math.min(bytes, 4);
    this.inside = machine.words[this.wordBytes];
    const Words = (
      /** @type {Uint8ArrayConstructor} */
      this.inside.constructor
    );
    this.outside = new Words(buffer, byteOffset, byteLength / this.wordBytes);
    this.transfers = transfers;
  }
  /**
   * @param {number} form
   * @param {number[]} lengths
   * @param {number[]} strides
   */
  plan(form, lengths, strides) {
    return this.transfers[form] = planTransfer(lengths, strides, this, this.stagingBytes);
  }
  /**
   * Where kernels can work on the block as it lies; 0 if nowhere.
   * @param {number} offset
   * @param {Transfer} transfer
   */
  directAddress(offset, transfer) {
    return this.isResident && transfer.moves.length === 0 ? this.start + offset * this.bytes : 0;
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @returns {number} The address of the block.
   */
  load(offset, transfer) {
    const { register, staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      if (isDense) return this.start + offset * bytes;
      this.move(transfer, register, this.start + offset * bytes);
    } else {
      this.copyPieces(offset, transfer, isDense ? register : staging, false);
      this.move(transfer, register, staging + transfer.firstStaged * bytes);
    }
    return register;
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} register The address of the block.
   */
  store(offset, transfer, register) {
    const { staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      const place = this.start + offset * bytes;
      if (isDense) this.copy(place, register, transfer.size);
      else this.move(transfer, place, register);
      return;
    }
    if (isDense && register >= this.inside.byteLength) {
      this.copy(this.register, register, transfer.size);
      register = this.register;
    }
    if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
    this.move(transfer, staging + transfer.firstStaged * bytes, register);
    this.copyPieces(offset, transfer, isDense ? register : staging, true);
  }
  /**
   * @param {number} to
   * @param {number} from
   * @param {number} count
   */
  copy(to, from, count) {
    const { bytes } = this;
    this.kernels.move(to, from, bytes, count, bytes, bytes, 1, 0, 0, 1, 0, 0);
  }
  /**
   * @param {Transfer} transfer
   * @param {number} to
   * @param {number} from
   */
  move({ moves }, to, from) {
    for (const m of moves)
      this.kernels.move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const perElement = this.bytes / this.wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / this.wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (words < LONG_PIECE && isOutward) for (let i = 0; i < words; i++) outside[far + i] = inside[near + i];
      else if (words < LONG_PIECE) for (let i = 0; i < words; i++) inside[near + i] = outside[far + i];
      else if (isOutward) outside.set(inside.subarray(near, near + words), far);
      else inside.set(outside.subarray(far, far + words), near);
    }
  }
};

// runtime/executor.js
var ONE_ELEMENT = { size: 1, pieceLength: 1, pieces: [0], hasGaps: false, firstStaged: 0, moves: [] };
var Executor = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {Task} task
   * @param {number[]} tables Their addresses.
   * @param {number} start Of the frame.
   */
  constructor(machine, { job, places, outputs, transfers }, tables, start) {
    const { program, axes } = job;
    this.job = job;
    this.frame = new Frame(machine, program, tables, start + job.stagingBytes + SLACK, job.blockSize, job.columns);
    this.starts = axes.map(() => 0);
    this.lengths = axes.map(() => 0);
    this.form = 0;
    this.size = 0;
    this.columns = 0;
    this.outputs = [];
    this.inputs = [];
    places.forEach((place, k) => {
      if (!place) return;
      const slot = k < outputs ? program.outputs[k] : program.inputs[k - outputs];
      const port = new Port(
        machine,
        place,
        k < outputs,
        this.frame.values[slot],
        start,
        job.stagingBytes,
        transfers?.[k]
      );
      const extent = program.registerExtents[program.slots[slot]];
      if (extent === UNIFORM) return void (this.frame.values[slot] = port.load(place.offset, ONE_ELEMENT));
      const strides = axes.map((axis) => axis.strides[k]);
      const isKept = program.keptRegisters.includes(program.slots[slot]);
      (k < outputs ? this.outputs : this.inputs).push({
        slot,
        port,
        extent,
        strides,
        isKept,
        first: place.offset,
        offset: -1,
        form: -1
      });
    });
    this.frame.setUp();
    if (job.isAlong) this.frame.beginAlong(job.wholeLength);
  }
  /** @param {number} block */
  locate(block) {
    const { starts, lengths, job } = this;
    let width = 1;
    let length = 1;
    let rows = 1;
    let position = 0;
    let whole = 1;
    this.form = 0;
    for (let i = 0; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const { parts } = axis;
      const start = starts[index] = block % parts * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = block / parts | 0;
      if (taken < axis.box) this.form |= 1 << index;
      if (axis.role === INNER) width *= taken;
      else if (axis.role === OUTER) rows *= taken;
      else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows * width;
    this.size = rows * length * width;
    if (job.isAlong) this.frame.describeBlock(rows, length, width, position);
  }
  /** @param {Operand} operand */
  offsetOf({ first, strides }) {
    let offset = first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.starts[axis] * strides[axis];
    return offset;
  }
  /** @param {Operand} operand */
  transferOf({ port, extent, strides }) {
    const known2 = port.transfers[this.form];
    if (known2) return known2;
    const { axes } = this.job;
    const lengths = this.lengths.map((length, axis) => extent === COLUMN && axes[axis].role === ALONG ? 1 : length);
    return port.plan(this.form, lengths, strides);
  }
  /** @param {number} block */
  load(block) {
    this.locate(block);
    for (const input of this.inputs) {
      const offset = this.offsetOf(input);
      if (input.isKept && offset === input.offset && this.form === input.form) continue;
      input.offset = offset;
      input.form = this.form;
      this.frame.values[input.slot] = input.port.load(offset, this.transferOf(input));
    }
  }
  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }
  store() {
    for (const output of this.outputs)
      output.port.store(this.offsetOf(output), this.transferOf(output), this.frame.values[output.slot]);
  }
  /**
   * All three, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    this.load(block);
    const { outputs, frame } = this;
    const output = outputs[0];
    const transfer = this.transferOf(output);
    const { port, slot } = output;
    const address = outputs.length === 1 && frame.kernels.length > 0 ? port.directAddress(this.offsetOf(output), transfer) : 0;
    const overrun = -transfer.size & GRANULE - 1;
    if (!address || overrun > 0 && port.isShared) {
      this.compute();
      return this.store();
    }
    const { bytes, register, staging } = port;
    const end = address + transfer.size * bytes;
    if (overrun > 0) port.copy(staging, end, overrun);
    frame.values[slot] = address;
    this.compute();
    frame.values[slot] = register;
    if (overrun > 0) port.copy(end, staging, overrun);
  }
  /**
   * Ends a reduction of long columns, whose other blocks are in the totals.
   * @param {number} first The first block of those columns.
   */
  finishColumns(first) {
    const last = first + this.job.blocksPerColumn - 1;
    this.accumulate(last, last + 1);
    if (this.frame.hasDoubts) this.accumulate(first, last + 1);
    this.store();
  }
  /**
   * @param {number} first
   * @param {number} end
   */
  accumulate(first, end) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }
  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (!isAccumulating) for (let block = 0; block < blocks; block++) this.run(block);
    else {
      for (let first = 0; first < blocks; first += blocksPerColumn) {
        this.accumulate(first, first + blocksPerColumn - 1);
        this.finishColumns(first);
      }
    }
  }
};

// runtime/memo.js
var MOST_BRANCHES = 16384;
var SIBLING_WEIGHT = 32;
var Branch = class {
  /**
   * @param {number} key
   * @param {Branch<Value> | null} sibling
   */
  constructor(key, sibling) {
    this.key = key;
    this.sibling = sibling;
    this.child = null;
    this.value = null;
  }
};
var Memo = class {
  constructor() {
    this.root = new Branch(0, null);
    this.found = this.root;
    this.branches = 0;
  }
  begin() {
    if (this.branches > MOST_BRANCHES) [this.root.child, this.branches] = [null, 0];
    this.found = this.root;
  }
  /** @param {number} key */
  add(key) {
    const { found } = this;
    let next = found.child;
    while (next !== null && next.key !== key) next = next.sibling;
    if (next === null) {
      next = found.child = new Branch(key, found.child);
      this.branches += found.child.sibling ? SIBLING_WEIGHT : 1;
    }
    this.found = next;
  }
  /** @param {readonly (number | boolean)[]} keys */
  addAll(keys) {
    this.add(keys.length);
    for (let i = 0; i < keys.length; i++) this.add(+keys[i]);
  }
};

// runtime/run.js
var MOST_REMEMBERED_NODES = 64;
var plans = /* @__PURE__ */ new Memo();
var NONE = [];
var runOnThreads = null;
function setThreadedRunner(runner) {
  runOnThreads = runner;
}
function graphOf(roots) {
  const nodes = listNodes(roots);
  return { nodes, roots, along: nodes.find(({ along }) => along) };
}
var sizeOfDomain = ({ roots, along }) => along ? along.inputs[0].size : roots[0].size;
var compileGraph = (graph, hasOneColumn) => compile(
  graph.nodes,
  graph.roots,
  sizeOfDomain(graph),
  graph.along?.kernel?.reduces ? (
    /** @type {import('../compile/graph.js').Along} */
    graph.along.along.axes
  ) : null,
  hasOneColumn
);
function tablesOf(nodes) {
  const tables = [];
  for (const { table } of nodes) if (table) tables.push(table);
  return tables;
}
function spell({ nodes, roots }, views, homes) {
  plans.begin();
  for (let index = 0; index < nodes.length; index++) {
    const { kernel, inputs, table, along, uses } = nodes[index];
    nodes[index].visited = index;
    plans.add(kernel ? 2 * kernel.id + (table ? 1 : 0) : -uses);
    for (const input of inputs) plans.add(input.visited);
    if (along) plans.addAll([along.mode, ...along.shape, ...along.axes]);
  }
  plans.addAll(roots.map(({ visited }) => visited));
  plans.addAll(homes);
  for (const { type, shape, strides } of views) {
    plans.add(type.bytes);
    plans.addAll(shape);
    plans.addAll(strides ?? NONE);
  }
  return plans.found;
}
function engineFor(places, views) {
  let best;
  let mostElements = 0;
  for (let k = 0; k < views.length; k++) {
    const engine2 = arenaEngines.get(places[k].buffer);
    if (engine2 && views[k].size > mostElements) [best, mostElements] = [engine2, views[k].size];
  }
  return best ?? mainEngine();
}
function planTask(graph, outs, wantsWholeColumns2 = false) {
  const { nodes, roots, along } = graph;
  const views = outs.slice();
  for (const { view } of nodes) if (view) views.push(view);
  const places = views.map(placeOf);
  const engine2 = engineFor(places, views);
  const stateBytes = along ? ALONG_BYTES + (wantsWholeColumns2 ? 0 : DIGIT_BYTES) : 0;
  const room = FRAME_BYTES - stateBytes;
  const homes = places.map(
    ({ buffer }) => (buffer === engine2.buffer ? 0 : 1) + (buffer instanceof ArrayBuffer ? 0 : 2)
  );
  const known2 = nodes.length <= MOST_REMEMBERED_NODES ? spell(graph, views, homes) : { value: null };
  if (!known2.value) {
    const isResident = outs.length > 0 && views.every(({ size: size2 }, k) => size2 === 1 || places[k].buffer === engine2.buffer);
    const alongNodes = nodes.filter((node) => node.along);
    const shape = along?.along?.shape ?? roots[0].shape;
    const plan = (hasOneColumn) => planJob(compileGraph(graph, hasOneColumn), shape, views, alongNodes, {
      room,
      isResident,
      wantsWholeColumns: wantsWholeColumns2,
      hasOneColumn
    });
    let job2 = plan(false);
    if (wantsWholeColumns2 && job2.columns === 1) {
      listNodes(roots);
      job2 = plan(true);
    }
    known2.value = { job: job2, transfers: views.map(() => []) };
  }
  const { job, transfers } = known2.value;
  if (job.frameBytes <= room) return { job, places, outputs: outs.length, transfers, engine: engine2, tables: tablesOf(nodes) };
  const roomier = new Engine(engine2.module, { frameBytes: job.frameBytes + stateBytes });
  return { job, places, outputs: outs.length, engine: roomier, tables: tablesOf(nodes) };
}
var executorFor = (task) => new Executor(task.engine, task, task.engine.placeTables(task.tables), task.engine.frameStart);
function runTask(task) {
  const executor = executorFor(task);
  if (!runOnThreads?.(task, executor)) executor.runAll();
}

// runtime/writes.js
var recording = { writes: null };
var writeCount = () => recording.writes?.length ?? 0;
function noteWrite(view) {
  if (view.size > 0) recording.writes?.push(view);
}
function assertIntact(call, view) {
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
}
function assertCurrent(call, nodes) {
  const { writes } = recording;
  for (const { view, writesSeen } of nodes) {
    if (!view) continue;
    assertIntact(call, view);
    for (let i = writesSeen; writes && i < writes.length; i++) {
      if (view.size === 0 || !overlaps(view, writes[i])) continue;
      throw new TypeError(
        `${call}: a result is needed after an out overwrote what it was to be computed from; read its data before that call, or write to another array`
      );
    }
  }
}

// runtime/small.js
var SMALL = 4096;
var FEW_NODES = 40;
var LEAST_FOR_TABLES = 256;
var { set } = Object.getPrototypeOf(Int8Array.prototype);
var frames = /* @__PURE__ */ new Memo();
var mark = 0;
var size = 1;
var nodeCount = 0;
var alongKinds = 0;
var sources = [];
var sourceCount = 0;
var isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;
function survey(node) {
  if (node.mark === mark) {
    frames.add(-1 - node.visited);
    return true;
  }
  if (node.size !== 1 && size === 1) size = node.size;
  if (node.size !== size && node.size !== 1 || size > SMALL || nodeCount === FEW_NODES) return false;
  node.mark = mark;
  node.visited = nodeCount++;
  const { view, inputs, along } = node;
  if (view) {
    frames.add(4 * view.type.bytes + (node.size === 1 ? 1 : 0));
    sources[sourceCount++] = node;
    return isWhole(view) && node.writesSeen >= writeCount();
  }
  if (node.passes++ > 1) return false;
  if (node.kernel?.extra === "table") {
    node.table = null;
    if (size >= LEAST_FOR_TABLES && inputs[1].view) usePowerTables([node], TABLE_BYTES / FEW_NODES);
    if (node.table) sources[sourceCount++] = node;
  }
  const { id, reduces } = (
    /** @type {import('../compile/kernels.js').Kernel} */
    node.kernel
  );
  frames.add(4 * id + (node.table ? 3 : 2));
  for (let k = 0; k < inputs.length; k++) if (!survey(inputs[k])) return false;
  if (!along) return true;
  frames.add(along.mode);
  alongKinds |= reduces ? 1 : 2;
  return inputs[0].size === size && size > 1 && alongKinds !== 3 && !along.axes.includes(false);
}
function bind(roots) {
  const engine2 = mainEngine();
  const graph = graphOf(roots);
  const program = compileGraph(graph, true);
  const leaves = graph.nodes.filter(({ view }) => view);
  const tabled = graph.nodes.filter(({ table }) => table);
  const slots = (
    /** @type {Node[]} */
    sources.slice(0, sourceCount).map(
      (node) => node.view ? program.inputs[leaves.indexOf(node)] : program.tableSlots[tabled.indexOf(node)]
    )
  );
  return { frame: new Frame(engine2, program, [], engine2.frameStart, SMALL, 1), slots };
}
function frameOf(roots) {
  const engine2 = mainEngine();
  mark = newMark();
  size = 1;
  nodeCount = sourceCount = alongKinds = 0;
  frames.begin();
  for (let k = 0; k < roots.length; k++) if (!survey(roots[k])) return void 0;
  frames.add(size === 1 ? 0 : roots[0].size === 1 ? 1 : 2);
  const { found } = frames;
  if (found.value?.frame.machine !== engine2) found.value = bind(roots);
  return found.value.frame.end + ALONG_BYTES <= engine2.frameStart + FRAME_BYTES ? found.value : void 0;
}
function forgetSources() {
  while (sourceCount > 0) sources[--sourceCount] = null;
}
function smallFrame(root) {
  const bound = frameOf([root]);
  const leaves = (
    /** @type {Node[]} */
    sources.slice(0, sourceCount)
  );
  forgetSources();
  return bound && { frame: bound.frame, leaves, addresses: bound.slots.map((slot) => bound.frame.values[slot]) };
}
function put(frame, { type, data }, address) {
  set.call(
    /** @type {Engine} */
    frame.machine.heaps[type.id],
    data,
    address >> type.itemShift
  );
}
function get(frame, output, type, like, out) {
  const heap = (
    /** @type {Engine} */
    frame.machine.heaps[type.id]
  );
  const start = frame.values[frame.program.outputs[output]] >> type.itemShift;
  const length = like.size * type.parts;
  if (out) set.call(out.data, heap.subarray(start, start + length));
  return out ?? new View(heap.slice(start, start + length), type, like.shape, like.size, null, 0, length);
}
function computeSmall(roots, out) {
  const bound = !out || isWhole(out) ? frameOf(roots) : void 0;
  if (!bound) return void forgetSources();
  const { frame, slots } = bound;
  const engine2 = (
    /** @type {Engine} */
    frame.machine
  );
  if (frame.program.tableSlots.length > 0)
    engine2.placeTables(tablesOf(
      /** @type {Node[]} */
      sources.slice(0, sourceCount)
    ));
  for (let k = 0; k < sourceCount; k++) {
    const { view, table } = (
      /** @type {Node} */
      sources[k]
    );
    if (view) put(frame, view, frame.values[slots[k]]);
    else frame.values[slots[k]] = engine2.placeTables([
      /** @type {Uint8Array} */
      table
    ])[0];
  }
  forgetSources();
  if (alongKinds) {
    frame.beginAlong(size);
    frame.describeBlock(1, size, 1, 0);
  }
  frame.computeAlone(size);
  const results = new Array(roots.length);
  for (let k = 0; k < roots.length; k++) results[k] = get(frame, k, roots[k].type, roots[k], out);
  return results;
}

// runtime/compute.js
var MOST_STORED_BYTES = 1 << 22;
var JOB_NS = 2e3;
var LEAST_FOR_SMALL_PARTS = 512;
var LEAST_FOR_COMMON_STEPS = 8192;
function storeAll(call, nodes) {
  const views = compute(call, nodes);
  for (let k = 0; k < nodes.length; k++) {
    nodes[k].becomeLeaf(views[k]);
    nodes[k].writesSeen = writeCount();
  }
}
function stored(call, node) {
  if (node.view) assertCurrent(call, [node]);
  else storeAll(call, [node]);
  return (
    /** @type {View} */
    node.view
  );
}
var isAlongSame = (a, b) => a === b || a.kernel?.reduces && sameShape(a.inputs[0].shape, b.inputs[0].shape) && sameShape(a.shape, b.shape) && b.kernel?.reduces;
function wantsWholeColumns({ nodes, roots, along }) {
  if (!along?.kernel?.reduces) return false;
  return roots[0].size > along.size || nodes.some((node) => node.along && node !== along);
}
var isOverworked = ({ kernel, passes, size: size2, type }) => kernel && passes >= (size2 * type.bytes <= MOST_STORED_BYTES ? 2 : 6);
function listJob(call, roots) {
  const nodes = listNodes(roots);
  const { shape } = roots[0];
  let along;
  let overworked;
  let hasAlong = false;
  for (const node of nodes) {
    if (node.passes > 0 && isOverworked(node)) overworked = node;
    if (!node.along) continue;
    hasAlong = true;
    if (sameShape(shape, node.shape) || sameShape(shape, node.along.shape)) along = node;
  }
  assertCurrent(call, nodes);
  if (overworked && !roots.some(isOverworked)) {
    stored(call, overworked);
    return listJob(call, roots);
  }
  const graph = { nodes, roots, along };
  if (!hasAlong) return graph;
  const isTooLong = along?.kernel?.reduces && along !== roots[0] && !wantsWholeColumns(graph) && along.inputs[0].size > MOST_WHOLE * along.size;
  const misfits = nodes.filter((node) => node.along && (!along || isTooLong || !isAlongSame(node, along)));
  if (misfits.length === 0) return graph;
  for (const node of misfits) stored(call, node);
  return listJob(call, roots);
}
function storeSmallParts(call, { nodes, roots }, size2) {
  if (size2 < LEAST_FOR_SMALL_PARTS || nodes.every((node) => node.view || node.size === size2 || node.size === 1))
    return false;
  const costs = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const cost = node.inputs.reduce((sum2, input) => sum2 + Number(costs.get(input)), node.kernel?.cost ?? 0);
    costs.set(node, node.along ? NaN : Math.min(cost, 1e3));
  }
  let room = MOST_STORED_BYTES;
  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const bytes = node.size * node.type.bytes;
    const saving = (size2 - node.size) * Number(costs.get(node));
    if (node.size > 1 && bytes <= room && saving > JOB_NS && !roots.includes(node)) {
      room -= bytes;
      stored(call, node);
    }
    for (const input of node.inputs) needed.add(input);
  }
  return room < MOST_STORED_BYTES;
}
function prepared(call, graph, out, mayLookUp) {
  const size2 = sizeOfDomain(graph);
  if (storeSmallParts(call, graph, size2)) graph = graphOf(graph.roots);
  const isAtRisk = ({ view }) => out && view && isEndangered(view, out);
  const needsCopies = out && graph.nodes.some(isAtRisk);
  const wantsLookUps = mayLookUp && mayUseLookUps(graph.nodes);
  const isRewritten = needsCopies || wantsLookUps || size2 >= LEAST_FOR_COMMON_STEPS && graph.nodes.length > 3;
  if (isRewritten) graph = graphOf(withCommonSteps(graph.nodes, graph.roots));
  const valuesOf = (formula) => compute(call, [formula], void 0, false)[0];
  for (const node of needsCopies ? graph.nodes.filter(isAtRisk) : []) node.becomeLeaf(valuesOf(copied(node)));
  const tableBytes = wantsLookUps ? useLookUps(graph.nodes, graph.roots, TABLE_BYTES, valuesOf) : 0;
  if (needsCopies || wantsLookUps) graph = graphOf(graph.roots);
  if (isRewritten) joinChains(graph.nodes, size2);
  return usePowerTables(graph.nodes, TABLE_BYTES - tableBytes, valuesOf) || isRewritten ? graphOf(graph.roots) : graph;
}
function compute(call, roots, out, mayLookUp = true) {
  if (roots[0].size === 0) return allocate(roots, out);
  const small = computeSmall(roots, out);
  if (small) return small;
  const given = listJob(call, roots);
  for (const node of given.nodes) node.passes++;
  const graph = prepared(call, given, out, mayLookUp);
  const outs = allocate(roots, out);
  const task = planTask(graph, outs, wantsWholeColumns(graph));
  if (task.job.isAccumulating && (roots.length > 1 || graph.along !== graph.roots[0] || wantsWholeColumns(graph))) {
    for (const node of given.nodes) node.passes--;
    for (const node of given.nodes) if (node.along && (node !== roots[0] || roots.length > 1)) stored(call, node);
    return compute(call, roots, out, mayLookUp);
  }
  runTask(task);
  return outs;
}
var allocate = (roots, out) => out ? [out] : roots.map(({ type, shape, size: size2 }) => View.allocate(type, shape, size2));
function computeInto(call, root, out) {
  compute(call, [root], out);
  noteWrite(out);
}

// tensor/elements.js
function decodeSmallFloat(bits, { bytes, fractionBits, largest }) {
  const magnitudeMask = (1 << 8 * bytes - 1) - 1;
  const one = 1 << fractionBits;
  const fraction = bits & one - 1;
  const exponent = (bits & magnitudeMask) >> fractionBits;
  const bias = magnitudeMask >> fractionBits + 1;
  const magnitude = (exponent ? one + fraction : fraction) * powerOfTwo(Math.max(exponent, 1) - bias - fractionBits);
  const sign2 = bits > magnitudeMask ? -1 : 1;
  if (magnitude <= largest) return sign2 * magnitude;
  return fraction ? NaN : sign2 * Infinity;
}
var scratch = new DataView(new ArrayBuffer(8));
function powerOfTwo(exponent) {
  scratch.setUint16(0, exponent + 1023 << 4);
  return scratch.getFloat64(0);
}
function elementReader(storage, dtype) {
  const data = (
    /** @type {ArrayLike<number>} */
    storage
  );
  const type = TYPES[dtype];
  if (type.isHalf || type.isStorageOnly) return (index) => decodeSmallFloat(data[index], type);
  if (type.kind === "bool") return (index) => data[index] !== 0;
  if (type.kind === "complex") return (index) => [data[2 * index], data[2 * index + 1]];
  return (index) => data[index];
}

// tensor/format.js
var MOST_ELEMENTS = 100;
var EDGE_ITEMS = 3;
function formatElement(value, isSingle) {
  if (Array.isArray(value)) return `[${value.map((part) => formatElement(part, isSingle)).join(", ")}]`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "number" && isSingle && !Number.isSafeInteger(value)) {
    for (let digits = 1; digits < 10; digits++) {
      const short = Number(value.toPrecision(digits));
      if (Math.fround(short) === value) return String(short);
    }
  }
  return String(value);
}
function formatTensor({ data, dtype, shape, size: size2, strides = rowMajorStrides(shape), offset = 0 }) {
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size2 === 0) return `${title} []`;
  const read = elementReader(data, dtype);
  const isSingle = dtype === "float32" || dtype === "complex64";
  let budget = 3 * MOST_ELEMENTS;
  const formatAxis = (axis, start) => {
    if (axis === shape.length) {
      budget--;
      return formatElement(read(start), isSingle);
    }
    const items = [];
    for (let index = 0; index < shape[axis]; index++) {
      const isLong2 = size2 > MOST_ELEMENTS && index === EDGE_ITEMS && shape[axis] > 2 * EDGE_ITEMS;
      if (isLong2 || budget <= 0) items.push("...");
      if (budget <= 0) break;
      if (isLong2) index = shape[axis] - EDGE_ITEMS;
      items.push(formatAxis(axis + 1, start + index * strides[axis]));
    }
    return `[${items.join(axis === shape.length - 1 ? ", " : `,
${" ".repeat(axis + 1)}`)}]`;
  };
  return `${title}${shape.length > 1 ? "\n" : " "}${formatAxis(0, offset)}`;
}

// tensor/lists.js
var MAX_LIST_LENGTH = 112813858;
var MAX_RESERVED_LENGTH = 2 ** 25;
var MAX_HEAP_BYTES = 2 ** 32;
var ITEM_BYTES = 8;
var BIGINT_BYTES = 24;
var LIST_BYTES = 48;
function fitsInHeap(shape, type) {
  let bytes = 0;
  let items = 1;
  for (const length of type.kind === "complex" ? [...shape, 2] : shape) {
    if (items > 0 && length > MAX_LIST_LENGTH) return false;
    bytes += items * (LIST_BYTES + length * ITEM_BYTES);
    items *= length;
  }
  return bytes + (type.isExact && type.bytes === 8 ? items * BIGINT_BYTES : 0) <= MAX_HEAP_BYTES;
}
function toLists(tensor2) {
  const { data, shape, dtype, strides = rowMajorStrides(shape), offset = 0 } = tensor2;
  const type = TYPES[dtype];
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * type.parts;
  if (isDetached(data) || lengthOf(data) < needed) {
    throw new TypeError("toArray: the buffer of data is detached or shrunk; read it before a transfer or a resize");
  }
  if (!fitsInHeap(shape, type)) {
    throw new RangeError(`toArray: shape ${formatShape(shape)} is more than Arrays can hold; read data, or a slice`);
  }
  const read = elementReader(data, dtype);
  const nest = (axis, start) => {
    const length = shape[axis];
    const stride = strides[axis];
    if (axis + 1 < shape.length) return Array.from({ length }, (_, index) => nest(axis + 1, start + index * stride));
    const row = new Array(Math.min(length, MAX_RESERVED_LENGTH));
    for (let index = 0; index < length; index++) row[index] = read(start + index * stride);
    return row;
  };
  return shape.length === 0 ? read(offset) : nest(0, offset);
}

// tensor/tensor.js
var BRAND = /* @__PURE__ */ Symbol.for("lanewise.Tensor");
var isTensor = (value) => value?.[BRAND] === true;
var Tensor = class {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number[]} shape
   * @param {import('./dtypes.js').Dtype} dtype
   * @param {number} size
   */
  constructor(data, shape, dtype, size2) {
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size2;
  }
  get [BRAND]() {
    return true;
  }
  toArray() {
    return toLists(this);
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return formatTensor(this);
  }
};

// arguments/options.js
var NO_OPTIONS = Object.freeze({});
function readOptions(call, options, known2) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call}: options is ${describe(options)}; pass an object: { ${known2.join(", ")} }`);
  }
  for (const key in options) {
    if (!known2.includes(key)) throw new TypeError(`${call}: unknown option '${key}'; it takes ${known2.join(", ")}`);
  }
  return (
    /** @type {Record<string, unknown>} */
    options
  );
}
function readInteger(call, name, value, least = -Infinity) {
  if (Number.isSafeInteger(value) && /** @type {number} */
  value >= least) return (
    /** @type {number} */
    value + 0
  );
  const Fault = typeof value === "number" ? RangeError : TypeError;
  const wanted = least === -Infinity ? "an integer" : `an integer of at least ${least}`;
  throw new Fault(`${call}: ${name} is ${describe(value)}; it must be ${wanted}`);
}
function readType(call, name, dtype) {
  const type = TYPE_BY_NAME.get(dtype);
  if (type) return type;
  throw new TypeError(`${call}: ${name} is ${describe(dtype)}; use one of ${[...TYPE_BY_NAME.keys()].join(", ")}`);
}
function readAxisList(call, name, list, least) {
  if (!Array.isArray(list) && !classNameOf(list)) {
    throw new TypeError(`${call}: ${name} is ${describe(list)}; it must be an array of integers`);
  }
  const items = (
    /** @type {ArrayLike<unknown>} */
    list
  );
  const rank = items.length;
  if (rank > MAX_RANK) throw new RangeError(`${call}: ${name} has rank ${rank}; the limit is ${MAX_RANK}`);
  const copy = [];
  for (let axis = 0; axis < rank; axis++) {
    const item = (
      /** @type {number} */
      items[axis]
    );
    copy.push(Number.isSafeInteger(item) && item >= least ? item : readInteger(call, `${name}[${axis}]`, item, least));
  }
  return copy;
}
var readShape = (call, name, shape) => readAxisList(call, name, shape, 0);
function readFlag(call, name, value = false) {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${call}: ${name} is ${describe(value)}; it must be true or false`);
}
function readAxis(call, name, value, shape) {
  const axis = readInteger(call, name, value);
  const rank = shape.length;
  if (axis >= -rank && axis < rank) return (axis + rank) % rank;
  const remedy = rank === 0 ? "x needs at least one axis" : `use ${-rank} to ${rank - 1}`;
  throw new RangeError(`${call}: ${name} is ${axis}, and x has shape ${formatShape(shape)}; ${remedy}`);
}
function readAxes(call, name, list, shape) {
  const given = readAxisList(call, name, list, -Infinity);
  const axes = given.map((axis, at) => readAxis(call, `${name}[${at}]`, axis, shape));
  if (new Set(axes).size === axes.length) return axes;
  throw new RangeError(`${call}: ${name} is ${formatShape(given)}, which names an axis twice; name each once`);
}

// arguments/nested.js
var isValue = (value) => typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
function copyFloats(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== "number") return i;
    values[start + i] = item;
  }
  return length;
}
function copyIntegers(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== "number") return i;
    values[start + i] = item;
    if (values[start + i] !== item) return i;
  }
  return length;
}
function copyBigints(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== "bigint") return i;
    values[start + i] = item;
    if (values[start + i] !== item) return i;
  }
  return length;
}
function copyBooleans(row, length, values, start) {
  for (let i = 0; i < length; i++) {
    const item = row[i];
    if (typeof item !== "boolean") return i;
    values[start + i] = +item;
  }
  return length;
}
var Nested = class {
  /**
   * Takes the shape and the kind that the first items imply, and checks the size before the whole is walked.
   * @param {string} call
   * @param {string} name
   * @param {unknown[]} source
   */
  constructor(call, name, source) {
    const shape = [];
    let first = (
      /** @type {unknown} */
      source
    );
    for (; Array.isArray(first); [first] = first) {
      if (shape.push(first.length) > MAX_RANK) {
        throw new RangeError(`${call}: ${name} contains itself, or nests deeper than the limit of ${MAX_RANK}`);
      }
    }
    if (shape[shape.length - 1] === 0) checkedSize(call, name, shape.slice(0, -1));
    this.call = call;
    this.name = name;
    this.source = source;
    this.shape = shape;
    this.size = checkedSize(call, name, shape);
    this.kind = typeof first;
    if (this.size > 0 && !isValue(first)) throw this.fault(first, shape.length, 0);
  }
  /**
   * Fills `values` in row-major order. False if they cannot hold some value exactly.
   * @param {unknown} values
   * @param {CopyRow} copyRow
   */
  tryCopyTo(values, copyRow) {
    return this.walk(values, copyRow, this.source, 0, 0);
  }
  /**
   * Fills `values`, which hold any value of the kind.
   * @template Values
   * @param {Values} values
   * @param {CopyRow} copyRow
   */
  copyTo(values, copyRow) {
    if (this.tryCopyTo(values, copyRow)) return values;
    throw new TypeError(`${this.call}: ${this.name} changed while it was read`);
  }
  /**
   * @param {unknown} values
   * @param {CopyRow} copyRow
   * @param {unknown} list
   * @param {number} depth
   * @param {number} index Of `list`, among all the items at its depth.
   * @returns {boolean}
   */
  walk(values, copyRow, list, depth, index) {
    const length = this.shape[depth];
    if (!Array.isArray(list) || list.length !== length) throw this.fault(list, depth, index);
    const start = index * length;
    if (depth + 1 < this.shape.length) {
      for (let i = 0; i < length; i++) if (!this.walk(values, copyRow, list[i], depth + 1, start + i)) return false;
      return true;
    }
    const copied2 = copyRow(list, length, values, start);
    if (copied2 === length) return true;
    const item = list[copied2];
    if (typeof item === this.kind) return false;
    throw this.fault(item, depth + 1, start + copied2);
  }
  /**
   * @param {unknown} item
   * @param {number} depth
   * @param {number} index
   */
  fault(item, depth, index) {
    const { call, name, shape } = this;
    let path = "";
    for (let axis = depth - 1; axis >= 0; index = Math.floor(index / shape[axis--])) {
      path = `[${index % shape[axis]}]${path}`;
    }
    if (depth === shape.length && isValue(item)) {
      return new TypeError(`${call}: ${name}${path} is a ${typeof item} among ${this.kind}s; use one kind`);
    }
    if (Array.isArray(item) || isValue(item)) {
      return new RangeError(`${call}: ${name} is ragged: ${name}${path} does not fit the shape ${formatShape(shape)}`);
    }
    return new TypeError(`${call}: ${name}${path} is ${describe(item)}; use numbers, bigints or booleans`);
  }
};

// arguments/plain.js
var Plain = class {
  /**
   * @param {any} values An Array, or a typed array that nothing else holds, in which booleans are 0 and 1.
   * @param {number[]} shape
   * @param {Type} defaultType The dtype that the values get when nothing else decides it.
   */
  constructor(values, shape, defaultType) {
    this.values = values;
    this.shape = shape;
    this.size = this.values.length;
    this.defaultType = defaultType;
  }
};
function readNumbers(nested, type) {
  if (type?.isExact && type.isBare && type.bytes < 8) {
    const integers = new type.Storage(nested.size);
    if (nested.tryCopyTo(integers, copyIntegers)) return integers;
  }
  const floats = type?.Storage === Float32Array ? new Float32Array(nested.size) : new Float64Array(nested.size);
  return nested.copyTo(floats, copyFloats);
}
function readBigints(nested, type) {
  const words = type === TYPES.uint64 ? new BigUint64Array(nested.size) : new BigInt64Array(nested.size);
  if (nested.tryCopyTo(words, copyBigints)) return words;
  if (nested.size > MAX_LIST_LENGTH) {
    throw new RangeError(`${nested.call}: ${nested.name} has too many bigints beyond int64; use a typed array`);
  }
  return nested.copyTo([], copyBigints);
}
function readPlain(call, name, source, type) {
  if (typeof source === "number") return new Plain([source], [], TYPES.float64);
  if (!Array.isArray(source)) return new Plain([source], [], typeof source === "bigint" ? TYPES.int64 : TYPES.bool);
  const nested = new Nested(call, name, source);
  if (nested.kind === "bigint") return new Plain(readBigints(nested, type), nested.shape, TYPES.int64);
  if (nested.kind !== "boolean") return new Plain(readNumbers(nested, type), nested.shape, TYPES.float64);
  return new Plain(nested.copyTo(new Uint8Array(nested.size), copyBooleans), nested.shape, TYPES.bool);
}
function fits(value, type) {
  if (typeof value === "boolean") return true;
  if (typeof value === "number" && !Number.isInteger(value)) return false;
  const bits = type.kind === "bool" ? 1 : type.bytes * 8;
  const whole = BigInt(value);
  return whole === (type.kind === "int" ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole));
}
function roundToOdd(value) {
  if (value < 0n) return -roundToOdd(-value);
  const dropped = BigInt(Math.max(0, value.toString(16).length * 4 - 52));
  const kept = value >> dropped;
  return Number(kept << dropped === value ? value : (kept | 1n) << dropped);
}
function hold({ values, shape, size: size2 }, type) {
  if (type.isExact) {
    if (shape.length > 0 && values instanceof type.Storage) return new View(values, type, shape, size2);
    const view = View.allocate(type, shape, size2);
    for (let i = 0; i < size2; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const held2 = partBytes === 4 ? TYPES.float32 : TYPES.float64;
  if (shape.length > 0 && values instanceof held2.Storage) return new View(values, held2, shape, size2);
  const data = partBytes === 4 ? new Float32Array(size2) : new Float64Array(size2);
  for (let i = 0; i < size2; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held2, shape, size2);
}
function adapt(call, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  if (type.isExact) {
    for (const value of plain.values) {
      if (!fits(value, type)) {
        throw new RangeError(`${call}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
      }
      if (typeof value === "number" && !Number.isSafeInteger(value)) {
        throw new RangeError(`${call}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
      }
    }
  }
  return hold(plain, type);
}

// arguments/storage.js
function unwrap(wrapper, type) {
  if (typeof wrapper !== "object" || wrapper === null) return void 0;
  const isWrapper = isFloat16Array(wrapper) || wrapper.constructor?.name === "Float16Array" ? type === TYPES.float16 : (type.kind === "complex" || type.kind === "bool") && wrapper.BYTES_PER_ELEMENT === type.bytes;
  if (!isWrapper) return void 0;
  const { buffer, byteOffset, length } = wrapper;
  if (typeof buffer?.byteLength !== "number" || ArrayBuffer.isView(buffer)) return void 0;
  return new type.Storage(buffer, byteOffset, length * type.parts);
}
function asStorage(call, name, array, type) {
  const className = classNameOf(array);
  if (className === void 0) return unwrap(array, type);
  if (isDetached(array)) {
    throw new TypeError(`${call}: the buffer of ${name} is detached; pass an array that was not transferred or shrunk`);
  }
  const bare = (
    /** @type {Type} */
    TYPE_BY_CLASS.get(className)
  );
  if (bare.Storage !== type.Storage || bare.isHalf && bare !== type) return void 0;
  if (!bare.isHalf && className !== "Uint8ClampedArray") return (
    /** @type {any} */
    array
  );
  return new type.Storage(bufferOf(array), byteOffsetOf(array), lengthOf(array));
}

// arguments/operand.js
var TYPE_BY_LABEL = new Map([
  ...TYPE_BY_NAME,
  ...ALL_TYPES.filter((type) => type !== TYPES.bfloat16 && !type.isStorageOnly).map(
    (type) => (
      /** @type {const} */
      [`${type.kind[0]}${type.bytes}`, type]
    )
  ),
  ["uint8_clamped", TYPES.uint8],
  ["uint8c", TYPES.uint8],
  ["buffer", TYPES.uint8],
  ["binary", TYPES.uint8],
  ["bigint64", TYPES.int64],
  ["biguint64", TYPES.uint64]
]);
var OWN_STORAGE = new Map(ALL_TYPES.filter(({ isBare }) => isBare).map((type) => [type.Storage.name, type]));
function readData(call, name, label, array) {
  const known2 = TYPE_BY_LABEL.get(label);
  const stored2 = known2 && asStorage(call, name, array, known2);
  if (stored2) return { data: stored2, type: known2 };
  if (typeof array === "function") {
    throw new TypeError(
      `${call}: ${name}.data is a function; for tfjs, pass { data: t.dataSync(), shape, dtype } of it`
    );
  }
  if (typeof label?.value === "string") label = label.value;
  const isGeneric = label === "array" || label === "generic";
  if ((isGeneric || label === "b1") && Array.isArray(array) && name !== "out") {
    const plain = readPlain(call, `${name}.data`, array);
    return adapt(call, `${name}.data`, plain, isGeneric ? plain.defaultType : TYPES.bool, "use a typed array");
  }
  if (isGeneric || label === "f2" && bareType(array) === TYPES.float32) label = bareType(array)?.name ?? label;
  const type = TYPE_BY_LABEL.get(label) ?? readType(call, `the dtype of ${name}`, label);
  const data = asStorage(call, name, array, type);
  if (data) return { data, type };
  throw new TypeError(
    `${call}: ${name} is labelled ${type.name}, but its data is ${describe(array)}; it must be a ${type.Storage.name}`
  );
}
function givenStridesOf(object, shape) {
  const strides = object.strides ?? object.stride;
  if (typeof strides !== "function") return strides;
  const answer = strides.call(object) ?? null;
  return Array.isArray(answer) && sameShape(answer, rowMajorStrides(shape)) ? void 0 : answer;
}
function isColumnMajor(object, shape) {
  if (shape.length < 2) return false;
  const { order } = object;
  const saysSo = object.fortranOrder || object.fortran_order || order === "F" || order === "column-major";
  return saysSo && shape.filter((length) => length > 1).length > 1;
}
function applyStrides(call, name, view, strides, givenOffset) {
  const { shape } = view;
  if (strides.length !== shape.length) {
    throw new RangeError(`${call}: ${name} has ${strides.length} strides for shape ${formatShape(shape)}`);
  }
  view.cameStrided = true;
  if (view.size === 0) return;
  const available = Math.floor(view.dataLength / view.type.parts);
  const { low, high } = reach(shape, strides);
  const offset = givenOffset ?? 0 - low;
  if (offset + low < 0 || offset + high >= available) {
    throw new RangeError(
      `${call}: ${name} reaches elements ${offset + low} to ${offset + high} of data that has ${available}; check its shape, strides and offset`
    );
  }
  if (givenOffset === void 0 && high - low + 1 !== available) {
    throw new RangeError(
      `${call}: ${name} has strides and no offset, and covers only part of its data; give its offset, or pass a copy`
    );
  }
  const dense = rowMajorStrides(shape);
  view.offset = offset;
  view.strides = shape.every((length, axis) => length === 1 || strides[axis] === dense[axis]) ? null : strides;
}
function readObject(call, name, object) {
  const array = object.data;
  const givenShape = object.shape ?? object.dims;
  const label = object.dtype ?? object.type;
  if (array === void 0 || givenShape === void 0 || label === void 0) {
    const missing = Object.entries({ data: array, shape: givenShape, dtype: label }).filter(([, value]) => value === void 0).map(([field]) => field);
    throw new TypeError(
      `${call}: ${name} is ${describe(object)} with no ${missing.join(" or ")}; pass a tensor, a typed array, or an object with data, shape and dtype`
    );
  }
  const givenOffset = object.offset;
  const shape = readShape(call, `${name}.shape`, givenShape);
  const size2 = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size2);
  const givenStrides = givenStridesOf(object, shape);
  const byColumns = givenStrides === void 0 && isColumnMajor(object, shape);
  if (givenStrides === void 0 && givenOffset === void 0) {
    if (view.dataLength !== size2 * type.parts) {
      throw new RangeError(
        `${call}: ${name} has data of length ${view.dataLength}, but ${type.name} ${formatShape(shape)} takes ${size2 * type.parts}`
      );
    }
    if (!byColumns) return view;
  }
  const listed = byColumns ? rowMajorStrides(shape.slice().reverse()).reverse() : givenStrides;
  let strides = listed === void 0 ? view.allStrides() : readAxisList(call, `${name}.strides`, listed, -Infinity);
  if (shape.length === 0 && sameShape(strides, [0])) strides = [];
  const offset = givenOffset === void 0 ? void 0 : readInteger(call, `${name}.offset`, givenOffset);
  applyStrides(call, name, view, strides, offset);
  return view;
}
function readView(call, name, value) {
  const type = bareType(value);
  if (type) {
    const data = asStorage(call, name, value, type);
    if (data) {
      const size2 = lengthOf(data);
      return new View(data, type, [size2], size2 <= MAX_SIZE ? size2 : checkedSize(call, name, [size2]));
    }
  }
  if (typeof value === "object" && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function readOperand(call, name, value) {
  const type = OWN_STORAGE.get(classNameOf(value));
  const size2 = type ? lengthOf(value) : 0;
  if (type && size2 > 0 && size2 <= MAX_SIZE)
    return new View(
      /** @type {any} */
      value,
      type,
      [size2],
      size2,
      null,
      0,
      size2
    );
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call, name, value);
    return plain.defaultType === TYPES.bool ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value === "object" && value !== null) return readView(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
}

// arguments/out.js
function addressesAnElementTwice({ shape, strides, size: size2 }) {
  if (strides === null) return false;
  const axes = shape.map((length, axis) => ({ length, stride: Math.abs(strides[axis]) })).filter(({ length }) => length > 1).sort((a, b) => a.stride - b.stride);
  let covered = 0;
  const isNested2 = axes.every(({ length, stride }) => {
    const clears = stride > covered;
    covered += (length - 1) * stride;
    return clears;
  });
  if (isNested2) return false;
  const { low, high } = reach(shape, strides);
  if (size2 > high - low + 1) return true;
  const seen = new Uint8Array(Math.floor((high - low) / 8) + 1);
  const collides = (axis, at) => {
    if (axis === axes.length) {
      const [byte, bit] = [Math.floor(at / 8), 1 << at % 8];
      return ((seen[byte] ^= bit) & bit) === 0;
    }
    for (let i = 0; i < axes[axis].length; i++) if (collides(axis + 1, at + i * axes[axis].stride)) return true;
    return false;
  };
  return collides(0, 0);
}
function readOut(call, out, type, shape, size2) {
  if (bareType(out)) {
    const data = asStorage(call, "out", out, type);
    if (!data) {
      throw new TypeError(`${call}: out is ${describe(out)}; the ${type.name} result needs a ${type.Storage.name}`);
    }
    const view2 = new View(data, type, shape, size2);
    if (view2.dataLength === size2 * type.parts) return view2;
    throw new RangeError(
      `${call}: out has length ${view2.dataLength}; the result, ${formatShape(shape)}, needs ${size2 * type.parts}`
    );
  }
  const view = readView(call, "out", out);
  if (
    /** @type {{ flags?: { READONLY?: unknown } }} */
    out.flags?.READONLY
  ) {
    throw new TypeError(`${call}: out is read-only, by its flags; pass an array that may be written`);
  }
  if (view.type !== type) throw new TypeError(`${call}: out is ${view.type.name}; the result is ${type.name}`);
  if (!sameShape(view.shape, shape)) {
    throw new RangeError(`${call}: out has shape ${formatShape(view.shape)}; the result has ${formatShape(shape)}`);
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of out address an element twice; give each element its own place`);
  }
  return view;
}
function resultOf(view, out) {
  if (view.cameStrided || isTensor(out)) return (
    /** @type {Tensor} */
    out
  );
  return new Tensor(view.data, view.shape, view.type.name, view.size);
}

// compile/push-down.js
var CALL2 = "fuse";
function narrowed(view) {
  const strides = view.allStrides();
  const shape = view.shape.map((length, axis) => strides[axis] === 0 ? Math.min(length, 1) : length);
  return view.withLayout(shape, strides, view.offset);
}
function pushDown(nodes, transform, shape) {
  const root = nodes[nodes.length - 1];
  let isPossible = true;
  const moved = rebuild(nodes, (node, inputs) => {
    if (!isPossible) return node;
    if (!node.view) {
      const own = inputs.map((input) => input.shape).reduce((a, b) => broadcast(CALL2, a, b));
      return node.withInputs(inputs, own, checkedSize(CALL2, "a view", own));
    }
    const view = transform(
      node.view.withLayout(root.shape, broadcastStrides(node.view, root.shape.length), node.view.offset)
    );
    isPossible = !!view;
    return view ? leaf(narrowed(view), node.writesSeen) : node;
  })(root);
  if (!isPossible) return void 0;
  const result = moved.view ? copied(moved) : moved;
  return result.withInputs(result.inputs, shape, checkedSize(CALL2, "a view", shape));
}

// tensor/view-tensor.js
var ViewTensor = class extends Tensor {
  /** @param {import('./view.js').View} view */
  constructor(view) {
    const { data, type, shape, size: size2, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size2 > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size2 > 0 ? (offset + low) * type.bytes : 0);
    super(
      length === dataLength ? data : new type.Storage(bufferOf(data), start(), length),
      shape.slice(),
      type.name,
      size2
    );
    this.strides = strides;
    this.offset = 0 - low;
  }
};

// fuse/pending.js
var MOST_COPIED_STEPS = 4096;
var NO_TRANSFORMS = [];
var NO_DATA = /* @__PURE__ */ new Uint8Array(0);
var DATA = {
  enumerable: true,
  /** @this {Pending} */
  get() {
    return this.settle("data").data;
  }
};
function transformed(call, node, transform, shape) {
  if (node.kernel) {
    let nodes = listNodes([node]);
    if (nodes.some(({ along }) => along)) {
      for (const part of nodes) if (part.along) stored(call, part);
      nodes = listNodes([node]);
    }
    const isModest = nodes.length <= Math.min(64 + node.size / 64, Math.max(MOST_COPIED_STEPS, 16 * node.depth));
    const moved = node.kernel && isModest && pushDown(nodes, transform, shape);
    if (moved) return moved;
    stored(call, node);
  }
  return leaf(
    /** @type {View} */
    transform(
      /** @type {View} */
      node.view
    ),
    node.writesSeen
  );
}
var Pending = class _Pending extends Tensor {
  /**
   * @param {Node} source
   * @param {Transform[]} [transforms] What makes this a view of the source.
   * @param {View} [layout] Where that puts the view in the source's row-major elements.
   */
  constructor(source, transforms = NO_TRANSFORMS, layout = void 0) {
    super(NO_DATA, (layout ?? source).shape.slice(), source.type.name, (layout ?? source).size);
    Object.defineProperty(this, "data", DATA);
    this.formula = {
      source,
      transforms,
      layout,
      writes: recording.writes,
      moved: (
        /** @type {Node | null} */
        null
      ),
      result: (
        /** @type {Tensor | null} */
        null
      )
    };
    if (!layout) return;
    this.strides = layout.allStrides().slice();
    this.offset = layout.size > 0 ? 0 - reach(layout.shape, this.strides).low : 0;
  }
  /** Lets Tensor's constructor pass without making `data` a plain property. */
  // @ts-expect-error An accessor stands for the property.
  set data(_) {
  }
  /** @param {string} call */
  assertUsable(call) {
    if (this.formula.writes === recording.writes || this.formula.result) return;
    throw new TypeError(
      `${call}: this result was made in a fused function that has ended, and was never computed; return it from that function, alone or in an array or a plain object`
    );
  }
  /** @type {Transform} */
  transform(view) {
    return this.formula.transforms.reduce((last, next) => last && next(last), view);
  }
  /**
   * Computes the elements, if that is still to do, and gives the ordinary tensor.
   * @param {string} call
   */
  settle(call) {
    const { formula } = this;
    if (formula.result) return formula.result;
    if (!formula.source.view) this.assertUsable(call);
    const view = formula.source.view ?? stored(call, formula.source);
    formula.result = formula.layout ? new ViewTensor(
      /** @type {View} */
      this.transform(view)
    ) : resultOf(view.derive(this.shape, view.size, null));
    return formula.result;
  }
  /**
   * The formula, as an operand; null once there are elements to read instead.
   * @param {string} call
   */
  toNode(call) {
    const { formula } = this;
    const { source, layout } = formula;
    if (source.view) return null;
    this.assertUsable(call);
    if (!layout) return source;
    if (layout.size === 0) return leaf(View.allocate(source.type, layout.shape, 0));
    return formula.moved ?? (formula.moved = transformed(call, source, (view) => this.transform(view), layout.shape));
  }
  /** Where the elements would be, had they been computed. */
  get layout() {
    const { source, layout } = this.formula;
    return layout ?? new View(NO_DATA, source.type, source.shape, source.size);
  }
  /**
   * @param {Transform} transform
   * @param {View} layout
   */
  viewed(transform, layout) {
    return new _Pending(this.formula.source, [...this.formula.transforms, transform], layout);
  }
};

// fuse/fuse.js
var CALL3 = "fuse";
var notSynchronous = () => new TypeError(`${CALL3}: fn is async; fuse only the arithmetic, and do the awaiting before or after it`);
function isContainer(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype2 = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype2 === null || Object.getPrototypeOf(prototype2) === null;
}
function findPending(root) {
  const found = [];
  const containers = /* @__PURE__ */ new Set([root]);
  for (const container of containers) {
    for (const key of Array.isArray(container) ? container.keys() : Object.keys(container)) {
      const item = container[key];
      if (item instanceof Pending) found.push({ container, key, pending: item });
      else if (isContainer(item)) containers.add(item);
    }
  }
  return found;
}
function computeTogether(results) {
  for (const result of results) if (!result.formula.source.view) result.assertUsable(CALL3);
  const sources2 = [...new Set(results.map(({ formula }) => formula.source))].sort((a, b) => a.size - b.size);
  for (const first of sources2) {
    if (first.view) continue;
    storeAll(
      CALL3,
      sources2.filter(({ view, shape }) => !view && String(shape) === String(first.shape))
    );
  }
}
function settled(result) {
  if (result instanceof Pending) return result.settle(CALL3);
  if (typeof result?.then === "function") {
    result.then(void 0, () => {
    });
    throw notSynchronous();
  }
  if (!isContainer(result)) return result;
  const found = findPending(result);
  computeTogether(found.map(({ pending }) => pending));
  for (const { container, key, pending } of found) Reflect.set(container, key, pending.settle(CALL3));
  return result;
}
function fuse(fn) {
  if (typeof fn !== "function") throw new TypeError(`${CALL3}: fn is ${describe(fn)}; pass a function`);
  if (Object.prototype.toString.call(fn).startsWith("[object Async")) throw notSynchronous();
  function fused(...args) {
    if (recording.writes) {
      const result = fn.apply(this, args);
      return typeof result?.then === "function" ? settled(result) : result;
    }
    recording.writes = [];
    try {
      return settled(fn.apply(this, args));
    } finally {
      recording.writes = null;
    }
  }
  return Object.defineProperties(fused, { name: { value: fn.name }, length: { value: fn.length } });
}

// ops/arena.js
var MOST_BYTES = 2 ** 32 - 2 ** 22;
var CACHE_LINE = 64;
var PADDING_BYTES = 1 << 18;
function sharedEngine(capacity) {
  let module;
  try {
    module = hasSharedMemory() && sharedModule();
  } catch {
    return void 0;
  }
  const workers = Math.min(MOST_WORKERS, Math.floor((MOST_BYTES - capacity) / WORKER_BYTES));
  return module ? new Engine(module, { isShared: true, workers, arenaBytes: capacity + PADDING_BYTES }) : void 0;
}
function createArena(byteLength, options) {
  const capacity = readInteger("createArena", "byteLength", byteLength, 0);
  if (capacity > MOST_BYTES) {
    throw new RangeError(`createArena: byteLength is ${capacity}; an arena holds at most ${MOST_BYTES} bytes`);
  }
  const { shared: shared2 } = readOptions("createArena", typeof options === "number" ? void 0 : options, ["shared"]);
  const { module } = mainEngine();
  const engine2 = readFlag("createArena", "shared", shared2) && sharedEngine(capacity) || new Engine(module, { arenaBytes: capacity + PADDING_BYTES });
  arenaEngines.set(engine2.buffer, engine2);
  let used = 0;
  let end = 0;
  return {
    /**
     * @param {readonly number[]} shape
     * @param {import('../tensor/dtypes.js').Dtype} dtype
     */
    alloc(shape, dtype) {
      const ownShape = readShape("alloc", "shape", shape);
      const type = readType("alloc", "dtype", dtype);
      const size2 = checkedSize("alloc", "the tensor", ownShape);
      const bytes = size2 * type.bytes;
      const hasPadding = end - used < PADDING_BYTES / 4;
      const alignment = hasPadding ? CACHE_LINE : type.Storage.BYTES_PER_ELEMENT;
      const start = Math.ceil(end / alignment) * alignment;
      const room = Math.min(capacity - used, capacity + PADDING_BYTES - start);
      if (bytes > room) {
        throw new RangeError(
          `alloc: ${type.name} ${formatShape(ownShape)} takes ${bytes} bytes, and the arena has ${Math.max(0, room)} of ${capacity} left; create a larger one`
        );
      }
      used += bytes;
      end = start + bytes;
      const data = new type.Storage(engine2.buffer, engine2.arenaStart + start, size2 * type.parts);
      return new Tensor(data, ownShape, type.name, size2);
    }
  };
}

// ops/shortcut.js
function formOf(x, y) {
  if (x instanceof Plain || x.size < 2 || x.size > SMALL || !isWhole(x)) return -1;
  const first = x.type.id * (ALL_TYPES.length + 1);
  if (y instanceof Plain) return y.shape.length === 0 && typeof y.values[0] === "number" ? first : -1;
  return isWhole(y) && sameShape(x.shape, y.shape) ? first + 1 + y.type.id : -1;
}
function shortcutOf(root, x, y) {
  const most = takesTables(root) ? LEAST_FOR_TABLES - 1 : SMALL;
  const small = x.size <= most && !(y instanceof Plain && x.type.isExact) && smallFrame(root);
  if (!small) return void 0;
  const { frame, leaves, addresses } = small;
  const first = leaves.findIndex(({ view }) => view === x);
  const held2 = leaves[1 - first].type;
  return { frame, type: root.type, x: addresses[first], y: addresses[1 - first], held: held2, most };
}
function takeShortcut(call, shortcut, x, y, out) {
  const { frame, type, held: held2 } = shortcut;
  if (x.size > shortcut.most) return void 0;
  const target = out === void 0 ? void 0 : readOut(call, out, type, x.shape, x.size);
  const engine2 = mainEngine();
  if (frame.machine !== engine2 || target && !(isWhole(target) && isWhole(x) && (y instanceof Plain || isWhole(y))))
    return void 0;
  put(frame, x, shortcut.x);
  if (y instanceof Plain) engine2.heaps[held2.id][shortcut.y >> held2.itemShift] = /** @type {number} */
  y.values[0];
  else put(frame, y, shortcut.y);
  frame.computeAlone(x.size);
  return resultOf(get(frame, 0, type, x, target), out);
}

// ops/call.js
function readInput(call, name, value) {
  const node = recording.writes && value instanceof Pending && value.toNode(call);
  return node || inputOf(readOperand(call, name, value));
}
var inputOf = (operand) => operand instanceof Plain ? operand : leaf(operand, writeCount());
function assertComputable(call, name, input, takesDtype = false) {
  if (input instanceof Plain || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}
function deliver(call, node, out) {
  if (out === void 0)
    return recording.writes && node.size > 0 ? new Pending(node) : resultOf(compute(call, [node])[0]);
  const target = readOut(call, out, node.type, node.shape, node.size);
  computeInto(call, node, target);
  return resultOf(target, out);
}
function operation(family, own) {
  const { call, names = family.names, options: known2 = family.options } = own;
  const row = { ...own, names };
  const takesDtype = known2.includes("dtype");
  const { length } = names;
  const shortcuts = [];
  const build2 = (inputs, options) => {
    if (!family.takesFloat8 && options.dtype === void 0) {
      for (let k = 0; k < length; k++) assertComputable(call, names[k], inputs[k], takesDtype);
    }
    return family.run(row, inputs, options);
  };
  let run = (a, b, c, d) => {
    const options = readOptions(call, length === 1 ? b : length === 2 ? c : d, known2);
    const x = readInput(call, names[0], a);
    const inputs = length === 1 ? [x] : [x, readInput(call, names[1], b)];
    if (length === 3) inputs.push(readInput(call, names[2], c));
    const result = build2(inputs, options);
    return result instanceof Node ? deliver(call, result, options.out) : result;
  };
  if (length === 2 && family.isElementwise) {
    const inFull = run;
    run = (a, b, c) => {
      if (recording.writes) return inFull(a, b, c);
      const { out, dtype, axis } = readOptions(call, c, known2);
      const x = readOperand(call, names[0], a);
      const y = readOperand(call, names[1], b);
      const form = dtype === void 0 && axis === void 0 ? formOf(x, y) : -1;
      const shortcut = form < 0 ? void 0 : shortcuts[form];
      const result = shortcut && takeShortcut(
        call,
        shortcut,
        /** @type {View} */
        x,
        y,
        out
      );
      if (result) return result;
      const root = (
        /** @type {Node} */
        build2([inputOf(x), inputOf(y)], { dtype, axis })
      );
      if (form >= 0) shortcuts[form] = shortcutOf(
        root,
        /** @type {View} */
        x,
        y
      ) ?? shortcut;
      return deliver(call, root, out);
    };
  }
  return Object.defineProperties(run, { name: { value: call }, length: { value: length + 1 } });
}

// ops/promotion.js
var typeOf = (input) => input instanceof Plain ? input.defaultType : input.type;
function requestedType(call, dtype, inputs) {
  const type = readType(call, "dtype", dtype);
  if (type.isStorageOnly)
    throw new TypeError(`${call}: dtype is ${type.name}, which is only for storage; cast the result`);
  for (const input of inputs) {
    if (input instanceof Plain) continue;
    const { kind, name, isExact } = input.type;
    if (kind === "complex" && type.kind !== "complex") {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; use a complex dtype`);
    }
    if (type.isExact && !isExact) {
      throw new TypeError(`${call}: dtype is ${type.name}, but an operand is ${name}; round it with cast first`);
    }
  }
  return type;
}
function meetingType(call, inputs) {
  const a = inputs[0];
  if (inputs.length === 1) return typeOf(a);
  const b = inputs[1];
  if (!(a instanceof Plain)) return b instanceof Plain ? a.type : promote(call, a.type, b.type);
  return b instanceof Plain ? promote(call, a.defaultType, b.defaultType) : b.type;
}
function arithmeticType(call, inputs, dtype) {
  if (dtype !== void 0) return requestedType(call, dtype, inputs);
  const type = meetingType(call, inputs);
  return type === TYPES.bool ? typeOf(inputs.find((input) => input instanceof Plain) ?? inputs[0]) : type;
}
function floatType(call, inputs, dtype) {
  const type = dtype === void 0 ? meetingType(call, inputs) : requestedType(call, dtype, inputs);
  if (!type.isExact) return type;
  if (dtype === void 0) return type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  const remedy = call === "div" ? "for a whole quotient, use floorDiv" : "cast the result instead";
  throw new TypeError(`${call}: dtype is ${type.name}, but the result is a float; ${remedy}`);
}
var held = (call, name, input, type) => input instanceof Plain ? rounded(call, name, input, computeType(type)) : converted(input, type);
var rounded = (call, name, input, type) => converted(input instanceof Plain ? leaf(adapt(call, name, input, type)) : input, type);
var withTrailingOnes = (call, node, shape) => transformed(call, node, (view) => view.withTrailingOnes(shape), shape);
function align(call, pair, option) {
  const axis = option === void 0 ? -1 : readInteger(call, "axis", option, -1);
  if (axis < 0 || sameShape(pair[0].shape, pair[1].shape)) return;
  const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
  pair[lower] = withTrailingOnes(call, pair[lower], startAtAxis(call, pair[lower].shape, pair[1 - lower].shape, axis));
}
function combined(call, kernel, type, inputs) {
  let { shape } = inputs[0];
  for (let k = 1; k < inputs.length; k++) {
    const other = inputs[k].shape;
    if (other.length > 0 && !sameShape(shape, other)) shape = broadcast(call, shape, other);
  }
  return new Node(type, shape, checkedSize(call, "the result", shape), kernel, inputs);
}
var viewOf = (call, name, input) => input instanceof Plain ? adapt(call, name, input, input.defaultType) : stored(call, input);

// ops/cast.js
var CALL4 = "cast";
function assertKeepsImaginary(call, from, to) {
  if (from.kind === "complex" && to.kind !== "complex") {
    throw new TypeError(`${call}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
  }
}
function castView(call, x, type) {
  assertKeepsImaginary(call, x.type, type);
  return resultOf(compute(call, [castOf(leaf(x), type)])[0]);
}
function holdForCast(plain, type) {
  if (plain.defaultType !== TYPES.int64 || type.kind === "bool") return hold(plain, TYPES.float64);
  return hold(plain, type.isExact ? TYPES.int64 : type);
}
function saturated(x, type) {
  const { float32, float64 } = TYPES;
  if (x.type.isExact && type.bytes >= 4) return x;
  const isLong2 = x.type.isExact && x.type.bytes === 8;
  const wide = (x.type.isExact ? x.type.bytes > 2 : computeType(x.type) === float64) || type === float64 ? float64 : float32;
  let node = isLong2 ? mapped(kernelOf(`${x.type.name}_to`, "float64_odd"), wide, x) : converted(x, wide);
  for (
    const [stem, bound] of
    /** @type {const} */
    [
      ["maximum", -type.largest],
      ["minimum", type.largest]
    ]
  ) {
    const limit = View.allocate(wide, [], 1);
    limit.data[0] = bound;
    node = combined(CALL4, kernelOf(stem, wide.name), wide, [node, leaf(limit)]);
  }
  return node;
}
function cast(xArgument, dtype, options) {
  const { out, rounding = "trunc", saturate } = readOptions(CALL4, options, ["out", "rounding", "saturate"]);
  const type = readType(CALL4, "dtype", dtype);
  if (rounding !== "trunc" && rounding !== "nearest") {
    const Fault = typeof rounding === "string" ? RangeError : TypeError;
    throw new Fault(`${CALL4}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
  }
  const saturates = readFlag(CALL4, "saturate", saturate);
  if (saturates && type.kind !== "float") {
    throw new TypeError(
      `${CALL4}: saturate is for real float dtypes, not ${type.name}; floats always saturate to integers, and clamp limits any real value`
    );
  }
  const input = readInput(CALL4, "x", xArgument);
  const x = input instanceof Plain ? leaf(holdForCast(input, type)) : input;
  assertKeepsImaginary(CALL4, x.type, type);
  return deliver(CALL4, castOf(saturates ? saturated(x, type) : x, type, rounding === "nearest"), out);
}

// ops/create.js
var CALL5 = "tensor";
var notComplex = (type, found) => new TypeError(
  `${CALL5}: source is ${found}; ${type.name} takes an interleaved ${type.Storage.name} or nested [re, im] pairs. For real values use cast`
);
function viewOfValues(plain, type) {
  if (type.kind === "complex") {
    const isEmptyList = plain.size === 0 && plain.shape[plain.shape.length - 1] === 0;
    if (!isEmptyList && plain.shape[plain.shape.length - 1] !== 2) {
      throw notComplex(type, `of shape ${formatShape(plain.shape)}`);
    }
    const shape = isEmptyList ? plain.shape : plain.shape.slice(0, -1);
    return new View(hold(plain, realType(type)).data, type, shape, plain.size / 2);
  }
  if (type.kind === "bool" && plain.defaultType !== type) return holdForCast(plain, type);
  const mayMisfit = type.isExact && !(plain.values instanceof type.Storage);
  const misfit = mayMisfit ? plain.values.find((value) => !fits(value, type)) : void 0;
  if (misfit === void 0) return hold(plain, type);
  throw new RangeError(
    `${CALL5}: source has ${describe(misfit)}, which ${type.name} does not hold; choose another dtype, or use cast`
  );
}
function viewOfArray(source, type) {
  const data = type && bareType(source) && asStorage(CALL5, "source", source, type);
  if (type && data) {
    const size2 = lengthOf(data) / type.parts;
    if (Number.isInteger(size2)) return new View(data, type, [size2], checkedSize(CALL5, "source", [size2]));
    throw new RangeError(`${CALL5}: source has the odd length ${size2 * 2}; ${type.name} takes pairs of re and im`);
  }
  const view = readView(CALL5, "source", source);
  if (type?.kind === "complex" && view.type.kind !== "complex") throw notComplex(type, view.type.name);
  return view;
}
function tensor(source, options) {
  const { dtype, shape: givenShape } = readOptions(CALL5, options, ["dtype", "shape"]);
  let type = dtype === void 0 ? void 0 : readType(CALL5, "dtype", dtype);
  const shape = givenShape === void 0 ? void 0 : readShape(CALL5, "shape", givenShape);
  const size2 = shape && checkedSize(CALL5, "the tensor", shape);
  const plain = isValue(source) || Array.isArray(source) ? readPlain(CALL5, "source", source, type) : void 0;
  const view = plain ? viewOfValues(plain, type ?? (type = plain.defaultType)) : viewOfArray(source, type);
  type ?? (type = view.type);
  if (shape && size2 !== view.size) {
    throw new RangeError(`${CALL5}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size2}`);
  }
  const isWhole2 = view.strides === null && view.dataLength === view.size * type.parts;
  const isOwnView = view.cameStrided && isTensor(source);
  const { data } = view.type === type && isWhole2 && !isOwnView ? view : castView(CALL5, view, type);
  return new Tensor(data, shape ?? view.shape, type.name, view.size);
}

// ops/from-bytes.js
function fromBytes(source, options) {
  const call = "fromBytes";
  const { dtype, shape: givenShape } = readOptions(call, options, ["dtype", "shape"]);
  const type = readType(call, "dtype", dtype);
  const wanted = givenShape === void 0 ? void 0 : readShape(call, "shape", givenShape);
  let bytes = readBytes(call, "bytes", source, `pass a ${type.Storage.name} of them to tensor, or ${USE_NEWER_ENGINE}`);
  const shape = wanted ?? [Math.ceil(bytes.length / type.bytes)];
  const size2 = checkedSize(call, "the tensor", shape);
  if (size2 * type.bytes !== bytes.length) {
    throw new RangeError(
      `${call}: bytes has length ${bytes.length}, but ${type.name} ${formatShape(shape)} takes ${size2 * type.bytes}`
    );
  }
  if (bytes.byteOffset % type.Storage.BYTES_PER_ELEMENT !== 0) bytes = bytes.slice();
  return new Tensor(new type.Storage(bytes.buffer, bytes.byteOffset, size2 * type.parts), shape, type.name, size2);
}

// ops/queries.js
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call = "broadcastShapes";
  return broadcast(call, readShape(call, "a", a), readShape(call, "b", b));
}

// ops/arithmetic.js
var NOT_COMPLEX = { complex: "pass real values, such as those of abs" };
var XY = ["x", "y"];
var BINARY_OPTIONS = ["out", "dtype", "axis"];
var UNARY_OPTIONS = ["out", "dtype"];
function resultType({ call, type: rule = arithmeticType, refuses }, inputs, dtype) {
  const type = rule(call, inputs, dtype);
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call}: ${type.name} is not supported; ${remedy}`);
  return type;
}
function computedIn(call, stem, { 0: x, 1: y }, wide, type) {
  const isInterleaved = wide.kind === "complex" && (stem === "mul" || stem === "div");
  const kernel = kernelOf(stem, wide.name, isInterleaved ? `${stem}_complex` : stem);
  return converted(combined(call, kernel, wide, [converted(x, wide), converted(y, wide)]), type);
}
var arithmetic = (call, stem, pair, type) => computedIn(call, stem, pair, pair[0].type === pair[1].type ? pair[0].type : computeType(type), type);
function pairOf({ call, names }, inputs, type, axis, take2 = held) {
  const pair = [take2(call, names[0], inputs[0], type), take2(call, names[1], inputs[1], type)];
  align(call, pair, axis);
  return pair;
}
var ARITHMETIC = {
  names: XY,
  options: BINARY_OPTIONS,
  isElementwise: true,
  run(row, inputs, { dtype, axis }) {
    const type = resultType(row, inputs, dtype);
    return arithmetic(row.call, row.call, pairOf(row, inputs, type, axis), type);
  }
};
function extreme(row, inputs, { dtype, axis }) {
  const type = resultType(row, inputs, dtype);
  return arithmetic(row.call, row.kernel ?? row.call, pairOf(row, inputs, type, axis, rounded), type);
}
var EXTREME = { names: XY, options: BINARY_OPTIONS, isElementwise: true, run: extreme };
var CLAMP = {
  names: ["x", "low", "high"],
  options: UNARY_OPTIONS,
  run({ call, names, refuses }, [x, low, high], options) {
    const raised = extreme({ call, kernel: "maximum", names, refuses }, [x, low], options);
    return extreme({ call, kernel: "minimum", names: ["x", "high"], refuses }, [raised, high], options);
  }
};
var REMAINDER2 = {
  names: XY,
  options: BINARY_OPTIONS,
  isElementwise: true,
  run(row, inputs, { dtype, axis }) {
    const met = resultType(row, inputs, dtype);
    const type = met === TYPES.bool ? TYPES.int8 : met;
    const wide = type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);
    return computedIn(row.call, row.kernel ?? row.call, pairOf(row, inputs, type, axis), wide, type);
  }
};
function power(call, { 0: base, 1: exponent }, type) {
  const wide = computeType(type);
  if (exponent.size === 1 && base.type === type && wide === TYPES.float32) {
    return combined(call, kernelOf("pows", type.name), type, [base, converted(exponent, wide)]);
  }
  if (base.type === type && exponent.type === type)
    return combined(call, kernelOf("pow", type.name), type, [base, exponent]);
  return combined(call, kernelOf("pow_float32_to", type.name), type, [
    converted(base, wide),
    converted(exponent, wide)
  ]);
}
var POWER = {
  names: ["base", "exponent"],
  options: BINARY_OPTIONS,
  isElementwise: true,
  run(row, inputs, { dtype, axis }) {
    const { call, takesOneExponent } = row;
    if (takesOneExponent && inputs[1].size !== 1) {
      throw new RangeError(`${call}: exponent has shape ${formatShape(inputs[1].shape)}; give one element, or use pow`);
    }
    const type = resultType(row, inputs, dtype);
    const pair = pairOf(row, inputs, type, axis);
    if (takesOneExponent && pair[1].shape.length > 0) pair[1] = withTrailingOnes(call, pair[1], []);
    return power(call, pair, type);
  }
};
var FUNCTION2 = {
  names: ["x"],
  options: UNARY_OPTIONS,
  run({ call }, [input], { dtype }) {
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const x = converted(held(call, "x", input, type), computeType(type));
    return converted(mapped(kernelOf(call, type.isHalf ? "for_halves" : type.name), x.type, x), type);
  }
};
var EXACT = {
  names: ["x"],
  options: UNARY_OPTIONS,
  run(row, [input], { dtype }) {
    const { call, kernel = call, leaves, isMagnitude } = row;
    const type = resultType(row, [input], dtype);
    const given = held(call, "x", input, type);
    if (leaves?.includes(type.kind)) return given === input || given.view ? copied(given) : given;
    if (isMagnitude) return mapped(kernelOf(kernel, type.name), realType(type), converted(given, type));
    const x = converted(given, computeType(type));
    return converted(mapped(kernelOf(kernel, x.type.name), x.type, x), type);
  }
};
var WHERE = {
  names: ["condition", "x", "y"],
  options: UNARY_OPTIONS,
  run({ call }, [given, x, y], { dtype }) {
    const condition = given instanceof Plain ? leaf(hold(given, TYPES.float64)) : given;
    if (condition.type.kind === "complex") {
      throw new TypeError(`${call}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
    }
    const type = arithmeticType(call, [x, y], dtype);
    const choices = [rounded(call, "x", x, type), rounded(call, "y", y, type)];
    const flags = condition.type.isExact && condition.type.bytes === 1 ? condition : converted(condition, TYPES.bool);
    return combined(call, kernelOf("where", type.bytes * 8), type, [flags, ...choices]);
  }
};

// runtime/runs.js
function findRuns(flagsNode, withInverse) {
  const [x] = flagsNode.inputs;
  const allocate2 = (total2) => ({
    values: View.allocate(x.type, [total2], total2),
    counts: View.allocate(TYPES.int32, [total2], total2),
    starts: View.allocate(TYPES.int32, [total2], total2),
    inverse: withInverse ? View.allocate(TYPES.int32, x.shape, x.size) : void 0
  });
  if (x.size === 0) return allocate2(0);
  const graph = graphOf([flagsNode]);
  x.uses++;
  const task = planTask(graph, []);
  const { job, engine: engine2 } = task;
  const { kernels } = engine2;
  const executor = executorFor(task);
  const { values: slots } = executor.frame;
  const [lastStep] = job.program.steps.slice(-1);
  const flags = slots[lastStep.out];
  const positions = engine2.frameStart + job.frameBytes + ALONG_BYTES;
  const first = positions + 2 * (job.blockSize + GRANULE);
  const scratch2 = first + (-first & 63);
  const distances = scratch2 + 8 * (job.blockSize + GRANULE);
  const flag = (block) => {
    executor.accumulate(block, block + 1);
    if (block === 0) engine2.words[4][flags / 4] = 1;
    return executor.size;
  };
  const keep = ({ data, type: { bytes } }, offset, count, address) => new Uint8Array(bufferOf(data), offset * bytes, count * bytes).set(
    engine2.words[1].subarray(address, address + count * bytes)
  );
  let total = 0;
  for (let block = 0; block < job.blocks; block++) total += kernels.count_flags(flag(block), flags);
  const runs = allocate2(total);
  const { values, counts, starts, inverse } = runs;
  for (let block = 0, start = 0, found = 0; block < job.blocks; block++) {
    const count = flag(block);
    if (inverse) {
      kernels.running_total(count, scratch2, flags, found - 1);
      keep(inverse, start, count, scratch2);
    }
    const added = kernels.flagged_positions(count, positions, flags);
    kernels[`look_up_16_${x.type.bytes * 8}`](added, scratch2, positions, slots[lastStep.a]);
    keep(values, found, added, scratch2);
    kernels.measure_runs(added, scratch2, distances, positions, start, found && Number(starts.data[found - 1]));
    keep(starts, found, added, scratch2);
    if (found > 0) keep(counts, found - 1, added, distances);
    else keep(counts, 0, added - 1, distances + 4);
    found += added;
    start += count;
  }
  counts.data[total - 1] = x.size - Number(starts.data[total - 1]);
  return runs;
}

// ops/compare.js
var PAIR = /* @__PURE__ */ Object.assign({}, TYPES.complex128);
function holdAsPairs({ values, shape, size: size2 }) {
  const view = View.allocate(PAIR, shape, size2);
  let at = 0;
  for (const value of values) {
    const nearest = Math.max(-Number.MAX_VALUE, Math.min(Number(value), Number.MAX_VALUE));
    view.data[at++] = nearest;
    view.data[at++] = Number(BigInt(value) - BigInt(nearest));
  }
  return view;
}
function holdAsRanks(plains) {
  const sorted = [...new Set(plains.flatMap(({ values }) => [...values]))].sort((a, b) => a < b ? -1 : 1);
  const ranks = new Map(sorted.map((value, rank) => [value, rank]));
  return plains.map(
    ({ values, shape, size: size2 }) => leaf(
      new View(
        Float64Array.from([...values], (value) => Number(ranks.get(value))),
        TYPES.float64,
        shape,
        size2
      )
    )
  );
}
function comparable(input, other) {
  if (!(input instanceof Plain)) return input;
  const type = other instanceof Plain ? input.defaultType : other.type;
  if (!type.isExact || [...input.values].every((value) => fits(value, type))) return leaf(hold(input, type));
  return leaf(input.defaultType === TYPES.int64 ? holdAsPairs(input) : hold(input, TYPES.float64));
}
var isLong = (type) => type.isExact && type.bytes === 8;
function asPairs(x) {
  if (x.type === PAIR) return x;
  return isLong(x.type) ? mapped(kernelOf(`${x.type.name}_to`, "pair"), PAIR, x) : converted(x, TYPES.complex128);
}
function comparison(call, stem, [x, y], axis, isMirrored) {
  const areBigints = x instanceof Plain && y instanceof Plain && x.defaultType === TYPES.int64 && y.defaultType === TYPES.int64;
  const pair = areBigints ? holdAsRanks([x, y]) : [comparable(x, y), comparable(y, x)];
  align(call, pair, axis);
  const [a, b] = pair.map(({ type: type2 }) => type2);
  const beside = x instanceof Plain === y instanceof Plain ? void 0 : x instanceof Plain ? b : a;
  const type = beside && !beside.isExact ? beside : commonType(a, b);
  const isInPairs = !type || a === PAIR || b === PAIR || type === TYPES.float64 && (isLong(a) || isLong(b));
  const wide = isInPairs || type === TYPES.complex64 ? TYPES.complex128 : computeType(type);
  const operands = pair.map(isInPairs ? asPairs : (operand) => converted(converted(operand, type), wide));
  const node = combined(call, kernelOf(stem, wide.name), TYPES.bool, operands);
  if (isMirrored) operands.reverse();
  return node;
}
var COMPARISON = {
  names: ["x", "y"],
  options: ["out", "axis"],
  isElementwise: true,
  run: ({ call, kernel, isMirrored }, inputs, { axis }) => comparison(call, kernel, inputs, axis, isMirrored)
};

// ops/reductions.js
var OF_COMPLEX = 1;
var MEAN = 2;
var OF_FLOATS = 4;
var OF_UNSIGNED = 8;
var GREATEST = 16;
var INDEX = 32;
function chosenAxes(call, option, shape, takesList = true) {
  if (option === void 0 || option === null) return shape.map(() => true);
  const isList = takesList && typeof option === "object";
  const axes = isList ? readAxes(call, "axis", option, shape) : [readAxis(call, "axis", option, shape)];
  return shape.map((_, axis) => axes.includes(axis));
}
var termCount = (shape, axes) => shape.reduce((count, length, axis) => axes[axis] ? count * length : count, 1);
function alongAxes(call, kernel, type, x, axes, mode) {
  const shape = kernel.reduces ? x.shape.map((length, axis) => axes[axis] ? 1 : length) : x.shape;
  const node = new Node(type, shape, checkedSize(call, "the result", shape), kernel, [x]);
  node.along = { shape: x.shape, axes, isOrdered: !kernel.reduces || (mode & INDEX) > 0, mode };
  return node;
}
function constant(type, value) {
  const view = View.allocate(type, [], 1);
  view.data.fill(
    /** @type {never} */
    value
  );
  return leaf(view);
}
function termsOf(call, input, dtype) {
  const own = dtype === void 0 ? typeOf(input) : requestedType(call, dtype, [input]);
  const type = dtype === void 0 && own.isExact ? typeOfSize(own.kind === "uint" ? "uint" : "int", 8) : own;
  return { x: rounded(call, "x", input, own), type };
}
var asLongs = (x) => converted(x, x.type.kind === "uint" ? TYPES.uint64 : TYPES.int64);
var integerSum = (call, x, axes) => alongAxes(call, kernelOf("sum", "int64"), TYPES.int64, asLongs(x), axes, 0);
function integerMean(call, x, axes) {
  const sums = x.type.bytes < 8 ? [integerSum(call, x, axes), constant(TYPES.int64, 0n)] : [converted(x, TYPES.uint32), mapped(kernelOf("high", "words"), typeOfSize(x.type.kind, 4), x)].map(
    (words) => integerSum(call, words, axes)
  );
  const count = constant(TYPES.uint32, termCount(x.shape, axes));
  return combined(call, kernelOf("mean_of", "words"), TYPES.float64, [...sums, count]);
}
var widestOf = (type) => type.kind === "complex" ? TYPES.complex128 : TYPES.float64;
function deliverAs(call, node, shape, out, asNode) {
  if (out === void 0) return resultOf(compute(call, [node])[0].derive(shape, node.size, null));
  const target = readOut(call, out, node.type, shape, node.size);
  computeInto(call, node, asNode(target));
  return resultOf(target, out);
}
function deliverReduced(call, node, axes, { keepdims, out }) {
  if (readFlag(call, "keepdims", keepdims)) return deliver(call, node, out);
  return deliverAs(
    call,
    node,
    node.shape.filter((_, axis) => !axes[axis]),
    out,
    (target) => {
      const strides = target.allStrides().slice();
      return target.withLayout(
        node.shape,
        axes.map((isReduced) => isReduced ? 0 : Number(strides.shift())),
        target.offset
      );
    }
  );
}
var SUM = {
  names: ["x"],
  options: ["axis", "keepdims", "dtype", "out"],
  run({ call, isMean }, [input], options) {
    const { dtype } = options;
    const { x, type: sumType } = termsOf(call, input, dtype);
    if (isMean && sumType.isExact && dtype !== void 0) {
      throw new TypeError(`${call}: dtype is ${sumType.name}, but the result is a float; cast the result instead`);
    }
    const type = isMean && sumType.isExact ? TYPES.float64 : sumType;
    const axes = chosenAxes(call, options.axis, x.shape);
    const terms = () => converted(x, computeType(type));
    const kernel = kernelOf("sum", realType(computeType(type)).name);
    const mode = (isMean ? MEAN : 0) | (type.kind === "complex" ? OF_COMPLEX : 0);
    let node;
    if (!x.type.isExact) node = alongAxes(call, kernel, widestOf(type), terms(), axes, mode);
    else node = (isMean ? integerMean : integerSum)(call, x, axes);
    if (x.size === 0) {
      const none = copied(constant(widestOf(type), isMean ? NaN : 0));
      node = none.withInputs(none.inputs, node.shape, node.size);
    }
    return deliverReduced(call, converted(node, type), axes, options);
  }
};
var EXTREME_ALONG = {
  names: ["x"],
  options: ["axis", "keepdims", "out"],
  run({ call, isGreatest, isIndex }, [input], options) {
    const type = typeOf(input);
    if (type.kind === "complex")
      throw new TypeError(`${call}: ${type.name} is not supported; pass real values, such as those of abs`);
    const x = rounded(call, "x", input, type);
    const axes = chosenAxes(call, options.axis, x.shape, !isIndex);
    if (termCount(x.shape, axes) === 0) {
      throw new RangeError(
        `${call}: x has shape ${formatShape(x.shape)}, and an empty axis has no ${isGreatest ? "greatest" : "least"} element`
      );
    }
    const wide = type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);
    const mode = (wide.isExact ? 0 : OF_FLOATS) | (wide.kind === "uint" ? OF_UNSIGNED : 0) | (isGreatest ? GREATEST : 0) | (isIndex ? INDEX : 0);
    const node = alongAxes(
      call,
      kernelOf("extreme", wide.bytes * 8),
      isIndex ? TYPES.int32 : wide,
      converted(x, wide),
      axes,
      mode
    );
    return deliverReduced(call, isIndex ? node : converted(node, type), axes, options);
  }
};
var CUMSUM = {
  names: ["x"],
  options: ["axis", "dtype", "out"],
  run({ call }, [input], { axis, dtype, out }) {
    const { x, type } = termsOf(call, input, dtype);
    const axes = chosenAxes(call, axis, x.shape, false);
    const terms = type.isExact ? asLongs(x) : converted(x, widestOf(type));
    const kernel = kernelOf("cumsum", type.isExact ? "int64" : "float64");
    const node = converted(
      alongAxes(call, kernel, terms.type, terms, axes, type.kind === "complex" ? OF_COMPLEX : 0),
      type
    );
    if (axis !== void 0 && axis !== null) return deliverAs(call, node, x.shape.slice(), out, (target) => target);
    return deliverAs(call, node, [x.size], out, (target) => {
      const [step2] = target.allStrides();
      const strides = target.derive(x.shape, x.size, null).allStrides().map((stride) => stride * step2);
      return target.withLayout(x.shape, strides, target.offset);
    });
  }
};

// ops/changes.js
function assertReal(call, name, input) {
  const type = typeOf(input);
  assertComputable(call, name, input);
  if (type.kind === "complex") throw new TypeError(`${call}: ${name} is ${type.name}; pass integers, floats or bools`);
}
var flagsOf = (call, x) => alongAxes(
  call,
  kernelOf("changes", x.type.name),
  TYPES.int32,
  x,
  x.shape.map(() => true),
  0
);
var CHANGES = {
  names: ["x"],
  options: ["out", "dtype", "prepend"],
  takesFloat8: true,
  run({ call }, [input], { out, dtype = "int32", prepend }) {
    const type = readType(call, "dtype", dtype);
    if (type !== TYPES.int32 && type !== TYPES.int64) {
      throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
    }
    assertReal(call, "x", input);
    const previous = prepend === void 0 ? void 0 : readInput(call, "prepend", prepend);
    if (previous && previous.size !== 1) {
      throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
    }
    if (previous) assertReal(call, "prepend", previous);
    const target = out === void 0 ? void 0 : readOut(call, out, type, input.shape, input.size);
    const x = viewOf(call, "x", input);
    const firstFlag = previous && x.size > 0 ? Number(compute(call, [comparison(call, "not_equal", [leaf(x.first()), previous])])[0].data[0]) : 0;
    const [flags] = compute(call, [converted(flagsOf(call, converted(leaf(x), x.type)), type)], target);
    if (x.size > 0) flags.data[flags.offset] = type === TYPES.int64 ? BigInt(firstFlag) : firstFlag;
    if (target) noteWrite(target);
    return resultOf(flags, out);
  }
};
var RUNS = {
  names: ["x"],
  options: ["inverse"],
  run({ call }, [input], { inverse: withInverse }) {
    const wantsInverse = readFlag(call, "inverse", withInverse);
    assertReal(call, "x", input);
    const x = converted(leaf(viewOf(call, "x", input)), typeOf(input));
    const { values, counts, starts, inverse } = findRuns(flagsOf(call, x), wantsInverse);
    const runs = { values: resultOf(values), counts: resultOf(counts), starts: resultOf(starts) };
    return inverse ? { ...runs, inverse: resultOf(inverse) } : runs;
  }
};

// ops/diff.js
var CALL6 = "diff";
var withLength = (shape, axis, length) => shape.map((own, at) => at === axis ? length : own);
function readEdge(name, argument, x, axis) {
  if (argument === void 0) return [];
  const operand = readInput(CALL6, name, argument);
  const edge = operand instanceof Plain ? adapt(CALL6, name, operand, x.type, "cast x to a dtype that does") : stored(CALL6, operand);
  if (!(operand instanceof Plain) && commonType(edge.type, x.type) !== x.type) {
    throw new TypeError(`${CALL6}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) {
    const shape = withLength(x.shape, axis, 1);
    const strides = shape.map(() => 0);
    return [edge.derive(shape, checkedSize(CALL6, name, shape), strides)];
  }
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [edge];
  }
  throw new RangeError(
    `${CALL6}: ${name} has shape ${formatShape(edge.shape)}; give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`
  );
}
function subtractNeighbours(out, pieces, axis) {
  const { type } = out;
  let filled = 0;
  const subtract = (later, earlier) => {
    const pair = [later, earlier].map((piece) => converted(leaf(piece), type));
    const node = type === TYPES.bool ? comparison(CALL6, "not_equal", pair) : arithmetic(CALL6, "sub", pair, type);
    compute(CALL6, [node], out.slice(axis, filled, later.shape[axis]));
    filled += later.shape[axis];
  };
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    if (before) subtract(piece.slice(axis, 0, 1), before.slice(axis, before.shape[axis] - 1, 1));
    subtract(piece.slice(axis, 1, piece.shape[axis] - 1), piece.slice(axis, 0, piece.shape[axis] - 1));
  });
}
var DIFF = {
  names: ["x"],
  options: ["out", "n", "axis", "prepend", "append"],
  run(_, [input], { out, n = 1, axis: givenAxis = -1, prepend, append }) {
    const order = readInteger(CALL6, "n", n, 0);
    const signedAxis = readInteger(CALL6, "axis", givenAxis);
    const x = viewOf(CALL6, "x", input);
    const { type } = x;
    if (order === 0) return castOf(input instanceof Plain ? leaf(x) : input, type);
    const axis = readAxis(CALL6, "axis", signedAxis, x.shape);
    let pieces = [...readEdge("prepend", prepend, x, axis), x, ...readEdge("append", append, x, axis)];
    const length = pieces.reduce((sum2, piece) => sum2 + piece.shape[axis], 0);
    const shape = withLength(x.shape, axis, Math.max(0, length - order));
    const size2 = checkedSize(CALL6, "the result", shape);
    const target = out === void 0 ? void 0 : readOut(CALL6, out, type, shape, size2);
    for (const piece of pieces) assertIntact(CALL6, piece);
    if (size2 === 0) return resultOf(target ?? View.allocate(type, shape, 0), out);
    pieces = pieces.filter((piece) => piece.size > 0);
    for (let taken = 1; taken < order; taken++) {
      const partialShape = withLength(x.shape, axis, length - taken);
      const partial = View.allocate(type, partialShape, checkedSize(CALL6, "the first difference", partialShape));
      subtractNeighbours(partial, pieces, axis);
      pieces = [partial];
    }
    if (target)
      pieces = pieces.map(
        (piece) => overlaps(piece, target) ? compute(CALL6, [castOf(leaf(piece), piece.type)])[0] : piece
      );
    const result = target ?? View.allocate(type, shape, size2);
    subtractNeighbours(result, pieces, axis);
    if (target) noteWrite(target);
    return resultOf(result, out);
  }
};

// ops/take.js
var CALL7 = "take";
var LONG_RUN = 48;
var rowMajorCopy = (view) => compute(CALL7, [castOf(leaf(view), view.type)])[0];
function readIndices(input, length) {
  const given = viewOf(CALL7, "indices", input);
  if (!(input instanceof Plain) && !given.type.isExact) {
    throw new TypeError(`${CALL7}: indices is ${given.type.name}; pass integers, or cast it first`);
  }
  const { data, offset, size: size2 } = given.strides || given.type === TYPES.bool ? rowMajorCopy(given) : given;
  const indices = new Int32Array(size2);
  for (let i = 0; i < size2; i++) {
    const index = Number(data[offset + i]);
    if (!(index >= -length && index < length && Number.isInteger(index))) {
      const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : "there is nothing to take";
      throw new RangeError(`${CALL7}: indices has ${describe(data[offset + i])}, for a length of ${length}; ${remedy}`);
    }
    indices[i] = index < 0 ? index + length : index;
  }
  return indices;
}
var locator = (shape, strides) => (place) => {
  let offset = 0;
  for (let axis = shape.length - 1; axis >= 0; place = Math.floor(place / shape[axis--]))
    offset += place % shape[axis] * strides[axis];
  return offset;
};
function pick(result, x, indices, first, end) {
  const { shape, type } = x;
  const strides = broadcastStrides(x, shape.length);
  const Words = type.bytes === 1 ? Uint8Array : type.bytes === 2 ? Uint16Array : Uint32Array;
  const perElement = type.bytes / Words.BYTES_PER_ELEMENT;
  const [to, from] = [result, x].map(
    ({ data, dataLength }) => new Words(
      /** @type {ArrayBuffer} */
      bufferOf(data),
      byteOffsetOf(data),
      Math.floor(dataLength / type.parts) * perElement
    )
  );
  let run = 1;
  let runAxis = shape.length;
  while (runAxis > end && (shape[runAxis - 1] === 1 || strides[runAxis - 1] === run)) run *= shape[--runAxis];
  const [outerAt, indexAt, innerAt] = [
    [0, first],
    [first, end],
    [end, runAxis]
  ].map(([a, b]) => locator(shape.slice(a, b), strides.slice(a, b)));
  const runs = shape.slice(end, runAxis).reduce((count, length) => count * length, 1);
  const step2 = end - first === 1 ? strides[first] : x.strides ? NaN : 1;
  const words = run * perElement;
  for (let outer = 0, at = result.offset * perElement; outer < result.size / (indices.length * runs * run); outer++) {
    const base = x.offset + outerAt(outer);
    if (words === 1 && runs === 1 && !Number.isNaN(step2)) {
      for (let i = 0; i < indices.length; i++) to[at++] = from[base + indices[i] * step2];
      continue;
    }
    for (const index of indices) {
      const start = base + (Number.isNaN(step2) ? indexAt(index) : index * step2);
      for (let inner = 0; inner < runs; inner++, at += words) {
        const source = (runs > 1 ? start + innerAt(inner) : start) * perElement;
        if (words >= LONG_RUN) to.set(from.subarray(source, source + words), at);
        else for (let i = 0; i < words; i++) to[at + i] = from[source + i];
      }
    }
  }
}
var TAKE = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  takesFloat8: true,
  run(_, [source, given], { axis: option, out }) {
    const x = viewOf(CALL7, "x", source);
    const axis = option === void 0 || option === null ? void 0 : readAxis(CALL7, "axis", option, x.shape);
    const [first, end] = axis === void 0 ? [0, x.shape.length] : [axis, axis + 1];
    const indices = readIndices(given, axis === void 0 ? x.size : x.shape[axis]);
    const shape = [...x.shape.slice(0, first), ...given.shape, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${CALL7}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    const size2 = checkedSize(CALL7, "the result", shape);
    const target = out === void 0 ? void 0 : readOut(CALL7, out, x.type, shape, size2);
    assertIntact(CALL7, x);
    const isDirect = target && size2 > 0 && !target.strides && x.type !== TYPES.bool && !overlaps(x, target);
    const picked = isDirect ? target : View.allocate(x.type, shape, size2);
    if (size2 > 0) pick(picked, x, indices, first, end);
    if (isDirect) noteWrite(target);
    else if (target || x.type === TYPES.bool) computeInto(CALL7, castOf(leaf(picked), x.type), target ?? picked);
    return resultOf(target ?? picked, out);
  }
};

// ops/table.js
var NOT_BOOL = "pass a dtype such as 'int8'";
var WHOLE = ["bool", "int", "uint"];
var pow = /* @__PURE__ */ operation(POWER, { call: "pow", type: floatType, refuses: NOT_COMPLEX });
var pows = /* @__PURE__ */ operation(POWER, {
  call: "pows",
  names: ["x", "exponent"],
  options: ["out", "dtype"],
  type: floatType,
  refuses: NOT_COMPLEX,
  takesOneExponent: true
});
var mul = /* @__PURE__ */ operation(ARITHMETIC, { call: "mul" });
var add = /* @__PURE__ */ operation(ARITHMETIC, { call: "add" });
var sub = /* @__PURE__ */ operation(ARITHMETIC, {
  call: "sub",
  refuses: { bool: "use notEqual, or pass a dtype such as 'int8'" }
});
var div = /* @__PURE__ */ operation(ARITHMETIC, { call: "div", type: floatType });
var floorDiv = /* @__PURE__ */ operation(REMAINDER2, {
  call: "floorDiv",
  kernel: "floor_div",
  refuses: NOT_COMPLEX
});
var mod = /* @__PURE__ */ operation(REMAINDER2, { call: "mod", refuses: NOT_COMPLEX });
var minimum = /* @__PURE__ */ operation(EXTREME, { call: "minimum", refuses: NOT_COMPLEX });
var maximum = /* @__PURE__ */ operation(EXTREME, { call: "maximum", refuses: NOT_COMPLEX });
var clamp = /* @__PURE__ */ operation(CLAMP, { call: "clamp", refuses: NOT_COMPLEX });
var where = /* @__PURE__ */ operation(WHERE, { call: "where" });
var abs = /* @__PURE__ */ operation(EXACT, { call: "abs", leaves: ["bool", "uint"], isMagnitude: true });
var neg = /* @__PURE__ */ operation(EXACT, {
  call: "neg",
  refuses: { bool: "use equal(x, false), or pass a dtype such as 'int8'" }
});
var sign = /* @__PURE__ */ operation(EXACT, {
  call: "sign",
  refuses: { bool: NOT_BOOL, complex: "divide it by its abs" }
});
var floor = /* @__PURE__ */ operation(EXACT, { call: "floor", leaves: WHOLE, refuses: NOT_COMPLEX });
var ceil = /* @__PURE__ */ operation(EXACT, { call: "ceil", leaves: WHOLE, refuses: NOT_COMPLEX });
var round = /* @__PURE__ */ operation(EXACT, { call: "round", kernel: "nearest", leaves: WHOLE });
var exp = /* @__PURE__ */ operation(FUNCTION2, { call: "exp" });
var exp2 = /* @__PURE__ */ operation(FUNCTION2, { call: "exp2" });
var expm1 = /* @__PURE__ */ operation(FUNCTION2, { call: "expm1" });
var log = /* @__PURE__ */ operation(FUNCTION2, { call: "log" });
var log2 = /* @__PURE__ */ operation(FUNCTION2, { call: "log2" });
var log10 = /* @__PURE__ */ operation(FUNCTION2, { call: "log10" });
var log1p = /* @__PURE__ */ operation(FUNCTION2, { call: "log1p" });
var sqrt = /* @__PURE__ */ operation(FUNCTION2, { call: "sqrt" });
var tanh = /* @__PURE__ */ operation(FUNCTION2, { call: "tanh" });
var sigmoid = /* @__PURE__ */ operation(FUNCTION2, { call: "sigmoid" });
var equal = /* @__PURE__ */ operation(COMPARISON, { call: "equal", kernel: "equal" });
var notEqual = /* @__PURE__ */ operation(COMPARISON, { call: "notEqual", kernel: "not_equal" });
var less = /* @__PURE__ */ operation(COMPARISON, { call: "less", kernel: "less" });
var lessEqual = /* @__PURE__ */ operation(COMPARISON, { call: "lessEqual", kernel: "less_equal" });
var greater = /* @__PURE__ */ operation(COMPARISON, { call: "greater", kernel: "less", isMirrored: true });
var greaterEqual = /* @__PURE__ */ operation(COMPARISON, {
  call: "greaterEqual",
  kernel: "less_equal",
  isMirrored: true
});
var sum = /* @__PURE__ */ operation(SUM, { call: "sum" });
var mean = /* @__PURE__ */ operation(SUM, { call: "mean", isMean: true });
var max = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "max", isGreatest: true });
var min = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "min" });
var argmax = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "argmax", isGreatest: true, isIndex: true });
var argmin = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "argmin", isIndex: true });
var cumsum = /* @__PURE__ */ operation(CUMSUM, { call: "cumsum" });
var adjacentDifference = /* @__PURE__ */ operation(CHANGES, { call: "adjacentDifference" });
var uniqueConsecutive = /* @__PURE__ */ operation(RUNS, { call: "uniqueConsecutive" });
var diff = /* @__PURE__ */ operation(DIFF, { call: "diff" });
var take = /* @__PURE__ */ operation(TAKE, { call: "take" });

// ops/views.js
function readViewable(call, x) {
  if (x instanceof Pending && !x.formula.source.view) {
    x.assertUsable(call);
    const { layout: layout2 } = x;
    return { layout: layout2, apply: (transform) => x.viewed(
      transform,
      /** @type {View} */
      transform(layout2)
    ) };
  }
  const operand = readOperand(call, "x", x);
  const layout = operand instanceof Plain ? viewOf(call, "x", operand) : operand;
  return {
    layout,
    apply(transform) {
      assertIntact(call, layout);
      return new ViewTensor(
        /** @type {View} */
        transform(layout)
      );
    }
  };
}
function readRange(range, axis, shape) {
  const [call, name, whole] = ["slice", `the range for axis ${axis}`, shape[axis]];
  if (typeof range === "number") {
    const index = readInteger(call, name, range);
    if (index >= -whole && index < whole) return { start: index < 0 ? index + whole : index, step: 1 };
    throw new RangeError(`${call}: index ${index} is outside axis ${axis} of shape ${formatShape(shape)}`);
  }
  const parts = range ?? [];
  if (!Array.isArray(parts) || parts.length > 3) {
    throw new TypeError(`${call}: ${name} is ${describe(range)}; pass null, an index, or [start, end, step]`);
  }
  const [from, to, step2 = 1] = ["start", "end", "step"].map(
    (part, k) => parts[k] === void 0 || parts[k] === null ? void 0 : readInteger(call, `the ${part} for axis ${axis}`, parts[k])
  );
  if (step2 === 0) throw new RangeError(`${call}: the step for axis ${axis} is 0; use any other integer`);
  const [low, high] = step2 > 0 ? [0, whole] : [-1, whole - 1];
  const clipped = (bound) => Math.max(low, Math.min(bound < 0 ? bound + whole : bound, high));
  const start = from === void 0 ? step2 > 0 ? low : high : clipped(from);
  const end = to === void 0 ? step2 > 0 ? high : low : clipped(to);
  const length = Math.max(0, Math.ceil((end - start) / step2));
  return { start: length > 0 ? start : 0, step: length > 1 ? step2 : 1, length };
}
function slice(x, ...ranges) {
  const { layout, apply } = readViewable("slice", x);
  const { shape } = layout;
  if (ranges.length > shape.length) {
    throw new RangeError(
      `slice: there are ${ranges.length} ranges for shape ${formatShape(shape)}; give at most one for each axis`
    );
  }
  const cuts = shape.map((_, axis) => readRange(ranges[axis], axis, shape));
  return apply((view) => {
    const own = view.allStrides();
    const lengths = [];
    const strides = [];
    let { offset } = view;
    for (const [axis, { start, step: step2, length }] of cuts.entries()) {
      offset += start * own[axis];
      if (length === void 0) continue;
      lengths.push(length);
      strides.push(step2 * own[axis] + 0);
    }
    return view.withLayout(lengths, strides, offset);
  });
}
function transpose(x, axes) {
  const call = "transpose";
  const { layout, apply } = readViewable(call, x);
  const { shape } = layout;
  const order = axes === void 0 || axes === null ? [...shape.keys()].reverse() : readAxes(call, "axes", axes, shape);
  if (order.length !== shape.length) {
    throw new RangeError(
      `${call}: axes is ${formatShape(order)}, and x has shape ${formatShape(shape)}; name every axis once`
    );
  }
  return apply((view) => {
    const strides = view.allStrides();
    return view.withLayout(
      order.map((axis) => shape[axis]),
      order.map((axis) => strides[axis]),
      view.offset
    );
  });
}
function reshaped(view, shape) {
  if (view.strides === null) return view.derive(shape, view.size, null);
  const strides = shape.map(() => 0);
  let from = view.shape.length;
  let left = 1;
  let stride = 0;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    while (left % shape[axis] !== 0) {
      const [length, next] = [view.shape[--from], view.strides[from]];
      if (length === 1) continue;
      if (left === 1) stride = next;
      else if (next !== stride * left) return void 0;
      left *= length;
    }
    strides[axis] = stride;
    stride *= shape[axis];
    left /= shape[axis];
  }
  return view.withLayout(shape, strides, view.offset);
}
function reshape(x, shape) {
  const call = "reshape";
  const given = readAxisList(call, "shape", typeof shape === "number" ? [shape] : shape, -1);
  const { layout, apply } = readViewable(call, x);
  const known2 = given.filter((length) => length !== -1);
  if (known2.length < given.length - 1)
    throw new RangeError(`${call}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map(
    (length) => length === -1 ? layout.size / checkedSize(call, "the result", known2) : length
  );
  if (!lengths.every(Number.isInteger) || checkedSize(call, "the result", lengths) !== layout.size) {
    throw new RangeError(
      `${call}: x has shape ${formatShape(layout.shape)}, whose ${layout.size} elements do not make shape ${formatShape(given)}`
    );
  }
  if (layout.strides === null) return apply((view) => reshaped(view, lengths));
  const source = (
    /** @type {import('../compile/graph.js').Node} */
    readInput(call, "x", x)
  );
  return reshape(deliver(call, castOf(source, source.type), void 0), lengths);
}
export {
  Engine,
  Executor,
  abs,
  add,
  adjacentDifference,
  argmax,
  argmin,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  computeDtype,
  createArena,
  cumsum,
  diff,
  div,
  dtypeOf,
  equal,
  exp,
  exp2,
  expm1,
  floor,
  floorDiv,
  fromBytes,
  fuse,
  greater,
  greaterEqual,
  hasSharedMemory,
  init,
  less,
  lessEqual,
  log,
  log10,
  log1p,
  log2,
  max,
  maximum,
  mean,
  min,
  minimum,
  mod,
  mul,
  neg,
  notEqual,
  pow,
  pows,
  reshape,
  resultDtype,
  round,
  setThreadedRunner,
  sharedModule,
  sigmoid,
  sign,
  slice,
  sqrt,
  sub,
  sum,
  take,
  tanh,
  tensor,
  transpose,
  uniqueConsecutive,
  where
};
