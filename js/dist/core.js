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
  sin: FUNCTION,
  cos: FUNCTION,
  tan: FUNCTION,
  asin: FUNCTION,
  acos: FUNCTION,
  atan: FUNCTION,
  erf: FUNCTION,
  atan2: FUNCTION,
  hypot: FUNCTION,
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
var BYTE_LENGTH = 150539;
var FIRST_LEAD = 125;
var TEXT = " %(*+.486=@)50KA2FIMPV_NS[]Geclh!/,3}7~^~h~9H}A}>x~J}4}Z}GR}/y}*w~na}5}!}0}&}LQ}E~:91&X}Jb}+}bE}9}6}V}M}K~iJ}Td}N}1~@}O}8~3|~+~B~o}p~ff}-C}(U}B}R}Uos}^}Cn-TLzjYrD}=g7mt~K}S~Z~!O}#}n}PB;}o}c}g~#},}[}w}Y~/~r~A~c~?}y~_p~[~P~;~k~t~G}|}j}.~ }d~=~0}k~CZ}?u}q}e~l~4}s}t~M~d}Q}u}3}%~T}F~j~N~u~p}D~,~-}]};~a~H^}H~&qi~(~b~s~5~O~v~*~7~g~q~.~L~X}h~Ev}l~Y}v~D~I~S~>}{~Q~1~R~e~U~m~w{~V~8~Fk} })}X}m~]}a}x~%~W}_}@:W>}I~)~6~2}i}:}r}f}z}W#}2? Ugz%   %W%/}(*BBB }(.BBBBB }(+BBBB }(%B%}#}(  }(4BBBBBB }(.BBBBB%B}((BB%B}((BO }((}#}#%}#}((}#B%}#}(*BBB%}#}(6BBBBBBBB }(4}#}#}#}#}#B%}#}(.B}#}#}#}# }(*B}#}# }(+BBBO }(.BBO}#}# }(.BBBB}# }(+BBB}n }(5BBBBBBBBBBBB }(4BBBBB}n }(=BBBBBBB}n}n }(+BBB}n%B}(%}n%B}((B}n%B}(*BBB%B}(.}#B}#}#}#%}#}(+}#}#}#}#%}#}(*BBO }(%}P%B}(%B }( %B(I%*ojt4zozY}=~Z(%+;;+*}Q*~M*+4%%%)% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       5((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%((0%%((  KA                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%( (  *   * (  *(((*   * +  +(*   *   *   (*((((*   (*   (*   *   (*+( ((2(%+(F ((%+IM(++(%(   (*   *   (*   *   +(*((((((((((((     (%(PV%_(.%%(8%.((%((NS[4.8].(                 .....%(((6Ge(  c6 =@=l@h!+.%r%}N}N4~5~Jp(B%&}F;A)O #5   ;   ;   ;   ;)O #5???B???B???B???B)O #5???????B???????B)O #5       ;       ;)O #5????????????????)O #5  :h  :h  :h  :h)O #5  v}0  v}0  v}0  v}0)O #5      :B      :B)O #5 ; ; ; ; ; ; ; ;)O #5?B?B?B?B?B?B?B?B)O #5?O?O?O?O?O?O?O?O)O #5;B;B;B;B;B;B;B;B)O #5 }! }! }! }! }! }! }! }!)O #5  ;}]  ;}]  ;}]  ;}])O #5  ;E  ;E  ;E  ;E)O #5  ;B  ;B  ;B  ;B)O #5  ;}!  ;}!  ;}!  ;}!)O #5  ;4  ;4  ;4  ;4)O #5% 6 % 6 % 6 % 6 )O #5 6}2? 6}2? 6}2? 6}2?)O #5%   %   %   %   )O #5?B  ?B  ?B  ?B  )O #5? ? ? ? ? ? ? ? )O #5 ? ? ? ? ? ? ? ?)O #5% % % % % % % % )O #5 }# }# }# }# }# }# }# }#)O #5%%%%%%%%%%%%%%%%)O #5  ;9  ;9  ;9  ;9)O #5   }O   }O   }O   }O)O #5   x   x   x   x)O #5      :9      :9)O #5      R}8      R}8)O #5      }F}>      }F}>)O #5      RP      RP)O #5      }FT      }FT)O #5      R}4      R}4)O #5      }F}1      }F}1)O #5   (  Z&   (  Z&)O #5??  ??  ??  ??  )O #5      :&      :&)O #5%       %       )O #5   }M   }M   }M   }M)O #5   }D   }D   }D   }D)O #5      {~s      {~s)O #5      :}E      :}E)O #5      }!}J      }!}J)O #5      {}J      {}J)O #5      :}J      :}J)O #5B B B B B B B B )O #5      }F}J      }F}J)O #5   }:????   }:????)O #5      S1      S1)O #5      }mX      }mX)O #5      }m~b      }m~b)O #5i   i   i   i   )O #5       i       i)O #5      {9      {9)O #5}8}8}8}8}8}8~O9}8}8}8}8}8}8~O9)O #5}8}8}8}8}8}8~l9}8}8}8}8}8}8~l9)O #5      61      61)O #5FFFFFF}o9FFFFFF}o9)O #5      21      21)O #5NL~(_L~(~39NL~(_L~(~39)O #5      P1      P1)O #5]Z%]Z%}>9]Z%]Z%}>9)O #5]Z%]Z%}f~:]Z%]Z%}f~:)O #5      e1      e1)O #5w~*~3~l~Fc~*~:w~*~3~l~Fc~*~:)O #5  ;1  ;1  ;1  ;1)O #5  1E  1E  1E  1E)O #5  1~*  1~*  1~*  1~*)O #5 1   1   1   1  )O #5}Q~d}>9}Q~d}>9}Q~d}>9}Q~d}>9)O #5   q   q   q   q)O #5 }(#???}@9 }(#???}@9)O #5 d%   :9 d%   :9)O #5     R~[i     R~[i)O #5     R~[1     R~[1)O #5}2}cxoEV}i9}2}cxoEV}i9)O #5      }{X      }{X)O #5      }{~b      }{~b)O #5  }W}2X}Z})q  }W}2X}Z})q)O #5}.}!L}t5U}u}E}.}!L}t5U}u}E)O #5:*  :*  :*  :*  )O #5      :?      :?)O #5}@}0}f}2X}Z})9}@}0}f}2X}Z})9)O #5      bi      bi)O #5     R}[1     R}[1)O #5      i9      i9)O #5kb~6}^}+})~o~:kb~6}^}+})~o~:)O #5~f~C}S~-}T}P~P~:~f~C}S~-}T}P~P~:)O #5      {q      {q)O #5  }F~b  }F~b  }F~b  }F~b)O #5  ~NX  ~NX  ~NX  ~NX)O #5 )i}9 )i}9 )i}9 )i}9)O #5 )i~7 )i~7 )i~7 )i~7)O #5 ~j   ~j   ~j   ~j  )O #5      :q      :q)O #51}n}2?1}n}2?1}n}2?1}n}2?)O #5B}f}WBB}f}WBB}f}WBB}f}WB)O #5}W?????}@9}W?????}@9)O #5(     :9(     :9)O #5      R}J      R}J)O #5      2       2 )O #5      Si      Si)O #5      }V1      }V1)O #5      vX      vX)O #5      v~b      v~b)O #5      ;9      ;9)O #5   }CEV}i9   }CEV}i9)O #5    }J}Z})9    }J}Z})9)O #5e~*De~*D^9e~*De~*D^9)O #5      iq      iq)O #5~P}7}6~P}7}6~b9~P}7}6~P}7}6~b9)O #5}8}8}8}8}8}8~Oq}8}8}8}8}8}8~Oq)O #5~ }.}.}.}.}.~g9~ }.}.}.}.}.~g9)O #5      vq      vq)O #5}8}8}8}8}8}8~I9}8}8}8}8}8}8~I9)O #5}S&bA}m}q}b~&}S&bA}m}q}b~&)O #5}0L}t5U~f!~&}0L}t5U~f!~&)O #5      pQ      pQ)O #5 (1E (1E (1E (1E)O #5 }j????}@9 }j????}@9)O #5 w    :9 w    :9)O #5}:q}2?}:q}2?}:q}2?}:q}2?)O #5}@B#B}@B#B}@B#B}@B#B)O #5~0:}s}O2}0=~:~0:}s}O2}0=~:)O #5   zRC~D9   zRC~D9)O #5      }!~s      }!~s)O #5  ;}6  ;}6  ;}6  ;}6)O #5}v}wP~UTi}#q}v}wP~UTi}#q)O #5T2~P[}  }D9T2~P[}  }D9)O #5~2~*Gt2}4~Fq~2~*Gt2}4~Fq)O #5c~p}3}:~Hs+1c~p}3}:~Hs+1)O #5}cI} k^}QPi}cI} k^}QPi)O #5~T~*&}O}z/=1~T~*&}O}z/=1)O #5}:B~w?}:B~w?}:B~w?}:B~w?)O #5}@?~&B}@?~&B}@?~&B}@?~&B)O #5~0:}s}O2}0[~:~0:}s}O2}0[~:)O #5   zRCk9   zRCk9)O #5~+}w;~m4E}8i~+}w;~m4E}8i)O #5}&i}d~,~U1}Y1}&i}d~,~U1}Y1)O #5}V}#P}G#~C},i}V}#P}G#~C},i)O #5-})}X~1}@^}>i-})}X~1}@^}>i)O #5~_}9k6}w}N71~_}9k6}w}N71)O #5}KK}H}?~)}zpi}KK}H}?~)}zpi)O #5}:q}X?}:q}X?}:q}X?}:q}X?)O #5}@B~EB}@B~EB}@B~EB}@B~EB)O #5 ;   ;   ;   ;  )O #5  ;}*  ;}*  ;}*  ;}*)O #5:9  :9  :9  :9  )O #5  ;?  ;?  ;?  ;?)O #5???}P???}P???}P???}P)O #5~AU%}Y~G~X>q~AU%}Y~G~X>q)O #5}7_~f~.},t#9}7_~f~.},t#9)O #5{~o~u?{~o~u?{~o~u?{~o~u?)O #5q}DsBq}DsBq}DsBq}DsB)O #5  ;   ;   ;   ; )O #5  ;~;  ;~;  ;~;  ;~;)O #5  1}b  1}b  1}b  1}b)O #5}:h  }:h  }:h  }:h  )O #5  1~v  1~v  1~v  1~v)O #5S}=}/9S}=}/9S}=}/9S}=}/9)O #5}L~d}]9}L~d}]9}L~d}]9}L~d}]9)O #5  y9  y9  y9  y9)O #5  K~H  K~H  K~H  K~H)O #5}y~&q~n}y~&q~n}y~&q~n}y~&q~n)O #5   9   9   9   9)O #5}1}]}h}G}1}]}h}G}1}]}h}G}1}]}h}G)O #5}2~d}>}E}2~d}>}E}2~d}>}E}2~d}>}E)O #5F}Q}>~&F}Q}>~&F}Q}>~&F}Q}>~&)O #5~ }.}%~b~ }.}%~b~ }.}%~b~ }.}%~b)O #5;~Ek?;~Ek?;~Ek?;~Ek?)O #5?}k~gB?}k~gB?}k~gB?}k~gB)O #5  v~b  v~b  v~b  v~b)O #5      d1      d1)O #5       1       1)O #5 ;2& ;2& ;2& ;2&)O #5  iE  iE  iE  iE)O #5  i~*  i~*  i~*  i~*)O #5!}7  !}7  !}7  !}7  )O #5}=~d~d~&}=~d~d~&}=~d~d~&}=~d~d~&)O #5{}t}:?{}t}:?{}t}:?{}t}:?)O #5q}NWBq}NWBq}NWBq}NWB)O #5 %(*+.486=@)50KA)O #5K 1}MK 1}MK 1}MK 1}M)O #5}P 1}M}P 1}M}P 1}M}P 1}M)O #5  1}M  1}M  1}M  1}M)O #5}S~I~6}&}S~I~6}&}S~I~6}&}S~I~6}&)O #5D}-MQD}-MQD}-MQD}-MQ)O #5~*}e}U}E~*}e}U}E~*}e}U}E~*}e}U}E)O #5}B}xm~:}B}xm~:}B}xm~:}B}xm~:)O #5m}=}/9m}=}/9m}=}/9m}=}/9)O #5??B9??B9??B9??B9)O #5 1~gw 1~gw 1~gw 1~gw)O #5?9  ?9  ?9  ?9  )O #5:h  :h  :h  :h  )O #5??Bi??Bi??Bi??Bi)O #5??B???B???B???B?)O #5  ;i  ;i  ;i  ;i)O #5???}h???}h???}h???}h)O #5  ;}D  ;}D  ;}D  ;}D)O #5   }#   }#   }#   }#)O #5   Q   Q   Q   Q)O #5Z~G~5%}z~S>qZ~G~5%}z~S>q)O #5}E};_}8~F}n#9}E};_}8~F}n#9)O #5      }jX      }jX)O #5~O.    }j~b~O.    }j~b)O #5}:???}:???}:???}:???)O #50}z~qi0}z~qi0}z~qi0}z~qi)O #5??B ??B ??B ??B )O #5}I+~n9}I+~n9}I+~n9}I+~n9)O #5  ;q  ;q  ;q  ;q)O #52}?S92}?S92}?S92}?S9)O #5~,}At9~,}At9~,}At9~,}At9)O #5}E~d}!1}E~d}!1}E~d}!1}E~d}!1)O #5{9  {9  {9  {9  )O #5}.}!L}t5U}u}H}.}!L}t5U}u}H)O #5  }W}2X}Z})9  }W}2X}Z})9)O #5 {?????? {??????)O #5}2}cxoEV|1}2}cxoEV|1)O #5  }W}2X}Z}[q  }W}2X}Z}[q)O #5}.}!L}t5U}K}E}.}!L}t5U}K}E)O #5     !}[1     !}[1)O #5}4}Je}x~8a~1}L}4}Je}x~8a~1}L)O #5OP}%E~V~!}UQOP}%E~V~!}UQ)O #5?~_?~_?~_?~_?~_?~_?~_?~_)O #5 }W }W }W }W }W }W }W }W)O #5 }S }S }S }S }S }S }S }S)O #5?h  ?h  ?h  ?h  )O #5}:A  }:A  }:A  }:A  )O #5              :9)O #56 6 6 6 6 6 6 6 )O #52 2 2 2 2 2 2 2 )O #5     }W??     }W??)O #5~P}7}6~P}7}6~bq~P}7}6~P}7}6~bq)O #5}8}8}8}8}8}8~Iq}8}8}8}8}8}8~Iq)O #5;     }{X;     }{X)O #5 2   2   2   2  )O #5      :*      :*)O #5      Z}g      Z}g)O #5      RQ      RQ)O #5      1~:      1~:)O #5    {???    {???)O #5      ~Oq      ~Oq)O #5~Q~&~2}Y-}f}t}H~Q~&~2}Y-}f}t}H)O #5}.}S}>~(~0}_/~:}.}S}>~(~0}_/~:)O #5~3}XlB}T}P~P~&~3}XlB}T}P~P~&)O #5b}r~7[Z%}f~:b}r~7[Z%}f~:)O #5Sd~(_L~(~3qSd~(_L~(~3q)O #5}M}8}8}8}8}8~l9}M}8}8}8}8}8~l9)O #5}q}.5X}!}u-}H}q}.5X}!}u-}H)O #5~d} }4}V0I})}E~d} }4}V0I})}E)O #5}&}3pR}+})~o~&}&}3pR}+})~o~&)O #5}^~r}0~l~Fc~*~:}^~r}0~l~Fc~*~:)O #5}z~_%]Z%}>q}z~_%]Z%}>q)O #50FFFFF}o90FFFFF}o9)O #5}8}8}8}8}8}8oq}8}8}8}8}8}8oq)O #5 }:?????? }:??????)O #5      }F}0      }F}0)O #5;~W}T~[}&}%DQ;~W}T~[}&}%DQ)O #5z}dXd~>0>9z}dXd~>0>9)O #5}W???????}W???????)O #5}g~7~gzRCk9}g~7~gzRCk9)O #5   }Z~r[}q}L   }Z~r[}q}L)O #5  }(]U~pv}E  }(]U~pv}E)O #5  1}O}z/}r9  1}O}z/}r9)O #5~(}6!~^~ }gO}0~(}6!~^~ }gO}0)O #5      R&      R&)O #58~fP}*~h~4~[Q8~fP}*~h~4~[Q)O #5S}4b}O}z/}r9S}4b}O}z/}r9)8}i}Z} ([CCnj}Un}=o}R7Csmj}R7nYjC7U}BLo% 4gr}=oU}U (K}RmzgmzCsLYU7aw *5}RmzgmzCnj7aw +@o}S7}=ozoC}*y 4@o}S7}=ozoCaw =)gmzCsLYU7}*y 5)gmzCsLYU7aw 2=gmzCnj7aw I0zoUjCYsC~KY}=}Ug V6U}U}UC}BYYL _6U}U}UCnj7}! N=U}U}UCmnj7}! N=U}U}UCnj7}/a S@U}U}UCmnj7}/a S=U}U}UCnj7}*y [@U}U}UCmnj7}*y [=U}U}UCnj7aw ]@U}U}UCmnj7aw ])U}U}UCsLYU7}/a G5U}U}UC}BsLYU7}/a e)U}U}UCsLYU7}*y c)U}U}UCsLYU7aw l6gm}BCnj7}! h=gm}BCmnj7}! h=gm}BCnj7}/a !@gm}BCmnj7}/a !=gm}BCnj7}*y /@gm}BCmnj7}*y /=gm}BCnj7aw ,@gm}BCmnj7aw ,)gm}BCsLYU7}/a 35gm}BC}BsLYU7}/a }7)gm}BCsLYU7}*y ~^)gm}BCsLYU7aw ~h6zmLC}BYYL ~96zmLCnj7}! H=zmLCmnj7}! H=zmLCnj7}/a }A@zmLCmnj7}/a }A=zmLCnj7}*y }>@zmLCmnj7}*y }>=zmLCnj7aw x@zmLCmnj7aw x)zmLCsLYU7}/a ~J5zmLC}BsLYU7}/a }4)zmLCsLYU7}*y }Z)zmLCsLYU7aw }G)}UntCsLYU7}/a R5}UntC}BsLYU7}/a }/)}UntCsLYU7}*y y)}UntCsLYU7aw }*6U}BgCnj7}! w=U}BgCnj7}/a ~n=U}BgCnj7}*y a=U}BgCnj7aw }5)U}BgCsLYU7}/a }!5U}BgC}BsLYU7}/a }!)U}BgCsLYU7}*y }0)U}BgCsLYU7aw }&0}R}CUnjCsLYU7}*y }L5}R}CUj}^ogC}BYYL Q5}R}CUj}^ogCnj7}! Q0}R}CUj}^ogCmnj7}! Q0}R}CUj}^ogCnj7}/a }EK}R}CUj}^ogCmnj7}/a }EA}R}CUj}^ogCsLYU7}/a ~:2}R}CUj}^ogC}BsLYU7}/a 90}R}CUj}^ogCnj7}*y 1K}R}CUj}^ogCmnj7}*y 1A}R}CUj}^ogCsLYU7}*y &0}R}CUj}^ogCnj7aw XK}R}CUj}^ogCmnj7aw XA}R}CUj}^ogCsLYU7aw }J@oDmULC}BYYL bKjY7CoDmULC}BYYL }+=LoggC}BYYL }bALoggCoDmULC}BYYL E@oDmULCnj7}! bKjY7CoDmULCnj7}! }+=LoggCnj7}! }9ALoggCoDmULCnj7}! }6)oDmULCnj7}/a }VAjY7CoDmULCnj7}/a }M@LoggCnj7}/a }K2LoggCoDmULCnj7}/a ~i)oDmULCnj7}*y JAjY7CoDmULCnj7}*y }T@LoggCnj7}*y d2LoggCoDmULCnj7}*y }N)oDmULCnj7aw }1AjY7CoDmULCnj7aw ~@@LoggCnj7aw }O2LoggCoDmULCnj7aw }8)oDmULCmnj7}! bAjY7CoDmULCmnj7}! }+@LoggCmnj7}! }b2LoggCoDmULCmnj7}! E5oDmULCmnj7}/a }V2jY7CoDmULCmnj7}/a }M)LoggCmnj7}/a ~3FLoggCoDmULCmnj7}/a |5oDmULCmnj7}*y J2jY7CoDmULCmnj7}*y }T)LoggCmnj7}*y ~+FLoggCoDmULCmnj7}*y ~B5oDmULCmnj7aw }12jY7CoDmULCmnj7aw ~@)LoggCmnj7aw ~oFLoggCoDmULCmnj7aw }p0oDmULCsLYU7}*y ~fFjY7CoDmULCsLYU7}*y f5LoggCsLYU7}*y }-ILoggCoDmULCsLYU7}*y C0oDmULCsLYU7aw }(FjY7CoDmULCsLYU7aw U5LoggCsLYU7aw }BILoggCoDmULCsLYU7aw }R2oDmULC}RYzrLo}S}/y}! }UPjY7CoDmULC}RYzrLo}S}/y}! oALoggC}RYzrLo}S}/y}! sVLoggCoDmULC}RYzrLo}S}/y}! }^0mnj7}!C7YC}BYYL }CKmnj7}/aC7YC}BYYL nKmnj7}*yC7YC}BYYL -Kmnj7awC7YC}BYYL TAsLYU7}/aC7YC}BYYL L2}BsLYU7}/aC7YC}BYYL LAsLYU7}*yC7YC}BYYL zAsLYU7awC7YC}BYYL j0U}U}UC}RYzrLo}Saw Y0gm}BC}RYzrLo}Saw r0zmLC}RYzrLo}Saw D0}UntC}RYzrLo}Saw }=KU}U}UC}RYzrLo}S}/y}! 7Kgm}BC}RYzrLo}S}/y}! mKzmLC}RYzrLo}S}/y}! tK}UntC}RYzrLo}S}/y}! ~K0U}BgC}RYzrLo}Saw }SKU}BgC}RYzrLo}S}/y}! ~Z0nj7}!C7YCnj7}/a }#Knj7}/aC7YCnj7}*y }nKnj7}*yC7YCnj7aw }PAmnj7}!C7YCmnj7}/a B2mnj7}/aC7YCmnj7}*y ;%2mnj7}*yC7YCmnj7aw }o%2nj7}/aC}RLUzrCnj7}! }c%Fnj7}/aC}RLUzrCmnj7}! }g%Fnj7}*yC}RLUzrCnj7}/a ~#%Inj7}*yC}RLUzrCmnj7}/a },%Amnj7}/aC7YCmnj7}! }[%2mnj7}*yC7YCmnj7}/a }w%2mnj7awC7YCmnj7}*y }Y%@}Cn}^}CC~KY}=}Ug ~/%2nj7}*yC7YCsLYU7}*y ~r%Fmnj7}*yC7YCsLYU7}*y ~A%2nj7}*yC7YCsLYU7aw ~c%Fmnj7}*yC7YCsLYU7aw ~?%2mnj7}!C7YCsLYU7}*y }y%2nj7awC7YCsLYU7aw ~_%Pnj7awC7YCsLYU7awCY}U}U p%0nj7awC7YCrUn}= ~[%Fmnj7awC7YCsLYU7aw ~P%Vmnj7awC7YCsLYU7awCY}U}U ~;%Kmnj7awC7YCrUn}= ~k%AjoU}=og7CsLYU7}*y ~t%AjoU}=og7CsLYU7aw ~G%FjoU}=og7C}RYzrLo}Saw }|%IjoU}=og7C}RYzrLo}S}/y}! }j%2sLYU7}*yC7YCnj7}*y }.%FsLYU7}*yC7YCmnj7}*y ~ %2sLYU7awC7YCnj7}*y }d%FsLYU7awC7YCmnj7}*y ~=%VsLYU7}*yCjoU}=og7Cmnj7}! ~0%2sLYU7awC7YCnj7aw }k%FsLYU7awC7YCmnj7aw ~C%IsLYU7}/aC7YCsLYU7}*y Z%M}BsLYU7}/aC7YCsLYU7}*y }?%IsLYU7}*yC7YCsLYU7aw u%N}RYzrLo}SawC7YC}RYzrLo}S}/y}! }q%IsLYU7}*yC7YCsLYU7}/a }e%MsLYU7}*yC7YC}BsLYU7}/a ~l%IsLYU7awC7YCsLYU7}*y ~4%_sLYU7awC7YCsLYU7}*yCY}U}U }s%N}RYzrLo}S}/y}!C7YC}RYzrLo}Saw }t%PsLYU7}*yC7YC}RYzrLo}Saw ~M%VsLYU7awC7YC}RYzrLo}S}/y}! ~d%5znjnzmzC}BYYL ~95zU}SnzmzC}BYYL _5znjnzmzCnj7}! }Q%5zU}SnzmzCnj7}! }u%0znjnzmzCnj7}/a }3%0zU}SnzmzCnj7}/a }%%0znjnzmzCnj7}*y ~T%0zU}SnzmzCnj7}*y }F%0znjnzmzCnj7aw ~j%0zU}SnzmzCnj7aw ~N%0znjnzmzCmnj7}! ~u%0zU}SnzmzCmnj7}! ~p%KznjnzmzCmnj7}/a }D%KzU}SnzmzCmnj7}/a ~,%KznjnzmzCmnj7}*y ~-%KzU}SnzmzCmnj7}*y }]%KznjnzmzCmnj7aw };%KzU}SnzmzCmnj7aw ~a%AznjnzmzCsLYU7}/a ~H%AzU}SnzmzCsLYU7}/a ^%2znjnzmzC}BsLYU7}/a }H%2zU}SnzmzC}BsLYU7}/a ~&%AznjnzmzCsLYU7aw q%AzU}SnzmzCsLYU7aw i%AznjnzmzCsLYU7}*y ~(%AzU}SnzmzCsLYU7}*y ~b%SsLYU7}!Cowz}*sjC7YCsLYU7}*y ~s%SsLYU7}*yC7YCsLYU7}!Cowz}*sj ~O%_sLYU7}!Co~nzyC7YCsLYU7}*y ~*%_sLYU7}*yC7YCsLYU7}!Co~nzy ~7%0sLYY}=CsLYU7}*y ~g%0sLYY}=CsLYU7aw ~q%5}RonLCsLYU7}*y ~.%5}RonLCsLYU7aw ~L%2sLYY}=C}UntCmnj7}*y ~X%@zY}UCmnj7}*y ~E%AsLYY}=C}UntCnj7}*y v%=zY}UCnj7}*y ~Y%2sLYY}=C}UntCmnj7aw }v%@zY}UCmnj7aw ~I%AsLYY}=C}UntCnj7aw ~S%=zY}UCnj7aw }{%FsLYY}=C}UntCsLYU7}*y ~Q%)zY}UCsLYU7}*y ~R%FsLYY}=C}UntCsLYU7aw ~e%)zY}UCsLYU7aw ~m%5U}RYgCsLYU7aw ~w%5U}RYgCsLYU7}*y ~V%AU}RYgCsY}=C}CULtog ~8%5UgnjCsLYU7aw k%5UgnjCsLYU7}*y } %AUgnjCsY}=C}CULtog })%5U7UjCsLYU7aw }m%5U7UjCsLYU7}*y }a%AU7UjCsY}=C}CULtog }x%0U7UjyCsLYU7aw ~W%0U7UjyCsLYU7}*y }_%2U7UjyCsY}=C}CULtog }@%)}RYgCsLYU7aw W%)}RYgCsLYU7}*y >%K}RYgCsY}=C}CULtog }I%)o}=sCsLYU7aw ~6%0o}Srz}/CsLYU7aw ~#()o}=sCsLYU7}*y }i%Ko}=sCsY}=C}CULtog }:%)o}SrCsLYU7aw }W%)o}SrCsLYU7}*y #%Ko}SrCsY}=C}CULtog }2%5o}SryCsLYU7aw ;(5o}SryCsLYU7}*y }o(Ao}SryCsY}=C}CULtog }c(0o}Srz}/CsLYU7}*y },(2o}Srz}/CsY}=C}CULtog }[(0}C~ZrY7CsLYU7aw ~/(0}C~ZrY7CsLYU7}*y ~r(2}C~ZrY7CsY}=C}CULtog ~A()LY}^CsLYU7aw }y()LY}^CsLYU7}*y ~_(KLY}^CsY}=C}CULtog p(0LY}^}/RCsLYU7aw ~;(0LY}^}/RCsLYU7}*y ~k(2LY}^}/RCsY}=C}CULtog ~t(0LY}^}/rCsLYU7aw }j(0LY}^}/rCsLYU7}*y }.(2LY}^}/rCsY}=C}CULtog ~ (5LY}^yCsLYU7aw ~=(5LY}^yCsLYU7}*y ~0(ALY}^yCsY}=C}CULtog }k(Agn}^zYn}UCsLYU7aw };(Agn}^zYn}UCsLYU7}*y ~a(Ign}^zYn}UCsY}=C}CULtog ~H()gnjCsLYU7aw ~&()gnjCsLYU7}*y q(KgnjCsY}=C}CULtog i(5gD}=7CsLYU7aw ~b(5gD}=7CsLYU7}*y ~s(AgD}=7CsY}=C}CULtog ~5()7UjCsLYU7aw ~*()7UjCsLYU7}*y ~7(K7UjCsY}=C}CULtog ~g(57Uj}CCsLYU7aw ~.(57Uj}CCsLYU7}*y ~L(A7Uj}CCsY}=C}CULtog ~X()LYYTCmrC}!C}! }l(5LYYTCmrC}!C}/a ~Y(5LYYTCmrC}!C}*y }v(5LYYTCmrC}!Caw ~D(5LYYTCmrC}/aC}! ~I(0LYYTCmrC}/aC}/a ~S(0LYYTCmrC}/aC}*y ~>(0LYYTCmrC}/aCaw }{(5LYYTCmrC}*yC}! ~Q(0LYYTCmrC}*yC}/a ~1(0LYYTCmrC}*yC}*y ~R(0LYYTCmrC}*yCaw ~e(ILUjo~KngoCTo}=joLgCy  4}RYr~ZC}! ~U(8}RYr~ZC}/a ~m(8}RYr~ZC}*y ~w(8}RYr~ZCaw {(6}RYr~ZC}/y}! ~V(4}=oroU7 ~8(+zYto } ()rY~KCsLYU7}*y ~](5rY~KgCsLYU7}*y }x(IngC}Un}=o}R7Co}SrYjoj7 }i(PrY~KC}R}CUjjoLgCsLYU7}*y ~%()rY~KCsLYU7aw ~W(KsnLLC}CULsCLY}^g }_()rY~KCsLYU7}/a }@(_rY~KCsLYU7}*yC7YCsLYU7}/a W(5rY~KgCsLYU7}/a >(5rY~KC}BsLYU7}/a }I(NrY~KCsLYU7}*yC7YC}BsLYU7}/a ~)(0rY~KgC}BsLYU7}/a ~6(PsnLLCo}SrYjoj7C7U}BLog }:()}RYmj7CsLU}^g }z(FsLU}^}^o}UCrYgn7nYjg }W(5zoUgm}=oC}=mjg #(0}=mjjnj}^C7Y7UL }2(6jo}^Cnj7}! ?(=jo}^Cmnj7}! ?(=gn}^jCnj7}! ;*@gn}^jCmnj7}! }C=jo}^Cnj7}/a }o*@jo}^Cmnj7}/a }o*@gn}^jCnj7}/a }c*)gn}^jCmnj7}/a }g*=jo}^Cnj7}*y ~#*@jo}^Cmnj7}*y ~#*@gn}^jCnj7}*y },*)gn}^jCmnj7}*y }[*=jo}^Cnj7aw }w*@jo}^Cmnj7aw }w*@gn}^jCnj7aw }Y*)gn}^jCmnj7aw ~/*)jo}^CsLYU7}*y ~r*0jo}^C}RYzrLo}Saw ~A*5gn}^jCsLYU7}*y ~c*)jo}^CsLYU7aw ~?*Kjo}^C}RYzrLo}S}/y}! }y*5gn}^jCsLYU7aw ~_*8~K}Co}=oC}! p*6~K}Co}=oC}/a ~[*6~K}Co}=oC}*y ~P*6~K}Co}=oCaw ~;*=~K}Co}=oC}/y}! ~k*)Cnjn7nULn~!o  [Cozg}R}=nr7ojCg7U}RTC}=og7Y}=o }s*eozg}R}=nr7ojCg7U}RTC}^o7C}Rm}=}=oj7 }t*=~=%% &%)d86@)KAFMP{%}?(}s(~w%~F%}|*~l(k%}X%~]%u(}m%~%%~G*}e(~W%:%~M(}3(W%~)%}r%}f%~6%}z%}D(~,(}W%?%}](;(}g(~p(}w(~#(}Y(~c(~/(~?(}F(~[(}y(~P(~G(~;(}|(~u(}j(}d(~C(~=(Z(^(};(}H(~d(~&(~((~O(~b(~v(}%(~*(~q(~.(}h(~E(v(}?%Z% @~4^8~M** %)~u=%5B3 &{i T,.}7 !%H(6!(&%D&%-L/6(1!*}++1!6& }K0%*1!%!4!+!4& ! H(6F% !4&%-,4!6E0 )5%)!6! H( ,=L/5!%H( /8(1(1(1!6&%}b+1!8&(J+1!%H(+,+&{ J+1! &+-/)!%&+-/4!.&~Ui -/=&6/05*)&;i !+!=L,6z~(&6z~(&*7,4!6L/5!4!=L/@!.&~Ui -/)& /+*1!.!6a(Q!.!=a(}!!.!8!+T,8!4!4!8}VG,8a(w!%H(+/K!.!=a(2!.!6a(!!.!=a(R!.!Ka(H!.!@a(~J!.!.}A(w}5*S!.!.}A(H}5*6!.&1T,0!*!=!.&S-!.&6-2~F(! H(+/K!.!0a(i1!%H(+/0!.&%}& ~e1!.!+a(}{1!.X;;;;2}5(v1!.!@a(~L1!.!8a(~71!.!0a(~51!)& }& (!)& }L  !%!(!.&ii -!KF  !*!5-/*!+!4-,+!%H( ,8}90 )5+)!8&%E0*! &+-/)!%&+-/4!.&~Ui -/=&6/05%)!8& }K0(! &+-/)!%&+-/4!.&~Ui -/=!6&8}V0%!6&*7/0)!.&~U -/K!5&*7/2!4H( /4*1!%H(5/+!.!%H(P& E}& ~e1!.&%a(~D1!.!+a(v1!.!5a(~L1!.!*a(i1!.!6a(~71!.!6!ALa(}{1!.!4a(~51!=& }& (!=& }L  (1!4&~w }K+1!%!(!.&ii -!)H( F  5%)!)H( /8!.X}Y;;;;}o(}5(}O!.!+a(d!.!2a(}K!.!0a(}9!.!*a(1!.!4&%T,+&*ta(b!.&%}& ~f!K& }& (!K& }L  !%!(!.&1T!8F  !.!+&}SD,+!.H(v1-a(v1!.!.H(~51!+Ta(~51!.!.H(i1!.H(~L1!+L-a(i1!%!(!.&ii -!)H( F  &}Y2/+& /@!.H(~71,8& }K0 *1& /4!8& }V+1*1!%!.H(}{1!4-!%!+!@! H(6F% !+&%-/+!4&%-,4!.H(~71,8}90 ))!@&%-,@&6E0 ))!*!%H(+,4!5L-/*!A&%-,A!%H( }90 )5%)!%H(+/+& /4*1!%H(5/8!.!%H(P& E}& ~e1!.!8a(v1!.!+a(~51!.!6a(~71!.!4!6La(}{1!.&%a(~D1!.!*a(i1!.!5a(~L1!=& }& (!=& }L  !%!(!.&ii -! H(+F  !*!%H(+,+!5L-/*!4&%-,4!%H( }90 ))!%!%H(2!%H(+!%H(5-}b,@a(P)!.&{i -}7 !@)^(%+B3 &: T,.}7 (1! }+0 !*H(+,8!*H(6,4!+L, L/6!4&%E+1!*H( & }K0%& /8*1!*H(6/4!.!+a(}O!.!+a(d!.!4a(}K!*H(+/4!.& a(H!.!+a(}!!.& a(}9!.!4a(1!.!.}A(}K}5*R!.! a(b!.!.}A(1}5*!!%!(!+!.&R-!.&!-2~F(!%!6-/%! !(-/(!8&%-,8!*H( }90 )5%)!.& a(L!.!+a(}C!.!8a(}U!*H( / !.!+a(6!.& a(S!.!+a(}(!.! a(~+!.!6a(~f!.!.}A(}U}5*2!.!.}A(~+}5* !%!(!+!.&2-!.2~F()!.&: -}7 )~8*(4B%}#(1! }+0 !*&1T/.!*H(+/8!*H( /4!*H(6!+&%D&%-L,+&%}b+1!4& }K0%& / !*H(5}+!+& }VD/+*1(}#!++1!.X;;;;;;;;;B}5* b       ;5%)!.x* )/)& /*!8& }V+1*1!%!)!(x* Z,)}0* !%&6-/%!(&6-/(!*&%-,*!8E0 ))!.!)}0* !4! &%-, E0 )5%)!8& }V+1!4& }K0%& / !*H(5}+!+& }VD/=*1& /*(1(1!=}++1!+& }K0(5%)*1!.!*&*7-X;;;;;;;;;B}5* !*&%-,*!+E0 ))& /6*1& /**1!.!*&*7-,@!(x* !@x* Z,)}0* !%!)}0* !%&6-/%!(&6-/(!*&%-,*!+E0 )!6&%-,6!8E0 ))! &%-, !4E0 )5%)!+& }K0 !4& }K0 !*H(50 & /%*1& /(*1!.!(&*7-X;;;;;;;;;B}5* !(&%-,(!+E0 )!%&%-,%!4E0 )))i*(4B%}P(1! }+0 !*&1T/.!*H(+/8!*H( /4!*H(6!+&%D&%-L,+&%}b+1!4& }K0%& / !*H(5}+!+& }VD/+*1(}P!++1!.X }5* X 5%)!.}A* )/)& /*!8& }V+1*1!%!(}A* !)}#,)}5* !%&6-/%!(&6-/(!*&%-,*!8E0 ))!.!)}5* !4! &%-, E0 )5%)!8& }V+1!4& }K0%& / !*H(5}+!+& }VD/=*1& /*(1(1!=}++1!+& }K0(5%)*1!.!*&*7-X }5* !*&%-,*!+E0 ))& /6*1& /**1!.!*&*7-,@!@}A* !(}A* }#,)}5* !%!)}5* !%&6-/%!(&6-/(!*&%-,*!+E0 )!6&%-,6!8E0 ))! &%-, !4E0 )5%)!+& }K0 !4& }K0 !*H(50 & /%*1& /(*1!.!(&*7-X }5* !(&%-,(!+E0 )!%&%-,%!4E0 )))u.*4B.}P%}#(1! H( ,+&(}90 !+&(T/**1!%!*&*7-}A* X }1+1*1!.,+&%-/.!%!+&*7-,8}A* d0 )!*&%-/4& /.(1!*!+T&(-,6& }K0 *1!8!.&*7-,*!*}A* !=}#,@X????A}g}5* !@X!}w/=!.&%-,.!6E0 )& /*!=X ~B+1& /.5%)*1!8!*&*7-,.!.}A* X????A},!=X!}wX%!*G}#,=X????A}g}5* &%/.!*&%-,*!6E0 ))!+!4}V0(*1!%!4&*7-}A* X }1+1!(}3/0X /@X /=*1X /)!4,(& J+}P!%!4&*7-}A* .X )!5X!}[~#,)!)!0;,)!0}P}n/5!(&%T/4!=X!}[!@~#/=!)/@!=X;;;;2}O0 )!5!@!=~Z,@}[,)X????A}g~#X }1/*!(!+}V+1*1!*!%!+&*7-}A* X }1}=/*!+!4}9/(!+&%-/+!(0 ))!*}3X%}g!=!@}[!)X!}Y~#~#/=! }4 6/%(1! H(+!4&.7!@}sT-&1T,*&~b~K}V+1!*/+5%)*1!=X%}g!=X%}Y~#/=&~s~K/+!*&%-,*&~s~KE0 ))!=X?A}g/)!=X)}Y/@!%&%D+}P!@!)X }1}3~#.!@!@X%}g!)}#X;6~3}3}#)/=b      :B/K!+&i8}K+1!=!+&}H6-}3Xw}[}#q/K)!K~ !K!.G/K5+)!+!4}9/*!4&%T/4!*0 )5()!*& }V/+!*&%T/*!+0 ))!K)~d((%B*O(1! }+0 &;6!*!+!(!%2%}+0 !*H(6!+&(7&+D&+-,(!*H( LL}+0 & / !+&!D}++1!+&c7&hm&????8D,.&Bg#F#5                !+&2DG3%#5                !+&6DG#}N/4!.#F/8!*&1T/.& /+*1! !%-!4! !.-#   ,6&h#}u%!8#J#}N!6#}N#)  !+&%-,+&+7, !*H(6!*H( !(LL}60 )5%)!*&;}y*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+7, !*H(6!*H( !(LL}60 )))~18(5O@B!(H(5/N!(H(6/F!(H(+/I!(H( /S(1!%&!D+1!F& }K0%! !(H(S&(7-, &;}y*-/M! &1T/P!(#=(2/=!(}4 e/A!I& }V+1!%&c7&hm, &????8D,2&Bg#F#5                !%&2DG,+3%#}N!+!%&6DG/@! #F/8!2#F/0!(#=(P/K& / !A&%D/V*1!M! &(7,%-/A!%!P-/2(O!V+13(,./4!=,*5%)!A#  2/*!2#  2/.!2#   /4!A#   )/+!%!S-/(!I/%!=/6*1!*!(#  2,*!*#X!8#J!*!@#}N#d,*&h#}u%,)!0#J!*#}N!)!8#J#~j%,)!.#}0!6#J#}]%/*!+!(#   ,+!+#X!8#J!+!@#}N#d,+&h#}u%,5!0#J!+#}N!5!8#J#~j%,5!4#}0!6#J#}]%/+!(!N-/(!6!K#}%%/6!%&%}V/_!.!)#~,%/.!4!5#~,%/4!%&%T/%!_0 )!2!.#) 2!2!4#)  !A!*#) 2!A!+#)  ! &6-, !F}90 )5()!A&%D}+0%& /(*1!P!(&(7, -,%3(#) 2!%3(#)  ! !M-, !=#) 2! !=#)  !(&6-,(!F}90 )5%)!F& }K0 !%&c7&hm,A&????8D,2&Bg#F#5                !%&2DG,+3%#}N!+!%&6DG/6!A#F/8!2#F/4! !(H(S&(7-, &;}y*-/M! &1T/P!(#=(2/=& / !(}4 e&%D/V*1!M! &(7,%-/A!%!P-/2(O!V+1!=,+/@3(,*5%)!A#  2/+!2#  2/*!A#   /@!2#   )/.!I& }V+1!%!S-/(!I/%*1!*!(#  2,*!*#X!8#J!*!6#}N#d,*&h#}u%!4#J!*#}N#~,%/*!.!(#   ,.!.#X!8#J!.!6#}N#d,.&h#}u%!4#J!.#}N#~,%/.!(!N-/(!%&%}M/_!%&%T/%!_0 ))!2!*#) 2!2!.#)  !A!+#) 2!A!@#)  ! &6-, !F}90 )))7%(B!(!*&(7-,*&;}y*-H( !+-/((1(1!*&1TH( ,*! !%&(7-,+&1T,.H( ,4}b+1!(!+&;}y*-H( }K0%5()!*!4}V0%)!.!*a( ! !%&(7-&;}y*-!(a( ))}s((%B*O(1! }+0 &~c6!*!+!(!%2%}+0 !*H(6!+&%D&%-&(&*!+&!D,.G7,(!*H( LL}+0 & / !.}++1!+&c7&hm#F3*#J,4#~i#5                !+&2DG3+#5                !+&6DG#}N/8!*&1T/.& /+*1! !%-!8!4! !.-#   ,6&9#~L%#J#}N!6#}N#)  !+&%-,+&+7, !*H(6!*H( !(LL}60 )5%)!*&;}y*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+7, !*H(6!*H( !(LL}60 )))v+(0O@B(1!(H(6,I& }K0 ! !(H(S,F&(7-&;}y*-/M! !F&*7-&1T/P!(#=(2/8!(}4 e/2!(H(+, & }V+1!%&c7&hm#F,63*#J,)#~i#5                !%&2DG,+3+#}N!+!%&6DG/5!6#5                !%&!DG/0!(#=(P/K!(H(5/_!(H( /N& /F!2&%D/S*1!M!F&(7-/V!P!F&*7,%-/23*/.3*/4!8/+!S}++1!2#  2/4!2#   /.!V#   /+)!%!N-/(!8/=! /%*1!)!6!(#  2,*!*#}9#J!*!5#}N#d,*&9#~L%,@#J!*#}N!0!@#J#}l%,*!4!*!4#}{%,@#}1/4!)!6!(#   ,*!*#}9#J!*!5#}N#d,*&9#~L%,A#J!*#}N!0!A#J#}l%,*!.!*!.#}{%,*#}1/.!+!=!*!@#0 %(*6=@)2FIMS[]G#J#}]%/+!(!_-/(!=!K#}%%/=!%&%}V/[!%&%T/%![0 )!2!4#) 2!2!.#)  !V!+#)  !F&+-,F!I}90 )5%)!2&%D}+0 & /(*1!P!(&*7-, 3*#) 2! 3*#)  !M!(&(7-!8#)  !(&+-,(!I}90 )))}#%(}P!(!*&(7-&;}y*-H( !+-/+(1(1!(!*&*7-&1T}A* ,.! !%&*7-&1T,(}A* ,4}N+1!+! !%&(7-&;}y*-H( }K0%5()!.!4}80%)!(!.}5* ! !%&(7-&;}y*-!+a( ))P ! +1&}j6!%!(!*!+20))};I.PB6}#=O*}P%}n3 &}F+T,@}7 ! H( /)(1(1!*H(S}++1! !*!+!(!%2%}+0((1!)&6}b+1& / !*H(6!*H( !+&%D&%-LL,2& }K+1!*& a(S5+)!*H(2,5&%!+&(DG,8!8&%TD}+/=!8}],[b   (  Z&u,]!]![}?}?,]#P//![!]}?#P/,!*&;}y*-/F!*&i~/(-/I!*&;},%-/K!*&1T/M!5~-b      R1ub      2&Zb      d}0u/!![#P/3*1!M! &*7,6-,0x* ,lb        !6!K-x* ,c}?}?/G!F! &(7-/A!!!6!I-x* ,eu/h(1(1(1(1(1!eb        }B+1!AH( /6!0!G![}q,]}0* !6&;;i]}60%!eb      v}n}R0(&%/45.)!0!G![}q,]}0* !eb      v}n}R0(&%/45+)!eb      v}n}R+1& /65*)&%/45*)!h!6&Pt&wT}3Xw}[q}R0 & /65%)& /4!8&%}b0%!=/6!Gb        U0%)!G}.b      }F8}R,40 !60 !0!]!c!l!cZ,e!l}?,c}?!l!e!c}?}?Z#P#/ !G!3!]#P#>%,~^#/ }?!,!]!]b   (  Z&u,G!G!]}?}?,G}?#P,}7#>%!/!}7#>%!G#P,}7!,#>%!/!}7#>%!~^#W%#:%#:%#:%#/ }?Z,G!h}?![}qZ,e}0* !e!]!h!GZ![}qZ}B/4)!A!4a( !.!4}=/.! &%-, !2E0 )!*!.&%D, a(S! 0%5*)&%/4!+&(D+1!*H(2/4)!*&i~/(-,=!*H(6!*H( !+&%D&%-LL,6&*7-, #5                #)  ! #5                #) 2(1!6& }K+15%)& / 3.#5                !4&;;;;%}6G/~9b      R}E!4}],[}q#P/}7![#P/~h!*&1T/5!*&;}y*-/8!4&%}b/4*1!=! &*7,.-,0#   ,H#5                !8! &(7-,A#   &*#}3%34#J38#}%%!~9#J,,#0 %(*2FIM+.48PV_N#}M!0#  2,}A#5                !,#06=@)S[]G50KAeclh#}M#0 %(*6=@)2FIMS[]G/~^!.!5-,.#  2/,!.#   /3!4}++1!.!,!~h#}I%,,#) 2!.!3!~h#}I%,3#)  )(1!~^#}q%+1!~^#~i/,5%)!/!}7!H#>%,/36#}V!/36#}6#d3.#5                !3!/#W%!/!3#:%#}N,/#c X;;;;%}OGXBX !/#c%X;;;;%}OG#l%#J!}7!}A#>%,/36#}V!/36#}6#d3.#5                !,!/#W%!/!,#:%#}N,/#c X;;;;%}OGXBX !/#c%X;;;;%}OG#l%#J#0 %(*6=@)2FIMS[]G!~^#d#~i,,#d//)!A!,#)  ! &+-, !6}90 ))!*!/#~@, a(S! }+0(!*H(2/5)!*H(+!5}90()!@& }& ~T+!@& }L }3+!@!)&6E,0}& }u+!@&}x}P&}h~K!0Ga(}t+!@&)&~s !0Ga(}e+!*H( ,A!*H(6!+&%D&%-L,4L& }K0 !+&(D/M!*&1T/2!*&Zv*-/P!*&;}y*-/V!4&(&*!0G,_7/F& /=*1(1!V!=&(7-H( }+0 !*H(5,N& !@!P!@H(}e+,.!=L&*7-!*H(+,6!*H(2,I}bG,5!@EG}++1& / !.& }V+1*1!5! &*7-X }5* ! &%-, !.E0 ))!2!=&*7-X }5* )!(!=!4z, !4!6LL!=! !4LT-!_7-/ (1!0}++1b        /[!6,.& }K0%*1!5! x* ,]}H,}>Xw}Y}s&?AD,)!)& ET,K&(t&}:???*D-,8!8}A* !}>X9}wX%~#,x!}>X???????8}gX;;;;;;;6X !)G~#,}>!K&hD,K}3}[,~JX????A}g}P}#}5* !8!8}A*6!~JX!}Y!x}P}#}5*6!8!8}A*2!}>X!}Y&!!KT}3}Y!x}P}#}5*2![!]Z![!)&?A}bG/[! !F-/ !.&%}M/8!.&%T/.!80 )5%)b        /[!6,.& }K0 *1!5! }>( ,}4^,K&Nt&?%D,8!8& ET,S&(t&}:???*D-,)!)}A* X%XB!K& JG,}>!K&???*D}3X;;;+X !8G~#!S&hD}3}[,xX????A}g}P}#}5* !)!)}A*6!xX!}Y!}>}P}#}5*6![!}4~HZ![!8&?%}bG/[! !F-/ !.&%}M/8!.&%T/.!80 ))!2!=&*7-, ![! x* Z,[}0* !6!N-!IE0 ![b        }B0 ! !@&}e+-!5!I&%!MG2.}0* !*H( /A)!=&%-,=!4!AL}90 ))!*H(2!*H(+!*H(5-E0 & / !*& a(S!*H(6!+&%D&%-,(!*H( LL& }K0 !*&1T/+*1!%! &+7,.-!+!.-#   #)  !*H(6!*H( !(LL! &%-, &%7}V0 ))!@&}F+-}7 )}:)(5OFB(1!(H(+,P& }K0 !(H(6,]& }K0 !(H(S/G!(H(5/V!(H( /e! &;}y*-/I! &i~/(-/_! &;},%-/N! &1T/S!(}4 e/c*1&;(!P!FT, ! &;(JG/%!F}+!cD/[!e!F!VL-/l! & }V/h& /M*1(1!h}++13+,6/+3.,)/83+/43+/*#5                ,=/.5%)!l!M&(7-/(3./)3+,6/+3./83+/43+/*#5                ,=/.!%/ *1!+!(#  2,@#C#:%/+!=3(!@#J,5#k%/=!*!(#   ,0#C#:%/*!.3(!0#J,K#k%/.!6!@!@#06=@)50KA %(*+.48#C#:%/6!)!53.#}%%#~-%/)!4!0!@#06=@)50KA %(*+.48#C#:%/4!8!K3.#}%%#~-%/8! &%}V/A! &%T/ !(!V-/(!A0 ))!_!M!G-,2&*7,A-/ !A!N-/(!A!S-/A!.#C/@!.!.#06=@)50KAS[]Geclh#C/0(1![+1!A!*#)  !(#5                #)  ! !@#)  !A!4#) 2!(#5                #) 2! !0#) 2!I!2&(7-/(5%)! #   /K!A!A#   ,5!*#:%,.#5                #5                !(#   #:%!*!.!5#W%,*#W%!5!.!*#W%#W%#:%#:%,*#W%#W%#)  !(!*!.!*#:%,*!.#W%,5#W%!.!*!5#W%#W%#:%#)  ! !K!@#:%#)  ! #  2/@!A!A#  2,.!4#:%,*#5                #5                !(#  2#:%!4!*!.#W%,4#W%!.!*!4#W%#W%#:%#:%,4#W%#W%#) 2!(!4!*!4#:%,4!*#W%,.#W%!*!4!.#W%#W%#:%#) 2! !@!0#:%#) 2!8!I!2&(7-,(#   #~-%/8)!(!8#)  !_!2&+-,2&*7,A-/ !A!N-/(!A!S-/A!=#C/4!=!=#06=@)50KAS[]Geclh#C/*(1![}++1! #   /.!A!A#   ,=!+#:%,8#5                #5                !(#   #:%!+!8!=#W%,+#W%!=!8!+#W%#W%#:%#:%,+#W%#W%#)  !(!+!8!+#:%,+!8#W%,=#W%!8!+!=#W%#W%#:%#)  ! !.!4#:%#)  ! #  2/4!A!A#  2,8!6#:%,+#5                #5                !(#  2#:%!6!+!8#W%,6#W%!8!+!6#W%#W%#:%#:%,6#W%#W%#) 2!(!6!+!6#:%,6!+#W%,8#W%!+!6!8#W%#W%#:%#) 2! !4!*#:%#) 2!)!I!2&(7-,(#   #~-%/)5%)!A!+#)  !(#5                #)  ! !4#)  !A!6#) 2!(#5                #) 2! !*#) 2!I!2&(7-/()!(!)#)  !M&6-,M!]}90 )!F&;(-,F!P}90 )))~D%(*}#(B! !%&*7-,+&1T,6!6x* ,.!(!*&*7-,6&1Tx* ,4Z,8b        !+&;},%-,=x* !6&;},%-x* Z!4!8!.}?,4}?!.!8!4}?}?ZZ,.}?}?}0* !=!.!8!.Z,.!8}?,4}?!8!.!4}?}?Z}0* !+&i~/(-,+!6&i~/(-x* !+x* Z}0* !(!*&(7-&;}y*-H( ,(! !%&(7-&;}y*-, H( }6+1! !(a( ))P ! +1&}e6!%!(!*!+20))~D8(5OFB(1!(H(+,M& }K0 !(H(6,_& }K0 !(H(S/N!(H(5/P!(H( /S! &;}y*-/V! &i~/(-/[! &;},%-/]! &1T/G!(}4 e/e*1&;(!M!FT, ! &;(JG/%!F}+!eD/c!S!F!PL-/l! & }V/h& /I*1(1!h}++13./6#5                ,@/)#5                /5#5                /03+,=/.5%)!l!I&*7-/(3./6#5                ,@/)#5                /5#5                /03+,+/*!%/ *1!63*!(#   ,K#J,83.#}h%3*!(#  2,.#J,43.#}h%#0+.4850KAPV_Neclh#~-%/6!5!.!+!.#:%,=!+#W%,.#W%!+!=!.#W%#W%#:%#:%/5!0!K!*!K#:%,.!*#W%,+#W%!*!.!+#W%#W%#:%#:%/0!(!P-/(!@!4#:%/@!)!8#:%/)! &%}V/A!=/+!./*! &%T/ !A0 ))![!I!N-,(&*7, -/2! !]-/A! !G-/ (1!c+1! !.#)  !A!0#)  !2!)#)  ! !=#) 2!A!5#) 2!2!@#) 2!V!(&(7-/(5%)!2#   /4! ! #   ,+!.#:%,8#5                !0!A#   #:%!.!8!+#W%,*#W%!+!8!*#W%#W%#:%#:%,*#W%#W%#)  !A!*!8!*#:%,+!8#W%,*#W%!8!+!*#W%#W%#:%#)  !2!)!4#:%#)  !2#  2/.! ! #  2,+!=#:%,4#5                !5!A#  2#:%!=!4!+#W%,*#W%!+!4!*#W%#W%#:%#:%,*#W%#W%#) 2!A!*!4!*#:%,+!4#W%,*#W%!4!+!*#W%#W%#:%#) 2!2!@!.#:%#) 2!6!V!(&(7-,(#   #~-%/6)!(!6#)  !I&+-,I!_}90 )!F&;(-,F!M}90 )))~K%%B(1! }+0 &}F6!*!+!(!%2%}+0 !*H(6!+&%D&%-,(!*H( LL& }K0 !*&1T/+& / *1!%! &+7,.-!+!.-#   #)  !*H(6!*H( !(LL! &%-, &%7}V0 )))~U+(8B+O(1!(H(6,.& }K0 ! !(H(S&*7-&1T/4!(}4 e/ !(H(+,%& }V+1!(H(5/6!(H( /=! &%D+1*1!=!+&*7,*-/(#5                ,@/)#5                /5#5                /0!%/ *1!(#  R!@#}h%/@!(#  !!)#}h%/)!(#  2!5#}h%/5!(#   !0#}h%/0! &%}V/8! &%T/ !(!6-/(!80 )!*!4-, !@#) R! !)#) !! !5#) 2! !0#)  !+&6-,+!.}90 5*) )*1!=!+&*7, -/(! !4-,*#  R/@!*#  !/)!*#  2/5!*#   /0!%/ *1!(#  R!@#}h%/@!(#  !!)#}h%/)!(#  2!5#}h%/5!(#   !0#}h%/0! &%}V/8! &%T/ !(!6-/(!80 )!*!@#) R!*!)#) !!*!5#) 2!*!0#)  !+&6-,+!.}90 )5%)! &%D}+0 & / *1!4! &*7-,%#5                #)  !%#5                #) R!%#5                #) !!%#5                #) 2! &6-, !.}90 )))~h ! !%&*7-&1T, !(!*&*7-&1T}A* ! }A* }#}5* )~E%(*B(}P3 &RT,.}7 !.&~56H( a(H!.&^6}A( }5*!! +1*1!.!(!4&*7,8-}A* ,6X????A}g}5* !.!*!8-}A* ,=X!}w}5*2!.!=X????A}g!6X!}w}#}5*6!.X }5*S!%!8-(}#(1!=X }10 !6X???????A}#X}2??????h~30 !6};!+H( }]}q5%)!.&!-!.!+H( 2.)}0* !4&%-,4! E0 ))!.&R-}7 )}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!*#   !(#   #d#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!*#   !(#   #j#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!*#   !(#   #}y%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!*#   !(#   #}%%#)  !%!*#  2!(#  2#}%%#) 2!%!*#  !!(#  !#}%%#) !!%!*#  R!(#  R#}%%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!*#   !(#   #}h%#)  !%!*#  2!(#  2#}h%#) 2!%!*#  !!(#  !#}h%#) !!%!*#  R!(#  R#}h%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~V+(6O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/0!+&+7&2D/+! !%-/ *1!%#5                !(#   ,.3=#J,4#0 %2F(*IM+.PV48_N!.&0#~A%,8!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,6#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#5                !*#   ,.3=#J,=#0 %2F(*IM+.PV48_N!.&0#~A%,@!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,)#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#k%,5#5                !4#06=S[@)]G50ecKAlh!8!6#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#5                !=#06=S[@)]G50ecKAlh!@!)#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#k%,.#},%3=#J3(!5#J3A#}a%,4!432#J3F#};%3I#}%%#k%3M#~a%3P#}%%3(!.#J3A#}a%,.!.32#J3F#};%3I#}%%#k%3M#~a%3P#}%%#},%#d#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~q((*O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/6!+&+7&2D/+! !%-/ *1!%#5                !(#   ,4#0 %2F(*IM+.PV48_N#5                !*#   ,8#0 %2F(*IM+.PV48_N#k%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#5                !4#06=S[@)]G50ecKAlh#5                !8#06=S[@)]G50ecKAlh#k%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#},%#)  !*!6-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  R!*#  R#k%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #:%#)  !%!(#  2!*#  2#:%#) 2!%!(#  !!*#  !#:%#) !!%!(#  R!*#  R#:%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #D#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!(#   !*#   #~[%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #~j%#)  !%!(#  2!*#  2#~j%#) 2!%!(#  !!*#  !#~j%#) !!%!(#  R!*#  R#~j%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #}l%#)  !%!(#  2!*#  2#}l%#) 2!%!(#  !!*#  !#}l%#) !!%!(#  R!*#  R#}l%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~V+(6O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/0!+&+7&2D/+! !%-/ *1!%#5                !(#   ,.3=#J,4#0 %2F(*IM+.PV48_N!.&0#~A%,8!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,6#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#5                !*#   ,.3=#J,=#0 %2F(*IM+.PV48_N!.&0#~A%,@!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,)#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#} %,5#5                !4#06=S[@)]G50ecKAlh!8!6#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#5                !=#06=S[@)]G50ecKAlh!@!)#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#} %,.#},%3=#J3(!5#J3A#}a%,4!432#J3F#};%3I#}%%#k%3M#~a%3P#}%%3(!.#J3A#}a%,.!.32#J3F#};%3I#}%%#k%3M#~a%3P#}%%#},%#d#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~q((*O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/6!+&+7&2D/+! !%-/ *1!%#5                !(#   ,4#0 %2F(*IM+.PV48_N#5                !*#   ,8#0 %2F(*IM+.PV48_N#} %,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#5                !4#06=S[@)]G50ecKAlh#5                !8#06=S[@)]G50ecKAlh#} %,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#},%#)  !*!6-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #} %#)  !%!(#  2!*#  2#} %#) 2!%!(#  !!*#  !#} %#) !!%!(#  R!*#  R#} %#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #W%#)  !%!(#  2!*#  2#W%#) 2!%!(#  !!*#  !#W%#) !!%!(#  R!*#  R#W%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!*#   !(#   #J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))B(%B(O! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   ,4!*#   ,8#~t%3N#J!83S#J!4&6#~?%#~t%#d#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!*#   !(#   #~t%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!*#   !(#   #}D%#)  !%!*#  2!(#  2#}D%#) 2!%!*#  !!(#  !#}D%#) !!%!*#  R!(#  R#}D%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!*#   !(#   #~I%#)  !%!*#  2!(#  2#~I%#) 2!%!*#  !!(#  !#~I%#) !!%!*#  R!(#  R#~I%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~V+(6O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/0!+&+7&2D/+! !%-/ *1!%#5                !(#   ,.3=#J,4#0 %2F(*IM+.PV48_N!.&0#~A%,8!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,6#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#5                !*#   ,.3=#J,=#0 %2F(*IM+.PV48_N!.&0#~A%,@!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,)#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#})%,5#5                !4#06=S[@)]G50ecKAlh!8!6#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#5                !=#06=S[@)]G50ecKAlh!@!)#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#})%,.#},%3=#J3(!5#J3A#}a%,4!432#J3F#};%3I#}%%#k%3M#~a%3P#}%%3(!.#J3A#}a%,.!.32#J3F#};%3I#}%%#k%3M#~a%3P#}%%#},%#d#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~q((*O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/6!+&+7&2D/+! !%-/ *1!%#5                !(#   ,4#0 %2F(*IM+.PV48_N#5                !*#   ,8#0 %2F(*IM+.PV48_N#})%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#5                !4#06=S[@)]G50ecKAlh#5                !8#06=S[@)]G50ecKAlh#})%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#},%#)  !*!6-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #})%#)  !%!(#  2!*#  2#})%#) 2!%!(#  !!*#  !#})%#) !!%!(#  R!*#  R#})%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #>%#)  !%!(#  2!*#  2#>%#) 2!%!(#  !!*#  !#>%#) !!%!(#  R!*#  R#>%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~V+(6O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/0!+&+7&2D/+! !%-/ *1!%#5                !(#   ,.3=#J,4#0 %2F(*IM+.PV48_N!.&0#~A%,8!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,6#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#5                !*#   ,.3=#J,=#0 %2F(*IM+.PV48_N!.&0#~A%,@!.3@#J,.3)#}/35#J!.&*#~?%30#}y%#d,)#0 %2F(*IM+.PV48_N,.!.!.#k%3K#k%#}a%#d#}X%,5#5                !4#06=S[@)]G50ecKAlh!8!6#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#5                !=#06=S[@)]G50ecKAlh!@!)#06=S[@)]G50ecKAlh,.!.!.#k%3K#k%#}a%#d#}X%,.#},%3=#J3(!5#J3A#}a%,4!432#J3F#};%3I#}%%#k%3M#~a%3P#}%%3(!.#J3A#}a%,.!.32#J3F#};%3I#}%%#k%3M#~a%3P#}%%#},%#d#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~q((*O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/6!+&+7&2D/+! !%-/ *1!%#5                !(#   ,4#0 %2F(*IM+.PV48_N#5                !*#   ,8#0 %2F(*IM+.PV48_N#}X%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#5                !4#06=S[@)]G50ecKAlh#5                !8#06=S[@)]G50ecKAlh#}X%,.!.#X!.!.&2#}3%3V#J#}%%3_#}%%&2#}u%#d#},%#)  !*!6-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  R!*#  R#}X%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #}I%#)  !%!(#  2!*#  2#}I%#) 2!%!(#  !!*#  !#}I%#) !!%!(#  R!*#  R#}I%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}& ! &A-&rD, +1! !%-/ *1!%!(#   #}(#)  !(&2-/(!%&2-,%! E0 )))~: ! &%7&l-&}(D, +1! !%-/ *1!%!(#   #;%#)  !(&2-/(!%&2-,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #Z%#)  !%!(#  2#Z%#) 2!%!(#  !#Z%#) !!%!(#  R#Z%#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #i%#)  !%!(#  2#i%#) 2!%!(#  !#i%#) !!%!(#  R#i%#) R!(&1T/(!%&1T,%! E0 )))9 ! &%7&l-&}(D, +1! !%-/ *1!%!(#   3@#J#)  !(&2-/(!%&2-,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #{%#)  !%!(#  2#{%#) 2!%!(#  !#{%#) !!%!(#  R#{%#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #~%%#)  !%!(#  2#~%%#) 2!%!(#  !#~%%#) !!%!(#  R#~%%#) R!(&1T/(!%&1T,%! E0 )))}.A(@O(B3 &v+T,M}7 !M!4a(~L+!M!.a(~7+!M!+a(~5+!M!*a(i+!M/+!8&!}T+1!8&.t/.& /**1!M&i+-!*&(7-H( /4!+&Ba(6!+!4a(+!+!.&AD,Ia( (1!8!*t&(D}+0 !+&2-/.!4#   /F& /4*1!.!4&+7-!F#)+ !4&%-,4&6E0 )!+& a(6!+!.a(+!+!I&%T&(}6+B&=&@!I&%}bG.!I&8}60%!F3%#}5!F!F#X#d#~@0%&)&5!I&8}bG)a( )!+&p%-/+!8!*&%-,*&(7&.-t,.0 ))(1! &(7&Q-&1D,4}+0 & /*!+!M}b+1*1!%!*-/I!(!*-,+#  R/=!+#  !/@!+#  2/)!+#   /5(B!4!*&;%-, }6+1!I!5#)  &R/.&2/8&!5%)!+#  d/0!+#  }(/2!+#  r/F!I!+#  1#) 1!I!=#) R!I!@#) !!I!)#) 2!I!5#)  &: /.&v /8!0/)!2/@!F/=&{ )/*!8!I-!)#)  !*!I-!@#)  !.!I-!=#)  ! ,*!4}60 5() )*1!(!*-, #  r/K! #  }(/A! #  d/5! #  1/=! #  R/@! #  !/)! #  2/0! #   /2!M/.*1!.H(+!.H(6!*D-, #   /6(O(1(1(1(1(1(1(1(1(1(1(1(1!.H( &(TK)4.+*(% )@=68)!K! #  r#~]%/K!A! #  }(#~]%/A!5! #  d#~]%/5!=! #  1#~]%/=!@! #  R#~]%/@!)! #  !#~]%/)!0! #  2#~]%/0!2!6#~]%5))!K! #  r#}m%/K!A! #  }(#}m%/A!5! #  d#}m%/5!=! #  1#}m%/=!@! #  R#}m%/@!)! #  !#}m%/)!0! #  2#}m%/0!2!6#}m%5@)! #  r!K#}X%/K! #  }(!A#}X%/A! #  d!5#}X%/5! #  1!=#}X%/=! #  R!@#}X%/@! #  !!)#}X%/)! #  2!0#}X%/0!6!2#}X%5=)!K! #  r#}X%/K!A! #  }(#}X%/A!5! #  d#}X%/5!=! #  1#}X%/=!@! #  R#}X%/@!)! #  !#}X%/)!0! #  2#}X%/0!2!6#}X%56)! #  r!K#} %/K! #  }(!A#} %/A! #  d!5#} %/5! #  1!=#} %/=! #  R!@#} %/@! #  !!)#} %/)! #  2!0#} %/0!6!2#} %58)!K! #  r#} %/K!A! #  }(#} %/A!5! #  d#} %/5!=! #  1#} %/=!@! #  R#} %/@!)! #  !#} %/)!0! #  2#} %/0!2!6#} %54)!K! #  r#})%/K!A! #  }(#})%/A!5! #  d#})%/5!=! #  1#})%/=!@! #  R#})%/@!)! #  !#})%/)!0! #  2#})%/0!2!6#})%5.)!K! #  r#k%/K!A! #  }(#k%/A!5! #  d#k%/5!=! #  1#k%/=!@! #  R#k%/@!)! #  !#k%/)!0! #  2#k%/0!2!6#k%5+)!K!6#}x%!63%#J,F#k%/K!A!6#}x%!F#k%/A!5!6#}x%!F#k%/5!=!6#}x%!F#k%/=!@!6#}x%!F#k%/@!)!6#}x%!F#k%/)!0!6#}x%!F#k%/0!2!6#}x%!F#k%5*)!K!6#}a%/K!A!6#}a%/A!5!6#}a%/5!=!6#}a%/=!@!6#}a%/@!)!6#}a%/)!0!6#}a%/0!2!6#}a%5()!K!6#})%/K!A!6#})%/A!5!6#})%/5!=!6#})%/=!@!6#})%/@!)!6#})%/)!0!6#})%/0!2!6#})%5%)!K!6#k%/K!A!6#k%/A!5!6#k%/5!=!6#k%/=!@!6#k%/@!)!6#k%/)!0!6#k%/0!2!6#k%)/2!.&p%-,.!+E0 )!%!*-, !@#) R! !)#) !! !0#) 2! !2#)  !4!*&;%-,*}T+1! !K#) r! !A#) }(! !5#) d! !=#) 1)!*!4}60 ))!M&v+-}7 )}Q(%*O!*#  1/+!*! !(-&%T}4  }& }T! &(7&Q-&1D, +1! !%-/ *1!%3[!+!(#   ,+#0A2FIMPV_NS[]Gecl!+#3,4#}Y%#}T,.#5                #06=S[@)]G50ecKAlh#) R!%!.#5                #0 %2F(*IM+.PV48_N#) !!%3[!4#}w%#}T,.#5                #06=S[@)]G50ecKAlh#) 2!%!.#5                #0 %2F(*IM+.PV48_N#)  !(&2-/(!%&1T,%! E0 )))~5(%(O!*#  1/+!*!(! &%7-&(T}G  }L J! &(7&Q-&1D, +1! !%-/ *1!%!(#   ,.!+!.#0KA2FIMPV_NS[]Gec#}Z3[#J,+#5                #06=S[@)]G50ecKAlh#) 2!%!+#5                #0 %2F(*IM+.PV48_N#)  !%!(#  2,+!.!+#0KA2FIMPV_NS[]Gec#}Z3[#J,.#5                #06=S[@)]G50ecKAlh#) R!%!.#5                #0 %2F(*IM+.PV48_N#) !!(&!-/(!%&1T,%! E0 )))Z*%(O!*#  1/+!*!(! &%7-&(T}G  }L J! &(7&Q-&1D, +1! !%-/ *1!%!(#   ,.3@#J3]#y!.!+!.#0KA2FIMPV_NS[]Gec,+#}Z#d!.!+#d3@#J#5                #}Z#J3[#J,+#5                #06=S[@)]G50ecKAlh#) 2!%!+#5                #0 %2F(*IM+.PV48_N#)  !%!(#  2,+3@#J3]#y!+!.!+#0KA2FIMPV_NS[]Gec,.#}Z#d!+!.#d3@#J#5                #}Z#J3[#J,.#5                #06=S[@)]G50ecKAlh#) R!%!.#5                #0 %2F(*IM+.PV48_N#) !!(&!-/(!%&1T,%! E0 )))Z*%(O!*#  1/+!*!(! &%7-&(T}G  }L J! &(7&Q-&1D, +1! !%-/ *1!%!(#   ,.3@#J35#y!.!+!.#0KA2FIMPV_NS[]Gec,+#}Z#d!.!+#d3@#J#5                #}Z#J3[#J,+#5                #06=S[@)]G50ecKAlh#) 2!%!+#5                #0 %2F(*IM+.PV48_N#)  !%!(#  2,+3@#J35#y!+!.!+#0KA2FIMPV_NS[]Gec,.#}Z#d!+!.#d3@#J#5                #}Z#J3[#J,.#5                #06=S[@)]G50ecKAlh#) R!%!.#5                #0 %2F(*IM+.PV48_N#) !!(&!-/(!%&1T,%! E0 )))}I%%(O!*#  1/+!*!(! &(7, -&+TH  a }K! &Q-&1D, +1! !%-/ *1!%!(#   ,.!+!.#050KA2FIMPV_NS[]G#}!3V#J#)  !%!(#  2,+!.!+#050KA2FIMPV_NS[]G#}!3V#J#) 2!%!(#  !,.!+!.#050KA2FIMPV_NS[]G#}!3V#J#) !!%!(#  R,+!.!+#050KA2FIMPV_NS[]G#}!3V#J#) R!(&1T/(!%&1T,%! E0 )))}I%%(O!*#  1/+!*!(! &(7, -&+TH  a }K! &Q-&1D, +1! !%-/ *1!%!(#   ,.!+!.#050KA2FIMPV_NS[]G#X3V#J#)  !%!(#  2,+!.!+#050KA2FIMPV_NS[]G#X3V#J#) 2!%!(#  !,.!+!.#050KA2FIMPV_NS[]G#X3V#J#) !!%!(#  R,+!.!+#050KA2FIMPV_NS[]G#X3V#J#) R!(&1T/(!%&1T,%! E0 )))~&%((O(B!*#  1/+!*!(! &*7-&6T}A  }5 }9! &A-&(t&}W???*D,4+1!(&2-/8& / *1!%! &+7-3V!(! &.7,*-#   ,.!+!.#06=@)50KA2FIMPV_N#~S%!*!8-#   ,+!.!+#06=@)50KA2FIMPV_N#~S%#0 %(*6=@)2FIMS[]G#}T#)  ! &%-, !4E0 )))^%((O(B!*#  1/+!*!(! &*7-&6T}A  }5 }9! &A-&(t&}W???*D,4+1!(&2-/8& / *1!%! &+7-3V!(! &.7,*-#   ,.!+!.#06=@)50KA2FIMPV_N#E!*!8-#   ,+!.!+#06=@)50KA2FIMPV_N#E#0 %(*6=@)2FIMS[]G#}T#)  ! &%-, !4E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #33G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #}73G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #~h3G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #}>3G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #~^3G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #}A3G#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #}4!(#  2!*#  2#}4#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #}Z!(#  2!*#  2#}Z#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #}G!(#  2!*#  2#}G#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #}*!(#  2!*#  2#}*#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}5!(#  2!*#  2#}5#},%!(#  !!*#  !#}5!(#  R!*#  R#}5#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}!!(#  2!*#  2#}!#},%!(#  !!*#  !#}!!(#  R!*#  R#}!#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}0!(#  2!*#  2#}0#},%!(#  !!*#  !#}0!(#  R!*#  R#}0#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}E!(#  2!*#  2#}E#},%!(#  !!*#  !#}E!(#  R!*#  R#}E#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))Z(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #~S%!(#  2!*#  2#~S%#0 %(*6=@)2FIMS[]G!(#  !!*#  !#~S%!(#  R!*#  R#~S%#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#~S%!(#  d!*#  d#~S%#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#~S%!(#  r!*#  r#~S%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))Z(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #~>%!(#  2!*#  2#~>%#0 %(*6=@)2FIMS[]G!(#  !!*#  !#~>%!(#  R!*#  R#~>%#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#~>%!(#  d!*#  d#~>%#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#~>%!(#  r!*#  r#~>%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))Z(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #}{%!(#  2!*#  2#}{%#0 %(*6=@)2FIMS[]G!(#  !!*#  !#}{%!(#  R!*#  R#}{%#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#}{%!(#  d!*#  d#}{%#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#}{%!(#  r!*#  r#}{%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))Z(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #~1%!(#  2!*#  2#~1%#0 %(*6=@)2FIMS[]G!(#  !!*#  !#~1%!(#  R!*#  R#~1%#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#~1%!(#  d!*#  d#~1%#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#~1%!(#  r!*#  r#~1%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #R!(#  2!*#  2#R#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))7%%B! &A-&rD, +1! !%-/ !+&Bg,+&+7&!D/.!+&.7&!D/+*1!%!(#   !*#   #w!(#  2!*#  2#w#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}&!(#  2!*#  2#}&#},%!(#  !!*#  !#}&!(#  R!*#  R#}&#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #~:!(#  2!*#  2#~:#},%!(#  !!*#  !#~:!(#  R!*#  R#~:#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))u.((O%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/8!+&87&;%D/+*1!%3.#5                !(#   ,.#c !*#   ,4#c }OGXBX !.#c%!4#c%}OG#l%3.#5                !(#  2,.#c !*#  2,4#c }OGXBX !.#c%!4#c%}OG#l%#0 %(*6=@)2FIMS[]G3.#5                !(#  !,.#c !*#  !,4#c }OGXBX !.#c%!4#c%}OG#l%3.#5                !(#  R,.#c !*#  R,4#c }OGXBX !.#c%!4#c%}OG#l%#0 %(*6=@)2FIMS[]G#},%3.#5                !(#  1,.#c !*#  1,4#c }OGXBX !.#c%!4#c%}OG#l%3.#5                !(#  d,.#c !*#  d,4#c }OGXBX !.#c%!4#c%}OG#l%#0 %(*6=@)2FIMS[]G3.#5                !(#  }(,.#c !*#  }(,4#c }OGXBX !.#c%!4#c%}OG#l%3.#5                !(#  r,.#c !*#  r,4#c }OGXBX !.#c%!4#c%}OG#l%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))u.((O%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/8!+&87&;%D/+*1!%3.#5                !(#   ,.#c !*#   ,4#c ~+GXBX !.#c%!4#c%~+G#l%3.#5                !(#  2,.#c !*#  2,4#c ~+GXBX !.#c%!4#c%~+G#l%#0 %(*6=@)2FIMS[]G3.#5                !(#  !,.#c !*#  !,4#c ~+GXBX !.#c%!4#c%~+G#l%3.#5                !(#  R,.#c !*#  R,4#c ~+GXBX !.#c%!4#c%~+G#l%#0 %(*6=@)2FIMS[]G#},%3.#5                !(#  1,.#c !*#  1,4#c ~+GXBX !.#c%!4#c%~+G#l%3.#5                !(#  d,.#c !*#  d,4#c ~+GXBX !.#c%!4#c%~+G#l%#0 %(*6=@)2FIMS[]G3.#5                !(#  }(,.#c !*#  }(,4#c ~+GXBX !.#c%!4#c%~+G#l%3.#5                !(#  r,.#c !*#  r,4#c ~+GXBX !.#c%!4#c%~+G#l%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #&!(#  2!*#  2#&#},%!(#  !!*#  !#&!(#  R!*#  R#&#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #X!(#  2!*#  2#X#},%!(#  !!*#  !#X!(#  R!*#  R#X#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}J!(#  2!*#  2#}J#},%!(#  !!*#  !#}J!(#  R!*#  R#}J#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &A-&rD, +1! !%-/ !+&Bg,+&.7&i D/.!+&47&i D/+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#},%!(#  !!*#  !#}+!(#  R!*#  R#}+#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #E!(#  2!*#  2#E#0 %(*6=@)2FIMS[]G!(#  !!*#  !#E!(#  R!*#  R#E#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#E!(#  d!*#  d#E#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#E!(#  r!*#  r#E#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #}9!(#  2!*#  2#}9#0 %(*6=@)2FIMS[]G!(#  !!*#  !#}9!(#  R!*#  R#}9#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#}9!(#  d!*#  d#}9#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#}9!(#  r!*#  r#}9#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #}6!(#  2!*#  2#}6#0 %(*6=@)2FIMS[]G!(#  !!*#  !#}6!(#  R!*#  R#}6#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#}6!(#  d!*#  d#}6#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#}6!(#  r!*#  r#}6#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &A-&rD, +1! !%-/ !+&Bg,+&47&;%D/.!+&87&;%D/+*1!%!(#   !*#   #}M!(#  2!*#  2#}M#0 %(*6=@)2FIMS[]G!(#  !!*#  !#}M!(#  R!*#  R#}M#0 %(*6=@)2FIMS[]G#},%!(#  1!*#  1#}M!(#  d!*#  d#}M#0 %(*6=@)2FIMS[]G!(#  }(!*#  }(#}M!(#  r!*#  r#}M#0 %(*6=@)2FIMS[]G#},%#o#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}z%%%B(1! }+0 !+&(D/.!+&%D}++1& /+!.}++1*1!%!+-!(!+&+7,.-#   !*!.-#   #E#~5%&*}b}&  !+&%-,+! E0 5*) )*1!%!+-!(!+&+7-#   !*#   #E#~5%&*}b}&  !+&%-,+! E0 )5%)& /+!.}++1*1!%!+-!(#   !*!+&+7-#   #E#~5%&*}b}&  !+&%-,+! E0 5() )*1!%!+-!(#   !*#   #E#~5%&*}b}&  !+&%-,+! E0 )))}z%%%B(1! }+0 !+&(D/.!+&%D}++1& /+!.}++1*1!%!+-!(!+&+7,.-#   !*!.-#   #E#~5%&*E}&  !+&%-,+! E0 5*) )*1!%!+-!(!+&+7-#   !*#   #E#~5%&*E}&  !+&%-,+! E0 )5%)& /+!.}++1*1!%!+-!(#   !*!+&+7-#   #E#~5%&*E}&  !+&%-,+! E0 5() )*1!%!+-!(#   !*#   #E#~5%&*E}&  !+&%-,+! E0 )))~t*(%B(O(1! }+0 !+&(D/.!+&%D}++1& /+!.}++1*1!%!+-!(!+&+7,.-#   ,4!*!.-#   ,8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}&  !+&%-,+! E0 5*) )*1!%!+-!(!+&+7-#   ,4!*#   ,8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}&  !+&%-,+! E0 )5%)& /+!.}++1*1!%!+-!(#   ,4!*!+&+7-#   ,8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}&  !+&%-,+! E0 5() )*1!%!+-!(#   ,4!*#   ,8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}&  !+&%-,+! E0 )))~g*(%B(O(1! }+0 !+&(D/.!+&%D}++1& /+!.}++1*1!%!+-!(!+&+7,.-#   ,4!*!.-#   ,8#E#~5%&*}b!4!8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}=}&  !+&%-,+! E0 5*) )*1!%!+-!(!+&+7-#   ,4!*#   ,8#E#~5%&*}b!4!8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}=}&  !+&%-,+! E0 )5%)& /+!.}++1*1!%!+-!(#   ,4!*!+&+7-#   ,8#E#~5%&*}b!4!8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}=}&  !+&%-,+! E0 5() )*1!%!+-!(#   ,4!*#   ,8#E#~5%&*}b!4!8#}6#~5%,.!4!8#}K#~5%}=&*}b!4!8#}V#~5%&Bg!.&%tD!.}=D}=}&  !+&%-,+! E0 )))d ! &A-&rD, +1! !%-/ *1!%!(#   #5                #}73G#J#)  !(&2-/(!%&2-,%! E0 )))- ! &A-&rD, +1! !%-/ *1!%!(#   #5                #}Z!(#  2#5                #}Z#o#U#)  !(&!-/(!%&2-,%! E0 )))}e% ! &A-&rD, +1! !%-/ *1!%!(#   #5                #}!!(#  2#5                #}!#},%!(#  !#5                #}!!(#  R#5                #}!#},%#o#U#)  !(&1T/(!%&2-,%! E0 )))~U( ! &A-&rD, +1! !%-/ *1!%!(#   #5                #~>%!(#  2#5                #~>%#0 %(*6=@)2FIMS[]G!(#  !#5                #~>%!(#  R#5                #~>%#0 %(*6=@)2FIMS[]G#},%!(#  1#5                #~>%!(#  d#5                #~>%#0 %(*6=@)2FIMS[]G!(#  }(#5                #~>%!(#  r#5                #~>%#0 %(*6=@)2FIMS[]G#},%#o#U#)  !(&;%-/(!%&2-,%! E0 )))}= ! &A-&rD, +1! !%-/ *1!%!(#   3@#J#5                #}Z!(#  23@#J#5                #}Z#o#U#)  !(&!-/(!%&2-,%! E0 )))~p% ! &A-&rD, +1! !%-/ *1!%!(#   3(#J#5                #}!!(#  23(#J#5                #}!#},%!(#  !3(#J#5                #}!!(#  R3(#J#5                #}!#},%#o#U#)  !(&1T/(!%&2-,%! E0 )))~I( ! &A-&rD, +1! !%-/ *1!%!(#   #5                #}9!(#  2#5                #}9#0 %(*6=@)2FIMS[]G!(#  !#5                #}9!(#  R#5                #}9#0 %(*6=@)2FIMS[]G#},%!(#  1#5                #}9!(#  d#5                #}9#0 %(*6=@)2FIMS[]G!(#  }(#5                #}9!(#  r#5                #}9#0 %(*6=@)2FIMS[]G#},%#o#U#)  !(&;%-/(!%&2-,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  R!*#  R#k%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #} %#)  !%!(#  2!*#  2#} %#) 2!%!(#  !!*#  !#} %#) !!%!(#  R!*#  R#} %#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~;((4O*B! &A-&(t&}W???*D,5+1& / *1!%! &.7,@-!(!@-#   ,+!(!@&2}=,)-#   ,.#0 %(*6=@)2FIMS[]G,8!*!@-#   ,4!*!)-#   ,6#0 %(*6=@)2FIMS[]G,=#})%!+!.#0+.4850KAPV_Neclh,+!4!6#0+.4850KAPV_Neclh,.#})%#} %,4!8!.#})%!+!=#})%#k%,+#0 %(*2FIM+.48PV_N#)  !%!)-!4!+#06=@)S[]G50KAeclh#)  ! &%-, !5E0 )))~H4+5B0O%}n*}#3 &{ T,+}7 ! &A-&(t&}W???*D,=+1!+&v -/@!+&1T/)!+&R-/5!+&!-/0!+&2-/K*1!(!.&.7,4-#   ,I!(!4&2}=,6-#   ,_#0+.4850KAPV_Neclh,V!V3e!*!4-#   ,M!*!6-#   ,2#0+.4850KAPV_Neclh,N!M!2#0 %(*6=@)2FIMS[]G,M!M#{%,S!N#{%,[#}b,2#}1,]!M!N!2#}1,F#}X%,P!2#}1,G#})%!I!_#0 %(*6=@)2FIMS[]G,I!P3e!2#}1,e#})%#} %!2!F#5                #&#J,_#}1#5                !P!]#})%!F#k%!_#}1,F#}X%/2!I!I!G#})%!V!e#})%#k%!_#}1!F#}X%/F!I#{%,P3c#b!I#5                #X!P3l#}J#J#d!V#{%,P3c#b!V#5                #X!P3l#}J#J#d#d!S3c#b!M#5                #X!S3l#}J#J#d![3c#b!N#5                #X![3l#}J#J#d#d#d#~@+1!+!N#)+d!+!M#)+1!+!V#)+R!+!I#)+!!+!2#)+2!+!F#)+ & /8*1!+!8&(7, -,A!A}>( ~H! !0-}>( ,c~H! !5-}>( ~H,l! !)-}>( ~H,h! !@-}>( ~H,!&!2g~,}!( ! !K-, ! }>( ~H!l!c~c~H!h!!&!2g~,}!( !8&%-,8&+E0 )!+# + /F!+# +2/2)!%!4-!F!2#0 %(*2FIM+.48PV_N#)  !%!6-!F!2#06=@)S[]G50KAeclh#)  !.&%-,.!=E0 ))!+&{ -}7 )k(%(B3 &RT,4}7 (1!%}HX????????? }gX???????}i? ~30 !(}HX????????? }gX???????}i? ~30 !*}HX????????? }gX???????}i? ~30 !+}HX????????? }gX???????}i? ~30 !*b        U!+b        UD0 !4&!-!*!*!+!+2~!!4&2-!%!*!(!+2~!!4!%}.!*}.!(}.!+}.2~!!4x*2!4x*!,(}q!4H(S!4H(H,8T2~4*/%! }HX????????? }gX???????}i? ~++1! !%}?}.b      Zab%       !.&!}b,.Gb      }t~:b      }{Q!.G!4x* u!(}q!4H(6!8T2~4*Zo0%)!%/ )!4&R-}7 ! )~M%%%B! &+7&:%-&;}PD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #:%#)  !%!(#  2!*#  2#:%#) 2!%!(#  !!*#  !#:%#) !!%!(#  R!*#  R#:%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &+7&:%-&;}PD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #W%#)  !%!(#  2!*#  2#W%#) 2!%!(#  !!*#  !#W%#) !!%!(#  R!*#  R#W%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~;((4O*B! &A-&%t&}:???8D,5+1& / *1!%! &.7,@-!(!@-#   ,+!(!@&2}=,)-#   ,.#0 %(*+.482FIMPV_N,8!*!@-#   ,4!*!)-#   ,6#0 %(*+.482FIMPV_N,=#>%!+!.#06=@)50KAS[]Geclh,+!4!6#06=@)50KAS[]Geclh,.#>%#W%,4!8!.#>%!+!=#>%#:%,+#0 %(*+.482FIMPV_N#)  !%!)-!4!+#06=@)50KAS[]Geclh#)  ! &%-, !5E0 )))~N4*KB0O+}#3 &{ T,+}7 ! &A-&%t&}:???8D,@+1!+&6}=/)!+&v -/5!+&1T/0!+&R-/K!+&!-/A!+&2-/2*1!(!.&.7,4-#   ,P!(!4&2}=,6-#   ,S#06=@)50KAS[]Geclh,N!N3h!*!4-#   ,V!*!6-#   ,I#06=@)50KAS[]Geclh,[!V!I#0 %(*+.482FIMPV_N,V!V#~%%,]![#~%%,G#}K,I#}1,e!V![!I#}1,M#}I%,_!I#}1,c#>%!P!S#0 %(*+.482FIMPV_N,P!_3h!I#}1,l#>%#W%!I!M#5                #E#J,S#}1!_!e#>%!M#:%!S#}T,M#}I%/I!P!P!c#>%!N!l#>%#:%!S#}1!M#}I%/M!P#~%%,_3!#}V!P#5                #}9!_3/#}6#J#d!N#~%%,_3!#}V!N#5                #}9!_3/#}6#J#d#d!]3!#}V!V#5                #}9!]3/#}6#J#d!G3!#}V![#5                #}9!G3/#}6#J#d#d#d#~@+1!+![#)+d!+!V#)+1!+!N#)+R!+!P#)+!!+!I#)+2!+!M#)+ & / !+/8&%/=*1!8!8x* !A! &*7, -x* ,h! !K-x* ,!! !0-x* ,/! !5-x* ,,&i 2g}0* ! !2-, ! x* !!!h~ !/!,&i 2g}0* !=/F& /=!)/8&%/ !F0 )!+# + /M!+# +2/I)!%!4-!M!I#0 %(*+.482FIMPV_N#)  !%!6-!M!I#06=@)50KAS[]Geclh#)  !.&%-,.!@E0 ))!+&{ -}7 )~[((+O*B! &A-&(t&}W???*D,8+1!(&2-/6& / *1!%! &+7-32!(! &.7,=-#   ,+!6!=-#   ,*#0 %(*6=@)2FIMS[]G,.#C,4!4#>%!+!*#0+.4850KAPV_Neclh,+#C,*!*#>%#:%#}@%#}-!.!.#06=@)50KAS[]Geclh#C,*!*#>%!+!+#06=@)50KAS[]Geclh#C,*!*#>%#:%#}@%#}-#0 %(*+.482FIMPV_N!.#{%32#&!+#{%32#&#d#}1#)  ! &%-, !8E0 )))}f*(@O*B! &A-&%t&}:???8D,0+1!(&2-/K& / *1!%! &+7-36!(! &.7,A-#   ,.!K!A-#   ,*#0 %(*+.482FIMPV_N#~%%,8!.!*#06=@)50KAS[]Geclh#~%%,6#~6%,.3,333h!.3}7#}6#}1!.3~^#}V#}1,=#>%,*!*#>%,@!8!6#~)%!=#>%,+!+#>%,)#:%,4#}@%,.!*#5                #}9!4!.!.#>%,5#W%!)!@!4#W%#:%!*!*3~h#>%,4!4!*#W%#W%,*#W%,4!4#>%!*!4#>%,4!4!*!*#>%!@#W%#:%#:%#:%!+!+3~h#>%,*!*!+#W%#W%,*#W%,+!+#>%!*!+#>%,+!+!*!*#>%!)#W%#:%#:%#:%#:%#:%!.!.3~h#>%,*!*!.#W%#W%,*#W%,+!+#>%!*!+#>%,+!+!*!*#>%!5#W%#:%#:%#:%#W%#:%!.!.#:%#}I%#J#:%!=#}I%!836#E!636#E#d#}1#)  ! &%-, !0E0 )))m%+B3 &!T,.}7 !.&2-!%!(2O!.!*!+2O!.x* /%!.x*2/(!.H(6/4!.H(S/8! & a(5! !8!4!4!8}9G,6a(6! !(!8!6T2~4*!%!4!6T2~4*Z}0* !.&!-}7 )z%*B3 &2T,*}7 !*& a(5!*& a(6! !%!*&5-2}q*!(!*&6-2}q*u,%}0* !*H(6/+!*H(5/.! & a(5! &;}(!+!.-!%b        UGa(6!*&2-}7 )U(*B%O! &A-, &A}M+1!%&2-/*! &+t/+& / *1!%! &.7,.-!(! &+7-#   ,4#}w%#)  !*!.-!4#}Y%#)  ! &%-, !+E0 )))U(*B%O! &A-&*t&}2???%D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#}s%#)  !+!.-!4#}t%#)  ! &%-, !*E0 )))U(*B%O! &A-&(t&}W???*D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#~*%#)  !+!.-!4#~7%#)  ! &%-, !*E0 )))U(*B%O! &A-, &A}M+1!%&2-/*! &+t/+& / *1!%! &.7,.-!(! &+7-#   ,4#~/%#)  !*!.-!4#~r%#)  ! &%-, !+E0 )))U(*B%O! &A-&*t&}2???%D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#~M%#)  !+!.-!4#~d%#)  ! &%-, !*E0 )))U(*B%O! &A-&(t&}W???*D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#~g%#)  !+!.-!4#~q%#)  ! &%-, !*E0 )))|%*B! &A-, &A}M+1!(&2-/*! &+t/+& / *1!%! &+7-!(! &.7,.-#   !*!.-#   #o#)  ! &%-, !+E0 )))|%*B! &A-, &A}M+1!(&2-/*! &+t/+& / *1!%! &+7-!(! &.7,.-#   !*!.-#   #s#)  ! &%-, !+E0 )))~+%*B! &A-&*t&}2???%D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   !+!.-#   #},%#)  ! &%-, !*E0 )))~+%*B! &A-&*t&}2???%D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   !+!.-#   #}[%#)  ! &%-, !*E0 )))C%*B! &A-, &A}M+1!(&2-/*! &+t/+& / *1!%! &+7-!(! &.7,.-#   3N#J!*!.-#   3N#J#s#)  ! &%-, !+E0 )))}(%*B! &A-&*t&}2???%D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   3~9#J!+!.-#   3~9#J#}[%#)  ! &%-, !*E0 )))}^%*B! &A-&(t&}W???*D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   !+!.-#   #0 %(*6=@)2FIMS[]G#)  ! &%-, !*E0 )))}^%*B! &A-&(t&}W???*D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   !+!.-#   #0+.4850KAPV_Neclh#)  ! &%-, !*E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}f%#)  !%!(#  2#}f%#) 2!%!(#  !#}f%#) !!%!(#  R#}f%#) R!(&1T/(!%&1T,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}z%#)  !%!(#  2#}z%#) 2!%!(#  !#}z%#) !!%!(#  R#}z%#) R!(&1T/(!%&1T,%! E0 )))m(%O*B! &A-&(t&}W???*D,++1!%&2-/.& / *1!%! &.7,4-!(! &+7-#   ,*#}2%#)  !.!4-!*!*#06=@)50KAS[]Geclh#}2%#)  ! &%-, !+E0 )))m(%O*B! &A-&(t&}W???*D,++1!%&2-/.& / *1!%! &.7,4-!(! &+7-#   ,*#?%#)  !.!4-!*!*#06=@)50KAS[]Geclh#?%#)  ! &%-, !+E0 )));% ! &A-&rD, +1! !(-/ *1!%!(#~f  #~/%#~M%#}f%#)  !%!(#~f +#~/%#~M%#}f%#) 2!%!(#~f 6#~/%#~M%#}f%#) !!%!(#~f 5#~/%#~M%#}f%#) R!%&1T/%!(&2-,(! E0 )))~.(%%O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*!*#0+.4850KAPV_Neclh#}2%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#)  !%!(#  2,*!*#0+.4850KAPV_Neclh#}2%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) 2!%!(#  !,*!*#0+.4850KAPV_Neclh#}2%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) !!%!(#  R,*!*#0+.4850KAPV_Neclh#}2%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) R!(&1T/(!%&1T,%! E0 )))}z+%*O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*!*#0+.4850KAPV_Neclh#}2%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#)  !%!(#  2,*!*#0+.4850KAPV_Neclh#}2%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) 2!%!(#  !,*!*#0+.4850KAPV_Neclh#}2%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) !!%!(#  R,*!*#0+.4850KAPV_Neclh#}2%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) R!(&1T/(!%&1T,%! E0 )))~X%(*O*B! &A-&%t&}:???8D,4+1!%&2-/8& / *1!%! &.7,6-!(! &+7-#   ,*!*#0+.4850KAPV_Neclh#}2%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#0 %(*+.482FIMPV_N#)  !8!6-!*!+#06=@)50KAS[]Geclh#)  ! &%-, !4E0 )))~.(%%O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*!*#0+.4850KAPV_Neclh#?%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#)  !%!(#  2,*!*#0+.4850KAPV_Neclh#?%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) 2!%!(#  !,*!*#0+.4850KAPV_Neclh#?%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) !!%!(#  R,*!*#0+.4850KAPV_Neclh#?%3H#>%!*!*#0 %(*6=@)2FIMS[]G#?%#:%#) R!(&1T/(!%&1T,%! E0 )))}z+%*O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*!*#0+.4850KAPV_Neclh#?%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#)  !%!(#  2,*!*#0+.4850KAPV_Neclh#?%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) 2!%!(#  !,*!*#0+.4850KAPV_Neclh#?%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) !!%!(#  R,*!*#0+.4850KAPV_Neclh#?%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#>%#5                #}6!*#}h%!+#5                #}93}A#J#d#) R!(&1T/(!%&1T,%! E0 )))~X%(*O*B! &A-&%t&}:???8D,4+1!%&2-/8& / *1!%! &.7,6-!(! &+7-#   ,*!*#0+.4850KAPV_Neclh#?%3H#>%,+!*!*#0 %(*6=@)2FIMS[]G#?%,.#:%,*!+!*#W%!.#:%,+#0 %(*+.482FIMPV_N#)  !8!6-!*!+#06=@)50KAS[]Geclh#)  ! &%-, !4E0 )))}^ ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #~k%#)  !%!(#  2#~k%#) 2!%!(#  !#~k%#) !!%!(#  R#~k%#) R!(&1T/(!%&1T,%! E0 )))n ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1T/(!%&1T,%! E0 )))z ! &+7&:%-&;}PD, +1! !%-/ *1!%!(#   #~k%#)  !%!(#  2#~k%#) 2!%!(#  !#~k%#) !!%!(#  R#~k%#) R!(&1T/(!%&1T,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}:%#)  !%!(#  2#}:%#) 2!%!(#  !#}:%#) !!%!(#  R#}:%#) R!(&1T/(!%&1T,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}r%#)  !%!(#  2#}r%#) 2!%!(#  !#}r%#) !!%!(#  R#}r%#) R!(&1T/(!%&1T,%! E0 )))z%*B! &A-&(t&}W???*D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   #}W%!+!.-#   #}W%#0 %(*+.482FIMPV_N#)  ! &%-, !*E0 )))z%*B! &A-&(t&}W???*D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   ##%!+!.-#   ##%#0 %(*+.482FIMPV_N#)  ! &%-, !*E0 )))}h% ! &A-&rD, +1! !%-/ *1!%#5                !(#   #}x%3}>#k%3x#}%%#5                !(#  2#}x%3}>#k%3x#}%%#},%#5                !(#  !#}x%3}>#k%3x#}%%#5                !(#  R#}x%3}>#k%3x#}%%#},%#s#)  !(&1T/(!%&2-,%! E0 )))}d*%(O! &*7&}: -&;BD, +1! !%-/ *1!%3*!(#   ,*!*!*#E#J3~J#}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3}G#}K#}1#)  !%3*!(#  2,*!*!*#E#J3~J#}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3}G#}K#}1#) 2!%3*!(#  !,*!*!*#E#J3~J#}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3}G#}K#}1#) !!%3*!(#  R,*!*!*#E#J3~J#}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3}G#}K#}1#) R!(&1T/(!%&1T,%! E0 )))~R*%(O! &*7&}: -&;BD, +1! !%-/ *1!%3.!(#   ,*!*!*#E#J#5                #}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3R#}K#}1#)  !%3.!(#  2,*!*!*#E#J#5                #}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3R#}K#}1#) 2!%3.!(#  !,*!*!*#E#J#5                #}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3R#}K#}1#) !!%3.!(#  R,*!*!*#E#J#5                #}i%#~!,+!+3}4#>%#m,+3H#>%#W%3}Z#:%!+3}Z#:%#0 %(*2FIM6=@)S[]G!*3R#}K#}1#) R!(&1T/(!%&1T,%! E0 )))Z((+O*B! &A-&*t&}2???%D,8+1!%&2-/6& / *1!%! &.7,=-!(! &+7-#   ,+&0#~A%,.!+3@#J,*3)#}/35#J!*&*#~?%30#}y%#d,4#0 %2F(*IM+.PV48_N,*!*!*#k%3K#k%#}a%#5                !+3=#J,*#0 %2F(*IM+.PV48_N#d#)  !6!=-!.!4#06=S[@)]G50ecKAlh,+!+!+#k%3K#k%#}a%#5                !*#06=S[@)]G50ecKAlh#d#)  ! &%-, !8E0 )))}q%(*B%O! &A-&*t&}2???%D,*+1!%&2-/+& / *1!%! &.7,.-#5                !(! &+7-#   ,4#0 %2F(*IM+.PV48_N#)  !+!.-#5                !4#06=S[@)]G50ecKAlh#)  ! &%-, !*E0 )))g(%O*B! &A-&(t&}W???*D,++1!%&2-/.& / *1!%! &.7,4-!(! &+7-#   ,*#C#)  !.!4-!*!*#06=@)50KAS[]Geclh#C#)  ! &%-, !+E0 )))g(%O*B! &A-&%t&}:???8D,++1!%&2-/.& / *1!%! &.7,4-!(! &+7-#   ,*#C#)  !.!4-!*!*#06=@)50KAS[]Geclh#C#)  ! &%-, !+E0 )))~H%((O*B! &A-&*t&}2???%D,.+1!(&2-/4& / *1!%! &+7-!(! &.7,8-#   ,*!4!8-#   ,+#},%3=#J3(!*#J3A#}a%,*!*32#J3F#};%3I#}%%#k%3M#~a%3P#}%%3(!+#J3A#}a%,*!*32#J3F#};%3I#}%%#k%3M#~a%3P#}%%#},%#d#)  ! &%-, !.E0 )))}k%(%O*B! &A-&*t&}2???%D,++1!(&2-/.& / *1!%! &+7-!(! &.7,4-#   ,*!*#X!*!*&2#}3%3V#J#}%%3_#}%%&2#}u%#d!.!4-#   ,*!*#X!*!*&2#}3%3V#J#}%%3_#}%%&2#}u%#d#},%#)  ! &%-, !+E0 )))T%*B! &A-&(t&}W???*D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   #}-!+!.-#   #}-#0 %(*+.482FIMPV_N#)  ! &%-, !*E0 )))} %(.O*B! &A-&(t&}W???*D,6+1!(&2-/=& / *1!%! &+7-!(! &.7,@-#   ,*#~%%,.!*#}-!=!@-#   ,+#}-#0 %(*+.482FIMPV_N,*#{%#C,4#}6!+#~%%,+!*!*#06=@)50KAS[]Geclh#{%#C,8#}6#0 %(*6=@)2FIMS[]G!*#}%%!.!4#}9!+!8#}9#0 %(*6=@)2FIMS[]G&h#}3%#d#)  ! &%-, !6E0 )))T%*B! &A-&%t&}:???8D,*+1!(&2-/+& / *1!%! &+7-!(! &.7,.-#   #}-!+!.-#   #}-#0 %(*+.482FIMPV_N#)  ! &%-, !*E0 )))}q%(*B%O! &A-&(t&}W???*D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#5                #0 %(*2FIM+.48PV_N#)  !+!.-!4#5                #06=@)S[]G50KAeclh#)  ! &%-, !*E0 )))}q%(*B%O! &A-&%t&}:???8D,*+1!%&2-/+& / *1!%! &.7,.-!(! &+7-#   ,4#5                #0 %(*+.482FIMPV_N#)  !+!.-!4#5                #06=@)50KAS[]Geclh#)  ! &%-, !*E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #t#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #}S#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!(#   !*#   #~G%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!(#   !*#   #}j%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #~,%#)  !%!(#  2!*#  2#~,%#) 2!%!(#  !!*#  !#~,%#) !!%!(#  R!*#  R#~,%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #}]%#)  !%!(#  2!*#  2#}]%#) 2!%!(#  !!*#  !#}]%#) !!%!(#  R!*#  R#}]%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}v%((O%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/8!+&47&i D/+! !%-/ *1!%!(#   ,.!*#   ,4!.!4#}{%#}1#)  !%!(#  2,.!*#  2,4!.!4#}{%#}1#) 2!%!(#  !,.!*#  !,4!.!4#}{%#}1#) !!%!(#  R,.!*#  R,4!.!4#}{%#}1#) R!*!8-/*!(!+-/(!%&1T,%! E0 )))}v%((O%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/8!+&47&i D/+! !%-/ *1!%!*#   ,.!(#   ,4!4!.#}{%#}1#)  !%!*#  2,.!(#  2,4!4!.#}{%#}1#) 2!%!*#  !,.!(#  !,4!4!.#}{%#}1#) !!%!*#  R,.!(#  R,4!4!.#}{%#}1#) R!*!8-/*!(!+-/(!%&1T,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #~K#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}B%%B! &A-&rD, +1! !%-/ !+&Bg,+&*7&2D/.!+&+7&2D/+*1!%!(#   !*#   #~Z#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!(#   !*#   #}|%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))s%%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/.!+&+7&2D/+! !%-/ *1!%!(#   !*#   #}.%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #~-%#)  !%!(#  2!*#  2#~-%#) 2!%!(#  !!*#  !#~-%#) !!%!(#  R!*#  R#~-%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}s%%%B! &(7&Q-&1D, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #};%#)  !%!(#  2!*#  2#};%#) 2!%!(#  !!*#  !#};%#) !!%!(#  R!*#  R#};%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))}g*((O%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/8!+&47&i D/+! !%-/ *1!%!(#   ,.!*#   ,43.#5                !.#c !4#c }OGXBX !.#c%!4#c%}OG#l%#}1#)  !%!(#  2,.!*#  2,43.#5                !.#c !4#c }OGXBX !.#c%!4#c%}OG#l%#}1#) 2!%!(#  !,.!*#  !,43.#5                !.#c !4#c }OGXBX !.#c%!4#c%}OG#l%#}1#) !!%!(#  R,.!*#  R,43.#5                !.#c !4#c }OGXBX !.#c%!4#c%}OG#l%#}1#) R!*!8-/*!(!+-/(!%&1T,%! E0 )))}g*((O%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/8!+&47&i D/+! !%-/ *1!%!*#   ,.!(#   ,43.#5                !4#c !.#c }OGXBX !4#c%!.#c%}OG#l%#}1#)  !%!*#  2,.!(#  2,43.#5                !4#c !.#c }OGXBX !4#c%!.#c%}OG#l%#}1#) 2!%!*#  !,.!(#  !,43.#5                !4#c !.#c }OGXBX !4#c%!.#c%}OG#l%#}1#) !!%!*#  R,.!(#  R,43.#5                !4#c !.#c }OGXBX !4#c%!.#c%}OG#l%#}1#) R!*!8-/*!(!+-/(!%&1T,%! E0 )))}3%((O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/8!+&+7&2D/+! !%-/ *1!%!(#   ,.3@#J!*#   ,43@#J#}.%3]#y!.&A#~c%&%#~?%!.#}N!4&A#~c%&%#~?%!4#}N#~G%,.&A#~c%&%#~?%!.#}N#d#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}3%((O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/8!+&+7&2D/+! !%-/ *1!%!(#   ,.3@#J!*#   ,43@#J#}.%3]#y!.&A#~c%&%#~?%!.#}N!4&A#~c%&%#~?%!4#}N#}j%,.&A#~c%&%#~?%!.#}N#d#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}3%((O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/8!+&+7&2D/+! !%-/ *1!%!(#   ,.3@#J!*#   ,43@#J#}.%35#y!.&A#~c%&%#~?%!.#}N!4&A#~c%&%#~?%!4#}N#~G%,.&A#~c%&%#~?%!.#}N#d#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}3%((O%B! &%7&l-&}(D, +1!+&Bg,+&*7&2D/8!+&+7&2D/+! !%-/ *1!%!(#   ,.3@#J!*#   ,43@#J#}.%35#y!.&A#~c%&%#~?%!.#}N!4&A#~c%&%#~?%!4#}N#}j%,.&A#~c%&%#~?%!.#}N#d#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #~)%#)  !%!(#  2!*#  2#~)%#) 2!%!(#  !!*#  !#~)%#) !!%!(#  R!*#  R#~)%#) R!*!.-/*!(!+-/(!%&1T,%! E0 )))~M%%%B! &*7&}: -&;BD, +1!+&Bg,+&.7&i D/.!+&47&i D/+! !%-/ *1!%!(#   !*#   #~6%#)  !%!(#  2!*#  2#~6%#) 2!%!(#  !!*#  !#~6%#) !!%!(#  R!*#  R#~6%#) R!*!.-/*!(!+-/(!%&1T,%! E0 ))){((%B%O(1(1!+&(E+1!+&Bg,.&.7&i D/+!.&47&i D/.5%)!*#   ,43%#}5!4!4#X#d#~@+1&i /.& /+5%)! &(7&Q-&1D, }+0%! !%-/ *1!%!(#   !*#   #}a%#)  !%!(#  2!*#  2#}a%#) 2!%!(#  !!*#  !#}a%#) !!%!(#  R!*#  R#}a%#) R!(&1T/(!%&1T,%! E0 )5%)! &(7&Q-&1D, }+0 ! !%-/ *1!%!(#   !*#   #}m%#)  !%!(#  2!*#  2#}m%#) 2!%!(#  !!*#  !#}m%#) !!%!(#  R!*#  R#}m%#) R!*!+-/*!(!.-/(!%&1T,%! E0 )))~c*(%O%B(1(1!+&(E+1!+&Bg,4&.7&i D/+!4&47&i D/45%)!*#   ,.3%#}5!.!.#X#d#~@+1&i /4& /+5%)! &(7&Q-&1D, }+0%! !%-/ *1!%!(#   !*#   ,.#}x%!.3%#J#k%#)  !%!(#  2!*#  2,.#}x%!.3%#J#k%#) 2!%!(#  !!*#  !,.#}x%!.3%#J#k%#) !!%!(#  R!*#  R,.#}x%!.3%#J#k%#) R!(&1T/(!%&1T,%! E0 )5%)! &(7&Q-&1D, }+0 ! !%-/ *1!%!(#   !*#   #~]%#)  !%!(#  2!*#  2#~]%#) 2!%!(#  !!*#  !#~]%#) !!%!(#  R!*#  R#~]%#) R!*!+-/*!(!4-/(!%&1T,%! E0 )))2 ! !%!(&*&}2 2~5%)}a((8O%B! &A-&*t&}2???%D, +1!%&2-/5&;%!*t#2/6&9!*t&? g,*&87#2/=!+#2/@!*&N7&;;;+}=#F/8& /**1!%!*&.7,+-#5                !(!*&*7-#%  ,43}/#J,.!@#y35#J!.!6#~t%!=#}y%#d,)#0 %2F(*IM+.PV48_N,.!.!.#k%!8#} %#}a%#5                !43=#J,4#0 %2F(*IM+.PV48_N#d#)  !+!5-#5                !)#06=S[@)]G50ecKAlh,.!.!.#k%!8#} %#}a%#5                !4#06=S[@)]G50ecKAlh#d#)  !*&%-,*! E0 )))2 ! !%!(&*&}2 2~v%)}H((6O*B! &A-&*t&}2???%D, +1!(&2-/K&9!*t&? g,0&N7,A!+&%-!*&8g,+7&27-#F/6&;%!*t&;;+}=#F/=&;;;~e !*&N7T#F/@!A&;;;+}=#F/)!0!*T&87&;S-#F/5& /**1!%!*&*7-!(!*&.7,0-#   ,.!.#X3(!.#J!6#~,%,4!432#J!)#}]%!@#}%%#k%!=#~a%!5#~j%#d!0!K-#   ,4!4#X3(!4#J!6#~,%,8!832#J!)#}]%!@#}%%#k%!=#~a%!5#~j%#d#},%!+#~?%,8!8#o!.!4#},%3=#J,.!.#o#d#}p   !*&%-,*! E0 )))2 ! !%!(&(&}z 2~5%)2 ! !%!(&(&}z 2~v%)}^ ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}C#)  !%!(#  2#}C#) 2!%!(#  !#}C#) !!%!(#  R#}C#) R!(&1T/(!%&1T,%! E0 )))n ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #m#)  !%!(#  2#m#) 2!%!(#  !#m#) !!%!(#  R#m#) R!(&1T/(!%&1T,%! E0 )))}^ ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}^#)  !%!(#  2#}^#) 2!%!(#  !#}^#) !!%!(#  R#}^#) R!(&1T/(!%&1T,%! E0 )))n ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #7#)  !%!(#  2#7#) 2!%!(#  !#7#) !!%!(#  R#7#) R!(&1T/(!%&1T,%! E0 )))A ! !%!(!*& 2}h%)~r%%(B(1! }+0 !++1*1!*!.&(7,4-H( ,++B!(!4-H( !+r.& )/+!%!4-!+a( !.&%-,.! E0 5() )*1!*!.&(7,4-H( ,++B!(!4-H( !+j.& )/+!%!4-!+a( !.&%-,.! E0 )))A ! !%!(!*&%2}h%)A ! !%!(!*& 2}l%)~q%%*B(1! }+0 !++1*1& /+!*!8&(7,.-H( ,4&%-&(}T+1!(!.-H( !4Y,+!4g&hm!4D& !+G!+-/+)!%!.-!+a( !8&%-,8! E0 5() )*1!(!8&(7,.-H( /+!%!.-(B!*!.-H( ,4&%-&%~i+1!+!4L5%)!+!4z,.!+!.!4L,.E!+!.T!4g& }9DT)a( !8&%-,8! E0 )))A ! !%!(!*&%2}l%)A ! !%!(!*& 2~D%)}y%(%}P%B(1! }+0 !++1*1!*!4&*7,+-}A* ,.d+}PX .!(!+-}A* !.}c)/.!%!+-!.}5* !4&%-,4! E0 5() )*1!*!4&*7,+-}A* ,.d+}PX .!(!+-}A* !.;)/.!%!+-!.}5* !4&%-,4! E0 )))A ! !%!(!*&%2~D%)A ! !%!(!*& 2~>%)~E%(*}P%B(1! }+0 !++1*1X /.!*!6&*7,+-}A* ,4X%}#X(~o+1X !(!+-}A* !4}o,.!4},X9}w!.dG!4}g!.}#/.)!%!+-!.}5* !6&%-,6! E0 5() )*1!(!6&*7,+-}A* /.!%!+-(}P!*!+-}A* ,4X%}#X%~++1!.!4}P5%)!4!.!4!.!4B,4}P,8}n},X9}wX !.!8}1G!4}#)}5* !6&%-,6! E0 )))A ! !%!(!*&%2~>%)A ! !%!(!*& 2~1%)}k(**}n%B%}#(1! }+0 !++1*1!*!6&(7,+-}>( /.!%!+-!.}J    !.}J    f!(!+-}>( ~H!.~H2u*~,,4}J    fgG}J    !4}J    ~fG!4~P!.}j}!( !6&%-,6! E0 5() )*1!(!6&(7,+-}>( ,4~H!*!+-}>( ,.~H2u*/=!%!+-(}n!4!.~t!.}J    }p0 ]}J    !4!.~t}j!4!=~,,8~;!.~t!.}J    f!8}J    fg!8}J    ~fD~u~;,8}J    }p0 ]!8}y,.}J  ;9}J    !8!.~;}J   9}-G~P)}!( !6&%-,6! E0 )))A ! !%!(!*&%2~1%)A ! !%!(!*& 2~U%)~q((*}#%B(1! }+0 !++1*1!%!6&*7,+-!(!+-x* !*!+-x* ,.2u*,4!.b        !.b        }R!4b        }RgGb        !4b        }BGZ!.~4}0* !6&%-,6! E0 5() )*1!(!6&*7,+-x* ,4!*!+-x* ,.2u*/8!%!+-(}#!4!.}q!.b        U0 ]b        !4!.}q~4!4!8}?!.}q!.b        }R!8b        }Rg!8b        }BD}]}?,8b        U0 ]!8~=,.b      :9b        !8!.}?b      {9}UGZ)}0* !6&%-,6! E0 )))A ! !%!(!*&%2~U%)A &@! !%!(!(2~t*)q%(%B*O3 &!T,+}7 ! !%!(!*2}|*! +1!%! &v L-/ *1!%&R-# + /4!%# +!/8!%# +1/.!+!%&2-# + #)+2!+!%# + #)+ !%!4!.#}N#)+2!%!.!8#}N#)+ !%!+# + #)+!!%!+# +2#)+R!%#5                #)+1!%&v -,%! E0 ))!+&!-}7 )2 &~76! !%!(!(2}t()2 &~76! !%!(!(2~T(), ! x*2b        b      :9! x* ~ 2}d*)A &A! !%!(!(2~t*)2 &~e6! !%!(!(2}t()2 &~e6! !%!(!(2~T()/ ! x*2b      :qb        ! x* 2}d*)A &M! !%!(!(2~t*)}[%((O%B! +1& /**1!(!*&+7-#   /+!%!*&v L-,4#5                #)+2!43h#)+ !4!+3+#J#)+1!4!+#~%%3y#~2%,+3}*#J,.#)+!!4!+!.#W%#)+R!*&%-,*! E0 )))2 &:6! !%!(!(2}t()2 &:6! !%!(!(2~T()/ ! x*2b      :q! x* b        2}d*)A &N! !%!(!*2~t*)2 &~#=! !%!(!*2}t()2 &~#=! !%!(!*2~T()l ! x*2! x*6~ ! x* b        2}d*)0 &%! !%!(2}j*)2 &}j=! !%!(!(2}t()2 &}j=! !%!(!(2~T(), ! x* b        b      :9! x*2~ 2}d*)}Y+(.O*B&p},%x* b        U+12~2%)! &%-, &%}M+1! &%t/@*1!%!6&+7, -! !(-#   ,*3+#J!*#~%%3w#~2%,*!*3~n#:%,*3a#:%,+#W%,.!*3}5#~-%,*#G(&.7, &;},%-!*#G &.7,=#f*;},%#|* %,*#:%,4!.!4!*#W%#W%!.! &p},%-!=#f*p},%#|* %,83h#:%!+!.3}!#>%,+#>%,*3}0#>%!*!*#>%!.!+#>%,.#:%,+3}&#>%#5                #:%!*!+#>%!*!.!.#:%#>%#:%,43}L#>%#:%!*!4#>%!+!.3Q#>%#>%#:%,+3}E#>%#:%!*!+#>%!4!.3~:#>%#>%#:%,439#>%#:%!*!4#>%!+!.31#>%#>%#:%,+3&#>%#:%!*!+#>%!4!.3w#>%#>%#:%,43X#>%#:%!*!4#>%!+!.3}J#>%#>%#:%3b#>%#:%#:%#>%!8#:%#>%! &}Y},%-!=#f*}Y},%#|* %#:%#:%#:%#d#)  !6&%-,6!@E0 )))}y(**B(O%}#3 &!T,%}7 *1!%! }]b      Z9u#P! &%}=,(}]b      Z9u#,%2}.*! &.7!%# + ,*!%# +2,+#0 %(*+.482FIMPV_N#)+;},%!(&.7!*!+#06=@)50KAS[]Geclh#)+;},%! &q%}6/(! &(-/ !(0 )& / *1!%X }5*6!%! }]b      Z9u,.!.~ u}0* &%!%!%2~#(! &.7!%x* bz}dXd~>0>9ub;~W}T~[}&}%DQZb}C~RP}c~aji9Z}0*p},%! &%-, &~(%E0 )!%&!-}7 )2 &}u=! !%!(!(2}t()2 &}u=! !%!(!(2~T()?+*.O.B%}#3 &2T,.}7 &~7}D%x* b        U+1*1!4&+7,8!4}]b      r9u,@}0*i}D%&p},%x* b        U+12~2%)!8&i}D%-,8!8# + , 3+#J! #~%%3w#~2%, ! 3~n#:%, 3a#:%,%#W%,(! 3}5#~-%, #G(&.7,6&;},%-! #G &.7,=#f*;},%#|* %, #:%,*!(!*! #W%#W%!(!6&p},%-!=#f*p},%#|* %,+3h#:%!%!(3}!#>%,%#>%, 3}0#>%!(!%#>%,(! ! #>%#:%,%3}&#>%#5                #:%! !(!(#:%#>%! !%#>%#:%,*3}L#>%#:%!(3Q#>%!%#>%! !*#>%#:%,%3}E#>%#:%!(3~:#>%!*#>%! !%#>%#:%,*39#>%#:%!(31#>%!%#>%! !*#>%#:%,%3&#>%#:%!(3w#>%!*#>%! !%#>%#:%,*3X#>%#:%!(3}J#>%!%#>%! !*#>%#:%3b#>%#:%#:%#>%!+#:%#>%!6&}Y},%-!=#f*}Y},%#|* %#:%#:%#:%#d#)+ !.X }5*6!.!@!@~ u}0* &%!.!.2~#(!8!.x* bz}dXd~>0>9ub;~W}T~[}&}%DQZb}C~RP}c~aji9Zb      :9Z}0*6!4&%-,4&}o6E0 ))!.&2-}7 )~?8(*O(B(1(1!%&+}T+1! !%&(t&v L-/6! /8*1!8!*#   ,+#)  !83(!+#J3}+#}a%,.3}+#}a%,+!+3}b#k%,43E#k%#} %,+#) R!8!4&+#}Q%3}9#}|%#) !!8!+!+#})%!+3}6#})%!.!+#} %,+!+#})%3}V#k%#})%!+#} %#})%#) 1!8!*#  2,+#) d!83(!+#J3}+#}a%,.3}+#}a%,+!+3}b#k%,43E#k%#} %,+#) ;%!8!4&+#}Q%3}9#}|%#) r!8!+!+#})%!+3}6#})%!.!+#} %,+!+#})%3}V#k%#})%!+#} %#})%#) p%!*&!-/*!8&Z%-,8!6E0 )5%)!%}+0%)! &;H-/8!(!%&(7-/%*1!(! #   3%#J! &R-#f  #C! &1T#f  #C#:%! H(}7,*&~7}D%-! H(!,6#f ~7}D%#|  %#>%!*&i}D%-!6#f i}D%#|  %#:%,+3}M#>%#}-! &}!-#f  #C! &~7 -#f  #C#:%! H(~J,*&~7}D%-! H(H,6#f ~7}D%#|  %#>%!*&i}D%-!6#f i}D%#|  %#:%,.3}M#>%#}-#0 %(*+.482FIMPV_N,4#d#)  !8!4!+3}K#>%#}-!.3}K#>%#}-#0 %(*+.482FIMPV_N#X#}e%}&  !(! #  d3%#J! &;%-#f  #C! &p%-#f  #C#:%! H(7,*&~7}D%-! H(r,6#f ~7}D%#|  %#>%!*&i}D%-!6#f i}D%#|  %#:%,+3}M#>%#}-! &}Y%-#f  #C! &}j%-#f  #C#:%! H(}#,*&~7}D%-! H(}S,6#f ~7}D%#|  %#>%!*&i}D%-!6#f i}D%#|  %#:%,.3}M#>%#}-#0 %(*+.482FIMPV_N,4#d#) 2!8!4!+3}K#>%#}-!.3}K#>%#}-#0 %(*+.482FIMPV_N#X#}e%}& %!8&(-/8! &Z%-/ !(&!-,(!%E0 )))}d%(%B%}#3 &Z%T,%}7 !%&{ -! #@* 2}.*! x*2/(!%#5                #)+d!%!%# +r#)+R!%!%# +d#)+2!%!(~ #P#)+1!%!%# +}(#)+!!%!%# +1#)+ !%&;%-!%&!-!%2~0*!%x*;%/(!%&Z%-}7 !()}q(((O*B! &%-, &%}M+1! &%t/4& / *1!%! &+7,.-!(!.-#   3~i#}i%3J#~2%,*!*3}T#>%3d#:%,+3}N#:%,*3}1#>%#:%!*3~@#>%#:%,*!*!*#>%!*!*!*!*39#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%!+&+#}Q%3}O#J,*#G(,.&{=-!*#G ,8#f*{=#|* %,*#>%!.&}m=-!8#f*}m=#|* %#:%!*#:%!+&}4#~.%3}8#J,*3h#}h%#>%!+&}Z#~.%3}8#J!*#}l%3h#}h%#>%#)  ! &%-, !4E0 )))2 &i=! !%!(!(2}t()2 &i=! !%!(!(2~T()}7 ! x* &{F! x*2b        b        2~ *)~P(((O*B! &%-, &%}M+1! &%t/4& / *1!%! &+7,.-!(!.-#   3~i#}i%3J#~2%,*!*3d#:%,+3}N#:%#W%3~3#>%,*!*!*#>%!*!*!*!*39#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%!+&+#}Q%3}O#J,*#G(,.&pI-!*#G ,8#f*pI#|* %,*#>%!.&}jI-!8#f*}jI#|* %#:%!*#:%!+&}4#~.%3}8#J,*3h#}h%#>%!+&}Z#~.%3}8#J!*#}l%3h#}h%#>%#)  ! &%-, !4E0 )))2 &:F! !%!(!(2}t()2 &:F! !%!(!(2~T()}7 ! x* &p]! x*2b        b        2~ *)~[*(8O*B! &%-, &%}M+1! &%t/)& / *1!%! &+7,@-!(!@-#   ,.3|#}i%3~+#~2%,*!*!.#~%%3~B#}6,4#}T3}T#>%3d#:%,+3}N#:%,*3}1#>%#:%!*3~@#>%#:%,*!*!*#>%!*!*!*!*!*!*!*!*!*3~o#>%3}p#:%#>%3b#:%#>%3X#:%#>%3&#:%#>%39#:%#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%!+&+#}Q%3}O#J,*#G(,@&v]-!*#G ,5#f*v]#|* %,*#>%!@&}{]-!5#f*}{]#|* %#:%,8!*!+&}Z#~.%3}8#J3}0#}h%,6#>%,*3~f#:%,+3~f!+!*#W%,=#W%!*!+!=#W%#W%#:%!8!6#>%#:%#:%,*!*#:%!4#}1!.3+#J#d#)  ! &%-, !)E0 )))2 &Z]! !%!(!(2}t()2 &Z]! !%!(!(2~T()}H4(*O(B(1(1!%&+}T+1! !%&(t&v L-/6! /8*1!8!*#   ,+#)  !8!+3f#}x%3}-#}a%,+!+3C#k%,+3}(#k%#} %#) R!8!+&*#}Q%3U#}|%#) !!8!*#  2,+#) d!8!+3f#}x%3}-#}a%,+!+3C#k%,+3}(#k%#} %#) ;%!8!+&*#}Q%3U#}|%#) r!*&!-/*!8&Z%-,8!6E0 )5%)!%}+0%)! &;H-/8!(!%&(7-/%*1!(! #   3%#J! H(}7&{} +-! H(!#f {} +#|  %,.3}B#:%! &R-#f  #C,+!+#>%!+3}E#>%3}L#:%!+#>%3}&#:%!+#>%3}0#:%#>%!+#:%!.#>%#:%,.#}-! H(~J&{} +-! H(H#f {} +#|  %,43}B#:%! &}!-#f  #C,+!+#>%!+3}E#>%3}L#:%!+#>%3}&#:%!+#>%3}0#:%#>%!+#:%!4#>%#:%,+#}-#0 %(*+.482FIMPV_N#d#)  !8!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3}R#}%%3}U#}L#}e%}&  !(! #  d3%#J! H(7&{} +-! H(r#f {} +#|  %,.3}B#:%! &;%-#f  #C,+!+#>%!+3}E#>%3}L#:%!+#>%3}&#:%!+#>%3}0#:%#>%!+#:%!.#>%#:%,.#}-! H(}#&{} +-! H(}S#f {} +#|  %,43}B#:%! &}Y%-#f  #C,+!+#>%!+3}E#>%3}L#:%!+#>%3}&#:%!+#>%3}0#:%#>%!+#:%!4#>%#:%,+#}-#0 %(*+.482FIMPV_N#d#) 2!8!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3}R#}%%3}U#}L#}e%}& %!8&(-/8! &Z%-/ !(&!-,(!%E0 )))~i%(}#b      :9/%! x* ,(}.b      d~:}R+}#b      :9.!(&i]! x*2b      :9b        2~ *))~5*(@O(B! &%-, &%}M+1! &%t/A& / *1!%! &+7,K-36!(!K-#   #~%%,6!*!K-#   #~%%,=#~6%,43,333h!43}7#}6#}1!43~^#}V#}1,@#>%,+!+#>%,)!6!=#~)%!@#>%,.!.#>%,5#:%,8#}@%,4!+#5                #}9!8!4!4#>%,0#W%!5!)!8#W%#:%!+!+3~h#>%,8!8!+#W%#W%,+#W%,8!8#>%!+!8#>%,8!8!+!+#>%!)#W%#:%#:%#:%!.!.3~h#>%,+!+!.#W%#W%,+#W%,.!.#>%!+!.#>%,.!.!+!+#>%!5#W%#:%#:%#:%#:%#:%!4!43~h#>%,+!+!4#W%#W%,+#W%,.!.#>%!+!.#>%,.!.!+!+#>%!0#W%#:%#:%#:%#W%#:%!4!4#:%#}I%#J#:%!@#}I%!636#E!=36#E#d#}1#)  ! &%-, !AE0 )))2 &v,! !%!(!*2}t()2 &v,! !%!(!*2~T()~N((*O4B!%&+}T+1!%&(t/6! H(iH/=! &;H-/@& /%*1!=!%&+7,8-,)#   /+! !%&v L-,5!*!8-#   ,.#)  !5!)#   #) 2!(!8-!.#C,4!4#>%!+#C,4!4#>%#:%#}@%,43o#>%#}-!.!.#06=@)50KAS[]Geclh#C,.!.#>%!+!+#06=@)50KAS[]Geclh#C,+!+#>%#:%#}@%,+3o#>%#}-#0 %(*+.482FIMPV_N,.#)  !%!@-!.!43s#>%#}-!+3s#>%#}-#0 %(*+.482FIMPV_N#X#}e%}&  !%&%-,%!6E0 )))}!%*}#! x*6,%!%u,%! x* ,(!(u,(! x*2,*!*u,*}?Z!(!%!*}?Z!%!(}RG)K ! !%!(&:,2~=*)2 &;3! !%!(!(2}t()2 &;3! !%!(!(2~T()_ ! !%!(!*b}@}0}f}2X}Z})92~j()~^ ! x*2&Z3! x* b        b        2~ *~ )K ! !%!(&}F32~=*)2 &i3! !%!(!(2}t()2 &i3! !%!(!(2~T()_ ! !%!(!*b?~Z~CdMb}v92~j()~^ ! x*2&{3! x* b        b        2~ *~ )}f.(2O(B! &%-, &%}M+1! &%t/M& / *1!%! &+7,P-!(!P-#   ,4!43h#:%,+3}^#>%!+!+3}C#}6,.#}1,83n#}h%,*!*#0+.4850KAPV_Neclh&P#}u%#}2%!.3-#J#W%,)!8!*3}8#J#}l%,.3T#:%,*#G &+7&pl-# + ,5!*#G(&+7&pl-# + ,0#0 %(*+.482FIMPV_N,K#:%,8!4!.!*3L#:%,.#W%!4#~%%,A3z#}6,2#}1,F!.#}I%,*3}*#J,63j#>%,I#:%,=3}*#J,@3Y#>%!=!@#W%!I!=!8#W%#W%!K!8!)#W%#W%!5!0#06=@)50KAS[]Geclh#:%!F!.!6#>%#W%!.#}I%3h!+!4#W%,.#W%!4!+!.#W%#W%#:%!+#}I%!2#}T#:%!*!*#>%!*!*!*!*!*!*!*3r#>%3D#:%#>%3}=#:%#>%3g#:%#>%37#:%#>%3m#:%#>%3t#:%#>%3~f#:%#>%#:%3}T#>%!63~K#>%#:%#:%#:%#:%3~3#>%!@3}S#>%#:%#:%3}8!+!+#5                #E#}13.#5                !+3}A#}l%,*#c X???????8}OGXBX !*#c%X???????8}OG#l%3.#5                !+3*#J3}C#}l%,*#c X;;;;;;;:? }OGXBX !*#c%X;;;;;;;:? }OG#l%!+#5                #~R%#J#d#}1!+#5                #}6#d!A3~Z#}6#}1#)  ! &%-, !ME0 )))2 &:3! !%!(!(2}t()2 &:3! !%!(!(2~T()J%(}#b      :q/%! x* ,(}.b      d~:}R+}#b      :q.! x*2&Z}>!(b      :9b        2~ *~ ))K ! !%!(&}F}>2~=*)2 &i}>! !%!(!(2}t()2 &i}>! !%!(!(2~T()_ ! !%!(!*b      :92~j()~^ ! x*2&}F}>! x* b        b        2~ *~ )}?((*B%}#3 &!T, }7 &}{}D(x* b        U+1*1(}#(1!%&;(}T+1!%&}o4}60%! X }5*S! !%}]b      rqub      21Z}0*2b      :q5()! X }5*S! !%}]b      r9u}0*2b      :95%)! X }5*S! X;;;;;;;}:9}5*2!%}]b      rqub       1Z)/*! X }5*6! !*}0* &N&%!%&+7,(&v}D(-! &2-! 2~t*!(b      :9! x*2,*!*u! x* ,*!*uZ~C}q}0*}{}D(!%&%-,%&}o6E0 ))! &!-}7 )}%(((B*O!%&+}T+1! !%&(t&v L-/.! /+*1!+!*#   ,4#)  !+3e#) 2!+3e3(!4#J,43e#}]%,8#}X%3}b#k%3E#k%,6#) 1!+!4!8#}X%3}b#k%3E#k%,4#) R!+3~!!63e!4#} %#k%#} %&+#}Q%3}9#}|%#) !!+!*#  2,4#) d!+3e#) }(!+3e3(!4#J,43e#}]%,8#}X%3}b#k%3E#k%,6#) p%!+!4!8#}X%3}b#k%3E#k%,4#) ;%!+3~!!63e!4#} %#k%#} %&+#}Q%3}9#}|%#) r!*&!-/*!+&Z%-,+!.E0 ))! !%!(2}q()~&4(.O%B!%+1!(!%&(7-/6! &;H-/%*1!(! #   ,*3%#J3(!*#J,+#C,*! &1T#f  #C,.#>%! &2-#f  #C,4! &R-#f  #C,8#>%#W%!*!8#>%!4!.#>%#:%#}I%,*! H(}7&v}D(-! H(!#f v}D(#|  %#:%!*!*#>%!*3t#>%#>%#W%,.3O#>%#}-!+!+#06=@)50KAS[]Geclh#C,*! &~7 -#f  #C,+#>%! &S-#f  #C,4! &}!-#f  #C,8#>%#W%!8!*#>%!4!+#>%#:%#}I%,*! H(~J&v}D(-! H(H#f v}D(#|  %#:%!*!*#>%!*3t#>%#>%#W%,*3O#>%#}-#0 %(*+.482FIMPV_N,+#d#)  !%!+!.3}##>%#}-!*3}##>%#}-#0 %(*+.482FIMPV_N#X#}e%}&  !(! #  d,*3%#J3(!*#J,+#C,*! &p%-#f  #C,.#>%! &{ -#f  #C,4! &;%-#f  #C,8#>%#W%!*!8#>%!4!.#>%#:%#}I%,*! H(7&v}D(-! H(r#f v}D(#|  %#:%!*!*#>%!*3t#>%#>%#W%,.3O#>%#}-!+!+#06=@)50KAS[]Geclh#C,*! &}j%-#f  #C,+#>%! &}m -#f  #C,4! &}Y%-#f  #C,8#>%#W%!8!*#>%!4!+#>%#:%#}I%,*! H(}#&v}D(-! H(}S#f v}D(#|  %#:%!*!*#>%!*3t#>%#>%#W%,*3O#>%#}-#0 %(*+.482FIMPV_N,+#d#) 2!%!+!.3}##>%#}-!*3}##>%#}-#0 %(*+.482FIMPV_N#X#}e%}& %!%&(-/%! &Z%-/ !(&!-,(!6E0 )))~A((+O4B!%&+}T+1!%&(t/)! H(iH/5*1!5!6&+7,@-,0#   /+! !6&v L-,=!*!@-,@#   ,.#)  !@#   /4!=!0#   ,8!+!.#d3(#J#5                #}53e#J#d,+#) 2!=!+!43(#J,.!+3(#J#}]%,+#}X%3}b#k%3E#k%,4#) 1!=!.!+#}X%3}b#k%3E#k%,+#) R!=3~!!4!83%#J3e!+#} %#}N#k%#} %&+#}Q%3}9#}|%#) !!6&%-,6!)E0 ))! !%!(2}q()})((+O(B!%&+}T+1! !%&(t&v L-/=! /6*1!6!*#   ,+#)  !63(!+#J,.!.3(3e!+!+#})%#} %#~F%,.#J#}]%,4#}X%3}b#k%3E#k%,8#) 1!6!+3%#J!.!4#}X%3}b#k%3E#k%,+#}N#) R!63~!!+!.3%#J3e!8#} %#}N#k%#} %&+#}Q%3}9#}|%#) !!6!*#  2,+#) d!63(!+#J,.!.3(3e!+!+#})%#} %#~F%,.#J#}]%,4#}X%3}b#k%3E#k%,8#) p%!6!+3%#J!.!4#}X%3}b#k%3E#k%,+#}N#) ;%!63~!!+!.3%#J3e!8#} %#}N#k%#} %&+#}Q%3}9#}|%#) r!*&!-/*!6&Z%-,6!=E0 ))! !%!(3%2~4()~;4((O*B!%+1!(!%&(7-/6! &;H-/%*1!(! #   !*#J! #f  #C,+! &R-#f  #C#>%3h!+!+#>%#W%#}@%! &1T#f  #C#>%#W%! H(}7,4&}{}D(-! H(!,8#f }{}D(#|  %#>%,+!4&v}D(-!8#f v}D(#|  %#:%!+!+#>%!+3}&#>%#>%#:%,.#}-! &6-#f  #C,+! &}!-#f  #C#>%3h!+!+#>%#W%#}@%! &~7 -#f  #C#>%#W%! H(~J,4&}{}D(-! H(H,8#f }{}D(#|  %#>%,+!4&v}D(-!8#f v}D(#|  %#:%!+!+#>%!+3}&#>%#>%#:%,+#}-#0 %(*+.482FIMPV_N#d#)  !%!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3}n#}%%3}P#}L#}e%}&  !(! #  d!*#J! &v -#f  #C,+! &;%-#f  #C#>%3h!+!+#>%#W%#}@%! &p%-#f  #C#>%#W%! H(7,4&}{}D(-! H(r,8#f }{}D(#|  %#>%,+!4&v}D(-!8#f v}D(#|  %#:%!+!+#>%!+3}&#>%#>%#:%,.#}-! &}{ -#f  #C,+! &}Y%-#f  #C#>%3h!+!+#>%#W%#}@%! &}j%-#f  #C#>%#W%! H(}#,4&}{}D(-! H(}S,8#f }{}D(#|  %#>%,+!4&v}D(-!8#f v}D(#|  %#:%!+!+#>%!+3}&#>%#>%#:%,+#}-#0 %(*+.482FIMPV_N#d#) 2!%!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3}n#}%%3}P#}L#}e%}& %!%&(-/%! &Z%-/ !(&!-,(!6E0 )))}%*(+O(B!%&+}T+1! !%&(t&v L-/=! /6*1!6!*#   ,+#)  !6#5                !+3e!+!+#})%#} %#~F%,.3(!+#J#}]%,4#}X%3}b#k%3E#k%,8#} %#) 1!6#5                !.!4#}X%3}b#k%3E#k%,.#} %#) R!63~!!8!+3%#J3e!.#} %#}N#k%#} %&+#}Q%3}9#}|%#) !!6!*#  2,+#) d!6#5                !+3e!+!+#})%#} %#~F%,.3(!+#J#}]%,4#}X%3}b#k%3E#k%,8#} %#) p%!6#5                !.!4#}X%3}b#k%3E#k%,.#} %#) ;%!63~!!8!+3%#J3e!.#} %#}N#k%#} %&+#}Q%3}9#}|%#) r!*&!-/*!6&Z%-,6!=E0 ))! !%!(#5                2~4()~F8+FB%}P(}#(}n3 &{~I T,6}7 ! H( ,.+1!.F+ )!6& a(6!%+1!6&pG-/F!6&p=-/I!6&6-&+}=/M!6&p~I -/2!%&A-&rD,P/K*1!2&;(!P!AT,.!.&;(}TG,4&%T&(t&}:???*D-X }5* !6!+!A&(7,.-a(v}8!6&p}4-!4!(!.-,5!*!.-! H(+F( !6H(6/8(1!A!P}b0 &;(&!!K!K&!~iG,.!.&;(}TG&%T&.t/=& /)& /.! H(5}++1*1!2!.&*7-}A* ,_X }1+1*1!M!8&(7-!5!_~!}s,4&*t!)}=,@&+7-!4&8D&(7,4-a( !I!8&*7,0-!6&p}4-!@&v L-!4-}>( ~H}0* !0!F-X }5* !8&%-/8!_X%}n!_}g,_X }10 ))!.&%-,4&*7/)!.!=}b/@!4/.!@}+0 5() )*1!2!.&*7-}A* ,_X }1+1*1!M!8&(7-!5!_~!}s,4&*t!)}=,@&+7-!4&8D&(7,4-a( !I!8&*7,0-!6&p}4-!@&v L-!4-,4}>( ~H}0* !0!F-!4}>(2~H}0* !8&%-/8!_X%}n!_}g,_X }10 ))!.&%-,4&*7/)!.!=}b/@!4/.!@}+0 ))!6!8a(6&!&%!A&;(-,A!%}6,@G!8~i+13 &ZIT,.}7 !6&6-,4&}YG-,5!4H( ,8&*7,=-X;;;;;;;}:9}5* !=!4&}Y=-,)-X;;;;;;;}:9}5* (1! H(5,=+1!8!.!)!5!=F( 5%)!8!.!)! H(6F  )!4H( +1!4&+-/0& /8*1(1!.!8&*7,=-x* ,Nb}:?????}@9u~,,[~A!Nb+     :9u~,,]~Af}+0 !=!)-x* /S! H(2/V!.!=!5-x* }0*pI!.!S}0*}YI!.!N}HX;;;1}nX;;;;B}g,_}5*}jI!_q/N!.&}YI-!VF* ,Sb        U+1!N~,/[5%)![!]!Nb        }U!Sb        }UgG/[)!0!8&(7-H( ![}!( !8&%-,8!4H( }60 ))!4& a( !.&ZI-}7 )!K&;(T/K!@0 ))!6&{~I -}7 )~v%(4B%}#&{}D*x* b        U+1*1&}j%!%!%&}j%~iG, &}{ T/*&~G=! T}3Xw}[q/4& / !%&SL/+*1!+&(! ! &(}TG&*7-,(!(x*{}D*!4b      !~:u,4!*! &cL-,(&*t&}W???%D,.~n({}>X!}[!.&k}>-~n( ~#!(&hD}3}[X3}Y}s}]uZ}0*{}D*! &%-, &+E0 )!%&%-,%&;(E0 )))~&*(4O(B(1!%&+}6+15%)! !%&(t&v L-/)! /@*1!@!*#   ,8#)  !@!8#C,+3B#>%!+3;%#>%,+!+3}Z#:%,+3}o%#:%#W%#:%#) R!@!+!8!8#06=@)50KAS[]Geclh#C,+3;%#>%,.3}Z#:%,6#0 %(*6=@)2FIMS[]G&h#}Q%#) !!@!+3B#>%!.!63}o%#:%#W%#:%#) 1!@!*#  2,+#) d!@!+#C,.3B#>%!.3;%#>%,.!.3}Z#:%,.3}o%#:%#W%#:%#) ;%!@!.!+!+#06=@)50KAS[]Geclh#C,.3;%#>%,63}Z#:%,=#0 %(*6=@)2FIMS[]G&h#}Q%#) r!@!.3B#>%!6!=3}o%#:%#W%#:%#) p%!43(!8#J#};%3(!+#J#};%/4!*&!-/*!@&Z%-,@!)E0 ))! !%!4b      :9b        2}Q(! !%!(2}u()i*()O+B(1!(3}c%#}+#}q%0 !%&+}60 ! !%&(t&v L-/M!+#P/(!*#P/.*1! H(+&Nt&?%D&SL,%&:}D*-! H( &Nt&?%D&SL,2#f*:}D*#|* %/6! H(5&Nt&?%D&SL,F&:}D*-! H(6&Nt&?%D&SL,I#f*:}D*#|* %/=! !(!.! #f  #C#>%,4!%&{}D*-!2#f*{}D*#|* %#>%,@!4!%&}m}D*-!2#f*}m}D*#|* %#>%,)#:%#:%3}Z#:%,5!(!.! &6-#f  #C#>%,8!F&{}D*-!I#f*{}D*#|* %#>%,0!8!F&}m}D*-!I#f*}m}D*#|* %#>%,K#:%#:%3}Z#:%,A#0 %(*6=@)2FIMS[]G&h#}Q%#) !! !K!0!A3}o%#:%!(#W%#W%#:%!8!=#>%#:%#) 1! !)!@!53}o%#:%!(#W%#W%#:%!4!6#>%#:%#) R! &v -, !ME0 )))}D+(*O%B!%+1!(!%&(7-/4! &;H-/%*1!(! #  !! #  R,*!*!*#>%,*!*#>%,+!+!*3}g%#>%3~#%#:%#>%!*3},%#>%3}[%#:%#:%#>%!*3}w%#>%3}Y%#:%#:%#>%,+#}-! #  1,*!*!*#>%,*!*#>%,.!.!*3}g%#>%3~#%#:%#>%!*3},%#>%3}[%#:%#:%#>%!*3}w%#>%3}Y%#:%#:%#>%,*#}-#0 %(*+.482FIMPV_N#}N#)  !%!+!*#0 %(*6=@)2FIMS[]G&*#}Q%3~/%#}%%3~r%#}L#}e%}&  !(! #  r! #  ;%,*!*!*#>%,*!*#>%,+!+!*3}g%#>%3~#%#:%#>%!*3},%#>%3}[%#:%#:%#>%!*3}w%#>%3}Y%#:%#:%#>%,+#}-! #  p%,*!*!*#>%,*!*#>%,.!.!*3}g%#>%3~#%#:%#>%!*3},%#>%3}[%#:%#:%#>%!*3}w%#>%3}Y%#:%#:%#>%,*#}-#0 %(*+.482FIMPV_N#}N#) 2!%!+!*#0 %(*6=@)2FIMS[]G&*#}Q%3~/%#}%%3~r%#}L#}e%}& %!%&(-/%! &Z%-/ !(&!-,(!4E0 )))})*((B=O(1!%&+}6+15%)! !%&(t&v L-/.! /+*1!+!*#   ,6#)  !+!6#C,43;%#>%,=3}0#:%3}Z#:%,@!6!6#06=@)50KAS[]Geclh#C,)3;%#>%,53}0#:%3}Z#:%,0#0 %(*6=@)2FIMS[]G&h#}Q%#) !!+!43B#>%!=!@3}o%#:%3~f#:%#W%#:%#) R!+!)3B#>%!5!03}o%#:%3~f#:%#W%#:%#) 1!+!*#  2,4#) d!+!4#C,=3;%#>%,@3}0#:%3}Z#:%,)!4!4#06=@)50KAS[]Geclh#C,53;%#>%,03}0#:%3}Z#:%,K#0 %(*6=@)2FIMS[]G&h#}Q%#) r!+!=3B#>%!@!)3}o%#:%3~f#:%#W%#:%#) ;%!+!53B#>%!0!K3}o%#:%3~f#:%#W%#:%#) p%!83(!6#J#};%3(!4#J#};%/8!*&!-/*!+&Z%-,+!.E0 ))! !%!8b      :9b      {92}Q(! !%!(2}u()~r=(8O(B(1!%&+}6+15%)! !%&(t&v L-/5! /)*1!)!*#   ,.#)  !)!.#C,43~A%#>%!43~c%#>%,4!43}Z#:%,43}o%#:%#W%#:%#) R!)!4!.!.#06=@)50KAS[]Geclh#C,43~c%#>%,83}Z#:%,6#0 %(*6=@)2FIMS[]G&h#}Q%#) !!)!43~A%#>%!8!63}o%#:%#W%#:%#) 1!)!*#  2,4#) d!)!4#C,83~A%#>%!83~c%#>%,8!83}Z#:%,83}o%#:%#W%#:%#) ;%!)!8!4!4#06=@)50KAS[]Geclh#C,83~c%#>%,63}Z#:%,=#0 %(*6=@)2FIMS[]G&h#}Q%#) r!)!83~A%#>%!6!=3}o%#:%#W%#:%#) p%!+3(!.#J#};%3(!4#J#};%/+!*&!-/*!)&Z%-,)!5E0 ))! !%!+b       1b        2}Q(!%+1!(!%&(7-/%! &;H-/)*1! #  1,.!.#>%,+!+!+3~?%#:%#>%3}y%#:%#>%3~_%#:%,6!.!+!+3p%#>%3~[%#:%#>%3~P%#:%#>%,=#}N! #  !,+&h#}u%,.!.#06=@)S[]G50KAeclh#J/4!(!+! #  R,8!8#>%,+!+!+3~?%#:%#>%3}y%#:%#>%3~_%#:%,@!8!+!+3p%#>%3~[%#:%#>%3~P%#:%#>%,+#}N!.!.#0 %(*2FIM+.48PV_N#J,.!+#}N!.!@#}N#}I%,+#}-!4!=#}N!4!6#}N#}I%,.#}-#0 %(*+.482FIMPV_N#}N#)  !)!+!.#0 %(*6=@)2FIMS[]G&*#}Q%3~;%#}%%3~k%#}L#}e%}&  ! #  p%,.!.#>%,+!+!+3~?%#:%#>%3}y%#:%#>%3~_%#:%,6!.!+!+3p%#>%3~[%#:%#>%3~P%#:%#>%,=#}N! #  r,+&h#}u%,.!.#06=@)S[]G50KAeclh#J/4!(!+! #  ;%,8!8#>%,+!+!+3~?%#:%#>%3}y%#:%#>%3~_%#:%,@!8!+!+3p%#>%3~[%#:%#>%3~P%#:%#>%,+#}N!.!.#0 %(*2FIM+.48PV_N#J,.!+#}N!.!@#}N#}I%,+#}-!4!=#}N!4!6#}N#}I%,.#}-#0 %(*+.482FIMPV_N#}N#) 2!)!+!.#0 %(*6=@)2FIMS[]G&*#}Q%3~;%#}%%3~k%#}L#}e%}& %!)&(-/)! &Z%-/ !(&!-,(!%E0 )))}?++0B*O(}n+}#3 &i6T,.}7 !%&A-&rD/@*1! &;(!@!6T,4!4&;(}TG,)!.!*!6&(7,4-!+!4-2}t(!6!@E+1!(!4-/5& /4*1!.!4&(7,0-,K# + ,I3~9#J3~t%#}5!I!I#&#J3(!I#J3A#}a%,M32#J3F#};%3I#}%%,P3~G%#})%3(!M!P#k%!P#} %!M#} %#J#&#d#}e%,=+1!4!6-/A*1!.!=}C,8!4-&(7-,2}>( /V!*!8!A-&(7,8-}>( /_!.!+!8-}>( ~H,S}0*}t6!.!S}0*Z6!.!_~H,[}0*}]6!.![}0*}F6(1! H(5,8+1&%!.&}F6-,F!F!.&Z6-!8F( 5%)&%!.&}F6-,8!8! H(6F  )!.x*}F6!V~H,]}?,N}.!V~A~Hb      vQuo+1! H(2/8!.!]}0*}j6!.!S}0*p6!.![}0*}Y6!.&}Y6-!8F* /N)!2!Nb        }B+}n!V^&B&%!V}J    }-!Nb        }UgG-~&.!V)}!( !=&%T!=D,=0 )!K# + /I)!5!0-!I#)  !4&+-,4!)}60 ))!6&;(-,6!%}60 )!.&i6-}7 )~,%(*B(}#3 &2T, }7 &{} *x* b        U+1*1! !%&%-,(&%t}]b      }(9ub      :9Z,*}0*6! !*}0* &%! ! &}F}>2~=*! x* /+!%&+7,%b~O}#}tZlI~]9!*b      }(&ub      2&u}q}0*{} *!%!+b     iCiZ}0*}m} *!(,%&;6E0 ))! &2-}7 )}:4(.B+O(1(1!%&+}T+1! !%&(t&v L-/6! /.*1!.!*#   ,)#)  !.!)&N#}3%#) 1!.!)&I#}Q%#) R!.!)&=#}3%3}|%#J#) !!.!*#  2,5#) d!.!5&N#}3%#) p%!.!5&I#}Q%#) ;%!.!5&=#}3%3}|%#J#) r!@!)3}j%#}%%#};%!53}j%#}%%#};%/@!*&!-/*!.&Z%-,.!6E0 )!@3}.%#Q/55%)!%}+0%)! &;H-/*!(!%&(7-/=!+#P/)!(/6! /.*1!6!)!.#f 1#}2%!.H(}7,4&}m} *-!.H(!,8#f }m} *#|  %#:%!.#f R#}2%!4&{} *-!8#f {} *#|  %#>%,@!@!@3~ %#:%#>%3}d%#:%#>%#:%#>%,0#}-!)!.#f }9#}2%!.H(~J,4&}m} *-!.H(H,8#f }m} *#|  %#:%!.#f }!#}2%!4&{} *-!8#f {} *#|  %#>%,@!@!@3~ %#:%#>%3}d%#:%#>%#:%#>%,@#}-#0 %(*+.482FIMPV_N#)  !*!0!@#0 %(*6=@)2FIMS[]G&*#}Q%3~=%#}%%3~0%#}L#}e%}&  !6!)!.#f p%#}2%!.H(7,4&}m} *-!.H(r,8#f }m} *#|  %#:%!.#f ;%#}2%!4&{} *-!8#f {} *#|  %#>%,@!@!@3~ %#:%#>%3}d%#:%#>%#:%#>%,0#}-!)!.#f }j%#}2%!.H(}#,4&}m} *-!.H(}S,8#f }m} *#|  %#:%!.#f }Y%#}2%!4&{} *-!8#f {} *#|  %#>%,@!@!@3~ %#:%#>%3}d%#:%#>%#:%#>%,@#}-#0 %(*+.482FIMPV_N#) 2!*!0!@#0 %(*6=@)2FIMS[]G&*#}Q%3~=%#}%%3~0%#}L#}e%}& %!*&(-/*!.&Z%-/.!6&!-,6!=E0 ))!5#~@+1! !%!(}J    2~N())}v%(*O%B!%&+}T+1! !%&(t&v L-/8! &;H-/%!*#M/.*1!(!(#   !.! #   #k%,+#5                #}J!+#5                #&3}j%#J!+#d#d!+#5                #b!+32#}J#J,4#}1#)  !%!4#}e%!%}4  !+3}k%#}J#}e%}=D}&  !(&2-/(!%&%-/%! &v -, !8E0 )))~V6(+O.B(1(1!%&+}T+1! !%&(t&v L-/)! /6*1!6!*#   ,8#)  !6!83e#k%,8&N#}3%#) 1!6!8&I#}Q%#) R!6!8&=#}3%3}|%#J#) !!6!*#  2,4#) d!6!43e#k%,4&N#}3%#) p%!6!4&I#}Q%#) ;%!6!4&=#}3%3}|%#J#) r!+!83}j%#}%%#};%!43}j%#}%%#};%/+!*&!-/*!6&Z%-,6!)E0 )!+3}.%#Q/85%)!%}+0%)! &;H-/*!(!%&(7-/5!(/)! /6*1!)!6#   ,+3%#J!6#  1,4#}2%!6H(}7,=&}m} *-!6H(!,@#f }m} *#|  %#:%!6#f R#}2%!+3e#}a%,.!.!+3e#}x%,+#k%!+#} %#} %3~C%!4&N#}Q%#~j%#})%,+#C#:%!=&{} *-!@#f {} *#|  %#>%,.!.!.3~ %#:%#>%3}d%#:%#>%#:%3~3#>%,.#}-!43e#06=@)50KA %(* %(*#}2%!6H(~J,=&}m} *-!6H(H,@#f }m} *#|  %#:%!6#f }!#}2%!+!+#06=@)50KAS[]Geclh#C#:%!=&{} *-!@#f {} *#|  %#>%,+!+!+3~ %#:%#>%3}d%#:%#>%#:%3~3#>%,+#}-#0 %(*+.482FIMPV_N#d#)  !*!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3~=%#}%%3~0%#}L#}e%}&  !)!6#  d,+3%#J!6#  p%,4#}2%!6H(7,=&}m} *-!6H(r,@#f }m} *#|  %#:%!6#f ;%#}2%!+3e#}a%,.!.!+3e#}x%,+#k%!+#} %#} %3~C%!4&N#}Q%#~j%#})%,+#C#:%!=&{} *-!@#f {} *#|  %#>%,.!.!.3~ %#:%#>%3}d%#:%#>%#:%3~3#>%,.#}-!4!+#06=@)50KA %(* %(*#}2%!6H(}#,=&}m} *-!6H(}S,@#f }m} *#|  %#:%!6#f }Y%#}2%!+!+#06=@)50KAS[]Geclh#C#:%!=&{} *-!@#f {} *#|  %#>%,+!+!+3~ %#:%#>%3}d%#:%#>%#:%3~3#>%,+#}-#0 %(*+.482FIMPV_N#d#) 2!*!.!+#0 %(*6=@)2FIMS[]G&*#}Q%3~=%#}%%3~0%#}L#}e%}& %!*&(-/*!6&Z%-/6!)&!-,)!5E0 ))!8#~@+1! !%!(}J  ;92~N())|%%B&}m} +x* b        U+1*1! &*7! }]b      Z9ub      ~3iZ}0*{} +! &%-, &}?~JE0 )&}?~J&{} +&{} +2}W%))~?%**B%}#%}n3 &2T, }7 &:~*8}>( }J    }p+1*1! X }5*6! !%}]b      d9u}0* &%! ! 2;(!%&*7,(! x* ,*~,,+}!(:~*8!(!*!+~H,*}?!*}qb      ~>}HZ~,}!(~)~*8!%&%-,%&;6E0 ))! &2-}7 )A &%! !%!(!*2~-()~[=*+B+O%}n!%!(&(t&v L-/4(1(1(1(1! }++1!(&+}60(!%/.*1!.!+#   ,@#)  !.!@3Z%#k%,=&0#}Q%3}j%#J#) 1!.!=&*#}Q%3}?%#J#) !!.!@!=3u%#k%#} %3}q%#})%#) R!.!+#  2,=#) d!.!=3Z%#k%,)&0#}Q%3}j%#J#) p%!.!)&*#}Q%3}?%#J#) r!.!=!)3u%#k%#} %3}q%#})%#) ;%!53(!@#J#};%3(!=#J#};%/5!+&!-/+!.&Z%-,.!4E0 )5%)!(&+}60%!%/.*1!.!+#   ,@#)  !.!@3}e%#})%3Z%#k%,=&0#}Q%3}j%#J#) 1!.!=&*#}Q%3}?%#J#) !!.!@!=3u%#k%,=3~l%#})%#} %!=3~4%#})%#} %!=3}s%#})%#} %#) R!.!+#  2,=#) d!.!=3}e%#})%3Z%#k%,)&0#}Q%3}j%#J#) p%!.!)&*#}Q%3}?%#J#) r!.!=!)3u%#k%,)3~l%#})%#} %!)3~4%#})%#} %!)3}s%#})%#} %#) ;%!53(!@#J#};%3(!=#J#};%/5!+&!-/+!.&Z%-,.!4E0 ))!%&;H-/45%)!%&;H-/4!(}+0%)!*!(&(7-/6!4/+!%/.!*/8*1!8!.#  1!.#  R!.H(}7&:~*8-!.H(!#f :~*8#|  %,=!.H(~J&:~*8-!.H(H#f :~*8#|  %,)#0+.4850KAPV_Neclh#k%,@!@!@#})%3}t%#})%#k%!=!)#0 %(*6=@)2FIMS[]G,@#})%,=!@#k%,)#}%%#)  !+!)!=3~M%#k%!@#k%#X#}e%}&  !8!.#  p%!.#  ;%!.H(7&:~*8-!.H(r#f :~*8#|  %,=!.H(}#&:~*8-!.H(}S#f :~*8#|  %,)#0+.4850KAPV_Neclh#k%,@!@!@#})%3}t%#})%#k%!=!)#0 %(*6=@)2FIMS[]G,@#})%,=!@#k%,)#}%%#) 2!+!)!=3~M%#k%!@#k%#X#}e%}& %!+&(-/+!.&Z%-/.!8&!-,8!6E0 ))(1}J~ }.}%X}J  }WX! G,0#M,@!5#b#}q%0 !(&+}60 !%!(&(t&v L-/ !0}J~ }.}.9~k#M/=*1!*!*#   !%#   ,532#k%!5#5                #}J#}T!@3(!5#J,5#b,)#}1#)  !4!=!5#b#}e%!4}4  !)#}e%&Bg}=D}&  !*&2-/*!4&%-/4!%&v -,%! E0 )))A & ! !%!(!*2~-()}l((*O*B! &%-, &%}M+1! &%t/8& / *1!%! &+7,4-!(!4-#   ,.#~%%#~W%3~i#}i%3J#~2%,*!*3}T#>%3d#:%,+3}N#:%,*3}1#>%#:%!*3~@#>%#:%,*!*!*#>%!*!*!*!*39#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%!+&+#}Q%3}O#J,*#G(,4&p~J-!*#G ,6#f*p~J#|* %,*#>%!4&}j~J-!6#f*}j~J#|* %#:%!*#:%!+&}4#~.%3}8#J,*3h#}h%#>%!+&}Z#~.%3}8#J!*#}l%3h#}h%#>%,*3h!.#5                #}6#}1!*3h#:%#}I%#)  ! &%-, !8E0 )))2 &}Wx! !%!(!(2}t()2 &}Wx! !%!(!(2~T()Z8(.B.O! !%&(t&v L-/8(1(O!%&+}T+1! /+*1!+!*#   ,)#)  !+!)3}-#}a%,=!=3C#k%,53}(#k%#} %,=#) R!+!5&*#}Q%3U#}|%#) !!+!=!=#})%!=!=3~d%#})%3}Q%#k%#})%3}t%#k%#})%#) 1!+!*#  2,5#) d!+!53}-#}a%,=!=3C#k%,03}(#k%#} %,=#) ;%!+!0&*#}Q%3U#}|%#) r!+!=!=#})%!=!=3~d%#})%3}Q%#k%#})%3}t%#k%#})%#) p%!*&!-/*!5!@!)#};%#};%/@!+&Z%-,+!8E0 )!@3}u%#Q5%)!%}+0%#5                )/=!(!%&(7-/6! &;H-,./*!(/4! /+*1!4!+H(}7&{} +-!+H(!#f {} +#|  %,@!+&1T#f  #C!+&R-#f  #C#W%!@3h#:%#:%#}I%,@#}-!+H(~J&{} +-!+H(H#f {} +#|  %,)!+&~7 -#f  #C!+&}!-#f  #C#W%!)3h#:%#:%#}I%,)#}-#0 %(*+.482FIMPV_N#)  !*!@!)#0 %(*6=@)2FIMS[]G&*#}Q%3}3%#}%%3}%%#}L#}e%}&  !4!+H(7&{} +-!+H(r#f {} +#|  %,@!+&p%-#f  #C!+&;%-#f  #C#W%!@3h#:%#:%#}I%,@#}-!+H(}#&{} +-!+H(}S#f {} +#|  %,)!+&}j%-#f  #C!+&}Y%-#f  #C#W%!)3h#:%#:%#}I%,)#}-#0 %(*+.482FIMPV_N#) 2!*!@!)#0 %(*6=@)2FIMS[]G&*#}Q%3}3%#}%%3}%%#}L#}e%}& %!*&(-/*!+&Z%-/+!4&!-,4!6E0 )!=#~@}+0 !%&+}60 *1!(#5                !(#   ! #   3}u%#}J,=#}1#)  !.! #   3~T%#b#}e%!.}4  !=#}e%}=D}&  !(&2-/(!.&%-/.! &v -, !8E0 )))}7 ! x* &pw! x*2b        b      :92~ *)0 & ! !%!(2}j*)2 &Zw! !%!(!(2}t()2 &Zw! !%!(!(2~T(), ! x* b      :9b        ! x*2~ 2}d*)}+%(B! &%-, &%}M+1! &%t/*& / *1!%! &+7,+-!(!+-#   #}@%#)  ! &%-, !*E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #~F%#)  !%!(#  2#~F%#) 2!%!(#  !#~F%#) !!%!(#  R#~F%#) R!(&1T/(!%&1T,%! E0 )))2 &~pw! !%!(!(2~T()}1%(B!%&+}T+1!%&(t/+! &;H-/ & /%*1!(!%&+7,.-!*!.-#   #~F%#)  ! !%-& }&  !%&%-,%!+E0 )))P%%}#! x* ! x*2,%!%u}?)0 &(! !%!(2}j*)2 &~7w! !%!(!(2}t()2 &~7w! !%!(!(2~T()}b ! x* b      :9! x*2~ b        2}d*! x* b        b      :9b        2}d*u)~,*(8O*B! &%-, &%}M+1! &%t/)& / *1!%! &+7,@-!(!@-#   ,*3+#J!*!*#:%#~%%3}F%#~2%,.3|#}i%3~+#~2%,*!*!.#~%%3~B#}6,4#}T3}T#>%3d#:%,+3}N#:%,*3}1#>%#:%!*3~@#>%#:%,*!*!*#>%!*!*!*!*!*!*!*!*!*3~o#>%3}p#:%#>%3b#:%#>%3X#:%#>%3&#:%#>%39#:%#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%!+&+#}Q%3}O#J,*#G(,@&;~n-!*#G ,5#f*;~n#|* %,*#>%!@&}Y~n-!5#f*}Y~n#|* %#:%,8!*!+&}Z#~.%3}8#J3}0#}h%,6#>%,*3~f#:%,+3~f!+!*#W%,=#W%!*!+!=#W%#W%#:%!8!6#>%#:%#:%,*!*#:%!4#}1!.3+#J#d,*!*3~j%#:%#}I%#d#)  ! &%-, !)E0 )))2 &~ew! !%!(!(2}t()2 &~ew! !%!(!(2~T()~o%%B&}:}w6x* b        U+1*1! &*7&:}w6-! }]b      ;9ub        Z}0* ! &%-, &},=E0 )&},=&:}w6&:}w62~.())}|4(*O(B(1(1!%&+}T+1! !%&(t&v L-/6! /8*1!8!*#   ,+#)  !83(!+#J3~N%#}a%,+!+3~u%#k%,.3~p%#k%#} %,+#) R!8!.&*#}Q%3}D%#}|%#) !!8!+!+#})%!+3~,%#})%#})%#) 1!8!*#  2,+#) d!83(!+#J3~N%#}a%,+!+3~u%#k%,.3~p%#k%#} %,+#) ;%!8!.&*#}Q%3}D%#}|%#) r!8!+!+#})%!+3~,%#})%#})%#) p%!*&!-/*!8&Z%-,8!6E0 )5%)!%}+0%)! &;H-/8!(!%&(7-/%*1!(! #   3%#J! &R-#f  #C! &1T#f  #C#:%,+! H(}7&:}w6-! H(!#f :}w6#|  %,.#:%!+!.#>%3h#:%#}I%,+#}-! &}!-#f  #C! &~7 -#f  #C#:%,.! H(~J&:}w6-! H(H#f :}w6#|  %,4#:%!.!4#>%3h#:%#}I%,.#}-#0 %(*+.482FIMPV_N#d#)  !8!+!.#0 %(*6=@)2FIMS[]G&*#}Q%3~-%#}%%3}]%#}L#}e%}&  !(! #  d3%#J! &;%-#f  #C! &p%-#f  #C#:%,+! H(7&:}w6-! H(r#f :}w6#|  %,.#:%!+!.#>%3h#:%#}I%,+#}-! &}Y%-#f  #C! &}j%-#f  #C#:%,.! H(}#&:}w6-! H(}S#f :}w6#|  %,4#:%!.!4#>%3h#:%#}I%,.#}-#0 %(*+.482FIMPV_N#d#) 2!8!+!.#0 %(*6=@)2FIMS[]G&*#}Q%3~-%#}%%3}]%#}L#}e%}& %!8&(-/8! &Z%-/ !(&!-,(!%E0 )))9%%}#! x* ,%}.b      d~:}R+1!%~ A)!%!%Z&:w! x*2b      :9b      :92~ *)~8%%%B! &}SD,++1!%!+-/+*1!%!*!(}4  -}4  }&  !%!*!(}4 %-}4  }& %!%!*!(}4 (-}4  }& (!%!*!(}4 *-}4  }& *!%!*!(}4 +-}4  }& +!%!*!(}4 .-}4  }& .!%!*!(}4 4-}4  }& 4!%!*!(}4 8-}4  }& 8!(&6-/(!%&6-,%!+E0 )!+/%)! &8D,++1& / *1! !%-!*! !(-}4  -}4  }&  ! &%-, !+E0 )))}g(%%B! &%7&rD,++1!%!+-/+*1!%!*!(}4  &%7-}G% }L% !%!*!(}4 %&%7-}G% }L%(!%!*!(}4 (&%7-}G% }L%+!%!*!(}4 *&%7-}G% }L%4!%!*!(}4 +&%7-}G% }L%6!%!*!(}4 .&%7-}G% }L%@!%!*!(}4 4&%7-}G% }L%5!%!*!(}4 8&%7-}G% }L%K!(&6-/(!%&2-,%!+E0 )!+/%)! &8D,++1& / *1!%! &%7-!*! !(-}4  &%7-}G% }L% ! &%-, !+E0 )))}g(%%B! &(7&}(D,++1!%!+-/+*1!%!*!(}4  &(7-H( a( !%!*!(}4 %&(7-H( a(+!%!*!(}4 (&(7-H( a(6!%!*!(}4 *&(7-H( a(5!%!*!(}4 +&(7-H( a(2!%!*!(}4 .&(7-H( a(P!%!*!(}4 4&(7-H( a(S!%!*!(}4 8&(7-H( a(e!(&6-/(!%&!-,%!+E0 )!+/%)! &8D,++1& / *1!%! &(7-!*! !(-}4  &(7-H( a( ! &%-, !+E0 )))}g(%%B! &*7&1D,++1!%!+-/+*1!%!*!(}4  &*7-}A* }5* !%!*!(}4 %&*7-}A* }5*6!%!*!(}4 (&*7-}A* }5*2!%!*!(}4 *&*7-}A* }5*S!%!*!(}4 +&*7-}A* }5*!!%!*!(}4 .&*7-}A* }5*H!%!*!(}4 4&*7-}A* }5*R!%!*!(}4 8&*7-}A* }5*}!!(&6-/(!%&1T,%!+E0 )!+/%)! &8D,++1& / *1!%! &*7-!*! !(-}4  &*7-}A* }5* ! &%-, !+E0 )))} %%%B! &}SD,++1!%!+-/+*1!%!*!(}G% -}4  }&  !%!*!(}G%(-}4  }& %!%!*!(}G%+-}4  }& (!%!*!(}G%4-}4  }& *!%!*!(}G%6-}4  }& +!%!*!(}G%@-}4  }& .!%!*!(}G%5-}4  }& 4!%!*!(}G%K-}4  }& 8!(&2-/(!%&6-,%!+E0 )!+/%)! &8D,++1& / *1! !%-!*!(! &%7-}G% -}4  }&  ! &%-, !+E0 )))},(%(B! &%7&rD,++1!%!+-/+*1!%!*!(}G% &%7-}G% }L% !%!*!(}G%(&%7-}G% }L%(!%!*!(}G%+&%7-}G% }L%+!%!*!(}G%4&%7-}G% }L%4!%!*!(}G%6&%7-}G% }L%6!%!*!(}G%@&%7-}G% }L%@!%!*!(}G%5&%7-}G% }L%5!%!*!(}G%K&%7-}G% }L%K!(&2-/(!%&2-,%!+E0 )!+/%)! &8D,++1& / *1!%! &%7,.-!*!(!.-}G% &%7-}G% }L% ! &%-, !+E0 )))}[(%%B! &(7&}(D,++1!%!+-/+*1!%!*!(}G% &(7-H( a( !%!*!(}G%(&(7-H( a(+!%!*!(}G%+&(7-H( a(6!%!*!(}G%4&(7-H( a(5!%!*!(}G%6&(7-H( a(2!%!*!(}G%@&(7-H( a(P!%!*!(}G%5&(7-H( a(S!%!*!(}G%K&(7-H( a(e!(&2-/(!%&!-,%!+E0 )!+/%)! &8D,++1& / *1!%! &(7-!*!(! &%7-}G% &(7-H( a( ! &%-, !+E0 )))}[(%%B! &*7&1D,++1!%!+-/+*1!%!*!(}G% &*7-}A* }5* !%!*!(}G%(&*7-}A* }5*6!%!*!(}G%+&*7-}A* }5*2!%!*!(}G%4&*7-}A* }5*S!%!*!(}G%6&*7-}A* }5*!!%!*!(}G%@&*7-}A* }5*H!%!*!(}G%5&*7-}A* }5*R!%!*!(}G%K&*7-}A* }5*}!!(&2-/(!%&1T,%!+E0 )!+/%)! &8D,++1& / *1!%! &*7-!*!(! &%7-}G% &*7-}A* }5* ! &%-, !+E0 )))} %%%B! &}SD,++1!%!+-/+*1!%!*!(H( -}4  }&  !%!*!(H(+-}4  }& %!%!*!(H(6-}4  }& (!%!*!(H(5-}4  }& *!%!*!(H(2-}4  }& +!%!*!(H(P-}4  }& .!%!*!(H(S-}4  }& 4!%!*!(H(e-}4  }& 8!(&!-/(!%&6-,%!+E0 )!+/%)! &8D,++1& / *1! !%-!*!(! &(7-H( -}4  }&  ! &%-, !+E0 )))}[(%%B! &%7&rD,++1!%!+-/+*1!%!*!(H( &%7-}G% }L% !%!*!(H(+&%7-}G% }L%(!%!*!(H(6&%7-}G% }L%+!%!*!(H(5&%7-}G% }L%4!%!*!(H(2&%7-}G% }L%6!%!*!(H(P&%7-}G% }L%@!%!*!(H(S&%7-}G% }L%5!%!*!(H(e&%7-}G% }L%K!(&!-/(!%&2-,%!+E0 )!+/%)! &8D,++1& / *1!%! &%7-!*!(! &(7-H( &%7-}G% }L% ! &%-, !+E0 )))},(%(B! &(7&}(D,++1!%!+-/+*1!%!*!(H( &(7-H( a( !%!*!(H(+&(7-H( a(+!%!*!(H(6&(7-H( a(6!%!*!(H(5&(7-H( a(5!%!*!(H(2&(7-H( a(2!%!*!(H(P&(7-H( a(P!%!*!(H(S&(7-H( a(S!%!*!(H(e&(7-H( a(e!(&!-/(!%&!-,%!+E0 )!+/%)! &8D,++1& / *1!%! &(7,.-!*!(!.-H( &(7-H( a( ! &%-, !+E0 )))}[(%%B! &*7&1D,++1!%!+-/+*1!%!*!(H( &*7-}A* }5* !%!*!(H(+&*7-}A* }5*6!%!*!(H(6&*7-}A* }5*2!%!*!(H(5&*7-}A* }5*S!%!*!(H(2&*7-}A* }5*!!%!*!(H(P&*7-}A* }5*H!%!*!(H(S&*7-}A* }5*R!%!*!(H(e&*7-}A* }5*}!!(&!-/(!%&1T,%!+E0 )!+/%)! &8D,++1& / *1!%! &*7-!*!(! &(7-H( &*7-}A* }5* ! &%-, !+E0 )))}! ! &A-&rD, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))}L ! &%7&l-&}(D, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))C ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1T/(!%&1T,%! E0 )))U ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1T/(!%&1T,%! E0 )))U ! &+7&:%-&;}PD, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1T/(!%&1T,%! E0 )))}M%%O!*! &A-&+tL, +1!(#   !*&%T#A3};%#J#K/+& /**1!%!*&+7-!+#)  !*&%-,*! E0 )))~d_*NB8O%}P3 &1-,@}7 !*H( ,0!(L/I!+H(+/)(B& !*H(+,S!(E,P0 ]& !)!IE0 ]!+H( &9}V)/.!*H(6/=!+H(6/A(1(1(1!P0 !(!AE0 !=& E,4!.D}+0 (1!(&+}V0 !I!(&%7}90 &%/4!I!(&(7}V0%!+H( /K!@#5                #)+R!)&(7!(z,4& }K+O#5                .& /.*1!@&R-!.&*D!(z!)L!.&(t!(L-!.!(Y--!.}&  !.&%-,.!4E0 )!@# +R)/e& /.*1!@&R-!.&(7-!.!=L& !.!0}9Ga( !.&%-,.&+E0 )!K&+!(z,.T&2!(z,2z,4& }V+1!.!)L/5!@H(Q/F!@H(}!/M!@H(w/V!@H(R/_!4/8! /6!%/.*1!6!.!_-#   ,c!.!V-#   ,l#0 %(*2FIM+.48PV_N,h!.!M-#   ,!!.!F-#   ,/#0 %(*2FIM+.48PV_N,,#0 %(*+.482FIMPV_N!e#K#)  !6!5-,6!h!,#06=@)50KAS[]Geclh!e#K#)  !6!5-,6!c!l#06=@)S[]G50KAeclh,c!!!/#06=@)S[]G50KAeclh,l#0 %(*+.482FIMPV_N!e#K#)  !6!5-,6!c!l#06=@)50KAS[]Geclh!e#K#)  !.&2-/.!6!5-/6!8&%}M/N!8&%T/8!N0 ))!4!2L/8& /.5()&%/4)(1!.!I&2}9D}+0 !=&2-&!}M0 & /.!+H( /K&2!(!0&%T,4!=!=&hm,8g!8TL-T,8& }9+1& /85()&%/5(1!A&2-&!}M0 !A!A&hm,.g!.T/6&%/.*1!.,5&%-,.!)L&2}V0%!6!5L!8}K0 ))!@#5                #)+R!5&%T!AL!A&hmD!4!=L!=&hmD-/2(1!(& }K0 !0& }K0 & /4& /8*1!8!AL!2T/F& /6*1!F!6!=L-/M& /.*1!@&R-!4-!.!M-}&  !4&%-/4!.&%-,.!(E0 )!6&%-,6!0E0 )!8&%-,8!5E0 )!@# +R/e)!K&A!)zT!5z,6& }V+1!)!5L/F!5!AL/M!%!2-/.!6/4! /8*1!8!.#   !e#K#)  !.!M-/.!8!F-/8!4&%}M/2!4&%T/4!20 ))!6!5L/8& /.5%)!+H( /K(1!4&%g!(&+E}=0 !0&+}90 !K&+}90 !=&*L/*!=&%7/+!0&+T/5& /.*1! !5!.!.&+-,(!0}VG,.&(7-/8!%!.!=L-/.!K/4*1!4&*~i+1!8!4&}#}=!)L-/8!.!4&(7-&2T/.)!8!.#   ,e!.!=-#   ,c#0 %(*2FIM+.48PV_N,l!+!.-#   ,h!*!.-#   ,!#0 %(*2FIM+.48PV_N,/#0 %(*+.482FIMPV_N#)  !8!)-,8!l!/#06=@)50KAS[]Geclh#)  !8!)-,8!e!c#06=@)S[]G50KAeclh,e!h!!#06=@)S[]G50KAeclh,c#0 %(*+.482FIMPV_N#)  !8!)-,8!e!c#06=@)50KAS[]Geclh#)  !.&2-/.!8!)-/8!4&+}V/6!4&+T/4!60 )!(,.!0}90 )5()!P+1& /.5%)!4!K&%}b}=&%E+1& /.5%)!0&i }9+1& /.5%)!(&+}V+1& /.5%)!(&%7!=}V+1& /.5%)!(&(7!=}9+1& /.5%)!=!(!KL}9+1& /.5%)! /4!%/5& /.3 &2T,6#5                #)+ !=&(7!(z,2& }K+O#5                .*1!.!6-!.&*D!(z!=L!.&(t!(L-!.!(Y-}&  !.&%-,.!2E0 )!6# + )/e&+!(z/.!0&2!(z,Vz,6& }V+1!.!=L/F!)&*L/_!)&%7/N!K&(}6/[!K&+}6/]!6/.*1!./2!5!F-,.!F-,G!F-/M(1!K& }K0 !4!5#   !e#K,c!.#   !e#K,l#0 %(*2FIM+.48PV_N,h!G#   !e#K,!!M#   !e#K,/#0 %(*2FIM+.48PV_N,,#0 %(*+.482FIMPV_N#)  ![0 !4!)-!h!,#06=@)50KAS[]Geclh#)  !K&*}60 !4!N-!c!l#06=@)S[]G50KAeclh,c!!!/#06=@)S[]G50KAeclh,l#0 %(*+.482FIMPV_N#)  !]0 !4!_-!c!l#06=@)50KAS[]Geclh#)  )!4&2-/4!2&%T/.!F!M-/5!2&%}V0 ))!6!VL/.)!*!0!.T,0a( !+!K!8T,4a( !%!.!=L-!8!AL-/%! !.!SL-!8!)L-/8(1!P0 !(!=E0 !@!+H(6a(6!@!+}A( }5* !8!%!I!@2k(5%)(1(1!P0 !=0 !I&2}90 !4& }K0(!I&2T/*!(&%T#A3};%#J/c!I&~( }60%*1!4/ !%#   !c#K/e& /.*1!.!8-,(!e#) R!(!e#) !!(!e#) 2!(!e#)  !.&: -/(!.&1T,4/.!(!*}60 )!*!4}V+1*1!4!8-!e#)  !4&2-,4!*}90 ))!*!8-!e#)  !%!A-/%!8!)-/8! &%T/4! &%}V0 )5()!0!4!0&6}9!4!0}VD, G,.& }K0%!S!)! G/4!=!A! G/K!+!*! G/ *1!@! H(6,*a(H! }A( /3!@!*a(S!@!3}5*!!@!3}5*2!8!%!(!@&2-2k(!%!K-/%!4!8-/8!.&%}V/*!.&%T/.!*0 )5%)!I&F}T+1*1!%#   !c#K/e& /.*1!.!8-!e#)  !.&2-,.!*}60 )!*!8-!e#)  !%!A-/%!8!)-/8!4&%}V/ !4&%T/4! 0 5() )*1!*!8-!%#   !c#K#)  !%!A-/%!8!)-/8!4&%}M/ !4&%T/4! 0 ))!@&1T}7 )~O6%4B(1!(&2J+1!*H( ,.& }K0%!(&2T/+!*H(6/8!*H(+/6!(&i }M/=*1& /(!=+1*1! !(-,*!%!(-,4#   #)  !*!4#  2#) 2!*!4#  !#) !!*!4#  R#) R!(&: -/*!(&1T/(!*!+}90 ))!(!+}9+1*1! !(-!%!(-#   #)  !(&2-,(!+}90 ))! !+-!%!+-#   #)  !%!8-/%! !6-/ !.&%}V/(!.&%T/.!(0 )5%)!(&6J+1!*H(6/+!*H(+/.!*H( /*(1!(&6E0 !*&+}90 *1! !%}A  }5  ! !.-, !%!+-,%}A  }5  ! !.-, !%!+-,%}A  }5  ! !.-, !%!+-,%}A  }5  !%!+-/%! !.-/ !*&8}M/4!*&+T/*!40 ))!*& }K0%!(&6T/(*1! !%}A  }5  ! !(-!%!(-}A  }5  !%!+-/%! !.-/ !*&%}M/4!*&%T/*!40 )5%)!(&+J+1!*H(6/+!*H(+/.!*H( /*(1!(&+E0 !*&+}90 *1! !%H  a  ! !.-, !%!+-,%H  a  ! !.-, !%!+-,%H  a  ! !.-, !%!+-,%H  a  !%!+-/%! !.-/ !*&8}M/4!*&+T/*!40 ))!*& }K0%!(&+T/(*1! !%H  a  ! !(-!%!(-H  a  !%!+-/%! !.-/ !*&%}M/4!*&%T/*!40 )5%)!*H(6/+!*H(+/.!*H( /*!(&(J+1(1!(&(E0 !*&+}90 *1! !%}G  }L  ! !.-, !%!+-,%}G  }L  ! !.-, !%!+-,%}G  }L  ! !.-, !%!+-,%}G  }L  !%!+-/%! !.-/ !*&8}M/4!*&+T/*!40 ))!*& }K0%!(&(T/(*1! !%}G  }L  ! !(-!%!(-}G  }L  !%!+-/%! !.-/ !*&%}M/4!*&%T/*!40 )5%)!*&+J+1*1! !%}4  }&  ! !.-, !%!+-,%}4  }&  ! !.-, !%!+-,%}4  }&  ! !.-, !%!+-,%}4  }&  !%!+-/%! !.-/ !*&8}M/(!*&+T/*!(0 ))!*& }K0 *1! !%}4  }&  !%!+-/%! !.-/ !*&%}M/(!*&%T/*!(0 )))}k%%(B3 &1-,5}7 !=& }V+1*1!5!.a(Q!5!6a(R!5!.a(!!5!6a(2!5!+a(}!!5!*a(w!5!8a(~J!5!4a(H!5!5}A(w}5*S!5!5}A(H}5*6! !%!(!5&S-!5&6-2~F(!%!)-/%! !@-/ !=&%}M/0!=&%T/=!00 ))!5&1T}7 )}g6(MO%B!*&+}T+1!%!*&(t&RL-/[&@&8! &%}b,*G&N! G, &N7#F/=&%! 7#F/83~a%3~H%!*G/6!%/**1!*!6!*# + ,4#}C,@#k%,)3^%#}]%,5!8#~t%#)+!!*!6!*# +R,0#}C,K#k%,A3^%#}]%,2!8#~t%#)+d!*!6!*# +}(,F#}C,I#k%,M3^%#}]%,P!8#~t%#)+;%!*!6!*# +p%,V#}C,_#k%,N3^%#}]%,S!8#~t%#)+}F%!*!)!5#~j%&N#}Q%!=#}%%!4!@#} %,4!4!4!4!43}H%#})%3~&%#k%#})%3q%#k%#})%3i%#k%#})%3~(%#k%#})%3~b%#k%#}%%#)+2!*!A!2#~j%&N#}Q%!=#}%%!0!K#} %,4!4!4!4!43}H%#})%3~&%#k%#})%3q%#k%#})%3i%#k%#})%3~(%#k%#})%3~b%#k%#}%%#)+1!*!M!P#~j%&N#}Q%!=#}%%!F!I#} %,4!4!4!4!43}H%#})%3~&%#k%#})%3q%#k%#})%3i%#k%#})%3~(%#k%#})%3~b%#k%#}%%#)+r!*!N!S#~j%&N#}Q%!=#}%%!V!_#} %,4!4!4!4!43}H%#})%3~&%#k%#})%3q%#k%#})%3i%#k%#})%3~(%#k%#})%3~b%#k%#}%%#)+Z%!*&i%-,*![E0 )!.}J}*}*}*9~k#M/=*1!+!%# +!!%# +2,8!8!=3(!%# + #J#})%3~s%#k%#})%,6#} %3^%#k%,4#}%%&2#}Q%#)  !(!4!8!6#k%3^%#k%#}5#}e%}&  !+!%# +d!%# +1,8!8!=3(!%# +R#J#})%3~s%#k%#})%,6#} %3^%#k%,4#}%%&2#}Q%#) 2!(!4!8!6#k%3^%#k%#}5#}e%}& %!+!%# +;%!%# +r,8!8!=3(!%# +}(#J#})%3~s%#k%#})%,6#} %3^%#k%,4#}%%&2#}Q%#) !!(!4!8!6#k%3^%#k%#}5#}e%}& (!+!%# +}F%!%# +Z%,8!8!=3(!%# +p%#J#})%3~s%#k%#})%,6#} %3^%#k%,4#}%%&2#}Q%#) R!(!4!8!6#k%3^%#k%#}5#}e%}& *!(&+-/(!+&1T/+!%&i%-,%![E0 )))~/P*4B)O(}n3 &;{ T,6}7 !*!%&(7,@-/=(O(1! }++1!%}+0%!6&;2-/.!*/43e,)/0!+/8*1!8#   /I!.!4#   ,K3~5%#J#) !!.!K&N#}u%#) 2!.!K&@#}3%3~O%#J#)  !8#  2/M!.!4#  2,A3~5%#J#) d!.!A&N#}u%#) 1!.!A&@#}3%3~O%#J#) R!8#  !/P!.!4#  !,23~5%#J#) ;%!.!2&N#}u%#) r!.!2&@#}3%3~O%#J#) }(!8#  R/V!.!4#  R,F3~5%#J#) }F%!.!F&N#}u%#) Z%!.!F&@#}3%3~O%#J#) p%!5!I3(#J#};%!M3(#J#};%!P3(#J#};%!V3(#J#};%/5!.&i%-/.!8&1T/8!F!2!A!)!K#};%#};%#};%#};%/)!F!2!A!0!K#~-%#~-%#~-%#~-%/0!4&1T,4!=E0 )!0#~i5()!%}+0 !*/.3e,)/0!+/4*1!5!4#   3(#J#};%!4#  23(#J#};%!4#  !3(#J#};%!4#  R3(#J#};%/5!4&1T/4!)!.#   ,K#};%!.#  2,A#};%!.#  !,2#};%!.#  R,F#};%/)!0!K#~-%!A#~-%!2#~-%!F#~-%/0!.&1T,.!=E0 )!0#~i5%)3e/)3~v%)/0(B!)!)!)#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#G ,.& J+1!5!5!5#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#h /_!0!0!0#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#G /4!*5%)!%&+}T+1!%&(t/8& /.*1!6!.&+7,4-3(!*!4-#   #J#)+ !.&%-,.!8E0 ))!6!@-/=(O(1! }++1!%}+0%#5                /)!6,4&;2-/.3e,5/0!+/8*1!8#   /I!.!4#   ,K3~5%#J#) !!.!K&N#}u%#) 2!.!K&@#}3%3~O%#J#)  !8#  2/M!.!4#  2,A3~5%#J#) d!.!A&N#}u%#) 1!.!A&@#}3%3~O%#J#) R!8#  !/P!.!4#  !,23~5%#J#) ;%!.!2&N#}u%#) r!.!2&@#}3%3~O%#J#) }(!8#  R/V!.!4#  R,F3~5%#J#) }F%!.!F&N#}u%#) Z%!.!F&@#}3%3~O%#J#) p%!)!I3(#J#};%!M3(#J#};%!P3(#J#};%!V3(#J#};%/)!.&i%-/.!8&1T/8!F!2!A!5!K#};%#};%#};%#};%/5!F!2!A!0!K#~-%#~-%#~-%#~-%/0!4&1T,4!=E0 )!0#~i5()!%}+0 #5                /)!6/.3e,5/0!+/4*1!)!4#   3(#J#};%!4#  23(#J#};%!4#  !3(#J#};%!4#  R3(#J#};%/)!4&1T/4!5!.#   ,K#};%!.#  2,A#};%!.#  !,2#};%!.#  R,F#};%/5!0!K#~-%!A#~-%!2#~-%!F#~-%/0!.&1T,.!=E0 )!0#~i5%)#5                /)3e/53~v%)/0!)!)!)#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#h /_!5!5!5#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#G /.!0!0!0#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#G /4!6)/8(1(1!4&???O}M0 !.&???}z8}M0 !_!.&;;;}W*T,.!4&}o;;}W*-,4!.!4}MG~u}J   w~k}J  ;9~P~k,N}J  ~!bf}+0 ! !6&;2-!%!(!8!8!+!_!N2}m(5%)!%&(t/=! !6&;2-!%!(!8(B!%&+}T+1& /.#5                ,)/0*1!.&+7,4!6&;v --!4!8-#   ,53(#}%%3~*%#}03(!53~7%#}%%#}f%!+!4-#   ,K#})%#J3(#}%%3~g%#}0#J!K#J,K#)+ !5!53}k%#}0#J!0#d/0!)!K3(#J#};%/)!.&%-,.!=E0 )!8!0#~@}+0%]& /.*1!.&+7,4!6&;1T,@-!4!8-#   ,5#}f%3~q%#}%%!5!53}k%#}0#}1,5#)+ !6&;2-!.&RL-,4!53~5%#J#)+!!4!5&N#}u%#)+2!4!5&@#}3%3~O%#J#)+ !.&%-,.!=E0 )!@5%)#5                /)!8)!6&;v -!)!)!)#06=@)50KAS[]Geclh#};%,)!)!)#0+.4850KAPV_Neclh#};%#h }J  ~!b2}m(!%&+}60 3~.%32! &%}b, G/03~L%3e! G/K& /4*1!(!4&+7, -,.!.#   !K! !8-#   ,)! !+-#   ,53(#J#}]%32#}L!)3~7%#}%%!5#}N#5                #9!0#J#d!)3e#}5#}1!6&;v -! -# + !5#&#}1#)  !4&%-,4!=E0 ))(1!*!8}b0 !%&+}60 !%&(t/%& /.*1!(!.&+7, -,8! !*-#   ,53.#}%%3~*%#}0! !+-#   ,)#n!)#X,0#J#5                !53%#J!0!)3}t%#})%,)#n!)#&#d#}1!8#   #d#d#)  !.&%-,.!%E0 ))!6&;{ -}7 )~l!*)O4B%}#3 &;}/T,S}7 (1(1! }++1!(&(7/N!8~Hbsssssl3}Eub     1u}EZ/](1(1!(+1!4!N-/[!%/.!4/P*1!.H(+,V&}tv6-!.H( ,_#f }tv6#|  %/0!V&Zv6-!_#f Zv6#|  %/=!P#f  /@!.#f 2/5!.#f !/K!.!.H(5,V&}tv6-!.H(6,_#f }tv6#|  %!.#f S#}2%#:%!V&Zv6-!_#f Zv6#|  %!.#f H#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!P&6-#f  #C#>%,A#)+!!.!0!5#}2%#:%!=!K#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!@#C#>%,)#)+2!.!)3~E%#:%!A3~E%#:%#0 %(*6=@)2FIMS[]G&*#}Q%3}?%#J#)  !P&2-#f  /0!.H(w,V&}tv6-!.H(R,_#f }tv6#|  %/=!V&Zv6-!_#f Zv6#|  %/@!.#f 1/5!.#f d/K!.!.H(Q,V&}tv6-!.H(}!,_#f }tv6#|  %!.#f }9#}2%#:%!V&Zv6-!_#f Zv6#|  %!.#f ~+#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!P&S-#f  #C#>%,A#)+d!.!=!5#}2%#:%!@!K#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!0#C#>%,)#)+1!.!)3~E%#:%!A3~E%#:%#0 %(*6=@)2FIMS[]G&*#}Q%3}?%#J#) R!P&!-#f  /0!.H(}U,V&}tv6-!.H(}(,_#f }tv6#|  %/=!V&Zv6-!_#f Zv6#|  %/@!.#f r/5!.#f ;%/K!.!.H(L,V&}tv6-!.H(}C,_#f }tv6#|  %!.#f }S#}2%#:%!V&Zv6-!_#f Zv6#|  %!.#f }Y%#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!P&H-#f  #C#>%,A#)+;%!.!=!5#}2%#:%!@!K#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!0#C#>%,)#)+r!.!)3~E%#:%!A3~E%#:%#0 %(*6=@)2FIMS[]G&*#}Q%3}?%#J#) }(!P&R-#f  /0!.H(~k%,V&}tv6-!.H(p%,_#f }tv6#|  %/=!V&Zv6-!_#f Zv6#|  %/@!.#f Z%/5!.#f }F%/K!.!.H(~=%,V&}tv6-!.H(}j%,_#f }tv6#|  %!.#f }t%#}2%#:%!V&Zv6-!_#f Zv6#|  %!.#f }]%#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!P&}!-#f  #C#>%,A#)+}F%!.!=!5#}2%#:%!@!K#}2%#>%,)!)!)3~X%#:%#>%3}h%#:%#>%#:%!0#C#>%,)#)+Z%!.!)3~E%#:%!A3~E%#:%#0 %(*6=@)2FIMS[]G&*#}Q%3}?%#J#) p%!.&i%-/.!P&1T,P![E0 )!6}J  }fXf}+0(!*!N-/[!]b}V}z}n}.}z~M2iub}!~[}u~N}e~4 1Z#P/)#5                /0!%/.!*/P*1!P!)!.# +2,=!=3~E%#:%,=3v%#:%#W%,@!@#>%#:%!.H(+&Zp=-!.H( #f Zp=#|  %!=&}>#~.%#}h%#>%,=#}-!)!.# +!,@!@3~E%#:%,@3v%#:%#W%,5!5#>%#:%!.H(5&Zp=-!.H(6#f Zp=#|  %!@&}>#~.%#}h%#>%,@#}-#0 %(*+.482FIMPV_N#)  !P!)!.# +1,5!53~E%#:%,53v%#:%#W%,K!K#>%#:%!.H(w&Zp=-!.H(R#f Zp=#|  %!5&}>#~.%#}h%#>%,5#}-!)!.# +d,K!K3~E%#:%,K3v%#:%#W%,A!A#>%#:%!.H(Q&Zp=-!.H(}!#f Zp=#|  %!K&}>#~.%#}h%#>%,K#}-#0 %(*+.482FIMPV_N#) 2!P!)!.# +r,A!A3~E%#:%,A3v%#:%#W%,2!2#>%#:%!.H(}U&Zp=-!.H(}(#f Zp=#|  %!A&}>#~.%#}h%#>%,A#}-!)!.# +;%,2!23~E%#:%,23v%#:%#W%,F!F#>%#:%!.H(L&Zp=-!.H(}C#f Zp=#|  %!2&}>#~.%#}h%#>%,2#}-#0 %(*+.482FIMPV_N#) !!P!)!.# +Z%,F!F3~E%#:%,F3v%#:%#W%,I!I#>%#:%!.H(~k%&Zp=-!.H(p%#f Zp=#|  %!F&}>#~.%#}h%#>%,F#}-!)!.# +}F%,I!I3~E%#:%,I3v%#:%#W%,M!M#>%#:%!.H(~=%&Zp=-!.H(}j%#f Zp=#|  %!I&}>#~.%#}h%#>%,I#}-#0 %(*+.482FIMPV_N#) R!03}l%!=!@#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!5!K#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!A!2#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!F!I#0 %(*6=@)2FIMS[]G#}D%#~,%/0!.&i%-/.!P&1T,P![E0 )5%)!6}J  }fXf}+0%)!0!]bP}%E~V~!P 1ub      :9Zb      :qZb      1}Ju}W*&*7&}:???8T#F#}L#}q%0*)!(}+0%!*!N-/N!]bP}%E~V~!P 1ub      :9Z#P/)!]b}V}z}n}.}z~M2iub}!~[}u~N}e~4 1Z#P/0!S/.!*/P*1!P!0!%# +2,=!=3~E%#:%,=3v%#:%#W%,@!@#>%#:%!%H(+&Zp=-!%H( #f Zp=#|  %!=&}>#~.%#}h%#>%,=#}-!0!%# +!,@!@3~E%#:%,@3v%#:%#W%,5!5#>%#:%!%H(5&Zp=-!%H(6#f Zp=#|  %!@&}>#~.%#}h%#>%,@#}-#0 %(*+.482FIMPV_N,5#)  !.!5!)!=#>%#}-!)!@#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}&  !P!0!%# +1,=!=3~E%#:%,=3v%#:%#W%,@!@#>%#:%!%H(w&Zp=-!%H(R#f Zp=#|  %!=&}>#~.%#}h%#>%,=#}-!0!%# +d,@!@3~E%#:%,@3v%#:%#W%,5!5#>%#:%!%H(Q&Zp=-!%H(}!#f Zp=#|  %!@&}>#~.%#}h%#>%,@#}-#0 %(*+.482FIMPV_N,5#) 2!.!5!)!=#>%#}-!)!@#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}& %!P!0!%# +r,=!=3~E%#:%,=3v%#:%#W%,@!@#>%#:%!%H(}U&Zp=-!%H(}(#f Zp=#|  %!=&}>#~.%#}h%#>%,=#}-!0!%# +;%,@!@3~E%#:%,@3v%#:%#W%,5!5#>%#:%!%H(L&Zp=-!%H(}C#f Zp=#|  %!@&}>#~.%#}h%#>%,@#}-#0 %(*+.482FIMPV_N,5#) !!.!5!)!=#>%#}-!)!@#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}& (!P!0!%# +Z%,=!=3~E%#:%,=3v%#:%#W%,@!@#>%#:%!%H(~k%&Zp=-!%H(p%#f Zp=#|  %!=&}>#~.%#}h%#>%,=#}-!0!%# +}F%,@!@3~E%#:%,@3v%#:%#W%,5!5#>%#:%!%H(~=%&Zp=-!%H(}j%#f Zp=#|  %!@&}>#~.%#}h%#>%,@#}-#0 %(*+.482FIMPV_N,5#) R!.!5!)!=#>%#}-!)!@#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}& *!%&i%-/%!.&+-/.!P&1T,P!NE0 )5%)!(&+}T+1!S&;%-,P!(&(t&RL-/N&t&~Z! &%}b,%G&A&? !%G,%&Bg-~N#M/)!%&%-~u#M/0!P/%!4/P*1!%!0!)!P#   !.#   3~Y%#}%%,@3}v%#J3~D%#}%%,=3~I%#k%!=3e#k%#}X%,=!=!=#})%,=!=3~S%#})%3~>%#k%#})%3}{%#k%#})%!@&N#}u%#}f%#k%#})%#}x%#}a%#)+ !%!0!)!P#  2!.#  23~Y%#}%%,@3}v%#J3~D%#}%%,=3~I%#k%!=3e#k%#}X%,=!=!=#})%,=!=3~S%#})%3~>%#k%#})%3}{%#k%#})%!@&N#}u%#}f%#k%#})%#}x%#}a%#)+R!%!0!)!P#  !!.#  !3~Y%#}%%,@3}v%#J3~D%#}%%,=3~I%#k%!=3e#k%#}X%,=!=!=#})%,=!=3~S%#})%3~>%#k%#})%3}{%#k%#})%!@&N#}u%#}f%#k%#})%#}x%#}a%#)+}(!%!0!)!P#  R!.#  R3~Y%#}%%,@3}v%#J3~D%#}%%,=3~I%#k%!=3e#k%#}X%,=!=!=#})%,=!=3~S%#})%3~>%#k%#})%3}{%#k%#})%!@&N#}u%#}f%#k%#})%#}x%#}a%#)+p%!P&1T/P!.&1T/.!%&i%-,%!NE0 ))! !S&;%-!S!(!*}J~ }.@~n2})()! !S!(!*!+!42}f()!S&;}/-}7 )I & ! !%!(!*&p%2}a()}_@*=B+}#*}P3 &i+T,)}7 3 &!T,=}7 &Zp=}A* d+1*1!=!4}]b      }(9ub      :9Z,A#P2Z*!4&+7,6b50~j}H~R)~]9!Ab      }(&u}q}0*Zv6!6!=x* b]|~.}4X}2~h}EZb     iCiZ}0*}tv6!4&%-,4&;+E0 )*1!P}s,4&*7(}#!4}]b      d9u,A}HXw}Y}s&?AD,4&~g8T&9}T+1!Ab      :9Z,2!4&~g8}60%]!A}H/M(1!4&~/6}60 b        !MX;;;;;;;}S}N0(]!2!4&?A}T0(]!MX ~B+13 &2T,4b       r}0*6!4x*6b       ru5*)!MX;;;;;;~u~71}O0 3 &2T,4b       2}0*6!4x*6b       2u5()!4& !MX%}[X;;;;;;;~?}oB~+G/4)!A!A&:}v x* ,AZ,F!A}?}?,A!Au,2!2u!A&}j~D x* u&p~D x* Zu!2!A&}Y~D x* u&;~D x* Zu!A&}:}v x* u!F}H,V}s&+7&:AD,6x*Z}OZZZ/A!6&}t~D -}A* !VX}4}[}#/M!4}++1(}#!VX;;;;6}gd+1!MX;;;;;;;6}nq,2!Au!2Z,A!AZ5%)!MX;;;;;;;:9}#q,2!Au,F!2Z,Ab      :9}R+}#3 &2T,4/K!4X;;;;;;;6}5*6!K!4x*6b      2 u}0*6b        !Ab      :9Z,I!F!2!A}?Z!Ab      :9!I}?ZZZb      :qZ,A!Ab        UG.!A)b      2 u)5%)!Mq,2!Au!2Z)b~.}R~Z~:}=~(}h9u}H!PX}>}[}n}5*Zp=!PX%}#,PX;6}10 ))!=&!-}7 (1!%}+0 !%&A-&rD/=(1!(!*}b0 !(!+}b0 ! }++1*1& &p%!=!8T, ! &p%}TG!(!8&(7, -! !*-!+2}X(!+!.&(7-/+!8&p%-,8!%}60 5*) )*1&p%!=!8T,4!4&p%}TG/4!(!8&(7,@-/6(1! x*6b        }B+1! !4!6!*!@-!+2}r(0%)& !4!6!*!@-!+2}X()!+!.&(7-/+!8&p%-,8!%}60 )5%)! }++1!=/4*1& /8& &p%!=!@T, ! &p%}TG!)!*!@&(7, -!+2}X(!=!@E+1&%&p%!4!4&p%}TG&(t,6!6&%~iG/6! !(-/ *1! !8&+7,5-!)!5-# + #)  !8&%-,8!6E0 ))!4&p%T/4!+!.&(7-/+!@&p%-,@!%}60 )5%)!=/4*1&p%!=!@T,8!8&p%}TG/6!@&(7/8(1! x*6b        }B+1! !6!)!*!8-!+2}r(0%)& !6!)!*!8-!+2}X()!=!@E+1&%&p%!4!4&p%}TG&(t,6!6&%~iG/6!(!8-/5& /8*1!5!8&+7,0-!)!0-# + #)  !8&%-,8!6E0 ))!4&p%T/4!+!.&(7-/+!@&p%-,@!%}60 ))!)&i+-}7 )~r((%B%O3 &:+T,.}7 (1(1!++1!*}>( 2}i(}+0%)! !%!(!*}>( 2~2(0%)!*#=  /4& /**1!.&R-!*&+7-!4#)+ !*&%-,*&}7E0 )(1!++1!.& a(5!.!+a(6!.!+x*pZ%}0*2!.!+}>(~=Z%}!(S!.!+}>(ZZ%}!(e!.#5                #)*!5%)!.X }5*H!.#5                #)*S!.#5                #)*6)!.&6-! !%!(!.&R-& 2}a()!.&:+-}7 )}34+8B+}n*}#%O3 &{GT,.}7 (1(1(1! &p%}60 !+}+0 &%/=*1! !=T&2T/6& /8*1(1!*!8!6!8!6}6G&(7-,4!=&(7-,@#  2!4#  2#}N!@#   !4#   #}N#d!@#  !!4#  !#}N#d!@#  R!4#  R#}N#d#~@/4!8!6}T0 !8&2-/8!4}+0%))!4}+0(!=&%-,=&.E0 ))& ! !%!(!*&p%2}a(5%)& /6!.& a(~J!.& a(5!.!+a(6!.!.&R-a(H!.!.&}F=-a(}7!.!.&}FI-a(!!=&%E+1}J  ;B/5b      :9/2*1!*!6&(7-H( /@!+/8*1!8,4&}FZ%-/8!@!4}>(}jZ%,A^E0 )(1!4x*pZ%,Fb        }B+1!2b        U0%!2!F}R}+0%)!F/2)!4}>(ZZ%,K!5!5!K}-G/5!4}>(~=Z%,K!0!0!KfG/0!4!+T/@!4x*}YZ%/F!4x*;Z%/I!6/8*1!8&(7,4!.&}FI--!@a( !.&ZN-,)!4-!A}!( !8&*7,4!.&}F=--!I}0* !.&R-!4-!F}0* !8!=-,8&p%}60 )!6&%-,6!=E0 )!.!5}!(e!.!0}!(S!.!2}0*2!.&6-! !%!(!)& 2}a(5%)!*H( ,8~&/5*1!+,4&}FZ%-/+!8!4H(}jZ%E0 )!52}i(+1! !%!(!*}>( 2~2(0%)!*#=  /M& /8*1!.&ZN-,*!8&+7-!M#)+ !8&%-,8&}7E0 )!.& a(}W_!.!4a(}:_!.!4x*pZ%}0*;N!.!4}>(~=Z%}!(}YN!.!4}>(ZZ%}!(~cN!.#5                #)*pN!.&}:_-! !%!(!*& 2}a()!.&{G-}7 )iV+=OKB+}#%}P3 &p~q T,K}7 &}Fv=x* b        U+1*1!K&;R-(}#!hXx}[X;;;;;;}o~)9}#q,eb      :9}U+1b      :9!eb     6:9}R0%])b      r1b      ;1!eb      :9}RG,G!e}q}k!G}q),G#P2Z*!Kx*pR/e!K# +;R/+!h}s&.7,M!G}0*}Fv=!M!+#/ ,cb}@}0}f}2X}Z})9u,Gb      }j1Zb      }jiZ,l~ }0*Zv=!M!l!G}?!cb9;}0}L}k^~!Qu!eb}@}0}f}2X}Z})9uZ!+!+3~h#>%,.!.!+#W%#W%,+#W%#/ ,eb    }J}Z})9u!+#/ ,cb    }J}Z})9u!G}?!cb   2U~f!~:u}?Z!eb   2U~f!~:u}?Z}?}0*}tv=!hX%}#,hX;+}10 ))! &A-&%t&}:???8D,S+1!S/M*1&i !S!IT, ! &i }TG/F&%&i !M!M&i }TG, ! &%~iG/V!I&%7/0!*!I&+7-/N! !I-&%7/A& / (1(1*1!N! &+7-#   ,+3}0#E!+3~j%#E!+3}B#E#d#d#~s%}+0%! &%-, !VE0 )!0!F!I-&%7}T0%*1!(!0&*7, -x* /G! !%-(}#!G!Gu! !*-x* ,eb       1U0 ]b      :9!G}q!eb      :qU0 ](1!Gb        }U}+0 !eb      {9}B0 !G~C5%)!G!e2}e*)}0* !0&%-,0!AE0 )5%)!(!0&*7,_-/V& /A& / *1!V! &+7-#   3*#J,43n#}h%,+!+#0+.4850KAPV_Neclh,8&4#}3%3~Q%#J,.#G%,0&}Fv=-!.#G ,2#f*}Fv=#|* %/.!0&Zv=-!2#f*Zv=#|* %/6!K&;R-! &RL-,P!0&}tv=-!2#f*}tv=#|* %!8&P#}u%#}2%,83~1%#>%#:%#)+2!P!6!83~R%#>%#:%#)+ !P!.!4!+3}8#J#}l%,+3~e%#J,4#>%3}B#:%!.!+!4#W%#>%#:%#)+!! &%-, !FE0 )*1!K&;R-!A&RL-, ! # +2! # +!,+!+!+#>%#>%!+!+!+!+!+!+3r#>%3D#:%#>%3}=#:%#>%3g#:%#>%37#:%#>%3m#:%#>%3t#:%#>%#:%#)+2& /0!A&%-,A!FE0 )& / *1!K&;!-! &.7-,2!N! &+7-#   ,.3}*#J,)!K&;R-! &RL-,A# + ,=!A# +!,+#:%,4!+3}*#J,83~f#>%,5!8#>%,@#:%,6!A# +2!+!8#W%!5!+3~f#>%#:%#>%!+!4!=#W%#W%!@!6!4#W%#W%#:%#:%#:%,4#:%3}*#J,+#>%#)+ !2!.!)#W%!+#>%!.!4!6!+#W%#:%#>%#:%#)+2! &%-, !FE0 )*1!K&;!-!0&.7-,A# +2/.!K&;6-!0&RL-, !A# + ,43~U%#>%3}Z#:%,+&}Z#~.%3}8#J#)+!! !+&+#}Q%3}O#J,8#G(,A&;}E-!8#G ,2#f*;}E#|* %,8#)+ ! !8!4!+3}o%#:%,+3~m%#>%#:%!.!+3~w%#>%#:%#:%,+!+!+#>%!+!+!+!+39#>%3}E#:%#>%3}L#:%#>%3}&#:%#>%3}0#:%#>%#:%#>%!A&}Y}E-!2#f*}Y}E#|* %#:%#)+2!0&%-,0!FE0 )3./4& / #5                ,+/.*1!+!N! &+7,0-#   ,+3}0#E!+3~j%#E!+3}B#E#d#d#d/+!43.#5                !0!V-#   ,83*#J3}C#}l%,4#c X;;;;;;;:? }OGXBX !4#c%X;;;;;;;:? }OG#l%!8#5                #~R%#J!K&;!-! &.7-# + 3*#J3{%#}6#J#J/4!8!.#d/.! &%-, !FE0 )!%!_-/A!+#~@/2(1!4#~s%}+0 & / !20 *1!A! &+7-!K&;6-! &RL-,0# +!!0# + !0# +2#:%#}h%#)  ! &%-, !FE0 )5%)!.#~5%/[& /0& / *1!N! &+7,P-#   ,4#5                #}636#J!K&;6-! &RL-,_# +!!_# + ,6!_# +2,)#:%#}h%!P!V-#   ,8#5                #E!43*#J#5                #}V#J,.#}1/+!.3.#5                !83*#J,=3*#J3}C#}l%,.#c X;;;;;;;:? }OGXBX !.#c%X;;;;;;;:? }OG#l%!=#5                #~R%#J!K&;!-! &.7-# + 3*#J,53{%#}6#J#d/.![+1!=!8#}N!4#~!,=!4#E!43}0#>%,@#~!!@#}9#J#J!8#5                #}6,@!=!4#}9#J#d!+#d/+!.!@!6!)!53~V%#>%3~8%#:%,.#W%#:%!6!)!.#:%#:%#}9#J#}T/.)!2+1!8!8#>%3h!8#}I%!+!43}B#E,8#}1!43~j%#E,6#}1/+!6!8!43}0#}9!.#J#d#d/.)!K&;~7 -,]!0&%7-! &%7,_}L% !K!P-!+#)+ !0!.&9#~.%&9#~L%#~5%&Bg,0&%D-,P&%7!]-!_&%}=}L% !0&%t&%D!P-/0! &%-, !FE0 )& / !0+1*1!V!K&;~7 -! &%7-}G% &*7,2-x* /G!K!2-(}#!G!Gu!2!N-x* ,eb       1U0 ]b      :9!G}q!eb      :qU0 ](1!Gb        }U}+0 !eb      {9}B0 !G~C5%)!G!e2}e*)}0* ! &%-, !0E0 ))& / *1!A! &+7,0-!0!K-# + #)  ! &%-, !FE0 ))!M&1-/M!I&1T,I!S}60 ))!K&p~q -}7 )o%.B! &;;6-/**1!*!(&%7-!(}L% !(&%-,(&;;(E0 )&;;(/+! /.!*/4!%+1!+!.!42}?%.!+!.!42Z%)&i}>&;;(! ! ! 2}t(&;;6)F &%! !%!(!*!+2:()}Q5(IB4O3 &;W T,8}7 !%+1&t&~Z! &%}b,6G&A&? !6G,6&Bg-~N#M/e!%&A-&rD/A!6&%-~u#M/c!8&p~( -/P!8&p2-/V!8&pR-/_!8&2-/N! &(}b/I*1&;+!A!0T,6!6&;+}TG/=!+!0&%7,2-/)(1(1!I}++1!0!AE+1!=&*t/@& /4#5                /[*1!8!4&.7,6-!)!4&+7-#   ,]&0#~A%,G!]&*#~c%3~F%#J30#}y%,S#0 %2F(*IM+.PV48_N#)+ !6!N-!G!S#06=S[@)]G50ecKAlh#)+ ![!]3@#J3k%#}y%#}.%/[!4&%-,4!@E0 )![3} %#R/S5()3./S5%)!=!8!)2}?%5%)!S#}g%0 !=!8!)2Z%)(1(1(1!.}+0 !=&*t/M!*!2-/6(1!0!AE,)+1#5                /S& /4*1!6!4&+7-#   !S#d/S!4&%-,4!ME0 )!S#~#%0(!=&(t/@#5                /[& /K!6/4*1!8&;~( -!K&RL-!c!e!8!K&+7-# + !.!4}G%4&(7-!.!4}G%+&(7-!.!4}G%(&(7-!.!4}G% &(7-#~f  #~3  %#~3  (#~3  *#})%,S#}x%#}a%#)+ !S!S#X![#d/[!4&6-/4!K&%-,K!@E0 )5%)#5                /[)![#~@0 ! !8&;~( -!8&;1T,F!=!8&;R-,4}J   w2})(!)}++1! !F!=!4!8&;!-!82}f(5*)& /5! &(}b+1*1!8&;1T!5&(t-H( &~_}k^}: E+1&2!8&;!-!5&(7-!6!5&%7-2}?%)!5&2-,5!=}60 5*) )*1(1!8&;1T!5&(t-H( &~_}k^}: }b0 !6!5&%7-/F!8&;!-!5&(7-,K&2-/)& /4#5                /[*1!K!4&.7,@-!F!4&+7-#   ,]&0#~A%,G!]&*#~c%3~F%#J30#}y%,S#0 %2F(*IM+.PV48_N#)+ !@!)-!G!S#06=S[@)]G50ecKAlh#)+ ![!]3@#J3k%#}y%#}.%/[!4&%-,4&(E0 )![3} %#R#}g%0 &2!K!F2Z%)!=!5&2-,5}M0 )5%)!*!2-/@(1(1!I}++1!=&*t/)!0!AE+1& /4#5                /[*1!4&.7,6!8&;2--!@!4&+7-#   ,]&0#~A%,G!]&*#~c%3~F%#J30#}y%,S#0 %2F(*IM+.PV48_N#)+ !6!V-!G!S#06=S[@)]G50ecKAlh#)+ ![!]3@#J3k%#}y%#}.%/[!4&%-,4!)E0 )![3} %#R/S5()3./S5%)!=!8&;2-!@2}?%!=&*t/)5%)!S#}g%0 !=!8&;2-!@2Z%)! !=!8&;~( -!8&;2-!82}X(!0!A}b0%!(!2-/@& /4*1!@!4&+7-!4&.7,6!8&;~( --# + &2#}u%!6!P-# + &2#}u%#},%#)  !4&%-,4!)E0 )5%)!(!2-/@! !8&;1T!=!8&;R-!8&;!-!82}f(& /4*1!@!4&+7-!4&.7,6!8&;R--# + &2#}u%!6!_-# + &2#}u%#},%#)  !4&%-,4!ME0 ))!0&;+-,0!%}60 ))!8&;W -}7 )~(%%6B3 &;2T,4}7 ! +1! &A-&rD/6!4&2-/=*1&%&;+!6!.T,+!+&;+}TG,+!4!(!.&(7,8-!*!8-2}X(!.!6E+1!+&*t/8!%!.&%7-/@& /+*1!@!+&+7-!4!+&.7,)-# + &2#}u%!=!)-# + &2#}u%#},%#)  !+&%-,+!8E0 ))!.&;+-,.! }60 ))!4&;2-}7 )} *()B+O3 &;RT,+}7 &;+! &A-,.&rD,6!.&;+}TG,.+1!*}>( #M/A& /**1!+!*&(7-!A#)+ !*&+-,*!.}60 ))! +1!+&p!-/@!+&p2-/)& /.*1&;+!6!.T,*!*&;+}TG,4&*t/=!(!.&%7,5-/8(O!.!6}b,0}++1#5                /A& /**1!*&.7,K!+&;2--!8!*&+7-#   ,2&0#~A%,F!2&*#~c%3~F%#J30#}y%,I#0 %2F(*IM+.PV48_N#)+ !)!K-!F!I#06=S[@)]G50ecKAlh#)+ !A!23@#J3k%#}y%#}.%/A!*&%-,*!=E0 )!A3} %#R5%)3.)#}g%}++1!4!+&;2-!82Z%)&%!4!+&;!-!+&;2-!+2}X(!0}++1!%!5-/4& /**1!4!*&+7-!*&.7,8!+&;!--# + &2#}u%!8!@-# + &2#}u%#},%#)  !*&%-,*!=E0 ))!.&;+-,.! }60 ))!+&;R-}7 )F &(! !%!(!*!+2:()~(%%6B3 &;2T,4}7 ! +1! &A-&rD/6!4&2-/=*1&(&;+!6!.T,+!+&;+}TG,+!4!(!.&(7,8-!*!8-2}X(!.!6E+1!+&*t/8!%!.&%7-/@& /+*1!@!+&+7-!4!+&.7,)-# + &2#}u%!=!)-# + &2#}u%#},%#)  !+&%-,+!8E0 ))!.&;+-,.! }60 ))!4&;2-}7 )~k((8B%O3 &;RT,.}7 &;+! &A-,+&rD,6!+&;+}TG,++1!*}>( #M/)& /**1!.!*&(7-!)#)+ !*&+-,*!+}60 ))! +1!.&p!-/=& /+*1&;+!6!+T,*!*&;+}TG,*!.&;2-,4!(!+&%7,8-2}?%&(!*!.&;!-!4!.2}X(!+!6E+1!*&*t/4!%!8-/8& /**1!8!*&+7-!*&.7,@!.&;!--# + &2#}u%!=!@-# + &2#}u%#},%#)  !*&%-,*!4E0 ))!+&;+-,+! }60 ))!.&;R-}7 )~M6((O(B(1(1!*}J    }p+1! &A-&(t&}W???*D,(}+0(& / *1!%! &+7-3e#)  ! &%-, !(E0 )5%)!*}J  ;9}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-!(!8-#   #)  ! &%-, !4E0 )5%)!*}J   1}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-!(!8-#   ,+!+#})%#)  ! &%-, !4E0 )5%)!*}J  11}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-!(!8-#   ,+#C,.!.#>%!.#>%#}-!+!+#06=@)50KAS[]Geclh#C,+!+#>%!+#>%#}-#0 %(*+.482FIMPV_N#)  ! &%-, !4E0 )5%)!*}J  ;1}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-!(!8-#   ,+#C,.!.#>%,.!.#>%#}-!+!+#06=@)50KAS[]Geclh#C,+!+#>%,+!+#>%#}-#0 %(*+.482FIMPV_N#)  ! &%-, !4E0 )5%)!*}J   9}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-!(!8-#   ,+3}j%#}5&h#}Q%!+#}N#5                #k%#~F%#)  ! &%-, !4E0 )5%)!*}J   q}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-3h!(!8-#   ,+3}j%#}5&h#}Q%!+#}N#5                #k%,+#C#}@%#}I%#}-3h!+!+#06=@)50KAS[]Geclh#C#}@%#}I%#}-#0 %(*+.482FIMPV_N#)  ! &%-, !4E0 )5%)!*}J  ;q}p+1! &A-&(t&}W???*D,4}+0(& / *1!%! &+7,8-3e!(!8-#   #}X%#)  ! &%-, !4E0 )5%)!*}J   i~f+1& A)! &A-&(t&}W???*D,4}+0%& / *1!%! &+7,8-3h!(!8-#   ,+#C,.!.#>%#}I%#}-3h!+!+#06=@)50KAS[]Geclh#C,+!+#>%#}I%#}-#0 %(*+.482FIMPV_N#)  ! &%-, !4E0 ))&%A)&%)-%%B(1! }J   q}p0 (1! }J  ;q}p0 ! }J   9}p0 ! }J  ;1}p0 ! }J  11}p0 ! }J   1}p0 ! }J    }p0 ! }J  ;9}p0 ! }J   i~f0%)&%/%)!%)~5=*(B.}#%}n! !%}!(}jZ%(1!%}J    }p0 !%}J  ;9}p0 !%~H/.b      :9/+*1!+!.!(}]}?!(&%-,(}]}qu/+!(&*E0 )b      :9/4& /(*1!4!.!(}]}?!(&%-,(}]}qu/4!(&+E0 )!+}.b      Z9u!4}.b      d9uZb}1}]l},}x}N:9ub      d9ub      d9ub      d9ub      !}EZb      }:}E}R}+0 b      :9/+& /(*1!+!.!(}]}?!(&%-,(}]}qu/+!(&*E0 )b      :9/4& /(*1!4!.!(}]}?!(&%-,(}]}qu/4!(&+E0 )b      :9/8! !+}.b      Z9u!4}.b      d9uZb}1}]l},}x}N:9ub      d9ub      d9ub      d9ub      !}EZbP}%E~V~!P 1ub      :9Z,+}0*pZ%!+b        }B+1& /(*1!8!.!(}]}?!(&%-,(}]}qu/8!(&*E0 )b      :9/+& /(*1!+!.!(}]}?!(&%-,(}]}qu/+!(&(E0 )b      :9/4! !8b      d9u,8b      d9u,6b      d9ub      Z9ub      :9Z!8b      61ub      {9u!+Z,8}q}0*}YZ%! !.!6b      ,iub      }F9uZ!8}q}0*;Z%& /(b      :9/+*1!+!.!*}]}?!*&%-,*}]}qu/+!*&*E0 )*1!4!.!(}]}?!(&%-,(}]}qu/4!(&+E0 )!8b      :9!+}.b      Z9u!4}.b      d9uZb}1}]l},}x}N:9ub      d9ub      d9ub      d9ub      !}EZ}?u/+& /(*1! !(&+7-,*!+!(}]b      d9ub      :9Z,8!.2}e*u}0*6!*b      :9!8b      }(&u}q}0* !(&%-,(&;6E0 )! b      !}!b      :9!.}q2}e*~,,=}J   B!=}J   BfG}J   B!%}J    fG}!(ZZ%! !=}J  ; !=}J  ; }-G}J  ; !%}J    }-G}!(~=Z%! &;;%-/*& /(b       ;!.2}e*/8b      :q!.2}e*/6*1!*!(&*7-&;2-(}#(1!(&?%}b+1! X;;;;;;;}W? }5*}:~_%b      }:B/45%)!*!(&*7-b        !(&N7~&~H!.2}e*,+!+b      r}*}RG,4}0* !8!(}+0%])!6!4u)}0* !(&%-,(&;(E0 ))&}FZ%A)! X }5*pZ%&}FZ%)})3*=B)O%}#3 &;}/T,5}7 !*!%&(7-/6! H( ,8&;;%-#F/A!8#F/2(B(1! H(S,4+1!5&;%-/.3./M!*/8*1!8#   /K(1!4+1!4#   /F!.3})%!K#J#) !!.!F!K&P#}3%3}X%#J!A#}%%#}%%#) 2!.!F!K&=#}3%3}|%#J!2#}%%#}%%#)  !4#  2/F!.3})%!8#  2,P#J#) d!.!F!P&P#}3%3}X%#J!A#}%%#}%%#) 1!.!F!P&=#}3%3}|%#J!2#}%%#}%%#) R!4#  !/F!.3})%!8#  !,V#J#) ;%!.!F!V&P#}3%3}X%#J!A#}%%#}%%#) r!.!F!V&=#}3%3}|%#J!2#}%%#}%%#) }(!.!8#  R,F&P#}3%3}X%#J!A#}%%!4#  R,_#}%%#) Z%!.!_!F&=#}3%3}|%#J!2#}%%#}%%#) p%5%)!.3})%!K#J#) !!.!K&P#}3%3}X%#J!A#}%%#) 2!.!K&=#}3%3}|%#J!2#}%%#)  !.3})%!8#  2,P#J#) d!.!P&P#}3%3}X%#J!A#}%%#) 1!.!P&=#}3%3}|%#J!2#}%%#) R!.3})%!8#  !,V#J#) ;%!.!V&P#}3%3}X%#J!A#}%%#) r!.!V&=#}3%3}|%#J!2#}%%#) }(!.!8#  R,F&P#}3%3}X%#J!A#}%%#) Z%!.!F&=#}3%3}|%#J!2#}%%#) p%)!I3(!K#J,K#}x%3(!P#J,P#}x%3(!V#J,V#}x%/I!M!K3.#}%%#~-%!P3.#}%%#~-%!V3.#}%%#~-%/K!.3})%!F#J#) }F%!4&1T& !4G/4!.&i%-/.!I3(!F#J,M#}x%/I!K!M3.#}%%#~-%/M!8&1T,8!6E0 )(1(1!M! #=(2#}&! #=(P!I#}J#d#~@+1!I32#&!M3}v%#}&#d#~@}+0%& 5.)! x*6,[b  +   :9}R}+0%(1!%}++1#5                /A5%)!(!%&(7-/=! H(e/4! H(!/8#5                /A!5&;%-/.!(/6*1!6!8#   !.H(+,@!.H( ,)#f  #|  %!.#f !#}2%#>%,2!2!4#   #:%#>%#:%!@&6-!)#f 6#|  %!.H(P!.H(2#f  #|  %#>%#>%,2#}-!8#  2!.H(5,@!.H(6,)#f  #|  %!.#f H#}2%#>%,I!I!4#  2#:%#>%#:%!@&6-!)#f 6#|  %!.H(e!.H(S#f  #|  %#>%#>%,I#}-#0 %(*+.482FIMPV_N#)  !6!8#  !!.H(w,@!.H(R,)#f  #|  %!.#f d#}2%#>%,K!K!4#  !#:%#>%#:%!@&6-!)#f 6#|  %!.H(b!.H(1#f  #|  %#>%#>%,K#}-!8#  R!.H(Q,@!.H(}!,)#f  #|  %!.#f ~+#}2%#>%,M!M!4#  R#:%#>%#:%!@&6-!)#f 6#|  %!.H(}K!.H(}9#f  #|  %#>%#>%,M#}-#0 %(*+.482FIMPV_N#) 2!6!8#  1!.H(}U,@!.H(}(,)#f  #|  %!.#f ;%#}2%#>%,F!F!4#  1#:%#>%#:%!@&6-!)#f 6#|  %!.H(7!.H(r#f  #|  %#>%#>%,F#}-!8#  d!.H(L,@!.H(}C,)#f  #|  %!.#f }Y%#}2%#>%,P!P!4#  d#:%#>%#:%!@&6-!)#f 6#|  %!.H(}#!.H(}S#f  #|  %#>%#>%,P#}-#0 %(*+.482FIMPV_N#) !!6!8#  }(!.H(~k%,@!.H(p%,)#f  #|  %!.#f }F%#}2%#>%,V!V!4#  }(#:%#>%#:%!@&6-!)#f 6#|  %!.H(}e%!.H(Z%#f  #|  %#>%#>%,V#}-!8#  r!.H(~=%,@!.H(}j%,)#f  #|  %!.#f }]%#}2%#>%,_!_!4#  r#:%#>%#:%!@&6-!)#f 6#|  %!.H(}u%!.H(}t%#f  #|  %#>%#>%,_#}-#0 %(*+.482FIMPV_N#) R!A3}l%!2!I#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!K!M#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!F!P#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!V!_#0 %(*6=@)2FIMS[]G#}D%#~,%/A!.&i%-/.!8&;%-/8!4&;%-/4!6&1T,6!=E0 )! x*6/[)!A![b      :qZb      1}Ju}W*&*7&}:???8T#F#}L#}q%}+0%5*)! x*6/[)!%&+}T+1!%&(t/.![#P/A& /4*1!(!4&+7-! H(!,=!4&.7,6-#   !5&;%-!4&RL-,8H(+,@!8H( ,)#f  #|  %!8# +!#}2%#>%,2!2! H(e,0!6-#   #:%#>%#:%!@&6-!)#f 6#|  %!8H(P!8H(2#f  #|  %#>%#>%,2#}-!=!6&2}=,6-#   !8H(5,=!8H(6,@#f  #|  %!8#f*H#}2%#>%,I!I!6!0-#   #:%#>%#:%!=&6-!@#f 6#|  %!8H(e!8H(S#f  #|  %#>%#>%,I#}-#0 %(*+.482FIMPV_N,K#)  !4!5-!K!A!2#>%#}-!A!I#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}&  !4&%-,4!.E0 ))& !5!%!(!*!+2}f(5%)!5&;%-/.3./K!*/4*1!.3})%!4#   ,M#J#) !!.!M&P#}3%3}X%#J!A#}%%#) 2!.!M&=#}3%3}|%#J!2#}%%#)  !.3})%!4#  2,F#J#) d!.!F&P#}3%3}X%#J!A#}%%#) 1!.!F&=#}3%3}|%#J!2#}%%#) R!.3})%!4#  !,P#J#) ;%!.!P&P#}3%3}X%#J!A#}%%#) r!.!P&=#}3%3}|%#J!2#}%%#) }(!.3})%!4#  R,V#J#) }F%!.!V&P#}3%3}X%#J!A#}%%#) Z%!.!V&=#}3%3}|%#J!2#}%%#) p%!I3(!M#J,M#}x%3(!F#J,F#}x%3(!P#J,P#}x%3(!V#J,V#}x%/I!K!M3.#}%%#~-%!F3.#}%%#~-%!P3.#}%%#~-%!V3.#}%%#~-%/K!.&i%-/.!4&1T,4!6E0 )(1(1!K! #=(2#}&! #=(P!I#}J#d#~@+1!I32#&!K3}v%#}&#d#~@}+0%& 5+)!8#@*}YZ%/2!8#@*;Z%/A! x*6,[b  +   :9}R}+0%(1!%}++1#5                /I5%)!(!%&(7-/8#5                /I!5&;%-/.!(/4*1!4!2!.H(+,6!.H( ,=#f  #|  %!.#f !#}2%#>%,K!A!K#:%#>%#:%!6&6-!=#f 6#|  %!.H(P!.H(2#f  #|  %#>%#>%,K#}-!2!.H(5,6!.H(6,=#f  #|  %!.#f H#}2%#>%,M!A!M#:%#>%#:%!6&6-!=#f 6#|  %!.H(e!.H(S#f  #|  %#>%#>%,M#}-#0 %(*+.482FIMPV_N#)  !4!2!.H(w,6!.H(R,=#f  #|  %!.#f d#}2%#>%,F!A!F#:%#>%#:%!6&6-!=#f 6#|  %!.H(b!.H(1#f  #|  %#>%#>%,F#}-!2!.H(Q,6!.H(}!,=#f  #|  %!.#f ~+#}2%#>%,P!A!P#:%#>%#:%!6&6-!=#f 6#|  %!.H(}K!.H(}9#f  #|  %#>%#>%,P#}-#0 %(*+.482FIMPV_N#) 2!4!2!.H(}U,6!.H(}(,=#f  #|  %!.#f ;%#}2%#>%,V!A!V#:%#>%#:%!6&6-!=#f 6#|  %!.H(7!.H(r#f  #|  %#>%#>%,V#}-!2!.H(L,6!.H(}C,=#f  #|  %!.#f }Y%#}2%#>%,_!A!_#:%#>%#:%!6&6-!=#f 6#|  %!.H(}#!.H(}S#f  #|  %#>%#>%,_#}-#0 %(*+.482FIMPV_N#) !!4!2!.H(~k%,6!.H(p%,=#f  #|  %!.#f }F%#}2%#>%,N!A!N#:%#>%#:%!6&6-!=#f 6#|  %!.H(}e%!.H(Z%#f  #|  %#>%#>%,N#}-!2!.H(~=%,6!.H(}j%,=#f  #|  %!.#f }]%#}2%#>%,S!A!S#:%#>%#:%!6&6-!=#f 6#|  %!.H(}u%!.H(}t%#f  #|  %#>%#>%,S#}-#0 %(*+.482FIMPV_N#) R!I3}l%!K!M#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!F!P#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!V!_#0 %(*6=@)2FIMS[]G#}D%#~,%3}l%!N!S#0 %(*6=@)2FIMS[]G#}D%#~,%/I!.&i%-/.!4&1T,4!8E0 )! x*6/[)!I![b      :qZb      1}Ju}W*&*7&}:???8T#F#}L#}q%}+0%5()! x*6/[!8#@*}YZ%/2!8#@*;Z%/A)!%&*}M+1!%&(t/8![#P/I& /4*1!(!4&+7-!2!5&;%-!4&RL-, H(+,6! H( ,.#f  #|  %! # +!#}2%#>%,K!A!K#:%#>%#:%!6&6-!.#f 6#|  %! H(P! H(2#f  #|  %#>%#>%,K#}-!2! H(5,6! H(6,.#f  #|  %! #f*H#}2%#>%,M!A!M#:%#>%#:%!6&6-!.#f 6#|  %! H(e! H(S#f  #|  %#>%#>%,M#}-#0 %(*+.482FIMPV_N,F#)  !4!5-!F!I!K#>%#}-!I!M#>%#}-#0 %(*+.482FIMPV_N#}5#}e%}&  !4&%-,4!8E0 ))& !5!%!(!*!+2}f()&%)/.!5&;}/-}7 !.)~-8..}#8B.O(}n%}P!(&A}M+1!(&+t/2*1!%!K&(7-H( ,(&~_}k^}: E+1!K&+7/F!(&~_}k^}: g/(*1!*!(}C,)&8D!F}=!)&%t&5D-&(7,)-,AH( &????8D&;;;}W8~i+1!+!)-}>( ~A/S!.!)-}>( /N3 &!T,0}7 !N~H/=(1!S~H,@}H,[X???????8}gd+1b      }:B/8!=![Xw}Y}s&?8T~-u,4!4~0}B0%!4}.b     1~_1}U+1b      :Bb        !4b        }UG/85()!4}W(&?8-}3Xw}[q/85%)b      }:B/8!N}J    f0 !N}J  r&}-0 !=b      !1u,4!4~0}B0 !=/6!@/4*1!6~0!6}B+1!6!6Z/6!4!4~C~,~H,4!4uU0%5())!6&~n!4}HX;;;;;;;6~#~!}sT}]ub     ;}V1}U0 b      :9/8!6}W(,5& }K0 *1!4!8u/8!5&%}M/)!5&%T/5!)0 ))(1!8}HX????????? }gX}o;;;;;;}:? }O0 !@!=2}e*,8b      ;a}R0 !8b      :E}U0 !8!8}HX;;;1}nX;;;;B}gq,4}?}.!4b      !}Eu}U0 !0!@#P!4#,%2Z*b 2    :9b {????}@93}m%!=#, ,P!0# + ,I#>%,V#/ !V#/%}?!I#5                #>%!P!0# +2#>%#:%!P!P3~h#>%,M!M!P#W%#W%,_#W%,P!I!I3~h#>%,M!M!I#W%#W%,I#W%,M#>%!_!M#>%!P!I#>%!_!I#>%!V#W%#:%#:%#:%#:%,M#/ !M#/%}?Zb        }UG!4u/8)!0&!-}7 !A(}n!8~,! }+0 ]!8}HXw}Y}s&?8T,5&A&? ! &%}b,0G,)}V+1}J   }#}J  ;B!0G5%)!5&%!)T,)!)!5}9G,5!)T&@&8!0G,)7!8!)!5T&?8-}3Xw}[qu}k}W*-&27~&)!A}>( }j}!( )!(&%T!(D,(0 ))!K&%-,K!2E0 )))}.%(%O%B(1(1! &A-&rD,*! }M+1*1!%! &(7-& a( ! &%-, !*E0 5() )!*0 5%)!%!*&(7-/ *1!%#   !(#}%%!%#  2#}%%!%#  !#}%%!%#  R#}%%/(!%&1T,%! E0 ))!(#G !(#G%-!(#G(-!(#G*-)~T((*B%O&}j{@}A* d+1&%/**1!*&*7!*}C}3!*&%T!*D&*7&Zv@-}A* X6}[~#}5*Zv@!*&%-,*&;(E0 ))(1(1! &A-&rD,+! }M+1*1!(! &(7-& a( ! &%-, !+E0 5() )!%/*!+}+0%)!(!+&(7-/ !%/**1!*!4!(#   !(#  2#},%!(#  !!(#  R#},%#o#U#}U,+&?%D,.&*7#(*Zv@#}y%#)  !*!.n&%7-,*!+&6t,+&*7&Zv@-#(* !4#}y%3~]%#}y%#)  !*!+n&%7-/*!43}a%#}y%/4!(&1T,(! E0 ))!*!%T&%m)}c%(*O%B! &A-&(t&}W???*D,=+1!+#F/6!.#F/8& / *1!%! &+7,+-!6!*! &*7-#+  #}%%,4#)  !(!+-!4!8!4#050KA2FIMPV_NS[]G#~j%#)  !4/8! &%-, !=E0 )))~5%((O%B! &A-&(t&}W???*D,4+1!*#F/.& / *1!%! &+7,*-!(!*-#   ,+#5                !+#050KA2FIMPV_NS[]G#}%%,+#5                !+#06=@)50KA2FIMPV_N#}%%,+!.#}%%#)  !.!+!+#050KA50KA50KA50KA#}%%/.! &%-, !4E0 )))}& ! &A-&rD, +1! !%-/ *1!%!(#   #U#)  !(&2-/(!%&2-,%! E0 )))~f%%O! &A-&rD, +1! !%-/ *1!%!(#   ,*&8#L!*#5                #}73G#J#d#)  !(&2-/(!%&2-,%! E0 )))~: ! &%7&l-&}(D, +1! !%-/ *1!%!(#   #}o%#)  !(&2-/(!%&2-,%! E0 )))}(%%O! &%7&l-&}(D, +1! !%-/ *1!%!(#   ,*&A#~c%!*#5                #}Z3[#J#d#)  !(&2-/(!%&2-,%! E0 )))~@ ! &%7&l-&}(D, +1! !%-/ *1!%!(#   #5                #}Z3[#J#)  !(&2-/(!%&2-,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #}?%#)  !%!(#  2#}?%#) 2!%!(#  !#}?%#) !!%!(#  R#}?%#) R!(&1T/(!%&1T,%! E0 )))~W%%%O! &(7&Q-&1D, +1! !%-/ *1!%!(#   ,*&h#}u%!*#5                #}!3V#J#d#)  !%!(#  2,*&h#}u%!*#5                #}!3V#J#d#) 2!%!(#  !,*&h#}u%!*#5                #}!3V#J#d#) !!%!(#  R,*&h#}u%!*#5                #}!3V#J#d#) R!(&1T/(!%&1T,%! E0 )))q% ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #5                #}!3V#J#)  !%!(#  2#5                #}!3V#J#) 2!%!(#  !#5                #}!3V#J#) !!%!(#  R#5                #}!3V#J#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #~(%#)  !%!(#  2#~(%#) 2!%!(#  !#~(%#) !!%!(#  R#~(%#) R!(&1T/(!%&1T,%! E0 )))}I%%%O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*&9#~L%!*#5                #~>%3}A#J#d#)  !%!(#  2,*&9#~L%!*#5                #~>%3}A#J#d#) 2!%!(#  !,*&9#~L%!*#5                #~>%3}A#J#d#) !!%!(#  R,*&9#~L%!*#5                #~>%3}A#J#d#) R!(&1T/(!%&1T,%! E0 )))~O% ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #5                #~>%3}A#J#)  !%!(#  2#5                #~>%3}A#J#) 2!%!(#  !#5                #~>%3}A#J#) !!%!(#  R#5                #~>%3}A#J#) R!(&1T/(!%&1T,%! E0 )))T ! &(7&Q-&1D, +1! !%-/ *1!%!(#   #~V%#)  !%!(#  2#~V%#) 2!%!(#  !#~V%#) !!%!(#  R#~V%#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #~V%#)  !%!(#  2#~V%#) 2!%!(#  !#~V%#) !!%!(#  R#~V%#) R!(&1T/(!%&1T,%! E0 )))~W(%%O! &(7&Q-&1D, +1! !%-/ *1!%!(#   ,*#5                #b3e#J!*#5                #}J3~I%#J#d!*!*#X!*#J#d#)  !%!(#  2,*#5                #b3e#J!*#5                #}J3~I%#J#d!*!*#X!*#J#d#) 2!%!(#  !,*#5                #b3e#J!*#5                #}J3~I%#J#d!*!*#X!*#J#d#) !!%!(#  R,*#5                #b3e#J!*#5                #}J3~I%#J#d!*!*#X!*#J#d#) R!(&1T/(!%&1T,%! E0 )))z ! &*7&}: -&;BD, +1! !%-/ *1!%!(#   #~W%#)  !%!(#  2#~W%#) 2!%!(#  !#~W%#) !!%!(#  R#~W%#) R!(&1T/(!%&1T,%! E0 )))z ! &+7&:%-&;}PD, +1! !%-/ *1!%!(#   #~W%#)  !%!(#  2#~W%#) 2!%!(#  !#~W%#) !!%!(#  R#~W%#) R!(&1T/(!%&1T,%! E0 )))}x(%%O! &*7&}: -&;BD, +1! !%-/ *1!%!(#   ,*#5                #}V3h#J!*#5                #}63}B#J#d!*!*!*#}9#J#d#)  !%!(#  2,*#5                #}V3h#J!*#5                #}63}B#J#d!*!*!*#}9#J#d#) 2!%!(#  !,*#5                #}V3h#J!*#5                #}63}B#J#d!*!*!*#}9#J#d#) !!%!(#  R,*#5                #}V3h#J!*#5                #}63}B#J#d!*!*!*#}9#J#d#) R!(&1T/(!%&1T,%! E0 )))~?%%(B! &A-&rD, +1! !%-/4!.&Bg, &(7&2D/.! &*7&2D/8! &+7&2D/ *1!%!+#   !*#   !(#   #5                #3#}1#)  !+!.-/+!*!8-/*! !(-/(!%&2-,%!4E0 )))~Y%(%O(B! &%7&l-&}(D, +1!.&Bg&*7&!D/8!.&+7&Bg,.&!D/6!.&2D/.! !%-/ *1!%!+#   !*#   !(#   #5                #3,4!4#0 2%F(I*M+P.V4_8N#}1#)  !%!+#  2!*#  2!4!4#06S=[@])G5e0cKlAh#}1#) 2!+!8-/+!*!6-/*!(!.-/(!%&!-,%! E0 )))~D(((O(B! &(7&Q-&1D, +1!.&+7&Bg,6&i D/=!.&Bg&.7&i D/.!6&2D/6! !%-/ *1!%!+#   !*#   !(#   #5                #3,4!4#0 2%F(I*M+P.V4_8N,8!8#0 %2F(*IM+.PV48_N#}1#)  !%!+#  2!*#  2!8!8#06=S[@)]G50ecKAlh#}1#) 2!%!+#  !!*#  !!4!4#06S=[@])G5e0cKlAh,4!4#0 %2F(*IM+.PV48_N#}1#) !!%!+#  R!*#  R!4!4#06=S[@)]G50ecKAlh#}1#) R!+!=-/+!*!.-/*!(!6-/(!%&1T,%! E0 )))~>+(*O(B! &*7&}: -&;BD,=+1!.&Bg, &.7&;%D/.! &47&;%D/@! &+7&2D/ !%!=-/=*1!%!+#   !*#   !(#   #5                #3,4!4#0 2%F(I*M+P.V4_8N,8!8#0 %2F(*IM+.PV48_N,6!6#0 %(*2FIM+.48PV_N#}1#)  !%!+#  2!*#  2!6!6#06=@)S[]G50KAeclh#}1#) 2!%!+#  !!*#  !!8!8#06=S[@)]G50ecKAlh,8!8#0 %(*2FIM+.48PV_N#}1#) !!%!+#  R!*#  R!8!8#06=@)S[]G50KAeclh#}1#) R!%!+#  1!*#  1!4!4#06S=[@])G5e0cKlAh,4!4#0 %2F(*IM+.PV48_N,8!8#0 %(*2FIM+.48PV_N#}1#) 1!%!+#  d!*#  d!8!8#06=@)S[]G50KAeclh#}1#) d!%!+#  }(!*#  }(!4!4#06=S[@)]G50ecKAlh,4!4#0 %(*2FIM+.48PV_N#}1#) }(!%!+#  r!*#  r!4!4#06=@)S[]G50KAeclh#}1#) r!+!.-/+!*!@-/*! !(-/(!%&;%-,%!=E0 )))}@6(+O(B! &+7&:%-&;}PD,@+1!.&Bg, &47&;(D/.! &87&;(D/)! &+7&2D/ !%!@-/@*1!%!+#   !*#   !(#   #5                #3,8!8#0 2%F(I*M+P.V4_8N,4!4#0 %2F(*IM+.PV48_N,6!6#0 %(*2FIM+.48PV_N,=!=#0 %(*+.482FIMPV_N#}1#)  !%!+#  2!*#  2!=!=#06=@)50KAS[]Geclh#}1#) 2!%!+#  !!*#  !!6!6#06=@)S[]G50KAeclh,6!6#0 %(*+.482FIMPV_N#}1#) !!%!+#  R!*#  R!6!6#06=@)50KAS[]Geclh#}1#) R!%!+#  1!*#  1!4!4#06=S[@)]G50ecKAlh,4!4#0 %(*2FIM+.48PV_N,6!6#0 %(*+.482FIMPV_N#}1#) 1!%!+#  d!*#  d!6!6#06=@)50KAS[]Geclh#}1#) d!%!+#  }(!*#  }(!4!4#06=@)S[]G50KAeclh,4!4#0 %(*+.482FIMPV_N#}1#) }(!%!+#  r!*#  r!4!4#06=@)50KAS[]Geclh#}1#) r!%!+#  ;%!*#  ;%!8!8#06S=[@])G5e0cKlAh,8!8#0 %2F(*IM+.PV48_N,4!4#0 %(*2FIM+.48PV_N,6!6#0 %(*+.482FIMPV_N#}1#) ;%!%!+#  p%!*#  p%!6!6#06=@)50KAS[]Geclh#}1#) p%!%!+#  Z%!*#  Z%!4!4#06=@)S[]G50KAeclh,4!4#0 %(*+.482FIMPV_N#}1#) Z%!%!+#  }F%!*#  }F%!4!4#06=@)50KAS[]Geclh#}1#) }F%!%!+#  i%!*#  i%!8!8#06=S[@)]G50ecKAlh,8!8#0 %(*2FIM+.48PV_N,4!4#0 %(*+.482FIMPV_N#}1#) i%!%!+#  v%!*#  v%!4!4#06=@)50KAS[]Geclh#}1#) v%!%!+#  {%!*#  {%!8!8#06=@)S[]G50KAeclh,8!8#0 %(*+.482FIMPV_N#}1#) {%!%!+#  :%!*#  :%!8!8#06=@)50KAS[]Geclh#}1#) :%!+!.-/+!*!)-/*! !(-/(!%&;(-,%!@E0 )))~)=*@B6O.}#3 &;ST,8}7 &}F{@x* b        U+13 &Z%T,.}7 !.#5                #)+p%!.#5                #)+;%b      :9/S&%/4*1!N/[!.!S,](}#(1!4&i }T+1!4}]b      p9u/N!4&~(%}60%b      :q/Sb      21!N}?5()b      :9/S!4}]b      p9u5%)b       1!N}?/Sb      :9),Nu![!Su}?,Gb        Zb      :9![!Nu!]!SuZ,[b        Z}q,]u#P3}x%#J,A#)+1!.!]#P!G#P![#P!A#>%#W%#5                !A#5                #>%#W%#:%#>%,2!2!A#:%,A!A!A#>%,A#>%!A!A!A3r#>%3~%%#:%#>%37#:%#>%3~W%#:%#>%#:%#)+d!.!.# +p%#)+R!.!.# +d#)+2!.!.# +;%#)+!!.!.# +1#)+ !.&{ -!.&!-!.2~0*!.!.# +r#)+p%!.!.# +}(#)+;%!4&+7!.# +;%!.# +p%#0 %(*+.482FIMPV_N#)+Z{@!4&%-,4&}o(E0 )!.&Z%-}7 )!%+1!%&%-,0/@*1&!!0!)T,.&%t,4!4&!}TG!8&;+-!*!)&*7,=-!+!=-! F( !.&(}T+1&!&%!@&%t,.!.&%~iG,.!.&!}TG/5& /.*1!8&;+-!.&v L-,4!4# +R,M!4# + ,F3h!F#~%%!4# +!,I#}i%#}I%,2#>%3d#:%3}N#:%,A#>%!4# +2,P!I!2#>%3d#:%3}N#:%,2#>%#W%#)+R!4!I!A#>%!F!2#>%#W%#)+!!4!P!A#>%!M!2#>%#:%#)+2!4!F!A#>%!I!2#>%#:%#)+ !8!.&+7-3}_%!A!A3+#J3h!2#W%#}N#:%#W%&+#}Q%3}@%#~-%#)+ !.&%-,.!5E0 )!(!=-/=& /.*1!=!.&+7,6-!8&;+-!.&v L-,4# +1!8!6-,6H(6,K&Z{@-!6H( ,6#f Z{@#|  %,23h!4# + ,F!4# +2,I#:%#}I%,M!4# +!,P!4# +R,V#:%#>%3}x%#J,A#:%,_!A!_!2#W%#W%!M!P!F!A#>%#W%!V!I!A#>%#W%#:%#>%,2!2!A#:%,A!A!A#>%,A#>%!A!A!A3r#>%3~%%#:%#>%37#:%#>%3~W%#:%#>%#:%!K&}t{@-!6#f }t{@#|  %#:%#:%#:%#d#)  !.&%-,.!5E0 ))!@&1-/@!)&1T,)!%}60 ))!8&;S-}7 )}o((4O*B! +1*1!*!@&+7,5-#   /.!%!@&v L-,)!(!5-#   ,+3+#J#)+1!)!+#~%%,+3+#J3h#d!+!+!.!+!.#~%%#}i%#5                #E3h#J#d,4#~%%,6#}i%3:%#}i%36#J,836#}93W%!8#}l%#J,8#>%!+36#E#}1,+3}*#J,=#)+!!)!.3+#J3h#d!8!4#>%!636#E#}1,.3}*#J,4#)+ !)!+!=#W%#)+R!)!.!4#W%#)+2!@&%-,@! E0 )))?%(+O%B! +1& /**1!%!*&v L-,6!(!*&+7-#   ,.3+#J#)+1!6!.#~%%,+3}*#J,8#)+!!6!+!8#W%#)+R!63h!.!.#>%,.#W%,8!.#~W%!83}B#:%#W%!+!+3~h#>%,4!4!+#W%#W%,+#W%,4!4#>%!+!4#>%,4!4!+!+#>%!.#W%#:%#:%#:%#W%,.#:%#}@%,43}*#J,+#)+ !6!.!8!+!+#>%#W%#:%!4!+#:%3>%#}i%#}I%#)+2!*&%-,*! E0 )));6()O@B3 &;eT,F}7 !%+1! &%}b,A}3#I/5#5                3}I%!AG/0!%&%-,N/V*1&!!N!MT,A&%t,I!I&!}TG!F&;2-!*!M&*7,P-,_2}?*(1!A&(}60 &!&%!V&%t,A!A&%~iG,A!A&!}TG/I& /A*1!F&;2-!A&RL-,S# +!/4!F!A&47-,2!S# +2,63~)%#J,.!.#>%,+3~f#>%,83h#:%,=#)+!!2!.3~6%#>%!+#>%,)!.#:%,@#)+ !2!8!=3}B#:%#W%!+!6!.#:%!4!6!.#W%#:%,4#>%,8#:%,+!+#>%!+!+!+!+!+3~2%#>%3}i%#:%#>%3}:%#:%#>%3}r%#:%#>%3}f%#:%#>%3}z%#:%#>%!83~f#>%#:%#:%#)+R!2!)!@!.#W%#W%!4!8!.#>%!4!+#>%#:%3~6%#>%#:%!+!6#>%!+!+!+!+!+!+3}W%#>%3#%#:%#>%3}2%#:%#>%3?%#:%#>%3;(#:%#>%3}o(#:%#>%3}c(#:%#>%#:%#:%#)+2!A&%-,A!IE0 )!(!P-/P& /A! &(}b+1*1!P!A&+7,2-!2!_-#   ,6!F&;2-!A&RL-# + !5#}h%,+!+#0 %(* %(*6=@)6=@)3V#J#}?%,+3+#J3h!F!A&47-,2# +2,4!2# +R,8!+#}1,.!.!2# + ,=!2# +!,)!+#}1,@#:%,.!@#W%#W%!.!.3}g(#J,.#W%#:%,@!.#:%#}I%,K!)!=!+#}1,=!8!4!+#}1,4#:%,+!.!K!+!4!+!=#W%#W%,.#:%#>%3}x%#J,+#>%#W%!.!@!+#>%#W%#:%#>%!+#:%#}N!6#~%%!0#}6#}1#)  !A&%-,A!IE0 5() )*1!P!A&+7,2-!2!_-#   ,.!F!A&47-,2# +!!2# +R#:%!2# + !2# +2#:%!F&;2-!A&RL-# + !5#}h%,+!+#0 %(* %(*6=@)6=@)3V#J#}?%#}1!+&~:#~.%3+#J#}N!.#~%%!0#}6#}1#)  !A&%-,A!IE0 ))!V&1-/V!M&1T,M!%}60 ))!F&;e-}7 )~A.%(B3 &{+T,(}7 !(#5                #)+}F+!(#5                #)+p+!(!(# +}F+#)+}F(!(!(# +p+#)+p(!(!%#)+Z+!(!%#~W%#)+;+!(!(# +Z+#)+Z(!(!(# +;+#)+;(!(&i+-!(&Z(-!(&;(-2}k*!(#5                #)+:*!(!%#)+{*!(!(# +:*#)+v*!(!(# +{*#)+i*!%#~%%,%!%3~#(#>%,%#}V#~@+1&%/**1!(!(# +:*#)+:%!(!(# +v+#)+v%!(!(# +{*#)+{%!(!(# +i+#)+i%!(&Z*-!(&{%-!(&i%-2}k*!(!(# +}F*#)+}F%!(!(# +Z*#)+Z%!(&{*-!(&Z%-!*}]#P2~C*!(!(# +:*#)+p%!(!(# +{*#)+;%!(&{(-!(&;%-!*&%7&%}=}]#P2~C*!(!(# +v*#)+r!(!(# +:(#)+d!(!(# +i*#)+}(!(!(# +{(#)+1!(&;*-!(&{ -!(&1T2~0*!(!(# +p*#)+v*!(!(# +;*#)+i*!*&%-/*!(# +{*#~%%!%#}V#~@0 ))!(3},(#)+v(!(!(# +v*#)+R!(!(# +v(#)+2!(3}[(#)+i(!(!(# +i*#)+!!(!(# +i(#)+ ! !(&!-!(2}k*!(&{+-}7 )}c*((B=O3 &Z%T,.}7 !.&;%-,43}m%!*#, ,@!(#P!(!+~ u#,%,0#:%,83}w(#J,)2Z*!.#5                #)+r!.! #P#)+}(!.# +;%/6!.# +p%/K!.!%#@* #)+1!.!%#@*6#)+d!.!.# +r#)+R!.!.# +d#)+2!.!.# +1#)+ !.!.# +}(#)+!!4!.&!-!.2}k*!.x*p%/ !.# +;%/=!.&Z%-}7 !=!6!6#06=@)50KAS[]Geclh,A#:%,5!6#W%#/ !K!8!)#W%!0!8!@#W%,6#W%!@!8!6#W%#W%#:%#:%!)#}I%3}T#>%#:%,8!8#06=@)50KAS[]Geclh#/ ! !8#/ }?Z!A!5!=#W%,8#W%!=!5!8#W%#W%#:%#/ ZZ)~46(*B*O3 &;8T,+}7 !+! }0*}].!+! }0*}F.&%!+&;.-!+&}F.-2}?*(1!+H(;.&*D,.}++1!(/ 5%)*1!%/ !.&%}M/4!(~ /%!.&%T/.! /(!40 ))!+!+# +Z.,8!8!+# +p.,=#:%,8!=#W%,6#W%!=!8!6#W%#W%#:%,=#)+v.!+!+# +v.,6#)+v*!+!6#)+}F*!+!8#)+i.!+!+# +i.,6#)+i*!+!6#)+Z*!+&{4-!+&i*-!+&Z*-2}k*!+#5                #)+v4!+3h#)+i4&]/.*1!+!+# +:4#)+p*!+!+# +{4#)+;*!+&Z4-!+&;*-!.!.&BgL~-#P&%!.T!.L~-#,%2~C*!+!+# +v4#)+:(!+!+# +}F4#)+v(!+!+# +i4#)+{(!+!+# +Z4#)+i(!+&;4-!+&{(-!+&i(-2}k*!+#5                #)+:.!+!+# +p4#)+}F(!+!+# +:.#)+p(!+3h#)+{.!+!+# +;4#)+Z(!+!+# +{.#)+;(!.&(}M/4!+&i4-!+&Z(-!+&;(-2~0*!.&(T/.!40 )!+!=b        #,%#)+}F4!+!+# +v4#)+:%!+!+# +}F4#)+v%!+!8b      :9#,%#)+Z4!+!+# +i4#)+{%!+!+# +Z4#)+i%!+&{+-!+&{%-!+&i%-2}k*!+#5                #)+v+!+!+# +:+#)+}F%!+!+# +v+#)+p%!+!%#P! #,%#)+i+!+!+# +{+#)+Z%!+!+# +i+#)+;%!+&{4-!+&Z%-!+&;%-2}k*!+!+# +:4,8!8#06=@)50KAS[]Geclh#)+v4!+!+# +:4#)+r!+!+# +v4#)+d!+!+# +{4,8!8#06=@)50KAS[]Geclh#)+i4!+!+# +{4#)+}(!+!+# +i4#)+1!+&;+-!+&{ -!+&1T2~0*!+#5                #)+:*!+!+# +p+#)+R!+!+# +:*#)+2!+!*#P#)+{*!+!+# +;+#)+!!+!+# +{*#)+ !+&Z+-!+&!-!+2~0*!+x*Z+/ !+&;8-}7 ! )~Q.(2O%B! &%-, &(}T+1! &%t/P!*#@* ,)!*#@*6,5#:%/0& / *1!%! &+7,*-!)!(!*-#   ,.3}^#>%!.!.3}C#}6,4#}1,83n#}h%,+!+#0+.4850KAPV_Neclh&P#}u%#}2%!43-#J#W%,K!8!+3}8#J#}l%,43T#:%,+#G &+7&;9-# + ,A!+#G(&+7&;9-# + ,2#0 %(*+.482FIMPV_N,F#:%,8!4!+3L#:%,4#W%,I!4#}I%,+3}*#J,63j#>%,M#:%,=3}*#J,@#>%!5!@#>%!0!=!@#W%!M!=!8#W%#W%!F!8!K#W%#W%!A!2#06=@)50KAS[]Geclh#:%!I!4!6#>%#W%!4#}I%#5                #:%!+!+#>%!+!+!+!+!+!+!+3r#>%3D#:%#>%3}=#:%#>%3g#:%#>%37#:%#>%3m#:%#>%3t#:%#>%3~f#:%#>%#:%3}T#>%!63~K#>%#:%#:%#:%#:%#>%#:%#:%3}8!.!.#5                #E#}13.#5                !.3}A#}l%,+#c X???????8}OGXBX !+#c%X???????8}OG#l%3.#5                !.3*#J3}C#}l%,+#c X;;;;;;;:? }OGXBX !+#c%X;;;;;;;:? }OG#l%!.#5                #~R%#J#d#}1!.#5                #}6#d#)  ! &%-, !PE0 )))}S%*O! !%# + ,+!(# + ,*#:%,.!%# +2!(# +2#:%!*!.!+#W%,*#W%!+!.!*#W%#W%#:%#:%,*#:%,+#)+ ! !*!+!.#W%,*#W%!.!+!*#W%#W%#:%#)+2)~N%%.O! !(# + ,*!%# + ,+#>%,8!(# +2!+#>%!*!%# +2#>%#:%!*!*3~h#>%,.!.!*#W%#W%,*#W%,.!+!+3~h#>%,4!4!+#W%#W%,+#W%,4#>%!*!4#>%!.!+#>%!*!+#>%!8#W%#:%#:%#:%#:%,*#:%,+#)+ ! !*!+!8#W%#W%#)+2)~2%%4O! !%# + ,*!(#}I%,+!%# +2!*!+!(#>%,*!(#5                #>%!+#5                #>%#:%!(!(3~h#>%,.!.!(#W%#W%,.#W%,8!+!+3~h#>%,4!4!+#W%#W%,4#W%,6#>%!.!6#>%!8!4#>%!.!4#>%!*#W%#:%#:%#:%#:%,.#:%,4#W%!.!4!*#W%#W%#W%#:%!(#}I%,(#:%,*#)+ ! !(!*!+#W%#W%#)+2)~l4(5O(B!%!%3n#}h%,=3}8#J#}l%,%!%3T#:%,@3L#:%,*#W%,+!*!%#:%,(#}I%,*!*#>%/.#5                /%&4/K*1!.!%#>%!K&+7#@*p}M#:%/%!K&*}M/A!K&%T/K!A0 )!*!*3~h#>%,4!4!*#W%#W%,4#W%,6!6#>%!4!6#>%,8!8!4!4#>%!.#W%#:%#:%#:%!*!+!(!*#>%,8#W%!(!(3~h#>%,+!+!(#W%#W%,+#W%,)!6#>%!+!6#>%!4!)#>%!+!4#>%!8#W%#:%#:%#:%#W%!(#}I%,)#>%,(!(#:%#:%/5!.!.3~h#>%,(!(!.#W%#W%,+#W%/8#5                /(&(/K*1!5!%#>%!.!(#>%#:%!8!%!%3~h#>%,(!(!%#W%#W%,(#W%,0#>%!+!0#>%!8!(#>%!+!(#>%!.!%#>%,%#W%#:%#:%#:%#:%!K,A&+7,K#@*}j}M#:%!%!%!K#@*p}M,(#:%,%!(#W%#W%#:%/(!A&%T/K!A0 )! !*!%#>%,.!@#G &+7&;~v -# + ,+!@#G(&+7&;~v -# + ,8#0 %(*+.482FIMPV_N,5#:%,@!=&w#~L%,=!=#0 %(*6=@)2FIMS[]G#}2%,=#:%,0#)+ ! !@!0!=#W%#W%!)!%#>%!*!(#>%#:%!6!%!%3~h#>%,*!*!%#W%#W%,%#W%,*#>%!4!*#>%!6!%#>%!4!%#>%!.#W%#:%#:%#:%#:%!+!8#06=@)50KAS[]Geclh#:%!.!@!5#W%#W%#:%#5                #:%#:%#)+2)~84+4B8O4}P.}#3 &RT,4}7 ! +1*1!%!+&RL-,.!(!+&+7-,*#   ,@3}Y(#>%3}Z#:%,=#)+ !.3}Z!=#W%,=3~/(#>%,5!=3~r(#>%,0!@!=3~A(#>%#:%,K#:%,@#:%,A#)+2!.!=3~c(#>%!0!@!K#W%#W%#:%!5!A!@#W%#W%#:%#)+!!)!*#   #~%%3~?(#}V#d/)!+&%-,+! E0 ))(1!)#~@}+0 ! &%7,8}+0 & /+*1(1!(!+&*7-x* ,_}.b      R&}U}+0 !_}HX????????? }gX???????}i? ~30 b        /N3 &Z%T,*}7 !_,[}H,2X????A}g/F!2X!}YX??9}gX;;i ~#/I&./.!2Xw}Y}s&?AD&~68T, &.t/6! &hD}3/MX /2*1!*&;%-!., &(7-! !6-&???9D&(7,.~n(p}1X!}[!.&~k~Y -~n( ~#!M}[X!}Y,P!F}P!2X????A}g}#,V~:( !I!P}P!2X!}Y}#!VX!}Y}#/2! &%T/.! 0 )b      2~:![~4,]!*H(;%, ! &;;;;(-,.&;;;;}#DT~-u/_&%/ *1!N!]b      :}Eu,]!*&;%-! &(7-H( }]u,S!_!SZ,S!_}?}?Z/N!S/_! &%-, &4E0 )!*!N#P#)+r!*!_#P#)+}(!4& !.&lt, T! ![b        }RG}3#I#)+ !*3}y(#)+d!*!*# +r#)+R!*!*# +d#)+2!*3~_(#)+1!*!*# +}(#)+!!*!*# +1#)+ !4&2-!*&!-!*2}k*!*&Z%-}7 !%!+&%t&RL-, !4# + ! # + !+&%D}3,2X%}n#IX !2}n#l%,=#}1#)+ ! !4# +2! # +2!=#}1#)+2! !4# +!! # +!!=#}1#)+!)!+&%-,+!8E0 ))!4&R-}7 )~W(**}P.B%}#b      }:B/@(1! }HX????????? }gX???????}i? ~30 !%b        }R!%b        }U}=}+0 ! }.,@!%}.,%}R+1! A)!%}H,(&%!(Xw}Y}s!(X;;;;;;;6}OG,=&%T}3Xw}[}n/*!@}H,(&%!(Xw}Y}s!(X;;;;;;;6}OG,.&%T}3Xw}[}n/+(}P!.!=T,8&@}V+1*1!4,.&%-/4!8!.t,6&~:}M0 )X%!6}3}[!*}o/(!*};/%!.+1*1!(!(}P!(};,@!@u!%}q}W4X+}n!*}P}n!*}o!8!.&%T,4t&%D}3}[!*}o/(!.&%}V/6!4/.!60 ))!+!*}o,+!(}P!(};!+};u!%}q}W4X+}n!*}P}n5%)!+!8}3}[)!*}o};b      }FQu!=}3Xw}[qu! ~4/@)!@)B(%B%}P! }H,*Xw}Y}s&?AD,(&?AE+}#!(}++1!%! b        U+B& .! b      :}Ju!%2}q*/ !%H( &1-)a( ! A)!%!(&}28Ta( !*X???????}w;B}gX;;;;;;;:9~#q.! ))~;5*4}#*}P8B3 &2T,K}7 (1(1!%}H,=Xw}Y}s,0&?AD,A&~&6T,2&?}P}M! }H,6Xw}Y}s,)&?AT&}cr}TD0 !=X%}[,@X;;;;;;;2}#X}o;;;;;;2}O+1b      :9/(!6X;;;;;;;}:9}N0(!@d0(!@X}o;;;;;;r}O!6X%}[,6X;;;;;;;r~+D}++1! !%Z/(5*)!6X;;;;;;;:? }N0(b        !%!%u!=X ~@!6X;;;;;;;:? }OgG/(5()!6X%}[X;;;;;;;2}#X}o;;;;;;2}O+1! ! u/(!6X ~@+1!(~ !(!=2~l*&%}bG/()!=X ~B0(3 &2T,)b      :9!(}q}0*6!)x*6/(5()!6X ~@+1!=2~l*,5}++1! ! }?, ! }q/(5*)!)&?AD/)&;;2& !5&%}bG/5! }HX????????? }g/6)!2&?}P~i+1b      :9/(!6X;;;;;;;}:9}N0(!A&}H8~i+1!%!%~ !6X;;;;;;;}:9~3Gb      :9Z/(5*)!0&?A}M!6X;;;;;;;}:9~3E+13 &2T,)b       r}0*6!)x*6b       ru/(5*)3 &2T,)b       2}0*6!)x*6b       2u/(5()!)0 ! b      R}Ju}HX????????? }gX;;;;;;;Z*}n/6)(}#!=X;;;1}gq,./8!K!6X;;;;v~d~l}I9}n,=Xw}w}s~-,*&}tk x* u!=X}4}Y}s&? D&.7,)x*;oZ!6!=X;;;;;;;}S}g}n,6X;;;;6}#X;;;;r}gq, !)x*}m}U,+ub      :qZ,(!6q! }?!+u,+Z, !*&Zk x* u!)x*}:}UZ,*! !*Z,*}?ZZ!+! &}Fk x* ,+u,4!(!+u,+ZuZ!(!+u,(!*!*!(Z,(}?ZZ! ! !4u,*u!*!*! &{k x* u&}{k x* Zu! &vk x* u&~7k x* ZZu! &ik x* u&}]k x* ZZuZ, !(!(! Z,(}?Z}0*6!8!(}HX;;;1}gq,*u/ !%!.}?!*u!%!Kx*6!(!*}?ZuZ/%(1! }HXw}Y}s&?AD,)&~g8T&9}60 !)&~g8}6+1! b      :9Z, ~ ! !5G5()!)&~/6}6/0& /)!00 ! }HX ~@+13 &2T,)b       pb       2!5G}0*6!)x*6b       2u5()3 &2T,)b       :b       r!5G}0*6!)x*6b       ru5%)!%! &}F}v x* u&}]}v x* ,%Z,(!%}?,%&~7}v x* u!%&i}v x* u! ZZZ, ! u,%!%u! &}m}v x* u&{}v x* Zu!%! &}{}v x* u&v}v x* Zu!(}H,=}s&+7&:AD,0x*Z}O! ZZZ/ !0&}t~D -}A* !=!5}3}#X}4}[}#/6!)}++1(}#!=X;;;;6}gd+1!6X;;;;;;;}Y9}nq,%! u!%Zb       Bu5%)!6X;;;;;;;:9}#,6q,%! u,*!%Z, }.b      :9}R+}#3 &2T,)/F!)b      2 }0*6!F!)x*6b      2 u}0*6!6X;;;;;;;;;B}gq! b      :qb      :9! b        }RG,(Z,.!*!%! }?Z! !(!.}?ZZZ!(}?, ! b        UG.! )b      2 u)5%)!6q,%! u!%Z)/()!K&2-}7 !()J(%B%}P(B& ! Xw}Y}s&?AD,%&?8}60 ]&(!%&~u6}M0 ]& X%&~u6!%T}3}[,(X%}n! }gX }10 ]&(&%! !(}gdG))}t% (1!%&;6J+1! b      {Bu/ !%&?A}6+1!%&?8T/%5()! b      {Bu/ &#N!%!%&#N}TG&}2AT/%5%)!%&}o}S}V0 ! b      }(*u/ !%&}]r}M+1!%&~g8-/%5%)! b      }(*u/ &:}C!%!%&:}C~iG&~PA-/%)! !%&?8-}3Xw}[qu)4 ! }7 )+ 3 ))};~Z~_% &;6)}E+   %   (   6   *   +   +   .   4   6   8   4   6   6   =   + &~76)~/%)   5   0       K   )   2   F       I   )   P   V       _   )   S       [   ]   G   e   c       l   h   !   /       ,   3   }7   ~^       ~h &})=)}d6:9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ}2}cxoEV}i9}70~1?v~K~KQ3   ~9   H       }A &~GI)}d6:9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ      :9        }>   x   ~J       }4 &i])}?6}2}cxoEV}i9}70~1?v~K~KQ      :9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ    }Z       }G   R &~),)c}J}Z})9}0L}t5U~f!~&}/   y   }*       w &Z3)}/}2}cxoEV}i9}70~1?v~K~KQ   dMb}v9~^~:}B~m9}@*~:}/   ~n   a       }5 &{3)/D}q~Z=}T~;@1z}f~-C}6>}sQ}/   }!   }0       }& &p}7);(}-@}oD}r~_~1qf}P}n}L#N~+^y}Hq@}j}t}{q}g}n~A~w~4~ ~Z^}a~7o}CA~.~Sq(~^)p1zx^}j~O}h~N}z~2~Dq}1}M};_}&}0}P^}C}_r~F}2x}vq}C~?}5}-~P}C~Z^~+W}R~@in}lq}d|N{}J~?}#^~n~:4~M}{C~Eq7~b~s~h+~eTQ~L~)?}s}^}W~.q~>}X}cO~Tix^y}Hq@}j}t~7q}g}n~A~w~4~ n^~N}u?}A~e}R~Oq~G}@~4^&K}0^}|w}Q~b}3}4~bq}yDL}[~8~G~3Q~3#>}m])~&qZpL}R~]~J~B^}K~H~E~G+~S~-q}3R}Pb}l}h~B^~0}O ~4y~H~jq7}h~H}1}O~c}A^~I~+~Q~g~kg}sqe}c9{r~ZE^~3~nh}[}_}J}|q4~&~_}F&}>x^ &Z~h)~j+}>~Y~b},~G}X~G9}H~CO8t}U}E^}w#}ym}v~a~49~V}p}M}S*}d}!Q}d~Cu~C}!}x}F9}]}.}N}l,5~@^_M~g}f~2}R~,9_}N}j{P}*CQ~a}Q}31X~7~H9C}b};n~j~%~+Qk~Z~1~c~+~ci9}Q~S)k2t-^]}%}S~8~]}>~s9}K}smi>}N}TQ}Y~S}z}0]i~O9f}P}n}L#N}C^~u*}Gvx}K~79}D~8~5}Y~RjF^~k~%~p}4}-~E~q9~q}X9w~Vl1^r~By}K}_}6~X9#~8}P~i~l},}p^@}C(};_^~E9}S~b~@~LL~D}NQt)}v~18M}l9~Q}1~s~YEO-^}&8K}Q8b~Y9?~%_}3~[jB^~W~X}e}h}7D}v9=}W~p}6s}5}R^~AG~X}M}S~ ~D9(~^)p1zG^}Y~S}z}0]i~I9f}P}n}L#N}S^~m5~0~X/~8~S9~(}E}l}c}O~FmQ}Oe_}R~l }{9}HY}f+}p|nQ=Nh~/~aG~Q9~Bl~l~&}1}v}=^}N}(B@t}*~19}TS]~q}@Z}S^}?}c}!}i}xE~R9t~0i&k}ft^~3}p}A}3}G~B~e9~L^~H}1};~CBQA}ay{~@}^~U9}3~d}fslPe^~Y}O}X}?-}=~m9~h~8}m~^Q}q}9Q~E4~.}C},~!~w9},~>#9}^}I}C^B}.}|~A~19{9~>~u(y]~q~ZQ~4}&~S .~({9}|}{~4~D~t!}[Qb} }?}f~g1~V9~W}sg}D~G~!}Y^Kv~tl}/q~V9~Zy3~3~%}VL^~7~9~9~D&Q~89~92~@~s}jcdQ}l~!9E*}]~89f}P}n}L#N~+^}2}cxoEV}i9}70~1?v~K~KQ      :9        }/   }L   Q       }E &}m}>)~l%j}g}ru}AVbJ}l|~9}Wi~Uw~6}.~t}B~R&p}JQ}Q}R}N}2U~O~H~m}&j}7~-{~Y~iX}a}Z}64e~P}l=e}xc}2~:}s}A~j~6~n}c}m~#b~H}Z~hr~=~]&}PC~p}0~S~[}0~)}0~@}g~AC~#~=}LH}r}H?}|}:hA}j.~m~AF}G}@hz@~o~E}Paz~-=~.~9s9}b}T}4}aC}k~*~a~9mOW} }x}i}08}E}a~P}1~r~jC}zT6f~?h}bR*~3}>   ~:   9       1 &~G~J)}a]:9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ}2}cxoEV}i9}70~1?v~K~KQG   &   X       }J       b   }+       }b   G   E   }9       }6   }M   }K   }V       ~i   }2}cxoEV}i9}70~1?v~K~KQ      :9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ      :9        U;~K~:~ ~J:9f6}p~@}gpD^7},V}v}F~B:9o~pm}e~8g~?Q~7}dmS}+}w:9?~#~N}M~&}[UQA~/}rL~+}D:9)U~e}V}Z~4}jQu}l}vy~%~F:9~@O~O~9N}&1Q}N}pIv%MW9}&}db}02~O~G^{}4~M}%~ XW9}kaW~ q}G~;^O}N}nQ}]}=W9t~r~>};&p}o^m~.Y}x}p}qW9k}C}6O}K}p}yQ~d};}C}/}w~DW9Q}Uu j%}kQ~S~c}B}Y}L4>9~t~#}V}om~*~?Q}!}Bmj~!}!>9g.~*~,}P}F}.Q~U}#~8o}+T>9~Q~]1}.}*}H}cQ~V~mh~6~0}k>9}8I}3~T}mI}[Q)*k~4},~Y>9~I&~R}OE(pQV~-}/@}24}I9k}c}/~Y-~)}[Q?_}U~N6Q}I9~4~Ba~#/~9~;Q~.~M}&}5}sD}I9~8}aXq}a}&~G^}i~C} w~R}s}I9~F~6U~Sakm^,wI}K~4~m}I9^}k:F=~1~rQ}>}Z}i/@_~)9}S~PRen}I}-^}4~/U}(6J~)9v;}@+~!}d}9QvQ~(}Du}[~)9:}Bp~,}q~(gQ~9}>a~I~1q~)9~8X~%~T}|}J}nQ}s~J~0t~N}r~)9~F|~B~Y=~u~k^}c}T~0~3xw~69}3Q~jc~&~!;^~1~9}DaEY~69}3~;c%~J~H}.Q}A}O}9~U8}Q~69}3E}b.}Ky~GQ}9/}3VY}X~69}-});R}r~4}dQ},}8}&}F}P}7~29}|~p1}P~(}g~;^~^,}8}c}!}B~29we~B}w=~,}d^~X}LBs}kZ~29~3}U~NMw~U}d^}G]oQ~N~w~29}Q}YQ}C}&~&T^7C~%}mmh}i9}.~!}Y}[Ej}o^~g}^X~3}xC}i9}vz}/|~B}7p^}w%}xgP}?}i9}G}.+}_~KV~#^}BJ~Ea}I~8}i9}P~ZV~a(frQM}h}K}.~/~^}:9}{yV~Dc}K~0^~W~Pb}d~Q}C}:9~a~2~D}d}:~v~C^~RZ}>X} }u}:9~9}M}[~3W~]~GQa~KV}.}%W}:9L}|~FuM~L},Q} ~O~X}F}5}5}r9^}P}D}o~*C}^^dJ~m~C}c}n}r9}l},G}#}pS~0^p:}q}c~[~5}r9~&>D}F}b}#}#Qo} fOs5}f9}*~Ief}6~B~;^f~^~:~N*}8}f9~V&~?~Rj}G~0^q#~Z}8T}k}f9}/#}iK~g}fpQ}3}v~o}.~C}m}f9}o~Lfw~X}?}|Q}zV}T}]u}*}z96~>~#R}-;}B^E}-}z>tB}z9}L}u}O}P}T~+m^~Y~(}Mpl~L}z9~#}k}4~!v}E}cQ~=}1},~U}d[}W9~U}9d~/o2}oQ}M}l|}ZW}^}W9}3Q}9?~i}Y~PQnp}@~e!~-}W9~R}6~]}l~.*mQ}#~/8}V}48#9~=~!~Z}J}5^~=^}w}e}z~eS~+#98}5}p~>(~W}cQ},y~R*})~M#9y}Dzn 3~=QC}dO}*}|}W#9~f}MS}T~X~l~[^~29~A}X}Zd}29~_~L~M;~/}k}gQ~1p}eu~T}e}29~;H~=N3~=}k^~9~oU}_G}f}29}F~,}e}[~)~*~0Q1}+j}ptd?9~A}?}{}4~V}v}.Q}{p}k}o~(}s?9l~;~l}I~@}9}wQ}-@}oD}r~_~1qf}P}n}L#N~+^y}Hq@}j}t}{q}g}n~A~w~4~ ~Z^}a~7o}CA~.~Sq(~^)p1zx^}j~O}h~N}z~2~Dq}1}M};_}&}0}P^}C}_r~F}2x}vq}C~?}5}-~P}C~Z^~+W}R~@in}lq}d|N{}J~?}#^~n~:4~M}{C~Eq7~b~s~h+~eTQ~L~)?}s}^}W~.q~>}X}cO~Tix^y}Hq@}j}t~7q}g}n~A~w~4~ n^~N}u?}A~e}R~Oq~G}@~4^&K}0^}|w}Q~b}3}4~bq}yDL}[~8~G~3Q~3#>}m])~&qZpL}R~]~J~B^}K~H~E~G+~S~-q}3R}Pb}l}h~B^~0}O ~4y~H~jq7}h~H}1}O~c}A^~I~+~Q~g~kg}sqe}c9{r~ZE^~3~nh}[}_}J}|q4~&~_}F&}>x^ &p~* ):4}>~Y~b},~G}X~G9}H~CO8t}U}E^}w#}ym}v~a~49~V}p}M}S*}d}!Q}d~Cu~C}!}x}F9}]}.}N}l,5~@^_M~g}f~2}R~,9_}N}j{P}*CQ~a}Q}31X~7~H9C}b};n~j~%~+Qk~Z~1~c~+~ci9}Q~S)k2t-^]}%}S~8~]}>~s9}K}smi>}N}TQ}Y~S}z}0]i~O9f}P}n}L#N}C^~u*}Gvx}K~79}D~8~5}Y~RjF^~k~%~p}4}-~E~q9~q}X9w~Vl1^r~By}K}_}6~X9#~8}P~i~l},}p^@}C(};_^~E9}S~b~@~LL~D}NQt)}v~18M}l9~Q}1~s~YEO-^}&8K}Q8b~Y9?~%_}3~[jB^~W~X}e}h}7D}v9=}W~p}6s}5}R^~AG~X}M}S~ ~D9(~^)p1zG^}Y~S}z}0]i~I9f}P}n}L#N}S^~m5~0~X/~8~S9~(}E}l}c}O~FmQ}Oe_}R~l }{9}HY}f+}p|nQ=Nh~/~aG~Q9~Bl~l~&}1}v}=^}N}(B@t}*~19}TS]~q}@Z}S^}?}c}!}i}xE~R9t~0i&k}ft^~3}p}A}3}G~B~e9~L^~H}1};~CBQA}ay{~@}^~U9}3~d}fslPe^~Y}O}X}?-}=~m9~h~8}m~^Q}q}9Q~E4~.}C},~!~w9},~>#9}^}I}C^B}.}|~A~19{9~>~u(y]~q~ZQ~4}&~S .~({9}|}{~4~D~t!}[Qb} }?}f~g1~V9~W}sg}D~G~!}Y^Kv~tl}/q~V9~Zy3~3~%}VL^~7~9~9~D&Q~89~92~@~s}jcdQ}l~!9E*}]~89f}P}n}L#N~+^}2}cxoEV81}70~1?v~K}wQ#*}&~e=~*}_95~T}9}8:~9~?Q}2}d}@dL~K~89~D~n~O~L}A}M}yQ~Q~m~!}>tU~19:~8K}6}Z~NYQ~M(}#}E~j~#~D9~J@J}=}W}8~:^}4(~k}6}t~gv9-ps}l~[x}UQ}(N}v}C~6}C~L9}y}5~GJQ~8}KQ}-@}oD}r~_~1qf}P}n}L#N~+^y}Hq@}j}t}{q}g}n~A~w~4~ ~Z^}a~7o}CA~.~Sq(~^)p1zx^}j~O}h~N}z~2~Dq}1}M};_}&}0}P^}C}_r~F}2x}vq}C~?}5}-~P}C~Z^~+W}R~@in}lq}d|N{}J~?}#^~n~:4~M}{C~Eq7~b~s~h+~eTQ~L~)?}s}^}W~.q~>}X}cO~Tix^y}Hq@}j}t~7q}g}n~A~w~4~ n^~N}u?}A~e}R~Oq~G}@~4^&K}0^}|w}Q~b}3}4~bq}yDL}[~8~G~3Q~3#>}m])~&qZpL}R~]~J~B^}K~H~E~G+~S~-q}3R}Pb}l}h~B^~0}O ~4y~H~jq7}h~H}1}O~c}A^~I~+~Q~g~kg}sqe}c9{r~ZE^~3~nh}[}_}J}|q4~&~_}F&}>x^ &p}h )p4}>~Y~b},~G}X~G9}H~CO8t}U}E^}w#}ym}v~a~49~V}p}M}S*}d}!Q}d~Cu~C}!}x}F9}]}.}N}l,5~@^_M~g}f~2}R~,9_}N}j{P}*CQ~a}Q}31X~7~H9C}b};n~j~%~+Qk~Z~1~c~+~ci9}Q~S)k2t-^]}%}S~8~]}>~s9}K}smi>}N}TQ}Y~S}z}0]i~O9f}P}n}L#N}C^~u*}Gvx}K~79}D~8~5}Y~RjF^~k~%~p}4}-~E~q9~q}X9w~Vl1^r~By}K}_}6~X9#~8}P~i~l},}p^@}C(};_^~E9}S~b~@~LL~D}NQt)}v~18M}l9~Q}1~s~YEO-^}&8K}Q8b~Y9?~%_}3~[jB^~W~X}e}h}7D}v9=}W~p}6s}5}R^~AG~X}M}S~ ~D9(~^)p1zG^}Y~S}z}0]i~I9f}P}n}L#N}S^~m5~0~X/~8~S9~(}E}l}c}O~FmQ}Oe_}R~l }{9}HY}f+}p|nQ=Nh~/~aG~Q9~Bl~l~&}1}v}=^}N}(B@t}*~19}TS]~q}@Z}S^}?}c}!}i}xE~R9t~0i&k}ft^~3}p}A}3}G~B~e9~L^~H}1};~CBQA}ay{~@}^~U9}3~d}fslPe^~Y}O}X}?-}=~m9~h~8}m~^Q}q}9Q~E4~.}C},~!~w9},~>#9}^}I}C^B}.}|~A~19{9~>~u(y]~q~ZQ~4}&~S .~({9}|}{~4~D~t!}[Qb} }?}f~g1~V9~W}sg}D~G~!}Y^Kv~tl}/q~V9~Zy3~3~%}VL^~7~9~9~D&Q~89~92~@~s}jcdQ}l~!9E*}]~89f}P}n}L#N~+^        j}g}ru}AVbJ}l|~9}Wi~Uw~6}.~t}B~R&p}JQ}Q}R}N}2U~O~H~m}&j}7~-{~Y~iX}a}Z}64e~P}l=e}xc}2~:}s}A~j~6~n}c}m~#b~H}Z~hr~=~]&}PC~p}0~S~[}0~)}0~@}g~AC~#~=}LH}r}H?}|}:hA}j.~m~AF}G}@hz@~o~E}Paz~-=~.~9s9}b}T}4}aC}k~*~a~9mOW} }x}i}08}E}a~P}1~r~jC}zT6f~?h}bR*~3    }2}cxoEV}^1      }!}J  }f}2X}Ztq}&}L}k^~ }i5}H}H#????~w9Q}O}8}8}8}8~O9~[xN~E}8}8~l9Nv}e}^FF}o9      ~7X}@}0}f}2X}Z})9}7~5}c?}Hq}h9}D~)5~>6T}u9~Ld}b~Y}Q~N}g9~#}&J}d{~>}89 &}%~D )~b2:9jq}Y]}T}L}dQ~n}*}z~M}E~2}@9f~e}{~=M}(D^U;~K~:~ ~%}@9}ls}w2~!}-p^},Bj}mV~F}@9M~2}^~n}1~Y~cQ7},V}v}F~Q}@9}f}y}r3;}h~A^~m~2~U}ATv}@9U~7})UJ}i}(Q~7}dmS}+~*}@9}.}v}*}pk}qpQ}g}I~v~q~:~&}@9zO}gf~4~ }|QA~/}rL~+}D}@9}W}@#~P]}D}yQ}iE}=x~P}u}@9}l~=}Gr}E~&~:Qu}l}vy~%}q}@9)jp~/w*-^G}v}2~Ts}d}@9K}H}G}>}1~3~t^}N}pIv%~;}@9}8}aJ~c}@;d^~L}/Li}H~r}@9_~)~I};3~g~[^{}4~M}%~ }c}@9~T}8~f~]~F}v;Q}N}y~l~7}j~!}@9}9~;~l}aVG;^O}N}nQ}]}=}@9}Ey~m}8:h~_^}a~?~c}!}r-}@9q~@M9~c~/~AQm~.Y}x}p}R}@9~h}xFt~=~Q~G^~D~f+~#{}p}@9}(}G}&~:}i~%~ Q~d};}C}/}w}O}@9~0}!}[~.}c}X~_^c~Q}W,d~i}@9~?~s~4b&Y~rQ~S~c}B}Y}L}b}@9}n+k}F.~!;Q~G~e}n~[}69}@9~k}t}t~F#}y~GQ}!}Bmj~!}!}@9}n}97>S}-}wQ9~4~N}T}h}/}@9>}Xh}jxE;Q~U}#~8o}+x}@9}-6D9O}]~G^}o}R~6~V~w}7}@9}/}Q=z~V}i}cQ~V~mh~6~0l}@9}fqY]}d/}E^p~Q~1vBS}@9~p@5}=}c}5~AQ)*k~4},I}@9~_~.}h~/~PPjQ~3}G~:~M~T5}@9~,}Q}F~im~i}gQV~-}/@}24}@9}K7}u~8%X}[Q}/}{}K}Wr%}@9}V}:}vf}0~U~_Q?_}U~N6}W}_9+}p}y}L;}q}[^W~C~PC~O~2}_9}Cd}M~L~W}V~P^~.~M}&}5}sW}_9}y}4}NG}:8}.^s}{.z}%~%}_9~Ya~k~:}m}lD^}i~C} w~R}X}_9VG}h~u[[}.^} }tM~s}4~F}_9z}K}>}s}9~C},Q,wI}K~4~m}_9~rnH~!}(I~;^e;}u+}+~1}_9}p~/N}9~_}s~+^}>}Z}i/@~S}_9G~ }6}^}d~J}#^}|}td~Q~6}l}_9F}u~b}(~W}R}JQ}4~/U}(6}h}_9}@}U4}L=s~GQ| c~W&~q}_9~Z*}?~1~V~LjQvQ~(}Du~v}_9RIA9}y?~;Q~m}v~>:}>~s}_9}F~T~!~H}hptQ~9}>a~I~1q}_9~K{}O}x}Hc~;Q0~U#}.~N^}_9}y}qD w~k~_^}s~J~0t~N};}_9}6}q~;~e~L~m}w^Xs~Eu~1~,}_9C}!A}H~v~m}S^}c}T~0~3x~p}_9~2~fO~%}bI}[^A~Pf~q}e~j}_9}y~>#S.~n~;Q~1~9}DaE~T}_9.}d~r}G~-}jOQ#~*}|~DI}3}_9=}Oe~8~V}RpQ}A}O}9~U8}Q}_9}a~v[d},~*wQ~-}b~B~r~h~M}_9~ni}Ux})y~kQ}9/}3VY}s}_9~Ct}.U}Vk~c^=~et};~V~l}_9}t~i}@}L~O}*~c^},}8}&}F}P}e}_9}%~]x~/}S~@~#^!~s~Lw}b}q}_9~+~+~3}S~U}h~;^~^,}8}c}!u}_9}U[}P;~d2|Qg~M}K~D}8}?}_9H,}-q}@~u~;^~X}LBs}kZ}_9}c};w}w}3I-^q~1)mIZ}_9}_~Mz}]}@}^}R^}G]oQ~N~C}_9}N}Y{}O}E~e;^~#~k}N}r}n~C}_9~E~:~o}P}Uh}S^7C~%}mm~C}_9}F}n~Ai}V}_}[^7}o~l}9~ ~C}_9~r})}8ly[}[^~g}^X~3}x~C}_9}v~D=}-~.~=pQ9f~m}TnZ}_9c~l~i};~eyO^}w%}xgP}?}_9Ti}^}O#~%~kQy~(R%~W}?}_9}8L~S}Q~V}xoQ}BJ~Ea}Iu}_9X~E~u}G~O}?}Y^I]~:}O~9}e}_9w}5}LW~,n~;^M}h}K}.~/~l}_9l?[}&~#}-;^}3~*3}b]}s}_9j|}=}{d~D~k^~W~Pb}d~Q}t}_9 ~rK}p}^}3pQ}.s~r~Q~*~d}_9~p}a:~(}G~-~?Q~RZ}>X} }u}_9?}X~O~=}(~,o^~cb}D_y~T}_9bC}I~B}g~2OQa~KV}.}%~j}_9}g}El}sh=~;^~v?~[)}p~p}_9}AlL~A}]~Mf^} ~O~X}F}5~-}_9~B};p}#}r3L^A}1~7~.b~a}_9~d}r~),}J}J~P^dJ~m~C}c}H}_9}M}ys~>L~q},^~a8~qrWi}_9~9}h~[x}W~TDQp:}q}c~[~5}_9~Hg@~V~n~YzQ33~F[}R~7}_9}R,}B,+~O}w^o} fOs~L}_9~I}/~8~F}[e~AQ}*}4}V~%}dv}_9V~H^}v}l~H~[^f~^~:~N*~I}_9~Y}/}_~=}/~LpQ~+~uRM}k~Q}_9~u~ogj~#n~#Qq#~Z}8T~m}_9~p~0}y}|~X~w}c^~!}I}vqT~F}_9}w}*~.~P~K]~cQ}3}v~o}.~C}m}_9}f~Q}l}V~_Op^s~,~?}A8}_}_9~a}%~e~3~Q~s}8^}zV}T}]u}I}_91~2~4}EK}ep^}&~B} ~?}=}r}_9w~;}3}!~)~S}C^E}-}z>t?}_9~n~r~+T~8}_~[^}V4}?R}F.}@9~X~UC@~>?7Q~Y~(}Mpl5}@9}u}j~P}f}z}H~[^=l~>}p~bI}@9~u5~TR}%jgQ~=}1},~U}d[}@9~k#~C~fy~F}yQ~!v?C}Q!}@9}u~B=}l~_{~#Q}M}l|}ZW~9}@9}^]J}!~T~X}RQ}D}X4~kz}G}@9}C[~PL~JT}^Qnp}@~e!}5}@9~Y}D~L}gS~r;^}f~sf}8)9}@9Y}f?9f}3~_^}#~/8}V}4E}@9}6~Mm}!}%0p^>~/06}w}T}@9}s8}E~4},}q7Q}w}e}z~eS~+}@9A,1!}k~[}c^}j}g~g_~F}(}@9}u~P~(~Id~o}yQ},y~R*})n}@9}MT%}u~B}&~#Q}(~p%}I/g}@9h~:~p8/~I}c^C}dO}*}|}#}@9~g0E}L};}>~/^}A}?~6P}b}[}@9}v}Y}&}(+~,7Q~29~A}X}Zp}@9D}=~0}N~%~O}gQ}g}K~*}z}N~ }@9:~[}v~_I}i~_^~1p}eu~T}e}@9}n73~8}j}%~?^W}^}y}4}9~T}@96!~d&^~s}yQ~9~oU}_G~a}@9y}x~M~s~kx~#Q}|~aT}5x~O}@9}_},}l}/~M}U~rQ1}+j}ptv}@9~W~F}Lk~a}5}y^P~&~=}3#~R}@9~0~X~[~i}L~/~KQ}{p}k}o~(}X}@9~/~L}(&~(.~@QWD~_x~b}I}@9 }!}f}2X}Z})9R}^~*~;|}I}Z}E      {q}(}8}8}8}8}8} q4     {9J}8~B}.}.}.~]9~!}e}A}8}8}8} q~]}+}9}d}p}6>q~s9~h~Ax :9     Z~29 &}rk )N~7};>}c~J~Sq;~3}5H}7~p}fQ     ;~29 &}.}  )N6~+q}H}l~Iq!}i{}{6~le}H     }(~29 &};}  )N~+}+N~Kt~Iqzd~,~I}e}B3}H     1~29 &~Q}  )N}:}4}w}3]~Iq~I}^}F}kk~#})^     !~29 &}r}  )N}S~K~tC~&~Dq{~:}A~;nG+}H      ~29 &}.}) )N}(e~b~AU~Dq~L~#}K}9}G}{M}E     {~69 &};}) )N}t}[}[R+~Dq}&)}c~W}IX~eQ     i~69 &~Q}) )N}9n}8}K~4}vq}(~k}N}[~v~j!}E     Z~69 &}r}) )N;}j~ ~UE}vq~P;~O~D~i~B~^}E     ;~69 &}.}X )N!~V~a~8}m~Yq}{x~-}.lO~h}E     }(~69 &};}X )N}Y~mM~o~/~Yq9}F~E~,P~qV}E     }(~69 &~Q}X )N}Y~mM~o~/~Yq9}F~E~,P~qV}E     1~69 &}r}X )N}S~E}z&}A~Yqt~1~@H}7~o_}H     !~69 &}.}m )N}jn~(}j~7}lq+}O}X}C^~Th}H      ~69 &};}m )N}t}Q}Q~f}^}lq:}t}c}*~vhh}E     {~)9 &~Q}m )N}9}%}r~A.}lqs~o.#~5}t~h}H     i~)9 &}r}m )Npg~8}7}qvqK*~)}P}_T5}H     Z~)9 &}.~] )Nv~p~k~^1vqB}4~)}k}]a:^     Z~)9 &};~] )Nv~p~k~^1vqB}4~)}k}]a:^     ;~)9 &~Q~] )N1}-zS};~Eq}wQ}.}Q}>|0}E     }(~)9 &}r~] )N}(~e~.}3:}hq}7~T}[~=~-~hx}E     1~)9 &}.}a )N:}>j8~9}hq2?9}O}T}GN}H     !~)9 &};}a )Ni}TT/~f~XqG}C~q~H~[~a/}E      ~)9 &~Q}a )NZ~ ~*}i~_~Lqw~#~C}C}T~Z~9}E      ~)9 &}r}a )NZ~ ~*}i~_~Lqw~#~C}C}T~Z~9}E     {}I9 &}.}x )Np}47}[~b~.q~_~-~A}/}FJ[}E     i}I9 &};}x )Ni;J~g}I~qqsp~X9}RJ~aQ     Z}I9 &~Q}x )N}F~8h^3~qq}a~(}b~e}U~c~^}H     Z}I9 &}r}x )N}F~8h^3~qq}a~(}b~e}U~c~^}H     ;}I9 &}.~% )Nd~)~=~o}1~gq~F~D~(+~Q}l}>}H     }(}I9 &};~% )Nv!oZB~7q=}f~RBq}Hx}E     1}I9 &~Q~% )N{2(~/}Q~*q~+}V~@}=p~Rx}E     1}I9 &}r~% )N{2(~/}Q~*q~+}V~@}=p~Rx}E     !}I9 &}.~W )Nv[}XA~S~vqs~8~N}q-k2}H      }I9 &};~W )Np}srR?~Oq}0d2~C}J}kl}H      }I9 &~Q~W )Np}srR?~Oq}0d2~C}J}kl}H     {>9 &}r~W )N}F}?~F} ~h~Oq~_}p8p~A~m!}H     i>9 &}.}_ )N;~.Lx~i~5qQ}S~nU~(5N}E     i>9 &};}_ )N;~.Lx~i~5qQ}S~nU~(5N}E     Z>9 &~Q}_ )Npl!}WD~sq}&}O~9~i}[}SWQ     ;>9 &}r}_ )N:h}:}1~t~bq6~5DNR~?}7}H     }(>9 &}.}@ )N}(}G~I}>~-~(q~G}qFS}e;}Z}H     }(>9 &};}@ )N}(}G~I}>~-~(q~G}qFS}e;}Z}H     1>9 &~Q}@ )Npv}#}P~>iq~)}p}m}Y~Gn@}E     1>9 &}r}@ )Npv}#}P~>iq~)}p}m}Y~Gn@}E     !>9 &}.: )N{~R}/~[~%qq>}*}q~f}Om~^}H      >9 &~a: )_xj8~9~&qQ :}>~Jw}>}E      >9 &~1: )_xj8~9~&qQ :}>~Jw}>}E     {W9 &}r: )Ni}p~_}O}-^q4~&C~+|5c}H     iW9 &}.W )N{}V}&z~P~aq~7~d}p}m~n}0~^}E     iW9 &};W )N{}V}&z~P~aq~7~d}p}m~n}0~^}E     ZW9 &~QW )NZ}/~S}+~s}]q}C~3}G~i}A}#M}E     ZW9 &}rW )NZ}/~S}+~s}]q}C~3}G~i}A}#M}E     ;W9 &}.> )N}(} ~r~Y:~,q~1g}*~g}5}|~h}H     }(W9 &};> )N!498G}Dq|}-~vU}p(h}E     }(W9 &~Q> )N!498G}Dq|}-~vU}p(h}E     1W9 &}r> )N{G~G~>&~uq~wM}r~L~1}-~J}E     1W9 &}.}I )N{G~G~>&~uq~wM}r~L~1}-~J}E     !W9 &};}I )N;}q}_ao~jq=}q~_t}-}#P}E      W9 &~Q}I )N;FiR@~Tq~[}ya}g}k~B}4}E      W9 &}r}I )N;FiR@~Tq~[}ya}g}k~B}4}E     {:9 &}.~) )N;[D~UX}Qq}Kr~S} ~!}ce}E     {:9 &};~) )N;[D~UX}Qq}Kr~S} ~!}ce}E     i:9 &~Q~) )Niy~2~+7}sq}_}?>w}b}W~J}H     i:9 &}r~) )Niy~2~+7}sq}_}?>w}b}W~J}H     Z:9 &}.~6 )Ni}2};}w}k}qq~d}2~h~6~-(~6Q     Z:9 &};~6 )Ni}2};}w}k}qq~d}2~h~6~-(~6Q     ;:9 &~1~6 )_}SK}d}c~Cqk=}P}#~h;}A}H     ;:9 &}f~6 )_}SK}d}c~Cqk=}P}#~h;}A}H     }(:9 &}.~2 )N;~I8G};}|q}0~4}f~;}O~?H}H     1:9 &~a~2 )_}W}F}ti~_q~=~4}v~2}#l~w^     1:9 &~1~2 )_}W}F}ti~_q~=~4}v~2}#l~w^     !:9 &}f~2 )_2T}>{Bqk1~109~8[}H     !:9 &~ }i )_2T}>{Bqk1~109~8[}H      :9 &}h}i )(:9 &~W}i )*i}@9 &}f}i )_~/mV2;9}mx~0}.T~*2}H     ;}@9 &}.}: )N;~;~+~3!p9~Y}i~84}p~e3}H     1}@9 &~a}: )_~gH~^}6}j9w5~oy~aZ}>}H      }@9 &~Q}: )N1}X~/f&Z9~@~>W~fiF%}E     i}_9 &}f}: )_}Z~D}%s}e9H#}Hmg_~J}H     ;}_9 &}.}r )Ni~CP~d~k}t9}n~h~ov~t~Z[}H     1}_9 &};}r )Ni~U~Xg~.}u98H}{E>}C]}H     !}_9 &~Q}r )Ni4i}/}a}%9O}L~g}T~:FK}H     {~W9 &}r}r )N}(}b}l}L}|~j9}d}k0~3fy~^}H     Z~W9 &}.}f )N{}l}s~6}H~u9~>J~R~l}-~7~J}E     }(~W9 &};}f )NZ}|~i~o~]}D9lcfQ4n~J}H     1~W9 &~Q}f )Ni}a@}v ~-9y~W~0~M~?l~%Q      ~W9 &}r}f )N1~Bf}-}*};9~1E}H}&~fF3}E     i~%9 &}.}z )N}(}3~?~7-~H9} }C}ix;pM}H     Z~%9 &};}z )N1^%~+}Y^9}v}u~o~v}l}b~h}E     }(~%9 &~Q}z )N!@}g}0~*~&9{}+})~T}Ci}4}H     1~%9 &}r}z )N{~R}0~[}mq9#@}?}T~Sw~^}H      ~%9 &}.}W )N{~9}c}yN~(9>8}4}h}S}@/}E     {}x9 &};}W )N:3}Px~d~(9w}.}!b}y}s~J}E     Z}x9 &~Q}W )N;}[5U}l~b9}?~p}o~.L~0*}E     ;}x9 &}r}W )NpV}F}Wo~s9~/}=}M3}t}G~vQ     1}x9 &}.# )N}F}*}g}E~[~59}S~,#}O~Z}g~^}E     !}x9 &};# )N}F}?k} ~9~O9~*}nn} }m}*~h}E     {}a9 &~Q# )N2~c~&J|~v9}S}ZQ~J~A~E[}E     i}a9 &}r# )Nrm~AI:~v9~V/~=} ~?F~^}H     Z}a9 &}.}2 )Ndb},~?~/~*9.}J~[r2se}H     }(}a9 &~a}2 )_}0}x~T~&~79}l~J~]~d}O}E8}H     1}a9 &~1}2 )_}i~e~o~o~g9Y?Z~+H>8}E      }a9 &}r}2 )N{~rQ~W~;~q9n/~3d}J}=H}H     {~]9 &}.? )Nv}p|}{}/~.9~d~V}uJ~?~n5}H     i~]9 &};? )N{}L}!}wv~.9~,I}O~B~5}M}4}H     Z~]9 &~Q? )N2:~v}zY~L9~Yx~G~O}=~%W^     }(~]9 &}r? )Np~D}F}E~j~X9~n}FV}i}>?}>}H     1~]9 &}.;%)N2}X?K~@}h9R~)&}(~9I~bQ     !~]9 &~a;%)_~Uk}3~6}h9F}y~HoV/~q^      ~]9 &~Q;%)N}F~uLe}.~E9R~w5~q~%~.G}E     i}m9 &}r;%)N~+~i}(}!Dv9~[J~W_~R~=}:Q     Z}m9 &}.}o%)N}(U}^}4~5v9~]}aQ_~AS~9}E     ;}m9 &};}o%)N}m~9}c}yN}l9e:~l}RK/~J}H     }(}m9 &~Q}o%)N}:}u~.~fT}l9}o_~l}i~X~ x}E     1}m9 &}r}o%)N}C~o}R}.q}l9~-}HE}N~W~4~J}E     !}m9 &}.}c%)N}]Kz}+P~Y9}a~a}b~a~m}w@}E     {}X9 &};}c%)Np~e}#:~&~Y9~)+d}V}f~=}>}E     i}X9 &~Q}c%)N}(}v~VWP}v9}]Q/}v~!~8H}H     Z}X9 &}r}c%)N2~&t}^T}v9~7~KW}F~XjF}E     ;}X9 &}.}g%)NR}*~K}1~b}v9~f}H4~,}O}LS}E     }(}X9 &};}g%)N}m~I3~p[~D9~0{p~%ak6}E     1}X9 &~Q}g%)N~7D~b~?D~D9m~S}^=}h~9}G}H     !}X9 &}r}g%)NRN}k{~g~D9}e}{@G~/!}Z}H      }X9 &}.~#%)NZ}!8}%,~I9~B~*}U}or~&}Z}E     {})9 &};~#%)Nv~7~@}iO~I9}@1f}_~W}3h}E     i})9 &~Q~#%)A}(~B~w}H~I~I9~eo}e6}>)@}H";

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
var BINARY_FUNCTION = {
  names: XY,
  options: BINARY_OPTIONS,
  isElementwise: true,
  run(row, inputs, { dtype, axis }) {
    const { call } = row;
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, inputs, dtype);
    const wide = computeType(type);
    const pair = pairOf(row, inputs, type, axis).map((operand) => converted(operand, wide));
    return converted(combined(call, kernelOf(call, type.isHalf ? "for_halves" : type.name), wide, pair), type);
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
var sin = /* @__PURE__ */ operation(FUNCTION2, { call: "sin" });
var cos = /* @__PURE__ */ operation(FUNCTION2, { call: "cos" });
var tan = /* @__PURE__ */ operation(FUNCTION2, { call: "tan" });
var asin = /* @__PURE__ */ operation(FUNCTION2, { call: "asin" });
var acos = /* @__PURE__ */ operation(FUNCTION2, { call: "acos" });
var atan = /* @__PURE__ */ operation(FUNCTION2, { call: "atan" });
var erf = /* @__PURE__ */ operation(FUNCTION2, { call: "erf" });
var atan2 = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "atan2", names: ["y", "x"] });
var hypot = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "hypot" });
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
  acos,
  add,
  adjacentDifference,
  argmax,
  argmin,
  asin,
  atan,
  atan2,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  computeDtype,
  cos,
  createArena,
  cumsum,
  diff,
  div,
  dtypeOf,
  equal,
  erf,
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
  hypot,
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
  sin,
  slice,
  sqrt,
  sub,
  sum,
  take,
  tan,
  tanh,
  tensor,
  transpose,
  uniqueConsecutive,
  where
};
