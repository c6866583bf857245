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
var isReducedAlong = (shape, axes) => shape.every((length, axis) => length === 1 || axes[axis + axes.length - shape.length] === false);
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
    this.isCopy = false;
  }
  /** Whether it is a canvas's bytes, which clamp where other integers wrap. */
  get isClamped() {
    return this.type.name === "uint8" && classNameOf(this.data) === "Uint8ClampedArray";
  }
  /** The class for more of the same elements. */
  get Storage() {
    return this.isClamped ? Uint8ClampedArray : this.type.Storage;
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
    const view = new _View(this.data, this.type, shape, size2, strides, offset, this.dataLength);
    view.isCopy = this.isCopy;
    return view;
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

// ../wasm/embedded.js
var BYTE_LENGTH = 124914;
var FIRST_LEAD = 125;
var TEXT = " %(*+/387:>)40G?2DIJOTZLQVYCd[bh!.,6}>~c~P~ H}4}F}!~d}2}j};P})w}&v~XW}*u}B}+}If}@~5=1&^}-_{}RF}6}0}C}L}D~QK}[a}Z}/~3}K}Q~9}#}g~U~n}e~Rm}1ExX}G}9}8lq}M}Jg-RNscSnA},e5iy~:}?~S}{]}%}b}UB9~,}|}k~G}3}c~D}o}]~t~(~H~.}_~I}.~Y~a~J~;~v~O~]}m}H~/~!~V~W~8~MU}=t}a}l~o~A}r~E}f~)}n}d}7} ~l}V~g~j~h~p~#}i}p}O}E~Z}xo}:~Brj~%~[~e}q~K~r~=~>}h~T}y~1~^}X~Fz}s~4~&~2~C~*}v}N~u~?~i~f~k~s~w|~0~6~mp}W}(}w~7}u}Y}t~-~b}S}P@kM}^~L~N~_~+}A~q}z~@}T#}5; Xes%   %}y%dx*BBB x/BBBBB x+BBBB x3BBBBBB x  x/BBBBB%Bx3}%}%}%}%}%B%}%x(BB%Bx(}%}%%}%x(}%B%}%x*BBB%}%x7BBBBBBBB x/B}%}%}%}% x*B}%}% x(B}% x/BBB}%}% x4BBBBBBBBBBBB x3BBBBB}b x:BBBBBBB}b}b x+BBB}b%Bx%}b%Bx(B}b%Bx*BBB%Bx*B}b}%%}%x(B] x%}U%Bx%B x %B(I%*lcy3slsS},~S(%+99+*~i(~u(+/%%%>% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       )((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(3(3%%((  40G                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%((          %+%%+?%+%+           (         ((((((((((((     (%(2D%I(*%%(8%*((%((JOT/*8Z*(                 *****(LQ7:7V:YC+/%n%ZZ3|bo%B%&z}V:)] #4   9   9   9   9)] #4;;;B;;;B;;;B;;;B)] #4;;;;;;;B;;;;;;;B)] #4       9       9)] #4;;;;;;;;;;;;;;;;)] #4  @h  @h  @h  @h)] #4  z}B  z}B  z}B  z}B)] #4      @B      @B)] #4 9 9 9 9 9 9 9 9)] #4;B;B;B;B;B;B;B;B)] #4;];];];];];];];])] #49B9B9B9B9B9B9B9B)] #4 u u u u u u u u)] #4  9}O  9}O  9}O  9}O)] #4  9F  9F  9F  9F)] #4  9B  9B  9B  9B)] #4  9u  9u  9u  9u)] #4  93  93  93  93)] #4% 7 % 7 % 7 % 7 )] #4 7}5; 7}5; 7}5; 7}5;)] #4%   %   %   %   )] #4;B  ;B  ;B  ;B  )] #4; ; ; ; ; ; ; ; )] #4 ; ; ; ; ; ; ; ;)] #4% % % % % % % % )] #4 }% }% }% }% }% }% }% }%)] #4%%%%%%%%%%%%%%%%)] #4   }!   }!   }!   }!)] #4   }K   }K   }K   }K)] #4  9=  9=  9=  9=)] #4      }V}F      }V}F)] #4      P}Q      P}Q)] #4      @=      @=)] #4      PO      PO)] #4      }VR      }VR)] #4      P}2      P}2)] #4      }V}/      }V}/)] #4   (  U&   (  U&)] #4;;  ;;  ;;  ;;  )] #4      @&      @&)] #4%       %       )] #4   }L   }L   }L   }L)] #4   ~#   ~#   ~#   ~#)] #4      |~e      |~e)] #4      @}@      @}@)] #4      u}-      u}-)] #4      |}-      |}-)] #4      @}-      @}-)] #4B B B B B B B B )] #4}I~)}O=}I~)}O=}I~)}O=}I~)}O=)] #4  1}R  1}R  1}R  1}R)] #4  9;  9;  9;  9;)] #4}Ah  }Ah  }Ah  }Ah  )] #4  1~r  1~r  1~r  1~r)] #4  w=  w=  w=  w=)] #4  G}x  G}x  G}x  G}x)] #4}_~Br~X}_~Br~X}_~Br~X}_~Br~X)] #4Q},})=Q},})=Q},})=Q},})=)] #4   =   =   =   =)] #4}/}O}X};}/}O}X};}/}O}X};}/}O}X};)] #4}O;;;}O;;;}O;;;}O;;;)] #4S;;BS;;BS;;BS;;B)] #4 92& 92& 92& 92&)] #4  jF  jF  jF  jF)] #4  j~=  j~=  j~=  j~=)] #4!}>  !}>  !}>  !}>  )] #4},~)~)~B},~)~)~B},~)~)~B},~)~)~B)] #4|~E}A;|~E}A;|~E}A;|~E}A;)] #4r}ZkBr}ZkBr}ZkBr}ZkB)] #4  ~4~[  ~4~[  ~4~[  ~4~[)] #4  }p&  }p&  }p&  }p&)] #4}6*j}0}6*j}0}6*j}0}6*j}0)] #4}6*j}h}6*j}h}6*j}h}6*j}h)] #4ki7fki7fki7fki7f)] #4~)~)~)}:~)~)~)}:~)~)~)}:~)~)~)}:)] #4[X     1[X     1)] #4>~K    @=>~K    @=)] #4@=  @=  @=  @=  )] #4~(X%}o~O~^Mr~(X%}o~O~^Mr)] #4}>Z~R}y}3y#=}>Z~R}y}3y#=)] #4|~n~h;|~n~h;|~n~h;|~n~h;)] #4r~#qBr~#qBr~#qBr~#qB)] #4  9~J  9~J  9~J  9~J)] #4;;;}U;;;}U;;;}U;;;}U)] #4  9   9   9   9 )] #4 9   9   9   9  )] #4  9}&  9}&  9}&  9}&)] #4 %(*+/387:>)40G?)] #4G 1}LG 1}LG 1}LG 1}L)] #4}U 1}L}U 1}L}U 1}L}U 1}L)] #4  1}L  1}L  1}L  1}L)] #4}?~C~N}+}?~C~N}+}?~C~N}+}?~C~N}+)] #4A}1JfA}1JfA}1JfA}1Jf)] #4~=}l}8}@~=}l}8}@~=}l}8}@~=}l}8}@)] #4}G}ti~5}G}ti~5}G}ti~5}G}ti~5)] #4i},})=i},})=i},})=i},})=)] #4;;B=;;B=;;B=;;B=)] #4 1}hv 1}hv 1}hv 1}hv)] #4;=  ;=  ;=  ;=  )] #4@h  @h  @h  @h  )] #4;;Bj;;Bj;;Bj;;Bj)] #4;;B;;;B;;;B;;;B;)] #4  9j  9j  9j  9j)] #4;;;}X;;;}X;;;}X;;;}X)] #4  9~#  9~#  9~#  9~#)] #4   }%   }%   }%   }%)] #4   f   f   f   f)] #4U~O}q%~@~*MrU~O}q%~@~*Mr)] #4}@}EZ}Q~m}b#=}@}EZ}Q~m}b#=)] #4      }m^      }m^)] #4~K/    }m~[~K/    }m~[)] #4}A;;;}A;;;}A;;;}A;;;)] #40~@~Tj0~@~Tj0~@~Tj0~@~Tj)] #4;;B ;;B ;;B ;;B )] #4}^+~X=}^+~X=}^+~X=}^+~X=)] #4  9r  9r  9r  9r)] #42}=Q=2}=Q=2}=Q=2}=Q=)] #4}i}4y=}i}4y=}i}4y=}i}4y=)] #4}@~)u1}@~)u1}@~)u1}@~)u1)] #4      |=      |=)] #4       1       1)] #4      @r      @r)] #4      Qj      Qj)] #4|=  |=  |=  |=  )] #4}HuN~E4X}d}:}HuN~E4X}d}:)] #4  }T}5^}j}(=  }T}5^}j}(=)] #4      @;      @;)] #4 |;;;;;; |;;;;;;)] #4d~=Ad~=Ao=d~=Ad~=Ao=)] #4      jr      jr)] #4~a}>}0~a}>}0~[=~a}>}0~a}>}0~[=)] #4}Q}Q}Q}Q}Q}Q~Kr}Q}Q}Q}Q}Q}Q~Kr)] #4~/}H}H}H}H}H}h=~/}H}H}H}H}H}h=)] #4      zr      zr)] #4}Q}Q}Q}Q}Q}Q~C=}Q}Q}Q}Q}Q}Q~C=)] #4   }A;;;;   }A;;;;)] #4      |r      |r)] #4}5}|}!lFT}#1}5}|}!lFT}#1)] #4@*  @*  @*  @*  )] #4      u~e      u~e)] #4  }T}5^}j}cr  }T}5^}j}cr)] #4}HuN~E4X}D}@}HuN~E4X}D}@)] #4LN~%ZN~%~9=LN~%ZN~%~9=)] #4DDDDDD~,=DDDDDD~,=)] #4}Q}Q}Q}Q}Q}Q~o=}Q}Q}Q}Q}Q}Q~o=)] #4}Q}Q}Q}Q}Q}Q~K=}Q}Q}Q}Q}Q}Q~K=)] #4      2       2 )] #4     !}c1     !}c1)] #4}2}-d}t~6W~?}I}2}-d}t~6W~?}I)] #4]O} F~0}{}8f]O} F~0}{}8f)] #4;~I;~I;~I;~I;~I;~I;~I;~I)] #4 }T }T }T }T }T }T }T }T)] #4 }? }? }? }? }? }? }? }?)] #4;h  ;h  ;h  ;h  )] #4}A?  }A?  }A?  }A?  )] #4              @=)] #47 7 7 7 7 7 7 7 )] #42 2 2 2 2 2 2 2 )] #4      @=        )] #4   aJ_~&=~c~5}G~s=}P*~5)] #4    }-}j}(=}BN~E4X~R!~B)] #4      P}-      P}-)] #4      z^      z^)] #4      z~[      z~[)] #4      }C1      }C1)] #4      9=      9=)] #4      }.f      }.f)] #4   }JFT~+=   }JFT~+=)] #4}5}|}!lFT~+=}5}|}!lFT~+=)] #4}?&_?~7}a}R~B}?&_?~7}a}R~B)] #4     P~Yj     P~Yj)] #4     P~Y1     P~Y1)] #4      }N^      }N^)] #4      }N~[      }N~[)] #4}P}B}z}5^}j}(=}P}B}z}5^}j}(=)] #4  }T}5^}j}(r  }T}5^}j}(r)] #4}HuN~E4X}d}@}HuN~E4X}d}@)] #4      a1      a1)] #4      _j      _j)] #4     P}c1     P}c1)] #4      j=      j=)] #4p_~N}M{}(~n~5p_~N}M{}(~n~5)] #4~R~M}?}p}[}U~a~5~R~M}?}p}[}U~a~5)] #4v~=~9~o~m[~=~5v~=~9~o~m[~=~5)] #4YU%YU%}z~5YU%YU%}z~5)] #4YU%YU%}F=YU%YU%}F=)] #4}T;;;;;;;}T;;;;;;;)8~p}!~T(VEEgc}8g},l}95Eqic}95gScE5X}GNl% 3en},lX}8 (G}9iseisEqNSX5Wv *4}9iseisEgc5Wv +>l}?5},lslE}&w 3>l}?5},lslEWv :)eisEqNSX5}&w 4)eisEqNSX5Wv 2:eisEgc5Wv I0slXcESqE~:S},}8e T7X}8}8E}GSSN Z7X}8}8Egc5u L:X}8}8Eigc5u L:X}8}8Egc5})W Q>X}8}8Eigc5})W Q:X}8}8Egc5}&w V>X}8}8Eigc5}&w V:X}8}8Egc5Wv Y>X}8}8Eigc5Wv Y)X}8}8EqNSX5})W C4X}8}8E}GqNSX5})W d)X}8}8EqNSX5}&w [)X}8}8EqNSX5Wv b7ei}GEgc5u h:ei}GEigc5u h:ei}GEgc5})W !>ei}GEigc5})W !:ei}GEgc5}&w .>ei}GEigc5}&w .:ei}GEgc5Wv ,>ei}GEigc5Wv ,)ei}GEqNSX5})W 64ei}GE}GqNSX5})W }>)ei}GEqNSX5}&w ~c)ei}GEqNSX5Wv ~P7siNE}GSSN ~ 7siNEgc5u H:siNEigc5u H:siNEgc5})W }4>siNEigc5})W }4:siNEgc5}&w }F>siNEigc5}&w }F:siNEgc5Wv }!>siNEigc5Wv }!)siNEqNSX5})W ~d4siNE}GqNSX5})W }2)siNEqNSX5}&w }j)siNEqNSX5Wv };)}8gyEqNSX5})W P4}8gyE}GqNSX5})W }))}8gyEqNSX5}&w w)}8gyEqNSX5Wv }&7X}GeEgc5u v:X}GeEgc5})W ~X:X}GeEgc5}&w W:X}GeEgc5Wv }*)X}GeEqNSX5})W u4X}GeE}GqNSX5})W u)X}GeEqNSX5}&w }B)X}GeEqNSX5Wv }+0}9}JXgcEqNSX5}&w }I4}9}JXc}MleE}GSSN f4}9}JXc}MleEgc5u f0}9}JXc}MleEigc5u f0}9}JXc}MleEgc5})W }@G}9}JXc}MleEigc5})W }@?}9}JXc}MleEqNSX5})W ~52}9}JXc}MleE}GqNSX5})W =0}9}JXc}MleEgc5}&w 1G}9}JXc}MleEigc5}&w 1?}9}JXc}MleEqNSX5}&w &0}9}JXc}MleEgc5Wv ^G}9}JXc}MleEigc5Wv ^?}9}JXc}MleEqNSX5Wv }->lAiXNE}GSSN _GcS5ElAiXNE}GSSN {:NleeE}GSSN }R?NleeElAiXNE}GSSN F>lAiXNEgc5u _GcS5ElAiXNEgc5u {:NleeEgc5u }6?NleeElAiXNEgc5u }0)lAiXNEgc5})W }C?cS5ElAiXNEgc5})W }L>NleeEgc5})W }D2NleeElAiXNEgc5})W ~Q)lAiXNEgc5}&w K?cS5ElAiXNEgc5}&w }[>NleeEgc5}&w a2NleeElAiXNEgc5}&w }Z)lAiXNEgc5Wv }/?cS5ElAiXNEgc5Wv ~3>NleeEgc5Wv }K2NleeElAiXNEgc5Wv }Q)lAiXNEigc5u _?cS5ElAiXNEigc5u {>NleeEigc5u }R2NleeElAiXNEigc5u F4lAiXNEigc5})W }C2cS5ElAiXNEigc5})W }L)NleeEigc5})W ~9DNleeElAiXNEigc5})W }#4lAiXNEigc5}&w K2cS5ElAiXNEigc5}&w }[)NleeEigc5}&w }gDNleeElAiXNEigc5}&w ~U4lAiXNEigc5Wv }/2cS5ElAiXNEigc5Wv ~3)NleeEigc5Wv ~nDNleeElAiXNEigc5Wv }e0lAiXNEqNSX5}&w ~RDcS5ElAiXNEqNSX5}&w m4NleeEqNSX5}&w }1INleeElAiXNEqNSX5}&w E0lAiXNEqNSX5Wv xDcS5ElAiXNEqNSX5Wv X4NleeEqNSX5Wv }GINleeElAiXNEqNSX5Wv }92lAiXNE}9SsnNl}?})wu }8OcS5ElAiXNE}9SsnNl}?})wu l?NleeE}9SsnNl}?})wu qTNleeElAiXNE}9SsnNl}?})wu }M0igc5uE5SE}GSSN }JGigc5})WE5SE}GSSN gGigc5}&wE5SE}GSSN -Gigc5WvE5SE}GSSN R?qNSX5})WE5SE}GSSN N2}GqNSX5})WE5SE}GSSN N?qNSX5}&wE5SE}GSSN s?qNSX5WvE5SE}GSSN c0X}8}8E}9SsnNl}?Wv S0ei}GE}9SsnNl}?Wv n0siNE}9SsnNl}?Wv A0}8gyE}9SsnNl}?Wv eGX}8}8E}9SsnNl}?})wu iGei}GE}9SsnNl}?})wu yGsiNE}9SsnNl}?})wu ~:G}8gyE}9SsnNl}?})wu }?0X}GeE}9SsnNl}?Wv ~SGX}GeE}9SsnNl}?})wu }{0gc5uE5SEgc5})W }UGgc5})WE5SEgc5}&w BGgc5}&wE5SEgc5Wv 9%?igc5uE5SEigc5})W ~,%2igc5})WE5SEigc5}&w }|%2igc5}&wE5SEigc5Wv }k%2gc5})WE}9NXsnEgc5u ~G%Dgc5})WE}9NXsnEigc5u }3%Dgc5}&wE}9NXsnEgc5})W }c%Igc5}&wE}9NXsnEigc5})W ~D%?igc5})WE5SEigc5u }o%2igc5}&wE5SEigc5})W }]%2igc5WvE5SEigc5}&w ~t%>}Jg}M}JE~:S},}8e ~(%2gc5}&wE5SEqNSX5}&w ~H%Digc5}&wE5SEqNSX5}&w ~.%2gc5}&wE5SEqNSX5Wv }_%Digc5}&wE5SEqNSX5Wv ~I%2igc5uE5SEqNSX5}&w }.%2gc5WvE5SEqNSX5Wv ~Y%Ogc5WvE5SEqNSX5WvES}8}8 ~a%0gc5WvE5SEnXg}, ~J%Digc5WvE5SEqNSX5Wv ~;%Tigc5WvE5SEqNSX5WvES}8}8 ~v%Gigc5WvE5SEnXg}, ~O%?clX},le5EqNSX5}&w ~]%?clX},le5EqNSX5Wv }m%DclX},le5E}9SsnNl}?Wv }H%IclX},le5E}9SsnNl}?})wu ~/%2qNSX5}&wE5SEgc5}&w ~!%DqNSX5}&wE5SEigc5}&w ~V%2qNSX5WvE5SEgc5}&w ~W%DqNSX5WvE5SEigc5}&w ~8%TqNSX5}&wEclX},le5Eigc5u ~M%2qNSX5WvE5SEgc5Wv U%DqNSX5WvE5SEigc5Wv }=%IqNSX5})WE5SEqNSX5}&w t%J}GqNSX5})WE5SEqNSX5}&w }a%IqNSX5}&wE5SEqNSX5Wv }l%L}9SsnNl}?WvE5SE}9SsnNl}?})wu ~o%IqNSX5}&wE5SEqNSX5})W ~A%JqNSX5}&wE5SE}GqNSX5})W }r%IqNSX5WvE5SEqNSX5}&w ~E%ZqNSX5WvE5SEqNSX5}&wES}8}8 }f%L}9SsnNl}?})wuE5SE}9SsnNl}?Wv ~)%OqNSX5}&wE5SE}9SsnNl}?Wv }n%TqNSX5WvE5SE}9SsnNl}?})wu }d%4sgcgsisE}GSSN ~ 4sX}?gsisE}GSSN Z4sgcgsisEgc5u }7%4sX}?gsisEgc5u } %0sgcgsisEgc5})W ~l%0sX}?gsisEgc5})W }V%0sgcgsisEgc5}&w ~g%0sX}?gsisEgc5}&w ~j%0sgcgsisEgc5Wv ~h%0sX}?gsisEgc5Wv ~p%0sgcgsisEigc5u ~#%0sX}?gsisEigc5u }i%GsgcgsisEigc5})W }p%GsX}?gsisEigc5})W }O%GsgcgsisEigc5}&w }E%GsX}?gsisEigc5}&w ~Z%GsgcgsisEigc5Wv }x%GsX}?gsisEigc5Wv o%?sgcgsisEqNSX5})W }:%?sX}?gsisEqNSX5})W ~B%2sgcgsisE}GqNSX5})W r%2sX}?gsisE}GqNSX5})W j%?sgcgsisEqNSX5Wv ~%%?sX}?gsisEqNSX5Wv ~[%?sgcgsisEqNSX5}&w ~e%?sX}?gsisEqNSX5}&w }q%QqNSX5uElvs}&qcE5SEqNSX5}&w ~K%QqNSX5}&wE5SEqNSX5uElvs}&qc ~=%ZqNSX5uEl~XswE5SEqNSX5}&w }h%ZqNSX5}&wE5SEqNSX5uEl~Xsw ~T%0qNSS},EqNSX5}&w }y%0qNSS},EqNSX5Wv ~1%4}9lgNEqNSX5}&w ~^%4}9lgNEqNSX5Wv }X%2qNSS},E}8gyEigc5}&w ~F%>sS}8Eigc5}&w }s%?qNSS},E}8gyEgc5}&w ~4%:sS}8Egc5}&w ~2%2qNSS},E}8gyEigc5Wv ~C%>sS}8Eigc5Wv }v%?qNSS},E}8gyEgc5Wv }N%:sS}8Egc5Wv ~?%DqNSS},E}8gyEqNSX5}&w ~i%)sS}8EqNSX5}&w ~k%DqNSS},E}8gyEqNSX5Wv ~s%)sS}8EqNSX5Wv |%)l}?nEqNSX5}&w ~6%4l}?nwEqNSX5}&w ~m%0l}?ns})EqNSX5}&w p%45Xc}JEqNSX5}&w }W%?eg}MsSg}8EqNSX5}&w }(%)NS}MEqNSX5}&w }w%4NS}MwEqNSX5}&w ~7%0NS}M})PEqNSX5}&w }u%0NS}M})nEqNSX5}&w }Y%4eA},5EqNSX5}&w }t%)l}?nEqNSX5Wv ~_%4l}?nwEqNSX5Wv ~+%0l}?ns})EqNSX5Wv }A%45Xc}JEqNSX5Wv ~q%?eg}MsSg}8EqNSX5Wv }z%)NS}MEqNSX5Wv ~@%4NS}MwEqNSX5Wv }T%0NS}M})PEqNSX5Wv #%0NS}M})nEqNSX5Wv }5%4eA},5EqNSX5Wv ;%Gl}?nEqS},E}JXNyle 9(?l}?nwEqS},E}JXNyle }|(2l}?ns})EqS},E}JXNyle }k(?5Xc}JEqS},E}JXNyle ~G(Ieg}MsSg}8EqS},E}JXNyle }3(GNS}MEqS},E}JXNyle }c(?NS}MwEqS},E}JXNyle ~D(2NS}M})PEqS},E}JXNyle }o(2NS}M})nEqS},E}JXNyle }](?eA},5EqS},E}JXNyle ~t()NSSREinEuEu ~((4NSSREinEuE})W ~H(4NSSREinEuE}&w ~.(4NSSREinEuEWv }_(4NSSREinE})WEu ~I(0NSSREinE})WE})W }.(0NSSREinE})WE}&w ~Y(0NSSREinE})WEWv ~a(4NSSREinE}&wEu ~J(0NSSREinE}&wE})W ~;(0NSSREinE}&wE}&w ~v(0NSSREinE}&wEWv ~O(INXcl~:gelERl},clNeEw  3}9Sn~SEu ~](8}9Sn~SE})W }m(8}9Sn~SE}&w }H(8}9Sn~SEWv ~/(7}9Sn~SE})wu ~!(3},lnlX5 ~V(+sSyl ~M()nS~:EqNSX5}&w }a(4nS~:eEqNSX5}&w ~o(IgeE}8g},l}95El}?nSclc5 ~g(OnS~:E}9}JXcclNeEqNSX5}&w ~A()nS~:EqNSX5Wv }r(GqgNNE}JXNqENS}Me ~E()nS~:EqNSX5})W }f(ZnS~:EqNSX5}&wE5SEqNSX5})W }n(4nS~:eEqNSX5})W }d(4nS~:E}GqNSX5})W }7(LnS~:EqNSX5}&wE5SE}GqNSX5})W } (0nS~:eE}GqNSX5})W ~l(OqgNNEl}?nSclc5E5X}GNle ~j()}9Sic5EqNX}Me ~#(DqNX}M}Ml}8EnSeg5gSce }i(4slXei},lE},ice }p(0},iccgc}ME5S5XN }O(7cl}MEgc5u }E(:cl}MEigc5u }E(:eg}McEgc5u ~Z(>eg}McEigc5u }J:cl}MEgc5})W }x(>cl}MEigc5})W }x(>eg}McEgc5})W o()eg}McEigc5})W }:(:cl}MEgc5}&w ~B(>cl}MEigc5}&w ~B(>eg}McEgc5}&w r()eg}McEigc5}&w j(:cl}MEgc5Wv ~%(>cl}MEigc5Wv ~%(>eg}McEgc5Wv ~[()eg}McEigc5Wv ~e()cl}MEqNSX5}&w }q(0cl}ME}9SsnNl}?Wv ~K(4eg}McEqNSX5}&w ~r()cl}MEqNSX5Wv ~=(Gcl}ME}9SsnNl}?})wu ~>(4eg}McEqNSX5Wv }h(8~:}Jl},lEu ~T(7~:}Jl},lE})W }y(7~:}Jl},lE}&w ~1(7~:}Jl},lEWv ~^(:~:}Jl},lE})wu }X()Egcg5gXNg}{l  VElse}9},gn5lcEe5X}9RE},le5S},l }v(dlse}9},gn5lcEe5X}9RE}Ml5E}9i},},lc5 }N(:~P% &%)T87>)G?DJO~-%~b%}S%}P%@%M%}^%~L%~N%}a%t% >j~h3~u(* %)~h:%4B6 &|j R,/}> !%H(7!(&%A&%-N.7(1!*{+1!7& }D0%*1!%!3!+!3& ! H(7D% !3&%-,3!7F0 )4%)!7! H( ,:N.4!%H( .8(1(1(1!7&%}R+1!8&(K+1!%H(+,+&| K+1! &+-.)!%&+-.3!/&~kj -.:&7.04*)&9j !+!:N,7s~%&7s~%&*5,3!7N.4!3!:N.>!/&~kj -.)& .+*1!/!7W(f!/!:W(u!/!8!+R,8!3!3!8}CC,8W(v!%H(+.G!/!:W(2!/!7W(!!/!:W(P!/!GW(H!/!>W(~d!/!/}4(v}**Q!/!/}4(H}**7!/&1R,0!*!:!/&Q-!/&7-2~W(! H(+.G!/!0W(j1!%H(+.0!/&%}+ ~f1!/!+W(}N1!/^99992}*(z1!/!>W(~11!/!8W(~>1!/!0W(}q1!)& }+ (!)& }I  !%!(!/&jj -!GD  !*!4-.*!+!3-,+!%H( ,8}60 )4+)!8&%F0*! &+-.)!%&+-.3!/&~kj -.:&7.04%)!8& }D0(! &+-.)!%&+-.3!/&~kj -.:!7&8}C0%!7&*5.0)!/&~k -.G!4&*5.2!3H( .3*1!%H(4.+!/!%H(O& F}+ ~f1!/&%W(~21!/!+W(z1!/!4W(~11!/!*W(j1!/!7W(~>1!/!7!?NW(}N1!/!3W(}q1!:& }+ (!:& }I  (1!3&~w }D+1!%!(!/&jj -!)H( D  4%)!)H( .8!/^}o9999~,(}*(}K!/!+W(a!/!2W(}D!/!0W(}6!/!*W(1!/!3&%R,+&*yW(_!/&%}+ ~R!G& }+ (!G& }I  !%!(!/&1R!8D  !/!+&}?A,+!/H(z1-W(z1!/!/H(}q1!+RW(}q1!/!/H(j1!/H(~11!+N-W(j1!%!(!/&jj -!)H( D  &}o2.+& .>!/H(~>1,8& }D0 *1& .3!8& }C+1*1!%!/H(}N1!3-!%!+!>! H(7D% !+&%-.+!3&%-,3!/H(~>1,8}60 ))!>&%-,>&7F0 ))!*!%H(+,3!4N-.*!?&%-,?!%H( }60 )4%)!%H(+.+& .3*1!%H(4.8!/!%H(O& F}+ ~f1!/!8W(z1!/!+W(}q1!/!7W(~>1!/!3!7NW(}N1!/&%W(~21!/!*W(j1!/!4W(~11!:& }+ (!:& }I  !%!(!/&jj -! H(+D  !*!%H(+,+!4N-.*!3&%-,3!%H( }60 ))!%!%H(2!%H(+!%H(4-}R,>W(O)!/&|j -}> !>)o(%+B6 &@ R,/}> (1! {0 !*H(+,8!*H(7,3!+N, N.7!3&%F+1!*H( & }D0%& .8*1!*H(7.3!/!+W(}K!/!+W(a!/!3W(}D!*H(+.3!/& W(H!/!+W(u!/& W(}6!/!3W(1!/!/}4(}D}**P!/! W(_!/!/}4(1}**!!%!(!+!/&P-!/&!-2~W(!%!7-.%! !(-.(!8&%-,8!*H( }60 )4%)!/& W(N!/!+W(}J!/!8W(}8!*H( . !/!+W(7!/& W(Q!/!+W(x!/! W(}g!/!7W(~R!/!/}4(}8}**2!/!/}4(}g}** !%!(!+!/&2-!/2~W()!/&@ -}> )~6*(3B%}%(1! {0 !*&1R./!*H(+.8!*H( .3!*H(7!+&%A&%-N,+&%}R+1!3& }D0%& . !*H(4{!+& }CA.+*1(}%!++1!/^999999999B}** _       94%)!/}!* ).)& .*!8& }C+1*1!%!)!(}!* U,)}B* !%&7-.%!(&7-.(!*&%-,*!8F0 ))!/!)}B* !3! &%-, F0 )4%)!8& }C+1!3& }D0%& . !*H(4{!+& }CA.:*1& .*(1(1!:{+1!+& }D0(4%)*1!/!*&*5-^999999999B}** !*&%-,*!+F0 ))& .7*1& .**1!/!*&*5-,>!(}!* !>}!* U,)}B* !%!)}B* !%&7-.%!(&7-.(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }D0 !3& }D0 !*H(40 & .%*1& .(*1!/!(&*5-^999999999B}** !(&%-,(!+F0 )!%&%-,%!3F0 )))j*(3B%}U(1! {0 !*&1R./!*H(+.8!*H( .3!*H(7!+&%A&%-N,+&%}R+1!3& }D0%& . !*H(4{!+& }CA.+*1(}U!++1!/^ }** ^ 4%)!/}4* ).)& .*!8& }C+1*1!%!(}4* !)}%,)}** !%&7-.%!(&7-.(!*&%-,*!8F0 ))!/!)}** !3! &%-, F0 )4%)!8& }C+1!3& }D0%& . !*H(4{!+& }CA.:*1& .*(1(1!:{+1!+& }D0(4%)*1!/!*&*5-^ }** !*&%-,*!+F0 ))& .7*1& .**1!/!*&*5-,>!>}4* !(}4* }%,)}** !%!)}** !%&7-.%!(&7-.(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }D0 !3& }D0 !*H(40 & .%*1& .(*1!/!(&*5-^ }** !(&%-,(!+F0 )!%&%-,%!3F0 )))t/*3B/}U%}%(1! H( ,+&(}60 !+&(R.**1!%!*&*5-}4* ^ }/+1*1!/,+&%-./!%!+&*5-,8}4* a0 )!*&%-.3& ./(1!*!+R&(-,7& }D0 *1!8!/&*5-,*!*}4* !:}%,>^;;;;?}k}** !>^!~D.:!/&%-,/!7F0 )& .*!:^ ~U+1& ./4%)*1!8!*&*5-,/!/}4* ^;;;;?}3!:^!~D^%!*C}%,:^;;;;?}k}** &%./!*&%-,*!7F0 ))!+!3}C0(*1!%!3&*5-}4* ^ }/+1!(}7.0^ .>^ .:*1^ .)!3,(& K+}U!%!3&*5-}4* /^ )!4^!}c~G,)!)!09,)!0}U}b.4!(&%R.3!:^!}c!>~G.:!).>!:^99992}K0 )!4!>!:~S,>}c,)^;;;;?}k~G^ }/.*!(!+}C+1*1!*!%!+&*5-}4* ^ }/},.*!+!3}6.(!+&%-.+!(0 ))!*}7^%}k!:!>}c!)^!}o~G~G.:! }2 7.%(1! H(+!3&/5!>}rR-&1R,*&~[~:}C+1!*.+4%)*1!:^%}k!:^%}o~G.:&~e~:.+!*&%-,*&~e~:F0 ))!:^;?}k.)!:^)}o.>!%&%A+}U!>!)^ }/}7~G/!>!>^%}k!)}%^97~9}7}%).:_      @B.G!+&j8}D+1!:!+&}:7-}7^v}c}%r.G)!G~/!G!/C.G4+)!+!3}6.*!3&%R.3!*0 )4()!*& }C.+!*&%R.*!+0 ))!G)~)((%B*](1! {0 &97!*!+!(!%2%{0 !*H(7!+&(5&+A&+-,(!*H( NN{0 & . !+&!A{+1!+&[5&hi&;;;;8A,/&Be#D#4                !+&2AC6%#4                !+&7AC#}Z.3!/#D.8!*&1R./& .+*1! !%-!3! !/-#   ,7&h#}d%!8#K#}Z!7#}Z#)  !+&%-,+&+5, !*H(7!*H( !(NN}00 )4%)!*&9}_*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*H(7!*H( !(NN}00 )))~?8(4]>B!(H(4.L!(H(7.D!(H(+.I!(H( .Q(1!%&!A+1!D& }D0%! !(H(Q&(5-, &9}_*-.J! &1R.O!(#:(2.:!(}2 d.?!I& }C+1!%&[5&hi, &;;;;8A,2&Be#D#4                !%&2AC,+6%#}Z!+!%&7AC.>! #D.8!2#D.0!(#:(O.G& . !?&%A.T*1!J! &(5,%-.?!%!O-.2(]!T+16(,/.3!:,*4%)!?#  2.*!2#  2./!2#   .3!?#   ).+!%!Q-.(!I.%!:.7*1!*!(#  2,*!*#^!8#K!*!>#}Z#a,*&h#}d%,)!0#K!*#}Z!)!8#K#~g%,)!/#}B!7#K#}O%.*!+!(#   ,+!+#^!8#K!+!>#}Z#a,+&h#}d%,4!0#K!+#}Z!4!8#K#~g%,4!3#}B!7#K#}O%.+!(!L-.(!7!G#} %.7!%&%}C.Z!/!)#}i%./!3!4#}i%.3!%&%R.%!Z0 )!2!/#) 2!2!3#)  !?!*#) 2!?!+#)  ! &7-, !D}60 )4()!?&%A{0%& .(*1!O!(&(5, -,%6(#) 2!%6(#)  ! !J-, !:#) 2! !:#)  !(&7-,(!D}60 )4%)!D& }D0 !%&[5&hi,?&;;;;8A,2&Be#D#4                !%&2AC,+6%#}Z!+!%&7AC.7!?#D.8!2#D.3! !(H(Q&(5-, &9}_*-.J! &1R.O!(#:(2.:& . !(}2 d&%A.T*1!J! &(5,%-.?!%!O-.2(]!T+1!:,+.>6(,*4%)!?#  2.+!2#  2.*!?#   .>!2#   )./!I& }C+1!%!Q-.(!I.%*1!*!(#  2,*!*#^!8#K!*!7#}Z#a,*&h#}d%!3#K!*#}Z#}i%.*!/!(#   ,/!/#^!8#K!/!7#}Z#a,/&h#}d%!3#K!/#}Z#}i%./!(!L-.(!%&%}L.Z!%&%R.%!Z0 ))!2!*#) 2!2!/#)  !?!+#) 2!?!>#)  ! &7-, !D}60 )))5%(B!(!*&(5-,*&9}_*-H( !+-.((1(1!*&1RH( ,*! !%&(5-,+&1R,/H( ,3}R+1!(!+&9}_*-H( }D0%4()!*!3}C0%)!/!*W( ! !%&(5-&9}_*-!(W( ))}r((%B*](1! {0 &~H7!*!+!(!%2%{0 !*H(7!+&%A&%-&(&*!+&!A,/C5,(!*H( NN{0 & . !/{+1!+&[5&hi#D6*#K,3#~Q#4                !+&2AC6+#4                !+&7AC#}Z.8!*&1R./& .+*1! !%-!8!3! !/-#   ,7&=#~1%#K#}Z!7#}Z#)  !+&%-,+&+5, !*H(7!*H( !(NN}00 )4%)!*&9}_*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*H(7!*H( !(NN}00 )))z+(0]>B(1!(H(7,I& }D0 ! !(H(Q,D&(5-&9}_*-.J! !D&*5-&1R.O!(#:(2.8!(}2 d.2!(H(+, & }C+1!%&[5&hi#D,76*#K,)#~Q#4                !%&2AC,+6+#}Z!+!%&7AC.4!7#4                !%&!AC.0!(#:(O.G!(H(4.Z!(H( .L& .D!2&%A.Q*1!J!D&(5-.T!O!D&*5,%-.26*./6*.3!8.+!Q{+1!2#  2.3!2#   ./!T#   .+)!%!L-.(!8.:! .%*1!)!7!(#  2,*!*#}6#K!*!4#}Z#a,*&=#~1%,>#K!*#}Z!0!>#K#}s%,*!3!*!3#}N%,>#}/.3!)!7!(#   ,*!*#}6#K!*!4#}Z#a,*&=#~1%,?#K!*#}Z!0!?#K#}s%,*!/!*!/#}N%,*#}/./!+!:!*!>#0 %(*7:>)2DIJQVYC#K#}O%.+!(!Z-.(!:!G#} %.:!%&%}C.V!%&%R.%!V0 )!2!3#) 2!2!/#)  !T!+#)  !D&+-,D!I}60 )4%)!2&%A{0 & .(*1!O!(&*5-, 6*#) 2! 6*#)  !J!(&(5-!8#)  !(&+-,(!I}60 )))}%%(}U!(!*&(5-&9}_*-H( !+-.+(1(1!(!*&*5-&1R}4* ,/! !%&*5-&1R,(}4* ,3}Z+1!+! !%&(5-&9}_*-H( }D0%4()!/!3}Q0%)!(!/}** ! !%&(5-&9}_*-!+W( ))O ! +1&}m7!%!(!*!+20))}EI/OB7}%:]*}U%}b6 &}V+R,>}> ! H( .)(1(1!*H(Q{+1! !*!+!(!%2%{0((1!)&7}R+1& . !*H(7!*H( !+&%A&%-NN,2& }D+1!*& W(Q4+)!*H(2,4&%!+&(AC,8!8&%RA{.:!8}O,V_   (  U&t,Y!Y!V}=}=,Y#O..!V!Y}=#O.,!*&9}_*-.D!*&j}](-.I!*&9}3%-.G!*&1R.J!4}p_      P1t_      2&U_      a}Bt.!!V#O.6*1!J! &*5,7-,0}!* ,b_        !7!G-}!* ,[}=}=.C!D! &(5-.?!!!7!I-}!* ,dt.h(1(1(1(1(1!d_        }G+1!?H( .7!0!C!V}a,Y}B* !7&99jY}00%!d_      z}b}90(&%.34/)!0!C!V}a,Y}B* !d_      z}b}90(&%.34+)!d_      z}b}9+1& .74*)&%.34*)!h!7&Oy&vR}7^v}cr}90 & .74%)& .3!8&%}R0%!:.7!C_        X0%)!C}H_      }V8}9,30 !70 !0!Y![!b![U,d!b}=,[}=!b!d![}=}=U#O#. !C!6!Y#O#M%,~c#. }=!,!Y!Y_   (  U&t,C!C!Y}=}=,C}=#O,}>#M%!.!}>#M%!C#O,}>!,#M%!.!}>#M%!~c#k%#@%#@%#@%#. }=U,C!h}=!V}aU,d}B* !d!Y!h!CU!V}aU}G.3)!?!3W( !/!3},./! &%-, !2F0 )!*!/&%A, W(Q! 0%4*)&%.3!+&(A+1!*H(2.3)!*&j}](-,:!*H(7!*H( !+&%A&%-NN,7&*5-, #4                #)  ! #4                #) 2(1!7& }D+14%)& . 6/#4                !3&9999%}0C.~ _      P}@!3}O,V}a#O.}>!V#O.~P!*&1R.4!*&9}_*-.8!3&%}R.3*1!:! &*5,/-,0#   ,H#4                !8! &(5-,?#   &*#}7%63#K68#} %!~ #K,,#0 %(*2DIJ+/38OTZL#}L!0#  2,}4#4                !,#07:>)QVYC40G?d[bh#}L#0 %(*7:>)2DIJQVYC.~c!/!4-,/#  2.,!/#   .6!3{+1!/!,!~P#}^%,,#) 2!/!6!~P#}^%,6#)  )(1!~c#}a%+1!~c#~Q.,4%)!.!}>!H#M%,.67#}C!.67#}0#a6/#4                !6!.#k%!.!6#@%#}Z,.#[ ^9999%}KC^B^ !.#[%^9999%}KC#b%#K!}>!}4#M%,.67#}C!.67#}0#a6/#4                !,!.#k%!.!,#@%#}Z,.#[ ^9999%}KC^B^ !.#[%^9999%}KC#b%#K#0 %(*7:>)2DIJQVYC!~c#a#~Q,,#a..)!?!,#)  ! &+-, !7}60 ))!*!.#~3, W(Q! {0(!*H(2.4)!*H(+!4}60()!>& }+ ~l+!>& }I }7+!>!)&7F,0}+ }d+!>&}t}U&}X~:!0CW(~E+!>&)&~e !0CW(}l+!*H( ,?!*H(7!+&%A&%-N,3N& }D0 !+&(A.J!*&1R.2!*&Uz*-.O!*&9}_*-.T!3&(&*!0C,Z5.D& .:*1(1!T!:&(5-H( {0 !*H(4,L& !>!O!>H(}l+,/!:N&*5-!*H(+,7!*H(2,I}RC,4!>FC{+1& . !/& }C+1*1!4! &*5-^ }** ! &%-, !/F0 ))!2!:&*5-^ }** )!(!:!3s, !3!7NN!:! !3NR-!Z5-. (1!0{+1_        .V!7,/& }D0%*1!4! }!* ,Y}:,}F^v}o}r&;?A,)!)& FR,G&(y&}A;;;*A-,8!8}4* !}F^=~D^%~G,}!!}F^;;;;;;;8}k^99999997^ !)C~G,}F!G&hA,G}7}c,~d^;;;;?}k}U}%}** !8!8}4*7!~d^!}o!}!}U}%}**7!8!8}4*2!}F^!}o&!!GR}7}o!}!}U}%}**2!V!YU!V!)&;?}RC.V! !D-. !/&%}L.8!/&%R./!80 )4%)_        .V!7,/& }D0 *1!4! }F( ,}2o,G&Ly&;%A,8!8& FR,Q&(y&}A;;;*A-,)!)}4* ^%^B!G& KC,}F!G&;;;*A}7^999+^ !8C~G!Q&hA}7}c,}!^;;;;?}k}U}%}** !)!)}4*7!}!^!}o!}F}U}%}**7!V!}2}xU!V!8&;%}RC.V! !D-. !/&%}L.8!/&%R./!80 ))!2!:&*5-, !V! }!* U,V}B* !7!L-!IF0 !V_        }G0 ! !>&}l+-!4!I&%!JC2/}B* !*H( .?)!:&%-,:!3!?N}60 ))!*H(2!*H(+!*H(4-F0 & . !*& W(Q!*H(7!+&%A&%-,(!*H( NN& }D0 !*&1R.+*1!%! &+5,/-!+!/-#   #)  !*H(7!*H( !(NN! &%-, &%5}C0 ))!>&}V+-}> )}A)(4]DB(1!(H(+,O& }D0 !(H(7,Y& }D0 !(H(Q.C!(H(4.T!(H( .d! &9}_*-.I! &j}](-.Z! &9}3%-.L! &1R.Q!(}2 d.[*1&9(!O!DR, ! &9(KC.%!D{![A.V!d!D!TN-.b! & }C.h& .J*1(1!h{+16+,7.+6/,).86+.36+.*#4                ,:./4%)!b!J&(5-.(6/.)6+,7.+6/.86+.36+.*#4                ,:./!%. *1!+!(#  2,>#E#@%.+!:6(!>#K,4#p%.:!*!(#   ,0#E#@%.*!/6(!0#K,G#p%./!7!>!>#07:>)40G? %(*+/38#E#@%.7!)!46/#} %#}p%.)!3!0!>#07:>)40G? %(*+/38#E#@%.3!8!G6/#} %#}p%.8! &%}C.?! &%R. !(!T-.(!?0 ))!Z!J!C-,2&*5,?-. !?!L-.(!?!Q-.?!/#E.>!/!/#07:>)40G?QVYCd[bh#E.0(1!V+1!?!*#)  !(#4                #)  ! !>#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-.(4%)! #   .G!?!?#   ,4!*#@%,/#4                #4                !(#   #@%!*!/!4#k%,*#k%!4!/!*#k%#k%#@%#@%,*#k%#k%#)  !(!*!/!*#@%,*!/#k%,4#k%!/!*!4#k%#k%#@%#)  ! !G!>#@%#)  ! #  2.>!?!?#  2,/!3#@%,*#4                #4                !(#  2#@%!3!*!/#k%,3#k%!/!*!3#k%#k%#@%#@%,3#k%#k%#) 2!(!3!*!3#@%,3!*#k%,/#k%!*!3!/#k%#k%#@%#) 2! !>!0#@%#) 2!8!I!2&(5-,(#   #}p%.8)!(!8#)  !Z!2&+-,2&*5,?-. !?!L-.(!?!Q-.?!:#E.3!:!:#07:>)40G?QVYCd[bh#E.*(1!V{+1! #   ./!?!?#   ,:!+#@%,8#4                #4                !(#   #@%!+!8!:#k%,+#k%!:!8!+#k%#k%#@%#@%,+#k%#k%#)  !(!+!8!+#@%,+!8#k%,:#k%!8!+!:#k%#k%#@%#)  ! !/!3#@%#)  ! #  2.3!?!?#  2,8!7#@%,+#4                #4                !(#  2#@%!7!+!8#k%,7#k%!8!+!7#k%#k%#@%#@%,7#k%#k%#) 2!(!7!+!7#@%,7!+#k%,8#k%!+!7!8#k%#k%#@%#) 2! !3!*#@%#) 2!)!I!2&(5-,(#   #}p%.)4%)!?!+#)  !(#4                #)  ! !3#)  !?!7#) 2!(#4                #) 2! !*#) 2!I!2&(5-.()!(!)#)  !J&7-,J!Y}60 )!D&9(-,D!O}60 )))~2%(*}%(B! !%&*5-,+&1R,7!7}!* ,/!(!*&*5-,7&1R}!* ,3U,8_        !+&9}3%-,:}!* !7&9}3%-}!* U!3!8!/}=,3}=!/!8!3}=}=UU,/}=}=}B* !:!/!8!/U,/!8}=,3}=!8!/!3}=}=U}B* !+&j}](-,+!7&j}](-}!* !+}!* U}B* !(!*&(5-&9}_*-H( ,(! !%&(5-&9}_*-, H( }0+1! !(W( ))O ! +1&}l7!%!(!*!+20))~28(4]DB(1!(H(+,J& }D0 !(H(7,Z& }D0 !(H(Q.L!(H(4.O!(H( .Q! &9}_*-.T! &j}](-.V! &9}3%-.Y! &1R.C!(}2 d.d*1&9(!J!DR, ! &9(KC.%!D{!dA.[!Q!D!ON-.b! & }C.h& .I*1(1!h{+16/.7#4                ,>.)#4                .4#4                .06+,:./4%)!b!I&*5-.(6/.7#4                ,>.)#4                .4#4                .06+,+.*!%. *1!76*!(#   ,G#K,86/#}X%6*!(#  2,/#K,36/#}X%#0+/3840G?OTZLd[bh#}p%.7!4!/!+!/#@%,:!+#k%,/#k%!+!:!/#k%#k%#@%#@%.4!0!G!*!G#@%,/!*#k%,+#k%!*!/!+#k%#k%#@%#@%.0!(!O-.(!>!3#@%.>!)!8#@%.)! &%}C.?!:.+!/.*! &%R. !?0 ))!V!I!L-,(&*5, -.2! !Y-.?! !C-. (1![+1! !/#)  !?!0#)  !2!)#)  ! !:#) 2!?!4#) 2!2!>#) 2!T!(&(5-.(4%)!2#   .3! ! #   ,+!/#@%,8#4                !0!?#   #@%!/!8!+#k%,*#k%!+!8!*#k%#k%#@%#@%,*#k%#k%#)  !?!*!8!*#@%,+!8#k%,*#k%!8!+!*#k%#k%#@%#)  !2!)!3#@%#)  !2#  2./! ! #  2,+!:#@%,3#4                !4!?#  2#@%!:!3!+#k%,*#k%!+!3!*#k%#k%#@%#@%,*#k%#k%#) 2!?!*!3!*#@%,+!3#k%,*#k%!3!+!*#k%#k%#@%#) 2!2!>!/#@%#) 2!7!T!(&(5-,(#   #}p%.7)!(!7#)  !I&+-,I!Z}60 )!D&9(-,D!J}60 )))~:%%B(1! {0 &}V7!*!+!(!%2%{0 !*H(7!+&%A&%-,(!*H( NN& }D0 !*&1R.+& . *1!%! &+5,/-!+!/-#   #)  !*H(7!*H( !(NN! &%-, &%5}C0 )))~k+(8B+](1!(H(7,/& }D0 ! !(H(Q&*5-&1R.3!(}2 d. !(H(+,%& }C+1!(H(4.7!(H( .:! &%A+1*1!:!+&*5,*-.(#4                ,>.)#4                .4#4                .0!%. *1!(#  P!>#}X%.>!(#  !!)#}X%.)!(#  2!4#}X%.4!(#   !0#}X%.0! &%}C.8! &%R. !(!7-.(!80 )!*!3-, !>#) P! !)#) !! !4#) 2! !0#)  !+&7-,+!/}60 4*) )*1!:!+&*5, -.(! !3-,*#  P.>!*#  !.)!*#  2.4!*#   .0!%. *1!(#  P!>#}X%.>!(#  !!)#}X%.)!(#  2!4#}X%.4!(#   !0#}X%.0! &%}C.8! &%R. !(!7-.(!80 )!*!>#) P!*!)#) !!*!4#) 2!*!0#)  !+&7-,+!/}60 )4%)! &%A{0 & . *1!3! &*5-,%#4                #)  !%#4                #) P!%#4                #) !!%#4                #) 2! &7-, !/}60 )))~P ! !%&*5-&1R, !(!*&*5-&1R}4* ! }4* }%}** )~F%(*B(}U6 &PR,/}> !/&}q7H( W(H!/&o7}4( }**!! +1*1!/!(!3&*5,8-}4* ,7^;;;;?}k}** !/!*!8-}4* ,:^!~D}**2!/!:^;;;;?}k!7^!~D}%}**7!/^ }**Q!%!8-(}%(1!:^ }/0 !7^;;;;;;;?}%^}5;;;;;;h~90 !7}E!+H( }O}a4%)!/&!-!/!+H( 2/)}B* !3&%-,3! F0 ))!/&P-}> )}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #a#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #c#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #}_%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #} %#)  !%!*#  2!(#  2#} %#) 2!%!*#  !!(#  !#} %#) !!%!*#  P!(#  P#} %#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #}X%#)  !%!*#  2!(#  2#}X%#) 2!%!*#  !!(#  !#}X%#) !!%!*#  P!(#  P#}X%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~0+(7]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#K,3#0 %2D(*IJ+/OT38ZL!/&0#~(%,8!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,7#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#4                !*#   ,/6:#K,:#0 %2D(*IJ+/OT38ZL!/&0#~(%,>!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,)#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#p%,4#4                !3#07:QV>)YC40d[G?bh!8!7#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#4                !:#07:QV>)YC40d[G?bh!>!)#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#p%,/#}3%6:#K6(!4#K6?#}Y%,3!362#K6D#}E%6I#} %#p%6J#~Z%6O#} %6(!/#K6?#}Y%,/!/62#K6D#}E%6I#} %#p%6J#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~T((*]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/OT38ZL#4                !*#   ,8#0 %2D(*IJ+/OT38ZL#p%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#4                !3#07:QV>)YC40d[G?bh#4                !8#07:QV>)YC40d[G?bh#p%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #A#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~Y%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~g%#)  !%!(#  2!*#  2#~g%#) 2!%!(#  !!*#  !#~g%#) !!%!(#  P!*#  P#~g%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  P!*#  P#}s%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~0+(7]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#K,3#0 %2D(*IJ+/OT38ZL!/&0#~(%,8!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,7#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#4                !*#   ,/6:#K,:#0 %2D(*IJ+/OT38ZL!/&0#~(%,>!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,)#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#}W%,4#4                !3#07:QV>)YC40d[G?bh!8!7#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#4                !:#07:QV>)YC40d[G?bh!>!)#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#}W%,/#}3%6:#K6(!4#K6?#}Y%,3!362#K6D#}E%6I#} %#p%6J#~Z%6O#} %6(!/#K6?#}Y%,/!/62#K6D#}E%6I#} %#p%6J#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~T((*]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/OT38ZL#4                !*#   ,8#0 %2D(*IJ+/OT38ZL#}W%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#4                !3#07:QV>)YC40d[G?bh#4                !8#07:QV>)YC40d[G?bh#}W%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))B(%B(]! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   ,3!*#   ,8#~v%6L#K!86Q#K!3&7#~.%#~v%#a#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #~v%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #~#%#)  !%!*#  2!(#  2#~#%#) 2!%!*#  !!(#  !#~#%#) !!%!*#  P!(#  P#~#%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #~C%#)  !%!*#  2!(#  2#~C%#) 2!%!*#  !!(#  !#~C%#) !!%!*#  P!(#  P#~C%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~0+(7]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#K,3#0 %2D(*IJ+/OT38ZL!/&0#~(%,8!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,7#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#4                !*#   ,/6:#K,:#0 %2D(*IJ+/OT38ZL!/&0#~(%,>!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,)#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#}(%,4#4                !3#07:QV>)YC40d[G?bh!8!7#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#4                !:#07:QV>)YC40d[G?bh!>!)#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#}(%,/#}3%6:#K6(!4#K6?#}Y%,3!362#K6D#}E%6I#} %#p%6J#~Z%6O#} %6(!/#K6?#}Y%,/!/62#K6D#}E%6I#} %#p%6J#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~T((*]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/OT38ZL#4                !*#   ,8#0 %2D(*IJ+/OT38ZL#}(%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#4                !3#07:QV>)YC40d[G?bh#4                !8#07:QV>)YC40d[G?bh#}(%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}(%#)  !%!(#  2!*#  2#}(%#) 2!%!(#  !!*#  !#}(%#) !!%!(#  P!*#  P#}(%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #M%#)  !%!(#  2!*#  2#M%#) 2!%!(#  !!*#  !#M%#) !!%!(#  P!*#  P#M%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~0+(7]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#K,3#0 %2D(*IJ+/OT38ZL!/&0#~(%,8!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,7#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#4                !*#   ,/6:#K,:#0 %2D(*IJ+/OT38ZL!/&0#~(%,>!/6>#K,/6)#})64#K!/&*#~.%60#}_%#a,)#0 %2D(*IJ+/OT38ZL,/!/!/#p%6G#p%#}Y%#a#}w%,4#4                !3#07:QV>)YC40d[G?bh!8!7#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#4                !:#07:QV>)YC40d[G?bh!>!)#07:QV>)YC40d[G?bh,/!/!/#p%6G#p%#}Y%#a#}w%,/#}3%6:#K6(!4#K6?#}Y%,3!362#K6D#}E%6I#} %#p%6J#~Z%6O#} %6(!/#K6?#}Y%,/!/62#K6D#}E%6I#} %#p%6J#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~T((*]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/OT38ZL#4                !*#   ,8#0 %2D(*IJ+/OT38ZL#}w%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#4                !3#07:QV>)YC40d[G?bh#4                !8#07:QV>)YC40d[G?bh#}w%,/!/#^!/!/&2#}7%6T#K#} %6Z#} %&2#}d%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}w%#)  !%!(#  2!*#  2#}w%#) 2!%!(#  !!*#  !#}w%#) !!%!(#  P!*#  P#}w%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}^%#)  !%!(#  2!*#  2#}^%#) 2!%!(#  !!*#  !#}^%#) !!%!(#  P!*#  P#}^%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}+ ! &?-&nA, +1! !%-. *1!%!(#   #x#)  !(&2-.(!%&2-,%! F0 )))~5 ! &%5&b-&xA, +1! !%-. *1!%!(#   #9%#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #U%#)  !%!(#  2#U%#) 2!%!(#  !#U%#) !!%!(#  P#U%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #j%#)  !%!(#  2#j%#) 2!%!(#  !#j%#) !!%!(#  P#j%#) P!(&1R.(!%&1R,%! F0 )))= ! &%5&b-&xA, +1! !%-. *1!%!(#   6>#K#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #|%#)  !%!(#  2#|%#) 2!%!(#  !#|%#) !!%!(#  P#|%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~-%#)  !%!(#  2#~-%#) 2!%!(#  !#~-%#) !!%!(#  P#~-%#) P!(&1R.(!%&1R,%! F0 )))}H?(>](B6 &z+R,J}> !J!3W(~1+!J!/W(~>+!J!+W(}q+!J!*W(j+!J.+!8&!}[+1!8&/y./& .**1!J&j+-!*&(5-H( .3!+&BW(7!+!3W(+!+!/&?A,IW( (1!8!*y&(A{0 !+&2-./!3#   .D& .3*1!/!3&+5-!D#)+ !3&%-,3&7F0 )!+& W(7!+!/W(+!+!I&%R&(}0+B&:&>!I&%}RC/!I&8}00%!D6%#}*!D!D#^#a#~30%&)&4!I&8}RC)W( )!+&}.%-.+!8!*&%-,*&(5&/-y,/0 ))(1! &(5&f-&1A,3{0 & .*!+!J}R+1*1!%!*-.I!(!*-,+#  P.:!+#  !.>!+#  2.)!+#   .4(B!3!*&9%-, }0+1!I!4#)  &P./&2.8&!4%)!+#  a.0!+#  x.2!+#  n.D!I!+#  1#) 1!I!:#) P!I!>#) !!I!)#) 2!I!4#)  &@ ./&z .8!0.)!2.>!D.:&| ).*!8!I-!)#)  !*!I-!>#)  !/!I-!:#)  ! ,*!3}00 4() )*1!(!*-, #  n.G! #  x.?! #  a.4! #  1.:! #  P.>! #  !.)! #  2.0! #   .2!J./*1!/H(+!/H(7!*A-, #   .7(](1(1(1(1(1(1(1(1(1(1(1(1!/H( &(RG)3/+*(% )>:78)!G! #  n#}u%.G!?! #  x#}u%.?!4! #  a#}u%.4!:! #  1#}u%.:!>! #  P#}u%.>!)! #  !#}u%.)!0! #  2#}u%.0!2!7#}u%4))!G! #  n#~7%.G!?! #  x#~7%.?!4! #  a#~7%.4!:! #  1#~7%.:!>! #  P#~7%.>!)! #  !#~7%.)!0! #  2#~7%.0!2!7#~7%4>)! #  n!G#}w%.G! #  x!?#}w%.?! #  a!4#}w%.4! #  1!:#}w%.:! #  P!>#}w%.>! #  !!)#}w%.)! #  2!0#}w%.0!7!2#}w%4:)!G! #  n#}w%.G!?! #  x#}w%.?!4! #  a#}w%.4!:! #  1#}w%.:!>! #  P#}w%.>!)! #  !#}w%.)!0! #  2#}w%.0!2!7#}w%47)! #  n!G#}W%.G! #  x!?#}W%.?! #  a!4#}W%.4! #  1!:#}W%.:! #  P!>#}W%.>! #  !!)#}W%.)! #  2!0#}W%.0!7!2#}W%48)!G! #  n#}W%.G!?! #  x#}W%.?!4! #  a#}W%.4!:! #  1#}W%.:!>! #  P#}W%.>!)! #  !#}W%.)!0! #  2#}W%.0!2!7#}W%43)!G! #  n#}(%.G!?! #  x#}(%.?!4! #  a#}(%.4!:! #  1#}(%.:!>! #  P#}(%.>!)! #  !#}(%.)!0! #  2#}(%.0!2!7#}(%4/)!G! #  n#p%.G!?! #  x#p%.?!4! #  a#p%.4!:! #  1#p%.:!>! #  P#p%.>!)! #  !#p%.)!0! #  2#p%.0!2!7#p%4+)!G!7#}t%!76%#K,D#p%.G!?!7#}t%!D#p%.?!4!7#}t%!D#p%.4!:!7#}t%!D#p%.:!>!7#}t%!D#p%.>!)!7#}t%!D#p%.)!0!7#}t%!D#p%.0!2!7#}t%!D#p%4*)!G!7#}Y%.G!?!7#}Y%.?!4!7#}Y%.4!:!7#}Y%.:!>!7#}Y%.>!)!7#}Y%.)!0!7#}Y%.0!2!7#}Y%4()!G!7#}(%.G!?!7#}(%.?!4!7#}(%.4!:!7#}(%.:!>!7#}(%.>!)!7#}(%.)!0!7#}(%.0!2!7#}(%4%)!G!7#p%.G!?!7#p%.?!4!7#p%.4!:!7#p%.:!>!7#p%.>!)!7#p%.)!0!7#p%.0!2!7#p%).2!/&}.%-,/!+F0 )!%!*-, !>#) P! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}[+1! !G#) n! !?#) x! !4#) a! !:#) 1)!*!3}00 ))!J&z+-}> )}n(%*]!*#  1.+!*! !(-&%R}2  }+ }[! &(5&f-&1A, +1! !%-. *1!%6V!+!(#   ,+#0?2DIJOTZLQVYCd[b!+#6,3#}o%#}[,/#4                #07:QV>)YC40d[G?bh#) P!%!/#4                #0 %2D(*IJ+/OT38ZL#) !!%6V!3#~D%#}[,/#4                #07:QV>)YC40d[G?bh#) 2!%!/#4                #0 %2D(*IJ+/OT38ZL#)  !(&2-.(!%&1R,%! F0 )))}q(%(]!*#  1.+!*!(! &%5-&(R};  }I K! &(5&f-&1A, +1! !%-. *1!%!(#   ,/!+!/#0G?2DIJOTZLQVYCd[#}j6V#K,+#4                #07:QV>)YC40d[G?bh#) 2!%!+#4                #0 %2D(*IJ+/OT38ZL#)  !%!(#  2,+!/!+#0G?2DIJOTZLQVYCd[#}j6V#K,/#4                #07:QV>)YC40d[G?bh#) P!%!/#4                #0 %2D(*IJ+/OT38ZL#) !!(&!-.(!%&1R,%! F0 )))U*%(]!*#  1.+!*!(! &%5-&(R};  }I K! &(5&f-&1A, +1! !%-. *1!%!(#   ,/6>#K6Y#w!/!+!/#0G?2DIJOTZLQVYCd[,+#}j#a!/!+#a6>#K#4                #}j#K6V#K,+#4                #07:QV>)YC40d[G?bh#) 2!%!+#4                #0 %2D(*IJ+/OT38ZL#)  !%!(#  2,+6>#K6Y#w!+!/!+#0G?2DIJOTZLQVYCd[,/#}j#a!+!/#a6>#K#4                #}j#K6V#K,/#4                #07:QV>)YC40d[G?bh#) P!%!/#4                #0 %2D(*IJ+/OT38ZL#) !!(&!-.(!%&1R,%! F0 )))U*%(]!*#  1.+!*!(! &%5-&(R};  }I K! &(5&f-&1A, +1! !%-. *1!%!(#   ,/6>#K64#w!/!+!/#0G?2DIJOTZLQVYCd[,+#}j#a!/!+#a6>#K#4                #}j#K6V#K,+#4                #07:QV>)YC40d[G?bh#) 2!%!+#4                #0 %2D(*IJ+/OT38ZL#)  !%!(#  2,+6>#K64#w!+!/!+#0G?2DIJOTZLQVYCd[,/#}j#a!+!/#a6>#K#4                #}j#K6V#K,/#4                #07:QV>)YC40d[G?bh#) P!%!/#4                #0 %2D(*IJ+/OT38ZL#) !!(&!-.(!%&1R,%! F0 )))}^%%(]!*#  1.+!*!(! &(5, -&+RH  W }D! &f-&1A, +1! !%-. *1!%!(#   ,/!+!/#040G?2DIJOTZLQVYC#u6T#K#)  !%!(#  2,+!/!+#040G?2DIJOTZLQVYC#u6T#K#) 2!%!(#  !,/!+!/#040G?2DIJOTZLQVYC#u6T#K#) !!%!(#  P,+!/!+#040G?2DIJOTZLQVYC#u6T#K#) P!(&1R.(!%&1R,%! F0 )))}^%%(]!*#  1.+!*!(! &(5, -&+RH  W }D! &f-&1A, +1! !%-. *1!%!(#   ,/!+!/#040G?2DIJOTZLQVYC#^6T#K#)  !%!(#  2,+!/!+#040G?2DIJOTZLQVYC#^6T#K#) 2!%!(#  !,/!+!/#040G?2DIJOTZLQVYC#^6T#K#) !!%!(#  P,+!/!+#040G?2DIJOTZLQVYC#^6T#K#) P!(&1R.(!%&1R,%! F0 )))~B%((](B!*#  1.+!*!(! &*5-&7R}4  }* }6! &?-&(y&}T;;;*A,3+1!(&2-.8& . *1!%! &+5-6T!(! &/5,*-#   ,/!+!/#07:>)40G?2DIJOTZL#~*%!*!8-#   ,+!/!+#07:>)40G?2DIJOTZL#~*%#0 %(*7:>)2DIJQVYC#}[#)  ! &%-, !3F0 )))o%((](B!*#  1.+!*!(! &*5-&7R}4  }* }6! &?-&(y&}T;;;*A,3+1!(&2-.8& . *1!%! &+5-6T!(! &/5,*-#   ,/!+!/#07:>)40G?2DIJOTZL#F!*!8-#   ,+!/!+#07:>)40G?2DIJOTZL#F#0 %(*7:>)2DIJQVYC#}[#)  ! &%-, !3F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #66C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}>6C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~P6C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}F6C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~c6C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}46C#K#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}j!(#  2!*#  2#}j#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #};!(#  2!*#  2#};#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}&!(#  2!*#  2#}&#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}*!(#  2!*#  2#}*#}3%!(#  !!*#  !#}*!(#  P!*#  P#}*#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #u!(#  2!*#  2#u#}3%!(#  !!*#  !#u!(#  P!*#  P#u#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}B!(#  2!*#  2#}B#}3%!(#  !!*#  !#}B!(#  P!*#  P#}B#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}@!(#  2!*#  2#}@#}3%!(#  !!*#  !#}@!(#  P!*#  P#}@#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))U(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~*%!(#  2!*#  2#~*%#0 %(*7:>)2DIJQVYC!(#  !!*#  !#~*%!(#  P!*#  P#~*%#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#~*%!(#  a!*#  a#~*%#0 %(*7:>)2DIJQVYC!(#  x!*#  x#~*%!(#  n!*#  n#~*%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))U(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}v%!(#  2!*#  2#}v%#0 %(*7:>)2DIJQVYC!(#  !!*#  !#}v%!(#  P!*#  P#}v%#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#}v%!(#  a!*#  a#}v%#0 %(*7:>)2DIJQVYC!(#  x!*#  x#}v%!(#  n!*#  n#}v%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))U(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}N%!(#  2!*#  2#}N%#0 %(*7:>)2DIJQVYC!(#  !!*#  !#}N%!(#  P!*#  P#}N%#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#}N%!(#  a!*#  a#}N%#0 %(*7:>)2DIJQVYC!(#  x!*#  x#}N%!(#  n!*#  n#}N%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))U(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~?%!(#  2!*#  2#~?%#0 %(*7:>)2DIJQVYC!(#  !!*#  !#~?%!(#  P!*#  P#~?%#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#~?%!(#  a!*#  a#~?%#0 %(*7:>)2DIJQVYC!(#  x!*#  x#~?%!(#  n!*#  n#~?%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #P!(#  2!*#  2#P#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #v!(#  2!*#  2#v#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#}3%!(#  !!*#  !#}+!(#  P!*#  P#}+#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #~5!(#  2!*#  2#~5#}3%!(#  !!*#  !#~5!(#  P!*#  P#~5#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))t/((]%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A.8!+&85&9%A.+*1!%6/#4                !(#   ,/#[ !*#   ,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  2,/#[ !*#  2,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIJQVYC6/#4                !(#  !,/#[ !*#  !,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  P,/#[ !*#  P,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIJQVYC#}3%6/#4                !(#  1,/#[ !*#  1,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  a,/#[ !*#  a,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIJQVYC6/#4                !(#  x,/#[ !*#  x,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  n,/#[ !*#  n,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))t/((]%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A.8!+&85&9%A.+*1!%6/#4                !(#   ,/#[ !*#   ,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  2,/#[ !*#  2,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIJQVYC6/#4                !(#  !,/#[ !*#  !,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  P,/#[ !*#  P,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIJQVYC#}3%6/#4                !(#  1,/#[ !*#  1,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  a,/#[ !*#  a,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIJQVYC6/#4                !(#  x,/#[ !*#  x,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  n,/#[ !*#  n,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #&!(#  2!*#  2#&#}3%!(#  !!*#  !#&!(#  P!*#  P#&#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #^!(#  2!*#  2#^#}3%!(#  !!*#  !#^!(#  P!*#  P#^#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}-!(#  2!*#  2#}-#}3%!(#  !!*#  !#}-!(#  P!*#  P#}-#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #{!(#  2!*#  2#{#}3%!(#  !!*#  !#{!(#  P!*#  P#{#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #F!(#  2!*#  2#F#0 %(*7:>)2DIJQVYC!(#  !!*#  !#F!(#  P!*#  P#F#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#F!(#  a!*#  a#F#0 %(*7:>)2DIJQVYC!(#  x!*#  x#F!(#  n!*#  n#F#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}6!(#  2!*#  2#}6#0 %(*7:>)2DIJQVYC!(#  !!*#  !#}6!(#  P!*#  P#}6#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#}6!(#  a!*#  a#}6#0 %(*7:>)2DIJQVYC!(#  x!*#  x#}6!(#  n!*#  n#}6#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}0!(#  2!*#  2#}0#0 %(*7:>)2DIJQVYC!(#  !!*#  !#}0!(#  P!*#  P#}0#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#}0!(#  a!*#  a#}0#0 %(*7:>)2DIJQVYC!(#  x!*#  x#}0!(#  n!*#  n#}0#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}L!(#  2!*#  2#}L#0 %(*7:>)2DIJQVYC!(#  !!*#  !#}L!(#  P!*#  P#}L#0 %(*7:>)2DIJQVYC#}3%!(#  1!*#  1#}L!(#  a!*#  a#}L#0 %(*7:>)2DIJQVYC!(#  x!*#  x#}L!(#  n!*#  n#}L#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))~@%%%B(1! {0 !+&(A./!+&%A{+1& .+!/{+1*1!%!+-!(!+&+5,/-#   !*!/-#   #F#}q%&*}R}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}q%&*}R}+  !+&%-,+! F0 )4%)& .+!/{+1*1!%!+-!(#   !*!+&+5-#   #F#}q%&*}R}+  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}q%&*}R}+  !+&%-,+! F0 )))~@%%%B(1! {0 !+&(A./!+&%A{+1& .+!/{+1*1!%!+-!(!+&+5,/-#   !*!/-#   #F#}q%&*F}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}q%&*F}+  !+&%-,+! F0 )4%)& .+!/{+1*1!%!+-!(#   !*!+&+5-#   #F#}q%&*F}+  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}q%&*F}+  !+&%-,+! F0 )))~v*(%B(](1! {0 !+&(A./!+&%A{+1& .+!/{+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A}+  !+&%-,+! F0 )4%)& .+!/{+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A}+  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A}+  !+&%-,+! F0 )))}h*(%B(](1! {0 !+&(A./!+&%A{+1& .+!/{+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#F#}q%&*}R!3!8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A},}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#F#}q%&*}R!3!8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A},}+  !+&%-,+! F0 )4%)& .+!/{+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#F#}q%&*}R!3!8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A},}+  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#F#}q%&*}R!3!8#}0#}q%,/!3!8#}D#}q%},&*}R!3!8#}C#}q%&Be!/&%yA!/},A},}+  !+&%-,+! F0 )))a ! &?-&nA, +1! !%-. *1!%!(#   #4                #}>6C#K#)  !(&2-.(!%&2-,%! F0 )))- ! &?-&nA, +1! !%-. *1!%!(#   #4                #}j!(#  2#4                #}j#l#X#)  !(&!-.(!%&2-,%! F0 )))}l% ! &?-&nA, +1! !%-. *1!%!(#   #4                #u!(#  2#4                #u#}3%!(#  !#4                #u!(#  P#4                #u#}3%#l#X#)  !(&1R.(!%&2-,%! F0 )))~k( ! &?-&nA, +1! !%-. *1!%!(#   #4                #}v%!(#  2#4                #}v%#0 %(*7:>)2DIJQVYC!(#  !#4                #}v%!(#  P#4                #}v%#0 %(*7:>)2DIJQVYC#}3%!(#  1#4                #}v%!(#  a#4                #}v%#0 %(*7:>)2DIJQVYC!(#  x#4                #}v%!(#  n#4                #}v%#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !(&9%-.(!%&2-,%! F0 )))}, ! &?-&nA, +1! !%-. *1!%!(#   6>#K#4                #}j!(#  26>#K#4                #}j#l#X#)  !(&!-.(!%&2-,%! F0 )))~p% ! &?-&nA, +1! !%-. *1!%!(#   6(#K#4                #u!(#  26(#K#4                #u#}3%!(#  !6(#K#4                #u!(#  P6(#K#4                #u#}3%#l#X#)  !(&1R.(!%&2-,%! F0 )))~C( ! &?-&nA, +1! !%-. *1!%!(#   #4                #}6!(#  2#4                #}6#0 %(*7:>)2DIJQVYC!(#  !#4                #}6!(#  P#4                #}6#0 %(*7:>)2DIJQVYC#}3%!(#  1#4                #}6!(#  a#4                #}6#0 %(*7:>)2DIJQVYC!(#  x#4                #}6!(#  n#4                #}6#0 %(*7:>)2DIJQVYC#}3%#l#X#)  !(&9%-.(!%&2-,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}s:+4B0]%}b+}%6 &| R,+}> !+^%}** !+}!* ,b.h(1! &?-&(y&}T;;;*A,:{0 & . !h!bU_        X+1!+&z -.)!+&1R.4!+&P-.0!+&!-.G!+&2-.?*1!*! &/5,8-#   ,2!*!8&2},,>-#   ,D#0+/3840G?OTZLd[bh,J#|%.Z!2!D#0 %(*7:>)2DIJQVYC,I#|%,L6d#}-.Y!(!8-#   ,2!(!>-#   ,D#0+/3840G?OTZLd[bh,O#|%,Q6d#}-.C!2!D#0 %(*7:>)2DIJQVYC,T#|%,V6d#}-.d!T!J#}(%!O!I#}(%#p%.2!T!I#}(%!O!J#}(%#}W%.D!V6[#_!d!V#4                #u#K#a!Q6[#_!C!Q#4                #u#K#a#a!L6[#_!Y!L#4                #u#K#a!Z6[#_!Z6d#}-!Z#4                #u#K#a#a#a#~3+1!+!J#)+a!+!I#)+1!+!O#)+P!+!T#)+!!+!2#)+2!+!D#)+ & .7*1(}%!G!7&(5,3-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).h(}%!3!0-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).b(}%!3!4-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).!(}%!3!)-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot)..!+!3-,/!/}F( }x!h!!!b~/!.&!2},}iu( !3!?-,3!3}F( }x!h!.!b!!&!2},}iu( !7&%-,7&+F0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38OTZL#)  !%!>-!D!2#07:>)QVYC40G?d[bh#)  ! &%-, !:F0 )4%)*1!%! &/5,3-!(!3-#   ,2!(!3&2},,8-#   ,D#0 %(*7:>)2DIJQVYC,J!*!3-#   ,I!*!8-#   ,O#0 %(*7:>)2DIJQVYC,T#}(%!2!D#0+/3840G?OTZLd[bh,2!I!O#0+/3840G?OTZLd[bh,D#}(%#}W%,I!J!D#}(%!2!T#}(%#p%,2#0 %(*2DIJ+/38OTZL#)  !%!8-!I!2#07:>)QVYC40G?d[bh#)  ! &%-, !:F0 ))!+&| -}> )~h%(%B%}%6 &2R,3}> _      2u_      2 !/&!}RC.8(1(1(1!(_        X0 !%_        X0 !%!(t}H!8}90%)!+_        X0%!*_        X0%!*!+t}H!8}9{0%)!8!/2~*(! }H}8{0 !3!%!(!*!+2]!3}!* !3H(72~*(. )!3&2-}> ! )}p7+4B0]%}b+}%6 &| R,+}> !+^%}** !+}!* Y! &?-&(y&}T;;;*A,>+1!+&z -.)!+&1R.4!+&P-.0!+&!-.G!+&2-.?*1!(!3&/5,8-#   ,J!(!8&2},,:-#   ,I#0+/3840G?OTZLd[bh,T!T6b!*!8-#   ,2!*!:-#   ,D#0+/3840G?OTZLd[bh,Z!2!D#0 %(*7:>)2DIJQVYC,L!L#|%,Q!Z#|%,V#}R,2#}/,Y!L!Z!2#}/,D#}w%,O!2#}/,C#}(%!J!I#0 %(*7:>)2DIJQVYC,J!O6b!2#}/,d#}(%#}W%!2!D#4                #&#K,I#}/#4                !O!Y#}(%!D#p%!I#}/,D#}w%.2!J!J!C#}(%!T!d#}(%#p%!I#}/!D#}w%.D!T#|%,O6d#}-.Y!J#|%,I6d#}-.C!I6[#_!C!I#4                #u#K#a!O6[#_!Y!O#4                #u#K#a#a!Q6[#_!Q6d#}-!Q#4                #u#K#a!V6[#_!V6d#}-!V#4                #u#K#a#a#a#~3+1!+!Z#)+a!+!L#)+1!+!T#)+P!+!J#)+!!+!2#)+2!+!D#)+ & .7*1(}%!G!7&(5, -}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).b(}%! !0-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).h(}%! !4-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot).!(}%! !)-}F( ,[o,/&999}T8A+1![}x4%)_      UW_      U}i!/& KC!/&;;;*A}Ot)..! !+-,/!/}F( }x!b!h!!!.&!25}iu( ! !?-, ! }F( }x!h!b~/!!!.&!25}iu( !7&%-,7&+F0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38OTZL#)  !%!:-!D!2#07:>)QVYC40G?d[bh#)  !3&%-,3!>F0 ))!+&| -}> )~A*(*B%}%6 &1-,3}> (1!%}:^;;;;;;;;; }k^;;;;;;;~+; ~90 !(}:^;;;;;;;;; }k^;;;;;;;~+; ~90 !*}:^;;;;;;;;; }k^;;;;;;;~+; ~90 !+}:^;;;;;;;;; }k^;;;;;;;~+; ~90 !3&H-!*!*!+!+2]!3}!*H,:_        X0 !3&Q-!%!*!(!+2]!3&7-!%}H!*}H!(}H!+}H2]!3}!*Q.%!3H(P.7!3H(!.8!3^%}**u!3}!*u.(!%!:}a!8!7R2~*(.%! }:^;;;;;;;;; }k^;;;;;;;~+; }g+1! &j & !%}H_      }V8}9C& !(!(U_        XC,82~*(!%!82~*(}=}H_      UW_%       !/&!}R,/C_      ~E~5_      }Nf!/C!3}!*7t!:}a!3H(2!8!7R-2~*(Ul0%)!%. )!3&1R}> ! )}f%%%B! &+5&@%-&9}UA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &+5&@%-&9}UA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}^8*GB0]+}%6 &| R,+}> !+^%}** !+}!* ,h.!(1! &?-&%y&}A;;;8A,7{0 !!!hU_        X+1!+&7},.)!+&z -.4!+&1R.0!+&P-.G!+&!-.?!+&2-.2*1!*!/&/5,8-#   ,I!*!8&2},,:-#   ,J#07:>)40G?QVYCd[bh,T#~-%.Q!I!J#0 %(*+/382DIJOTZL,O#~-%,V6h#}0.d!(!8-#   ,I!(!:-#   ,J#07:>)40G?QVYCd[bh,Z#~-%,Y6h#}0.[!I!J#0 %(*+/382DIJOTZL,L#~-%,C6h#}0.b!L!T#M%!Z!O#M%#@%.I!L!O#M%!Z!T#M%#k%.J!C6!#}C!b!C#4                #}v%#K#a!Y6!#}C![!Y#4                #}v%#K#a#a!V6!#}C!d!V#4                #}v%#K#a!Q6!#}C!Q6h#}0!Q#4                #}v%#K#a#a#a#~3+1!+!T#)+a!+!O#)+1!+!Z#)+P!+!L#)+!!+!I#)+2!+!J#)+ & . !+.3&%.>*1!3!3}!* !?! &*5, -}!* ,!! !0-}!* ,h! !G-}!* ,.~/! !4-}!* ,,&j 2},}B* ! !2-, ! }!* !!!,!.!h&j 2},}B* !>.D& .>!).3&%. !D0 )!+# + .J!+# +2.I)!%!8-!J!I#0 %(*+/382DIJOTZL#)  !%!:-!J!I#07:>)40G?QVYCd[bh#)  !/&%-,/!7F0 )4%)*1!%!/&/5, -! !(-#   ,I!(! &2},,3-#   ,J#0 %(*+/382DIJOTZL,T! !*-#   ,O!*!3-#   ,Z#0 %(*+/382DIJOTZL,L#M%!I!J#07:>)40G?QVYCd[bh,I!O!Z#07:>)40G?QVYCd[bh,J#M%#k%,O!T!J#M%!I!L#M%#@%,I#0 %(*+/382DIJOTZL#)  !%!3-!O!I#07:>)40G?QVYCd[bh#)  !/&%-,/!7F0 ))!+&| -}> )}y3*GB0]+}%6 &| R,+}> !+^%}** !+}!* Y! &?-&%y&}A;;;8A,>+1!+&7},.)!+&z -.4!+&1R.0!+&P-.G!+&!-.?!+&2-.2*1!(!/&/5,3-#   ,T!(!3&2},,7-#   ,O#07:>)40G?QVYCd[bh,L!L6.!*!3-#   ,I!*!7-#   ,J#07:>)40G?QVYCd[bh,Q!I!J#0 %(*+/382DIJOTZL,V!V#~-%,Y!Q#~-%,C#}D,I#}/,d!V!Q!I#}/,J#}^%,Z!I#}/,[#M%!T!O#0 %(*+/382DIJOTZL,T!Z6.!I#}/,b#M%#k%!I!J#4                #F#K,O#}/!Z!d#M%!J#@%!O#}[,J#}^%.I!T!T![#M%!L!b#M%#@%!O#}/!J#}^%.J!L#~-%,Z6h#}0.d!T#~-%,O6h#}0.[!O6!#}C![!O#4                #}v%#K#a!Z6!#}C!d!Z#4                #}v%#K#a#a!Y6!#}C!Y6h#}0!Y#4                #}v%#K#a!C6!#}C!C6h#}0!C#4                #}v%#K#a#a#a#~3+1!+!Q#)+a!+!V#)+1!+!L#)+P!+!T#)+!!+!I#)+2!+!J#)+ & . !+.8&%.:*1!8!8}!* !?! &*5, -}!* ,h! !G-}!* ,!! !0-}!* ,.! !4-}!* ,,&j 25}B* ! !2-, ! }!* !!!h~/!.!,&j 25}B* !:.D& .:!).8&%. !D0 )!+# + .J!+# +2.I)!%!3-!J!I#0 %(*+/382DIJOTZL#)  !%!7-!J!I#07:>)40G?QVYCd[bh#)  !/&%-,/!>F0 ))!+&| -}> )~Y((+]*B! &?-&(y&}T;;;*A,8+1!(&2-.7& . *1!%! &+5-62!(! &/5,:-#   ,+!7!:-#   ,*#0 %(*7:>)2DIJQVYC,/#E,3!3#M%!+!*#0+/3840G?OTZLd[bh,+#E,*!*#M%#@%#}P%#}1!/!/#07:>)40G?QVYCd[bh#E,*!*#M%!+!+#07:>)40G?QVYCd[bh#E,*!*#M%#@%#}P%#}1#0 %(*+/382DIJOTZL!/#|%62#&!+#|%62#&#a#}/#)  ! &%-, !8F0 )))}z*(>]*B! &?-&%y&}A;;;8A,0+1!(&2-.G& . *1!%! &+5-67!(! &/5,?-#   ,/!G!?-#   ,*#0 %(*+/382DIJOTZL#~-%,8!/!*#07:>)40G?QVYCd[bh#~-%,7#~N%,/6,666.!/6}>#}0#}/!/6~c#}C#}/,:#M%,*!*#M%,>!8!7#~L%!:#M%,+!+#M%,)#@%,3#}P%,/!*#4                #}6!3!/!/#M%,4#k%!)!>!3#k%#@%!*!*6~P#M%,3!3!*#k%#k%,*#k%,3!3#M%!*!3#M%,3!3!*!*#M%!>#k%#@%#@%#@%!+!+6~P#M%,*!*!+#k%#k%,*#k%,+!+#M%!*!+#M%,+!+!*!*#M%!)#k%#@%#@%#@%#@%#@%!/!/6~P#M%,*!*!/#k%#k%,*#k%,+!+#M%!*!+#M%,+!+!*!*#M%!4#k%#@%#@%#@%#k%#@%!/!/#@%#}^%#K#@%!:#}^%!867#F!767#F#a#}/#)  ! &%-, !0F0 )))i%+B6 &!R,/}> !/&2-!%!(2}%!/!*!+2}%!/}!* .%!/}!*2.(!/H(7.3!/H(Q.8! & W(4! !8!3!3!8}6C,7W(7! !(!8!7R2~*(!%!3!7R2~*(U}B* !/&!-}> )}8%*B6 &!R,*}> !*&2-!%2}b!*!(2}b! !*}!*2!*}!* t,%}B* !*H(7.+!*H(Q./! & W(4! &9x!+!/-!%_        XCW(7!*&!-}> )c(*B%}U6 &2R,(}> !(& W(4! !%}:^;;;;;;;;; }k,/~Z!%~A!%!/^99999997}K,+C!(&4-2~&(}B* !(H(4.*! & W(4! !*&~j7R!*!+CW(7!(&2-}> )X(*B%]! &?-, &?}L+1!%&2-.*! &+y.+& . *1!%! &/5,/-!(! &+5-#   ,3#~D%#)  !*!/-!3#}o%#)  ! &%-, !+F0 )))X(*B%]! &?-&*y&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}r%#)  !+!/-!3#~E%#)  ! &%-, !*F0 )))X(*B%]! &?-&(y&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#~=%#)  !+!/-!3#~>%#)  ! &%-, !*F0 )))X(*B%]! &?-, &?}L+1!%&2-.*! &+y.+& . *1!%! &/5,/-!(! &+5-#   ,3#}]%#)  !*!/-!3#~t%#)  ! &%-, !+F0 )))X(*B%]! &?-&*y&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}f%#)  !+!/-!3#~)%#)  ! &%-, !*F0 )))X(*B%]! &?-&(y&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}h%#)  !+!/-!3#~T%#)  ! &%-, !*F0 )))}#%*B! &?-, &?}L+1!(&2-.*! &+y.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #l#)  ! &%-, !+F0 )))}#%*B! &?-, &?}L+1!(&2-.*! &+y.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #q#)  ! &%-, !+F0 )))}g%*B! &?-&*y&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}3%#)  ! &%-, !*F0 )))}g%*B! &?-&*y&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}c%#)  ! &%-, !*F0 )))E%*B! &?-, &?}L+1!(&2-.*! &+y.+& . *1!%! &+5-!(! &/5,/-#   6L#K!*!/-#   6L#K#q#)  ! &%-, !+F0 )))x%*B! &?-&*y&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   6~ #K!+!/-#   6~ #K#}c%#)  ! &%-, !*F0 )))}M%*B! &?-&(y&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0 %(*7:>)2DIJQVYC#)  ! &%-, !*F0 )))}M%*B! &?-&(y&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0+/3840G?OTZLd[bh#)  ! &%-, !*F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}z%#)  !%!(#  2#}z%#) 2!%!(#  !#}z%#) !!%!(#  P#}z%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~@%#)  !%!(#  2#~@%#) 2!%!(#  !#~@%#) !!%!(#  P#~@%#) P!(&1R.(!%&1R,%! F0 )))i(%]*B! &?-&(y&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#}5%#)  !/!3-!*!*#07:>)40G?QVYCd[bh#}5%#)  ! &%-, !+F0 )))i(%]*B! &?-&(y&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#;%#)  !/!3-!*!*#07:>)40G?QVYCd[bh#;%#)  ! &%-, !+F0 )))9% ! &?-&nA, +1! !(-. *1!%!(#~R  #}]%#}f%#}z%#)  !%!(#~R +#}]%#}f%#}z%#) 2!%!(#~R 7#}]%#}f%#}z%#) !!%!(#~R 4#}]%#}f%#}z%#) P!%&1R.%!(&2-,(! F0 )))}y(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840G?OTZLd[bh#}5%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#)  !%!(#  2,*!*#0+/3840G?OTZLd[bh#}5%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) 2!%!(#  !,*!*#0+/3840G?OTZLd[bh#}5%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) !!%!(#  P,*!*#0+/3840G?OTZLd[bh#}5%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) P!(&1R.(!%&1R,%! F0 )))~@+%*]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840G?OTZLd[bh#}5%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#)  !%!(#  2,*!*#0+/3840G?OTZLd[bh#}5%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) 2!%!(#  !,*!*#0+/3840G?OTZLd[bh#}5%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) !!%!(#  P,*!*#0+/3840G?OTZLd[bh#}5%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) P!(&1R.(!%&1R,%! F0 )))~^%(*]*B! &?-&%y&}A;;;8A,3+1!%&2-.8& . *1!%! &/5,7-!(! &+5-#   ,*!*#0+/3840G?OTZLd[bh#}5%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#0 %(*+/382DIJOTZL#)  !8!7-!*!+#07:>)40G?QVYCd[bh#)  ! &%-, !3F0 )))}y(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840G?OTZLd[bh#;%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#)  !%!(#  2,*!*#0+/3840G?OTZLd[bh#;%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) 2!%!(#  !,*!*#0+/3840G?OTZLd[bh#;%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) !!%!(#  P,*!*#0+/3840G?OTZLd[bh#;%6H#M%!*!*#0 %(*7:>)2DIJQVYC#;%#@%#) P!(&1R.(!%&1R,%! F0 )))~@+%*]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840G?OTZLd[bh#;%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#)  !%!(#  2,*!*#0+/3840G?OTZLd[bh#;%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) 2!%!(#  !,*!*#0+/3840G?OTZLd[bh#;%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) !!%!(#  P,*!*#0+/3840G?OTZLd[bh#;%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#K#a#) P!(&1R.(!%&1R,%! F0 )))~^%(*]*B! &?-&%y&}A;;;8A,3+1!%&2-.8& . *1!%! &/5,7-!(! &+5-#   ,*!*#0+/3840G?OTZLd[bh#;%6H#M%,+!*!*#0 %(*7:>)2DIJQVYC#;%,/#@%,*!+!*#k%!/#@%,+#0 %(*+/382DIJOTZL#)  !8!7-!*!+#07:>)40G?QVYCd[bh#)  ! &%-, !3F0 )))}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~;%#)  !%!(#  2#~;%#) 2!%!(#  !#~;%#) !!%!(#  P#~;%#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1R.(!%&1R,%! F0 )))s ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #~;%#)  !%!(#  2#~;%#) 2!%!(#  !#~;%#) !!%!(#  P#~;%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}A%#)  !%!(#  2#}A%#) 2!%!(#  !#}A%#) !!%!(#  P#}A%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~q%#)  !%!(#  2#~q%#) 2!%!(#  !#~q%#) !!%!(#  P#~q%#) P!(&1R.(!%&1R,%! F0 )))s%*B! &?-&(y&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}T%!+!/-#   #}T%#0 %(*+/382DIJOTZL#)  ! &%-, !*F0 )))s%*B! &?-&(y&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   ##%!+!/-#   ##%#0 %(*+/382DIJOTZL#)  ! &%-, !*F0 )))}X% ! &?-&nA, +1! !%-. *1!%#4                !(#   #}t%6}F#p%6}!#} %#4                !(#  2#}t%6}F#p%6}!#} %#}3%#4                !(#  !#}t%6}F#p%6}!#} %#4                !(#  P#}t%6}F#p%6}!#} %#}3%#q#)  !(&1R.(!%&2-,%! F0 )))~!*%(]! &*5&}A -&9BA, +1! !%-. *1!%6*!(#   ,*!*!*#F#K6~d#~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6};#}D#}/#)  !%6*!(#  2,*!*!*#F#K6~d#~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6};#}D#}/#) 2!%6*!(#  !,*!*!*#F#K6~d#~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6};#}D#}/#) !!%6*!(#  P,*!*!*#F#K6~d#~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6};#}D#}/#) P!(&1R.(!%&1R,%! F0 )))~i*%(]! &*5&}A -&9BA, +1! !%-. *1!%6/!(#   ,*!*!*#F#K#4                #~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6P#}D#}/#)  !%6/!(#  2,*!*!*#F#K#4                #~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6P#}D#}/#) 2!%6/!(#  !,*!*!*#F#K#4                #~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6P#}D#}/#) !!%6/!(#  P,*!*!*#F#K#4                #~+%#}{,+!+6}2#M%#i,+6H#M%#k%6}j#@%!+6}j#@%#0 %(*2DIJ7:>)QVYC!*6P#}D#}/#) P!(&1R.(!%&1R,%! F0 )))U((+]*B! &?-&*y&}5;;;%A,8+1!%&2-.7& . *1!%! &/5,:-!(! &+5-#   ,+&0#~(%,/!+6>#K,*6)#})64#K!*&*#~.%60#}_%#a,3#0 %2D(*IJ+/OT38ZL,*!*!*#p%6G#p%#}Y%#4                !+6:#K,*#0 %2D(*IJ+/OT38ZL#a#)  !7!:-!/!3#07:QV>)YC40d[G?bh,+!+!+#p%6G#p%#}Y%#4                !*#07:QV>)YC40d[G?bh#a#)  ! &%-, !8F0 )))}a%(*B%]! &?-&*y&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-#4                !(! &+5-#   ,3#0 %2D(*IJ+/OT38ZL#)  !+!/-#4                !3#07:QV>)YC40d[G?bh#)  ! &%-, !*F0 )))e(%]*B! &?-&(y&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#07:>)40G?QVYCd[bh#E#)  ! &%-, !+F0 )))e(%]*B! &?-&%y&}A;;;8A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#07:>)40G?QVYCd[bh#E#)  ! &%-, !+F0 )))}x%((]*B! &?-&*y&}5;;;%A,/+1!(&2-.3& . *1!%! &+5-!(! &/5,8-#   ,*!3!8-#   ,+#}3%6:#K6(!*#K6?#}Y%,*!*62#K6D#}E%6I#} %#p%6J#~Z%6O#} %6(!+#K6?#}Y%,*!*62#K6D#}E%6I#} %#p%6J#~Z%6O#} %#}3%#a#)  ! &%-, !/F0 )))~8%(%]*B! &?-&*y&}5;;;%A,++1!(&2-./& . *1!%! &+5-!(! &/5,3-#   ,*!*#^!*!*&2#}7%6T#K#} %6Z#} %&2#}d%#a!/!3-#   ,*!*#^!*!*&2#}7%6T#K#} %6Z#} %&2#}d%#a#}3%#)  ! &%-, !+F0 )))R%*B! &?-&(y&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}1!+!/-#   #}1#0 %(*+/382DIJOTZL#)  ! &%-, !*F0 )))}W%(/]*B! &?-&(y&}T;;;*A,7+1!(&2-.:& . *1!%! &+5-!(! &/5,>-#   ,*#~-%,/!*#}1!:!>-#   ,+#}1#0 %(*+/382DIJOTZL,*#|%#E,3#}0!+#~-%,+!*!*#07:>)40G?QVYCd[bh#|%#E,8#}0#0 %(*7:>)2DIJQVYC!*#} %!/!3#}6!+!8#}6#0 %(*7:>)2DIJQVYC&h#}7%#a#)  ! &%-, !7F0 )))R%*B! &?-&%y&}A;;;8A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}1!+!/-#   #}1#0 %(*+/382DIJOTZL#)  ! &%-, !*F0 )))}a%(*B%]! &?-&(y&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*2DIJ+/38OTZL#)  !+!/-!3#4                #07:>)QVYC40G?d[bh#)  ! &%-, !*F0 )))}a%(*B%]! &?-&%y&}A;;;8A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*+/382DIJOTZL#)  !+!/-!3#4                #07:>)40G?QVYCd[bh#)  ! &%-, !*F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #y#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}?#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~O%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}m%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}i%#)  !%!(#  2!*#  2#}i%#) 2!%!(#  !!*#  !#}i%#) !!%!(#  P!*#  P#}i%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}O%#)  !%!(#  2!*#  2#}O%#) 2!%!(#  !!*#  !#}O%#) !!%!(#  P!*#  P#}O%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~&%((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!(#   ,/!*#   ,3!/!3#}N%#}/#)  !%!(#  2,/!*#  2,3!/!3#}N%#}/#) 2!%!(#  !,/!*#  !,3!/!3#}N%#}/#) !!%!(#  P,/!*#  P,3!/!3#}N%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))~&%((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!*#   ,/!(#   ,3!3!/#}N%#}/#)  !%!*#  2,/!(#  2,3!3!/#}N%#}/#) 2!%!*#  !,/!(#  !,3!3!/#}N%#}/#) !!%!*#  P,/!(#  P,3!3!/#}N%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~:#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~S#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~]%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&xA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}H%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}p%#)  !%!(#  2!*#  2#}p%#) 2!%!(#  !!*#  !#}p%#) !!%!(#  P!*#  P#}p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}r%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}E%#)  !%!(#  2!*#  2#}E%#) 2!%!(#  !!*#  !#}E%#) !!%!(#  P!*#  P#}E%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}k*((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!(#   ,/!*#   ,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#)  !%!(#  2,/!*#  2,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) 2!%!(#  !,/!*#  !,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) !!%!(#  P,/!*#  P,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}k*((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!*#   ,/!(#   ,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#)  !%!*#  2,/!(#  2,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) 2!%!*#  !,/!(#  !,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) !!%!*#  P,/!(#  P,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}7%((]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#K!*#   ,36>#K#}H%6Y#w!/&?#~H%&%#~.%!/#}Z!3&?#~H%&%#~.%!3#}Z#~O%,/&?#~H%&%#~.%!/#}Z#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#K!*#   ,36>#K#}H%6Y#w!/&?#~H%&%#~.%!/#}Z!3&?#~H%&%#~.%!3#}Z#}m%,/&?#~H%&%#~.%!/#}Z#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#K!*#   ,36>#K#}H%64#w!/&?#~H%&%#~.%!/#}Z!3&?#~H%&%#~.%!3#}Z#~O%,/&?#~H%&%#~.%!/#}Z#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&xA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#K!*#   ,36>#K#}H%64#w!/&?#~H%&%#~.%!/#}Z!3&?#~H%&%#~.%!3#}Z#}m%,/&?#~H%&%#~.%!/#}Z#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~L%#)  !%!(#  2!*#  2#~L%#) 2!%!(#  !!*#  !#~L%#) !!%!(#  P!*#  P#~L%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~N%#)  !%!(#  2!*#  2#~N%#) 2!%!(#  !!*#  !#~N%#) !!%!(#  P!*#  P#~N%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))|((%B%](1(1!+&(F+1!+&Be,/&/5&j A.+!/&35&j A./4%)!*#   ,36%#}*!3!3#^#a#~3+1&j ./& .+4%)! &(5&f-&1A, {0%! !%-. *1!%!(#   !*#   #}Y%#)  !%!(#  2!*#  2#}Y%#) 2!%!(#  !!*#  !#}Y%#) !!%!(#  P!*#  P#}Y%#) P!(&1R.(!%&1R,%! F0 )4%)! &(5&f-&1A, {0 ! !%-. *1!%!(#   !*#   #~7%#)  !%!(#  2!*#  2#~7%#) 2!%!(#  !!*#  !#~7%#) !!%!(#  P!*#  P#~7%#) P!*!+-.*!(!/-.(!%&1R,%! F0 )))~H*(%]%B(1(1!+&(F+1!+&Be,3&/5&j A.+!3&35&j A.34%)!*#   ,/6%#}*!/!/#^#a#~3+1&j .3& .+4%)! &(5&f-&1A, {0%! !%-. *1!%!(#   !*#   ,/#}t%!/6%#K#p%#)  !%!(#  2!*#  2,/#}t%!/6%#K#p%#) 2!%!(#  !!*#  !,/#}t%!/6%#K#p%#) !!%!(#  P!*#  P,/#}t%!/6%#K#p%#) P!(&1R.(!%&1R,%! F0 )4%)! &(5&f-&1A, {0 ! !%-. *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  P!*#  P#}u%#) P!*!+-.*!(!3-.(!%&1R,%! F0 )))2 ! !%!(&*&}5 2~r%)}Y((8]%B! &?-&*y&}5;;;%A, +1!%&2-.4&9%!*y#2.7&=!*y&; e,*&85#2.:!+#2.>!*&L5&999+},#D.8& .**1!%!*&/5,+-#4                !(!*&*5-#%  ,36})#K,/!>#w64#K!/!7#~v%!:#}_%#a,)#0 %2D(*IJ+/OT38ZL,/!/!/#p%!8#}W%#}Y%#4                !36:#K,3#0 %2D(*IJ+/OT38ZL#a#)  !+!4-#4                !)#07:QV>)YC40d[G?bh,/!/!/#p%!8#}W%#}Y%#4                !3#07:QV>)YC40d[G?bh#a#)  !*&%-,*! F0 )))2 ! !%!(&*&}5 2~>%)}:((7]*B! &?-&*y&}5;;;%A, +1!(&2-.G&=!*y&; e,0&L5,?!+&%-!*&8e,+5&25-#D.7&9%!*y&99+},#D.:&999~f !*&L5R#D.>!?&999+},#D.)!0!*R&85&9Q-#D.4& .**1!%!*&*5-!(!*&/5,0-#   ,/!/#^6(!/#K!7#}i%,3!362#K!)#}O%!>#} %#p%!:#~Z%!4#~g%#a!0!G-#   ,3!3#^6(!3#K!7#}i%,8!862#K!)#}O%!>#} %#p%!:#~Z%!4#~g%#a#}3%!+#~.%,8!8#l!/!3#}3%6:#K,/!/#l#a#}e   !*&%-,*! F0 )))2 ! !%!(&(&~@ 2~r%)2 ! !%!(&(&~@ 2~>%)}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #}J#)  !%!(#  2#}J#) 2!%!(#  !#}J#) !!%!(#  P#}J#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #i#)  !%!(#  2#i#) 2!%!(#  !#i#) !!%!(#  P#i#) P!(&1R.(!%&1R,%! F0 )))}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #}M#)  !%!(#  2#}M#) 2!%!(#  !#}M#) !!%!(#  P#}M#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  P#5#) P!(&1R.(!%&1R,%! F0 )))? ! !%!(!*& 2z%)~t%%(B(1! {0 !++1*1!*!/&(5,3-H( ,++B!(!3-H( !+n/& ).+!%!3-!+W( !/&%-,/! F0 4() )*1!*!/&(5,3-H( ,++B!(!3-H( !+c/& ).+!%!3-!+W( !/&%-,/! F0 )))? ! !%!(!*&%2z%)? ! !%!(!*& 2~&%)~T%%*B(1! {0 !++1*1& .+!*!8&(5,/-H( ,3&%-&(}[+1!(!/-H( !3S,+!3e&hi!3A& !+C!+-.+)!%!/-!+W( !8&%-,8! F0 4() )*1!(!8&(5,/-H( .+!%!/-(B!*!/-H( ,3&%-&%~Q+1!+!3N4%)!+!3s,/!+!/!3N,/F!+!/R!3e& }6AR)W( !8&%-,8! F0 )))? ! !%!(!*&%2~&%)? ! !%!(!*& 2~*%)}_%(%}U%B(1! {0 !++1*1!*!3&*5,+-}4* ,/a+}U^ /!(!+-}4* !/}|)./!%!+-!/}** !3&%-,3! F0 4() )*1!*!3&*5,+-}4* ,/a+}U^ /!(!+-}4* !/9)./!%!+-!/}** !3&%-,3! F0 )))? ! !%!(!*&%2~*%)? ! !%!(!*& 2~u%)~F%(*}U%B(1! {0 !++1*1^ ./!*!7&*5,+-}4* ,3^%}%^(~n+1^ !(!+-}4* !3~,,/!3}3^=~D!/aC!3}k!/}%./)!%!+-!/}** !7&%-,7! F0 4() )*1!(!7&*5,+-}4* ./!%!+-(}U!*!+-}4* ,3^%}%^%}g+1!/!3}U4%)!3!/!3!/!3B,3}U,8}b}3^=~D^ !/!8}/C!3}%)}** !7&%-,7! F0 )))? ! !%!(!*&%2~u%)? ! !%!(!*& 2~f%)~l***}b(B%}%(1! {0 !++1*1!(!7&(5,+-}F( .3!*!+-}F( ,/~(}-   4m,:+1!/}-   }L~;./!3~(}-  9=}1+}b!3}x!/}x2~4(}i/!3)}-   }L~;.3)!%!+-!/}-    !/}-    m!3}x!/}x2~4(}i,3}-    meC}-    !3}-    ~RC!3~a!/}m,/}-   v~;!/!:Cu( !7&%-,7! F0 4() )*1!(!7&(5,+-}F( .3(1!*!+-}F( ,/~(}-   4m{0 !3~(,8}-  9=E{0 !/}-   }L~;./!8}-  9=}1+}b!3}x!/}x2~4(}i/!3)}-   }L~;.3)!3}x!/}x2~4(.>!%!+-(}b!3!/~v!/}-    }e0 Y}-    !3!/~v}m!3!>}i,8~J!/~v!/}-    m!8}-    me!8}-    ~RA~h~J,8}-    }e0 Y!8}_,/}-  9=}-    !8!/~J}-   =}1C~a)u( !7&%-,7! F0 )))? ! !%!(!*&%2~f%)? ! !%!(!*& 2~w%)}5*(*}%%B(1! {0 !++1*1!(!7&*5,+-}!* .3!%!+-!*!+-}!* ,/}H_      a*}9,++}%!/_      P}-t./!3}H_      @=}8+}%!3!/2~4(/!3)_      P}-t/!3)!/2~4(,3!/_        !/_        }9!3_        }9eC_        !3_        }GCU!/~A,/_      }Vft!/!+C}B* !7&%-,7! F0 4() )*1!(!7&*5,+-}!* .3(1!*!+-}!* ,/}H_      a*}9{0 !3}H,8_      @=l{0 !/_      P}-t./!8_      @=}8+}%!3!/2~4(/!3)_      P}-t.3)!3!/2~4(.8!%!+-(}%!3!/}a!/_        X0 Y_        !3!/}a~A!3!8}=!/}a!/_        }9!8_        }9e!8_        }GA}O}=,8_        X0 Y!8~V,/_      @=_        !8!/}=_      |=}8CU)}B* !7&%-,7! F0 )))? ! !%!(!*&%2~w%)~6/+2B(}b(}%%}U6 &z}IR,3}> (1!*&:}R+1! &?-&(y&}T;;;*A, {0%*1!%!+&+5,*-!(!*-#   #~m%#)  !+&%-,+! F0 )4%)!*&*5,/H(~27,8+1!8D+ )!3& W(7! {0 !3&}.:-.:!3&7-&+},.4!/&z7-H( .2!3&}.}I-.0! &?-&nA,G.>*1!0&9(!G!7R,/!/&9(}[C,/&%R&(y&}A;;;*A-^ }** !*!3&}.C-!/!%!7&(5,/-,D!(!/-!2D% !3H(7.+!7!GF+1&9(&!!>!>&!~QC,/!/&9(}[C&%R&/y.I& .?& ./*1!0!/&*5-}4* ,Q^ }/+1*1!D!Q}{}r,8&*y!?},,)&+5-!8&8A&(5,8-,J!3&}.C-!)&35-!8-}F( ,Ou( !4!+&(5-!JW( !:!+&*5-!O}x}B* !+&%-.+!Q^%}b!Q}k,Q^ }/0 ))!/&%-,8&*5.?!/!I}R.)!8./!){0 ))!3!+W(7!+&!}0! !7&9(-,7}LA{+1!:!+&*5-^9999999}A=}** !+!:!:!*2~F(& .+!3H(7+1*1!4!+&(5-./(1!:!+&*5-}!* ,Z_}A;;;;;}P=t}i,O~(!Z_+     @=t}i,T~(m{0 !*!/H( }F( !Z}:^9991}b^9999B}kr,Z2z(,L_        X+1!Z}i.O4%)!O!T!Z_        }8!L_        }8eC.O)!/H( !Ou( !+&%-,+!3H(7}00 ))!3& W(7)!>&9(R.>! !7}L0 ))!3&z}I-}> )0 ! !%!(& 2~0%)0 ! !%!(&%2~0%)0 ! !%!(&(2~0%)0 ! !%!(&*2~0%)0 ! !%!(&+2~0%)0 ! !%!(&/2~0%)0 ! !%!(&32~0%)0 ! !%!(&82~0%)0 ! !%!(&72~0%){%(B! &?-&(y&}T;;;*A,*+1& . *1!%! &+5,+-!(!+-#   #~m%#)  ! &%-, !*F0 )))~w7*+B+]%}b!%!(&+5&j;;;8A,/-.3(1(1! +1!/0%4()!/{+14()!%./*1!/!+#   ,>#)  !/!>6w#}(%6}&#p%,:&0#}n%6v#K#) P!/!:&*#}n%6~X#K#) 2!/!>!:6W#p%,:6}*#}(%#}W%!:6u#}(%#}W%!:6}B#}(%#}W%#) !!/!+#  2,:#) 1!/!:6w#}(%6}&#p%,)&0#}n%6v#K#) n!/!)&*#}n%6~X#K#) a!/!:!)6W#p%,)6}*#}(%#}W%!)6u#}(%#}W%!)6}B#}(%#}W%#) x!46(!>#K#}E%6(!:#K#}E%.4!+&!-.+!/&9%-,/!3F0 )4%)!%./*1!/!+#   ,>#)  !/!>6}&#p%,:&0#}n%6v#K#) P!/!:&*#}n%6~X#K#) 2!/!>!:6W#p%#}W%6}+#}(%#) !!/!+#  2,:#) 1!/!:6}&#p%,)&0#}n%6v#K#) n!/!)&*#}n%6~X#K#) a!/!:!)6W#p%#}W%6}+#}(%#) x!46(!>#K#}E%6(!:#K#}E%.4!+&!-.+!/&9%-,/!3F0 ))!%&9!-.3!(+1!*!(&(5-.7!3.+!%./!*.8*1!8!/#  P!/#  !!/H(O&U}N -!/H(2#m U}g#}#  %,:!/H(d&U}N -!/H(Q#m U}g#}#  %,)#0+/3840G?OTZLd[bh#p%,>!>!>#}(%6}I#}(%#p%!:!)#0 %(*7:>)2DIJQVYC,>#}(%,:!>#p%,)#} %#)  !+!)!:6f#p%!>#p%#^#}l%}+  !8!/#  n!/#  x!/H(}K&U}N -!/H(a#m U}g#}#  %,:!/H(~R&U}N -!/H(}g#m U}g#}#  %,)#0+/3840G?OTZLd[bh#p%,>!>!>#}(%6}I#}(%#p%!:!)#0 %(*7:>)2DIJQVYC,>#}(%,:!>#p%,)#} %#) 2!+!)!:6f#p%!>#p%#^#}l%}+ %!+&(-.+!/&9%-./!8&!-,8!7F0 ))(1}-  }T^}-~/}H} ^! C,0#J,>!4#_#}a%0 !(&+5&j;;;8A, {0 ! !%-. !0}-~/}H}H=~;#J.:*1!*!*#   !%#   ,462#p%!4#4                #}-#}[!>6(!4#K,4#_,)#}/#)  !3!:!4#_#}l%!3}2  !)#}l%&Be},A}+  !*&2-.*!3&%-.3!%&1R,%! F0 )))~.%**B%}%%}b6 &2R, }> &U}N }F( }-    }e+1*1! ^ }**7! !%}O_      a=t}B* &%! ! &%2~F(!%&*5,(! }!* ,*}i,+u(U}g!(!*!+}x,*}=!*}a_      }v}:U}iu(}l}g!%&%-,%&97F0 ))! &2-}> )t((3B(]6 &92R,3}> !(&+}[+1!(&(y.8!3&2-.7*1!%!/&35-!+!/&+5-,:#   #)  !3!/&/5,>-!:#   ,)#E#)+ !7!>-!)!)#07:>)40G?QVYCd[bh#E#)+ !/&%-,/!8F0 )!(!3!3! 2~F(!%&9!-. & ./*1!*!/&+5-!3!/&/5,%-# + ,)#}1!%!7-# + ,4#}1#0 %(*+/382DIJOTZL#)  ! !/-!)!4#0 %(*7:>)2DIJQVYC&*#}n%6}@#} %6~5#}I#}l%}+  !/&%-,/!8F0 ))!3&92-}> )93(*]%B!(&+5&j;;;8A, +1! !%-.7!%. *1! !+#   ,/#)  ! 6(!/#K6=#}Y%,/!/61#p%,36&#p%#}W%,/#) !! !3&*#}n%6^#~]%#) 2! !/!/#}(%!/6}-#}(%#}(%#) P! !+#  2,/#) 1! 6(!/#K6=#}Y%,/!/61#p%,36&#p%#}W%,/#) x! !3&*#}n%6^#~]%#) a! !/!/#}(%!/6}-#}(%#}(%#) n!+&!-.+! &9%-, !7F0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%#   6%#K!%&!-#m  #E!%&P-#m  #E#@%,/!%H(O&U}m%-!%H(2#m U}m%#}#  %,3#@%!/!3#M%6.#@%#}^%,/#}1!%&H-#m  #E!%&u-#m  #E#@%,3!%H(d&U}m%-!%H(Q#m U}m%#}#  %,8#@%!3!8#M%6.#@%#}^%,3#}1#0 %(*+/382DIJOTZL#a#)  ! !/!3#0 %(*7:>)2DIJQVYC&*#}n%6_#} %6{#}I#}l%}+  !*!%#  16%#K!%&| -#m  #E!%&@ -#m  #E#@%,/!%H(}K&U}m%-!%H(a#m U}m%#}#  %,3#@%!/!3#M%6.#@%#}^%,/#}1!%&~7 -#m  #E!%&}A -#m  #E#@%,3!%H(~R&U}m%-!%H(}g#m U}m%#}#  %,8#@%!3!8#M%6.#@%#}^%,3#}1#0 %(*+/382DIJOTZL#a#) 2! !/!3#0 %(*7:>)2DIJQVYC&*#}n%6_#} %6{#}I#}l%}+ %! &(-. !%&9%-.%!*&!-,*!(F0 )))! &*&U}m%&}3:_        _      9=2k%)_%%B!%}!*7_        X+1*1!%!/&*5-!*!+!/}OtU}B* !/&%-,/!(F0 )!(!%!%! 2~F())~43(*]%B!(&+5&j;;;8A, +1! !%-.7!%. *1! !+#   ,/#)  ! !/6}R#}t%6F#}Y%,/!/6}6#p%,36}0#p%#}W%,/#) !! !3&*#}n%6~X#~]%#) 2! !/!/!/#}(%,/#}(%!/6}C#}(%6}L#p%#}(%#) P! !+#  2,/#) 1! !/6}R#}t%6F#}Y%,/!/6}6#p%,36}0#p%#}W%,/#) x! !3&*#}n%6~X#~]%#) a! !/!/!/#}(%,/#}(%!/6}C#}(%6}L#p%#}(%#) n!+&!-.+! &9%-, !7F0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%H(O&z|%-!%H(2#m z|%#}#  %,/!/#@%!%&!-#m  #E!%&P-#m  #E#@%,3!/#M%,/#@%6}D!3#k%!/!/#@%#@%#}^%,3#}1!%H(d&z|%-!%H(Q#m z|%#}#  %,/!/#@%!%&H-#m  #E!%&u-#m  #E#@%,8!/#M%,/#@%6}D!8#k%!/!/#@%#@%#}^%,/#}1#0 %(*+/382DIJOTZL,8#)  ! !8!36~Q#M%#}1!/6~Q#M%#}1#0 %(*+/382DIJOTZL#}-#}l%}+  !*!%H(}K&z|%-!%H(a#m z|%#}#  %,/!/#@%!%&| -#m  #E!%&@ -#m  #E#@%,3!/#M%,/#@%6}D!3#k%!/!/#@%#@%#}^%,3#}1!%H(~R&z|%-!%H(}g#m z|%#}#  %,/!/#@%!%&~7 -#m  #E!%&}A -#m  #E#@%,8!/#M%,/#@%6}D!8#k%!/!/#@%#@%#}^%,/#}1#0 %(*+/382DIJOTZL,8#) 2! !8!36~Q#M%#}1!/6~Q#M%#}1#0 %(*+/382DIJOTZL#}-#}l%}+ %! &(-. !%&9%-.%!*&!-,*!(F0 )))! &+&z|%&97_     1~nj_      j=2k%)~b2(/B/]_      @=_;~S~MaJ_~&=_}P}B}z}5^}j}(=! &8}RC! &3}RC#O.4!%!(&+5&j;;;8A,/-.7(1! &7F+1!/+1!%./*1!/!+#   ,>#)  !/!>&L#}7%#) P!/!>&I#}n%#) !!/!>&:#}7%6K#K#) 2!/!+#  2,)#) 1!/!)&L#}7%#) n!/!)&I#}n%#) x!/!)&:#}7%6K#K#) a!G!>6v#} %#}E%!)6v#} %#}E%.G!+&!-.+!/&9%-,/!7F0 ))!({0%!*!(&(5-.:!%&9!-.+!*.7!%./*1!7!4!/#m P#}5%!/H(O,3&}NU(-!/H(2,8#m }NU(#}#  %#@%!/#m !#}5%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,)#}1!4!/#m u#}5%!/H(d,3&}NU(-!/H(Q,8#m }NU(#}#  %#@%!/#m H#}5%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIJOTZL#)  !+!)!>#0 %(*7:>)2DIJQVYC&*#}n%6}Z#} %6}/#}I#}l%}+  !7!4!/#m n#}5%!/H(}K,3&}NU(-!/H(a,8#m }NU(#}#  %#@%!/#m x#}5%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,)#}1!4!/#m }?#}5%!/H(~R,3&}NU(-!/H(}g,8#m }NU(#}#  %#@%!/#m }J#}5%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIJOTZL#) 2!+!)!>#0 %(*7:>)2DIJQVYC&*#}n%6}Z#} %6}/#}I#}l%}+ %!+&(-.+!/&9%-./!7&!-,7!:F0 )4%)!/+1!%./*1!/!+#   ,>#)  !/!>6b#p%,>&L#}7%#) P!/!>&I#}n%#) !!/!>&:#}7%6K#K#) 2!/!+#  2,)#) 1!/!)6b#p%,)&L#}7%#) n!/!)&I#}n%#) x!/!)&:#}7%6K#K#) a!G!>6v#} %#}E%!)6v#} %#}E%.G!+&!-.+!/&9%-,/!7F0 ))!({0 !*!(&(5-.:!%&9!-.+!*.7!%./*1!7!/#   ,>6%#K!4!/#  P,)#}5%!/H(O,3&}NU(-!/H(2,8#m }NU(#}#  %#@%!/#m !#}5%!>6b#}Y%,0!0!>6b#}t%,>#p%!>#}W%#}W%6~3!)&L#}n%#~g%#}(%,>#E#@%!3&zU(-!8#m zU(#}#  %#M%,0!0!06}[#@%#M%6a#@%#M%#@%#M%,0#}1!4!)!4#07:>)40G? %(* %(*#}5%!/H(d,3&}NU(-!/H(Q,8#m }NU(#}#  %#@%!/#m H#}5%!>!>#07:>)40G?QVYCd[bh#E#@%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIJOTZL#a#)  !+!0!>#0 %(*7:>)2DIJQVYC&*#}n%6}Z#} %6}/#}I#}l%}+  !7!/#  1,>6%#K!4!/#  n,)#}5%!/H(}K,3&}NU(-!/H(a,8#m }NU(#}#  %#@%!/#m x#}5%!>6b#}Y%,0!0!>6b#}t%,>#p%!>#}W%#}W%6~3!)&L#}n%#~g%#}(%,>#E#@%!3&zU(-!8#m zU(#}#  %#M%,0!0!06}[#@%#M%6a#@%#M%#@%#M%,0#}1!4!)!4#07:>)40G? %(* %(*#}5%!/H(~R,3&}NU(-!/H(}g,8#m }NU(#}#  %#@%!/#m }J#}5%!>!>#07:>)40G?QVYCd[bh#E#@%!3&zU(-!8#m zU(#}#  %#M%,>!>!>6}[#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIJOTZL#a#) 2!+!0!>#0 %(*7:>)2DIJQVYC&*#}n%6}Z#} %6}/#}I#}l%}+ %!+&(-.+!/&9%-./!7&!-,7!:F0 ))(1!G6}K#f#~3{0 !(&+5&j;;;8A,({0 !%!(-.(!%&9!-./6b#4                ! &7}RC.G*1!*!*#   !G!%#   #p%,4#4                #}-!4#4                #&6v#K!4#a#a!4#4                #_!462#}-#K,>#}/#)  !/!>#}l%!/}2  !46}Q#}-#}l%},A}+  !*&2-.*!/&%-./!%&1R,%!(F0 )))~#%(*B(}%6 &2R, }> &zU(}!* _        X+1*1! !%&%-,(&%y}O_      x=t_      @=U,*}B*7! !*}B* &%! ! &32~F(! }!* .+!%&+5,%_~K}%~EUbI}u=!*_      x&t_      2&t}a}B*zU(!%!+_     jEjU}B*}NU(!(,%&97F0 ))! &2-}> )0 ! !%!(& 2~F()0 ! !%!(&%2~F()0 ! !%!(&(2~F()0 ! !%!(&*2~F()0 ! !%!(&+2~F()0 ! !%!(&/2~F()0 ! !%!(&32~F()0 ! !%!(&82~F()0 ! !%!(&72~F()0 ! !%!(&:2~F()0 ! !%!(& 2~,()~E*+4B*](}b(}%6 &}.7R,+}> ! &?-&nA.:*1&9(!:!3R,/!/&9(}[C,>!+!(!3&(5,/-,)!*2~0%!3!:F+1!%!/-.4& ./*1!+!/&(5,0-,G# + ,26~ #K6~9#}*!2!2#&#K6(!2#K6?#}Y%,D62#K6D#}E%6I#} %,I6}##}(%6(!D!I#p%!I#}W%!D#}W%#K#&#a#}l%,8+1*1!+!8}J!/-&(5,7-,?}F( .J!+!7!)-}F( ,O}x,T}B*}o7!+!T}B*97&%!+&97-,7!7!*2~F(!+}!*97!J}x,Z}=,T}H!J~(}x_      zftl+1!*!O!Z2z(.T)!?!T_        }G+}b!Jo&B&%!J}-    }1!T_        }8eC-~B/!J)u( !8&%R!8A,80 )!G# + .2)!4!0-!2#)  !/&+-,/!>}00 ))!3&9(-,3! }00 )!+&}.7-}> )0 ! !%!(&%2~,()0 ! !%!(&(2~,()0 ! !%!(&*2~,()0 ! !%!(&+2~,()0 ! !%!(&/2~,()0 ! !%!(&32~,()0 ! !%!(&82~,()0 ! !%!(&72~,()0 ! !%!(&:2~,()~6%%%B! &}?A,++1!%!+-.+*1!%!*!(}2  -}2  }+  !%!*!(}2 %-}2  }+ %!%!*!(}2 (-}2  }+ (!%!*!(}2 *-}2  }+ *!%!*!(}2 +-}2  }+ +!%!*!(}2 /-}2  }+ /!%!*!(}2 3-}2  }+ 3!%!*!(}2 8-}2  }+ 8!(&7-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*! !(-}2  -}2  }+  ! &%-, !+F0 )))}k(%%B! &%5&nA,++1!%!+-.+*1!%!*!(}2  &%5-};% }I% !%!*!(}2 %&%5-};% }I%(!%!*!(}2 (&%5-};% }I%+!%!*!(}2 *&%5-};% }I%3!%!*!(}2 +&%5-};% }I%7!%!*!(}2 /&%5-};% }I%>!%!*!(}2 3&%5-};% }I%4!%!*!(}2 8&%5-};% }I%G!(&7-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5-!*! !(-}2  &%5-};% }I% ! &%-, !+F0 )))}k(%%B! &(5&xA,++1!%!+-.+*1!%!*!(}2  &(5-H( W( !%!*!(}2 %&(5-H( W(+!%!*!(}2 (&(5-H( W(7!%!*!(}2 *&(5-H( W(4!%!*!(}2 +&(5-H( W(2!%!*!(}2 /&(5-H( W(O!%!*!(}2 3&(5-H( W(Q!%!*!(}2 8&(5-H( W(d!(&7-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5-!*! !(-}2  &(5-H( W( ! &%-, !+F0 )))}k(%%B! &*5&1A,++1!%!+-.+*1!%!*!(}2  &*5-}4* }** !%!*!(}2 %&*5-}4* }**7!%!*!(}2 (&*5-}4* }**2!%!*!(}2 *&*5-}4* }**Q!%!*!(}2 +&*5-}4* }**!!%!*!(}2 /&*5-}4* }**H!%!*!(}2 3&*5-}4* }**P!%!*!(}2 8&*5-}4* }**u!(&7-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*! !(-}2  &*5-}4* }** ! &%-, !+F0 )))}W%%%B! &}?A,++1!%!+-.+*1!%!*!(};% -}2  }+  !%!*!(};%(-}2  }+ %!%!*!(};%+-}2  }+ (!%!*!(};%3-}2  }+ *!%!*!(};%7-}2  }+ +!%!*!(};%>-}2  }+ /!%!*!(};%4-}2  }+ 3!%!*!(};%G-}2  }+ 8!(&2-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*!(! &%5-};% -}2  }+  ! &%-, !+F0 )))}3(%(B! &%5&nA,++1!%!+-.+*1!%!*!(};% &%5-};% }I% !%!*!(};%(&%5-};% }I%(!%!*!(};%+&%5-};% }I%+!%!*!(};%3&%5-};% }I%3!%!*!(};%7&%5-};% }I%7!%!*!(};%>&%5-};% }I%>!%!*!(};%4&%5-};% }I%4!%!*!(};%G&%5-};% }I%G!(&2-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5,/-!*!(!/-};% &%5-};% }I% ! &%-, !+F0 )))}c(%%B! &(5&xA,++1!%!+-.+*1!%!*!(};% &(5-H( W( !%!*!(};%(&(5-H( W(+!%!*!(};%+&(5-H( W(7!%!*!(};%3&(5-H( W(4!%!*!(};%7&(5-H( W(2!%!*!(};%>&(5-H( W(O!%!*!(};%4&(5-H( W(Q!%!*!(};%G&(5-H( W(d!(&2-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5-!*!(! &%5-};% &(5-H( W( ! &%-, !+F0 )))}c(%%B! &*5&1A,++1!%!+-.+*1!%!*!(};% &*5-}4* }** !%!*!(};%(&*5-}4* }**7!%!*!(};%+&*5-}4* }**2!%!*!(};%3&*5-}4* }**Q!%!*!(};%7&*5-}4* }**!!%!*!(};%>&*5-}4* }**H!%!*!(};%4&*5-}4* }**P!%!*!(};%G&*5-}4* }**u!(&2-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &%5-};% &*5-}4* }** ! &%-, !+F0 )))}W%%%B! &}?A,++1!%!+-.+*1!%!*!(H( -}2  }+  !%!*!(H(+-}2  }+ %!%!*!(H(7-}2  }+ (!%!*!(H(4-}2  }+ *!%!*!(H(2-}2  }+ +!%!*!(H(O-}2  }+ /!%!*!(H(Q-}2  }+ 3!%!*!(H(d-}2  }+ 8!(&!-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*!(! &(5-H( -}2  }+  ! &%-, !+F0 )))}c(%%B! &%5&nA,++1!%!+-.+*1!%!*!(H( &%5-};% }I% !%!*!(H(+&%5-};% }I%(!%!*!(H(7&%5-};% }I%+!%!*!(H(4&%5-};% }I%3!%!*!(H(2&%5-};% }I%7!%!*!(H(O&%5-};% }I%>!%!*!(H(Q&%5-};% }I%4!%!*!(H(d&%5-};% }I%G!(&!-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5-!*!(! &(5-H( &%5-};% }I% ! &%-, !+F0 )))}3(%(B! &(5&xA,++1!%!+-.+*1!%!*!(H( &(5-H( W( !%!*!(H(+&(5-H( W(+!%!*!(H(7&(5-H( W(7!%!*!(H(4&(5-H( W(4!%!*!(H(2&(5-H( W(2!%!*!(H(O&(5-H( W(O!%!*!(H(Q&(5-H( W(Q!%!*!(H(d&(5-H( W(d!(&!-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5,/-!*!(!/-H( &(5-H( W( ! &%-, !+F0 )))}c(%%B! &*5&1A,++1!%!+-.+*1!%!*!(H( &*5-}4* }** !%!*!(H(+&*5-}4* }**7!%!*!(H(7&*5-}4* }**2!%!*!(H(4&*5-}4* }**Q!%!*!(H(2&*5-}4* }**!!%!*!(H(O&*5-}4* }**H!%!*!(H(Q&*5-}4* }**P!%!*!(H(d&*5-}4* }**u!(&!-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &(5-H( &*5-}4* }** ! &%-, !+F0 )))u ! &?-&nA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! F0 )))}I ! &%5&b-&xA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! F0 )))E ! &(5&f-&1A, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))X ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))X ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))}C%%]!*! &?-&+yN, +1!(#   !*&%R#?6}g#K#G.+& .**1!%!*&+5-!+#)  !*&%-,*! F0 )))}fZ*LB8]%}U6 &1-,>}> !*H( ,0!(N.I!+H(+.)(B& !*H(+,Q!(F,O0 Y& !)!IF0 Y!+H( &=}C)./!*H(7.:!+H(7.?(1(1(1!O0 !(!?F0 !:& F,3!/A{0 (1!(&+}C0 !I!(&%5}60 &%.3!I!(&(5}C0%!+H( .G!>#4                #)+P!)&(5!(s,3& }D+]#4                /& ./*1!>&P-!/&*A!(s!)N!/&(y!(N-!/!(S--!/}+  !/&%-,/!3F0 )!># +P).d& ./*1!>&P-!/&(5-!/!:N& !/!0}6CW( !/&%-,/&+F0 )!G&+!(s,/R&2!(s,2s,3& }C+1!/!)N.4!>H(f.D!>H(u.J!>H(v.T!>H(P.Z!3.8! .7!%./*1!7!/!Z-#   ,[!/!T-#   ,b#0 %(*2DIJ+/38OTZL,h!/!J-#   ,!!/!D-#   ,.#0 %(*2DIJ+/38OTZL,,#0 %(*+/382DIJOTZL!d#G#)  !7!4-,7!h!,#07:>)40G?QVYCd[bh!d#G#)  !7!4-,7![!b#07:>)QVYC40G?d[bh,[!!!.#07:>)QVYC40G?d[bh,b#0 %(*+/382DIJOTZL!d#G#)  !7!4-,7![!b#07:>)40G?QVYCd[bh!d#G#)  !/&2-./!7!4-.7!8&%}L.L!8&%R.8!L0 ))!3!2N.8& ./4()&%.3)(1!/!I&2}6A{0 !:&2-&!}L0 & ./!+H( .G&2!(!0&%R,3!:!:&hi,8e!8RN-R,8& }6+1& .84()&%.4(1!?&2-&!}L0 !?!?&hi,/e!/R.7&%./*1!/,4&%-,/!)N&2}C0%!7!4N!8}D0 ))!>#4                #)+P!4&%R!?N!?&hiA!3!:N!:&hiA-.2(1!(& }D0 !0& }D0 & .3& .8*1!8!?N!2R.D& .7*1!D!7!:N-.J& ./*1!>&P-!3-!/!J-}+  !3&%-.3!/&%-,/!(F0 )!7&%-,7!0F0 )!8&%-,8!4F0 )!># +P.d)!G&?!)sR!4s,7& }C+1!)!4N.D!4!?N.J!%!2-./!7.3! .8*1!8!/#   !d#G#)  !/!J-./!8!D-.8!3&%}L.2!3&%R.3!20 ))!7!4N.8& ./4%)!+H( .G(1!3&%e!(&+F},0 !0&+}60 !G&+}60 !:&*N.*!:&%5.+!0&+R.4& ./*1! !4!/!/&+-,(!0}CC,/&(5-.8!%!/!:N-./!G.3*1!3&*~Q+1!8!3&}%},!)N-.8!/!3&(5-&2R./)!8!/#   ,d!/!:-#   ,[#0 %(*2DIJ+/38OTZL,b!+!/-#   ,h!*!/-#   ,!#0 %(*2DIJ+/38OTZL,.#0 %(*+/382DIJOTZL#)  !8!)-,8!b!.#07:>)40G?QVYCd[bh#)  !8!)-,8!d![#07:>)QVYC40G?d[bh,d!h!!#07:>)QVYC40G?d[bh,[#0 %(*+/382DIJOTZL#)  !8!)-,8!d![#07:>)40G?QVYCd[bh#)  !/&2-./!8!)-.8!3&+}C.7!3&+R.3!70 )!(,/!0}60 )4()!O+1& ./4%)!3!G&%}R},&%F+1& ./4%)!0&j }6+1& ./4%)!(&+}C+1& ./4%)!(&%5!:}C+1& ./4%)!(&(5!:}6+1& ./4%)!:!(!GN}6+1& ./4%)! .3!%.4& ./6 &2R,7#4                #)+ !:&(5!(s,2& }D+]#4                /*1!/!7-!/&*A!(s!:N!/&(y!(N-!/!(S-}+  !/&%-,/!2F0 )!7# + ).d&+!(s./!0&2!(s,Ts,7& }C+1!/!:N.D!)&*N.Z!)&%5.L!G&(}0.V!G&+}0.Y!7./*1!/.2!4!D-,/!D-,C!D-.J(1!G& }D0 !3!4#   !d#G,[!/#   !d#G,b#0 %(*2DIJ+/38OTZL,h!C#   !d#G,!!J#   !d#G,.#0 %(*2DIJ+/38OTZL,,#0 %(*+/382DIJOTZL#)  !V0 !3!)-!h!,#07:>)40G?QVYCd[bh#)  !G&*}00 !3!L-![!b#07:>)QVYC40G?d[bh,[!!!.#07:>)QVYC40G?d[bh,b#0 %(*+/382DIJOTZL#)  !Y0 !3!Z-![!b#07:>)40G?QVYCd[bh#)  )!3&2-.3!2&%R./!D!J-.4!2&%}C0 ))!7!TN./)!*!0!/R,0W( !+!G!8R,3W( !%!/!:N-!8!?N-.%! !/!QN-!8!)N-.8(1!O0 !(!:F0 !>!+H(7W(7!>!+}4( }** !8!%!I!>2~8(4%)(1(1!O0 !:0 !I&2}60 !3& }D0(!I&2R.*!(&%R#?6}g#K.[!I&~% }00%*1!3. !%#   ![#G.d& ./*1!/!8-,(!d#) P!(!d#) !!(!d#) 2!(!d#)  !/&@ -.(!/&1R,3./!(!*}00 )!*!3}C+1*1!3!8-!d#)  !3&2-,3!*}60 ))!*!8-!d#)  !%!?-.%!8!)-.8! &%R.3! &%}C0 )4()!0!3!0&7}6!3!0}CA, C,/& }D0%!Q!)! C.3!:!?! C.G!+!*! C. *1!>! H(7,*W(H! }4( .6!>!*W(Q!>!6}**!!>!6}**2!8!%!(!>&2-2~8(!%!G-.%!3!8-.8!/&%}C.*!/&%R./!*0 )4%)!I&D}[+1*1!%#   ![#G.d& ./*1!/!8-!d#)  !/&2-,/!*}00 )!*!8-!d#)  !%!?-.%!8!)-.8!3&%}C. !3&%R.3! 0 4() )*1!*!8-!%#   ![#G#)  !%!?-.%!8!)-.8!3&%}L. !3&%R.3! 0 ))!>&1R}> )~K7%3B(1!(&2K+1!*H( ,/& }D0%!(&2R.+!*H(7.8!*H(+.7!(&j }L.:*1& .(!:+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  P#) P!(&@ -.*!(&1R.(!*!+}60 ))!(!+}6+1*1! !(-!%!(-#   #)  !(&2-,(!+}60 ))! !+-!%!+-#   #)  !%!8-.%! !7-. !/&%}C.(!/&%R./!(0 )4%)!(&7K+1!*H(7.+!*H(+./!*H( .*(1!(&7F0 !*&+}60 *1! !%}4  }*  ! !/-, !%!+-,%}4  }*  ! !/-, !%!+-,%}4  }*  ! !/-, !%!+-,%}4  }*  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&7R.(*1! !%}4  }*  ! !(-!%!(-}4  }*  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!(&+K+1!*H(7.+!*H(+./!*H( .*(1!(&+F0 !*&+}60 *1! !%H  W  ! !/-, !%!+-,%H  W  ! !/-, !%!+-,%H  W  ! !/-, !%!+-,%H  W  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&+R.(*1! !%H  W  ! !(-!%!(-H  W  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!*H(7.+!*H(+./!*H( .*!(&(K+1(1!(&(F0 !*&+}60 *1! !%};  }I  ! !/-, !%!+-,%};  }I  ! !/-, !%!+-,%};  }I  ! !/-, !%!+-,%};  }I  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&(R.(*1! !%};  }I  ! !(-!%!(-};  }I  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!*&+K+1*1! !%}2  }+  ! !/-, !%!+-,%}2  }+  ! !/-, !%!+-,%}2  }+  ! !/-, !%!+-,%}2  }+  !%!+-.%! !/-. !*&8}L.(!*&+R.*!(0 ))!*& }D0 *1! !%}2  }+  !%!+-.%! !/-. !*&%}L.(!*&%R.*!(0 )))~8%%(B6 &1-,4}> !:& }C+1*1!4!/W(f!4!7W(P!4!/W(!!4!7W(2!4!+W(u!4!*W(v!4!8W(~d!4!3W(H!4!4}4(v}**Q!4!4}4(H}**7! !%!(!4&Q-!4&7-2~W(!%!)-.%! !>-. !:&%}L.0!:&%R.:!00 ))!4&1R}> )~u8(J]%B!*&+}[+1!%!*&(y&PN-.V&>&8! &%}R,*C&L! C, &L5#D.:&%! 5#D.86~U6~n!*C.7!%.**1!*!7!*# + ,3#}J,>#p%,)6}e#}O%,4!8#~v%#)+!!*!7!*# +P,0#}J,G#p%,?6}e#}O%,2!8#~v%#)+a!*!7!*# +x,D#}J,I#p%,J6}e#}O%,O!8#~v%#)+9%!*!7!*# +}.%,T#}J,Z#p%,L6}e#}O%,Q!8#~v%#)+}V%!*!)!4#~g%&L#}n%!:#} %!3!>#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6x#p%#}(%6X#p%#} %#)+2!*!?!2#~g%&L#}n%!:#} %!0!G#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6x#p%#}(%6X#p%#} %#)+1!*!J!O#~g%&L#}n%!:#} %!D!I#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6x#p%#}(%6X#p%#} %#)+n!*!L!Q#~g%&L#}n%!:#} %!T!Z#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6x#p%#}(%6X#p%#} %#)+U%!*&j%-,*!VF0 )!/}-}&}&}&=~;#J.:*1!+!%# +!!%# +2,8!8!:6(!%# + #K#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#)  !(!3!8!7#p%6}e#p%#}*#}l%}+  !+!%# +a!%# +1,8!8!:6(!%# +P#K#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) 2!(!3!8!7#p%6}e#p%#}*#}l%}+ %!+!%# +9%!%# +n,8!8!:6(!%# +x#K#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) !!(!3!8!7#p%6}e#p%#}*#}l%}+ (!+!%# +}V%!%# +U%,8!8!:6(!%# +}.%#K#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) P!(!3!8!7#p%6}e#p%#}*#}l%}+ *!(&+-.(!+&1R.+!%&j%-,%!VF0 )))}YJ*3B)](}b6 &9| R,7}> !*!%&(5,>-.:(](1! {+1!%{0%!7&92-./!*.36b,).0!+.8*1!8#   .I!/!3#   ,G6}9#K#) !!/!G&L#}d%#) 2!/!G&>#}7%6}8#K#)  !8#  2.J!/!3#  2,?6}9#K#) a!/!?&L#}d%#) 1!/!?&>#}7%6}8#K#) P!8#  !.O!/!3#  !,26}9#K#) 9%!/!2&L#}d%#) n!/!2&>#}7%6}8#K#) x!8#  P.T!/!3#  P,D6}9#K#) }V%!/!D&L#}d%#) U%!/!D&>#}7%6}8#K#) }.%!4!I6(#K#}E%!J6(#K#}E%!O6(#K#}E%!T6(#K#}E%.4!/&j%-./!8&1R.8!D!2!?!)!G#}E%#}E%#}E%#}E%.)!D!2!?!0!G#}p%#}p%#}p%#}p%.0!3&1R,3!:F0 )!0#~Q4()!%{0 !*./6b,).0!+.3*1!4!3#   6(#K#}E%!3#  26(#K#}E%!3#  !6(#K#}E%!3#  P6(#K#}E%.4!3&1R.3!)!/#   ,G#}E%!/#  2,?#}E%!/#  !,2#}E%!/#  P,D#}E%.)!0!G#}p%!?#}p%!2#}p%!D#}p%.0!/&1R,/!:F0 )!0#~Q4%)6b.)6l).0(B!)!)!)#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#C ,/& K+1!4!4!4#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#h .Z!0!0!0#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#C .3!*4%)!%&+}[+1!%&(y.8& ./*1!7!/&+5,3-6(!*!3-#   #K#)+ !/&%-,/!8F0 ))!7!>-.:(](1! {+1!%{0%#4                .)!7,3&92-./6b,4.0!+.8*1!8#   .I!/!3#   ,G6}9#K#) !!/!G&L#}d%#) 2!/!G&>#}7%6}8#K#)  !8#  2.J!/!3#  2,?6}9#K#) a!/!?&L#}d%#) 1!/!?&>#}7%6}8#K#) P!8#  !.O!/!3#  !,26}9#K#) 9%!/!2&L#}d%#) n!/!2&>#}7%6}8#K#) x!8#  P.T!/!3#  P,D6}9#K#) }V%!/!D&L#}d%#) U%!/!D&>#}7%6}8#K#) }.%!)!I6(#K#}E%!J6(#K#}E%!O6(#K#}E%!T6(#K#}E%.)!/&j%-./!8&1R.8!D!2!?!4!G#}E%#}E%#}E%#}E%.4!D!2!?!0!G#}p%#}p%#}p%#}p%.0!3&1R,3!:F0 )!0#~Q4()!%{0 #4                .)!7./6b,4.0!+.3*1!)!3#   6(#K#}E%!3#  26(#K#}E%!3#  !6(#K#}E%!3#  P6(#K#}E%.)!3&1R.3!4!/#   ,G#}E%!/#  2,?#}E%!/#  !,2#}E%!/#  P,D#}E%.4!0!G#}p%!?#}p%!2#}p%!D#}p%.0!/&1R,/!:F0 )!0#~Q4%)#4                .)6b.46l).0!)!)!)#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#h .Z!4!4!4#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#C ./!0!0!0#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#C .3!7).8(1(1!3&;;;]}L0 !/&;;;~@8}L0 !Z!/&999}T*R,/!3&~,99}T*-,3!/!3}LC~h}-   v~;}-  9=~a~;,L}-  }{_m{0 ! !7&92-!%!(!8!8!+!Z!L2t(4%)!%&(y.:! !7&92-!%!(!8(B!%&+}[+1& ./#4                ,).0*1!/&+5,3!7&9z --!3!8-#   ,46(#} %6q#}B6(!46}M#} %#}z%!+!3-#   ,G#}(%#K6(#} %6}J#}B#K!G#K,G#)+ !4!46}Q#}B#K!0#a.0!)!G6(#K#}E%.)!/&%-,/!:F0 )!8!0#~3{0%Y& ./*1!/&+5,3!7&91R,>-!3!8-#   ,4#}z%6g#} %!4!46}Q#}B#}/,4#)+ !7&92-!/&PN-,3!46}9#K#)+!!3!4&L#}d%#)+2!3!4&>#}7%6}8#K#)+ !/&%-,/!:F0 )!>4%)#4                .)!8)!7&9z -!)!)!)#07:>)40G?QVYCd[bh#}E%,)!)!)#0+/3840G?OTZLd[bh#}E%#h }-  }{_2t(!%&+}00 6-62! &%}R, C.06R6b! C.G& .3*1!(!3&+5, -,/!/#   !G! !8-#   ,)! !+-#   ,46(#K#}O%62#}I!)6}M#} %!4#}Z#4                #=!0#K#a!)6b#}*#}/!7&9z -! -# + !4#&#}/#)  !3&%-,3!:F0 ))(1!*!8}R0 !%&+}00 !%&(y.%& ./*1!(!/&+5, -,8! !*-#   ,46/#} %6q#}B! !+-#   ,)#g!)#^,0#K#4                !46%#K!0!)6}I#}(%,)#g!)#&#a#}/!8#   #a#a#)  !/&%-,/!%F0 ))!7&9| -}> )}hh*)]3B%}%6 &9})R,Q}> (1(1! {+1!(&(5.L!8}x_qqqqqb6}@t_     1t}@U.Y(1(1!(+1!3!L-.V!%./!3.O*1!/H(+,T&}NU*-!/H( ,Z#m }NU*#}#  %.0!T&zU*-!Z#m zU*#}#  %.:!O#m  .>!/#m 2.4!/#m !.G!/!/H(4,T&}NU*-!/H(7,Z#m }NU*#}#  %!/#m Q#}5%#@%!T&zU*-!Z#m zU*#}#  %!/#m H#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&7-#m  #E#M%,?#)+!!/!0!4#}5%#@%!:!G#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!>#E#M%,)#)+2!/!)6c#@%!?6c#@%#0 %(*7:>)2DIJQVYC&*#}n%6~X#K#)  !O&2-#m  .0!/H(v,T&}NU*-!/H(P,Z#m }NU*#}#  %.:!T&zU*-!Z#m zU*#}#  %.>!/#m 1.4!/#m a.G!/!/H(f,T&}NU*-!/H(u,Z#m }NU*#}#  %!/#m }6#}5%#@%!T&zU*-!Z#m zU*#}#  %!/#m }g#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&Q-#m  #E#M%,?#)+a!/!:!4#}5%#@%!>!G#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+1!/!)6c#@%!?6c#@%#0 %(*7:>)2DIJQVYC&*#}n%6~X#K#) P!O&!-#m  .0!/H(}8,T&}NU*-!/H(x,Z#m }NU*#}#  %.:!T&zU*-!Z#m zU*#}#  %.>!/#m n.4!/#m 9%.G!/!/H(N,T&}NU*-!/H(}J,Z#m }NU*#}#  %!/#m }?#}5%#@%!T&zU*-!Z#m zU*#}#  %!/#m }o%#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&H-#m  #E#M%,?#)+9%!/!:!4#}5%#@%!>!G#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+n!/!)6c#@%!?6c#@%#0 %(*7:>)2DIJQVYC&*#}n%6~X#K#) x!O&P-#m  .0!/H(~;%,T&}NU*-!/H(}.%,Z#m }NU*#}#  %.:!T&zU*-!Z#m zU*#}#  %.>!/#m U%.4!/#m }V%.G!/!/H(~V%,T&}NU*-!/H(}m%,Z#m }NU*#}#  %!/#m ~E%#}5%#@%!T&zU*-!Z#m zU*#}#  %!/#m }O%#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&u-#m  #E#M%,?#)+}V%!/!:!4#}5%#@%!>!G#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+U%!/!)6c#@%!?6c#@%#0 %(*7:>)2DIJQVYC&*#}n%6~X#K#) }.%!/&j%-./!O&1R,O!VF0 )!7}-  }z^m{0(!*!L-.V!Y_}C~@}b}H~@}f2jt_u~Y}d~j}l~A 1U#O.)#4                .0!%./!*.O*1!O!)!/# +2,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!/H(+&z|*-!/H( #m z|*#}#  %!:&}F#}y%#}X%#M%,:#}1!)!/# +!,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!/H(4&z|*-!/H(7#m z|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIJOTZL#)  !O!)!/# +1,4!46c#@%,46S#@%#k%,G!G#M%#@%!/H(v&z|*-!/H(P#m z|*#}#  %!4&}F#}y%#}X%#M%,4#}1!)!/# +a,G!G6c#@%,G6S#@%#k%,?!?#M%#@%!/H(f&z|*-!/H(u#m z|*#}#  %!G&}F#}y%#}X%#M%,G#}1#0 %(*+/382DIJOTZL#) 2!O!)!/# +n,?!?6c#@%,?6S#@%#k%,2!2#M%#@%!/H(}8&z|*-!/H(x#m z|*#}#  %!?&}F#}y%#}X%#M%,?#}1!)!/# +9%,2!26c#@%,26S#@%#k%,D!D#M%#@%!/H(N&z|*-!/H(}J#m z|*#}#  %!2&}F#}y%#}X%#M%,2#}1#0 %(*+/382DIJOTZL#) !!O!)!/# +U%,D!D6c#@%,D6S#@%#k%,I!I#M%#@%!/H(~;%&z|*-!/H(}.%#m z|*#}#  %!D&}F#}y%#}X%#M%,D#}1!)!/# +}V%,I!I6c#@%,I6S#@%#k%,J!J#M%#@%!/H(~V%&z|*-!/H(}m%#m z|*#}#  %!I&}F#}y%#}X%#M%,I#}1#0 %(*+/382DIJOTZL#) P!06n!:!>#0 %(*7:>)2DIJQVYC#~#%#}i%6n!4!G#0 %(*7:>)2DIJQVYC#~#%#}i%6n!?!2#0 %(*7:>)2DIJQVYC#~#%#}i%6n!D!I#0 %(*7:>)2DIJQVYC#~#%#}i%.0!/&j%-./!O&1R,O!VF0 )4%)!7}-  }z^m{0%)!0!Y_O} F~0}{O 1t_      @=U_      @rU_      1}-t}T*&*5&}A;;;8R#D#}I#}a%0*)!({0%!*!L-.L!Y_O} F~0}{O 1t_      @=U#O.)!Y_}C~@}b}H~@}f2jt_u~Y}d~j}l~A 1U#O.0!Q./!*.O*1!O!0!%# +2,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%H(+&z|*-!%H( #m z|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +!,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%H(4&z|*-!%H(7#m z|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIJOTZL,4#)  !/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+  !O!0!%# +1,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%H(v&z|*-!%H(P#m z|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +a,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%H(f&z|*-!%H(u#m z|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIJOTZL,4#) 2!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+ %!O!0!%# +n,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%H(}8&z|*-!%H(x#m z|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +9%,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%H(N&z|*-!%H(}J#m z|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIJOTZL,4#) !!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+ (!O!0!%# +U%,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%H(~;%&z|*-!%H(}.%#m z|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +}V%,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%H(~V%&z|*-!%H(}m%#m z|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIJOTZL,4#) P!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+ *!%&j%-.%!/&+-./!O&1R,O!LF0 )4%)!(&+}[+1!Q&9%-,O!(&(y&PN-.L&y&~S! &%}R,%C&?&; !%C,%&Be-~j#J.)!%&%-~h#J.0!O.%!3.O*1!%!0!)!O#   !/#   6A#} %,>6},#K6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&L#}d%#}z%#p%#}(%#}t%#}Y%#)+ !%!0!)!O#  2!/#  26A#} %,>6},#K6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&L#}d%#}z%#p%#}(%#}t%#}Y%#)+P!%!0!)!O#  !!/#  !6A#} %,>6},#K6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&L#}d%#}z%#p%#}(%#}t%#}Y%#)+x!%!0!)!O#  P!/#  P6A#} %,>6},#K6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&L#}d%#}z%#p%#}(%#}t%#}Y%#)+}.%!O&1R.O!/&1R./!%&j%-,%!LF0 ))! !Q&9%-!Q!(!*}-~/}H>~X2U()! !Q!(!*!+!32~p()!Q&9})-}> )I & ! !%!(!*&}.%2}l()}w>*:B+}%*}U6 &j+R,)}> 6 &!R,:}> &z|*}4* a+1*1!:!3}O_      x=t_      @=U,?#O2}s(!3&+5,7_40~g}:~i)}u=!?_      x&t}a}B*zU*!7!:}!* _Y}#}y}2^}5~P}@U_     jEjU}B*}NU*!3&%-,3&9+F0 )*1!O}r,3&*5(}%!3}O_      a=t,?}:^v}o}r&;?A,3&}h8R&=}[+1!?_      @=U,2!3&}h8}00%Y!?}:.J(1!3&}]7}00 _        !J^9999999}?}Z0(Y!2!3&;?}[0(Y!J^ ~U+16 &2R,3_       n}B*7!3}!*7_       nt4*)!J^999999~h~>1}K0 6 &2R,3_       2}B*7!3}!*7_       2t4()!3& !J^%}c^9999999~.~,B}gC.3)!?!?&U~ }!* ,?U,D!?}=}=,?!?t,2!2t!?&~>~ }!* t&j~ }!* Ut!2!?&}O~ }!* t&}V~ }!* Ut!?&~E~ }!* t!D}:,T}r&+5&@?A,7}!*z~ UUU.?!7&}N~ -}4* !T^}2}c}%.J!3{+1(}%!T^99997}ka+1!J^99999997}br,2!?t!2U,?!?U4%)!J^9999999@=}%r,2!?t,D!2U,?_      @=}9+}%6 &2R,3.G!3^99999997}**7!G!3}!*7_      2 t}B*7_        !?_      @=U,I!D!2!?}=U!?_      @=!I}=UUU_      @rU,?!?_        XC/!?)_      2 t)4%)!Jr,2!?t!2U)_}y}9~S~5},~%}X=t}:!O^}F}c}b}**z|*!O^%}%,O^97}/0 ))!:&!-}> (1!%{0 !%&?-&nA.:(1!(!*}R0 !(!+}R0 ! {+1*1& &}.%!:!8R, ! &}.%}[C!(!8&(5, -! !*-!+2}=(!+!/&(5-.+!8&}.%-,8!%}00 4*) )*1&}.%!:!8R,3!3&}.%}[C.3!(!8&(5,>-.7(1! }!*7_        }G+1! !3!7!*!>-!+2~h(0%)& !3!7!*!>-!+2}=()!+!/&(5-.+!8&}.%-,8!%}00 )4%)! {+1!:.3*1& .8& &}.%!:!>R, ! &}.%}[C!)!*!>&(5, -!+2}=(!:!>F+1&%&}.%!3!3&}.%}[C&(y,7!7&%~QC.7! !(-. *1! !8&+5,4-!)!4-# + #)  !8&%-,8!7F0 ))!3&}.%R.3!+!/&(5-.+!>&}.%-,>!%}00 )4%)!:.3*1&}.%!:!>R,8!8&}.%}[C.7!>&(5.8(1! }!*7_        }G+1! !7!)!*!8-!+2~h(0%)& !7!)!*!8-!+2}=()!:!>F+1&%&}.%!3!3&}.%}[C&(y,7!7&%~QC.7!(!8-.4& .8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!7F0 ))!3&}.%R.3!+!/&(5-.+!>&}.%-,>!%}00 ))!)&j+-}> )~t((%B%]6 &@+R,/}> (1(1!++1!*}F( 2~g({0%)! !%!(!*}F( 2}V(0%)!*#:  .3& .**1!/&P-!*&+5-!3#)+ !*&%-,*&}>F0 )(1!++1!/& W(4!/!+W(7!/!+}!*}.U%}B*2!/!+}F(~VU%u(Q!/!+}F(UU%u(d!/#4                #)*!4%)!/^ }**H!/#4                #)*Q!/#4                #)*7)!/&7-! !%!(!/&P-& 2}l()!/&@+-}> )}73+8B+}b*}%%]6 &|CR,/}> (1(1(1! &}.%}00 !+{0 &%.:*1! !:R&2R.7& .8*1(1!*!8!7!8!7}0C&(5-,3!:&(5-,>#  2!3#  2#}Z!>#   !3#   #}Z#a!>#  !!3#  !#}Z#a!>#  P!3#  P#}Z#a#~3.3!8!7}[0 !8&2-.8!3{0%))!3{0(!:&%-,:&/F0 ))& ! !%!(!*&}.%2}l(4%)& .7!/& W(~d!/& W(4!/!+W(7!/!/&P-W(H!/!/&}V:-W(}>!/!/&}VI-W(!!:&%F+1}-  9B.4_      @=.2*1!*!7&(5-H( .>!+.8*1!8,3&}VU%-.8!>!3}F(}mU%,?oF0 )(1!3}!*}.U%,D_        }G+1!2_        X0%!2!D}9{0%)!D.2)!3}F(UU%,G!4!4!G}1C.4!3}F(~VU%,G!0!0!GmC.0!3!+R.>!3}!*}oU%.D!3}!*9U%.I!7.8*1!8&(5,3!/&}VI--!>W( !/&UL-,)!3-!?u( !8&*5,3!/&}V:--!I}B* !/&P-!3-!D}B* !8!:-,8&}.%}00 )!7&%-,7!:F0 )!/!4u(d!/!0u(Q!/!2}B*2!/&7-! !%!(!)& 2}l(4%)!*H( ,8~B.4*1!+,3&}VU%-.+!8!3H(}mU%F0 )!42~g(+1! !%!(!*}F( 2}V(0%)!*#:  .J& .8*1!/&UL-,*!8&+5-!J#)+ !8&%-,8&}>F0 )!/& W(}TZ!/!3W(}AZ!/!3}!*}.U%}B*9L!/!3}F(~VU%u(}oL!/!3}F(UU%u(~HL!/#4                #)*}.L!/&}AZ-! !%!(!*& 2}l()!/&|C-}> )~^T+:]GB+}%%}U6 &}.~T R,G}> &|U+}!* _        X+1*1!G&9P-(}%!h^}!}c^999999~,~L=}%r,d_      @=}8+1_      @=!d_     7@=}90%Y)_      n1_      91!d_      @=}9C,C!d}a~8!C}a),C#O2}s(!G}!*}.P.d!G# +9P.+!h}r&/5,J!C}B*|U+!J!+#. ,[_}P}B}z}5^}j}(=t,C_      }m1U_      }mjU,b~/}B*zU+!J!b!C}=![_=9}B}I~8o}{ft!d_}P}B}z}5^}j}(=tU!+!+6~P#M%,/!/!+#k%#k%,+#k%#. ,d_    }-}j}(=t!+#. ,[_    }-}j}(=t!C}=![_   2X~R!~5t}=U!d_   2X~R!~5t}=U}=}B*}NU+!h^%}%,h^9+}/0 ))! &?-&%y&}A;;;8A,Q+1!Q.J*1&j !Q!IR, ! &j }[C.D&%&j !J!J&j }[C, ! &%~QC.T!I&%5.0!*!I&+5-.L! !I-&%5.?& . (1(1*1!L! &+5-#   ,+6}?#F!+6~S#F!+6}{#F#a#a#~e%{0%! &%-, !TF0 )!0!D!I-&%5}[0%*1!(!0&*5, -}!* .C! !%-(}%!C!Ct! !*-}!* ,d_       1X0 Y_      @=!C}a!d_      @rX0 Y(1!C_        }8{0 !d_      |=}G0 !C~M4%)!C!d2~2()}B* !0&%-,0!?F0 )4%)!(!0&*5,Z-.T& .?& . *1!T! &+5-#   6*#K,36]#}X%,+!+#0+/3840G?OTZLd[bh,8&3#}7%6}%#K,/#C%,0&|U+-!/#C ,2#m*|U+#}#* %./!0&zU+-!2#m*zU+#}#* %.7!G&9P-! &PN-,O!0&}NU+-!2#m*}NU+#}#* %!8&O#}d%#}5%,86}b#M%#@%#)+2!O!7!86}U#M%#@%#)+ !O!/!3!+6B#K#}s%,+69%#K,3#M%6}{#@%!/!+!3#k%#M%#@%#)+!! &%-, !DF0 )*1!G&9P-!?&PN-, ! # +2! # +!,+!+!+#M%#M%!+!+!+!+!+!+6~,%#M%6}|%#@%#M%6}k%#@%#M%6~G%#@%#M%6}3%#@%#M%6}c%#@%#M%6~D%#@%#M%#@%#)+2& .0!?&%-,?!DF0 )& . *1!G&9!-! &/5-,2!L! &+5-#   ,/6}o%#K,)!G&9P-! &PN-,?# + ,:!?# +!,+#@%,3!+6}o%#K,86}]%#M%,4!8#M%,>#@%,7!?# +2!+!8#k%!4!+6}]%#M%#@%#M%!+!3!:#k%#k%!>!7!3#k%#k%#@%#@%#@%,3#@%6}o%#K,+#M%#)+ !2!/!)#k%!+#M%!/!3!7!+#k%#@%#M%#@%#)+2! &%-, !DF0 )*1!G&9!-!0&/5-,?# +2./!G&97-!0&PN-, !?# + ,36~t%#M%6}j#@%,+&}j#}y%6B#K#)+!! !+&+#}n%6~(%#K,8#C(,?&U:-!8#C ,2#m*U:#}#* %,8#)+ ! !8!3!+6~H%#@%,+6~.%#M%#@%!/!+6}_%#M%#@%#@%,+!+!+#M%!+!+!+!+6~I%#M%6}.%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%#M%!?&~E:-!2#m*~E:#}#* %#@%#)+2!0&%-,0!DF0 )6/.3& . #4                ,+./*1!+!L! &+5,0-#   ,+6}?#F!+6~S#F!+6}{#F#a#a#a.+!36/#4                !0!T-#   ,86*#K6~J%#}s%,3#[ ^9999999@; }KC^B^ !3#[%^9999999@; }KC#b%!8#4                #~i%#K!G&9!-! &/5-# + 6*#K6~;%#}0#K#K.3!8!/#a./! &%-, !DF0 )!%!Z-.?!+#~3.2(1!3#~e%{0 & . !20 *1!?! &+5-!G&97-! &PN-,0# +!!0# + !0# +2#@%#}X%#)  ! &%-, !DF0 )4%)!/#}q%.V& .0& . *1!L! &+5,O-#   ,3#4                #}067#K!G&97-! &PN-,Z# +!!Z# + ,7!Z# +2,)#@%#}X%!O!T-#   ,8#4                #F!36*#K#4                #}C#K,/#}/.+!/6/#4                !86*#K,:6*#K6~J%#}s%,/#[ ^9999999@; }KC^B^ !/#[%^9999999@; }KC#b%!:#4                #~i%#K!G&9!-! &/5-# + 6*#K,46~;%#}0#K#a./!V+1!:!8#}Z!3#}{,:!3#F!36}?#M%,>#}{!>#}6#K#K!8#4                #}0,>!:!3#}6#K#a!+#a.+!/!>!7!)!46~v%#M%6~O%#@%,/#k%#@%!7!)!/#@%#@%#}6#K#}[./)!2+1!8!8#M%6.!8#}^%!+!36}{#F,8#}/!36~S#F,7#}/.+!7!8!36}?#}6!/#K#a#a./)!G&9~> -,Y!0&%5-! &%5,Z}I% !G!O-!+#)+ !0!/&=#}y%&=#~1%#}q%&Be,0&%A-,O&%5!Y-!Z&%},}I% !0&%y&%A!O-.0! &%-, !DF0 )& . !0+1*1!T!G&9~> -! &%5-};% &*5,2-}!* .C!G!2-(}%!C!Ct!2!L-}!* ,d_       1X0 Y_      @=!C}a!d_      @rX0 Y(1!C_        }8{0 !d_      |=}G0 !C~M4%)!C!d2~2()}B* ! &%-, !0F0 ))& . *1!?! &+5,0-!0!G-# + #)  ! &%-, !DF0 ))!J&1-.J!I&1R,I!Q}00 ))!G&}.~T -}> )}G%/B! &997-.**1!*!(&%5-!(}I% !(&%-,(&99(F0 )&99(.+! ./!*.3!%+1!+!/!32}a%/!+!/!32t%)&99(! ! &32~0%&997)D &%! !%!(!*!+2~)()}n4(IB3]6 &9k R,8}> !%+1&y&~S! &%}R,7C&?&; !7C,7&Be-~j#J.d!%&?-&nA.?!7&%-~h#J.[!8&}.~% -.O!8&}.2-.T!8&}.P-.Z!8&2-.L! &(}R.I*1&9+!?!0R,7!7&9+}[C.:!+!0&%5,2-.)(1(1!I{+1!0!?F+1!:&*y.>& .3#4                .V*1!8!3&/5,7-!)!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#K60#}_%,Q#0 %2D(*IJ+/OT38ZL#)+ !7!L-!C!Q#07:QV>)YC40d[G?bh#)+ !V!Y6>#K6}m%#}_%#}H%.V!3&%-,3!>F0 )!V6}H%#P.Q4()6/.Q4%)!:!8!)2}a%4%)!Q#}k%0 !:!8!)2t%)(1(1(1!/{0 !:&*y.J!*!2-.7(1!0!?F,)+1#4                .Q& .3*1!7!3&+5-#   !Q#a.Q!3&%-,3!JF0 )!Q#~G%0(!:&(y.>#4                .V& .G!7.3*1!8&9~% -!G&PN-![!d!8!G&+5-# + !/!3};%3&(5-!/!3};%+&(5-!/!3};%(&(5-!/!3};% &(5-#~R  #~9  %#~9  (#~9  *#}(%,Q#}t%#}Y%#)+ !Q!Q#^!V#a.V!3&7-.3!G&%-,G!>F0 )4%)#4                .V)!V#~30 ! !8&9~% -!8&91R,D!:!8&9P-,3}-   v2U(!){+1! !D!:!3!8&9!-!82~p(4*)& .4! &(}R+1*1!8&91R!4&(y-H( &~I~8o}A F+1&2!8&9!-!4&(5-!7!4&%5-2}a%)!4&2-,4!:}00 4*) )*1(1!8&91R!4&(y-H( &~I~8o}A }R0 !7!4&%5-.D!8&9!-!4&(5-,G&2-.)& .3#4                .V*1!G!3&/5,>-!D!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#K60#}_%,Q#0 %2D(*IJ+/OT38ZL#)+ !>!)-!C!Q#07:QV>)YC40d[G?bh#)+ !V!Y6>#K6}m%#}_%#}H%.V!3&%-,3&(F0 )!V6}H%#P#}k%0 &2!G!D2t%)!:!4&2-,4}L0 )4%)!*!2-.>(1(1!I{+1!:&*y.)!0!?F+1& .3#4                .V*1!3&/5,7!8&92--!>!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#K60#}_%,Q#0 %2D(*IJ+/OT38ZL#)+ !7!T-!C!Q#07:QV>)YC40d[G?bh#)+ !V!Y6>#K6}m%#}_%#}H%.V!3&%-,3!)F0 )!V6}H%#P.Q4()6/.Q4%)!:!8&92-!>2}a%!:&*y.)4%)!Q#}k%0 !:!8&92-!>2t%)! !:!8&9~% -!8&92-!82}=(!0!?}R0%!(!2-.>& .3*1!>!3&+5-!3&/5,7!8&9~% --# + &2#}d%!7!O-# + &2#}d%#}3%#)  !3&%-,3!)F0 )4%)!(!2-.>! !8&91R!:!8&9P-!8&9!-!82~p(& .3*1!>!3&+5-!3&/5,7!8&9P--# + &2#}d%!7!Z-# + &2#}d%#}3%#)  !3&%-,3!JF0 ))!0&9+-,0!%}00 ))!8&9k -}> )~%%%7B6 &92R,3}> ! +1! &?-&nA.7!3&2-.:*1&%&9+!7!/R,+!+&9+}[C,+!3!(!/&(5,8-!*!8-2}=(!/!7F+1!+&*y.8!%!/&%5-.>& .+*1!>!+&+5-!3!+&/5,)-# + &2#}d%!:!)-# + &2#}d%#}3%#)  !+&%-,+!8F0 ))!/&9+-,/! }00 ))!3&92-}> )}W*()B+]6 &9PR,+}> &9+! &?-,/&nA,7!/&9+}[C,/+1!*}F( #J.?& .**1!+!*&(5-!?#)+ !*&+-,*!/}00 ))! +1!+&}.!-.>!+&}.2-.)& ./*1&9+!7!/R,*!*&9+}[C,3&*y.:!(!/&%5,4-.8(]!/!7}R,0{+1#4                .?& .**1!*&/5,G!+&92--!8!*&+5-#   ,2&0#~(%,D!2&*#~H%6~]%#K60#}_%,I#0 %2D(*IJ+/OT38ZL#)+ !)!G-!D!I#07:QV>)YC40d[G?bh#)+ !?!26>#K6}m%#}_%#}H%.?!*&%-,*!:F0 )!?6}H%#P4%)6/)#}k%{+1!3!+&92-!82t%)&%!3!+&9!-!+&92-!+2}=(!0{+1!%!4-.3& .**1!3!*&+5-!*&/5,8!+&9!--# + &2#}d%!8!>-# + &2#}d%#}3%#)  !*&%-,*!:F0 ))!/&9+-,/! }00 ))!+&9P-}> )D &(! !%!(!*!+2~)()~%%%7B6 &92R,3}> ! +1! &?-&nA.7!3&2-.:*1&(&9+!7!/R,+!+&9+}[C,+!3!(!/&(5,8-!*!8-2}=(!/!7F+1!+&*y.8!%!/&%5-.>& .+*1!>!+&+5-!3!+&/5,)-# + &2#}d%!:!)-# + &2#}d%#}3%#)  !+&%-,+!8F0 ))!/&9+-,/! }00 ))!3&92-}> )~;((8B%]6 &9PR,/}> &9+! &?-,+&nA,7!+&9+}[C,++1!*}F( #J.)& .**1!/!*&(5-!)#)+ !*&+-,*!+}00 ))! +1!/&}.!-.:& .+*1&9+!7!+R,*!*&9+}[C,*!/&92-,3!(!+&%5,8-2}a%&(!*!/&9!-!3!/2}=(!+!7F+1!*&*y.3!%!8-.8& .**1!8!*&+5-!*&/5,>!/&9!--# + &2#}d%!:!>-# + &2#}d%#}3%#)  !*&%-,*!3F0 ))!+&9+-,+! }00 ))!/&9P-}> )}r7((](B(1(1!*}-    }e+1! &?-&(y&}T;;;*A,({0(& . *1!%! &+5-6b#)  ! &%-, !(F0 )4%)!*}-  9=}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-!(!8-#   #)  ! &%-, !3F0 )4%)!*}-   1}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-!(!8-#   ,+!+#}(%#)  ! &%-, !3F0 )4%)!*}-  11}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#M%!/#M%#}1!+!+#07:>)40G?QVYCd[bh#E,+!+#M%!+#M%#}1#0 %(*+/382DIJOTZL#)  ! &%-, !3F0 )4%)!*}-  91}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#M%,/!/#M%#}1!+!+#07:>)40G?QVYCd[bh#E,+!+#M%,+!+#M%#}1#0 %(*+/382DIJOTZL#)  ! &%-, !3F0 )4%)!*}-   =}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-!(!8-#   ,+6v#}*&h#}n%!+#}Z#4                #p%#~m%#)  ! &%-, !3F0 )4%)!*}-   r}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-6.!(!8-#   ,+6v#}*&h#}n%!+#}Z#4                #p%,+#E#}P%#}^%#}16.!+!+#07:>)40G?QVYCd[bh#E#}P%#}^%#}1#0 %(*+/382DIJOTZL#)  ! &%-, !3F0 )4%)!*}-  9r}e+1! &?-&(y&}T;;;*A,3{0(& . *1!%! &+5,8-6b!(!8-#   #}w%#)  ! &%-, !3F0 )4%)!*}-   j~R+1& ?)! &?-&(y&}T;;;*A,3{0%& . *1!%! &+5,8-6.!(!8-#   ,+#E,/!/#M%#}^%#}16.!+!+#07:>)40G?QVYCd[bh#E,+!+#M%#}^%#}1#0 %(*+/382DIJOTZL#)  ! &%-, !3F0 ))&%?)&%)-%%B(1! }-   r}e0 (1! }-  9r}e0 ! }-   =}e0 ! }-  91}e0 ! }-  11}e0 ! }-   1}e0 ! }-    }e0 ! }-  9=}e0 ! }-   j~R0%)&%.%)!%)}q:*(B/}%%}b! !%u(}mU%(1!%}-    }e0 !%}-  9=}e0 !%}x./_      @=.+*1!+!/!(}O}=!(&%-,(}O}at.+!(&*F0 )_      @=.3& .(*1!3!/!(}O}=!(&%-,(}O}at.3!(&+F0 )!+}H_      U=t!3}H_      a=tU_}/}Ob}3}t}Z@=t_      a=t_      a=t_      a=t_      !}@U_      }A}@}9{0 _      @=.+& .(*1!+!/!(}O}=!(&%-,(}O}at.+!(&*F0 )_      @=.3& .(*1!3!/!(}O}=!(&%-,(}O}at.3!(&+F0 )_      @=.8! !+}H_      U=t!3}H_      a=tU_}/}Ob}3}t}Z@=t_      a=t_      a=t_      a=t_      !}@U_O} F~0}{O 1t_      @=U,+}B*}.U%!+_        }G+1& .(*1!8!/!(}O}=!(&%-,(}O}at.8!(&*F0 )_      @=.+& .(*1!+!/!(}O}=!(&%-,(}O}at.+!(&(F0 )_      @=.3! !8_      a=t,8_      a=t,7_      a=t_      U=t_      @=U!8_      71t_      |=t!+U,8}a}B*}oU%! !/!7_      ,jt_      }V=tU!8}a}B*9U%& .(_      @=.+*1!+!/!*}O}=!*&%-,*}O}at.+!*&*F0 )*1!3!/!(}O}=!(&%-,(}O}at.3!(&+F0 )!8_      @=!+}H_      U=t!3}H_      a=tU_}/}Ob}3}t}Z@=t_      a=t_      a=t_      a=t_      !}@U}=t.+& .(*1! !(&+5-,*!+!(}O_      a=t_      @=U,8!/2~2(t}B*7!*_      @=!8_      x&t}a}B* !(&%-,(&97F0 )! _      !u_      @=!/}a2~2(}i,:}-   B!:}-   BmC}-   B!%}-    mCu(UU%! !:}-  9 !:}-  9 }1C}-  9 !%}-    }1Cu(~VU%! &99%-.*& .(_       9!/2~2(.8_      @r!/2~2(.7*1!*!(&*5-&92-(}%(1!(&;%}R+1! ^9999999}T; }**}A~I%_      }AB.34%)!*!(&*5-_        !(&L5~B}x!/2~2(,+!+_      n}&}9C,3}B* !8!({0%Y)!7!3t)}B* !(&%-,(&9(F0 ))&}VU%?)! ^ }**}.U%&}VU%)z6*:B)]%}%6 &9})R,4}> !*!%&(5-.7! H( ,8&99%-#D.?!8#D.2(B(1! H(Q,3+1!4&9%-./6/.J!*.8*1!8#   .G(1!3+1!3#   .D!/6~/%!G#K#) !!/!D!G&O#}7%6~!%#K!?#} %#} %#) 2!/!D!G&:#}7%6K#K!2#} %#} %#)  !3#  2.D!/6~/%!8#  2,O#K#) a!/!D!O&O#}7%6~!%#K!?#} %#} %#) 1!/!D!O&:#}7%6K#K!2#} %#} %#) P!3#  !.D!/6~/%!8#  !,T#K#) 9%!/!D!T&O#}7%6~!%#K!?#} %#} %#) n!/!D!T&:#}7%6K#K!2#} %#} %#) x!/!8#  P,D&O#}7%6~!%#K!?#} %!3#  P,Z#} %#) U%!/!Z!D&:#}7%6K#K!2#} %#} %#) }.%4%)!/6~/%!G#K#) !!/!G&O#}7%6~!%#K!?#} %#) 2!/!G&:#}7%6K#K!2#} %#)  !/6~/%!8#  2,O#K#) a!/!O&O#}7%6~!%#K!?#} %#) 1!/!O&:#}7%6K#K!2#} %#) P!/6~/%!8#  !,T#K#) 9%!/!T&O#}7%6~!%#K!?#} %#) n!/!T&:#}7%6K#K!2#} %#) x!/!8#  P,D&O#}7%6~!%#K!?#} %#) U%!/!D&:#}7%6K#K!2#} %#) }.%)!I6(!G#K,G#}t%6(!O#K,O#}t%6(!T#K,T#}t%.I!J!G6/#} %#}p%!O6/#} %#}p%!T6/#} %#}p%.G!/6~/%!D#K#) }V%!3&1R& !3C.3!/&j%-./!I6(!D#K,J#}t%.I!G!J6/#} %#}p%.J!8&1R,8!7F0 )(1(1!J! #:(2#}+! #:(O!I#}-#a#~3+1!I62#&!J6},#}+#a#~3{0%& 4/)! }!*7,V_  +   @=}9{0%(1!%{+1#4                .?4%)!(!%&(5-.:! H(d.3! H(!.8#4                .?!4&9%-./!(.7*1!7!8#   !/H(+,>!/H( ,)#m  #}#  %!/#m !#}5%#M%,2!2!3#   #@%#M%#@%!>&7-!)#m 7#}#  %!/H(O!/H(2#m  #}#  %#M%#M%,2#}1!8#  2!/H(4,>!/H(7,)#m  #}#  %!/#m H#}5%#M%,I!I!3#  2#@%#M%#@%!>&7-!)#m 7#}#  %!/H(d!/H(Q#m  #}#  %#M%#M%,I#}1#0 %(*+/382DIJOTZL#)  !7!8#  !!/H(v,>!/H(P,)#m  #}#  %!/#m a#}5%#M%,G!G!3#  !#@%#M%#@%!>&7-!)#m 7#}#  %!/H(_!/H(1#m  #}#  %#M%#M%,G#}1!8#  P!/H(f,>!/H(u,)#m  #}#  %!/#m }g#}5%#M%,J!J!3#  P#@%#M%#@%!>&7-!)#m 7#}#  %!/H(}D!/H(}6#m  #}#  %#M%#M%,J#}1#0 %(*+/382DIJOTZL#) 2!7!8#  1!/H(}8,>!/H(x,)#m  #}#  %!/#m 9%#}5%#M%,D!D!3#  1#@%#M%#@%!>&7-!)#m 7#}#  %!/H(5!/H(n#m  #}#  %#M%#M%,D#}1!8#  a!/H(N,>!/H(}J,)#m  #}#  %!/#m }o%#}5%#M%,O!O!3#  a#@%#M%#@%!>&7-!)#m 7#}#  %!/H(}%!/H(}?#m  #}#  %#M%#M%,O#}1#0 %(*+/382DIJOTZL#) !!7!8#  x!/H(~;%,>!/H(}.%,)#m  #}#  %!/#m }V%#}5%#M%,T!T!3#  x#@%#M%#@%!>&7-!)#m 7#}#  %!/H(}l%!/H(U%#m  #}#  %#M%#M%,T#}1!8#  n!/H(~V%,>!/H(}m%,)#m  #}#  %!/#m }O%#}5%#M%,Z!Z!3#  n#@%#M%#@%!>&7-!)#m 7#}#  %!/H(}d%!/H(~E%#m  #}#  %#M%#M%,Z#}1#0 %(*+/382DIJOTZL#) P!?6n!2!I#0 %(*7:>)2DIJQVYC#~#%#}i%6n!G!J#0 %(*7:>)2DIJQVYC#~#%#}i%6n!D!O#0 %(*7:>)2DIJQVYC#~#%#}i%6n!T!Z#0 %(*7:>)2DIJQVYC#~#%#}i%.?!/&j%-./!8&9%-.8!3&9%-.3!7&1R,7!:F0 )! }!*7.V)!?!V_      @rU_      1}-t}T*&*5&}A;;;8R#D#}I#}a%{0%4*)! }!*7.V)!%&+}[+1!%&(y./!V#O.?& .3*1!(!3&+5-! H(!,:!3&/5,7-#   !4&9%-!3&PN-,8H(+,>!8H( ,)#m  #}#  %!8# +!#}5%#M%,2!2! H(d,0!7-#   #@%#M%#@%!>&7-!)#m 7#}#  %!8H(O!8H(2#m  #}#  %#M%#M%,2#}1!:!7&2},,7-#   !8H(4,:!8H(7,>#m  #}#  %!8#m*H#}5%#M%,I!I!7!0-#   #@%#M%#@%!:&7-!>#m 7#}#  %!8H(d!8H(Q#m  #}#  %#M%#M%,I#}1#0 %(*+/382DIJOTZL,G#)  !3!4-!G!?!2#M%#}1!?!I#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+  !3&%-,3!/F0 ))& !4!%!(!*!+2~p(4%)!4&9%-./6/.G!*.3*1!/6~/%!3#   ,J#K#) !!/!J&O#}7%6~!%#K!?#} %#) 2!/!J&:#}7%6K#K!2#} %#)  !/6~/%!3#  2,D#K#) a!/!D&O#}7%6~!%#K!?#} %#) 1!/!D&:#}7%6K#K!2#} %#) P!/6~/%!3#  !,O#K#) 9%!/!O&O#}7%6~!%#K!?#} %#) n!/!O&:#}7%6K#K!2#} %#) x!/6~/%!3#  P,T#K#) }V%!/!T&O#}7%6~!%#K!?#} %#) U%!/!T&:#}7%6K#K!2#} %#) }.%!I6(!J#K,J#}t%6(!D#K,D#}t%6(!O#K,O#}t%6(!T#K,T#}t%.I!G!J6/#} %#}p%!D6/#} %#}p%!O6/#} %#}p%!T6/#} %#}p%.G!/&j%-./!3&1R,3!7F0 )(1(1!G! #:(2#}+! #:(O!I#}-#a#~3+1!I62#&!G6},#}+#a#~3{0%& 4+)!8#>*}oU%.2!8#>*9U%.?! }!*7,V_  +   @=}9{0%(1!%{+1#4                .I4%)!(!%&(5-.8#4                .I!4&9%-./!(.3*1!3!2!/H(+,7!/H( ,:#m  #}#  %!/#m !#}5%#M%,G!?!G#@%#M%#@%!7&7-!:#m 7#}#  %!/H(O!/H(2#m  #}#  %#M%#M%,G#}1!2!/H(4,7!/H(7,:#m  #}#  %!/#m H#}5%#M%,J!?!J#@%#M%#@%!7&7-!:#m 7#}#  %!/H(d!/H(Q#m  #}#  %#M%#M%,J#}1#0 %(*+/382DIJOTZL#)  !3!2!/H(v,7!/H(P,:#m  #}#  %!/#m a#}5%#M%,D!?!D#@%#M%#@%!7&7-!:#m 7#}#  %!/H(_!/H(1#m  #}#  %#M%#M%,D#}1!2!/H(f,7!/H(u,:#m  #}#  %!/#m }g#}5%#M%,O!?!O#@%#M%#@%!7&7-!:#m 7#}#  %!/H(}D!/H(}6#m  #}#  %#M%#M%,O#}1#0 %(*+/382DIJOTZL#) 2!3!2!/H(}8,7!/H(x,:#m  #}#  %!/#m 9%#}5%#M%,T!?!T#@%#M%#@%!7&7-!:#m 7#}#  %!/H(5!/H(n#m  #}#  %#M%#M%,T#}1!2!/H(N,7!/H(}J,:#m  #}#  %!/#m }o%#}5%#M%,Z!?!Z#@%#M%#@%!7&7-!:#m 7#}#  %!/H(}%!/H(}?#m  #}#  %#M%#M%,Z#}1#0 %(*+/382DIJOTZL#) !!3!2!/H(~;%,7!/H(}.%,:#m  #}#  %!/#m }V%#}5%#M%,L!?!L#@%#M%#@%!7&7-!:#m 7#}#  %!/H(}l%!/H(U%#m  #}#  %#M%#M%,L#}1!2!/H(~V%,7!/H(}m%,:#m  #}#  %!/#m }O%#}5%#M%,Q!?!Q#@%#M%#@%!7&7-!:#m 7#}#  %!/H(}d%!/H(~E%#m  #}#  %#M%#M%,Q#}1#0 %(*+/382DIJOTZL#) P!I6n!G!J#0 %(*7:>)2DIJQVYC#~#%#}i%6n!D!O#0 %(*7:>)2DIJQVYC#~#%#}i%6n!T!Z#0 %(*7:>)2DIJQVYC#~#%#}i%6n!L!Q#0 %(*7:>)2DIJQVYC#~#%#}i%.I!/&j%-./!3&1R,3!8F0 )! }!*7.V)!I!V_      @rU_      1}-t}T*&*5&}A;;;8R#D#}I#}a%{0%4()! }!*7.V!8#>*}oU%.2!8#>*9U%.?)!%&*}L+1!%&(y.8!V#O.I& .3*1!(!3&+5-!2!4&9%-!3&PN-, H(+,7! H( ,/#m  #}#  %! # +!#}5%#M%,G!?!G#@%#M%#@%!7&7-!/#m 7#}#  %! H(O! H(2#m  #}#  %#M%#M%,G#}1!2! H(4,7! H(7,/#m  #}#  %! #m*H#}5%#M%,J!?!J#@%#M%#@%!7&7-!/#m 7#}#  %! H(d! H(Q#m  #}#  %#M%#M%,J#}1#0 %(*+/382DIJOTZL,D#)  !3!4-!D!I!G#M%#}1!I!J#M%#}1#0 %(*+/382DIJOTZL#}*#}l%}+  !3&%-,3!8F0 ))& !4!%!(!*!+2~p()&%)./!4&9})-}> !/)}p8//}%8B/](}b%}U!(&?}L+1!(&+y.2*1!%!G&(5-H( ,(&~I~8o}A F+1!G&+5.D!(&~I~8o}A e.(*1!*!(}J,)&8A!D},!)&%y&4A-&(5,)-,?H( &;;;;8A&999}T8~Q+1!+!)-}F( ~(.Q!/!)-}F( .L6 &!R,0}> !L}x.:(1!Q}x,>}:,V^;;;;;;;8}ka+1_      }AB.8!:!V^v}o}r&;8R}pt,3!3~W}G0%!3}H_     1~I1}8+1_      @B_        !3_        }8C.84()!3}T(&;8-}7^v}cr.84%)_      }AB.8!L}-    m0 !L}-  n&}10 !:_      !1t,3!3~W}G0 !:.7!>.3*1!7~W!7}G+1!7!7U.7!3!3~M}i}x,3!3tX0%4())!7&~X!3}:^99999997~G}{}rR}Ot_     9}C1}80 _      @=.8!7}T(,4& }D0 *1!3!8t.8!4&%}L.)!4&%R.4!)0 ))(1!8}:^;;;;;;;;; }k^~,999999}A; }K0 !>!:2~2(,8_      9W}90 !8_      @F}80 !8!8}:^9991}b^9999B}kr,3}=}H!3_      !}@t}80 !0!>#O!3#,%2}s(_ 2    @=_ |;;;;}P=6~V%!:#, ,O!0# + ,I#M%,T#. !T#.%}=!I#4                #M%!O!0# +2#M%#@%!O!O6~P#M%,J!J!O#k%#k%,Z#k%,O!I!I6~P#M%,J!J!I#k%#k%,I#k%,J#M%!Z!J#M%!O!I#M%!Z!I#M%!T#k%#@%#@%#@%#@%,J#. !J#.%}=U_        }8C!3t.8)!0&!-}> !?(}b!8}i! {0 Y!8}:^v}o}r&;8R,4&?&; ! &%}R,0C,)}C+1}-   }%}-  9B!0C4%)!4&%!)R,)!)!4}6C,4!)R&>&8!0C,)5!8!)!4R&;8-}7^v}crt~8}T*-&25~B)!?}F( }mu( )!(&%R!(A,(0 ))!G&%-,G!2F0 )))}H%(%]%B(1(1! &?-&nA,*! }L+1*1!%! &(5-& W( ! &%-, !*F0 4() )!*0 4%)!%!*&(5-. *1!%#   !(#} %!%#  2#} %!%#  !#} %!%#  P#} %.(!%&1R,%! F0 ))!(#C !(#C%-!(#C(-!(#C*-)~l((*B%]&~>}V/}4* a+1&%.**1!*&*5!*}J}7!*&%R!*A&*5&zU/-}4* ^7}c~G}**zU/!*&%-,*&9(F0 ))(1(1! &?-&nA,+! }L+1*1!(! &(5-& W( ! &%-, !+F0 4() )!%.*!+{0%)!(!+&(5-. !%.**1!*!3!(#   !(#  2#}3%!(#  !!(#  P#}3%#l#X#}8,+&;%A,/&*5#(*zU/#}_%#)  !*!/g&%5-,*!+&7y,+&*5&zU/-#(* !3#}_%6~W%#}_%#)  !*!+g&%5-.*!36~8%#}_%.3!(&1R,(! F0 ))!*!%R&%i)}|%(*]%B! &?-&(y&}T;;;*A,:+1!+#D.7!/#D.8& . *1!%! &+5,+-!7!*! &*5-#+  #} %,3#)  !(!+-!3!8!3#040G?2DIJOTZLQVYC#~g%#)  !3.8! &%-, !:F0 )))}q%((]%B! &?-&(y&}T;;;*A,3+1!*#D./& . *1!%! &+5,*-!(!*-#   ,+#4                !+#040G?2DIJOTZLQVYC#} %,+#4                !+#07:>)40G?2DIJOTZL#} %,+!/#} %#)  !/!+!+#040G?40G?40G?40G?#} %./! &%-, !3F0 )))}+ ! &?-&nA, +1! !%-. *1!%!(#   #X#)  !(&2-.(!%&2-,%! F0 )))~R%%]! &?-&nA, +1! !%-. *1!%!(#   ,*&8#N!*#4                #}>6C#K#a#)  !(&2-.(!%&2-,%! F0 )))~5 ! &%5&b-&xA, +1! !%-. *1!%!(#   #~,%#)  !(&2-.(!%&2-,%! F0 )))x%%]! &%5&b-&xA, +1! !%-. *1!%!(#   ,*&?#~H%!*#4                #}j6V#K#a#)  !(&2-.(!%&2-,%! F0 )))~3 ! &%5&b-&xA, +1! !%-. *1!%!(#   #4                #}j6V#K#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}=%#)  !%!(#  2#}=%#) 2!%!(#  !#}=%#) !!%!(#  P#}=%#) P!(&1R.(!%&1R,%! F0 )))~b%%%]! &(5&f-&1A, +1! !%-. *1!%!(#   ,*&h#}d%!*#4                #u6T#K#a#)  !%!(#  2,*&h#}d%!*#4                #u6T#K#a#) 2!%!(#  !,*&h#}d%!*#4                #u6T#K#a#) !!%!(#  P,*&h#}d%!*#4                #u6T#K#a#) P!(&1R.(!%&1R,%! F0 )))r% ! &(5&f-&1A, +1! !%-. *1!%!(#   #4                #u6T#K#)  !%!(#  2#4                #u6T#K#) 2!%!(#  !#4                #u6T#K#) !!%!(#  P#4                #u6T#K#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~%%#)  !%!(#  2#~%%#) 2!%!(#  !#~%%#) !!%!(#  P#~%%#) P!(&1R.(!%&1R,%! F0 )))}^%%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*&=#~1%!*#4                #}v%6}4#K#a#)  !%!(#  2,*&=#~1%!*#4                #}v%6}4#K#a#) 2!%!(#  !,*&=#~1%!*#4                #}v%6}4#K#a#) !!%!(#  P,*&=#~1%!*#4                #}v%6}4#K#a#) P!(&1R.(!%&1R,%! F0 )))~K% ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #4                #}v%6}4#K#)  !%!(#  2#4                #}v%6}4#K#) 2!%!(#  !#4                #}v%6}4#K#) !!%!(#  P#4                #}v%6}4#K#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~0%#)  !%!(#  2#~0%#) 2!%!(#  !#~0%#) !!%!(#  P#~0%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~0%#)  !%!(#  2#~0%#) 2!%!(#  !#~0%#) !!%!(#  P#~0%#) P!(&1R.(!%&1R,%! F0 )))}u(%%]! &(5&f-&1A, +1! !%-. *1!%!(#   ,*#4                #_6b#K!*#4                #}-65#K#a!*!*#^!*#K#a#)  !%!(#  2,*#4                #_6b#K!*#4                #}-65#K#a!*!*#^!*#K#a#) 2!%!(#  !,*#4                #_6b#K!*#4                #}-65#K#a!*!*#^!*#K#a#) !!%!(#  P,*#4                #_6b#K!*#4                #}-65#K#a!*!*#^!*#K#a#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1R.(!%&1R,%! F0 )))s ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1R.(!%&1R,%! F0 )))}t(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*#4                #}C6.#K!*#4                #}06}{#K#a!*!*!*#}6#K#a#)  !%!(#  2,*#4                #}C6.#K!*#4                #}06}{#K#a!*!*!*#}6#K#a#) 2!%!(#  !,*#4                #}C6.#K!*#4                #}06}{#K#a!*!*!*#}6#K#a#) !!%!(#  P,*#4                #}C6.#K!*#4                #}06}{#K#a!*!*!*#}6#K#a#) P!(&1R.(!%&1R,%! F0 )))~.%%(B! &?-&nA, +1! !%-.3!/&Be, &(5&2A./! &*5&2A.8! &+5&2A. *1!%!+#   !*#   !(#   #4                #6#}/#)  !+!/-.+!*!8-.*! !(-.(!%&2-,%!3F0 )))~4%(%](B! &%5&b-&xA, +1!/&Be&*5&!A.8!/&+5&Be,/&!A.7!/&2A./! !%-. *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*J+O/T3Z8L#}/#)  !%!+#  2!*#  2!3!3#07Q:V>Y)C4d0[Gb?h#}/#) 2!+!8-.+!*!7-.*!(!/-.(!%&!-,%! F0 )))~2(((](B! &(5&f-&1A, +1!/&+5&Be,7&j A.:!/&Be&/5&j A./!7&2A.7! !%-. *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*J+O/T3Z8L,8!8#0 %2D(*IJ+/OT38ZL#}/#)  !%!+#  2!*#  2!8!8#07:QV>)YC40d[G?bh#}/#) 2!%!+#  !!*#  !!3!3#07Q:V>Y)C4d0[Gb?h,3!3#0 %2D(*IJ+/OT38ZL#}/#) !!%!+#  P!*#  P!3!3#07:QV>)YC40d[G?bh#}/#) P!+!:-.+!*!/-.*!(!7-.(!%&1R,%! F0 )))}v+(*](B! &*5&}A -&9BA,:+1!/&Be, &/5&9%A./! &35&9%A.>! &+5&2A. !%!:-.:*1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*J+O/T3Z8L,8!8#0 %2D(*IJ+/OT38ZL,7!7#0 %(*2DIJ+/38OTZL#}/#)  !%!+#  2!*#  2!7!7#07:>)QVYC40G?d[bh#}/#) 2!%!+#  !!*#  !!8!8#07:QV>)YC40d[G?bh,8!8#0 %(*2DIJ+/38OTZL#}/#) !!%!+#  P!*#  P!8!8#07:>)QVYC40G?d[bh#}/#) P!%!+#  1!*#  1!3!3#07Q:V>Y)C4d0[Gb?h,3!3#0 %2D(*IJ+/OT38ZL,8!8#0 %(*2DIJ+/38OTZL#}/#) 1!%!+#  a!*#  a!8!8#07:>)QVYC40G?d[bh#}/#) a!%!+#  x!*#  x!3!3#07:QV>)YC40d[G?bh,3!3#0 %(*2DIJ+/38OTZL#}/#) x!%!+#  n!*#  n!3!3#07:>)QVYC40G?d[bh#}/#) n!+!/-.+!*!>-.*! !(-.(!%&9%-,%!:F0 )))}P7(+](B! &+5&@%-&9}UA,>+1!/&Be, &35&9(A./! &85&9(A.)! &+5&2A. !%!>-.>*1!%!+#   !*#   !(#   #4                #6,8!8#0 2%D(I*J+O/T3Z8L,3!3#0 %2D(*IJ+/OT38ZL,7!7#0 %(*2DIJ+/38OTZL,:!:#0 %(*+/382DIJOTZL#}/#)  !%!+#  2!*#  2!:!:#07:>)40G?QVYCd[bh#}/#) 2!%!+#  !!*#  !!7!7#07:>)QVYC40G?d[bh,7!7#0 %(*+/382DIJOTZL#}/#) !!%!+#  P!*#  P!7!7#07:>)40G?QVYCd[bh#}/#) P!%!+#  1!*#  1!3!3#07:QV>)YC40d[G?bh,3!3#0 %(*2DIJ+/38OTZL,7!7#0 %(*+/382DIJOTZL#}/#) 1!%!+#  a!*#  a!7!7#07:>)40G?QVYCd[bh#}/#) a!%!+#  x!*#  x!3!3#07:>)QVYC40G?d[bh,3!3#0 %(*+/382DIJOTZL#}/#) x!%!+#  n!*#  n!3!3#07:>)40G?QVYCd[bh#}/#) n!%!+#  9%!*#  9%!8!8#07Q:V>Y)C4d0[Gb?h,8!8#0 %2D(*IJ+/OT38ZL,3!3#0 %(*2DIJ+/38OTZL,7!7#0 %(*+/382DIJOTZL#}/#) 9%!%!+#  }.%!*#  }.%!7!7#07:>)40G?QVYCd[bh#}/#) }.%!%!+#  U%!*#  U%!3!3#07:>)QVYC40G?d[bh,3!3#0 %(*+/382DIJOTZL#}/#) U%!%!+#  }V%!*#  }V%!3!3#07:>)40G?QVYCd[bh#}/#) }V%!%!+#  j%!*#  j%!8!8#07:QV>)YC40d[G?bh,8!8#0 %(*2DIJ+/38OTZL,3!3#0 %(*+/382DIJOTZL#}/#) j%!%!+#  z%!*#  z%!3!3#07:>)40G?QVYCd[bh#}/#) z%!%!+#  |%!*#  |%!8!8#07:>)QVYC40G?d[bh,8!8#0 %(*+/382DIJOTZL#}/#) |%!%!+#  @%!*#  @%!8!8#07:>)40G?QVYCd[bh#}/#) @%!+!/-.+!*!)-.*! !(-.(!%&9(-,%!>F0 )))~-G(D]/B! &%-, &%y.Z(1!*&:}R+1! &(}00%& .**1!%!*&+5, -! !(-#   #}P%#)  !*&%-,*!ZF0 )4%)!*&/}[+1! &(}00%6~M%6U%6}=%!*&8}RC!*&3}RC,+!+#0 %(*+/38 %(*+/38,2!+!+#07:>)40G?7:>)40G?,D#@%.I& . *1!(! &+5,T-#   ,+6.#@%,8!+!*&7}RC,/6t%#M%!/!/6~J%#}0,:#}/,3!36]#}X%,>6B#K#}s%,3!36}a%#@%,76}l%#@%,4#k%.3!7#C &+5&U)-# + ,)!7#C(&+5&U)-# + ,7#07:>)40G?QVYCd[bh.J!)!7#0 %(*+/382DIJOTZL.7!>!>#0+/3840G?OTZLd[bh&O#}d%#}5%!:6~o%#K#k%.>(]!*&7F+1#4                .:#4                4%)6.!8!+#k%,:#k%!+!8!:#k%#k%#@%!8#}^%!+#~-%,86~A%#}0,)#}[.:!+!3!)#}/.3!86}r%#}0).8!%!T-!+!2!>!7#@%,)!3!4#}^%,+6}o%#K,06~E%#M%,O#@%,G6}o%#K,?#M%!D!?#M%!I!G!?#k%!O!G!)#k%#k%!7!)!>#k%#k%!J#@%!:!3!4!0#M%#k%!4#}^%#@%!+!+#M%!+!+!+!+!+!+!+6~,%#M%6}|%#@%#M%6}k%#@%#M%6~G%#@%#M%6}3%#@%#M%6}c%#@%#M%6~D%#@%#M%6}]%#@%#M%#@%6}f%#M%!06~)%#M%#@%#@%#@%#@%#M%#@%#@%6B!/!/#4                #F#}/6/#4                !/6}4#}s%,+#[ ^;;;;;;;8}KC^B^ !+#[%^;;;;;;;8}KC#b%6/#4                !/6*#K6~J%#}s%,+#[ ^9999999@; }KC^B^ !+#[%^9999999@; }KC#b%!/#4                #~i%#K#a#}/!/#4                #}0#a!8#}/#)  ! &%-, !ZF0 )4%)!*&3A&(F+1! &(}00%& . *1!(! &+5,T-#   .3(](1!*&+F,L{+1!3#~-%#~b%6}n%#~+%6}d%#~_%.+4%)!36}n%#~+%6}d%#~_%.+!*&%F0 !+!+6}7%#@%,/6} %#@%#k%6~l%#M%4%)!+!+6}f%#M%6}7%#@%,/6} %#@%,+6}V%#M%#@%!+6~g%#M%#@%),+!+!+#M%!+!+!+!+6~I%#M%6}.%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%!/&+#}n%6~(%#K,+#C(,Q&}VL-!+#C ,V#m*}VL#}#* %,+#M%!Q&}OL-!V#m*}OL#}#* %#@%!+#@%!/&}2#}y%6B#K,+6.#}X%#M%!/&}j#}y%6B#K!+#}s%6.#}X%#M%.+!%!T-!L+]!+/!+6.!3#4                #}0#}/!+6.#@%#}^%)#)  ! &%-, !ZF0 )4%)! &(}00 & . *1!(! &+5,T-#   ,/!/#@%#~-%6~j%#~_%!/!*&*}R,VC,36~h%#~+%6~p%#~_%,+!+!3#~-%6~#%#}0,4#}[6}f%#M%6}7%#@%,86} %#@%,+6}V%#M%#@%!+6~g%#M%#@%,+!+!+#M%!+!+!+!+!+!+!+!+!+6}i%#M%6}p%#@%#M%6}O%#@%#M%6}E%#@%#M%6~Z%#@%#M%6~I%#@%#M%6}.%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%!8&+#}n%6~(%#K,+#C(,L&}VL-!+#C ,Q#m*}VL#}#* %,+#M%!L&}OL-!Q#m*}OL#}#* %#@%,>!+!8&}j#}y%6B#K6}?#}X%,7#M%,+6}]%#@%,86}]%!8!+#k%,:#k%!+!8!:#k%#k%#@%!>!7#M%#@%#@%,+!+#@%!4#}/!36+#K#a.+!%!T-!V+]!/6+#K!+!+6~S#@%#}^%#a/!+)#)  ! &%-, !ZF0 )))~p+*+}%7](B6 &!R,?}> (}%!%}x!(!(t}=! &:}R0 Y(1! &7}L0 &%! 5&~H(A{0 _      @=./!%~(}-  9wm{0 _      @=_      @r!%~H}x! &7}RC! &(}RC4%)&}Vh.2(1(1! &%RG3%    % )&jh&zh! &8}RC.2)(1! &/}[+1!%}x.*4%)!(.*!%}x,(!(U!(! &*}RC.()!2}!* .+!2}!*7.3!?!*#O!*~/_        ! &*R&(}0C#,%,06~V%!/#, ,>#@%,86}x%#K,)2}s(!(!+t,/#O,7!?# + ,:!:#07:>)40G?QVYCd[bh,G#@%,4!:#k%#. !G!4!7#k%,:#k%!7!4!:#k%#k%#@%#. !(!3t!+_        tU!(!(_   (  U&t,*!*!(}=}=,(}=,3!+!+_   (  U&t,*!*!+}=}=,*}=,+t!3!*t!(!*t!/}=!(!+tUUUU!8!)#k%!0!8!>#k%,7#k%!>!7!8#k%#@%#@%#@%!)#}^%6}f%#M%!?# +2#@%,8#. }=!8!8#07:>)40G?QVYCd[bh#. UUU,(~/!(! &+}LC).(!?&!-}> !()~o3(4](B!%!%6]#}X%,:6B#K#}s%,%!%6}a%#@%,>6}l%#@%,*#k%,+!*!%#@%,(#}^%,*!*#M%./#4                .%&3.G*1!/!%#M%!G&+5#>*|h#@%.%!G&*}L.?!G&%R.G!?0 )!*!*6~P#M%,3!3!*#k%#k%,3#k%,7!7#M%!3!7#M%,8!8!3!3#M%!/#k%#@%#@%#@%!*!+!(!*#M%,8#k%!(!(6~P#M%,+!+!(#k%#k%,+#k%,)!7#M%!+!7#M%!3!)#M%!+!3#M%!8#k%#@%#@%#@%#k%!(#}^%,)#M%,(!(#@%#@%.4!/!/6~P#M%,(!(!/#k%#k%,+#k%.8#4                .(&(.G*1!4!%#M%!/!(#M%#@%!8!%!%6~P#M%,(!(!%#k%#k%,(#k%,0#M%!+!0#M%!8!(#M%!+!(#M%!/!%#M%,%#k%#@%#@%#@%#@%!G,?&+5,G#>*~7h#@%!%!%!G#>*|h,(#@%,%!(#k%#k%#@%.(!?&%R.G!?0 )! !*!%#M%,/!>#C &+5&zY-# + ,+!>#C(&+5&zY-# + ,8#0 %(*+/382DIJOTZL,4#@%,>!:&v#~1%,:!:#0 %(*7:>)2DIJQVYC#}5%,:#@%,0#)+ ! !>!0!:#k%#k%!)!%#M%!*!(#M%#@%!7!%!%6~P#M%,*!*!%#k%#k%,%#k%,*#M%!3!*#M%!7!%#M%!3!%#M%!/#k%#@%#@%#@%#@%!+!8#07:>)40G?QVYCd[bh#@%!/!>!4#k%#k%#@%#4                #@%#@%#)+2)~b(**}U/B%}%_      }AB.>(1! }:^;;;;;;;;; }k^;;;;;;;~+; ~90 !%_        }9!%_        }8},{0 ! }H,>!%}H,%}9+1! ?)!%}:,(&%!(^v}o}r!(^99999997}KC,:&%R}7^v}c}b.*!>}:,(&%!(^v}o}r!(^99999997}KC,/&%R}7^v}c}b.+(}U!/!:R,8&>}C+1*1!3,/&%-.3!8!/y,7&~5}L0 )^%!7}7}c!*~,.(!*}E.%!/+1*1!(!(}U!(}E,>!>t!%}a}T3^+}b!*}U}b!*~,!8!/&%R,3y&%A}7}c!*~,.(!/&%}C.7!3./!70 ))!+!*~,,+!(}U!(}E!+}Et!%}a}T3^+}b!*}U}b4%)!+!8}7}c)!*~,}E_      }Vft!:}7^v}crt! ~A.>)!>)B(%B%}U! }:,*^v}o}r&;?A,(&;?F+}%!({+1!%! _        X+B& /! _      @}-t!%2~&(. !%H( &1-)W( ! ?)!%!(&}58RW( !*^;;;;;;;~D9B}k^9999999@=~Gr/! ))~,4*3}%*}U8B6 &2R,G}> (1(1!%}:,:^v}o}r,0&;?A,?&~B7R,2&;}U}L! }:,7^v}o}r,)&;?R&}|n}[A0 !:^%}c,>^99999992}%^~,9999992}K+1_      @=.(!7^9999999}A=}Z0(!>a0(!>^~,999999n}K!7^%}c,7^9999999n}gA{+1! !%U.(4*)!7^9999999@; }Z0(_        !%!%t!:^ ~3!7^9999999@; }KeC.(4()!7^%}c^99999992}%^~,9999992}K+1! ! t.(!7^ ~3+1!(~/!(!:2~C(&%}RC.()!:^ ~U0(6 &2R,)_      @=!(}a}B*7!)}!*7.(4()!7^ ~3+1!:2~C(,4{+1! ! }=, ! }a.(4*)!)&;?A.)&992& !4&%}RC.4! }:^;;;;;;;;; }k.7)!2&;}U~Q+1_      @=.(!7^9999999}A=}Z0(!?&}:8~Q+1!%!%~/!7^9999999}A=~9C_      @=U.(4*)!0&;?}L!7^9999999}A=~9F+16 &2R,)_       n}B*7!)}!*7_       nt.(4*)6 &2R,)_       2}B*7!)}!*7_       2t.(4()!)0 ! _      P}-t}:^;;;;;;;;; }k^9999999U*}b.7)(}%!:^9991}kr,/.8!G!7^9999z~)~o}^=}b,:^v~D}r}p,*&}N}*}!* t!:^}2}o}r&; A&/5,)}!*}VuU!7!:^9999999}?}k}b,7^99997}%^9999n}kr, !)}!*}mu,+t_      @rU,(!7r! }=!+t,+U, !*&z}*}!* t!)}!*~EuU,*! !*U,*}=UU!+! &|}*}!* ,+t,3!(!+t,+UtU!(!+t,(!*!*!(U,(}=UU! ! !3t,*t!*!*! &}.u}!* t&}ou}!* Ut! &9u}!* t&}A}*}!* UUt! &@}*}!* t&~7}*}!* UUtU, !(!(! U,(}=U}B*7!8!(}:^9991}kr,*t. !%!/}=!*t!%!G}!*7!(!*}=UtU.%(1! }:^v}o}r&;?A,)&}h8R&=}00 !)&}h8}0+1! _      @=U, ~/! !4C4()!)&}]7}0.0& .)!00 ! }:^ ~3+16 &2R,)_       }._       2!4C}B*7!)}!*7_       2t4()6 &2R,)_       @_       n!4C}B*7!)}!*7_       nt4%)!%! &|~P}!* t&~7~P}!* ,%U,(!%}=,%&}A~P}!* t!%&@~P}!* t! UUU, ! t,%!%t! &}m~ }!* t&}.~ }!* Ut!%! &}o~ }!* t&9~ }!* Ut!(}:,:}r&+5&@?A,0}!*z~ ! UUU. !0&}N~ -}4* !:!4}7}%^}2}c}%.7!){+1(}%!:^99997}ka+1!7^9999999}o=}br,%! t!%U_       Bt4%)!7^9999999@=}%,7r,%! t,*!%U, }H_      @=}9+}%6 &2R,).D!)_      2 }B*7!D!)}!*7_      2 t}B*7!7^999999999B}kr! _      @r_      @=! _        }9C,(U,/!*!%! }=U! !(!/}=UUU!(}=, ! _        XC/! )_      2 t)4%)!7r,%! t!%U).()!G&2-}> !()K(%B%}U(B& ! ^v}o}r&;?A,%&;8}00 Y&(!%&~h7}L0 Y& ^%&~h7!%R}7}c,(^%}b! }k^ }/0 Y&(&%! !(}kaC))~E% (1!%&97K+1! _      |Bt. !%&;?}0+1!%&;8R.%4()! _      |Bt. &#L!%!%&#L}[C&}5?R.%4%)!%&~,}?}C0 ! _      x*t. !%&}On}L+1!%&}h8-.%4%)! _      x*t. &@}J!%!%&@}J~QC&~a?-.%)! !%&;8-}7^v}crt)3 ! }> )+ 6 ))~/~Q}c% &97)}@+   %   (   7   *   +   +   /   3   7   8   3   7   7   :   + &z7){>   )   >   )   4       0   G   ?   2   D   I   D   I   D   I   D   I &~A:)}z:@=        X9~:~5~/~d@=m7}e~3}k}.Ao5}3T~&}V~U@=l~pi}l~6e~.f~>~!iQ{~D@=;~G~j}L~B}cXf?}]~qN}g~#@=)X~f}C}j~A}mft}s~&w~-~m@=~3]~K~ L}+1f}Z}eIz%Jk=}+~!_}B2~K~Oo|}2}f} ~/^k=~8Wk~/r};~Jo]}Z}bf}O},k=y~t}v}E&}.~,oi}yS}t}e}ak=p}J}0]}D}e}_f~)}E}J})~D~2k=f}8t c%~8f~*~H}G}o}I3M=~v~G}C~,i~=~.fu}Gic}{uM=e/~=}i}U}V}Hf~k}%~6l{RM=~u}u1}H}&}:}|f~0~sh~N~W~8M=}QI}7~l~7I}cf)*p~A}3~4M=~C&~i}KF(}.fT}p})>}53}^=p}|})~4-~L}cf;Z}8~j7f}^=~A~UW~G.~ ~Jf}y}f}+}*}rA}^=~6}Y^r}Y}+~Oo~+~M}Wv~i}r}^=~m~NX~*Wpio,vI}D~A~s}^=o~8@D:~?~tf}F}j~+.>Z~L=}?~aPdg}^}1o}2}]Xx7K~L=z9}P+}{~!}6fzf~%~#t}c~L=@}G}.}i}a~%ef~ }FW~C~?r~L=~6^~-~l~]}-}bf}r~d~Wy~j~q~L=~m}#~U~4:~h~;o}|}[~W~9}!v~N=}7f~g[~B}{9o~?~ ~#WFS~N=}7~J[%~d}x}Hf}4}K}6~k8}n~N=}7F}R/}Dw~Of}6.}7TS}w~N=}1}(9P~q~A~!f}3}Q}+}V}U}>~_=~]~p1}U~%}k~Jo~c,}Q}|u}G~_=vd~U~D:}i~!o~^}IBq~8U~_=~9}8~jJv~k~!o};Ylf~j~w~_=}n}of}J}+~BRo5E~-~7ih~+=}H}{}o}cFc~,o}h}M^~9}tE~+=~&s})}#~U}>}.o~D%}teO}=~+=};}H+}S~:T~Go}GK~FW}^~6~+=}U~ST~Z(mnfJ}X}D}H}]~c}A=}NwT~2[}D~Wo~b~a_~!~u}J}A=~Z~_~2~!}A~r~Mo~iU}F^}W}d}A=~ }L}c~9k}u~OfW~:T}H} k}A=N~]~mtJ~1}3f}W~K~^}V}*}*~q=o}U~#~,~=E}MoaK~s~M}|}b~q=}s}3C}%}eQ~Wo}.@}a}|~Y}q~q=~BMA}V}R}%}%fl}Wm]q4}z=}&~Cdm}0~U~Jom~c~5~j*}Q}z=~0&~.~ic};~Wor#~S}QR~8}z=})#~+G}h}z}.f}7~&~n}H~M~7}z=~,~1mv~^}=~]f~@T}[}Ot}&~@=7}v~GP}19}GoF}1~@MyB~@=}I}d}K}U}[}gio~4~%}L}.b~1~@=~G~8}2}{z}@}|f~V}/}3~k~!V}T=~k}6a}]l2~,f}L}s}#}jk}M}T=}7f}6;~Q}o~afg}.}P~f!}p}T=~i}0}u}s}y*if}%}]8}C}28#=~V}{~S}-}*o~Vo~D}l~@~fQ}g#=8}*}e}v(~b}|f}3w~i*}(}f#=w~#sg 6~VfE~!]}&~]}T#=~R}LQ}[~^~o~Yo~_=~(}w}ja}5=~I~1}f9}]~8}kf~?}.}lt~l}l}5=~JH~VL6~V~8o~ ~nX}SC}z}5=}V}i}l}c~L~=~Wf1{c}eya;=~(}=}N}2~0~&}Hf}N}.~8~,~%}r;=b~J~o}^~3}6~Df}1>~,A~q~I~?rm}U}b}I#L}gow}:r>}m~E}Nr}k}b~(~w~A~/~So}Y~>l}J?}y~*r(~c)}.1s}!o}m~K}X~j~@~_~2r}/}L}EZ}+}B}Uo}J}Sn~m}5}!~&r}J~.}*}1~a}J~So}gk}9~3jg}sr~!}#L|}-~.}%o~X~53}f}NE~Fr5~[~e~P+~fRf~1~L;}r}M}T}yr}v}w}|]~lj}!ow}:r>}m~E~>r}k}b~(~w~A~/go~j}d;}4~f}9~Kr~O}P~Ao&G}Bo~]v}n~[}7}2~[r}_AN}c~6~O~9f~9#M~7Y)~BrU}.N}9}u~d~Uo}D}x~F~O+~*}pr}7P}U_}s}X~Uo~W}K ~Aw}x~gr5}X}x}/}K~H}4o~C}g~u}h~;e}rrd}|=|n~SFo~9~Xh}c}S}-~]r3~B~I}V&}F}!o &}VJ)U?}F~4~[}3~O}w~O=}:~M]8y}8}@o~D#}_i~&~Z~A=~0}e}L}?*~!uf~!~Mt~Mu}t}V=}O}H}Z}s,4~3oZJ}h}z~_}9}i=Z}Z}m|O}&Ef~Z}n}71^~>}x=E}R}Eg~g~-}gfp~S~?~H}g~Hj=}n~*)p2y-oY} }?~6}u}F~e=}D}rijM}Z}[f}o~*~@}BYj~K=m}U}b}I#L}Jo~h*};z}!}D~>=~#~6}q}o~icDo~;~-~p}2}1~F~T=~T}w=v~0b1on~Uw}D}S}0~^=#~6}U~Q~o}3}eo>}J(}EZo~F=}?~[~3~1N~2}Zfy)~&~?8J}s=~u}/~e~4F]-o}+8G}n8_~4=;~-Z}7~YcBo~b~^}l}X}>A~&=:}T~p}0q}*}9o~(C~^}L}?~/~2=(~c)}.1sCo}o~*~@}BYj~C=m}U}b}I#L}?o~s4~W~^.~6~*=~%}@}s}|}K~mif}KdZ}9~o }N=}:S}z+}e}#gf:Lh}]~ZC~u=~Ub~o~B}/~&},o}ZxB>y}&~?=}[QY~T}PU}?o}=}|u~+}tF~i=y~Wj&p}zyo~9}e}4}7};~U~f=~1o}x}/}E~MBf?}Yw|~3}M~k=}7~)}zqbOdo~4}K}w}=-},~s=~P~6~7~cf}a}6f~F3}y}J}3}{~w=}3}v#=}M}^}JoB}H~]~(~?=|=}v~h(wY~T~Sf~A}+~* /~%|=~]}N~A~2~v!}cf_}W}=}z}h1~0=~b}re~#~O}{}ooGz~vb})r~0=~Sw6~9~-}CNo~>~ ~ ~2&f~6=~ 2~3~e}m[af}s}{=F*}O~6=m}U}b}I#L}go      @=        X9~:~5~/~d@=m7}e~3}k}.Ao5}3T~&}V~U@=l~pi}l~6e~.f~>~!iQ{~D@=;~G~j}L~B}cXf?}]~qN}g~#@=)X~f}C}j~A}mft}s~&w~-~m@=~3]~K~ L}+1f}Z}eIz%Jk=}+~!_}B2~K~Oo|}2}f} ~/^k=~8Wk~/r};~Jo]}Z}bf}O},k=y~t}v}E&}.~,oi}yS}t}e}ak=p}J}0]}D}e}_f~)}E}J})~D~2k=f}8t c%~8f~*~H}G}o}I3M=~v~G}C~,i~=~.fu}Gic}{uM=e/~=}i}U}V}Hf~k}%~6l{RM=~u}u1}H}&}:}|f~0~sh~N~W~8M=}QI}7~l~7I}cf)*p~A}3~4M=~C&~i}KF(}.fT}p})>}53}^=p}|})~4-~L}cf;Z}8~j7f}^=~A~UW~G.~ ~Jf}y}f}+}*}rA}^=~6}Y^r}Y}+~Oo~+~M}Wv~i}r}^=~m~NX~*Wpio,vI}D~A~s}^=o~8@D:~?~tf}F}j~+.>Z~L=}?~aPdg}^}1o}2}]Xx7K~L=z9}P+}{~!}6fzf~%~#t}c~L=@}G}.}i}a~%ef~ }FW~C~?r~L=~6^~-~l~]}-}bf}r~d~Wy~j~q~L=~m}#~U~4:~h~;o}|}[~W~9}!v~N=}7f~g[~B}{9o~?~ ~#WFS~N=}7~J[%~d}x}Hf}4}K}6~k8}n~N=}7F}R/}Dw~Of}6.}7TS}w~N=}1}(9P~q~A~!f}3}Q}+}V}U}>~_=~]~p1}U~%}k~Jo~c,}Q}|u}G~_=vd~U~D:}i~!o~^}IBq~8U~_=~9}8~jJv~k~!o};Ylf~j~w~_=}n}of}J}+~BRo5E~-~7ih~+=}H}{}o}cFc~,o}h}M^~9}tE~+=~&s})}#~U}>}.o~D%}teO}=~+=};}H+}S~:T~Go}GK~FW}^~6~+=}U~ST~Z(mnfJ}X}D}H}]~c}A=}NwT~2[}D~Wo~b~a_~!~u}J}A=~Z~_~2~!}A~r~Mo~iU}F^}W}d}A=~ }L}c~9k}u~OfW~:T}H} k}A=N~]~mtJ~1}3f}W~K~^}V}*}*~q=o}U~#~,~=E}MoaK~s~M}|}b~q=}s}3C}%}eQ~Wo}.@}a}|~Y}q~q=~BMA}V}R}%}%fl}Wm]q4}z=}&~Cdm}0~U~Jom~c~5~j*}Q}z=~0&~.~ic};~Wor#~S}QR~8}z=})#~+G}h}z}.f}7~&~n}H~M~7}z=~,~1mv~^}=~]f~@T}[}Ot}&~@=7}v~GP}19}GoF}1~@MyB~@=}I}d}K}U}[}gio~4~%}L}.b~1~@=~G~8}2}{z}@}|f~V}/}3~k~!V}T=~k}6a}]l2~,f}L}s}#}jk}M}T=}7f}6;~Q}o~afg}.}P~f!}p}T=~i}0}u}s}y*if}%}]8}C}28#=~V}{~S}-}*o~Vo~D}l~@~fQ}g#=8}*}e}v(~b}|f}3w~i*}(}f#=w~#sg 6~VfE~!]}&~]}T#=~R}LQ}[~^~o~Yo~_=~(}w}ja}5=~I~1}f9}]~8}kf~?}.}lt~l}l}5=~JH~VL6~V~8o~ ~nX}SC}z}5=}V}i}l}c~L~=~Wf1{c}eya;=~(}=}N}2~0~&}Hf}N}.~8~,~%}r;=b~J~o}^~3}6~Df      @=        A}a~S:}[~J>1s}z}pE}0M}rf}5}|}!lFT~+=}>0~?;z~:~:f}5}|}!lFT81}>0~?;z~:~Df#*}+~f:~=}S=4~l}6}Q@~ ~.f}5~!}PaN~:~6=~2~X~K~1}4}L}_f~u~s}{}FyX~?=@~6G}0}j~jSf}f(}%}@~g~G~2=~d>K},}T}Q~5o}2(~;}0~E}hz=-}.q}s~Y}!}8fxL~&}J~N}J~1=}_}*~OKf~6}Df}1>~,A~q~I~?rm}U}b}I#L}gow}:r>}m~E}Nr}k}b~(~w~A~/~So}Y~>l}J?}y~*r(~c)}.1s}!o}m~K}X~j~@~_~2r}/}L}EZ}+}B}Uo}J}Sn~m}5}!~&r}J~.}*}1~a}J~So}gk}9~3jg}sr~!}#L|}-~.}%o~X~53}f}NE~Fr5~[~e~P+~fRf~1~L;}r}M}T}yr}v}w}|]~lj}!ow}:r>}m~E~>r}k}b~(~w~A~/go~j}d;}4~f}9~Kr~O}P~Ao&G}Bo~]v}n~[}7}2~[r}_AN}c~6~O~9f~9#M~7Y)~BrU}.N}9}u~d~Uo}D}x~F~O+~*}pr}7P}U_}s}X~Uo~W}K ~Aw}x~gr5}X}x}/}K~H}4o~C}g~u}h~;e}rrd}|=|n~SFo~9~Xh}c}S}-~]r3~B~I}V&}F}!o &|,)@+}F~4~[}3~O}w~O=}:~M]8y}8}@o~D#}_i~&~Z~A=~0}e}L}?*~!uf~!~Mt~Mu}t}V=}O}H}Z}s,4~3oZJ}h}z~_}9}i=Z}Z}m|O}&Ef~Z}n}71^~>}x=E}R}Eg~g~-}gfp~S~?~H}g~Hj=}n~*)p2y-oY} }?~6}u}F~e=}D}rijM}Z}[f}o~*~@}BYj~K=m}U}b}I#L}Jo~h*};z}!}D~>=~#~6}q}o~icDo~;~-~p}2}1~F~T=~T}w=v~0b1on~Uw}D}S}0~^=#~6}U~Q~o}3}eo>}J(}EZo~F=}?~[~3~1N~2}Zfy)~&~?8J}s=~u}/~e~4F]-o}+8G}n8_~4=;~-Z}7~YcBo~b~^}l}X}>A~&=:}T~p}0q}*}9o~(C~^}L}?~/~2=(~c)}.1sCo}o~*~@}BYj~C=m}U}b}I#L}?o~s4~W~^.~6~*=~%}@}s}|}K~mif}KdZ}9~o }N=}:S}z+}e}#gf:Lh}]~ZC~u=~Ub~o~B}/~&},o}ZxB>y}&~?=}[QY~T}PU}?o}=}|u~+}tF~i=y~Wj&p}zyo~9}e}4}7};~U~f=~1o}x}/}E~MBf?}Yw|~3}M~k=}7~)}zqbOdo~4}K}w}=-},~s=~P~6~7~cf}a}6f~F3}y}J}3}{~w=}3}v#=}M}^}JoB}H~]~(~?=|=}v~h(wY~T~Sf~A}+~* /~%|=~]}N~A~2~v!}cf_}W}=}z}h1~0=~b}re~#~O}{}ooGz~vb})r~0=~Sw6~9~-}CNo~>~ ~ ~2&f~6=~ 2~3~e}m[af}s}{=F*}O~6=m}U}b}I#L}go}5}|}!lFT}M1      u}-  }z}5^}jyr}+}I~8o~/~+4}:}:#;;;;~w=f}K}Q}Q}Q}Q~K=~Y}!L~F}Q}Q~o=Lz}l}MDD~,=      ~>^}P}B}z}5^}j}(=}>}q}|;}:r}X=~#~L4}v7R}d=~1a}R~4}n~j}k=~G}+K~!|}v}Q= &~s~ )~[2@=cr}oY}[}I~!f~X}&~@}f}@~_}P=m~f}N~VJxAoX9~:~5~/~-}P=}sq~D2}{}1}.o}3Bc~7T~m}P=J~_}M~X}/~4~Hf5}3T~&}V~u}P=}z}_~q69}X~(o~s~_~k}4Rz}P=X~>}(XK~+xf~>~!iQ{~=}P=}H~&}&}ep}a}.f}k}^~r~T~5~B}P=s]}km~A~/~]f?}]~qN}g~#}P=}T}P#~aY~#}_f~+F},}!~a}d}P=}s~V};n}@~B~5ft}s~&w~-}a}P=)c}.}]v*-oC~&}5~lq~!}P=G}:};}F}/~9~vo}Z}eIz%~J}P=}Q}YK~H}P9ao~1})Nj}:~t}P=Z~L~C}E6}h~Yo|}2}f} ~/}|}P=~l}Q~R}u~m~&9f}Z}_~o~>}m}{}P=}6~J~o}YTC9o]}Z}bf}O},}P=}@w~s}Q@h~Io}Y~.~Hu~q-}P=r~3J=~H}]~(fi}yS}t}e}9}P=~P}tDy~V~u~Oo~2~R+~G|}e}P=x};}+~5~+~-~/f~)}E}J})~D}K}P=~Wu}c}y}|}w~Io[~u}T,a~Q}P=~.~e~A_&S~tf~*~H}G}o}I}R}P=}b+p}V/}{9f~O~f}b~Y}0=}P=~;~E~E~m#}_~Ofu}Gic}{u}P=}b}65MQ}1~Df=~A~j}[}X})}P=M}wh}m}!F9f~k}%~6l{}!}P=}17A=]}O~Oo~,}9~N~0~w}>}P=})}n:s~0~+}|f~0~sh~N~Wb}P=}zrSY~!.}@o}.~u~?zBQ}P=~p>4},}|}*~(f)*p~A}3I}P=~I}y}X}]~aOcf~9};~5}f~l4}P=}i}n}V~Qi~Q}kfT}p})>}53}P=}D5}d~6%^}cf})}N}D}Tn%}P=}C}A~&m}B~k~If;Z}8~j7}T}S=+}e}_}I9}a}cok~M~aE~K~_}S=}Ja}L~1~b}C~ao}y}f}+}*}rk}S=}_}2}ZC}A8}Hoq}N/s} ~-}S=~4W~;~5~7}sAo~+~M}Wv~i}w}S=TC}X~hVV}Ho}W~EJ~e}2~m}S=s}D}F}r}6~M}3f,vI}D~A~s}S=~tgH}{xI~Jod9}d+{~?}S=}e}]L}6~I}r}go}F}j~+.>~*}S=C~/}0}M~!~d}%o~]~Ea~u~N}s}S=D}d~[x~b}9}-f}2}]Xx7}X}S=}P}83}I:q~Of}# [~b&~T}S=~S*}=~?~0~1cfzf~%~#t~r}S=PI?=}_;~Jf~s~&}v@}F~e}S=}V~l}{}x}X}.yf~ }FW~C~?r}S=~:|}K}t}:[~Jf0~k#}H~jo}S=}_}aA v~;~Io}r~d~Wy~j}E}S=}0}a~J~f~1~s~Do^q~Ft~?}i}S=Eu?}:~r~s}?o}|}[~W~9}!~p}S=~_~R]~-}RI}co?~am~T}l~g}S=}_}v#Q/~X~Jf~?~ ~#WF~l}S=/~!~t};}p}m]f#~=~]~2I}7}S=:}Kd~6~0}9}.f}4}K}6~k8}n}S=}Y~rVa}3~=vf}p}R~U~t~P}f}S=~Xj}8}!}(w~;f}6.}7TS}r}S=~My}HX}Cp~Ho:~fy}E~0~o}S=~E~Q}P}I~K}&~Ho}3}Q}+}V}U}l}S=} }u}!}]}?~3~Go!~e~1v}R}a}S=}g}g~9}?~k}X~Jo~c,}Q}|ut}S=}8V}U9~)2}#fe}f}D~2}Q}=}S=H,}1r}P~h~Jo~^}IBq~8U}S=}|}Ev~D}7I-or~?)iIU}S=}S}fs}O}P}M}9o};Ylf~j~M}S=}Z}o|}K}@~f9o~G~;}Z~q}b~M}S=~F~5~n}U}8h}?o5E~-~7i~M}S=}V}b~(j}C}S}co5~,~o}6~/~M}S=~t}(}QbwV}co}h}M^~9}t~M}S=~&~2:}1}y~V}.f=m~s}[gU}S=[~o~Q}E~fw]o~D%}teO}=}S=Rj}M}K#~-~;fw~%P%~b}=}S=}QN~*}n~0}tlf}GK~FW}^t}S=^~F~h};~K}=}ooIY~5}K~ }l}S=v}*}Ik}ig~JoJ}X}D}H}]~o}S=b;V}+~G}19o}7~=6}RY}r}S=c}#},}Na~2~;o~b~a_~!~u~E}S= ~tG}e}M}7}.f}Hq~t~u~=~)}S=~p}Y@~%};}p~.f~iU}F^}W}d}S=;}w~K~Vx}ilo~H_~#Zw~l}S=_E}^~U}k~_]fW~:T}H} ~g}S=}k}@b}rh:~Jo~r;~Y)}e~p}S=}4bN~(}O}fmo}W~K~^}V}*}p}S=~U}E}.}%~q6No?}/~>}y_~Z}S=~)~q~L,}-}-~aoaK~s~M}|}:}S=}L}_q}vN~T}3o~Z8~Tnkj}S=~ }X~Y}!}T~lAf}.@}a}|~Y}q}S=}xe>~0~X~4sf66~mV}9~>}S=}9,}G,+~K~Dol}Wm]q~1}S=~C})~6~m}cd~(f}&}2}C~-~!z}S=T}xo~&}s}x~Yom~c~5~j*~C}S=~4})}S~V})~1}.f}g~hPJ~8~u}S=~h~nec~Gg~Gfr#~S}QR~s}S=~p~W}_~]~^~w}|o}{}^~&rR~m}S=~D}&}y~a~:Y~Hf}7~&~n}H~M~7}S=}z~u}s}C~I]}.oq}i~.}48}S}S=~Z} ~f~9~u~e}Qo~@T}[}Ot}^}S=1~_~A}@G}l}.o}+~U}W~.},~q}S=v~J}7u~L~*}JoF}1~@My;}S=~X~t}gR~6}S~Yo}C3}=P}V/}P=~^~kE>}v;5f~4~%}L}.b4}P=}d}m~a}z~@}:~Yo:b}v}e~[I}P=~h4~lP} cef~V}/}3~k~!V}P=~;#~M~Rw~m}_f}{z;E}n!}P=}d~U:}s~I|~Gf}L}s}#}jk~ }P=}MYKu~l~^}9f~#}w3~;s};}P=}JV~aN~dR}Mfg}.}P~f!}*}P=~4~#~1}kQ~t9o}z~em}Q)=}P=S}z;=m}7~Io}%}]8}C}2F}P=}0}fiu} 0}.oM}]07~D}[}P=}r8}@~A}3}a5f~D}l~@~fQ}g}P=?,1!~8~Y}|o}m}k}hZ~mx}P=}d~a~%~Ca~n}_f}3w~i*}(g}P=}LR%}d~U}+~Gfx~p%}^.e}P=h~5~p8.~C}|oE~!]}&~]}%}P=}h0F}I}E}F}]o}4}=~NO}R}c}P=~&}o}+x+}i5f~_=~(}w}j}.}P=A},~W}Z~-~K}kf}k}D~=~@}Z~/}P=@~Y~&~II~+~Io~?}.}lt~l}l}P=}b56~6}m} ~.ok}M}_}2}6~l}P=7!~)&o~e}_f~ ~nX}SC~Z}P=w}t}f~e~;}!~Gf~]~ZR}*}!~K}P=}S}3}s})}f}8~tf1{c}eyz}P=~b~m}Ip~Z}*}_oO~B~V}7#~i}P=~W~^~Y~Q}I}]~:f}N}.~8~,~%}w}P=}]~1x&~%/~3fkA~I}!~[}^}P= u}z}5^}j}(=P}M~=~J}#}^}j}@      |rx}Q}Q}Q}Q}Q}Wr3     |=K}Q~U}H}H}H}u=}{}l}4}Q}Q}Q}Wr}u{}6~!}e}0Mr~e=~P~(}! @=     U~_= &}fu)L~>}EM}|~d~*r9~9}*H}>~p}zf     9~_= &}hu)L7}gr}:}s~Cr!~+|}N7~od}:     x~_= &}uu)L}g{L~:y~Crsa}i~C}l}G6}:     1~_= &}]}B)L}A}2~D}7Y~Cr~C}M}V~8p~G}(o     !~_= &}f}B)L}?~:~vE~B~2r|~5}4~JgC+}:      ~_= &}h}B)Lxd~[~(X~2r~1~G}D}6};}NJ}@     |~N= &}u}B)L~E}c}cP+~2r}+)}|~b}^^~ff     j~N= &}]}+)L}6g}Q}D~A~&rx~;}Z}c~r~g!}@     U~N= &}f}+)L9}m~/~kF~&r~a9~K~2~Q~U~c}@     9~N= &}h}+)L!~0~Z~6~7~4r}N}!}p}Hb]~P}@     x~N= &}u}+)L}o~sJ~n}]~4r=}V~F}iO~TT}@     x~N= &}]}I)L}o~sJ~n}]~4r=}V~F}iO~TT}@     1~N= &}f}I)L}?~F~@&}4~4ry~?~3H}>~nZ}:     !~N= &}h}I)L}mg~%}m~>}sr+}K}w}Jo~lh}:      ~N= &}u}I)L~E}n}n~R}M}sr@~E}|}&~rhh}@     |~L= &}]f)L}6} ~q~(/}srq~n/#}q~E~P}:     j~L= &}ff)L}.e~6}>}azrG*~L}U}SR4}:     U~L= &}hf)Lz~p~;~c1zrB}2~L~8}OW@o     U~L= &}uf)Lz~p~;~c1zrB}2~L~8}OW@o     9~L= &}]}@)L1}1sQ}E~Fr~Df}H}n}F}#0}@     x~L= &}f}@)Lx~f}y}7@}Xr}>~l}c~V}p~P}!}@     1~L= &}h}@)L@}Fc8~ }Xr2;=}K}[};L}:     !~L= &}u}@)Lj}[R.~R~^rC}J~T}x~Y~Z.}@      ~L= &}]~5)LU~/~=~+~I~1rv~G~M}J}[~S~ }@      ~L= &}f~5)LU~/~=~+~I~1rv~G~M}J}[~S~ }@     |}^= &}h~5)L}.}25}c~[}yr~I}p~(})}VKV}@     j}^= &}u~5)Lj9K}h}^~Trq}.~^=}9K~Zf     U}^= &}]=)L}V~6ho6~Tr}Y~%}R~f}8~H~c}:     U}^= &}f=)L}V~6ho6~Tr}Y~%}R~f}8~H~c}:     9}^= &}h=)La~L~V~n}/}hr~m~2~%+~u}s}F}:     x}^= &}u=)Lz!lUB~>r:}z~iBr}:}!}@     1}^= &}]j )L|2(}]}n~=r}g}C~3},}.~i}!}@     1}^= &}fj )L|2(}]}n~=r}g}C~3},}.~i}!}@     !}^= &}hj )LzV}w?~*~rrq~6~j}a-p2}:      }^= &}uj )L}.}rnP;~Kr}Ba2~M}-~8b}:      }^= &}]~% )L}.}rnP;~Kr}Ba2~M}-~8b}:     |M= &}f~% )L}V}=~m}W~P~Kr~I}e8}.~(~s!}:     jM= &}h~% )L9}yN}!~Q}qrf}?~XX~%4L}@     jM= &}u~% )L9}yN}!~Q}qrf}?~XX~%4L}@     UM= &}]~[ )L}.b!}TA~er}+}K~ ~Q}c}?kf     9M= &}f~[ )L@h}A}/~v~[r7}qALP~.}>}:     xM= &}h~[ )Lx};~C}F}p~%r~O}aDQ}l9}j}:     xM= &}u~[ )Lx};~C}F}p~%r~O}aDQ}l9}j}:     1M= &}]~e )L}.z}%}U}vjr~L}e~7}o~Og>}@     1M= &}f~e )L}.z}%}U}vjr~L}e~7}o~Og>}@     !M= &}h~e )L|~i})~Y~-rrM}&}a~R}Ki~c}:      M= &}Y~e )Z}!c8~ ~Brf @}F~dv}F}@      M= &~t}q )Z}!c8~ ~Brf @}F~dv}F}@     |k= &}f}q )Lj}e~I}K}1or3~BE}g}#4[}:     jk= &}h}q )L|}C}+s~a~Zr~>~)}e~7~X}B~c}@     jk= &}u}q )L|}C}+s~a~Zr~>~)}e~7~X}B~c}@     Uk= &}]~K )LU})~*{~e}Or}J~9};~Q}4}%J}@     Uk= &}f~K )LU})~*{~e}Or}J~9};~Q}4}%J}@     9k= &}h~K )Lx}W~t~4@}ir~?e}&}h}*~]~P}:     xk= &}u~K )L!3=8C~#r}#}1~rX}e(h}@     xk= &}]~r )L!3=8C~#r}#}1~rX}e(h}@     1k= &}f~r )L|C~O}v&~hr~wJ~q~1~?}1~d}@     1k= &}h~r )L|C~O}v&~hr~wJ~q~1~?}1~d}@     !k= &}u~r )L9}a}SWl~gr:}a~Iy}1}%O}@      k= &}]~= )L9DjP>~lr~Y}_W}k~8~U}2}@      k= &}f~= )L9DjP>~lr~Y}_W}k~8~U}2}@     |@= &}h~= )L9VA~k^}nr}Dn~*}W}{}|d}@     |@= &}u~= )L9VA~k^}nr}Dn~*}W}{}|d}@     j@= &}]~> )Ljw~_}g5}rr}S}=Mv}R}T~d}:     j@= &}f~> )Ljw~_}g5}rr}S}=Mv}R}T~d}:     U@= &}h~> )Lj}5}E~D~8}ar~)}5~P~N}p(~Nf     U@= &}u~> )Lj}5}E~D~8}ar~)}5~P~N}p(~Nf     9@= &~t}h )Z}?G~!}|~Mrp:}U}%~P9}4}:     9@= &~)}h )Z}?G~!}|~Mrp:}U}%~P9}4}:     x@= &}h}h )L9~C8C}E~]r}B~A}z~J}K~.H}:     1@= &}Y}h )Z}T}V~Ej~Ir~V~A~&~_}%b~wo     1@= &~t~T )Z}T}V~Ej~Ir~V~A~&~_}%b~wo     !@= &~)~T )Z2R}F|Brp1~?0=~6V}:     !@= &~T~T )Z2R}F|Brp1~?0=~6V}:      @= &}5~T )(@= &~W}y )*j}P= &~)}y )Z}]iT29=~7}!~W}HR~=2}:     9}P= &}h}y )L9~J}g~9!}.=~4~+~63}e~f6}:     1}P= &}Y}y )Z}hH~c}0}m=v4~nw~ZU}F}:      }P= &}]~1 )L1}w}]m&U=~3}vk~RjD%}@     j}S= &~)~1 )Z}j~2} q}l=H#}:ieZ~d}:     9}S= &}h~1 )Lj~MO~)~;~E=}b~P~nz~v~SV}:     1}S= &}u~1 )Lj~k~^e}y}d=8H}NFM}JY}:     !}S= &}]~^ )Lj3j})}Y} =]}I}h}[~5DG}:     |~b= &}f~^ )Lx}R}s}I~]~g=~!~80~9mw~c}:     U~b= &}h~^ )L|}s}r~N}:~h=}vK~i~o}1~>~d}@     x~b= &}u~^ )LU~]~Q~n}u~#=b[mf3g~d}:     1~b= &}]}X )Lj}Y>~& }p=w~b~W}f~.b~-f      ~b= &}f}X )L1~Um}1}&}E=~?F}:}+~RD6}@     j~-= &}h}X )Lx}7~.~>-}x=}W}J~+}!9}.J}:     U~-= &}u}X )L1o%}g}oo=~&}d~n~r}s}R~P}@     x~-= &}]~F )L!>}k}B~=~B=|{}(~l}Jj}2}:     1~-= &}f~F )L|~i}B~Y~7r=#>}=}[~*v~c}:      ~-= &}h~F )L|~ }|}_L~%=M8}2}X}?}P.}@     |}t= &}u~F )L@6}U}!~)~%=v}Hu_}_}r~d}@     U}t= &}]z )L9}c4X}s~[=}=~p~,}yN~W*}@     9}t= &}fz )L}.T}V}Tl~e=}]},}L6~E};~rf     1}t= &}hz )L}V}&}k}@~Y}q=}?}i#}K~S}k~c}@     !}t= &}uz )L}V}=p}W~ ~K=~=}bg}W~7}&~P}@     |}Y= &}]}s )L2~H~BK}#~r=}?}jf~d~(~FV}@     j}Y= &}f}s )Lni~(I@~r=~0.~V}W~.D~c}:     U}Y= &}h}s )La_}3~.}]~==/}-~Yn2qd}:     x}Y= &}Y}s )Z}B}t~l~B~>=}s~d}u~)}K}@8}:     1}Y= &~t~4 )Z~+~f~n~n}h=S;U}gHM8}@      }Y= &}f~4 )L|~tf~b~J~T=g.~9a}-},H}:     |}u= &}h~4 )Lz}e}#}N})}y=~)~0}dK~.~X4}:     j}u= &}u~4 )L|}Iu~Dz}y=}iI}K~U}q}L}2}:     U}u= &}]~& )L2@~r~@S~1=~4}!~O~K},~-ko     x}u= &}f~& )L}.~2}V}@~g~^=~X}VT~+}F;}F}:     1}u= &}h~& )L2}w;G~3}X=P~L&x~ I~[f     !}u= &}Y~& )Z~kp}7~N}X=D}_}xlT.~To      }u= &}]~2 )L}V~hNd}H~F=P~w4~T~-}yC}@     j~7= &}f~2 )L}g~QxuAz=~YK~bZ~i~V}Af     U~7= &}h~2 )LxX}M}2}qz=}u}YfZ~(Q~ }@     9~7= &}u~2 )L~7~ }|}_L}s=d@~o}9G.~d}:     x~7= &}]~C )L}A}d}y~RR}s=~,Z~o~+~^~/}!}@     1~7= &}f~C )L}J~n}9}Hr}s=}p}:F}Z~b~A~d}@     !~7= &}h~C )L}OGs{O~4=}Y~Z}R~Z~s~D>}@     |}w= &}u~C )L}.~f}%@~B~4=~L+a}C}z~V}F}@     j}w= &}]~* )Lx~&~0kO~&=}Of.~&}{~6H}:     U}w= &}f~* )L2~By}MR~&=~>~:k}V~^cD}@     9}w= &}h~* )LP}&~:}/~[~&=~R}:3}i}K}IQ}@     x}w= &}u~* )L~7~C6~pV~2=~W|}.~-Wp7}@     1}w= &}]}v )L~>A~[~.A~2=i~*}M:}X~ };}:     !}w= &}f}v )LPL~8|}h~2=}l}N>C}]!}j}:      }w= &}h}v )LUu8} ,~C=~U~=}8~,n~B}j}@     |}(= &}u}v )Lz~>~3~+]~C=}P1m}S~b}7h}@     j}(= &}]}N )?x~U~w}:~C~C=~fl}l7}F)>}:";

// runtime/embedded.js
var PIECE = 256;
function decodePiece(bytes, start, byteOf, at) {
  const text = TEXT;
  const lead = FIRST_LEAD;
  for (let i = start, end = Math.min(start + PIECE, BYTE_LENGTH); i < end; i++) {
    const code = text.charCodeAt(at++);
    bytes[i] = byteOf[code < lead ? code : code << 7 | text.charCodeAt(at++)];
  }
  return at;
}
function embeddedBytes() {
  const byteOf = new Uint8Array(1 << 14);
  let at = 0;
  for (let byte = 0; byte < 256; byte++) {
    const code = TEXT.charCodeAt(at++);
    byteOf[code < FIRST_LEAD ? code : code << 7 | TEXT.charCodeAt(at++)] = byte;
  }
  const bytes = new Uint8Array(BYTE_LENGTH);
  for (let start = 0; start < BYTE_LENGTH; start += PIECE) at = decodePiece(bytes, start, byteOf, at);
  return bytes;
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
function clamped(x) {
  const { float32, uint8 } = TYPES;
  return x.type === uint8 ? x : converted(x.type.isExact ? converted(x, float32) : x, uint8, true);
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
    if (!address || transfer.size % GRANULE !== 0) {
      this.compute();
      return this.store();
    }
    frame.values[slot] = address;
    this.compute();
    frame.values[slot] = port.register;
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
  const valuesOf2 = (formula) => compute(call, [formula], void 0, false)[0];
  for (const node of needsCopies ? graph.nodes.filter(isAtRisk) : []) node.becomeLeaf(valuesOf2(copied(node)));
  const tableBytes = wantsLookUps ? useLookUps(graph.nodes, graph.roots, TABLE_BYTES, valuesOf2) : 0;
  if (needsCopies || wantsLookUps) graph = graphOf(graph.roots);
  if (isRewritten) joinChains(graph.nodes, size2);
  return usePowerTables(graph.nodes, TABLE_BYTES - tableBytes, valuesOf2) || isRewritten ? graphOf(graph.roots) : graph;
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
function formatTensor(tensor2) {
  const { dtype, shape, size: size2, strides = rowMajorStrides(shape), offset = 0 } = tensor2;
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size2 === 0) return `${title} []`;
  const read = elementReader(tensor2.storage ?? tensor2.data, dtype);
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
function openElements(call, tensor2) {
  const { shape, dtype, storage = tensor2.data, strides = rowMajorStrides(shape), offset = 0 } = tensor2;
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * TYPES[dtype].parts;
  if (isDetached(storage) || lengthOf(storage) < needed) {
    throw new TypeError(`${call}: the buffer of data is detached or shrunk; read it before a transfer or a resize`);
  }
  return { read: elementReader(storage, dtype), shape, strides, offset };
}
function* valuesOf(call, tensor2) {
  const { read, shape, strides, offset } = openElements(call, tensor2);
  const position = shape.map(() => 0);
  for (let left = tensor2.size, at = offset; left > 0; left--) {
    yield read(at);
    for (let axis = shape.length - 1; axis >= 0; position[axis--] = 0) {
      at += strides[axis];
      if (++position[axis] < shape[axis]) break;
      at -= shape[axis] * strides[axis];
    }
  }
}
function toLists(tensor2) {
  const { read, shape, strides, offset } = openElements("toArray", tensor2);
  if (!fitsInHeap(shape, TYPES[tensor2.dtype])) {
    throw new RangeError(`toArray: shape ${formatShape(shape)} is more than Arrays can hold; read data, or a slice`);
  }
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
var BaseTensor = class {
  get [BRAND]() {
    return true;
  }
  /** @this {Tensor} */
  toArray() {
    return toLists(this);
  }
  /**
   * @this {Tensor}
   * @returns {import('./elements.js').Element}
   */
  item() {
    if (this.size === 1) return [...valuesOf("item", this)][0];
    throw new TypeError(
      `item: a tensor of shape ${formatShape(this.shape)} is not one value; use toArray(), or calls such as add and greater`
    );
  }
  /**
   * @this {Tensor}
   * @returns {number | bigint | boolean}
   */
  valueOf() {
    const value = this.item();
    if (!Array.isArray(value)) return value;
    throw new TypeError(`item: a ${this.dtype} element is no JS number; item() gives it as [re, im]`);
  }
  /** @this {Tensor} */
  toString() {
    return this.size === 1 ? String(this.item()) : formatTensor(this);
  }
  /** @this {Tensor} */
  [Symbol.iterator]() {
    return valuesOf("iterator", this);
  }
  /** @this {Tensor} */
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return formatTensor(this);
  }
};
var Tensor = class extends BaseTensor {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number[]} shape
   * @param {import('./dtypes.js').Dtype} dtype
   * @param {number} size
   */
  constructor(data, shape, dtype, size2) {
    super();
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size2;
  }
};

// tensor/view-tensor.js
var IS_COPY = /* @__PURE__ */ Symbol("lanewise.isCopy");
var notRowMajor = () => new TypeError(
  "data: the elements of this view are not in row-major order; tensor(view) gives a copy in which they are, and storage is the memory that strides and offset count in"
);
var ViewTensor = class extends BaseTensor {
  /** @param {import('./view.js').View} view */
  constructor(view) {
    super();
    const { data, type, shape, size: size2, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size2 > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size2 > 0 ? (offset + low) * type.bytes : 0);
    const storage = length === dataLength ? data : new view.Storage(bufferOf(data), start(), length);
    if (view.strides === null) this.data = storage;
    this.shape = shape.slice();
    this.dtype = type.name;
    this.size = size2;
    this.storage = storage;
    this.strides = strides;
    this.offset = 0 - low;
    if (view.isCopy) Object.defineProperty(this, IS_COPY, { value: true });
  }
};
var StridedTensor = class extends ViewTensor {
  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }
};
var tensorOfView = (view) => view.strides ? new StridedTensor(view) : new ViewTensor(view);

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
  if (!bare.isHalf && (className !== "Uint8ClampedArray" || type === bare)) return (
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
  const array = isTensor(object) ? (
    /** @type {any} */
    object.storage ?? object.data
  ) : object.data ?? object.storage;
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
  view.isCopy = object[IS_COPY] === true;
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
  if (view.isCopy) {
    throw new TypeError(
      `${call}: out is a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing`
    );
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
var isClampedOut = (call, out) => out !== void 0 && readView(call, "out", out).isClamped;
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
var STORAGE = {
  enumerable: true,
  /** @this {Pending} */
  get() {
    return (
      /** @type {any} */
      this.settle("storage").storage
    );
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
    if (!layout?.strides) Object.defineProperty(this, "data", DATA);
    if (layout) Object.defineProperty(this, "storage", STORAGE);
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
        /** @type {any} */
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
  /** @returns {never} */
  get data() {
    throw notRowMajor();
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
    formula.result = formula.layout ? tensorOfView(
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
  const { shared: shared2 } = readOptions("createArena", options, ["shared"]);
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
  if (target) noteWrite(target);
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
function suitedTo(call, node, out) {
  const isAsItIs = node.type.kind === "complex" || node.type.kind === "bool" && ArrayBuffer.isView(out);
  return !isAsItIs && isClampedOut(call, out) ? clamped(node) : node;
}
function deliver(call, node, out) {
  if (out === void 0)
    return recording.writes && node.size > 0 ? new Pending(node) : resultOf(compute(call, [node])[0]);
  node = suitedTo(call, node, out);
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
    if (family.isComputedAtOnce && isClampedOut(call, options.out)) {
      const own2 = (
        /** @type {Node} */
        readInput(call, "x", build2(inputs, { ...options, out: void 0 }))
      );
      return deliver(call, castOf(own2, own2.type), options.out);
    }
    const result = build2(inputs, options);
    return result instanceof Node ? deliver(call, result, options.out) : result;
  };
  if (length === 2 && family.isElementwise) {
    const inFull = run;
    run = (a, b, c) => {
      if (recording.writes && (a instanceof Pending || b instanceof Pending)) return inFull(a, b, c);
      const { out, dtype, axis } = readOptions(call, c, known2);
      const x = readOperand(call, names[0], a);
      const y = readOperand(call, names[1], b);
      const isComputedNow = out !== void 0 || !recording.writes;
      const isUsual = isComputedNow && dtype === void 0 && axis === void 0 && !isClampedOut(call, out);
      const form = isUsual && ![x, y].some((own2) => !(own2 instanceof Plain) && own2.isClamped) ? formOf(x, y) : -1;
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
var isClamped = (input) => !(input instanceof Plain) && !!input.view?.isClamped;
var isOfNumbers = (input) => input instanceof Plain && input.defaultType === TYPES.float64;
function roomyType(type, inputs, hasNumbers) {
  if (type === TYPES.uint8 && inputs.some(isClamped)) return TYPES.float32;
  return hasNumbers && type.isExact && type.bytes < 8 ? promote("", type, TYPES.int32) : type;
}
function wrappingType(call, inputs, dtype) {
  const type = arithmeticType(call, inputs, dtype);
  const hasList = inputs.some((input) => isOfNumbers(input) && input.shape.length > 0);
  return dtype === void 0 ? roomyType(type, inputs, hasList) : type;
}
function workingType(call, inputs, type) {
  if (!type.isExact || type === TYPES.bool) return type;
  let own = TYPES.bool;
  for (const input of inputs) if (!(input instanceof Plain)) own = promote(call, own, input.type);
  return commonType(own, type) ?? typeOfSize(own.kind, 8);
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
function constant(type, value) {
  const view = View.allocate(type, [], 1);
  view.data.fill(
    /** @type {never} */
    value
  );
  return leaf(view);
}
var atLeast32Bits = (type) => type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);

// ops/cast.js
var CALL4 = "cast";
function assertKeepsImaginary(call, from, to) {
  if (from.kind === "complex" && to.kind !== "complex") {
    throw new TypeError(`${call}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
  }
}
function castView(call, x, type) {
  assertKeepsImaginary(call, x.type, type);
  return resultOf(rowMajorCopy(call, x, type));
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
    node = combined(CALL4, kernelOf(stem, wide.name), wide, [node, constant(wide, bound)]);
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
  const clamps = type === TYPES.uint8 && isClampedOut(CALL4, out);
  const x = input instanceof Plain ? leaf(holdForCast(input, clamps ? TYPES.float64 : type)) : input;
  assertKeepsImaginary(CALL4, x.type, type);
  if (clamps && x.type.isExact) return deliver(CALL4, castOf(clamped(x), type), out);
  return deliver(CALL4, castOf(saturates ? saturated(x, type) : x, type, rounding === "nearest"), out);
}
function rowMajorCopy(call, x, type = x.type) {
  const [copy] = compute(call, [castOf(leaf(x), type)]);
  if (x.isClamped && type === x.type) copy.data = new Uint8ClampedArray(copy.data.buffer);
  return copy;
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
  const wide = workingType(row.call, inputs, type);
  return converted(arithmetic(row.call, row.kernel ?? row.call, pairOf(row, inputs, wide, axis, rounded), wide), type);
}
var EXTREME = { names: XY, options: BINARY_OPTIONS, isElementwise: true, run: extreme };
var CLAMP = {
  names: ["x", "low", "high"],
  options: UNARY_OPTIONS,
  run({ call, names, refuses }, inputs, { dtype }) {
    const [x, low, high] = inputs;
    const type = dtype === void 0 ? void 0 : arithmeticType(call, inputs, dtype);
    const options = { dtype: type && workingType(call, inputs, type).name };
    const raised = extreme({ call, kernel: "maximum", names, refuses }, [x, low], options);
    const result = extreme({ call, kernel: "minimum", names: ["x", "high"], refuses }, [raised, high], options);
    return converted(result, type ?? result.type);
  }
};
var REMAINDER2 = {
  names: XY,
  options: BINARY_OPTIONS,
  isElementwise: true,
  run(row, inputs, { dtype, axis }) {
    const met = resultType(row, inputs, dtype);
    const type = met === TYPES.bool ? TYPES.int8 : met;
    const own = met === TYPES.bool ? type : workingType(row.call, inputs, type);
    return computedIn(row.call, row.kernel ?? row.call, pairOf(row, inputs, own, axis), atLeast32Bits(own), type);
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
    const wide = workingType(call, [input], type);
    const given = held(call, "x", input, wide);
    if (leaves?.includes(wide.kind)) {
      const same = converted(given, type);
      return same === input || same.view ? copied(same) : same;
    }
    if (isMagnitude)
      return converted(mapped(kernelOf(kernel, wide.name), realType(wide), converted(given, wide)), realType(type));
    const x = converted(given, computeType(wide));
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
  node = suitedTo(call, node, out);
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
    const wide = atLeast32Bits(type);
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
  isComputedAtOnce: true,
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
function edgeOf(name, operand, x, axis, type) {
  if (operand === void 0) return [];
  const edge = operand instanceof Plain ? adapt(CALL6, name, operand, type, "cast x to a dtype that does") : stored(CALL6, operand);
  if (!(operand instanceof Plain) && commonType(edge.type, type) !== type) {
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
  isComputedAtOnce: true,
  run(_, [input], { out, n = 1, axis: givenAxis = -1, prepend, append }) {
    const order = readInteger(CALL6, "n", n, 0);
    const signedAxis = readInteger(CALL6, "axis", givenAxis);
    const x = viewOf(CALL6, "x", input);
    if (order === 0) return castOf(input instanceof Plain ? leaf(x) : input, roomyType(x.type, [input], false));
    const axis = readAxis(CALL6, "axis", signedAxis, x.shape);
    const edges = Object.entries({ prepend, append }).map(
      ([name, edge]) => edge === void 0 ? void 0 : readInput(CALL6, name, edge)
    );
    const hasNumbers = edges.some((edge) => edge instanceof Plain && (isOfNumbers(edge) || x.type === TYPES.bool));
    const type = roomyType(x.type, [input], hasNumbers);
    let pieces = [...edgeOf("prepend", edges[0], x, axis, type), x, ...edgeOf("append", edges[1], x, axis, type)];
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
    if (target) pieces = pieces.map((piece) => overlaps(piece, target) ? rowMajorCopy(CALL6, piece) : piece);
    const result = target ?? View.allocate(type, shape, size2);
    subtractNeighbours(result, pieces, axis);
    if (target) noteWrite(target);
    return resultOf(result, out);
  }
};

// ops/take.js
var CALL7 = "take";
var LONG_RUN = 48;
function readIndices(input, length) {
  const given = viewOf(CALL7, "indices", input);
  if (given.type === TYPES.bool) {
    throw new TypeError(`${CALL7}: indices is bool; to keep what lies where a mask is true, use compress`);
  }
  if (!(input instanceof Plain) && !given.type.isExact) {
    throw new TypeError(`${CALL7}: indices is ${given.type.name}; pass integers, or cast it first`);
  }
  const { data, offset, size: size2 } = given.strides ? rowMajorCopy(CALL7, given) : given;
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
  isComputedAtOnce: true,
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
var mul = /* @__PURE__ */ operation(ARITHMETIC, { call: "mul", type: wrappingType });
var add = /* @__PURE__ */ operation(ARITHMETIC, { call: "add", type: wrappingType });
var sub = /* @__PURE__ */ operation(ARITHMETIC, {
  call: "sub",
  type: wrappingType,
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
  type: wrappingType,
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
      return tensorOfView(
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
  const copy = rowMajorCopy(call, viewOf(call, "x", readInput(call, "x", x)));
  copy.isCopy = true;
  return tensorOfView(copy.derive(lengths, copy.size, null));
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
