// Generated from js/ by `make dist`.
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
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) {
    if (shape[axis] === 0) return 0;
    size *= shape[axis];
  }
  if (size <= MAX_SIZE) return size;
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
  where: { uniform: 7, extra: "uniform" },
  // Those on interleaved parts take nothing uniform.
  mul_complex: { cost: 0.2 },
  div_complex: { cost: 1 },
  floor_div: REMAINDER,
  mod: REMAINDER,
  pow: { cost: 2.2 },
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
var known = /* @__PURE__ */ new Map();
function kernelOf(stem, suffix, family = stem) {
  let bySuffix = known.get(stem);
  if (!bySuffix) known.set(stem, bySuffix = /* @__PURE__ */ new Map());
  let kernel = bySuffix.get(suffix);
  if (kernel) return kernel;
  const { cost = 0.08, uniform = 0, extra, reduces = false } = TRAITS[family] ?? {};
  const factor = suffix === "float64" && cost > 1 ? 4 : suffix === "float16" && cost < 1 ? 4 : 1;
  kernel = { name: `${stem}_${suffix}`, cost: cost * factor, uniform, extra, reduces };
  bySuffix.set(suffix, kernel);
  return kernel;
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
  constructor(type, shape, size, kernel, inputs) {
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.kernel = kernel;
    this.inputs = inputs;
    this.view = null;
    this.table = null;
    this.along = null;
    this.writesSeen = EVERY_WRITE;
    this.passes = 0;
    this.depth = 0;
    for (const input of inputs) if (input.depth >= this.depth) this.depth = input.depth + 1;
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
  withInputs(inputs, shape = this.shape, size = this.size) {
    const node = new _Node(this.type, shape, size, this.kernel, inputs);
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
function listNodes(roots) {
  const mark = ++lastMark;
  const nodes = [];
  const path = [];
  for (const root of roots) {
    for (let next = (
      /** @type {Node | undefined} */
      root
    ); next; ) {
      if (next.mark === mark) {
        next.uses++;
      } else {
        next.mark = mark;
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
    axes.push({ length: shape[axis], strides: given.map((strides) => strides[axis]), role, box: 1 });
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
var boxSize = (axes) => axes.reduce((size, { box }) => size * box, 1);
var lengthOfAll = (axes) => axes.reduce((size, { length }) => size * length, 1);
var blockCount = (axes) => axes.reduce((count, { length, box }) => count * Math.ceil(length / box), 1);
function grow(axes, size) {
  for (const axis of axes) {
    const most = Math.floor(size * axis.box / boxSize(axes));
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
var ALONG_SLOT = 1;
var COSTLY = 1;
var isReducedAlong = (shape, axes) => shape.every((length, axis) => length === 1 || !axes[axis + axes.length - shape.length]);
var Compiler = class {
  constructor() {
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
    const { length } = rest;
    const b = length > 1 ? rest[1] : ZERO_SLOT;
    const c = length > 2 ? rest[2] : ZERO_SLOT;
    list.push({ kernel, extent: this.extentOf(out), out, a: rest[0], b, c, d: length > 3 ? rest[3] : ZERO_SLOT });
    return out;
  }
  /**
   * A slot that has the node's value at a wider extent.
   * @param {Node} node
   * @param {number} extent
   */
  widen({ slot, type: { bytes } }, extent) {
    const { setup, steps } = this.program;
    const size = this.constant(bytes);
    if (this.extentOf(slot) === UNIFORM) return this.emit(setup, "repeat", this.newSlot(bytes, extent), [slot, size]);
    return this.emit(steps, "spread", this.freeSlot(bytes, extent), [slot, ALONG_SLOT, size]);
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
  addStep(node, { name, cost, uniform, extra, reduces }) {
    const { program } = this;
    const { inputs, along } = node;
    let extent = along ? BLOCK : UNIFORM;
    for (const input of inputs) extent = Math.max(extent, this.extentOf(input.slot));
    const rest = [];
    let uniformBits = 0;
    let spreadBits = 0;
    for (let k = 0; k < inputs.length; k++) {
      const own = this.extentOf(inputs[k].slot);
      const staysUniform = own === UNIFORM && uniform >> k & 1;
      if (staysUniform) uniformBits |= 1 << k;
      else if (own === COLUMN && extent === BLOCK) spreadBits |= 1 << k;
      rest.push(staysUniform || own === extent ? inputs[k].slot : this.widen(inputs[k], extent));
    }
    if (extra === "uniform") rest.push(this.constant(uniformBits));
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
    const slot = this.extentOf(root.slot) === extent ? root.slot : this.widen(root, extent);
    const isWritten = root.kernel && this.extentOf(root.slot) !== UNIFORM;
    outputs.push(isWritten ? slot : this.emit(steps, `copy_${bytes * 8}`, this.newSlot(bytes, extent), [slot]));
  }
};
function compile(nodes, roots, size, reducedAxes) {
  const compiler = new Compiler();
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

// compile/job.js
var SLACK = 576;
var STAGING_BYTES = 1 << 18;
var CACHED_BYTES = 49152;
var LEAST_WANTED = 2048;
var MOST_WANTED = 16384;
var RESIDENT_WANTED = 65536;
var MOST_WHOLE = 32768;
var COLUMN_BYTES = 2048 * 4;
var registerSize = (count, elementBytes) => (count + GRANULE - 1 & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);
function planJob(program, shape, views, alongNodes, { room, isResident, wantsWholeColumns: wantsWholeColumns2 }) {
  const { registerBytes, registerExtents, steps } = program;
  const alongNode = alongNodes.find(({ along: along2 }) => along2?.isOrdered) ?? alongNodes[0];
  const axes = orderAxes(shape, views, alongNode?.along ?? null);
  const bytesAt = [0, 0, 0];
  registerBytes.forEach((bytes, register) => bytesAt[registerExtents[register]] += bytes);
  const isDense = axes.length < 2 && (axes[0]?.strides ?? []).every((stride) => stride === 0 || stride === 1);
  const stagingBytes = isDense ? 0 : STAGING_BYTES;
  const spareBytes = Math.max(room / 4, room - stagingBytes - registerBytes.length * registerSize(2 * GRANULE, 16));
  let wanted = Math.min(MOST_WANTED, Math.max(LEAST_WANTED, 2 ** Math.floor(Math.log2(CACHED_BYTES / bytesAt[BLOCK]))));
  if (isResident && isDense && steps.length === 1) wanted = RESIDENT_WANTED;
  if (alongNode) {
    const mostColumns = COLUMN_BYTES / alongNodes.reduce((most2, { inputs }) => Math.max(most2, inputs[0].type.bytes), 4);
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE
    );
    cutAlong(axes, wanted, most, wantsWholeColumns2 ? most : MOST_WHOLE, mostColumns);
  } else {
    cutElementwise(axes, wanted, Math.max(GRANULE, spareBytes / bytesAt[BLOCK]));
  }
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
   */
  constructor(data, type, shape, size, strides = null, offset = 0) {
    this.data = data;
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.strides = strides;
    this.offset = offset;
    this.dataLength = lengthOf(data);
    this.cameStrided = false;
  }
  /**
   * A zeroed view with a buffer of its own.
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   */
  static allocate(type, shape, size) {
    return new _View(new type.Storage(size * type.parts), type, shape, size);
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
  derive(shape, size, strides, offset = this.offset) {
    const view = new _View(this.data, this.type, shape, size, strides, offset);
    view.dataLength = this.dataLength;
    return view;
  }
  /**
   * `derive` for any strides, which may turn out to be row-major.
   * @param {number[]} shape
   * @param {number[]} strides
   * @param {number} offset
   */
  withLayout(shape, strides, offset) {
    let size = 1;
    let isDense = true;
    for (let axis = shape.length - 1; axis >= 0; size *= shape[axis--])
      isDense && (isDense = shape[axis] === 1 || strides[axis] === size);
    return this.derive(shape, size, isDense || size === 0 ? null : strides, offset);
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
    const size = this.size && this.size / this.shape[axis] * length;
    const isDense = this.strides === null && axis === 0;
    return this.derive(shape, size, isDense ? null : strides, this.offset + start * strides[axis]);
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
var BYTE_LENGTH = 131567;
var FIRST_LEAD = 125;
var TEXT = " %(*,17;9?>+/2H@5BFGOXQIMYTDcZa[!0-}[}9~h~m~.L}5}Q}(~i}8~1}@R}%v}-u~GV}/]}N}&}Kf|~(:3&S})g}!}DC}7}0}L}*}G~NP}ik}]}4~U}Ew~2~s}c~Z~T}|~6}Y}:E}#U}A}H}>lq}O}Mh.NJsiWoA},d8ep~O}3~[~3n}+}U}T64~A~!}s~P}1}a~Q}j}f~r}z~R~4}^}u}I~V~Y~C~_~u}r~j}.}J~B~K~k~H~-~8^};x}o}d~n~S}v~L}m}V}e}n}F}2~p}W~e~f~I~v}w~%}{{}?~]~/m}=~5_b~#}_~M}b}Z~a}t~D}S~9}h~7~:}B~oy}x~;~)~E}y~ ~+}k~t~?~l~d~b~^~wr~W~=~Ft}p}6~@~X~,}g}q~>~g}R}P=jK}X~J~0~c~&} ~q~*}l}C#z) Uds%   %}x%Z}#*666 }#166666 }#,6666 }#7666666 }#  }#166666%6}#(66%6}#(}+}+%}+}#(}+6%}+}#*666%}+}#7}+}+}+}+}+6%}+}#16}+}+}+}+ }#*6}+}+ }#1666}+}+ }#/666666666666 }#766666}U }#?6666666}U}U }#,666}U%6}#%}U%6}#(6}U%6}#*6}U}U%}U}#;6n}+6666 }#*666%6}#*6}U}+%}+}#(6n }#(66 }#%}T%6}#%6 }# %6(F%*lip7slsW},~[(%,44,*~d(~?(,1%%%?% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       ((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%((>%%((  +/                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%((          %,%%,2%,%,           (         ((((((((((((     (%(H@%5(*%%(7%*((%((BFG1O*X7Q*(                 *****(IM; Y9;T9Dc,1%o%QQ79%6%&y}W?+;};}(}S(YEEhi}>h},l}H8Eqei}H8hWiE8U}AJl% 7do},lU}> (H}HesdesEqJWU8Vu */}HesdesEhi8Vu ,>l}38},lslE}-v 7>l}38},lslEVu ?+desEqJWU8}-v /+desEqJWU8Vu 5?desEhi8Vu F2slUiEWqE~OW},}>d X9U}>}>E}AWWJ Q9U}>}>Ehi8] I?U}>}>Eehi8] I?U}>}>Ehi8}%V M>U}>}>Eehi8}%V M?U}>}>Ehi8}-v Y>U}>}>Eehi8}-v Y?U}>}>Ehi8Vu T>U}>}>Eehi8Vu T+U}>}>EqJWU8}%V D/U}>}>E}AqJWU8}%V c+U}>}>EqJWU8}-v Z+U}>}>EqJWU8Vu a9de}AEhi8] [?de}AEehi8] [?de}AEhi8}%V !>de}AEehi8}%V !?de}AEhi8}-v 0>de}AEehi8}-v 0?de}AEhi8Vu ->de}AEehi8Vu -+de}AEqJWU8}%V }[/de}AE}AqJWU8}%V }9+de}AEqJWU8}-v ~h+de}AEqJWU8Vu ~m9seJE}AWWJ ~.9seJEhi8] L?seJEehi8] L?seJEhi8}%V }5>seJEehi8}%V }5?seJEhi8}-v }Q>seJEehi8}-v }Q?seJEhi8Vu }(>seJEehi8Vu }(+seJEqJWU8}%V ~i/seJE}AqJWU8}%V }8+seJEqJWU8}-v ~1+seJEqJWU8Vu }@+}>hpEqJWU8}%V R/}>hpE}AqJWU8}%V }%+}>hpEqJWU8}-v v+}>hpEqJWU8Vu }-9U}AdEhi8] u?U}AdEhi8}%V ~G?U}AdEhi8}-v V?U}AdEhi8Vu }/+U}AdEqJWU8}%V ]/U}AdE}AqJWU8}%V ]+U}AdEqJWU8}-v }N+U}AdEqJWU8Vu }&/}H}MUi}OldE}AWWJ }K/}H}MUi}OldEhi8] }K2}H}MUi}OldEehi8] }K2}H}MUi}OldEhi8}%V fH}H}MUi}OldEehi8}%V f@}H}MUi}OldEqJWU8}%V |5}H}MUi}OldE}AqJWU8}%V ~(2}H}MUi}OldEhi8}-v :H}H}MUi}OldEehi8}-v :@}H}MUi}OldEqJWU8}-v 32}H}MUi}OldEhi8Vu &H}H}MUi}OldEehi8Vu &@}H}MUi}OldEqJWU8Vu S>lAeUJE}AWWJ })HiW8ElAeUJE}AWWJ g?JlddE}AWWJ }!@JlddElAeUJE}AWWJ }D>lAeUJEhi8] })HiW8ElAeUJEhi8] g?JlddEhi8] C@JlddElAeUJEhi8] }7+lAeUJEhi8}%V }0@iW8ElAeUJEhi8}%V }L>JlddEhi8}%V }*5JlddElAeUJEhi8}%V }G+lAeUJEhi8}-v ~N@iW8ElAeUJEhi8}-v P>JlddEhi8}-v }i5JlddElAeUJEhi8}-v k+lAeUJEhi8Vu }]@iW8ElAeUJEhi8Vu }4>JlddEhi8Vu ~U5JlddElAeUJEhi8Vu }E+lAeUJEehi8] })@iW8ElAeUJEehi8] g>JlddEehi8] }!5JlddElAeUJEehi8] }D/lAeUJEehi8}%V }05iW8ElAeUJEehi8}%V }L+JlddEehi8}%V wBJlddElAeUJEehi8}%V ~2/lAeUJEehi8}-v ~N5iW8ElAeUJEehi8}-v P+JlddEehi8}-v ~sBJlddElAeUJEehi8}-v }c/lAeUJEehi8Vu }]5iW8ElAeUJEehi8Vu }4+JlddEehi8Vu ~ZBJlddElAeUJEehi8Vu ~T2lAeUJEqJWU8}-v }|BiW8ElAeUJEqJWU8}-v ~6/JlddEqJWU8}-v }YFJlddElAeUJEqJWU8}-v }:2lAeUJEqJWU8Vu EBiW8ElAeUJEqJWU8Vu }#/JlddEqJWU8Vu UFJlddElAeUJEqJWU8Vu }A5lAeUJE}HWsoJl}3}%v] }HOiW8ElAeUJE}HWsoJl}3}%v] }>@JlddE}HWsoJl}3}%v] lXJlddElAeUJE}HWsoJl}3}%v] q2ehi8]E8WE}AWWJ }OHehi8}%VE8WE}AWWJ }MHehi8}-vE8WE}AWWJ hHehi8VuE8WE}AWWJ .@qJWU8}%VE8WE}AWWJ N5}AqJWU8}%VE8WE}AWWJ N@qJWU8}-vE8WE}AWWJ J@qJWU8VuE8WE}AWWJ s2U}>}>E}HWsoJl}3Vu i2de}AE}HWsoJl}3Vu W2seJE}HWsoJl}3Vu o2}>hpE}HWsoJl}3Vu AHU}>}>E}HWsoJl}3}%v] dHde}AE}HWsoJl}3}%v] 8HseJE}HWsoJl}3}%v] eH}>hpE}HWsoJl}3}%v] p2U}AdE}HWsoJl}3Vu ~OHU}AdE}HWsoJl}3}%v] }32hi8]E8WEhi8}%V nHhi8}%VE8WEhi8}-v }+Hhi8}-vE8WEhi8Vu }U@ehi8]E8WEehi8}%V }T5ehi8}%VE8WEehi8}-v 65ehi8}-vE8WEehi8Vu 4%5hi8}%VE}HJUsoEhi8] ~A%Bhi8}%VE}HJUsoEehi8] ~!%Bhi8}-vE}HJUsoEhi8}%V }s%Fhi8}-vE}HJUsoEehi8}%V ~P%@ehi8}%VE8WEehi8] }1%5ehi8}-vE8WEehi8}%V }a%5ehi8VuE8WEehi8}-v ~Q%>}Mh}O}ME~OW},}>d }j%5hi8}-vE8WEqJWU8}-v }f%Behi8}-vE8WEqJWU8}-v ~r%5hi8}-vE8WEqJWU8Vu }z%Behi8}-vE8WEqJWU8Vu ~R%5ehi8]E8WEqJWU8}-v ~4%5hi8VuE8WEqJWU8Vu }^%Ohi8VuE8WEqJWU8VuEW}>}> }u%2hi8VuE8WEoUh}, }I%Behi8VuE8WEqJWU8Vu ~V%Xehi8VuE8WEqJWU8VuEW}>}> ~Y%Hehi8VuE8WEoUh}, ~C%@ilU},ld8EqJWU8}-v ~_%@ilU},ld8EqJWU8Vu ~u%BilU},ld8E}HWsoJl}3Vu }r%FilU},ld8E}HWsoJl}3}%v] ~j%5qJWU8}-vE8WEhi8}-v }.%BqJWU8}-vE8WEehi8}-v }J%5qJWU8VuE8WEhi8}-v ~B%BqJWU8VuE8WEehi8}-v ~K%XqJWU8}-vEilU},ld8Eehi8] ~k%5qJWU8VuE8WEhi8Vu ~H%BqJWU8VuE8WEehi8Vu ~-%FqJWU8}%VE8WEqJWU8}-v ~8%G}AqJWU8}%VE8WEqJWU8}-v ^%FqJWU8}-vE8WEqJWU8Vu };%I}HWsoJl}3VuE8WE}HWsoJl}3}%v] x%FqJWU8}-vE8WEqJWU8}%V }o%GqJWU8}-vE8WE}AqJWU8}%V }d%FqJWU8VuE8WEqJWU8}-v ~n%QqJWU8VuE8WEqJWU8}-vEW}>}> ~S%I}HWsoJl}3}%v]E8WE}HWsoJl}3Vu }v%OqJWU8}-vE8WE}HWsoJl}3Vu ~L%XqJWU8VuE8WE}HWsoJl}3}%v] }m%/shihsesE}AWWJ ~./sU}3hsesE}AWWJ Q/shihsesEhi8] }V%/sU}3hsesEhi8] }e%2shihsesEhi8}%V }n%2sU}3hsesEhi8}%V }F%2shihsesEhi8}-v }2%2sU}3hsesEhi8}-v ~p%2shihsesEhi8Vu }W%2sU}3hsesEhi8Vu ~e%2shihsesEehi8] ~f%2sU}3hsesEehi8] ~I%HshihsesEehi8}%V ~v%HsU}3hsesEehi8}%V }w%HshihsesEehi8}-v ~%%HsU}3hsesEehi8}-v }{%HshihsesEehi8Vu {%HsU}3hsesEehi8Vu }?%@shihsesEqJWU8}%V ~]%@sU}3hsesEqJWU8}%V ~/%5shihsesE}AqJWU8}%V m%5sU}3hsesE}AqJWU8}%V }=%@shihsesEqJWU8Vu ~5%@sU}3hsesEqJWU8Vu _%@shihsesEqJWU8}-v b%@sU}3hsesEqJWU8}-v ~#%MqJWU8]Elus}-qiE8WEqJWU8}-v }_%MqJWU8}-vE8WEqJWU8]Elus}-qi }b%QqJWU8]El~GsvE8WEqJWU8}-v ~a%QqJWU8}-vE8WEqJWU8]El~Gsv }t%2qJWW},EqJWU8}-v ~D%2qJWW},EqJWU8Vu }S%/}HlhJEqJWU8}-v ~9%/}HlhJEqJWU8Vu }h%5qJWW},E}>hpEehi8}-v ~7%>sW}>Eehi8}-v }B%@qJWW},E}>hpEhi8}-v ~o%?sW}>Ehi8}-v }x%5qJWW},E}>hpEehi8Vu ~;%>sW}>Eehi8Vu ~E%@qJWW},E}>hpEhi8Vu }y%?sW}>Ehi8Vu ~+%BqJWW},E}>hpEqJWU8}-v }k%+sW}>EqJWU8}-v ~?%BqJWW},E}>hpEqJWU8Vu ~l%+sW}>EqJWU8Vu ~b%+l}3oEqJWU8}-v ~w%/l}3ovEqJWU8}-v r%2l}3os}%EqJWU8}-v ~W%/8Ui}MEqJWU8}-v ~=%@dh}OsWh}>EqJWU8}-v ~F%+JW}OEqJWU8}-v t%/JW}OvEqJWU8}-v }p%2JW}O}%REqJWU8}-v }6%2JW}O}%oEqJWU8}-v ~@%/dA},8EqJWU8}-v ~X%+l}3oEqJWU8Vu }X%/l}3ovEqJWU8Vu ~J%2l}3os}%EqJWU8Vu ~0%/8Ui}MEqJWU8Vu ~c%@dh}OsWh}>EqJWU8Vu ~&%+JW}OEqJWU8Vu } %/JW}OvEqJWU8Vu ~q%2JW}O}%REqJWU8Vu ~*%2JW}O}%oEqJWU8Vu }l%/dA},8EqJWU8Vu }C%Hl}3oEqW},E}MUJpld #%@l}3ovEqW},E}MUJpld )%5l}3os}%EqW},E}MUJpld 4(@8Ui}MEqW},E}MUJpld ~A(Fdh}OsWh}>EqW},E}MUJpld ~!(HJW}OEqW},E}MUJpld }s(@JW}OvEqW},E}MUJpld ~P(5JW}O}%REqW},E}MUJpld }1(5JW}O}%oEqW},E}MUJpld }a(@dA},8EqW},E}MUJpld ~Q(+JWWNEeoE]E] }j(/JWWNEeoE]E}%V }f(/JWWNEeoE]E}-v ~r(/JWWNEeoE]EVu }z(/JWWNEeoE}%VE] ~R(2JWWNEeoE}%VE}%V ~4(2JWWNEeoE}%VE}-v }^(2JWWNEeoE}%VEVu }u(/JWWNEeoE}-vE] }I(2JWWNEeoE}-vE}%V ~V(2JWWNEeoE}-vE}-v ~Y(2JWWNEeoE}-vEVu ~C(FJUil~OhdlENl},ilJdEv  7}HWo~[E] ~_(;}HWo~[E}%V ~u(;}HWo~[E}-v }r(;}HWo~[EVu ~j(9}HWo~[E}%v] }.(7},lolU8 }J(,sWpl ~k(+oW~OEqJWU8}-v ^(/oW~OdEqJWU8}-v x(OoW~OE}H}MUiilJdEqJWU8}-v }o(+oW~OEqJWU8Vu }d(HqhJJE}MUJqEJW}Od ~n(+oW~OEqJWU8}%V ~S(QoW~OEqJWU8}-vE8WEqJWU8}%V ~L(/oW~OdEqJWU8}%V }m(/oW~OE}AqJWU8}%V }V(IoW~OEqJWU8}-vE8WE}AqJWU8}%V }e(2oW~OdE}AqJWU8}%V }n(FhdE}>h},l}H8El}3oWili8 }2(OqhJJEl}3oWili8E8U}AJld ~p(+}HWei8EqJU}Od ~v(BqJU}O}Ol}>EoWdh8hWid }w(/slUde},lE},eid ~%(2},eiihi}OE8W8UJ }{(9il}OEhi8] {(?il}OEehi8] {(?dh}OiEhi8] }?(>dh}OiEehi8] }O?il}OEhi8}%V ~](>il}OEehi8}%V ~](>dh}OiEhi8}%V ~/(+dh}OiEehi8}%V m(?il}OEhi8}-v }=(>il}OEehi8}-v }=(>dh}OiEhi8}-v ~5(+dh}OiEehi8}-v _(?il}OEhi8Vu b(>il}OEehi8Vu b(>dh}OiEhi8Vu ~#(+dh}OiEehi8Vu }_(+il}OEqJWU8}-v ~M(2il}OE}HWsoJl}3Vu }b(/dh}OiEqJWU8}-v }Z(+il}OEqJWU8Vu ~a(Hil}OE}HWsoJl}3}%v] }t(/dh}OiEqJWU8Vu ~D(;~O}Ml},lE] }S(9~O}Ml},lE}%V ~9(9~O}Ml},lE}-v }h(9~O}Ml},lEVu ~7(?~O}Ml},lE}%v] ~:(+Ehih8hUJh~3l  YElsd}H},ho8liEd8U}HNE},ld8W},l }k(clsd}H},ho8liEd8U}HNE}Ol8E}He},},li8 ~t(?~m% &%+X;9>+H@BGO~,%}g%}q%~>%~g%}P%=%j%K%^%~8% >x}a;~?(* %+~I?%/6}[ &rb N-1}9 !%L(9!(&%A&%.J09(3!*}!,3!9& }G2%*3!%!7!,!7& ! L(9B% !7&%.-7!9C2 +/%+!9! L( -?J0/!%L( 0;(3(3(3!9&%}D,3!;&(P,3!%L(,-,&r P,3! &,.0+!%&,.07!1&~bb .0?&902/*+&4b !,!?J-9s~#&9s~#&*8-7!9J0/!7!?J0>!1&~bb .0+& 0,*3!1!9V(f!1!?V(]!1!;!,N-;!7!7!;}LD-;V(u!%L(,0H!1!?V(5!1!9V(!!1!?V(R!1!HV(L!1!>V(~i!1!1}5(u}/*M!1!1}5(L}/*9!1&3N-2!*!?!1&M.!1&9.5~B(! L(,0H!1!2V(b3!%L(,02!1&%}& ~d3!1!,V(}k3!1S44445}/(y3!1!>V(~73!1!;V(~D3!1!2V(}b3!+& }& (!+& }K  !%!(!1&bb .!HB  !*!/.0*!,!7.-,!%L( -;}72 +/,+!;&%C2*! &,.0+!%&,.07!1&~bb .0?&902/%+!;& }G2(! &,.0+!%&,.07!1&~bb .0?!9&;}L2%!9&*802+!1&~b .0H!/&*805!7L( 07*3!%L(/0,!1!%L(O& C}& ~d3!1&%V(~E3!1!,V(y3!1!/V(~73!1!*V(b3!1!9V(~D3!1!9!@JV(}k3!1!7V(}b3!?& }& (!?& }K  (3!7&~w }G,3!%!(!1&bb .!+L( B  /%+!+L( 0;!1S}j4444~A(}/(}E!1!,V(k!1!5V(}G!1!2V(}7!1!*V(3!1!7&%N-,&*pV(g!1&%}& ~6!H& }& (!H& }K  !%!(!1&3N!;B  !1!,&}3A-,!1L(y3.V(y3!1!1L(}b3!,NV(}b3!1!1L(b3!1L(~73!,J.V(b3!%!(!1&bb .!+L( B  &}j50,& 0>!1L(~D3-;& }G2 *3& 07!;& }L,3*3!%!1L(}k3!7.!%!,!>! L(9B% !,&%.0,!7&%.-7!1L(~D3-;}72 ++!>&%.->&9C2 ++!*!%L(,-7!/J.0*!@&%.-@!%L( }72 +/%+!%L(,0,& 07*3!%L(/0;!1!%L(O& C}& ~d3!1!;V(y3!1!,V(}b3!1!9V(~D3!1!7!9JV(}k3!1&%V(~E3!1!*V(b3!1!/V(~73!?& }& (!?& }K  !%!(!1&bb .! L(,B  !*!%L(,-,!/J.0*!7&%.-7!%L( }72 ++!%!%L(5!%L(,!%L(/.}D->V(O+!1&rb .}9 !>+m(%,6}[ &= N-1}9 (3! }!2 !*L(,-;!*L(9-7!,J- J09!7&%C,3!*L( & }G2%& 0;*3!*L(907!1!,V(}E!1!,V(k!1!7V(}G!*L(,07!1& V(L!1!,V(]!1& V(}7!1!7V(3!1!1}5(}G}/*R!1! V(g!1!1}5(3}/*!!%!(!,!1&R.!1&!.5~B(!%!9.0%! !(.0(!;&%.-;!*L( }72 +/%+!1& V(J!1!,V(}M!1!;V(}>!*L( 0 !1!,V(9!1& V(M!1!,V(}#!1! V(}c!1!9V(~6!1!1}5(}>}/*5!1!1}5(}c}/* !%!(!,!1&5.!15~B(+!1&= .}9 +~=*(76%}+(3! }!2 !*&3N01!*L(,0;!*L( 07!*L(9!,&%A&%.J-,&%}D,3!7& }G2%& 0 !*L(/}!!,& }LA0,*3(}+!,,3!1S4444444446}/* g       4/%+!1}(* +0+& 0*!;& }L,3*3!%!+!(}(* ^-+}N* !%&9.0%!(&9.0(!*&%.-*!;C2 ++!1!+}N* !7! &%.- C2 +/%+!;& }L,3!7& }G2%& 0 !*L(/}!!,& }LA0?*3& 0*(3(3!?}!,3!,& }G2(/%+*3!1!*&*8.S4444444446}/* !*&%.-*!,C2 ++& 09*3& 0**3!1!*&*8.->!(}(* !>}(* ^-+}N* !%!+}N* !%&9.0%!(&9.0(!*&%.-*!,C2 +!9&%.-9!;C2 ++! &%.- !7C2 +/%+!,& }G2 !7& }G2 !*L(/2 & 0%*3& 0(*3!1!(&*8.S4444444446}/* !(&%.-(!,C2 +!%&%.-%!7C2 +++}1*(;6%}T(3! }!2 !*&3N01!*L(,0;!*L( 07!*L(9!,&%A&%.J-,&%}D,3!7& }G2%& 0 !*L(/}!!,& }LA0,*3(}T!,,3!1S }/* S /%+!1}5* +0/& 0*!;& }L,3*3!%!(}5* !/}+-/}/* !%&9.0%!(&9.0(!*&%.-*!;C2 ++!1!/}/* !7! &%.- C2 +/%+!;& }L,3!7& }G2%!,&*80?!*L(/}!!,& }LA0>& 0 *3(3(3!>}!,3!,& }G2(/%+!1!?5~)(+& 09*3& 0**3!1!*&*8.-+!+}5* !(}5* }+-/}/* !%!/}/* !%&9.0%!(&9.0(!*&%.-*!,C2 +!9&%.-9!;C2 ++! &%.- !7C2 +/%+!,& }G2 !7& }G2 !*L(/2 !1!,&*85~)(++x1*761}T%}+(3! L( -,&(}72 !,&(N0**3!%!*&*8.}5* S }4,3*3!1-,&%.01!%!,&*8.-;}5* k2 +!*&%.07& 01(3!*!,N&(.-9& }G2 *3!;!1&*8.-*!*}5* !?}+->S))))@}s}/* !>S!~Q0?!1&%.-1!9C2 +& 0*!?S ~Z,3& 01/%+*3!;!*&*8.-1!1}5* S))))@}1!?S!~QS%!*D}+-?S))))@}s}/* &%01!*&%.-*!9C2 ++!,!7}L2(*3!%!7&*8.}5* S }4,3!(}F02S 0>S 0?*3S 0+!7-(& P,}T!%!7&*8.}5* 1S +!/S!}a~P-+!+!24-+!2}T}U0/!(&%N07!?S!}a!>~P0?!+0>!?S44445}E2 +!/!>!?~[->}a-+S))))@}s~PS }40*!(!,}L,3*3!*!%!,&*8.}5* S }4},0*!,!7}70(!,&%.0,!(2 ++!*}FS%}s!?!>}a!+S!}j~P~P0?! }8 90%(3! L(,!7&18!>}vN.&3N-*&}_~O}L,3!*0,/%+*3!?S%}s!?S%}j~P0?&~M~O0,!*&%.-*&~M~OC2 ++!?S)@}s0+!?S+}j0>!%&%A,}T!>!+S }4}F~P1!>!>S%}s!+}+S49~2}F}++0?g      =60H!,&b;}G,3!?!,&}=9.}FSu}a}+_0H+!H~B!H!1D0H/,+!,!7}70*!7&%N07!*2 +/(+!*& }L0,!*&%N0*!,2 ++!H+~]((%6*n(3! }!2 &49!*!,!(!%5%}!2 !*L(9!,&(8&,A&,.-(!*L( JJ}!2 & 0 !,&!A}!,3!,&Z8&[e&))));A-1&6d#B#/                !,&5AD#/   4   4   4   4#/                !,&9AD#}]07!1#B0;!*&3N01& 0,*3! !%.!7! !1.#   -9&[#}n%!;#P#}]!9#}]#+  !,&%.-,&,8- !*L(9!*L( !(JJ}02 +/%+!*&4}^*.01& 0,*3! !%.! !1.#   #+  !,&%.-,&,8- !*L(9!*L( !(JJ}02 +++~f>(/n+6!(L(/0B!(L(90@!(L(,0X!(L( 0Q(3!%&!A,3!@& }G2%! !(L(M-G&(8.-5&4}^*.0O!5&3N05!(#?(507!(}8 c0F!X& }L,3!%&Z8&[e- &))));A-G&6d#B#/                !%&5AD-,#/   4   4   4   4#}]!,!%&9AD0>! #B09!G#B02!(#?(O0H!@&%N&*p0I& 0 !F&%A0M& 0@*3(n!M,3#/)))6)))6)))6)))6-10;!7-*/%+!O! &18-%.-(#  50*!%!5.-%#  501!%#   0;!(#   +0,!O!@&(8-%.0F!%!5.0G!%!Q.0(!X0%!70?*3!*!(#  5-*!*#S!9#P!*!>#}]#k-*&[#}n%-+!2#P!*#}]!+!9#P#~e%-+!1#}N!?#P#{%0*!,!(#   -,!,#S!9#P!,!>#}]#k-,&[#}n%-/!2#P!,#}]!/!9#P#~e%-/!;#}N!?#P#{%0,!(!B.0(!?!H#}2%0?!%&%}L0Y!1!+#~%%01!;!/#~%%0;!%&%N0%!Y2 +!G!1#+ 5!G!;#+  !F!*#+ 5!F!,#+  !@&9.0@! !I}D0%! &%.0 !%}!2 +/(+!F&%A,3& 0(*3!5!(&(8- .-%#/)))6)))6)))6)))6#+ 5!%#/)))6)))6)))6)))6#+  ! !O.- !7#+ 5! !7#+  !(&9.-(!@}72 +/(+!@&%N&*p0X! !G&(8.- &3N0@! &4}^*.0 & 0(& 0%*3! !(&18-B.-Q#   0,!Q#  507!@!B.-B#   0*!5!%&(8-Q.-F!B#  5#+ 5!F!*#+  !O!Q.-B!7#+ 5!B!,#+  !%&9.0%!(!X}D0B!(&%.0(!B}!2 +/%+!@& }G2 !%&Z8&[e-O&))));A-5&6d#B#/                !%&5AD-,#/   4   4   4   4#}]!,!%&9AD0?!O#B09!5#B0;!@&%N&*p0I! !(L(M&(8.- &4}^*.0O! &3N05!(#?(507& 0 !(}8 c&%A0M& 0@*3(n!M,3!7-,0>#/)))6)))6)))6)))6-*/%+!O! &18-%.-(#  50,!(#   0>!%!5.-%#  50*!%#   +01!O!@&(8-F.0G!X& }L,3!F!Q.0(!X0%*3!*!(#  5-*!*#S!9#P!*!?#}]#k-*&[#}n%!;#P!*#}]#~%%0*!1!(#   -1!1#S!9#P!1!?#}]#k-1&[#}n%!;#P!1#}]#~%%01!(!B.0(!%&%}*0Y!%&%N0%!Y2 ++!5!F.-%!*#+ 5!%!1#+  !G!,#+ 5!G!>#+  !@&9.0@! !IC0%! &%.0 !%2 +++8%(6!(!*&(8.-*&4}^*.L( !,.0((3(3!*&3NL( -*! !%&(8.-,&3N-1L( -7}D,3!(!,&4}^*.L( }G2%/(+!*!7}L2%+!1!*V( ! !%&(8.&4}^*.!(V( ++}t((%6*n(3! }!2 &~R9!*!,!(!%5%}!2 !*L(9!,&%A&%.&(&*!,&!A-1D8-(!*L( JJ}!2 & 0 !1}!,3!,&Z8&[e#B#/)))))))6)))))))6#P-7#~N#/                !,&5AD#/       4       4#/                !,&9AD#}]0;!*&3N01& 0,*3! !%.!;!7! !1.#   -9&:#~7%#P#}]!9#}]#+  !,&%.-,&,8- !*L(9!*L( !(JJ}02 +/%+!*&4}^*.01& 0,*3! !%.! !1.#   #+  !,&%.-,&,8- !*L(9!*L( !(JJ}02 +++}W1(2n>6(3!(L(9-F& }G2 ! !(L(M-B&(8.&4}^*.0G! !B&*8.&3N0O!(#?(50;!(}8 c05!(L(,- & }L,3!%&Z8&[e#B-9#/)))))))6)))))))6#P-+#~N#/                !%&5AD-,#/       4       4#}]!,!%&9AD0/!9#/                !%&!AD02!(#?(O0H!(L(/0Q!(L( 0I& 0B!5&%A0M*3!G!B&(8.0X!O!B&*8-%.05#/)))))))6)))))))601#/)))))))6)))))))607!;0,!M}!,3!5#  507!5#   01!X#   0,+!%!I.0(!;0?! 0%*3!+!9!(#  5-*!*#}7#P!*!/#}]#k-*&:#~7%->#P!*#}]!2!>#P#}x%-*!7!*!7#}k%->#}407!+!9!(#   -*!*#}7#P!*!/#}]#k-*&:#~7%-@#P!*#}]!2!@#P#}x%-*!1!*!1#}k%-*#}401!,!?!*!>#2 %(*9?>+5BFGMYTD#P#{%0,!(!Q.0(!?!H#}2%0?!%&%}L0Y!%&%N0%!Y2 +!5!7#+ 5!5!1#+  !X!,#+  !B&,.-B!F}72 +/%+!5&%A}!2 & 0(*3!O!(&*8.- #/)))))))6)))))))6#+ 5! #/)))))))6)))))))6#+  !G!(&(8.!;#+  !(&,.-(!F}72 +++}+%(}T!(!*&(8.&4}^*.L( !,.0,(3(3!(!*&*8.&3N}5* -1! !%&*8.&3N-(}5* -7}],3!,! !%&(8.&4}^*.L( }G2%/(+!1!7w2%+!(!1}/* ! !%&(8.&4}^*.!,V( ++O ! ,3&}.9!%!(!*!,52++}JG1O69}+9n*}T%}U}[ &}W,N-/}9 ! L( 05(3(3(3!*L(M,3!*L( 0@!*L(902/%+! !*!,!(!%5%}!2((3!5&9}D,3& 0 !*L(9-2!*L( -@!,&%A&%.JJ-F& }G,3!*& V(M/,+!*L(5-7&%!,&(AD-?!?&%NA}!0+!?{-Yg   (  ^&x-T!T!Y};};-T#O0}[!Y!T};#O00!*&4}^*.0H!*&b}f(.0G!*&4}1%.0O!*&3N0X!7}{g      R3xg      5&^g      k}Nx0!!Y#O0}9*3!X! &*8-1.->}(* -ag        !1!O.}(* -Z};};0D!H! &(8.0B!!!1!G.}(* -cx0[(3(3(3(3(3!cg        }A,3!BL( 01!>!D!Y}o-T}N* !1&44bT}02%!cg      y}U}H2(&%0;/1+!>!D!Y}o-T}N* !cg      y}U}H2(&%0;/,+!cg      y}U}H,3& 01/*+&%0;/*+![!1&Op&uN}FSu}a_}H2 & 01/%+& 0;!?&%}D2%!+01!Dg        U2%+!D}Jg      }W;}H-;2 !12 !>!T!Z!a!Z^-c!a};-Z};!a!c!Z};};^#O#0 !D!}9!T#O#K%-~h#0 };!0!T!Tg   (  ^&x-D!D!T};};-D};#O--#K%!}[!-#K%!D#O--!0#K%!}[!-#K%!~h#j%#=%#=%#=%#0 };^-D![};!Y}o^-c}N* !c!T![!D^!Y}o^}A0;+!B!;V( !;!9},09! &%.- !FC2 +!*!9&%A- V(M! 2%/*+&%01!,&(A,3!*L(501+!*&b}f(.-;!*L(9-2!*L( -@!,&%A&%.JJ-+&*8.S }/* (3!+& }G,3/%+& 0 #/))))))))))))))))#/                !1&4444%}0D0}9g      R|!1{-Y}o#O0~h!*&3N07!*&4}^*.0?!1&%}D,3*3!?! &(8.-1!;! &*8-9.#   -0#/      =6      =6#}L!0#/      =6      =6#}0#k#~N#/))))))))))))))))#/                !7!9.#   --!~h!0#K%-~m#j%!~m!-#=%#}]--#Z S)))) ~2DS6S !-#Z%S)))) ~2D#a%#k!0!}9!1#}Y  &I#}F%#/~H*  ~H*  ~H*  ~H*  #}2%!0#2 %(* %(*,17; %(*&u#}h%#P#}*#}i-0!0#2 %(*9?>+5BFGMYTD#}|   !}[!0#k0}[! &(.- !+}72 /(+ +!Y#O0~m*3!?! &(8.-1#}Y  0~.!;! &*8-9.#   00!7!9.-9!9#   !~m#}X%--#+  !1!0#/      =6      =6#}L!0#/      =6      =6#}0#k#~N#/))))))))))))))))#/                !-!~h!0#K%-L#j%!L!-#=%#}]--#Z S)))) ~2DS6S !-#Z%S)))) ~2D#a%#k!0!}9!~.&I#}F%#/~H*  ~H*  ~H*  ~H*  #}2%!0#2 %(* %(*,17; %(*&u#}h%#P#}*#}i-0!0#2 %(*9?>+5BFGMYTD#}|   !}[!0#k0}[! &(.- !+}72 ++!*!}[#~U- V(M! }!2(!*L(507+!*L(,!7}72(+!/& }& ~p,!/& }K }F,!/!5&9C-?}& }n,!/&}q}T&}B~O!?DV(~L,!/&+&~M !?DV(}d,!@!2!,&%A&%.J-2J& }G2 !,&(A0G!*&3N05!*&^y*.0O!*&4}^*.0X!2&(&*!?D-Q80B& 0;*3(3!X!;&(8.L( }!2 !/!O!/L(}d,- !;J&*8.!*L(,-+!*L(5-F}DD09!*L(/-I}!,3! & }L,3!9! &*85~)(+!5!;&*8.S }/* +!(!;!2s- !+!2JJ!;! !2JN.!Q8.0 (3!?}!,3g        0Y!+-1& }G2%*3!9! }(* -T}=-}5Su}j}v&)@A->!>& CN-H&(p&} )))*A.-7!7}5* !}5S:~QS%~P-}Q!}5S)))))));}sS44444449S !>D~P-}5!H&[A-H}F}a-}(S))))@}s}T}+}/* !7!7}5*9!}(S!}j!}Q}T}+}/*9!7!7}5*5!}5S!}j&!!HN}F}j!}Q}T}+}/*5!Y!T^!Y!>&)@}DD0Y! !B.0 !1&%}*07!1&%N01!72 +/%+g        0Y!+-1& }G2 *3!9! }Q( -~im-H&Ip&)%A-7!7& CN-M&(p&} )))*A.->!>}5* S%S6!H& PD-}5!H&)))*A}FS444,S !7D~P!M&[A}F}a-}QS))))@}s}T}+}/* !>!>}5*9!}QS!}j!}5}T}+}/*9!Y!~i~/^!Y!7&)%}DD0Y! !B.0 !1&%}*07!1&%N01!72 ++!5!;&*8.- !Y! }(* ^-Y}N* !+!I.!FC2 !Yg        }A2 ! !/&}d,.!9!F&%!GD51}N* !*L( 0@+!;&%.-;!2!@J}72 ++!*L(5!*L(,!*L(/.C2 & 0 !*& V(M!*L(9!@!,&%A&%.-(JJ& }G2 !*&3N0,*3!%! &,8-1.!,!1.#   #+  !*L(9!*L( !(JJ! &%.- &%8}L2 ++!/&}W,.}9 +~D2(/nB6(3!(L(,-O& }G2 !(L(9-T& }G2 !(L(M0D!(L(/0X!(L( 0c! &4}^*.0F! &b}f(.0Q! &4}1%.0I! &3N0M!(}8 c0Z*3&4(!O!BN- ! &4(PD0%!B}!!ZA0Y!c!B!XJ.0a! & }L0[& 0G*3(3![}!,3#/       4       4-90,#/))))))))))))))))-+0;#/       4       407#/       4       40*#/                -?01/%+!a!G&(8.0(#/))))))))))))))))0+#/       4       4-90,#/))))))))))))))))0;#/       4       407#/       4       40*#/                -?01!%0 *3!,!(#  5->#E#=%0,!?#/)))6)))6)))6)))6!>#P-/#t%0?!*!(#   -2#E#=%0*!1#/)))6)))6)))6)))6!2#P-H#t%01!9!>!>#29?>+/2H@ %(*,17;#E#=%09!+!/#/))))))))))))))))#}2%#}{%0+!7!2!>#29?>+/2H@ %(*,17;#E#=%07!;!H#/))))))))))))))))#}2%#}{%0;! &%}L0@! &%N0 !(!X.0(!@2 ++!Q!G!D.-5&*8-@.0 !@!I.0(!@!M.0@!1#E0>!1!1#29?>+/2H@MYTDcZa[#E02(3!Y,3!@!*#+  !(#/                #+  ! !>#+  !@!7#+ 5!(#/                #+ 5! !2#+ 5!F!5&(8.0(/%+! #   0H!@!@#   -/!*#=%-1#/                #/                !(#   #=%!*!1!/#j%-*#j%!/!1!*#j%#j%#=%#=%-*#j%#j%#+  !(!*!1!*#=%-*!1#j%-/#j%!1!*!/#j%#j%#=%#+  ! !H!>#=%#+  ! #  50>!@!@#  5-1!7#=%-*#/                #/                !(#  5#=%!7!*!1#j%-7#j%!1!*!7#j%#j%#=%#=%-7#j%#j%#+ 5!(!7!*!7#=%-7!*#j%-1#j%!*!7!1#j%#j%#=%#+ 5! !>!2#=%#+ 5!;!F!5&(8.-(#   #}{%0;+!(!;#+  !Q!5&,.-5&*8-@.0 !@!I.0(!@!M.0@!?#E07!?!?#29?>+/2H@MYTDcZa[#E0*(3!Y}!,3! #   01!@!@#   -?!,#=%-;#/                #/                !(#   #=%!,!;!?#j%-,#j%!?!;!,#j%#j%#=%#=%-,#j%#j%#+  !(!,!;!,#=%-,!;#j%-?#j%!;!,!?#j%#j%#=%#+  ! !1!7#=%#+  ! #  507!@!@#  5-;!9#=%-,#/                #/                !(#  5#=%!9!,!;#j%-9#j%!;!,!9#j%#j%#=%#=%-9#j%#j%#+ 5!(!9!,!9#=%-9!,#j%-;#j%!,!9!;#j%#j%#=%#+ 5! !7!*#=%#+ 5!+!F!5&(8.-(#   #}{%0+/%+!@!,#+  !(#/                #+  ! !7#+  !@!9#+ 5!(#/                #+ 5! !*#+ 5!F!5&(8.0(+!(!+#+  !G&9.-G!T}72 +!B&4(.-B!O}72 +++~E%(*}+(6! !%&*8.-,&3N-9!9}(* -1!(!*&*8.-9&3N}(* -7^-;g        !,&4}1%.-?}(* !9&4}1%.}(* ^!7!;!1};-7};!1!;!7};};^^-1};};}N* !?!1!;!1^-1!;};-7};!;!1!7};};^}N* !,&b}f(.-,!9&b}f(.}(* !,}(* ^}N* !(!*&(8.&4}^*.L( -(! !%&(8.&4}^*.- L( }0,3! !(V( ++O ! ,3&}d9!%!(!*!,52++~E9(/nB6(3!(L(,-G& }G2 !(L(9-Q& }G2 !(L(M0I!(L(/0O!(L( 0M! &4}^*.0X! &b}f(.0Y! &4}1%.0T! &3N0D!(}8 c0c*3&4(!G!BN- ! &4(PD0%!B}!!cA0Z!M!B!OJ.0a! & }L0[& 0F*3(3![}!,3#/))))))))))))))))09#/                ->0+#/                0/#/                02#/       4       4-?01/%+!a!F&*8.0(#/))))))))))))))))09#/                ->0+#/                0/#/                02#/       4       4-,0*!%0 *3!9#/)))))))6)))))))6!(#   -H#P-;#/))))))))))))))))#}B%#/)))))))6)))))))6!(#  5-1#P-7#/))))))))))))))))#}B%#2,17;/2H@OXQIcZa[#}{%09!/!1!,!1#=%-?!,#j%-1#j%!,!?!1#j%#j%#=%#=%0/!2!H!*!H#=%-1!*#j%-,#j%!*!1!,#j%#j%#=%#=%02!(!O.0(!>!7#=%0>!+!;#=%0+! &%}L0@!?0,!10*! &%N0 !@2 ++!Y!F!I.-(&*8- .05! !T.0@! !D.0 (3!Z,3! !1#+  !@!2#+  !5!+#+  ! !?#+ 5!@!/#+ 5!5!>#+ 5!X!(&(8.0(/%+!5#   07! ! #   -,!1#=%-;#/                !2!@#   #=%!1!;!,#j%-*#j%!,!;!*#j%#j%#=%#=%-*#j%#j%#+  !@!*!;!*#=%-,!;#j%-*#j%!;!,!*#j%#j%#=%#+  !5!+!7#=%#+  !5#  501! ! #  5-,!?#=%-7#/                !/!@#  5#=%!?!7!,#j%-*#j%!,!7!*#j%#j%#=%#=%-*#j%#j%#+ 5!@!*!7!*#=%-,!7#j%-*#j%!7!,!*#j%#j%#=%#+ 5!5!>!1#=%#+ 5!9!X!(&(8.-(#   #}{%09+!(!9#+  !F&,.-F!Q}72 +!B&4(.-B!G}72 +++~O%%6(3! }!2 &}W9!*!,!(!%5%}!2 !*L(9!,&%A&%.-(!*L( JJ& }G2 !*&3N0,& 0 *3!%! &,8-1.!,!1.#   #+  !*L(9!*L( !(JJ! &%.- &%8}L2 +++~I1(96,n(3!(L(9-,& }G2 !(L(M01!(}8 c0*!(L(,-%& }L,3!(L(/0;!(L( 09!,&%N&*p0?! !1&*8.&3N0>& 0,!*&%A,3& 01*3!9!1&*8.0(!>!,&78.0*#/                -+0/#/                02#/                0H!%0 *3!(#  R!+#}B%0+!(#  !!/#}B%0/!(#  5!2#}B%02!(#   !H#}B%0H! &%}L07! &%N0 !(!;.0(!72 +!*!+#+ R!*!/#+ !!*!2#+ 5!*!H#+  !1&9.01!,!?}D0 !,&%.0,! }!2 +/(+& 01*3!9!1&*8.0(!>!,&78.-*#  R0+!*#  !0/!*#  502!*#   0H!%0 *3!(#  R!+#}B%0+!(#  !!/#}B%0/!(#  5!2#}B%02!(#   !H#}B%0H! &%}L07! &%N0 !(!;.0(!72 +!*!+#+ R!*!/#+ !!*!2#+ 5!*!H#+  !1&9.01!,!?}D0 !,&%.0,! }!2 +/%+!*&%A}!2 !,&%N&*p0%! !1&*8.&3N0,& 0(*3!,!(&78.- #/                #+  ! #/                #+ R! #/                #+ !! #/                #+ 5!%!(C0 !(&%.0(! 2 +++~m ! !%&*8.&3N- !(!*&*8.&3N}5* ! }5* }+}/* +~o%(*6(}T}[ &RN-1}9 !1&}b9L( V(L!1&m9}5( }/*!! ,3*3!1!(!7&*8-;.}5* -9S))))@}s}/* !1!*!;.}5* -?S!~Q}/*5!1!?S))))@}s!9S!~Q}+}/*9!1S }/*M!%!;.(}+(3!?S }42 !9S)))))))@}+Sz))))))[~22 !9}?!,L( {}o/%+!1&!.!1!,L( 51+}N* !7&%.-7! C2 ++!1&R.}9 +}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!*#   !(#   #k#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!*#   !(#   #i#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!*#   !(#   #}^%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!*#   !(#   #}2%#+  !%!*#  5!(#  5#}2%#+ 5!%!*#  !!(#  !#}2%#+ !!%!*#  R!(#  R#}2%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!*#   !(#   #}B%#+  !%!*#  5!(#  5#}B%#+ 5!%!*#  !!(#  !#}B%#+ !!%!*#  R!(#  R#}B%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~e9(9n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A02!,&,8&5A0,! !%.0 *3!%#/                !(#   -1#/ 4 4 4 4 4 4 4 4#P-7#2 %5B(*FG,1OX7;QI!1&2#}z%-;!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-9#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !*#   -1#/ 4 4 4 4 4 4 4 4#P-?#2 %5B(*FG,1OX7;QI!1&2#}z%->!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-+#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#t%-/#/                !7#29?MY>+TD/2cZH@a[!;!9#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !?#29?MY>+TD/2cZH@a[!>!+#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#t%-1#}1%#/ 4 4 4 4 4 4 4 4#P#/)))6)))6)))6)))6!/#P#/  4C  4C  4C  4C#}g%-7!7#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#/)))6)))6)))6)))6!1#P#/  4C  4C  4C  4C#}g%-1!1#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#}1%#k#+  !*!2.0*!(!,.0(!%&5.-%! C2 +++~r*(*n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A09!,&,8&5A0,! !%.0 *3!%#/                !(#   -7#2 %5B(*FG,1OX7;QI#/                !*#   -;#2 %5B(*FG,1OX7;QI#t%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#/                !7#29?MY>+TD/2cZH@a[#/                !;#29?MY>+TD/2cZH@a[#t%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#}1%#+  !*!9.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #t%#+  !%!(#  5!*#  5#t%#+ 5!%!(#  !!*#  !#t%#+ !!%!(#  R!*#  R#t%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #=%#+  !%!(#  5!*#  5#=%#+ 5!%!(#  !!*#  !#=%#+ !!%!(#  R!*#  R#=%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #A#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!(#   !*#   #~V%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #~e%#+  !%!(#  5!*#  5#~e%#+ 5!%!(#  !!*#  !#~e%#+ !!%!(#  R!*#  R#~e%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}x%#+  !%!(#  5!*#  5#}x%#+ 5!%!(#  !!*#  !#}x%#+ !!%!(#  R!*#  R#}x%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~e9(9n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A02!,&,8&5A0,! !%.0 *3!%#/                !(#   -1#/ 4 4 4 4 4 4 4 4#P-7#2 %5B(*FG,1OX7;QI!1&2#}z%-;!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-9#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !*#   -1#/ 4 4 4 4 4 4 4 4#P-?#2 %5B(*FG,1OX7;QI!1&2#}z%->!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-+#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#}p%-/#/                !7#29?MY>+TD/2cZH@a[!;!9#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !?#29?MY>+TD/2cZH@a[!>!+#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#}p%-1#}1%#/ 4 4 4 4 4 4 4 4#P#/)))6)))6)))6)))6!/#P#/  4C  4C  4C  4C#}g%-7!7#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#/)))6)))6)))6)))6!1#P#/  4C  4C  4C  4C#}g%-1!1#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#}1%#k#+  !*!2.0*!(!,.0(!%&5.-%! C2 +++~r*(*n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A09!,&,8&5A0,! !%.0 *3!%#/                !(#   -7#2 %5B(*FG,1OX7;QI#/                !*#   -;#2 %5B(*FG,1OX7;QI#}p%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#/                !7#29?MY>+TD/2cZH@a[#/                !;#29?MY>+TD/2cZH@a[#}p%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#}1%#+  !*!9.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}p%#+  !%!(#  5!*#  5#}p%#+ 5!%!(#  !!*#  !#}p%#+ !!%!(#  R!*#  R#}p%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #j%#+  !%!(#  5!*#  5#j%#+ 5!%!(#  !!*#  !#j%#+ !!%!(#  R!*#  R#j%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!*#   !(#   #P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++~8%(%6(n! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   -7!*#   -;#~u%#/) ) ) ) ) ) ) ) #P!;#/ ) ) ) ) ) ) ) )#P!7&9#~4%#~u%#k#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!*#   !(#   #~u%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!*#   !(#   #}w%#+  !%!*#  5!(#  5#}w%#+ 5!%!*#  !!(#  !#}w%#+ !!%!*#  R!(#  R#}w%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!*#   !(#   #}y%#+  !%!*#  5!(#  5#}y%#+ 5!%!*#  !!(#  !#}y%#+ !!%!*#  R!(#  R#}y%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~e9(9n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A02!,&,8&5A0,! !%.0 *3!%#/                !(#   -1#/ 4 4 4 4 4 4 4 4#P-7#2 %5B(*FG,1OX7;QI!1&2#}z%-;!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-9#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !*#   -1#/ 4 4 4 4 4 4 4 4#P-?#2 %5B(*FG,1OX7;QI!1&2#}z%->!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-+#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#}6%-/#/                !7#29?MY>+TD/2cZH@a[!;!9#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !?#29?MY>+TD/2cZH@a[!>!+#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#}6%-1#}1%#/ 4 4 4 4 4 4 4 4#P#/)))6)))6)))6)))6!/#P#/  4C  4C  4C  4C#}g%-7!7#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#/)))6)))6)))6)))6!1#P#/  4C  4C  4C  4C#}g%-1!1#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#}1%#k#+  !*!2.0*!(!,.0(!%&5.-%! C2 +++~r*(*n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A09!,&,8&5A0,! !%.0 *3!%#/                !(#   -7#2 %5B(*FG,1OX7;QI#/                !*#   -;#2 %5B(*FG,1OX7;QI#}6%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#/                !7#29?MY>+TD/2cZH@a[#/                !;#29?MY>+TD/2cZH@a[#}6%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#}1%#+  !*!9.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}6%#+  !%!(#  5!*#  5#}6%#+ 5!%!(#  !!*#  !#}6%#+ !!%!(#  R!*#  R#}6%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #K%#+  !%!(#  5!*#  5#K%#+ 5!%!(#  !!*#  !#K%#+ !!%!(#  R!*#  R#K%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~e9(9n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A02!,&,8&5A0,! !%.0 *3!%#/                !(#   -1#/ 4 4 4 4 4 4 4 4#P-7#2 %5B(*FG,1OX7;QI!1&2#}z%-;!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-9#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !*#   -1#/ 4 4 4 4 4 4 4 4#P-?#2 %5B(*FG,1OX7;QI!1&2#}z%->!1#/)6)6)6)6)6)6)6)6#P-1#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!1&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-+#2 %5B(*FG,1OX7;QI-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#~@%-/#/                !7#29?MY>+TD/2cZH@a[!;!9#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#/                !?#29?MY>+TD/2cZH@a[!>!+#29?MY>+TD/2cZH@a[-1!1!1#t%#/  4{  4{  4{  4{#t%#}g%#k#~@%-1#}1%#/ 4 4 4 4 4 4 4 4#P#/)))6)))6)))6)))6!/#P#/  4C  4C  4C  4C#}g%-7!7#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#/)))6)))6)))6)))6!1#P#/  4C  4C  4C  4C#}g%-1!1#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#}1%#k#+  !*!2.0*!(!,.0(!%&5.-%! C2 +++~r*(*n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A09!,&,8&5A0,! !%.0 *3!%#/                !(#   -7#2 %5B(*FG,1OX7;QI#/                !*#   -;#2 %5B(*FG,1OX7;QI#~@%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#/                !7#29?MY>+TD/2cZH@a[#/                !;#29?MY>+TD/2cZH@a[#~@%-1!1#S!1!1&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#}1%#+  !*!9.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #~@%#+  !%!(#  5!*#  5#~@%#+ 5!%!(#  !!*#  !#~@%#+ !!%!(#  R!*#  R#~@%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}X%#+  !%!(#  5!*#  5#}X%#+ 5!%!(#  !!*#  !#}X%#+ !!%!(#  R!*#  R#}X%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}& ! &@.&oA- ,3! !%.0 *3!%!(#   #}##+  !(&5.0(!%&5.-%! C2 +++~( ! &%8&a.&}#A- ,3! !%.0 *3!%!(#   #4%#+  !(&5.0(!%&5.-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #^%#+  !%!(#  5#^%#+ 5!%!(#  !#^%#+ !!%!(#  R#^%#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #b%#+  !%!(#  5#b%#+ 5!%!(#  !#b%#+ !!%!(#  R#b%#+ R!(&3N0(!%&3N-%! C2 +++}i ! &%8&a.&}#A- ,3! !%.0 *3!%!(#   #/)6)6)6)6)6)6)6)6#P#+  !(&5.0(!%&5.-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #r%#+  !%!(#  5#r%#+ 5!%!(#  !#r%#+ !!%!(#  R#r%#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #~>%#+  !%!(#  5#~>%#+ 5!%!(#  !#~>%#+ !!%!(#  R#~>%#+ R!(&3N0(!%&3N-%! C2 +++}X((*n,6!*#  30,!*! !(.&%N}8  }& }i! &@.- &@}*,3!%&R.0;!%&!.09!%&5.0?! &,p0>& 0 *3!%! &78-*.#/% % % % % % % % !,!(! &,8.#   -,#2@5BFGOXQIMYTDcZa!,#}[-1#~Q%#}i-7#/                #2 %5B(*FG,1OX7;QI#+  !*!?.!7#/                #29?MY>+TD/2cZH@a[#+  !*!9.#/% % % % % % % % !1#}j%#}i-1#/                #2 %5B(*FG,1OX7;QI#+  !*!;.!1#/                #29?MY>+TD/2cZH@a[#+  ! &%.- !>C2 +++=%((n(6!*#  30,!*!(! &%8.&(N}@  }K P! &@.&*p&z)))%A-7,3!%&5.0;& 0 *3!%! &18-*.!(! &,8.#   -1!,!1#2H@5BFGOXQIMYTDcZ#~1#/% % % % % % % % #P-,#/                #2 %5B(*FG,1OX7;QI#+  !*!;.!,#/                #29?MY>+TD/2cZH@a[#+  !10,! &%.- !7C2 +++}B(((n(6!*#  30,!*!(! &%8.&(N}@  }K P! &@.&*p&z)))%A-7,3!%&5.0;& 0 *3!%! &18-*.!(! &,8.#   -1#/)6)6)6)6)6)6)6)6#P#/ }+ }+ }+ }+ }+ }+ }+ }+#v!1!,!1#2H@5BFGOXQIMYTDcZ-,#~1#k!1!,#k#/)6)6)6)6)6)6)6)6#P#/                #~1#P#/% % % % % % % % #P-,#/                #2 %5B(*FG,1OX7;QI#+  !*!;.!,#/                #29?MY>+TD/2cZH@a[#+  !10,! &%.- !7C2 +++}B(((n(6!*#  30,!*!(! &%8.&(N}@  }K P! &@.&*p&z)))%A-7,3!%&5.0;& 0 *3!%! &18-*.!(! &,8.#   -1#/)6)6)6)6)6)6)6)6#P#/4646464646464646#v!1!,!1#2H@5BFGOXQIMYTDcZ-,#~1#k!1!,#k#/)6)6)6)6)6)6)6)6#P#/                #~1#P#/% % % % % % % % #P-,#/                #2 %5B(*FG,1OX7;QI#+  !*!;.!,#/                #29?MY>+TD/2cZH@a[#+  !10,! &%.- !7C2 +++~V%((n%6!*#  30,!*!(! &(8.&,NL  V }G! &@.&(p&}C)))*A-7,3& 0 *3!%! &,8-*.!(!*.#   -1!,!1#2/2H@5BFGOXQIMYTD#]#/%   %   %   %   #P#+  !10,! &%.- !7C2 +++~V%((n%6!*#  30,!*!(! &(8.&,NL  V }G! &@.&(p&}C)))*A-7,3& 0 *3!%! &,8-*.!(!*.#   -1!,!1#2/2H@5BFGOXQIMYTD#S#/%   %   %   %   #P#+  !10,! &%.- !7C2 +++}B%((n(6!*#  30,!*!(! &*8.&9N}5  }/ }7! &@.&(p&}C)))*A-7,3!(&5.0;& 0 *3!%! &,8.#/%   %   %   %   !(! &18-*.#   -1!,!1#29?>+/2H@5BFGOXQI#~ %!*!;.#   -,!1!,#29?>+/2H@5BFGOXQI#~ %#2 %(*9?>+5BFGMYTD#}i#+  ! &%.- !7C2 +++~7%((n(6!*#  30,!*!(! &*8.&9N}5  }/ }7! &@.&(p&}C)))*A-7,3!(&5.0;& 0 *3!%! &,8.#/%   %   %   %   !(! &18-*.#   -1!,!1#29?>+/2H@5BFGOXQI#C!*!;.#   -,!1!,#29?>+/2H@5BFGOXQI#C#2 %(*9?>+5BFGMYTD#}i#+  ! &%.- !7C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #}[#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #}9#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #~m#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #}Q#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #~h#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++p%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #}5#/%%%%%%%%%%%%%%%%#P#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #}8!(#  5!*#  5#}8#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #~1!(#  5!*#  5#~1#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #}@!(#  5!*#  5#}@#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #}-!(#  5!*#  5#}-#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #}/!(#  5!*#  5#}/#}1%!(#  !!*#  !#}/!(#  R!*#  R#}/#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #]!(#  5!*#  5#]#}1%!(#  !!*#  !#]!(#  R!*#  R#]#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #}N!(#  5!*#  5#}N#}1%!(#  !!*#  !#}N!(#  R!*#  R#}N#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #|!(#  5!*#  5#|#}1%!(#  !!*#  !#|!(#  R!*#  R#|#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #~ %!(#  5!*#  5#~ %#2 %(*9?>+5BFGMYTD!(#  !!*#  !#~ %!(#  R!*#  R#~ %#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#~ %!(#  k!*#  k#~ %#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##~ %!(#  o!*#  o#~ %#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #~+%!(#  5!*#  5#~+%#2 %(*9?>+5BFGMYTD!(#  !!*#  !#~+%!(#  R!*#  R#~+%#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#~+%!(#  k!*#  k#~+%#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##~+%!(#  o!*#  o#~+%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #}k%!(#  5!*#  5#}k%#2 %(*9?>+5BFGMYTD!(#  !!*#  !#}k%!(#  R!*#  R#}k%#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#}k%!(#  k!*#  k#}k%#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##}k%!(#  o!*#  o#}k%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #~?%!(#  5!*#  5#~?%#2 %(*9?>+5BFGMYTD!(#  !!*#  !#~?%!(#  R!*#  R#~?%#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#~?%!(#  k!*#  k#~?%#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##~?%!(#  o!*#  o#~?%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #R!(#  5!*#  5#R#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++8%%6! &@.&oA- ,3! !%.0 !,&6d-,&,8&!A01!,&18&!A0,*3!%!(#   !*#   #u!(#  5!*#  5#u#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #}&!(#  5!*#  5#}&#}1%!(#  !!*#  !#}&!(#  R!*#  R#}&#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #~(!(#  5!*#  5#~(#}1%!(#  !!*#  !#~(!(#  R!*#  R#~(#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++x7((n%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A0;!,&;8&4%A0,*3!%#/))))))))))))))))#/                !(#   -1#Z !*#   -7#Z }EDS6S !1#Z%!7#Z%}ED#a%#/))))))))))))))))#/                !(#  5-1#Z !*#  5-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#2 %(*9?>+5BFGMYTD#/))))))))))))))))#/                !(#  !-1#Z !*#  !-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#/))))))))))))))))#/                !(#  R-1#Z !*#  R-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#2 %(*9?>+5BFGMYTD#}1%#/))))))))))))))))#/                !(#  3-1#Z !*#  3-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#/))))))))))))))))#/                !(#  k-1#Z !*#  k-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#2 %(*9?>+5BFGMYTD#/))))))))))))))))#/                !(#  }#-1#Z !*#  }#-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#/))))))))))))))))#/                !(#  o-1#Z !*#  o-7#Z }EDS6S !1#Z%!7#Z%}ED#a%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++x7((n%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A0;!,&;8&4%A0,*3!%#/))))))))))))))))#/                !(#   -1#Z !*#   -7#Z }cDS6S !1#Z%!7#Z%}cD#a%#/))))))))))))))))#/                !(#  5-1#Z !*#  5-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#2 %(*9?>+5BFGMYTD#/))))))))))))))))#/                !(#  !-1#Z !*#  !-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#/))))))))))))))))#/                !(#  R-1#Z !*#  R-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#2 %(*9?>+5BFGMYTD#}1%#/))))))))))))))))#/                !(#  3-1#Z !*#  3-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#/))))))))))))))))#/                !(#  k-1#Z !*#  k-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#2 %(*9?>+5BFGMYTD#/))))))))))))))))#/                !(#  }#-1#Z !*#  }#-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#/))))))))))))))))#/                !(#  o-1#Z !*#  o-7#Z }cDS6S !1#Z%!7#Z%}cD#a%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #&!(#  5!*#  5#&#}1%!(#  !!*#  !#&!(#  R!*#  R#&#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #S!(#  5!*#  5#S#}1%!(#  !!*#  !#S!(#  R!*#  R#S#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #})!(#  5!*#  5#})#}1%!(#  !!*#  !#})!(#  R!*#  R#})#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.%%%6! &@.&oA- ,3! !%.0 !,&6d-,&18&b A01!,&78&b A0,*3!%!(#   !*#   #}!!(#  5!*#  5#}!#}1%!(#  !!*#  !#}!!(#  R!*#  R#}!#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #C!(#  5!*#  5#C#2 %(*9?>+5BFGMYTD!(#  !!*#  !#C!(#  R!*#  R#C#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#C!(#  k!*#  k#C#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##C!(#  o!*#  o#C#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #}7!(#  5!*#  5#}7#2 %(*9?>+5BFGMYTD!(#  !!*#  !#}7!(#  R!*#  R#}7#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#}7!(#  k!*#  k#}7#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##}7!(#  o!*#  o#}7#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #}0!(#  5!*#  5#}0#2 %(*9?>+5BFGMYTD!(#  !!*#  !#}0!(#  R!*#  R#}0#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#}0!(#  k!*#  k#}0#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##}0!(#  o!*#  o#}0#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}.(%%6! &@.&oA- ,3! !%.0 !,&6d-,&78&4%A01!,&;8&4%A0,*3!%!(#   !*#   #}*!(#  5!*#  5#}*#2 %(*9?>+5BFGMYTD!(#  !!*#  !#}*!(#  R!*#  R#}*#2 %(*9?>+5BFGMYTD#}1%!(#  3!*#  3#}*!(#  k!*#  k#}*#2 %(*9?>+5BFGMYTD!(#  }#!*#  }##}*!(#  o!*#  o#}*#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}l%%%6(3! }!2 !,&(A01!,&%A}!,3& 0,!1}!,3*3!%!,.!(!,&,8-1.#   !*!1.#   #C#}b%&*}D}&  !,&%.-,! C2 /*+ +*3!%!,.!(!,&,8.#   !*#   #C#}b%&*}D}&  !,&%.-,! C2 +/%+& 0,!1}!,3*3!%!,.!(#   !*!,&,8.#   #C#}b%&*}D}&  !,&%.-,! C2 /(+ +*3!%!,.!(#   !*#   #C#}b%&*}D}&  !,&%.-,! C2 +++}l%%%6(3! }!2 !,&(A01!,&%A}!,3& 0,!1}!,3*3!%!,.!(!,&,8-1.#   !*!1.#   #C#}b%&*C}&  !,&%.-,! C2 /*+ +*3!%!,.!(!,&,8.#   !*#   #C#}b%&*C}&  !,&%.-,! C2 +/%+& 0,!1}!,3*3!%!,.!(#   !*!,&,8.#   #C#}b%&*C}&  !,&%.-,! C2 /(+ +*3!%!,.!(#   !*#   #C#}b%&*C}&  !,&%.-,! C2 +++~u*(%6(n(3! }!2 !,&(A01!,&%A}!,3& 0,!1}!,3*3!%!,.!(!,&,8-1.#   -7!*!1.#   -;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A}&  !,&%.-,! C2 /*+ +*3!%!,.!(!,&,8.#   -7!*#   -;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A}&  !,&%.-,! C2 +/%+& 0,!1}!,3*3!%!,.!(#   -7!*!,&,8.#   -;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A}&  !,&%.-,! C2 /(+ +*3!%!,.!(#   -7!*#   -;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A}&  !,&%.-,! C2 +++}S*(%6(n(3! }!2 !,&(A01!,&%A}!,3& 0,!1}!,3*3!%!,.!(!,&,8-1.#   -7!*!1.#   -;#C#}b%&*}D!7!;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A},}&  !,&%.-,! C2 /*+ +*3!%!,.!(!,&,8.#   -7!*#   -;#C#}b%&*}D!7!;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A},}&  !,&%.-,! C2 +/%+& 0,!1}!,3*3!%!,.!(#   -7!*!,&,8.#   -;#C#}b%&*}D!7!;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A},}&  !,&%.-,! C2 /(+ +*3!%!,.!(#   -7!*#   -;#C#}b%&*}D!7!;#}0#}b%-1!7!;#}G#}b%},&*}D!7!;#}L#}b%&6d!1&%pA!1},A},}&  !,&%.-,! C2 +++}# ! &@.&oA- ,3! !%.0 *3!%!(#   #/                #}9#/%%%%%%%%%%%%%%%%#P#+  !(&5.0(!%&5.-%! C2 +++. ! &@.&oA- ,3! !%.0 *3!%!(#   #/                #~1!(#  5#/                #~1#l#U#+  !(&!.0(!%&5.-%! C2 +++}d% ! &@.&oA- ,3! !%.0 *3!%!(#   #/                #]!(#  5#/                #]#}1%!(#  !#/                #]!(#  R#/                #]#}1%#l#U#+  !(&3N0(!%&5.-%! C2 +++~b( ! &@.&oA- ,3! !%.0 *3!%!(#   #/                #~+%!(#  5#/                #~+%#2 %(*9?>+5BFGMYTD!(#  !#/                #~+%!(#  R#/                #~+%#2 %(*9?>+5BFGMYTD#}1%!(#  3#/                #~+%!(#  k#/                #~+%#2 %(*9?>+5BFGMYTD!(#  }##/                #~+%!(#  o#/                #~+%#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !(&4%.0(!%&5.-%! C2 +++~Y% ! &@.&oA- ,3! !%.0 *3!%!(#   #/)6)6)6)6)6)6)6)6#P#/                #~1!(#  5#/)6)6)6)6)6)6)6)6#P#/                #~1#l#U#+  !(&!.0(!%&5.-%! C2 +++~J% ! &@.&oA- ,3! !%.0 *3!%!(#   #/)))6)))6)))6)))6#P#/                #]!(#  5#/)))6)))6)))6)))6#P#/                #]#}1%!(#  !#/)))6)))6)))6)))6#P#/                #]!(#  R#/)))6)))6)))6)))6#P#/                #]#}1%#l#U#+  !(&3N0(!%&5.-%! C2 +++}y( ! &@.&oA- ,3! !%.0 *3!%!(#   #/                #}7!(#  5#/                #}7#2 %(*9?>+5BFGMYTD!(#  !#/                #}7!(#  R#/                #}7#2 %(*9?>+5BFGMYTD#}1%!(#  3#/                #}7!(#  k#/                #}7#2 %(*9?>+5BFGMYTD!(#  }##/                #}7!(#  o#/                #}7#2 %(*9?>+5BFGMYTD#}1%#l#U#+  !(&4%.0(!%&5.-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #t%#+  !%!(#  5!*#  5#t%#+ 5!%!(#  !!*#  !#t%#+ !!%!(#  R!*#  R#t%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}p%#+  !%!(#  5!*#  5#}p%#+ 5!%!(#  !!*#  !#}p%#+ !!%!(#  R!*#  R#}p%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~C((7n*6! &@.&(p&}C)))*A-/,3& 0 *3!%! &18->.!(!>.#   -,!(!>&5},-+.#   -1#2 %(*9?>+5BFGMYTD-;!*!>.#   -7!*!+.#   -9#2 %(*9?>+5BFGMYTD-?#}6%!,!1#2,17;/2H@OXQIcZa[-,!7!9#2,17;/2H@OXQIcZa[-1#}6%#}p%-7!;!1#}6%!,!?#}6%#t%-,#2 %(*5BFG,17;OXQI#+  !%!+.!7!,#29?>+MYTD/2H@cZa[#+  ! &%.- !/C2 +++~l;,/62n%}U*}+}[ &r N-,}9 ! &@.&(p&}C)))*A-?,3!,&y .0>!,&3N0+!,&R.0/!,&!.02!,&5.0H*3!(!1&18-7.#   -F!(!7&5},-9.#   -Q#2,17;/2H@OXQIcZa[-X!X#/  4:  4:  4:  4:!*!7.#   -G!*!9.#   -5#2,17;/2H@OXQIcZa[-I!G!5#2 %(*9?>+5BFGMYTD-G!G#r%-M!I#r%-Y#}D-5#}4-T!G!I!5#}4-B#~@%-O!5#}4-D#}6%!F!Q#2 %(*9?>+5BFGMYTD-F!O#/  4:  4:  4:  4:!5#}4-c#}6%#}p%!5!B#/                #&#P-Q#}4#/                !O!T#}6%!B#t%!Q#}4-B#~@%05!F!F!D#}6%!X!c#}6%#t%!Q#}4!B#~@%0B!F#r%-O#/   }E   }E   }E   }E#g!F#/                #S!O#/   }(   }(   }(   }(#})#P#k!X#r%-O#/   }E   }E   }E   }E#g!X#/                #S!O#/   }(   }(   }(   }(#})#P#k#k!M#/   }E   }E   }E   }E#g!G#/                #S!M#/   }(   }(   }(   }(#})#P#k!Y#/   }E   }E   }E   }E#g!I#/                #S!Y#/   }(   }(   }(   }(#})#P#k#k#k#~U,3!,!I#+,k!,!G#+,3!,!X#+,R!,!F#+,!!,!5#+,5!,!B#+, & 0;*3!,!;&(8- .-@!@}Q( ~/! !2.}Q( -Z~/! !/.}Q( ~/-a! !+.}Q( ~/-[! !>.}Q( ~/-!&!5},~%]( ! !H.- ! }Q( ~/!a!Z~R~/![!!&!5},~%]( !;&%.-;&,C2 +!,# , 0B!,# ,505+!%!7.!B!5#2 %(*5BFG,17;OXQI#+  !%!9.!B!5#29?>+MYTD/2H@cZa[#+  !1&%.-1!?C2 ++!,&r .}9 +t(%(6}[ &RN-7}9 (3!%}=S))))))))) }sS)))))))~&) ~22 !(}=S))))))))) }sS)))))))~&) ~22 !*}=S))))))))) }sS)))))))~&) ~22 !,}=S))))))))) }sS)))))))~&) ~22 !*g        U!,g        UA2 !7&!.!*!*!,!,5~[!7&5.!%!*!(!,5~[!7!%}J!*}J!(}J!,}J5~[!7}(*5!7}(*!-(}o!7L(M!7L(L-;N5~+(0%! }=S))))))))) }sS)))))))~&) }c,3! !%};}Jg      ^Vg%       !1&!}D-1Dg      ~L~(g      }kf!1D!7}(* x!(}o!7L(9!;N5~+(^l2%+!%0 +!7&R.}9 ! +}m%%%6! &,8&=%.&4}TA- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #=%#+  !%!(#  5!*#  5#=%#+ 5!%!(#  !!*#  !#=%#+ !!%!(#  R!*#  R#=%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &,8&=%.&4}TA- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #j%#+  !%!(#  5!*#  5#j%#+ 5!%!(#  !!*#  !#j%#+ !!%!(#  R!*#  R#j%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~C((7n*6! &@.&%p&} )));A-/,3& 0 *3!%! &18->.!(!>.#   -,!(!>&5},-+.#   -1#2 %(*,17;5BFGOXQI-;!*!>.#   -7!*!+.#   -9#2 %(*,17;5BFGOXQI-?#K%!,!1#29?>+/2H@MYTDcZa[-,!7!9#29?>+/2H@MYTDcZa[-1#K%#j%-7!;!1#K%!,!?#K%#=%-,#2 %(*,17;5BFGOXQI#+  !%!+.!7!,#29?>+/2H@MYTDcZa[#+  ! &%.- !/C2 +++~;;*H62n,}+}[ &r N-,}9 ! &@.&%p&} )));A->,3!,&9},0+!,&y .0/!,&3N02!,&R.0H!,&!.0@!,&5.05*3!(!1&18-7.#   -O!(!7&5},-9.#   -M#29?>+/2H@MYTDcZa[-I!I#/      =:      =:!*!7.#   -X!*!9.#   -F#29?>+/2H@MYTDcZa[-Y!X!F#2 %(*,17;5BFGOXQI-X!X#~>%-T!Y#~>%-D#}G-F#}4-c!X!Y!F#}4-G#}X%-Q!F#}4-Z#K%!O!M#2 %(*,17;5BFGOXQI-O!Q#/      =:      =:!F#}4-a#K%#j%!F!G#/                #C#P-M#}4!Q!c#K%!G#=%!M#}i-G#}X%0F!O!O!Z#K%!I!a#K%#=%!M#}4!G#}X%0G!O#~>%-Q#/      Rw      Rw#}L!O#/                #}7!Q#/      }W}Q      }W}Q#}0#P#k!I#~>%-Q#/      Rw      Rw#}L!I#/                #}7!Q#/      }W}Q      }W}Q#}0#P#k#k!T#/      Rw      Rw#}L!X#/                #}7!T#/      }W}Q      }W}Q#}0#P#k!D#/      Rw      Rw#}L!Y#/                #}7!D#/      }W}Q      }W}Q#}0#P#k#k#k#~U,3!,!Y#+,k!,!X#+,3!,!I#+,R!,!O#+,!!,!F#+,5!,!G#+, & 0 !,0;&%0?*3!;!;}(* !@! &*8- .}(* -[! !H.}(* -!! !2.}(* -0! !/.}(* --&b 5},}N* ! !5.- ! }(* !!![~B!0!-&b 5},}N* !?0B& 0?!+0;&%0 !B2 +!,# , 0G!,# ,50F+!%!7.!G!F#2 %(*,17;5BFGOXQI#+  !%!9.!G!F#29?>+/2H@MYTDcZa[#+  !1&%.-1!>C2 ++!,&r .}9 +~#((,n*6! &@.&(p&}C)))*A-;,3!(&5.09& 0 *3!%! &,8.#/  46  46  46  46!(! &18-?.#   -,!9!?.#   -*#2 %(*9?>+5BFGMYTD-1#E-7!7#K%!,!*#2,17;/2H@OXQIcZa[-,#E-*!*#K%#=%#}P%#}:!1!1#29?>+/2H@MYTDcZa[#E-*!*#K%!,!,#29?>+/2H@MYTDcZa[#E-*!*#K%#=%#}P%#}:#2 %(*,17;5BFGOXQI!1#r%#/  46  46  46  46#&!,#r%#/  46  46  46  46#&#k#}4#+  ! &%.- !;C2 +++}V1(>n*6! &@.&%p&} )));A-2,3!(&5.0H& 0 *3!%! &,8.#/      =6      =6!(! &18-@.#   -1!H!@.#   -*#2 %(*,17;5BFGOXQI#~>%-;!1!*#29?>+/2H@MYTDcZa[#~>%-9#~0%-1#/      RO      RO#/      }WN      }WN#/      =:      =:!1#/      R}8      R}8#}0#}4!1#/      }W}4      }W}4#}L#}4-?#K%-*!*#K%->!;!9#~J%!?#K%-,!,#K%-+#=%-7#}P%-1!*#/                #}7!7!1!1#K%-/#j%!+!>!7#j%#=%!*!*#/   (  ^&   (  ^&#K%-7!7!*#j%#j%-*#j%-7!7#K%!*!7#K%-7!7!*!*#K%!>#j%#=%#=%#=%!,!,#/   (  ^&   (  ^&#K%-*!*!,#j%#j%-*#j%-,!,#K%!*!,#K%-,!,!*!*#K%!+#j%#=%#=%#=%#=%#=%!1!1#/   (  ^&   (  ^&#K%-*!*!1#j%#j%-*#j%-,!,#K%!*!,#K%-,!,!*!*#K%!/#j%#=%#=%#=%#j%#=%!1!1#=%#}X%#P#=%!?#}X%!;#/      =6      =6#C!9#/      =6      =6#C#k#}4#+  ! &%.- !2C2 +++e%,6}[ &!N-1}9 !1&5.!%!(5~3!1!*!,5~3!1}(* 0%!1}(*50(!1L(907!1L(M0;! & V(/! !;!7!7!;}7D-9V(9! !(!;!9N5~+(!%!7!9N5~+(^}N* !1&!.}9 +s%*6}[ &5N-*}9 !*& V(/!*& V(9! !%!*&/.5~E(!(!*&9.5~E(x-%}N* !*L(90,!*L(/01! & V(/! &4}#!,!1.!%g        UDV(9!*&5.}9 +U(*6%n! &@.- &@}*,3!%&5.0*! &,p0,& 0 *3!%! &18-1.!(! &,8.#   -7#~Q%#+  !*!1.!7#}j%#+  ! &%.- !,C2 +++U(*6%n! &@.&*p&z)))%A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#}v%#+  !,!1.!7#~L%#+  ! &%.- !*C2 +++U(*6%n! &@.&(p&}C)))*A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#}t%#+  !,!1.!7#~D%#+  ! &%.- !*C2 +++U(*6%n! &@.- &@}*,3!%&5.0*! &,p0,& 0 *3!%! &18-1.!(! &,8.#   -7#}f%#+  !*!1.!7#~r%#+  ! &%.- !,C2 +++U(*6%n! &@.&*p&z)))%A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#}m%#+  !,!1.!7#}V%#+  ! &%.- !*C2 +++U(*6%n! &@.&(p&}C)))*A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#}S%#+  !,!1.!7#~9%#+  ! &%.- !*C2 +++~s%*6! &@.- &@}*,3!(&5.0*! &,p0,& 0 *3!%! &,8.!(! &18-1.#   !*!1.#   #l#+  ! &%.- !,C2 +++~s%*6! &@.- &@}*,3!(&5.0*! &,p0,& 0 *3!%! &,8.!(! &18-1.#   !*!1.#   #q#+  ! &%.- !,C2 +++}c%*6! &@.&*p&z)))%A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   !,!1.#   #}1%#+  ! &%.- !*C2 +++}c%*6! &@.&*p&z)))%A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   !,!1.#   #}a%#+  ! &%.- !*C2 +++6%*6! &@.- &@}*,3!(&5.0*! &,p0,& 0 *3!%! &,8.!(! &18-1.#   #/) ) ) ) ) ) ) ) #P!*!1.#   #/) ) ) ) ) ) ) ) #P#q#+  ! &%.- !,C2 +++4%%*6! &@.&*p&z)))%A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   #/))  ))  ))  ))  #P!,!1.#   #/))  ))  ))  ))  #P#}a%#+  ! &%.- !*C2 +++}O%*6! &@.&(p&}C)))*A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   !,!1.#   #2 %(*9?>+5BFGMYTD#+  ! &%.- !*C2 +++}O%*6! &@.&(p&}C)))*A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   !,!1.#   #2,17;/2H@OXQIcZa[#+  ! &%.- !*C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #~*%#+  !%!(#  5#~*%#+ 5!%!(#  !#~*%#+ !!%!(#  R#~*%#+ R!(&3N0(!%&3N-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #}l%#+  !%!(#  5#}l%#+ 5!%!(#  !#}l%#+ !!%!(#  R#}l%#+ R!(&3N0(!%&3N-%! C2 +++e(%n*6! &@.&(p&}C)))*A-,,3!%&5.01& 0 *3!%! &18-7.!(! &,8.#   -*#z%#+  !1!7.!*!*#29?>+/2H@MYTDcZa[#z%#+  ! &%.- !,C2 +++e(%n*6! &@.&(p&}C)))*A-,,3!%&5.01& 0 *3!%! &18-7.!(! &,8.#   -*#)%#+  !1!7.!*!*#29?>+/2H@MYTDcZa[#)%#+  ! &%.- !,C2 +++4% ! &@.&oA- ,3! !(.0 *3!%!(#~6  #}f%#}m%#~*%#+  !%!(#~6 ,#}f%#}m%#~*%#+ 5!%!(#~6 9#}f%#}m%#~*%#+ !!%!(#~6 /#}f%#}m%#~*%#+ R!%&3N0%!(&5.-(! C2 +++}z*%%n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+  !%!(#  5-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ 5!%!(#  !-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ !!%!(#  R-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ R!(&3N0(!%&3N-%! C2 +++}l1%*n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+  !%!(#  5-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ 5!%!(#  !-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ !!%!(#  R-*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ R!(&3N0(!%&3N-%! C2 +++~b%(*n*6! &@.&%p&} )));A-7,3!%&5.0;& 0 *3!%! &18-9.!(! &,8.#   -*!*#2,17;/2H@OXQIcZa[#z%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#2 %(*,17;5BFGOXQI#+  !;!9.!*!,#29?>+/2H@MYTDcZa[#+  ! &%.- !7C2 +++}z*%%n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+  !%!(#  5-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ 5!%!(#  !-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ !!%!(#  R-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%!*!*#2 %(*9?>+5BFGMYTD#)%#=%#+ R!(&3N0(!%&3N-%! C2 +++}l1%*n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+  !%!(#  5-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ 5!%!(#  !-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ !!%!(#  R-*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#K%#/                #}0!*#}B%!,#/                #}7#/%       %       #P#k#+ R!(&3N0(!%&3N-%! C2 +++~b%(*n*6! &@.&%p&} )));A-7,3!%&5.0;& 0 *3!%! &18-9.!(! &,8.#   -*!*#2,17;/2H@OXQIcZa[#)%#/      =&      =&#K%-,!*!*#2 %(*9?>+5BFGMYTD#)%-1#=%-*!,!*#j%!1#=%-,#2 %(*,17;5BFGOXQI#+  !;!9.!*!,#29?>+/2H@MYTDcZa[#+  ! &%.- !7C2 +++}O ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #.#+  !%!(#  5#.#+ 5!%!(#  !#.#+ !!%!(#  R#.#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #~_%#+  !%!(#  5#~_%#+ 5!%!(#  !#~_%#+ !!%!(#  R#~_%#+ R!(&3N0(!%&3N-%! C2 +++h ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #.#+  !%!(#  5#.#+ 5!%!(#  !#.#+ !!%!(#  R#.#+ R!(&3N0(!%&3N-%! C2 +++s ! &,8&=%.&4}TA- ,3! !%.0 *3!%!(#   #~_%#+  !%!(#  5#~_%#+ 5!%!(#  !#~_%#+ !!%!(#  R#~_%#+ R!(&3N0(!%&3N-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #} %#+  !%!(#  5#} %#+ 5!%!(#  !#} %#+ !!%!(#  R#} %#+ R!(&3N0(!%&3N-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #~q%#+  !%!(#  5#~q%#+ 5!%!(#  !#~q%#+ !!%!(#  R#~q%#+ R!(&3N0(!%&3N-%! C2 +++s%*6! &@.&(p&}C)))*A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   #}C%!,!1.#   #}C%#2 %(*,17;5BFGOXQI#+  ! &%.- !*C2 +++s%*6! &@.&(p&}C)))*A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   ##%!,!1.#   ##%#2 %(*,17;5BFGOXQI#+  ! &%.- !*C2 +++}B( ! &@.&oA- ,3! !%.0 *3!%#/                !(#   #}q%#/   }*   }*   }*   }*#t%#/   }w   }w   }w   }w#}2%#/                !(#  5#}q%#/   }*   }*   }*   }*#t%#/   }w   }w   }w   }w#}2%#}1%#/                !(#  !#}q%#/   }*   }*   }*   }*#t%#/   }w   }w   }w   }w#}2%#/                !(#  R#}q%#/   }*   }*   }*   }*#t%#/   }w   }w   }w   }w#}2%#}1%#q#+  !(&3N0(!%&5.-%! C2 +++~l7%(n! &*8&}  .&46A- ,3! !%.0 *3!%#/)))))))6)))))))6!(#   -*!*!*#C#P#/      r~M      r~M#~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      r})      r})#}G#}4#+  !%#/)))))))6)))))))6!(#  5-*!*!*#C#P#/      r~M      r~M#~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      r})      r})#}G#}4#+ 5!%#/)))))))6)))))))6!(#  !-*!*!*#C#P#/      r~M      r~M#~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      r})      r})#}G#}4#+ !!%#/)))))))6)))))))6!(#  R-*!*!*#C#P#/      r~M      r~M#~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      r})      r})#}G#}4#+ R!(&3N0(!%&3N-%! C2 +++~l7%(n! &*8&}  .&46A- ,3! !%.0 *3!%#/))))))))))))))))!(#   -*!*!*#C#P#/                #~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      =})      =})#}G#}4#+  !%#/))))))))))))))))!(#  5-*!*!*#C#P#/                #~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      =})      =})#}G#}4#+ 5!%#/))))))))))))))))!(#  !-*!*!*#C#P#/                #~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      =})      =})#}G#}4#+ !!%#/))))))))))))))))!(#  R-*!*!*#C#P#/                #~&%#~3-,!,#/      =|      =|#K%#e-,#/      =&      =&#K%#j%#/      ]})      ]})#=%!,#/      ]})      ]})#=%#2 %(*5BFG9?>+MYTD!*#/      =})      =})#}G#}4#+ R!(&3N0(!%&3N-%! C2 +++}I*(,n*6! &@.&*p&z)))%A-;,3!%&5.09& 0 *3!%! &18-?.!(! &,8.#   -,&2#}z%-1!,#/)6)6)6)6)6)6)6)6#P-*#/)n)n)n)n)n)n)n)n#}%#/4646464646464646#P!*&*#~4%#/ ] ] ] ] ] ] ] ]#}^%#k-7#2 %5B(*FG,1OX7;QI-*!*!*#t%#/  4{  4{  4{  4{#t%#}g%#/                !,#/ 4 4 4 4 4 4 4 4#P-*#2 %5B(*FG,1OX7;QI#k#+  !9!?.!1!7#29?MY>+TD/2cZH@a[-,!,!,#t%#/  4{  4{  4{  4{#t%#}g%#/                !*#29?MY>+TD/2cZH@a[#k#+  ! &%.- !;C2 +++}o%(*6%n! &@.&*p&z)))%A-*,3!%&5.0,& 0 *3!%! &18-1.#/                !(! &,8.#   -7#2 %5B(*FG,1OX7;QI#+  !,!1.#/                !7#29?MY>+TD/2cZH@a[#+  ! &%.- !*C2 +++d(%n*6! &@.&(p&}C)))*A-,,3!%&5.01& 0 *3!%! &18-7.!(! &,8.#   -*#E#+  !1!7.!*!*#29?>+/2H@MYTDcZa[#E#+  ! &%.- !,C2 +++d(%n*6! &@.&%p&} )));A-,,3!%&5.01& 0 *3!%! &18-7.!(! &,8.#   -*#E#+  !1!7.!*!*#29?>+/2H@MYTDcZa[#E#+  ! &%.- !,C2 +++}e*((n*6! &@.&*p&z)))%A-1,3!(&5.07& 0 *3!%! &,8.!(! &18-;.#   -*!7!;.#   -,#}1%#/ 4 4 4 4 4 4 4 4#P#/)))6)))6)))6)))6!*#P#/  4C  4C  4C  4C#}g%-*!*#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#/)))6)))6)))6)))6!,#P#/  4C  4C  4C  4C#}g%-*!*#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%#t%#/% 9 % 9 % 9 % 9 #~]%#/ 9z) 9z) 9z) 9z)#}2%#}1%#k#+  ! &%.- !1C2 +++~^%(%n*6! &@.&*p&z)))%A-,,3!(&5.01& 0 *3!%! &,8.!(! &18-7.#   -*!*#S!*!*&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k!1!7.#   -*!*#S!*!*&5#}F%#/%   %   %   %   #P#}2%#/)6  )6  )6  )6  #}2%&5#}n%#k#}1%#+  ! &%.- !,C2 +++N%*6! &@.&(p&}C)))*A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   #}:!,!1.#   #}:#2 %(*,17;5BFGOXQI#+  ! &%.- !*C2 +++}p%(1n*6! &@.&(p&}C)))*A-9,3!(&5.0?& 0 *3!%! &,8.!(! &18->.#   -*#~>%-1!*#}:!?!>.#   -,#}:#2 %(*,17;5BFGOXQI-*#r%#E-7#}0!,#~>%-,!*!*#29?>+/2H@MYTDcZa[#r%#E-;#}0#2 %(*9?>+5BFGMYTD!*#}2%!1!7#}7!,!;#}7#2 %(*9?>+5BFGMYTD&[#}F%#k#+  ! &%.- !9C2 +++N%*6! &@.&%p&} )));A-*,3!(&5.0,& 0 *3!%! &,8.!(! &18-1.#   #}:!,!1.#   #}:#2 %(*,17;5BFGOXQI#+  ! &%.- !*C2 +++}o%(*6%n! &@.&(p&}C)))*A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#/                #2 %(*5BFG,17;OXQI#+  !,!1.!7#/                #29?>+MYTD/2H@cZa[#+  ! &%.- !*C2 +++}o%(*6%n! &@.&%p&} )));A-*,3!%&5.0,& 0 *3!%! &18-1.!(! &,8.#   -7#/                #2 %(*,17;5BFGOXQI#+  !,!1.!7#/                #29?>+/2H@MYTDcZa[#+  ! &%.- !*C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #p#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #}3#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!(#   !*#   #}r%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!(#   !*#   #}.%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #~%%#+  !%!(#  5!*#  5#~%%#+ 5!%!(#  !!*#  !#~%%#+ !!%!(#  R!*#  R#~%%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #{%#+  !%!(#  5!*#  5#{%#+ 5!%!(#  !!*#  !#{%#+ !!%!(#  R!*#  R#{%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~)%((n%6! &*8&}  .&46A- ,3!,&6d-,&18&b A0;!,&78&b A0,! !%.0 *3!%!(#   -1!*#   -7!1!7#}k%#}4#+  !%!(#  5-1!*#  5-7!1!7#}k%#}4#+ 5!%!(#  !-1!*#  !-7!1!7#}k%#}4#+ !!%!(#  R-1!*#  R-7!1!7#}k%#}4#+ R!*!;.0*!(!,.0(!%&3N-%! C2 +++~)%((n%6! &*8&}  .&46A- ,3!,&6d-,&18&b A0;!,&78&b A0,! !%.0 *3!%!*#   -1!(#   -7!7!1#}k%#}4#+  !%!*#  5-1!(#  5-7!7!1#}k%#}4#+ 5!%!*#  !-1!(#  !-7!7!1#}k%#}4#+ !!%!*#  R-1!(#  R-7!7!1#}k%#}4#+ R!*!;.0*!(!,.0(!%&3N-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #~O#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}A%%6! &@.&oA- ,3! !%.0 !,&6d-,&*8&5A01!,&,8&5A0,*3!%!(#   !*#   #~[#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!(#   !*#   #~j%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++q%%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A01!,&,8&5A0,! !%.0 *3!%!(#   !*#   #}J%#+  !*!1.0*!(!,.0(!%&5.-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}{%#+  !%!(#  5!*#  5#}{%#+ 5!%!(#  !!*#  !#}{%#+ !!%!(#  R!*#  R#}{%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}v%%%6! &(8&f.&3A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #}?%#+  !%!(#  5!*#  5#}?%#+ 5!%!(#  !!*#  !#}?%#+ !!%!(#  R!*#  R#}?%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~M*((n%6! &*8&}  .&46A- ,3!,&6d-,&18&b A0;!,&78&b A0,! !%.0 *3!%!(#   -1!*#   -7#/))))))))))))))))#/                !1#Z !7#Z }EDS6S !1#Z%!7#Z%}ED#a%#}4#+  !%!(#  5-1!*#  5-7#/))))))))))))))))#/                !1#Z !7#Z }EDS6S !1#Z%!7#Z%}ED#a%#}4#+ 5!%!(#  !-1!*#  !-7#/))))))))))))))))#/                !1#Z !7#Z }EDS6S !1#Z%!7#Z%}ED#a%#}4#+ !!%!(#  R-1!*#  R-7#/))))))))))))))))#/                !1#Z !7#Z }EDS6S !1#Z%!7#Z%}ED#a%#}4#+ R!*!;.0*!(!,.0(!%&3N-%! C2 +++~M*((n%6! &*8&}  .&46A- ,3!,&6d-,&18&b A0;!,&78&b A0,! !%.0 *3!%!*#   -1!(#   -7#/))))))))))))))))#/                !7#Z !1#Z }EDS6S !7#Z%!1#Z%}ED#a%#}4#+  !%!*#  5-1!(#  5-7#/))))))))))))))))#/                !7#Z !1#Z }EDS6S !7#Z%!1#Z%}ED#a%#}4#+ 5!%!*#  !-1!(#  !-7#/))))))))))))))))#/                !7#Z !1#Z }EDS6S !7#Z%!1#Z%}ED#a%#}4#+ !!%!*#  R-1!(#  R-7#/))))))))))))))))#/                !7#Z !1#Z }EDS6S !7#Z%!1#Z%}ED#a%#}4#+ R!*!;.0*!(!,.0(!%&3N-%! C2 +++~b%((n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A0;!,&,8&5A0,! !%.0 *3!%!(#   -1#/)6)6)6)6)6)6)6)6#P!*#   -7#/)6)6)6)6)6)6)6)6#P#}J%#/ }+ }+ }+ }+ }+ }+ }+ }+#v!1&@#~R%&%#~4%!1#}]!7&@#~R%&%#~4%!7#}]#}r%-1&@#~R%&%#~4%!1#}]#k#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++~b%((n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A0;!,&,8&5A0,! !%.0 *3!%!(#   -1#/)6)6)6)6)6)6)6)6#P!*#   -7#/)6)6)6)6)6)6)6)6#P#}J%#/ }+ }+ }+ }+ }+ }+ }+ }+#v!1&@#~R%&%#~4%!1#}]!7&@#~R%&%#~4%!7#}]#}.%-1&@#~R%&%#~4%!1#}]#k#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++~b%((n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A0;!,&,8&5A0,! !%.0 *3!%!(#   -1#/)6)6)6)6)6)6)6)6#P!*#   -7#/)6)6)6)6)6)6)6)6#P#}J%#/4646464646464646#v!1&@#~R%&%#~4%!1#}]!7&@#~R%&%#~4%!7#}]#}r%-1&@#~R%&%#~4%!1#}]#k#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++~b%((n%6! &%8&a.&}#A- ,3!,&6d-,&*8&5A0;!,&,8&5A0,! !%.0 *3!%!(#   -1#/)6)6)6)6)6)6)6)6#P!*#   -7#/)6)6)6)6)6)6)6)6#P#}J%#/4646464646464646#v!1&@#~R%&%#~4%!1#}]!7&@#~R%&%#~4%!7#}]#}.%-1&@#~R%&%#~4%!1#}]#k#+  !*!;.0*!(!,.0(!%&5.-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #~J%#+  !%!(#  5!*#  5#~J%#+ 5!%!(#  !!*#  !#~J%#+ !!%!(#  R!*#  R#~J%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++}m%%%6! &*8&}  .&46A- ,3!,&6d-,&18&b A01!,&78&b A0,! !%.0 *3!%!(#   !*#   #~0%#+  !%!(#  5!*#  5#~0%#+ 5!%!(#  !!*#  !#~0%#+ !!%!(#  R!*#  R#~0%#+ R!*!1.0*!(!,.0(!%&3N-%! C2 +++~W((%n%6(3(3!,&(C2 !*#   -1#/   4   4   4   4#}/!1!1#S#k#~U2 ! &(8&f.&3A- }!2%! !%.0 *3!%!(#   !*#   #}g%#+  !%!(#  5!*#  5#}g%#+ 5!%!(#  !!*#  !#}g%#+ !!%!(#  R!*#  R#}g%#+ R!(&3N0(!%&3N-%! C2 +/%+! &(8&f.&3A- }!2 !,&6d-,&18&b A07!,&78&b A0,! !%.0 *3!%!(#   !*#   #~X%#+  !%!(#  5!*#  5#~X%#+ 5!%!(#  !!*#  !#~X%#+ !!%!(#  R!*#  R#~X%#+ R!*!7.0*!(!,.0(!%&3N-%! C2 +++~p,(%n%6(3(3!,&(}D,3!*#   -1#/   4   4   4   4#}/!1!1#S#k#~U}!2%+! &(8&f.&3A- }!2%!,&6d-,&18&b A07!,&78&b A0,! !%.0 *3!%!(#   !*#   #~,%#+  !%!(#  5!*#  5#~,%#+ 5!%!(#  !!*#  !#~,%#+ !!%!(#  R!*#  R#~,%#+ R!*!7.0*!(!,.0(!%&3N-%! C2 +/%+!%! &(8&f.&3A- .0,!1#~U,3! }!2%*3!%!(#   !*#   #}q%#+  !%!(#  5!*#  5#}q%#+ 5!%!(#  !!*#  !#}q%#+ !!%!(#  R!*#  R#}q%#+ R!(&3N0(!%&3N-%!,C2 +/%+! }!2 *3!%!(#   !*#   #}q%#/                #t%#+  !%!(#  5!*#  5#}q%#/                #t%#+ 5!%!(#  !!*#  !#}q%#/                #t%#+ !!%!(#  R!*#  R#}q%#/                #t%#+ R!(&3N0(!%&3N-%!,C2 +++5 ! !%!(&*&z 5~M%+~B*(;n%6! &@.&*p&z)))%A- ,3!%&5.0/&4%!*p#509&:!*p&) d-*&;8#50?!,#50>!*&I8&444,},#B0;& 0**3!%!*&18-,.#/                !(!*&*8.#%  -7#/6 6 6 6 6 6 6 6 #P-1!>#v#/4646464646464646#P!1!9#~u%!?#}^%#k-+#2 %5B(*FG,1OX7;QI-1!1!1#t%!;#}p%#}g%#/                !7#/ 4 4 4 4 4 4 4 4#P-7#2 %5B(*FG,1OX7;QI#k#+  !,!/.#/                !+#29?MY>+TD/2cZH@a[-1!1!1#t%!;#}p%#}g%#/                !7#29?MY>+TD/2cZH@a[#k#+  !*&%.-*! C2 +++5 ! !%!(&*&z 5}Z%+~4*(9n*6! &@.&*p&z)))%A- ,3!(&5.0H&:!*p&) d-2&I8-@!,&%.!*&;d-,8&58.#B09&4%!*p&44,},#B0?&444~d !*&I8N#B0>!@&444,},#B0+!2!*N&;8&4M.#B0/& 0**3!%!*&*8.!(!*&18-2.#   -1!1#S#/)))6)))6)))6)))6!1#P!9#~%%-7!7#/  46  46  46  46#P!+#{%!>#}2%#t%!?#~]%!/#~e%#k!2!H.#   -7!7#S#/)))6)))6)))6)))6!7#P!9#~%%-;!;#/  46  46  46  46#P!+#{%!>#}2%#t%!?#~]%!/#~e%#k#}1%!,#~4%-;!;#l!1!7#}1%#/ 4 4 4 4 4 4 4 4#P-1!1#l#k#}|   !*&%.-*! C2 +++5 ! !%!(&(&}l 5~M%+5 ! !%!(&(&}l 5}Z%+}O ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #}M#+  !%!(#  5#}M#+ 5!%!(#  !#}M#+ !!%!(#  R#}M#+ R!(&3N0(!%&3N-%! C2 +++h ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #e#+  !%!(#  5#e#+ 5!%!(#  !#e#+ !!%!(#  R#e#+ R!(&3N0(!%&3N-%! C2 +++}O ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #}O#+  !%!(#  5#}O#+ 5!%!(#  !#}O#+ !!%!(#  R#}O#+ R!(&3N0(!%&3N-%! C2 +++h ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #8#+  !%!(#  5#8#+ 5!%!(#  !#8#+ !!%!(#  R#8#+ R!(&3N0(!%&3N-%! C2 +++@ ! !%!(!*& 5~:%+~r%%(6(3! }!2 !,,3*3!*!1&(8-7.L( -,,6!(!7.L( !,o1& +0,!%!7.!,V( !1&%.-1! C2 /(+ +*3!*!1&(8-7.L( -,,6!(!7.L( !,i1& +0,!%!7.!,V( !1&%.-1! C2 +++@ ! !%!(!*&%5~:%+@ ! !%!(!*& 5y%+~9%%*6(3! }!2 !,,3*3& 0,!*!;&(8-1.L( -7&%.&(}i,3!(!1.L( !7W-,!7d&[e!7A& !,D!,.0,+!%!1.!,V( !;&%.-;! C2 /(+ +*3!(!;&(8-1.L( 0,!%!1.(6!*!1.L( -7&%.&%~N,3!,!7J/%+!,!7s-1!,!1!7J-1C!,!1N!7d& }7AN+V( !;&%.-;! C2 +++@ ! !%!(!*&%5y%+@ ! !%!(!*& 5~)%+}^%(%}T%6(3! }!2 !,,3*3!*!7&*8-,.}5* -1k,}TS 1!(!,.}5* !1~!+01!%!,.!1}/* !7&%.-7! C2 /(+ +*3!*!7&*8-,.}5* -1k,}TS 1!(!,.}5* !14+01!%!,.!1}/* !7&%.-7! C2 +++@ ! !%!(!*&%5~)%+@ ! !%!(!*& 5~ %+~o%(*}T%6(3! }!2 !,,3*3S 01!*!9&*8-,.}5* -7S%}+S(~T,3S !(!,.}5* !7~A-1!7}1S:~Q!1kD!7}s!1}+01+!%!,.!1}/* !9&%.-9! C2 /(+ +*3!(!9&*8-,.}5* 01!%!,.(}T!*!,.}5* -7S%}+S%}c,3!1!7}T/%+!7!1!7!1!76-7}T-;}U}1S:~QS !1!;}4D!7}++}/* !9&%.-9! C2 +++@ ! !%!(!*&%5~ %+@ ! !%!(!*& 5~t%+~-(**}U%6%}+(3! }!2 !,,3*3!*!9&(8-,.}Q( 01!%!,.!1})    !1})    }Y!(!,.}Q( ~/!1~/5}x(~%-7})    }YdD})    !7})    ~6D!7~Y!1}.]( !9&%.-9! C2 /(+ +*3!(!9&(8-,.}Q( -7~/!*!,.}Q( -1~/5}x(0?!%!,.(}U!7!1~u!1})    }|2 T})    !7!1~u}.!7!?~%-;~C!1~u!1})    }Y!;})    }Yd!;})    ~6A~I~C-;})    }|2 T!;}^-1})  4:})    !;!1~C})   :}:D~Y+]( !9&%.-9! C2 +++@ ! !%!(!*&%5~t%+@ ! !%!(!*& 5~d%+~9((*}+%6(3! }!2 !,,3*3!%!9&*8-,.!(!,.}(* !*!,.}(* -15}x(-7!1g        !1g        }H!7g        }HdDg        !7g        }AD^!1~S}N* !9&%.-9! C2 /(+ +*3!(!9&*8-,.}(* -7!*!,.}(* -15}x(0;!%!,.(}+!7!1}o!1g        U2 Tg        !7!1}o~S!7!;};!1}o!1g        }H!;g        }Hd!;g        }AA{};-;g        U2 T!;~k-1g      =:g        !;!1};g      r:}>D^+}N* !9&%.-9! C2 +++@ ! !%!(!*&%5~d%+~=1,56(}U(}+%}T}[ &y}KN-7}9 (3!*&?}D,3! &@.&(p&}C)))*A- }!2%*3!%!,&,8-*.!(!*.#   #~F%#+  !,&%.-,! C2 +/%+!*&*8-1L(~E9-;,3!;B, +!7& V(9! }!2 !7&}I?.0?!7&9.&,},0/!1&y9.L( 05!7&}I}K.02! &@.&oA-H0>*3!2&4(!H!9N-1!1&4(}iD-1&%N&(p&} )))*A.S }/* !*!7&}ID.!1!%!9&(8-1.-B!(!1.!5B% !7L(90,!9!HC,3&4(&!!>!>&!~ND-1!1&4(}iD&%N&1p0F& 0@& 01*3!2!1&*8.}5* -MS }4,3*3!B!M~3}v-;&*p!@},-+&,8.!;&;A&(8-;.-G!7&}ID.!+&78.!;.}Q( -O]( !/!,&(8.!GV( !?!,&*8.!O~/}N* !,&%.0,!MS%}U!M}s-MS }42 ++!1&%.-;&*80@!1!F}D0+!;01!+}!2 ++!7!,V(9!,&!}0! !9&4(.-9}*A}!,3!?!,&*8.S4444444} :}/* !,!?!?!*5}B(& 0,!7L(9,3*3!/!,&(8.01(3!?!,&*8.}(* -Qg} )))))}P:x~%-O}z!Qg,     =:x~%-X}z}Y}!2 !*!1L( }Q( !Q}=S4443}US44446}s_-Q5~o(-Ig        U,3!Q~%0O/%+!O!X!Qg        }>!Ig        }>dD0O+!1L( !O]( !,&%.-,!7L(9}02 ++!7& V(9+!>&4(N0>! !9}*2 ++!7&y}K.}9 +2 ! !%!(& 5~^%+2 ! !%!(&%5~^%+2 ! !%!(&(5~^%+2 ! !%!(&*5~^%+2 ! !%!(&,5~^%+2 ! !%!(&15~^%+2 ! !%!(&75~^%+2 ! !%!(&;5~^%+2 ! !%!(&95~^%+}!%(6! &@.&(p&}C)))*A-*,3& 0 *3!%! &,8-,.!(!,.#   #~F%#+  ! &%.- !*C2 +++~)2*,6,n%}U!%!(&,8&b)));A-1.07(3(3! ,3!12%/(+!1}!,3/(+!%01*3!1!,#   ->#+  !1!>#/}K}V{:}K}V{:}K}V{:}K}V{:#}6%#/  3}D  3}D  3}D  3}D#t%-?&2#}e%#/  4)  4)  4)  4)#P#+ R!1!?&*#}e%#/} [  } [  } [  } [  #P#+ 5!1!>!?#/  3~a  3~a  3~a  3~a#t%-?#/  v:  v:  v:  v:#}6%#}p%!?#/  H~/  H~/  H~/  H~/#}6%#}p%!?#/}^~5_~G}^~5_~G}^~5_~G}^~5_~G#}6%#}p%#+ !!1!,#  5-?#+ 3!1!?#/}K}V{:}K}V{:}K}V{:}K}V{:#}6%#/  3}D  3}D  3}D  3}D#t%-+&2#}e%#/  4)  4)  4)  4)#P#+ o!1!+&*#}e%#/} [  } [  } [  } [  #P#+ k!1!?!+#/  3~a  3~a  3~a  3~a#t%-+#/  v:  v:  v:  v:#}6%#}p%!+#/  H~/  H~/  H~/  H~/#}6%#}p%!+#/}^~5_~G}^~5_~G}^~5_~G}^~5_~G#}6%#}p%#+ }#!/#/)))6)))6)))6)))6!>#P#}?%#/)))6)))6)))6)))6!?#P#}?%0/!,&!.0,!1&4%.-1!7C2 +/%+!%01*3!1!,#   ->#+  !1!>#/  3}D  3}D  3}D  3}D#t%-?&2#}e%#/  4)  4)  4)  4)#P#+ R!1!?&*#}e%#/} [  } [  } [  } [  #P#+ 5!1!>!?#/  3~a  3~a  3~a  3~a#t%#}p%#/M},}%:M},}%:M},}%:M},}%:#}6%#+ !!1!,#  5-?#+ 3!1!?#/  3}D  3}D  3}D  3}D#t%-+&2#}e%#/  4)  4)  4)  4)#P#+ o!1!+&*#}e%#/} [  } [  } [  } [  #P#+ k!1!?!+#/  3~a  3~a  3~a  3~a#t%#}p%#/M},}%:M},}%:M},}%:M},}%:#}6%#+ }#!/#/)))6)))6)))6)))6!>#P#}?%#/)))6)))6)))6)))6!?#P#}?%0/!,&!.0,!1&4%.-1!7C2 ++!%&4!.07!(,3!*!(&(8.09!70,!%01!*0;*3!;!1#  R!1#  !!1L(5#> ^}c!1L(O#> ^}c#2 %(*,17;5BFGOXQI-?!1L(M#> ^}c!1L(c#> ^}c#2 %(*,17;5BFGOXQI-+#2,17;/2H@OXQIcZa[#t%->!>!>#}6%#/   :   :   :   :#}6%#t%!?!+#2 %(*9?>+5BFGMYTD->#}6%-?!>#t%-+#}2%#+  !,!+!?#/}4{}B}@}4{}B}@}4{}B}@}4{}B}@#t%!>#t%#S#}d%}&  !;!1#  o!1#  }#!1L(k#> ^}c!1L(}E#> ^}c#2 %(*,17;5BFGOXQI-?!1L(}c#> ^}c!1L(~6#> ^}c#2 %(*,17;5BFGOXQI-+#2,17;/2H@OXQIcZa[#t%->!>!>#}6%#/   :   :   :   :#}6%#t%!?!+#2 %(*9?>+5BFGMYTD->#}6%-?!>#t%-+#}2%#+ 5!,!+!?#/}4{}B}@}4{}B}@}4{}B}@}4{}B}@#t%!>#t%#S#}d%}& %!,&(.0,!1&4%.01!;&!.-;!9C2 ++(3})  }CS})~B}J}2S! D-2#G->!/#g#}o%2 !(&,8&b)));A- }!2 ! !%.0 !2})~B}J}J:~_#G0?*3!*!*#   !%#   -/#/  46  46  46  46#t%!/#/                #})#}i!>#/)))6)))6)))6)))6!/#P-/#g-+#}4#+  !7!?!/#g#}d%!7}8  !+#}d%&6d},A}&  !*&5.0*!7&%.07!%&3N-%! C2 +++~4%**6%}+%}U}[ &5N- }9 &^}k }Q( })    }|,3*3! S }/*9! !%{g      k:x}N* &%! ! &%5}B(!%&*8-(! }(* -*~%-,](^}c!(!*!,~/-*};!*}og      ~+}=^~%](}d}c!%&%.-%&49C2 ++! &5.}9 +~;((76(n}[ &45N-7}9 (3!(&*}*,3!(&(p0;!7&5.09*3!%!1&78.!,!1&,8.-?#   #+  !7!1&18->.!?#   -+#E#+, !9!>.!+!+#29?>+/2H@MYTDcZa[#E#+, !1&%.-1!;C2 +!(!7!7! 5}B(!%&4!.0 & 01*3!*!1&,8.!7!1&18-%.# , -+#}:!%!9.# , -/#}:#2 %(*,17;5BFGOXQI#+  ! !1.!+!/#2 %(*9?>+5BFGMYTD&*#}e%#/{))){))){))){)))#}2%#/W))6W))6W))6W))6#}K#}d%}&  !1&%.-1!;C2 +/%+!(!7!7! 5}B(+!7&45.}9 +}.?(*n%6!(&,8&b)));A- ,3! !%.09!%0 *3! !,#   -1#+  ! #/)))6)))6)))6)))6!1#P#/ 45& 45& 45& 45&#}g%-1!1#/  bC  bC  bC  bC#t%-7#/  b}t  b}t  b}t  b}t#t%#}p%-1#+ !! !7&*#}e%#/!}9  !}9  !}9  !}9  #~j%#+ 5! !1!1#}6%!1#/},}V}V~5},}V}V~5},}V}V~5},}V}V~5#}6%#}6%#+ R! !,#  5-1#+ 3! #/)))6)))6)))6)))6!1#P#/ 45& 45& 45& 45&#}g%-1!1#/  bC  bC  bC  bC#t%-7#/  b}t  b}t  b}t  b}t#t%#}p%-1#+ }#! !7&*#}e%#/!}9  !}9  !}9  !}9  #~j%#+ k! !1!1#}6%!1#/},}V}V~5},}V}V~5},}V}V~5},}V}V~5#}6%#}6%#+ o!,&!.0,! &4%.- !9C2 ++!(,3!*!(&(8.0(!%&4!.0 *3!*!%#   #/   4   4   4   4#P!%&!.#}Y  #E!%&R.#}Y  #E#=%-1!%L(5#> ^}.%!%L(O#> ^}.%#2 %(*,17;5BFGOXQI-7#=%!1!7#K%#/      =:      =:#=%#}X%-1#}:!%&L.#}Y  #E!%&].#}Y  #E#=%-7!%L(M#> ^}.%!%L(c#> ^}.%#2 %(*,17;5BFGOXQI-;#=%!7!;#K%#/      =:      =:#=%#}X%-7#}:#2 %(*,17;5BFGOXQI#k#+  ! !1!7#2 %(*9?>+5BFGMYTD&*#}e%#/r~L} )r~L} )r~L} )r~L} )#}2%#/_}]j6_}]j6_}]j6_}]j6#}K#}d%}&  !*!%#  3#/   4   4   4   4#P!%&r .#}Y  #E!%&= .#}Y  #E#=%-1!%L(k#> ^}.%!%L(}E#> ^}.%#2 %(*,17;5BFGOXQI-7#=%!1!7#K%#/      =:      =:#=%#}X%-1#}:!%&~X .#}Y  #E!%&}  .#}Y  #E#=%-7!%L(}c#> ^}.%!%L(~6#> ^}.%#2 %(*,17;5BFGOXQI-;#=%!7!;#K%#/      =:      =:#=%#}X%-7#}:#2 %(*,17;5BFGOXQI#k#+ 5! !1!7#2 %(*9?>+5BFGMYTD&*#}e%#/r~L} )r~L} )r~L} )r~L} )#}2%#/_}]j6_}]j6_}]j6_}]j6#}K#}d%}& %! &(.0 !%&4%.0%!*&!.-*!(C2 +++! &*&^}.%&}1?g        g      4:5}R%+g%%6!%}(*9g        U,3*3!%!1&*8.!*!,!1{x^}N* !1&%.-1!(C2 +!(!%!%! 5}B(++}g?(*n%6!(&,8&b)));A- ,3! !%.09!%0 *3! !,#   -1#+  ! !1#/  ~;}_  ~;}_  ~;}_  ~;}_#}q%#/  }{&  }{&  }{&  }{&#}g%-1!1#/}7*b}0}7*b}0}7*b}0}7*b}0#t%-7#/}7*b}S}7*b}S}7*b}S}7*b}S#t%#}p%-1#+ !! !7&*#}e%#/} [  } [  } [  } [  #~j%#+ 5! !1!1!1#}6%-1#}6%!1#/je9fje9fje9fje9f#}6%#/}V}V}V}=}V}V}V}=}V}V}V}=}V}V}V}=#t%#}6%#+ R! !,#  5-1#+ 3! !1#/  ~;}_  ~;}_  ~;}_  ~;}_#}q%#/  }{&  }{&  }{&  }{&#}g%-1!1#/}7*b}0}7*b}0}7*b}0}7*b}0#t%-7#/}7*b}S}7*b}S}7*b}S}7*b}S#t%#}p%-1#+ }#! !7&*#}e%#/} [  } [  } [  } [  #~j%#+ k! !1!1!1#}6%-1#}6%!1#/je9fje9fje9fje9f#}6%#/}V}V}V}=}V}V}V}=}V}V}V}=}V}V}V}=#t%#}6%#+ o!,&!.0,! &4%.- !9C2 ++!(,3!*!(&(8.0(!%&4!.0 *3!*!%L(5#> yr%!%L(O#> yr%#2 %(*,17;5BFGOXQI-1!1#=%!%&!.#}Y  #E!%&R.#}Y  #E#=%-7!1#K%-1#=%#/ZU     3ZU     3!7#j%!1!1#=%#=%#}X%-7#}:!%L(M#> yr%!%L(c#> yr%#2 %(*,17;5BFGOXQI-1!1#=%!%&L.#}Y  #E!%&].#}Y  #E#=%-;!1#K%-1#=%#/ZU     3ZU     3!;#j%!1!1#=%#=%#}X%-1#}:#2 %(*,17;5BFGOXQI-;#+  ! !;!7#/>}Z    =:>}Z    =:#K%#}:!1#/>}Z    =:>}Z    =:#K%#}:#2 %(*,17;5BFGOXQI#})#}d%}&  !*!%L(k#> yr%!%L(}E#> yr%#2 %(*,17;5BFGOXQI-1!1#=%!%&r .#}Y  #E!%&= .#}Y  #E#=%-7!1#K%-1#=%#/ZU     3ZU     3!7#j%!1!1#=%#=%#}X%-7#}:!%L(}c#> yr%!%L(~6#> yr%#2 %(*,17;5BFGOXQI-1!1#=%!%&~X .#}Y  #E!%&}  .#}Y  #E#=%-;!1#K%-1#=%#/ZU     3ZU     3!;#j%!1!1#=%#=%#}X%-1#}:#2 %(*,17;5BFGOXQI-;#+ 5! !;!7#/>}Z    =:>}Z    =:#K%#}:!1#/>}Z    =:>}Z    =:#K%#}:#2 %(*,17;5BFGOXQI#})#}d%}& %! &(.0 !%&4%.0%!*&!.-*!(C2 +++! &,&yr%&49g     3~Tbg      b:5}R%+~bI(*6;ng      =:g)~[~8kGg~):g}P}N~*zS~1}6:! &;}DD! &7}DD#O0+!%!(&,8&b)));A-1.07(3! &9C,3!1,3!%01*3!1!,#   -9#+  !1!9&I#}F%#+ R!1!9&F#}e%#+ !!1!9&?#}F%#/=:  =:  =:  =:  #P#+ 5!1!,#  5-?#+ 3!1!?&I#}F%#+ o!1!?&F#}e%#+ }#!1!?&?#}F%#/=:  =:  =:  =:  #P#+ k!/!9#/  4)  4)  4)  4)#}2%#}?%!?#/  4)  4)  4)  4)#}2%#}?%0/!,&!.0,!1&4%.-1!7C2 ++!(}!2%!*!(&(8.0;!%&4!.0,!*07!%01*3!7!+!1#}Y R#z%!1L(5#  y^(-9!1L(O#  y^(-?#29?>+/2H@MYTDcZa[#=%!1#}Y !#z%!9!?#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-?#}:!+!1#}Y ]#z%!1L(M#  y^(-9!1L(c#  y^(->#29?>+/2H@MYTDcZa[#=%!1#}Y L#z%!9!>#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-9#}:#2 %(*,17;5BFGOXQI#+  !,!?!9#2 %(*9?>+5BFGMYTD&*#}e%#/r~T~I)r~T~I)r~T~I)r~T~I)#}2%#/_}wq6_}wq6_}wq6_}wq6#}K#}d%}&  !7!+!1#}Y o#z%!1L(k#  y^(-9!1L(}E#  y^(-?#29?>+/2H@MYTDcZa[#=%!1#}Y }##z%!9!?#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-?#}:!+!1#}Y }3#z%!1L(}c#  y^(-9!1L(~6#  y^(->#29?>+/2H@MYTDcZa[#=%!1#}Y }M#z%!9!>#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-9#}:#2 %(*,17;5BFGOXQI#+ 5!,!?!9#2 %(*9?>+5BFGMYTD&*#}e%#/r~T~I)r~T~I)r~T~I)r~T~I)#}2%#/_}wq6_}wq6_}wq6_}wq6#}K#}d%}& %!,&(.0,!1&4%.01!7&!.-7!;C2 +/%+!1,3!%01*3!1!,#   -9#+  !1!9#/  4:  4:  4:  4:#t%-9&I#}F%#+ R!1!9&F#}e%#+ !!1!9&?#}F%#/=:  =:  =:  =:  #P#+ 5!1!,#  5-?#+ 3!1!?#/  4:  4:  4:  4:#t%-?&I#}F%#+ o!1!?&F#}e%#+ }#!1!?&?#}F%#/=:  =:  =:  =:  #P#+ k!/!9#/  4)  4)  4)  4)#}2%#}?%!?#/  4)  4)  4)  4)#}2%#}?%0/!,&!.0,!1&4%.-1!7C2 ++!(}!2 !*!(&(8.0;!%&4!.0,!*07!%01*3!7!1#   -9#/   4   4   4   4#P!+!1#  R-?#z%!1L(5#  y^(->!1L(O#  y^(-2#29?>+/2H@MYTDcZa[#=%!1#}Y !#z%!9#/  4:  4:  4:  4:#}g%-H!H!9#/  4:  4:  4:  4:#}q%-9#t%!9#}p%#}p%#/  4~C  4~C  4~C  4~C!?&I#}e%#~e%#}6%-9#E#=%!>!2#2 %(*,17;5BFGOXQI#K%->!>!>#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%->#}:!+!?!+#29?>+/2H@ %(* %(*#z%!1L(M#  y^(-?!1L(c#  y^(-2#29?>+/2H@MYTDcZa[#=%!1#}Y L#z%!9!9#29?>+/2H@MYTDcZa[#E#=%!?!2#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-9#}:#2 %(*,17;5BFGOXQI#k#+  !,!>!9#2 %(*9?>+5BFGMYTD&*#}e%#/r~T~I)r~T~I)r~T~I)r~T~I)#}2%#/_}wq6_}wq6_}wq6_}wq6#}K#}d%}&  !7!1#  3-9#/   4   4   4   4#P!+!1#  o-?#z%!1L(k#  y^(->!1L(}E#  y^(-2#29?>+/2H@MYTDcZa[#=%!1#}Y }##z%!9#/  4:  4:  4:  4:#}g%-H!H!9#/  4:  4:  4:  4:#}q%-9#t%!9#}p%#}p%#/  4~C  4~C  4~C  4~C!?&I#}e%#~e%#}6%-9#E#=%!>!2#2 %(*,17;5BFGOXQI#K%->!>!>#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%->#}:!+!?!+#29?>+/2H@ %(* %(*#z%!1L(}c#  y^(-?!1L(~6#  y^(-2#29?>+/2H@MYTDcZa[#=%!1#}Y }M#z%!9!9#29?>+/2H@MYTDcZa[#E#=%!?!2#2 %(*,17;5BFGOXQI#K%-9!9!9#/}zU%}j}r~:K_}zU%}j}r~:K_#=%#K%#/}9Q~6}h}1p#:}9Q~6}h}1p#:#=%#K%#=%#K%-9#}:#2 %(*,17;5BFGOXQI#k#+ 5!,!>!9#2 %(*9?>+5BFGMYTD&*#}e%#/r~T~I)r~T~I)r~T~I)r~T~I)#}2%#/_}wq6_}wq6_}wq6_}wq6#}K#}d%}& %!,&(.0,!1&4%.01!7&!.-7!;C2 ++(3!/#/)))}T)))}T)))}T)))}T#f#~U}!2 !(&,8&b)));A-(}!2 !%!(.0(!%&4!.01#/  4:  4:  4:  4:#/                ! &9}DD0/*3!*!*#   !/!%#   #t%-+#/                #})!+#/                #&#/  4)  4)  4)  4)#P!+#k#k!+#/                #g!+#/  46  46  46  46#})#P-9#}4#+  !1!9#}d%!1}8  !+#/  4   4   4   4 #})#}d%},A}&  !*&5.0*!1&%.01!%&3N-%!(C2 +++}w%(*6(}+}[ &5N- }9 &y^(}(* g        U,3*3! !%&%.-(&%p{g      }#:xg      =:^-*}N*9! !*}N* &%! ! &75}B(! }(* 0,!%&,8-%g}Z}+~L^aF~,:!*g      }#&xg      5&x}o}N*y^(!%!,g     bEb^}N*}k^(!(-%&49C2 ++! &5.}9 +2 ! !%!(& 5}B(+2 ! !%!(&%5}B(+2 ! !%!(&(5}B(+2 ! !%!(&*5}B(+2 ! !%!(&,5}B(+2 ! !%!(&15}B(+2 ! !%!(&75}B(+2 ! !%!(&;5}B(+2 ! !%!(&95}B(+2 ! !%!(&?5}B(+2 ! !%!(& 5z%+{,,/6*n(}U(}+}[ &}I9N-,}9 ! &@.&oA0?*3&4(!?!7N-1!1&4(}iD->!,!(!7&(8-1.-+!*5~^%!7!?C,3!%!1.0/& 01*3!,!1&(8-2.-H# , -5#/))  ))  ))  ))  #P#/ 4   4   4   4  #}/!5!5#&#P#/)))6)))6)))6)))6!5#P#/  4C  4C  4C  4C#}g%-B#/  46  46  46  46#P#/  4]  4]  4]  4]#}?%#/  47  47  47  47#}2%-F#/  4}-  4}-  4}-  4}-#}6%#/)))6)))6)))6)))6!B!F#t%!F#}p%!B#}p%#P#&#k#}d%-;,3*3!,!;}M!1.&(8-9.-@}Q( 0G!,!9!+.}Q( -O~/-X}N*}j9!,!X}N*49&%!,&49.-9!9!*5}B(!,}(*49!G~/-Q};-X}J!G}z~/g      yfxl,3!*!O!Q5~o(0X+!@!Xg        }A,}U!Gm&6&%!G})    }:!Xg        }>dD.~51!G+]( !;&%N!;A-;2 +!H# , 05+!/!2.!5#+  !1&,.-1!>}02 ++!7&4(.-7! }02 +!,&}I9.}9 +2 ! !%!(&%5z%+2 ! !%!(&(5z%+2 ! !%!(&*5z%+2 ! !%!(&,5z%+2 ! !%!(&15z%+2 ! !%!(&75z%+2 ! !%!(&;5z%+2 ! !%!(&95z%+2 ! !%!(&?5z%+~=%%%6! &}3A-,,3!%!,.0,*3!%!*!(}8  .}8  }&  !%!*!(}8 %.}8  }& %!%!*!(}8 (.}8  }& (!%!*!(}8 *.}8  }& *!%!*!(}8 ,.}8  }& ,!%!*!(}8 1.}8  }& 1!%!*!(}8 7.}8  }& 7!%!*!(}8 ;.}8  }& ;!(&9.0(!%&9.-%!,C2 +!,0%+! &;A-,,3& 0 *3! !%.!*! !(.}8  .}8  }&  ! &%.- !,C2 +++}s(%%6! &%8&oA-,,3!%!,.0,*3!%!*!(}8  &%8.}@% }K% !%!*!(}8 %&%8.}@% }K%(!%!*!(}8 (&%8.}@% }K%,!%!*!(}8 *&%8.}@% }K%7!%!*!(}8 ,&%8.}@% }K%9!%!*!(}8 1&%8.}@% }K%>!%!*!(}8 7&%8.}@% }K%/!%!*!(}8 ;&%8.}@% }K%H!(&9.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &%8.!*! !(.}8  &%8.}@% }K% ! &%.- !,C2 +++}s(%%6! &(8&}#A-,,3!%!,.0,*3!%!*!(}8  &(8.L( V( !%!*!(}8 %&(8.L( V(,!%!*!(}8 (&(8.L( V(9!%!*!(}8 *&(8.L( V(/!%!*!(}8 ,&(8.L( V(5!%!*!(}8 1&(8.L( V(O!%!*!(}8 7&(8.L( V(M!%!*!(}8 ;&(8.L( V(c!(&9.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &(8.!*! !(.}8  &(8.L( V( ! &%.- !,C2 +++}s(%%6! &*8&3A-,,3!%!,.0,*3!%!*!(}8  &*8.}5* }/* !%!*!(}8 %&*8.}5* }/*9!%!*!(}8 (&*8.}5* }/*5!%!*!(}8 *&*8.}5* }/*M!%!*!(}8 ,&*8.}5* }/*!!%!*!(}8 1&*8.}5* }/*L!%!*!(}8 7&*8.}5* }/*R!%!*!(}8 ;&*8.}5* }/*]!(&9.0(!%&3N-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &*8.!*! !(.}8  &*8.}5* }/* ! &%.- !,C2 +++}p%%%6! &}3A-,,3!%!,.0,*3!%!*!(}@% .}8  }&  !%!*!(}@%(.}8  }& %!%!*!(}@%,.}8  }& (!%!*!(}@%7.}8  }& *!%!*!(}@%9.}8  }& ,!%!*!(}@%>.}8  }& 1!%!*!(}@%/.}8  }& 7!%!*!(}@%H.}8  }& ;!(&5.0(!%&9.-%!,C2 +!,0%+! &;A-,,3& 0 *3! !%.!*!(! &%8.}@% .}8  }&  ! &%.- !,C2 +++}1(%(6! &%8&oA-,,3!%!,.0,*3!%!*!(}@% &%8.}@% }K% !%!*!(}@%(&%8.}@% }K%(!%!*!(}@%,&%8.}@% }K%,!%!*!(}@%7&%8.}@% }K%7!%!*!(}@%9&%8.}@% }K%9!%!*!(}@%>&%8.}@% }K%>!%!*!(}@%/&%8.}@% }K%/!%!*!(}@%H&%8.}@% }K%H!(&5.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &%8-1.!*!(!1.}@% &%8.}@% }K% ! &%.- !,C2 +++}a(%%6! &(8&}#A-,,3!%!,.0,*3!%!*!(}@% &(8.L( V( !%!*!(}@%(&(8.L( V(,!%!*!(}@%,&(8.L( V(9!%!*!(}@%7&(8.L( V(/!%!*!(}@%9&(8.L( V(5!%!*!(}@%>&(8.L( V(O!%!*!(}@%/&(8.L( V(M!%!*!(}@%H&(8.L( V(c!(&5.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &(8.!*!(! &%8.}@% &(8.L( V( ! &%.- !,C2 +++}a(%%6! &*8&3A-,,3!%!,.0,*3!%!*!(}@% &*8.}5* }/* !%!*!(}@%(&*8.}5* }/*9!%!*!(}@%,&*8.}5* }/*5!%!*!(}@%7&*8.}5* }/*M!%!*!(}@%9&*8.}5* }/*!!%!*!(}@%>&*8.}5* }/*L!%!*!(}@%/&*8.}5* }/*R!%!*!(}@%H&*8.}5* }/*]!(&5.0(!%&3N-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &*8.!*!(! &%8.}@% &*8.}5* }/* ! &%.- !,C2 +++}p%%%6! &}3A-,,3!%!,.0,*3!%!*!(L( .}8  }&  !%!*!(L(,.}8  }& %!%!*!(L(9.}8  }& (!%!*!(L(/.}8  }& *!%!*!(L(5.}8  }& ,!%!*!(L(O.}8  }& 1!%!*!(L(M.}8  }& 7!%!*!(L(c.}8  }& ;!(&!.0(!%&9.-%!,C2 +!,0%+! &;A-,,3& 0 *3! !%.!*!(! &(8.L( .}8  }&  ! &%.- !,C2 +++}a(%%6! &%8&oA-,,3!%!,.0,*3!%!*!(L( &%8.}@% }K% !%!*!(L(,&%8.}@% }K%(!%!*!(L(9&%8.}@% }K%,!%!*!(L(/&%8.}@% }K%7!%!*!(L(5&%8.}@% }K%9!%!*!(L(O&%8.}@% }K%>!%!*!(L(M&%8.}@% }K%/!%!*!(L(c&%8.}@% }K%H!(&!.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &%8.!*!(! &(8.L( &%8.}@% }K% ! &%.- !,C2 +++}1(%(6! &(8&}#A-,,3!%!,.0,*3!%!*!(L( &(8.L( V( !%!*!(L(,&(8.L( V(,!%!*!(L(9&(8.L( V(9!%!*!(L(/&(8.L( V(/!%!*!(L(5&(8.L( V(5!%!*!(L(O&(8.L( V(O!%!*!(L(M&(8.L( V(M!%!*!(L(c&(8.L( V(c!(&!.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &(8-1.!*!(!1.L( &(8.L( V( ! &%.- !,C2 +++}a(%%6! &*8&3A-,,3!%!,.0,*3!%!*!(L( &*8.}5* }/* !%!*!(L(,&*8.}5* }/*9!%!*!(L(9&*8.}5* }/*5!%!*!(L(/&*8.}5* }/*M!%!*!(L(5&*8.}5* }/*!!%!*!(L(O&*8.}5* }/*L!%!*!(L(M&*8.}5* }/*R!%!*!(L(c&*8.}5* }/*]!(&!.0(!%&3N-%!,C2 +!,0%+! &;A-,,3& 0 *3!%! &*8.!*!(! &(8.L( &*8.}5* }/* ! &%.- !,C2 +++] ! &@.&oA- ,3! !%.0 *3!%!(#   #+  !(&5.0(!%&5.-%! C2 +++}K ! &%8&a.&}#A- ,3! !%.0 *3!%!(#   #+  !(&5.0(!%&5.-%! C2 +++E ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  R#+ R!(&3N0(!%&3N-%! C2 +++U ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  R#+ R!(&3N0(!%&3N-%! C2 +++U ! &,8&=%.&4}TA- ,3! !%.0 *3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  R#+ R!(&3N0(!%&3N-%! C2 +++~T%%n!*! &@.&,pJ- ,3!(#   !*&%N#@#/ %(*,17;9?>+/2H@#P#H0,& 0**3!%!*&,8.!,#+  !*&%.-*! C2 +++~RX*I6;n%}T}[ &3.-+}9 !*L( -2!(J0F!,L(,0/(6& !*L(,-M!(C-O2 T& !/!FC2 T!,L( &:}L+01!*L(90?!,L(90@(3(3(3!O2 !(!@C2 !?& C-7!1A}!2 (3!(&,}L2 !F!(&%8}72 &%07!F!(&(8}L2%!,L( 0H!+#/                #+,R!/&(8!(s-7& }G,n#/                1& 01*3!+&R.!1&*A!(s!/J!1&(p!(J.!1!(W..!1}&  !1&%.-1!7C2 +!+# ,R+0c& 01*3!+&R.!1&(8.!1!?J& !1!2}7DV( !1&%.-1&,C2 +!H&,!(s-1N&5!(s-5s-;& }L,3!1!/J0>!+L(f0B!+L(]0G!+L(u0X!+L(R0Q!;07! 09!%01*3!9!1!Q.#   -Z!1!X.#   -a#2 %(*5BFG,17;OXQI-[!1!G.#   -!!1!B.#   -0#2 %(*5BFG,17;OXQI--#2 %(*,17;5BFGOXQI!c#H#+  !9!>.-9![!-#29?>+/2H@MYTDcZa[!c#H#+  !9!>.-9!Z!a#29?>+MYTD/2H@cZa[-Z!!!0#29?>+MYTD/2H@cZa[-a#2 %(*,17;5BFGOXQI!c#H#+  !9!>.-9!Z!a#29?>+/2H@MYTDcZa[!c#H#+  !1&5.01!9!>.09!7&%}*0I!7&%N07!I2 ++!;!5J0;& 01/(+&%07+(3!1!F&5}7A}!2 !?&5.&!}*2 & 01!,L( 0H&5!(!2&%N-7!?!?&[e-;d!;NJ.N-;& }7,3& 0;/(+&%0>(3!@&5.&!}*2 !@!@&[e-1d!1N09&%01*3!1->&%.-1!/J&5}L2%!9!>J!;}G2 ++!+#/                #+,R!>&%N!@J!@&[eA!7!?J!?&[eA.05(3!(& }G2 !2& }G2 & 0;& 07*3!7!@J!5N0B& 09*3!B!9!?J.0G& 01*3!+&R.!;.!1!G.}&  !;&%.0;!1&%.-1!(C2 +!9&%.-9!2C2 +!7&%.-7!>C2 +!+# ,R0c+!H&@!/sN!>s-9& }L,3!>!/J0B!>!@J0G!%!5.01!90;! 07*3!7!1#   !c#H#+  !1!G.01!7!B.07!;&%}*05!;&%N0;!52 ++!9!>J0;& 01/%+!,L( 0H(3!7&%d!(&,C},2 !2&,}72 !H&,}72 !?&*J0*!?&%80,!2&,N09& 01*3! !9!1!1&,.-(!2}LD-1&(8.07!%!1!?J.01!H0;*3!;&*~N,3!7!;&}+},!/J.07!1!;&(8.&5N01+!7!1#   -c!1!?.#   -Z#2 %(*5BFG,17;OXQI-a!,!1.#   -[!*!1.#   -!#2 %(*5BFG,17;OXQI-0#2 %(*,17;5BFGOXQI#+  !7!/.-7!a!0#29?>+/2H@MYTDcZa[#+  !7!/.-7!c!Z#29?>+MYTD/2H@cZa[-c![!!#29?>+MYTD/2H@cZa[-Z#2 %(*,17;5BFGOXQI#+  !7!/.-7!c!Z#29?>+/2H@MYTDcZa[#+  !1&5.01!7!/.07!;&,}L0>!;&,N0;!>2 +!(-1!2}72 +/(+!O,3& 01/%+!7!H&%}D},&%C,3& 01/%+!2&b }7,3& 01/%+!(&,}L,3& 01/%+!(&%8!?}L,3& 01/%+!(&(8!?}7,3& 01/%+!?!(!HJ}7,3& 01/%+! 07!%09& 01}[ &5N->#/                #+, !?&(8!(s-5& }G,n#/                1*3!1!>.!1&*A!(s!?J!1&(p!(J.!1!(W.}&  !1&%.-1!5C2 +!># , +0c&,!(s01!2&5!(s-Xs->& }L,3!1!?J0B!/&*J0Q!/&%80I!H&(}00Y!H&,}00T!>01*3!105!9!B.-1!B.-D!B.0G(3!H& }G2 !7!9#   !c#H-Z!1#   !c#H-a#2 %(*5BFG,17;OXQI-[!D#   !c#H-!!G#   !c#H-0#2 %(*5BFG,17;OXQI--#2 %(*,17;5BFGOXQI#+  !Y2 !7!/.![!-#29?>+/2H@MYTDcZa[#+  !H&*}02 !7!I.!Z!a#29?>+MYTD/2H@cZa[-Z!!!0#29?>+MYTD/2H@cZa[-a#2 %(*,17;5BFGOXQI#+  !T2 !7!Q.!Z!a#29?>+/2H@MYTDcZa[#+  +!7&5.07!5&%N01!B!G.09!5&%}L2 ++!>!XJ01+!*!2!1N-2V( !,!H!;N-7V( !%!1!?J.!;!@J.09! !1!MJ.!;!/J.0;(3!O2 !(!?C2 !+!,L(9V(9!+!,}5( }/* !;!9!F!+5~K(/%+(3!O2 !?2 !F&5}72 !7& }G2%!F&5N0 !(&%N#@#/ %(*,17;9?>+/2H@#P0c!F&B}i,3*3!9#   !c#H0Z& 01*3!1!;.!Z#+  !1&5.-1! }02 +! !;.!Z#+  !9!@.09!;!/.0;!7&%}L0%!7&%N07!%2 /*+ +*3! !;.!9#   !c#H#+  !9!@.09!;!/.0;!7&%}*0%!7&%N07!%2 +/%+!2!7!2&9}7!7!2}LA- D-1& }G2 !M!/! D0%!?!@! D07!,!*! D0 *3!+! L(9-*V(L! }5( 0}[!+!*V(M!+!}[}/*!!+!}[}/*5!;!9!(!+&5.5~K(!7!9.09!%!;.0;!1&%}L0*!1&%N01!*2 ++!+&3N}9 +~,;%,6(3!(&5P,3!*L( -,& }G2%!(&5N01!*L(907!*L(,0*!(&5C0;*3& 0(!;,3*3! !(.!%!(.#   #+  !(&5.-(!1}72 ++! !1.!%!1.#   #+  !%!7.0%! !*.0 !,&%}L0(!,&%N0,!(2 +/%+!(&9P,3!*L(901!*L(,07!*L( 0,(3!(&9C2 !,&,}72 *3! !%}5  }/  ! !7.- !%!1.-%}5  }/  ! !7.- !%!1.-%}5  }/  ! !7.- !%!1.-%}5  }/  !%!1.0%! !7.0 !,&;}*0*!,&,N0,!*2 ++!,& }G2%!(&9N0(*3! !%}5  }/  ! !(.!%!(.}5  }/  !%!1.0%! !7.0 !,&%}*0*!,&%N0,!*2 +/%+!(&,P,3!*L(901!*L(,07!*L( 0,(3!(&,C2 !,&,}72 *3! !%L  V  ! !7.- !%!1.-%L  V  ! !7.- !%!1.-%L  V  ! !7.- !%!1.-%L  V  !%!1.0%! !7.0 !,&;}*0*!,&,N0,!*2 ++!,& }G2%!(&,N0(*3! !%L  V  ! !(.!%!(.L  V  !%!1.0%! !7.0 !,&%}*0*!,&%N0,!*2 +/%+!*L(901!*L(,07!*L( 0,!(&(P,3(3!(&(C2 !,&,}72 *3! !%}@  }K  ! !7.- !%!1.-%}@  }K  ! !7.- !%!1.-%}@  }K  ! !7.- !%!1.-%}@  }K  !%!1.0%! !7.0 !,&;}*0*!,&,N0,!*2 ++!,& }G2%!(&(N0(*3! !%}@  }K  ! !(.!%!(.}@  }K  !%!1.0%! !7.0 !,&%}*0*!,&%N0,!*2 +/%+!,&,P,3*3! !%}8  }&  ! !7.- !%!1.-%}8  }&  ! !7.- !%!1.-%}8  }&  ! !7.- !%!1.-%}8  }&  !%!1.0%! !7.0 !,&;}*0(!,&,N0,!(2 ++!,& }G2 *3! !%}8  }&  !%!1.0%! !7.0 !,&%}*0(!,&%N0,!(2 +++~-%%(6}[ &3.-/}9 !?& }L,3*3!/!1V(f!/!9V(R!/!1V(!!/!9V(5!/!,V(]!/!*V(u!/!;V(~i!/!7V(L!/!/}5(u}/*M!/!/}5(L}/*9! !%!(!/&M.!/&9.5~B(!%!+.0%! !>.0 !?&%}*02!?&%N0?!22 ++!/&3N}9 +}?2(Gn%6!*&,}i,3!%!*&(p&RJ.0Y&>&;! &%}D-*D&I! D- &I8#B0?&%! 8#B0;#/H 3}*H 3}*H 3}*H 3}*#/}T 3}*}T 3}*}T 3}*}T 3}*!*D09!%0**3!*!9!*# , -7#}M->#t%-+#/  3}*  3}*  3}*  3}*#{%-/!;#~u%#+,!!*!9!*# ,R-2#}M-H#t%-@#/  3}*  3}*  3}*  3}*#{%-5!;#~u%#+,k!*!9!*# ,}#-B#}M-F#t%-G#/  3}*  3}*  3}*  3}*#{%-O!;#~u%#+,4%!*!9!*# ,}I%-X#}M-Q#t%-I#/  3}*  3}*  3}*  3}*#{%-M!;#~u%#+,}W%!*!+!/#~e%&I#}e%!?#}2%!7!>#}p%-7!7!7!7!7#/}3}y~0}&}3}y~0}&}3}y~0}&}3}y~0}&#}6%#/A}:GfA}:GfA}:GfA}:Gf#t%#}6%#/}t}d}>|}t}d}>|}t}d}>|}t}d}>|#t%#}6%#/}A}qe~(}A}qe~(}A}qe~(}A}qe~(#t%#}6%#/e},}%:e},}%:e},}%:e},}%:#t%#}6%#/))6:))6:))6:))6:#t%#}2%#+,5!*!@!5#~e%&I#}e%!?#}2%!2!H#}p%-7!7!7!7!7#/}3}y~0}&}3}y~0}&}3}y~0}&}3}y~0}&#}6%#/A}:GfA}:GfA}:GfA}:Gf#t%#}6%#/}t}d}>|}t}d}>|}t}d}>|}t}d}>|#t%#}6%#/}A}qe~(}A}qe~(}A}qe~(}A}qe~(#t%#}6%#/e},}%:e},}%:e},}%:e},}%:#t%#}6%#/))6:))6:))6:))6:#t%#}2%#+,3!*!G!O#~e%&I#}e%!?#}2%!B!F#}p%-7!7!7!7!7#/}3}y~0}&}3}y~0}&}3}y~0}&}3}y~0}&#}6%#/A}:GfA}:GfA}:GfA}:Gf#t%#}6%#/}t}d}>|}t}d}>|}t}d}>|}t}d}>|#t%#}6%#/}A}qe~(}A}qe~(}A}qe~(}A}qe~(#t%#}6%#/e},}%:e},}%:e},}%:e},}%:#t%#}6%#/))6:))6:))6:))6:#t%#}2%#+,o!*!I!M#~e%&I#}e%!?#}2%!X!Q#}p%-7!7!7!7!7#/}3}y~0}&}3}y~0}&}3}y~0}&}3}y~0}&#}6%#/A}:GfA}:GfA}:GfA}:Gf#t%#}6%#/}t}d}>|}t}d}>|}t}d}>|}t}d}>|#t%#}6%#/}A}qe~(}A}qe~(}A}qe~(}A}qe~(#t%#}6%#/e},}%:e},}%:e},}%:e},}%:#t%#}6%#/))6:))6:))6:))6:#t%#}2%#+,^%!*&b%.-*!YC2 +!1})}-}-}-:~_#G0?*3!,!%# ,!!%# ,5-;!;!?#/)))6)))6)))6)))6!%# , #P#}6%#/ 3}Su 3}Su 3}Su 3}Su#t%#}6%-9#}p%#/  3}*  3}*  3}*  3}*#t%-7#}2%&5#}e%#+  !(!7!;!9#t%#/  3}*  3}*  3}*  3}*#t%#}/#}d%}&  !,!%# ,k!%# ,3-;!;!?#/)))6)))6)))6)))6!%# ,R#P#}6%#/ 3}Su 3}Su 3}Su 3}Su#t%#}6%-9#}p%#/  3}*  3}*  3}*  3}*#t%-7#}2%&5#}e%#+ 5!(!7!;!9#t%#/  3}*  3}*  3}*  3}*#t%#}/#}d%}& %!,!%# ,4%!%# ,o-;!;!?#/)))6)))6)))6)))6!%# ,}##P#}6%#/ 3}Su 3}Su 3}Su 3}Su#t%#}6%-9#}p%#/  3}*  3}*  3}*  3}*#t%-7#}2%&5#}e%#+ !!(!7!;!9#t%#/  3}*  3}*  3}*  3}*#t%#}/#}d%}& (!,!%# ,}W%!%# ,^%-;!;!?#/)))6)))6)))6)))6!%# ,}I%#P#}6%#/ 3}Su 3}Su 3}Su 3}Su#t%#}6%-9#}p%#/  3}*  3}*  3}*  3}*#t%-7#}2%&5#}e%#+ R!(!7!;!9#t%#/  3}*  3}*  3}*  3}*#t%#}/#}d%}& *!(&,.0(!,&3N0,!%&b%.-%!YC2 +++~AY*+n76(}U}[ &4r N-G}9 !*!%&(8-X.0O(n(3! }!,3!%}!2%!G&45.05!*0B#/  4:  4:  4:  4:-10;!,0F*3!F#   0/!5!B#   -9&>#}F%#/=[  =[  =[  =[  #P#+  !F#  502!5!B#  5-?&>#}F%#/=[  =[  =[  =[  #P#+ R!F#  !0H!5!B#  !->&>#}F%#/=[  =[  =[  =[  #P#+ }#!F#  R0@!5!B#  R-+&>#}F%#/=[  =[  =[  =[  #P#+ }I%!7!/#/)))6)))6)))6)))6#P#}?%!2#/)))6)))6)))6)))6#P#}?%!H#/)))6)))6)))6)))6#P#}?%!@#/)))6)))6)))6)))6#P#}?%07!5&b%.05!F&3N0F!+!>!?!1!9#}?%#}?%#}?%#}?%01!+!>!?!;!9#}{%#}{%#}{%#}{%0;!B&3N-B!OC2 +!;#~N/(+!%}!2 !*05#/  4:  4:  4:  4:-10;!,0B*3!7!B#   #/)))6)))6)))6)))6#P#}?%!B#  5#/)))6)))6)))6)))6#P#}?%!B#  !#/)))6)))6)))6)))6#P#}?%!B#  R#/)))6)))6)))6)))6#P#}?%07!B&3N0B!1!5#   -9#}?%!5#  5-?#}?%!5#  !->#}?%!5#  R-+#}?%01!;!9#}{%!?#}{%!>#}{%!+#}{%0;!5&3N-5!OC2 +!;#~N/%+#/  4:  4:  4:  4:01#/))6b))6b))6b))6b+0;(6!1!1!1#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#D -5& P,3!7!7!7#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#[ 0Q!;!;!;#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#D 0B!*/%+!%&,}i,3!%&(p0F& 05*3!G!5&,8-B.#/)))6)))6)))6)))6!*!B.#   #P#+, !5&%.-5!FC2 ++!G!X.0O(n(3! }!,3!%}!2%#/                01!G-5&45.0B#/  4:  4:  4:  4:-70;!,0F*3!F#   0/!B!5#   -9&>#}F%#/=[  =[  =[  =[  #P#+  !F#  502!B!5#  5-?&>#}F%#/=[  =[  =[  =[  #P#+ R!F#  !0H!B!5#  !->&>#}F%#/=[  =[  =[  =[  #P#+ }#!F#  R0@!B!5#  R-+&>#}F%#/=[  =[  =[  =[  #P#+ }I%!1!/#/)))6)))6)))6)))6#P#}?%!2#/)))6)))6)))6)))6#P#}?%!H#/)))6)))6)))6)))6#P#}?%!@#/)))6)))6)))6)))6#P#}?%01!B&b%.0B!F&3N0F!+!>!?!7!9#}?%#}?%#}?%#}?%07!+!>!?!;!9#}{%#}{%#}{%#}{%0;!5&3N-5!OC2 +!;#~N/(+!%}!2 #/                01!G05#/  4:  4:  4:  4:-70;!,0B*3!1!B#   #/)))6)))6)))6)))6#P#}?%!B#  5#/)))6)))6)))6)))6#P#}?%!B#  !#/)))6)))6)))6)))6#P#}?%!B#  R#/)))6)))6)))6)))6#P#}?%01!B&3N0B!7!5#   -9#}?%!5#  5-?#}?%!5#  !->#}?%!5#  R-+#}?%07!;!9#}{%!?#}{%!>#}{%!+#}{%0;!5&3N-5!OC2 +!;#~N/%+#/                01#/  4:  4:  4:  4:07#/))6b))6b))6b))6b+0;!1!1!1#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#[ 0Q!7!7!7#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#D 05!;!;!;#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#D 0B!G+0F(3(3!B&)))n}*2 !5&)))}l;}*2 !Q!5&444}C*N-5!B&~A44}C*.-B!5!B}*D~I})   u~_})  4:~Y~_-I})  ~3g}Y}!2 ! !G&45.!%!(!F!F!,!Q!I5~8(/%+!%&(p0O! !G&45.!%!(!F(6!%&,}i,3& 05#/                -10;*3!5&,8-B!G&4y ..!B!F.#   -7#/)))6)))6)))6)))6#}2%#/))6)))6)))6)))6)#}N#/)))6)))6)))6)))6!7#/  4b  4b  4b  4b#}2%#~*%!,!B.#   -9#}6%#P#/)))6)))6)))6)))6#}2%#/)))}B)))}B)))}B)))}B#}N#P!9#P-9#+, !7!7#/  4   4   4   4 #}N#P!;#k0;!1!9#/)))6)))6)))6)))6#P#}?%01!5&%.-5!OC2 +!F!;#~U}!2%T& 05*3!5&,8-B!G&43N-X.!B!F.#   -7#~*%#/  4}w  4}w  4}w  4}w#}2%!7!7#/  4   4   4   4 #}N#}4-7#+, !G&45.!5&RJ.!7&>#}F%#/=[  =[  =[  =[  #P#+, !5&%.-5!OC2 +!X/%+#/                01!F+!G&4y .!1!1!1#29?>+/2H@MYTDcZa[#}?%-1!1!1#2,17;/2H@OXQIcZa[#}?%#[ })  ~3g5~8(!%&,}02 #/   }+   }+   }+   }+#/  46  46  46  46! &%}D- D0;#/   f   f   f   f#/  4:  4:  4:  4:! D09& 0B*3!(!B&,8- .-5!5#   !9! !F.#   -1! !,.#   -7#/)))6)))6)))6)))6#P#{%#/  46  46  46  46#}K!1#/  4b  4b  4b  4b#}2%!7#}]#/                #:!;#P#k!1#/  4:  4:  4:  4:#}/#}4!G&4y .! .# , !7#&#}4#+  !B&%.-B!OC2 ++(3!*!F}D2 !%&,}02 !%&(p0%& 05*3!(!5&,8- .-F! !*.#   -7#/))))))))))))))))#}2%#/))6)))6)))6)))6)#}N! !,.#   -1#h!1#S-;#P#/                !7#/   4   4   4   4#P!;!1#/   :   :   :   :#}6%-1#h!1#&#k#}4!F#   #k#k#+  !5&%.-5!%C2 ++!G&4r .}9 +~uR*9n16%}+}[ &4}%N-G}9 (3(3! }!,3!(&(80O!;~/gqqqqqa}[|xg     3x|^0Q(3(3(3!(,3!1!O.0X!%0B!70F*3!F&9.#}Y  0H!BL(/#  y^*0/!BL(9#  y^*02!B!1#   -?&I#}n%->#z%!BL( #  y^*-+!BL(,#  y^*-@#29?>+/2H@MYTDcZa[#=%!?#/):  ):  ):  ):  #P-?#z%!+!@#2 %(*,17;5BFGOXQI#K%-+!+!+#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!F#}Y  #E#K%-+#+,5!B!>!>#29?>+/2H@MYTDcZa[#z%!2!/#29?>+/2H@MYTDcZa[#=%!?!?#29?>+/2H@MYTDcZa[#z%!2!/#2 %(*,17;5BFGOXQI#K%-/!/!/#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!H#E#K%-/#+,!!B!+#/      }.S      }.S#=%!/#/      }.S      }.S#=%#2 %(*9?>+5BFGMYTD&*#}e%#/} [  } [  } [  } [  #P#+  !F&M.#}Y  0H!BL(f#  y^*0/!BL(]#  y^*02!B!1#  5-?&I#}n%->#z%!BL(R#  y^*-+!BL(u#  y^*-@#29?>+/2H@MYTDcZa[#=%!?#/):  ):  ):  ):  #P-?#z%!+!@#2 %(*,17;5BFGOXQI#K%-+!+!+#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!F&5.#}Y  #E#K%-+#+,3!B!>!>#29?>+/2H@MYTDcZa[#z%!2!/#29?>+/2H@MYTDcZa[#=%!?!?#29?>+/2H@MYTDcZa[#z%!2!/#2 %(*,17;5BFGOXQI#K%-/!/!/#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!H#E#K%-/#+,k!B!+#/      }.S      }.S#=%!/#/      }.S      }.S#=%#2 %(*9?>+5BFGMYTD&*#}e%#/} [  } [  } [  } [  #P#+ R!F&L.#}Y  0H!BL(J#  y^*0/!BL(}M#  y^*02!B!1#  !-?&I#}n%->#z%!BL(}##  y^*-+!BL(}>#  y^*-@#29?>+/2H@MYTDcZa[#=%!?#/):  ):  ):  ):  #P-?#z%!+!@#2 %(*,17;5BFGOXQI#K%-+!+!+#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!F&!.#}Y  #E#K%-+#+,o!B!>!>#29?>+/2H@MYTDcZa[#z%!2!/#29?>+/2H@MYTDcZa[#=%!?!?#29?>+/2H@MYTDcZa[#z%!2!/#2 %(*,17;5BFGOXQI#K%-/!/!/#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!H#E#K%-/#+,4%!B!+#/      }.S      }.S#=%!/#/      }.S      }.S#=%#2 %(*9?>+5BFGMYTD&*#}e%#/} [  } [  } [  } [  #P#+ }#!F&].#}Y  0H!BL(~k%#  y^*0/!BL(}.%#  y^*02!B!1#  R-?&I#}n%->#z%!BL(}I%#  y^*-+!BL(~_%#  y^*-@#29?>+/2H@MYTDcZa[#=%!?#/):  ):  ):  ):  #P-?#z%!+!@#2 %(*,17;5BFGOXQI#K%-+!+!+#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!F&R.#}Y  #E#K%-+#+,^%!B!>!>#29?>+/2H@MYTDcZa[#z%!2!/#29?>+/2H@MYTDcZa[#=%!?!?#29?>+/2H@MYTDcZa[#z%!2!/#2 %(*,17;5BFGOXQI#K%-/!/!/#/^}r}b%}l~ K_^}r}b%}l~ K_#=%#K%#/|}?Qw~F}U#:|}?Qw~F}U#:#=%#K%#=%!H#E#K%-/#+,}W%!B!+#/      }.S      }.S#=%!/#/      }.S      }.S#=%#2 %(*9?>+5BFGMYTD&*#}e%#/} [  } [  } [  } [  #P#+ }I%!B&b%.0B!F&3N0F!1&3N-1!XC2 +!9})  ~*S}Y}!2%!*!O.0 !Qg}L}l}U}J}l}m5bxg]~V}n~f}d~S 3^#O0/!G&4%.0B#/                02!*01*3!1!/!%# ,5->!>#/      }.S      }.S#=%->#/}Z1    }.}_}Z1    }.}_#=%#j%-?!?#K%#=%!>&}Q#}h%!%L( #> yr*!%L(,#> yr*#2 %(*,17;5BFGOXQI#}B%#K%->#}:!/!%# ,!-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(9#> yr*!%L(/#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:#2 %(*,17;5BFGOXQI#+  !B!>!?#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%->#+, !1!/!%# ,3-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(R#> yr*!%L(u#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:!/!%# ,k-+!+#/      }.S      }.S#=%-+#/}Z1    }.}_}Z1    }.}_#=%#j%-H!H#K%#=%!+&}Q#}h%!%L(]#> yr*!%L(f#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-+#}:#2 %(*,17;5BFGOXQI#+ 5!B!?!+#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-?#+,5!1!/!%# ,o-+!+#/      }.S      }.S#=%-+#/}Z1    }.}_}Z1    }.}_#=%#j%-H!H#K%#=%!+&}Q#}h%!%L(}##> yr*!%L(}>#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-+#}:!/!%# ,4%-H!H#/      }.S      }.S#=%-H#/}Z1    }.}_}Z1    }.}_#=%#j%-@!@#K%#=%!H&}Q#}h%!%L(}M#> yr*!%L(J#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-H#}:#2 %(*,17;5BFGOXQI#+ !!B!+!H#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-+#+,!!1!/!%# ,^%-H!H#/      }.S      }.S#=%-H#/}Z1    }.}_}Z1    }.}_#=%#j%-@!@#K%#=%!H&}Q#}h%!%L(}I%#> yr*!%L(~_%#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-H#}:!/!%# ,}W%-@!@#/      }.S      }.S#=%-@#/}Z1    }.}_}Z1    }.}_#=%#j%-5!5#K%#=%!@&}Q#}h%!%L(}.%#> yr*!%L(~k%#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-@#}:#2 %(*,17;5BFGOXQI#+ R!B!H!@#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-H#+,R!2!>#{%!?#{%!+#{%!H#{%02!B&3N0B!%&b%.0%!1&3N-1! C2 +/*+!9})  ~*S}Y2%+!(}!2*!*!O.0F!QgO}2C~W~3O 3xg      =:^#O0/!Qg}L}l}U}J}l}m5bxg]~V}n~f}d~S 3^#O02!G0B!*01*3!1!2!%# ,5->!>#/      }.S      }.S#=%->#/}Z1    }.}_}Z1    }.}_#=%#j%-?!?#K%#=%!>&}Q#}h%!%L( #> yr*!%L(,#> yr*#2 %(*,17;5BFGOXQI#}B%#K%->#}:!2!%# ,!-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(9#> yr*!%L(/#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:#2 %(*,17;5BFGOXQI-+#+  !B!+!/!>#K%#}:!/!?#K%#}:#2 %(*,17;5BFGOXQI#}/#}d%}&  !1!2!%# ,3->!>#/      }.S      }.S#=%->#/}Z1    }.}_}Z1    }.}_#=%#j%-?!?#K%#=%!>&}Q#}h%!%L(R#> yr*!%L(u#> yr*#2 %(*,17;5BFGOXQI#}B%#K%->#}:!2!%# ,k-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(]#> yr*!%L(f#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:#2 %(*,17;5BFGOXQI-+#+ 5!B!+!/!>#K%#}:!/!?#K%#}:#2 %(*,17;5BFGOXQI#}/#}d%}& %!1!2!%# ,o->!>#/      }.S      }.S#=%->#/}Z1    }.}_}Z1    }.}_#=%#j%-?!?#K%#=%!>&}Q#}h%!%L(}##> yr*!%L(}>#> yr*#2 %(*,17;5BFGOXQI#}B%#K%->#}:!2!%# ,4%-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(}M#> yr*!%L(J#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:#2 %(*,17;5BFGOXQI-+#+ !!B!+!/!>#K%#}:!/!?#K%#}:#2 %(*,17;5BFGOXQI#}/#}d%}& (!1!2!%# ,^%->!>#/      }.S      }.S#=%->#/}Z1    }.}_}Z1    }.}_#=%#j%-?!?#K%#=%!>&}Q#}h%!%L(}I%#> yr*!%L(~_%#> yr*#2 %(*,17;5BFGOXQI#}B%#K%->#}:!2!%# ,}W%-?!?#/      }.S      }.S#=%-?#/}Z1    }.}_}Z1    }.}_#=%#j%-+!+#K%#=%!?&}Q#}h%!%L(}.%#> yr*!%L(~k%#> yr*#2 %(*,17;5BFGOXQI#}B%#K%-?#}:#2 %(*,17;5BFGOXQI-+#+ R!B!+!/!>#K%#}:!/!?#K%#}:#2 %(*,17;5BFGOXQI#}/#}d%}& *!%&b%.0%!B&,.0B!1&3N-1!FC2 +/*++!G&4%.!2!QgO}2C~W~3O 3xg      =:^!(!*!,!75~I(/(+!(&,}i,3!G&4%.-B!(&(p&RJ.0F&p&~[! &%}D-%D&@&) !%D-%&6d.~f#G0/!%&%.~I#G02!70%*3!B!2!/!%#   !1#   #/2}l~9b2}l~9b2}l~9b2}l~9b#}2%-?#/))6 ))6 ))6 ))6 #P#/}X,~G:}X,~G:}X,~G:}X,~G:#}2%->#/  4_  4_  4_  4_#t%!>#/  4:  4:  4:  4:#t%#~@%->!>!>#}6%->!>#/5};M:5};M:5};M:5};M:#}6%#/~%}5p:~%}5p:~%}5p:~%}5p:#t%#}6%#/|}V]3|}V]3|}V]3|}V]3#t%#}6%!?&I#}n%#~*%#t%#}6%#}q%#}g%#+, !B!2!/!%#  5!1#  5#/2}l~9b2}l~9b2}l~9b2}l~9b#}2%-?#/))6 ))6 ))6 ))6 #P#/}X,~G:}X,~G:}X,~G:}X,~G:#}2%->#/  4_  4_  4_  4_#t%!>#/  4:  4:  4:  4:#t%#~@%->!>!>#}6%->!>#/5};M:5};M:5};M:5};M:#}6%#/~%}5p:~%}5p:~%}5p:~%}5p:#t%#}6%#/|}V]3|}V]3|}V]3|}V]3#t%#}6%!?&I#}n%#~*%#t%#}6%#}q%#}g%#+,R!B!2!/!%#  !!1#  !#/2}l~9b2}l~9b2}l~9b2}l~9b#}2%-?#/))6 ))6 ))6 ))6 #P#/}X,~G:}X,~G:}X,~G:}X,~G:#}2%->#/  4_  4_  4_  4_#t%!>#/  4:  4:  4:  4:#t%#~@%->!>!>#}6%->!>#/5};M:5};M:5};M:5};M:#}6%#/~%}5p:~%}5p:~%}5p:~%}5p:#t%#}6%#/|}V]3|}V]3|}V]3|}V]3#t%#}6%!?&I#}n%#~*%#t%#}6%#}q%#}g%#+,}#!B!2!/!%#  R!1#  R#/2}l~9b2}l~9b2}l~9b2}l~9b#}2%-?#/))6 ))6 ))6 ))6 #P#/}X,~G:}X,~G:}X,~G:}X,~G:#}2%->#/  4_  4_  4_  4_#t%!>#/  4:  4:  4:  4:#t%#~@%->!>!>#}6%->!>#/5};M:5};M:5};M:5};M:#}6%#/~%}5p:~%}5p:~%}5p:~%}5p:#t%#}6%#/|}V]3|}V]3|}V]3|}V]3#t%#}6%!?&I#}n%#~*%#t%#}6%#}q%#}g%#+,}I%!%&3N0%!1&3N01!B&b%.-B!FC2 ++! !G&4%.!G!(!*})~B}J>~G5~H(+! !G!(!*!,!75~f(+!G&4}%.}9 +F & ! !%!(!*&4%5};(+}P?*76,}+*}T}[ &4,N-+}9 }[ &!N-9}9 &yr*}5* k,3*3!9!7{g      }#:xg      =:^-/#O5y(!7&,8->g/2~e}=~l+~,:!/g      }#&x}o}N*y^*!>!9}(* gT~s}h}8Sz~m|^g     bEb^}N*}k^*!7&%.-7&4,C2 +*3!B}v-7&*8(}+!7{g      k:x-/}=Su}j}v&)@A-7&}S;N&:}i,3!/g      =:^-2!7&}S;}02%T!/}=05(3!7&}f9}02 g        !5S4444444}3}]2(T!2!7&)@}i2(T!5S ~Z,3}[ &5N-7g       o}N*9!7}(*9g       ox/*+!5S444444~I~D3}E2 }[ &5N-7g       5}N*9!7}(*9g       5x/(+!7& !5S%}aS4444444~4~A6}cD07+!/!/&^~.}(* -/^-H!/};};-/!/x-2!2x!/&~D~.}(* x&b~.}(* ^x!2!/&{~.}(* x&}W~.}(* ^x!/&~L~.}(* x!H}=-F}v&,8&=@A->}(*y~.^^^0/!>&}k~..}5* !FS}8}a}+05!7}!,3(}+!FS44449}sk,3!5S44444449}U_-2!/x!2^-/!/^/%+!5S4444444=:}+_-2!/x-H!2^-/g      =:}H,}+}[ &5N-7!7S44444449}/*9!7}(*9g      5 x}N*9g        !/g      =:^-@!H!2!/};^!/g      =:!@};^^^g      =_^-/!/g        UD1!/+g      5 x+/%+!5_-2!/x!2^+g}h}H~[~(},~#}B:x}=!BS}Q}a}U}/*yr*!BS%}+-BS49}42 ++!9&!.}9 (3!%}!2 !%&@.&oA07(3!(!*}D2 !(!,}D2 ! }!,3*3& &4%!7!;N- ! &4%}iD!(!;&(8- .! !*.!,5~-(!,!1&(8.0,!;&4%.-;!%}02 /*+ +*3! &4%!7!;N-?!?&4%}iD-?!(!;&(8-9.->!*!9.-9!,5}W(}!,3& !?!>!9!,5~-(+!,!1&(8.0,!;&4%.-;!%}02 +/%+! }!,3*3& &4%!7!;N- ! &4%}iD!+!*!;&(8.!,5~-(!7!;C,3!(!?&?8.!+&%&4%!7!?&;8N- ! &4%}iD&(p- ! &%~ND&,85~;(+!?&%.0?!,!1&(8.0,!;&4%.-;!%}02 +/%+*3! &4%!7!;N-9!9&4%}iD-9!+!*!;&(8.->!,5}W(}!,3& !9!+!>!,5~-(+!7!;C,3!(!?&?8.!+&%&4%!7!?&;8N-9!9&4%}iD&(p-9!9&%~ND&,85~;(+!?&%.0?!,!1&(8.0,!;&4%.-;!%}02 ++!+&4,.}9 +}A(%6%n}[ &4,N-1}9 ! !%!(!*}Q( 5}F(}!,3!*#?  07& 0**3!1!*&,8.!7#+, !*&%.-*&!C2 +!,! !%!(!1& 5};(+!1&4,.}9 +~^;*26%n%}U}[ &b}v%N-1}9 (3(3! &B}02 &*! &BN-7!7&*}iD&%.0/&%09*3! !9N&5N0?#/                0F& 07(3*3(3!*!7!?!7!?}0-+D&(8.-;!9&(8.->#   !;#   #}]!F#k!>#  5!;#  5#}]#k!>#  !!;#  !#}]#k!>#  R!;#  R#}]#k-F#~U0;!;}!-;!+}!A2 !7&5.07!;2%/(++!,}!2(! !9o2(!9&%}D,3!*}Q( -Gm0;*3!,-7&}W^%.0,!7L(}.^%!;C2 +! !%!(!G5}F(2,!*#?  0F& 0;*3!1&= .-*!;&,8.!F#+, !;&%.-;&!C2 +!7! !%!(!*& 5};(/,+!1!*#   #+,}W}o%!9&>80H!9&(80/!1&}W0.0@& 0>*3&490*! !>N-7!9i&);~N,3!7!9s0*+!1&= .!*&(8.0?& 0;*3!?!;&%.-;&b!J.-7#/  4:  4:  4:  4:#+(R!7#/  4:  4:  4:  4:#+(!!7#/  4:  4:  4:  4:#+(5!7#/  4:  4:  4:  4:#+( !;!9C2 +!1!/V(J!1!/V(]!1&,V(L!1&,V(}M!1!*V(}>!1Sb^44b }/(~6!1!9V(}c!1!1}5(}>}/*R!1!1}5(}c}/*!!@!(!>&(8-5.&,!1&R.!1&!.5~B(& 0?*3!1&}W}o%.!?&(8.L( -+~50G!,07*3!7-;&}W^%.07!;L(}.^%!+C2 +!*!1&= .!?&b!J.-2!2&b!.-B!G5}F(}!,3!+#B0F& 07*3!1&b}o%.-+!7&,8.!F#+, !7&%.-7&!C2 +!;!*!2!B!+& 5};(+!?&%.-?!9C2 +!1&,V(}7!1&b!V(M!1&,V(9!1S~P4444}j,}/(k!1!9V(}G!1!/V(g!1!*V(3!1!1}5(}G}/*5!1!1}5(3}/* !%!5.!1&= .&,!1&5.!15~B(!>!H.->! }02 +/*+!9!/}D07!9&%.09!7}!2 ++& ! !%!(!*&4%5};(+!1&b}v%.}9 +bc,>n/6,}+%}T}[ &}I~9 N-@}9 &r^,}(* g        U,3*3!@&4R.(}+!aS}(}aS444444~A~J:}+_-Dg      =:}>,3g      =:!Dg     9=:}H2%T+g      o3g      43!Dg      =:}HD-T!D}o~-!T}o+-T#O5y(!@}(*}IR0D!@# ,4R0,!a}v&18-X!T}N*r^,!X!,#0 -cg}P}N~*zS~1}6:x-Tg      }.3^g      }.b^-Z~B}N*y^,!X!Z!T};!cg:4}N}K~-m~3fx!Dg}P}N~*zS~1}6:x^!,!,#/   (  ^&   (  ^&#K%-1!1!,#j%#j%-,#j%#0 -Dg    })~1}6:x!,#0 -cg    })~1}6:x!T};!cg   5U~6!~(x};^!Dg   5U~6!~(x};^};}N*}k^,!aS%}+-aS4,}42 ++! &@.&%p&} )));A-M,3!M0X*3&b !M!ON- ! &b }iD0B&%&b !X!X&b }iD- ! &%~ND0Q!O&%80H!*!O&,8.0I! !O.&%805& 0 (3(3*3!I! &,8.#   -,#/      r:      r:#C!,#/       3       3#C!,#/      =_      =_#C#k#k#~M%}!2%! &%.- !QC2 +!H!B!O.&%8}i2%*3!(!H&*8- .}(* 0T! !%.(}+!T!Tx! !*.}(* -Dg       3U2 Tg      =:!T}o!Dg      =_U2 T(3!Tg        }>}!2 !Dg      r:}A2 !T~8/%+!T!D5}y(+}N* !H&%.-H!5C2 +/%+!(!H&*8-F.0Q& 05& 0 *3!Q! &,8.#   #/)))))))6)))))))6#P-1#/      Mb      Mb#}B%-,!,#2,17;/2H@OXQIcZa[-7&7#}F%#/r:  r:  r:  r:  #P-;#D%-G#>*r^,09!;#D -Y#>*r^,0;!@&4R.! &RJ.-H!Y# ,y^,-?!G# ,y^,->#29?>+/2H@MYTDcZa[!7&O#}n%#z%-7#/}J]J~L/U}n}=}J]J~L/U}n}=#K%#=%#+,5!H!7#/  }CzS~1}6:  }CzS~1}6:#K%!?!>#2 %(*,17;5BFGOXQI#=%#+, !H!;!9#2 %(*,17;5BFGOXQI-7!1!,#/      =)      =)#P#}x%-,#/ r)))))) r))))))#P-1#K%#/      =_      =_#=%!,!1#j%!7#K%#=%#+,!! &%.- !BC2 +*3!@&4R.!5&RJ.- ! # ,5! # ,!-,!,!,#K%#K%!,!,!,!,!,!,#/c}tAc}tAm:c}tAc}tAm:#K%#/      b_      b_#=%#K%#/~Y}9}0~Y}9}0}_:~Y}9}0~Y}9}0}_:#=%#K%#/wwwwww}Z_wwwwww}Z_#=%#K%#/~B}J}J}J}J}J}S:~B}J}J}J}J}J}S:#=%#K%#/      y_      y_#=%#K%#/wwwwww}y:wwwwww}y:#=%#K%#=%#+,5& 0H!5&%.-5!BC2 +& 0 *3!@&4!.! &18.-G!I! &,8.#   -1#/   } ))))   } ))))#P-?!@&4R.! &RJ.-5# , ->!5# ,!-,#=%-7!,#/   } ))))   } ))))#P-;#/      r_      r_#K%-+!;#K%-/#=%-9!5# ,5!,!;#j%!+!,#/      r_      r_#K%#=%#K%!,!7!>#j%#j%!/!9!7#j%#j%#=%#=%#=%-7#=%#/   } ))))   } ))))#P-,#K%#+, !G!1!?#j%!,#K%!1!7!9!,#j%#=%#K%#=%#+,5! &%.- !BC2 +*3!@&4!.!H&18.-5# ,501!@&49.!H&RJ.- !5# , -7#/z~!}(lCX~s3z~!}(lCX~s3#K%#/      ]})      ]})#=%-,&~1#}h%#/      =)      =)#P#+,!! !,&,#}e%#/=*  =*  =*  =*  #P-;#D # ,^?-9!;#D(# ,^?-;#2 %(*,17;5BFGOXQI-?#+, ! !7!,#/      ]~M      ]~M#=%-,#/  }CzS~1}a_  }CzS~1}a_#K%#=%!1!,#/}J]J~L/U}G|}J]J~L/U}G|#K%#=%#=%-,!,!,#K%!,!,!,!,#/IJ~#QJ~#~2:IJ~#QJ~#~2:#K%#/BBBBBB~A:BBBBBB~A:#=%#K%#/wwwwww~n:wwwwww~n:#=%#K%#/wwwwww}Z:wwwwww}Z:#=%#K%#/      r:      r:#=%#K%#=%!?#K%!9!;#29?>+/2H@MYTDcZa[#=%#+,5!H&%.-H!BC2 +#/))))))))))))))))0,& 0 *3!,#/))))))))))))))))#/                !Q! &,8-H.#   -,#/)))))))6)))))))6#P#/      5       5 #}x%-1#Z S4444444=) }EDS6S !1#Z%S4444444=) }ED#a%!,#/                #~l%#P!@&4!.! &18.# , #/)))))))6)))))))6#P#/     !}a3     !}a3#}0#P!H!I.#   -,#/      r:      r:#}7!,#/       3       3#}7!,#/      =_      =_#}7#P#P#P#P0,! &%.- !BC2 +!%!F.05& 0 !,#~M%,3*3!5! &,8.!@&49.! &RJ.-H# ,!!H# , !H# ,5#=%#}B%#+  ! &%.- !BC2 /(+ +& 0H*3!Q! &,8-F.#   01!F!I.#   0,!@&49.! &RJ.-G# ,!09!G# ,507!G# , 0;!@&4~D .-Y!H&%8.! &%8-G}K% !@!F.#/      =:      =:!1#}X%!1!1#K%!,#/                #}0#/      =6      =6#P!1#/                #}0-?!,!,#~3->#}7#P!9!;!7#=%#}B%#k!1#/                #C!,#/)))))))6)))))))6#P#/                #}L#P-9#}4!,#/       3       3#C-+#}4!,#/      =_      =_#C-/#}4!1!1#/)))))))6)))))))6#P-1#}]!>!,#C->!,#/      r:      r:#K%-2#~3!2#}7#P#P#k#+, !H!+!/!9#/))))))))))))))))#/                !1#/)))))))6)))))))6#P#/      5       5 #}x%-9#Z S4444444=) }EDS6S !9#Z%S4444444=) }ED#a%!1#/                #~l%#P!@&4!.! &18.# , #/)))))))6)))))))6#P-1#/     !}a3     !}a3#}0#P!,#/      r:      r:#C!?!>!;!7!1#/}8})c}q~=V~?}K}8})c}q~=V~?}K#K%#/nO}2C~W~3}>fnO}2C~W~3}>f#=%-,#j%#=%!;!7!,#=%#=%#}7#P#P#k#}i#k#k#k&:#}h%&:#~7%#}b%&6d-H&%A.-F&%8!Y.!G&%},}K% !H&%p&%A!F.0H! &%.- !BC2 +& 0 !H,3*3!Q!@&4~D .! &%8.}@% &*8-F.}(* 0T!@!F.(}+!T!Tx!F!I.}(* -Dg       3U2 Tg      =:!T}o!Dg      =_U2 T(3!Tg        }>}!2 !Dg      r:}A2 !T~8/%+!T!D5}y(+}N* ! &%.- !HC2 ++!5!@!B&,85~;(+!X&3.0X!O&3N-O!M}02 ++!@&}I~9 .}9 +}A%16! &449.0**3!*!(&%8.!(}K% !(&%.-(&44(C2 +&44(0,! 01!*07!%,3!,!1!75^%1!,!1!75~8%+&44(! ! &75~^%&449+B &%! !%!(!*!,5}v(+~fH(F67n}[ &4j N-;}9 !%,3&p&~[! &%}D-9D&@&) !9D-9&6d.~f#G0c!%&@.&oA0@!9&%.~I#G0Z!;&}I~# .0O!;&}I5.0X!;&}IR.0Q!;&5.0I! &(}D0F*3&4,!@!2N-9!9&4,}iD0?!,!2&%8-5.0+(3(3!F}!,3!2!@C,3!?&*p0>& 07#/                0Y*3!;!7&18-9.!+!7&,8.#   -T&2#}z%-D!T&*#~R%#/)}u)}u)}u)}u)}u)}u)}u)}u#P#/ ] ] ] ] ] ] ] ]#}^%-M#2 %5B(*FG,1OX7;QI#+, !9!I.!D!M#29?MY>+TD/2cZH@a[#+, !Y!T#/)6)6)6)6)6)6)6)6#P#/ }C }C }C }C }C }C }C }C#}^%#}J%0Y!7&%.-7!>C2 +!Y#/ }3 }3 }3 }3 }3 }3 }3 }3#R0M/(+#/))))))))))))))))0M/%+!?!;!+5^%/%+!M#}s%2 !?!;!+5~8%+(3(3(3!1}!2 !?&*p0G!*!5.09(3!2!@C-+,3#/                0M& 07*3!9!7&,8.#   !M#k0M!7&%.-7!GC2 +!M#~P%2(!?&(p0>#/                0Y& 0H!907*3!;&4~# .!H&RJ.!Z!c!;!H&,8.# , !1!7}@%7&(8.!1!7}@%,&(8.!1!7}@%(&(8.!1!7}@% &(8.#~6  #~2  %#~2  (#~2  *#}6%-M#}q%#}g%#+, !M!M#S!Y#k0Y!7&9.07!H&%.-H!>C2 +/%+#/                0Y+!Y#~U2 ! !;&4~# .!;&43N-B!?!;&4R.-7})   u5~H(!+}!,3! !B!?!7!;&4!.!;5~f(/*+& 0/! &(}D,3*3!;&43N!/&(p.L( &}u~-m}  C,3&5!;&4!.!/&(8.!9!/&%8.5^%+!/&5.-/!?}02 /*+ +*3(3!;&43N!/&(p.L( &}u~-m}  }D2 !9!/&%8.0B!;&4!.!/&(8.-H&5.0+& 07#/                0Y*3!H!7&18->.!B!7&,8.#   -T&2#}z%-D!T&*#~R%#/)}u)}u)}u)}u)}u)}u)}u)}u#P#/ ] ] ] ] ] ] ] ]#}^%-M#2 %5B(*FG,1OX7;QI#+, !>!+.!D!M#29?MY>+TD/2cZH@a[#+, !Y!T#/)6)6)6)6)6)6)6)6#P#/ }C }C }C }C }C }C }C }C#}^%#}J%0Y!7&%.-7&(C2 +!Y#/ }3 }3 }3 }3 }3 }3 }3 }3#R#}s%2 &5!H!B5~8%+!?!/&5.-/}*2 +/%+!*!5.0>(3(3!F}!,3!?&*p0+!2!@C,3& 07#/                0Y*3!7&18-9!;&45..!>!7&,8.#   -T&2#}z%-D!T&*#~R%#/)}u)}u)}u)}u)}u)}u)}u)}u#P#/ ] ] ] ] ] ] ] ]#}^%-M#2 %5B(*FG,1OX7;QI#+, !9!X.!D!M#29?MY>+TD/2cZH@a[#+, !Y!T#/)6)6)6)6)6)6)6)6#P#/ }C }C }C }C }C }C }C }C#}^%#}J%0Y!7&%.-7!+C2 +!Y#/ }3 }3 }3 }3 }3 }3 }3 }3#R0M/(+#/))))))))))))))))0M/%+!?!;&45.!>5^%!?&*p0+/%+!M#}s%2 !?!;&45.!>5~8%+! !?!;&4~# .!;&45.!;5~-(!2!@}D2%!(!5.0>& 07*3!>!7&,8.!7&18-9!;&4~# ..# , &5#}n%!9!O.# , &5#}n%#}1%#+  !7&%.-7!+C2 +/%+!(!5.0>! !;&43N!?!;&4R.!;&4!.!;5~f(& 07*3!>!7&,8.!7&18-9!;&4R..# , &5#}n%!9!Q.# , &5#}n%#}1%#+  !7&%.-7!GC2 ++!2&4,.-2!%}02 ++!;&4j .}9 +~#%%96}[ &45N-7}9 ! ,3! &@.&oA09!7&5.0?*3&%&4,!9!1N-,!,&4,}iD-,!7!(!1&(8-;.!*!;.5~-(!1!9C,3!,&*p0;!%!1&%8.0>& 0,*3!>!,&,8.!7!,&18-+.# , &5#}n%!?!+.# , &5#}n%#}1%#+  !,&%.-,!;C2 ++!1&4,.-1! }02 ++!7&45.}9 +}_,(+6,n}[ &4RN-,}9 &4,! &@.-1&oA-9!1&4,}iD-1,3!*}Q( #G0@& 0**3!,!*&(8.!@#+, !*&,.-*!1}02 ++! ,3!,&}I!.0>!,&}I5.0+& 01*3&4,!9!1N-*!*&4,}iD-7&*p0?!(!1&%8-/.0;(n!1!9}D-2}!,3#/                0@& 0**3!*&18-H!,&45..!;!*&,8.#   -5&2#}z%-B!5&*#~R%#/)}u)}u)}u)}u)}u)}u)}u)}u#P#/ ] ] ] ] ] ] ] ]#}^%-F#2 %5B(*FG,1OX7;QI#+, !+!H.!B!F#29?MY>+TD/2cZH@a[#+, !@!5#/)6)6)6)6)6)6)6)6#P#/ }C }C }C }C }C }C }C }C#}^%#}J%0@!*&%.-*!?C2 +!@#/ }3 }3 }3 }3 }3 }3 }3 }3#R/%+#/))))))))))))))))+#}s%}!,3!7!,&45.!;5~8%+&%!7!,&4!.!,&45.!,5~-(!2}!,3!%!/.07& 0**3!7!*&,8.!*&18-;!,&4!..# , &5#}n%!;!>.# , &5#}n%#}1%#+  !*&%.-*!?C2 ++!1&4,.-1! }02 ++!,&4R.}9 +B &(! !%!(!*!,5}v(+~#%%96}[ &45N-7}9 ! ,3! &@.&oA09!7&5.0?*3&(&4,!9!1N-,!,&4,}iD-,!7!(!1&(8-;.!*!;.5~-(!1!9C,3!,&*p0;!%!1&%8.0>& 0,*3!>!,&,8.!7!,&18-+.# , &5#}n%!?!+.# , &5#}n%#}1%#+  !,&%.-,!;C2 ++!1&4,.-1! }02 ++!7&45.}9 +~_((;6%n}[ &4RN-1}9 &4,! &@.-,&oA-9!,&4,}iD-,,3!*}Q( #G0+& 0**3!1!*&(8.!+#+, !*&,.-*!,}02 ++! ,3!1&}I!.0?& 0,*3&4,!9!,N-*!*&4,}iD-*!1&45.-7!(!,&%8-;.5^%&(!*!1&4!.!7!15~-(!,!9C,3!*&*p07!%!;.0;& 0**3!;!*&,8.!*&18->!1&4!..# , &5#}n%!?!>.# , &5#}n%#}1%#+  !*&%.-*!7C2 ++!,&4,.-,! }02 ++!1&4R.}9 +4?(,n(6(3(3!*})  4:}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.!(!?.#   #+  ! &%.- !9C2 +/%+!*})   3}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.!(!?.#   -,!,#}6%#+  ! &%.- !9C2 +/%+!*})  33}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.!(!?.#   -,#E-1!1#K%!1#K%#}:!,!,#29?>+/2H@MYTDcZa[#E-,!,#K%!,#K%#}:#2 %(*,17;5BFGOXQI#+  ! &%.- !9C2 +/%+!*})   :}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.!(!?.#   -,#/  4)  4)  4)  4)#}/&[#}e%!,#}]#/                #t%#~F%#+  ! &%.- !9C2 +/%+!*})   _}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.#/      =:      =:#/  4:  4:  4:  4:!(!?.#   -,#/  4)  4)  4)  4)#}/&[#}e%!,#}]#/                #t%#~F%#~@%-1#E-7!7#K%!,#E#K%#j%-;!7#K%!;#/      }k:      }k:#K%#/      r:      r:#=%#K%!7#=%#}:#/      =:      =:!1!1#29?>+/2H@MYTDcZa[#E-7!7#K%!,!,#29?>+/2H@MYTDcZa[#E#K%#j%-,!7#K%!,#/      }k:      }k:#K%#/      r:      r:#=%#K%!7#=%#}:#2 %(*,17;5BFGOXQI-,!1!,!,#&#}4#+  ! &%.- !9C2 +/%+!*})  4_}|,3! &@.&(p&}C)))*A-9}!2(& 0 *3!%! &,8-?.#/  4:  4:  4:  4:!(!?.#   #~@%#+  ! &%.- !9C2 +/%+!*})   b~6,3& @+! &@.&(p&}C)))*A-9}!2%& 0 *3!%! &,8-?.#/      =:      =:!(!?.#   -,#E-1!1#K%#}X%#}:#/      =:      =:!,!,#29?>+/2H@MYTDcZa[#E-,!,#K%#}X%#}:#2 %(*,17;5BFGOXQI#+  ! &%.- !9C2 ++&%@+&%+~s%%6&%0%(3! })  4_}|2 ! })   _}|2 ! })   :}|2 ! })  33}|2 ! })  4:}|2 ! })   3}|2 ! })   b}|2 & 0%+!%+}b?*(61}+%}U! !%](}.^%(3!%})    }|2 !%})  4:}|2 !%~/01g      =:0,*3!,!1!({};!(&%.-({}ox0,!(&*C2 +g      =:07& 0(*3!7!1!({};!(&%.-({}ox07!(&,C2 +!,}Jg      ^:x!7}Jg      k:x^g}4{a}1}q}]=:xg      k:xg      k:xg      k:xg      !|^g      } |}H}!2 g      =:0,& 0(*3!,!1!({};!(&%.-({}ox0,!(&*C2 +g      =:07& 0(*3!7!1!({};!(&%.-({}ox07!(&,C2 +g      =:0;! !,}Jg      ^:x!7}Jg      k:x^g}4{a}1}q}]=:xg      k:xg      k:xg      k:xg      !|^gO}2C~W~3O 3xg      =:^-,}N*}I^%!,g        }A,3& 0(*3!;!1!({};!(&%.-({}ox0;!(&*C2 +g      =:0,& 0(*3!,!1!({};!(&%.-({}ox0,!(&(C2 +g      =:07! !;g      k:x-;g      k:x-9g      k:xg      ^:xg      =:^!;g      93xg      r:x!,^-;}o}N*}j^%! !1!9g      -bxg      }W:x^!;}o}N*4^%& 0(g      =:0,*3!,!1!*{};!*&%.-*{}ox0,!*&*C2 +*3!7!1!({};!(&%.-({}ox07!(&,C2 +!;g      =:!,}Jg      ^:x!7}Jg      k:x^g}4{a}1}q}]=:xg      k:xg      k:xg      k:xg      !|^};x0,& 0(*3! !(&,8.-*!,!({g      k:xg      =:^-;!15}y(x}N*9!*g      =:!;g      }#&x}o}N* !(&%.-(&49C2 +! g      !]g      =:!1}o5}y(~%-?})   6!?})   6}YD})   6!%})    }YD](^^%! !?})  4 !?})  4 }:D})  4 !%})    }:D](~k^%! &44%.0*& 0(g       4!15}y(0;g      =_!15}y(09*3!*!(&*8.&45.(}+(3!(&)%}D,3! S4444444}C) }/*} }u%g      } 607/%+!*!(&*8.g        !(&I8~5~/!15}y(-,!,g      o}-}HD-7}N* !;!(}!2%T+!9!7x+}N* !(&%.-(&4(C2 ++&}W^%@+! S }/*}I^%&}W^%+}eM*;6>n%}+}[ &4RN->}9 (3! }(*}I^%-Qg        U2 !*!%&(8.0+(3!%}!,3#/))))))))))))))))0H/%+!>&45.01!*0;#/))))))))))))))))0H*3!1!;#   -F&O#}F%#/} @  } @  } @  } @  #P#+ 5!1!F&?#}F%#/=:  =:  =:  =:  #P#+  !1!;#  5-/&O#}F%#/} @  } @  } @  } @  #P#+ R!1!/&?#}F%#/=:  =:  =:  =:  #P#+ !!1!;#  !-B&O#}F%#/} @  } @  } @  } @  #P#+ k!1!B&?#}F%#/=:  =:  =:  =:  #P#+ 3!1!;#  R-2&O#}F%#/} @  } @  } @  } @  #P#+ o!1!2&?#}F%#/=:  =:  =:  =:  #P#+ }#!@#/)))6)))6)))6)))6!F#P-F#}q%#/)))6)))6)))6)))6!/#P-/#}q%#/)))6)))6)))6)))6!B#P-B#}q%#/)))6)))6)))6)))6!2#P-2#}q%0@!H!F#/))))))))))))))))#}2%#}{%!/#/))))))))))))))))#}2%#}{%!B#/))))))))))))))))#}2%#}{%!2#/))))))))))))))))#}2%#}{%0H!1&4%.01!;&3N-;!+C2 ++(3!H! #?(~k^%#}&! #?(^^%!@#})#k#~U,3!@#/  46  46  46  46#}/!H#/))6 ))6 ))6 ))6 #}&#k#~U2(!%&,}i,3!%&(p01! #>*}j^%0H! #>*4^%0@!Q#O0F! &44%.0?& 0;*3!(!;&,8-7.!H#/)[  )[  )[  )[  !*!7.#   #P-/#z%! !>&45.!;&18.-7L( .#   -B! !7L(,.#   -2#2 %(*,17;5BFGOXQI#K%-5!@!5#=%#K%#=%!B!2#29?>+/2H@MYTDcZa[!?!7L(5.#>  !?!7L(O.#>  #2 %(*,17;5BFGOXQI#K%#K%-B#}:!H!/!/#29?>+/2H@MYTDcZa[#z%! !7L(9.#   -/! !7L(/.#   -2#2 %(*,17;5BFGOXQI#K%-5!@!5#=%#K%#=%!/!2#29?>+/2H@MYTDcZa[!?!7L(M.#>  !?!7L(c.#>  #2 %(*,17;5BFGOXQI#K%#K%-/#}:#2 %(*,17;5BFGOXQI-2#+  !;!>.!2!F!B#K%#}:!F!/#K%#}:#2 %(*,17;5BFGOXQI#}/#}d%}&  !;&%.-;!1C2 ++& !>!%!(!*!,5~f(/%+(3!%}!,3#/                0F/%+! #>*}j^%0H! #>*4^%0@! &44%.09#/                0F!>-7&45.01!*0;!(0?*3!?!H#/)[  )[  )[  )[  !;#   #P-/#z%! !1L( .#   -B! !1L(,.#   -2#2 %(*,17;5BFGOXQI#K%-5!@!5#=%#K%#=%!B!2#29?>+/2H@MYTDcZa[!9!1L(5.#>  !9!1L(O.#>  #2 %(*,17;5BFGOXQI#K%#K%-B#}:!H!/!/#29?>+/2H@MYTDcZa[#z%! !1L(9.#   -/! !1L(/.#   -2#2 %(*,17;5BFGOXQI#K%-5!@!5#=%#K%#=%!/!2#29?>+/2H@MYTDcZa[!9!1L(M.#>  !9!1L(c.#>  #2 %(*,17;5BFGOXQI#K%#K%-/#}:#2 %(*,17;5BFGOXQI#+  !7!B!/#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-B#+, !?!H#/)[  )[  )[  )[  !;#  5#P-/#z%! !1L(!.#   -2! !1L(}9.#   -5#2 %(*,17;5BFGOXQI#K%-G!@!G#=%#K%#=%!2!5#29?>+/2H@MYTDcZa[!9!1L(R.#>  !9!1L(u.#>  #2 %(*,17;5BFGOXQI#K%#K%-2#}:!H!/!/#29?>+/2H@MYTDcZa[#z%! !1L(L.#   -/! !1L(~i.#   -5#2 %(*,17;5BFGOXQI#K%-G!@!G#=%#K%#=%!/!5#29?>+/2H@MYTDcZa[!9!1L(].#>  !9!1L(f.#>  #2 %(*,17;5BFGOXQI#K%#K%-/#}:#2 %(*,17;5BFGOXQI#+ 5!7!2!/#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-2#+,5!?!H#/)[  )[  )[  )[  !;#  !#P-/#z%! !1L(3.#   -5! !1L(g.#   -G#2 %(*,17;5BFGOXQI#K%-O!@!O#=%#K%#=%!5!G#29?>+/2H@MYTDcZa[!9!1L(k.#>  !9!1L(}E.#>  #2 %(*,17;5BFGOXQI#K%#K%-5#}:!H!/!/#29?>+/2H@MYTDcZa[#z%! !1L(}7.#   -/! !1L(}G.#   -G#2 %(*,17;5BFGOXQI#K%-O!@!O#=%#K%#=%!/!G#29?>+/2H@MYTDcZa[!9!1L(}c.#>  !9!1L(~6.#>  #2 %(*,17;5BFGOXQI#K%#K%-/#}:#2 %(*,17;5BFGOXQI#+ !!7!5!/#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-5#+,!!?!H#/)[  )[  )[  )[  !;#  R#P-/#z%! !1L(}#.#   -G! !1L(}>.#   -O#2 %(*,17;5BFGOXQI#K%-X!@!X#=%#K%#=%!G!O#29?>+/2H@MYTDcZa[!9!1L(o.#>  !9!1L(8.#>  #2 %(*,17;5BFGOXQI#K%#K%-G#}:!H!/!/#29?>+/2H@MYTDcZa[#z%! !1L(}M.#   -/! !1L(J.#   -O#2 %(*,17;5BFGOXQI#K%-X!@!X#=%#K%#=%!/!O#29?>+/2H@MYTDcZa[!9!1L(}3.#>  !9!1L(}+.#>  #2 %(*,17;5BFGOXQI#K%#K%-/#}:#2 %(*,17;5BFGOXQI#+ R!7!G!/#2 %(*9?>+5BFGMYTD&*#}e%#/))))))))))))))))#}2%-/#+,R!F!B#{%!2#{%!5#{%!/#{%0F!?&3N0?!7&3N07!1&4%.01!;&3N-;!+C2 +! }(*}I^%0Q+!>!F!Q!%!(!*!,5~I(+&%07+!>&4R.}9 !7+m7,1}+1n*6%}T}[ &!N-@}9 !(~/07(3!%~/-;}=-5S)))))));}sk,3g      } 60,!7!5Su}j}v&);N}{x-*!*~H}A2%!*}Jg     3}u3}>,3g      =6g        !*g        }>D0,/(+!*}C(&);.}FSu}a_0,/%+g      } 60,!(})    }Y2 !(})  o&}:2 !7g      !3x-*!*~H}A2 !701!;0**3!1~H!1}A,3!1!1^01!*!*~8~%~/-*!*xU2%/(++!1&~G!*}=S44444449~P~3}vN{xg     4}L3}>2 g      =:0,!1}C(-2& }G2 *3!*!,x0,!2&%}*0H!2&%N02!H2 ++(3!,}=S))))))))) }sS~A444444} ) }E2 !;!75}y(-,g      4V}H2 !,g      =C}>2 !,!,}=S4443}US44446}s_-*};}J!*g      !|x}>2 !@!;#O!*#-%5y(g 5    =:g r))))}P:#/              =:!7#- -9!@# , -?#K%-/#0 !/#0%};!?#/                #K%!9!@# ,5#K%#=%!9!9#/   (  ^&   (  ^&#K%->!>!9#j%#j%-9#j%->!?!?#/   (  ^&   (  ^&#K%-+!+!?#j%#j%-?#j%-+#K%!9!+#K%!>!?#K%!9!?#K%!/#j%#=%#=%#=%#=%-9#0 !9#0%};^g        }>D!*x0,+!@&!.}9 (}U!,~%! }!2 T!,}=Su}j}v&);N-2&@&) ! &%}D- D-H}L,3})   }+})  46! D/%+!2&%!HN-H!2!H}LD-2!HN&>&;! D- 8!,! !2N&);.}FSu}a_x~-}C*.&58~5++}F%%16!(&@}*,3!(&,p0?*3!%!7&(8.L( -(&}u~-m}  C,3!7&,80>!(&}u~-m}  d0(*3!*!(}M-;&;A!>},!;&%p&/A.&(8-;.-9L( &))));A&444}C;~N,3!9! !,!;.}Q( }z!1!;.}Q( 5~e(!9}Q( }.]( +!(&%N!(A-(2 ++!7&%.-7!?C2 +++}n(%16}[ &4%N-?}9 (3!%&~&)));!(g      =_^g      3})x}C*&*8N#B-%#}N#}o%2 !*&,}02 !*&(p09*3!;!?.! !;&,8.# , !%#}N#}d%}&  !;&%.-;!9C2 +!*&5}02 !*&,p0>& 0 *3!?! &(8.L( -*&}u~-m}  C,3! &,80+!*&}u~-m}  d0;*3!,!;}M-*&;A!+},!*&%p&/A.&(8-*.-9L( &))));A&444}C;~N,3!9& !*!1.}Q( }z!*!7.}Q( 5~e(!9}Q( }.]( +!;&%N!;A-;2 ++! &%.- !>C2 ++!?&4%.}9 +}r%(%n(6(3(3! &@.-,&oA-*! }*,3!%! &(8- .!,&(8&3A! N5~)(/%+!*2 /%+!%!*&(8.0 *3!%#   !(#}2%!%#  5#}2%!%#  !#}2%!%#  R#}2%0(!%&3N-%! C2 ++!(#D !(#D%.!(#D(.!(#D*.+~9((*6%n&~D}W1}5* k,3&%0**3!*&*8!*}M}F!*&%N!*A&*8&y^1.}5* S9}a~P}/*y^1!*&%.-*&4(C2 ++(3(3! &@.-*&oA-,! }*,3!(! &(8- .!*&(8&3A! N5~)(/%+!%0*!,}!2%+!(!,&(8.0 !%0**3!*!7!(#   !(#  5#}1%!(#  !!(#  R#}1%#l#U#}>-,&)%A-1&*8#(*y^1#}^%#+  !*!1h&%8.-*!,&9p-,&*8&y^1.#(* !7#}^%#/9 9 9 9 9 9 9 9 #}^%#+  !*!,h&%8.0*!7#/5 5 5 5 5 5 5 5 #}^%07!(&3N-(! C2 ++!*!%N&%e+~!%(*n%6! &@.&(p&}C)))*A-?,3!,#B09!1#B0;& 0 *3!%! &,8-,.!9!*! &*8.#,  #}2%-7#+  !(!,.!7!;!7#2/2H@5BFGOXQIMYTD#~e%#+  !70;! &%.- !?C2 +++}b%((n%6! &@.&(p&}C)))*A-7,3!*#B01& 0 *3!%! &,8-*.!(!*.#   -,#/                !,#2/2H@5BFGOXQIMYTD#}2%-,#/                !,#29?>+/2H@5BFGOXQI#}2%-,!1#}2%#+  !1!,!,#2/2H@/2H@/2H@/2H@#}2%01! &%.- !7C2 +++}& ! &@.&oA- ,3! !%.0 *3!%!(#   #U#+  !(&5.0(!%&5.-%! C2 +++J%%n! &@.&oA- ,3! !%.0 *3!%!(#   -*&;#J!*#/                #}9#/%%%%%%%%%%%%%%%%#P#k#+  !(&5.0(!%&5.-%! C2 +++~( ! &%8&a.&}#A- ,3! !%.0 *3!%!(#   #~A%#+  !(&5.0(!%&5.-%! C2 +++o%%n! &%8&a.&}#A- ,3! !%.0 *3!%!(#   -*&@#~R%!*#/                #~1#/% % % % % % % % #P#k#+  !(&5.0(!%&5.-%! C2 +++}H ! &%8&a.&}#A- ,3! !%.0 *3!%!(#   #/                #~1#/% % % % % % % % #P#+  !(&5.0(!%&5.-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #};%#+  !%!(#  5#};%#+ 5!%!(#  !#};%#+ !!%!(#  R#};%#+ R!(&3N0(!%&3N-%! C2 +++}F(%%n! &(8&f.&3A- ,3! !%.0 *3!%!(#   -*&[#}n%!*#/                #]#/%   %   %   %   #P#k#+  !%!(#  5-*&[#}n%!*#/                #]#/%   %   %   %   #P#k#+ 5!%!(#  !-*&[#}n%!*#/                #]#/%   %   %   %   #P#k#+ !!%!(#  R-*&[#}n%!*#/                #]#/%   %   %   %   #P#k#+ R!(&3N0(!%&3N-%! C2 +++)% ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #/                #]#/%   %   %   %   #P#+  !%!(#  5#/                #]#/%   %   %   %   #P#+ 5!%!(#  !#/                #]#/%   %   %   %   #P#+ !!%!(#  R#/                #]#/%   %   %   %   #P#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #~#%#+  !%!(#  5#~#%#+ 5!%!(#  !#~#%#+ !!%!(#  R#~#%#+ R!(&3N0(!%&3N-%! C2 +++~I(%%n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*&:#~7%!*#/                #~+%#/%       %       #P#k#+  !%!(#  5-*&:#~7%!*#/                #~+%#/%       %       #P#k#+ 5!%!(#  !-*&:#~7%!*#/                #~+%#/%       %       #P#k#+ !!%!(#  R-*&:#~7%!*#/                #~+%#/%       %       #P#k#+ R!(&3N0(!%&3N-%! C2 +++}1( ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #/                #~+%#/%       %       #P#+  !%!(#  5#/                #~+%#/%       %       #P#+ 5!%!(#  !#/                #~+%#/%       %       #P#+ !!%!(#  R#/                #~+%#/%       %       #P#+ R!(&3N0(!%&3N-%! C2 +++N ! &(8&f.&3A- ,3! !%.0 *3!%!(#   #~W%#+  !%!(#  5#~W%#+ 5!%!(#  !#~W%#+ !!%!(#  R#~W%#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #~W%#+  !%!(#  5#~W%#+ 5!%!(#  !#~W%#+ !!%!(#  R#~W%#+ R!(&3N0(!%&3N-%! C2 +++~,*%%n! &(8&f.&3A- ,3! !%.0 *3!%!(#   -*#/                #g#/  4:  4:  4:  4:#P!*#/                #})#/  4_  4_  4_  4_#P#k!*!*#S!*#P#k#+  !%!(#  5-*#/                #g#/  4:  4:  4:  4:#P!*#/                #})#/  4_  4_  4_  4_#P#k!*!*#S!*#P#k#+ 5!%!(#  !-*#/                #g#/  4:  4:  4:  4:#P!*#/                #})#/  4_  4_  4_  4_#P#k!*!*#S!*#P#k#+ !!%!(#  R-*#/                #g#/  4:  4:  4:  4:#P!*#/                #})#/  4_  4_  4_  4_#P#k!*!*#S!*#P#k#+ R!(&3N0(!%&3N-%! C2 +++s ! &*8&}  .&46A- ,3! !%.0 *3!%!(#   #~g%#+  !%!(#  5#~g%#+ 5!%!(#  !#~g%#+ !!%!(#  R#~g%#+ R!(&3N0(!%&3N-%! C2 +++s ! &,8&=%.&4}TA- ,3! !%.0 *3!%!(#   #~g%#+  !%!(#  5#~g%#+ 5!%!(#  !#~g%#+ !!%!(#  R#~g%#+ R!(&3N0(!%&3N-%! C2 +++}q*%%n! &*8&}  .&46A- ,3! !%.0 *3!%!(#   -*#/                #}L#/      =:      =:#P!*#/                #}0#/      =_      =_#P#k!*!*!*#}7#P#k#+  !%!(#  5-*#/                #}L#/      =:      =:#P!*#/                #}0#/      =_      =_#P#k!*!*!*#}7#P#k#+ 5!%!(#  !-*#/                #}L#/      =:      =:#P!*#/                #}0#/      =_      =_#P#k!*!*!*#}7#P#k#+ !!%!(#  R-*#/                #}L#/      =:      =:#P!*#/                #}0#/      =_      =_#P#k!*!*!*#}7#P#k#+ R!(&3N0(!%&3N-%! C2 +++~4%%(6! &@.&oA- ,3! !%.07!1&6d- &(8&5A01! &*8&5A0;! &,8&5A0 *3!%!,#   !*#   !(#   #/                #}[#}4#+  !,!1.0,!*!;.0*! !(.0(!%&5.-%!7C2 +++~;%(%n(6! &%8&a.&}#A- ,3!1&6d&*8&!A0;!1&,8&6d-1&!A09!1&5A01! !%.0 *3!%!,#   !*#   !(#   #/                #}[-7!7#2 5%B(F*G,O1X7Q;I#}4#+  !%!,#  5!*#  5!7!7#29M?Y>T+D/c2ZHa@[#}4#+ 5!,!;.0,!*!9.0*!(!1.0(!%&!.-%! C2 +++~E(((n(6! &(8&f.&3A- ,3!1&,8&6d-9&b A0?!1&6d&18&b A01!9&5A09! !%.0 *3!%!,#   !*#   !(#   #/                #}[-7!7#2 5%B(F*G,O1X7Q;I-;!;#2 %5B(*FG,1OX7;QI#}4#+  !%!,#  5!*#  5!;!;#29?MY>+TD/2cZH@a[#}4#+ 5!%!,#  !!*#  !!7!7#29M?Y>T+D/c2ZHa@[-7!7#2 %5B(*FG,1OX7;QI#}4#+ !!%!,#  R!*#  R!7!7#29?MY>+TD/2cZH@a[#}4#+ R!,!?.0,!*!1.0*!(!9.0(!%&3N-%! C2 +++~+,(*n(6! &*8&}  .&46A-?,3!1&6d- &18&4%A01! &78&4%A0>! &,8&5A0 !%!?.0?*3!%!,#   !*#   !(#   #/                #}[-7!7#2 5%B(F*G,O1X7Q;I-;!;#2 %5B(*FG,1OX7;QI-9!9#2 %(*5BFG,17;OXQI#}4#+  !%!,#  5!*#  5!9!9#29?>+MYTD/2H@cZa[#}4#+ 5!%!,#  !!*#  !!;!;#29?MY>+TD/2cZH@a[-;!;#2 %(*5BFG,17;OXQI#}4#+ !!%!,#  R!*#  R!;!;#29?>+MYTD/2H@cZa[#}4#+ R!%!,#  3!*#  3!7!7#29M?Y>T+D/c2ZHa@[-7!7#2 %5B(*FG,1OX7;QI-;!;#2 %(*5BFG,17;OXQI#}4#+ 3!%!,#  k!*#  k!;!;#29?>+MYTD/2H@cZa[#}4#+ k!%!,#  }#!*#  }#!7!7#29?MY>+TD/2cZH@a[-7!7#2 %(*5BFG,17;OXQI#}4#+ }#!%!,#  o!*#  o!7!7#29?>+MYTD/2H@cZa[#}4#+ o!,!1.0,!*!>.0*! !(.0(!%&4%.-%!?C2 +++}P9(,n(6! &,8&=%.&4}TA->,3!1&6d- &78&4(A01! &;8&4(A0+! &,8&5A0 !%!>.0>*3!%!,#   !*#   !(#   #/                #}[-;!;#2 5%B(F*G,O1X7Q;I-7!7#2 %5B(*FG,1OX7;QI-9!9#2 %(*5BFG,17;OXQI-?!?#2 %(*,17;5BFGOXQI#}4#+  !%!,#  5!*#  5!?!?#29?>+/2H@MYTDcZa[#}4#+ 5!%!,#  !!*#  !!9!9#29?>+MYTD/2H@cZa[-9!9#2 %(*,17;5BFGOXQI#}4#+ !!%!,#  R!*#  R!9!9#29?>+/2H@MYTDcZa[#}4#+ R!%!,#  3!*#  3!7!7#29?MY>+TD/2cZH@a[-7!7#2 %(*5BFG,17;OXQI-9!9#2 %(*,17;5BFGOXQI#}4#+ 3!%!,#  k!*#  k!9!9#29?>+/2H@MYTDcZa[#}4#+ k!%!,#  }#!*#  }#!7!7#29?>+MYTD/2H@cZa[-7!7#2 %(*,17;5BFGOXQI#}4#+ }#!%!,#  o!*#  o!7!7#29?>+/2H@MYTDcZa[#}4#+ o!%!,#  4%!*#  4%!;!;#29M?Y>T+D/c2ZHa@[-;!;#2 %5B(*FG,1OX7;QI-7!7#2 %(*5BFG,17;OXQI-9!9#2 %(*,17;5BFGOXQI#}4#+ 4%!%!,#  }I%!*#  }I%!9!9#29?>+/2H@MYTDcZa[#}4#+ }I%!%!,#  ^%!*#  ^%!7!7#29?>+MYTD/2H@cZa[-7!7#2 %(*,17;5BFGOXQI#}4#+ ^%!%!,#  }W%!*#  }W%!7!7#29?>+/2H@MYTDcZa[#}4#+ }W%!%!,#  b%!*#  b%!;!;#29?MY>+TD/2cZH@a[-;!;#2 %(*5BFG,17;OXQI-7!7#2 %(*,17;5BFGOXQI#}4#+ b%!%!,#  y%!*#  y%!7!7#29?>+/2H@MYTDcZa[#}4#+ y%!%!,#  r%!*#  r%!;!;#29?>+MYTD/2H@cZa[-;!;#2 %(*,17;5BFGOXQI#}4#+ r%!%!,#  =%!*#  =%!;!;#29?>+/2H@MYTDcZa[#}4#+ =%!,!1.0,!*!+.0*! !(.0(!%&4(.-%!>C2 +++~YY(Bn*6! &%.- &%p0Q(3!*&?}D,3! &(}02%& 0**3!%!*&,8- .! !(.#   #}P%#+  !*&%.-*!QC2 +/%+!*&1}i,3! &(}02%#/      =:        #/   kGg~):~h~(}A~^:}P*~(#/    })~1}6:}NJ~L/U~6!~5!*&;}DD!*&7}DD-,!,#2 %(*,17; %(*,17;-5!,!,#29?>+/2H@9?>+/2H@-B#=%0F& 0 *3!(! &,8-X.#   -,#/      =:      =:#=%-7!,!*&9}DD-1#/      R})      R})#K%!1!1#/      5       5 #}0->#}4-;!;#/      Mb      Mb#}B%-?#/      =)      =)#P#}x%-;!;#/      yS      yS#=%-9#/      y}_      y}_#=%-+#j%0;!9#D &,8&^+.# , -/!9#D(&,8&^+.# , -9#29?>+/2H@MYTDcZa[0G!/!9#2 %(*,17;5BFGOXQI09!?!?#2,17;/2H@OXQIcZa[&O#}n%#z%!>#/      }L3      }L3#P#j%0?(n!*&9C,3#/                0>#/                /%+#/      =:      =:!7!,#j%->#j%!,!7!>#j%#j%#=%!7#}X%!,#~>%-7#/      4:      4:#}0-/#}i0>!,!;!/#}40;!7#/      }If      }If#}0+07!%!X.!,!5!?!9#=%-/!;!+#}X%-,#/   } ))))   } ))))#P-2#/   }MCX~&:   }MCX~&:#K%-O#=%-H#/   } ))))   } ))))#P-@#K%!B!@#K%!F!H!@#j%!O!H!/#j%#j%!9!/!?#j%#j%!G#=%!>!;!+!2#K%#j%!+#}X%#=%!,!,#K%!,!,!,!,!,!,!,#/c}tAc}tAm:c}tAc}tAm:#K%#/      b_      b_#=%#K%#/~Y}9}0~Y}9}0}_:~Y}9}0~Y}9}0}_:#=%#K%#/wwwwww}Z_wwwwww}Z_#=%#K%#/~B}J}J}J}J}J}S:~B}J}J}J}J}J}S:#=%#K%#/      y_      y_#=%#K%#/wwwwww}y:wwwwww}y:#=%#K%#/      r_      r_#=%#K%#=%#/z~!}(lCX~&:z~!}(lCX~&:#K%!2#/}3&g@~X}o}D~5}3&g@~X}o}D~5#K%#=%#=%#=%#=%#K%#=%#=%#/      =)      =)!1!1#/                #C#}4#/))))))))))))))))#/                !1#/%       %       #}x%-,#Z S)))))));}EDS6S !,#Z%S)))))));}ED#a%#/))))))))))))))))#/                !1#/)))))))6)))))))6#P#/      5       5 #}x%-,#Z S4444444=) }EDS6S !,#Z%S4444444=) }ED#a%!1#/                #~l%#P#k#}4!1#/                #}0#k!7#}4#+  ! &%.- !QC2 +/%+!*&7A&(C,3! &(}02%& 0 *3!(! &,8-X.#   0;(n(3!*&,C-I}!,3!;#~>%#~g%#/     R~Vb     R~Vb#~&%#/     R~V3     R~V3#~c%0,/%+!;#/     R~Vb     R~Vb#~&%#/     R~V3     R~V3#~c%0,!*&%C2 !,!,#/      }kS      }kS#=%-1#/      }k}_      }k}_#=%#j%#/}P}N~*zS~1}6:}P}N~*zS~1}6:#K%/%+!,!,#/z~!}(lCX~&:z~!}(lCX~&:#K%#/      }kS      }kS#=%-1#/      }k}_      }k}_#=%-,#/  }CzS~1}6_  }CzS~1}6_#K%#=%!,#/}J]J~L/U}n|}J]J~L/U}n|#K%#=%+-,!,!,#K%!,!,!,!,#/IJ~#QJ~#~2:IJ~#QJ~#~2:#K%#/BBBBBB~A:BBBBBB~A:#=%#K%#/wwwwww~n:wwwwww~n:#=%#K%#/wwwwww}Z:wwwwww}Z:#=%#K%#/      r:      r:#=%#K%#=%!1&,#}e%#/=*  =*  =*  =*  #P-,#D # ,}WI-7!,#D(# ,}WI-,#2 %(*,17;5BFGOXQI-+#K%!7!,#29?>+/2H@MYTDcZa[#=%!+#=%!1&}8#}h%#/      =)      =)#P-,#/      =:      =:#}B%#K%!1&~1#}h%#/      =)      =)#P!,#}x%#/      =:      =:#}B%#K%0,!%!X.!I,n!,1!,#/      =:      =:!;#/                #}0#}4!,#/      =:      =:#=%#}X%+#+  ! &%.- !QC2 +/%+! &(}02 & 0 *3!(! &,8-X.#   -1!1#=%#~>%#/      k3      k3#~c%!1!*&*}D-ID-;#/      gb      gb#~&%#/     R}a3     R}a3#~c%-,!,!;#~>%#/      b:      b:#}0-+#}i#/z~!}(lCX~&:z~!}(lCX~&:#K%#/      }kS      }kS#=%-7#/      }k}_      }k}_#=%-,#/  }CzS~1}6_  }CzS~1}6_#K%#=%!,#/}J]J~L/U}n|}J]J~L/U}n|#K%#=%-,!,!,#K%!,!,!,!,!,!,!,!,!,#/tg~0}O}!}6~T~(tg~0}O}!}6~T~(#K%#/~6~8}3}{}i}T~Y~(~6~8}3}{}i}T~Y~(#=%#K%#/u}t~2~n~FZ}t~(u}t~2~n~FZ}t~(#=%#K%#/T^%T^%~*~(T^%T^%~*~(#=%#K%#/T^%T^%}Q:T^%T^%}Q:#=%#K%#/IJ~#QJ~#~2:IJ~#QJ~#~2:#=%#K%#/BBBBBB~A:BBBBBB~A:#=%#K%#/wwwwww~n:wwwwww~n:#=%#K%#/wwwwww}Z:wwwwww}Z:#=%#K%#/      r:      r:#=%#K%#=%!7&,#}e%#/=*  =*  =*  =*  #P-,#D # ,}WI-?!,#D(# ,}WI-,#2 %(*,17;5BFGOXQI-9#K%!?!,#29?>+/2H@MYTDcZa[#=%-?!9!7&~1#}h%#/      =)      =)#P#/      r:      r:#}B%-9#K%-,#/      r_      r_#=%-7#/      r_      r_!7!,#j%->#j%!,!7!>#j%#j%#=%!?!9#K%#=%#=%-,!,#=%!+#}4!;#/       4       4#P#k0,!%!X.!I,n!1#/       4       4#P!,!,#/       3       3#=%#}X%#k1!,+#+  ! &%.- !QC2 +++~W,*,}+9n(6}[ &!N-@}9 (}+!%~/!(!(x};! &?}D2 T(3! &9}*2 &%! 8&~R(A}!2 g      =:01!%}z})  4v}Y}!2 g      =:g      =_!%~R~/! &9}DD! &(}DD/%+&}W[05(3(3! &%NH7%    % +&b[&y[! &;}DD05+(3! &1}i,3!%~/0*/%+!(0*!%~/-(!(^!(! &*}DD0(+!5}(* 0,!5}(*907!@!*#O!*~Bg        ! &*N&(}0D#-%-2#/              =:!1#- ->#=%-;#/}C)))))))}C)))))))#P-+5y(!(!,x-1#O-9!@# , -?!?#29?>+/2H@MYTDcZa[-H#=%-/!?#j%#0 !H!/!9#j%-?#j%!9!/!?#j%#j%#=%#0 !(!7x!,g        x^!(!(g   (  ^&x-*!*!(};};-(};-7!,!,g   (  ^&x-*!*!,};};-*};-,x!7!*x!(!*x!1};!(!,x^^^^!;!+#j%!2!;!>#j%-9#j%!>!9!;#j%#=%#=%#=%!+#}X%#/z~!}(lCX~&:z~!}(lCX~&:#K%!@# ,5#=%-;#0 };!;!;#29?>+/2H@MYTDcZa[#0 ^^^-(~B!(! &,}*D+0(!@&!.}9 !(+~I;(/n(6!%!%#/      Mb      Mb#}B%-?#/      =)      =)#P#}x%-%!%#/      yS      yS#=%->#/      y}_      y}_#=%-*#j%-,!*!%#=%-(#}X%-*!*#K%01#/                0%&70H*3!1!%#K%!H&,8#>*r[#=%0%!H&*}*0@!H&%N0H!@2 +!*!*#/   (  ^&   (  ^&#K%-7!7!*#j%#j%-7#j%-9!9#K%!7!9#K%-;!;!7!7#K%!1#j%#=%#=%#=%!*!,!(!*#K%-;#j%!(!(#/   (  ^&   (  ^&#K%-,!,!(#j%#j%-,#j%-+!9#K%!,!9#K%!7!+#K%!,!7#K%!;#j%#=%#=%#=%#j%!(#}X%-+#K%-(!(#=%#=%0/!1!1#/   (  ^&   (  ^&#K%-(!(!1#j%#j%-,#j%0;#/                0(&(0H*3!/!%#K%!1!(#K%#=%!;!%!%#/   (  ^&   (  ^&#K%-(!(!%#j%#j%-(#j%-2#K%!,!2#K%!;!(#K%!,!(#K%!1!%#K%-%#j%#=%#=%#=%#=%!H-@&,8-H#>*~X[#=%!%!%!H#>*r[-(#=%-%!(#j%#j%#=%0(!@&%N0H!@2 +! !*!%#K%-1!>#D &,8&yT.# , -,!>#D(&,8&yT.# , -;#2 %(*,17;5BFGOXQI-/#=%->!?&u#~7%-?!?#2 %(*9?>+5BFGMYTD#z%-?#=%-2#+, ! !>!2!?#j%#j%!+!%#K%!*!(#K%#=%!9!%!%#/   (  ^&   (  ^&#K%-*!*!%#j%#j%-%#j%-*#K%!7!*#K%!9!%#K%!7!%#K%!1#j%#=%#=%#=%#=%!,!;#29?>+/2H@MYTDcZa[#=%!1!>!/#j%#j%#=%#/                #=%#=%#+,5+~g(**}T16%}+g      } 60>(3! }=S))))))))) }sS)))))))~&) ~22 !%g        }H!%g        }>},}!2 ! }J->!%}J-%}H,3! @+!%}=-(&%!(Su}j}v!(S44444449}ED-?&%N}FSu}a}U0*!>}=-(&%!(Su}j}v!(S44444449}ED-1&%N}FSu}a}U0,(}T!1!?N-;&>}L,3*3!7-1&%.07!;!1p-9&~(}*2 +S%!9}F}a!*~A0(!*}?0%!1,3*3!(!(}T!(}?->!>x!%}o}C7S,}U!*}T}U!*~A!;!1&%N-7p&%A}F}a!*~A0(!1&%}L09!701!92 ++!,!*~A-,!(}T!(}?!,}?x!%}o}C7S,}U!*}T}U/%+!,!;}F}a+!*~A}?g      }Wfx!?}FSu}a_x! ~S0>+!>+~t,%(6!(&4,}i,3!(,3: &58-*! !(.}0!%!(.!*}*},,3 +! !%}*,6!(&%N0*&60(&61& 0*&%+0,*3!(!*C,3! !*.!%!*.}8  }&  !*!,.0*/%+++@+! !(.0*(3! !%d&*A}!,3(3! &*A}!,3! 0(/%+!(}!,3! 0(/%+! 0(*3!(!%}8  }&  !%&%.0%!(&%.-(&*A}!2%!(!*}02 ++!*&}+A0 (3!*&b }02 !(! &3.-,}*2 *3!(!%L( V( !(!%L(,V(,!(!%L(9V(9!(!%L(/V(/!(!%L(5V(5!(!%L(OV(O!(!%L(MV(M!(!%L(cV(c!(!%L(!V(!!(!%L(}9V(}9!(!%L(LV(L!(!%L(~iV(~i!(!%L(RV(R!(!%L(uV(u!(!%L(]V(]!(!%L(fV(f!%&3N0%!(&3N-(!,~N2 ++! !(~N2%*3!(!%L( V( !%&,.0%!(&,.-(! }02 +/%+!*&,}0,3! 0(/%+!(&,}0,3! 0(/%+!*&,N0,! 0(*3!(!%}8  }&  !(!%}8 %}& %!(!%}8 (}& (!(!%}8 *}& *!%&,.0%!(&,.-(!,~N2 ++!(!*}0,3*3!(!%}8  }&  !%&%.0%!(&%.-(!*C2 +++~ (%%6(3!%}!2 ! & }&  ! !%.-(&%N& }&  !%&*}02 ! & }& (! & }& %!(&*N& }&  !(&(N& }&  !%&;}02 ! & }& *!(&,N& }&  !%&?}02 ! & ! N&*A-(.- & V( ! !%!(N&}+A-(.-%&,N& V( !(&?}02 ! & V(9! & V(,!%&9N& V( !%&/N& V( !(&Y}02 ! & V(M! & V(O! & V(5! & V(/!%&5N& V( !%&ON& V( !%&MN& V( !%&cN& V( !(! &,A&M},-(N-%&!}02 ! !(.0 *3! S }/*M! S }/*5! S }/*9! S }/* ! &!.0 !%&!N-%&[}*2 +++6(%6%}T! }=-*Su}j}v&)@A-(&)@C,}+!(}!,3!%! g        U,6& 1! g      =})x!%5~E(0 !%L( &3.+V( ! @+!%!(&z;NV( !*S)))))))~Q46}sS4444444=:~P_1! ++~q+*1}+*}T76}[ &5N-2}9 (3(3!%}=-9Su}j}v-/&)@A-H&~59N-@&)}T}*! }=-;Su}j}v->&)@N&~!o}iA2 !9S%}a-?S44444445}+S~A4444445}E,3g      =:0(!;S4444444} :}]2(!?k2(!?S~A444444o}E!;S%}a-;S4444444o}cA}!,3! !%^0(/*+!;S4444444=) }]2(g        !%!%x!9S ~U!;S4444444=) }EdD0(/(+!;S%}aS44444445}+S~A4444445}E,3! ! x0(!;S ~U,3!(~B!(!95~ (&%}DD0(+!9S ~Z2(}[ &5N->g      =:!(}o}N*9!>}(*90(/(+!;S ~U,3!95~ (-+}!,3! ! };- ! }o0(/*+!>&)@A0>&445& !+&%}DD0+! }=S))))))))) }s0;+!@&)}T~N,3g      =:0(!;S4444444} :}]2(!H&}=;~N,3!%!%~B!;S4444444} :~2Dg      =:^0(/*+!/&)@}*!;S4444444} :~2C,3}[ &5N->g       o}N*9!>}(*9g       ox0(/*+}[ &5N->g       5}N*9!>}(*9g       5x0(/(+!>2 ! g      R})x}=S))))))))) }sS4444444^*}U0;+(}+!9S4443}s_-1!2!;S4444y}V~n}X:}U-9Su~Q}v}{-*&}k}/}(* x!9S}8}j}v&) A&18->}(*}W]^!;!9S4444444}3}s}U-;S44449}+S4444o}s_- !>}(*}.]-,xg      =_^-(!;_! };!,x-,^- !*&y}/}(* x!>}(*~L]^-*! !*^-*};^^!,! &r}/}(* -,x-7!(!,x-,^x^!(!,x-(!*!*!(^-(};^^! ! !7x-*x!*!*! &}I]}(* x&}j]}(* ^x! &4]}(* x&} }/}(* ^^x! &=}/}(* x&~X}/}(* ^^x^- !(!(! ^-(};^}N*9!(}=S4443}s_-*x0 !%!1};!*x!%!2}(*9!(!*};^x^0%(3! }=Su}j}v&)@A->&}S;N&:}02 !>&}S;}0,3! g      =:^- ~B! !+D/(+!>&}f9}00/& 0>!/2 ! }=S ~U,3}[ &5N->g       }Ig       5!+D}N*9!>}(*9g       5x/(+}[ &5N->g       =g       o!+D}N*9!>}(*9g       ox/%+!%! &r~m}(* x&~X~m}(* -%^-(!%};-%&} ~m}(* x!%&=~m}(* x! ^^^- ! x-%!%x! &}.~.}(* x&}I~.}(* ^x!%! &}j~.}(* x&4~.}(* ^x!(}=-9}v&,8&=@A-/}(*y~.! ^^^0 !/&}k~..}5* !9!+}F}+S}8}a}+0;!>}!,3(}+!9S44449}sk,3!;S4444444}j:}U_-%! x!%^g       6x/%+!;S4444444=:}+-;_-%! x-*!%^- }Jg      =:}H,}+}[ &5N->!>g      5 }N*9!>}(*9g      5 x}N*9!;S4444444446}s_! g      =_g      =:! g        }HD-(^-1!*!%! };^! !(!1};^^^!(};- ! g        UD1! +g      5 x+/%+!;_-%! x!%^+0(+!2&5.}9 !(+P(%6%}T(6& ! Su}j}v&)@A-%&);}02 T&(!%&~I9}*2 T& S%&~I9!%N}F}a-(S%}U! }sS }42 T&(&%! !(}skD++~L% (3!%&49P,3! g      r6x0 !%&)@}0,3!%&);N0%/(+! g      r6x0 &#I!%!%&#I}iD&z@N0%/%+!%&~A}3}L2 ! g      }#*x0 !%&{o}*,3!%&}S;.0%/%+! g      }#*x0 &=}M!%!%&=}M~ND&~Y@.0%+! !%&);.}FSu}a_x+7 ! }9 +, }[ ++~B~N}a% &49+|,   %   (   9   *   ,   ,   1   7   9   ;   7   9   9   ?   , &y9+}!>   +   >   +   /       2   H   @   5   B   F   B   F   B   F   B   F &~S?+~*?=:        U4~O~(~B~i=:}Y9}|~U}s}IAm8}1X~)}W~Z=:l~ve}d~=d~4f~D~KeM}!~Q=:)~P~f}*~5}aUf@}f~qJ}c}w=:+U~d}L~1~S}.fx}x~)v~>~F=:~Un}Z~.I}&3f}]}|Fy%Gj:}&~Kg}N5}Z}rmr}8}m}2~BSj:~-Vj~B_}@~Cmn}]}Uf{},j:p~r~+}?&}I~Ame}hW}q}|}oj:t}M}0n}G}|}^f}V}?}M}%~Q~Ej:f}>x i%~-f~ ~R}A}j}K7K:~u~P}L~Ae}t~4f]}Aei~3]K:d1}t~%}T}W}Jf~b}+~=l}!NK:~t~,3}J}-}=~!f~W~^[~0~H~-K:wF}F~p~XF}af+*t~S}1~;K:}y&~l}EC(}IfX}{}%>z7}X:t~!}%~;.~J}af)Q}>~f9f}X:~S~ZV~P0~.~Cf}h}m}&}/}vA}X:~=}gS_}g}&}rm~&~8}pu~l}v}X:~F~0U~ Vtem-uF}G~S~^}X:m~-=B?~?~rf}Q~1~&0>Q~J:}3~YRch}X}:m}8}fU}#9P~J:y4}P,~3~K}7fyf~#}wx}a~J:=}A}I~%}o~#df~.}QV}y~?_~J:~=S~>~p~j})}Uf}v~i~Hp~f~q~J:~F~s~Z~;?~I~_m~!}i~H~2}(u~0:}Ff~eZ~5~34m~?~.}wVCW~0:}F~CZ%~i~/}Jf}5}E}7~b;}e~0:}FC}D1}Gv}rf}70}FXW~@~0:}:}64R~q~S~Kf}1w}&}W}T}9~c:~j~v3}T~#}s~Cm~h-w~!]}A~c:uc~Z~Q?~%~Km~:}K6q~-^~c:~2}>~fGu~b~Km}@Tlf~f~w~c:}e}jf}M}&~5Nm8E~>~Xe[~&:}J~3}j}aCi~Am}S}OS~2}qE~&:~)s}%~s~Z}9}Im~Q%}qdO};~&:}@}J,}R~OX~Pm}AP~oV}X~=~&:}T~[X~](}YofG}B}G}J}f~h} :}kvX~EZ}G~Hm~g~Yg~K~t}M} :~]~c~E~K} ~a~8m~l^}QS}p}n} :~.}*}a~2j~,}rfV~OX}J}2j} :J~j~FxG~7}1f}p}Z~:}W}/}/~q:m}T}w~A}tE}OmkP~^~8~!}U~q:}x}1D}+}|M~Hm}I=}o~!~V}b~q:~5KA}W}D}+}+fl}p}Ynq/~*:}-}yc}Y}0~Z~Cm}Y~h~(~f*w~*:~W&~4~li}@~Hm_#~[wN~-~*:}%#~&H}S~*}If}F~)~T}J~8~X~*:~A~7}Yu~:};~jf}lX}i{x}-}l:9~+~PR}:4}AmC}:}lKp6}l:}K}n}E}T}i}cem~;~#}*}Ia~7}l:~P~-}8~3y|~!f~k}4}1~b~KY}C:~b}7k}fl5~Af}*}x~s~1j}O}C:}Ff}7)~N}j~Yfh}I}P~d!}{}C:~l}0~,}x}h*ef}+}f;}L}8;#:~k~3~[})}/m~km~Q}d}l~dM}c#:;}/}|~+(~g~!f}1v~l*}6}m#:v}wsh }[~kfE~Kn}-~j}C#:~6}*M}i~:~n~Vm~c:}z~@~1kz:}u~7}m4}f~-}sf~?}I}dx~p}dz:~CL~kI}[~k~-m~.~TU}RD~*z:}W~%}d}a~J}t~Hf3}!i}|pk):}z};}k}8~W~)}Jf}k}I~-~A~#}v):a~C~n}X~U}7~Qf}:>~AA~q}u~?_}Y}T}U}K#I}cmv}=_>}.~L}k_}s}U}z~w~S~B~[m}g~Dl}M@}h~ _(~h+}I3s}(m}.}Z}B~f}l~c~E_}4}*}?Q}&}N}Tm}M}Ro~Fz}(~)_}M~4}/}:~Y}M~[m}cj}H~Ubh}x_~K~sIr})~4}+m~G~(7}m}kE~o_8}_~M~m,~dNf~7~J)}v}O}C}h_~+~@~!n~pb}(mv}=_>}.~L~D_}s}U}z~w~S~Bhm~f}n)}5~d}H}Z_}r}P~Sm&H}Nm~ju}e}_}F}8}__}^AJ}a~=}r~2f~2#K~XT+~5_^}IJ}H~,~i~Zm}G~/~o}r,~ }{_}FR}Tg}x}B~Zm~H}E ~Sv~/~e_8}B~/}4}E~R}5m}y}c~t}S~_d}v_c~!:ro~[Cm~2~G[}a}R})~j_7~5}u}W&}Q}(m &}WG+^@}Q~;}_}1}r~@}r:}=~8n;p}>|m~Q#}^e~)~]~S:~W}|}*}3*~K]f~K~8x~8]}q}W:{}J}]}x-/~UmQG}S~*~c}H~%:Q}]}.rO}-Ef~]}e}F3S~D~/:E}D}?h~e~>}cft~[~?~R}c~Rb:}e~ +t5p.mT}2}3~=~,}Q~M:}G}vebK}]}if}j~ }l}NTb}Z:}Y}T}U}K#I}Mm~I*}@y}(}G~D:}w~=}b}j~liBm~_~>~v}8}:~o~9:~9~@:u~Wa3mo~Zv}G}R}0~::#~=}T~N~n}1}|m>}M(}?Qm~o:}3}_~U~7J~E}]fp+~)~?;G}x:~t}4~M~;Cn.m}&;H}e;g~;:)~>Q}F~Vi6m~g~:}d}B}9A~):?}C~v}0q}/}Hm}zD~:}*}3~B~E:(~h+}I3sDm}j~ }l}NTb}y:}Y}T}U}K#I}3m~^/~H~:0~=~ :~#|}x~!}E~Fef}EcQ}H~n }k:}=W~*,}|~shf?I[}f~]D~t:~Za~n~5}4~)},m}]}#6>p}-~?:}iMT~9}P^}3m};~!]~&}qC~l:p~Hb&t~*pm~2}|}5}F}@~Z~d:~7m~/}4}?~86f@}gvr~U}O~b:}F}V~*qaOcm~;}E~@};.},~^:~m~=~X~hf}o}7f~o7}h}M}1~3~w:}1~+#:}O}X}Mm6}J~j}z~?:r:~+~I(vT~9~[f~S}&~  1~#r:~j}k~S~E~u!}afg}p};~*}S3~W:~g}vd}w}r~3}jmHy~ua}%_~W:~[v}[~2~>}LJm~D~.~.~E&f~=:~.5~U~M}.Zkf}x~3:C*{~=:}Y}T}U}K#I}cm      =:        U4~O~(~B~i=:}Y9}|~U}s}IAm8}1X~)}W~Z=:l~ve}d~=d~4f~D~KeM}!~Q=:)~P~f}*~5}aUf@}f~qJ}c}w=:+U~d}L~1~S}.fx}x~)v~>~F=:~Un}Z~.I}&3f}]}|Fy%Gj:}&~Kg}N5}Z}rmr}8}m}2~BSj:~-Vj~B_}@~Cmn}]}Uf{},j:p~r~+}?&}I~Ame}hW}q}|}oj:t}M}0n}G}|}^f}V}?}M}%~Q~Ej:f}>x i%~-f~ ~R}A}j}K7K:~u~P}L~Ae}t~4f]}Aei~3]K:d1}t~%}T}W}Jf~b}+~=l}!NK:~t~,3}J}-}=~!f~W~^[~0~H~-K:wF}F~p~XF}af+*t~S}1~;K:}y&~l}EC(}IfX}{}%>z7}X:t~!}%~;.~J}af)Q}>~f9f}X:~S~ZV~P0~.~Cf}h}m}&}/}vA}X:~=}gS_}g}&}rm~&~8}pu~l}v}X:~F~0U~ Vtem-uF}G~S~^}X:m~-=B?~?~rf}Q~1~&0>Q~J:}3~YRch}X}:m}8}fU}#9P~J:y4}P,~3~K}7fyf~#}wx}a~J:=}A}I~%}o~#df~.}QV}y~?_~J:~=S~>~p~j})}Uf}v~i~Hp~f~q~J:~F~s~Z~;?~I~_m~!}i~H~2}(u~0:}Ff~eZ~5~34m~?~.}wVCW~0:}F~CZ%~i~/}Jf}5}E}7~b;}e~0:}FC}D1}Gv}rf}70}FXW~@~0:}:}64R~q~S~Kf}1w}&}W}T}9~c:~j~v3}T~#}s~Cm~h-w~!]}A~c:uc~Z~Q?~%~Km~:}K6q~-^~c:~2}>~fGu~b~Km}@Tlf~f~w~c:}e}jf}M}&~5Nm8E~>~Xe[~&:}J~3}j}aCi~Am}S}OS~2}qE~&:~)s}%~s~Z}9}Im~Q%}qdO};~&:}@}J,}R~OX~Pm}AP~oV}X~=~&:}T~[X~](}YofG}B}G}J}f~h} :}kvX~EZ}G~Hm~g~Yg~K~t}M} :~]~c~E~K} ~a~8m~l^}QS}p}n} :~.}*}a~2j~,}rfV~OX}J}2j} :J~j~FxG~7}1f}p}Z~:}W}/}/~q:m}T}w~A}tE}OmkP~^~8~!}U~q:}x}1D}+}|M~Hm}I=}o~!~V}b~q:~5KA}W}D}+}+fl}p}Ynq/~*:}-}yc}Y}0~Z~Cm}Y~h~(~f*w~*:~W&~4~li}@~Hm_#~[wN~-~*:}%#~&H}S~*}If}F~)~T}J~8~X~*:~A~7}Yu~:};~jf}lX}i{x}-}l:9~+~PR}:4}AmC}:}lKp6}l:}K}n}E}T}i}cem~;~#}*}Ia~7}l:~P~-}8~3y|~!f~k}4}1~b~KY}C:~b}7k}fl5~Af}*}x~s~1j}O}C:}Ff}7)~N}j~Yfh}I}P~d!}{}C:~l}0~,}x}h*ef}+}f;}L}8;#:~k~3~[})}/m~km~Q}d}l~dM}c#:;}/}|~+(~g~!f}1v~l*}6}m#:v}wsh }[~kfE~Kn}-~j}C#:~6}*M}i~:~n~Vm~c:}z~@~1kz:}u~7}m4}f~-}sf~?}I}dx~p}dz:~CL~kI}[~k~-m~.~TU}RD~*z:}W~%}d}a~J}t~Hf3}!i}|pk):}z};}k}8~W~)}Jf}k}I~-~A~#}v):a~C~n}X~U}7~Qf      =:        A}o~[?}i~C>3s~*}{E}0K}vfz~!}(lCX~&:}92~?)y~O~Ofz~!}(lCX;3}92~?)y~O~Qf#*}&~d?}t}R:/~p}7w=~.~4fz~K}PkJ~O~=:~E~G}Z~7}5}*}^f~t~^~3}QpU~?:=~=H}0~1~fWf}m(}+|~e~P~E:~i>P},}Cw~(m}8(~_}0~L}Sy:.}Iq}x~V}(}>f}#I~)}M~0}M~7:}^}/}rPf~=}Gf}:>~AA~q}u~?_}Y}T}U}K#I}cmv}=_>}.~L}k_}s}U}z~w~S~B~[m}g~Dl}M@}h~ _(~h+}I3s}(m}.}Z}B~f}l~c~E_}4}*}?Q}&}N}Tm}M}Ro~Fz}(~)_}M~4}/}:~Y}M~[m}cj}H~Ubh}x_~K~sIr})~4}+m~G~(7}m}kE~o_8}_~M~m,~dNf~7~J)}v}O}C}h_~+~@~!n~pb}(mv}=_>}.~L~D_}s}U}z~w~S~Bhm~f}n)}5~d}H}Z_}r}P~Sm&H}Nm~ju}e}_}F}8}__}^AJ}a~=}r~2f~2#K~XT+~5_^}IJ}H~,~i~Zm}G~/~o}r,~ }{_}FR}Tg}x}B~Zm~H}E ~Sv~/~e_8}B~/}4}E~R}5m}y}c~t}S~_d}v_c~!:ro~[Cm~2~G[}a}R})~j_7~5}u}W&}Q}(m &r-+=,}Q~;}_}1}r~@}r:}=~8n;p}>|m~Q#}^e~)~]~S:~W}|}*}3*~K]f~K~8x~8]}q}W:{}J}]}x-/~UmQG}S~*~c}H~%:Q}]}.rO}-Ef~]}e}F3S~D~/:E}D}?h~e~>}cft~[~?~R}c~Rb:}e~ +t5p.mT}2}3~=~,}Q~M:}G}vebK}]}if}j~ }l}NTb}Z:}Y}T}U}K#I}Mm~I*}@y}(}G~D:}w~=}b}j~liBm~_~>~v}8}:~o~9:~9~@:u~Wa3mo~Zv}G}R}0~::#~=}T~N~n}1}|m>}M(}?Qm~o:}3}_~U~7J~E}]fp+~)~?;G}x:~t}4~M~;Cn.m}&;H}e;g~;:)~>Q}F~Vi6m~g~:}d}B}9A~):?}C~v}0q}/}Hm}zD~:}*}3~B~E:(~h+}I3sDm}j~ }l}NTb}y:}Y}T}U}K#I}3m~^/~H~:0~=~ :~#|}x~!}E~Fef}EcQ}H~n }k:}=W~*,}|~shf?I[}f~]D~t:~Za~n~5}4~)},m}]}#6>p}-~?:}iMT~9}P^}3m};~!]~&}qC~l:p~Hb&t~*pm~2}|}5}F}@~Z~d:~7m~/}4}?~86f@}gvr~U}O~b:}F}V~*qaOcm~;}E~@};.},~^:~m~=~X~hf}o}7f~o7}h}M}1~3~w:}1~+#:}O}X}Mm6}J~j}z~?:r:~+~I(vT~9~[f~S}&~  1~#r:~j}k~S~E~u!}afg}p};~*}S3~W:~g}vd}w}r~3}jmHy~ua}%_~W:~[v}[~2~>}LJm~D~.~.~E&f~=:~.5~U~M}.Zkf}x~3:C*{~=:}Y}T}U}K#I}cmz~!}(lCX}O3      ]})  ~*zS~1p_}&}K~-m~B~&/}=}=#))))~w:f}Ewwww}Z:~V}(I~oww~n:Iy}d}OBB~A:      ~DS}P}N~*zS~1}6:}9}b~!)}=_}B:}w~J/~+9N}n:~7k}D~;}e~f}s:~P}&P~Kr~+w: &~^~.+}_5=:i_}jT}i}K~Kf~G}-}l}m|~c}P:}Y~d}k~kG}#AmU4~O~(~B~>}P:}xq~Q5~3}:}Im}16i~XX~F}P:G~c}O~G}4~;~Rf8}1X~)}W~t}P:~*}^~q}[4}B}zm~^~c~b}5Ny}P:U~D}6UP~&}#f~D~KeM}!}t}P:}J~)}-}|t}o}If}s}X~a~9~(~5}P:sn}s}Y~S~B~jf@}f~qJ}c}w}P:}C}P#~YT}w}^f~&C},}(~Y}n}P:}x~k}@o|~5~(fx}x~)v~>}o}P:+i}I}fu*.mD~)z~pq~K}P:H}=}@}Q}4~2~um}]}|Fy%~C}P:w}gP~R}P4km~7}%Jb}=~r}P:Q~J}y}?}[}S~Vmr}8}m}2~B~!}P:~pw~6~,~F~)4f}]}^~n~D}.~3}P:}7~C~n}gXD4mn}]}Uf{},}P:|v~^w=[}um}g~4~R]~q.}P:_~UG:~R}f}zfe}hW}q}|}H}P:~m}qBp~k~t}rm~E~6,~Pr}|}P:}#}@}&~(~&~>~Bf}V}?}M}%~Q}E}P:~H]}a}h~!~@}umZ~t}C-k~N}P:~4~M~Sg&W~rf~ ~R}A}j}K}D}P:}U,t}W1~34f}r~d}U~V}0:}P:~_~L~L~F#}^}rf]}Aei~3]}P:}U}78KM}:~Qf:~S~f}i}B}%}P:K~@[}.}(C4f~b}+~=l}!}(}P:}:9A:n{}rm~A}H~0~W~w}9}P:}%}e?s~W~&~!f~W~^[~0~Ha}P:~*_WT~K0|m}I~t~?y6M}P:~v>/},~!}/}zf+*t~S}1F}P:}u}h}B}f~YOif~2}@~(}m~p/}P:~%}e}W~Ne~N}sfX}{}%>z7}P:}G8}n~=%S}af}%}k}G}Co%}P:}L} ~)}Y}N~b}uf)Q}>~f9}C}R:,}|}^}K4}o}amj~8~YE}Z~c}R:}Mk}*~7~g}L~Ym}h}m}&}/}vj}R:}^}8}]D} ;}Jmq}k1s}2~>}R:~;V~_~(~X}xAm~&~8}pu~l~@}R:XD}B~IYY}Jm}p~LG~M}8~F}R:s}G}Q}v}7~8}1f-uF}G~S~^}R:~rhL~3}#F~Cmc4}n,}!~?}R:}|}fI}7}u}v}cm}Q~1~&0>~ }R:D~B}0}O~K~i}+m~j~Lk~t~0}x}R:B}n}_}#~g}H})f}8}fU}#9}B}R:}P}>7}K?q}rf~s Z~g&~9}R:~[*};~?~W~7ifyf~#}wx~a}R:RF@:}^)~Cf~^~)~+=}Q~M}R:}W~p~3~/}B}Ipf~.}QV}y~?_}R:~Or}E}q}=Z~Cf2~b#}J~fm}R:}^}oA u~_}um}v~i~Hp~f}?}R:}0}o~C~d~7~^~QmSq~ox~?~%}R:E]@}=~a~^}3m~!}i~H~2}(~v}R:~c~6n~>}DF}am@~Y}Y~9}d~e}R:}^~+#M1~G~Cf~?~.}wVC~p}R:1~K~r}@}{}.nf#}t~j~EF}F}R:?}Ec~=~W}H}If}5}E}7~b;}e}R:}g~aYk}1}tuf}{}D~Z~r~m}m}R:~Gb}>}(}6v~_f}70}FXW}v}R:~8p}JU}Lt~Rm?~dp}?~W~n}R:~L~N}P}K}Z}-~Rm}1w}&}W}T}d}R:}2~,}(}f}3~U~Pm!~M~7u}D}o}R:}c}c~2}3~b}B~Cm~h-w~!]x}R:}>Y}T4}V5~sfd}m}G~Ew};}R:L-}:_}P~I~Cm~:}K6q~-^}R:~!}?u~Q}FF.m_~?+eF^}R:}R}ms{}P}O}Hm}@Tlf~f~8}R:}]}jr}E|~d4m~P~_}]~q}U~8}R:~o~(~T}T}>[}3m8E~>~Xe~8}R:}W}U}zb}L}R}am8~A~n}7~B~8}R:~r}6wavY}am}S}OS~2}q~8}R:~)~E?}:}h~k}If:}Y~^}ih^}R:Z~n~N}?~dvnm~Q%}qdO};}R:Nb}O}E#~>~_fv~#R%~g};}R:wJ~ }e~W}qlf}AP~oV}Xx}R:S~o~I}@}Z};}jmFT~(}E~.}d}R:u}/}Kj~%h~CmG}B}G}J}f~n}R:a)Y}&~P}:4m}F}t}[}DT}v}R:i~s},}kk~E~_m~g~Yg~K~t~L}R: ~rH}|}O}F}If}Jq~r~t}t}V}R:~v}g=~#}@}{~4f~l^}QS}p}n}R:)~@}Z~k}#~%lm~Rg}wQv~p}R:gE}X~Z}s~cnfV~OX}J}2~e}R:}s|a}v[?~Cm~a)~V+}|~v}R:}5aJ}z{}m}Ym}p}Z~:}W}/}{}R:~Z}?}I}+~q}[Jm@}4~D}hg~]}R:}V~q~J-})})~YmkP~^~8~!}=}R:}*}^q~+J~9}1m~];~9ojb}R:~.}B~V}(}C~pAf}I=}o~!~V}b}R:~/d>~W~G~;sf}[}[~FY}H~D}R:}H-}A-,}Z~Qml}p}Ynq~7}R:}y}%~=~F}ac}zf}-}8}L~>~Ky}R:X~/m~)}x~/~Vm}Y~h~(~f*}y}R:~;}%}R~k}%~7}If}c~IRG~-~t}R:~I~Tdi~Ph~Pf_#~[wN~^}R:~v~H}^~j~:~w~!m~3}X~)_N~F}R:~Q}-}h~Y~OT~Rf}F~)~T}J~8~X}R:~*~t}x}L}un}Imq~%~4}5;}R}R:~]}2~d~2~t~Mwm}lX}i{x}X}R:3~c~S|H}d}Im}&~Z}p~4},~q}R:u~C}F]~J~ }MmC}:}lKp)}R:~G~r}cN~=}R~Vm}L7};R}W1}P:~:~bE>~+)8f~;~#}*}Ia/}P:}n}.~Y~*}l}=~Vm?a~+}|}_F}P:~I/~pR}2idf~k}4}1~b~KY}P:~_#~8~6v~F}^f~3y)E}e!}P:}n~Z?}x}ur~Pf}*}x~s~1j~.}P:}OTP]~p~:}Hf}w~@7~_s}@}P:}MY~YJ~iN}Ofh}I}P~d!}/}P:~;}w~7}sM~r4m~*~M}Yw+:}P:W~*):}Y}F}um}+}f;}L}8C}P:}0}me]}22}ImK}f29~Q}i}P:}v;|~S}1}o8f~Q}d}l~dM}c}P:@-3!~-~V~!m}.}s}SQ~F}#}P:}n~Y~#}yk~T}^f}1v~l*}6h}P:}*N%}n~Z}&~Pf}#~v%}X0d}P:[~(~v;0}y~!mE~Kn}-~j}+}P:}S2C}K}?}Q}fm}5};~0O}D}a}P:~)}j}&}#,~%8f~c:}z~@~1}I}P:A},~H}]~>}Z}sf}s}G}t}l}]~B}P:=~V~)}uF~&}um~?}I}dx~p}d}P:}U8}[~=}.}2~4mj}O}^}8}7~p}P:9!}V&m~M}^f~.~TU}RD~]}P:v}q}m~M~_}(~Pf~j~]N}/}(}Z}P:}R}1}x}%}m}>~rf3}!i}|py}P:~g~F}Kt~]}/}^mO~5~k}F#~l}P:~H~:~V~N}K}f~Of}k}I~-~A~#~@}P:}f~7}#&~#1~UfjA}u}(}_}X}P: ]~*zS~1}6:R}O}t~C~s}X~1|      r_}#wwwww}p_7     r:Pw~Z}J}J}J~,:~3}d}5www}p_~,}!}7~K}|}0K_~M:~m}z}( =:     ^~c: &}m]+I~D}?K~!~i~ _4~2}/L}9~v~*f     4~c: &}S]+I9}c_}=}x}y_!~&r}k9~nc}=     }#~c: &~,]+I}c}!I~Op}y_sk~%}y}d}A}[}=     3~c: &}f}N+I} }8~Q}FT}y_}y}O}W~-t~P}6m     !~c: &}m}N+I}3~O~uE~5~E_r~(}5~ChD,}=      ~c: &}S}N+I}#c}_}zU~E_~7~P}G}7}@}kG|     r~0: &~,}N+I~L}a}aR,~E_}&+~!~g}XS~df     b~0: &}f}&+I}7hw}G~S~)_}#~_}]}a~a~e!|     ^~0: &}m}&+I4}.~B~bC~)_~Y4}Z~E~N~Z~h|     4~0: &}S}&+I!~W~]~=~X~;_}k}(}{}Jan~m|     }#~0: &~,}&+I}j~^G~T}f~;_:}W~o~%O~9X|     }#~0: &}f}K+I}j~^G~T}f~;_:}W~o~%O~9X|     3~0: &}m}K+I}3~o}l&}5~;_p~?~UL}9~TQ}=     !~0: &}S}K+I}.h~#}.~D}x_,}E~@}Mm~p[}=      ~0: &~,}K+I~L}e}e~6}O}x_=~L~!}-~a[[|     r~J: &}ff+I}7}2~q}z1}x_q~T1#}b~L~m}=     b~J: &}mf+I}Id~=}9}oy_H*~J}T}RN/}=     ^~J: &}Sf+Iy~v~_~h3y_6}8~J~-{V=m     ^~J: &~,f+Iy~v~_~h3y_6}8~J~-{V=m     4~J: &}f|+I3}:sM}?~o_~Qf}J}e}Q~s2|     }#~J: &}m|+I}#~d}h}F=}B_}9~p}a~k}{~m}(|     3~J: &}S|+I=}Qi;~.}B_5):}E}i}@I}=     !~J: &~,|+Ib}iN0~6~:_D}M~9~/~V~]0|      ~J: &}f~(+I^~B}t~&}u~7_u~P~8}M}i~[~.|      ~J: &}m~(+I^~B}t~&}u~7_u~P~8}M}i~[~.|     r}X: &}S~(+I}I}88}a}_}h_}u}{}z}%}WPY|     b}X: &~,~(+Ib4P}S}X~9_q}I~::}HP~]f     ^}X: &}f:+I}W~=[m}[~9_}g~#}D~d}>~R~h}=     ^}X: &}m:+I}W~=[m}[~9_}g~#}D~d}>~R~h}=     4}X: &}S:+Ik~J~k~T}4}S_~F~E~#,~t}x}Q}=     }#}X: &~,:+Iy!l^6~D_?~*~l6_}=}(|     3}X: &}fb +Ir5(}f}e}t_}c}L~U},}I~l}(|     3}X: &}mb +Ir5(}f}e}t_}c}L~U},}I~l}(|     !}X: &}Sb +IyY~@@~ ~a_q~=~f}o.t5}=      }X: &~,b +I}I}voR)}Z_}Nk5~8})~-a}=      }X: &}f~# +I}I}voR)}Z_}Nk5~8})~-a}=     rK: &}m~# +I}W};~F}p~m}Z_}u}|;}I}z~^!}=     bK: &}S~# +I4}hJ}(~N}b_f}3~GU~#/I|     bK: &~,~# +I4}hJ}(~N}b_f}3~GU~#/I|     ^K: &}f}_ +I}Ia!}CA~M_}&}E~.~N}a}3jf     4K: &}m}_ +I=[} }4~u}__9}bAIR~4}9}=     }#K: &}S}_ +I}#}@}y}Q}{~#_}r}oBM}d4~1}=     }#K: &~,}_ +I}#}@}y}Q}{~#_}r}oBM}d4~1}=     3K: &}f~M +I}Iy}+}T~+b_~J}|~X}j}rh>|     3K: &}m~M +I}Iy}+}T~+b_~J}|~X}j}rh>|     !K: &}S~M +Ir~l}%~V~>__K}-}o~6}Ee~h}=      K: &}g~M +Q}(i;~.~5_f =}Q~iu}Q|      K: &~r}b +Q}(i;~.~5_f =}Q~iu}Q|     rj: &}m}b +Ib}|}u}E}:m_7~5E}c~s/Z}=     bj: &}S}b +Ir}L}&s~Y~]_~D}V}|~X~G}N~h|     bj: &~,}b +Ir}L}&s~Y~]_~D}V}|~X~G}N~h|     ^j: &}f}Z +I^}%~ }!~M{_}M~2}@~N}5}+G|     ^j: &}m}Z +I^}%~ }!~M{_}M~2}@~N}5}+G|     4j: &}S}Z +I}#}p~r~;=~%_~?d}-}S}/~j~m}=     }#j: &~,}Z +I!7:;D}w_~s}:~aU}|([|     }#j: &}f~a +I!7:;D}w_~s}:~aU}|([|     3j: &}m~a +IrD}r~+&~I_~wG~q~7~?}:~i|     3j: &}S~a +IrD}r~+&~I_~wG~q~7~?}:~i|     !j: &~,~a +I4}o}RVl~e_?}o}up}:}+O|      j: &}f}t +I4BbR>~p_~V}^V}s~-~Z}8|      j: &}m}t +I4BbR>~p_~V}^V}s~-~Z}8|     r=: &}S}t +I4YA~bS}e_}Go~ }p~3~!c|     r=: &~,}t +I4YA~bS}e_}Go~ }p~3~!c|     b=: &}f~D +Ibv~c}c8}v_}R};Ku}D}C~i}=     b=: &}m~D +Ibv~c}c8}v_}R};Ku}D}C~i}=     ^=: &}S~D +Ibz}?~Q~-}o_}Vz~m~0}{(~0f     ^=: &~,~D +Ibz}?~Q~-}o_}Vz~m~0}{(~0f     4=: &~r}S +Q}3H~K~!~8_t?}T}+~m4}5}=     4=: &}V}S +Q}3H~K~!~8_t?}T}+~m4}5}=     }#=: &}S}S +I4}y;D}?~j_}N~S~*~C}E~4L}=     3=: &}g}S +Q}C}W~Lb}u_~k~S~)~c}+a~wm     3=: &~r~9 +Q}C}W~Lb}u_~k~S~)~c}+a~wm     !=: &}V~9 +Q5N}Qr6_t3~?2:~=Y}=     !=: &~9~9 +Q5N}Qr6_t3~?2:~=Y}=      =: &z~9 +(=: &~H}h +*b}P: &}V}h +Q}feX54:~X}(~H}JN}t5}=     4}P: &}S}h +I4~C}c~2!}I:~;~&~=7}|~d}[}=     3}P: &}g}h +Q}SL~h}0}.:u/~Tv~]^}Q}=      }P: &}f~7 +I3~@}f}Y&^:~U~+j~6bB%|     b}R: &}V~7 +Q~1~E}2q}d:L#}=edQ~i}=     4}R: &}S~7 +Ib~8O}V~_~L:}U~m~Ty~u~[Y}=     3}R: &~,~7 +Ib~b~:d}h}n:;L}kCK}MT}=     !}R: &}f~: +Ib7b}%}g}2:n}K}S}i~(BH}=     r~g: &}m~: +I}#}D}x}K~j~e:~K~-2~2}Yv~h}=     ^~g: &}S~: +Ir}x}v~0}=~I:~+P~l~n}:~D~i|     }#~g: &~,~: +I^~j~N~T~,}w:aZ}Yf7h~i}=     3~g: &}f}B +Ib}g>~) }{:v~g~H}m~4a~>f      ~g: &}m}B +I3~Z}Y}:}-}?:~?C}=}&~6B}[|     b~>: &}S}B +I}#}F~4~D.~/:}p}M~&}(4}IG}=     ^~>: &~,}B +I3m%}c}jm:~)}n~T~a}x}D~m|     }#~>: &}f~o +I!>}s}N}t~5:r}!}6~p}Mb}8}=     3~>: &}m~o +Ir~l}N~V~X_:#>};}i~ u~h}=      ~>: &}S~o +Ir~.~!}^I~#:K;}8}B}3}P0|     r}q: &~,~o +I=}[}T}(}V~#:u}J]g}^}v~i|     ^}q: &}fy +I4}a/U}x}_:};~v~A}hJ~H*|     4}q: &}my +I}IX}W}Cl~M:}f},}*}[~L}@~af     3}q: &}Sy +I}W}-}s|~V}b:}3~%#}E~[}s~h|     !}q: &~,y +I}W};t}p~.}Z:}t}Uh}p~X}-~m|     r}g: &}f}x +I5~R~5P~s~a:}3~1f~i}z~oY|     b}g: &}m}x +Ioe}zF=~a:~W0~k}p~4B~h}=     ^}g: &}S}x +Ikg}1~4}f}t:1})~Vo5qc}=     }#}g: &}g}x +Q}N}q~p~5~D:}x~i~,}V}E|;}=     3}g: &~r~; +Q~&~d~T~T}S:W)^}cLK;|      }g: &}m~; +Ir~rf~g~C~9:h0~2k})},L}=     r~,: &}S~; +Iy}|~s}k}%}h:}V~W}nP~4~G/}=     b~,: &~,~; +Ir}K]~Qy}h:~%F}E~Z}b}*}8}=     ^~,: &}f~) +I5=~a}lW~7:~;}(}r}Z},~>jm     }#~,: &}m~) +I}I~E}W|~e~::~G}WX~&}Q)}Q}=     3~,: &}S~) +I5~@)H~U}B:R~J&}#~.F}_f     !~,: &}g~) +Q~bt}F~0}B:B}^~/lX0~9m      ~,: &}f~E +I}W~IJc}J~o:R~w/~9~>}hD|     b~X: &}m~E +I}c~N}#]Ay:~VP~gQ~l~k} f     ^~X: &}S~E +I}#U}O}8}by:~,}gfQ}zM~.|     4~X: &~,~E +I~X~.~!}^I}x:c=~n}HH0~i}=     }#~X: &}f}y +I} }n}h~6N}x:~AQ~n~&~:~B}(|     3~X: &}m}y +I}M~T}H}J_}x:}{}=C}]~g~S~i|     !~X: &}S}y +I{Hs}!O~;:}g~]}D~]~^~Q>|     r~@: &~,}y +I}I~d}+=~5~;:~J,k}L~*~k}Q|     b~@: &}f~  +I}#~)~WjO~):{f0~)~3~=L}=     ^~@: &}m~  +I5~5p}ON~):~D~Oj}W~:iB|     4~@: &}S~  +IR}-~O}4}_~):~6}=7~%}E}KM|     }#~@: &~,~  +I~X}y}[~vY~E:~Hr}I~>Vt9|     3~@: &}f~+ +I~DA}_~4A~E:e~ }O?}B~.}@}=     !~@: &}m~+ +IRI~-r}S~E:}d}k>D}f!~1}=      ~@: &}S~+ +I^];}2-}y:~Z}t}>~Ao~5~1|     r}6: &~,~+ +Iy~D~U~&n}y:}P3}Y}R~g}F[|     b}6: &}f}k +@}#~Z~w}=}y}y:~dl}d9}Q+>}=";

// runtime/embedded.js
function embeddedBytes() {
  const byteOf = new Uint8Array(1 << 14);
  const bytes = new Uint8Array(BYTE_LENGTH);
  for (let i = -256, at = 0; i < BYTE_LENGTH; i++) {
    let code = TEXT.charCodeAt(at++);
    if (code >= FIRST_LEAD) code = code << 7 | TEXT.charCodeAt(at++);
    if (i < 0) byteOf[code] = i + 256;
    else bytes[i] = byteOf[code];
  }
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
  return { name, id, kind, bytes, Storage, ...USUAL, ...traits };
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
var DIRECT = { ...ONE_EXPONENT, cost: 0.25 };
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
function attachTables(node, { data, offset, size }) {
  const saving = node.size / size / BREAK_EVEN;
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
    [...data.subarray(offset, offset + size)]
  );
  if (values.some((value) => !value)) return;
  node.table = channelCache.request(values.join(), saving, () => build(values));
  if (node.table) node.kernel = BY_CHANNEL;
}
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
    const { view, size } = inputs[1];
    node.table = null;
    if (size > MOST_CHANNELS || node.size <= MOST_CHANNELS || room < size * MOST_TABLE_BYTES) continue;
    isListSpoilt || (isListSpoilt = view?.strides !== null);
    if (view?.strides === null) attachTables(node, view);
    else if (node.size >= BREAK_EVEN && !listNodes([inputs[1]]).some(({ along }) => along))
      attachTables(node, compute2(copied(inputs[1])));
    if (node.table) room -= size * MOST_TABLE_BYTES;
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
  const { kernel, along, shape, size, type } = node;
  if (!kernel && size <= MOST_CHANNELS2) return { source: null, channels: shape, cost: 0 };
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
    const { data, offset, size } = view.strides ? compute2(copied(leaf(view))) : view;
    const items = [...data.subarray(offset * type.parts, (offset + size) * type.parts)];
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
  let size = 0;
  let cost = 0;
  for (const node of nodes) {
    if (node.view && node.type.bytes <= 2) size = Math.max(size, node.size);
    if (node.kernel && node.size > MOST_CHANNELS2) cost += node.kernel.cost;
  }
  return cost >= LEAST_COST[1] && size * cost > SEARCH_NS;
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
    this.values[ALONG_SLOT] = end;
  }
  /** @param {import('../compile/program.js').Step[]} steps */
  run(steps) {
    const { counts, values } = this;
    const { kernels } = this.machine;
    for (let i = 0; i < steps.length; i++) {
      const { kernel, extent, out, a, b, c, d } = steps[i];
      kernels[kernel](counts[extent], values[out], values[a], values[b], values[c], values[d]);
    }
  }
  /**
   * @param {number} size
   * @param {number} columns
   */
  computeBlock(size, columns) {
    this.counts[BLOCK] = size;
    this.counts[COLUMN] = columns;
    this.run(this.program.steps);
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
  const sources = listOffsets(others.slice(2), from);
  return listOffsets(others.slice(2), to).map((target, i) => [target * bytes, sources[i] * bytes, bytes, ...box]);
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
  let size = 1;
  lengths.forEach((length, axis) => {
    const last = sides[sides.length - 1];
    if (length === 1) return;
    if (last && strides[axis] === last.stride * last.length) last.length *= length;
    else sides.push({ length, stride: strides[axis], dense: size, staged: strides[axis] });
    size *= length;
  });
  if (isResident || sides.every(({ stride, dense }) => stride === dense)) {
    return {
      size,
      pieceLength: size,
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
  return { size, pieceLength: span, pieces, hasGaps, firstStaged: -low, moves: planMoves(sides, bytes, writes) };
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
   */
  constructor(machine, { buffer, byteOffset, byteLength, bytes }, writes, register, staging, stagingBytes) {
    this.kernels = machine.kernels;
    this.bytes = bytes;
    this.writes = writes;
    this.register = register;
    this.staging = staging;
    this.stagingBytes = stagingBytes;
    this.isResident = buffer === machine.buffer;
    this.isShared = writes && isShared(buffer);
    this.start = byteOffset;
    this.wordBytes = Math.min(bytes, 4);
    this.inside = machine.words[this.wordBytes];
    const Words = (
      /** @type {Uint8ArrayConstructor} */
      this.inside.constructor
    );
    this.outside = new Words(buffer, byteOffset, byteLength / this.wordBytes);
    this.transfers = [];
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
   */
  store(offset, transfer) {
    const { register, staging, bytes } = this;
    const isDense = transfer.moves.length === 0;
    if (this.isResident) {
      const place = this.start + offset * bytes;
      if (isDense) this.kernels.move(place, register, bytes, transfer.size, bytes, bytes, 1, 0, 0, 1, 0, 0);
      else this.move(transfer, place, register);
      return;
    }
    if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
    this.move(transfer, staging + transfer.firstStaged * bytes, register);
    this.copyPieces(offset, transfer, isDense ? register : staging, true);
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
  constructor(machine, { job, places, outputs }, tables, start) {
    const { program, axes } = job;
    this.job = job;
    this.frame = new Frame(machine, program, tables, start + job.stagingBytes + SLACK, job.blockSize, job.columns);
    this.walk = [ALONG, INNER, OUTER].flatMap((role) => [...axes.keys()].filter((axis) => axes[axis].role === role));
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
      const port = new Port(machine, place, k < outputs, this.frame.values[slot], start, job.stagingBytes);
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
    this.frame.run(program.setup);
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
    for (const index of this.walk) {
      const axis = job.axes[index];
      const count = Math.ceil(axis.length / axis.box);
      const start = starts[index] = block % count * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = Math.floor(block / count);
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
    for (const output of this.outputs) output.port.store(this.offsetOf(output), this.transferOf(output));
  }
  /**
   * All three, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    this.load(block);
    const { outputs, frame } = this;
    const [output] = outputs;
    const transfer = this.transferOf(output);
    const { port, slot } = output;
    const address = outputs.length === 1 ? port.directAddress(this.offsetOf(output), transfer) : 0;
    const overrun = -transfer.size & GRANULE - 1;
    if (!address || overrun > 0 && port.isShared) {
      this.compute();
      return this.store();
    }
    const [end, { bytes, register, staging }] = [address + transfer.size * port.bytes, port];
    const { move } = frame.machine.kernels;
    if (overrun > 0) move(staging, end, bytes, overrun, bytes, bytes, 1, 0, 0, 1, 0, 0);
    frame.values[slot] = address;
    this.compute();
    frame.values[slot] = register;
    if (overrun > 0) move(end, staging, bytes, overrun, bytes, bytes, 1, 0, 0, 1, 0, 0);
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

// runtime/run.js
var SMALL = 1024;
var FEW_NODES = 64;
var { set } = Object.getPrototypeOf(Int8Array.prototype);
var runOnThreads = null;
function setThreadedRunner(runner) {
  runOnThreads = runner;
}
function graphOf(roots) {
  const nodes = listNodes(roots);
  return { nodes, roots, along: nodes.find(({ along }) => along) };
}
var sizeOfDomain = ({ roots, along }) => along ? along.inputs[0].size : roots[0].size;
var compileGraph = (graph) => compile(
  graph.nodes,
  graph.roots,
  sizeOfDomain(graph),
  graph.along?.kernel?.reduces ? (
    /** @type {import('../compile/graph.js').Along} */
    graph.along.along.axes
  ) : null
);
var isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;
function isSmall(graph, out) {
  const { nodes, along } = graph;
  const size = sizeOfDomain(graph);
  if (size > SMALL || nodes.length > FEW_NODES || out && !isWhole(out)) return false;
  if (along?.along?.axes.includes(false)) return false;
  for (const { view } of nodes) if (view && (view.size !== size && view.size !== 1 || !isWhole(view))) return false;
  return true;
}
function runSmall(graph, out) {
  const { nodes, roots, along } = graph;
  const size = sizeOfDomain(graph);
  const engine2 = mainEngine();
  const { heaps } = engine2;
  const program = compileGraph(graph);
  const tables = program.tableSlots.length > 0 ? engine2.placeTables(tablesOf(nodes)) : program.tableSlots;
  const frame = new Frame(engine2, program, tables, engine2.frameStart, size, 1);
  let input = 0;
  for (const { view } of nodes) {
    if (!view) continue;
    const { id, bytes, parts } = view.type;
    set.call(heaps[id], view.data, frame.values[program.inputs[input++]] / bytes * parts);
  }
  frame.run(program.setup);
  if (along) {
    frame.beginAlong(size);
    frame.describeBlock(1, size, 1, 0);
  }
  frame.run(program.steps);
  return roots.map(({ type, shape, size: count }, k) => {
    const start = frame.values[program.outputs[k]] / type.bytes * type.parts;
    const end = start + count * type.parts;
    if (!out) return new View(heaps[type.id].slice(start, end), type, shape, count);
    set.call(out.data, heaps[type.id].subarray(start, end));
    return out;
  });
}
var tablesOf = (nodes) => nodes.flatMap(({ table }) => table ? [table] : []);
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
  let engine2 = engineFor(places, views);
  const isResident = outs.length > 0 && views.every(({ data, size }) => size === 1 || bufferOf(data) === engine2.buffer);
  const stateBytes = along ? ALONG_BYTES + (wantsWholeColumns2 ? 0 : DIGIT_BYTES) : 0;
  const conditions = { room: FRAME_BYTES - stateBytes, isResident, wantsWholeColumns: wantsWholeColumns2 };
  const job = planJob(
    compileGraph(graph),
    along?.along?.shape ?? roots[0].shape,
    views,
    nodes.filter((node) => node.along),
    conditions
  );
  if (job.frameBytes > conditions.room) engine2 = new Engine(engine2.module, { frameBytes: job.frameBytes + stateBytes });
  return { job, places, outputs: outs.length, engine: engine2, tables: tablesOf(nodes) };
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

// runtime/compute.js
var MOST_STORED_BYTES = 1 << 22;
var JOB_NS = 2e3;
var LEAST_WORTH_PREPARING = 256;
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
var isOverworked = ({ kernel, passes, size, type }) => kernel && passes >= (size * type.bytes <= MOST_STORED_BYTES ? 2 : 6);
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
function storeSmallParts(call, { nodes, roots }, size) {
  if (nodes.every((node) => node.view || node.size === size || node.size === 1)) return false;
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
    const saving = (size - node.size) * Number(costs.get(node));
    if (node.size > 1 && bytes <= room && saving > JOB_NS && !roots.includes(node)) {
      room -= bytes;
      stored(call, node);
    }
    for (const input of node.inputs) needed.add(input);
  }
  return room < MOST_STORED_BYTES;
}
function prepared(call, graph, out, mayLookUp) {
  const size = sizeOfDomain(graph);
  if (storeSmallParts(call, graph, size)) graph = graphOf(graph.roots);
  const isAtRisk = ({ view }) => out && view && isEndangered(view, out);
  const needsCopies = out && !isSmall(graph, out) && graph.nodes.some(isAtRisk);
  const wantsLookUps = mayLookUp && mayUseLookUps(graph.nodes);
  if (needsCopies || wantsLookUps || size >= LEAST_FOR_COMMON_STEPS && graph.nodes.length > 3) {
    graph = graphOf(withCommonSteps(graph.nodes, graph.roots));
  }
  const valuesOf = (formula) => compute(call, [formula], void 0, false)[0];
  for (const node of needsCopies ? graph.nodes.filter(isAtRisk) : []) node.becomeLeaf(valuesOf(copied(node)));
  const tableBytes = wantsLookUps ? useLookUps(graph.nodes, graph.roots, TABLE_BYTES, valuesOf) : 0;
  if (needsCopies || wantsLookUps) graph = graphOf(graph.roots);
  return usePowerTables(graph.nodes, TABLE_BYTES - tableBytes, valuesOf) ? graphOf(graph.roots) : graph;
}
function compute(call, roots, out, mayLookUp = true) {
  if (roots[0].size === 0) return allocate(roots, out);
  const given = listJob(call, roots);
  const isTiny = sizeOfDomain(given) < LEAST_WORTH_PREPARING && isSmall(given, out);
  for (const node of given.nodes) node.passes++;
  const graph = isTiny ? given : prepared(call, given, out, mayLookUp);
  if (isTiny || isSmall(graph, out)) return runSmall(graph, out);
  const outs = allocate(roots, out);
  const task = planTask(graph, outs, wantsWholeColumns(graph));
  const reductions = graph.nodes.filter(({ kernel }) => kernel?.reduces);
  const isLoneReduction = roots.length === 1 && reductions.length === 1 && reductions[0] === graph.roots[0];
  if (task.job.isAccumulating && !isLoneReduction) {
    for (const node of given.nodes) node.passes--;
    for (const node of given.nodes) if (node.along && (node !== roots[0] || roots.length > 1)) stored(call, node);
    return compute(call, roots, out, mayLookUp);
  }
  runTask(task);
  return outs;
}
var allocate = (roots, out) => out ? [out] : roots.map(({ type, shape, size }) => View.allocate(type, shape, size));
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
function formatTensor({ data, dtype, shape, size, strides = rowMajorStrides(shape), offset = 0 }) {
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size === 0) return `${title} []`;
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
      const isLong2 = size > MOST_ELEMENTS && index === EDGE_ITEMS && shape[axis] > 2 * EDGE_ITEMS;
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
  constructor(data, shape, dtype, size) {
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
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
function hold({ values, shape, size }, type) {
  if (type.isExact) {
    if (shape.length > 0 && values instanceof type.Storage) return new View(values, type, shape, size);
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const held2 = partBytes === 4 ? TYPES.float32 : TYPES.float64;
  if (shape.length > 0 && values instanceof held2.Storage) return new View(values, held2, shape, size);
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held2, shape, size);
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
  const size = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size);
  const givenStrides = givenStridesOf(object, shape);
  const byColumns = givenStrides === void 0 && isColumnMajor(object, shape);
  if (givenStrides === void 0 && givenOffset === void 0) {
    if (view.dataLength !== size * type.parts) {
      throw new RangeError(
        `${call}: ${name} has data of length ${view.dataLength}, but ${type.name} ${formatShape(shape)} takes ${size * type.parts}`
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
      const size = lengthOf(data);
      return new View(data, type, [size], size <= MAX_SIZE ? size : checkedSize(call, name, [size]));
    }
  }
  if (typeof value === "object" && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function readOperand(call, name, value) {
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call, name, value);
    return plain.defaultType === TYPES.bool ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value === "object" && value !== null) return readView(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
}

// arguments/out.js
function addressesAnElementTwice({ shape, strides, size }) {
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
  if (size > high - low + 1) return true;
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
function readOut(call, out, type, shape, size) {
  if (bareType(out)) {
    const data = asStorage(call, "out", out, type);
    if (!data) {
      throw new TypeError(`${call}: out is ${describe(out)}; the ${type.name} result needs a ${type.Storage.name}`);
    }
    const view2 = new View(data, type, shape, size);
    if (view2.dataLength === size * type.parts) return view2;
    throw new RangeError(
      `${call}: out has length ${view2.dataLength}; the result, ${formatShape(shape)}, needs ${size * type.parts}`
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
    const { data, type, shape, size, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size > 0 ? (offset + low) * type.bytes : 0);
    super(
      length === dataLength ? data : new type.Storage(bufferOf(data), start(), length),
      shape.slice(),
      type.name,
      size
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
  const sources = [...new Set(results.map(({ formula }) => formula.source))].sort((a, b) => a.size - b.size);
  for (const first of sources) {
    if (first.view) continue;
    storeAll(
      CALL3,
      sources.filter(({ view, shape }) => !view && String(shape) === String(first.shape))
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
      const size = checkedSize("alloc", "the tensor", ownShape);
      const bytes = size * type.bytes;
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
      const data = new type.Storage(engine2.buffer, engine2.arenaStart + start, size * type.parts);
      return new Tensor(data, ownShape, type.name, size);
    }
  };
}

// ops/call.js
function readInput(call, name, value) {
  const node = value instanceof Pending && value.toNode(call);
  if (node) return node;
  const operand = readOperand(call, name, value);
  return operand instanceof Plain ? operand : leaf(operand, writeCount());
}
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
  const run = (...args) => {
    const options = readOptions(call, args[names.length], known2);
    const inputs = [];
    for (let k = 0; k < names.length; k++) {
      inputs.push(readInput(call, names[k], args[k]));
      if (options.dtype === void 0 && !family.takesFloat8) assertComputable(call, names[k], inputs[k], takesDtype);
    }
    const result = family.run(row, inputs, options);
    return result instanceof Node ? deliver(call, result, options.out) : result;
  };
  return Object.defineProperty(run, "name", { value: call });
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
function meetingType(call, [a, b]) {
  if (!b) return typeOf(a);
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
  for (let k = 1; k < inputs.length; k++) shape = broadcast(call, shape, inputs[k].shape);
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
    const size = lengthOf(data) / type.parts;
    if (Number.isInteger(size)) return new View(data, type, [size], checkedSize(CALL5, "source", [size]));
    throw new RangeError(`${CALL5}: source has the odd length ${size * 2}; ${type.name} takes pairs of re and im`);
  }
  const view = readView(CALL5, "source", source);
  if (type?.kind === "complex" && view.type.kind !== "complex") throw notComplex(type, view.type.name);
  return view;
}
function tensor(source, options) {
  const { dtype, shape: givenShape } = readOptions(CALL5, options, ["dtype", "shape"]);
  let type = dtype === void 0 ? void 0 : readType(CALL5, "dtype", dtype);
  const shape = givenShape === void 0 ? void 0 : readShape(CALL5, "shape", givenShape);
  const size = shape && checkedSize(CALL5, "the tensor", shape);
  const plain = isValue(source) || Array.isArray(source) ? readPlain(CALL5, "source", source, type) : void 0;
  const view = plain ? viewOfValues(plain, type ?? (type = plain.defaultType)) : viewOfArray(source, type);
  type ?? (type = view.type);
  if (shape && size !== view.size) {
    throw new RangeError(`${CALL5}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size}`);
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
  const size = checkedSize(call, "the tensor", shape);
  if (size * type.bytes !== bytes.length) {
    throw new RangeError(
      `${call}: bytes has length ${bytes.length}, but ${type.name} ${formatShape(shape)} takes ${size * type.bytes}`
    );
  }
  if (bytes.byteOffset % type.Storage.BYTES_PER_ELEMENT !== 0) bytes = bytes.slice();
  return new Tensor(new type.Storage(bytes.buffer, bytes.byteOffset, size * type.parts), shape, type.name, size);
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
function computedIn(call, stem, [x, y], wide, type) {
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
  run(row, inputs, { dtype, axis }) {
    const type = resultType(row, inputs, dtype);
    return arithmetic(row.call, row.call, pairOf(row, inputs, type, axis), type);
  }
};
function extreme(row, inputs, { dtype, axis }) {
  const type = resultType(row, inputs, dtype);
  return arithmetic(row.call, row.kernel ?? row.call, pairOf(row, inputs, type, axis, rounded), type);
}
var EXTREME = { names: XY, options: BINARY_OPTIONS, run: extreme };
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
  run(row, inputs, { dtype, axis }) {
    const met = resultType(row, inputs, dtype);
    const type = met === TYPES.bool ? TYPES.int8 : met;
    const wide = type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);
    return computedIn(row.call, row.kernel ?? row.call, pairOf(row, inputs, type, axis), wide, type);
  }
};
function power(call, [base, exponent], type) {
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
  const flags = slots[flagsNode.slot];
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
    kernels[`look_up_16_${x.type.bytes * 8}`](added, scratch2, positions, slots[x.slot]);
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
function holdAsPairs({ values, shape, size }) {
  const view = View.allocate(PAIR, shape, size);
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
    ({ values, shape, size }) => leaf(
      new View(
        Float64Array.from([...values], (value) => Number(ranks.get(value))),
        TYPES.float64,
        shape,
        size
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
    const size = checkedSize(CALL6, "the result", shape);
    const target = out === void 0 ? void 0 : readOut(CALL6, out, type, shape, size);
    for (const piece of pieces) assertIntact(CALL6, piece);
    if (size === 0) return resultOf(target ?? View.allocate(type, shape, 0), out);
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
    const result = target ?? View.allocate(type, shape, size);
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
  const { data, offset, size } = given.strides || given.type === TYPES.bool ? rowMajorCopy(given) : given;
  const indices = new Int32Array(size);
  for (let i = 0; i < size; i++) {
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
    const size = checkedSize(CALL7, "the result", shape);
    const target = out === void 0 ? void 0 : readOut(CALL7, out, x.type, shape, size);
    assertIntact(CALL7, x);
    const isDirect = target && size > 0 && !target.strides && x.type !== TYPES.bool && !overlaps(x, target);
    const picked = isDirect ? target : View.allocate(x.type, shape, size);
    if (size > 0) pick(picked, x, indices, first, end);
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
