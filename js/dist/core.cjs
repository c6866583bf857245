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
  put: () => put,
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
  takeAlongAxis: () => takeAlongAxis,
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
function readOptions(call, options, known3) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call}: options is ${describe(options)}; pass an object: { ${known3.join(", ")} }`);
  }
  for (const key in options) {
    if (!known3.includes(key)) throw new TypeError(`${call}: unknown option '${key}'; it takes ${known3.join(", ")}`);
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
  ["count_flags flagged_positions measure_runs running_total", "", ""],
  ["check_indices", "8 32 64 float64", ""],
  ["locate gather scatter", "", ""]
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
var BYTE_LENGTH = 128485;
var FIRST_LEAD = 125;
var TEXT = " %(*+/386:=)40H?2DIJNTZLQVYCe[bh!.,7}=~f~O~!G}0}G{~a}3}l};R}*x}&v~RS}(u}?}+}Jg}@~0>1&^}1_w}QE}8}-}D}C}E~DK}Ya}[}2~1}O}R~:}%}g~V~k}f~Sn}5FyX}F}.}9jq}P}Hf-PMtcUm@},d5iz~;}>~P}|]}#}_}LB9~+~ }i~E}6}c~=}p}]~t~(~F~2}a~G}/~[~b~H~>~u~Q~]}m}K~,~#~T~c~?~LW}Ir}^}n~p~A}q~3}d~-}j}b}4}!~l}V~h~i~m~v~%}k}o}M}B~U}to}:~Isk~)~W~g}r~C~q~9~6}h~X}y~4~^}W~o|}u~M~&~J~B}z}v}N~j~7~Y~d~Z~r~w} ~.~5~np}X})}x~8}w}Z}s~/~e}U}TAlO}e~K~N~_~*}A~s}{~@}S#}7; Xdt%   %}y%ey/BBBBB y*BBB y+BBBB y3BBBBBB y  y/BBBBB%By6BBBBBBBB y3}#}#}#}#}#B%}#y(BB%By(}#}#%}#y(}#B%}#y*BBB%}#y/B}#}#}#}# y*B}#}# y(B}# y/BBB}#}# y4BBBBBBBBBBBB y3BBBBB}_ y:BBBBBBB}_}_ y+BBB}_%By%}_%By(B}_%By*BBB%By*B}_}#%}#y(B] y%}L%By%B y %B(I%*jcz3tjtU},~P(%+99+*~5(} (+/   ) %  %   %  % %                                %%%%%%%3                                            %%%%%%%  (8(8  ((%%40H%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%                        % % %%%%%%( (( (( (( (( (( ((%%%%%%%%%% +  +? + +%%%%%%%%%%%(%%%%%%%%%////3((((((((((((%%%%%( (2* D I(*  (6 *(( ((JNT/*6Z*(%%%%%%%%%%%%%%%%%*****(LQ:=:V=YC+/%m%ZZ3} bo%B%&|}V:)] #4   9   9   9   9)] #4;;;B;;;B;;;B;;;B)] #4;;;;;;;B;;;;;;;B)] #4       9       9)] #4;;;;;;;;;;;;;;;;)] #4  Ah  Ah  Ah  Ah)] #4  |}?  |}?  |}?  |}?)] #4      AB      AB)] #4 9 9 9 9 9 9 9 9)] #4;B;B;B;B;B;B;B;B)] #4;];];];];];];];])] #49B9B9B9B9B9B9B9B)] #4 u u u u u u u u)] #4  9}M  9}M  9}M  9}M)] #4  9E  9E  9E  9E)] #4  9B  9B  9B  9B)] #4  9u  9u  9u  9u)] #4  93  93  93  93)] #4% 6 % 6 % 6 % 6 )] #4 6}7; 6}7; 6}7; 6}7;)] #4%   %   %   %   )] #4;B  ;B  ;B  ;B  )] #4; ; ; ; ; ; ; ; )] #4 ; ; ; ; ; ; ; ;)] #4% % % % % % % % )] #4 }# }# }# }# }# }# }# }#)] #4%%%%%%%%%%%%%%%%)] #4   {   {   {   {)] #4   }O   }O   }O   }O)] #4  9>  9>  9>  9>)] #4      }V}G      }V}G)] #4      R}R      R}R)] #4      A>      A>)] #4      RN      RN)] #4      }VP      }VP)] #4      R}3      R}3)] #4      }V}2      }V}2)] #4   (  W&   (  W&)] #4;;  ;;  ;;  ;;  )] #4      A&      A&)] #4%       %       )] #4   }C   }C   }C   }C)] #4   ~%   ~%   ~%   ~%)] #4      } ~g      } ~g)] #4      A}@      A}@)] #4      u}1      u}1)] #4      } }1      } }1)] #4      A}1      A}1)] #4B B B B B B B B )] #4}J~-}M>}J~-}M>}J~-}M>}J~-}M>)] #4  1}Q  1}Q  1}Q  1}Q)] #4  9;  9;  9;  9;)] #4}Ah  }Ah  }Ah  }Ah  )] #4  1~q  1~q  1~q  1~q)] #4  x>  x>  x>  x>)] #4  H}t  H}t  H}t  H}t)] #4}a~Is~R}a~Is~R}a~Is~R}a~Is~R)] #4Q},}*>Q},}*>Q},}*>Q},}*>)] #4   >   >   >   >)] #4}2}M}W};}2}M}W};}2}M}W};}2}M}W};)] #4}M;;;}M;;;}M;;;}M;;;)] #4U;;BU;;BU;;BU;;B)] #4 92& 92& 92& 92&)] #4  kE  kE  kE  kE)] #4  k~9  k~9  k~9  k~9)] #4!}=  !}=  !}=  !}=  )] #4},~-~-~I},~-~-~I},~-~-~I},~-~-~I)] #4} ~3}A;} ~3}A;} ~3}A;} ~3}A;)] #4s}[lBs}[lBs}[lBs}[lB)] #4  ~M~W  ~M~W  ~M~W  ~M~W)] #4  }o&  }o&  }o&  }o&)] #4}8*k}-}8*k}-}8*k}-}8*k}-)] #4}8*k}h}8*k}h}8*k}h}8*k}h)] #4li6gli6gli6gli6g)] #4~-~-~-}:~-~-~-}:~-~-~-}:~-~-~-}:)] #4[X     1[X     1)] #4=~C    A>=~C    A>)] #4A>  A>  A>  A>  )] #4~(X%}p~Q~^Os~(X%}p~Q~^Os)] #4}=Z~S}y}6z#>}=Z~S}y}6z#>)] #4} ~k~m;} ~k~m;} ~k~m;} ~k~m;)] #4s~%qBs~%qBs~%qBs~%qB)] #4  9~H  9~H  9~H  9~H)] #4;;;}L;;;}L;;;}L;;;}L)] #4  9   9   9   9 )] #4 9   9   9   9  )] #4  9}&  9}&  9}&  9}&)] #4 %(*+/386:=)40H?)] #4H 1}CH 1}CH 1}CH 1}C)] #4}L 1}C}L 1}C}L 1}C}L 1}C)] #4  1}C  1}C  1}C  1}C)] #4}>~B~N}+}>~B~N}+}>~B~N}+}>~B~N}+)] #4@}5Jg@}5Jg@}5Jg@}5Jg)] #4~9}n}9}@~9}n}9}@~9}n}9}@~9}n}9}@)] #4}F}si~0}F}si~0}F}si~0}F}si~0)] #4i},}*>i},}*>i},}*>i},}*>)] #4;;B>;;B>;;B>;;B>)] #4 1}hv 1}hv 1}hv 1}hv)] #4;>  ;>  ;>  ;>  )] #4Ah  Ah  Ah  Ah  )] #4;;Bk;;Bk;;Bk;;Bk)] #4;;B;;;B;;;B;;;B;)] #4  9k  9k  9k  9k)] #4;;;}W;;;}W;;;}W;;;}W)] #4  9~%  9~%  9~%  9~%)] #4   }#   }#   }#   }#)] #4   g   g   g   g)] #4W~Q}r%~@}zOsW~Q}r%~@}zOs)] #4}@}BZ}R~n}_#>}@}BZ}R~n}_#>)] #4      }m^      }m^)] #4~C/    }m~W~C/    }m~W)] #4}A;;;}A;;;}A;;;}A;;;)] #40~@~Xk0~@~Xk0~@~Xk0~@~Xk)] #4;;B ;;B ;;B ;;B )] #4}e+~R>}e+~R>}e+~R>}e+~R>)] #4  9s  9s  9s  9s)] #42}IQ>2}IQ>2}IQ>2}IQ>)] #4}k}0z>}k}0z>}k}0z>}k}0z>)] #4}@~-u1}@~-u1}@~-u1}@~-u1)] #4      } >      } >)] #4       1       1)] #4      As      As)] #4      Qk      Qk)] #4} >  } >  } >  } >  )] #4}KuM~34X}b}:}KuM~34X}b}:)] #4  }S}7^}l})>  }S}7^}l})>)] #4      A;      A;)] #4 } ;;;;;; } ;;;;;;)] #4e~9@e~9@o>e~9@e~9@o>)] #4      ks      ks)] #4~b}=}-~b}=}-~W>~b}=}-~b}=}-~W>)] #4}R}R}R}R}R}R~Cs}R}R}R}R}R}R~Cs)] #4~,}K}K}K}K}K}h>~,}K}K}K}K}K}h>)] #4      |s      |s)] #4}R}R}R}R}R}R~B>}R}R}R}R}R}R~B>)] #4   }A;;;;   }A;;;;)] #4      } s      } s)] #4}7~ {jET}%1}7~ {jET}%1)] #4A*  A*  A*  A*  )] #4      u~g      u~g)] #4  }S}7^}l}cs  }S}7^}l}cs)] #4}KuM~34X}E}@}KuM~34X}E}@)] #4LM~)ZM~)~:>LM~)ZM~)~:>)] #4DDDDDD~+>DDDDDD~+>)] #4}R}R}R}R}R}R~p>}R}R}R}R}R}R~p>)] #4}R}R}R}R}R}R~C>}R}R}R}R}R}R~C>)] #4      2       2 )] #4     !}c1     !}c1)] #4}3}1e}s~5S~7}J}3}1e}s~5S~7}J)] #4]N}!E~.}|}9g]N}!E~.}|}9g)] #4;~G;~G;~G;~G;~G;~G;~G;~G)] #4 }S }S }S }S }S }S }S }S)] #4 }> }> }> }> }> }> }> }>)] #4;h  ;h  ;h  ;h  )] #4}A?  }A?  }A?  }A?  )] #4              A>)] #46 6 6 6 6 6 6 6 )] #42 2 2 2 2 2 2 2 )] #4      A>        )] #4   aJ_~&>~f~0}F~r>}T*~0)] #4    }1}l})>}?M~34X~S!~I)] #4      R}1      R}1)] #4      |^      |^)] #4      |~W      |~W)] #4      }D1      }D1)] #4      9>      9>)] #4      }/g      }/g)] #4   }HET~*>   }HET~*>)] #4}7~ {jET~*>}7~ {jET~*>)] #4}>&_?~8}^}Q~I}>&_?~8}^}Q~I)] #4     R~[k     R~[k)] #4     R~[1     R~[1)] #4      }N^      }N^)] #4      }N~W      }N~W)] #4}T}?}{}7^}l})>}T}?}{}7^}l})>)] #4  }S}7^}l})s  }S}7^}l})s)] #4}KuM~34X}b}@}KuM~34X}b}@)] #4      a1      a1)] #4      _k      _k)] #4     R}c1     R}c1)] #4      k>      k>)] #4p_~N}Pw})~k~0p_~N}Pw})~k~0)] #4~S~L}>}o}Y}L~b~0~S~L}>}o}Y}L~b~0)] #4v~9~:~p~n[~9~0v~9~:~p~n[~9~0)] #4YW%YW%}{~0YW%YW%}{~0)] #4YW%YW%}G>YW%YW%}G>)] #4}S;;;;;;;}S;;;;;;;)8}q~a}u(VFFfc}9f},j}.5Fqic}.5fUcF5X}FMj% 3dm},jX}9 (H}.itditFqMUX5Sv *4}.itditFfc5Sv +=j}>5},jtjF}&x 3=j}>5},jtjFSv :)ditFqMUX5}&x 4)ditFqMUX5Sv 2:ditFfc5Sv I0tjXcFUqF~;U},}9d T6X}9}9F}FUUM Z6X}9}9Ffc5u L:X}9}9Fifc5u L:X}9}9Ffc5}*S Q=X}9}9Fifc5}*S Q:X}9}9Ffc5}&x V=X}9}9Fifc5}&x V:X}9}9Ffc5Sv Y=X}9}9Fifc5Sv Y)X}9}9FqMUX5}*S C4X}9}9F}FqMUX5}*S e)X}9}9FqMUX5}&x [)X}9}9FqMUX5Sv b6di}FFfc5u h:di}FFifc5u h:di}FFfc5}*S !=di}FFifc5}*S !:di}FFfc5}&x .=di}FFifc5}&x .:di}FFfc5Sv ,=di}FFifc5Sv ,)di}FFqMUX5}*S 74di}FF}FqMUX5}*S }=)di}FFqMUX5}&x ~f)di}FFqMUX5Sv ~O6tiMF}FUUM ~!6tiMFfc5u G:tiMFifc5u G:tiMFfc5}*S }0=tiMFifc5}*S }0:tiMFfc5}&x }G=tiMFifc5}&x }G:tiMFfc5Sv {=tiMFifc5Sv {)tiMFqMUX5}*S ~a4tiMF}FqMUX5}*S }3)tiMFqMUX5}&x }l)tiMFqMUX5Sv };)}9fzFqMUX5}*S R4}9fzF}FqMUX5}*S }*)}9fzFqMUX5}&x x)}9fzFqMUX5Sv }&6X}FdFfc5u v:X}FdFfc5}*S ~R:X}FdFfc5}&x S:X}FdFfc5Sv }()X}FdFqMUX5}*S u4X}FdF}FqMUX5}*S u)X}FdFqMUX5}&x }?)X}FdFqMUX5Sv }+0}.}HXfcFqMUX5}&x }J4}.}HXc}PjdF}FUUM g4}.}HXc}PjdFfc5u g0}.}HXc}PjdFifc5u g0}.}HXc}PjdFfc5}*S }@H}.}HXc}PjdFifc5}*S }@?}.}HXc}PjdFqMUX5}*S ~02}.}HXc}PjdF}FqMUX5}*S >0}.}HXc}PjdFfc5}&x 1H}.}HXc}PjdFifc5}&x 1?}.}HXc}PjdFqMUX5}&x &0}.}HXc}PjdFfc5Sv ^H}.}HXc}PjdFifc5Sv ^?}.}HXc}PjdFqMUX5Sv }1=j@iXMF}FUUM _HcU5Fj@iXMF}FUUM w:MjddF}FUUM }Q?MjddFj@iXMF}FUUM E=j@iXMFfc5u _HcU5Fj@iXMFfc5u w:MjddFfc5u }8?MjddFj@iXMFfc5u }-)j@iXMFfc5}*S }D?cU5Fj@iXMFfc5}*S }C=MjddFfc5}*S }E2MjddFj@iXMFfc5}*S ~D)j@iXMFfc5}&x K?cU5Fj@iXMFfc5}&x }Y=MjddFfc5}&x a2MjddFj@iXMFfc5}&x }[)j@iXMFfc5Sv }2?cU5Fj@iXMFfc5Sv ~1=MjddFfc5Sv }O2MjddFj@iXMFfc5Sv }R)j@iXMFifc5u _?cU5Fj@iXMFifc5u w=MjddFifc5u }Q2MjddFj@iXMFifc5u E4j@iXMFifc5}*S }D2cU5Fj@iXMFifc5}*S }C)MjddFifc5}*S ~:DMjddFj@iXMFifc5}*S }%4j@iXMFifc5}&x K2cU5Fj@iXMFifc5}&x }Y)MjddFifc5}&x }gDMjddFj@iXMFifc5}&x ~V4j@iXMFifc5Sv }22cU5Fj@iXMFifc5Sv ~1)MjddFifc5Sv ~kDMjddFj@iXMFifc5Sv }f0j@iXMFqMUX5}&x ~SDcU5Fj@iXMFqMUX5}&x n4MjddFqMUX5}&x }5IMjddFj@iXMFqMUX5}&x F0j@iXMFqMUX5Sv yDcU5Fj@iXMFqMUX5Sv X4MjddFqMUX5Sv }FIMjddFj@iXMFqMUX5Sv }.2j@iXMF}.UtmMj}>}*xu }9NcU5Fj@iXMF}.UtmMj}>}*xu j?MjddF}.UtmMj}>}*xu qTMjddFj@iXMF}.UtmMj}>}*xu }P0ifc5uF5UF}FUUM }HHifc5}*SF5UF}FUUM fHifc5}&xF5UF}FUUM -Hifc5SvF5UF}FUUM P?qMUX5}*SF5UF}FUUM M2}FqMUX5}*SF5UF}FUUM M?qMUX5}&xF5UF}FUUM t?qMUX5SvF5UF}FUUM c0X}9}9F}.UtmMj}>Sv U0di}FF}.UtmMj}>Sv m0tiMF}.UtmMj}>Sv @0}9fzF}.UtmMj}>Sv dHX}9}9F}.UtmMj}>}*xu iHdi}FF}.UtmMj}>}*xu zHtiMF}.UtmMj}>}*xu ~;H}9fzF}.UtmMj}>}*xu }>0X}FdF}.UtmMj}>Sv ~PHX}FdF}.UtmMj}>}*xu }|0fc5uF5UFfc5}*S }LHfc5}*SF5UFfc5}&x BHfc5}&xF5UFfc5Sv 9%?ifc5uF5UFifc5}*S ~+%2ifc5}*SF5UFifc5}&x ~ %2ifc5}&xF5UFifc5Sv }i%2fc5}*SF}.MXtmFfc5u ~E%Dfc5}*SF}.MXtmFifc5u }6%Dfc5}&xF}.MXtmFfc5}*S }c%Ifc5}&xF}.MXtmFifc5}*S ~=%?ifc5}*SF5UFifc5u }p%2ifc5}&xF5UFifc5}*S }]%2ifc5SvF5UFifc5}&x ~t%=}Hf}P}HF~;U},}9d ~(%2fc5}&xF5UFqMUX5}&x ~F%Difc5}&xF5UFqMUX5}&x ~2%2fc5}&xF5UFqMUX5Sv }a%Difc5}&xF5UFqMUX5Sv ~G%2ifc5uF5UFqMUX5}&x }/%2fc5SvF5UFqMUX5Sv ~[%Nfc5SvF5UFqMUX5SvFU}9}9 ~b%0fc5SvF5UFmXf}, ~H%Difc5SvF5UFqMUX5Sv ~>%Tifc5SvF5UFqMUX5SvFU}9}9 ~u%Hifc5SvF5UFmXf}, ~Q%?cjX},jd5FqMUX5}&x ~]%?cjX},jd5FqMUX5Sv }m%DcjX},jd5F}.UtmMj}>Sv }K%IcjX},jd5F}.UtmMj}>}*xu ~,%2qMUX5}&xF5UFfc5}&x ~#%DqMUX5}&xF5UFifc5}&x ~T%2qMUX5SvF5UFfc5}&x ~c%DqMUX5SvF5UFifc5}&x ~?%TqMUX5}&xFcjX},jd5Fifc5u ~L%2qMUX5SvF5UFfc5Sv W%DqMUX5SvF5UFifc5Sv }I%IqMUX5}*SF5UFqMUX5}&x r%J}FqMUX5}*SF5UFqMUX5}&x }^%IqMUX5}&xF5UFqMUX5Sv }n%L}.UtmMj}>SvF5UF}.UtmMj}>}*xu ~p%IqMUX5}&xF5UFqMUX5}*S ~A%JqMUX5}&xF5UF}FqMUX5}*S }q%IqMUX5SvF5UFqMUX5}&x ~3%ZqMUX5SvF5UFqMUX5}&xFU}9}9 }d%L}.UtmMj}>}*xuF5UF}.UtmMj}>Sv ~-%NqMUX5}&xF5UF}.UtmMj}>Sv }j%TqMUX5SvF5UF}.UtmMj}>}*xu }b%4tfcftitF}FUUM ~!4tX}>ftitF}FUUM Z4tfcftitFfc5u }4%4tX}>ftitFfc5u }!%0tfcftitFfc5}*S ~l%0tX}>ftitFfc5}*S }V%0tfcftitFfc5}&x ~h%0tX}>ftitFfc5}&x ~i%0tfcftitFfc5Sv ~m%0tX}>ftitFfc5Sv ~v%0tfcftitFifc5u ~%%0tX}>ftitFifc5u }k%HtfcftitFifc5}*S }o%HtX}>ftitFifc5}*S }M%HtfcftitFifc5}&x }B%HtX}>ftitFifc5}&x ~U%HtfcftitFifc5Sv }t%HtX}>ftitFifc5Sv o%?tfcftitFqMUX5}*S }:%?tX}>ftitFqMUX5}*S ~I%2tfcftitF}FqMUX5}*S s%2tX}>ftitF}FqMUX5}*S k%?tfcftitFqMUX5Sv ~)%?tX}>ftitFqMUX5Sv ~W%?tfcftitFqMUX5}&x ~g%?tX}>ftitFqMUX5}&x }r%QqMUX5uFjvt}&qcF5UFqMUX5}&x ~C%QqMUX5}&xF5UFqMUX5uFjvt}&qc ~9%ZqMUX5uFj~RtxF5UFqMUX5}&x }h%ZqMUX5}&xF5UFqMUX5uFj~Rtx ~X%0qMUU},FqMUX5}&x }y%0qMUU},FqMUX5Sv ~4%4}.jfMFqMUX5}&x ~^%4}.jfMFqMUX5Sv }W%2qMUU},F}9fzFifc5}&x ~o%=tU}9Fifc5}&x }u%?qMUU},F}9fzFfc5}&x ~M%:tU}9Ffc5}&x ~J%2qMUU},F}9fzFifc5Sv ~B%=tU}9Fifc5Sv }v%?qMUU},F}9fzFfc5Sv }N%:tU}9Ffc5Sv ~7%DqMUU},F}9fzFqMUX5}&x ~Y%)tU}9FqMUX5}&x ~Z%DqMUU},F}9fzFqMUX5Sv ~r%)tU}9FqMUX5Sv } %)j}>mFqMUX5}&x ~5%4j}>mxFqMUX5}&x ~n%0j}>mt}*FqMUX5}&x p%45Xc}HFqMUX5}&x }X%?df}PtUf}9FqMUX5}&x })%)MU}PFqMUX5}&x }x%4MU}PxFqMUX5}&x ~8%0MU}P}*RFqMUX5}&x }w%0MU}P}*mFqMUX5}&x }Z%4d@},5FqMUX5}&x }s%)j}>mFqMUX5Sv ~_%4j}>mxFqMUX5Sv ~*%0j}>mt}*FqMUX5Sv }A%45Xc}HFqMUX5Sv ~s%?df}PtUf}9FqMUX5Sv }{%)MU}PFqMUX5Sv ~@%4MU}PxFqMUX5Sv }S%0MU}P}*RFqMUX5Sv #%0MU}P}*mFqMUX5Sv }7%4d@},5FqMUX5Sv ;%Hj}>mFqU},F}HXMzjd 9(?j}>mxFqU},F}HXMzjd ~ (2j}>mt}*FqU},F}HXMzjd }i(?5Xc}HFqU},F}HXMzjd ~E(Idf}PtUf}9FqU},F}HXMzjd }6(HMU}PFqU},F}HXMzjd }c(?MU}PxFqU},F}HXMzjd ~=(2MU}P}*RFqU},F}HXMzjd }p(2MU}P}*mFqU},F}HXMzjd }](?d@},5FqU},F}HXMzjd ~t(?}.}Hj}.PFfc}9f}.jdFu ~((2}.}Hj}.PFfc}9f}.jdF}&x ~F(2}.}Hj}.PFfc}9f}.jdFSv ~2(T}.}Hj}.PFfc}9f}.jdFqMUX5Sv }a(3MU}.X5j ~G()MUUPFimFuFu }/(4MUUPFimFuF}*S ~[(4MUUPFimFuF}&x ~b(4MUUPFimFuFSv ~H(4MUUPFimF}*SFu ~>(0MUUPFimF}*SF}*S ~u(0MUUPFimF}*SF}&x ~Q(0MUUPFimF}*SFSv ~](4MUUPFimF}&xFu }m(0MUUPFimF}&xF}*S }K(0MUUPFimF}&xF}&x ~,(0MUUPFimF}&xFSv ~#(IMXcj~;fdjFPj},cjMdF}&  3}.Um~PFu ~T(8}.Um~PF}*S ~c(8}.Um~PF}&x ~?(8}.Um~PFSv ~L(6}.Um~PF}*xu W(3},jmjX5 }I(+tUzj }n(3}PX5}Hj}, ~p(8d}.X55j}, ~A()mU~;FqMUX5}&x ~-(4mU~;dFqMUX5}&x }b(IfdF}9f},j}.5Fj}>mUcjc5 }M(NmU~;F}.}HXccjMdFqMUX5}&x }4()mU~;FqMUX5Sv }!(HqfMMF}HXMqFMU}Pd ~l()mU~;FqMUX5}*S }V(ZmU~;FqMUX5}&xF5UFqMUX5}*S ~i(4mU~;dFqMUX5}*S ~m(4mU~;F}FqMUX5}*S ~v(LmU~;FqMUX5}&xF5UF}FqMUX5}*S ~%(0mU~;dF}FqMUX5}*S }k(NqfMMFj}>mUcjc5F5X}FMjd }B()}.Uic5FqMX}Pd o(DqMX}P}Pj}9FmUdf5fUcd }:(4tjXdi},jF},icd ~I(0},iccfc}PF5U5XM s(6cj}PFfc5u k(:cj}PFifc5u k(:df}PcFfc5u ~)(=df}PcFifc5u }H:cj}PFfc5}*S ~W(=cj}PFifc5}*S ~W(=df}PcFfc5}*S ~g()df}PcFifc5}*S }r(:cj}PFfc5}&x ~C(=cj}PFifc5}&x ~C(=df}PcFfc5}&x ~q()df}PcFifc5}&x ~9(:cj}PFfc5Sv ~6(=cj}PFifc5Sv ~6(=df}PcFfc5Sv }h()df}PcFifc5Sv ~X()cj}PFqMUX5}&x }y(0cj}PF}.UtmMj}>Sv ~4(4df}PcFqMUX5}&x ~^()cj}PFqMUX5Sv }W(Hcj}PF}.UtmMj}>}*xu ~o(4df}PcFqMUX5Sv |(8~;}Hj},jFu }u(6~;}Hj},jF}*S ~M(6~;}Hj},jF}&x ~&(6~;}Hj},jFSv ~J(:~;}Hj},jF}*xu ~B()Ffcf5fXMf}|j  VFjtd}.},fm5jcFd5X}.PF},jd5U},j ~r(ejtd}.},fm5jcFd5X}.PF}Pj5F}.i},},jc5 ~w(:~O% &%)T86=)H?DJN~/%~e%}U%}T%A%O%}e%~K%~N%}^%r% =}B}W3} (* %)~m:%4B7 &} k P,/}= !%G(6!(&%@&%-M.6(1!*w+1!6& }E0%*1!%!3!+!3& ! G(6D  !3&%-,3!6E0 )4%)!6! G( ,:M.4!%G( .8(1(1(1!6&%}Q+1!8&(K+1!%G(+,+&}  K+1! &+-.)!%&+-.3!/&~Zk -.:&6.04*)&9k !+!:M,6t~)&6t~)&*5,3!6M.4!3!:M.=!/&~Zk -.)& .+*1!/!6S(g!/!:S(u!/!8!+P,8!3!3!8}DC,8S(v!%G(+.H!/!:S(2!/!6S(!!/!:S(R!/!HS(G!/!=S(~a!/!/}0(v}(*Q!/!/}0(G}(*6!/&1P,0!*!:!/&Q-!/&6-2r(! G(+.H!/!0S(k1!%G(+.0!/&%}+ ~d1!/!+S(}N1!/^99992}((|1!/!=S(~41!/!8S(~61!/!0S(}r1!)& }+ (!)& }J  !%!(!/&kk -!HD% !*!4-.*!+!3-,+!%G( ,8}80 )4+)!8&%E0*! &+-.)!%&+-.3!/&~Zk -.:&6.04%)!8& }E0(! &+-.)!%&+-.3!/&~Zk -.:!6&8}D0%!6&*5.0)!/&~Z -.H!4&*5.2!3G( .3*1!%G(4.+!/!%G(N& E}+ ~d1!/&%S(~J1!/!+S(|1!/!4S(~41!/!*S(k1!/!6S(~61!/!6!?MS(}N1!/!3S(}r1!:& }+ (!:& }J  (1!3&~w }E+1!%!(!/&kk -!)G( D% 4%)!)G( .8!/^}p9999~+(}((}O!/!+S(a!/!2S(}E!/!0S(}8!/!*S(1!/!3&%P,+&*zS(_!/&%}+ ~S!H& }+ (!H& }J  !%!(!/&1P!8D% !/!+&}>@,+!/G(|1-S(|1!/!/G(}r1!+PS(}r1!/!/G(k1!/G(~41!+M-S(k1!%!(!/&kk -!)G( D% &}p2.+& .=!/G(~61,8& }E0 *1& .3!8& }D+1*1!%!/G(}N1!3-!%!+!=! G(6D  !+&%-.+!3&%-,3!/G(~61,8}80 ))!=&%-,=&6E0 ))!*!%G(+,3!4M-.*!?&%-,?!%G( }80 )4%)!%G(+.+& .3*1!%G(4.8!/!%G(N& E}+ ~d1!/!8S(|1!/!+S(}r1!/!6S(~61!/!3!6MS(}N1!/&%S(~J1!/!*S(k1!/!4S(~41!:& }+ (!:& }J  !%!(!/&kk -! G(+D% !*!%G(+,+!4M-.*!3&%-,3!%G( }80 ))!%!%G(2!%G(+!%G(4-}Q,=S(N)!/&} k -}= !=)o(%+B7 &A P,/}= (1! w0 !*G(+,8!*G(6,3!+M, M.6!3&%E+1!*G( & }E0%& .8*1!*G(6.3!/!+S(}O!/!+S(a!/!3S(}E!*G(+.3!/& S(G!/!+S(u!/& S(}8!/!3S(1!/!/}0(}E}(*R!/! S(_!/!/}0(1}(*!!%!(!+!/&R-!/&!-2r(!%!6-.%! !(-.(!8&%-,8!*G( }80 )4%)!/& S(M!/!+S(}H!/!8S(}9!*G( . !/!+S(6!/& S(Q!/!+S(y!/! S(}g!/!6S(~S!/!/}0(}9}(*2!/!/}0(}g}(* !%!(!+!/&2-!/2r()!/&A -}= )~5*(3B%}#(1! w0 !*&1P./!*G(+.8!*G( .3!*G(6!+&%@&%-M,+&%}Q+1!3& }E0%& . !*G(4w!+& }D@.+*1(}#!++1!/^999999999B}(* _       94%)!/{* ).)& .*!8& }D+1*1!%!)!({* W,)}?* !%&6-.%!(&6-.(!*&%-,*!8E0 ))!/!)}?* !3! &%-, E0 )4%)!8& }D+1!3& }E0%& . !*G(4w!+& }D@.:*1& .*(1(1!:w+1!+& }E0(4%)*1!/!*&*5-^999999999B}(* !*&%-,*!+E0 ))& .6*1& .**1!/!*&*5-,=!({* !={* W,)}?* !%!)}?* !%&6-.%!(&6-.(!*&%-,*!+E0 )!6&%-,6!8E0 ))! &%-, !3E0 )4%)!+& }E0 !3& }E0 !*G(40 & .%*1& .(*1!/!(&*5-^999999999B}(* !(&%-,(!+E0 )!%&%-,%!3E0 )))k*(3B%}L(1! w0 !*&1P./!*G(+.8!*G( .3!*G(6!+&%@&%-M,+&%}Q+1!3& }E0%& . !*G(4w!+& }D@.+*1(}L!++1!/^ }(* ^ 4%)!/}0* ).)& .*!8& }D+1*1!%!(}0* !)}#,)}(* !%&6-.%!(&6-.(!*&%-,*!8E0 ))!/!)}(* !3! &%-, E0 )4%)!8& }D+1!3& }E0%& . !*G(4w!+& }D@.:*1& .*(1(1!:w+1!+& }E0(4%)*1!/!*&*5-^ }(* !*&%-,*!+E0 ))& .6*1& .**1!/!*&*5-,=!=}0* !(}0* }#,)}(* !%!)}(* !%&6-.%!(&6-.(!*&%-,*!+E0 )!6&%-,6!8E0 ))! &%-, !3E0 )4%)!+& }E0 !3& }E0 !*G(40 & .%*1& .(*1!/!(&*5-^ }(* !(&%-,(!+E0 )!%&%-,%!3E0 )))r/*3B/}L%}#(1! G( ,+&(}80 !+&(P.**1!%!*&*5-}0* ^ }2+1*1!/,+&%-./!%!+&*5-,8}0* a0 )!*&%-.3& ./(1!*!+P&(-,6& }E0 *1!8!/&*5-,*!*}0* !:}#,=^;;;;?}i}(* !=^!~=.:!/&%-,/!6E0 )& .*!:^ ~V+1& ./4%)*1!8!*&*5-,/!/}0* ^;;;;?}6!:^!~=^%!*C}#,:^;;;;?}i}(* &%./!*&%-,*!6E0 ))!+!3}D0(*1!%!3&*5-}0* ^ }2+1!(}4.0^ .=^ .:*1^ .)!3,(& K+}L!%!3&*5-}0* /^ )!4^!}c~E,)!)!09,)!0}L}_.4!(&%P.3!:^!}c!=~E.:!).=!:^99992}O0 )!4!=!:~P,=}c,)^;;;;?}i~E^ }2.*!(!+}D+1*1!*!%!+&*5-}0* ^ }2},.*!+!3}8.(!+&%-.+!(0 ))!*}4^%}i!:!=}c!)^!}p~E~E.:! }3 6.%(1! G(+!3&/5!=}qP-&1P,*&~W~;}D+1!*.+4%)*1!:^%}i!:^%}p~E.:&~g~;.+!*&%-,*&~g~;E0 ))!:^;?}i.)!:^)}p.=!%&%@+}L!=!)^ }2}4~E/!=!=^%}i!)}#^96~:}4}#).:_      AB.H!+&k8}E+1!:!+&}:6-}4^v}c}#s.H)!H~,!H!/C.H4+)!+!3}8.*!3&%P.3!*0 )4()!*& }D.+!*&%P.*!+0 ))!H)~-((%B*](1! w0 &96!*!+!(!%2%w0 !*G(6!+&(5&+@&+-,(!*G( MMw0 & . !+&!@w+1!+&[5&hi&;;;;8@,/&Bd#D#4                !+&2@C7%#4                !+&6@C#}[.3!/#D.8!*&1P./& .+*1! !%-!3! !/-#   ,6&h#}b%!8#K#}[!6#}[#)  !+&%-,+&+5, !*G(6!*G( !(MM}-0 )4%)!*&9}a*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*G(6!*G( !(MM}-0 )))~78(4]=B!(G(4.L!(G(6.D!(G(+.I!(G( .Q(1!%&!@+1!D& }E0%! !(G(Q&(5-, &9}a*-.J! &1P.N!(#:(2.:!(}3 e.?!I& }D+1!%&[5&hi, &;;;;8@,2&Bd#D#4                !%&2@C,+7%#}[!+!%&6@C.=! #D.8!2#D.0!(#:(N.H& . !?&%@.T*1!J! &(5,%-.?!%!N-.2(]!T+17(,/.3!:,*4%)!?#  2.*!2#  2./!2#   .3!?#   ).+!%!Q-.(!I.%!:.6*1!*!(#  2,*!*#^!8#K!*!=#}[#a,*&h#}b%,)!0#K!*#}[!)!8#K#~h%,)!/#}?!6#K#}M%.*!+!(#   ,+!+#^!8#K!+!=#}[#a,+&h#}b%,4!0#K!+#}[!4!8#K#~h%,4!3#}?!6#K#}M%.+!(!L-.(!6!H#}!%.6!%&%}D.Z!/!)#}k%./!3!4#}k%.3!%&%P.%!Z0 )!2!/#) 2!2!3#)  !?!*#) 2!?!+#)  ! &6-, !D}80 )4()!?&%@w0%& .(*1!N!(&(5, -,%7(#) 2!%7(#)  ! !J-, !:#) 2! !:#)  !(&6-,(!D}80 )4%)!D& }E0 !%&[5&hi,?&;;;;8@,2&Bd#D#4                !%&2@C,+7%#}[!+!%&6@C.6!?#D.8!2#D.3! !(G(Q&(5-, &9}a*-.J! &1P.N!(#:(2.:& . !(}3 e&%@.T*1!J! &(5,%-.?!%!N-.2(]!T+1!:,+.=7(,*4%)!?#  2.+!2#  2.*!?#   .=!2#   )./!I& }D+1!%!Q-.(!I.%*1!*!(#  2,*!*#^!8#K!*!6#}[#a,*&h#}b%!3#K!*#}[#}k%.*!/!(#   ,/!/#^!8#K!/!6#}[#a,/&h#}b%!3#K!/#}[#}k%./!(!L-.(!%&%}C.Z!%&%P.%!Z0 ))!2!*#) 2!2!/#)  !?!+#) 2!?!=#)  ! &6-, !D}80 )))5%(B!(!*&(5-,*&9}a*-G( !+-.((1(1!*&1PG( ,*! !%&(5-,+&1P,/G( ,3}Q+1!(!+&9}a*-G( }E0%4()!*!3}D0%)!/!*S( ! !%&(5-&9}a*-!(S( ))}q((%B*](1! w0 &~F6!*!+!(!%2%w0 !*G(6!+&%@&%-&(&*!+&!@,/C5,(!*G( MMw0 & . !/w+1!+&[5&hi#D7*#K,3#~D#4                !+&2@C7+#4                !+&6@C#}[.8!*&1P./& .+*1! !%-!8!3! !/-#   ,6&>#~4%#K#}[!6#}[#)  !+&%-,+&+5, !*G(6!*G( !(MM}-0 )4%)!*&9}a*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*G(6!*G( !(MM}-0 )))|+(0]=B(1!(G(6,I& }E0 ! !(G(Q,D&(5-&9}a*-.J! !D&*5-&1P.N!(#:(2.8!(}3 e.2!(G(+, & }D+1!%&[5&hi#D,67*#K,)#~D#4                !%&2@C,+7+#}[!+!%&6@C.4!6#4                !%&!@C.0!(#:(N.H!(G(4.Z!(G( .L& .D!2&%@.Q*1!J!D&(5-.T!N!D&*5,%-.27*./7*.3!8.+!Qw+1!2#  2.3!2#   ./!T#   .+)!%!L-.(!8.:! .%*1!)!6!(#  2,*!*#}8#K!*!4#}[#a,*&>#~4%,=#K!*#}[!0!=#K#}u%,*!3!*!3#}N%,=#}2.3!)!6!(#   ,*!*#}8#K!*!4#}[#a,*&>#~4%,?#K!*#}[!0!?#K#}u%,*!/!*!/#}N%,*#}2./!+!:!*!=#0 %(*6:=)2DIJQVYC#K#}M%.+!(!Z-.(!:!H#}!%.:!%&%}D.V!%&%P.%!V0 )!2!3#) 2!2!/#)  !T!+#)  !D&+-,D!I}80 )4%)!2&%@w0 & .(*1!N!(&*5-, 7*#) 2! 7*#)  !J!(&(5-!8#)  !(&+-,(!I}80 )))}#%(}L!(!*&(5-&9}a*-G( !+-.+(1(1!(!*&*5-&1P}0* ,/! !%&*5-&1P,(}0* ,3}[+1!+! !%&(5-&9}a*-G( }E0%4()!/!3}R0%)!(!/}(* ! !%&(5-&9}a*-!+S( ))N ! +1&}m6!%!(!*!+20))}BI/NB6}#:]*}L%}_7 &}V+P,=}= ! G( .)(1(1!*G(Qw+1! !*!+!(!%2%w0((1!)&6}Q+1& . !*G(6!*G( !+&%@&%-MM,2& }E+1!*& S(Q4+)!*G(2,4&%!+&(@C,8!8&%P@w.:!8}M,V_   (  W&r,Y!Y!V}I}I,Y#N..!V!Y}I#N.,!*&9}a*-.D!*&k}](-.I!*&9}6%-.H!*&1P.J!4}o_      R1r_      2&W_      a}?r.!!V#N.7*1!J! &*5,6-,0{* ,b_        !6!H-{* ,[}I}I.C!D! &(5-.?!!!6!I-{* ,er.h(1(1(1(1(1!e_        }F+1!?G( .6!0!C!V}^,Y}?* !6&99kY}-0%!e_      |}_}.0(&%.34/)!0!C!V}^,Y}?* !e_      |}_}.0(&%.34+)!e_      |}_}.+1& .64*)&%.34*)!h!6&Nz&vP}4^v}cs}.0 & .64%)& .3!8&%}Q0%!:.6!C_        X0%)!C}K_      }V8}.,30 !60 !0!Y![!b![W,e!b}I,[}I!b!e![}I}IW#N#. !C!7!Y#N#O%,~f#. }I!,!Y!Y_   (  W&r,C!C!Y}I}I,C}I#N,}=#O%!.!}=#O%!C#N,}=!,#O%!.!}=#O%!~f#l%#A%#A%#A%#. }IW,C!h}I!V}^W,e}?* !e!Y!h!CW!V}^W}F.3)!?!3S( !/!3},./! &%-, !2E0 )!*!/&%@, S(Q! 0%4*)&%.3!+&(@+1!*G(2.3)!*&k}](-,:!*G(6!*G( !+&%@&%-MM,6&*5-, #4                #)  ! #4                #) 2(1!6& }E+14%)& . 7/#4                !3&9999%}-C.~!_      R}@!3}M,V}^#N.}=!V#N.~O!*&1P.4!*&9}a*-.8!3&%}Q.3*1!:! &*5,/-,0#   ,G#4                !8! &(5-,?#   &*#}4%73#K78#}!%!~!#K,,#0 %(*2DIJ+/38NTZL#}C!0#  2,}0#4                !,#06:=)QVYC40H?e[bh#}C#0 %(*6:=)2DIJQVYC.~f!/!4-,/#  2.,!/#   .7!3w+1!/!,!~O#}e%,,#) 2!/!7!~O#}e%,7#)  )(1!~f#}^%+1!~f#~D.,4%)!.!}=!G#O%,.76#}D!.76#}-#a7/#4                !7!.#l%!.!7#A%#}[,.#[ ^9999%}OC^B^ !.#[%^9999%}OC#b%#K!}=!}0#O%,.76#}D!.76#}-#a7/#4                !,!.#l%!.!,#A%#}[,.#[ ^9999%}OC^B^ !.#[%^9999%}OC#b%#K#0 %(*6:=)2DIJQVYC!~f#a#~D,,#a..)!?!,#)  ! &+-, !6}80 ))!*!.#~1, S(Q! w0(!*G(2.4)!*G(+!4}80()!=& }+ ~l+!=& }J }4+!=!)&6E,0}+ }b+!=&}s}L&}W~;!0CS(~3+!=&)&~g !0CS(}n+!*G( ,?!*G(6!+&%@&%-M,3M& }E0 !+&(@.J!*&1P.2!*&W|*-.N!*&9}a*-.T!3&(&*!0C,Z5.D& .:*1(1!T!:&(5-G( w0 !*G(4,L& !=!N!=G(}n+,/!:M&*5-!*G(+,6!*G(2,I}QC,4!=ECw+1& . !/& }D+1*1!4! &*5-^ }(* ! &%-, !/E0 ))!2!:&*5-^ }(* )!(!:!3t, !3!6MM!:! !3MP-!Z5-. (1!0w+1_        .V!6,/& }E0%*1!4! {* ,Y}:,}G^v}p}q&;?@,)!)& EP,H&(z&}A;;;*@-,8!8}0* !}G^>~=^%~E,{!}G^;;;;;;;8}i^99999996^ !)C~E,}G!H&h@,H}4}c,~a^;;;;?}i}L}#}(* !8!8}0*6!~a^!}p!{}L}#}(*6!8!8}0*2!}G^!}p&!!HP}4}p!{}L}#}(*2!V!YW!V!)&;?}QC.V! !D-. !/&%}C.8!/&%P./!80 )4%)_        .V!6,/& }E0 *1!4! }G( ,}3o,H&Lz&;%@,8!8& EP,Q&(z&}A;;;*@-,)!)}0* ^%^B!H& KC,}G!H&;;;*@}4^999+^ !8C~E!Q&h@}4}c,{^;;;;?}i}L}#}(* !)!)}0*6!{^!}p!}G}L}#}(*6!V!}3}tW!V!8&;%}QC.V! !D-. !/&%}C.8!/&%P./!80 ))!2!:&*5-, !V! {* W,V}?* !6!L-!IE0 !V_        }F0 ! !=&}n+-!4!I&%!JC2/}?* !*G( .?)!:&%-,:!3!?M}80 ))!*G(2!*G(+!*G(4-E0 & . !*& S(Q!*G(6!+&%@&%-,(!*G( MM& }E0 !*&1P.+*1!%! &+5,/-!+!/-#   #)  !*G(6!*G( !(MM! &%-, &%5}D0 ))!=&}V+-}= )}A)(4]DB(1!(G(+,N& }E0 !(G(6,Y& }E0 !(G(Q.C!(G(4.T!(G( .e! &9}a*-.I! &k}](-.Z! &9}6%-.L! &1P.Q!(}3 e.[*1&9(!N!DP, ! &9(KC.%!Dw![@.V!e!D!TM-.b! & }D.h& .J*1(1!hw+17+,6.+7/,).87+.37+.*#4                ,:./4%)!b!J&(5-.(7/.)7+,6.+7/.87+.37+.*#4                ,:./!%. *1!+!(#  2,=#F#A%.+!:7(!=#K,4#p%.:!*!(#   ,0#F#A%.*!/7(!0#K,H#p%./!6!=!=#06:=)40H? %(*+/38#F#A%.6!)!47/#}!%#}o%.)!3!0!=#06:=)40H? %(*+/38#F#A%.3!8!H7/#}!%#}o%.8! &%}D.?! &%P. !(!T-.(!?0 ))!Z!J!C-,2&*5,?-. !?!L-.(!?!Q-.?!/#F.=!/!/#06:=)40H?QVYCe[bh#F.0(1!V+1!?!*#)  !(#4                #)  ! !=#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-.(4%)! #   .H!?!?#   ,4!*#A%,/#4                #4                !(#   #A%!*!/!4#l%,*#l%!4!/!*#l%#l%#A%#A%,*#l%#l%#)  !(!*!/!*#A%,*!/#l%,4#l%!/!*!4#l%#l%#A%#)  ! !H!=#A%#)  ! #  2.=!?!?#  2,/!3#A%,*#4                #4                !(#  2#A%!3!*!/#l%,3#l%!/!*!3#l%#l%#A%#A%,3#l%#l%#) 2!(!3!*!3#A%,3!*#l%,/#l%!*!3!/#l%#l%#A%#) 2! !=!0#A%#) 2!8!I!2&(5-,(#   #}o%.8)!(!8#)  !Z!2&+-,2&*5,?-. !?!L-.(!?!Q-.?!:#F.3!:!:#06:=)40H?QVYCe[bh#F.*(1!Vw+1! #   ./!?!?#   ,:!+#A%,8#4                #4                !(#   #A%!+!8!:#l%,+#l%!:!8!+#l%#l%#A%#A%,+#l%#l%#)  !(!+!8!+#A%,+!8#l%,:#l%!8!+!:#l%#l%#A%#)  ! !/!3#A%#)  ! #  2.3!?!?#  2,8!6#A%,+#4                #4                !(#  2#A%!6!+!8#l%,6#l%!8!+!6#l%#l%#A%#A%,6#l%#l%#) 2!(!6!+!6#A%,6!+#l%,8#l%!+!6!8#l%#l%#A%#) 2! !3!*#A%#) 2!)!I!2&(5-,(#   #}o%.)4%)!?!+#)  !(#4                #)  ! !3#)  !?!6#) 2!(#4                #) 2! !*#) 2!I!2&(5-.()!(!)#)  !J&6-,J!Y}80 )!D&9(-,D!N}80 )))~J%(*}#(B! !%&*5-,+&1P,6!6{* ,/!(!*&*5-,6&1P{* ,3W,8_        !+&9}6%-,:{* !6&9}6%-{* W!3!8!/}I,3}I!/!8!3}I}IWW,/}I}I}?* !:!/!8!/W,/!8}I,3}I!8!/!3}I}IW}?* !+&k}](-,+!6&k}](-{* !+{* W}?* !(!*&(5-&9}a*-G( ,(! !%&(5-&9}a*-, G( }-+1! !(S( ))N ! +1&}n6!%!(!*!+20))~J8(4]DB(1!(G(+,J& }E0 !(G(6,Z& }E0 !(G(Q.L!(G(4.N!(G( .Q! &9}a*-.T! &k}](-.V! &9}6%-.Y! &1P.C!(}3 e.e*1&9(!J!DP, ! &9(KC.%!Dw!e@.[!Q!D!NM-.b! & }D.h& .I*1(1!hw+17/.6#4                ,=.)#4                .4#4                .07+,:./4%)!b!I&*5-.(7/.6#4                ,=.)#4                .4#4                .07+,+.*!%. *1!67*!(#   ,H#K,87/#}W%7*!(#  2,/#K,37/#}W%#0+/3840H?NTZLe[bh#}o%.6!4!/!+!/#A%,:!+#l%,/#l%!+!:!/#l%#l%#A%#A%.4!0!H!*!H#A%,/!*#l%,+#l%!*!/!+#l%#l%#A%#A%.0!(!N-.(!=!3#A%.=!)!8#A%.)! &%}D.?!:.+!/.*! &%P. !?0 ))!V!I!L-,(&*5, -.2! !Y-.?! !C-. (1![+1! !/#)  !?!0#)  !2!)#)  ! !:#) 2!?!4#) 2!2!=#) 2!T!(&(5-.(4%)!2#   .3! ! #   ,+!/#A%,8#4                !0!?#   #A%!/!8!+#l%,*#l%!+!8!*#l%#l%#A%#A%,*#l%#l%#)  !?!*!8!*#A%,+!8#l%,*#l%!8!+!*#l%#l%#A%#)  !2!)!3#A%#)  !2#  2./! ! #  2,+!:#A%,3#4                !4!?#  2#A%!:!3!+#l%,*#l%!+!3!*#l%#l%#A%#A%,*#l%#l%#) 2!?!*!3!*#A%,+!3#l%,*#l%!3!+!*#l%#l%#A%#) 2!2!=!/#A%#) 2!6!T!(&(5-,(#   #}o%.6)!(!6#)  !I&+-,I!Z}80 )!D&9(-,D!J}80 )))~;%%B(1! w0 &}V6!*!+!(!%2%w0 !*G(6!+&%@&%-,(!*G( MM& }E0 !*&1P.+& . *1!%! &+5,/-!+!/-#   #)  !*G(6!*G( !(MM! &%-, &%5}D0 )))~Z+(8B+](1!(G(6,/& }E0 ! !(G(Q&*5-&1P.3!(}3 e. !(G(+,%& }D+1!(G(4.6!(G( .:! &%@+1*1!:!+&*5,*-.(#4                ,=.)#4                .4#4                .0!%. *1!(#  R!=#}W%.=!(#  !!)#}W%.)!(#  2!4#}W%.4!(#   !0#}W%.0! &%}D.8! &%P. !(!6-.(!80 )!*!3-, !=#) R! !)#) !! !4#) 2! !0#)  !+&6-,+!/}80 4*) )*1!:!+&*5, -.(! !3-,*#  R.=!*#  !.)!*#  2.4!*#   .0!%. *1!(#  R!=#}W%.=!(#  !!)#}W%.)!(#  2!4#}W%.4!(#   !0#}W%.0! &%}D.8! &%P. !(!6-.(!80 )!*!=#) R!*!)#) !!*!4#) 2!*!0#)  !+&6-,+!/}80 )4%)! &%@w0 & . *1!3! &*5-,%#4                #)  !%#4                #) R!%#4                #) !!%#4                #) 2! &6-, !/}80 )))~O ! !%&*5-&1P, !(!*&*5-&1P}0* ! }0* }#}(* )~o%(*B(}L7 &RP,/}= !/&}r6G( S(G!/&o6}0( }(*!! +1*1!/!(!3&*5,8-}0* ,6^;;;;?}i}(* !/!*!8-}0* ,:^!~=}(*2!/!:^;;;;?}i!6^!~=}#}(*6!/^ }(*Q!%!8-(}#(1!:^ }20 !6^;;;;;;;?}#^}7;;;;;;h~:0 !6}B!+G( }M}^4%)!/&!-!/!+G( 2/)}?* !3&%-,3! E0 ))!/&R-}= )}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!*#   !(#   #a#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!*#   !(#   #c#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!*#   !(#   #}a%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!*#   !(#   #}!%#)  !%!*#  2!(#  2#}!%#) 2!%!*#  !!(#  !#}!%#) !!%!*#  R!(#  R#}!%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!*#   !(#   #}W%#)  !%!*#  2!(#  2#}W%#) 2!%!*#  !!(#  !#}W%#) !!%!*#  R!(#  R#}W%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))~.+(6]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.0!+&+5&2@.+! !%-. *1!%#4                !(#   ,/7:#K,3#0 %2D(*IJ+/NT38ZL!/&0#~(%,8!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,6#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#4                !*#   ,/7:#K,:#0 %2D(*IJ+/NT38ZL!/&0#~(%,=!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,)#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#p%,4#4                !3#06:QV=)YC40e[H?bh!8!6#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#4                !:#06:QV=)YC40e[H?bh!=!)#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#p%,/#}6%7:#K7(!4#K7?#}Z%,3!372#K7D#}B%7I#}!%#p%7J#~U%7N#}!%7(!/#K7?#}Z%,/!/72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%#}6%#a#)  !*!0-.*!(!+-.(!%&2-,%! E0 )))~X((*]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.6!+&+5&2@.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/NT38ZL#4                !*#   ,8#0 %2D(*IJ+/NT38ZL#p%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#4                !3#06:QV=)YC40e[H?bh#4                !8#06:QV=)YC40e[H?bh#p%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#}6%#)  !*!6-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  R!*#  R#p%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  R!*#  R#A%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #@#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!(#   !*#   #~[%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #~h%#)  !%!(#  2!*#  2#~h%#) 2!%!(#  !!*#  !#~h%#) !!%!(#  R!*#  R#~h%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  R!*#  R#}u%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))~.+(6]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.0!+&+5&2@.+! !%-. *1!%#4                !(#   ,/7:#K,3#0 %2D(*IJ+/NT38ZL!/&0#~(%,8!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,6#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#4                !*#   ,/7:#K,:#0 %2D(*IJ+/NT38ZL!/&0#~(%,=!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,)#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#}X%,4#4                !3#06:QV=)YC40e[H?bh!8!6#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#4                !:#06:QV=)YC40e[H?bh!=!)#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#}X%,/#}6%7:#K7(!4#K7?#}Z%,3!372#K7D#}B%7I#}!%#p%7J#~U%7N#}!%7(!/#K7?#}Z%,/!/72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%#}6%#a#)  !*!0-.*!(!+-.(!%&2-,%! E0 )))~X((*]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.6!+&+5&2@.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/NT38ZL#4                !*#   ,8#0 %2D(*IJ+/NT38ZL#}X%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#4                !3#06:QV=)YC40e[H?bh#4                !8#06:QV=)YC40e[H?bh#}X%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#}6%#)  !*!6-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  R!*#  R#}X%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  R!*#  R#l%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!*#   !(#   #K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))B(%B(]! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   ,3!*#   ,8#~u%7L#K!87Q#K!3&6#~2%#~u%#a#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!*#   !(#   #~u%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!*#   !(#   #~%%#)  !%!*#  2!(#  2#~%%#) 2!%!*#  !!(#  !#~%%#) !!%!*#  R!(#  R#~%%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!*#   !(#   #~B%#)  !%!*#  2!(#  2#~B%#) 2!%!*#  !!(#  !#~B%#) !!%!*#  R!(#  R#~B%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))~.+(6]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.0!+&+5&2@.+! !%-. *1!%#4                !(#   ,/7:#K,3#0 %2D(*IJ+/NT38ZL!/&0#~(%,8!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,6#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#4                !*#   ,/7:#K,:#0 %2D(*IJ+/NT38ZL!/&0#~(%,=!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,)#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#})%,4#4                !3#06:QV=)YC40e[H?bh!8!6#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#4                !:#06:QV=)YC40e[H?bh!=!)#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#})%,/#}6%7:#K7(!4#K7?#}Z%,3!372#K7D#}B%7I#}!%#p%7J#~U%7N#}!%7(!/#K7?#}Z%,/!/72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%#}6%#a#)  !*!0-.*!(!+-.(!%&2-,%! E0 )))~X((*]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.6!+&+5&2@.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/NT38ZL#4                !*#   ,8#0 %2D(*IJ+/NT38ZL#})%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#4                !3#06:QV=)YC40e[H?bh#4                !8#06:QV=)YC40e[H?bh#})%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#}6%#)  !*!6-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #})%#)  !%!(#  2!*#  2#})%#) 2!%!(#  !!*#  !#})%#) !!%!(#  R!*#  R#})%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #O%#)  !%!(#  2!*#  2#O%#) 2!%!(#  !!*#  !#O%#) !!%!(#  R!*#  R#O%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))~.+(6]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.0!+&+5&2@.+! !%-. *1!%#4                !(#   ,/7:#K,3#0 %2D(*IJ+/NT38ZL!/&0#~(%,8!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,6#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#4                !*#   ,/7:#K,:#0 %2D(*IJ+/NT38ZL!/&0#~(%,=!/7=#K,/7)#}*74#K!/&*#~2%70#}a%#a,)#0 %2D(*IJ+/NT38ZL,/!/!/#p%7H#p%#}Z%#a#}x%,4#4                !3#06:QV=)YC40e[H?bh!8!6#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#4                !:#06:QV=)YC40e[H?bh!=!)#06:QV=)YC40e[H?bh,/!/!/#p%7H#p%#}Z%#a#}x%,/#}6%7:#K7(!4#K7?#}Z%,3!372#K7D#}B%7I#}!%#p%7J#~U%7N#}!%7(!/#K7?#}Z%,/!/72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%#}6%#a#)  !*!0-.*!(!+-.(!%&2-,%! E0 )))~X((*]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.6!+&+5&2@.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/NT38ZL#4                !*#   ,8#0 %2D(*IJ+/NT38ZL#}x%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#4                !3#06:QV=)YC40e[H?bh#4                !8#06:QV=)YC40e[H?bh#}x%,/!/#^!/!/&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#}6%#)  !*!6-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}x%#)  !%!(#  2!*#  2#}x%#) 2!%!(#  !!*#  !#}x%#) !!%!(#  R!*#  R#}x%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}e%#)  !%!(#  2!*#  2#}e%#) 2!%!(#  !!*#  !#}e%#) !!%!(#  R!*#  R#}e%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}+ ! &?-&m@, +1! !%-. *1!%!(#   #y#)  !(&2-.(!%&2-,%! E0 )))~0 ! &%5&b-&y@, +1! !%-. *1!%!(#   #9%#)  !(&2-.(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #W%#)  !%!(#  2#W%#) 2!%!(#  !#W%#) !!%!(#  R#W%#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #k%#)  !%!(#  2#k%#) 2!%!(#  !#k%#) !!%!(#  R#k%#) R!(&1P.(!%&1P,%! E0 )))> ! &%5&b-&y@, +1! !%-. *1!%!(#   7=#K#)  !(&2-.(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #} %#)  !%!(#  2#} %#) 2!%!(#  !#} %#) !!%!(#  R#} %#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #~/%#)  !%!(#  2#~/%#) 2!%!(#  !#~/%#) !!%!(#  R#~/%#) R!(&1P.(!%&1P,%! E0 )))~T?(=]*B7 &|+P,I}= !I!3S(~4+!I!/S(~6+!I!+S(}r+!I!*S(k+!I.+!8&!}Y+1!8&/z./& .**1!I&k+-!*&(5-G( .3!+&BS(6!+!3S(+!+!/,N&?@,JS( (1!8!*z&(@w0 !+&2-./!3#:  .D& .3*1!/!3&+5-!D#)+ !3&%-,3&6E0 )!+& S(6!+!/S(+!+!J&%P&(}-+B&:&=!J&%}QC/!J&8}-0%!D7%#}(!D!D#^#a#~10%&)&4!J&8}QC)S( )!*&%-.*!+&}/%-.+!N&+z./!N&2}Y0 ))(1! &(5&g-&1@,3w0 & .*!+!I}Q+1*1!%!*-.8!(!*-,+#  R.:!+#  !.=!+#  2.)!+#   .4(B!3!*&9%-, }-+1!8!4#)  &R./&2.+&!4%)!+#  a.0!+#  y.2!+#  m.D!8!+#  1#) 1!8!:#) R!8!=#) !!8!)#) 2!8!4#)  &A ./&| .+!0.)!2.=!D.:&}  ).*!+!8-!)#)  !*!8-!=#)  !/!8-!:#)  ! ,*!3}-0 4() )*1!(!*-, #  m.H! #  y.?! #  a.4! #  1.:! #  R.=! #  !.)! #  2.0! #   .2!I./*1!/G(+!/G(6!*@-, #   .6(](1(1(1(1(1(1(1(1(1(1(1(1!/G( &(PH)3/+*(% )=:68)!H! #  m#}w%.H!?! #  y#}w%.?!4! #  a#}w%.4!:! #  1#}w%.:!=! #  R#}w%.=!)! #  !#}w%.)!0! #  2#}w%.0!2!6#}w%4))!H! #  m#~8%.H!?! #  y#~8%.?!4! #  a#~8%.4!:! #  1#~8%.:!=! #  R#~8%.=!)! #  !#~8%.)!0! #  2#~8%.0!2!6#~8%4=)! #  m!H#}x%.H! #  y!?#}x%.?! #  a!4#}x%.4! #  1!:#}x%.:! #  R!=#}x%.=! #  !!)#}x%.)! #  2!0#}x%.0!6!2#}x%4:)!H! #  m#}x%.H!?! #  y#}x%.?!4! #  a#}x%.4!:! #  1#}x%.:!=! #  R#}x%.=!)! #  !#}x%.)!0! #  2#}x%.0!2!6#}x%46)! #  m!H#}X%.H! #  y!?#}X%.?! #  a!4#}X%.4! #  1!:#}X%.:! #  R!=#}X%.=! #  !!)#}X%.)! #  2!0#}X%.0!6!2#}X%48)!H! #  m#}X%.H!?! #  y#}X%.?!4! #  a#}X%.4!:! #  1#}X%.:!=! #  R#}X%.=!)! #  !#}X%.)!0! #  2#}X%.0!2!6#}X%43)!H! #  m#})%.H!?! #  y#})%.?!4! #  a#})%.4!:! #  1#})%.:!=! #  R#})%.=!)! #  !#})%.)!0! #  2#})%.0!2!6#})%4/)!H! #  m#p%.H!?! #  y#p%.?!4! #  a#p%.4!:! #  1#p%.:!=! #  R#p%.=!)! #  !#p%.)!0! #  2#p%.0!2!6#p%4+)!H!6#}s%!67%#K,D#p%.H!?!6#}s%!D#p%.?!4!6#}s%!D#p%.4!:!6#}s%!D#p%.:!=!6#}s%!D#p%.=!)!6#}s%!D#p%.)!0!6#}s%!D#p%.0!2!6#}s%!D#p%4*)!H!6#}Z%.H!?!6#}Z%.?!4!6#}Z%.4!:!6#}Z%.:!=!6#}Z%.=!)!6#}Z%.)!0!6#}Z%.0!2!6#}Z%4()!H!6#})%.H!?!6#})%.?!4!6#})%.4!:!6#})%.:!=!6#})%.=!)!6#})%.)!0!6#})%.0!2!6#})%4%)!H!6#p%.H!?!6#p%.?!4!6#p%.4!:!6#p%.:!=!6#p%.=!)!6#p%.)!0!6#p%.0!2!6#p%).2!/&}/%-,/!+E0 )!%!*-, !=#) R! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}Y+1! !H#) m! !?#) y! !4#) a! !:#) 1)!*!3}-0 ))!I&|+-}= )~6((*]%B!+#  1./!*G( .6!+! !(-&%P}3  }+ }Y! &(5&g-&1@, +1! !%-.*!%. *1! 7V!/!(#   ,/#0?2DIJNTZLQVYCe[b!/#7,8#}p%#}Y,3#4                #06:QV=)YC40e[H?bh#) R! !3#4                #0 %2D(*IJ+/NT38ZL#) !! 7V!8#~=%#}Y,3#4                #06:QV=)YC40e[H?bh#) 2! !3#4                #0 %2D(*IJ+/NT38ZL#)  !(&2-.(! &1P, !*E0 ))!+G(4w+1!%!6S( ))~.(((]%B!+#  1./!*G( .*!+!(! &%5-&(P};  }J K! &(5&g-&1@, +1! !%-.8!%. *1! !(#   ,3!/!3#0H?2DIJNTZLQVYCe[#}l7V#K,/#4                #06:QV=)YC40e[H?bh#) 2! !/#4                #0 %2D(*IJ+/NT38ZL#)  ! !(#  2,/!3!/#0H?2DIJNTZLQVYCe[#}l7V#K,3#4                #06:QV=)YC40e[H?bh#) R! !3#4                #0 %2D(*IJ+/NT38ZL#) !!(&!-.(! &1P, !8E0 ))!+G(4w+1!%!*S( ))}:*((]%B!+#  1./!*G( .*!+!(! &%5-&(P};  }J K! &(5&g-&1@, +1! !%-.8!%. *1! !(#   ,37=#K7Y#x!3!/!3#0H?2DIJNTZLQVYCe[,/#}l#a!3!/#a7=#K#4                #}l#K7V#K,/#4                #06:QV=)YC40e[H?bh#) 2! !/#4                #0 %2D(*IJ+/NT38ZL#)  ! !(#  2,/7=#K7Y#x!/!3!/#0H?2DIJNTZLQVYCe[,3#}l#a!/!3#a7=#K#4                #}l#K7V#K,3#4                #06:QV=)YC40e[H?bh#) R! !3#4                #0 %2D(*IJ+/NT38ZL#) !!(&!-.(! &1P, !8E0 ))!+G(4w+1!%!*S( ))}:*((]%B!+#  1./!*G( .*!+!(! &%5-&(P};  }J K! &(5&g-&1@, +1! !%-.8!%. *1! !(#   ,37=#K74#x!3!/!3#0H?2DIJNTZLQVYCe[,/#}l#a!3!/#a7=#K#4                #}l#K7V#K,/#4                #06:QV=)YC40e[H?bh#) 2! !/#4                #0 %2D(*IJ+/NT38ZL#)  ! !(#  2,/7=#K74#x!/!3!/#0H?2DIJNTZLQVYCe[,3#}l#a!/!3#a7=#K#4                #}l#K7V#K,3#4                #06:QV=)YC40e[H?bh#) R! !3#4                #0 %2D(*IJ+/NT38ZL#) !!(&!-.(! &1P, !8E0 ))!+G(4w+1!%!*S( ))}/(((]%B!+#  1./!*G( .*!+!(! &(5, -&+PG  S }E! &g-&1@, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIJNTZLQVYC#u7T#K#)  ! !(#  2,/!3!/#040H?2DIJNTZLQVYC#u7T#K#) 2! !(#  !,3!/!3#040H?2DIJNTZLQVYC#u7T#K#) !! !(#  R,/!3!/#040H?2DIJNTZLQVYC#u7T#K#) R!(&1P.(! &1P, !8E0 ))!+G(4w+1!%!*S( ))}/(((]%B!+#  1./!*G( .*!+!(! &(5, -&+PG  S }E! &g-&1@, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIJNTZLQVYC#^7T#K#)  ! !(#  2,/!3!/#040H?2DIJNTZLQVYC#^7T#K#) 2! !(#  !,3!/!3#040H?2DIJNTZLQVYC#^7T#K#) !! !(#  R,/!3!/#040H?2DIJNTZLQVYC#^7T#K#) R!(&1P.(! &1P, !8E0 ))!+G(4w+1!%!*S( ))~B%((]*B!+#  1./!*G( .8!+!(! &*5-&6P}0  }( }8! &?-&(z&}S;;;*@,6+1!(&2-.:& . *1!%! &+5-7T!(! &/5,*-#   ,3!/!3#06:=)40H?2DIJNTZL#}z%!*!:-#   ,/!3!/#06:=)40H?2DIJNTZL#}z%#0 %(*6:=)2DIJQVYC#}Y#)  ! &%-, !6E0 ))!+G(4w+1!%!8S( ))~&%((]*B!+#  1./!*G( .8!+!(! &*5-&6P}0  }( }8! &?-&(z&}S;;;*@,6+1!(&2-.:& . *1!%! &+5-7T!(! &/5,*-#   ,3!/!3#06:=)40H?2DIJNTZL#E!*!:-#   ,/!3!/#06:=)40H?2DIJNTZL#E#0 %(*6:=)2DIJQVYC#}Y#)  ! &%-, !6E0 ))!+G(4w+1!%!8S( ))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #77C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #}=7C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #~O7C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #}G7C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #~f7C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #}07C#K#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #}3!(#  2!*#  2#}3#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #}l!(#  2!*#  2#}l#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #};!(#  2!*#  2#};#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #}&!(#  2!*#  2#}&#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #}(!(#  2!*#  2#}(#}6%!(#  !!*#  !#}(!(#  R!*#  R#}(#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #u!(#  2!*#  2#u#}6%!(#  !!*#  !#u!(#  R!*#  R#u#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #}?!(#  2!*#  2#}?#}6%!(#  !!*#  !#}?!(#  R!*#  R#}?#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #}@!(#  2!*#  2#}@#}6%!(#  !!*#  !#}@!(#  R!*#  R#}@#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))W(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}z%!(#  2!*#  2#}z%#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}z%!(#  R!*#  R#}z%#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}z%!(#  a!*#  a#}z%#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}z%!(#  m!*#  m#}z%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))W(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}v%!(#  2!*#  2#}v%#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}v%!(#  R!*#  R#}v%#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}v%!(#  a!*#  a#}v%#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}v%!(#  m!*#  m#}v%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))W(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}N%!(#  2!*#  2#}N%#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}N%!(#  R!*#  R#}N%#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}N%!(#  a!*#  a#}N%#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}N%!(#  m!*#  m#}N%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))W(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #~7%!(#  2!*#  2#~7%#0 %(*6:=)2DIJQVYC!(#  !!*#  !#~7%!(#  R!*#  R#~7%#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#~7%!(#  a!*#  a#~7%#0 %(*6:=)2DIJQVYC!(#  y!*#  y#~7%!(#  m!*#  m#~7%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #R!(#  2!*#  2#R#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))5%%B! &?-&m@, +1! !%-. !+&Bd,+&+5&!@./!+&/5&!@.+*1!%!(#   !*#   #v!(#  2!*#  2#v#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#}6%!(#  !!*#  !#}+!(#  R!*#  R#}+#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #~0!(#  2!*#  2#~0#}6%!(#  !!*#  !#~0!(#  R!*#  R#~0#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))r/((]%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@.8!+&85&9%@.+*1!%7/#4                !(#   ,/#[ !*#   ,3#[ }OC^B^ !/#[%!3#[%}OC#b%7/#4                !(#  2,/#[ !*#  2,3#[ }OC^B^ !/#[%!3#[%}OC#b%#0 %(*6:=)2DIJQVYC7/#4                !(#  !,/#[ !*#  !,3#[ }OC^B^ !/#[%!3#[%}OC#b%7/#4                !(#  R,/#[ !*#  R,3#[ }OC^B^ !/#[%!3#[%}OC#b%#0 %(*6:=)2DIJQVYC#}6%7/#4                !(#  1,/#[ !*#  1,3#[ }OC^B^ !/#[%!3#[%}OC#b%7/#4                !(#  a,/#[ !*#  a,3#[ }OC^B^ !/#[%!3#[%}OC#b%#0 %(*6:=)2DIJQVYC7/#4                !(#  y,/#[ !*#  y,3#[ }OC^B^ !/#[%!3#[%}OC#b%7/#4                !(#  m,/#[ !*#  m,3#[ }OC^B^ !/#[%!3#[%}OC#b%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))r/((]%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@.8!+&85&9%@.+*1!%7/#4                !(#   ,/#[ !*#   ,3#[ }gC^B^ !/#[%!3#[%}gC#b%7/#4                !(#  2,/#[ !*#  2,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*6:=)2DIJQVYC7/#4                !(#  !,/#[ !*#  !,3#[ }gC^B^ !/#[%!3#[%}gC#b%7/#4                !(#  R,/#[ !*#  R,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*6:=)2DIJQVYC#}6%7/#4                !(#  1,/#[ !*#  1,3#[ }gC^B^ !/#[%!3#[%}gC#b%7/#4                !(#  a,/#[ !*#  a,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*6:=)2DIJQVYC7/#4                !(#  y,/#[ !*#  y,3#[ }gC^B^ !/#[%!3#[%}gC#b%7/#4                !(#  m,/#[ !*#  m,3#[ }gC^B^ !/#[%!3#[%}gC#b%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #&!(#  2!*#  2#&#}6%!(#  !!*#  !#&!(#  R!*#  R#&#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #^!(#  2!*#  2#^#}6%!(#  !!*#  !#^!(#  R!*#  R#^#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #}1!(#  2!*#  2#}1#}6%!(#  !!*#  !#}1!(#  R!*#  R#}1#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m%%%B! &?-&m@, +1! !%-. !+&Bd,+&/5&k @./!+&35&k @.+*1!%!(#   !*#   #w!(#  2!*#  2#w#}6%!(#  !!*#  !#w!(#  R!*#  R#w#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #E!(#  2!*#  2#E#0 %(*6:=)2DIJQVYC!(#  !!*#  !#E!(#  R!*#  R#E#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#E!(#  a!*#  a#E#0 %(*6:=)2DIJQVYC!(#  y!*#  y#E!(#  m!*#  m#E#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}8!(#  2!*#  2#}8#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}8!(#  R!*#  R#}8#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}8!(#  a!*#  a#}8#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}8!(#  m!*#  m#}8#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}-!(#  2!*#  2#}-#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}-!(#  R!*#  R#}-#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}-!(#  a!*#  a#}-#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}-!(#  m!*#  m#}-#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}m(%%B! &?-&m@, +1! !%-. !+&Bd,+&35&9%@./!+&85&9%@.+*1!%!(#   !*#   #}C!(#  2!*#  2#}C#0 %(*6:=)2DIJQVYC!(#  !!*#  !#}C!(#  R!*#  R#}C#0 %(*6:=)2DIJQVYC#}6%!(#  1!*#  1#}C!(#  a!*#  a#}C#0 %(*6:=)2DIJQVYC!(#  y!*#  y#}C!(#  m!*#  m#}C#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))~@%%%B(1! w0 !+&(@./!+&%@w+1& .+!/w+1*1!%!+-!(!+&+5,/-#   !*!/-#   #E#}r%&*}Q}+  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}r%&*}Q}+  !+&%-,+! E0 )4%)& .+!/w+1*1!%!+-!(#   !*!+&+5-#   #E#}r%&*}Q}+  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}r%&*}Q}+  !+&%-,+! E0 )))~@%%%B(1! w0 !+&(@./!+&%@w+1& .+!/w+1*1!%!+-!(!+&+5,/-#   !*!/-#   #E#}r%&*E}+  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}r%&*E}+  !+&%-,+! E0 )4%)& .+!/w+1*1!%!+-!(#   !*!+&+5-#   #E#}r%&*E}+  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}r%&*E}+  !+&%-,+! E0 )))~u*(%B(](1! w0 !+&(@./!+&%@w+1& .+!/w+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@}+  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@}+  !+&%-,+! E0 )4%)& .+!/w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@}+  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@}+  !+&%-,+! E0 )))}h*(%B(](1! w0 !+&(@./!+&%@w+1& .+!/w+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#E#}r%&*}Q!3!8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@},}+  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#E#}r%&*}Q!3!8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@},}+  !+&%-,+! E0 )4%)& .+!/w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#E#}r%&*}Q!3!8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@},}+  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#E#}r%&*}Q!3!8#}-#}r%,/!3!8#}E#}r%},&*}Q!3!8#}D#}r%&Bd!/&%z@!/},@},}+  !+&%-,+! E0 )))a ! &?-&m@, +1! !%-. *1!%!(#   #4                #}=7C#K#)  !(&2-.(!%&2-,%! E0 )))- ! &?-&m@, +1! !%-. *1!%!(#   #4                #}l!(#  2#4                #}l#j#X#)  !(&!-.(!%&2-,%! E0 )))}n% ! &?-&m@, +1! !%-. *1!%!(#   #4                #u!(#  2#4                #u#}6%!(#  !#4                #u!(#  R#4                #u#}6%#j#X#)  !(&1P.(!%&2-,%! E0 )))~Z( ! &?-&m@, +1! !%-. *1!%!(#   #4                #}v%!(#  2#4                #}v%#0 %(*6:=)2DIJQVYC!(#  !#4                #}v%!(#  R#4                #}v%#0 %(*6:=)2DIJQVYC#}6%!(#  1#4                #}v%!(#  a#4                #}v%#0 %(*6:=)2DIJQVYC!(#  y#4                #}v%!(#  m#4                #}v%#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !(&9%-.(!%&2-,%! E0 )))}, ! &?-&m@, +1! !%-. *1!%!(#   7=#K#4                #}l!(#  27=#K#4                #}l#j#X#)  !(&!-.(!%&2-,%! E0 )))~v% ! &?-&m@, +1! !%-. *1!%!(#   7(#K#4                #u!(#  27(#K#4                #u#}6%!(#  !7(#K#4                #u!(#  R7(#K#4                #u#}6%#j#X#)  !(&1P.(!%&2-,%! E0 )))~B( ! &?-&m@, +1! !%-. *1!%!(#   #4                #}8!(#  2#4                #}8#0 %(*6:=)2DIJQVYC!(#  !#4                #}8!(#  R#4                #}8#0 %(*6:=)2DIJQVYC#}6%!(#  1#4                #}8!(#  a#4                #}8#0 %(*6:=)2DIJQVYC!(#  y#4                #}8!(#  m#4                #}8#0 %(*6:=)2DIJQVYC#}6%#j#X#)  !(&9%-.(!%&2-,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  R!*#  R#p%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  R!*#  R#}X%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}u:+4B0]%}_+}#7 &}  P,+}= !+^%}(* !+{* ,b.h(1! &?-&(z&}S;;;*@,:w0 & . !h!bW_        X+1!+&| -.)!+&1P.4!+&R-.0!+&!-.H!+&2-.?*1!*! &/5,8-#   ,2!*!8&2},,=-#   ,D#0+/3840H?NTZLe[bh,J#} %.Z!2!D#0 %(*6:=)2DIJQVYC,I#} %,L7e#}1.Y!(!8-#   ,2!(!=-#   ,D#0+/3840H?NTZLe[bh,N#} %,Q7e#}1.C!2!D#0 %(*6:=)2DIJQVYC,T#} %,V7e#}1.e!T!J#})%!N!I#})%#p%.2!T!I#})%!N!J#})%#}X%.D!V7[#_!e!V#4                #u#K#a!Q7[#_!C!Q#4                #u#K#a#a!L7[#_!Y!L#4                #u#K#a!Z7[#_!Z7e#}1!Z#4                #u#K#a#a#a#~1+1!+!J#)+a!+!I#)+1!+!N#)+R!+!T#)+!!+!2#)+2!+!D#)+ & .6*1(}#!H!6&(5,3-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).h(}#!3!0-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).b(}#!3!4-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).!(}#!3!)-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr)..!+!3-,/!/}G( }t!h!!!b~,!.&!2},}ku( !3!?-,3!3}G( }t!h!.!b!!&!2},}ku( !6&%-,6&+E0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38NTZL#)  !%!=-!D!2#06:=)QVYC40H?e[bh#)  ! &%-, !:E0 )4%)*1!%! &/5,3-!(!3-#   ,2!(!3&2},,8-#   ,D#0 %(*6:=)2DIJQVYC,J!*!3-#   ,I!*!8-#   ,N#0 %(*6:=)2DIJQVYC,T#})%!2!D#0+/3840H?NTZLe[bh,2!I!N#0+/3840H?NTZLe[bh,D#})%#}X%,I!J!D#})%!2!T#})%#p%,2#0 %(*2DIJ+/38NTZL#)  !%!8-!I!2#06:=)QVYC40H?e[bh#)  ! &%-, !:E0 ))!+&}  -}= )~m%(%B%}#7 &2P,3}= _      2u_      2 !/&!}QC.8(1(1(1!(_        X0 !%_        X0 !%!(r}K!8}.0%)!+_        X0%!*_        X0%!*!+r}K!8}.w0%)!8!/2~Z(! }K}9w0 !3!%!(!*!+2]!3{* !3G(62~Z(. )!3&2-}= ! )}o6+4B0]%}_+}#7 &}  P,+}= !+^%}(* !+{* Y! &?-&(z&}S;;;*@,=+1!+&| -.)!+&1P.4!+&R-.0!+&!-.H!+&2-.?*1!(!3&/5,8-#   ,J!(!8&2},,:-#   ,I#0+/3840H?NTZLe[bh,T!T7b!*!8-#   ,2!*!:-#   ,D#0+/3840H?NTZLe[bh,Z!2!D#0 %(*6:=)2DIJQVYC,L!L#} %,Q!Z#} %,V#}Q,2#}2,Y!L!Z!2#}2,D#}x%,N!2#}2,C#})%!J!I#0 %(*6:=)2DIJQVYC,J!N7b!2#}2,e#})%#}X%!2!D#4                #&#K,I#}2#4                !N!Y#})%!D#p%!I#}2,D#}x%.2!J!J!C#})%!T!e#})%#p%!I#}2!D#}x%.D!T#} %,N7e#}1.Y!J#} %,I7e#}1.C!I7[#_!C!I#4                #u#K#a!N7[#_!Y!N#4                #u#K#a#a!Q7[#_!Q7e#}1!Q#4                #u#K#a!V7[#_!V7e#}1!V#4                #u#K#a#a#a#~1+1!+!Z#)+a!+!L#)+1!+!T#)+R!+!J#)+!!+!2#)+2!+!D#)+ & .6*1(}#!H!6&(5, -}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).b(}#! !0-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).h(}#! !4-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr).!(}#! !)-}G( ,[o,/&999}S8@+1![}t4%)_      WS_      W}k!/& KC!/&;;;*@}Mr)..! !+-,/!/}G( }t!b!h!!!.&!25}ku( ! !?-, ! }G( }t!h!b~,!!!.&!25}ku( !6&%-,6&+E0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38NTZL#)  !%!:-!D!2#06:=)QVYC40H?e[bh#)  !3&%-,3!=E0 ))!+&}  -}= )~A*(*B%}#7 &1-,3}= (1!%}:^;;;;;;;;; }i^;;;;;;;~*; ~:0 !(}:^;;;;;;;;; }i^;;;;;;;~*; ~:0 !*}:^;;;;;;;;; }i^;;;;;;;~*; ~:0 !+}:^;;;;;;;;; }i^;;;;;;;~*; ~:0 !3&G-!*!*!+!+2]!3{*G,:_        X0 !3&Q-!%!*!(!+2]!3&6-!%}K!*}K!(}K!+}K2]!3{*Q.%!3G(R.6!3G(!.8!3^%}(*u!3{*u.(!%!:}^!8!6P2~Z(.%! }:^;;;;;;;;; }i^;;;;;;;~*; }g+1! &k & !%}K_      }V8}.C& !(!(W_        XC,82~Z(!%!82~Z(}I}K_      WS_%       !/&!}Q,/C_      ~3~0_      }Ng!/C!3{*6r!:}^!3G(2!8!6P-2~Z(Wj0%)!%. )!3&1P}= ! )}d%%%B! &+5&A%-&9}L@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  R!*#  R#A%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &+5&A%-&9}L@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  R!*#  R#l%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}e8*HB0]+}#7 &}  P,+}= !+^%}(* !+{* ,h.!(1! &?-&%z&}A;;;8@,6w0 !!!hW_        X+1!+&6},.)!+&| -.4!+&1P.0!+&R-.H!+&!-.?!+&2-.2*1!*!/&/5,8-#   ,I!*!8&2},,:-#   ,J#06:=)40H?QVYCe[bh,T#~/%.Q!I!J#0 %(*+/382DIJNTZL,N#~/%,V7h#}-.e!(!8-#   ,I!(!:-#   ,J#06:=)40H?QVYCe[bh,Z#~/%,Y7h#}-.[!I!J#0 %(*+/382DIJNTZL,L#~/%,C7h#}-.b!L!T#O%!Z!N#O%#A%.I!L!N#O%!Z!T#O%#l%.J!C7!#}D!b!C#4                #}v%#K#a!Y7!#}D![!Y#4                #}v%#K#a#a!V7!#}D!e!V#4                #}v%#K#a!Q7!#}D!Q7h#}-!Q#4                #}v%#K#a#a#a#~1+1!+!T#)+a!+!N#)+1!+!Z#)+R!+!L#)+!!+!I#)+2!+!J#)+ & . !+.3&%.=*1!3!3{* !?! &*5, -{* ,!! !0-{* ,h! !H-{* ,.~,! !4-{* ,,&k 2},}?* ! !2-, ! {* !!!,!.!h&k 2},}?* !=.D& .=!).3&%. !D0 )!+# + .J!+# +2.I)!%!8-!J!I#0 %(*+/382DIJNTZL#)  !%!:-!J!I#06:=)40H?QVYCe[bh#)  !/&%-,/!6E0 )4%)*1!%!/&/5, -! !(-#   ,I!(! &2},,3-#   ,J#0 %(*+/382DIJNTZL,T! !*-#   ,N!*!3-#   ,Z#0 %(*+/382DIJNTZL,L#O%!I!J#06:=)40H?QVYCe[bh,I!N!Z#06:=)40H?QVYCe[bh,J#O%#l%,N!T!J#O%!I!L#O%#A%,I#0 %(*+/382DIJNTZL#)  !%!3-!N!I#06:=)40H?QVYCe[bh#)  !/&%-,/!6E0 ))!+&}  -}= )}y3*HB0]+}#7 &}  P,+}= !+^%}(* !+{* Y! &?-&%z&}A;;;8@,=+1!+&6},.)!+&| -.4!+&1P.0!+&R-.H!+&!-.?!+&2-.2*1!(!/&/5,3-#   ,T!(!3&2},,6-#   ,N#06:=)40H?QVYCe[bh,L!L7.!*!3-#   ,I!*!6-#   ,J#06:=)40H?QVYCe[bh,Q!I!J#0 %(*+/382DIJNTZL,V!V#~/%,Y!Q#~/%,C#}E,I#}2,e!V!Q!I#}2,J#}e%,Z!I#}2,[#O%!T!N#0 %(*+/382DIJNTZL,T!Z7.!I#}2,b#O%#l%!I!J#4                #E#K,N#}2!Z!e#O%!J#A%!N#}Y,J#}e%.I!T!T![#O%!L!b#O%#A%!N#}2!J#}e%.J!L#~/%,Z7h#}-.e!T#~/%,N7h#}-.[!N7!#}D![!N#4                #}v%#K#a!Z7!#}D!e!Z#4                #}v%#K#a#a!Y7!#}D!Y7h#}-!Y#4                #}v%#K#a!C7!#}D!C7h#}-!C#4                #}v%#K#a#a#a#~1+1!+!Q#)+a!+!V#)+1!+!L#)+R!+!T#)+!!+!I#)+2!+!J#)+ & . !+.8&%.:*1!8!8{* !?! &*5, -{* ,h! !H-{* ,!! !0-{* ,.! !4-{* ,,&k 25}?* ! !2-, ! {* !!!h~,!.!,&k 25}?* !:.D& .:!).8&%. !D0 )!+# + .J!+# +2.I)!%!3-!J!I#0 %(*+/382DIJNTZL#)  !%!6-!J!I#06:=)40H?QVYCe[bh#)  !/&%-,/!=E0 ))!+&}  -}= )~[((+]*B! &?-&(z&}S;;;*@,8+1!(&2-.6& . *1!%! &+5-72!(! &/5,:-#   ,+!6!:-#   ,*#0 %(*6:=)2DIJQVYC,/#F,3!3#O%!+!*#0+/3840H?NTZLe[bh,+#F,*!*#O%#A%#}T%#}5!/!/#06:=)40H?QVYCe[bh#F,*!*#O%!+!+#06:=)40H?QVYCe[bh#F,*!*#O%#A%#}T%#}5#0 %(*+/382DIJNTZL!/#} %72#&!+#} %72#&#a#}2#)  ! &%-, !8E0 )))}{*(=]*B! &?-&%z&}A;;;8@,0+1!(&2-.H& . *1!%! &+5-76!(! &/5,?-#   ,/!H!?-#   ,*#0 %(*+/382DIJNTZL#~/%,8!/!*#06:=)40H?QVYCe[bh#~/%,6#~N%,/7,777.!/7}=#}-#}2!/7~f#}D#}2,:#O%,*!*#O%,=!8!6#~K%!:#O%,+!+#O%,)#A%,3#}T%,/!*#4                #}8!3!/!/#O%,4#l%!)!=!3#l%#A%!*!*7~O#O%,3!3!*#l%#l%,*#l%,3!3#O%!*!3#O%,3!3!*!*#O%!=#l%#A%#A%#A%!+!+7~O#O%,*!*!+#l%#l%,*#l%,+!+#O%!*!+#O%,+!+!*!*#O%!)#l%#A%#A%#A%#A%#A%!/!/7~O#O%,*!*!/#l%#l%,*#l%,+!+#O%!*!+#O%,+!+!*!*#O%!4#l%#A%#A%#A%#l%#A%!/!/#A%#}e%#K#A%!:#}e%!876#E!676#E#a#}2#)  ! &%-, !0E0 )))i%+B7 &!P,/}= !/&2-!%!(2}#!/!*!+2}#!/{* .%!/{*2.(!/G(6.3!/G(Q.8! & S(4! !8!3!3!8}8C,6S(6! !(!8!6P2~Z(!%!3!6P2~Z(W}?* !/&!-}= )}9%*B7 &!P,*}= !*&2-!%2}_!*!(2}_! !*{*2!*{* r,%}?* !*G(6.+!*G(Q./! & S(4! &9y!+!/-!%_        XCS(6!*&!-}= )c(*B%}L7 &2P,(}= !(& S(4! !%}:^;;;;;;;;; }i,/~U!%~A!%!/^99999996}O,+C!(&4-2~7(}?* !(G(4.*! & S(4! !*&~i6P!*!+CS(6!(&2-}= )X(*B%]! &?-, &?}C+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#~=%#)  !*!/-!3#}p%#)  ! &%-, !+E0 )))X(*B%]! &?-&*z&}7;;;%@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}q%#)  !+!/-!3#~3%#)  ! &%-, !*E0 )))X(*B%]! &?-&(z&}S;;;*@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#~9%#)  !+!/-!3#~6%#)  ! &%-, !*E0 )))X(*B%]! &?-, &?}C+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#}]%#)  !*!/-!3#~t%#)  ! &%-, !+E0 )))X(*B%]! &?-&*z&}7;;;%@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}d%#)  !+!/-!3#~-%#)  ! &%-, !*E0 )))X(*B%]! &?-&(z&}S;;;*@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}h%#)  !+!/-!3#~X%#)  ! &%-, !*E0 )))}%%*B! &?-, &?}C+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #j#)  ! &%-, !+E0 )))}%%*B! &?-, &?}C+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #q#)  ! &%-, !+E0 )))}g%*B! &?-&*z&}7;;;%@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}6%#)  ! &%-, !*E0 )))}g%*B! &?-&*z&}7;;;%@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}c%#)  ! &%-, !*E0 )))F%*B! &?-, &?}C+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   7L#K!*!/-#   7L#K#q#)  ! &%-, !+E0 )))y%*B! &?-&*z&}7;;;%@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   7~!#K!+!/-#   7~!#K#}c%#)  ! &%-, !*E0 )))}P%*B! &?-&(z&}S;;;*@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0 %(*6:=)2DIJQVYC#)  ! &%-, !*E0 )))}P%*B! &?-&(z&}S;;;*@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0+/3840H?NTZLe[bh#)  ! &%-, !*E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #}{%#)  !%!(#  2#}{%#) 2!%!(#  !#}{%#) !!%!(#  R#}{%#) R!(&1P.(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #~@%#)  !%!(#  2#~@%#) 2!%!(#  !#~@%#) !!%!(#  R#~@%#) R!(&1P.(!%&1P,%! E0 )))i(%]*B! &?-&(z&}S;;;*@,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#}7%#)  !/!3-!*!*#06:=)40H?QVYCe[bh#}7%#)  ! &%-, !+E0 )))i(%]*B! &?-&(z&}S;;;*@,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#;%#)  !/!3-!*!*#06:=)40H?QVYCe[bh#;%#)  ! &%-, !+E0 )))9% ! &?-&m@, +1! !(-. *1!%!(#~S  #}]%#}d%#}{%#)  !%!(#~S +#}]%#}d%#}{%#) 2!%!(#~S 6#}]%#}d%#}{%#) !!%!(#~S 4#}]%#}d%#}{%#) R!%&1P.%!(&2-,(! E0 )))}y(%%]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*!*#0+/3840H?NTZLe[bh#}7%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#)  !%!(#  2,*!*#0+/3840H?NTZLe[bh#}7%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) 2!%!(#  !,*!*#0+/3840H?NTZLe[bh#}7%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) !!%!(#  R,*!*#0+/3840H?NTZLe[bh#}7%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) R!(&1P.(!%&1P,%! E0 )))~@+%*]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*!*#0+/3840H?NTZLe[bh#}7%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#)  !%!(#  2,*!*#0+/3840H?NTZLe[bh#}7%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) 2!%!(#  !,*!*#0+/3840H?NTZLe[bh#}7%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) !!%!(#  R,*!*#0+/3840H?NTZLe[bh#}7%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) R!(&1P.(!%&1P,%! E0 )))~^%(*]*B! &?-&%z&}A;;;8@,3+1!%&2-.8& . *1!%! &/5,6-!(! &+5-#   ,*!*#0+/3840H?NTZLe[bh#}7%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#0 %(*+/382DIJNTZL#)  !8!6-!*!+#06:=)40H?QVYCe[bh#)  ! &%-, !3E0 )))}y(%%]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*!*#0+/3840H?NTZLe[bh#;%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#)  !%!(#  2,*!*#0+/3840H?NTZLe[bh#;%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) 2!%!(#  !,*!*#0+/3840H?NTZLe[bh#;%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) !!%!(#  R,*!*#0+/3840H?NTZLe[bh#;%7G#O%!*!*#0 %(*6:=)2DIJQVYC#;%#A%#) R!(&1P.(!%&1P,%! E0 )))~@+%*]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*!*#0+/3840H?NTZLe[bh#;%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#)  !%!(#  2,*!*#0+/3840H?NTZLe[bh#;%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) 2!%!(#  !,*!*#0+/3840H?NTZLe[bh#;%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) !!%!(#  R,*!*#0+/3840H?NTZLe[bh#;%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#O%#4                #}-!*#}W%!+#4                #}87}0#K#a#) R!(&1P.(!%&1P,%! E0 )))~^%(*]*B! &?-&%z&}A;;;8@,3+1!%&2-.8& . *1!%! &/5,6-!(! &+5-#   ,*!*#0+/3840H?NTZLe[bh#;%7G#O%,+!*!*#0 %(*6:=)2DIJQVYC#;%,/#A%,*!+!*#l%!/#A%,+#0 %(*+/382DIJNTZL#)  !8!6-!*!+#06:=)40H?QVYCe[bh#)  ! &%-, !3E0 )))}P ! &(5&g-&1@, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #~>%#)  !%!(#  2#~>%#) 2!%!(#  !#~>%#) !!%!(#  R#~>%#) R!(&1P.(!%&1P,%! E0 )))f ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1P.(!%&1P,%! E0 )))t ! &+5&A%-&9}L@, +1! !%-. *1!%!(#   #~>%#)  !%!(#  2#~>%#) 2!%!(#  !#~>%#) !!%!(#  R#~>%#) R!(&1P.(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #}A%#)  !%!(#  2#}A%#) 2!%!(#  !#}A%#) !!%!(#  R#}A%#) R!(&1P.(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #~s%#)  !%!(#  2#~s%#) 2!%!(#  !#~s%#) !!%!(#  R#~s%#) R!(&1P.(!%&1P,%! E0 )))t%*B! &?-&(z&}S;;;*@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}S%!+!/-#   #}S%#0 %(*+/382DIJNTZL#)  ! &%-, !*E0 )))t%*B! &?-&(z&}S;;;*@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   ##%!+!/-#   ##%#0 %(*+/382DIJNTZL#)  ! &%-, !*E0 )))}W% ! &?-&m@, +1! !%-. *1!%#4                !(#   #}s%7}G#p%7{#}!%#4                !(#  2#}s%7}G#p%7{#}!%#}6%#4                !(#  !#}s%7}G#p%7{#}!%#4                !(#  R#}s%7}G#p%7{#}!%#}6%#q#)  !(&1P.(!%&2-,%! E0 )))~#*%(]! &*5&}A -&9B@, +1! !%-. *1!%7*!(#   ,*!*!*#E#K7~a#~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7};#}E#}2#)  !%7*!(#  2,*!*!*#E#K7~a#~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7};#}E#}2#) 2!%7*!(#  !,*!*!*#E#K7~a#~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7};#}E#}2#) !!%7*!(#  R,*!*!*#E#K7~a#~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7};#}E#}2#) R!(&1P.(!%&1P,%! E0 )))~Y*%(]! &*5&}A -&9B@, +1! !%-. *1!%7/!(#   ,*!*!*#E#K#4                #~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7R#}E#}2#)  !%7/!(#  2,*!*!*#E#K#4                #~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7R#}E#}2#) 2!%7/!(#  !,*!*!*#E#K#4                #~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7R#}E#}2#) !!%7/!(#  R,*!*!*#E#K#4                #~*%#}|,+!+7}3#O%#i,+7G#O%#l%7}l#A%!+7}l#A%#0 %(*2DIJ6:=)QVYC!*7R#}E#}2#) R!(&1P.(!%&1P,%! E0 )))W((+]*B! &?-&*z&}7;;;%@,8+1!%&2-.6& . *1!%! &/5,:-!(! &+5-#   ,+&0#~(%,/!+7=#K,*7)#}*74#K!*&*#~2%70#}a%#a,3#0 %2D(*IJ+/NT38ZL,*!*!*#p%7H#p%#}Z%#4                !+7:#K,*#0 %2D(*IJ+/NT38ZL#a#)  !6!:-!/!3#06:QV=)YC40e[H?bh,+!+!+#p%7H#p%#}Z%#4                !*#06:QV=)YC40e[H?bh#a#)  ! &%-, !8E0 )))}^%(*B%]! &?-&*z&}7;;;%@,*+1!%&2-.+& . *1!%! &/5,/-#4                !(! &+5-#   ,3#0 %2D(*IJ+/NT38ZL#)  !+!/-#4                !3#06:QV=)YC40e[H?bh#)  ! &%-, !*E0 )))d(%]*B! &?-&(z&}S;;;*@,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#F#)  !/!3-!*!*#06:=)40H?QVYCe[bh#F#)  ! &%-, !+E0 )))d(%]*B! &?-&%z&}A;;;8@,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#F#)  !/!3-!*!*#06:=)40H?QVYCe[bh#F#)  ! &%-, !+E0 )))}t%((]*B! &?-&*z&}7;;;%@,/+1!(&2-.3& . *1!%! &+5-!(! &/5,8-#   ,*!3!8-#   ,+#}6%7:#K7(!*#K7?#}Z%,*!*72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%7(!+#K7?#}Z%,*!*72#K7D#}B%7I#}!%#p%7J#~U%7N#}!%#}6%#a#)  ! &%-, !/E0 )))~?%(%]*B! &?-&*z&}7;;;%@,++1!(&2-./& . *1!%! &+5-!(! &/5,3-#   ,*!*#^!*!*&2#}4%7T#K#}!%7Z#}!%&2#}b%#a!/!3-#   ,*!*#^!*!*&2#}4%7T#K#}!%7Z#}!%&2#}b%#a#}6%#)  ! &%-, !+E0 )))P%*B! &?-&(z&}S;;;*@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}5!+!/-#   #}5#0 %(*+/382DIJNTZL#)  ! &%-, !*E0 )))}X%(/]*B! &?-&(z&}S;;;*@,6+1!(&2-.:& . *1!%! &+5-!(! &/5,=-#   ,*#~/%,/!*#}5!:!=-#   ,+#}5#0 %(*+/382DIJNTZL,*#} %#F,3#}-!+#~/%,+!*!*#06:=)40H?QVYCe[bh#} %#F,8#}-#0 %(*6:=)2DIJQVYC!*#}!%!/!3#}8!+!8#}8#0 %(*6:=)2DIJQVYC&h#}4%#a#)  ! &%-, !6E0 )))P%*B! &?-&%z&}A;;;8@,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}5!+!/-#   #}5#0 %(*+/382DIJNTZL#)  ! &%-, !*E0 )))}^%(*B%]! &?-&(z&}S;;;*@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*2DIJ+/38NTZL#)  !+!/-!3#4                #06:=)QVYC40H?e[bh#)  ! &%-, !*E0 )))}^%(*B%]! &?-&%z&}A;;;8@,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*+/382DIJNTZL#)  !+!/-!3#4                #06:=)40H?QVYCe[bh#)  ! &%-, !*E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #z#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #}>#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!(#   !*#   #~Q%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!(#   !*#   #}m%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}k%#)  !%!(#  2!*#  2#}k%#) 2!%!(#  !!*#  !#}k%#) !!%!(#  R!*#  R#}k%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}M%#)  !%!(#  2!*#  2#}M%#) 2!%!(#  !!*#  !#}M%#) !!%!(#  R!*#  R#}M%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))~&%((]%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @.8!+&35&k @.+! !%-. *1!%!(#   ,/!*#   ,3!/!3#}N%#}2#)  !%!(#  2,/!*#  2,3!/!3#}N%#}2#) 2!%!(#  !,/!*#  !,3!/!3#}N%#}2#) !!%!(#  R,/!*#  R,3!/!3#}N%#}2#) R!*!8-.*!(!+-.(!%&1P,%! E0 )))~&%((]%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @.8!+&35&k @.+! !%-. *1!%!*#   ,/!(#   ,3!3!/#}N%#}2#)  !%!*#  2,/!(#  2,3!3!/#}N%#}2#) 2!%!*#  !,/!(#  !,3!3!/#}N%#}2#) !!%!*#  R,/!(#  R,3!3!/#}N%#}2#) R!*!8-.*!(!+-.(!%&1P,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #~;#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}F%%B! &?-&m@, +1! !%-. !+&Bd,+&*5&2@./!+&+5&2@.+*1!%!(#   !*#   #~P#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!(#   !*#   #~]%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))q%%B! &%5&b-&y@, +1!+&Bd,+&*5&2@./!+&+5&2@.+! !%-. *1!%!(#   !*#   #}K%#)  !*!/-.*!(!+-.(!%&2-,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}o%#)  !%!(#  2!*#  2#}o%#) 2!%!(#  !!*#  !#}o%#) !!%!(#  R!*#  R#}o%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}q%%%B! &(5&g-&1@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #}B%#)  !%!(#  2!*#  2#}B%#) 2!%!(#  !!*#  !#}B%#) !!%!(#  R!*#  R#}B%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}i*((]%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @.8!+&35&k @.+! !%-. *1!%!(#   ,/!*#   ,37/#4                !/#[ !3#[ }OC^B^ !/#[%!3#[%}OC#b%#}2#)  !%!(#  2,/!*#  2,37/#4                !/#[ !3#[ }OC^B^ !/#[%!3#[%}OC#b%#}2#) 2!%!(#  !,/!*#  !,37/#4                !/#[ !3#[ }OC^B^ !/#[%!3#[%}OC#b%#}2#) !!%!(#  R,/!*#  R,37/#4                !/#[ !3#[ }OC^B^ !/#[%!3#[%}OC#b%#}2#) R!*!8-.*!(!+-.(!%&1P,%! E0 )))}i*((]%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @.8!+&35&k @.+! !%-. *1!%!*#   ,/!(#   ,37/#4                !3#[ !/#[ }OC^B^ !3#[%!/#[%}OC#b%#}2#)  !%!*#  2,/!(#  2,37/#4                !3#[ !/#[ }OC^B^ !3#[%!/#[%}OC#b%#}2#) 2!%!*#  !,/!(#  !,37/#4                !3#[ !/#[ }OC^B^ !3#[%!/#[%}OC#b%#}2#) !!%!*#  R,/!(#  R,37/#4                !3#[ !/#[ }OC^B^ !3#[%!/#[%}OC#b%#}2#) R!*!8-.*!(!+-.(!%&1P,%! E0 )))}4%((]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.8!+&+5&2@.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}K%7Y#x!/&?#~F%&%#~2%!/#}[!3&?#~F%&%#~2%!3#}[#~Q%,/&?#~F%&%#~2%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))}4%((]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.8!+&+5&2@.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}K%7Y#x!/&?#~F%&%#~2%!/#}[!3&?#~F%&%#~2%!3#}[#}m%,/&?#~F%&%#~2%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))}4%((]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.8!+&+5&2@.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}K%74#x!/&?#~F%&%#~2%!/#}[!3&?#~F%&%#~2%!3#}[#~Q%,/&?#~F%&%#~2%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))}4%((]%B! &%5&b-&y@, +1!+&Bd,+&*5&2@.8!+&+5&2@.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}K%74#x!/&?#~F%&%#~2%!/#}[!3&?#~F%&%#~2%!3#}[#}m%,/&?#~F%&%#~2%!/#}[#a#)  !*!8-.*!(!+-.(!%&2-,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #~K%#)  !%!(#  2!*#  2#~K%#) 2!%!(#  !!*#  !#~K%#) !!%!(#  R!*#  R#~K%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))}d%%%B! &*5&}A -&9B@, +1!+&Bd,+&/5&k @./!+&35&k @.+! !%-. *1!%!(#   !*#   #~N%#)  !%!(#  2!*#  2#~N%#) 2!%!(#  !!*#  !#~N%#) !!%!(#  R!*#  R#~N%#) R!*!/-.*!(!+-.(!%&1P,%! E0 )))} ((%B%](1(1!+&(E+1!+&Bd,/&/5&k @.+!/&35&k @./4%)!*#   ,37%#}(!3!3#^#a#~1+1&k ./& .+4%)! &(5&g-&1@, w0%! !%-. *1!%!(#   !*#   #}Z%#)  !%!(#  2!*#  2#}Z%#) 2!%!(#  !!*#  !#}Z%#) !!%!(#  R!*#  R#}Z%#) R!(&1P.(!%&1P,%! E0 )4%)! &(5&g-&1@, w0 ! !%-. *1!%!(#   !*#   #~8%#)  !%!(#  2!*#  2#~8%#) 2!%!(#  !!*#  !#~8%#) !!%!(#  R!*#  R#~8%#) R!*!+-.*!(!/-.(!%&1P,%! E0 )))~F*(%]%B(1(1!+&(E+1!+&Bd,3&/5&k @.+!3&35&k @.34%)!*#   ,/7%#}(!/!/#^#a#~1+1&k .3& .+4%)! &(5&g-&1@, w0%! !%-. *1!%!(#   !*#   ,/#}s%!/7%#K#p%#)  !%!(#  2!*#  2,/#}s%!/7%#K#p%#) 2!%!(#  !!*#  !,/#}s%!/7%#K#p%#) !!%!(#  R!*#  R,/#}s%!/7%#K#p%#) R!(&1P.(!%&1P,%! E0 )4%)! &(5&g-&1@, w0 ! !%-. *1!%!(#   !*#   #}w%#)  !%!(#  2!*#  2#}w%#) 2!%!(#  !!*#  !#}w%#) !!%!(#  R!*#  R#}w%#) R!*!+-.*!(!3-.(!%&1P,%! E0 )))2 ! !%!(&*&}7 2~q%)}Z((8]%B! &?-&*z&}7;;;%@, +1!%&2-.4&9%!*z#2.6&>!*z&; d,*&85#2.:!+#2.=!*&L5&999+},#D.8& .**1!%!*&/5,+-#4                !(!*&*5-#%  ,37}*#K,/!=#x74#K!/!6#~u%!:#}a%#a,)#0 %2D(*IJ+/NT38ZL,/!/!/#p%!8#}X%#}Z%#4                !37:#K,3#0 %2D(*IJ+/NT38ZL#a#)  !+!4-#4                !)#06:QV=)YC40e[H?bh,/!/!/#p%!8#}X%#}Z%#4                !3#06:QV=)YC40e[H?bh#a#)  !*&%-,*! E0 )))2 ! !%!(&*&}7 2~6%)}:((6]*B! &?-&*z&}7;;;%@, +1!(&2-.H&>!*z&; d,0&L5,?!+&%-!*&8d,+5&25-#D.6&9%!*z&99+},#D.:&999~d !*&L5P#D.=!?&999+},#D.)!0!*P&85&9Q-#D.4& .**1!%!*&*5-!(!*&/5,0-#   ,/!/#^7(!/#K!6#}k%,3!372#K!)#}M%!=#}!%#p%!:#~U%!4#~h%#a!0!H-#   ,3!3#^7(!3#K!6#}k%,8!872#K!)#}M%!=#}!%#p%!:#~U%!4#~h%#a#}6%!+#~2%,8!8#j!/!3#}6%7:#K,/!/#j#a#}f   !*&%-,*! E0 )))2 ! !%!(&(&~@ 2~q%)2 ! !%!(&(&~@ 2~6%)}P ! &(5&g-&1@, +1! !%-. *1!%!(#   #}H#)  !%!(#  2#}H#) 2!%!(#  !#}H#) !!%!(#  R#}H#) R!(&1P.(!%&1P,%! E0 )))f ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #i#)  !%!(#  2#i#) 2!%!(#  !#i#) !!%!(#  R#i#) R!(&1P.(!%&1P,%! E0 )))}P ! &(5&g-&1@, +1! !%-. *1!%!(#   #}P#)  !%!(#  2#}P#) 2!%!(#  !#}P#) !!%!(#  R#}P#) R!(&1P.(!%&1P,%! E0 )))f ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  R#5#) R!(&1P.(!%&1P,%! E0 )))? ! !%!(!*& 2|%)~t%%(B(1! w0 !++1*1!*!/&(5,3-G( ,++B!(!3-G( !+m/& ).+!%!3-!+S( !/&%-,/! E0 4() )*1!*!/&(5,3-G( ,++B!(!3-G( !+c/& ).+!%!3-!+S( !/&%-,/! E0 )))? ! !%!(!*&%2|%)? ! !%!(!*& 2~&%)~X%%*B(1! w0 !++1*1& .+!*!8&(5,/-G( ,3&%-&(}Y+1!(!/-G( !3U,+!3d&hi!3@& !+C!+-.+)!%!/-!+S( !8&%-,8! E0 4() )*1!(!8&(5,/-G( .+!%!/-(B!*!/-G( ,3&%-&%~D+1!+!3M4%)!+!3t,/!+!/!3M,/E!+!/P!3d& }8@P)S( !8&%-,8! E0 )))? ! !%!(!*&%2~&%)? ! !%!(!*& 2}z%)}a%(%}L%B(1! w0 !++1*1!*!3&*5,+-}0* ,/a+}L^ /!(!+-}0* !/~ )./!%!+-!/}(* !3&%-,3! E0 4() )*1!*!3&*5,+-}0* ,/a+}L^ /!(!+-}0* !/9)./!%!+-!/}(* !3&%-,3! E0 )))? ! !%!(!*&%2}z%)? ! !%!(!*& 2~j%)~o%(*}L%B(1! w0 !++1*1^ ./!*!6&*5,+-}0* ,3^%}#^(~k+1^ !(!+-}0* !3~+,/!3}6^>~=!/aC!3}i!/}#./)!%!+-!/}(* !6&%-,6! E0 4() )*1!(!6&*5,+-}0* ./!%!+-(}L!*!+-}0* ,3^%}#^%}g+1!/!3}L4%)!3!/!3!/!3B,3}L,8}_}6^>~=^ !/!8}2C!3}#)}(* !6&%-,6! E0 )))? ! !%!(!*&%2~j%)? ! !%!(!*& 2~d%)~l***}_(B%}#(1! w0 !++1*1!(!6&(5,+-}G( .3!*!+-}G( ,/~(}1   4n,:+1!/}1   }C~>./!3~(}1  9>}5+}_!3}t!/}t2~j(}k/!3)}1   }C~>.3)!%!+-!/}1    !/}1    n!3}t!/}t2~j(}k,3}1    ndC}1    !3}1    ~SC!3~b!/}m,/}1   v~>!/!:Cu( !6&%-,6! E0 4() )*1!(!6&(5,+-}G( .3(1!*!+-}G( ,/~(}1   4nw0 !3~(,8}1  9>Fw0 !/}1   }C~>./!8}1  9>}5+}_!3}t!/}t2~j(}k/!3)}1   }C~>.3)!3}t!/}t2~j(.=!%!+-(}_!3!/~u!/}1    }f0 Y}1    !3!/~u}m!3!=}k,8~H!/~u!/}1    n!8}1    nd!8}1    ~S@~m~H,8}1    }f0 Y!8}a,/}1  9>}1    !8!/~H}1   >}5C~b)u( !6&%-,6! E0 )))? ! !%!(!*&%2~d%)? ! !%!(!*& 2~w%)}7*(*}#%B(1! w0 !++1*1!(!6&*5,+-{* .3!%!+-!*!+-{* ,/}K_      a*}.,++}#!/_      R}1r./!3}K_      A>}9+}#!3!/2~j(/!3)_      R}1r/!3)!/2~j(,3!/_        !/_        }.!3_        }.dC_        !3_        }FCW!/~A,/_      }Vgr!/!+C}?* !6&%-,6! E0 4() )*1!(!6&*5,+-{* .3(1!*!+-{* ,/}K_      a*}.w0 !3}K,8_      A>jw0 !/_      R}1r./!8_      A>}9+}#!3!/2~j(/!3)_      R}1r.3)!3!/2~j(.8!%!+-(}#!3!/}^!/_        X0 Y_        !3!/}^~A!3!8}I!/}^!/_        }.!8_        }.d!8_        }F@}M}I,8_        X0 Y!8~T,/_      A>_        !8!/}I_      } >}9CW)}?* !6&%-,6! E0 )))? ! !%!(!*&%2~w%)~5/+2B(}_(}#%}L7 &|}JP,3}= (1!*&:}Q+1! &?-&(z&}S;;;*@, w0%*1!%!+&+5,*-!(!*-#   #~n%#)  !+&%-,+! E0 )4%)!*&*5,/G(~J6,8+1!8D+ )!3& S(6! w0 !3&}/:-.:!3&6-&+},.4!/&|6-G( .2!3&}/}J-.0! &?-&m@,H.=*1!0&9(!H!6P,/!/&9(}YC,/&%P&(z&}A;;;*@-^ }(* !*!3&}/C-!/!%!6&(5,/-,D!(!/-!2D  !3G(6.+!6!HE+1&9(&!!=!=&!~DC,/!/&9(}YC&%P&/z.I& .?& ./*1!0!/&*5-}0* ,Q^ }2+1*1!D!Q}|}q,8&*z!?},,)&+5-!8&8@&(5,8-,J!3&}/C-!)&35-!8-}G( ,Nu( !4!+&(5-!JS( !:!+&*5-!N}t}?* !+&%-.+!Q^%}_!Q}i,Q^ }20 ))!/&%-,8&*5.?!/!I}Q.)!8./!)w0 ))!3!+S(6!+&!}-! !6&9(-,6}C@w+1!:!+&*5-^9999999}A>}(* !+!:!:!*2}z(& .+!3G(6+1*1!4!+&(5-./(1!:!+&*5-{* ,Z_}A;;;;;}T>r}k,N~(!Z_+     A>r}k,T~(nw0 !*!/G( }G( !Z}:^9991}_^9999B}is,Z2}v(,L_        X+1!Z}k.N4%)!N!T!Z_        }9!L_        }9dC.N)!/G( !Nu( !+&%-,+!3G(6}-0 ))!3& S(6)!=&9(P.=! !6}C0 ))!3&|}J-}= )0 ! !%!(& 2~.%)0 ! !%!(&%2~.%)0 ! !%!(&(2~.%)0 ! !%!(&*2~.%)0 ! !%!(&+2~.%)0 ! !%!(&/2~.%)0 ! !%!(&32~.%)0 ! !%!(&82~.%)0 ! !%!(&62~.%)w%(B! &?-&(z&}S;;;*@,*+1& . *1!%! &+5,+-!(!+-#   #~n%#)  ! &%-, !*E0 )))~w6*+B+]%}_!%!(&+5&k;;;8@,/-.3(1(1! +1!/0%4()!/w+14()!%./*1!/!+#   ,=#)  !/!=7x#})%7}&#p%,:&0#}j%7v#K#) R!/!:&*#}j%7~R#K#) 2!/!=!:7S#p%,:7}(#})%#}X%!:7u#})%#}X%!:7}?#})%#}X%#) !!/!+#  2,:#) 1!/!:7x#})%7}&#p%,)&0#}j%7v#K#) m!/!)&*#}j%7~R#K#) a!/!:!)7S#p%,)7}(#})%#}X%!)7u#})%#}X%!)7}?#})%#}X%#) y!47(!=#K#}B%7(!:#K#}B%.4!+&!-.+!/&9%-,/!3E0 )4%)!%./*1!/!+#   ,=#)  !/!=7}&#p%,:&0#}j%7v#K#) R!/!:&*#}j%7~R#K#) 2!/!=!:7S#p%#}X%7}+#})%#) !!/!+#  2,:#) 1!/!:7}&#p%,)&0#}j%7v#K#) m!/!)&*#}j%7~R#K#) a!/!:!)7S#p%#}X%7}+#})%#) y!47(!=#K#}B%7(!:#K#}B%.4!+&!-.+!/&9%-,/!3E0 ))!%&9!-.3!(+1!*!(&(5-.6!3.+!%./!*.8*1!8!/#  R!/#  !!/G(N&W}N -!/G(2#n W}g#}%  %,:!/G(e&W}N -!/G(Q#n W}g#}%  %,)#0+/3840H?NTZLe[bh#p%,=!=!=#})%7}J#})%#p%!:!)#0 %(*6:=)2DIJQVYC,=#})%,:!=#p%,)#}!%#)  !+!)!:7g#p%!=#p%#^#}n%}+  !8!/#  m!/#  y!/G(}O&W}N -!/G(a#n W}g#}%  %,:!/G(~S&W}N -!/G(}g#n W}g#}%  %,)#0+/3840H?NTZLe[bh#p%,=!=!=#})%7}J#})%#p%!:!)#0 %(*6:=)2DIJQVYC,=#})%,:!=#p%,)#}!%#) 2!+!)!:7g#p%!=#p%#^#}n%}+ %!+&(-.+!/&9%-./!8&!-,8!6E0 ))(1}1  }S^}1~,}K}!^! C,0#J,=!4#_#}^%0 !(&+5&k;;;8@, w0 ! !%-. !0}1~,}K}K>~>#J.:*1!*!*#   !%#   ,472#p%!4#4                #}1#}Y!=7(!4#K,4#_,)#}2#)  !3!:!4#_#}n%!3}3  !)#}n%&Bd},@}+  !*&2-.*!3&%-.3!%&1P,%! E0 )))~2%**B%}#%}_7 &2P, }= &W}N }G( }1    }f+1*1! ^ }(*6! !%}M_      a>r}?* &%! ! &%2}z(!%&*5,(! {* ,*}k,+u(W}g!(!*!+}t,*}I!*}^_      }v}:W}ku(}n}g!%&%-,%&96E0 ))! &2-}= )r((3B(]7 &92P,3}= !(&+}Y+1!(&(z.8!3&2-.6*1!%!/&35-!+!/&+5-,:#   #)  !3!/&/5,=-!:#   ,)#F#)+ !6!=-!)!)#06:=)40H?QVYCe[bh#F#)+ !/&%-,/!8E0 )!(!3!3! 2}z(!%&9!-. & ./*1!*!/&+5-!3!/&/5,%-# + ,)#}5!%!6-# + ,4#}5#0 %(*+/382DIJNTZL#)  ! !/-!)!4#0 %(*6:=)2DIJQVYC&*#}j%7}@#}!%7~0#}J#}n%}+  !/&%-,/!8E0 ))!3&92-}= )93(*]%B!(&+5&k;;;8@, +1! !%-.6!%. *1! !+#   ,/#)  ! 7(!/#K7>#}Z%,/!/71#p%,37&#p%#}X%,/#) !! !3&*#}j%7^#~]%#) 2! !/!/#})%!/7}1#})%#})%#) R! !+#  2,/#) 1! 7(!/#K7>#}Z%,/!/71#p%,37&#p%#}X%,/#) y! !3&*#}j%7^#~]%#) a! !/!/#})%!/7}1#})%#})%#) m!+&!-.+! &9%-, !6E0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%#   7%#K!%&!-#n  #F!%&R-#n  #F#A%,/!%G(N&W}m%-!%G(2#n W}m%#}%  %,3#A%!/!3#O%7.#A%#}e%,/#}5!%&G-#n  #F!%&u-#n  #F#A%,3!%G(e&W}m%-!%G(Q#n W}m%#}%  %,8#A%!3!8#O%7.#A%#}e%,3#}5#0 %(*+/382DIJNTZL#a#)  ! !/!3#0 %(*6:=)2DIJQVYC&*#}j%7_#}!%7w#}J#}n%}+  !*!%#  17%#K!%&}  -#n  #F!%&A -#n  #F#A%,/!%G(}O&W}m%-!%G(a#n W}m%#}%  %,3#A%!/!3#O%7.#A%#}e%,/#}5!%&~8 -#n  #F!%&}A -#n  #F#A%,3!%G(~S&W}m%-!%G(}g#n W}m%#}%  %,8#A%!3!8#O%7.#A%#}e%,3#}5#0 %(*+/382DIJNTZL#a#) 2! !/!3#0 %(*6:=)2DIJQVYC&*#}j%7_#}!%7w#}J#}n%}+ %! &(-. !%&9%-.%!*&!-,*!(E0 )))! &*&W}m%&}6:_        _      9>2l%)_%%B!%{*6_        X+1*1!%!/&*5-!*!+!/}MrW}?* !/&%-,/!(E0 )!(!%!%! 2}z())~M3(*]%B!(&+5&k;;;8@, +1! !%-.6!%. *1! !+#   ,/#)  ! !/7}Q#}s%7E#}Z%,/!/7}8#p%,37}-#p%#}X%,/#) !! !3&*#}j%7~R#~]%#) 2! !/!/!/#})%,/#})%!/7}D#})%7}C#p%#})%#) R! !+#  2,/#) 1! !/7}Q#}s%7E#}Z%,/!/7}8#p%,37}-#p%#}X%,/#) y! !3&*#}j%7~R#~]%#) a! !/!/!/#})%,/#})%!/7}D#})%7}C#p%#})%#) m!+&!-.+! &9%-, !6E0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%G(N&|} %-!%G(2#n |} %#}%  %,/!/#A%!%&!-#n  #F!%&R-#n  #F#A%,3!/#O%,/#A%7}E!3#l%!/!/#A%#A%#}e%,3#}5!%G(e&|} %-!%G(Q#n |} %#}%  %,/!/#A%!%&G-#n  #F!%&u-#n  #F#A%,8!/#O%,/#A%7}E!8#l%!/!/#A%#A%#}e%,/#}5#0 %(*+/382DIJNTZL,8#)  ! !8!37~D#O%#}5!/7~D#O%#}5#0 %(*+/382DIJNTZL#}1#}n%}+  !*!%G(}O&|} %-!%G(a#n |} %#}%  %,/!/#A%!%&}  -#n  #F!%&A -#n  #F#A%,3!/#O%,/#A%7}E!3#l%!/!/#A%#A%#}e%,3#}5!%G(~S&|} %-!%G(}g#n |} %#}%  %,/!/#A%!%&~8 -#n  #F!%&}A -#n  #F#A%,8!/#O%,/#A%7}E!8#l%!/!/#A%#A%#}e%,/#}5#0 %(*+/382DIJNTZL,8#) 2! !8!37~D#O%#}5!/7~D#O%#}5#0 %(*+/382DIJNTZL#}1#}n%}+ %! &(-. !%&9%-.%!*&!-,*!(E0 )))! &+&|} %&96_     1~kk_      k>2l%)~e2(/B/]_      A>_;~P~LaJ_~&>_}T}?}{}7^}l})>! &8}QC! &3}QC#N.4!%!(&+5&k;;;8@,/-.6(1! &6E+1!/+1!%./*1!/!+#   ,=#)  !/!=&L#}4%#) R!/!=&I#}j%#) !!/!=&:#}4%7K#K#) 2!/!+#  2,)#) 1!/!)&L#}4%#) m!/!)&I#}j%#) y!/!)&:#}4%7K#K#) a!H!=7v#}!%#}B%!)7v#}!%#}B%.H!+&!-.+!/&9%-,/!6E0 ))!(w0%!*!(&(5-.:!%&9!-.+!*.6!%./*1!6!4!/#n R#}7%!/G(N,3&}NW(-!/G(2,8#n }NW(#}%  %#A%!/#n !#}7%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,)#}5!4!/#n u#}7%!/G(e,3&}NW(-!/G(Q,8#n }NW(#}%  %#A%!/#n G#}7%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,=#}5#0 %(*+/382DIJNTZL#)  !+!)!=#0 %(*6:=)2DIJQVYC&*#}j%7}[#}!%7}2#}J#}n%}+  !6!4!/#n m#}7%!/G(}O,3&}NW(-!/G(a,8#n }NW(#}%  %#A%!/#n y#}7%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,)#}5!4!/#n }>#}7%!/G(~S,3&}NW(-!/G(}g,8#n }NW(#}%  %#A%!/#n }H#}7%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,=#}5#0 %(*+/382DIJNTZL#) 2!+!)!=#0 %(*6:=)2DIJQVYC&*#}j%7}[#}!%7}2#}J#}n%}+ %!+&(-.+!/&9%-./!6&!-,6!:E0 )4%)!/+1!%./*1!/!+#   ,=#)  !/!=7b#p%,=&L#}4%#) R!/!=&I#}j%#) !!/!=&:#}4%7K#K#) 2!/!+#  2,)#) 1!/!)7b#p%,)&L#}4%#) m!/!)&I#}j%#) y!/!)&:#}4%7K#K#) a!H!=7v#}!%#}B%!)7v#}!%#}B%.H!+&!-.+!/&9%-,/!6E0 ))!(w0 !*!(&(5-.:!%&9!-.+!*.6!%./*1!6!/#   ,=7%#K!4!/#  R,)#}7%!/G(N,3&}NW(-!/G(2,8#n }NW(#}%  %#A%!/#n !#}7%!=7b#}Z%,0!0!=7b#}s%,=#p%!=#}X%#}X%7~1!)&L#}j%#~h%#})%,=#F#A%!3&|W(-!8#n |W(#}%  %#O%,0!0!07}Y#A%#O%7a#A%#O%#A%#O%,0#}5!4!)!4#06:=)40H? %(* %(*#}7%!/G(e,3&}NW(-!/G(Q,8#n }NW(#}%  %#A%!/#n G#}7%!=!=#06:=)40H?QVYCe[bh#F#A%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,=#}5#0 %(*+/382DIJNTZL#a#)  !+!0!=#0 %(*6:=)2DIJQVYC&*#}j%7}[#}!%7}2#}J#}n%}+  !6!/#  1,=7%#K!4!/#  m,)#}7%!/G(}O,3&}NW(-!/G(a,8#n }NW(#}%  %#A%!/#n y#}7%!=7b#}Z%,0!0!=7b#}s%,=#p%!=#}X%#}X%7~1!)&L#}j%#~h%#})%,=#F#A%!3&|W(-!8#n |W(#}%  %#O%,0!0!07}Y#A%#O%7a#A%#O%#A%#O%,0#}5!4!)!4#06:=)40H? %(* %(*#}7%!/G(~S,3&}NW(-!/G(}g,8#n }NW(#}%  %#A%!/#n }H#}7%!=!=#06:=)40H?QVYCe[bh#F#A%!3&|W(-!8#n |W(#}%  %#O%,=!=!=7}Y#A%#O%7a#A%#O%#A%#O%,=#}5#0 %(*+/382DIJNTZL#a#) 2!+!0!=#0 %(*6:=)2DIJQVYC&*#}j%7}[#}!%7}2#}J#}n%}+ %!+&(-.+!/&9%-./!6&!-,6!:E0 ))(1!H7}O#g#~1w0 !(&+5&k;;;8@,(w0 !%!(-.(!%&9!-./7b#4                ! &6}QC.H*1!*!*#   !H!%#   #p%,4#4                #}1!4#4                #&7v#K!4#a#a!4#4                #_!472#}1#K,=#}2#)  !/!=#}n%!/}3  !47}R#}1#}n%},@}+  !*&2-.*!/&%-./!%&1P,%!(E0 )))~%%(*B(}#7 &2P, }= &|W({* _        X+1*1! !%&%-,(&%z}M_      y>r_      A>W,*}?*6! !*}?* &%! ! &32}z(! {* .+!%&+5,%_~C}#~3WbI}w>!*_      y&r_      2&r}^}?*|W(!%!+_     kFkW}?*}NW(!(,%&96E0 ))! &2-}= )0 ! !%!(& 2}z()0 ! !%!(&%2}z()0 ! !%!(&(2}z()0 ! !%!(&*2}z()0 ! !%!(&+2}z()0 ! !%!(&/2}z()0 ! !%!(&32}z()0 ! !%!(&82}z()0 ! !%!(&62}z()0 ! !%!(&:2}z()0 ! !%!(& 2~+()~3*+4B*](}_(}#7 &}/6P,+}= ! &?-&m@.:*1&9(!:!3P,/!/&9(}YC,=!+!(!3&(5,/-,)!*2~.%!3!:E+1!%!/-.4& ./*1!+!/&(5,0-,H# + ,27~!#K7~:#}(!2!2#&#K7(!2#K7?#}Z%,D72#K7D#}B%7I#}!%,I7}%#})%7(!D!I#p%!I#}X%!D#}X%#K#&#a#}n%,8+1*1!+!8}H!/-&(5,6-,?}G( .J!+!6!)-}G( ,N}t,T}?*}p6!+!T}?*96&%!+&96-,6!6!*2}z(!+{*96!J}t,Z}I,T}K!J~(}t_      |grj+1!*!N!Z2}v(.T)!?!T_        }F+}_!Jo&B&%!J}1    }5!T_        }9dC-~I/!J)u( !8&%P!8@,80 )!H# + .2)!4!0-!2#)  !/&+-,/!=}-0 ))!3&9(-,3! }-0 )!+&}/6-}= )0 ! !%!(&%2~+()0 ! !%!(&(2~+()0 ! !%!(&*2~+()0 ! !%!(&+2~+()0 ! !%!(&/2~+()0 ! !%!(&32~+()0 ! !%!(&82~+()0 ! !%!(&62~+()0 ! !%!(&:2~+()~9*(/B*](1! &?~D+14%)!%&R-.3!%&!-.8!%&2-.6! &+z.:& .+*1!%!+&35,/-!(!+&+5-#   ,4#4                #0 2%D(I*J+N/T3Z8L,)#4                #0 %2D(*IJ+/NT38ZL#)  !/!6-!)#4                #06:QV=)YC40e[H?bh#)  !/!8-!4#4                #06Q:V=Y)C4e0[Hb?h,)#4                #0 %2D(*IJ+/NT38ZL#)  !/!3-!)#4                #06:QV=)YC40e[H?bh#)  !=!4#~P.=!+&%-,+!:E0 ))(1!*&9(}Y+B! &m@/! &m@& !=!*#?#~O#}.C),+! }Y0 *1!*!(!+-}3  ,/~D0%!%!+&(5-!/S( !+&%-,+! E0 )! .+)!+! ! !+}CC)}r%(*B*](1! &+}-+14%)! &(z.8!+#D.=*1!%!/&+5,3-!(!3-#   ,:&h#}b%!=#K!:#}!%,:#)  !6!:#}B%.6!/&%-,/!8E0 ))(1! &}#@& !6!*#D#}+#}^%C,/! }Y0 *1!(!/&(5,8-G( ,3&hi!+@!3-,3!*}Y0%!%!8-!3S( !/&%-,/! E0 )! ./)!/! ! !/}CC)}H%*}L(1! w+1& .+4%)!*}4.3!+}4.8& .+*1!(!+&*5-}0* ,/^>~=!8}i!/}#,/!3~k0%!%!+&(5-!/~0( !+&%-,+! E0 )! .+)!+! ! !+}CC)~=%(*}#%B(1! w+1& .*4%)!*}M.3!+}M~,.8& .**1!(!*&*5-{* ,/!8qw0%!/!3}.w0%!/!/}S(,6}o}F0%!%!*&(5-!+& !/_        }.C!6-S( !*&%-,*! E0 )! .*)!*! ! !*}CC)~q)(:B8}L7 &W6P,:}= !:& }+  !:&W6-,6&%P& }+  !:& }+ (!:& }+ %!6&*P& }+  !6&(P& }+  !:& }+ *!6&+P& }+  !:& !:P&*@,=-,6& S( !6&W6!=P&}#@,)-,=&+P& S( (1!)&:}-0 !6& S(6!6& S(+!=&6P& S( !=&4P& S( !)&V}-0 !6& S(Q!6& S(N!6& S(2!6& S(4!=&2P& S( !=&NP& S( !=&QP& S( !=&eP& S( !)!6&+@&Q},,)P,=&!}-0 !6!)-.6*1!6^ }(*Q!6^ }(*2!6^ }(*6!6^ }(* !6&!-.6!=&!P,=&h}C0 ))!:.6!*{*2}S3.I!+!/-,)+}L!*&Q-.H& ./!3.:*1!6!/&+5,4-,=!4!H-,0{* }S*,4S( !=!0{*6}S3,D}(*6!=!:!:!4c,:!4MP& !+!/}CC,=S(+!=}4!D}L!I}#.I!/&%-,/!)E0 )!6}0*6/^ ).T!3!8m.=(1! w+1^;;;;;;;;; .J4%)!8&%}Q.4!*!)&%P,H&+5-{*!}S3.Z!+!H}-+1^;;;;;;;;; .J*1!6G( ,/!6G(+,3P,:! ! !:}CC.)!/!3E+1!%!)&(5-.3*1!(G( ./!+.:!I.D*1!6!:&+5-,0}0*6!/!/!0G( ,0c,/!0MP}4}L!D}#.D!:&%-,:!HE0 )!%!/}4!Z}L!D}#,D~0( !D!N!D!N}RC.N!D!J!D!J~1C.J!I!T}#.I!(!4&(5-.(!%&+-,%!3E0 )!6G(+./!3.%)!6!/!)-,:S(+&%./& &+!8&%}Q!=!)-,0!8E},,?C.2! !)P. & .3(1!+&(}-0 *1!:!6!3&+5-,3G( E0%!6!/&+5-,=}0*6.D!3& S(+!3}0*6.L!=!=G(+&%-,3S(+!D!I}#!L!:}4}L}_.I!3.:!/,3&%-,/!+E0 ))!0& !?C.=!(!2-.(! 0 )4%)^;;;;;;;;; .J!+&%}C+1*1!6G( ,:!6G(+,/P,3! ! !3}CC.)!/!:E+1!%!)&(5-./*1!%!(~R( !Z}L!I}#,D~0( !D!N!D!N}RC.N!D!J!D!J~1C.J!I!T}#.I!(!4&(5-.(!%&+-,%!/E0 )!6G(+.:!/.%)!6!:!)-,:S(+&%./& .3!=!)-,=& !8&%}Q!8!=E},,HC.=!(& &+!HC-.(! !)P. *1!6!3&+5-,3G( !:}Q+1!6!/&+5-,)}0*6.D!3& S(+!3}0*6.L!)!)G(+&%-,3S(+!D!I}#!L!:}4}L}_.I!3.:!/,3&%-,/!+E0%))! 0 4() )!6G(+.:!8&%}Q.3*1!6G( ,+!:P,/! ! !/}CC./!+!:E+1!%!/&(5-.+*1!%!(~R( !Z}L!I}#,D~0( !D!N!D!N}RC.N!D!J!D!J~1C.J!I!T}#.I!(!4&(5-.(!%&+-,%!+E0 )!6G(+.:!+.%)!6!/!:-,:S(+!/!=-,+& !3!+!8E},,+C.=!(& &+!+C-.(! !/P, 0 ))!*!N~U}?*6!*!J}B}?* !6&W6-}= )~5%%%B! &}>@,++1!%!+-.+*1!%!*!(}3  -}3  }+  !%!*!(}3 %-}3  }+ %!%!*!(}3 (-}3  }+ (!%!*!(}3 *-}3  }+ *!%!*!(}3 +-}3  }+ +!%!*!(}3 /-}3  }+ /!%!*!(}3 3-}3  }+ 3!%!*!(}3 8-}3  }+ 8!(&6-.(!%&6-,%!+E0 )!+.%)! &8@,++1& . *1! !%-!*! !(-}3  -}3  }+  ! &%-, !+E0 )))}i(%%B! &%5&m@,++1!%!+-.+*1!%!*!(}3  &%5-};% }J% !%!*!(}3 %&%5-};% }J%(!%!*!(}3 (&%5-};% }J%+!%!*!(}3 *&%5-};% }J%3!%!*!(}3 +&%5-};% }J%6!%!*!(}3 /&%5-};% }J%=!%!*!(}3 3&%5-};% }J%4!%!*!(}3 8&%5-};% }J%H!(&6-.(!%&2-,%!+E0 )!+.%)! &8@,++1& . *1!%! &%5-!*! !(-}3  &%5-};% }J% ! &%-, !+E0 )))}i(%%B! &(5&y@,++1!%!+-.+*1!%!*!(}3  &(5-G( S( !%!*!(}3 %&(5-G( S(+!%!*!(}3 (&(5-G( S(6!%!*!(}3 *&(5-G( S(4!%!*!(}3 +&(5-G( S(2!%!*!(}3 /&(5-G( S(N!%!*!(}3 3&(5-G( S(Q!%!*!(}3 8&(5-G( S(e!(&6-.(!%&!-,%!+E0 )!+.%)! &8@,++1& . *1!%! &(5-!*! !(-}3  &(5-G( S( ! &%-, !+E0 )))}i(%%B! &*5&1@,++1!%!+-.+*1!%!*!(}3  &*5-}0* }(* !%!*!(}3 %&*5-}0* }(*6!%!*!(}3 (&*5-}0* }(*2!%!*!(}3 *&*5-}0* }(*Q!%!*!(}3 +&*5-}0* }(*!!%!*!(}3 /&*5-}0* }(*G!%!*!(}3 3&*5-}0* }(*R!%!*!(}3 8&*5-}0* }(*u!(&6-.(!%&1P,%!+E0 )!+.%)! &8@,++1& . *1!%! &*5-!*! !(-}3  &*5-}0* }(* ! &%-, !+E0 )))}X%%%B! &}>@,++1!%!+-.+*1!%!*!(};% -}3  }+  !%!*!(};%(-}3  }+ %!%!*!(};%+-}3  }+ (!%!*!(};%3-}3  }+ *!%!*!(};%6-}3  }+ +!%!*!(};%=-}3  }+ /!%!*!(};%4-}3  }+ 3!%!*!(};%H-}3  }+ 8!(&2-.(!%&6-,%!+E0 )!+.%)! &8@,++1& . *1! !%-!*!(! &%5-};% -}3  }+  ! &%-, !+E0 )))}6(%(B! &%5&m@,++1!%!+-.+*1!%!*!(};% &%5-};% }J% !%!*!(};%(&%5-};% }J%(!%!*!(};%+&%5-};% }J%+!%!*!(};%3&%5-};% }J%3!%!*!(};%6&%5-};% }J%6!%!*!(};%=&%5-};% }J%=!%!*!(};%4&%5-};% }J%4!%!*!(};%H&%5-};% }J%H!(&2-.(!%&2-,%!+E0 )!+.%)! &8@,++1& . *1!%! &%5,/-!*!(!/-};% &%5-};% }J% ! &%-, !+E0 )))}c(%%B! &(5&y@,++1!%!+-.+*1!%!*!(};% &(5-G( S( !%!*!(};%(&(5-G( S(+!%!*!(};%+&(5-G( S(6!%!*!(};%3&(5-G( S(4!%!*!(};%6&(5-G( S(2!%!*!(};%=&(5-G( S(N!%!*!(};%4&(5-G( S(Q!%!*!(};%H&(5-G( S(e!(&2-.(!%&!-,%!+E0 )!+.%)! &8@,++1& . *1!%! &(5-!*!(! &%5-};% &(5-G( S( ! &%-, !+E0 )))}c(%%B! &*5&1@,++1!%!+-.+*1!%!*!(};% &*5-}0* }(* !%!*!(};%(&*5-}0* }(*6!%!*!(};%+&*5-}0* }(*2!%!*!(};%3&*5-}0* }(*Q!%!*!(};%6&*5-}0* }(*!!%!*!(};%=&*5-}0* }(*G!%!*!(};%4&*5-}0* }(*R!%!*!(};%H&*5-}0* }(*u!(&2-.(!%&1P,%!+E0 )!+.%)! &8@,++1& . *1!%! &*5-!*!(! &%5-};% &*5-}0* }(* ! &%-, !+E0 )))}X%%%B! &}>@,++1!%!+-.+*1!%!*!(G( -}3  }+  !%!*!(G(+-}3  }+ %!%!*!(G(6-}3  }+ (!%!*!(G(4-}3  }+ *!%!*!(G(2-}3  }+ +!%!*!(G(N-}3  }+ /!%!*!(G(Q-}3  }+ 3!%!*!(G(e-}3  }+ 8!(&!-.(!%&6-,%!+E0 )!+.%)! &8@,++1& . *1! !%-!*!(! &(5-G( -}3  }+  ! &%-, !+E0 )))}c(%%B! &%5&m@,++1!%!+-.+*1!%!*!(G( &%5-};% }J% !%!*!(G(+&%5-};% }J%(!%!*!(G(6&%5-};% }J%+!%!*!(G(4&%5-};% }J%3!%!*!(G(2&%5-};% }J%6!%!*!(G(N&%5-};% }J%=!%!*!(G(Q&%5-};% }J%4!%!*!(G(e&%5-};% }J%H!(&!-.(!%&2-,%!+E0 )!+.%)! &8@,++1& . *1!%! &%5-!*!(! &(5-G( &%5-};% }J% ! &%-, !+E0 )))}6(%(B! &(5&y@,++1!%!+-.+*1!%!*!(G( &(5-G( S( !%!*!(G(+&(5-G( S(+!%!*!(G(6&(5-G( S(6!%!*!(G(4&(5-G( S(4!%!*!(G(2&(5-G( S(2!%!*!(G(N&(5-G( S(N!%!*!(G(Q&(5-G( S(Q!%!*!(G(e&(5-G( S(e!(&!-.(!%&!-,%!+E0 )!+.%)! &8@,++1& . *1!%! &(5,/-!*!(!/-G( &(5-G( S( ! &%-, !+E0 )))}c(%%B! &*5&1@,++1!%!+-.+*1!%!*!(G( &*5-}0* }(* !%!*!(G(+&*5-}0* }(*6!%!*!(G(6&*5-}0* }(*2!%!*!(G(4&*5-}0* }(*Q!%!*!(G(2&*5-}0* }(*!!%!*!(G(N&*5-}0* }(*G!%!*!(G(Q&*5-}0* }(*R!%!*!(G(e&*5-}0* }(*u!(&!-.(!%&1P,%!+E0 )!+.%)! &8@,++1& . *1!%! &*5-!*!(! &(5-G( &*5-}0* }(* ! &%-, !+E0 )))u ! &?-&m@, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! E0 )))}J ! &%5&b-&y@, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! E0 )))F ! &(5&g-&1@, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! E0 )))X ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! E0 )))X ! &+5&A%-&9}L@, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! E0 )))}D%%]!*! &?-&+zM, +1!(#   !*&%P#?7}g#K#H.+& .**1!%!*&+5-!+#)  !*&%-,*! E0 )))}dZ*LB8]%}L7 &1-,=}= !*G( ,0!(M.I!+G(+.)(B& !*G(+,Q!(E,N0 Y& !)!IE0 Y!+G( &>}D)./!*G(6.:!+G(6.?(1(1(1!N0 !(!?E0 !:& E,3!/@w0 (1!(&+}D0 !I!(&%5}80 &%.3!I!(&(5}D0%!+G( .H!=#4                #)+R!)&(5!(t,3& }E+]#4                /& ./*1!=&R-!/&*@!(t!)M!/&(z!(M-!/!(U--!/}+  !/&%-,/!3E0 )!=# +R).e& ./*1!=&R-!/&(5-!/!:M& !/!0}8CS( !/&%-,/&+E0 )!H&+!(t,/P&2!(t,2t,3& }D+1!/!)M.4!=G(g.D!=G(u.J!=G(v.T!=G(R.Z!3.8! .6!%./*1!6!/!Z-#   ,[!/!T-#   ,b#0 %(*2DIJ+/38NTZL,h!/!J-#   ,!!/!D-#   ,.#0 %(*2DIJ+/38NTZL,,#0 %(*+/382DIJNTZL!e#H#)  !6!4-,6!h!,#06:=)40H?QVYCe[bh!e#H#)  !6!4-,6![!b#06:=)QVYC40H?e[bh,[!!!.#06:=)QVYC40H?e[bh,b#0 %(*+/382DIJNTZL!e#H#)  !6!4-,6![!b#06:=)40H?QVYCe[bh!e#H#)  !/&2-./!6!4-.6!8&%}C.L!8&%P.8!L0 ))!3!2M.8& ./4()&%.3)(1!/!I&2}8@w0 !:&2-&!}C0 & ./!+G( .H&2!(!0&%P,3!:!:&hi,8d!8PM-P,8& }8+1& .84()&%.4(1!?&2-&!}C0 !?!?&hi,/d!/P.6&%./*1!/,4&%-,/!)M&2}D0%!6!4M!8}E0 ))!=#4                #)+R!4&%P!?M!?&hi@!3!:M!:&hi@-.2(1!(& }E0 !0& }E0 & .3& .8*1!8!?M!2P.D& .6*1!D!6!:M-.J& ./*1!=&R-!3-!/!J-}+  !3&%-.3!/&%-,/!(E0 )!6&%-,6!0E0 )!8&%-,8!4E0 )!=# +R.e)!H&?!)tP!4t,6& }D+1!)!4M.D!4!?M.J!%!2-./!6.3! .8*1!8!/#   !e#H#)  !/!J-./!8!D-.8!3&%}C.2!3&%P.3!20 ))!6!4M.8& ./4%)!+G( .H(1!3&%d!(&+E},0 !0&+}80 !H&+}80 !:&*M.*!:&%5.+!0&+P.4& ./*1! !4!/!/&+-,(!0}DC,/&(5-.8!%!/!:M-./!H.3*1!3&*~D+1!8!3&}#},!)M-.8!/!3&(5-&2P./)!8!/#   ,e!/!:-#   ,[#0 %(*2DIJ+/38NTZL,b!+!/-#   ,h!*!/-#   ,!#0 %(*2DIJ+/38NTZL,.#0 %(*+/382DIJNTZL#)  !8!)-,8!b!.#06:=)40H?QVYCe[bh#)  !8!)-,8!e![#06:=)QVYC40H?e[bh,e!h!!#06:=)QVYC40H?e[bh,[#0 %(*+/382DIJNTZL#)  !8!)-,8!e![#06:=)40H?QVYCe[bh#)  !/&2-./!8!)-.8!3&+}D.6!3&+P.3!60 )!(,/!0}80 )4()!N+1& ./4%)!3!H&%}Q},&%E+1& ./4%)!0&k }8+1& ./4%)!(&+}D+1& ./4%)!(&%5!:}D+1& ./4%)!(&(5!:}8+1& ./4%)!:!(!HM}8+1& ./4%)! .3!%.4& ./7 &2P,6#4                #)+ !:&(5!(t,2& }E+]#4                /*1!/!6-!/&*@!(t!:M!/&(z!(M-!/!(U-}+  !/&%-,/!2E0 )!6# + ).e&+!(t./!0&2!(t,Tt,6& }D+1!/!:M.D!)&*M.Z!)&%5.L!H&(}-.V!H&+}-.Y!6./*1!/.2!4!D-,/!D-,C!D-.J(1!H& }E0 !3!4#   !e#H,[!/#   !e#H,b#0 %(*2DIJ+/38NTZL,h!C#   !e#H,!!J#   !e#H,.#0 %(*2DIJ+/38NTZL,,#0 %(*+/382DIJNTZL#)  !V0 !3!)-!h!,#06:=)40H?QVYCe[bh#)  !H&*}-0 !3!L-![!b#06:=)QVYC40H?e[bh,[!!!.#06:=)QVYC40H?e[bh,b#0 %(*+/382DIJNTZL#)  !Y0 !3!Z-![!b#06:=)40H?QVYCe[bh#)  )!3&2-.3!2&%P./!D!J-.4!2&%}D0 ))!6!TM./)!*!0!/P,0S( !+!H!8P,3S( !%!/!:M-!8!?M-.%! !/!QM-!8!)M-.8(1!N0 !(!:E0 !=!+G(6S(6!=!+}0( }(* !8!%!I!=2}^(4%)(1(1!N0 !:0 !I&2}80 !3& }E0(!I&2P.*!(&%P#?7}g#K.[!I&~) }-0%*1!3. !%#   ![#H.e& ./*1!/!8-,(!e#) R!(!e#) !!(!e#) 2!(!e#)  !/&A -.(!/&1P,3./!(!*}-0 )!*!3}D+1*1!3!8-!e#)  !3&2-,3!*}80 ))!*!8-!e#)  !%!?-.%!8!)-.8! &%P.3! &%}D0 )4()!0!3!0&6}8!3!0}D@, C,/& }E0%!Q!)! C.3!:!?! C.H!+!*! C. *1!=! G(6,*S(G! }0( .7!=!*S(Q!=!7}(*!!=!7}(*2!8!%!(!=&2-2}^(!%!H-.%!3!8-.8!/&%}D.*!/&%P./!*0 )4%)!I&D}Y+1*1!%#   ![#H.e& ./*1!/!8-!e#)  !/&2-,/!*}-0 )!*!8-!e#)  !%!?-.%!8!)-.8!3&%}D. !3&%P.3! 0 4() )*1!*!8-!%#   ![#H#)  !%!?-.%!8!)-.8!3&%}C. !3&%P.3! 0 ))!=&1P}= )~C6%3B(1!(&2K+1!*G( ,/& }E0%!(&2P.+!*G(6.8!*G(+.6!(&k }C.:*1& .(!:+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  R#) R!(&A -.*!(&1P.(!*!+}80 ))!(!+}8+1*1! !(-!%!(-#   #)  !(&2-,(!+}80 ))! !+-!%!+-#   #)  !%!8-.%! !6-. !/&%}D.(!/&%P./!(0 )4%)!(&6K+1!*G(6.+!*G(+./!*G( .*(1!(&6E0 !*&+}80 *1! !%}0  }(  ! !/-, !%!+-,%}0  }(  ! !/-, !%!+-,%}0  }(  ! !/-, !%!+-,%}0  }(  !%!+-.%! !/-. !*&8}C.3!*&+P.*!30 ))!*& }E0%!(&6P.(*1! !%}0  }(  ! !(-!%!(-}0  }(  !%!+-.%! !/-. !*&%}C.3!*&%P.*!30 )4%)!(&+K+1!*G(6.+!*G(+./!*G( .*(1!(&+E0 !*&+}80 *1! !%G  S  ! !/-, !%!+-,%G  S  ! !/-, !%!+-,%G  S  ! !/-, !%!+-,%G  S  !%!+-.%! !/-. !*&8}C.3!*&+P.*!30 ))!*& }E0%!(&+P.(*1! !%G  S  ! !(-!%!(-G  S  !%!+-.%! !/-. !*&%}C.3!*&%P.*!30 )4%)!*G(6.+!*G(+./!*G( .*!(&(K+1(1!(&(E0 !*&+}80 *1! !%};  }J  ! !/-, !%!+-,%};  }J  ! !/-, !%!+-,%};  }J  ! !/-, !%!+-,%};  }J  !%!+-.%! !/-. !*&8}C.3!*&+P.*!30 ))!*& }E0%!(&(P.(*1! !%};  }J  ! !(-!%!(-};  }J  !%!+-.%! !/-. !*&%}C.3!*&%P.*!30 )4%)!*&+K+1*1! !%}3  }+  ! !/-, !%!+-,%}3  }+  ! !/-, !%!+-,%}3  }+  ! !/-, !%!+-,%}3  }+  !%!+-.%! !/-. !*&8}C.(!*&+P.*!(0 ))!*& }E0 *1! !%}3  }+  !%!+-.%! !/-. !*&%}C.(!*&%P.*!(0 )))~?%%(B7 &1-,4}= !:& }D+1*1!4!/S(g!4!6S(R!4!/S(!!4!6S(2!4!+S(u!4!*S(v!4!8S(~a!4!3S(G!4!4}0(v}(*Q!4!4}0(G}(*6! !%!(!4&Q-!4&6-2r(!%!)-.%! !=-. !:&%}C.0!:&%P.:!00 ))!4&1P}= )}]+%*B(1!+&+~D+1! &(5&m@,3+1!(!3-.3*1!%!*!(G( !/M-G  S  !%!+-,%!*!(G(+!/M-G  S  !%!+-,%!*!(G(6!/M-G  S  !%!+-,%!*!(G(4!/M-G  S  !%!+-.%!(&2-,(!3E0 )!3.()! &*@, w0%& .3*1!%!*!(!3&(5-G( !/M-G  S  !%!+-.%!3&%-,3! E0 )4%)(1!+&D}Y+1! w0(4%)! &(5&m@,3+1!(!3-.3*1!%!*!(G( !/M-#   #)  !%!+-,%!*!(G(+!/M-#   #)  !%!+-,%!*!(G(6!/M-#   #)  !%!+-,%!*!(G(4!/M-#   #)  !%!+-.%!(&2-,(!3E0 )!3.()! &*@, w0%& .3*1!%!*!(!3&(5-G( !/M-#   #)  !%!+-.%!3&%-,3! E0 )4%)*1!*!(!8&(5-G( !/M-.6& .3*1!%!3-!3!6-#   #)  !3&2-,3!+}-0 )!%!+-.%!8&%-,8! E0 )))}r(%%B(1(1(1(1(1(1!+&%PH2+*/(///%/////// /)! w0+& .+*1!%!(!+&(5-G( &+5-!*!+&+5-#   #)  !+&%-,+! E0 )4+)! w0*& .+*1!%!(!+&(5-G( &*5-!*!+&*5-}0  }(  !+&%-,+! E0 )4*)! w0(& .+*1!%!(!+&(5,/-G( &(5-!*!/-G  S  !+&%-,+! E0 )4()! w0%& .+*1!%!(!+&(5-G( &%5-!*!+&%5-};  }J  !+&%-,+! E0 )4%)! w0 & .+*1!%!(!+&(5-G( -!*!+-}3  }+  !+&%-,+! E0 )))~j8(J]%B!*&+}Y+1!%!*&(z&RM-.V&=&8! &%}Q,*C&L! C, &L5#D.:&%! 5#D.87~V7~k!*C.6!%.**1!*!6!*# + ,3#}H,=#p%,)7}f#}M%,4!8#~u%#)+!!*!6!*# +R,0#}H,H#p%,?7}f#}M%,2!8#~u%#)+a!*!6!*# +y,D#}H,I#p%,J7}f#}M%,N!8#~u%#)+9%!*!6!*# +}/%,T#}H,Z#p%,L7}f#}M%,Q!8#~u%#)+}V%!*!)!4#~h%&L#}j%!:#}!%!3!=#}X%,3!3!3!3!37~S#})%7n#p%#})%7}5#p%#})%7F#p%#})%7y#p%#})%7X#p%#}!%#)+2!*!?!2#~h%&L#}j%!:#}!%!0!H#}X%,3!3!3!3!37~S#})%7n#p%#})%7}5#p%#})%7F#p%#})%7y#p%#})%7X#p%#}!%#)+1!*!J!N#~h%&L#}j%!:#}!%!D!I#}X%,3!3!3!3!37~S#})%7n#p%#})%7}5#p%#})%7F#p%#})%7y#p%#})%7X#p%#}!%#)+m!*!L!Q#~h%&L#}j%!:#}!%!T!Z#}X%,3!3!3!3!37~S#})%7n#p%#})%7}5#p%#})%7F#p%#})%7y#p%#})%7X#p%#}!%#)+W%!*&k%-,*!VE0 )!/}1}&}&}&>~>#J.:*1!+!%# +!!%# +2,8!8!:7(!%# + #K#})%7}F#p%#})%,6#}X%7}f#p%,3#}!%&2#}j%#)  !(!3!8!6#p%7}f#p%#}(#}n%}+  !+!%# +a!%# +1,8!8!:7(!%# +R#K#})%7}F#p%#})%,6#}X%7}f#p%,3#}!%&2#}j%#) 2!(!3!8!6#p%7}f#p%#}(#}n%}+ %!+!%# +9%!%# +m,8!8!:7(!%# +y#K#})%7}F#p%#})%,6#}X%7}f#p%,3#}!%&2#}j%#) !!(!3!8!6#p%7}f#p%#}(#}n%}+ (!+!%# +}V%!%# +W%,8!8!:7(!%# +}/%#K#})%7}F#p%#})%,6#}X%7}f#p%,3#}!%&2#}j%#) R!(!3!8!6#p%7}f#p%#}(#}n%}+ *!(&+-.(!+&1P.+!%&k%-,%!VE0 )))}ZJ*3B)](}_7 &9}  P,6}= !*!%&(5,=-.:(](1! w+1!%w0%!6&92-./!*.37b,).0!+.8*1!8#   .I!/!3#   ,H7}.#K#) !!/!H&L#}b%#) 2!/!H&=#}4%7}9#K#)  !8#  2.J!/!3#  2,?7}.#K#) a!/!?&L#}b%#) 1!/!?&=#}4%7}9#K#) R!8#  !.N!/!3#  !,27}.#K#) 9%!/!2&L#}b%#) m!/!2&=#}4%7}9#K#) y!8#  R.T!/!3#  R,D7}.#K#) }V%!/!D&L#}b%#) W%!/!D&=#}4%7}9#K#) }/%!4!I7(#K#}B%!J7(#K#}B%!N7(#K#}B%!T7(#K#}B%.4!/&k%-./!8&1P.8!D!2!?!)!H#}B%#}B%#}B%#}B%.)!D!2!?!0!H#}o%#}o%#}o%#}o%.0!3&1P,3!:E0 )!0#~D4()!%w0 !*./7b,).0!+.3*1!4!3#   7(#K#}B%!3#  27(#K#}B%!3#  !7(#K#}B%!3#  R7(#K#}B%.4!3&1P.3!)!/#   ,H#}B%!/#  2,?#}B%!/#  !,2#}B%!/#  R,D#}B%.)!0!H#}o%!?#}o%!2#}o%!D#}o%.0!/&1P,/!:E0 )!0#~D4%)7b.)7j).0(B!)!)!)#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#C ,/& K+1!4!4!4#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#h .Z!0!0!0#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#C .3!*4%)!%&+}Y+1!%&(z.8& ./*1!6!/&+5,3-7(!*!3-#   #K#)+ !/&%-,/!8E0 ))!6!=-.:(](1! w+1!%w0%#4                .)!6,3&92-./7b,4.0!+.8*1!8#   .I!/!3#   ,H7}.#K#) !!/!H&L#}b%#) 2!/!H&=#}4%7}9#K#)  !8#  2.J!/!3#  2,?7}.#K#) a!/!?&L#}b%#) 1!/!?&=#}4%7}9#K#) R!8#  !.N!/!3#  !,27}.#K#) 9%!/!2&L#}b%#) m!/!2&=#}4%7}9#K#) y!8#  R.T!/!3#  R,D7}.#K#) }V%!/!D&L#}b%#) W%!/!D&=#}4%7}9#K#) }/%!)!I7(#K#}B%!J7(#K#}B%!N7(#K#}B%!T7(#K#}B%.)!/&k%-./!8&1P.8!D!2!?!4!H#}B%#}B%#}B%#}B%.4!D!2!?!0!H#}o%#}o%#}o%#}o%.0!3&1P,3!:E0 )!0#~D4()!%w0 #4                .)!6./7b,4.0!+.3*1!)!3#   7(#K#}B%!3#  27(#K#}B%!3#  !7(#K#}B%!3#  R7(#K#}B%.)!3&1P.3!4!/#   ,H#}B%!/#  2,?#}B%!/#  !,2#}B%!/#  R,D#}B%.4!0!H#}o%!?#}o%!2#}o%!D#}o%.0!/&1P,/!:E0 )!0#~D4%)#4                .)7b.47j).0!)!)!)#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#h .Z!4!4!4#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#C ./!0!0!0#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#C .3!6).8(1(1!3&;;;]}C0 !/&;;;~@8}C0 !Z!/&999}S*P,/!3&~+99}S*-,3!/!3}CC~m}1   v~>}1  9>~b~>,L}1  }|_nw0 ! !6&92-!%!(!8!8!+!Z!L2}d(4%)!%&(z.:! !6&92-!%!(!8(B!%&+}Y+1& ./#4                ,).0*1!/&+5,3!6&9| --!3!8-#   ,47(#}!%7q#}?7(!47}P#}!%#}{%!+!3-#   ,H#})%#K7(#}!%7}H#}?#K!H#K,H#)+ !4!47}R#}?#K!0#a.0!)!H7(#K#}B%.)!/&%-,/!:E0 )!8!0#~1w0%Y& ./*1!/&+5,3!6&91P,=-!3!8-#   ,4#}{%7f#}!%!4!47}R#}?#}2,4#)+ !6&92-!/&RM-,3!47}.#K#)+!!3!4&L#}b%#)+2!3!4&=#}4%7}9#K#)+ !/&%-,/!:E0 )!=4%)#4                .)!8)!6&9| -!)!)!)#06:=)40H?QVYCe[bh#}B%,)!)!)#0+/3840H?NTZLe[bh#}B%#h }1  }|_2}d(!%&+}-0 7-72! &%}Q, C.07P7b! C.H& .3*1!(!3&+5, -,/!/#   !H! !8-#   ,)! !+-#   ,47(#K#}M%72#}J!)7}P#}!%!4#}[#4                #>!0#K#a!)7b#}(#}2!6&9| -! -# + !4#&#}2#)  !3&%-,3!:E0 ))(1!*!8}Q0 !%&+}-0 !%&(z.%& ./*1!(!/&+5, -,8! !*-#   ,47/#}!%7q#}?! !+-#   ,)#f!)#^,0#K#4                !47%#K!0!)7}J#})%,)#f!)#&#a#}2!8#   #a#a#)  !/&%-,/!%E0 ))!6&9}  -}= )}hh*)]3B%}#7 &9}*P,Q}= (1(1! w+1!(&(5.L!8}t_qqqqqb7}@r_     1r}@W.Y(1(1!(+1!3!L-.V!%./!3.N*1!/G(+,T&}NW*-!/G( ,Z#n }NW*#}%  %.0!T&|W*-!Z#n |W*#}%  %.:!N#n  .=!/#n 2.4!/#n !.H!/!/G(4,T&}NW*-!/G(6,Z#n }NW*#}%  %!/#n Q#}7%#A%!T&|W*-!Z#n |W*#}%  %!/#n G#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!N&6-#n  #F#O%,?#)+!!/!0!4#}7%#A%!:!H#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!=#F#O%,)#)+2!/!)7c#A%!?7c#A%#0 %(*6:=)2DIJQVYC&*#}j%7~R#K#)  !N&2-#n  .0!/G(v,T&}NW*-!/G(R,Z#n }NW*#}%  %.:!T&|W*-!Z#n |W*#}%  %.=!/#n 1.4!/#n a.H!/!/G(g,T&}NW*-!/G(u,Z#n }NW*#}%  %!/#n }8#}7%#A%!T&|W*-!Z#n |W*#}%  %!/#n }g#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!N&Q-#n  #F#O%,?#)+a!/!:!4#}7%#A%!=!H#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!0#F#O%,)#)+1!/!)7c#A%!?7c#A%#0 %(*6:=)2DIJQVYC&*#}j%7~R#K#) R!N&!-#n  .0!/G(}9,T&}NW*-!/G(y,Z#n }NW*#}%  %.:!T&|W*-!Z#n |W*#}%  %.=!/#n m.4!/#n 9%.H!/!/G(M,T&}NW*-!/G(}H,Z#n }NW*#}%  %!/#n }>#}7%#A%!T&|W*-!Z#n |W*#}%  %!/#n }p%#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!N&G-#n  #F#O%,?#)+9%!/!:!4#}7%#A%!=!H#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!0#F#O%,)#)+m!/!)7c#A%!?7c#A%#0 %(*6:=)2DIJQVYC&*#}j%7~R#K#) y!N&R-#n  .0!/G(~>%,T&}NW*-!/G(}/%,Z#n }NW*#}%  %.:!T&|W*-!Z#n |W*#}%  %.=!/#n W%.4!/#n }V%.H!/!/G(~T%,T&}NW*-!/G(}m%,Z#n }NW*#}%  %!/#n ~3%#}7%#A%!T&|W*-!Z#n |W*#}%  %!/#n }M%#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!N&u-#n  #F#O%,?#)+}V%!/!:!4#}7%#A%!=!H#}7%#O%,)!)!)7M#A%#O%7t#A%#O%#A%!0#F#O%,)#)+W%!/!)7c#A%!?7c#A%#0 %(*6:=)2DIJQVYC&*#}j%7~R#K#) }/%!/&k%-./!N&1P,N!VE0 )!6}1  }{^nw0(!*!L-.V!Y_}D~@}_}K~@}d2kr_u~[}b~i}n~A 1W#N.)#4                .0!%./!*.N*1!N!)!/# +2,:!:7c#A%,:7U#A%#l%,=!=#O%#A%!/G(+&|} *-!/G( #n |} *#}%  %!:&}G#}y%#}W%#O%,:#}5!)!/# +!,=!=7c#A%,=7U#A%#l%,4!4#O%#A%!/G(4&|} *-!/G(6#n |} *#}%  %!=&}G#}y%#}W%#O%,=#}5#0 %(*+/382DIJNTZL#)  !N!)!/# +1,4!47c#A%,47U#A%#l%,H!H#O%#A%!/G(v&|} *-!/G(R#n |} *#}%  %!4&}G#}y%#}W%#O%,4#}5!)!/# +a,H!H7c#A%,H7U#A%#l%,?!?#O%#A%!/G(g&|} *-!/G(u#n |} *#}%  %!H&}G#}y%#}W%#O%,H#}5#0 %(*+/382DIJNTZL#) 2!N!)!/# +m,?!?7c#A%,?7U#A%#l%,2!2#O%#A%!/G(}9&|} *-!/G(y#n |} *#}%  %!?&}G#}y%#}W%#O%,?#}5!)!/# +9%,2!27c#A%,27U#A%#l%,D!D#O%#A%!/G(M&|} *-!/G(}H#n |} *#}%  %!2&}G#}y%#}W%#O%,2#}5#0 %(*+/382DIJNTZL#) !!N!)!/# +W%,D!D7c#A%,D7U#A%#l%,I!I#O%#A%!/G(~>%&|} *-!/G(}/%#n |} *#}%  %!D&}G#}y%#}W%#O%,D#}5!)!/# +}V%,I!I7c#A%,I7U#A%#l%,J!J#O%#A%!/G(~T%&|} *-!/G(}m%#n |} *#}%  %!I&}G#}y%#}W%#O%,I#}5#0 %(*+/382DIJNTZL#) R!07m!:!=#0 %(*6:=)2DIJQVYC#~%%#}k%7m!4!H#0 %(*6:=)2DIJQVYC#~%%#}k%7m!?!2#0 %(*6:=)2DIJQVYC#~%%#}k%7m!D!I#0 %(*6:=)2DIJQVYC#~%%#}k%.0!/&k%-./!N&1P,N!VE0 )4%)!6}1  }{^nw0%)!0!Y_N}!E~.}|N 1r_      A>W_      AsW_      1}1r}S*&*5&}A;;;8P#D#}J#}^%0*)!(w0%!*!L-.L!Y_N}!E~.}|N 1r_      A>W#N.)!Y_}D~@}_}K~@}d2kr_u~[}b~i}n~A 1W#N.0!Q./!*.N*1!N!0!%# +2,:!:7c#A%,:7U#A%#l%,=!=#O%#A%!%G(+&|} *-!%G( #n |} *#}%  %!:&}G#}y%#}W%#O%,:#}5!0!%# +!,=!=7c#A%,=7U#A%#l%,4!4#O%#A%!%G(4&|} *-!%G(6#n |} *#}%  %!=&}G#}y%#}W%#O%,=#}5#0 %(*+/382DIJNTZL,4#)  !/!4!)!:#O%#}5!)!=#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+  !N!0!%# +1,:!:7c#A%,:7U#A%#l%,=!=#O%#A%!%G(v&|} *-!%G(R#n |} *#}%  %!:&}G#}y%#}W%#O%,:#}5!0!%# +a,=!=7c#A%,=7U#A%#l%,4!4#O%#A%!%G(g&|} *-!%G(u#n |} *#}%  %!=&}G#}y%#}W%#O%,=#}5#0 %(*+/382DIJNTZL,4#) 2!/!4!)!:#O%#}5!)!=#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+ %!N!0!%# +m,:!:7c#A%,:7U#A%#l%,=!=#O%#A%!%G(}9&|} *-!%G(y#n |} *#}%  %!:&}G#}y%#}W%#O%,:#}5!0!%# +9%,=!=7c#A%,=7U#A%#l%,4!4#O%#A%!%G(M&|} *-!%G(}H#n |} *#}%  %!=&}G#}y%#}W%#O%,=#}5#0 %(*+/382DIJNTZL,4#) !!/!4!)!:#O%#}5!)!=#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+ (!N!0!%# +W%,:!:7c#A%,:7U#A%#l%,=!=#O%#A%!%G(~>%&|} *-!%G(}/%#n |} *#}%  %!:&}G#}y%#}W%#O%,:#}5!0!%# +}V%,=!=7c#A%,=7U#A%#l%,4!4#O%#A%!%G(~T%&|} *-!%G(}m%#n |} *#}%  %!=&}G#}y%#}W%#O%,=#}5#0 %(*+/382DIJNTZL,4#) R!/!4!)!:#O%#}5!)!=#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+ *!%&k%-.%!/&+-./!N&1P,N!LE0 )4%)!(&+}Y+1!Q&9%-,N!(&(z&RM-.L&z&~P! &%}Q,%C&?&; !%C,%&Bd-~i#J.)!%&%-~m#J.0!N.%!3.N*1!%!0!)!N#   !/#   7@#}!%,=7},#K7d#}!%,:75#p%!:7b#p%#}x%,:!:!:#})%,:!:7i#})%7z#p%#})%7~;#p%#})%!=&L#}b%#}{%#p%#})%#}s%#}Z%#)+ !%!0!)!N#  2!/#  27@#}!%,=7},#K7d#}!%,:75#p%!:7b#p%#}x%,:!:!:#})%,:!:7i#})%7z#p%#})%7~;#p%#})%!=&L#}b%#}{%#p%#})%#}s%#}Z%#)+R!%!0!)!N#  !!/#  !7@#}!%,=7},#K7d#}!%,:75#p%!:7b#p%#}x%,:!:!:#})%,:!:7i#})%7z#p%#})%7~;#p%#})%!=&L#}b%#}{%#p%#})%#}s%#}Z%#)+y!%!0!)!N#  R!/#  R7@#}!%,=7},#K7d#}!%,:75#p%!:7b#p%#}x%,:!:!:#})%,:!:7i#})%7z#p%#})%7~;#p%#})%!=&L#}b%#}{%#p%#})%#}s%#}Z%#)+}/%!N&1P.N!/&1P./!%&k%-,%!LE0 ))! !Q&9%-!Q!(!*}1~,}K=~R2}q()! !Q!(!*!+!32}t()!Q&9}*-}= )I & ! !%!(!*&}/%2}j()}x=*:B+}#*}L7 &k+P,)}= 7 &!P,:}= &|} *}0* a+1*1!:!3}M_      y>r_      A>W,?#N2}N(!3&+5,6_40~h}:~Y)}w>!?_      y&r}^}?*|W*!6!:{* _Y}%}y}3^}7~O}@W_     kFkW}?*}NW*!3&%-,3&9+E0 )*1!N}q,3&*5(}#!3}M_      a>r,?}:^v}p}q&;?@,3&}h8P&>}Y+1!?_      A>W,2!3&}h8}-0%Y!?}:.J(1!3&}]6}-0 _        !J^9999999}>}[0(Y!2!3&;?}Y0(Y!J^ ~V+17 &2P,3_       m}?*6!3{*6_       mr4*)!J^999999~m~61}O0 7 &2P,3_       2}?*6!3{*6_       2r4()!3& !J^%}c^9999999~2~+B}gC.3)!?!?&W~!{* ,?W,D!?}I}I,?!?r,2!2r!?&~6~!{* r&k~!{* Wr!2!?&}M~!{* r&}V~!{* Wr!?&~3~!{* r!D}:,T}q&+5&A?@,6{*|~!WWW.?!6&}N~!-}0* !T^}3}c}#.J!3w+1(}#!T^99996}ia+1!J^99999996}_s,2!?r!2W,?!?W4%)!J^9999999A>}#s,2!?r,D!2W,?_      A>}.+}#7 &2P,3.H!3^99999996}(*6!H!3{*6_      2 r}?*6_        !?_      A>W,I!D!2!?}IW!?_      A>!I}IWWW_      AsW,?!?_        XC/!?)_      2 r)4%)!Js,2!?r!2W)_}y}.~P~0},~)}W>r}:!N^}G}c}_}(*|} *!N^%}#,N^96}20 ))!:&!-}= (1!%w0 !%&?-&m@.:(1!(!*}Q0 !(!+}Q0 ! w+1*1& &}/%!:!8P, ! &}/%}YC!(!8&(5, -! !*-!+2~3(!+!/&(5-.+!8&}/%-,8!%}-0 4*) )*1&}/%!:!8P,3!3&}/%}YC.3!(!8&(5,=-.6(1! {*6_        }F+1! !3!6!*!=-!+2~U(0%)& !3!6!*!=-!+2~3()!+!/&(5-.+!8&}/%-,8!%}-0 )4%)! w+1!:.3*1& .8& &}/%!:!=P, ! &}/%}YC!)!*!=&(5, -!+2~3(!:!=E+1&%&}/%!3!3&}/%}YC&(z,6!6&%~DC.6! !(-. *1! !8&+5,4-!)!4-# + #)  !8&%-,8!6E0 ))!3&}/%P.3!+!/&(5-.+!=&}/%-,=!%}-0 )4%)!:.3*1&}/%!:!=P,8!8&}/%}YC.6!=&(5.8(1! {*6_        }F+1! !6!)!*!8-!+2~U(0%)& !6!)!*!8-!+2~3()!:!=E+1&%&}/%!3!3&}/%}YC&(z,6!6&%~DC.6!(!8-.4& .8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!6E0 ))!3&}/%P.3!+!/&(5-.+!=&}/%-,=!%}-0 ))!)&k+-}= )~t((%B%]7 &A+P,/}= (1(1!++1!*}G( 2}M(w0%)! !%!(!*}G( 2}o(0%)!*#:  .3& .**1!/&R-!*&+5-!3#)+ !*&%-,*&}=E0 )(1!++1!/& S(4!/!+S(6!/!+{*}/W%}?*2!/!+}G(~TW%u(Q!/!+}G(WW%u(e!/#4                #)*!4%)!/^ }(*G!/#4                #)*Q!/#4                #)*6)!/&6-! !%!(!/&R-& 2}j()!/&A+-}= )}43+8B+}_*}#%]7 &} CP,/}= (1(1(1! &}/%}-0 !+w0 &%.:*1! !:P&2P.6& .8*1(1!*!8!6!8!6}-C&(5-,3!:&(5-,=#  2!3#  2#}[!=#   !3#   #}[#a!=#  !!3#  !#}[#a!=#  R!3#  R#}[#a#~1.3!8!6}Y0 !8&2-.8!3w0%))!3w0(!:&%-,:&/E0 ))& ! !%!(!*&}/%2}j(4%)& .6!/& S(~a!/& S(4!/!+S(6!/!/&R-S(G!/!/&}V:-S(}=!/!/&}VI-S(!!:&%E+1}1  9B.4_      A>.2*1!*!6&(5-G( .=!+.8*1!8,3&}VW%-.8!=!3}G(}mW%,?oE0 )(1!3{*}/W%,D_        }F+1!2_        X0%!2!D}.w0%)!D.2)!3}G(WW%,H!4!4!H}5C.4!3}G(~TW%,H!0!0!HnC.0!3!+P.=!3{*}pW%.D!3{*9W%.I!6.8*1!8&(5,3!/&}VI--!=S( !/&WL-,)!3-!?u( !8&*5,3!/&}V:--!I}?* !/&R-!3-!D}?* !8!:-,8&}/%}-0 )!6&%-,6!:E0 )!/!4u(e!/!0u(Q!/!2}?*2!/&6-! !%!(!)& 2}j(4%)!*G( ,8~I.4*1!+,3&}VW%-.+!8!3G(}mW%E0 )!42}M(+1! !%!(!*}G( 2}o(0%)!*#:  .J& .8*1!/&WL-,*!8&+5-!J#)+ !8&%-,8&}=E0 )!/& S(}SZ!/!3S(}AZ!/!3{*}/W%}?*9L!/!3}G(~TW%u(}pL!/!3}G(WW%u(~FL!/#4                #)*}/L!/&}AZ-! !%!(!*& 2}j()!/&} C-}= )~^T+:]HB+}#%}L7 &}/~X P,H}= &} W+{* _        X+1*1!H&9R-(}#!h^{}c^999999~+~K>}#s,e_      A>}9+1_      A>!e_     6A>}.0%Y)_      m1_      91!e_      A>}.C,C!e}^~?!C}^),C#N2}N(!H{*}/R.e!H# +9R.+!h}q&/5,J!C}?*} W+!J!+#. ,[_}T}?}{}7^}l})>r,C_      }m1W_      }mkW,b~,}?*|W+!J!b!C}I![_>9}?}J~?o}|gr!e_}T}?}{}7^}l})>rW!+!+7~O#O%,/!/!+#l%#l%,+#l%#. ,e_    }1}l})>r!+#. ,[_    }1}l})>r!C}I![_   2X~S!~0r}IW!e_   2X~S!~0r}IW}I}?*}NW+!h^%}#,h^9+}20 ))! &?-&%z&}A;;;8@,Q+1!Q.J*1&k !Q!IP, ! &k }YC.D&%&k !J!J&k }YC, ! &%~DC.T!I&%5.0!*!I&+5-.L! !I-&%5.?& . (1(1*1!L! &+5-#   ,+7}>#E!+7~P#E!+7}|#E#a#a#~g%w0%! &%-, !TE0 )!0!D!I-&%5}Y0%*1!(!0&*5, -{* .C! !%-(}#!C!Cr! !*-{* ,e_       1X0 Y_      A>!C}^!e_      AsX0 Y(1!C_        }9w0 !e_      } >}F0 !C~L4%)!C!e2~Y()}?* !0&%-,0!?E0 )4%)!(!0&*5,Z-.T& .?& . *1!T! &+5-#   7*#K,37]#}W%,+!+#0+/3840H?NTZLe[bh,8&3#}4%7}##K,/#C%,0&} W+-!/#C ,2#n*} W+#}%* %./!0&|W+-!2#n*|W+#}%* %.6!H&9R-! &RM-,N!0&}NW+-!2#n*}NW+#}%* %!8&N#}b%#}7%,87}_#O%#A%#)+2!N!6!87}L#O%#A%#)+ !N!/!3!+7B#K#}u%,+79%#K,3#O%7}|#A%!/!+!3#l%#O%#A%#)+!! &%-, !DE0 )*1!H&9R-!?&RM-, ! # +2! # +!,+!+!+#O%#O%!+!+!+!+!+!+7~+%#O%7~ %#A%#O%7}i%#A%#O%7~E%#A%#O%7}6%#A%#O%7}c%#A%#O%7~=%#A%#O%#A%#)+2& .0!?&%-,?!DE0 )& . *1!H&9!-! &/5-,2!L! &+5-#   ,/7}p%#K,)!H&9R-! &RM-,?# + ,:!?# +!,+#A%,3!+7}p%#K,87}]%#O%,4!8#O%,=#A%,6!?# +2!+!8#l%!4!+7}]%#O%#A%#O%!+!3!:#l%#l%!=!6!3#l%#l%#A%#A%#A%,3#A%7}p%#K,+#O%#)+ !2!/!)#l%!+#O%!/!3!6!+#l%#A%#O%#A%#)+2! &%-, !DE0 )*1!H&9!-!0&/5-,?# +2./!H&96-!0&RM-, !?# + ,37~t%#O%7}l#A%,+&}l#}y%7B#K#)+!! !+&+#}j%7~(%#K,8#C(,?&W:-!8#C ,2#n*W:#}%* %,8#)+ ! !8!3!+7~F%#A%,+7~2%#O%#A%!/!+7}a%#O%#A%#A%,+!+!+#O%!+!+!+!+7~G%#O%7}/%#A%#O%7~[%#A%#O%7~b%#A%#O%7}>#A%#O%#A%#O%!?&~3:-!2#n*~3:#}%* %#A%#)+2!0&%-,0!DE0 )7/.3& . #4                ,+./*1!+!L! &+5,0-#   ,+7}>#E!+7~P#E!+7}|#E#a#a#a.+!37/#4                !0!T-#   ,87*#K7~H%#}u%,3#[ ^9999999A; }OC^B^ !3#[%^9999999A; }OC#b%!8#4                #~Y%#K!H&9!-! &/5-# + 7*#K7~>%#}-#K#K.3!8!/#a./! &%-, !DE0 )!%!Z-.?!+#~1.2(1!3#~g%w0 & . !20 *1!?! &+5-!H&96-! &RM-,0# +!!0# + !0# +2#A%#}W%#)  ! &%-, !DE0 )4%)!/#}r%.V& .0& . *1!L! &+5,N-#   ,3#4                #}-76#K!H&96-! &RM-,Z# +!!Z# + ,6!Z# +2,)#A%#}W%!N!T-#   ,8#4                #E!37*#K#4                #}D#K,/#}2.+!/7/#4                !87*#K,:7*#K7~H%#}u%,/#[ ^9999999A; }OC^B^ !/#[%^9999999A; }OC#b%!:#4                #~Y%#K!H&9!-! &/5-# + 7*#K,47~>%#}-#K#a./!V+1!:!8#}[!3#}|,:!3#E!37}>#O%,=#}|!=#}8#K#K!8#4                #}-,=!:!3#}8#K#a!+#a.+!/!=!6!)!47~u%#O%7~Q%#A%,/#l%#A%!6!)!/#A%#A%#}8#K#}Y./)!2+1!8!8#O%7.!8#}e%!+!37}|#E,8#}2!37~P#E,6#}2.+!6!8!37}>#}8!/#K#a#a./)!H&9~6 -,Y!0&%5-! &%5,Z}J% !H!N-!+#)+ !0!/&>#}y%&>#~4%#}r%&Bd,0&%@-,N&%5!Y-!Z&%},}J% !0&%z&%@!N-.0! &%-, !DE0 )& . !0+1*1!T!H&9~6 -! &%5-};% &*5,2-{* .C!H!2-(}#!C!Cr!2!L-{* ,e_       1X0 Y_      A>!C}^!e_      AsX0 Y(1!C_        }9w0 !e_      } >}F0 !C~L4%)!C!e2~Y()}?* ! &%-, !0E0 ))& . *1!?! &+5,0-!0!H-# + #)  ! &%-, !DE0 ))!J&1-.J!I&1P,I!Q}-0 ))!H&}/~X -}= )}F%/B! &996-.**1!*!(&%5-!(}J% !(&%-,(&99(E0 )&99(.+! ./!*.3!%+1!+!/!32}^%/!+!/!32r%)&99(! ! &32~.%&996)D &%! !%!(!*!+2~h()}j4(IB3]7 &9l P,8}= !%+1&z&~P! &%}Q,6C&?&; !6C,6&Bd-~i#J.e!%&?-&m@.?!6&%-~m#J.[!8&}/~) -.N!8&}/2-.T!8&}/R-.Z!8&2-.L! &(}Q.I*1&9+!?!0P,6!6&9+}YC.:!+!0&%5,2-.)(1(1!Iw+1!0!?E+1!:&*z.=& .3#4                .V*1!8!3&/5,6-!)!3&+5-#   ,Y&0#~(%,C!Y&*#~F%7~]%#K70#}a%,Q#0 %2D(*IJ+/NT38ZL#)+ !6!L-!C!Q#06:QV=)YC40e[H?bh#)+ !V!Y7=#K7}m%#}a%#}K%.V!3&%-,3!=E0 )!V7}K%#R.Q4()7/.Q4%)!:!8!)2}^%4%)!Q#}i%0 !:!8!)2r%)(1(1(1!/w0 !:&*z.J!*!2-.6(1!0!?E,)+1#4                .Q& .3*1!6!3&+5-#   !Q#a.Q!3&%-,3!JE0 )!Q#~E%0(!:&(z.=#4                .V& .H!6.3*1!8&9~) -!H&RM-![!e!8!H&+5-# + !/!3};%3&(5-!/!3};%+&(5-!/!3};%(&(5-!/!3};% &(5-#~S  #~:  %#~:  (#~:  *#})%,Q#}s%#}Z%#)+ !Q!Q#^!V#a.V!3&6-.3!H&%-,H!=E0 )4%)#4                .V)!V#~10 ! !8&9~) -!8&91P,D!:!8&9R-,3}1   v2}q(!)w+1! !D!:!3!8&9!-!82}t(4*)& .4! &(}Q+1*1!8&91P!4&(z-G( &~G~?o}A E+1&2!8&9!-!4&(5-!6!4&%5-2}^%)!4&2-,4!:}-0 4*) )*1(1!8&91P!4&(z-G( &~G~?o}A }Q0 !6!4&%5-.D!8&9!-!4&(5-,H&2-.)& .3#4                .V*1!H!3&/5,=-!D!3&+5-#   ,Y&0#~(%,C!Y&*#~F%7~]%#K70#}a%,Q#0 %2D(*IJ+/NT38ZL#)+ !=!)-!C!Q#06:QV=)YC40e[H?bh#)+ !V!Y7=#K7}m%#}a%#}K%.V!3&%-,3&(E0 )!V7}K%#R#}i%0 &2!H!D2r%)!:!4&2-,4}C0 )4%)!*!2-.=(1(1!Iw+1!:&*z.)!0!?E+1& .3#4                .V*1!3&/5,6!8&92--!=!3&+5-#   ,Y&0#~(%,C!Y&*#~F%7~]%#K70#}a%,Q#0 %2D(*IJ+/NT38ZL#)+ !6!T-!C!Q#06:QV=)YC40e[H?bh#)+ !V!Y7=#K7}m%#}a%#}K%.V!3&%-,3!)E0 )!V7}K%#R.Q4()7/.Q4%)!:!8&92-!=2}^%!:&*z.)4%)!Q#}i%0 !:!8&92-!=2r%)! !:!8&9~) -!8&92-!82~3(!0!?}Q0%!(!2-.=& .3*1!=!3&+5-!3&/5,6!8&9~) --# + &2#}b%!6!N-# + &2#}b%#}6%#)  !3&%-,3!)E0 )4%)!(!2-.=! !8&91P!:!8&9R-!8&9!-!82}t(& .3*1!=!3&+5-!3&/5,6!8&9R--# + &2#}b%!6!Z-# + &2#}b%#}6%#)  !3&%-,3!JE0 ))!0&9+-,0!%}-0 ))!8&9l -}= )~)%%6B7 &92P,3}= ! +1! &?-&m@.6!3&2-.:*1&%&9+!6!/P,+!+&9+}YC,+!3!(!/&(5,8-!*!8-2~3(!/!6E+1!+&*z.8!%!/&%5-.=& .+*1!=!+&+5-!3!+&/5,)-# + &2#}b%!:!)-# + &2#}b%#}6%#)  !+&%-,+!8E0 ))!/&9+-,/! }-0 ))!3&92-}= )}X*()B+]7 &9RP,+}= &9+! &?-,/&m@,6!/&9+}YC,/+1!*}G( #J.?& .**1!+!*&(5-!?#)+ !*&+-,*!/}-0 ))! +1!+&}/!-.=!+&}/2-.)& ./*1&9+!6!/P,*!*&9+}YC,3&*z.:!(!/&%5,4-.8(]!/!6}Q,0w+1#4                .?& .**1!*&/5,H!+&92--!8!*&+5-#   ,2&0#~(%,D!2&*#~F%7~]%#K70#}a%,I#0 %2D(*IJ+/NT38ZL#)+ !)!H-!D!I#06:QV=)YC40e[H?bh#)+ !?!27=#K7}m%#}a%#}K%.?!*&%-,*!:E0 )!?7}K%#R4%)7/)#}i%w+1!3!+&92-!82r%)&%!3!+&9!-!+&92-!+2~3(!0w+1!%!4-.3& .**1!3!*&+5-!*&/5,8!+&9!--# + &2#}b%!8!=-# + &2#}b%#}6%#)  !*&%-,*!:E0 ))!/&9+-,/! }-0 ))!+&9R-}= )D &(! !%!(!*!+2~h()~)%%6B7 &92P,3}= ! +1! &?-&m@.6!3&2-.:*1&(&9+!6!/P,+!+&9+}YC,+!3!(!/&(5,8-!*!8-2~3(!/!6E+1!+&*z.8!%!/&%5-.=& .+*1!=!+&+5-!3!+&/5,)-# + &2#}b%!:!)-# + &2#}b%#}6%#)  !+&%-,+!8E0 ))!/&9+-,/! }-0 ))!3&92-}= )~>((8B%]7 &9RP,/}= &9+! &?-,+&m@,6!+&9+}YC,++1!*}G( #J.)& .**1!/!*&(5-!)#)+ !*&+-,*!+}-0 ))! +1!/&}/!-.:& .+*1&9+!6!+P,*!*&9+}YC,*!/&92-,3!(!+&%5,8-2}^%&(!*!/&9!-!3!/2~3(!+!6E+1!*&*z.3!%!8-.8& .**1!8!*&+5-!*&/5,=!/&9!--# + &2#}b%!:!=-# + &2#}b%#}6%#)  !*&%-,*!3E0 ))!+&9+-,+! }-0 ))!/&9R-}= )}q6((](B(1(1!*}1    }f+1! &?-&(z&}S;;;*@,(w0(& . *1!%! &+5-7b#)  ! &%-, !(E0 )4%)!*}1  9>}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-!(!8-#   #)  ! &%-, !3E0 )4%)!*}1   1}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-!(!8-#   ,+!+#})%#)  ! &%-, !3E0 )4%)!*}1  11}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-!(!8-#   ,+#F,/!/#O%!/#O%#}5!+!+#06:=)40H?QVYCe[bh#F,+!+#O%!+#O%#}5#0 %(*+/382DIJNTZL#)  ! &%-, !3E0 )4%)!*}1  91}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-!(!8-#   ,+#F,/!/#O%,/!/#O%#}5!+!+#06:=)40H?QVYCe[bh#F,+!+#O%,+!+#O%#}5#0 %(*+/382DIJNTZL#)  ! &%-, !3E0 )4%)!*}1   >}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-!(!8-#   ,+7v#}(&h#}j%!+#}[#4                #p%#~n%#)  ! &%-, !3E0 )4%)!*}1   s}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-7.!(!8-#   ,+7v#}(&h#}j%!+#}[#4                #p%,+#F#}T%#}e%#}57.!+!+#06:=)40H?QVYCe[bh#F#}T%#}e%#}5#0 %(*+/382DIJNTZL#)  ! &%-, !3E0 )4%)!*}1  9s}f+1! &?-&(z&}S;;;*@,3w0(& . *1!%! &+5,8-7b!(!8-#   #}x%#)  ! &%-, !3E0 )4%)!*}1   k~S+1& ?)! &?-&(z&}S;;;*@,3w0%& . *1!%! &+5,8-7.!(!8-#   ,+#F,/!/#O%#}e%#}57.!+!+#06:=)40H?QVYCe[bh#F,+!+#O%#}e%#}5#0 %(*+/382DIJNTZL#)  ! &%-, !3E0 ))&%?)&%)-%%B(1! }1   s}f0 (1! }1  9s}f0 ! }1   >}f0 ! }1  91}f0 ! }1  11}f0 ! }1   1}f0 ! }1    }f0 ! }1  9>}f0 ! }1   k~S0%)&%.%)!%)}r:*(B/}#%}_! !%u(}mW%(1!%}1    }f0 !%}1  9>}f0 !%}t./_      A>.+*1!+!/!(}M}I!(&%-,(}M}^r.+!(&*E0 )_      A>.3& .(*1!3!/!(}M}I!(&%-,(}M}^r.3!(&+E0 )!+}K_      W>r!3}K_      a>rW_}2}Mb}6}s}[A>r_      a>r_      a>r_      a>r_      !}@W_      }A}@}.w0 _      A>.+& .(*1!+!/!(}M}I!(&%-,(}M}^r.+!(&*E0 )_      A>.3& .(*1!3!/!(}M}I!(&%-,(}M}^r.3!(&+E0 )_      A>.8! !+}K_      W>r!3}K_      a>rW_}2}Mb}6}s}[A>r_      a>r_      a>r_      a>r_      !}@W_N}!E~.}|N 1r_      A>W,+}?*}/W%!+_        }F+1& .(*1!8!/!(}M}I!(&%-,(}M}^r.8!(&*E0 )_      A>.+& .(*1!+!/!(}M}I!(&%-,(}M}^r.+!(&(E0 )_      A>.3! !8_      a>r,8_      a>r,6_      a>r_      W>r_      A>W!8_      61r_      } >r!+W,8}^}?*}pW%! !/!6_      ,kr_      }V>rW!8}^}?*9W%& .(_      A>.+*1!+!/!*}M}I!*&%-,*}M}^r.+!*&*E0 )*1!3!/!(}M}I!(&%-,(}M}^r.3!(&+E0 )!8_      A>!+}K_      W>r!3}K_      a>rW_}2}Mb}6}s}[A>r_      a>r_      a>r_      a>r_      !}@W}Ir.+& .(*1! !(&+5-,*!+!(}M_      a>r_      A>W,8!/2~Y(r}?*6!*_      A>!8_      y&r}^}?* !(&%-,(&96E0 )! _      !u_      A>!/}^2~Y(}k,:}1   B!:}1   BnC}1   B!%}1    nCu(WW%! !:}1  9 !:}1  9 }5C}1  9 !%}1    }5Cu(~TW%! &99%-.*& .(_       9!/2~Y(.8_      As!/2~Y(.6*1!*!(&*5-&92-(}#(1!(&;%}Q+1! ^9999999}S; }(*}A~G%_      }AB.34%)!*!(&*5-_        !(&L5~I}t!/2~Y(,+!+_      m}&}.C,3}?* !8!(w0%Y)!6!3r)}?* !(&%-,(&9(E0 ))&}VW%?)! ^ }(*}/W%&}VW%)|7*:B)]%}#7 &9}*P,4}= !*!%&(5-.6! G( ,8&99%-#D.?!8#D.2(B(1! G(Q,3+1!4&9%-./7/.J!*.8*1!8#   .H(1!3+1!3#   .D!/7~,%!H#K#) !!/!D!H&N#}4%7~#%#K!?#}!%#}!%#) 2!/!D!H&:#}4%7K#K!2#}!%#}!%#)  !3#  2.D!/7~,%!8#  2,N#K#) a!/!D!N&N#}4%7~#%#K!?#}!%#}!%#) 1!/!D!N&:#}4%7K#K!2#}!%#}!%#) R!3#  !.D!/7~,%!8#  !,T#K#) 9%!/!D!T&N#}4%7~#%#K!?#}!%#}!%#) m!/!D!T&:#}4%7K#K!2#}!%#}!%#) y!/!8#  R,D&N#}4%7~#%#K!?#}!%!3#  R,Z#}!%#) W%!/!Z!D&:#}4%7K#K!2#}!%#}!%#) }/%4%)!/7~,%!H#K#) !!/!H&N#}4%7~#%#K!?#}!%#) 2!/!H&:#}4%7K#K!2#}!%#)  !/7~,%!8#  2,N#K#) a!/!N&N#}4%7~#%#K!?#}!%#) 1!/!N&:#}4%7K#K!2#}!%#) R!/7~,%!8#  !,T#K#) 9%!/!T&N#}4%7~#%#K!?#}!%#) m!/!T&:#}4%7K#K!2#}!%#) y!/!8#  R,D&N#}4%7~#%#K!?#}!%#) W%!/!D&:#}4%7K#K!2#}!%#) }/%)!I7(!H#K,H#}s%7(!N#K,N#}s%7(!T#K,T#}s%.I!J!H7/#}!%#}o%!N7/#}!%#}o%!T7/#}!%#}o%.H!/7~,%!D#K#) }V%!3&1P& !3C.3!/&k%-./!I7(!D#K,J#}s%.I!H!J7/#}!%#}o%.J!8&1P,8!6E0 )(1(1!J! #:(2#}+! #:(N!I#}1#a#~1+1!I72#&!J7},#}+#a#~1w0%& 4/)! {*6,V_  +   A>}.w0%(1!%w+1#4                .?4%)!(!%&(5-.:! G(e.3! G(!.8#4                .?!4&9%-./!(.6*1!6!8#   !/G(+,=!/G( ,)#n  #}%  %!/#n !#}7%#O%,2!2!3#   #A%#O%#A%!=&6-!)#n 6#}%  %!/G(N!/G(2#n  #}%  %#O%#O%,2#}5!8#  2!/G(4,=!/G(6,)#n  #}%  %!/#n G#}7%#O%,I!I!3#  2#A%#O%#A%!=&6-!)#n 6#}%  %!/G(e!/G(Q#n  #}%  %#O%#O%,I#}5#0 %(*+/382DIJNTZL#)  !6!8#  !!/G(v,=!/G(R,)#n  #}%  %!/#n a#}7%#O%,H!H!3#  !#A%#O%#A%!=&6-!)#n 6#}%  %!/G(_!/G(1#n  #}%  %#O%#O%,H#}5!8#  R!/G(g,=!/G(u,)#n  #}%  %!/#n }g#}7%#O%,J!J!3#  R#A%#O%#A%!=&6-!)#n 6#}%  %!/G(}E!/G(}8#n  #}%  %#O%#O%,J#}5#0 %(*+/382DIJNTZL#) 2!6!8#  1!/G(}9,=!/G(y,)#n  #}%  %!/#n 9%#}7%#O%,D!D!3#  1#A%#O%#A%!=&6-!)#n 6#}%  %!/G(5!/G(m#n  #}%  %#O%#O%,D#}5!8#  a!/G(M,=!/G(}H,)#n  #}%  %!/#n }p%#}7%#O%,N!N!3#  a#A%#O%#A%!=&6-!)#n 6#}%  %!/G(}#!/G(}>#n  #}%  %#O%#O%,N#}5#0 %(*+/382DIJNTZL#) !!6!8#  y!/G(~>%,=!/G(}/%,)#n  #}%  %!/#n }V%#}7%#O%,T!T!3#  y#A%#O%#A%!=&6-!)#n 6#}%  %!/G(}n%!/G(W%#n  #}%  %#O%#O%,T#}5!8#  m!/G(~T%,=!/G(}m%,)#n  #}%  %!/#n }M%#}7%#O%,Z!Z!3#  m#A%#O%#A%!=&6-!)#n 6#}%  %!/G(}b%!/G(~3%#n  #}%  %#O%#O%,Z#}5#0 %(*+/382DIJNTZL#) R!?7m!2!I#0 %(*6:=)2DIJQVYC#~%%#}k%7m!H!J#0 %(*6:=)2DIJQVYC#~%%#}k%7m!D!N#0 %(*6:=)2DIJQVYC#~%%#}k%7m!T!Z#0 %(*6:=)2DIJQVYC#~%%#}k%.?!/&k%-./!8&9%-.8!3&9%-.3!6&1P,6!:E0 )! {*6.V)!?!V_      AsW_      1}1r}S*&*5&}A;;;8P#D#}J#}^%w0%4*)! {*6.V)!%&+}Y+1!%&(z./!V#N.?& .3*1!(!3&+5-! G(!,:!3&/5,6-#   !4&9%-!3&RM-,8G(+,=!8G( ,)#n  #}%  %!8# +!#}7%#O%,2!2! G(e,0!6-#   #A%#O%#A%!=&6-!)#n 6#}%  %!8G(N!8G(2#n  #}%  %#O%#O%,2#}5!:!6&2},,6-#   !8G(4,:!8G(6,=#n  #}%  %!8#n*G#}7%#O%,I!I!6!0-#   #A%#O%#A%!:&6-!=#n 6#}%  %!8G(e!8G(Q#n  #}%  %#O%#O%,I#}5#0 %(*+/382DIJNTZL,H#)  !3!4-!H!?!2#O%#}5!?!I#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+  !3&%-,3!/E0 ))& !4!%!(!*!+2}t(4%)!4&9%-./7/.H!*.3*1!/7~,%!3#   ,J#K#) !!/!J&N#}4%7~#%#K!?#}!%#) 2!/!J&:#}4%7K#K!2#}!%#)  !/7~,%!3#  2,D#K#) a!/!D&N#}4%7~#%#K!?#}!%#) 1!/!D&:#}4%7K#K!2#}!%#) R!/7~,%!3#  !,N#K#) 9%!/!N&N#}4%7~#%#K!?#}!%#) m!/!N&:#}4%7K#K!2#}!%#) y!/7~,%!3#  R,T#K#) }V%!/!T&N#}4%7~#%#K!?#}!%#) W%!/!T&:#}4%7K#K!2#}!%#) }/%!I7(!J#K,J#}s%7(!D#K,D#}s%7(!N#K,N#}s%7(!T#K,T#}s%.I!H!J7/#}!%#}o%!D7/#}!%#}o%!N7/#}!%#}o%!T7/#}!%#}o%.H!/&k%-./!3&1P,3!6E0 )(1(1!H! #:(2#}+! #:(N!I#}1#a#~1+1!I72#&!H7},#}+#a#~1w0%& 4+)!8#=*}pW%.2!8#=*9W%.?! {*6,V_  +   A>}.w0%(1!%w+1#4                .I4%)!(!%&(5-.8#4                .I!4&9%-./!(.3*1!3!2!/G(+,6!/G( ,:#n  #}%  %!/#n !#}7%#O%,H!?!H#A%#O%#A%!6&6-!:#n 6#}%  %!/G(N!/G(2#n  #}%  %#O%#O%,H#}5!2!/G(4,6!/G(6,:#n  #}%  %!/#n G#}7%#O%,J!?!J#A%#O%#A%!6&6-!:#n 6#}%  %!/G(e!/G(Q#n  #}%  %#O%#O%,J#}5#0 %(*+/382DIJNTZL#)  !3!2!/G(v,6!/G(R,:#n  #}%  %!/#n a#}7%#O%,D!?!D#A%#O%#A%!6&6-!:#n 6#}%  %!/G(_!/G(1#n  #}%  %#O%#O%,D#}5!2!/G(g,6!/G(u,:#n  #}%  %!/#n }g#}7%#O%,N!?!N#A%#O%#A%!6&6-!:#n 6#}%  %!/G(}E!/G(}8#n  #}%  %#O%#O%,N#}5#0 %(*+/382DIJNTZL#) 2!3!2!/G(}9,6!/G(y,:#n  #}%  %!/#n 9%#}7%#O%,T!?!T#A%#O%#A%!6&6-!:#n 6#}%  %!/G(5!/G(m#n  #}%  %#O%#O%,T#}5!2!/G(M,6!/G(}H,:#n  #}%  %!/#n }p%#}7%#O%,Z!?!Z#A%#O%#A%!6&6-!:#n 6#}%  %!/G(}#!/G(}>#n  #}%  %#O%#O%,Z#}5#0 %(*+/382DIJNTZL#) !!3!2!/G(~>%,6!/G(}/%,:#n  #}%  %!/#n }V%#}7%#O%,L!?!L#A%#O%#A%!6&6-!:#n 6#}%  %!/G(}n%!/G(W%#n  #}%  %#O%#O%,L#}5!2!/G(~T%,6!/G(}m%,:#n  #}%  %!/#n }M%#}7%#O%,Q!?!Q#A%#O%#A%!6&6-!:#n 6#}%  %!/G(}b%!/G(~3%#n  #}%  %#O%#O%,Q#}5#0 %(*+/382DIJNTZL#) R!I7m!H!J#0 %(*6:=)2DIJQVYC#~%%#}k%7m!D!N#0 %(*6:=)2DIJQVYC#~%%#}k%7m!T!Z#0 %(*6:=)2DIJQVYC#~%%#}k%7m!L!Q#0 %(*6:=)2DIJQVYC#~%%#}k%.I!/&k%-./!3&1P,3!8E0 )! {*6.V)!I!V_      AsW_      1}1r}S*&*5&}A;;;8P#D#}J#}^%w0%4()! {*6.V!8#=*}pW%.2!8#=*9W%.?)!%&*}C+1!%&(z.8!V#N.I& .3*1!(!3&+5-!2!4&9%-!3&RM-, G(+,6! G( ,/#n  #}%  %! # +!#}7%#O%,H!?!H#A%#O%#A%!6&6-!/#n 6#}%  %! G(N! G(2#n  #}%  %#O%#O%,H#}5!2! G(4,6! G(6,/#n  #}%  %! #n*G#}7%#O%,J!?!J#A%#O%#A%!6&6-!/#n 6#}%  %! G(e! G(Q#n  #}%  %#O%#O%,J#}5#0 %(*+/382DIJNTZL,D#)  !3!4-!D!I!H#O%#}5!I!J#O%#}5#0 %(*+/382DIJNTZL#}(#}n%}+  !3&%-,3!8E0 ))& !4!%!(!*!+2}t()&%)./!4&9}*-}= !/)}o8//}#8B/](}_%}L!(&?}C+1!(&+z.2*1!%!H&(5-G( ,(&~G~?o}A E+1!H&+5.D!(&~G~?o}A d.(*1!*!(}H,)&8@!D},!)&%z&4@-&(5,)-,?G( &;;;;8@&999}S8~D+1!+!)-}G( ~(.Q!/!)-}G( .L7 &!P,0}= !L}t.:(1!Q}t,=}:,V^;;;;;;;8}ia+1_      }AB.8!:!V^v}p}q&;8P}or,3!3~c}F0%!3}K_     1~G1}9+1_      AB_        !3_        }9C.84()!3}S(&;8-}4^v}cs.84%)_      }AB.8!L}1    n0 !L}1  m&}50 !:_      !1r,3!3~c}F0 !:.6!=.3*1!6~c!6}F+1!6!6W.6!3!3~L}k}t,3!3rX0%4())!6&~R!3}:^99999996~E}|}qP}Mr_     9}D1}90 _      A>.8!6}S(,4& }E0 *1!3!8r.8!4&%}C.)!4&%P.4!)0 ))(1!8}:^;;;;;;;;; }i^~+999999}A; }O0 !=!:2~Y(,8_      9S}.0 !8_      AE}90 !8!8}:^9991}_^9999B}is,3}I}K!3_      !}@r}90 !0!=#N!3#,%2}N(_ 2    A>_ } ;;;;}T>7~T%!:#, ,N!0# + ,I#O%,T#. !T#.%}I!I#4                #O%!N!0# +2#O%#A%!N!N7~O#O%,J!J!N#l%#l%,Z#l%,N!I!I7~O#O%,J!J!I#l%#l%,I#l%,J#O%!Z!J#O%!N!I#O%!Z!I#O%!T#l%#A%#A%#A%#A%,J#. !J#.%}IW_        }9C!3r.8)!0&!-}= !?(}_!8}k! w0 Y!8}:^v}p}q&;8P,4&?&; ! &%}Q,0C,)}D+1}1   }#}1  9B!0C4%)!4&%!)P,)!)!4}8C,4!)P&=&8!0C,)5!8!)!4P&;8-}4^v}csr~?}S*-&25~I)!?}G( }mu( )!(&%P!(@,(0 ))!H&%-,H!2E0 )))}K%(%]%B(1(1! &?-&m@,*! }C+1*1!%! &(5-& S( ! &%-, !*E0 4() )!*0 4%)!%!*&(5-. *1!%#   !(#}!%!%#  2#}!%!%#  !#}!%!%#  R#}!%.(!%&1P,%! E0 ))!(#C !(#C%-!(#C(-!(#C*-)~l((*B%]&~6}V/}0* a+1&%.**1!*&*5!*}H}4!*&%P!*@&*5&|W/-}0* ^6}c~E}(*|W/!*&%-,*&9(E0 ))(1(1! &?-&m@,+! }C+1*1!(! &(5-& S( ! &%-, !+E0 4() )!%.*!+w0%)!(!+&(5-. !%.**1!*!3!(#   !(#  2#}6%!(#  !!(#  R#}6%#j#X#}9,+&;%@,/&*5#(*|W/#}a%#)  !*!/f&%5-,*!+&6z,+&*5&|W/-#(* !3#}a%7~c%#}a%#)  !*!+f&%5-.*!37~?%#}a%.3!(&1P,(! E0 ))!*!%P&%i)~ %(*]%B! &?-&(z&}S;;;*@,:+1!+#D.6!/#D.8& . *1!%! &+5,+-!6!*! &*5-#+  #}!%,3#)  !(!+-!3!8!3#040H?2DIJNTZLQVYC#~h%#)  !3.8! &%-, !:E0 )))}r%((]%B! &?-&(z&}S;;;*@,3+1!*#D./& . *1!%! &+5,*-!(!*-#   ,+#4                !+#040H?2DIJNTZLQVYC#}!%,+#4                !+#06:=)40H?2DIJNTZL#}!%,+!/#}!%#)  !/!+!+#040H?40H?40H?40H?#}!%./! &%-, !3E0 )))}+ ! &?-&m@, +1! !%-. *1!%!(#   #X#)  !(&2-.(!%&2-,%! E0 )))~S%%]! &?-&m@, +1! !%-. *1!%!(#   ,*&8#M!*#4                #}=7C#K#a#)  !(&2-.(!%&2-,%! E0 )))~0 ! &%5&b-&y@, +1! !%-. *1!%!(#   #~+%#)  !(&2-.(!%&2-,%! E0 )))y%%]! &%5&b-&y@, +1! !%-. *1!%!(#   ,*&?#~F%!*#4                #}l7V#K#a#)  !(&2-.(!%&2-,%! E0 )))~1 ! &%5&b-&y@, +1! !%-. *1!%!(#   #4                #}l7V#K#)  !(&2-.(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #}I%#)  !%!(#  2#}I%#) 2!%!(#  !#}I%#) !!%!(#  R#}I%#) R!(&1P.(!%&1P,%! E0 )))~e%%%]! &(5&g-&1@, +1! !%-. *1!%!(#   ,*&h#}b%!*#4                #u7T#K#a#)  !%!(#  2,*&h#}b%!*#4                #u7T#K#a#) 2!%!(#  !,*&h#}b%!*#4                #u7T#K#a#) !!%!(#  R,*&h#}b%!*#4                #u7T#K#a#) R!(&1P.(!%&1P,%! E0 )))s% ! &(5&g-&1@, +1! !%-. *1!%!(#   #4                #u7T#K#)  !%!(#  2#4                #u7T#K#) 2!%!(#  !#4                #u7T#K#) !!%!(#  R#4                #u7T#K#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #~)%#)  !%!(#  2#~)%#) 2!%!(#  !#~)%#) !!%!(#  R#~)%#) R!(&1P.(!%&1P,%! E0 )))}e%%%]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*&>#~4%!*#4                #}v%7}0#K#a#)  !%!(#  2,*&>#~4%!*#4                #}v%7}0#K#a#) 2!%!(#  !,*&>#~4%!*#4                #}v%7}0#K#a#) !!%!(#  R,*&>#~4%!*#4                #}v%7}0#K#a#) R!(&1P.(!%&1P,%! E0 )))~C% ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #4                #}v%7}0#K#)  !%!(#  2#4                #}v%7}0#K#) 2!%!(#  !#4                #}v%7}0#K#) !!%!(#  R#4                #}v%7}0#K#) R!(&1P.(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-. *1!%!(#   #~.%#)  !%!(#  2#~.%#) 2!%!(#  !#~.%#) !!%!(#  R#~.%#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #~.%#)  !%!(#  2#~.%#) 2!%!(#  !#~.%#) !!%!(#  R#~.%#) R!(&1P.(!%&1P,%! E0 )))}w(%%]! &(5&g-&1@, +1! !%-. *1!%!(#   ,*#4                #_7b#K!*#4                #}175#K#a!*!*#^!*#K#a#)  !%!(#  2,*#4                #_7b#K!*#4                #}175#K#a!*!*#^!*#K#a#) 2!%!(#  !,*#4                #_7b#K!*#4                #}175#K#a!*!*#^!*#K#a#) !!%!(#  R,*#4                #_7b#K!*#4                #}175#K#a!*!*#^!*#K#a#) R!(&1P.(!%&1P,%! E0 )))t ! &*5&}A -&9B@, +1! !%-. *1!%!(#   #~e%#)  !%!(#  2#~e%#) 2!%!(#  !#~e%#) !!%!(#  R#~e%#) R!(&1P.(!%&1P,%! E0 )))t ! &+5&A%-&9}L@, +1! !%-. *1!%!(#   #~e%#)  !%!(#  2#~e%#) 2!%!(#  !#~e%#) !!%!(#  R#~e%#) R!(&1P.(!%&1P,%! E0 )))}s(%%]! &*5&}A -&9B@, +1! !%-. *1!%!(#   ,*#4                #}D7.#K!*#4                #}-7}|#K#a!*!*!*#}8#K#a#)  !%!(#  2,*#4                #}D7.#K!*#4                #}-7}|#K#a!*!*!*#}8#K#a#) 2!%!(#  !,*#4                #}D7.#K!*#4                #}-7}|#K#a!*!*!*#}8#K#a#) !!%!(#  R,*#4                #}D7.#K!*#4                #}-7}|#K#a!*!*!*#}8#K#a#) R!(&1P.(!%&1P,%! E0 )))~2%%(B! &?-&m@, +1! !%-.3!/&Bd, &(5&2@./! &*5&2@.8! &+5&2@. *1!%!+#   !*#   !(#   #4                #7#}2#)  !+!/-.+!*!8-.*! !(-.(!%&2-,%!3E0 )))~M%(%](B! &%5&b-&y@, +1!/&Bd&*5&!@.8!/&+5&Bd,/&!@.6!/&2@./! !%-. *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+N/T3Z8L#}2#)  !%!+#  2!*#  2!3!3#06Q:V=Y)C4e0[Hb?h#}2#) 2!+!8-.+!*!6-.*!(!/-.(!%&!-,%! E0 )))~J(((](B! &(5&g-&1@, +1!/&+5&Bd,6&k @.:!/&Bd&/5&k @./!6&2@.6! !%-. *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+N/T3Z8L,8!8#0 %2D(*IJ+/NT38ZL#}2#)  !%!+#  2!*#  2!8!8#06:QV=)YC40e[H?bh#}2#) 2!%!+#  !!*#  !!3!3#06Q:V=Y)C4e0[Hb?h,3!3#0 %2D(*IJ+/NT38ZL#}2#) !!%!+#  R!*#  R!3!3#06:QV=)YC40e[H?bh#}2#) R!+!:-.+!*!/-.*!(!6-.(!%&1P,%! E0 )))}v+(*](B! &*5&}A -&9B@,:+1!/&Bd, &/5&9%@./! &35&9%@.=! &+5&2@. !%!:-.:*1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+N/T3Z8L,8!8#0 %2D(*IJ+/NT38ZL,6!6#0 %(*2DIJ+/38NTZL#}2#)  !%!+#  2!*#  2!6!6#06:=)QVYC40H?e[bh#}2#) 2!%!+#  !!*#  !!8!8#06:QV=)YC40e[H?bh,8!8#0 %(*2DIJ+/38NTZL#}2#) !!%!+#  R!*#  R!8!8#06:=)QVYC40H?e[bh#}2#) R!%!+#  1!*#  1!3!3#06Q:V=Y)C4e0[Hb?h,3!3#0 %2D(*IJ+/NT38ZL,8!8#0 %(*2DIJ+/38NTZL#}2#) 1!%!+#  a!*#  a!8!8#06:=)QVYC40H?e[bh#}2#) a!%!+#  y!*#  y!3!3#06:QV=)YC40e[H?bh,3!3#0 %(*2DIJ+/38NTZL#}2#) y!%!+#  m!*#  m!3!3#06:=)QVYC40H?e[bh#}2#) m!+!/-.+!*!=-.*! !(-.(!%&9%-,%!:E0 )))}T6(+](B! &+5&A%-&9}L@,=+1!/&Bd, &35&9(@./! &85&9(@.)! &+5&2@. !%!=-.=*1!%!+#   !*#   !(#   #4                #7,8!8#0 2%D(I*J+N/T3Z8L,3!3#0 %2D(*IJ+/NT38ZL,6!6#0 %(*2DIJ+/38NTZL,:!:#0 %(*+/382DIJNTZL#}2#)  !%!+#  2!*#  2!:!:#06:=)40H?QVYCe[bh#}2#) 2!%!+#  !!*#  !!6!6#06:=)QVYC40H?e[bh,6!6#0 %(*+/382DIJNTZL#}2#) !!%!+#  R!*#  R!6!6#06:=)40H?QVYCe[bh#}2#) R!%!+#  1!*#  1!3!3#06:QV=)YC40e[H?bh,3!3#0 %(*2DIJ+/38NTZL,6!6#0 %(*+/382DIJNTZL#}2#) 1!%!+#  a!*#  a!6!6#06:=)40H?QVYCe[bh#}2#) a!%!+#  y!*#  y!3!3#06:=)QVYC40H?e[bh,3!3#0 %(*+/382DIJNTZL#}2#) y!%!+#  m!*#  m!3!3#06:=)40H?QVYCe[bh#}2#) m!%!+#  9%!*#  9%!8!8#06Q:V=Y)C4e0[Hb?h,8!8#0 %2D(*IJ+/NT38ZL,3!3#0 %(*2DIJ+/38NTZL,6!6#0 %(*+/382DIJNTZL#}2#) 9%!%!+#  }/%!*#  }/%!6!6#06:=)40H?QVYCe[bh#}2#) }/%!%!+#  W%!*#  W%!3!3#06:=)QVYC40H?e[bh,3!3#0 %(*+/382DIJNTZL#}2#) W%!%!+#  }V%!*#  }V%!3!3#06:=)40H?QVYCe[bh#}2#) }V%!%!+#  k%!*#  k%!8!8#06:QV=)YC40e[H?bh,8!8#0 %(*2DIJ+/38NTZL,3!3#0 %(*+/382DIJNTZL#}2#) k%!%!+#  |%!*#  |%!3!3#06:=)40H?QVYCe[bh#}2#) |%!%!+#  } %!*#  } %!8!8#06:=)QVYC40H?e[bh,8!8#0 %(*+/382DIJNTZL#}2#) } %!%!+#  A%!*#  A%!8!8#06:=)40H?QVYCe[bh#}2#) A%!+!/-.+!*!)-.*! !(-.(!%&9(-,%!=E0 )))~/H(D]/B! &%-, &%z.Z(1!*&:}Q+1! &(}-0%& .**1!%!*&+5, -! !(-#   #}T%#)  !*&%-,*!ZE0 )4%)!*&/}Y+1! &(}-0%7~L%7W%7}I%!*&8}QC!*&3}QC,+!+#0 %(*+/38 %(*+/38,2!+!+#06:=)40H?6:=)40H?,D#A%.I& . *1!(! &+5,T-#   ,+7.#A%,8!+!*&6}QC,/7r%#O%!/!/7~H%#}-,:#}2,3!37]#}W%,=7B#K#}u%,3!37}^%#A%,67}n%#A%,4#l%.3!6#C &+5&W)-# + ,)!6#C(&+5&W)-# + ,6#06:=)40H?QVYCe[bh.J!)!6#0 %(*+/382DIJNTZL.6!=!=#0+/3840H?NTZLe[bh&N#}b%#}7%!:7~p%#K#l%.=(]!*&6E+1#4                .:#4                4%)7.!8!+#l%,:#l%!+!8!:#l%#l%#A%!8#}e%!+#~/%,87~A%#}-,)#}Y.:!+!3!)#}2.3!87}q%#}-).8!%!T-!+!2!=!6#A%,)!3!4#}e%,+7}p%#K,07~3%#O%,N#A%,H7}p%#K,?#O%!D!?#O%!I!H!?#l%!N!H!)#l%#l%!6!)!=#l%#l%!J#A%!:!3!4!0#O%#l%!4#}e%#A%!+!+#O%!+!+!+!+!+!+!+7~+%#O%7~ %#A%#O%7}i%#A%#O%7~E%#A%#O%7}6%#A%#O%7}c%#A%#O%7~=%#A%#O%7}]%#A%#O%#A%7}d%#O%!07~-%#O%#A%#A%#A%#A%#O%#A%#A%7B!/!/#4                #E#}27/#4                !/7}0#}u%,+#[ ^;;;;;;;8}OC^B^ !+#[%^;;;;;;;8}OC#b%7/#4                !/7*#K7~H%#}u%,+#[ ^9999999A; }OC^B^ !+#[%^9999999A; }OC#b%!/#4                #~Y%#K#a#}2!/#4                #}-#a!8#}2#)  ! &%-, !ZE0 )4%)!*&3@&(E+1! &(}-0%& . *1!(! &+5,T-#   .3(](1!*&+E,Lw+1!3#~/%#~e%7}j%#~*%7}b%#~_%.+4%)!37}j%#~*%7}b%#~_%.+!*&%E0 !+!+7}4%#A%,/7}!%#A%#l%7~l%#O%4%)!+!+7}d%#O%7}4%#A%,/7}!%#A%,+7}V%#O%#A%!+7~h%#O%#A%),+!+!+#O%!+!+!+!+7~G%#O%7}/%#A%#O%7~[%#A%#O%7~b%#A%#O%7}>#A%#O%#A%!/&+#}j%7~(%#K,+#C(,Q&}VL-!+#C ,V#n*}VL#}%* %,+#O%!Q&}ML-!V#n*}ML#}%* %#A%!+#A%!/&}3#}y%7B#K,+7.#}W%#O%!/&}l#}y%7B#K!+#}u%7.#}W%#O%.+!%!T-!L+]!+/!+7.!3#4                #}-#}2!+7.#A%#}e%)#)  ! &%-, !ZE0 )4%)! &(}-0 & . *1!(! &+5,T-#   ,/!/#A%#~/%7~i%#~_%!/!*&*}Q,VC,37~m%#~*%7~v%#~_%,+!+!3#~/%7~%%#}-,4#}Y7}d%#O%7}4%#A%,87}!%#A%,+7}V%#O%#A%!+7~h%#O%#A%,+!+!+#O%!+!+!+!+!+!+!+!+!+7}k%#O%7}o%#A%#O%7}M%#A%#O%7}B%#A%#O%7~U%#A%#O%7~G%#A%#O%7}/%#A%#O%7~[%#A%#O%7~b%#A%#O%7}>#A%#O%#A%!8&+#}j%7~(%#K,+#C(,L&}VL-!+#C ,Q#n*}VL#}%* %,+#O%!L&}ML-!Q#n*}ML#}%* %#A%,=!+!8&}l#}y%7B#K7}>#}W%,6#O%,+7}]%#A%,87}]%!8!+#l%,:#l%!+!8!:#l%#l%#A%!=!6#O%#A%#A%,+!+#A%!4#}2!37+#K#a.+!%!T-!V+]!/7+#K!+!+7~P#A%#}e%#a/!+)#)  ! &%-, !ZE0 )))~v+*+}#6](B7 &!P,?}= (}#!%}t!(!(r}I! &:}Q0 Y(1! &6}C0 &%! 5&~F(@w0 _      A>./!%~(}1  9xnw0 _      A>_      As!%~F}t! &6}QC! &(}QC4%)&}Vh.2(1(1! &%PH3%    % )&kh&|h! &8}QC.2)(1! &/}Y+1!%}t.*4%)!(.*!%}t,(!(W!(! &*}QC.()!2{* .+!2{*6.3!?!*#N!*~,_        ! &*P&(}-C#,%,07~T%!/#, ,=#A%,87}t%#K,)2}N(!(!+r,/#N,6!?# + ,:!:#06:=)40H?QVYCe[bh,H#A%,4!:#l%#. !H!4!6#l%,:#l%!6!4!:#l%#l%#A%#. !(!3r!+_        rW!(!(_   (  W&r,*!*!(}I}I,(}I,3!+!+_   (  W&r,*!*!+}I}I,*}I,+r!3!*r!(!*r!/}I!(!+rWWWW!8!)#l%!0!8!=#l%,6#l%!=!6!8#l%#A%#A%#A%!)#}e%7}d%#O%!?# +2#A%,8#. }I!8!8#06:=)40H?QVYCe[bh#. WWW,(~,!(! &+}CC).(!?&!-}= !()~p3(4](B!%!%7]#}W%,:7B#K#}u%,%!%7}^%#A%,=7}n%#A%,*#l%,+!*!%#A%,(#}e%,*!*#O%./#4                .%&3.H*1!/!%#O%!H&+5#=*} h#A%.%!H&*}C.?!H&%P.H!?0 )!*!*7~O#O%,3!3!*#l%#l%,3#l%,6!6#O%!3!6#O%,8!8!3!3#O%!/#l%#A%#A%#A%!*!+!(!*#O%,8#l%!(!(7~O#O%,+!+!(#l%#l%,+#l%,)!6#O%!+!6#O%!3!)#O%!+!3#O%!8#l%#A%#A%#A%#l%!(#}e%,)#O%,(!(#A%#A%.4!/!/7~O#O%,(!(!/#l%#l%,+#l%.8#4                .(&(.H*1!4!%#O%!/!(#O%#A%!8!%!%7~O#O%,(!(!%#l%#l%,(#l%,0#O%!+!0#O%!8!(#O%!+!(#O%!/!%#O%,%#l%#A%#A%#A%#A%!H,?&+5,H#=*~8h#A%!%!%!H#=*} h,(#A%,%!(#l%#l%#A%.(!?&%P.H!?0 )! !*!%#O%,/!=#C &+5&|Y-# + ,+!=#C(&+5&|Y-# + ,8#0 %(*+/382DIJNTZL,4#A%,=!:&v#~4%,:!:#0 %(*6:=)2DIJQVYC#}7%,:#A%,0#)+ ! !=!0!:#l%#l%!)!%#O%!*!(#O%#A%!6!%!%7~O#O%,*!*!%#l%#l%,%#l%,*#O%!3!*#O%!6!%#O%!3!%#O%!/#l%#A%#A%#A%#A%!+!8#06:=)40H?QVYCe[bh#A%!/!=!4#l%#l%#A%#4                #A%#A%#)+2)~e(**}L/B%}#_      }AB.=(1! }:^;;;;;;;;; }i^;;;;;;;~*; ~:0 !%_        }.!%_        }9},w0 ! }K,=!%}K,%}.+1! ?)!%}:,(&%!(^v}p}q!(^99999996}OC,:&%P}4^v}c}_.*!=}:,(&%!(^v}p}q!(^99999996}OC,/&%P}4^v}c}_.+(}L!/!:P,8&=}D+1*1!3,/&%-.3!8!/z,6&~0}C0 )^%!6}4}c!*~+.(!*}B.%!/+1*1!(!(}L!(}B,=!=r!%}^}S3^+}_!*}L}_!*~+!8!/&%P,3z&%@}4}c!*~+.(!/&%}D.6!3./!60 ))!+!*~+,+!(}L!(}B!+}Br!%}^}S3^+}_!*}L}_4%)!+!8}4}c)!*~+}B_      }Vgr!:}4^v}csr! ~A.=)!=)B(%B%}L! }:,*^v}p}q&;?@,(&;?E+}#!(w+1!%! _        X+B& /! _      A}1r!%2~7(. !%G( &1-)S( ! ?)!%!(&}78PS( !*^;;;;;;;~=9B}i^9999999A>~Es/! ))~+4*3}#*}L8B7 &2P,H}= (1(1!%}:,:^v}p}q,0&;?@,?&~I6P,2&;}L}C! }:,6^v}p}q,)&;?P&~ m}Y@0 !:^%}c,=^99999992}#^~+9999992}O+1_      A>.(!6^9999999}A>}[0(!=a0(!=^~+999999m}O!6^%}c,6^9999999m}g@w+1! !%W.(4*)!6^9999999A; }[0(_        !%!%r!:^ ~1!6^9999999A; }OdC.(4()!6^%}c^99999992}#^~+9999992}O+1! ! r.(!6^ ~1+1!(~,!(!:2~d(&%}QC.()!:^ ~V0(7 &2P,)_      A>!(}^}?*6!){*6.(4()!6^ ~1+1!:2~d(,4w+1! ! }I, ! }^.(4*)!)&;?@.)&992& !4&%}QC.4! }:^;;;;;;;;; }i.6)!2&;}L~D+1_      A>.(!6^9999999}A>}[0(!?&}:8~D+1!%!%~,!6^9999999}A>~:C_      A>W.(4*)!0&;?}C!6^9999999}A>~:E+17 &2P,)_       m}?*6!){*6_       mr.(4*)7 &2P,)_       2}?*6!){*6_       2r.(4()!)0 ! _      R}1r}:^;;;;;;;;; }i^9999999W*}_.6)(}#!:^9991}is,/.8!H!6^9999|~-~p}e>}_,:^v~=}q}o,*&}N}({* r!:^}3}p}q&; @&/5,){*}VuW!6!:^9999999}>}i}_,6^99996}#^9999m}is, !){*}mu,+r_      AsW,(!6s! }I!+r,+W, !*&|}({* r!){*~3uW,*! !*W,*}IWW!+! &} }({* ,+r,3!(!+r,+WrW!(!+r,(!*!*!(W,(}IWW! ! !3r,*r!*!*! &}/u{* r&}pu{* Wr! &9u{* r&}A}({* WWr! &A}({* r&~8}({* WWrW, !(!(! W,(}IW}?*6!8!(}:^9991}is,*r. !%!/}I!*r!%!H{*6!(!*}IWrW.%(1! }:^v}p}q&;?@,)&}h8P&>}-0 !)&}h8}-+1! _      A>W, ~,! !4C4()!)&}]6}-.0& .)!00 ! }:^ ~1+17 &2P,)_       }/_       2!4C}?*6!){*6_       2r4()7 &2P,)_       A_       m!4C}?*6!){*6_       mr4%)!%! &} ~O{* r&~8~O{* ,%W,(!%}I,%&}A~O{* r!%&A~O{* r! WWW, ! r,%!%r! &}m~!{* r&}/~!{* Wr!%! &}p~!{* r&9~!{* Wr!(}:,:}q&+5&A?@,0{*|~!! WWW. !0&}N~!-}0* !:!4}4}#^}3}c}#.6!)w+1(}#!:^99996}ia+1!6^9999999}p>}_s,%! r!%W_       Br4%)!6^9999999A>}#,6s,%! r,*!%W, }K_      A>}.+}#7 &2P,).D!)_      2 }?*6!D!){*6_      2 r}?*6!6^999999999B}is! _      As_      A>! _        }.C,(W,/!*!%! }IW! !(!/}IWWW!(}I, ! _        XC/! )_      2 r)4%)!6s,%! r!%W).()!H&2-}= !()K(%B%}L(B& ! ^v}p}q&;?@,%&;8}-0 Y&(!%&~m6}C0 Y& ^%&~m6!%P}4}c,(^%}_! }i^ }20 Y&(&%! !(}iaC))~3% (1!%&96K+1! _      } Br. !%&;?}-+1!%&;8P.%4()! _      } Br. &#L!%!%&#L}YC&}7?P.%4%)!%&~+}>}D0 ! _      y*r. !%&}Mm}C+1!%&}h8-.%4%)! _      y*r. &A}H!%!%&A}H~DC&~b?-.%)! !%&;8-}4^v}csr)3 ! }= )+ 7 ))~,~D}c% &96)}@+   %   (   6   *   +   +   /   3   6   8   3   6   6   :   + &|6)w=   )   =   )   4       0   H   ?   2   D   I   D   I   D   I   D   I &~A:)}{:A>        X9~;~0~,~aA>n6}f~1}i}/@o5}6T~&}V~VA>j~vi}n~5d~2g~6~#iQw~=A>;~E~i}C~I}cXg?}]~sM}g~%A>)X~d}D}l~A}mgr}u~&x~/~nA>~1]~C~!L}+1g}[}fI|%Jl>}+~#_}?2~C~Qo} }3}d}!~,^l>~?Sl~,s};~Ho]}[}_g}M},l>z~t}v}B&}/~+oi}yU}s}f}^l>p}H}-]}E}f}ag~-}B}H}*~=~Jl>g}9r c%~?g}z~F}F}p}J3O>~u~E}D~+i~9~2gu}Fic}|uO>d/~9}k}L}V}Kg~Z}#~5jwPO>~j}w1}K}&}:~ g~.~rh~N~c~?O>}RI}4~l~8I}cg)*p~A}6~MO>~B&~Y}OE(}/gT}o}*=}73}e>p~ }*~M-~K}cg;Z}9~i6g}e>~A~VS~E.~!~Hg}y}d}+}(}q@}e>~5}Z^s}Z}+~Qo~*~L}Xv~Y}q}e>~n~NX}zSpio,vI}E~A~r}e>o~?AD:~7~tg}G}l~*.=Z~K>}>~bRef}e}5o}3}]Xy6K~K>|9}T+}|~#}8g|g~)~%r}c~K>A}F}/}k}^~)dg~!}GS~B~7s~K>~5^~/~l~]}1}_g}q~a~cz~i~s~K>~n}%~V~M:~m~>o~ }Y~c~:{v~N>}4g~h[~I}|9o~7~!~%SEU~N>}4~H[%~a}t}Kg}0}O}8~Z8}j~N>}4E}Q/}Ex~Qg}8.}4TU}x~N>}5})9R~s~A~#g}6}R}+}V}L}=~_>~]~v1}L~)}i~Ho~f,}R~ u}F~_>ve~V~=:}k~#o~^}JBq~?W~_>~:}9~iJv~Z~#o};Yjg~i~w~_>}j}pg}H}+~IPo5F~/~8ih~*>}K}|}p}cEc~+o}h}P^~:}sF~*>~&t}*}%~V}=}/o~=%}sdN}I~*>};}K+}U~;T~Eo}FK~oS}e~5~*>}L~PT~U(nmgJ}W}E}K}]~f}A>}NxT~J[}E~co~e~b_~#~j}H}A>~U~_~J~#}A~q~Lo~YW}G^}X}b}A>~!}C}c~:l}w~QgS~;T}K}!l}A>M~]~nrJ~4}6g}X~C~^}V}(}(~s>o}L~%~+~9F}PoaK~r~L~ }_~s>}u}6C}#}fQ~co}/A}^~ ~[}r~s>~IO@}V}Q}#}#gj}Xn]q4}{>}&~Ben}-~V~Hon~f~0~i*}R}{>~.&~2~Yc};~cos#~P}RP~?}{>}*#~*H}h}{}/g}4~&~k}K~L~8}{>~+~4nv~^}I~]g~@T}Y}Mr}&~@>6}v~ER}59}FoE}5~@OzB~@>}J}b}O}L}Y}gio~M~)}C}/b~4~@>~E~?}3}||}@~ g~T}2}6~Z~#V}S>~Z}8a}]j2~+g}C}u}%}ll}P}S>}4g}8;~D}p~bgf}/}T~d!}o}S>~Y}-}w}u}y*ig}#}]8}D}38#>~T}|~P}1}(o~To~=}n~@~dQ}g#>8}(}f}v(~e~ g}6x~Y*})}d#>x~%tf 7~TgF~#]}&~]}S#>~S}CQ}Y~^~p~[o~_>~(}x}la}7>~G~4}d9}]~?}ig~7}/}nr~l}n}7>~HG~TL7~T~?o~!~kX}UC}{}7>}V}k}n}c~K~9~cg1wc}fza;>~(}I}N}3~.~&}Kg}N}/~?~+~)}q;>b~H~p}e~1}8~=g}5=~+@~s~G~7sn}L}_}J#L}gox}:s=}m~3}Ns}i}_~(~w~A~,~Po}Z~6j}H?}y}zs(~f)}/1t{o}m~C}W~i~@~_~Js}2}C}BZ}+}?}Lo}H}Um~n}7{~&s}H~2}(}5~b}H~Po}gl}.~1kf}us~#}%L} }1~2}#o~R~03}d}NF~os5~W~g~O+~dPg~4~K;}q}P}S}ys}v}x~ ]~lk{ox}:s=}m~3~6s}i}_~(~w~A~,fo~i}b;}0~d}.~Cs~Q}T~Ao&H}?o~]v}j~W}4}3~Ws}a@M}c~5~Q~:g~:#O~8Y)~IsW}/M}.}w~a~Vo}E}t~o~Q+}z}os}4R}L_}u}W~Vo~c}O ~Ax}t~hs5}W}t}2}O~F}0o~B}g~j}h~>d}qse~ >} m~PEo~:~Rh}c}U}1~]s3~I~G}V&}G{o &}VJ)W?}G~M~W}6~Q}x~Q>}:~L]8z}9}@o~=#}ai~&~U~A>~.}f}C}>*~#ug~#~Lr~Lu}s}V>}M}K}[}u,4~1oZJ}h}{~_}.}k>Z}[}m} N}&Fg~U}j}41^~6}t>F}Q}Bf~h~/}ggp~P~7~F}g~Fk>}j}z)p2z-oY}!}>~5}w}G~g>}E}qikO}[}Yg}p}z~@}?Yk~C>n}L}_}J#L}Ho~m*};|{}E~6>~%~5}r}p~YcDo~>~/~v}3}5~o~X>~X}x>v~.b1om~Vx}E}U}-~^>#~5}L~D~p}6}fo=}H(}BZo~o>}>~W~1~4M~J}[gz)~&~78J}u>~j}2~g~ME]-o}+8H}j8_~M>;~/Z}4~[cBo~e~^}n}W}=@~&>:}S~v}-q}(}.o~(C~^}C}>~,~J>(~f)}/1tCo}p}z~@}?Yk~B>n}L}_}J#L}>o~r4~c~^.~5}z>~)}@}u~ }O~nig}OeZ}.~p }N>}:U}{+}f}%fg:Lh}]~UC~j>~Vb~p~I}2~&},o}[yB=z}&~7>}YQY~X}TW}>o}I~ u~*}sE~Y>z~ck&p}{zo~:}f}0}4};~V~d>~4o}t}2}B~LBg?}Zx} ~1}P~Z>}4~-}{qbNeo~M}O}x}I-},~r>~O~5~8~fg}^}8g~o3}y}H}6}|~w>}6}v#>}P}e}HoB}K~]~(~7>} >}v~m(xY~X~Pg~A}+}z /~)} >~]}N~A~J~u!}cg_}X}I}{}h1~.>~e}qd~%~Q}|}poH|~ub}*s~.>~Px7~:~/}DMo~6~!~!~J&g~5>~!2~1~g}m[ag}u}|>E*}M~5>n}L}_}J#L}go      A>        X9~;~0~,~aA>n6}f~1}i}/@o5}6T~&}V~VA>j~vi}n~5d~2g~6~#iQw~=A>;~E~i}C~I}cXg?}]~sM}g~%A>)X~d}D}l~A}mgr}u~&x~/~nA>~1]~C~!L}+1g}[}fI|%Jl>}+~#_}?2~C~Qo} }3}d}!~,^l>~?Sl~,s};~Ho]}[}_g}M},l>z~t}v}B&}/~+oi}yU}s}f}^l>p}H}-]}E}f}ag~-}B}H}*~=~Jl>g}9r c%~?g}z~F}F}p}J3O>~u~E}D~+i~9~2gu}Fic}|uO>d/~9}k}L}V}Kg~Z}#~5jwPO>~j}w1}K}&}:~ g~.~rh~N~c~?O>}RI}4~l~8I}cg)*p~A}6~MO>~B&~Y}OE(}/gT}o}*=}73}e>p~ }*~M-~K}cg;Z}9~i6g}e>~A~VS~E.~!~Hg}y}d}+}(}q@}e>~5}Z^s}Z}+~Qo~*~L}Xv~Y}q}e>~n~NX}zSpio,vI}E~A~r}e>o~?AD:~7~tg}G}l~*.=Z~K>}>~bRef}e}5o}3}]Xy6K~K>|9}T+}|~#}8g|g~)~%r}c~K>A}F}/}k}^~)dg~!}GS~B~7s~K>~5^~/~l~]}1}_g}q~a~cz~i~s~K>~n}%~V~M:~m~>o~ }Y~c~:{v~N>}4g~h[~I}|9o~7~!~%SEU~N>}4~H[%~a}t}Kg}0}O}8~Z8}j~N>}4E}Q/}Ex~Qg}8.}4TU}x~N>}5})9R~s~A~#g}6}R}+}V}L}=~_>~]~v1}L~)}i~Ho~f,}R~ u}F~_>ve~V~=:}k~#o~^}JBq~?W~_>~:}9~iJv~Z~#o};Yjg~i~w~_>}j}pg}H}+~IPo5F~/~8ih~*>}K}|}p}cEc~+o}h}P^~:}sF~*>~&t}*}%~V}=}/o~=%}sdN}I~*>};}K+}U~;T~Eo}FK~oS}e~5~*>}L~PT~U(nmgJ}W}E}K}]~f}A>}NxT~J[}E~co~e~b_~#~j}H}A>~U~_~J~#}A~q~Lo~YW}G^}X}b}A>~!}C}c~:l}w~QgS~;T}K}!l}A>M~]~nrJ~4}6g}X~C~^}V}(}(~s>o}L~%~+~9F}PoaK~r~L~ }_~s>}u}6C}#}fQ~co}/A}^~ ~[}r~s>~IO@}V}Q}#}#gj}Xn]q4}{>}&~Ben}-~V~Hon~f~0~i*}R}{>~.&~2~Yc};~cos#~P}RP~?}{>}*#~*H}h}{}/g}4~&~k}K~L~8}{>~+~4nv~^}I~]g~@T}Y}Mr}&~@>6}v~ER}59}FoE}5~@OzB~@>}J}b}O}L}Y}gio~M~)}C}/b~4~@>~E~?}3}||}@~ g~T}2}6~Z~#V}S>~Z}8a}]j2~+g}C}u}%}ll}P}S>}4g}8;~D}p~bgf}/}T~d!}o}S>~Y}-}w}u}y*ig}#}]8}D}38#>~T}|~P}1}(o~To~=}n~@~dQ}g#>8}(}f}v(~e~ g}6x~Y*})}d#>x~%tf 7~TgF~#]}&~]}S#>~S}CQ}Y~^~p~[o~_>~(}x}la}7>~G~4}d9}]~?}ig~7}/}nr~l}n}7>~HG~TL7~T~?o~!~kX}UC}{}7>}V}k}n}c~K~9~cg1wc}fza;>~(}I}N}3~.~&}Kg}N}/~?~+~)}q;>b~H~p}e~1}8~=g      A>        @}^~P:}Y~H=1t}{}oF}-O}qg}7~ {jET~*>}=0~7;|~;~;g}7~ {jET81}=0~7;|~;~=g#*}+~d:~9}U>4~l}8}RA~!~2g}7~#}TaM~;~5>~J~R~C~4}0}C}ag~j~r}|}GzX~7>A~5H}-}l~iUg}d(}#}@~h~E~J>~a=K},}S}R~0o}3(~>}-~3}h|>-}/q}u~[{}9gyL~&}H~N}H~4>}a}(~QKg~5}Eg}5=~+@~s~G~7sn}L}_}J#L}gox}:s=}m~3}Ns}i}_~(~w~A~,~Po}Z~6j}H?}y}zs(~f)}/1t{o}m~C}W~i~@~_~Js}2}C}BZ}+}?}Lo}H}Um~n}7{~&s}H~2}(}5~b}H~Po}gl}.~1kf}us~#}%L} }1~2}#o~R~03}d}NF~os5~W~g~O+~dPg~4~K;}q}P}S}ys}v}x~ ]~lk{ox}:s=}m~3~6s}i}_~(~w~A~,fo~i}b;}0~d}.~Cs~Q}T~Ao&H}?o~]v}j~W}4}3~Ws}a@M}c~5~Q~:g~:#O~8Y)~IsW}/M}.}w~a~Vo}E}t~o~Q+}z}os}4R}L_}u}W~Vo~c}O ~Ax}t~hs5}W}t}2}O~F}0o~B}g~j}h~>d}qse~ >} m~PEo~:~Rh}c}U}1~]s3~I~G}V&}G{o &} ,)A+}G~M~W}6~Q}x~Q>}:~L]8z}9}@o~=#}ai~&~U~A>~.}f}C}>*~#ug~#~Lr~Lu}s}V>}M}K}[}u,4~1oZJ}h}{~_}.}k>Z}[}m} N}&Fg~U}j}41^~6}t>F}Q}Bf~h~/}ggp~P~7~F}g~Fk>}j}z)p2z-oY}!}>~5}w}G~g>}E}qikO}[}Yg}p}z~@}?Yk~C>n}L}_}J#L}Ho~m*};|{}E~6>~%~5}r}p~YcDo~>~/~v}3}5~o~X>~X}x>v~.b1om~Vx}E}U}-~^>#~5}L~D~p}6}fo=}H(}BZo~o>}>~W~1~4M~J}[gz)~&~78J}u>~j}2~g~ME]-o}+8H}j8_~M>;~/Z}4~[cBo~e~^}n}W}=@~&>:}S~v}-q}(}.o~(C~^}C}>~,~J>(~f)}/1tCo}p}z~@}?Yk~B>n}L}_}J#L}>o~r4~c~^.~5}z>~)}@}u~ }O~nig}OeZ}.~p }N>}:U}{+}f}%fg:Lh}]~UC~j>~Vb~p~I}2~&},o}[yB=z}&~7>}YQY~X}TW}>o}I~ u~*}sE~Y>z~ck&p}{zo~:}f}0}4};~V~d>~4o}t}2}B~LBg?}Zx} ~1}P~Z>}4~-}{qbNeo~M}O}x}I-},~r>~O~5~8~fg}^}8g~o3}y}H}6}|~w>}6}v#>}P}e}HoB}K~]~(~7>} >}v~m(xY~X~Pg~A}+}z /~)} >~]}N~A~J~u!}cg_}X}I}{}h1~.>~e}qd~%~Q}|}poH|~ub}*s~.>~Px7~:~/}DMo~6~!~!~J&g~5>~!2~1~g}m[ag}u}|>E*}M~5>n}L}_}J#L}go}7~ {jET}P1      u}1  }{}7^}lzs}+}J~?o~,~*4}:}:#;;;;~w>g}O}R}R}R}R~C>~[{L~o}R}R~p>L|}n}PDD~+>      ~6^}T}?}{}7^}l})>}=}r~ ;}:s}W>~%~K4}v6P}b>~4a}Q~M}j~i}i>~E}+K~#} }v}R> &~r~!)~W2A>cs}pY}Y}J~#g~R}&~@}d}@~_}T>n~d}N~TJy@oX9~;~0~,~/}T>}uq~=2}|}5}/o}6Bc~8T~n}T>J~_}P~R}2~M~Fg5}6T~&}V~j}T>}{}a~s79}W~(o~r~_~Z}0P|}T>X~6})XK~*yg~6~#iQw~9}T>}K~&}&}fp}^}/g}i}e~q~X~0~I}T>t]}in~A~,~]g?}]~sM}g~%}T>}S}T#~bY~%}ag~*E},{~b}b}T>}u~T};m}@~I~0gr}u~&x~/}^}T>)c}/}]v*-oC~&}7~lq~#}T>H}:};}G}2~:~uo}[}fI|%~H}T>}R}ZK~F}T9ao~4}*Mk}:~t}T>Z~K~B}B7}h~[o} }3}d}!~,~ }T>~l}R~S}w~n~&9g}[}a~p~6}m}|}T>}8~H~p}ZTC9o]}[}_g}M},}T>}@x~r}RAh~Go}Z~2~Fu~s-}T>s~1J>~F}]~(gi}yU}s}f}.}T>~O}sDz~T~j~Qo~J~S+~E} }f}T>y};}+~0~*~/~,g~-}B}H}*~=}O}T>~cu}c}y~ }x~Go[~j}S,a~D}T>~2~g~A_&U~tg}z~F}F}p}J}Q}T>}_+p}V/}|9g~Q~d}_~[}->}T>~>~3~3~n#}a~Qgu}Fic}|u}T>}_}85OQ}5~=g>~A~i}Y}W}*}T>O}xh}m{E9g~Z}#~5jw{}T>}56@>]}M~Qo~+}.~N~.~w}=}T>}*}j:t~.~*~ g~.~rh~N~cb}T>}{sUY~#.}@o}/~j~7|BQ}T>~v=4},~ }(~(g)*p~A}6I}T>~G}y}W}]~bNcg~:};~0}d~l4}T>}k}j}V~Di~D}igT}o}*=}73}T>}E5}b~5%^}cg}*}N}E}Sm%}T>}D}A~&n}?~Z~Gg;Z}9~i6}S}U>+}f}a}J9}^}col~L~bF~C~_}U>}Ha}C~4~e}D~bo}y}d}+}(}ql}U>}a}3}[C}A8}Koq}N/t}!~/}U>~MS~>~0~8}u@o~*~L}Xv~Y}x}U>TC}W~mVV}Ko}X~3J~g}3~n}U>t}E}G}q}8~L}6g,vI}E~A~r}U>~tfG}|yI~Hoe9}b+w~7}U>}f}]L}8~G}q}go}G}l~*.=}z}U>C~,}-}P~#~a}#o~]~3a~j~N}u}U>D}b~Wy~e}.}1g}3}]Xy6}W}U>}T}93}J:q~Qg}% [~e&~X}U>~P*}I~7~.~4cg|g~)~%r~q}U>RI?>}a;~Hg~r~&}vA}G~g}U>}V~l}|}t}W}/zg~!}GS~B~7s}U>~;} }O}s}:[~Hg0~Z#}K~io}U>}a}^@ v~>~Go}q~a~cz~i}B}U>}-}^~H~d~4~r~=o^q~or~7}k}U>Fu?}:~q~r}>o~ }Y~c~:{~v}U>~_~S]~/}QI}co?~bn~X}n~h}U>}a}v#Q/~R~Hg~7~!~%SE~l}U>/~#~t};}o}m]g#~9~]~JI}4}U>:}Oe~5~.}.}/g}0}O}8~Z8}j}U>}Z~qVa}6~9vg}o}Q~V~t~O}d}U>~Rk}9{})x~>g}8.}4TU}q}U>~Lz}KX}Dp~Fo:~dz}B~.~p}U>~3~D}T}J~C}&~Fo}6}R}+}V}L}n}U>}!}w{}]}>~1~Eo!~g~4v}Q}^}U>}g}g~:}>~Z}W~Ho~f,}R~ ur}U>}9V}L9~-2}%gd}d}E~J}R}I}U>G,}5s}T~m~Ho~^}JBq~?W}U>~ }Bv~=}4I-os~7)iIW}U>}U}dt}M}T}P}.o};Yjg~i~L}U>}[}p} }O}@~d9o~E~>}[~s}_~L}U>~o~0~k}L}9h}>o5F~/~8i~L}U>}V}_~(k}D}U}co5~+~p}8~,~L}U>~t})}RbxV}co}h}P^~:}s~L}U>~&~J:}5}y~T}/g>n~r}YfW}U>[~p~D}B~dx]o~=%}sdN}I}U>Pk}P}O#~/~>gx~)R%~e}I}U>}RM}z}j~.}sjg}FK~oS}er}U>^~o~m};~C}I}poIY~0}O~!}n}U>v}(}Jl}kf~HoJ}W}E}K}]~p}U>b;V}+~E}59o}4~97}QY}q}U>c}%},}Na~J~>o~e~b_~#~j~3}U> ~tH}f}P}4}/g}Kq~t~j~9~-}U>~v}ZA~)};}o~2g~YW}G^}X}b}U>;}x~C~Ty}kjo~F_~%Zx~l}U>_F}e~V}i~_]gS~;T}K}!~h}U>}i}@b}qh:~Ho~q;~[)}f~v}U>}0bM~(}M}dno}X~C~^}V}(}o}U>~V}B}/}#~s7Mo?}2~6}y_~U}U>~-~s~K,}1}1~boaK~r~L~ }:}U>}C}aq}vM~X}6o~U8~Xmlk}U>~!}W~[{}S~l@g}/A}^~ ~[}r}U>}td=~.~R~Mtg77~nV}.~6}U>}.,}F,+~C~=oj}Xn]q~4}U>~B}*~5~n}ce~(g}&}3}D~/~#|}U>T}to~&}u}t~[on~f~0~i*~B}U>~M}*}U~T}*~4}/g}g~mRJ~?~j}U>~m~kdc~Ef~Egs#~P}RP~r}U>~v~c}a~]~^~w~ o}|}e~&sP~n}U>~=}&}y~b~;Y~Fg}4~&~k}K~L~8}U>}{~j}u}D~G]}/oq}k~2}08}U}U>~U}!~d~:~j~g}Ro~@T}Y}Mr}e}U>1~_~A}@H}n}/o}+~V}X~2},~s}U>v~H}4u~K}z}HoE}5~@Oz;}U>~R~t}gP~5}U~[o}D3}IR}V/}T>~^~ZF=}v;5g~M~)}C}/b4}T>}b}m~b}{~@}:~[o:b}v}f~WI}T>~m4~lR}!cdg~T}2}6~Z~#V}T>~>#~L~Sx~n}ag}||;F}j!}T>}b~V:}u~G} ~Eg}C}u}%}ll~!}T>}PYKu~l~^}.g~%}x3~>t};}T>}HV~bM~aP}Pgf}/}T~d!}(}T>~M~%~4}iQ~t9o}{~gn}R)>}T>U}{;>n}4~Go}#}]8}D}3E}T>}-}diu}!0}/oO}]06~=}Y}T>}q8}@~A}6}^5g~=}n~@~dQ}g}T>?,1!~?~[~ o}m}i}hZ~ny}T>}b~b~)~Ba~k}ag}6x~Y*})f}T>}CP%}b~V}+~Egy~v%}e.d}T>h~0~v8.~B~ oF~#]}&~]}#}T>}h0E}J}B}G}]o}0}I~NN}Q}c}T>~&}p}+y+}k5g~_>~(}x}l}/}T>@},~c}[~/~C}ig}i}E~9~@}[~,}T>A~[~&~GI~*~Go~7}/}nr~l}n}T>}_57~5}m}!~2ol}P}a}3}8~l}T>6!~-&o~g}ag~!~kX}UC~U}T>x}s}d~g~>{~Eg~]~UP}({~C}T>}U}6}u}*}d}9~tg1wc}fz|}T>~e~n}Jp~U}(}aoN~I~T}4#~Y}T>~c~^~[~D}J}]~;g}N}/~?~+~)}x}T>}]~4y&~)/~1gl@~G{~W}e}T> u}{}7^}l})>R}P~9~H}%}e}l}@      } sy}R}R}R}R}R}Xs3     } >K}R~V}K}K}K}w>}|}n}0}R}R}R}Xs}ww}8~#}f}-Os~g>~O~({ A>     W~_> &}du)L~6}BO~ ~a}zs9~:}(G}=~v}{g     9~_> &}hu)L6}gs}:}u~Bs!~*} }N6~pe}:     y~_> &}wu)L}gwL~;z~Bsta}k~B}n}F7}:     1~_> &}]}?)L}A}3~=}4Y~Bs~B}P}V~?p~E})o     !~_> &}d}?)L}>~;~uF~I~Js} ~0}0~HfC+}:      ~_> &}h}?)Lye~W~(X~Js~4~E}E}8};}NJ}@     } ~N> &}w}?)L~3}c}cR+~Js}+)~ ~e}e^~dg     k~N> &}]}+)L}8f}R}E~A~&sy~>}[}c~q~h!}@     W~N> &}d}+)L9}m~,~ZE~&s~b9~C~J~D~V~f}@     9~N> &}h}+)L!~.~U~5~8~Ms}N{}o}Kb]~O}@     y~N> &}w}+)L}p~rJ~k}]~Ms>}V~o}kN~XT}@     y~N> &}]}J)L}p~rJ~k}]~Ms>}V~o}kN~XT}@     1~N> &}d}J)L}>~o~@&}0~Msz~7~1G}=~kZ}:     !~N> &}h}J)L}mf~)}m~6}us+}O}x}Ho~lh}:      ~N> &}w}J)L~3}j}j~S}P}usA~3~ }&~qhh}@     } ~K> &}]g)L}8}!~s~(/}usq~k/#}r~3~O}:     k~K> &}dg)L}/d~5}=}^|sH*~K}L}UP4}:     W~K> &}hg)L|~v~>~f1|sB}3~K~?}MSAo     W~K> &}wg)L|~v~>~f1|sB}3~K~?}MSAo     9~K> &}]}@)L1}5tQ}B~os~=g}K}j}G}%0}@     y~K> &}d}@)Ly~d}y}4A}Ws}=~l}c~T}o~O{}@     1~K> &}h}@)LA}Gc8~!}Ws2;>}O}Y};L}:     !~K> &}w}@)Lk}YP.~S~^sC}H~X}t~[~U.}@      ~K> &}]~0)LW~,~9~*~G~4sv~E~L}H}Y~P~!}@      ~K> &}d~0)LW~,~9~*~G~4sv~E~L}H}Y~P~!}@     } }e> &}h~0)L}/}35}c~W}ys~G}o~(}*}VKV}@     k}e> &}w~0)Lk9K}h}e~Xsq}/~^>}.K~Ug     W}e> &}]>)L}V~5ho7~Xs}Z~)}Q~d}9~F~f}:     W}e> &}d>)L}V~5ho7~Xs}Z~)}Q~d}9~F~f}:     9}e> &}h>)La~K~T~k}2}hs~n~J~)+~j}u}G}:     y}e> &}w>)L|!jWB~6s:}{~YBs}:{}@     1}e> &}]k )L} 2(}]}j~9s}g}D~1},}/~Y{}@     1}e> &}dk )L} 2(}]}j~9s}g}D~1},}/~Y{}@     !}e> &}hk )L|V}x?}z~qsq~5~i}^-p2}:      }e> &}wk )L}/}qmR;~Cs}?a2~L}1~?b}:      }e> &}]~) )L}/}qmR;~Cs}?a2~L}1~?b}:     } O> &}d~) )L}V}I~n}X~O~Cs~G}f8}/~(~r!}:     kO> &}h~) )L9}yM{~D}rsg}>~RX~)4L}@     kO> &}w~) )L9}yM{~D}rsg}>~RX~)4L}@     WO> &}]~W )L}/b!}S@~gs}+}O~!~D}c}>lg     9O> &}d~W )LAh}A}2~u~Ws6}r@LR~2}=}:     yO> &}h~W )Ly};~B}G}o~)s~Q}^DQ}n9}l}:     yO> &}w~W )Ly};~B}G}o~)s~Q}^DQ}n9}l}:     1O> &}]~g )L}/|}#}L}vks~K}f~8}p~Qf=}@     1O> &}d~g )L}/|}#}L}vks~K}f~8}p~Qf=}@     !O> &}h~g )L} ~Y}*~[~/ssO}&}^~S}Oi~f}:      O> &}Z~g )Z{c8~!~Isg A}G~av}G}@      O> &~t}r )Z{c8~!~Isg A}G~av}G}@     } l> &}d}r )Lk}f~G}O}5os3~IF}g}%4[}:     kl> &}h}r )L} }D}+t~b~Us~6~-}f~8~R}?~f}@     kl> &}w}r )L} }D}+t~b~Us~6~-}f~8~R}?~f}@     Wl> &}]~C )LW}*}zw~g}Ms}H~:};~D}0}#J}@     Wl> &}d~C )LW}*}zw~g}Ms}H~:};~D}0}#J}@     9l> &}h~C )Ly}X~t~MA}ks~7d}&}h}(~]~O}:     yl> &}w~C )L!3>8C~%s}%}5~qX}f(h}@     yl> &}]~q )L!3>8C~%s}%}5~qX}f(h}@     1l> &}d~q )L} C~Q}v&~ms~wJ~s~4~7}5~a}@     1l> &}h~q )L} C~Q}v&~ms~wJ~s~4~7}5~a}@     !l> &}w~q )L9}^}USj~hs:}^~Gz}5}#N}@      l> &}]~9 )L9DkR=~ls~[}aS}i~?~V}3}@      l> &}d~9 )L9DkR=~ls~[}aS}i~?~V}3}@     } A> &}h~9 )L9V@~Z^}js}Em}z}X}|~ e}@     } A> &}w~9 )L9V@~Z^}js}Em}z}X}|~ e}@     kA> &}]~6 )Lkx~_}g5}qs}U}IOv}Q}S~a}:     kA> &}d~6 )Lkx~_}g5}qs}U}IOv}Q}S~a}:     WA> &}h~6 )Lk}7}B~=~?}^s~-}7~O~N}o(~Ng     WA> &}w~6 )Lk}7}B~=~?}^s~-}7~O~N}o(~Ng     9A> &~t}h )Z}>H~#~ ~Lsp:}L}#~O9}0}:     9A> &~-}h )Z}>H~#~ ~Lsp:}L}#~O9}0}:     yA> &}h}h )L9~B8C}B~]s}?~A}{~H}O~2G}:     1A> &}Z}h )Z}S}V~3k~Gs~T~A~&~_}#b~wo     1A> &~t~X )Z}S}V~3k~Gs~T~A~&~_}#b~wo     !A> &~-~X )Z2P}G} Bsp1~70>~5V}:     !A> &~X~X )Z2P}G} Bsp1~70>~5V}:      A> &}7~X )(A> &~c}y )*k}T> &~-}y )Z}]iT29>~8{~c}KP~92}:     9}T> &}h}y )L9~H}g~:!}/>~M~*~53}f~d7}:     1}T> &}Z}y )Z}hG~f}-}m>v4~kx~UW}G}:      }T> &}]~4 )L1}x}]n&W>~1}vl~SkD%}@     k}U> &~-~4 )Z}l~J}!q}n>G#}:idZ~a}:     9}U> &}h~4 )Lk~LN~-~>~3>}_~O~k|~u~PV}:     1}U> &}w~4 )Lk~Z~^d}y}b>8G}NEO}HY}:     !}U> &}]~^ )Lk3k}*}Z}!>]}J}h}Y~0DH}:     } ~e> &}d~^ )Ly}Q}u}J~]~h>~#~?0~:nx~f}:     W~e> &}h~^ )L} }u}q~N}:~m>}vK~Y~p}5~6~a}@     y~e> &}w~^ )LW~]~D~k}w~%>b[ng3f~a}:     1~e> &}]}W )Lk}Z=~& }o>x~e~c}d~2b~/g      ~e> &}d}W )L1~Vn}5}&}B>~7E}:}+~SD7}@     k~/> &}h}W )Ly}4~2~6-}t>}X}H~*{9}/J}:     W~/> &}w}W )L1o%}g}po>~&}b~k~q}u}Q~O}@     y~/> &}]~o )L!=}i}?~9~I>} w})~l}Hk}3}:     1~/> &}d~o )L} ~Y}?~[~8s>#=}I}Y}zv~f}:      ~/> &}h~o )L} ~!~ }aL~)>O8}3}W}>}T.}@     } }s> &}w~o )LA7}L{~-~)>v}Ku_}a}q~a}@     W}s> &}]| )L9}c4X}u~W>}I~v~+}yM~c*}@     9}s> &}d| )L}/T}V}Sj~g>}]},}C7~3};~qg     1}s> &}h| )L}V}&}i}@~[}r>}>}k#}O~P}i~f}@     !}s> &}w| )L}V}Ip}X~!~C>~9}_f}X~8}&~O}@     } }Z> &}]}u )L2~F~IK}%~q>}>}lg~a~(~oV}@     k}Z> &}d}u )Lmi~(IA~q>~..~T}X~2D~f}:     W}Z> &}h}u )La_}6~2}]~9>/}1~[m2qe}:     y}Z> &}Z}u )Z}?}s~l~I~6>}u~a}w~-}O}@8}:     1}Z> &~t~M )Z~*~d~k~k}h>U;W}gGO8}@      }Z> &}d~M )L} ~tg~e~H~X>f.~:a}1},G}:     } }w> &}h~M )L|}f}%}N}*}y>~-~.}bK~2~R4}:     k}w> &}w~M )L} }Ju~=|}y>}kI}O~V}r}C}3}:     W}w> &}]~& )L2A~q~@U~4>~M{~Q~C},~/lo     y}w> &}d~& )L}/~J}V}@~h~^>~R}VT~*}G;}G}:     1}w> &}h~& )L2}x;H~1}W>R~K&y~!I~Wg     !}w> &}Z~& )Z~Zp}4~N}W>D}a}tjT.~Xo      }w> &}]~J )L}V~mMe}K~o>R~w4~X~/}yC}@     k~8> &}d~J )L}g~Dyu@|>~[K~eZ~Y~T}Ag     W~8> &}h~J )LyX}P}3}r|>}w}ZgZ~(Q~!}@     9~8> &}w~J )L~8~!~ }aL}u>eA~p}.H.~a}:     y~8> &}]~B )L}A}b}y~SP}u>~+Z~p~*~^~,{}@     1~8> &}d~B )L}H~k}.}Ks}u>}o}:E}[~e~A~a}@     !~8> &}h~B )L}MHtwN~M>}Z~U}Q~U~r~==}@     } }x> &}w~B )L}/~d}#A~I~M>~K+a}D}{~T}G}@     k}x> &}]}z )Ly~&~.lN~&>}Mg.~&}|~5G}:     W}x> &}d}z )L2~Iz}PP~&>~6~;l}V~^cD}@     9}x> &}h}z )LR}&~;}2~W~&>~S}:3}k}O}JQ}@     y}x> &}w}z )L~8~B7~vV~J>~c} }/~/Sp6}@     1}x> &}]}v )L~6@~W~2@~J>i}z}P:}W~!};}:     !}x> &}d}v )LRL~?} }h~J>}n}N=C}]!}l}:      }x> &}h}v )LWu8}!,~B>~V~9}9~+m~I}l}@     } })> &}w}v )L|~6~1~*]~B>}T1n}U~e}4h}@     k})> &}]}N )?y~V~w}:~B~B>~dj}n6}G)=}:";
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
function assertWritable(call, view, name = "out") {
  if (view.isReadOnly) {
    throw new TypeError(`${call}: ${name} is read-only, by its flags; pass an array that may be written`);
  }
  if (view.isCopy) {
    throw new TypeError(
      `${call}: ${name} is a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing`
    );
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of ${name} address an element twice; give each element its own place`);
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
  const known3 = TYPE_BY_LABEL.get(label);
  const stored = known3 && asStorage(call, name, array, known3);
  if (stored) return { data: stored, type: known3 };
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
    const takesStrides = (parts || routine?.isInPlace) && !isRead && users.size === 0;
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
    const known3 = longDomains.size;
    const division = new Division(nodes, results, longDomains, new Set(endangered.map((load) => nodes[load])));
    const drafts = division.drafts.sort((a, b) => b.level - a.level || writesOut(a) - writesOut(b));
    const passes = drafts.map((draft) => planPass(division, draft, mayLookUp));
    drafts.forEach(({ needsWholeColumns, domain }, k) => {
      if (needsWholeColumns && passes[k].ways.some(({ job }) => job.isAccumulating)) longDomains.add(domain.key);
    });
    if (longDomains.size > known3) continue;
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
  const outcome = "root" in built ? built : { root: built };
  const { kind } = outcome.root.type;
  const isAsItIs = !canvas || kind === "complex" || kind === "bool" && canvas.isBare;
  const holds = inputs.map((input) => (
    /** @type {Parameter} */
    input?.hold
  ));
  return formFor(isAsItIs ? outcome : { ...outcome, root: clamped(outcome.root) }, holds, !!row.isAtOnce);
}
function formFor({ root, shape = root.shape, isDue = false, isOpen = false, isClamped: isClamped2 = false, check }, holds, isAtOnce) {
  const nodes = listNodes([root]);
  cache.weight += 4 * nodes.length;
  return {
    nodes,
    type: root.type,
    shape,
    size: sizeOf(shape),
    work: nodes.reduce((most, { size }) => Math.max(most, size), 0),
    holds,
    isAtOnce,
    isDue,
    isOpen,
    isClamped: isClamped2,
    check: check && formFor({ root: check }, holds, true),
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
  if (form.check) {
    const check = new Entry(form.check, held2);
    if (trace) trace.add(call, check);
    else computeAlone(call, check);
  }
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
  const { call, names = family.names, options: known3 = family.options } = own;
  const { setting, operandOptions = [], takesFloat8, isAtOnce, prepare } = family;
  const settingNames = known3.filter((name) => name !== "out" && !operandOptions.includes(name));
  const { length } = names;
  const optionsAt = length + (setting ? 1 : 0);
  const row = {
    call,
    names,
    options: known3,
    isAtOnce,
    prepare,
    build(_, inputs, settings) {
      if (!takesFloat8 && settings.dtype === void 0)
        names.forEach((name, k) => assertComputable(call, name, inputs[k], known3.includes("dtype")));
      return family.build({ ...own, names }, inputs, settings);
    }
  };
  const run = (a, b, c, d) => {
    const options = readOptions(call, optionsAt === 1 ? b : optionsAt === 2 ? c : d, known3);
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
var INDEX_BYTES = 1 << 17;
function checkBlock(stream, { call, type, kernel, length }) {
  const { machine, size, scratch: scratch2 } = stream;
  const address = stream.addressOf(0);
  const limit = Math.min(length, MAX_SIZE);
  const good = machine.kernels[kernel](size, scratch2, address, limit, type.kind === "uint" ? 0 : limit);
  if (good === size) return;
  const [index] = new type.Storage(machine.buffer, address + good * type.bytes, 1);
  const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : call === "put" ? "the target is empty" : "there is nothing to take";
  throw new RangeError(`${call}: indices has ${describe(index)}, for a length of ${length}; ${remedy}`);
}
function checkAll(stream, indices) {
  for (let block = 0; block < stream.job.blocks && !indices.areSafe; block++) {
    stream.advance(block);
    checkBlock(stream, indices);
  }
}
var checkRoutine = (indices) => ({
  name: "check",
  takes: ["stream"],
  scratchBytes: INDEX_BYTES,
  run: (stream) => void (stream && checkAll(stream, indices))
});
var MOST_PIECES = 1 << 14;
var RESULT_BYTES = 1 << 17;
var WINDOW_BYTES = 1 << 20;
var BYTES_PER_PIECE = 48;
var LONG_PIECE2 = 48;
var OFFSETS = INDEX_BYTES;
var AXES = OFFSETS + 4 * MOST_PIECES;
var RESULT = AXES + 2048;
var WINDOW = RESULT + RESULT_BYTES + 64;
var SCRATCH_BYTES = WINDOW + WINDOW_BYTES + 64;
var axesOf = (shape, strides) => orderAxes(shape, [{ shape, strides, offset: 0 }], { axes: shape.map(() => true), isOrdered: true });
var pairsOf = (axes) => axes.length > 0 ? axes.map(({ length, strides }) => [length, strides[0]]) : [[1, 0]];
var wordsOf2 = ({ data, dataLength, type }, like) => new /** @type {Uint8ArrayConstructor} */
like.constructor(
  /** @type {ArrayBuffer} */
  bufferOf(data),
  byteOffsetOf(data),
  dataLength * type.bytes / type.parts / like.BYTES_PER_ELEMENT
);
var known2 = /* @__PURE__ */ new WeakMap();
function placesFor(stream, view, picking) {
  let places = known2.get(stream);
  if (!places) known2.set(stream, places = new Places(stream, view, picking));
  return places;
}
var Places = class {
  /**
   * @param {Executor} stream
   * @param {View} view Not empty.
   * @param {Picking} picking
   */
  constructor({ machine, scratch: scratch2, job }, { type, shape, layout }, { first, end, along }) {
    const strides = broadcastStrides(layout, shape.length);
    const row = along ? [] : axesOf(shape.slice(end), strides.slice(end));
    this.run = row[0]?.strides[0] === 1 ? row.splice(0, 1)[0].length : 1;
    this.repeats = lengthOfAll(row);
    const outer = shape.slice(0, first);
    const others = [...strides.slice(0, first), 0, ...along ? strides.slice(end) : []];
    const walked = pairsOf([...row, ...axesOf(along ?? [...outer, job.size / sizeOf(outer)], others)]);
    const counted = pairsOf(axesOf(shape.slice(first, end), strides.slice(first, end)));
    const { low, high } = reach(shape, strides);
    this.walked = walked.length;
    this.counted = counted.length;
    this.axes = Float64Array.from([0, 0, -low, ...walked.flat(), ...counted.flat()]);
    this.lowest = low;
    this.span = high - low + 1;
    this.step = counted.length === 1 && low === 0 && walked.every(([, stride]) => !stride) && !row.length ? counted[0][1] : 0;
    this.most = this.span > 2 ** 32 ? 1 : Math.min(MOST_PIECES, Math.floor(RESULT_BYTES / this.run / type.bytes) || MOST_PIECES);
    this.machine = machine;
    this.type = type;
    this.scratch = scratch2;
    this.offsets = scratch2 + OFFSETS;
    this.result = scratch2 + RESULT;
    this.doubles = /** @type {Float64Array} */
    heapOf(machine, "Float64Array");
    this.heap = heapOf(machine, type.Storage.name);
    this.words = machine.words[Math.min(type.bytes, 4)];
    this.part = this.heap;
    this.firstItem = 0;
    this.items = 0;
    this.low = 0;
    this.high = 0;
  }
  /**
   * Fills `offsets`.
   * @param {number} count
   * @param {number} done The pieces of this block before them.
   * @param {number} before The indices before this block.
   */
  locate(count, done, before) {
    const { doubles, scratch: scratch2, repeats } = this;
    const at = (scratch2 + AXES) / 8;
    doubles.set(this.axes, at);
    const indices = scratch2 + 4 * Math.floor(done / repeats);
    const position = before * repeats + done;
    this.machine.kernels.locate(count, this.offsets, indices, 8 * at, this.walked, this.counted, position, repeats);
    this.low = doubles[at];
    this.high = doubles[at + 1] + this.run;
  }
  /**
   * The address of an element, if the view lies in the module's memory; otherwise null.
   * @param {View} view
   * @param {number} at From its first.
   */
  addressOf({ data, offset, isShort }, at) {
    const isResident = !isShort && bufferOf(data) === this.machine.buffer;
    return isResident ? byteOffsetOf(data) + (offset + at) * this.type.bytes : null;
  }
  /**
   * Copies a stretch of the view into the window, if that fits and pays.
   * @param {View} view
   * @param {number} low
   * @param {number} high
   * @param {number} pieces How many it would serve for.
   * @returns {number | null} The address that offsets then count from, which may have wrapped around.
   */
  bringIn({ data, dataLength, offset, isShort }, low, high, pieces) {
    const { bytes, parts, itemShift, Storage } = this.type;
    const stretch = (high - low) * bytes;
    if (!isShort && stretch > Math.min(WINDOW_BYTES, pieces * BYTES_PER_PIECE)) return null;
    const lowest = offset + this.lowest;
    const window = this.scratch + WINDOW;
    this.firstItem = isShort ? 0 : (lowest + low) * parts;
    this.items = isShort ? dataLength : (high - low) * parts;
    const skipped = this.firstItem / parts * bytes;
    const part = isShort ? data : new Storage(bufferOf(data), byteOffsetOf(data) + skipped, this.items);
    this.heap.set(
      /** @type {any} */
      part,
      window >> itemShift
    );
    return window + lowest * bytes - skipped;
  }
  /**
   * Copies from the module's memory to a view's data.
   * @param {View} view
   * @param {number} [address] By default the window, which goes back where it came from.
   * @param {number} [firstItem]
   * @param {number} [items]
   */
  copyOut({ data }, address = this.scratch + WINDOW, firstItem = this.firstItem, items = this.items) {
    const start = address >> this.type.itemShift;
    if (this.part.byteOffset !== address || this.part.length !== items)
      this.part = this.heap.subarray(start, start + items);
    this.heap.set.call(
      data,
      /** @type {Uint8Array} */
      this.part,
      firstItem
    );
  }
  /**
   * For located pieces that are too long or too far apart to be brought in: copies each by itself, as ports do.
   * @param {View} view
   * @param {number} count
   * @param {View | null} dense Where they go end to end. Without it they go into the view, from the module's memory.
   * @param {number} start Of those that lie end to end: the element, or else the address.
   */
  copyPieces(view, count, dense, start) {
    const offsets = this.machine.words[4];
    const perElement = this.type.bytes / this.words.BYTES_PER_ELEMENT;
    const words = this.run * perElement;
    const far = wordsOf2(view, this.words);
    const near = dense ? wordsOf2(dense, this.words) : new /** @type {any} */
    far.constructor(this.machine.buffer, start, count * words);
    const base = view.offset + this.lowest + this.low - this.low % 2 ** 32;
    let at = dense ? start * perElement : 0;
    for (let k = this.offsets / 4, end = k + count; k < end; k++, at += words) {
      const from = (base + offsets[k]) * perElement;
      if (!dense) for (let i = 0; i < words; i++) far[from + i] = near[at + i];
      else if (words === 1) near[at] = far[from];
      else if (words < LONG_PIECE2) for (let i = 0; i < words; i++) near[at + i] = far[from + i];
      else near.set(far.subarray(from, from + words), at);
    }
  }
};
function scatter(stream, indices, places, target) {
  const { blocks } = stream.job;
  const { bytes } = target.type;
  if (blocks > 1) checkAll(stream, indices);
  const resident = places.addressOf(target, places.lowest);
  const mayBringIn = !resident && !isShared(bufferOf(target.data));
  for (let block = 0, before = 0; block < blocks; block++, before += stream.size) {
    stream.advance(block);
    checkBlock(stream, indices);
    for (let done = 0, count; done < stream.size; done += count) {
      count = Math.min(places.most, stream.size - done);
      places.locate(count, done, before);
      const values = stream.addressOf(1) + done * bytes;
      const to = mayBringIn ? places.bringIn(target, places.low, places.high, count >> 1) : resident;
      if (to === null) places.copyPieces(target, count, null, values);
      else {
        stream.machine.kernels.scatter(count, to, places.offsets, values, bytes);
        if (mayBringIn) places.copyOut(target);
      }
    }
  }
}
var putRoutine = (indices, picking) => ({
  name: "put",
  takes: ["stream", "stream"],
  isInPlace: true,
  scratchBytes: SCRATCH_BYTES,
  run: (stream, _, target) => void (stream && scatter(stream, indices, placesFor(stream, target, picking), target))
});
function readIndices(call, given, length) {
  const own = ownNode(call, "indices", given);
  const { name, kind, bytes, isExact } = own.type;
  if (kind === "bool") {
    const remedy = call === "put" ? "to write where a mask is true, use where" : "to keep what lies where a mask is true, use compress";
    throw new TypeError(`${call}: indices is bool; ${remedy}`);
  }
  if (own === given && !isExact) throw new TypeError(`${call}: indices is ${name}; pass integers, or cast it first`);
  const type = bytes >= 4 || own.type === TYPES.uint8 ? own.type : TYPES.int32;
  const kernel = kernelOf("check_indices", isExact ? 8 * type.bytes : name).name;
  const areSafe = length >= 2 ** (8 * bytes - (kind === "int" ? 1 : 0));
  return { node: converted(own, type), indices: { call, type, kernel, length, areSafe } };
}
var checkOf = ({ node, indices }) => node.size > 0 ? nodeOf(TYPES.uint8, [], [node], { routine: checkRoutine(indices) }) : void 0;
var CALL3 = "put";
function fitted(values, { type, isClamped: isClamped2 }) {
  if (values instanceof Parameter) {
    if (isClamped2) return clamped(values.heldFor(TYPES.float64));
    return converted(adapted(CALL3, "values", values, type, "cast it, or the target, first"), type);
  }
  if (isClamped2 && values.type.kind !== "complex") return clamped(values);
  if (values.type === type || commonType(values.type, type) === type) return converted(values, type);
  throw new TypeError(`${CALL3}: values is ${values.type.name}, and the target ${type.name}; cast it first`);
}
var PUT = {
  call: CALL3,
  names: ["target", "indices", "values"],
  options: [],
  isAtOnce: true,
  prepare: void 0,
  build(_, [input, given, values]) {
    const target = (
      /** @type {Node} */
      input
    );
    const read = readIndices(CALL3, given, target.size);
    const extra = values.shape.length - given.shape.length;
    if (values.shape.some((length, axis) => length !== 1 && length !== given.shape[axis - extra])) {
      throw new RangeError(
        `${CALL3}: values has shape ${formatShape(values.shape)}, which does not broadcast to the indices' ${formatShape(given.shape)}; give one value, or one for each index`
      );
    }
    const own = fitted(values, target);
    const inputs = [read.node, extra > 0 ? reshaped(own, own.shape.slice(extra)) : own];
    const routine = putRoutine(read.indices, { first: 0, end: target.shape.length });
    const root = nodeOf(target.type, target.shape, inputs, { routine });
    return { root, check: target.size === 0 ? checkOf(read) : void 0 };
  }
};
function put(target, indices, values, options) {
  if (options !== void 0) throw new TypeError(`${CALL3}: there are no options; pass target, indices and values`);
  const operands = [readInput(CALL3, "indices", indices), readInput(CALL3, "values", values)];
  const view = readStored(CALL3, "target", target);
  assertWritable(CALL3, view, "target");
  perform(PUT, [view, ...operands], {}, view);
  return target;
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
var SCRATCH_BYTES2 = 1 << 19;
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
  scratchBytes: SCRATCH_BYTES2,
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
var CALL4 = "diff";
function edgeOf(name, input, x, axis, type) {
  if (input === void 0) return [];
  const edge = input instanceof Parameter ? adapted(CALL4, name, input, type, "cast x to a dtype that does") : input;
  if (edge === input && commonType(edge.type, type) !== type) {
    throw new TypeError(`${CALL4}: ${name} is ${edge.type.name}, which x's ${x.type.name} may not hold; cast it first`);
  }
  if (edge.shape.length === 0) return [copied(converted(edge, type), type, withLength(x.shape, axis, 1))];
  if (edge.shape.length === x.shape.length && x.shape.every((length, at) => at === axis || length === edge.shape[at])) {
    return [converted(edge, type)];
  }
  throw new RangeError(
    `${CALL4}: ${name} has shape ${formatShape(edge.shape)}; give one value, or the shape ${formatShape(x.shape)} with any length at axis ${axis}`
  );
}
function difference(pieces, axis) {
  const [{ type }] = pieces;
  const subtract = (...pair) => type === TYPES.bool ? comparison(CALL4, "not_equal", pair) : arithmetic(CALL4, "sub", pair, type);
  const parts = pieces.flatMap((piece, index) => {
    const before = pieces[index - 1];
    const inner = piece.shape[axis] - 1;
    const seam = before ? [subtract(partAlong(piece, axis, 0, 1), partAlong(before, axis, before.shape[axis] - 1, 1))] : [];
    return [...seam, subtract(partAlong(piece, axis, 1, inner), partAlong(piece, axis, 0, inner))];
  });
  return joined(CALL4, "the first difference", parts, axis);
}
var DIFF = {
  names: ["x"],
  options: ["out", "n", "axis", "prepend", "append"],
  operandOptions: ["prepend", "append"],
  isAtOnce: true,
  build(_, [input, before, after], { n = 1, axis: givenAxis = -1 }) {
    const order = readInteger(CALL4, "n", n, 0);
    const signedAxis = readInteger(CALL4, "axis", givenAxis);
    const x = ownNode(CALL4, "x", input);
    if (order === 0) return converted(x, roomyType(x.type, [input], false));
    const axis = readAxis(CALL4, "axis", signedAxis, x.shape);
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
    if (checkedSize(CALL4, "the result", shape) === 0) return copied(x, type, shape);
    pieces = pieces.filter((piece) => piece.size > 0);
    for (let taken = 0; taken < order; taken++) pieces = [difference(pieces, axis)];
    return pieces[0];
  }
};
var MOST_GATHERED_BYTES = 2048;
var LOOK_UPS = /* @__PURE__ */ [0, 8, 0, 0, 32].map(
  (index) => Array.from({ length: 9 }, (_, size) => `look_up_${index}_${8 * size}`)
);
function gather(places, count, offsets, offsetBytes, from, unit, target, at) {
  const { machine, type, run, result } = places;
  const { kernels } = machine;
  const size = run * type.bytes;
  const lookUp = unit === run && size <= 8 && kernels[LOOK_UPS[offsetBytes][size]];
  const address = lookUp ? places.addressOf(target, at) : null;
  if (lookUp) lookUp(count, address ?? result, offsets, from);
  else kernels.gather(count, result, offsets, from, size, unit * type.bytes);
  if (!address) places.copyOut(target, result, (target.offset + at) * type.parts, count * run * type.parts);
}
function pick(stream, indices, places, x, target) {
  const { blocks } = stream.job;
  const { run, repeats, step: step2, most, type } = places;
  const size = run * type.bytes;
  const isGathered = size <= MOST_GATHERED_BYTES;
  if (blocks > 1) checkAll(stream, indices);
  const whole = isGathered ? places.addressOf(x, places.lowest) ?? places.bringIn(x, 0, places.span, target.size / run) : null;
  const isTable = step2 > 0 && whole !== null;
  const takesBytes = isTable && indices.type.bytes === 1 && step2 === run && 8 % size === 0;
  for (let block = 0, before = 0, at = 0; block < blocks; block++, before += stream.size) {
    stream.advance(block);
    if (!takesBytes || blocks === 1 && !indices.areSafe) checkBlock(stream, indices);
    for (let done = 0, count; done < stream.size * repeats; done += count, at += count * run) {
      count = Math.min(most, stream.size * repeats - done);
      if (takesBytes) gather(places, count, stream.addressOf(0) + done, 1, whole, step2, target, at);
      else if (isTable) gather(places, count, stream.scratch + 4 * done, 4, whole, step2, target, at);
      else {
        places.locate(count, done, before);
        const from = isGathered && whole === null ? places.bringIn(x, places.low, places.high, count) : whole;
        if (from === null) places.copyPieces(x, count, target, target.offset + at);
        else gather(places, count, places.offsets, 4, from, 1, target, at);
      }
    }
  }
}
var takeRoutine = (indices, picking) => ({
  name: "take",
  takes: ["stream", "view"],
  scratchBytes: SCRATCH_BYTES,
  run: (stream, stored, target) => void (stream && pick(stream, indices, placesFor(stream, stored[0], picking), stored[0], target))
});
function picked(x, read, picking, walked, shape) {
  const { node, indices } = read;
  const isEmpty = checkedSize(indices.call, "the result", shape) === 0;
  const inputs = [copied(node, node.type, walked), x];
  const root = converted(nodeOf(x.type, shape, inputs, { routine: takeRoutine(indices, picking) }), x.type);
  return { root, check: isEmpty || x.size === 0 ? checkOf(read) : void 0 };
}
var TAKE = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build({ call }, [source, given], { axis: option }) {
    const x = ownNode(call, "x", source);
    const axis = option === void 0 || option === null ? void 0 : readAxis(call, "axis", option, x.shape);
    const [first, end] = axis === void 0 ? [0, x.shape.length] : [axis, axis + 1];
    const read = readIndices(call, given, axis === void 0 ? x.size : x.shape[axis]);
    const walked = [...x.shape.slice(0, first), ...given.shape];
    const shape = [...walked, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${call}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    return picked(x, read, { first, end }, walked, shape);
  }
};
var TAKE_ALONG = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build(row, [source, given], { axis: option = -1 }) {
    const { call } = row;
    const rank = option === null ? 1 : source.shape.length;
    const axis = option === null ? 0 : readAxis(call, "axis", option, source.shape);
    const misfit = (remedy) => new RangeError(
      `${call}: indices has shape ${formatShape(given.shape)}, and x ${formatShape(source.shape)}; ${remedy}`
    );
    if (given.shape.length !== rank) {
      throw misfit(option === null ? "give indices one axis" : "give both as many axes, with reshape or keepdims");
    }
    if (option === null) return TAKE.build(row, [source, given], {});
    const x = ownNode(call, "x", source);
    const shape = given.shape.map((length, k) => {
      if (k === axis || x.shape[k] === 1 || x.shape[k] === length) return length;
      if (length === 1) return x.shape[k];
      throw misfit(`their lengths on axis ${k} must be equal, or one of them 1`);
    });
    const picking = { first: axis, end: axis + 1, along: shape };
    return picked(x, readIndices(call, given, x.shape[axis]), picking, shape, shape);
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
var takeAlongAxis = /* @__PURE__ */ operation(TAKE_ALONG, { call: "takeAlongAxis" });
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
  const known3 = given.filter((length) => length !== -1);
  if (known3.length < given.length - 1)
    throw new RangeError(`${call}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) => length === -1 ? view.size / checkedSize(call, "the result", known3) : length);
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
function guarded(view, gather2) {
  const { data, type, shape, size, strides, offset, dataLength } = view;
  const isSparse = !view.isShort && size * type.bytes <= SHORT_BYTES;
  const kept = view.isShort ? new type.Storage(
    /** @type {any} */
    data
  ) : data;
  const guard = isSparse ? gather2(view) : new View(kept, type, shape, size, strides, offset, dataLength);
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
