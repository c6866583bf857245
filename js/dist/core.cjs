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
  acos: () => acos,
  add: () => add,
  adjacentDifference: () => adjacentDifference,
  arange: () => arange,
  argmax: () => argmax,
  argmin: () => argmin,
  asin: () => asin,
  assign: () => assign,
  atan: () => atan,
  atan2: () => atan2,
  bincount: () => bincount,
  bitwiseAnd: () => bitwiseAnd,
  bitwiseNot: () => bitwiseNot,
  bitwiseOr: () => bitwiseOr,
  bitwiseXor: () => bitwiseXor,
  broadcastShapes: () => broadcastShapes,
  cast: () => cast,
  ceil: () => ceil,
  clamp: () => clamp,
  compile: () => compile2,
  compress: () => compress,
  computeDtype: () => computeDtype,
  concat: () => concat,
  cos: () => cos,
  createArena: () => createArena,
  cumsum: () => cumsum,
  diff: () => diff,
  div: () => div,
  dtypeOf: () => dtypeOf,
  equal: () => equal,
  erf: () => erf,
  exp: () => exp,
  exp2: () => exp2,
  expm1: () => expm1,
  floor: () => floor,
  floorDiv: () => floorDiv,
  fromBytes: () => fromBytes,
  full: () => full,
  fuse: () => fuse,
  greater: () => greater,
  greaterEqual: () => greaterEqual,
  hasSharedMemory: () => hasSharedMemory,
  hypot: () => hypot,
  init: () => init,
  leftShift: () => leftShift,
  less: () => less,
  lessEqual: () => lessEqual,
  log: () => log,
  log10: () => log10,
  log1p: () => log1p,
  log2: () => log2,
  logSoftmax: () => logSoftmax,
  max: () => max,
  maximum: () => maximum,
  mean: () => mean,
  min: () => min,
  minimum: () => minimum,
  mod: () => mod,
  mul: () => mul,
  neg: () => neg,
  nonzero: () => nonzero,
  notEqual: () => notEqual,
  pad: () => pad,
  pow: () => pow,
  pows: () => pows,
  put: () => put,
  reshape: () => reshape,
  resultDtype: () => resultDtype,
  rightShift: () => rightShift,
  round: () => round,
  setThreadedRunner: () => setThreadedRunner,
  sharedModule: () => sharedModule,
  sigmoid: () => sigmoid,
  sign: () => sign,
  sin: () => sin,
  slice: () => slice,
  softmax: () => softmax,
  sqrt: () => sqrt,
  stack: () => stack,
  sub: () => sub,
  sum: () => sum,
  take: () => take,
  takeAlongAxis: () => takeAlongAxis,
  tan: () => tan,
  tanh: () => tanh,
  tensor: () => tensor,
  topk: () => topk,
  transpose: () => transpose,
  uniqueConsecutive: () => uniqueConsecutive,
  vecdot: () => vecdot,
  where: () => where,
  windows: () => windows
});
module.exports = __toCommonJS(stdin_exports);
const prototype = Object.getPrototypeOf(Int8Array.prototype);
const getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
const set = prototype.set;
const getClassName = getter(Symbol.toStringTag);
const getLength = getter("length");
const getBuffer = getter("buffer");
const getByteOffset = getter("byteOffset");
const classNameOf = (value) => getClassName.call(value);
const lengthOf = (array) => getLength.call(array);
const bufferOf = (array) => getBuffer.call(array);
const byteOffsetOf = (array) => getByteOffset.call(array);
const isShared = (buffer) => !(buffer instanceof ArrayBuffer) && Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";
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
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}\u2026` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === "I" ? "an" : "a"} ${className}`;
  return Array.isArray(value) ? "an array" : "an object";
}
const formatShape = (shape) => `[${shape.join(", ")}]`;
const USUAL = {
  parts: 1,
  isExact: false,
  isHalf: false,
  isStorageOnly: false,
  isBare: false,
  fractionBits: 0,
  largest: 0
};
const INTEGER = { isExact: true, isBare: true };
const ROWS = [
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
const ALL_TYPES = ROWS.map(([name, kind, Storage, traits], id) => {
  const bytes = Storage.BYTES_PER_ELEMENT * (traits.parts ?? 1);
  return { name, id, kind, bytes, itemShift: Math.log2(Storage.BYTES_PER_ELEMENT), Storage, ...USUAL, ...traits };
});
const TYPES = (
  /** @type {Record<Dtype, Type>} */
  Object.fromEntries(ALL_TYPES.map((t) => [t.name, t]))
);
const TYPE_BY_NAME = new Map(ALL_TYPES.map((type) => [type.name, type]));
const TYPE_BY_CLASS = new Map([
  ...ALL_TYPES.filter((type) => type.isBare).map((type) => (
    /** @type {const} */
    [type.Storage.name, type]
  )),
  ["Uint8ClampedArray", TYPES.uint8],
  ["Float16Array", TYPES.float16]
]);
const typeOfSize = (kind, bytes) => TYPES[
  /** @type {Dtype} */
  `${kind}${bytes * 8}`
];
const computeType = (type) => type.isHalf || type.isStorageOnly ? TYPES.float32 : type;
const realType = (type) => type.kind === "complex" ? typeOfSize("float", type.bytes / 2) : type;
const floatBytes = (type) => type.isExact ? Math.min(type.bytes * 2, 8) : type.bytes / type.parts;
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
function promote(call3, a, b) {
  const type = commonType(a, b);
  if (type) return type;
  const { name, isStorageOnly } = a.isStorageOnly ? a : b;
  if (isStorageOnly) throw new TypeError(`${call3}: ${name} is only for storage; cast it, or pass the dtype option`);
  throw new TypeError(`${call3}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}
const isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
const bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);
const MAX_RANK = 32;
const MAX_SIZE = 2 ** 31 - 1;
const sizeOf = (shape) => shape.reduce((size, length) => length && size * length, 1);
function checkedSize(call3, name, shape) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) {
    if (shape[axis] === 0) return 0;
    size *= shape[axis];
  }
  if (size <= MAX_SIZE) return size;
  throw new RangeError(`${call3}: ${name} has shape ${formatShape(shape)}, over the limit of 2^31 - 1 elements`);
}
function assertRank(call3, shape) {
  if (shape.length > MAX_RANK)
    throw new RangeError(`${call3}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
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
function broadcast(call3, a, b) {
  const shape = (a.length >= b.length ? a : b).slice();
  const shorter = a.length >= b.length ? b : a;
  for (let from = 0, axis = shape.length - shorter.length; from < shorter.length; from++, axis++) {
    const length = shorter[from];
    if (shape[axis] === 1) shape[axis] = length;
    else if (length !== 1 && length !== shape[axis]) {
      throw new RangeError(
        `${call3}: shapes ${formatShape(a)} and ${formatShape(b)} do not broadcast; lengths ${shape[axis]} and ${length} must be equal, or one of them 1`
      );
    }
  }
  return shape;
}
const broadcastAll = (operands) => operands.map(({ shape }) => shape).reduce((a, b) => broadcast("", a, b));
function startAtAxis(call3, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call3}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}
const NO_OPTIONS = Object.freeze({});
function readOptions(call3, options, known3) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call3}: options is ${describe(options)}; pass an object: { ${known3.join(", ")} }`);
  }
  for (const key in options) {
    if (!known3.includes(key)) throw new TypeError(`${call3}: unknown option '${key}'; it takes ${known3.join(", ")}`);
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
function readInteger(call3, name, value, least = -Infinity) {
  if (Number.isSafeInteger(value) && /** @type {number} */
  value >= least) return (
    /** @type {number} */
    value + 0
  );
  const Fault = typeof value === "number" ? RangeError : TypeError;
  const wanted = least === -Infinity ? "an integer" : `an integer of at least ${least}`;
  throw new Fault(`${call3}: ${name} is ${describe(value)}; it must be ${wanted}`);
}
function readType(call3, name, dtype) {
  const type = TYPE_BY_NAME.get(dtype);
  if (type) return type;
  throw new TypeError(`${call3}: ${name} is ${describe(dtype)}; use one of ${[...TYPE_BY_NAME.keys()].join(", ")}`);
}
function readAxisList(call3, name, list, least) {
  if (!Array.isArray(list) && !classNameOf(list)) {
    throw new TypeError(`${call3}: ${name} is ${describe(list)}; it must be an array of integers`);
  }
  const items = (
    /** @type {ArrayLike<unknown>} */
    list
  );
  const rank = items.length;
  if (rank > MAX_RANK) throw new RangeError(`${call3}: ${name} has rank ${rank}; the limit is ${MAX_RANK}`);
  const copy = [];
  for (let axis = 0; axis < rank; axis++) {
    const item = (
      /** @type {number} */
      items[axis]
    );
    copy.push(Number.isSafeInteger(item) && item >= least ? item : readInteger(call3, `${name}[${axis}]`, item, least));
  }
  return copy;
}
const readShape = (call3, name, shape) => readAxisList(call3, name, shape, 0);
function readFlag(call3, name, value = false) {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${call3}: ${name} is ${describe(value)}; it must be true or false`);
}
function readAxis(call3, name, value, shape, rank = shape.length) {
  const axis = readInteger(call3, name, value);
  if (axis >= -rank && axis < rank) return (axis + rank) % rank;
  const remedy = rank === 0 ? "x needs at least one axis" : `use ${-rank} to ${rank - 1}`;
  throw new RangeError(`${call3}: ${name} is ${axis}, and x has shape ${formatShape(shape)}; ${remedy}`);
}
function readAxes(call3, name, list, shape) {
  const given = readAxisList(call3, name, list, -Infinity);
  const axes = given.map((axis, at) => readAxis(call3, `${name}[${at}]`, axis, shape));
  if (new Set(axes).size === axes.length) return axes;
  throw new RangeError(`${call3}: ${name} is ${formatShape(given)}, which names an axis twice; name each once`);
}
const GRANULE = 16;
const VECTOR_BYTES = 16;
const LONG_AXIS = 64;
const ALONG_BYTES = 59424;
const FLOAT32_DIGIT_BYTES = 88;
const FLOAT64_DIGIT_BYTES = 536;
const MOST_COLUMNS = 2048;
const ROWS2 = 0;
const LENGTH = 1;
const WIDTH = 2;
const POSITION = 3;
const WHOLE_LENGTH = 4;
const IS_FRESH = 5;
const DOUBTS = 6;
const INNER_ROWS = 7;
const SAME_INNER_ROWS = 1;
const SAME_OUTER_ROWS = 2;
const OF_COMPLEX = 1;
const MEAN = 2;
const OF_FLOATS = 4;
const OF_UNSIGNED = 8;
const GREATEST = 16;
const INDEX = 32;
const OF_SQUARES = 128;
const RANKED_BYTES = 16;
const RANKED_INDEX_BYTE = 8;
const FLOAT32_PRODUCT_DIGIT_BYTES = 168;
const FLOAT64_PRODUCT_DIGIT_BYTES = 1064;
const SIGNED_FACTOR = 1;
const UNSIGNED_FACTOR = 2;
const FACTOR_BITS = 2;
const FOR_FLOAT32 = 16;
const FOR_HALF = 64;
const MOST_LINKS = 4;
const FIRST_LINK_BIT = 5;
const LINK_BITS = 4;
const LINK_ADD = 1;
const LINK_MUL = 2;
const LINK_SUB = 3;
const LINK_SUB_FROM = 4;
const LINK_DIV = 5;
const LINK_DIV_INTO = 6;
const LINK_MINIMUM = 7;
const LINK_MAXIMUM = 8;
const MOST_CHANNELS = 4;
const EXPONENT_TABLE_BYTES = 20544;
const WINDOW_TABLE_BYTES = 184448;
const HALF_LOG_BYTES = 131072;
const placeAt = (type, { shape, strides, offset }, { buffer, isInArena: isInArena2 = false }) => ({
  type,
  shape,
  strides,
  offset,
  buffer,
  isInArena: isInArena2
});
const rowMajor = (shape) => ({ shape, strides: rowMajorStrides(shape), offset: 0 });
function isRowMajor({ shape, strides }) {
  return rowMajorStrides(shape).every((stride, axis) => shape[axis] === 1 || strides[axis] === stride);
}
const extentOf = (shape) => `${shape},`.replace(/^(1?,)+/, "");
function broadcastStrides({ shape, strides }, rank) {
  const own = [];
  for (let axis = shape.length - rank; axis < shape.length; axis++)
    own.push(axis >= 0 && shape[axis] > 1 ? strides[axis] : 0);
  return own;
}
const narrowed = ({ shape, strides, offset }) => ({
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
const INNER = 0;
const ALONG = 1;
const OUTER = 2;
const LEAST_WIDTH = 256;
const LEAST_ROWS = 16;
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
const boxSize = (axes) => axes.reduce((size, { box }) => size * box, 1);
const lengthOfAll = (axes) => axes.reduce((size, { length }) => size * length, 1);
const blockCount = (axes) => axes.reduce((count, { parts }) => count * parts, 1);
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
function cutElementwise(axes, wanted, most, tile) {
  if (axes.length > 1) {
    axes[0].strides.forEach((_, k) => {
      const own = axes.filter(({ strides }) => strides[k] !== 0);
      const densestFirst = own.slice().sort((a, b) => Math.abs(a.strides[k]) - Math.abs(b.strides[k]));
      if (densestFirst[0] === own[0]) return;
      const room = most / tile / boxSize(axes) * boxSize(densestFirst);
      grow(densestFirst, Math.min(tile, room));
    });
    wanted = Math.max(wanted, boxSize(axes.slice(1)) * Math.min(tile, axes[0].length));
  }
  grow(axes, Math.min(wanted, most));
}
function cutAlong(axes, wanted, most, mostWhole, mostColumns, sparesRepeats) {
  const [inner, along, outer] = [INNER, ALONG, OUTER].map((role) => axes.filter((axis) => axis.role === role));
  const length = lengthOfAll(along);
  const least = length * Math.min(lengthOfAll(inner), LEAST_WIDTH);
  if (least <= Math.min(most, mostWhole)) {
    grow(along, length);
    const columns = Math.min(mostColumns, Math.max(Math.min(wanted, most), least) / length);
    if (sparesRepeats && inner.length === 0 && outer[1]?.strides.includes(0) && outer[0].length > columns)
      grow([outer[1]], 2 * outer[1].length <= columns ? columns : Math.sqrt(columns));
    grow([...inner, ...outer], columns);
  } else {
    grow(inner, Math.min(mostColumns, most));
    grow(along, Math.min(most, Math.max(wanted, LEAST_ROWS * boxSize(inner))) / boxSize(inner));
  }
}
const OF_EXPONENTS = { fill: "fill_exponent_tables", bytes: EXPONENT_TABLE_BYTES, breakEven: 2e4, input: 1 };
const OF_ONE = { ...OF_EXPONENTS, mostValues: 1, isDirect: "is_direct_exponent" };
const BY_EXPONENT = {
  ...OF_ONE,
  larger: { ...OF_ONE, fill: "fill_window_tables", bytes: WINDOW_TABLE_BYTES, breakEven: 1 << 17 }
};
const BY_CHANNEL = { ...OF_EXPONENTS, mostValues: MOST_CHANNELS };
const halfLogs = (value) => ({ fill: "fill_half_logs", bytes: HALF_LOG_BYTES, breakEven: 1e5, value });
const SIGNED = "int8 int16 int32 int64";
const INTEGERS = `${SIGNED} uint8 uint16 uint32 uint64`;
const WIDE = "float32 float64";
const COMPLEX = "complex64 complex128";
const BITS = "8 16 32 64 128";
const FUNCTIONS = "exp exp2 expm1 log log2 log10 log1p tanh sigmoid sin cos tan asin acos atan erf";
const BINARY = { uniform: 3, takesMask: true };
const REDUCTION = { cost: 0.2, reduces: true };
const PRODUCTS = { reduces: true, takesRepeats: true };
const listKernels = () => [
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
  ["floor_div mod", "int32 uint32 float32", "T T T", { cost: 1 }],
  ["floor_div mod", "int64 uint64 float64", "T T T", { cost: 2 }],
  ["equal not_equal less less_equal", `bool ${INTEGERS} ${WIDE} complex128`, "bool T T", BINARY],
  ["where", BITS, "T bool T T", { uniform: 7, takesMask: true }],
  ["and or xor", "8 16 32 64", "T T T", BINARY],
  ["left_shift right_shift signed_shift", "8 16 32 64", "T T T", { uniform: 2, single: 2, takesMask: true }],
  ["copy", BITS, "T T", { isCopy: true }],
  ["pow", "float32", "T T T", { cost: 2.7 }],
  ["pow", "float64", "T T T", { cost: 8.8 }],
  ["pow", "float16", "T T T", { cost: 2.2, table: halfLogs(0) }],
  ["pow", "bfloat16", "T T T", { cost: 2.2, table: halfLogs(1) }],
  ["pow_channels", "float32", "T T T", { cost: 1.6, table: BY_CHANNEL }],
  ["pow_float32_to", "float16 bfloat16", "T float32 float32", { cost: 2.2 }],
  ["pows", "float32", "T T float32", { cost: 1.3, uniform: 2, single: 2, table: BY_EXPONENT }],
  ["pows", "float16 bfloat16", "T T float32", { cost: 1.3, uniform: 2, single: 2 }],
  [FUNCTIONS, "float32 for_halves", "float32 float32", { cost: 1.3 }],
  [FUNCTIONS, "float64", "T T", { cost: 4.8 }],
  ["atan2 hypot", "float32 for_halves", "float32 float32 float32", { cost: 2 }],
  ["atan2 hypot", "float64", "T T T", { cost: 4.8 }],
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
  ["sum", "float32", "", { ...REDUCTION, digitBytes: FLOAT32_DIGIT_BYTES, squaresAs: "mul_float32" }],
  ["sum", "float64", "", { ...REDUCTION, digitBytes: FLOAT64_DIGIT_BYTES, squaresAs: "mul_float64" }],
  ["sum", "int64", "", REDUCTION],
  ["extreme", "32 64", "", REDUCTION],
  ["dot", "float32", "", { ...PRODUCTS, cost: 0.25, digitBytes: FLOAT32_PRODUCT_DIGIT_BYTES }],
  ["dot", "float64", "", { ...PRODUCTS, cost: 1.3, digitBytes: FLOAT64_PRODUCT_DIGIT_BYTES }],
  ["dot", "int8", "", { ...PRODUCTS, cost: 0.15 }],
  ["dot", "int64", "", { ...PRODUCTS, cost: 0.5 }],
  ["mean_of", "words", "", { cost: 1, uniform: 4, single: 4 }],
  ["cumsum", "float32 float64 int64", "", { cost: 0.5 }],
  ["changes", `bool ${INTEGERS} float16 bfloat16 ${WIDE}`, "", { uniform: 2, single: 2 }],
  ["look_up_8 look_up_16 look_up_32", "8 16 32 64", "", { cost: 0.35 }],
  ["look_up_16", "128", ""],
  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ["move repeat spread lanewise_kernels_4", "", ""],
  ["fill_exponent_tables fill_window_tables fill_half_logs is_direct_exponent", "", ""],
  ["count_flags flagged_positions measure_runs running_total", "", ""],
  ["top_of_rows count_true true_positions axis_indices", "", ""],
  ["count_bytes bin_integers span_exponents bin_floats round_bins", "", ""],
  ["check_indices", "8 32 64 float64", ""],
  ["locate gather scatter", "", ""]
];
const known = /* @__PURE__ */ new Map();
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
  const { operand, isClamped: isClamped2, source, layout, place, kernel, along, table, parts, routine } = details;
  let depth = 0;
  for (const input of inputs) depth = Math.max(depth, input.depth + 1);
  return {
    type,
    shape,
    size: sizeOf(shape),
    inputs,
    depth,
    operand,
    isClamped: isClamped2,
    source,
    layout,
    place,
    kernel,
    along,
    table,
    parts,
    routine
  };
}
const withInputs = (node, inputs, shape = node.shape) => nodeOf(node.type, shape, inputs, node);
const mapped = (kernel, type, x) => nodeOf(type, x.shape, [x], { kernel });
const copied = (x, type = x.type, shape = x.shape) => nodeOf(type, shape, [x], { kernel: kernelOf("copy", type.bytes * 8) });
const loaded = (x, layout, type = x.type) => nodeOf(type, layout.shape, [x], { layout });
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
    else {
      const { inputs } = node;
      const isFirstDeepest = inputs[0]?.depth + 1 === node.depth;
      for (let k = 0; k < inputs.length; k++) waiting.push(inputs[isFirstDeepest ? inputs.length - 1 - k : k]);
    }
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
const UNIFORM = 0;
const COLUMN = 1;
const BLOCK = 2;
const ZERO_SLOT = 0;
const STATE_SLOT = 1;
const COSTLY = 1;
const Compiler = class {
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
  /**
   * @param {Node} node
   * @param {boolean} needsAllRows
   */
  addLoad(node, needsAllRows) {
    const { size } = this.conditions;
    const extent = node.size === 1 && size > 1 ? UNIFORM : this.extentOf(node.shape);
    this.slots.set(node, this.newSlot(node.type.bytes, extent, node.size < size));
    this.program.inputs.push(this.slotOf(node));
    if (!needsAllRows && extent === BLOCK && node.size < size)
      this.registerOf(this.slotOf(node)).repeatsSlot = this.constant(1);
  }
  /**
   * @param {Node} node
   * @param {import('./kernels.js').Kernel} kernel
   */
  addStep(node, { name, cost, uniform, single, takesMask, code = 0, arity = 0, reduces, takesRepeats }) {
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
    if (takesRepeats) rest.push(...inputs.map((_, k) => this.registerOf(rest[k]).repeatsSlot ?? ZERO_SLOT));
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
  const inFull = /* @__PURE__ */ new Set([...roots, ...nodes.flatMap(({ kernel, inputs }) => kernel?.takesRepeats ? [] : inputs)]);
  for (const node of nodes) {
    if (node.kernel) compiler.addStep(node, node.kernel);
    else compiler.addLoad(node, inFull.has(node));
  }
  const needsStep = !!shapes && (roots.length > 1 || nodes.length > 1);
  roots.forEach((root, k) => compiler.addOutput(root, shapes ? compiler.extentOf(shapes[k]) : BLOCK, needsStep));
  const { states } = compiler.program;
  if (conditions.reducedAxes && states.length === 0) states.push({ slot: STATE_SLOT, step: 0, digitBytes: 0 });
  return compiler.program;
}
const SLACK = 576;
const STAGING_BYTES = 1 << 18;
const TILE = 240;
const WIDE_TILE = 176;
const CACHED_BYTES = 3 << 16;
const LEAST_WANTED = 4096;
const MOST_WANTED = 16384;
const RESIDENT_WANTED = 65536;
const MOST_WHOLE = 32768;
const registerSize = (count, elementBytes) => (count + GRANULE - 1 & -GRANULE) * elementBytes + (count > GRANULE ? SLACK : 64);
function listOperands({ outputs, inputs, slots, registers }, places, axes) {
  const written2 = places.length - inputs.length;
  return places.map(({ type, isInArena: isInArena2 }, k) => {
    const slot = k < written2 ? outputs[k] : inputs[k - written2];
    const { extent, isKept, repeatsSlot } = registers[slots[slot]];
    const [inner, ...outer] = repeatsSlot ? axes.filter(({ role }) => role === OUTER) : [];
    const repeats = (inner?.strides[k] === 0 ? SAME_INNER_ROWS : 0) | (inner && outer.every(({ strides: strides2, box }) => strides2[k] === 0 || box === 1) ? SAME_OUTER_ROWS : 0);
    const isHeld = axes.map(
      (axis) => extent === BLOCK ? !(axis.role === OUTER && repeats & (axis === inner ? SAME_INNER_ROWS : SAME_OUTER_ROWS)) : extent === COLUMN && axis.role !== ALONG
    );
    const held2 = axes.filter((_, axis) => isHeld[axis]);
    const isWhole = held2.every(({ strides: strides2 }, at) => strides2[k] === lengthOfAll(held2.slice(0, at)));
    const wholeLength = isWhole && (extent === UNIFORM || blockCount(axes) === 1) ? lengthOfAll(held2) * type.parts : -1;
    const strides = axes.map((axis) => axis.strides[k]);
    const { bytes, Storage } = type;
    return {
      slot,
      extent,
      isKept,
      writes: k < written2,
      isInArena: isInArena2,
      storage: Storage.name,
      bytes,
      strides,
      isHeld,
      repeats,
      repeatsSlot,
      wholeLength
    };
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
  const sparedBytes = registers.reduce((sum2, { bytes, repeatsSlot }) => sum2 + (repeatsSlot ? bytes : 0), 0);
  const cached = 2 ** Math.floor(Math.log2(CACHED_BYTES / (bytesAt[BLOCK] - sparedBytes)));
  let wanted = Math.min(sparedBytes ? RESIDENT_WANTED : MOST_WANTED, Math.max(LEAST_WANTED, cached));
  const isResident = !scratchBytes && places.every(({ isInArena: isInArena2, strides }) => isInArena2 || !strides.some(Boolean));
  if (isResident && steps.length <= 1 && program.cost < 1 && (isDense || along)) wanted = RESIDENT_WANTED;
  if (size <= MOST_WANTED) wanted = MOST_WANTED;
  if (along) {
    const most = Math.max(
      (spareBytes - mostColumns * bytesAt[COLUMN]) / bytesAt[BLOCK],
      spareBytes / (bytesAt[BLOCK] + bytesAt[COLUMN]),
      GRANULE
    );
    cutAlong(axes, wanted, most, along.needsWholeColumns ? most : MOST_WHOLE, mostColumns, sparedBytes > 0);
  } else {
    cutElementwise(
      axes,
      wanted,
      Math.max(GRANULE, spareBytes / bytesAt[BLOCK]),
      places.every(({ type }) => type.bytes <= 4) ? TILE : WIDE_TILE
    );
  }
  for (const axis of axes) axis.parts = Math.ceil(axis.length / axis.box);
  const column = axes.filter(({ role }) => role === ALONG);
  const blockSize = boxSize(axes);
  const columns = blockSize / boxSize(column);
  const blocksPerColumn = blockCount(column);
  const counts = [GRANULE, columns, blockSize];
  let end = stagingBytes + SLACK;
  const reserve = (bytes) => (end += 64 * Math.ceil(bytes / 64)) - 64 * Math.ceil(bytes / 64);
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
const MOST_GAP_BYTES = 32;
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
const LONG_PIECE = 48;
const wordsLike = (like, data, bytes) => new /** @type {any} */
like.constructor(bufferOf(data), byteOffsetOf(data), bytes / like.BYTES_PER_ELEMENT);
function copyPiece(target, to, source, from, count) {
  if (count >= LONG_PIECE) target.set(source.subarray(from, from + count), to);
  else for (let i = 0; i < count; i++) target[to + i] = source[from + i];
}
const Heap = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {string} className
   */
  constructor({ buffer, words }, className) {
    const Storage = (
      /** @type {any} */
      globalThis[className]
    );
    this.items = new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
    this.part = this.items;
    this.address = this.length = -1;
  }
  /** @type {(address: number, length: number, data: unknown, index: number) => void} Both numbers count items. */
  copyOut(address, length, data, index) {
    if (address !== this.address || length !== this.length) {
      const start = (this.address = address) / this.items.BYTES_PER_ELEMENT;
      this.part = this.items.subarray(start, start + (this.length = length));
    }
    set.call(data, this.part, index);
  }
};
const UNBOUND = 0;
const NUMBER = 1;
const WHOLE = 2;
const STAGED = 3;
const RESIDENT = 4;
const OUTSIDE = 5;
const OUTSIDE_SHARED = 6;
const LEAST_STAGED_BYTES = 1 << 13;
const MOST_STAGED_BYTES = 1 << 17;
const elementAt = ({ pieces, pieceLength }, offset, at) => offset + pieces[Math.floor(at / pieceLength)] + at % pieceLength;
const Port = class {
  /**
   * @param {import('./executor.js').Executor} executor
   * @param {import('../schedule/job.js').Operand} operand
   * @param {number} staging The address of the staging area.
   */
  constructor(executor, operand, staging) {
    const { slot, extent, isKept, writes, isInArena: isInArena2, storage, bytes, strides, wholeLength, repeatsSlot } = operand;
    const { machine, job, values } = executor;
    this.executor = executor;
    this.values = values;
    if (repeatsSlot) values[repeatsSlot] = operand.repeats;
    this.slot = slot;
    this.register = values[slot];
    this.staging = staging;
    this.extent = extent;
    this.isKept = isKept;
    this.writes = writes;
    this.isInArena = isInArena2;
    this.bytes = bytes;
    this.strides = strides;
    this.isHeld = operand.isHeld;
    this.wholeLength = wholeLength;
    this.heap = new Heap(machine, storage);
    this.items = this.heap.items;
    this.itemBytes = this.items.BYTES_PER_ELEMENT;
    this.parts = bytes / this.itemBytes;
    this.registerIndex = this.register / this.itemBytes | 0;
    const mostStagedBytes = Math.min(MOST_STAGED_BYTES, job.stagingBytes, LEAST_STAGED_BYTES + 16 * job.size * bytes);
    this.mostStaged = job.blocks === 1 ? mostStagedBytes / this.itemBytes : 0;
    this.inside = machine.words[Math.min(bytes, 4)];
    this.transfers = [];
    this.reach = UNBOUND;
    this.data = null;
    this.dataLength = 0;
    this.outside = this.inside;
    this.first = 0;
    this.start = 0;
    this.keptOffset = -1;
    this.keptCuts = 0;
  }
  /** @param {number} value */
  bindNumber(value) {
    this.data = value;
    this.reach = NUMBER;
  }
  /** @type {(data: Storage, first: number, length: number) => void} */
  bind(data, first, length) {
    this.data = data;
    this.first = first;
    this.dataLength = length;
    const isWhole = !this.isInArena && (length === this.wholeLength || this.writes && this.wholeLength > 0);
    this.reach = isWhole ? WHOLE : this.reachOf(data);
  }
  /** So that no caller's array is kept alive. */
  release() {
    this.data = null;
    if (this.reach >= OUTSIDE) this.outside = this.inside;
  }
  /** @param {Storage} data */
  reachOf(data) {
    const isResident = this.isInArena && bufferOf(data) === this.executor.machine.buffer;
    this.keptOffset = -1;
    this.start = isResident ? byteOffsetOf(data) : this.staging;
    if (isResident) return RESIDENT;
    const isWrittenShared = this.writes && isShared(bufferOf(data));
    if (this.dataLength <= this.mostStaged && !isWrittenShared) return STAGED;
    this.outside = wordsLike(this.inside, data, this.dataLength * this.itemBytes);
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
    const { executor, isHeld, reach: reach2, bytes, writes } = this;
    const { stagingBytes } = executor.job;
    const lengths = executor.lengths.map((length, axis) => isHeld[axis] ? length : 1);
    const operand = { bytes, writes, isResident: reach2 <= RESIDENT, isShared: reach2 === OUTSIDE_SHARED };
    return ((_a = this.transfers)[reach2] ?? (_a[reach2] = []))[executor.cuts] = planTransfer(lengths, this.strides, operand, stagingBytes);
  }
  /** Where kernels can write the block as it lies, or 0. They write whole granules, and what follows may be in use. */
  directAddress() {
    if (this.reach !== RESIDENT) return 0;
    const { moves, size } = this.transfer;
    return moves.length === 0 && size % GRANULE === 0 ? this.start + this.offset * this.bytes : 0;
  }
  load() {
    const { reach: reach2 } = this;
    this.values[this.slot] = this.register;
    if (reach2 === WHOLE) set.call(this.items, this.data, this.registerIndex);
    else if (reach2 === NUMBER) this.items[this.registerIndex] = /** @type {number} */
    this.data;
    else if (reach2 !== UNBOUND) this.loadBlock();
  }
  loadBlock() {
    const { reach: reach2, register, staging, bytes, offset, transfer } = this;
    const isDense = transfer.moves.length === 0;
    const address = this.start + offset * bytes;
    if (reach2 === RESIDENT && isDense && this.extent !== UNIFORM) return void (this.values[this.slot] = address);
    if (this.isKept && offset === this.keptOffset && this.executor.cuts === this.keptCuts) return;
    this.keptOffset = offset;
    this.keptCuts = this.executor.cuts;
    if (reach2 === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
    if (reach2 <= RESIDENT) return this.move(transfer, register, address);
    this.copyPieces(offset, transfer, isDense ? register : staging, false);
    if (!isDense) this.move(transfer, register, staging + transfer.firstStaged * bytes);
  }
  store() {
    let address = this.values[this.slot];
    if (address !== this.register && (this.reach === WHOLE || this.reach >= OUTSIDE)) {
      this.move({ moves: [], size: this.transfer.size }, this.register, address);
      address = this.register;
    }
    if (this.reach === WHOLE) this.heap.copyOut(address, this.wholeLength, this.data, this.first * this.parts);
    else if (this.reach !== UNBOUND) this.storeBlock(address);
  }
  /** @param {number} address */
  storeBlock(address) {
    const { reach: reach2, staging, bytes, offset, transfer } = this;
    if (reach2 <= RESIDENT) {
      if (reach2 === STAGED) set.call(this.items, this.data, staging / this.itemBytes);
      this.move(transfer, this.start + offset * bytes, address);
      if (reach2 === STAGED) this.heap.copyOut(staging, this.dataLength, this.data, 0);
    } else if (transfer.moves.length === 0) {
      this.copyPieces(offset, transfer, address, true);
    } else {
      if (transfer.hasGaps) this.copyPieces(offset, transfer, staging, false);
      this.move(transfer, staging + transfer.firstStaged * bytes, address);
      this.copyPieces(offset, transfer, staging, true);
    }
  }
  /**
   * Copies all blocks at once from another port's data, where both have them in a row. A long copy spares the cache.
   * @param {Port} source
   */
  takeAllFrom(source) {
    const isInARow = this.strides.length === 1 && this.strides[0] === 1 && source.strides[0] === 1;
    if (!isInARow || this.reach < OUTSIDE || source.reach < OUTSIDE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    copyPiece(this.outside, this.first * words, source.outside, source.first * words, this.executor.job.size * words);
    return true;
  }
  /**
   * Copies the block straight from another port's data, where both have it in long pieces.
   * @param {Port} source
   */
  takeFrom(source) {
    const { data, reach: reach2, parts } = this;
    if (source.items.constructor !== this.items.constructor) return false;
    if (reach2 === WHOLE && source.reach === WHOLE) {
      set.call(data, source.data, this.first * parts);
      return true;
    }
    if (reach2 < OUTSIDE || source.reach < OUTSIDE || this.executor.job.blocks === 1) return false;
    const [read, written2] = [source.transfer, this.transfer];
    const length = Math.min(read.pieceLength, written2.pieceLength);
    if (read.moves.length + written2.moves.length > 0 || length < LONG_PIECE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    for (let at = 0, first = source.offset, { offset } = this; at < read.size; at += length) {
      copyPiece(
        this.outside,
        elementAt(written2, offset, at) * words,
        source.outside,
        elementAt(read, first, at) * words,
        length * words
      );
    }
    return true;
  }
  /** @type {(transfer: Pick<Transfer, 'moves' | 'size'>, to: number, from: number) => void} */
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
      if (isOutward) copyPiece(outside, far, inside, near, words);
      else copyPiece(inside, near, outside, far, words);
    }
  }
};
const Executor = class {
  /**
   * @param {import('./memory.js').Machine} machine
   * @param {import('../schedule/job.js').Job} job
   * @param {number} start Of the frame.
   */
  constructor(machine, job, start) {
    const { program, registerStarts, stateStarts } = job;
    this.job = job;
    this.machine = machine;
    this.words = machine.words[4];
    this.scratch = start + job.scratchStart;
    this.values = Int32Array.from(program.slots, (slot) => slot < 0 ? -1 - slot : start + registerStarts[slot]);
    this.states = program.states.map(({ slot }, k) => (this.values[slot] = start + stateStarts[k]) >> 2);
    this.setupKernels = program.setup.map(({ kernel }) => machine.kernels[kernel]);
    this.kernels = program.steps.map(({ kernel }) => machine.kernels[kernel]);
    this.block = -1;
    this.starts = job.axes.map(() => 0);
    this.lengths = job.axes.map(() => 0);
    this.cuts = this.size = this.rows = this.length = this.width = this.position = this.innerRows = 0;
    this.ports = job.operands.map((operand) => new Port(this, operand, start));
    this.outputs = this.ports.filter(({ writes }) => writes);
    this.uniforms = this.ports.filter(({ extent }) => extent === UNIFORM);
    this.inputs = this.ports.filter(({ writes, extent }) => !writes && extent !== UNIFORM);
    this.isCopy = program.steps.length === 0 && this.inputs.length === 1;
  }
  /** @type {(steps: import('../schedule/program.js').Step[], kernels: Function[], size: number, columns: number) => void} */
  call(steps, kernels, size, columns) {
    const { values } = this;
    for (let i = 0; i < steps.length; i++) {
      const { extent, out, a, b, c, d, e, f } = steps[i];
      const count = extent === BLOCK ? size : extent === COLUMN ? columns : GRANULE;
      kernels[i](count, values[out], values[a], values[b], values[c], values[d], values[e], values[f]);
    }
  }
  /** @param {number[]} tables Their addresses. */
  begin(tables) {
    const { uniforms, job } = this;
    const { tableSlots, setup } = job.program;
    for (let k = 0; k < uniforms.length; k++) uniforms[k].load();
    for (let k = 0; k < tableSlots.length; k++) this.values[tableSlots[k]] = tables[k];
    if (setup.length > 0) this.call(setup, this.setupKernels, job.blockSize, job.columns);
    if (this.states.length > 0) this.clearTotals();
  }
  clearTotals() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + WHOLE_LENGTH] = this.job.wholeLength;
      words[states[k] + IS_FRESH] = 1;
      words[states[k] + DOUBTS] = 0;
    }
  }
  /** @param {number} block */
  measure(block) {
    const { starts, lengths, job } = this;
    this.block = block;
    this.cuts = this.position = this.innerRows = 0;
    this.rows = this.length = this.width = 1;
    for (let i = 0, whole = 1; i < job.walk.length; i++) {
      const index = job.walk[i];
      const axis = job.axes[index];
      const start = starts[index] = block % axis.parts * axis.box;
      const taken = lengths[index] = Math.min(axis.box, axis.length - start);
      block = block / axis.parts | 0;
      if (taken < axis.box) this.cuts |= 1 << index;
      if (axis.role === INNER) this.width *= taken;
      else if (axis.role === OUTER) {
        this.rows *= taken;
        this.innerRows || (this.innerRows = taken);
      } else {
        this.length *= taken;
        this.position += start * whole;
        whole *= axis.length;
      }
    }
    this.size = this.rows * this.length * this.width;
  }
  /** @param {number} block Becomes the current one. */
  load(block) {
    const { inputs } = this;
    if (block !== this.block) this.measure(block);
    for (let k = 0; k < inputs.length; k++) inputs[k].load();
  }
  compute() {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + ROWS2] = this.rows;
      words[states[k] + LENGTH] = this.length;
      words[states[k] + WIDTH] = this.width;
      words[states[k] + POSITION] = this.position;
      words[states[k] + INNER_ROWS] = this.innerRows || 1;
    }
    this.call(this.job.program.steps, this.kernels, this.size, this.rows * this.width);
  }
  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }
  /** @param {number} block It is loaded, computed and stored, but a lone result goes straight to its place where it can. */
  run(block) {
    const { outputs, values } = this;
    const port = outputs[0];
    if (block !== this.block) this.measure(block);
    if (this.isCopy && port.takeFrom(this.inputs[0])) return;
    this.load(block);
    const address = port.isInArena && outputs.length === 1 && this.kernels.length > 0 ? port.directAddress() : 0;
    if (address) values[port.slot] = address;
    this.compute();
    if (address) values[port.slot] = port.register;
    else this.store();
  }
  /** @type {(first: number, end?: number) => void} Computes blocks without storing them: terms, or a routine's streams. */
  advance(first, end = first + 1) {
    for (let block = first; block < end; block++) {
      this.load(block);
      this.compute();
    }
  }
  /** @param {number} stream Gives the address of its current block. */
  addressOf(stream) {
    return this.values[this.job.program.outputs[stream]] >>> 0;
  }
  get hasDoubts() {
    return this.states.some((state) => this.words[state + DOUBTS] !== 0);
  }
  /** @param {number} first The first block of some long columns. */
  runColumns(first) {
    const end = first + this.job.blocksPerColumn;
    this.advance(first, end);
    if (this.hasDoubts) this.advance(first, end);
    this.store();
  }
  runAll() {
    const { blocks, blocksPerColumn, isAccumulating } = this.job;
    if (this.isCopy && this.outputs[0].takeAllFrom(this.inputs[0])) return;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
};
const PAGE_BYTES = 65536;
const MODULE_BYTES = 4 * PAGE_BYTES;
const TABLE_BYTES = 13 * PAGE_BYTES;
const FRAME_BYTES = 40 * PAGE_BYTES;
const WORKER_BYTES = 24 * PAGE_BYTES;
const MOST_WORKERS = 31;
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
const kernelsIn = (module2, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module2, { env: { memory } }).exports
);
const wordsOf = (buffer, end) => ({
  1: new Uint8Array(buffer, 0, end),
  2: new Uint16Array(buffer, 0, end / 2),
  4: new Uint32Array(buffer, 0, end / 4)
});
const LEAD_BYTES = 1024;
const arenaEngines = /* @__PURE__ */ new WeakMap();
const isInArena = (view) => !view.isShort && arenaEngines.has(bufferOf(view.data));
const Engine = class {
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
const USE_NEWER_ENGINE = "use Node 22 or later";
const tooLong = (call3, name, length, remedy) => new RangeError(
  `${call3}: ${name} takes ${length} bytes, more than one Uint8Array can have here (4 GiB in Node 20); ${remedy}`
);
function readBytes(call3, name, source, remedy = USE_NEWER_ENGINE) {
  const isView = ArrayBuffer.isView(source);
  if (!isView && !isShared(source) && Object.prototype.toString.call(source) !== "[object ArrayBuffer]") {
    throw new TypeError(`${call3}: ${name} is ${describe(source)}; pass an ArrayBuffer, a typed array or a DataView`);
  }
  try {
    if (!isView) return new Uint8Array(source, 0, source.byteLength);
    if (!classNameOf(source) || !isDetached(source)) {
      return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    }
  } catch (error) {
    if (error instanceof RangeError) throw tooLong(call3, name, source.byteLength, remedy);
  }
  throw new TypeError(`${call3}: the buffer of ${name} is detached; pass one that was not transferred or shrunk`);
}
const BYTE_LENGTH = 182087;
const UNPACKER = [0, 97, 115, 109, 1, 0, 0, 0, 1, 18, 4, 96, 0, 0, 96, 3, 127, 127, 127, 0, 96, 1, 127, 0, 96, 0, 1, 127, 2, 18, 1, 3, 101, 110, 118, 6, 109, 101, 109, 111, 114, 121, 2, 1, 4, 128, 128, 4, 3, 5, 4, 0, 1, 2, 3, 4, 5, 1, 112, 1, 2, 2, 6, 8, 1, 127, 1, 65, 208, 249, 4, 11, 7, 111, 5, 6, 117, 110, 112, 97, 99, 107, 0, 1, 25, 95, 95, 105, 110, 100, 105, 114, 101, 99, 116, 95, 102, 117, 110, 99, 116, 105, 111, 110, 95, 116, 97, 98, 108, 101, 1, 0, 11, 95, 105, 110, 105, 116, 105, 97, 108, 105, 122, 101, 0, 0, 25, 95, 101, 109, 115, 99, 114, 105, 112, 116, 101, 110, 95, 115, 116, 97, 99, 107, 95, 114, 101, 115, 116, 111, 114, 101, 0, 2, 28, 101, 109, 115, 99, 114, 105, 112, 116, 101, 110, 95, 115, 116, 97, 99, 107, 95, 103, 101, 116, 95, 99, 117, 114, 114, 101, 110, 116, 0, 3, 9, 7, 1, 0, 65, 1, 11, 1, 0, 10, 193, 17, 4, 3, 0, 1, 11, 174, 17, 1, 18, 127, 3, 64, 32, 3, 44, 0, 128, 8, 65, 208, 248, 0, 106, 32, 3, 58, 0, 0, 32, 3, 65, 1, 106, 34, 3, 65, 192, 0, 71, 13, 0, 11, 32, 0, 32, 1, 73, 4, 64, 32, 0, 34, 3, 33, 4, 3, 64, 32, 3, 45, 0, 0, 45, 0, 208, 120, 33, 6, 32, 3, 45, 0, 1, 45, 0, 208, 120, 33, 7, 32, 4, 32, 3, 45, 0, 2, 45, 0, 208, 120, 65, 6, 116, 34, 8, 32, 3, 45, 0, 3, 45, 0, 208, 120, 114, 58, 0, 2, 32, 4, 32, 8, 32, 7, 65, 12, 116, 34, 7, 114, 65, 8, 118, 58, 0, 1, 32, 4, 32, 7, 32, 6, 65, 18, 116, 114, 65, 16, 118, 58, 0, 0, 32, 4, 65, 3, 106, 33, 4, 32, 3, 65, 4, 106, 34, 3, 32, 1, 73, 13, 0, 11, 11, 32, 1, 65, 1, 107, 65, 0, 58, 0, 0, 32, 0, 45, 0, 4, 33, 6, 32, 0, 45, 0, 3, 33, 7, 32, 0, 45, 0, 2, 33, 8, 32, 0, 45, 0, 1, 33, 5, 35, 0, 65, 16, 107, 34, 16, 66, 0, 55, 3, 8, 32, 16, 66, 0, 55, 3, 0, 32, 1, 32, 2, 73, 4, 64, 32, 8, 65, 16, 116, 32, 5, 65, 24, 116, 114, 32, 7, 65, 8, 116, 114, 32, 6, 114, 33, 3, 32, 0, 65, 5, 106, 33, 6, 65, 127, 33, 4, 3, 64, 32, 3, 32, 13, 65, 1, 116, 34, 0, 46, 1, 208, 8, 34, 8, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 7, 79, 33, 5, 32, 0, 32, 8, 65, 128, 8, 32, 8, 65, 0, 32, 5, 107, 34, 12, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 208, 8, 32, 3, 32, 7, 32, 12, 113, 107, 33, 3, 32, 4, 32, 7, 65, 1, 116, 107, 32, 12, 113, 32, 7, 106, 34, 4, 65, 255, 255, 255, 7, 75, 4, 127, 32, 6, 5, 32, 4, 65, 8, 116, 33, 4, 32, 6, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 6, 65, 1, 106, 11, 33, 8, 2, 64, 32, 5, 69, 4, 64, 65, 128, 2, 65, 0, 32, 13, 65, 6, 75, 27, 33, 5, 32, 1, 65, 1, 107, 34, 0, 45, 0, 0, 65, 5, 118, 65, 128, 12, 108, 65, 224, 9, 106, 33, 14, 32, 0, 32, 16, 40, 2, 0, 107, 45, 0, 0, 33, 0, 65, 1, 33, 6, 3, 64, 32, 3, 32, 14, 32, 6, 65, 1, 116, 34, 10, 106, 32, 5, 65, 1, 116, 106, 32, 0, 65, 1, 116, 34, 0, 32, 5, 113, 65, 1, 116, 106, 34, 9, 46, 1, 0, 34, 12, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 6, 79, 33, 7, 32, 9, 32, 12, 65, 128, 8, 32, 12, 65, 0, 32, 7, 107, 34, 9, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 6, 32, 9, 113, 107, 33, 3, 32, 4, 32, 6, 65, 1, 116, 107, 32, 9, 113, 32, 6, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 8, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 8, 65, 1, 106, 33, 8, 11, 32, 5, 32, 0, 32, 7, 65, 8, 116, 115, 65, 127, 115, 113, 33, 5, 32, 7, 32, 10, 106, 34, 6, 65, 128, 2, 73, 13, 0, 11, 32, 1, 32, 6, 58, 0, 0, 65, 125, 65, 122, 32, 13, 65, 10, 73, 27, 32, 13, 106, 65, 0, 32, 13, 65, 4, 79, 27, 33, 13, 32, 1, 65, 1, 106, 33, 1, 32, 8, 33, 6, 12, 1, 11, 32, 0, 65, 128, 8, 65, 0, 32, 3, 32, 0, 46, 1, 232, 8, 34, 7, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 6, 79, 34, 14, 107, 34, 5, 65, 225, 15, 113, 32, 7, 106, 107, 65, 5, 118, 32, 7, 106, 59, 1, 232, 8, 32, 3, 32, 5, 32, 6, 113, 107, 33, 3, 32, 4, 32, 6, 65, 1, 116, 107, 32, 5, 113, 32, 6, 106, 34, 4, 65, 255, 255, 255, 7, 75, 4, 127, 32, 8, 5, 32, 4, 65, 8, 116, 33, 4, 32, 8, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 8, 65, 1, 106, 11, 33, 7, 65, 3, 33, 12, 2, 127, 2, 64, 32, 14, 4, 64, 32, 0, 65, 128, 9, 106, 33, 11, 65, 0, 33, 5, 2, 64, 3, 64, 32, 3, 32, 11, 32, 5, 65, 24, 108, 106, 34, 10, 46, 1, 0, 34, 8, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 6, 79, 33, 9, 32, 10, 32, 8, 65, 128, 8, 32, 8, 65, 0, 32, 9, 107, 34, 10, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 6, 32, 10, 113, 107, 33, 3, 32, 4, 32, 6, 65, 1, 116, 107, 32, 10, 113, 32, 6, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 7, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 7, 65, 1, 106, 33, 7, 11, 32, 9, 69, 13, 1, 32, 5, 65, 2, 70, 33, 6, 32, 5, 65, 1, 106, 33, 5, 32, 6, 69, 13, 0, 11, 65, 164, 244, 0, 33, 8, 12, 2, 11, 65, 164, 244, 0, 33, 8, 32, 5, 4, 64, 32, 5, 33, 12, 12, 2, 11, 32, 0, 65, 128, 8, 65, 0, 32, 3, 32, 0, 46, 1, 200, 9, 34, 6, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 0, 79, 34, 9, 107, 34, 5, 65, 225, 15, 113, 32, 6, 106, 107, 65, 5, 118, 32, 6, 106, 59, 1, 200, 9, 32, 3, 32, 0, 32, 5, 113, 107, 33, 3, 32, 4, 32, 0, 65, 1, 116, 107, 32, 5, 113, 32, 0, 106, 34, 4, 65, 255, 255, 255, 7, 75, 4, 127, 32, 7, 5, 32, 4, 65, 8, 116, 33, 4, 32, 7, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 7, 65, 1, 106, 11, 33, 6, 65, 0, 33, 12, 32, 9, 4, 64, 32, 6, 33, 7, 12, 2, 11, 65, 1, 33, 17, 65, 1, 12, 2, 11, 65, 128, 240, 0, 33, 8, 11, 65, 0, 33, 6, 65, 0, 33, 5, 3, 64, 32, 3, 32, 8, 32, 5, 34, 0, 65, 1, 116, 106, 34, 11, 46, 1, 0, 34, 10, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 5, 79, 33, 9, 32, 11, 32, 10, 65, 128, 8, 32, 10, 65, 0, 32, 9, 107, 34, 11, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 5, 32, 11, 113, 107, 33, 3, 32, 4, 32, 5, 65, 1, 116, 107, 32, 11, 113, 32, 5, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 7, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 7, 65, 1, 106, 33, 7, 11, 65, 1, 33, 5, 32, 6, 65, 1, 115, 33, 10, 65, 1, 33, 6, 32, 9, 32, 10, 113, 13, 0, 11, 65, 8, 65, 3, 32, 9, 27, 33, 8, 65, 16, 32, 0, 65, 3, 116, 32, 9, 27, 34, 11, 65, 1, 116, 65, 168, 244, 0, 65, 132, 240, 0, 32, 14, 27, 106, 33, 17, 65, 0, 33, 6, 3, 64, 32, 3, 32, 17, 32, 5, 65, 1, 116, 34, 15, 106, 34, 10, 46, 1, 0, 34, 5, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 0, 79, 33, 9, 32, 10, 32, 5, 65, 128, 8, 32, 5, 65, 0, 32, 9, 107, 34, 10, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 0, 32, 10, 113, 107, 33, 3, 32, 4, 32, 0, 65, 1, 116, 107, 32, 10, 113, 32, 0, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 7, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 7, 65, 1, 106, 33, 7, 11, 32, 9, 32, 15, 106, 33, 5, 32, 6, 65, 1, 106, 34, 6, 32, 8, 71, 13, 0, 11, 65, 0, 33, 17, 32, 7, 33, 6, 65, 127, 32, 8, 116, 32, 11, 106, 32, 5, 106, 65, 2, 106, 11, 33, 0, 2, 64, 32, 14, 4, 64, 32, 16, 32, 12, 65, 2, 116, 106, 40, 2, 0, 33, 9, 12, 1, 11, 65, 5, 32, 0, 32, 0, 65, 5, 79, 27, 65, 7, 116, 65, 224, 231, 0, 106, 33, 11, 65, 1, 33, 5, 65, 0, 33, 9, 3, 64, 32, 3, 32, 11, 32, 5, 65, 1, 116, 34, 15, 106, 34, 10, 46, 1, 0, 34, 5, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 7, 79, 33, 8, 32, 10, 32, 5, 65, 128, 8, 32, 5, 65, 0, 32, 8, 107, 34, 10, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 7, 32, 10, 113, 107, 33, 3, 32, 4, 32, 7, 65, 1, 116, 107, 32, 10, 113, 32, 7, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 6, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 6, 65, 1, 106, 33, 6, 11, 32, 8, 32, 15, 106, 33, 5, 32, 9, 65, 1, 106, 34, 9, 65, 6, 71, 13, 0, 11, 32, 5, 65, 64, 106, 34, 9, 65, 4, 73, 13, 0, 32, 8, 65, 2, 114, 32, 9, 65, 1, 118, 65, 1, 107, 34, 8, 116, 33, 10, 2, 64, 2, 64, 32, 8, 65, 4, 75, 32, 9, 65, 14, 79, 113, 4, 127, 3, 64, 32, 3, 32, 4, 65, 1, 118, 34, 7, 107, 65, 0, 78, 34, 11, 32, 8, 65, 1, 107, 34, 8, 116, 33, 15, 32, 3, 32, 7, 65, 0, 32, 11, 27, 107, 33, 3, 32, 4, 65, 255, 255, 255, 15, 75, 4, 127, 32, 7, 5, 32, 6, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 6, 65, 1, 106, 33, 6, 32, 7, 65, 8, 116, 11, 33, 4, 32, 10, 32, 15, 106, 33, 10, 32, 8, 65, 4, 75, 13, 0, 11, 32, 8, 69, 13, 1, 65, 224, 239, 0, 32, 10, 65, 1, 116, 65, 0, 32, 5, 107, 65, 1, 116, 106, 65, 224, 238, 0, 106, 32, 9, 65, 13, 75, 27, 5, 65, 224, 239, 0, 32, 10, 65, 1, 116, 65, 0, 32, 5, 107, 65, 1, 116, 106, 65, 224, 238, 0, 106, 32, 9, 65, 13, 75, 27, 11, 33, 15, 65, 1, 33, 5, 65, 0, 33, 7, 65, 0, 33, 9, 3, 64, 32, 3, 32, 15, 32, 5, 65, 1, 116, 34, 20, 106, 34, 18, 46, 1, 0, 34, 19, 65, 128, 8, 106, 32, 4, 65, 11, 118, 108, 34, 5, 79, 33, 11, 32, 18, 32, 19, 65, 128, 8, 32, 19, 65, 0, 32, 11, 107, 34, 18, 65, 225, 15, 113, 106, 107, 65, 5, 118, 106, 59, 1, 0, 32, 3, 32, 5, 32, 18, 113, 107, 33, 3, 32, 4, 32, 5, 65, 1, 116, 107, 32, 18, 113, 32, 5, 106, 34, 4, 65, 255, 255, 255, 7, 77, 4, 64, 32, 4, 65, 8, 116, 33, 4, 32, 6, 45, 0, 0, 32, 3, 65, 8, 116, 114, 33, 3, 32, 6, 65, 1, 106, 33, 6, 11, 32, 11, 32, 20, 106, 33, 5, 32, 11, 32, 7, 116, 32, 9, 114, 33, 9, 32, 7, 65, 1, 106, 34, 7, 32, 8, 71, 13, 0, 11, 12, 1, 11, 65, 0, 33, 9, 11, 32, 9, 32, 10, 106, 33, 9, 11, 32, 12, 4, 64, 3, 64, 32, 16, 32, 12, 65, 2, 116, 106, 32, 16, 32, 12, 65, 1, 107, 34, 12, 65, 2, 116, 106, 40, 2, 0, 54, 2, 0, 32, 12, 13, 0, 11, 11, 32, 16, 32, 9, 54, 2, 0, 65, 11, 65, 10, 32, 14, 27, 32, 17, 65, 8, 65, 7, 32, 14, 27, 106, 32, 13, 65, 6, 75, 27, 33, 13, 32, 0, 69, 13, 0, 65, 0, 32, 9, 107, 33, 7, 3, 64, 32, 1, 32, 1, 32, 7, 106, 65, 1, 107, 45, 0, 0, 58, 0, 0, 32, 1, 65, 1, 106, 33, 1, 32, 0, 65, 1, 107, 34, 0, 13, 0, 11, 11, 32, 1, 32, 2, 73, 13, 0, 11, 11, 11, 6, 0, 32, 0, 36, 0, 11, 4, 0, 35, 0, 11, 11, 71, 1, 0, 65, 128, 8, 11, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 43, 47];
const TEXT = "AAAaG1QvEiB7a+P0u2p65DhIJTKjCZS4Y113z/QEa/HLlxLYplbW81r34eRsjRjNmAqHzoNbOwPX0ItLCIwVTlczKu16dhEdIL025YnW4dJJHDggJkl2iC6gMvTbvRVIczH1aFk++XMkUrKf0uW9ze8JfQUZk1/keNhle1qswIwU3muShmdmsDJ4oCQib28f53Ev2nB6YkzASSaH8Lb0asac8iZMe+LFGl3nq+YrifmqKElwNsNUeUR6Y+dUC69PyOCgel9xtwhqzGZhPENgjxRlStKSSk6qI4N6DEywnnYBH4B+nm09YQ+lrUsHzb+lwz7BClm+l8+Ytc7t8/aFZvDFHvErFFUMtk4t6vM56T9ytufZ+E2c18E/Ea7EkxWKTB4Q6WL/HkLURE/6qoArqpbiXcpZeaXQm/iKYCiRibk2kQN3mtHBSGuGlSk9YaPn9i1E5bqpHHGRsbJ6VGWoktDttK94aSDRTymESCLfRDViojWkrlXWFmx+oh3utm36QpxkPtc/Bjlrjpsth0PI3Skn+QdpaKgWxc8LYdn4TauMGx3PcqeL10I+vSSbomCOrMWuMJmGvmrI922VreTeXLZznamGAuk4sXHh0+SRIawBHsFizWyrhlppDJnhybPKQj5IAf7WtBvnZfUlvZ+lwCRP37lrB6EDeqQwSM+kJ8wLj0Yx/EWoTeZ+k3lBDdrl02nTQQi53ebgdqARCXgas3eXGdv3Bw1VFbSu3fHdsv9yBA456r809oN6fdCMkb7etn3UxF73G2u7t6B2R4ZpnTHQZ7LiPDyGy3KQbEWw0dmdmFhBAtdQJ3jiqb0O3oMqRA0PXi7bjxEOQVcYzQimnlXU7JgTzE7VrUSoCtQYqo3jwDlQd73vp3Yf8TL7aT/nVSTf6T3UfiVo1Yym9GrzyoMuebD20hceSbMYdrvf0IDq55dGvfurRoLShCAIpPGfGlT3EeDzk1fd+mnX2qXWHL+0LgLm00XcVsqjhtNXyFRc75yd0e7H38P+ZwTw5megEWtFDhnAlzsq3BWaULEKutf1+/MaYM+/jZQac8GUCvDW4e+IentTm40YLNhMOosn8f3p6GKpcyGYY4ALFivfPUQovAofWKAxVNX29EZ0IFHvBRxf7HuMfjlVtBeelUsz3mP7lSevz6HDRa9Yy1ObsvJbtZZUYwuKanEkJEEz5NMo45AhgzXcD6n4eONDa0nfOGdW8XX2mwekv9GugMn6RwyF7WZYc2MBRVOyW5x3mydrq2K3muBMnGty1MNLtUihfERu7bY7KXyFLGIvVjvW3TXg1cf6whBcCnqdGXXqRZvhVbh4KcMFyBNJeLCKduVnYtGya8hQarAWjqxkCWdE4dLBDqclEnWylHSMZqtcKJ3wfahTK2n5WlTfEOL1/4q6GBF1A0PmzGaREB/Bx09yBOQ9I5TkepyLqYq5rsTMP323DGJlcd7SboVpuFjucskmbQMk3oYT4o9yiHeDx1/YRQtoEEpM9QB+ftPFOn/d6z0Hq2nvwcL3rSSdMdEC6U/fQJYBG82OVcNK5cHAdKXG2paTQGGmApuj1cKbsnK7T69ixDOnUhySrF8ZkGS/fXVsYufC+4Z9xHcDjE8/DqyqeuhBXn8pRYYqY+37bS0Xe1MHv9VNlHrfo24G5LPPELbLSE7ylaK3su5alBRvcUMOvluRjGqnghn0S/cuFnxSXo+LmmIuW7PE61GIGQ8ylWqLrgvePJ8cc3UVCg54CHYTsxEISoNzfhM8tuXscB3MaPw1HTcopR+whT+JL5woXp1EG8ZIBw1uGODp/Hegn4ALICFL2fm3S5v8Anb8E3J1iaBoBrbCiBrT3vI5vQt8X2clM+EhlQZegJioa1kyVU9YwzM0FF3v316W9M8Gtv9tgL16ef6CFxbmEwrSq5/IFd9D99y3ovfEEBdVxcCUM6Uu3TOr0XCRyY47eIJ53BxJYV+W1Y5NawgXuyQEImrwMvID1JpP27W4vinMqBq6hmZhCd5e6k/k7EodheuejECPjPErgYIdlGiYm1uGYjQGZu/mMoCMK3xWu+7M4JnUlBz5TG9kThanyNMTsAE/obyMcDASrj416zeHNNS4z+lMzb88QpjV9Ca/NZjcCHa6c3MeB5JKn6hi9Tfe0gBIAVX/8bhUjK6t2l25415EOO5JXX/diE6iW0G6t1xsN7VxJJiHYLmBtYlwTtT+55XoCE072fnVp+ZqWQhxWcoYu/q6vfD2TsRrMoftcZurkV+9bm3KchbvEIQBDxr8lOgHYAdjp8hqs0nHZPC0Hxpa/hZGFgHxvxfGDX/daJqg2r+NwXaadh9ppa1HXUT+21lJ5OAaRPy/OM1Fb3DlbWZ6eS2V3EG7kYJnMLthkBp0ZrUgFOu3DDNFaBpctFPfaGEB3WfcCgEkg3PV0NyZtRxH6WafgWlgGBv4LZNnbWmRzM/r8pZOXuPTB0S4rQJBo3lHkBw1mgPpzzNHilSkwPtbzZAq/ctGrc1XG+QNaWGXKMthcVZL+fcnMXSBJnHFE2UgG5ouYjLm8pn77aB3z+NJQjZMv3c3pSYkvxTS4dNYZpsECd1sHdb4Y1UufgqDAPMDI2PEbIhfQIe5zLHLBbnAVRMtQ0juCt0YI6QPozaMV8xtO1TBsXk+enkccX3VDjsOu9mAeyoijs0f0EkYMW7N8VYB8qN7j8qTrhdnLQ+3sSylC191KDLNvRH9Zx6wMNM7wfsnZGS2AT/iYUIYaXMdTljhfk3rpIbbWPcCIlDFMd6JNgrNwqCwAn5hs2cuDKUZeU4m6EgNVHFhNgf8mBanhmr179ShDv27jKsdbTSNBtWaZRDul6H1YeebTUhLblx1nj028ntiy7Zkp6tiwZ+x9Dmt2ciQf+aX7RxPh5rYo3TnSiCvHm8+MwDq6ckBMpV1Q5BICGWt/eFxcDP26iHfXX5vh4PtNb/AMhHI5OuOWSOFiVegnabcKn4QnqIxglv9kzuLbr7PMcCx1Vi6rp+RBaoQW5Ri2vSz4boFqs1/wfA4qjyrf0hL2D5Z4jVM+SYoBpzUY/ZERKjIyOmPs8lecaNiIqUviuFCCmpwUeBgB5VA7Dqj0suPrS5/dWYEyFW/GnASZWV2VAW0nUn8H/ML2lEc1Z3TAgZNxvX2BBlePMnf+/FQwgQKyMoDbbzuBCi2iHPelaMe5CQxMvIWq32iEsGm2BidivJJr2EPjiSzkhgMxyJPMWaeTykoPxS6mlS+In6TRdMj1XB3vxnRAfo/xXyWQ0PZ7uLhvYkNDRYJehp/xlTj2mGF8Ycjj5oKJRy82QhLVvnlyS6iGQLz3sDMsh+Gg+WzjGHoFYzFjmJ0oR4ZwYK4Y+5PUs1gOKfcK348sguZxaYIZhNzJUclBdYgQlYQ/MSWQbkMl9XMPxGTRm08K4Zi3XC9AIWzRa/0AchJ8RA4v69Td6b1TaER3POmQwJmpZJk7ikIwHw6wtLEUEIwQDKO+talOW80ahimwjI6kvGmYes8JPUbt5iBPE8cU9OP7Ye6cea+HurZhfFcSt3lBQg00QuT+pv8XYfCRjYw9EOGI6MH1xqr3X+qKukVcTMeZeMAyf7HjGl9UIKEajsQwd3ZlxsFDR4+ViNw8IHvDKnsgirsg+hXUaF1PuGsawjeqyNX4q25vkEFZKCXz06GTGGSnh1FQQZK3FR2cANbmnI5OeQ1fiVBZI+QOK/SxcVsNBjsw9sYey4kgfa0nOiBKfT6S9BlksBro5pyp4SvUuEpxS22rK3Ic0YAdKa+t0WHLcrR+GtTmGAnFYWW3csFKCRKLmSDCuR4w1p2a5UOPiQedpq6FzF8qc0TCqyciWzd6CE8ZERjnhRmivTOhnvn+v0qv5z051ulTv2bQkMaI02VAqW0dh3XAepfNYAmIuG3eZTX3OLY4BRYCitKNuSZCNDlDBJzWKUYImP1lKPBiuIpi4eKURl6OhsnTgxcWkifozlkeM43UuC9ArJDpIx/ALXmRlGIlNCXHuUijiMZ4HRubKqQDnsborwTLFsh/6GbSsvSQhsblTkO7wTZ88uUk/uSqTskZYiSadFtOeQ6NHOvLvyj4ICHL5hSXFLaerzRQGdO/DGQSqnci97FA1ew7zsCvb1UKsWOfSuUZLzsQBBJI+4rhdqkYuHYYdVTTQF35LwrQF3nrMO8G9FEK06b5XGZ7uc2I+gxF2ZMszw+uWJ2r7BVRJo8CdsWor2SYeUt72ALBuwjkjgYOEEtI0+8FzAL0plU4Nruq/Co7IiW8cEwKZWeuXcmAuC8pDH2IbArU9c9YAwAAi7LCVg0w5S8Ym9YF0+AZu0CGGEtUWD7aKy0peY9kPwCzBSFTQLFL80h5FRbxvGzQPDclkI8xDb0WxDCu85YbnhyBk9wh6NQpEkz8plofL9dXeqowiYp775JrVXNGnfq/KfQ0fAsJYDBEf5usmocQ6Qj1HJOCx7/IF6PwB1rWagb90S+YYK71U8KYCSfuBcExNSWki9DKrHANgK9c8imW1X99sZ0q7Un56FhYwmrtRc0dk7dEY8NCHVEezs8vabffAqth87TookhBD1drErX6ORXanyi71fs55On/Ld7JHLgs98OJ1mdgMHZImMxBh+520mkVm8b1AV7anLklIdXtujdPfAaxn6xQQnkCHo0OCfYGEWVsy200f9EQKGoqwO3iiIsHBdZLXLeAjDZFbEB6Rywe0YdwxB6+fN5XiiUyxapk6q6ih5NhXirn6O4+1hL8N8iqsVlezPnkz/UU5e5JOXkmzAHPDbPygXGgJVp1WQoAbAUd7c1LIK87lvw5a/GlsKGjMMvbiID2/Eo9JPBiT1i796UKqNgQhjMVLsmPTtBvvgh/VwwkzP6i9ZlUaJu5Dy1ZhnbyZbPa75VScscti7SJUcvYINtZEZHSiEPIDcxXeVQoO8ZqBLNPe2VqSqlQ1gErXLsrqriZ3izY/rKjJAFHSQGUmjsYUDL7uZgwP2bHkC3OKxP0xu3Ew1b1DSklUaBp9Al4FZGX/yA8/Cr7n0e1hPrttiECRG1en35bd2eP4rgkZaQQK0vZqADWUDLuHMbPDp0/mpLYCMcrjVtPFGl7H8tj9J/2ScXmupTqtwDWRgVV6LyP8mxDm4N/KFitm9XQvdk/fdP4KKlbaJRfsS9/qIleTkEUgjvJ9hebpHXHzz4nZBZZ6TnyEEEaE90d6mJbxirUf9ASYspztgTgG3Y8JsmMwyhrDX4MbIUebp432lea99fbGc0P603uOXxDO0nSueayhRDN/Xl3wwK5dULX2YrUGIaEgcAe1f1IfJFgjQX3KqCCps9ZCn8mycY8OrM2MuOq3NaJ6cy265IVSPRwzzcL1KnblT/ynPfHjrQajcTtKgOzngTs3jDNVJPqLgMn/eMzGQ1fNUiKxiWvkb9PlunGtq2v2KYb3Wn8lt1IijqIs7wNivFC4QEYQoovGt2KRzuCy7NmpAmLmdgkQZzp7t/1Gj2QMPT/GnLBmWRdW1B4Vev5Zbi9xEKmGNIVt9p4ADd0AtGf/kNXz9Z/zDXwT8NGf8y8369Wni6LIRcyiZunJQDl4g/+e7lIJYO/PT9o4onp9mEw7nudS7pf1djQz5tC4NChcGIg9E5pXsSxFOsJGNzM+/52PXqKz0apUM0ojsXPm639lhs2ZQlxFMsn6xUw/9tLufsX0KsNHq0kF+XBhR4Ws0rymR83fmiRhwzPt8vAB5e30zfJXAqbALNn17lA0YKxuFHk+B7utn1vVkYF0i848JzxVy4kHFaEcwM+eKdz4LUakMTfQs4yu/+6xW5kDrf/pPD7OJUoDVY6mpZGQFrPdGKv6pnYwqLTax7XYKsIJssp/BslXt+P0XZDMjaidy4tJPhslvNNgoJwmxY5V+hyM6YnXL9OAOzr+ay95lxk/sF46ugyqyrkzrnmdIqjH5ij0eJkV7mmiFJG/uAVfCROL9OpyGu87u3cpRTtuNB7B9xx08yUqHQ/a4F4zvzUX8NZBVTcZejgGZnp4cL7j3gOLiNiYIOamihZKJUmKq4sRfUMy1j9qhKJF2o67Nrf70N2e6n8vXvcR0OhxgwfrXGdVvKgKrQsfhGL4ike927uQcG+cHwsMcZB5UxjF8cFDjYBv30ld3zUDYBg3lkaZDekn8zlf63KNJtwfOpzh7GxTc9Pt0UJMEzUYhV2K1uFP02y4Qx34FISKXAflh0/UTAlg4rMt4yWz3QkReji1X8CFQvcn6FdOv4YdrTYPNtUl9bz8Fm77Lo+YX8iENbmoXEHMZ/H/mnBg83z0xJzm88nrmk7C18T3CPUbXawmPjgBVMjP/6w2b9zNIstskWTUqKOn1A3rULSQkPot9Cb4mxc9VLmUsvKJnAfUbalqBLEDyuVAYxUpTnSAUDY+Eg2rXU2GgLQTxnGY9OXw6B72O6rSoGm9Pe/qkrBia1Vto7N4NbUmT1juz5bmStrzysKjgEtoHN+K5+0z5MhehTdsB6B1t7fkhGpLrHpSfLcgiOZYxdhdvy+Avr++2LkJDP/Vd50tNtQva6DUatBkTA708eDkKig2NVYEoqZOtmyaepv2EGTYMAgxgnCky4IHXOlhG+GFa63scwxrzINEKADfopGge7jXWf7OS6GqcVlu7WYaUjbdLHtBA1ZCuhEXCEW1gigDxP+ogBlRTBAoLc8/W6fhSb3dlmVyZTQ0cSN/ccwS85jOGVzpEjaUjeuEFvMVnwgvw+WW2p3jZHmKeykwr1NTJxgZuuS5fxFVSPQ3g8kmFCsrsLjsFXS3aCXeiCFbppR0C3SnQ4kCNf7aiHpxbzZRcZrJlaSV6oLNSsP9NQOMrT3HHPyspFsgaiDOVE0t0acD7QZsQRfQyIgdG2KgQTHpKE7bjINHp2Uha8mtPBFEJzDCP5lGWlinBGckkbe4FaqLnofnWFTJZ7Hyqo4v2i7dHdUkgU7cxTbqoyPL2EZOtU2P27nYBqbkclr+IZwQxKM76IGWtPV5TKGPvcPfG87m4OWT5c4MAydz07wfzklWEX252NxV4BLWCGFlmnCU5timlrBRREPUyr91msXsIgBSVqC/x8CvcSHrAeQ2qSRi+qOkoCRebm3uNzU80uJFt2aySRtsr6eWzi3FDckbXuyB0nbzulFxSr0ua+EdvXzojRulHBMi1VsaCyBpGylf81DVjjYnEaK4dJ+OWW3rARJeRMyjG29VWxGE6vgoI84pPSoAs4JQa0V8iDF6mjHMQq8taluw0PkTBky8jWYKZwb2IFq0HpB2CNGQXxJAYUCcETwNtClX0BpraXaFJJO+PSUkRM1SC+rQhlZYZ2RFXVXL7K5VWGMRZNCCIdxSll29olCHLmHGuUbyQeaRlPtScG7hVN4y9CYtpbiBLwHwIOLarF7Llmdw8qtekvsHqEO657UQF5oXvNhtyoYFPoe6j3P1dGceX66jL5dULZ6y6tgTyjy/luIv3C0jobdI4Xi+ulo996tB5YvwV6jWMGtdTs7gXAr8On5MB1mxoBJfxYUQBvIq8a0Vy5TSHdKF3sNwzr1xgiIf6YxFEIuVeZkwp6Q8Q0UdxGqk6h4vadsY/f7l9mDjimhiFy4VkP07n8yKELZgvEp2OfKPXUvVtQiUkk3w+cdWFiDaUT+A9+aj27rtqpOeaYbowdZr1G3mqI8cPFWcS56zzc5d/R2m6BmZbbL6lfchugY/gt+PMNzLMhV5Ime0Cj5JUYFcsO4sbDMM9XJB+0D9921AvbHXRR2AA4pP9xV0YU6BlvZn8ARaFG8ieA3BwtktGtSH37376pgmONeoKwD5Em0Vfu840K5shsUDPfOrz65tKodsWX9TQqcPcffUEcY/1f1gMWsT8uyB3/r0F7kybIGN7XDEKhvpJr//MRPI4DGYBqEKGY1o5ye+sGJJKctJJ1HgG8BiTyGNXhpKkeJZ0Nr9pwy9sIfWC8i3EpftrC5Y0Yryj60eZ1kxl5e/8BpSdqieJAR/p90RQidxLedhIPTF8X0V8BUbhVcw5M9X9p3yX2wLo4UiPyjPvlvvrm08sZS5i6UqbYjI6HeXQUHyvVJM1IF57aynbWoPGGWIa2+IBRxfyN3KQYjfCarLifvEEdHU6uAkCGblD1iGebjxJkjMUJEN6m9QjZbybGQ/ALZ6uBupolGoujU+68PBy+qTGMb19l6LCZRz+feM77kd5VFVRarNaG2nNuQurvZN2hoPZKl8bY+UaV+Prs5YQkw9y6yHeV8wzAJzNquXszjeewriiHFcyxG7PLnTYmH3y+52Qy8WeoMU75eeX4n6mc6KRJKU1ua9pyY6ObaNGcTuMTG6UX0Gmlmk5MKTh1cLj5XwL4dDH+kumsEsz6rGN0UYKQ2bld0/35ByrV9l+/EFZSeN4g8CrRHPqIHZTjFVtq+FvSTHtFglDozjSVwVxujVEhLjIskdc7dKNNSfFfuYuigPVDCzbbxuz8qphmd4xYJ4shS7esan5wTl1BPhVnJQwjUP1RcNyWLXScDRnt1AzjP94hc5pNtBnmswXTxVyAah0IgdsU1Mk+vr06778jcNTs5phTKXHl/LYMCCMlzQCNoK3WKNzU8zWCAGKCnspMpxukruUdAn/7gI/J5FS5ycqZCAXOMfCwkGa4hX5JiczLExZS9PfiKyG8cy+gn6hiKW4gTnyEMd1JcaRAYJ9nBS6WOk5BKZsn9TBgNmbYwM/BKNR20lf5kTRWokW358+/Ql7kdIIQV35+t4pJatOhr/jDE1NB+q+WtFRCwowyH8xz7hOoZa1t1U4CjA1+jCStSFSspSEwWzJBhq5sWPfvhIP/Y1512jnwJRvCWAIik3eeBAnkKTn6oeRS2qwmiNnMho0hYQKk5bK1ZHG8wOCEIDvC1jfPGKua5o6GgRkXAxjiiK+hTFArM9CnmQe8s7CkYROnjeWYuub4Mk/B4jkscUegz5tTs6jWneE6ZMSChbdUfGA9g8wlQnIyqwgvXTkAPioK3wmLzKmFayV2gC4aAqF4WGdremIywB0gQ0ObimzuJipaMPaz4fzCdV19SCcWngmBcbO/nfiL6NZendHKtrBGymgLXmbneP631dSopsWsKHwTnBHVfxJ1F5Wz27xeHIFVvk92sR/US3uhc1JMO9/mvUEojNl4VxLyawSzWkopR0fP57nQFmBmyZf5a7+qWwvO/26th4k0oyySH67jPE/IvCJIyGwjAKXAYIzPb60P3eF6ReSD4TOr2H78f5b70KlACcQ+HmAJ921HmBFwYu5SHxo7KCXQRmknY0sXAa2WIl0Ru5Jn5SsemrMGiyPPBoprnlZnfKCNTLwYI/MpoVESm7gCc1uGYxXg4f0N5CScLHGNxLVqN/ZUWxJq+Tu6QJKTcoZwvsjKSjI8yux7dEAir1h5dOIp4pBgzhDUVCEJ3Ik2sPF+zj2UqRwMG3s+R6xJkuYn606N1GMJm9Bk42PDBKTifrv5aNqEo0lrSkbEdW4IX2C9Di0t62dzK5uAMFpxQzsleDLN54OM3HV9QO26b+kbYRh3M8PVMVfTg97ZJPCnxhK5wBxx2C3HTDyevGTcteV7NbZvozHnQXb2mqgCNF1HRpvwrvXQQthe/aIZ8o/zSVfv3XepyuBWbZHi8Z0jv0Ly/x7y6X5ihm1lZfAYCitlBWSdDK3fij66CWQgeDOtjeALrLj+yqaSgMTBD4hMm4I5e8yuqQUNxbMQHi3IJmz354BTua5WVMtpI7u8tokG88HZyam4wNyKJr7u64q5iGxStRatLCSMWhHJi8BisShTQjTk7A3rHVGAHhRpggE7LmXQIGxdmRw6ezsNujA7qY827cvz2gnKQFCiWbo0tmjmq9u3CR9bilDRD4+V0D+1+i13pBjkB35oiDWmVW6EzKfg4ZBmQgU7RNI5+1Rg9mFw3LxLlI39SxEBxNCmhiUrnqCG4oRRLKhdJ3drwA5wAJIL88TSeFWrAzfC1OLe/pRUKbXJRbut8OSzpjaYO9u+84XBpOkEj0XlvwMHrceXC+envlqpbHzFsO5yeSYOiSOG1L8OaGVlQ/BaeGR3VgYhyIzQaxL9upvlh3cEdHCcOU6+J2iRI3F9bwARFvF35yKn3evwpop/f9eV6O3e+o7h8gyriGn+g4i4UU85eif10xKyIOGbLNVxIdaW8/PDKcbzPZSKJDV9Rz+Ad3DF34uERfTf3Szaf21eVtUwXfXQCiEpFyyCt+84NdUI4kACLTShc8Esqa0ldxKzI9awVFwSGbwoVNsoTK+vZgZjej/XqJt3JNY6KUNyLPxSJdsDUHQZiFARDkDa1wAGXU/cTMmnqs64IYScfDHo/CMH+feuILcMiT2HEB+0sP24uP4gVVx5dIo0xOjofChFlm7wlQyp8oexW7yyVHhfTEB3ZbhBsn5NErXrmG3bXZeyFatCV0QHgwlugk+nexaYoPZFQBF0r0CChhPVd21t7a+I3wMwGpx5vrSZrl2eW92UfYpkf/q/5tM2RfoLRRv532wt5c5skQMkbEqkO69kz/SAykrr/83TpqCUTc/iG4ClXvpcxXIF6WpMO9ca8VudyG1f69PpqYmLXnqTdb0wegRrwW5FIZJpGPuyc+IOfibplIHoPe84SB9kR6VCXO163EG7JZE1oLri6iAUbo9qMIKW/jCuSuQOhSbPiOjufX4rjEHJlUQFncCxG04hKS1qNw3GBVZ0rwgYHK3UuSyh7FU5DRTOe08Oa5s5p2Zmd7jsqccnAwD3w8Yl6x6AnBvjddrLZVjSm1hNdaWEwx5DlbgZBYF4AHud26ATyACH+e4enMcYJk0x5XJCg9iCaWWli332x/KFRQd/UzeWMcBV9LaQIPMZQcPVGkp7Nsv32t8/6tuRkQ1qp6vP5eWFITxjTk2ZS3DAAL+P26rG8PhLDb3Ql8QdAWsNVRYlSg+jx7JEBuIBFj19K2Dsoh3ieg9Qc00neh66ix7MyWFEpKAXL47e1gTtpI7P21iFB4aQ6psfEJo4qtRndMdJsdHKht/D7bosEWe5+crMjyuMZnlUp5bli6oTV+WHUNVJqrW+62b+/37ob/aJ4DHa87a7N82MiEQm/vf6JAimazURR68UF7p96n0Q6mYqo5LQyHn0uEHrKm0awWu523SBcUGeRpCB5Emj3AnoovpKlYErqIt6GiQyVDEkYlQdj3gMB/+9sZM8IjqR8B/wNUaQe8op4UMvBHUmF2N0tFKU+83baXGsavXH1y1oLMokw8RZirjbTzpRlDyqOLr4v7lbHeOV3YIpuR3roaIImCm1QYU8yLOPEWNOF2U62yXe0yn40Fz/96MBMUjl2rMQQFBoOVdCzTGRfrOSmc92UHiwm3Z1eB6xYestuPs6wBH+O2aiPljiCb15BAQoEttMUudIkL3KgyWQ3fEVVGLlZ6ziLlymEsmO5uhWFvO35RSL31dk9CR6f8ZXy05ni/1JafWYF8CL8WrvI5mdOwB7hHt5WU0UMReBPuYV13nStX/WsuLyfvyDIwkrl9Kr5FOcUv691tkK7BxWL5x0GrW/DEPDcvpGcCQUulU69jq8HP/qS4scO+7+eKks6JJ6RPsvlPA2PgfutRrlzEfXkb30UB7fATngGUnoW7pxapoi8UciQQqZHPlbx8PyqLNTwfRkEFb5afYB7UtVBFZ7OrWpmOnOwuvib6Qhc4rd1NY1XhBqaLGmTH4VTAgHeZ4nQIbHnylKREq5zSpKD/jOBEO2la6P5IcIHDh5gQfY4MXLp5nGG4AB3mkuS227G6BdDR8/SqXUShftqFPISalBQFOmw46kZtJiwT8dWaLCPW4FNb+pI9hqiUIfWjA7h5OvdMROqUX9Dc8Q0nTcKF0qCYE9G9Lp97vwx+b/1Cglj1t/iaB6bcKP//MupPKWJPlFML/wnRNY4KPNVGMNE9NmiPuKQYeqTXy2fa0n7nfB9wSAbLnUFqQGyRjCGt/EpZS3Za7fFV0bllsK//nG8YS33piDello7YZ/iFtKBLl536nBdVJIfn8EsmOpFr5RD2IL6BjLQmmaiPFR8yMW4iufCSeACRwC5Rea0wEfKFxtyY0rPSM4bJvqpJqono6JH8XQYy7CY3v0h816h+9HNX5gIeNp/2pXoQOeRd4U2b9WJBCxe2Y1Ce0X5chvuZwbI+TdR7LqAGDSXgBmtCcmExemQ2pueyXCYloYKJbjBtgO40gCXv9XlgVDNsYetbLlJNU+BvR5+qLbqv2ngPHguSVoR7daTbWtshKaf4LryMEMUTaog8gf9IkeZLIxq8rYd+2y0Rnd2RpLHVXFFQ1gvES05rYEDfkIENhnQOdU4Pdl929hRnAuF0SwqvcCNoTchNSnLn9SLH1hYNLpiVz7mDxUnUeIf5C9HnKow6hxdro7rB2zkhC4HqCgkR5st3XcY5CiZI4/oYpXJsyczpj61rovmF/IuK1C0ggRdwNMi7L25e5JFv6unhcRd96WTYsdmgPOzNsS4cV8P+ZcxBovTnCgbHkCYsZKW2zdtJAESmm96cCcE0MlE5zNdwxhyWXR2/aibRZxL1eIb3iE+xBqDKKA/0XOVp0FuBfhhI32LYFgSshZPBT1F+NMEcoUpB02KN9Ucc8MLLL5UxHv7OPprjSRaX5GMBp2JNz7cx/CfVldDME0Z1nweO/ZBqEsai0zFQf5h0QI46PzXvv3L8yr3NWozT7nCOVzaQB2O4M/8h4dshNA/2uYrOANDvMdtnQO3o3sbyHSx6wbzQaByErOpjepgsKY32aNS+WALv0HOP7vZ7Qfli6m9T77EmJBXn8E/BuWBa6TS/Tb43492qFEdrSiEu+rsaQIlAlhajq4BVlPZ5Ni7nHz1XI8Wd4tmIp324h+NwtsUtkZXrT/e2/Lo4J+7JXeXsbEKIM0l3nhV0+i9vQKdVWa9DPFXcIC1UWXOBYTKCHj+mOmia1NLdfFQcOCu4vqbH6rkTMfYObXFw9DJSv0aFqhN7buFXxVjsVlUmtDLB/hGsPTYP+SdeiI2E3XV2es65F3P819Y8fXdbCXhiQcK70G7w85S3lAvWafzFRJVsWI+4LIMVmZHv70qkj5VIq5HD3GQGyzuqBYrQXulrBDvRZO/EulR6vACP9N/VcB/+a8JZZ6aViCXzujeziuJNsbSipfKKj0tXnLu4VAhIdSD0spFF9F5PAYeC0OZgwWmNUuYsvMzyw4ywLekJI37yYEBnrNb75OFhy3h+D1LsDvjDQCYTro//pKPSek+ulZWk5mBLuLjUXH93jo865B8GABRkJ55PygGjf1u0HozFEvleQBcDNAPyl8A0XGcx/kaXBM/2Xde8Oro2YUfP4MrbPMKkjvFrw9AtqjGNZC3Uwu6clqBMGiHk2+/ky21PM7tSVJ/0SPihRLbwdS1NBHizgw98wsgY7YVbqDtYGgGC1GO+UW0KYF9OoAPTn0/6qg84nwD4vZDiYucSfiBr5PNRLyUWuOzZuVOBZO0KZOxIcvlDUdykcH/9F7qKmHqvDWUtD4iQut9KuMHG4NJPn4jVUNCP8zQPWc6ll69yDQf2C2yiv/Mt4tdHCiTQI72ZvB2ZO4W36ZHkWC1Vs+wN1oZN9M/kY7HDJEH8FZaZ3z/l+JLDYXmPp0AeUBh5rZ5IPehHi/cUSHaf+r7udf1ct2rDusOW6KBY+JaT8408kljJ84iwmtOtPDbLrzG9WfH3SdER+LWf9ic3E99AH3MYvQC9s3CN6DRw62CEHjgP2p/As64EDpdSPMeEqz/TOeq3z3gG0ZpohNNXBWu1kXqdk6WOHZU8TjfEjFHKg3hB0jfj8IwCtToyQgCaz2aN0VrjpPVNeDJlUfKfiqlXgu0oMsSeLcQMIGrIvrjFpEVBe/Rklvo0tXDp8CupMxupw24xb2epOsg9LGbxbWc3psfe9t1jzXNGvp2cV430A8tcotFs7g5xie0ZhGF7UVHQfkclwhJkmwl7zNj1qB/o/xlemwuSVhG0oz5+Bt0Rb7DZClaA4BISYR0GLULma9YJX8Y6gRCH6s7bygBOPdEEi+QhKx9h91Zg25X92KHNufY/uUFI/ejrdUj3LTeA6XBfoMRFY3FLivSAFfXf1O6gB1a3axDLyG/QApX3Xo17/oCFRqBmYYM7nQ+y8RUSePlqooIXc79z7kwnvsvW2cmyrv8Uel4y5s7OeL7OZKKGB78bRU6ETouJJIs4cqQ/qY08SraQ+1sX9ZTOPvM4psPd4a7TRoCktP4gzptHAqHKAuCX7rKEuIIh8tHsEw5yrk8Mn142SNzUEqKfeKIxkYgbyPdxXQfIrX5jTyBcW4jqqsN+Otil3rT9nl00seNrWEX5tQHe8jl1+F0tP3dHCFxkCvdwB/ZlBjU9O8vUt5qa0EQnqUV8rqs5xWlnJPWsEvmFX4hqeo3/PU100nz3XG2wrgIL0J9dK1o2o1W1H5NnjH/di+EKv5og9wbNXQsB9CQ6gHvq+MUhicpwUZFrMCM8SbxS0CkgaO78NsPwlGcTb0+UokWtxtOBwp/TjnJCy0UHlOiLHsC9UBSY5nhjJ1VlkUangmIBx3bV/KUyHpSa9ERn/TNjOpGKg0zZbAG+cymcSWvBCVmFdOssywbuTUtyBmfCYbzE08DW0xI3NM463SuB6c/V0hF2BZo/Ul/dD3yrZIfyUqSdij8BqdYrkkZeeUj6CuHWhRpqonJKydyF48xk1Zlr4baflwejL5RFVw1P28ZJiLbIbCyegpJG1LKKO9aGjfmNY66FJAr15QwF1o7ZCzlmCtDjQtLkhWXdu/7cDq7MHBCboS5igreBLRdQ5c2VjoXQryB8ZdX3O2Mb+Ig919OxwRBq3hsqB8+daT4vftg7YblMNVeusvZrplTTrWKWroHQlChOxZfeSlL1eiIWvu2Mz2hR9+q0GjbcOTXU1mLrnJtk1TFDt3GF/sDg+GJUd8eembN7j9SDSgCgmrUZBaDxNDMAbKmYAlT0k907971IGExuSC0NUs0mWayTuR9GRotItlNRpw28Zi9xgnc+G7cyg0DP96SDp7jHfQdthGCP3lZNBxJbnOJ6plNOMOwXy3a23357tQ0z4Kh4B0eFt65mjovIMp4n7BOz3BlfwRgpqxnDtKgfgyNmM+gsSYe8fjWOO9a9Yfmc4Aepqq7DtERNl6d5s58vpsyk42Swgnb6lZ+H7veIWC78QUbszo+vRvpuwCASnzjqxvNIzgBMRihb3L6cbojqed6JZ+hlNgihuJduCNDZCWtakfrBn2aBZBzLe/nlNkChEHfcUDHjB4zgttjIpU8xbS5LoKcjKyqM/VeHrEYCtlnQLKHGXW1gyE8Bi9aYDd3lehUZbW+OoDrs6votorhjjP/6diWxIjDIOKlvBux28YTCwdXGKu9M6jMMhX05kcAtxMF4bSlsQkKhikBpX41SFH98X1LllAuTyujAQuz6PSI+20u8Lij7HTh2SxwvztmDv/PWcFAtCoskOv2AhzokoFTUcT8jy4e24AGPoN6FYutESLq8GsxN5VKAwDzEM1Xm/llK6W0HZCyZwSPH5OP6hhuMoKSZYVFsKWeuTwJ7BtF0hmSNqBw0hP62i9etFvF5c9HZCeFqzv5qVCG10NHosOChm5HpQIY0UgVj1Cksa8aYkIX6BTlTHkL83Oag2E6EuRkHDVeWujpNrxX126NOYyQwwXuSHN9+nTiZG+vOaV1iXIzIdf3r39Yt8maD5DH1dLMIkP9pxEU22sfdTNKTyD14VhtWj6mDXEy6HQO9HkcqlZdYo82VepzsqJOrsOGdisOq4O0HAe8Yz8yc2Le4sZrSnGtC0s5wF9V3+fu0CQNTAL62aMPQhxP4EPQuXT3nSPyfodXxOZsAveEjEAAeqTJpUpMayUACwy6SkWqkX6ElqZ92JHswA71iqJwqtsAMT6gc5eAIXHXCm29IJ9Xmvj++qeqPgBaKVHxMQVMojIxPie9+S08+ayjxt5Nz2bXnaMC/c3cdaTa9w66oNFnCDf8B8dBey5pMfy7tO6XmpM3VFSbwCfABJ8iuAqYtqVAC+lTsg6g4vT05MFhWa1QCLUk4xI5VZd/+zxX8QVAS/U7HtM02UmUy9dm0COLwWJg2yY5xuvwp4qmV7OFfsjunGCFXCbwdFV1ODQdDc1DqMuM+apu/1H1hKPuAXG5I68TkBPrJXhK2BlYs/Rrkt+vVoejgQo1pMJ3x5NXxW/2eKZYetXk9XrXIgNnU9uvpnsn2h01BK4eIjoI9xVPMfRnq2SF6lLTYero6l+9M1jDjlnTWZn7r8a8CLHTQQsh4z8n9tZQg5NB0CtMYRnY5dejjmEvlFZ8LOJ7kjPb/PEg76RYIWe4pXL9NDBF/DZ8IEQaQHSo+kWzQ8o0O/+sFzKh5J2NKs3f+2mcFZ0kLJ3YGNEoYcCTxr3J2tQkT3qJyWbyprIYp+gnIY+rRKIFcQYRbw8uDYnuJfplarkCElvIYZcbEDojQPihzIN69psjaUBM+j+4oYRouD1TgpYejnS6dbyZ8Ry8TeN49fj6FPfP9rwhEzjUA/PNJTqu5XRFz1tJRba6j0/7+/aNbXSEDOutEF1nPEIc7thdG2VgIpcizxMVkbXq94o1zQB03yzOOabImXLZKICD7uOCwgZwH3mF/gVAkrMBwWvGBu65x7/yB0neTnqgw47brL/1hboz3ftdOTi5g/YiSZQtN0sz3zHEAeTDQD7t51T17byMEZN/c6oBkqUUU0peU2YvB8XLUS41L7ugXhesVWOyJZp4REBhFneLBevBEZI5X16VVuZrnhg80u7i1PqbvmJwcBuoBFK7nY4lT3fYBtQoFwveQwEIMc6+JHRBGNfnodo6Rq7Mctk+60Vs82NNzg6H1UZ3Iu8AGdwgAQE0wCW47D5xVxK7o9IUJpWKbhg0W1xC+IT97GkzgYe3Hp8a5kbOAKflD3Q6TMjBe5lr0HImmHrJOVMcvphIB7+F0xS0p9eKUgKKNdsvC1TawD4RBlnP3ix7icTomKBDAWQEMstK2DKtNaTw+o5XC5KH/lGHr2KivKoxU4nq5fYwIsNW+Bmjd7oYSFBwMjk/LHc0Aap0SOxSFn2HU2NNA475tenOSR4b6xy4Puv3BJt7MVhtuP9onPPB7xAGzrfmWkEjnXjIa1xnM3jvLY8GGtB7gLeWTOIGCVMwQMlHsv0gTdG02i+yWg3oUwoOLByev5kSIfU/s1my2k+qvViCZwAKyTVlCkh3G7WEbmm2nDGx7TiLWJDoGAUy3gOw2md5x2SuTEuk+JO8Hkp6MPiWm80zdu83b3GA0xrE3BTpdb+ypBKm8aWLIQcFBXTYTN05FWwnUKvPrIB/yYb1IX1xWl9MQp9LHgIMaJ3L6fia7DY7Gmg67QA0b3/eTdENePTlWpzFkMuD1L8OLbeoJY4AgcH0gn1/6qacvYbi70b+uGVgPGMdGL0e3jTWdPtpzWu7ve4Vnbpp6Y0MgjtYlWvW44nOzkMc2TJlbYxX0HjqC4AQIJjxMtVXheCOPVd+/7oUzPag7aFnSqPICuKIegNSP94K/QgttRdIZfsm4bOzdYoXAYyuCRagyGBT86DFgZbTnAdRuvO4Jr5Bx29xkw1vQYWsxinEN9Q2JeE9O45Dd+SoFJi0hVSTv28YhsNVAPt52FDHQ65kHLQzqOINdqdciXA8ZzbZJhffm7czpjW4xethVzqsR3b3wqun2+rXU+NUoQ5uFMTItX6hpwOlr/SH5WDvfNpUQAzF36jRvOxRjOFWU51XAu55dQINrZUElnFMXECk3Stp5y1fHmA8hoHILAcdPAjgRZ3SEwgkWdaG91SNUjODyaQu9yxYU/JNRTWWLgU7e4tZmNWSUmVcxrIknrODcpVFo5P9+luWAu2eemxUYHOrHE9xTNR+ZlhmvJb2icXWJHVlyHm4XS14KjFUlzuEXJUSkvDb3MLBeWax5e5WxJek7SkDfG640ERpptXbSYj+ei53L1YU/t6+gWpEbbv80hwvkh5b/BlIDJ9ftVVTIKVFFUa3Ne2X2BRPglp6e8sdnjdwiCwbTSO1+oWeuatpO0deaBOrQb3d+dHUmffgXWingGG8J6w5H+Xdt5m3zlgtif9W2pR3yUdSR6EACz3v4HSVfFSKNjrPY0Gn37pg0ZGueiuK7w0XqqhMdXhQ5fHSEZS/SzjoFSPp1uz8tfGTxD4SObdgoyOwuQT9doOFisZnyjG01Zg/5vU7gcmTDHH4zhpM2BgCIRm/sqHcHWvYnrULVOwsN0T9g4k80TkNWFoIRTJMFI/pwvq4iJAU5zOsTK2LLg2lEs7I0tT/0jKtRzhwp+IycUo++1nia2oVf7inHT+AVwWPwEjOShqKdeHz9lpJz/XFrEwYqg0aF5uPLA7SqS3v6rRUHBW+bl7JhGKiQkDt6GerXDNu07EZr3X2hrx8pDwkGxPxYeO43MYtrCDWgzyICVXKAV66RjNCaVv7Y4cvR8Hng2cXxyT2nSbv0y7aJXpNtQs2DtB1E4MDPyojEaJpr8mVc5jClmiRwIf8Mhlhlmbl5jNUaCpFpFdLBVM1ShZ9lPFmqef84BmX8arsP2t1iIn7HWXrvQLrIs/2kKHQzaWJeRUKFlR1ias34wrGKiSmQ9JFN0SglZQK03AwFxSrc3KQAXUEbHua8PIoo43fqFWFhCjnRnMKI00arjnSvnEMOCuxO5suTN8iXjugcTPi1VI3Pp3P9h0JgS0w1Qwj+fBQrwfzx/JQWJjJyZbt7SUjv+jAA/AeHt8TPBACtE4ymmVYCueyDpXrzSe8xTZkN8O+Ft7Zhk5WNUkvfBgkchEZ4dMKE4lPZUCxe3Z8qI/5Ouy7nMuEYCOY+RS1yDHIxy0VF6mcogGucBDuBXeeSGL5kEpwsc3lM1U3cWPOEt+4rscw9HtDACH+ndhIMHCdhN829pBLhyDqManHDMCj2pjHb57bEIjtC4BnKM6RblptdLL7pTZccSXmJr3KPX/guHhTczujnd7SFn/H07Ws5EjcU0wgvzlmJZ3fbqNYm0G/sTSoW3kfrKooHYmNwAih+JTBilqXQ8HpYxwzXkrWAdid58K1cjNDhoVB9Qygw2E7fBYfRp1KdbLw2wsIfgi8JjjtsMstlLwteLxdVeibVZvSJDZer64LBIoNzM4cWVpTCpzJpjfd8pslAbaiylyCgMxZhTX4iIjlVfErAYbeqTmNwv5rXIJ6Z9y/TSBZ5Xao8hYT4m9xG83nGfOZvxS1lStcA/ETG7LSkT7yjCAUfCfqNJl1aspFJnylSzjhpxe3mxeFKkRIou692HEXlTgZMbUbQGiXVXf22CKUXeiR9Xx61S3tp4YGjGHWDueQuv4VHjUarYMYz5RfyHLq+7NATxWgHPBKTljb/Bub/FIFTFROtP/E1Gw299oqgrOjQdD34pQkK4o89l6WY3njP7BcEuT9a4UTvvYjRgkDRWYsSi/1c+qzRLKgSjbHaHS9WxFybFGEWZLsFvi7qVUb9dgFahN28gC94Hc12jZUN460vCL/Gfz9xJp29RMt9Ulckf6Zdi79QebZzJDBENeUDqAFgTnbD79n22uCV3yz0tHsqqmxDSDocpA/3Bhw5SVsvCYCQ6kVGmBnprx4QXl3mrSysQprwFHJBa34W96Ou7F+y7mqTdSlUNLruSaXucjXpPvvUk3v8Bk0w1P5dSHTAcHqkXVhZd6RETSLt6GPbRBBGoebPjmPJ5pnQLoU8k94KaN46Yie6Yd2WogcSxRcZQTfRvFuo3IxxdE7Zej3vOWqmnyD9XSmNEBgSgHRCbkJnPJu+56cPghR94OKcbH3gM+z0NMVsFR6OUNmbL2N1qEbcbaCnC8he55iVcEEE9KxEsjvf4m0NpH/FNUQ9EY8/GDn6bIZMl5to+c77dq8ge7hnHQXTAy+UPwGybv90xqNu6eyX+EwgJceyyFsIIv7fJpffKcHgZ4A6oN3PLs9e+0BHueYes/kVSl1fjbJZp7mgTYTwyHbj7f3yqp3b3WoT1yr5gRMbyB6cySgiwc5HQOAW8DBqr+wpMtnk7+9qIw0kOFaE8RuhVfHHIN2is44gGk6oqI2u+Sg/kGGjogRvOvPoqXZTkuBA9eWwqRR1UcU3VzsSxdg/I86MCVcT3n2eM6oe9I0feYO2jpaZtYNn9G4/7D1843B1/WEEevkIgZIQ9ALjdl4hOTfqSU+3wq1RH7MuLbWuwfLm38jPWLRAYdANsn2cFHZnStryEgDCDdbPSsQVQ7qPI+Bmekbr1JbfE+vJwnv5lN6Rr8QKE/VzggP+VI3i58ltTHcU1bHwekVgVaIHYtgJt5HhcL7c1Y2yZZQLH6bYohJOY0bZAekdx0xzaDexuCQxtmKBcyQYSjUonNHnTHzqmYKDrZxLmd4V9OdGvOJNQ28Vri+Pdzlw5mZyhUrPg9Bl0VrqHNW+queEv2zkTQFQLwUB6jI6ZIYMAHkjiekYumvGU2p++RwcqO90bOBCwcTNkJ+BEYGdR2jbc4zWgH8nW/YdscCe4XNEm7mLKRgVcOgWNiBzwYbOgFesP/0bsqq++sjw7XdM8mwh6rQhM1mrmVpFOnn3uf2ejIvZp2Fh3DhiDSBn8DBM7BFAUMCufisMKt3m/3TkIFwqwpT++QB9OFLgqqlAMT/QRK+mrdJydJ8+jZNs+1EYEs4eFAW+Fn3CVYh2k5AslLYLhfgA561C+VXm+HTf1G2g4uFbHkoE4p8syhqM3n4p93OHcfe2kn3pY2cIt9cQXqZG8mtpiI8f082czIfTZfVUGrljTz8SNMtN8jHUq9m1xwG/SwENIgWWVUOqJ8ss0KZUj4Lmis757KLTR3RjQrQfmp+BM++VPx2+aPXCmSHN4eRdoY4EGo2p+byZgRkzH9pLWNsOtkAccozez+gHZhrY/wc/c1dbVC9+zucesK6uJo2b+Cr34sllzETo29RYKHtYZfyt1iTyWjoBP6bobG4FANTPionzAMUORz07R9DxQWWmcxHkW2vVq/jto2L2euvMyN6BpJVrH7/Z7fZAMpJIWtUO7SaDs05sS+nm09q8oBHtEHHX1fXNRou53ZjqAMulgklfeVD95P8TJcWnsOp3jdFqZ32DCC1cqQaggXBw2W5Aozg6XmzaDb18g0LRYvabMwIzffKkbRYq6/6EsAI9vkApTdClSezkZt2rYAyYNdtyEc5r9Vk23kTL2mb2xASKPiQSBc1Qo+krjtgu4fQjo2KWC8zpdxOVuA8v1Ak8tjrcSBnziX1HjWGeGPyJSVbE1Kpwlkpg9m88RYm4XoSD/ZqTWARtuRrGOFJcgHqdjtLmHkSJOMGS8PtQdD01Gjlo7K2UzNGqBtWZud6d8Cp2XF+mdkbAuWVRVLtD4yZEQBbQPLJ/0DLOarJPQXe+vKNZAL557Y65GUEOWYorIaXOpIv+AyQXp9DQWifDsWRjAXNeekhZSi3NAKO1af3lxqTB2q37jXxnhy09Gr3MpSl07hReiTf/8pMDjSrbARifLpvhBoF++78cMV5ALpnD4mFQckUL/sRF3aAUybnpRPBpNelxZ4uHF6seZcxVmTxggRqW2gFhGvbuQ97XoIt0QfVFwGWYkYXuYiTgrXgdQFWRQExFqIUTMDJpTUMky7zxbsEmCrWxtV+LF5pvAhy7dmSQDeS82f0l/CVJ28Zkr6CbAdHJLq3ELdisQl7GlSgz9ccZ4jSEps1qM9aSuwkRue6gCrwOFl95FACG9hc8GLse+9wKR4gqov92m1zn9w7VCpCOjr2ukoUbFhUTqCVfInQu1ENqUaIzgNjtO2zE+6+RsVjlYl4i7w9e3sM6YZtGac5OvlYzQewBOKaf+TiHS8136KN4wBe5wTljy0HRxrs0dJNiUCiRhq0eE0v7C1bQbuWgBRQFcPOjYDgbMh7OSXwPKLWqgFb3sCYhgWJaffkkco+3wsrfvKq1wbwc/IcSlyN8tGLzBrS6Jil6dFLAbgFEUaVlGmkMqrkbiXSgEs1Gtzz1/Q4TujGqiqzr7VFXd4IJRAeVJM7VZ6FuN80vRsmec5SbiPa5Toq4p2kpVFjrZJAAOfGZyPnsYo4JdZHOHdexpjlueJbpAHOEt84lVIRCsBkEluY7vzoccyCbp/wib1X4025WNL9/oz79DQ+w0euXhtDk+aUOEswADNYgxdeNSv4VSKwygfKgevIX7PkedYKdnYALG4L3mpJ4UCjeM1FXpBlVxwHzGy3csNTIzTcsSDprmetGDpx9VHng7LXO+jGcVdujDkOCecWvb2ccWh8EIgysF74FBw1XGFaXELkAYs9IK/4GCvv3HB4UjVbvThFNyU1YdOlHWccSCuB0Cj4/DU2IeHMiGX6FlLwYgOZDUO2hmcKXMzaXTpQk3/BNaKwHtHLGhcKRRxqlmTU/M8cryxJCugVn1zDxHs8B473WAxqKuqLa1BbuLn0+t8ILwsFKnNhBK1VxjJ59VcMhYGRRrR5jx7BiEyhhmIfwny9Zey9of0ErsB/XsQd7RaVxfAnXw/1VJvN6VSCX8JBhOjN2RZjgxVwMnm3kByhslbjePiSCa/nxyZpAKI99FGz5ZJvLiO1GN+6w8UzFqg+xyg2Q+mSd3AgtSlpIKEXCzvhNx/RpyCJN5PsazTZQpSRpgd4CfQRGFlJ+ANt1s4n18/TphmpAru+ccpz03RFUE7u09z8F6YBvezQHNBpzSrNi2zv0MMFH6A2JAXTQpIaa9a3p44SwHkAYIjj+eow7A4uoOJuegLCYXYr9TdbdZU1dSwxeGKknXOYMGZJtKbmIFHT27A9+SEp2MZP9ni+haiEtOEQ7i30DWxsdUXumaK3Oc/jnVPKRw1PLUyvjnUaPIysdSbkJtuYd1EMcNm6xyR0wIKsQv1LIFhRNapKFFmmFUUc43sAC2jNasDRCqg4Nk41aqbGmd3Wcofl191MT6/JR87pPEaVMDgLcicBtYYNhoPdCNKkubS12vWLY4u5CQVvJ5FzUhNQ7LGfHdwQYOsMztMqaiP0aXhlQEGEhTWKcwGN7e1kt18q+OuhpFqXqu19jb0lfS3YxxdNZKn6C6H7XxD/x0fwn6g45PdWkpTcTvAtAyuNz2KA0WoOgsIa5nZQbeewCknta5qALXmQ0bXHh8UxJqBbsVHXEOgPOFOPZ/rdZN6NxtvmhL6v4ZOZWPm9OezigCPAh8D6RmxqS0DlnGbac7opMKTslK+EQAmcvCuCm/siFg9ZfO4A3ut1Asfgcg7URQDJb+osVxgKW7PYqgkDT/IPhP/w+twGs555WHLEmPRYRZC9470N3pk93I7LVAKyhEUb4vjukRAqYc7c8zWhCEDERAHBQ0EDjnKe+ni8RhQr+kFHwuWZYbJUFOBbVsiex7j/Zdr560RhnVIqk/sQUd9b0EpQ7RZrH27rZBWp73x9vElkZfDe9Ljjy1Ea4US9NkjXLA/zlVV8Qcyhkq60zWlPB3JoGTzLdlbEK3qHK207YGuGrYnZVqiq5zyO31vE0HEvTEQPeVURipo5wNCyllb8BqTNupA1ywCf963kGvuZHog9yBG/ZLgEsROttwOO0SKDi2kV/lEBvFy2FSFqIWt9oO6gRxtGMBthNYPoM8ORanAJVhAPwBRjvIYM49Sf8WHxG9mTA9DWUYMwMAf9cuv22X95b0Pr0RiQpT6vqKecw1xebC2eIVMd66ex52Iqx1JxLAZ7HDig5vFw2IapKmpbaDSDVjd/Dns7frMVKRWIZ4MdAM2rHanFb42eUYz6yO7wV+rjSvtKHYE7hI6JkL7E7bg/3WPmoL3hY5WiDkycArL1agthld1Uvh5ZuGEEEb0staYaxn4KFdhKsKEakbZCV4mQBNmGR6bivvb8J0lEE6uq80a/z7mHqtwrohfL3u2ATSLuGjrL6Rj4G0clrkXf3r0SnGI1shjMVINkPYXAn4KM4JH2oEwGRp1yY0tuQxQ+sMckREk407Tn7HAu6wmLCkBwzsR7HomoE5IBecJaWHkzUq1X1ALZkSpcOGi33QuIBE0/+tR+Oxk5RiUbMDFxtcBGpqALsg+uN4Ladq91jit4pZkzIPDqutvjxK5/uhsVgfYXOvWbl6XZY+lTNktZikaOe4XGBEDeZZQ8YJdi8lJ4C/sprTLD8PdRtHioE67KOXBuld3yU9BdXFEANoczFNFyE46WR5kJagH3FRJkHP1cGR+41LO1Yibv6KrT5lGipjZ1cmVOOID+cvVy3Qed4+RTtc6li+Qj+OgeNuHlehzz+EDpqi4iv5mYGaR0prnXun4boLGnKcEeePKDrEDy1FC/3tWYmGs5CTmd8aL1A9y6NzPzrpD65o4DrdNHbTE0cUqYYGyZV+QRRzgSZdUHhfJue6XRi9sGsEiNveHlc07+xDcaq2r9waIo1WUaAXsdWcIQ1x7lP2q8V58cjtlpJkrdC+WBrixrXwXVJ8RSWUGkoB1ZncMtjZJPnGvZpZPJEBRYV0iRHXE9EVo5Cx78+RK635B/IlikvkmGyKWdVoB6d54ki08jAQEzMK2J3fbzLQ4qavc2CchGaREbUSINzE/6kzNhCSppK6Y9uT1/3as905SZaBddPFZdrFaVGFLhLhxdMBnk4m1/ed7/nYEa7HP0wPYegyomn1nsMghOdUwbJdvbMyzkA5g8Fb6NGYhRSkQwANruiDzKzETX/+x7M2100+PcbF+ZfSDZtfE9ivpIL8lHVzyaw6sz7hveCdynCZkokz1EC2ZN3Sl6kUvDdaQEwl4vN2yJesIkZGdzhJyuHJDcaBZna9iLlDruWNWxKzayxd9YztSXEE5Tw87jL/gS0OfteZtPxMi0F6AdwDYmqXn6fpWt3bKWk0AW4TWOiihVG+HKHCfl2tApp2+g3L1NYI5BK90cnRKiFUToQLfx/GJdBviY+qpurFz/B7G/V62A86JGAW+vBag7plpwwjZNx+Xik6lozQRFlAYkFGruVG5aGiwRIDXmsqHOKGTNZBvKQoH2BjxL/krsX0NqshsxA+yqrx2v0ZyxO+pppZ7eFEnfUvhC4q+5IWRtzwHpSNWs+WiVrpZ2qdkxq11qtnTeWprEp3QPmihipynKbk+qjzrFs/z1la/9BvPcKFEk9nh9xlTdyNJ79HkvrSF3RzlBVZZc9wHweCR/dvkoDG5TNzE+5Ty2gUjjUDOpoBSmgzpabCA0UggJ/lfFQRG8JGMRbUjElUKhHo36PaI6ZoADd/3ltEkC5RzZwJkCB20uCXbramOUvsHy3vvpoL9iuZWw2pj8C+T49i7W7HjteNbmU+WJrHMYtP2NskPv1qkyKvrfGqVZkIpWIvUzIDmjRnBxoWMhw08XkJriVeZgXXd3kkTTvpe4WIwy2AciBSvNfV1Gxf9qdjmt9kQBwSiY+OG8wpKVX5YB14nj2IGvIU/CKCpKLprLe9MMKdwHgBQmsEDziAhXDtH/C5GVWs5pqDxeVFM+tkUPxl8fZP3ZKI4PYxr2z54pzrDM58+RJgbsLyd7XT3YgIpqQWSwNjuG8NnyPIWJICBel2X6Pr7S8FQsLOJP/WVnRxKMrGehRWPbT0WUsUxHko0868tcuD+mkt8wrI5XB+7GHDsL7yB1Gkmuk3wlMojDoi1VZZUWbuIQzLUc+o3n/ashuqsU+QRGk4EizD5pkTGGREireKTP9n182+duyg7ND393qjC6Ro/BbRW2A1RH31BwMLXiW4kmJk4rm+PSQFMY1CVa5i0WbLkzKJMcXJsPw/vz28x1NvKPR5y4whPpjJGTs5ZomJvImqewf/yFFm7NwnUg13ZbdHZoVN1WKnuFHj0GA5Pej/jjAU9yLDpHboldXkdtDwQ3ldkfkKp05AWIOcUQhgf7Yc3k3II6HystHzqDM/JtHeCYFhZNp++m8T/7XobwvgyAD/tkFe8KoiGUWq3tb7a5HWw5D9Dzj03CXzqqQsEW6Dw6azXxFtSUWYjAzwnf/lAcdL8p8Ff38m/6iepuSydisBqr4sIcoqaQk23ckEYVGfDkn/1u73h7e4+WJCcvJ1d3cSpu3aN91m+cB9D+VHY+vvPRXSHtXMXkK1f5KPcZ5pOtcVWB1iTl/5Do4FoYdfdEBRCYaAxl+vumYtVZ0P4k6JN0EVxYCAur7BYVJUDKBxNLP88Wb91d5ut3j7W7Qe7+ehFLn50luJae113iZK7uzfeShKcB//sct+nsl+4g4uHef9LKldtYNCBW/mABXCFjOI2egqpNtSer91hN/rrPL4bZQ2N/eMKggdSuDZowYDbzIELF3ux+dfj84vXGHLHkXCuefwUVpIKP4KbRiR1wYJeSDesl2sJ9ZzBpXo/dQn5hBndQY5iixGl36yLiCuTiie3qEhlEbG+9DAw4hYxzBaTMH1gAaQmpjr2H/efzeYHo/znjyPBRpjZfhnFDqNVy2Milj5MINluNTgfgxYR4IGsiiI0sFvwAZNxOEqbQwClS04EZF+C8CEtpKv/KrH90SV6DlMcfJEnCcsRP1jIUmHadE8BbAtl1ULmvWY557Rt5F06oInwCMGZN2g4xRVLGlYiioGla6zbEUbJnLYvs0IrNjiZ/8BEjKF8PGsp1JNbNYcx5g3uWgf+6lv3LxggtBH18JaiUlXpPiw8q9K+iRpqpMprq4syMRqMUWx9cj45Xzxl+N4DkWqmDpNxobHJzKmJoIGDtTjDmPdaoiqbxvOlLC8HZz3QGEZZrG9FR5XhrWFbevgSNB2cJ7akbVx9wiQ85PRLEbQn+/eLj3LHz9MM1UavqO7CCHKFr+fj3hTyJR4yrfi1wZJRtPlnHxOv6+FOuR0m8xKhz8NHjHuD1kwvGUKOWepr15KPT7keGHruU+g4kao2lSiUEUc0W6cXwtceVl+a4+FiY8nc+UJCJaJC3XmX2ZWMb7dqERtv9DAw8HPOsT8aktgHveAylup///MAb0KsesBLQ9gqBGGAKKL3+Eugxl8jr8a5ogrEnCucupPVuPFZPMrg73SsWyboDW5CpP/QSZTqocbSKypQxn9QptV2Yi7oSDeuuEetCnTXtfCuRvdFlymdCTSR9UAdfxB7gmR+w2BPYslwizSVtwUKiYSiT1Jn562K2YB1Juaethjk4KpZQeYyTBK4vtSamZMVj6etP74JefxRTR0mueQU5HK4y84OVHoFOMYGh3eFWbP8u32mf8U9/eEqc24Hhz5ISQZmy0OidqGtnQ/cjpgZ3mZKe0iqvNqT6PLpMgduS7o3MHl6o0hBI74bjluuQA1G6oMYloB6tH7MaYT2h/USiPz1A+6LcUUVqcHemijEJ02+B63HIflpYk8b+VQ+JdmLIUAAqbJHr9L5nHG0pISRQRiOp+rr0SO/9x5JzeveHkEg7jjjKxVDTxzXWeagCW81NZwIcG5tuD6Qfb1H7C3AM2e+Nye1jt7TpFBa+u2Ez+mc1jZlDy68LCfXHVCOECjrShFu3C8hCmaA14j5zGrxTLfCnk6LjmnYdqyoD8f65celKVut2QueGbDMsPHopgHv1aiR8nUFFZoIldsD5cOxoYkbtBi727CzcVOX8cnAuBoqGGVm7CxNj6erpYp25oZsD1UozaRL8B8zm4+l4dCz50CfCF2y8cjJtjCUv8sxIQdVzUuuxh3XWtXY+QAdjMGzOdINESsFGPi9tITcbN/2PH/Rfg/BAXF+aI+lFKJ8y/oGFKCJdsnN45zwau4F5ZFsyZEEZBHmyt1USFwve6spB8qHQPZnBlrUq3mxuZMQy033Ygs32F9Z6x/p3SLzl1bFLdVCN2Ic1GD+oHkLIQpxn5Q8Bw72QxZCSl/mtNLuXT4dtPee7lGhfybu+sJcPcG+w9zZO2lxSWaHeB2/wZjmsWLolV7zQhpxWp0BMwHAy6LaFzZ9Db+dafeYYqm7GcJZfPI6Xf3nkrUOBSSFV6JlajicC04fspbyEu+qiGYFqOHhNhL1iUEka8FlJGjQSfcoQpUdJtbJvIH29nCgcmRGdn4nVmVNt2kZbIFhZQHfcfqhfVCH5rwHNLx5On64TBYThsG+gwN1qmDrzzCMfeGWEbZAOnpFZCXhR5E32DboWe7Uq1WXt9QCNXjV49NEyyJfcR/VIOBoosFwRvkakNECusow7NziJhqXB+xys9XlwZSIKBptRFs8uE+qTtd/6SQO7/o/cuT9z19+TPah9NM3HhpGOyBgJBhiz6CkH0P2A0FHBIPsI6qAISYzaL84UjQ9lkU0kAF2bAu9mMk2a3QmAq8q1W+WmL8lL1rZrHAwMXK8WCwEu3CF/zDJhOgYharsUsMT/+G0L1nrgqLd8Z5rRL0PgCEDmQbI0wK+egkyOsl4Nvmlwf6vGDy3DpXwsMHBTJ/AoVbO8oT4w0d02cV03HCdO2QfdqtxEvV5DfAqVx2/6YuZFfQ8SN+foaT+Ojf0nVfrZ5xgmCY5m43ylRJAplvwg8RDwatmOOb+mvtNR9ZtC45tvExZi2nt/7Ku8PHj6k1+1px6FtDjg9CCu6+tBccNQQqpbto6Jl5qINESTiCsZmrdT74iarRKeNVyNlQd9lOFr6d6ibKpoZyC1JgPd5tkxpb/FqEoYT+Qcwbtytq6N4yAHbT/9wsi9SuzJW3yGO/9p/YPovBr6UNqrMgbzgc37VfMNvU3sKzQbybs7HTdawCis5mjR+iiP7preAPJdifFc/hzqSz+2d6CtXFtjSW8z9uKXKeLy5f90sKracPfZw4KdmqE4OiidpFt7UNo1h9q4nsIx3tAD7coqpJ7ieE2b/dKCuN66T7gXd1y9FVoVtpBD56af4La/W2NlWvOuOBIKT1fDcTxU0YvRNHaslIMz9ZgbsMZ1EhauFXzf8HZPQpUvAEq5dtV7pQRQHg4Mf9QCAuahMGFCOuszTXJfECGJ9PgebYIBL4sfHK5qRPXOxRH6AEi7B3rdxY4MFmsQObt0ykp2n9BsFXkk4jBzklQKlvqvcFokk0rEKuGOkoMR1Ttqtm32Fo4ofqLY54itymbG9+kbn0JTV4tldcKuNmOaY0NXQxytdm5JfYOwOb6YkUGRsCse2GCSBjGqEj2oLIZgrxutJxM0lsj3h0nHut9hDDfCtaYlOcbG5hjVDNWLI0Ks+yA8vabEYe1dPJFzACj5MEQc/EEeHTOj2Q7JKA+sJ2I7N7pERp500KwEEUdaKnPqCh1sXXc4KDjqXLLkHDrYsuepQU+JpQchKJd1g5Zj1nf0wb+P5PDbY/HARZfO4fRhjPTsICHtz6fASAWC9rqyz+Lh0YfaOSHEgM1BcubyxPKyPlzHmxPMSU24KKpRjYQlc/rH3HdMwTRqhsaD2FkTgY1OYO646fMBxk8Bv0xbC27wcy0nqm61Ugd2quKT3vNYF8vkSgTeBcvt/PZQ5PPIWMLAMLO4hfmoU9OHNE8k57ZMcK3n4z/B1nirN1LpFKyCUkruoubgbfQP7g1fM5hxYez83o9nmegaY5iRrdmOGvHbnv0q1RfVC+otGV0NDbA/8P5rDsq9XCkCBoqBxyzhmZ4Pwzj84mNJ4tQ4YBl2iK58+JlobM1zjVxINPwaPgMA02Wsa2Cwz1i4N/7G5ImFRnrt/Zt+Iwyqgqe8WbuSctxj/MRbhexiss2E9jhaiYZb8PAao0RYIt8aIqRQvt1uOSo6GB1VBp8W/O7NYKT/ba3W08uW4dmbma3+LUGpnMt/GQXa5oSQlbAPlh5UgNEQsEP06teUpBrTIGALi/bBsNV/LvQ8jHdU1z3q2tJYEYsk2OsNEXCkfbAfvr9Qpbn0HrWtfEMqZCr4TJnggoyMoGlMn+d+pkoy9RBEg5FMCRzHGhphM1uPURoDJLcG7o/b0PXhYqeGqzBQP5n5JN6R9Qc/jHe42JfxMKuNrvshHVT9iytDH2KO21RCvfImJlrPG0UJRtR3UyFmJ4KjMnaXGLvZUll1Qx2FcYjC7S+vrRFXSDnphtNFfIpfGnFev1rLCR4D+Gw4LRMO7rTH2P5GZTZUdKl5LXu2RT0fBe7Y6W7/srT3puciopn3AH3sibZOBaHCAN3XKV3Qx+IbZadYXkgIpZWoB1Vo6Zw6yYcGEZLkHhBCzK0CrJec8oOHCXielqkTRpsb193Au7cnHgqzn8UrtjrxXV/QjwHnrqgadj45XIir99pw/9IbV0qIpZv9SGIe5QbRXB9fdm2eK2gS2DVVWL2DjPaYw4VgGs9d3kut3Pd1z4QMUgjQuQFKvo4lUxmyu7bmlIAw6v2cj8YGgFaSJ1bS30I1gnEoTwF0c50dRb4U11ohqn0kS+mwnnLi4mfM2XKutxLhu899IZ5OJCw4lEcxV7e/mOnZ6vGajFiOr3AonSG/alBslYvB/BVyzmP9N7R4nRhuc5TT93BU4UXTUyoERQVowoTXwHW3yMqjOOzmlloY8QvF1V81Y06LObR2HDQmAMufhr/6Uqhvi5jPuCBmPGTUYob4QyFrjAVdS4wiP01N+dS2GDZLLjFbYtWhBxIW8R4mY/qcWAWTXVYwDfMCQxzmMTjhVURPDlSFXnFHouafixnZ+VfQb/SerWPpfjHU98MBTtnzXBDsQLx+doUGjP6VR1oEYIFDABraYvMkJC+fxKWdZ3A8Ck2txYe9p6QyCpMhWgbawxOccr2pnIctCU1+xADk8CScnj2/2WU8HpSLOjtkx1xs0wCXf3zV3CC8xyyfTnrjnKCjbHxiWOW1KzqfcjLq4k1cteh7c0i2TKWv/IbFGRVbPY7Y6j1W2FZhSOZs/+uC6ChtxkKQfzBliJCsLtCIetfemQUUIJPJ9z/SRxNGHWit6R8dB00/olitTVsmYpZ8TaJGCT11AW9rhOPx3yWADvUBBALQ8mMP8TNlKmPBs7TyCzKTjY1l0yq67t8/TFV2JMRTIze7bQDEUN7KJadO0CvfCwEsw5kTwtiFzn39ROGn8qMctij/sATVZCC7WkR4pNwxrMjYRilO5669yMQe14wJIbM5Q0pUOqkhft6j0ilU7sREcy4LGSlgFDYkcqemjU32kuzV6gjNPXFRFTJvjmxTxidG7gnOJ7brsEeAd/HXFaygWQRhtn4tDWLdG8PMx+ToGW9QPdY7Ecp2UHFXOj7klg5ot2VYQP7dd5p0OY511Gb/9Ag0RWxieFTtiZXMmOo8jaoPXKMBgvX3gEkZc/9jLRFn9viiApd3ZvoxkWes8sdtZLMI1a06cZDzBX4cn+p8TN8kLk1aBtknqEcScgmySh+V7cpQw4e0i4eiLpguGtXAVi5wVe256b5W9VXELSVtHLOcYBLr7Hy4wCv5zXrZCEa8epzgxDpwxo/OQd4zzcqIFYrp9CUWPB1BlQOVuU0nbdddG+uejwoKdbHI1aO5fNFDPwLHZFrKOw6dmShhwlFPL6DlFwbOlFCo4fiAQ1YusEBJCrC06sW49Im+l/oAqSMH23hMM5jtj1TwRIq1hg42tGqGCLVsYoka63ixTjMyWxFTZ1yOL0C9xocmIw2slV4X3TR0/OwhP+PnLO44ALIe8G/Z6RZH/tyJWqfrcfQfC4f7sITHqbXY6a3I3s6SIULSM/iYC58Ks8fofjjTaGxt1iwQK0dIBVMD9/bH6y7ah9ZCQ3Gc0XvkKfQxio+q9lzkbqqKipnvHUHYa6MiOMV2+sQDdPlgAy/YmiCMgLc/yvMlhcLRT7JrlTdlNGjONjg0fsMwIUvOXr73yr8AnLgb3MDrIqAz7wbsVvelyfGEiRP09AuvJGoDDV7FiJRAq8rbrO6bnOx0ozCvsz9D+6bvvwoEetKj4lPXY86+rGkbCJziZImRHyPMw0c7MDzdOcwEhp4va5eXtTumpAeexr7EaJs8WhttGVENWpCA8U16Edpc/Gs49W7mRcL2pbJMf/hspZEW8d8mZ1bid3LffmuWQwFHWK38ChKg5XxGdfWwbukxZYikvCqIQIp7mpQhRonXDIXBM5T02unR8YN4sRZH17hJvX6r6RjJSW/TCITUww5LIQ6tHMUtlzpRavpDrcHqwWaT2nTurhfpaLtI8QtrUDnqm26Z6bPsEtlYI4+NyDUVAUnQN63JLM/1/7Ol3eHSf3kxHJOvghNUUDmMJAP+zRXO3QGlelmXB+4Y4fM/L7h/PBvTFzi9FIT5+omm2HPWr9Y+XnyZvDeCnGBkiMR6ADGchx1urCvFdJfYG0CfJqQOSRx2joQ2zn8YLBNC6VaKerP7BpGf383zsHSIjecm1joiFYAi/4z78969iTnnRCydlcAbIhOl9gVIox3swDi7Tna9uH2GIk6/lBJR3DlBAwaPguu5xx6gym5f+vjV+avZwXrkzTgRw1zXl5QZIkXgpbn3LZzOzL4BGqf2Q7nQKduPXrKTMfwlt0vXJfTXHYHU0QLzYM5ggEEDcRJyGDwE6msQydXpe/6eQVOIl4AmQZFcEDYGMUC44PKhcBK/zD1FZYI/kY1jkX/82/wFGmOUIrd9k6c2sH0q+f+I+sZhPqgLyYmYR99kKXOGjziQA5TT8eBtBQEdJOCZUbYc1+4rEPvNINkhn7FvKiF58U/o40tInaNRmMqSxf64gquqWvjQTmCIS2Bd2MTXRObeItaRAmV1+coVzSuzA4kir4FnWK4sfP3Mo3zRFFDdG9wSw9PM8lBM37GI6LrnqXbP3JxF9/JhkHopigtYeilpNsEO72luk284Ra7odstITufoGDRVsz3jdssP3Blb0F8WvhrI390DaaNd/UTE534KAgP+q7Gfo5U7iAdiZFunMXQkOMO/DGxu9wVZrEWcvWY1WWKy/l3bAP21bTvCk4SgX73P5q6sHZauXtBn7cFII9iLp0w7/4e3lghwcx1RJOQsph1PaJcjf+/MWiXslvtbcRZ6EBTE3/3KquFb0erqjIYmCyTPK1+WKnq7hS+h8TR4MJJ3z3LKTElGA1i4r57x4FqE65uHM1P5EC5Gt8nyTWp2v8FANaqx5+Qqkee5b2Ml4lj1TMqPCUNr/1lIs9ArCst/nktFF09nd2nG2ebYQLDjvZY+KOoDi1fgJtbACqb4q9M2lR1UMF/q85vgwjrP49gWMpirI1YZEVRYrRuIsXlFJJfppubTiZlDYcUFjCzTJaR+bSfdAZwJGLv2p1DQFC1G32wD+YL658VwZnVVjM1GNbNhIYMlK2YBSZ8pn1kFQ8JXLGnot4pNbTlFwvcGRCF1mf3ZwNyU+o16n9tI6krKwCLt0SAs30z2wD85JrKu/ym7KzQCiJxWY8Wx8mF0ZuRaIoHyWRGxb/mFKhLQnMyiTSIHPyk7ItutxrzyUGEhRQLfxpvJKnTmiz0khBfnAYZRD/1jKWjjy9J5tIlv12Vvv2aJebPHzIYl+6S1G3gUxfsNyDkc2W18IayW+gBi2+R8pKbbLSen6jimlepK2WhewDCFYh7K4iPJT9Kw+SqNpUvFi2mYyN+UaDlOXohGA8CZr0f2/BmWDqwGjLYCW09+H9BFDXHZXB9VFR919Mz5SVr3Gjb7c9pCEJRMVs+OSwnvwd/xfsQ1iT2oWAsNX406d/LvpNt5LrARk7N6iX5G5nYq2wNEVQR8dboUm6FF0zGFKINA0kskPhwYsZ+oR0KmHw0VsFToD1rN4CifZdmbDJRSnIIMRTFiZFhXpdZBcr/TqdKdcuOIz2rSswo9xOB00hWpyvtee9kPwuWD0TE1bXfJb3DLLh+8z7lMmyTZQtLSMDJsPH+tAc3okJ77qqjB3Llb7sUTyyEkJefzqj+/9UohpR/O0Zp6dHUUvJk16yitvL2skl8hbsu+OE/UKDKODCmy4jx2aKfeg8zi2LI6FLJWLBuSpr0RdI7hZ2qlWT+nJoE7OJH4jPBnLeN36/WAqIOWUfyp3VwTJDfrXauktlglGc5zICLv6fbi2vjzxFiAJooFUZlY5d+/CyuRNBjNNw9/01ET4XGJ/C+trA1PT5ZrxEbcOIlcDgHvmFm4N4e9zKtB07Jq+4mCbz1A5QMd4wJRhir869wvT3ypggMc3mIkho/8q/A4x/FVng4UQgOqSI3P0UAogSzvKnVj2L+USDwfJjDhr+tIh6To6YfiNmWQCHoEW6K7moM5rk4CnfAwxXH47x+IuI33DJBd7DMYzrotmjPgR3xZBHIIBspl+PGOsQ+MO4dmn0wQfbhQn/MQhn1qxD/j4DFQTeWSnDN+L+eqCjW1NkH8Om8opz9LjaIpy6BAu9rrlSuXT5oFDR3Onqt2b6mTyzY3A/ZI+0g+AUzgpjrJxY5LGkbADMWqRVLVz3DLLqeUqQQg4YKR9D2+waMYkd+Q3c5EbUKdIDBVwDaG94aDC+x06VdjM9/PsUeE9E3wF42jA8mb8y+n6A5rJUyXjqmfwW8s5/9pzaN/Xkqrt73RVJ7nw5W1HBYvYKcDKWWhcOKv7MfvqOGVYl6K5IzgNZFztWuDBsYK/G1KMr79ydIhgI6tghvpan7iYO/8Nqcfeq9ceziVTe8u+ijan7bUGvoCjObHI5rIajqlrkEnvXeQkP3KwiB88mNnzdRc9TfdBQpI7RFbmG3OW7TqSMMmaacT7w7Re7w+hK8X7E3YWjNYWnBOxUgle9E8UhkLfbaRSgSD+pqkiC2DvpCG+Q/WtHvzrHrXfqUahBrAZzS3nOlojHb6EmjBO2wZj/Tmw/p8p9+rZjGCHo5U1Kwap1bFkaQmvzAcBuzeqXIJcyAwbUAGzbnOOgakCIhILmDSI/kDjFhWx3OQAPdsckq7WcNov+m06F0j92zSlfYABPB2t2gDJbP9dXFF7N2GLyz0fhXwp6Wjx9enOSXCjx07E+HIb9ei2c7Z4MhZ3w7VOvWeM79DhlMuC+VZJF6nvAWgku9Vf3OvOo+cvjs3A+anFU07x4jwYdhr4ENA+Nx7DYHCC0e2EPbc7l2ugovDn7X/DW2XH14KvR1sKZE1qQqogauZpiKmgj/X2yQ5D/PEVx6QD5GHqFBbgRutbavpdELCiRZEYzxYHzkUfUOtGrRglm60xNwzhBrrAgi5M+hk5LcIdkpEvl9t7KmKYQicLg/muORffHis1ufxhkoQCCJKQhORG9OJWYlFhaKcSZVgMgAelteKgizwr5cGv1/jLHx/fEf7PO2agSnIt7HVkcooa1Eh0B2dwPE2XnkiDv4Tunos3Ru61SiZlZ1kybiz4VOoRR1+//hw1dO4BERUWwH462oBnjBvOBcs5BSjkADZiwGYevC62fURlULhnVqbSOHF0Z6kQF76NQXY4yFncuPRN+1iomPcobudK+AWbbjPI8mhauAYLFLNHmuii4PhqMbLUavaH/J7eicjowV7OIoyQ97oYhHjWUVQUDYeWc2XROkainPNC2vT5jrPP8Z5uqKgPFnKVdE7ryfBxDh7QDzcVWOEzXXYgoYZDevC8mC2slB++QN9aQmM7obljzbarYwO0E5+RRSpaFJoXEdtlxExB7GgMtwel64HmYuL5lKtRsmTyQ3V0a9dMt+4p01vaPd9cYICn5mn207amRzFe8Czf0AZeO7pvIdVSQatGkSJGNiXRYhWHPwFxjII/Ik/pG9YLs+a7CDcUegGgWP3LIP48IqYA+Do0B0Pm2w1Xq17Yyp9TyQxKJvGGMeqdiV5JeAyg1I+JMV3YTHvbOAoVhgHOYWvj2vyV/qNULAfQ1znush2otKsGib6PkgRIH73/l7Lf2CFIF5BOe2wXvoRQZzIVnJk4SpR1JX3CS475d9g+rmZEzgXA65jHSVFkH4RvCp7J8v7mffW6QCWWEbFTWInPutxUoQ5ZAMqdKbQ2BcwqBb50sQmzYrtfJyvv2qm2N67MylDQBSo2EeKGEXh5Xe84daA3rWIrNXcdEPhT1+uTv7FVBySyPY2w9xRG4XLvQpqH408Ov5q/iWZqu/mlfvjNqmHXbkhahUTgL9LlRJcD36nXHhzQqO0PMq67s/sDcP2iCrOQI6YcWkeilr9z2utPejYnUwRzU5qUpIzDIvqEjMcQ0agC5A/YrCq1HjrEL3D5MqdVvGeUhO0sl3nRZyrFrqQIm6/+k8aaCbW+Khw527vYIIXGzXnsDivur/cB6UT9t9EA7vcJthEJpka59hAx4Hw6hojULJHyG6xVaJa7ECxnd3DZaV3veaZC5x1D3YZiPhZcBw56xZAL7dWlkPAqdQk+dlcyi032tBljPySPK8XZvLqUowwZx8R6+iQIvQqTOkLUFYBauUjfDmafGOqN3c172Ok3JK1w6VacB9x3pEIZqMqjnkV2ynG+mUmVELFSZkoZNrv807CDg2zNpUsUTXW8yIs0JQM7dDLzLotivYI85wZk1lZLrRXJAm5qhbvgT+mN/WV7V8CQDeg0Lq3KPddqQqE5yYjNo7ds66+FZberzG3C79XGHl4MnRmYKIXE8p3pBNGnrDx880/ClaDMYYsBXmMbBxY7LArDt7lnUEAoheRa0HvSN1qLtXalmBGAz2DhZHGguzcP2ZtcE60jLwhjExoqs9ySeVIbOrQWLE1EPc2yQuaGxX8qlvBc7iUSug2nn939BUK8U95AC2XmrSBw6vhhTsWiz42HjpeCpT40vsHyR+UoptgSltucH8TAxHwy7f4bD0VCEPJgc6uSPBPq0gmIt/0HFJP5+WpLGuOIWjzYFDwNYOR7pTV3FmtpX7I/QQmqV0MMJ4iYF/tZExKkhIDegSGZK3CbywjyTHMvA+TmcpLDa3y0xOGnB510CJQsjfrrhEeUETHEenwaTbZinUZRH4PPTlfF5wFGO7IYc51ehJWAZgCL1XGcSwd/c29rEliwVSkqKlIgs9LHfyWF16qn8mSrQQfSgxmZ2kbKaJ6huGN2Ael5wkM1kazfaayUeTbLWAxS929+bEz4G8qWJfZf5o7tYo0nDcqW3s0l3T3jOvPIZehDLZHzvUwzz35MndrmXGCva+j9Ot0JuRT/KmowmwCkFfD8696aqMtKsFwO/jCrgu+pSJ2v494wiJdqme17WHB7gMIE2w+gDxY531k7K94XhTfRjVbv/DIau2WqirTSxWC+0hJI6WjnBNcT4qcmby9s/wvj9xvAKaBdPd01NvjHP1ArqFH1cus9afmebhjlbeqH2h9OXB5dnUWRkyZfsKqiJtp4+ElMdX1EDAcMUSlCkiiA6iV7V4mpUBSZUtnQNAsSv5seNwGxFc3vPcxSJEgHDyZGF/N9TvJ3O0VD/6/NpgcCwwjZmu0WoHfnHXk0STDAAEB0NffVql87Iu6R/12yLSPrsP+wDveHPLjiwTf6YQ1yMIx+c611dYQ1COddi9x4iR23qUlJaQi2ZyS10ebp0BRZuAWkTsL4b52BKNdgLvwioIW8KvRts6IqBVTK8ClKaiLZ7yUDgtdwRncmuGqjpJ4slZ4pptMcVrSzL5ZN2C6NWWw5cw8LpvLZmzLLBRLWcQPAexV2RLQNN/QhQqyixAqyQkJ9OLLsUEU1E6PFep1VEHNxqNpeTeJcZcY5N17Fo6B3i/kDFw3QI6mupHH3W86xboE3FBQgJvxk5iWLXxCGe1Y0ceH2OgLxdbvhSvGmC1zNiqJY6kBZw2o7UYDWAUg0e1Ipqit6WQXaETB6DSMDMfH1GubVzBcEpzIl53QBrsYZ3vxUcGmy6zlivK+9NRRajjwSTsJYpZHNLzFCxGOa2OzKo8JDhfE9fqwECG/cYDM08iyKcPVatFGteJluedvuZzOH/nOGPd0LDKSDwnQ2yJ+APePHf/l7BRneQ+QdoXdvPwuALQf+6S+tO1KHXASw0+NB3wZdHw7qb5K/Ve4RAnN4fa06pYhPvEraxIh8Q81XKJlTKzkGvyXFpQKJq90//0nySFW2rL/R88wVibPkJCRLizROYaJh7jahWqWuYZsDE5nzyV7kWVtmADn7QsJUTngy/tx0vqrZo/XorxYNy9zN9km01SITE9bNSBrZJIQM35y6zjNvIVI5bvP4c0edfY8TMUH62wcQfstCKZekHWJqXTTHfLeBzCgZa/+Lcexd3Fzzx4tegYgIf3nWqLTu5jQVLbCGQZlFhF2E5SZom0xKKIK0YQV/ZHQSsyVoAbYP+mUoC3UxuTXUTCbn0kdZqVht2NT1xQh9S5nt77eKHcbMFguVSnT9jth/xa411dtA9ia4VwhysObEU6+v7apKcWp6sLw9TfXjqfnEXud52fpHAw1ZNhuSIyCaerljJnUslt527p5XObjuovx0tiZcE1ITzSxlnFzCshqM8nFPiBIvKHtDT38SO9N20upDFLGr322rPT9yXF3IlbyW/a2IksmAfOpimlo3F9z6Q1huO9la5SqstLAjt7rpz5IDQyCji8MU/Mwu1RU7/LK5qsaP6dsX/krWxKFSZT6vK1rWBXIjwVsTeReVLNzJsE10ZP9igMf+mwGH6d190LgQZcU4I3He0cIUboUVkbAazUcETLjZ6OibcfP1jsbZwPfO4WwqtiQwq0Aw8zcGSYcO+5g1ySe7IOyD1Gl6+4ukL8GvR1mkucmlJCG9vAiheq31gkhXX+Z6zNTxJRGFAOMhu2H2qu6pupbQDVYGeT02mn3bGBhuVBOdgmlyKw51AC9rpfaGFa7sTswkoTo/M31OC4K16D+k8wMtwZklQNyx/YdfBg5687hQaaH2w+1oy5kc3WJ9104P/UKm7fdpK3G4tPiWMVRNORsVG996wA4jzgSreojq+EyqH0HoypSBEcvv/qLjFXUQIP0ja3+zKcebOA3xhlL9tuFambAgk7MwZBmKkhN+YoFsyP0VCw99jLoZ9MfxQ82ydB1SuF1me103YEUnCX40A3ZoOzMgz6FracsoNhfBfojP2wvkozW+/1ERRQJMcMMo1Tv48JCvd2oPsVihY3EDGfxDsMl67++98RB4kZElEn2H8V565/CGX6xNHt97dt1Ujg7GHFvS/DpyGXvC4tMxZLvHRK4zBbWTjkDPCt4J3mfULODJ5p41Eo64UtEzMn/gwwkAXZixUE/LyjqXY2ngZ2aNqbOJFo2JVfRg00LeTDRJxbWFRumeZlQpdl5W30zdGQnvmzZFrE89wlFuMzMKo7IN+ig4qfEHGNDzvIQILVcSEE1r6zYsNLrUDnI+dzxULmWOSgsl1S5gGxIJEw5PkoaBjy1elIJmTL2CRBt1/LhjXah9SZVKic6g8EeQQzkpE7yqcJR2dqFMS2/bcL4peWKy/9RbdRDxZnA6+oSOsYh9f2o/or/2xAWHcWRINY36el9GTn74Ug/xZtvFTD8l3wXNDXLr47CZuDh0jmbptOphtPJe3sZh+TxYAlZ24xM+ItpHzp4jQhcvQTSlS4WYY/DE4lzZ2qA51jGRWt6/QIWPbUSEhCxH/NIOI0NLTKT6hWfBW/C9HmjJ7x2gLcQvypnILYltbQn3/HBSyNxrYCLSyHdm3xHiBu0w+XAspGzVWHGAHYiYvyjZba6SbQLviiFB/hnO/gD9VRRxeOJJXJueDV/n6Pzd+WLC/6t5qOWQQ7388GzvVF31s8Ef/3my0/sUtf4yO6XVwwhZi9ARWpXqChBMQqp4zwJP5VtXsfEdaMD0lSOlkw8DL35rC/VSFUXiL2BUylzkPtKVrnUe+q16gnjh/YvlA0o8afALM00ERLLo07QKASnQEf15aaHpVmuk1xbMmIRHzjGn+3Cnk3bsqVWvvufvdKgdO7SQkl/4myDTSYYdFBfUGmiM/DU1bHhyrxwn3c40VrBJ3c7cwPaB0TqvWxue6SCgFD1z805FFb6/ahiqg3rjS6mwO6rUVuhqNChOF7BFL1FAVEPfF5IwmOT1cEO/Mm5VMRAfMU2E2c1KOVIJ+dLM7Fz5v6Nww2L/34Lp/IKFzLwWOvVmlpt4BES6gtREjioeTFGRK7m0JOcUbNcp5kEmzWf/kLXAJPzJLwziQRfMi16ypJBd0OyNrbsSme3v9NybD+tG2Y3vwek7+emzKv+Qyij6hlSBjoHIcbFD1SQwfMwJ3Pk+4YjCopy47SLodS9ivu6qlSgWaSvRYxnhsqfir5pgKGU/ihm2jNHoIbEHGTwSQczvKl6EcpOK2q2WDbwZ/RhD1VjoPix/DcLLqg1ur+68CwbnPtEx3VUBoe/RSzW0J3dCNjBmZKRAu05yfSUxQQiQqCflg6IN09LftU/L6fRLvEYF4Q2vMzq0NYA895OZKg1my7/3bvjVHZ/UTqzmXu8BCP4XFN5uQ8QRAncWdSHtY1FaBrEHMGYamtQAvYjl6P8+6NphTrAcbCkBYcXAcUhW/sQivIPg2F9e4Tv2xfbL3CIkSM7CQea1ydhdBQJBFmkdtZimYN+xM9K8R4tQXDbE89nsnpfbKgU0bG0R3TtadO+7/ekyQLOYdB2swQygIYGSfsCwiYuVaT5dNpOz8aOKVj6wVPujOH/dkvfJ8sO6m7sxvv3IkXt7kf8FTvWSdU8mCf+rVjq4s36W6KliNUOBsBdydfJUjVF3re1JIqCxNnauQfipzpa75cx2UIg30cnTn3gyZlp08olA1RnRgSQNoois3gcYply0OsQ6kz3XN4PfaXCV6IhhEwqQ/p2Wn2FWiy1gLXqDY/cZmaHL/dL0x0u7THm3jgQzT54/Vi0FYA6zO0h5vYXsyPY+pwKbeoCZ6RcbedKUBILnnztvJEsW0b6IopSxCDmXFCzOeXA4ko63rsFsf8dnomk7HP+KwtqDseYbnk7MkVZ5wyOobfDbse2b83gkk0b1/qWlDLlrHD/IHcX5vsV0pCU0hcy0kCwTC2gxLfS0n8p8yrD9CEvCWn0a09S8vFifSWDzweB5sZSRRTbuwHysLYOJlayAukPEhCypAUzADHWsnuqU2P6QxQbXW8Jqx5tfUrxJhHuTN+1n1gfB6MULxmOmSGMPhZKwNuOs8rISFuWz3S85yx9KOHP97SaoU2D7yOML5qCV76MzjCqp5KWE5TVSHpArvtfsu+oCVhQqNVp8w5E3naCxuPDtD8XrDlHslzVjT3zdedRdFFkz64ICJCvVlQESxeydMWIt5fMqZ15NWRaBe1ZqO+uJrV/uLR6uk2bvDTv6is1hNDrl75tNKRm87W+Yzq09IFgp2hQ+HH1i5DoaknBXyyEdM1vCaM9E1Berlg38rBLqhUqJ7bl70vAfLImz/6cwR6Tdb30H9ottH3KiN2dAF3j810/VGpLC2jfUYDPmpwSAGLIRPjmoveK4HBj8eMK6N2I98dQrZj5EqrbqTf3DR/Va4KQrlWwTE8Xe0CoWY+rTCEjZ/cYFviiLbv9jwZmCnpvGVtKyjvqqOG70wa1FaUicOdSGsUFp9YmQglOExOfOczi65iRSXiFkBCcDMAUQpCgHZaQB6bhb/XQonZS5cxi1dWwpBESm+tHvnNTRz3Q2HRDDXp/pjyVksmwXpFilS9AAtwweaZV9pYfghEqzwSi0u3wOKdQPUZXI3NsLO70hi6X2nR3554lg6uSu+5wt3H8DLTbRZN7vupio2coFrosL9v1CGj/DvBbLW7ZRpqABANylS64Y+9wBPVkM6To/5UAw1A6qdTfGaSyu1gl+xLAa5hFprb70cheOJTJpwbqdNc7KptlcFyN/oMLGz4HzwWcZh71mt2cyXc5k260RaHyBHqIPCR+mc809JxyluHHAv3nD4ea2W0Udrh82Ga5DdvA49YHBqNWYqFL+9jVfdZY/Q/92FykaQ4QSDda/iMOci/p+dp0mAYs3GZmDX2x8xUqBY6eYvTkEijVNXpGegmaLO0f+m+5Y2sWD9AvBB47Ic/jJeYn4rY+1WPIUuLsnBSTUTwy8C+CWEGxB7uzu/eOh+0wCNgBVjUPu14sRHoD36NIIABVPlQq0YeHtgy2TOuKnD0mi1Q8nPKSSio8e8K7oJNMMsvANlFd1GcToJB7qDNjYW1gVw90UHRigvaT7alKwERqQWheM23HlSdOCvP9CwvOzxDIz6bGtp3UzErkpgvLA1bZ9wkVzG1PikPnZWF4iyq9xThFGbL6lutGYICQB0xeldMOTmyA7TB8hcXEg9moHiHBLQJQiSwavxxxmcESW1MSPvYGYSVlEOgcfT2CF7tRnEWWgQ+u1KwHIY/Uar168hi89hEQ8DlWBFE+12ks3vM+iiqflrob0zFZjPo+Nbnk41hf186MTQaACVrodfB+gER4VKsKkkUOwlA54PSnEkFJq+/K90l9GViTYuIydgFYE5CfX8S0VuvccGfIbwJngQxyvMm1QrSAFPsbt7/53b+4cONR7tO1qX5TkWnf6VBUFA1IpjtudMr7E5YCARd0S9/oiAZMXV+1HPrpPg5z9PK3Vh5cQHVu5X91DURVqId/74WyrNnyF037W21Oy2pE6rjUv0oMP+cMjvNnQNLxmRZ+H2NZ6qR7dLQ2AgS1Q4qBDJ+8rP6Mr3ueG/wYMyS5qCCmla/QYzR028/b4dGYMb8sukQ9mGp13KzfGIxcx1Uj53OkeGyGHtCH2p0Rhe2Rd7ghEXHe4cUqjLWN673wFvKXl66rXGAEFQKwFoVjrAioIbXrwR0pjl58L8gm6n2E8NgPDoQ2rwpwaSg1TCkSftbmAYrsrCk1s0Ew2mwlHGxJqscPtWwoA00enwFZOBvMCn9AVAkTPGUHRfWn4XhjV8z6m5iWYDzhV/rPLK3Gi6R7U8tT0+i94WSm6ffXfE6GI81vVT5P/3Mw9cPgCTb2fpXXDDySi1+PrUBDnQuPZtx+DsDVDfQUIAHa7n3y5NQHCVGmKJBHLNUwiJ+oDSZR+lip1wGVLgsct64YzPcaL/aLQVN8ztBD/vPWDa1unVFQXzCceUhZuuQ4rm+pVVKaORTN0LKeD2s6h9GIlWENaE/8Va/BSkDsJYdMCqyMCUCW8cc/AWY1H/LK8Ug5C8ufZvZ3untGuWoLSw9wCBpPoiZBxSn7YQ6tMKXBk8H87RdncJFrI9guVwcRAF9AagtjZV6Bm80rV1+B0BCMLRspWw/hlzjvD6TmrKxExiNEOSqhNNTJ7VKv2S5TOoGPttaSotj371RzZYbAuQQ97CCqmHwfqGHbp4ncOESbod+1dJrqNxR006jC079237gXsgHWo7M4TSap+87knJTLcxyJsRY9yhu1zrSYGLTkaEqm8B4F1VE4dx1FzOPTWAlLX6lK1wVJKfTeA32KalxvBhQ2lM8fQf88JpLoF6PbUwoN2eMs7l7qnfhp1/+qgiRcPsgbZ7UHkM5w6pq2R/bORNvgfkrAo4tAHnmio9Tezvr9uXL1G/9lUlZyKeFcQhH+fVoadXOWUyWKkZbSQXuTAc80kz9ublxSqr5TMA5ZPHD29jElDzAfZerjhMtwRPT4B074ZjlfShfGFli8CE9L45KeFuK1MYIFJ+Lo0lPEXlt2oTH5VJ4iq1Qnrg4tkiJBqqDXU4ljxaWR+VQOtIH9mzaisacIlAzmTJ6f7vPbQkvHNTG8JLUvPH0OOLkU2fYwkfQuuw1KZz95rCDVx9LL59NOf3XvkzUQ4FrxMsE9/s9HSQeZSg+BSj9ovSuF+ypXzzRFFoTyfhQXdKsTYAR07lJWoCzZg4WII/agDYgGUbAQ6Hp/U/6bqpDwP27tTClwz1TXRqZph5/IIRPbpgUr5aLJ/NR/OZ34k/8Q5U+sd6IUYg1SntslMFcjbVx/XcMtemWiCoyohAhnrAKJMV4ukcDC5D8RgLJJxJIYWchXjLHbQ4UOGeCJ/EeJDlwP5YGabvZDQ/BZ5UYyUCVOdUnyozchswbjl2cUvryXsntmN5QtwpKA4GWUr5UdbexHGryBgufJDyCI2oVb0OxXjagCI7rcpfURaxEqUgSnv1WE6awIDghuccj1sdx4MwYbmPd9QL2k1z10cbbGFIVCwfrnsxPMfQhXtjZdvuPahVBr7Dj4a7QTTjmTXbIASNdFfRA8OYZwpbssyTSJHs6xpEhtwr7/ND24hLoxrES0r607py06jhofuRGlZyll25Rpzf6zwEnHNBLNXXg9vVHu75mpM4Z9mAdCMSxOn2BSyHwFTWJdWfL71u7xpQZ0xheVqz2LjybeKvpQaLWmQc94lKV5LLMAdBrooZb9tU0bojIth3PMCHIrO4O5TUqlfkvCShLIC1OUoolq8ecR+6eO3wXeM2BuyoKrj7FN+EsfuiDJTHQRDmFEXGeJcjrmFAmzgQ0TICSrfguipMDCkShj0N3/iFhWLplJ28qL+mlJCEQCOd/DSuSgpVtJGpLbxPZKFe5AK2UbkRD8UUPYlsjRy5q/Awoh7JByxw/jHoa/nbix1O/gr2sbSC1dCwB0dCqx/zDvQF1t+wkxsc0ApSUHwdAiNoR3xKpr4pVet2Kck47HKrLTbQzknJg1klJNCE6OBcwebk114g+kIBROJ1PPmgpf0+Msq2FyTaYGPFiJ8QUa+bqYiLhjPpR8DcShS0B4egcrCMQfsnTZ5Y3+VICcUXrDouBRo2WQBXPG5AeNe/ir5MhIpZ+xGtf97630NkMGitmLmXIJYJgkRcKTRv9I5Xw2hE8SHpgqrFJ8hIkw/o6XbDF5a7+3DP5PQDOGwummdUfE1nupQLFlNYAhX+vGFLTDHqM0eN1Tt2FLJMQdpJieGgpL/JXiG4FwUZEUpI9LJNuB7D4ycRhmmijUIjYJY1jpkr8+Jy00Bitdqd6gpUj1/tgB07aWB99l3AUbbVbm+3XuP09Qjbw8egr5co6GPmVqvrxyKhHEjb5zowQFwlZildu+IRCJPncNUlUeOilZs0igt/WkL8yWHNqx0nTevSN/ncyXShV7txAjcfxFFjbUYATzpXZYChOn0w9hW/ACGpBkU8+ptwQmxu2iJ24qXWbKvxlI6cuGmViNKwIlY1ysvkQAoUIM9YaBjhb37706v5rDjt6FhhvJXMhQ8dznbeGYekwdvKoG9HCZq+rDUrU6+C7qOGhKLhP8iamWnX2oDwvIoxI9BzOPEFcdetDxlPPsmw3M3LBn9X+mPtA9cTC3CaPCHIr//WcHsiz7+y+vkC68EAsnlveTsl9sF7dCvIsViLVLtUZ7UxuHVolSsRuHQSSOi5RJva88ZuL6fj15daSx92jqb578QnIubK1ZiB+MAusLay/BTX/aRlQFdP2P4PdmB53r6nznDO5fya4NbwsfLPIfau2X72FjPDUuOUdrnWWTGZqJ6yaERLkMEtFBSSaTabhqGIZox7EOUDSjQ96BydozhjBEw9ADrLHo/V4S/91F9FHVrQnkRcUrPCoCjhIr19l3kluYiRpbDbRo9aAOwNvS6lLnm6VkPsYoE+zuduC3CuL//dUlm6Iuz8Eis+A4g02jw15cdqkJlGttAnP1HITQZsUcKtTcmggugANipwcCfi2ZPJwo7g19ngZTfjftPAeBNIzJaato/ayp+yxvNjHFEwmvHO2aRoXT4P5ksf4CHwOosGZqatyx8mgSjcQy0D9FC43VV+gO+pxgaaP2K5nOPqeGpCdmD5muDjzf817mITkyMbba8eLVVHfqBcK76pcbfnU7B3YkPJFI3s2qRlIIbyfMjOoDFzdtOeJtnYz/OW7Bn6XghIMGtxT41I6qxlXJDJgdLHltzB16R0CbUyjwYhttJuWFgtNZyvp4blw0hY98VIjyYzSIA68/eo5VEKRPWldr87J4Q31B1zEkXYlsGaJHU474/uJq4lDX+IU1uvdmknChrs3/wSfarPoMOcxcL+LG9TaTkwJ4PiUJ3bSt3AJtwETtpdvZj1gu8B3Qe9kG5aOxleB6WFphn5I70XVjuAEMZIiSGp/z653hW56lqDU3Sipu2vrPdtY4xMuFeBaBsbuc5NM1DTdm9w+rz07H+acDeS7AG1MZE7XuWIofQS4globvKCkGpqkSPRFxlJuNNzWabT52cnYHFErEK/akpvx8P7ehUva/pEA2fUjyKGG+zXC9r1vAEeZ3jOxLOCPTwk9eap4al+ErD0a4OdK1NbMogZafQhh64bSKEvM8mUfNksF6RBMNUIv6b8jFCwxYdYEzk94tF9bfQ17N+0XCuOX7yDAjRSRUg1e0f69qh3qF7aSOg/+ceweOAiY4IV0N1y0OzEkzzu2L2+MLgokBaqDfXNdmToM/3eSzeCZ+BUY46WSZEfLan4WoHl4ATcHivifp5xwacy0ltIGwvzIWjUIXj4poPsnE+vyfwUvkO9t/1T8y2No9ee9n+rxVSocx5PVJwWNRFcTPEa6RNrS31qj4S/BOiTJrMfk+jq4Hnf2NM0z5KI0jqqbGl4UpCBai7zrB7kIWBfey/cNGNXD/zqsYEQ0vGZhc1ULs0+dv9Obb2vjbXTk4l65ipOoY15ImK9o+gt767I1Nj54JE65LKJEk5xWi8EdYGnkX7rb+9Ug42iPaAqD+RyXKZetvXd/fC2XJXj3bnc5m2GJ40rAfu6nOK1GaZIwZJXMowOpbS22n6RKX5NPUq3nzugKcjomYf1P7WvM+nucT7tA6+dZXQv8/uMrw1tHSM5pUInu8NhKcVPgrBGSfuRXmmXIPiCCkBaWHlzen1P4vxI5FEm8hhya9A/RBMzmkCJvGmqv1R0sOHNSvnOXZVVwKTrJ5d5IPVUQcU0djgzTnOUhy4MIoJexQNVTnWppoBq9mi5KVbhfzTXcChSXcZ0kOK+lHrIx8UZ04pfAoWJ1kutZpwK+oWcupO1H9QRJbn1HzMH3COh5Mh5/kv179R6gJfB8ceTyDbpfcqV1jKOqDJd3lDLp5zlMU/lnsgKA+DE+YL8qeYupPf2y02HYGW6dNkSmyCdch/TkuesYZrnq+38z0SYVwf2PmNYD+KO6dchVVeXCkHJrylWkIUWN0iloL82Xy2t42q2VIXxxtmN5U0oD5Y7zYpzDBZ/Q27GmdApilTSpWnQ9KsPjyjaKsSR4usB7ySKZRBq/uX/i0DjFAi7AMsyfXDvx4eo46b+u6C3ySUmi1hSG4Lnbd1uS/HhFuLjNxO/0Xv+YLz4ZH2aA0c6dYFtnaQO08qy0rYXTnMS8uZG/6DCxR5I51Nkq+NYalFpX1ImegUsPbI8kXeZ1Z5989Den4Ym6Brxa3GCX236+1ST3JJKieU9sJYdXUrA4pzmAYcPK9M8bVxMvolHtt8JG3a5AiwXUPxRbB7O+x/SKnxgCRnBnCF3RB/Z2YU3aWk8NiZDZYKo+5EpIFXtpp9hdUAlL6TIKKiY409y3JN6GEmUaUq1XDjoXFFJlBLIDVTKW0a4yz8d5zB9vt7+hFblR0TKWivMbFhYZlxxLY/NzXoghakAQMqeQTls7eRpsqcBCI5lM/cP/PFlEs6EMol9Fm9dvRaaTikRaUr5qMcNe2sTe/OTZhHUrA0Ki9BTCxliF4suMGZeE/Dv2Dw2SqVpW9EgMRd7Sp1DKrJNGL5z8ySXHyh9cVQ7vmcBb66LXsEzET3lvPjVUNjej20TbOQ7e1GdhBCYcBpz2DWuWcg/MVKwdInZDyBhV39otEsUCdG3QiGefHEOSj3MPWddtYvx8ZfNWuGkkW4iRWGo9LZpzZg67WLBF4grZURhfM4EWZZGOIKUyAdaAXpdioPDQKtQ8QxOM1Q8FJhHSi7BLVi88IHzkv1LxIoopQn5mcEnzbFAWlk5W4A5glLv+Mmf10BiNe07jE5rYWFqtrLZ37DVQt9xKrTarhjW3ye4f0JvWhBbpBUKHAUE4Kc3vNiuhjmb1t3gpHXdGmclImYbaLEU69fwCd7jnKHxdyLrNf3gmiFGHIr2RjuN3BTHUCJSyLQSrCNba8T/ls3ltUoaHcF+INjPiGqQkd4izK5wQy47QDmyE2D1FTS5O57EspqyzMlvSNIGu1P8mKsIFMV203o/S2dgzJJ1X2HKwIVb6c38mwSbf466AdjKNywFvS8r3bSr+1FeWiqaZm+Aziq4Etpvkgd3xj4yl8e6CMvBo3YSMmWj6rqE7Wrg02emR2ILo8oDbp7hOdXh0HENh7MeW/fQeGPxz89i0FH3ZOwwk/iXzUz9B0BXxVE5Rj8gNosgKI2g0R2DpBQEXBaWRGdq3YPxndPGaLLsk/BYgP8CvtJ2Ea3vNc0AOU+NCGQzbiVn6fqO5vUiBsMnzxNDYzs2nANYirRK23MB9NRISSNjpkTowb2qLmjDn4T4tVPMUNrYYWRNzOu7ki34AiDqWzfW35F4Tz2B02aXLGv9XK6vNF1MJhA6yVJF3aOXdQcQQz1+lqB9kAjJLvDLuenSsYuQPqMqDMOIp9vNLFF9KN4P4mue0xSR2v4I//NZk/wf9sls7j2MSAd/t2vJtudnZ7X4oNx/DCuYTDeO02LKZp/GWNOmoeaN+huKNX6w15Zu+CnyTAKkdotHgQdFLzUf4ihB9H7+LJBRKeHXc/KwcV0QNf/T+yaPXgQEATEZiqlUTIP5P70pNfT7H4VzaX6UjiM5Htz8Px0GlDSelq8zJIQXcl04/KssdxQMWTKz2UPzdFom8LwGsqmHuGvemmhNZjmYn8zZnK1a5V6oAcCB/p6MtFUwkejwPOAU8E5IY7015A0Gl0FHNPlCSD0/FgUMoBvrnzE/3lGmXkxwzaexlCutBrmX8q0iodDt3ys+dy85cOwxPDi9mDWLkH1WrNQzPVGhixSE/BnpLA8mcpulNNzqaa1NDHQ9qvcP2qH6Es04CtMbgMiUHc7vkv/zvtkoqBWt4Ig3EdftAsem15h006NrskggkHJXv/ez+Mz2eRvMpCzCvNQ6a3NYREaPOu8cP/NKOtP/MHTk7aQwmYOMIZxFwylSw+ohkYEIlWnMxIPMZR+kSfemjKZZafuYI0TJfkJy+ElkbPXlqYxUnHSc4HzCbC6xHLDARLI1JQr6Vcsh86w2v7G3uAnNvwrfuPPWBwKFCDOo5sKLQm8b3s6aITdSGGG7878Nbx+LXL9Et3QlR6OvKo6q9Pe8VMqRmeKzEEXQuFv6lz2tmxkKD/jlSxoknTJXoJ/ldl1bqMkZgJGiOdxKGRog9A6dIAIEhDpBYGIoAK3DSQIYno/OODOUA80NJXY3l1e/69MW9TTC7MKAibQwv0yJaTna+u7gC9ANEURhNu13TPXdUd+3+rrNJSXx5pjgCLJ+nN7X2Hu0kMXOFMHR0/gJ4ofw/J7mRokB1i1T9JNUJiiDprbRGmjTN7JluoE0ZsW1vr/wGsU/TAFUzGA4iuvqa8fYDiFEqHDVjQT/sFC5peyDD1sz1IpvFJHGEJdS4gREBxrmahpu1DT3oeaCmVR//UjqWd0EbfGJyhBa0RD+00Gj4vCdm2aCACIcOIx9rrB2riuTv4ilrLRdNZ6h1ZQPQ/ppob8mDbMAUyKASTrIM+glCKROhTjpML/uChtzvLe4WHxdoAIIqPJ3u2GUsCQbAYzxgZ7pamUiOuRvUkZd2KO/SfvCsOnT2g+wHxkBCS7cvVR04VE/P1tws4b9Q8UEVUtxNfOW41SlSTUJooqUazsnz4GHPaEZLkioN6ZDbvQeMWVPKgbAhfadhGMkJCZwMppHVaAVfe1JWzGVsTdXsWOf2kiQWQDfoGRFw2pI9wzzP+3pBBdBUip9FuHnKEy2PGYZe4ju/erBFU3akfbeAQbH9sY0AZlxOniAfhcciDzWpw75nw7siRq6YF4xioNJUiEC9A+PXslT+RU8K08JDyEIBH/nGaIxuAjT3XTsn9YKBPevA9PhPRtdWX2DoGk4KJo0Zok3AuCy7e2SxpnSeEP6e/fEscKsfwH7C/CIwU7Sf99CYjDEBYRqRrOjQapIRICnOUUKlI9bDj7mD4ILiU9BUQiixmqPcML+X0OATCCo6rE878GtWEwVzgeCLKrbP2MDdmaWLvilOwzY0PWwSgB2/nR+NtkW5nKuuPJJrsHBds1/L78j4xPOGyWnVK1Q18poVDSJO5S+ZMT/ZjJhROv0ewwg9xtJgLfXu0p+1GJ8gbp3otjpYLOL1JObL+r2BfygE1IOKziSyAEWNVFztGVwxp0CTRRp8ryjgdteZQOYwNQddy79AQK/u19U8fpz/EpgeIFSib+vub9o6tRCAqEz4ZdWeVZmaNUE766gdEgF4W8IfR3H8iKiMn4ZsEXkjyZTqUxralIEuuSFUMr3mOgXqO/pRs5RxioP3LV8USu2IAJzh+IuSIOBdjzGLvotoRGqIAjV4p5HXgWdTSmDrUrRk/k1nNzSiK+ulimjJb5iJfUPsJH2Z3Zo9V33FlZNIby0Xpt9RyfiB5Zo9moS6XWFCQhZ69QrcRZzGbkjXp66eLQXQRak//SPImidG2749+3DWyVCcHVdjoys4DZfbLF5+erj9CCmqPs7mBaJQqyh1Pk+w/ELRd+vKugD9C33d3k8aG4kQSyIle/LQ0lxCMEkRwP5HaI3d3XSN/vn6Kv/Mpm5HO6EXwUwcy68hEWOwNzBRuFwhCiSahgAPB181VA/wHW1Qkm/Wvg02M4xuT/WuIl1IW5v6KszyKZR2r1AXlDQzQbPD+BYmEzfk2+b5XMwsFSa60TsW0WCUKFFCYMTytla3QAJzrucz5CunulQL8TxGE3kyo+04EVcCSDK8RANYGBok0tdGYG9nw6jVLdmFi3TXjlbA5tHPRcSlnv7IzKCkEP8TvxNW3yXaiAhrrdkeAuhCLCV6y//iO1/ZUX7CgoRUZimF/jrqygPL9VgPa/UiYI097uhGiiHgXwmihogJmdp2+pGKCkP5Euy8aBJAOhR1E1U8dzft/Y7KbOxCuWDEeNMTL6aDQU93sEri84G7AE3G+oj8ukYgsy7gV6IGqW2dMoTSJF9ksWZatS11XuGDuC6sDjgozKC9fnG4VTCc/SLykZ/JJ9Ks6S9uxUMNGLJd8LFr6iMnjQVE9OLupXB4MbLiizXQEQMHHnRRwd/3Grn/+5YwReAA9b8953CeS2idximP/RgVMrfgiB7EgCQt3VjpXahxqLVmkl9T56BkythIG3cjiqfqrJxnpzsNWbxgkXcbRgsi33Df6aawV0j9TtuqAIGTkdv4X8wxlty3vTCMY5k+bTPPY+/8FpLkoGiJnsKjPHn7FtXHIhE/ndoYx9bjweYHlsMyNU8C8fR9+nwyB46iDJMXhywK95qP2TmPaep3QVnq9NlDr71WR/3vwTebsszD0lhfjzK5JWpO5JrChnXWdGpmhNCoFzryoMD0xPwFEi+Y4pQQeyLcTJtfKLuGLwU4QVwZOUOSNS5Y4KTdkIUgXT+Kfm/pVev5mqnSO8YhAPGyJkyBBG4qWoQHUZpvRv0YvS3tw9S/x8Il3reF8HDgJJNM3R8RCr7S9bMQ5Nxunxy77po0MI+IIyL3eyV7MLX3imYjWqaJ3L6BfRbikrLRJmxj8lt19LUqWZ5s3qSFhvxkXDp1S7KG2BgjEoMfBf1GxKLdq1Hgxy/gjWGOYyqSRm5gpcbOCFCPf49WpKLjr4zJ/ROG6MrNBl/CB/9WjBndGUAmUIk9QkYRuNDmItbXcPoZ5Rn3MU4UHHlFrYcjTubi6jGARQvATipN9B9ZP9kSmj8ojBJbGtGaCcq6C8ELttc5jY7tYdtG/FU/t+krdfZ3S9HPTAAlnH6SCTxIvNy5jtmjWiI0JpgsYvxrG+xI0hnsjn4AtTRY+Nj01LzqW8fIoj9peAbH7zQJ5IFlBYPGzgdix+JVc/x0mAtqzUAiKooaobWQNxiJrCIU76IxyLjjWYpKeYkNDBmYwNWjkleb84FpVphw7sDM1XBHnjiaVaeAiMJa3dugdIh+uZpjdZlNFgBhS4bqfVJuQkLMFaDXU6zZaq4wV3MdbtUrMhyX3oM0x8AQIw8/VZ7WUceBLxAjlh1xXeKP37LsOxkLid9zUbk5rgQX+sKiBWqC6UxiVCxsGH84pqXHtSECiv+Az9ecci9vvtKfJXKreqWY/txWCNkxx1SU9b48+fHZHUchj5U/B2FNjcxFY/iNuVG1BIzVMXe8gW0btCwAezic2Su8PeIFiqKPSS1wJJwj2wk8/+2OQB2MJ4v9ILZxWVNXOGwQvkqkMsrFvRsa1SLp3kx5iSTyoTjHOmBgRLt/9p2G3WkZyWbpYEWh3H0J+uthceKB2w3oXamYddMQ3GOkLyLaPz+sfVeX5e0fXmMonfzgRKVEc7F3UaTJvVPrgpQ28e1+v5Et2ohp92Fg/YhzhdCT2JMnjT8/slqxEjVA7eUngCTlbLlvRu6VTV5NEqOwvhbxBFhy7Eyb39uU1Sopc1YGnmPQN4TajcQEhLxpITlBRj8dFIuTuX/o5gs+YjeYwvODMtH0TuR80nvbi0KEqhWLDhukXEKj4b/pVGKhpYKyF7raHcjuKnGp63aw1pdIjL7QOtdrVxcV6uzaQEY/3/d9u6Fn2R6PhcXO1CiEDB7Swd//eCmlTWPH/KIUgS43itZmRuLVnMWa4ntoOnV+01hAMhSj6RXjKeV7KtCbHifr1fEUT2KOSxqM2s2F0ixtk6Gk2/H1X2hybXYMHVhvltSiNiH1yHqSaAnZ5SpfeuyNHZdcKxfGS7U/nO8WzCYRPpd9/xpA4xfJGbb5elqNUDLkrYiFGrmwXEKLLLcA2OgcH4maovEHB1eMcSLCZHcahZsfAmCRNXELdMvxWP7ByhxSZyge9qSrKLgwcbfHrAmA6XQ8IUNqr6Sjsp36+GMKpchz2ilFEXKMf4iggu0FUtzMoq57sZ6E/WOYPTGrNvf5UiBRx3tz3kvd+t+m3cwaZsilDXk2WsojvMVus+fRrSIcA1nlyhyfRzc+dgy1cnmcctWyAIjos+qRUPIL4aawkktjo1jg38wYR80cK90mwV16wyT+Xi9i9TJdMdVGY3o7q7RlywqaL6k6qEIOODHzm+/9iq0rdAhzVHLXUv2lvp6+nDKPy0bFg7Wp9LyFdNjzSocdd9UoNd6kFz9c7eOWepuA3/pCVlOByGOIsqljm7rdsGrvxpg6Q8vOQ+C+W8+qP4EZN0fil+IiPo0KjDwn7jD64cOCFYvdRychbICZWEYmGiy23E/3u48SkbEavpeMcXgsc1jX2Li1rTx9WeplJ1hcYLf+kurpk9ULYE7TMk0s3F2bvMcMGDHiCL45XtDv4KnrpRpoXEmlW9MScjmcScBStJTKdYRnVeM6GT/DNTw3CdL2hOjakmXCBCVKxpSXGrgRFpKsJABUvWzQlCMPP+beQx44pZiSwIhVMW/pryShG57CUQbm8PNakiLAIEQHgiAMqLxbPy20dZArfMvgCXJlIYeEfxH73Tp9rJPOpQu9T8Ie8RRSQlDYH4bNclwrXKnTWpQx/JrkXpCmyxyTdIsp5VtACnjzFOeF6TR7KJvWIEiKKf/tcXHecfdmYDtrvvuVc72+79ljobbIk3M+oV3YaE5jjr/Hmn1snn5ysIezGrz/6L4WCXYEFMCOd8+LX6zBz971VKsKHNaW6raUc+X26APyvN3crUplseBAXLmKnIcbWXTZ4F2yRN0foJcxtcFAYPIp5oI7Iqb5OJm5c4HVljXnQ4xGxsIvjIU6NJ64cJEaENX/gzkBSe3SXOcGl+XDNpobVXcMex2ZLMmL6cXzMpPy91IwxAOax+ODDwDWVw+rMEtktHtcKNan4+Q1td9L/BTZNfiBBpqUmygRR4a5K5iMDL/KJCNXfW/k+JIIOjbgdkR9rvNSkvKp4WAOrsmbNTGGtDKwTxBSMEapYaP/ROp3rXlVa/+ntjaIEdMKVNYeMyTbBR1ibaQPZylEodpgVuDErXS+xmvd7BaV6e6Zo9HABFrhuUxmUQCsE04vZNfhIRu44pPNVJ5wyfQ/3VDcHw9e7gBGIZ/A096RcLymVii5Uvodz5COmACpKM0JYuA8gKZrNOnu2wl72+XwXMVqG8BoKGqBp+Nak3vqUUNJxYBoqeJERWJPhUFkCzsLqNw5TrEr+zgVocselm0k+hrgL/3eKi9cvQvw2rj5TLnCq9yNgVu9zjHLZ87wq/QXLZVFHzNYtKc74FkwLLmNvyOHQhngBGlEV4T8f4OUdpBI3q1Qq9x6OBSO1A7Gm3eTGF1sJm5vHNP0bYyx60Lf5z/kHGGjpai2Hh5NHhTkAUC21BmP4wHP9FJSUg9czegUZZsuisibDAqBuTCR8cDw2UXdyzl+6B+xbCgJ5pYHh6ZGdTXpoieBZwOl4zGuA+EilIipnTbNNpaqD39LMm1vIyjcqF13MtbbYyIwoUtLQn4i6UHOjsFB789RmTq3Gvi826W5hE/BP/IbDEMGDtEnwXJy5zdbcl4Tyj7OD+lnzHt0bWpz499p8t+gHLbrKMr3Kcv6acqNg6ZKxtjVjUzv0iJ/6QUhfdp2ia8yGbqQuaYG+zFFxFAVotT3MBY6djCfH4+hztDqqGrUavlJ4M8o8aqdtm+2wj0ChziDbva9kWr321j/9Rz7pQHc0e3MORbLYaV6jn1KmxGk+fEKg7sTdDegTWnQG0jeyrNdTXrFXIwgBrS6ZFhuKNYUwacytcziaj827CqfhCbgi9XgQBKU15N4Pdn2/UgozSsft5WKxS/yucglhUxhOt61FiA1O7HZiIZBiesI8i8zE9DZd2q/t+Fuh2Mxg3SPv4yD+znKaTtLadkqx0G4Io/ccw1H+OWibAtrT7u5nrqH2P7JI4ioft+90EnlgEnLDIVrpELacdAfsdRVBMkRu5ryR2D1ZtaPAzZnb0MD5LEC0yTRoAJtHW1avx/NbrjJLOoT+aYP4lY8cj22eos5WNe43axUkVRPf6b5NZPNak5WWJfV6ZhLKYL5QngXfZXk6ulN47gNXxeADfUoo1+zXfXC/0YOYpR/+yxicSfu++I9DyG2YVOm/j7lNrICK5Mo025U0Q9keMOav3OTl5K52LsQETmqt/rCvBbXicwcspCsSh5GaQlPgOfqKCjNFH6vDbZbRv6Qog6Syq0nju2A7iI+1whI3lE5o9670h0Ocx2XBJVKXuObEqmKJTJ81Zi5ciX0McFLD0BeTBXe6t0wCteqVDktupK06wavTg3ESXaIWiDxcLSznL7goytW6v1xz3hT7kHq9pOekDOPu9h0xgIvVISHwkrncraMaBfReqUwmBL9G8CbVtUBPhieA5OZEkNiQ2fBgkxcvQXOAhemgEzpkNI4n6DFzupEbTY16gFDZiaZiE31rGJXd/f9EUaqVwL5ZmcgIgaAiVIiCYngcF063qTgLkHmDPjTOTd2YeBdNDrHXZ5o3Z4+rWN3lKBgzy7iniRoP++EPQuv58emInZZf3mrmhIGe0rUJCyJiwfxBTmE0eQNOBJrkFHb36cIGgn7vZ5k4J1Giabi5HdFr4DmC9B5XaoNh0xdZt3HfrPr8JrfXO9zyPwpkNQULwaZh9J8n7Fg3i8IbshqqAWhCDH7Eojhi3d7WfKY+3FaHVqccAODmLDwNZ88rCqW1OIA0n2W9VlpUV1/OG1J2X+6cJe/XodjgvGIBMBbMX3mrdFSvEsEX3FKVWcRdHEEMsLzXhWNBFLgC16AhJ66paYMuqZYQZceJ/4JbYlUAI4X1v//d1CxKVGcWk4SuuBbiGa17VJZc41ZZK1Jlz/Y9r4/XFDqcA6bSNhhodia5l/TSx1bJcpiHNHf6NrqN51BKj5tQbe68ufkePgm6I8Q5PTvr+vZiogmM84jBYPBDqGCpRDH8mMrs4HW8eRUKhzI6YanQaj+4Ga6BNwdTaV4ZcJWxopgZDbQlg5FgNa3NBQXAplIy6bvDVOVpJFenK+HsftT7Zb2H7DlTbwNaCRhNyYbMioKlnNf8c/G5L/3R+BNM1Uj984EKm2wzFxv9/yde5J6QLoGaIxc1JZSoDNzLLOlgvSs83XB+KWEMh0+AIDjKfmbK+2UOHg2f/OzXwvc4dqU0L1JMmPKlyp26wqHHziby8D8UC7NF4FC04/YfgqKpRFyER2v2yUoDiB4cRP11VvGKsZGekP4cnpM7TxsjFp42MXT/0Vz3A/Ot04JW9c3vMsT7WBGl5Ky01FFF3yDsaMI3kytw1eoZ9GPRxuXSJ5Xxp751nUUuk+sUlo96PAI17wGfDbP/9jhYCSJm1VoXyutLqlAWiLfmmh1W4XVjz+xUofnXxgwRXQG+aImuuOcM+RNUDfGiyuNfj39oYu/Iv2YC+P02sVXjP4xKQ0kAMwfi//2c6z61MXKFo18TRjTUS7s3iZYct+QIeXEKKqa9v4YbU6y03dbfPOrBb78kAPImI7TTyLi53KLRqbbWIlJugKw+AnKP1NUoxVqn5XF3F+gsCdc19QVqFNG6koYw7bV75hlpSAZ5L021XQGK51h9yUEwCTsriaYrEX24YqAcT8w4MEJLnJH8gmuU7ESLWAWu7VqS+S5nggTqht0MPyJ2bIh1IOBebSXvOfC7ikS8bPaf47IUobiCuHtCv5ywFIulOTjbvCH/Hifcz7C7wKnA4CRArjGVXL22ry0lnVvFH5HDMQ1t8lXfNinesS4cEyYh56GQvOu9bV1u9cj0QDDuoTT4GDN3VchFaC9iW2nc0a/5RbuzwnRhs9BIfzwgNKYuLdXNO0sy7l40ivwhJTaDG+zFEFJnWe+eWSelrj1f2LSpL05Jr1ZNV5n7sycjk/yV4kDgWAj9a2ZLMgpgMDTJJNonWarxMhHRlKNsa97N7rH5BE4TWB5lfc2I8HZ2aFgiNrSCG7MY0YIUPvmqOSfBLu6lxOChBrfyh/5UIojDjixV0nNfMyNHZczpz3eD4cJ34g3qFbYW83nQ0CM4riewptLqAhiWqtIu7GBF9EhxSbTeZuW+YxQQsR3G+2yBkF5SMGycXLtvuCq3k359svWxR+KKo/OyhxONTIPOk53qfiIw2YICdm3mgk2tPeiXIJycyrfNRxOnM9b9r2BAV8PmfTHgtu+ixk3J0P9Fb8yxAOFKVeushmrqZvf3tqUMUs55Y0Cma02smPgFYUHt8HkUN32nn7K4OfYammehY48nZXsBrb7vW6h1aiFigYdOW98hl/xQHUtTfebvAnF5xEr7EwGejJQlHxP7xYUD/SO5YJCUzMkxCQmNw++bTTS/5RCWh23BIYGCcPEbe223hTm8Ts76PthEWWuNw61FA81Hn0+4cSRmEXas3GphuolM+gEnc89lRWGqmnYFKwENAtckBcBYACYnwnF/0VUErVEoPcdAYUf5htvTL9f85Mk6Ez6eGCdpNwy8NrV4vF0dC9qrD7WmkLtqrzHYDOBWtGDwPY/roOKINKlBOubt2T4BrfsJQ7LkLzV0YGdtLfY0VnkpE+wGEenQKZQ256Xh16X7KGIfP5PNlG/XLXzoked7AtLNLmIspe9NhWk1QaBMyZZ4feU/kwwfgTOexCpTG5SDtdLRc+RoONrPEI7kFEZe4QvDJTjj9Qm/GFM8pTOVft9NAUcvVDB/j+Gu9CrmReOdQ3ebmDOi1h9au3U9+rgFJ0SjFEbRoEDW59gdjoiK2r+8eL2miKYjMXjthScuqtJVVYoQeAnO1JwsRAOrAzm3eyg1ytyHlHhPdndBjVk3CQnX0hz17i5afRrwOzDnf9gZptcK4SGZSpgeLa5EWEyIbCMqWbNYiaJDYLgGPrgwf06Ont3gIJFIGLtnuPiuMJy/FI/Yx8OiMFOQ5s+LbWVefTxON6DiiST0bSZ1eiQ3vGF5O+LvW1auwknUv1M7jqGm4eZbbiQWBELJPTe1wmvo85D7XMcHTS0n9ySxdKiJbmxk6XZUyaPIiolYNdaI6/xDx84zw8/Ot9d0ZiJaUqr3m+NghrGn0bw8/PCDjMYKmOq3d3E7LEp8KOAU2idofSHrCvT+3kkICa6QYgeQf2CW65ZO9zVOeVfsa2eO0EGZ8mhdPJDqyJxXMQvgovCpfaD9S4Nsq6d8vvXa4tZ3/jEtcmbcQsDnew5YLlVYlximBWKsKt250BLXNpCRMbzMIVv+p5Du0lyH07GH2E4GEKQ8b/kj0iHWv96WfDdgeKlGVaPnGfIcc4Sdh8P7cVMoiwbg0ZHVp0qkYgadAq3SfJUooF8k/eERgVuSJdLkJoeWfR0n/9psyLSjrnElx3ETPAtbTqskVPjFLfM+UfWMRX51TYdD6Lzv7wFKqNRCgFaTr0+Zx/tuwVF0VxvWDf48BBwhvOTAk80hs3F4pfcUpkOukMnaq3QZLIcRSTxhkZHrkQE6I2cNuvUnWCoAAnQJi6ZOL2DSisXN0y0GQt59qxtENkI3b6wdJ0iILSV8KxjMANFJIdUok4bC3T3DinPOgCSJHCbMV1t8dlAaFaklBglHtqHYNpdXbTolKCQn4j/eJ7gIuwo3j38KzHstRQjnH7emh8+MU3lmHEMv5ZURmH+XfCTKFDHTDwuG40GpfA5OaZfVOYxWHQvud4zWebOY5J/abHNeTZdpNdmSIQ/qXW5B9wMBVCiS4I3B0CpojniiuicWJAeJII50WzSgIMkc+ecHQKID749kO9CZ2/Fb59Ep0CC6zzmyjBPAmyegZfV2B16rlUOIPBAZ84MA5zZ6Qb6hOvL90jvG+pBIgtaUxDys3iESn1SYeONbBB7oGn7KUa6RL3YujOfai41MMQ7Q1f0/6v9IbqsHgP0vRIph59H7j8tMDf9s70cTDdWRTD3FMrmG/048f6tcDzgFFRCaHvqW+kDBuNCMp2lG2i/4IS7tcAWdxcU9UCmwkaJ1+EI9w3wQuGH1fXM2k0kkpiAP8WpzJfpH4YzibHkX1P7Dowb0AICpSgefeoV8AERO/4g4NwoXRQqDWi5BcZjUwdwlL1FiFPrfJA5WR1aaV9EF5wPmR4yhSBTbDtpZqIbY8Fe8kbMIvAvB+lCLI7UEdV2yDq+iaNseGiyfqPz0m6mNxCMPvYdmRaZiDKqM2eXwlgMY6eoH1h2nmtjklhWwhYIBFOvN2KMvt0jNRI2UL+nZ4ye1Xkov9KybPIEGmObJxU9XxnBI/QB/ZpN/w2spCyq2FqwwSnWdYfAZybejdRCAwgdfIGWdCF52GYM29G5/j6N8YQ6N5S5TGjFZTV3nN0GnRx+7FsFhPkVHUmQOZFh4xDdBaF7zyCyCBSvjK/fHR/4OoHXwpnGmIL6rOIWS95V4P4wzul7hCvsQJZQg9I0yMcbiKkuTzo8XP9PKpg8lFGMjW25F0qu0o3eWiPuxZPxrayvVW0TPLIF3ld/074gLzmlei1nqxmaEbRmq4dIGWgh13yQi9zzIOeypz51hIS8PbikHciF+PzfcYlFp29lflecyOJl9RnF4lxlUfIHX/Zm9jwxDsxNVVuASemxU437WtJx78alY9awavCuDqPzkdbpD3f4CTSR8rI5D23nj/D4PTaX50Jx5Zz+VpK+qnY57Y0lzAte8FdbJjydoyOdxWR7wMXbQECjdznJX3YIVjbJKoWH6t3QQJ0kck9Dvw//bwqFgBE0bTbQjiZ365267ZVdU0bMmKKcZB4kMglvXbQ8PExpENa+1NRtxqKnWzuKqCyNcT4TZoRpi8ZXHz0ppRWE2IxydIhlST+mWDdPPREEtp0+VcDrLhSFkgztKZ51BbtYPX7ugg8ZLyFNnhaC7Q0dBIQ1hrYf8r6llVnpSef/5mW4+yWEyuNpiyQd88IWnnf2IzpmZ09kT2Cm0M38dbWBpk2MMQSA2jjjoXPEDrPIxt8CYNT5Kum5yQSqu4XfLunOSUgFSlGn6ywwl3KgF6bPG+8ILBBjoqasZ5YplqjYe+g0RPcOq9vBoJzVK5WF0FwZaTTBslbuwWPDbLOmMLthv7135JzRPdyvU5q4dPXLiMYxOcX1kPN5TL+ldO4WmwwgOov4DatAgtKhWw5r2eXojCRIOiE5OVh0YGXnhB7K7wO7BU0c0/Ujk6MGdyVWpybFdaNb2CLzMbRT0qqxtFTO80cQyUbRB8dapDh0qI8rz5L9mZb7d6+3TpF02/rRrV+egN8Oy9c/83koqoNpwyU6c0mI7E7YwUKaiGl34rUl8B9+2oRdcNaxIAsuhrzj6mA/6cMgKvKYIDk1lsQ204fkmkp0PgPCvWa/JmaQNmyqK6Cjmnu0ShizVcdBFM9pYnK+53M3Jht/S5/qtsGZBAQrSvN46c4AvXo3YWnnOt5G3oSz+pD+nxtxKWs8KgZw1HZBNSzBz/KK7mWy7oBj5BEK//u5x44FDTU2M7RL012xN4W1v41iPH4wmVx3pDmxjujf8JPHuwDsNFz6tvJqf/XKFsb78GI11lNz91jjQ7RkXUP1AM6gdW1MgHtNOeB0G+xGqvDIY+pC+IdbV5m6flhouUUbAjqsyMX95Xxg5gTfLJBG6wENwIP8pfNP47FE10HCD05VicrAFNgJJpJSyvBE1MQ6PE2CVi1vOxhsGkPMv88wtECkTou39S/5MoOZLxd0kfAJzRw/8pUGr40frwjiCVcTyGXiVvEv0Y0jQqcvyPsxyTXLfC9q9oDfyAQieNi4su3cHCTshsp1UvltQnc3UAu9k7lcJWKXssalSnQlJgY05tVh9iDcPLL6M1ZMRqMTKWeXqBHBfP0d2gUArGTvS1LgfZ3GjpMvSQaHA9cUOi0KawkmxCz7fWpq1+KSrSegJLkb5jJ6xDXcVBVf6Qk2BVDnfY29K6ZLbYPUcEr8AQkZ3uyGxSUQVG5OVm/SwEq9tIZzEXvG2U+NgjVPfFe5urcwElEmeWijwhqQXhO3L91QwQ/1/pKQyY3/hdvahCTwaWo6iw6hOM98gzde1wOQA1dHNBgjj3oVwLlaNoteiOLDcp1TcnJvQY2RSTi5+/oQCYYE1CuR665ekghsQpVUVb+92HFYyRCWSGCxnlQ4+wf0CtwWzy3RHqDSK0eznRlzMBfvE/3MpX62RREAMovTUctQkbYwBFLD2h1I1mbPyWq7ssUuSpEvjrJ9aLH11VmfrqapImUUZR84tRJmGh+Bp391MS5rnAVaUzHl/nGI8kusUwl0T/CYU26AdAOmfKC3S7HotaFwSkqRvHO+6nA4A09KpUcj9RRhJQmblHbOkPZq7USgxhjDPkctUjvLL4fz4cvoTwDIyf7PGc912/ZW6pRe8r2xUYp1e1LcTw9KUNoYh/A4u2nKENAShUTJA/o2eJl4qmt4QsDVLdYv3I/gkJt53p3BVUX4YE84yYiMvLznhA8lZfojQBGupgeJOqTGDQNlC2r84izRhMhEkyIZ691l4lol1/nuMiejTZCLQq9/iJVSIsGA2VkGmSPy/+5lAa7aDbWzYl/Zi+TyST+ftZVcxRzsuNXbYqEih/cVgaNVApxOtqVc0ZUJ5MI40iJaarhCc1YlkwkdViM0MYY5iFIPTxo+A6oLHf8hiEaligx7Zw+pV8Fu95ob8WP+hADTrjUeRxy5PqV8ztypud7mG0q87M2l0qpLZqN/BHl8amk0/+pbaR+YsdwXB/NubVleUh2MneDF2ZiNIGWE/wNDM/RmKf8KzFhtt33ONcO80wScVOxEiIlYLv09CHzZ+ek1Ql+dzRTfty4Sz2V7YVbwkw1B16g1Ict0d5t+K4lPkgK1KLvF3+xEqvVuDxgyUk8sk+wd1ZsZ7PsdyXVP0FEB/y+CGHtIpbj980kBFLOBOfnrvDFtXoU9SGLiuGvAj8Y7+7dY8ceA6xlXYfx97bD1TJPcbtiT4sWpExp4paq0S+DySEhJrkTm4WyA99tDLf9LxdaG4+FpamDNhA+4TDp66ujHXYDt9L+VnKucQ5TYfWzVABy+qc5XInFjUrWvpOds0PcAbpTh2c9prR73VV/xJVgck8aCxx1w7o/vCKizVvi76CR37aeYKFKx+62S0kpjhi35rZhLj9yApioKZRr0BGPxtrQ9HqG7oCl9tUpUUz1Zjv6iHPB7o+MIMDhUtHIRfJEmuSbrAQakVz1Pv6GuesDG80a7He9zo8JGjhp/VhWoPDfMowEKIxfEbyTgJuhyMt84FCVppIZd3SaV4wGRN8QPGbm51wvUmrvjjOoEGOitNP6ye1gu3UNk3ockKkRr27zv3TVnX9WAZoLI8N5yWmg/2V4h7gWjft95EB2cZG4OwkbG5yFF8VdE51Nq8H27DJf4YPJaWW4ghF0pO/WouRaPTKsXDzjsgrtpuAkLq37UJCCJtV3fiWreRmgJ7tZOjlhrTNR6J0oA1XZZnmctHsfxp4ZA1AzCWr+EZoI+dJSeXnuw2XU5nfVifmvO9S2jIpAQcchu3QzkSTJuiVEj3cIsO7rVc4V62xfDKkP3btnI7DXrXBM+/+Nvs0nr23ljVsllZctvrgaAxVy/V2VGtjP+/cjLoEYaJRLLOVsJ2B8puiWkRhGuPav4n88wjfaSkYrnCTIjsvcFgLa54MfF9uJelr2WIp8Gx3gqseefGASn/VM/xe+BATDF8Zb9zUjt763mCz3cTji1vLoZqt1uNPdUb0LOsx7/2vHZRrdk/aY21IJ3qFghBZ1dtMIa8dN/FI6/6e6iv86FLGOEEdrPb54PXaNH9sho/k1L1AD9QPgG+EbHpxQqMA/H9oajeYzsZ79vziReg1BIrd13mw30S7ycZ7gtveN29nu8p5NN4Ohu27X7Bx8HP2GYXvfLErECXTiHSqVvDXZ/GH+kYxndW/p7OCHmO+CMeZPgSkKGunT4zb9qn5iq/fP5iHXmyBPWwb/GCQcjbWvdgvCiN8khUb/TzvVi0Swk4VWBGwLGY4oShhUBLlJgsEa8Ba53KrhsJqd7P1Y+GxmjoT4WQCAwBt0KIsRdBYzsJXURXgdnNMe8iMN9Yql90cGJ5XaFNqmMFQK6VoPvQEBr7PVTF0Y5DVY6PIngUVsUnvMGLV7ZuIGGJjEkXfC09MKg2UNRbcfVfPzxbbvP/VzaZ1gccRaDoV7PbNuO4q/VJxrMR00GSIx9MZYl7vIBdSKC98K4FrhMDaranaIuT+NImahh/3Hrj8UG2VuN+EGiPcbAMP5rgoTs82uu9SWHzMKxy3JRi1v7hegHbakZA5i4Qt0hskE5o+efAqSmzGINl8dIl7sSrS6Bx3d4FjL1d9Y9TN02jtzexiD1O7ikFerNFbg+kiribNP3Hz//t5IcVgC154ssLF+7bIH9+XaG170wKrrIb4y/GrXRRiiqmso4ohrmFuB571wAxN07C+0+O+AbLJChfUpyoAJPcJbmRZudIY0nEzAh10P8r/pkUrJe56k6mWa30Y4S93yDhqnbELO26eJPVjogDyMcfSDB9rL7wDxFa0bqEJb8RmpGikW+RgjcH4mBNNhVRw1PMAS4dm09bekVQ3hk0hkvvfgHGzq7mhh3EbYstx8d4ur4SgFiDQFdrg4ShCOB7oj1Oye6r7YPszJfoimaR4HpndEOW+pqEYjjSEe/vnwapucOLX/nhno9dYdNdn/MuUFDgs4Q0oMIEdJ/JZmiZvhtoWiWHIL5u5Aq7IZ2bSzWaTMEdwNvONFKTJvmNsQFUX1dN98U5btdLzUGvFWftuz02Q+62Ftbg/DKukxQY1vvRwaCX67VlWh6GLrRqrC2tmvA9Xh6bG7lztRpAru7ilik5ZANM0v1nxvClbzGVdgZ43fXf6y4skDQx4/u2sGSDYeR0qIf82ngd+eVNxwRh10aFEujK3cPnIQFsr9D159ilvBJOQ8jb9feMfWxfT7jPrJ8Ot8buvCYDSnoxzocnEB/EkZ1i1/UEs1pmIaRjiV//XhAqcElPwybVM0QbwaKhIeWJv65dZ3nRIvt1hm64/LgU1x1AgEet2vpQCbgaN+VuYwgHwI+nIqBXjOLy+vVFY1fhYHp3iciZKplci7jl2IB+OpZzM8+x+4MGBY/9DNEEq6ke3pbqd0QdswM3jT2u7NIXd3P4zDngwSaQsV/1HX35esk2WOZj3SRWCWZvXR7RS5XAacf8to1Ywno0tWcW4g8M0Wa0j9czBdWM3NPKyrLH1tX2KdD+T/g1l7Nux/KYvANKsCrJNvjKSNk+9DqV/qOZUHxIPaIhh28fotiHII+wIB4FP6CwZTSXTccLCyobJtDItUCqqKrnBrAAc4rs7Kv0RrHW/e70ZHyaCGvWlFm7966Un1afo1qNJH04W8SJTgP/df6/2Xjwj+xbLhz57R4V+f3e9SP//9nVhgA";
const PIECE = 256;
function copyText(text, bytes, start) {
  for (let i = start, end = Math.min(start + PIECE, text.length); i < end; i++) bytes[i] = text.charCodeAt(i);
}
function embeddedBytes() {
  const memory = createMemory(TEXT.length + BYTE_LENGTH);
  const { unpack } = kernelsIn(new WebAssembly.Module(Uint8Array.from(UNPACKER)), memory);
  const bytes = new Uint8Array(memory.buffer, MODULE_BYTES);
  for (let start = 0; start < TEXT.length; start += PIECE) copyText(TEXT, bytes, start);
  unpack(MODULE_BYTES, MODULE_BYTES + TEXT.length, MODULE_BYTES + TEXT.length + BYTE_LENGTH);
  return bytes.slice(TEXT.length, TEXT.length + BYTE_LENGTH);
}
var engine;
var givenBytes;
var shared;
const MEMORY_IMPORT = "envmemory";
const SHARED_FLAG = 2;
const HEAD_BYTES = 1024;
const hasSharedMemory = () => typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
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
  let bytes, module2;
  try {
    module2 = new WebAssembly.Module(bytes = embeddedBytes());
  } catch (cause) {
    throw explain(cause, !bytes || WebAssembly.validate(bytes));
  }
  return engine = new Engine(module2);
}
const NOT_OURS = "pass 'lanewise/simd.wasm' or, where there is no SIMD, 'lanewise/scalar.wasm'";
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
  if (!WebAssembly.Module.exports(module2).some(({ name }) => name === "lanewise_kernels_4")) {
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
const scratch = new DataView(new ArrayBuffer(8));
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
const MOST_ELEMENTS = 100;
const EDGE_ITEMS = 3;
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
const MAX_LIST_LENGTH = 112813858;
const MAX_RESERVED_LENGTH = 2 ** 25;
const MAX_HEAP_BYTES = 2 ** 32;
const ITEM_BYTES = 8;
const BIGINT_BYTES = 24;
const LIST_BYTES = 48;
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
function openElements(call3, tensor2) {
  const { shape, dtype, storage = tensor2.data, strides = rowMajorStrides(shape), offset = 0 } = tensor2;
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * TYPES[dtype].parts;
  if (isDetached(storage) || lengthOf(storage) < needed) {
    throw new TypeError(`${call3}: the buffer of data is detached or shrunk; read it before a transfer or a resize`);
  }
  return { read: elementReader(storage, dtype), shape, strides, offset };
}
function* valuesOf(call3, tensor2) {
  const { read, shape, strides, offset } = openElements(call3, tensor2);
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
const BRAND = /* @__PURE__ */ Symbol.for("lanewise.Tensor");
const isTensor = (value) => value?.[BRAND] === true;
const BaseTensor = class {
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
const Tensor = class extends BaseTensor {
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
const MOST_BYTES = 2 ** 32 - 2 ** 22;
const CACHE_LINE = 64;
const PADDING_BYTES = 1 << 18;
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
const SHORT_BYTES = 1 << 14;
const View = class _View {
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
    this.noOut = "";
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
    view.noOut = this.noOut;
    return view;
  }
  /** Whether it is a canvas's bytes, which clamp where other integers wrap. */
  get isClamped() {
    return this.type.bytes === 1 && this.type.name === "uint8" && classNameOf(this.data) === "Uint8ClampedArray";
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
    return new _View(new type.Storage(size * type.parts), type, shape, size, null, 0, size * type.parts);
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
    view.noOut = this.noOut;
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
const isValue = (value) => typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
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
const Nested = class {
  /**
   * Takes the shape and the kind that the first items imply, and checks the size before the whole is walked.
   * @param {string} call
   * @param {string} name
   * @param {unknown[]} source
   */
  constructor(call3, name, source) {
    const shape = [];
    let first = (
      /** @type {unknown} */
      source
    );
    for (; Array.isArray(first); [first] = first) {
      if (shape.push(first.length) > MAX_RANK) {
        throw new RangeError(`${call3}: ${name} contains itself, or nests deeper than the limit of ${MAX_RANK}`);
      }
    }
    if (shape[shape.length - 1] === 0) checkedSize(call3, name, shape.slice(0, -1));
    this.call = call3;
    this.name = name;
    this.source = source;
    this.shape = shape;
    this.size = checkedSize(call3, name, shape);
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
    const { call: call3, name, shape } = this;
    let path = "";
    for (let axis = depth - 1; axis >= 0; index = Math.floor(index / shape[axis--])) {
      path = `[${index % shape[axis]}]${path}`;
    }
    if (depth === shape.length && isValue(item)) {
      return new TypeError(`${call3}: ${name}${path} is a ${typeof item} among ${this.kind}s; use one kind`);
    }
    if (Array.isArray(item) || isValue(item)) {
      return new RangeError(`${call3}: ${name} is ragged: ${name}${path} does not fit the shape ${formatShape(shape)}`);
    }
    return new TypeError(`${call3}: ${name}${path} is ${describe(item)}; use numbers, bigints or booleans`);
  }
};
const Plain = class {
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
function readPlain(call3, name, source, type) {
  if (typeof source === "number") return new Plain([source], [], TYPES.float64);
  if (!Array.isArray(source)) return new Plain([source], [], typeof source === "bigint" ? TYPES.int64 : TYPES.bool);
  const nested = new Nested(call3, name, source);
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
const heldType = (type) => type.isExact ? type : type.bytes / type.parts === 4 ? TYPES.float32 : TYPES.float64;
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
function assertFits(call3, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  for (const value of plain.values) {
    if (!fits(value, type)) {
      throw new RangeError(`${call3}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
    }
    if (typeof value === "number" && !Number.isSafeInteger(value)) {
      throw new RangeError(`${call3}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
    }
  }
}
function adapt(call3, name, plain, type, remedy) {
  if (type.isExact) assertFits(call3, name, plain, type, remedy);
  return hold(plain, type);
}
const heaps = /* @__PURE__ */ new WeakMap();
function copyOut(owner, address, count, { data, offset, type }, start) {
  if (!heaps.has(owner)) heaps.set(owner, new Heap(owner.machine, type.Storage.name));
  heaps.get(owner)?.copyOut(address, count * type.parts, data, (offset + start) * type.parts);
}
const SCRATCH_BYTES = 1 << 20;
const MOST_BIN_BYTES = 64;
const MOST_BYTES2 = 1 << 28;
const LEAST_WORDS = 5;
const BYTE_COUNTS_BYTES = 4 * 256;
const allocate = (type, length) => View.allocate(type, [length], length);
const byteCountsRoutine = (minlength) => ({
  name: "count bytes",
  takes: ["stream"],
  scratchBytes: BYTE_COUNTS_BYTES,
  run(stream) {
    if (!stream) return allocate(TYPES.int32, minlength);
    const { job, machine, scratch: scratch2 } = stream;
    machine.words[1].fill(0, scratch2, scratch2 + BYTE_COUNTS_BYTES);
    let length = 0;
    for (let block = 0; block < job.blocks; block++) {
      stream.advance(block);
      length = machine.kernels.count_bytes(stream.size, scratch2, stream.addressOf(0));
    }
    const counts = allocate(TYPES.int32, Math.max(length, minlength));
    copyOut(stream, scratch2, length, counts, 0);
    return counts;
  }
});
function measureWeights(stream) {
  const { job, machine, scratch: scratch2 } = stream;
  const range = machine.words[4].subarray(scratch2 / 4);
  range.set([2046, 1]);
  for (let block = 0; block < job.blocks; block++) {
    stream.advance(block);
    machine.kernels.span_exponents(stream.size, scratch2, stream.addressOf(1));
  }
  return [range[0], LEAST_WORDS + (Math.max(0, range[1] - range[0]) >> 5)];
}
function fillBins(stream, result, first, end, isToOdd) {
  const { isExact, bytes } = result.type;
  const [lowest, words] = isExact ? [0, 1] : measureWeights(stream);
  const binBytes = words * bytes;
  const room = Math.max(SCRATCH_BYTES, Math.min((end - first) * Math.min(binBytes, MOST_BIN_BYTES), MOST_BYTES2));
  const own = room > SCRATCH_BYTES && new Engine(mainEngine().module, { frameBytes: room + 16 * MOST_WHOLE });
  const machine = own || stream.machine;
  const totals = own ? own.frameStart : stream.scratch;
  const addressOf = (k, width) => {
    if (!own) return stream.addressOf(k);
    const address = totals + room + room % 8 + 4 * k * MOST_WHOLE;
    own.words[1].set(new Uint8Array(stream.machine.buffer, stream.addressOf(k), stream.size * width), address);
    return address;
  };
  const add2 = isExact ? machine.kernels.bin_integers : machine.kernels.bin_floats;
  for (let bins, isUsed = own ? 0 : 1; first < end; first += bins) {
    bins = Math.min(end - first, Math.floor(room / binBytes));
    if (isUsed) machine.words[1].fill(0, totals, totals + bins * binBytes);
    isUsed = 0;
    for (let block = 0; block < stream.job.blocks; block++) {
      stream.advance(block);
      isUsed |= add2(stream.size, totals, addressOf(0, 4), bytes > 4 ? addressOf(1, 8) : 0, first, bins, words, lowest);
    }
    if (!isUsed) continue;
    if (!isExact) machine.kernels.round_bins(bins, totals, words, lowest, Number(isToOdd));
    copyOut({ machine }, totals, bins, result, first);
  }
}
const binsRoutine = (type, minlength, isToOdd) => ({
  name: "bins",
  takes: ["view", "view", "stream", "stream"],
  scratchBytes: SCRATCH_BYTES,
  run(stream, stored) {
    if (!stream) return allocate(type, minlength);
    const [least, greatest] = stored.map(({ data, offset }) => data[offset]);
    if (least < 0 || greatest >= MAX_SIZE) {
      throw new RangeError(`bincount: ids has ${least < 0 ? least : greatest}; an id must be from 0 to 2^31 - 2`);
    }
    const end = Number(greatest) + 1;
    const result = allocate(type, Math.max(end, minlength));
    fillBins(stream, result, Number(least), end, isToOdd);
    return result;
  }
});
const step = (from, to, verb = "to", suffix = to.name) => ({
  kernel: kernelOf(`${from.name}_${verb}`, suffix),
  type: to
});
const isNarrowFloat = (type) => type.isHalf || type.isStorageOnly;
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
const NO_OUT = /* @__PURE__ */ Symbol("lanewise.noOut");
const notRowMajor = () => new TypeError(
  "data: the elements of this view are not in row-major order; tensor(view) gives a copy in which they are, and storage is the memory that strides and offset count in"
);
const ViewTensor = class extends BaseTensor {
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
    if (view.noOut) Object.defineProperty(this, NO_OUT, { value: view.noOut });
  }
};
const StridedTensor = class extends ViewTensor {
  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }
};
const tensorOfView = (view) => view.strides ? new StridedTensor(view) : new ViewTensor(view);
function unwrap(wrapper, type) {
  if (typeof wrapper !== "object" || wrapper === null) return void 0;
  const isWrapper = isFloat16Array(wrapper) || wrapper.constructor?.name === "Float16Array" ? type === TYPES.float16 : (type.kind === "complex" || type.kind === "bool") && wrapper.BYTES_PER_ELEMENT === type.bytes;
  if (!isWrapper) return void 0;
  const { buffer, byteOffset, length } = wrapper;
  if (typeof buffer?.byteLength !== "number" || ArrayBuffer.isView(buffer)) return void 0;
  return new type.Storage(buffer, byteOffset, length * type.parts);
}
function asStorage(call3, name, array, type) {
  const className = classNameOf(array);
  if (className === void 0) return unwrap(array, type);
  if (isDetached(array)) {
    throw new TypeError(`${call3}: the buffer of ${name} is detached; pass an array that was not transferred or shrunk`);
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
const TYPE_BY_LABEL = new Map([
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
const OWN_STORAGE = new Map(ALL_TYPES.filter(({ isBare }) => isBare).map((type) => [type.Storage.name, type]));
function readData(call3, name, label, array) {
  const known3 = TYPE_BY_LABEL.get(label);
  const stored = known3 && asStorage(call3, name, array, known3);
  if (stored) return { data: stored, type: known3 };
  if (typeof array === "function") {
    throw new TypeError(
      `${call3}: ${name}.data is a function; for tfjs, pass { data: t.dataSync(), shape, dtype } of it`
    );
  }
  if (typeof label?.value === "string") label = label.value;
  const isGeneric = label === "array" || label === "generic";
  if ((isGeneric || label === "b1") && Array.isArray(array) && name !== "out") {
    const plain = readPlain(call3, `${name}.data`, array);
    return adapt(call3, `${name}.data`, plain, isGeneric ? plain.defaultType : TYPES.bool, "use a typed array");
  }
  if (isGeneric || label === "f2" && bareType(array) === TYPES.float32) label = bareType(array)?.name ?? label;
  const type = TYPE_BY_LABEL.get(label) ?? readType(call3, `the dtype of ${name}`, label);
  const data = asStorage(call3, name, array, type);
  if (data) return { data, type };
  throw new TypeError(
    `${call3}: ${name} is labelled ${type.name}, but its data is ${describe(array)}; it must be a ${type.Storage.name}`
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
function applyStrides(call3, name, view, strides, givenOffset) {
  const { shape } = view;
  if (strides.length !== shape.length) {
    throw new RangeError(`${call3}: ${name} has ${strides.length} strides for shape ${formatShape(shape)}`);
  }
  view.cameStrided = true;
  if (view.size === 0) return;
  const available = Math.floor(view.dataLength / view.type.parts);
  const { low, high } = reach(shape, strides);
  const offset = givenOffset ?? 0 - low;
  if (offset + low < 0 || offset + high >= available) {
    throw new RangeError(
      `${call3}: ${name} reaches elements ${offset + low} to ${offset + high} of data that has ${available}; check its shape, strides and offset`
    );
  }
  if (givenOffset === void 0 && high - low + 1 !== available) {
    throw new RangeError(
      `${call3}: ${name} has strides and no offset, and covers only part of its data; give its offset, or pass a copy`
    );
  }
  const dense = rowMajorStrides(shape);
  view.offset = offset;
  view.strides = shape.every((length, axis) => length === 1 || strides[axis] === dense[axis]) ? null : strides;
}
function readObject(call3, name, object) {
  const array = isTensor(object) ? (
    /** @type {any} */
    object.storage ?? object.data
  ) : object.data ?? object.storage;
  const givenShape = object.shape ?? object.dims;
  const label = object.dtype ?? object.type;
  if (array === void 0 || givenShape === void 0 || label === void 0) {
    const missing = Object.entries({ data: array, shape: givenShape, dtype: label }).filter(([, value]) => value === void 0).map(([field]) => field);
    throw new TypeError(
      `${call3}: ${name} is ${describe(object)} with no ${missing.join(" or ")}; pass a tensor, a typed array, or an object with data, shape and dtype`
    );
  }
  const givenOffset = object.offset;
  const shape = readShape(call3, `${name}.shape`, givenShape);
  const size = checkedSize(call3, name, shape);
  const { data, type } = readData(call3, name, label, array);
  const view = new View(data, type, shape, size);
  view.isReadOnly = !!object.flags?.READONLY;
  const givenStrides = givenStridesOf(object, shape);
  const byColumns = givenStrides === void 0 && isColumnMajor(object, shape);
  if (givenStrides === void 0 && givenOffset === void 0) {
    if (view.dataLength !== size * type.parts) {
      throw new RangeError(
        `${call3}: ${name} has data of length ${view.dataLength}, but ${type.name} ${formatShape(shape)} takes ${size * type.parts}`
      );
    }
    if (!byColumns) return view;
  }
  const listed = byColumns ? rowMajorStrides(shape.slice().reverse()).reverse() : givenStrides;
  let strides = listed === void 0 ? view.allStrides() : readAxisList(call3, `${name}.strides`, listed, -Infinity);
  if (shape.length === 0 && sameShape(strides, [0])) strides = [];
  const offset = givenOffset === void 0 ? void 0 : readInteger(call3, `${name}.offset`, givenOffset);
  applyStrides(call3, name, view, strides, offset);
  view.noOut = object[NO_OUT] ?? "";
  return view;
}
function readView(call3, name, value) {
  const className = classNameOf(value);
  const own = className === "Float32Array" ? TYPES.float32 : className && OWN_STORAGE.get(className);
  const length = own ? lengthOf(value) : 0;
  const type = own || bareType(value);
  const data = length > 0 ? (
    /** @type {any} */
    value
  ) : type && asStorage(call3, name, value, type);
  if (type && data) {
    const size = length || lengthOf(data);
    const view = new View(data, type, [size], size, null, 0, size);
    view.isBare = true;
    return view;
  }
  if (typeof value === "object" && value !== null) return readObject(call3, name, value);
  throw new TypeError(`${call3}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function readOperand(call3, name, value) {
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call3, name, value);
    return plain.defaultType === TYPES.bool ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value !== "object" || value === null) {
    throw new TypeError(`${call3}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
  }
  const view = readView(call3, name, value);
  if (view.size > MAX_SIZE) checkedSize(call3, name, view.shape);
  return view;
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
function assertWritable(call3, name, view) {
  if (view.isReadOnly)
    throw new TypeError(`${call3}: ${name} is read-only, by its flags; pass an array that may be written`);
  if (view.noOut) throw new TypeError(`${call3}: ${name} is ${view.noOut}`);
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call3}: the strides of ${name} address an element twice; give each element its own place`);
  }
}
function relabelled(call3, bare, type, shape, size) {
  const { source, dataLength } = bare;
  if (bare.type.Storage !== type.Storage || bare.type.isHalf && bare.type !== type) return void 0;
  const data = !source && bare.isClamped && asStorage(call3, "out", bare.data, type) || bare.data;
  const view = new View(data, type, shape, size, null, 0, dataLength);
  view.source = source;
  return view;
}
function fitOut(call3, out, { type, shape, size }) {
  if (out.type === type && sameShape(out.shape, shape)) return out;
  if (!out.isBare) {
    if (out.type !== type) throw new TypeError(`${call3}: out is ${out.type.name}; the result is ${type.name}`);
    throw new RangeError(`${call3}: out has shape ${formatShape(out.shape)}; the result has ${formatShape(shape)}`);
  }
  const view = relabelled(call3, out, type, shape, size);
  if (!view) {
    const found = out.type.isHalf ? "a Float16Array" : describe(new out.Storage(0));
    throw new TypeError(`${call3}: out is ${found}; the ${type.name} result needs ${describe(new type.Storage(0))}`);
  }
  if (out.size === size * type.parts) return view;
  throw new RangeError(
    `${call3}: out has length ${out.size}; the result, ${formatShape(shape)}, needs ${size * type.parts}`
  );
}
const tracing = { trace: null };
const notSynchronous = (call3) => new TypeError(`${call3}: fn is async; ${call3} only the arithmetic, and do the awaiting before or after it`);
function assertSynchronous(call3, result) {
  if (typeof result?.then !== "function") return result;
  result.then(void 0, () => {
  });
  throw notSynchronous(call3);
}
function standingFor(call3, fn, wrapper) {
  if (typeof fn !== "function") throw new TypeError(`${call3}: fn is ${describe(fn)}; pass a function`);
  if (Object.prototype.toString.call(fn).startsWith("[object Async")) throw notSynchronous(call3);
  return Object.defineProperties(wrapper, { name: { value: fn.name }, length: { value: fn.length } });
}
const VIEW = /* @__PURE__ */ Symbol("lanewise.view");
const TENSOR = /* @__PURE__ */ Symbol("lanewise.tensor");
const NO_DATA = /* @__PURE__ */ new Uint8Array(0);
const NO_CANVAS = /* @__PURE__ */ new Uint8ClampedArray(0);
const computedProperty = (key) => ({
  enumerable: true,
  /** @this {Pending} */
  get() {
    return this.settle(key)[key];
  }
});
const DATA = /* @__PURE__ */ computedProperty("data");
const STORAGE = /* @__PURE__ */ computedProperty("storage");
function pendingView(source, { type, shape, size, isClamped: isClamped2 } = source.form) {
  const view = new View(isClamped2 ? NO_CANVAS : NO_DATA, type, shape, size, null, 0, 0);
  view.source = source;
  return view;
}
const Pending = class extends BaseTensor {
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
  settle(call3) {
    const source = (
      /** @type {Entry} */
      this[VIEW].source
    );
    return this[TENSOR] ?? (this[TENSOR] = this.over(
      /** @type {View} */
      source.trace?.read(call3, source)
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
const firstByteOf = ({ data, offset, type }) => byteOffsetOf(data) + offset * type.bytes;
const endOf = ({ data, dataLength, type }) => byteOffsetOf(data) + dataLength * type.bytes / type.parts;
function mayOverlap(input, out) {
  if (byteOffsetOf(input.data) >= endOf(out) || byteOffsetOf(out.data) >= endOf(input)) return false;
  const a = bufferOf(input.data);
  const b = bufferOf(out.data);
  if (a === b || !isShared(a) || !isShared(b) || firstByteOf(out) >= a.byteLength) return a === b;
  const seen = new Uint8Array(a, firstByteOf(out), 1);
  const written2 = new Uint8Array(b, firstByteOf(out), 1);
  const before = Atomics.load(written2, 0);
  if (Atomics.load(seen, 0) !== before) return false;
  Atomics.xor(written2, 0, 1);
  const follows = Atomics.load(seen, 0) !== before;
  Atomics.xor(written2, 0, 1);
  return follows;
}
function footprint(view, period) {
  const { bytes } = view.type;
  const strides = view.allStrides().map((stride) => Math.abs(stride * bytes) < period ? stride * bytes : 0);
  const { low, high } = reach(view.shape, strides);
  return { start: firstByteOf(view) + low, length: high - low + bytes };
}
const greatestDivisor = (a, b) => b === 0 ? a : greatestDivisor(b, a % b);
function overlaps(input, out) {
  if (!mayOverlap(input, out)) return false;
  const [read, written2] = [footprint(input, Infinity), footprint(out, Infinity)];
  if (read.start >= written2.start + written2.length || written2.start >= read.start + read.length) return false;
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
function isEndangered({ place, twin }, input, out, written2) {
  if (typeof input === "number" || !mayOverlap(input, out)) return false;
  const { type, shape, strides, offset } = place;
  if (twin && firstByteOf(input) + offset * type.bytes === firstByteOf(out) + twin.offset * type.bytes) return false;
  const read = new View(input.data, type, shape, sizeOf(shape), strides, input.offset + offset, input.dataLength);
  return read.size > 0 && overlaps(read, written2.within(out));
}
const MOST_SHORT_ROW = 4;
const isSumOfSquares = (sum2, { kernel, inputs, size }) => !!kernel && kernel.name === sum2.kernel?.squaresAs && inputs[0] === inputs[1] && size > MOST_SHORT_ROW * sum2.size;
function withChains(roots, size) {
  const nodes = listNodes(roots);
  const uses = countUses(nodes, roots);
  const chains = /* @__PURE__ */ new Map();
  const join2 = (node, inputs) => {
    const { kernel, along } = node;
    if (along && isSumOfSquares(node, inputs[0]) && uses.get(node.inputs[0]) === 1)
      return nodeOf(node.type, node.shape, [inputs[0].inputs[0]], {
        kernel,
        along: { ...along, mode: along.mode | OF_SQUARES }
      });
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
  return roots.map(fold(nodes, join2));
}
const MOST_COPIED_STEPS = 4096;
const isElementwise = ({ kernel, along }) => !!kernel && !along;
const asWork = (node) => node.layout ? copied(node) : node;
function loadOfView(node, shape, view, finish = (layout) => layout) {
  const layout = compose(node.layout ?? rowMajor(node.shape), shape, view);
  return layout && loaded(node.layout ? node.inputs[0] : node, finish(layout), node.type);
}
const loadOf = (node, view) => loadOfView(node, node.shape, view) ?? loaded(asWork(node), view);
const Graph = class {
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
    const moved2 = fold(nodes, move)(root);
    return moves ? moved2 : this.unique(loadOf(root, view));
  }
  /**
   * @param {Node[]} nodes The formula of a call, as listed.
   * @param {(placeholder: Node) => Node} operandFor
   * @returns {Node} Its root in this graph.
   */
  add(nodes, operandFor) {
    const join2 = (node, inputs) => {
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
    return fold(nodes, join2)(nodes[nodes.length - 1]);
  }
};
const LEAST_SIZE = 256;
function itemsOf(load) {
  const { shape, strides, offset, buffer } = (
    /** @type {import('./layouts.js').Place} */
    load.place
  );
  const sides = shape.map((length, axis) => ({ length, stride: strides[axis] })).reverse();
  return listOffsets(sides, "stride", offset).map((at) => ({ buffer, offset: at }));
}
function recipeFor({ kernel, inputs, size }, room) {
  const larger = kernel?.table?.larger;
  const kind = larger && size >= larger.breakEven && 2 * larger.bytes <= room ? larger : kernel?.table;
  if (!kind || size < LEAST_SIZE) return void 0;
  const values = kind.input === void 0 ? void 0 : inputs[kind.input];
  if (values && !(values.place && values.size <= Number(kind.mostValues))) return void 0;
  const count = values?.size ?? 1;
  const items = values ? itemsOf(values) : [];
  return {
    key: `${kernel?.name} ${kind.fill}`,
    items,
    saving: size / count / kind.breakEven,
    bytes: count * kind.bytes,
    kind
  };
}
function withTables(roots, room) {
  const nodes = listNodes(roots);
  for (const { table } of nodes) room -= table?.bytes ?? 0;
  const attach = (node, inputs) => {
    const table = recipeFor(node, room);
    if (!table || table.bytes > room) return withInputs(node, inputs);
    room -= table.bytes;
    return nodeOf(node.type, node.shape, inputs, { kernel: node.kernel, table });
  };
  return roots.map(fold(nodes, attach));
}
const MOST_CHANNELS2 = 16;
const MOST_ENTRY_BYTES = 8;
const LEAST_COST = [0, 0.5, 0.75];
const LEAST_NS = 8e3;
const BUILD_NS = 1e5;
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
const MOST_STATES = 4;
const MOST_ROOTS = 64;
const SMALL_BYTES = 1 << 22;
const PASS_NS = 500;
const FIRST = 2 ** 30;
const domainOver = (shape, axes, columns) => ({
  key: `${extentOf(shape)} ${columns ?? `along ${axes}`}`,
  shape,
  axes,
  columns
});
const domainAlong = ({ along, kernel, shape }) => along && domainOver(along.shape, along.axes, kernel?.reduces ? extentOf(shape) : void 0);
const Division = class {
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
    if (node.kernel?.isCopy && node.inputs[0].layout) return this.newDraft(level, domain);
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
    return placeAt(type, rowMajor(shape), { buffer: -this.temporaries.push({ type, size, constant: constant2 }) });
  }
  /** @type {(node: Node, source: NonNullable<Node['source']>) => void} */
  placeSource(node, { buffer, isInArena: isInArena2 }) {
    const isGiven = typeof buffer === "number";
    this.homes.set(
      node,
      isGiven ? placeAt(node.type, rowMajor([]), { buffer, isInArena: isInArena2 }) : this.temporaryFor(node, buffer)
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
      demand.targets.push(placeAt(
        home.type,
        /** @type {typeof part} */
        compose(home, node.shape, part),
        home
      ));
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
  const isAlong = routine || listNodes(given).some(({ along }) => along);
  const isPlain = !isAlong && targets.every(({ shape: shape2 }) => extentOf(shape2) === extentOf(targets[0].shape));
  const { shape, axes, columns } = isPlain ? domainOver(targets[0].shape) : domain;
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
  return { job: reduces && needsWholeColumns && job.columns === 1 ? plan(true) : job, places, tables, executor: null };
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
    const place = placeAt(type, { ...layout, offset: home.offset + layout.offset }, home);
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
const MOST_ENTRIES = 24;
const entries = [];
function matches(entry, key, values, count) {
  if (entry.key !== key || entry.values.length !== count) return false;
  for (let i = 0; i < count; i++) if (!Object.is(entry.values[i], values[i])) return false;
  return true;
}
function entryFor({ key, kind }, values) {
  const isDirect = !!kind?.isDirect && !!mainEngine().kernels[kind.isDirect](values[0]);
  const isFutile = isDirect || kind && values.some((value) => !value);
  return { key, values, spent: isFutile ? -Infinity : 0, isDirect, table: null };
}
function requestTable(recipe, values, build2) {
  const { key, items, saving } = recipe;
  let at = 0;
  while (at < entries.length && !matches(entries[at], key, values, items.length)) at++;
  const entry = entries[at] ?? entryFor(recipe, values.slice(0, items.length));
  for (at = Math.min(at, MOST_ENTRIES - 1); at > 0; at--) entries[at] = entries[at - 1];
  entries[0] = entry;
  if (!entry.table && (entry.spent += saving) >= 1) entry.table = build2(recipe, entry.values);
  return entry;
}
const MOST_KEPT_BYTES = 1 << 17;
const DIRECT_SAVING = 1.05;
const NO_DATA2 = /* @__PURE__ */ new Uint8Array(0);
const NO_TABLES = [];
const NO_VIEWS = [];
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
    const target = placeAt(type, rowMajor(shape), { buffer: 0 });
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
const Binding = class {
  /**
   * @param {import('../schedule/schedule.js').Schedule} plan
   * @param {(View | number)[]} given Only the data and offset of a view count, and they may change between runs.
   */
  constructor(plan, given) {
    this.schedule = plan;
    this.given = given;
    this.own = plan.temporaries.length > 0 ? [] : NO_VIEWS;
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
    const { items } = recipe;
    if (items.length > itemValues.length) itemValues = new Float64Array(items.length);
    for (let i = 0; i < items.length; i++) {
      const buffer = this.bufferAt(items[i].buffer);
      if (typeof buffer === "number") itemValues[i] = buffer;
      else itemValues[i] = /** @type {number} */
      buffer.data[buffer.offset + items[i].offset];
    }
    const { table, isDirect } = requestTable(recipe, itemValues, buildTable);
    if (isDirect) this.directSteps++;
    return table;
  }
  /** @param {Way} way Whether it has the tables that it cannot do without. */
  findTables({ tables: recipes }) {
    this.directSteps = 0;
    if (this.tables === NO_TABLES) this.tables = [];
    let isReady2 = true;
    for (let k = 0; k < recipes.length; k++) {
      this.tables[k] = this.tableFor(recipes[k]);
      if (recipes[k].formula && !this.tables[k]) isReady2 = false;
    }
    return isReady2;
  }
  /** @type {(pass: Pass, way: Way) => Executor} */
  executorFor({ arena }, way) {
    const main = mainEngine();
    if (way.executor?.machine === main) return way.executor;
    let engine2 = arena >= 0 && arenaEngines.get(bufferOf(
      /** @type {View} */
      this.given[arena].data
    )) || main;
    if (way.job.frameBytes > engine2.frameBytes) engine2 = new Engine(main.module, { frameBytes: way.job.frameBytes });
    return engine2 === main && arena < 0 ? way.executor = engine2.executorFor(way.job) : engine2.executorFor(way.job);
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
  /** @type {(pass: Pass, index: number) => unknown} */
  runPass(pass, index) {
    const { ways, routine } = pass;
    if (ways.length === 0) return routine && this.runRoutine(index, null);
    let way = ways[0];
    this.directSteps = 0;
    if (way.tables.length > 0 && !this.findTables(way)) this.findTables(way = ways[1]);
    const { job, places, tables } = way;
    const executor = this.executorFor(pass, way);
    const { ports } = executor;
    for (let k = 0; k < ports.length; k++) {
      const buffer = this.bufferAt(places[k].buffer);
      if (typeof buffer === "number") ports[k].bindNumber(buffer);
      else ports[k].bind(buffer.data, buffer.offset + places[k].offset, buffer.dataLength);
    }
    executor.begin(
      /** @type {Engine} */
      executor.machine.placeTables(this.tables, tables.length)
    );
    try {
      if (routine) return this.runRoutine(index, executor);
      const cost = job.blocks > 2 && job.program.cost - this.directSteps * DIRECT_SAVING;
      if (!(cost && runOnThreads?.(executor, this.tables.slice(0, tables.length), cost))) executor.runAll();
    } finally {
      for (let k = 0; k < ports.length; k++) ports[k].release();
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
      results = this.runPass(passes[index], index) ?? results;
      for (let k = 0; k < frees.length; k++) {
        const { type, size } = temporaries[frees[k]];
        if (size * type.bytes > MOST_KEPT_BYTES) own[frees[k]] = void 0;
      }
    }
    return results;
  }
};
const MOST_CANDIDATES = 64;
const LARGE = 8192;
const MOST_COMPARED_ITEMS = 16;
const PASS_WEIGHT = 48;
const NONE = NaN;
const NO_OPERANDS = [];
var lastMark = 0;
const Entry = class {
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
const producerOf = (operand) => typeof operand === "object" && !operand.source?.stored ? operand.source : null;
const bufferUnder = (view) => view.source?.stored ?? view;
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
  if (typeof a === "number" || typeof b === "number") return isLarge && a === b && (a !== 0 || Object.is(a, b));
  if (a.data !== b.data && !isLarge || a.offset !== b.offset || a.dataLength !== b.dataLength || a.type !== b.type)
    return false;
  if (a.data === b.data) return true;
  const areCopies = a.origin !== null && b.origin !== null && a.dataLength <= MOST_COMPARED_ITEMS;
  return areCopies && [...a.data].every((item, i) => Object.is(item, b.data[i]));
}
function spell(branch, reference, { strides, source, offset }, buffer) {
  const code = 8 * reference + (typeof buffer !== "number" && isInArena(buffer) ? 4 : 0);
  if (strides === null && source === null) return branch.nextInteger(code);
  const hasOffset = source !== null && offset !== 0;
  branch = branch.nextInteger(code + (strides ? 2 : 0) + (hasOffset ? 1 : 0));
  if (strides) branch = branch.nextAll(strides);
  return hasOffset ? branch.next(offset) : branch;
}
const layoutOf = (view) => ({ ...view.layout, offset: view.source ? view.offset : 0 });
const Tape = class {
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
    this.references = null;
    this.binding = null;
    let branch = entries2[0].form.tapes;
    for (let index = 0; index < entries2.length; index++) {
      const { form, operands } = entries2[index];
      if (index > 0) branch = branch.next(form);
      for (let k = 0; k < operands.length; k++) branch = this.addOperand(branch, operands[k], form.work >= LARGE);
    }
    for (let k = 0; k < roots.length; k++) {
      const index = entries2.length > 1 ? roots[k].index : 0;
      const buffer = k < targets.length ? this.buffers[this.buffers.length] = bufferUnder(targets[k]) : NONE;
      branch = hasOut && k === roots.length - 1 ? spell(branch, 2 * index + 1, targets[k], buffer) : branch.nextInteger(16 * index);
    }
    this.branch = branch;
  }
  /** @type {(branch: Branch, operand: Operand, isLarge: boolean) => Branch} */
  addOperand(branch, operand, isLarge) {
    const { buffers } = this;
    const at = buffers.length;
    const isView = typeof operand === "object";
    const producer = isView && operand.source !== null ? producerOf(operand) : null;
    const buffer = buffers[at] = producer !== null ? NONE : isView ? bufferUnder(operand) : operand ?? NONE;
    let reference = producer !== null ? ~producer.index : isView || isLarge ? Math.max(0, at - MOST_CANDIDATES) : at;
    while (reference >= 0 && reference < at && !isSameBuffer(buffers[reference], buffer, isLarge)) reference++;
    if (reference !== at)
      reference = (this.references ?? (this.references = []))[at] = reference < 0 ? reference : this.references[reference] ?? reference;
    return isView ? spell(branch, reference, operand, buffer) : branch.nextInteger(8 * reference);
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
        const [operand, reference] = [operands[k], references?.[first + k] ?? first + k];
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
      return { node, target: layout && placeAt(view.type, layout, locate(buffers.length - targets.length + k)) };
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
  run(call3) {
    const { buffers } = this;
    for (let k = 0; k < buffers.length; k++) {
      const view = buffers[k];
      if (typeof view !== "number") assertIntact(call3, view);
    }
    const plan = this.safeSchedule();
    if (this.binding?.schedule !== plan) this.binding = new Binding(plan, buffers);
    return this.binding.run();
  }
};
function assertIntact(call3, view) {
  const length = lengthOf(view.data);
  if (length < view.dataLength) {
    throw new TypeError(`${call3}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
  if (length > view.dataLength)
    view.data = new view.Storage(bufferOf(view.data), byteOffsetOf(view.data), view.dataLength);
}
function computeAlone(call3, entry, out) {
  const roots = [entry];
  if (entry.form.isOpen) return new Tape(roots, roots, [], false).run(call3);
  const target = out ?? entry.allocate();
  if (target.size > 0) new Tape(roots, roots, [target], !!out).run(call3);
  return target;
}
const NEGATIVE_ZERO = /* @__PURE__ */ Symbol();
const LIST = /* @__PURE__ */ Symbol();
const Branch = class _Branch {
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
  /** @type {(key: number) => Branch} The same for an integer, which engines compare sooner where they meet nothing else. */
  nextInteger(key) {
    return typeof this.key === "number" && this.key === key ? (
      /** @type {Branch} */
      this.child
    ) : this.next(key);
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
    for (let i = 0; i < keys.length; i++) branch = branch.nextInteger(keys[i]);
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
const Cache = class {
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
const cache = /* @__PURE__ */ new Cache(1 << 17);
const Parameter = class {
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
    /** @type {any} */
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
  let branch = cache.begin().next(row).nextInteger(4 * operands.length + (canvas ? canvas.isBare ? 2 : 1 : 0));
  for (let k = 0; k < operands.length; k++) {
    const operand = operands[k];
    if (operand === void 0) branch = branch.next(-1);
    else {
      const kind = operand instanceof Plain ? 4 * operand.defaultType.id + 2 : 4 * operand.type.id + (operand.isClamped ? 1 : 0);
      branch = branch.nextInteger(64 * kind + operand.shape.length).nextAll(operand.shape);
    }
  }
  for (const name in settings) branch = branch.next(name).nextValue(settings[name]);
  return branch.value ?? (branch.value = build(row, operands, settings, canvas));
}
const readInput = (call3, name, value) => tracedView(value) ?? readOperand(call3, name, value);
const readStored = (call3, name, value) => tracing.trace?.isCompiling && tracedView(value) || readView(call3, name, value);
function readOut(call3, out, name = "out") {
  const view = readStored(call3, name, out);
  if (!view.isBare) assertWritable(call3, name, view);
  return view;
}
const rowOf = (call3, build2, isAtOnce = false, prepare = void 0) => ({ call: call3, build: build2, isAtOnce, prepare });
function assertComputable(call3, name, input, takesDtype = false) {
  if (input instanceof Parameter || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call3}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}
const copyOf = (shape) => shape.length === 1 ? [shape[0]] : shape.slice();
const tensorOf = (view) => view.source ? new Pending(view) : new Tensor(view.data, copyOf(view.shape), view.type.name, view.size);
function perform(row, operands, settings, out, trace = tracing.trace) {
  const { call: call3 } = row;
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
  const target = out && fitOut(call3, out, form);
  if (form.check) {
    const check = new Entry(form.check, held2);
    if (trace) trace.add(call3, check);
    else computeAlone(call3, check);
  }
  if (!trace || form.size === 0 && !form.isOpen) return computeAlone(call3, entry, target);
  if (!target) return trace.add(call3, entry);
  trace.write(call3, entry, target);
  return target;
}
function deliver(row, operands, settings, out) {
  const given = out === void 0 ? void 0 : readOut(row.call, out);
  const result = perform(row, operands, settings, given);
  if (given && !given.isBare && (given.cameStrided || isTensor(out))) return out;
  if (result instanceof View) return given && given === result && given.source ? out : tensorOf(result);
  return Array.isArray(result) ? result.map(tensorOf) : Object.fromEntries(Object.entries(result).map(([key, view]) => [key, tensorOf(view)]));
}
function operation(family, own) {
  const { call: call3, names = family.names, options: known3 = family.options } = own;
  const { setting, operandOptions = [], takesFloat8, isAtOnce, prepare } = family;
  const settingNames = known3.filter((name) => name !== "out" && !operandOptions.includes(name));
  const { length } = names;
  const optionsAt = length + (setting ? 1 : 0);
  const build2 = (_, inputs, settings) => {
    if (!takesFloat8 && settings.dtype === void 0)
      names.forEach((name, k) => assertComputable(call3, name, inputs[k], known3.includes("dtype")));
    return family.build({ ...own, names }, inputs, settings);
  };
  const row = rowOf(call3, build2, isAtOnce, prepare);
  const run = (a, b, c, d) => {
    const options = readOptions(call3, optionsAt === 1 ? b : optionsAt === 2 ? c : d, known3);
    const settings = readSettings(options, settingNames, setting, length === 1 ? b : c);
    const x = readInput(call3, names[0], a);
    const operands = length === 1 ? [x] : [x, readInput(call3, names[1], b)];
    if (length === 3) operands.push(readInput(call3, names[2], c));
    for (let k = 0; k < operandOptions.length; k++) {
      const value = options[operandOptions[k]];
      operands.push(value === void 0 ? void 0 : readInput(call3, operandOptions[k], value));
    }
    return deliver(row, operands, settings, options.out);
  };
  return Object.defineProperties(run, { name: { value: call3 }, length: { value: optionsAt + 1 } });
}
const typeOf = (input) => input instanceof Parameter ? input.defaultType : input.type;
function requestedType(call3, dtype, inputs) {
  const type = readType(call3, "dtype", dtype);
  if (type.isStorageOnly)
    throw new TypeError(`${call3}: dtype is ${type.name}, which is only for storage; cast the result`);
  for (const input of inputs) {
    if (input instanceof Parameter) continue;
    const { kind, name, isExact } = input.type;
    if (kind === "complex" && type.kind !== "complex") {
      throw new TypeError(`${call3}: dtype is ${type.name}, but an operand is ${name}; use a complex dtype`);
    }
    if (type.isExact && !isExact) {
      throw new TypeError(`${call3}: dtype is ${type.name}, but an operand is ${name}; round it with cast first`);
    }
  }
  return type;
}
function meetingType(call3, inputs) {
  const a = inputs[0];
  if (inputs.length === 1) return typeOf(a);
  const b = inputs[1];
  if (!(a instanceof Parameter)) return b instanceof Parameter ? a.type : promote(call3, a.type, b.type);
  return b instanceof Parameter ? promote(call3, a.defaultType, b.defaultType) : b.type;
}
function arithmeticType(call3, inputs, dtype) {
  if (dtype !== void 0) return requestedType(call3, dtype, inputs);
  const type = meetingType(call3, inputs);
  return type === TYPES.bool ? typeOf(inputs.find((input) => input instanceof Parameter) ?? inputs[0]) : type;
}
const isClamped = (input) => !(input instanceof Parameter) && !!input.isClamped;
const isOfNumbers = (input) => input instanceof Parameter && input.defaultType === TYPES.float64;
function roomyType(type, inputs, hasNumbers) {
  if (type === TYPES.uint8 && inputs.some(isClamped)) return TYPES.float32;
  return hasNumbers && type.isExact && type.bytes < 8 ? promote("", type, TYPES.int32) : type;
}
function wrappingType(call3, inputs, dtype) {
  const type = arithmeticType(call3, inputs, dtype);
  const hasList = inputs.some((input) => isOfNumbers(input) && input.shape.length > 0);
  return dtype === void 0 ? roomyType(type, inputs, hasList) : type;
}
function workingType(call3, inputs, type) {
  if (!type.isExact || type === TYPES.bool) return type;
  let own = TYPES.bool;
  for (const input of inputs) if (!(input instanceof Parameter)) own = promote(call3, own, input.type);
  return commonType(own, type) ?? typeOfSize(own.kind, 8);
}
function floatType(call3, inputs, dtype) {
  const type = dtype === void 0 ? meetingType(call3, inputs) : requestedType(call3, dtype, inputs);
  if (!type.isExact) return type;
  if (dtype === void 0) return type.bytes <= 2 ? TYPES.float32 : TYPES.float64;
  const remedy = call3 === "div" ? "for a whole quotient, use floorDiv" : "cast the result instead";
  throw new TypeError(`${call3}: dtype is ${type.name}, but the result is a float; ${remedy}`);
}
const adapted = (call3, name, input, type, remedy) => input.heldFor(type, type.isExact ? (plain) => assertFits(call3, name, plain, type, remedy) : void 0);
const ownNode = (call3, name, input) => input instanceof Parameter ? adapted(call3, name, input, input.defaultType) : input;
const held = (call3, name, input, type) => input instanceof Parameter ? rounded(call3, name, input, computeType(type)) : converted(input, type);
const rounded = (call3, name, input, type) => converted(input instanceof Parameter ? adapted(call3, name, input, type) : input, type);
const reshaped = (node, shape) => loaded(node, rowMajor(shape));
function align(call3, pair, option) {
  const axis = option === void 0 ? -1 : readInteger(call3, "axis", option, -1);
  if (axis < 0 || sameShape(pair[0].shape, pair[1].shape)) return;
  const lower = pair[0].shape.length < pair[1].shape.length ? 0 : 1;
  pair[lower] = reshaped(pair[lower], startAtAxis(call3, pair[lower].shape, pair[1 - lower].shape, axis));
}
function combined(call3, kernel, type, inputs) {
  let { shape } = inputs[0];
  for (let k = 1; k < inputs.length; k++) {
    const other = inputs[k].shape;
    if (other.length > 0 && !sameShape(shape, other)) shape = broadcast(call3, shape, other);
  }
  checkedSize(call3, "the result", shape);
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
const atLeast32Bits = (type) => type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);
function chosenAxes(call3, option, shape, takesList = true) {
  if (option === void 0 || option === null) return shape.map(() => true);
  const isList = takesList && typeof option === "object";
  const axes = isList ? readAxes(call3, "axis", option, shape) : [readAxis(call3, "axis", option, shape)];
  return shape.map((_, axis) => axes.includes(axis));
}
const termCount = (shape, axes) => shape.reduce((count, length, axis) => axes[axis] ? count * length : count, 1);
function alongAxes(call3, kernel, type, x, axes, mode, ...others) {
  const shape = kernel.reduces ? x.shape.map((length, axis) => axes[axis] ? 1 : length) : x.shape;
  checkedSize(call3, "the result", shape);
  const along = { shape: x.shape, axes, isOrdered: !kernel.reduces || (mode & INDEX) > 0, mode };
  return nodeOf(type, shape, [x, ...others], { kernel, along });
}
function termsOf(call3, input, dtype) {
  const own = dtype === void 0 ? typeOf(input) : requestedType(call3, dtype, [input]);
  const type = dtype === void 0 && own.isExact ? typeOfSize(own.kind === "uint" ? "uint" : "int", 8) : own;
  return { x: rounded(call3, "x", input, own), type };
}
const asLongs = (x) => converted(x, x.type.kind === "uint" ? TYPES.uint64 : TYPES.int64);
const integerSum = (call3, x, axes) => alongAxes(call3, kernelOf("sum", "int64"), TYPES.int64, asLongs(x), axes, 0);
function integerMean(call3, x, axes) {
  const sums = x.type.bytes < 8 ? [integerSum(call3, x, axes), constant(TYPES.int64, 0n)] : [converted(x, TYPES.uint32), mapped(kernelOf("high", "words"), typeOfSize(x.type.kind, 4), x)].map(
    (words) => integerSum(call3, words, axes)
  );
  const count = constant(TYPES.uint32, termCount(x.shape, axes));
  return combined(call3, kernelOf("mean_of", "words"), TYPES.float64, [...sums, count]);
}
const widestOf = (type) => type.kind === "complex" ? TYPES.complex128 : TYPES.float64;
const reduced = (call3, root, axes, { keepdims }) => readFlag(call3, "keepdims", keepdims) ? { root } : { root, shape: root.shape.filter((_, axis) => !axes[axis]), isDue: true };
const SUM = {
  names: ["x"],
  options: ["axis", "keepdims", "dtype", "out"],
  build({ call: call3, isMean }, [input], options) {
    const { dtype } = options;
    const { x, type: sumType } = termsOf(call3, input, dtype);
    if (isMean && sumType.isExact && dtype !== void 0) {
      throw new TypeError(`${call3}: dtype is ${sumType.name}, but the result is a float; cast the result instead`);
    }
    const type = isMean && sumType.isExact ? TYPES.float64 : sumType;
    const axes = chosenAxes(call3, options.axis, x.shape);
    const wide = computeType(type);
    const mode = (isMean ? MEAN : 0) | (type.kind === "complex" ? OF_COMPLEX : 0);
    let node;
    if (!x.type.isExact)
      node = alongAxes(call3, kernelOf("sum", realType(wide).name), widestOf(type), converted(x, wide), axes, mode);
    else node = (isMean ? integerMean : integerSum)(call3, x, axes);
    if (x.size === 0) node = copied(constant(widestOf(type), isMean ? NaN : 0), widestOf(type), node.shape);
    return reduced(call3, converted(node, type), axes, options);
  }
};
const EXTREME_ALONG = {
  names: ["x"],
  options: ["axis", "keepdims", "out"],
  build({ call: call3, isGreatest, isIndex }, [input], options) {
    const type = typeOf(input);
    if (type.kind === "complex")
      throw new TypeError(`${call3}: ${type.name} is not supported; pass real values, such as those of abs`);
    const x = rounded(call3, "x", input, type);
    const axes = chosenAxes(call3, options.axis, x.shape, !isIndex);
    if (termCount(x.shape, axes) === 0) {
      throw new RangeError(
        `${call3}: x has shape ${formatShape(x.shape)}, and an empty axis has no ${isGreatest ? "greatest" : "least"} element`
      );
    }
    const wide = atLeast32Bits(type);
    const mode = (wide.isExact ? 0 : OF_FLOATS) | (wide.kind === "uint" ? OF_UNSIGNED : 0) | (isGreatest ? GREATEST : 0) | (isIndex ? INDEX : 0);
    const node = alongAxes(
      call3,
      kernelOf("extreme", wide.bytes * 8),
      isIndex ? TYPES.int32 : wide,
      converted(x, wide),
      axes,
      mode
    );
    return reduced(call3, isIndex ? node : converted(node, type), axes, options);
  }
};
const CUMSUM = {
  names: ["x"],
  options: ["axis", "dtype", "out"],
  isAtOnce: true,
  build({ call: call3 }, [input], { axis, dtype }) {
    const { x, type } = termsOf(call3, input, dtype);
    const axes = chosenAxes(call3, axis, x.shape, false);
    const terms = type.isExact ? asLongs(x) : converted(x, type.isHalf ? TYPES.float64 : type);
    const kernel = kernelOf("cumsum", type.isExact ? "int64" : realType(terms.type).name);
    const node = converted(
      alongAxes(call3, kernel, terms.type, terms, axes, type.kind === "complex" ? OF_COMPLEX : 0),
      type
    );
    return { root: node, shape: axis === void 0 || axis === null ? [x.size] : x.shape };
  }
};
const call = "bincount";
const OPTIONS = ["weights", "minlength"];
const SETTINGS = ["minlength"];
const extremeOf = (ids, isGreatest) => ids.size === 0 ? constant(TYPES.int32, 0) : (
  /** @type {import('./form.js').Outcome} */
  EXTREME_ALONG.build({ call, names: [], isGreatest }, [ids], {}).root
);
function termsOf2(input, shape) {
  assertComputable(call, "weights", input);
  const weights = ownNode(call, "weights", input);
  const { kind, name } = weights.type;
  if (kind === "complex") throw new TypeError(`${call}: weights is ${name}; pass integers, floats or bools`);
  if (!sameShape(weights.shape, shape)) {
    throw new RangeError(
      `${call}: weights has shape ${formatShape(weights.shape)}, and ids has ${formatShape(shape)}; give one for each id`
    );
  }
  return converted(weights, typeOfSize(kind === "bool" ? "int" : kind, 8));
}
const TOTAL = /* @__PURE__ */ rowOf(
  call,
  (_, [given, weights], { minlength: option = 0 }) => {
    const ids = given instanceof Parameter ? adapted(call, "ids", given, TYPES.int32, "pass whole numbers") : given;
    if (!ids.type.isExact) throw new TypeError(`${call}: ids is ${ids.type.name}; pass integers, or cast it first`);
    if (ids.shape.length !== 1) {
      throw new RangeError(`${call}: ids has shape ${formatShape(ids.shape)}; give it one axis, by reshape(ids, [-1])`);
    }
    const minlength = checkedSize(call, "the result", [readInteger(call, "minlength", option, 0)]);
    if (!weights && ids.type === TYPES.uint8)
      return { root: nodeOf(TYPES.int32, [], [ids], { routine: byteCountsRoutine(minlength) }), isOpen: true };
    const terms = weights ? [termsOf2(weights, ids.shape)] : [];
    const type = terms[0]?.type ?? TYPES.int32;
    const isNarrow = !!weights && !(weights instanceof Parameter) && weights.type.bytes < 8;
    const inputs = [extremeOf(ids, false), extremeOf(ids, true), converted(ids, TYPES.int32), ...terms];
    return { root: nodeOf(type, [], inputs, { routine: binsRoutine(type, minlength, isNarrow) }), isOpen: true };
  },
  true
);
const NARROW = /* @__PURE__ */ rowOf(
  call,
  (_, [totals], { dtype }) => converted(
    /** @type {Node} */
    totals,
    TYPES[
      /** @type {keyof TYPES} */
      dtype
    ]
  )
);
function bincount(ids, options) {
  const known3 = readOptions(call, options, OPTIONS);
  const settings = readSettings(known3, SETTINGS, void 0, void 0);
  const operand = readInput(call, "ids", ids);
  const given = known3.weights;
  const weights = given === void 0 ? void 0 : readInput(call, "weights", given);
  const totals = perform(TOTAL, [operand, weights], settings);
  const type = weights instanceof Plain ? void 0 : weights?.type;
  const isNarrow = type && !type.isExact && type.bytes < 8;
  return tensorOf(isNarrow ? perform(NARROW, [totals], { dtype: type.name }, void 0, null) : totals);
}
const CALL = "cast";
function assertKeepsImaginary(call3, from, to) {
  if (from.kind === "complex" && to.kind !== "complex") {
    throw new TypeError(`${call3}: ${from.name} to ${to.name} would drop the imaginary part; use abs, or a view`);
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
const CAST = {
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
const COPY = /* @__PURE__ */ rowOf(
  "tensor",
  ({ call: call3 }, inputs, settings) => {
    const [x, type] = (
      /** @type {[Node, Type]} */
      [inputs[0], settings.type]
    );
    assertKeepsImaginary(call3, x.type, type);
    return { root: converted(x, type), isClamped: x.isClamped && type === x.type };
  },
  true
);
const rowMajorCopy = (x, type = x.type) => perform(COPY, [x], { type });
const copyNow = (x) => perform(COPY, [x], { type: x.type }, void 0, null);
const CALL2 = "tensor";
const notComplex = (type, found) => new TypeError(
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
const NOT_COMPLEX = { complex: "pass real values, such as those of abs" };
const XY = ["x", "y"];
const BINARY_OPTIONS = ["out", "dtype", "axis"];
const UNARY_OPTIONS = ["out", "dtype"];
function resultType({ call: call3, type: rule = arithmeticType, refuses }, inputs, dtype) {
  const type = rule(call3, inputs, dtype);
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call3}: ${type.name} is not supported; ${remedy}`);
  return type;
}
function computedIn(call3, stem, { 0: x, 1: y }, wide, type) {
  return converted(combined(call3, kernelOf(stem, wide.name), wide, [converted(x, wide), converted(y, wide)]), type);
}
const arithmetic = (call3, stem, pair, type) => computedIn(call3, stem, pair, pair[0].type === pair[1].type ? pair[0].type : computeType(type), type);
function pairOf({ call: call3, names }, inputs, type, axis, take2 = held) {
  const pair = [take2(call3, names[0], inputs[0], type), take2(call3, names[1], inputs[1], type)];
  align(call3, pair, axis);
  return pair;
}
const ARITHMETIC = {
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
const EXTREME = { names: XY, options: BINARY_OPTIONS, build: extreme };
const CLAMP = {
  names: ["x", "low", "high"],
  options: UNARY_OPTIONS,
  build({ call: call3, names, refuses }, inputs, { dtype }) {
    const [x, low, high] = inputs;
    const type = dtype === void 0 ? void 0 : arithmeticType(call3, inputs, dtype);
    const options = { dtype: type && workingType(call3, inputs, type).name };
    const raised = extreme({ call: call3, kernel: "maximum", names, refuses }, [x, low], options);
    const result = extreme({ call: call3, kernel: "minimum", names: ["x", "high"], refuses }, [raised, high], options);
    return converted(result, type ?? result.type);
  }
};
const REMAINDER = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const met = resultType(row, inputs, dtype);
    const type = met === TYPES.bool ? TYPES.int8 : met;
    const own = met === TYPES.bool ? type : workingType(row.call, inputs, type);
    return computedIn(row.call, row.kernel ?? row.call, pairOf(row, inputs, own, axis), atLeast32Bits(own), type);
  }
};
function power(call3, { 0: base, 1: exponent }, type) {
  const wide = computeType(type);
  if (exponent.size === 1 && base.type === type && wide === TYPES.float32) {
    return combined(call3, kernelOf("pows", type.name), type, [base, converted(exponent, wide)]);
  }
  const stem = type === TYPES.float32 && exponent.size <= MOST_CHANNELS ? "pow_channels" : "pow";
  if (base.type === type && exponent.type === type)
    return combined(call3, kernelOf(stem, type.name), type, [base, exponent]);
  return combined(call3, kernelOf("pow_float32_to", type.name), type, [
    converted(base, wide),
    converted(exponent, wide)
  ]);
}
const POWER = {
  names: ["base", "exponent"],
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call: call3, takesOneExponent } = row;
    if (takesOneExponent && inputs[1].size !== 1) {
      throw new RangeError(`${call3}: exponent has shape ${formatShape(inputs[1].shape)}; give one element, or use pow`);
    }
    const type = resultType(row, inputs, dtype);
    const pair = pairOf(row, inputs, type, axis);
    if (takesOneExponent && pair[1].shape.length > 0) pair[1] = reshaped(pair[1], []);
    return power(call3, pair, type);
  }
};
const FUNCTION = {
  names: ["x"],
  options: UNARY_OPTIONS,
  build({ call: call3 }, [input], { dtype }) {
    const type = resultType({ call: call3, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const x = converted(held(call3, "x", input, type), computeType(type));
    return converted(mapped(kernelOf(call3, type.isHalf ? "for_halves" : type.name), x.type, x), type);
  }
};
const BINARY_FUNCTION = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call: call3 } = row;
    const type = resultType({ call: call3, type: floatType, refuses: NOT_COMPLEX }, inputs, dtype);
    const wide = computeType(type);
    const pair = pairOf(row, inputs, type, axis).map((operand) => converted(operand, wide));
    return converted(combined(call3, kernelOf(call3, type.isHalf ? "for_halves" : type.name), wide, pair), type);
  }
};
const EXACT = {
  names: ["x"],
  options: UNARY_OPTIONS,
  build(row, [input], { dtype }) {
    const { call: call3, kernel = call3, leaves, isMagnitude } = row;
    const type = resultType(row, [input], dtype);
    const wide = workingType(call3, [input], type);
    const given = held(call3, "x", input, wide);
    if (leaves?.includes(wide.kind)) return converted(given, type);
    if (isMagnitude)
      return converted(mapped(kernelOf(kernel, wide.name), realType(wide), converted(given, wide)), realType(type));
    const x = converted(given, computeType(wide));
    return converted(mapped(kernelOf(kernel, x.type.name), x.type, x), type);
  }
};
const WHERE = {
  names: ["condition", "x", "y"],
  options: UNARY_OPTIONS,
  build({ call: call3 }, [given, x, y], { dtype }) {
    const condition = given instanceof Parameter ? given.heldFor(TYPES.float64) : given;
    if (condition.type.kind === "complex") {
      throw new TypeError(`${call3}: condition is ${condition.type.name}; pass bools, such as those of notEqual`);
    }
    const type = arithmeticType(call3, [x, y], dtype);
    const choices = [rounded(call3, "x", x, type), rounded(call3, "y", y, type)];
    const flags = condition.type.isExact && condition.type.bytes === 1 ? condition : converted(condition, TYPES.bool);
    return combined(call3, kernelOf("where", type.bytes * 8), type, [flags, ...choices]);
  }
};
const DTYPE = ["dtype"];
function fitted(call3, name, input, type) {
  if (input instanceof Parameter) return converted(adapted(call3, name, input, type, "use a dtype that does"), type);
  if (input.type === type || commonType(input.type, type) === type) return converted(input, type);
  throw new TypeError(`${call3}: ${name} is ${input.type.name}, which ${type.name} may not hold; cast it first`);
}
function written(call3, name, input, type, isCanvas) {
  if (!isCanvas || typeOf(input).kind === "complex") return fitted(call3, name, input, type);
  return clamped(input instanceof Parameter ? input.heldFor(TYPES.float64) : input);
}
function broadcastTo(call3, name, x, shape) {
  const extra = x.shape.length - shape.length;
  if (x.shape.every((length, axis) => length === 1 || length === shape[axis - extra]))
    return copied(extra > 0 ? reshaped(x, x.shape.slice(extra)) : x, x.type, shape);
  throw new RangeError(
    `${call3}: ${name} has shape ${formatShape(x.shape)}, which does not broadcast to ${formatShape(shape)}`
  );
}
const ASSIGN = /* @__PURE__ */ rowOf("assign", ({ call: call3 }, [input], settings) => {
  const { type, shape, clamps } = (
    /** @type {{ type: Type, shape: number[], clamps?: boolean }} */
    settings
  );
  return broadcastTo(call3, "source", written(call3, "source", input, type, clamps), shape);
});
function assign(target, source) {
  const operand = readInput("assign", "source", source);
  const view = readOut("assign", target, "target");
  perform(ASSIGN, [operand], { type: view.type, shape: view.shape }, view);
  return target;
}
const FULL = /* @__PURE__ */ rowOf("full", ({ call: call3 }, [input], { shape: given, dtype }) => {
  const shape = readShape(call3, "shape", typeof given === "number" ? [given] : given);
  const type = dtype === void 0 ? typeOf(input) : readType(call3, "dtype", dtype);
  checkedSize(call3, "the result", shape);
  assertKeepsImaginary(call3, typeOf(input), type);
  return broadcastTo(
    call3,
    "value",
    input instanceof Parameter ? fitted(call3, "value", input, type) : converted(input, type),
    shape
  );
});
function full(shape, value, options) {
  const settings = readSettings(readOptions("full", options, DTYPE), DTYPE, "shape", shape);
  return deliver(FULL, [readInput("full", "value", value)], settings, void 0);
}
const ARANGE = /* @__PURE__ */ rowOf("arange", ({ call: call3 }, _, { count: given, dtype = "int32" }) => {
  const { int64 } = TYPES;
  const count = checkedSize(call3, "the result", [readInteger(call3, "count", given, 0)]);
  const type = readType(call3, "dtype", dtype);
  const last = Math.max(0, count - 1);
  if (type.isExact ? !fits(last, type) : type.kind === "float" && last > type.largest) {
    throw new RangeError(`${call3}: count is ${count}, and ${type.name} does not hold ${last}; choose a wider dtype`);
  }
  const one = constant(int64, 1n);
  const counted = alongAxes(call3, kernelOf("cumsum", "int64"), int64, copied(one, int64, [count]), [true], 0);
  return converted(converted(arithmetic(call3, "sub", [counted, one], int64), TYPES.int32), type);
});
const arange = (count, options) => deliver(ARANGE, [], readSettings(readOptions("arange", options, DTYPE), DTYPE, "count", count), void 0);
function fromBytes(source, options) {
  const call3 = "fromBytes";
  const { dtype, shape: givenShape } = readOptions(call3, options, ["dtype", "shape"]);
  const type = readType(call3, "dtype", dtype);
  const wanted = givenShape === void 0 ? void 0 : readShape(call3, "shape", givenShape);
  let bytes = readBytes(call3, "bytes", source, `pass a ${type.Storage.name} of them to tensor, or ${USE_NEWER_ENGINE}`);
  const shape = wanted ?? [Math.ceil(bytes.length / type.bytes)];
  const size = checkedSize(call3, "the tensor", shape);
  if (size * type.bytes !== bytes.length) {
    throw new RangeError(
      `${call3}: bytes has length ${bytes.length}, but ${type.name} ${formatShape(shape)} takes ${size * type.bytes}`
    );
  }
  if (bytes.byteOffset % type.Storage.BYTES_PER_ELEMENT !== 0) bytes = bytes.slice();
  return new Tensor(new type.Storage(bytes.buffer, bytes.byteOffset, size * type.parts), shape, type.name, size);
}
const withLength = (shape, axis, length) => shape.map((own, at) => at === axis ? length : own);
function layoutAlong(shape, axis, start, length) {
  const strides = rowMajorStrides(shape);
  return { shape: withLength(shape, axis, length), strides, offset: start * strides[axis] };
}
const partAlong = (x, axis, start, length) => loaded(x, layoutAlong(x.shape, axis, start, length));
function joined(call3, name, given, axis) {
  const shape = withLength(
    given[0].shape,
    axis,
    given.reduce((sum2, part) => sum2 + part.shape[axis], 0)
  );
  checkedSize(call3, name, shape);
  const inputs = given.filter(({ size }) => size > 0);
  let end = 0;
  const parts = inputs.map(
    (part) => layoutAlong(shape, axis, (end += part.shape[axis]) - part.shape[axis], part.shape[axis])
  );
  return nodeOf(given[0].type, shape, inputs, { parts });
}
const MOST_PARTS = 1e5;
const OPTIONS2 = ["axis", "out"];
const SETTINGS2 = ["axis"];
function commonParts(call3, inputs) {
  const tensors = inputs.filter((input) => !(input instanceof Parameter) && input.type !== TYPES.bool);
  const type = (tensors.length > 0 ? tensors : inputs).map(typeOf).reduce((a, b) => a === b ? a : promote(call3, a, b));
  return inputs.map((input, k) => rounded(call3, `list[${k}]`, input, type));
}
function assertAlike(call3, parts, shapeOf, rule) {
  const k = parts.findIndex(
    ({ shape }) => shape.length !== parts[0].shape.length || !sameShape(shapeOf(shape), shapeOf(parts[0].shape))
  );
  if (k < 0) return;
  throw new RangeError(
    `${call3}: list[${k}] has shape ${formatShape(parts[k].shape)}, and list[0] ${formatShape(parts[0].shape)}; ${rule}`
  );
}
const CONCAT = /* @__PURE__ */ rowOf("concat", ({ call: call3 }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call3, inputs).map((part) => option === null ? reshaped(part, [part.size]) : part);
  const axis = readAxis(call3, "axis", option ?? 0, parts[0].shape);
  assertAlike(call3, parts, (shape) => withLength(shape, axis, 0), `they may differ only at axis ${axis}`);
  return joined(call3, "the result", parts, axis);
});
const STACK = /* @__PURE__ */ rowOf("stack", ({ call: call3 }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call3, inputs);
  const { shape } = parts[0];
  assertAlike(call3, parts, (own) => own, "they must be the same");
  const axis = readAxis(call3, "axis", option, shape, shape.length + 1);
  const widened = [...shape.slice(0, axis), 1, ...shape.slice(axis)];
  assertRank(call3, widened);
  return joined(
    call3,
    "the result",
    parts.map((part) => reshaped(part, widened)),
    axis
  );
});
function join(row, list, given) {
  const { call: call3 } = row;
  const options = readOptions(call3, given, OPTIONS2);
  const settings = readSettings(options, SETTINGS2);
  if (!Array.isArray(list)) throw new TypeError(`${call3}: list is ${describe(list)}; pass an array of tensors`);
  const { length } = list;
  if (length === 0 || length > MOST_PARTS)
    throw new RangeError(`${call3}: list has ${length} parts; give 1 to ${MOST_PARTS}`);
  const operands = [];
  for (let k = 0; k < length; k++) operands.push(readInput(call3, `list[${k}]`, list[k]));
  return deliver(row, operands, settings, options.out);
}
const concat = (list, options) => join(CONCAT, list, options);
const stack = (list, options) => join(STACK, list, options);
const INDEX_BYTES = 1 << 17;
function checkBlock(stream, { call: call3, type, kernel, length }) {
  const { machine, size, scratch: scratch2 } = stream;
  const address = stream.addressOf(0);
  const limit = Math.min(length, MAX_SIZE);
  const good = machine.kernels[kernel](size, scratch2, address, limit, type.kind === "uint" ? 0 : limit);
  if (good === size) return;
  const [index] = new type.Storage(machine.buffer, address + good * type.bytes, 1);
  const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : call3 === "put" ? "the target is empty" : "there is nothing to take";
  throw new RangeError(`${call3}: indices has ${describe(index)}, for a length of ${length}; ${remedy}`);
}
function checkAll(stream, indices) {
  for (let block = 0; block < stream.job.blocks && !indices.areSafe; block++) {
    stream.advance(block);
    checkBlock(stream, indices);
  }
}
const checkRoutine = (indices) => ({
  name: "check",
  takes: ["stream"],
  scratchBytes: INDEX_BYTES,
  run: (stream) => void (stream && checkAll(stream, indices))
});
const MOST_PIECES = 1 << 14;
const RESULT_BYTES = 1 << 17;
const WINDOW_BYTES = 1 << 20;
const BYTES_PER_PIECE = 48;
const OFFSETS = INDEX_BYTES;
const AXES = OFFSETS + 4 * MOST_PIECES;
const RESULT = AXES + 2048;
const WINDOW = RESULT + RESULT_BYTES + 64;
const SCRATCH_BYTES2 = WINDOW + WINDOW_BYTES + 64;
const axesOf = (shape, strides) => orderAxes(shape, [{ shape, strides, offset: 0 }], { axes: shape.map(() => true), isOrdered: true });
const pairsOf = (axes) => axes.length > 0 ? axes.map(({ length, strides }) => [length, strides[0]]) : [[1, 0]];
const wordsOf2 = ({ data, dataLength, type }, like) => wordsLike(like, data, dataLength * type.bytes / type.parts);
const known2 = /* @__PURE__ */ new WeakMap();
function placesFor(stream, view, picking) {
  let places = known2.get(stream);
  if (!places) known2.set(stream, places = new Places(stream, view, picking));
  return places;
}
const Places = class {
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
    new Heap(machine, "Float64Array").items;
    this.heap = new Heap(machine, type.Storage.name);
    this.words = machine.words[Math.min(type.bytes, 4)];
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
    this.heap.items.set(
      /** @type {any} */
      part,
      window >> itemShift
    );
    return window + lowest * bytes - skipped;
  }
  /** @param {View} view Gets the window back. */
  putBack({ data }) {
    this.heap.copyOut(this.scratch + WINDOW, this.items, data, this.firstItem);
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
      if (dense) copyPiece(near, at, far, from, words);
      else copyPiece(far, from, near, at, words);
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
        if (mayBringIn) places.putBack(target);
      }
    }
  }
}
const putRoutine = (indices, picking) => ({
  name: "put",
  takes: ["stream", "stream"],
  isInPlace: true,
  scratchBytes: SCRATCH_BYTES2,
  run: (stream, _, target) => void (stream && scatter(stream, indices, placesFor(stream, target, picking), target))
});
function readIndices(call3, given, length) {
  const own = ownNode(call3, "indices", given);
  const { name, kind, bytes, isExact } = own.type;
  if (kind === "bool") {
    const remedy = call3 === "put" ? "to write where a mask is true, use where" : "to keep what lies where a mask is true, use compress";
    throw new TypeError(`${call3}: indices is bool; ${remedy}`);
  }
  if (own === given && !isExact) throw new TypeError(`${call3}: indices is ${name}; pass integers, or cast it first`);
  const type = bytes >= 4 || own.type === TYPES.uint8 ? own.type : TYPES.int32;
  const kernel = kernelOf("check_indices", isExact ? 8 * type.bytes : name).name;
  const areSafe = length >= 2 ** (8 * bytes - (kind === "int" ? 1 : 0));
  return { node: converted(own, type), indices: { call: call3, type, kernel, length, areSafe } };
}
const checkOf = ({ node, indices }) => node.size > 0 ? nodeOf(TYPES.uint8, [], [node], { routine: checkRoutine(indices) }) : void 0;
const CALL3 = "put";
const PUT = /* @__PURE__ */ rowOf(
  CALL3,
  (_, [input, given, values]) => {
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
    const own = written(CALL3, "values", values, target.type, target.isClamped);
    const inputs = [read.node, extra > 0 ? reshaped(own, own.shape.slice(extra)) : own];
    const routine = putRoutine(read.indices, { first: 0, end: target.shape.length });
    const root = nodeOf(target.type, target.shape, inputs, { routine });
    return { root, check: target.size === 0 ? checkOf(read) : void 0 };
  },
  true
);
function put(target, indices, values, options) {
  if (options !== void 0) throw new TypeError(`${CALL3}: there are no options; pass target, indices and values`);
  const operands = [readInput(CALL3, "indices", indices), readInput(CALL3, "values", values)];
  const view = readOut(CALL3, target, "target");
  perform(PUT, [view, ...operands], {}, view);
  return target;
}
const dtypeOf = (array) => bareType(array)?.name;
const computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
const resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call3 = "broadcastShapes";
  return broadcast(call3, readShape(call3, "a", a), readShape(call3, "b", b));
}
const BITWISE = {
  names: ["x", "y"],
  options: ["out", "dtype", "axis"],
  build({ call: call3, names, kernel, signedKernel = kernel, isShift }, inputs, { dtype, axis }) {
    const met = arithmeticType(call3, inputs, dtype);
    if (!met.isExact) {
      throw new TypeError(
        `${call3}: ${met.name} is not supported; pass integers, or for plain numbers a dtype such as 'int32'`
      );
    }
    const type = isShift && met === TYPES.bool ? TYPES.int8 : met;
    const own = workingType(call3, inputs, type);
    const pair = inputs.map(
      (input, k) => converted(
        input instanceof Parameter ? adapted(call3, names[k], input, own, "pass a wider integer dtype") : input,
        own
      )
    );
    pair[1] ?? (pair[1] = constant(own, own === TYPES.bool ? 1 : own.bytes === 8 ? -1n : -1));
    align(call3, pair, axis);
    return converted(
      combined(call3, kernelOf(own.kind === "int" ? signedKernel : kernel, own.bytes * 8), own, pair),
      type
    );
  }
};
const SCRATCH_BYTES3 = 1 << 19;
function findRuns(stream, x, withInverse) {
  const allocate2 = (total2) => ({
    values: View.allocate(x.type, [total2], total2),
    counts: View.allocate(TYPES.int32, [total2], total2),
    starts: View.allocate(TYPES.int32, [total2], total2),
    ...withInverse && { inverse: View.allocate(TYPES.int32, x.shape, x.size) }
  });
  if (!stream) return allocate2(0);
  const { job, machine, scratch: positions } = stream;
  const { kernels } = machine;
  const lookUp = kernels[kernelOf("look_up_16", x.type.bytes * 8).name];
  const flags = stream.addressOf(0);
  const first = positions + 2 * (job.blockSize + GRANULE);
  const scratch2 = first + (-first & 63);
  const distances = scratch2 + 8 * (job.blockSize + GRANULE);
  const flag = (block) => {
    stream.advance(block);
    return stream.size;
  };
  const keep = (target, start, count, address) => copyOut({ machine }, address, count, target, start);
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
const runsRoutine = (type, shape, withInverse) => ({
  name: "runs",
  takes: ["stream", "stream"],
  scratchBytes: SCRATCH_BYTES3,
  run: (stream) => findRuns(stream, { type, shape, size: sizeOf(shape) }, withInverse)
});
const PAIR = /* @__PURE__ */ Object.assign({}, TYPES.complex128, { id: ALL_TYPES.length });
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
const isLong = (type) => type.isExact && type.bytes === 8;
function asPairs(x) {
  if (x.type === PAIR) return x;
  return isLong(x.type) ? mapped(kernelOf(`${x.type.name}_to`, "pair"), PAIR, x) : converted(x, TYPES.complex128);
}
function comparison(call3, stem, [x, y], axis, isMirrored) {
  const beside = x instanceof Parameter ? typeOf(y) : y instanceof Parameter ? x.type : void 0;
  const pair = [x, y].map(
    (input) => input instanceof Parameter ? input.heldFor(
      /** @type {Type} */
      beside
    ) : input
  );
  align(call3, pair, axis);
  const [a, b] = pair.map(({ type: type2 }) => type2);
  const type = beside ?? commonType(a, b);
  const isInPairs = !type || a === PAIR || b === PAIR || type === TYPES.float64 && (isLong(a) || isLong(b));
  const wide = isInPairs || type === TYPES.complex64 ? TYPES.complex128 : computeType(type);
  const operands = pair.map(isInPairs ? asPairs : (operand) => converted(converted(operand, type), wide));
  const node = combined(call3, kernelOf(stem, wide.name), TYPES.bool, operands);
  return isMirrored ? withInputs(node, [operands[1], operands[0]]) : node;
}
const COMPARISON = {
  names: ["x", "y"],
  options: ["out", "axis"],
  prepare: holdForComparison,
  build: ({ call: call3, kernel, isMirrored }, inputs, { axis }) => comparison(call3, kernel, inputs, axis, isMirrored)
};
function assertReal(call3, name, input) {
  const type = typeOf(input);
  assertComputable(call3, name, input);
  if (type.kind === "complex") throw new TypeError(`${call3}: ${name} is ${type.name}; pass integers, floats or bools`);
}
const flagsOf = (call3, x, first) => alongAxes(
  call3,
  kernelOf("changes", x.type.name),
  TYPES.int32,
  x,
  x.shape.map(() => true),
  0,
  first
);
const CHANGES = {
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
  build({ call: call3 }, [input, previous], { dtype = "int32" }) {
    const type = readType(call3, "dtype", dtype);
    if (type !== TYPES.int32 && type !== TYPES.int64) {
      throw new TypeError(`${call3}: dtype is ${type.name}; the flags are int32 or int64`);
    }
    assertReal(call3, "x", input);
    if (previous && previous.size !== 1) {
      throw new RangeError(`${call3}: prepend has shape ${formatShape(previous.shape)}; give one element`);
    }
    if (previous && TYPES[typeOf(previous).name] === typeOf(previous)) assertReal(call3, "prepend", previous);
    const x = rounded(call3, "x", input, typeOf(input));
    const differs = previous && comparison(call3, "not_equal", [loaded(x, { shape: [], strides: [], offset: 0 }), previous]);
    const first = differs ? converted(reshaped(differs, []), TYPES.int32) : constant(TYPES.int32, 0);
    return converted(flagsOf(call3, x, first), type);
  }
};
const RUNS = {
  names: ["x"],
  options: ["inverse"],
  isAtOnce: true,
  build({ call: call3 }, [input], { inverse }) {
    const wantsInverse = readFlag(call3, "inverse", inverse);
    assertReal(call3, "x", input);
    const x = rounded(call3, "x", input, typeOf(input));
    const routine = runsRoutine(x.type, x.shape, wantsInverse);
    return { root: nodeOf(x.type, [], [flagsOf(call3, x, constant(TYPES.int32, 1)), x], { routine }), isOpen: true };
  }
};
const CALL4 = "diff";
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
const DIFF = {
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
const POSITION_BYTES = 2 * (MOST_WHOLE + GRANULE);
const COUNT_TRUE = {
  name: "count",
  takes: ["stream"],
  run(stream, _, target) {
    let total = 0;
    for (let block = 0; stream && block < stream.job.blocks; block++) {
      stream.advance(block);
      total += stream.machine.kernels.count_true(stream.size, stream.addressOf(0));
    }
    target.data[target.offset] = total;
  }
};
function pick(stream, mask, results, make) {
  for (let block = 0, start = 0, done = 0; stream && block < stream.job.blocks; block++) {
    stream.advance(block);
    const address = stream.scratch + POSITION_BYTES;
    const count = stream.machine.kernels.true_positions(stream.size, stream.scratch, stream.addressOf(mask));
    results.forEach((result, k) => {
      make(k, count, address, start);
      copyOut(stream, address, count, result, done);
    });
    start += stream.size;
    done += count;
  }
  return results;
}
const nonzeroRoutine = (shape) => ({
  name: "nonzero",
  takes: ["stream", "view"],
  scratchBytes: POSITION_BYTES + 4 * MOST_WHOLE,
  run(stream, [{ data, offset }]) {
    const total = Number(data[offset]);
    const strides = rowMajorStrides(shape);
    const results = shape.map(() => View.allocate(TYPES.int32, [total], total));
    return pick(
      stream,
      0,
      results,
      (axis, count, address, start) => stream?.machine.kernels.axis_indices(count, address, stream.scratch, start, strides[axis], shape[axis])
    );
  }
});
const compressRoutine = (type, shapeFor) => ({
  name: "compress",
  takes: ["stream", "stream", "view"],
  scratchBytes: POSITION_BYTES + type.bytes * MOST_WHOLE,
  run(stream, [{ data, offset }]) {
    const shape = shapeFor(Number(data[offset]));
    const { name } = kernelOf("look_up_16", type.bytes * 8);
    return pick(
      stream,
      1,
      [View.allocate(type, shape, sizeOf(shape))],
      (_, count, address) => stream?.machine.kernels[name](count, address, stream.scratch, stream.addressOf(0))
    )[0];
  }
});
const countOf = (mask) => nodeOf(TYPES.int32, [], [mask], { routine: COUNT_TRUE });
const NONZERO = {
  names: ["x"],
  options: [],
  isAtOnce: true,
  takesFloat8: true,
  build({ call: call3 }, [input]) {
    const x = ownNode(call3, "x", input);
    if (x.shape.length === 0) throw new RangeError(`${call3}: x has shape []; it needs at least one axis`);
    let mask = x;
    if (x.type.kind === "complex") mask = comparison(call3, "not_equal", [x, constant(x.type, 0)]);
    else if (x.type !== TYPES.bool) mask = converted(x, TYPES.bool);
    return { root: nodeOf(TYPES.int32, [], [mask, countOf(mask)], { routine: nonzeroRoutine(x.shape) }), isOpen: true };
  }
};
const COMPRESS = {
  names: ["condition", "x"],
  options: ["axis"],
  isAtOnce: true,
  takesFloat8: true,
  build({ call: call3 }, [condition, source], { axis: option }) {
    const mask = ownNode(call3, "condition", condition);
    const x = ownNode(call3, "x", source);
    if (mask.type !== TYPES.bool && (mask === condition || mask.size > 0)) {
      throw new TypeError(
        `${call3}: condition is ${mask.type.name}; pass bools, such as those of notEqual(condition, 0)`
      );
    }
    const axis = option === void 0 || option === null ? -1 : readAxis(call3, "axis", option, x.shape);
    const wanted = axis < 0 ? x.shape : [x.shape[axis]];
    if (!sameShape(mask.shape, wanted)) {
      throw new RangeError(
        `${call3}: condition has shape ${formatShape(mask.shape)}, and x has ${formatShape(x.shape)}; it must have ${formatShape(wanted)}${axis < 0 ? ", unless you pass an axis" : ""}`
      );
    }
    const spread = axis < 0 ? mask : reshaped(mask, [...wanted, ...x.shape.slice(axis + 1).fill(1)]);
    const routine = compressRoutine(x.type, (total) => axis < 0 ? [total] : withLength(x.shape, axis, total));
    const elements = converted(x, x.type);
    return { root: nodeOf(x.type, [], [elements, spread, countOf(mask)], { routine }), isOpen: true };
  }
};
const CALL5 = "pad";
const MODES = ["constant", "edge", "reflect"];
const MOST_PARTS2 = 81;
function readWidths(widths, shape) {
  const isFlatPair = shape.length === 1 && Array.isArray(widths) && widths.length === 2;
  const pairs = typeof widths === "number" ? shape.map(() => [widths, widths]) : isFlatPair ? [widths] : widths;
  if (!Array.isArray(pairs) || pairs.length !== shape.length || pairs.some((pair) => pair?.length !== 2)) {
    const Fault = Array.isArray(pairs) ? RangeError : TypeError;
    throw new Fault(
      `${CALL5}: widths is ${describe(widths)}, and x has shape ${formatShape(shape)}; give one [before, after] for each axis`
    );
  }
  return pairs.map((pair, axis) => [0, 1].map((side) => readInteger(CALL5, `widths[${axis}][${side}]`, pair[side], 0)));
}
function stretchesOf(length, [before, after], mode) {
  const last = length - 1;
  const side = (width, isBefore) => {
    const at = (distance, own) => isBefore ? before - distance - own : before + length + distance;
    if (mode !== "reflect" || last < 1) {
      return [
        {
          at: at(0, width),
          length: width,
          from: mode === "constant" ? void 0 : isBefore ? 0 : last,
          step: 0,
          times: 1
        }
      ];
    }
    const whole = Math.floor(width / last);
    const reflection = (turn, own, times) => {
      const isBackwards = turn % 2 === 0;
      const from = isBefore ? isBackwards ? own : last - own : isBackwards ? last - 1 : 1;
      return {
        at: at((turn + (isBefore ? 2 * (times - 1) : 0)) * last, own),
        length: own,
        from,
        step: isBackwards ? -1 : 1,
        times
      };
    };
    return [
      reflection(0, last, Math.ceil(whole / 2)),
      reflection(1, last, Math.floor(whole / 2)),
      reflection(whole, width % last, 1)
    ];
  };
  const middle = { at: before, length, from: 0, step: 1, times: 1 };
  return [...side(before, true), middle, ...side(after, false)].filter((stretch) => stretch.length * stretch.times > 0);
}
function assembled(x, value, shape, choices) {
  const [from, to] = [x.shape, shape].map(rowMajorStrides);
  const parts = choices.map((choice) => ({
    shape: choice.flatMap(({ times, length }) => [times, length]),
    strides: choice.flatMap(({ length }, axis) => [2 * length * to[axis], to[axis]]),
    offset: choice.reduce((sum2, { at }, axis) => sum2 + at * to[axis], 0)
  }));
  const inputs = choices.map((choice, k) => {
    const offset = choice.reduce((sum2, stretch, axis) => sum2 + Number(stretch.from) * from[axis], 0);
    const strides = choice.flatMap(({ step: step2 }, axis) => [0, step2 * from[axis]]);
    return Number.isNaN(offset) ? copied(value, x.type, parts[k].shape) : loaded(x, { shape: parts[k].shape, strides, offset });
  });
  return nodeOf(x.type, shape, inputs, { parts });
}
const PAD = {
  names: ["x"],
  setting: "widths",
  options: ["mode", "value", "out"],
  operandOptions: ["value"],
  takesFloat8: true,
  build(_, [input, given], { widths: option, mode = "constant" }) {
    if (!MODES.includes(
      /** @type {string} */
      mode
    )) {
      const Fault = typeof mode === "string" ? RangeError : TypeError;
      throw new Fault(`${CALL5}: mode is ${describe(mode)}; use 'constant', 'edge' or 'reflect'`);
    }
    if (given && mode !== "constant") throw new TypeError(`${CALL5}: value is for mode 'constant', not '${mode}'`);
    if (given && given.size !== 1)
      throw new RangeError(`${CALL5}: value has shape ${formatShape(given.shape)}; give one element`);
    const own = ownNode(CALL5, "x", input);
    const { type } = own;
    const value = given ? reshaped(fitted(CALL5, "value", given, type), []) : constant(type, type.isExact && type.bytes === 8 ? 0n : 0);
    const widths = readWidths(option, own.shape);
    const shape = own.shape.map((length, axis) => widths[axis][0] + length + widths[axis][1]);
    if (mode !== "constant" && own.shape.some((length, axis) => length === 0 && shape[axis] > 0)) {
      throw new RangeError(
        `${CALL5}: x has shape ${formatShape(own.shape)}, and an empty axis has no edge; use mode 'constant'`
      );
    }
    if (checkedSize(CALL5, "the result", shape) === 0 || own.size === 0) return copied(value, type, shape);
    let x = converted(own, type);
    for (let done = 0; done < shape.length; ) {
      let choices = [[]];
      const lengths = x.shape.map((length, axis) => {
        const padded = stretchesOf(length, widths[axis], mode);
        const isNow = axis === done && choices.length * padded.length <= MOST_PARTS2;
        const stretches = isNow ? padded : stretchesOf(length, [0, 0], mode);
        choices = choices.flatMap((choice) => stretches.map((stretch) => [...choice, stretch]));
        return isNow ? shape[done++] : length;
      });
      x = assembled(x, value, lengths, choices);
    }
    return x;
  }
};
const SOFTMAX = {
  names: ["x"],
  options: ["axis", "dtype", "out"],
  build({ call: call3, names, isLog }, [input], { axis = -1, dtype }) {
    const type = resultType({ call: call3, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const wide = computeType(type);
    const x = converted(held(call3, "x", input, type), wide);
    const reduced2 = (family, terms) => (
      /** @type {{ root: Node }} */
      family.build({ call: call3, names, isGreatest: true }, [terms], { axis, keepdims: true }).root
    );
    const applied = (name, y) => (
      /** @type {Node} */
      FUNCTION.build({ call: name, names }, [y], {})
    );
    const shifted = arithmetic(call3, "sub", [x, reduced2(x.size > 0 ? EXTREME_ALONG : SUM, x)], wide);
    const powers = applied("exp", shifted);
    const total = reduced2(SUM, powers);
    const pair = isLog ? [shifted, applied("log", total)] : [powers, total];
    return converted(arithmetic(call3, isLog ? "sub" : "div", pair, wide), type);
  }
};
const MOST_GATHERED_BYTES = 2048;
const LOOK_UPS = /* @__PURE__ */ [0, 8, 0, 0, 32].map(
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
  if (!address) places.heap.copyOut(result, count * run * type.parts, target.data, (target.offset + at) * type.parts);
}
function pick2(stream, indices, places, x, target) {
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
const takeRoutine = (indices, picking) => ({
  name: "take",
  takes: ["stream", "view"],
  scratchBytes: SCRATCH_BYTES2,
  run: (stream, stored, target) => void (stream && pick2(stream, indices, placesFor(stream, stored[0], picking), stored[0], target))
});
function picked(x, read, picking, walked, shape) {
  const { node, indices } = read;
  const isEmpty = checkedSize(indices.call, "the result", shape) === 0;
  const inputs = [copied(node, node.type, walked), x];
  const root = converted(nodeOf(x.type, shape, inputs, { routine: takeRoutine(indices, picking) }), x.type);
  return { root, check: isEmpty || x.size === 0 ? checkOf(read) : void 0 };
}
const TAKE = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build({ call: call3 }, [source, given], { axis: option }) {
    const x = ownNode(call3, "x", source);
    const axis = option === void 0 || option === null ? void 0 : readAxis(call3, "axis", option, x.shape);
    const [first, end] = axis === void 0 ? [0, x.shape.length] : [axis, axis + 1];
    const read = readIndices(call3, given, axis === void 0 ? x.size : x.shape[axis]);
    const walked = [...x.shape.slice(0, first), ...given.shape];
    const shape = [...walked, ...x.shape.slice(end)];
    assertRank(call3, shape);
    return picked(x, read, { first, end }, walked, shape);
  }
};
const TAKE_ALONG = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build(row, [source, given], { axis: option = -1 }) {
    const { call: call3 } = row;
    const rank = option === null ? 1 : source.shape.length;
    const axis = option === null ? 0 : readAxis(call3, "axis", option, source.shape);
    const misfit = (remedy) => new RangeError(
      `${call3}: indices has shape ${formatShape(given.shape)}, and x ${formatShape(source.shape)}; ${remedy}`
    );
    if (given.shape.length !== rank) {
      throw misfit(option === null ? "give indices one axis" : "give both as many axes, with reshape or keepdims");
    }
    if (option === null) return TAKE.build(row, [source, given], {});
    const x = ownNode(call3, "x", source);
    const shape = given.shape.map((length, k) => {
      if (k === axis || x.shape[k] === 1 || x.shape[k] === length) return length;
      if (length === 1) return x.shape[k];
      throw misfit(`their lengths on axis ${k} must be equal, or one of them 1`);
    });
    const picking = { first: axis, end: axis + 1, along: shape };
    return picked(x, readIndices(call3, given, x.shape[axis]), picking, shape, shape);
  }
};
const MOST_PRODUCTS = 2 ** 36;
const longType = ({ kind }) => kind === "uint" ? TYPES.uint64 : TYPES.int64;
function assertReal2(call3, { kind, name }) {
  if (kind === "complex") throw new TypeError(`${call3}: ${name} is not supported; for complex values, use mul and sum`);
}
function factorType(call3, inputs) {
  const wide = inputs.map(
    (input) => input instanceof Parameter ? input : { ...input, type: computeType(input.type) }
  );
  return roomyType(arithmeticType(call3, wide, void 0), [], inputs.some(isOfNumbers));
}
function factorOf(call3, name, input, inputs, type) {
  if (!(input instanceof Parameter)) return input;
  const own = factorType(call3, inputs);
  const keepsOwn = !type.isExact && (own.isExact || type.bytes > own.bytes);
  return rounded(call3, name, input, keepsOwn ? input.defaultType : own);
}
function chooseKernel(types, type) {
  const { float32, float64, int8, uint8 } = TYPES;
  const areIntegers = (most) => types.every(({ isExact, bytes }) => isExact && bytes <= most);
  if (areIntegers(1)) return ["int8", (own) => own === int8 ? own : uint8];
  if (type.isExact || areIntegers(2)) return ["int64", longType];
  if (type !== float64 && types.every(({ isExact, bytes }) => bytes <= (isExact ? 2 : 4)))
    return ["float32", () => float32];
  return ["float64", (own) => own.bytes === 8 ? own : float64];
}
const kindOf = ({ type }) => type.kind === "int" ? SIGNED_FACTOR : type.kind === "uint" ? UNSIGNED_FACTOR : 0;
const VECDOT = {
  names: ["x", "y"],
  options: ["axis", "keepdims", "dtype", "out"],
  takesFloat8: true,
  build({ call: call3, names }, inputs, options) {
    const { dtype } = options;
    for (const input of inputs) assertReal2(call3, typeOf(input));
    const asked = dtype === void 0 ? factorType(call3, inputs) : requestedType(call3, dtype, inputs);
    assertReal2(call3, asked);
    const type = dtype === void 0 && asked.isExact ? longType(asked) : asked;
    const factors = inputs.map((input, k) => factorOf(call3, names[k], input, inputs, type));
    const whole = broadcast(call3, factors[0].shape, factors[1].shape);
    const axis = readAxis(call3, "axis", options.axis ?? -1, whole);
    const axes = whole.map((_, k) => k === axis);
    const shape = whole.map((length, k) => k === axis ? 1 : length);
    checkedSize(call3, "the result", shape);
    if (sizeOf(whole) > MOST_PRODUCTS)
      throw new RangeError(`${call3}: x and y broadcast to ${formatShape(whole)}, over the limit of 2^36 products`);
    const types = factors.map((factor) => factor.type);
    const [suffix, takenAs] = chooseKernel(types, type);
    const [x, y] = factors.map((factor) => converted(factor, takenAs(factor.type)));
    const rounding = type.isHalf ? FOR_HALF : type === TYPES.float32 ? FOR_FLOAT32 : 0;
    const along = { shape: whole, axes, isOrdered: false, mode: kindOf(x) | kindOf(y) << FACTOR_BITS | rounding };
    const sumType = suffix.startsWith("int") ? TYPES.int64 : TYPES.float64;
    let node = nodeOf(sumType, shape, [x, y], { kernel: kernelOf("dot", suffix), along });
    if (sizeOf(whole) === 0) node = copied(constant(TYPES.float64, 0), TYPES.float64, shape);
    else if (!sumType.isExact && types.every(({ isExact }) => isExact))
      node = combined(call3, kernelOf("add", "float64"), sumType, [node, constant(sumType, 0)]);
    return reduced(call3, converted(node, type), axes, options);
  }
};
const NOT_BOOL = "pass a dtype such as 'int8'";
const WHOLE2 = ["bool", "int", "uint"];
const pow = /* @__PURE__ */ operation(POWER, { call: "pow", type: floatType, refuses: NOT_COMPLEX });
const pows = /* @__PURE__ */ operation(POWER, {
  call: "pows",
  names: ["x", "exponent"],
  options: ["out", "dtype"],
  type: floatType,
  refuses: NOT_COMPLEX,
  takesOneExponent: true
});
const mul = /* @__PURE__ */ operation(ARITHMETIC, { call: "mul", type: wrappingType });
const add = /* @__PURE__ */ operation(ARITHMETIC, { call: "add", type: wrappingType });
const sub = /* @__PURE__ */ operation(ARITHMETIC, {
  call: "sub",
  type: wrappingType,
  refuses: { bool: "use notEqual, or pass a dtype such as 'int8'" }
});
const div = /* @__PURE__ */ operation(ARITHMETIC, { call: "div", type: floatType });
const floorDiv = /* @__PURE__ */ operation(REMAINDER, {
  call: "floorDiv",
  kernel: "floor_div",
  refuses: NOT_COMPLEX
});
const mod = /* @__PURE__ */ operation(REMAINDER, { call: "mod", refuses: NOT_COMPLEX });
const minimum = /* @__PURE__ */ operation(EXTREME, { call: "minimum", refuses: NOT_COMPLEX });
const maximum = /* @__PURE__ */ operation(EXTREME, { call: "maximum", refuses: NOT_COMPLEX });
const clamp = /* @__PURE__ */ operation(CLAMP, { call: "clamp", refuses: NOT_COMPLEX });
const where = /* @__PURE__ */ operation(WHERE, { call: "where" });
const cast = /* @__PURE__ */ operation(CAST, { call: "cast" });
const abs = /* @__PURE__ */ operation(EXACT, { call: "abs", leaves: ["bool", "uint"], isMagnitude: true });
const neg = /* @__PURE__ */ operation(EXACT, {
  call: "neg",
  type: wrappingType,
  refuses: { bool: "use equal(x, false), or pass a dtype such as 'int8'" }
});
const sign = /* @__PURE__ */ operation(EXACT, {
  call: "sign",
  refuses: { bool: NOT_BOOL, complex: "divide it by its abs" }
});
const floor = /* @__PURE__ */ operation(EXACT, { call: "floor", leaves: WHOLE2, refuses: NOT_COMPLEX });
const ceil = /* @__PURE__ */ operation(EXACT, { call: "ceil", leaves: WHOLE2, refuses: NOT_COMPLEX });
const round = /* @__PURE__ */ operation(EXACT, { call: "round", kernel: "nearest", leaves: WHOLE2 });
const exp = /* @__PURE__ */ operation(FUNCTION, { call: "exp" });
const exp2 = /* @__PURE__ */ operation(FUNCTION, { call: "exp2" });
const expm1 = /* @__PURE__ */ operation(FUNCTION, { call: "expm1" });
const log = /* @__PURE__ */ operation(FUNCTION, { call: "log" });
const log2 = /* @__PURE__ */ operation(FUNCTION, { call: "log2" });
const log10 = /* @__PURE__ */ operation(FUNCTION, { call: "log10" });
const log1p = /* @__PURE__ */ operation(FUNCTION, { call: "log1p" });
const sqrt = /* @__PURE__ */ operation(FUNCTION, { call: "sqrt" });
const tanh = /* @__PURE__ */ operation(FUNCTION, { call: "tanh" });
const sigmoid = /* @__PURE__ */ operation(FUNCTION, { call: "sigmoid" });
const sin = /* @__PURE__ */ operation(FUNCTION, { call: "sin" });
const cos = /* @__PURE__ */ operation(FUNCTION, { call: "cos" });
const tan = /* @__PURE__ */ operation(FUNCTION, { call: "tan" });
const asin = /* @__PURE__ */ operation(FUNCTION, { call: "asin" });
const acos = /* @__PURE__ */ operation(FUNCTION, { call: "acos" });
const atan = /* @__PURE__ */ operation(FUNCTION, { call: "atan" });
const erf = /* @__PURE__ */ operation(FUNCTION, { call: "erf" });
const atan2 = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "atan2", names: ["y", "x"] });
const hypot = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "hypot" });
const bitwiseAnd = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseAnd", kernel: "and" });
const bitwiseOr = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseOr", kernel: "or" });
const bitwiseXor = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseXor", kernel: "xor" });
const bitwiseNot = /* @__PURE__ */ operation(BITWISE, {
  call: "bitwiseNot",
  names: ["x"],
  options: ["out", "dtype"],
  kernel: "xor"
});
const leftShift = /* @__PURE__ */ operation(BITWISE, {
  call: "leftShift",
  names: ["x", "count"],
  kernel: "left_shift",
  isShift: true
});
const rightShift = /* @__PURE__ */ operation(BITWISE, {
  call: "rightShift",
  names: ["x", "count"],
  kernel: "right_shift",
  signedKernel: "signed_shift",
  isShift: true
});
const equal = /* @__PURE__ */ operation(COMPARISON, { call: "equal", kernel: "equal" });
const notEqual = /* @__PURE__ */ operation(COMPARISON, { call: "notEqual", kernel: "not_equal" });
const less = /* @__PURE__ */ operation(COMPARISON, { call: "less", kernel: "less" });
const lessEqual = /* @__PURE__ */ operation(COMPARISON, { call: "lessEqual", kernel: "less_equal" });
const greater = /* @__PURE__ */ operation(COMPARISON, { call: "greater", kernel: "less", isMirrored: true });
const greaterEqual = /* @__PURE__ */ operation(COMPARISON, {
  call: "greaterEqual",
  kernel: "less_equal",
  isMirrored: true
});
const sum = /* @__PURE__ */ operation(SUM, { call: "sum" });
const mean = /* @__PURE__ */ operation(SUM, { call: "mean", isMean: true });
const max = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "max", isGreatest: true });
const min = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "min" });
const argmax = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "argmax", isGreatest: true, isIndex: true });
const argmin = /* @__PURE__ */ operation(EXTREME_ALONG, { call: "argmin", isIndex: true });
const cumsum = /* @__PURE__ */ operation(CUMSUM, { call: "cumsum" });
const softmax = /* @__PURE__ */ operation(SOFTMAX, { call: "softmax" });
const logSoftmax = /* @__PURE__ */ operation(SOFTMAX, { call: "logSoftmax", isLog: true });
const vecdot = /* @__PURE__ */ operation(VECDOT, { call: "vecdot" });
const pad = /* @__PURE__ */ operation(PAD, { call: "pad" });
const adjacentDifference = /* @__PURE__ */ operation(CHANGES, { call: "adjacentDifference" });
const uniqueConsecutive = /* @__PURE__ */ operation(RUNS, { call: "uniqueConsecutive" });
const nonzero = /* @__PURE__ */ operation(NONZERO, { call: "nonzero" });
const compress = /* @__PURE__ */ operation(COMPRESS, { call: "compress" });
const diff = /* @__PURE__ */ operation(DIFF, { call: "diff" });
const take = /* @__PURE__ */ operation(TAKE, { call: "take" });
const takeAlongAxis = /* @__PURE__ */ operation(TAKE_ALONG, { call: "takeAlongAxis" });
const topRoutine = (length, k, mode) => ({
  name: "top",
  takes: ["stream"],
  // A block may end one row and start another, and a row has all its k entries from the start.
  scratchBytes: (2 * k + MOST_WHOLE) * RANKED_BYTES,
  run(stream, _, target) {
    if (!stream) return;
    const { job, machine, scratch: scratch2 } = stream;
    const { bytes } = target.type;
    const items = RANKED_BYTES / bytes;
    for (let block = 0, index = 0, done = 0; block < job.blocks; block++) {
      stream.advance(block);
      const added = machine.kernels.top_of_rows(
        stream.size,
        scratch2,
        stream.addressOf(0),
        bytes,
        index,
        length,
        k,
        mode
      );
      index = (index + stream.size) % length;
      if (added === 0) continue;
      copyOut(stream, scratch2, added * items, target, done * items);
      done += added;
      const rest = scratch2 + added * RANKED_BYTES;
      if (index > 0) machine.words[1].copyWithin(scratch2, rest, rest + k * RANKED_BYTES);
    }
  }
});
const call2 = "topk";
const OPTIONS3 = ["axis", "largest"];
const MOST_K = 2 ** 26;
function moved(list, from, to) {
  const copy = list.slice();
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}
const RANK = /* @__PURE__ */ rowOf(
  call2,
  (_, [input], { k: count, axis: option = -1, largest = true }) => {
    const x = ownNode(call2, "x", input);
    if (x.type.kind === "complex")
      throw new TypeError(`${call2}: ${x.type.name} is not supported; pass real values, such as those of abs`);
    const axis = readAxis(call2, "axis", option, x.shape);
    const length = x.shape[axis];
    const k = readInteger(call2, "k", count, 0);
    if (k > length)
      throw new RangeError(`${call2}: k is ${k}, and the axis has ${length} elements; ask for at most that`);
    if (k > MOST_K) throw new RangeError(`${call2}: k is ${k}; the limit is 2^26`);
    const wide = atLeast32Bits(x.type);
    const mode = (wide.isExact ? 0 : OF_FLOATS) | (wide.kind === "uint" ? OF_UNSIGNED : 0) | (readFlag(call2, "largest", largest) ? GREATEST : 0);
    const [shape, strides] = [x.shape, rowMajorStrides(x.shape)].map((list) => moved(list, axis, list.length));
    const entries2 = [...shape.slice(0, -1), k, RANKED_BYTES / wide.bytes];
    checkedSize(call2, "its working memory", entries2);
    const rows2 = converted(loaded(x, { shape, strides, offset: 0 }), wide);
    return nodeOf(wide, entries2, [rows2], { routine: topRoutine(length, k, mode) });
  },
  true
);
const UNPACK = /* @__PURE__ */ rowOf(
  call2,
  (_, [input], { axis = -1, dtype }) => {
    const entries2 = ownNode(call2, "x", input);
    const { bytes } = entries2.type;
    const [shape, strides] = [entries2.shape, rowMajorStrides(entries2.shape)].map(
      (list) => moved(list.slice(0, -1), -1, (Number(axis) + list.length - 1) % (list.length - 1))
    );
    const items = loaded(entries2, { shape, strides, offset: dtype ? 0 : RANKED_INDEX_BYTE / bytes });
    return dtype ? converted(items, TYPES[
      /** @type {keyof TYPES} */
      dtype
    ]) : converted(copied(items, typeOfSize("int", bytes)), TYPES.int32);
  },
  true
);
function topk(x, k, options) {
  const settings = readSettings(readOptions(call2, options, OPTIONS3), OPTIONS3, "k", k);
  const operand = readInput(call2, "x", x);
  const { name } = operand instanceof Plain ? operand.defaultType : operand.type;
  const entries2 = perform(RANK, [operand], settings);
  const { axis } = settings;
  return {
    values: deliver(UNPACK, [entries2], { axis, dtype: name }, void 0),
    indices: deliver(UNPACK, [entries2], { axis }, void 0)
  };
}
function readViewable(call3, x) {
  const operand = readInput(call3, "x", x);
  return operand instanceof Plain ? adapt(call3, "x", operand, operand.defaultType) : operand;
}
function viewTensor(call3, view) {
  assertIntact(call3, view);
  view.cameStrided = true;
  return view.source ? new Pending(view, true) : tensorOfView(view);
}
function readRange(range, axis, shape) {
  const [call3, name, whole] = ["slice", `the range for axis ${axis}`, shape[axis]];
  if (typeof range === "number") {
    const index = readInteger(call3, name, range);
    if (index >= -whole && index < whole) return { start: index < 0 ? index + whole : index, step: 1 };
    throw new RangeError(`${call3}: index ${index} is outside axis ${axis} of shape ${formatShape(shape)}`);
  }
  const parts = range ?? [];
  if (!Array.isArray(parts) || parts.length > 3) {
    throw new TypeError(`${call3}: ${name} is ${describe(range)}; pass null, an index, or [start, end, step]`);
  }
  const [from, to, step2 = 1] = ["start", "end", "step"].map(
    (part, k) => parts[k] === void 0 || parts[k] === null ? void 0 : readInteger(call3, `the ${part} for axis ${axis}`, parts[k])
  );
  if (step2 === 0) throw new RangeError(`${call3}: the step for axis ${axis} is 0; use any other integer`);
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
  const call3 = "transpose";
  const view = readViewable(call3, x);
  const { shape } = view;
  const order = axes === void 0 || axes === null ? [...shape.keys()].reverse() : readAxes(call3, "axes", axes, shape);
  if (order.length !== shape.length) {
    throw new RangeError(
      `${call3}: axes is ${formatShape(order)}, and x has shape ${formatShape(shape)}; name every axis once`
    );
  }
  const own = view.allStrides();
  const [lengths, strides] = [shape, own].map((list) => order.map((axis) => list[axis]));
  return viewTensor(call3, view.withLayout(lengths, strides, view.offset));
}
function reshape(x, shape) {
  const call3 = "reshape";
  const given = readAxisList(call3, "shape", typeof shape === "number" ? [shape] : shape, -1);
  const view = readViewable(call3, x);
  const known3 = given.filter((length) => length !== -1);
  if (known3.length < given.length - 1)
    throw new RangeError(`${call3}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) => length === -1 ? view.size / checkedSize(call3, "the result", known3) : length);
  if (!lengths.every(Number.isInteger) || checkedSize(call3, "the result", lengths) !== view.size) {
    throw new RangeError(
      `${call3}: x has shape ${formatShape(view.shape)}, whose ${view.size} elements do not make shape ${formatShape(given)}`
    );
  }
  const dense = (view.strides ? rowMajorCopy(view) : view).derive(lengths, view.size, null);
  if (view.strides) {
    dense.noOut = "a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing";
  }
  return viewTensor(call3, dense);
}
function windows(x, length, options) {
  const call3 = "windows";
  const { step: givenStep = 1, axis: givenAxis = -1 } = readOptions(call3, options, ["step", "axis"]);
  const width = readInteger(call3, "length", length, 1);
  const step2 = readInteger(call3, "step", givenStep, 1);
  const view = readViewable(call3, x);
  const axis = readAxis(call3, "axis", givenAxis, view.shape);
  if (width > view.shape[axis]) {
    throw new RangeError(
      `${call3}: length is ${width}, and axis ${axis} of shape ${formatShape(view.shape)} is shorter; pad x first`
    );
  }
  const shape = [...view.shape, width];
  const strides = [...view.allStrides(), view.allStrides()[axis]];
  shape[axis] = Math.floor((shape[axis] - width) / step2) + 1;
  if (shape[axis] > 1) strides[axis] *= step2;
  assertRank(call3, shape);
  checkedSize(call3, "the result", shape);
  const result = view.withLayout(shape, strides, view.offset);
  result.noOut = "a view of windows, which may share elements; write to the tensor that they are of";
  return viewTensor(call3, result);
}
const WIDEST = 8;
const Argument = class {
  /**
   * @param {string} call
   * @param {number} index
   * @param {unknown} value
   */
  constructor(call3, index, value) {
    const name = `argument ${index + 1}`;
    this.value = value;
    this.view = void 0;
    if (Array.isArray(value)) readPlain(call3, name, value);
    else if (typeof value === "object" && value !== null) this.view = readView(call3, name, value);
    else if (!isPrimitive(value))
      throw new TypeError(`${call3}: ${name} is ${describe(value)}; pass an operand, a string, null or undefined`);
  }
};
const isPrimitive = (value) => isValue(value) || typeof value === "string" || value === null || value === void 0;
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
  const flags = (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isReadOnly ? 4 : 0);
  return branch.next(own.dtype ?? own.type).next(flags).next(own.noOut ?? own[NO_OUT]).nextValue(own.shape).nextValue(own.strides).next(own.offset);
}
const CALL6 = "compile";
const MOST_KEPT_BYTES2 = 1 << 17;
const needsValues = (call3, what) => new TypeError(`${call3}: ${what}, and a compiled function runs without the elements of its tensors; use fuse`);
const Compiling = class {
  constructor() {
    this.isCompiling = true;
    this.writes = [];
    this.checks = [];
  }
  /** @type {(call: string, entry: Entry) => void} */
  enter(call3, entry) {
    if (entry.form.isOpen) throw needsValues(call3, "the shape of the result depends on the values");
    entry.trace = this;
    entry.epoch = this.writes.length;
  }
  /** @type {import('./tracing.js').Trace['add']} */
  add(call3, entry) {
    this.enter(call3, entry);
    if (entry.form.nodes.some(({ routine }) => routine)) this.checks.push(entry);
    return pendingView(entry);
  }
  /** @type {import('./tracing.js').Trace['write']} */
  write(call3, entry, out) {
    if (producerOf(out)?.epoch === this.writes.length) this.writes.push(null);
    this.enter(call3, entry);
    this.writes.push({ entry, out });
  }
  /** @type {import('./tracing.js').Trace['read']} */
  read(call3) {
    throw needsValues(call3, "elements are read");
  }
};
const Compiled = class {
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
      const first = args.findIndex((other) => Object.is(other, value));
      this.placeholders.push(first < k ? this.placeholders[first] : this.placeholderFor(k, value, trace));
    }
    tracing.trace = trace;
    try {
      this.result = assertSynchronous(CALL6, fn.apply(receiver, this.placeholders));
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
    const { view: given, value: plain } = value instanceof Argument ? value : new Argument(CALL6, k, value);
    if (!given) return plain;
    const entry = new Entry(
      /** @type {any} */
      null,
      []
    );
    entry.trace = trace;
    entry.stored = this.buffers[k] = given.derive(given.shape, given.size, given.strides);
    entry.stored.data = given.data.subarray(0);
    const { strides, isBare, noOut, isReadOnly, cameStrided } = given;
    return new Pending(
      Object.assign(pendingView(entry, given), { strides, isBare, noOut, isReadOnly, cameStrided }),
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
      for (let k = 0; k < tapes.length; k++) tapes[k].run(CALL6);
      return typeof result === "object" ? this.results() : result;
    } finally {
      this.release();
    }
  }
};
const CALL7 = "compile";
const MOST_WEIGHT = 1 << 14;
const FORM_WEIGHT = 1 << 7;
function compile2(fn) {
  const forms = new Cache(MOST_WEIGHT);
  function trace(...args) {
    const form = new Compiled(fn, this, args);
    forms.weight += FORM_WEIGHT + form.calls;
    return form;
  }
  function readAndCall(...args) {
    const read = args.map((value, k) => isReady(value) ? value : new Argument(CALL7, k, value));
    return compiled.apply(
      this,
      read.map((_, k) => read[args.findIndex((value) => Object.is(value, args[k]))])
    );
  }
  function compiled(...args) {
    if (tracing.trace) return assertSynchronous(CALL7, fn.apply(this, args));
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
  return standingFor(CALL7, fn, compiled);
}
const SLAB_BYTES = 1 << 16;
const SAMPLES = 32;
const GOLDEN = 0.6180339887498949;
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
var slab = /* @__PURE__ */ new ArrayBuffer(0);
var slabUsed = 0;
function copyOfData({ data, dataLength, type: { Storage } }) {
  const bytes = dataLength * Storage.BYTES_PER_ELEMENT + 7 & ~7;
  if (slabUsed + bytes > slab.byteLength) {
    slab = new ArrayBuffer(SLAB_BYTES);
    slabUsed = 0;
  }
  const copy = new Storage(slab, slabUsed, dataLength);
  slabUsed += bytes;
  copy.set(
    /** @type {any} */
    data
  );
  return copy;
}
function guarded(view, gather2) {
  const { data, type, shape, size, strides, offset, dataLength } = view;
  const isSparse = !view.isShort && size * type.bytes <= SHORT_BYTES;
  const kept = view.isShort ? copyOfData(view) : data;
  const guard = isSparse ? gather2(view) : new View(kept, type, shape, size, strides, offset, dataLength);
  guard.origin = { view, sample: guard.data === data ? sampleOf(view) : null };
  return guard;
}
const wasRefilled = ({ view, sample }) => !!sample && sampleOf(view).some((item, i) => !Object.is(item, sample[i]));
const memoryOf = ({ data }) => isShared(bufferOf(data)) ? WriteLog : bufferOf(data);
const WriteLog = class {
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
const CALL8 = "fuse";
const MOST_RUNS = 4;
const LONG_TAPE = 64;
const isWholeUse = ({ size, source }) => size >= Number(source?.form.size);
function originOf(operand) {
  const origin = typeof operand === "object" ? bufferUnder(operand).origin : null;
  return origin && /** @type {View} */
  operand.source ? (
    /** @type {View} */
    operand.within(origin.view)
  ) : origin?.view;
}
const Fusing = class {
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
  add(call3, entry) {
    const { form, operands } = entry;
    const readsLong = this.enter(entry);
    if (form.isAtOnce || form.isDue && readsLong) return this.compute(call3, [entry]) ?? entry.stored;
    for (let k = 0; k < operands.length; k++) {
      const operand = operands[k];
      if (typeof operand !== "object" || operand.source) continue;
      assertIntact(call3, operand);
      operands[k] = guarded(operand, copyNow);
    }
    if (form.isDue) this.due.push(entry);
    else entry.place = this.unused.push(entry) - 1;
    return pendingView(entry);
  }
  /** @type {import('./tracing.js').Trace['write']} */
  write(call3, entry, out) {
    this.enter(entry);
    const roots = this.endangeredBy(out);
    roots.push(entry);
    this.compute(call3, roots, out);
    this.writes.push(out);
  }
  /** @type {import('./tracing.js').Trace['read']} */
  read(call3, entry) {
    if (!entry.stored && !this.isRunning) {
      throw new TypeError(
        `${call3}: this result was made in a fused function that has ended, and was never computed; return it from that function, alone or in an array or a plain object`
      );
    }
    if (!entry.stored) this.compute(call3, [entry]);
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
  assertCurrent(call3, { operands, epoch }) {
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
          `${call3}: a result is needed again after an out overwrote what it was to be computed from; read its data before that call, or write to another array`
        );
      }
      if (origin.sample) assertIntact(call3, origin.view);
      if (wasRefilled(origin)) {
        throw new TypeError(
          `${call3}: an operand of over 16 KiB was refilled before the result that it was passed for was computed; read that result's data first, or pass a copy`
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
  compute(call3, wanted, out) {
    let roots = wanted;
    if (this.due.length > 0) {
      const others = new Set(wanted);
      roots = this.due.filter((entry) => !others.has(entry)).concat(wanted);
      this.due = [];
    }
    if (roots.length === 0) return void 0;
    const entries2 = listEntries(roots);
    for (let k = 0; k < entries2.length; k++) this.assertCurrent(call3, entries2[k]);
    if (this.hasComputed && this.isRunning) roots = this.overworked(entries2, roots).concat(roots);
    this.hasComputed = true;
    const kept = out || roots[roots.length - 1].form.isOpen ? roots.length - 1 : roots.length;
    const targets = [];
    for (let k = 0; k < kept; k++) targets.push(roots[k].allocate());
    if (out) targets.push(out);
    const results = new Tape(entries2, roots, targets, !!out).run(call3);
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
    this.compute(CALL8, roots.length > 1 ? [...new Set(roots)] : roots);
    if (isLone) return result.settle(CALL8);
    for (const { container, key, pending } of found) Reflect.set(container, key, pending.settle(CALL8));
    return result;
  }
};
function fuse(fn) {
  function fused(...args) {
    if (tracing.trace) return assertSynchronous(CALL8, fn.apply(this, args));
    const trace = tracing.trace = new Fusing();
    try {
      return trace.finish(assertSynchronous(CALL8, fn.apply(this, args)));
    } finally {
      trace.isRunning = false;
      tracing.trace = null;
    }
  }
  return standingFor(CALL8, fn, fused);
}
