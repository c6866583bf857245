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
  compile: () => compile2,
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
var isShared = (buffer) => !(buffer instanceof ArrayBuffer) && Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";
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
var MAX_RANK = 32;
var MAX_SIZE = 2 ** 31 - 1;
var sizeOf = (shape) => shape.reduce((size, length) => length && size * length, 1);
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
var broadcastAll = (operands) => operands.map(({ shape }) => shape).reduce((a, b) => broadcast("", a, b));
function startAtAxis(call, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}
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
function fixed(value, depth) {
  if (!Array.isArray(value) && !classNameOf(value)) return value;
  if (depth === 0) return {};
  return Array.from({ length: Math.min(value.length, MAX_RANK + 1) }, (_, at) => fixed(value[at], depth - 1));
}
function readSettings(options, names, name, value) {
  let settings = name ? { [name]: fixed(value, 2) } : NO_OPTIONS;
  for (let k = 0; options !== NO_OPTIONS && k < names.length; k++) {
    const own = names[k] === "dtype" ? options.dtype : names[k] === "axis" ? options.axis : options[names[k]];
    if (own === void 0) continue;
    if (settings === NO_OPTIONS) settings = {};
    settings[names[k]] = typeof own === "object" ? fixed(own, 2) : own;
  }
  return settings;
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
var GRANULE = 16;
var VECTOR_BYTES = 16;
var LONG_AXIS = 64;
var ALONG_BYTES = 59424;
var FLOAT32_DIGIT_BYTES = 88;
var FLOAT64_DIGIT_BYTES = 536;
var MOST_COLUMNS = 2048;
var ROWS2 = 0;
var LENGTH = 1;
var WIDTH = 2;
var POSITION = 3;
var WHOLE_LENGTH = 4;
var IS_FRESH = 5;
var DOUBTS = 6;
var OF_COMPLEX = 1;
var MEAN = 2;
var OF_FLOATS = 4;
var OF_UNSIGNED = 8;
var GREATEST = 16;
var INDEX = 32;
var MOST_LINKS = 4;
var FIRST_LINK_BIT = 5;
var LINK_BITS = 4;
var LINK_ADD = 1;
var LINK_MUL = 2;
var LINK_SUB = 3;
var LINK_SUB_FROM = 4;
var LINK_DIV = 5;
var LINK_DIV_INTO = 6;
var LINK_MINIMUM = 7;
var LINK_MAXIMUM = 8;
var MOST_CHANNELS = 4;
var EXPONENT_TABLE_BYTES = 20544;
var HALF_LOG_BYTES = 131072;
var rowMajor = (shape) => ({ shape, strides: rowMajorStrides(shape), offset: 0 });
function isRowMajor({ shape, strides }) {
  return rowMajorStrides(shape).every((stride, axis) => shape[axis] === 1 || strides[axis] === stride);
}
var extentOf = (shape) => `${shape},`.replace(/^(1?,)+/, "");
function broadcastStrides({ shape, strides }, rank) {
  return Array.from({ length: rank }, (_, at) => {
    const axis = at + shape.length - rank;
    return shape[axis] > 1 ? strides[axis] : 0;
  });
}
var narrowed = ({ shape, strides, offset }) => ({
  shape: shape.map((length, axis) => strides[axis] === 0 ? 1 : length),
  strides,
  offset
});
function compose(layout, shape, view) {
  const runs = [{ length: 1, unit: 1, stride: 0, low: 0, high: 0 }];
  const own = broadcastStrides(layout, shape.length);
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    const last = runs[runs.length - 1];
    if (shape[axis] === 1) continue;
    if (own[axis] === last.stride * last.length) last.length *= shape[axis];
    else runs.push({ length: shape[axis], unit: last.unit * last.length, stride: own[axis], low: 0, high: 0 });
  }
  runs.reverse();
  const strides = [];
  for (const [axis, length] of view.shape.entries()) {
    const run = length > 1 && runs.find(({ unit }) => unit <= Math.abs(view.strides[axis]));
    const step2 = run ? view.strides[axis] / run.unit : 0;
    if (!Number.isInteger(step2)) return void 0;
    if (run) run[step2 < 0 ? "low" : "high"] += step2 * (length - 1);
    strides.push(run ? step2 * run.stride + 0 : 0);
  }
  let { offset } = layout;
  for (const { length, unit, stride, low, high } of runs) {
    const start = Math.floor(view.offset / unit) % length;
    if (start + low < 0 || start + high >= length) return void 0;
    offset += start * stride;
  }
  return { shape: view.shape, strides, offset };
}
var INNER = 0;
var ALONG = 1;
var OUTER = 2;
var TILE = 176;
var LEAST_WIDTH = 256;
var LEAST_ROWS = 16;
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
  if (leader >= 0) axes.sort((a, b) => Math.abs(a.strides[leader]) - Math.abs(b.strides[leader]));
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
var blockCount = (axes) => axes.reduce((count, { parts }) => count * parts, 1);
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
var OF_EXPONENTS = { fill: "fill_exponent_tables", bytes: EXPONENT_TABLE_BYTES, breakEven: 2e4, input: 1 };
var BY_EXPONENT = { ...OF_EXPONENTS, mostValues: 1, isDirect: "is_direct_exponent" };
var BY_CHANNEL = { ...OF_EXPONENTS, mostValues: MOST_CHANNELS };
var halfLogs = (value) => ({ fill: "fill_half_logs", bytes: HALF_LOG_BYTES, breakEven: 1e5, value });
var SIGNED = "int8 int16 int32 int64";
var INTEGERS = `${SIGNED} uint8 uint16 uint32 uint64`;
var WIDE = "float32 float64";
var COMPLEX = "complex64 complex128";
var BITS = "8 16 32 64 128";
var FUNCTIONS = "exp exp2 expm1 log log2 log10 log1p tanh sigmoid";
var BINARY = { uniform: 3, takesMask: true };
var REDUCTION = { cost: 0.2, reduces: true };
var listKernels = () => [
  ["add mul minimum maximum", `bool ${INTEGERS} bfloat16 float64`, "T T T", BINARY],
  ["sub", `${INTEGERS} bfloat16 float64`, "T T T", BINARY],
  ["add sub", COMPLEX, "T T T", BINARY],
  ["div", "bfloat16 float64", "T T T", { ...BINARY, cost: 0.25 }],
  ["add sub mul minimum maximum", "float16", "T T T", { ...BINARY, cost: 0.32 }],
  ["div", "float16", "T T T", { ...BINARY, cost: 1 }],
  ["add", "float32", "T T T", { ...BINARY, links: [LINK_ADD, LINK_ADD] }],
  ["mul", "float32", "T T T", { ...BINARY, links: [LINK_MUL, LINK_MUL] }],
  ["sub", "float32", "T T T", { ...BINARY, links: [LINK_SUB, LINK_SUB_FROM] }],
  ["div", "float32", "T T T", { ...BINARY, links: [LINK_DIV, LINK_DIV_INTO], cost: 0.25 }],
  ["minimum", "float32", "T T T", { ...BINARY, links: [LINK_MINIMUM, LINK_MINIMUM] }],
  ["maximum", "float32", "T T T", { ...BINARY, links: [LINK_MAXIMUM, LINK_MAXIMUM] }],
  ["chain", "float32", "", { uniform: 30, single: 30, takesMask: true, arity: 1 + MOST_LINKS }],
  ["mul", COMPLEX, "T T T", { cost: 0.2 }],
  ["div", COMPLEX, "T T T", { cost: 1 }],
  ["floor_div mod", "int32 int64 uint32 uint64 float32", "T T T", { cost: 2 }],
  ["floor_div mod", "float64", "T T T", { cost: 8 }],
  ["equal not_equal less less_equal", `bool ${INTEGERS} ${WIDE} complex128`, "bool T T", BINARY],
  ["where", BITS, "T bool T T", { uniform: 7, takesMask: true }],
  ["copy", BITS, "T T", { isCopy: true }],
  ["pow", "float32", "T T T", { cost: 2.2 }],
  ["pow", "float64", "T T T", { cost: 8.8 }],
  ["pow", "float16", "T T T", { cost: 2.2, table: halfLogs(0) }],
  ["pow", "bfloat16", "T T T", { cost: 2.2, table: halfLogs(1) }],
  ["pow_channels", "float32", "T T T", { cost: 1.6, table: BY_CHANNEL }],
  ["pow_float32_to", "float16 bfloat16", "T float32 float32", { cost: 2.2 }],
  ["pows", "float32", "T T float32", { cost: 1.3, uniform: 2, single: 2, table: BY_EXPONENT }],
  ["pows", "float16 bfloat16", "T T float32", { cost: 1.3, uniform: 2, single: 2 }],
  [FUNCTIONS, "float32 for_halves", "float32 float32", { cost: 1.2 }],
  [FUNCTIONS, "float64", "T T", { cost: 4.8 }],
  ["sqrt", "float32 for_halves", "float32 float32", { cost: 0.35 }],
  ["sqrt", "float64", "T T", { cost: 0.35 }],
  ["abs", `${SIGNED} float16 bfloat16 ${WIDE}`, "T T"],
  ["abs", "complex64", "float32 T"],
  ["abs", "complex128", "float64 T"],
  ["neg sign", `${INTEGERS} ${WIDE}`, "T T"],
  ["neg nearest", COMPLEX, "T T"],
  ["floor ceil nearest", WIDE, "T T"],
  ["int8_to", "int16", "T int8"],
  ["int16_to", "int32", "T int16"],
  ["int16_clamp", "int8 uint8", "T int16"],
  ["int32_to", `int64 ${WIDE}`, "T int32"],
  ["int32_clamp", "int16 uint16", "T int32"],
  ["int64_to", "float64 float64_odd", "float64 int64"],
  ["int64_to", "pair", "complex128 int64"],
  ["uint8_to", "bool uint16 float32", "T uint8"],
  ["uint16_to", "bool uint8 uint32", "T uint16"],
  ["uint32_to", `bool uint16 uint64 ${WIDE}`, "T uint32"],
  ["uint64_to", "bool uint32", "T uint64"],
  ["uint64_to", "float64 float64_odd", "float64 uint64"],
  ["uint64_to", "pair", "complex128 uint64"],
  ["high", "words", "uint32 uint64"],
  ["float8_e4m3fn_to float8_e5m2_to", "float32", "T uint8"],
  ["float16_to", "bool float32", "T float16", { cost: 0.25 }],
  ["bfloat16_to", "bool float32", "T bfloat16"],
  ["float32_to", "bool int32 uint32 bfloat16 float64 complex64", "T float32"],
  ["float32_to", "float16", "T float32", { cost: 0.32 }],
  ["float32_to", "float8_e4m3fn float8_e5m2", "uint8 float32"],
  ["float32_nearest", "uint8", "T float32"],
  ["float64_to", "bool int32 uint32 int64 uint64 complex128", "T float64"],
  ["float64_to", "float32 float32_odd", "float32 float64"],
  ["complex64_to", "complex128", "T complex64"],
  ["complex128_to", "complex64", "T complex128"],
  ["sum", "float32", "", { ...REDUCTION, digitBytes: FLOAT32_DIGIT_BYTES }],
  ["sum", "float64", "", { ...REDUCTION, digitBytes: FLOAT64_DIGIT_BYTES }],
  ["sum", "int64", "", REDUCTION],
  ["extreme", "32 64", "", REDUCTION],
  ["mean_of", "words", "", { cost: 1, uniform: 4, single: 4 }],
  ["cumsum", "float64 int64", "", { cost: 0.5 }],
  ["changes", `bool ${INTEGERS} float16 bfloat16 ${WIDE}`, "", { uniform: 2, single: 2 }],
  ["look_up_8 look_up_16 look_up_32", "8 16 32 64", "", { cost: 0.35 }],
  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ["move repeat spread lanewise_kernels_3", "", ""],
  ["fill_exponent_tables fill_half_logs is_direct_exponent", "", ""],
  ["count_flags flagged_positions measure_runs running_total", "", ""]
];
var known = /* @__PURE__ */ new Map();
var rows;
function kernelOf(stem, suffix) {
  const name = `${stem}_${suffix}`;
  let kernel = known.get(name);
  if (kernel) return kernel;
  const has = (words, word) => ` ${words} `.includes(` ${word} `);
  const row = (rows ?? (rows = listKernels())).find(([stems, suffixes]) => has(stems, stem) && has(suffixes, suffix));
  if (!row) throw new Error(`lanewise: there is no kernel ${name}`);
  known.set(name, kernel = { name, signature: row[2], cost: 0.08, uniform: 0, single: 0, ...row[3] });
  return kernel;
}
function nodeOf(type, shape, inputs, details) {
  const depth = inputs.reduce((most, input) => Math.max(most, input.depth + 1), 0);
  return { ...details, type, shape, size: sizeOf(shape), inputs, depth };
}
var withInputs = (node, inputs, shape = node.shape) => nodeOf(node.type, shape, inputs, node);
var mapped = (kernel, type, x) => nodeOf(type, x.shape, [x], { kernel });
var copied = (x, type = x.type, shape = x.shape) => nodeOf(type, shape, [x], { kernel: kernelOf("copy", type.bytes * 8) });
var loaded = (x, layout, type = x.type) => nodeOf(type, layout.shape, [x], { layout });
function constantOf(view) {
  const { type, shape } = view;
  const source = nodeOf(type, shape, [], { source: { buffer: view, isInArena: false } });
  return loaded(source, { shape, strides: view.allStrides(), offset: 0 });
}
function listNodes(roots, isLeaf) {
  const listed = /* @__PURE__ */ new Set();
  const entered = /* @__PURE__ */ new Set();
  const waiting = roots.slice().reverse();
  while (waiting.length > 0) {
    const node = waiting[waiting.length - 1];
    if (entered.has(node) || isLeaf?.(node)) listed.add(
      /** @type {Node} */
      waiting.pop()
    );
    else for (const input of [...node.inputs].reverse().sort((a, b) => a.depth - b.depth)) waiting.push(input);
    entered.add(node);
  }
  return [...listed];
}
function fold(nodes, valueOf) {
  const values = /* @__PURE__ */ new Map();
  const get = (node) => values.get(node);
  for (const node of nodes) values.set(node, valueOf(node, node.inputs.map(get)));
  return get;
}
function countUses(nodes, roots) {
  const uses = /* @__PURE__ */ new Map();
  for (const used of [roots, ...nodes.map(({ inputs }) => inputs)])
    for (const node of used) uses.set(node, (uses.get(node) ?? 0) + 1);
  return uses;
}
var UNIFORM = 0;
var COLUMN = 1;
var BLOCK = 2;
var ZERO_SLOT = 0;
var STATE_SLOT = 1;
var COSTLY = 1;
var Compiler = class {
  /**
   * @param {Map<Node, number>} uses
   * @param {Conditions} conditions
   */
  constructor(uses, conditions) {
    this.uses = uses;
    this.conditions = conditions;
    this.program = {
      slots: [-1, -1],
      registers: [],
      inputs: [],
      outputs: [],
      tableSlots: [],
      states: [],
      setup: [],
      steps: [],
      cost: 0
    };
    this.slots = /* @__PURE__ */ new Map();
    this.free = /* @__PURE__ */ new Map();
  }
  /** @param {number} value */
  constant(value) {
    return value === 0 ? ZERO_SLOT : this.program.slots.push(-1 - value) - 1;
  }
  /** @param {Node} node */
  slotOf(node) {
    return (
      /** @type {number} */
      this.slots.get(node)
    );
  }
  /** @param {number} slot */
  registerOf(slot) {
    return this.program.registers[this.program.slots[slot]];
  }
  /** @param {number[]} shape Of an operand. */
  extentOf(shape) {
    const { reducedAxes: axes } = this.conditions;
    const isReduced = axes && shape.every((length, axis) => length === 1 || axes[axis + axes.length - shape.length] === false);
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
    return register === void 0 ? this.newSlot(bytes, extent) : this.program.slots.push(register) - 1;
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
    if (own === UNIFORM) return this.emit(setup, "repeat", this.newSlot(bytes, extent, true), [slot, size]);
    if (extent === UNIFORM) return this.emit(steps, "repeat", this.newSlot(bytes, extent), [slot, size]);
    return this.emit(steps, "spread", this.freeSlot(bytes, extent), [slot, STATE_SLOT, size]);
  }
  /** @param {Node} node It works along axes, and is the next step. */
  stateFor({ kernel, type }) {
    const { states, steps } = this.program;
    if (states.length > 0 && this.conditions.sharesState) return STATE_SLOT;
    const slot = states.length > 0 ? this.constant(1) : STATE_SLOT;
    states.push({ slot, step: steps.length, digitBytes: (kernel?.digitBytes ?? 0) * type.parts });
    return slot;
  }
  /** @param {Node} node */
  addLoad(node) {
    const { size } = this.conditions;
    const extent = node.size === 1 && size > 1 ? UNIFORM : this.extentOf(node.shape);
    this.slots.set(node, this.newSlot(node.type.bytes, extent, node.size < size));
    this.program.inputs.push(this.slotOf(node));
  }
  /**
   * @param {Node} node
   * @param {import('./kernels.js').Kernel} kernel
   */
  addStep(node, { name, cost, uniform, single, takesMask, code = 0, arity = 0, reduces }) {
    const { program } = this;
    const { inputs, along } = node;
    const extents = inputs.map((input) => this.registerOf(this.slotOf(input)).extent);
    const extent = along ? BLOCK : Math.max(...extents);
    let mask = 0;
    const rest = inputs.map((input, k) => {
      const mayBeUniform = extents[k] === UNIFORM || extents[k] < extent && this.conditions.hasOneColumn;
      if (!(uniform >> k & 1 && mayBeUniform)) return this.withExtent(input, extent);
      mask |= 1 << k;
      return single >> k & 1 ? this.slotOf(input) : this.withExtent(input, UNIFORM);
    });
    const widened = rest.filter((slot, k) => slot !== this.slotOf(inputs[k]));
    while (rest.length < arity) rest.push(ZERO_SLOT);
    if (takesMask) rest.push(this.constant(mask | code));
    if (along) rest.push(this.stateFor(node), this.constant(along.mode));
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
    const isWritten = !needsStep || root.kernel && this.registerOf(this.slotOf(root)).extent !== UNIFORM;
    outputs.push(
      isWritten ? slot : this.emit(steps, kernelOf("copy", bytes * 8).name, this.newSlot(bytes, extent), [slot])
    );
  }
};
function compileProgram(nodes, roots, shapes, conditions) {
  const compiler = new Compiler(countUses(nodes, roots), conditions);
  for (const node of nodes) {
    if (node.kernel) compiler.addStep(node, node.kernel);
    else compiler.addLoad(node);
  }
  const needsStep = !!shapes && (roots.length > 1 || nodes.length > 1);
  roots.forEach((root, k) => compiler.addOutput(root, shapes ? compiler.extentOf(shapes[k]) : BLOCK, needsStep));
  return compiler.program;
}
var SLACK = 576;
var STAGING_BYTES = 1 << 18;
var CACHED_BYTES = 3 << 16;
var LEAST_WANTED = 4096;
var MOST_WANTED = 16384;
var RESIDENT_WANTED = 65536;
var MOST_WHOLE = 32768;
var registerSize = (count, elementBytes) => (count + GRANULE - 1 & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);
function listOperands({ outputs, inputs, slots, registers }, places, axes) {
  const written = places.length - inputs.length;
  return places.map(({ type, isInArena: isInArena2 }, k) => {
    const slot = k < written ? outputs[k] : inputs[k - written];
    const { extent, isKept } = registers[slots[slot]];
    const held2 = axes.filter(({ role }) => extent === BLOCK || extent === COLUMN && role !== ALONG);
    const isWhole = held2.every(({ strides: strides2 }, at) => strides2[k] === lengthOfAll(held2.slice(0, at)));
    const wholeLength = isWhole && (extent === UNIFORM || blockCount(axes) === 1) ? lengthOfAll(held2) * type.parts : -1;
    const strides = axes.map((axis) => axis.strides[k]);
    const { bytes, Storage } = type;
    return { slot, extent, isKept, writes: k < written, isInArena: isInArena2, storage: Storage.name, bytes, strides, wholeLength };
  });
}
function planJob(program, shape, places, along, room, scratchBytes) {
  const { registers, steps, states } = program;
  const axes = orderAxes(shape, places, along);
  const size = lengthOfAll(axes);
  const bytesAt = [0, 0, 0];
  for (const { bytes, extent } of registers) bytesAt[extent] += bytes;
  const isDense = axes.length < 2 && (axes[0]?.strides ?? []).every((stride) => stride === 0 || stride === 1);
  const stagingBytes = isDense && size > MOST_WANTED ? 0 : STAGING_BYTES;
  const mostColumns = Math.min(along?.mostColumns ?? 0, MOST_COLUMNS / Math.max(1, states.length));
  const stateBytes = states.reduce((sum2, { digitBytes }) => sum2 + ALONG_BYTES + digitBytes * mostColumns, 0);
  const fixedBytes = stagingBytes + scratchBytes + (along?.needsWholeColumns ? ALONG_BYTES : stateBytes);
  const spareBytes = Math.max(room / 4, room - fixedBytes - registers.length * registerSize(2 * GRANULE, 16));
  let wanted = Math.min(MOST_WANTED, Math.max(LEAST_WANTED, 2 ** Math.floor(Math.log2(CACHED_BYTES / bytesAt[BLOCK]))));
  const isResident = !scratchBytes && places.every(({ isInArena: isInArena2, strides }) => isInArena2 || !strides.some(Boolean));
  if (isResident && steps.length <= 1 && program.cost < 1 && (isDense || along)) wanted = RESIDENT_WANTED;
  if (size <= MOST_WANTED) wanted = MOST_WANTED;
  if (along) {
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE
    );
    cutAlong(axes, wanted, most, along.needsWholeColumns ? most : MOST_WHOLE, mostColumns);
  } else {
    cutElementwise(axes, wanted, Math.max(GRANULE, spareBytes / bytesAt[BLOCK]));
  }
  for (const axis of axes) axis.parts = Math.ceil(axis.length / axis.box);
  const column = axes.filter(({ role }) => role === ALONG);
  const blockSize = boxSize(axes);
  const columns = blockSize / boxSize(column);
  const blocksPerColumn = blockCount(column);
  const counts = [GRANULE, columns, blockSize];
  let end = stagingBytes + SLACK;
  const reserve = (bytes) => (end += bytes + 63 & -64) - (bytes + 63 & -64);
  return {
    program,
    operands: listOperands(program, places, axes),
    axes,
    walk: [...axes.keys()].sort((a, b) => Number(axes[b].role === ALONG) - Number(axes[a].role === ALONG)),
    size,
    isScan: !!along && !along.reduces,
    isAccumulating: !!along?.reduces && blocksPerColumn > 1,
    wholeLength: lengthOfAll(column),
    blocks: blockCount(axes),
    blocksPerColumn,
    blockSize,
    columns,
    stagingBytes,
    registerStarts: registers.map(({ bytes, extent }) => reserve(registerSize(counts[extent], bytes))),
    stateStarts: states.map(
      ({ digitBytes }) => reserve(ALONG_BYTES + (blocksPerColumn > 1 ? digitBytes * columns : 0))
    ),
    scratchStart: reserve(scratchBytes),
    frameBytes: end
  };
}
var Frame = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start
   */
  constructor(machine, { program, registerStarts, stateStarts, blockSize, columns }, start) {
    this.machine = machine;
    this.program = program;
    this.blockSize = blockSize;
    this.columns = columns;
    this.words = machine.words[4];
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    this.counts = Int32Array.of(GRANULE, columns, blockSize);
    this.values = Int32Array.from(program.slots, (slot) => slot < 0 ? -1 - slot : start + registerStarts[slot]);
    this.states = program.states.map(({ slot }, k) => (this.values[slot] = start + stateStarts[k]) >> 2);
  }
  /**
   * @param {import('../schedule/program.js').Step[]} steps
   * @param {Function[]} kernels
   */
  run(steps, kernels) {
    const { counts, values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      kernels[i](counts[extent], values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }
  /** @param {number[]} tables Their addresses. */
  setUp(tables) {
    const { tableSlots, setup } = this.program;
    for (let k = 0; k < tableSlots.length; k++) this.values[tableSlots[k]] = tables[k];
    this.counts[BLOCK] = this.blockSize;
    this.counts[COLUMN] = this.columns;
    this.run(setup, this.setupKernels);
  }
  /**
   * @param {number} size
   * @param {number} columns
   */
  computeBlock(size, columns) {
    this.counts[BLOCK] = size;
    this.counts[COLUMN] = columns;
    this.run(this.program.steps, this.kernels);
  }
  /** Kernels fill theirs at their first call, which threads must not race to make. */
  fillConstantTables() {
    this.computeBlock(0, 0);
  }
  /** @param {number} wholeLength */
  beginAlong(wholeLength) {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + WHOLE_LENGTH] = wholeLength;
      words[states[k] + IS_FRESH] = 1;
      words[states[k] + DOUBTS] = 0;
    }
  }
  /** @type {(rows: number, length: number, width: number, position: number) => void} */
  describeBlock(rows2, length, width, position) {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + ROWS2] = rows2;
      words[states[k] + LENGTH] = length;
      words[states[k] + WIDTH] = width;
      words[states[k] + POSITION] = position;
    }
  }
  /**
   * Adds another frame's totals to this one's.
   * @param {number} distance From this frame to that one.
   */
  absorb(distance) {
    const { values, program } = this;
    for (const { slot, step: step2 } of program.states) {
      const { b, c, d, e } = program.steps[step2];
      this.kernels[step2](1, values[slot] + distance, 0, values[b], values[c], values[d], values[e]);
    }
  }
  get hasDoubts() {
    return this.states.some((state) => this.words[state + DOUBTS] !== 0);
  }
};
var MOST_GAP_BYTES = 32;
function listOffsets(sides, key, start = 0) {
  const offsets = [start];
  for (const side of sides) {
    const filled2 = offsets.length;
    for (let i = filled2; i < filled2 * side.length; i++) offsets.push(offsets[i - filled2] + side[key]);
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
function heapOf({ buffer, words }, className) {
  const Storage = (
    /** @type {any} */
    globalThis[className]
  );
  return new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
}
var UNBOUND = 0;
var NUMBER = 1;
var WHOLE = 2;
var STAGED = 3;
var RESIDENT = 4;
var OUTSIDE = 5;
var OUTSIDE_SHARED = 6;
var MOST_STAGED_BYTES = 1 << 17;
var LONG_PIECE = 48;
var { set } = Object.getPrototypeOf(Int8Array.prototype);
var Port = class {
  /**
   * @param {import('./executor.js').Executor} executor
   * @param {import('../schedule/job.js').Operand} operand
   * @param {number} staging The address of the staging area.
   */
  constructor(executor, { slot, extent, isKept, writes, isInArena: isInArena2, storage, bytes, strides, wholeLength }, staging) {
    const { machine, job, frame } = executor;
    this.executor = executor;
    this.values = frame.values;
    this.slot = slot;
    this.register = frame.values[slot];
    this.staging = staging;
    this.extent = extent;
    this.isKept = isKept;
    this.writes = writes;
    this.isInArena = isInArena2;
    this.bytes = bytes;
    this.strides = strides;
    this.wholeLength = wholeLength;
    this.heap = heapOf(machine, storage);
    this.itemBytes = this.heap.BYTES_PER_ELEMENT;
    this.registerIndex = this.register / this.itemBytes | 0;
    this.mostStaged = job.blocks === 1 ? Math.min(job.stagingBytes, MOST_STAGED_BYTES) / this.itemBytes : 0;
    this.inside = machine.words[Math.min(bytes, 4)];
    this.transfers = [];
    this.window = this.heap;
    this.windowAddress = 0;
    this.reach = UNBOUND;
    this.data = null;
    this.outside = this.inside;
    this.first = 0;
    this.start = 0;
    this.keptOffset = -1;
    this.keptCuts = 0;
  }
  /**
   * @param {Storage | number} data
   * @param {number} first
   */
  bind(data, first) {
    this.data = data;
    this.first = first;
    this.keptOffset = -1;
    this.reach = typeof data === "number" ? NUMBER : this.reachOf(data);
  }
  /** So that no caller's array is kept alive. */
  release() {
    this.data = null;
    this.outside = this.inside;
  }
  /** @param {Storage} data */
  reachOf(data) {
    if (this.isInArena && bufferOf(data) === this.executor.machine.buffer) {
      this.start = byteOffsetOf(data);
      return RESIDENT;
    }
    const length = lengthOf(data);
    if (length === this.wholeLength) return WHOLE;
    const isWrittenShared = this.writes && isShared(bufferOf(data));
    this.start = this.staging;
    if (length <= this.mostStaged && !isWrittenShared) return STAGED;
    const Words = (
      /** @type {Uint8ArrayConstructor} */
      this.inside.constructor
    );
    this.outside = new Words(bufferOf(data), byteOffsetOf(data), length * this.itemBytes / Words.BYTES_PER_ELEMENT);
    return isWrittenShared ? OUTSIDE_SHARED : OUTSIDE;
  }
  /** Of the current block. */
  get offset() {
    const { strides } = this;
    let offset = this.first;
    for (let axis = 0; axis < strides.length; axis++) offset += this.executor.starts[axis] * strides[axis];
    return offset;
  }
  /** Of the current block. */
  get transfer() {
    return this.transfers[this.reach]?.[this.executor.cuts] ?? this.planTransfer();
  }
  planTransfer() {
    var _a;
    const { executor, extent, reach: reach2, bytes, writes } = this;
    const { axes, stagingBytes } = executor.job;
    const lengths = executor.lengths.map(
      (length, axis) => extent === UNIFORM || extent === COLUMN && axes[axis].role === ALONG ? 1 : length
    );
    const operand = { bytes, writes, isResident: reach2 <= RESIDENT, isShared: reach2 === OUTSIDE_SHARED };
    return ((_a = this.transfers)[reach2] ?? (_a[reach2] = []))[executor.cuts] = planTransfer(lengths, this.strides, operand, stagingBytes);
  }
  /**
   * Where kernels can write the block as it lies; 0 if nowhere.
   * @param {number} unit What its size must be a multiple of.
   */
  directAddress(unit) {
    if (this.reach !== RESIDENT) return 0;
    const { moves, size } = this.transfer;
    return moves.length === 0 && size % unit === 0 ? this.start + this.offset * this.bytes : 0;
  }
  load() {
    const { reach: reach2, heap, data } = this;
    if (reach2 === UNBOUND) return;
    this.values[this.slot] = this.register;
    if (reach2 === NUMBER) heap[this.registerIndex] = /** @type {number} */
    data;
    else if (reach2 === WHOLE) set.call(heap, data, this.registerIndex);
    else this.loadBlock();
  }
  loadBlock() {
    const { reach: reach2, register, staging, bytes, offset, transfer } = this;
    const isDense = transfer.moves.length === 0;
    const address = this.start + offset * bytes;
    if (reach2 === RESIDENT && isDense && this.extent !== UNIFORM) return void (this.values[this.slot] = address);
    if (this.isKept && offset === this.keptOffset && this.executor.cuts === this.keptCuts) return;
    this.keptOffset = offset;
    this.keptCuts = this.executor.cuts;
    if (reach2 === STAGED) set.call(this.heap, this.data, staging / this.itemBytes);
    if (reach2 <= RESIDENT) return this.move(transfer, register, address);
    this.copyPieces(offset, transfer, isDense ? register : staging, false);
    if (!isDense) this.move(transfer, register, staging + transfer.firstStaged * bytes);
  }
  store() {
    const { reach: reach2, staging, bytes } = this;
    if (reach2 === UNBOUND) return;
    let address = this.values[this.slot];
    if (address !== this.register && (reach2 === WHOLE || reach2 >= OUTSIDE)) {
      const { size } = this.transfer;
      this.executor.machine.kernels.move(this.register, address, bytes, size, bytes, bytes, 1, 0, 0, 1, 0, 0);
      address = this.register;
    }
    if (reach2 === WHOLE) return this.copyOut(address);
    const { offset, transfer } = this;
    if (reach2 <= RESIDENT) {
      if (reach2 === STAGED) set.call(this.heap, this.data, staging / this.itemBytes);
      this.move(transfer, this.start + offset * bytes, address);
      if (reach2 === STAGED) this.copyOut(staging);
    } else if (transfer.moves.length === 0) {
      this.copyPieces(offset, transfer, address, true);
    } else {
      if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
      this.move(transfer, staging + transfer.firstStaged * bytes, address);
      this.copyPieces(offset, transfer, staging, true);
    }
  }
  /** @param {number} address Of all the data's elements. */
  copyOut(address) {
    const length = lengthOf(this.data);
    if (address !== this.windowAddress || length !== this.window.length) {
      this.window = this.heap.subarray(address / this.itemBytes, address / this.itemBytes + length);
      this.windowAddress = address;
    }
    set.call(this.data, this.window);
  }
  /** @type {(transfer: Transfer, to: number, from: number) => void} */
  move({ moves, size }, to, from) {
    const { bytes } = this;
    const { move } = this.executor.machine.kernels;
    if (moves.length === 0) move(to, from, bytes, size, bytes, bytes, 1, 0, 0, 1, 0, 0);
    for (let i = 0; i < moves.length; i++) {
      const m = moves[i];
      move(to + m[0], from + m[1], m[2], m[3], m[4], m[5], m[6], m[7], m[8], m[9], m[10], m[11]);
    }
  }
  /**
   * @param {number} offset
   * @param {Transfer} transfer
   * @param {number} address Where the pieces lie end to end.
   * @param {boolean} isOutward
   */
  copyPieces(offset, { pieces, pieceLength }, address, isOutward) {
    const { inside, outside } = this;
    const wordBytes = inside.BYTES_PER_ELEMENT;
    const perElement = this.bytes / wordBytes;
    const words = pieceLength * perElement;
    for (let piece = 0, near = address / wordBytes; piece < pieces.length; piece++, near += words) {
      const far = (offset + pieces[piece]) * perElement;
      if (words < LONG_PIECE && isOutward) for (let i = 0; i < words; i++) outside[far + i] = inside[near + i];
      else if (words < LONG_PIECE) for (let i = 0; i < words; i++) inside[near + i] = outside[far + i];
      else if (isOutward) outside.set(inside.subarray(near, near + words), far);
      else inside.set(outside.subarray(far, far + words), near);
    }
  }
};
var Executor = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start Of the frame.
   */
  constructor(machine, job, start) {
    this.job = job;
    this.machine = machine;
    this.frame = new Frame(machine, job, start);
    this.scratch = start + job.scratchStart;
    this.starts = job.axes.map(() => 0);
    this.lengths = job.axes.map(() => 0);
    this.cuts = 0;
    this.size = 0;
    this.columns = 0;
    this.ports = job.operands.map((operand) => new Port(this, operand, start));
    this.outputs = this.ports.filter(({ writes }) => writes);
    this.uniforms = this.ports.filter(({ extent }) => extent === UNIFORM);
    this.inputs = this.ports.filter(({ writes, extent }) => !writes && extent !== UNIFORM);
  }
  /** @param {number[]} tables Their addresses. */
  begin(tables) {
    const { uniforms, frame } = this;
    for (let k = 0; k < uniforms.length; k++) uniforms[k].load();
    frame.setUp(tables);
    frame.beginAlong(this.job.wholeLength);
  }
  /** @param {number} block */
  locate(block) {
    const { starts, lengths, job } = this;
    let width = 1;
    let length = 1;
    let rows2 = 1;
    let position = 0;
    let whole = 1;
    this.cuts = 0;
    for (let i = 0; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const { parts } = axis;
      const start = starts[index] = block % parts * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = block / parts | 0;
      if (taken < axis.box) this.cuts |= 1 << index;
      if (axis.role === INNER) width *= taken;
      else if (axis.role === OUTER) rows2 *= taken;
      else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows2 * width;
    this.size = rows2 * length * width;
    this.frame.describeBlock(rows2, length, width, position);
  }
  /** @param {number} block */
  load(block) {
    this.locate(block);
    for (let k = 0; k < this.inputs.length; k++) this.inputs[k].load();
  }
  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }
  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }
  /**
   * All three, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    this.load(block);
    const { outputs, frame } = this;
    const port = outputs[0];
    const address = outputs.length === 1 && frame.kernels.length > 0 ? port.directAddress(GRANULE) : 0;
    if (address) frame.values[port.slot] = address;
    this.compute();
    if (address) frame.values[port.slot] = port.register;
    else this.store();
  }
  /**
   * Computes blocks without storing them: the terms of a long column, or a routine's streams.
   * @param {number} first
   * @param {number} [end]
   */
  advance(first, end = first + 1) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }
  /** @param {number} stream Gives the address of its current block. */
  addressOf(stream) {
    return this.frame.values[this.job.program.outputs[stream]] >>> 0;
  }
  /** @param {number} first The first block of some long columns. */
  runColumns(first) {
    const end = first + this.job.blocksPerColumn;
    this.advance(first, end);
    if (this.frame.hasDoubts) this.advance(first, end);
    this.store();
  }
  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
};
var LEAD_BYTES = 1024;
var arenaEngines = /* @__PURE__ */ new WeakMap();
var isInArena = (view) => !view.isShort && arenaEngines.has(bufferOf(view.data));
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
    this.executors = /* @__PURE__ */ new WeakMap();
    this.addresses = [];
    this.tableAddresses = /* @__PURE__ */ new WeakMap();
    this.tableEnd = MODULE_BYTES;
  }
  /** @param {number} worker */
  workerStart(worker) {
    return this.frameStart + this.frameBytes + worker * WORKER_BYTES;
  }
  /** @param {import('../schedule/job.js').Job} job */
  executorFor(job) {
    let executor = this.executors.get(job);
    if (!executor) this.executors.set(job, executor = new Executor(this, job, this.frameStart));
    return executor;
  }
  /**
   * Copies in the tables that are not here yet.
   * @param {(Uint8Array | null)[]} tables Together within TABLE_BYTES.
   * @param {number} [count]
   * @returns {number[]} It starts with their addresses, until the next call.
   */
  placeTables(tables, count = tables.length) {
    for (let k = 0; k < count; k++) {
      const table = tables[k];
      let address = table ? this.tableAddresses.get(table) : 0;
      if (table && address === void 0) {
        if (this.tableEnd + table.length > MODULE_BYTES + TABLE_BYTES) {
          this.tableAddresses = /* @__PURE__ */ new WeakMap();
          this.tableEnd = MODULE_BYTES;
          return this.placeTables(tables, count);
        }
        this.tableAddresses.set(table, address = this.tableEnd);
        this.words[1].set(table, address);
        this.tableEnd += table.length + 63 & -64;
      }
      this.addresses[k] = Number(address);
    }
    return this.addresses;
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
var BYTE_LENGTH = 125137;
var FIRST_LEAD = 125;
var TEXT = " %(*+/387:>)40H?2DIKOTZLQWYCd[bh!.,6}>~c~P~ G}4}F}!~d}2}j};P})w}%v~XU}*u}B}+}If}@~5=1&^}._x}RF}6}0}C}L}D~QJ}Za}[}/~3}K}Q~:}#}g~V~n}e~Rm}1EyX}G}:}8lq}M}Jg-RNscSnA}-e5iz~;}?~S}{]}&}a}UB9~,}|}k~G}3}b~C}o}]~t~(~H~/}^~I},~Y~a~J~=~v~O~]}m}H~0~%~T~W~8~KV}=t}_}l~o~B}q~D}f~)}n}c}7} ~l}V~g~i~j~p~!}i}p}O}E~Z}xo}9~Erj~&~[~e}r~L~r~>~9}h~U}y~1~^}X~F{}s~4~#~2~?~*}v}N~u~@~h~f~k~s~w|~-~6~mp}W}(}w~7}u}Y}t~.~b}S}P@kM}d~M~N~_~+}A~q}z~A}T#}5; Xes%   %}y%dy/BBBBB y*BBB y+BBBB y3BBBBBB y  y/BBBBB%By3}&}&}&}&}&B%}&y(BB%By(}&}&%}&y(}&B%}&y*BBB%}&y7BBBBBBBB y/B}&}&}&}& y*B}&}& y(B}& y/BBB}&}& y4BBBBBBBBBBBB y3BBBBB}a y:BBBBBBB}a}a y+BBB}a%By%}a%By(B}a%By*BBB%By*B}a}&%}&y(B] y%}U%By%B y %B(I%*lcz3slsS}-~S(%+99+*~h(~u(+/   > %  %   %  % %                                %%%%%%%)                                            %%%%%%%  (3(3  ((%%40H%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%                        % % %%%%%%( (( (( (( (( (( ((%%%%%%%%%% +  +? + +%%%%%%%%%%%(%%%%%%%%%((((((((((((%%%%%( (2D I(*  (8 *(( ((KOT/*8Z*(%%%%%%%%%%%%%%%%%*****(LQ7:7W:YC+/%n%ZZ3|bo%B%&{}V:)] #4   9   9   9   9)] #4;;;B;;;B;;;B;;;B)] #4;;;;;;;B;;;;;;;B)] #4       9       9)] #4;;;;;;;;;;;;;;;;)] #4  @h  @h  @h  @h)] #4  {}B  {}B  {}B  {}B)] #4      @B      @B)] #4 9 9 9 9 9 9 9 9)] #4;B;B;B;B;B;B;B;B)] #4;];];];];];];];])] #49B9B9B9B9B9B9B9B)] #4 u u u u u u u u)] #4  9}O  9}O  9}O  9}O)] #4  9F  9F  9F  9F)] #4  9B  9B  9B  9B)] #4  9u  9u  9u  9u)] #4  93  93  93  93)] #4% 7 % 7 % 7 % 7 )] #4 7}5; 7}5; 7}5; 7}5;)] #4%   %   %   %   )] #4;B  ;B  ;B  ;B  )] #4; ; ; ; ; ; ; ; )] #4 ; ; ; ; ; ; ; ;)] #4% % % % % % % % )] #4 }& }& }& }& }& }& }& }&)] #4%%%%%%%%%%%%%%%%)] #4   }!   }!   }!   }!)] #4   }K   }K   }K   }K)] #4  9=  9=  9=  9=)] #4      }V}F      }V}F)] #4      P}Q      P}Q)] #4      @=      @=)] #4      PO      PO)] #4      }VR      }VR)] #4      P}2      P}2)] #4      }V}/      }V}/)] #4   (  V&   (  V&)] #4;;  ;;  ;;  ;;  )] #4      @&      @&)] #4%       %       )] #4   }L   }L   }L   }L)] #4   ~!   ~!   ~!   ~!)] #4      |~e      |~e)] #4      @}@      @}@)] #4      u}.      u}.)] #4      |}.      |}.)] #4      @}.      @}.)] #4B B B B B B B B )] #4}I~)}O=}I~)}O=}I~)}O=}I~)}O=)] #4  1}R  1}R  1}R  1}R)] #4  9;  9;  9;  9;)] #4}Ah  }Ah  }Ah  }Ah  )] #4  1~r  1~r  1~r  1~r)] #4  w=  w=  w=  w=)] #4  H}x  H}x  H}x  H}x)] #4}^~Er~X}^~Er~X}^~Er~X}^~Er~X)] #4Q}-})=Q}-})=Q}-})=Q}-})=)] #4   =   =   =   =)] #4}/}O}X};}/}O}X};}/}O}X};}/}O}X};)] #4}O;;;}O;;;}O;;;}O;;;)] #4S;;BS;;BS;;BS;;B)] #4 92& 92& 92& 92&)] #4  jF  jF  jF  jF)] #4  j~>  j~>  j~>  j~>)] #4!}>  !}>  !}>  !}>  )] #4}-~)~)~E}-~)~)~E}-~)~)~E}-~)~)~E)] #4|~D}A;|~D}A;|~D}A;|~D}A;)] #4r}[kBr}[kBr}[kBr}[kB)] #4  ~4~[  ~4~[  ~4~[  ~4~[)] #4  }p&  }p&  }p&  }p&)] #4}6*j}0}6*j}0}6*j}0}6*j}0)] #4}6*j}h}6*j}h}6*j}h}6*j}h)] #4ki7fki7fki7fki7f)] #4~)~)~)}9~)~)~)}9~)~)~)}9~)~)~)}9)] #4[X     1[X     1)] #4>~L    @=>~L    @=)] #4@=  @=  @=  @=  )] #4~(X%}o~O~^Mr~(X%}o~O~^Mr)] #4}>Z~R}y}3z#=}>Z~R}y}3z#=)] #4|~n~j;|~n~j;|~n~j;|~n~j;)] #4r~!qBr~!qBr~!qBr~!qB)] #4  9~J  9~J  9~J  9~J)] #4;;;}U;;;}U;;;}U;;;}U)] #4  9   9   9   9 )] #4 9   9   9   9  )] #4  9}%  9}%  9}%  9}%)] #4 %(*+/387:>)40H?)] #4H 1}LH 1}LH 1}LH 1}L)] #4}U 1}L}U 1}L}U 1}L}U 1}L)] #4  1}L  1}L  1}L  1}L)] #4}?~?~N}+}?~?~N}+}?~?~N}+}?~?~N}+)] #4A}1KfA}1KfA}1KfA}1Kf)] #4~>}l}8}@~>}l}8}@~>}l}8}@~>}l}8}@)] #4}G}ti~5}G}ti~5}G}ti~5}G}ti~5)] #4i}-})=i}-})=i}-})=i}-})=)] #4;;B=;;B=;;B=;;B=)] #4 1}hv 1}hv 1}hv 1}hv)] #4;=  ;=  ;=  ;=  )] #4@h  @h  @h  @h  )] #4;;Bj;;Bj;;Bj;;Bj)] #4;;B;;;B;;;B;;;B;)] #4  9j  9j  9j  9j)] #4;;;}X;;;}X;;;}X;;;}X)] #4  9~!  9~!  9~!  9~!)] #4   }&   }&   }&   }&)] #4   f   f   f   f)] #4V~O}r%~A~*MrV~O}r%~A~*Mr)] #4}@}EZ}Q~m}a#=}@}EZ}Q~m}a#=)] #4      }m^      }m^)] #4~L/    }m~[~L/    }m~[)] #4}A;;;}A;;;}A;;;}A;;;)] #40~A~Uj0~A~Uj0~A~Uj0~A~Uj)] #4;;B ;;B ;;B ;;B )] #4}d+~X=}d+~X=}d+~X=}d+~X=)] #4  9r  9r  9r  9r)] #42}=Q=2}=Q=2}=Q=2}=Q=)] #4}i}4z=}i}4z=}i}4z=}i}4z=)] #4}@~)u1}@~)u1}@~)u1}@~)u1)] #4      |=      |=)] #4       1       1)] #4      @r      @r)] #4      Qj      Qj)] #4|=  |=  |=  |=  )] #4}HuN~D4X}c}9}HuN~D4X}c}9)] #4  }T}5^}j}(=  }T}5^}j}(=)] #4      @;      @;)] #4 |;;;;;; |;;;;;;)] #4d~>Ad~>Ao=d~>Ad~>Ao=)] #4      jr      jr)] #4~a}>}0~a}>}0~[=~a}>}0~a}>}0~[=)] #4}Q}Q}Q}Q}Q}Q~Lr}Q}Q}Q}Q}Q}Q~Lr)] #4~0}H}H}H}H}H}h=~0}H}H}H}H}H}h=)] #4      {r      {r)] #4}Q}Q}Q}Q}Q}Q~?=}Q}Q}Q}Q}Q}Q~?=)] #4   }A;;;;   }A;;;;)] #4      |r      |r)] #4}5}|}!lFT}#1}5}|}!lFT}#1)] #4@*  @*  @*  @*  )] #4      u~e      u~e)] #4  }T}5^}j}br  }T}5^}j}br)] #4}HuN~D4X}D}@}HuN~D4X}D}@)] #4LN~&ZN~&~:=LN~&ZN~&~:=)] #4DDDDDD~,=DDDDDD~,=)] #4}Q}Q}Q}Q}Q}Q~o=}Q}Q}Q}Q}Q}Q~o=)] #4}Q}Q}Q}Q}Q}Q~L=}Q}Q}Q}Q}Q}Q~L=)] #4      2       2 )] #4     !}b1     !}b1)] #4}2}.d}t~6U~@}I}2}.d}t~6U~@}I)] #4]O} F~-}{}8f]O} F~-}{}8f)] #4;~I;~I;~I;~I;~I;~I;~I;~I)] #4 }T }T }T }T }T }T }T }T)] #4 }? }? }? }? }? }? }? }?)] #4;h  ;h  ;h  ;h  )] #4}A?  }A?  }A?  }A?  )] #4              @=)] #47 7 7 7 7 7 7 7 )] #42 2 2 2 2 2 2 2 )] #4      @=        )] #4   aK_~#=~c~5}G~s=}P*~5)] #4    }.}j}(=}BN~D4X~R!~E)] #4      P}.      P}.)] #4      {^      {^)] #4      {~[      {~[)] #4      }C1      }C1)] #4      9=      9=)] #4      },f      },f)] #4   }JFT~+=   }JFT~+=)] #4}5}|}!lFT~+=}5}|}!lFT~+=)] #4}?&_?~7}_}R~E}?&_?~7}_}R~E)] #4     P~Yj     P~Yj)] #4     P~Y1     P~Y1)] #4      }N^      }N^)] #4      }N~[      }N~[)] #4}P}B}z}5^}j}(=}P}B}z}5^}j}(=)] #4  }T}5^}j}(r  }T}5^}j}(r)] #4}HuN~D4X}c}@}HuN~D4X}c}@)] #4      a1      a1)] #4      _j      _j)] #4     P}b1     P}b1)] #4      j=      j=)] #4p_~N}Mx}(~n~5p_~N}Mx}(~n~5)] #4~R~K}?}p}Z}U~a~5~R~K}?}p}Z}U~a~5)] #4v~>~:~o~m[~>~5v~>~:~o~m[~>~5)] #4YV%YV%}z~5YV%YV%}z~5)] #4YV%YV%}F=YV%YV%}F=)] #4}T;;;;;;;}T;;;;;;;)8~p}!~U(WEEgc}8g}-l}:5Eqic}:5gScE5X}GNl% 3en}-lX}8 (H}:iseisEqNSX5Uv *4}:iseisEgc5Uv +>l}?5}-lslE}%w 3>l}?5}-lslEUv :)eisEqNSX5}%w 4)eisEqNSX5Uv 2:eisEgc5Uv I0slXcESqE~;S}-}8e T7X}8}8E}GSSN Z7X}8}8Egc5u L:X}8}8Eigc5u L:X}8}8Egc5})U Q>X}8}8Eigc5})U Q:X}8}8Egc5}%w W>X}8}8Eigc5}%w W:X}8}8Egc5Uv Y>X}8}8Eigc5Uv Y)X}8}8EqNSX5})U C4X}8}8E}GqNSX5})U d)X}8}8EqNSX5}%w [)X}8}8EqNSX5Uv b7ei}GEgc5u h:ei}GEigc5u h:ei}GEgc5})U !>ei}GEigc5})U !:ei}GEgc5}%w .>ei}GEigc5}%w .:ei}GEgc5Uv ,>ei}GEigc5Uv ,)ei}GEqNSX5})U 64ei}GE}GqNSX5})U }>)ei}GEqNSX5}%w ~c)ei}GEqNSX5Uv ~P7siNE}GSSN ~ 7siNEgc5u G:siNEigc5u G:siNEgc5})U }4>siNEigc5})U }4:siNEgc5}%w }F>siNEigc5}%w }F:siNEgc5Uv }!>siNEigc5Uv }!)siNEqNSX5})U ~d4siNE}GqNSX5})U }2)siNEqNSX5}%w }j)siNEqNSX5Uv };)}8gzEqNSX5})U P4}8gzE}GqNSX5})U }))}8gzEqNSX5}%w w)}8gzEqNSX5Uv }%7X}GeEgc5u v:X}GeEgc5})U ~X:X}GeEgc5}%w U:X}GeEgc5Uv }*)X}GeEqNSX5})U u4X}GeE}GqNSX5})U u)X}GeEqNSX5}%w }B)X}GeEqNSX5Uv }+0}:}JXgcEqNSX5}%w }I4}:}JXc}MleE}GSSN f4}:}JXc}MleEgc5u f0}:}JXc}MleEigc5u f0}:}JXc}MleEgc5})U }@H}:}JXc}MleEigc5})U }@?}:}JXc}MleEqNSX5})U ~52}:}JXc}MleE}GqNSX5})U =0}:}JXc}MleEgc5}%w 1H}:}JXc}MleEigc5}%w 1?}:}JXc}MleEqNSX5}%w &0}:}JXc}MleEgc5Uv ^H}:}JXc}MleEigc5Uv ^?}:}JXc}MleEqNSX5Uv }.>lAiXNE}GSSN _HcS5ElAiXNE}GSSN x:NleeE}GSSN }R?NleeElAiXNE}GSSN F>lAiXNEgc5u _HcS5ElAiXNEgc5u x:NleeEgc5u }6?NleeElAiXNEgc5u }0)lAiXNEgc5})U }C?cS5ElAiXNEgc5})U }L>NleeEgc5})U }D2NleeElAiXNEgc5})U ~Q)lAiXNEgc5}%w J?cS5ElAiXNEgc5}%w }Z>NleeEgc5}%w a2NleeElAiXNEgc5}%w }[)lAiXNEgc5Uv }/?cS5ElAiXNEgc5Uv ~3>NleeEgc5Uv }K2NleeElAiXNEgc5Uv }Q)lAiXNEigc5u _?cS5ElAiXNEigc5u x>NleeEigc5u }R2NleeElAiXNEigc5u F4lAiXNEigc5})U }C2cS5ElAiXNEigc5})U }L)NleeEigc5})U ~:DNleeElAiXNEigc5})U }#4lAiXNEigc5}%w J2cS5ElAiXNEigc5}%w }Z)NleeEigc5}%w }gDNleeElAiXNEigc5}%w ~V4lAiXNEigc5Uv }/2cS5ElAiXNEigc5Uv ~3)NleeEigc5Uv ~nDNleeElAiXNEigc5Uv }e0lAiXNEqNSX5}%w ~RDcS5ElAiXNEqNSX5}%w m4NleeEqNSX5}%w }1INleeElAiXNEqNSX5}%w E0lAiXNEqNSX5Uv yDcS5ElAiXNEqNSX5Uv X4NleeEqNSX5Uv }GINleeElAiXNEqNSX5Uv }:2lAiXNE}:SsnNl}?})wu }8OcS5ElAiXNE}:SsnNl}?})wu l?NleeE}:SsnNl}?})wu qTNleeElAiXNE}:SsnNl}?})wu }M0igc5uE5SE}GSSN }JHigc5})UE5SE}GSSN gHigc5}%wE5SE}GSSN -Higc5UvE5SE}GSSN R?qNSX5})UE5SE}GSSN N2}GqNSX5})UE5SE}GSSN N?qNSX5}%wE5SE}GSSN s?qNSX5UvE5SE}GSSN c0X}8}8E}:SsnNl}?Uv S0ei}GE}:SsnNl}?Uv n0siNE}:SsnNl}?Uv A0}8gzE}:SsnNl}?Uv eHX}8}8E}:SsnNl}?})wu iHei}GE}:SsnNl}?})wu zHsiNE}:SsnNl}?})wu ~;H}8gzE}:SsnNl}?})wu }?0X}GeE}:SsnNl}?Uv ~SHX}GeE}:SsnNl}?})wu }{0gc5uE5SEgc5})U }UHgc5})UE5SEgc5}%w BHgc5}%wE5SEgc5Uv 9%?igc5uE5SEigc5})U ~,%2igc5})UE5SEigc5}%w }|%2igc5}%wE5SEigc5Uv }k%2gc5})UE}:NXsnEgc5u ~G%Dgc5})UE}:NXsnEigc5u }3%Dgc5}%wE}:NXsnEgc5})U }b%Igc5}%wE}:NXsnEigc5})U ~C%?igc5})UE5SEigc5u }o%2igc5}%wE5SEigc5})U }]%2igc5UvE5SEigc5}%w ~t%>}Jg}M}JE~;S}-}8e ~(%2gc5}%wE5SEqNSX5}%w ~H%Digc5}%wE5SEqNSX5}%w ~/%2gc5}%wE5SEqNSX5Uv }^%Digc5}%wE5SEqNSX5Uv ~I%2igc5uE5SEqNSX5}%w },%2gc5UvE5SEqNSX5Uv ~Y%Ogc5UvE5SEqNSX5UvES}8}8 ~a%0gc5UvE5SEnXg}- ~J%Digc5UvE5SEqNSX5Uv ~=%Tigc5UvE5SEqNSX5UvES}8}8 ~v%Higc5UvE5SEnXg}- ~O%?clX}-le5EqNSX5}%w ~]%?clX}-le5EqNSX5Uv }m%DclX}-le5E}:SsnNl}?Uv }H%IclX}-le5E}:SsnNl}?})wu ~0%2qNSX5}%wE5SEgc5}%w ~%%DqNSX5}%wE5SEigc5}%w ~T%2qNSX5UvE5SEgc5}%w ~W%DqNSX5UvE5SEigc5}%w ~8%TqNSX5}%wEclX}-le5Eigc5u ~K%2qNSX5UvE5SEgc5Uv V%DqNSX5UvE5SEigc5Uv }=%IqNSX5})UE5SEqNSX5}%w t%K}GqNSX5})UE5SEqNSX5}%w }_%IqNSX5}%wE5SEqNSX5Uv }l%L}:SsnNl}?UvE5SE}:SsnNl}?})wu ~o%IqNSX5}%wE5SEqNSX5})U ~B%KqNSX5}%wE5SE}GqNSX5})U }q%IqNSX5UvE5SEqNSX5}%w ~D%ZqNSX5UvE5SEqNSX5}%wES}8}8 }f%L}:SsnNl}?})wuE5SE}:SsnNl}?Uv ~)%OqNSX5}%wE5SE}:SsnNl}?Uv }n%TqNSX5UvE5SE}:SsnNl}?})wu }c%4sgcgsisE}GSSN ~ 4sX}?gsisE}GSSN Z4sgcgsisEgc5u }7%4sX}?gsisEgc5u } %0sgcgsisEgc5})U ~l%0sX}?gsisEgc5})U }V%0sgcgsisEgc5}%w ~g%0sX}?gsisEgc5}%w ~i%0sgcgsisEgc5Uv ~j%0sX}?gsisEgc5Uv ~p%0sgcgsisEigc5u ~!%0sX}?gsisEigc5u }i%HsgcgsisEigc5})U }p%HsX}?gsisEigc5})U }O%HsgcgsisEigc5}%w }E%HsX}?gsisEigc5}%w ~Z%HsgcgsisEigc5Uv }x%HsX}?gsisEigc5Uv o%?sgcgsisEqNSX5})U }9%?sX}?gsisEqNSX5})U ~E%2sgcgsisE}GqNSX5})U r%2sX}?gsisE}GqNSX5})U j%?sgcgsisEqNSX5Uv ~&%?sX}?gsisEqNSX5Uv ~[%?sgcgsisEqNSX5}%w ~e%?sX}?gsisEqNSX5}%w }r%QqNSX5uElvs}%qcE5SEqNSX5}%w ~L%QqNSX5}%wE5SEqNSX5uElvs}%qc ~>%ZqNSX5uEl~XswE5SEqNSX5}%w }h%ZqNSX5}%wE5SEqNSX5uEl~Xsw ~U%0qNSS}-EqNSX5}%w }y%0qNSS}-EqNSX5Uv ~1%4}:lgNEqNSX5}%w ~^%4}:lgNEqNSX5Uv }X%2qNSS}-E}8gzEigc5}%w ~F%>sS}8Eigc5}%w }s%?qNSS}-E}8gzEgc5}%w ~4%:sS}8Egc5}%w ~2%2qNSS}-E}8gzEigc5Uv ~?%>sS}8Eigc5Uv }v%?qNSS}-E}8gzEgc5Uv }N%:sS}8Egc5Uv ~@%DqNSS}-E}8gzEqNSX5}%w ~h%)sS}8EqNSX5}%w ~k%DqNSS}-E}8gzEqNSX5Uv ~s%)sS}8EqNSX5Uv |%)l}?nEqNSX5}%w ~6%4l}?nwEqNSX5}%w ~m%0l}?ns})EqNSX5}%w p%45Xc}JEqNSX5}%w }W%?eg}MsSg}8EqNSX5}%w }(%)NS}MEqNSX5}%w }w%4NS}MwEqNSX5}%w ~7%0NS}M})PEqNSX5}%w }u%0NS}M})nEqNSX5}%w }Y%4eA}-5EqNSX5}%w }t%)l}?nEqNSX5Uv ~_%4l}?nwEqNSX5Uv ~+%0l}?ns})EqNSX5Uv }A%45Xc}JEqNSX5Uv ~q%?eg}MsSg}8EqNSX5Uv }z%)NS}MEqNSX5Uv ~A%4NS}MwEqNSX5Uv }T%0NS}M})PEqNSX5Uv #%0NS}M})nEqNSX5Uv }5%4eA}-5EqNSX5Uv ;%Hl}?nEqS}-E}JXNzle 9(?l}?nwEqS}-E}JXNzle }|(2l}?ns})EqS}-E}JXNzle }k(?5Xc}JEqS}-E}JXNzle ~G(Ieg}MsSg}8EqS}-E}JXNzle }3(HNS}MEqS}-E}JXNzle }b(?NS}MwEqS}-E}JXNzle ~C(2NS}M})PEqS}-E}JXNzle }o(2NS}M})nEqS}-E}JXNzle }](?eA}-5EqS}-E}JXNzle ~t()NSSREinEuEu ~((4NSSREinEuE})U ~H(4NSSREinEuE}%w ~/(4NSSREinEuEUv }^(4NSSREinE})UEu ~I(0NSSREinE})UE})U },(0NSSREinE})UE}%w ~Y(0NSSREinE})UEUv ~a(4NSSREinE}%wEu ~J(0NSSREinE}%wE})U ~=(0NSSREinE}%wE}%w ~v(0NSSREinE}%wEUv ~O(INXcl~;gelERl}-clNeE}%  3}:Sn~SEu ~](8}:Sn~SE})U }m(8}:Sn~SE}%w }H(8}:Sn~SEUv ~0(7}:Sn~SE})wu ~%(3}-lnlX5 ~T(+sSzl ~K()nS~;EqNSX5}%w }_(4nS~;eEqNSX5}%w ~o(IgeE}8g}-l}:5El}?nSclc5 ~g(OnS~;E}:}JXcclNeEqNSX5}%w ~B()nS~;EqNSX5Uv }q(HqgNNE}JXNqENS}Me ~D()nS~;EqNSX5})U }f(ZnS~;EqNSX5}%wE5SEqNSX5})U }n(4nS~;eEqNSX5})U }c(4nS~;E}GqNSX5})U }7(LnS~;EqNSX5}%wE5SE}GqNSX5})U } (0nS~;eE}GqNSX5})U ~l(OqgNNEl}?nSclc5E5X}GNle ~i()}:Sic5EqNX}Me ~!(DqNX}M}Ml}8EnSeg5gSce }i(4slXei}-lE}-ice }p(0}-iccgc}ME5S5XN }O(7cl}MEgc5u }E(:cl}MEigc5u }E(:eg}McEgc5u ~Z(>eg}McEigc5u }J:cl}MEgc5})U }x(>cl}MEigc5})U }x(>eg}McEgc5})U o()eg}McEigc5})U }9(:cl}MEgc5}%w ~E(>cl}MEigc5}%w ~E(>eg}McEgc5}%w r()eg}McEigc5}%w j(:cl}MEgc5Uv ~&(>cl}MEigc5Uv ~&(>eg}McEgc5Uv ~[()eg}McEigc5Uv ~e()cl}MEqNSX5}%w }r(0cl}ME}:SsnNl}?Uv ~L(4eg}McEqNSX5}%w ~r()cl}MEqNSX5Uv ~>(Hcl}ME}:SsnNl}?})wu ~9(4eg}McEqNSX5Uv }h(8~;}Jl}-lEu ~U(7~;}Jl}-lE})U }y(7~;}Jl}-lE}%w ~1(7~;}Jl}-lEUv ~^(:~;}Jl}-lE})wu }X()Egcg5gXNg}{l  WElse}:}-gn5lcEe5X}:RE}-le5S}-l }v(dlse}:}-gn5lcEe5X}:RE}Ml5E}:i}-}-lc5 }N(:~P% &%)T87>)H?DKO~.%~b%}S%}P%@%M%}d%~M%~N%}_%t% >~K~!3~u(* %)~j:%4B6 &|j R,/}> !%G(7!(&%A&%-N.7(1!*x+1!7& }D0%*1!%!3!+!3& ! G(7D  !3&%-,3!7F0 )4%)!7! G( ,:N.4!%G( .8(1(1(1!7&%}R+1!8&(J+1!%G(+,+&| J+1! &+-.)!%&+-.3!/&~kj -.:&7.04*)&9j !+!:N,7s~&&7s~&&*5,3!7N.4!3!:N.>!/&~kj -.)& .+*1!/!7U(f!/!:U(u!/!8!+R,8!3!3!8}CC,8U(v!%G(+.H!/!:U(2!/!7U(!!/!:U(P!/!HU(G!/!>U(~d!/!/}4(v}**Q!/!/}4(G}**7!/&1R,0!*!:!/&Q-!/&7-2~W(! G(+.H!/!0U(j1!%G(+.0!/&%}+ ~f1!/!+U(}N1!/^99992}*({1!/!>U(~11!/!8U(~91!/!0U(}r1!)& }+ (!)& }I  !%!(!/&jj -!HD% !*!4-.*!+!3-,+!%G( ,8}60 )4+)!8&%F0*! &+-.)!%&+-.3!/&~kj -.:&7.04%)!8& }D0(! &+-.)!%&+-.3!/&~kj -.:!7&8}C0%!7&*5.0)!/&~k -.H!4&*5.2!3G( .3*1!%G(4.+!/!%G(O& F}+ ~f1!/&%U(~21!/!+U({1!/!4U(~11!/!*U(j1!/!7U(~91!/!7!?NU(}N1!/!3U(}r1!:& }+ (!:& }I  (1!3&~w }D+1!%!(!/&jj -!)G( D% 4%)!)G( .8!/^}o9999~,(}*(}K!/!+U(a!/!2U(}D!/!0U(}6!/!*U(1!/!3&%R,+&*zU(_!/&%}+ ~R!H& }+ (!H& }I  !%!(!/&1R!8D% !/!+&}?A,+!/G({1-U({1!/!/G(}r1!+RU(}r1!/!/G(j1!/G(~11!+N-U(j1!%!(!/&jj -!)G( D% &}o2.+& .>!/G(~91,8& }D0 *1& .3!8& }C+1*1!%!/G(}N1!3-!%!+!>! G(7D  !+&%-.+!3&%-,3!/G(~91,8}60 ))!>&%-,>&7F0 ))!*!%G(+,3!4N-.*!?&%-,?!%G( }60 )4%)!%G(+.+& .3*1!%G(4.8!/!%G(O& F}+ ~f1!/!8U({1!/!+U(}r1!/!7U(~91!/!3!7NU(}N1!/&%U(~21!/!*U(j1!/!4U(~11!:& }+ (!:& }I  !%!(!/&jj -! G(+D% !*!%G(+,+!4N-.*!3&%-,3!%G( }60 ))!%!%G(2!%G(+!%G(4-}R,>U(O)!/&|j -}> !>)o(%+B6 &@ R,/}> (1! x0 !*G(+,8!*G(7,3!+N, N.7!3&%F+1!*G( & }D0%& .8*1!*G(7.3!/!+U(}K!/!+U(a!/!3U(}D!*G(+.3!/& U(G!/!+U(u!/& U(}6!/!3U(1!/!/}4(}D}**P!/! U(_!/!/}4(1}**!!%!(!+!/&P-!/&!-2~W(!%!7-.%! !(-.(!8&%-,8!*G( }60 )4%)!/& U(N!/!+U(}J!/!8U(}8!*G( . !/!+U(7!/& U(Q!/!+U(y!/! U(}g!/!7U(~R!/!/}4(}8}**2!/!/}4(}g}** !%!(!+!/&2-!/2~W()!/&@ -}> )~6*(3B%}&(1! x0 !*&1R./!*G(+.8!*G( .3!*G(7!+&%A&%-N,+&%}R+1!3& }D0%& . !*G(4x!+& }CA.+*1(}&!++1!/^999999999B}** _       94%)!/}!* ).)& .*!8& }C+1*1!%!)!(}!* V,)}B* !%&7-.%!(&7-.(!*&%-,*!8F0 ))!/!)}B* !3! &%-, F0 )4%)!8& }C+1!3& }D0%& . !*G(4x!+& }CA.:*1& .*(1(1!:x+1!+& }D0(4%)*1!/!*&*5-^999999999B}** !*&%-,*!+F0 ))& .7*1& .**1!/!*&*5-,>!(}!* !>}!* V,)}B* !%!)}B* !%&7-.%!(&7-.(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }D0 !3& }D0 !*G(40 & .%*1& .(*1!/!(&*5-^999999999B}** !(&%-,(!+F0 )!%&%-,%!3F0 )))j*(3B%}U(1! x0 !*&1R./!*G(+.8!*G( .3!*G(7!+&%A&%-N,+&%}R+1!3& }D0%& . !*G(4x!+& }CA.+*1(}U!++1!/^ }** ^ 4%)!/}4* ).)& .*!8& }C+1*1!%!(}4* !)}&,)}** !%&7-.%!(&7-.(!*&%-,*!8F0 ))!/!)}** !3! &%-, F0 )4%)!8& }C+1!3& }D0%& . !*G(4x!+& }CA.:*1& .*(1(1!:x+1!+& }D0(4%)*1!/!*&*5-^ }** !*&%-,*!+F0 ))& .7*1& .**1!/!*&*5-,>!>}4* !(}4* }&,)}** !%!)}** !%&7-.%!(&7-.(!*&%-,*!+F0 )!7&%-,7!8F0 ))! &%-, !3F0 )4%)!+& }D0 !3& }D0 !*G(40 & .%*1& .(*1!/!(&*5-^ }** !(&%-,(!+F0 )!%&%-,%!3F0 )))t/*3B/}U%}&(1! G( ,+&(}60 !+&(R.**1!%!*&*5-}4* ^ }/+1*1!/,+&%-./!%!+&*5-,8}4* a0 )!*&%-.3& ./(1!*!+R&(-,7& }D0 *1!8!/&*5-,*!*}4* !:}&,>^;;;;?}k}** !>^!~C.:!/&%-,/!7F0 )& .*!:^ ~V+1& ./4%)*1!8!*&*5-,/!/}4* ^;;;;?}3!:^!~C^%!*C}&,:^;;;;?}k}** &%./!*&%-,*!7F0 ))!+!3}C0(*1!%!3&*5-}4* ^ }/+1!(}7.0^ .>^ .:*1^ .)!3,(& J+}U!%!3&*5-}4* /^ )!4^!}b~G,)!)!09,)!0}U}a.4!(&%R.3!:^!}b!>~G.:!).>!:^99992}K0 )!4!>!:~S,>}b,)^;;;;?}k~G^ }/.*!(!+}C+1*1!*!%!+&*5-}4* ^ }/}-.*!+!3}6.(!+&%-.+!(0 ))!*}7^%}k!:!>}b!)^!}o~G~G.:! }2 7.%(1! G(+!3&/5!>}qR-&1R,*&~[~;}C+1!*.+4%)*1!:^%}k!:^%}o~G.:&~e~;.+!*&%-,*&~e~;F0 ))!:^;?}k.)!:^)}o.>!%&%A+}U!>!)^ }/}7~G/!>!>^%}k!)}&^97~:}7}&).:_      @B.H!+&j8}D+1!:!+&}97-}7^v}b}&r.H)!H~0!H!/C.H4+)!+!3}6.*!3&%R.3!*0 )4()!*& }C.+!*&%R.*!+0 ))!H)~)((%B*](1! x0 &97!*!+!(!%2%x0 !*G(7!+&(5&+A&+-,(!*G( NNx0 & . !+&!Ax+1!+&[5&hi&;;;;8A,/&Be#D#4                !+&2AC6%#4                !+&7AC#}[.3!/#D.8!*&1R./& .+*1! !%-!3! !/-#   ,7&h#}c%!8#J#}[!7#}[#)  !+&%-,+&+5, !*G(7!*G( !(NN}00 )4%)!*&9}^*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*G(7!*G( !(NN}00 )))~@8(4]>B!(G(4.L!(G(7.D!(G(+.I!(G( .Q(1!%&!A+1!D& }D0%! !(G(Q&(5-, &9}^*-.K! &1R.O!(#:(2.:!(}2 d.?!I& }C+1!%&[5&hi, &;;;;8A,2&Be#D#4                !%&2AC,+6%#}[!+!%&7AC.>! #D.8!2#D.0!(#:(O.H& . !?&%A.T*1!K! &(5,%-.?!%!O-.2(]!T+16(,/.3!:,*4%)!?#  2.*!2#  2./!2#   .3!?#   ).+!%!Q-.(!I.%!:.7*1!*!(#  2,*!*#^!8#J!*!>#}[#a,*&h#}c%,)!0#J!*#}[!)!8#J#~g%,)!/#}B!7#J#}O%.*!+!(#   ,+!+#^!8#J!+!>#}[#a,+&h#}c%,4!0#J!+#}[!4!8#J#~g%,4!3#}B!7#J#}O%.+!(!L-.(!7!H#} %.7!%&%}C.Z!/!)#}i%./!3!4#}i%.3!%&%R.%!Z0 )!2!/#) 2!2!3#)  !?!*#) 2!?!+#)  ! &7-, !D}60 )4()!?&%Ax0%& .(*1!O!(&(5, -,%6(#) 2!%6(#)  ! !K-, !:#) 2! !:#)  !(&7-,(!D}60 )4%)!D& }D0 !%&[5&hi,?&;;;;8A,2&Be#D#4                !%&2AC,+6%#}[!+!%&7AC.7!?#D.8!2#D.3! !(G(Q&(5-, &9}^*-.K! &1R.O!(#:(2.:& . !(}2 d&%A.T*1!K! &(5,%-.?!%!O-.2(]!T+1!:,+.>6(,*4%)!?#  2.+!2#  2.*!?#   .>!2#   )./!I& }C+1!%!Q-.(!I.%*1!*!(#  2,*!*#^!8#J!*!7#}[#a,*&h#}c%!3#J!*#}[#}i%.*!/!(#   ,/!/#^!8#J!/!7#}[#a,/&h#}c%!3#J!/#}[#}i%./!(!L-.(!%&%}L.Z!%&%R.%!Z0 ))!2!*#) 2!2!/#)  !?!+#) 2!?!>#)  ! &7-, !D}60 )))5%(B!(!*&(5-,*&9}^*-G( !+-.((1(1!*&1RG( ,*! !%&(5-,+&1R,/G( ,3}R+1!(!+&9}^*-G( }D0%4()!*!3}C0%)!/!*U( ! !%&(5-&9}^*-!(U( ))}q((%B*](1! x0 &~H7!*!+!(!%2%x0 !*G(7!+&%A&%-&(&*!+&!A,/C5,(!*G( NNx0 & . !/x+1!+&[5&hi#D6*#J,3#~Q#4                !+&2AC6+#4                !+&7AC#}[.8!*&1R./& .+*1! !%-!8!3! !/-#   ,7&=#~1%#J#}[!7#}[#)  !+&%-,+&+5, !*G(7!*G( !(NN}00 )4%)!*&9}^*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*G(7!*G( !(NN}00 ))){+(0]>B(1!(G(7,I& }D0 ! !(G(Q,D&(5-&9}^*-.K! !D&*5-&1R.O!(#:(2.8!(}2 d.2!(G(+, & }C+1!%&[5&hi#D,76*#J,)#~Q#4                !%&2AC,+6+#}[!+!%&7AC.4!7#4                !%&!AC.0!(#:(O.H!(G(4.Z!(G( .L& .D!2&%A.Q*1!K!D&(5-.T!O!D&*5,%-.26*./6*.3!8.+!Qx+1!2#  2.3!2#   ./!T#   .+)!%!L-.(!8.:! .%*1!)!7!(#  2,*!*#}6#J!*!4#}[#a,*&=#~1%,>#J!*#}[!0!>#J#}s%,*!3!*!3#}N%,>#}/.3!)!7!(#   ,*!*#}6#J!*!4#}[#a,*&=#~1%,?#J!*#}[!0!?#J#}s%,*!/!*!/#}N%,*#}/./!+!:!*!>#0 %(*7:>)2DIKQWYC#J#}O%.+!(!Z-.(!:!H#} %.:!%&%}C.W!%&%R.%!W0 )!2!3#) 2!2!/#)  !T!+#)  !D&+-,D!I}60 )4%)!2&%Ax0 & .(*1!O!(&*5-, 6*#) 2! 6*#)  !K!(&(5-!8#)  !(&+-,(!I}60 )))}&%(}U!(!*&(5-&9}^*-G( !+-.+(1(1!(!*&*5-&1R}4* ,/! !%&*5-&1R,(}4* ,3}[+1!+! !%&(5-&9}^*-G( }D0%4()!/!3}Q0%)!(!/}** ! !%&(5-&9}^*-!+U( ))O ! +1&}m7!%!(!*!+20))}EI/OB7}&:]*}U%}a6 &}V+R,>}> ! G( .)(1(1!*G(Qx+1! !*!+!(!%2%x0((1!)&7}R+1& . !*G(7!*G( !+&%A&%-NN,2& }D+1!*& U(Q4+)!*G(2,4&%!+&(AC,8!8&%RAx.:!8}O,W_   (  V&t,Y!Y!W}=}=,Y#O..!W!Y}=#O.,!*&9}^*-.D!*&j}](-.I!*&9}3%-.H!*&1R.K!4}p_      P1t_      2&V_      a}Bt.!!W#O.6*1!K! &*5,7-,0}!* ,b_        !7!H-}!* ,[}=}=.C!D! &(5-.?!!!7!I-}!* ,dt.h(1(1(1(1(1!d_        }G+1!?G( .7!0!C!W}_,Y}B* !7&99jY}00%!d_      {}a}:0(&%.34/)!0!C!W}_,Y}B* !d_      {}a}:0(&%.34+)!d_      {}a}:+1& .74*)&%.34*)!h!7&Oz&vR}7^v}br}:0 & .74%)& .3!8&%}R0%!:.7!C_        X0%)!C}H_      }V8}:,30 !70 !0!Y![!b![V,d!b}=,[}=!b!d![}=}=V#O#. !C!6!Y#O#M%,~c#. }=!,!Y!Y_   (  V&t,C!C!Y}=}=,C}=#O,}>#M%!.!}>#M%!C#O,}>!,#M%!.!}>#M%!~c#k%#@%#@%#@%#. }=V,C!h}=!W}_V,d}B* !d!Y!h!CV!W}_V}G.3)!?!3U( !/!3}-./! &%-, !2F0 )!*!/&%A, U(Q! 0%4*)&%.3!+&(A+1!*G(2.3)!*&j}](-,:!*G(7!*G( !+&%A&%-NN,7&*5-, #4                #)  ! #4                #) 2(1!7& }D+14%)& . 6/#4                !3&9999%}0C.~ _      P}@!3}O,W}_#O.}>!W#O.~P!*&1R.4!*&9}^*-.8!3&%}R.3*1!:! &*5,/-,0#   ,G#4                !8! &(5-,?#   &*#}7%63#J68#} %!~ #J,,#0 %(*2DIK+/38OTZL#}L!0#  2,}4#4                !,#07:>)QWYC40H?d[bh#}L#0 %(*7:>)2DIKQWYC.~c!/!4-,/#  2.,!/#   .6!3x+1!/!,!~P#}d%,,#) 2!/!6!~P#}d%,6#)  )(1!~c#}_%+1!~c#~Q.,4%)!.!}>!G#M%,.67#}C!.67#}0#a6/#4                !6!.#k%!.!6#@%#}[,.#[ ^9999%}KC^B^ !.#[%^9999%}KC#b%#J!}>!}4#M%,.67#}C!.67#}0#a6/#4                !,!.#k%!.!,#@%#}[,.#[ ^9999%}KC^B^ !.#[%^9999%}KC#b%#J#0 %(*7:>)2DIKQWYC!~c#a#~Q,,#a..)!?!,#)  ! &+-, !7}60 ))!*!.#~3, U(Q! x0(!*G(2.4)!*G(+!4}60()!>& }+ ~l+!>& }I }7+!>!)&7F,0}+ }c+!>&}t}U&}X~;!0CU(~D+!>&)&~e !0CU(}l+!*G( ,?!*G(7!+&%A&%-N,3N& }D0 !+&(A.K!*&1R.2!*&V{*-.O!*&9}^*-.T!3&(&*!0C,Z5.D& .:*1(1!T!:&(5-G( x0 !*G(4,L& !>!O!>G(}l+,/!:N&*5-!*G(+,7!*G(2,I}RC,4!>FCx+1& . !/& }C+1*1!4! &*5-^ }** ! &%-, !/F0 ))!2!:&*5-^ }** )!(!:!3s, !3!7NN!:! !3NR-!Z5-. (1!0x+1_        .W!7,/& }D0%*1!4! }!* ,Y}9,}F^v}o}q&;?A,)!)& FR,H&(z&}A;;;*A-,8!8}4* !}F^=~C^%~G,}!!}F^;;;;;;;8}k^99999997^ !)C~G,}F!H&hA,H}7}b,~d^;;;;?}k}U}&}** !8!8}4*7!~d^!}o!}!}U}&}**7!8!8}4*2!}F^!}o&!!HR}7}o!}!}U}&}**2!W!YV!W!)&;?}RC.W! !D-. !/&%}L.8!/&%R./!80 )4%)_        .W!7,/& }D0 *1!4! }F( ,}2o,H&Lz&;%A,8!8& FR,Q&(z&}A;;;*A-,)!)}4* ^%^B!H& JC,}F!H&;;;*A}7^999+^ !8C~G!Q&hA}7}b,}!^;;;;?}k}U}&}** !)!)}4*7!}!^!}o!}F}U}&}**7!W!}2}xV!W!8&;%}RC.W! !D-. !/&%}L.8!/&%R./!80 ))!2!:&*5-, !W! }!* V,W}B* !7!L-!IF0 !W_        }G0 ! !>&}l+-!4!I&%!KC2/}B* !*G( .?)!:&%-,:!3!?N}60 ))!*G(2!*G(+!*G(4-F0 & . !*& U(Q!*G(7!+&%A&%-,(!*G( NN& }D0 !*&1R.+*1!%! &+5,/-!+!/-#   #)  !*G(7!*G( !(NN! &%-, &%5}C0 ))!>&}V+-}> )}A)(4]DB(1!(G(+,O& }D0 !(G(7,Y& }D0 !(G(Q.C!(G(4.T!(G( .d! &9}^*-.I! &j}](-.Z! &9}3%-.L! &1R.Q!(}2 d.[*1&9(!O!DR, ! &9(JC.%!Dx![A.W!d!D!TN-.b! & }C.h& .K*1(1!hx+16+,7.+6/,).86+.36+.*#4                ,:./4%)!b!K&(5-.(6/.)6+,7.+6/.86+.36+.*#4                ,:./!%. *1!+!(#  2,>#E#@%.+!:6(!>#J,4#p%.:!*!(#   ,0#E#@%.*!/6(!0#J,H#p%./!7!>!>#07:>)40H? %(*+/38#E#@%.7!)!46/#} %#}p%.)!3!0!>#07:>)40H? %(*+/38#E#@%.3!8!H6/#} %#}p%.8! &%}C.?! &%R. !(!T-.(!?0 ))!Z!K!C-,2&*5,?-. !?!L-.(!?!Q-.?!/#E.>!/!/#07:>)40H?QWYCd[bh#E.0(1!W+1!?!*#)  !(#4                #)  ! !>#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-.(4%)! #   .H!?!?#   ,4!*#@%,/#4                #4                !(#   #@%!*!/!4#k%,*#k%!4!/!*#k%#k%#@%#@%,*#k%#k%#)  !(!*!/!*#@%,*!/#k%,4#k%!/!*!4#k%#k%#@%#)  ! !H!>#@%#)  ! #  2.>!?!?#  2,/!3#@%,*#4                #4                !(#  2#@%!3!*!/#k%,3#k%!/!*!3#k%#k%#@%#@%,3#k%#k%#) 2!(!3!*!3#@%,3!*#k%,/#k%!*!3!/#k%#k%#@%#) 2! !>!0#@%#) 2!8!I!2&(5-,(#   #}p%.8)!(!8#)  !Z!2&+-,2&*5,?-. !?!L-.(!?!Q-.?!:#E.3!:!:#07:>)40H?QWYCd[bh#E.*(1!Wx+1! #   ./!?!?#   ,:!+#@%,8#4                #4                !(#   #@%!+!8!:#k%,+#k%!:!8!+#k%#k%#@%#@%,+#k%#k%#)  !(!+!8!+#@%,+!8#k%,:#k%!8!+!:#k%#k%#@%#)  ! !/!3#@%#)  ! #  2.3!?!?#  2,8!7#@%,+#4                #4                !(#  2#@%!7!+!8#k%,7#k%!8!+!7#k%#k%#@%#@%,7#k%#k%#) 2!(!7!+!7#@%,7!+#k%,8#k%!+!7!8#k%#k%#@%#) 2! !3!*#@%#) 2!)!I!2&(5-,(#   #}p%.)4%)!?!+#)  !(#4                #)  ! !3#)  !?!7#) 2!(#4                #) 2! !*#) 2!I!2&(5-.()!(!)#)  !K&7-,K!Y}60 )!D&9(-,D!O}60 )))~2%(*}&(B! !%&*5-,+&1R,7!7}!* ,/!(!*&*5-,7&1R}!* ,3V,8_        !+&9}3%-,:}!* !7&9}3%-}!* V!3!8!/}=,3}=!/!8!3}=}=VV,/}=}=}B* !:!/!8!/V,/!8}=,3}=!8!/!3}=}=V}B* !+&j}](-,+!7&j}](-}!* !+}!* V}B* !(!*&(5-&9}^*-G( ,(! !%&(5-&9}^*-, G( }0+1! !(U( ))O ! +1&}l7!%!(!*!+20))~28(4]DB(1!(G(+,K& }D0 !(G(7,Z& }D0 !(G(Q.L!(G(4.O!(G( .Q! &9}^*-.T! &j}](-.W! &9}3%-.Y! &1R.C!(}2 d.d*1&9(!K!DR, ! &9(JC.%!Dx!dA.[!Q!D!ON-.b! & }C.h& .I*1(1!hx+16/.7#4                ,>.)#4                .4#4                .06+,:./4%)!b!I&*5-.(6/.7#4                ,>.)#4                .4#4                .06+,+.*!%. *1!76*!(#   ,H#J,86/#}X%6*!(#  2,/#J,36/#}X%#0+/3840H?OTZLd[bh#}p%.7!4!/!+!/#@%,:!+#k%,/#k%!+!:!/#k%#k%#@%#@%.4!0!H!*!H#@%,/!*#k%,+#k%!*!/!+#k%#k%#@%#@%.0!(!O-.(!>!3#@%.>!)!8#@%.)! &%}C.?!:.+!/.*! &%R. !?0 ))!W!I!L-,(&*5, -.2! !Y-.?! !C-. (1![+1! !/#)  !?!0#)  !2!)#)  ! !:#) 2!?!4#) 2!2!>#) 2!T!(&(5-.(4%)!2#   .3! ! #   ,+!/#@%,8#4                !0!?#   #@%!/!8!+#k%,*#k%!+!8!*#k%#k%#@%#@%,*#k%#k%#)  !?!*!8!*#@%,+!8#k%,*#k%!8!+!*#k%#k%#@%#)  !2!)!3#@%#)  !2#  2./! ! #  2,+!:#@%,3#4                !4!?#  2#@%!:!3!+#k%,*#k%!+!3!*#k%#k%#@%#@%,*#k%#k%#) 2!?!*!3!*#@%,+!3#k%,*#k%!3!+!*#k%#k%#@%#) 2!2!>!/#@%#) 2!7!T!(&(5-,(#   #}p%.7)!(!7#)  !I&+-,I!Z}60 )!D&9(-,D!K}60 )))~;%%B(1! x0 &}V7!*!+!(!%2%x0 !*G(7!+&%A&%-,(!*G( NN& }D0 !*&1R.+& . *1!%! &+5,/-!+!/-#   #)  !*G(7!*G( !(NN! &%-, &%5}C0 )))~k+(8B+](1!(G(7,/& }D0 ! !(G(Q&*5-&1R.3!(}2 d. !(G(+,%& }C+1!(G(4.7!(G( .:! &%A+1*1!:!+&*5,*-.(#4                ,>.)#4                .4#4                .0!%. *1!(#  P!>#}X%.>!(#  !!)#}X%.)!(#  2!4#}X%.4!(#   !0#}X%.0! &%}C.8! &%R. !(!7-.(!80 )!*!3-, !>#) P! !)#) !! !4#) 2! !0#)  !+&7-,+!/}60 4*) )*1!:!+&*5, -.(! !3-,*#  P.>!*#  !.)!*#  2.4!*#   .0!%. *1!(#  P!>#}X%.>!(#  !!)#}X%.)!(#  2!4#}X%.4!(#   !0#}X%.0! &%}C.8! &%R. !(!7-.(!80 )!*!>#) P!*!)#) !!*!4#) 2!*!0#)  !+&7-,+!/}60 )4%)! &%Ax0 & . *1!3! &*5-,%#4                #)  !%#4                #) P!%#4                #) !!%#4                #) 2! &7-, !/}60 )))~P ! !%&*5-&1R, !(!*&*5-&1R}4* ! }4* }&}** )~F%(*B(}U6 &PR,/}> !/&}r7G( U(G!/&o7}4( }**!! +1*1!/!(!3&*5,8-}4* ,7^;;;;?}k}** !/!*!8-}4* ,:^!~C}**2!/!:^;;;;?}k!7^!~C}&}**7!/^ }**Q!%!8-(}&(1!:^ }/0 !7^;;;;;;;?}&^}5;;;;;;h~:0 !7}E!+G( }O}_4%)!/&!-!/!+G( 2/)}B* !3&%-,3! F0 ))!/&P-}> )}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #a#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #c#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #}^%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #} %#)  !%!*#  2!(#  2#} %#) 2!%!*#  !!(#  !#} %#) !!%!*#  P!(#  P#} %#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #}X%#)  !%!*#  2!(#  2#}X%#) 2!%!*#  !!(#  !#}X%#) !!%!*#  P!(#  P#}X%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~-+(7]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#J,3#0 %2D(*IK+/OT38ZL!/&0#~(%,8!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,7#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#4                !*#   ,/6:#J,:#0 %2D(*IK+/OT38ZL!/&0#~(%,>!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,)#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#p%,4#4                !3#07:QW>)YC40d[H?bh!8!7#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#4                !:#07:QW>)YC40d[H?bh!>!)#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#p%,/#}3%6:#J6(!4#J6?#}Y%,3!362#J6D#}E%6I#} %#p%6K#~Z%6O#} %6(!/#J6?#}Y%,/!/62#J6D#}E%6I#} %#p%6K#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~U((*]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IK+/OT38ZL#4                !*#   ,8#0 %2D(*IK+/OT38ZL#p%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#4                !3#07:QW>)YC40d[H?bh#4                !8#07:QW>)YC40d[H?bh#p%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #A#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~Y%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~g%#)  !%!(#  2!*#  2#~g%#) 2!%!(#  !!*#  !#~g%#) !!%!(#  P!*#  P#~g%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  P!*#  P#}s%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~-+(7]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#J,3#0 %2D(*IK+/OT38ZL!/&0#~(%,8!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,7#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#4                !*#   ,/6:#J,:#0 %2D(*IK+/OT38ZL!/&0#~(%,>!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,)#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#}W%,4#4                !3#07:QW>)YC40d[H?bh!8!7#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#4                !:#07:QW>)YC40d[H?bh!>!)#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#}W%,/#}3%6:#J6(!4#J6?#}Y%,3!362#J6D#}E%6I#} %#p%6K#~Z%6O#} %6(!/#J6?#}Y%,/!/62#J6D#}E%6I#} %#p%6K#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~U((*]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IK+/OT38ZL#4                !*#   ,8#0 %2D(*IK+/OT38ZL#}W%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#4                !3#07:QW>)YC40d[H?bh#4                !8#07:QW>)YC40d[H?bh#}W%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))B(%B(]! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   ,3!*#   ,8#~v%6L#J!86Q#J!3&7#~/%#~v%#a#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #~v%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #~!%#)  !%!*#  2!(#  2#~!%#) 2!%!*#  !!(#  !#~!%#) !!%!*#  P!(#  P#~!%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!*#   !(#   #~?%#)  !%!*#  2!(#  2#~?%#) 2!%!*#  !!(#  !#~?%#) !!%!*#  P!(#  P#~?%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~-+(7]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#J,3#0 %2D(*IK+/OT38ZL!/&0#~(%,8!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,7#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#4                !*#   ,/6:#J,:#0 %2D(*IK+/OT38ZL!/&0#~(%,>!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,)#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#}(%,4#4                !3#07:QW>)YC40d[H?bh!8!7#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#4                !:#07:QW>)YC40d[H?bh!>!)#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#}(%,/#}3%6:#J6(!4#J6?#}Y%,3!362#J6D#}E%6I#} %#p%6K#~Z%6O#} %6(!/#J6?#}Y%,/!/62#J6D#}E%6I#} %#p%6K#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~U((*]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IK+/OT38ZL#4                !*#   ,8#0 %2D(*IK+/OT38ZL#}(%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#4                !3#07:QW>)YC40d[H?bh#4                !8#07:QW>)YC40d[H?bh#}(%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}(%#)  !%!(#  2!*#  2#}(%#) 2!%!(#  !!*#  !#}(%#) !!%!(#  P!*#  P#}(%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #M%#)  !%!(#  2!*#  2#M%#) 2!%!(#  !!*#  !#M%#) !!%!(#  P!*#  P#M%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~-+(7]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/6:#J,3#0 %2D(*IK+/OT38ZL!/&0#~(%,8!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,7#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#4                !*#   ,/6:#J,:#0 %2D(*IK+/OT38ZL!/&0#~(%,>!/6>#J,/6)#})64#J!/&*#~/%60#}^%#a,)#0 %2D(*IK+/OT38ZL,/!/!/#p%6H#p%#}Y%#a#}w%,4#4                !3#07:QW>)YC40d[H?bh!8!7#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#4                !:#07:QW>)YC40d[H?bh!>!)#07:QW>)YC40d[H?bh,/!/!/#p%6H#p%#}Y%#a#}w%,/#}3%6:#J6(!4#J6?#}Y%,3!362#J6D#}E%6I#} %#p%6K#~Z%6O#} %6(!/#J6?#}Y%,/!/62#J6D#}E%6I#} %#p%6K#~Z%6O#} %#}3%#a#)  !*!0-.*!(!+-.(!%&2-,%! F0 )))~U((*]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.7!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IK+/OT38ZL#4                !*#   ,8#0 %2D(*IK+/OT38ZL#}w%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#4                !3#07:QW>)YC40d[H?bh#4                !8#07:QW>)YC40d[H?bh#}w%,/!/#^!/!/&2#}7%6T#J#} %6Z#} %&2#}c%#a#}3%#)  !*!7-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}w%#)  !%!(#  2!*#  2#}w%#) 2!%!(#  !!*#  !#}w%#) !!%!(#  P!*#  P#}w%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}d%#)  !%!(#  2!*#  2#}d%#) 2!%!(#  !!*#  !#}d%#) !!%!(#  P!*#  P#}d%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}+ ! &?-&nA, +1! !%-. *1!%!(#   #y#)  !(&2-.(!%&2-,%! F0 )))~5 ! &%5&b-&yA, +1! !%-. *1!%!(#   #9%#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #V%#)  !%!(#  2#V%#) 2!%!(#  !#V%#) !!%!(#  P#V%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #j%#)  !%!(#  2#j%#) 2!%!(#  !#j%#) !!%!(#  P#j%#) P!(&1R.(!%&1R,%! F0 )))= ! &%5&b-&yA, +1! !%-. *1!%!(#   6>#J#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #|%#)  !%!(#  2#|%#) 2!%!(#  !#|%#) !!%!(#  P#|%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~.%#)  !%!(#  2#~.%#) 2!%!(#  !#~.%#) !!%!(#  P#~.%#) P!(&1R.(!%&1R,%! F0 )))~T?(>]*B6 &{+R,I}> !I!3U(~1+!I!/U(~9+!I!+U(}r+!I!*U(j+!I.+!8&!}Z+1!8&/z./& .**1!I&j+-!*&(5-G( .3!+&BU(7!+!3U(+!+!/,O&?A,KU( (1!8!*z&(Ax0 !+&2-./!3#:  .D& .3*1!/!3&+5-!D#)+ !3&%-,3&7F0 )!+& U(7!+!/U(+!+!K&%R&(}0+B&:&>!K&%}RC/!K&8}00%!D6%#}*!D!D#^#a#~30%&)&4!K&8}RC)U( )!*&%-.*!+&},%-.+!O&+z./!O&2}Z0 ))(1! &(5&f-&1A,3x0 & .*!+!I}R+1*1!%!*-.8!(!*-,+#  P.:!+#  !.>!+#  2.)!+#   .4(B!3!*&9%-, }0+1!8!4#)  &P./&2.+&!4%)!+#  a.0!+#  y.2!+#  n.D!8!+#  1#) 1!8!:#) P!8!>#) !!8!)#) 2!8!4#)  &@ ./&{ .+!0.)!2.>!D.:&| ).*!+!8-!)#)  !*!8-!>#)  !/!8-!:#)  ! ,*!3}00 4() )*1!(!*-, #  n.H! #  y.?! #  a.4! #  1.:! #  P.>! #  !.)! #  2.0! #   .2!I./*1!/G(+!/G(7!*A-, #   .7(](1(1(1(1(1(1(1(1(1(1(1(1!/G( &(RH)3/+*(% )>:78)!H! #  n#}u%.H!?! #  y#}u%.?!4! #  a#}u%.4!:! #  1#}u%.:!>! #  P#}u%.>!)! #  !#}u%.)!0! #  2#}u%.0!2!7#}u%4))!H! #  n#~7%.H!?! #  y#~7%.?!4! #  a#~7%.4!:! #  1#~7%.:!>! #  P#~7%.>!)! #  !#~7%.)!0! #  2#~7%.0!2!7#~7%4>)! #  n!H#}w%.H! #  y!?#}w%.?! #  a!4#}w%.4! #  1!:#}w%.:! #  P!>#}w%.>! #  !!)#}w%.)! #  2!0#}w%.0!7!2#}w%4:)!H! #  n#}w%.H!?! #  y#}w%.?!4! #  a#}w%.4!:! #  1#}w%.:!>! #  P#}w%.>!)! #  !#}w%.)!0! #  2#}w%.0!2!7#}w%47)! #  n!H#}W%.H! #  y!?#}W%.?! #  a!4#}W%.4! #  1!:#}W%.:! #  P!>#}W%.>! #  !!)#}W%.)! #  2!0#}W%.0!7!2#}W%48)!H! #  n#}W%.H!?! #  y#}W%.?!4! #  a#}W%.4!:! #  1#}W%.:!>! #  P#}W%.>!)! #  !#}W%.)!0! #  2#}W%.0!2!7#}W%43)!H! #  n#}(%.H!?! #  y#}(%.?!4! #  a#}(%.4!:! #  1#}(%.:!>! #  P#}(%.>!)! #  !#}(%.)!0! #  2#}(%.0!2!7#}(%4/)!H! #  n#p%.H!?! #  y#p%.?!4! #  a#p%.4!:! #  1#p%.:!>! #  P#p%.>!)! #  !#p%.)!0! #  2#p%.0!2!7#p%4+)!H!7#}t%!76%#J,D#p%.H!?!7#}t%!D#p%.?!4!7#}t%!D#p%.4!:!7#}t%!D#p%.:!>!7#}t%!D#p%.>!)!7#}t%!D#p%.)!0!7#}t%!D#p%.0!2!7#}t%!D#p%4*)!H!7#}Y%.H!?!7#}Y%.?!4!7#}Y%.4!:!7#}Y%.:!>!7#}Y%.>!)!7#}Y%.)!0!7#}Y%.0!2!7#}Y%4()!H!7#}(%.H!?!7#}(%.?!4!7#}(%.4!:!7#}(%.:!>!7#}(%.>!)!7#}(%.)!0!7#}(%.0!2!7#}(%4%)!H!7#p%.H!?!7#p%.?!4!7#p%.4!:!7#p%.:!>!7#p%.>!)!7#p%.)!0!7#p%.0!2!7#p%).2!/&},%-,/!+F0 )!%!*-, !>#) P! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}Z+1! !H#) n! !?#) y! !4#) a! !:#) 1)!*!3}00 ))!I&{+-}> )~9((*]%B!+#  1./!*G( .7!+! !(-&%R}2  }+ }Z! &(5&f-&1A, +1! !%-.*!%. *1! 6W!/!(#   ,/#0?2DIKOTZLQWYCd[b!/#6,8#}o%#}Z,3#4                #07:QW>)YC40d[H?bh#) P! !3#4                #0 %2D(*IK+/OT38ZL#) !! 6W!8#~C%#}Z,3#4                #07:QW>)YC40d[H?bh#) 2! !3#4                #0 %2D(*IK+/OT38ZL#)  !(&2-.(! &1R, !*F0 ))!+G(4x+1!%!7U( ))~-(((]%B!+#  1./!*G( .*!+!(! &%5-&(R};  }I J! &(5&f-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#0H?2DIKOTZLQWYCd[#}j6W#J,/#4                #07:QW>)YC40d[H?bh#) 2! !/#4                #0 %2D(*IK+/OT38ZL#)  ! !(#  2,/!3!/#0H?2DIKOTZLQWYCd[#}j6W#J,3#4                #07:QW>)YC40d[H?bh#) P! !3#4                #0 %2D(*IK+/OT38ZL#) !!(&!-.(! &1R, !8F0 ))!+G(4x+1!%!*U( ))}9*((]%B!+#  1./!*G( .*!+!(! &%5-&(R};  }I J! &(5&f-&1A, +1! !%-.8!%. *1! !(#   ,36>#J6Y#w!3!/!3#0H?2DIKOTZLQWYCd[,/#}j#a!3!/#a6>#J#4                #}j#J6W#J,/#4                #07:QW>)YC40d[H?bh#) 2! !/#4                #0 %2D(*IK+/OT38ZL#)  ! !(#  2,/6>#J6Y#w!/!3!/#0H?2DIKOTZLQWYCd[,3#}j#a!/!3#a6>#J#4                #}j#J6W#J,3#4                #07:QW>)YC40d[H?bh#) P! !3#4                #0 %2D(*IK+/OT38ZL#) !!(&!-.(! &1R, !8F0 ))!+G(4x+1!%!*U( ))}9*((]%B!+#  1./!*G( .*!+!(! &%5-&(R};  }I J! &(5&f-&1A, +1! !%-.8!%. *1! !(#   ,36>#J64#w!3!/!3#0H?2DIKOTZLQWYCd[,/#}j#a!3!/#a6>#J#4                #}j#J6W#J,/#4                #07:QW>)YC40d[H?bh#) 2! !/#4                #0 %2D(*IK+/OT38ZL#)  ! !(#  2,/6>#J64#w!/!3!/#0H?2DIKOTZLQWYCd[,3#}j#a!/!3#a6>#J#4                #}j#J6W#J,3#4                #07:QW>)YC40d[H?bh#) P! !3#4                #0 %2D(*IK+/OT38ZL#) !!(&!-.(! &1R, !8F0 ))!+G(4x+1!%!*U( ))},(((]%B!+#  1./!*G( .*!+!(! &(5, -&+RG  U }D! &f-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIKOTZLQWYC#u6T#J#)  ! !(#  2,/!3!/#040H?2DIKOTZLQWYC#u6T#J#) 2! !(#  !,3!/!3#040H?2DIKOTZLQWYC#u6T#J#) !! !(#  P,/!3!/#040H?2DIKOTZLQWYC#u6T#J#) P!(&1R.(! &1R, !8F0 ))!+G(4x+1!%!*U( ))},(((]%B!+#  1./!*G( .*!+!(! &(5, -&+RG  U }D! &f-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIKOTZLQWYC#^6T#J#)  ! !(#  2,/!3!/#040H?2DIKOTZLQWYC#^6T#J#) 2! !(#  !,3!/!3#040H?2DIKOTZLQWYC#^6T#J#) !! !(#  P,/!3!/#040H?2DIKOTZLQWYC#^6T#J#) P!(&1R.(! &1R, !8F0 ))!+G(4x+1!%!*U( ))~?%((]*B!+#  1./!*G( .8!+!(! &*5-&7R}4  }* }6! &?-&(z&}T;;;*A,7+1!(&2-.:& . *1!%! &+5-6T!(! &/5,*-#   ,3!/!3#07:>)40H?2DIKOTZL#~*%!*!:-#   ,/!3!/#07:>)40H?2DIKOTZL#~*%#0 %(*7:>)2DIKQWYC#}Z#)  ! &%-, !7F0 ))!+G(4x+1!%!8U( ))~#%((]*B!+#  1./!*G( .8!+!(! &*5-&7R}4  }* }6! &?-&(z&}T;;;*A,7+1!(&2-.:& . *1!%! &+5-6T!(! &/5,*-#   ,3!/!3#07:>)40H?2DIKOTZL#F!*!:-#   ,/!3!/#07:>)40H?2DIKOTZL#F#0 %(*7:>)2DIKQWYC#}Z#)  ! &%-, !7F0 ))!+G(4x+1!%!8U( ))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #66C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}>6C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~P6C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}F6C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~c6C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}46C#J#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}j!(#  2!*#  2#}j#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #};!(#  2!*#  2#};#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}%!(#  2!*#  2#}%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}*!(#  2!*#  2#}*#}3%!(#  !!*#  !#}*!(#  P!*#  P#}*#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #u!(#  2!*#  2#u#}3%!(#  !!*#  !#u!(#  P!*#  P#u#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}B!(#  2!*#  2#}B#}3%!(#  !!*#  !#}B!(#  P!*#  P#}B#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}@!(#  2!*#  2#}@#}3%!(#  !!*#  !#}@!(#  P!*#  P#}@#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))V(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~*%!(#  2!*#  2#~*%#0 %(*7:>)2DIKQWYC!(#  !!*#  !#~*%!(#  P!*#  P#~*%#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#~*%!(#  a!*#  a#~*%#0 %(*7:>)2DIKQWYC!(#  y!*#  y#~*%!(#  n!*#  n#~*%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))V(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}v%!(#  2!*#  2#}v%#0 %(*7:>)2DIKQWYC!(#  !!*#  !#}v%!(#  P!*#  P#}v%#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#}v%!(#  a!*#  a#}v%#0 %(*7:>)2DIKQWYC!(#  y!*#  y#}v%!(#  n!*#  n#}v%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))V(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}N%!(#  2!*#  2#}N%#0 %(*7:>)2DIKQWYC!(#  !!*#  !#}N%!(#  P!*#  P#}N%#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#}N%!(#  a!*#  a#}N%#0 %(*7:>)2DIKQWYC!(#  y!*#  y#}N%!(#  n!*#  n#}N%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))V(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~@%!(#  2!*#  2#~@%#0 %(*7:>)2DIKQWYC!(#  !!*#  !#~@%!(#  P!*#  P#~@%#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#~@%!(#  a!*#  a#~@%#0 %(*7:>)2DIKQWYC!(#  y!*#  y#~@%!(#  n!*#  n#~@%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #P!(#  2!*#  2#P#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))5%%B! &?-&nA, +1! !%-. !+&Be,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #v!(#  2!*#  2#v#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#}3%!(#  !!*#  !#}+!(#  P!*#  P#}+#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #~5!(#  2!*#  2#~5#}3%!(#  !!*#  !#~5!(#  P!*#  P#~5#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))t/((]%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A.8!+&85&9%A.+*1!%6/#4                !(#   ,/#[ !*#   ,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  2,/#[ !*#  2,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIKQWYC6/#4                !(#  !,/#[ !*#  !,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  P,/#[ !*#  P,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIKQWYC#}3%6/#4                !(#  1,/#[ !*#  1,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  a,/#[ !*#  a,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIKQWYC6/#4                !(#  y,/#[ !*#  y,3#[ }KC^B^ !/#[%!3#[%}KC#b%6/#4                !(#  n,/#[ !*#  n,3#[ }KC^B^ !/#[%!3#[%}KC#b%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))t/((]%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A.8!+&85&9%A.+*1!%6/#4                !(#   ,/#[ !*#   ,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  2,/#[ !*#  2,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIKQWYC6/#4                !(#  !,/#[ !*#  !,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  P,/#[ !*#  P,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIKQWYC#}3%6/#4                !(#  1,/#[ !*#  1,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  a,/#[ !*#  a,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIKQWYC6/#4                !(#  y,/#[ !*#  y,3#[ }gC^B^ !/#[%!3#[%}gC#b%6/#4                !(#  n,/#[ !*#  n,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #&!(#  2!*#  2#&#}3%!(#  !!*#  !#&!(#  P!*#  P#&#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #^!(#  2!*#  2#^#}3%!(#  !!*#  !#^!(#  P!*#  P#^#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #}.!(#  2!*#  2#}.#}3%!(#  !!*#  !#}.!(#  P!*#  P#}.#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m%%%B! &?-&nA, +1! !%-. !+&Be,+&/5&j A./!+&35&j A.+*1!%!(#   !*#   #x!(#  2!*#  2#x#}3%!(#  !!*#  !#x!(#  P!*#  P#x#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #F!(#  2!*#  2#F#0 %(*7:>)2DIKQWYC!(#  !!*#  !#F!(#  P!*#  P#F#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#F!(#  a!*#  a#F#0 %(*7:>)2DIKQWYC!(#  y!*#  y#F!(#  n!*#  n#F#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}6!(#  2!*#  2#}6#0 %(*7:>)2DIKQWYC!(#  !!*#  !#}6!(#  P!*#  P#}6#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#}6!(#  a!*#  a#}6#0 %(*7:>)2DIKQWYC!(#  y!*#  y#}6!(#  n!*#  n#}6#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}0!(#  2!*#  2#}0#0 %(*7:>)2DIKQWYC!(#  !!*#  !#}0!(#  P!*#  P#}0#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#}0!(#  a!*#  a#}0#0 %(*7:>)2DIKQWYC!(#  y!*#  y#}0!(#  n!*#  n#}0#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}m(%%B! &?-&nA, +1! !%-. !+&Be,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}L!(#  2!*#  2#}L#0 %(*7:>)2DIKQWYC!(#  !!*#  !#}L!(#  P!*#  P#}L#0 %(*7:>)2DIKQWYC#}3%!(#  1!*#  1#}L!(#  a!*#  a#}L#0 %(*7:>)2DIKQWYC!(#  y!*#  y#}L!(#  n!*#  n#}L#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))~A%%%B(1! x0 !+&(A./!+&%Ax+1& .+!/x+1*1!%!+-!(!+&+5,/-#   !*!/-#   #F#}r%&*}R}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}r%&*}R}+  !+&%-,+! F0 )4%)& .+!/x+1*1!%!+-!(#   !*!+&+5-#   #F#}r%&*}R}+  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}r%&*}R}+  !+&%-,+! F0 )))~A%%%B(1! x0 !+&(A./!+&%Ax+1& .+!/x+1*1!%!+-!(!+&+5,/-#   !*!/-#   #F#}r%&*F}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   !*#   #F#}r%&*F}+  !+&%-,+! F0 )4%)& .+!/x+1*1!%!+-!(#   !*!+&+5-#   #F#}r%&*F}+  !+&%-,+! F0 4() )*1!%!+-!(#   !*#   #F#}r%&*F}+  !+&%-,+! F0 )))~v*(%B(](1! x0 !+&(A./!+&%Ax+1& .+!/x+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}+  !+&%-,+! F0 )4%)& .+!/x+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}+  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}+  !+&%-,+! F0 )))}h*(%B(](1! x0 !+&(A./!+&%Ax+1& .+!/x+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#F#}r%&*}R!3!8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}-}+  !+&%-,+! F0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#F#}r%&*}R!3!8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}-}+  !+&%-,+! F0 )4%)& .+!/x+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#F#}r%&*}R!3!8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}-}+  !+&%-,+! F0 4() )*1!%!+-!(#   ,3!*#   ,8#F#}r%&*}R!3!8#}0#}r%,/!3!8#}D#}r%}-&*}R!3!8#}C#}r%&Be!/&%zA!/}-A}-}+  !+&%-,+! F0 )))a ! &?-&nA, +1! !%-. *1!%!(#   #4                #}>6C#J#)  !(&2-.(!%&2-,%! F0 )))- ! &?-&nA, +1! !%-. *1!%!(#   #4                #}j!(#  2#4                #}j#l#X#)  !(&!-.(!%&2-,%! F0 )))}l% ! &?-&nA, +1! !%-. *1!%!(#   #4                #u!(#  2#4                #u#}3%!(#  !#4                #u!(#  P#4                #u#}3%#l#X#)  !(&1R.(!%&2-,%! F0 )))~k( ! &?-&nA, +1! !%-. *1!%!(#   #4                #}v%!(#  2#4                #}v%#0 %(*7:>)2DIKQWYC!(#  !#4                #}v%!(#  P#4                #}v%#0 %(*7:>)2DIKQWYC#}3%!(#  1#4                #}v%!(#  a#4                #}v%#0 %(*7:>)2DIKQWYC!(#  y#4                #}v%!(#  n#4                #}v%#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !(&9%-.(!%&2-,%! F0 )))}- ! &?-&nA, +1! !%-. *1!%!(#   6>#J#4                #}j!(#  26>#J#4                #}j#l#X#)  !(&!-.(!%&2-,%! F0 )))~p% ! &?-&nA, +1! !%-. *1!%!(#   6(#J#4                #u!(#  26(#J#4                #u#}3%!(#  !6(#J#4                #u!(#  P6(#J#4                #u#}3%#l#X#)  !(&1R.(!%&2-,%! F0 )))~?( ! &?-&nA, +1! !%-. *1!%!(#   #4                #}6!(#  2#4                #}6#0 %(*7:>)2DIKQWYC!(#  !#4                #}6!(#  P#4                #}6#0 %(*7:>)2DIKQWYC#}3%!(#  1#4                #}6!(#  a#4                #}6#0 %(*7:>)2DIKQWYC!(#  y#4                #}6!(#  n#4                #}6#0 %(*7:>)2DIKQWYC#}3%#l#X#)  !(&9%-.(!%&2-,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  P!*#  P#p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  P!*#  P#}W%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}s:+4B0]%}a+}&6 &| R,+}> !+^%}** !+}!* ,b.h(1! &?-&(z&}T;;;*A,:x0 & . !h!bV_        X+1!+&{ -.)!+&1R.4!+&P-.0!+&!-.H!+&2-.?*1!*! &/5,8-#   ,2!*!8&2}-,>-#   ,D#0+/3840H?OTZLd[bh,K#|%.Z!2!D#0 %(*7:>)2DIKQWYC,I#|%,L6d#}..Y!(!8-#   ,2!(!>-#   ,D#0+/3840H?OTZLd[bh,O#|%,Q6d#}..C!2!D#0 %(*7:>)2DIKQWYC,T#|%,W6d#}..d!T!K#}(%!O!I#}(%#p%.2!T!I#}(%!O!K#}(%#}W%.D!W6[#_!d!W#4                #u#J#a!Q6[#_!C!Q#4                #u#J#a#a!L6[#_!Y!L#4                #u#J#a!Z6[#_!Z6d#}.!Z#4                #u#J#a#a#a#~3+1!+!K#)+a!+!I#)+1!+!O#)+P!+!T#)+!!+!2#)+2!+!D#)+ & .7*1(}&!H!7&(5,3-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).h(}&!3!0-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).b(}&!3!4-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).!(}&!3!)-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot)..!+!3-,/!/}F( }x!h!!!b~0!.&!2}-}iu( !3!?-,3!3}F( }x!h!.!b!!&!2}-}iu( !7&%-,7&+F0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIK+/38OTZL#)  !%!>-!D!2#07:>)QWYC40H?d[bh#)  ! &%-, !:F0 )4%)*1!%! &/5,3-!(!3-#   ,2!(!3&2}-,8-#   ,D#0 %(*7:>)2DIKQWYC,K!*!3-#   ,I!*!8-#   ,O#0 %(*7:>)2DIKQWYC,T#}(%!2!D#0+/3840H?OTZLd[bh,2!I!O#0+/3840H?OTZLd[bh,D#}(%#}W%,I!K!D#}(%!2!T#}(%#p%,2#0 %(*2DIK+/38OTZL#)  !%!8-!I!2#07:>)QWYC40H?d[bh#)  ! &%-, !:F0 ))!+&| -}> )~j%(%B%}&6 &2R,3}> _      2u_      2 !/&!}RC.8(1(1(1!(_        X0 !%_        X0 !%!(t}H!8}:0%)!+_        X0%!*_        X0%!*!+t}H!8}:x0%)!8!/2~*(! }H}8x0 !3!%!(!*!+2]!3}!* !3G(72~*(. )!3&2-}> ! )}p7+4B0]%}a+}&6 &| R,+}> !+^%}** !+}!* Y! &?-&(z&}T;;;*A,>+1!+&{ -.)!+&1R.4!+&P-.0!+&!-.H!+&2-.?*1!(!3&/5,8-#   ,K!(!8&2}-,:-#   ,I#0+/3840H?OTZLd[bh,T!T6b!*!8-#   ,2!*!:-#   ,D#0+/3840H?OTZLd[bh,Z!2!D#0 %(*7:>)2DIKQWYC,L!L#|%,Q!Z#|%,W#}R,2#}/,Y!L!Z!2#}/,D#}w%,O!2#}/,C#}(%!K!I#0 %(*7:>)2DIKQWYC,K!O6b!2#}/,d#}(%#}W%!2!D#4                #&#J,I#}/#4                !O!Y#}(%!D#p%!I#}/,D#}w%.2!K!K!C#}(%!T!d#}(%#p%!I#}/!D#}w%.D!T#|%,O6d#}..Y!K#|%,I6d#}..C!I6[#_!C!I#4                #u#J#a!O6[#_!Y!O#4                #u#J#a#a!Q6[#_!Q6d#}.!Q#4                #u#J#a!W6[#_!W6d#}.!W#4                #u#J#a#a#a#~3+1!+!Z#)+a!+!L#)+1!+!T#)+P!+!K#)+!!+!2#)+2!+!D#)+ & .7*1(}&!H!7&(5, -}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).b(}&! !0-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).h(}&! !4-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot).!(}&! !)-}F( ,[o,/&999}T8A+1![}x4%)_      VU_      V}i!/& JC!/&;;;*A}Ot)..! !+-,/!/}F( }x!b!h!!!.&!25}iu( ! !?-, ! }F( }x!h!b~0!!!.&!25}iu( !7&%-,7&+F0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIK+/38OTZL#)  !%!:-!D!2#07:>)QWYC40H?d[bh#)  !3&%-,3!>F0 ))!+&| -}> )~B*(*B%}&6 &1-,3}> (1!%}9^;;;;;;;;; }k^;;;;;;;~+; ~:0 !(}9^;;;;;;;;; }k^;;;;;;;~+; ~:0 !*}9^;;;;;;;;; }k^;;;;;;;~+; ~:0 !+}9^;;;;;;;;; }k^;;;;;;;~+; ~:0 !3&G-!*!*!+!+2]!3}!*G,:_        X0 !3&Q-!%!*!(!+2]!3&7-!%}H!*}H!(}H!+}H2]!3}!*Q.%!3G(P.7!3G(!.8!3^%}**u!3}!*u.(!%!:}_!8!7R2~*(.%! }9^;;;;;;;;; }k^;;;;;;;~+; }g+1! &j & !%}H_      }V8}:C& !(!(V_        XC,82~*(!%!82~*(}=}H_      VU_%       !/&!}R,/C_      ~D~5_      }Nf!/C!3}!*7t!:}_!3G(2!8!7R-2~*(Vl0%)!%. )!3&1R}> ! )}f%%%B! &+5&@%-&9}UA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  P!*#  P#@%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &+5&@%-&9}UA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  P!*#  P#k%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}d8*HB0]+}&6 &| R,+}> !+^%}** !+}!* ,h.!(1! &?-&%z&}A;;;8A,7x0 !!!hV_        X+1!+&7}-.)!+&{ -.4!+&1R.0!+&P-.H!+&!-.?!+&2-.2*1!*!/&/5,8-#   ,I!*!8&2}-,:-#   ,K#07:>)40H?QWYCd[bh,T#~.%.Q!I!K#0 %(*+/382DIKOTZL,O#~.%,W6h#}0.d!(!8-#   ,I!(!:-#   ,K#07:>)40H?QWYCd[bh,Z#~.%,Y6h#}0.[!I!K#0 %(*+/382DIKOTZL,L#~.%,C6h#}0.b!L!T#M%!Z!O#M%#@%.I!L!O#M%!Z!T#M%#k%.K!C6!#}C!b!C#4                #}v%#J#a!Y6!#}C![!Y#4                #}v%#J#a#a!W6!#}C!d!W#4                #}v%#J#a!Q6!#}C!Q6h#}0!Q#4                #}v%#J#a#a#a#~3+1!+!T#)+a!+!O#)+1!+!Z#)+P!+!L#)+!!+!I#)+2!+!K#)+ & . !+.3&%.>*1!3!3}!* !?! &*5, -}!* ,!! !0-}!* ,h! !H-}!* ,.~0! !4-}!* ,,&j 2}-}B* ! !2-, ! }!* !!!,!.!h&j 2}-}B* !>.D& .>!).3&%. !D0 )!+# + .K!+# +2.I)!%!8-!K!I#0 %(*+/382DIKOTZL#)  !%!:-!K!I#07:>)40H?QWYCd[bh#)  !/&%-,/!7F0 )4%)*1!%!/&/5, -! !(-#   ,I!(! &2}-,3-#   ,K#0 %(*+/382DIKOTZL,T! !*-#   ,O!*!3-#   ,Z#0 %(*+/382DIKOTZL,L#M%!I!K#07:>)40H?QWYCd[bh,I!O!Z#07:>)40H?QWYCd[bh,K#M%#k%,O!T!K#M%!I!L#M%#@%,I#0 %(*+/382DIKOTZL#)  !%!3-!O!I#07:>)40H?QWYCd[bh#)  !/&%-,/!7F0 ))!+&| -}> )}y3*HB0]+}&6 &| R,+}> !+^%}** !+}!* Y! &?-&%z&}A;;;8A,>+1!+&7}-.)!+&{ -.4!+&1R.0!+&P-.H!+&!-.?!+&2-.2*1!(!/&/5,3-#   ,T!(!3&2}-,7-#   ,O#07:>)40H?QWYCd[bh,L!L6.!*!3-#   ,I!*!7-#   ,K#07:>)40H?QWYCd[bh,Q!I!K#0 %(*+/382DIKOTZL,W!W#~.%,Y!Q#~.%,C#}D,I#}/,d!W!Q!I#}/,K#}d%,Z!I#}/,[#M%!T!O#0 %(*+/382DIKOTZL,T!Z6.!I#}/,b#M%#k%!I!K#4                #F#J,O#}/!Z!d#M%!K#@%!O#}Z,K#}d%.I!T!T![#M%!L!b#M%#@%!O#}/!K#}d%.K!L#~.%,Z6h#}0.d!T#~.%,O6h#}0.[!O6!#}C![!O#4                #}v%#J#a!Z6!#}C!d!Z#4                #}v%#J#a#a!Y6!#}C!Y6h#}0!Y#4                #}v%#J#a!C6!#}C!C6h#}0!C#4                #}v%#J#a#a#a#~3+1!+!Q#)+a!+!W#)+1!+!L#)+P!+!T#)+!!+!I#)+2!+!K#)+ & . !+.8&%.:*1!8!8}!* !?! &*5, -}!* ,h! !H-}!* ,!! !0-}!* ,.! !4-}!* ,,&j 25}B* ! !2-, ! }!* !!!h~0!.!,&j 25}B* !:.D& .:!).8&%. !D0 )!+# + .K!+# +2.I)!%!3-!K!I#0 %(*+/382DIKOTZL#)  !%!7-!K!I#07:>)40H?QWYCd[bh#)  !/&%-,/!>F0 ))!+&| -}> )~Y((+]*B! &?-&(z&}T;;;*A,8+1!(&2-.7& . *1!%! &+5-62!(! &/5,:-#   ,+!7!:-#   ,*#0 %(*7:>)2DIKQWYC,/#E,3!3#M%!+!*#0+/3840H?OTZLd[bh,+#E,*!*#M%#@%#}P%#}1!/!/#07:>)40H?QWYCd[bh#E,*!*#M%!+!+#07:>)40H?QWYCd[bh#E,*!*#M%#@%#}P%#}1#0 %(*+/382DIKOTZL!/#|%62#&!+#|%62#&#a#}/#)  ! &%-, !8F0 )))}z*(>]*B! &?-&%z&}A;;;8A,0+1!(&2-.H& . *1!%! &+5-67!(! &/5,?-#   ,/!H!?-#   ,*#0 %(*+/382DIKOTZL#~.%,8!/!*#07:>)40H?QWYCd[bh#~.%,7#~N%,/6,666.!/6}>#}0#}/!/6~c#}C#}/,:#M%,*!*#M%,>!8!7#~M%!:#M%,+!+#M%,)#@%,3#}P%,/!*#4                #}6!3!/!/#M%,4#k%!)!>!3#k%#@%!*!*6~P#M%,3!3!*#k%#k%,*#k%,3!3#M%!*!3#M%,3!3!*!*#M%!>#k%#@%#@%#@%!+!+6~P#M%,*!*!+#k%#k%,*#k%,+!+#M%!*!+#M%,+!+!*!*#M%!)#k%#@%#@%#@%#@%#@%!/!/6~P#M%,*!*!/#k%#k%,*#k%,+!+#M%!*!+#M%,+!+!*!*#M%!4#k%#@%#@%#@%#k%#@%!/!/#@%#}d%#J#@%!:#}d%!867#F!767#F#a#}/#)  ! &%-, !0F0 )))i%+B6 &!R,/}> !/&2-!%!(2}&!/!*!+2}&!/}!* .%!/}!*2.(!/G(7.3!/G(Q.8! & U(4! !8!3!3!8}6C,7U(7! !(!8!7R2~*(!%!3!7R2~*(V}B* !/&!-}> )}8%*B6 &!R,*}> !*&2-!%2}a!*!(2}a! !*}!*2!*}!* t,%}B* !*G(7.+!*G(Q./! & U(4! &9y!+!/-!%_        XCU(7!*&!-}> )c(*B%}U6 &2R,(}> !(& U(4! !%}9^;;;;;;;;; }k,/~Z!%~B!%!/^99999997}K,+C!(&4-2~#(}B* !(G(4.*! & U(4! !*&~i7R!*!+CU(7!(&2-}> )X(*B%]! &?-, &?}L+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#~C%#)  !*!/-!3#}o%#)  ! &%-, !+F0 )))X(*B%]! &?-&*z&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}q%#)  !+!/-!3#~D%#)  ! &%-, !*F0 )))X(*B%]! &?-&(z&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#~>%#)  !+!/-!3#~9%#)  ! &%-, !*F0 )))X(*B%]! &?-, &?}L+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#}]%#)  !*!/-!3#~t%#)  ! &%-, !+F0 )))X(*B%]! &?-&*z&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}f%#)  !+!/-!3#~)%#)  ! &%-, !*F0 )))X(*B%]! &?-&(z&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}h%#)  !+!/-!3#~U%#)  ! &%-, !*F0 )))}#%*B! &?-, &?}L+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #l#)  ! &%-, !+F0 )))}#%*B! &?-, &?}L+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #q#)  ! &%-, !+F0 )))}g%*B! &?-&*z&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}3%#)  ! &%-, !*F0 )))}g%*B! &?-&*z&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}b%#)  ! &%-, !*F0 )))E%*B! &?-, &?}L+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   6L#J!*!/-#   6L#J#q#)  ! &%-, !+F0 )))y%*B! &?-&*z&}5;;;%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   6~ #J!+!/-#   6~ #J#}b%#)  ! &%-, !*F0 )))}M%*B! &?-&(z&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0 %(*7:>)2DIKQWYC#)  ! &%-, !*F0 )))}M%*B! &?-&(z&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0+/3840H?OTZLd[bh#)  ! &%-, !*F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}z%#)  !%!(#  2#}z%#) 2!%!(#  !#}z%#) !!%!(#  P#}z%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~A%#)  !%!(#  2#~A%#) 2!%!(#  !#~A%#) !!%!(#  P#~A%#) P!(&1R.(!%&1R,%! F0 )))i(%]*B! &?-&(z&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#}5%#)  !/!3-!*!*#07:>)40H?QWYCd[bh#}5%#)  ! &%-, !+F0 )))i(%]*B! &?-&(z&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#;%#)  !/!3-!*!*#07:>)40H?QWYCd[bh#;%#)  ! &%-, !+F0 )))9% ! &?-&nA, +1! !(-. *1!%!(#~R  #}]%#}f%#}z%#)  !%!(#~R +#}]%#}f%#}z%#) 2!%!(#~R 7#}]%#}f%#}z%#) !!%!(#~R 4#}]%#}f%#}z%#) P!%&1R.%!(&2-,(! F0 )))}y(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?OTZLd[bh#}5%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#)  !%!(#  2,*!*#0+/3840H?OTZLd[bh#}5%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) 2!%!(#  !,*!*#0+/3840H?OTZLd[bh#}5%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) !!%!(#  P,*!*#0+/3840H?OTZLd[bh#}5%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) P!(&1R.(!%&1R,%! F0 )))~A+%*]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?OTZLd[bh#}5%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#)  !%!(#  2,*!*#0+/3840H?OTZLd[bh#}5%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) 2!%!(#  !,*!*#0+/3840H?OTZLd[bh#}5%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) !!%!(#  P,*!*#0+/3840H?OTZLd[bh#}5%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) P!(&1R.(!%&1R,%! F0 )))~^%(*]*B! &?-&%z&}A;;;8A,3+1!%&2-.8& . *1!%! &/5,7-!(! &+5-#   ,*!*#0+/3840H?OTZLd[bh#}5%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#0 %(*+/382DIKOTZL#)  !8!7-!*!+#07:>)40H?QWYCd[bh#)  ! &%-, !3F0 )))}y(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?OTZLd[bh#;%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#)  !%!(#  2,*!*#0+/3840H?OTZLd[bh#;%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) 2!%!(#  !,*!*#0+/3840H?OTZLd[bh#;%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) !!%!(#  P,*!*#0+/3840H?OTZLd[bh#;%6G#M%!*!*#0 %(*7:>)2DIKQWYC#;%#@%#) P!(&1R.(!%&1R,%! F0 )))~A+%*]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?OTZLd[bh#;%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#)  !%!(#  2,*!*#0+/3840H?OTZLd[bh#;%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) 2!%!(#  !,*!*#0+/3840H?OTZLd[bh#;%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) !!%!(#  P,*!*#0+/3840H?OTZLd[bh#;%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#M%#4                #}0!*#}X%!+#4                #}66}4#J#a#) P!(&1R.(!%&1R,%! F0 )))~^%(*]*B! &?-&%z&}A;;;8A,3+1!%&2-.8& . *1!%! &/5,7-!(! &+5-#   ,*!*#0+/3840H?OTZLd[bh#;%6G#M%,+!*!*#0 %(*7:>)2DIKQWYC#;%,/#@%,*!+!*#k%!/#@%,+#0 %(*+/382DIKOTZL#)  !8!7-!*!+#07:>)40H?QWYCd[bh#)  ! &%-, !3F0 )))}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~=%#)  !%!(#  2#~=%#) 2!%!(#  !#~=%#) !!%!(#  P#~=%#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  P#-#) P!(&1R.(!%&1R,%! F0 )))s ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #~=%#)  !%!(#  2#~=%#) 2!%!(#  !#~=%#) !!%!(#  P#~=%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}A%#)  !%!(#  2#}A%#) 2!%!(#  !#}A%#) !!%!(#  P#}A%#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~q%#)  !%!(#  2#~q%#) 2!%!(#  !#~q%#) !!%!(#  P#~q%#) P!(&1R.(!%&1R,%! F0 )))s%*B! &?-&(z&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}T%!+!/-#   #}T%#0 %(*+/382DIKOTZL#)  ! &%-, !*F0 )))s%*B! &?-&(z&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   ##%!+!/-#   ##%#0 %(*+/382DIKOTZL#)  ! &%-, !*F0 )))}X% ! &?-&nA, +1! !%-. *1!%#4                !(#   #}t%6}F#p%6}!#} %#4                !(#  2#}t%6}F#p%6}!#} %#}3%#4                !(#  !#}t%6}F#p%6}!#} %#4                !(#  P#}t%6}F#p%6}!#} %#}3%#q#)  !(&1R.(!%&2-,%! F0 )))~%*%(]! &*5&}A -&9BA, +1! !%-. *1!%6*!(#   ,*!*!*#F#J6~d#~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6};#}D#}/#)  !%6*!(#  2,*!*!*#F#J6~d#~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6};#}D#}/#) 2!%6*!(#  !,*!*!*#F#J6~d#~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6};#}D#}/#) !!%6*!(#  P,*!*!*#F#J6~d#~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6};#}D#}/#) P!(&1R.(!%&1R,%! F0 )))~h*%(]! &*5&}A -&9BA, +1! !%-. *1!%6/!(#   ,*!*!*#F#J#4                #~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6P#}D#}/#)  !%6/!(#  2,*!*!*#F#J#4                #~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6P#}D#}/#) 2!%6/!(#  !,*!*!*#F#J#4                #~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6P#}D#}/#) !!%6/!(#  P,*!*!*#F#J#4                #~+%#}{,+!+6}2#M%#i,+6G#M%#k%6}j#@%!+6}j#@%#0 %(*2DIK7:>)QWYC!*6P#}D#}/#) P!(&1R.(!%&1R,%! F0 )))V((+]*B! &?-&*z&}5;;;%A,8+1!%&2-.7& . *1!%! &/5,:-!(! &+5-#   ,+&0#~(%,/!+6>#J,*6)#})64#J!*&*#~/%60#}^%#a,3#0 %2D(*IK+/OT38ZL,*!*!*#p%6H#p%#}Y%#4                !+6:#J,*#0 %2D(*IK+/OT38ZL#a#)  !7!:-!/!3#07:QW>)YC40d[H?bh,+!+!+#p%6H#p%#}Y%#4                !*#07:QW>)YC40d[H?bh#a#)  ! &%-, !8F0 )))}_%(*B%]! &?-&*z&}5;;;%A,*+1!%&2-.+& . *1!%! &/5,/-#4                !(! &+5-#   ,3#0 %2D(*IK+/OT38ZL#)  !+!/-#4                !3#07:QW>)YC40d[H?bh#)  ! &%-, !*F0 )))e(%]*B! &?-&(z&}T;;;*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#07:>)40H?QWYCd[bh#E#)  ! &%-, !+F0 )))e(%]*B! &?-&%z&}A;;;8A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#07:>)40H?QWYCd[bh#E#)  ! &%-, !+F0 )))}x%((]*B! &?-&*z&}5;;;%A,/+1!(&2-.3& . *1!%! &+5-!(! &/5,8-#   ,*!3!8-#   ,+#}3%6:#J6(!*#J6?#}Y%,*!*62#J6D#}E%6I#} %#p%6K#~Z%6O#} %6(!+#J6?#}Y%,*!*62#J6D#}E%6I#} %#p%6K#~Z%6O#} %#}3%#a#)  ! &%-, !/F0 )))~8%(%]*B! &?-&*z&}5;;;%A,++1!(&2-./& . *1!%! &+5-!(! &/5,3-#   ,*!*#^!*!*&2#}7%6T#J#} %6Z#} %&2#}c%#a!/!3-#   ,*!*#^!*!*&2#}7%6T#J#} %6Z#} %&2#}c%#a#}3%#)  ! &%-, !+F0 )))R%*B! &?-&(z&}T;;;*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}1!+!/-#   #}1#0 %(*+/382DIKOTZL#)  ! &%-, !*F0 )))}W%(/]*B! &?-&(z&}T;;;*A,7+1!(&2-.:& . *1!%! &+5-!(! &/5,>-#   ,*#~.%,/!*#}1!:!>-#   ,+#}1#0 %(*+/382DIKOTZL,*#|%#E,3#}0!+#~.%,+!*!*#07:>)40H?QWYCd[bh#|%#E,8#}0#0 %(*7:>)2DIKQWYC!*#} %!/!3#}6!+!8#}6#0 %(*7:>)2DIKQWYC&h#}7%#a#)  ! &%-, !7F0 )))R%*B! &?-&%z&}A;;;8A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}1!+!/-#   #}1#0 %(*+/382DIKOTZL#)  ! &%-, !*F0 )))}_%(*B%]! &?-&(z&}T;;;*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*2DIK+/38OTZL#)  !+!/-!3#4                #07:>)QWYC40H?d[bh#)  ! &%-, !*F0 )))}_%(*B%]! &?-&%z&}A;;;8A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*+/382DIKOTZL#)  !+!/-!3#4                #07:>)40H?QWYCd[bh#)  ! &%-, !*F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #z#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}?#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~O%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}m%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}i%#)  !%!(#  2!*#  2#}i%#) 2!%!(#  !!*#  !#}i%#) !!%!(#  P!*#  P#}i%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}O%#)  !%!(#  2!*#  2#}O%#) 2!%!(#  !!*#  !#}O%#) !!%!(#  P!*#  P#}O%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))~#%((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!(#   ,/!*#   ,3!/!3#}N%#}/#)  !%!(#  2,/!*#  2,3!/!3#}N%#}/#) 2!%!(#  !,/!*#  !,3!/!3#}N%#}/#) !!%!(#  P,/!*#  P,3!/!3#}N%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))~#%((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!*#   ,/!(#   ,3!3!/#}N%#}/#)  !%!*#  2,/!(#  2,3!3!/#}N%#}/#) 2!%!*#  !,/!(#  !,3!3!/#}N%#}/#) !!%!*#  P,/!(#  P,3!3!/#}N%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~;#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}G%%B! &?-&nA, +1! !%-. !+&Be,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~S#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~]%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))q%%B! &%5&b-&yA, +1!+&Be,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}H%#)  !*!/-.*!(!+-.(!%&2-,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}p%#)  !%!(#  2!*#  2#}p%#) 2!%!(#  !!*#  !#}p%#) !!%!(#  P!*#  P#}p%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}q%%%B! &(5&f-&1A, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #}E%#)  !%!(#  2!*#  2#}E%#) 2!%!(#  !!*#  !#}E%#) !!%!(#  P!*#  P#}E%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}k*((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!(#   ,/!*#   ,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#)  !%!(#  2,/!*#  2,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) 2!%!(#  !,/!*#  !,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) !!%!(#  P,/!*#  P,36/#4                !/#[ !3#[ }KC^B^ !/#[%!3#[%}KC#b%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}k*((]%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A.8!+&35&j A.+! !%-. *1!%!*#   ,/!(#   ,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#)  !%!*#  2,/!(#  2,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) 2!%!*#  !,/!(#  !,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) !!%!*#  P,/!(#  P,36/#4                !3#[ !/#[ }KC^B^ !3#[%!/#[%}KC#b%#}/#) P!*!8-.*!(!+-.(!%&1R,%! F0 )))}7%((]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#J!*#   ,36>#J#}H%6Y#w!/&?#~H%&%#~/%!/#}[!3&?#~H%&%#~/%!3#}[#~O%,/&?#~H%&%#~/%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#J!*#   ,36>#J#}H%6Y#w!/&?#~H%&%#~/%!/#}[!3&?#~H%&%#~/%!3#}[#}m%,/&?#~H%&%#~/%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#J!*#   ,36>#J#}H%64#w!/&?#~H%&%#~/%!/#}[!3&?#~H%&%#~/%!3#}[#~O%,/&?#~H%&%#~/%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}7%((]%B! &%5&b-&yA, +1!+&Be,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/6>#J!*#   ,36>#J#}H%64#w!/&?#~H%&%#~/%!/#}[!3&?#~H%&%#~/%!3#}[#}m%,/&?#~H%&%#~/%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~M%#)  !%!(#  2!*#  2#~M%#) 2!%!(#  !!*#  !#~M%#) !!%!(#  P!*#  P#~M%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))}f%%%B! &*5&}A -&9BA, +1!+&Be,+&/5&j A./!+&35&j A.+! !%-. *1!%!(#   !*#   #~N%#)  !%!(#  2!*#  2#~N%#) 2!%!(#  !!*#  !#~N%#) !!%!(#  P!*#  P#~N%#) P!*!/-.*!(!+-.(!%&1R,%! F0 )))|((%B%](1(1!+&(F+1!+&Be,/&/5&j A.+!/&35&j A./4%)!*#   ,36%#}*!3!3#^#a#~3+1&j ./& .+4%)! &(5&f-&1A, x0%! !%-. *1!%!(#   !*#   #}Y%#)  !%!(#  2!*#  2#}Y%#) 2!%!(#  !!*#  !#}Y%#) !!%!(#  P!*#  P#}Y%#) P!(&1R.(!%&1R,%! F0 )4%)! &(5&f-&1A, x0 ! !%-. *1!%!(#   !*#   #~7%#)  !%!(#  2!*#  2#~7%#) 2!%!(#  !!*#  !#~7%#) !!%!(#  P!*#  P#~7%#) P!*!+-.*!(!/-.(!%&1R,%! F0 )))~H*(%]%B(1(1!+&(F+1!+&Be,3&/5&j A.+!3&35&j A.34%)!*#   ,/6%#}*!/!/#^#a#~3+1&j .3& .+4%)! &(5&f-&1A, x0%! !%-. *1!%!(#   !*#   ,/#}t%!/6%#J#p%#)  !%!(#  2!*#  2,/#}t%!/6%#J#p%#) 2!%!(#  !!*#  !,/#}t%!/6%#J#p%#) !!%!(#  P!*#  P,/#}t%!/6%#J#p%#) P!(&1R.(!%&1R,%! F0 )4%)! &(5&f-&1A, x0 ! !%-. *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  P!*#  P#}u%#) P!*!+-.*!(!3-.(!%&1R,%! F0 )))2 ! !%!(&*&}5 2~r%)}Y((8]%B! &?-&*z&}5;;;%A, +1!%&2-.4&9%!*z#2.7&=!*z&; e,*&85#2.:!+#2.>!*&L5&999+}-#D.8& .**1!%!*&/5,+-#4                !(!*&*5-#%  ,36})#J,/!>#w64#J!/!7#~v%!:#}^%#a,)#0 %2D(*IK+/OT38ZL,/!/!/#p%!8#}W%#}Y%#4                !36:#J,3#0 %2D(*IK+/OT38ZL#a#)  !+!4-#4                !)#07:QW>)YC40d[H?bh,/!/!/#p%!8#}W%#}Y%#4                !3#07:QW>)YC40d[H?bh#a#)  !*&%-,*! F0 )))2 ! !%!(&*&}5 2~9%)}9((7]*B! &?-&*z&}5;;;%A, +1!(&2-.H&=!*z&; e,0&L5,?!+&%-!*&8e,+5&25-#D.7&9%!*z&99+}-#D.:&999~f !*&L5R#D.>!?&999+}-#D.)!0!*R&85&9Q-#D.4& .**1!%!*&*5-!(!*&/5,0-#   ,/!/#^6(!/#J!7#}i%,3!362#J!)#}O%!>#} %#p%!:#~Z%!4#~g%#a!0!H-#   ,3!3#^6(!3#J!7#}i%,8!862#J!)#}O%!>#} %#p%!:#~Z%!4#~g%#a#}3%!+#~/%,8!8#l!/!3#}3%6:#J,/!/#l#a#}e   !*&%-,*! F0 )))2 ! !%!(&(&~A 2~r%)2 ! !%!(&(&~A 2~9%)}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #}J#)  !%!(#  2#}J#) 2!%!(#  !#}J#) !!%!(#  P#}J#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #i#)  !%!(#  2#i#) 2!%!(#  !#i#) !!%!(#  P#i#) P!(&1R.(!%&1R,%! F0 )))}M ! &(5&f-&1A, +1! !%-. *1!%!(#   #}M#)  !%!(#  2#}M#) 2!%!(#  !#}M#) !!%!(#  P#}M#) P!(&1R.(!%&1R,%! F0 )))g ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  P#5#) P!(&1R.(!%&1R,%! F0 )))? ! !%!(!*& 2{%)~t%%(B(1! x0 !++1*1!*!/&(5,3-G( ,++B!(!3-G( !+n/& ).+!%!3-!+U( !/&%-,/! F0 4() )*1!*!/&(5,3-G( ,++B!(!3-G( !+c/& ).+!%!3-!+U( !/&%-,/! F0 )))? ! !%!(!*&%2{%)? ! !%!(!*& 2~#%)~U%%*B(1! x0 !++1*1& .+!*!8&(5,/-G( ,3&%-&(}Z+1!(!/-G( !3S,+!3e&hi!3A& !+C!+-.+)!%!/-!+U( !8&%-,8! F0 4() )*1!(!8&(5,/-G( .+!%!/-(B!*!/-G( ,3&%-&%~Q+1!+!3N4%)!+!3s,/!+!/!3N,/F!+!/R!3e& }6AR)U( !8&%-,8! F0 )))? ! !%!(!*&%2~#%)? ! !%!(!*& 2~*%)}^%(%}U%B(1! x0 !++1*1!*!3&*5,+-}4* ,/a+}U^ /!(!+-}4* !/}|)./!%!+-!/}** !3&%-,3! F0 4() )*1!*!3&*5,+-}4* ,/a+}U^ /!(!+-}4* !/9)./!%!+-!/}** !3&%-,3! F0 )))? ! !%!(!*&%2~*%)? ! !%!(!*& 2~u%)~F%(*}U%B(1! x0 !++1*1^ ./!*!7&*5,+-}4* ,3^%}&^(~n+1^ !(!+-}4* !3~,,/!3}3^=~C!/aC!3}k!/}&./)!%!+-!/}** !7&%-,7! F0 4() )*1!(!7&*5,+-}4* ./!%!+-(}U!*!+-}4* ,3^%}&^%}g+1!/!3}U4%)!3!/!3!/!3B,3}U,8}a}3^=~C^ !/!8}/C!3}&)}** !7&%-,7! F0 )))? ! !%!(!*&%2~u%)? ! !%!(!*& 2~f%)~l***}a(B%}&(1! x0 !++1*1!(!7&(5,+-}F( .3!*!+-}F( ,/~(}.   4m,:+1!/}.   }L~=./!3~(}.  9=}1+}a!3}x!/}x2~4(}i/!3)}.   }L~=.3)!%!+-!/}.    !/}.    m!3}x!/}x2~4(}i,3}.    meC}.    !3}.    ~RC!3~a!/}m,/}.   v~=!/!:Cu( !7&%-,7! F0 4() )*1!(!7&(5,+-}F( .3(1!*!+-}F( ,/~(}.   4mx0 !3~(,8}.  9=Ex0 !/}.   }L~=./!8}.  9=}1+}a!3}x!/}x2~4(}i/!3)}.   }L~=.3)!3}x!/}x2~4(.>!%!+-(}a!3!/~v!/}.    }e0 Y}.    !3!/~v}m!3!>}i,8~J!/~v!/}.    m!8}.    me!8}.    ~RA~j~J,8}.    }e0 Y!8}^,/}.  9=}.    !8!/~J}.   =}1C~a)u( !7&%-,7! F0 )))? ! !%!(!*&%2~f%)? ! !%!(!*& 2~w%)}5*(*}&%B(1! x0 !++1*1!(!7&*5,+-}!* .3!%!+-!*!+-}!* ,/}H_      a*}:,++}&!/_      P}.t./!3}H_      @=}8+}&!3!/2~4(/!3)_      P}.t/!3)!/2~4(,3!/_        !/_        }:!3_        }:eC_        !3_        }GCV!/~B,/_      }Vft!/!+C}B* !7&%-,7! F0 4() )*1!(!7&*5,+-}!* .3(1!*!+-}!* ,/}H_      a*}:x0 !3}H,8_      @=lx0 !/_      P}.t./!8_      @=}8+}&!3!/2~4(/!3)_      P}.t.3)!3!/2~4(.8!%!+-(}&!3!/}_!/_        X0 Y_        !3!/}_~B!3!8}=!/}_!/_        }:!8_        }:e!8_        }GA}O}=,8_        X0 Y!8~T,/_      @=_        !8!/}=_      |=}8CV)}B* !7&%-,7! F0 )))? ! !%!(!*&%2~w%)~6/+2B(}a(}&%}U6 &{}IR,3}> (1!*&:}R+1! &?-&(z&}T;;;*A, x0%*1!%!+&+5,*-!(!*-#   #~m%#)  !+&%-,+! F0 )4%)!*&*5,/G(~27,8+1!8D+ )!3& U(7! x0 !3&},:-.:!3&7-&+}-.4!/&{7-G( .2!3&},}I-.0! &?-&nA,H.>*1!0&9(!H!7R,/!/&9(}ZC,/&%R&(z&}A;;;*A-^ }** !*!3&},C-!/!%!7&(5,/-,D!(!/-!2D  !3G(7.+!7!HF+1&9(&!!>!>&!~QC,/!/&9(}ZC&%R&/z.I& .?& ./*1!0!/&*5-}4* ,Q^ }/+1*1!D!Q}{}q,8&*z!?}-,)&+5-!8&8A&(5,8-,K!3&},C-!)&35-!8-}F( ,Ou( !4!+&(5-!KU( !:!+&*5-!O}x}B* !+&%-.+!Q^%}a!Q}k,Q^ }/0 ))!/&%-,8&*5.?!/!I}R.)!8./!)x0 ))!3!+U(7!+&!}0! !7&9(-,7}LAx+1!:!+&*5-^9999999}A=}** !+!:!:!*2~F(& .+!3G(7+1*1!4!+&(5-./(1!:!+&*5-}!* ,Z_}A;;;;;}P=t}i,O~(!Z_+     @=t}i,T~(mx0 !*!/G( }F( !Z}9^9991}a^9999B}kr,Z2{(,L_        X+1!Z}i.O4%)!O!T!Z_        }8!L_        }8eC.O)!/G( !Ou( !+&%-,+!3G(7}00 ))!3& U(7)!>&9(R.>! !7}L0 ))!3&{}I-}> )0 ! !%!(& 2~-%)0 ! !%!(&%2~-%)0 ! !%!(&(2~-%)0 ! !%!(&*2~-%)0 ! !%!(&+2~-%)0 ! !%!(&/2~-%)0 ! !%!(&32~-%)0 ! !%!(&82~-%)0 ! !%!(&72~-%)x%(B! &?-&(z&}T;;;*A,*+1& . *1!%! &+5,+-!(!+-#   #~m%#)  ! &%-, !*F0 )))~w7*+B+]%}a!%!(&+5&j;;;8A,/-.3(1(1! +1!/0%4()!/x+14()!%./*1!/!+#   ,>#)  !/!>6w#}(%6}%#p%,:&0#}n%6v#J#) P!/!:&*#}n%6~X#J#) 2!/!>!:6U#p%,:6}*#}(%#}W%!:6u#}(%#}W%!:6}B#}(%#}W%#) !!/!+#  2,:#) 1!/!:6w#}(%6}%#p%,)&0#}n%6v#J#) n!/!)&*#}n%6~X#J#) a!/!:!)6U#p%,)6}*#}(%#}W%!)6u#}(%#}W%!)6}B#}(%#}W%#) y!46(!>#J#}E%6(!:#J#}E%.4!+&!-.+!/&9%-,/!3F0 )4%)!%./*1!/!+#   ,>#)  !/!>6}%#p%,:&0#}n%6v#J#) P!/!:&*#}n%6~X#J#) 2!/!>!:6U#p%#}W%6}+#}(%#) !!/!+#  2,:#) 1!/!:6}%#p%,)&0#}n%6v#J#) n!/!)&*#}n%6~X#J#) a!/!:!)6U#p%#}W%6}+#}(%#) y!46(!>#J#}E%6(!:#J#}E%.4!+&!-.+!/&9%-,/!3F0 ))!%&9!-.3!(+1!*!(&(5-.7!3.+!%./!*.8*1!8!/#  P!/#  !!/G(O&V}N -!/G(2#m V}g#}#  %,:!/G(d&V}N -!/G(Q#m V}g#}#  %,)#0+/3840H?OTZLd[bh#p%,>!>!>#}(%6}I#}(%#p%!:!)#0 %(*7:>)2DIKQWYC,>#}(%,:!>#p%,)#} %#)  !+!)!:6f#p%!>#p%#^#}l%}+  !8!/#  n!/#  y!/G(}K&V}N -!/G(a#m V}g#}#  %,:!/G(~R&V}N -!/G(}g#m V}g#}#  %,)#0+/3840H?OTZLd[bh#p%,>!>!>#}(%6}I#}(%#p%!:!)#0 %(*7:>)2DIKQWYC,>#}(%,:!>#p%,)#} %#) 2!+!)!:6f#p%!>#p%#^#}l%}+ %!+&(-.+!/&9%-./!8&!-,8!7F0 ))(1}.  }T^}.~0}H} ^! C,0#K,>!4#_#}_%0 !(&+5&j;;;8A, x0 ! !%-. !0}.~0}H}H=~=#K.:*1!*!*#   !%#   ,462#p%!4#4                #}.#}Z!>6(!4#J,4#_,)#}/#)  !3!:!4#_#}l%!3}2  !)#}l%&Be}-A}+  !*&2-.*!3&%-.3!%&1R,%! F0 )))~/%**B%}&%}a6 &2R, }> &V}N }F( }.    }e+1*1! ^ }**7! !%}O_      a=t}B* &%! ! &%2~F(!%&*5,(! }!* ,*}i,+u(V}g!(!*!+}x,*}=!*}__      }v}9V}iu(}l}g!%&%-,%&97F0 ))! &2-}> )t((3B(]6 &92R,3}> !(&+}Z+1!(&(z.8!3&2-.7*1!%!/&35-!+!/&+5-,:#   #)  !3!/&/5,>-!:#   ,)#E#)+ !7!>-!)!)#07:>)40H?QWYCd[bh#E#)+ !/&%-,/!8F0 )!(!3!3! 2~F(!%&9!-. & ./*1!*!/&+5-!3!/&/5,%-# + ,)#}1!%!7-# + ,4#}1#0 %(*+/382DIKOTZL#)  ! !/-!)!4#0 %(*7:>)2DIKQWYC&*#}n%6}@#} %6~5#}I#}l%}+  !/&%-,/!8F0 ))!3&92-}> )93(*]%B!(&+5&j;;;8A, +1! !%-.7!%. *1! !+#   ,/#)  ! 6(!/#J6=#}Y%,/!/61#p%,36&#p%#}W%,/#) !! !3&*#}n%6^#~]%#) 2! !/!/#}(%!/6}.#}(%#}(%#) P! !+#  2,/#) 1! 6(!/#J6=#}Y%,/!/61#p%,36&#p%#}W%,/#) y! !3&*#}n%6^#~]%#) a! !/!/#}(%!/6}.#}(%#}(%#) n!+&!-.+! &9%-, !7F0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%#   6%#J!%&!-#m  #E!%&P-#m  #E#@%,/!%G(O&V}m%-!%G(2#m V}m%#}#  %,3#@%!/!3#M%6.#@%#}d%,/#}1!%&G-#m  #E!%&u-#m  #E#@%,3!%G(d&V}m%-!%G(Q#m V}m%#}#  %,8#@%!3!8#M%6.#@%#}d%,3#}1#0 %(*+/382DIKOTZL#a#)  ! !/!3#0 %(*7:>)2DIKQWYC&*#}n%6_#} %6x#}I#}l%}+  !*!%#  16%#J!%&| -#m  #E!%&@ -#m  #E#@%,/!%G(}K&V}m%-!%G(a#m V}m%#}#  %,3#@%!/!3#M%6.#@%#}d%,/#}1!%&~7 -#m  #E!%&}A -#m  #E#@%,3!%G(~R&V}m%-!%G(}g#m V}m%#}#  %,8#@%!3!8#M%6.#@%#}d%,3#}1#0 %(*+/382DIKOTZL#a#) 2! !/!3#0 %(*7:>)2DIKQWYC&*#}n%6_#} %6x#}I#}l%}+ %! &(-. !%&9%-.%!*&!-,*!(F0 )))! &*&V}m%&}3:_        _      9=2k%)_%%B!%}!*7_        X+1*1!%!/&*5-!*!+!/}OtV}B* !/&%-,/!(F0 )!(!%!%! 2~F())~43(*]%B!(&+5&j;;;8A, +1! !%-.7!%. *1! !+#   ,/#)  ! !/6}R#}t%6F#}Y%,/!/6}6#p%,36}0#p%#}W%,/#) !! !3&*#}n%6~X#~]%#) 2! !/!/!/#}(%,/#}(%!/6}C#}(%6}L#p%#}(%#) P! !+#  2,/#) 1! !/6}R#}t%6F#}Y%,/!/6}6#p%,36}0#p%#}W%,/#) y! !3&*#}n%6~X#~]%#) a! !/!/!/#}(%,/#}(%!/6}C#}(%6}L#p%#}(%#) n!+&!-.+! &9%-, !7F0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%G(O&{|%-!%G(2#m {|%#}#  %,/!/#@%!%&!-#m  #E!%&P-#m  #E#@%,3!/#M%,/#@%6}D!3#k%!/!/#@%#@%#}d%,3#}1!%G(d&{|%-!%G(Q#m {|%#}#  %,/!/#@%!%&G-#m  #E!%&u-#m  #E#@%,8!/#M%,/#@%6}D!8#k%!/!/#@%#@%#}d%,/#}1#0 %(*+/382DIKOTZL,8#)  ! !8!36~Q#M%#}1!/6~Q#M%#}1#0 %(*+/382DIKOTZL#}.#}l%}+  !*!%G(}K&{|%-!%G(a#m {|%#}#  %,/!/#@%!%&| -#m  #E!%&@ -#m  #E#@%,3!/#M%,/#@%6}D!3#k%!/!/#@%#@%#}d%,3#}1!%G(~R&{|%-!%G(}g#m {|%#}#  %,/!/#@%!%&~7 -#m  #E!%&}A -#m  #E#@%,8!/#M%,/#@%6}D!8#k%!/!/#@%#@%#}d%,/#}1#0 %(*+/382DIKOTZL,8#) 2! !8!36~Q#M%#}1!/6~Q#M%#}1#0 %(*+/382DIKOTZL#}.#}l%}+ %! &(-. !%&9%-.%!*&!-,*!(F0 )))! &+&{|%&97_     1~nj_      j=2k%)~b2(/B/]_      @=_;~S~KaK_~#=_}P}B}z}5^}j}(=! &8}RC! &3}RC#O.4!%!(&+5&j;;;8A,/-.7(1! &7F+1!/+1!%./*1!/!+#   ,>#)  !/!>&L#}7%#) P!/!>&I#}n%#) !!/!>&:#}7%6J#J#) 2!/!+#  2,)#) 1!/!)&L#}7%#) n!/!)&I#}n%#) y!/!)&:#}7%6J#J#) a!H!>6v#} %#}E%!)6v#} %#}E%.H!+&!-.+!/&9%-,/!7F0 ))!(x0%!*!(&(5-.:!%&9!-.+!*.7!%./*1!7!4!/#m P#}5%!/G(O,3&}NV(-!/G(2,8#m }NV(#}#  %#@%!/#m !#}5%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,)#}1!4!/#m u#}5%!/G(d,3&}NV(-!/G(Q,8#m }NV(#}#  %#@%!/#m G#}5%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIKOTZL#)  !+!)!>#0 %(*7:>)2DIKQWYC&*#}n%6}[#} %6}/#}I#}l%}+  !7!4!/#m n#}5%!/G(}K,3&}NV(-!/G(a,8#m }NV(#}#  %#@%!/#m y#}5%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,)#}1!4!/#m }?#}5%!/G(~R,3&}NV(-!/G(}g,8#m }NV(#}#  %#@%!/#m }J#}5%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIKOTZL#) 2!+!)!>#0 %(*7:>)2DIKQWYC&*#}n%6}[#} %6}/#}I#}l%}+ %!+&(-.+!/&9%-./!7&!-,7!:F0 )4%)!/+1!%./*1!/!+#   ,>#)  !/!>6b#p%,>&L#}7%#) P!/!>&I#}n%#) !!/!>&:#}7%6J#J#) 2!/!+#  2,)#) 1!/!)6b#p%,)&L#}7%#) n!/!)&I#}n%#) y!/!)&:#}7%6J#J#) a!H!>6v#} %#}E%!)6v#} %#}E%.H!+&!-.+!/&9%-,/!7F0 ))!(x0 !*!(&(5-.:!%&9!-.+!*.7!%./*1!7!/#   ,>6%#J!4!/#  P,)#}5%!/G(O,3&}NV(-!/G(2,8#m }NV(#}#  %#@%!/#m !#}5%!>6b#}Y%,0!0!>6b#}t%,>#p%!>#}W%#}W%6~3!)&L#}n%#~g%#}(%,>#E#@%!3&{V(-!8#m {V(#}#  %#M%,0!0!06}Z#@%#M%6a#@%#M%#@%#M%,0#}1!4!)!4#07:>)40H? %(* %(*#}5%!/G(d,3&}NV(-!/G(Q,8#m }NV(#}#  %#@%!/#m G#}5%!>!>#07:>)40H?QWYCd[bh#E#@%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIKOTZL#a#)  !+!0!>#0 %(*7:>)2DIKQWYC&*#}n%6}[#} %6}/#}I#}l%}+  !7!/#  1,>6%#J!4!/#  n,)#}5%!/G(}K,3&}NV(-!/G(a,8#m }NV(#}#  %#@%!/#m y#}5%!>6b#}Y%,0!0!>6b#}t%,>#p%!>#}W%#}W%6~3!)&L#}n%#~g%#}(%,>#E#@%!3&{V(-!8#m {V(#}#  %#M%,0!0!06}Z#@%#M%6a#@%#M%#@%#M%,0#}1!4!)!4#07:>)40H? %(* %(*#}5%!/G(~R,3&}NV(-!/G(}g,8#m }NV(#}#  %#@%!/#m }J#}5%!>!>#07:>)40H?QWYCd[bh#E#@%!3&{V(-!8#m {V(#}#  %#M%,>!>!>6}Z#@%#M%6a#@%#M%#@%#M%,>#}1#0 %(*+/382DIKOTZL#a#) 2!+!0!>#0 %(*7:>)2DIKQWYC&*#}n%6}[#} %6}/#}I#}l%}+ %!+&(-.+!/&9%-./!7&!-,7!:F0 ))(1!H6}K#f#~3x0 !(&+5&j;;;8A,(x0 !%!(-.(!%&9!-./6b#4                ! &7}RC.H*1!*!*#   !H!%#   #p%,4#4                #}.!4#4                #&6v#J!4#a#a!4#4                #_!462#}.#J,>#}/#)  !/!>#}l%!/}2  !46}Q#}.#}l%}-A}+  !*&2-.*!/&%-./!%&1R,%!(F0 )))~!%(*B(}&6 &2R, }> &{V(}!* _        X+1*1! !%&%-,(&%z}O_      y=t_      @=V,*}B*7! !*}B* &%! ! &32~F(! }!* .+!%&+5,%_~L}&~DVbI}u=!*_      y&t_      2&t}_}B*{V(!%!+_     jEjV}B*}NV(!(,%&97F0 ))! &2-}> )0 ! !%!(& 2~F()0 ! !%!(&%2~F()0 ! !%!(&(2~F()0 ! !%!(&*2~F()0 ! !%!(&+2~F()0 ! !%!(&/2~F()0 ! !%!(&32~F()0 ! !%!(&82~F()0 ! !%!(&72~F()0 ! !%!(&:2~F()0 ! !%!(& 2~,()~D*+4B*](}a(}&6 &},7R,+}> ! &?-&nA.:*1&9(!:!3R,/!/&9(}ZC,>!+!(!3&(5,/-,)!*2~-%!3!:F+1!%!/-.4& ./*1!+!/&(5,0-,H# + ,26~ #J6~:#}*!2!2#&#J6(!2#J6?#}Y%,D62#J6D#}E%6I#} %,I6}##}(%6(!D!I#p%!I#}W%!D#}W%#J#&#a#}l%,8+1*1!+!8}J!/-&(5,7-,?}F( .K!+!7!)-}F( ,O}x,T}B*}o7!+!T}B*97&%!+&97-,7!7!*2~F(!+}!*97!K}x,Z}=,T}H!K~(}x_      {ftl+1!*!O!Z2{(.T)!?!T_        }G+}a!Ko&B&%!K}.    }1!T_        }8eC-~E/!K)u( !8&%R!8A,80 )!H# + .2)!4!0-!2#)  !/&+-,/!>}00 ))!3&9(-,3! }00 )!+&},7-}> )0 ! !%!(&%2~,()0 ! !%!(&(2~,()0 ! !%!(&*2~,()0 ! !%!(&+2~,()0 ! !%!(&/2~,()0 ! !%!(&32~,()0 ! !%!(&82~,()0 ! !%!(&72~,()0 ! !%!(&:2~,()~6%%%B! &}?A,++1!%!+-.+*1!%!*!(}2  -}2  }+  !%!*!(}2 %-}2  }+ %!%!*!(}2 (-}2  }+ (!%!*!(}2 *-}2  }+ *!%!*!(}2 +-}2  }+ +!%!*!(}2 /-}2  }+ /!%!*!(}2 3-}2  }+ 3!%!*!(}2 8-}2  }+ 8!(&7-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*! !(-}2  -}2  }+  ! &%-, !+F0 )))}k(%%B! &%5&nA,++1!%!+-.+*1!%!*!(}2  &%5-};% }I% !%!*!(}2 %&%5-};% }I%(!%!*!(}2 (&%5-};% }I%+!%!*!(}2 *&%5-};% }I%3!%!*!(}2 +&%5-};% }I%7!%!*!(}2 /&%5-};% }I%>!%!*!(}2 3&%5-};% }I%4!%!*!(}2 8&%5-};% }I%H!(&7-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5-!*! !(-}2  &%5-};% }I% ! &%-, !+F0 )))}k(%%B! &(5&yA,++1!%!+-.+*1!%!*!(}2  &(5-G( U( !%!*!(}2 %&(5-G( U(+!%!*!(}2 (&(5-G( U(7!%!*!(}2 *&(5-G( U(4!%!*!(}2 +&(5-G( U(2!%!*!(}2 /&(5-G( U(O!%!*!(}2 3&(5-G( U(Q!%!*!(}2 8&(5-G( U(d!(&7-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5-!*! !(-}2  &(5-G( U( ! &%-, !+F0 )))}k(%%B! &*5&1A,++1!%!+-.+*1!%!*!(}2  &*5-}4* }** !%!*!(}2 %&*5-}4* }**7!%!*!(}2 (&*5-}4* }**2!%!*!(}2 *&*5-}4* }**Q!%!*!(}2 +&*5-}4* }**!!%!*!(}2 /&*5-}4* }**G!%!*!(}2 3&*5-}4* }**P!%!*!(}2 8&*5-}4* }**u!(&7-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*! !(-}2  &*5-}4* }** ! &%-, !+F0 )))}W%%%B! &}?A,++1!%!+-.+*1!%!*!(};% -}2  }+  !%!*!(};%(-}2  }+ %!%!*!(};%+-}2  }+ (!%!*!(};%3-}2  }+ *!%!*!(};%7-}2  }+ +!%!*!(};%>-}2  }+ /!%!*!(};%4-}2  }+ 3!%!*!(};%H-}2  }+ 8!(&2-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*!(! &%5-};% -}2  }+  ! &%-, !+F0 )))}3(%(B! &%5&nA,++1!%!+-.+*1!%!*!(};% &%5-};% }I% !%!*!(};%(&%5-};% }I%(!%!*!(};%+&%5-};% }I%+!%!*!(};%3&%5-};% }I%3!%!*!(};%7&%5-};% }I%7!%!*!(};%>&%5-};% }I%>!%!*!(};%4&%5-};% }I%4!%!*!(};%H&%5-};% }I%H!(&2-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5,/-!*!(!/-};% &%5-};% }I% ! &%-, !+F0 )))}b(%%B! &(5&yA,++1!%!+-.+*1!%!*!(};% &(5-G( U( !%!*!(};%(&(5-G( U(+!%!*!(};%+&(5-G( U(7!%!*!(};%3&(5-G( U(4!%!*!(};%7&(5-G( U(2!%!*!(};%>&(5-G( U(O!%!*!(};%4&(5-G( U(Q!%!*!(};%H&(5-G( U(d!(&2-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5-!*!(! &%5-};% &(5-G( U( ! &%-, !+F0 )))}b(%%B! &*5&1A,++1!%!+-.+*1!%!*!(};% &*5-}4* }** !%!*!(};%(&*5-}4* }**7!%!*!(};%+&*5-}4* }**2!%!*!(};%3&*5-}4* }**Q!%!*!(};%7&*5-}4* }**!!%!*!(};%>&*5-}4* }**G!%!*!(};%4&*5-}4* }**P!%!*!(};%H&*5-}4* }**u!(&2-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &%5-};% &*5-}4* }** ! &%-, !+F0 )))}W%%%B! &}?A,++1!%!+-.+*1!%!*!(G( -}2  }+  !%!*!(G(+-}2  }+ %!%!*!(G(7-}2  }+ (!%!*!(G(4-}2  }+ *!%!*!(G(2-}2  }+ +!%!*!(G(O-}2  }+ /!%!*!(G(Q-}2  }+ 3!%!*!(G(d-}2  }+ 8!(&!-.(!%&7-,%!+F0 )!+.%)! &8A,++1& . *1! !%-!*!(! &(5-G( -}2  }+  ! &%-, !+F0 )))}b(%%B! &%5&nA,++1!%!+-.+*1!%!*!(G( &%5-};% }I% !%!*!(G(+&%5-};% }I%(!%!*!(G(7&%5-};% }I%+!%!*!(G(4&%5-};% }I%3!%!*!(G(2&%5-};% }I%7!%!*!(G(O&%5-};% }I%>!%!*!(G(Q&%5-};% }I%4!%!*!(G(d&%5-};% }I%H!(&!-.(!%&2-,%!+F0 )!+.%)! &8A,++1& . *1!%! &%5-!*!(! &(5-G( &%5-};% }I% ! &%-, !+F0 )))}3(%(B! &(5&yA,++1!%!+-.+*1!%!*!(G( &(5-G( U( !%!*!(G(+&(5-G( U(+!%!*!(G(7&(5-G( U(7!%!*!(G(4&(5-G( U(4!%!*!(G(2&(5-G( U(2!%!*!(G(O&(5-G( U(O!%!*!(G(Q&(5-G( U(Q!%!*!(G(d&(5-G( U(d!(&!-.(!%&!-,%!+F0 )!+.%)! &8A,++1& . *1!%! &(5,/-!*!(!/-G( &(5-G( U( ! &%-, !+F0 )))}b(%%B! &*5&1A,++1!%!+-.+*1!%!*!(G( &*5-}4* }** !%!*!(G(+&*5-}4* }**7!%!*!(G(7&*5-}4* }**2!%!*!(G(4&*5-}4* }**Q!%!*!(G(2&*5-}4* }**!!%!*!(G(O&*5-}4* }**G!%!*!(G(Q&*5-}4* }**P!%!*!(G(d&*5-}4* }**u!(&!-.(!%&1R,%!+F0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &(5-G( &*5-}4* }** ! &%-, !+F0 )))u ! &?-&nA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! F0 )))}I ! &%5&b-&yA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! F0 )))E ! &(5&f-&1A, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))X ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))X ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  P#) P!(&1R.(!%&1R,%! F0 )))}C%%]!*! &?-&+zN, +1!(#   !*&%R#?6}g#J#H.+& .**1!%!*&+5-!+#)  !*&%-,*! F0 )))}fZ*LB8]%}U6 &1-,>}> !*G( ,0!(N.I!+G(+.)(B& !*G(+,Q!(F,O0 Y& !)!IF0 Y!+G( &=}C)./!*G(7.:!+G(7.?(1(1(1!O0 !(!?F0 !:& F,3!/Ax0 (1!(&+}C0 !I!(&%5}60 &%.3!I!(&(5}C0%!+G( .H!>#4                #)+P!)&(5!(s,3& }D+]#4                /& ./*1!>&P-!/&*A!(s!)N!/&(z!(N-!/!(S--!/}+  !/&%-,/!3F0 )!># +P).d& ./*1!>&P-!/&(5-!/!:N& !/!0}6CU( !/&%-,/&+F0 )!H&+!(s,/R&2!(s,2s,3& }C+1!/!)N.4!>G(f.D!>G(u.K!>G(v.T!>G(P.Z!3.8! .7!%./*1!7!/!Z-#   ,[!/!T-#   ,b#0 %(*2DIK+/38OTZL,h!/!K-#   ,!!/!D-#   ,.#0 %(*2DIK+/38OTZL,,#0 %(*+/382DIKOTZL!d#H#)  !7!4-,7!h!,#07:>)40H?QWYCd[bh!d#H#)  !7!4-,7![!b#07:>)QWYC40H?d[bh,[!!!.#07:>)QWYC40H?d[bh,b#0 %(*+/382DIKOTZL!d#H#)  !7!4-,7![!b#07:>)40H?QWYCd[bh!d#H#)  !/&2-./!7!4-.7!8&%}L.L!8&%R.8!L0 ))!3!2N.8& ./4()&%.3)(1!/!I&2}6Ax0 !:&2-&!}L0 & ./!+G( .H&2!(!0&%R,3!:!:&hi,8e!8RN-R,8& }6+1& .84()&%.4(1!?&2-&!}L0 !?!?&hi,/e!/R.7&%./*1!/,4&%-,/!)N&2}C0%!7!4N!8}D0 ))!>#4                #)+P!4&%R!?N!?&hiA!3!:N!:&hiA-.2(1!(& }D0 !0& }D0 & .3& .8*1!8!?N!2R.D& .7*1!D!7!:N-.K& ./*1!>&P-!3-!/!K-}+  !3&%-.3!/&%-,/!(F0 )!7&%-,7!0F0 )!8&%-,8!4F0 )!># +P.d)!H&?!)sR!4s,7& }C+1!)!4N.D!4!?N.K!%!2-./!7.3! .8*1!8!/#   !d#H#)  !/!K-./!8!D-.8!3&%}L.2!3&%R.3!20 ))!7!4N.8& ./4%)!+G( .H(1!3&%e!(&+F}-0 !0&+}60 !H&+}60 !:&*N.*!:&%5.+!0&+R.4& ./*1! !4!/!/&+-,(!0}CC,/&(5-.8!%!/!:N-./!H.3*1!3&*~Q+1!8!3&}&}-!)N-.8!/!3&(5-&2R./)!8!/#   ,d!/!:-#   ,[#0 %(*2DIK+/38OTZL,b!+!/-#   ,h!*!/-#   ,!#0 %(*2DIK+/38OTZL,.#0 %(*+/382DIKOTZL#)  !8!)-,8!b!.#07:>)40H?QWYCd[bh#)  !8!)-,8!d![#07:>)QWYC40H?d[bh,d!h!!#07:>)QWYC40H?d[bh,[#0 %(*+/382DIKOTZL#)  !8!)-,8!d![#07:>)40H?QWYCd[bh#)  !/&2-./!8!)-.8!3&+}C.7!3&+R.3!70 )!(,/!0}60 )4()!O+1& ./4%)!3!H&%}R}-&%F+1& ./4%)!0&j }6+1& ./4%)!(&+}C+1& ./4%)!(&%5!:}C+1& ./4%)!(&(5!:}6+1& ./4%)!:!(!HN}6+1& ./4%)! .3!%.4& ./6 &2R,7#4                #)+ !:&(5!(s,2& }D+]#4                /*1!/!7-!/&*A!(s!:N!/&(z!(N-!/!(S-}+  !/&%-,/!2F0 )!7# + ).d&+!(s./!0&2!(s,Ts,7& }C+1!/!:N.D!)&*N.Z!)&%5.L!H&(}0.W!H&+}0.Y!7./*1!/.2!4!D-,/!D-,C!D-.K(1!H& }D0 !3!4#   !d#H,[!/#   !d#H,b#0 %(*2DIK+/38OTZL,h!C#   !d#H,!!K#   !d#H,.#0 %(*2DIK+/38OTZL,,#0 %(*+/382DIKOTZL#)  !W0 !3!)-!h!,#07:>)40H?QWYCd[bh#)  !H&*}00 !3!L-![!b#07:>)QWYC40H?d[bh,[!!!.#07:>)QWYC40H?d[bh,b#0 %(*+/382DIKOTZL#)  !Y0 !3!Z-![!b#07:>)40H?QWYCd[bh#)  )!3&2-.3!2&%R./!D!K-.4!2&%}C0 ))!7!TN./)!*!0!/R,0U( !+!H!8R,3U( !%!/!:N-!8!?N-.%! !/!QN-!8!)N-.8(1!O0 !(!:F0 !>!+G(7U(7!>!+}4( }** !8!%!I!>2~8(4%)(1(1!O0 !:0 !I&2}60 !3& }D0(!I&2R.*!(&%R#?6}g#J.[!I&~& }00%*1!3. !%#   ![#H.d& ./*1!/!8-,(!d#) P!(!d#) !!(!d#) 2!(!d#)  !/&@ -.(!/&1R,3./!(!*}00 )!*!3}C+1*1!3!8-!d#)  !3&2-,3!*}60 ))!*!8-!d#)  !%!?-.%!8!)-.8! &%R.3! &%}C0 )4()!0!3!0&7}6!3!0}CA, C,/& }D0%!Q!)! C.3!:!?! C.H!+!*! C. *1!>! G(7,*U(G! }4( .6!>!*U(Q!>!6}**!!>!6}**2!8!%!(!>&2-2~8(!%!H-.%!3!8-.8!/&%}C.*!/&%R./!*0 )4%)!I&D}Z+1*1!%#   ![#H.d& ./*1!/!8-!d#)  !/&2-,/!*}00 )!*!8-!d#)  !%!?-.%!8!)-.8!3&%}C. !3&%R.3! 0 4() )*1!*!8-!%#   ![#H#)  !%!?-.%!8!)-.8!3&%}L. !3&%R.3! 0 ))!>&1R}> )~L7%3B(1!(&2J+1!*G( ,/& }D0%!(&2R.+!*G(7.8!*G(+.7!(&j }L.:*1& .(!:+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  P#) P!(&@ -.*!(&1R.(!*!+}60 ))!(!+}6+1*1! !(-!%!(-#   #)  !(&2-,(!+}60 ))! !+-!%!+-#   #)  !%!8-.%! !7-. !/&%}C.(!/&%R./!(0 )4%)!(&7J+1!*G(7.+!*G(+./!*G( .*(1!(&7F0 !*&+}60 *1! !%}4  }*  ! !/-, !%!+-,%}4  }*  ! !/-, !%!+-,%}4  }*  ! !/-, !%!+-,%}4  }*  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&7R.(*1! !%}4  }*  ! !(-!%!(-}4  }*  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!(&+J+1!*G(7.+!*G(+./!*G( .*(1!(&+F0 !*&+}60 *1! !%G  U  ! !/-, !%!+-,%G  U  ! !/-, !%!+-,%G  U  ! !/-, !%!+-,%G  U  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&+R.(*1! !%G  U  ! !(-!%!(-G  U  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!*G(7.+!*G(+./!*G( .*!(&(J+1(1!(&(F0 !*&+}60 *1! !%};  }I  ! !/-, !%!+-,%};  }I  ! !/-, !%!+-,%};  }I  ! !/-, !%!+-,%};  }I  !%!+-.%! !/-. !*&8}L.3!*&+R.*!30 ))!*& }D0%!(&(R.(*1! !%};  }I  ! !(-!%!(-};  }I  !%!+-.%! !/-. !*&%}L.3!*&%R.*!30 )4%)!*&+J+1*1! !%}2  }+  ! !/-, !%!+-,%}2  }+  ! !/-, !%!+-,%}2  }+  ! !/-, !%!+-,%}2  }+  !%!+-.%! !/-. !*&8}L.(!*&+R.*!(0 ))!*& }D0 *1! !%}2  }+  !%!+-.%! !/-. !*&%}L.(!*&%R.*!(0 )))~8%%(B6 &1-,4}> !:& }C+1*1!4!/U(f!4!7U(P!4!/U(!!4!7U(2!4!+U(u!4!*U(v!4!8U(~d!4!3U(G!4!4}4(v}**Q!4!4}4(G}**7! !%!(!4&Q-!4&7-2~W(!%!)-.%! !>-. !:&%}L.0!:&%R.:!00 ))!4&1R}> )~u8(K]%B!*&+}Z+1!%!*&(z&PN-.W&>&8! &%}R,*C&L! C, &L5#D.:&%! 5#D.86~V6~n!*C.7!%.**1!*!7!*# + ,3#}J,>#p%,)6}e#}O%,4!8#~v%#)+!!*!7!*# +P,0#}J,H#p%,?6}e#}O%,2!8#~v%#)+a!*!7!*# +y,D#}J,I#p%,K6}e#}O%,O!8#~v%#)+9%!*!7!*# +},%,T#}J,Z#p%,L6}e#}O%,Q!8#~v%#)+}V%!*!)!4#~g%&L#}n%!:#} %!3!>#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6y#p%#}(%6X#p%#} %#)+2!*!?!2#~g%&L#}n%!:#} %!0!H#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6y#p%#}(%6X#p%#} %#)+1!*!K!O#~g%&L#}n%!:#} %!D!I#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6y#p%#}(%6X#p%#} %#)+n!*!L!Q#~g%&L#}n%!:#} %!T!Z#}W%,3!3!3!3!36~R#}(%6m#p%#}(%6}1#p%#}(%6E#p%#}(%6y#p%#}(%6X#p%#} %#)+V%!*&j%-,*!WF0 )!/}.}%}%}%=~=#K.:*1!+!%# +!!%# +2,8!8!:6(!%# + #J#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#)  !(!3!8!7#p%6}e#p%#}*#}l%}+  !+!%# +a!%# +1,8!8!:6(!%# +P#J#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) 2!(!3!8!7#p%6}e#p%#}*#}l%}+ %!+!%# +9%!%# +n,8!8!:6(!%# +y#J#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) !!(!3!8!7#p%6}e#p%#}*#}l%}+ (!+!%# +}V%!%# +V%,8!8!:6(!%# +},%#J#}(%6}G#p%#}(%,7#}W%6}e#p%,3#} %&2#}n%#) P!(!3!8!7#p%6}e#p%#}*#}l%}+ *!(&+-.(!+&1R.+!%&j%-,%!WF0 )))}YK*3B)](}a6 &9| R,7}> !*!%&(5,>-.:(](1! x+1!%x0%!7&92-./!*.36b,).0!+.8*1!8#   .I!/!3#   ,H6}:#J#) !!/!H&L#}c%#) 2!/!H&>#}7%6}8#J#)  !8#  2.K!/!3#  2,?6}:#J#) a!/!?&L#}c%#) 1!/!?&>#}7%6}8#J#) P!8#  !.O!/!3#  !,26}:#J#) 9%!/!2&L#}c%#) n!/!2&>#}7%6}8#J#) y!8#  P.T!/!3#  P,D6}:#J#) }V%!/!D&L#}c%#) V%!/!D&>#}7%6}8#J#) },%!4!I6(#J#}E%!K6(#J#}E%!O6(#J#}E%!T6(#J#}E%.4!/&j%-./!8&1R.8!D!2!?!)!H#}E%#}E%#}E%#}E%.)!D!2!?!0!H#}p%#}p%#}p%#}p%.0!3&1R,3!:F0 )!0#~Q4()!%x0 !*./6b,).0!+.3*1!4!3#   6(#J#}E%!3#  26(#J#}E%!3#  !6(#J#}E%!3#  P6(#J#}E%.4!3&1R.3!)!/#   ,H#}E%!/#  2,?#}E%!/#  !,2#}E%!/#  P,D#}E%.)!0!H#}p%!?#}p%!2#}p%!D#}p%.0!/&1R,/!:F0 )!0#~Q4%)6b.)6l).0(B!)!)!)#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#C ,/& J+1!4!4!4#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#h .Z!0!0!0#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#C .3!*4%)!%&+}Z+1!%&(z.8& ./*1!7!/&+5,3-6(!*!3-#   #J#)+ !/&%-,/!8F0 ))!7!>-.:(](1! x+1!%x0%#4                .)!7,3&92-./6b,4.0!+.8*1!8#   .I!/!3#   ,H6}:#J#) !!/!H&L#}c%#) 2!/!H&>#}7%6}8#J#)  !8#  2.K!/!3#  2,?6}:#J#) a!/!?&L#}c%#) 1!/!?&>#}7%6}8#J#) P!8#  !.O!/!3#  !,26}:#J#) 9%!/!2&L#}c%#) n!/!2&>#}7%6}8#J#) y!8#  P.T!/!3#  P,D6}:#J#) }V%!/!D&L#}c%#) V%!/!D&>#}7%6}8#J#) },%!)!I6(#J#}E%!K6(#J#}E%!O6(#J#}E%!T6(#J#}E%.)!/&j%-./!8&1R.8!D!2!?!4!H#}E%#}E%#}E%#}E%.4!D!2!?!0!H#}p%#}p%#}p%#}p%.0!3&1R,3!:F0 )!0#~Q4()!%x0 #4                .)!7./6b,4.0!+.3*1!)!3#   6(#J#}E%!3#  26(#J#}E%!3#  !6(#J#}E%!3#  P6(#J#}E%.)!3&1R.3!4!/#   ,H#}E%!/#  2,?#}E%!/#  !,2#}E%!/#  P,D#}E%.4!0!H#}p%!?#}p%!2#}p%!D#}p%.0!/&1R,/!:F0 )!0#~Q4%)#4                .)6b.46l).0!)!)!)#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#h .Z!4!4!4#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#C ./!0!0!0#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#C .3!7).8(1(1!3&;;;]}L0 !/&;;;~A8}L0 !Z!/&999}T*R,/!3&~,99}T*-,3!/!3}LC~j}.   v~=}.  9=~a~=,L}.  }{_mx0 ! !7&92-!%!(!8!8!+!Z!L2t(4%)!%&(z.:! !7&92-!%!(!8(B!%&+}Z+1& ./#4                ,).0*1!/&+5,3!7&9{ --!3!8-#   ,46(#} %6q#}B6(!46}M#} %#}z%!+!3-#   ,H#}(%#J6(#} %6}J#}B#J!H#J,H#)+ !4!46}Q#}B#J!0#a.0!)!H6(#J#}E%.)!/&%-,/!:F0 )!8!0#~3x0%Y& ./*1!/&+5,3!7&91R,>-!3!8-#   ,4#}z%6g#} %!4!46}Q#}B#}/,4#)+ !7&92-!/&PN-,3!46}:#J#)+!!3!4&L#}c%#)+2!3!4&>#}7%6}8#J#)+ !/&%-,/!:F0 )!>4%)#4                .)!8)!7&9{ -!)!)!)#07:>)40H?QWYCd[bh#}E%,)!)!)#0+/3840H?OTZLd[bh#}E%#h }.  }{_2t(!%&+}00 6-62! &%}R, C.06R6b! C.H& .3*1!(!3&+5, -,/!/#   !H! !8-#   ,)! !+-#   ,46(#J#}O%62#}I!)6}M#} %!4#}[#4                #=!0#J#a!)6b#}*#}/!7&9{ -! -# + !4#&#}/#)  !3&%-,3!:F0 ))(1!*!8}R0 !%&+}00 !%&(z.%& ./*1!(!/&+5, -,8! !*-#   ,46/#} %6q#}B! !+-#   ,)#g!)#^,0#J#4                !46%#J!0!)6}I#}(%,)#g!)#&#a#}/!8#   #a#a#)  !/&%-,/!%F0 ))!7&9| -}> )}hh*)]3B%}&6 &9})R,Q}> (1(1! x+1!(&(5.L!8}x_qqqqqb6}@t_     1t}@V.Y(1(1!(+1!3!L-.W!%./!3.O*1!/G(+,T&}NV*-!/G( ,Z#m }NV*#}#  %.0!T&{V*-!Z#m {V*#}#  %.:!O#m  .>!/#m 2.4!/#m !.H!/!/G(4,T&}NV*-!/G(7,Z#m }NV*#}#  %!/#m Q#}5%#@%!T&{V*-!Z#m {V*#}#  %!/#m G#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&7-#m  #E#M%,?#)+!!/!0!4#}5%#@%!:!H#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!>#E#M%,)#)+2!/!)6c#@%!?6c#@%#0 %(*7:>)2DIKQWYC&*#}n%6~X#J#)  !O&2-#m  .0!/G(v,T&}NV*-!/G(P,Z#m }NV*#}#  %.:!T&{V*-!Z#m {V*#}#  %.>!/#m 1.4!/#m a.H!/!/G(f,T&}NV*-!/G(u,Z#m }NV*#}#  %!/#m }6#}5%#@%!T&{V*-!Z#m {V*#}#  %!/#m }g#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&Q-#m  #E#M%,?#)+a!/!:!4#}5%#@%!>!H#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+1!/!)6c#@%!?6c#@%#0 %(*7:>)2DIKQWYC&*#}n%6~X#J#) P!O&!-#m  .0!/G(}8,T&}NV*-!/G(y,Z#m }NV*#}#  %.:!T&{V*-!Z#m {V*#}#  %.>!/#m n.4!/#m 9%.H!/!/G(N,T&}NV*-!/G(}J,Z#m }NV*#}#  %!/#m }?#}5%#@%!T&{V*-!Z#m {V*#}#  %!/#m }o%#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&G-#m  #E#M%,?#)+9%!/!:!4#}5%#@%!>!H#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+n!/!)6c#@%!?6c#@%#0 %(*7:>)2DIKQWYC&*#}n%6~X#J#) y!O&P-#m  .0!/G(~=%,T&}NV*-!/G(},%,Z#m }NV*#}#  %.:!T&{V*-!Z#m {V*#}#  %.>!/#m V%.4!/#m }V%.H!/!/G(~T%,T&}NV*-!/G(}m%,Z#m }NV*#}#  %!/#m ~D%#}5%#@%!T&{V*-!Z#m {V*#}#  %!/#m }O%#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!O&u-#m  #E#M%,?#)+}V%!/!:!4#}5%#@%!>!H#}5%#M%,)!)!)6N#@%#M%6s#@%#M%#@%!0#E#M%,)#)+V%!/!)6c#@%!?6c#@%#0 %(*7:>)2DIKQWYC&*#}n%6~X#J#) },%!/&j%-./!O&1R,O!WF0 )!7}.  }z^mx0(!*!L-.W!Y_}C~A}a}H~A}f2jt_u~Y}c~i}l~B 1V#O.)#4                .0!%./!*.O*1!O!)!/# +2,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!/G(+&{|*-!/G( #m {|*#}#  %!:&}F#}y%#}X%#M%,:#}1!)!/# +!,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!/G(4&{|*-!/G(7#m {|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIKOTZL#)  !O!)!/# +1,4!46c#@%,46S#@%#k%,H!H#M%#@%!/G(v&{|*-!/G(P#m {|*#}#  %!4&}F#}y%#}X%#M%,4#}1!)!/# +a,H!H6c#@%,H6S#@%#k%,?!?#M%#@%!/G(f&{|*-!/G(u#m {|*#}#  %!H&}F#}y%#}X%#M%,H#}1#0 %(*+/382DIKOTZL#) 2!O!)!/# +n,?!?6c#@%,?6S#@%#k%,2!2#M%#@%!/G(}8&{|*-!/G(y#m {|*#}#  %!?&}F#}y%#}X%#M%,?#}1!)!/# +9%,2!26c#@%,26S#@%#k%,D!D#M%#@%!/G(N&{|*-!/G(}J#m {|*#}#  %!2&}F#}y%#}X%#M%,2#}1#0 %(*+/382DIKOTZL#) !!O!)!/# +V%,D!D6c#@%,D6S#@%#k%,I!I#M%#@%!/G(~=%&{|*-!/G(},%#m {|*#}#  %!D&}F#}y%#}X%#M%,D#}1!)!/# +}V%,I!I6c#@%,I6S#@%#k%,K!K#M%#@%!/G(~T%&{|*-!/G(}m%#m {|*#}#  %!I&}F#}y%#}X%#M%,I#}1#0 %(*+/382DIKOTZL#) P!06n!:!>#0 %(*7:>)2DIKQWYC#~!%#}i%6n!4!H#0 %(*7:>)2DIKQWYC#~!%#}i%6n!?!2#0 %(*7:>)2DIKQWYC#~!%#}i%6n!D!I#0 %(*7:>)2DIKQWYC#~!%#}i%.0!/&j%-./!O&1R,O!WF0 )4%)!7}.  }z^mx0%)!0!Y_O} F~-}{O 1t_      @=V_      @rV_      1}.t}T*&*5&}A;;;8R#D#}I#}_%0*)!(x0%!*!L-.L!Y_O} F~-}{O 1t_      @=V#O.)!Y_}C~A}a}H~A}f2jt_u~Y}c~i}l~B 1V#O.0!Q./!*.O*1!O!0!%# +2,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%G(+&{|*-!%G( #m {|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +!,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%G(4&{|*-!%G(7#m {|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIKOTZL,4#)  !/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+  !O!0!%# +1,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%G(v&{|*-!%G(P#m {|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +a,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%G(f&{|*-!%G(u#m {|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIKOTZL,4#) 2!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+ %!O!0!%# +n,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%G(}8&{|*-!%G(y#m {|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +9%,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%G(N&{|*-!%G(}J#m {|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIKOTZL,4#) !!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+ (!O!0!%# +V%,:!:6c#@%,:6S#@%#k%,>!>#M%#@%!%G(~=%&{|*-!%G(},%#m {|*#}#  %!:&}F#}y%#}X%#M%,:#}1!0!%# +}V%,>!>6c#@%,>6S#@%#k%,4!4#M%#@%!%G(~T%&{|*-!%G(}m%#m {|*#}#  %!>&}F#}y%#}X%#M%,>#}1#0 %(*+/382DIKOTZL,4#) P!/!4!)!:#M%#}1!)!>#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+ *!%&j%-.%!/&+-./!O&1R,O!LF0 )4%)!(&+}Z+1!Q&9%-,O!(&(z&PN-.L&z&~S! &%}R,%C&?&; !%C,%&Be-~i#K.)!%&%-~j#K.0!O.%!3.O*1!%!0!)!O#   !/#   6A#} %,>6}-#J6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6z#p%#}(%6~;#p%#}(%!>&L#}c%#}z%#p%#}(%#}t%#}Y%#)+ !%!0!)!O#  2!/#  26A#} %,>6}-#J6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6z#p%#}(%6~;#p%#}(%!>&L#}c%#}z%#p%#}(%#}t%#}Y%#)+P!%!0!)!O#  !!/#  !6A#} %,>6}-#J6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6z#p%#}(%6~;#p%#}(%!>&L#}c%#}z%#p%#}(%#}t%#}Y%#)+y!%!0!)!O#  P!/#  P6A#} %,>6}-#J6e#} %,:65#p%!:6b#p%#}w%,:!:!:#}(%,:!:6i#}(%6z#p%#}(%6~;#p%#}(%!>&L#}c%#}z%#p%#}(%#}t%#}Y%#)+},%!O&1R.O!/&1R./!%&j%-,%!LF0 ))! !Q&9%-!Q!(!*}.~0}H>~X2V()! !Q!(!*!+!32~p()!Q&9})-}> )I & ! !%!(!*&},%2}l()}w>*:B+}&*}U6 &j+R,)}> 6 &!R,:}> &{|*}4* a+1*1!:!3}O_      y=t_      @=V,?#O2}s(!3&+5,7_40~g}9~h)}u=!?_      y&t}_}B*{V*!7!:}!* _Y}#}y}2^}5~P}@V_     jEjV}B*}NV*!3&%-,3&9+F0 )*1!O}q,3&*5(}&!3}O_      a=t,?}9^v}o}q&;?A,3&}h8R&=}Z+1!?_      @=V,2!3&}h8}00%Y!?}9.K(1!3&}]7}00 _        !K^9999999}?}[0(Y!2!3&;?}Z0(Y!K^ ~V+16 &2R,3_       n}B*7!3}!*7_       nt4*)!K^999999~j~91}K0 6 &2R,3_       2}B*7!3}!*7_       2t4()!3& !K^%}b^9999999~/~,B}gC.3)!?!?&V~ }!* ,?V,D!?}=}=,?!?t,2!2t!?&~9~ }!* t&j~ }!* Vt!2!?&}O~ }!* t&}V~ }!* Vt!?&~D~ }!* t!D}9,T}q&+5&@?A,7}!*{~ VVV.?!7&}N~ -}4* !T^}2}b}&.K!3x+1(}&!T^99997}ka+1!K^99999997}ar,2!?t!2V,?!?V4%)!K^9999999@=}&r,2!?t,D!2V,?_      @=}:+}&6 &2R,3.H!3^99999997}**7!H!3}!*7_      2 t}B*7_        !?_      @=V,I!D!2!?}=V!?_      @=!I}=VVV_      @rV,?!?_        XC/!?)_      2 t)4%)!Kr,2!?t!2V)_}y}:~S~5}-~&}X=t}9!O^}F}b}a}**{|*!O^%}&,O^97}/0 ))!:&!-}> (1!%x0 !%&?-&nA.:(1!(!*}R0 !(!+}R0 ! x+1*1& &},%!:!8R, ! &},%}ZC!(!8&(5, -! !*-!+2}=(!+!/&(5-.+!8&},%-,8!%}00 4*) )*1&},%!:!8R,3!3&},%}ZC.3!(!8&(5,>-.7(1! }!*7_        }G+1! !3!7!*!>-!+2~j(0%)& !3!7!*!>-!+2}=()!+!/&(5-.+!8&},%-,8!%}00 )4%)! x+1!:.3*1& .8& &},%!:!>R, ! &},%}ZC!)!*!>&(5, -!+2}=(!:!>F+1&%&},%!3!3&},%}ZC&(z,7!7&%~QC.7! !(-. *1! !8&+5,4-!)!4-# + #)  !8&%-,8!7F0 ))!3&},%R.3!+!/&(5-.+!>&},%-,>!%}00 )4%)!:.3*1&},%!:!>R,8!8&},%}ZC.7!>&(5.8(1! }!*7_        }G+1! !7!)!*!8-!+2~j(0%)& !7!)!*!8-!+2}=()!:!>F+1&%&},%!3!3&},%}ZC&(z,7!7&%~QC.7!(!8-.4& .8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!7F0 ))!3&},%R.3!+!/&(5-.+!>&},%-,>!%}00 ))!)&j+-}> )~t((%B%]6 &@+R,/}> (1(1!++1!*}F( 2~g(x0%)! !%!(!*}F( 2}V(0%)!*#:  .3& .**1!/&P-!*&+5-!3#)+ !*&%-,*&}>F0 )(1!++1!/& U(4!/!+U(7!/!+}!*},V%}B*2!/!+}F(~TV%u(Q!/!+}F(VV%u(d!/#4                #)*!4%)!/^ }**G!/#4                #)*Q!/#4                #)*7)!/&7-! !%!(!/&P-& 2}l()!/&@+-}> )}73+8B+}a*}&%]6 &|CR,/}> (1(1(1! &},%}00 !+x0 &%.:*1! !:R&2R.7& .8*1(1!*!8!7!8!7}0C&(5-,3!:&(5-,>#  2!3#  2#}[!>#   !3#   #}[#a!>#  !!3#  !#}[#a!>#  P!3#  P#}[#a#~3.3!8!7}Z0 !8&2-.8!3x0%))!3x0(!:&%-,:&/F0 ))& ! !%!(!*&},%2}l(4%)& .7!/& U(~d!/& U(4!/!+U(7!/!/&P-U(G!/!/&}V:-U(}>!/!/&}VI-U(!!:&%F+1}.  9B.4_      @=.2*1!*!7&(5-G( .>!+.8*1!8,3&}VV%-.8!>!3}F(}mV%,?oF0 )(1!3}!*},V%,D_        }G+1!2_        X0%!2!D}:x0%)!D.2)!3}F(VV%,H!4!4!H}1C.4!3}F(~TV%,H!0!0!HmC.0!3!+R.>!3}!*}oV%.D!3}!*9V%.I!7.8*1!8&(5,3!/&}VI--!>U( !/&VL-,)!3-!?u( !8&*5,3!/&}V:--!I}B* !/&P-!3-!D}B* !8!:-,8&},%}00 )!7&%-,7!:F0 )!/!4u(d!/!0u(Q!/!2}B*2!/&7-! !%!(!)& 2}l(4%)!*G( ,8~E.4*1!+,3&}VV%-.+!8!3G(}mV%F0 )!42~g(+1! !%!(!*}F( 2}V(0%)!*#:  .K& .8*1!/&VL-,*!8&+5-!K#)+ !8&%-,8&}>F0 )!/& U(}TZ!/!3U(}AZ!/!3}!*},V%}B*9L!/!3}F(~TV%u(}oL!/!3}F(VV%u(~HL!/#4                #)*},L!/&}AZ-! !%!(!*& 2}l()!/&|C-}> )~^T+:]HB+}&%}U6 &},~U R,H}> &|V+}!* _        X+1*1!H&9P-(}&!h^}!}b^999999~,~M=}&r,d_      @=}8+1_      @=!d_     7@=}:0%Y)_      n1_      91!d_      @=}:C,C!d}_~8!C}_),C#O2}s(!H}!*},P.d!H# +9P.+!h}q&/5,K!C}B*|V+!K!+#. ,[_}P}B}z}5^}j}(=t,C_      }m1V_      }mjV,b~0}B*{V+!K!b!C}=![_=9}B}I~8o}{ft!d_}P}B}z}5^}j}(=tV!+!+6~P#M%,/!/!+#k%#k%,+#k%#. ,d_    }.}j}(=t!+#. ,[_    }.}j}(=t!C}=![_   2X~R!~5t}=V!d_   2X~R!~5t}=V}=}B*}NV+!h^%}&,h^9+}/0 ))! &?-&%z&}A;;;8A,Q+1!Q.K*1&j !Q!IR, ! &j }ZC.D&%&j !K!K&j }ZC, ! &%~QC.T!I&%5.0!*!I&+5-.L! !I-&%5.?& . (1(1*1!L! &+5-#   ,+6}?#F!+6~S#F!+6}{#F#a#a#~e%x0%! &%-, !TF0 )!0!D!I-&%5}Z0%*1!(!0&*5, -}!* .C! !%-(}&!C!Ct! !*-}!* ,d_       1X0 Y_      @=!C}_!d_      @rX0 Y(1!C_        }8x0 !d_      |=}G0 !C~K4%)!C!d2~2()}B* !0&%-,0!?F0 )4%)!(!0&*5,Z-.T& .?& . *1!T! &+5-#   6*#J,36]#}X%,+!+#0+/3840H?OTZLd[bh,8&3#}7%6}&#J,/#C%,0&|V+-!/#C ,2#m*|V+#}#* %./!0&{V+-!2#m*{V+#}#* %.7!H&9P-! &PN-,O!0&}NV+-!2#m*}NV+#}#* %!8&O#}c%#}5%,86}a#M%#@%#)+2!O!7!86}U#M%#@%#)+ !O!/!3!+6B#J#}s%,+69%#J,3#M%6}{#@%!/!+!3#k%#M%#@%#)+!! &%-, !DF0 )*1!H&9P-!?&PN-, ! # +2! # +!,+!+!+#M%#M%!+!+!+!+!+!+6~,%#M%6}|%#@%#M%6}k%#@%#M%6~G%#@%#M%6}3%#@%#M%6}b%#@%#M%6~C%#@%#M%#@%#)+2& .0!?&%-,?!DF0 )& . *1!H&9!-! &/5-,2!L! &+5-#   ,/6}o%#J,)!H&9P-! &PN-,?# + ,:!?# +!,+#@%,3!+6}o%#J,86}]%#M%,4!8#M%,>#@%,7!?# +2!+!8#k%!4!+6}]%#M%#@%#M%!+!3!:#k%#k%!>!7!3#k%#k%#@%#@%#@%,3#@%6}o%#J,+#M%#)+ !2!/!)#k%!+#M%!/!3!7!+#k%#@%#M%#@%#)+2! &%-, !DF0 )*1!H&9!-!0&/5-,?# +2./!H&97-!0&PN-, !?# + ,36~t%#M%6}j#@%,+&}j#}y%6B#J#)+!! !+&+#}n%6~(%#J,8#C(,?&V:-!8#C ,2#m*V:#}#* %,8#)+ ! !8!3!+6~H%#@%,+6~/%#M%#@%!/!+6}^%#M%#@%#@%,+!+!+#M%!+!+!+!+6~I%#M%6},%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%#M%!?&~D:-!2#m*~D:#}#* %#@%#)+2!0&%-,0!DF0 )6/.3& . #4                ,+./*1!+!L! &+5,0-#   ,+6}?#F!+6~S#F!+6}{#F#a#a#a.+!36/#4                !0!T-#   ,86*#J6~J%#}s%,3#[ ^9999999@; }KC^B^ !3#[%^9999999@; }KC#b%!8#4                #~h%#J!H&9!-! &/5-# + 6*#J6~=%#}0#J#J.3!8!/#a./! &%-, !DF0 )!%!Z-.?!+#~3.2(1!3#~e%x0 & . !20 *1!?! &+5-!H&97-! &PN-,0# +!!0# + !0# +2#@%#}X%#)  ! &%-, !DF0 )4%)!/#}r%.W& .0& . *1!L! &+5,O-#   ,3#4                #}067#J!H&97-! &PN-,Z# +!!Z# + ,7!Z# +2,)#@%#}X%!O!T-#   ,8#4                #F!36*#J#4                #}C#J,/#}/.+!/6/#4                !86*#J,:6*#J6~J%#}s%,/#[ ^9999999@; }KC^B^ !/#[%^9999999@; }KC#b%!:#4                #~h%#J!H&9!-! &/5-# + 6*#J,46~=%#}0#J#a./!W+1!:!8#}[!3#}{,:!3#F!36}?#M%,>#}{!>#}6#J#J!8#4                #}0,>!:!3#}6#J#a!+#a.+!/!>!7!)!46~v%#M%6~O%#@%,/#k%#@%!7!)!/#@%#@%#}6#J#}Z./)!2+1!8!8#M%6.!8#}d%!+!36}{#F,8#}/!36~S#F,7#}/.+!7!8!36}?#}6!/#J#a#a./)!H&9~9 -,Y!0&%5-! &%5,Z}I% !H!O-!+#)+ !0!/&=#}y%&=#~1%#}r%&Be,0&%A-,O&%5!Y-!Z&%}-}I% !0&%z&%A!O-.0! &%-, !DF0 )& . !0+1*1!T!H&9~9 -! &%5-};% &*5,2-}!* .C!H!2-(}&!C!Ct!2!L-}!* ,d_       1X0 Y_      @=!C}_!d_      @rX0 Y(1!C_        }8x0 !d_      |=}G0 !C~K4%)!C!d2~2()}B* ! &%-, !0F0 ))& . *1!?! &+5,0-!0!H-# + #)  ! &%-, !DF0 ))!K&1-.K!I&1R,I!Q}00 ))!H&},~U -}> )}G%/B! &997-.**1!*!(&%5-!(}I% !(&%-,(&99(F0 )&99(.+! ./!*.3!%+1!+!/!32}_%/!+!/!32t%)&99(! ! &32~-%&997)D &%! !%!(!*!+2~)()}n4(IB3]6 &9k R,8}> !%+1&z&~S! &%}R,7C&?&; !7C,7&Be-~i#K.d!%&?-&nA.?!7&%-~j#K.[!8&},~& -.O!8&},2-.T!8&},P-.Z!8&2-.L! &(}R.I*1&9+!?!0R,7!7&9+}ZC.:!+!0&%5,2-.)(1(1!Ix+1!0!?F+1!:&*z.>& .3#4                .W*1!8!3&/5,7-!)!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#J60#}^%,Q#0 %2D(*IK+/OT38ZL#)+ !7!L-!C!Q#07:QW>)YC40d[H?bh#)+ !W!Y6>#J6}m%#}^%#}H%.W!3&%-,3!>F0 )!W6}H%#P.Q4()6/.Q4%)!:!8!)2}_%4%)!Q#}k%0 !:!8!)2t%)(1(1(1!/x0 !:&*z.K!*!2-.7(1!0!?F,)+1#4                .Q& .3*1!7!3&+5-#   !Q#a.Q!3&%-,3!KF0 )!Q#~G%0(!:&(z.>#4                .W& .H!7.3*1!8&9~& -!H&PN-![!d!8!H&+5-# + !/!3};%3&(5-!/!3};%+&(5-!/!3};%(&(5-!/!3};% &(5-#~R  #~:  %#~:  (#~:  *#}(%,Q#}t%#}Y%#)+ !Q!Q#^!W#a.W!3&7-.3!H&%-,H!>F0 )4%)#4                .W)!W#~30 ! !8&9~& -!8&91R,D!:!8&9P-,3}.   v2V(!)x+1! !D!:!3!8&9!-!82~p(4*)& .4! &(}R+1*1!8&91R!4&(z-G( &~I~8o}A F+1&2!8&9!-!4&(5-!7!4&%5-2}_%)!4&2-,4!:}00 4*) )*1(1!8&91R!4&(z-G( &~I~8o}A }R0 !7!4&%5-.D!8&9!-!4&(5-,H&2-.)& .3#4                .W*1!H!3&/5,>-!D!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#J60#}^%,Q#0 %2D(*IK+/OT38ZL#)+ !>!)-!C!Q#07:QW>)YC40d[H?bh#)+ !W!Y6>#J6}m%#}^%#}H%.W!3&%-,3&(F0 )!W6}H%#P#}k%0 &2!H!D2t%)!:!4&2-,4}L0 )4%)!*!2-.>(1(1!Ix+1!:&*z.)!0!?F+1& .3#4                .W*1!3&/5,7!8&92--!>!3&+5-#   ,Y&0#~(%,C!Y&*#~H%6~]%#J60#}^%,Q#0 %2D(*IK+/OT38ZL#)+ !7!T-!C!Q#07:QW>)YC40d[H?bh#)+ !W!Y6>#J6}m%#}^%#}H%.W!3&%-,3!)F0 )!W6}H%#P.Q4()6/.Q4%)!:!8&92-!>2}_%!:&*z.)4%)!Q#}k%0 !:!8&92-!>2t%)! !:!8&9~& -!8&92-!82}=(!0!?}R0%!(!2-.>& .3*1!>!3&+5-!3&/5,7!8&9~& --# + &2#}c%!7!O-# + &2#}c%#}3%#)  !3&%-,3!)F0 )4%)!(!2-.>! !8&91R!:!8&9P-!8&9!-!82~p(& .3*1!>!3&+5-!3&/5,7!8&9P--# + &2#}c%!7!Z-# + &2#}c%#}3%#)  !3&%-,3!KF0 ))!0&9+-,0!%}00 ))!8&9k -}> )~&%%7B6 &92R,3}> ! +1! &?-&nA.7!3&2-.:*1&%&9+!7!/R,+!+&9+}ZC,+!3!(!/&(5,8-!*!8-2}=(!/!7F+1!+&*z.8!%!/&%5-.>& .+*1!>!+&+5-!3!+&/5,)-# + &2#}c%!:!)-# + &2#}c%#}3%#)  !+&%-,+!8F0 ))!/&9+-,/! }00 ))!3&92-}> )}W*()B+]6 &9PR,+}> &9+! &?-,/&nA,7!/&9+}ZC,/+1!*}F( #K.?& .**1!+!*&(5-!?#)+ !*&+-,*!/}00 ))! +1!+&},!-.>!+&},2-.)& ./*1&9+!7!/R,*!*&9+}ZC,3&*z.:!(!/&%5,4-.8(]!/!7}R,0x+1#4                .?& .**1!*&/5,H!+&92--!8!*&+5-#   ,2&0#~(%,D!2&*#~H%6~]%#J60#}^%,I#0 %2D(*IK+/OT38ZL#)+ !)!H-!D!I#07:QW>)YC40d[H?bh#)+ !?!26>#J6}m%#}^%#}H%.?!*&%-,*!:F0 )!?6}H%#P4%)6/)#}k%x+1!3!+&92-!82t%)&%!3!+&9!-!+&92-!+2}=(!0x+1!%!4-.3& .**1!3!*&+5-!*&/5,8!+&9!--# + &2#}c%!8!>-# + &2#}c%#}3%#)  !*&%-,*!:F0 ))!/&9+-,/! }00 ))!+&9P-}> )D &(! !%!(!*!+2~)()~&%%7B6 &92R,3}> ! +1! &?-&nA.7!3&2-.:*1&(&9+!7!/R,+!+&9+}ZC,+!3!(!/&(5,8-!*!8-2}=(!/!7F+1!+&*z.8!%!/&%5-.>& .+*1!>!+&+5-!3!+&/5,)-# + &2#}c%!:!)-# + &2#}c%#}3%#)  !+&%-,+!8F0 ))!/&9+-,/! }00 ))!3&92-}> )~=((8B%]6 &9PR,/}> &9+! &?-,+&nA,7!+&9+}ZC,++1!*}F( #K.)& .**1!/!*&(5-!)#)+ !*&+-,*!+}00 ))! +1!/&},!-.:& .+*1&9+!7!+R,*!*&9+}ZC,*!/&92-,3!(!+&%5,8-2}_%&(!*!/&9!-!3!/2}=(!+!7F+1!*&*z.3!%!8-.8& .**1!8!*&+5-!*&/5,>!/&9!--# + &2#}c%!:!>-# + &2#}c%#}3%#)  !*&%-,*!3F0 ))!+&9+-,+! }00 ))!/&9P-}> )}q7((](B(1(1!*}.    }e+1! &?-&(z&}T;;;*A,(x0(& . *1!%! &+5-6b#)  ! &%-, !(F0 )4%)!*}.  9=}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-!(!8-#   #)  ! &%-, !3F0 )4%)!*}.   1}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-!(!8-#   ,+!+#}(%#)  ! &%-, !3F0 )4%)!*}.  11}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#M%!/#M%#}1!+!+#07:>)40H?QWYCd[bh#E,+!+#M%!+#M%#}1#0 %(*+/382DIKOTZL#)  ! &%-, !3F0 )4%)!*}.  91}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#M%,/!/#M%#}1!+!+#07:>)40H?QWYCd[bh#E,+!+#M%,+!+#M%#}1#0 %(*+/382DIKOTZL#)  ! &%-, !3F0 )4%)!*}.   =}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-!(!8-#   ,+6v#}*&h#}n%!+#}[#4                #p%#~m%#)  ! &%-, !3F0 )4%)!*}.   r}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-6.!(!8-#   ,+6v#}*&h#}n%!+#}[#4                #p%,+#E#}P%#}d%#}16.!+!+#07:>)40H?QWYCd[bh#E#}P%#}d%#}1#0 %(*+/382DIKOTZL#)  ! &%-, !3F0 )4%)!*}.  9r}e+1! &?-&(z&}T;;;*A,3x0(& . *1!%! &+5,8-6b!(!8-#   #}w%#)  ! &%-, !3F0 )4%)!*}.   j~R+1& ?)! &?-&(z&}T;;;*A,3x0%& . *1!%! &+5,8-6.!(!8-#   ,+#E,/!/#M%#}d%#}16.!+!+#07:>)40H?QWYCd[bh#E,+!+#M%#}d%#}1#0 %(*+/382DIKOTZL#)  ! &%-, !3F0 ))&%?)&%)-%%B(1! }.   r}e0 (1! }.  9r}e0 ! }.   =}e0 ! }.  91}e0 ! }.  11}e0 ! }.   1}e0 ! }.    }e0 ! }.  9=}e0 ! }.   j~R0%)&%.%)!%)}r:*(B/}&%}a! !%u(}mV%(1!%}.    }e0 !%}.  9=}e0 !%}x./_      @=.+*1!+!/!(}O}=!(&%-,(}O}_t.+!(&*F0 )_      @=.3& .(*1!3!/!(}O}=!(&%-,(}O}_t.3!(&+F0 )!+}H_      V=t!3}H_      a=tV_}/}Ob}3}t}[@=t_      a=t_      a=t_      a=t_      !}@V_      }A}@}:x0 _      @=.+& .(*1!+!/!(}O}=!(&%-,(}O}_t.+!(&*F0 )_      @=.3& .(*1!3!/!(}O}=!(&%-,(}O}_t.3!(&+F0 )_      @=.8! !+}H_      V=t!3}H_      a=tV_}/}Ob}3}t}[@=t_      a=t_      a=t_      a=t_      !}@V_O} F~-}{O 1t_      @=V,+}B*},V%!+_        }G+1& .(*1!8!/!(}O}=!(&%-,(}O}_t.8!(&*F0 )_      @=.+& .(*1!+!/!(}O}=!(&%-,(}O}_t.+!(&(F0 )_      @=.3! !8_      a=t,8_      a=t,7_      a=t_      V=t_      @=V!8_      71t_      |=t!+V,8}_}B*}oV%! !/!7_      ,jt_      }V=tV!8}_}B*9V%& .(_      @=.+*1!+!/!*}O}=!*&%-,*}O}_t.+!*&*F0 )*1!3!/!(}O}=!(&%-,(}O}_t.3!(&+F0 )!8_      @=!+}H_      V=t!3}H_      a=tV_}/}Ob}3}t}[@=t_      a=t_      a=t_      a=t_      !}@V}=t.+& .(*1! !(&+5-,*!+!(}O_      a=t_      @=V,8!/2~2(t}B*7!*_      @=!8_      y&t}_}B* !(&%-,(&97F0 )! _      !u_      @=!/}_2~2(}i,:}.   B!:}.   BmC}.   B!%}.    mCu(VV%! !:}.  9 !:}.  9 }1C}.  9 !%}.    }1Cu(~TV%! &99%-.*& .(_       9!/2~2(.8_      @r!/2~2(.7*1!*!(&*5-&92-(}&(1!(&;%}R+1! ^9999999}T; }**}A~I%_      }AB.34%)!*!(&*5-_        !(&L5~E}x!/2~2(,+!+_      n}%}:C,3}B* !8!(x0%Y)!7!3t)}B* !(&%-,(&9(F0 ))&}VV%?)! ^ }**},V%&}VV%){6*:B)]%}&6 &9})R,4}> !*!%&(5-.7! G( ,8&99%-#D.?!8#D.2(B(1! G(Q,3+1!4&9%-./6/.K!*.8*1!8#   .H(1!3+1!3#   .D!/6~0%!H#J#) !!/!D!H&O#}7%6~%%#J!?#} %#} %#) 2!/!D!H&:#}7%6J#J!2#} %#} %#)  !3#  2.D!/6~0%!8#  2,O#J#) a!/!D!O&O#}7%6~%%#J!?#} %#} %#) 1!/!D!O&:#}7%6J#J!2#} %#} %#) P!3#  !.D!/6~0%!8#  !,T#J#) 9%!/!D!T&O#}7%6~%%#J!?#} %#} %#) n!/!D!T&:#}7%6J#J!2#} %#} %#) y!/!8#  P,D&O#}7%6~%%#J!?#} %!3#  P,Z#} %#) V%!/!Z!D&:#}7%6J#J!2#} %#} %#) },%4%)!/6~0%!H#J#) !!/!H&O#}7%6~%%#J!?#} %#) 2!/!H&:#}7%6J#J!2#} %#)  !/6~0%!8#  2,O#J#) a!/!O&O#}7%6~%%#J!?#} %#) 1!/!O&:#}7%6J#J!2#} %#) P!/6~0%!8#  !,T#J#) 9%!/!T&O#}7%6~%%#J!?#} %#) n!/!T&:#}7%6J#J!2#} %#) y!/!8#  P,D&O#}7%6~%%#J!?#} %#) V%!/!D&:#}7%6J#J!2#} %#) },%)!I6(!H#J,H#}t%6(!O#J,O#}t%6(!T#J,T#}t%.I!K!H6/#} %#}p%!O6/#} %#}p%!T6/#} %#}p%.H!/6~0%!D#J#) }V%!3&1R& !3C.3!/&j%-./!I6(!D#J,K#}t%.I!H!K6/#} %#}p%.K!8&1R,8!7F0 )(1(1!K! #:(2#}+! #:(O!I#}.#a#~3+1!I62#&!K6}-#}+#a#~3x0%& 4/)! }!*7,W_  +   @=}:x0%(1!%x+1#4                .?4%)!(!%&(5-.:! G(d.3! G(!.8#4                .?!4&9%-./!(.7*1!7!8#   !/G(+,>!/G( ,)#m  #}#  %!/#m !#}5%#M%,2!2!3#   #@%#M%#@%!>&7-!)#m 7#}#  %!/G(O!/G(2#m  #}#  %#M%#M%,2#}1!8#  2!/G(4,>!/G(7,)#m  #}#  %!/#m G#}5%#M%,I!I!3#  2#@%#M%#@%!>&7-!)#m 7#}#  %!/G(d!/G(Q#m  #}#  %#M%#M%,I#}1#0 %(*+/382DIKOTZL#)  !7!8#  !!/G(v,>!/G(P,)#m  #}#  %!/#m a#}5%#M%,H!H!3#  !#@%#M%#@%!>&7-!)#m 7#}#  %!/G(_!/G(1#m  #}#  %#M%#M%,H#}1!8#  P!/G(f,>!/G(u,)#m  #}#  %!/#m }g#}5%#M%,K!K!3#  P#@%#M%#@%!>&7-!)#m 7#}#  %!/G(}D!/G(}6#m  #}#  %#M%#M%,K#}1#0 %(*+/382DIKOTZL#) 2!7!8#  1!/G(}8,>!/G(y,)#m  #}#  %!/#m 9%#}5%#M%,D!D!3#  1#@%#M%#@%!>&7-!)#m 7#}#  %!/G(5!/G(n#m  #}#  %#M%#M%,D#}1!8#  a!/G(N,>!/G(}J,)#m  #}#  %!/#m }o%#}5%#M%,O!O!3#  a#@%#M%#@%!>&7-!)#m 7#}#  %!/G(}&!/G(}?#m  #}#  %#M%#M%,O#}1#0 %(*+/382DIKOTZL#) !!7!8#  y!/G(~=%,>!/G(},%,)#m  #}#  %!/#m }V%#}5%#M%,T!T!3#  y#@%#M%#@%!>&7-!)#m 7#}#  %!/G(}l%!/G(V%#m  #}#  %#M%#M%,T#}1!8#  n!/G(~T%,>!/G(}m%,)#m  #}#  %!/#m }O%#}5%#M%,Z!Z!3#  n#@%#M%#@%!>&7-!)#m 7#}#  %!/G(}c%!/G(~D%#m  #}#  %#M%#M%,Z#}1#0 %(*+/382DIKOTZL#) P!?6n!2!I#0 %(*7:>)2DIKQWYC#~!%#}i%6n!H!K#0 %(*7:>)2DIKQWYC#~!%#}i%6n!D!O#0 %(*7:>)2DIKQWYC#~!%#}i%6n!T!Z#0 %(*7:>)2DIKQWYC#~!%#}i%.?!/&j%-./!8&9%-.8!3&9%-.3!7&1R,7!:F0 )! }!*7.W)!?!W_      @rV_      1}.t}T*&*5&}A;;;8R#D#}I#}_%x0%4*)! }!*7.W)!%&+}Z+1!%&(z./!W#O.?& .3*1!(!3&+5-! G(!,:!3&/5,7-#   !4&9%-!3&PN-,8G(+,>!8G( ,)#m  #}#  %!8# +!#}5%#M%,2!2! G(d,0!7-#   #@%#M%#@%!>&7-!)#m 7#}#  %!8G(O!8G(2#m  #}#  %#M%#M%,2#}1!:!7&2}-,7-#   !8G(4,:!8G(7,>#m  #}#  %!8#m*G#}5%#M%,I!I!7!0-#   #@%#M%#@%!:&7-!>#m 7#}#  %!8G(d!8G(Q#m  #}#  %#M%#M%,I#}1#0 %(*+/382DIKOTZL,H#)  !3!4-!H!?!2#M%#}1!?!I#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+  !3&%-,3!/F0 ))& !4!%!(!*!+2~p(4%)!4&9%-./6/.H!*.3*1!/6~0%!3#   ,K#J#) !!/!K&O#}7%6~%%#J!?#} %#) 2!/!K&:#}7%6J#J!2#} %#)  !/6~0%!3#  2,D#J#) a!/!D&O#}7%6~%%#J!?#} %#) 1!/!D&:#}7%6J#J!2#} %#) P!/6~0%!3#  !,O#J#) 9%!/!O&O#}7%6~%%#J!?#} %#) n!/!O&:#}7%6J#J!2#} %#) y!/6~0%!3#  P,T#J#) }V%!/!T&O#}7%6~%%#J!?#} %#) V%!/!T&:#}7%6J#J!2#} %#) },%!I6(!K#J,K#}t%6(!D#J,D#}t%6(!O#J,O#}t%6(!T#J,T#}t%.I!H!K6/#} %#}p%!D6/#} %#}p%!O6/#} %#}p%!T6/#} %#}p%.H!/&j%-./!3&1R,3!7F0 )(1(1!H! #:(2#}+! #:(O!I#}.#a#~3+1!I62#&!H6}-#}+#a#~3x0%& 4+)!8#>*}oV%.2!8#>*9V%.?! }!*7,W_  +   @=}:x0%(1!%x+1#4                .I4%)!(!%&(5-.8#4                .I!4&9%-./!(.3*1!3!2!/G(+,7!/G( ,:#m  #}#  %!/#m !#}5%#M%,H!?!H#@%#M%#@%!7&7-!:#m 7#}#  %!/G(O!/G(2#m  #}#  %#M%#M%,H#}1!2!/G(4,7!/G(7,:#m  #}#  %!/#m G#}5%#M%,K!?!K#@%#M%#@%!7&7-!:#m 7#}#  %!/G(d!/G(Q#m  #}#  %#M%#M%,K#}1#0 %(*+/382DIKOTZL#)  !3!2!/G(v,7!/G(P,:#m  #}#  %!/#m a#}5%#M%,D!?!D#@%#M%#@%!7&7-!:#m 7#}#  %!/G(_!/G(1#m  #}#  %#M%#M%,D#}1!2!/G(f,7!/G(u,:#m  #}#  %!/#m }g#}5%#M%,O!?!O#@%#M%#@%!7&7-!:#m 7#}#  %!/G(}D!/G(}6#m  #}#  %#M%#M%,O#}1#0 %(*+/382DIKOTZL#) 2!3!2!/G(}8,7!/G(y,:#m  #}#  %!/#m 9%#}5%#M%,T!?!T#@%#M%#@%!7&7-!:#m 7#}#  %!/G(5!/G(n#m  #}#  %#M%#M%,T#}1!2!/G(N,7!/G(}J,:#m  #}#  %!/#m }o%#}5%#M%,Z!?!Z#@%#M%#@%!7&7-!:#m 7#}#  %!/G(}&!/G(}?#m  #}#  %#M%#M%,Z#}1#0 %(*+/382DIKOTZL#) !!3!2!/G(~=%,7!/G(},%,:#m  #}#  %!/#m }V%#}5%#M%,L!?!L#@%#M%#@%!7&7-!:#m 7#}#  %!/G(}l%!/G(V%#m  #}#  %#M%#M%,L#}1!2!/G(~T%,7!/G(}m%,:#m  #}#  %!/#m }O%#}5%#M%,Q!?!Q#@%#M%#@%!7&7-!:#m 7#}#  %!/G(}c%!/G(~D%#m  #}#  %#M%#M%,Q#}1#0 %(*+/382DIKOTZL#) P!I6n!H!K#0 %(*7:>)2DIKQWYC#~!%#}i%6n!D!O#0 %(*7:>)2DIKQWYC#~!%#}i%6n!T!Z#0 %(*7:>)2DIKQWYC#~!%#}i%6n!L!Q#0 %(*7:>)2DIKQWYC#~!%#}i%.I!/&j%-./!3&1R,3!8F0 )! }!*7.W)!I!W_      @rV_      1}.t}T*&*5&}A;;;8R#D#}I#}_%x0%4()! }!*7.W!8#>*}oV%.2!8#>*9V%.?)!%&*}L+1!%&(z.8!W#O.I& .3*1!(!3&+5-!2!4&9%-!3&PN-, G(+,7! G( ,/#m  #}#  %! # +!#}5%#M%,H!?!H#@%#M%#@%!7&7-!/#m 7#}#  %! G(O! G(2#m  #}#  %#M%#M%,H#}1!2! G(4,7! G(7,/#m  #}#  %! #m*G#}5%#M%,K!?!K#@%#M%#@%!7&7-!/#m 7#}#  %! G(d! G(Q#m  #}#  %#M%#M%,K#}1#0 %(*+/382DIKOTZL,D#)  !3!4-!D!I!H#M%#}1!I!K#M%#}1#0 %(*+/382DIKOTZL#}*#}l%}+  !3&%-,3!8F0 ))& !4!%!(!*!+2~p()&%)./!4&9})-}> !/)}p8//}&8B/](}a%}U!(&?}L+1!(&+z.2*1!%!H&(5-G( ,(&~I~8o}A F+1!H&+5.D!(&~I~8o}A e.(*1!*!(}J,)&8A!D}-!)&%z&4A-&(5,)-,?G( &;;;;8A&999}T8~Q+1!+!)-}F( ~(.Q!/!)-}F( .L6 &!R,0}> !L}x.:(1!Q}x,>}9,W^;;;;;;;8}ka+1_      }AB.8!:!W^v}o}q&;8R}pt,3!3~W}G0%!3}H_     1~I1}8+1_      @B_        !3_        }8C.84()!3}T(&;8-}7^v}br.84%)_      }AB.8!L}.    m0 !L}.  n&}10 !:_      !1t,3!3~W}G0 !:.7!>.3*1!7~W!7}G+1!7!7V.7!3!3~K}i}x,3!3tX0%4())!7&~X!3}9^99999997~G}{}qR}Ot_     9}C1}80 _      @=.8!7}T(,4& }D0 *1!3!8t.8!4&%}L.)!4&%R.4!)0 ))(1!8}9^;;;;;;;;; }k^~,999999}A; }K0 !>!:2~2(,8_      9U}:0 !8_      @F}80 !8!8}9^9991}a^9999B}kr,3}=}H!3_      !}@t}80 !0!>#O!3#,%2}s(_ 2    @=_ |;;;;}P=6~T%!:#, ,O!0# + ,I#M%,T#. !T#.%}=!I#4                #M%!O!0# +2#M%#@%!O!O6~P#M%,K!K!O#k%#k%,Z#k%,O!I!I6~P#M%,K!K!I#k%#k%,I#k%,K#M%!Z!K#M%!O!I#M%!Z!I#M%!T#k%#@%#@%#@%#@%,K#. !K#.%}=V_        }8C!3t.8)!0&!-}> !?(}a!8}i! x0 Y!8}9^v}o}q&;8R,4&?&; ! &%}R,0C,)}C+1}.   }&}.  9B!0C4%)!4&%!)R,)!)!4}6C,4!)R&>&8!0C,)5!8!)!4R&;8-}7^v}brt~8}T*-&25~E)!?}F( }mu( )!(&%R!(A,(0 ))!H&%-,H!2F0 )))}H%(%]%B(1(1! &?-&nA,*! }L+1*1!%! &(5-& U( ! &%-, !*F0 4() )!*0 4%)!%!*&(5-. *1!%#   !(#} %!%#  2#} %!%#  !#} %!%#  P#} %.(!%&1R,%! F0 ))!(#C !(#C%-!(#C(-!(#C*-)~l((*B%]&~9}V/}4* a+1&%.**1!*&*5!*}J}7!*&%R!*A&*5&{V/-}4* ^7}b~G}**{V/!*&%-,*&9(F0 ))(1(1! &?-&nA,+! }L+1*1!(! &(5-& U( ! &%-, !+F0 4() )!%.*!+x0%)!(!+&(5-. !%.**1!*!3!(#   !(#  2#}3%!(#  !!(#  P#}3%#l#X#}8,+&;%A,/&*5#(*{V/#}^%#)  !*!/g&%5-,*!+&7z,+&*5&{V/-#(* !3#}^%6~W%#}^%#)  !*!+g&%5-.*!36~8%#}^%.3!(&1R,(! F0 ))!*!%R&%i)}|%(*]%B! &?-&(z&}T;;;*A,:+1!+#D.7!/#D.8& . *1!%! &+5,+-!7!*! &*5-#+  #} %,3#)  !(!+-!3!8!3#040H?2DIKOTZLQWYC#~g%#)  !3.8! &%-, !:F0 )))}r%((]%B! &?-&(z&}T;;;*A,3+1!*#D./& . *1!%! &+5,*-!(!*-#   ,+#4                !+#040H?2DIKOTZLQWYC#} %,+#4                !+#07:>)40H?2DIKOTZL#} %,+!/#} %#)  !/!+!+#040H?40H?40H?40H?#} %./! &%-, !3F0 )))}+ ! &?-&nA, +1! !%-. *1!%!(#   #X#)  !(&2-.(!%&2-,%! F0 )))~R%%]! &?-&nA, +1! !%-. *1!%!(#   ,*&8#N!*#4                #}>6C#J#a#)  !(&2-.(!%&2-,%! F0 )))~5 ! &%5&b-&yA, +1! !%-. *1!%!(#   #~,%#)  !(&2-.(!%&2-,%! F0 )))y%%]! &%5&b-&yA, +1! !%-. *1!%!(#   ,*&?#~H%!*#4                #}j6W#J#a#)  !(&2-.(!%&2-,%! F0 )))~3 ! &%5&b-&yA, +1! !%-. *1!%!(#   #4                #}j6W#J#)  !(&2-.(!%&2-,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #}=%#)  !%!(#  2#}=%#) 2!%!(#  !#}=%#) !!%!(#  P#}=%#) P!(&1R.(!%&1R,%! F0 )))~b%%%]! &(5&f-&1A, +1! !%-. *1!%!(#   ,*&h#}c%!*#4                #u6T#J#a#)  !%!(#  2,*&h#}c%!*#4                #u6T#J#a#) 2!%!(#  !,*&h#}c%!*#4                #u6T#J#a#) !!%!(#  P,*&h#}c%!*#4                #u6T#J#a#) P!(&1R.(!%&1R,%! F0 )))r% ! &(5&f-&1A, +1! !%-. *1!%!(#   #4                #u6T#J#)  !%!(#  2#4                #u6T#J#) 2!%!(#  !#4                #u6T#J#) !!%!(#  P#4                #u6T#J#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~&%#)  !%!(#  2#~&%#) 2!%!(#  !#~&%#) !!%!(#  P#~&%#) P!(&1R.(!%&1R,%! F0 )))}d%%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*&=#~1%!*#4                #}v%6}4#J#a#)  !%!(#  2,*&=#~1%!*#4                #}v%6}4#J#a#) 2!%!(#  !,*&=#~1%!*#4                #}v%6}4#J#a#) !!%!(#  P,*&=#~1%!*#4                #}v%6}4#J#a#) P!(&1R.(!%&1R,%! F0 )))~L% ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #4                #}v%6}4#J#)  !%!(#  2#4                #}v%6}4#J#) 2!%!(#  !#4                #}v%6}4#J#) !!%!(#  P#4                #}v%6}4#J#) P!(&1R.(!%&1R,%! F0 )))R ! &(5&f-&1A, +1! !%-. *1!%!(#   #~-%#)  !%!(#  2#~-%#) 2!%!(#  !#~-%#) !!%!(#  P#~-%#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~-%#)  !%!(#  2#~-%#) 2!%!(#  !#~-%#) !!%!(#  P#~-%#) P!(&1R.(!%&1R,%! F0 )))}u(%%]! &(5&f-&1A, +1! !%-. *1!%!(#   ,*#4                #_6b#J!*#4                #}.65#J#a!*!*#^!*#J#a#)  !%!(#  2,*#4                #_6b#J!*#4                #}.65#J#a!*!*#^!*#J#a#) 2!%!(#  !,*#4                #_6b#J!*#4                #}.65#J#a!*!*#^!*#J#a#) !!%!(#  P,*#4                #_6b#J!*#4                #}.65#J#a!*!*#^!*#J#a#) P!(&1R.(!%&1R,%! F0 )))s ! &*5&}A -&9BA, +1! !%-. *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1R.(!%&1R,%! F0 )))s ! &+5&@%-&9}UA, +1! !%-. *1!%!(#   #~b%#)  !%!(#  2#~b%#) 2!%!(#  !#~b%#) !!%!(#  P#~b%#) P!(&1R.(!%&1R,%! F0 )))}t(%%]! &*5&}A -&9BA, +1! !%-. *1!%!(#   ,*#4                #}C6.#J!*#4                #}06}{#J#a!*!*!*#}6#J#a#)  !%!(#  2,*#4                #}C6.#J!*#4                #}06}{#J#a!*!*!*#}6#J#a#) 2!%!(#  !,*#4                #}C6.#J!*#4                #}06}{#J#a!*!*!*#}6#J#a#) !!%!(#  P,*#4                #}C6.#J!*#4                #}06}{#J#a!*!*!*#}6#J#a#) P!(&1R.(!%&1R,%! F0 )))~/%%(B! &?-&nA, +1! !%-.3!/&Be, &(5&2A./! &*5&2A.8! &+5&2A. *1!%!+#   !*#   !(#   #4                #6#}/#)  !+!/-.+!*!8-.*! !(-.(!%&2-,%!3F0 )))~4%(%](B! &%5&b-&yA, +1!/&Be&*5&!A.8!/&+5&Be,/&!A.7!/&2A./! !%-. *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*K+O/T3Z8L#}/#)  !%!+#  2!*#  2!3!3#07Q:W>Y)C4d0[Hb?h#}/#) 2!+!8-.+!*!7-.*!(!/-.(!%&!-,%! F0 )))~2(((](B! &(5&f-&1A, +1!/&+5&Be,7&j A.:!/&Be&/5&j A./!7&2A.7! !%-. *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*K+O/T3Z8L,8!8#0 %2D(*IK+/OT38ZL#}/#)  !%!+#  2!*#  2!8!8#07:QW>)YC40d[H?bh#}/#) 2!%!+#  !!*#  !!3!3#07Q:W>Y)C4d0[Hb?h,3!3#0 %2D(*IK+/OT38ZL#}/#) !!%!+#  P!*#  P!3!3#07:QW>)YC40d[H?bh#}/#) P!+!:-.+!*!/-.*!(!7-.(!%&1R,%! F0 )))}v+(*](B! &*5&}A -&9BA,:+1!/&Be, &/5&9%A./! &35&9%A.>! &+5&2A. !%!:-.:*1!%!+#   !*#   !(#   #4                #6,3!3#0 2%D(I*K+O/T3Z8L,8!8#0 %2D(*IK+/OT38ZL,7!7#0 %(*2DIK+/38OTZL#}/#)  !%!+#  2!*#  2!7!7#07:>)QWYC40H?d[bh#}/#) 2!%!+#  !!*#  !!8!8#07:QW>)YC40d[H?bh,8!8#0 %(*2DIK+/38OTZL#}/#) !!%!+#  P!*#  P!8!8#07:>)QWYC40H?d[bh#}/#) P!%!+#  1!*#  1!3!3#07Q:W>Y)C4d0[Hb?h,3!3#0 %2D(*IK+/OT38ZL,8!8#0 %(*2DIK+/38OTZL#}/#) 1!%!+#  a!*#  a!8!8#07:>)QWYC40H?d[bh#}/#) a!%!+#  y!*#  y!3!3#07:QW>)YC40d[H?bh,3!3#0 %(*2DIK+/38OTZL#}/#) y!%!+#  n!*#  n!3!3#07:>)QWYC40H?d[bh#}/#) n!+!/-.+!*!>-.*! !(-.(!%&9%-,%!:F0 )))}P7(+](B! &+5&@%-&9}UA,>+1!/&Be, &35&9(A./! &85&9(A.)! &+5&2A. !%!>-.>*1!%!+#   !*#   !(#   #4                #6,8!8#0 2%D(I*K+O/T3Z8L,3!3#0 %2D(*IK+/OT38ZL,7!7#0 %(*2DIK+/38OTZL,:!:#0 %(*+/382DIKOTZL#}/#)  !%!+#  2!*#  2!:!:#07:>)40H?QWYCd[bh#}/#) 2!%!+#  !!*#  !!7!7#07:>)QWYC40H?d[bh,7!7#0 %(*+/382DIKOTZL#}/#) !!%!+#  P!*#  P!7!7#07:>)40H?QWYCd[bh#}/#) P!%!+#  1!*#  1!3!3#07:QW>)YC40d[H?bh,3!3#0 %(*2DIK+/38OTZL,7!7#0 %(*+/382DIKOTZL#}/#) 1!%!+#  a!*#  a!7!7#07:>)40H?QWYCd[bh#}/#) a!%!+#  y!*#  y!3!3#07:>)QWYC40H?d[bh,3!3#0 %(*+/382DIKOTZL#}/#) y!%!+#  n!*#  n!3!3#07:>)40H?QWYCd[bh#}/#) n!%!+#  9%!*#  9%!8!8#07Q:W>Y)C4d0[Hb?h,8!8#0 %2D(*IK+/OT38ZL,3!3#0 %(*2DIK+/38OTZL,7!7#0 %(*+/382DIKOTZL#}/#) 9%!%!+#  },%!*#  },%!7!7#07:>)40H?QWYCd[bh#}/#) },%!%!+#  V%!*#  V%!3!3#07:>)QWYC40H?d[bh,3!3#0 %(*+/382DIKOTZL#}/#) V%!%!+#  }V%!*#  }V%!3!3#07:>)40H?QWYCd[bh#}/#) }V%!%!+#  j%!*#  j%!8!8#07:QW>)YC40d[H?bh,8!8#0 %(*2DIK+/38OTZL,3!3#0 %(*+/382DIKOTZL#}/#) j%!%!+#  {%!*#  {%!3!3#07:>)40H?QWYCd[bh#}/#) {%!%!+#  |%!*#  |%!8!8#07:>)QWYC40H?d[bh,8!8#0 %(*+/382DIKOTZL#}/#) |%!%!+#  @%!*#  @%!8!8#07:>)40H?QWYCd[bh#}/#) @%!+!/-.+!*!)-.*! !(-.(!%&9(-,%!>F0 )))~.H(D]/B! &%-, &%z.Z(1!*&:}R+1! &(}00%& .**1!%!*&+5, -! !(-#   #}P%#)  !*&%-,*!ZF0 )4%)!*&/}Z+1! &(}00%6~K%6V%6}=%!*&8}RC!*&3}RC,+!+#0 %(*+/38 %(*+/38,2!+!+#07:>)40H?7:>)40H?,D#@%.I& . *1!(! &+5,T-#   ,+6.#@%,8!+!*&7}RC,/6t%#M%!/!/6~J%#}0,:#}/,3!36]#}X%,>6B#J#}s%,3!36}_%#@%,76}l%#@%,4#k%.3!7#C &+5&V)-# + ,)!7#C(&+5&V)-# + ,7#07:>)40H?QWYCd[bh.K!)!7#0 %(*+/382DIKOTZL.7!>!>#0+/3840H?OTZLd[bh&O#}c%#}5%!:6~o%#J#k%.>(]!*&7F+1#4                .:#4                4%)6.!8!+#k%,:#k%!+!8!:#k%#k%#@%!8#}d%!+#~.%,86~B%#}0,)#}Z.:!+!3!)#}/.3!86}q%#}0).8!%!T-!+!2!>!7#@%,)!3!4#}d%,+6}o%#J,06~D%#M%,O#@%,H6}o%#J,?#M%!D!?#M%!I!H!?#k%!O!H!)#k%#k%!7!)!>#k%#k%!K#@%!:!3!4!0#M%#k%!4#}d%#@%!+!+#M%!+!+!+!+!+!+!+6~,%#M%6}|%#@%#M%6}k%#@%#M%6~G%#@%#M%6}3%#@%#M%6}b%#@%#M%6~C%#@%#M%6}]%#@%#M%#@%6}f%#M%!06~)%#M%#@%#@%#@%#@%#M%#@%#@%6B!/!/#4                #F#}/6/#4                !/6}4#}s%,+#[ ^;;;;;;;8}KC^B^ !+#[%^;;;;;;;8}KC#b%6/#4                !/6*#J6~J%#}s%,+#[ ^9999999@; }KC^B^ !+#[%^9999999@; }KC#b%!/#4                #~h%#J#a#}/!/#4                #}0#a!8#}/#)  ! &%-, !ZF0 )4%)!*&3A&(F+1! &(}00%& . *1!(! &+5,T-#   .3(](1!*&+F,Lx+1!3#~.%#~b%6}n%#~+%6}c%#~_%.+4%)!36}n%#~+%6}c%#~_%.+!*&%F0 !+!+6}7%#@%,/6} %#@%#k%6~l%#M%4%)!+!+6}f%#M%6}7%#@%,/6} %#@%,+6}V%#M%#@%!+6~g%#M%#@%),+!+!+#M%!+!+!+!+6~I%#M%6},%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%!/&+#}n%6~(%#J,+#C(,Q&}VL-!+#C ,W#m*}VL#}#* %,+#M%!Q&}OL-!W#m*}OL#}#* %#@%!+#@%!/&}2#}y%6B#J,+6.#}X%#M%!/&}j#}y%6B#J!+#}s%6.#}X%#M%.+!%!T-!L+]!+/!+6.!3#4                #}0#}/!+6.#@%#}d%)#)  ! &%-, !ZF0 )4%)! &(}00 & . *1!(! &+5,T-#   ,/!/#@%#~.%6~i%#~_%!/!*&*}R,WC,36~j%#~+%6~p%#~_%,+!+!3#~.%6~!%#}0,4#}Z6}f%#M%6}7%#@%,86} %#@%,+6}V%#M%#@%!+6~g%#M%#@%,+!+!+#M%!+!+!+!+!+!+!+!+!+6}i%#M%6}p%#@%#M%6}O%#@%#M%6}E%#@%#M%6~Z%#@%#M%6~I%#@%#M%6},%#@%#M%6~Y%#@%#M%6~a%#@%#M%6}?#@%#M%#@%!8&+#}n%6~(%#J,+#C(,L&}VL-!+#C ,Q#m*}VL#}#* %,+#M%!L&}OL-!Q#m*}OL#}#* %#@%,>!+!8&}j#}y%6B#J6}?#}X%,7#M%,+6}]%#@%,86}]%!8!+#k%,:#k%!+!8!:#k%#k%#@%!>!7#M%#@%#@%,+!+#@%!4#}/!36+#J#a.+!%!T-!W+]!/6+#J!+!+6~S#@%#}d%#a/!+)#)  ! &%-, !ZF0 )))~p+*+}&7](B6 &!R,?}> (}&!%}x!(!(t}=! &:}R0 Y(1! &7}L0 &%! 5&~H(Ax0 _      @=./!%~(}.  9wmx0 _      @=_      @r!%~H}x! &7}RC! &(}RC4%)&}Vh.2(1(1! &%RH3%    % )&jh&{h! &8}RC.2)(1! &/}Z+1!%}x.*4%)!(.*!%}x,(!(V!(! &*}RC.()!2}!* .+!2}!*7.3!?!*#O!*~0_        ! &*R&(}0C#,%,06~T%!/#, ,>#@%,86}x%#J,)2}s(!(!+t,/#O,7!?# + ,:!:#07:>)40H?QWYCd[bh,H#@%,4!:#k%#. !H!4!7#k%,:#k%!7!4!:#k%#k%#@%#. !(!3t!+_        tV!(!(_   (  V&t,*!*!(}=}=,(}=,3!+!+_   (  V&t,*!*!+}=}=,*}=,+t!3!*t!(!*t!/}=!(!+tVVVV!8!)#k%!0!8!>#k%,7#k%!>!7!8#k%#@%#@%#@%!)#}d%6}f%#M%!?# +2#@%,8#. }=!8!8#07:>)40H?QWYCd[bh#. VVV,(~0!(! &+}LC).(!?&!-}> !()~o3(4](B!%!%6]#}X%,:6B#J#}s%,%!%6}_%#@%,>6}l%#@%,*#k%,+!*!%#@%,(#}d%,*!*#M%./#4                .%&3.H*1!/!%#M%!H&+5#>*|h#@%.%!H&*}L.?!H&%R.H!?0 )!*!*6~P#M%,3!3!*#k%#k%,3#k%,7!7#M%!3!7#M%,8!8!3!3#M%!/#k%#@%#@%#@%!*!+!(!*#M%,8#k%!(!(6~P#M%,+!+!(#k%#k%,+#k%,)!7#M%!+!7#M%!3!)#M%!+!3#M%!8#k%#@%#@%#@%#k%!(#}d%,)#M%,(!(#@%#@%.4!/!/6~P#M%,(!(!/#k%#k%,+#k%.8#4                .(&(.H*1!4!%#M%!/!(#M%#@%!8!%!%6~P#M%,(!(!%#k%#k%,(#k%,0#M%!+!0#M%!8!(#M%!+!(#M%!/!%#M%,%#k%#@%#@%#@%#@%!H,?&+5,H#>*~7h#@%!%!%!H#>*|h,(#@%,%!(#k%#k%#@%.(!?&%R.H!?0 )! !*!%#M%,/!>#C &+5&{Y-# + ,+!>#C(&+5&{Y-# + ,8#0 %(*+/382DIKOTZL,4#@%,>!:&v#~1%,:!:#0 %(*7:>)2DIKQWYC#}5%,:#@%,0#)+ ! !>!0!:#k%#k%!)!%#M%!*!(#M%#@%!7!%!%6~P#M%,*!*!%#k%#k%,%#k%,*#M%!3!*#M%!7!%#M%!3!%#M%!/#k%#@%#@%#@%#@%!+!8#07:>)40H?QWYCd[bh#@%!/!>!4#k%#k%#@%#4                #@%#@%#)+2)~b(**}U/B%}&_      }AB.>(1! }9^;;;;;;;;; }k^;;;;;;;~+; ~:0 !%_        }:!%_        }8}-x0 ! }H,>!%}H,%}:+1! ?)!%}9,(&%!(^v}o}q!(^99999997}KC,:&%R}7^v}b}a.*!>}9,(&%!(^v}o}q!(^99999997}KC,/&%R}7^v}b}a.+(}U!/!:R,8&>}C+1*1!3,/&%-.3!8!/z,7&~5}L0 )^%!7}7}b!*~,.(!*}E.%!/+1*1!(!(}U!(}E,>!>t!%}_}T3^+}a!*}U}a!*~,!8!/&%R,3z&%A}7}b!*~,.(!/&%}C.7!3./!70 ))!+!*~,,+!(}U!(}E!+}Et!%}_}T3^+}a!*}U}a4%)!+!8}7}b)!*~,}E_      }Vft!:}7^v}brt! ~B.>)!>)B(%B%}U! }9,*^v}o}q&;?A,(&;?F+}&!(x+1!%! _        X+B& /! _      @}.t!%2~#(. !%G( &1-)U( ! ?)!%!(&}58RU( !*^;;;;;;;~C9B}k^9999999@=~Gr/! ))~,4*3}&*}U8B6 &2R,H}> (1(1!%}9,:^v}o}q,0&;?A,?&~E7R,2&;}U}L! }9,7^v}o}q,)&;?R&}|n}ZA0 !:^%}b,>^99999992}&^~,9999992}K+1_      @=.(!7^9999999}A=}[0(!>a0(!>^~,999999n}K!7^%}b,7^9999999n}gAx+1! !%V.(4*)!7^9999999@; }[0(_        !%!%t!:^ ~3!7^9999999@; }KeC.(4()!7^%}b^99999992}&^~,9999992}K+1! ! t.(!7^ ~3+1!(~0!(!:2~?(&%}RC.()!:^ ~V0(6 &2R,)_      @=!(}_}B*7!)}!*7.(4()!7^ ~3+1!:2~?(,4x+1! ! }=, ! }_.(4*)!)&;?A.)&992& !4&%}RC.4! }9^;;;;;;;;; }k.7)!2&;}U~Q+1_      @=.(!7^9999999}A=}[0(!?&}98~Q+1!%!%~0!7^9999999}A=~:C_      @=V.(4*)!0&;?}L!7^9999999}A=~:F+16 &2R,)_       n}B*7!)}!*7_       nt.(4*)6 &2R,)_       2}B*7!)}!*7_       2t.(4()!)0 ! _      P}.t}9^;;;;;;;;; }k^9999999V*}a.7)(}&!:^9991}kr,/.8!H!7^9999{~)~o}d=}a,:^v~C}q}p,*&}N}*}!* t!:^}2}o}q&; A&/5,)}!*}VuV!7!:^9999999}?}k}a,7^99997}&^9999n}kr, !)}!*}mu,+t_      @rV,(!7r! }=!+t,+V, !*&{}*}!* t!)}!*~DuV,*! !*V,*}=VV!+! &|}*}!* ,+t,3!(!+t,+VtV!(!+t,(!*!*!(V,(}=VV! ! !3t,*t!*!*! &},u}!* t&}ou}!* Vt! &9u}!* t&}A}*}!* VVt! &@}*}!* t&~7}*}!* VVtV, !(!(! V,(}=V}B*7!8!(}9^9991}kr,*t. !%!/}=!*t!%!H}!*7!(!*}=VtV.%(1! }9^v}o}q&;?A,)&}h8R&=}00 !)&}h8}0+1! _      @=V, ~0! !4C4()!)&}]7}0.0& .)!00 ! }9^ ~3+16 &2R,)_       },_       2!4C}B*7!)}!*7_       2t4()6 &2R,)_       @_       n!4C}B*7!)}!*7_       nt4%)!%! &|~P}!* t&~7~P}!* ,%V,(!%}=,%&}A~P}!* t!%&@~P}!* t! VVV, ! t,%!%t! &}m~ }!* t&},~ }!* Vt!%! &}o~ }!* t&9~ }!* Vt!(}9,:}q&+5&@?A,0}!*{~ ! VVV. !0&}N~ -}4* !:!4}7}&^}2}b}&.7!)x+1(}&!:^99997}ka+1!7^9999999}o=}ar,%! t!%V_       Bt4%)!7^9999999@=}&,7r,%! t,*!%V, }H_      @=}:+}&6 &2R,).D!)_      2 }B*7!D!)}!*7_      2 t}B*7!7^999999999B}kr! _      @r_      @=! _        }:C,(V,/!*!%! }=V! !(!/}=VVV!(}=, ! _        XC/! )_      2 t)4%)!7r,%! t!%V).()!H&2-}> !()J(%B%}U(B& ! ^v}o}q&;?A,%&;8}00 Y&(!%&~j7}L0 Y& ^%&~j7!%R}7}b,(^%}a! }k^ }/0 Y&(&%! !(}kaC))~D% (1!%&97J+1! _      |Bt. !%&;?}0+1!%&;8R.%4()! _      |Bt. &#L!%!%&#L}ZC&}5?R.%4%)!%&~,}?}C0 ! _      y*t. !%&}On}L+1!%&}h8-.%4%)! _      y*t. &@}J!%!%&@}J~QC&~a?-.%)! !%&;8-}7^v}brt)3 ! }> )+ 6 ))~0~Q}b% &97)}@+   %   (   7   *   +   +   /   3   7   8   3   7   7   :   + &{7)x>   )   >   )   4       0   H   ?   2   D   I   D   I   D   I   D   I &~B:)}z:@=        X9~;~5~0~d@=m7}e~3}k},Ao5}3T~#}V~V@=l~pi}l~6e~/f~9~%iQx~C@=;~G~i}L~E}bXf?}]~qN}g~!@=)X~f}C}j~B}mft}s~#w~.~m@=~3]~L~ L}+1f}[}eI{%Kk=}+~%_}B2~L~Oo|}2}f} ~0^k=~8Uk~0r};~Jo]}[}af}O}-k=z~t}v}E&},~,oi}yS}t}e}_k=p}J}0]}D}e}^f~)}E}J})~C~2k=f}8t c%~8f~*~H}G}o}I3M=~v~G}C~,i~>~/fu}Gic}{uM=e/~>}i}U}V}Hf~k}&~6lxRM=~u}u1}H}%}9}|f~-~sh~N~W~8M=}QI}7~l~7I}bf)*p~B}3~4M=~?&~h}KF(},fT}p})>}53}d=p}|})~4-~M}bf;Z}8~i7f}d=~B~VU~G.~ ~Jf}y}f}+}*}qA}d=~6}Y^r}Y}+~Oo~+~K}Wv~h}q}d=~m~NX~*Upio,vI}D~B~s}d=o~8@D:~@~tf}F}j~+.>Z~M=}?~aPdg}d}1o}2}]Xy7J~M={9}P+}{~%}6f{f~&~!t}b~M=@}G},}i}_~&ef~ }FU~?~@r~M=~6^~.~l~]}.}af}q~d~Wz~i~q~M=~m}#~V~4:~j~=o}|}Z~W~:}!v~N=}7f~g[~E}{9o~@~ ~!UFS~N=}7~J[%~d}x}Hf}4}K}6~k8}n~N=}7F}R/}Dw~Of}6.}7TS}w~N=}1}(9P~q~B~%f}3}Q}+}V}U}>~_=~]~p1}U~&}k~Jo~c,}Q}|u}G~_=vd~V~C:}i~%o~^}IBq~8V~_=~:}8~iKv~k~%o};Ylf~i~w~_=}n}of}J}+~ERo5E~.~7ih~+=}H}{}o}bFc~,o}h}M^~:}tE~+=~#s})}#~V}>},o~C%}teO}=~+=};}H+}S~;T~Go}GJ~FU}d~6~+=}U~ST~Z(mnfK}X}D}H}]~c}A=}NwT~2[}D~Wo~b~a_~%~u}J}A=~Z~_~2~%}A~r~Ko~hV}F^}W}c}A=~ }L}b~:k}u~OfU~;T}H} k}A=N~]~mtK~1}3f}W~L~^}V}*}*~q=o}U~!~,~>E}MoaJ~s~K}|}a~q=}s}3C}&}eQ~Wo},@}_}|~Y}r~q=~EMA}V}R}&}&fl}Wm]q4}z=}%~?dm}0~V~Jom~c~5~i*}Q}z=~-&~/~hc};~Wor#~S}QR~8}z=})#~+H}h}z},f}7~#~n}H~K~7}z=~,~1mv~^}=~]f~AT}Z}Ot}%~A=7}v~GP}19}GoF}1~AMzB~A=}I}c}K}U}Z}gio~4~&}L},b~1~A=~G~8}2}{{}@}|f~T}/}3~k~%W}T=~k}6a}]l2~,f}L}s}#}jk}M}T=}7f}6;~Q}o~afg},}P~f!}p}T=~h}0}u}s}y*if}&}]8}C}28#=~T}{~S}.}*o~To~C}l~A~fQ}g#=8}*}e}v(~b}|f}3w~h*}(}f#=w~!sg 6~TfE~%]}%~]}T#=~R}LQ}Z~^~o~Yo~_=~(}w}ja}5=~I~1}f9}]~8}kf~@},}lt~l}l}5=~JG~TL6~T~8o~ ~nX}SC}z}5=}V}i}l}b~M~>~Wf1xc}eza;=~(}=}N}2~-~#}Hf}N},~8~,~&}q;=b~J~o}d~3}6~Cf}1>~,A~q~I~@rm}U}a}I#L}gow}9r>}m~D}Nr}k}a~(~w~B~0~So}Y~9l}J?}y~*r(~c)},1s}!o}m~L}X~i~A~_~2r}/}L}EZ}+}B}Uo}J}Sn~m}5}!~#r}J~/}*}1~a}J~So}gk}:~3jg}sr~%}#L|}.~/}&o~X~53}f}NE~Fr5~[~e~P+~fRf~1~M;}q}M}T}yr}v}w}|]~lj}!ow}9r>}m~D~9r}k}a~(~w~B~0go~i}c;}4~f}:~Lr~O}P~Bo&H}Bo~]v}n~[}7}2~[r}^AN}b~6~O~:f~:#M~7Y)~ErV},N}:}u~d~Vo}D}x~F~O+~*}pr}7P}U_}s}X~Vo~W}K ~Bw}x~gr5}X}x}/}K~H}4o~?}g~u}h~=e}qrd}|=|n~SFo~:~Xh}b}S}.~]r3~E~I}V&}F}!o &}VK)V?}F~4~[}3~O}w~O=}9~K]8z}8}@o~C#}^i~#~Z~B=~-}e}L}?*~%uf~%~Kt~Ku}t}V=}O}H}[}s,4~3oZK}h}z~_}:}i=Z}[}m|O}%Ef~Z}n}71^~9}x=E}R}Eg~g~.}gfp~S~@~H}g~Hj=}n~*)p2z-oY} }?~6}u}F~e=}D}qijM}[}Zf}o~*~A}BYj~L=m}U}a}I#L}Jo~j*};{}!}D~9=~!~6}r}o~hcDo~=~.~p}2}1~F~U=~U}w=v~-b1on~Vw}D}S}0~^=#~6}U~Q~o}3}eo>}J(}EZo~F=}?~[~3~1N~2}[fz)~#~@8K}s=~u}/~e~4F]-o}+8H}n8_~4=;~.Z}7~YcBo~b~^}l}X}>A~#=:}T~p}0q}*}:o~(C~^}L}?~0~2=(~c)},1sCo}o~*~A}BYj~?=m}U}a}I#L}?o~s4~W~^.~6~*=~&}@}s}|}K~mif}KdZ}:~o }N=}9S}z+}e}#gf:Lh}]~ZC~u=~Vb~o~E}/~#}-o}[yB>z}%~@=}ZQY~U}PV}?o}=}|u~+}tF~h=z~Wj&p}zzo~:}e}4}7};~V~f=~1o}x}/}E~KBf?}Yw|~3}M~k=}7~)}zqbOdo~4}K}w}=-}-~s=~P~6~7~cf}_}6f~F3}y}J}3}{~w=}3}v#=}M}d}JoB}H~]~(~@=|=}v~j(wY~U~Sf~B}+~* /~&|=~]}N~B~2~v!}bf_}W}=}z}h1~-=~b}qe~!~O}{}ooH{~vb})r~-=~Sw6~:~.}CNo~9~ ~ ~2&f~6=~ 2~3~e}m[af}s}{=F*}O~6=m}U}a}I#L}go      @=        X9~;~5~0~d@=m7}e~3}k},Ao5}3T~#}V~V@=l~pi}l~6e~/f~9~%iQx~C@=;~G~i}L~E}bXf?}]~qN}g~!@=)X~f}C}j~B}mft}s~#w~.~m@=~3]~L~ L}+1f}[}eI{%Kk=}+~%_}B2~L~Oo|}2}f} ~0^k=~8Uk~0r};~Jo]}[}af}O}-k=z~t}v}E&},~,oi}yS}t}e}_k=p}J}0]}D}e}^f~)}E}J})~C~2k=f}8t c%~8f~*~H}G}o}I3M=~v~G}C~,i~>~/fu}Gic}{uM=e/~>}i}U}V}Hf~k}&~6lxRM=~u}u1}H}%}9}|f~-~sh~N~W~8M=}QI}7~l~7I}bf)*p~B}3~4M=~?&~h}KF(},fT}p})>}53}d=p}|})~4-~M}bf;Z}8~i7f}d=~B~VU~G.~ ~Jf}y}f}+}*}qA}d=~6}Y^r}Y}+~Oo~+~K}Wv~h}q}d=~m~NX~*Upio,vI}D~B~s}d=o~8@D:~@~tf}F}j~+.>Z~M=}?~aPdg}d}1o}2}]Xy7J~M={9}P+}{~%}6f{f~&~!t}b~M=@}G},}i}_~&ef~ }FU~?~@r~M=~6^~.~l~]}.}af}q~d~Wz~i~q~M=~m}#~V~4:~j~=o}|}Z~W~:}!v~N=}7f~g[~E}{9o~@~ ~!UFS~N=}7~J[%~d}x}Hf}4}K}6~k8}n~N=}7F}R/}Dw~Of}6.}7TS}w~N=}1}(9P~q~B~%f}3}Q}+}V}U}>~_=~]~p1}U~&}k~Jo~c,}Q}|u}G~_=vd~V~C:}i~%o~^}IBq~8V~_=~:}8~iKv~k~%o};Ylf~i~w~_=}n}of}J}+~ERo5E~.~7ih~+=}H}{}o}bFc~,o}h}M^~:}tE~+=~#s})}#~V}>},o~C%}teO}=~+=};}H+}S~;T~Go}GJ~FU}d~6~+=}U~ST~Z(mnfK}X}D}H}]~c}A=}NwT~2[}D~Wo~b~a_~%~u}J}A=~Z~_~2~%}A~r~Ko~hV}F^}W}c}A=~ }L}b~:k}u~OfU~;T}H} k}A=N~]~mtK~1}3f}W~L~^}V}*}*~q=o}U~!~,~>E}MoaJ~s~K}|}a~q=}s}3C}&}eQ~Wo},@}_}|~Y}r~q=~EMA}V}R}&}&fl}Wm]q4}z=}%~?dm}0~V~Jom~c~5~i*}Q}z=~-&~/~hc};~Wor#~S}QR~8}z=})#~+H}h}z},f}7~#~n}H~K~7}z=~,~1mv~^}=~]f~AT}Z}Ot}%~A=7}v~GP}19}GoF}1~AMzB~A=}I}c}K}U}Z}gio~4~&}L},b~1~A=~G~8}2}{{}@}|f~T}/}3~k~%W}T=~k}6a}]l2~,f}L}s}#}jk}M}T=}7f}6;~Q}o~afg},}P~f!}p}T=~h}0}u}s}y*if}&}]8}C}28#=~T}{~S}.}*o~To~C}l~A~fQ}g#=8}*}e}v(~b}|f}3w~h*}(}f#=w~!sg 6~TfE~%]}%~]}T#=~R}LQ}Z~^~o~Yo~_=~(}w}ja}5=~I~1}f9}]~8}kf~@},}lt~l}l}5=~JG~TL6~T~8o~ ~nX}SC}z}5=}V}i}l}b~M~>~Wf1xc}eza;=~(}=}N}2~-~#}Hf}N},~8~,~&}q;=b~J~o}d~3}6~Cf      @=        A}_~S:}Z~J>1s}z}pE}0M}qf}5}|}!lFT~+=}>0~@;{~;~;f}5}|}!lFT81}>0~@;{~;~Cf#*}+~f:~>}S=4~l}6}Q@~ ~/f}5~%}PaN~;~6=~2~X~L~1}4}L}^f~u~s}{}FzX~@=@~6H}0}j~iSf}f(}&}@~g~G~2=~d>J}-}T}Q~5o}2(~=}0~D}h{=-},q}s~Y}!}8fyL~#}J~N}J~1=}^}*~OJf~6}Df}1>~,A~q~I~@rm}U}a}I#L}gow}9r>}m~D}Nr}k}a~(~w~B~0~So}Y~9l}J?}y~*r(~c)},1s}!o}m~L}X~i~A~_~2r}/}L}EZ}+}B}Uo}J}Sn~m}5}!~#r}J~/}*}1~a}J~So}gk}:~3jg}sr~%}#L|}.~/}&o~X~53}f}NE~Fr5~[~e~P+~fRf~1~M;}q}M}T}yr}v}w}|]~lj}!ow}9r>}m~D~9r}k}a~(~w~B~0go~i}c;}4~f}:~Lr~O}P~Bo&H}Bo~]v}n~[}7}2~[r}^AN}b~6~O~:f~:#M~7Y)~ErV},N}:}u~d~Vo}D}x~F~O+~*}pr}7P}U_}s}X~Vo~W}K ~Bw}x~gr5}X}x}/}K~H}4o~?}g~u}h~=e}qrd}|=|n~SFo~:~Xh}b}S}.~]r3~E~I}V&}F}!o &|,)@+}F~4~[}3~O}w~O=}9~K]8z}8}@o~C#}^i~#~Z~B=~-}e}L}?*~%uf~%~Kt~Ku}t}V=}O}H}[}s,4~3oZK}h}z~_}:}i=Z}[}m|O}%Ef~Z}n}71^~9}x=E}R}Eg~g~.}gfp~S~@~H}g~Hj=}n~*)p2z-oY} }?~6}u}F~e=}D}qijM}[}Zf}o~*~A}BYj~L=m}U}a}I#L}Jo~j*};{}!}D~9=~!~6}r}o~hcDo~=~.~p}2}1~F~U=~U}w=v~-b1on~Vw}D}S}0~^=#~6}U~Q~o}3}eo>}J(}EZo~F=}?~[~3~1N~2}[fz)~#~@8K}s=~u}/~e~4F]-o}+8H}n8_~4=;~.Z}7~YcBo~b~^}l}X}>A~#=:}T~p}0q}*}:o~(C~^}L}?~0~2=(~c)},1sCo}o~*~A}BYj~?=m}U}a}I#L}?o~s4~W~^.~6~*=~&}@}s}|}K~mif}KdZ}:~o }N=}9S}z+}e}#gf:Lh}]~ZC~u=~Vb~o~E}/~#}-o}[yB>z}%~@=}ZQY~U}PV}?o}=}|u~+}tF~h=z~Wj&p}zzo~:}e}4}7};~V~f=~1o}x}/}E~KBf?}Yw|~3}M~k=}7~)}zqbOdo~4}K}w}=-}-~s=~P~6~7~cf}_}6f~F3}y}J}3}{~w=}3}v#=}M}d}JoB}H~]~(~@=|=}v~j(wY~U~Sf~B}+~* /~&|=~]}N~B~2~v!}bf_}W}=}z}h1~-=~b}qe~!~O}{}ooH{~vb})r~-=~Sw6~:~.}CNo~9~ ~ ~2&f~6=~ 2~3~e}m[af}s}{=F*}O~6=m}U}a}I#L}go}5}|}!lFT}M1      u}.  }z}5^}jzr}+}I~8o~0~+4}9}9#;;;;~w=f}K}Q}Q}Q}Q~L=~Y}!L~F}Q}Q~o=L{}l}MDD~,=      ~9^}P}B}z}5^}j}(=}>}r}|;}9r}X=~!~M4}v7R}c=~1a}R~4}n~i}k=~G}+J~%|}v}Q= &~s~ )~[2@=cr}oY}Z}I~%f~X}%~A}f}@~_}P=m~f}N~TKyAoX9~;~5~0~.}P=}sq~C2}{}1},o}3Bc~7T~m}P=K~_}M~X}/~4~Hf5}3T~#}V~u}P=}z}^~q69}X~(o~s~_~k}4R{}P=X~9}(XJ~+yf~9~%iQx~>}P=}H~#}%}ep}_},f}k}d~r~U~5~E}P=s]}km~B~0~]f?}]~qN}g~!}P=}T}P#~aY~!}^f~+F}-}!~a}c}P=}s~T};n}@~E~5ft}s~#w~.}_}P=)c},}]v*-oC~#}5~lq~%}P=H}9};}F}/~:~vo}[}eI{%~J}P=}Q}YJ~H}P9ao~1})Nj}9~t}P=Z~M~?}E6}h~Yo|}2}f} ~0}|}P=~l}Q~R}u~m~#9f}[}^~o~9}m}{}P=}6~J~o}YTC9o]}[}af}O}-}P=}@w~s}Q@h~Io}Y~/~Hu~q-}P=r~3K=~H}]~(fi}yS}t}e}:}P=~P}tDz~T~u~Oo~2~R+~G|}e}P=y};}+~5~+~.~0f~)}E}J})~C}K}P=~Wu}b}y}|}w~Io[~u}T,a~Q}P=~/~e~B_&S~tf~*~H}G}o}I}R}P=}a+p}V/}{9f~O~f}a~Y}0=}P=~=~D~D~m#}^~Ofu}Gic}{u}P=}a}65MQ}1~Cf=~B~i}Z}X})}P=M}wh}m}!F9f~k}&~6lx}!}P=}17A=]}O~Oo~,}:~N~-~w}>}P=})}n:s~-~+}|f~-~sh~N~Wb}P=}zrSY~%.}@o},~u~@{BQ}P=~p>4}-}|}*~(f)*p~B}3I}P=~I}y}X}]~aOcf~:};~5}f~l4}P=}i}n}V~Qi~Q}kfT}p})>}53}P=}D5}c~6%^}bf})}N}D}Tn%}P=}C}A~#m}B~k~If;Z}8~i7}T}S=+}e}^}I9}_}bok~K~aE~L~_}S=}Ja}L~1~b}C~ao}y}f}+}*}qk}S=}^}2}[C}A8}Hoq}N/s} ~.}S=~4U~=~5~7}sAo~+~K}Wv~h}w}S=TC}X~jWW}Ho}W~DK~e}2~m}S=s}D}F}q}6~K}3f,vI}D~B~s}S=~tgG}{yI~Jod9}c+x~@}S=}e}]L}6~I}q}go}F}j~+.>~*}S=C~0}0}M~%~d}&o~]~Da~u~N}s}S=D}c~[y~b}:}.f}2}]Xy7}X}S=}P}83}I:q~Of}# [~b&~U}S=~S*}=~@~-~1cf{f~&~!t~r}S=PI?=}^;~Jf~s~#}v@}F~e}S=}V~l}{}x}X},zf~ }FU~?~@r}S=~;|}K}t}9[~Jf0~k#}H~io}S=}^}_A v~=~Io}q~d~Wz~i}E}S=}0}_~J~f~1~s~Co^q~Ft~@}i}S=Eu?}9~r~s}?o}|}Z~W~:}!~p}S=~_~R]~.}RI}bo?~am~U}l~g}S=}^}v#Q/~X~Jf~@~ ~!UF~l}S=/~%~t};}p}m]f#~>~]~2I}7}S=:}Kd~6~-}:},f}4}K}6~k8}n}S=}Y~rWa}3~>vf}p}R~V~t~P}f}S=~Xj}8}!}(w~=f}6.}7TS}q}S=~Kz}HX}Cp~Ho:~fz}E~-~o}S=~D~Q}P}I~L}%~Ho}3}Q}+}V}U}l}S=} }u}!}]}?~3~Go!~e~1v}R}_}S=}g}g~:}?~k}X~Jo~c,}Q}|ut}S=}8W}U9~)2}#fe}f}D~2}Q}=}S=G,}1r}P~j~Jo~^}IBq~8V}S=}|}Ev~C}7I-or~@)iIV}S=}S}fs}O}P}M}:o};Ylf~i~K}S=}[}o|}K}@~f9o~G~=}[~q}a~K}S=~F~5~n}U}8h}?o5E~.~7i~K}S=}V}a~(j}C}S}bo5~,~o}6~0~K}S=~t}(}QbwW}bo}h}M^~:}t~K}S=~#~2:}1}y~T},f=m~s}ZgV}S=[~o~Q}E~fw]o~C%}teO}=}S=Rj}M}K#~.~=fw~&P%~b}=}S=}QN~*}n~-}tlf}GJ~FU}dt}S=^~F~j};~L}=}ooIY~5}K~ }l}S=v}*}Ik}ig~JoK}X}D}H}]~o}S=b;W}+~G}19o}7~>6}RY}q}S=c}#}-}Na~2~=o~b~a_~%~u~D}S= ~tH}e}M}7},f}Hq~t~u~>~)}S=~p}Y@~&};}p~/f~hV}F^}W}c}S=;}w~L~Ty}ilo~H_~!Zw~l}S=_E}d~V}k~_]fU~;T}H} ~g}S=}k}@b}qh:~Jo~r;~Y)}e~p}S=}4bN~(}O}fmo}W~L~^}V}*}p}S=~V}E},}&~q6No?}/~9}y_~Z}S=~)~q~M,}.}.~aoaJ~s~K}|}9}S=}L}^q}vN~U}3o~Z8~Unkj}S=~ }X~Y}!}T~lAf},@}_}|~Y}r}S=}xe>~-~X~4sf66~mW}:~9}S=}:,}G,+~L~Col}Wm]q~1}S=~?})~6~m}bd~(f}%}2}C~.~%{}S=T}xo~#}s}x~Yom~c~5~i*~?}S=~4})}S~T})~1},f}g~jPK~8~u}S=~j~nec~Gg~Gfr#~S}QR~s}S=~p~W}^~]~^~w}|o}{}d~#rR~m}S=~C}%}y~a~;Y~Hf}7~#~n}H~K~7}S=}z~u}s}C~I]},oq}i~/}48}S}S=~Z} ~f~:~u~e}Qo~AT}Z}Ot}d}S=1~_~B}@H}l},o}+~V}W~/}-~q}S=v~J}7u~M~*}JoF}1~AMz;}S=~X~t}gR~6}S~Yo}C3}=P}V/}P=~^~kE>}v;5f~4~&}L},b4}P=}c}m~a}z~A}9~Yo:b}v}e~[I}P=~j4~lP} cef~T}/}3~k~%W}P=~=#~K~Rw~m}^f}{{;E}n!}P=}c~V:}s~I|~Gf}L}s}#}jk~ }P=}MYJu~l~^}:f~!}w3~=s};}P=}JW~aN~dR}Mfg},}P~f!}*}P=~4~!~1}kQ~t9o}z~em}Q)=}P=S}z;=m}7~Io}&}]8}C}2F}P=}0}fiu} 0},oM}]07~C}Z}P=}q8}@~B}3}_5f~C}l~A~fQ}g}P=?,1!~8~Y}|o}m}k}hZ~my}P=}c~a~&~?a~n}^f}3w~h*}(g}P=}LR%}c~V}+~Gfy~p%}d.e}P=h~5~p8.~?}|oE~%]}%~]}&}P=}h0F}I}E}F}]o}4}=~NO}R}b}P=~#}o}+y+}i5f~_=~(}w}j},}P=A}-~W}[~.~L}kf}k}D~>~A}[~0}P=@~Y~#~II~+~Io~@},}lt~l}l}P=}a56~6}m} ~/ok}M}^}2}6~l}P=7!~)&o~e}^f~ ~nX}SC~Z}P=w}t}f~e~=}!~Gf~]~ZR}*}!~L}P=}S}3}s})}f}8~tf1xc}ez{}P=~b~m}Ip~Z}*}^oO~E~T}7#~h}P=~W~^~Y~Q}I}]~;f}N},~8~,~&}w}P=}]~1y&~&/~3fkA~I}!~[}d}P= u}z}5^}j}(=P}M~>~J}#}d}j}@      |ry}Q}Q}Q}Q}Q}Wr3     |=J}Q~V}H}H}H}u=}{}l}4}Q}Q}Q}Wr}ux}6~%}e}0Mr~e=~P~(}! @=     V~_= &}fu)L~9}EM}|~d~*r9~:}*G}>~p}zf     9~_= &}hu)L7}gr}9}s~?r!~+|}N7~od}9     y~_= &}uu)L}gxL~;z~?rsa}i~?}l}G6}9     1~_= &}]}B)L}A}2~C}7Y~?r~?}M}V~8p~G}(o     !~_= &}f}B)L}?~;~vE~E~2r|~5}4~JgC+}9      ~_= &}h}B)Lyd~[~(X~2r~1~G}D}6};}NK}@     |~N= &}u}B)L~D}b}bP+~2r}+)}|~b}d^~ff     j~N= &}]}+)L}6g}Q}D~B~#ry~=}[}b~r~g!}@     V~N= &}f}+)L9}m~0~kF~#r~a9~L~2~Q~V~c}@     9~N= &}h}+)L!~-~Z~6~7~4r}N}!}p}Hb]~P}@     y~N= &}u}+)L}o~sK~n}]~4r=}V~F}iO~UT}@     y~N= &}]}I)L}o~sK~n}]~4r=}V~F}iO~UT}@     1~N= &}f}I)L}?~F~A&}4~4rz~@~3G}>~nZ}9     !~N= &}h}I)L}mg~&}m~9}sr+}K}w}Jo~lh}9      ~N= &}u}I)L~D}n}n~R}M}sr@~D}|}%~rhh}@     |~M= &}]f)L}6} ~q~(/}srq~n/#}r~D~P}9     j~M= &}ff)L},e~6}>}_{rH*~M}U}SR4}9     V~M= &}hf)L{~p~=~c1{rB}2~M~8}OU@o     V~M= &}uf)L{~p~=~c1{rB}2~M~8}OU@o     9~M= &}]}@)L1}1sQ}E~Fr~Cf}H}n}F}#0}@     y~M= &}f}@)Ly~f}y}7@}Xr}>~l}b~T}p~P}!}@     1~M= &}h}@)L@}Fc8~ }Xr2;=}K}Z};L}9     !~M= &}u}@)Lj}ZR.~R~^rC}J~U}x~Y~Z.}@      ~M= &}]~5)LV~0~>~+~I~1rv~G~K}J}Z~S~ }@      ~M= &}f~5)LV~0~>~+~I~1rv~G~K}J}Z~S~ }@     |}d= &}h~5)L},}25}b~[}yr~I}p~(})}VJW}@     j}d= &}u~5)Lj9J}h}d~Urq},~^=}:J~Zf     V}d= &}]=)L}V~6ho6~Ur}Y~&}R~f}8~H~c}9     V}d= &}f=)L}V~6ho6~Ur}Y~&}R~f}8~H~c}9     9}d= &}h=)La~M~T~n}/}hr~m~2~&+~u}s}F}9     y}d= &}u=)L{!lVB~9r:}z~hBr}9}!}@     1}d= &}]j )L|2(}]}n~>r}g}C~3}-},~h}!}@     1}d= &}fj )L|2(}]}n~>r}g}C~3}-},~h}!}@     !}d= &}hj )L{W}w?~*~rrq~6~i}_-p2}9      }d= &}uj )L},}qnP;~Lr}Ba2~K}.~8b}9      }d= &}]~& )L},}qnP;~Lr}Ba2~K}.~8b}9     |M= &}f~& )L}V}=~m}W~P~Lr~I}e8},~(~s!}9     jM= &}h~& )L9}yN}!~Q}rrf}?~XX~&4L}@     jM= &}u~& )L9}yN}!~Q}rrf}?~XX~&4L}@     VM= &}]~[ )L},b!}TA~er}+}K~ ~Q}b}?kf     9M= &}f~[ )L@h}A}/~v~[r7}rALP~/}>}9     yM= &}h~[ )Ly};~?}F}p~&r~O}_DQ}l9}j}9     yM= &}u~[ )Ly};~?}F}p~&r~O}_DQ}l9}j}9     1M= &}]~e )L},{}&}U}vjr~M}e~7}o~Og>}@     1M= &}f~e )L},{}&}U}vjr~M}e~7}o~Og>}@     !M= &}h~e )L|~h})~Y~.rrM}%}_~R}Ki~c}9      M= &}Y~e )Z}!c8~ ~Erf @}F~dv}F}@      M= &~t}r )Z}!c8~ ~Erf @}F~dv}F}@     |k= &}f}r )Lj}e~I}K}1or3~EE}g}#4[}9     jk= &}h}r )L|}C}+s~a~Zr~9~)}e~7~X}B~c}@     jk= &}u}r )L|}C}+s~a~Zr~9~)}e~7~X}B~c}@     Vk= &}]~L )LV})~*x~e}Or}J~:};~Q}4}&K}@     Vk= &}f~L )LV})~*x~e}Or}J~:};~Q}4}&K}@     9k= &}h~L )Ly}W~t~4@}ir~@e}%}h}*~]~P}9     yk= &}u~L )L!3=8C~!r}#}1~rX}e(h}@     yk= &}]~r )L!3=8C~!r}#}1~rX}e(h}@     1k= &}f~r )L|C~O}v&~jr~wK~q~1~@}1~d}@     1k= &}h~r )L|C~O}v&~jr~wK~q~1~@}1~d}@     !k= &}u~r )L9}_}SUl~gr:}_~Iz}1}&O}@      k= &}]~> )L9DjP>~lr~Y}^U}k~8~V}2}@      k= &}f~> )L9DjP>~lr~Y}^U}k~8~V}2}@     |@= &}h~> )L9WA~k^}nr}Dn~*}W}{}|d}@     |@= &}u~> )L9WA~k^}nr}Dn~*}W}{}|d}@     j@= &}]~9 )Ljw~_}g5}qr}S}=Mv}R}T~d}9     j@= &}f~9 )Ljw~_}g5}qr}S}=Mv}R}T~d}9     V@= &}h~9 )Lj}5}E~C~8}_r~)}5~P~N}p(~Nf     V@= &}u~9 )Lj}5}E~C~8}_r~)}5~P~N}p(~Nf     9@= &~t}h )Z}?H~%}|~Krp:}U}&~P9}4}9     9@= &~)}h )Z}?H~%}|~Krp:}U}&~P9}4}9     y@= &}h}h )L9~?8C}E~]r}B~B}z~J}K~/G}9     1@= &}Y}h )Z}T}V~Dj~Ir~T~B~#~_}&b~wo     1@= &~t~U )Z}T}V~Dj~Ir~T~B~#~_}&b~wo     !@= &~)~U )Z2R}F|Brp1~@0=~6W}9     !@= &~U~U )Z2R}F|Brp1~@0=~6W}9      @= &}5~U )(@= &~W}y )*j}P= &~)}y )Z}]iT29=~7}!~W}HR~>2}9     9}P= &}h}y )L9~J}g~:!},=~4~+~63}e~f6}9     1}P= &}Y}y )Z}hG~c}0}m=v4~nw~ZV}F}9      }P= &}]~1 )L1}w}]m&V=~3}vk~RjD%}@     j}S= &~)~1 )Z}j~2} q}l=G#}9ieZ~d}9     9}S= &}h~1 )Lj~KO~)~=~D=}a~P~n{~v~SW}9     1}S= &}u~1 )Lj~k~^e}y}c=8G}NFM}JY}9     !}S= &}]~^ )Lj3j})}Y} =]}I}h}Z~5DH}9     |~b= &}f~^ )Ly}R}s}I~]~g=~%~80~:mw~c}9     V~b= &}h~^ )L|}s}q~N}9~j=}vJ~h~o}1~9~d}@     y~b= &}u~^ )LV~]~Q~n}u~!=b[mf3g~d}9     1~b= &}]}X )Lj}Y>~# }p=w~b~W}f~/b~.f      ~b= &}f}X )L1~Vm}1}%}E=~@F}9}+~RD6}@     j~.= &}h}X )Ly}7~/~9-}x=}W}J~+}!9},K}9     V~.= &}u}X )L1o%}g}oo=~#}c~n~r}s}R~P}@     y~.= &}]~F )L!>}k}B~>~E=|x}(~l}Jj}2}9     1~.= &}f~F )L|~h}B~Y~7r=#>}=}Z~*v~c}9      ~.= &}h~F )L|~ }|}^L~&=M8}2}X}?}P.}@     |}t= &}u~F )L@6}U}!~)~&=v}Hu_}^}q~d}@     V}t= &}]{ )L9}b4X}s~[=}=~p~,}yN~W*}@     9}t= &}f{ )L},T}V}Tl~e=}]}-}L6~D};~rf     1}t= &}h{ )L}V}%}k}@~Y}r=}?}i#}K~S}k~c}@     !}t= &}u{ )L}V}=p}W~ ~L=~>}ag}W~7}%~P}@     |}Y= &}]}s )L2~H~EJ}#~r=}?}jf~d~(~FW}@     j}Y= &}f}s )Lni~(I@~r=~-.~T}W~/D~c}9     V}Y= &}h}s )La_}3~/}]~>=/}.~Yn2qd}9     y}Y= &}Y}s )Z}B}t~l~E~9=}s~d}u~)}K}@8}9     1}Y= &~t~4 )Z~+~f~n~n}h=S;V}gGM8}@      }Y= &}f~4 )L|~tf~b~J~U=g.~:a}.}-G}9     |}u= &}h~4 )L{}e}#}N})}y=~)~-}cJ~/~X4}9     j}u= &}u~4 )L|}Iu~C{}y=}iI}K~V}r}L}2}9     V}u= &}]~# )L2@~r~AS~1=~4}!~O~L}-~.ko     y}u= &}f~# )L},~2}V}@~g~^=~X}VT~+}F;}F}9     1}u= &}h~# )L2}w;H~3}X=P~M&y~ I~[f     !}u= &}Y~# )Z~kp}7~N}X=D}^}xlT.~Uo      }u= &}]~2 )L}V~jNd}H~F=P~w4~U~.}yC}@     j~7= &}f~2 )L}g~QyuA{=~YJ~bZ~h~T}Af     V~7= &}h~2 )LyX}M}2}r{=}u}YfZ~(Q~ }@     9~7= &}u~2 )L~7~ }|}^L}s=d@~o}:H.~d}9     y~7= &}]~? )L}A}c}y~RR}s=~,Z~o~+~^~0}!}@     1~7= &}f~? )L}J~n}:}Hr}s=}p}9F}[~b~B~d}@     !~7= &}h~? )L}OHsxO~4=}Y~Z}R~Z~s~C>}@     |}w= &}u~? )L},~f}&@~E~4=~M+a}C}z~T}F}@     j}w= &}]~* )Ly~#~-kO~#=}Of.~#}{~6G}9     V}w= &}f~* )L2~Ez}MR~#=~9~;k}V~^cD}@     9}w= &}h~* )LP}%~;}/~[~#=~R}93}i}K}IQ}@     y}w= &}u~* )L~7~?6~pW~2=~W|},~.Up7}@     1}w= &}]}v )L~9A~[~/A~2=i~*}M:}X~ };}9     !}w= &}f}v )LPL~8|}h~2=}l}N>C}]!}j}9      }w= &}h}v )LVu8} ,~?=~V~>}8~,n~E}j}@     |}(= &}u}v )L{~9~3~+]~?=}P1m}S~b}7h}@     j}(= &}]}N )?y~V~w}9~?~?=~fl}l7}F)>}9";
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
function compile(bytes) {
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
  const module2 = bytes ? compile(bytes) : moduleOrBytes;
  if (!WebAssembly.Module.exports(module2).some(({ name }) => name === "lanewise_kernels_3")) {
    throw new TypeError(`init: the module is not one of lanewise's, or is from another version; ${NOT_OURS}`);
  }
  engine = new Engine(module2);
  givenBytes = bytes;
  shared = void 0;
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
function formatTensor(tensor2) {
  const { dtype, shape, size, strides = rowMajorStrides(shape), offset = 0 } = tensor2;
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size === 0) return `${title} []`;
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
  constructor(data, shape, dtype, size) {
    super();
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
  }
};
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
  const { shared: shared2 } = readOptions("createArena", options, ["shared"]);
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
var SHORT_BYTES = 1 << 14;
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
  constructor(data, type, shape, size, strides = null, offset = 0, dataLength = lengthOf(data)) {
    this.data = data;
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.strides = strides;
    this.offset = offset;
    this.dataLength = dataLength;
    this.cameStrided = false;
    this.isCopy = false;
    this.isReadOnly = false;
    this.isBare = false;
    this.source = null;
    this.origin = null;
  }
  get isShort() {
    return this.dataLength << this.type.itemShift <= SHORT_BYTES && this.dataLength <= SHORT_BYTES;
  }
  /** @returns {import('../schedule/layouts.js').Layout} */
  get layout() {
    return { shape: this.shape, strides: this.allStrides(), offset: this.offset };
  }
  /**
   * Makes it a view of other data.
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number} offset
   */
  refer(data, offset) {
    this.data = data;
    this.offset = offset;
    this.dataLength = lengthOf(data);
  }
  /**
   * The same view of the elements that its source now has.
   * @param {View} stored
   */
  within(stored) {
    if (stored === this) return this;
    const { type, shape, size, strides, offset } = this;
    const view = new _View(stored.data, type, shape, size, strides, stored.offset + offset, stored.dataLength);
    view.isCopy = this.isCopy;
    return view;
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
    const view = new _View(this.data, this.type, shape, size, strides, offset, this.dataLength);
    view.isCopy = this.isCopy;
    view.source = this.source;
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
  /** @type {(axis: number, start: number, length: number) => View} */
  slice(axis, start, length) {
    const strides = this.allStrides();
    const shape = this.shape.map((own, at) => at === axis ? length : own);
    return this.withLayout(shape, strides, this.offset + start * strides[axis]);
  }
};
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
function assertWritable(call, view) {
  if (view.isReadOnly) {
    throw new TypeError(`${call}: out is read-only, by its flags; pass an array that may be written`);
  }
  if (view.isCopy) {
    throw new TypeError(
      `${call}: out is a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing`
    );
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of out address an element twice; give each element its own place`);
  }
}
function relabelled(call, bare, type, shape, size) {
  const { source, dataLength } = bare;
  if (bare.type.Storage !== type.Storage || bare.type.isHalf && bare.type !== type) return void 0;
  const data = !source && bare.isClamped && asStorage(call, "out", bare.data, type) || bare.data;
  const view = new View(data, type, shape, size, null, 0, dataLength);
  view.source = source;
  return view;
}
function fitOut(call, out, { type, shape, size }) {
  if (out.type === type && sameShape(out.shape, shape)) return out;
  if (!out.isBare) {
    if (out.type !== type) throw new TypeError(`${call}: out is ${out.type.name}; the result is ${type.name}`);
    throw new RangeError(`${call}: out has shape ${formatShape(out.shape)}; the result has ${formatShape(shape)}`);
  }
  const view = relabelled(call, out, type, shape, size);
  if (!view) {
    const found = out.type.isHalf ? "a Float16Array" : describe(new out.Storage(0));
    throw new TypeError(`${call}: out is ${found}; the ${type.name} result needs ${describe(new type.Storage(0))}`);
  }
  if (out.size === size * type.parts) return view;
  throw new RangeError(
    `${call}: out has length ${out.size}; the result, ${formatShape(shape)}, needs ${size * type.parts}`
  );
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
  if (typeof value === "number" && bits <= 32) {
    const least = type.kind === "int" ? -(2 ** (bits - 1)) : 0;
    return value >= least && value < least + 2 ** bits;
  }
  const whole = BigInt(value);
  return whole === (type.kind === "int" ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole));
}
function roundToOdd(value) {
  if (value < 0n) return -roundToOdd(-value);
  const dropped = BigInt(Math.max(0, value.toString(16).length * 4 - 52));
  const kept = value >> dropped;
  return Number(kept << dropped === value ? value : (kept | 1n) << dropped);
}
var heldType = (type) => type.isExact ? type : type.bytes / type.parts === 4 ? TYPES.float32 : TYPES.float64;
function hold({ values, shape, size }, type) {
  if (type.isExact) {
    if (shape.length > 0 && values instanceof type.Storage) return new View(values, type, shape, size);
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const held2 = heldType(type);
  if (shape.length > 0 && values instanceof held2.Storage) return new View(values, held2, shape, size);
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held2, shape, size);
}
function assertFits(call, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  for (const value of plain.values) {
    if (!fits(value, type)) {
      throw new RangeError(`${call}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
    }
    if (typeof value === "number" && !Number.isSafeInteger(value)) {
      throw new RangeError(`${call}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
    }
  }
}
function adapt(call, name, plain, type, remedy) {
  if (type.isExact) assertFits(call, name, plain, type, remedy);
  return hold(plain, type);
}
var tracing = { trace: null };
var notSynchronous = (call) => new TypeError(`${call}: fn is async; ${call} only the arithmetic, and do the awaiting before or after it`);
function assertSynchronous(call, result) {
  if (typeof result?.then !== "function") return result;
  result.then(void 0, () => {
  });
  throw notSynchronous(call);
}
function standingFor(call, fn, wrapper) {
  if (typeof fn !== "function") throw new TypeError(`${call}: fn is ${describe(fn)}; pass a function`);
  if (Object.prototype.toString.call(fn).startsWith("[object Async")) throw notSynchronous(call);
  return Object.defineProperties(wrapper, { name: { value: fn.name }, length: { value: fn.length } });
}
var IS_COPY = /* @__PURE__ */ Symbol("lanewise.isCopy");
var notRowMajor = () => new TypeError(
  "data: the elements of this view are not in row-major order; tensor(view) gives a copy in which they are, and storage is the memory that strides and offset count in"
);
var ViewTensor = class extends BaseTensor {
  /** @param {import('./view.js').View} view */
  constructor(view) {
    super();
    const { data, type, shape, size, offset, dataLength } = view;
    const strides = view.allStrides().slice();
    const { low, high } = size > 0 ? reach(shape, strides) : { low: 0, high: -1 };
    const length = (high - low + 1) * type.parts;
    const start = () => byteOffsetOf(data) + (size > 0 ? (offset + low) * type.bytes : 0);
    const storage = length === dataLength ? data : new view.Storage(bufferOf(data), start(), length);
    if (view.strides === null) this.data = storage;
    this.shape = shape.slice();
    this.dtype = type.name;
    this.size = size;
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
  const stored = known2 && asStorage(call, name, array, known2);
  if (stored) return { data: stored, type: known2 };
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
  const size = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size);
  view.isReadOnly = !!object.flags?.READONLY;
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
  view.isCopy = object[IS_COPY] === true;
  return view;
}
function readView(call, name, value) {
  const own = OWN_STORAGE.get(classNameOf(value));
  const type = own ?? bareType(value);
  const data = own && lengthOf(value) > 0 ? (
    /** @type {any} */
    value
  ) : type && asStorage(call, name, value, type);
  if (type && data) {
    const size = lengthOf(data);
    const view = new View(data, type, [size], size, null, 0, size);
    view.isBare = true;
    return view;
  }
  if (typeof value === "object" && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function readOperand(call, name, value) {
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call, name, value);
    return plain.defaultType === TYPES.bool ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value !== "object" || value === null) {
    throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
  }
  const view = readView(call, name, value);
  if (view.size > MAX_SIZE) checkedSize(call, name, view.shape);
  return view;
}
var VIEW = /* @__PURE__ */ Symbol("lanewise.view");
var TENSOR = /* @__PURE__ */ Symbol("lanewise.tensor");
var NO_DATA = /* @__PURE__ */ new Uint8Array(0);
var NO_CANVAS = /* @__PURE__ */ new Uint8ClampedArray(0);
var computedProperty = (key) => ({
  enumerable: true,
  /** @this {Pending} */
  get() {
    return this.settle(key)[key];
  }
});
var DATA = /* @__PURE__ */ computedProperty("data");
var STORAGE = /* @__PURE__ */ computedProperty("storage");
function pendingView(source, { type, shape, size, isClamped: isClamped2 } = source.form) {
  const view = new View(isClamped2 ? NO_CANVAS : NO_DATA, type, shape, size, null, 0, 0);
  view.source = source;
  return view;
}
var Pending = class extends BaseTensor {
  /**
   * @param {View} view
   * @param {boolean} [isView] Whether it shows its strides.
   */
  constructor(view, isView) {
    super();
    if (!view.strides) Object.defineProperty(this, "data", DATA);
    this.shape = view.shape.slice();
    this.dtype = view.type.name;
    this.size = view.size;
    this[VIEW] = view;
    this[TENSOR] = null;
    if (!isView) return;
    Object.defineProperty(this, "storage", STORAGE);
    const strides = view.allStrides().slice();
    Object.assign(this, { strides, offset: view.size > 0 ? 0 - reach(view.shape, strides).low : 0 });
  }
  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }
  /**
   * The ordinary tensor.
   * @param {View} stored The elements of its source.
   */
  over(stored) {
    const view = this[VIEW];
    return "strides" in this ? tensorOfView(view.within(stored)) : new Tensor(stored.data, view.shape.slice(), view.type.name, view.size);
  }
  /** @param {string} call */
  settle(call) {
    const source = (
      /** @type {Entry} */
      this[VIEW].source
    );
    return this[TENSOR] ?? (this[TENSOR] = this.over(
      /** @type {View} */
      source.trace?.read(call, source)
    ));
  }
};
function tracedView(value) {
  const view = tracing.trace !== null && value instanceof Pending ? value[VIEW] : null;
  return view?.source?.trace === tracing.trace && !view.source.exposed ? view : null;
}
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
var firstByteOf = ({ data, offset, type }) => byteOffsetOf(data) + offset * type.bytes;
var endOf = ({ data, dataLength, type }) => byteOffsetOf(data) + dataLength * type.bytes / type.parts;
function mayOverlap(input, out) {
  if (byteOffsetOf(input.data) >= endOf(out) || byteOffsetOf(out.data) >= endOf(input)) return false;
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
  if (!mayOverlap(input, out)) return false;
  const [read, written] = [footprint(input, Infinity), footprint(out, Infinity)];
  if (read.start >= written.start + written.length || written.start >= read.start + read.length) return false;
  const strides = [input, out].flatMap(
    (view) => broadcastStrides(view.layout, view.shape.length).map((stride) => Math.abs(stride * view.type.bytes))
  ).sort((a, b) => b - a);
  let period = 0;
  return strides.every((stride) => {
    if (stride === 0) return true;
    period = greatestDivisor(period, stride);
    const [a, b] = [footprint(input, stride), footprint(out, stride)];
    const gap = ((b.start - a.start) % period + period) % period;
    return gap < a.length || gap + b.length > period;
  });
}
function isEndangered({ place, twin }, input, out, written) {
  if (typeof input === "number" || !mayOverlap(input, out)) return false;
  const { type, shape, strides, offset } = place;
  if (twin && firstByteOf(input) + offset * type.bytes === firstByteOf(out) + twin.offset * type.bytes) return false;
  const read = new View(input.data, type, shape, sizeOf(shape), strides, input.offset + offset, input.dataLength);
  return read.size > 0 && overlaps(read, written.within(out));
}
function withChains(roots, size) {
  const nodes = listNodes(roots);
  const uses = countUses(nodes, roots);
  const chains = /* @__PURE__ */ new Map();
  const join = (node, inputs) => {
    const { kernel } = node;
    if (!kernel?.links || node.size !== size) return withInputs(node, inputs);
    const joined2 = node.inputs.findIndex(
      (input) => uses.get(input) === 1 && Number(chains.get(input)?.inputs.length) <= MOST_LINKS
    );
    const running = joined2 >= 0 ? joined2 : inputs[0].size === size ? 0 : 1;
    const before = joined2 >= 0 && chains.get(node.inputs[joined2]) || { inputs: [inputs[running]], code: 0, cost: 0 };
    const code = before.code | kernel.links[running] << FIRST_LINK_BIT + LINK_BITS * (before.inputs.length - 1);
    const chain = { inputs: [...before.inputs, inputs[1 - running]], code, cost: before.cost + kernel.cost };
    chains.set(node, chain);
    if (joined2 < 0) return withInputs(node, inputs);
    const cost = Math.min(chain.cost / 2, 0.9);
    return nodeOf(node.type, node.shape, chain.inputs, { kernel: { ...kernelOf("chain", "float32"), code, cost } });
  };
  return roots.map(fold(nodes, join));
}
var MOST_COPIED_STEPS = 4096;
var isElementwise = ({ kernel, along }) => !!kernel && !along;
var asWork = (node) => node.layout ? copied(node) : node;
function loadOfView(node, shape, view, finish = (layout) => layout) {
  const layout = compose(node.layout ?? rowMajor(node.shape), shape, view);
  return layout && loaded(node.layout ? node.inputs[0] : node, finish(layout), node.type);
}
var loadOf = (node, view) => loadOfView(node, node.shape, view) ?? loaded(asWork(node), view);
var Graph = class {
  constructor() {
    this.ids = /* @__PURE__ */ new Map();
    this.nodes = /* @__PURE__ */ new Map();
  }
  /**
   * The node, or an earlier one that is the same.
   * @param {Node} node
   */
  unique(node) {
    const { kernel, along, layout, type, shape, inputs } = node;
    if (!kernel && !layout) return node;
    const ids = inputs.map((input) => this.ids.get(input) ?? this.ids.set(input, this.ids.size).size - 1);
    const key = [kernel?.name, along?.mode, along?.axes, layout?.strides, layout?.offset, type.id, shape, ids].join(
      " "
    );
    if (!this.nodes.has(key)) this.nodes.set(key, node);
    return (
      /** @type {Node} */
      this.nodes.get(key)
    );
  }
  /**
   * @param {Node} root
   * @param {Layout} view It counts in the root's row-major elements.
   * @returns {Node}
   */
  view(root, view) {
    const { shape } = view;
    const size = sizeOf(shape);
    if (size === 0) return constantOf(View.allocate(root.type, shape, 0));
    if (extentOf(shape) === extentOf(root.shape) && view.offset === 0 && isRowMajor(view)) return root;
    const nodes = listNodes([root], (node) => !isElementwise(node));
    let moves = isElementwise(root) && size <= root.size;
    moves && (moves = nodes.length <= Math.min(64 + root.size / 64, MOST_COPIED_STEPS));
    const move = (node, inputs) => {
      if (!moves) return node;
      const own = isElementwise(node) ? withInputs(node, inputs, node === root ? shape : broadcastAll(inputs)) : loadOfView(node, root.shape, view, narrowed);
      moves = !!own;
      return own ? this.unique(own) : node;
    };
    const moved = fold(nodes, move)(root);
    return moves ? moved : this.unique(loadOf(root, view));
  }
  /**
   * @param {Node[]} nodes The formula of a call, as listed.
   * @param {(placeholder: Node) => Node} operandFor
   * @returns {Node} Its root in this graph.
   */
  add(nodes, operandFor) {
    const join = (node, inputs) => {
      const { kernel, layout, parts, routine } = node;
      const [x] = inputs;
      if (node.operand !== void 0) return this.unique(operandFor(node));
      if (layout) return x.source ? node : this.view(x, layout);
      if (parts) return withInputs(node, inputs.map(asWork));
      if (routine) {
        const taken = inputs.map((input, k) => {
          const { shape, size } = node.inputs[k];
          const { takes } = routine;
          if (takes[k] === "stream") return input;
          if (size === 0) return constantOf(View.allocate(input.type, shape, 0));
          const isInOrder = takes[k] === "view" || !input.layout || isRowMajor(input.layout);
          return loadOf(isInOrder ? input : copied(input), rowMajor(shape));
        });
        return withInputs(node, taken);
      }
      if (x?.type === TYPES.bool && x.kernel && kernel === kernelOf("uint8_to", "bool")) return x;
      return node.source ? node : this.unique(withInputs(node, inputs));
    };
    return fold(nodes, join)(nodes[nodes.length - 1]);
  }
};
var LEAST_SIZE = 256;
function itemsOf(load) {
  const { shape, strides, offset, buffer } = (
    /** @type {import('./passes.js').Place} */
    load.place
  );
  const sides = shape.map((length, axis) => ({ length, stride: strides[axis] })).reverse();
  return listOffsets(sides, "stride", offset).map((at) => ({ buffer, offset: at }));
}
function recipeFor({ kernel, inputs, size }) {
  const kind = kernel?.table;
  if (!kind || size < LEAST_SIZE) return void 0;
  const values = kind.input === void 0 ? void 0 : inputs[kind.input];
  if (values && !(values.place && values.size <= Number(kind.mostValues))) return void 0;
  const count = values?.size ?? 1;
  const items = values ? itemsOf(values) : [];
  return { key: kernel.name, items, saving: size / count / kind.breakEven, bytes: count * kind.bytes, kind };
}
function withTables(roots, room) {
  const nodes = listNodes(roots);
  for (const { table } of nodes) room -= table?.bytes ?? 0;
  const attach = (node, inputs) => {
    const table = recipeFor(node);
    if (!table || table.bytes > room) return withInputs(node, inputs);
    room -= table.bytes;
    return nodeOf(node.type, node.shape, inputs, { kernel: node.kernel, table });
  };
  return roots.map(fold(nodes, attach));
}
var MOST_CHANNELS2 = 16;
var MOST_ENTRY_BYTES = 8;
var LEAST_COST = [0, 0.5, 0.75];
var LEAST_NS = 8e3;
var BUILD_NS = 1e5;
function summarize(node, inputs) {
  const { kernel, along, shape, size, type } = node;
  const fitsDouble = type.parts === 1 && !(type.isExact && type.bytes === 8);
  if (!kernel && size <= MOST_CHANNELS2) return fitsDouble ? { source: null, channels: shape, cost: 0 } : void 0;
  if (!kernel) return type.bytes <= 2 ? { source: node, channels: [], cost: 0 } : void 0;
  if (along) return void 0;
  const whole = { source: null, channels: [], cost: kernel.cost };
  for (const input of inputs) {
    if (!input || input.source && whole.source && input.source !== whole.source) return void 0;
    whole.source ?? (whole.source = input.source);
    whole.channels = broadcast("", whole.channels, input.channels);
    if (input.source) whole.cost = Math.min(whole.cost + input.cost, 1e3);
  }
  return sizeOf(whole.channels) <= MOST_CHANNELS2 ? whole : void 0;
}
function filled(type, shape, itemAt) {
  const view = View.allocate(type, shape, sizeOf(shape));
  for (let i = 0; i < view.size; i++) view.data[i] = itemAt(i);
  return view;
}
function recipeOf(root, source, saving, bytes) {
  const nodes = listNodes([root]);
  const indices = new Map(nodes.map((node, index) => [node, index]));
  const describe2 = (node) => [node.kernel?.name ?? (node === source || node.shape), node.type.name, node.inputs.map((x) => indices.get(x))].join(
    " "
  );
  const items = nodes.flatMap((node) => node.kernel || node === source ? [] : itemsOf(node));
  const formula = (values) => {
    let taken = 0;
    const tabulated = (node, inputs) => {
      if (node.kernel) return withInputs(node, inputs, broadcastAll(inputs));
      if (node === source) return constantOf(filled(node.type, [256 ** node.type.bytes], (i) => i));
      return constantOf(filled(node.type, [...node.shape, 1], () => values[taken++]));
    };
    return fold(nodes, tabulated)(root);
  };
  return { key: nodes.map(describe2).join(";"), items, saving, bytes, formula };
}
function indexOf(source, channels, loadOf2) {
  if (sizeOf(channels) === 1) return source;
  const [narrow, wide] = [1, 2].map((factor) => typeOfSize("uint", factor * source.type.bytes));
  const starts = loadOf2(filled(wide, channels, (i) => i * 256 ** narrow.bytes));
  const inputs = [mapped(kernelOf(`${narrow.name}_to`, wide.name), wide, source), starts];
  return nodeOf(wide, broadcastAll(inputs), inputs, { kernel: kernelOf("add", wide.name) });
}
function withLookUps(roots, room, loadOf2) {
  const nodes = listNodes(roots);
  const summaryOf = fold(nodes, summarize);
  const lookUps = /* @__PURE__ */ new Map();
  const needed = new Set(roots);
  for (const node of nodes.slice().reverse()) {
    if (!needed.has(node)) continue;
    const { type, shape, size } = node;
    const { source, channels = [], cost = 0 } = summaryOf(node) ?? {};
    const entries2 = source ? 256 ** source.type.bytes * sizeOf(channels) : 0;
    const pays = source && cost >= LEAST_COST[source.type.bytes] && source.size * cost > LEAST_NS;
    if (!pays || type.bytes > MOST_ENTRY_BYTES || entries2 * type.bytes > room) {
      for (const input of node.inputs) needed.add(input);
      continue;
    }
    const saved = Math.min(size, source.size * MOST_CHANNELS2) * (cost - LEAST_COST[1] / 2);
    const table = recipeOf(node, source, saved / (entries2 * (cost + 1) + BUILD_NS), entries2 * type.bytes);
    const index = indexOf(source, channels, loadOf2);
    const kernel = kernelOf(`look_up_${index.type.bytes * 8}`, type.bytes * 8);
    lookUps.set(node, nodeOf(type, shape, [index], { kernel, table }));
    room -= table.bytes;
  }
  const replace = (node, inputs) => lookUps.get(node) ?? (node.kernel ? withInputs(node, inputs) : node);
  return lookUps.size > 0 ? roots.map(fold(nodes, replace)) : void 0;
}
var MOST_STATES = 4;
var MOST_ROOTS = 64;
var SMALL_BYTES = 1 << 22;
var PASS_NS = 500;
var FIRST = 2 ** 30;
var domainOver = (shape, axes, columns) => ({
  key: `${extentOf(shape)} ${columns ?? `along ${axes}`}`,
  shape,
  axes,
  columns
});
var domainAlong = ({ along, kernel, shape }) => along && domainOver(along.shape, along.axes, kernel?.reduces ? extentOf(shape) : void 0);
var Division = class {
  /**
   * @param {Node[]} nodes As listed.
   * @param {{ node: Node, target: Place | undefined }[]} results
   * @param {Set<string>} longDomains The keys of those whose columns no block can hold.
   * @param {Set<Node>} endangered Loads that a target could overwrite.
   */
  constructor(nodes, results, longDomains, endangered) {
    this.longDomains = longDomains;
    this.drafts = [];
    this.open = /* @__PURE__ */ new Map();
    this.temporaries = [];
    this.homes = /* @__PURE__ */ new Map();
    this.demandOf = fold(
      nodes,
      () => (
        /** @type {Demand} */
        { users: /* @__PURE__ */ new Map(), targets: [], isRead: false, level: 0 }
      )
    );
    this.hintOf = fold(
      nodes,
      (node, hints) => node.kernel ? domainAlong(node) ?? hints.find((hint) => hint && this.canGive(hint, node)) : void 0
    );
    this.costOf = fold(
      nodes,
      ({ kernel, along }, costs) => along ? NaN : kernel ? Math.min(
        costs.reduce((sum2, cost) => sum2 + cost, kernel.cost),
        1e3
      ) : 0
    );
    for (const { node, target } of results) if (target) this.demandOf(node).targets.push(target);
    for (const node of nodes.slice().reverse()) {
      const demand = this.demandOf(node);
      if (node.source) this.placeSource(node, node.source);
      else if (node.parts || node.routine) this.storeWhole(node, demand);
      else if (endangered.has(node)) this.store(node, { ...demand, level: FIRST });
      else if (this.mustStore(node, demand)) this.store(node, demand);
      else for (const [draft, isTerm] of demand.users) this.include(draft, node, isTerm);
    }
  }
  /**
   * Whether a pass over the domain can have the node as an output.
   * @param {Domain} domain
   * @param {Node} node
   */
  canGive({ key, shape, columns }, node) {
    const extent = extentOf(node.shape);
    return extent === columns || extent === extentOf(shape) && !this.longDomains.has(key);
  }
  /**
   * Whether a pass can compute the node, and had better.
   * @param {Draft} draft
   * @param {Node} node
   * @param {boolean} isTerm
   */
  suits({ domain, alongSteps }, node, isTerm) {
    const own = domainAlong(node);
    if (own) {
      const isLong2 = this.longDomains.has(own.key);
      const sharesState = own.columns !== void 0 && !isLong2;
      return own.key === domain.key && !(isLong2 && isTerm) && (sharesState || alongSteps < MOST_STATES);
    }
    const repeats = sizeOf(domain.shape) - node.size;
    return !(node.size > 1 && node.size * node.type.bytes <= SMALL_BYTES && repeats * this.costOf(node) > PASS_NS);
  }
  /**
   * @param {Node} node
   * @param {Demand} demand
   */
  mustStore(node, { users, targets, isRead }) {
    if (node.layout) return false;
    const isOverworked = users.size > (node.size * node.type.bytes <= SMALL_BYTES ? 2 : 6);
    return isOverworked || isRead || targets.length > 0 || [...users].some(([user, isTerm]) => !this.suits(user, node, isTerm));
  }
  /**
   * Has a pass compute or load the node.
   * @param {Draft} draft
   * @param {Node} node
   * @param {boolean} isTerm
   */
  include(draft, node, isTerm) {
    const { along, kernel, layout, inputs, size } = node;
    if (along && (++draft.alongSteps > MOST_STATES || isTerm) && kernel?.reduces) draft.needsWholeColumns = true;
    const { input: tabled, breakEven = 0, mostValues = 0 } = kernel?.table ?? {};
    inputs.forEach((input, k) => {
      const demand = this.demandOf(input);
      if (!layout) demand.users.set(draft, isTerm || !!along || !!demand.users.get(draft));
      if (!layout && !(k === tabled && !input.layout && size >= breakEven && input.size <= mostValues)) return;
      demand.isRead = true;
      demand.level = Math.max(demand.level, draft.level + 1);
    });
  }
  /** @type {(level: number, domain: Domain) => Draft} */
  newDraft(level, domain) {
    const draft = { level, domain, roots: [], targets: [], loads: /* @__PURE__ */ new Set(), alongSteps: 0, needsWholeColumns: false };
    this.drafts.push(draft);
    return draft;
  }
  /** @type {(level: number, node: Node) => Draft} A pass that can have the node as one more output. */
  draftFor(level, node) {
    const domain = this.hintOf(node) ?? domainOver(node.shape);
    const key = `${level} ${domain.key}`;
    const draft = this.open.get(key);
    if (draft && draft.roots.length < MOST_ROOTS && this.suits(draft, node, false)) return draft;
    return (
      /** @type {Draft} */
      this.open.set(key, this.newDraft(level, domain)).get(key)
    );
  }
  /**
   * @param {Draft} draft
   * @param {Node} node
   * @param {Place[]} targets
   */
  addRoots(draft, node, targets) {
    const { columns } = draft.domain;
    if (columns !== void 0 && columns !== extentOf(node.shape)) draft.needsWholeColumns = true;
    for (const target of targets) {
      draft.roots.push(node);
      draft.targets.push(target);
    }
  }
  /** @type {(node: Node, constant?: View) => Place} */
  temporaryFor({ type, shape, size }, constant2) {
    return { ...rowMajor(shape), type, buffer: -this.temporaries.push({ type, size, constant: constant2 }), isInArena: false };
  }
  /** @type {(node: Node, source: NonNullable<Node['source']>) => void} */
  placeSource(node, { buffer, isInArena: isInArena2 }) {
    const isGiven = typeof buffer === "number";
    this.homes.set(
      node,
      isGiven ? { ...rowMajor([]), type: node.type, buffer, isInArena: isInArena2 } : this.temporaryFor(node, buffer)
    );
  }
  /**
   * The pass that needs a node first stores it for the others, if it can.
   * @param {Node} node
   * @param {Demand} demand
   */
  store(node, { users, targets, isRead, level }) {
    const [first, second] = [...users.keys()].sort((a, b) => b.level - a.level);
    const isFirstFit = first?.level >= Math.max(level, (second?.level ?? -1) + 1) && !first.routine && this.canGive(first.domain, node) && this.suits(first, node, !!users.get(first));
    const own = isFirstFit ? first : this.draftFor(Math.max(level, (first?.level ?? -1) + 1), node);
    for (const user of users.keys()) if (user !== own) isRead = !!user.loads.add(node);
    const home = targets.find(isRowMajor) ?? (isRead || targets.length === 0 ? this.temporaryFor(node) : targets[0]);
    this.homes.set(node, home);
    this.addRoots(own, node, targets.includes(home) ? targets : [...targets, home]);
    this.include(own, node, !!users.get(own));
  }
  /**
   * For what fills one place by itself: an assembly, or a routine.
   * @param {Node} node
   * @param {Demand} demand
   */
  storeWhole(node, { users, targets, isRead, level }) {
    const { inputs, parts, routine } = node;
    const takesStrides = parts && !isRead && users.size === 0;
    const isDirect = targets.length === 1 && (takesStrides || isRowMajor(targets[0]));
    const isOpen = !isRead && users.size + targets.length === 0;
    const home = isDirect ? targets[0] : this.temporaryFor(node);
    this.homes.set(node, home);
    const readers = [...users.keys()];
    if (!isDirect && targets.length > 0) {
      readers.push(this.draftFor(level, node));
      this.addRoots(readers[readers.length - 1], node, targets);
    }
    for (const reader of readers) {
      reader.loads.add(node);
      level = Math.max(level, reader.level + 1);
    }
    parts?.forEach((part, k) => {
      const demand = this.demandOf(inputs[k]);
      demand.targets.push({ ...home, ...compose(home, node.shape, part) });
      demand.level = Math.max(demand.level, level);
    });
    if (!routine) return;
    const streams = inputs.filter((_, k) => routine.takes[k] === "stream");
    const shape = streams[0]?.shape ?? [0];
    const draft = this.newDraft(
      level,
      domainOver(
        shape,
        shape.map(() => true)
      )
    );
    Object.assign(draft, { routine: node, roots: streams, targets: isOpen ? [] : [home] });
    this.include(draft, node, false);
  }
};
function planWay({ domain, targets, routine, needsWholeColumns }, given) {
  const { shape, axes, columns } = domain;
  const size = sizeOf(shape);
  const roots = withTables(withChains(given, size), TABLE_BYTES);
  const nodes = listNodes(roots);
  const places = [...routine ? [] : targets, ...nodes.flatMap(({ place }) => place ?? [])];
  const alongNodes = nodes.filter(({ along }) => along);
  const reduces = columns !== void 0;
  const isOrdered = !reduces || alongNodes.some(({ along }) => along?.isOrdered);
  const widest = alongNodes.reduce((most, { inputs }) => Math.max(most, inputs[0].type.bytes), 4);
  const plan = (hasOneColumn) => {
    const conditions = { size, reducedAxes: reduces ? axes : void 0, hasOneColumn, sharesState: needsWholeColumns };
    const program = compileProgram(
      nodes,
      roots,
      routine ? void 0 : targets.map((target) => target.shape),
      conditions
    );
    const mostColumns = hasOneColumn ? 1 : MOST_COLUMNS * 4 / widest;
    const along = axes && { axes, isOrdered, reduces, mostColumns, needsWholeColumns };
    return planJob(program, shape, places, along, FRAME_BYTES, routine?.routine?.scratchBytes ?? 0);
  };
  const job = plan(false);
  const tables = nodes.flatMap(({ table }) => table ?? []);
  return { job: needsWholeColumns && job.columns === 1 ? plan(true) : job, places, tables };
}
function planPass(division, draft, mayLookUp) {
  const { routine, targets, domain, needsWholeColumns } = draft;
  const homeOf = (node) => (
    /** @type {Place} */
    division.homes.get(node)
  );
  const loads = [];
  const placeOf = (node) => {
    const { layout, inputs, type } = node;
    if (!layout || draft.loads.has(node)) return homeOf(node);
    const home = homeOf(inputs[0]);
    const place = { ...home, ...layout, offset: home.offset + layout.offset, type };
    if (home.buffer >= 0) loads.push([node, place]);
    return place;
  };
  const isLeaf = (node) => node.layout || draft.loads.has(node);
  const leafAt = ({ type, shape }, place) => nodeOf(type, shape, [], { place });
  const detach = (node, inputs) => isLeaf(node) ? leafAt(node, placeOf(node)) : node.kernel?.isCopy ? inputs[0] : withInputs(node, inputs);
  const roots = draft.roots.map(fold(listNodes(draft.roots, isLeaf), detach));
  const stored = routine?.inputs.filter((_, k) => routine.routine?.takes[k] !== "stream").map(placeOf) ?? [];
  const ways = sizeOf(domain.shape) > 0 ? [planWay(draft, roots)] : [];
  const lookedUp = mayLookUp && withLookUps(roots, TABLE_BYTES, (view) => {
    const node = constantOf(view);
    return leafAt(node, division.temporaryFor(node, view));
  });
  const quicker = lookedUp && ways.length > 0 && planWay(draft, lookedUp);
  if (quicker && !(needsWholeColumns && quicker.job.isAccumulating)) ways.unshift(quicker);
  const [largest] = [...targets, ...stored, ...ways[0]?.places ?? []].filter(({ isInArena: isInArena2 }) => isInArena2).sort((a, b) => sizeOf(b.shape) - sizeOf(a.shape));
  return {
    ways,
    routine: routine?.routine,
    stored,
    targets,
    arena: largest?.buffer ?? -1,
    creates: [],
    frees: [],
    loads
  };
}
function listRisks(passes, out, nodes) {
  const first = passes.findIndex(({ targets }) => targets.some(({ buffer }) => buffer === out));
  if (first < 0) return [];
  const later = passes.slice(first);
  const [target, ...others] = later.flatMap(({ targets }) => targets.filter(({ buffer }) => buffer === out));
  const isAtOnce = later.length === 1 && others.length === 0 && !later[0].routine;
  if (isAtOnce && !target.isInArena && later[0].ways.every(({ job }) => job.blocks === 1)) return [];
  const rank = target.shape.length;
  const isTwin = (place) => place.type.bytes === target.type.bytes && sizeOf(place.shape) === sizeOf(target.shape) && sameShape(broadcastStrides(place, rank), broadcastStrides(target, rank));
  const indices = new Map(nodes.map((node, index) => [node, index]));
  return later.flatMap(
    ({ loads }) => loads.filter(([node]) => node.inputs[0].source).map(([node, place]) => ({
      load: Number(indices.get(node)),
      place,
      twin: isAtOnce && isTwin(place) ? target : void 0
    }))
  );
}
function schedule(given, { out = NaN, endangered = [], mayLookUp = true }) {
  const results = given.map(({ node, target }) => ({ node: asWork(node), target }));
  const nodes = listNodes(results.map(({ node }) => node));
  const writesOut = ({ targets }) => Number(targets.some(({ buffer }) => buffer === out));
  const longDomains = /* @__PURE__ */ new Set();
  for (; ; ) {
    const known2 = longDomains.size;
    const division = new Division(nodes, results, longDomains, new Set(endangered.map((load) => nodes[load])));
    const drafts = division.drafts.sort((a, b) => b.level - a.level || writesOut(a) - writesOut(b));
    const passes = drafts.map((draft) => planPass(division, draft, mayLookUp));
    drafts.forEach(({ needsWholeColumns, domain }, k) => {
      if (needsWholeColumns && passes[k].ways.some(({ job }) => job.isAccumulating)) longDomains.add(domain.key);
    });
    if (longDomains.size > known2) continue;
    const risks = listRisks(passes, out, nodes);
    const lastUsers = /* @__PURE__ */ new Map();
    for (const pass of passes) {
      pass.loads = [];
      for (const { buffer } of [...pass.targets, ...pass.stored, ...pass.ways.flatMap(({ places }) => places)]) {
        if (buffer >= 0) continue;
        if (!lastUsers.has(buffer)) pass.creates.push(~buffer);
        lastUsers.set(buffer, pass);
      }
    }
    for (const [buffer, pass] of lastUsers) pass.frees.push(~buffer);
    return { passes, temporaries: division.temporaries, risks };
  }
}
var MOST_ENTRIES = 24;
var entries = [];
function matches(entry, key, values, count) {
  if (entry.key !== key || entry.values.length !== count) return false;
  for (let i = 0; i < count; i++) if (!Object.is(entry.values[i], values[i])) return false;
  return true;
}
function requestTable(recipe, values, build2) {
  const { key, items, saving } = recipe;
  let at = 0;
  while (at < entries.length && !matches(entries[at], key, values, items.length)) at++;
  const entry = entries[at] ?? { key, values: values.slice(0, items.length), spent: 0, table: null };
  for (at = Math.min(at, MOST_ENTRIES - 1); at > 0; at--) entries[at] = entries[at - 1];
  entries[0] = entry;
  if (entry.table) return entry.table;
  entry.spent += saving;
  return entry.spent < 1 ? null : entry.table = build2(recipe, entry.values);
}
var MOST_KEPT_BYTES = 1 << 17;
var DIRECT_SAVING = 1.05;
var NO_DATA2 = /* @__PURE__ */ new Uint8Array(0);
var NO_TABLES = [];
var itemValues = /* @__PURE__ */ new Float64Array(8);
var runOnThreads = null;
function setThreadedRunner(runner) {
  runOnThreads = runner;
}
function buildTable({ kind, formula }, values) {
  if (formula) {
    const node = formula(values);
    const { type, shape, size } = node;
    const table = View.allocate(type, shape, size);
    const target = { ...rowMajor(shape), type, buffer: 0, isInArena: false };
    new Binding(schedule([{ node, target }], { mayLookUp: false }), [table]).run();
    return new Uint8Array(table.data.buffer);
  }
  const { fill, value } = (
    /** @type {NonNullable<typeof kind>} */
    kind
  );
  const { kernels, frameStart, words } = mainEngine();
  let end = frameStart;
  for (const own of value === void 0 ? values : [value]) end += kernels[fill](end, own);
  return (
    /** @type {Uint8Array} */
    words[1].slice(frameStart, end)
  );
}
var Binding = class {
  /**
   * @param {import('../schedule/schedule.js').Schedule} plan
   * @param {(View | number)[]} given Only the data and offset of a view count, and they may change between runs.
   */
  constructor(plan, given) {
    this.schedule = plan;
    this.given = given;
    this.own = [];
    this.tables = NO_TABLES;
    this.directSteps = 0;
    this.routineViews = null;
  }
  /** @param {number} index */
  bufferAt(index) {
    return index >= 0 ? this.given[index] : (
      /** @type {View} */
      this.own[~index]
    );
  }
  /** @param {Recipe} recipe */
  tableFor(recipe) {
    const { items, kind } = recipe;
    if (items.length > itemValues.length) itemValues = new Float64Array(items.length);
    let hasPlainValues = true;
    for (let i = 0; i < items.length; i++) {
      const buffer = this.bufferAt(items[i].buffer);
      itemValues[i] = typeof buffer === "number" ? buffer : Number(buffer.data[buffer.offset + items[i].offset]);
      if (!itemValues[i]) hasPlainValues = false;
    }
    if (kind?.isDirect && mainEngine().kernels[kind.isDirect](itemValues[0])) this.directSteps++;
    else if (!kind || hasPlainValues) return requestTable(recipe, itemValues, buildTable);
    return null;
  }
  /** @param {Way} way Whether it has the tables that it cannot do without. */
  findTables({ tables: recipes }) {
    this.directSteps = 0;
    if (this.tables === NO_TABLES && recipes.length > 0) this.tables = [];
    let isReady2 = true;
    for (let k = 0; k < recipes.length; k++) {
      this.tables[k] = this.tableFor(recipes[k]);
      if (recipes[k].formula && !this.tables[k]) isReady2 = false;
    }
    return isReady2;
  }
  /**
   * @param {Pass} pass
   * @param {Way} way
   */
  executorFor({ arena }, { job, places, tables }) {
    let engine2 = arena < 0 ? mainEngine() : arenaEngines.get(bufferOf(
      /** @type {View} */
      this.given[arena].data
    )) ?? mainEngine();
    if (job.frameBytes > engine2.frameBytes) engine2 = new Engine(engine2.module, { frameBytes: job.frameBytes });
    const executor = engine2.executorFor(job);
    for (let k = 0; k < places.length; k++) {
      const buffer = this.bufferAt(places[k].buffer);
      if (typeof buffer === "number") executor.ports[k].bind(buffer, 0);
      else executor.ports[k].bind(buffer.data, buffer.offset + places[k].offset);
    }
    executor.begin(engine2.placeTables(this.tables, tables.length));
    return executor;
  }
  /**
   * @param {number} index Of the pass.
   * @param {Executor | null} stream
   */
  runRoutine(index, stream) {
    var _a;
    const { routine, stored, targets } = this.schedule.passes[index];
    const views = (_a = this.routineViews ?? (this.routineViews = []))[index] ?? (_a[index] = [...stored, ...targets].map(
      ({ type, shape, strides }) => new View(NO_DATA2, type, shape, sizeOf(shape)).withLayout(shape, strides, 0)
    ));
    for (let k = 0; k < views.length; k++) {
      const { buffer, offset, type } = k < stored.length ? stored[k] : targets[0];
      const given = this.bufferAt(buffer);
      const view = typeof given === "number" ? new View(new type.Storage(1).fill(
        /** @type {never} */
        given
      ), type, [], 1) : given;
      views[k].refer(view.data, view.offset + offset);
    }
    const results = routine?.run(stream, views, views[stored.length]);
    for (let k = 0; k < views.length; k++) views[k].refer(NO_DATA2, 0);
    return results;
  }
  /** @param {number} index */
  runPass(index) {
    const pass = this.schedule.passes[index];
    const { ways, routine } = pass;
    if (ways.length === 0) return routine && this.runRoutine(index, null);
    let chosen = 0;
    while (!this.findTables(ways[chosen])) chosen++;
    const { job, tables } = ways[chosen];
    const executor = this.executorFor(pass, ways[chosen]);
    try {
      if (routine) return this.runRoutine(index, executor);
      const isShared2 = job.blocks > 2 && runOnThreads?.(
        executor,
        this.tables.slice(0, tables.length),
        job.program.cost - this.directSteps * DIRECT_SAVING
      );
      if (!isShared2) executor.runAll();
    } finally {
      for (let k = 0; k < executor.ports.length; k++) executor.ports[k].release();
    }
  }
  /** @returns {unknown} The results of a routine that has no target. */
  run() {
    var _a;
    const { own } = this;
    const { passes, temporaries } = this.schedule;
    let results;
    for (let index = 0; index < passes.length; index++) {
      const { creates, frees } = passes[index];
      for (let k = 0; k < creates.length; k++) {
        const { type, size, constant: constant2 } = temporaries[creates[k]];
        own[_a = creates[k]] ?? (own[_a] = constant2 ?? View.allocate(type, [size], size));
      }
      results = this.runPass(index) ?? results;
      for (let k = 0; k < frees.length; k++) {
        const { type, size } = temporaries[frees[k]];
        if (size * type.bytes > MOST_KEPT_BYTES) own[frees[k]] = void 0;
      }
    }
    return results;
  }
};
var MOST_CANDIDATES = 32;
var LARGE = 8192;
var MOST_COMPARED_ITEMS = 16;
var PASS_WEIGHT = 48;
var NO_OPERANDS = [];
var lastMark = 0;
var Entry = class {
  /**
   * @param {import('../ops/form.js').Form} form
   * @param {Operand[]} operands
   */
  constructor(form, operands) {
    this.form = form;
    this.operands = operands;
    this.stored = null;
    this.trace = null;
    this.epoch = 0;
    this.place = -1;
    this.runs = 0;
    this.exposed = null;
    this.mark = 0;
    this.index = 0;
  }
  /** @param {View} view */
  keep(view) {
    this.stored = view;
    this.operands = NO_OPERANDS;
  }
  allocate() {
    const { type, shape, size, isClamped: isClamped2 } = this.form;
    return isClamped2 ? new View(new Uint8ClampedArray(size), type, shape, size) : View.allocate(type, shape, size);
  }
};
var producerOf = (operand) => typeof operand === "object" && !operand.source?.stored ? operand.source : null;
var bufferUnder = (view) => view.source?.stored ?? view;
function listEntries(roots) {
  if (roots.length === 1 && !roots[0].operands.some(producerOf)) return roots;
  const entered = ++lastMark;
  const listed = ++lastMark;
  const entries2 = [];
  for (const waiting = roots.slice(); waiting.length > 0; ) {
    const entry = waiting[waiting.length - 1];
    if (entry.mark >= entered) {
      if (entry.mark === entered) entry.index = entries2.push(entry) - 1;
      entry.mark = listed;
      waiting.pop();
      continue;
    }
    entry.mark = entered;
    for (let k = 0; k < entry.operands.length; k++) {
      const producer = producerOf(entry.operands[k]);
      if (producer && producer.mark !== listed) waiting.push(producer);
    }
  }
  return entries2;
}
function isSameBuffer(a, b, isLarge) {
  if (typeof a === "number" || typeof b === "number") return isLarge && Object.is(a, b);
  if (a.offset !== b.offset || a.dataLength !== b.dataLength || a.type !== b.type) return false;
  if (a.data === b.data) return true;
  const areCopies = isLarge && a.origin !== null && b.origin !== null && a.dataLength <= MOST_COMPARED_ITEMS;
  return areCopies && [...a.data].every((item, i) => Object.is(item, b.data[i]));
}
function spell(branch, reference, { strides, source, offset }, buffer) {
  const hasOffset = source !== null && offset !== 0;
  branch = branch.next(8 * reference + (buffer && isInArena(buffer) ? 4 : 0) + (strides ? 2 : 0) + (hasOffset ? 1 : 0));
  if (strides) branch = branch.nextAll(strides);
  return hasOffset ? branch.next(offset) : branch;
}
var layoutOf = (view) => ({ ...view.layout, offset: view.source ? view.offset : 0 });
var Tape = class {
  /**
   * @param {Entry[]} entries As listed.
   * @param {Entry[]} roots
   * @param {View[]} targets One for each root, unless its results' shapes depend on values.
   * @param {boolean} hasOut Whether the last is an `out`, which may overlap the operands.
   */
  constructor(entries2, roots, targets, hasOut) {
    this.entries = entries2;
    this.roots = roots;
    this.targets = targets;
    this.hasOut = hasOut;
    this.buffers = [];
    this.references = [];
    this.binding = null;
    let branch = entries2[0].form.tapes;
    for (let index = 0; index < entries2.length; index++) {
      const { form, operands } = entries2[index];
      if (index > 0) branch = branch.next(form);
      for (let k = 0; k < operands.length; k++) branch = this.addOperand(branch, operands[k], form.work >= LARGE);
    }
    for (let k = 0; k < roots.length; k++) {
      const index = entries2.length > 1 ? roots[k].index : 0;
      const target = targets[k];
      const isOut = hasOut && k === roots.length - 1;
      if (target) this.buffers.push(bufferUnder(target));
      branch = isOut ? spell(branch, 2 * index + 1, target, bufferUnder(target)) : branch.next(16 * index);
    }
    this.branch = branch;
  }
  /** @type {(branch: Branch, operand: Operand, isLarge: boolean) => Branch} */
  addOperand(branch, operand, isLarge) {
    const { buffers, references } = this;
    const producer = producerOf(operand);
    if (producer || operand === void 0) references.push(producer ? ~producer.index : 0);
    if (operand === void 0) return branch;
    if (producer) return spell(
      branch,
      ~producer.index,
      /** @type {View} */
      operand,
      null
    );
    const buffer = typeof operand === "number" ? operand : bufferUnder(operand);
    const earliest = Math.max(0, buffers.length - MOST_CANDIDATES);
    let index = buffers.length - 1;
    while (index >= earliest && !isSameBuffer(buffers[index], buffer, isLarge)) index--;
    if (index < earliest) index = buffers.push(buffer) - 1;
    references.push(index);
    return typeof operand === "number" ? branch.next(8 * index) : spell(
      branch,
      index,
      operand,
      /** @type {View} */
      buffer
    );
  }
  /** @param {number[]} [endangered] */
  plan(endangered) {
    const { entries: entries2, roots, targets, buffers, references } = this;
    const graph = new Graph();
    const locate = (index) => {
      const view = buffers[index];
      return { buffer: index, isInArena: typeof view !== "number" && isInArena(view) };
    };
    const sources = [];
    const nodes = [];
    let first = 0;
    for (const { form, operands } of entries2) {
      const operandFor = ({ operand: k = 0, type, shape }) => {
        const [operand, reference] = [operands[k], references[first + k]];
        const layout = typeof operand === "object" ? layoutOf(operand) : rowMajor(shape);
        if (reference < 0) return graph.view(nodes[~reference], layout);
        return loaded(sources[reference] ?? (sources[reference] = nodeOf(type, [], [], { source: locate(reference) })), layout, type);
      };
      nodes.push(graph.add(form.nodes, operandFor));
      first += operands.length;
    }
    const indices = new Map(entries2.map((entry, index) => [entry, index]));
    const results = roots.map((root, k) => {
      const node = nodes[Number(indices.get(root))];
      const view = targets[k];
      const layout = view && compose(layoutOf(view), view.shape, rowMajor(node.shape));
      return { node, target: layout && { ...layout, type: view.type, ...locate(buffers.length - targets.length + k) } };
    });
    const plan = schedule(results, { out: this.hasOut ? buffers.length - 1 : NaN, endangered });
    for (const { ways } of plan.passes)
      this.branch.cache.weight += ways.reduce((sum2, { job }) => sum2 + PASS_WEIGHT + job.program.slots.length, 0);
    return plan;
  }
  /** @returns {import('../schedule/schedule.js').Schedule} For operands that `out` does not overlap. */
  get schedule() {
    var _a;
    return (_a = this.branch).value ?? (_a.value = this.plan());
  }
  /** The schedule for the buffers as they now lie. It copies first whatever `out` could overwrite too soon. */
  safeSchedule() {
    const { buffers, targets } = this;
    let { branch, schedule: plan } = this;
    let endangered;
    for (let k = 0; k < plan.risks.length; k++) {
      const risk = plan.risks[k];
      const out = (
        /** @type {View} */
        buffers[buffers.length - 1]
      );
      if (!isEndangered(risk, buffers[risk.place.buffer], out, targets[targets.length - 1])) continue;
      branch = branch.next(null).next(risk.load);
      (endangered ?? (endangered = [])).push(risk.load);
      plan = branch.value ?? (branch.value = this.plan(endangered));
      k = -1;
    }
    return plan;
  }
  /** @param {string} call */
  run(call) {
    const { buffers } = this;
    for (let k = 0; k < buffers.length; k++) {
      const view = buffers[k];
      if (typeof view !== "number") assertIntact(call, view);
    }
    const plan = this.safeSchedule();
    if (this.binding?.schedule !== plan) this.binding = new Binding(plan, buffers);
    return this.binding.run();
  }
};
function assertIntact(call, view) {
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
}
function computeAlone(call, entry, out) {
  const roots = [entry];
  if (entry.form.isOpen) return new Tape(roots, roots, [], false).run(call);
  const target = out ?? entry.allocate();
  if (target.size > 0) new Tape(roots, roots, [target], !!out).run(call);
  return target;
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
function converted(x, type, toNearest = false) {
  const node = x.type.kind === "bool" && !x.kernel ? mapped(kernelOf("uint8_to", "bool"), x.type, x) : x;
  if (x.type === type) return node;
  const steps = route(x.type, type, toNearest);
  if (steps.length === 0) return copied(node, type);
  return steps.reduce((last, next, k) => mapped(next.kernel, k + 1 < steps.length ? next.type : type, last), node);
}
function clamped(x) {
  const { float32, uint8 } = TYPES;
  return x.type === uint8 ? x : converted(x.type.isExact ? converted(x, float32) : x, uint8, true);
}
var NEGATIVE_ZERO = /* @__PURE__ */ Symbol();
var LIST = /* @__PURE__ */ Symbol();
var Branch = class _Branch {
  /** @param {Cache} cache */
  constructor(cache2) {
    this.cache = cache2;
    this.key = LIST;
    this.child = null;
    this.others = null;
    this.value = null;
  }
  /** @type {(key: unknown) => Branch} */
  next(key) {
    return (this.key === key ? this.child : this.others?.get(key)) ?? this.grow(key);
  }
  /** @param {unknown} key */
  grow(key) {
    const child = new _Branch(this.cache);
    this.cache.weight++;
    if (this.child || Number.isNaN(key)) (this.others ?? (this.others = /* @__PURE__ */ new Map())).set(key, child);
    else [this.key, this.child] = [key, child];
    return child;
  }
  /** @param {readonly number[]} keys As many as the keys so far imply. */
  nextAll(keys) {
    let branch = (
      /** @type {Branch} */
      this
    );
    for (let i = 0; i < keys.length; i++) branch = branch.next(keys[i]);
    return branch;
  }
  /**
   * @param {unknown} value A primitive, or nested arrays of them.
   * @returns {Branch}
   */
  nextValue(value) {
    if (!Array.isArray(value)) return this.next(Object.is(value, -0) ? NEGATIVE_ZERO : value);
    let branch = this.next(LIST).next(value.length);
    for (let i = 0; i < value.length; i++) branch = branch.nextValue(value[i]);
    return branch;
  }
};
var Cache = class {
  /** @param {number} mostWeight Past this, all is forgotten. A key weighs 1, and a value what its maker adds. */
  constructor(mostWeight) {
    this.mostWeight = mostWeight;
    this.weight = 0;
    this.root = new Branch(this);
  }
  begin() {
    if (this.weight > this.mostWeight) [this.root, this.weight] = [new Branch(this), 0];
    return this.root;
  }
};
var cache = /* @__PURE__ */ new Cache(1 << 17);
var Parameter = class {
  /**
   * @param {number} index
   * @param {Plain} plain
   */
  constructor(index, { shape, size, defaultType }) {
    this.index = index;
    this.shape = shape;
    this.size = size;
    this.defaultType = defaultType;
    this.hold = () => void 0;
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
      return isNumber ? (
        /** @type {number} */
        plain.values[0]
      ) : hold(plain, type);
    };
    return nodeOf(own, this.shape, [], { operand: this.index });
  }
};
function build(row, operands, settings, canvas) {
  const inputs = operands.map(
    (operand, k) => operand instanceof Plain ? new Parameter(k, operand) : operand && nodeOf(operand.type, operand.shape, [], { operand: k, isClamped: operand.isClamped })
  );
  const built = row.build(
    row,
    /** @type {any} */
    inputs,
    canvas ? { ...settings, clamps: true } : settings
  );
  const {
    root: own,
    shape = own.shape,
    isDue = false,
    isOpen = false,
    isClamped: isClamped2 = false
  } = "root" in built ? built : { root: built };
  const isAsItIs = !canvas || own.type.kind === "complex" || own.type.kind === "bool" && canvas.isBare;
  const root = isAsItIs ? own : clamped(own);
  const nodes = listNodes([root]);
  cache.weight += 4 * nodes.length;
  return {
    nodes,
    type: root.type,
    shape,
    size: sizeOf(shape),
    work: nodes.reduce((most, { size }) => Math.max(most, size), 0),
    holds: inputs.map((input) => (
      /** @type {Parameter} */
      input?.hold
    )),
    isAtOnce: !!row.isAtOnce,
    isDue,
    isOpen,
    isClamped: isClamped2,
    tapes: new Branch(cache)
  };
}
function formOf(row, operands, settings, out) {
  const canvas = out?.isClamped ? out : void 0;
  let branch = cache.begin().next(row).next(4 * operands.length + (canvas ? canvas.isBare ? 2 : 1 : 0));
  for (let k = 0; k < operands.length; k++) {
    const operand = operands[k];
    if (operand === void 0) branch = branch.next(-1);
    else {
      const kind = operand instanceof Plain ? 4 * operand.defaultType.id + 2 : 4 * operand.type.id + (operand.isClamped ? 1 : 0);
      branch = branch.next(64 * kind + operand.shape.length).nextAll(operand.shape);
    }
  }
  for (const name in settings) branch = branch.next(name).nextValue(settings[name]);
  return branch.value ?? (branch.value = build(row, operands, settings, canvas));
}
var readInput = (call, name, value) => tracedView(value) ?? readOperand(call, name, value);
var readStored = (call, name, value) => tracing.trace?.isCompiling && tracedView(value) || readView(call, name, value);
function assertComputable(call, name, input, takesDtype = false) {
  if (input instanceof Parameter || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}
var tensorOf = (view) => view.source ? new Pending(view) : new Tensor(view.data, view.shape.slice(), view.type.name, view.size);
function perform(row, operands, settings, out, trace = tracing.trace) {
  const { call } = row;
  row.prepare?.(operands);
  const form = formOf(row, operands, settings, out);
  const held2 = (
    /** @type {import('../trace/tape.js').Operand[]} */
    operands
  );
  for (let k = 0; k < operands.length; k++) {
    const operand = operands[k];
    if (operand instanceof Plain) held2[k] = form.holds[k](operand) ?? 0;
  }
  const entry = new Entry(form, held2);
  const target = out && fitOut(call, out, form);
  if (!trace || form.size === 0 && !form.isOpen) return computeAlone(call, entry, target);
  if (!target) return trace.add(call, entry);
  trace.write(call, entry, target);
  return target;
}
function deliver(row, operands, settings, out) {
  const given = out === void 0 ? void 0 : readStored(row.call, "out", out);
  if (given && !given.isBare) assertWritable(row.call, given);
  const result = perform(row, operands, settings, given);
  if (given && !given.isBare && (given.cameStrided || isTensor(out))) return out;
  if (result instanceof View) return given && given === result && given.source ? out : tensorOf(result);
  return Array.isArray(result) ? result.map(tensorOf) : Object.fromEntries(Object.entries(result).map(([key, view]) => [key, tensorOf(view)]));
}
function operation(family, own) {
  const { call, names = family.names, options: known2 = family.options } = own;
  const { setting, operandOptions = [], takesFloat8, isAtOnce, prepare } = family;
  const settingNames = known2.filter((name) => name !== "out" && !operandOptions.includes(name));
  const { length } = names;
  const optionsAt = length + (setting ? 1 : 0);
  const row = {
    call,
    names,
    options: known2,
    isAtOnce,
    prepare,
    build(_, inputs, settings) {
      if (!takesFloat8 && settings.dtype === void 0)
        names.forEach((name, k) => assertComputable(call, name, inputs[k], known2.includes("dtype")));
      return family.build({ ...own, names }, inputs, settings);
    }
  };
  const run = (a, b, c, d) => {
    const options = readOptions(call, optionsAt === 1 ? b : optionsAt === 2 ? c : d, known2);
    const settings = readSettings(options, settingNames, setting, length === 1 ? b : c);
    const x = readInput(call, names[0], a);
    const operands = length === 1 ? [x] : [x, readInput(call, names[1], b)];
    if (length === 3) operands.push(readInput(call, names[2], c));
    for (let k = 0; k < operandOptions.length; k++) {
      const value = options[operandOptions[k]];
      operands.push(value === void 0 ? void 0 : readInput(call, operandOptions[k], value));
    }
    return deliver(row, operands, settings, options.out);
  };
  return Object.defineProperties(run, { name: { value: call }, length: { value: optionsAt + 1 } });
}
var typeOf = (input) => input instanceof Parameter ? input.defaultType : input.type;
function requestedType(call, dtype, inputs) {
  const type = readType(call, "dtype", dtype);
  if (type.isStorageOnly)
    throw new TypeError(`${call}: dtype is ${type.name}, which is only for storage; cast the result`);
  for (const input of inputs) {
    if (input instanceof Parameter) continue;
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
  if (!(a instanceof Parameter)) return b instanceof Parameter ? a.type : promote(call, a.type, b.type);
  return b instanceof Parameter ? promote(call, a.defaultType, b.defaultType) : b.type;
}
function arithmeticType(call, inputs, dtype) {
  if (dtype !== void 0) return requestedType(call, dtype, inputs);
  const type = meetingType(call, inputs);
  return type === TYPES.bool ? typeOf(inputs.find((input) => input instanceof Parameter) ?? inputs[0]) : type;
}
var isClamped = (input) => !(input instanceof Parameter) && !!input.isClamped;
var isOfNumbers = (input) => input instanceof Parameter && input.defaultType === TYPES.float64;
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
  for (const input of inputs) if (!(input instanceof Parameter)) own = promote(call, own, input.type);
  return commonType(own, type) ?? typeOfSize(own.kind, 8);
}
function floatType(call, inputs, dtype) {
  const type = dtype === void 0 ? meetingType(call, inputs) : requestedType(call, dtype, inputs);
  if (!type.isExact) return type;
  if (dtype === void 0) return type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  const remedy = call === "div" ? "for a whole quotient, use floorDiv" : "cast the result instead";
  throw new TypeError(`${call}: dtype is ${type.name}, but the result is a float; ${remedy}`);
}
var adapted = (call, name, input, type, remedy) => input.heldFor(type, type.isExact ? (plain) => assertFits(call, name, plain, type, remedy) : void 0);
var ownNode = (call, name, input) => input instanceof Parameter ? adapted(call, name, input, input.defaultType) : input;
var held = (call, name, input, type) => input instanceof Parameter ? rounded(call, name, input, computeType(type)) : converted(input, type);
var rounded = (call, name, input, type) => converted(input instanceof Parameter ? adapted(call, name, input, type) : input, type);
var reshaped = (node, shape) => loaded(node, rowMajor(shape));
function align(call, pair, option) {
  const axis = option === void 0 ? -1 : readInteger(call, "axis", option, -1);
  if (axis < 0 || sameShape(pair[0].shape, pair[1].shape)) return;
  const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
  pair[lower] = reshaped(pair[lower], startAtAxis(call, pair[lower].shape, pair[1 - lower].shape, axis));
}
function combined(call, kernel, type, inputs) {
  let { shape } = inputs[0];
  for (let k = 1; k < inputs.length; k++) {
    const other = inputs[k].shape;
    if (other.length > 0 && !sameShape(shape, other)) shape = broadcast(call, shape, other);
  }
  checkedSize(call, "the result", shape);
  return nodeOf(type, shape, inputs, { kernel });
}
function constant(type, value) {
  const view = View.allocate(type, [], 1);
  view.data.fill(
    /** @type {never} */
    value
  );
  return constantOf(view);
}
var atLeast32Bits = (type) => type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);
var CALL = "cast";
function assertKeepsImaginary(call, from, to) {
  if (from.kind === "complex" && to.kind !== "complex") {
    throw new TypeError(`${call}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
  }
}
function typeBeforeCast({ defaultType }, type) {
  if (defaultType !== TYPES.int64 || type.kind === "bool") return TYPES.float64;
  return type.isExact ? TYPES.int64 : type;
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
    node = combined(CALL, kernelOf(stem, wide.name), wide, [node, constant(wide, bound)]);
  }
  return node;
}
var CAST = {
  names: ["x"],
  setting: "dtype",
  options: ["out", "rounding", "saturate"],
  takesFloat8: true,
  build(_, [input], { dtype, rounding = "trunc", saturate, clamps }) {
    const type = readType(CALL, "dtype", dtype);
    if (rounding !== "trunc" && rounding !== "nearest") {
      const Fault = typeof rounding === "string" ? RangeError : TypeError;
      throw new Fault(`${CALL}: rounding is ${describe(rounding)}; use 'trunc' or 'nearest'`);
    }
    const saturates = readFlag(CALL, "saturate", saturate);
    if (saturates && type.kind !== "float") {
      throw new TypeError(
        `${CALL}: saturate is for real float dtypes, not ${type.name}; floats always saturate to integers, and clamp limits any real value`
      );
    }
    const isToCanvas = clamps && type === TYPES.uint8;
    const x = input instanceof Parameter ? input.heldFor(typeBeforeCast(input, isToCanvas ? TYPES.float64 : type)) : input;
    assertKeepsImaginary(CALL, x.type, type);
    if (isToCanvas && x.type.isExact) return clamped(x);
    return converted(saturates ? saturated(x, type) : x, type, rounding === "nearest");
  }
};
var COPY = {
  call: "tensor",
  names: ["source"],
  options: [],
  isAtOnce: true,
  prepare: void 0,
  build({ call }, inputs, settings) {
    const [x, type] = (
      /** @type {[Node, Type]} */
      [inputs[0], settings.type]
    );
    assertKeepsImaginary(call, x.type, type);
    return { root: converted(x, type), isClamped: x.isClamped && type === x.type };
  }
};
var rowMajorCopy = (x, type = x.type) => perform(COPY, [x], { type });
var copyNow = (x) => perform(COPY, [x], { type: x.type }, void 0, null);
var CALL2 = "tensor";
var notComplex = (type, found) => new TypeError(
  `${CALL2}: source is ${found}; ${type.name} takes an interleaved ${type.Storage.name} or nested [re, im] pairs. For real values use cast`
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
  if (type.kind === "bool" && plain.defaultType !== type) return hold(plain, typeBeforeCast(plain, type));
  const mayMisfit = type.isExact && !(plain.values instanceof type.Storage);
  const misfit = mayMisfit ? plain.values.find((value) => !fits(value, type)) : void 0;
  if (misfit === void 0) return hold(plain, type);
  throw new RangeError(
    `${CALL2}: source has ${describe(misfit)}, which ${type.name} does not hold; choose another dtype, or use cast`
  );
}
function viewOfArray(source, type) {
  const view = readStored(CALL2, "source", source);
  const size = view.size / (type?.parts ?? 1);
  const adopted = type && view.isBare && relabelled(CALL2, view, type, [size], size);
  if (adopted && Number.isInteger(size)) return adopted;
  if (adopted)
    throw new RangeError(`${CALL2}: source has the odd length ${size * 2}; ${type.name} takes pairs of re and im`);
  if (type?.kind === "complex" && view.type.kind !== "complex") throw notComplex(type, view.type.name);
  return view;
}
function tensor(source, options) {
  const { dtype, shape: givenShape } = readOptions(CALL2, options, ["dtype", "shape"]);
  let type = dtype === void 0 ? void 0 : readType(CALL2, "dtype", dtype);
  const shape = givenShape === void 0 ? void 0 : readShape(CALL2, "shape", givenShape);
  const size = shape && checkedSize(CALL2, "the tensor", shape);
  const plain = isValue(source) || Array.isArray(source) ? readPlain(CALL2, "source", source, type) : void 0;
  const view = plain ? viewOfValues(plain, type ?? (type = plain.defaultType)) : viewOfArray(source, type);
  type ?? (type = view.type);
  checkedSize(CALL2, "source", view.shape);
  if (shape && size !== view.size) {
    throw new RangeError(`${CALL2}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size}`);
  }
  const isOwnView = view.cameStrided && isTensor(source);
  const isWhole = view.strides === null && (view.source !== null || view.dataLength === view.size * type.parts);
  const isAdopted = view.type === type && isWhole && !isOwnView && !(plain && tracing.trace?.isCompiling);
  return tensorOf((isAdopted ? view : rowMajorCopy(view, type)).derive(shape ?? view.shape, view.size, null));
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
function computedIn(call, stem, { 0: x, 1: y }, wide, type) {
  return converted(combined(call, kernelOf(stem, wide.name), wide, [converted(x, wide), converted(y, wide)]), type);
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
  build(row, inputs, { dtype, axis }) {
    const type = resultType(row, inputs, dtype);
    return arithmetic(row.call, row.call, pairOf(row, inputs, type, axis), type);
  }
};
function extreme(row, inputs, { dtype, axis }) {
  const type = resultType(row, inputs, dtype);
  const wide = workingType(row.call, inputs, type);
  return converted(arithmetic(row.call, row.kernel ?? row.call, pairOf(row, inputs, wide, axis, rounded), wide), type);
}
var EXTREME = { names: XY, options: BINARY_OPTIONS, build: extreme };
var CLAMP = {
  names: ["x", "low", "high"],
  options: UNARY_OPTIONS,
  build({ call, names, refuses }, inputs, { dtype }) {
    const [x, low, high] = inputs;
    const type = dtype === void 0 ? void 0 : arithmeticType(call, inputs, dtype);
    const options = { dtype: type && workingType(call, inputs, type).name };
    const raised = extreme({ call, kernel: "maximum", names, refuses }, [x, low], options);
    const result = extreme({ call, kernel: "minimum", names: ["x", "high"], refuses }, [raised, high], options);
    return converted(result, type ?? result.type);
  }
};
var REMAINDER = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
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
  const stem = type === TYPES.float32 && exponent.size <= MOST_CHANNELS ? "pow_channels" : "pow";
  if (base.type === type && exponent.type === type)
    return combined(call, kernelOf(stem, type.name), type, [base, exponent]);
  return combined(call, kernelOf("pow_float32_to", type.name), type, [
    converted(base, wide),
    converted(exponent, wide)
  ]);
}
var POWER = {
  names: ["base", "exponent"],
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call, takesOneExponent } = row;
    if (takesOneExponent && inputs[1].size !== 1) {
      throw new RangeError(`${call}: exponent has shape ${formatShape(inputs[1].shape)}; give one element, or use pow`);
    }
    const type = resultType(row, inputs, dtype);
    const pair = pairOf(row, inputs, type, axis);
    if (takesOneExponent && pair[1].shape.length > 0) pair[1] = reshaped(pair[1], []);
    return power(call, pair, type);
  }
};
var FUNCTION = {
  names: ["x"],
  options: UNARY_OPTIONS,
  build({ call }, [input], { dtype }) {
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const x = converted(held(call, "x", input, type), computeType(type));
    return converted(mapped(kernelOf(call, type.isHalf ? "for_halves" : type.name), x.type, x), type);
  }
};
var EXACT = {
  names: ["x"],
  options: UNARY_OPTIONS,
  build(row, [input], { dtype }) {
    const { call, kernel = call, leaves, isMagnitude } = row;
    const type = resultType(row, [input], dtype);
    const wide = workingType(call, [input], type);
    const given = held(call, "x", input, wide);
    if (leaves?.includes(wide.kind)) return converted(given, type);
    if (isMagnitude)
      return converted(mapped(kernelOf(kernel, wide.name), realType(wide), converted(given, wide)), realType(type));
    const x = converted(given, computeType(wide));
    return converted(mapped(kernelOf(kernel, x.type.name), x.type, x), type);
  }
};
var WHERE = {
  names: ["condition", "x", "y"],
  options: UNARY_OPTIONS,
  build({ call }, [given, x, y], { dtype }) {
    const condition = given instanceof Parameter ? given.heldFor(TYPES.float64) : given;
    if (condition.type.kind === "complex") {
      throw new TypeError(`${call}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
    }
    const type = arithmeticType(call, [x, y], dtype);
    const choices = [rounded(call, "x", x, type), rounded(call, "y", y, type)];
    const flags = condition.type.isExact && condition.type.bytes === 1 ? condition : converted(condition, TYPES.bool);
    return combined(call, kernelOf("where", type.bytes * 8), type, [flags, ...choices]);
  }
};
var SCRATCH_BYTES = 1 << 19;
function findRuns(stream, x, withInverse) {
  const allocate = (total2) => ({
    values: View.allocate(x.type, [total2], total2),
    counts: View.allocate(TYPES.int32, [total2], total2),
    starts: View.allocate(TYPES.int32, [total2], total2),
    ...withInverse && { inverse: View.allocate(TYPES.int32, x.shape, x.size) }
  });
  if (!stream) return allocate(0);
  const { job, machine, scratch: positions } = stream;
  const { kernels, words } = machine;
  const lookUp = kernels[kernelOf("look_up_16", x.type.bytes * 8).name];
  const flags = stream.addressOf(0);
  const first = positions + 2 * (job.blockSize + GRANULE);
  const scratch2 = first + (-first & 63);
  const distances = scratch2 + 8 * (job.blockSize + GRANULE);
  const flag = (block) => {
    stream.advance(block);
    return stream.size;
  };
  const keep = ({ data, type: { bytes } }, offset, count, address) => new Uint8Array(bufferOf(data), offset * bytes, count * bytes).set(
    words[1].subarray(address, address + count * bytes)
  );
  let total = 0;
  for (let block = 0; block < job.blocks; block++) total += kernels.count_flags(flag(block), flags);
  const runs = allocate(total);
  const { values, counts, starts, inverse } = runs;
  for (let block = 0, start = 0, found = 0; block < job.blocks; block++) {
    const count = flag(block);
    if (inverse) {
      kernels.running_total(count, scratch2, flags, found - 1);
      keep(inverse, start, count, scratch2);
    }
    const added = kernels.flagged_positions(count, positions, flags);
    lookUp(added, scratch2, positions, stream.addressOf(1));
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
var runsRoutine = (type, shape, withInverse) => ({
  name: "runs",
  takes: ["stream", "stream"],
  scratchBytes: SCRATCH_BYTES,
  run: (stream) => findRuns(stream, { type, shape, size: sizeOf(shape) }, withInverse)
});
var PAIR = /* @__PURE__ */ Object.assign({}, TYPES.complex128, { id: ALL_TYPES.length });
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
    ({ values, shape, size }) => new View(
      Float64Array.from([...values], (value) => Number(ranks.get(value))),
      TYPES.float64,
      shape,
      size
    )
  );
}
function comparable(operand, other) {
  if (!(operand instanceof Plain) || !(other instanceof Plain || other.type.isExact)) return operand;
  const type = other instanceof Plain ? operand.defaultType : other.type;
  if (!type.isExact || [...operand.values].every((value) => fits(value, type))) return hold(operand, type);
  return operand.defaultType === TYPES.int64 ? holdAsPairs(operand) : hold(operand, TYPES.float64);
}
function holdForComparison(pair) {
  const { 0: x, 1: y } = pair;
  const areBigints = x instanceof Plain && y instanceof Plain && x.defaultType === TYPES.int64 && y.defaultType === TYPES.int64;
  if (areBigints) return void pair.splice(0, 2, ...holdAsRanks([x, y]));
  pair[0] = comparable(x, y);
  pair[1] = comparable(y, x);
}
var isLong = (type) => type.isExact && type.bytes === 8;
function asPairs(x) {
  if (x.type === PAIR) return x;
  return isLong(x.type) ? mapped(kernelOf(`${x.type.name}_to`, "pair"), PAIR, x) : converted(x, TYPES.complex128);
}
function comparison(call, stem, [x, y], axis, isMirrored) {
  const beside = x instanceof Parameter ? typeOf(y) : y instanceof Parameter ? x.type : void 0;
  const pair = [x, y].map(
    (input) => input instanceof Parameter ? input.heldFor(
      /** @type {Type} */
      beside
    ) : input
  );
  align(call, pair, axis);
  const [a, b] = pair.map(({ type: type2 }) => type2);
  const type = beside ?? commonType(a, b);
  const isInPairs = !type || a === PAIR || b === PAIR || type === TYPES.float64 && (isLong(a) || isLong(b));
  const wide = isInPairs || type === TYPES.complex64 ? TYPES.complex128 : computeType(type);
  const operands = pair.map(isInPairs ? asPairs : (operand) => converted(converted(operand, type), wide));
  const node = combined(call, kernelOf(stem, wide.name), TYPES.bool, operands);
  return isMirrored ? withInputs(node, [operands[1], operands[0]]) : node;
}
var COMPARISON = {
  names: ["x", "y"],
  options: ["out", "axis"],
  prepare: holdForComparison,
  build: ({ call, kernel, isMirrored }, inputs, { axis }) => comparison(call, kernel, inputs, axis, isMirrored)
};
function chosenAxes(call, option, shape, takesList = true) {
  if (option === void 0 || option === null) return shape.map(() => true);
  const isList = takesList && typeof option === "object";
  const axes = isList ? readAxes(call, "axis", option, shape) : [readAxis(call, "axis", option, shape)];
  return shape.map((_, axis) => axes.includes(axis));
}
var termCount = (shape, axes) => shape.reduce((count, length, axis) => axes[axis] ? count * length : count, 1);
function alongAxes(call, kernel, type, x, axes, mode, ...others) {
  const shape = kernel.reduces ? x.shape.map((length, axis) => axes[axis] ? 1 : length) : x.shape;
  checkedSize(call, "the result", shape);
  const along = { shape: x.shape, axes, isOrdered: !kernel.reduces || (mode & INDEX) > 0, mode };
  return nodeOf(type, shape, [x, ...others], { kernel, along });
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
var reduced = (call, root, axes, { keepdims }) => readFlag(call, "keepdims", keepdims) ? { root } : { root, shape: root.shape.filter((_, axis) => !axes[axis]), isDue: true };
var SUM = {
  names: ["x"],
  options: ["axis", "keepdims", "dtype", "out"],
  build({ call, isMean }, [input], options) {
    const { dtype } = options;
    const { x, type: sumType } = termsOf(call, input, dtype);
    if (isMean && sumType.isExact && dtype !== void 0) {
      throw new TypeError(`${call}: dtype is ${sumType.name}, but the result is a float; cast the result instead`);
    }
    const type = isMean && sumType.isExact ? TYPES.float64 : sumType;
    const axes = chosenAxes(call, options.axis, x.shape);
    const wide = computeType(type);
    const mode = (isMean ? MEAN : 0) | (type.kind === "complex" ? OF_COMPLEX : 0);
    let node;
    if (!x.type.isExact)
      node = alongAxes(call, kernelOf("sum", realType(wide).name), widestOf(type), converted(x, wide), axes, mode);
    else node = (isMean ? integerMean : integerSum)(call, x, axes);
    if (x.size === 0) node = copied(constant(widestOf(type), isMean ? NaN : 0), widestOf(type), node.shape);
    return reduced(call, converted(node, type), axes, options);
  }
};
var EXTREME_ALONG = {
  names: ["x"],
  options: ["axis", "keepdims", "out"],
  build({ call, isGreatest, isIndex }, [input], options) {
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
    return reduced(call, isIndex ? node : converted(node, type), axes, options);
  }
};
var CUMSUM = {
  names: ["x"],
  options: ["axis", "dtype", "out"],
  isAtOnce: true,
  build({ call }, [input], { axis, dtype }) {
    const { x, type } = termsOf(call, input, dtype);
    const axes = chosenAxes(call, axis, x.shape, false);
    const terms = type.isExact ? asLongs(x) : converted(x, widestOf(type));
    const kernel = kernelOf("cumsum", type.isExact ? "int64" : "float64");
    const node = converted(
      alongAxes(call, kernel, terms.type, terms, axes, type.kind === "complex" ? OF_COMPLEX : 0),
      type
    );
    return { root: node, shape: axis === void 0 || axis === null ? [x.size] : x.shape };
  }
};
function assertReal(call, name, input) {
  const type = typeOf(input);
  assertComputable(call, name, input);
  if (type.kind === "complex") throw new TypeError(`${call}: ${name} is ${type.name}; pass integers, floats or bools`);
}
var flagsOf = (call, x, first) => alongAxes(
  call,
  kernelOf("changes", x.type.name),
  TYPES.int32,
  x,
  x.shape.map(() => true),
  0,
  first
);
var CHANGES = {
  names: ["x"],
  options: ["out", "dtype", "prepend"],
  operandOptions: ["prepend"],
  isAtOnce: true,
  takesFloat8: true,
  prepare(operands) {
    const [x, previous] = operands;
    if (x instanceof Plain) operands[0] = adapt("adjacentDifference", "x", x, x.defaultType);
    if (previous) holdForComparison(operands);
  },
  build({ call }, [input, previous], { dtype = "int32" }) {
    const type = readType(call, "dtype", dtype);
    if (type !== TYPES.int32 && type !== TYPES.int64) {
      throw new TypeError(`${call}: dtype is ${type.name}; the flags are int32 or int64`);
    }
    assertReal(call, "x", input);
    if (previous && previous.size !== 1) {
      throw new RangeError(`${call}: prepend has shape ${formatShape(previous.shape)}; give one element`);
    }
    if (previous && TYPES[typeOf(previous).name] === typeOf(previous)) assertReal(call, "prepend", previous);
    const x = rounded(call, "x", input, typeOf(input));
    const differs = previous && comparison(call, "not_equal", [loaded(x, { shape: [], strides: [], offset: 0 }), previous]);
    const first = differs ? converted(reshaped(differs, []), TYPES.int32) : constant(TYPES.int32, 0);
    return converted(flagsOf(call, x, first), type);
  }
};
var RUNS = {
  names: ["x"],
  options: ["inverse"],
  isAtOnce: true,
  build({ call }, [input], { inverse }) {
    const wantsInverse = readFlag(call, "inverse", inverse);
    assertReal(call, "x", input);
    const x = rounded(call, "x", input, typeOf(input));
    const routine = runsRoutine(x.type, x.shape, wantsInverse);
    return { root: nodeOf(x.type, [], [flagsOf(call, x, constant(TYPES.int32, 1)), x], { routine }), isOpen: true };
  }
};
var withLength = (shape, axis, length) => shape.map((own, at) => at === axis ? length : own);
function layoutAlong(shape, axis, start, length) {
  const strides = rowMajorStrides(shape);
  return { shape: withLength(shape, axis, length), strides, offset: start * strides[axis] };
}
var partAlong = (x, axis, start, length) => loaded(x, layoutAlong(x.shape, axis, start, length));
function joined(call, name, given, axis) {
  const shape = withLength(
    given[0].shape,
    axis,
    given.reduce((sum2, part) => sum2 + part.shape[axis], 0)
  );
  checkedSize(call, name, shape);
  const inputs = given.filter(({ size }) => size > 0);
  let end = 0;
  const parts = inputs.map(
    (part) => layoutAlong(shape, axis, (end += part.shape[axis]) - part.shape[axis], part.shape[axis])
  );
  return nodeOf(given[0].type, shape, inputs, { parts });
}
var CALL3 = "diff";
function edgeOf(name, input, x, axis, type) {
  if (input === void 0) return [];
  const edge = input instanceof Parameter ? adapted(CALL3, name, input, type, "cast x to a dtype that does") : input;
  if (edge === input && commonType(edge.type, type) !== type) {
    throw new TypeError(`${CALL3}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) return [copied(converted(edge, type), type, withLength(x.shape, axis, 1))];
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [converted(edge, type)];
  }
  throw new RangeError(
    `${CALL3}: ${name} has shape ${formatShape(edge.shape)}; give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`
  );
}
function difference(pieces, axis) {
  const [{ type }] = pieces;
  const subtract = (...pair) => type === TYPES.bool ? comparison(CALL3, "not_equal", pair) : arithmetic(CALL3, "sub", pair, type);
  const parts = pieces.flatMap((piece, index) => {
    const before = pieces[index - 1];
    const inner = piece.shape[axis] - 1;
    const seam = before ? [subtract(partAlong(piece, axis, 0, 1), partAlong(before, axis, before.shape[axis] - 1, 1))] : [];
    return [...seam, subtract(partAlong(piece, axis, 1, inner), partAlong(piece, axis, 0, inner))];
  });
  return joined(CALL3, "the first difference", parts, axis);
}
var DIFF = {
  names: ["x"],
  options: ["out", "n", "axis", "prepend", "append"],
  operandOptions: ["prepend", "append"],
  isAtOnce: true,
  build(_, [input, before, after], { n = 1, axis: givenAxis = -1 }) {
    const order = readInteger(CALL3, "n", n, 0);
    const signedAxis = readInteger(CALL3, "axis", givenAxis);
    const x = ownNode(CALL3, "x", input);
    if (order === 0) return converted(x, roomyType(x.type, [input], false));
    const axis = readAxis(CALL3, "axis", signedAxis, x.shape);
    const hasNumbers = [before, after].some(
      (edge) => edge instanceof Parameter && (isOfNumbers(edge) || x.type === TYPES.bool)
    );
    const type = roomyType(x.type, [input], hasNumbers);
    let pieces = [
      ...edgeOf("prepend", before, x, axis, type),
      converted(x, type),
      ...edgeOf("append", after, x, axis, type)
    ];
    const length = pieces.reduce((sum2, piece) => sum2 + piece.shape[axis], 0);
    const shape = withLength(x.shape, axis, Math.max(0, length - order));
    if (checkedSize(CALL3, "the result", shape) === 0) return copied(x, type, shape);
    pieces = pieces.filter((piece) => piece.size > 0);
    for (let taken = 0; taken < order; taken++) pieces = [difference(pieces, axis)];
    return pieces[0];
  }
};
var CALL4 = "take";
var LONG_RUN = 48;
function readIndices({ data, offset, size }, length) {
  const indices = new Int32Array(size);
  for (let i = 0; i < size; i++) {
    const index = Number(data[offset + i]);
    if (!(index >= -length && index < length && Number.isInteger(index))) {
      const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : "there is nothing to take";
      throw new RangeError(`${CALL4}: indices has ${describe(data[offset + i])}, for a length of ${length}; ${remedy}`);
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
  const strides = broadcastStrides(x.layout, shape.length);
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
var takeRoutine = (first, end, length) => ({
  name: "take",
  takes: ["view", "dense"],
  run: (_, [x, indices], target) => pick(target, x, readIndices(indices, length), first, end)
});
var TAKE = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build({ call }, [source, given], { axis: option }) {
    const x = ownNode(call, "x", source);
    const axis = option === void 0 || option === null ? void 0 : readAxis(call, "axis", option, x.shape);
    const [first, end] = axis === void 0 ? [0, x.shape.length] : [axis, axis + 1];
    const indices = ownNode(call, "indices", given);
    if (indices.type === TYPES.bool) {
      throw new TypeError(`${call}: indices is bool; to keep what lies where a mask is true, use compress`);
    }
    if (indices === given && !indices.type.isExact) {
      throw new TypeError(`${call}: indices is ${indices.type.name}; pass integers, or cast it first`);
    }
    const shape = [...x.shape.slice(0, first), ...indices.shape, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${call}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    checkedSize(call, "the result", shape);
    const routine = takeRoutine(first, end, axis === void 0 ? x.size : x.shape[axis]);
    return converted(nodeOf(x.type, shape, [x, indices], { routine }), x.type);
  }
};
var NOT_BOOL = "pass a dtype such as 'int8'";
var WHOLE2 = ["bool", "int", "uint"];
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
var floorDiv = /* @__PURE__ */ operation(REMAINDER, {
  call: "floorDiv",
  kernel: "floor_div",
  refuses: NOT_COMPLEX
});
var mod = /* @__PURE__ */ operation(REMAINDER, { call: "mod", refuses: NOT_COMPLEX });
var minimum = /* @__PURE__ */ operation(EXTREME, { call: "minimum", refuses: NOT_COMPLEX });
var maximum = /* @__PURE__ */ operation(EXTREME, { call: "maximum", refuses: NOT_COMPLEX });
var clamp = /* @__PURE__ */ operation(CLAMP, { call: "clamp", refuses: NOT_COMPLEX });
var where = /* @__PURE__ */ operation(WHERE, { call: "where" });
var cast = /* @__PURE__ */ operation(CAST, { call: "cast" });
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
var floor = /* @__PURE__ */ operation(EXACT, { call: "floor", leaves: WHOLE2, refuses: NOT_COMPLEX });
var ceil = /* @__PURE__ */ operation(EXACT, { call: "ceil", leaves: WHOLE2, refuses: NOT_COMPLEX });
var round = /* @__PURE__ */ operation(EXACT, { call: "round", kernel: "nearest", leaves: WHOLE2 });
var exp = /* @__PURE__ */ operation(FUNCTION, { call: "exp" });
var exp2 = /* @__PURE__ */ operation(FUNCTION, { call: "exp2" });
var expm1 = /* @__PURE__ */ operation(FUNCTION, { call: "expm1" });
var log = /* @__PURE__ */ operation(FUNCTION, { call: "log" });
var log2 = /* @__PURE__ */ operation(FUNCTION, { call: "log2" });
var log10 = /* @__PURE__ */ operation(FUNCTION, { call: "log10" });
var log1p = /* @__PURE__ */ operation(FUNCTION, { call: "log1p" });
var sqrt = /* @__PURE__ */ operation(FUNCTION, { call: "sqrt" });
var tanh = /* @__PURE__ */ operation(FUNCTION, { call: "tanh" });
var sigmoid = /* @__PURE__ */ operation(FUNCTION, { call: "sigmoid" });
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
  const operand = readInput(call, "x", x);
  return operand instanceof Plain ? adapt(call, "x", operand, operand.defaultType) : operand;
}
function viewTensor(call, view) {
  assertIntact(call, view);
  view.cameStrided = true;
  return view.source ? new Pending(view, true) : tensorOfView(view);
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
  const view = readViewable("slice", x);
  const { shape } = view;
  if (ranges.length > shape.length) {
    throw new RangeError(
      `slice: there are ${ranges.length} ranges for shape ${formatShape(shape)}; give at most one for each axis`
    );
  }
  const cuts = shape.map((_, axis) => readRange(ranges[axis], axis, shape));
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
  return viewTensor("slice", view.withLayout(lengths, strides, offset));
}
function transpose(x, axes) {
  const call = "transpose";
  const view = readViewable(call, x);
  const { shape } = view;
  const order = axes === void 0 || axes === null ? [...shape.keys()].reverse() : readAxes(call, "axes", axes, shape);
  if (order.length !== shape.length) {
    throw new RangeError(
      `${call}: axes is ${formatShape(order)}, and x has shape ${formatShape(shape)}; name every axis once`
    );
  }
  const own = view.allStrides();
  const [lengths, strides] = [shape, own].map((list) => order.map((axis) => list[axis]));
  return viewTensor(call, view.withLayout(lengths, strides, view.offset));
}
function reshape(x, shape) {
  const call = "reshape";
  const given = readAxisList(call, "shape", typeof shape === "number" ? [shape] : shape, -1);
  const view = readViewable(call, x);
  const known2 = given.filter((length) => length !== -1);
  if (known2.length < given.length - 1)
    throw new RangeError(`${call}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) => length === -1 ? view.size / checkedSize(call, "the result", known2) : length);
  if (!lengths.every(Number.isInteger) || checkedSize(call, "the result", lengths) !== view.size) {
    throw new RangeError(
      `${call}: x has shape ${formatShape(view.shape)}, whose ${view.size} elements do not make shape ${formatShape(given)}`
    );
  }
  const dense = (view.strides ? rowMajorCopy(view) : view).derive(lengths, view.size, null);
  if (view.strides) dense.isCopy = true;
  return viewTensor(call, dense);
}
var WIDEST = 8;
var Argument = class {
  /**
   * @param {string} call
   * @param {number} index
   * @param {unknown} value
   */
  constructor(call, index, value) {
    const name = `argument ${index + 1}`;
    this.value = value;
    this.view = void 0;
    if (Array.isArray(value)) readPlain(call, name, value);
    else if (typeof value === "object" && value !== null) this.view = readView(call, name, value);
    else if (!isPrimitive(value))
      throw new TypeError(`${call}: ${name} is ${describe(value)}; pass an operand, a string, null or undefined`);
  }
};
var isPrimitive = (value) => isValue(value) || typeof value === "string" || value === null || value === void 0;
function isReady(value) {
  const className = classNameOf(value);
  if (className) return className !== "Float16Array";
  if (isTensor(value)) return Array.isArray(value.shape) && !!classNameOf(storageOf(value));
  return isPrimitive(value) || value instanceof Argument;
}
function storageOf(value) {
  if (typeof value !== "object" || value === null) return void 0;
  return classNameOf(value) ? value : value instanceof Argument ? value.view?.data : value.storage ?? value.data;
}
function formKeyOf(branch, value) {
  const data = storageOf(value);
  if (!data) return branch.nextValue(value instanceof Argument ? value.value : value);
  const length = lengthOf(data);
  const isInArena2 = length > SHORT_BYTES / WIDEST && arenaEngines.has(bufferOf(data));
  branch = branch.next(data === value ? Array : View).next(classNameOf(data)).next(isInArena2 ? -length : length);
  if (data === value) return branch;
  const own = value instanceof Argument ? value.view : value;
  const flags = (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isCopy || own[IS_COPY] ? 4 : 0) + (own.isReadOnly ? 8 : 0);
  return branch.next(own.dtype ?? own.type).next(flags).nextValue(own.shape).nextValue(own.strides).next(own.offset);
}
var CALL5 = "compile";
var MOST_KEPT_BYTES2 = 1 << 17;
var needsValues = (call, what) => new TypeError(`${call}: ${what}, and a compiled function runs without the elements of its tensors; use fuse`);
var Compiling = class {
  constructor() {
    this.isCompiling = true;
    this.writes = [];
    this.checks = [];
  }
  /** @type {(call: string, entry: Entry) => void} */
  enter(call, entry) {
    if (entry.form.isOpen) throw needsValues(call, "the shape of the result depends on the values");
    entry.trace = this;
    entry.epoch = this.writes.length;
  }
  /** @type {import('./tracing.js').Trace['add']} */
  add(call, entry) {
    this.enter(call, entry);
    if (entry.form.nodes.some(({ routine }) => routine)) this.checks.push(entry);
    return pendingView(entry);
  }
  /** @type {import('./tracing.js').Trace['write']} */
  write(call, entry, out) {
    if (producerOf(out)?.epoch === this.writes.length) this.writes.push(null);
    this.enter(call, entry);
    this.writes.push({ entry, out });
  }
  /** @type {import('./tracing.js').Trace['read']} */
  read(call) {
    throw needsValues(call, "elements are read");
  }
};
var Compiled = class {
  /**
   * @param {Function} fn
   * @param {unknown} receiver
   * @param {unknown[]} args
   */
  constructor(fn, receiver, args) {
    const trace = new Compiling();
    this.buffers = [];
    this.args = args.map(() => null);
    this.placeholders = [];
    for (const [k, value] of args.entries()) {
      const first = args.indexOf(value);
      this.placeholders.push(first >= 0 && first < k ? this.placeholders[first] : this.placeholderFor(k, value, trace));
    }
    tracing.trace = trace;
    try {
      this.result = assertSynchronous(CALL5, fn.apply(receiver, this.placeholders));
    } finally {
      tracing.trace = null;
    }
    this.fresh = [];
    this.calls = 0;
    this.tapes = this.listTapes(trace);
    this.result = this.copyOf(this.result, /* @__PURE__ */ new Map(), (pending) => pending);
    this.release();
  }
  /** @type {(k: number, value: unknown, trace: Compiling) => unknown} */
  placeholderFor(k, value, trace) {
    const { view: given, value: plain } = value instanceof Argument ? value : new Argument(CALL5, k, value);
    if (!given) return plain;
    const entry = new Entry(
      /** @type {any} */
      null,
      []
    );
    entry.trace = trace;
    entry.stored = this.buffers[k] = given.derive(given.shape, given.size, given.strides);
    entry.stored.data = given.data.subarray(0);
    const { strides, isBare, isCopy, isReadOnly, cameStrided } = given;
    return new Pending(
      Object.assign(pendingView(entry, given), { strides, isBare, isCopy, isReadOnly, cameStrided }),
      cameStrided || !!strides
    );
  }
  /** @param {Compiling} trace */
  listTapes(trace) {
    const { writes } = trace;
    const returned = new Set(findPending([this.result]).map(({ pending }) => producerOf(pending[VIEW])));
    const stored = /* @__PURE__ */ new Set([...returned, ...trace.checks, ...writes.map((write) => write && producerOf(write.out))]);
    const isOwn = (
      /** @type {(entry: Entry | null | undefined) => entry is Entry} */
      ((entry) => entry?.trace === trace)
    );
    const entries2 = listEntries([...stored, ...writes.map((write) => write?.entry)].filter(isOwn));
    for (const { operands, epoch } of entries2)
      for (const producer of operands.map(producerOf)) if (producer && producer.epoch < epoch) stored.add(producer);
    this.calls = entries2.length;
    const byEpoch = [...writes, null].map(() => []);
    for (const entry of [...stored].filter(isOwn)) byEpoch[entry.epoch].push(entry);
    return byEpoch.flatMap((kept, epoch) => {
      const write = writes[epoch];
      const views = kept.map((entry) => entry.allocate());
      const [roots, targets] = write ? [
        [...kept, write.entry],
        [...views, write.out]
      ] : [kept, views];
      const tapes = roots.length > 0 ? [new Tape(listEntries(roots), roots, targets, !!write)] : [];
      for (const [k, entry] of kept.entries()) {
        entry.stored = views[k];
        if (returned.has(entry) || entry.form.size * entry.form.type.bytes > MOST_KEPT_BYTES2) this.fresh.push(entry);
      }
      return tapes;
    });
  }
  /**
   * @param {any} value
   * @param {Map<unknown, unknown>} copies
   * @param {(pending: Pending) => unknown} replace
   */
  copyOf(value, copies, replace) {
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Pending) return copies.set(value, replace(value)).get(value);
    if (!isContainer(value)) return value;
    const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
    copies.set(value, copy);
    for (const key of Object.keys(value)) copy[key] = this.copyOf(value[key], copies, replace);
    return copy;
  }
  /** @param {Pending} pending */
  tensorOf(pending) {
    const argument = this.args[this.placeholders.indexOf(pending)];
    const given = argument instanceof Argument ? argument.value : argument;
    const { source, cameStrided } = pending[VIEW];
    if (!source?.trace?.isCompiling) return pending;
    return given && (cameStrided || isTensor(given)) ? given : pending.over(
      /** @type {View} */
      source.stored
    );
  }
  /** @type {(k: number, value: unknown) => void} */
  bind(k, value) {
    const buffer = this.buffers[k];
    this.args[k] = value;
    if (buffer) buffer.data = storageOf(value) ?? NO_DATA;
  }
  /** So that no caller's array is kept alive. */
  release() {
    const { buffers, fresh } = this;
    for (let k = 0; k < this.args.length; k++) {
      const buffer = buffers[k];
      this.args[k] = null;
      if (buffer) buffer.data = NO_DATA;
    }
    for (let k = 0; k < fresh.length; k++) fresh[k].stored.data = NO_DATA;
  }
  results() {
    const { result } = this;
    return result instanceof Pending ? this.tensorOf(result) : this.copyOf(result, /* @__PURE__ */ new Map(), (pending) => this.tensorOf(pending));
  }
  run() {
    const { tapes, fresh, result } = this;
    try {
      for (let k = 0; k < fresh.length; k++) fresh[k].stored.data = fresh[k].allocate().data;
      for (let k = 0; k < tapes.length; k++) tapes[k].run(CALL5);
      return typeof result === "object" ? this.results() : result;
    } finally {
      this.release();
    }
  }
};
var CALL6 = "compile";
var MOST_WEIGHT = 1 << 14;
var FORM_WEIGHT = 1 << 7;
function compile2(fn) {
  const forms = new Cache(MOST_WEIGHT);
  function trace(...args) {
    const form = new Compiled(fn, this, args);
    forms.weight += FORM_WEIGHT + form.calls;
    return form;
  }
  function readAndCall(...args) {
    const read = args.map((value, k) => isReady(value) ? value : new Argument(CALL6, k, value));
    return compiled.apply(
      this,
      read.map((_, k) => read[args.findIndex((value) => Object.is(value, args[k]))])
    );
  }
  function compiled(...args) {
    if (tracing.trace) return assertSynchronous(CALL6, fn.apply(this, args));
    let branch = forms.begin().next(this).next(args.length);
    for (let k = 0; k < args.length; k++) {
      const value = args[k];
      if (!isReady(value)) return readAndCall.apply(this, args);
      let first = 0;
      while (first < k && !(typeof value === "object" && args[first] === value)) first++;
      branch = first < k ? branch.next(Compiled).next(first) : formKeyOf(branch, value);
    }
    const form = (
      /** @type {Compiled} */
      branch.value ?? (branch.value = trace.apply(this, args))
    );
    for (let k = 0; k < args.length; k++) form.bind(k, args[k]);
    return form.run();
  }
  return standingFor(CALL6, fn, compiled);
}
var SAMPLES = 32;
var GOLDEN = 0.6180339887498949;
function sampleOf({ data, type, shape, size, strides, offset }) {
  const items = [];
  for (let i = 0; i < SAMPLES; i++) {
    let place = i === 1 ? size - 1 : Math.floor(i * GOLDEN % 1 * size);
    let at = strides ? offset : offset + place;
    for (let axis = shape.length - 1; strides && axis >= 0; place = Math.floor(place / shape[axis--]))
      at += place % shape[axis] * strides[axis];
    items.push(data[at * type.parts + (i >> 1) % type.parts]);
  }
  return items;
}
function guarded(view, gather) {
  const { data, type, shape, size, strides, offset, dataLength } = view;
  const isSparse = !view.isShort && size * type.bytes <= SHORT_BYTES;
  const kept = view.isShort ? new type.Storage(
    /** @type {any} */
    data
  ) : data;
  const guard = isSparse ? gather(view) : new View(kept, type, shape, size, strides, offset, dataLength);
  guard.origin = { view, sample: guard.data === data ? sampleOf(view) : null };
  return guard;
}
var wasRefilled = ({ view, sample }) => !!sample && sampleOf(view).some((item, i) => !Object.is(item, sample[i]));
var memoryOf = ({ data }) => isShared(bufferOf(data)) ? WriteLog : bufferOf(data);
var WriteLog = class {
  constructor() {
    this.length = 0;
    this.unsorted = [];
    this.byMemory = null;
  }
  /** @param {View} view */
  push(view) {
    this.length++;
    if (this.unsorted.push(view) > SAMPLES) this.sort();
  }
  sort() {
    const byMemory = this.byMemory ?? (this.byMemory = /* @__PURE__ */ new WeakMap());
    for (const [k, view] of this.unsorted.entries()) {
      const writes = byMemory.get(memoryOf(view)) ?? [];
      writes.push({ view, epoch: this.length - this.unsorted.length + k });
      byMemory.set(memoryOf(view), writes);
    }
    this.unsorted = [];
    return byMemory;
  }
  /**
   * Whether any of the view has been written since the log had that length.
   * @param {View} view
   * @param {number} epoch
   */
  touches(view, epoch) {
    const writes = epoch < this.length && view.size > 0 && this.sort().get(memoryOf(view));
    for (let k = writes ? writes.length - 1 : -1; writes && writes[k]?.epoch >= epoch; k--)
      if (overlaps(view, writes[k].view)) return true;
    return false;
  }
};
var CALL7 = "fuse";
var MOST_RUNS = 4;
var LONG_TAPE = 64;
var isWholeUse = ({ size, source }) => size >= Number(source?.form.size);
function originOf(operand) {
  const origin = typeof operand === "object" ? bufferUnder(operand).origin : null;
  return origin && /** @type {View} */
  operand.source ? (
    /** @type {View} */
    operand.within(origin.view)
  ) : origin?.view;
}
var Fusing = class {
  constructor() {
    this.isCompiling = false;
    this.isRunning = true;
    this.writes = new WriteLog();
    this.unused = [];
    this.due = [];
    this.hasComputed = false;
  }
  /** @param {Entry} entry */
  markUsed(entry) {
    if (entry.place >= 0) this.unused[entry.place] = null;
    entry.place = -1;
  }
  /** @param {Entry} entry Whether it has a long operand, and none that is pending. */
  enter(entry) {
    const { operands } = entry;
    entry.trace = this;
    entry.epoch = this.writes.length;
    let hasPending = false;
    let hasLong = false;
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      if (typeof operand !== "object") continue;
      if (producerOf(operand)) hasPending = true;
      if (!operand.isShort) hasLong = true;
      if (operand.source && isWholeUse(operand)) this.markUsed(operand.source);
    }
    return hasLong && !hasPending;
  }
  /** @type {import('./tracing.js').Trace['add']} */
  add(call, entry) {
    const { form, operands } = entry;
    const readsLong = this.enter(entry);
    if (form.isAtOnce || form.isDue && readsLong) return this.compute(call, [entry]) ?? entry.stored;
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      if (typeof operand !== "object" || operand.source) continue;
      assertIntact(call, operand);
      operands[k] = guarded(operand, copyNow);
    }
    if (form.isDue) this.due.push(entry);
    else entry.place = this.unused.push(entry) - 1;
    return pendingView(entry);
  }
  /** @type {import('./tracing.js').Trace['write']} */
  write(call, entry, out) {
    this.enter(entry);
    const roots = this.endangeredBy(out);
    roots.push(entry);
    this.compute(call, roots, out);
    this.writes.push(out);
  }
  /** @type {import('./tracing.js').Trace['read']} */
  read(call, entry) {
    if (!entry.stored && !this.isRunning) {
      throw new TypeError(
        `${call}: this result was made in a fused function that has ended, and was never computed; return it from that function, alone or in an array or a plain object`
      );
    }
    if (!entry.stored) this.compute(call, [entry]);
    if (entry.exposed) return entry.exposed;
    const elements = entry.exposed = /** @type {View} */
    entry.stored;
    if (this.isRunning) entry.stored = guarded(elements, copyNow);
    return elements;
  }
  /** @param {View} out Gives the unused results that come from it. */
  endangeredBy(out) {
    const unused = (
      /** @type {Entry[]} */
      this.unused.filter((entry) => entry)
    );
    this.unused = unused.slice();
    if (unused.length === 0) return unused;
    unused.forEach((entry, place) => entry.place = place);
    const entries2 = listEntries(unused);
    if (entries2.length > LONG_TAPE) return unused;
    const endangered = /* @__PURE__ */ new Set();
    const isEndangered2 = (operand) => {
      const origin = originOf(operand);
      return origin ? origin.size > 0 && overlaps(origin, out) : endangered.has(producerOf(operand));
    };
    for (const entry of entries2) if (entry.operands.some(isEndangered2)) endangered.add(entry);
    return unused.filter((entry) => endangered.has(entry));
  }
  /**
   * @param {string} call
   * @param {Entry} entry Its operands must still have the elements that it was called with.
   */
  assertCurrent(call, { operands, epoch }) {
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      const origin = typeof operand === "object" && bufferUnder(operand).origin;
      if (!origin) continue;
      if (this.writes.touches(origin.view, epoch)) {
        if (!this.writes.touches(
          /** @type {View} */
          originOf(operand),
          epoch
        )) continue;
        throw new TypeError(
          `${call}: a result is needed again after an out overwrote what it was to be computed from; read its data before that call, or write to another array`
        );
      }
      if (origin.sample) assertIntact(call, origin.view);
      if (wasRefilled(origin)) {
        throw new TypeError(
          `${call}: an operand of over 16 KiB was refilled before the result that it was passed for was computed; read that result's data first, or pass a copy`
        );
      }
    }
  }
  /**
   * @param {Entry[]} entries As listed.
   * @param {Entry[]} roots
   */
  overworked(entries2, roots) {
    const found = [];
    const needed = new Set(roots);
    for (const root of roots) root.runs = -1;
    for (const entry of entries2.slice().reverse()) {
      if (!needed.has(entry)) continue;
      if (++entry.runs >= MOST_RUNS) found.push(entry);
      for (const operand of entry.runs < MOST_RUNS ? entry.operands : []) {
        const producer = producerOf(operand);
        if (producer && (entries2.length > LONG_TAPE || isWholeUse(
          /** @type {View} */
          operand
        ))) needed.add(producer);
      }
    }
    return found;
  }
  /**
   * @param {string} call
   * @param {Entry[]} wanted None twice.
   * @param {View} [out] For the last.
   * @returns {unknown} The results of the last, if their shapes depend on values.
   */
  compute(call, wanted, out) {
    let roots = wanted;
    if (this.due.length > 0) {
      const others = new Set(wanted);
      roots = this.due.filter((entry) => !others.has(entry)).concat(wanted);
      this.due = [];
    }
    if (roots.length === 0) return void 0;
    const entries2 = listEntries(roots);
    for (let k = 0; k < entries2.length; k++) this.assertCurrent(call, entries2[k]);
    if (this.hasComputed && this.isRunning) roots = this.overworked(entries2, roots).concat(roots);
    this.hasComputed = true;
    const kept = out || roots[roots.length - 1].form.isOpen ? roots.length - 1 : roots.length;
    const targets = [];
    for (let k = 0; k < kept; k++) targets.push(roots[k].allocate());
    if (out) targets.push(out);
    const results = new Tape(entries2, roots, targets, !!out).run(call);
    for (let k = 0; k < kept; k++) {
      roots[k].keep(targets[k]);
      this.markUsed(roots[k]);
    }
    return results;
  }
  /** @param {any} result What the function returned. */
  finish(result) {
    const isLone = result instanceof Pending;
    const found = isLone ? [{ container: null, key: 0, pending: result }] : isContainer(result) ? findPending(result) : [];
    const roots = [];
    for (const { pending } of found) {
      const entry = producerOf(pending[VIEW]);
      if (entry?.trace === this) roots.push(entry);
    }
    this.isRunning = false;
    this.compute(CALL7, roots.length > 1 ? [...new Set(roots)] : roots);
    if (isLone) return result.settle(CALL7);
    for (const { container, key, pending } of found) Reflect.set(container, key, pending.settle(CALL7));
    return result;
  }
};
function fuse(fn) {
  function fused(...args) {
    if (tracing.trace) return assertSynchronous(CALL7, fn.apply(this, args));
    const trace = tracing.trace = new Fusing();
    try {
      return trace.finish(assertSynchronous(CALL7, fn.apply(this, args)));
    } finally {
      trace.isRunning = false;
      tracing.trace = null;
    }
  }
  return standingFor(CALL7, fn, fused);
}
