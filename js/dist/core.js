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
var BYTE_LENGTH = 122260;
var FIRST_LEAD = 125;
var TEXT = " %(*+.387:>)40G?2EIKOT[MRWYD_^hg!/,6}E~c~Q}|H}3}H}!~d}.}g}:P}&u}%t~WX})v}C}*}Ge}?~3=1&]}8d|}RF}0}4}F}P}A~RJ}[c}Z}-~6}J}N~9}#}e~V~m}c~Sn}1CxU}D};}9lq}K}If-QNsaSmA}/b5iy~:}=~T}wZ}+}h}SB9~B}z}i~G}2}a~C}n}]~t~,~D~*}^~H},~X~^~?~N~u~O~Z}j}O~/}{~U~_~0~-V}>w}k}m~o~I}r~@}d~(}l}b}5{~j}V~g~a~n~v~!}v}p}T}B~[~)o}7~Erj~#~Y~e}o~J~q~;~A}f~P}x~.~+}U~hz}s~1~%~7~F~=~ }M~w~8~k~f~i~s~p} ~L~4~lp}W}(}u~5}t}X}q~2~b}Q}L@kL}_~K~M~]~&}@~r}y~>}Y#}6; Ubs%   %~q%Dx*BBB x.BBBBB x+BBBB x3BBBBBB x  x.BBBBB%Bx(BB%Bx(}+}+%}+x(}+B%}+x*BBB%}+x7BBBBBBBB x3}+}+}+}+}+B%}+x.B}+}+}+}+ x*B}+}+ x.BBB}+}+ x4BBBBBBBBBBBB x3BBBBB}h x:BBBBBBB}h}h x+BBB}h%Bx%}h%Bx(B}h%Bx*BBB%Bx*B}h}+%}+x(BZ x%}S%Bx%B x %B(I%*lay3slsS}/~T(%+99+*~w(~ (+.%%%:% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       >((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(()%%((  40                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%((          %+%%+G%+%+           (         ((((((((((((     (%(?2%E(*%%(3%*((%((IKO.*3T*(                 *****([M878R7WY+.%m%[[3} ho%B%&z}V:)Z #4   9   9   9   9)Z #4;;;B;;;B;;;B;;;B)Z #4;;;;;;;B;;;;;;;B)Z #4       9       9)Z #4;;;;;;;;;;;;;;;;)Z #4  @g  @g  @g  @g)Z #4  z}C  z}C  z}C  z}C)Z #4      @B      @B)Z #4 9 9 9 9 9 9 9 9)Z #4;B;B;B;B;B;B;B;B)Z #4;Z;Z;Z;Z;Z;Z;Z;Z)Z #49B9B9B9B9B9B9B9B)Z #4 v v v v v v v v)Z #4  9}T  9}T  9}T  9}T)Z #4  9F  9F  9F  9F)Z #4  9B  9B  9B  9B)Z #4  9v  9v  9v  9v)Z #4  93  93  93  93)Z #4% 7 % 7 % 7 % 7 )Z #4 7}6; 7}6; 7}6; 7}6;)Z #4%   %   %   %   )Z #4;B  ;B  ;B  ;B  )Z #4; ; ; ; ; ; ; ; )Z #4 ; ; ; ; ; ; ; ;)Z #4% % % % % % % % )Z #4 }+ }+ }+ }+ }+ }+ }+ }+)Z #4%%%%%%%%%%%%%%%%)Z #4  9=  9=  9=  9=)Z #4   }J   }J   }J   }J)Z #4   }!   }!   }!   }!)Z #4      @=      @=)Z #4      P}N      P}N)Z #4      }V}H      }V}H)Z #4      PO      PO)Z #4      }VQ      }VQ)Z #4      P}.      P}.)Z #4      }V}-      }V}-)Z #4   (  V&   (  V&)Z #4;;  ;;  ;;  ;;  )Z #4      @&      @&)Z #4%       %       )Z #4   }P   }P   }P   }P)Z #4   ~!   ~!   ~!   ~!)Z #4      } ~e      } ~e)Z #4      @}?      @}?)Z #4      v}8      v}8)Z #4      } }8      } }8)Z #4      @}8      @}8)Z #4B B B B B B B B )Z #4}G~(}T=}G~(}T=}G~(}T=}G~(}T=)Z #4  1}R  1}R  1}R  1}R)Z #4  9;  9;  9;  9;)Z #4}@g  }@g  }@g  }@g  )Z #4  1~q  1~q  1~q  1~q)Z #4  u=  u=  u=  u=)Z #4  G~)  G~)  G~)  G~))Z #4}^~Er~W}^~Er~W}^~Er~W}^~Er~W)Z #4R}/}&=R}/}&=R}/}&=R}/}&=)Z #4   =   =   =   =)Z #4}-}T}U}:}-}T}U}:}-}T}U}:}-}T}U}:)Z #4}T;;;}T;;;}T;;;}T;;;)Z #4S;;BS;;BS;;BS;;B)Z #4 92& 92& 92& 92&)Z #4  jF  jF  jF  jF)Z #4  j~;  j~;  j~;  j~;)Z #4!}E  !}E  !}E  !}E  )Z #4}/~(~(~E}/~(~(~E}/~(~(~E}/~(~(~E)Z #4} ~@}@;} ~@}@;} ~@}@;} ~@}@;)Z #4r}ZkBr}ZkBr}ZkBr}ZkB)Z #4  ~1~Y  ~1~Y  ~1~Y  ~1~Y)Z #4  }p&  }p&  }p&  }p&)Z #4}0*j}4}0*j}4}0*j}4}0*j}4)Z #4}0*j}f}0*j}f}0*j}f}0*j}f)Z #4ki7eki7eki7eki7e)Z #4~(~(~(}7~(~(~(}7~(~(~(}7~(~(~(}7)Z #4^U     1^U     1)Z #4>~J    @=>~J    @=)Z #4@=  @=  @=  @=  )Z #4~,U%}n~O~+Lr~,U%}n~O~+Lr)Z #4}E[~S}x}2y#=}E[~S}x}2y#=)Z #4} ~m~n;} ~m~n;} ~m~n;} ~m~n;)Z #4r~!qBr~!qBr~!qBr~!qB)Z #4  9~?  9~?  9~?  9~?)Z #4;;;}S;;;}S;;;}S;;;}S)Z #4  9   9   9   9 )Z #4 9   9   9   9  )Z #4  9}%  9}%  9}%  9}%)Z #4 %(*+.387:>)40G?)Z #4G 1}PG 1}PG 1}PG 1}P)Z #4}S 1}P}S 1}P}S 1}P}S 1}P)Z #4  1}P  1}P  1}P  1}P)Z #4}=~F~M}*}=~F~M}*}=~F~M}*}=~F~M}*)Z #4A}1KeA}1KeA}1KeA}1Ke)Z #4~;}m}9}?~;}m}9}?~;}m}9}?~;}m}9}?)Z #4}D}qi~3}D}qi~3}D}qi~3}D}qi~3)Z #4i}/}&=i}/}&=i}/}&=i}/}&=)Z #4;;B=;;B=;;B=;;B=)Z #4 1}ft 1}ft 1}ft 1}ft)Z #4;=  ;=  ;=  ;=  )Z #4@g  @g  @g  @g  )Z #4;;Bj;;Bj;;Bj;;Bj)Z #4;;B;;;B;;;B;;;B;)Z #4  9j  9j  9j  9j)Z #4;;;}U;;;}U;;;}U;;;}U)Z #4  9~!  9~!  9~!  9~!)Z #4   }+   }+   }+   }+)Z #4   e   e   e   e)Z #4V~O}o%~>~=LrV~O}o%~>~=Lr)Z #4}?}B[}N~l}h#=}?}B[}N~l}h#=)Z #4      }j]      }j])Z #4~J.    }j~Y~J.    }j~Y)Z #4}@;;;}@;;;}@;;;}@;;;)Z #40~>~Pj0~>~Pj0~>~Pj0~>~Pj)Z #4;;B ;;B ;;B ;;B )Z #4}_+~W=}_+~W=}_+~W=}_+~W=)Z #4  9r  9r  9r  9r)Z #42}>R=2}>R=2}>R=2}>R=)Z #4}v}3y=}v}3y=}v}3y=}v}3y=)Z #4}?~(v1}?~(v1}?~(v1}?~(v1)Z #4      } =      } =)Z #4       1       1)Z #4      @r      @r)Z #4      Rj      Rj)Z #4} =  } =  } =  } =  )Z #4}OvN~@4U}b}7}OvN~@4U}b}7)Z #4  }Y}6]}g}(=  }Y}6]}g}(=)Z #4      @;      @;)Z #4 } ;;;;;; } ;;;;;;)Z #4_~;A_~;Ao=_~;A_~;Ao=)Z #4      jr      jr)Z #4~^}E}4~^}E}4~Y=~^}E}4~^}E}4~Y=)Z #4}N}N}N}N}N}N~Jr}N}N}N}N}N}N~Jr)Z #4~/}O}O}O}O}O}f=~/}O}O}O}O}O}f=)Z #4      zr      zr)Z #4}N}N}N}N}N}N~F=}N}N}N}N}N}N~F=)Z #4   }@;;;;   }@;;;;)Z #4      } r      } r)Z #4}6}z}!lFT}#1}6}z}!lFT}#1)Z #4@*  @*  @*  @*  )Z #4      v~e      v~e)Z #4  }Y}6]}g}ar  }Y}6]}g}ar)Z #4}OvN~@4U}A}?}OvN~@4U}A}?)Z #4MN~#[N~#~9=MN~#[N~#~9=)Z #4EEEEEE~B=EEEEEE~B=)Z #4}N}N}N}N}N}N~o=}N}N}N}N}N}N~o=)Z #4}N}N}N}N}N}N~J=}N}N}N}N}N}N~J=)Z #4      2       2 )Z #4     !}a1     !}a1)Z #4}.}8_}q~4X~8}G}.}8_}q~4X~8}G)Z #4ZO{F~L}w}9eZO{F~L}w}9e)Z #4;~H;~H;~H;~H;~H;~H;~H;~H)Z #4 }Y }Y }Y }Y }Y }Y }Y }Y)Z #4 }= }= }= }= }= }= }= }=)Z #4;g  ;g  ;g  ;g  )Z #4}@?  }@?  }@?  }@?  )Z #4              @=)Z #47 7 7 7 7 7 7 7 )Z #42 2 2 2 2 2 2 2 )Z #4      @=        )Z #4   cKd~%=~c~3}D~s=}L*~3)Z #4    }8}g}(=}CN~@4U~S!~E)Z #4      P}8      P}8)Z #4      z]      z])Z #4      z~Y      z~Y)Z #4      }F1      }F1)Z #4      9=      9=)Z #4      },e      },e)Z #4   }IFT~&=   }IFT~&=)Z #4}6}z}!lFT~&=}6}z}!lFT~&=)Z #4}=&d?~5}k}R~E}=&d?~5}k}R~E)Z #4     P~Xj     P~Xj)Z #4     P~X1     P~X1)Z #4      }M]      }M])Z #4      }M~Y      }M~Y)Z #4}L}C}y}6]}g}(=}L}C}y}6]}g}(=)Z #4  }Y}6]}g}(r  }Y}6]}g}(r)Z #4}OvN~@4U}b}?}OvN~@4U}b}?)Z #4      c1      c1)Z #4      dj      dj)Z #4     P}a1     P}a1)Z #4      j=      j=)Z #4pd~M}K|}(~m~3pd~M}K|}(~m~3)Z #4~S~-}=}p}[}S~^~3~S~-}=}p}[}S~^~3)Z #4t~;~9~o~l^~;~3t~;~9~o~l^~;~3)Z #4YV%YV%}y~3YV%YV%}y~3)Z #4YV%YV%}H=YV%YV%}H=)Z #4}Y;;;;;;;}Y;;;;;;;)8~a}!~P(WCCfa}9f}/l};5Cqia};5fSaC5U}DNl% 3bm}/lU}9 (G};isbisCqNSU5Xt *4};isbisCfa5Xt +>l}=5}/lslC}%u 3>l}=5}/lslCXt :)bisCqNSU5}%u 4)bisCqNSU5Xt 2:bisCfa5Xt I0slUaCSqC~:S}/}9b T7U}9}9C}DSSN [7U}9}9Cfa5v M:U}9}9Cifa5v M:U}9}9Cfa5}&X R>U}9}9Cifa5}&X R:U}9}9Cfa5}%u W>U}9}9Cifa5}%u W:U}9}9Cfa5Xt Y>U}9}9Cifa5Xt Y)U}9}9CqNSU5}&X D4U}9}9C}DqNSU5}&X _)U}9}9CqNSU5}%u ^)U}9}9CqNSU5Xt h7bi}DCfa5v g:bi}DCifa5v g:bi}DCfa5}&X !>bi}DCifa5}&X !:bi}DCfa5}%u />bi}DCifa5}%u /:bi}DCfa5Xt ,>bi}DCifa5Xt ,)bi}DCqNSU5}&X 64bi}DC}DqNSU5}&X }E)bi}DCqNSU5}%u ~c)bi}DCqNSU5Xt ~Q7siNC}DSSN }|7siNCfa5v H:siNCifa5v H:siNCfa5}&X }3>siNCifa5}&X }3:siNCfa5}%u }H>siNCifa5}%u }H:siNCfa5Xt }!>siNCifa5Xt }!)siNCqNSU5}&X ~d4siNC}DqNSU5}&X }.)siNCqNSU5}%u }g)siNCqNSU5Xt }:)}9fyCqNSU5}&X P4}9fyC}DqNSU5}&X }&)}9fyCqNSU5}%u u)}9fyCqNSU5Xt }%7U}DbCfa5v t:U}DbCfa5}&X ~W:U}DbCfa5}%u X:U}DbCfa5Xt }))U}DbCqNSU5}&X v4U}DbC}DqNSU5}&X v)U}DbCqNSU5}%u }C)U}DbCqNSU5Xt }*0};}IUfaCqNSU5}%u }G4};}IUa}KlbC}DSSN e4};}IUa}KlbCfa5v e0};}IUa}KlbCifa5v e0};}IUa}KlbCfa5}&X }?G};}IUa}KlbCifa5}&X }??};}IUa}KlbCqNSU5}&X ~32};}IUa}KlbC}DqNSU5}&X =0};}IUa}KlbCfa5}%u 1G};}IUa}KlbCifa5}%u 1?};}IUa}KlbCqNSU5}%u &0};}IUa}KlbCfa5Xt ]G};}IUa}KlbCifa5Xt ]?};}IUa}KlbCqNSU5Xt }8>lAiUNC}DSSN dGaS5ClAiUNC}DSSN |:NlbbC}DSSN }R?NlbbClAiUNC}DSSN F>lAiUNCfa5v dGaS5ClAiUNCfa5v |:NlbbCfa5v }0?NlbbClAiUNCfa5v }4)lAiUNCfa5}&X }F?aS5ClAiUNCfa5}&X }P>NlbbCfa5}&X }A2NlbbClAiUNCfa5}&X ~R)lAiUNCfa5}%u J?aS5ClAiUNCfa5}%u }[>NlbbCfa5}%u c2NlbbClAiUNCfa5}%u }Z)lAiUNCfa5Xt }-?aS5ClAiUNCfa5Xt ~6>NlbbCfa5Xt }J2NlbbClAiUNCfa5Xt }N)lAiUNCifa5v d?aS5ClAiUNCifa5v |>NlbbCifa5v }R2NlbbClAiUNCifa5v F4lAiUNCifa5}&X }F2aS5ClAiUNCifa5}&X }P)NlbbCifa5}&X ~9ENlbbClAiUNCifa5}&X }#4lAiUNCifa5}%u J2aS5ClAiUNCifa5}%u }[)NlbbCifa5}%u }eENlbbClAiUNCifa5}%u ~V4lAiUNCifa5Xt }-2aS5ClAiUNCifa5Xt ~6)NlbbCifa5Xt ~mENlbbClAiUNCifa5Xt }c0lAiUNCqNSU5}%u ~SEaS5ClAiUNCqNSU5}%u n4NlbbCqNSU5}%u }1INlbbClAiUNCqNSU5}%u C0lAiUNCqNSU5Xt xEaS5ClAiUNCqNSU5Xt U4NlbbCqNSU5Xt }DINlbbClAiUNCqNSU5Xt };2lAiUNC};SsmNl}=}&uv }9OaS5ClAiUNC};SsmNl}=}&uv l?NlbbC};SsmNl}=}&uv qTNlbbClAiUNC};SsmNl}=}&uv }K0ifa5vC5SC}DSSN }IGifa5}&XC5SC}DSSN fGifa5}%uC5SC}DSSN -Gifa5XtC5SC}DSSN Q?qNSU5}&XC5SC}DSSN N2}DqNSU5}&XC5SC}DSSN N?qNSU5}%uC5SC}DSSN s?qNSU5XtC5SC}DSSN a0U}9}9C};SsmNl}=Xt S0bi}DC};SsmNl}=Xt m0siNC};SsmNl}=Xt A0}9fyC};SsmNl}=Xt }/GU}9}9C};SsmNl}=}&uv 5Gbi}DC};SsmNl}=}&uv iGsiNC};SsmNl}=}&uv yG}9fyC};SsmNl}=}&uv ~:0U}DbC};SsmNl}=Xt }=GU}DbC};SsmNl}=}&uv ~T0fa5vC5SCfa5}&X }+Gfa5}&XC5SCfa5}%u }hGfa5}%uC5SCfa5Xt }S?ifa5vC5SCifa5}&X B2ifa5}&XC5SCifa5}%u 9%2ifa5}%uC5SCifa5Xt ~B%2fa5}&XC};NUsmCfa5v }z%Efa5}&XC};NUsmCifa5v }i%Efa5}%uC};NUsmCfa5}&X ~G%Ifa5}%uC};NUsmCifa5}&X }2%?ifa5}&XC5SCifa5v }a%2ifa5}%uC5SCifa5}&X ~C%2ifa5XtC5SCifa5}%u }n%>}If}K}IC~:S}/}9b }]%2fa5}%uC5SCqNSU5}%u ~t%Eifa5}%uC5SCqNSU5}%u ~,%2fa5}%uC5SCqNSU5Xt ~D%Eifa5}%uC5SCqNSU5Xt ~*%2ifa5vC5SCqNSU5}%u }^%2fa5XtC5SCqNSU5Xt ~H%Ofa5XtC5SCqNSU5XtCS}9}9 },%0fa5XtC5SCmUf}/ ~X%Eifa5XtC5SCqNSU5Xt ~^%Tifa5XtC5SCqNSU5XtCS}9}9 ~?%Gifa5XtC5SCmUf}/ ~N%?alU}/lb5CqNSU5}%u ~u%?alU}/lb5CqNSU5Xt ~O%EalU}/lb5C};SsmNl}=Xt ~Z%IalU}/lb5C};SsmNl}=}&uv }j%2qNSU5}%uC5SCfa5}%u }O%EqNSU5}%uC5SCifa5}%u ~/%2qNSU5XtC5SCfa5}%u }{%EqNSU5XtC5SCifa5}%u ~U%TqNSU5}%uCalU}/lb5Cifa5v ~_%2qNSU5XtC5SCfa5Xt ~0%EqNSU5XtC5SCifa5Xt ~-%IqNSU5}&XC5SCqNSU5}%u V%K}DqNSU5}&XC5SCqNSU5}%u }>%IqNSU5}%uC5SCqNSU5Xt w%M};SsmNl}=XtC5SC};SsmNl}=}&uv }k%IqNSU5}%uC5SCqNSU5}&X }m%KqNSU5}%uC5SC}DqNSU5}&X ~o%IqNSU5XtC5SCqNSU5}%u ~I%[qNSU5XtC5SCqNSU5}%uCS}9}9 }r%M};SsmNl}=}&uvC5SC};SsmNl}=Xt ~@%OqNSU5}%uC5SC};SsmNl}=Xt }d%TqNSU5XtC5SC};SsmNl}=}&uv ~(%4sfafsisC}DSSN }|4sU}=fsisC}DSSN [4sfafsisCfa5v }l%4sU}=fsisCfa5v }b%0sfafsisCfa5}&X }5%0sU}=fsisCfa5}&X {%0sfafsisCfa5}%u ~j%0sU}=fsisCfa5}%u }V%0sfafsisCfa5Xt ~g%0sU}=fsisCfa5Xt ~a%0sfafsisCifa5v ~n%0sU}=fsisCifa5v ~v%GsfafsisCifa5}&X ~!%GsU}=fsisCifa5}&X }v%GsfafsisCifa5}%u }p%GsU}=fsisCifa5}%u }T%GsfafsisCifa5Xt }B%GsU}=fsisCifa5Xt ~[%?sfafsisCqNSU5}&X ~)%?sU}=fsisCqNSU5}&X o%2sfafsisC}DqNSU5}&X }7%2sU}=fsisC}DqNSU5}&X ~E%?sfafsisCqNSU5Xt r%?sU}=fsisCqNSU5Xt j%?sfafsisCqNSU5}%u ~#%?sU}=fsisCqNSU5}%u ~Y%RqNSU5vClts}%qaC5SCqNSU5}%u ~e%RqNSU5}%uC5SCqNSU5vClts}%qa ~J%[qNSU5vCl~WsuC5SCqNSU5}%u ~;%[qNSU5}%uC5SCqNSU5vCl~Wsu ~A%0qNSS}/CqNSU5}%u }f%0qNSS}/CqNSU5Xt ~P%4};lfNCqNSU5}%u }x%4};lfNCqNSU5Xt ~.%2qNSS}/C}9fyCifa5}%u ~+%>sS}9Cifa5}%u ~h%?qNSS}/C}9fyCfa5}%u z%:sS}9Cfa5}%u ~1%2qNSS}/C}9fyCifa5Xt ~%%>sS}9Cifa5Xt ~F%?qNSS}/C}9fyCfa5Xt ~=%:sS}9Cfa5Xt }M%EqNSS}/C}9fyCqNSU5}%u ~w%)sS}9CqNSU5}%u ~k%EqNSS}/C}9fyCqNSU5Xt ~f%)sS}9CqNSU5Xt ~s%)l}=mCqNSU5}%u } %4l}=muCqNSU5}%u ~L%0l}=ms}&CqNSU5}%u ~4%45Ua}ICqNSU5}%u ~l%?bf}KsSf}9CqNSU5}%u p%)NS}KCqNSU5}%u }W%4NS}KuCqNSU5}%u }(%0NS}K}&PCqNSU5}%u }u%0NS}K}&mCqNSU5}%u ~5%4bA}/5CqNSU5}%u }t%)l}=mCqNSU5Xt ~K%4l}=muCqNSU5Xt ~M%0l}=ms}&CqNSU5Xt ~]%45Ua}ICqNSU5Xt ~&%?bf}KsSf}9CqNSU5Xt }@%)NS}KCqNSU5Xt ~r%4NS}KuCqNSU5Xt }y%0NS}K}&PCqNSU5Xt ~>%0NS}K}&mCqNSU5Xt }Y%4bA}/5CqNSU5Xt #%Gl}=mCqS}/C}IUNylb }6%?l}=muCqS}/C}IUNylb 9(2l}=ms}&CqS}/C}IUNylb ~B(?5Ua}ICqS}/C}IUNylb }z(Ibf}KsSf}9CqS}/C}IUNylb }i(GNS}KCqS}/C}IUNylb ~G(?NS}KuCqS}/C}IUNylb }2(2NS}K}&PCqS}/C}IUNylb }a(2NS}K}&mCqS}/C}IUNylb ~C(?bA}/5CqS}/C}IUNylb }n()NSSQCimCvCv }](4NSSQCimCvC}&X ~t(4NSSQCimCvC}%u ~,(4NSSQCimCvCXt ~D(4NSSQCimC}&XCv ~*(0NSSQCimC}&XC}&X }^(0NSSQCimC}&XC}%u ~H(0NSSQCimC}&XCXt },(4NSSQCimC}%uCv ~X(0NSSQCimC}%uC}&X ~^(0NSSQCimC}%uC}%u ~?(0NSSQCimC}%uCXt ~N(INUal~:fblCQl}/alNbCu  3};Sm~TCv ~u(8};Sm~TC}&X ~O(8};Sm~TC}%u ~Z(8};Sm~TCXt }j(7};Sm~TC}&uv }O(3}/lmlU5 ~/(+sSyl ~_()mS~:CqNSU5}%u }>(4mS~:bCqNSU5}%u }k(IfbC}9f}/l};5Cl}=mSala5 ~j(OmS~:C};}IUaalNbCqNSU5}%u }m()mS~:CqNSU5Xt ~o(GqfNNC}IUNqCNS}Kb ~I()mS~:CqNSU5}&X }r([mS~:CqNSU5}%uC5SCqNSU5}&X }d(4mS~:bCqNSU5}&X ~((4mS~:C}DqNSU5}&X }l(MmS~:CqNSU5}%uC5SC}DqNSU5}&X }b(0mS~:bC}DqNSU5}&X }5(OqfNNCl}=mSala5C5U}DNlb }V()};Sia5CqNU}Kb ~n(EqNU}K}Kl}9CmSbf5fSab ~v(4slUbi}/lC}/iab ~!(0}/iaafa}KC5S5UN }v(7al}KCfa5v }p(:al}KCifa5v }p(:bf}KaCfa5v }T(>bf}KaCifa5v }I:al}KCfa5}&X }B(>al}KCifa5}&X }B(>bf}KaCfa5}&X ~[()bf}KaCifa5}&X ~)(:al}KCfa5}%u o(>al}KCifa5}%u o(>bf}KaCfa5}%u }7()bf}KaCifa5}%u ~E(:al}KCfa5Xt r(>al}KCifa5Xt r(>bf}KaCfa5Xt j()bf}KaCifa5Xt ~#()al}KCqNSU5}%u ~Y(0al}KC};SsmNl}=Xt ~e(4bf}KaCqNSU5}%u }o()al}KCqNSU5Xt ~J(Gal}KC};SsmNl}=}&uv ~q(4bf}KaCqNSU5Xt ~;(8~:}Il}/lCv ~A(7~:}Il}/lC}&X }f(7~:}Il}/lC}%u ~P(7~:}Il}/lCXt }x(:~:}Il}/lC}&uv ~.()Cfaf5fUNf}wl  WClsb};}/fm5laCb5U};QC}/lb5S}/l ~F(_lsb};}/fm5laCb5U};QC}Kl5C};i}/}/la5 ~=(:~Q% &%)T87>)G?EKO}X%}q%~2%~b%}Q%@%k%L%}_%}>%V% >}q~03~ (* %)~n:%4B6 &} j Q,.}E !%H(7!(&%A&%-N/7(1!*|+1!7& }A0%*1!%!3!+!3& ! H(7E% !3&%-,3!7F0 )4%)!7! H( ,:N/4!%H( /8(1(1(1!7&%}R+1!8&(J+1!%H(+,+&}  J+1! &+-/)!%&+-/3!.&~ij -/:&7/04*)&9j !+!:N,7s~#&7s~#&*5,3!7N/4!3!:N/>!.&~ij -/)& /+*1!.!7X(e!.!:X(v!.!8!+Q,8!3!3!8}FD,8X(t!%H(+/G!.!:X(2!.!7X(!!.!:X(P!.!GX(H!.!>X(~d!.!.}3(t})*R!.!.}3(H})*7!.&1Q,0!*!:!.&R-!.&7-2}{(! H(+/G!.!0X(j1!%H(+/0!.&%}* ~f1!.!+X(}M1!.]99992})(z1!.!>X(~.1!.!8X(~A1!.!0X(}o1!)& }* (!)& }G  !%!(!.&jj -!GE  !*!4-/*!+!3-,+!%H( ,8}00 )4+)!8&%F0*! &+-/)!%&+-/3!.&~ij -/:&7/04%)!8& }A0(! &+-/)!%&+-/3!.&~ij -/:!7&8}F0%!7&*5/0)!.&~i -/G!4&*5/2!3H( /3*1!%H(4/+!.!%H(O& F}* ~f1!.&%X(~71!.!+X(z1!.!4X(~.1!.!*X(j1!.!7X(~A1!.!7!?NX(}M1!.!3X(}o1!:& }* (!:& }G  (1!3&~p }A+1!%!(!.&jj -!)H( E  4%)!)H( /8!.]}n9999~B(})(}J!.!+X(c!.!2X(}A!.!0X(}0!.!*X(1!.!3&%Q,+&*yX(d!.&%}* ~S!G& }* (!G& }G  !%!(!.&1Q!8E  !.!+&}=A,+!.H(z1-X(z1!.!.H(}o1!+QX(}o1!.!.H(j1!.H(~.1!+N-X(j1!%!(!.&jj -!)H( E  &}n2/+& />!.H(~A1,8& }A0 *1& /3!8& }F+1*1!%!.H(}M1!3-!%!+!>! H(7E% !+&%-/+!3&%-,3!.H(~A1,8}00 ))!>&%-,>&7F0 ))!*!%H(+,3!4N-/*!?&%-,?!%H( }00 )4%)!%H(+/+& /3*1!%H(4/8!.!%H(O& F}* ~f1!.!8X(z1!.!+X(}o1!.!7X(~A1!.!3!7NX(}M1!.&%X(~71!.!*X(j1!.!4X(~.1!:& }* (!:& }G  !%!(!.&jj -! H(+E  !*!%H(+,+!4N-/*!3&%-,3!%H( }00 ))!%!%H(2!%H(+!%H(4-}R,>X(O)!.&} j -}E !>)o(%+B6 &@ Q,.}E (1! |0 !*H(+,8!*H(7,3!+N, N/7!3&%F+1!*H( & }A0%& /8*1!*H(7/3!.!+X(}J!.!+X(c!.!3X(}A!*H(+/3!.& X(H!.!+X(v!.& X(}0!.!3X(1!.!.}3(}A})*P!.! X(d!.!.}3(1})*!!%!(!+!.&P-!.&!-2}{(!%!7-/%! !(-/(!8&%-,8!*H( }00 )4%)!.& X(N!.!+X(}I!.!8X(}9!*H( / !.!+X(7!.& X(R!.!+X(x!.! X(}e!.!7X(~S!.!.}3(}9})*2!.!.}3(}e})* !%!(!+!.&2-!.2}{()!.&@ -}E )~4*(3B%}+(1! |0 !*&1Q/.!*H(+/8!*H( /3!*H(7!+&%A&%-N,+&%}R+1!3& }A0%& / !*H(4|!+& }FA/+*1(}+!++1!.]999999999B})* d       94%)!.}!* )/)& /*!8& }F+1*1!%!)!(}!* V,)}C* !%&7-/%!(&7-/(!*&%-,*!8F0 ))!.!)}C* !3! &%-, F0 )4%)!8& }F+1!3& }A0%& / !*H(4|!+& }FA/:*1& /*(1(1!:|+1!+& }A0(4%)*1!.!*&*5-]999999999B})* !*&%-,*!+F0 ))& /7*1& /**1!.!*&*5-,>!(}!* !>}!* V,)}C* !%!)}C* !%&7-/%!(&7-/(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }A0 !3& }A0 !*H(40 & /%*1& /(*1!.!(&*5-]999999999B})* !(&%-,(!+F0 )!%&%-,%!3F0 )))j*(3B%}S(1! |0 !*&1Q/.!*H(+/8!*H( /3!*H(7!+&%A&%-N,+&%}R+1!3& }A0%& / !*H(4|!+& }FA/+*1(}S!++1!.] })* ] 4%)!.}3* )/)& /*!8& }F+1*1!%!(}3* !)}+,)})* !%&7-/%!(&7-/(!*&%-,*!8F0 ))!.!)})* !3! &%-, F0 )4%)!8& }F+1!3& }A0%& / !*H(4|!+& }FA/:*1& /*(1(1!:|+1!+& }A0(4%)*1!.!*&*5-] })* !*&%-,*!+F0 ))& /7*1& /**1!.!*&*5-,>!>}3* !(}3* }+,)})* !%!)})* !%&7-/%!(&7-/(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }A0 !3& }A0 !*H(40 & /%*1& /(*1!.!(&*5-] })* !(&%-,(!+F0 )!%&%-,%!3F0 )))w.*3B.}S%}+(1! H( ,+&(}00 !+&(Q/**1!%!*&*5-}3* ] }-+1*1!.,+&%-/.!%!+&*5-,8}3* c0 )!*&%-/3& /.(1!*!+Q&(-,7& }A0 *1!8!.&*5-,*!*}3* !:}+,>];;;;?}i})* !>]!~C/:!.&%-,.!7F0 )& /*!:] ~V+1& /.4%)*1!8!*&*5-,.!.}3* ];;;;?}2!:]!~C]%!*D}+,:];;;;?}i})* &%/.!*&%-,*!7F0 ))!+!3}F0(*1!%!3&*5-}3* ] }-+1!(}5/0] />] /:*1] /)!3,(& J+}S!%!3&*5-}3* .] )!4]!}a~G,)!)!09,)!0}S}h/4!(&%Q/3!:]!}a!>~G/:!)/>!:]99992}J0 )!4!>!:~T,>}a,)];;;;?}i~G] }-/*!(!+}F+1*1!*!%!+&*5-}3* ] }-}//*!+!3}0/(!+&%-/+!(0 ))!*}5]%}i!:!>}a!)]!}n~G~G/:! }. 7/%(1! H(+!3&.5!>}rQ-&1Q,*&~Y~:}F+1!*/+4%)*1!:]%}i!:]%}n~G/:&~e~:/+!*&%-,*&~e~:F0 ))!:];?}i/)!:])}n/>!%&%A+}S!>!)] }-}5~G.!>!>]%}i!)}+]97~9}5}+)/:d      @B/G!+&j8}A+1!:!+&}77-}5]t}a}+r/G)!G~/!G!.D/G4+)!+!3}0/*!3&%Q/3!*0 )4()!*& }F/+!*&%Q/*!+0 ))!G)~(((%B*Z(1! |0 &97!*!+!(!%2%|0 !*H(7!+&(5&+A&+-,(!*H( NN|0 & / !+&!A|+1!+&^5&gi&;;;;8A,.&Bb#E#4                !+&2AD6%#4                !+&7AD#}Z/3!.#E/8!*&1Q/.& /+*1! !%-!3! !.-#   ,7&g#}b%!8#J#}Z!7#}Z#)  !+&%-,+&+5, !*H(7!*H( !(NN}40 )4%)!*&9}^*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*H(7!*H( !(NN}40 )))~88(4Z>B!(H(4/M!(H(7/E!(H(+/I!(H( /R(1!%&!A+1!E& }A0%! !(H(R&(5-, &9}^*-/K! &1Q/O!(#:(2/:!(}. _/?!I& }F+1!%&^5&gi, &;;;;8A,2&Bb#E#4                !%&2AD,+6%#}Z!+!%&7AD/>! #E/8!2#E/0!(#:(O/G& / !?&%A/T*1!K! &(5,%-/?!%!O-/2(Z!T+16(,./3!:,*4%)!?#  2/*!2#  2/.!2#   /3!?#   )/+!%!R-/(!I/%!:/7*1!*!(#  2,*!*#]!8#J!*!>#}Z#c,*&g#}b%,)!0#J!*#}Z!)!8#J#~g%,)!.#}C!7#J#}T%/*!+!(#   ,+!+#]!8#J!+!>#}Z#c,+&g#}b%,4!0#J!+#}Z!4!8#J#~g%,4!3#}C!7#J#}T%/+!(!M-/(!7!G#{%/7!%&%}F/[!.!)#}v%/.!3!4#}v%/3!%&%Q/%![0 )!2!.#) 2!2!3#)  !?!*#) 2!?!+#)  ! &7-, !E}00 )4()!?&%A|0%& /(*1!O!(&(5, -,%6(#) 2!%6(#)  ! !K-, !:#) 2! !:#)  !(&7-,(!E}00 )4%)!E& }A0 !%&^5&gi,?&;;;;8A,2&Bb#E#4                !%&2AD,+6%#}Z!+!%&7AD/7!?#E/8!2#E/3! !(H(R&(5-, &9}^*-/K! &1Q/O!(#:(2/:& / !(}. _&%A/T*1!K! &(5,%-/?!%!O-/2(Z!T+1!:,+/>6(,*4%)!?#  2/+!2#  2/*!?#   />!2#   )/.!I& }F+1!%!R-/(!I/%*1!*!(#  2,*!*#]!8#J!*!7#}Z#c,*&g#}b%!3#J!*#}Z#}v%/*!.!(#   ,.!.#]!8#J!.!7#}Z#c,.&g#}b%!3#J!.#}Z#}v%/.!(!M-/(!%&%}P/[!%&%Q/%![0 ))!2!*#) 2!2!.#)  !?!+#) 2!?!>#)  ! &7-, !E}00 )))5%(B!(!*&(5-,*&9}^*-H( !+-/((1(1!*&1QH( ,*! !%&(5-,+&1Q,.H( ,3}R+1!(!+&9}^*-H( }A0%4()!*!3}F0%)!.!*X( ! !%&(5-&9}^*-!(X( ))}r((%B*Z(1! |0 &~D7!*!+!(!%2%|0 !*H(7!+&%A&%-&(&*!+&!A,.D5,(!*H( NN|0 & / !.|+1!+&^5&gi#E6*#J,3#~R#4                !+&2AD6+#4                !+&7AD#}Z/8!*&1Q/.& /+*1! !%-!8!3! !.-#   ,7&=#~.%#J#}Z!7#}Z#)  !+&%-,+&+5, !*H(7!*H( !(NN}40 )4%)!*&9}^*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*H(7!*H( !(NN}40 )))z+(0Z>B(1!(H(7,I& }A0 ! !(H(R,E&(5-&9}^*-/K! !E&*5-&1Q/O!(#:(2/8!(}. _/2!(H(+, & }F+1!%&^5&gi#E,76*#J,)#~R#4                !%&2AD,+6+#}Z!+!%&7AD/4!7#4                !%&!AD/0!(#:(O/G!(H(4/[!(H( /M& /E!2&%A/R*1!K!E&(5-/T!O!E&*5,%-/26*/.6*/3!8/+!R|+1!2#  2/3!2#   /.!T#   /+)!%!M-/(!8/:! /%*1!)!7!(#  2,*!*#}0#J!*!4#}Z#c,*&=#~.%,>#J!*#}Z!0!>#J#}s%,*!3!*!3#}M%,>#}-/3!)!7!(#   ,*!*#}0#J!*!4#}Z#c,*&=#~.%,?#J!*#}Z!0!?#J#}s%,*!.!*!.#}M%,*#}-/.!+!:!*!>#0 %(*7:>)2EIKRWYD#J#}T%/+!(![-/(!:!G#{%/:!%&%}F/W!%&%Q/%!W0 )!2!3#) 2!2!.#)  !T!+#)  !E&+-,E!I}00 )4%)!2&%A|0 & /(*1!O!(&*5-, 6*#) 2! 6*#)  !K!(&(5-!8#)  !(&+-,(!I}00 )))}+%(}S!(!*&(5-&9}^*-H( !+-/+(1(1!(!*&*5-&1Q}3* ,.! !%&*5-&1Q,(}3* ,3}Z+1!+! !%&(5-&9}^*-H( }A0%4()!.!3}N0%)!(!.})* ! !%&(5-&9}^*-!+X( ))O ! +1&}j7!%!(!*!+20))}BI.OB7}+:Z*}S%}h6 &}V+Q,>}E ! H( /)(1(1!*H(R|+1! !*!+!(!%2%|0((1!)&7}R+1& / !*H(7!*H( !+&%A&%-NN,2& }A+1!*& X(R4+)!*H(2,4&%!+&(AD,8!8&%QA|/:!8}T,Wd   (  V&w,Y!Y!W}>}>,Y#O//!W!Y}>#O/,!*&9}^*-/E!*&j}](-/I!*&9}2%-/G!*&1Q/K!4}pd      P1wd      2&Vd      c}Cw/!!W#O/6*1!K! &*5,7-,0}!* ,hd        !7!G-}!* ,^}>}>/D!E! &(5-/?!!!7!I-}!* ,_w/g(1(1(1(1(1!_d        }D+1!?H( /7!0!D!W}k,Y}C* !7&99jY}40%!_d      z}h};0(&%/34.)!0!D!W}k,Y}C* !_d      z}h};0(&%/34+)!_d      z}h};+1& /74*)&%/34*)!g!7&Oy&tQ}5]t}ar};0 & /74%)& /3!8&%}R0%!:/7!Dd        U0%)!D}Od      }V8};,30 !70 !0!Y!^!h!^V,_!h}>,^}>!h!_!^}>}>V#O#/ !D!6!Y#O#L%,~c#/ }>!,!Y!Yd   (  V&w,D!D!Y}>}>,D}>#O,}E#L%!/!}E#L%!D#O,}E!,#L%!/!}E#L%!~c#k%#@%#@%#@%#/ }>V,D!g}>!W}kV,_}C* !_!Y!g!DV!W}kV}D/3)!?!3X( !.!3}//.! &%-, !2F0 )!*!.&%A, X(R! 0%4*)&%/3!+&(A+1!*H(2/3)!*&j}](-,:!*H(7!*H( !+&%A&%-NN,7&*5-, #4                #)  ! #4                #) 2(1!7& }A+14%)& / 6.#4                !3&9999%}4D/}|d      P}?!3}T,W}k#O/}E!W#O/~Q!*&1Q/4!*&9}^*-/8!3&%}R/3*1!:! &*5,.-,0#   ,H#4                !8! &(5-,?#   &*#}5%63#J68#{%!}|#J,,#0 %(*2EIK+.38OT[M#}P!0#  2,}3#4                !,#07:>)RWYD40G?_^hg#}P#0 %(*7:>)2EIKRWYD/~c!.!4-,.#  2/,!.#   /6!3|+1!.!,!~Q#}_%,,#) 2!.!6!~Q#}_%,6#)  )(1!~c#}k%+1!~c#~R/,4%)!/!}E!H#L%,/67#}F!/67#}4#c6.#4                !6!/#k%!/!6#@%#}Z,/#^ ]9999%}JD]B] !/#^%]9999%}JD#h%#J!}E!}3#L%,/67#}F!/67#}4#c6.#4                !,!/#k%!/!,#@%#}Z,/#^ ]9999%}JD]B] !/#^%]9999%}JD#h%#J#0 %(*7:>)2EIKRWYD!~c#c#~R,,#c//)!?!,#)  ! &+-, !7}00 ))!*!/#~6, X(R! |0(!*H(2/4)!*H(+!4}00()!>& }* ~j+!>& }G }5+!>!)&7F,0}* }b+!>&}q}S&}U~:!0DX(~@+!>&)&~e !0DX(}m+!*H( ,?!*H(7!+&%A&%-N,3N& }A0 !+&(A/K!*&1Q/2!*&Vz*-/O!*&9}^*-/T!3&(&*!0D,[5/E& /:*1(1!T!:&(5-H( |0 !*H(4,M& !>!O!>H(}m+,.!:N&*5-!*H(+,7!*H(2,I}RD,4!>FD|+1& / !.& }F+1*1!4! &*5-] })* ! &%-, !.F0 ))!2!:&*5-] })* )!(!:!3s, !3!7NN!:! !3NQ-![5-/ (1!0|+1d        /W!7,.& }A0%*1!4! }!* ,Y}7,}H]t}n}r&;?A,)!)& FQ,G&(y&}@;;;*A-,8!8}3* !}H]=~C]%~G,}!!}H];;;;;;;8}i]99999997] !)D~G,}H!G&gA,G}5}a,~d];;;;?}i}S}+})* !8!8}3*7!~d]!}n!}!}S}+})*7!8!8}3*2!}H]!}n&!!GQ}5}n!}!}S}+})*2!W!YV!W!)&;?}RD/W! !E-/ !.&%}P/8!.&%Q/.!80 )4%)d        /W!7,.& }A0 *1!4! }H( ,}.o,G&My&;%A,8!8& FQ,R&(y&}@;;;*A-,)!)}3* ]%]B!G& JD,}H!G&;;;*A}5]999+] !8D~G!R&gA}5}a,}!];;;;?}i}S}+})* !)!)}3*7!}!]!}n!}H}S}+})*7!W!}.~)V!W!8&;%}RD/W! !E-/ !.&%}P/8!.&%Q/.!80 ))!2!:&*5-, !W! }!* V,W}C* !7!M-!IF0 !Wd        }D0 ! !>&}m+-!4!I&%!KD2.}C* !*H( /?)!:&%-,:!3!?N}00 ))!*H(2!*H(+!*H(4-F0 & / !*& X(R!*H(7!+&%A&%-,(!*H( NN& }A0 !*&1Q/+*1!%! &+5,.-!+!.-#   #)  !*H(7!*H( !(NN! &%-, &%5}F0 ))!>&}V+-}E )}@)(4ZEB(1!(H(+,O& }A0 !(H(7,Y& }A0 !(H(R/D!(H(4/T!(H( /_! &9}^*-/I! &j}](-/[! &9}2%-/M! &1Q/R!(}. _/^*1&9(!O!EQ, ! &9(JD/%!E|!^A/W!_!E!TN-/h! & }F/g& /K*1(1!g|+16+,7/+6.,)/86+/36+/*#4                ,:/.4%)!h!K&(5-/(6./)6+,7/+6./86+/36+/*#4                ,:/.!%/ *1!+!(#  2,>#C#@%/+!:6(!>#J,4#p%/:!*!(#   ,0#C#@%/*!.6(!0#J,G#p%/.!7!>!>#07:>)40G? %(*+.38#C#@%/7!)!46.#{%#}p%/)!3!0!>#07:>)40G? %(*+.38#C#@%/3!8!G6.#{%#}p%/8! &%}F/?! &%Q/ !(!T-/(!?0 ))![!K!D-,2&*5,?-/ !?!M-/(!?!R-/?!.#C/>!.!.#07:>)40G?RWYD_^hg#C/0(1!W+1!?!*#)  !(#4                #)  ! !>#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-/(4%)! #   /G!?!?#   ,4!*#@%,.#4                #4                !(#   #@%!*!.!4#k%,*#k%!4!.!*#k%#k%#@%#@%,*#k%#k%#)  !(!*!.!*#@%,*!.#k%,4#k%!.!*!4#k%#k%#@%#)  ! !G!>#@%#)  ! #  2/>!?!?#  2,.!3#@%,*#4                #4                !(#  2#@%!3!*!.#k%,3#k%!.!*!3#k%#k%#@%#@%,3#k%#k%#) 2!(!3!*!3#@%,3!*#k%,.#k%!*!3!.#k%#k%#@%#) 2! !>!0#@%#) 2!8!I!2&(5-,(#   #}p%/8)!(!8#)  ![!2&+-,2&*5,?-/ !?!M-/(!?!R-/?!:#C/3!:!:#07:>)40G?RWYD_^hg#C/*(1!W|+1! #   /.!?!?#   ,:!+#@%,8#4                #4                !(#   #@%!+!8!:#k%,+#k%!:!8!+#k%#k%#@%#@%,+#k%#k%#)  !(!+!8!+#@%,+!8#k%,:#k%!8!+!:#k%#k%#@%#)  ! !.!3#@%#)  ! #  2/3!?!?#  2,8!7#@%,+#4                #4                !(#  2#@%!7!+!8#k%,7#k%!8!+!7#k%#k%#@%#@%,7#k%#k%#) 2!(!7!+!7#@%,7!+#k%,8#k%!+!7!8#k%#k%#@%#) 2! !3!*#@%#) 2!)!I!2&(5-,(#   #}p%/)4%)!?!+#)  !(#4                #)  ! !3#)  !?!7#) 2!(#4                #) 2! !*#) 2!I!2&(5-/()!(!)#)  !K&7-,K!Y}00 )!E&9(-,E!O}00 )))~7%(*}+(B! !%&*5-,+&1Q,7!7}!* ,.!(!*&*5-,7&1Q}!* ,3V,8d        !+&9}2%-,:}!* !7&9}2%-}!* V!3!8!.}>,3}>!.!8!3}>}>VV,.}>}>}C* !:!.!8!.V,.!8}>,3}>!8!.!3}>}>V}C* !+&j}](-,+!7&j}](-}!* !+}!* V}C* !(!*&(5-&9}^*-H( ,(! !%&(5-&9}^*-, H( }4+1! !(X( ))O ! +1&}m7!%!(!*!+20))~78(4ZEB(1!(H(+,K& }A0 !(H(7,[& }A0 !(H(R/M!(H(4/O!(H( /R! &9}^*-/T! &j}](-/W! &9}2%-/Y! &1Q/D!(}. _/_*1&9(!K!EQ, ! &9(JD/%!E|!_A/^!R!E!ON-/h! & }F/g& /I*1(1!g|+16./7#4                ,>/)#4                /4#4                /06+,:/.4%)!h!I&*5-/(6./7#4                ,>/)#4                /4#4                /06+,+/*!%/ *1!76*!(#   ,G#J,86.#}U%6*!(#  2,.#J,36.#}U%#0+.3840G?OT[M_^hg#}p%/7!4!.!+!.#@%,:!+#k%,.#k%!+!:!.#k%#k%#@%#@%/4!0!G!*!G#@%,.!*#k%,+#k%!*!.!+#k%#k%#@%#@%/0!(!O-/(!>!3#@%/>!)!8#@%/)! &%}F/?!:/+!./*! &%Q/ !?0 ))!W!I!M-,(&*5, -/2! !Y-/?! !D-/ (1!^+1! !.#)  !?!0#)  !2!)#)  ! !:#) 2!?!4#) 2!2!>#) 2!T!(&(5-/(4%)!2#   /3! ! #   ,+!.#@%,8#4                !0!?#   #@%!.!8!+#k%,*#k%!+!8!*#k%#k%#@%#@%,*#k%#k%#)  !?!*!8!*#@%,+!8#k%,*#k%!8!+!*#k%#k%#@%#)  !2!)!3#@%#)  !2#  2/.! ! #  2,+!:#@%,3#4                !4!?#  2#@%!:!3!+#k%,*#k%!+!3!*#k%#k%#@%#@%,*#k%#k%#) 2!?!*!3!*#@%,+!3#k%,*#k%!3!+!*#k%#k%#@%#) 2!2!>!.#@%#) 2!7!T!(&(5-,(#   #}p%/7)!(!7#)  !I&+-,I![}00 )!E&9(-,E!K}00 )))~:%%B(1! |0 &}V7!*!+!(!%2%|0 !*H(7!+&%A&%-,(!*H( NN& }A0 !*&1Q/+& / *1!%! &+5,.-!+!.-#   #)  !*H(7!*H( !(NN! &%-, &%5}F0 )))~i+(8B+Z(1!(H(7,.& }A0 ! !(H(R&*5-&1Q/3!(}. _/ !(H(+,%& }F+1!(H(4/7!(H( /:! &%A+1*1!:!+&*5,*-/(#4                ,>/)#4                /4#4                /0!%/ *1!(#  P!>#}U%/>!(#  !!)#}U%/)!(#  2!4#}U%/4!(#   !0#}U%/0! &%}F/8! &%Q/ !(!7-/(!80 )!*!3-, !>#) P! !)#) !! !4#) 2! !0#)  !+&7-,+!.}00 4*) )*1!:!+&*5, -/(! !3-,*#  P/>!*#  !/)!*#  2/4!*#   /0!%/ *1!(#  P!>#}U%/>!(#  !!)#}U%/)!(#  2!4#}U%/4!(#   !0#}U%/0! &%}F/8! &%Q/ !(!7-/(!80 )!*!>#) P!*!)#) !!*!4#) 2!*!0#)  !+&7-,+!.}00 )4%)! &%A|0 & / *1!3! &*5-,%#4                #)  !%#4                #) P!%#4                #) !!%#4                #) 2! &7-, !.}00 )))~Q ! !%&*5-&1Q, !(!*&*5-&1Q}3* ! }3* }+})* )~h%(*B(}S6 &PQ,.}E !.&}o7H( X(H!.&o7}3( })*!! +1*1!.!(!3&*5,8-}3* ,7];;;;?}i})* !.!*!8-}3* ,:]!~C})*2!.!:];;;;?}i!7]!~C}+})*7!.] })*R!%!8-(}+(1!:] }-0 !7];;;;;;;?}+]}6;;;;;;g~90 !7}B!+H( }T}k4%)!.&!-!.!+H( 2.)}C* !3&%-,3! F0 ))!.&P-}E )}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!*#   !(#   #c#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!*#   !(#   #a#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!*#   !(#   #}^%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!*#   !(#   #{%#)  !%!*#  2!(#  2#{%#) 2!%!*#  !!(#  !#{%#) !!%!*#  P!(#  P#{%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!*#   !(#   #}U%#)  !%!*#  2!(#  2#}U%#) 2!%!*#  !!(#  !#}U%#) !!%!*#  P!(#  P#}U%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~L+(7Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/0!+&+5&2A/+! !%-/ *1!%#4                !(#   ,.6:#J,3#0 %2E(*IK+.OT38[M!.&0#~,%,8!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,7#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#4                !*#   ,.6:#J,:#0 %2E(*IK+.OT38[M!.&0#~,%,>!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,)#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#p%,4#4                !3#07:RW>)YD40_^G?hg!8!7#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#4                !:#07:RW>)YD40_^G?hg!>!)#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#p%,.#}2%6:#J6(!4#J6?#}X%,3!362#J6E#}B%6I#{%#p%6K#~[%6O#{%6(!.#J6?#}X%,.!.62#J6E#}B%6I#{%#p%6K#~[%6O#{%#}2%#c#)  !*!0-/*!(!+-/(!%&2-,%! F0 )))~P((*Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/7!+&+5&2A/+! !%-/ *1!%#4                !(#   ,3#0 %2E(*IK+.OT38[M#4                !*#   ,8#0 %2E(*IK+.OT38[M#p%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#4                !3#07:RW>)YD40_^G?hg#4                !8#07:RW>)YD40_^G?hg#p%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#}2%#)  !*!7-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #A#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!(#   !*#   #~X%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #~g%#)  !%!(#  2!*#  2#~g%#) 2!%!(#  !!*#  !#~g%#) !!%!(#  P!*#  P#~g%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  P!*#  P#}s%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~L+(7Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/0!+&+5&2A/+! !%-/ *1!%#4                !(#   ,.6:#J,3#0 %2E(*IK+.OT38[M!.&0#~,%,8!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,7#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#4                !*#   ,.6:#J,:#0 %2E(*IK+.OT38[M!.&0#~,%,>!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,)#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#}W%,4#4                !3#07:RW>)YD40_^G?hg!8!7#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#4                !:#07:RW>)YD40_^G?hg!>!)#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#}W%,.#}2%6:#J6(!4#J6?#}X%,3!362#J6E#}B%6I#{%#p%6K#~[%6O#{%6(!.#J6?#}X%,.!.62#J6E#}B%6I#{%#p%6K#~[%6O#{%#}2%#c#)  !*!0-/*!(!+-/(!%&2-,%! F0 )))~P((*Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/7!+&+5&2A/+! !%-/ *1!%#4                !(#   ,3#0 %2E(*IK+.OT38[M#4                !*#   ,8#0 %2E(*IK+.OT38[M#}W%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#4                !3#07:RW>)YD40_^G?hg#4                !8#07:RW>)YD40_^G?hg#}W%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#}2%#)  !*!7-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!*#   !(#   #J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))B(%B(Z! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   ,3!*#   ,8#~u%6M#J!86R#J!3&7#~*%#~u%#c#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!*#   !(#   #~u%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!*#   !(#   #~!%#)  !%!*#  2!(#  2#~!%#) 2!%!*#  !!(#  !#~!%#) !!%!*#  P!(#  P#~!%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!*#   !(#   #~F%#)  !%!*#  2!(#  2#~F%#) 2!%!*#  !!(#  !#~F%#) !!%!*#  P!(#  P#~F%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~L+(7Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/0!+&+5&2A/+! !%-/ *1!%#4                !(#   ,.6:#J,3#0 %2E(*IK+.OT38[M!.&0#~,%,8!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,7#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#4                !*#   ,.6:#J,:#0 %2E(*IK+.OT38[M!.&0#~,%,>!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,)#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#}(%,4#4                !3#07:RW>)YD40_^G?hg!8!7#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#4                !:#07:RW>)YD40_^G?hg!>!)#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#}(%,.#}2%6:#J6(!4#J6?#}X%,3!362#J6E#}B%6I#{%#p%6K#~[%6O#{%6(!.#J6?#}X%,.!.62#J6E#}B%6I#{%#p%6K#~[%6O#{%#}2%#c#)  !*!0-/*!(!+-/(!%&2-,%! F0 )))~P((*Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/7!+&+5&2A/+! !%-/ *1!%#4                !(#   ,3#0 %2E(*IK+.OT38[M#4                !*#   ,8#0 %2E(*IK+.OT38[M#}(%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#4                !3#07:RW>)YD40_^G?hg#4                !8#07:RW>)YD40_^G?hg#}(%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#}2%#)  !*!7-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}(%#)  !%!(#  2!*#  2#}(%#) 2!%!(#  !!*#  !#}(%#) !!%!(#  P!*#  P#}(%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #L%#)  !%!(#  2!*#  2#L%#) 2!%!(#  !!*#  !#L%#) !!%!(#  P!*#  P#L%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~L+(7Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/0!+&+5&2A/+! !%-/ *1!%#4                !(#   ,.6:#J,3#0 %2E(*IK+.OT38[M!.&0#~,%,8!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,7#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#4                !*#   ,.6:#J,:#0 %2E(*IK+.OT38[M!.&0#~,%,>!.6>#J,.6)#}&64#J!.&*#~*%60#}^%#c,)#0 %2E(*IK+.OT38[M,.!.!.#p%6G#p%#}X%#c#}u%,4#4                !3#07:RW>)YD40_^G?hg!8!7#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#4                !:#07:RW>)YD40_^G?hg!>!)#07:RW>)YD40_^G?hg,.!.!.#p%6G#p%#}X%#c#}u%,.#}2%6:#J6(!4#J6?#}X%,3!362#J6E#}B%6I#{%#p%6K#~[%6O#{%6(!.#J6?#}X%,.!.62#J6E#}B%6I#{%#p%6K#~[%6O#{%#}2%#c#)  !*!0-/*!(!+-/(!%&2-,%! F0 )))~P((*Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/7!+&+5&2A/+! !%-/ *1!%#4                !(#   ,3#0 %2E(*IK+.OT38[M#4                !*#   ,8#0 %2E(*IK+.OT38[M#}u%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#4                !3#07:RW>)YD40_^G?hg#4                !8#07:RW>)YD40_^G?hg#}u%,.!.#]!.!.&2#}5%6T#J#{%6[#{%&2#}b%#c#}2%#)  !*!7-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  P!*#  P#}u%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}_%#)  !%!(#  2!*#  2#}_%#) 2!%!(#  !!*#  !#}_%#) !!%!(#  P!*#  P#}_%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}* ! &?-&mA, +1! !%-/ *1!%!(#   #x#)  !(&2-/(!%&2-,%! F0 )))~3 ! &%5&h-&xA, +1! !%-/ *1!%!(#   #9%#)  !(&2-/(!%&2-,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #V%#)  !%!(#  2#V%#) 2!%!(#  !#V%#) !!%!(#  P#V%#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #j%#)  !%!(#  2#j%#) 2!%!(#  !#j%#) !!%!(#  P#j%#) P!(&1Q/(!%&1Q,%! F0 )))= ! &%5&h-&xA, +1! !%-/ *1!%!(#   6>#J#)  !(&2-/(!%&2-,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #} %#)  !%!(#  2#} %#) 2!%!(#  !#} %#) !!%!(#  P#} %#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #~2%#)  !%!(#  2#~2%#) 2!%!(#  !#~2%#) !!%!(#  P#~2%#) P!(&1Q/(!%&1Q,%! F0 )))}O?(>Z(B6 &z+Q,K}E !K!3X(~.+!K!.X(~A+!K!+X(}o+!K!*X(j+!K/+!8&!}[+1!8&.y/.& /**1!K&j+-!*&(5-H( /3!+&BX(7!+!3X(+!+!.&?A,IX( (1!8!*y&(A|0 !+&2-/.!3#   /E& /3*1!.!3&+5-!E#)+ !3&%-,3&7F0 )!+& X(7!+!.X(+!+!I&%Q&(}4+B&:&>!I&%}RD.!I&8}40%!E6%#})!E!E#]#c#~60%&)&4!I&8}RD)X( )!+&},%-/+!8!*&%-,*&(5&.-y,.0 ))(1! &(5&e-&1A,3|0 & /*!+!K}R+1*1!%!*-/I!(!*-,+#  P/:!+#  !/>!+#  2/)!+#   /4(B!3!*&9%-, }4+1!I!4#)  &P/.&2/8&!4%)!+#  c/0!+#  x/2!+#  m/E!I!+#  1#) 1!I!:#) P!I!>#) !!I!)#) 2!I!4#)  &@ /.&z /8!0/)!2/>!E/:&}  )/*!8!I-!)#)  !*!I-!>#)  !.!I-!:#)  ! ,*!3}40 4() )*1!(!*-, #  m/G! #  x/?! #  c/4! #  1/:! #  P/>! #  !/)! #  2/0! #   /2!K/.*1!.H(+!.H(7!*A-, #   /7(Z(1(1(1(1(1(1(1(1(1(1(1(1!.H( &(QG)3.+*(% )>:78)!G! #  m#}t%/G!?! #  x#}t%/?!4! #  c#}t%/4!:! #  1#}t%/:!>! #  P#}t%/>!)! #  !#}t%/)!0! #  2#}t%/0!2!7#}t%4))!G! #  m#~5%/G!?! #  x#~5%/?!4! #  c#~5%/4!:! #  1#~5%/:!>! #  P#~5%/>!)! #  !#~5%/)!0! #  2#~5%/0!2!7#~5%4>)! #  m!G#}u%/G! #  x!?#}u%/?! #  c!4#}u%/4! #  1!:#}u%/:! #  P!>#}u%/>! #  !!)#}u%/)! #  2!0#}u%/0!7!2#}u%4:)!G! #  m#}u%/G!?! #  x#}u%/?!4! #  c#}u%/4!:! #  1#}u%/:!>! #  P#}u%/>!)! #  !#}u%/)!0! #  2#}u%/0!2!7#}u%47)! #  m!G#}W%/G! #  x!?#}W%/?! #  c!4#}W%/4! #  1!:#}W%/:! #  P!>#}W%/>! #  !!)#}W%/)! #  2!0#}W%/0!7!2#}W%48)!G! #  m#}W%/G!?! #  x#}W%/?!4! #  c#}W%/4!:! #  1#}W%/:!>! #  P#}W%/>!)! #  !#}W%/)!0! #  2#}W%/0!2!7#}W%43)!G! #  m#}(%/G!?! #  x#}(%/?!4! #  c#}(%/4!:! #  1#}(%/:!>! #  P#}(%/>!)! #  !#}(%/)!0! #  2#}(%/0!2!7#}(%4.)!G! #  m#p%/G!?! #  x#p%/?!4! #  c#p%/4!:! #  1#p%/:!>! #  P#p%/>!)! #  !#p%/)!0! #  2#p%/0!2!7#p%4+)!G!7#}q%!76%#J,E#p%/G!?!7#}q%!E#p%/?!4!7#}q%!E#p%/4!:!7#}q%!E#p%/:!>!7#}q%!E#p%/>!)!7#}q%!E#p%/)!0!7#}q%!E#p%/0!2!7#}q%!E#p%4*)!G!7#}X%/G!?!7#}X%/?!4!7#}X%/4!:!7#}X%/:!>!7#}X%/>!)!7#}X%/)!0!7#}X%/0!2!7#}X%4()!G!7#}(%/G!?!7#}(%/?!4!7#}(%/4!:!7#}(%/:!>!7#}(%/>!)!7#}(%/)!0!7#}(%/0!2!7#}(%4%)!G!7#p%/G!?!7#p%/?!4!7#p%/4!:!7#p%/:!>!7#p%/>!)!7#p%/)!0!7#p%/0!2!7#p%)/2!.&},%-,.!+F0 )!%!*-, !>#) P! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}[+1! !G#) m! !?#) x! !4#) c! !:#) 1)!*!3}40 ))!K&z+-}E )}l(%*Z!*#  1/+!*! !(-&%Q}.  }* }[! &(5&e-&1A, +1! !%-/ *1!%6W!+!(#   ,+#0?2EIKOT[MRWYD_^h!+#6,3#}n%#}[,.#4                #07:RW>)YD40_^G?hg#) P!%!.#4                #0 %2E(*IK+.OT38[M#) !!%6W!3#~C%#}[,.#4                #07:RW>)YD40_^G?hg#) 2!%!.#4                #0 %2E(*IK+.OT38[M#)  !(&2-/(!%&1Q,%! F0 )))}o(%(Z!*#  1/+!*!(! &%5-&(Q}:  }G J! &(5&e-&1A, +1! !%-/ *1!%!(#   ,.!+!.#0G?2EIKOT[MRWYD_^#}g6W#J,+#4                #07:RW>)YD40_^G?hg#) 2!%!+#4                #0 %2E(*IK+.OT38[M#)  !%!(#  2,+!.!+#0G?2EIKOT[MRWYD_^#}g6W#J,.#4                #07:RW>)YD40_^G?hg#) P!%!.#4                #0 %2E(*IK+.OT38[M#) !!(&!-/(!%&1Q,%! F0 )))V*%(Z!*#  1/+!*!(! &%5-&(Q}:  }G J! &(5&e-&1A, +1! !%-/ *1!%!(#   ,.6>#J6Y#u!.!+!.#0G?2EIKOT[MRWYD_^,+#}g#c!.!+#c6>#J#4                #}g#J6W#J,+#4                #07:RW>)YD40_^G?hg#) 2!%!+#4                #0 %2E(*IK+.OT38[M#)  !%!(#  2,+6>#J6Y#u!+!.!+#0G?2EIKOT[MRWYD_^,.#}g#c!+!.#c6>#J#4                #}g#J6W#J,.#4                #07:RW>)YD40_^G?hg#) P!%!.#4                #0 %2E(*IK+.OT38[M#) !!(&!-/(!%&1Q,%! F0 )))V*%(Z!*#  1/+!*!(! &%5-&(Q}:  }G J! &(5&e-&1A, +1! !%-/ *1!%!(#   ,.6>#J64#u!.!+!.#0G?2EIKOT[MRWYD_^,+#}g#c!.!+#c6>#J#4                #}g#J6W#J,+#4                #07:RW>)YD40_^G?hg#) 2!%!+#4                #0 %2E(*IK+.OT38[M#)  !%!(#  2,+6>#J64#u!+!.!+#0G?2EIKOT[MRWYD_^,.#}g#c!+!.#c6>#J#4                #}g#J6W#J,.#4                #07:RW>)YD40_^G?hg#) P!%!.#4                #0 %2E(*IK+.OT38[M#) !!(&!-/(!%&1Q,%! F0 )))}_%%(Z!*#  1/+!*!(! &(5, -&+QH  X }A! &e-&1A, +1! !%-/ *1!%!(#   ,.!+!.#040G?2EIKOT[MRWYD#v6T#J#)  !%!(#  2,+!.!+#040G?2EIKOT[MRWYD#v6T#J#) 2!%!(#  !,.!+!.#040G?2EIKOT[MRWYD#v6T#J#) !!%!(#  P,+!.!+#040G?2EIKOT[MRWYD#v6T#J#) P!(&1Q/(!%&1Q,%! F0 )))}_%%(Z!*#  1/+!*!(! &(5, -&+QH  X }A! &e-&1A, +1! !%-/ *1!%!(#   ,.!+!.#040G?2EIKOT[MRWYD#]6T#J#)  !%!(#  2,+!.!+#040G?2EIKOT[MRWYD#]6T#J#) 2!%!(#  !,.!+!.#040G?2EIKOT[MRWYD#]6T#J#) !!%!(#  P,+!.!+#040G?2EIKOT[MRWYD#]6T#J#) P!(&1Q/(!%&1Q,%! F0 )))~E%((Z(B!*#  1/+!*!(! &*5-&7Q}3  }) }0! &?-&(y&}Y;;;*A,3+1!(&2-/8& / *1!%! &+5-6T!(! &.5,*-#   ,.!+!.#07:>)40G?2EIKOT[M#~=%!*!8-#   ,+!.!+#07:>)40G?2EIKOT[M#~=%#0 %(*7:>)2EIKRWYD#}[#)  ! &%-, !3F0 )))o%((Z(B!*#  1/+!*!(! &*5-&7Q}3  }) }0! &?-&(y&}Y;;;*A,3+1!(&2-/8& / *1!%! &+5-6T!(! &.5,*-#   ,.!+!.#07:>)40G?2EIKOT[M#F!*!8-#   ,+!.!+#07:>)40G?2EIKOT[M#F#0 %(*7:>)2EIKRWYD#}[#)  ! &%-, !3F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #66D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #}E6D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #~Q6D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #}H6D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #~c6D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #}36D#J#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #}.!(#  2!*#  2#}.#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #}g!(#  2!*#  2#}g#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #}:!(#  2!*#  2#}:#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #}%!(#  2!*#  2#}%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #})!(#  2!*#  2#})#}2%!(#  !!*#  !#})!(#  P!*#  P#})#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #v!(#  2!*#  2#v#}2%!(#  !!*#  !#v!(#  P!*#  P#v#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #}C!(#  2!*#  2#}C#}2%!(#  !!*#  !#}C!(#  P!*#  P#}C#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #}?!(#  2!*#  2#}?#}2%!(#  !!*#  !#}?!(#  P!*#  P#}?#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))V(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #~=%!(#  2!*#  2#~=%#0 %(*7:>)2EIKRWYD!(#  !!*#  !#~=%!(#  P!*#  P#~=%#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#~=%!(#  c!*#  c#~=%#0 %(*7:>)2EIKRWYD!(#  x!*#  x#~=%!(#  m!*#  m#~=%#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))V(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #~ %!(#  2!*#  2#~ %#0 %(*7:>)2EIKRWYD!(#  !!*#  !#~ %!(#  P!*#  P#~ %#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#~ %!(#  c!*#  c#~ %#0 %(*7:>)2EIKRWYD!(#  x!*#  x#~ %!(#  m!*#  m#~ %#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))V(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #}M%!(#  2!*#  2#}M%#0 %(*7:>)2EIKRWYD!(#  !!*#  !#}M%!(#  P!*#  P#}M%#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#}M%!(#  c!*#  c#}M%#0 %(*7:>)2EIKRWYD!(#  x!*#  x#}M%!(#  m!*#  m#}M%#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))V(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #~8%!(#  2!*#  2#~8%#0 %(*7:>)2EIKRWYD!(#  !!*#  !#~8%!(#  P!*#  P#~8%#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#~8%!(#  c!*#  c#~8%#0 %(*7:>)2EIKRWYD!(#  x!*#  x#~8%!(#  m!*#  m#~8%#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #P!(#  2!*#  2#P#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))5%%B! &?-&mA, +1! !%-/ !+&Bb,+&+5&!A/.!+&.5&!A/+*1!%!(#   !*#   #t!(#  2!*#  2#t#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #}*!(#  2!*#  2#}*#}2%!(#  !!*#  !#}*!(#  P!*#  P#}*#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #~3!(#  2!*#  2#~3#}2%!(#  !!*#  !#~3!(#  P!*#  P#~3#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))w.((Z%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/8!+&85&9%A/+*1!%6.#4                !(#   ,.#^ !*#   ,3#^ }JD]B] !.#^%!3#^%}JD#h%6.#4                !(#  2,.#^ !*#  2,3#^ }JD]B] !.#^%!3#^%}JD#h%#0 %(*7:>)2EIKRWYD6.#4                !(#  !,.#^ !*#  !,3#^ }JD]B] !.#^%!3#^%}JD#h%6.#4                !(#  P,.#^ !*#  P,3#^ }JD]B] !.#^%!3#^%}JD#h%#0 %(*7:>)2EIKRWYD#}2%6.#4                !(#  1,.#^ !*#  1,3#^ }JD]B] !.#^%!3#^%}JD#h%6.#4                !(#  c,.#^ !*#  c,3#^ }JD]B] !.#^%!3#^%}JD#h%#0 %(*7:>)2EIKRWYD6.#4                !(#  x,.#^ !*#  x,3#^ }JD]B] !.#^%!3#^%}JD#h%6.#4                !(#  m,.#^ !*#  m,3#^ }JD]B] !.#^%!3#^%}JD#h%#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))w.((Z%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/8!+&85&9%A/+*1!%6.#4                !(#   ,.#^ !*#   ,3#^ }eD]B] !.#^%!3#^%}eD#h%6.#4                !(#  2,.#^ !*#  2,3#^ }eD]B] !.#^%!3#^%}eD#h%#0 %(*7:>)2EIKRWYD6.#4                !(#  !,.#^ !*#  !,3#^ }eD]B] !.#^%!3#^%}eD#h%6.#4                !(#  P,.#^ !*#  P,3#^ }eD]B] !.#^%!3#^%}eD#h%#0 %(*7:>)2EIKRWYD#}2%6.#4                !(#  1,.#^ !*#  1,3#^ }eD]B] !.#^%!3#^%}eD#h%6.#4                !(#  c,.#^ !*#  c,3#^ }eD]B] !.#^%!3#^%}eD#h%#0 %(*7:>)2EIKRWYD6.#4                !(#  x,.#^ !*#  x,3#^ }eD]B] !.#^%!3#^%}eD#h%6.#4                !(#  m,.#^ !*#  m,3#^ }eD]B] !.#^%!3#^%}eD#h%#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #&!(#  2!*#  2#&#}2%!(#  !!*#  !#&!(#  P!*#  P#&#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #]!(#  2!*#  2#]#}2%!(#  !!*#  !#]!(#  P!*#  P#]#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #}8!(#  2!*#  2#}8#}2%!(#  !!*#  !#}8!(#  P!*#  P#}8#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j%%%B! &?-&mA, +1! !%-/ !+&Bb,+&.5&j A/.!+&35&j A/+*1!%!(#   !*#   #|!(#  2!*#  2#|#}2%!(#  !!*#  !#|!(#  P!*#  P#|#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #F!(#  2!*#  2#F#0 %(*7:>)2EIKRWYD!(#  !!*#  !#F!(#  P!*#  P#F#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#F!(#  c!*#  c#F#0 %(*7:>)2EIKRWYD!(#  x!*#  x#F!(#  m!*#  m#F#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #}0!(#  2!*#  2#}0#0 %(*7:>)2EIKRWYD!(#  !!*#  !#}0!(#  P!*#  P#}0#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#}0!(#  c!*#  c#}0#0 %(*7:>)2EIKRWYD!(#  x!*#  x#}0!(#  m!*#  m#}0#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #}4!(#  2!*#  2#}4#0 %(*7:>)2EIKRWYD!(#  !!*#  !#}4!(#  P!*#  P#}4#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#}4!(#  c!*#  c#}4#0 %(*7:>)2EIKRWYD!(#  x!*#  x#}4!(#  m!*#  m#}4#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}j(%%B! &?-&mA, +1! !%-/ !+&Bb,+&35&9%A/.!+&85&9%A/+*1!%!(#   !*#   #}P!(#  2!*#  2#}P#0 %(*7:>)2EIKRWYD!(#  !!*#  !#}P!(#  P!*#  P#}P#0 %(*7:>)2EIKRWYD#}2%!(#  1!*#  1#}P!(#  c!*#  c#}P#0 %(*7:>)2EIKRWYD!(#  x!*#  x#}P!(#  m!*#  m#}P#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))~>%%%B(1! |0 !+&(A/.!+&%A|+1& /+!.|+1*1!%!+-!(!+&+5,.-#   !*!.-#   #F#}o%&*}R}*  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}o%&*}R}*  !+&%-,+! F0 )4%)& /+!.|+1*1!%!+-!(#   !*!+&+5-#   #F#}o%&*}R}*  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}o%&*}R}*  !+&%-,+! F0 )))~>%%%B(1! |0 !+&(A/.!+&%A|+1& /+!.|+1*1!%!+-!(!+&+5,.-#   !*!.-#   #F#}o%&*F}*  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}o%&*F}*  !+&%-,+! F0 )4%)& /+!.|+1*1!%!+-!(#   !*!+&+5-#   #F#}o%&*F}*  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}o%&*F}*  !+&%-,+! F0 )))~u*(%B(Z(1! |0 !+&(A/.!+&%A|+1& /+!.|+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}*  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}*  !+&%-,+! F0 )4%)& /+!.|+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}*  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}*  !+&%-,+! F0 )))}f*(%B(Z(1! |0 !+&(A/.!+&%A|+1& /+!.|+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#F#}o%&*}R!3!8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}/}*  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#F#}o%&*}R!3!8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}/}*  !+&%-,+! F0 )4%)& /+!.|+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#F#}o%&*}R!3!8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}/}*  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#F#}o%&*}R!3!8#}4#}o%,.!3!8#}A#}o%}/&*}R!3!8#}F#}o%&Bb!.&%yA!.}/A}/}*  !+&%-,+! F0 )))c ! &?-&mA, +1! !%-/ *1!%!(#   #4                #}E6D#J#)  !(&2-/(!%&2-,%! F0 )))- ! &?-&mA, +1! !%-/ *1!%!(#   #4                #}g!(#  2#4                #}g#l#U#)  !(&!-/(!%&2-,%! F0 )))}m% ! &?-&mA, +1! !%-/ *1!%!(#   #4                #v!(#  2#4                #v#}2%!(#  !#4                #v!(#  P#4                #v#}2%#l#U#)  !(&1Q/(!%&2-,%! F0 )))~i( ! &?-&mA, +1! !%-/ *1!%!(#   #4                #~ %!(#  2#4                #~ %#0 %(*7:>)2EIKRWYD!(#  !#4                #~ %!(#  P#4                #~ %#0 %(*7:>)2EIKRWYD#}2%!(#  1#4                #~ %!(#  c#4                #~ %#0 %(*7:>)2EIKRWYD!(#  x#4                #~ %!(#  m#4                #~ %#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !(&9%-/(!%&2-,%! F0 )))}/ ! &?-&mA, +1! !%-/ *1!%!(#   6>#J#4                #}g!(#  26>#J#4                #}g#l#U#)  !(&!-/(!%&2-,%! F0 )))~v% ! &?-&mA, +1! !%-/ *1!%!(#   6(#J#4                #v!(#  26(#J#4                #v#}2%!(#  !6(#J#4                #v!(#  P6(#J#4                #v#}2%#l#U#)  !(&1Q/(!%&2-,%! F0 )))~F( ! &?-&mA, +1! !%-/ *1!%!(#   #4                #}0!(#  2#4                #}0#0 %(*7:>)2EIKRWYD!(#  !#4                #}0!(#  P#4                #}0#0 %(*7:>)2EIKRWYD#}2%!(#  1#4                #}0!(#  c#4                #}0#0 %(*7:>)2EIKRWYD!(#  x#4                #}0!(#  m#4                #}0#0 %(*7:>)2EIKRWYD#}2%#l#U#)  !(&9%-/(!%&2-,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~?((3Z*B! &?-&(y&}Y;;;*A,4+1& / *1!%! &.5,>-!(!>-#   ,+!(!>&2}/,)-#   ,.#0 %(*7:>)2EIKRWYD,8!*!>-#   ,3!*!)-#   ,7#0 %(*7:>)2EIKRWYD,:#}(%!+!.#0+.3840G?OT[M_^hg,+!3!7#0+.3840G?OT[M_^hg,.#}(%#}W%,3!8!.#}(%!+!:#}(%#p%,+#0 %(*2EIK+.38OT[M#)  !%!)-!3!+#07:>)RWYD40G?_^hg#)  ! &%-, !4F0 )))~)3+4B0Z%}h*}+6 &}  Q,+}E ! &?-&(y&}Y;;;*A,:+1!+&z -/>!+&1Q/)!+&P-/4!+&!-/0!+&2-/G*1!(!.&.5,3-#   ,I!(!3&2}/,7-#   ,[#0+.3840G?OT[M_^hg,T!T6_!*!3-#   ,K!*!7-#   ,2#0+.3840G?OT[M_^hg,M!K!2#0 %(*7:>)2EIKRWYD,K!K#} %,R!M#} %,W#}R,2#}-,Y!K!M!2#}-,E#}u%,O!2#}-,D#}(%!I![#0 %(*7:>)2EIKRWYD,I!O6_!2#}-,_#}(%#}W%!2!E#4                #&#J,[#}-#4                !O!Y#}(%!E#p%![#}-,E#}u%/2!I!I!D#}(%!T!_#}(%#p%![#}-!E#}u%/E!I#} %,O6^#d!I#4                #]!O6h#}8#J#c!T#} %,O6^#d!T#4                #]!O6h#}8#J#c#c!R6^#d!K#4                #]!R6h#}8#J#c!W6^#d!M#4                #]!W6h#}8#J#c#c#c#~6+1!+!M#)+c!+!K#)+1!+!T#)+P!+!I#)+!!+!2#)+2!+!E#)+ & /8*1!+!8&(5, -,?!?}H( ~)! !0-}H( ,^~)! !4-}H( ~),h! !)-}H( ~),g! !>-}H( ~),!&!2b}vv( ! !G-, ! }H( ~)!h!^~D~)!g!!&!2b}vv( !8&%-,8&+F0 )!+# + /E!+# +2/2)!%!3-!E!2#0 %(*2EIK+.38OT[M#)  !%!7-!E!2#07:>)RWYD40G?_^hg#)  !.&%-,.!:F0 ))!+&}  -}E )p(%(B6 &PQ,3}E (1!%}7];;;;;;;;; }i];;;;;;;~&; ~90 !(}7];;;;;;;;; }i];;;;;;;~&; ~90 !*}7];;;;;;;;; }i];;;;;;;~&; ~90 !+}7];;;;;;;;; }i];;;;;;;~&; ~90 !*d        U!+d        UA0 !3&!-!*!*!+!+2}w!3&2-!%!*!(!+2}w!3!%}O!*}O!(}O!+}O2}w!3}!*2!3}!*!,(}k!3H(R!3H(H,8Q2~7(/%! }7];;;;;;;;; }i];;;;;;;~&; }e+1! !%}>}Od      VXd%       !.&!}R,.Dd      ~@~3d      }Me!.D!3}!* w!(}k!3H(7!8Q2~7(Vl0%)!%/ )!3&P-}E ! )}d%%%B! &+5&@%-&9}SA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &+5&@%-&9}SA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~?((3Z*B! &?-&%y&}@;;;8A,4+1& / *1!%! &.5,>-!(!>-#   ,+!(!>&2}/,)-#   ,.#0 %(*+.382EIKOT[M,8!*!>-#   ,3!*!)-#   ,7#0 %(*+.382EIKOT[M,:#L%!+!.#07:>)40G?RWYD_^hg,+!3!7#07:>)40G?RWYD_^hg,.#L%#k%,3!8!.#L%!+!:#L%#@%,+#0 %(*+.382EIKOT[M#)  !%!)-!3!+#07:>)40G?RWYD_^hg#)  ! &%-, !4F0 )))~a3*GB0Z+}+6 &}  Q,+}E ! &?-&%y&}@;;;8A,>+1!+&7}//)!+&z -/4!+&1Q/0!+&P-/G!+&!-/?!+&2-/2*1!(!.&.5,3-#   ,O!(!3&2}/,7-#   ,R#07:>)40G?RWYD_^hg,M!M6g!*!3-#   ,T!*!7-#   ,I#07:>)40G?RWYD_^hg,W!T!I#0 %(*+.382EIKOT[M,T!T#~2%,Y!W#~2%,D#}A,I#}-,_!T!W!I#}-,K#}_%,[!I#}-,^#L%!O!R#0 %(*+.382EIKOT[M,O![6g!I#}-,h#L%#k%!I!K#4                #F#J,R#}-![!_#L%!K#@%!R#}[,K#}_%/I!O!O!^#L%!M!h#L%#@%!R#}-!K#}_%/K!O#~2%,[6!#}F!O#4                #}0![6/#}4#J#c!M#~2%,[6!#}F!M#4                #}0![6/#}4#J#c#c!Y6!#}F!T#4                #}0!Y6/#}4#J#c!D6!#}F!W#4                #}0!D6/#}4#J#c#c#c#~6+1!+!W#)+c!+!T#)+1!+!M#)+P!+!O#)+!!+!I#)+2!+!K#)+ & / !+/8&%/:*1!8!8}!* !?! &*5, -}!* ,g! !G-}!* ,!! !0-}!* ,/! !4-}!* ,,&j 2b}C* ! !2-, ! }!* !!!g~/!/!,&j 2b}C* !:/E& /:!)/8&%/ !E0 )!+# + /K!+# +2/I)!%!3-!K!I#0 %(*+.382EIKOT[M#)  !%!7-!K!I#07:>)40G?RWYD_^hg#)  !.&%-,.!>F0 ))!+&}  -}E )~X((+Z*B! &?-&(y&}Y;;;*A,8+1!(&2-/7& / *1!%! &+5-62!(! &.5,:-#   ,+!7!:-#   ,*#0 %(*7:>)2EIKRWYD,.#C,3!3#L%!+!*#0+.3840G?OT[M_^hg,+#C,*!*#L%#@%#}L%#}1!.!.#07:>)40G?RWYD_^hg#C,*!*#L%!+!+#07:>)40G?RWYD_^hg#C,*!*#L%#@%#}L%#}1#0 %(*+.382EIKOT[M!.#} %62#&!+#} %62#&#c#}-#)  ! &%-, !8F0 )))}y*(>Z*B! &?-&%y&}@;;;8A,0+1!(&2-/G& / *1!%! &+5-67!(! &.5,?-#   ,.!G!?-#   ,*#0 %(*+.382EIKOT[M#~2%,8!.!*#07:>)40G?RWYD_^hg#~2%,7#~M%,.6,666g!.6}E#}4#}-!.6~c#}F#}-,:#L%,*!*#L%,>!8!7#~K%!:#L%,+!+#L%,)#@%,3#}L%,.!*#4                #}0!3!.!.#L%,4#k%!)!>!3#k%#@%!*!*6~Q#L%,3!3!*#k%#k%,*#k%,3!3#L%!*!3#L%,3!3!*!*#L%!>#k%#@%#@%#@%!+!+6~Q#L%,*!*!+#k%#k%,*#k%,+!+#L%!*!+#L%,+!+!*!*#L%!)#k%#@%#@%#@%#@%#@%!.!.6~Q#L%,*!*!.#k%#k%,*#k%,+!+#L%!*!+#L%,+!+!*!*#L%!4#k%#@%#@%#@%#k%#@%!.!.#@%#}_%#J#@%!:#}_%!867#F!767#F#c#}-#)  ! &%-, !0F0 )))i%+B6 &!Q,.}E !.&2-!%!(2Z!.!*!+2Z!.}!* /%!.}!*2/(!.H(7/3!.H(R/8! & X(4! !8!3!3!8}0D,7X(7! !(!8!7Q2~7(!%!3!7Q2~7(V}C* !.&!-}E )s%*B6 &2Q,*}E !*& X(4!*& X(7! !%!*&4-2}s(!(!*&7-2}s(w,%}C* !*H(7/+!*H(4/.! & X(4! &9x!+!.-!%d        UDX(7!*&2-}E )U(*B%Z! &?-, &?}P+1!%&2-/*! &+y/+& / *1!%! &.5,.-!(! &+5-#   ,3#~C%#)  !*!.-!3#}n%#)  ! &%-, !+F0 )))U(*B%Z! &?-&*y&}6;;;%A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}r%#)  !+!.-!3#~@%#)  ! &%-, !*F0 )))U(*B%Z! &?-&(y&}Y;;;*A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#~;%#)  !+!.-!3#~A%#)  ! &%-, !*F0 )))U(*B%Z! &?-, &?}P+1!%&2-/*! &+y/+& / *1!%! &.5,.-!(! &+5-#   ,3#}]%#)  !*!.-!3#~t%#)  ! &%-, !+F0 )))U(*B%Z! &?-&*y&}6;;;%A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}d%#)  !+!.-!3#~(%#)  ! &%-, !*F0 )))U(*B%Z! &?-&(y&}Y;;;*A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}f%#)  !+!.-!3#~P%#)  ! &%-, !*F0 )))}#%*B! &?-, &?}P+1!(&2-/*! &+y/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #l#)  ! &%-, !+F0 )))}#%*B! &?-, &?}P+1!(&2-/*! &+y/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #q#)  ! &%-, !+F0 )))}e%*B! &?-&*y&}6;;;%A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}2%#)  ! &%-, !*F0 )))}e%*B! &?-&*y&}6;;;%A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}a%#)  ! &%-, !*F0 )))C%*B! &?-, &?}P+1!(&2-/*! &+y/+& / *1!%! &+5-!(! &.5,.-#   6M#J!*!.-#   6M#J#q#)  ! &%-, !+F0 )))x%*B! &?-&*y&}6;;;%A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   6}|#J!+!.-#   6}|#J#}a%#)  ! &%-, !*F0 )))}K%*B! &?-&(y&}Y;;;*A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0 %(*7:>)2EIKRWYD#)  ! &%-, !*F0 )))}K%*B! &?-&(y&}Y;;;*A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0+.3840G?OT[M_^hg#)  ! &%-, !*F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #}y%#)  !%!(#  2#}y%#) 2!%!(#  !#}y%#) !!%!(#  P#}y%#) P!(&1Q/(!%&1Q,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #~>%#)  !%!(#  2#~>%#) 2!%!(#  !#~>%#) !!%!(#  P#~>%#) P!(&1Q/(!%&1Q,%! F0 )))i(%Z*B! &?-&(y&}Y;;;*A,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#}6%#)  !.!3-!*!*#07:>)40G?RWYD_^hg#}6%#)  ! &%-, !+F0 )))i(%Z*B! &?-&(y&}Y;;;*A,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#;%#)  !.!3-!*!*#07:>)40G?RWYD_^hg#;%#)  ! &%-, !+F0 )))9% ! &?-&mA, +1! !(-/ *1!%!(#~S  #}]%#}d%#}y%#)  !%!(#~S +#}]%#}d%#}y%#) 2!%!(#~S 7#}]%#}d%#}y%#) !!%!(#~S 4#}]%#}d%#}y%#) P!%&1Q/%!(&2-,(! F0 )))}x(%%Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*!*#0+.3840G?OT[M_^hg#}6%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#)  !%!(#  2,*!*#0+.3840G?OT[M_^hg#}6%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) 2!%!(#  !,*!*#0+.3840G?OT[M_^hg#}6%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) !!%!(#  P,*!*#0+.3840G?OT[M_^hg#}6%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) P!(&1Q/(!%&1Q,%! F0 )))~>+%*Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*!*#0+.3840G?OT[M_^hg#}6%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#)  !%!(#  2,*!*#0+.3840G?OT[M_^hg#}6%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) 2!%!(#  !,*!*#0+.3840G?OT[M_^hg#}6%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) !!%!(#  P,*!*#0+.3840G?OT[M_^hg#}6%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) P!(&1Q/(!%&1Q,%! F0 )))~+%(*Z*B! &?-&%y&}@;;;8A,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840G?OT[M_^hg#}6%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#0 %(*+.382EIKOT[M#)  !8!7-!*!+#07:>)40G?RWYD_^hg#)  ! &%-, !3F0 )))}x(%%Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*!*#0+.3840G?OT[M_^hg#;%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#)  !%!(#  2,*!*#0+.3840G?OT[M_^hg#;%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) 2!%!(#  !,*!*#0+.3840G?OT[M_^hg#;%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) !!%!(#  P,*!*#0+.3840G?OT[M_^hg#;%6H#L%!*!*#0 %(*7:>)2EIKRWYD#;%#@%#) P!(&1Q/(!%&1Q,%! F0 )))~>+%*Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*!*#0+.3840G?OT[M_^hg#;%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#)  !%!(#  2,*!*#0+.3840G?OT[M_^hg#;%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) 2!%!(#  !,*!*#0+.3840G?OT[M_^hg#;%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) !!%!(#  P,*!*#0+.3840G?OT[M_^hg#;%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#L%#4                #}4!*#}U%!+#4                #}06}3#J#c#) P!(&1Q/(!%&1Q,%! F0 )))~+%(*Z*B! &?-&%y&}@;;;8A,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840G?OT[M_^hg#;%6H#L%,+!*!*#0 %(*7:>)2EIKRWYD#;%,.#@%,*!+!*#k%!.#@%,+#0 %(*+.382EIKOT[M#)  !8!7-!*!+#07:>)40G?RWYD_^hg#)  ! &%-, !3F0 )))}K ! &(5&e-&1A, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #~N%#)  !%!(#  2#~N%#) 2!%!(#  !#~N%#) !!%!(#  P#~N%#) P!(&1Q/(!%&1Q,%! F0 )))f ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1Q/(!%&1Q,%! F0 )))s ! &+5&@%-&9}SA, +1! !%-/ *1!%!(#   #~N%#)  !%!(#  2#~N%#) 2!%!(#  !#~N%#) !!%!(#  P#~N%#) P!(&1Q/(!%&1Q,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #}@%#)  !%!(#  2#}@%#) 2!%!(#  !#}@%#) !!%!(#  P#}@%#) P!(&1Q/(!%&1Q,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #~r%#)  !%!(#  2#~r%#) 2!%!(#  !#~r%#) !!%!(#  P#~r%#) P!(&1Q/(!%&1Q,%! F0 )))s%*B! &?-&(y&}Y;;;*A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}Y%!+!.-#   #}Y%#0 %(*+.382EIKOT[M#)  ! &%-, !*F0 )))s%*B! &?-&(y&}Y;;;*A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   ##%!+!.-#   ##%#0 %(*+.382EIKOT[M#)  ! &%-, !*F0 )))}U% ! &?-&mA, +1! !%-/ *1!%#4                !(#   #}q%6}H#p%6}!#{%#4                !(#  2#}q%6}H#p%6}!#{%#}2%#4                !(#  !#}q%6}H#p%6}!#{%#4                !(#  P#}q%6}H#p%6}!#{%#}2%#q#)  !(&1Q/(!%&2-,%! F0 )))}{*%(Z! &*5&}@ -&9BA, +1! !%-/ *1!%6*!(#   ,*!*!*#F#J6~d#~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6}:#}A#}-#)  !%6*!(#  2,*!*!*#F#J6~d#~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6}:#}A#}-#) 2!%6*!(#  !,*!*!*#F#J6~d#~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6}:#}A#}-#) !!%6*!(#  P,*!*!*#F#J6~d#~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6}:#}A#}-#) P!(&1Q/(!%&1Q,%! F0 )))~k*%(Z! &*5&}@ -&9BA, +1! !%-/ *1!%6.!(#   ,*!*!*#F#J#4                #~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6P#}A#}-#)  !%6.!(#  2,*!*!*#F#J#4                #~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6P#}A#}-#) 2!%6.!(#  !,*!*!*#F#J#4                #~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6P#}A#}-#) !!%6.!(#  P,*!*!*#F#J#4                #~&%#}w,+!+6}.#L%#i,+6H#L%#k%6}g#@%!+6}g#@%#0 %(*2EIK7:>)RWYD!*6P#}A#}-#) P!(&1Q/(!%&1Q,%! F0 )))V((+Z*B! &?-&*y&}6;;;%A,8+1!%&2-/7& / *1!%! &.5,:-!(! &+5-#   ,+&0#~,%,.!+6>#J,*6)#}&64#J!*&*#~*%60#}^%#c,3#0 %2E(*IK+.OT38[M,*!*!*#p%6G#p%#}X%#4                !+6:#J,*#0 %2E(*IK+.OT38[M#c#)  !7!:-!.!3#07:RW>)YD40_^G?hg,+!+!+#p%6G#p%#}X%#4                !*#07:RW>)YD40_^G?hg#c#)  ! &%-, !8F0 )))}k%(*B%Z! &?-&*y&}6;;;%A,*+1!%&2-/+& / *1!%! &.5,.-#4                !(! &+5-#   ,3#0 %2E(*IK+.OT38[M#)  !+!.-#4                !3#07:RW>)YD40_^G?hg#)  ! &%-, !*F0 )))b(%Z*B! &?-&(y&}Y;;;*A,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#C#)  !.!3-!*!*#07:>)40G?RWYD_^hg#C#)  ! &%-, !+F0 )))b(%Z*B! &?-&%y&}@;;;8A,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#C#)  !.!3-!*!*#07:>)40G?RWYD_^hg#C#)  ! &%-, !+F0 )))~)%((Z*B! &?-&*y&}6;;;%A,.+1!(&2-/3& / *1!%! &+5-!(! &.5,8-#   ,*!3!8-#   ,+#}2%6:#J6(!*#J6?#}X%,*!*62#J6E#}B%6I#{%#p%6K#~[%6O#{%6(!+#J6?#}X%,*!*62#J6E#}B%6I#{%#p%6K#~[%6O#{%#}2%#c#)  ! &%-, !.F0 )))~0%(%Z*B! &?-&*y&}6;;;%A,++1!(&2-/.& / *1!%! &+5-!(! &.5,3-#   ,*!*#]!*!*&2#}5%6T#J#{%6[#{%&2#}b%#c!.!3-#   ,*!*#]!*!*&2#}5%6T#J#{%6[#{%&2#}b%#c#}2%#)  ! &%-, !+F0 )))Q%*B! &?-&(y&}Y;;;*A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}1!+!.-#   #}1#0 %(*+.382EIKOT[M#)  ! &%-, !*F0 )))}W%(.Z*B! &?-&(y&}Y;;;*A,7+1!(&2-/:& / *1!%! &+5-!(! &.5,>-#   ,*#~2%,.!*#}1!:!>-#   ,+#}1#0 %(*+.382EIKOT[M,*#} %#C,3#}4!+#~2%,+!*!*#07:>)40G?RWYD_^hg#} %#C,8#}4#0 %(*7:>)2EIKRWYD!*#{%!.!3#}0!+!8#}0#0 %(*7:>)2EIKRWYD&g#}5%#c#)  ! &%-, !7F0 )))Q%*B! &?-&%y&}@;;;8A,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}1!+!.-#   #}1#0 %(*+.382EIKOT[M#)  ! &%-, !*F0 )))}k%(*B%Z! &?-&(y&}Y;;;*A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*2EIK+.38OT[M#)  !+!.-!3#4                #07:>)RWYD40G?_^hg#)  ! &%-, !*F0 )))}k%(*B%Z! &?-&%y&}@;;;8A,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*+.382EIKOT[M#)  !+!.-!3#4                #07:>)40G?RWYD_^hg#)  ! &%-, !*F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #y#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #}=#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!(#   !*#   #~O%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!(#   !*#   #}j%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}v%#)  !%!(#  2!*#  2#}v%#) 2!%!(#  !!*#  !#}v%#) !!%!(#  P!*#  P#}v%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}T%#)  !%!(#  2!*#  2#}T%#) 2!%!(#  !!*#  !#}T%#) !!%!(#  P!*#  P#}T%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))~%%((Z%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/8!+&35&j A/+! !%-/ *1!%!(#   ,.!*#   ,3!.!3#}M%#}-#)  !%!(#  2,.!*#  2,3!.!3#}M%#}-#) 2!%!(#  !,.!*#  !,3!.!3#}M%#}-#) !!%!(#  P,.!*#  P,3!.!3#}M%#}-#) P!*!8-/*!(!+-/(!%&1Q,%! F0 )))~%%((Z%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/8!+&35&j A/+! !%-/ *1!%!*#   ,.!(#   ,3!3!.#}M%#}-#)  !%!*#  2,.!(#  2,3!3!.#}M%#}-#) 2!%!*#  !,.!(#  !,3!3!.#}M%#}-#) !!%!*#  P,.!(#  P,3!3!.#}M%#}-#) P!*!8-/*!(!+-/(!%&1Q,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #~:#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}D%%B! &?-&mA, +1! !%-/ !+&Bb,+&*5&2A/.!+&+5&2A/+*1!%!(#   !*#   #~T#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!(#   !*#   #~Z%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))q%%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/.!+&+5&2A/+! !%-/ *1!%!(#   !*#   #}O%#)  !*!.-/*!(!+-/(!%&2-,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}p%#)  !%!(#  2!*#  2#}p%#) 2!%!(#  !!*#  !#}p%#) !!%!(#  P!*#  P#}p%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}r%%%B! &(5&e-&1A, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #}B%#)  !%!(#  2!*#  2#}B%#) 2!%!(#  !!*#  !#}B%#) !!%!(#  P!*#  P#}B%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}i*((Z%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/8!+&35&j A/+! !%-/ *1!%!(#   ,.!*#   ,36.#4                !.#^ !3#^ }JD]B] !.#^%!3#^%}JD#h%#}-#)  !%!(#  2,.!*#  2,36.#4                !.#^ !3#^ }JD]B] !.#^%!3#^%}JD#h%#}-#) 2!%!(#  !,.!*#  !,36.#4                !.#^ !3#^ }JD]B] !.#^%!3#^%}JD#h%#}-#) !!%!(#  P,.!*#  P,36.#4                !.#^ !3#^ }JD]B] !.#^%!3#^%}JD#h%#}-#) P!*!8-/*!(!+-/(!%&1Q,%! F0 )))}i*((Z%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/8!+&35&j A/+! !%-/ *1!%!*#   ,.!(#   ,36.#4                !3#^ !.#^ }JD]B] !3#^%!.#^%}JD#h%#}-#)  !%!*#  2,.!(#  2,36.#4                !3#^ !.#^ }JD]B] !3#^%!.#^%}JD#h%#}-#) 2!%!*#  !,.!(#  !,36.#4                !3#^ !.#^ }JD]B] !3#^%!.#^%}JD#h%#}-#) !!%!*#  P,.!(#  P,36.#4                !3#^ !.#^ }JD]B] !3#^%!.#^%}JD#h%#}-#) P!*!8-/*!(!+-/(!%&1Q,%! F0 )))}5%((Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/8!+&+5&2A/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}O%6Y#u!.&?#~D%&%#~*%!.#}Z!3&?#~D%&%#~*%!3#}Z#~O%,.&?#~D%&%#~*%!.#}Z#c#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))}5%((Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/8!+&+5&2A/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}O%6Y#u!.&?#~D%&%#~*%!.#}Z!3&?#~D%&%#~*%!3#}Z#}j%,.&?#~D%&%#~*%!.#}Z#c#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))}5%((Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/8!+&+5&2A/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}O%64#u!.&?#~D%&%#~*%!.#}Z!3&?#~D%&%#~*%!3#}Z#~O%,.&?#~D%&%#~*%!.#}Z#c#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))}5%((Z%B! &%5&h-&xA, +1!+&Bb,+&*5&2A/8!+&+5&2A/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}O%64#u!.&?#~D%&%#~*%!.#}Z!3&?#~D%&%#~*%!3#}Z#}j%,.&?#~D%&%#~*%!.#}Z#c#)  !*!8-/*!(!+-/(!%&2-,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #~K%#)  !%!(#  2!*#  2#~K%#) 2!%!(#  !!*#  !#~K%#) !!%!(#  P!*#  P#~K%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))}d%%%B! &*5&}@ -&9BA, +1!+&Bb,+&.5&j A/.!+&35&j A/+! !%-/ *1!%!(#   !*#   #~M%#)  !%!(#  2!*#  2#~M%#) 2!%!(#  !!*#  !#~M%#) !!%!(#  P!*#  P#~M%#) P!*!.-/*!(!+-/(!%&1Q,%! F0 )))} ((%B%Z(1(1!+&(F+1!+&Bb,.&.5&j A/+!.&35&j A/.4%)!*#   ,36%#})!3!3#]#c#~6+1&j /.& /+4%)! &(5&e-&1A, |0%! !%-/ *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  P!*#  P#}X%#) P!(&1Q/(!%&1Q,%! F0 )4%)! &(5&e-&1A, |0 ! !%-/ *1!%!(#   !*#   #~5%#)  !%!(#  2!*#  2#~5%#) 2!%!(#  !!*#  !#~5%#) !!%!(#  P!*#  P#~5%#) P!*!+-/*!(!.-/(!%&1Q,%! F0 )))~D*(%Z%B(1(1!+&(F+1!+&Bb,3&.5&j A/+!3&35&j A/34%)!*#   ,.6%#})!.!.#]#c#~6+1&j /3& /+4%)! &(5&e-&1A, |0%! !%-/ *1!%!(#   !*#   ,.#}q%!.6%#J#p%#)  !%!(#  2!*#  2,.#}q%!.6%#J#p%#) 2!%!(#  !!*#  !,.#}q%!.6%#J#p%#) !!%!(#  P!*#  P,.#}q%!.6%#J#p%#) P!(&1Q/(!%&1Q,%! F0 )4%)! &(5&e-&1A, |0 ! !%-/ *1!%!(#   !*#   #}t%#)  !%!(#  2!*#  2#}t%#) 2!%!(#  !!*#  !#}t%#) !!%!(#  P!*#  P#}t%#) P!*!+-/*!(!3-/(!%&1Q,%! F0 )))2 ! !%!(&*&}6 2}o%)}X((8Z%B! &?-&*y&}6;;;%A, +1!%&2-/4&9%!*y#2/7&=!*y&; b,*&85#2/:!+#2/>!*&M5&999+}/#E/8& /**1!%!*&.5,+-#4                !(!*&*5-#%  ,36}&#J,.!>#u64#J!.!7#~u%!:#}^%#c,)#0 %2E(*IK+.OT38[M,.!.!.#p%!8#}W%#}X%#4                !36:#J,3#0 %2E(*IK+.OT38[M#c#)  !+!4-#4                !)#07:RW>)YD40_^G?hg,.!.!.#p%!8#}W%#}X%#4                !3#07:RW>)YD40_^G?hg#c#)  !*&%-,*! F0 )))2 ! !%!(&*&}6 2~q%)}7((7Z*B! &?-&*y&}6;;;%A, +1!(&2-/G&=!*y&; b,0&M5,?!+&%-!*&8b,+5&25-#E/7&9%!*y&99+}/#E/:&999~f !*&M5Q#E/>!?&999+}/#E/)!0!*Q&85&9R-#E/4& /**1!%!*&*5-!(!*&.5,0-#   ,.!.#]6(!.#J!7#}v%,3!362#J!)#}T%!>#{%#p%!:#~[%!4#~g%#c!0!G-#   ,3!3#]6(!3#J!7#}v%,8!862#J!)#}T%!>#{%#p%!:#~[%!4#~g%#c#}2%!+#~*%,8!8#l!.!3#}2%6:#J,.!.#l#c#}c   !*&%-,*! F0 )))2 ! !%!(&(&~> 2}o%)2 ! !%!(&(&~> 2~q%)}K ! &(5&e-&1A, +1! !%-/ *1!%!(#   #}I#)  !%!(#  2#}I#) 2!%!(#  !#}I#) !!%!(#  P#}I#) P!(&1Q/(!%&1Q,%! F0 )))f ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #i#)  !%!(#  2#i#) 2!%!(#  !#i#) !!%!(#  P#i#) P!(&1Q/(!%&1Q,%! F0 )))}K ! &(5&e-&1A, +1! !%-/ *1!%!(#   #}K#)  !%!(#  2#}K#) 2!%!(#  !#}K#) !!%!(#  P#}K#) P!(&1Q/(!%&1Q,%! F0 )))f ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  P#5#) P!(&1Q/(!%&1Q,%! F0 )))? ! !%!(!*& 2}U%)~t%%(B(1! |0 !++1*1!*!.&(5,3-H( ,++B!(!3-H( !+m.& )/+!%!3-!+X( !.&%-,.! F0 4() )*1!*!.&(5,3-H( ,++B!(!3-H( !+a.& )/+!%!3-!+X( !.&%-,.! F0 )))? ! !%!(!*&%2}U%)? ! !%!(!*& 2}s%)~P%%*B(1! |0 !++1*1& /+!*!8&(5,.-H( ,3&%-&(}[+1!(!.-H( !3S,+!3b&gi!3A& !+D!+-/+)!%!.-!+X( !8&%-,8! F0 4() )*1!(!8&(5,.-H( /+!%!.-(B!*!.-H( ,3&%-&%~R+1!+!3N4%)!+!3s,.!+!.!3N,.F!+!.Q!3b& }0AQ)X( !8&%-,8! F0 )))? ! !%!(!*&%2}s%)? ! !%!(!*& 2~7%)}^%(%}S%B(1! |0 !++1*1!*!3&*5,+-}3* ,.c+}S] .!(!+-}3* !.}z)/.!%!+-!.})* !3&%-,3! F0 4() )*1!*!3&*5,+-}3* ,.c+}S] .!(!+-}3* !.9)/.!%!+-!.})* !3&%-,3! F0 )))? ! !%!(!*&%2~7%)? ! !%!(!*& 2~ %)~h%(*}S%B(1! |0 !++1*1] /.!*!7&*5,+-}3* ,3]%}+](~m+1] !(!+-}3* !3~B,.!3}2]=~C!.cD!3}i!.}+/.)!%!+-!.})* !7&%-,7! F0 4() )*1!(!7&*5,+-}3* /.!%!+-(}S!*!+-}3* ,3]%}+]%}e+1!.!3}S4%)!3!.!3!.!3B,3}S,8}h}2]=~C] !.!8}-D!3}+)})* !7&%-,7! F0 )))? ! !%!(!*&%2~ %)? ! !%!(!*& 2~8%)~0(**}h%B%}+(1! |0 !++1*1!*!7&(5,+-}H( /.!%!+-!.}8    !.}8    n!(!+-}H( ~)!.~)2z(}v,3}8    nbD}8    !3}8    ~SD!3~^!.}jv( !7&%-,7! F0 4() )*1!(!7&(5,+-}H( ,3~)!*!+-}H( ,.~)2z(/:!%!+-(}h!3!.~u!.}8    }c0 Y}8    !3!.~u}j!3!:}v,8~?!.~u!.}8    n!8}8    nb!8}8    ~SA~n~?,8}8    }c0 Y!8}^,.}8  9=}8    !8!.~?}8   =}1D~^)v( !7&%-,7! F0 )))? ! !%!(!*&%2~8%)? ! !%!(!*& 2~i%)~P((*}+%B(1! |0 !++1*1!%!7&*5,+-!(!+-}!* !*!+-}!* ,.2z(,3!.d        !.d        };!3d        };bDd        !3d        }DDV!.~I}C* !7&%-,7! F0 4() )*1!(!7&*5,+-}!* ,3!*!+-}!* ,.2z(/8!%!+-(}+!3!.}k!.d        U0 Yd        !3!.}k~I!3!8}>!.}k!.d        };!8d        };b!8d        }DA}T}>,8d        U0 Y!8~U,.d      @=d        !8!.}>d      } =}9DV)}C* !7&%-,7! F0 )))? ! !%!(!*&%2~i%)~4.+2B(}h(}+%}S6 &z}GQ,3}E (1!*&:}R+1! &?-&(y&}Y;;;*A, |0%*1!%!+&+5,*-!(!*-#   #~l%#)  !+&%-,+! F0 )4%)!*&*5,.H(~77,8+1!8E+ )!3& X(7! |0 !3&},:-/:!3&7-&+}//4!.&z7-H( /2!3&},}G-/0! &?-&mA,G/>*1!0&9(!G!7Q,.!.&9(}[D,.&%Q&(y&}@;;;*A-] })* !*!3&},D-!.!%!7&(5,.-,E!(!.-!2E% !3H(7/+!7!GF+1&9(&!!>!>&!~RD,.!.&9(}[D&%Q&.y/I& /?& /.*1!0!.&*5-}3* ,R] }-+1*1!E!R}w}r,8&*y!?}/,)&+5-!8&8A&(5,8-,K!3&},D-!)&35-!8-}H( ,Ov( !4!+&(5-!KX( !:!+&*5-!O~)}C* !+&%-/+!R]%}h!R}i,R] }-0 ))!.&%-,8&*5/?!.!I}R/)!8/.!)|0 ))!3!+X(7!+&!}4! !7&9(-,7}PA|+1!:!+&*5-]9999999}@=})* !+!:!:!*2~+(& /+!3H(7+1*1!4!+&(5-/.(1!:!+&*5-}!* ,[d}@;;;;;}L=w}v,O~,![d+     @=w}v,T~,n|0 !*!.H( }H( ![}7]9991}h]9999B}ir,[2}U(,Md        U+1![}v/O4%)!O!T![d        }9!Md        }9bD/O)!.H( !Ov( !+&%-,+!3H(7}40 ))!3& X(7)!>&9(Q/>! !7}P0 ))!3&z}G-}E )0 ! !%!(& 2~p%)0 ! !%!(&%2~p%)0 ! !%!(&(2~p%)0 ! !%!(&*2~p%)0 ! !%!(&+2~p%)0 ! !%!(&.2~p%)0 ! !%!(&32~p%)0 ! !%!(&82~p%)0 ! !%!(&72~p%)|%(B! &?-&(y&}Y;;;*A,*+1& / *1!%! &+5,+-!(!+-#   #~l%#)  ! &%-, !*F0 )))~p7*+B+Z%}h!%!(&+5&j;;;8A,.-/3(1(1! +1!.0%4()!.|+14()!%/.*1!.!+#   ,>#)  !.!>6u#}(%6}%#p%,:&0#}l%6t#J#) P!.!:&*#}l%6~W#J#) 2!.!>!:6X#p%,:6})#}(%#}W%!:6v#}(%#}W%!:6}C#}(%#}W%#) !!.!+#  2,:#) 1!.!:6u#}(%6}%#p%,)&0#}l%6t#J#) m!.!)&*#}l%6~W#J#) c!.!:!)6X#p%,)6})#}(%#}W%!)6v#}(%#}W%!)6}C#}(%#}W%#) x!46(!>#J#}B%6(!:#J#}B%/4!+&!-/+!.&9%-,.!3F0 )4%)!%/.*1!.!+#   ,>#)  !.!>6}%#p%,:&0#}l%6t#J#) P!.!:&*#}l%6~W#J#) 2!.!>!:6X#p%#}W%6}*#}(%#) !!.!+#  2,:#) 1!.!:6}%#p%,)&0#}l%6t#J#) m!.!)&*#}l%6~W#J#) c!.!:!)6X#p%#}W%6}*#}(%#) x!46(!>#J#}B%6(!:#J#}B%/4!+&!-/+!.&9%-,.!3F0 ))!%&9!-/3!(+1!*!(&(5-/7!3/+!%/.!*/8*1!8!.#  P!.#  !!.H(O&V}M -!.H(2#n V}e#}#  %,:!.H(_&V}M -!.H(R#n V}e#}#  %,)#0+.3840G?OT[M_^hg#p%,>!>!>#}(%6}G#}(%#p%!:!)#0 %(*7:>)2EIKRWYD,>#}(%,:!>#p%,)#{%#)  !+!)!:6e#p%!>#p%#]#}m%}*  !8!.#  m!.#  x!.H(}J&V}M -!.H(c#n V}e#}#  %,:!.H(~S&V}M -!.H(}e#n V}e#}#  %,)#0+.3840G?OT[M_^hg#p%,>!>!>#}(%6}G#}(%#p%!:!)#0 %(*7:>)2EIKRWYD,>#}(%,:!>#p%,)#{%#) 2!+!)!:6e#p%!>#p%#]#}m%}* %!+&(-/+!.&9%-/.!8&!-,8!7F0 ))(1}8  }Y]}8~/}O{]! D,0#K,>!4#d#}k%0 !(&+5&j;;;8A, |0 ! !%-/ !0}8~/}O}O=~N#K/:*1!*!*#   !%#   ,462#p%!4#4                #}8#}[!>6(!4#J,4#d,)#}-#)  !3!:!4#d#}m%!3}.  !)#}m%&Bb}/A}*  !*&2-/*!3&%-/3!%&1Q,%! F0 )))~*%**B%}+%}h6 &2Q, }E &V}M }H( }8    }c+1*1! ] })*7! !%}Td      c=w}C* &%! ! &%2~+(!%&*5,(! }!* ,*}v,+v(V}e!(!*!+~),*}>!*}kd      ~ }7V}vv(}m}e!%&%-,%&97F0 ))! &2-}E )w((3B(Z6 &92Q,3}E !(&+}[+1!(&(y/8!3&2-/7*1!%!.&35-!+!.&+5-,:#   #)  !3!.&.5,>-!:#   ,)#C#)+ !7!>-!)!)#07:>)40G?RWYD_^hg#C#)+ !.&%-,.!8F0 )!(!3!3! 2~+(!%&9!-/ & /.*1!*!.&+5-!3!.&.5,%-# + ,)#}1!%!7-# + ,4#}1#0 %(*+.382EIKOT[M#)  ! !.-!)!4#0 %(*7:>)2EIKRWYD&*#}l%6}?#{%6~3#}G#}m%}*  !.&%-,.!8F0 ))!3&92-}E )93(*Z%B!(&+5&j;;;8A, +1! !%-/7!%/ *1! !+#   ,.#)  ! 6(!.#J6=#}X%,.!.61#p%,36&#p%#}W%,.#) !! !3&*#}l%6]#~Z%#) 2! !.!.#}(%!.6}8#}(%#}(%#) P! !+#  2,.#) 1! 6(!.#J6=#}X%,.!.61#p%,36&#p%#}W%,.#) x! !3&*#}l%6]#~Z%#) c! !.!.#}(%!.6}8#}(%#}(%#) m!+&!-/+! &9%-, !7F0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%#   6%#J!%&!-#n  #C!%&P-#n  #C#@%,.!%H(O&V}j%-!%H(2#n V}j%#}#  %,3#@%!.!3#L%6g#@%#}_%,.#}1!%&H-#n  #C!%&v-#n  #C#@%,3!%H(_&V}j%-!%H(R#n V}j%#}#  %,8#@%!3!8#L%6g#@%#}_%,3#}1#0 %(*+.382EIKOT[M#c#)  ! !.!3#0 %(*7:>)2EIKRWYD&*#}l%6d#{%6|#}G#}m%}*  !*!%#  16%#J!%&}  -#n  #C!%&@ -#n  #C#@%,.!%H(}J&V}j%-!%H(c#n V}j%#}#  %,3#@%!.!3#L%6g#@%#}_%,.#}1!%&~5 -#n  #C!%&}@ -#n  #C#@%,3!%H(~S&V}j%-!%H(}e#n V}j%#}#  %,8#@%!3!8#L%6g#@%#}_%,3#}1#0 %(*+.382EIKOT[M#c#) 2! !.!3#0 %(*7:>)2EIKRWYD&*#}l%6d#{%6|#}G#}m%}* %! &(-/ !%&9%-/%!*&!-,*!(F0 )))! &*&V}j%&}2:d        d      9=2}L%)d%%B!%}!*7d        U+1*1!%!.&*5-!*!+!.}TwV}C* !.&%-,.!(F0 )!(!%!%! 2~+())~13(*Z%B!(&+5&j;;;8A, +1! !%-/7!%/ *1! !+#   ,.#)  ! !.6}R#}q%6F#}X%,.!.6}0#p%,36}4#p%#}W%,.#) !! !3&*#}l%6~W#~Z%#) 2! !.!.!.#}(%,.#}(%!.6}F#}(%6}P#p%#}(%#) P! !+#  2,.#) 1! !.6}R#}q%6F#}X%,.!.6}0#p%,36}4#p%#}W%,.#) x! !3&*#}l%6~W#~Z%#) c! !.!.!.#}(%,.#}(%!.6}F#}(%6}P#p%#}(%#) m!+&!-/+! &9%-, !7F0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%H(O&z} %-!%H(2#n z} %#}#  %,.!.#@%!%&!-#n  #C!%&P-#n  #C#@%,3!.#L%,.#@%6}A!3#k%!.!.#@%#@%#}_%,3#}1!%H(_&z} %-!%H(R#n z} %#}#  %,.!.#@%!%&H-#n  #C!%&v-#n  #C#@%,8!.#L%,.#@%6}A!8#k%!.!.#@%#@%#}_%,.#}1#0 %(*+.382EIKOT[M,8#)  ! !8!36~R#L%#}1!.6~R#L%#}1#0 %(*+.382EIKOT[M#}8#}m%}*  !*!%H(}J&z} %-!%H(c#n z} %#}#  %,.!.#@%!%&}  -#n  #C!%&@ -#n  #C#@%,3!.#L%,.#@%6}A!3#k%!.!.#@%#@%#}_%,3#}1!%H(~S&z} %-!%H(}e#n z} %#}#  %,.!.#@%!%&~5 -#n  #C!%&}@ -#n  #C#@%,8!.#L%,.#@%6}A!8#k%!.!.#@%#@%#}_%,.#}1#0 %(*+.382EIKOT[M,8#) 2! !8!36~R#L%#}1!.6~R#L%#}1#0 %(*+.382EIKOT[M#}8#}m%}* %! &(-/ !%&9%-/%!*&!-,*!(F0 )))! &+&z} %&97d     1~mjd      j=2}L%)~b2(.B.Zd      @=d;~T~-cKd~%=d}L}C}y}6]}g}(=! &8}RD! &3}RD#O/4!%!(&+5&j;;;8A,.-/7(1! &7F+1!.+1!%/.*1!.!+#   ,>#)  !.!>&M#}5%#) P!.!>&I#}l%#) !!.!>&:#}5%6J#J#) 2!.!+#  2,)#) 1!.!)&M#}5%#) m!.!)&I#}l%#) x!.!)&:#}5%6J#J#) c!G!>6t#{%#}B%!)6t#{%#}B%/G!+&!-/+!.&9%-,.!7F0 ))!(|0%!*!(&(5-/:!%&9!-/+!*/7!%/.*1!7!4!.#n P#}6%!.H(O,3&}MV(-!.H(2,8#n }MV(#}#  %#@%!.#n !#}6%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,)#}1!4!.#n v#}6%!.H(_,3&}MV(-!.H(R,8#n }MV(#}#  %#@%!.#n H#}6%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,>#}1#0 %(*+.382EIKOT[M#)  !+!)!>#0 %(*7:>)2EIKRWYD&*#}l%6}Z#{%6}-#}G#}m%}*  !7!4!.#n m#}6%!.H(}J,3&}MV(-!.H(c,8#n }MV(#}#  %#@%!.#n x#}6%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,)#}1!4!.#n }=#}6%!.H(~S,3&}MV(-!.H(}e,8#n }MV(#}#  %#@%!.#n }I#}6%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,>#}1#0 %(*+.382EIKOT[M#) 2!+!)!>#0 %(*7:>)2EIKRWYD&*#}l%6}Z#{%6}-#}G#}m%}* %!+&(-/+!.&9%-/.!7&!-,7!:F0 )4%)!.+1!%/.*1!.!+#   ,>#)  !.!>6_#p%,>&M#}5%#) P!.!>&I#}l%#) !!.!>&:#}5%6J#J#) 2!.!+#  2,)#) 1!.!)6_#p%,)&M#}5%#) m!.!)&I#}l%#) x!.!)&:#}5%6J#J#) c!G!>6t#{%#}B%!)6t#{%#}B%/G!+&!-/+!.&9%-,.!7F0 ))!(|0 !*!(&(5-/:!%&9!-/+!*/7!%/.*1!7!.#   ,>6%#J!4!.#  P,)#}6%!.H(O,3&}MV(-!.H(2,8#n }MV(#}#  %#@%!.#n !#}6%!>6_#}X%,0!0!>6_#}q%,>#p%!>#}W%#}W%6~6!)&M#}l%#~g%#}(%,>#C#@%!3&zV(-!8#n zV(#}#  %#L%,0!0!06}[#@%#L%6c#@%#L%#@%#L%,0#}1!4!)!4#07:>)40G? %(* %(*#}6%!.H(_,3&}MV(-!.H(R,8#n }MV(#}#  %#@%!.#n H#}6%!>!>#07:>)40G?RWYD_^hg#C#@%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,>#}1#0 %(*+.382EIKOT[M#c#)  !+!0!>#0 %(*7:>)2EIKRWYD&*#}l%6}Z#{%6}-#}G#}m%}*  !7!.#  1,>6%#J!4!.#  m,)#}6%!.H(}J,3&}MV(-!.H(c,8#n }MV(#}#  %#@%!.#n x#}6%!>6_#}X%,0!0!>6_#}q%,>#p%!>#}W%#}W%6~6!)&M#}l%#~g%#}(%,>#C#@%!3&zV(-!8#n zV(#}#  %#L%,0!0!06}[#@%#L%6c#@%#L%#@%#L%,0#}1!4!)!4#07:>)40G? %(* %(*#}6%!.H(~S,3&}MV(-!.H(}e,8#n }MV(#}#  %#@%!.#n }I#}6%!>!>#07:>)40G?RWYD_^hg#C#@%!3&zV(-!8#n zV(#}#  %#L%,>!>!>6}[#@%#L%6c#@%#L%#@%#L%,>#}1#0 %(*+.382EIKOT[M#c#) 2!+!0!>#0 %(*7:>)2EIKRWYD&*#}l%6}Z#{%6}-#}G#}m%}* %!+&(-/+!.&9%-/.!7&!-,7!:F0 ))(1!G6}J#e#~6|0 !(&+5&j;;;8A,(|0 !%!(-/(!%&9!-/.6_#4                ! &7}RD/G*1!*!*#   !G!%#   #p%,4#4                #}8!4#4                #&6t#J!4#c#c!4#4                #d!462#}8#J,>#}-#)  !.!>#}m%!.}.  !46}N#}8#}m%}/A}*  !*&2-/*!.&%-/.!%&1Q,%!(F0 )))~!%(*B(}+6 &2Q, }E &zV(}!* d        U+1*1! !%&%-,(&%y}Td      x=wd      @=V,*}C*7! !*}C* &%! ! &32~+(! }!* /+!%&+5,%d~J}+~@VhI}t=!*d      x&wd      2&w}k}C*zV(!%!+d     jCjV}C*}MV(!(,%&97F0 ))! &2-}E )0 ! !%!(& 2~+()0 ! !%!(&%2~+()0 ! !%!(&(2~+()0 ! !%!(&*2~+()0 ! !%!(&+2~+()0 ! !%!(&.2~+()0 ! !%!(&32~+()0 ! !%!(&82~+()0 ! !%!(&72~+()0 ! !%!(&:2~+()0 ! !%!(& 2;%)~@*+4B*Z(}h(}+6 &},7Q,+}E ! &?-&mA/:*1&9(!:!3Q,.!.&9(}[D,>!+!(!3&(5,.-,)!*2~p%!3!:F+1!%!.-/4& /.*1!+!.&(5,0-,G# + ,26}|#J6~9#})!2!2#&#J6(!2#J6?#}X%,E62#J6E#}B%6I#{%,I6}##}(%6(!E!I#p%!I#}W%!E#}W%#J#&#c#}m%,8+1*1!+!8}I!.-&(5,7-,?}H( /K!+!7!)-}H( ,O~),T}C*}n7!+!T}C*97&%!+&97-,7!7!*2~+(!+}!*97!K~),[}>,T}O!K~,~)d      zewl+1!*!O![2}U(/T)!?!Td        }D+}h!Ko&B&%!K}8    }1!Td        }9bD-~E.!K)v( !8&%Q!8A,80 )!G# + /2)!4!0-!2#)  !.&+-,.!>}40 ))!3&9(-,3! }40 )!+&},7-}E )0 ! !%!(&%2;%)0 ! !%!(&(2;%)0 ! !%!(&*2;%)0 ! !%!(&+2;%)0 ! !%!(&.2;%)0 ! !%!(&32;%)0 ! !%!(&82;%)0 ! !%!(&72;%)0 ! !%!(&:2;%)~4%%%B! &}=A,++1!%!+-/+*1!%!*!(}.  -}.  }*  !%!*!(}. %-}.  }* %!%!*!(}. (-}.  }* (!%!*!(}. *-}.  }* *!%!*!(}. +-}.  }* +!%!*!(}. .-}.  }* .!%!*!(}. 3-}.  }* 3!%!*!(}. 8-}.  }* 8!(&7-/(!%&7-,%!+F0 )!+/%)! &8A,++1& / *1! !%-!*! !(-}.  -}.  }*  ! &%-, !+F0 )))}i(%%B! &%5&mA,++1!%!+-/+*1!%!*!(}.  &%5-}:% }G% !%!*!(}. %&%5-}:% }G%(!%!*!(}. (&%5-}:% }G%+!%!*!(}. *&%5-}:% }G%3!%!*!(}. +&%5-}:% }G%7!%!*!(}. .&%5-}:% }G%>!%!*!(}. 3&%5-}:% }G%4!%!*!(}. 8&%5-}:% }G%G!(&7-/(!%&2-,%!+F0 )!+/%)! &8A,++1& / *1!%! &%5-!*! !(-}.  &%5-}:% }G% ! &%-, !+F0 )))}i(%%B! &(5&xA,++1!%!+-/+*1!%!*!(}.  &(5-H( X( !%!*!(}. %&(5-H( X(+!%!*!(}. (&(5-H( X(7!%!*!(}. *&(5-H( X(4!%!*!(}. +&(5-H( X(2!%!*!(}. .&(5-H( X(O!%!*!(}. 3&(5-H( X(R!%!*!(}. 8&(5-H( X(_!(&7-/(!%&!-,%!+F0 )!+/%)! &8A,++1& / *1!%! &(5-!*! !(-}.  &(5-H( X( ! &%-, !+F0 )))}i(%%B! &*5&1A,++1!%!+-/+*1!%!*!(}.  &*5-}3* })* !%!*!(}. %&*5-}3* })*7!%!*!(}. (&*5-}3* })*2!%!*!(}. *&*5-}3* })*R!%!*!(}. +&*5-}3* })*!!%!*!(}. .&*5-}3* })*H!%!*!(}. 3&*5-}3* })*P!%!*!(}. 8&*5-}3* })*v!(&7-/(!%&1Q,%!+F0 )!+/%)! &8A,++1& / *1!%! &*5-!*! !(-}.  &*5-}3* })* ! &%-, !+F0 )))}W%%%B! &}=A,++1!%!+-/+*1!%!*!(}:% -}.  }*  !%!*!(}:%(-}.  }* %!%!*!(}:%+-}.  }* (!%!*!(}:%3-}.  }* *!%!*!(}:%7-}.  }* +!%!*!(}:%>-}.  }* .!%!*!(}:%4-}.  }* 3!%!*!(}:%G-}.  }* 8!(&2-/(!%&7-,%!+F0 )!+/%)! &8A,++1& / *1! !%-!*!(! &%5-}:% -}.  }*  ! &%-, !+F0 )))}2(%(B! &%5&mA,++1!%!+-/+*1!%!*!(}:% &%5-}:% }G% !%!*!(}:%(&%5-}:% }G%(!%!*!(}:%+&%5-}:% }G%+!%!*!(}:%3&%5-}:% }G%3!%!*!(}:%7&%5-}:% }G%7!%!*!(}:%>&%5-}:% }G%>!%!*!(}:%4&%5-}:% }G%4!%!*!(}:%G&%5-}:% }G%G!(&2-/(!%&2-,%!+F0 )!+/%)! &8A,++1& / *1!%! &%5,.-!*!(!.-}:% &%5-}:% }G% ! &%-, !+F0 )))}a(%%B! &(5&xA,++1!%!+-/+*1!%!*!(}:% &(5-H( X( !%!*!(}:%(&(5-H( X(+!%!*!(}:%+&(5-H( X(7!%!*!(}:%3&(5-H( X(4!%!*!(}:%7&(5-H( X(2!%!*!(}:%>&(5-H( X(O!%!*!(}:%4&(5-H( X(R!%!*!(}:%G&(5-H( X(_!(&2-/(!%&!-,%!+F0 )!+/%)! &8A,++1& / *1!%! &(5-!*!(! &%5-}:% &(5-H( X( ! &%-, !+F0 )))}a(%%B! &*5&1A,++1!%!+-/+*1!%!*!(}:% &*5-}3* })* !%!*!(}:%(&*5-}3* })*7!%!*!(}:%+&*5-}3* })*2!%!*!(}:%3&*5-}3* })*R!%!*!(}:%7&*5-}3* })*!!%!*!(}:%>&*5-}3* })*H!%!*!(}:%4&*5-}3* })*P!%!*!(}:%G&*5-}3* })*v!(&2-/(!%&1Q,%!+F0 )!+/%)! &8A,++1& / *1!%! &*5-!*!(! &%5-}:% &*5-}3* })* ! &%-, !+F0 )))}W%%%B! &}=A,++1!%!+-/+*1!%!*!(H( -}.  }*  !%!*!(H(+-}.  }* %!%!*!(H(7-}.  }* (!%!*!(H(4-}.  }* *!%!*!(H(2-}.  }* +!%!*!(H(O-}.  }* .!%!*!(H(R-}.  }* 3!%!*!(H(_-}.  }* 8!(&!-/(!%&7-,%!+F0 )!+/%)! &8A,++1& / *1! !%-!*!(! &(5-H( -}.  }*  ! &%-, !+F0 )))}a(%%B! &%5&mA,++1!%!+-/+*1!%!*!(H( &%5-}:% }G% !%!*!(H(+&%5-}:% }G%(!%!*!(H(7&%5-}:% }G%+!%!*!(H(4&%5-}:% }G%3!%!*!(H(2&%5-}:% }G%7!%!*!(H(O&%5-}:% }G%>!%!*!(H(R&%5-}:% }G%4!%!*!(H(_&%5-}:% }G%G!(&!-/(!%&2-,%!+F0 )!+/%)! &8A,++1& / *1!%! &%5-!*!(! &(5-H( &%5-}:% }G% ! &%-, !+F0 )))}2(%(B! &(5&xA,++1!%!+-/+*1!%!*!(H( &(5-H( X( !%!*!(H(+&(5-H( X(+!%!*!(H(7&(5-H( X(7!%!*!(H(4&(5-H( X(4!%!*!(H(2&(5-H( X(2!%!*!(H(O&(5-H( X(O!%!*!(H(R&(5-H( X(R!%!*!(H(_&(5-H( X(_!(&!-/(!%&!-,%!+F0 )!+/%)! &8A,++1& / *1!%! &(5,.-!*!(!.-H( &(5-H( X( ! &%-, !+F0 )))}a(%%B! &*5&1A,++1!%!+-/+*1!%!*!(H( &*5-}3* })* !%!*!(H(+&*5-}3* })*7!%!*!(H(7&*5-}3* })*2!%!*!(H(4&*5-}3* })*R!%!*!(H(2&*5-}3* })*!!%!*!(H(O&*5-}3* })*H!%!*!(H(R&*5-}3* })*P!%!*!(H(_&*5-}3* })*v!(&!-/(!%&1Q,%!+F0 )!+/%)! &8A,++1& / *1!%! &*5-!*!(! &(5-H( &*5-}3* })* ! &%-, !+F0 )))v ! &?-&mA, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! F0 )))}G ! &%5&h-&xA, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! F0 )))C ! &(5&e-&1A, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1Q/(!%&1Q,%! F0 )))U ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1Q/(!%&1Q,%! F0 )))U ! &+5&@%-&9}SA, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1Q/(!%&1Q,%! F0 )))}F%%Z!*! &?-&+yN, +1!(#   !*&%Q#?6}e#J#G/+& /**1!%!*&+5-!+#)  !*&%-,*! F0 )))}d[*MB8Z%}S6 &1-,>}E !*H( ,0!(N/I!+H(+/)(B& !*H(+,R!(F,O0 Y& !)!IF0 Y!+H( &=}F)/.!*H(7/:!+H(7/?(1(1(1!O0 !(!?F0 !:& F,3!.A|0 (1!(&+}F0 !I!(&%5}00 &%/3!I!(&(5}F0%!+H( /G!>#4                #)+P!)&(5!(s,3& }A+Z#4                .& /.*1!>&P-!.&*A!(s!)N!.&(y!(N-!.!(S--!.}*  !.&%-,.!3F0 )!># +P)/_& /.*1!>&P-!.&(5-!.!:N& !.!0}0DX( !.&%-,.&+F0 )!G&+!(s,.Q&2!(s,2s,3& }F+1!.!)N/4!>H(e/E!>H(v/K!>H(t/T!>H(P/[!3/8! /7!%/.*1!7!.![-#   ,^!.!T-#   ,h#0 %(*2EIK+.38OT[M,g!.!K-#   ,!!.!E-#   ,/#0 %(*2EIK+.38OT[M,,#0 %(*+.382EIKOT[M!_#G#)  !7!4-,7!g!,#07:>)40G?RWYD_^hg!_#G#)  !7!4-,7!^!h#07:>)RWYD40G?_^hg,^!!!/#07:>)RWYD40G?_^hg,h#0 %(*+.382EIKOT[M!_#G#)  !7!4-,7!^!h#07:>)40G?RWYD_^hg!_#G#)  !.&2-/.!7!4-/7!8&%}P/M!8&%Q/8!M0 ))!3!2N/8& /.4()&%/3)(1!.!I&2}0A|0 !:&2-&!}P0 & /.!+H( /G&2!(!0&%Q,3!:!:&gi,8b!8QN-Q,8& }0+1& /84()&%/4(1!?&2-&!}P0 !?!?&gi,.b!.Q/7&%/.*1!.,4&%-,.!)N&2}F0%!7!4N!8}A0 ))!>#4                #)+P!4&%Q!?N!?&giA!3!:N!:&giA-/2(1!(& }A0 !0& }A0 & /3& /8*1!8!?N!2Q/E& /7*1!E!7!:N-/K& /.*1!>&P-!3-!.!K-}*  !3&%-/3!.&%-,.!(F0 )!7&%-,7!0F0 )!8&%-,8!4F0 )!># +P/_)!G&?!)sQ!4s,7& }F+1!)!4N/E!4!?N/K!%!2-/.!7/3! /8*1!8!.#   !_#G#)  !.!K-/.!8!E-/8!3&%}P/2!3&%Q/3!20 ))!7!4N/8& /.4%)!+H( /G(1!3&%b!(&+F}/0 !0&+}00 !G&+}00 !:&*N/*!:&%5/+!0&+Q/4& /.*1! !4!.!.&+-,(!0}FD,.&(5-/8!%!.!:N-/.!G/3*1!3&*~R+1!8!3&}+}/!)N-/8!.!3&(5-&2Q/.)!8!.#   ,_!.!:-#   ,^#0 %(*2EIK+.38OT[M,h!+!.-#   ,g!*!.-#   ,!#0 %(*2EIK+.38OT[M,/#0 %(*+.382EIKOT[M#)  !8!)-,8!h!/#07:>)40G?RWYD_^hg#)  !8!)-,8!_!^#07:>)RWYD40G?_^hg,_!g!!#07:>)RWYD40G?_^hg,^#0 %(*+.382EIKOT[M#)  !8!)-,8!_!^#07:>)40G?RWYD_^hg#)  !.&2-/.!8!)-/8!3&+}F/7!3&+Q/3!70 )!(,.!0}00 )4()!O+1& /.4%)!3!G&%}R}/&%F+1& /.4%)!0&j }0+1& /.4%)!(&+}F+1& /.4%)!(&%5!:}F+1& /.4%)!(&(5!:}0+1& /.4%)!:!(!GN}0+1& /.4%)! /3!%/4& /.6 &2Q,7#4                #)+ !:&(5!(s,2& }A+Z#4                .*1!.!7-!.&*A!(s!:N!.&(y!(N-!.!(S-}*  !.&%-,.!2F0 )!7# + )/_&+!(s/.!0&2!(s,Ts,7& }F+1!.!:N/E!)&*N/[!)&%5/M!G&(}4/W!G&+}4/Y!7/.*1!./2!4!E-,.!E-,D!E-/K(1!G& }A0 !3!4#   !_#G,^!.#   !_#G,h#0 %(*2EIK+.38OT[M,g!D#   !_#G,!!K#   !_#G,/#0 %(*2EIK+.38OT[M,,#0 %(*+.382EIKOT[M#)  !W0 !3!)-!g!,#07:>)40G?RWYD_^hg#)  !G&*}40 !3!M-!^!h#07:>)RWYD40G?_^hg,^!!!/#07:>)RWYD40G?_^hg,h#0 %(*+.382EIKOT[M#)  !Y0 !3![-!^!h#07:>)40G?RWYD_^hg#)  )!3&2-/3!2&%Q/.!E!K-/4!2&%}F0 ))!7!TN/.)!*!0!.Q,0X( !+!G!8Q,3X( !%!.!:N-!8!?N-/%! !.!RN-!8!)N-/8(1!O0 !(!:F0 !>!+H(7X(7!>!+}3( })* !8!%!I!>2~U(4%)(1(1!O0 !:0 !I&2}00 !3& }A0(!I&2Q/*!(&%Q#?6}e#J/^!I&~# }40%*1!3/ !%#   !^#G/_& /.*1!.!8-,(!_#) P!(!_#) !!(!_#) 2!(!_#)  !.&@ -/(!.&1Q,3/.!(!*}40 )!*!3}F+1*1!3!8-!_#)  !3&2-,3!*}00 ))!*!8-!_#)  !%!?-/%!8!)-/8! &%Q/3! &%}F0 )4()!0!3!0&7}0!3!0}FA, D,.& }A0%!R!)! D/3!:!?! D/G!+!*! D/ *1!>! H(7,*X(H! }3( /6!>!*X(R!>!6})*!!>!6})*2!8!%!(!>&2-2~U(!%!G-/%!3!8-/8!.&%}F/*!.&%Q/.!*0 )4%)!I&E}[+1*1!%#   !^#G/_& /.*1!.!8-!_#)  !.&2-,.!*}40 )!*!8-!_#)  !%!?-/%!8!)-/8!3&%}F/ !3&%Q/3! 0 4() )*1!*!8-!%#   !^#G#)  !%!?-/%!8!)-/8!3&%}P/ !3&%Q/3! 0 ))!>&1Q}E )~J7%3B(1!(&2J+1!*H( ,.& }A0%!(&2Q/+!*H(7/8!*H(+/7!(&j }P/:*1& /(!:+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  P#) P!(&@ -/*!(&1Q/(!*!+}00 ))!(!+}0+1*1! !(-!%!(-#   #)  !(&2-,(!+}00 ))! !+-!%!+-#   #)  !%!8-/%! !7-/ !.&%}F/(!.&%Q/.!(0 )4%)!(&7J+1!*H(7/+!*H(+/.!*H( /*(1!(&7F0 !*&+}00 *1! !%}3  })  ! !.-, !%!+-,%}3  })  ! !.-, !%!+-,%}3  })  ! !.-, !%!+-,%}3  })  !%!+-/%! !.-/ !*&8}P/3!*&+Q/*!30 ))!*& }A0%!(&7Q/(*1! !%}3  })  ! !(-!%!(-}3  })  !%!+-/%! !.-/ !*&%}P/3!*&%Q/*!30 )4%)!(&+J+1!*H(7/+!*H(+/.!*H( /*(1!(&+F0 !*&+}00 *1! !%H  X  ! !.-, !%!+-,%H  X  ! !.-, !%!+-,%H  X  ! !.-, !%!+-,%H  X  !%!+-/%! !.-/ !*&8}P/3!*&+Q/*!30 ))!*& }A0%!(&+Q/(*1! !%H  X  ! !(-!%!(-H  X  !%!+-/%! !.-/ !*&%}P/3!*&%Q/*!30 )4%)!*H(7/+!*H(+/.!*H( /*!(&(J+1(1!(&(F0 !*&+}00 *1! !%}:  }G  ! !.-, !%!+-,%}:  }G  ! !.-, !%!+-,%}:  }G  ! !.-, !%!+-,%}:  }G  !%!+-/%! !.-/ !*&8}P/3!*&+Q/*!30 ))!*& }A0%!(&(Q/(*1! !%}:  }G  ! !(-!%!(-}:  }G  !%!+-/%! !.-/ !*&%}P/3!*&%Q/*!30 )4%)!*&+J+1*1! !%}.  }*  ! !.-, !%!+-,%}.  }*  ! !.-, !%!+-,%}.  }*  ! !.-, !%!+-,%}.  }*  !%!+-/%! !.-/ !*&8}P/(!*&+Q/*!(0 ))!*& }A0 *1! !%}.  }*  !%!+-/%! !.-/ !*&%}P/(!*&%Q/*!(0 )))~0%%(B6 &1-,4}E !:& }F+1*1!4!.X(e!4!7X(P!4!.X(!!4!7X(2!4!+X(v!4!*X(t!4!8X(~d!4!3X(H!4!4}3(t})*R!4!4}3(H})*7! !%!(!4&R-!4&7-2}{(!%!)-/%! !>-/ !:&%}P/0!:&%Q/:!00 ))!4&1Q}E )~w8(KZ%B!*&+}[+1!%!*&(y&PN-/W&>&8! &%}R,*D&M! D, &M5#E/:&%! 5#E/86~V6~m!*D/7!%/**1!*!7!*# + ,3#}I,>#p%,)6}c#}T%,4!8#~u%#)+!!*!7!*# +P,0#}I,G#p%,?6}c#}T%,2!8#~u%#)+c!*!7!*# +x,E#}I,I#p%,K6}c#}T%,O!8#~u%#)+9%!*!7!*# +},%,T#}I,[#p%,M6}c#}T%,R!8#~u%#)+}V%!*!)!4#~g%&M#}l%!:#{%!3!>#}W%,3!3!3!3!36~S#}(%6n#p%#}(%6}1#p%#}(%6C#p%#}(%6x#p%#}(%6U#p%#{%#)+2!*!?!2#~g%&M#}l%!:#{%!0!G#}W%,3!3!3!3!36~S#}(%6n#p%#}(%6}1#p%#}(%6C#p%#}(%6x#p%#}(%6U#p%#{%#)+1!*!K!O#~g%&M#}l%!:#{%!E!I#}W%,3!3!3!3!36~S#}(%6n#p%#}(%6}1#p%#}(%6C#p%#}(%6x#p%#}(%6U#p%#{%#)+m!*!M!R#~g%&M#}l%!:#{%!T![#}W%,3!3!3!3!36~S#}(%6n#p%#}(%6}1#p%#}(%6C#p%#}(%6x#p%#}(%6U#p%#{%#)+V%!*&j%-,*!WF0 )!.}8}%}%}%=~N#K/:*1!+!%# +!!%# +2,8!8!:6(!%# + #J#}(%6}D#p%#}(%,7#}W%6}c#p%,3#{%&2#}l%#)  !(!3!8!7#p%6}c#p%#})#}m%}*  !+!%# +c!%# +1,8!8!:6(!%# +P#J#}(%6}D#p%#}(%,7#}W%6}c#p%,3#{%&2#}l%#) 2!(!3!8!7#p%6}c#p%#})#}m%}* %!+!%# +9%!%# +m,8!8!:6(!%# +x#J#}(%6}D#p%#}(%,7#}W%6}c#p%,3#{%&2#}l%#) !!(!3!8!7#p%6}c#p%#})#}m%}* (!+!%# +}V%!%# +V%,8!8!:6(!%# +},%#J#}(%6}D#p%#}(%,7#}W%6}c#p%,3#{%&2#}l%#) P!(!3!8!7#p%6}c#p%#})#}m%}* *!(&+-/(!+&1Q/+!%&j%-,%!WF0 )))}XK*3B)Z(}h6 &9}  Q,7}E !*!%&(5,>-/:(Z(1! |+1!%|0%!7&92-/.!*/36_,)/0!+/8*1!8#   /I!.!3#   ,G6};#J#) !!.!G&M#}b%#) 2!.!G&>#}5%6}9#J#)  !8#  2/K!.!3#  2,?6};#J#) c!.!?&M#}b%#) 1!.!?&>#}5%6}9#J#) P!8#  !/O!.!3#  !,26};#J#) 9%!.!2&M#}b%#) m!.!2&>#}5%6}9#J#) x!8#  P/T!.!3#  P,E6};#J#) }V%!.!E&M#}b%#) V%!.!E&>#}5%6}9#J#) },%!4!I6(#J#}B%!K6(#J#}B%!O6(#J#}B%!T6(#J#}B%/4!.&j%-/.!8&1Q/8!E!2!?!)!G#}B%#}B%#}B%#}B%/)!E!2!?!0!G#}p%#}p%#}p%#}p%/0!3&1Q,3!:F0 )!0#~R4()!%|0 !*/.6_,)/0!+/3*1!4!3#   6(#J#}B%!3#  26(#J#}B%!3#  !6(#J#}B%!3#  P6(#J#}B%/4!3&1Q/3!)!.#   ,G#}B%!.#  2,?#}B%!.#  !,2#}B%!.#  P,E#}B%/)!0!G#}p%!?#}p%!2#}p%!E#}p%/0!.&1Q,.!:F0 )!0#~R4%)6_/)6l)/0(B!)!)!)#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#D ,.& J+1!4!4!4#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#g /[!0!0!0#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#D /3!*4%)!%&+}[+1!%&(y/8& /.*1!7!.&+5,3-6(!*!3-#   #J#)+ !.&%-,.!8F0 ))!7!>-/:(Z(1! |+1!%|0%#4                /)!7,3&92-/.6_,4/0!+/8*1!8#   /I!.!3#   ,G6};#J#) !!.!G&M#}b%#) 2!.!G&>#}5%6}9#J#)  !8#  2/K!.!3#  2,?6};#J#) c!.!?&M#}b%#) 1!.!?&>#}5%6}9#J#) P!8#  !/O!.!3#  !,26};#J#) 9%!.!2&M#}b%#) m!.!2&>#}5%6}9#J#) x!8#  P/T!.!3#  P,E6};#J#) }V%!.!E&M#}b%#) V%!.!E&>#}5%6}9#J#) },%!)!I6(#J#}B%!K6(#J#}B%!O6(#J#}B%!T6(#J#}B%/)!.&j%-/.!8&1Q/8!E!2!?!4!G#}B%#}B%#}B%#}B%/4!E!2!?!0!G#}p%#}p%#}p%#}p%/0!3&1Q,3!:F0 )!0#~R4()!%|0 #4                /)!7/.6_,4/0!+/3*1!)!3#   6(#J#}B%!3#  26(#J#}B%!3#  !6(#J#}B%!3#  P6(#J#}B%/)!3&1Q/3!4!.#   ,G#}B%!.#  2,?#}B%!.#  !,2#}B%!.#  P,E#}B%/4!0!G#}p%!?#}p%!2#}p%!E#}p%/0!.&1Q,.!:F0 )!0#~R4%)#4                /)6_/46l)/0!)!)!)#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#g /[!4!4!4#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#D /.!0!0!0#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#D /3!7)/8(1(1!3&;;;Z}P0 !.&;;;~>8}P0 ![!.&999}Y*Q,.!3&~B99}Y*-,3!.!3}PD~n}8   t~N}8  9=~^~N,M}8  }wdn|0 ! !7&92-!%!(!8!8!+![!M2V(4%)!%&(y/:! !7&92-!%!(!8(B!%&+}[+1& /.#4                ,)/0*1!.&+5,3!7&9z --!3!8-#   ,46(#{%6q#}C6(!46}K#{%#}y%!+!3-#   ,G#}(%#J6(#{%6}I#}C#J!G#J,G#)+ !4!46}N#}C#J!0#c/0!)!G6(#J#}B%/)!.&%-,.!:F0 )!8!0#~6|0%Y& /.*1!.&+5,3!7&91Q,>-!3!8-#   ,4#}y%6f#{%!4!46}N#}C#}-,4#)+ !7&92-!.&PN-,3!46};#J#)+!!3!4&M#}b%#)+2!3!4&>#}5%6}9#J#)+ !.&%-,.!:F0 )!>4%)#4                /)!8)!7&9z -!)!)!)#07:>)40G?RWYD_^hg#}B%,)!)!)#0+.3840G?OT[M_^hg#}B%#g }8  }wd2V(!%&+}40 6-62! &%}R, D/06Q6_! D/G& /3*1!(!3&+5, -,.!.#   !G! !8-#   ,)! !+-#   ,46(#J#}T%62#}G!)6}K#{%!4#}Z#4                #=!0#J#c!)6_#})#}-!7&9z -! -# + !4#&#}-#)  !3&%-,3!:F0 ))(1!*!8}R0 !%&+}40 !%&(y/%& /.*1!(!.&+5, -,8! !*-#   ,46.#{%6q#}C! !+-#   ,)#f!)#],0#J#4                !46%#J!0!)6}G#}(%,)#f!)#&#c#}-!8#   #c#c#)  !.&%-,.!%F0 ))!7&9}  -}E )}fg*)Z3B%}+6 &9}&Q,R}E (1(1! |+1!(&(5/M!8~)dqqqqqh6}?wd     1w}?V/Y(1(1!(+1!3!M-/W!%/.!3/O*1!.H(+,T&}MV*-!.H( ,[#n }MV*#}#  %/0!T&zV*-![#n zV*#}#  %/:!O#n  />!.#n 2/4!.#n !/G!.!.H(4,T&}MV*-!.H(7,[#n }MV*#}#  %!.#n R#}6%#@%!T&zV*-![#n zV*#}#  %!.#n H#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!O&7-#n  #C#L%,?#)+!!.!0!4#}6%#@%!:!G#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!>#C#L%,)#)+2!.!)6a#@%!?6a#@%#0 %(*7:>)2EIKRWYD&*#}l%6~W#J#)  !O&2-#n  /0!.H(t,T&}MV*-!.H(P,[#n }MV*#}#  %/:!T&zV*-![#n zV*#}#  %/>!.#n 1/4!.#n c/G!.!.H(e,T&}MV*-!.H(v,[#n }MV*#}#  %!.#n }0#}6%#@%!T&zV*-![#n zV*#}#  %!.#n }e#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!O&R-#n  #C#L%,?#)+c!.!:!4#}6%#@%!>!G#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!0#C#L%,)#)+1!.!)6a#@%!?6a#@%#0 %(*7:>)2EIKRWYD&*#}l%6~W#J#) P!O&!-#n  /0!.H(}9,T&}MV*-!.H(x,[#n }MV*#}#  %/:!T&zV*-![#n zV*#}#  %/>!.#n m/4!.#n 9%/G!.!.H(N,T&}MV*-!.H(}I,[#n }MV*#}#  %!.#n }=#}6%#@%!T&zV*-![#n zV*#}#  %!.#n }n%#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!O&H-#n  #C#L%,?#)+9%!.!:!4#}6%#@%!>!G#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!0#C#L%,)#)+m!.!)6a#@%!?6a#@%#0 %(*7:>)2EIKRWYD&*#}l%6~W#J#) x!O&P-#n  /0!.H(~N%,T&}MV*-!.H(},%,[#n }MV*#}#  %/:!T&zV*-![#n zV*#}#  %/>!.#n V%/4!.#n }V%/G!.!.H(~U%,T&}MV*-!.H(}j%,[#n }MV*#}#  %!.#n ~@%#}6%#@%!T&zV*-![#n zV*#}#  %!.#n }T%#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!O&v-#n  #C#L%,?#)+}V%!.!:!4#}6%#@%!>!G#}6%#L%,)!)!)6N#@%#L%6s#@%#L%#@%!0#C#L%,)#)+V%!.!)6a#@%!?6a#@%#0 %(*7:>)2EIKRWYD&*#}l%6~W#J#) },%!.&j%-/.!O&1Q,O!WF0 )!7}8  }y]n|0(!*!M-/W!Yd}F~>}h}O~>}d2jwdv~X}b~a}m~I 1V#O/)#4                /0!%/.!*/O*1!O!)!.# +2,:!:6a#@%,:6S#@%#k%,>!>#L%#@%!.H(+&z} *-!.H( #n z} *#}#  %!:&}H#}x%#}U%#L%,:#}1!)!.# +!,>!>6a#@%,>6S#@%#k%,4!4#L%#@%!.H(4&z} *-!.H(7#n z} *#}#  %!>&}H#}x%#}U%#L%,>#}1#0 %(*+.382EIKOT[M#)  !O!)!.# +1,4!46a#@%,46S#@%#k%,G!G#L%#@%!.H(t&z} *-!.H(P#n z} *#}#  %!4&}H#}x%#}U%#L%,4#}1!)!.# +c,G!G6a#@%,G6S#@%#k%,?!?#L%#@%!.H(e&z} *-!.H(v#n z} *#}#  %!G&}H#}x%#}U%#L%,G#}1#0 %(*+.382EIKOT[M#) 2!O!)!.# +m,?!?6a#@%,?6S#@%#k%,2!2#L%#@%!.H(}9&z} *-!.H(x#n z} *#}#  %!?&}H#}x%#}U%#L%,?#}1!)!.# +9%,2!26a#@%,26S#@%#k%,E!E#L%#@%!.H(N&z} *-!.H(}I#n z} *#}#  %!2&}H#}x%#}U%#L%,2#}1#0 %(*+.382EIKOT[M#) !!O!)!.# +V%,E!E6a#@%,E6S#@%#k%,I!I#L%#@%!.H(~N%&z} *-!.H(},%#n z} *#}#  %!E&}H#}x%#}U%#L%,E#}1!)!.# +}V%,I!I6a#@%,I6S#@%#k%,K!K#L%#@%!.H(~U%&z} *-!.H(}j%#n z} *#}#  %!I&}H#}x%#}U%#L%,I#}1#0 %(*+.382EIKOT[M#) P!06m!:!>#0 %(*7:>)2EIKRWYD#~!%#}v%6m!4!G#0 %(*7:>)2EIKRWYD#~!%#}v%6m!?!2#0 %(*7:>)2EIKRWYD#~!%#}v%6m!E!I#0 %(*7:>)2EIKRWYD#~!%#}v%/0!.&j%-/.!O&1Q,O!WF0 )4%)!7}8  }y]n|0%)!0!YdO{F~L}wO 1wd      @=Vd      @rVd      1}8w}Y*&*5&}@;;;8Q#E#}G#}k%0*)!(|0%!*!M-/M!YdO{F~L}wO 1wd      @=V#O/)!Yd}F~>}h}O~>}d2jwdv~X}b~a}m~I 1V#O/0!R/.!*/O*1!O!0!%# +2,:!:6a#@%,:6S#@%#k%,>!>#L%#@%!%H(+&z} *-!%H( #n z} *#}#  %!:&}H#}x%#}U%#L%,:#}1!0!%# +!,>!>6a#@%,>6S#@%#k%,4!4#L%#@%!%H(4&z} *-!%H(7#n z} *#}#  %!>&}H#}x%#}U%#L%,>#}1#0 %(*+.382EIKOT[M,4#)  !.!4!)!:#L%#}1!)!>#L%#}1#0 %(*+.382EIKOT[M#})#}m%}*  !O!0!%# +1,:!:6a#@%,:6S#@%#k%,>!>#L%#@%!%H(t&z} *-!%H(P#n z} *#}#  %!:&}H#}x%#}U%#L%,:#}1!0!%# +c,>!>6a#@%,>6S#@%#k%,4!4#L%#@%!%H(e&z} *-!%H(v#n z} *#}#  %!>&}H#}x%#}U%#L%,>#}1#0 %(*+.382EIKOT[M,4#) 2!.!4!)!:#L%#}1!)!>#L%#}1#0 %(*+.382EIKOT[M#})#}m%}* %!O!0!%# +m,:!:6a#@%,:6S#@%#k%,>!>#L%#@%!%H(}9&z} *-!%H(x#n z} *#}#  %!:&}H#}x%#}U%#L%,:#}1!0!%# +9%,>!>6a#@%,>6S#@%#k%,4!4#L%#@%!%H(N&z} *-!%H(}I#n z} *#}#  %!>&}H#}x%#}U%#L%,>#}1#0 %(*+.382EIKOT[M,4#) !!.!4!)!:#L%#}1!)!>#L%#}1#0 %(*+.382EIKOT[M#})#}m%}* (!O!0!%# +V%,:!:6a#@%,:6S#@%#k%,>!>#L%#@%!%H(~N%&z} *-!%H(},%#n z} *#}#  %!:&}H#}x%#}U%#L%,:#}1!0!%# +}V%,>!>6a#@%,>6S#@%#k%,4!4#L%#@%!%H(~U%&z} *-!%H(}j%#n z} *#}#  %!>&}H#}x%#}U%#L%,>#}1#0 %(*+.382EIKOT[M,4#) P!.!4!)!:#L%#}1!)!>#L%#}1#0 %(*+.382EIKOT[M#})#}m%}* *!%&j%-/%!.&+-/.!O&1Q,O!MF0 )4%)!(&+}[+1!R&9%-,O!(&(y&PN-/M&y&~T! &%}R,%D&?&; !%D,%&Bb-~a#K/)!%&%-~n#K/0!O/%!3/O*1!%!0!)!O#   !.#   6A#{%,>6}/#J6b#{%,:65#p%!:6_#p%#}u%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&M#}b%#}y%#p%#}(%#}q%#}X%#)+ !%!0!)!O#  2!.#  26A#{%,>6}/#J6b#{%,:65#p%!:6_#p%#}u%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&M#}b%#}y%#p%#}(%#}q%#}X%#)+P!%!0!)!O#  !!.#  !6A#{%,>6}/#J6b#{%,:65#p%!:6_#p%#}u%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&M#}b%#}y%#p%#}(%#}q%#}X%#)+x!%!0!)!O#  P!.#  P6A#{%,>6}/#J6b#{%,:65#p%!:6_#p%#}u%,:!:!:#}(%,:!:6i#}(%6y#p%#}(%6~:#p%#}(%!>&M#}b%#}y%#p%#}(%#}q%#}X%#)+},%!O&1Q/O!.&1Q/.!%&j%-,%!MF0 ))! !R&9%-!R!(!*}8~/}O>~W2~0()! !R!(!*!+!32~a()!R&9}&-}E )I & ! !%!(!*&},%2w()}u>*:B+}+*}S6 &j+Q,)}E 6 &!Q,:}E &z} *}3* c+1*1!:!3}Td      x=wd      @=V,?#O2~h(!3&+5,7d40~g}7~k)}t=!?d      x&w}k}C*zV*!7!:}!* dY}#}x}.]}6~Q}?Vd     jCjV}C*}MV*!3&%-,3&9+F0 )*1!O}r,3&*5(}+!3}Td      c=w,?}7]t}n}r&;?A,3&}f8Q&=}[+1!?d      @=V,2!3&}f8}40%Y!?}7/K(1!3&}]7}40 d        !K]9999999}=}Z0(Y!2!3&;?}[0(Y!K] ~V+16 &2Q,3d       m}C*7!3}!*7d       mw4*)!K]999999~n~A1}J0 6 &2Q,3d       2}C*7!3}!*7d       2w4()!3& !K]%}a]9999999~*~BB}eD/3)!?!?&V}|}!* ,?V,E!?}>}>,?!?w,2!2w!?&~A}|}!* w&j}|}!* Vw!2!?&}T}|}!* w&}V}|}!* Vw!?&~@}|}!* w!E}7,T}r&+5&@?A,7}!*z}|VVV/?!7&}M}|-}3* !T]}.}a}+/K!3|+1(}+!T]99997}ic+1!K]99999997}hr,2!?w!2V,?!?V4%)!K]9999999@=}+r,2!?w,E!2V,?d      @=};+}+6 &2Q,3/G!3]99999997})*7!G!3}!*7d      2 w}C*7d        !?d      @=V,I!E!2!?}>V!?d      @=!I}>VVVd      @rV,?!?d        UD.!?)d      2 w)4%)!Kr,2!?w!2V)d}x};~T~3}/~#}U=w}7!O]}H}a}h})*z} *!O]%}+,O]97}-0 ))!:&!-}E (1!%|0 !%&?-&mA/:(1!(!*}R0 !(!+}R0 ! |+1*1& &},%!:!8Q, ! &},%}[D!(!8&(5, -! !*-!+2~-(!+!.&(5-/+!8&},%-,8!%}40 4*) )*1&},%!:!8Q,3!3&},%}[D/3!(!8&(5,>-/7(1! }!*7d        }D+1! !3!7!*!>-!+2~g(0%)& !3!7!*!>-!+2~-()!+!.&(5-/+!8&},%-,8!%}40 )4%)! |+1!:/3*1& /8& &},%!:!>Q, ! &},%}[D!)!*!>&(5, -!+2~-(!:!>F+1&%&},%!3!3&},%}[D&(y,7!7&%~RD/7! !(-/ *1! !8&+5,4-!)!4-# + #)  !8&%-,8!7F0 ))!3&},%Q/3!+!.&(5-/+!>&},%-,>!%}40 )4%)!:/3*1&},%!:!>Q,8!8&},%}[D/7!>&(5/8(1! }!*7d        }D+1! !7!)!*!8-!+2~g(0%)& !7!)!*!8-!+2~-()!:!>F+1&%&},%!3!3&},%}[D&(y,7!7&%~RD/7!(!8-/4& /8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!7F0 ))!3&},%Q/3!+!.&(5-/+!>&},%-,>!%}40 ))!)&j+-}E )~t((%B%Z6 &@+Q,.}E (1(1!++1!*}H( 2~j(|0%)! !%!(!*}H( 2{(0%)!*#:  /3& /**1!.&P-!*&+5-!3#)+ !*&%-,*&}EF0 )(1!++1!.& X(4!.!+X(7!.!+}!*},V%}C*2!.!+}H(~UV%v(R!.!+}H(VV%v(_!.#4                #)*!4%)!.] })*H!.#4                #)*R!.#4                #)*7)!.&7-! !%!(!.&P-& 2w()!.&@+-}E )}53+8B+}h*}+%Z6 &} DQ,.}E (1(1(1! &},%}40 !+|0 &%/:*1! !:Q&2Q/7& /8*1(1!*!8!7!8!7}4D&(5-,3!:&(5-,>#  2!3#  2#}Z!>#   !3#   #}Z#c!>#  !!3#  !#}Z#c!>#  P!3#  P#}Z#c#~6/3!8!7}[0 !8&2-/8!3|0%))!3|0(!:&%-,:&.F0 ))& ! !%!(!*&},%2w(4%)& /7!.& X(~d!.& X(4!.!+X(7!.!.&P-X(H!.!.&}V:-X(}E!.!.&}VI-X(!!:&%F+1}8  9B/4d      @=/2*1!*!7&(5-H( />!+/8*1!8,3&}VV%-/8!>!3}H(}jV%,?oF0 )(1!3}!*},V%,Ed        }D+1!2d        U0%!2!E};|0%)!E/2)!3}H(VV%,G!4!4!G}1D/4!3}H(~UV%,G!0!0!GnD/0!3!+Q/>!3}!*}nV%/E!3}!*9V%/I!7/8*1!8&(5,3!.&}VI--!>X( !.&VM-,)!3-!?v( !8&*5,3!.&}V:--!I}C* !.&P-!3-!E}C* !8!:-,8&},%}40 )!7&%-,7!:F0 )!.!4v(_!.!0v(R!.!2}C*2!.&7-! !%!(!)& 2w(4%)!*H( ,8~E/4*1!+,3&}VV%-/+!8!3H(}jV%F0 )!42~j(+1! !%!(!*}H( 2{(0%)!*#:  /K& /8*1!.&VM-,*!8&+5-!K#)+ !8&%-,8&}EF0 )!.& X(}Y[!.!3X(}@[!.!3}!*},V%}C*9M!.!3}H(~UV%v(}nM!.!3}H(VV%v(~DM!.#4                #)*},M!.&}@[-! !%!(!*& 2w()!.&} D-}E )~+T+:ZGB+}+%}S6 &},~P Q,G}E &} V+}!* d        U+1*1!G&9P-(}+!g]}!}a]999999~B~K=}+r,_d      @=}9+1d      @=!_d     7@=};0%Y)d      m1d      91!_d      @=};D,D!_}k~0!D}k),D#O2~h(!G}!*},P/_!G# +9P/+!g}r&.5,K!D}C*} V+!K!+#/ ,^d}L}C}y}6]}g}(=w,Dd      }j1Vd      }jjV,h~/}C*zV+!K!h!D}>!^d=9}C}G~0o}wew!_d}L}C}y}6]}g}(=wV!+!+6~Q#L%,.!.!+#k%#k%,+#k%#/ ,_d    }8}g}(=w!+#/ ,^d    }8}g}(=w!D}>!^d   2U~S!~3w}>V!_d   2U~S!~3w}>V}>}C*}MV+!g]%}+,g]9+}-0 ))! &?-&%y&}@;;;8A,R+1!R/K*1&j !R!IQ, ! &j }[D/E&%&j !K!K&j }[D, ! &%~RD/T!I&%5/0!*!I&+5-/M! !I-&%5/?& / (1(1*1!M! &+5-#   ,+6}=#F!+6~T#F!+6}w#F#c#c#~e%|0%! &%-, !TF0 )!0!E!I-&%5}[0%*1!(!0&*5, -}!* /D! !%-(}+!D!Dw! !*-}!* ,_d       1U0 Yd      @=!D}k!_d      @rU0 Y(1!Dd        }9|0 !_d      } =}D0 !D~-4%)!D!_2~1()}C* !0&%-,0!?F0 )4%)!(!0&*5,[-/T& /?& / *1!T! &+5-#   6*#J,36Z#}U%,+!+#0+.3840G?OT[M_^hg,8&3#}5%6}+#J,.#D%,0&} V+-!.#D ,2#n*} V+#}#* %/.!0&zV+-!2#n*zV+#}#* %/7!G&9P-! &PN-,O!0&}MV+-!2#n*}MV+#}#* %!8&O#}b%#}6%,86}h#L%#@%#)+2!O!7!86}S#L%#@%#)+ !O!.!3!+6B#J#}s%,+69%#J,3#L%6}w#@%!.!+!3#k%#L%#@%#)+!! &%-, !EF0 )*1!G&9P-!?&PN-, ! # +2! # +!,+!+!+#L%#L%!+!+!+!+!+!+6~B%#L%6}z%#@%#L%6}i%#@%#L%6~G%#@%#L%6}2%#@%#L%6}a%#@%#L%6~C%#@%#L%#@%#)+2& /0!?&%-,?!EF0 )& / *1!G&9!-! &.5-,2!M! &+5-#   ,.6}n%#J,)!G&9P-! &PN-,?# + ,:!?# +!,+#@%,3!+6}n%#J,86}]%#L%,4!8#L%,>#@%,7!?# +2!+!8#k%!4!+6}]%#L%#@%#L%!+!3!:#k%#k%!>!7!3#k%#k%#@%#@%#@%,3#@%6}n%#J,+#L%#)+ !2!.!)#k%!+#L%!.!3!7!+#k%#@%#L%#@%#)+2! &%-, !EF0 )*1!G&9!-!0&.5-,?# +2/.!G&97-!0&PN-, !?# + ,36~t%#L%6}g#@%,+&}g#}x%6B#J#)+!! !+&+#}l%6~,%#J,8#D(,?&V:-!8#D ,2#n*V:#}#* %,8#)+ ! !8!3!+6~D%#@%,+6~*%#L%#@%!.!+6}^%#L%#@%#@%,+!+!+#L%!+!+!+!+6~H%#L%6},%#@%#L%6~X%#@%#L%6~^%#@%#L%6}=#@%#L%#@%#L%!?&~@:-!2#n*~@:#}#* %#@%#)+2!0&%-,0!EF0 )6./3& / #4                ,+/.*1!+!M! &+5,0-#   ,+6}=#F!+6~T#F!+6}w#F#c#c#c/+!36.#4                !0!T-#   ,86*#J6~?%#}s%,3#^ ]9999999@; }JD]B] !3#^%]9999999@; }JD#h%!8#4                #~k%#J!G&9!-! &.5-# + 6*#J6~N%#}4#J#J/3!8!.#c/.! &%-, !EF0 )!%![-/?!+#~6/2(1!3#~e%|0 & / !20 *1!?! &+5-!G&97-! &PN-,0# +!!0# + !0# +2#@%#}U%#)  ! &%-, !EF0 )4%)!.#}o%/W& /0& / *1!M! &+5,O-#   ,3#4                #}467#J!G&97-! &PN-,[# +!![# + ,7![# +2,)#@%#}U%!O!T-#   ,8#4                #F!36*#J#4                #}F#J,.#}-/+!.6.#4                !86*#J,:6*#J6~?%#}s%,.#^ ]9999999@; }JD]B] !.#^%]9999999@; }JD#h%!:#4                #~k%#J!G&9!-! &.5-# + 6*#J,46~N%#}4#J#c/.!W+1!:!8#}Z!3#}w,:!3#F!36}=#L%,>#}w!>#}0#J#J!8#4                #}4,>!:!3#}0#J#c!+#c/+!.!>!7!)!46~u%#L%6~O%#@%,.#k%#@%!7!)!.#@%#@%#}0#J#}[/.)!2+1!8!8#L%6g!8#}_%!+!36}w#F,8#}-!36~T#F,7#}-/+!7!8!36}=#}0!.#J#c#c/.)!G&9~A -,Y!0&%5-! &%5,[}G% !G!O-!+#)+ !0!.&=#}x%&=#~.%#}o%&Bb,0&%A-,O&%5!Y-![&%}/}G% !0&%y&%A!O-/0! &%-, !EF0 )& / !0+1*1!T!G&9~A -! &%5-}:% &*5,2-}!* /D!G!2-(}+!D!Dw!2!M-}!* ,_d       1U0 Yd      @=!D}k!_d      @rU0 Y(1!Dd        }9|0 !_d      } =}D0 !D~-4%)!D!_2~1()}C* ! &%-, !0F0 ))& / *1!?! &+5,0-!0!G-# + #)  ! &%-, !EF0 ))!K&1-/K!I&1Q,I!R}40 ))!G&},~P -}E )}D%.B! &997-/**1!*!(&%5-!(}G% !(&%-,(&99(F0 )&99(/+! /.!*/3!%+1!+!.!32}>%.!+!.!32V%)&99(! ! &32~p%&997)E &%! !%!(!*!+2~@()}l4(IB3Z6 &9k Q,8}E !%+1&y&~T! &%}R,7D&?&; !7D,7&Bb-~a#K/_!%&?-&mA/?!7&%-~n#K/^!8&},~# -/O!8&},2-/T!8&},P-/[!8&2-/M! &(}R/I*1&9+!?!0Q,7!7&9+}[D/:!+!0&%5,2-/)(1(1!I|+1!0!?F+1!:&*y/>& /3#4                /W*1!8!3&.5,7-!)!3&+5-#   ,Y&0#~,%,D!Y&*#~D%6~Z%#J60#}^%,R#0 %2E(*IK+.OT38[M#)+ !7!M-!D!R#07:RW>)YD40_^G?hg#)+ !W!Y6>#J6}j%#}^%#}O%/W!3&%-,3!>F0 )!W6}O%#P/R4()6./R4%)!:!8!)2}>%4%)!R#}i%0 !:!8!)2V%)(1(1(1!.|0 !:&*y/K!*!2-/7(1!0!?F,)+1#4                /R& /3*1!7!3&+5-#   !R#c/R!3&%-,3!KF0 )!R#~G%0(!:&(y/>#4                /W& /G!7/3*1!8&9~# -!G&PN-!^!_!8!G&+5-# + !.!3}:%3&(5-!.!3}:%+&(5-!.!3}:%(&(5-!.!3}:% &(5-#~S  #~9  %#~9  (#~9  *#}(%,R#}q%#}X%#)+ !R!R#]!W#c/W!3&7-/3!G&%-,G!>F0 )4%)#4                /W)!W#~60 ! !8&9~# -!8&91Q,E!:!8&9P-,3}8   t2~0(!)|+1! !E!:!3!8&9!-!82~a(4*)& /4! &(}R+1*1!8&91Q!4&(y-H( &~H~0o}@ F+1&2!8&9!-!4&(5-!7!4&%5-2}>%)!4&2-,4!:}40 4*) )*1(1!8&91Q!4&(y-H( &~H~0o}@ }R0 !7!4&%5-/E!8&9!-!4&(5-,G&2-/)& /3#4                /W*1!G!3&.5,>-!E!3&+5-#   ,Y&0#~,%,D!Y&*#~D%6~Z%#J60#}^%,R#0 %2E(*IK+.OT38[M#)+ !>!)-!D!R#07:RW>)YD40_^G?hg#)+ !W!Y6>#J6}j%#}^%#}O%/W!3&%-,3&(F0 )!W6}O%#P#}i%0 &2!G!E2V%)!:!4&2-,4}P0 )4%)!*!2-/>(1(1!I|+1!:&*y/)!0!?F+1& /3#4                /W*1!3&.5,7!8&92--!>!3&+5-#   ,Y&0#~,%,D!Y&*#~D%6~Z%#J60#}^%,R#0 %2E(*IK+.OT38[M#)+ !7!T-!D!R#07:RW>)YD40_^G?hg#)+ !W!Y6>#J6}j%#}^%#}O%/W!3&%-,3!)F0 )!W6}O%#P/R4()6./R4%)!:!8&92-!>2}>%!:&*y/)4%)!R#}i%0 !:!8&92-!>2V%)! !:!8&9~# -!8&92-!82~-(!0!?}R0%!(!2-/>& /3*1!>!3&+5-!3&.5,7!8&9~# --# + &2#}b%!7!O-# + &2#}b%#}2%#)  !3&%-,3!)F0 )4%)!(!2-/>! !8&91Q!:!8&9P-!8&9!-!82~a(& /3*1!>!3&+5-!3&.5,7!8&9P--# + &2#}b%!7![-# + &2#}b%#}2%#)  !3&%-,3!KF0 ))!0&9+-,0!%}40 ))!8&9k -}E )~#%%7B6 &92Q,3}E ! +1! &?-&mA/7!3&2-/:*1&%&9+!7!.Q,+!+&9+}[D,+!3!(!.&(5,8-!*!8-2~-(!.!7F+1!+&*y/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}b%!:!)-# + &2#}b%#}2%#)  !+&%-,+!8F0 ))!.&9+-,.! }40 ))!3&92-}E )}W*()B+Z6 &9PQ,+}E &9+! &?-,.&mA,7!.&9+}[D,.+1!*}H( #K/?& /**1!+!*&(5-!?#)+ !*&+-,*!.}40 ))! +1!+&},!-/>!+&},2-/)& /.*1&9+!7!.Q,*!*&9+}[D,3&*y/:!(!.&%5,4-/8(Z!.!7}R,0|+1#4                /?& /**1!*&.5,G!+&92--!8!*&+5-#   ,2&0#~,%,E!2&*#~D%6~Z%#J60#}^%,I#0 %2E(*IK+.OT38[M#)+ !)!G-!E!I#07:RW>)YD40_^G?hg#)+ !?!26>#J6}j%#}^%#}O%/?!*&%-,*!:F0 )!?6}O%#P4%)6.)#}i%|+1!3!+&92-!82V%)&%!3!+&9!-!+&92-!+2~-(!0|+1!%!4-/3& /**1!3!*&+5-!*&.5,8!+&9!--# + &2#}b%!8!>-# + &2#}b%#}2%#)  !*&%-,*!:F0 ))!.&9+-,.! }40 ))!+&9P-}E )E &(! !%!(!*!+2~@()~#%%7B6 &92Q,3}E ! +1! &?-&mA/7!3&2-/:*1&(&9+!7!.Q,+!+&9+}[D,+!3!(!.&(5,8-!*!8-2~-(!.!7F+1!+&*y/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}b%!:!)-# + &2#}b%#}2%#)  !+&%-,+!8F0 ))!.&9+-,.! }40 ))!3&92-}E )~N((8B%Z6 &9PQ,.}E &9+! &?-,+&mA,7!+&9+}[D,++1!*}H( #K/)& /**1!.!*&(5-!)#)+ !*&+-,*!+}40 ))! +1!.&},!-/:& /+*1&9+!7!+Q,*!*&9+}[D,*!.&92-,3!(!+&%5,8-2}>%&(!*!.&9!-!3!.2~-(!+!7F+1!*&*y/3!%!8-/8& /**1!8!*&+5-!*&.5,>!.&9!--# + &2#}b%!:!>-# + &2#}b%#}2%#)  !*&%-,*!3F0 ))!+&9+-,+! }40 ))!.&9P-}E )}r7((Z(B(1(1!*}8    }c+1! &?-&(y&}Y;;;*A,(|0(& / *1!%! &+5-6_#)  ! &%-, !(F0 )4%)!*}8  9=}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-!(!8-#   #)  ! &%-, !3F0 )4%)!*}8   1}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-!(!8-#   ,+!+#}(%#)  ! &%-, !3F0 )4%)!*}8  11}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-!(!8-#   ,+#C,.!.#L%!.#L%#}1!+!+#07:>)40G?RWYD_^hg#C,+!+#L%!+#L%#}1#0 %(*+.382EIKOT[M#)  ! &%-, !3F0 )4%)!*}8  91}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-!(!8-#   ,+#C,.!.#L%,.!.#L%#}1!+!+#07:>)40G?RWYD_^hg#C,+!+#L%,+!+#L%#}1#0 %(*+.382EIKOT[M#)  ! &%-, !3F0 )4%)!*}8   =}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-!(!8-#   ,+6t#})&g#}l%!+#}Z#4                #p%#~l%#)  ! &%-, !3F0 )4%)!*}8   r}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-6g!(!8-#   ,+6t#})&g#}l%!+#}Z#4                #p%,+#C#}L%#}_%#}16g!+!+#07:>)40G?RWYD_^hg#C#}L%#}_%#}1#0 %(*+.382EIKOT[M#)  ! &%-, !3F0 )4%)!*}8  9r}c+1! &?-&(y&}Y;;;*A,3|0(& / *1!%! &+5,8-6_!(!8-#   #}u%#)  ! &%-, !3F0 )4%)!*}8   j~S+1& ?)! &?-&(y&}Y;;;*A,3|0%& / *1!%! &+5,8-6g!(!8-#   ,+#C,.!.#L%#}_%#}16g!+!+#07:>)40G?RWYD_^hg#C,+!+#L%#}_%#}1#0 %(*+.382EIKOT[M#)  ! &%-, !3F0 ))&%?)&%)-%%B(1! }8   r}c0 (1! }8  9r}c0 ! }8   =}c0 ! }8  91}c0 ! }8  11}c0 ! }8   1}c0 ! }8    }c0 ! }8  9=}c0 ! }8   j~S0%)&%/%)!%)}o:*(B.}+%}h! !%v(}jV%(1!%}8    }c0 !%}8  9=}c0 !%~)/.d      @=/+*1!+!.!(}T}>!(&%-,(}T}kw/+!(&*F0 )d      @=/3& /(*1!3!.!(}T}>!(&%-,(}T}kw/3!(&+F0 )!+}Od      V=w!3}Od      c=wVd}-}Th}2}q}Z@=wd      c=wd      c=wd      c=wd      !}?Vd      }@}?};|0 d      @=/+& /(*1!+!.!(}T}>!(&%-,(}T}kw/+!(&*F0 )d      @=/3& /(*1!3!.!(}T}>!(&%-,(}T}kw/3!(&+F0 )d      @=/8! !+}Od      V=w!3}Od      c=wVd}-}Th}2}q}Z@=wd      c=wd      c=wd      c=wd      !}?VdO{F~L}wO 1wd      @=V,+}C*},V%!+d        }D+1& /(*1!8!.!(}T}>!(&%-,(}T}kw/8!(&*F0 )d      @=/+& /(*1!+!.!(}T}>!(&%-,(}T}kw/+!(&(F0 )d      @=/3! !8d      c=w,8d      c=w,7d      c=wd      V=wd      @=V!8d      71wd      } =w!+V,8}k}C*}nV%! !.!7d      ,jwd      }V=wV!8}k}C*9V%& /(d      @=/+*1!+!.!*}T}>!*&%-,*}T}kw/+!*&*F0 )*1!3!.!(}T}>!(&%-,(}T}kw/3!(&+F0 )!8d      @=!+}Od      V=w!3}Od      c=wVd}-}Th}2}q}Z@=wd      c=wd      c=wd      c=wd      !}?V}>w/+& /(*1! !(&+5-,*!+!(}Td      c=wd      @=V,8!.2~1(w}C*7!*d      @=!8d      x&w}k}C* !(&%-,(&97F0 )! d      !vd      @=!.}k2~1(}v,:}8   B!:}8   BnD}8   B!%}8    nDv(VV%! !:}8  9 !:}8  9 }1D}8  9 !%}8    }1Dv(~UV%! &99%-/*& /(d       9!.2~1(/8d      @r!.2~1(/7*1!*!(&*5-&92-(}+(1!(&;%}R+1! ]9999999}Y; })*}@~H%d      }@B/34%)!*!(&*5-d        !(&M5~E~)!.2~1(,+!+d      m}%};D,3}C* !8!(|0%Y)!7!3w)}C* !(&%-,(&9(F0 ))&}VV%?)! ] })*},V%&}VV%)z6*:B)Z%}+6 &9}&Q,4}E !*!%&(5-/7! H( ,8&99%-#E/?!8#E/2(B(1! H(R,3+1!4&9%-/.6./K!*/8*1!8#   /G(1!3+1!3#   /E!.6~/%!G#J#) !!.!E!G&O#}5%6}{%#J!?#{%#{%#) 2!.!E!G&:#}5%6J#J!2#{%#{%#)  !3#  2/E!.6~/%!8#  2,O#J#) c!.!E!O&O#}5%6}{%#J!?#{%#{%#) 1!.!E!O&:#}5%6J#J!2#{%#{%#) P!3#  !/E!.6~/%!8#  !,T#J#) 9%!.!E!T&O#}5%6}{%#J!?#{%#{%#) m!.!E!T&:#}5%6J#J!2#{%#{%#) x!.!8#  P,E&O#}5%6}{%#J!?#{%!3#  P,[#{%#) V%!.![!E&:#}5%6J#J!2#{%#{%#) },%4%)!.6~/%!G#J#) !!.!G&O#}5%6}{%#J!?#{%#) 2!.!G&:#}5%6J#J!2#{%#)  !.6~/%!8#  2,O#J#) c!.!O&O#}5%6}{%#J!?#{%#) 1!.!O&:#}5%6J#J!2#{%#) P!.6~/%!8#  !,T#J#) 9%!.!T&O#}5%6}{%#J!?#{%#) m!.!T&:#}5%6J#J!2#{%#) x!.!8#  P,E&O#}5%6}{%#J!?#{%#) V%!.!E&:#}5%6J#J!2#{%#) },%)!I6(!G#J,G#}q%6(!O#J,O#}q%6(!T#J,T#}q%/I!K!G6.#{%#}p%!O6.#{%#}p%!T6.#{%#}p%/G!.6~/%!E#J#) }V%!3&1Q& !3D/3!.&j%-/.!I6(!E#J,K#}q%/I!G!K6.#{%#}p%/K!8&1Q,8!7F0 )(1(1!K! #:(2#}*! #:(O!I#}8#c#~6+1!I62#&!K6}/#}*#c#~6|0%& 4.)! }!*7,Wd  +   @=};|0%(1!%|+1#4                /?4%)!(!%&(5-/:! H(_/3! H(!/8#4                /?!4&9%-/.!(/7*1!7!8#   !.H(+,>!.H( ,)#n  #}#  %!.#n !#}6%#L%,2!2!3#   #@%#L%#@%!>&7-!)#n 7#}#  %!.H(O!.H(2#n  #}#  %#L%#L%,2#}1!8#  2!.H(4,>!.H(7,)#n  #}#  %!.#n H#}6%#L%,I!I!3#  2#@%#L%#@%!>&7-!)#n 7#}#  %!.H(_!.H(R#n  #}#  %#L%#L%,I#}1#0 %(*+.382EIKOT[M#)  !7!8#  !!.H(t,>!.H(P,)#n  #}#  %!.#n c#}6%#L%,G!G!3#  !#@%#L%#@%!>&7-!)#n 7#}#  %!.H(d!.H(1#n  #}#  %#L%#L%,G#}1!8#  P!.H(e,>!.H(v,)#n  #}#  %!.#n }e#}6%#L%,K!K!3#  P#@%#L%#@%!>&7-!)#n 7#}#  %!.H(}A!.H(}0#n  #}#  %#L%#L%,K#}1#0 %(*+.382EIKOT[M#) 2!7!8#  1!.H(}9,>!.H(x,)#n  #}#  %!.#n 9%#}6%#L%,E!E!3#  1#@%#L%#@%!>&7-!)#n 7#}#  %!.H(5!.H(m#n  #}#  %#L%#L%,E#}1!8#  c!.H(N,>!.H(}I,)#n  #}#  %!.#n }n%#}6%#L%,O!O!3#  c#@%#L%#@%!>&7-!)#n 7#}#  %!.H(}+!.H(}=#n  #}#  %#L%#L%,O#}1#0 %(*+.382EIKOT[M#) !!7!8#  x!.H(~N%,>!.H(},%,)#n  #}#  %!.#n }V%#}6%#L%,T!T!3#  x#@%#L%#@%!>&7-!)#n 7#}#  %!.H(}m%!.H(V%#n  #}#  %#L%#L%,T#}1!8#  m!.H(~U%,>!.H(}j%,)#n  #}#  %!.#n }T%#}6%#L%,[![!3#  m#@%#L%#@%!>&7-!)#n 7#}#  %!.H(}b%!.H(~@%#n  #}#  %#L%#L%,[#}1#0 %(*+.382EIKOT[M#) P!?6m!2!I#0 %(*7:>)2EIKRWYD#~!%#}v%6m!G!K#0 %(*7:>)2EIKRWYD#~!%#}v%6m!E!O#0 %(*7:>)2EIKRWYD#~!%#}v%6m!T![#0 %(*7:>)2EIKRWYD#~!%#}v%/?!.&j%-/.!8&9%-/8!3&9%-/3!7&1Q,7!:F0 )! }!*7/W)!?!Wd      @rVd      1}8w}Y*&*5&}@;;;8Q#E#}G#}k%|0%4*)! }!*7/W)!%&+}[+1!%&(y/.!W#O/?& /3*1!(!3&+5-! H(!,:!3&.5,7-#   !4&9%-!3&PN-,8H(+,>!8H( ,)#n  #}#  %!8# +!#}6%#L%,2!2! H(_,0!7-#   #@%#L%#@%!>&7-!)#n 7#}#  %!8H(O!8H(2#n  #}#  %#L%#L%,2#}1!:!7&2}/,7-#   !8H(4,:!8H(7,>#n  #}#  %!8#n*H#}6%#L%,I!I!7!0-#   #@%#L%#@%!:&7-!>#n 7#}#  %!8H(_!8H(R#n  #}#  %#L%#L%,I#}1#0 %(*+.382EIKOT[M,G#)  !3!4-!G!?!2#L%#}1!?!I#L%#}1#0 %(*+.382EIKOT[M#})#}m%}*  !3&%-,3!.F0 ))& !4!%!(!*!+2~a(4%)!4&9%-/.6./G!*/3*1!.6~/%!3#   ,K#J#) !!.!K&O#}5%6}{%#J!?#{%#) 2!.!K&:#}5%6J#J!2#{%#)  !.6~/%!3#  2,E#J#) c!.!E&O#}5%6}{%#J!?#{%#) 1!.!E&:#}5%6J#J!2#{%#) P!.6~/%!3#  !,O#J#) 9%!.!O&O#}5%6}{%#J!?#{%#) m!.!O&:#}5%6J#J!2#{%#) x!.6~/%!3#  P,T#J#) }V%!.!T&O#}5%6}{%#J!?#{%#) V%!.!T&:#}5%6J#J!2#{%#) },%!I6(!K#J,K#}q%6(!E#J,E#}q%6(!O#J,O#}q%6(!T#J,T#}q%/I!G!K6.#{%#}p%!E6.#{%#}p%!O6.#{%#}p%!T6.#{%#}p%/G!.&j%-/.!3&1Q,3!7F0 )(1(1!G! #:(2#}*! #:(O!I#}8#c#~6+1!I62#&!G6}/#}*#c#~6|0%& 4+)!8#>*}nV%/2!8#>*9V%/?! }!*7,Wd  +   @=};|0%(1!%|+1#4                /I4%)!(!%&(5-/8#4                /I!4&9%-/.!(/3*1!3!2!.H(+,7!.H( ,:#n  #}#  %!.#n !#}6%#L%,G!?!G#@%#L%#@%!7&7-!:#n 7#}#  %!.H(O!.H(2#n  #}#  %#L%#L%,G#}1!2!.H(4,7!.H(7,:#n  #}#  %!.#n H#}6%#L%,K!?!K#@%#L%#@%!7&7-!:#n 7#}#  %!.H(_!.H(R#n  #}#  %#L%#L%,K#}1#0 %(*+.382EIKOT[M#)  !3!2!.H(t,7!.H(P,:#n  #}#  %!.#n c#}6%#L%,E!?!E#@%#L%#@%!7&7-!:#n 7#}#  %!.H(d!.H(1#n  #}#  %#L%#L%,E#}1!2!.H(e,7!.H(v,:#n  #}#  %!.#n }e#}6%#L%,O!?!O#@%#L%#@%!7&7-!:#n 7#}#  %!.H(}A!.H(}0#n  #}#  %#L%#L%,O#}1#0 %(*+.382EIKOT[M#) 2!3!2!.H(}9,7!.H(x,:#n  #}#  %!.#n 9%#}6%#L%,T!?!T#@%#L%#@%!7&7-!:#n 7#}#  %!.H(5!.H(m#n  #}#  %#L%#L%,T#}1!2!.H(N,7!.H(}I,:#n  #}#  %!.#n }n%#}6%#L%,[!?![#@%#L%#@%!7&7-!:#n 7#}#  %!.H(}+!.H(}=#n  #}#  %#L%#L%,[#}1#0 %(*+.382EIKOT[M#) !!3!2!.H(~N%,7!.H(},%,:#n  #}#  %!.#n }V%#}6%#L%,M!?!M#@%#L%#@%!7&7-!:#n 7#}#  %!.H(}m%!.H(V%#n  #}#  %#L%#L%,M#}1!2!.H(~U%,7!.H(}j%,:#n  #}#  %!.#n }T%#}6%#L%,R!?!R#@%#L%#@%!7&7-!:#n 7#}#  %!.H(}b%!.H(~@%#n  #}#  %#L%#L%,R#}1#0 %(*+.382EIKOT[M#) P!I6m!G!K#0 %(*7:>)2EIKRWYD#~!%#}v%6m!E!O#0 %(*7:>)2EIKRWYD#~!%#}v%6m!T![#0 %(*7:>)2EIKRWYD#~!%#}v%6m!M!R#0 %(*7:>)2EIKRWYD#~!%#}v%/I!.&j%-/.!3&1Q,3!8F0 )! }!*7/W)!I!Wd      @rVd      1}8w}Y*&*5&}@;;;8Q#E#}G#}k%|0%4()! }!*7/W!8#>*}nV%/2!8#>*9V%/?)!%&*}P+1!%&(y/8!W#O/I& /3*1!(!3&+5-!2!4&9%-!3&PN-, H(+,7! H( ,.#n  #}#  %! # +!#}6%#L%,G!?!G#@%#L%#@%!7&7-!.#n 7#}#  %! H(O! H(2#n  #}#  %#L%#L%,G#}1!2! H(4,7! H(7,.#n  #}#  %! #n*H#}6%#L%,K!?!K#@%#L%#@%!7&7-!.#n 7#}#  %! H(_! H(R#n  #}#  %#L%#L%,K#}1#0 %(*+.382EIKOT[M,E#)  !3!4-!E!I!G#L%#}1!I!K#L%#}1#0 %(*+.382EIKOT[M#})#}m%}*  !3&%-,3!8F0 ))& !4!%!(!*!+2~a()&%)/.!4&9}&-}E !.)}p8..}+8B.Z(}h%}S!(&?}P+1!(&+y/2*1!%!G&(5-H( ,(&~H~0o}@ F+1!G&+5/E!(&~H~0o}@ b/(*1!*!(}I,)&8A!E}/!)&%y&4A-&(5,)-,?H( &;;;;8A&999}Y8~R+1!+!)-}H( ~,/R!.!)-}H( /M6 &!Q,0}E !M~)/:(1!R~),>}7,W];;;;;;;8}ic+1d      }@B/8!:!W]t}n}r&;8Q}pw,3!3~_}D0%!3}Od     1~H1}9+1d      @Bd        !3d        }9D/84()!3}Y(&;8-}5]t}ar/84%)d      }@B/8!M}8    n0 !M}8  m&}10 !:d      !1w,3!3~_}D0 !:/7!>/3*1!7~_!7}D+1!7!7V/7!3!3~-}v~),3!3wU0%4())!7&~W!3}7]99999997~G}w}rQ}Twd     9}F1}90 d      @=/8!7}Y(,4& }A0 *1!3!8w/8!4&%}P/)!4&%Q/4!)0 ))(1!8}7];;;;;;;;; }i]~B999999}@; }J0 !>!:2~1(,8d      9X};0 !8d      @F}90 !8!8}7]9991}h]9999B}ir,3}>}O!3d      !}?w}90 !0!>#O!3#,%2~h(d 2    @=d } ;;;;}L=6~U%!:#, ,O!0# + ,I#L%,T#/ !T#/%}>!I#4                #L%!O!0# +2#L%#@%!O!O6~Q#L%,K!K!O#k%#k%,[#k%,O!I!I6~Q#L%,K!K!I#k%#k%,I#k%,K#L%![!K#L%!O!I#L%![!I#L%!T#k%#@%#@%#@%#@%,K#/ !K#/%}>Vd        }9D!3w/8)!0&!-}E !?(}h!8}v! |0 Y!8}7]t}n}r&;8Q,4&?&; ! &%}R,0D,)}F+1}8   }+}8  9B!0D4%)!4&%!)Q,)!)!4}0D,4!)Q&>&8!0D,)5!8!)!4Q&;8-}5]t}arw~0}Y*-&25~E)!?}H( }jv( )!(&%Q!(A,(0 ))!G&%-,G!2F0 )))}O%(%Z%B(1(1! &?-&mA,*! }P+1*1!%! &(5-& X( ! &%-, !*F0 4() )!*0 4%)!%!*&(5-/ *1!%#   !(#{%!%#  2#{%!%#  !#{%!%#  P#{%/(!%&1Q,%! F0 ))!(#D !(#D%-!(#D(-!(#D*-)~j((*B%Z&~A}V.}3* c+1&%/**1!*&*5!*}I}5!*&%Q!*A&*5&zV.-}3* ]7}a~G})*zV.!*&%-,*&9(F0 ))(1(1! &?-&mA,+! }P+1*1!(! &(5-& X( ! &%-, !+F0 4() )!%/*!+|0%)!(!+&(5-/ !%/**1!*!3!(#   !(#  2#}2%!(#  !!(#  P#}2%#l#U#}9,+&;%A,.&*5#(*zV.#}^%#)  !*!.f&%5-,*!+&7y,+&*5&zV.-#(* !3#}^%6~_%#}^%#)  !*!+f&%5-/*!36~0%#}^%/3!(&1Q,(! F0 ))!*!%Q&%i)}z%(*Z%B! &?-&(y&}Y;;;*A,:+1!+#E/7!.#E/8& / *1!%! &+5,+-!7!*! &*5-#+  #{%,3#)  !(!+-!3!8!3#040G?2EIKOT[MRWYD#~g%#)  !3/8! &%-, !:F0 )))}o%((Z%B! &?-&(y&}Y;;;*A,3+1!*#E/.& / *1!%! &+5,*-!(!*-#   ,+#4                !+#040G?2EIKOT[MRWYD#{%,+#4                !+#07:>)40G?2EIKOT[M#{%,+!.#{%#)  !.!+!+#040G?40G?40G?40G?#{%/.! &%-, !3F0 )))}* ! &?-&mA, +1! !%-/ *1!%!(#   #U#)  !(&2-/(!%&2-,%! F0 )))~S%%Z! &?-&mA, +1! !%-/ *1!%!(#   ,*&8#N!*#4                #}E6D#J#c#)  !(&2-/(!%&2-,%! F0 )))~3 ! &%5&h-&xA, +1! !%-/ *1!%!(#   #~B%#)  !(&2-/(!%&2-,%! F0 )))x%%Z! &%5&h-&xA, +1! !%-/ *1!%!(#   ,*&?#~D%!*#4                #}g6W#J#c#)  !(&2-/(!%&2-,%! F0 )))~6 ! &%5&h-&xA, +1! !%-/ *1!%!(#   #4                #}g6W#J#)  !(&2-/(!%&2-,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #}>%#)  !%!(#  2#}>%#) 2!%!(#  !#}>%#) !!%!(#  P#}>%#) P!(&1Q/(!%&1Q,%! F0 )))~b%%%Z! &(5&e-&1A, +1! !%-/ *1!%!(#   ,*&g#}b%!*#4                #v6T#J#c#)  !%!(#  2,*&g#}b%!*#4                #v6T#J#c#) 2!%!(#  !,*&g#}b%!*#4                #v6T#J#c#) !!%!(#  P,*&g#}b%!*#4                #v6T#J#c#) P!(&1Q/(!%&1Q,%! F0 )))r% ! &(5&e-&1A, +1! !%-/ *1!%!(#   #4                #v6T#J#)  !%!(#  2#4                #v6T#J#) 2!%!(#  !#4                #v6T#J#) !!%!(#  P#4                #v6T#J#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #~#%#)  !%!(#  2#~#%#) 2!%!(#  !#~#%#) !!%!(#  P#~#%#) P!(&1Q/(!%&1Q,%! F0 )))}_%%%Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*&=#~.%!*#4                #~ %6}3#J#c#)  !%!(#  2,*&=#~.%!*#4                #~ %6}3#J#c#) 2!%!(#  !,*&=#~.%!*#4                #~ %6}3#J#c#) !!%!(#  P,*&=#~.%!*#4                #~ %6}3#J#c#) P!(&1Q/(!%&1Q,%! F0 )))~J% ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #4                #~ %6}3#J#)  !%!(#  2#4                #~ %6}3#J#) 2!%!(#  !#4                #~ %6}3#J#) !!%!(#  P#4                #~ %6}3#J#) P!(&1Q/(!%&1Q,%! F0 )))Q ! &(5&e-&1A, +1! !%-/ *1!%!(#   #~L%#)  !%!(#  2#~L%#) 2!%!(#  !#~L%#) !!%!(#  P#~L%#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #~L%#)  !%!(#  2#~L%#) 2!%!(#  !#~L%#) !!%!(#  P#~L%#) P!(&1Q/(!%&1Q,%! F0 )))}t(%%Z! &(5&e-&1A, +1! !%-/ *1!%!(#   ,*#4                #d6_#J!*#4                #}865#J#c!*!*#]!*#J#c#)  !%!(#  2,*#4                #d6_#J!*#4                #}865#J#c!*!*#]!*#J#c#) 2!%!(#  !,*#4                #d6_#J!*#4                #}865#J#c!*!*#]!*#J#c#) !!%!(#  P,*#4                #d6_#J!*#4                #}865#J#c!*!*#]!*#J#c#) P!(&1Q/(!%&1Q,%! F0 )))s ! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1Q/(!%&1Q,%! F0 )))s ! &+5&@%-&9}SA, +1! !%-/ *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1Q/(!%&1Q,%! F0 )))}q(%%Z! &*5&}@ -&9BA, +1! !%-/ *1!%!(#   ,*#4                #}F6g#J!*#4                #}46}w#J#c!*!*!*#}0#J#c#)  !%!(#  2,*#4                #}F6g#J!*#4                #}46}w#J#c!*!*!*#}0#J#c#) 2!%!(#  !,*#4                #}F6g#J!*#4                #}46}w#J#c!*!*!*#}0#J#c#) !!%!(#  P,*#4                #}F6g#J!*#4                #}46}w#J#c!*!*!*#}0#J#c#) P!(&1Q/(!%&1Q,%! F0 )))~*%%(B! &?-&mA, +1! !%-/3!.&Bb, &(5&2A/.! &*5&2A/8! &+5&2A/ *1!%!+#   !*#   !(#   #4                #6#}-#)  !+!.-/+!*!8-/*! !(-/(!%&2-,%!3F0 )))~1%(%Z(B! &%5&h-&xA, +1!.&Bb&*5&!A/8!.&+5&Bb,.&!A/7!.&2A/.! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%E(I*K+O.T3[8M#}-#)  !%!+#  2!*#  2!3!3#07R:W>Y)D4_0^Gh?g#}-#) 2!+!8-/+!*!7-/*!(!.-/(!%&!-,%! F0 )))~7(((Z(B! &(5&e-&1A, +1!.&+5&Bb,7&j A/:!.&Bb&.5&j A/.!7&2A/7! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%E(I*K+O.T3[8M,8!8#0 %2E(*IK+.OT38[M#}-#)  !%!+#  2!*#  2!8!8#07:RW>)YD40_^G?hg#}-#) 2!%!+#  !!*#  !!3!3#07R:W>Y)D4_0^Gh?g,3!3#0 %2E(*IK+.OT38[M#}-#) !!%!+#  P!*#  P!3!3#07:RW>)YD40_^G?hg#}-#) P!+!:-/+!*!.-/*!(!7-/(!%&1Q,%! F0 )))~ +(*Z(B! &*5&}@ -&9BA,:+1!.&Bb, &.5&9%A/.! &35&9%A/>! &+5&2A/ !%!:-/:*1!%!+#   !*#   !(#   #4                #6,3!3#0 2%E(I*K+O.T3[8M,8!8#0 %2E(*IK+.OT38[M,7!7#0 %(*2EIK+.38OT[M#}-#)  !%!+#  2!*#  2!7!7#07:>)RWYD40G?_^hg#}-#) 2!%!+#  !!*#  !!8!8#07:RW>)YD40_^G?hg,8!8#0 %(*2EIK+.38OT[M#}-#) !!%!+#  P!*#  P!8!8#07:>)RWYD40G?_^hg#}-#) P!%!+#  1!*#  1!3!3#07R:W>Y)D4_0^Gh?g,3!3#0 %2E(*IK+.OT38[M,8!8#0 %(*2EIK+.38OT[M#}-#) 1!%!+#  c!*#  c!8!8#07:>)RWYD40G?_^hg#}-#) c!%!+#  x!*#  x!3!3#07:RW>)YD40_^G?hg,3!3#0 %(*2EIK+.38OT[M#}-#) x!%!+#  m!*#  m!3!3#07:>)RWYD40G?_^hg#}-#) m!+!.-/+!*!>-/*! !(-/(!%&9%-,%!:F0 )))}L7(+Z(B! &+5&@%-&9}SA,>+1!.&Bb, &35&9(A/.! &85&9(A/)! &+5&2A/ !%!>-/>*1!%!+#   !*#   !(#   #4                #6,8!8#0 2%E(I*K+O.T3[8M,3!3#0 %2E(*IK+.OT38[M,7!7#0 %(*2EIK+.38OT[M,:!:#0 %(*+.382EIKOT[M#}-#)  !%!+#  2!*#  2!:!:#07:>)40G?RWYD_^hg#}-#) 2!%!+#  !!*#  !!7!7#07:>)RWYD40G?_^hg,7!7#0 %(*+.382EIKOT[M#}-#) !!%!+#  P!*#  P!7!7#07:>)40G?RWYD_^hg#}-#) P!%!+#  1!*#  1!3!3#07:RW>)YD40_^G?hg,3!3#0 %(*2EIK+.38OT[M,7!7#0 %(*+.382EIKOT[M#}-#) 1!%!+#  c!*#  c!7!7#07:>)40G?RWYD_^hg#}-#) c!%!+#  x!*#  x!3!3#07:>)RWYD40G?_^hg,3!3#0 %(*+.382EIKOT[M#}-#) x!%!+#  m!*#  m!3!3#07:>)40G?RWYD_^hg#}-#) m!%!+#  9%!*#  9%!8!8#07R:W>Y)D4_0^Gh?g,8!8#0 %2E(*IK+.OT38[M,3!3#0 %(*2EIK+.38OT[M,7!7#0 %(*+.382EIKOT[M#}-#) 9%!%!+#  },%!*#  },%!7!7#07:>)40G?RWYD_^hg#}-#) },%!%!+#  V%!*#  V%!3!3#07:>)RWYD40G?_^hg,3!3#0 %(*+.382EIKOT[M#}-#) V%!%!+#  }V%!*#  }V%!3!3#07:>)40G?RWYD_^hg#}-#) }V%!%!+#  j%!*#  j%!8!8#07:RW>)YD40_^G?hg,8!8#0 %(*2EIK+.38OT[M,3!3#0 %(*+.382EIKOT[M#}-#) j%!%!+#  z%!*#  z%!3!3#07:>)40G?RWYD_^hg#}-#) z%!%!+#  } %!*#  } %!8!8#07:>)RWYD40G?_^hg,8!8#0 %(*+.382EIKOT[M#}-#) } %!%!+#  @%!*#  @%!8!8#07:>)40G?RWYD_^hg#}-#) @%!+!.-/+!*!)-/*! !(-/(!%&9(-,%!>F0 )))~2G(EZ.B! &%-, &%y/[(1!*&:}R+1! &(}40%& /**1!%!*&+5, -! !(-#   #}L%#)  !*&%-,*![F0 )4%)!*&.}[+1! &(}40%6~-%6V%6}>%!*&8}RD!*&3}RD,+!+#0 %(*+.38 %(*+.38,2!+!+#07:>)40G?7:>)40G?,E#@%/I& / *1!(! &+5,T-#   ,+6g#@%,8!+!*&7}RD,.6w%#L%!.!.6~?%#}4,:#}-,3!36Z#}U%,>6B#J#}s%,3!36}k%#@%,76}m%#@%,4#k%/3!7#D &+5&V)-# + ,)!7#D(&+5&V)-# + ,7#07:>)40G?RWYD_^hg/K!)!7#0 %(*+.382EIKOT[M/7!>!>#0+.3840G?OT[M_^hg&O#}b%#}6%!:6~o%#J#k%/>(Z!*&7F+1#4                /:#4                4%)6g!8!+#k%,:#k%!+!8!:#k%#k%#@%!8#}_%!+#~2%,86~I%#}4,)#}[/:!+!3!)#}-/3!86}r%#}4)/8!%!T-!+!2!>!7#@%,)!3!4#}_%,+6}n%#J,06~@%#L%,O#@%,G6}n%#J,?#L%!E!?#L%!I!G!?#k%!O!G!)#k%#k%!7!)!>#k%#k%!K#@%!:!3!4!0#L%#k%!4#}_%#@%!+!+#L%!+!+!+!+!+!+!+6~B%#L%6}z%#@%#L%6}i%#@%#L%6~G%#@%#L%6}2%#@%#L%6}a%#@%#L%6~C%#@%#L%6}]%#@%#L%#@%6}d%#L%!06~(%#L%#@%#@%#@%#@%#L%#@%#@%6B!.!.#4                #F#}-6.#4                !.6}3#}s%,+#^ ];;;;;;;8}JD]B] !+#^%];;;;;;;8}JD#h%6.#4                !.6*#J6~?%#}s%,+#^ ]9999999@; }JD]B] !+#^%]9999999@; }JD#h%!.#4                #~k%#J#c#}-!.#4                #}4#c!8#}-#)  ! &%-, ![F0 )4%)!*&3A&(F+1! &(}40%& / *1!(! &+5,T-#   /3(Z(1!*&+F,M|+1!3#~2%#~b%6}l%#~&%6}b%#~]%/+4%)!36}l%#~&%6}b%#~]%/+!*&%F0 !+!+6}5%#@%,.6{%#@%#k%6~j%#L%4%)!+!+6}d%#L%6}5%#@%,.6{%#@%,+6}V%#L%#@%!+6~g%#L%#@%),+!+!+#L%!+!+!+!+6~H%#L%6},%#@%#L%6~X%#@%#L%6~^%#@%#L%6}=#@%#L%#@%!.&+#}l%6~,%#J,+#D(,R&}VM-!+#D ,W#n*}VM#}#* %,+#L%!R&}TM-!W#n*}TM#}#* %#@%!+#@%!.&}.#}x%6B#J,+6g#}U%#L%!.&}g#}x%6B#J!+#}s%6g#}U%#L%/+!%!T-!M+Z!+.!+6g!3#4                #}4#}-!+6g#@%#}_%)#)  ! &%-, ![F0 )4%)! &(}40 & / *1!(! &+5,T-#   ,.!.#@%#~2%6~a%#~]%!.!*&*}R,WD,36~n%#~&%6~v%#~]%,+!+!3#~2%6~!%#}4,4#}[6}d%#L%6}5%#@%,86{%#@%,+6}V%#L%#@%!+6~g%#L%#@%,+!+!+#L%!+!+!+!+!+!+!+!+!+6}v%#L%6}p%#@%#L%6}T%#@%#L%6}B%#@%#L%6~[%#@%#L%6~H%#@%#L%6},%#@%#L%6~X%#@%#L%6~^%#@%#L%6}=#@%#L%#@%!8&+#}l%6~,%#J,+#D(,M&}VM-!+#D ,R#n*}VM#}#* %,+#L%!M&}TM-!R#n*}TM#}#* %#@%,>!+!8&}g#}x%6B#J6}=#}U%,7#L%,+6}]%#@%,86}]%!8!+#k%,:#k%!+!8!:#k%#k%#@%!>!7#L%#@%#@%,+!+#@%!4#}-!36+#J#c/+!%!T-!W+Z!.6+#J!+!+6~T#@%#}_%#c.!+)#)  ! &%-, ![F0 )))~v+*+}+7Z(B6 &!Q,?}E (}+!%~)!(!(w}>! &:}R0 Y(1! &7}P0 &%! 5&~D(A|0 d      @=/.!%~,}8  9un|0 d      @=d      @r!%~D~)! &7}RD! &(}RD4%)&}Vg/2(1(1! &%QG3%    % )&jg&zg! &8}RD/2)(1! &.}[+1!%~)/*4%)!(/*!%~),(!(V!(! &*}RD/()!2}!* /+!2}!*7/3!?!*#O!*~/d        ! &*Q&(}4D#,%,06~U%!.#, ,>#@%,86~)%#J,)2~h(!(!+w,.#O,7!?# + ,:!:#07:>)40G?RWYD_^hg,G#@%,4!:#k%#/ !G!4!7#k%,:#k%!7!4!:#k%#k%#@%#/ !(!3w!+d        wV!(!(d   (  V&w,*!*!(}>}>,(}>,3!+!+d   (  V&w,*!*!+}>}>,*}>,+w!3!*w!(!*w!.}>!(!+wVVVV!8!)#k%!0!8!>#k%,7#k%!>!7!8#k%#@%#@%#@%!)#}_%6}d%#L%!?# +2#@%,8#/ }>!8!8#07:>)40G?RWYD_^hg#/ VVV,(~/!(! &+}PD)/(!?&!-}E !()~o3(4Z(B!%!%6Z#}U%,:6B#J#}s%,%!%6}k%#@%,>6}m%#@%,*#k%,+!*!%#@%,(#}_%,*!*#L%/.#4                /%&3/G*1!.!%#L%!G&+5#>*} g#@%/%!G&*}P/?!G&%Q/G!?0 )!*!*6~Q#L%,3!3!*#k%#k%,3#k%,7!7#L%!3!7#L%,8!8!3!3#L%!.#k%#@%#@%#@%!*!+!(!*#L%,8#k%!(!(6~Q#L%,+!+!(#k%#k%,+#k%,)!7#L%!+!7#L%!3!)#L%!+!3#L%!8#k%#@%#@%#@%#k%!(#}_%,)#L%,(!(#@%#@%/4!.!.6~Q#L%,(!(!.#k%#k%,+#k%/8#4                /(&(/G*1!4!%#L%!.!(#L%#@%!8!%!%6~Q#L%,(!(!%#k%#k%,(#k%,0#L%!+!0#L%!8!(#L%!+!(#L%!.!%#L%,%#k%#@%#@%#@%#@%!G,?&+5,G#>*~5g#@%!%!%!G#>*} g,(#@%,%!(#k%#k%#@%/(!?&%Q/G!?0 )! !*!%#L%,.!>#D &+5&zY-# + ,+!>#D(&+5&zY-# + ,8#0 %(*+.382EIKOT[M,4#@%,>!:&t#~.%,:!:#0 %(*7:>)2EIKRWYD#}6%,:#@%,0#)+ ! !>!0!:#k%#k%!)!%#L%!*!(#L%#@%!7!%!%6~Q#L%,*!*!%#k%#k%,%#k%,*#L%!3!*#L%!7!%#L%!3!%#L%!.#k%#@%#@%#@%#@%!+!8#07:>)40G?RWYD_^hg#@%!.!>!4#k%#k%#@%#4                #@%#@%#)+2)~b(**}S.B%}+d      }@B/>(1! }7];;;;;;;;; }i];;;;;;;~&; ~90 !%d        };!%d        }9}/|0 ! }O,>!%}O,%};+1! ?)!%}7,(&%!(]t}n}r!(]99999997}JD,:&%Q}5]t}a}h/*!>}7,(&%!(]t}n}r!(]99999997}JD,.&%Q}5]t}a}h/+(}S!.!:Q,8&>}F+1*1!3,.&%-/3!8!.y,7&~3}P0 )]%!7}5}a!*~B/(!*}B/%!.+1*1!(!(}S!(}B,>!>w!%}k}Y3]+}h!*}S}h!*~B!8!.&%Q,3y&%A}5}a!*~B/(!.&%}F/7!3/.!70 ))!+!*~B,+!(}S!(}B!+}Bw!%}k}Y3]+}h!*}S}h4%)!+!8}5}a)!*~B}Bd      }Vew!:}5]t}arw! ~I/>)!>)B(%B%}S! }7,*]t}n}r&;?A,(&;?F+}+!(|+1!%! d        U+B& .! d      @}8w!%2}s(/ !%H( &1-)X( ! ?)!%!(&}68QX( !*];;;;;;;~C9B}i]9999999@=~Gr.! ))~B4*3}+*}S8B6 &2Q,G}E (1(1!%}7,:]t}n}r,0&;?A,?&~E7Q,2&;}S}P! }7,7]t}n}r,)&;?Q&}zm}[A0 !:]%}a,>]99999992}+]~B9999992}J+1d      @=/(!7]9999999}@=}Z0(!>c0(!>]~B999999m}J!7]%}a,7]9999999m}eA|+1! !%V/(4*)!7]9999999@; }Z0(d        !%!%w!:] ~6!7]9999999@; }JbD/(4()!7]%}a]99999992}+]~B9999992}J+1! ! w/(!7] ~6+1!(~/!(!:2~%(&%}RD/()!:] ~V0(6 &2Q,)d      @=!(}k}C*7!)}!*7/(4()!7] ~6+1!:2~%(,4|+1! ! }>, ! }k/(4*)!)&;?A/)&992& !4&%}RD/4! }7];;;;;;;;; }i/7)!2&;}S~R+1d      @=/(!7]9999999}@=}Z0(!?&}78~R+1!%!%~/!7]9999999}@=~9Dd      @=V/(4*)!0&;?}P!7]9999999}@=~9F+16 &2Q,)d       m}C*7!)}!*7d       mw/(4*)6 &2Q,)d       2}C*7!)}!*7d       2w/(4()!)0 ! d      P}8w}7];;;;;;;;; }i]9999999V*}h/7)(}+!:]9991}ir,./8!G!7]9999z~(~o}_=}h,:]t~C}r}p,*&}M})}!* w!:]}.}n}r&; A&.5,)}!*}VvV!7!:]9999999}=}i}h,7]99997}+]9999m}ir, !)}!*}jv,+wd      @rV,(!7r! }>!+w,+V, !*&z})}!* w!)}!*~@vV,*! !*V,*}>VV!+! &} })}!* ,+w,3!(!+w,+VwV!(!+w,(!*!*!(V,(}>VV! ! !3w,*w!*!*! &},v}!* w&}nv}!* Vw! &9v}!* w&}@})}!* VVw! &@})}!* w&~5})}!* VVwV, !(!(! V,(}>V}C*7!8!(}7]9991}ir,*w/ !%!.}>!*w!%!G}!*7!(!*}>VwV/%(1! }7]t}n}r&;?A,)&}f8Q&=}40 !)&}f8}4+1! d      @=V, ~/! !4D4()!)&}]7}4/0& /)!00 ! }7] ~6+16 &2Q,)d       },d       2!4D}C*7!)}!*7d       2w4()6 &2Q,)d       @d       m!4D}C*7!)}!*7d       mw4%)!%! &} ~Q}!* w&~5~Q}!* ,%V,(!%}>,%&}@~Q}!* w!%&@~Q}!* w! VVV, ! w,%!%w! &}j}|}!* w&},}|}!* Vw!%! &}n}|}!* w&9}|}!* Vw!(}7,:}r&+5&@?A,0}!*z}|! VVV/ !0&}M}|-}3* !:!4}5}+]}.}a}+/7!)|+1(}+!:]99997}ic+1!7]9999999}n=}hr,%! w!%Vd       Bw4%)!7]9999999@=}+,7r,%! w,*!%V, }Od      @=};+}+6 &2Q,)/E!)d      2 }C*7!E!)}!*7d      2 w}C*7!7]999999999B}ir! d      @rd      @=! d        };D,(V,.!*!%! }>V! !(!.}>VVV!(}>, ! d        UD.! )d      2 w)4%)!7r,%! w!%V)/()!G&2-}E !()J(%B%}S(B& ! ]t}n}r&;?A,%&;8}40 Y&(!%&~n7}P0 Y& ]%&~n7!%Q}5}a,(]%}h! }i] }-0 Y&(&%! !(}icD))~@% (1!%&97J+1! d      } Bw/ !%&;?}4+1!%&;8Q/%4()! d      } Bw/ &#M!%!%&#M}[D&}6?Q/%4%)!%&~B}=}F0 ! d      x*w/ !%&}Tm}P+1!%&}f8-/%4%)! d      x*w/ &@}I!%!%&@}I~RD&~^?-/%)! !%&;8-}5]t}arw)3 ! }E )+ 6 ))~/~R}a% &97)}?+   %   (   7   *   +   +   .   3   7   8   3   7   7   :   + &z7)|>   )   >   )   4       0   G   ?   2   E   I   E   I   E   I   E   I &~I:)}y:@=        U9~:~3~/~d@=n7}c~6}i},Ao5}2T~%}V~V@=l~vi}m~4b~*e~A}{iR|~C@=;~G~a}P~E}aUe?}]~rN}e~!@=)U~f}F}g~I}jew}s~%u~2~l@=~6Z~J}|M}*1e}Z}cIz%Kk=}*}{d}C2~J~Oo} }.}d{~/]k=~0Xk~/r}:~?oZ}Z}he}T}/k=y~t~ }B&},~Boi}xS}q}c}kk=p}I}4Z}A}c}^e~(}B}I}&~C~7k=e}9w a%~0e~=~D}D}n}G3L=~u~G}F~Bi~;~*ev}Dia}wvL=b.~;}v}S}V}Oe~i}+~4l|QL=~w}t1}O}%}7}ze~L~sg~M~_~0L=}NI}5~j~5I}ae)*p~I}2~1L=~F&~k}JF(},eT}p}&>}63}_=p}z}&~1-~K}ae;[}9~a7e}_=~I~VX~G/}|~?e}x}d}*})}rA}_=~4}X]r}X}*~Oo~&~-}Wt~k}r}_=~l~MU~=Xpio,tI}A~I~s}_=o~0@E:~8~te}H}g~&/>[~K=}=~^P_f}_}1o}.}]Ux7J~K=z9}L+}w}{}0eze~#~!w}a~K=@}D},}v}k~#be}|}HX~F~8r~K=~4]~2~j~Z}8}he}r~d~_y~a~r~K=~l}#~V~1:~n~No}z}[~_~9}!t~M=}5e~g^~E}w9o~8}|~!XFS~M=}5~?^%~d~)}Oe}3}J}0~i8}l~M=}5F}R.}Au~Oe}0/}5TS}u~M=}1}(9P~r~I}{e}2}N}*}V}S}E~]=~Z~v1}S~#}i~?o~c,}N}zv}D~]=t_~V~C:}v}{o~+}GBq~0V~]=~9}9~aKt~i}{o}:Yle~a~p~]=}l}ne}I}*~EQo5C~2~5ig~&=}O}w}n}aFa~Bo}f}K]~9}qC~&=~%s}&}#~V}E},o~C%}qbO}>~&=}:}O+}Q~:T~Go}DJ~hX}_~4~&=}S~TT~[(nmeK}U}A}O}]~c}@=}MuT~7^}A~_o~b~^d}{~w}I}@=~[~]~7}{}@~q~-o~kV}H]}W}b}@=}|}P}a~9k}t~OeX~:T}O{k}@=N~Z~lwK~.}2e}W~J~+}V})})~r=o}S~!~B~;C}KocJ~s~-}z}h~r=}s}2D}+}cR~_o},@}k}z~X}o~r=~ELA}V}R}+}+el}WnZq4}y=}%~F_n}4~V~?on~c~3~a*}N}y=~L&~*~ka}:~_or#~T}NQ~0}y=}&#~&G}f}y},e}5~%~m}O~-~5}y=~B~.nt~+}>~Ze~>T}[}Tw}%~>=7~ ~GP}19}DoF}1~>LyB~>=}G}b}J}S}[}eio~1~#}P},h~.~>=~G~0}.}wz}?}ze~U}-}2~i}{W}Y=~i}0c}]l2~Be}P}s}#}gk}K}Y=}5e}0;~R}n~^ef},}L~f!}p}Y=~k}4}t}s}x*ie}+}]8}F}.8#=~U}w~T}8})o~Uo~C}m~>~fR}e#=8})}c~ (~b}ze}2u~k*}(}d#=u~!sf 6~UeC}{Z}%~Z}Y#=~S}PR}[~+~o~Xo~]=~,}u}gc}6=~H~.}d9}]~0}ie~8},}mw~j}m}6=~?H~UM6~U~0o}|~mU}QD}y}6=}V}v}m}a~K~;~_e1|a}cyc;=~,}>}M}.~L~%}Oe}M},~0~B~#}r;=h~?~o}_~6}0~Ce}1>~BA~r~H~8rn}S}h}G#M}eou}7r>}j~@}Mr}i}h~,~p~I~/~To}X~Al}I?}x~=r(~c)},1s}!o}j~J}U~a~>~]~7r}-}P}B[}*}C}So}I}Qm~l}6}!~%r}I~*})}1~^}I~To}ek};~6jf}sr}{}#M} }8~*}+o~W~33}d}MC~hr5~Y~e~Q+~fQe~.~K;}r}K}Y}xr~ }u}zZ~jj}!ou}7r>}j~@~Ar}i}h~,~p~I~/fo~a}b;}3~f};~Jr~O}L~Io&G}Co~Zt}l~Y}5}.~Yr}^AN}a~4~O~9e~9#L~5Y)~ErV},N};}t~d~Vo}A~)~h~O+~=}pr}5P}Sd}s}U~Vo~_}J ~Iu~)~gr5}U~)}-}J~D}3o~F}e~w}f~Nb}rr_}z=} m~TFo~9~Wg}a}Q}8~Zr3~E~H}V&}H}!o &}VK)V?}H~1~Y}2~O}u~O=}7~-Z8y}9}?o~C#}^i~%~[~I=~L}c}P}=*}{ve}{~-w~-v}q}V=}T}O}Z}s,4~6o[K}f}y~]};}v=[}Z}j} O}%Ce~[}l}51]~A~)=C}R}Bf~g~2}eep~T~8~D}e~Dj=}l~=)p2y-oY{}=~4}t}H~e=}A}rijL}Z}[e}n~=~>}CYj~J=n}S}h}G#M}Io~n*}:z}!}A~A=~!~4}o}n~kaEo~N~2~v}.}1~h~P=~P}u=t~Lh1om~Vu}A}Q}4~+=#~4}S~R~o}2}co>}I(}B[o~h=}=~Y~6~.N~7}Zey)~%~88K}s=~w}-~e~1FZ-o}*8G}l8d~1=;~2[}5~XaBo~b~+}m}U}EA~%=:}Y~v}4q})};o~,D~+}P}=~/~7=(~c)},1sDo}n~=~>}CYj~F=n}S}h}G#M}=o~s4~_~+/~4~==~#}?}s}z}J~lie}J_[};~o }M=}7S}y+}c}#fe:Mg}]~[D~w=~Vh~o~E}-~%}/o}ZxB>y}%~8=}[RY~P}LV}=o}>}zv~&}qF~k=y~_j&p}yyo~9}c}3}5}:~V~f=~.o~)}-}B~-Be?}Xu} ~6}K~i=}5~(}yqhO_o~1}J}u}>-}/~s=~Q~4~5~ce}k}0e~h3}x}I}2}w~p=}2~ #=}K}_}IoB}O~Z~,~8=} =~ ~n(uY~P~Te~I}*~= .~#} =~Z}M~I~7~u!}aed}W}>}y}f1~L=~b}rb~!~O}w}noGz~uh}&r~L=~Tu6~9~2}FNo~A}|}|~7&e~4=}|2~6~e}j^ce}s}w=F*}T~4=n}S}h}G#M}eo      @=        U9~:~3~/~d@=n7}c~6}i},Ao5}2T~%}V~V@=l~vi}m~4b~*e~A}{iR|~C@=;~G~a}P~E}aUe?}]~rN}e~!@=)U~f}F}g~I}jew}s~%u~2~l@=~6Z~J}|M}*1e}Z}cIz%Kk=}*}{d}C2~J~Oo} }.}d{~/]k=~0Xk~/r}:~?oZ}Z}he}T}/k=y~t~ }B&},~Boi}xS}q}c}kk=p}I}4Z}A}c}^e~(}B}I}&~C~7k=e}9w a%~0e~=~D}D}n}G3L=~u~G}F~Bi~;~*ev}Dia}wvL=b.~;}v}S}V}Oe~i}+~4l|QL=~w}t1}O}%}7}ze~L~sg~M~_~0L=}NI}5~j~5I}ae)*p~I}2~1L=~F&~k}JF(},eT}p}&>}63}_=p}z}&~1-~K}ae;[}9~a7e}_=~I~VX~G/}|~?e}x}d}*})}rA}_=~4}X]r}X}*~Oo~&~-}Wt~k}r}_=~l~MU~=Xpio,tI}A~I~s}_=o~0@E:~8~te}H}g~&/>[~K=}=~^P_f}_}1o}.}]Ux7J~K=z9}L+}w}{}0eze~#~!w}a~K=@}D},}v}k~#be}|}HX~F~8r~K=~4]~2~j~Z}8}he}r~d~_y~a~r~K=~l}#~V~1:~n~No}z}[~_~9}!t~M=}5e~g^~E}w9o~8}|~!XFS~M=}5~?^%~d~)}Oe}3}J}0~i8}l~M=}5F}R.}Au~Oe}0/}5TS}u~M=}1}(9P~r~I}{e}2}N}*}V}S}E~]=~Z~v1}S~#}i~?o~c,}N}zv}D~]=t_~V~C:}v}{o~+}GBq~0V~]=~9}9~aKt~i}{o}:Yle~a~p~]=}l}ne}I}*~EQo5C~2~5ig~&=}O}w}n}aFa~Bo}f}K]~9}qC~&=~%s}&}#~V}E},o~C%}qbO}>~&=}:}O+}Q~:T~Go}DJ~hX}_~4~&=}S~TT~[(nmeK}U}A}O}]~c}@=}MuT~7^}A~_o~b~^d}{~w}I}@=~[~]~7}{}@~q~-o~kV}H]}W}b}@=}|}P}a~9k}t~OeX~:T}O{k}@=N~Z~lwK~.}2e}W~J~+}V})})~r=o}S~!~B~;C}KocJ~s~-}z}h~r=}s}2D}+}cR~_o},@}k}z~X}o~r=~ELA}V}R}+}+el}WnZq4}y=}%~F_n}4~V~?on~c~3~a*}N}y=~L&~*~ka}:~_or#~T}NQ~0}y=}&#~&G}f}y},e}5~%~m}O~-~5}y=~B~.nt~+}>~Ze~>T}[}Tw}%~>=7~ ~GP}19}DoF}1~>LyB~>=}G}b}J}S}[}eio~1~#}P},h~.~>=~G~0}.}wz}?}ze~U}-}2~i}{W}Y=~i}0c}]l2~Be}P}s}#}gk}K}Y=}5e}0;~R}n~^ef},}L~f!}p}Y=~k}4}t}s}x*ie}+}]8}F}.8#=~U}w~T}8})o~Uo~C}m~>~fR}e#=8})}c~ (~b}ze}2u~k*}(}d#=u~!sf 6~UeC}{Z}%~Z}Y#=~S}PR}[~+~o~Xo~]=~,}u}gc}6=~H~.}d9}]~0}ie~8},}mw~j}m}6=~?H~UM6~U~0o}|~mU}QD}y}6=}V}v}m}a~K~;~_e1|a}cyc;=~,}>}M}.~L~%}Oe}M},~0~B~#}r;=h~?~o}_~6}0~Ce      @=        A}k~T:}[~?>1s}y}pC}4L}re}6}z}!lFT~&=}E0~8;z~:~:e}6}z}!lFT81}E0~8;z~:~Ce#*}*~f:~;}Q=4~j}0}N@}|~*e}6}{}LcN~:~4=~7~W~J~.}3}P}^e~w~s}w}HyU~8=@~4G}4}g~aSe}d(}+}?~g~G~7=~d>J}/}Y}N~3o}.(~N}4~@}fz=-},q}s~X}!}9exM~%}I~M}I~.=}^})~OJe~4}Ae}1>~BA~r~H~8rn}S}h}G#M}eou}7r>}j~@}Mr}i}h~,~p~I~/~To}X~Al}I?}x~=r(~c)},1s}!o}j~J}U~a~>~]~7r}-}P}B[}*}C}So}I}Qm~l}6}!~%r}I~*})}1~^}I~To}ek};~6jf}sr}{}#M} }8~*}+o~W~33}d}MC~hr5~Y~e~Q+~fQe~.~K;}r}K}Y}xr~ }u}zZ~jj}!ou}7r>}j~@~Ar}i}h~,~p~I~/fo~a}b;}3~f};~Jr~O}L~Io&G}Co~Zt}l~Y}5}.~Yr}^AN}a~4~O~9e~9#L~5Y)~ErV},N};}t~d~Vo}A~)~h~O+~=}pr}5P}Sd}s}U~Vo~_}J ~Iu~)~gr5}U~)}-}J~D}3o~F}e~w}f~Nb}rr_}z=} m~TFo~9~Wg}a}Q}8~Zr3~E~H}V&}H}!o &} ,)@+}H~1~Y}2~O}u~O=}7~-Z8y}9}?o~C#}^i~%~[~I=~L}c}P}=*}{ve}{~-w~-v}q}V=}T}O}Z}s,4~6o[K}f}y~]};}v=[}Z}j} O}%Ce~[}l}51]~A~)=C}R}Bf~g~2}eep~T~8~D}e~Dj=}l~=)p2y-oY{}=~4}t}H~e=}A}rijL}Z}[e}n~=~>}CYj~J=n}S}h}G#M}Io~n*}:z}!}A~A=~!~4}o}n~kaEo~N~2~v}.}1~h~P=~P}u=t~Lh1om~Vu}A}Q}4~+=#~4}S~R~o}2}co>}I(}B[o~h=}=~Y~6~.N~7}Zey)~%~88K}s=~w}-~e~1FZ-o}*8G}l8d~1=;~2[}5~XaBo~b~+}m}U}EA~%=:}Y~v}4q})};o~,D~+}P}=~/~7=(~c)},1sDo}n~=~>}CYj~F=n}S}h}G#M}=o~s4~_~+/~4~==~#}?}s}z}J~lie}J_[};~o }M=}7S}y+}c}#fe:Mg}]~[D~w=~Vh~o~E}-~%}/o}ZxB>y}%~8=}[RY~P}LV}=o}>}zv~&}qF~k=y~_j&p}yyo~9}c}3}5}:~V~f=~.o~)}-}B~-Be?}Xu} ~6}K~i=}5~(}yqhO_o~1}J}u}>-}/~s=~Q~4~5~ce}k}0e~h3}x}I}2}w~p=}2~ #=}K}_}IoB}O~Z~,~8=} =~ ~n(uY~P~Te~I}*~= .~#} =~Z}M~I~7~u!}aed}W}>}y}f1~L=~b}rb~!~O}w}noGz~uh}&r~L=~Tu6~9~2}FNo~A}|}|~7&e~4=}|2~6~e}j^ce}s}w=F*}T~4=n}S}h}G#M}eo}6}z}!lFT}K1      v}8  }y}6]}gyr}*}G~0o~/~&4}7}7#;;;;~p=e}J}N}N}N}N~J=~X}!M~h}N}N~o=Mz}m}KEE~B=      ~A]}L}C}y}6]}g}(=}E}o}z;}7r}U=~!~K4~ 7Q}b=~.c}R~1}l~a}i=~G}*J}{} ~ }N= &~s}|)~Y2@=ar}nY}[}G}{e~W}%~>}d}?~]}L=n~f}M~UKxAoU9~:~3~/~2}L=}sq~C2}w}1},o}2Ba~5T~l}L=K~]}K~W}-~1~De5}2T~%}V~w}L=}y}^~r69}U~,o~s~]~i}3Qz}L=U~A}(UJ~&xe~A}{iR|~;}L=}O~%}%}cp}k},e}i}_~q~P~3~E}L=sZ}in~I~/~Ze?}]~rN}e~!}L=}Y}L#~^Y~!}^e~&F}/}!~^}b}L=}s~U}:m}?~E~3ew}s~%u~2}k}L=)a},}]t*-oD~%}6~jq}{}L=G}7}:}H}-~9~uo}Z}cIz%~?}L=}N}XJ~D}L9co~.}&Nj}7~t}L=[~K~F}B6}f~Xo} }.}d{~/}z}L=~j}N~S}t~l~%9e}Z}^~o~A}j}w}L=}0~?~o}XTD9oZ}Z}he}T}/}L=}?u~s}N@g~Ho}X~*~Dv~r-}L=r~6K=~D}]~,ei}xS}q}c};}L=~Q}qEy~U~w~Oo~7~S+~G} }c}L=x}:}*~3~&~2~/e~(}B}I}&~C}J}L=~_v}a}x}z}u~Ho^~w}Y,c~R}L=~*~e~Id&S~te~=~D}D}n}G}R}L=}h+p}V.}w9e~O~f}h~X}4=}L=~N~@~@~l#}^~Oev}Dia}wv}L=}h}05LR}1~Ce=~I~a}[}U}&}L=L}ug}j}!F9e~i}+~4l|}!}L=}17A=Z}T~Oo~B};~M~L~p}E}L=}&}l:s~L~&}ze~L~sg~M~_h}L=}yrSY}{/}?o},~w~8zBR}L=~v>4}/}z})~,e)*p~I}2I}L=~H}x}U}]~^Oae~9}:~3}d~j4}L=}v}l}V~Ri~R}ieT}p}&>}63}L=}A5}b~4%]}ae}&}M}A}Ym%}L=}F}@~%n}C~i~He;[}9~a7}Y}Q=+}c}^}G9}k}aok~-~^C~J~]}Q=}Ic}P~.~b}F~^o}x}d}*})}rk}Q=}^}.}ZD}@8}Ooq}M.s{~2}Q=~1X~N~3~5}sAo~&~-}Wt~k}u}Q=TD}U~nWW}Oo}W~@K~e}.~l}Q=s}A}H}r}0~-}2e,tI}A~I~s}Q=~tfH}wxI~?o_9}b+|~8}Q=}c}]M}0~H}r}eo}H}g~&/>~=}Q=D~/}4}K}{~d}+o~Z~@c~w~M}s}Q=E}b~Yx~b};}8e}.}]Ux7}U}Q=}L}93}G:q~Oe}# ^~b&~P}Q=~T*}>~8~L~.aeze~#~!w~q}Q=PI?=}^;~?e~s~%~ @}H~e}Q=}V~j}w~)}U},ye}|}HX~F~8r}Q=~:} }J}q}7^~?e0~i#}O~ao}Q=}^}kA t~N~Ho}r~d~_y~a}B}Q=}4}k~?~f~.~s~Co]q~hw~8}v}Q=Cv?}7~q~s}=o}z}[~_~9}!~v}Q=~]~SZ~2}RI}ao?~^n~P}m~g}Q=}^~ #R.~W~?e~8}|~!XF~j}Q=.}{~t}:}p}jZe#~;~Z~7I}5}Q=:}J_~4~L};},e}3}J}0~i8}l}Q=}X~qWc}2~;te}p}R~V~t~Q}d}Q=~Wj}9}!}(u~Ne}0/}5TS}r}Q=~-y}OU}Fp~Do:~fy}B~L~o}Q=~@~R}L}G~J}%~Do}2}N}*}V}S}m}Q={}t}!}]}=~6~Go!~e~.t}R}k}Q=}e}e~9}=~i}U~?o~c,}N}zvw}Q=}9W}S9~(2}#eb}d}A~7}N}>}Q=H,}1r}L~n~?o~+}GBq~0V}Q=}z}Bt~C}5I-or~8)iIV}Q=}Q}ds}T}L}K};o}:Yle~a~-}Q=}Z}n} }J}?~f9o~G~N}Z~r}h~-}Q=~h~3~m}S}9g}=o5C~2~5i~-}Q=}V}h~,j}F}Q}ao5~B~o}0~/~-}Q=~t}(}NhuW}ao}f}K]~9}q~-}Q=~%~7:}1}x~U},e=n~s}[fV}Q=^~o~R}B~fuZo~C%}qbO}>}Q=Qj}K}J#~2~Neu~#P%~b}>}Q=}NN~=}l~L}qle}DJ~hX}_w}Q=]~h~n}:~J}>}noIY~3}J}|}m}Q=t})}Gk}vf~?oK}U}A}O}]~o}Q=h;W}*~G}19o}5~;6}RY}r}Q=a}#}/}Mc~7~No~b~^d}{~w~@}Q= ~tG}c}K}5},e}Oq~t~w~;~(}Q=~v}X@~#}:}p~*e~kV}H]}W}b}Q=;}u~J~Ux}vlo~Dd~![u~j}Q=dC}_~V}i~]ZeX~:T}O{~g}Q=}i}?h}rg:~?o~q;~X)}c~v}Q=}3hN~,}T}dno}W~J~+}V})}p}Q=~V}B},}+~r6No?}-~A}xd~[}Q=~(~r~K,}8}8~^ocJ~s~-}z}7}Q=}P}^q~ N~P}2o~[8~Pmkj}Q=}|}U~X}!}Y~jAe},@}k}z~X}o}Q=~)b>~L~W~1se66~lW};~A}Q=};,}D,+~J~Col}WnZq~.}Q=~F}&~4~l}a_~,e}%}.}F~2}{z}Q=T~)o~%}s~)~Xon~c~3~a*~F}Q=~1}&}Q~U}&~.},e}e~nPK~0~w}Q=~n~mba~Gf~Ger#~T}NQ~s}Q=~v~_}^~Z~+~p}zo}w}_~%rQ~l}Q=~C}%}x~^~:Y~De}5~%~m}O~-~5}Q=}y~w}s}F~HZ},oq}v~*}38}Q}Q=~[{~f~9~w~e}No~>T}[}Tw}_}Q=1~]~I}?G}m},o}*~V}W~*}/~r}Q=t~?}5v~K~=}IoF}1~>Ly;}Q=~W~t}eQ~4}Q~Xo}F3}>P}V.}L=~+~iC>~ ;5e~1~#}P},h4}L=}b}j~^}y~>}7~Xo:h~ }c~YI}L=~n4~jP{abe~U}-}2~i}{W}L=~N#~-~Su~l}^e}wz;C}l!}L=}b~V:}s~H} ~Ge}P}s}#}gk}|}L=}KYJv~j~+};e~!}u3~Ns}:}L=}IW~^N~dQ}Kef},}L~f!})}L=~1~!~.}iR~t9o}y~en}N)=}L=S}y;=n}5~Ho}+}]8}F}.F}L=}4}div{0},oL}]07~C}[}L=}r8}?~I}2}k5e~C}m~>~fR}e}L=?,1!~0~X}zo}j}i}f[~lx}L=}b~^~#~Fc~m}^e}2u~k*}(f}L=}PQ%}b~V}*~Gex~v%}_/b}L=g~3~v8/~F}zoC}{Z}%~Z}+}L=}f0F}G}B}H}]o}3}>~MO}R}a}L=~%}n}*x+}v5e~]=~,}u}g},}L=A}/~_}Z~2~J}ie}i}A~;~>}Z~/}L=@~X~%~HI~&~Ho~8},}mw~j}m}L=}h56~4}j{~*ok}K}^}.}0~j}L=7!~(&o~e}^e}|~mU}QD~[}L=u}q}d~e~N}!~Ge~Z~[Q})}!~J}L=}Q}2}s}&}d}9~te1|a}cyz}L=~b~l}Gp~[})}^oO~E~U}5#~k}L=~_~+~X~R}G}]~:e}M},~0~B~#}u}L=}]~.x&~#.~6ekA~H}!~Y}_}L= v}y}6]}g}(=P}K~;~?}#}_}g}?      } rx}N}N}N}N}N}Wr3     } =J}N~V}O}O}O}t=}w}m}3}N}N}N}Wr}t|}0}{}c}4Lr~e=~Q~,}! @=     V~]= &}dv)M~A}BL}z~d~=r9~9})H}E~v}ye     9~]= &}fv)M7}er}7}s~Fr!~&} }M7~o_}7     x~]= &}tv)M}e|M~:y~Frsc}v~F}m}D6}7     1~]= &}]}C)M}@}.~C}5Y~Fr~F}K}V~0p~G}(o     !~]= &}d}C)M}=~:~uC~E~7r} ~3}3~?fD+}7      ~]= &}f}C)Mx_~Y~,U~7r~.~G}A}0}:}MK}?     } ~M= &}t}C)M~@}a}aP+~7r}*)}z~b}_]~fe     j~M= &}]}*)M}0f}N}A~I~%rx~N}Z}a~q~g!}?     V~M= &}d}*)M9}j~/~iF~%r~^9~J~7~R~V~c}?     9~M= &}f}*)M!~L~[~4~5~1r}M}!}p}OhZ~Q}?     x~M= &}t}*)M}n~sK~m}]~1r=}V~h}vO~PT}?     x~M= &}]}G)M}n~sK~m}]~1r=}V~h}vO~PT}?     1~M= &}d}G)M}=~h~>&}3~1ry~8~6H}E~m[}7     !~M= &}f}G)M}jf~#}j~A}sr+}J}u}Io~jg}7      ~M= &}t}G)M~@}l}l~S}K}sr@~@}z}%~qgg}?     } ~K= &}]e)M}0{~r~,.}srq~m.#}o~@~Q}7     j~K= &}de)M},b~4}E}kzrG*~K}S}QQ4}7     V~K= &}fe)Mz~v~N~c1zrB}.~K~0}TX@o     V~K= &}te)Mz~v~N~c1zrB}.~K~0}TX@o     9~K= &}]}?)M1}1sR}B~hr~Ce}O}l}H}#0}?     x~K= &}d}?)Mx~f}x}5@}Ur}E~j}a~U}p~Q}!}?     1~K= &}f}?)M@}Ha8}|}Ur2;=}J}[}:M}7     !~K= &}t}?)Mj}[Q/~S~+rD}I~P~)~X~[/}?      ~K= &}]~3)MV~/~;~&~H~.rt~G~-}I}[~T}|}?      ~K= &}d~3)MV~/~;~&~H~.rt~G~-}I}[~T}|}?     } }_= &}f~3)M},}.5}a~Y}xr~H}p~,}&}VJW}?     j}_= &}t~3)Mj9J}f}_~Prq},~+=};J~[e     V}_= &}]=)M}V~4go6~Pr}X~#}R~f}9~D~c}7     V}_= &}d=)M}V~4go6~Pr}X~#}R~f}9~D~c}7     9}_= &}f=)Mc~K~U~m}-}fr~l~7~#+~w}s}H}7     x}_= &}t=)Mz!lVB~Ar:}y~kBr}7}!}?     1}_= &}]j )M} 2(}]}l~;r}e}F~6}/},~k}!}?     1}_= &}dj )M} 2(}]}l~;r}e}F~6}/},~k}!}?     !}_= &}fj )MzW}u?~=~qrq~4~a}k-p2}7      }_= &}tj )M},}rmP;~Jr}Cc2~-}8~0h}7      }_= &}]~# )M},}rmP;~Jr}Cc2~-}8~0h}7     } L= &}d~# )M}V}>~l}W~Q~Jr~H}c8},~,~s!}7     jL= &}f~# )M9}xN}!~R}ore}=~WU~#4M}?     jL= &}t~# )M9}xN}!~R}ore}=~WU~#4M}?     VL= &}]~Y )M},h!}YA~er}*}J}|~R}a}=ke     9L= &}d~Y )M@g}@}-~u~Yr7}oAMP~*}E}7     xL= &}f~Y )Mx}:~F}H}p~#r~O}kER}m9}g}7     xL= &}t~Y )Mx}:~F}H}p~#r~O}kER}m9}g}7     1L= &}]~e )M},z}+}S~ jr~K}c~5}n~Of>}?     1L= &}d~e )M},z}+}S~ jr~K}c~5}n~Of>}?     !L= &}f~e )M} ~k}&~X~2rrL}%}k~S}Ji~c}7      L= &}X~e )[}!a8}|~Ere @}H~dt}H}?      L= &~t}o )[}!a8}|~Ere @}H~dt}H}?     } k= &}d}o )Mj}c~H}J}1or3~EC}e}#4^}7     jk= &}f}o )M} }F}*s~^~[r~A~(}c~5~W}C~c}?     jk= &}t}o )M} }F}*s~^~[r~A~(}c~5~W}C~c}?     Vk= &}]~J )MV}&~=|~e}Tr}I~9}:~R}3}+K}?     Vk= &}d~J )MV}&~=|~e}Tr}I~9}:~R}3}+K}?     9k= &}f~J )Mx}W~t~1@}vr~8b}%}f})~Z~Q}7     xk= &}t~J )M!3=8D~!r}#}1~qU}c(g}?     xk= &}]~q )M!3=8D~!r}#}1~qU}c(g}?     1k= &}d~q )M} D~O~ &~nr~pK~r~.~8}1~d}?     1k= &}f~q )M} D~O~ &~nr~pK~r~.~8}1~d}?     !k= &}t~q )M9}k}QXl~gr:}k~Hy}1}+O}?      k= &}]~; )M9EjP>~jr~X}^X}i~0~V}.}?      k= &}d~; )M9EjP>~jr~X}^X}i~0~V}.}?     } @= &}f~; )M9WA~i]}lr}Am~=}W}w}z_}?     } @= &}t~; )M9WA~i]}lr}Am~=}W}w}z_}?     j@= &}]~A )Mju~]}e5}rr}Q}>Lt}R}Y~d}7     j@= &}d~A )Mju~]}e5}rr}Q}>Lt}R}Y~d}7     V@= &}f~A )Mj}6}B~C~0}kr~(}6~Q~M}p(~Me     V@= &}t~A )Mj}6}B~C~0}kr~(}6~Q~M}p(~Me     9@= &~t}f )[}=G}{}z~-rp:}S}+~Q9}3}7     9@= &~(}f )[}=G}{}z~-rp:}S}+~Q9}3}7     x@= &}f}f )M9~F8D}B~Zr}C~I}y~?}J~*H}7     1@= &}X}f )[}Y}V~@j~Hr~U~I~%~]}+h~po     1@= &~t~P )[}Y}V~@j~Hr~U~I~%~]}+h~po     !@= &~(~P )[2Q}H} Brp1~80=~4W}7     !@= &~P~P )[2Q}H} Brp1~80=~4W}7      @= &}6~P )(@= &~_}x )*j}L= &~(}x )[}]iT29=~5}!~_}OQ~;2}7     9}L= &}f}x )M9~?}e~9!},=~1~&~43}c~f6}7     1}L= &}X}x )[}fH~c}4}j=t4~mu~[V}H}7      }L= &}]~. )M1}u}]n&V=~6~ k~SjE%}?     j}Q= &~(~. )[}g~7{q}m=H#}7ib[~d}7     9}Q= &}f~. )Mj~-O~(~N~@=}h~Q~mz~u~TW}7     1}Q= &}t~. )Mj~i~+b}x}b=8H}MFL}IY}7     !}Q= &}]~+ )Mj3j}&}X{=Z}G}f}[~3EG}7     } ~b= &}d~+ )Mx}R}s}G~Z~g=}{~00~9nu~c}7     V~b= &}f~+ )M} }s}r~M}7~n=~ J~k~o}1~A~d}?     x~b= &}t~+ )MV~Z~R~m}t~!=h^ne3f~d}7     1~b= &}]}U )Mj}X>~% }p=u~b~_}d~*h~2e      ~b= &}d}U )M1~Vn}1}%}B=~8F}7}*~SE6}?     j~2= &}f}U )Mx}5~*~A-~)=}W}I~&}!9},K}7     V~2= &}t}U )M1o%}e}no=~%}b~m~q}s}R~Q}?     x~2= &}]~h )M!>}i}C~;~E=} |}(~j}Ij}.}7     1~2= &}d~h )M} ~k}C~X~5r=#>}>}[~=t~c}7      ~2= &}f~h )M} }|}z}^M~#=L8}.}U}=}L/}?     } }q= &}t~h )M@6}S}!~(~#=t}Ovd}^}r~d}?     V}q= &}]z )M9}a4U}s~Y=}>~v~B}xN~_*}?     9}q= &}dz )M},T}V}Yl~e=}]}/}P6~@}:~qe     1}q= &}fz )M}V}%}i}?~X}o=}=}v#}J~T}i~c}?     !}q= &}tz )M}V}>p}W}|~J=~;}hf}W~5}%~Q}?     } }X= &}]}s )M2~D~EJ}#~q=}=}ge~d~,~hW}?     j}X= &}d}s )Mmi~,I@~q=~L/~U}W~*E~c}7     V}X= &}f}s )Mcd}2~*}]~;=.}8~Xm2q_}7     x}X= &}X}s )[}C}q~j~E~A=}s~d}t~(}J}?8}7     1}X= &~t~1 )[~&~f~m~m}f=S;V}eHL8}?      }X= &}d~1 )M} ~te~b~?~P=f/~9c}8}/H}7     } }t= &}f~1 )Mz}c}#}M}&}x=~(~L}bJ~*~W4}7     j}t= &}t~1 )M} }Gv~Cz}x=}vI}J~V}o}P}.}7     V}t= &}]~% )M2@~q~>S~.=~1}!~O~J}/~2ko     x}t= &}d~% )M},~7}V}?~g~+=~W}VT~&}H;}H}7     1}t= &}f~% )M2}u;G~6}U=P~K&x}|I~Ye     !}t= &}X~% )[~ip}5~M}U=E}^~)lT/~Po      }t= &}]~7 )M}V~nN_}O~h=P~p4~P~2}xD}?     j~5= &}d~7 )M}e~RxvAz=~XJ~b[~k~U}@e     V~5= &}f~7 )MxU}K}.}oz=}t}Xe[~,R}|}?     9~5= &}t~7 )M~5}|}z}^M}s=_@~o};G/~d}7     x~5= &}]~F )M}@}b}x~SQ}s=~B[~o~&~+~/}!}?     1~5= &}d~F )M}I~m};}Or}s=}p}7F}Z~b~I~d}?     !~5= &}f~F )M}TGs|O~1=}X~[}R~[~s~C>}?     } }u= &}t~F )M},~f}+@~E~1=~K+c}F}y~U}H}?     j}u= &}]~= )Mx~%~LkO~%=}Te/~%}w~4H}7     V}u= &}d~= )M2~Ey}KQ~%=~A~:k}V~+aE}?     9}u= &}f~= )MP}%~:}-~Y~%=~S}73}v}J}GR}?     x}u= &}t~= )M~5~F6~vW~7=~_} },~2Xp7}?     1}u= &}]~  )M~AA~Y~*A~7=i~=}K:}U}|}:}7     !}u= &}d~  )MPM~0} }f~7=}m}M>D}]!}g}7      }u= &}f~  )MVv8{,~F=~V~;}9~Bm~E}g}?     } }(= &}t~  )Mz~A~6~&Z~F=}L1n}Q~b}5g}?     j}(= &}]}M )?x~V~p}7~F~F=~fl}m7}H)>}7";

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
