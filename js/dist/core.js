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
var BYTE_LENGTH = 117895;
var FIRST_LEAD = 125;
var TEXT = " %(*+.387=>)40G@2FJOP[^LQZVDk]bl!/,6}G~B~g}ZH}3}S})~Q}(}|}5T}#u} t~hS}%x}K}!}De}=~.;1&Y}7cz}ME}2}+}E}H}?~/N}[f}X},~L}N}Q~,}0}d~V~R}m~Sp}6C{U}>}8}9jq}I}Jd-KIoaRn?}-_5gv~)}@~9~ W}*}f}LB9~:}x}h~C}.}^~5}p}]~r~1~M~*}Y~G}B~Y~[~H~W~u~?~]}j}R~6~2~a~P}{~-X}:w}g}n~o~I}l~J}b~&}k}_};}&~p}V~e~i~m~v~+}w}s}U}C~^~#m}4~@rh~(~X~d}r~K~s~;~D}c~T}t}q~Z}T~jy}o~A}u~E~7~3~!}F~t~=~k~f~n~b~w|~N~4~ls}i}/~8~U}z}a}y~0~c}P}OAiM}e~F~O~_~%}A~q}v~>}W#}1: U_o%   %h%D{*BBB {.BBBBB {+BBBB {3BBBBBB {  {.BBBBB%B{(BB%B{(}*}*%}*{(}*B%}*{*BBB%}*{3}*}*}*}*}*B%}*{.B}*}*}*}* {*B}*}* {.BBB}*}* {4BBBBBBBBBBBB {3BBBBB}f {=BBBBBBB}f}f {+BBB}f%B{%}f%B{(B}f%B{*BBB%B{*B}f}*%}*{(BW {(BB {%}L%B{%B { %B(J%*jav3ojoR}-~9(%+99+*~=(}F(+.%%%=% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       ((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%((>%%((  )4                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%((          %+%%+0%+%+           (         ((((((((((((     (%(G@%2(*%%(3%*((%((FJO.*3P*(                 *****([^8 L78Q7ZV+.%n%^^3|bm%B%&y}V=)W #4   9   9   9   9)W #4:::B:::B:::B:::B)W #4:::::::B:::::::B)W #4       9       9)W #4::::::::::::::::)W #4      AB      AB)W #4~P*  ~P*  ~P*  ~P*  )W #4 9 9 9 9 9 9 9 9)W #4:B:B:B:B:B:B:B:B)W #4:W:W:W:W:W:W:W:W)W #49B9B9B9B9B9B9B9B)W #4 x x x x x x x x)W #4  9}U  9}U  9}U  9}U)W #4  9E  9E  9E  9E)W #4  9B  9B  9B  9B)W #4  9x  9x  9x  9x)W #4  93  93  93  93)W #4% 7 % 7 % 7 % 7 )W #4 7}1: 7}1: 7}1: 7}1:)W #4%   %   %   %   )W #4:B  :B  :B  :B  )W #4: : : : : : : : )W #4 : : : : : : : :)W #4% % % % % % % % )W #4 }* }* }* }* }* }* }* }*)W #4%%%%%%%%%%%%%%%%)W #4  9;  9;  9;  9;)W #4   }N   }N   }N   }N)W #4   })   })   })   }))W #4      A;      A;)W #4      T}Q      T}Q)W #4      }V}S      }V}S)W #4      TP      TP)W #4      }VK      }VK)W #4      T}(      T}()W #4      }V},      }V},)W #4   (  X&   (  X&)W #4::  ::  ::  ::  )W #4      A&      A&)W #4%       %       )W #4   }H   }H   }H   }H)W #4   ~+   ~+   ~+   ~+)W #4      |~d      |~d)W #4      A}=      A}=)W #4      x}7      x}7)W #4      |}7      |}7)W #4      A}7      A}7)W #4B B B B B B B B )W #4}D~&}U;}D~&}U;}D~&}U;}D~&}U;)W #4  1}M  1}M  1}M  1}M)W #4  9:  9:  9:  9:)W #4}Al  }Al  }Al  }Al  )W #4  1~s  1~s  1~s  1~s)W #4  u;  u;  u;  u;)W #4  G~#  G~#  G~#  G~#)W #4}Y~@r~h}Y~@r~h}Y~@r~h}Y~@r~h)W #4Q}-}#;Q}-}#;Q}-}#;Q}-}#;)W #4   ;   ;   ;   ;)W #4},}U}T}5},}U}T}5},}U}T}5},}U}T}5)W #4}U:::}U:::}U:::}U:::)W #4R::BR::BR::BR::B)W #4 92& 92& 92& 92&)W #4  hE  hE  hE  hE)W #4  h~;  h~;  h~;  h~;)W #4!}G  !}G  !}G  !}G  )W #4}-~&~&~@}-~&~&~@}-~&~&~@}-~&~&~@)W #4|~J}A:|~J}A:|~J}A:|~J}A:)W #4r}XiBr}XiBr}XiBr}XiB)W #4  ~A~X  ~A~X  ~A~X  ~A~X)W #4  }s&  }s&  }s&  }s&)W #4}2*h}+}2*h}+}2*h}+}2*h}+)W #4}2*h}c}2*h}c}2*h}c}2*h}c)W #4ig7eig7eig7eig7e)W #4~&~&~&}4~&~&~&}4~&~&~&}4~&~&~&}4)W #4]U     1]U     1)W #4>~K    A;>~K    A;)W #4A;  A;  A;  A;  )W #4~1U%}p~?~ZMr~1U%}p~?~ZMr)W #4}G^~S}t}.v#;}G^~S}t}.v#;)W #4|~R~m:|~R~m:|~R~m:|~R~m:)W #4r~+qBr~+qBr~+qBr~+qB)W #4  9~H  9~H  9~H  9~H)W #4:::}L:::}L:::}L:::}L)W #4  9   9   9   9 )W #4 9   9   9   9  )W #4  9}   9}   9}   9} )W #4 %(*+.387=>)40G@)W #4G 1}HG 1}HG 1}HG 1}H)W #4}L 1}H}L 1}H}L 1}H}L 1}H)W #4  1}H  1}H  1}H  1}H)W #4}@~7~O}!}@~7~O}!}@~7~O}!}@~7~O}!)W #4?}6Oe?}6Oe?}6Oe?}6Oe)W #4~;}n}9}=~;}n}9}=~;}n}9}=~;}n}9}=)W #4}>}yg~.}>}yg~.}>}yg~.}>}yg~.)W #4g}-}#;g}-}#;g}-}#;g}-}#;)W #4::B;::B;::B;::B;)W #4 1}ct 1}ct 1}ct 1}ct)W #4:;  :;  :;  :;  )W #4Al  Al  Al  Al  )W #4::Bh::Bh::Bh::Bh)W #4::B:::B:::B:::B:)W #4  9h  9h  9h  9h)W #4:::}T:::}T:::}T:::}T)W #4  9~+  9~+  9~+  9~+)W #4   }*   }*   }*   }*)W #4   e   e   e   e)W #4X~?}r%~>~3MrX~?}r%~>~3Mr)W #4}=}C^}Q~l}f#;}=}C^}Q~l}f#;)W #4      }jY      }jY)W #4~K.    }j~X~K.    }j~X)W #4}A:::}A:::}A:::}A:::)W #40~>~Th0~>~Th0~>~Th0~>~Th)W #4::B ::B ::B ::B )W #4}e+~h;}e+~h;}e+~h;}e+~h;)W #4  9r  9r  9r  9r)W #42}:Q;2}:Q;2}:Q;2}:Q;)W #4}w}3v;}w}3v;}w}3v;}w}3v;)W #4}=~&x1}=~&x1}=~&x1}=~&x1)W #4      |;      |;)W #4       1       1)W #4      Ar      Ar)W #4      Qh      Qh)W #4|;  |;  |;  |;  )W #4}RxI~J4U}_}4}RxI~J4U}_}4)W #4  }W}1Y}|}/;  }W}1Y}|}/;)W #4      A:      A:)W #4 |:::::: |::::::)W #4k~;?k~;?m;k~;?k~;?m;)W #4      hr      hr)W #4~[}G}+~[}G}+~X;~[}G}+~[}G}+~X;)W #4}Q}Q}Q}Q}Q}Q~Kr}Q}Q}Q}Q}Q}Q~Kr)W #4~6}R}R}R}R}R}c;~6}R}R}R}R}R}c;)W #4      yr      yr)W #4}Q}Q}Q}Q}Q}Q~7;}Q}Q}Q}Q}Q}Q~7;)W #4   }A::::   }A::::)W #4      |r      |r)W #4}1}x})jE[}01}1}x})jE[}01)W #4A*  A*  A*  A*  )W #4      x~d      x~d)W #4  }W}1Y}|}^r  }W}1Y}|}^r)W #4}RxI~J4U}?}=}RxI~J4U}?}=)W #4LI~(^I~(~,;LI~(^I~(~,;)W #4FFFFFF~:;FFFFFF~:;)W #4}Q}Q}Q}Q}Q}Q~o;}Q}Q}Q}Q}Q}Q~o;)W #4}Q}Q}Q}Q}Q}Q~K;}Q}Q}Q}Q}Q}Q~K;)W #4      2       2 )W #4     !}^1     !}^1)W #4}(}7k}y~4S~=}D}(}7k}y~4S~=}D)W #4WP}&E~N~ }9eWP}&E~N~ }9e)W #4:~G:~G:~G:~G:~G:~G:~G:~G)W #4 }W }W }W }W }W }W }W }W)W #4 }@ }@ }@ }@ }@ }@ }@ }@)W #4      }F;      }F;)W #4:l  :l  :l  :l  )W #4}A@  }A@  }A@  }A@  )W #4              A;)W #47 7 7 7 7 7 7 7 )W #42 2 2 2 2 2 2 2 )W #4      A;        )W #4   fOc}u;~B~.}>~b;}O*~.)W #4    }7}|}/;}KI~J4U~S!~@)W #4      T}7      T}7)W #4      yY      yY)W #4      y~X      y~X)W #4      }E1      }E1)W #4      9;      9;)W #4      }Be      }Be)W #4   }JE[~%;   }JE[~%;)W #4}1}x})jE[~%;}1}x})jE[~%;)W #4}@&c@~U}g}M~@}@&c@~U}g}M~@)W #4     T~Yh     T~Yh)W #4     T~Y1     T~Y1)W #4      }FY      }FY)W #4      }F~X      }F~X)W #4}O}K}v}1Y}|}/;}O}K}v}1Y}|}/;)W #4  }W}1Y}|}/r  }W}1Y}|}/r)W #4}RxI~J4U}_}=}RxI~J4U}_}=)W #4      f1      f1)W #4      ch      ch)W #4     T}^1     T}^1)W #4      h;      h;)W #4sc~O}Iz}/~R~.sc~O}Iz}/~R~.)W #4~S~-}@}s}[}L~[~.~S~-}@}s}[}L~[~.)W #4t~;~,~o~l]~;~.t~;~,~o~l]~;~.)W #4VX%VX%}v~.VX%VX%}v~.)W #4VX%VX%}S;VX%VX%}S;)W #4}W:::::::}W:::::::)8}:})}c(ZCCda}9d}-j}85Cqga}85dRaC5U}>Ij% 3_n}-jU}9 (G}8go_goCqIRU5St *4}8go_goCda5St +>j}@5}-jojC} u 3>j}@5}-jojCSt =)_goCqIRU5} u 4)_goCqIRU5St 2=_goCda5St J0ojUaCRqC~)R}-}9_ [7U}9}9C}>RRI ^7U}9}9Cda5x L=U}9}9Cgda5x L=U}9}9Cda5}#S Q>U}9}9Cgda5}#S Q=U}9}9Cda5} u Z>U}9}9Cgda5} u Z=U}9}9Cda5St V>U}9}9Cgda5St V)U}9}9CqIRU5}#S D4U}9}9C}>qIRU5}#S k)U}9}9CqIRU5} u ])U}9}9CqIRU5St b7_g}>Cda5x l=_g}>Cgda5x l=_g}>Cda5}#S !>_g}>Cgda5}#S !=_g}>Cda5} u />_g}>Cgda5} u /=_g}>Cda5St ,>_g}>Cgda5St ,)_g}>CqIRU5}#S 64_g}>C}>qIRU5}#S }G)_g}>CqIRU5} u ~B)_g}>CqIRU5St ~g7ogIC}>RRI }Z7ogICda5x H=ogICgda5x H=ogICda5}#S }3>ogICgda5}#S }3=ogICda5} u }S>ogICgda5} u }S=ogICda5St })>ogICgda5St }))ogICqIRU5}#S ~Q4ogIC}>qIRU5}#S }()ogICqIRU5} u }|)ogICqIRU5St }5)}9dvCqIRU5}#S T4}9dvC}>qIRU5}#S }#)}9dvCqIRU5} u u)}9dvCqIRU5St } 7U}>_Cda5x t=U}>_Cda5}#S ~h=U}>_Cda5} u S=U}>_Cda5St }%)U}>_CqIRU5}#S x4U}>_C}>qIRU5}#S x)U}>_CqIRU5} u }K)U}>_CqIRU5St }!4}8}JUa}Ij_C}>RRI }D4}8}JUa}Ij_Cda5x }D0}8}JUa}Ij_Cgda5x }D0}8}JUa}Ij_Cda5}#S eG}8}JUa}Ij_Cgda5}#S e@}8}JUa}Ij_CqIRU5}#S }=2}8}JUa}Ij_C}>qIRU5}#S ~.0}8}JUa}Ij_Cda5} u ;G}8}JUa}Ij_Cgda5} u ;@}8}JUa}Ij_CqIRU5} u 10}8}JUa}Ij_Cda5St &G}8}JUa}Ij_Cgda5St &@}8}JUa}Ij_CqIRU5St Y>j?gUIC}>RRI }7GaR5Cj?gUIC}>RRI c=Ij__C}>RRI z@Ij__Cj?gUIC}>RRI }M>j?gUICda5x }7GaR5Cj?gUICda5x c=Ij__Cda5x E@Ij__Cj?gUICda5x }2)j?gUICda5}#S }+@aR5Cj?gUICda5}#S }E>Ij__Cda5}#S }H2Ij__Cj?gUICda5}#S }?)j?gUICda5} u ~/@aR5Cj?gUICda5} u N>Ij__Cda5} u }[2Ij__Cj?gUICda5} u f)j?gUICda5St }X@aR5Cj?gUICda5St },>Ij__Cda5St ~L2Ij__Cj?gUICda5St }N)j?gUICgda5x }7@aR5Cj?gUICgda5x c>Ij__Cgda5x z2Ij__Cj?gUICgda5x }M4j?gUICgda5}#S }+2aR5Cj?gUICgda5}#S }E)Ij__Cgda5}#S }QFIj__Cj?gUICgda5}#S ~,4j?gUICgda5} u ~/2aR5Cj?gUICgda5} u N)Ij__Cgda5} u }0FIj__Cj?gUICgda5} u }d4j?gUICgda5St }X2aR5Cj?gUICgda5St },)Ij__Cgda5St ~VFIj__Cj?gUICgda5St ~R0j?gUICqIRU5} u }mFaR5Cj?gUICqIRU5} u ~S4Ij__CqIRU5} u pJIj__Cj?gUICqIRU5} u }60j?gUICqIRU5St CFaR5Cj?gUICqIRU5St {4Ij__CqIRU5St UJIj__Cj?gUICqIRU5St }>2j?gUIC}8RonIj}@}#ux }8PaR5Cj?gUIC}8RonIj}@}#ux }9@Ij__C}8RonIj}@}#ux j[Ij__Cj?gUIC}8RonIj}@}#ux q0gda5xC5RC}>RRI }IGgda5}#SC5RC}>RRI }JGgda5} uC5RC}>RRI dGgda5StC5RC}>RRI -@qIRU5}#SC5RC}>RRI K2}>qIRU5}#SC5RC}>RRI K@qIRU5} uC5RC}>RRI I@qIRU5StC5RC}>RRI o0U}9}9C}8RonIj}@St a0_g}>C}8RonIj}@St R0ogIC}8RonIj}@St n0}9dvC}8RonIj}@St ?GU}9}9C}8RonIj}@}#ux _G_g}>C}8RonIj}@}#ux 5GogIC}8RonIj}@}#ux gG}9dvC}8RonIj}@}#ux v0U}>_C}8RonIj}@St ~)GU}>_C}8RonIj}@}#ux }@0da5xC5RCda5}#S WGda5}#SC5RCda5} u }*Gda5} uC5RCda5St }f@gda5xC5RCgda5}#S }L2gda5}#SC5RCgda5} u B2gda5} uC5RCgda5St 9%2da5}#SC}8IUonCda5x ~:%Fda5}#SC}8IUonCgda5x }x%Fda5} uC}8IUonCda5}#S }h%Jda5} uC}8IUonCgda5}#S ~C%@gda5}#SC5RCgda5x }.%2gda5} uC5RCgda5}#S }^%2gda5StC5RCgda5} u ~5%>}Jd}I}JC~)R}-}9_ }p%2da5} uC5RCqIRU5} u }]%Fgda5} uC5RCqIRU5} u ~r%2da5} uC5RCqIRU5St ~1%Fgda5} uC5RCqIRU5St ~M%2gda5xC5RCqIRU5} u ~*%2da5StC5RCqIRU5St }Y%Pda5StC5RCqIRU5StCR}9}9 ~G%0da5StC5RCnUd}- }B%Fgda5StC5RCqIRU5St ~Y%[gda5StC5RCqIRU5StCR}9}9 ~[%Ggda5StC5RCnUd}- ~H%@ajU}-j_5CqIRU5} u ~W%@ajU}-j_5CqIRU5St ~u%FajU}-j_5C}8RonIj}@St ~?%JajU}-j_5C}8RonIj}@}#ux ~]%2qIRU5} uC5RCda5} u }j%FqIRU5} uC5RCgda5} u }R%2qIRU5StC5RCda5} u ~6%FqIRU5StC5RCgda5} u ~2%[qIRU5} uCajU}-j_5Cgda5x ~a%2qIRU5StC5RCda5St ~P%FqIRU5StC5RCgda5St }{%JqIRU5}#SC5RCqIRU5} u ~-%O}>qIRU5}#SC5RCqIRU5} u X%JqIRU5} uC5RCqIRU5St }:%L}8RonIj}@StC5RC}8RonIj}@}#ux w%JqIRU5} uC5RCqIRU5}#S }g%OqIRU5} uC5RC}>qIRU5}#S }n%JqIRU5StC5RCqIRU5} u ~o%^qIRU5StC5RCqIRU5} uCR}9}9 ~I%L}8RonIj}@}#uxC5RC}8RonIj}@St }l%PqIRU5} uC5RC}8RonIj}@St ~J%[qIRU5StC5RC}8RonIj}@}#ux }b%4odadogoC}>RRI }Z4oU}@dogoC}>RRI ^4odadogoCda5x ~&%4oU}@dogoCda5x }k%0odadogoCda5}#S }_%0oU}@dogoCda5}#S };%0odadogoCda5} u }&%0oU}@dogoCda5} u ~p%0odadogoCda5St }V%0oU}@dogoCda5St ~e%0odadogoCgda5x ~i%0oU}@dogoCgda5x ~m%GodadogoCgda5}#S ~v%GoU}@dogoCgda5}#S ~+%GodadogoCgda5} u }w%GoU}@dogoCgda5} u }s%GodadogoCgda5St }U%GoU}@dogoCgda5St }C%@odadogoCqIRU5}#S ~^%@oU}@dogoCqIRU5}#S ~#%2odadogoC}>qIRU5}#S m%2oU}@dogoC}>qIRU5}#S }4%@odadogoCqIRU5St ~@%@oU}@dogoCqIRU5St r%@odadogoCqIRU5} u h%@oU}@dogoCqIRU5} u ~(%QqIRU5xCjto} qaC5RCqIRU5} u ~X%QqIRU5} uC5RCqIRU5xCjto} qa }r%^qIRU5xCj~houC5RCqIRU5} u ~s%^qIRU5} uC5RCqIRU5xCj~hou ~;%0qIRR}-CqIRU5} u ~D%0qIRR}-CqIRU5St }c%4}8jdICqIRU5} u ~T%4}8jdICqIRU5St }t%2qIRR}-C}9dvCgda5} u }q%>oR}9Cgda5} u }T%@qIRR}-C}9dvCda5} u ~j%=oR}9Cda5} u }o%2qIRR}-C}9dvCgda5St ~A%>oR}9Cgda5St ~E%@qIRR}-C}9dvCda5St ~7%=oR}9Cda5St ~!%FqIRR}-C}9dvCqIRU5} u }F%)oR}9CqIRU5} u ~=%FqIRR}-C}9dvCqIRU5St ~k%)oR}9CqIRU5St ~n%)j}@nCqIRU5} u ~w%4j}@nuCqIRU5} u |%0j}@no}#CqIRU5} u ~N%45Ua}JCqIRU5} u ~4%@_d}IoRd}9CqIRU5} u ~l%)IR}ICqIRU5} u s%4IR}IuCqIRU5} u }i%0IR}I}#TCqIRU5} u }/%0IR}I}#nCqIRU5} u ~8%4_?}-5CqIRU5} u ~U%)j}@nCqIRU5St }e%4j}@nuCqIRU5St ~F%0j}@no}#CqIRU5St ~O%45Ua}JCqIRU5St ~_%@_d}IoRd}9CqIRU5St ~%%)IR}ICqIRU5St }A%4IR}IuCqIRU5St ~q%0IR}I}#TCqIRU5St }v%0IR}I}#nCqIRU5St ~>%4_?}-5CqIRU5St }W%Gj}@nCqR}-C}JUIvj_ #%@j}@nuCqR}-C}JUIvj_ :%2j}@no}#CqR}-C}JUIvj_ 9(@5Ua}JCqR}-C}JUIvj_ ~:(J_d}IoRd}9CqR}-C}JUIvj_ }x(GIR}ICqR}-C}JUIvj_ }h(@IR}IuCqR}-C}JUIvj_ ~C(2IR}I}#TCqR}-C}JUIvj_ }.(2IR}I}#nCqR}-C}JUIvj_ }^(@_?}-5CqR}-C}JUIvj_ ~5()IRRKCgnCxCx }p(4IRRKCgnCxC}#S }](4IRRKCgnCxC} u ~r(4IRRKCgnCxCSt ~1(4IRRKCgnC}#SCx ~M(0IRRKCgnC}#SC}#S ~*(0IRRKCgnC}#SC} u }Y(0IRRKCgnC}#SCSt ~G(4IRRKCgnC} uCx }B(0IRRKCgnC} uC}#S ~Y(0IRRKCgnC} uC} u ~[(0IRRKCgnC} uCSt ~H(JIUaj~)d_jCKj}-ajI_Cu  3}8Rn~9Cx ~W(8}8Rn~9C}#S ~u(8}8Rn~9C} u ~?(8}8Rn~9CSt ~](7}8Rn~9C}#ux }j(3}-jnjU5 }R(+oRvj ~a()nR~)CqIRU5} u X(4nR~)_CqIRU5} u w(PnR~)C}8}JUaajI_CqIRU5} u }g()nR~)CqIRU5St }n(GqdIIC}JUIqCIR}I_ ~o()nR~)CqIRU5}#S ~I(^nR~)CqIRU5} uC5RCqIRU5}#S ~J(4nR~)_CqIRU5}#S }b(4nR~)C}>qIRU5}#S ~&(LnR~)CqIRU5} uC5RC}>qIRU5}#S }k(0nR~)_C}>qIRU5}#S }_(Jd_C}9d}-j}85Cj}@nRaja5 }&(PqdIICj}@nRaja5C5U}>Ij_ ~p()}8Rga5CqIU}I_ ~i(FqIU}I}Ij}9CnR_d5dRa_ ~m(4ojU_g}-jC}-ga_ ~v(0}-gaada}IC5R5UI ~+(7aj}ICda5x }w(=aj}ICgda5x }w(=_d}IaCda5x }s(>_d}IaCgda5x }I=aj}ICda5}#S }U(>aj}ICgda5}#S }U(>_d}IaCda5}#S }C()_d}IaCgda5}#S ~^(=aj}ICda5} u ~#(>aj}ICgda5} u ~#(>_d}IaCda5} u m()_d}IaCgda5} u }4(=aj}ICda5St ~@(>aj}ICgda5St ~@(>_d}IaCda5St r()_d}IaCgda5St h()aj}ICqIRU5} u ~((0aj}IC}8RonIj}@St ~X(4_d}IaCqIRU5} u ~d()aj}ICqIRU5St }r(Gaj}IC}8RonIj}@}#ux ~K(4_d}IaCqIRU5St ~s(8~)}Jj}-jCx ~;(7~)}Jj}-jC}#S ~D(7~)}Jj}-jC} u }c(7~)}Jj}-jCSt ~T(=~)}Jj}-jC}#ux }t()Cdad5dUId~ j  ZCjo_}8}-dn5jaC_5U}8KC}-j_5R}-j ~3(kjo_}8}-dn5jaC_5U}8KC}Ij5C}8g}-}-ja5 ~!(=~g% &%)[87>)G@FOP}z%}a%}y%~0%~c%}O%A%i%M%X%~-% >~F}W.}F(* %)~m=%4B6 &|h K,.}G !%H(7!(&%?&%-I/7(1!*z+1!7& }?0%*1!%!3!+!3& ! H(7F% !3&%-,3!7E0 )4%)!7! H( ,=I/4!%H( /8(1(1(1!7&%}M+1!8&(N+1!%H(+,+&| N+1! &+-/)!%&+-/3!.&~nh -/=&7/04*)&9h !+!=I,7o~(&7o~(&*5,3!7I/4!3!=I/>!.&~nh -/)& /+*1!.!7S(e!.!=S(x!.!8!+K,8!3!3!8}ED,8S(t!%H(+/G!.!=S(2!.!7S(!!.!=S(T!.!GS(H!.!>S(~Q!.!.}3(t}%*Q!.!.}3(H}%*7!.&1K,0!*!=!.&Q-!.&7-2~6(! H(+/G!.!0S(h1!%H(+/0!.&%}! ~f1!.!+S(}F1!.Y99992}%(y1!.!>S(}q1!.!8S(~D1!.!0S(}r1!)& }! (!)& }D  !%!(!.&hh -!GF  !*!4-/*!+!3-,+!%H( ,8}20 )4+)!8&%E0*! &+-/)!%&+-/3!.&~nh -/=&7/04%)!8& }?0(! &+-/)!%&+-/3!.&~nh -/=!7&8}E0%!7&*5/0)!.&~n -/G!4&*5/2!3H( /3*1!%H(4/+!.!%H(P& E}! ~f1!.&%S(~E1!.!+S(y1!.!4S(}q1!.!*S(h1!.!7S(~D1!.!7!@IS(}F1!.!3S(}r1!=& }! (!=& }D  (1!3&~w }?+1!%!(!.&hh -!)H( F  4%)!)H( /8!.Y}p9999~:(}%(}N!.!+S(f!.!2S(}?!.!0S(}2!.!*S(1!.!3&%K,+&*vS(c!.&%}! ~S!G& }! (!G& }D  !%!(!.&1K!8F  !.!+&}@?,+!.H(y1-S(y1!.!.H(}r1!+KS(}r1!.!.H(h1!.H(}q1!+I-S(h1!%!(!.&hh -!)H( F  &}p2/+& />!.H(~D1,8& }?0 *1& /3!8& }E+1*1!%!.H(}F1!3-!%!+!>! H(7F% !+&%-/+!3&%-,3!.H(~D1,8}20 ))!>&%-,>&7E0 ))!*!%H(+,3!4I-/*!@&%-,@!%H( }20 )4%)!%H(+/+& /3*1!%H(4/8!.!%H(P& E}! ~f1!.!8S(y1!.!+S(}r1!.!7S(~D1!.!3!7IS(}F1!.&%S(~E1!.!*S(h1!.!4S(}q1!=& }! (!=& }D  !%!(!.&hh -! H(+F  !*!%H(+,+!4I-/*!3&%-,3!%H( }20 ))!%!%H(2!%H(+!%H(4-}M,>S(P)!.&|h -}G !>)m(%+B6 &A K,.}G (1! z0 !*H(+,8!*H(7,3!+I, I/7!3&%E+1!*H( & }?0%& /8*1!*H(7/3!.!+S(}N!.!+S(f!.!3S(}?!*H(+/3!.& S(H!.!+S(x!.& S(}2!.!3S(1!.!.}3(}?}%*T!.! S(c!.!.}3(1}%*!!%!(!+!.&T-!.&!-2~6(!%!7-/%! !(-/(!8&%-,8!*H( }20 )4%)!.& S(I!.!+S(}J!.!8S(}9!*H( / !.!+S(7!.& S(Q!.!+S({!.! S(}d!.!7S(~S!.!.}3(}9}%*2!.!.}3(}d}%* !%!(!+!.&2-!.2~6()!.&A -}G )~4*(3B%}*(1! z0 !*&1K/.!*H(+/8!*H( /3!*H(7!+&%?&%-I,+&%}M+1!3& }?0%& / !*H(4z!+& }E?/+*1(}*!++1!.Y999999999B}%* c       94%)!.})* )/)& /*!8& }E+1*1!%!)!(})* X,)}K* !%&7-/%!(&7-/(!*&%-,*!8E0 ))!.!)}K* !3! &%-, E0 )4%)!8& }E+1!3& }?0%& / !*H(4z!+& }E?/=*1& /*(1(1!=z+1!+& }?0(4%)*1!.!*&*5-Y999999999B}%* !*&%-,*!+E0 ))& /7*1& /**1!.!*&*5-,>!(})* !>})* X,)}K* !%!)}K* !%&7-/%!(&7-/(!*&%-,*!+E0 )!7&%-,7!8E0 ))! &%-, !3E0 )4%)!+& }?0 !3& }?0 !*H(40 & /%*1& /(*1!.!(&*5-Y999999999B}%* !(&%-,(!+E0 )!%&%-,%!3E0 )))}.*(8B%}L(1! z0 !*&1K/.!*H(+/8!*H( /3!*H(7!+&%?&%-I,+&%}M+1!3& }?0%& / !*H(4z!+& }E?/+*1(}L!++1!.Y }%* Y 4%)!.}3* )/4& /*!8& }E+1*1!%!(}3* !4}*,4}%* !%&7-/%!(&7-/(!*&%-,*!8E0 ))!.!4}%* !3! &%-, E0 )4%)!8& }E+1!3& }?0%!+&*5/=!*H(4z!+& }E?/>& / *1(1(1!>z+1!+& }?0(4%)!.!=2}o()& /7*1& /**1!.!*&*5-,)!)}3* !(}3* }*,4}%* !%!4}%* !%&7-/%!(&7-/(!*&%-,*!+E0 )!7&%-,7!8E0 ))! &%-, !3E0 )4%)!+& }?0 !3& }?0 !*H(40 !.!+&*52}o())w.*3B.}L%}*(1! H( ,+&(}20 !+&(K/**1!%!*&*5-}3* Y },+1*1!.,+&%-/.!%!+&*5-,8}3* f0 )!*&%-/3& /.(1!*!+K&(-,7& }?0 *1!8!.&*5-,*!*}3* !=}*,>Y::::@}h}%* !>Y!~5/=!.&%-,.!7E0 )& /*!=Y ~V+1& /.4%)*1!8!*&*5-,.!.}3* Y::::@}.!=Y!~5Y%!*D}*,=Y::::@}h}%* &%/.!*&%-,*!7E0 ))!+!3}E0(*1!%!3&*5-}3* Y },+1!(};/0Y />Y /=*1Y /)!3,(& N+}L!%!3&*5-}3* .Y )!4Y!}^~C,)!)!09,)!0}L}f/4!(&%K/3!=Y!}^!>~C/=!)/>!=Y99992}N0 )!4!>!=~9,>}^,)Y::::@}h~CY },/*!(!+}E+1*1!*!%!+&*5-}3* Y },}-/*!+!3}2/(!+&%-/+!(0 ))!*};Y%}h!=!>}^!)Y!}p~C~C/=! }( 7/%(1! H(+!3&.5!>}lK-&1K,*&~X~)}E+1!*/+4%)*1!=Y%}h!=Y%}p~C/=&~d~)/+!*&%-,*&~d~)E0 ))!=Y:@}h/)!=Y)}p/>!%&%?+}L!>!)Y },};~C.!>!>Y%}h!)}*Y97~,};}*)/=c      AB/G!+&h8}?+1!=!+&}47-};Yt}^}*r/G)!G~6!G!.D/G4+)!+!3}2/*!3&%K/3!*0 )4()!*& }E/+!*&%K/*!+0 ))!G)~&((%B*W(1! z0 &97!*!+!(!%2%z0 !*H(7!+&(5&+?&+-,(!*H( IIz0 & / !+&!?z+1!+&]5&lg&::::8?,.&B_#F#4                !+&2?D6%#4                !+&7?D#}X/3!.#F/8!*&1K/.& /+*1! !%-!3! !.-#   ,7&l#}_%!8#N#}X!7#}X#)  !+&%-,+&+5, !*H(7!*H( !(II}+0 )4%)!*&9}Y*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*H(7!*H( !(II}+0 )))~A=(4W)B!(H(4/F!(H(7/@!(H(+/[!(H( /^(1!%&!?+1!@& }?0%! !(H(Q,O&(5-,2&9}Y*-/P!2&1K/2!(#=(2/3!(}( k/J![& }E+1!%&]5&lg, &::::8?,O&B_#F#4                !%&2?D,+6%#}X!+!%&7?D/>! #F/7!O#F/0!(#=(P/G!@&%K&*v/L& / !J&%?/Q& /@*1(W!Q+16(,./8!3,*4%)!P! &.5,%-,(#  2/*!%!2-,%#  2/.!%#   /8!(#   )/+!P!@&(5,%-/J!%!2-/O!%!^-/(![/%!3/=*1!*!(#  2,*!*#Y!7#N!*!>#}X#f,*&l#}_%,)!0#N!*#}X!)!7#N#~e%,)!.#}K!=#N#}U%/*!+!(#   ,+!+#Y!7#N!+!>#}X#f,+&l#}_%,4!0#N!+#}X!4!7#N#~e%,4!8#}K!=#N#}U%/+!(!F-/(!=!G#}&%/=!%&%}E/Z!.!)#}w%/.!8!4#}w%/8!%&%K/%!Z0 )!O!.#) 2!O!8#)  !J!*#) 2!J!+#)  !@&7-/@! !L}M/%! &%-/ !%z0 )4()!J&%?+1& /(*1!2!(&(5, -,%6(#) 2!%6(#)  ! !P-, !3#) 2! !3#)  !(&7-,(!@}20 )4()!@&%K&*v/[! !O&(5-, &1K/@! &9}Y*-/ & /(& /%*1! !(&.5,F-,^#   /+!^#  2/3!@!F-,F#   /*!2!%&(5,^-,J!F#  2#) 2!J!*#)  !P!^-,F!3#) 2!F!+#)  !%&7-/%!(![}M/F!(&%-/(!Fz0 )4%)!@& }?0 !%&]5&lg,P&::::8?,2&B_#F#4                !%&2?D,+6%#}X!+!%&7?D/=!P#F/7!2#F/8!@&%K&*v/L! !(H(Q&(5-, &9}Y*-/P! &1K/2!(#=(2/3& / !(}( k&%?/Q& /@*1(W!Q+1!3,+/>6(,*4%)!P! &.5,%-,(#  2/+!(#   />!%!2-,%#  2/*!%#   )/.!P!@&(5,J-/O![& }E+1!J!^-/(![/%*1!*!(#  2,*!*#Y!7#N!*!=#}X#f,*&l#}_%!8#N!*#}X#}w%/*!.!(#   ,.!.#Y!7#N!.!=#}X#f,.&l#}_%!8#N!.#}X#}w%/.!(!F-/(!%&%}H/Z!%&%K/%!Z0 ))!2!J-,%!*#) 2!%!.#)  !O!+#) 2!O!>#)  !@&7-/@! !LE/%! &%-/ !%0 )))5%(B!(!*&(5-,*&9}Y*-H( !+-/((1(1!*&1KH( ,*! !%&(5-,+&1K,.H( ,3}M+1!(!+&9}Y*-H( }?0%4()!*!3}E0%)!.!*S( ! !%&(5-&9}Y*-!(S( ))}l((%B*W(1! z0 &~M7!*!+!(!%2%z0 !*H(7!+&%?&%-&(&*!+&!?,.D5,(!*H( IIz0 & / !.z+1!+&]5&lg#F6*#N,3#~/#4                !+&2?D6+#4                !+&7?D#}X/8!*&1K/.& /+*1! !%-!8!3! !.-#   ,7&;#}q%#N#}X!7#}X#)  !+&%-,+&+5, !*H(7!*H( !(II}+0 )4%)!*&9}Y*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*H(7!*H( !(II}+0 )))y+(0W>B(1!(H(7,J& }?0 ! !(H(Q,F&(5-&9}Y*-/O! !F&*5-&1K/P!(#=(2/8!(}( k/2!(H(+, & }E+1!%&]5&lg#F,76*#N,)#~/#4                !%&2?D,+6+#}X!+!%&7?D/4!7#4                !%&!?D/0!(#=(P/G!(H(4/^!(H( /L& /F!2&%?/Q*1!O!F&(5-/[!P!F&*5,%-/26*/.6*/3!8/+!Qz+1!2#  2/3!2#   /.![#   /+)!%!L-/(!8/=! /%*1!)!7!(#  2,*!*#}2#N!*!4#}X#f,*&;#}q%,>#N!*#}X!0!>#N#}o%,*!3!*!3#}F%,>#},/3!)!7!(#   ,*!*#}2#N!*!4#}X#f,*&;#}q%,@#N!*#}X!0!@#N#}o%,*!.!*!.#}F%,*#},/.!+!=!*!>#0 %(*7=>)2FJOQZVD#N#}U%/+!(!^-/(!=!G#}&%/=!%&%}E/Z!%&%K/%!Z0 )!2!3#) 2!2!.#)  ![!+#)  !F&+-,F!J}20 )4%)!2&%?z0 & /(*1!P!(&*5-, 6*#) 2! 6*#)  !O!(&(5-!8#)  !(&+-,(!J}20 )))}*%(}L!(!*&(5-&9}Y*-H( !+-/+(1(1!(!*&*5-&1K}3* ,.! !%&*5-&1K,(}3* ,3}X+1!+! !%&(5-&9}Y*-H( }?0%4()!.!3}Q0%)!(!.}%* ! !%&(5-&9}Y*-!+S( ))P ! +1&}j7!%!(!*!+20))}]J.PB7}*7W*}L%}f6 &}V+K,4}G ! H( /2(1(1(1!*H(Q+1!*H( /@!*H(7/04%)! !*!+!(!%2%z0((1!2&7}M+1& / !*H(7,0!*H( ,@!+&%?&%-II,J& }?+1!*& S(Q4+)!*H(2,3&%!+&(?D,=!=&%K?z/)!=}U,Zc   (  X&w,V!V!Z}:}:,V#P/6!Z!V}:#P//!*&9}Y*-/G!*&h}](-/O!*&9}.%-/P!*&1K/[!3}sc      T1wc      2&Xc      f}Kw/!!Z#P/}G*1![! &*5,.-,>})* ,bc        !.!P-})* ,]}:}:/D!G! &(5-/F!!!.!O-})* ,kw/l(1(1(1(1(1!kc        }>+1!FH( /.!>!D!Z}g,V}K* !.&99hV}+0%!kc      y}f}80(&%/84.)!>!D!Z}g,V}K* !kc      y}f}80(&%/84+)!kc      y}f}8+1& /.4*)&%/84*)!l!.&Pv&tK};Yt}^r}80 & /.4%)& /8!=&%}M0%!)/.!Dc        U0%)!D}Rc      }V8}8,80 !.0 !>!V!]!b!]X,k!b}:,]}:!b!k!]}:}:X#P#/ !D!}G!V#P#M%,~B#/ }:!/!V!Vc   (  X&w,D!D!V}:}:,D}:#P,,#M%!6!,#M%!D#P,,!/#M%!6!,#M%!~B#i%#A%#A%#A%#/ }:X,D!l}:!Z}gX,k}K* !k!V!l!DX!Z}gX}>/8)!F!8S( !8!7}-/7! &%-, !JE0 )!*!7&%?, S(Q! 0%4*)&%/.!+&(?+1!*H(2/.)!*&h}](-,8!*H(7,0!*H( ,@!+&%?&%-II,)&*5-Y }%* (1!)& }?+14%)& / 6.#4                !.&9999%}+D/}Gc      T}=!.}U,Z}g#P/~B!*&1K/3!*&9}Y*-/=!.&%}M+1*1!=! &(5-,.!8! &*5,7-#   ,/63#}E!/63#}+#f#~/6.#4                !3!7-#   ,,!~B!/#M%,~g#i%!~g!,#A%#}X,,#] Y:::: ~,DYBY !,#]%Y:::: ~,D#b%#f!/!}G!.#p  &L#};%68#}&%!/#0 %(* %(*+.38 %(*&t#}t%#N#}H#}[,/!/#0 %(*7=>)2FJOQZVD#}m   !6!/#f/6! &(-, !)}20 4() )!Z#P/~g*1!=! &(5-,.#p  /}Z!8! &*5,7-#   //!3!7-,7!7#   !~g#}e%,,#)  !.!/63#}E!/63#}+#f#~/6.#4                !,!~B!/#M%,H#i%!H!,#A%#}X,,#] Y:::: ~,DYBY !,#]%Y:::: ~,D#b%#f!/!}G!}Z&L#};%68#}&%!/#0 %(* %(*+.38 %(*&t#}t%#N#}H#}[,/!/#0 %(*7=>)2FJOQZVD#}m   !6!/#f/6! &(-, !)}20 ))!*!6#~L, S(Q! z0(!*H(2/3)!*H(+!3}20()!4& }! ~p+!4& }D };+!4!2&7E,=}! }_+!4&}y}L&}T~)!=DS(~J+!4&)&~d !=DS(}n+!@!0!+&%?&%-I,0I& }?0 !+&(?/O!*&1K/2!*&Xy*-/P!*&9}Y*-/[!0&(&*!=D,^5/F& /8*1(1![!8&(5-H( z0 !4!P!4H(}n+, !8I&*5-!*H(+,)!*H(2,J}MD/7!*H(4,Lz+1! & }E+1!7! &*52}o()!2!8&*5-Y }%* )!(!8!0o, !)!0II!8! !0IK-!^5-/ (1!=z+1c        /Z!),.& }?0%*1!7! })* ,V}4,}3Yt}p}l&:@?,>!>& EK,G&(v&}A:::*?-,3!3}3* !}3Y;~5Y%~C,}S!}3Y:::::::8}hY99999997Y !>D~C,}3!G&l?,G};}^,})Y::::@}h}L}*}%* !3!3}3*7!})Y!}p!}S}L}*}%*7!3!3}3*2!}3Y!}p&!!GK};}p!}S}L}*}%*2!Z!VX!Z!>&:@}MD/Z! !F-/ !.&%}H/3!.&%K/.!30 )4%)c        /Z!),.& }?0 *1!7! }S( ,~Qm,G&Lv&:%?,3!3& EK,Q&(v&}A:::*?-,>!>}3* Y%YB!G& ND,}3!G&:::*?};Y999+Y !3D~C!Q&l?};}^,}SY::::@}h}L}*}%* !>!>}3*7!}SY!}p!}3}L}*}%*7!Z!~Q~#X!Z!3&:%}MD/Z! !F-/ !.&%}H/3!.&%K/.!30 ))!2!8&*5-, !Z! })* X,Z}K* !)!L-!JE0 !Zc        }>0 ! !4&}n+-!7!J&%!OD2.}K* !*H( /@)!8&%-,8!0!@I}20 ))!*H(2!*H(+!*H(4-E0 & / !*& S(Q!*H(7!@!+&%?&%-,(II& }?0 !*&1K/+*1!%! &+5,.-!+!.-#   #)  !*H(7!*H( !(II! &%-, &%5}E0 ))!4&}V+-}G )}A)(4WFB(1!(H(+,P& }?0 !(H(7,V& }?0 !(H(Q/D!(H(4/[!(H( /k! &9}Y*-/J! &h}](-/^! &9}.%-/L! &1K/Q!(}( k/]*1&9(!P!FK, ! &9(ND/%!Fz!]?/Z!k!F![I-/b! & }E/l& /O*1(1!lz+16+,7/+6.,)/86+/36+/*#4                ,=/.4%)!b!O&(5-/(6./)6+,7/+6./86+/36+/*#4                ,=/.!%/ *1!+!(#  2,>#C#A%/+!=6(!>#N,4#s%/=!*!(#   ,0#C#A%/*!.6(!0#N,G#s%/.!7!>!>#07=>)40G@ %(*+.38#C#A%/7!)!46.#}&%#}s%/)!3!0!>#07=>)40G@ %(*+.38#C#A%/3!8!G6.#}&%#}s%/8! &%}E/@! &%K/ !(![-/(!@0 ))!^!O!D-,2&*5,@-/ !@!L-/(!@!Q-/@!.#C/>!.!.#07=>)40G@QZVDk]bl#C/0(1!Z+1!@!*#)  !(#4                #)  ! !>#)  !@!3#) 2!(#4                #) 2! !0#) 2!J!2&(5-/(4%)! #   /G!@!@#   ,4!*#A%,.#4                #4                !(#   #A%!*!.!4#i%,*#i%!4!.!*#i%#i%#A%#A%,*#i%#i%#)  !(!*!.!*#A%,*!.#i%,4#i%!.!*!4#i%#i%#A%#)  ! !G!>#A%#)  ! #  2/>!@!@#  2,.!3#A%,*#4                #4                !(#  2#A%!3!*!.#i%,3#i%!.!*!3#i%#i%#A%#A%,3#i%#i%#) 2!(!3!*!3#A%,3!*#i%,.#i%!*!3!.#i%#i%#A%#) 2! !>!0#A%#) 2!8!J!2&(5-,(#   #}s%/8)!(!8#)  !^!2&+-,2&*5,@-/ !@!L-/(!@!Q-/@!=#C/3!=!=#07=>)40G@QZVDk]bl#C/*(1!Zz+1! #   /.!@!@#   ,=!+#A%,8#4                #4                !(#   #A%!+!8!=#i%,+#i%!=!8!+#i%#i%#A%#A%,+#i%#i%#)  !(!+!8!+#A%,+!8#i%,=#i%!8!+!=#i%#i%#A%#)  ! !.!3#A%#)  ! #  2/3!@!@#  2,8!7#A%,+#4                #4                !(#  2#A%!7!+!8#i%,7#i%!8!+!7#i%#i%#A%#A%,7#i%#i%#) 2!(!7!+!7#A%,7!+#i%,8#i%!+!7!8#i%#i%#A%#) 2! !3!*#A%#) 2!)!J!2&(5-,(#   #}s%/)4%)!@!+#)  !(#4                #)  ! !3#)  !@!7#) 2!(#4                #) 2! !*#) 2!J!2&(5-/()!(!)#)  !O&7-,O!V}20 )!F&9(-,F!P}20 )))~E%(*}*(B! !%&*5-,+&1K,7!7})* ,.!(!*&*5-,7&1K})* ,3X,8c        !+&9}.%-,=})* !7&9}.%-})* X!3!8!.}:,3}:!.!8!3}:}:XX,.}:}:}K* !=!.!8!.X,.!8}:,3}:!8!.!3}:}:X}K* !+&h}](-,+!7&h}](-})* !+})* X}K* !(!*&(5-&9}Y*-H( ,(! !%&(5-&9}Y*-, H( }++1! !(S( ))P ! +1&}n7!%!(!*!+20))~E8(4WFB(1!(H(+,O& }?0 !(H(7,^& }?0 !(H(Q/L!(H(4/P!(H( /Q! &9}Y*-/[! &h}](-/Z! &9}.%-/V! &1K/D!(}( k/k*1&9(!O!FK, ! &9(ND/%!Fz!k?/]!Q!F!PI-/b! & }E/l& /J*1(1!lz+16./7#4                ,>/)#4                /4#4                /06+,=/.4%)!b!J&*5-/(6./7#4                ,>/)#4                /4#4                /06+,+/*!%/ *1!76*!(#   ,G#N,86.#}T%6*!(#  2,.#N,36.#}T%#0+.3840G@P[^Lk]bl#}s%/7!4!.!+!.#A%,=!+#i%,.#i%!+!=!.#i%#i%#A%#A%/4!0!G!*!G#A%,.!*#i%,+#i%!*!.!+#i%#i%#A%#A%/0!(!P-/(!>!3#A%/>!)!8#A%/)! &%}E/@!=/+!./*! &%K/ !@0 ))!Z!J!L-,(&*5, -/2! !V-/@! !D-/ (1!]+1! !.#)  !@!0#)  !2!)#)  ! !=#) 2!@!4#) 2!2!>#) 2![!(&(5-/(4%)!2#   /3! ! #   ,+!.#A%,8#4                !0!@#   #A%!.!8!+#i%,*#i%!+!8!*#i%#i%#A%#A%,*#i%#i%#)  !@!*!8!*#A%,+!8#i%,*#i%!8!+!*#i%#i%#A%#)  !2!)!3#A%#)  !2#  2/.! ! #  2,+!=#A%,3#4                !4!@#  2#A%!=!3!+#i%,*#i%!+!3!*#i%#i%#A%#A%,*#i%#i%#) 2!@!*!3!*#A%,+!3#i%,*#i%!3!+!*#i%#i%#A%#) 2!2!>!.#A%#) 2!7![!(&(5-,(#   #}s%/7)!(!7#)  !J&+-,J!^}20 )!F&9(-,F!O}20 )))~)%%B(1! z0 &}V7!*!+!(!%2%z0 !*H(7!+&%?&%-,(!*H( II& }?0 !*&1K/+& / *1!%! &+5,.-!+!.-#   #)  !*H(7!*H( !(II! &%-, &%5}E0 )))~m.(7B+W(1!(H(7,+& }?0 !(H(Q/.!(}( k/*!(H(+,%& }E+1!(H(4/8!(H( /7!+&%K&*v/=! !.&*5-&1K/>& /+!*&%?+1& /.*1!7!.&*5-/(!>!+&35-/*#4                ,)/4#4                /0#4                /G!%/ *1!(#  T!)#}T%/)!(#  !!4#}T%/4!(#  2!0#}T%/0!(#   !G#}T%/G! &%}E/3! &%K/ !(!8-/(!30 )!*!)#) T!*!4#) !!*!0#) 2!*!G#)  !.&7-/.!+!=}M/ !+&%-/+! z0 )4()& /.*1!7!.&*5-/(!>!+&35-,*#  T/)!*#  !/4!*#  2/0!*#   /G!%/ *1!(#  T!)#}T%/)!(#  !!4#}T%/4!(#  2!0#}T%/0!(#   !G#}T%/G! &%}E/3! &%K/ !(!8-/(!30 )!*!)#) T!*!4#) !!*!0#) 2!*!G#)  !.&7-/.!+!=}M/ !+&%-/+! z0 )4%)!*&%?z0 !+&%K&*v/%! !.&*5-&1K/+& /(*1!+!(&35-, #4                #)  ! #4                #) T! #4                #) !! #4                #) 2!%!(E/ !(&%-/(! 0 )))~g ! !%&*5-&1K, !(!*&*5-&1K}3* ! }3* }*}%* )~j%(*B(}L6 &TK,.}G !.&}r7H( S(H!.&m7}3( }%*!! +1*1!.!(!3&*5,8-}3* ,7Y::::@}h}%* !.!*!8-}3* ,=Y!~5}%*2!.!=Y::::@}h!7Y!~5}*}%*7!.Y }%*Q!%!8-(}*(1!=Y },0 !7Y:::::::@}*Y}1::::::l~,0 !7}C!+H( }U}g4%)!.&!-!.!+H( 2.)}K* !3&%-,3! E0 ))!.&T-}G )}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!*#   !(#   #f#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!*#   !(#   #a#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!*#   !(#   #}Y%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!*#   !(#   #}&%#)  !%!*#  2!(#  2#}&%#) 2!%!*#  !!(#  !#}&%#) !!%!*#  T!(#  T#}&%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!*#   !(#   #}T%#)  !%!*#  2!(#  2#}T%#) 2!%!*#  !!(#  !#}T%#) !!%!*#  T!(#  T#}T%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~N+(7W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/0!+&+5&2?/+! !%-/ *1!%#4                !(#   ,.67#N,3#0 %2F(*JO+.P[38^L!.&0#~1%,8!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,7#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#4                !*#   ,.67#N,=#0 %2F(*JO+.P[38^L!.&0#~1%,>!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,)#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#s%,4#4                !3#07=QZ>)VD40k]G@bl!8!7#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#4                !=#07=QZ>)VD40k]G@bl!>!)#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#s%,.#}.%67#N6(!4#N6G#}a%,3!36@#N62#}C%6F#}&%#s%6J#~^%6O#}&%6(!.#N6G#}a%,.!.6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%#}.%#f#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~T((*W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/7!+&+5&2?/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*JO+.P[38^L#4                !*#   ,8#0 %2F(*JO+.P[38^L#s%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#4                !3#07=QZ>)VD40k]G@bl#4                !8#07=QZ>)VD40k]G@bl#s%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#}.%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #s%#)  !%!(#  2!*#  2#s%#) 2!%!(#  !!*#  !#s%#) !!%!(#  T!*#  T#s%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  T!*#  T#A%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #?#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!(#   !*#   #~Y%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #~e%#)  !%!(#  2!*#  2#~e%#) 2!%!(#  !!*#  !#~e%#) !!%!(#  T!*#  T#~e%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}o%#)  !%!(#  2!*#  2#}o%#) 2!%!(#  !!*#  !#}o%#) !!%!(#  T!*#  T#}o%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~N+(7W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/0!+&+5&2?/+! !%-/ *1!%#4                !(#   ,.67#N,3#0 %2F(*JO+.P[38^L!.&0#~1%,8!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,7#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#4                !*#   ,.67#N,=#0 %2F(*JO+.P[38^L!.&0#~1%,>!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,)#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#}i%,4#4                !3#07=QZ>)VD40k]G@bl!8!7#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#4                !=#07=QZ>)VD40k]G@bl!>!)#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#}i%,.#}.%67#N6(!4#N6G#}a%,3!36@#N62#}C%6F#}&%#s%6J#~^%6O#}&%6(!.#N6G#}a%,.!.6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%#}.%#f#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~T((*W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/7!+&+5&2?/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*JO+.P[38^L#4                !*#   ,8#0 %2F(*JO+.P[38^L#}i%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#4                !3#07=QZ>)VD40k]G@bl#4                !8#07=QZ>)VD40k]G@bl#}i%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#}.%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}i%#)  !%!(#  2!*#  2#}i%#) 2!%!(#  !!*#  !#}i%#) !!%!(#  T!*#  T#}i%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #i%#)  !%!(#  2!*#  2#i%#) 2!%!(#  !!*#  !#i%#) !!%!(#  T!*#  T#i%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!*#   !(#   #N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))B(%B(W! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   ,3!*#   ,8#~u%6^#N!86L#N!3&7#~*%#~u%#f#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!*#   !(#   #~u%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!*#   !(#   #~+%#)  !%!*#  2!(#  2#~+%#) 2!%!*#  !!(#  !#~+%#) !!%!*#  T!(#  T#~+%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!*#   !(#   #~7%#)  !%!*#  2!(#  2#~7%#) 2!%!*#  !!(#  !#~7%#) !!%!*#  T!(#  T#~7%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~N+(7W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/0!+&+5&2?/+! !%-/ *1!%#4                !(#   ,.67#N,3#0 %2F(*JO+.P[38^L!.&0#~1%,8!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,7#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#4                !*#   ,.67#N,=#0 %2F(*JO+.P[38^L!.&0#~1%,>!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,)#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#}/%,4#4                !3#07=QZ>)VD40k]G@bl!8!7#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#4                !=#07=QZ>)VD40k]G@bl!>!)#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#}/%,.#}.%67#N6(!4#N6G#}a%,3!36@#N62#}C%6F#}&%#s%6J#~^%6O#}&%6(!.#N6G#}a%,.!.6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%#}.%#f#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~T((*W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/7!+&+5&2?/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*JO+.P[38^L#4                !*#   ,8#0 %2F(*JO+.P[38^L#}/%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#4                !3#07=QZ>)VD40k]G@bl#4                !8#07=QZ>)VD40k]G@bl#}/%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#}.%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}/%#)  !%!(#  2!*#  2#}/%#) 2!%!(#  !!*#  !#}/%#) !!%!(#  T!*#  T#}/%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #M%#)  !%!(#  2!*#  2#M%#) 2!%!(#  !!*#  !#M%#) !!%!(#  T!*#  T#M%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~N+(7W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/0!+&+5&2?/+! !%-/ *1!%#4                !(#   ,.67#N,3#0 %2F(*JO+.P[38^L!.&0#~1%,8!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,7#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#4                !*#   ,.67#N,=#0 %2F(*JO+.P[38^L!.&0#~1%,>!.6=#N,.6>#}#6)#N!.&*#~*%64#}Y%#f,)#0 %2F(*JO+.P[38^L,.!.!.#s%60#s%#}a%#f#~8%,4#4                !3#07=QZ>)VD40k]G@bl!8!7#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#4                !=#07=QZ>)VD40k]G@bl!>!)#07=QZ>)VD40k]G@bl,.!.!.#s%60#s%#}a%#f#~8%,.#}.%67#N6(!4#N6G#}a%,3!36@#N62#}C%6F#}&%#s%6J#~^%6O#}&%6(!.#N6G#}a%,.!.6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%#}.%#f#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~T((*W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/7!+&+5&2?/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*JO+.P[38^L#4                !*#   ,8#0 %2F(*JO+.P[38^L#~8%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#4                !3#07=QZ>)VD40k]G@bl#4                !8#07=QZ>)VD40k]G@bl#~8%,.!.#Y!.!.&2#};%6P#N#}&%6[#}&%&2#}_%#f#}.%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #~8%#)  !%!(#  2!*#  2#~8%#) 2!%!(#  !!*#  !#~8%#) !!%!(#  T!*#  T#~8%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}e%#)  !%!(#  2!*#  2#}e%#) 2!%!(#  !!*#  !#}e%#) !!%!(#  T!*#  T#}e%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}! ! &@-&n?, +1! !%-/ *1!%!(#   #{#)  !(&2-/(!%&2-,%! E0 )))~. ! &%5&b-&{?, +1! !%-/ *1!%!(#   #9%#)  !(&2-/(!%&2-,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #X%#)  !%!(#  2#X%#) 2!%!(#  !#X%#) !!%!(#  T#X%#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #h%#)  !%!(#  2#h%#) 2!%!(#  !#h%#) !!%!(#  T#h%#) T!(&1K/(!%&1K,%! E0 ))); ! &%5&b-&{?, +1! !%-/ *1!%!(#   6=#N#)  !(&2-/(!%&2-,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #|%#)  !%!(#  2#|%#) 2!%!(#  !#|%#) !!%!(#  T#|%#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #~0%#)  !%!(#  2#~0%#) 2!%!(#  !#~0%#) !!%!(#  T#~0%#) T!(&1K/(!%&1K,%! E0 )))}u((*W+B!*#  1/+!*! !(-&%K}(  }! }[! &@-, &@}H+1!%&T-/8!%&!-/7!%&2-/=! &+v/>& / *1!%! &35,*-6Q!+!(! &+5-#   ,+#0@2FJOP[^LQZVDk]b!+#6,.#~5%#}[,3#4                #0 %2F(*JO+.P[38^L#)  !*!=-!3#4                #07=QZ>)VD40k]G@bl#)  !*!7-6Q!.#}p%#}[,.#4                #0 %2F(*JO+.P[38^L#)  !*!8-!.#4                #07=QZ>)VD40k]G@bl#)  ! &%-, !>E0 )))|%((W(B!*#  1/+!*!(! &%5-&(K}5  }D N! &@-&*v&}1:::%?,3+1!%&2-/8& / *1!%! &.5,*-!(! &+5-#   ,.!+!.#0G@2FJOP[^LQZVDk]#}|6Q#N,+#4                #0 %2F(*JO+.P[38^L#)  !*!8-!+#4                #07=QZ>)VD40k]G@bl#)  !./+! &%-, !3E0 )))}Y(((W(B!*#  1/+!*!(! &%5-&(K}5  }D N! &@-&*v&}1:::%?,3+1!%&2-/8& / *1!%! &.5,*-!(! &+5-#   ,.6=#N6Z#u!.!+!.#0G@2FJOP[^LQZVDk],+#}|#f!.!+#f6=#N#4                #}|#N6Q#N,+#4                #0 %2F(*JO+.P[38^L#)  !*!8-!+#4                #07=QZ>)VD40k]G@bl#)  !./+! &%-, !3E0 )))}Y(((W(B!*#  1/+!*!(! &%5-&(K}5  }D N! &@-&*v&}1:::%?,3+1!%&2-/8& / *1!%! &.5,*-!(! &+5-#   ,.6=#N6)#u!.!+!.#0G@2FJOP[^LQZVDk],+#}|#f!.!+#f6=#N#4                #}|#N6Q#N,+#4                #0 %2F(*JO+.P[38^L#)  !*!8-!+#4                #07=QZ>)VD40k]G@bl#)  !./+! &%-, !3E0 )))~:%((W%B!*#  1/+!*!(! &(5-&+KH  S }?! &@-&(v&}W:::*?,3+1& / *1!%! &+5,*-!(!*-#   ,.!+!.#040G@2FJOP[^LQZVD#x6P#N#)  !./+! &%-, !3E0 )))~:%((W%B!*#  1/+!*!(! &(5-&+KH  S }?! &@-&(v&}W:::*?,3+1& / *1!%! &+5,*-!(!*-#   ,.!+!.#040G@2FJOP[^LQZVD#Y6P#N#)  !./+! &%-, !3E0 )))~@%((W(B!*#  1/+!*!(! &*5-&7K}3  }% }2! &@-&(v&}W:::*?,3+1!(&2-/8& / *1!%! &+5-6P!(! &.5,*-#   ,.!+!.#07=>)40G@2FJOP[^L#~3%!*!8-#   ,+!.!+#07=>)40G@2FJOP[^L#~3%#0 %(*7=>)2FJOQZVD#}[#)  ! &%-, !3E0 )))m%((W(B!*#  1/+!*!(! &*5-&7K}3  }% }2! &@-&(v&}W:::*?,3+1!(&2-/8& / *1!%! &+5-6P!(! &.5,*-#   ,.!+!.#07=>)40G@2FJOP[^L#E!*!8-#   ,+!.!+#07=>)40G@2FJOP[^L#E#0 %(*7=>)2FJOQZVD#}[#)  ! &%-, !3E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #66V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #}G6V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #~g6V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #}S6V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #~B6V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #}36V#N#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #}(!(#  2!*#  2#}(#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #}|!(#  2!*#  2#}|#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #}5!(#  2!*#  2#}5#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #} !(#  2!*#  2#} #j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #}%!(#  2!*#  2#}%#}.%!(#  !!*#  !#}%!(#  T!*#  T#}%#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #x!(#  2!*#  2#x#}.%!(#  !!*#  !#x!(#  T!*#  T#x#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #}K!(#  2!*#  2#}K#}.%!(#  !!*#  !#}K!(#  T!*#  T#}K#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #}=!(#  2!*#  2#}=#}.%!(#  !!*#  !#}=!(#  T!*#  T#}=#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #~3%!(#  2!*#  2#~3%#0 %(*7=>)2FJOQZVD!(#  !!*#  !#~3%!(#  T!*#  T#~3%#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#~3%!(#  f!*#  f#~3%#0 %(*7=>)2FJOQZVD!(#  {!*#  {#~3%!(#  n!*#  n#~3%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #~!%!(#  2!*#  2#~!%#0 %(*7=>)2FJOQZVD!(#  !!*#  !#~!%!(#  T!*#  T#~!%#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#~!%!(#  f!*#  f#~!%#0 %(*7=>)2FJOQZVD!(#  {!*#  {#~!%!(#  n!*#  n#~!%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #}F%!(#  2!*#  2#}F%#0 %(*7=>)2FJOQZVD!(#  !!*#  !#}F%!(#  T!*#  T#}F%#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#}F%!(#  f!*#  f#}F%#0 %(*7=>)2FJOQZVD!(#  {!*#  {#}F%!(#  n!*#  n#}F%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #~=%!(#  2!*#  2#~=%#0 %(*7=>)2FJOQZVD!(#  !!*#  !#~=%!(#  T!*#  T#~=%#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#~=%!(#  f!*#  f#~=%#0 %(*7=>)2FJOQZVD!(#  {!*#  {#~=%!(#  n!*#  n#~=%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #T!(#  2!*#  2#T#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%B! &@-&n?, +1! !%-/ !+&B_,+&+5&!?/.!+&.5&!?/+*1!%!(#   !*#   #t!(#  2!*#  2#t#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #}!!(#  2!*#  2#}!#}.%!(#  !!*#  !#}!!(#  T!*#  T#}!#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #~.!(#  2!*#  2#~.#}.%!(#  !!*#  !#~.!(#  T!*#  T#~.#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))w.((W%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/8!+&85&9%?/+*1!%6.#4                !(#   ,.#] !*#   ,3#] }NDYBY !.#]%!3#]%}ND#b%6.#4                !(#  2,.#] !*#  2,3#] }NDYBY !.#]%!3#]%}ND#b%#0 %(*7=>)2FJOQZVD6.#4                !(#  !,.#] !*#  !,3#] }NDYBY !.#]%!3#]%}ND#b%6.#4                !(#  T,.#] !*#  T,3#] }NDYBY !.#]%!3#]%}ND#b%#0 %(*7=>)2FJOQZVD#}.%6.#4                !(#  1,.#] !*#  1,3#] }NDYBY !.#]%!3#]%}ND#b%6.#4                !(#  f,.#] !*#  f,3#] }NDYBY !.#]%!3#]%}ND#b%#0 %(*7=>)2FJOQZVD6.#4                !(#  {,.#] !*#  {,3#] }NDYBY !.#]%!3#]%}ND#b%6.#4                !(#  n,.#] !*#  n,3#] }NDYBY !.#]%!3#]%}ND#b%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))w.((W%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/8!+&85&9%?/+*1!%6.#4                !(#   ,.#] !*#   ,3#] }dDYBY !.#]%!3#]%}dD#b%6.#4                !(#  2,.#] !*#  2,3#] }dDYBY !.#]%!3#]%}dD#b%#0 %(*7=>)2FJOQZVD6.#4                !(#  !,.#] !*#  !,3#] }dDYBY !.#]%!3#]%}dD#b%6.#4                !(#  T,.#] !*#  T,3#] }dDYBY !.#]%!3#]%}dD#b%#0 %(*7=>)2FJOQZVD#}.%6.#4                !(#  1,.#] !*#  1,3#] }dDYBY !.#]%!3#]%}dD#b%6.#4                !(#  f,.#] !*#  f,3#] }dDYBY !.#]%!3#]%}dD#b%#0 %(*7=>)2FJOQZVD6.#4                !(#  {,.#] !*#  {,3#] }dDYBY !.#]%!3#]%}dD#b%6.#4                !(#  n,.#] !*#  n,3#] }dDYBY !.#]%!3#]%}dD#b%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #&!(#  2!*#  2#&#}.%!(#  !!*#  !#&!(#  T!*#  T#&#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #Y!(#  2!*#  2#Y#}.%!(#  !!*#  !#Y!(#  T!*#  T#Y#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #}7!(#  2!*#  2#}7#}.%!(#  !!*#  !#}7!(#  T!*#  T#}7#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j%%%B! &@-&n?, +1! !%-/ !+&B_,+&.5&h ?/.!+&35&h ?/+*1!%!(#   !*#   #z!(#  2!*#  2#z#}.%!(#  !!*#  !#z!(#  T!*#  T#z#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #E!(#  2!*#  2#E#0 %(*7=>)2FJOQZVD!(#  !!*#  !#E!(#  T!*#  T#E#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#E!(#  f!*#  f#E#0 %(*7=>)2FJOQZVD!(#  {!*#  {#E!(#  n!*#  n#E#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#0 %(*7=>)2FJOQZVD!(#  !!*#  !#}2!(#  T!*#  T#}2#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#}2!(#  f!*#  f#}2#0 %(*7=>)2FJOQZVD!(#  {!*#  {#}2!(#  n!*#  n#}2#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#0 %(*7=>)2FJOQZVD!(#  !!*#  !#}+!(#  T!*#  T#}+#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#}+!(#  f!*#  f#}+#0 %(*7=>)2FJOQZVD!(#  {!*#  {#}+!(#  n!*#  n#}+#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}j(%%B! &@-&n?, +1! !%-/ !+&B_,+&35&9%?/.!+&85&9%?/+*1!%!(#   !*#   #}H!(#  2!*#  2#}H#0 %(*7=>)2FJOQZVD!(#  !!*#  !#}H!(#  T!*#  T#}H#0 %(*7=>)2FJOQZVD#}.%!(#  1!*#  1#}H!(#  f!*#  f#}H#0 %(*7=>)2FJOQZVD!(#  {!*#  {#}H!(#  n!*#  n#}H#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))~>%%%B(1! z0 !+&(?/.!+&%?z+1& /+!.z+1*1!%!+-!(!+&+5,.-#   !*!.-#   #E#}r%&*}M}!  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}r%&*}M}!  !+&%-,+! E0 )4%)& /+!.z+1*1!%!+-!(#   !*!+&+5-#   #E#}r%&*}M}!  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}r%&*}M}!  !+&%-,+! E0 )))~>%%%B(1! z0 !+&(?/.!+&%?z+1& /+!.z+1*1!%!+-!(!+&+5,.-#   !*!.-#   #E#}r%&*E}!  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}r%&*E}!  !+&%-,+! E0 )4%)& /+!.z+1*1!%!+-!(#   !*!+&+5-#   #E#}r%&*E}!  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}r%&*E}!  !+&%-,+! E0 )))~u*(%B(W(1! z0 !+&(?/.!+&%?z+1& /+!.z+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}!  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}!  !+&%-,+! E0 )4%)& /+!.z+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}!  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}!  !+&%-,+! E0 )))}c*(%B(W(1! z0 !+&(?/.!+&%?z+1& /+!.z+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#E#}r%&*}M!3!8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}-}!  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#E#}r%&*}M!3!8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}-}!  !+&%-,+! E0 )4%)& /+!.z+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#E#}r%&*}M!3!8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}-}!  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#E#}r%&*}M!3!8#}+#}r%,.!3!8#}?#}r%}-&*}M!3!8#}E#}r%&B_!.&%v?!.}-?}-}!  !+&%-,+! E0 )))f ! &@-&n?, +1! !%-/ *1!%!(#   #4                #}G6V#N#)  !(&2-/(!%&2-,%! E0 )))- ! &@-&n?, +1! !%-/ *1!%!(#   #4                #}|!(#  2#4                #}|#j#U#)  !(&!-/(!%&2-,%! E0 )))}n% ! &@-&n?, +1! !%-/ *1!%!(#   #4                #x!(#  2#4                #x#}.%!(#  !#4                #x!(#  T#4                #x#}.%#j#U#)  !(&1K/(!%&2-,%! E0 )))~n( ! &@-&n?, +1! !%-/ *1!%!(#   #4                #~!%!(#  2#4                #~!%#0 %(*7=>)2FJOQZVD!(#  !#4                #~!%!(#  T#4                #~!%#0 %(*7=>)2FJOQZVD#}.%!(#  1#4                #~!%!(#  f#4                #~!%#0 %(*7=>)2FJOQZVD!(#  {#4                #~!%!(#  n#4                #~!%#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !(&9%-/(!%&2-,%! E0 )))}- ! &@-&n?, +1! !%-/ *1!%!(#   6=#N#4                #}|!(#  26=#N#4                #}|#j#U#)  !(&!-/(!%&2-,%! E0 )))~v% ! &@-&n?, +1! !%-/ *1!%!(#   6(#N#4                #x!(#  26(#N#4                #x#}.%!(#  !6(#N#4                #x!(#  T6(#N#4                #x#}.%#j#U#)  !(&1K/(!%&2-,%! E0 )))~7( ! &@-&n?, +1! !%-/ *1!%!(#   #4                #}2!(#  2#4                #}2#0 %(*7=>)2FJOQZVD!(#  !#4                #}2!(#  T#4                #}2#0 %(*7=>)2FJOQZVD#}.%!(#  1#4                #}2!(#  f#4                #}2#0 %(*7=>)2FJOQZVD!(#  {#4                #}2!(#  n#4                #}2#0 %(*7=>)2FJOQZVD#}.%#j#U#)  !(&9%-/(!%&2-,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #s%#)  !%!(#  2!*#  2#s%#) 2!%!(#  !!*#  !#s%#) !!%!(#  T!*#  T#s%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}i%#)  !%!(#  2!*#  2#}i%#) 2!%!(#  !!*#  !#}i%#) !!%!(#  T!*#  T#}i%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~H((3W*B! &@-&(v&}W:::*?,4+1& / *1!%! &.5,>-!(!>-#   ,+!(!>&2}-,)-#   ,.#0 %(*7=>)2FJOQZVD,8!*!>-#   ,3!*!)-#   ,7#0 %(*7=>)2FJOQZVD,=#}/%!+!.#0+.3840G@P[^Lk]bl,+!3!7#0+.3840G@P[^Lk]bl,.#}/%#}i%,3!8!.#}/%!+!=#}/%#s%,+#0 %(*2FJO+.38P[^L#)  !%!)-!3!+#07=>)QZVD40G@k]bl#)  ! &%-, !4E0 )))~#3+4B0W%}f*}*6 &| K,+}G ! &@-&(v&}W:::*?,=+1!+&y -/>!+&1K/)!+&T-/4!+&!-/0!+&2-/G*1!(!.&.5,3-#   ,J!(!3&2}-,7-#   ,^#0+.3840G@P[^Lk]bl,[![6D!*!3-#   ,O!*!7-#   ,2#0+.3840G@P[^Lk]bl,L!O!2#0 %(*7=>)2FJOQZVD,O!O#|%,Q!L#|%,Z#}M,2#},,V!O!L!2#},,F#~8%,P!2#},,D#}/%!J!^#0 %(*7=>)2FJOQZVD,J!P6D!2#},,k#}/%#}i%!2!F#4                #&#N,^#},#4                !P!V#}/%!F#s%!^#},,F#~8%/2!J!J!D#}/%![!k#}/%#s%!^#},!F#~8%/F!J#|%,P6k#c!J#4                #Y!P6]#}7#N#f![#|%,P6k#c![#4                #Y!P6]#}7#N#f#f!Q6k#c!O#4                #Y!Q6]#}7#N#f!Z6k#c!L#4                #Y!Z6]#}7#N#f#f#f#~L+1!+!L#)+f!+!O#)+1!+![#)+T!+!J#)+!!+!2#)+2!+!F#)+ & /8*1!+!8&(5, -,@!@}S( ~#! !0-}S( ,]~#! !4-}S( ~#,b! !)-}S( ~#,l! !>-}S( ~#,!&!2}-}wx( ! !G-, ! }S( ~#!b!]~M~#!l!!&!2}-}wx( !8&%-,8&+E0 )!+# + /F!+# +2/2)!%!3-!F!2#0 %(*2FJO+.38P[^L#)  !%!7-!F!2#07=>)QZVD40G@k]bl#)  !.&%-,.!=E0 ))!+&| -}G )s(%(B6 &TK,3}G (1!%}4Y::::::::: }hY:::::::~%: ~,0 !(}4Y::::::::: }hY:::::::~%: ~,0 !*}4Y::::::::: }hY:::::::~%: ~,0 !+}4Y::::::::: }hY:::::::~%: ~,0 !*c        U!+c        U?0 !3&!-!*!*!+!+2~9!3&2-!%!*!(!+2~9!3!%}R!*}R!(}R!+}R2~9!3})*2!3})*!,(}g!3H(Q!3H(H,8K2~7(/%! }4Y::::::::: }hY:::::::~%: }d+1! !%}:}Rc      XSc%       !.&!}M,.Dc      ~J~.c      }Fe!.D!3})* w!(}g!3H(7!8K2~7(Xj0%)!%/ )!3&T-}G ! )}b%%%B! &+5&A%-&9}L?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  T!*#  T#A%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &+5&A%-&9}L?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #i%#)  !%!(#  2!*#  2#i%#) 2!%!(#  !!*#  !#i%#) !!%!(#  T!*#  T#i%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))~H((3W*B! &@-&%v&}A:::8?,4+1& / *1!%! &.5,>-!(!>-#   ,+!(!>&2}-,)-#   ,.#0 %(*+.382FJOP[^L,8!*!>-#   ,3!*!)-#   ,7#0 %(*+.382FJOP[^L,=#M%!+!.#07=>)40G@QZVDk]bl,+!3!7#07=>)40G@QZVDk]bl,.#M%#i%,3!8!.#M%!+!=#M%#A%,+#0 %(*+.382FJOP[^L#)  !%!)-!3!+#07=>)40G@QZVDk]bl#)  ! &%-, !4E0 )))~i3*GB0W+}*6 &| K,+}G ! &@-&%v&}A:::8?,>+1!+&7}-/)!+&y -/4!+&1K/0!+&T-/G!+&!-/@!+&2-/2*1!(!.&.5,3-#   ,P!(!3&2}-,7-#   ,Q#07=>)40G@QZVDk]bl,L!L6b!*!3-#   ,[!*!7-#   ,J#07=>)40G@QZVDk]bl,Z![!J#0 %(*+.382FJOP[^L,[![#~0%,V!Z#~0%,D#}?,J#},,k![!Z!J#},,O#}e%,^!J#},,]#M%!P!Q#0 %(*+.382FJOP[^L,P!^6b!J#},,b#M%#i%!J!O#4                #E#N,Q#},!^!k#M%!O#A%!Q#}[,O#}e%/J!P!P!]#M%!L!b#M%#A%!Q#},!O#}e%/O!P#~0%,^6l#}E!P#4                #}2!^6!#}+#N#f!L#~0%,^6l#}E!L#4                #}2!^6!#}+#N#f#f!V6l#}E![#4                #}2!V6!#}+#N#f!D6l#}E!Z#4                #}2!D6!#}+#N#f#f#f#~L+1!+!Z#)+f!+![#)+1!+!L#)+T!+!P#)+!!+!J#)+2!+!O#)+ & / !+/8&%/=*1!8!8})* !@! &*5, -})* ,l! !G-})* ,!! !0-})* ,/! !4-})* ,,&h 2}-}K* ! !2-, ! })* !!!l~6!/!,&h 2}-}K* !=/F& /=!)/8&%/ !F0 )!+# + /O!+# +2/J)!%!3-!O!J#0 %(*+.382FJOP[^L#)  !%!7-!O!J#07=>)40G@QZVDk]bl#)  !.&%-,.!>E0 ))!+&| -}G )~Y((+W*B! &@-&(v&}W:::*?,8+1!(&2-/7& / *1!%! &+5-6@!(! &.5,=-#   ,+!7!=-#   ,*#0 %(*7=>)2FJOQZVD,.#C,3!3#M%!+!*#0+.3840G@P[^Lk]bl,+#C,*!*#M%#A%#}O%#}6!.!.#07=>)40G@QZVDk]bl#C,*!*#M%!+!+#07=>)40G@QZVDk]bl#C,*!*#M%#A%#}O%#}6#0 %(*+.382FJOP[^L!.#|%6@#&!+#|%6@#&#f#},#)  ! &%-, !8E0 )))}v*(>W*B! &@-&%v&}A:::8?,0+1!(&2-/G& / *1!%! &+5-63!(! &.5,@-#   ,.!G!@-#   ,*#0 %(*+.382FJOP[^L#~0%,8!.!*#07=>)40G@QZVDk]bl#~0%,7#~O%,.6/6,6b!.66#}+#},!.6}G#}E#},,=#M%,*!*#M%,>!8!7#~F%!=#M%,+!+#M%,)#A%,3#}O%,.!*#4                #}2!3!.!.#M%,4#i%!)!>!3#i%#A%!*!*6~B#M%,3!3!*#i%#i%,*#i%,3!3#M%!*!3#M%,3!3!*!*#M%!>#i%#A%#A%#A%!+!+6~B#M%,*!*!+#i%#i%,*#i%,+!+#M%!*!+#M%,+!+!*!*#M%!)#i%#A%#A%#A%#A%#A%!.!.6~B#M%,*!*!.#i%#i%,*#i%,+!+#M%!*!+#M%,+!+!*!*#M%!4#i%#A%#A%#A%#i%#A%!.!.#A%#}e%#N#A%!=#}e%!863#E!763#E#f#},#)  ! &%-, !0E0 )))g%+B6 &!K,.}G !.&2-!%!(2~ !.!*!+2~ !.})* /%!.})*2/(!.H(7/3!.H(Q/8! & S(4! !8!3!3!8}2D,7S(7! !(!8!7K2~7(!%!3!7K2~7(X}K* !.&!-}G )o%*B6 &2K,*}G !*& S(4!*& S(7! !%!*&4-2~A(!(!*&7-2~A(w,%}K* !*H(7/+!*H(4/.! & S(4! &9{!+!.-!%c        UDS(7!*&2-}G )U(*B%W! &@-, &@}H+1!%&2-/*! &+v/+& / *1!%! &.5,.-!(! &+5-#   ,3#~5%#)  !*!.-!3#}p%#)  ! &%-, !+E0 )))U(*B%W! &@-&*v&}1:::%?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}l%#)  !+!.-!3#~J%#)  ! &%-, !*E0 )))U(*B%W! &@-&(v&}W:::*?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#~;%#)  !+!.-!3#~D%#)  ! &%-, !*E0 )))U(*B%W! &@-, &@}H+1!%&2-/*! &+v/+& / *1!%! &.5,.-!(! &+5-#   ,3#}]%#)  !*!.-!3#~r%#)  ! &%-, !+E0 )))U(*B%W! &@-&*v&}1:::%?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}b%#)  !+!.-!3#~&%#)  ! &%-, !*E0 )))U(*B%W! &@-&(v&}W:::*?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}c%#)  !+!.-!3#~T%#)  ! &%-, !*E0 )))}0%*B! &@-, &@}H+1!(&2-/*! &+v/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #j#)  ! &%-, !+E0 )))}0%*B! &@-, &@}H+1!(&2-/*! &+v/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #q#)  ! &%-, !+E0 )))}d%*B! &@-&*v&}1:::%?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}.%#)  ! &%-, !*E0 )))}d%*B! &@-&*v&}1:::%?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}^%#)  ! &%-, !*E0 )))C%*B! &@-, &@}H+1!(&2-/*! &+v/+& / *1!%! &+5-!(! &.5,.-#   6^#N!*!.-#   6^#N#q#)  ! &%-, !+E0 ))){%*B! &@-&*v&}1:::%?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   6~g#N!+!.-#   6~g#N#}^%#)  ! &%-, !*E0 )))}I%*B! &@-&(v&}W:::*?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0 %(*7=>)2FJOQZVD#)  ! &%-, !*E0 )))}I%*B! &@-&(v&}W:::*?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0+.3840G@P[^Lk]bl#)  ! &%-, !*E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #}v%#)  !%!(#  2#}v%#) 2!%!(#  !#}v%#) !!%!(#  T#}v%#) T!(&1K/(!%&1K,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #~>%#)  !%!(#  2#~>%#) 2!%!(#  !#~>%#) !!%!(#  T#~>%#) T!(&1K/(!%&1K,%! E0 )))g(%W*B! &@-&(v&}W:::*?,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#}1%#)  !.!3-!*!*#07=>)40G@QZVDk]bl#}1%#)  ! &%-, !+E0 )))g(%W*B! &@-&(v&}W:::*?,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#:%#)  !.!3-!*!*#07=>)40G@QZVDk]bl#:%#)  ! &%-, !+E0 )))9% ! &@-&n?, +1! !(-/ *1!%!(#~S  #}]%#}b%#}v%#)  !%!(#~S +#}]%#}b%#}v%#) 2!%!(#~S 7#}]%#}b%#}v%#) !!%!(#~S 4#}]%#}b%#}v%#) T!%&1K/%!(&2-,(! E0 )))}t(%%W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#)  !%!(#  2,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) 2!%!(#  !,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) !!%!(#  T,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) T!(&1K/(!%&1K,%! E0 )))~>+%*W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#)  !%!(#  2,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) 2!%!(#  !,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) !!%!(#  T,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) T!(&1K/(!%&1K,%! E0 )))~Z%(*W*B! &@-&%v&}A:::8?,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840G@P[^Lk]bl#}1%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#0 %(*+.382FJOP[^L#)  !8!7-!*!+#07=>)40G@QZVDk]bl#)  ! &%-, !3E0 )))}t(%%W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#)  !%!(#  2,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) 2!%!(#  !,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) !!%!(#  T,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%!*!*#0 %(*7=>)2FJOQZVD#:%#A%#) T!(&1K/(!%&1K,%! E0 )))~>+%*W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#)  !%!(#  2,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) 2!%!(#  !,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) !!%!(#  T,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#M%#4                #}+!*#}T%!+#4                #}26H#N#f#) T!(&1K/(!%&1K,%! E0 )))~Z%(*W*B! &@-&%v&}A:::8?,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840G@P[^Lk]bl#:%6}Z#M%,+!*!*#0 %(*7=>)2FJOQZVD#:%,.#A%,*!+!*#i%!.#A%,+#0 %(*+.382FJOP[^L#)  !8!7-!*!+#07=>)40G@QZVDk]bl#)  ! &%-, !3E0 )))}I ! &(5&e-&1?, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  T#-#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #~W%#)  !%!(#  2#~W%#) 2!%!(#  !#~W%#) !!%!(#  T#~W%#) T!(&1K/(!%&1K,%! E0 )))d ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  T#-#) T!(&1K/(!%&1K,%! E0 )))o ! &+5&A%-&9}L?, +1! !%-/ *1!%!(#   #~W%#)  !%!(#  2#~W%#) 2!%!(#  !#~W%#) !!%!(#  T#~W%#) T!(&1K/(!%&1K,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #}A%#)  !%!(#  2#}A%#) 2!%!(#  !#}A%#) !!%!(#  T#}A%#) T!(&1K/(!%&1K,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #~q%#)  !%!(#  2#~q%#) 2!%!(#  !#~q%#) !!%!(#  T#~q%#) T!(&1K/(!%&1K,%! E0 )))o%*B! &@-&(v&}W:::*?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}W%!+!.-#   #}W%#0 %(*+.382FJOP[^L#)  ! &%-, !*E0 )))o%*B! &@-&(v&}W:::*?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   ##%!+!.-#   ##%#0 %(*+.382FJOP[^L#)  ! &%-, !*E0 )))}T% ! &@-&n?, +1! !%-/ *1!%#4                !(#   #}y%6}3#s%6}S#}&%#4                !(#  2#}y%6}3#s%6}S#}&%#}.%#4                !(#  !#}y%6}3#s%6}S#}&%#4                !(#  T#}y%6}3#s%6}S#}&%#}.%#q#)  !(&1K/(!%&2-,%! E0 )))~2*%(W! &*5&}A -&9B?, +1! !%-/ *1!%6*!(#   ,*!*!*#E#N6})#~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}|#}?#},#)  !%6*!(#  2,*!*!*#E#N6})#~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}|#}?#},#) 2!%6*!(#  !,*!*!*#E#N6})#~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}|#}?#},#) !!%6*!(#  T,*!*!*#E#N6})#~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}|#}?#},#) T!(&1K/(!%&1K,%! E0 )))~k*%(W! &*5&}A -&9B?, +1! !%-/ *1!%6.!(#   ,*!*!*#E#N#4                #~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}5#}?#},#)  !%6.!(#  2,*!*!*#E#N#4                #~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}5#}?#},#) 2!%6.!(#  !,*!*!*#E#N#4                #~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}5#}?#},#) !!%6.!(#  T,*!*!*#E#N#4                #~%%#~ ,+!+6~Q#M%#g,+6}Z#M%#i%6}(#A%!+6}(#A%#0 %(*2FJO7=>)QZVD!*6}5#}?#},#) T!(&1K/(!%&1K,%! E0 )))X((+W*B! &@-&*v&}1:::%?,8+1!%&2-/7& / *1!%! &.5,=-!(! &+5-#   ,+&0#~1%,.!+6=#N,*6>#}#6)#N!*&*#~*%64#}Y%#f,3#0 %2F(*JO+.P[38^L,*!*!*#s%60#s%#}a%#4                !+67#N,*#0 %2F(*JO+.P[38^L#f#)  !7!=-!.!3#07=QZ>)VD40k]G@bl,+!+!+#s%60#s%#}a%#4                !*#07=QZ>)VD40k]G@bl#f#)  ! &%-, !8E0 )))}g%(*B%W! &@-&*v&}1:::%?,*+1!%&2-/+& / *1!%! &.5,.-#4                !(! &+5-#   ,3#0 %2F(*JO+.P[38^L#)  !+!.-#4                !3#07=QZ>)VD40k]G@bl#)  ! &%-, !*E0 )))_(%W*B! &@-&(v&}W:::*?,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#C#)  !.!3-!*!*#07=>)40G@QZVDk]bl#C#)  ! &%-, !+E0 )))_(%W*B! &@-&%v&}A:::8?,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#C#)  !.!3-!*!*#07=>)40G@QZVDk]bl#C#)  ! &%-, !+E0 )))~#%((W*B! &@-&*v&}1:::%?,.+1!(&2-/3& / *1!%! &+5-!(! &.5,8-#   ,*!3!8-#   ,+#}.%67#N6(!*#N6G#}a%,*!*6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%6(!+#N6G#}a%,*!*6@#N62#}C%6F#}&%#s%6J#~^%6O#}&%#}.%#f#)  ! &%-, !.E0 )))}{%(%W*B! &@-&*v&}1:::%?,++1!(&2-/.& / *1!%! &+5-!(! &.5,3-#   ,*!*#Y!*!*&2#};%6P#N#}&%6[#}&%&2#}_%#f!.!3-#   ,*!*#Y!*!*&2#};%6P#N#}&%6[#}&%&2#}_%#f#}.%#)  ! &%-, !+E0 )))K%*B! &@-&(v&}W:::*?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}6!+!.-#   #}6#0 %(*+.382FJOP[^L#)  ! &%-, !*E0 )))}i%(.W*B! &@-&(v&}W:::*?,7+1!(&2-/=& / *1!%! &+5-!(! &.5,>-#   ,*#~0%,.!*#}6!=!>-#   ,+#}6#0 %(*+.382FJOP[^L,*#|%#C,3#}+!+#~0%,+!*!*#07=>)40G@QZVDk]bl#|%#C,8#}+#0 %(*7=>)2FJOQZVD!*#}&%!.!3#}2!+!8#}2#0 %(*7=>)2FJOQZVD&l#};%#f#)  ! &%-, !7E0 )))K%*B! &@-&%v&}A:::8?,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}6!+!.-#   #}6#0 %(*+.382FJOP[^L#)  ! &%-, !*E0 )))}g%(*B%W! &@-&(v&}W:::*?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*2FJO+.38P[^L#)  !+!.-!3#4                #07=>)QZVD40G@k]bl#)  ! &%-, !*E0 )))}g%(*B%W! &@-&%v&}A:::8?,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*+.382FJOP[^L#)  !+!.-!3#4                #07=>)40G@QZVDk]bl#)  ! &%-, !*E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #v#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #}@#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!(#   !*#   #~?%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!(#   !*#   #}j%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}w%#)  !%!(#  2!*#  2#}w%#) 2!%!(#  !!*#  !#}w%#) !!%!(#  T!*#  T#}w%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}U%#)  !%!(#  2!*#  2#}U%#) 2!%!(#  !!*#  !#}U%#) !!%!(#  T!*#  T#}U%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}u%((W%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/8!+&35&h ?/+! !%-/ *1!%!(#   ,.!*#   ,3!.!3#}F%#},#)  !%!(#  2,.!*#  2,3!.!3#}F%#},#) 2!%!(#  !,.!*#  !,3!.!3#}F%#},#) !!%!(#  T,.!*#  T,3!.!3#}F%#},#) T!*!8-/*!(!+-/(!%&1K,%! E0 )))}u%((W%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/8!+&35&h ?/+! !%-/ *1!%!*#   ,.!(#   ,3!3!.#}F%#},#)  !%!*#  2,.!(#  2,3!3!.#}F%#},#) 2!%!*#  !,.!(#  !,3!3!.#}F%#},#) !!%!*#  T,.!(#  T,3!3!.#}F%#},#) T!*!8-/*!(!+-/(!%&1K,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #~)#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}>%%B! &@-&n?, +1! !%-/ !+&B_,+&*5&2?/.!+&+5&2?/+*1!%!(#   !*#   #~9#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!(#   !*#   #~]%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))q%%B! &%5&b-&{?, +1!+&B_,+&*5&2?/.!+&+5&2?/+! !%-/ *1!%!(#   !*#   #}R%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  T!*#  T#}s%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}l%%%B! &(5&e-&1?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}C%#)  !%!(#  2!*#  2#}C%#) 2!%!(#  !!*#  !#}C%#) !!%!(#  T!*#  T#}C%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}h*((W%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/8!+&35&h ?/+! !%-/ *1!%!(#   ,.!*#   ,36.#4                !.#] !3#] }NDYBY !.#]%!3#]%}ND#b%#},#)  !%!(#  2,.!*#  2,36.#4                !.#] !3#] }NDYBY !.#]%!3#]%}ND#b%#},#) 2!%!(#  !,.!*#  !,36.#4                !.#] !3#] }NDYBY !.#]%!3#]%}ND#b%#},#) !!%!(#  T,.!*#  T,36.#4                !.#] !3#] }NDYBY !.#]%!3#]%}ND#b%#},#) T!*!8-/*!(!+-/(!%&1K,%! E0 )))}h*((W%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/8!+&35&h ?/+! !%-/ *1!%!*#   ,.!(#   ,36.#4                !3#] !.#] }NDYBY !3#]%!.#]%}ND#b%#},#)  !%!*#  2,.!(#  2,36.#4                !3#] !.#] }NDYBY !3#]%!.#]%}ND#b%#},#) 2!%!*#  !,.!(#  !,36.#4                !3#] !.#] }NDYBY !3#]%!.#]%}ND#b%#},#) !!%!*#  T,.!(#  T,36.#4                !3#] !.#] }NDYBY !3#]%!.#]%}ND#b%#},#) T!*!8-/*!(!+-/(!%&1K,%! E0 )))};%((W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/8!+&+5&2?/+! !%-/ *1!%!(#   ,.6=#N!*#   ,36=#N#}R%6Z#u!.&@#~M%&%#~*%!.#}X!3&@#~M%&%#~*%!3#}X#~?%,.&@#~M%&%#~*%!.#}X#f#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))};%((W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/8!+&+5&2?/+! !%-/ *1!%!(#   ,.6=#N!*#   ,36=#N#}R%6Z#u!.&@#~M%&%#~*%!.#}X!3&@#~M%&%#~*%!3#}X#}j%,.&@#~M%&%#~*%!.#}X#f#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))};%((W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/8!+&+5&2?/+! !%-/ *1!%!(#   ,.6=#N!*#   ,36=#N#}R%6)#u!.&@#~M%&%#~*%!.#}X!3&@#~M%&%#~*%!3#}X#~?%,.&@#~M%&%#~*%!.#}X#f#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))};%((W%B! &%5&b-&{?, +1!+&B_,+&*5&2?/8!+&+5&2?/+! !%-/ *1!%!(#   ,.6=#N!*#   ,36=#N#}R%6)#u!.&@#~M%&%#~*%!.#}X!3&@#~M%&%#~*%!3#}X#}j%,.&@#~M%&%#~*%!.#}X#f#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #~F%#)  !%!(#  2!*#  2#~F%#) 2!%!(#  !!*#  !#~F%#) !!%!(#  T!*#  T#~F%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}b%%%B! &*5&}A -&9B?, +1!+&B_,+&.5&h ?/.!+&35&h ?/+! !%-/ *1!%!(#   !*#   #~O%#)  !%!(#  2!*#  2#~O%#) 2!%!(#  !!*#  !#~O%#) !!%!(#  T!*#  T#~O%#) T!*!.-/*!(!+-/(!%&1K,%! E0 )))}o((%W%B(1(1!+&(E0 !*#   ,.6%#}%!.!.#Y#f#~L0 ! &(5&e-&1?, z0%! !%-/ *1!%!(#   !*#   #}a%#)  !%!(#  2!*#  2#}a%#) 2!%!(#  !!*#  !#}a%#) !!%!(#  T!*#  T#}a%#) T!(&1K/(!%&1K,%! E0 )4%)! &(5&e-&1?, z0 !+&B_,+&.5&h ?/3!+&35&h ?/+! !%-/ *1!%!(#   !*#   #~U%#)  !%!(#  2!*#  2#~U%#) 2!%!(#  !!*#  !#~U%#) !!%!(#  T!*#  T#~U%#) T!*!3-/*!(!+-/(!%&1K,%! E0 )))~-+(%W%B(1(1!+&(}M+1!*#   ,.6%#}%!.!.#Y#f#~Lz0%)! &(5&e-&1?, z0%!+&B_,+&.5&h ?/3!+&35&h ?/+! !%-/ *1!%!(#   !*#   #}z%#)  !%!(#  2!*#  2#}z%#) 2!%!(#  !!*#  !#}z%#) !!%!(#  T!*#  T#}z%#) T!*!3-/*!(!+-/(!%&1K,%! E0 )4%)!%! &(5&e-&1?, -/+!.#~L+1! z0%*1!%!(#   !*#   #}y%#)  !%!(#  2!*#  2#}y%#) 2!%!(#  !!*#  !#}y%#) !!%!(#  T!*#  T#}y%#) T!(&1K/(!%&1K,%!+E0 )4%)! z0 *1!%!(#   !*#   #}y%#4                #s%#)  !%!(#  2!*#  2#}y%#4                #s%#) 2!%!(#  !!*#  !#}y%#4                #s%#) !!%!(#  T!*#  T#}y%#4                #s%#) T!(&1K/(!%&1K,%!+E0 )))2 ! !%!(&*&}1 2~d%)}a((8W%B! &@-&*v&}1:::%?, +1!%&2-/4&9%!*v#2/7&;!*v&: _,*&85#2/=!+#2/>!*&L5&999+}-#F/8& /**1!%!*&.5,+-#4                !(!*&*5-#%  ,36T#N,.!>#u6)#N!.!7#~u%!=#}Y%#f,)#0 %2F(*JO+.P[38^L,.!.!.#s%!8#}i%#}a%#4                !367#N,3#0 %2F(*JO+.P[38^L#f#)  !+!4-#4                !)#07=QZ>)VD40k]G@bl,.!.!.#s%!8#}i%#}a%#4                !3#07=QZ>)VD40k]G@bl#f#)  !*&%-,*! E0 )))2 ! !%!(&*&}1 2~K%)}4((7W*B! &@-&*v&}1:::%?, +1!(&2-/G&;!*v&: _,0&L5,@!+&%-!*&8_,+5&25-#F/7&9%!*v&99+}-#F/=&999~f !*&L5K#F/>!@&999+}-#F/)!0!*K&85&9Q-#F/4& /**1!%!*&*5-!(!*&.5,0-#   ,.!.#Y6(!.#N!7#}w%,3!36@#N!)#}U%!>#}&%#s%!=#~^%!4#~e%#f!0!G-#   ,3!3#Y6(!3#N!7#}w%,8!86@#N!)#}U%!>#}&%#s%!=#~^%!4#~e%#f#}.%!+#~*%,8!8#j!.!3#}.%67#N,.!.#j#f#}m   !*&%-,*! E0 )))2 ! !%!(&(&~> 2~d%)2 ! !%!(&(&~> 2~K%)}I ! &(5&e-&1?, +1! !%-/ *1!%!(#   #}J#)  !%!(#  2#}J#) 2!%!(#  !#}J#) !!%!(#  T#}J#) T!(&1K/(!%&1K,%! E0 )))d ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #g#)  !%!(#  2#g#) 2!%!(#  !#g#) !!%!(#  T#g#) T!(&1K/(!%&1K,%! E0 )))}I ! &(5&e-&1?, +1! !%-/ *1!%!(#   #}I#)  !%!(#  2#}I#) 2!%!(#  !#}I#) !!%!(#  T#}I#) T!(&1K/(!%&1K,%! E0 )))d ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  T#5#) T!(&1K/(!%&1K,%! E0 )))@ ! !%!(!*& 2~Z%)~r%%(B(1! z0 !++1*1!*!.&(5,3-H( ,++B!(!3-H( !+n.& )/+!%!3-!+S( !.&%-,.! E0 4() )*1!*!.&(5,3-H( ,++B!(!3-H( !+a.& )/+!%!3-!+S( !.&%-,.! E0 )))@ ! !%!(!*&%2~Z%)@ ! !%!(!*& 2y%)~T%%*B(1! z0 !++1*1& /+!*!8&(5,.-H( ,3&%-&(}[+1!(!.-H( !3R,+!3_&lg!3?& !+D!+-/+)!%!.-!+S( !8&%-,8! E0 4() )*1!(!8&(5,.-H( /+!%!.-(B!*!.-H( ,3&%-&%~/+1!+!3I4%)!+!3o,.!+!.!3I,.E!+!.K!3_& }2?K)S( !8&%-,8! E0 )))@ ! !%!(!*&%2y%)@ ! !%!(!*& 2}u%)}Y%(%}L%B(1! z0 !++1*1!*!3&*5,+-}3* ,.f+}LY .!(!+-}3* !.}x)/.!%!+-!.}%* !3&%-,3! E0 4() )*1!*!3&*5,+-}3* ,.f+}LY .!(!+-}3* !.9)/.!%!+-!.}%* !3&%-,3! E0 )))@ ! !%!(!*&%2}u%)@ ! !%!(!*& 2~3%)~j%(*}L%B(1! z0 !++1*1Y /.!*!7&*5,+-}3* ,3Y%}*Y(~R+1Y !(!+-}3* !3~:,.!3}.Y;~5!.fD!3}h!.}*/.)!%!+-!.}%* !7&%-,7! E0 4() )*1!(!7&*5,+-}3* /.!%!+-(}L!*!+-}3* ,3Y%}*Y%}d+1!.!3}L4%)!3!.!3!.!3B,3}L,8}f}.Y;~5Y !.!8},D!3}*)}%* !7&%-,7! E0 )))@ ! !%!(!*&%2~3%)@ ! !%!(!*& 2~t%)}{(**}f%B%}*(1! z0 !++1*1!*!7&(5,+-}S( /.!%!+-!.}7    !.}7    p!(!+-}S( ~#!.~#2~j(}w,3}7    p_D}7    !3}7    ~SD!3~[!.}jx( !7&%-,7! E0 4() )*1!(!7&(5,+-}S( ,3~#!*!+-}S( ,.~#2~j(/=!%!+-(}f!3!.~u!.}7    }m0 V}7    !3!.~u}j!3!=}w,8~H!.~u!.}7    p!8}7    p_!8}7    ~S?~m~H,8}7    }m0 V!8}Y,.}7  9;}7    !8!.~H}7   ;}6D~[)x( !7&%-,7! E0 )))@ ! !%!(!*&%2~t%)@ ! !%!(!*& 2~f%)~T((*}*%B(1! z0 !++1*1!%!7&*5,+-!(!+-})* !*!+-})* ,.2~j(,3!.c        !.c        }8!3c        }8_Dc        !3c        }>DX!.~I}K* !7&%-,7! E0 4() )*1!(!7&*5,+-})* ,3!*!+-})* ,.2~j(/8!%!+-(}*!3!.}g!.c        U0 Vc        !3!.}g~I!3!8}:!.}g!.c        }8!8c        }8_!8c        }>?}U}:,8c        U0 V!8~a,.c      A;c        !8!.}:c      |;}9DX)}K* !7&%-,7! E0 )))@ ! !%!(!*&%2~f%)~4.+2B(}f(}*%}L6 &y}DK,3}G (1!*&=}M+1! &@-&(v&}W:::*?, z0%*1!%!+&+5,*-!(!*-#   #~l%#)  !+&%-,+! E0 )4%)!*&*5,.H(~E7,8+1!8F+ )!3& S(7! z0 !3&}B=-/=!3&7-&+}-/4!.&y7-H( /2!3&}B}D-/0! &@-&n?,G/>*1!0&9(!G!7K,.!.&9(}[D,.&%K&(v&}A:::*?-Y }%* !*!3&}BD-!.!%!7&(5,.-,F!(!.-!2F% !3H(7/+!7!GE+1&9(&!!>!>&!~/D,.!.&9(}[D&%K&.v/J& /@& /.*1!0!.&*5-}3* ,QY },+1*1!F!Q~ }l,8&*v!@}-,)&+5-!8&8?&(5,8-,O!3&}BD-!)&35-!8-}S( ,Px( !4!+&(5-!OS( !=!+&*5-!P~#}K* !+&%-/+!QY%}f!Q}h,QY },0 ))!.&%-,8&*5/@!.!J}M/)!8/.!)z0 ))!3!+S(7!+&!}+! !7&9(-,7}H?z+1!=!+&*5-Y9999999}A;}%* !+!=!=!*2}q(& /+!3H(7+1*1!4!+&(5-/.(1!=!+&*5-})* ,^c}A:::::}O;w}w,P~1!^c+     A;w}w,[~1pz0 !*!.H( }S( !^}4Y9991}fY9999B}hr,^2~Z(,Lc        U+1!^}w/P4%)!P![!^c        }9!Lc        }9_D/P)!.H( !Px( !+&%-,+!3H(7}+0 ))!3& S(7)!>&9(K/>! !7}H0 ))!3&y}D-}G )0 ! !%!(& 2~b%)0 ! !%!(&%2~b%)0 ! !%!(&(2~b%)0 ! !%!(&*2~b%)0 ! !%!(&+2~b%)0 ! !%!(&.2~b%)0 ! !%!(&32~b%)0 ! !%!(&82~b%)0 ! !%!(&72~b%)z%(B! &@-&(v&}W:::*?,*+1& / *1!%! &+5,+-!(!+-#   #~l%#)  ! &%-, !*E0 )))~w7*+B+W%}f!%!(&+5&h:::8?,.-/3(1(1! +1!.0%4()!.z+14()!%/.*1!.!+#   ,>#)  !.!>6}##}/%6u#s%,=&0#}k%6} #N#) T!.!=&*#}k%6t#N#) 2!.!>!=6~h#s%,=6S#}/%#}i%!=6}%#}/%#}i%!=6x#}/%#}i%#) !!.!+#  2,=#) 1!.!=6}##}/%6u#s%,)&0#}k%6} #N#) n!.!)&*#}k%6t#N#) f!.!=!)6~h#s%,)6S#}/%#}i%!)6}%#}/%#}i%!)6x#}/%#}i%#) {!46(!>#N#}C%6(!=#N#}C%/4!+&!-/+!.&9%-,.!3E0 )4%)!%/.*1!.!+#   ,>#)  !.!>6u#s%,=&0#}k%6} #N#) T!.!=&*#}k%6t#N#) 2!.!>!=6~h#s%#}i%6}K#}/%#) !!.!+#  2,=#) 1!.!=6u#s%,)&0#}k%6} #N#) n!.!)&*#}k%6t#N#) f!.!=!)6~h#s%#}i%6}K#}/%#) {!46(!>#N#}C%6(!=#N#}C%/4!+&!-/+!.&9%-,.!3E0 ))!%&9!-/3!(+1!*!(&(5-/7!3/+!%/.!*/8*1!8!.#  T!.#  !!.H(P&X}F -!.H(2#p X}d#}0  %,=!.H(k&X}F -!.H(Q#p X}d#}0  %,)#0+.3840G@P[^Lk]bl#s%,>!>!>#}/%6}!#}/%#s%!=!)#0 %(*7=>)2FJOQZVD,>#}/%,=!>#s%,)#}&%#)  !+!)!=6}D#s%!>#s%#Y#}n%}!  !8!.#  n!.#  {!.H(}N&X}F -!.H(f#p X}d#}0  %,=!.H(~S&X}F -!.H(}d#p X}d#}0  %,)#0+.3840G@P[^Lk]bl#s%,>!>!>#}/%6}!#}/%#s%!=!)#0 %(*7=>)2FJOQZVD,>#}/%,=!>#s%,)#}&%#) 2!+!)!=6}D#s%!>#s%#Y#}n%}! %!+&(-/+!.&9%-/.!8&!-,8!7E0 ))(1}7  }WY}7~6}R}&Y! D,0#O,>!4#c#}g%0 !(&+5&h:::8?, z0 ! !%-/ !0}7~6}R}R;~W#O/=*1!*!*#   !%#   ,46@#s%!4#4                #}7#}[!>6(!4#N,4#c,)#},#)  !3!=!4#c#}n%!3}(  !)#}n%&B_}-?}!  !*&2-/*!3&%-/3!%&1K,%! E0 )))~*%**B%}*%}f6 &2K, }G &X}F }S( }7    }m+1*1! Y }%*7! !%}Uc      f;w}K* &%! ! &%2}q(!%&*5,(! })* ,*}w,+x(X}d!(!*!+~#,*}:!*}gc      ~!}4X}wx(}n}d!%&%-,%&97E0 ))! &2-}G )~i((3B(W6 &92K,3}G (1!(&*}H+1!(&(v/8!3&2-/7*1!%!.&35-!+!.&+5-,=#   #)  !3!.&.5,>-!=#   ,)#C#)+ !7!>-!)!)#07=>)40G@QZVDk]bl#C#)+ !.&%-,.!8E0 )!(!3!3! 2}q(!%&9!-/ & /.*1!*!.&+5-!3!.&.5,%-# + ,)#}6!%!7-# + ,4#}6#0 %(*+.382FJOP[^L#)  ! !.-!)!4#0 %(*7=>)2FJOQZVD&*#}k%6e#}&%6}=#}D#}n%}!  !.&%-,.!8E0 )4%)!(!3!3! 2}q()!3&92-}G )93(*W%B!(&+5&h:::8?, +1! !%-/7!%/ *1! !+#   ,.#)  ! 6(!.#N6~.#}a%,.!.6;#s%,361#s%#}i%,.#) !! !3&*#}k%6&#~]%#) 2! !.!.#}/%!.6Y#}/%#}/%#) T! !+#  2,.#) 1! 6(!.#N6~.#}a%,.!.6;#s%,361#s%#}i%,.#) {! !3&*#}k%6&#~]%#) f! !.!.#}/%!.6Y#}/%#}/%#) n!+&!-/+! &9%-, !7E0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%#   6%#N!%&!-#p  #C!%&T-#p  #C#A%,.!%H(P&X}j%-!%H(2#p X}j%#}0  %,3#A%!.!3#M%6b#A%#}e%,.#}6!%&H-#p  #C!%&x-#p  #C#A%,3!%H(k&X}j%-!%H(Q#p X}j%#}0  %,8#A%!3!8#M%6b#A%#}e%,3#}6#0 %(*+.382FJOP[^L#f#)  ! !.!3#0 %(*7=>)2FJOQZVD&*#}k%6}7#}&%6c#}D#}n%}!  !*!%#  16%#N!%&| -#p  #C!%&A -#p  #C#A%,.!%H(}N&X}j%-!%H(f#p X}j%#}0  %,3#A%!.!3#M%6b#A%#}e%,.#}6!%&~U -#p  #C!%&}A -#p  #C#A%,3!%H(~S&X}j%-!%H(}d#p X}j%#}0  %,8#A%!3!8#M%6b#A%#}e%,3#}6#0 %(*+.382FJOP[^L#f#) 2! !.!3#0 %(*7=>)2FJOQZVD&*#}k%6}7#}&%6c#}D#}n%}! %! &(-/ !%&9%-/%!*&!-,*!(E0 )))! &*&X}j%&}.=c        c      9;2}P%)c%%B!%})*7c        U+1*1!%!.&*5-!*!+!.}UwX}K* !.&%-,.!(E0 )!(!%!%! 2}q())~A3(*W%B!(&+5&h:::8?, +1! !%-/7!%/ *1! !+#   ,.#)  ! !.6z#}y%6}M#}a%,.!.6E#s%,36}2#s%#}i%,.#) !! !3&*#}k%6t#~]%#) 2! !.!.!.#}/%,.#}/%!.6}+#}/%6}E#s%#}/%#) T! !+#  2,.#) 1! !.6z#}y%6}M#}a%,.!.6E#s%,36}2#s%#}i%,.#) {! !3&*#}k%6t#~]%#) f! !.!.!.#}/%,.#}/%!.6}+#}/%6}E#s%#}/%#) n!+&!-/+! &9%-, !7E0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%H(P&y|%-!%H(2#p y|%#}0  %,.!.#A%!%&!-#p  #C!%&T-#p  #C#A%,3!.#M%,.#A%6}H!3#i%!.!.#A%#A%#}e%,3#}6!%H(k&y|%-!%H(Q#p y|%#}0  %,.!.#A%!%&H-#p  #C!%&x-#p  #C#A%,8!.#M%,.#A%6}H!8#i%!.!.#A%#A%#}e%,.#}6#0 %(*+.382FJOP[^L,8#)  ! !8!36}?#M%#}6!.6}?#M%#}6#0 %(*+.382FJOP[^L#}7#}n%}!  !*!%H(}N&y|%-!%H(f#p y|%#}0  %,.!.#A%!%&| -#p  #C!%&A -#p  #C#A%,3!.#M%,.#A%6}H!3#i%!.!.#A%#A%#}e%,3#}6!%H(~S&y|%-!%H(}d#p y|%#}0  %,.!.#A%!%&~U -#p  #C!%&}A -#p  #C#A%,8!.#M%,.#A%6}H!8#i%!.!.#A%#A%#}e%,.#}6#0 %(*+.382FJOP[^L,8#) 2! !8!36}?#M%#}6!.6}?#M%#}6#0 %(*+.382FJOP[^L#}7#}n%}! %! &(-/ !%&9%-/%!*&!-,*!(E0 )))! &+&y|%&97c     1~Rhc      h;2}P%)~c2(.B.Wc      A;c:~9~-fOc}u;c}O}K}v}1Y}|}/;! &8}MD! &3}MD#P/4!%!(&+5&h:::8?,.-/7(1! &7E+1!.+1!%/.*1!.!+#   ,>#)  !.!>&L#};%#) T!.!>&J#}k%#) !!.!>&=#};%6~/#N#) 2!.!+#  2,)#) 1!.!)&L#};%#) n!.!)&J#}k%#) {!.!)&=#};%6~/#N#) f!G!>6} #}&%#}C%!)6} #}&%#}C%/G!+&!-/+!.&9%-,.!7E0 ))!(z0%!*!(&(5-/=!%&9!-/+!*/7!%/.*1!7!4!.#p T#}1%!.H(P,3&}FX(-!.H(2,8#p }FX(#}0  %#A%!.#p !#}1%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,)#}6!4!.#p x#}1%!.H(k,3&}FX(-!.H(Q,8#p }FX(#}0  %#A%!.#p H#}1%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,>#}6#0 %(*+.382FJOP[^L#)  !+!)!>#0 %(*7=>)2FJOQZVD&*#}k%6f#}&%6}X#}D#}n%}!  !7!4!.#p n#}1%!.H(}N,3&}FX(-!.H(f,8#p }FX(#}0  %#A%!.#p {#}1%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,)#}6!4!.#p }@#}1%!.H(~S,3&}FX(-!.H(}d,8#p }FX(#}0  %#A%!.#p }J#}1%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,>#}6#0 %(*+.382FJOP[^L#) 2!+!)!>#0 %(*7=>)2FJOQZVD&*#}k%6f#}&%6}X#}D#}n%}! %!+&(-/+!.&9%-/.!7&!-,7!=E0 )4%)!.+1!%/.*1!.!+#   ,>#)  !.!>6D#s%,>&L#};%#) T!.!>&J#}k%#) !!.!>&=#};%6~/#N#) 2!.!+#  2,)#) 1!.!)6D#s%,)&L#};%#) n!.!)&J#}k%#) {!.!)&=#};%6~/#N#) f!G!>6} #}&%#}C%!)6} #}&%#}C%/G!+&!-/+!.&9%-,.!7E0 ))!(z0 !*!(&(5-/=!%&9!-/+!*/7!%/.*1!7!.#   ,>6%#N!4!.#  T,)#}1%!.H(P,3&}FX(-!.H(2,8#p }FX(#}0  %#A%!.#p !#}1%!>6D#}a%,0!0!>6D#}y%,>#s%!>#}i%#}i%6},!)&L#}k%#~e%#}/%,>#C#A%!3&yX(-!8#p yX(#}0  %#M%,0!0!06N#A%#M%6}[#A%#M%#A%#M%,0#}6!4!)!4#07=>)40G@ %(* %(*#}1%!.H(k,3&}FX(-!.H(Q,8#p }FX(#}0  %#A%!.#p H#}1%!>!>#07=>)40G@QZVDk]bl#C#A%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,>#}6#0 %(*+.382FJOP[^L#f#)  !+!0!>#0 %(*7=>)2FJOQZVD&*#}k%6f#}&%6}X#}D#}n%}!  !7!.#  1,>6%#N!4!.#  n,)#}1%!.H(}N,3&}FX(-!.H(f,8#p }FX(#}0  %#A%!.#p {#}1%!>6D#}a%,0!0!>6D#}y%,>#s%!>#}i%#}i%6},!)&L#}k%#~e%#}/%,>#C#A%!3&yX(-!8#p yX(#}0  %#M%,0!0!06N#A%#M%6}[#A%#M%#A%#M%,0#}6!4!)!4#07=>)40G@ %(* %(*#}1%!.H(~S,3&}FX(-!.H(}d,8#p }FX(#}0  %#A%!.#p }J#}1%!>!>#07=>)40G@QZVDk]bl#C#A%!3&yX(-!8#p yX(#}0  %#M%,>!>!>6N#A%#M%6}[#A%#M%#A%#M%,>#}6#0 %(*+.382FJOP[^L#f#) 2!+!0!>#0 %(*7=>)2FJOQZVD&*#}k%6f#}&%6}X#}D#}n%}! %!+&(-/+!.&9%-/.!7&!-,7!=E0 ))(1!G6~L#e#~Lz0 !(&+5&h:::8?,(z0 !%!(-/(!%&9!-/.6D#4                ! &7}MD/G*1!*!*#   !G!%#   #s%,4#4                #}7!4#4                #&6} #N!4#f#f!4#4                #c!46@#}7#N,>#},#)  !.!>#}n%!.}(  !46}N#}7#}n%}-?}!  !*&2-/*!.&%-/.!%&1K,%!(E0 )))~+%(*B(}*6 &2K, }G &yX(})* c        U+1*1! !%&%-,(&%v}Uc      {;wc      A;X,*}K*7! !*}K* &%! ! &32}q(! })* /+!%&+5,%c~K}*~JXbJ}z;!*c      {&wc      2&w}g}K*yX(!%!+c     hChX}K*}FX(!(,%&97E0 ))! &2-}G )0 ! !%!(& 2}q()0 ! !%!(&%2}q()0 ! !%!(&(2}q()0 ! !%!(&*2}q()0 ! !%!(&+2}q()0 ! !%!(&.2}q()0 ! !%!(&32}q()0 ! !%!(&82}q()0 ! !%!(&72}q()0 ! !%!(&=2}q()0 ! !%!(& 2}1%)~J*+4B*W(}f(}*6 &}B7K,+}G ! &@-&n?/=*1&9(!=!3K,.!.&9(}[D,>!+!(!3&(5,.-,)!*2~b%!3!=E+1!%!.-/4& /.*1!+!.&(5,0-,G# + ,26~g#N6}Q#}%!2!2#&#N6(!2#N6G#}a%,F6@#N62#}C%6F#}&%,J6~,#}/%6(!F!J#s%!J#}i%!F#}i%#N#&#f#}n%,8+1*1!+!8}J!.-&(5,7-,@}S( /O!+!7!)-}S( ,P~#,[}K*}p7!+![}K*97&%!+&97-,7!7!*2}q(!+})*97!O~#,^}:,[}R!O~1~#c      yewj+1!*!P!^2~Z(/[)!@![c        }>+}f!Om&B&%!O}7    }6![c        }9_D-~@.!O)x( !8&%K!8?,80 )!G# + /2)!4!0-!2#)  !.&+-,.!>}+0 ))!3&9(-,3! }+0 )!+&}B7-}G )0 ! !%!(&%2}1%)0 ! !%!(&(2}1%)0 ! !%!(&*2}1%)0 ! !%!(&+2}1%)0 ! !%!(&.2}1%)0 ! !%!(&32}1%)0 ! !%!(&82}1%)0 ! !%!(&72}1%)0 ! !%!(&=2}1%)~4%%%B! &}@?,++1!%!+-/+*1!%!*!(}(  -}(  }!  !%!*!(}( %-}(  }! %!%!*!(}( (-}(  }! (!%!*!(}( *-}(  }! *!%!*!(}( +-}(  }! +!%!*!(}( .-}(  }! .!%!*!(}( 3-}(  }! 3!%!*!(}( 8-}(  }! 8!(&7-/(!%&7-,%!+E0 )!+/%)! &8?,++1& / *1! !%-!*! !(-}(  -}(  }!  ! &%-, !+E0 )))}h(%%B! &%5&n?,++1!%!+-/+*1!%!*!(}(  &%5-}5% }D% !%!*!(}( %&%5-}5% }D%(!%!*!(}( (&%5-}5% }D%+!%!*!(}( *&%5-}5% }D%3!%!*!(}( +&%5-}5% }D%7!%!*!(}( .&%5-}5% }D%>!%!*!(}( 3&%5-}5% }D%4!%!*!(}( 8&%5-}5% }D%G!(&7-/(!%&2-,%!+E0 )!+/%)! &8?,++1& / *1!%! &%5-!*! !(-}(  &%5-}5% }D% ! &%-, !+E0 )))}h(%%B! &(5&{?,++1!%!+-/+*1!%!*!(}(  &(5-H( S( !%!*!(}( %&(5-H( S(+!%!*!(}( (&(5-H( S(7!%!*!(}( *&(5-H( S(4!%!*!(}( +&(5-H( S(2!%!*!(}( .&(5-H( S(P!%!*!(}( 3&(5-H( S(Q!%!*!(}( 8&(5-H( S(k!(&7-/(!%&!-,%!+E0 )!+/%)! &8?,++1& / *1!%! &(5-!*! !(-}(  &(5-H( S( ! &%-, !+E0 )))}h(%%B! &*5&1?,++1!%!+-/+*1!%!*!(}(  &*5-}3* }%* !%!*!(}( %&*5-}3* }%*7!%!*!(}( (&*5-}3* }%*2!%!*!(}( *&*5-}3* }%*Q!%!*!(}( +&*5-}3* }%*!!%!*!(}( .&*5-}3* }%*H!%!*!(}( 3&*5-}3* }%*T!%!*!(}( 8&*5-}3* }%*x!(&7-/(!%&1K,%!+E0 )!+/%)! &8?,++1& / *1!%! &*5-!*! !(-}(  &*5-}3* }%* ! &%-, !+E0 )))}i%%%B! &}@?,++1!%!+-/+*1!%!*!(}5% -}(  }!  !%!*!(}5%(-}(  }! %!%!*!(}5%+-}(  }! (!%!*!(}5%3-}(  }! *!%!*!(}5%7-}(  }! +!%!*!(}5%>-}(  }! .!%!*!(}5%4-}(  }! 3!%!*!(}5%G-}(  }! 8!(&2-/(!%&7-,%!+E0 )!+/%)! &8?,++1& / *1! !%-!*!(! &%5-}5% -}(  }!  ! &%-, !+E0 )))}.(%(B! &%5&n?,++1!%!+-/+*1!%!*!(}5% &%5-}5% }D% !%!*!(}5%(&%5-}5% }D%(!%!*!(}5%+&%5-}5% }D%+!%!*!(}5%3&%5-}5% }D%3!%!*!(}5%7&%5-}5% }D%7!%!*!(}5%>&%5-}5% }D%>!%!*!(}5%4&%5-}5% }D%4!%!*!(}5%G&%5-}5% }D%G!(&2-/(!%&2-,%!+E0 )!+/%)! &8?,++1& / *1!%! &%5,.-!*!(!.-}5% &%5-}5% }D% ! &%-, !+E0 )))}^(%%B! &(5&{?,++1!%!+-/+*1!%!*!(}5% &(5-H( S( !%!*!(}5%(&(5-H( S(+!%!*!(}5%+&(5-H( S(7!%!*!(}5%3&(5-H( S(4!%!*!(}5%7&(5-H( S(2!%!*!(}5%>&(5-H( S(P!%!*!(}5%4&(5-H( S(Q!%!*!(}5%G&(5-H( S(k!(&2-/(!%&!-,%!+E0 )!+/%)! &8?,++1& / *1!%! &(5-!*!(! &%5-}5% &(5-H( S( ! &%-, !+E0 )))}^(%%B! &*5&1?,++1!%!+-/+*1!%!*!(}5% &*5-}3* }%* !%!*!(}5%(&*5-}3* }%*7!%!*!(}5%+&*5-}3* }%*2!%!*!(}5%3&*5-}3* }%*Q!%!*!(}5%7&*5-}3* }%*!!%!*!(}5%>&*5-}3* }%*H!%!*!(}5%4&*5-}3* }%*T!%!*!(}5%G&*5-}3* }%*x!(&2-/(!%&1K,%!+E0 )!+/%)! &8?,++1& / *1!%! &*5-!*!(! &%5-}5% &*5-}3* }%* ! &%-, !+E0 )))}i%%%B! &}@?,++1!%!+-/+*1!%!*!(H( -}(  }!  !%!*!(H(+-}(  }! %!%!*!(H(7-}(  }! (!%!*!(H(4-}(  }! *!%!*!(H(2-}(  }! +!%!*!(H(P-}(  }! .!%!*!(H(Q-}(  }! 3!%!*!(H(k-}(  }! 8!(&!-/(!%&7-,%!+E0 )!+/%)! &8?,++1& / *1! !%-!*!(! &(5-H( -}(  }!  ! &%-, !+E0 )))}^(%%B! &%5&n?,++1!%!+-/+*1!%!*!(H( &%5-}5% }D% !%!*!(H(+&%5-}5% }D%(!%!*!(H(7&%5-}5% }D%+!%!*!(H(4&%5-}5% }D%3!%!*!(H(2&%5-}5% }D%7!%!*!(H(P&%5-}5% }D%>!%!*!(H(Q&%5-}5% }D%4!%!*!(H(k&%5-}5% }D%G!(&!-/(!%&2-,%!+E0 )!+/%)! &8?,++1& / *1!%! &%5-!*!(! &(5-H( &%5-}5% }D% ! &%-, !+E0 )))}.(%(B! &(5&{?,++1!%!+-/+*1!%!*!(H( &(5-H( S( !%!*!(H(+&(5-H( S(+!%!*!(H(7&(5-H( S(7!%!*!(H(4&(5-H( S(4!%!*!(H(2&(5-H( S(2!%!*!(H(P&(5-H( S(P!%!*!(H(Q&(5-H( S(Q!%!*!(H(k&(5-H( S(k!(&!-/(!%&!-,%!+E0 )!+/%)! &8?,++1& / *1!%! &(5,.-!*!(!.-H( &(5-H( S( ! &%-, !+E0 )))}^(%%B! &*5&1?,++1!%!+-/+*1!%!*!(H( &*5-}3* }%* !%!*!(H(+&*5-}3* }%*7!%!*!(H(7&*5-}3* }%*2!%!*!(H(4&*5-}3* }%*Q!%!*!(H(2&*5-}3* }%*!!%!*!(H(P&*5-}3* }%*H!%!*!(H(Q&*5-}3* }%*T!%!*!(H(k&*5-}3* }%*x!(&!-/(!%&1K,%!+E0 )!+/%)! &8?,++1& / *1!%! &*5-!*!(! &(5-H( &*5-}3* }%* ! &%-, !+E0 )))x ! &@-&n?, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))}D ! &%5&b-&{?, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))C ! &(5&e-&1?, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  T#) T!(&1K/(!%&1K,%! E0 )))U ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  T#) T!(&1K/(!%&1K,%! E0 )))U ! &+5&A%-&9}L?, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  T#) T!(&1K/(!%&1K,%! E0 )))}E%%W!*! &@-&+vI, +1!(#   !*&%K#@6}0#N#G/+& /**1!%!*&+5-!+#)  !*&%-,*! E0 )))}WP*LB8W%}L6 &1-,)}G !*H( ,0!(I/J!+H(+/4(B& !*H(+,Q!(E,P0 V& !4!JE0 V!+H( &;}E)/.!*H(7/=!+H(7/@(1(1(1!P0 !(!@E0 !=& E,3!.?z0 (1!(&+}E0 !J!(&%5}20 &%/3!J!(&(5}E0%!+H( /G!)#4                #)+T!4&(5!(o,3& }?+W#4                .& /.*1!)&T-!.&*?!(o!4I!.&(v!(I-!.!(R--!.}!  !.&%-,.!3E0 )!)# +T)/k& /.*1!)&T-!.&(5-!.!=I& !.!0}2DS( !.&%-,.&+E0 )!G&+!(o,.K&2!(o,2o,8& }E+1!.!4I/>!)H(e/F!)H(x/O!)H(t/[!)H(T/^!8/3! /7!%/.*1!7!.!^-#   ,]!.![-#   ,b#0 %(*2FJO+.38P[^L,l!.!O-#   ,!!.!F-#   ,/#0 %(*2FJO+.38P[^L,,#0 %(*+.382FJOP[^L!k#G#)  !7!>-,7!l!,#07=>)40G@QZVDk]bl!k#G#)  !7!>-,7!]!b#07=>)QZVD40G@k]bl,]!!!/#07=>)QZVD40G@k]bl,b#0 %(*+.382FJOP[^L!k#G#)  !7!>-,7!]!b#07=>)40G@QZVDk]bl!k#G#)  !.&2-/.!7!>-/7!3&%}H/L!3&%K/3!L0 ))!8!2I/8& /.4()&%/3)(1!.!J&2}2?z0 !=&2-&!}H0 & /.!+H( /G&2!(!0&%K,3!=!=&lg,8_!8KI-K,8& }2+1& /84()&%/>(1!@&2-&!}H0 !@!@&lg,._!.K/7&%/.*1!.,>&%-,.!4I&2}E0%!7!>I!8}?0 ))!)#4                #)+T!>&%K!@I!@&lg?!3!=I!=&lg?-/2(1!(& }?0 !0& }?0 & /8& /3*1!3!@I!2K/F& /7*1!F!7!=I-/O& /.*1!)&T-!8-!.!O-}!  !8&%-/8!.&%-,.!(E0 )!7&%-,7!0E0 )!3&%-,3!>E0 )!)# +T/k)!G&@!4oK!>o,7& }E+1!>!4I/F!>!@I/O!%!2-/.!7/8! /3*1!3!.#   !k#G#)  !.!O-/.!3!F-/3!8&%}H/2!8&%K/8!20 ))!7!>I/8& /.4%)!+H( /G(1!3&%_!(&+E}-0 !0&+}20 !G&+}20 !=&*I/*!=&%5/+!0&+K/7& /.*1! !7!.!.&+-,(!0}ED,.&(5-/3!%!.!=I-/.!G/8*1!8&*~/+1!3!8&}*}-!4I-/3!.!8&(5-&2K/.)!3!.#   ,k!.!=-#   ,]#0 %(*2FJO+.38P[^L,b!+!.-#   ,l!*!.-#   ,!#0 %(*2FJO+.38P[^L,/#0 %(*+.382FJOP[^L#)  !3!4-,3!b!/#07=>)40G@QZVDk]bl#)  !3!4-,3!k!]#07=>)QZVD40G@k]bl,k!l!!#07=>)QZVD40G@k]bl,]#0 %(*+.382FJOP[^L#)  !3!4-,3!k!]#07=>)40G@QZVDk]bl#)  !.&2-/.!3!4-/3!8&+}E/>!8&+K/8!>0 )!(,.!0}20 )4()!P+1& /.4%)!3!G&%}M}-&%E+1& /.4%)!0&h }2+1& /.4%)!(&+}E+1& /.4%)!(&%5!=}E+1& /.4%)!(&(5!=}2+1& /.4%)!=!(!GI}2+1& /.4%)! /3!%/7& /.6 &2K,>#4                #)+ !=&(5!(o,2& }?+W#4                .*1!.!>-!.&*?!(o!=I!.&(v!(I-!.!(R-}!  !.&%-,.!2E0 )!># + )/k&+!(o/.!0&2!(o,[o,>& }E+1!.!=I/F!4&*I/^!4&%5/L!G&(}+/Z!G&+}+/V!>/.*1!./2!7!F-,.!F-,D!F-/O(1!G& }?0 !3!7#   !k#G,]!.#   !k#G,b#0 %(*2FJO+.38P[^L,l!D#   !k#G,!!O#   !k#G,/#0 %(*2FJO+.38P[^L,,#0 %(*+.382FJOP[^L#)  !Z0 !3!4-!l!,#07=>)40G@QZVDk]bl#)  !G&*}+0 !3!L-!]!b#07=>)QZVD40G@k]bl,]!!!/#07=>)QZVD40G@k]bl,b#0 %(*+.382FJOP[^L#)  !V0 !3!^-!]!b#07=>)40G@QZVDk]bl#)  )!3&2-/3!2&%K/.!F!O-/7!2&%}E0 ))!>![I/.)!*!0!.K,0S( !+!G!8K,3S( !%!.!=I-!8!@I-/7! !.!QI-!8!4I-/8(1!P0 !(!=E0 !)!+H(7S(7!)!+}3( }%* !8!7!J!)2~2(4%)(1!P0 !=0 !J&2}20 !3& }?0%!J&2K/ !(&%K#@6}0#N/k!J&F}[+1*1!7#   !k#G/]& /.*1!.!8-!]#)  !.&2-,.! }+0 )! !8-!]#)  !7!@-/7!8!4-/8!3&%}E/%!3&%K/3!%0 4*) )*1! !8-!7#   !k#G#)  !7!@-/7!8!4-/8!3&%}H/%!3&%K/3!%0 )4%)!0!3!0&7}2!3!0}E?, D,.& }?0 !Q!4! D/%!=!@! D/3!+!*! D/ *1!)! H(7,*S(H! }3( /6!)!*S(Q!)!6}%*!!)!6}%*2!8!7!(!)&2-2~2(!3!7-/7!%!8-/8!.&%}E/*!.&%K/.!*0 ))!)&1K}G )}z8%+B(1!(&2N+1!*H( ,+& }?0%!(&2K/.!*H(7/3!*H(+/*!(&2E/8*1& /(!8+1*1! !(-!%!(-#   #)  !(&2-,(!.}20 ))! !.-!%!.-#   #)  !%!3-/%! !*-/ !+&%}E/(!+&%K/+!(0 )4%)!(&7N+1!*H(7/.!*H(+/3!*H( /+(1!(&7E0 !+&+}20 *1! !%}3  }%  ! !3-, !%!.-,%}3  }%  ! !3-, !%!.-,%}3  }%  ! !3-, !%!.-,%}3  }%  !%!.-/%! !3-/ !+&8}H/*!+&+K/+!*0 ))!+& }?0%!(&7K/(*1! !%}3  }%  ! !(-!%!(-}3  }%  !%!.-/%! !3-/ !+&%}H/*!+&%K/+!*0 )4%)!(&+N+1!*H(7/.!*H(+/3!*H( /+(1!(&+E0 !+&+}20 *1! !%H  S  ! !3-, !%!.-,%H  S  ! !3-, !%!.-,%H  S  ! !3-, !%!.-,%H  S  !%!.-/%! !3-/ !+&8}H/*!+&+K/+!*0 ))!+& }?0%!(&+K/(*1! !%H  S  ! !(-!%!(-H  S  !%!.-/%! !3-/ !+&%}H/*!+&%K/+!*0 )4%)!*H(7/.!*H(+/3!*H( /+!(&(N+1(1!(&(E0 !+&+}20 *1! !%}5  }D  ! !3-, !%!.-,%}5  }D  ! !3-, !%!.-,%}5  }D  ! !3-, !%!.-,%}5  }D  !%!.-/%! !3-/ !+&8}H/*!+&+K/+!*0 ))!+& }?0%!(&(K/(*1! !%}5  }D  ! !(-!%!(-}5  }D  !%!.-/%! !3-/ !+&%}H/*!+&%K/+!*0 )4%)!+&+N+1*1! !%}(  }!  ! !3-, !%!.-,%}(  }!  ! !3-, !%!.-,%}(  }!  ! !3-, !%!.-,%}(  }!  !%!.-/%! !3-/ !+&8}H/(!+&+K/+!(0 ))!+& }?0 *1! !%}(  }!  !%!.-/%! !3-/ !+&%}H/(!+&%K/+!(0 )))}{%%(B6 &1-,4}G !=& }E+1*1!4!.S(e!4!7S(T!4!.S(!!4!7S(2!4!+S(x!4!*S(t!4!8S(~Q!4!3S(H!4!4}3(t}%*Q!4!4}3(H}%*7! !%!(!4&Q-!4&7-2~6(!%!)-/%! !>-/ !=&%}H/0!=&%K/=!00 ))!4&1K}G )~t8(OW%B!*&+}[+1!%!*&(v&TI-/Z&>&8! &%}M,*D&L! D, &L5#F/=&%! 5#F/86}d6~V!*D/7!%/**1!*!7!*# + ,3#}J,>#s%,)6~R#}U%,4!8#~u%#)+!!*!7!*# +T,0#}J,G#s%,@6~R#}U%,2!8#~u%#)+f!*!7!*# +{,F#}J,J#s%,O6~R#}U%,P!8#~u%#)+9%!*!7!*# +}B%,[#}J,^#s%,L6~R#}U%,Q!8#~u%#)+}V%!*!)!4#~e%&L#}k%!=#}&%!3!>#}i%,3!3!3!3!36}m#}/%6~S#s%#}/%6p#s%#}/%6}6#s%#}/%6C#s%#}/%6{#s%#}&%#)+2!*!@!2#~e%&L#}k%!=#}&%!0!G#}i%,3!3!3!3!36}m#}/%6~S#s%#}/%6p#s%#}/%6}6#s%#}/%6C#s%#}/%6{#s%#}&%#)+1!*!O!P#~e%&L#}k%!=#}&%!F!J#}i%,3!3!3!3!36}m#}/%6~S#s%#}/%6p#s%#}/%6}6#s%#}/%6C#s%#}/%6{#s%#}&%#)+n!*!L!Q#~e%&L#}k%!=#}&%![!^#}i%,3!3!3!3!36}m#}/%6~S#s%#}/%6p#s%#}/%6}6#s%#}/%6C#s%#}/%6{#s%#}&%#)+X%!*&h%-,*!ZE0 )!.}7} } } ;~W#O/=*1!+!%# +!!%# +2,8!8!=6(!%# + #N#}/%6U#s%#}/%,7#}i%6~R#s%,3#}&%&2#}k%#)  !(!3!8!7#s%6~R#s%#}%#}n%}!  !+!%# +f!%# +1,8!8!=6(!%# +T#N#}/%6U#s%#}/%,7#}i%6~R#s%,3#}&%&2#}k%#) 2!(!3!8!7#s%6~R#s%#}%#}n%}! %!+!%# +9%!%# +n,8!8!=6(!%# +{#N#}/%6U#s%#}/%,7#}i%6~R#s%,3#}&%&2#}k%#) !!(!3!8!7#s%6~R#s%#}%#}n%}! (!+!%# +}V%!%# +X%,8!8!=6(!%# +}B%#N#}/%6U#s%#}/%,7#}i%6~R#s%,3#}&%&2#}k%#) T!(!3!8!7#s%6~R#s%#}%#}n%}! *!(&+-/(!+&1K/+!%&h%-,%!ZE0 )))}aO*3B)W(}f6 &9| K,7}G !*!%&(5,>-/=(W(1! z+1!%z0%!7&92-/.!*/36D,)/0!+/8*1!8#   /J!.!3#   ,G6}>#N#) !!.!G&L#}_%#) 2!.!G&>#};%6}8#N#)  !8#  2/O!.!3#  2,@6}>#N#) f!.!@&L#}_%#) 1!.!@&>#};%6}8#N#) T!8#  !/P!.!3#  !,26}>#N#) 9%!.!2&L#}_%#) n!.!2&>#};%6}8#N#) {!8#  T/[!.!3#  T,F6}>#N#) }V%!.!F&L#}_%#) X%!.!F&>#};%6}8#N#) }B%!4!J6(#N#}C%!O6(#N#}C%!P6(#N#}C%![6(#N#}C%/4!.&h%-/.!8&1K/8!F!2!@!)!G#}C%#}C%#}C%#}C%/)!F!2!@!0!G#}s%#}s%#}s%#}s%/0!3&1K,3!=E0 )!0#~/4()!%z0 !*/.6D,)/0!+/3*1!4!3#   6(#N#}C%!3#  26(#N#}C%!3#  !6(#N#}C%!3#  T6(#N#}C%/4!3&1K/3!)!.#   ,G#}C%!.#  2,@#}C%!.#  !,2#}C%!.#  T,F#}C%/)!0!G#}s%!@#}s%!2#}s%!F#}s%/0!.&1K,.!=E0 )!0#~/4%)6D/)6}9)/0(B!)!)!)#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#D ,.& N+1!4!4!4#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#l /^!0!0!0#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#D /3!*4%)!%&+}[+1!%&(v/8& /.*1!7!.&+5,3-6(!*!3-#   #N#)+ !.&%-,.!8E0 ))!7!>-/=(W(1! z+1!%z0%#4                /)!7,3&92-/.6D,4/0!+/8*1!8#   /J!.!3#   ,G6}>#N#) !!.!G&L#}_%#) 2!.!G&>#};%6}8#N#)  !8#  2/O!.!3#  2,@6}>#N#) f!.!@&L#}_%#) 1!.!@&>#};%6}8#N#) T!8#  !/P!.!3#  !,26}>#N#) 9%!.!2&L#}_%#) n!.!2&>#};%6}8#N#) {!8#  T/[!.!3#  T,F6}>#N#) }V%!.!F&L#}_%#) X%!.!F&>#};%6}8#N#) }B%!)!J6(#N#}C%!O6(#N#}C%!P6(#N#}C%![6(#N#}C%/)!.&h%-/.!8&1K/8!F!2!@!4!G#}C%#}C%#}C%#}C%/4!F!2!@!0!G#}s%#}s%#}s%#}s%/0!3&1K,3!=E0 )!0#~/4()!%z0 #4                /)!7/.6D,4/0!+/3*1!)!3#   6(#N#}C%!3#  26(#N#}C%!3#  !6(#N#}C%!3#  T6(#N#}C%/)!3&1K/3!4!.#   ,G#}C%!.#  2,@#}C%!.#  !,2#}C%!.#  T,F#}C%/4!0!G#}s%!@#}s%!2#}s%!F#}s%/0!.&1K,.!=E0 )!0#~/4%)#4                /)6D/46}9)/0!)!)!)#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#l /^!4!4!4#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#D /.!0!0!0#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#D /3!7)/8(1(1!3&:::W}H0 !.&:::~>8}H0 !^!.&999}W*K,.!3&~:99}W*-,3!.!3}HD~m}7   t~W}7  9;~[~W,L}7  ~ cpz0 ! !7&92-!%!(!8!8!+!^!L2~-(4%)!%&(v/=! !7&92-!%!(!8(B!%&+}[+1& /.#4                ,)/0*1!.&+5,3!7&9y --!3!8-#   ,46(#}&%6j#}K6(!46q#}&%#}v%!+!3-#   ,G#}/%#N6(#}&%6}I#}K#N!G#N,G#)+ !4!46}N#}K#N!0#f/0!)!G6(#N#}C%/)!.&%-,.!=E0 )!8!0#~Lz0%V& /.*1!.&+5,3!7&91K,>-!3!8-#   ,4#}v%6}J#}&%!4!46}N#}K#},,4#)+ !7&92-!.&TI-,3!46}>#N#)+!!3!4&L#}_%#)+2!3!4&>#};%6}8#N#)+ !.&%-,.!=E0 )!>4%)#4                /)!8)!7&9y -!)!)!)#07=>)40G@QZVDk]bl#}C%,)!)!)#0+.3840G@P[^Lk]bl#}C%#l }7  ~ c2~-(!%&+}+0 6d6@! &%}M, D/06-6D! D/G& /3*1!(!3&+5, -,.!.#   !G! !8-#   ,)! !+-#   ,46(#N#}U%6@#}D!)6q#}&%!4#}X#4                #;!0#N#f!)6D#}%#},!7&9y -! -# + !4#&#},#)  !3&%-,3!=E0 ))(1!*!8}M0 !%&+}+0 !%&(v/%& /.*1!(!.&+5, -,8! !*-#   ,46.#}&%6j#}K! !+-#   ,)#d!)#Y,0#N#4                !46%#N!0!)6}!#}/%,)#d!)#&#f#},!8#   #f#f#)  !.&%-,.!%E0 ))!7&9| -}G )}cl*)W3B%}*6 &9}#K,Q}G (1(1! z+1!(&(5/L!8~#cqqqqqb6}=wc     1w}=X/V(1(1!(+1!3!L-/Z!%/.!3/P*1!.H(+,[&}FX*-!.H( ,^#p }FX*#}0  %/0![&yX*-!^#p yX*#}0  %/=!P#p  />!.#p 2/4!.#p !/G!.!.H(4,[&}FX*-!.H(7,^#p }FX*#}0  %!.#p Q#}1%#A%![&yX*-!^#p yX*#}0  %!.#p H#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!P&7-#p  #C#M%,@#)+!!.!0!4#}1%#A%!=!G#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!>#C#M%,)#)+2!.!)6o#A%!@6o#A%#0 %(*7=>)2FJOQZVD&*#}k%6t#N#)  !P&2-#p  /0!.H(t,[&}FX*-!.H(T,^#p }FX*#}0  %/=![&yX*-!^#p yX*#}0  %/>!.#p 1/4!.#p f/G!.!.H(e,[&}FX*-!.H(x,^#p }FX*#}0  %!.#p }2#}1%#A%![&yX*-!^#p yX*#}0  %!.#p }d#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!P&Q-#p  #C#M%,@#)+f!.!=!4#}1%#A%!>!G#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!0#C#M%,)#)+1!.!)6o#A%!@6o#A%#0 %(*7=>)2FJOQZVD&*#}k%6t#N#) T!P&!-#p  /0!.H(}9,[&}FX*-!.H({,^#p }FX*#}0  %/=![&yX*-!^#p yX*#}0  %/>!.#p n/4!.#p 9%/G!.!.H(I,[&}FX*-!.H(}J,^#p }FX*#}0  %!.#p }@#}1%#A%![&yX*-!^#p yX*#}0  %!.#p }p%#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!P&H-#p  #C#M%,@#)+9%!.!=!4#}1%#A%!>!G#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!0#C#M%,)#)+n!.!)6o#A%!@6o#A%#0 %(*7=>)2FJOQZVD&*#}k%6t#N#) {!P&T-#p  /0!.H(~W%,[&}FX*-!.H(}B%,^#p }FX*#}0  %/=![&yX*-!^#p yX*#}0  %/>!.#p X%/4!.#p }V%/G!.!.H(~a%,[&}FX*-!.H(}j%,^#p }FX*#}0  %!.#p ~J%#}1%#A%![&yX*-!^#p yX*#}0  %!.#p }U%#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!P&x-#p  #C#M%,@#)+}V%!.!=!4#}1%#A%!>!G#}1%#M%,)!)!)6K#A%#M%6I#A%#M%#A%!0#C#M%,)#)+X%!.!)6o#A%!@6o#A%#0 %(*7=>)2FJOQZVD&*#}k%6t#N#) }B%!.&h%-/.!P&1K,P!ZE0 )!7}7  }vYpz0(!*!L-/Z!Vc}E~>}f}R~>}b2hwcx~Y}_~i}n~I 1X#P/)#4                /0!%/.!*/P*1!P!)!.# +2,=!=6o#A%,=6a#A%#i%,>!>#M%#A%!.H(+&y|*-!.H( #p y|*#}0  %!=&}S#}t%#}T%#M%,=#}6!)!.# +!,>!>6o#A%,>6a#A%#i%,4!4#M%#A%!.H(4&y|*-!.H(7#p y|*#}0  %!>&}S#}t%#}T%#M%,>#}6#0 %(*+.382FJOP[^L#)  !P!)!.# +1,4!46o#A%,46a#A%#i%,G!G#M%#A%!.H(t&y|*-!.H(T#p y|*#}0  %!4&}S#}t%#}T%#M%,4#}6!)!.# +f,G!G6o#A%,G6a#A%#i%,@!@#M%#A%!.H(e&y|*-!.H(x#p y|*#}0  %!G&}S#}t%#}T%#M%,G#}6#0 %(*+.382FJOP[^L#) 2!P!)!.# +n,@!@6o#A%,@6a#A%#i%,2!2#M%#A%!.H(}9&y|*-!.H({#p y|*#}0  %!@&}S#}t%#}T%#M%,@#}6!)!.# +9%,2!26o#A%,26a#A%#i%,F!F#M%#A%!.H(I&y|*-!.H(}J#p y|*#}0  %!2&}S#}t%#}T%#M%,2#}6#0 %(*+.382FJOP[^L#) !!P!)!.# +X%,F!F6o#A%,F6a#A%#i%,J!J#M%#A%!.H(~W%&y|*-!.H(}B%#p y|*#}0  %!F&}S#}t%#}T%#M%,F#}6!)!.# +}V%,J!J6o#A%,J6a#A%#i%,O!O#M%#A%!.H(~a%&y|*-!.H(}j%#p y|*#}0  %!J&}S#}t%#}T%#M%,J#}6#0 %(*+.382FJOP[^L#) T!06R!=!>#0 %(*7=>)2FJOQZVD#~+%#}w%6R!4!G#0 %(*7=>)2FJOQZVD#~+%#}w%6R!@!2#0 %(*7=>)2FJOQZVD#~+%#}w%6R!F!J#0 %(*7=>)2FJOQZVD#~+%#}w%/0!.&h%-/.!P&1K,P!ZE0 )4%)!7}7  }vYpz0%)!0!VcP}&E~N~ P 1wc      A;Xc      ArXc      1}7w}W*&*5&}A:::8K#F#}D#}g%0*)!(z0%!*!L-/L!VcP}&E~N~ P 1wc      A;X#P/)!Vc}E~>}f}R~>}b2hwcx~Y}_~i}n~I 1X#P/0!Q/.!*/P*1!P!0!%# +2,=!=6o#A%,=6a#A%#i%,>!>#M%#A%!%H(+&y|*-!%H( #p y|*#}0  %!=&}S#}t%#}T%#M%,=#}6!0!%# +!,>!>6o#A%,>6a#A%#i%,4!4#M%#A%!%H(4&y|*-!%H(7#p y|*#}0  %!>&}S#}t%#}T%#M%,>#}6#0 %(*+.382FJOP[^L,4#)  !.!4!)!=#M%#}6!)!>#M%#}6#0 %(*+.382FJOP[^L#}%#}n%}!  !P!0!%# +1,=!=6o#A%,=6a#A%#i%,>!>#M%#A%!%H(t&y|*-!%H(T#p y|*#}0  %!=&}S#}t%#}T%#M%,=#}6!0!%# +f,>!>6o#A%,>6a#A%#i%,4!4#M%#A%!%H(e&y|*-!%H(x#p y|*#}0  %!>&}S#}t%#}T%#M%,>#}6#0 %(*+.382FJOP[^L,4#) 2!.!4!)!=#M%#}6!)!>#M%#}6#0 %(*+.382FJOP[^L#}%#}n%}! %!P!0!%# +n,=!=6o#A%,=6a#A%#i%,>!>#M%#A%!%H(}9&y|*-!%H({#p y|*#}0  %!=&}S#}t%#}T%#M%,=#}6!0!%# +9%,>!>6o#A%,>6a#A%#i%,4!4#M%#A%!%H(I&y|*-!%H(}J#p y|*#}0  %!>&}S#}t%#}T%#M%,>#}6#0 %(*+.382FJOP[^L,4#) !!.!4!)!=#M%#}6!)!>#M%#}6#0 %(*+.382FJOP[^L#}%#}n%}! (!P!0!%# +X%,=!=6o#A%,=6a#A%#i%,>!>#M%#A%!%H(~W%&y|*-!%H(}B%#p y|*#}0  %!=&}S#}t%#}T%#M%,=#}6!0!%# +}V%,>!>6o#A%,>6a#A%#i%,4!4#M%#A%!%H(~a%&y|*-!%H(}j%#p y|*#}0  %!>&}S#}t%#}T%#M%,>#}6#0 %(*+.382FJOP[^L,4#) T!.!4!)!=#M%#}6!)!>#M%#}6#0 %(*+.382FJOP[^L#}%#}n%}! *!%&h%-/%!.&+-/.!P&1K,P!LE0 )4%)!(&+}[+1!Q&9%-,P!(&(v&TI-/L&v&~9! &%}M,%D&@&: !%D,%&B_-~i#O/)!%&%-~m#O/0!P/%!3/P*1!%!0!)!P#   !.#   6n#}&%,>6?#N6}-#}&%,=6_#s%!=6D#s%#~8%,=!=!=#}/%,=!=65#}/%6g#s%#}/%6v#s%#}/%!>&L#}_%#}v%#s%#}/%#}y%#}a%#)+ !%!0!)!P#  2!.#  26n#}&%,>6?#N6}-#}&%,=6_#s%!=6D#s%#~8%,=!=!=#}/%,=!=65#}/%6g#s%#}/%6v#s%#}/%!>&L#}_%#}v%#s%#}/%#}y%#}a%#)+T!%!0!)!P#  !!.#  !6n#}&%,>6?#N6}-#}&%,=6_#s%!=6D#s%#~8%,=!=!=#}/%,=!=65#}/%6g#s%#}/%6v#s%#}/%!>&L#}_%#}v%#s%#}/%#}y%#}a%#)+{!%!0!)!P#  T!.#  T6n#}&%,>6?#N6}-#}&%,=6_#s%!=6D#s%#~8%,=!=!=#}/%,=!=65#}/%6g#s%#}/%6v#s%#}/%!>&L#}_%#}v%#s%#}/%#}y%#}a%#)+}B%!P&1K/P!.&1K/.!%&h%-,%!LE0 ))! !Q&9%-!Q!(!*}7~6}R>~h2~P()! !Q!(!*!+!32~e()!Q&9}#-}G )J & ! !%!(!*&9%2}:()}e=*8B+}**}L6 &9+K,)}G 6 &!K,7}G &y|*}3* f+1*1!7!3}Uc      {;wc      A;X,0#P2}T(!3&+5,>c40~e}4~k)}z;!0c      {&w}g}K*yX*!>!7})* cV}0}t}(Y}1~g}=Xc     hChX}K*}FX*!3&%-,3&9+E0 )*1!J}l,3&*5(}*!3}Uc      f;w,0}4Yt}p}l&:@?,3&}c8K&;}[+1!0c      A;X,G!3&}c8}+0%V!0}4/F(1!3&}]7}+0 c        !FY9999999}@}X0(V!G!3&:@}[0(V!FY ~V+16 &2K,3c       n}K*7!3})*7c       nw4*)!FY999999~m~D1}N0 6 &2K,3c       2}K*7!3})*7c       2w4()!3& !FY%}^Y9999999~*~:B}dD/3)!0!0&X}Z})* ,0X,@!0}:}:,0!0w,G!Gw!0&~D}Z})* w&h}Z})* Xw!G!0&}U}Z})* w&}V}Z})* Xw!0&~J}Z})* w!@}4,O}l&+5&A@?,>})*y}ZXXX/0!>&}F}Z-}3* !OY}(}^}*/F!3z+1(}*!OY99997}hf+1!FY99999997}fr,G!0w!GX,0!0X4%)!FY9999999A;}*r,G!0w,@!GX,0c      A;}8+}*6 &2K,3/4!3Y99999997}%*7!4!3})*7c      2 w}K*7c        !0c      A;X,2!@!G!0}:X!0c      A;!2}:XXXc      ArX,0!0c        UD.!0)c      2 w)4%)!Fr,G!0w!GX)c}t}8~9~.}-~(}T;w}4!JY}S}^}f}%*y|*!JY%}*,JY97},0 ))!7&!-}G (1!%z0 !%&@-&n?/3(1!(!*}M0 !(!+}M0 ! z+1*1& &9%!3!8K, ! &9%}[D!(!8&(5, -! !*-!+2}{(!+!.&(5-/+!8&9%-,8!%}+0 4*) )*1! &9%!3!8K,=!=&9%}[D,=!(!8&(5,7-,>!*!7-,7!+2}V(z+1& !=!>!7!+2}{()!+!.&(5-/+!8&9%-,8!%}+0 )4%)! z+1*1& &9%!3!8K, ! &9%}[D!)!*!8&(5-!+2}{(!3!8E+1!(!=&=5-!)&%&9%!3!=&85K, ! &9%}[D&(v, ! &%~/D&+52y()!=&%-/=!+!.&(5-/+!8&9%-,8!%}+0 )4%)*1! &9%!3!8K,7!7&9%}[D,7!)!*!8&(5-,>!+2}V(z+1& !7!)!>!+2}{()!3!8E+1!(!=&=5-!)&%&9%!3!=&85K,7!7&9%}[D&(v,7!7&%~/D&+52y()!=&%-/=!+!.&(5-/+!8&9%-,8!%}+0 ))!)&9+-}G )}>(%B%W6 &9+K,.}G ! !%!(!*}S( 2};(z+1!*#=  /3& /**1!.!*&+5-!3#)+ !*&%-,*&!E0 )!+! !%!(!.& 2}:()!.&9+-}G )}{8*0B%W%}f6 &h}l%K,.}G (1(1! &F}+0 &*! &FK,3!3&*}[D&%-/4&%/7*1! !7K&2K/=#4                /J& /3(1*1(1!*!3!=!3!=}+,)D&(5-,8!7&(5-,>#   !8#   #}X!J#f!>#  2!8#  2#}X#f!>#  !!8#  !#}X#f!>#  T!8#  T#}X#f,J#~L/8!8z,8!)z?0 !3&2-/3!80%4())!+z0(! !7n0(!7&%}M+1!*}S( ,Om/8*1!+,3&}VX%-/+!3H(}jX%!8E0 )! !%!(!O2};(0+!*#=  /J& /8*1!.&A -,*!8&+5-!J#)+ !8&%-,8&!E0 )!3! !%!(!*& 2}:(4+)!.!*#   #)+}V}g%!7&>5/G!7&(5/4!.&}V/-/@& />*1&97/*! !>K,3!7a&:8~/+1!3!7o/*)!.&A -!*&(5-/=& /8*1!=!8&%-,8&h!I-,36D#)(T!36D#)(!!36D#)(2!36D#)( !8!7E0 )!.!4S(I!.!4S(x!.&+S(H!.&+S(}J!.!*S(}9!.YhX99h }%(~S!.!7S(}d!.!.}3(}9}%*T!.!.}3(}d}%*!!@!(!>&(5,2-&+!.&T-!.&!-2~6(& /=*1!.&}V}g%-!=&(5-H( ,)~@/O!+/3*1!3,8&}VX%-/3!8H(}jX%!)E0 )!*!.&A -!=&h!I-,0!0&h!-,F!O2};(z+1!)#F/J& /3*1!.&h}g%-,)!3&+5-!J#)+ !3&%-,3&!E0 )!8!*!0!F!)& 2}:()!=&%-,=!7E0 )!.&+S(}2!.&h!S(Q!.&+S(7!.Y~C9999}p+}%(f!.!7S(}?!.!4S(c!.!*S(1!.!.}3(}?}%*2!.!.}3(1}%* !%!2-!.&A -&+!.&2-!.2~6(!>!G-,>! }+0 )4*)!7!4}M/3!7&%-/7!3z0 ))& ! !%!(!*&9%2}:()!.&h}l%-}G )}iP+>W4B+}*%}L6 &}B~T K,@}G &|X+})* c        U+1*1!@&9T-(}*!bY})}^Y999999~:~F;}*r,Dc      A;}9+1c      A;!Dc     7A;}80%V)c      n1c      91!Dc      A;}8D,V!D}g}{!V}g),V#P2}T(!@})*}BT/D!@# +9T/+!b}l&.5,P!V}K*|X+!P!+#/ ,kc}O}K}v}1Y}|}/;w,Vc      }j1Xc      }jhX,]~6}K*yX+!P!]!V}:!kc;9}K}D}{m~ ew!Dc}O}K}v}1Y}|}/;wX!+!+6~B#M%,.!.!+#i%#i%,+#i%#/ ,Dc    }7}|}/;w!+#/ ,kc    }7}|}/;w!V}:!kc   2U~S!~.w}:X!Dc   2U~S!~.w}:X}:}K*}FX+!bY%}*,bY9+},0 ))! &@-&%v&}A:::8?,Q+1!Q/P*1&h !Q!OK, ! &h }[D/J&%&h !P!P&h }[D, ! &%~/D/^!O&%5/G!*!O&+5-/L! !O-&%5/2& / (1(1*1!L! &+5-#   ,+6~)#E!+6}@#E!+6~9#E#f#f#~d%z0%! &%-, !^E0 )!G!J!O-&%5}[0%*1!(!G&*5, -})* /V! !%-(}*!V!Vw! !*-})* ,Dc       1U0 Vc      A;!V}g!Dc      ArU0 V(1!Vc        }9z0 !Dc      |;}>0 !V~-4%)!V!D2}u()}K* !G&%-,G!2E0 )4%)!(!G&*5,Z-/^& /2& / *1!^! &+5-#   6*#N,36~ #}T%,+!+#0+.3840G@P[^Lk]bl,8&3#};%6W#N,.#D%,G&|X+-!.#D ,F#p*|X+#}0* %/.!G&yX+-!F#p*yX+#}0* %/7!@&9T-! &TI-,[!G&}FX+-!F#p*}FX+#}0* %!8&P#}_%#}1%,86}*#M%#A%#)+2![!7!86}f#M%#A%#)+ ![!.!3!+6}L#N#}o%,+6B#N,3#M%6~9#A%!.!+!3#i%#M%#A%#)+!! &%-, !JE0 )*1!@&9T-!2&TI-, ! # +2! # +!,+!+!+#M%#M%!+!+!+!+!+!+69%#M%6~:%#A%#M%6}x%#A%#M%6}h%#A%#M%6~C%#A%#M%6}.%#A%#M%6}^%#A%#M%#A%#)+2& /G!2&%-,2!JE0 )& / *1!@&9!-! &.5-,F!L! &+5-#   ,.6~5%#N,>!@&9T-! &TI-,2# + ,=!2# +!,+#A%,3!+6~5%#N,86}p%#M%,)!8#M%,4#A%,7!2# +2!+!8#i%!)!+6}p%#M%#A%#M%!+!3!=#i%#i%!4!7!3#i%#i%#A%#A%#A%,3#A%6~5%#N,+#M%#)+ !F!.!>#i%!+#M%!.!3!7!+#i%#A%#M%#A%#)+2! &%-, !JE0 )*1!@&9!-!G&.5-,2# +2/.!@&97-!G&TI-, !2# + ,36}]%#M%6}(#A%,+&}|#}t%6}L#N#)+!! !+&+#}k%6~r%#N,8#D(,2&X=-!8#D ,F#p*X=#}0* %,8#)+ ! !8!3!+6~1%#A%,+6~M%#M%#A%!.!+6~*%#M%#A%#A%,+!+!+#M%!+!+!+!+6}Y%#M%6~G%#A%#M%6}B%#A%#M%6~Y%#A%#M%6~)#A%#M%#A%#M%!2&~J=-!F#p*~J=#}0* %#A%#)+2!G&%-,G!JE0 )6./+& / *1!+6.#4                !^! &+5,G-#   ,+6*#N6~[%#}o%,.#] Y9999999A: }NDYBY !.#]%Y9999999A: }ND#b%!+#4                #~k%#N!@&9!-! &.5-# + 6*#N6~H%#}+#N!G!L-#   ,+6~)#}2!+6}@#}2!+6~9#}2#N#N#N#N/+! &%-, !JE0 )!%!Z-/2& / !+#~d%+1*1!2! &+5-!@&97-! &TI-,G# +!!G# + !G# +2#A%#}T%#)  ! &%-, !JE0 4() )& /G*1!^! &+5,F-#   /.!F!L-#   /+!@&97-! &TI-,[# +!/7![# +2/3![# + /8!@&9~D -,Z!G&%5-! &%5,[}D% !@!F-6b!.#}e%!.!.#M%!+#4                #}+63#N!.#4                #}+,>!+!+#~ ,=#}2#N!7!8!3#A%#}T%#f!.#4                #E!+6*#N#4                #}E#N,7#},!+6}@#E,)#},!+6~9#E,4#},!.!.6*#N,.#}X!=!+#E,=!+6~)#M%,0#~ !0#}2#N#N#f#)+ !G!)!4!76.#4                !.6*#N6~[%#}o%,7#] Y9999999A: }NDYBY !7#]%Y9999999A: }ND#b%!.#4                #~k%#N!@&9!-! &.5-# + 6*#N,.6~H%#}+#N!+6~)#E!>!=!8!3!.6~W%#M%6~u%#A%,+#i%#A%!8!3!+#A%#A%#}2#N#N#f#}[#f#f#f&;#}t%&;#}q%#}r%&B_,G&%?-,F&%5!Z-![&%}-}D% !G&%v&%?!F-/G! &%-, !JE0 )& / !G+1*1!^!@&9~D -! &%5-}5% &*5,F-})* /V!@!F-(}*!V!Vw!F!L-})* ,Dc       1U0 Vc      A;!V}g!Dc      ArU0 V(1!Vc        }9z0 !Dc      |;}>0 !V~-4%)!V!D2}u()}K* ! &%-, !GE0 ))!2!@!J&+52y()!P&1-/P!O&1K,O!Q}+0 ))!@&}B~T -}G )}>%.B! &997-/**1!*!(&%5-!(}D% !(&%-,(&99(E0 )&99(/+! /.!*/3!%+1!+!.!32X%.!+!.!32~-%)&99(! ! &32~b%&997)F &%! !%!(!*!+2}l()}k4(JB3W6 &9i K,8}G !%+1&v&~9! &%}M,7D&@&: !7D,7&B_-~i#O/k!%&@-&n?/@!7&%-~m#O/]!8&}B~( -/P!8&}B2-/[!8&}BT-/^!8&2-/L! &(}M/J*1&9+!@!0K,7!7&9+}[D/=!+!0&%5,2-/)(1(1!Jz+1!0!@E+1!=&*v/>& /3#4                /Z*1!8!3&.5,7-!)!3&+5-#   ,V&0#~1%,D!V&*#~M%6~?%#N64#}Y%,Q#0 %2F(*JO+.P[38^L#)+ !7!L-!D!Q#07=QZ>)VD40k]G@bl#)+ !Z!V6=#N6~]%#}Y%#}R%/Z!3&%-,3!>E0 )!Z6}j%#T/Q4()6./Q4%)!=!8!)2X%4%)!Q#}h%0 !=!8!)2~-%)(1(1(1!.z0 !=&*v/O!*!2-/7(1!0!@E,)+1#4                /Q& /3*1!7!3&+5-#   !Q#f/Q!3&%-,3!OE0 )!Q#~C%0(!=&(v/>#4                /Z& /G!7/3*1!8&9~( -!G&TI-!]!k!8!G&+5-# + !.!3}5%3&(5-!.!3}5%+&(5-!.!3}5%(&(5-!.!3}5% &(5-#~S  #~,  %#~,  (#~,  *#}/%,Q#}y%#}a%#)+ !Q!Q#Y!Z#f/Z!3&7-/3!G&%-,G!>E0 )4%)#4                /Z)!Z#~L0 ! !8&9~( -!8&91K,F!=!8&9T-,3}7   t2~P(!)z+1! !F!=!3!8&9!-!82~e(4*)& /4! &(}M+1*1!8&91K!4&(v-H( &~G}{m}A E+1&2!8&9!-!4&(5-!7!4&%5-2X%)!4&2-,4!=}+0 4*) )*1(1!8&91K!4&(v-H( &~G}{m}A }M0 !7!4&%5-/F!8&9!-!4&(5-,G&2-/)& /3#4                /Z*1!G!3&.5,>-!F!3&+5-#   ,V&0#~1%,D!V&*#~M%6~?%#N64#}Y%,Q#0 %2F(*JO+.P[38^L#)+ !>!)-!D!Q#07=QZ>)VD40k]G@bl#)+ !Z!V6=#N6~]%#}Y%#}R%/Z!3&%-,3&(E0 )!Z6}j%#T#}h%0 &2!G!F2~-%)!=!4&2-,4}H0 )4%)!*!2-/>(1(1!Jz+1!=&*v/)!0!@E+1& /3#4                /Z*1!3&.5,7!8&92--!>!3&+5-#   ,V&0#~1%,D!V&*#~M%6~?%#N64#}Y%,Q#0 %2F(*JO+.P[38^L#)+ !7![-!D!Q#07=QZ>)VD40k]G@bl#)+ !Z!V6=#N6~]%#}Y%#}R%/Z!3&%-,3!)E0 )!Z6}j%#T/Q4()6./Q4%)!=!8&92-!>2X%!=&*v/)4%)!Q#}h%0 !=!8&92-!>2~-%)! !=!8&9~( -!8&92-!82}{(!0!@}M0%!(!2-/>& /3*1!>!3&+5-!3&.5,7!8&9~( --# + &2#}_%!7!P-# + &2#}_%#}.%#)  !3&%-,3!)E0 )4%)!(!2-/>! !8&91K!=!8&9T-!8&9!-!82~e(& /3*1!>!3&+5-!3&.5,7!8&9T--# + &2#}_%!7!^-# + &2#}_%#}.%#)  !3&%-,3!OE0 ))!0&9+-,0!%}+0 ))!8&9i -}G )~(%%7B6 &92K,3}G ! +1! &@-&n?/7!3&2-/=*1&%&9+!7!.K,+!+&9+}[D,+!3!(!.&(5,8-!*!8-2}{(!.!7E+1!+&*v/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}_%!=!)-# + &2#}_%#}.%#)  !+&%-,+!8E0 ))!.&9+-,.! }+0 ))!3&92-}G )}i*()B+W6 &9TK,+}G &9+! &@-,.&n?,7!.&9+}[D,.+1!*}S( #O/@& /**1!+!*&(5-!@#)+ !*&+-,*!.}+0 ))! +1!+&}B!-/>!+&}B2-/)& /.*1&9+!7!.K,*!*&9+}[D,3&*v/=!(!.&%5,4-/8(W!.!7}M,0z+1#4                /@& /**1!*&.5,G!+&92--!8!*&+5-#   ,2&0#~1%,F!2&*#~M%6~?%#N64#}Y%,J#0 %2F(*JO+.P[38^L#)+ !)!G-!F!J#07=QZ>)VD40k]G@bl#)+ !@!26=#N6~]%#}Y%#}R%/@!*&%-,*!=E0 )!@6}j%#T4%)6.)#}h%z+1!3!+&92-!82~-%)&%!3!+&9!-!+&92-!+2}{(!0z+1!%!4-/3& /**1!3!*&+5-!*&.5,8!+&9!--# + &2#}_%!8!>-# + &2#}_%#}.%#)  !*&%-,*!=E0 ))!.&9+-,.! }+0 ))!+&9T-}G )F &(! !%!(!*!+2}l()~(%%7B6 &92K,3}G ! +1! &@-&n?/7!3&2-/=*1&(&9+!7!.K,+!+&9+}[D,+!3!(!.&(5,8-!*!8-2}{(!.!7E+1!+&*v/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}_%!=!)-# + &2#}_%#}.%#)  !+&%-,+!8E0 ))!.&9+-,.! }+0 ))!3&92-}G )~W((8B%W6 &9TK,.}G &9+! &@-,+&n?,7!+&9+}[D,++1!*}S( #O/)& /**1!.!*&(5-!)#)+ !*&+-,*!+}+0 ))! +1!.&}B!-/=& /+*1&9+!7!+K,*!*&9+}[D,*!.&92-,3!(!+&%5,8-2X%&(!*!.&9!-!3!.2}{(!+!7E+1!*&*v/3!%!8-/8& /**1!8!*&+5-!*&.5,>!.&9!--# + &2#}_%!=!>-# + &2#}_%#}.%#)  !*&%-,*!3E0 ))!+&9+-,+! }+0 ))!.&9T-}G )~X8(+W(B(1(1!*}7  9;}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-!(!=-#   #)  ! &%-, !7E0 )4%)!*}7   1}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-!(!=-#   ,+!+#}/%#)  ! &%-, !7E0 )4%)!*}7  11}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-!(!=-#   ,+#C,.!.#M%!.#M%#}6!+!+#07=>)40G@QZVDk]bl#C,+!+#M%!+#M%#}6#0 %(*+.382FJOP[^L#)  ! &%-, !7E0 )4%)!*}7   ;}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-!(!=-#   ,+6} #}%&l#}k%!+#}X#4                #s%#~l%#)  ! &%-, !7E0 )4%)!*}7   r}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-6b6D!(!=-#   ,+6} #}%&l#}k%!+#}X#4                #s%#~l%#~8%,.#C,3!3#M%!+#C#M%#i%,8!3#M%!86}R%#M%6~)#A%#M%!3#A%#}66b!.!.#07=>)40G@QZVDk]bl#C,3!3#M%!+!+#07=>)40G@QZVDk]bl#C#M%#i%,+!3#M%!+6}R%#M%6~)#A%#M%!3#A%#}6#0 %(*+.382FJOP[^L,+!.!+!+#&#},#)  ! &%-, !7E0 )4%)!*}7  9r}m+1! &@-&(v&}W:::*?,7z0(& / *1!%! &+5,=-6D!(!=-#   #~8%#)  ! &%-, !7E0 )4%)!*}7   h~S+1& @)! &@-&(v&}W:::*?,7z0%& / *1!%! &+5,=-6b!(!=-#   ,+#C,.!.#M%#}e%#}66b!+!+#07=>)40G@QZVDk]bl#C,+!+#M%#}e%#}6#0 %(*+.382FJOP[^L#)  ! &%-, !7E0 ))&%@)&%)}0%%B&%/%(1! }7  9r}m0 ! }7   r}m0 ! }7   ;}m0 ! }7  11}m0 ! }7  9;}m0 ! }7   1}m0 ! }7   h}m0 & /%)!%)}r=*(B.}*%}f! !%x(}jX%(1!%}7    }m0 !%}7  9;}m0 !%~#/.c      A;/+*1!+!.!(}U}:!(&%-,(}U}gw/+!(&*E0 )c      A;/3& /(*1!3!.!(}U}:!(&%-,(}U}gw/3!(&+E0 )!+}Rc      X;w!3}Rc      f;wXc},}Ub}.}y}XA;wc      f;wc      f;wc      f;wc      !}=Xc      }A}=}8z0 c      A;/+& /(*1!+!.!(}U}:!(&%-,(}U}gw/+!(&*E0 )c      A;/3& /(*1!3!.!(}U}:!(&%-,(}U}gw/3!(&+E0 )c      A;/8! !+}Rc      X;w!3}Rc      f;wXc},}Ub}.}y}XA;wc      f;wc      f;wc      f;wc      !}=XcP}&E~N~ P 1wc      A;X,+}K*}BX%!+c        }>+1& /(*1!8!.!(}U}:!(&%-,(}U}gw/8!(&*E0 )c      A;/+& /(*1!+!.!(}U}:!(&%-,(}U}gw/+!(&(E0 )c      A;/3! !8c      f;w,8c      f;w,7c      f;wc      X;wc      A;X!8c      71wc      |;w!+X,8}g}K*}pX%! !.!7c      ,hwc      }V;wX!8}g}K*9X%& /(c      A;/+*1!+!.!*}U}:!*&%-,*}U}gw/+!*&*E0 )*1!3!.!(}U}:!(&%-,(}U}gw/3!(&+E0 )!8c      A;!+}Rc      X;w!3}Rc      f;wXc},}Ub}.}y}XA;wc      f;wc      f;wc      f;wc      !}=X}:w/+& /(*1! !(&+5-,*!+!(}Uc      f;wc      A;X,8!.2}u(w}K*7!*c      A;!8c      {&w}g}K* !(&%-,(&97E0 )! c      !xc      A;!.}g2}u(}w,=}7   B!=}7   BpD}7   B!%}7    pDx(XX%! !=}7  9 !=}7  9 }6D}7  9 !%}7    }6Dx(~aX%! &99%-/*& /(c       9!.2}u(/8c      Ar!.2}u(/7*1!*!(&*5-&92-(}*(1!(&:%}M+1! Y9999999}W: }%*}A~G%c      }AB/34%)!*!(&*5-c        !(&L5~@~#!.2}u(,+!+c      n} }8D,3}K* !8!(z0%V)!7!3w)}K* !(&%-,(&9(E0 ))&}VX%@)! Y }%*}BX%&}VX%)}b2*3B)W%}*6 &9}#K,>}G (1! })*}BX%,^c        U0 !%&(5/3(1!%z+16./)4%)!*!3-/7! &99%-#F/G! #F/@!>&9%-/.!*/86./)*1!.6~6%!8#   ,0#N#) !!.!0&P#};%6~2%#N!G#}&%#) 2!.!0&=#};%6~/#N!@#}&%#)  !.6~6%!8#  2,2#N#) f!.!2&P#};%6~2%#N!G#}&%#) 1!.!2&=#};%6~/#N!@#}&%#) T!.6~6%!8#  !,F#N#) 9%!.!F&P#};%6~2%#N!G#}&%#) n!.!F&=#};%6~/#N!@#}&%#) {!.6~6%!8#  T,J#N#) }V%!.!J&P#};%6~2%#N!G#}&%#) X%!.!J&=#};%6~/#N!@#}&%#) }B%!46(!0#N,0#}y%6(!2#N,2#}y%6(!F#N,F#}y%6(!J#N,J#}y%/4!)!06.#}&%#}s%!26.#}&%#}s%!F6.#}&%#}s%!J6.#}&%#}s%/)!.&h%-/.!8&1K,8!7E0 ))!)! #=(~aX%#}!! #=(XX%!4#}7#f#~L,8+1!46@#}%!)6?#}!#f#~L0%)! #>*}pX%/)! #>*9X%/4(1!^c  +   A;}8z0 !80 (1!%z+1#4                /G4%)!(!3-/=#4                /G!>&9%-/.!(/8*1!8!)!.H(+,3!.H( ,7#p  #}0  %!.#p !#}1%#M%,@!4!@#A%#M%#A%!3&7-!7#p 7#}0  %!.H(P!.H(2#p  #}0  %#M%#M%,@#}6!)!.H(4,3!.H(7,7#p  #}0  %!.#p H#}1%#M%,0!4!0#A%#M%#A%!3&7-!7#p 7#}0  %!.H(k!.H(Q#p  #}0  %#M%#M%,0#}6#0 %(*+.382FJOP[^L#)  !8!)!.H(t,3!.H(T,7#p  #}0  %!.#p f#}1%#M%,2!4!2#A%#M%#A%!3&7-!7#p 7#}0  %!.H(c!.H(1#p  #}0  %#M%#M%,2#}6!)!.H(e,3!.H(x,7#p  #}0  %!.#p }d#}1%#M%,F!4!F#A%#M%#A%!3&7-!7#p 7#}0  %!.H(}?!.H(}2#p  #}0  %#M%#M%,F#}6#0 %(*+.382FJOP[^L#) 2!8!)!.H(}9,3!.H({,7#p  #}0  %!.#p 9%#}1%#M%,J!4!J#A%#M%#A%!3&7-!7#p 7#}0  %!.H(5!.H(n#p  #}0  %#M%#M%,J#}6!)!.H(I,3!.H(}J,7#p  #}0  %!.#p }p%#}1%#M%,O!4!O#A%#M%#A%!3&7-!7#p 7#}0  %!.H(}*!.H(}@#p  #}0  %#M%#M%,O#}6#0 %(*+.382FJOP[^L#) !!8!)!.H(~W%,3!.H(}B%,7#p  #}0  %!.#p }V%#}1%#M%,P!4!P#A%#M%#A%!3&7-!7#p 7#}0  %!.H(}n%!.H(X%#p  #}0  %#M%#M%,P#}6!)!.H(~a%,3!.H(}j%,7#p  #}0  %!.#p }U%#}1%#M%,[!4![#A%#M%#A%!3&7-!7#p 7#}0  %!.H(}_%!.H(~J%#p  #}0  %#M%#M%,[#}6#0 %(*+.382FJOP[^L#) T!G6R!@!0#0 %(*7=>)2FJOQZVD#~+%#}w%6R!2!F#0 %(*7=>)2FJOQZVD#~+%#}w%6R!J!O#0 %(*7=>)2FJOQZVD#~+%#}w%6R!P![#0 %(*7=>)2FJOQZVD#~+%#}w%/G!.&h%-/.!8&1K,8!=E0 )! })*}BX%/^)&%/=!G!^c      ArXc      1}7w}W*&*5&}A:::8K#F#}D#}g%0%)!%&*}H+1!%&(v/.!^#P/G& /8*1!(!8&+5-!)!>&9%-!8&TI-, H(+,=! H( ,3#p  #}0  %! # +!#}1%#M%,@!4!@#A%#M%#A%!=&7-!3#p 7#}0  %! H(P! H(2#p  #}0  %#M%#M%,@#}6!)! H(4,=! H(7,3#p  #}0  %! #p*H#}1%#M%,0!4!0#A%#M%#A%!=&7-!3#p 7#}0  %! H(k! H(Q#p  #}0  %#M%#M%,0#}6#0 %(*+.382FJOP[^L,2#)  !8!>-!2!G!@#M%#}6!G!0#M%#}6#0 %(*+.382FJOP[^L#}%#}n%}!  !8&%-,8!.E0 ))& !>!%!(!*!+2~e(&%/=)!>&9}#-}G !=)}s8..}*8B.W(}f%}L!(&@}H+1!(&+v/2*1!%!G&(5-H( ,(&~G}{m}A E+1!G&+5/F!(&~G}{m}A _/(*1!*!(}J,)&8?!F}-!)&%v&4?-&(5,)-,@H( &::::8?&999}W8~/+1!+!)-}S( ~1/Q!.!)-}S( /L6 &!K,0}G !L~#/=(1!Q~#,>}4,ZY:::::::8}hf+1c      }AB/8!=!ZYt}p}l&:8K}sw,3!3~P}>0%!3}Rc     1~G1}9+1c      ABc        !3c        }9D/84()!3}W(&:8-};Yt}^r/84%)c      }AB/8!L}7    p0 !L}7  n&}60 !=c      !1w,3!3~P}>0 !=/7!>/3*1!7~P!7}>+1!7!7X/7!3!3~-}w~#,3!3wU0%4())!7&~h!3}4Y99999997~C~ }lK}Uwc     9}E1}90 c      A;/8!7}W(,4& }?0 *1!3!8w/8!4&%}H/)!4&%K/4!)0 ))(1!8}4Y::::::::: }hY~:999999}A: }N0 !>!=2}u(,8c      9S}80 !8c      AE}90 !8!8}4Y9991}fY9999B}hr,3}:}R!3c      !}=w}90 !0!>#P!3#,%2}T(c 2    A;c |::::}O;6~a%!=#, ,P!0# + ,J#M%,[#/ ![#/%}:!J#4                #M%!P!0# +2#M%#A%!P!P6~B#M%,O!O!P#i%#i%,^#i%,P!J!J6~B#M%,O!O!J#i%#i%,J#i%,O#M%!^!O#M%!P!J#M%!^!J#M%![#i%#A%#A%#A%#A%,O#/ !O#/%}:Xc        }9D!3w/8)!0&!-}G !@(}f!8}w! z0 V!8}4Yt}p}l&:8K,4&@&: ! &%}M,0D,)}E+1}7   }*}7  9B!0D4%)!4&%!)K,)!)!4}2D,4!)K&>&8!0D,)5!8!)!4K&:8-};Yt}^rw}{}W*-&25~@)!@}S( }jx( )!(&%K!(?,(0 ))!G&%-,G!2E0 )))~?%(%W(B(1(1! &@-,+&n?,*! }H+1!%! &(5, -!+&(5&1?! K2}o(4%)!*0 4%)!%!*&(5-/ *1!%#   !(#}&%!%#  2#}&%!%#  !#}&%!%#  T#}&%/(!%&1K,%! E0 ))!(#D !(#D%-!(#D(-!(#D*-)}_((*B%W&~D}V.}3* f+1&%/**1!*&*5!*}J};!*&%K!*?&*5&yX.-}3* Y7}^~C}%*yX.!*&%-,*&9(E0 ))(1(1! &@-,*&n?,+! }H+1!(! &(5, -!*&(5&1?! K2}o(4%)!%/*!+z0%)!(!+&(5-/ !%/**1!*!3!(#   !(#  2#}.%!(#  !!(#  T#}.%#j#U#}9,+&:%?,.&*5#(*yX.#}Y%#)  !*!.d&%5-,*!+&7v,+&*5&yX.-#(* !3#}Y%6~P%#}Y%#)  !*!+d&%5-/*!36}{%#}Y%/3!(&1K,(! E0 ))!*!%K&%g)}x%(*W%B! &@-&(v&}W:::*?,=+1!+#F/7!.#F/8& / *1!%! &+5,+-!7!*! &*5-#+  #}&%,3#)  !(!+-!3!8!3#040G@2FJOP[^LQZVD#~e%#)  !3/8! &%-, !=E0 )))}r%((W%B! &@-&(v&}W:::*?,3+1!*#F/.& / *1!%! &+5,*-!(!*-#   ,+#4                !+#040G@2FJOP[^LQZVD#}&%,+#4                !+#07=>)40G@2FJOP[^L#}&%,+!.#}&%#)  !.!+!+#040G@40G@40G@40G@#}&%/.! &%-, !3E0 )))}! ! &@-&n?, +1! !%-/ *1!%!(#   #U#)  !(&2-/(!%&2-,%! E0 )))~S%%W! &@-&n?, +1! !%-/ *1!%!(#   ,*&8#I!*#4                #}G6V#N#f#)  !(&2-/(!%&2-,%! E0 )))~. ! &%5&b-&{?, +1! !%-/ *1!%!(#   #~:%#)  !(&2-/(!%&2-,%! E0 ))){%%W! &%5&b-&{?, +1! !%-/ *1!%!(#   ,*&@#~M%!*#4                #}|6Q#N#f#)  !(&2-/(!%&2-,%! E0 )))~L ! &%5&b-&{?, +1! !%-/ *1!%!(#   #4                #}|6Q#N#)  !(&2-/(!%&2-,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #}:%#)  !%!(#  2#}:%#) 2!%!(#  !#}:%#) !!%!(#  T#}:%#) T!(&1K/(!%&1K,%! E0 )))~c%%%W! &(5&e-&1?, +1! !%-/ *1!%!(#   ,*&l#}_%!*#4                #x6P#N#f#)  !%!(#  2,*&l#}_%!*#4                #x6P#N#f#) 2!%!(#  !,*&l#}_%!*#4                #x6P#N#f#) !!%!(#  T,*&l#}_%!*#4                #x6P#N#f#) T!(&1K/(!%&1K,%! E0 )))r% ! &(5&e-&1?, +1! !%-/ *1!%!(#   #4                #x6P#N#)  !%!(#  2#4                #x6P#N#) 2!%!(#  !#4                #x6P#N#) !!%!(#  T#4                #x6P#N#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #~(%#)  !%!(#  2#~(%#) 2!%!(#  !#~(%#) !!%!(#  T#~(%#) T!(&1K/(!%&1K,%! E0 )))}e%%%W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*&;#}q%!*#4                #~!%6H#N#f#)  !%!(#  2,*&;#}q%!*#4                #~!%6H#N#f#) 2!%!(#  !,*&;#}q%!*#4                #~!%6H#N#f#) !!%!(#  T,*&;#}q%!*#4                #~!%6H#N#f#) T!(&1K/(!%&1K,%! E0 )))~K% ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #4                #~!%6H#N#)  !%!(#  2#4                #~!%6H#N#) 2!%!(#  !#4                #~!%6H#N#) !!%!(#  T#4                #~!%6H#N#) T!(&1K/(!%&1K,%! E0 )))K ! &(5&e-&1?, +1! !%-/ *1!%!(#   #~N%#)  !%!(#  2#~N%#) 2!%!(#  !#~N%#) !!%!(#  T#~N%#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #~N%#)  !%!(#  2#~N%#) 2!%!(#  !#~N%#) !!%!(#  T#~N%#) T!(&1K/(!%&1K,%! E0 )))}z(%%W! &(5&e-&1?, +1! !%-/ *1!%!(#   ,*#4                #c6D#N!*#4                #}76_#N#f!*!*#Y!*#N#f#)  !%!(#  2,*#4                #c6D#N!*#4                #}76_#N#f!*!*#Y!*#N#f#) 2!%!(#  !,*#4                #c6D#N!*#4                #}76_#N#f!*!*#Y!*#N#f#) !!%!(#  T,*#4                #c6D#N!*#4                #}76_#N#f!*!*#Y!*#N#f#) T!(&1K/(!%&1K,%! E0 )))o ! &*5&}A -&9B?, +1! !%-/ *1!%!(#   #~c%#)  !%!(#  2#~c%#) 2!%!(#  !#~c%#) !!%!(#  T#~c%#) T!(&1K/(!%&1K,%! E0 )))o ! &+5&A%-&9}L?, +1! !%-/ *1!%!(#   #~c%#)  !%!(#  2#~c%#) 2!%!(#  !#~c%#) !!%!(#  T#~c%#) T!(&1K/(!%&1K,%! E0 )))}y(%%W! &*5&}A -&9B?, +1! !%-/ *1!%!(#   ,*#4                #}E6b#N!*#4                #}+6~9#N#f!*!*!*#}2#N#f#)  !%!(#  2,*#4                #}E6b#N!*#4                #}+6~9#N#f!*!*!*#}2#N#f#) 2!%!(#  !,*#4                #}E6b#N!*#4                #}+6~9#N#f!*!*!*#}2#N#f#) !!%!(#  T,*#4                #}E6b#N!*#4                #}+6~9#N#f!*!*!*#}2#N#f#) T!(&1K/(!%&1K,%! E0 )))~*%%(B! &@-&n?, +1! !%-/3!.&B_, &(5&2?/.! &*5&2?/8! &+5&2?/ *1!%!+#   !*#   !(#   #4                #6#},#)  !+!.-/+!*!8-/*! !(-/(!%&2-,%!3E0 )))~A%(%W(B! &%5&b-&{?, +1!.&B_&*5&!?/8!.&+5&B_,.&!?/7!.&2?/.! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(J*O+P.[3^8L#},#)  !%!+#  2!*#  2!3!3#07Q=Z>V)D4k0]Gb@l#},#) 2!+!8-/+!*!7-/*!(!.-/(!%&!-,%! E0 )))~E(((W(B! &(5&e-&1?, +1!.&+5&B_,7&h ?/=!.&B_&.5&h ?/.!7&2?/7! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(J*O+P.[3^8L,8!8#0 %2F(*JO+.P[38^L#},#)  !%!+#  2!*#  2!8!8#07=QZ>)VD40k]G@bl#},#) 2!%!+#  !!*#  !!3!3#07Q=Z>V)D4k0]Gb@l,3!3#0 %2F(*JO+.P[38^L#},#) !!%!+#  T!*#  T!3!3#07=QZ>)VD40k]G@bl#},#) T!+!=-/+!*!.-/*!(!7-/(!%&1K,%! E0 )))~!+(*W(B! &*5&}A -&9B?,=+1!.&B_, &.5&9%?/.! &35&9%?/>! &+5&2?/ !%!=-/=*1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(J*O+P.[3^8L,8!8#0 %2F(*JO+.P[38^L,7!7#0 %(*2FJO+.38P[^L#},#)  !%!+#  2!*#  2!7!7#07=>)QZVD40G@k]bl#},#) 2!%!+#  !!*#  !!8!8#07=QZ>)VD40k]G@bl,8!8#0 %(*2FJO+.38P[^L#},#) !!%!+#  T!*#  T!8!8#07=>)QZVD40G@k]bl#},#) T!%!+#  1!*#  1!3!3#07Q=Z>V)D4k0]Gb@l,3!3#0 %2F(*JO+.P[38^L,8!8#0 %(*2FJO+.38P[^L#},#) 1!%!+#  f!*#  f!8!8#07=>)QZVD40G@k]bl#},#) f!%!+#  {!*#  {!3!3#07=QZ>)VD40k]G@bl,3!3#0 %(*2FJO+.38P[^L#},#) {!%!+#  n!*#  n!3!3#07=>)QZVD40G@k]bl#},#) n!+!.-/+!*!>-/*! !(-/(!%&9%-,%!=E0 )))}O7(+W(B! &+5&A%-&9}L?,>+1!.&B_, &35&9(?/.! &85&9(?/)! &+5&2?/ !%!>-/>*1!%!+#   !*#   !(#   #4                #6,8!8#0 2%F(J*O+P.[3^8L,3!3#0 %2F(*JO+.P[38^L,7!7#0 %(*2FJO+.38P[^L,=!=#0 %(*+.382FJOP[^L#},#)  !%!+#  2!*#  2!=!=#07=>)40G@QZVDk]bl#},#) 2!%!+#  !!*#  !!7!7#07=>)QZVD40G@k]bl,7!7#0 %(*+.382FJOP[^L#},#) !!%!+#  T!*#  T!7!7#07=>)40G@QZVDk]bl#},#) T!%!+#  1!*#  1!3!3#07=QZ>)VD40k]G@bl,3!3#0 %(*2FJO+.38P[^L,7!7#0 %(*+.382FJOP[^L#},#) 1!%!+#  f!*#  f!7!7#07=>)40G@QZVDk]bl#},#) f!%!+#  {!*#  {!3!3#07=>)QZVD40G@k]bl,3!3#0 %(*+.382FJOP[^L#},#) {!%!+#  n!*#  n!3!3#07=>)40G@QZVDk]bl#},#) n!%!+#  9%!*#  9%!8!8#07Q=Z>V)D4k0]Gb@l,8!8#0 %2F(*JO+.P[38^L,3!3#0 %(*2FJO+.38P[^L,7!7#0 %(*+.382FJOP[^L#},#) 9%!%!+#  }B%!*#  }B%!7!7#07=>)40G@QZVDk]bl#},#) }B%!%!+#  X%!*#  X%!3!3#07=>)QZVD40G@k]bl,3!3#0 %(*+.382FJOP[^L#},#) X%!%!+#  }V%!*#  }V%!3!3#07=>)40G@QZVDk]bl#},#) }V%!%!+#  h%!*#  h%!8!8#07=QZ>)VD40k]G@bl,8!8#0 %(*2FJO+.38P[^L,3!3#0 %(*+.382FJOP[^L#},#) h%!%!+#  y%!*#  y%!3!3#07=>)40G@QZVDk]bl#},#) y%!%!+#  |%!*#  |%!8!8#07=>)QZVD40G@k]bl,8!8#0 %(*+.382FJOP[^L#},#) |%!%!+#  A%!*#  A%!8!8#07=>)40G@QZVDk]bl#},#) A%!+!.-/+!*!)-/*! !(-/(!%&9(-,%!>E0 )))~0G(FW.B! &%-, &%v/^(1!*&=}M+1! &(}+0%& /**1!%!*&+5, -! !(-#   #}O%#)  !*&%-,*!^E0 )4%)!*&.}[+1! &(}+0%6~-%6X%6}:%!*&8}MD!*&3}MD,+!+#0 %(*+.38 %(*+.38,2!+!+#07=>)40G@7=>)40G@,F#A%/J& / *1!(! &+5,[-#   ,+6b#A%,8!+!*&7}MD,.6w%#M%!.!.6~[%#}+,=#},,3!36~ #}T%,>6}L#N#}o%,3!36}g%#A%,76}n%#A%,4#i%/3!7#D &+5&X)-# + ,)!7#D(&+5&X)-# + ,7#07=>)40G@QZVDk]bl/O!)!7#0 %(*+.382FJOP[^L/7!>!>#0+.3840G@P[^Lk]bl&P#}_%#}1%!=6~o%#N#i%/>(W!*&7E+1#4                /=#4                4%)6b!8!+#i%,=#i%!+!8!=#i%#i%#A%!8#}e%!+#~0%,86~I%#}+,)#}[/=!+!3!)#},/3!86}l%#}+)/8!%![-!+!2!>!7#A%,)!3!4#}e%,+6~5%#N,06~J%#M%,P#A%,G6~5%#N,@#M%!F!@#M%!J!G!@#i%!P!G!)#i%#i%!7!)!>#i%#i%!O#A%!=!3!4!0#M%#i%!4#}e%#A%!+!+#M%!+!+!+!+!+!+!+69%#M%6~:%#A%#M%6}x%#A%#M%6}h%#A%#M%6~C%#A%#M%6}.%#A%#M%6}^%#A%#M%6}p%#A%#M%#A%6}b%#M%!06~&%#M%#A%#A%#A%#A%#M%#A%#A%6}L!.!.#4                #E#},6.#4                !.6H#}o%,+#] Y:::::::8}NDYBY !+#]%Y:::::::8}ND#b%6.#4                !.6*#N6~[%#}o%,+#] Y9999999A: }NDYBY !+#]%Y9999999A: }ND#b%!.#4                #~k%#N#f#},!.#4                #}+#f!8#},#)  ! &%-, !^E0 )4%)!*&3?&(E+1! &(}+0%& / *1!(! &+5,[-#   /3(W(1!*&+E,Lz+1!3#~0%#~c%6}k%#~%%6}_%#~_%/+4%)!36}k%#~%%6}_%#~_%/+!*&%E0 !+!+6};%#A%,.6}&%#A%#i%6~p%#M%4%)!+!+6}b%#M%6};%#A%,.6}&%#A%,+6}V%#M%#A%!+6~e%#M%#A%),+!+!+#M%!+!+!+!+6}Y%#M%6~G%#A%#M%6}B%#A%#M%6~Y%#A%#M%6~)#A%#M%#A%!.&+#}k%6~r%#N,+#D(,Q&}VL-!+#D ,Z#p*}VL#}0* %,+#M%!Q&}UL-!Z#p*}UL#}0* %#A%!+#A%!.&}(#}t%6}L#N,+6b#}T%#M%!.&}|#}t%6}L#N!+#}o%6b#}T%#M%/+!%![-!L+W!+.!+6b!3#4                #}+#},!+6b#A%#}e%)#)  ! &%-, !^E0 )4%)! &(}+0 & / *1!(! &+5,[-#   ,.!.#A%#~0%6~i%#~_%!.!*&*}M,ZD,36~m%#~%%6~v%#~_%,+!+!3#~0%6~+%#}+,4#}[6}b%#M%6};%#A%,86}&%#A%,+6}V%#M%#A%!+6~e%#M%#A%,+!+!+#M%!+!+!+!+!+!+!+!+!+6}w%#M%6}s%#A%#M%6}U%#A%#M%6}C%#A%#M%6~^%#A%#M%6}Y%#A%#M%6~G%#A%#M%6}B%#A%#M%6~Y%#A%#M%6~)#A%#M%#A%!8&+#}k%6~r%#N,+#D(,L&}VL-!+#D ,Q#p*}VL#}0* %,+#M%!L&}UL-!Q#p*}UL#}0* %#A%,>!+!8&}|#}t%6}L#N6~)#}T%,7#M%,+6}p%#A%,86}p%!8!+#i%,=#i%!+!8!=#i%#i%#A%!>!7#M%#A%#A%,+!+#A%!4#},!36+#N#f/+!%![-!Z+W!.6+#N!+!+6}@#A%#}e%#f.!+)#)  ! &%-, !^E0 )))~v+*+}*7W(B6 &!K,@}G (}*!%~#!(!(w}:! &=}M0 V(1! &7}H0 &%! 5&~M(?z0 c      A;/.!%~1}7  9upz0 c      A;c      Ar!%~M~#! &7}MD! &(}MD4%)&}Vl/2(1(1! &%KG3%    % )&hl&yl! &8}MD/2)(1! &.}[+1!%~#/*4%)!(/*!%~#,(!(X!(! &*}MD/()!2})* /+!2})*7/3!@!*#P!*~6c        ! &*K&(}+D#,%,06~a%!.#, ,>#A%,86~#%#N,)2}T(!(!+w,.#P,7!@# + ,=!=#07=>)40G@QZVDk]bl,G#A%,4!=#i%#/ !G!4!7#i%,=#i%!7!4!=#i%#i%#A%#/ !(!3w!+c        wX!(!(c   (  X&w,*!*!(}:}:,(}:,3!+!+c   (  X&w,*!*!+}:}:,*}:,+w!3!*w!(!*w!.}:!(!+wXXXX!8!)#i%!0!8!>#i%,7#i%!>!7!8#i%#A%#A%#A%!)#}e%6}b%#M%!@# +2#A%,8#/ }:!8!8#07=>)40G@QZVDk]bl#/ XXX,(~6!(! &+}HD)/(!@&!-}G !()~o3(4W(B!%!%6~ #}T%,=6}L#N#}o%,%!%6}g%#A%,>6}n%#A%,*#i%,+!*!%#A%,(#}e%,*!*#M%/.#4                /%&3/G*1!.!%#M%!G&+5#>*|l#A%/%!G&*}H/@!G&%K/G!@0 )!*!*6~B#M%,3!3!*#i%#i%,3#i%,7!7#M%!3!7#M%,8!8!3!3#M%!.#i%#A%#A%#A%!*!+!(!*#M%,8#i%!(!(6~B#M%,+!+!(#i%#i%,+#i%,)!7#M%!+!7#M%!3!)#M%!+!3#M%!8#i%#A%#A%#A%#i%!(#}e%,)#M%,(!(#A%#A%/4!.!.6~B#M%,(!(!.#i%#i%,+#i%/8#4                /(&(/G*1!4!%#M%!.!(#M%#A%!8!%!%6~B#M%,(!(!%#i%#i%,(#i%,0#M%!+!0#M%!8!(#M%!+!(#M%!.!%#M%,%#i%#A%#A%#A%#A%!G,@&+5,G#>*~Ul#A%!%!%!G#>*|l,(#A%,%!(#i%#i%#A%/(!@&%K/G!@0 )! !*!%#M%,.!>#D &+5&yV-# + ,+!>#D(&+5&yV-# + ,8#0 %(*+.382FJOP[^L,4#A%,>!=&t#}q%,=!=#0 %(*7=>)2FJOQZVD#}1%,=#A%,0#)+ ! !>!0!=#i%#i%!)!%#M%!*!(#M%#A%!7!%!%6~B#M%,*!*!%#i%#i%,%#i%,*#M%!3!*#M%!7!%#M%!3!%#M%!.#i%#A%#A%#A%#A%!+!8#07=>)40G@QZVDk]bl#A%!.!>!4#i%#i%#A%#4                #A%#A%#)+2)~c(**}L.B%}*c      }AB/>(1! }4Y::::::::: }hY:::::::~%: ~,0 !%c        }8!%c        }9}-z0 ! }R,>!%}R,%}8+1! @)!%}4,(&%!(Yt}p}l!(Y99999997}ND,=&%K};Yt}^}f/*!>}4,(&%!(Yt}p}l!(Y99999997}ND,.&%K};Yt}^}f/+(}L!.!=K,8&>}E+1*1!3,.&%-/3!8!.v,7&~.}H0 )Y%!7};}^!*~:/(!*}C/%!.+1*1!(!(}L!(}C,>!>w!%}g}W3Y+}f!*}L}f!*~:!8!.&%K,3v&%?};}^!*~:/(!.&%}E/7!3/.!70 ))!+!*~:,+!(}L!(}C!+}Cw!%}g}W3Y+}f!*}L}f4%)!+!8};}^)!*~:}Cc      }Vew!=};Yt}^rw! ~I/>)!>)~t+%(B!(&9+}[+1!(+1; &25,*! !(-}+!%!(-!*}H}-+1 )! !%}H+B!(&%K/*&B/(&B.& /*&%)/+*1!(!*E+1! !*-!%!*-}(  }!  !*!+-/*4%)))@)! !(-/*(1! !%_&*?z+1(1! &*?z+1! /(4%)!(z+1! /(4%)! /(*1!(!%}(  }!  !%&%-/%!(&%-,(&*?z0%!(!*}+0 ))!*&}*?/ (1!*&h }+0 !(! &1-,+}H0 *1!(!%H( S( !(!%H(+S(+!(!%H(7S(7!(!%H(4S(4!(!%H(2S(2!(!%H(PS(P!(!%H(QS(Q!(!%H(kS(k!(!%H(!S(!!(!%H(}GS(}G!(!%H(HS(H!(!%H(~QS(~Q!(!%H(TS(T!(!%H(tS(t!(!%H(xS(x!(!%H(eS(e!%&1K/%!(&1K,(!+~/0 ))! !(~/0%*1!(!%H( S( !%&+-/%!(&+-,(! }+0 )4%)!*&+}++1! /(4%)!(&+}++1! /(4%)!*&+K/+! /(*1!(!%}(  }!  !(!%}( %}! %!(!%}( (}! (!(!%}( *}! *!%&+-/%!(&+-,(!+~/0 ))!(!*}++1*1!(!%}(  }!  !%&%-/%!(&%-,(!*E0 )))~3(%%B(1!%z0 ! & }!  ! !%-,(&%K& }!  !%&*}+0 ! & }! (! & }! %!(&*K& }!  !(&(K& }!  !%&8}+0 ! & }! *!(&+K& }!  !%&=}+0 ! & ! K&*?,(-, & S( ! !%!(K&}*?,(-,%&+K& S( !(&=}+0 ! & S(7! & S(+!%&7K& S( !%&4K& S( !(&Z}+0 ! & S(Q! & S(P! & S(2! & S(4!%&2K& S( !%&PK& S( !%&QK& S( !%&kK& S( !(! &+?&Q}-,(K,%&!}+0 ! !(-/ *1! Y }%*Q! Y }%*2! Y }%*7! Y }%* ! &!-/ !%&!K,%&l}H0 )))B(%B%}L! }4,*Yt}p}l&:@?,(&:@E+}*!(z+1!%! c        U+B& .! c      A}7w!%2~A(/ !%H( &1-)S( ! @)!%!(&}18KS( !*Y:::::::~59B}hY9999999A;~Cr.! ))~:4*3}**}L8B6 &2K,G}G (1(1!%}4,=Yt}p}l,0&:@?,@&~@7K,2&:}L}H! }4,7Yt}p}l,)&:@K&}xn}[?0 !=Y%}^,>Y99999992}*Y~:9999992}N+1c      A;/(!7Y9999999}A;}X0(!>f0(!>Y~:999999n}N!7Y%}^,7Y9999999n}d?z+1! !%X/(4*)!7Y9999999A: }X0(c        !%!%w!=Y ~L!7Y9999999A: }N_D/(4()!7Y%}^Y99999992}*Y~:9999992}N+1! ! w/(!7Y ~L+1!(~6!(!=2~E(&%}MD/()!=Y ~V0(6 &2K,)c      A;!(}g}K*7!)})*7/(4()!7Y ~L+1!=2~E(,4z+1! ! }:, ! }g/(4*)!)&:@?/)&992& !4&%}MD/4! }4Y::::::::: }h/7)!2&:}L~/+1c      A;/(!7Y9999999}A;}X0(!@&}48~/+1!%!%~6!7Y9999999}A;~,Dc      A;X/(4*)!0&:@}H!7Y9999999}A;~,E+16 &2K,)c       n}K*7!)})*7c       nw/(4*)6 &2K,)c       2}K*7!)})*7c       2w/(4()!)0 ! c      T}7w}4Y::::::::: }hY9999999X*}f/7)(}*!=Y9991}hr,./8!G!7Y9999y~&~o}e;}f,=Yt~5}l}s,*&}F}%})* w!=Y}(}p}l&: ?&.5,)})*}VxX!7!=Y9999999}@}h}f,7Y99997}*Y9999n}hr, !)})*}jx,+wc      ArX,(!7r! }:!+w,+X, !*&y}%})* w!)})*~JxX,*! !*X,*}:XX!+! &|}%})* ,+w,3!(!+w,+XwX!(!+w,(!*!*!(X,(}:XX! ! !3w,*w!*!*! &}Bx})* w&}px})* Xw! &9x})* w&}A}%})* XXw! &A}%})* w&~U}%})* XXwX, !(!(! X,(}:X}K*7!8!(}4Y9991}hr,*w/ !%!.}:!*w!%!G})*7!(!*}:XwX/%(1! }4Yt}p}l&:@?,)&}c8K&;}+0 !)&}c8}++1! c      A;X, ~6! !4D4()!)&}]7}+/0& /)!00 ! }4Y ~L+16 &2K,)c       }Bc       2!4D}K*7!)})*7c       2w4()6 &2K,)c       Ac       n!4D}K*7!)})*7c       nw4%)!%! &|~g})* w&~U~g})* ,%X,(!%}:,%&}A~g})* w!%&A~g})* w! XXX, ! w,%!%w! &}j}Z})* w&}B}Z})* Xw!%! &}p}Z})* w&9}Z})* Xw!(}4,=}l&+5&A@?,0})*y}Z! XXX/ !0&}F}Z-}3* !=!4};}*Y}(}^}*/7!)z+1(}*!=Y99997}hf+1!7Y9999999}p;}fr,%! w!%Xc       Bw4%)!7Y9999999A;}*,7r,%! w,*!%X, }Rc      A;}8+}*6 &2K,)/F!)c      2 }K*7!F!)})*7c      2 w}K*7!7Y999999999B}hr! c      Arc      A;! c        }8D,(X,.!*!%! }:X! !(!.}:XXX!(}:, ! c        UD.! )c      2 w)4%)!7r,%! w!%X)/()!G&2-}G !()N(%B%}L(B& ! Yt}p}l&:@?,%&:8}+0 V&(!%&~m7}H0 V& Y%&~m7!%K};}^,(Y%}f! }hY },0 V&(&%! !(}hfD))~J% (1!%&97N+1! c      |Bw/ !%&:@}++1!%&:8K/%4()! c      |Bw/ &#L!%!%&#L}[D&}1@K/%4%)!%&~:}@}E0 ! c      {*w/ !%&}Un}H+1!%&}c8-/%4%)! c      {*w/ &A}J!%!%&A}J~/D&~[@-/%)! !%&:8-};Yt}^rw)3 ! }G )+ 6 ))~6~/}^% &97)}=+   %   (   7   *   +   +   .   3   7   8   3   7   7   =   + &y7)z>   )   >   )   4       0   G   @   2   F   J   F   J   F   J   F   J &~I=)}v=A;        U9~)~.~6~QA;p7}m~L}h}B?m5}.[}u}V~VA;j~vg}n~4_~*e~D~2gQz~5A;:~C~i}H~@}^Ue@}]~qI}d~+A;)U~f}E}|~I}jew}o}uu~0~lA;~LW~K}ZL}!1e}X}mJy%Oi;}!~2c}K2~K~?m|}(}b}&~6Yi;}{Si~6r}5~HmW}X}fe}U}-i;v~r~!}C&}B~:mg}tR}y}m}gi;s}J}+W}?}m}Ye~&}C}J}#~5~Ei;e}9w a%}{e~3~M}>}p}D3M;~u~C}E~:g~;~*ex}>ga~ xM;_.~;}w}L}V}Re~n}*~4jzKM;~t}z1}R} }4}xe~N~bl~O~P}{M;}QJ};~p~UJ}^e)*s~I}.~AM;~7&~k}NE(}Be[}s}#>}13}e;s}x}#~A-~F}^e:^}9~i7e}e;~I~VS~C/}Z~He}t}b}!}%}l?}e;~4}aYr}a}!~?m~%~-}it~k}l}e;~l~OU~3Ssgm,tJ}?~I~b}e;m}{AF=~=~re}S}|~%/>^~F;}@~[Tkd}e}6m}(}]U{7N~F;y9}O+~ ~2}2eye~(~+w}^~F;A}>}B}w}g~(_e}Z}SS~7~=r~F;~4Y~0~p~]}7}fe}l~Q~Pv~i~q~F;~l}0~V~A=~m~Wm}x}[~P~,})t~O;};e~e]~@~ 9m~=}Z~+SER~O;};~H]%~Q~#}Re}3}N}2~n8}k~O;};E}M.}?u~?e}2/};[R~8~O;}6}/9T~q~I~2e}.}Q}!}V}L}G~_;~]~v1}L~(}h~Hm~B,}Q}xx}>~_;tk~V~5=}w~2m~Z}DBq}{X~_;~,}9~iOt~n~2m}5Vje~i~w~_;}k}pe}J}!~@Km5C~0~Ugl~%;}R~ }p}^Ea~:m}c}IY~,}yC~%;}uo}#}0~V}G}Bm~5%}y_P}:~%;}5}R+}P~)[~Cm}>N~jS}e~4~%;}L~9[~^(pneO}T}?}R}]~B}A;}Fu[~E]}?~Pm~c~[c~2~t}J}A;~^~_~E~2}A~s~-m~kX}SY}i}_}A;}Z}H}^~,i}z~?eS~)[}R}&i}A;I~]~lwO}q}.e}i~K~Z}V}%}%~q;m}L~+~:~;C}ImfN~b~-}x}f~q;}o}.D}*}mQ~Pm}BA}g}x~Y}r~q;~@M?}V}M}*}*ej}ipWq4}v;} ~7kp}+~V~Hmp~B~.~i*}Q}v;~N&~*~ka}5~Pmr#~9}QK}{}v;}##~%G}c}v}Be};}u~R}R~-~U}v;~:}qpt~Z}:~]e~>[}[}Uw} ~>;7~!~CT}69}>mE}6~>MvB~>;}D}_}N}L}[}dgm~A~(}H}Bb}q~>;~C}{}(~ y}=}xe~a},}.~n~2Z}W;~n}2f}]j2~:e}H}o}0}|i}I}W;};e}2:~/}p~[ed}B}O~f!}s}W;~k}+}z}o}t*ge}*}]8}E}(8#;~a~ ~9}7}%m~am~5}n~>~fQ}d#;8}%}m~!(~c}xe}.u~k*}/}b#;u~+od 6~aeC~2W} ~]}W#;~S}HQ}[~Z~o~Ym~_;~1~8}|f}1;~G}q}b9}]}{}he~=}B}nw~p}n}1;~HH~aL6~a}{m}Z~RU}PD}v}1;}V}w}n}^~F~;~Pe1za}mvf:;~1}:}F}(~N}u}Re}F}B}{~:~(}l:;b~H~o}e~L}2~5e}6>~:?~q~G~=rp}L}f}D#L}dmu}4r>}j~J}Fr}h}f~1~w~I~6~9m}a~Dj}J@}t~3r(~B)}B1o})m}j~K}T~i~>~_~Er},}H}C^}!}K}Lm}J}Pn~l}1})}ur}J~*}%}6~[}J~9m}di}8~Lhd}or~2}0L|}7~*}*m~h~.3}b}FC~jr5~X~d~g+~fKe}q~F:}l}I}W}tr~!~8}xW~ph})mu}4r>}j~J~Dr}h}f~1~w~I~6dm~i}_:}3~f}8~Kr~?}O~Im&G}Km~]t}k~X};}(~Xr}Y?I}^~4~?~,e~,#M~UV)~@rX}BI}8}z~Q~Vm}?~#~j~?+~3}sr};T}Lc}o}T~Vm~P}N ~Iu~#~er5}T~#},}N~M}3m~7}d~t}c~W_}lrk}x;|n~9Em~,~hl}^}P}7~]r3~@~G}V&}S})m &}VO)X@}S~A~X}.~?~8~?;}4~-W8v}9}=m~5#}Yg}u~^~I;~N}m}H}@*~2xe~2~-w~-x}y}V;}U}R}X}o,4~Lm^O}c}v~_}8}w;^}X}j|P} Ce~^}k};1Y~D~#;C}M}Cd~e~0}des~9~=~M}d~Mh;}k~3)s2v-mV}&}@~4}z}S~d;}?}lghM}X}[e}p~3~>}KVh~K;p}L}f}D#L}Jm~m*}5y})}?~D;~+~4}r}p~kaFm~W~0~v}(}6~j~T;~T~8;t~Nb1mn~Vu}?}P}+~Z;#~4}L~/~o}.}mm>}J(}C^m~j;}@~X~L}qI~E}Xev)}u~=8O}o;~t},~d~AEW-m}!8G}k8c~A;:~0^};~YaBm~c~Z}n}T}G?}u;=}W~v}+q}%}8m~1D~Z}H}@~6~E;(~B)}B1oDm}p~3~>}KVh~7;p}L}f}D#L}@m~b4~P~Z/~4~3;~(}=}o}x}N~lge}Nk^}8~o }F;}4R}v+}m}0de=Ll}]~^D~t;~Vb~o~@},}u}-m}X{B>v} ~=;}[QV~T}OX}@m}:}xx~%}yE~k;v~Ph&s}vvm~,}m}3};}5~V~f;}qm~#},}C~-Be@}au|~L}I~n;};~&}vqbPkm~A}N~8}:-}-~b;~g~4~U~Be}g}2e~j3}t}J}.~ ~w;}.~!#;}I}e}JmB}R~]~1~=;|;~!~m(uV~T~9e~I}!~3 .~(|;~]}F~I~E~u!}^ec}i}:}v}c1~N;~c}l_~+~?~ }pmGy~ub}#r~N;~9u6~,~0}EIm~D}Z}Z~E&e~4;}Z2~L~d}j]fe}o~ ;E*}U~4;p}L}f}D#L}dm      A;        U9~)~.~6~QA;p7}m~L}h}B?m5}.[}u}V~VA;j~vg}n~4_~*e~D~2gQz~5A;:~C~i}H~@}^Ue@}]~qI}d~+A;)U~f}E}|~I}jew}o}uu~0~lA;~LW~K}ZL}!1e}X}mJy%Oi;}!~2c}K2~K~?m|}(}b}&~6Yi;}{Si~6r}5~HmW}X}fe}U}-i;v~r~!}C&}B~:mg}tR}y}m}gi;s}J}+W}?}m}Ye~&}C}J}#~5~Ei;e}9w a%}{e~3~M}>}p}D3M;~u~C}E~:g~;~*ex}>ga~ xM;_.~;}w}L}V}Re~n}*~4jzKM;~t}z1}R} }4}xe~N~bl~O~P}{M;}QJ};~p~UJ}^e)*s~I}.~AM;~7&~k}NE(}Be[}s}#>}13}e;s}x}#~A-~F}^e:^}9~i7e}e;~I~VS~C/}Z~He}t}b}!}%}l?}e;~4}aYr}a}!~?m~%~-}it~k}l}e;~l~OU~3Ssgm,tJ}?~I~b}e;m}{AF=~=~re}S}|~%/>^~F;}@~[Tkd}e}6m}(}]U{7N~F;y9}O+~ ~2}2eye~(~+w}^~F;A}>}B}w}g~(_e}Z}SS~7~=r~F;~4Y~0~p~]}7}fe}l~Q~Pv~i~q~F;~l}0~V~A=~m~Wm}x}[~P~,})t~O;};e~e]~@~ 9m~=}Z~+SER~O;};~H]%~Q~#}Re}3}N}2~n8}k~O;};E}M.}?u~?e}2/};[R~8~O;}6}/9T~q~I~2e}.}Q}!}V}L}G~_;~]~v1}L~(}h~Hm~B,}Q}xx}>~_;tk~V~5=}w~2m~Z}DBq}{X~_;~,}9~iOt~n~2m}5Vje~i~w~_;}k}pe}J}!~@Km5C~0~Ugl~%;}R~ }p}^Ea~:m}c}IY~,}yC~%;}uo}#}0~V}G}Bm~5%}y_P}:~%;}5}R+}P~)[~Cm}>N~jS}e~4~%;}L~9[~^(pneO}T}?}R}]~B}A;}Fu[~E]}?~Pm~c~[c~2~t}J}A;~^~_~E~2}A~s~-m~kX}SY}i}_}A;}Z}H}^~,i}z~?eS~)[}R}&i}A;I~]~lwO}q}.e}i~K~Z}V}%}%~q;m}L~+~:~;C}ImfN~b~-}x}f~q;}o}.D}*}mQ~Pm}BA}g}x~Y}r~q;~@M?}V}M}*}*ej}ipWq4}v;} ~7kp}+~V~Hmp~B~.~i*}Q}v;~N&~*~ka}5~Pmr#~9}QK}{}v;}##~%G}c}v}Be};}u~R}R~-~U}v;~:}qpt~Z}:~]e~>[}[}Uw} ~>;7~!~CT}69}>mE}6~>MvB~>;}D}_}N}L}[}dgm~A~(}H}Bb}q~>;~C}{}(~ y}=}xe~a},}.~n~2Z}W;~n}2f}]j2~:e}H}o}0}|i}I}W;};e}2:~/}p~[ed}B}O~f!}s}W;~k}+}z}o}t*ge}*}]8}E}(8#;~a~ ~9}7}%m~am~5}n~>~fQ}d#;8}%}m~!(~c}xe}.u~k*}/}b#;u~+od 6~aeC~2W} ~]}W#;~S}HQ}[~Z~o~Ym~_;~1~8}|f}1;~G}q}b9}]}{}he~=}B}nw~p}n}1;~HH~aL6~a}{m}Z~RU}PD}v}1;}V}w}n}^~F~;~Pe1za}mvf:;~1}:}F}(~N}u}Re}F}B}{~:~(}l:;b~H~o}e~L}2~5e      A;        ?}g~9=}[~H>1o}v}sC}+M}le}1}x})jE[~%;}G0~=:y~)~)e}1}x})jE[81}G0~=:y~)~5e#*}!~f=~;}P;4~p}2}QA}Z~*e}1~2}OfI~)~4;~E~h~K}q}3}H}Ye~t~b~ }SvU~=;A~4G}+}|~iRe}b(}*}=~e~C~E;~Q>N}-}W}Q~.m}((~W}+~J}cy;-}Bq}o~Y})}9e{L}u}J~O}J}q;}Y}%~?Ne~4}?e}6>~:?~q~G~=rp}L}f}D#L}dmu}4r>}j~J}Fr}h}f~1~w~I~6~9m}a~Dj}J@}t~3r(~B)}B1o})m}j~K}T~i~>~_~Er},}H}C^}!}K}Lm}J}Pn~l}1})}ur}J~*}%}6~[}J~9m}di}8~Lhd}or~2}0L|}7~*}*m~h~.3}b}FC~jr5~X~d~g+~fKe}q~F:}l}I}W}tr~!~8}xW~ph})mu}4r>}j~J~Dr}h}f~1~w~I~6dm~i}_:}3~f}8~Kr~?}O~Im&G}Km~]t}k~X};}(~Xr}Y?I}^~4~?~,e~,#M~UV)~@rX}BI}8}z~Q~Vm}?~#~j~?+~3}sr};T}Lc}o}T~Vm~P}N ~Iu~#~er5}T~#},}N~M}3m~7}d~t}c~W_}lrk}x;|n~9Em~,~hl}^}P}7~]r3~@~G}V&}S})m &|,)A+}S~A~X}.~?~8~?;}4~-W8v}9}=m~5#}Yg}u~^~I;~N}m}H}@*~2xe~2~-w~-x}y}V;}U}R}X}o,4~Lm^O}c}v~_}8}w;^}X}j|P} Ce~^}k};1Y~D~#;C}M}Cd~e~0}des~9~=~M}d~Mh;}k~3)s2v-mV}&}@~4}z}S~d;}?}lghM}X}[e}p~3~>}KVh~K;p}L}f}D#L}Jm~m*}5y})}?~D;~+~4}r}p~kaFm~W~0~v}(}6~j~T;~T~8;t~Nb1mn~Vu}?}P}+~Z;#~4}L~/~o}.}mm>}J(}C^m~j;}@~X~L}qI~E}Xev)}u~=8O}o;~t},~d~AEW-m}!8G}k8c~A;:~0^};~YaBm~c~Z}n}T}G?}u;=}W~v}+q}%}8m~1D~Z}H}@~6~E;(~B)}B1oDm}p~3~>}KVh~7;p}L}f}D#L}@m~b4~P~Z/~4~3;~(}=}o}x}N~lge}Nk^}8~o }F;}4R}v+}m}0de=Ll}]~^D~t;~Vb~o~@},}u}-m}X{B>v} ~=;}[QV~T}OX}@m}:}xx~%}yE~k;v~Ph&s}vvm~,}m}3};}5~V~f;}qm~#},}C~-Be@}au|~L}I~n;};~&}vqbPkm~A}N~8}:-}-~b;~g~4~U~Be}g}2e~j3}t}J}.~ ~w;}.~!#;}I}e}JmB}R~]~1~=;|;~!~m(uV~T~9e~I}!~3 .~(|;~]}F~I~E~u!}^ec}i}:}v}c1~N;~c}l_~+~?~ }pmGy~ub}#r~N;~9u6~,~0}EIm~D}Z}Z~E&e~4;}Z2~L~d}j]fe}o~ ;E*}U~4;p}L}f}D#L}dm}1}x})jE[}I1      x}7  }v}1Y}|vr}!}D}{m~6~%4}4}4#::::~w;e}N}Q}Q}Q}Q~K;~Y})L~j}Q}Q~o;Ly}n}IFF~:;      ~DY}O}K}v}1Y}|}/;}G}r}x:}4r}T;~+~F4~!7K}_;}qf}M~A}k~i}h;~C}!N~2|~!}Q; &~b}Z)~X2A;ar}pV}[}D~2e~h} ~>}b}=~_}O;p~f}F~aO{?mU9~)~.~6~0}O;}oq~52~ }6}Bm}.Ba~U[~l}O;O~_}I~h},~A~Me5}.[}u}V~t}O;}v}Y~q69}T~1m~b~_~n}3Ky}O;U~D}/UN~%{e~D~2gQz~;}O;}R}u} }ms}g}Be}h}e~s~T~.~@}O;oW}hp~I~6~]e@}]~qI}d~+}O;}W}O#~[V~+}Ye~%E}-})~[}_}O;}o~a}5n}=~@~.ew}o}uu~0}g}O;)a}B}]t*-mD}u}1~pq~2}O;G}4}5}S},~,~um}X}mJy%~H}O;}Q}aN~M}O9fm}q}#Ih}4~r}O;^~F~7}C6}c~Ym|}(}b}&~6}x}O;~p}Q~S}z~l}u9e}X}Y~o~D}j~ }O;}2~H~o}a[D9mW}X}fe}U}-}O;}=u~b}QAl~Gm}a~*~Mx~q-}O;r~LO;~M}]~1eg}tR}y}m}8}O;~g}yFv~a~t~?m~E~S+~C|}m}O;{}5}!~.~%~0~6e~&}C}J}#~5}N}O;~Px}^}t}x~8~Gm]~t}W,f~/}O;~*~d~Ic&R~re~3~M}>}p}D}M}O;}f+s}V.~ 9e~?~f}f~Y}+;}O;~W~J~J~l#}Y~?ex}>ga~ x}O;}f}25MQ}6~5e;~I~i}[}T}#}O;M~8l}j})E9e~n}*~4jz})}O;}67?;W}U~?m~:}8~O~N~w}G}O;}#}k=o~N~%}xe~N~bl~O~Pb}O;}vrRV~2/}=m}B~t~=yBQ}O;~v>4}-}x}%~1e)*s~I}.J}O;~G}t}T}]~[Pae~,}5~.}b~p4}O;}w}k}V~/g~/}he[}s}#>}13}O;}?5}_~4%Y}^e}#}F}?}Wn%}O;}E}A}up}K~n~Ge:^}9~i7}W}P;+}m}Y}D9}g}^mi~-~[C~K~_}P;}Jf}H}q~c}E~[m}t}b}!}%}li}P;}Y}(}XD}A8}Rmq}F.o}&~0}P;~AS~W~.~U}o?m~%~-}it~k~8}P;[D}T~mZZ}Rm}i~JO~d}(~l}P;o}?}S}l}2~-}.e,tJ}?~I~b}P;~rdH~ {J~Hmk9}_+z~=}P;}m}]L}2~G}l}dm}S}|~%/>~3}P;D~6}+}I~2~Q}*m~]~Jf~t~O}o}P;F}_~X{~c}8}7e}(}]U{7}T}P;}O}93}D=q~?e}0 ]~c&~T}P;~9*}:~=~N}qaeye~(~+w~s}P;TJ@;}Y:~He~b}u~!A}S~d}P;}V~p~ ~#}T}Bve}Z}SS~7~=r}P;~)|}N}y}4]~He0~n#}R~im}P;}Y}g? t~W~Gm}l~Q~Pv~i}C}P;}+}g~H~f}q~b~5mYq~jw~=}w}P;Cx@}4~s~b}@m}x}[~P~,})~v}P;~_~SW~0}MJ}^m@~[p~T}n~e}P;}Y~!#Q.~h~He~=}Z~+SE~p}P;.~2~r}5}s}jWe#~;~]~EJ};}P;=}Nk~4~N}8}Be}3}N}2~n8}k}P;}a~sZf}.~;te}s}M~V~r~g}b}P;~hh}9})}/u~We}2/};[R}l}P;~-v}RU}Es~Mm=~fv}C~N~o}P;~J~/}O}D~K} ~Mm}.}Q}!}V}L}n}P;}&}z})}]}@~L~Cm!~d}qt}M}g}P;}d}d~,}@~n}T~Hm~B,}Q}xxw}P;}9Z}L9~&2}0e_}b}?~E}Q}:}P;H,}6r}O~m~Hm~Z}DBq}{X}P;}x}Ct~5};J-mr~=)gJX}P;}P}bo}U}O}I}8m}5Vje~i~-}P;}X}p|}N}=~f9m~C~W}X~q}f~-}P;~j~.~R}L}9l}@m5C~0~Ug~-}P;}V}f~1h}E}P}^m5~:~o}2~6~-}P;~r}/}QbuZ}^m}c}IY~,}y~-}P;}u~E=}6}t~a}Be;p~b}[dX}P;]~o~/}C~fuWm~5%}y_P}:}P;Kh}I}N#~0~Weu~(T%~c}:}P;}QI~3}k~N}yje}>N~jS}ew}P;Y~j~m}5~K}:}pmJV~.}N}Z}n}P;t}%}Di}wd~HmO}T}?}R}]~o}P;b:Z}!~C}69m};~;6}MV}l}P;a}0}-}Ff~E~Wm~c~[c~2~t~J}P; ~rG}m}I};}Be}Rq~r~t~;~&}P;~v}aA~(}5}s~*e~kX}SY}i}_}P;:~8~K~a{}wjm~Mc~+^u~p}P;cC}e~V}h~_WeS~)[}R}&~e}P;}h}=b}ll=~Hm~s:~Y)}m~v}P;}3bI~1}U}bpm}i~K~Z}V}%}s}P;~V}C}B}*~q6Im@},~D}tc~^}P;~&~q~F,}7}7~[mfN~b~-}x}4}P;}H}Yq~!I~T}.m~^8~Tnih}P;}Z}T~Y})}W~p?e}BA}g}x~Y}r}P;~#_>~N~h~Aoe66~lZ}8~D}P;}8,}>,+~K~5mj}ipWq}q}P;~7}#~4~l}^k~1e} }(}E~0~2y}P;[~#m}u}o~#~Ymp~B~.~i*~7}P;~A}#}P~a}#}q}Be}d~mTO}{~t}P;~m~R_a~Cd~Cer#~9}QK~b}P;~v~P}Y~]~Z~w}xm~ }e}urK~l}P;~5} }t~[~)V~Me};}u~R}R~-~U}P;}v~t}o}E~GW}Bmq}w~*}38}P}P;~^}&~f~,~t~d}Qm~>[}[}Uw}e}P;1~_~I}=G}n}Bm}!~V}i~*}-~q}P;t~H};x~F~3}JmE}6~>Mv:}P;~h~r}dK~4}P~Ym}E3}:T}V.}O;~Z~nC>~!:5e~A~(}H}Bb4}O;}_}j~[}v~>}4~Ym=b~!}m~XJ}O;~m4~pT}&a_e~a},}.~n~2Z}O;~W#~-~Su~l}Ye~ y:C}k!}O;}_~V=}o~G|~Ce}H}o}0}|i}Z}O;}IVNx~p~Z}8e~+~83~Wo}5}O;}JZ~[I~QK}Ied}B}O~f!}%}O;~A~+}q}hQ~r9m}v~dp}Q);}O;R}v:;p};~Gm}*}]8}E}(E}O;}+}bgx}&0}BmM}]07~5}[}O;}l8}=~I}.}g5e~5}n~>~fQ}d}O;@,1!}{~Y}xm}j}h}c^~l{}O;}_~[~(~7f~R}Ye}.u~k*}/d}O;}HK%}_~V}!~Ce{~v%}e/_}O;l~.~v8/~7}xmC~2W} ~]}*}O;}c0E}D}C}S}]m}3}:~OP}M}^}O;}u}p}!{+}w5e~_;~1~8}|}B}O;?}-~P}X~0~K}he}h}?~;~>}X~6}O;A~Y}u~GJ~%~Gm~=}B}nw~p}n}O;}f56~4}j}&~*mi}I}Y}(}2~p}O;7!~&&m~d}Ye}Z~RU}PD~^}O;u}y}b~d~W})~Ce~]~^K}%})~K}O;}P}.}o}#}b}9~re1za}mvy}O;~c~l}Ds~^}%}YmP~@~a};#~k}O;~P~Z~Y~/}D}]~)e}F}B}{~:~(~8}O;}]}q{&~(.~Lei?~G})~X}e}O; x}v}1Y}|}/;T}I~;~H}0}e}|}=      |r{}Q}Q}Q}Q}Q}ir3     |;N}Q~V}R}R}R}z;~ }n}3}Q}Q}Q}ir}zz}2~2}m}+Mr~d;~g~1}) A;     X~_; &}bx)L~D}CM}x~Q~3r9~,}%H}G~v}ve     9~_; &}cx)L7}dr}4}o~7r!~%|}F7~ok}4     {~_; &}zx)L}dzL~)v~7rof}w~7}n}>6}4     1~_; &}]}K)L}A}(~5};V~7r~7}I}V}{s~C}/m     !~_; &}b}K)L}@~)~uC~@~Er|~.}3~HdD+}4      ~_; &}c}K)L{k~X~1U~Er}q~C}?}2}5}FO}=     |~O; &}z}K)L~J}^}^T+~Er}!)}x~c}eY~fe     h~O; &}]}!)L}2d}Q}?~I}ur{~W}X}^~s~e!}=     X~O; &}b}!)L9}j~6~nE}ur~[9~K~E~/~V~B}=     9~O; &}c}!)L!~N~^~4~U~Ar}F})}s}RbW~g}=     {~O; &}z}!)L}p~bO~R}]~Ar;}V~j}wP~T[}=     {~O; &}]}D)L}p~bO~R}]~Ar;}V~j}wP~T[}=     1~O; &}b}D)L}@~j~>&}3~Arv~=~LH}G~R^}4     !~O; &}c}D)L}jd~(}j~D}or+}N~8}Jm~pl}4      ~O; &}z}D)L~J}k}k~S}I}orA~J}x} ~sll}=     |~F; &}]e)L}2}&~q~1.}orq~R.#}r~J~g}4     h~F; &}be)L}B_~4}G}gyrG*~F}L}PK4}4     X~F; &}ce)Ly~v~W~B1yrB}(~F}{}USAm     X~F; &}ze)Ly~v~W~B1yrB}(~F}{}USAm     9~F; &}]}=)L1}6oQ}C~jr~5e}R}k}S}00}=     {~F; &}b}=)L{~f}t};A}Tr}G~p}^~a}s~g})}=     1~F; &}c}=)LA}Sa8}Z}Tr2:;}N}[}5L}4     !~F; &}z}=)Lh}[K/~S~ZrD}J~T~#~Y~^/}=      ~F; &}]~.)LX~6~;~%~G}qrt~C~-}J}[~9}Z}=      ~F; &}b~.)LX~6~;~%~G}qrt~C~-}J}[~9}Z}=     |}e; &}c~.)L}B}(5}^~X}tr~G}s~1}#}VNZ}=     h}e; &}z~.)Lh9N}c}e~Trq}B~Z;}8N~^e     X}e; &}];)L}V~4lm6~Tr}a~(}M~f}9~M~B}4     X}e; &}b;)L}V~4lm6~Tr}a~(}M~f}9~M~B}4     9}e; &}c;)Lf~F~a~R},}cr~l~E~(+~t}o}S}4     {}e; &}z;)Ly!jXB~Dr=}v~kBr}4})}=     1}e; &}]h )L|2(}]}k~;r}d}E~L}-}B~k})}=     1}e; &}bh )L|2(}]}k~;r}d}E~L}-}B~k})}=     !}e; &}ch )LyZ~8@~3~srq~4~i}g-s2}4      }e; &}zh )L}B}lnT:~Kr}Kf2~-}7}{b}4      }e; &}]~( )L}B}lnT:~Kr}Kf2~-}7}{b}4     |M; &}b~( )L}V}:~l}i~g~Kr~G}m8}B~1~b!}4     hM; &}c~( )L9}tI})~/}rre}@~hU~(4L}=     hM; &}z~( )L9}tI})~/}rre}@~hU~(4L}=     XM; &}]~X )L}Bb!}W?~dr}!}N}Z~/}^}@ie     9M; &}b~X )LAl}A},~u~Xr7}r?LT~*}G}4     {M; &}c~X )L{}5~7}S}s~(r~?}gFQ}n9}|}4     {M; &}z~X )L{}5~7}S}s~(r~?}gFQ}n9}|}4     1M; &}]~d )L}By}*}L~!hr~F}m~U}p~?d>}=     1M; &}b~d )L}By}*}L~!hr~F}m~U}p~?d>}=     !M; &}c~d )L|~k}#~Y~0rrM} }g~S}Ng~B}4      M; &}a~d )^})a8}Z~@re A}S~Qt}S}=      M; &~r}r )^})a8}Z~@re A}S~Qt}S}=     |i; &}b}r )Lh}m~G}N}6mr3~@C}d}04]}4     hi; &}c}r )L|}E}!o~[~^r~D~&}m~U~h}K~B}=     hi; &}z}r )L|}E}!o~[~^r~D~&}m~U~h}K~B}=     Xi; &}]~K )LX}#~3z~d}Ur}J~,}5~/}3}*O}=     Xi; &}b~K )LX}#~3z~d}Ur}J~,}5~/}3}*O}=     9i; &}c~K )L{}i~r~AA}wr~=_} }c}%~]~g}4     {i; &}z~K )L!3;8D~+r}0}6~sU}m(l}=     {i; &}]~s )L!3;8D~+r}0}6~sU}m(l}=     1i; &}b~s )L|D~?~!&~mr~wO~q}q~=}6~Q}=     1i; &}c~s )L|D~?~!&~mr~wO~q}q~=}6~Q}=     !i; &}z~s )L9}g}PSj~er=}g~Gv}6}*P}=      i; &}]~; )L9FhT>~pr~Y}YS}h}{~V}(}=      i; &}b~; )L9FhT>~pr~Y}YS}h}{~V}(}=     |A; &}c~; )L9Z?~nY}kr}?n~3}i~ }xk}=     |A; &}z~; )L9Z?~nY}kr}?n~3}i~ }xk}=     hA; &}]~D )Lhu~_}d5}lr}P}:Mt}M}W~Q}4     hA; &}b~D )Lhu~_}d5}lr}P}:Mt}M}W~Q}4     XA; &}c~D )Lh}1}C~5}{}gr~&}1~g~O}s(~Oe     XA; &}z~D )Lh}1}C~5}{}gr~&}1~g~O}s(~Oe     9A; &~r}c )^}@G~2}x~-rs=}L}*~g9}3}4     9A; &~&}c )^}@G~2}x~-rs=}L}*~g9}3}4     {A; &}c}c )L9~78D}C~]r}K~I}v~H}N~*H}4     1A; &}a}c )^}W}V~Jh~Gr~a~I}u~_}*b~wm     1A; &~r~T )^}W}V~Jh~Gr~a~I}u~_}*b~wm     !A; &~&~T )^2K}S|Brs1~=0;~4Z}4     !A; &~T~T )^2K}S|Brs1~=0;~4Z}4      A; &}1~T )(A; &~P}t )*h}O; &~&}t )^}]g[29;~U})~P}RK~;2}4     9}O; &}c}t )L9~H}d~,!}B;~A~%~43}m~f6}4     1}O; &}a}t )^}cH~B}+}j;t4~Ru~^X}S}4      }O; &}]}q )L1~8}]p&X;~L~!i~ShF%}=     h}P; &~&}q )^}|~E}&q}n;H#}4g_^~Q}4     9}P; &}c}q )Lh~-P~&~W~J;}f~g~Ry~u~9Z}4     1}P; &}z}q )Lh~n~Z_}t}_;8H}FEM}JV}4     !}P; &}]~Z )Lh3h}#}a}&;W}D}c}[~.FG}4     |~c; &}b~Z )L{}M}o}D~]~e;~2}{0~,pu~B}4     X~c; &}c~Z )L|}o}l~O}4~m;~!N~k~o}6~D~Q}=     {~c; &}z~Z )LX~]~/~R}z~+;b]pe3d~Q}4     1~c; &}]}T )Lh}a>}u }s;u~c~P}b~*b~0e      ~c; &}b}T )L1~Vp}6} }C;~=E}4}!~SF6}=     h~0; &}c}T )L{};~*~D-~#;}i}J~%})9}BO}4     X~0; &}z}T )L1m%}d}pm;}u}_~R~s}o}M~g}=     {~0; &}]~j )L!>}h}K~;~@;|z}/~p}Jh}(}4     1~0; &}b~j )L|~k}K~Y~Ur;#>}:}[~3t~B}4      ~0; &}c~j )L|}Z}x}YL~(;M8}(}T}@}O/}=     |}y; &}z~j )LA6}L})~&~(;t}Rxc}Y}l~Q}=     X}y; &}]y )L9}^4U}o~X;}:~v~:}tI~P*}=     9}y; &}by )L}B[}V}Wj~d;}]}-}H6~J}5~se     1}y; &}cy )L}V} }h}=~Y}r;}@}w#}N~9}h~B}=     !}y; &}zy )L}V}:s}i}Z~K;~;}fd}i~U} ~g}=     |}a; &}]}o )L2~M~@N}0~s;}@}|e~Q~1~jZ}=     h}a; &}b}o )Lng~1JA~s;~N/~a}i~*F~B}4     X}a; &}c}o )Lfc}.~*}]~;;.}7~Yn2qk}4     {}a; &}a}o )^}K}y~p~@~D;}o~Q}z~&}N}=8}4     1}a; &~r~A )^~%~f~R~R}c;R:X}dHM8}=      }a; &}b~A )L|~re~c~H~T;d/~,f}7}-H}4     |}z; &}c~A )Ly}m}0}F}#}t;~&~N}_N~*~h4}4     h}z; &}z~A )L|}Dx~5y}t;}wJ}N~V}r}H}(}4     X}z; &}]}u )L2A~s~>R}q;~A})~?~K}-~0im     {}z; &}b}u )L}B~E}V}=~e~Z;~h}V[~%}S:}S}4     1}z; &}c}u )L2~8:G~L}T;T~F&{}ZJ~Xe     !}z; &}a}u )^~ns};~O}T;F}Y~#j[/~Tm      }z; &}]~E )L}V~mIk}R~j;T~w4~T~0}tD}=     h~U; &}b~E )L}d~/{x?y;~YN~c^~k~a}Ae     X~U; &}c~E )L{U}I}(}ry;}z}ae^~1Q}Z}=     9~U; &}z~E )L~U}Z}x}YL}o;kA~o}8G/~Q}4     {~U; &}]~7 )L}A}_}t~SK}o;~:^~o~%~Z~6})}=     1~U; &}b~7 )L}J~R}8}Rr}o;}s}4E}X~c~I~Q}=     !~U; &}c~7 )L}UGozP~A;}a~^}M~^~b~5>}=     |~8; &}z~7 )L}B~f}*A~@~A;~F+f}E}v~a}S}=     h~8; &}]~3 )L{}u~NiP}u;}Ue/}u~ ~4H}4     X~8; &}b~3 )L2~@v}IK}u;~D~)i}V~ZaF}=     9~8; &}c~3 )LT} ~)},~X}u;~S}43}w}N}DQ}=     {~8; &}z~3 )L~U~76~vZ~E;~P|}B~0Ss7}=     1~8; &}]~! )L~D?~X~*?~E;g~3}I=}T}Z}5}4     !~8; &}b~! )LTL}{|}c~E;}n}F>D}]!}|}4      ~8; &}c~! )LXx8}&,~7;~V~;}9~:n~@}|}=     |}/; &}z~! )Ly~D~L~%W~7;}O1p}P~c};l}=     h}/; &}]}F )@{~V~w}4~7~7;~fj}n7}S)>}4";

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
