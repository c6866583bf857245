// Generated from js/ by `make dist`.
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod2) => __copyProps(__defProp({}, "__esModule", { value: true }), mod2);
var stdin_exports = {};
__export(stdin_exports, {
  Engine: () => Engine,
  Executor: () => Executor,
  abs: () => abs,
  add: () => add,
  adjacentDifference: () => adjacentDifference,
  argmax: () => argmax,
  argmin: () => argmin,
  broadcastShapes: () => broadcastShapes,
  cast: () => cast,
  ceil: () => ceil,
  clamp: () => clamp,
  computeDtype: () => computeDtype,
  createArena: () => createArena,
  cumsum: () => cumsum,
  diff: () => diff,
  div: () => div,
  dtypeOf: () => dtypeOf,
  equal: () => equal,
  exp: () => exp,
  exp2: () => exp2,
  expm1: () => expm1,
  floor: () => floor,
  floorDiv: () => floorDiv,
  fromBytes: () => fromBytes,
  fuse: () => fuse,
  greater: () => greater,
  greaterEqual: () => greaterEqual,
  hasSharedMemory: () => hasSharedMemory,
  init: () => init,
  less: () => less,
  lessEqual: () => lessEqual,
  log: () => log,
  log10: () => log10,
  log1p: () => log1p,
  log2: () => log2,
  max: () => max,
  maximum: () => maximum,
  mean: () => mean,
  min: () => min,
  minimum: () => minimum,
  mod: () => mod,
  mul: () => mul,
  neg: () => neg,
  notEqual: () => notEqual,
  pow: () => pow,
  pows: () => pows,
  reshape: () => reshape,
  resultDtype: () => resultDtype,
  round: () => round,
  setThreadedRunner: () => setThreadedRunner,
  sharedModule: () => sharedModule,
  sigmoid: () => sigmoid,
  sign: () => sign,
  slice: () => slice,
  sqrt: () => sqrt,
  sub: () => sub,
  sum: () => sum,
  take: () => take,
  tanh: () => tanh,
  tensor: () => tensor,
  transpose: () => transpose,
  uniqueConsecutive: () => uniqueConsecutive,
  where: () => where
});
module.exports = __toCommonJS(stdin_exports);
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
var BYTE_LENGTH = 127303;
var FIRST_LEAD = 125;
var TEXT = " %(),/7;8?>+12G@5BFIO[UHN]YEfWaX!0-}Y}8~f~n~.M}1}R}&~g}5~0}AT}(v}+p~IS}-Z}P}!}Me{}e:3&V}/h|}GC}6}.}L}7}C~JP}kl}Z}2~X}Dw~5~s}a~Y~Q}z~8}]}>D}#Q}?}F}:jq}N}Hi.KJsgRoA}*c9br~N}3~b~=n})}W}V64~A}{}s~R},}f~O}h}d~r}y~S~1}^~%}O~V~W~B~c~u}m~h}@}J~C~K~l~2~:~>^}=x}n}_~m~T}w~L}i}S}p}o}E}0~o}b~i~p~D~v}t~!}x}%};~Z~+m}9~4_d~(}[~P}c}q~[}u~E}B~;}X~3~6}T~k} }|~7~,~F~&~ ~-}v~t~M~j~d~]~^~wu~_~?~Gt}j}4~@~U~)}g}r~9~e}Q}K=kL}U~H~/~a~#z~q~*}l}I#y* Qcs%   %}9%E}#)666 }#/66666 }#,6666 }#7666666 }#  }#/66666%6}#(})})%})}#(})6%})}#)666%})}#7})})})})})6%})}#/6})})})}) }#)6})}) }#/666})}) }#1666666666666 }#86666666}W }#,666}W%6}#%}W%6}#(6}W%6}#)6}W}W%}W}#(66%6}#)666%6}#)6}W})%})}#(6n }#(66 }#%}V%6}#%6 }# %6(F%)jgr7sjsR}*~b(%,44,)~-(~&(,/%%%8% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       ((((((((%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%((?%%((  >+                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%((          %,%%,1%,%,           (         ((((((((((((     (%(2%G()%%(((((((@5B/FIO)(                 )))))([U7 H;7N;]Y,/%o%OO78%6%&} }b?+;~%}&~E(]DDig}:i}*j}F9Dqbg}F9iRgD9Q}?Jj% 7co}*jQ}: (G}FbscbsDqJRQ9Sp )1}FbscbsDig9Sp ,>j}39}*jsjD}+v 7>j}39}*jsjDSp ?+cbsDqJRQ9}+v 1+cbsDqJRQ9Sp 5?cbsDig9Sp F2sjQgDRqD~NR}*}:c [8Q}:}:D}?RRJ U8Q}:}:Dig9Z H?Q}:}:Dbig9Z H?Q}:}:Dig9}(S N>Q}:}:Dbig9}(S N?Q}:}:Dig9}+v ]>Q}:}:Dbig9}+v ]?Q}:}:Dig9Sp Y>Q}:}:Dbig9Sp Y+Q}:}:DqJRQ9}(S E1Q}:}:D}?qJRQ9}(S f+Q}:}:DqJRQ9}+v W+Q}:}:DqJRQ9Sp a8cb}?Dig9Z X?cb}?Dbig9Z X?cb}?Dig9}(S !>cb}?Dbig9}(S !?cb}?Dig9}+v 0>cb}?Dbig9}+v 0?cb}?Dig9Sp ->cb}?Dbig9Sp -+cb}?DqJRQ9}(S }Y1cb}?D}?qJRQ9}(S }8+cb}?DqJRQ9}+v ~f+cb}?DqJRQ9Sp ~n8sbJD}?RRJ ~.8sbJDig9Z M?sbJDbig9Z M?sbJDig9}(S }1>sbJDbig9}(S }1?sbJDig9}+v }R>sbJDbig9}+v }R?sbJDig9Sp }&>sbJDbig9Sp }&+sbJDqJRQ9}(S ~g1sbJD}?qJRQ9}(S }5+sbJDqJRQ9}+v ~0+sbJDqJRQ9Sp }A+}:irDqJRQ9}(S T1}:irD}?qJRQ9}(S }(+}:irDqJRQ9}+v v+}:irDqJRQ9Sp }+8Q}?cDig9Z p?Q}?cDig9}(S ~I?Q}?cDig9}+v S?Q}?cDig9Sp }-+Q}?cDqJRQ9}(S Z1Q}?cD}?qJRQ9}(S Z+Q}?cDqJRQ9}+v }P+Q}?cDqJRQ9Sp }!1}F}HQg}NjcD}?RRJ }M1}F}HQg}NjcDig9Z }M2}F}HQg}NjcDbig9Z }M2}F}HQg}NjcDig9}(S eG}F}HQg}NjcDbig9}(S e@}F}HQg}NjcDqJRQ9}(S {5}F}HQg}NjcD}?qJRQ9}(S }e2}F}HQg}NjcDig9}+v :G}F}HQg}NjcDbig9}+v :@}F}HQg}NjcDqJRQ9}+v 32}F}HQg}NjcDig9Sp &G}F}HQg}NjcDbig9Sp &@}F}HQg}NjcDqJRQ9Sp V>jAbQJD}?RRJ }/GgR9DjAbQJD}?RRJ h?JjccD}?RRJ |@JjccDjAbQJD}?RRJ }G>jAbQJDig9Z }/GgR9DjAbQJDig9Z h?JjccDig9Z C@JjccDjAbQJDig9Z }6+jAbQJDig9}(S }.@gR9DjAbQJDig9}(S }L>JjccDig9}(S }75JjccDjAbQJDig9}(S }C+jAbQJDig9}+v ~J@gR9DjAbQJDig9}+v P>JjccDig9}+v }k5JjccDjAbQJDig9}+v l+jAbQJDig9Sp }Z@gR9DjAbQJDig9Sp }2>JjccDig9Sp ~X5JjccDjAbQJDig9Sp }D+jAbQJDbig9Z }/@gR9DjAbQJDbig9Z h>JjccDbig9Z |5JjccDjAbQJDbig9Z }G1jAbQJDbig9}(S }.5gR9DjAbQJDbig9}(S }L+JjccDbig9}(S wBJjccDjAbQJDbig9}(S ~51jAbQJDbig9}+v ~J5gR9DjAbQJDbig9}+v P+JjccDbig9}+v ~sBJjccDjAbQJDbig9}+v }a1jAbQJDbig9Sp }Z5gR9DjAbQJDbig9Sp }2+JjccDbig9Sp ~YBJjccDjAbQJDbig9Sp ~Q2jAbQJDqJRQ9}+v }zBgR9DjAbQJDqJRQ9}+v ~81JjccDqJRQ9}+v }]FJjccDjAbQJDqJRQ9}+v }>2jAbQJDqJRQ9Sp DBgR9DjAbQJDqJRQ9Sp }#1JjccDqJRQ9Sp QFJjccDjAbQJDqJRQ9Sp }?5jAbQJD}FRsoJj}3}(vZ }FOgR9DjAbQJD}FRsoJj}3}(vZ }:@JjccD}FRsoJj}3}(vZ j[JjccDjAbQJD}FRsoJj}3}(vZ q2big9ZD9RD}?RRJ }NGbig9}(SD9RD}?RRJ }HGbig9}+vD9RD}?RRJ iGbig9SpD9RD}?RRJ .@qJRQ9}(SD9RD}?RRJ K5}?qJRQ9}(SD9RD}?RRJ K@qJRQ9}+vD9RD}?RRJ J@qJRQ9SpD9RD}?RRJ s2Q}:}:D}FRsoJj}3Sp g2cb}?D}FRsoJj}3Sp R2sbJD}FRsoJj}3Sp o2}:irD}FRsoJj}3Sp AGQ}:}:D}FRsoJj}3}(vZ cGcb}?D}FRsoJj}3}(vZ 9GsbJD}FRsoJj}3}(vZ bG}:irD}FRsoJj}3}(vZ r2Q}?cD}FRsoJj}3Sp ~NGQ}?cD}FRsoJj}3}(vZ }32ig9ZD9RDig9}(S nGig9}(SD9RDig9}+v })Gig9}+vD9RDig9Sp }W@big9ZD9RDbig9}(S }V5big9}(SD9RDbig9}+v 65big9}+vD9RDbig9Sp 4%5ig9}(SD}FJQsoDig9Z ~A%Big9}(SD}FJQsoDbig9Z }{%Big9}+vD}FJQsoDig9}(S }s%Fig9}+vD}FJQsoDbig9}(S ~R%@big9}(SD9RDbig9Z },%5big9}+vD9RDbig9}(S }f%5big9SpD9RDbig9}+v ~O%>}Hi}N}HD~NR}*}:c }h%5ig9}+vD9RDqJRQ9}+v }d%Bbig9}+vD9RDqJRQ9}+v ~r%5ig9}+vD9RDqJRQ9Sp }y%Bbig9}+vD9RDqJRQ9Sp ~S%5big9ZD9RDqJRQ9}+v ~1%5ig9SpD9RDqJRQ9Sp }^%Oig9SpD9RDqJRQ9SpDR}:}: ~%%2ig9SpD9RDoQi}* }O%Bbig9SpD9RDqJRQ9Sp ~V%[big9SpD9RDqJRQ9SpDR}:}: ~W%Gbig9SpD9RDoQi}* ~B%@gjQ}*jc9DqJRQ9}+v ~c%@gjQ}*jc9DqJRQ9Sp ~u%BgjQ}*jc9D}FRsoJj}3Sp }m%FgjQ}*jc9D}FRsoJj}3}(vZ ~h%5qJRQ9}+vD9RDig9}+v }@%BqJRQ9}+vD9RDbig9}+v }J%5qJRQ9SpD9RDig9}+v ~C%BqJRQ9SpD9RDbig9}+v ~K%[qJRQ9}+vDgjQ}*jc9Dbig9Z ~l%5qJRQ9SpD9RDig9Sp ~2%BqJRQ9SpD9RDbig9Sp ~:%FqJRQ9}(SD9RDqJRQ9}+v ~>%I}?qJRQ9}(SD9RDqJRQ9}+v ^%FqJRQ9}+vD9RDqJRQ9Sp }=%H}FRsoJj}3SpD9RD}FRsoJj}3}(vZ x%FqJRQ9}+vD9RDqJRQ9}(S }n%IqJRQ9}+vD9RD}?qJRQ9}(S }_%FqJRQ9SpD9RDqJRQ9}+v ~m%UqJRQ9SpD9RDqJRQ9}+vDR}:}: ~T%H}FRsoJj}3}(vZD9RD}FRsoJj}3Sp }w%OqJRQ9}+vD9RD}FRsoJj}3Sp ~L%[qJRQ9SpD9RD}FRsoJj}3}(vZ }i%1sigisbsD}?RRJ ~.1sQ}3isbsD}?RRJ U1sigisbsDig9Z }S%1sQ}3isbsDig9Z }p%2sigisbsDig9}(S }o%2sQ}3isbsDig9}(S }E%2sigisbsDig9}+v }0%2sQ}3isbsDig9}+v ~o%2sigisbsDig9Sp }b%2sQ}3isbsDig9Sp ~i%2sigisbsDbig9Z ~p%2sQ}3isbsDbig9Z ~D%GsigisbsDbig9}(S ~v%GsQ}3isbsDbig9}(S }t%GsigisbsDbig9}+v ~!%GsQ}3isbsDbig9}+v }x%GsigisbsDbig9Sp }%%GsQ}3isbsDbig9Sp };%@sigisbsDqJRQ9}(S ~Z%@sQ}3isbsDqJRQ9}(S ~+%5sigisbsD}?qJRQ9}(S m%5sQ}3isbsD}?qJRQ9}(S }9%@sigisbsDqJRQ9Sp ~4%@sQ}3isbsDqJRQ9Sp _%@sigisbsDqJRQ9}+v d%@sQ}3isbsDqJRQ9}+v ~(%NqJRQ9ZDjps}+qgD9RDqJRQ9}+v }[%NqJRQ9}+vD9RDqJRQ9ZDjps}+qg }c%UqJRQ9ZDj~IsvD9RDqJRQ9}+v ~[%UqJRQ9}+vD9RDqJRQ9ZDj~Isv }u%2qJRR}*DqJRQ9}+v ~E%2qJRR}*DqJRQ9Sp }B%1}FjiJDqJRQ9}+v ~;%1}FjiJDqJRQ9Sp }X%5qJRR}*D}:irDbig9}+v ~3%>sR}:Dbig9}+v }T%@qJRR}*D}:irDig9}+v ~k%?sR}:Dig9}+v }|%5qJRR}*D}:irDbig9Sp ~7%>sR}:Dbig9Sp ~F%@qJRR}*D}:irDig9Sp ~&%?sR}:Dig9Sp ~-%BqJRR}*D}:irDqJRQ9}+v }v%+sR}:DqJRQ9}+v ~M%BqJRR}*D}:irDqJRQ9Sp ~j%+sR}:DqJRQ9Sp ~]%+j}3oDqJRQ9}+v ~w%1j}3ovDqJRQ9}+v u%2j}3os}(DqJRQ9}+v ~_%19Qg}HDqJRQ9}+v ~?%@ci}NsRi}:DqJRQ9}+v ~G%+JR}NDqJRQ9}+v t%1JR}NvDqJRQ9}+v }j%2JR}N}(TDqJRQ9}+v }4%2JR}N}(oDqJRQ9}+v ~@%1cA}*9DqJRQ9}+v ~U%+j}3oDqJRQ9Sp }U%1j}3ovDqJRQ9Sp ~H%2j}3os}(DqJRQ9Sp ~/%19Qg}HDqJRQ9Sp ~a%@ci}NsRi}:DqJRQ9Sp ~#%+JR}NDqJRQ9Sp z%1JR}NvDqJRQ9Sp ~q%2JR}N}(TDqJRQ9Sp ~*%2JR}N}(oDqJRQ9Sp }l%1cA}*9DqJRQ9Sp }I%Gj}3oDqR}*D}HQJrjc #%@j}3ovDqR}*D}HQJrjc *%5j}3os}(DqR}*D}HQJrjc 4(@9Qg}HDqR}*D}HQJrjc ~A(Fci}NsRi}:DqR}*D}HQJrjc }{(GJR}NDqR}*D}HQJrjc }s(@JR}NvDqR}*D}HQJrjc ~R(5JR}N}(TDqR}*D}HQJrjc },(5JR}N}(oDqR}*D}HQJrjc }f(@cA}*9DqR}*D}HQJrjc ~O(+JRRKDboDZDZ }h(1JRRKDboDZD}(S }d(1JRRKDboDZD}+v ~r(1JRRKDboDZDSp }y(1JRRKDboD}(SDZ ~S(2JRRKDboD}(SD}(S ~1(2JRRKDboD}(SD}+v }^(2JRRKDboD}(SDSp ~%(1JRRKDboD}+vDZ }O(2JRRKDboD}+vD}(S ~V(2JRRKDboD}+vD}+v ~W(2JRRKDboD}+vDSp ~B(FJQgj~NicjDKj}*gjJcDv  7}FRo~bDZ ~c(;}FRo~bD}(S ~u(;}FRo~bD}+v }m(;}FRo~bDSp ~h(8}FRo~bD}(vZ }@(7}*jojQ9 }J(,sRrj ~l(+oR~NDqJRQ9}+v ~>(1oR~NcDqJRQ9}+v }=(OoR~ND}F}HQggjJcDqJRQ9}+v x(+oR~NDqJRQ9Sp }n(+oR~NDqJRQ9}(S }_(UoR~NDqJRQ9}+vD9RDqJRQ9}(S ~m(1oR~NcDqJRQ9}(S ~T(1oR~ND}?qJRQ9}(S }w(HoR~NDqJRQ9}+vD9RD}?qJRQ9}(S ~L(2oR~NcD}?qJRQ9}(S }i(FicD}:i}*j}F9Dj}3oRgjg9 }p(OqiJJDj}3oRgjg9D9Q}?Jjc }o(+}FRbg9DqJQ}Nc ~o(BqJQ}N}Nj}:DoRci9iRgc }b(1sjQcb}*jD}*bgc ~i(2}*bggig}ND9R9QJ ~p(8gj}NDig9Z ~D(?gj}NDbig9Z ~D(?ci}NgDig9Z ~v(>ci}NgDbig9Z }N?gj}NDig9}(S }t(>gj}NDbig9}(S }t(>ci}NgDig9}(S ~!(+ci}NgDbig9}(S }x(?gj}NDig9}+v }%(>gj}NDbig9}+v }%(>ci}NgDig9}+v };(+ci}NgDbig9}+v ~Z(?gj}NDig9Sp ~+(>gj}NDbig9Sp ~+(>ci}NgDig9Sp m(+ci}NgDbig9Sp }9(+gj}NDqJRQ9}+v ~4(2gj}ND}FRsoJj}3Sp _(1ci}NgDqJRQ9}+v d(+gj}NDqJRQ9Sp ~((Ggj}ND}FRsoJj}3}(vZ }[(1ci}NgDqJRQ9Sp ~P(;~N}Hj}*jDZ }c(8~N}Hj}*jD}(S }q(8~N}Hj}*jD}+v ~[(8~N}Hj}*jDSp }u(?~N}Hj}*jD}(vZ ~E(+Digi9iQJi~=j  ]Djsc}F}*io9jgDc9Q}FKD}*jc9R}*j ~,(fjsc}F}*io9jgDc9Q}FKD}Nj9D}Fb}*}*jg9 ~F(?-% &%+I;8>+G@BIO~)%}g%}r%~9%~e%}K%=%k%L% >}i}j7~&() %+~D?%16}Y &ud K-/}8 !%M(8!(&%A&%.J08(3!)|,3!8& }C2%)3!%!7!,!7& ! M(8B% !7&%.-7!8C2 +1%+!8! M( -?J01!%M( 0;(3(3(3!8&%}G,3!;&(P,3!%M(,-,&u P,3! &,.0+!%&,.07!/&~]d .0?&8021)+&4d !,!?J-8s~(&8s~(&)9-7!8J01!7!?J0>!/&~]d .0+& 0,)3!/!8S(e!/!?S(Z!/!;!,K-;!7!7!;}LE-;S(p!%M(,0G!/!?S(5!/!8S(!!/!?S(T!/!GS(M!/!>S(~g!/!/}1(p}-)N!/!/}1(M}-)8!/&3K-2!)!?!/&N.!/&8.5~C(! M(,0G!/!2S(d3!%M(,02!/&%}! ~d3!/!,S(}v3!/V44445}-(} 3!/!>S(~33!/!;S(~E3!/!2S(}c3!+& }! (!+& }M  !%!(!/&dd .!GB  !)!1.0)!,!7.-,!%M( -;}62 +1,+!;&%C2)! &,.0+!%&,.07!/&~]d .0?&8021%+!;& }C2(! &,.0+!%&,.07!/&~]d .0?!8&;}L2%!8&)902+!/&~] .0G!1&)905!7M( 07)3!%M(10,!/!%M(O& C}! ~d3!/&%S(~F3!/!,S(} 3!/!1S(~33!/!)S(d3!/!8S(~E3!/!8!@JS(}v3!/!7S(}c3!?& }! (!?& }M  (3!7&~w }C,3!%!(!/&dd .!+M( B  1%+!+M( 0;!/V}h4444~A(}-(}D!/!,S(l!/!5S(}C!/!2S(}6!/!)S(3!/!7&%K-,&)rS(h!/&%}! ~8!G& }! (!G& }M  !%!(!/&3K!;B  !/!,&}3A-,!/M(} 3.S(} 3!/!/M(}c3!,KS(}c3!/!/M(d3!/M(~33!,J.S(d3!%!(!/&dd .!+M( B  &}h50,& 0>!/M(~E3-;& }C2 )3& 07!;& }L,3)3!%!/M(}v3!7.!%!,!>! M(8B% !,&%.0,!7&%.-7!/M(~E3-;}62 ++!>&%.->&8C2 ++!)!%M(,-7!1J.0)!@&%.-@!%M( }62 +1%+!%M(,0,& 07)3!%M(10;!/!%M(O& C}! ~d3!/!;S(} 3!/!,S(}c3!/!8S(~E3!/!7!8JS(}v3!/&%S(~F3!/!)S(d3!/!1S(~33!?& }! (!?& }M  !%!(!/&dd .! M(,B  !)!%M(,-,!1J.0)!7&%.-7!%M( }62 ++!%!%M(5!%M(,!%M(1.}G->S(O+!/&ud .}8 !>+m(%,6}Y &= K-/}8 (3! |2 !)M(,-;!)M(8-7!,J- J08!7&%C,3!)M( & }C2%& 0;)3!)M(807!/!,S(}D!/!,S(l!/!7S(}C!)M(,07!/& S(M!/!,S(Z!/& S(}6!/!7S(3!/!/}1(}C}-)T!/! S(h!/!/}1(3}-)!!%!(!,!/&T.!/&!.5~C(!%!8.0%! !(.0(!;&%.-;!)M( }62 +1%+!/& S(J!/!,S(}H!/!;S(}:!)M( 0 !/!,S(8!/& S(N!/!,S(}#!/! S(}a!/!8S(~8!/!/}1(}:}-)5!/!/}1(}a}-) !%!(!,!/&5.!/5~C(+!/&= .}8 +~?)(76%})(3! |2 !)&3K0/!)M(,0;!)M( 07!)M(8!,&%A&%.J-,&%}G,3!7& }C2%& 0 !)M(1|!,& }LA0,)3(})!,,3!/V4444444446}-) h       41%+!/}&) +0+& 0)!;& }L,3)3!%!+!(}&) ^-+}P) !%&8.0%!(&8.0(!)&%.-)!;C2 ++!/!+}P) !7! &%.- C2 +1%+!;& }L,3!7& }C2%& 0 !)M(1|!,& }LA0?)3& 0)(3(3!?|,3!,& }C2(1%+)3!/!)&)9.V4444444446}-) !)&%.-)!,C2 ++& 08)3& 0))3!/!)&)9.->!(}&) !>}&) ^-+}P) !%!+}P) !%&8.0%!(&8.0(!)&%.-)!,C2 +!8&%.-8!;C2 ++! &%.- !7C2 +1%+!,& }C2 !7& }C2 !)M(12 & 0%)3& 0()3!/!(&)9.V4444444446}-) !(&%.-(!,C2 +!%&%.-%!7C2 +++},)(;6%}V(3! |2 !)&3K0/!)M(,0;!)M( 07!)M(8!,&%A&%.J-,&%}G,3!7& }C2%& 0 !)M(1|!,& }LA0,)3(}V!,,3!/V }-) V 1%+!/}1) +01& 0)!;& }L,3)3!%!(}1) !1})-1}-) !%&8.0%!(&8.0(!)&%.-)!;C2 ++!/!1}-) !7! &%.- C2 +1%+!;& }L,3!7& }C2%!,&)90?!)M(1|!,& }LA0>& 0 )3(3(3!>|,3!,& }C2(1%+!/!?5}T(+& 08)3& 0))3!/!)&)9.-+!+}1) !(}1) })-1}-) !%!1}-) !%&8.0%!(&8.0(!)&%.-)!,C2 +!8&%.-8!;C2 ++! &%.- !7C2 +1%+!,& }C2 !7& }C2 !)M(12 !/!,&)95}T(++x/)76/}V%})(3! M( -,&(}62 !,&(K0))3!%!)&)9.}1) V }2,3)3!/-,&%.0/!%!,&)9.-;}1) l2 +!)&%.07& 0/(3!)!,K&(.-8& }C2 )3!;!/&)9.-)!)}1) !?})->V****@}s}-) !>V!~O0?!/&%.-/!8C2 +& 0)!?V ~Y,3& 0/1%+)3!;!)&)9.-/!/}1) V****@},!?V!~OV%!)E})-?V****@}s}-) &%0/!)&%.-)!8C2 ++!,!7}L2()3!%!7&)9.}1) V }2,3!(}E02V 0>V 0?)3V 0+!7-(& P,}V!%!7&)9.}1) /V +!1V!}f~R-+!+!24-+!2}V}W01!(&%K07!?V!}f!>~R0?!+0>!?V44445}D2 +!1!>!?~b->}f-+V****@}s~RV }20)!(!,}L,3)3!)!%!,&)9.}1) V }2}*0)!,!7}60(!,&%.0,!(2 ++!)}EV%}s!?!>}f!+V!}h~R~R0?! }5 80%(3! M(,!7&/9!>}wK.&3K-)&}[~N}L,3!)0,1%+)3!?V%}s!?V%}h~R0?&~P~N0,!)&%.-)&~P~NC2 ++!?V*@}s0+!?V+}h0>!%&%A,}V!>!+V }2}E~R/!>!>V%}s!+})V48~5}E})+0?h      =60G!,&d;}C,3!?!,&}98.}EVp}f})_0G+!G~C!G!/E0G1,+!,!7}60)!7&%K07!)2 +1(+!)& }L0,!)&%K0)!,2 ++!G+~Z((%6)n(3! |2 &48!)!,!(!%5%|2 !)M(8!,&(9&,A&,.-(!)M( JJ|2 & 0 !,&!A|,3!,&W9&Xb&****;A-/&6c#B#1                !,&5AE#1   4   4   4   4#1                !,&8AE#}Z07!/#B0;!)&3K0/& 0,)3! !%.!7! !/.#   -8&X#}o%!;#P#}Z!8#}Z#+  !,&%.-,&,9- !)M(8!)M( !(JJ}.2 +1%+!)&4}^).0/& 0,)3! !%.! !/.#   #+  !,&%.-,&,9- !)M(8!)M( !(JJ}.2 +++~p>(1n+6!(M(10B!(M(80@!(M(,0[!(M( 0U(3!%&!A,3!@& }C2%! !(M(N-I&(9.-5&4}^).0O!5&3K05!(#?(507!(}5 f0F![& }L,3!%&W9&Xb- &****;A-I&6c#B#1                !%&5AE-,#1   4   4   4   4#}Z!,!%&8AE0>! #B08!I#B02!(#?(O0G!@&%K&)r0H& 0 !F&%A0N& 0@)3(n!N,3#1***6***6***6***6-/0;!7-)1%+!O! &/9-%.-(#  50)!%!5.-%#  50/!%#   0;!(#   +0,!O!@&(9-%.0F!%!5.0I!%!U.0(![0%!70?)3!)!(#  5-)!)#V!8#P!)!>#}Z#l-)&X#}o%-+!2#P!)#}Z!+!8#P#~i%-+!/#}P!?#P#}%%0)!,!(#   -,!,#V!8#P!,!>#}Z#l-,&X#}o%-1!2#P!,#}Z!1!8#P#~i%-1!;#}P!?#P#}%%0,!(!B.0(!?!G#}0%0?!%&%}L0]!/!+#~!%0/!;!1#~!%0;!%&%K0%!]2 +!I!/#+ 5!I!;#+  !F!)#+ 5!F!,#+  !@&8.0@! !H}G0%! &%.0 !%|2 +1(+!F&%A,3& 0()3!5!(&(9- .-%#1***6***6***6***6#+ 5!%#1***6***6***6***6#+  ! !O.- !7#+ 5! !7#+  !(&8.-(!@}62 +1(+!@&%K&)r0[! !I&(9.- &3K0@! &4}^).0 & 0(& 0%)3! !(&/9-B.-U#   0,!U#  507!@!B.-B#   0)!5!%&(9-U.-F!B#  5#+ 5!F!)#+  !O!U.-B!7#+ 5!B!,#+  !%&8.0%!(![}G0B!(&%.0(!B|2 +1%+!@& }C2 !%&W9&Xb-O&****;A-5&6c#B#1                !%&5AE-,#1   4   4   4   4#}Z!,!%&8AE0?!O#B08!5#B0;!@&%K&)r0H! !(M(N&(9.- &4}^).0O! &3K05!(#?(507& 0 !(}5 f&%A0N& 0@)3(n!N,3!7-,0>#1***6***6***6***6-)1%+!O! &/9-%.-(#  50,!(#   0>!%!5.-%#  50)!%#   +0/!O!@&(9-F.0I![& }L,3!F!U.0(![0%)3!)!(#  5-)!)#V!8#P!)!?#}Z#l-)&X#}o%!;#P!)#}Z#~!%0)!/!(#   -/!/#V!8#P!/!?#}Z#l-/&X#}o%!;#P!/#}Z#~!%0/!(!B.0(!%&%}70]!%&%K0%!]2 ++!5!F.-%!)#+ 5!%!/#+  !I!,#+ 5!I!>#+  !@&8.0@! !HC0%! &%.0 !%2 +++9%(6!(!)&(9.-)&4}^).M( !,.0((3(3!)&3KM( -)! !%&(9.-,&3K-/M( -7}G,3!(!,&4}^).M( }C2%1(+!)!7}L2%+!/!)S( ! !%&(9.&4}^).!(S( ++}u((%6)n(3! |2 &~S8!)!,!(!%5%|2 !)M(8!,&%A&%.&(&)!,&!A-/E9-(!)M( JJ|2 & 0 !/|,3!,&W9&Xb#B#1*******6*******6#P-7#~J#1                !,&5AE#1       4       4#1                !,&8AE#}Z0;!)&3K0/& 0,)3! !%.!;!7! !/.#   -8&:#~3%#P#}Z!8#}Z#+  !,&%.-,&,9- !)M(8!)M( !(JJ}.2 +1%+!)&4}^).0/& 0,)3! !%.! !/.#   #+  !,&%.-,&,9- !)M(8!)M( !(JJ}.2 +++}b/(2n>6(3!(M(8-F& }C2 ! !(M(N-B&(9.&4}^).0I! !B&)9.&3K0O!(#?(50;!(}5 f05!(M(,- & }L,3!%&W9&Xb#B-8#1*******6*******6#P-+#~J#1                !%&5AE-,#1       4       4#}Z!,!%&8AE01!8#1                !%&!AE02!(#?(O0G!(M(10U!(M( 0H& 0B!5&%A0N)3!I!B&(9.0[!O!B&)9-%.05#1*******6*******60/#1*******6*******607!;0,!N|,3!5#  507!5#   0/![#   0,+!%!H.0(!;0?! 0%)3!+!8!(#  5-)!)#}6#P!)!1#}Z#l-)&:#~3%->#P!)#}Z!2!>#P#}|%-)!7!)!7#}v%->#}207!+!8!(#   -)!)#}6#P!)!1#}Z#l-)&:#~3%-@#P!)#}Z!2!@#P#}|%-)!/!)!/#}v%-)#}20/!,!?!)!>#2 %()8?>+5BFIN]YE#P#}%%0,!(!U.0(!?!G#}0%0?!%&%}L0]!%&%K0%!]2 +!5!7#+ 5!5!/#+  ![!,#+  !B&,.-B!F}62 +1%+!5&%A|2 & 0()3!O!(&)9.- #1*******6*******6#+ 5! #1*******6*******6#+  !I!(&(9.!;#+  !(&,.-(!F}62 +++})%(}V!(!)&(9.&4}^).M( !,.0,(3(3!(!)&)9.&3K}1) -/! !%&)9.&3K-(}1) -7}Z,3!,! !%&(9.&4}^).M( }C2%1(+!/!7w2%+!(!/}-) ! !%&(9.&4}^).!,S( ++O ! ,3&}@8!%!(!)!,52++}JI/O68})8n)}V%}W}Y &}b,K-1}8 ! M( 05(3(3(3!)M(N,3!)M( 0@!)M(8021%+! !)!,!(!%5%|2((3!5&8}G,3& 0 !)M(8-2!)M( -@!,&%A&%.JJ-F& }C,3!)& S(N1,+!)M(5-7&%!,&(AE-?!?&%KA|0+!?}%-]h   (  ^&x-Y!Y!]}=}=-Y#O0}Y!]!Y}=#O00!)&4}^).0G!)&d}d(.0I!)&4},%.0O!)&3K0[!7}xh      T3xh      5&^h      l}Px0!!]#O0}8)3![! &)9-/.->}&) -ah        !/!O.}&) -W}=}=0E!G! &(9.0B!!!/!I.}&) -fx0X(3(3(3(3(3!fh        }?,3!BM( 0/!>!E!]}n-Y}P) !/&44dY}.2%!fh      } }W}F2(&%0;1/+!>!E!]}n-Y}P) !fh      } }W}F2(&%0;1,+!fh      } }W}F,3& 0/1)+&%0;1)+!X!/&Or&pK}EVp}f_}F2 & 0/1%+& 0;!?&%}G2%!+0/!Eh        Q2%+!E}Jh      }b;}F-;2 !/2 !>!Y!W!a!W^-f!a}=-W}=!a!f!W}=}=^#O#0 !E!}8!Y#O#L%-~f#0 }=!0!Y!Yh   (  ^&x-E!E!Y}=}=-E}=#O--#L%!}Y!-#L%!E#O--!0#L%!}Y!-#L%!~f#k%#=%#=%#=%#0 }=^-E!X}=!]}n^-f}P) !f!Y!X!E^!]}n^}?0;+!B!;S( !;!8}*08! &%.- !FC2 +!)!8&%A- S(N! 2%1)+&%0/!,&(A,3!)M(50/+!)&d}d(.-;!)M(8-2!)M( -@!,&%A&%.JJ-+&)9.V }-) (3!+& }C,31%+& 0 #1****************#1                !/&4444%}.E0}8h      T{!/}%-]}n#O0~f!)&3K07!)&4}^).0?!/&%}G,3)3!?! &(9.-/!;! &)9-8.#   -0#1      =6      =6#}L!0#1      =6      =6#}.#l#~J#1****************#1                !7!8.#   --!~f!0#L%-~n#k%!~n!-#=%#}Z--#W V**** ~5EV6V !-#W%V**** ~5E#a%#l!0!}8!/#}]  &H#}E%#1~2)  ~2)  ~2)  ~2)  #}0%!0#2 %() %(),/7; %()&p#}X%#P#}7#}k-0!0#2 %()8?>+5BFIN]YE#}z   !}Y!0#l0}Y! &(.- !+}62 1(+ +!]#O0~n)3!?! &(9.-/#}]  0~.!;! &)9-8.#   00!7!8.-8!8#   !~n#}U%--#+  !/!0#1      =6      =6#}L!0#1      =6      =6#}.#l#~J#1****************#1                !-!~f!0#L%-M#k%!M!-#=%#}Z--#W V**** ~5EV6V !-#W%V**** ~5E#a%#l!0!}8!~.&H#}E%#1~2)  ~2)  ~2)  ~2)  #}0%!0#2 %() %(),/7; %()&p#}X%#P#}7#}k-0!0#2 %()8?>+5BFIN]YE#}z   !}Y!0#l0}Y! &(.- !+}62 ++!)!}Y#~X- S(N! |2(!)M(507+!)M(,!7}62(+!1& }! ~o,!1& }M }E,!1!5&8C-?}! }o,!1&}r}V&}T~N!?ES(~L,!1&+&~P !?ES(}_,!@!2!,&%A&%.J-2J& }C2 !,&(A0I!)&3K05!)&^} ).0O!)&4}^).0[!2&(&)!?E-U90B& 0;)3(3![!;&(9.M( |2 !1!O!1M(}_,- !;J&)9.!)M(,-+!)M(5-F}GE08!)M(1-H|,3! & }L,3!8! &)95}T(+!5!;&)9.V }-) +!(!;!2s- !+!2JJ!;! !2JK.!U9.0 (3!?|,3h        0]!+-/& }C2%)3!8! }&) -Y}9-}1Vp}h}w&*@A->!>& CK-G&(r&z***)A.-7!7}1) !}1V:~OV%~R-}R!}1V*******;}sV44444448V !>E~R-}1!G&XA-G}E}f-}&V****@}s}V})}-) !7!7}1)8!}&V!}h!}R}V})}-)8!7!7}1)5!}1V!}h&!!GK}E}h!}R}V})}-)5!]!Y^!]!>&*@}GE0]! !B.0 !/&%}707!/&%K0/!72 +1%+h        0]!+-/& }C2 )3!8! }R( -~gm-G&Hr&*%A-7!7& CK-N&(r&z***)A.->!>}1) V%V6!G& PE-}1!G&***)A}EV444,V !7E~R!N&XA}E}f-}RV****@}s}V})}-) !>!>}1)8!}RV!}h!}1}V})}-)8!]!~g~+^!]!7&*%}GE0]! !B.0 !/&%}707!/&%K0/!72 ++!5!;&)9.- !]! }&) ^-]}P) !+!H.!FC2 !]h        }?2 ! !1&}_,.!8!F&%!IE5/}P) !)M( 0@+!;&%.-;!2!@J}62 ++!)M(5!)M(,!)M(1.C2 & 0 !)& S(N!)M(8!@!,&%A&%.-(JJ& }C2 !)&3K0,)3!%! &,9-/.!,!/.#   #+  !)M(8!)M( !(JJ! &%.- &%9}L2 ++!1&}b,.}8 +~E2(1nB6(3!(M(,-O& }C2 !(M(8-Y& }C2 !(M(N0E!(M(10[!(M( 0f! &4}^).0F! &d}d(.0U! &4},%.0H! &3K0N!(}5 f0W)3&4(!O!BK- ! &4(PE0%!B|!WA0]!f!B![J.0a! & }L0X& 0I)3(3!X|,3#1       4       4-80,#1****************-+0;#1       4       407#1       4       40)#1                -?0/1%+!a!I&(9.0(#1****************0+#1       4       4-80,#1****************0;#1       4       407#1       4       40)#1                -?0/!%0 )3!,!(#  5->#D#=%0,!?#1***6***6***6***6!>#P-1#t%0?!)!(#   -2#D#=%0)!/#1***6***6***6***6!2#P-G#t%0/!8!>!>#28?>+12G@ %(),/7;#D#=%08!+!1#1****************#}0%#}x%0+!7!2!>#28?>+12G@ %(),/7;#D#=%07!;!G#1****************#}0%#}x%0;! &%}L0@! &%K0 !(![.0(!@2 ++!U!I!E.-5&)9-@.0 !@!H.0(!@!N.0@!/#D0>!/!/#28?>+12G@N]YEfWaX#D02(3!],3!@!)#+  !(#1                #+  ! !>#+  !@!7#+ 5!(#1                #+ 5! !2#+ 5!F!5&(9.0(1%+! #   0G!@!@#   -1!)#=%-/#1                #1                !(#   #=%!)!/!1#k%-)#k%!1!/!)#k%#k%#=%#=%-)#k%#k%#+  !(!)!/!)#=%-)!/#k%-1#k%!/!)!1#k%#k%#=%#+  ! !G!>#=%#+  ! #  50>!@!@#  5-/!7#=%-)#1                #1                !(#  5#=%!7!)!/#k%-7#k%!/!)!7#k%#k%#=%#=%-7#k%#k%#+ 5!(!7!)!7#=%-7!)#k%-/#k%!)!7!/#k%#k%#=%#+ 5! !>!2#=%#+ 5!;!F!5&(9.-(#   #}x%0;+!(!;#+  !U!5&,.-5&)9-@.0 !@!H.0(!@!N.0@!?#D07!?!?#28?>+12G@N]YEfWaX#D0)(3!]|,3! #   0/!@!@#   -?!,#=%-;#1                #1                !(#   #=%!,!;!?#k%-,#k%!?!;!,#k%#k%#=%#=%-,#k%#k%#+  !(!,!;!,#=%-,!;#k%-?#k%!;!,!?#k%#k%#=%#+  ! !/!7#=%#+  ! #  507!@!@#  5-;!8#=%-,#1                #1                !(#  5#=%!8!,!;#k%-8#k%!;!,!8#k%#k%#=%#=%-8#k%#k%#+ 5!(!8!,!8#=%-8!,#k%-;#k%!,!8!;#k%#k%#=%#+ 5! !7!)#=%#+ 5!+!F!5&(9.-(#   #}x%0+1%+!@!,#+  !(#1                #+  ! !7#+  !@!8#+ 5!(#1                #+ 5! !)#+ 5!F!5&(9.0(+!(!+#+  !I&8.-I!Y}62 +!B&4(.-B!O}62 +++~F%()})(6! !%&)9.-,&3K-8!8}&) -/!(!)&)9.-8&3K}&) -7^-;h        !,&4},%.-?}&) !8&4},%.}&) ^!7!;!/}=-7}=!/!;!7}=}=^^-/}=}=}P) !?!/!;!/^-/!;}=-7}=!;!/!7}=}=^}P) !,&d}d(.-,!8&d}d(.}&) !,}&) ^}P) !(!)&(9.&4}^).M( -(! !%&(9.&4}^).- M( }.,3! !(S( ++O ! ,3&}_8!%!(!)!,52++~F8(1nB6(3!(M(,-I& }C2 !(M(8-U& }C2 !(M(N0H!(M(10O!(M( 0N! &4}^).0[! &d}d(.0]! &4},%.0Y! &3K0E!(}5 f0f)3&4(!I!BK- ! &4(PE0%!B|!fA0W!N!B!OJ.0a! & }L0X& 0F)3(3!X|,3#1****************08#1                ->0+#1                01#1                02#1       4       4-?0/1%+!a!F&)9.0(#1****************08#1                ->0+#1                01#1                02#1       4       4-,0)!%0 )3!8#1*******6*******6!(#   -G#P-;#1****************#}T%#1*******6*******6!(#  5-/#P-7#1****************#}T%#2,/7;12G@O[UHfWaX#}x%08!1!/!,!/#=%-?!,#k%-/#k%!,!?!/#k%#k%#=%#=%01!2!G!)!G#=%-/!)#k%-,#k%!)!/!,#k%#k%#=%#=%02!(!O.0(!>!7#=%0>!+!;#=%0+! &%}L0@!?0,!/0)! &%K0 !@2 ++!]!F!H.-(&)9- .05! !Y.0@! !E.0 (3!W,3! !/#+  !@!2#+  !5!+#+  ! !?#+ 5!@!1#+ 5!5!>#+ 5![!(&(9.0(1%+!5#   07! ! #   -,!/#=%-;#1                !2!@#   #=%!/!;!,#k%-)#k%!,!;!)#k%#k%#=%#=%-)#k%#k%#+  !@!)!;!)#=%-,!;#k%-)#k%!;!,!)#k%#k%#=%#+  !5!+!7#=%#+  !5#  50/! ! #  5-,!?#=%-7#1                !1!@#  5#=%!?!7!,#k%-)#k%!,!7!)#k%#k%#=%#=%-)#k%#k%#+ 5!@!)!7!)#=%-,!7#k%-)#k%!7!,!)#k%#k%#=%#+ 5!5!>!/#=%#+ 5!8![!(&(9.-(#   #}x%08+!(!8#+  !F&,.-F!U}62 +!B&4(.-B!I}62 +++~N%%6(3! |2 &}b8!)!,!(!%5%|2 !)M(8!,&%A&%.-(!)M( JJ& }C2 !)&3K0,& 0 )3!%! &,9-/.!,!/.#   #+  !)M(8!)M( !(JJ! &%.- &%9}L2 +++~D/(86,n(3!(M(8-,& }C2 !(M(N0/!(}5 f0)!(M(,-%& }L,3!(M(10;!(M( 08!,&%K&)r0?! !/&)9.&3K0>& 0,!)&%A,3& 0/)3!8!/&)9.0(!>!,&79.0)#1                -+01#1                02#1                0G!%0 )3!(#  T!+#}T%0+!(#  !!1#}T%01!(#  5!2#}T%02!(#   !G#}T%0G! &%}L07! &%K0 !(!;.0(!72 +!)!+#+ T!)!1#+ !!)!2#+ 5!)!G#+  !/&8.0/!,!?}G0 !,&%.0,! |2 +1(+& 0/)3!8!/&)9.0(!>!,&79.-)#  T0+!)#  !01!)#  502!)#   0G!%0 )3!(#  T!+#}T%0+!(#  !!1#}T%01!(#  5!2#}T%02!(#   !G#}T%0G! &%}L07! &%K0 !(!;.0(!72 +!)!+#+ T!)!1#+ !!)!2#+ 5!)!G#+  !/&8.0/!,!?}G0 !,&%.0,! |2 +1%+!)&%A|2 !,&%K&)r0%! !/&)9.&3K0,& 0()3!,!(&79.- #1                #+  ! #1                #+ T! #1                #+ !! #1                #+ 5!%!(C0 !(&%.0(! 2 +++~n ! !%&)9.&3K- !(!)&)9.&3K}1) ! }1) })}-) +~k%()6(}V}Y &TK-/}8 !/&}c8M( S(M!/&m8}1( }-)!! ,3)3!/!(!7&)9-;.}1) -8V****@}s}-) !/!)!;.}1) -?V!~O}-)5!/!?V****@}s!8V!~O})}-)8!/V }-)N!%!;.(})(3!?V }22 !8V*******@})Vy******X~52 !8};!,M( }%}n1%+!/&!.!/!,M( 5/+}P) !7&%.-7! C2 ++!/&T.}8 +}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!)#   !(#   #l#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!)#   !(#   #g#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!)#   !(#   #}^%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!)#   !(#   #}0%#+  !%!)#  5!(#  5#}0%#+ 5!%!)#  !!(#  !#}0%#+ !!%!)#  T!(#  T#}0%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!)#   !(#   #}T%#+  !%!)#  5!(#  5#}T%#+ 5!%!)#  !!(#  !#}T%#+ !!%!)#  T!(#  T#}T%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~i8(8n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A02!,&,9&5A0,! !%.0 )3!%#1                !(#   -/#1 4 4 4 4 4 4 4 4#P-7#2 %5B()FI,/O[7;UH!/&2#}y%-;!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-8#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !)#   -/#1 4 4 4 4 4 4 4 4#P-?#2 %5B()FI,/O[7;UH!/&2#}y%->!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-+#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#t%-1#1                !7#28?N]>+YE12fWG@aX!;!8#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !?#28?N]>+YE12fWG@aX!>!+#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#t%-/#},%#1 4 4 4 4 4 4 4 4#P#1***6***6***6***6!1#P#1  4C  4C  4C  4C#}g%-7!7#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#1***6***6***6***6!/#P#1  4C  4C  4C  4C#}g%-/!/#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#},%#l#+  !)!2.0)!(!,.0(!%&5.-%! C2 +++~r)()n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A08!,&,9&5A0,! !%.0 )3!%#1                !(#   -7#2 %5B()FI,/O[7;UH#1                !)#   -;#2 %5B()FI,/O[7;UH#t%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#1                !7#28?N]>+YE12fWG@aX#1                !;#28?N]>+YE12fWG@aX#t%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#},%#+  !)!8.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #t%#+  !%!(#  5!)#  5#t%#+ 5!%!(#  !!)#  !#t%#+ !!%!(#  T!)#  T#t%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #=%#+  !%!(#  5!)#  5#=%#+ 5!%!(#  !!)#  !#=%#+ !!%!(#  T!)#  T#=%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #A#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!(#   !)#   #~V%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #~i%#+  !%!(#  5!)#  5#~i%#+ 5!%!(#  !!)#  !#~i%#+ !!%!(#  T!)#  T#~i%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}|%#+  !%!(#  5!)#  5#}|%#+ 5!%!(#  !!)#  !#}|%#+ !!%!(#  T!)#  T#}|%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~i8(8n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A02!,&,9&5A0,! !%.0 )3!%#1                !(#   -/#1 4 4 4 4 4 4 4 4#P-7#2 %5B()FI,/O[7;UH!/&2#}y%-;!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-8#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !)#   -/#1 4 4 4 4 4 4 4 4#P-?#2 %5B()FI,/O[7;UH!/&2#}y%->!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-+#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#}j%-1#1                !7#28?N]>+YE12fWG@aX!;!8#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !?#28?N]>+YE12fWG@aX!>!+#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#}j%-/#},%#1 4 4 4 4 4 4 4 4#P#1***6***6***6***6!1#P#1  4C  4C  4C  4C#}g%-7!7#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#1***6***6***6***6!/#P#1  4C  4C  4C  4C#}g%-/!/#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#},%#l#+  !)!2.0)!(!,.0(!%&5.-%! C2 +++~r)()n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A08!,&,9&5A0,! !%.0 )3!%#1                !(#   -7#2 %5B()FI,/O[7;UH#1                !)#   -;#2 %5B()FI,/O[7;UH#}j%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#1                !7#28?N]>+YE12fWG@aX#1                !;#28?N]>+YE12fWG@aX#}j%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#},%#+  !)!8.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}j%#+  !%!(#  5!)#  5#}j%#+ 5!%!(#  !!)#  !#}j%#+ !!%!(#  T!)#  T#}j%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #k%#+  !%!(#  5!)#  5#k%#+ 5!%!(#  !!)#  !#k%#+ !!%!(#  T!)#  T#k%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!)#   !(#   #P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++~>%(%6(n! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   -7!)#   -;#~u%#1* * * * * * * * #P!;#1 * * * * * * * *#P!7&8#~1%#~u%#l#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!)#   !(#   #~u%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!)#   !(#   #}t%#+  !%!)#  5!(#  5#}t%#+ 5!%!)#  !!(#  !#}t%#+ !!%!)#  T!(#  T#}t%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!)#   !(#   #~&%#+  !%!)#  5!(#  5#~&%#+ 5!%!)#  !!(#  !#~&%#+ !!%!)#  T!(#  T#~&%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~i8(8n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A02!,&,9&5A0,! !%.0 )3!%#1                !(#   -/#1 4 4 4 4 4 4 4 4#P-7#2 %5B()FI,/O[7;UH!/&2#}y%-;!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-8#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !)#   -/#1 4 4 4 4 4 4 4 4#P-?#2 %5B()FI,/O[7;UH!/&2#}y%->!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-+#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#}4%-1#1                !7#28?N]>+YE12fWG@aX!;!8#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !?#28?N]>+YE12fWG@aX!>!+#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#}4%-/#},%#1 4 4 4 4 4 4 4 4#P#1***6***6***6***6!1#P#1  4C  4C  4C  4C#}g%-7!7#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#1***6***6***6***6!/#P#1  4C  4C  4C  4C#}g%-/!/#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#},%#l#+  !)!2.0)!(!,.0(!%&5.-%! C2 +++~r)()n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A08!,&,9&5A0,! !%.0 )3!%#1                !(#   -7#2 %5B()FI,/O[7;UH#1                !)#   -;#2 %5B()FI,/O[7;UH#}4%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#1                !7#28?N]>+YE12fWG@aX#1                !;#28?N]>+YE12fWG@aX#}4%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#},%#+  !)!8.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}4%#+  !%!(#  5!)#  5#}4%#+ 5!%!(#  !!)#  !#}4%#+ !!%!(#  T!)#  T#}4%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #L%#+  !%!(#  5!)#  5#L%#+ 5!%!(#  !!)#  !#L%#+ !!%!(#  T!)#  T#L%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~i8(8n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A02!,&,9&5A0,! !%.0 )3!%#1                !(#   -/#1 4 4 4 4 4 4 4 4#P-7#2 %5B()FI,/O[7;UH!/&2#}y%-;!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-8#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !)#   -/#1 4 4 4 4 4 4 4 4#P-?#2 %5B()FI,/O[7;UH!/&2#}y%->!/#1*6*6*6*6*6*6*6*6#P-/#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!/&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-+#2 %5B()FI,/O[7;UH-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#~@%-1#1                !7#28?N]>+YE12fWG@aX!;!8#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#1                !?#28?N]>+YE12fWG@aX!>!+#28?N]>+YE12fWG@aX-/!/!/#t%#1  4}%  4}%  4}%  4}%#t%#}g%#l#~@%-/#},%#1 4 4 4 4 4 4 4 4#P#1***6***6***6***6!1#P#1  4C  4C  4C  4C#}g%-7!7#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#1***6***6***6***6!/#P#1  4C  4C  4C  4C#}g%-/!/#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#},%#l#+  !)!2.0)!(!,.0(!%&5.-%! C2 +++~r)()n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A08!,&,9&5A0,! !%.0 )3!%#1                !(#   -7#2 %5B()FI,/O[7;UH#1                !)#   -;#2 %5B()FI,/O[7;UH#~@%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#1                !7#28?N]>+YE12fWG@aX#1                !;#28?N]>+YE12fWG@aX#~@%-/!/#V!/!/&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#},%#+  !)!8.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #~@%#+  !%!(#  5!)#  5#~@%#+ 5!%!(#  !!)#  !#~@%#+ !!%!(#  T!)#  T#~@%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}U%#+  !%!(#  5!)#  5#}U%#+ 5!%!(#  !!)#  !#}U%#+ !!%!(#  T!)#  T#}U%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}! ! &@.&oA- ,3! !%.0 )3!%!(#   #}##+  !(&5.0(!%&5.-%! C2 +++}e ! &%9&a.&}#A- ,3! !%.0 )3!%!(#   #4%#+  !(&5.0(!%&5.-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #^%#+  !%!(#  5#^%#+ 5!%!(#  !#^%#+ !!%!(#  T#^%#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #d%#+  !%!(#  5#d%#+ 5!%!(#  !#d%#+ !!%!(#  T#d%#+ T!(&3K0(!%&3K-%! C2 +++}k ! &%9&a.&}#A- ,3! !%.0 )3!%!(#   #1*6*6*6*6*6*6*6*6#P#+  !(&5.0(!%&5.-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #u%#+  !%!(#  5#u%#+ 5!%!(#  !#u%#+ !!%!(#  T#u%#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #~9%#+  !%!(#  5#~9%#+ 5!%!(#  !#~9%#+ !!%!(#  T#~9%#+ T!(&3K0(!%&3K-%! C2 +++}U(()n,6!)#  30,!)! !(.&%K}5  }! }k! &@.- &@}7,3!%&T.0;!%&!.08!%&5.0?! &,r0>& 0 )3!%! &79-).#1% % % % % % % % !,!(! &,9.#   -,#2@5BFIO[UHN]YEfWa!,#}Y-/#~O%#}k-7#1                #2 %5B()FI,/O[7;UH#+  !)!?.!7#1                #28?N]>+YE12fWG@aX#+  !)!8.#1% % % % % % % % !/#}h%#}k-/#1                #2 %5B()FI,/O[7;UH#+  !)!;.!/#1                #28?N]>+YE12fWG@aX#+  ! &%.- !>C2 +++=%((n(6!)#  30,!)!(! &%9.&(K}A  }M P! &@.&)r&y***%A-7,3!%&5.0;& 0 )3!%! &/9-).!(! &,9.#   -/!,!/#2G@5BFIO[UHN]YEfW#~0#1% % % % % % % % #P-,#1                #2 %5B()FI,/O[7;UH#+  !)!;.!,#1                #28?N]>+YE12fWG@aX#+  !/0,! &%.- !7C2 +++}T(((n(6!)#  30,!)!(! &%9.&(K}A  }M P! &@.&)r&y***%A-7,3!%&5.0;& 0 )3!%! &/9-).!(! &,9.#   -/#1*6*6*6*6*6*6*6*6#P#1 }) }) }) }) }) }) }) })#v!/!,!/#2G@5BFIO[UHN]YEfW-,#~0#l!/!,#l#1*6*6*6*6*6*6*6*6#P#1                #~0#P#1% % % % % % % % #P-,#1                #2 %5B()FI,/O[7;UH#+  !)!;.!,#1                #28?N]>+YE12fWG@aX#+  !/0,! &%.- !7C2 +++}T(((n(6!)#  30,!)!(! &%9.&(K}A  }M P! &@.&)r&y***%A-7,3!%&5.0;& 0 )3!%! &/9-).!(! &,9.#   -/#1*6*6*6*6*6*6*6*6#P#14646464646464646#v!/!,!/#2G@5BFIO[UHN]YEfW-,#~0#l!/!,#l#1*6*6*6*6*6*6*6*6#P#1                #~0#P#1% % % % % % % % #P-,#1                #2 %5B()FI,/O[7;UH#+  !)!;.!,#1                #28?N]>+YE12fWG@aX#+  !/0,! &%.- !7C2 +++~V%((n%6!)#  30,!)!(! &(9.&,KM  S }C! &@.&(r&}I***)A-7,3& 0 )3!%! &,9-).!(!).#   -/!,!/#212G@5BFIO[UHN]YE#Z#1%   %   %   %   #P#+  !/0,! &%.- !7C2 +++~V%((n%6!)#  30,!)!(! &(9.&,KM  S }C! &@.&(r&}I***)A-7,3& 0 )3!%! &,9-).!(!).#   -/!,!/#212G@5BFIO[UHN]YE#V#1%   %   %   %   #P#+  !/0,! &%.- !7C2 +++}T%((n(6!)#  30,!)!(! &)9.&8K}1  }- }6! &@.&(r&}I***)A-7,3!(&5.0;& 0 )3!%! &,9.#1%   %   %   %   !(! &/9-).#   -/!,!/#28?>+12G@5BFIO[UH#~ %!)!;.#   -,!/!,#28?>+12G@5BFIO[UH#~ %#2 %()8?>+5BFIN]YE#}k#+  ! &%.- !7C2 +++~3%((n(6!)#  30,!)!(! &)9.&8K}1  }- }6! &@.&(r&}I***)A-7,3!(&5.0;& 0 )3!%! &,9.#1%   %   %   %   !(! &/9-).#   -/!,!/#28?>+12G@5BFIO[UH#C!)!;.#   -,!/!,#28?>+12G@5BFIO[UH#C#2 %()8?>+5BFIN]YE#}k#+  ! &%.- !7C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #}Y#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #}8#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #~n#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #}R#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #~f#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++r%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #}1#1%%%%%%%%%%%%%%%%#P#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #}5!(#  5!)#  5#}5#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #~0!(#  5!)#  5#~0#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #}A!(#  5!)#  5#}A#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #}+!(#  5!)#  5#}+#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #}-!(#  5!)#  5#}-#},%!(#  !!)#  !#}-!(#  T!)#  T#}-#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #Z!(#  5!)#  5#Z#},%!(#  !!)#  !#Z!(#  T!)#  T#Z#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #}P!(#  5!)#  5#}P#},%!(#  !!)#  !#}P!(#  T!)#  T#}P#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #{!(#  5!)#  5#{#},%!(#  !!)#  !#{!(#  T!)#  T#{#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #~ %!(#  5!)#  5#~ %#2 %()8?>+5BFIN]YE!(#  !!)#  !#~ %!(#  T!)#  T#~ %#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#~ %!(#  l!)#  l#~ %#2 %()8?>+5BFIN]YE!(#  }#!)#  }##~ %!(#  o!)#  o#~ %#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #~-%!(#  5!)#  5#~-%#2 %()8?>+5BFIN]YE!(#  !!)#  !#~-%!(#  T!)#  T#~-%#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#~-%!(#  l!)#  l#~-%#2 %()8?>+5BFIN]YE!(#  }#!)#  }##~-%!(#  o!)#  o#~-%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #}v%!(#  5!)#  5#}v%#2 %()8?>+5BFIN]YE!(#  !!)#  !#}v%!(#  T!)#  T#}v%#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#}v%!(#  l!)#  l#}v%#2 %()8?>+5BFIN]YE!(#  }#!)#  }##}v%!(#  o!)#  o#}v%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++^(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #~M%!(#  5!)#  5#~M%#2 %()8?>+5BFIN]YE!(#  !!)#  !#~M%!(#  T!)#  T#~M%#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#~M%!(#  l!)#  l#~M%#2 %()8?>+5BFIN]YE!(#  }#!)#  }##~M%!(#  o!)#  o#~M%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #T!(#  5!)#  5#T#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++9%%6! &@.&oA- ,3! !%.0 !,&6c-,&,9&!A0/!,&/9&!A0,)3!%!(#   !)#   #p!(#  5!)#  5#p#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #}!!(#  5!)#  5#}!#},%!(#  !!)#  !#}!!(#  T!)#  T#}!#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #}e!(#  5!)#  5#}e#},%!(#  !!)#  !#}e!(#  T!)#  T#}e#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++x7((n%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0;!,&;9&4%A0,)3!%#1****************#1                !(#   -/#W !)#   -7#W }DEV6V !/#W%!7#W%}DE#a%#1****************#1                !(#  5-/#W !)#  5-7#W }DEV6V !/#W%!7#W%}DE#a%#2 %()8?>+5BFIN]YE#1****************#1                !(#  !-/#W !)#  !-7#W }DEV6V !/#W%!7#W%}DE#a%#1****************#1                !(#  T-/#W !)#  T-7#W }DEV6V !/#W%!7#W%}DE#a%#2 %()8?>+5BFIN]YE#},%#1****************#1                !(#  3-/#W !)#  3-7#W }DEV6V !/#W%!7#W%}DE#a%#1****************#1                !(#  l-/#W !)#  l-7#W }DEV6V !/#W%!7#W%}DE#a%#2 %()8?>+5BFIN]YE#1****************#1                !(#  }#-/#W !)#  }#-7#W }DEV6V !/#W%!7#W%}DE#a%#1****************#1                !(#  o-/#W !)#  o-7#W }DEV6V !/#W%!7#W%}DE#a%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++x7((n%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0;!,&;9&4%A0,)3!%#1****************#1                !(#   -/#W !)#   -7#W }aEV6V !/#W%!7#W%}aE#a%#1****************#1                !(#  5-/#W !)#  5-7#W }aEV6V !/#W%!7#W%}aE#a%#2 %()8?>+5BFIN]YE#1****************#1                !(#  !-/#W !)#  !-7#W }aEV6V !/#W%!7#W%}aE#a%#1****************#1                !(#  T-/#W !)#  T-7#W }aEV6V !/#W%!7#W%}aE#a%#2 %()8?>+5BFIN]YE#},%#1****************#1                !(#  3-/#W !)#  3-7#W }aEV6V !/#W%!7#W%}aE#a%#1****************#1                !(#  l-/#W !)#  l-7#W }aEV6V !/#W%!7#W%}aE#a%#2 %()8?>+5BFIN]YE#1****************#1                !(#  }#-/#W !)#  }#-7#W }aEV6V !/#W%!7#W%}aE#a%#1****************#1                !(#  o-/#W !)#  o-7#W }aEV6V !/#W%!7#W%}aE#a%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #&!(#  5!)#  5#&#},%!(#  !!)#  !#&!(#  T!)#  T#&#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #V!(#  5!)#  5#V#},%!(#  !!)#  !#V!(#  T!)#  T#V#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #}/!(#  5!)#  5#}/#},%!(#  !!)#  !#}/!(#  T!)#  T#}/#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@%%%6! &@.&oA- ,3! !%.0 !,&6c-,&/9&d A0/!,&79&d A0,)3!%!(#   !)#   #|!(#  5!)#  5#|#},%!(#  !!)#  !#|!(#  T!)#  T#|#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #C!(#  5!)#  5#C#2 %()8?>+5BFIN]YE!(#  !!)#  !#C!(#  T!)#  T#C#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#C!(#  l!)#  l#C#2 %()8?>+5BFIN]YE!(#  }#!)#  }##C!(#  o!)#  o#C#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #}6!(#  5!)#  5#}6#2 %()8?>+5BFIN]YE!(#  !!)#  !#}6!(#  T!)#  T#}6#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#}6!(#  l!)#  l#}6#2 %()8?>+5BFIN]YE!(#  }#!)#  }##}6!(#  o!)#  o#}6#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #}.!(#  5!)#  5#}.#2 %()8?>+5BFIN]YE!(#  !!)#  !#}.!(#  T!)#  T#}.#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#}.!(#  l!)#  l#}.#2 %()8?>+5BFIN]YE!(#  }#!)#  }##}.!(#  o!)#  o#}.#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}@(%%6! &@.&oA- ,3! !%.0 !,&6c-,&79&4%A0/!,&;9&4%A0,)3!%!(#   !)#   #}7!(#  5!)#  5#}7#2 %()8?>+5BFIN]YE!(#  !!)#  !#}7!(#  T!)#  T#}7#2 %()8?>+5BFIN]YE#},%!(#  3!)#  3#}7!(#  l!)#  l#}7#2 %()8?>+5BFIN]YE!(#  }#!)#  }##}7!(#  o!)#  o#}7#2 %()8?>+5BFIN]YE#},%#j#Q#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}l%%%6(3! |2 !,&(A0/!,&%A|,3& 0,!/|,3)3!%!,.!(!,&,9-/.#   !)!/.#   #C#}c%&)}G}!  !,&%.-,! C2 1)+ +)3!%!,.!(!,&,9.#   !)#   #C#}c%&)}G}!  !,&%.-,! C2 +1%+& 0,!/|,3)3!%!,.!(#   !)!,&,9.#   #C#}c%&)}G}!  !,&%.-,! C2 1(+ +)3!%!,.!(#   !)#   #C#}c%&)}G}!  !,&%.-,! C2 +++}l%%%6(3! |2 !,&(A0/!,&%A|,3& 0,!/|,3)3!%!,.!(!,&,9-/.#   !)!/.#   #C#}c%&)C}!  !,&%.-,! C2 1)+ +)3!%!,.!(!,&,9.#   !)#   #C#}c%&)C}!  !,&%.-,! C2 +1%+& 0,!/|,3)3!%!,.!(#   !)!,&,9.#   #C#}c%&)C}!  !,&%.-,! C2 1(+ +)3!%!,.!(#   !)#   #C#}c%&)C}!  !,&%.-,! C2 +++~u)(%6(n(3! |2 !,&(A0/!,&%A|,3& 0,!/|,3)3!%!,.!(!,&,9-/.#   -7!)!/.#   -;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}!  !,&%.-,! C2 1)+ +)3!%!,.!(!,&,9.#   -7!)#   -;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}!  !,&%.-,! C2 +1%+& 0,!/|,3)3!%!,.!(#   -7!)!,&,9.#   -;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}!  !,&%.-,! C2 1(+ +)3!%!,.!(#   -7!)#   -;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}!  !,&%.-,! C2 +++}B)(%6(n(3! |2 !,&(A0/!,&%A|,3& 0,!/|,3)3!%!,.!(!,&,9-/.#   -7!)!/.#   -;#C#}c%&)}G!7!;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}*}!  !,&%.-,! C2 1)+ +)3!%!,.!(!,&,9.#   -7!)#   -;#C#}c%&)}G!7!;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}*}!  !,&%.-,! C2 +1%+& 0,!/|,3)3!%!,.!(#   -7!)!,&,9.#   -;#C#}c%&)}G!7!;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}*}!  !,&%.-,! C2 1(+ +)3!%!,.!(#   -7!)#   -;#C#}c%&)}G!7!;#}.#}c%-/!7!;#}C#}c%}*&)}G!7!;#}L#}c%&6c!/&%rA!/}*A}*}!  !,&%.-,! C2 +++}# ! &@.&oA- ,3! !%.0 )3!%!(#   #1                #}8#1%%%%%%%%%%%%%%%%#P#+  !(&5.0(!%&5.-%! C2 +++. ! &@.&oA- ,3! !%.0 )3!%!(#   #1                #~0!(#  5#1                #~0#j#Q#+  !(&!.0(!%&5.-%! C2 +++}_% ! &@.&oA- ,3! !%.0 )3!%!(#   #1                #Z!(#  5#1                #Z#},%!(#  !#1                #Z!(#  T#1                #Z#},%#j#Q#+  !(&3K0(!%&5.-%! C2 +++~]( ! &@.&oA- ,3! !%.0 )3!%!(#   #1                #~-%!(#  5#1                #~-%#2 %()8?>+5BFIN]YE!(#  !#1                #~-%!(#  T#1                #~-%#2 %()8?>+5BFIN]YE#},%!(#  3#1                #~-%!(#  l#1                #~-%#2 %()8?>+5BFIN]YE!(#  }##1                #~-%!(#  o#1                #~-%#2 %()8?>+5BFIN]YE#},%#j#Q#+  !(&4%.0(!%&5.-%! C2 +++~W% ! &@.&oA- ,3! !%.0 )3!%!(#   #1*6*6*6*6*6*6*6*6#P#1                #~0!(#  5#1*6*6*6*6*6*6*6*6#P#1                #~0#j#Q#+  !(&!.0(!%&5.-%! C2 +++~H% ! &@.&oA- ,3! !%.0 )3!%!(#   #1***6***6***6***6#P#1                #Z!(#  5#1***6***6***6***6#P#1                #Z#},%!(#  !#1***6***6***6***6#P#1                #Z!(#  T#1***6***6***6***6#P#1                #Z#},%#j#Q#+  !(&3K0(!%&5.-%! C2 +++~&( ! &@.&oA- ,3! !%.0 )3!%!(#   #1                #}6!(#  5#1                #}6#2 %()8?>+5BFIN]YE!(#  !#1                #}6!(#  T#1                #}6#2 %()8?>+5BFIN]YE#},%!(#  3#1                #}6!(#  l#1                #}6#2 %()8?>+5BFIN]YE!(#  }##1                #}6!(#  o#1                #}6#2 %()8?>+5BFIN]YE#},%#j#Q#+  !(&4%.0(!%&5.-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #t%#+  !%!(#  5!)#  5#t%#+ 5!%!(#  !!)#  !#t%#+ !!%!(#  T!)#  T#t%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}j%#+  !%!(#  5!)#  5#}j%#+ 5!%!(#  !!)#  !#}j%#+ !!%!(#  T!)#  T#}j%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~B((7n)6! &@.&(r&}I***)A-1,3& 0 )3!%! &/9->.!(!>.#   -,!(!>&5}*-+.#   -/#2 %()8?>+5BFIN]YE-;!)!>.#   -7!)!+.#   -8#2 %()8?>+5BFIN]YE-?#}4%!,!/#2,/7;12G@O[UHfWaX-,!7!8#2,/7;12G@O[UHfWaX-/#}4%#}j%-7!;!/#}4%!,!?#}4%#t%-,#2 %()5BFI,/7;O[UH#+  !%!+.!7!,#28?>+N]YE12G@fWaX#+  ! &%.- !1C2 +++~j;,162n%}W)})}Y &u K-,}8 ! &@.&(r&}I***)A-?,3!,&}  .0>!,&3K0+!,&T.01!,&!.02!,&5.0G)3!(!/&/9-7.#   -F!(!7&5}*-8.#   -U#2,/7;12G@O[UHfWaX-[![#1  4:  4:  4:  4:!)!7.#   -I!)!8.#   -5#2,/7;12G@O[UHfWaX-H!I!5#2 %()8?>+5BFIN]YE-I!I#u%-N!H#u%-]#}G-5#}2-Y!I!H!5#}2-B#~@%-O!5#}2-E#}4%!F!U#2 %()8?>+5BFIN]YE-F!O#1  4:  4:  4:  4:!5#}2-f#}4%#}j%!5!B#1                #&#P-U#}2#1                !O!Y#}4%!B#t%!U#}2-B#~@%05!F!F!E#}4%![!f#}4%#t%!U#}2!B#~@%0B!F#u%-O#1   }D   }D   }D   }D#h!F#1                #V!O#1   }&   }&   }&   }&#}/#P#l![#u%-O#1   }D   }D   }D   }D#h![#1                #V!O#1   }&   }&   }&   }&#}/#P#l#l!N#1   }D   }D   }D   }D#h!I#1                #V!N#1   }&   }&   }&   }&#}/#P#l!]#1   }D   }D   }D   }D#h!H#1                #V!]#1   }&   }&   }&   }&#}/#P#l#l#l#~X,3!,!H#+,l!,!I#+,3!,![#+,T!,!F#+,!!,!5#+,5!,!B#+, & 0;)3!,!;&(9- .-@!@}R( ~+! !2.}R( -W~+! !1.}R( ~+-a! !+.}R( ~+-X! !>.}R( ~+-!&!5}*~!Z( ! !G.- ! }R( ~+!a!W~S~+!X!!&!5}*~!Z( !;&%.-;&,C2 +!,# , 0B!,# ,505+!%!7.!B!5#2 %()5BFI,/7;O[UH#+  !%!8.!B!5#28?>+N]YE12G@fWaX#+  !/&%.-/!?C2 ++!,&u .}8 +t(%(6}Y &TK-7}8 (3!%}9V********* }sV*******~#* ~52 !(}9V********* }sV*******~#* ~52 !)}9V********* }sV*******~#* ~52 !,}9V********* }sV*******~#* ~52 !)h        Q!,h        QA2 !7&!.!)!)!,!,5~b!7&5.!%!)!(!,5~b!7!%}J!)}J!(}J!,}J5~b!7}&)5!7}&)!-(}n!7M(N!7M(M-;K5~7(0%! }9V********* }sV*******~#* }a,3! !%}=}Jh      ^Sh%       !/&!}G-/Eh      ~L}eh      }ve!/E!7}&) x!(}n!7M(8!;K5~7(^j2%+!%0 +!7&T.}8 ! +}i%%%6! &,9&=%.&4}VA- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #=%#+  !%!(#  5!)#  5#=%#+ 5!%!(#  !!)#  !#=%#+ !!%!(#  T!)#  T#=%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &,9&=%.&4}VA- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #k%#+  !%!(#  5!)#  5#k%#+ 5!%!(#  !!)#  !#k%#+ !!%!(#  T!)#  T#k%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~B((7n)6! &@.&%r&z***;A-1,3& 0 )3!%! &/9->.!(!>.#   -,!(!>&5}*-+.#   -/#2 %(),/7;5BFIO[UH-;!)!>.#   -7!)!+.#   -8#2 %(),/7;5BFIO[UH-?#L%!,!/#28?>+12G@N]YEfWaX-,!7!8#28?>+12G@N]YEfWaX-/#L%#k%-7!;!/#L%!,!?#L%#=%-,#2 %(),/7;5BFIO[UH#+  !%!+.!7!,#28?>+12G@N]YEfWaX#+  ! &%.- !1C2 +++~7;)G62n,})}Y &u K-,}8 ! &@.&%r&z***;A->,3!,&8}*0+!,&}  .01!,&3K02!,&T.0G!,&!.0@!,&5.05)3!(!/&/9-7.#   -O!(!7&5}*-8.#   -N#28?>+12G@N]YEfWaX-H!H#1      =:      =:!)!7.#   -[!)!8.#   -F#28?>+12G@N]YEfWaX-]![!F#2 %(),/7;5BFIO[UH-[![#~9%-Y!]#~9%-E#}C-F#}2-f![!]!F#}2-I#}U%-U!F#}2-W#L%!O!N#2 %(),/7;5BFIO[UH-O!U#1      =:      =:!F#}2-a#L%#k%!F!I#1                #C#P-N#}2!U!f#L%!I#=%!N#}k-I#}U%0F!O!O!W#L%!H!a#L%#=%!N#}2!I#}U%0I!O#~9%-U#1      Tw      Tw#}L!O#1                #}6!U#1      }b}R      }b}R#}.#P#l!H#~9%-U#1      Tw      Tw#}L!H#1                #}6!U#1      }b}R      }b}R#}.#P#l#l!Y#1      Tw      Tw#}L![#1                #}6!Y#1      }b}R      }b}R#}.#P#l!E#1      Tw      Tw#}L!]#1                #}6!E#1      }b}R      }b}R#}.#P#l#l#l#~X,3!,!]#+,l!,![#+,3!,!H#+,T!,!O#+,!!,!F#+,5!,!I#+, & 0 !,0;&%0?)3!;!;}&) !@! &)9- .}&) -X! !G.}&) -!! !2.}&) -0! !1.}&) --&d 5}*}P) ! !5.- ! }&) !!!X~C!0!-&d 5}*}P) !?0B& 0?!+0;&%0 !B2 +!,# , 0I!,# ,50F+!%!7.!I!F#2 %(),/7;5BFIO[UH#+  !%!8.!I!F#28?>+12G@N]YEfWaX#+  !/&%.-/!>C2 ++!,&u .}8 +~(((,n)6! &@.&(r&}I***)A-;,3!(&5.08& 0 )3!%! &,9.#1  46  46  46  46!(! &/9-?.#   -,!8!?.#   -)#2 %()8?>+5BFIN]YE-/#D-7!7#L%!,!)#2,/7;12G@O[UHfWaX-,#D-)!)#L%#=%#}K%#}>!/!/#28?>+12G@N]YEfWaX#D-)!)#L%!,!,#28?>+12G@N]YEfWaX#D-)!)#L%#=%#}K%#}>#2 %(),/7;5BFIO[UH!/#u%#1  46  46  46  46#&!,#u%#1  46  46  46  46#&#l#}2#+  ! &%.- !;C2 +++}S/(>n)6! &@.&%r&z***;A-2,3!(&5.0G& 0 )3!%! &,9.#1      =6      =6!(! &/9-@.#   -/!G!@.#   -)#2 %(),/7;5BFIO[UH#~9%-;!/!)#28?>+12G@N]YEfWaX#~9%-8#~/%-/#1      TO      TO#1      }bK      }bK#1      =:      =:!/#1      T}5      T}5#}.#}2!/#1      }b}2      }b}2#}L#}2-?#L%-)!)#L%->!;!8#~H%!?#L%-,!,#L%-+#=%-7#}K%-/!)#1                #}6!7!/!/#L%-1#k%!+!>!7#k%#=%!)!)#1   (  ^&   (  ^&#L%-7!7!)#k%#k%-)#k%-7!7#L%!)!7#L%-7!7!)!)#L%!>#k%#=%#=%#=%!,!,#1   (  ^&   (  ^&#L%-)!)!,#k%#k%-)#k%-,!,#L%!)!,#L%-,!,!)!)#L%!+#k%#=%#=%#=%#=%#=%!/!/#1   (  ^&   (  ^&#L%-)!)!/#k%#k%-)#k%-,!,#L%!)!,#L%-,!,!)!)#L%!1#k%#=%#=%#=%#k%#=%!/!/#=%#}U%#P#=%!?#}U%!;#1      =6      =6#C!8#1      =6      =6#C#l#}2#+  ! &%.- !2C2 +++b%,6}Y &!K-/}8 !/&5.!%!(5~=!/!)!,5~=!/}&) 0%!/}&)50(!/M(807!/M(N0;! & S(1! !;!7!7!;}6E-8S(8! !(!;!8K5~7(!%!7!8K5~7(^}P) !/&!.}8 +s%)6}Y &5K-)}8 !)& S(1!)& S(8! !%!)&1.5~k(!(!)&8.5~k(x-%}P) !)M(80,!)M(10/! & S(1! &4}#!,!/.!%h        QES(8!)&5.}8 +Q()6%n! &@.- &@}7,3!%&5.0)! &,r0,& 0 )3!%! &/9-/.!(! &,9.#   -7#~O%#+  !)!/.!7#}h%#+  ! &%.- !,C2 +++Q()6%n! &@.&)r&y***%A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#}w%#+  !,!/.!7#~L%#+  ! &%.- !)C2 +++Q()6%n! &@.&(r&}I***)A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#}u%#+  !,!/.!7#~E%#+  ! &%.- !)C2 +++Q()6%n! &@.- &@}7,3!%&5.0)! &,r0,& 0 )3!%! &/9-/.!(! &,9.#   -7#}d%#+  !)!/.!7#~r%#+  ! &%.- !,C2 +++Q()6%n! &@.&)r&y***%A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#}i%#+  !,!/.!7#}S%#+  ! &%.- !)C2 +++Q()6%n! &@.&(r&}I***)A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#}B%#+  !,!/.!7#~;%#+  ! &%.- !)C2 +++~s%)6! &@.- &@}7,3!(&5.0)! &,r0,& 0 )3!%! &,9.!(! &/9-/.#   !)!/.#   #j#+  ! &%.- !,C2 +++~s%)6! &@.- &@}7,3!(&5.0)! &,r0,& 0 )3!%! &,9.!(! &/9-/.#   !)!/.#   #q#+  ! &%.- !,C2 +++}a%)6! &@.&)r&y***%A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   !,!/.#   #},%#+  ! &%.- !)C2 +++}a%)6! &@.&)r&y***%A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   !,!/.#   #}f%#+  ! &%.- !)C2 +++6%)6! &@.- &@}7,3!(&5.0)! &,r0,& 0 )3!%! &,9.!(! &/9-/.#   #1* * * * * * * * #P!)!/.#   #1* * * * * * * * #P#q#+  ! &%.- !,C2 +++4%%)6! &@.&)r&y***%A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   #1**  **  **  **  #P!,!/.#   #1**  **  **  **  #P#}f%#+  ! &%.- !)C2 +++}N%)6! &@.&(r&}I***)A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   !,!/.#   #2 %()8?>+5BFIN]YE#+  ! &%.- !)C2 +++}N%)6! &@.&(r&}I***)A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   !,!/.#   #2,/7;12G@O[UHfWaX#+  ! &%.- !)C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #~*%#+  !%!(#  5#~*%#+ 5!%!(#  !#~*%#+ !!%!(#  T#~*%#+ T!(&3K0(!%&3K-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #}l%#+  !%!(#  5#}l%#+ 5!%!(#  !#}l%#+ !!%!(#  T#}l%#+ T!(&3K0(!%&3K-%! C2 +++b(%n)6! &@.&(r&}I***)A-,,3!%&5.0/& 0 )3!%! &/9-7.!(! &,9.#   -)#y%#+  !/!7.!)!)#28?>+12G@N]YEfWaX#y%#+  ! &%.- !,C2 +++b(%n)6! &@.&(r&}I***)A-,,3!%&5.0/& 0 )3!%! &/9-7.!(! &,9.#   -)#*%#+  !/!7.!)!)#28?>+12G@N]YEfWaX#*%#+  ! &%.- !,C2 +++4% ! &@.&oA- ,3! !(.0 )3!%!(#~8  #}d%#}i%#~*%#+  !%!(#~8 ,#}d%#}i%#~*%#+ 5!%!(#~8 8#}d%#}i%#~*%#+ !!%!(#~8 1#}d%#}i%#~*%#+ T!%&3K0%!(&5.-(! C2 +++}y)%%n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+  !%!(#  5-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ 5!%!(#  !-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ !!%!(#  T-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ T!(&3K0(!%&3K-%! C2 +++}l/%)n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+  !%!(#  5-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ 5!%!(#  !-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ !!%!(#  T-)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ T!(&3K0(!%&3K-%! C2 +++~]%()n)6! &@.&%r&z***;A-7,3!%&5.0;& 0 )3!%! &/9-8.!(! &,9.#   -)!)#2,/7;12G@O[UHfWaX#y%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#2 %(),/7;5BFIO[UH#+  !;!8.!)!,#28?>+12G@N]YEfWaX#+  ! &%.- !7C2 +++}y)%%n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+  !%!(#  5-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ 5!%!(#  !-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ !!%!(#  T-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%!)!)#2 %()8?>+5BFIN]YE#*%#=%#+ T!(&3K0(!%&3K-%! C2 +++}l/%)n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+  !%!(#  5-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ 5!%!(#  !-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ !!%!(#  T-)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#L%#1                #}.!)#}T%!,#1                #}6#1%       %       #P#l#+ T!(&3K0(!%&3K-%! C2 +++~]%()n)6! &@.&%r&z***;A-7,3!%&5.0;& 0 )3!%! &/9-8.!(! &,9.#   -)!)#2,/7;12G@O[UHfWaX#*%#1      =&      =&#L%-,!)!)#2 %()8?>+5BFIN]YE#*%-/#=%-)!,!)#k%!/#=%-,#2 %(),/7;5BFIO[UH#+  !;!8.!)!,#28?>+12G@N]YEfWaX#+  ! &%.- !7C2 +++}N ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #.#+  !%!(#  5#.#+ 5!%!(#  !#.#+ !!%!(#  T#.#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #~c%#+  !%!(#  5#~c%#+ 5!%!(#  !#~c%#+ !!%!(#  T#~c%#+ T!(&3K0(!%&3K-%! C2 +++i ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #.#+  !%!(#  5#.#+ 5!%!(#  !#.#+ !!%!(#  T#.#+ T!(&3K0(!%&3K-%! C2 +++s ! &,9&=%.&4}VA- ,3! !%.0 )3!%!(#   #~c%#+  !%!(#  5#~c%#+ 5!%!(#  !#~c%#+ !!%!(#  T#~c%#+ T!(&3K0(!%&3K-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #z%#+  !%!(#  5#z%#+ 5!%!(#  !#z%#+ !!%!(#  T#z%#+ T!(&3K0(!%&3K-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #~q%#+  !%!(#  5#~q%#+ 5!%!(#  !#~q%#+ !!%!(#  T#~q%#+ T!(&3K0(!%&3K-%! C2 +++s%)6! &@.&(r&}I***)A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   #}I%!,!/.#   #}I%#2 %(),/7;5BFIO[UH#+  ! &%.- !)C2 +++s%)6! &@.&(r&}I***)A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   ##%!,!/.#   ##%#2 %(),/7;5BFIO[UH#+  ! &%.- !)C2 +++}T( ! &@.&oA- ,3! !%.0 )3!%#1                !(#   #}r%#1   }7   }7   }7   }7#t%#1   }t   }t   }t   }t#}0%#1                !(#  5#}r%#1   }7   }7   }7   }7#t%#1   }t   }t   }t   }t#}0%#},%#1                !(#  !#}r%#1   }7   }7   }7   }7#t%#1   }t   }t   }t   }t#}0%#1                !(#  T#}r%#1   }7   }7   }7   }7#t%#1   }t   }t   }t   }t#}0%#},%#q#+  !(&3K0(!%&5.-%! C2 +++~j7%(n! &)9&z .&46A- ,3! !%.0 )3!%#1*******6*******6!(#   -)!)!)#C#P#1      u~P      u~P#~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      u}/      u}/#}C#}2#+  !%#1*******6*******6!(#  5-)!)!)#C#P#1      u~P      u~P#~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      u}/      u}/#}C#}2#+ 5!%#1*******6*******6!(#  !-)!)!)#C#P#1      u~P      u~P#~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      u}/      u}/#}C#}2#+ !!%#1*******6*******6!(#  T-)!)!)#C#P#1      u~P      u~P#~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      u}/      u}/#}C#}2#+ T!(&3K0(!%&3K-%! C2 +++~j7%(n! &)9&z .&46A- ,3! !%.0 )3!%#1****************!(#   -)!)!)#C#P#1                #~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      =}/      =}/#}C#}2#+  !%#1****************!(#  5-)!)!)#C#P#1                #~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      =}/      =}/#}C#}2#+ 5!%#1****************!(#  !-)!)!)#C#P#1                #~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      =}/      =}/#}C#}2#+ !!%#1****************!(#  T-)!)!)#C#P#1                #~#%#~=-,!,#1      ={      ={#L%#b-,#1      =&      =&#L%#k%#1      Z}/      Z}/#=%!,#1      Z}/      Z}/#=%#2 %()5BFI8?>+N]YE!)#1      =}/      =}/#}C#}2#+ T!(&3K0(!%&3K-%! C2 +++}O)(,n)6! &@.&)r&y***%A-;,3!%&5.08& 0 )3!%! &/9-?.!(! &,9.#   -,&2#}y%-/!,#1*6*6*6*6*6*6*6*6#P-)#1*n*n*n*n*n*n*n*n#}(#14646464646464646#P!)&)#~1%#1 Z Z Z Z Z Z Z Z#}^%#l-7#2 %5B()FI,/O[7;UH-)!)!)#t%#1  4}%  4}%  4}%  4}%#t%#}g%#1                !,#1 4 4 4 4 4 4 4 4#P-)#2 %5B()FI,/O[7;UH#l#+  !8!?.!/!7#28?N]>+YE12fWG@aX-,!,!,#t%#1  4}%  4}%  4}%  4}%#t%#}g%#1                !)#28?N]>+YE12fWG@aX#l#+  ! &%.- !;C2 +++}n%()6%n! &@.&)r&y***%A-),3!%&5.0,& 0 )3!%! &/9-/.#1                !(! &,9.#   -7#2 %5B()FI,/O[7;UH#+  !,!/.#1                !7#28?N]>+YE12fWG@aX#+  ! &%.- !)C2 +++c(%n)6! &@.&(r&}I***)A-,,3!%&5.0/& 0 )3!%! &/9-7.!(! &,9.#   -)#D#+  !/!7.!)!)#28?>+12G@N]YEfWaX#D#+  ! &%.- !,C2 +++c(%n)6! &@.&%r&z***;A-,,3!%&5.0/& 0 )3!%! &/9-7.!(! &,9.#   -)#D#+  !/!7.!)!)#28?>+12G@N]YEfWaX#D#+  ! &%.- !,C2 +++}p)((n)6! &@.&)r&y***%A-/,3!(&5.07& 0 )3!%! &,9.!(! &/9-;.#   -)!7!;.#   -,#},%#1 4 4 4 4 4 4 4 4#P#1***6***6***6***6!)#P#1  4C  4C  4C  4C#}g%-)!)#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#1***6***6***6***6!,#P#1  4C  4C  4C  4C#}g%-)!)#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%#t%#1% 8 % 8 % 8 % 8 #~Z%#1 8y* 8y* 8y* 8y*#}0%#},%#l#+  ! &%.- !/C2 +++~^%(%n)6! &@.&)r&y***%A-,,3!(&5.0/& 0 )3!%! &,9.!(! &/9-7.#   -)!)#V!)!)&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l!/!7.#   -)!)#V!)!)&5#}E%#1%   %   %   %   #P#}0%#1*6  *6  *6  *6  #}0%&5#}o%#l#},%#+  ! &%.- !,C2 +++K%)6! &@.&(r&}I***)A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   #}>!,!/.#   #}>#2 %(),/7;5BFIO[UH#+  ! &%.- !)C2 +++}j%(/n)6! &@.&(r&}I***)A-8,3!(&5.0?& 0 )3!%! &,9.!(! &/9->.#   -)#~9%-/!)#}>!?!>.#   -,#}>#2 %(),/7;5BFIO[UH-)#u%#D-7#}.!,#~9%-,!)!)#28?>+12G@N]YEfWaX#u%#D-;#}.#2 %()8?>+5BFIN]YE!)#}0%!/!7#}6!,!;#}6#2 %()8?>+5BFIN]YE&X#}E%#l#+  ! &%.- !8C2 +++K%)6! &@.&%r&z***;A-),3!(&5.0,& 0 )3!%! &,9.!(! &/9-/.#   #}>!,!/.#   #}>#2 %(),/7;5BFIO[UH#+  ! &%.- !)C2 +++}n%()6%n! &@.&(r&}I***)A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#1                #2 %()5BFI,/7;O[UH#+  !,!/.!7#1                #28?>+N]YE12G@fWaX#+  ! &%.- !)C2 +++}n%()6%n! &@.&%r&z***;A-),3!%&5.0,& 0 )3!%! &/9-/.!(! &,9.#   -7#1                #2 %(),/7;5BFIO[UH#+  !,!/.!7#1                #28?>+12G@N]YEfWaX#+  ! &%.- !)C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #r#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #}3#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!(#   !)#   #}m%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!(#   !)#   #}@%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #~!%#+  !%!(#  5!)#  5#~!%#+ 5!%!(#  !!)#  !#~!%#+ !!%!(#  T!)#  T#~!%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}%%#+  !%!(#  5!)#  5#}%%#+ 5!%!(#  !!)#  !#}%%#+ !!%!(#  T!)#  T#}%%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~,%((n%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0;!,&79&d A0,! !%.0 )3!%!(#   -/!)#   -7!/!7#}v%#}2#+  !%!(#  5-/!)#  5-7!/!7#}v%#}2#+ 5!%!(#  !-/!)#  !-7!/!7#}v%#}2#+ !!%!(#  T-/!)#  T-7!/!7#}v%#}2#+ T!)!;.0)!(!,.0(!%&3K-%! C2 +++~,%((n%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0;!,&79&d A0,! !%.0 )3!%!)#   -/!(#   -7!7!/#}v%#}2#+  !%!)#  5-/!(#  5-7!7!/#}v%#}2#+ 5!%!)#  !-/!(#  !-7!7!/#}v%#}2#+ !!%!)#  T-/!(#  T-7!7!/#}v%#}2#+ T!)!;.0)!(!,.0(!%&3K-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #~N#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}?%%6! &@.&oA- ,3! !%.0 !,&6c-,&)9&5A0/!,&,9&5A0,)3!%!(#   !)#   #~b#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!(#   !)#   #~h%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++q%%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0/!,&,9&5A0,! !%.0 )3!%!(#   !)#   #}J%#+  !)!/.0)!(!,.0(!%&5.-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #}x%#+  !%!(#  5!)#  5#}x%#+ 5!%!(#  !!)#  !#}x%#+ !!%!(#  T!)#  T#}x%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}w%%%6! &(9&e.&3A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #};%#+  !%!(#  5!)#  5#};%#+ 5!%!(#  !!)#  !#};%#+ !!%!(#  T!)#  T#};%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~P)((n%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0;!,&79&d A0,! !%.0 )3!%!(#   -/!)#   -7#1****************#1                !/#W !7#W }DEV6V !/#W%!7#W%}DE#a%#}2#+  !%!(#  5-/!)#  5-7#1****************#1                !/#W !7#W }DEV6V !/#W%!7#W%}DE#a%#}2#+ 5!%!(#  !-/!)#  !-7#1****************#1                !/#W !7#W }DEV6V !/#W%!7#W%}DE#a%#}2#+ !!%!(#  T-/!)#  T-7#1****************#1                !/#W !7#W }DEV6V !/#W%!7#W%}DE#a%#}2#+ T!)!;.0)!(!,.0(!%&3K-%! C2 +++~P)((n%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0;!,&79&d A0,! !%.0 )3!%!)#   -/!(#   -7#1****************#1                !7#W !/#W }DEV6V !7#W%!/#W%}DE#a%#}2#+  !%!)#  5-/!(#  5-7#1****************#1                !7#W !/#W }DEV6V !7#W%!/#W%}DE#a%#}2#+ 5!%!)#  !-/!(#  !-7#1****************#1                !7#W !/#W }DEV6V !7#W%!/#W%}DE#a%#}2#+ !!%!)#  T-/!(#  T-7#1****************#1                !7#W !/#W }DEV6V !7#W%!/#W%}DE#a%#}2#+ T!)!;.0)!(!,.0(!%&3K-%! C2 +++~]%((n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0;!,&,9&5A0,! !%.0 )3!%!(#   -/#1*6*6*6*6*6*6*6*6#P!)#   -7#1*6*6*6*6*6*6*6*6#P#}J%#1 }) }) }) }) }) }) }) })#v!/&@#~S%&%#~1%!/#}Z!7&@#~S%&%#~1%!7#}Z#}m%-/&@#~S%&%#~1%!/#}Z#l#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++~]%((n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0;!,&,9&5A0,! !%.0 )3!%!(#   -/#1*6*6*6*6*6*6*6*6#P!)#   -7#1*6*6*6*6*6*6*6*6#P#}J%#1 }) }) }) }) }) }) }) })#v!/&@#~S%&%#~1%!/#}Z!7&@#~S%&%#~1%!7#}Z#}@%-/&@#~S%&%#~1%!/#}Z#l#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++~]%((n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0;!,&,9&5A0,! !%.0 )3!%!(#   -/#1*6*6*6*6*6*6*6*6#P!)#   -7#1*6*6*6*6*6*6*6*6#P#}J%#14646464646464646#v!/&@#~S%&%#~1%!/#}Z!7&@#~S%&%#~1%!7#}Z#}m%-/&@#~S%&%#~1%!/#}Z#l#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++~]%((n%6! &%9&a.&}#A- ,3!,&6c-,&)9&5A0;!,&,9&5A0,! !%.0 )3!%!(#   -/#1*6*6*6*6*6*6*6*6#P!)#   -7#1*6*6*6*6*6*6*6*6#P#}J%#14646464646464646#v!/&@#~S%&%#~1%!/#}Z!7&@#~S%&%#~1%!7#}Z#}@%-/&@#~S%&%#~1%!/#}Z#l#+  !)!;.0)!(!,.0(!%&5.-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #~H%#+  !%!(#  5!)#  5#~H%#+ 5!%!(#  !!)#  !#~H%#+ !!%!(#  T!)#  T#~H%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++}i%%%6! &)9&z .&46A- ,3!,&6c-,&/9&d A0/!,&79&d A0,! !%.0 )3!%!(#   !)#   #~/%#+  !%!(#  5!)#  5#~/%#+ 5!%!(#  !!)#  !#~/%#+ !!%!(#  T!)#  T#~/%#+ T!)!/.0)!(!,.0(!%&3K-%! C2 +++~_((%n%6(3(3!,&(C2 !)#   -/#1   4   4   4   4#}-!/!/#V#l#~X2 ! &(9&e.&3A- |2%! !%.0 )3!%!(#   !)#   #}g%#+  !%!(#  5!)#  5#}g%#+ 5!%!(#  !!)#  !#}g%#+ !!%!(#  T!)#  T#}g%#+ T!(&3K0(!%&3K-%! C2 +1%+! &(9&e.&3A- |2 !,&6c-,&/9&d A07!,&79&d A0,! !%.0 )3!%!(#   !)#   #~U%#+  !%!(#  5!)#  5#~U%#+ 5!%!(#  !!)#  !#~U%#+ !!%!(#  T!)#  T#~U%#+ T!)!7.0)!(!,.0(!%&3K-%! C2 +++~o,(%n%6(3(3!,&(}G,3!)#   -/#1   4   4   4   4#}-!/!/#V#l#~X|2%+! &(9&e.&3A- |2%!,&6c-,&/9&d A07!,&79&d A0,! !%.0 )3!%!(#   !)#   #~)%#+  !%!(#  5!)#  5#~)%#+ 5!%!(#  !!)#  !#~)%#+ !!%!(#  T!)#  T#~)%#+ T!)!7.0)!(!,.0(!%&3K-%! C2 +1%+!%! &(9&e.&3A- .0,!/#~X,3! |2%)3!%!(#   !)#   #}r%#+  !%!(#  5!)#  5#}r%#+ 5!%!(#  !!)#  !#}r%#+ !!%!(#  T!)#  T#}r%#+ T!(&3K0(!%&3K-%!,C2 +1%+! |2 )3!%!(#   !)#   #}r%#1                #t%#+  !%!(#  5!)#  5#}r%#1                #t%#+ 5!%!(#  !!)#  !#}r%#1                #t%#+ !!%!(#  T!)#  T#}r%#1                #t%#+ T!(&3K0(!%&3K-%!,C2 +++5 ! !%!(&)&y 5~P%+~C)(;n%6! &@.&)r&y***%A- ,3!%&5.01&4%!)r#508&:!)r&* c-)&;9#50?!,#50>!)&H9&444,}*#B0;& 0))3!%!)&/9-,.#1                !(!)&)9.#%  -7#16 6 6 6 6 6 6 6 #P-/!>#v#14646464646464646#P!/!8#~u%!?#}^%#l-+#2 %5B()FI,/O[7;UH-/!/!/#t%!;#}j%#}g%#1                !7#1 4 4 4 4 4 4 4 4#P-7#2 %5B()FI,/O[7;UH#l#+  !,!1.#1                !+#28?N]>+YE12fWG@aX-/!/!/#t%!;#}j%#}g%#1                !7#28?N]>+YE12fWG@aX#l#+  !)&%.-)! C2 +++5 ! !%!(&)&y 5}q%+~1)(8n)6! &@.&)r&y***%A- ,3!(&5.0G&:!)r&* c-2&H9-@!,&%.!)&;c-,9&59.#B08&4%!)r&44,}*#B0?&444~d !)&H9K#B0>!@&444,}*#B0+!2!)K&;9&4N.#B01& 0))3!%!)&)9.!(!)&/9-2.#   -/!/#V#1***6***6***6***6!/#P!8#~!%-7!7#1  46  46  46  46#P!+#}%%!>#}0%#t%!?#~Z%!1#~i%#l!2!G.#   -7!7#V#1***6***6***6***6!7#P!8#~!%-;!;#1  46  46  46  46#P!+#}%%!>#}0%#t%!?#~Z%!1#~i%#l#},%!,#~1%-;!;#j!/!7#},%#1 4 4 4 4 4 4 4 4#P-/!/#j#l#}z   !)&%.-)! C2 +++5 ! !%!(&(&}l 5~P%+5 ! !%!(&(&}l 5}q%+}N ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #}H#+  !%!(#  5#}H#+ 5!%!(#  !#}H#+ !!%!(#  T#}H#+ T!(&3K0(!%&3K-%! C2 +++i ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #b#+  !%!(#  5#b#+ 5!%!(#  !#b#+ !!%!(#  T#b#+ T!(&3K0(!%&3K-%! C2 +++}N ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #}N#+  !%!(#  5#}N#+ 5!%!(#  !#}N#+ !!%!(#  T#}N#+ T!(&3K0(!%&3K-%! C2 +++i ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #9#+  !%!(#  5#9#+ 5!%!(#  !#9#+ !!%!(#  T#9#+ T!(&3K0(!%&3K-%! C2 +++@ ! !%!(!)& 5~6%+~r%%(6(3! |2 !,,3)3!)!/&(9-7.M( -,,6!(!7.M( !,o/& +0,!%!7.!,S( !/&%.-/! C2 1(+ +)3!)!/&(9-7.M( -,,6!(!7.M( !,g/& +0,!%!7.!,S( !/&%.-/! C2 +++@ ! !%!(!)&%5~6%+@ ! !%!(!)& 5} %+~;%%)6(3! |2 !,,3)3& 0,!)!;&(9-/.M( -7&%.&(}k,3!(!/.M( !7R-,!7c&Xb!7A& !,E!,.0,+!%!/.!,S( !;&%.-;! C2 1(+ +)3!(!;&(9-/.M( 0,!%!/.(6!)!/.M( -7&%.&%~J,3!,!7J1%+!,!7s-/!,!/!7J-/C!,!/K!7c& }6AK+S( !;&%.-;! C2 +++@ ! !%!(!)&%5} %+@ ! !%!(!)& 5~,%+}^%(%}V%6(3! |2 !,,3)3!)!7&)9-,.}1) -/l,}VV /!(!,.}1) !/}{+0/!%!,.!/}-) !7&%.-7! C2 1(+ +)3!)!7&)9-,.}1) -/l,}VV /!(!,.}1) !/4+0/!%!,.!/}-) !7&%.-7! C2 +++@ ! !%!(!)&%5~,%+@ ! !%!(!)& 5~ %+~k%()}V%6(3! |2 !,,3)3V 0/!)!8&)9-,.}1) -7V%})V(~Q,3V !(!,.}1) !7~A-/!7},V:~O!/lE!7}s!/})0/+!%!,.!/}-) !8&%.-8! C2 1(+ +)3!(!8&)9-,.}1) 0/!%!,.(}V!)!,.}1) -7V%})V%}a,3!/!7}V1%+!7!/!7!/!76-7}V-;}W},V:~OV !/!;}2E!7})+}-) !8&%.-8! C2 +++@ ! !%!(!)&%5~ %+@ ! !%!(!)& 5~t%+~:())}W%6%})(3! |2 !,,3)3!)!8&(9-,.}R( 0/!%!,.!/}/    !/}/    }]!(!,.}R( ~+!/~+5~3(~!-7}/    }]cE}/    !7}/    ~8E!7~W!/}@Z( !8&%.-8! C2 1(+ +)3!(!8&(9-,.}R( -7~+!)!,.}R( -/~+5~3(0?!%!,.(}W!7!/~u!/}/    }z2 Y}/    !7!/~u}@!7!?~!-;~B!/~u!/}/    }]!;}/    }]c!;}/    ~8A~D~B-;}/    }z2 Y!;}^-/}/  4:}/    !;!/~B}/   :}>E~W+Z( !8&%.-8! C2 +++@ ! !%!(!)&%5~t%+@ ! !%!(!)& 5~d%+~;(()})%6(3! |2 !,,3)3!%!8&)9-,.!(!,.}&) !)!,.}&) -/5~3(-7!/h        !/h        }F!7h        }FcEh        !7h        }?E^!/~T}P) !8&%.-8! C2 1(+ +)3!(!8&)9-,.}&) -7!)!,.}&) -/5~3(0;!%!,.(})!7!/}n!/h        Q2 Yh        !7!/}n~T!7!;}=!/}n!/h        }F!;h        }Fc!;h        }?A}%}=-;h        Q2 Y!;~l-/h      =:h        !;!/}=h      u:}:E^+}P) !8&%.-8! C2 +++@ ! !%!(!)&%5~d%+~?/,56(}W(})%}V}Y &} }MK-7}8 (3!)&?}G,3! &@.&(r&}I***)A- |2%)3!%!,&,9-).!(!).#   #~G%#+  !,&%.-,! C2 +1%+!)&)9-/M(~F8-;,3!;B, +!7& S(8! |2 !7&}O?.0?!7&8.&,}*01!/&} 8.M( 05!7&}O}M.02! &@.&oA-G0>)3!2&4(!G!8K-/!/&4(}kE-/&%K&(r&z***)A.V }-) !)!7&}OE.!/!%!8&(9-/.-B!(!/.!5B% !7M(80,!8!GC,3&4(&!!>!>&!~JE-/!/&4(}kE&%K&/r0F& 0@& 0/)3!2!/&)9.}1) -NV }2,3)3!B!N~=}w-;&)r!@}*-+&,9.!;&;A&(9-;.-I!7&}OE.!+&79.!;.}R( -OZ( !1!,&(9.!IS( !?!,&)9.!O~+}P) !,&%.0,!NV%}W!N}s-NV }22 ++!/&%.-;&)90@!/!F}G0+!;0/!+|2 ++!7!,S(8!,&!}.! !8&4(.-8}7A|,3!?!,&)9.V4444444z:}-) !,!?!?!)5}B(& 0,!7M(8,3)3!1!,&(9.0/(3!?!,&)9.}&) -Uhz*****}K:x~!-O}y!Uh,     =:x~!-[}y}]|2 !)!/M( }R( !U}9V4443}WV44446}s_-U5~;(-Hh        Q,3!U~!0O1%+!O![!Uh        }:!Hh        }:cE0O+!/M( !OZ( !,&%.-,!7M(8}.2 ++!7& S(8+!>&4(K0>! !8}72 ++!7&} }M.}8 +2 ! !%!(& 5~^%+2 ! !%!(&%5~^%+2 ! !%!(&(5~^%+2 ! !%!(&)5~^%+2 ! !%!(&,5~^%+2 ! !%!(&/5~^%+2 ! !%!(&75~^%+2 ! !%!(&;5~^%+2 ! !%!(&85~^%+|%(6! &@.&(r&}I***)A-),3& 0 )3!%! &,9-,.!(!,.#   #~G%#+  ! &%.- !)C2 +++~,2),6,n%}W!%!(&,9&d***;A-/.07(3(3! ,3!/2%1(+!/|,31(+!%0/)3!/!,#   ->#+  !/!>#1}M}S}%:}M}S}%:}M}S}%:}M}S}%:#}4%#1  3}G  3}G  3}G  3}G#t%-?&2#}p%#1  4*  4*  4*  4*#P#+ T!/!?&)#}p%#1zX  zX  zX  zX  #P#+ 5!/!>!?#1  3~[  3~[  3~[  3~[#t%-?#1  v:  v:  v:  v:#}4%#}j%!?#1  G~+  G~+  G~+  G~+#}4%#}j%!?#1}^~4_~I}^~4_~I}^~4_~I}^~4_~I#}4%#}j%#+ !!/!,#  5-?#+ 3!/!?#1}M}S}%:}M}S}%:}M}S}%:}M}S}%:#}4%#1  3}G  3}G  3}G  3}G#t%-+&2#}p%#1  4*  4*  4*  4*#P#+ o!/!+&)#}p%#1zX  zX  zX  zX  #P#+ l!/!?!+#1  3~[  3~[  3~[  3~[#t%-+#1  v:  v:  v:  v:#}4%#}j%!+#1  G~+  G~+  G~+  G~+#}4%#}j%!+#1}^~4_~I}^~4_~I}^~4_~I}^~4_~I#}4%#}j%#+ }#!1#1***6***6***6***6!>#P#};%#1***6***6***6***6!?#P#};%01!,&!.0,!/&4%.-/!7C2 +1%+!%0/)3!/!,#   ->#+  !/!>#1  3}G  3}G  3}G  3}G#t%-?&2#}p%#1  4*  4*  4*  4*#P#+ T!/!?&)#}p%#1zX  zX  zX  zX  #P#+ 5!/!>!?#1  3~[  3~[  3~[  3~[#t%#}j%#1N}*}(:N}*}(:N}*}(:N}*}(:#}4%#+ !!/!,#  5-?#+ 3!/!?#1  3}G  3}G  3}G  3}G#t%-+&2#}p%#1  4*  4*  4*  4*#P#+ o!/!+&)#}p%#1zX  zX  zX  zX  #P#+ l!/!?!+#1  3~[  3~[  3~[  3~[#t%#}j%#1N}*}(:N}*}(:N}*}(:N}*}(:#}4%#+ }#!1#1***6***6***6***6!>#P#};%#1***6***6***6***6!?#P#};%01!,&!.0,!/&4%.-/!7C2 ++!%&4!.07!(,3!)!(&(9.08!70,!%0/!)0;)3!;!/#  T!/#  !!/M(5#> ^}a!/M(O#> ^}a#2 %(),/7;5BFIO[UH-?!/M(N#> ^}a!/M(f#> ^}a#2 %(),/7;5BFIO[UH-+#2,/7;12G@O[UHfWaX#t%->!>!>#}4%#1   :   :   :   :#}4%#t%!?!+#2 %()8?>+5BFIN]YE->#}4%-?!>#t%-+#}0%#+  !,!+!?#1}2}%}T}A}2}%}T}A}2}%}T}A}2}%}T}A#t%!>#t%#V#}_%}!  !;!/#  o!/#  }#!/M(l#> ^}a!/M(}D#> ^}a#2 %(),/7;5BFIO[UH-?!/M(}a#> ^}a!/M(~8#> ^}a#2 %(),/7;5BFIO[UH-+#2,/7;12G@O[UHfWaX#t%->!>!>#}4%#1   :   :   :   :#}4%#t%!?!+#2 %()8?>+5BFIN]YE->#}4%-?!>#t%-+#}0%#+ 5!,!+!?#1}2}%}T}A}2}%}T}A}2}%}T}A}2}%}T}A#t%!>#t%#V#}_%}! %!,&(.0,!/&4%.0/!;&!.-;!8C2 ++(3}/  }IV}/~C}J}0V! E-2#I->!1#h#}n%2 !(&,9&d***;A- |2 ! !%.0 !2}/~C}J}J:~c#I0?)3!)!)#   !%#   -1#1  46  46  46  46#t%!1#1                #}/#}k!>#1***6***6***6***6!1#P-1#h-+#}2#+  !7!?!1#h#}_%!7}5  !+#}_%&6c}*A}!  !)&5.0)!7&%.07!%&3K-%! C2 +++~1%))6%})%}W}Y &5K- }8 &^}v }R( }/    }z,3)3! V }-)8! !%}%h      l:x}P) &%! ! &%5}B(!%&)9-(! }&) -)~!-,Z(^}a!(!)!,~+-)}=!)}nh      ~-}9^~!Z(}_}a!%&%.-%&48C2 ++! &5.}8 +~7((76(n}Y &45K-7}8 (3!(&)}7,3!(&(r0;!7&5.08)3!%!/&79.!,!/&,9.-?#   #+  !7!/&/9->.!?#   -+#D#+, !8!>.!+!+#28?>+12G@N]YEfWaX#D#+, !/&%.-/!;C2 +!(!7!7! 5}B(!%&4!.0 & 0/)3!)!/&,9.!7!/&/9-%.# , -+#}>!%!8.# , -1#}>#2 %(),/7;5BFIO[UH#+  ! !/.!+!1#2 %()8?>+5BFIN]YE&)#}p%#1}%***}%***}%***}%***#}0%#1R**6R**6R**6R**6#}M#}_%}!  !/&%.-/!;C2 +1%+!(!7!7! 5}B(+!7&45.}8 +}@?()n%6!(&,9&d***;A- ,3! !%.08!%0 )3! !,#   -/#+  ! #1***6***6***6***6!/#P#1 45& 45& 45& 45&#}g%-/!/#1  dC  dC  dC  dC#t%-7#1  d}u  d}u  d}u  d}u#t%#}j%-/#+ !! !7&)#}p%#1!}8  !}8  !}8  !}8  #~h%#+ 5! !/!/#}4%!/#1}*}S}S~4}*}S}S~4}*}S}S~4}*}S}S~4#}4%#}4%#+ T! !,#  5-/#+ 3! #1***6***6***6***6!/#P#1 45& 45& 45& 45&#}g%-/!/#1  dC  dC  dC  dC#t%-7#1  d}u  d}u  d}u  d}u#t%#}j%-/#+ }#! !7&)#}p%#1!}8  !}8  !}8  !}8  #~h%#+ l! !/!/#}4%!/#1}*}S}S~4}*}S}S~4}*}S}S~4}*}S}S~4#}4%#}4%#+ o!,&!.0,! &4%.- !8C2 ++!(,3!)!(&(9.0(!%&4!.0 )3!)!%#   #1   4   4   4   4#P!%&!.#}]  #D!%&T.#}]  #D#=%-/!%M(5#> ^}@%!%M(O#> ^}@%#2 %(),/7;5BFIO[UH-7#=%!/!7#L%#1      =:      =:#=%#}U%-/#}>!%&M.#}]  #D!%&Z.#}]  #D#=%-7!%M(N#> ^}@%!%M(f#> ^}@%#2 %(),/7;5BFIO[UH-;#=%!7!;#L%#1      =:      =:#=%#}U%-7#}>#2 %(),/7;5BFIO[UH#l#+  ! !/!7#2 %()8?>+5BFIN]YE&)#}p%#1u~Lz*u~Lz*u~Lz*u~Lz*#}0%#1_}Zk6_}Zk6_}Zk6_}Zk6#}M#}_%}!  !)!%#  3#1   4   4   4   4#P!%&u .#}]  #D!%&= .#}]  #D#=%-/!%M(l#> ^}@%!%M(}D#> ^}@%#2 %(),/7;5BFIO[UH-7#=%!/!7#L%#1      =:      =:#=%#}U%-/#}>!%&~U .#}]  #D!%&z .#}]  #D#=%-7!%M(}a#> ^}@%!%M(~8#> ^}@%#2 %(),/7;5BFIO[UH-;#=%!7!;#L%#1      =:      =:#=%#}U%-7#}>#2 %(),/7;5BFIO[UH#l#+ 5! !/!7#2 %()8?>+5BFIN]YE&)#}p%#1u~Lz*u~Lz*u~Lz*u~Lz*#}0%#1_}Zk6_}Zk6_}Zk6_}Zk6#}M#}_%}! %! &(.0 !%&4%.0%!)&!.-)!(C2 +++! &)&^}@%&},?h        h      4:5}Q%+h%%6!%}&)8h        Q,3)3!%!/&)9.!)!,!/}%x^}P) !/&%.-/!(C2 +!(!%!%! 5}B(++}g?()n%6!(&,9&d***;A- ,3! !%.08!%0 )3! !,#   -/#+  ! !/#1  ~7}[  ~7}[  ~7}[  ~7}[#}r%#1  }x&  }x&  }x&  }x&#}g%-/!/#1}6)d}.}6)d}.}6)d}.}6)d}.#t%-7#1}6)d}B}6)d}B}6)d}B}6)d}B#t%#}j%-/#+ !! !7&)#}p%#1zX  zX  zX  zX  #~h%#+ 5! !/!/!/#}4%-/#}4%!/#1kb8ekb8ekb8ekb8e#}4%#1}S}S}S}9}S}S}S}9}S}S}S}9}S}S}S}9#t%#}4%#+ T! !,#  5-/#+ 3! !/#1  ~7}[  ~7}[  ~7}[  ~7}[#}r%#1  }x&  }x&  }x&  }x&#}g%-/!/#1}6)d}.}6)d}.}6)d}.}6)d}.#t%-7#1}6)d}B}6)d}B}6)d}B}6)d}B#t%#}j%-/#+ }#! !7&)#}p%#1zX  zX  zX  zX  #~h%#+ l! !/!/!/#}4%-/#}4%!/#1kb8ekb8ekb8ekb8e#}4%#1}S}S}S}9}S}S}S}9}S}S}S}9}S}S}S}9#t%#}4%#+ o!,&!.0,! &4%.- !8C2 ++!(,3!)!(&(9.0(!%&4!.0 )3!)!%M(5#> } u%!%M(O#> } u%#2 %(),/7;5BFIO[UH-/!/#=%!%&!.#}]  #D!%&T.#}]  #D#=%-7!/#L%-/#=%#1WQ     3WQ     3!7#k%!/!/#=%#=%#}U%-7#}>!%M(N#> } u%!%M(f#> } u%#2 %(),/7;5BFIO[UH-/!/#=%!%&M.#}]  #D!%&Z.#}]  #D#=%-;!/#L%-/#=%#1WQ     3WQ     3!;#k%!/!/#=%#=%#}U%-/#}>#2 %(),/7;5BFIO[UH-;#+  ! !;!7#1>}q    =:>}q    =:#L%#}>!/#1>}q    =:>}q    =:#L%#}>#2 %(),/7;5BFIO[UH#}/#}_%}!  !)!%M(l#> } u%!%M(}D#> } u%#2 %(),/7;5BFIO[UH-/!/#=%!%&u .#}]  #D!%&= .#}]  #D#=%-7!/#L%-/#=%#1WQ     3WQ     3!7#k%!/!/#=%#=%#}U%-7#}>!%M(}a#> } u%!%M(~8#> } u%#2 %(),/7;5BFIO[UH-/!/#=%!%&~U .#}]  #D!%&z .#}]  #D#=%-;!/#L%-/#=%#1WQ     3WQ     3!;#k%!/!/#=%#=%#}U%-/#}>#2 %(),/7;5BFIO[UH-;#+ 5! !;!7#1>}q    =:>}q    =:#L%#}>!/#1>}q    =:>}q    =:#L%#}>#2 %(),/7;5BFIO[UH#}/#}_%}! %! &(.0 !%&4%.0%!)&!.-)!(C2 +++! &,&} u%&48h     3~Qdh      d:5}Q%+~]H()6;nh      =:h*~b~>lIh~,:h}K}P~*yV~0}4:! &;}GE! &7}GE#O0+!%!(&,9&d***;A-/.07(3! &8C,3!/,3!%0/)3!/!,#   -8#+  !/!8&H#}E%#+ T!/!8&F#}p%#+ !!/!8&?#}E%#1=:  =:  =:  =:  #P#+ 5!/!,#  5-?#+ 3!/!?&H#}E%#+ o!/!?&F#}p%#+ }#!/!?&?#}E%#1=:  =:  =:  =:  #P#+ l!1!8#1  4*  4*  4*  4*#}0%#};%!?#1  4*  4*  4*  4*#}0%#};%01!,&!.0,!/&4%.-/!7C2 ++!(|2%!)!(&(9.0;!%&4!.0,!)07!%0/)3!7!+!/#}] T#y%!/M(5#  } ^(-8!/M(O#  } ^(-?#28?>+12G@N]YEfWaX#=%!/#}] !#y%!8!?#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-?#}>!+!/#}] Z#y%!/M(N#  } ^(-8!/M(f#  } ^(->#28?>+12G@N]YEfWaX#=%!/#}] M#y%!8!>#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-8#}>#2 %(),/7;5BFIO[UH#+  !,!?!8#2 %()8?>+5BFIN]YE&)#}p%#1u~Q~D*u~Q~D*u~Q~D*u~Q~D*#}0%#1_}tq6_}tq6_}tq6_}tq6#}M#}_%}!  !7!+!/#}] o#y%!/M(l#  } ^(-8!/M(}D#  } ^(-?#28?>+12G@N]YEfWaX#=%!/#}] }##y%!8!?#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-?#}>!+!/#}] }3#y%!/M(}a#  } ^(-8!/M(~8#  } ^(->#28?>+12G@N]YEfWaX#=%!/#}] }H#y%!8!>#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-8#}>#2 %(),/7;5BFIO[UH#+ 5!,!?!8#2 %()8?>+5BFIN]YE&)#}p%#1u~Q~D*u~Q~D*u~Q~D*u~Q~D*#}0%#1_}tq6_}tq6_}tq6_}tq6#}M#}_%}! %!,&(.0,!/&4%.0/!7&!.-7!;C2 +1%+!/,3!%0/)3!/!,#   -8#+  !/!8#1  4:  4:  4:  4:#t%-8&H#}E%#+ T!/!8&F#}p%#+ !!/!8&?#}E%#1=:  =:  =:  =:  #P#+ 5!/!,#  5-?#+ 3!/!?#1  4:  4:  4:  4:#t%-?&H#}E%#+ o!/!?&F#}p%#+ }#!/!?&?#}E%#1=:  =:  =:  =:  #P#+ l!1!8#1  4*  4*  4*  4*#}0%#};%!?#1  4*  4*  4*  4*#}0%#};%01!,&!.0,!/&4%.-/!7C2 ++!(|2 !)!(&(9.0;!%&4!.0,!)07!%0/)3!7!/#   -8#1   4   4   4   4#P!+!/#  T-?#y%!/M(5#  } ^(->!/M(O#  } ^(-2#28?>+12G@N]YEfWaX#=%!/#}] !#y%!8#1  4:  4:  4:  4:#}g%-G!G!8#1  4:  4:  4:  4:#}r%-8#t%!8#}j%#}j%#1  4~B  4~B  4~B  4~B!?&H#}p%#~i%#}4%-8#D#=%!>!2#2 %(),/7;5BFIO[UH#L%->!>!>#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%->#}>!+!?!+#28?>+12G@ %() %()#y%!/M(N#  } ^(-?!/M(f#  } ^(-2#28?>+12G@N]YEfWaX#=%!/#}] M#y%!8!8#28?>+12G@N]YEfWaX#D#=%!?!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-8#}>#2 %(),/7;5BFIO[UH#l#+  !,!>!8#2 %()8?>+5BFIN]YE&)#}p%#1u~Q~D*u~Q~D*u~Q~D*u~Q~D*#}0%#1_}tq6_}tq6_}tq6_}tq6#}M#}_%}!  !7!/#  3-8#1   4   4   4   4#P!+!/#  o-?#y%!/M(l#  } ^(->!/M(}D#  } ^(-2#28?>+12G@N]YEfWaX#=%!/#}] }##y%!8#1  4:  4:  4:  4:#}g%-G!G!8#1  4:  4:  4:  4:#}r%-8#t%!8#}j%#}j%#1  4~B  4~B  4~B  4~B!?&H#}p%#~i%#}4%-8#D#=%!>!2#2 %(),/7;5BFIO[UH#L%->!>!>#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%->#}>!+!?!+#28?>+12G@ %() %()#y%!/M(}a#  } ^(-?!/M(~8#  } ^(-2#28?>+12G@N]YEfWaX#=%!/#}] }H#y%!8!8#28?>+12G@N]YEfWaX#D#=%!?!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1}yQ%}h}m~6L_}yQ%}h}m~6L_#=%#L%#1}8U~8}X},r#:}8U~8}X},r#:#=%#L%#=%#L%-8#}>#2 %(),/7;5BFIO[UH#l#+ 5!,!>!8#2 %()8?>+5BFIN]YE&)#}p%#1u~Q~D*u~Q~D*u~Q~D*u~Q~D*#}0%#1_}tq6_}tq6_}tq6_}tq6#}M#}_%}! %!,&(.0,!/&4%.0/!7&!.-7!;C2 ++(3!1#1***}V***}V***}V***}V#e#~X|2 !(&,9&d***;A-(|2 !%!(.0(!%&4!.0/#1  4:  4:  4:  4:#1                ! &8}GE01)3!)!)#   !1!%#   #t%-+#1                #}/!+#1                #&#1  4*  4*  4*  4*#P!+#l#l!+#1                #h!+#1  46  46  46  46#}/#P-8#}2#+  !/!8#}_%!/}5  !+#1  4   4   4   4 #}/#}_%}*A}!  !)&5.0)!/&%.0/!%&3K-%!(C2 +++}t%()6(})}Y &5K- }8 &} ^(}&) h        Q,3)3! !%&%.-(&%r}%h      }#:xh      =:^-)}P)8! !)}P) &%! ! &75}B(! }&) 0,!%&,9-%h}q})~L^aF~):!)h      }#&xh      5&x}n}P)} ^(!%!,h     dDd^}P)}v^(!(-%&48C2 ++! &5.}8 +2 ! !%!(& 5}B(+2 ! !%!(&%5}B(+2 ! !%!(&(5}B(+2 ! !%!(&)5}B(+2 ! !%!(&,5}B(+2 ! !%!(&/5}B(+2 ! !%!(&75}B(+2 ! !%!(&;5}B(+2 ! !%!(&85}B(+2 ! !%!(&?5}B(+2 ! !%!(& 5y%+}%,,16)n(}W(})}Y &}O8K-,}8 ! &@.&oA0?)3&4(!?!7K-/!/&4(}kE->!,!(!7&(9-/.-+!)5~^%!7!?C,3!%!/.01& 0/)3!,!/&(9-2.-G# , -5#1**  **  **  **  #P#1 4   4   4   4  #}-!5!5#&#P#1***6***6***6***6!5#P#1  4C  4C  4C  4C#}g%-B#1  46  46  46  46#P#1  4Z  4Z  4Z  4Z#};%#1  47  47  47  47#}0%-F#1  4}+  4}+  4}+  4}+#}4%#1***6***6***6***6!B!F#t%!F#}j%!B#}j%#P#&#l#}_%-;,3)3!,!;}H!/.&(9-8.-@}R( 0I!,!8!+.}R( -O~+-[}P)}h8!,![}P)48&%!,&48.-8!8!)5}B(!,}&)48!I~+-U}=-[}J!I}y~+h      } exj,3!)!O!U5~;(0[+!@![h        }?,}W!Im&6&%!I}/    }>![h        }:cE.~4/!I+Z( !;&%K!;A-;2 +!G# , 05+!1!2.!5#+  !/&,.-/!>}.2 ++!7&4(.-7! }.2 +!,&}O8.}8 +2 ! !%!(&%5y%+2 ! !%!(&(5y%+2 ! !%!(&)5y%+2 ! !%!(&,5y%+2 ! !%!(&/5y%+2 ! !%!(&75y%+2 ! !%!(&;5y%+2 ! !%!(&85y%+2 ! !%!(&?5y%+~?%%%6! &}3A-,,3!%!,.0,)3!%!)!(}5  .}5  }!  !%!)!(}5 %.}5  }! %!%!)!(}5 (.}5  }! (!%!)!(}5 ).}5  }! )!%!)!(}5 ,.}5  }! ,!%!)!(}5 /.}5  }! /!%!)!(}5 7.}5  }! 7!%!)!(}5 ;.}5  }! ;!(&8.0(!%&8.-%!,C2 +!,0%+! &;A-,,3& 0 )3! !%.!)! !(.}5  .}5  }!  ! &%.- !,C2 +++}s(%%6! &%9&oA-,,3!%!,.0,)3!%!)!(}5  &%9.}A% }M% !%!)!(}5 %&%9.}A% }M%(!%!)!(}5 (&%9.}A% }M%,!%!)!(}5 )&%9.}A% }M%7!%!)!(}5 ,&%9.}A% }M%8!%!)!(}5 /&%9.}A% }M%>!%!)!(}5 7&%9.}A% }M%1!%!)!(}5 ;&%9.}A% }M%G!(&8.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &%9.!)! !(.}5  &%9.}A% }M% ! &%.- !,C2 +++}s(%%6! &(9&}#A-,,3!%!,.0,)3!%!)!(}5  &(9.M( S( !%!)!(}5 %&(9.M( S(,!%!)!(}5 (&(9.M( S(8!%!)!(}5 )&(9.M( S(1!%!)!(}5 ,&(9.M( S(5!%!)!(}5 /&(9.M( S(O!%!)!(}5 7&(9.M( S(N!%!)!(}5 ;&(9.M( S(f!(&8.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &(9.!)! !(.}5  &(9.M( S( ! &%.- !,C2 +++}s(%%6! &)9&3A-,,3!%!,.0,)3!%!)!(}5  &)9.}1) }-) !%!)!(}5 %&)9.}1) }-)8!%!)!(}5 (&)9.}1) }-)5!%!)!(}5 )&)9.}1) }-)N!%!)!(}5 ,&)9.}1) }-)!!%!)!(}5 /&)9.}1) }-)M!%!)!(}5 7&)9.}1) }-)T!%!)!(}5 ;&)9.}1) }-)Z!(&8.0(!%&3K-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &)9.!)! !(.}5  &)9.}1) }-) ! &%.- !,C2 +++}j%%%6! &}3A-,,3!%!,.0,)3!%!)!(}A% .}5  }!  !%!)!(}A%(.}5  }! %!%!)!(}A%,.}5  }! (!%!)!(}A%7.}5  }! )!%!)!(}A%8.}5  }! ,!%!)!(}A%>.}5  }! /!%!)!(}A%1.}5  }! 7!%!)!(}A%G.}5  }! ;!(&5.0(!%&8.-%!,C2 +!,0%+! &;A-,,3& 0 )3! !%.!)!(! &%9.}A% .}5  }!  ! &%.- !,C2 +++},(%(6! &%9&oA-,,3!%!,.0,)3!%!)!(}A% &%9.}A% }M% !%!)!(}A%(&%9.}A% }M%(!%!)!(}A%,&%9.}A% }M%,!%!)!(}A%7&%9.}A% }M%7!%!)!(}A%8&%9.}A% }M%8!%!)!(}A%>&%9.}A% }M%>!%!)!(}A%1&%9.}A% }M%1!%!)!(}A%G&%9.}A% }M%G!(&5.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &%9-/.!)!(!/.}A% &%9.}A% }M% ! &%.- !,C2 +++}f(%%6! &(9&}#A-,,3!%!,.0,)3!%!)!(}A% &(9.M( S( !%!)!(}A%(&(9.M( S(,!%!)!(}A%,&(9.M( S(8!%!)!(}A%7&(9.M( S(1!%!)!(}A%8&(9.M( S(5!%!)!(}A%>&(9.M( S(O!%!)!(}A%1&(9.M( S(N!%!)!(}A%G&(9.M( S(f!(&5.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &(9.!)!(! &%9.}A% &(9.M( S( ! &%.- !,C2 +++}f(%%6! &)9&3A-,,3!%!,.0,)3!%!)!(}A% &)9.}1) }-) !%!)!(}A%(&)9.}1) }-)8!%!)!(}A%,&)9.}1) }-)5!%!)!(}A%7&)9.}1) }-)N!%!)!(}A%8&)9.}1) }-)!!%!)!(}A%>&)9.}1) }-)M!%!)!(}A%1&)9.}1) }-)T!%!)!(}A%G&)9.}1) }-)Z!(&5.0(!%&3K-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &)9.!)!(! &%9.}A% &)9.}1) }-) ! &%.- !,C2 +++}j%%%6! &}3A-,,3!%!,.0,)3!%!)!(M( .}5  }!  !%!)!(M(,.}5  }! %!%!)!(M(8.}5  }! (!%!)!(M(1.}5  }! )!%!)!(M(5.}5  }! ,!%!)!(M(O.}5  }! /!%!)!(M(N.}5  }! 7!%!)!(M(f.}5  }! ;!(&!.0(!%&8.-%!,C2 +!,0%+! &;A-,,3& 0 )3! !%.!)!(! &(9.M( .}5  }!  ! &%.- !,C2 +++}f(%%6! &%9&oA-,,3!%!,.0,)3!%!)!(M( &%9.}A% }M% !%!)!(M(,&%9.}A% }M%(!%!)!(M(8&%9.}A% }M%,!%!)!(M(1&%9.}A% }M%7!%!)!(M(5&%9.}A% }M%8!%!)!(M(O&%9.}A% }M%>!%!)!(M(N&%9.}A% }M%1!%!)!(M(f&%9.}A% }M%G!(&!.0(!%&5.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &%9.!)!(! &(9.M( &%9.}A% }M% ! &%.- !,C2 +++},(%(6! &(9&}#A-,,3!%!,.0,)3!%!)!(M( &(9.M( S( !%!)!(M(,&(9.M( S(,!%!)!(M(8&(9.M( S(8!%!)!(M(1&(9.M( S(1!%!)!(M(5&(9.M( S(5!%!)!(M(O&(9.M( S(O!%!)!(M(N&(9.M( S(N!%!)!(M(f&(9.M( S(f!(&!.0(!%&!.-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &(9-/.!)!(!/.M( &(9.M( S( ! &%.- !,C2 +++}f(%%6! &)9&3A-,,3!%!,.0,)3!%!)!(M( &)9.}1) }-) !%!)!(M(,&)9.}1) }-)8!%!)!(M(8&)9.}1) }-)5!%!)!(M(1&)9.}1) }-)N!%!)!(M(5&)9.}1) }-)!!%!)!(M(O&)9.}1) }-)M!%!)!(M(N&)9.}1) }-)T!%!)!(M(f&)9.}1) }-)Z!(&!.0(!%&3K-%!,C2 +!,0%+! &;A-,,3& 0 )3!%! &)9.!)!(! &(9.M( &)9.}1) }-) ! &%.- !,C2 +++Z ! &@.&oA- ,3! !%.0 )3!%!(#   #+  !(&5.0(!%&5.-%! C2 +++}M ! &%9&a.&}#A- ,3! !%.0 )3!%!(#   #+  !(&5.0(!%&5.-%! C2 +++D ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  T#+ T!(&3K0(!%&3K-%! C2 +++Q ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  T#+ T!(&3K0(!%&3K-%! C2 +++Q ! &,9&=%.&4}VA- ,3! !%.0 )3!%!(#   #+  !%!(#  5#+ 5!%!(#  !#+ !!%!(#  T#+ T!(&3K0(!%&3K-%! C2 +++~Q%%n!)! &@.&,rJ- ,3!(#   !)&%K#@#1 %(),/7;8?>+12G@#P#G0,& 0))3!%!)&,9.!,#+  !)&%.-)! C2 +++~S[)H6;n%}V}Y &3.-+}8 !)M( -2!(J0F!,M(,01(6& !)M(,-N!(C-O2 Y& !1!FC2 Y!,M( &:}L+0/!)M(80?!,M(80@(3(3(3!O2 !(!@C2 !?& C-7!/A|2 (3!(&,}L2 !F!(&%9}62 &%07!F!(&(9}L2%!,M( 0G!+#1                #+,T!1&(9!(s-7& }C,n#1                /& 0/)3!+&T.!/&)A!(s!1J!/&(r!(J.!/!(R..!/}!  !/&%.-/!7C2 +!+# ,T+0f& 0/)3!+&T.!/&(9.!/!?J& !/!2}6ES( !/&%.-/&,C2 +!G&,!(s-/K&5!(s-5s-;& }L,3!/!1J0>!+M(e0B!+M(Z0I!+M(p0[!+M(T0U!;07! 08!%0/)3!8!/!U.#   -W!/![.#   -a#2 %()5BFI,/7;O[UH-X!/!I.#   -!!/!B.#   -0#2 %()5BFI,/7;O[UH--#2 %(),/7;5BFIO[UH!f#G#+  !8!>.-8!X!-#28?>+12G@N]YEfWaX!f#G#+  !8!>.-8!W!a#28?>+N]YE12G@fWaX-W!!!0#28?>+N]YE12G@fWaX-a#2 %(),/7;5BFIO[UH!f#G#+  !8!>.-8!W!a#28?>+12G@N]YEfWaX!f#G#+  !/&5.0/!8!>.08!7&%}70H!7&%K07!H2 ++!;!5J0;& 0/1(+&%07+(3!/!F&5}6A|2 !?&5.&!}72 & 0/!,M( 0G&5!(!2&%K-7!?!?&Xb-;c!;KJ.K-;& }6,3& 0;1(+&%0>(3!@&5.&!}72 !@!@&Xb-/c!/K08&%0/)3!/->&%.-/!1J&5}L2%!8!>J!;}C2 ++!+#1                #+,T!>&%K!@J!@&XbA!7!?J!?&XbA.05(3!(& }C2 !2& }C2 & 0;& 07)3!7!@J!5K0B& 08)3!B!8!?J.0I& 0/)3!+&T.!;.!/!I.}!  !;&%.0;!/&%.-/!(C2 +!8&%.-8!2C2 +!7&%.-7!>C2 +!+# ,T0f+!G&@!1sK!>s-8& }L,3!>!1J0B!>!@J0I!%!5.0/!80;! 07)3!7!/#   !f#G#+  !/!I.0/!7!B.07!;&%}705!;&%K0;!52 ++!8!>J0;& 0/1%+!,M( 0G(3!7&%c!(&,C}*2 !2&,}62 !G&,}62 !?&)J0)!?&%90,!2&,K08& 0/)3! !8!/!/&,.-(!2}LE-/&(9.07!%!/!?J.0/!G0;)3!;&)~J,3!7!;&})}*!1J.07!/!;&(9.&5K0/+!7!/#   -f!/!?.#   -W#2 %()5BFI,/7;O[UH-a!,!/.#   -X!)!/.#   -!#2 %()5BFI,/7;O[UH-0#2 %(),/7;5BFIO[UH#+  !7!1.-7!a!0#28?>+12G@N]YEfWaX#+  !7!1.-7!f!W#28?>+N]YE12G@fWaX-f!X!!#28?>+N]YE12G@fWaX-W#2 %(),/7;5BFIO[UH#+  !7!1.-7!f!W#28?>+12G@N]YEfWaX#+  !/&5.0/!7!1.07!;&,}L0>!;&,K0;!>2 +!(-/!2}62 +1(+!O,3& 0/1%+!7!G&%}G}*&%C,3& 0/1%+!2&d }6,3& 0/1%+!(&,}L,3& 0/1%+!(&%9!?}L,3& 0/1%+!(&(9!?}6,3& 0/1%+!?!(!GJ}6,3& 0/1%+! 07!%08& 0/}Y &5K->#1                #+, !?&(9!(s-5& }C,n#1                /)3!/!>.!/&)A!(s!?J!/&(r!(J.!/!(R.}!  !/&%.-/!5C2 +!># , +0f&,!(s0/!2&5!(s-[s->& }L,3!/!?J0B!1&)J0U!1&%90H!G&(}.0]!G&,}.0Y!>0/)3!/05!8!B.-/!B.-E!B.0I(3!G& }C2 !7!8#   !f#G-W!/#   !f#G-a#2 %()5BFI,/7;O[UH-X!E#   !f#G-!!I#   !f#G-0#2 %()5BFI,/7;O[UH--#2 %(),/7;5BFIO[UH#+  !]2 !7!1.!X!-#28?>+12G@N]YEfWaX#+  !G&)}.2 !7!H.!W!a#28?>+N]YE12G@fWaX-W!!!0#28?>+N]YE12G@fWaX-a#2 %(),/7;5BFIO[UH#+  !Y2 !7!U.!W!a#28?>+12G@N]YEfWaX#+  +!7&5.07!5&%K0/!B!I.08!5&%}L2 ++!>![J0/+!)!2!/K-2S( !,!G!;K-7S( !%!/!?J.!;!@J.08! !/!NJ.!;!1J.0;(3!O2 !(!?C2 !+!,M(8S(8!+!,}1( }-) !;!8!F!+5~K(1%+(3!O2 !?2 !F&5}62 !7& }C2%!F&5K0 !(&%K#@#1 %(),/7;8?>+12G@#P0f!F&B}k,3)3!8#   !f#G0W& 0/)3!/!;.!W#+  !/&5.-/! }.2 +! !;.!W#+  !8!@.08!;!1.0;!7&%}L0%!7&%K07!%2 1)+ +)3! !;.!8#   !f#G#+  !8!@.08!;!1.0;!7&%}70%!7&%K07!%2 +1%+!2!7!2&8}6!7!2}LA- E-/& }C2 !N!1! E0%!?!@! E07!,!)! E0 )3!+! M(8-)S(M! }1( 0}Y!+!)S(N!+!}Y}-)!!+!}Y}-)5!;!8!(!+&5.5~K(!7!8.08!%!;.0;!/&%}L0)!/&%K0/!)2 ++!+&3K}8 +~);%,6(3!(&5P,3!)M( -,& }C2%!(&5K0/!)M(807!)M(,0)!(&5C0;)3& 0(!;,3)3! !(.!%!(.#   #+  !(&5.-(!/}62 ++! !/.!%!/.#   #+  !%!7.0%! !).0 !,&%}L0(!,&%K0,!(2 +1%+!(&8P,3!)M(80/!)M(,07!)M( 0,(3!(&8C2 !,&,}62 )3! !%}1  }-  ! !7.- !%!/.-%}1  }-  ! !7.- !%!/.-%}1  }-  ! !7.- !%!/.-%}1  }-  !%!/.0%! !7.0 !,&;}70)!,&,K0,!)2 ++!,& }C2%!(&8K0()3! !%}1  }-  ! !(.!%!(.}1  }-  !%!/.0%! !7.0 !,&%}70)!,&%K0,!)2 +1%+!(&,P,3!)M(80/!)M(,07!)M( 0,(3!(&,C2 !,&,}62 )3! !%M  S  ! !7.- !%!/.-%M  S  ! !7.- !%!/.-%M  S  ! !7.- !%!/.-%M  S  !%!/.0%! !7.0 !,&;}70)!,&,K0,!)2 ++!,& }C2%!(&,K0()3! !%M  S  ! !(.!%!(.M  S  !%!/.0%! !7.0 !,&%}70)!,&%K0,!)2 +1%+!)M(80/!)M(,07!)M( 0,!(&(P,3(3!(&(C2 !,&,}62 )3! !%}A  }M  ! !7.- !%!/.-%}A  }M  ! !7.- !%!/.-%}A  }M  ! !7.- !%!/.-%}A  }M  !%!/.0%! !7.0 !,&;}70)!,&,K0,!)2 ++!,& }C2%!(&(K0()3! !%}A  }M  ! !(.!%!(.}A  }M  !%!/.0%! !7.0 !,&%}70)!,&%K0,!)2 +1%+!,&,P,3)3! !%}5  }!  ! !7.- !%!/.-%}5  }!  ! !7.- !%!/.-%}5  }!  ! !7.- !%!/.-%}5  }!  !%!/.0%! !7.0 !,&;}70(!,&,K0,!(2 ++!,& }C2 )3! !%}5  }!  !%!/.0%! !7.0 !,&%}70(!,&%K0,!(2 +++~:%%(6}Y &3.-1}8 !?& }L,3)3!1!/S(e!1!8S(T!1!/S(!!1!8S(5!1!,S(Z!1!)S(p!1!;S(~g!1!7S(M!1!1}1(p}-)N!1!1}1(M}-)8! !%!(!1&N.!1&8.5~C(!%!+.0%! !>.0 !?&%}702!?&%K0?!22 ++!1&3K}8 +zN)+n76%}W}Y &4u K-I}8 !)!%&(9-[.0O(n(3! |,3!%|2%!I&45.05!)0B#1  4:  4:  4:  4:-/0;!,0F)3!F#   01!5!B#   -8&>#}E%#1=X  =X  =X  =X  #P#+  !F#  502!5!B#  5-?&>#}E%#1=X  =X  =X  =X  #P#+ T!F#  !0G!5!B#  !->&>#}E%#1=X  =X  =X  =X  #P#+ }#!F#  T0@!5!B#  T-+&>#}E%#1=X  =X  =X  =X  #P#+ }O%!7!1#1***6***6***6***6#P#};%!2#1***6***6***6***6#P#};%!G#1***6***6***6***6#P#};%!@#1***6***6***6***6#P#};%07!5&d%.05!F&3K0F!+!>!?!/!8#};%#};%#};%#};%0/!+!>!?!;!8#}x%#}x%#}x%#}x%0;!B&3K-B!OC2 +!;#~J1(+!%|2 !)05#1  4:  4:  4:  4:-/0;!,0B)3!7!B#   #1***6***6***6***6#P#};%!B#  5#1***6***6***6***6#P#};%!B#  !#1***6***6***6***6#P#};%!B#  T#1***6***6***6***6#P#};%07!B&3K0B!/!5#   -8#};%!5#  5-?#};%!5#  !->#};%!5#  T-+#};%0/!;!8#}x%!?#}x%!>#}x%!+#}x%0;!5&3K-5!OC2 +!;#~J1%+#1  4:  4:  4:  4:0/#1**6d**6d**6d**6d+0;(6!/!/!/#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#E -5& P,3!7!7!7#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#X 0U!;!;!;#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#E 0B!)1%+!%&,}k,3!%&(r0F& 05)3!I!5&,9-B.#1***6***6***6***6!)!B.#   #P#+, !5&%.-5!FC2 ++!I![.0O(n(3! |,3!%|2%#1                0/!I-5&45.0B#1  4:  4:  4:  4:-70;!,0F)3!F#   01!B!5#   -8&>#}E%#1=X  =X  =X  =X  #P#+  !F#  502!B!5#  5-?&>#}E%#1=X  =X  =X  =X  #P#+ T!F#  !0G!B!5#  !->&>#}E%#1=X  =X  =X  =X  #P#+ }#!F#  T0@!B!5#  T-+&>#}E%#1=X  =X  =X  =X  #P#+ }O%!/!1#1***6***6***6***6#P#};%!2#1***6***6***6***6#P#};%!G#1***6***6***6***6#P#};%!@#1***6***6***6***6#P#};%0/!B&d%.0B!F&3K0F!+!>!?!7!8#};%#};%#};%#};%07!+!>!?!;!8#}x%#}x%#}x%#}x%0;!5&3K-5!OC2 +!;#~J1(+!%|2 #1                0/!I05#1  4:  4:  4:  4:-70;!,0B)3!/!B#   #1***6***6***6***6#P#};%!B#  5#1***6***6***6***6#P#};%!B#  !#1***6***6***6***6#P#};%!B#  T#1***6***6***6***6#P#};%0/!B&3K0B!7!5#   -8#};%!5#  5-?#};%!5#  !->#};%!5#  T-+#};%07!;!8#}x%!?#}x%!>#}x%!+#}x%0;!5&3K-5!OC2 +!;#~J1%+#1                0/#1  4:  4:  4:  4:07#1**6d**6d**6d**6d+0;!/!/!/#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#X 0U!7!7!7#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#E 05!;!;!;#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#E 0B!I+0F(3(3!B&***n}72 !5&***}l;}72 !U!5&444}I)K-5!B&~A44}I).-B!5!B}7E~D}/   p~c}/  4:~W~c}/  ~=h}]|2 ! !I&45.!%!(!F!F!,!U5~:(1%+!%&(r0O! !I&45.!%!(!F(6!%&,}k,3& 05#1                -/0;)3!5&,9-B!I&4}  ..!B!F.#   -7#1***6***6***6***6#}0%#1**6***6***6***6*#}P#1***6***6***6***6!7#1  4d  4d  4d  4d#}0%#~*%!,!B.#   -8#}4%#P#1***6***6***6***6#}0%#1***}T***}T***}T***}T#}P#P!8#P-8#+, !7!7#1  4   4   4   4 #}P#P!;#l0;!/!8#1***6***6***6***6#P#};%0/!5&%.-5!OC2 +!F!;#~X|2%Y& 05)3!5&,9-B!I&43K-[.!B!F.#   -7#~*%#1  4}t  4}t  4}t  4}t#}0%!7!7#1  4   4   4   4 #}P#}2-7#+, !I&45.!5&TJ.!7&>#}E%#1=X  =X  =X  =X  #P#+, !5&%.-5!OC2 +![1%+#1                0/!F+!I&4}  .!/!/!/#28?>+12G@N]YEfWaX#};%-/!/!/#2,/7;12G@O[UHfWaX#};%#X 5~:(!%&,}.2 #1   })   })   })   })#1  46  46  46  46! &%}G- E0;#1   e   e   e   e#1  4:  4:  4:  4:! E08& 0B)3!(!B&,9- .-5!5#   !8! !F.#   -/! !,.#   -7#1***6***6***6***6#P#}%%#1  46  46  46  46#}M!/#1  4d  4d  4d  4d#}0%!7#}Z#1                #:!;#P#l!/#1  4:  4:  4:  4:#}-#}2!I&4}  .! .# , !7#&#}2#+  !B&%.-B!OC2 ++(3!)!F}G2 !%&,}.2 !%&(r0%& 05)3!(!5&,9- .-F! !).#   -7#1****************#}0%#1**6***6***6***6*#}P! !,.#   -/#i!/#V-;#P#1                !7#1   4   4   4   4#P!;!/#1   :   :   :   :#}4%-/#i!/#&#l#}2!F#   #l#l#+  !5&%.-5!%C2 ++!I&4u .}8 +}rp);n,6%})}Y &40K-F}8 (3! |,3!%!(&(r&TJ.0B!(&,}.- |,3!%0@!705)3!5&8.#}]  0+!@M(1#  } ^)02!@M(8#  } ^)0G!@!/#   ->&H#}o%-1#y%!@M( #  } ^)-?!@M(,#  } ^)-8#28?>+12G@N]YEfWaX#=%!>#1*:  *:  *:  *:  #P->#y%!?!8#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!5#}]  #D#L%-?#+,5!@!1!1#28?>+12G@N]YEfWaX#y%!G!2#28?>+12G@N]YEfWaX#=%!>!>#28?>+12G@N]YEfWaX#y%!G!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!+#D#L%-8#+,!!@!?#1      }@V      }@V#=%!8#1      }@V      }@V#=%#2 %()8?>+5BFIN]YE&)#}p%#1zX  zX  zX  zX  #P#+  !5&N.#}]  0+!@M(e#  } ^)02!@M(Z#  } ^)0G!@!/#  5->&H#}o%-1#y%!@M(T#  } ^)-?!@M(p#  } ^)-8#28?>+12G@N]YEfWaX#=%!>#1*:  *:  *:  *:  #P->#y%!?!8#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!5&5.#}]  #D#L%-?#+,3!@!1!1#28?>+12G@N]YEfWaX#y%!G!2#28?>+12G@N]YEfWaX#=%!>!>#28?>+12G@N]YEfWaX#y%!G!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!+#D#L%-8#+,l!@!?#1      }@V      }@V#=%!8#1      }@V      }@V#=%#2 %()8?>+5BFIN]YE&)#}p%#1zX  zX  zX  zX  #P#+ T!5&M.#}]  0+!@M(J#  } ^)02!@M(}H#  } ^)0G!@!/#  !->&H#}o%-1#y%!@M(}##  } ^)-?!@M(}:#  } ^)-8#28?>+12G@N]YEfWaX#=%!>#1*:  *:  *:  *:  #P->#y%!?!8#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!5&!.#}]  #D#L%-?#+,o!@!1!1#28?>+12G@N]YEfWaX#y%!G!2#28?>+12G@N]YEfWaX#=%!>!>#28?>+12G@N]YEfWaX#y%!G!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!+#D#L%-8#+,4%!@!?#1      }@V      }@V#=%!8#1      }@V      }@V#=%#2 %()8?>+5BFIN]YE&)#}p%#1zX  zX  zX  zX  #P#+ }#!5&Z.#}]  0+!@M(~l%#  } ^)02!@M(}@%#  } ^)0G!@!/#  T->&H#}o%-1#y%!@M(}O%#  } ^)-?!@M(~c%#  } ^)-8#28?>+12G@N]YEfWaX#=%!>#1*:  *:  *:  *:  #P->#y%!?!8#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!5&T.#}]  #D#L%-?#+,^%!@!1!1#28?>+12G@N]YEfWaX#y%!G!2#28?>+12G@N]YEfWaX#=%!>!>#28?>+12G@N]YEfWaX#y%!G!2#2 %(),/7;5BFIO[UH#L%-8!8!8#1^}m}c%}l~ L_^}m}c%}l~ L_#=%#L%#1{};Uw~G}W#:{};Uw~G}W#:#=%#L%#=%!+#D#L%-8#+,}b%!@!?#1      }@V      }@V#=%!8#1      }@V      }@V#=%#2 %()8?>+5BFIN]YE&)#}p%#1zX  zX  zX  zX  #P#+ }O%!5&3K05!/&3K0/!@&d%.-@!BC2 ++! 2%!;~+hqqqqqa}Y{xh     3x{^-IhO}0C~_~=O 3xh      =:^#O01!Ih}L}l}W}J}l}i5dxhZ~V}o~p}_~T 3^#O0+!F0@!)0/)3!/!+!%# ,5-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M( #> } u)!%M(,#> } u)#2 %(),/7;5BFIO[UH#}T%#L%->#}>!+!%# ,!-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(8#> } u)!%M(1#> } u)#2 %(),/7;5BFIO[UH#}T%#L%-?#}>#2 %(),/7;5BFIO[UH-8#+  !@!8!1!>#L%#}>!1!?#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}!  !/!+!%# ,3-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(T#> } u)!%M(p#> } u)#2 %(),/7;5BFIO[UH#}T%#L%->#}>!+!%# ,l-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(Z#> } u)!%M(e#> } u)#2 %(),/7;5BFIO[UH#}T%#L%-?#}>#2 %(),/7;5BFIO[UH-8#+ 5!@!8!1!>#L%#}>!1!?#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! %!/!+!%# ,o-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(}##> } u)!%M(}:#> } u)#2 %(),/7;5BFIO[UH#}T%#L%->#}>!+!%# ,4%-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(}H#> } u)!%M(J#> } u)#2 %(),/7;5BFIO[UH#}T%#L%-?#}>#2 %(),/7;5BFIO[UH-8#+ !!@!8!1!>#L%#}>!1!?#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! (!/!+!%# ,^%-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(}O%#> } u)!%M(~c%#> } u)#2 %(),/7;5BFIO[UH#}T%#L%->#}>!+!%# ,}b%-8!8#1      }@V      }@V#=%-?#1}q/    }@}[}q/    }@}[#=%#k%-8!8#L%#=%!?&}R#}X%!%M(}@%#> } u)!%M(~l%#> } u)#2 %(),/7;5BFIO[UH#}T%#L%-?#}>#2 %(),/7;5BFIO[UH-8#+ T!@!8!1!>#L%#}>!1!?#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! )!@&,.0@!/&3K0/!%&d%.-%!BC2 +!(&5}.2%!(&,r0/& 0 )3!F! &(9.M( -%&~%~:mz C,3! &,90(!%&~%~:mz c0@)3!)!@}H-%&;A!(}*!%&%r&1A.&(9-5.-%M( &****;A&444}I;~J,3!%& !,!5.}R( }y!7!5.}R( 5}0(!%}R( }@Z( +!@&%K!@A-@2 ++! &%.- !/C2 +1%+!(&)9&u***;A-%,3!F&4%.-@!%.0B&>&;! &%}G-%E-5#B02&%!59#B0G&@&* !%E-%&***/.~D#I0>!%&%.~D#I01!%&6c!5K~p#I0+!@0%!705)3!%!1!+!5#   !/#   #12}l~;d2}l~;d2}l~;d2}l~;d#}0%-?#1**6 **6 **6 **6 #P#1}U,~I:}U,~I:}U,~I:}U,~I:#}0%-8#1  4_  4_  4_  4_#t%!8#1  4:  4:  4:  4:#t%#~@%-8!8!8#}4%-8!8#15}=N:5}=N:5}=N:5}=N:#}4%#1~!}1r:~!}1r:~!}1r:~!}1r:#t%#}4%#1{}SZ3{}SZ3{}SZ3{}SZ3#t%#}4%!?&H#}o%#~*%#t%#}4%#}r%#}g%#+, !%!1!+!5#  5!/#  5#12}l~;d2}l~;d2}l~;d2}l~;d#}0%-?#1**6 **6 **6 **6 #P#1}U,~I:}U,~I:}U,~I:}U,~I:#}0%-8#1  4_  4_  4_  4_#t%!8#1  4:  4:  4:  4:#t%#~@%-8!8!8#}4%-8!8#15}=N:5}=N:5}=N:5}=N:#}4%#1~!}1r:~!}1r:~!}1r:~!}1r:#t%#}4%#1{}SZ3{}SZ3{}SZ3{}SZ3#t%#}4%!?&H#}o%#~*%#t%#}4%#}r%#}g%#+,!!%!1!+!5#  !!/#  !#12}l~;d2}l~;d2}l~;d2}l~;d#}0%-?#1**6 **6 **6 **6 #P#1}U,~I:}U,~I:}U,~I:}U,~I:#}0%-8#1  4_  4_  4_  4_#t%!8#1  4:  4:  4:  4:#t%#~@%-8!8!8#}4%-8!8#15}=N:5}=N:5}=N:5}=N:#}4%#1~!}1r:~!}1r:~!}1r:~!}1r:#t%#}4%#1{}SZ3{}SZ3{}SZ3{}SZ3#t%#}4%!?&H#}o%#~*%#t%#}4%#}r%#}g%#+,3!%!1!+!5#  T!/#  T#12}l~;d2}l~;d2}l~;d2}l~;d#}0%-?#1**6 **6 **6 **6 #P#1}U,~I:}U,~I:}U,~I:}U,~I:#}0%-8#1  4_  4_  4_  4_#t%!8#1  4:  4:  4:  4:#t%#~@%-8!8!8#}4%-8!8#15}=N:5}=N:5}=N:5}=N:#}4%#1~!}1r:~!}1r:~!}1r:~!}1r:#t%#}4%#1{}SZ3{}SZ3{}SZ3{}SZ3#t%#}4%!?&H#}o%#~*%#t%#}4%#}r%#}g%#+,}#!5&3K05!/&3K0/!%&4%.-%!BC2 +)3!@!@# , -8!8#}H#}j%-8!8!8!8!8#1}3~&~/}!}3~&~/}!}3~&~/}!}3~&~/}!#}4%#1A}>IeA}>IeA}>IeA}>Ie#t%#}4%#1}u}_}:{}u}_}:{}u}_}:{}u}_}:{#t%#}4%#1}?}rb}e}?}rb}e}?}rb}e}?}rb}e#t%#}4%#1b}*}(:b}*}(:b}*}(:b}*}(:#t%#}4%#1**6:**6:**6:**6:#t%#+,5!@!@# ,!-8!8#}H#}j%-8!8!8!8!8#1}3~&~/}!}3~&~/}!}3~&~/}!}3~&~/}!#}4%#1A}>IeA}>IeA}>IeA}>Ie#t%#}4%#1}u}_}:{}u}_}:{}u}_}:{}u}_}:{#t%#}4%#1}?}rb}e}?}rb}e}?}rb}e}?}rb}e#t%#}4%#1b}*}(:b}*}(:b}*}(:b}*}(:#t%#}4%#1**6:**6:**6:**6:#t%#+,T!@!@# ,3-8!8#}H#}j%-8!8!8!8!8#1}3~&~/}!}3~&~/}!}3~&~/}!}3~&~/}!#}4%#1A}>IeA}>IeA}>IeA}>Ie#t%#}4%#1}u}_}:{}u}_}:{}u}_}:{}u}_}:{#t%#}4%#1}?}rb}e}?}rb}e}?}rb}e}?}rb}e#t%#}4%#1b}*}(:b}*}(:b}*}(:b}*}(:#t%#}4%#1**6:**6:**6:**6:#t%#+,l!@!@# ,}#-8!8#}H#}j%-8!8!8!8!8#1}3~&~/}!}3~&~/}!}3~&~/}!}3~&~/}!#}4%#1A}>IeA}>IeA}>IeA}>Ie#t%#}4%#1}u}_}:{}u}_}:{}u}_}:{}u}_}:{#t%#}4%#1}?}rb}e}?}rb}e}?}rb}e}?}rb}e#t%#}4%#1b}*}(:b}*}(:b}*}(:b}*}(:#t%#}4%#1**6:**6:**6:**6:#t%#+,o!@&4%.-@!BC2 +!>!8#2 %() %() %() %()01!F-%&4%.0@!)0/)3!/!2!1!@# , ->#}H#t%-8#}0%!8#1  3}7  3}7  3}7  3}7#}%%-?#~i%&H#}p%!@# ,5#}0%-+#1  3}7  3}7  3}7  3}7#t%-8!?!G#~u%#}0%&5#}p%#+  !%!>#1***6***6***6***6#P#1}e>}[p}e>}[p}e>}[p}e>}[p#}4%#1 3}Bp 3}Bp 3}Bp 3}Bp#t%!+#}4%#1***6***6***6***6!8#1  3}X  3}X  3}X  3}X#t%!+#}j%#P#t%#1   :   :   :   :#}/#}_%}!  !/!2!1!@# ,!->#}H#t%-8#}0%!8#1  3}7  3}7  3}7  3}7#}%%-?#~i%&H#}p%!@# ,T#}0%-+#1  3}7  3}7  3}7  3}7#t%-8!?!G#~u%#}0%&5#}p%#+ 5!%!>#1***6***6***6***6#P#1}e>}[p}e>}[p}e>}[p}e>}[p#}4%#1 3}Bp 3}Bp 3}Bp 3}Bp#t%!+#}4%#1***6***6***6***6!8#1  3}X  3}X  3}X  3}X#t%!+#}j%#P#t%#1   :   :   :   :#}/#}_%}! %!/!2!1!@# ,3->#}H#t%-8#}0%!8#1  3}7  3}7  3}7  3}7#}%%-?#~i%&H#}p%!@# ,l#}0%-+#1  3}7  3}7  3}7  3}7#t%-8!?!G#~u%#}0%&5#}p%#+ !!%!>#1***6***6***6***6#P#1}e>}[p}e>}[p}e>}[p}e>}[p#}4%#1 3}Bp 3}Bp 3}Bp 3}Bp#t%!+#}4%#1***6***6***6***6!8#1  3}X  3}X  3}X  3}X#t%!+#}j%#P#t%#1   :   :   :   :#}/#}_%}! (!/!2!1!@# ,}#->#}H#t%-8#}0%!8#1  3}7  3}7  3}7  3}7#}%%-?#~i%&H#}p%!@# ,o#}0%-+#1  3}7  3}7  3}7  3}7#t%-8!?!G#~u%#}0%&5#}p%#+ T!%!>#1***6***6***6***6#P#1}e>}[p}e>}[p}e>}[p}e>}[p#}4%#1 3}Bp 3}Bp 3}Bp 3}Bp#t%!+#}4%#1***6***6***6***6!8#1  3}X  3}X  3}X  3}X#t%!+#}j%#P#t%#1   :   :   :   :#}/#}_%}! )!%&,.0%!/&3K0/!@&4%.-@!BC2 ++!(&5}.2 !(&,r0/& 0B)3!F!B&(9.M( -%&~%~:mz C,3!B&,90(!%&~%~:mz c0@)3!)!@}H-%&;A!(}*!%&%r&1A.&(9-5.-%M( &****;A&444}I;~J,3!%! !,!5.}R( }y!7!5.}R( 5}0(!%}R( }@Z( +!@&%K!@A-@2 ++!B&%.-B!/C2 ++!F&40.}8 +F & ! !%!(!)&4%5^(+}K?)76,}))}V}Y &4,K-+}8 }Y &!K-8}8 &} u)}1) l,3)3!8!7}%h      }#:xh      =:^-1#O5}X(!7&,9->h12~i}9~j+~):!1h      }#&x}n}P)} ^)!>!8}&) hY~s}X}5Vy~n{^h     dDd^}P)}v^)!7&%.-7&4,C2 +)3!B}w-7&)9(})!7}%h      l:x-1}9Vp}h}w&*@A-7&}B;K&:}k,3!1h      =:^-2!7&}B;}.2%Y!1}905(3!7&}d8}.2 h        !5V4444444}3}Z2(Y!2!7&*@}k2(Y!5V ~Y,3}Y &5K-7h       o}P)8!7}&)8h       ox1)+!5V444444~D~E3}D2 }Y &5K-7h       5}P)8!7}&)8h       5x1(+!7& !5V%}fV4444444~1~A6}aE07+!1!1&^~.}&) -1^-G!1}=}=-1!1x-2!2x!1&~E~.}&) x&d~.}&) ^x!2!1&}%~.}&) x&}b~.}&) ^x!1&~L~.}&) x!G}9-F}w&,9&=@A->}&)} ~.^^^01!>&}v~..}1) !FV}5}f})05!7|,3(})!FV44448}sl,3!5V44444448}W_-2!1x!2^-1!1^1%+!5V4444444=:})_-2!1x-G!2^-1h      =:}F,})}Y &5K-7!7V44444448}-)8!7}&)8h      5 x}P)8h        !1h      =:^-@!G!2!1}=^!1h      =:!@}=^^^h      =_^-1!1h        QE/!1+h      5 x+1%+!5_-2!1x!2^+h}X}F~b}e}*~(}T:x}9!BV}R}f}W}-)} u)!BV%})-BV48}22 ++!8&!.}8 (3!%|2 !%&@.&oA07(3!(!)}G2 !(!,}G2 ! |,3)3& &4%!7!;K- ! &4%}kE!(!;&(9- .! !).!,5~2(!,!/&(9.0,!;&4%.-;!%}.2 1)+ +)3! &4%!7!;K-?!?&4%}kE-?!(!;&(9-8.->!)!8.-8!,5}E(|,3& !?!>!8!,5~2(+!,!/&(9.0,!;&4%.-;!%}.2 +1%+! |,3)3& &4%!7!;K- ! &4%}kE!+!)!;&(9.!,5~2(!7!;C,3!(!?&?9.!+&%&4%!7!?&;9K- ! &4%}kE&(r- ! &%~JE&,95~6(+!?&%.0?!,!/&(9.0,!;&4%.-;!%}.2 +1%+)3! &4%!7!;K-8!8&4%}kE-8!+!)!;&(9.->!,5}E(|,3& !8!+!>!,5~2(+!7!;C,3!(!?&?9.!+&%&4%!7!?&;9K-8!8&4%}kE&(r-8!8&%~JE&,95~6(+!?&%.0?!,!/&(9.0,!;&4%.-;!%}.2 ++!+&4,.}8 +}?(%6%n}Y &4,K-/}8 ! !%!(!)}R( 5}S(|,3!)#?  07& 0))3!/!)&,9.!7#+, !)&%.-)&!C2 +!,! !%!(!/& 5^(+!/&4,.}8 +~^;)26%n%}W}Y &d}w%K-/}8 (3(3! &B}.2 &)! &BK-7!7&)}kE&%.01&%08)3! !8K&5K0?#1                0F& 07(3)3(3!)!7!?!7!?}.-+E&(9.-;!8&(9.->#   !;#   #}Z!F#l!>#  5!;#  5#}Z#l!>#  !!;#  !#}Z#l!>#  T!;#  T#}Z#l-F#~X0;!;|-;!+|A2 !7&5.07!;2%1(++!,|2(! !8o2(!8&%}G,3!)}R( -Im0;)3!,-7&^^%.0,!7M(}@^%!;C2 +! !%!(!I5}S(2,!)#?  0F& 0;)3!/&= .-)!;&,9.!F#+, !;&%.-;&!C2 +!7! !%!(!)& 5^(1,+!/!)#   #+,}b}n%!8&>90G!8&(901!/&}b0.0@& 0>)3&480)! !>K-7!8g&*;~J,3!7!8s0)+!/&= .!)&(9.0?& 0;)3!?!;&%.-;&d!J.-7#1  4:  4:  4:  4:#+(T!7#1  4:  4:  4:  4:#+(!!7#1  4:  4:  4:  4:#+(5!7#1  4:  4:  4:  4:#+( !;!8C2 +!/!1S(J!/!1S(Z!/&,S(M!/&,S(}H!/!)S(}:!/Vd^44d }-(~8!/!8S(}a!/!/}1(}:}-)T!/!/}1(}a}-)!!@!(!>&(9-5.&,!/&T.!/&!.5~C(& 0?)3!/&}b}n%.!?&(9.M( -+~40I!,07)3!7-;&^^%.07!;M(}@^%!+C2 +!)!/&= .!?&d!J.-2!2&d!.-B!I5}S(|,3!+#B0F& 07)3!/&d}n%.-+!7&,9.!F#+, !7&%.-7&!C2 +!;!)!2!B!+& 5^(+!?&%.-?!8C2 +!/&,S(}6!/&d!S(N!/&,S(8!/V~R4444}h,}-(l!/!8S(}C!/!1S(h!/!)S(3!/!/}1(}C}-)5!/!/}1(3}-) !%!5.!/&= .&,!/&5.!/5~C(!>!G.->! }.2 +1)+!8!1}G07!8&%.08!7|2 ++& ! !%!(!)&4%5^(+!/&d}w%.}8 +~F[,?n,})16%}V}Y &4}  K-F}8 &u^,}&) h        Q,3)3!F&4!.(})!WV}&}fV444444~A~H:})_-Gh      =:}:,3h      =:!Gh     8=:}F2%Y+h      o3h      43!Gh      =:}FE-2!G}n~:!2}n+-2#O5}X(!F}&)}O!0G!F# ,4!0,!W}w&/9-[!2}P)u^,![!,#0 -@h}K}P~*yV~0}4:x-2h      }@3^h      }@d^-5~C}P)} ^,![!5!2}=!@h:4}P}M~:m~=ex!Gh}K}P~*yV~0}4:x^!,!,#1   (  ^&   (  ^&#L%-/!/!,#k%#k%-,#k%#0 -Gh    }/~0}4:x!,#0 -@h    }/~0}4:x!2}=!@h   5Q~8!}ex}=^!Gh   5Q~8!}ex}=^}=}P)}v^,!WV%})-WV4,}22 ++! &@.&%r&z***;A-E,3!E0[)3&4%!E!OK- ! &4%}kE0H&%&4%![![&4%}kE- ! &%~JE0N!O&%90B!)!O&,9.0Y! !O.&%90I& 0 (3(3)3!Y! &,9.#   -,#1      u:      u:#C!,#1       3       3#C!,#1      =_      =_#C#l#l#~P%|2%! &%.- !NC2 +!B!O!H.&%9}k2%)3!(!B&)9- .}&) 02! !%.(})!2!2x! !).}&) -Gh       3Q2 Yh      =:!2}n!Gh      =_Q2 Y(3!2h        }:|2 !Gh      u:}?2 !2~>1%+!2!G5} (+}P) !B&%.-B!IC2 +1%+!(!B&)9-U.0N& 0I& 0 )3!N! &,9.#   -/#1      Nd      Nd#}T%-,!,#2,/7;12G@O[UHfWaX-7&7#}E%#1u:  u:  u:  u:  #P-;#E%-]#>)u^,08!;#E -f#>)u^,0;!F&4!.! &TJ.-B!f# ,} ^,-?!]# ,} ^,->#28?>+12G@N]YEfWaX!7&O#}o%#y%-7#1}JZJ~L1Q}o}9}JZJ~L1Q}o}9#L%#=%#+,5!B!7#1  }IyV~0}4:  }IyV~0}4:#L%!?!>#2 %(),/7;5BFIO[UH#=%#+, !B!/!,#1      =*      =*#P#}|%-,!,#1 u****** u******#P-,#k%!;!8#2 %(),/7;5BFIO[UH-/#L%!,!/#L%#1      =_      =_#=%#=%#+,!! &%.- !HC2 +)3!F&4!.!I&TJ.- ! # ,5! # ,!-,!,!,#L%#L%!,!,!,!,!,!,#1f}uAf}uAm:f}uAf}uAm:#L%#1      d_      d_#=%#L%#1~W}8}.~W}8}.}[:~W}8}.~W}8}.}[:#=%#L%#1wwwwww}q_wwwwww}q_#=%#L%#1~C}J}J}J}J}J}B:~C}J}J}J}J}J}B:#=%#L%#1      } _      } _#=%#L%#1wwwwww~&:wwwwww~&:#=%#L%#=%#+,5& 0B!I&%.-I!HC2 +& 0 )3!F! &/9.-]!Y! &,9.#   -/#1   z****   z****#P-?!F&4!.! &TJ.-I# , ->!I# ,!-,#=%-7!,#1   z****   z****#P-;#1      u_      u_#L%-+!;#L%-1#=%-8!I# ,5!,!;#k%!+!,#1      u_      u_#L%#=%#L%!,!7!>#k%#k%!1!8!7#k%#k%#=%#=%#=%-7#=%#1   z****   z****#P-,#L%#+, !]!/!?#k%!,#L%!/!7!8!,#k%#=%#L%#=%#+,5! &%.- !HC2 +)3!F!B&/9.- ! # , -,#1y}{}&jC[~s3y}{}&jC[~s3#L%#1      Z}/      Z}/#=%-/&~0#}X%#1      =*      =*#P!,!/#1      Z~P      Z~P#=%-,#1  }IyV~0}f_  }IyV~0}f_#L%#=%! # ,5!,#1}JZJ~L1Q}C{}JZJ~L1Q}C{#L%#=%#=%-,!,!,#L%!,!,!,!,#1HJ~(UJ~(~5:HJ~(UJ~(~5:#L%#1BBBBBB~A:BBBBBB~A:#=%#L%#1wwwwww~m:wwwwww~m:#=%#L%#1wwwwww}q:wwwwww}q:#=%#L%#1      u:      u:#=%#L%#=%!/&,#}p%#1=)  =)  =)  =)  #P-,#E # ,^?-/!,#E(# ,^?-,#2 %(),/7;5BFIO[UH-7#L%!/!,#28?>+12G@N]YEfWaX#=%!7#=%#}T%#+,5!B&%.-B!HC2 +!%!U.0I& 0 )3!F! &/9.-U# ,50,#1****************#1                !N! &,9-B.-]#   -/#1*******6*******6#P#1      5       5 #}|%-7#W V4444444=* }DEV6V !7#W%V4444444=* }DE#a%!/#1                #~j%#P!U# , #~9%#1     !}f3     !}f3#}.#P!B!Y.-U#   -/#1      u:      u:#}6!/#1       3       3#}6!/#1      =_      =_#}6#P#P#P#}c%-f&%A|,3!]}&) 02!,(})!2!2x!U}&) -Gh       3Q2 Yh      =:!2}n!Gh      =_Q2 Y(3!2h        }:|2 !Gh      u:}?2 !2~>1%+!2!G5} (+#- 0,+!B!I.!f&(A,n!,/!N!B&8}*-U.}&) 02!,(})!2!2x!U!Y.}&) -Gh       3Q2 Yh      =:!2}n!Gh      =_Q2 Y(3!2h        }:|2 !Gh      u:}?2 !2~>1%+!2!G5} (+#-%+#+  ! &%.- !HC2 ++![&4%K0[!O&4%.-O!E}.2 ++!F&4}  .}8 +~D7(26,n}Y &4TK-/}8 ! ,3! &@.&oA01!/&}O!.0G!/&5.0@!/&}O5.05)3&4,!1!7K-,!,&4,}kE-;&)r0>!(!7&%9-?.08(n!7!1}G-2|,3& 0,#1                0B)3!,&/9-+!/&45..!8!,&,9.#   -F&2#}y%-I!F&)#~S%#1*~%*~%*~%*~%*~%*~%*~%*~%#P#1 Z Z Z Z Z Z Z Z#}^%-O#2 %5B()FI,/O[7;UH#+, !+!5.!I!O#28?N]>+YE12fWG@aX#+, !B!F#1*6*6*6*6*6*6*6*6#P#1 }I }I }I }I }I }I }I }I#}^%#}J%0B!,&%.-,!>C2 +!B#1 }3 }3 }3 }3 }3 }3 }3 }3#T1%+#1****************+#}s%|,3!;!/&45.!85~>%+!)!?.08(n!2|,3& 0,#1                0B)3!/!,&/9-+.!8!,&,9.#   -F&2#}y%-I!F&)#~S%#1*~%*~%*~%*~%*~%*~%*~%*~%#P#1 Z Z Z Z Z Z Z Z#}^%-O#2 %5B()FI,/O[7;UH#+, !+!@.!I!O#28?N]>+YE12fWG@aX#+, !B!F#1*6*6*6*6*6*6*6*6#P#1 }I }I }I }I }I }I }I }I#}^%#}J%0B!,&%.-,!>C2 +!B#1 }3 }3 }3 }3 }3 }3 }3 }3#T1%+#1****************+#}s%|,3!;!/!85~>%+&%!;!/&4!.!/&45.!/5~2(!2|,3!%!?.0;& 0,)3!;!,&,9.!,&/9-?!/&4!..# , &5#}o%!?!G.# , &5#}o%#},%#+  !,&%.-,!>C2 ++!7&4,.-7! }.2 ++!/&4T.}8 +~(%%86}Y &45K-7}8 ! ,3! &@.&oA08!7&5.0?)3&%&4,!8!/K-,!,&4,}kE-,!7!(!/&(9-;.!)!;.5~2(!/!8C,3!,&)r0;!%!/&%9.0>& 0,)3!>!,&,9.!7!,&/9-+.# , &5#}o%!?!+.# , &5#}o%#},%#+  !,&%.-,!;C2 ++!/&4,.-/! }.2 ++!7&45.}8 +}[,(+6,n}Y &4TK-,}8 &4,! &@.-/&oA-8!/&4,}kE-/,3!)}R( #I0@& 0))3!,!)&(9.!@#+, !)&,.-)!/}.2 ++! ,3!,&}O!.0>!,&}O5.0+& 0/)3&4,!8!/K-)!)&4,}kE-7&)r0?!(!/&%9-1.0;(n!/!8}G-2|,3#1                0@& 0))3!)&/9-G!,&45..!;!)&,9.#   -5&2#}y%-B!5&)#~S%#1*~%*~%*~%*~%*~%*~%*~%*~%#P#1 Z Z Z Z Z Z Z Z#}^%-F#2 %5B()FI,/O[7;UH#+, !+!G.!B!F#28?N]>+YE12fWG@aX#+, !@!5#1*6*6*6*6*6*6*6*6#P#1 }I }I }I }I }I }I }I }I#}^%#}J%0@!)&%.-)!?C2 +!@#1 }3 }3 }3 }3 }3 }3 }3 }3#T1%+#1****************+#}s%|,3!7!,&45.!;5~>%+&%!7!,&4!.!,&45.!,5~2(!2|,3!%!1.07& 0))3!7!)&,9.!)&/9-;!,&4!..# , &5#}o%!;!>.# , &5#}o%#},%#+  !)&%.-)!?C2 ++!/&4,.-/! }.2 ++!,&4T.}8 +~w%%86}Y &4TK-/}8 ! ,3! &@.&oA0?!/&}O!.0>)3&4,!?!7K-,!,&4,}kE-,!/&45.-8!(!7&%9-;.5^%!,!/!)!;.5^%&(!,!/&4!.!8!/5~2(!7!?C,3!,&)r08!%!;.0;& 0,)3!;!,&,9.!,&/9-+!/&4!..# , &5#}o%!>!+.# , &5#}o%#},%#+  !,&%.-,!8C2 ++!7&4,.-7! }.2 ++!/&4T.}8 +~(%%86}Y &45K-7}8 ! ,3! &@.&oA08!7&5.0?)3&(&4,!8!/K-,!,&4,}kE-,!7!(!/&(9-;.!)!;.5~2(!/!8C,3!,&)r0;!%!/&%9.0>& 0,)3!>!,&,9.!7!,&/9-+.# , &5#}o%!?!+.# , &5#}o%#},%#+  !,&%.-,!;C2 ++!/&4,.-/! }.2 ++!7&45.}8 +~c((;6%n}Y &4TK-/}8 &4,! &@.-,&oA-8!,&4,}kE-,,3!)}R( #I0+& 0))3!/!)&(9.!+#+, !)&,.-)!,}.2 ++! ,3!/&}O!.0?& 0,)3&4,!8!,K-)!)&4,}kE-)!/&45.-7!(!,&%9-;.5^%&(!)!/&4!.!7!/5~2(!,!8C,3!)&)r07!%!;.0;& 0))3!;!)&,9.!)&/9->!/&4!..# , &5#}o%!?!>.# , &5#}o%#},%#+  !)&%.-)!7C2 ++!,&4,.-,! }.2 ++!/&4T.}8 +m;((n(6(3(3!)}/  4:}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.!(!;.#   #+  ! &%.- !7C2 +1%+!)}/   3}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.!(!;.#   -,!,#}4%#+  ! &%.- !7C2 +1%+!)}/  33}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.!(!;.#   -,#D-/!/#L%!/#L%#}>!,!,#28?>+12G@N]YEfWaX#D-,!,#L%!,#L%#}>#2 %(),/7;5BFIO[UH#+  ! &%.- !7C2 +1%+!)}/   :}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.!(!;.#   -,#1  4*  4*  4*  4*#}-&X#}p%!,#}Z#1                #t%#~G%#+  ! &%.- !7C2 +1%+!)}/   _}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.#1      =:      =:!(!;.#   -,#1  4*  4*  4*  4*#}-&X#}p%!,#}Z#1                #t%-,#D#}K%#}U%#}>#1      =:      =:!,!,#28?>+12G@N]YEfWaX#D#}K%#}U%#}>#2 %(),/7;5BFIO[UH#+  ! &%.- !7C2 +1%+!)}/  4_}z,3! &@.&(r&}I***)A-7|2(& 0 )3!%! &,9-;.#1  4:  4:  4:  4:!(!;.#   #~@%#+  ! &%.- !7C2 +1%+!)}/   d~8,3& @+! &@.&(r&}I***)A-7|2%& 0 )3!%! &,9-;.#1      =:      =:!(!;.#   -,#D-/!/#L%#}U%#}>#1      =:      =:!,!,#28?>+12G@N]YEfWaX#D-,!,#L%#}U%#}>#2 %(),/7;5BFIO[UH#+  ! &%.- !7C2 ++&%@+&%+~s%%6&%0%(3! }/  4_}z2 ! }/   _}z2 ! }/   :}z2 ! }/  33}z2 ! }/  4:}z2 ! }/   3}z2 ! }/   d}z2 & 0%+!%+~w8((6/})! !%Z(}@^%(3!%}/    }z2 !%}/  4:}z2 !%~+07h      =:0,)3!,!7!(}%}=!(&%.-(}%}nx0,!(&)C2 +h      =:0/& 0()3!/!7!(}%}=!(&%.-(}%}nx0/!(&,C2 +!,}Jh      ^:x!/}Jh      l:x^h}2}%a},}r}Z=:xh      l:xh      l:xh      l:xh      !{^h      z{}F|2 h      =:0,& 0()3!,!7!(}%}=!(&%.-(}%}nx0,!(&)C2 +h      =:0/& 0()3!/!7!(}%}=!(&%.-(}%}nx0/!(&,C2 +h      =:0;! !,}Jh      ^:x!/}Jh      l:x^h}2}%a},}r}Z=:xh      l:xh      l:xh      l:xh      !{^hO}0C~_~=O 3xh      =:^-,}P)}O^%!,h        }?,3& 0()3!;!7!(}%}=!(&%.-(}%}nx0;!(&)C2 +h      =:0,& 0()3!,!7!(}%}=!(&%.-(}%}nx0,!(&(C2 +h      =:0/! !;h      l:x-;h      l:x-8h      l:xh      ^:xh      =:^!;h      83xh      u:x!,^-;}n}P)}h^%! !7!8h      -dxh      }b:x^!;}n}P)4^%& 0(h      =:0,)3!,!7!)}%}=!)&%.-)}%}nx0,!)&)C2 +)3!/!7!(}%}=!(&%.-(}%}nx0/!(&,C2 +!;h      =:!,}Jh      ^:x!/}Jh      l:x^h}2}%a},}r}Z=:xh      l:xh      l:xh      l:xh      !{^}=x0,& 0()3! !(&,9.-)!,!(}%h      l:xh      =:^-;!75} (x}P)8!)h      =:!;h      }#&x}n}P) !(&%.-(&48C2 +! &44%.0)& 0(h       4!75} (0;h      =_!75} (08)3!)!(&)9.&45.(})(3!(&*%}G,3! V4444444}I* }-)z~%%h      z60/1%+!)!(&)9.h        !(&H9~4~+!75} (-,!,h      o}+}FE-/}P) !;!(|2%Y+!8!/x+}P) !(&%.-(&4(C2 ++&^^%@+! V }-)}O^%&^^%+}xO);6;n%})}Y &40K->}8 (3! }&)}O^%-Ih        Q2 !)!%&(9.0+!%,n!>&4%.0/!)07#1****************0F)3!/!7#   -5&O#}E%#1z@  z@  z@  z@  #P#+ 5!/!5&?#}E%#1=:  =:  =:  =:  #P#+  !/!7#  5-1&O#}E%#1z@  z@  z@  z@  #P#+ T!/!1&?#}E%#1=:  =:  =:  =:  #P#+ !!/!7#  !-G&O#}E%#1z@  z@  z@  z@  #P#+ l!/!G&?#}E%#1=:  =:  =:  =:  #P#+ 3!/!7#  T-2&O#}E%#1z@  z@  z@  z@  #P#+ o!/!2&?#}E%#1=:  =:  =:  =:  #P#+ }#!B#1***6***6***6***6!5#P-5#}r%#1***6***6***6***6!1#P-1#}r%#1***6***6***6***6!G#P-G#}r%#1***6***6***6***6!2#P-2#}r%0B!F!5#1****************#}0%#}x%!1#1****************#}0%#}x%!G#1****************#}0%#}x%!2#1****************#}0%#}x%0F!/&4%.0/!7&3K-7!+C2 +!B#1  46  46  46  46#&!F#1**6 **6 **6 **6 #}!#l/#1                +#~X2 (3!%|2 ! #>)}h^%0B! #>)4^%0F!I#O05! &44%.0;!>&4%.0/!>08!)07!(0?)3!?!B#1*X  *X  *X  *X  !7#   #P-1#y%! !/M( .#   -G! !/M(,.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!G!2#28?>+12G@N]YEfWaX!;!/M(5.#>  !;!/M(O.#>  #2 %(),/7;5BFIO[UH#L%#L%-G#}>!B!1!1#28?>+12G@N]YEfWaX#y%! !/M(8.#   -1! !/M(1.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!1!2#28?>+12G@N]YEfWaX!;!/M(N.#>  !;!/M(f.#>  #2 %(),/7;5BFIO[UH#L%#L%-1#}>#2 %(),/7;5BFIO[UH-2#+  !8!2!5!G#L%#}>!5!1#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}!  !?!B#1*X  *X  *X  *X  !7#  5#P-1#y%! !/M(!.#   -G! !/M(}8.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!G!2#28?>+12G@N]YEfWaX!;!/M(T.#>  !;!/M(p.#>  #2 %(),/7;5BFIO[UH#L%#L%-G#}>!B!1!1#28?>+12G@N]YEfWaX#y%! !/M(M.#   -1! !/M(~g.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!1!2#28?>+12G@N]YEfWaX!;!/M(Z.#>  !;!/M(e.#>  #2 %(),/7;5BFIO[UH#L%#L%-1#}>#2 %(),/7;5BFIO[UH-2#+ 5!8!2!5!G#L%#}>!5!1#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! %!?!B#1*X  *X  *X  *X  !7#  !#P-1#y%! !/M(3.#   -G! !/M(h.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!G!2#28?>+12G@N]YEfWaX!;!/M(l.#>  !;!/M(}D.#>  #2 %(),/7;5BFIO[UH#L%#L%-G#}>!B!1!1#28?>+12G@N]YEfWaX#y%! !/M(}6.#   -1! !/M(}C.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!1!2#28?>+12G@N]YEfWaX!;!/M(}a.#>  !;!/M(~8.#>  #2 %(),/7;5BFIO[UH#L%#L%-1#}>#2 %(),/7;5BFIO[UH-2#+ !!8!2!5!G#L%#}>!5!1#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! (!?!B#1*X  *X  *X  *X  !7#  T#P-1#y%! !/M(}#.#   -G! !/M(}:.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!G!2#28?>+12G@N]YEfWaX!;!/M(o.#>  !;!/M(9.#>  #2 %(),/7;5BFIO[UH#L%#L%-G#}>!B!1!1#28?>+12G@N]YEfWaX#y%! !/M(}H.#   -1! !/M(J.#   -2#2 %(),/7;5BFIO[UH#L%-@!F!@#=%#L%#=%!1!2#28?>+12G@N]YEfWaX!;!/M(}3.#>  !;!/M(}).#>  #2 %(),/7;5BFIO[UH#L%#L%-1#}>#2 %(),/7;5BFIO[UH-2#+ T!8!2!5!G#L%#}>!5!1#L%#}>#2 %(),/7;5BFIO[UH#}-#}_%}! )!?&3K0?!8&,.08!/&4%.0/!7&3K-7!+C2 +!%&5}.2 !%&,r08& 07)3!>!7&(9.M( - &~%~:mz C,3!7&,90?! &~%~:mz c0/)3!(!/}H- &;A!?}*! &%r&1A.&(9- .-%M( &****;A&444}I;~J,3!%& ! !).}R( }y! !,.}R( 5}0(!%}R( }@Z( +!/&%K!/A-/2 ++!7&%.-7!8C2 ++&%08+!>&40.}8 !8+m7,/})/n)6%}V}Y &!K-@}8 !(~+07(3!%~+-;}9-5V*******;}sl,3h      z60,!7!5Vp}h}w&*;K}xx-)!)~2}?2%!)}Jh     3~%3}:,3h      =6h        !)h        }:E0,1(+!)}I(&*;.}EVp}f_0,1%+h      z60,!(}/    }]2 !(}/  o&}>2 !7h      !3x-)!)~2}?2 !70/!;0))3!/~2!/}?,3!/!/^0/!)!)~>~!~+-)!)xQ2%1(++!/&~I!)}9V44444448~R~=}wK}%xh     4}L3}:2 h      =:0,!/}I(-2& }C2 )3!)!,x0,!2&%}70G!2&%K02!G2 ++(3!,}9V********* }sV~A444444z* }D2 !;!75} (-,h      4S}F2 !,h      =C}:2 !,!,}9V4443}WV44446}s_-)}=}J!)h      !{x}:2 !@!;#O!)#-%5}X(h 5    =:h u****}K:#1              =:!7#- -8!@# , -?#L%-1#0 !1#0%}=!?#1                #L%!8!@# ,5#L%#=%!8!8#1   (  ^&   (  ^&#L%->!>!8#k%#k%-8#k%->!?!?#1   (  ^&   (  ^&#L%-+!+!?#k%#k%-?#k%-+#L%!8!+#L%!>!?#L%!8!?#L%!1#k%#=%#=%#=%#=%-8#0 !8#0%}=^h        }:E!)x0,+!@&!.}8 (}W!,~!! |2 Y!,}9Vp}h}w&*;K-2&@&* ! &%}G- E-G}L,3}/   })}/  46! E1%+!2&%!GK-G!2!G}LE-2!GK&>&;! E- 9!,! !2K&*;.}EVp}f_x~:}I).&59~4++}m%(%n(6(3(3! &@.-,&oA-)! }7,3!%! &(9- .!,&(9&3A! K5}T(1%+!)2 1%+!%!)&(9.0 )3!%#   !(#}0%!%#  5#}0%!%#  !#}0%!%#  T#}0%0(!%&3K-%! C2 ++!(#E !(#E%.!(#E(.!(#E).+~;(()6%n&~E}b/}1) l,3&%0))3!)&)9!)}H}E!)&%K!)A&)9&} ^/.}1) V8}f~R}-)} ^/!)&%.-)&4(C2 ++(3(3! &@.-)&oA-,! }7,3!(! &(9- .!)&(9&3A! K5}T(1%+!%0)!,|2%+!(!,&(9.0 !%0))3!)!7!(#   !(#  5#},%!(#  !!(#  T#},%#j#Q#}:-,&*%A-/&)9#()} ^/#}^%#+  !)!/i&%9.-)!,&8r-,&)9&} ^/.#() !7#}^%#18 8 8 8 8 8 8 8 #}^%#+  !)!,i&%9.0)!7#15 5 5 5 5 5 5 5 #}^%07!(&3K-(! C2 ++!)!%K&%b+}{%()n%6! &@.&(r&}I***)A-?,3!,#B08!/#B0;& 0 )3!%! &,9-,.!8!)! &)9.#,  #}0%-7#+  !(!,.!7!;!7#212G@5BFIO[UHN]YE#~i%#+  !70;! &%.- !?C2 +++}c%((n%6! &@.&(r&}I***)A-7,3!)#B0/& 0 )3!%! &,9-).!(!).#   -,#1                !,#212G@5BFIO[UHN]YE#}0%-,#1                !,#28?>+12G@5BFIO[UH#}0%-,!/#}0%#+  !/!,!,#212G@12G@12G@12G@#}0%0/! &%.- !7C2 +++}! ! &@.&oA- ,3! !%.0 )3!%!(#   #Q#+  !(&5.0(!%&5.-%! C2 +++J%%n! &@.&oA- ,3! !%.0 )3!%!(#   -)&;#J!)#1                #}8#1%%%%%%%%%%%%%%%%#P#l#+  !(&5.0(!%&5.-%! C2 +++}e ! &%9&a.&}#A- ,3! !%.0 )3!%!(#   #~A%#+  !(&5.0(!%&5.-%! C2 +++o%%n! &%9&a.&}#A- ,3! !%.0 )3!%!(#   -)&@#~S%!)#1                #~0#1% % % % % % % % #P#l#+  !(&5.0(!%&5.-%! C2 +++}F ! &%9&a.&}#A- ,3! !%.0 )3!%!(#   #1                #~0#1% % % % % % % % #P#+  !(&5.0(!%&5.-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #}=%#+  !%!(#  5#}=%#+ 5!%!(#  !#}=%#+ !!%!(#  T#}=%#+ T!(&3K0(!%&3K-%! C2 +++}E(%%n! &(9&e.&3A- ,3! !%.0 )3!%!(#   -)&X#}o%!)#1                #Z#1%   %   %   %   #P#l#+  !%!(#  5-)&X#}o%!)#1                #Z#1%   %   %   %   #P#l#+ 5!%!(#  !-)&X#}o%!)#1                #Z#1%   %   %   %   #P#l#+ !!%!(#  T-)&X#}o%!)#1                #Z#1%   %   %   %   #P#l#+ T!(&3K0(!%&3K-%! C2 +++*% ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #1                #Z#1%   %   %   %   #P#+  !%!(#  5#1                #Z#1%   %   %   %   #P#+ 5!%!(#  !#1                #Z#1%   %   %   %   #P#+ !!%!(#  T#1                #Z#1%   %   %   %   #P#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #~(%#+  !%!(#  5#~(%#+ 5!%!(#  !#~(%#+ !!%!(#  T#~(%#+ T!(&3K0(!%&3K-%! C2 +++~D(%%n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)&:#~3%!)#1                #~-%#1%       %       #P#l#+  !%!(#  5-)&:#~3%!)#1                #~-%#1%       %       #P#l#+ 5!%!(#  !-)&:#~3%!)#1                #~-%#1%       %       #P#l#+ !!%!(#  T-)&:#~3%!)#1                #~-%#1%       %       #P#l#+ T!(&3K0(!%&3K-%! C2 +++},( ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #1                #~-%#1%       %       #P#+  !%!(#  5#1                #~-%#1%       %       #P#+ 5!%!(#  !#1                #~-%#1%       %       #P#+ !!%!(#  T#1                #~-%#1%       %       #P#+ T!(&3K0(!%&3K-%! C2 +++K ! &(9&e.&3A- ,3! !%.0 )3!%!(#   #~_%#+  !%!(#  5#~_%#+ 5!%!(#  !#~_%#+ !!%!(#  T#~_%#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #~_%#+  !%!(#  5#~_%#+ 5!%!(#  !#~_%#+ !!%!(#  T#~_%#+ T!(&3K0(!%&3K-%! C2 +++~))%%n! &(9&e.&3A- ,3! !%.0 )3!%!(#   -)#1                #h#1  4:  4:  4:  4:#P!)#1                #}/#1  4_  4_  4_  4_#P#l!)!)#V!)#P#l#+  !%!(#  5-)#1                #h#1  4:  4:  4:  4:#P!)#1                #}/#1  4_  4_  4_  4_#P#l!)!)#V!)#P#l#+ 5!%!(#  !-)#1                #h#1  4:  4:  4:  4:#P!)#1                #}/#1  4_  4_  4_  4_#P#l!)!)#V!)#P#l#+ !!%!(#  T-)#1                #h#1  4:  4:  4:  4:#P!)#1                #}/#1  4_  4_  4_  4_#P#l!)!)#V!)#P#l#+ T!(&3K0(!%&3K-%! C2 +++s ! &)9&z .&46A- ,3! !%.0 )3!%!(#   #~e%#+  !%!(#  5#~e%#+ 5!%!(#  !#~e%#+ !!%!(#  T#~e%#+ T!(&3K0(!%&3K-%! C2 +++s ! &,9&=%.&4}VA- ,3! !%.0 )3!%!(#   #~e%#+  !%!(#  5#~e%#+ 5!%!(#  !#~e%#+ !!%!(#  T#~e%#+ T!(&3K0(!%&3K-%! C2 +++}r)%%n! &)9&z .&46A- ,3! !%.0 )3!%!(#   -)#1                #}L#1      =:      =:#P!)#1                #}.#1      =_      =_#P#l!)!)!)#}6#P#l#+  !%!(#  5-)#1                #}L#1      =:      =:#P!)#1                #}.#1      =_      =_#P#l!)!)!)#}6#P#l#+ 5!%!(#  !-)#1                #}L#1      =:      =:#P!)#1                #}.#1      =_      =_#P#l!)!)!)#}6#P#l#+ !!%!(#  T-)#1                #}L#1      =:      =:#P!)#1                #}.#1      =_      =_#P#l!)!)!)#}6#P#l#+ T!(&3K0(!%&3K-%! C2 +++~1%%(6! &@.&oA- ,3! !%.07!/&6c- &(9&5A0/! &)9&5A0;! &,9&5A0 )3!%!,#   !)#   !(#   #1                #}Y#}2#+  !,!/.0,!)!;.0)! !(.0(!%&5.-%!7C2 +++~7%(%n(6! &%9&a.&}#A- ,3!/&6c&)9&!A0;!/&,9&6c-/&!A08!/&5A0/! !%.0 )3!%!,#   !)#   !(#   #1                #}Y-7!7#2 5%B(F)I,O/[7U;H#}2#+  !%!,#  5!)#  5!7!7#28N?]>Y+E1f2WGa@X#}2#+ 5!,!;.0,!)!8.0)!(!/.0(!%&!.-%! C2 +++~F(((n(6! &(9&e.&3A- ,3!/&,9&6c-8&d A0?!/&6c&/9&d A0/!8&5A08! !%.0 )3!%!,#   !)#   !(#   #1                #}Y-7!7#2 5%B(F)I,O/[7U;H-;!;#2 %5B()FI,/O[7;UH#}2#+  !%!,#  5!)#  5!;!;#28?N]>+YE12fWG@aX#}2#+ 5!%!,#  !!)#  !!7!7#28N?]>Y+E1f2WGa@X-7!7#2 %5B()FI,/O[7;UH#}2#+ !!%!,#  T!)#  T!7!7#28?N]>+YE12fWG@aX#}2#+ T!,!?.0,!)!/.0)!(!8.0(!%&3K-%! C2 +++~-,()n(6! &)9&z .&46A-?,3!/&6c- &/9&4%A0/! &79&4%A0>! &,9&5A0 !%!?.0?)3!%!,#   !)#   !(#   #1                #}Y-7!7#2 5%B(F)I,O/[7U;H-;!;#2 %5B()FI,/O[7;UH-8!8#2 %()5BFI,/7;O[UH#}2#+  !%!,#  5!)#  5!8!8#28?>+N]YE12G@fWaX#}2#+ 5!%!,#  !!)#  !!;!;#28?N]>+YE12fWG@aX-;!;#2 %()5BFI,/7;O[UH#}2#+ !!%!,#  T!)#  T!;!;#28?>+N]YE12G@fWaX#}2#+ T!%!,#  3!)#  3!7!7#28N?]>Y+E1f2WGa@X-7!7#2 %5B()FI,/O[7;UH-;!;#2 %()5BFI,/7;O[UH#}2#+ 3!%!,#  l!)#  l!;!;#28?>+N]YE12G@fWaX#}2#+ l!%!,#  }#!)#  }#!7!7#28?N]>+YE12fWG@aX-7!7#2 %()5BFI,/7;O[UH#}2#+ }#!%!,#  o!)#  o!7!7#28?>+N]YE12G@fWaX#}2#+ o!,!/.0,!)!>.0)! !(.0(!%&4%.-%!?C2 +++}K8(,n(6! &,9&=%.&4}VA->,3!/&6c- &79&4(A0/! &;9&4(A0+! &,9&5A0 !%!>.0>)3!%!,#   !)#   !(#   #1                #}Y-;!;#2 5%B(F)I,O/[7U;H-7!7#2 %5B()FI,/O[7;UH-8!8#2 %()5BFI,/7;O[UH-?!?#2 %(),/7;5BFIO[UH#}2#+  !%!,#  5!)#  5!?!?#28?>+12G@N]YEfWaX#}2#+ 5!%!,#  !!)#  !!8!8#28?>+N]YE12G@fWaX-8!8#2 %(),/7;5BFIO[UH#}2#+ !!%!,#  T!)#  T!8!8#28?>+12G@N]YEfWaX#}2#+ T!%!,#  3!)#  3!7!7#28?N]>+YE12fWG@aX-7!7#2 %()5BFI,/7;O[UH-8!8#2 %(),/7;5BFIO[UH#}2#+ 3!%!,#  l!)#  l!8!8#28?>+12G@N]YEfWaX#}2#+ l!%!,#  }#!)#  }#!7!7#28?>+N]YE12G@fWaX-7!7#2 %(),/7;5BFIO[UH#}2#+ }#!%!,#  o!)#  o!7!7#28?>+12G@N]YEfWaX#}2#+ o!%!,#  4%!)#  4%!;!;#28N?]>Y+E1f2WGa@X-;!;#2 %5B()FI,/O[7;UH-7!7#2 %()5BFI,/7;O[UH-8!8#2 %(),/7;5BFIO[UH#}2#+ 4%!%!,#  }O%!)#  }O%!8!8#28?>+12G@N]YEfWaX#}2#+ }O%!%!,#  ^%!)#  ^%!7!7#28?>+N]YE12G@fWaX-7!7#2 %(),/7;5BFIO[UH#}2#+ ^%!%!,#  }b%!)#  }b%!7!7#28?>+12G@N]YEfWaX#}2#+ }b%!%!,#  d%!)#  d%!;!;#28?N]>+YE12fWG@aX-;!;#2 %()5BFI,/7;O[UH-7!7#2 %(),/7;5BFIO[UH#}2#+ d%!%!,#  } %!)#  } %!7!7#28?>+12G@N]YEfWaX#}2#+ } %!%!,#  u%!)#  u%!;!;#28?>+N]YE12G@fWaX-;!;#2 %(),/7;5BFIO[UH#}2#+ u%!%!,#  =%!)#  =%!;!;#28?>+12G@N]YEfWaX#}2#+ =%!,!/.0,!)!+.0)! !(.0(!%&4(.-%!>C2 +++~W](Bn)6! &%.- &%r0U(3!)&?}G,3! &(}.2%& 0))3!%!)&,9- .! !(.#   #}K%#+  !)&%.-)!UC2 +1%+!)&/}k,3! &(}.2%#1      =:        #1   lIh~,:~f}e}?~^:}K)}e#1    }/~0}4:}PJ~L1Q~8!~4!)&;}GE!)&7}GE-,!,#2 %(),/7; %(),/7;-5!,!,#28?>+12G@8?>+12G@-B#=%0F& 0 )3!(! &,9-[.#   -,#1      =:      =:#=%-7!,!)&8}GE-/#1      T}/      T}/#L%!/!/#1      5       5 #}.->#}2-;!;#1      Nd      Nd#}T%-?#1      =*      =*#P#}|%-;!;#1      } V      } V#=%-8#1      } }[      } }[#=%-+#k%0;!8#E &,9&^+.# , -1!8#E(&,9&^+.# , -8#28?>+12G@N]YEfWaX0I!1!8#2 %(),/7;5BFIO[UH08!?!?#2,/7;12G@O[UHfWaX&O#}o%#y%!>#1      }L3      }L3#P#k%0?(n!)&8C,3#1                0>#1                1%+#1      =:      =:!7!,#k%->#k%!,!7!>#k%#k%#=%!7#}U%!,#~9%-7#1      4:      4:#}.-1#}k0>!,!;!1#}20;!7#1      }Oe      }Oe#}.+07!%![.!,!5!?!8#=%-1!;!+#}U%-,#1   z****   z****#P-2#1   }HC[~#:   }HC[~#:#L%-O#=%-G#1   z****   z****#P-@#L%!B!@#L%!F!G!@#k%!O!G!1#k%#k%!8!1!?#k%#k%!I#=%!>!;!+!2#L%#k%!+#}U%#=%!,!,#L%!,!,!,!,!,!,!,#1f}uAf}uAm:f}uAf}uAm:#L%#1      d_      d_#=%#L%#1~W}8}.~W}8}.}[:~W}8}.~W}8}.}[:#=%#L%#1wwwwww}q_wwwwww}q_#=%#L%#1~C}J}J}J}J}J}B:~C}J}J}J}J}J}B:#=%#L%#1      } _      } _#=%#L%#1wwwwww~&:wwwwww~&:#=%#L%#1      u_      u_#=%#L%#=%#1y}{}&jC[~#:y}{}&jC[~#:#L%!2#1}3&h@~U}n}G~4}3&h@~U}n}G~4#L%#=%#=%#=%#=%#L%#=%#=%#1      =*      =*!/!/#1                #C#}2#1****************#1                !/#1%       %       #}|%-,#W V*******;}DEV6V !,#W%V*******;}DE#a%#1****************#1                !/#1*******6*******6#P#1      5       5 #}|%-,#W V4444444=* }DEV6V !,#W%V4444444=* }DE#a%!/#1                #~j%#P#l#}2!/#1                #}.#l!7#}2#+  ! &%.- !UC2 +1%+!)&7A&(C,3! &(}.2%& 0 )3!(! &,9-[.#   0;(n(3!)&,C-H|,3!;#~9%#~e%#1     T~Vd     T~Vd#~#%#1     T~V3     T~V3#~a%0,1%+!;#1     T~Vd     T~Vd#~#%#1     T~V3     T~V3#~a%0,!)&%C2 !,!,#1      }vV      }vV#=%-/#1      }v}[      }v}[#=%#k%#1}K}P~*yV~0}4:}K}P~*yV~0}4:#L%1%+!,!,#1y}{}&jC[~#:y}{}&jC[~#:#L%#1      }vV      }vV#=%-/#1      }v}[      }v}[#=%-,#1  }IyV~0}4_  }IyV~0}4_#L%#=%!,#1}JZJ~L1Q}o{}JZJ~L1Q}o{#L%#=%+-,!,!,#L%!,!,!,!,#1HJ~(UJ~(~5:HJ~(UJ~(~5:#L%#1BBBBBB~A:BBBBBB~A:#=%#L%#1wwwwww~m:wwwwww~m:#=%#L%#1wwwwww}q:wwwwww}q:#=%#L%#1      u:      u:#=%#L%#=%!/&,#}p%#1=)  =)  =)  =)  #P-,#E # ,}bH-7!,#E(# ,}bH-,#2 %(),/7;5BFIO[UH-+#L%!7!,#28?>+12G@N]YEfWaX#=%!+#=%!/&}5#}X%#1      =*      =*#P-,#1      =:      =:#}T%#L%!/&~0#}X%#1      =*      =*#P!,#}|%#1      =:      =:#}T%#L%0,!%![.!H,n!,/!,#1      =:      =:!;#1                #}.#}2!,#1      =:      =:#=%#}U%+#+  ! &%.- !UC2 +1%+! &(}.2 & 0 )3!(! &,9-[.#   -/!/#=%#~9%#1      l3      l3#~a%!/!)&)}G-HE-;#1      hd      hd#~#%#1     T}f3     T}f3#~a%-,!,!;#~9%#1      d:      d:#}.-+#}k#1y}{}&jC[~#:y}{}&jC[~#:#L%#1      }vV      }vV#=%-7#1      }v}[      }v}[#=%-,#1  }IyV~0}4_  }IyV~0}4_#L%#=%!,#1}JZJ~L1Q}o{}JZJ~L1Q}o{#L%#=%-,!,!,#L%!,!,!,!,!,!,!,!,!,#1th~/}N|}4~Q}eth~/}N|}4~Q}e#L%#1~8~>}3}x}k}V~W}e~8~>}3}x}k}V~W}e#=%#L%#1p}u~5~m~GW}u}ep}u~5~m~GW}u}e#=%#L%#1Y^%Y^%~*}eY^%Y^%~*}e#=%#L%#1Y^%Y^%}R:Y^%Y^%}R:#=%#L%#1HJ~(UJ~(~5:HJ~(UJ~(~5:#=%#L%#1BBBBBB~A:BBBBBB~A:#=%#L%#1wwwwww~m:wwwwww~m:#=%#L%#1wwwwww}q:wwwwww}q:#=%#L%#1      u:      u:#=%#L%#=%!7&,#}p%#1=)  =)  =)  =)  #P-,#E # ,}bH-?!,#E(# ,}bH-,#2 %(),/7;5BFIO[UH-8#L%!?!,#28?>+12G@N]YEfWaX#=%-?!8!7&~0#}X%#1      =*      =*#P#1      u:      u:#}T%-8#L%-,#1      u_      u_#=%-7#1      u_      u_!7!,#k%->#k%!,!7!>#k%#k%#=%!?!8#L%#=%#=%-,!,#=%!+#}2!;#1       4       4#P#l0,!%![.!H,n!/#1       4       4#P!,!,#1       3       3#=%#}U%#l/!,+#+  ! &%.- !UC2 +++~_,),})8n(6}Y &!K-@}8 (})!%~+!(!(x}=! &?}G2 Y(3! &8}72 &%! 9&~S(A|2 h      =:0/!%}y}/  4v}]|2 h      =:h      =_!%~S~+! &8}GE! &(}GE1%+&}bX05(3(3! &%KG7%    % +&dX&} X! &;}GE05+(3! &/}k,3!%~+0)1%+!(0)!%~+-(!(^!(! &)}GE0(+!5}&) 0,!5}&)807!@!)#O!)~Ch        ! &)K&(}.E#-%-2#1              =:!/#- ->#=%-;#1}I*******}I*******#P-+5}X(!(!,x-/#O-8!@# , -?!?#28?>+12G@N]YEfWaX-G#=%-1!?#k%#0 !G!1!8#k%-?#k%!8!1!?#k%#k%#=%#0 !(!7x!,h        x^!(!(h   (  ^&x-)!)!(}=}=-(}=-7!,!,h   (  ^&x-)!)!,}=}=-)}=-,x!7!)x!(!)x!/}=!(!,x^^^^!;!+#k%!2!;!>#k%-8#k%!>!8!;#k%#=%#=%#=%!+#}U%#1y}{}&jC[~#:y}{}&jC[~#:#L%!@# ,5#=%-;#0 }=!;!;#28?>+12G@N]YEfWaX#0 ^^^-(~C!(! &,}7E+0(!@&!.}8 !(+~D;(1n(6!%!%#1      Nd      Nd#}T%-?#1      =*      =*#P#}|%-%!%#1      } V      } V#=%->#1      } }[      } }[#=%-)#k%-,!)!%#=%-(#}U%-)!)#L%0/#1                0%&70G)3!/!%#L%!G&,9#>)uX#=%0%!G&)}70@!G&%K0G!@2 +!)!)#1   (  ^&   (  ^&#L%-7!7!)#k%#k%-7#k%-8!8#L%!7!8#L%-;!;!7!7#L%!/#k%#=%#=%#=%!)!,!(!)#L%-;#k%!(!(#1   (  ^&   (  ^&#L%-,!,!(#k%#k%-,#k%-+!8#L%!,!8#L%!7!+#L%!,!7#L%!;#k%#=%#=%#=%#k%!(#}U%-+#L%-(!(#=%#=%01!/!/#1   (  ^&   (  ^&#L%-(!(!/#k%#k%-,#k%0;#1                0(&(0G)3!1!%#L%!/!(#L%#=%!;!%!%#1   (  ^&   (  ^&#L%-(!(!%#k%#k%-(#k%-2#L%!,!2#L%!;!(#L%!,!(#L%!/!%#L%-%#k%#=%#=%#=%#=%!G-@&,9-G#>)~UX#=%!%!%!G#>)uX-(#=%-%!(#k%#k%#=%0(!@&%K0G!@2 +! !)!%#L%-/!>#E &,9&} Y.# , -,!>#E(&,9&} Y.# , -;#2 %(),/7;5BFIO[UH-1#=%->!?&p#~3%-?!?#2 %()8?>+5BFIN]YE#y%-?#=%-2#+, ! !>!2!?#k%#k%!+!%#L%!)!(#L%#=%!8!%!%#1   (  ^&   (  ^&#L%-)!)!%#k%#k%-%#k%-)#L%!7!)#L%!8!%#L%!7!%#L%!/#k%#=%#=%#=%#=%!,!;#28?>+12G@N]YEfWaX#=%!/!>!1#k%#k%#=%#1                #=%#=%#+,5+~e())}V/6%})h      z60>(3! }9V********* }sV*******~#* ~52 !%h        }F!%h        }:}*|2 ! }J->!%}J-%}F,3! @+!%}9-(&%!(Vp}h}w!(V44444448}DE-?&%K}EVp}f}W0)!>}9-(&%!(Vp}h}w!(V44444448}DE-/&%K}EVp}f}W0,(}V!/!?K-;&>}L,3)3!7-/&%.07!;!/r-8&}e}72 +V%!8}E}f!)~A0(!)};0%!/,3)3!(!(}V!(};->!>x!%}n}I7V,}W!)}V}W!)~A!;!/&%K-7r&%A}E}f!)~A0(!/&%}L08!70/!82 ++!,!)~A-,!(}V!(};!,};x!%}n}I7V,}W!)}V}W1%+!,!;}E}f+!)~A};h      }bex!?}EVp}f_x! ~T0>+!>+~t,%(6!(&4,}k,3!(,3: &59-)! !(.}.!%!(.!)}7}*,3 +! !%}7,6!(&%K0)&60(&6/& 0)&%+0,)3!(!)C,3! !).!%!).}5  }!  !)!,.0)1%+++@+! !(.0)(3! !%c&)A|,3(3! &)A|,3! 0(1%+!(|,3! 0(1%+! 0()3!(!%}5  }!  !%&%.0%!(&%.-(&)A|2%!(!)}.2 ++!)&})A0 (3!)&d }.2 !(! &3.-,}72 )3!(!%M( S( !(!%M(,S(,!(!%M(8S(8!(!%M(1S(1!(!%M(5S(5!(!%M(OS(O!(!%M(NS(N!(!%M(fS(f!(!%M(!S(!!(!%M(}8S(}8!(!%M(MS(M!(!%M(~gS(~g!(!%M(TS(T!(!%M(pS(p!(!%M(ZS(Z!(!%M(eS(e!%&3K0%!(&3K-(!,~J2 ++! !(~J2%)3!(!%M( S( !%&,.0%!(&,.-(! }.2 +1%+!)&,}.,3! 0(1%+!(&,}.,3! 0(1%+!)&,K0,! 0()3!(!%}5  }!  !(!%}5 %}! %!(!%}5 (}! (!(!%}5 )}! )!%&,.0%!(&,.-(!,~J2 ++!(!)}.,3)3!(!%}5  }!  !%&%.0%!(&%.-(!)C2 +++~ (%%6(3!%|2 ! & }!  ! !%.-(&%K& }!  !%&)}.2 ! & }! (! & }! %!(&)K& }!  !(&(K& }!  !%&;}.2 ! & }! )!(&,K& }!  !%&?}.2 ! & ! K&)A-(.- & S( ! !%!(K&})A-(.-%&,K& S( !(&?}.2 ! & S(8! & S(,!%&8K& S( !%&1K& S( !(&]}.2 ! & S(N! & S(O! & S(5! & S(1!%&5K& S( !%&OK& S( !%&NK& S( !%&fK& S( !(! &,A&N}*-(K-%&!}.2 ! !(.0 )3! V }-)N! V }-)5! V }-)8! V }-) ! &!.0 !%&!K-%&X}72 +++6(%6%}V! }9-)Vp}h}w&*@A-(&*@C,})!(|,3!%! h        Q,6& /! h      =}/x!%5~k(0 !%M( &3.+S( ! @+!%!(&y;KS( !)V*******~O46}sV4444444=:~R_/! ++~q+)/}))}V76}Y &5K-2}8 (3(3!%}9-8Vp}h}w-1&*@A-G&~48K-@&*}V}7! }9-;Vp}h}w->&*@K&}{o}kA2 !8V%}f-?V44444445})V~A4444445}D,3h      =:0(!;V4444444z:}Z2(!?l2(!?V~A444444o}D!;V%}f-;V4444444o}aA|,3! !%^0(1)+!;V4444444=* }Z2(h        !%!%x!8V ~X!;V4444444=* }DcE0(1(+!;V%}fV44444445})V~A4444445}D,3! ! x0(!;V ~X,3!(~C!(!85}|(&%}GE0(+!8V ~Y2(}Y &5K->h      =:!(}n}P)8!>}&)80(1(+!;V ~X,3!85}|(-+|,3! ! }=- ! }n0(1)+!>&*@A0>&445& !+&%}GE0+! }9V********* }s0;+!@&*}V~J,3h      =:0(!;V4444444z:}Z2(!G&}9;~J,3!%!%~C!;V4444444z:~5Eh      =:^0(1)+!1&*@}7!;V4444444z:~5C,3}Y &5K->h       o}P)8!>}&)8h       ox0(1)+}Y &5K->h       5}P)8!>}&)8h       5x0(1(+!>2 ! h      T}/x}9V********* }sV4444444^)}W0;+(})!8V4443}s_-/!2!;V4444} }S~m}U:}W-8Vp~O}w}x-)&}v}-}&) x!8V}5}h}w&* A&/9->}&)}bZ^!;!8V4444444}3}s}W-;V44448})V4444o}s_- !>}&)}@Z-,xh      =_^-(!;_! }=!,x-,^- !)&} }-}&) x!>}&)~LZ^-)! !)^-)}=^^!,! &u}-}&) -,x-7!(!,x-,^x^!(!,x-(!)!)!(^-(}=^^! ! !7x-)x!)!)! &}OZ}&) x&}hZ}&) ^x! &4Z}&) x&z}-}&) ^^x! &=}-}&) x&~U}-}&) ^^x^- !(!(! ^-(}=^}P)8!(}9V4443}s_-)x0 !%!/}=!)x!%!2}&)8!(!)}=^x^0%(3! }9Vp}h}w&*@A->&}B;K&:}.2 !>&}B;}.,3! h      =:^- ~C! !+E1(+!>&}d8}.01& 0>!12 ! }9V ~X,3}Y &5K->h       }Oh       5!+E}P)8!>}&)8h       5x1(+}Y &5K->h       =h       o!+E}P)8!>}&)8h       ox1%+!%! &u~n}&) x&~U~n}&) -%^-(!%}=-%&z~n}&) x!%&=~n}&) x! ^^^- ! x-%!%x! &}@~.}&) x&}O~.}&) ^x!%! &}h~.}&) x&4~.}&) ^x!(}9-8}w&,9&=@A-1}&)} ~.! ^^^0 !1&}v~..}1) !8!+}E})V}5}f})0;!>|,3(})!8V44448}sl,3!;V4444444}h:}W_-%! x!%^h       6x1%+!;V4444444=:})-;_-%! x-)!%^- }Jh      =:}F,})}Y &5K->!>h      5 }P)8!>}&)8h      5 x}P)8!;V4444444446}s_! h      =_h      =:! h        }FE-(^-/!)!%! }=^! !(!/}=^^^!(}=- ! h        QE/! +h      5 x+1%+!;_-%! x!%^+0(+!2&5.}8 !(+P(%6%}V(6& ! Vp}h}w&*@A-%&*;}.2 Y&(!%&~D8}72 Y& V%&~D8!%K}E}f-(V%}W! }sV }22 Y&(&%! !(}slE++~L% (3!%&48P,3! h      u6x0 !%&*@}.,3!%&*;K0%1(+! h      u6x0 &#H!%!%&#H}kE&y@K0%1%+!%&~A}3}L2 ! h      }#)x0 !%&}%o}7,3!%&}B;.0%1%+! h      }#)x0 &=}H!%!%&=}H~JE&~W@.0%+! !%&*;.}EVp}f_x+7 ! }8 +, }Y ++~C~J}f% &48+{,   %   (   8   )   ,   ,   /   7   8   ;   7   8   8   ?   , &} 8+|>   +   >   +   1       2   G   @   5   B   F   B   F   B   F   B   F &~T?+~*?=:        Q4~N}e~C~g=:}]8}z~X}s}OAm9},[~,}b~Y=:j~vb}_~?c~1e~E~KbN|~O=:*~R~p}7~4}fQe@}d~qJ}a}t=:+Q~d}L~0~T}@ex}|~,v~9~G=:~Xn}q~.H}!3e}Z}zF} %Ik:}!~Kh}P5}q}mmu}5}i}0~CVk:~:Sk~C_}A~Bmn}Z}We}%}*k:r~r~-};&}O~Amb}XR}r}z}nk:t}H}.n}C}z}^e}S};}H}(~O~Fk:e}:x g%~:e~ ~S}?}h}M7L:~u~R}L~Ab}u~1eZ}?bg~=ZL:c/}u~!}V}b}Je~]})~?j|KL:~t~)3}J}+}9}{e~_~^X~/~2~:L:wF}E~o~UF}fe+)t~T},~7L:~&&~j}DC(}Oe[}x}(>y7}U:t}{}(~7.~H}fe*U}:~p8e}U:~T~YS~R0~.~Be}X}i}!}-}wA}U:~?}gV_}g}!}mm~#~>}jp~j}w}U:~G~/Q~ Stbm-pF}C~T~^}U:m~:=B?~M~re}R~0~#0>U~H:}3~WTfi}U}>m}5}dQ}#8P~H:} 4}K,~=~K}6e} e~(}tx}f~H:=}?}O~!}n~(ce~.}RS~&~M_~H:~?V~9~o~h}/}We}w~g~2r~p~q~H:~G~s~Y~7?~D~cm}{}k~2~5}&p~/:}Ee~iW~4~=4m~M~.}tSCR~/:}E~BW%~g~+}Je}1}D}6~];}p~/:}EC}G/}Cv}me}60}E[R~@~/:}>}44T~q~T~Ke},w}!}b}V}8~a:~h~v3}V~(}s~Bm~f-w}{Z}?~a:pf~Y~O?~!~Km~6}M6q~:^~a:~5}:~pIp~]~Km}AYje~p~w~a:}p}he}H}!~4Km9D~9~UbX~#:}J~=}h}fCg~Am}B}NV~5}rD~#:~,s}(~s~Y}8}Om~O%}rcO}=~#:}A}J,}Q~N[~Rm}?P~kS}U~?~#:}V~b[~Z(}]oeI}T}C}J}d~fz:}vv[~FW}C~2m~e~Wh~K~t}Hz:~Z~a~F~Kz~[~>m~j^}RV}j}oz:~.}7}f~5k~)}meS~N[}J}0kz:J~h~GxI~3},e}j}q~6}b}-}-~q:m}V}t~A}uD}NmlP~^~>}{}W~q:}|},E})}zN~2m}O=}n}{~V}c~q:~4LA}b}G})})ej}j}]nq1~*:}+~&f}]}.~Y~Bm}]~f}e~p)w~*:~_&~1~jg}A~2m_#~bwK~:~*:}(#~#G}B~*}Oe}E~,~Q}J~>~U~*:~A~3}]p~6}=~he}l[}k}%x}+}l:8~-~RT}>4}?mC}>}lLr6}l:}M}o}D}V}k}abm~7~(}7}Oa~3}l:~R~:}5~=} {}{e~l}2},~]~K]}I:~]}6l}dj5~Ae}7}|~s~0k}N}I:}Ee}6*~J}h~Wei}O}K~d!}x}I:~j}.~)}|}X)be})}d;}L}5;#:~l~=~b}/}-m~lm~O}_}l~dN}a#:;}-}z~-(~e}{e},v~j)}4}i#:v}tsi }Y~leD~Kn}+~h}I#:~8}7N}k~6~m~Vm~a:}y~@~0ly:~%~3}i4}d~:}se~M}O}_x~o}_y:~BM~lH}Y~l~:m~.~QQ}QE~*y:}b~!}_}f~H}u~2e3|g}zrl*:}y}=}v}5~_~,}Je}v}O~:~A~(}w*:a~B~m}U~X}6~Oe}>>~AA~q~%~M_}]}V}W}M#H}amv}9_>}@~L}v_}s}W}y~w~T~C~bm}g~Ej}H@}X~ _(~f+}O3s}&m}@}q}T~p}l~a~F_}2}7};U}!}P}Vm}H}Qo~Gy}&~,_}H~1}-}>~W}H~bm}ak}F~Xdi}|_~K~sHu}/~1})m~I}e7}i}vD~k_9}[~P~n,~dKe~3~H*}w}N}I}X_~-~@}{n~od}&mv}9_>}@~L~E_}s}W}y~w~T~Cim~p}o*}1~d}F}q_}m}K~Tm&G}Pm~hp}p}[}E}5}[_}^AJ}f~?}m~5e~5#L~UY+~4_^}OJ}F~)~g~Ym}C~+~k}m,~ }x_}ET}Vh}|}T~Ym~2}D ~Tv~+~i_9}T~+}2}D~S}1m~&}a~t}B~cc}w_f}{:uo~bCm~5~IX}f}Q}/~h_7~4~%}b&}R}&m &}bI+^@}R~7}[},}m~@}m:}9~>n;r}:{m~O#}^b~,~Z~T:~_}z}7}3)~KZe~K~>x~>Z}r}b:}%}J}Z}|-1~XmUI}B~*~a}F~!:U}Z}@uO}+De~Z}p}E3V~E~+:D}G};i~i~9}aet~b~M~S}a~Sd:}p~ +t5r.mY}0}3~?~)}R~P:}C}wbdL}Z}ke}h~ }l}PYd}q:}]}V}W}M#H}Hm~D)}A} }&}C~E:}t~?}c}h~jgBm~c~9~v}5}>~k~;:~;~@:p~_a3mo~Yv}C}Q}.~6:#~?}V~J~m},}zm>}H(};Um~k:}3}[~X~3J~F}Zer+~,~M;I}|:~t}2~P~7Cn.m}!;G}p;h~7:*~9U}E~Vg6m~e~6}_}T}8A~,:?}I~v}.q}-}Fm}yE~6}7}3~C~F:(~f+}O3sEm}h~ }l}PYd~&:}]}V}W}M#H}3m~^1~2~60~?~ :~({}|}{}D~Gbe}DfU}F~m }v:}9R~*,}z~sie?HX}d~ZE~t:~Ya~m~4}2~,}*m}Z}#6>r}+~M:}kNY~;}K^}3m}=}{Z~#}rC~j:r~2d&t~*rm~5}z}1}E}A~Y~d:~3m~+}2};~>6e@}gvu~X}N~]:}E}S~*qaOfm~7}D~@}=.}*~^:~n~?~U~fe}n}6e~k7}X}H},~=~w:},~-#:}N}U}Hm6}J~h}y~M:u:~-~D(vY~;~be~T}!~  /~(u:~h}v~T~F~u!}feh}j}=~*}B3~_:~e}wc}t}m~=}hmG} ~ua}(_~_:~bv}Y~5~9}LJm~E~.~.~F&e~?:~.5~X~P}@Wle}|~=:C)}%~?:}]}V}W}M#H}am      =:        Q4~N}e~C~g=:}]8}z~X}s}OAm9},[~,}b~Y=:j~vb}_~?c~1e~E~KbN|~O=:*~R~p}7~4}fQe@}d~qJ}a}t=:+Q~d}L~0~T}@ex}|~,v~9~G=:~Xn}q~.H}!3e}Z}zF} %Ik:}!~Kh}P5}q}mmu}5}i}0~CVk:~:Sk~C_}A~Bmn}Z}We}%}*k:r~r~-};&}O~Amb}XR}r}z}nk:t}H}.n}C}z}^e}S};}H}(~O~Fk:e}:x g%~:e~ ~S}?}h}M7L:~u~R}L~Ab}u~1eZ}?bg~=ZL:c/}u~!}V}b}Je~]})~?j|KL:~t~)3}J}+}9}{e~_~^X~/~2~:L:wF}E~o~UF}fe+)t~T},~7L:~&&~j}DC(}Oe[}x}(>y7}U:t}{}(~7.~H}fe*U}:~p8e}U:~T~YS~R0~.~Be}X}i}!}-}wA}U:~?}gV_}g}!}mm~#~>}jp~j}w}U:~G~/Q~ Stbm-pF}C~T~^}U:m~:=B?~M~re}R~0~#0>U~H:}3~WTfi}U}>m}5}dQ}#8P~H:} 4}K,~=~K}6e} e~(}tx}f~H:=}?}O~!}n~(ce~.}RS~&~M_~H:~?V~9~o~h}/}We}w~g~2r~p~q~H:~G~s~Y~7?~D~cm}{}k~2~5}&p~/:}Ee~iW~4~=4m~M~.}tSCR~/:}E~BW%~g~+}Je}1}D}6~];}p~/:}EC}G/}Cv}me}60}E[R~@~/:}>}44T~q~T~Ke},w}!}b}V}8~a:~h~v3}V~(}s~Bm~f-w}{Z}?~a:pf~Y~O?~!~Km~6}M6q~:^~a:~5}:~pIp~]~Km}AYje~p~w~a:}p}he}H}!~4Km9D~9~UbX~#:}J~=}h}fCg~Am}B}NV~5}rD~#:~,s}(~s~Y}8}Om~O%}rcO}=~#:}A}J,}Q~N[~Rm}?P~kS}U~?~#:}V~b[~Z(}]oeI}T}C}J}d~fz:}vv[~FW}C~2m~e~Wh~K~t}Hz:~Z~a~F~Kz~[~>m~j^}RV}j}oz:~.}7}f~5k~)}meS~N[}J}0kz:J~h~GxI~3},e}j}q~6}b}-}-~q:m}V}t~A}uD}NmlP~^~>}{}W~q:}|},E})}zN~2m}O=}n}{~V}c~q:~4LA}b}G})})ej}j}]nq1~*:}+~&f}]}.~Y~Bm}]~f}e~p)w~*:~_&~1~jg}A~2m_#~bwK~:~*:}(#~#G}B~*}Oe}E~,~Q}J~>~U~*:~A~3}]p~6}=~he}l[}k}%x}+}l:8~-~RT}>4}?mC}>}lLr6}l:}M}o}D}V}k}abm~7~(}7}Oa~3}l:~R~:}5~=} {}{e~l}2},~]~K]}I:~]}6l}dj5~Ae}7}|~s~0k}N}I:}Ee}6*~J}h~Wei}O}K~d!}x}I:~j}.~)}|}X)be})}d;}L}5;#:~l~=~b}/}-m~lm~O}_}l~dN}a#:;}-}z~-(~e}{e},v~j)}4}i#:v}tsi }Y~leD~Kn}+~h}I#:~8}7N}k~6~m~Vm~a:}y~@~0ly:~%~3}i4}d~:}se~M}O}_x~o}_y:~BM~lH}Y~l~:m~.~QQ}QE~*y:}b~!}_}f~H}u~2e3|g}zrl*:}y}=}v}5~_~,}Je}v}O~:~A~(}w*:a~B~m}U~X}6~Oe      =:        A}n~b?}k~B>3s~*}xD}.L}wey}{}&jC[~#:}82~M*} ~N~Ney}{}&jC[;3}82~M*} ~N~Oe#)}!~d?}u}Q:1~o}6w=~.~1ey~K}KlJ~N~?:~F~I}q~3}1}7}^e~t~^~=}RrQ~M:=~?G}.~0~pRe}i(}){~i~R~F:~g>P}*}Iw}em}5(~c}.~L}B} :.}Oq}|~V}&}:e}#H~,}H~/}H~3:}^}-}mPe~?}Ce}>>~AA~q~%~M_}]}V}W}M#H}amv}9_>}@~L}v_}s}W}y~w~T~C~bm}g~Ej}H@}X~ _(~f+}O3s}&m}@}q}T~p}l~a~F_}2}7};U}!}P}Vm}H}Qo~Gy}&~,_}H~1}-}>~W}H~bm}ak}F~Xdi}|_~K~sHu}/~1})m~I}e7}i}vD~k_9}[~P~n,~dKe~3~H*}w}N}I}X_~-~@}{n~od}&mv}9_>}@~L~E_}s}W}y~w~T~Cim~p}o*}1~d}F}q_}m}K~Tm&G}Pm~hp}p}[}E}5}[_}^AJ}f~?}m~5e~5#L~UY+~4_^}OJ}F~)~g~Ym}C~+~k}m,~ }x_}ET}Vh}|}T~Ym~2}D ~Tv~+~i_9}T~+}2}D~S}1m~&}a~t}B~cc}w_f}{:uo~bCm~5~IX}f}Q}/~h_7~4~%}b&}R}&m &u-+=,}R~7}[},}m~@}m:}9~>n;r}:{m~O#}^b~,~Z~T:~_}z}7}3)~KZe~K~>x~>Z}r}b:}%}J}Z}|-1~XmUI}B~*~a}F~!:U}Z}@uO}+De~Z}p}E3V~E~+:D}G};i~i~9}aet~b~M~S}a~Sd:}p~ +t5r.mY}0}3~?~)}R~P:}C}wbdL}Z}ke}h~ }l}PYd}q:}]}V}W}M#H}Hm~D)}A} }&}C~E:}t~?}c}h~jgBm~c~9~v}5}>~k~;:~;~@:p~_a3mo~Yv}C}Q}.~6:#~?}V~J~m},}zm>}H(};Um~k:}3}[~X~3J~F}Zer+~,~M;I}|:~t}2~P~7Cn.m}!;G}p;h~7:*~9U}E~Vg6m~e~6}_}T}8A~,:?}I~v}.q}-}Fm}yE~6}7}3~C~F:(~f+}O3sEm}h~ }l}PYd~&:}]}V}W}M#H}3m~^1~2~60~?~ :~({}|}{}D~Gbe}DfU}F~m }v:}9R~*,}z~sie?HX}d~ZE~t:~Ya~m~4}2~,}*m}Z}#6>r}+~M:}kNY~;}K^}3m}=}{Z~#}rC~j:r~2d&t~*rm~5}z}1}E}A~Y~d:~3m~+}2};~>6e@}gvu~X}N~]:}E}S~*qaOfm~7}D~@}=.}*~^:~n~?~U~fe}n}6e~k7}X}H},~=~w:},~-#:}N}U}Hm6}J~h}y~M:u:~-~D(vY~;~be~T}!~  /~(u:~h}v~T~F~u!}feh}j}=~*}B3~_:~e}wc}t}m~=}hmG} ~ua}(_~_:~bv}Y~5~9}LJm~E~.~.~F&e~?:~.5~X~P}@Wle}|~=:C)}%~?:}]}V}W}M#H}amy}{}&jC[}N3      Z}/  ~*yV~0r_}!}M~:m~C~#1}9}9#****~w:e}Dwwww}q:~V}&H~kww~m:H} }_}NBB~A:      ~EV}K}P~*yV~0}4:}8}c}{*}9_}T:}t~H1~-8K}o:~3l}G~7}p~p}s:~R}!P~Ku~-w: &~^~.+}[5=:g_}hY}k}M~Ke~I}+}l}i{~a}K:}]~d}v~lI}#AmQ4~N}e~C~9}K:}|q~O5~=}>}Om},6g~U[~G}K:I~a}N~I}2~7~Se9},[~,}b~t}K:~*}^~q}Y4}T}ym~^~a~]}1K} }K:Q~E}4QP~#}#e~E~KbN|}u}K:}J~,}+}zt}n}Oe}s}U~[~;}e~4}K:sn}s}]~T~C~he@}d~qJ}a}t}K:}I}K#~WY}t}^e~#C}*}&~W}o}K:}|~l}Ao{~4}eex}|~,v~9}n}K:+g}O}dp).mE~,y~oq~K}K:G}9}A}R}2~5~um}Z}zF} %~B}K:w}gP~S}K4lm~3}(Jd}9~r}K:U~H~&};}Y}B~Vmu}5}i}0~C}{}K:~ow~8~)~G~,4e}Z}^~m~E}@~=}K:}6~B~m}g[E4mn}Z}We}%}*}K:{v~^w=X~%m}g~1~SZ~q.}K:_~XI:~S}d}yeb}XR}r}z}F}K:~n}rBr~l~t}mm~F~8,~Ru}z}K:}#}A}!}e~#~9~Ce}S};}H}(~O}D}K:~2Z}f}X}{~@~%mW~t}I-l~J}K:~1~P~Th&R~re~ ~S}?}h}M}G}K:}W,t}b/~=4e}m~d}W~V}.:}K:~c~L~L~G#}^}meZ}?bg~=Z}K:}W}69LN}>~Oe:~T~p}k}T}(}K:L~@X}@}&C4e~]})~?j|}&}K:}>8A:n}%}mm~A}F~/~_~w}8}K:}(}p?s~_~#}{e~_~^X~/~2a}K:~*_RY~K0{m}O~t~M} 6N}K:~v>1}*}{}-}ye+)t~T},F}K:~%}X}T}d~WOge~5}A}e}i~o1}K:~!}p}b~Jb~J}se[}x}(>y7}K:}C9}o~?%V}fe}(}v}C}Io%}K:}Lz~,}]}P~]~%e*U}:~p8}I}Q:,}z}^}M4}n}fmk~>~WD}q~a}Q:}Hl}7~3~e}L~Wm}X}i}!}-}wk}Q:}^}5}ZEz;}Jmq}v/s}0~9}Q:~7S~c}e~U}|Am~#~>}jp~j~@}Q:[E}T~D]]}Jm}j~LI~P}5~G}Q:s}C}R}w}6~>},e-pF}C~T~^}Q:~riM~=}#F~Bmf4}o,|~M}Q:}z}dH}6~%}w}am}R~0~#0>~ }Q:E~C}.}N~K~g})m~h~Ll~t~/}|}Q:B}o}[}#~e}F}/e}5}dQ}#8}T}Q:}K}:7}M?q}me~s W~e&~;}Q:~b)}=~M~_~3ge} e~(}tx~[}Q:TF@:}^*~Be~^~,~-=}R~P}Q:}b~o~=~+}T}Ore~.}RS~&~M_}Q:~Nu}D}r}9W~Be2~]#}J~pm}Q:}^}nA p~c~%m}w~g~2r~p};}Q:}.}n~B~d~3~^~OmVq~kx~M~!}Q:DZ@}9~[~^}3m}{}k~2~5}&~v}Q:~a~8n~9}GF}fm@~W}]~;}_~i}Q:}^~-#N/~I~Be~M~.}tSC~o}Q:/~K~r}A}x}@ne#}u~h~FF}E}Q:?}Df~?~_}F}Oe}1}D}6~];}p}Q:}g~[]l},}upe}x}G~Y~r~n}i}Q:~Id}:}&}4v~ce}60}E[R}w}Q:~>r}JQ}Lt~Sm?~dr};~_~m}Q:~L~J}K}M}q}+~Sm},w}!}b}V}_}Q:}0~)}&}d}3~X~Rm!~P~3p}G}n}Q:}a}a~5}3~]}T~Bm~f-w}{Zx}Q:}:]}V4}S5~sec}i}C~Fw}=}Q:M-}>_}K~D~Bm~6}M6q~:^}Q:}{};p~O}EF.m_~M+bF^}Q:}Q}is}%}K}N}Fm}AYje~p~>}Q:}Z}hu}D{~d4m~R~c}Z~q}W~>}Q:~k}e~Q}V}:X}3m9D~9~Ub~>}Q:}b}W}yd}L}Q}fm9~A~m}6~C~>}Q:~r}4wav]}fm}B}NV~5}r~>}Q:~,~F?}>}X~l}Oe:}]~^}ki^}Q:W~m~J};~dvnm~O%}rcO}=}Q:Kd}N}D#~9~cev~(T%~e}=}Q:wJ~ }p~_}rje}?P~kS}Ux}Q:V~k~D}A}q}=}hmFY}e}D~.}_}Q:p}-}Mk~!i~BmI}T}C}J}d~m}Q:a*]}!~R}>4m}E}u}Y}GY}w}Q:g~s}*}vl~F~cm~e~Wh~K~t~L}Q: ~rG}z}N}E}Oe}Jq~r~t}u}S}Q:~v}g=~(}A}x~1e~j^}RV}j}o}Q:*~@}q~l}#~!jm~Sh}tUv~o}Q:hD}U~Y}s~aneS~N[}J}0~i}Q:}s{a}wX?~Bm~[*~V+}z~v}Q:}1aJ}y}%}i}]m}j}q~6}b}-}x}Q:~Y};}O})~q}YJm@}2~E}Xh~Z}Q:}S~q~H-}/}/~WmlP~^~>}{}9}Q:}7}^q~-J~;},m~Z;~;okd}Q:~.}T~V}&}I~oAe}O=}n}{~V}c}Q:~+c>~_~I~7se}Y}Y~G]}F~E}Q:}F-}?-,}q~Omj}j}]nq~3}Q:~&}(~?~G}ff}ye}+}5}L~9~K} }Q:[~+m~,}|~+~Vm}]~f}e~p)~&}Q:~7}(}Q~l}(~3}Oe}a~DTI~:~t}Q:~D~Qcg~Ri~Re_#~bwK~^}Q:~v~2}^~h~6~w}{m~=}U~,_K~G}Q:~O}+}X~W~NY~Se}E~,~Q}J~>~U}Q:~*~t}|}L~%n}Omq~!~1}1;}Q}Q:~Z}0~d~5~t~Pwm}l[}k}%x}U}Q:3~a~T{G}_}Om}!~Y}j~1}*~q}Q:p~B}EZ~H~ }HmC}>}lLr*}Q:~I~r}aK~?}Q~Vm}L7}=T}b/}K:~6~]D>~-*9e~7~(}7}Oa1}K:}o}@~W~*}l}9~Vm?a~-}z}[F}K:~D1~oT}0gce~l}2},~]~K]}K:~c#~>~8v~G}^e~=} *D}p!}K:}o~Y?}|~%u~Re}7}|~s~0k~.}K:}NYPZ~o~6}Fe}t~@7~cs}A}K:}H]~WJ~gK}Nei}O}K~d!}-}K:~7}t~3}sN~r4m~*~P}]w+:}K:R~**:}]}E~%m})}d;}L}5C}K:}.}ibZ}02}OmL}d28~O}k}K:}w;{~T},}n9e~O}_}l~dN}a}K:@-3!~:~V}{m}@}s}BU~G}#}K:}o~W~(~&l~Q}^e},v~j)}4i}K:}7K%}o~Y}!~Re}#~v%}U0c}K:X}e~v;0~&}{mD~Kn}+~h})}K:}B2C}M};}R}dm}1}=~/O}G}f}K:~,}h}!}#,~!9e~a:}y~@~0}O}K:A}*~2}Z~9}q}se}s}C}u}l}Z~C}K:=~V~,~%F~#~%m~M}O}_x~o}_}K:}W9}Y~?}@}0~1mk}N}^}5}6~o}K:8!}S&m~P}^e~.~QQ}QE~Z}K:v}r}i~P~c}&~Re~h~ZK}-}&}q}K:}Q},}|}(}i}:~re3|g}zr} }K:~e~G}Mt~Z}-}^mO~4~l}E#~j}K:~2~6~V~J}M}d~Ne}v}O~:~A~(~@}K:}d~3}#&~(/~XekA~%}&}[}U}K: Z~*yV~0}4:T}N}u~B~s}U~0{      u_}#wwwww}j_7     u:Pw~Y}J}J}J~):~=}_}1www}j_~)|}6~K}z}.L_~P:~n}y}& =:     ^~a: &}iZ+H~E};L}{~g~ _4~5}-M}8~v~*e     4~a: &}BZ+H8}a_}9}|~&_!~#u}v8~mf}9     }#~a: &~)Z+H}a|H~Nr~&_sl~!~&}_}?}Y}9     3~a: &}d}P+Hz}5~O}EY~&_~&}N}b~:t~R}4m     !~a: &}i}P+H}3~N~uD~4~F_u}e}1~BiE,}9      ~a: &}B}P+H}#f}[}yQ~F_~3~R}C}6}A}vI{     u~/: &~)}P+H~L}f}fT,~F_}!+}{~e}UV~de     d~/: &}d}!+H}6iw}C~T~,_}#~c}Z}f~[~i!{     ^~/: &}i}!+H4}@~C~]C~,_~W4}q~F~J~Y~f{     4~/: &}B}!+H!~_~Z~?~U~7_}v}&}x}Jan~n{     }#~/: &~)}!+H}h~^I~Q}d~7_:}b~k~!O~;[{     }#~/: &}d}M+H}h~^I~Q}d~7_:}b~k~!O~;[{     3~/: &}i}M+H}3~k}l&}1~7_r~M~XM}8~QU}9     !~/: &}B}M+H}@i~(}@~E}|_,}D~@}Hm~oX}9      ~/: &~)}M+H~L}p}p~8}N}|_=~L}{}+~[XX{     u~H: &}de+H}6}0~q}y/}|_q~Q/#}c~L~n}9     d~H: &}ie+H}Oc~?}8}n} _G)~H}V}QK1}9     ^~H: &}Be+H} ~v~c~f3} _6}5~H~:}%S=m     ^~H: &~)e+H} ~v~c~f3} _6}5~H~:}%S=m     4~H: &}d{+H3}>sN};~k_~Oe}J}p}R~s2{     }#~H: &}i{+H}#~d}X}E=}T_}8~o}f~l}x~n}&{     3~H: &}B{+H=}Rg;~.}T_5*:}D}k}AH}9     !~H: &~){+Hd}kK0~8~6_E}H~;~+~V~Z0{      ~H: &}d}e+H^~C}u~#~%~3_p~R~>}H}k~b~.{      ~H: &}i}e+H^~C}u~#~%~3_p~R~>}H}k~b~.{     u}U: &}B}e+H}O}59}f}[}X_~%}x}y}(}bP]{     d}U: &~)}e+Hd4P}B}U~;_q}O~6:}FP~Ze     ^}U: &}d:+H}b~?Xm}Y~;_}g~(}G~d}:~S~f}9     ^}U: &}i:+H}b~?Xm}Y~;_}g~(}G~d}:~S~f}9     4}U: &}B:+Hl~H~l~Q}2}B_~G~F~(,~t}|}R}9     }#}U: &~):+H} !j^6~E_?~*~j6_}9}&{     3}U: &}dd +Hu5(}d}p}u_}a}L~X}*}O~j}&{     3}U: &}id +Hu5(}d}p}u_}a}L~X}*}O~j}&{     !}U: &}Bd +H} ]~@@~ ~[_q~?~p}n.t5}9      }U: &~)d +H}O}woT*}q_}Pl5~>}/~:a}9      }U: &}d~( +H}O}woT*}q_}Pl5~>}/~:a}9     uL: &}i~( +H}b}=~G}j~n}q_~%}z;}O}y~^!}9     dL: &}B~( +H4}XJ}&~J}c_e}3~IQ~(1H{     dL: &~)~( +H4}XJ}&~J}c_e}3~IQ~(1H{     ^L: &}d}[ +H}Oa!}IA~P_}!}D~.~J}f}3ke     4L: &}i}[ +H=Xz}2~u}[_8}cAHT~1}8}9     }#L: &}B}[ +H}#}A~&}R}x~(_}m}nBN}_4~0}9     }#L: &~)}[ +H}#}A~&}R}x~(_}m}nBN}_4~0}9     3L: &}d~P +H}O} })}V~-d_~H}z~U}h}mi>{     3L: &}i~P +H}O} })}V~-d_~H}z~U}h}mi>{     !L: &}B~P +Hu~j}(~V~9__L}+}n~8}Db~f}9      L: &}g~P +U}&g;~.~4_e =}R~gp}R{      L: &~r}c +U}&g;~.~4_e =}R~gp}R{     uk: &}i}c +Hd}z~%}D}>m_7~4D}a~s1W}9     dk: &}B}c +Hu}L}!s~W~Z_~E}S}z~U~I}P~f{     dk: &~)}c +Hu}L}!s~W~Z_~E}S}z~U~I}P~f{     ^k: &}d}q +H^}(~ |~P}%_}H~5}A~J}1})I{     ^k: &}i}q +H^}(~ |~P}%_}H~5}A~J}1})I{     4k: &}B}q +H}#}j~r~7=~!_~Mc}+}B}-~h~n}9     }#k: &~)}q +H!7:;E}t_~s}>~[Q}z(X{     }#k: &}d~[ +H!7:;E}t_~s}>~[Q}z(X{     3k: &}i~[ +HuE}m~-&~D_~wI~q~3~M}>~g{     3k: &}B~[ +HuE}m~-&~D_~wI~q~3~M}>~g{     !k: &~)~[ +H4}n}QSj~i_?}n~%r}>})O{      k: &}d}u +H4BdT>~o_~V}^S}s~:~Y}5{      k: &}i}u +H4BdT>~o_~V}^S}s~:~Y}5{     u=: &}B}u +H4]A~]V}p_}Co~ }j~=}{f{     u=: &~)}u +H4]A~]V}p_}Co~ }j~=}{f{     d=: &}d~E +Hdv~a}a9}w_}Q}=Lp}G}I~g}9     d=: &}i~E +Hdv~a}a9}w_}Q}=Lp}G}I~g}9     ^=: &}B~E +Hdy};~O~:}n_}Sy~n~/}x(~/e     ^=: &~)~E +Hdy};~O~:}n_}Sy~n~/}x(~/e     4=: &~r}B +U}3G~K}{~>_t?}V})~n4}1}9     4=: &}S}B +U}3G~K}{~>_t?}V})~n4}1}9     }#=: &}B}B +H4~&;E};~h_}P~T~*~B}D~1M}9     3=: &}g}B +U}I}b~Ld~%_~l~T~,~a})a~wm     3=: &~r~; +U}I}b~Ld~%_~l~T~,~a})a~wm     !=: &}S~; +U5K}Ru6_t3~M2:~?]}9     !=: &~;~; +U5K}Ru6_t3~M2:~?]}9      =: &y~; +(=: &~2}X +)d}K: &}S}X +U}db[54:~U}&~2}JK}u5}9     4}K: &}B}X +H4~B}a~5!}O:~7~#~?7}z~d}Y}9     3}K: &}g}X +U}BM~f}.}@:p1~Qv~Z^}R}9      }K: &}d~3 +H3~@}d}]&^:~X~-k~8dB%{     d}Q: &}S~3 +U~0~F}0q}_:M#}9bcU~g}9     4}Q: &}B~3 +Hd~>O}S~c~L:}W~n~Q} ~u~b]}9     3}Q: &~)~3 +Hd~]~6c}X}o:;M}vCL}HY}9     !}Q: &}d~6 +Hd7d}(}g}0:n}M}B}k}eBG}9     u~e: &}i~6 +H}#}G}|}M~h~i:~K~:2~5}]v~f}9     ^~e: &}B~6 +Hu}|}w~/}9~D:~-P~j~m}>~E~g{     }#~e: &~)~6 +H^~h~J~Q~)}t:aW}]e7i~g}9     3~e: &}d}T +Hd}g>~, }x:v~e~2}i~1a~9e      ~e: &}i}T +H3~Y}]}>}+};:~MC}9}!~8B}Y{     d~9: &}B}T +H}#}E~1~E.~+:}j}H~#}&4}OI}9     ^~9: &~)}T +H3m%}a}hm:~,}o~Q~[}|}G~n{     }#~9: &}d~k +H!>}s}P}u~4:u|}4~o}Hd}5}9     3~9: &}i~k +Hu~j}P~V~U_:#>}=}k~ p~f}9      ~9: &}B~k +Hu~.}{}^H~(:L;}5}T}3}K0{     u}r: &~)~k +H=}Y}V}&}S~(:p}JZh}^}w~g{     ^}r: &}d}  +H4}f1Q}|}[:}=~v~A}XJ~2){     4}r: &}i}  +H}O[}b}Ij~P:}d}*}7}Y~L}A~[e     3}r: &}B}  +H}b}+}s{~V}c:}3~!#}D~b}s~f{     !}r: &~)}  +H}b}=t}j~.}q:}u}Wi}j~U}+~n{     u}g: &}d}| +H5~S~4P~s~[:}3~0e~g}y~k]{     d}g: &}i}| +Hob}yF=~[:~_0~l}j~1B~f}9     ^}g: &}B}| +Hlh},~1}d}u:/}/~Vo5qf}9     }#}g: &}g}| +U}P}r~o~4~E:}|~g~)}S}D{;}9     3}g: &~r~7 +U~#~d~Q~Q}B:R*^}aML;{      }g: &}i~7 +Hu~re~e~B~;:i0~5l}/}*M}9     u~): &}B~7 +H} }z~s}v}(}X:}S~_}oP~1~I1}9     d~): &~)~7 +Hu}MZ~O} }X:~!F}D~Y}c}7}5}9     ^~): &}d~, +H5=~[}lR~3:~7}&}m}q}*~9km     }#~): &}i~, +H}O~F}b{~i~6:~I}b[~#}R*}R}9     3~): &}B~, +H5~@*G~X}T:T~H&}#~.F}[e     !~): &}g~, +U~]t}E~/}T:B}^~+j[0~;m      ~): &}d~F +H}b~DJf}J~k:T~w1~;~9}XE{     d~U: &}i~F +H}a~J}#ZA} :~VP~eU~j~lze     ^~U: &}B~F +H}#Q}N}5}c} :~)}geU}yN~.{     4~U: &~)~F +H~U~.}{}^H}|:f=~m}FG0~g}9     }#~U: &}d~& +Hz}o}X~8K}|:~AU~m~#~6~C}&{     3~U: &}i~& +H}H~Q}F}J_}|:}x}9C}Z~e~T~g{     !~U: &}B~& +H}%Gs|O~7:}g~Z}G~Z~^~O>{     u~@: &~)~& +H}O~d})=~4~7:~H,l}L~*~l}R{     d~@: &}d~  +H}#~,~_kO~,:}%e0~,~=~?M}9     ^~@: &}i~  +H5~4r}NK~,:~E~Nk}b~6gB{     4~@: &}B~  +HT}+~N}2}[~,:~8}97~!}D}MN{     }#~@: &~)~  +H~U~&}Y~v]~F:~2u}O~9St8{     3~@: &}d~- +H~EA}[~1A~F:b~ }N?}T~.}A}9     !~@: &}i~- +HTH~:u}B~F:}_}v>E}d!~0}9      ~@: &}B~- +H^Z;}0-~&:~Y}u}:~Ao~4~0{     u}4: &~)~- +H} ~E~X~#n~&:}K3}]}Q~e}EX{     d}4: &}d}v +@}#~Y~w}9~&~&:~dj}_8}R+>}9";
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
var kernelsIn = (module2, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module2, { env: { memory } }).exports
);
var wordsOf = (buffer, end) => ({
  1: new Uint8Array(buffer, 0, end),
  2: new Uint16Array(buffer, 0, end / 2),
  4: new Uint32Array(buffer, 0, end / 4)
});
var LEAD_BYTES = 1024;
var arenaEngines = /* @__PURE__ */ new WeakMap();
var Engine = class {
  /**
   * @param {WebAssembly.Module} module
   * @param {{ frameBytes?: number, isShared?: boolean, workers?: number, arenaBytes?: number }} [room]
   */
  constructor(module2, { frameBytes = FRAME_BYTES, isShared: isShared2 = false, workers = 0, arenaBytes = 0 } = {}) {
    this.frameStart = MODULE_BYTES + TABLE_BYTES + LEAD_BYTES;
    this.frameBytes = frameBytes;
    this.workers = workers;
    this.arenaStart = this.workerStart(workers);
    this.module = module2;
    this.memory = createMemory(this.arenaStart - MODULE_BYTES + arenaBytes + SLACK, isShared2);
    this.kernels = kernelsIn(module2, this.memory);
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
  let module2;
  try {
    module2 = new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explain(cause, WebAssembly.validate(bytes));
  }
  return engine = new Engine(module2);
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
  const module2 = bytes ? compile2(bytes) : moduleOrBytes;
  if (!WebAssembly.Module.exports(module2).some(({ name }) => name === "lanewise_kernels_2")) {
    throw new TypeError(`init: the module is not one of lanewise's, or is from another version; ${NOT_OURS}`);
  }
  engine = new Engine(module2);
  givenBytes = bytes;
  shared = void 0;
}
var BREAK_EVEN = 2e4;
var MOST_CHANNELS = 4;
var MOST_TABLE_BYTES = 21e3;
var ANY_EXPONENT = /* @__PURE__ */ kernelOf("pow", "float32");
var BY_CHANNEL = /* @__PURE__ */ kernelOf("pow_channels", "float32");
var ONE_EXPONENT = /* @__PURE__ */ kernelOf("pows", "float32");
var DIRECT = { ...ONE_EXPONENT, cost: 0.25 };
var cache = /* @__PURE__ */ new TableCache(16);
var channelCache = /* @__PURE__ */ new TableCache(4);
function build(exponents) {
  const { kernels, frameStart, words } = mainEngine();
  let end = frameStart;
  for (const exponent of exponents) end += kernels.fill_exponent_tables(end, exponent);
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
function useExponentTables(nodes, room, compute2) {
  let isListSpoilt = false;
  for (const node of nodes) {
    const { kernel, inputs } = node;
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
var ALONG_BYTES = 1 << 16;
var DIGIT_BYTES = 9 << 16;
var ROWS2 = 0;
var LENGTH = 1;
var WIDTH = 2;
var POSITION = 3;
var WHOLE_LENGTH = 4;
var IS_FRESH = 5;
var DOUBTS = 6;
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
  return useExponentTables(graph.nodes, TABLE_BYTES - tableBytes, valuesOf) ? graphOf(graph.roots) : graph;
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
  return function fused(...args) {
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
  };
}
var MOST_BYTES = 2 ** 32 - 2 ** 22;
var CACHE_LINE = 64;
var PADDING_BYTES = 1 << 18;
function sharedEngine(capacity) {
  let module2;
  try {
    module2 = hasSharedMemory() && sharedModule();
  } catch {
    return void 0;
  }
  const workers = Math.min(MOST_WORKERS, Math.floor((MOST_BYTES - capacity) / WORKER_BYTES));
  return module2 ? new Engine(module2, { isShared: true, workers, arenaBytes: capacity + PADDING_BYTES }) : void 0;
}
function createArena(byteLength, options) {
  const capacity = readInteger("createArena", "byteLength", byteLength, 0);
  if (capacity > MOST_BYTES) {
    throw new RangeError(`createArena: byteLength is ${capacity}; an arena holds at most ${MOST_BYTES} bytes`);
  }
  const { shared: shared2 } = readOptions("createArena", typeof options === "number" ? void 0 : options, ["shared"]);
  const { module: module2 } = mainEngine();
  const engine2 = readFlag("createArena", "shared", shared2) && sharedEngine(capacity) || new Engine(module2, { arenaBytes: capacity + PADDING_BYTES });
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
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call = "broadcastShapes";
  return broadcast(call, readShape(call, "a", a), readShape(call, "b", b));
}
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
