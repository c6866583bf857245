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
  windows: () => windows2
});
module.exports = __toCommonJS(stdin_exports);
const prototype = Object.getPrototypeOf(Int8Array.prototype);
const getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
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
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}…` : value}'`;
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
const TILE = 176;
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
const BY_EXPONENT = { ...OF_EXPONENTS, mostValues: 1, isDirect: "is_direct_exponent" };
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
  ["floor_div mod", "int32 int64 uint32 uint64 float32", "T T T", { cost: 2 }],
  ["floor_div mod", "float64", "T T T", { cost: 8 }],
  ["equal not_equal less less_equal", `bool ${INTEGERS} ${WIDE} complex128`, "bool T T", BINARY],
  ["where", BITS, "T bool T T", { uniform: 7, takesMask: true }],
  ["and or xor", "8 16 32 64", "T T T", BINARY],
  ["left_shift right_shift signed_shift", "8 16 32 64", "T T T", { uniform: 2, single: 2, takesMask: true }],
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
  ["atan2 hypot", "float32 for_halves", "float32 float32 float32", { cost: 1.2 }],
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
  ["sum", "float32", "", { ...REDUCTION, digitBytes: FLOAT32_DIGIT_BYTES }],
  ["sum", "float64", "", { ...REDUCTION, digitBytes: FLOAT64_DIGIT_BYTES }],
  ["sum", "int64", "", REDUCTION],
  ["extreme", "32 64", "", REDUCTION],
  ["dot", "float32", "", { ...PRODUCTS, cost: 0.25, digitBytes: FLOAT32_PRODUCT_DIGIT_BYTES }],
  ["dot", "float64", "", { ...PRODUCTS, cost: 1.3, digitBytes: FLOAT64_PRODUCT_DIGIT_BYTES }],
  ["dot", "int8", "", { ...PRODUCTS, cost: 0.15 }],
  ["dot", "int64", "", { ...PRODUCTS, cost: 0.5 }],
  ["mean_of", "words", "", { cost: 1, uniform: 4, single: 4 }],
  ["cumsum", "float64 int64", "", { cost: 0.5 }],
  ["changes", `bool ${INTEGERS} float16 bfloat16 ${WIDE}`, "", { uniform: 2, single: 2 }],
  ["look_up_8 look_up_16 look_up_32", "8 16 32 64", "", { cost: 0.35 }],
  ["look_up_16", "128", ""],
  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ["move repeat spread lanewise_kernels_3", "", ""],
  ["fill_exponent_tables fill_half_logs is_direct_exponent", "", ""],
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
    cutElementwise(axes, wanted, Math.max(GRANULE, spareBytes / bytesAt[BLOCK]));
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
const Frame = class {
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
  /** @type {(rows: number, length: number, width: number, position: number, innerRows: number) => void} */
  describeBlock(rows2, length, width, position, innerRows) {
    const { words, states } = this;
    for (let k = 0; k < states.length; k++) {
      words[states[k] + ROWS2] = rows2;
      words[states[k] + LENGTH] = length;
      words[states[k] + WIDTH] = width;
      words[states[k] + POSITION] = position;
      words[states[k] + INNER_ROWS] = innerRows;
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
function heapOf({ buffer, words }, className) {
  const Storage = (
    /** @type {any} */
    globalThis[className]
  );
  return new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
}
const UNBOUND = 0;
const NUMBER = 1;
const WHOLE = 2;
const STAGED = 3;
const RESIDENT = 4;
const OUTSIDE = 5;
const OUTSIDE_SHARED = 6;
const LEAST_STAGED_BYTES = 1 << 13;
const MOST_STAGED_BYTES = 1 << 17;
const LONG_PIECE = 48;
const set = Object.getPrototypeOf(Int8Array.prototype).set;
const elementAt = ({ pieces, pieceLength }, offset, at) => offset + pieces[Math.floor(at / pieceLength)] + at % pieceLength;
const Port = class {
  /**
   * @param {import('./executor.js').Executor} executor
   * @param {import('../schedule/job.js').Operand} operand
   * @param {number} staging The address of the staging area.
   */
  constructor(executor, operand, staging) {
    const { slot, extent, isKept, writes, isInArena: isInArena2, storage, bytes, strides, wholeLength, repeatsSlot } = operand;
    const { machine, job, frame } = executor;
    this.executor = executor;
    this.values = frame.values;
    if (repeatsSlot) frame.values[repeatsSlot] = operand.repeats;
    this.slot = slot;
    this.register = frame.values[slot];
    this.staging = staging;
    this.extent = extent;
    this.isKept = isKept;
    this.writes = writes;
    this.isInArena = isInArena2;
    this.bytes = bytes;
    this.strides = strides;
    this.isHeld = operand.isHeld;
    this.wholeLength = wholeLength;
    this.heap = heapOf(machine, storage);
    this.itemBytes = this.heap.BYTES_PER_ELEMENT;
    this.parts = bytes / this.itemBytes;
    this.registerIndex = this.register / this.itemBytes | 0;
    const mostStagedBytes = Math.min(MOST_STAGED_BYTES, job.stagingBytes, LEAST_STAGED_BYTES + 16 * job.size * bytes);
    this.mostStaged = job.blocks === 1 ? mostStagedBytes / this.itemBytes : 0;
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
    if (length === this.wholeLength || this.writes && this.wholeLength > 0) return WHOLE;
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
    const { executor, isHeld, reach: reach2, bytes, writes } = this;
    const { stagingBytes } = executor.job;
    const lengths = executor.lengths.map((length, axis) => isHeld[axis] ? length : 1);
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
    if (reach2 === WHOLE) return this.copyOut(address, this.wholeLength, this.first * this.parts);
    const { offset, transfer } = this;
    if (reach2 <= RESIDENT) {
      if (reach2 === STAGED) set.call(this.heap, this.data, staging / this.itemBytes);
      this.move(transfer, this.start + offset * bytes, address);
      if (reach2 === STAGED) this.copyOut(staging, lengthOf(this.data), 0);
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
    const start = source.first * words;
    this.outside.set(source.outside.subarray(start, start + this.executor.job.size * words), this.first * words);
    return true;
  }
  /**
   * Copies the block straight from another port's data, where both have it in long pieces.
   * @param {Port} source
   */
  takeFrom(source) {
    const { data, reach: reach2, parts } = this;
    if (source.heap.constructor !== this.heap.constructor) return false;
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
      const start = elementAt(read, first, at) * words;
      this.outside.set(source.outside.subarray(start, start + length * words), elementAt(written2, offset, at) * words);
    }
    return true;
  }
  /** @type {(address: number, length: number, index: number) => void} The last two count items of the data. */
  copyOut(address, length, index) {
    if (address !== this.windowAddress || length !== this.window.length) {
      this.window = this.heap.subarray(address / this.itemBytes, address / this.itemBytes + length);
      this.windowAddress = address;
    }
    set.call(this.data, this.window, index);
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
const Executor = class {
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
    this.isCopy = job.program.steps.length === 0 && this.inputs.length === 1;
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
    let innerRows = 0;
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
      else if (axis.role === OUTER) {
        rows2 *= taken;
        innerRows || (innerRows = taken);
      } else {
        length *= taken;
        position += start * whole;
        whole *= axis.length;
      }
    }
    this.columns = rows2 * width;
    this.size = rows2 * length * width;
    this.frame.describeBlock(rows2, length, width, position, innerRows || 1);
  }
  load() {
    for (let k = 0; k < this.inputs.length; k++) this.inputs[k].load();
  }
  compute() {
    this.frame.computeBlock(this.size, this.columns);
  }
  store() {
    for (let k = 0; k < this.outputs.length; k++) this.outputs[k].store();
  }
  /**
   * Loads, computes and stores, but a lone result goes straight to its place where it can.
   * @param {number} block
   */
  run(block) {
    const { outputs, inputs, frame } = this;
    const port = outputs[0];
    this.locate(block);
    if (this.isCopy && port.takeFrom(inputs[0])) return;
    this.load();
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
      this.locate(block);
      this.load();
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
    if (this.isCopy && this.outputs[0].takeAllFrom(this.inputs[0])) return;
    if (isAccumulating) for (let first = 0; first < blocks; first += blocksPerColumn) this.runColumns(first);
    else for (let block = 0; block < blocks; block++) this.run(block);
  }
};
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
const BYTE_LENGTH = 173509;
const TOKENS = 729;
const FIRST_LEAD = 119;
const TEXT = "*#!%18C92HQ?D@fE&Sw.w%_w8wUwEw xNwkIwRx1wAwL-+3)w)zd}5z(y2xcwFx?z)yAy8z3OxqxT{(x3zry/xUwSx6y9x4:xiy:,a(Gw_xHwsxDw/wIwMwXw@xj{8zNxVw4yFyXyGyYzOypzsy=y]{[y |ayHx^[w!nwow[wVtx8x:wOwY.MFw5wPw,qhwBw:w*w2w0zFwlznyQrjxYw=RKyBxOwmy#w]x@xuw^yI|Oz0{Az!y){Be{)zBz4zG}Fz8ygy0w6yhxPyiz#xoz6Bwfw#xrxZ{CyqxAz1z_{P{9xnwb{*|@wa|&zP}G|PwixvyRx!y*z;yZAwhycUgyJ{3}6y^zC}IyCyKzt|lySy1zjxk{kwgx_z=x)yMy_zXyLy5yryTyj{4zH{q}J]zuydzvz*wW{.xgxszoxBxpy;{/|Aysw9y-y[x*yUykylxlwpy+xdy6x# x/ud**|2dd=# N#-7*-w? dz5a-0-%L*(~0|2|2/-85-1;-!{:@*J.+i#3y> ?}[??w&.34-Cw+y2!}Wuup%z5P#)~T DV(#6-9x;N!}uw/{:X-L}pKKs=w9^1z5c y[x%(*>-2w1w?*wJ#(}v=?xe|2dw--*Y zNy!=y[xtw*(~I~0~0{;!%z%}u}[T w9{e##w7~T~I~L&Sx&N%~Uw.w%{G1(xEh3xQ!-~5Q?~V{:#wqw*.ly>do38|rx;w?~Qw xNW-?~W2H~XwkIwD-7Zy/!~E?r}T yH~Y~E*w(~Y~TxWz%?b-HyN#?}]~L~U{H%*w;x%+w3N1k3Cw>xHxe~Z ~Vm#+wN5(|bh+~,~W~5|Q~Q~XyV.({r*1v-Q~M_w8~[wUwE|RaM{+ @}e*pz>y>*~AfExF*?~FD@wcVw&|3#J~R18~]C9x- y-wQN8wt7%}f~Z{;}ON*{s0w?}XwYwP}_Fw,wr(%~>wRx1~1xQwJ}H-|rwu(!{D}v*~NwAwLx.!z5~&xE*x7DyNwCy>1wG {rwHd*}i~M~[wK-DxG3%x=& xh1a~2nw*~G~&^~9x8}_wT@7~.}Xw*}a~R~]}K~F~A~O}OxW}j zswZ-ExK z*xa w4}L~9~2})RXye=y-wd;w?we(Ky%}u?~+}p}p|m}W}Wz+w9,wj}T*wni1wv31}7J%{=#w&x -@y.}jdx(-&x+w+*x,39}MJ~1x0-#}k~>~Nx2-f}URw:x5(1ym!?x9.w1}Q%7}b{(xTx>w7 }qy/x3yn}vdz,}Wu~^~,}]}R~^|Q}Yg*xC=zN}r[}LxINCxJ/(}l;5~6|3}exL+CxMx?{HzI|2*{I [|cx&;xRi8}g}]}ixS,LxX-w.x[ {*x] x1|SEyVxb-w%}^0/xf-S~73{G{J;({fy!P~:~G7xmxH~0{Q}q*|4w1 }m{+~,{51p}c|R3|5}b*~ &w&~P{G}U}*}Td}s|b8y&78y(+8}PNLy,w*3~_~P~7~a}7}l~#~a}M{tw0(y3y!iy4-_y7xFwE~bxt}Y~J}a}gy?i%y@ws@yD}f}RyE yXyt55yO}f~JyP#.z?00yWxc{Hya=z*ybz3#}N!ayfz>&{Ess~/}m}Kyow-w?}V~ ~O}8xt&ze!!|BRRyu/w+yv- z 32~)w2~.~*xqy/}A}swN}Z}^~#z&+9z-X{=z.{:}[z/%2|HzOzOz27!z7O }d|R+z9dKz:}c~O~8w;}ez@2.zA-w8}tG~+zD yFzE)LzJ-|czK x^}n {9~c~/|QzL~c}kzM71~%}pKzQ={.zRN9zSw*w&zTcszUx-yezV%?zW-wJzY[~.zZtw:z[/4z].;z^u*za(&zb|A,zcys,zfw-w+zg w]zh-wUziw>z+zk~8}Pzly!szm+1zpwS*}h#})zqiC{ [~){!~**~;|rwt}o{D&~=|Sq{#5){%0w+{&7L}S{e{e{,x&w?{-3H{0 y*{1{DO~!7}H{2Y){6NH{7xhp~H|b1{>y9d~3wc1{?{:?{@G*{F {.~(~6x;{KnF{L}*{I{M1wq{Nz>O{gBB{O3?{RxU%{S~G~_~B~HwD{T~;|4{Ux%xj{VyAd{Wy9*~-~=~:{X+H{Y/){Z(-{]w(xe~K[w*{^xG0{_T{f{aN2{b3Q{cG|m{d+2{h7C{i}t~%{jKR{l~Kw,{m}r|5{nc={oy%x7~4&{s{p-w3{uyA*{vxU}Q| !*|!iH|#4(|%+Q~?}Z}V|(~B~6|))!|*wDx;|+w+1|,wrwq|-}nP|.~3w-|/-wk|0yYI|1Dym|6wbP~C{J}d~d~Z~L~e~d{;~f~e~U~g~f~R~h~g~M~i~h~]|7~i~[~j{+~W~k~j~Q~l~k~5~m~l~X~n~m~F~o~n~>~p~o~A|8~p~N|9NQ|:-=|;%a|=VM|>}Nx.|?.w)|C}r{Q|DYxa|E+?|F-wE|Gw*[|I{e})|J!xt~@8~b|K}v1|Lw*o|M-xN|N-w ~DC~b|T=w4|Uz,%|Vwuwq|W-wR|X//|Yci|Z+%|[x?%|]#R|^!R|_xizI|d wW|e!{t|fx6}Q|g={*|h-{s|iO{s|j-I|k wM|nw?&|ow*J~q=~V|p~q{;|qxVI|sl~?|t{e}h|uyn}H|v}o}H} }v~!}!~C~1~S~-|3}#w+2}%)8}& x/}(3D~r~S7}+~r~_},|b{5}-~4x=}.~:~(~s:yV}/~sa}0%xt}1wp*}2,w#}3wg*}4D~I}9w5w2}:t };1}8~t}a}K~u~t}i}=~u}k}>N{G}?cP}@ws^~v~@}A}B~v~D}CxKP}Dw+D}Ey.wQ*nw:w5#wH#w6!}5w!%|BR*w!8|B|BR*w!1|B|B*w!|]#jw!C|B|B|B*w!dw!!|B*w!8|B|BR|]w!2|B|B|B|B*w!%|BR|]w!!|B|]w!CjjjjjR#jw!*|]w!2|B|B|B|B|]w!|^r*w!!jj#jw!!jR#jw!%|BR#jw!1|B|B|]w!8Rjjjj*w!%Rjj*w!|^j*w!1|BRr*w!8|Brjj*w!8|B|Bj*w!1|BRxY*w!D|B|B|B|B|B|B*w!C|B|BRxY*w!H|B|B|BRxYxY*w!1|BRxY|]w!#xY|]w!|^xY|]w!C|B|B|B|]w!8jRjjj#jw!1jjjj#jw!%|Br*w!#w=|]w!|]*!w.#%twPw0Cw5tw5w,wBzn!#1}p1%yd%]%89{e#S#*{e*#2C#2Cw.{e*{e*2C!2C#*{eH}S}S}S}S}S}S}S{exe*}S}S}S}S}S{e2}S}S}S}S}S}S}S}S}S}S}Sxe*{eymym{ezedw%~M~I~I~0xe*}S}S}S}S}S}S*#*#xe!#ze#ze#ze#ze#ze#| !d%wH{H!d%ze{;wH{H8d8{;wH%wH%wH{;ze!{;wH{;wH{;wH%wH{;8| zewU!#8!wE*ze#8~Q!88!#!wH{;wH%wH{;wH%wH8{;99992zezezezezeze!zI!#!wk1#DI#wR!1{e!Q#1ze#zex1~N91QH1!Hw-@#QH1@!~I{r1111#ze!f+3!d)f*E&Ew)&zdD~R#q#|HCwmyAz4|^wJwaKEw(wHKwHKwHKwHKw(z,Rz,Rz,Rz,Rw(|mz,R|mz,R{]*Kxe*Kw(|m|m|m|mw(wH!dB(wH!dB(w(dw!%dw!%dw!%dw!%{]w9Rxew9R{]axixeaxiw(dw9wLdw9wLdw9wLdw9wLw(dwgx6dwgx6dwgx6dwgx6w(*K*K*K*K*K*K*K*Kw(uRuRuRuRuRuRuRuRw(ururururururururw({j{j{j{j{j{j{j{jw(*zpzpzpzpzpzpzpwSw(z9x!z9x!z9x!z9x!w(z9w/z9w/z9w/z9w/w(z9Rz9Rz9Rz9Rw(z9wSz9wSz9wSz9wSw(z9Cz9Cz9Cz9Cw(#*2*#*2*#*2*#*2*w(*2x/z^2x/z^2x/z^2x/uw(#wH#wH#wH#wHw(uRduRduRduRdw(z^z^z^z^z^z^z^z^w(*z^z^z^z^z^z^z^uw(#*#*#*#*#*#*#*#*w(*j*j*j*j*j*j*j*jw(}S}S}S}Sw(wHx?wHx?wHx?wHx?w(wHyYwHyYwHyYwHyYw(z9,z9,z9,z9,{]wawFxewawF{]OzOxeOzO{]z+xez+{]O_xeO_{]waMxewaM{]OyAxeOyA{]wayXxewayXw(}Wd}Wd}Wd}Wd{]w9(xew9(w(#xe*#xe*w(wHw@wHw@wHw@wHw@w(wHwiwHwiwHwiwHwi{]]}6xe]}6{]w9xixew9xi{]wSw_xewSw_{]]w_xe]w_{]w9w_xew9w_w(R*R*R*R*R*R*R*R*{]waw_xewaw_w(wHwp|mwHwp|m{]w axew aw(w5xPGw4yL@y[,w5xPGw4yL@y[,{]xsGxexsG{]xs{3xexs{3w(gwHgwHgwHgwH{]*gxe*g{]],xe],w(|H|H|HzC,|H|H|HzC,w(|H|H|H{C,|H|H|H{C,{]2axe2aw(SSSSSSyB,SSSSSSyB,{]&axe&aw(wEFyJwUFyJyp,wEFyJwUFyJyp,{]_axe_aw(wkB#wkB#wF,wkB#wkB#wF,w(wkB#wkB#xdy:wkB#wkB#xdy:{]wRaxewRaw(x3yCyp{Czvx1yCy:x3yCyp{Czvx1yCy:{]wa9xewa9w(z9az9az9az9aw(daw/daw/daw/daw/w(dayCdayCdayCdayCw(*awHawHawHadw({9{PwF,{9{PwF,{9{PwF,{9{PwF,w(wHUwHUwHUwHUw(*w! z,zc*w! z,zcw(*w4#wHz+*w4#wHz+w(zIO{)gzIO{)gw(zIO{)azIO{)aw(x/xOx?tw/w8xl,x/xOx?tw/w8xl,{]y5Gxey5G{]y5{3xey5{3w(dx#x/Gy8{.Udx#x/Gy8{.Uw(w6wSFz1Dnxnxiw6wSFz1Dnxnxiw(w9%dw9%dw9%dw9%d{]w9uxew9uw(ysx6xdx/Gy8{.,ysx6xdx/Gy8{.,{]xHgxexHgw(zIOx@azIOx@a{]g,xeg,w(z*xHykx:ws{.{[y:z*xHykx:ws{.{[y:w(|az6wlyRxVw=zBy:|az6wlyRxVw=zBy:{]]Uxe]Uw(dwa{3dwa{3dwa{3dwa{3w(dzPGdzPGdzPGdzPGw(xFgwIxFgwIxFgwIxFgwIw(xFgyKxFgyKxFgyKxFgyKw(*|&wH|&wH|&wH|&d{]w9Uxew9Uw(axYx/uaxYx/uaxYx/uaxYx/uw(Rxdx#|Bxdx#|Bxdx#|Bxdx#Rw(x#|muzcx#|muzcw(!zIz+!zIz+{]Ow_xeOw_{]&xe*&*{]w gxew g{]wXaxewXa{]wgGxewgG{]wg{3xewg{3{]K,xeK,w(wHwOw/w8xl,wHwOw/w8xl,w(|2w_y8{.,|2w_y8{.,w(wRyChwRyChA,wRyChwRyChA,{]gUxegUw(zBw)wMzBw)wM{3,zBw)wMzBw)wM{3,w(|H|H|HzCU|H|H|HzCUw(yhw6w6w6w6w6zt,yhw6w6w6w6w6zt,{]wgUxewgUw(|H|H|Hy_,|H|H|Hy_,w(wl(xHExsxrxDycwl(xHExsxrxDycw(x6Fz1Dn|a-ycx6Fz1Dn|a-yc{]e:xee:w(*}Nw/*}Nw/*}Nw/*}Nw/w(*y0|mzc*y0|mzcw(*x3|2z+*x3|2z+w(wpUx/uwpUx/uwpUx/uwpUx/uw(ysR RysR RysR RysR Rw(z#w9xAyY&x6Hy:z#w9xAyY&x6Hy:w(wHw5O[yM,wHw5O[yM,{]wS}6xewS}6w(z9wMz9wMz9wMz9wMw(x)xu_zHMgjUx)xu_zHMgjUw(M&zBxNwW*wi,M&zBxNwW*wi,w(ylyCIw0&yAzvUylyCIw0&yAzvUw(x1|PwbwpyZx8xhx1|PwbwpyZx8xhw(xOw.wWz*A{9_gxOw.wWz*A{9_gw(|@yC(yYy6{Xa|@yC(yYy6{Xaw(wpR}JuwpR}JuwpR}JuwpR}Juw(ysuycRysuycRysuycRysuycRw(z#w9xAyY&x6xNy:z#w9xAyY&x6xNy:w(wHw5O[z*,wHw5O[z*,w(y=xuK{qCw/zOgy=xuK{qCw/zOgw(y9gxPxvzHaw^ay9gxPxvzHaw^aw(wXj_z3 z6w]gwXj_z3 z6w]gw(.{.xgyTysAwFg.{.xgyTysAwFgw({BwIz*2xuyFw*a{BwIz*2xuyFw*aw(xjfwhwfyUy6egxjfwhwfyUy6egw(wpUxguwpUxguwpUxguwpUxguw(ysR{kRysR{kRysR{kRysR{kRw(*KwHKwHKwHKdw(z9{(z9{(z9{(z9{(w(z+dz+dz+dz+dw(z9uz9uz9uz9uw(z,w=z,w=z,w=z,w=w(z0n#w^z8zjy[Uz0n#w^z8zjy[Uw(w)wU|aySw]w0 ,w)wU|aySw]w0 ,w(]{[}Gu]{[}Gu]{[}Gu]{[}Guw(Uwix8RUwix8RUwix8RUwix8Rw(z9wHKwHKwHK*w(z9z4z9z4z9z4z9z4w(daxDdaxDdaxDdaxDw(wpwLdwpwLdwpwLdwpwLdw(da}Ida}Ida}Ida}Iw(w wBxq,w wBxq,w wBxq,w wBxq,w(x4{Px!,x4{Px!,x4{Px!,x4{Px!,w(dxT,dxT,dxT,dxT,w(dfyZdfyZdfyZdfyZw(y)ycUzry)ycUzry)ycUzry)ycUzrw(wH,wH,wH,wH,w(yXx!xkz3yXx!xkz3yXx!xkz3yXx!xkz3w(x/{PwFxix/{PwFxix/{PwFxix/{PwFxiw(S{9wFycS{9wFycS{9wFycS{9wFycw(yhw6{*{3yhw6{*{3yhw6{*{3yhw6{*{3w(K{kz*uK{kz*uK{kz*uK{kz*uw(uxoztRuxoztRuxoztRuxoztRw(dwg{3dwg{3dwg{3dwg{3{]w4axew4a{]*axe*aw(*K&x%K&x%K&x%K&(w(dgw/dgw/dgw/dgw/w(dgyCdgyCdgyCdgyCw(-w)d-w)d-w)d-w)dw(wB{P{PycwB{P{PycwB{P{PycwB{P{Pycw(]z1wpu]z1wpu]z1wpu]z1wpuw(UyFy-RUyFy-RUyFy-RUyFy-Rw(*#{;}a~,}Kw(f*aw@f*aw@f*aw@f*aw@w(w=*aw@w=*aw@w=*aw@w=*aw@w(daw@daw@daw@daw@w(wly_yky9wly_yky9wly_yky9wly_yky9w(hx^w%:hx^w%:hx^w%:hx^w%:w(yCxZwVxiyCxZwVxiyCxZwVxiyCxZwVxiw(woxpw2y:woxpw2y:woxpw2y:woxpw2y:w(w2wBxq,w2wBxq,w2wBxq,w2wBxq,w(}WR,}WR,}WR,}WR,w(*aztx3*aztx3*aztx3*aztx3w(u,du,du,du,dw(w9wLdw9wLdw9wLdw9wLdw(}WRg}WRg}WRg}WRgw(}WRz,Rz,Rz,Ruw(z9gz9gz9gz9gw(z,xkz,xkz,xkz,xkw(z9wiz9wiz9wiz9wiw(wHjwHjwHjwHjw(wH:wH:wH:wH:w(Bz8y^#y6zXy[UBz8y^#y6zXy[Uw(xiy*wUzOzvxY ,xiy*wUzOzvxY ,{]y0Gxey0Gw(zC8|2y0{3zC8|2y0{3w(wpz,wpz,wpz,wpz,w(@y6|lg@y6|lg@y6|lg@y6|lgw(}WR*}WR*}WR*}WR*w(x*1zr,x*1zr,x*1zr,x*1zr,w(z9Uz9Uz9Uz9Uw(&wfw ,&wfw ,&wfw ,&wfw ,w(xvxcw0,xvxcw0,xvxcw0,xvxcw0,w(xi{PwSaxi{PwSaxi{PwSaxi{PwSaw(],d],d],d],dw(w6wSFz1Dnxnwhw6wSFz1Dnxnwhw(dx#x/Gy8{.,dx#x/Gy8{.,w(*]|m}W*]|m}Ww(x/xOx?tw/w8zsax/xOx?tw/w8zsaw(dx#x/Gy8x@Udx#x/Gy8x@Uw(w6wSFz1Dnxjxiw6wSFz1Dnxjxiw(|27x@a|27x@aw(yAw_wRxpydy/yTx4yAw_wRxpydy/yTx4w(r_{*w/zuyQwV:r_{*w/zuyQwV:w(u{Bu{Bu{Bu{Bu{Bu{Bu{Bu{Bw(*x#*x#*x#*x#*x#*x#*x#*x#w(*wl*wl*wl*wl*wl*wl*wl*wlw(uwLduwLduwLduwLdw(wpEdwpEdwpEdwpEdw(~0xez+w(2*2*2*2*2*2*2*2*w(&*&*&*&*&*&*&*&*w(zIx#}WzIx#}Ww(zBw)wMzBw)wM{3UzBw)wMzBw)wM{3Uw(|H|H|Hy_U|H|H|Hy_Uw(KzIy5GKzIy5Gw(*&wH&wH&wH&d{]w9%xew9%{]BwmxeBwm{]O:xeO:{]ay:xeay:w(|2]z,|2]z,{]zCUxezCUw(yrycylw^.xdz1whyrycylw^.xdz1whw(w6wlwFyJz#|A+y:w6wlwFyJz#|A+y:w(ypxgwARxVw=zBycypxgwARxVw=zBycw(xHy+yKxNB#xdy:xHy+yKxNB#xdy:w(w w4yJwUFyJypUw w4yJwUFyJypUw(w@|H|HzO{C,w@|H|HzO{C,w(xrw6DGwSxn.whxrw6DGwSxn.whw({PwWyAwX@w.{.xi{PwWyAwX@w.{.xiw(y9wbeOws{.{[ycy9wbeOws{.{[ycw(x:|Ox6{Czvx1yCy:x:|Ox6{Czvx1yCy:w(y6{B#wkB#wFUy6{B#wkB#wFUw(@SSSSSyB,@SSSSSyB,w(|H|H|HtU|H|H|HtUw(*wp|m}W*wp|m}W{]wax6xewax6w(K{/xV{)y9{*h:K{/xV{)y9{*h:w(x#|mz,x#|mz,w(wmyKztw5O[z*,wmyKztw5O[z*,w(wHy8|OxNxrx4wHy8|OxNxrx4w(dw!wkn|Pwgxidw!wkn|Pwgxiw(dayYy6+y+,dayYy6+y+,w(yJwM-zdyhwmrx6yJwM-zdyhwmrx6{]O(xeO(w(9|a_{(}5yq{):9|a_{(}5yq{):w(w yAxHyYy6+y+,w yAxHyYy6+y+,?9|Ox3zB%xN[[}XwVwYwBtw[|Gx8w2wPw[w*wYw,wP~KnwoFt#*Cw:qwBtnwV*!fw[w2w5w:w2w5|C%Dw[w2w5w:w2w5zY}q{rQtwlw*wBtw5t[|5CQtwlw*wBtw5t[{QH?wVw,w*{mD?wVw,w*|CE?w:w2w5{mw.?w:w2w5|CwU2wVw,w*zYzpw HwVw,w*zY{QIHw:w2w5zY{Qx1@w5tnwP[w,x8[zFw,wBwVw:72nwVwV[wow,w,F*z nwVwVzYzp)HnwVwV{ zp)HnwVwVzY{!w)QnwVwV{ {!w)HnwVwVzY|5zdQnwVwV{ |5zdHnwVwVzY{Q}5QnwVwV{ {Q}5?nwVwV}r{!z(DnwVwV[wo}L{!y2?nwVwV{mxc?nwVwV|CwF2w:w2wozYzpx?Hw:w2wo{ zpx?Hw:w2wozY{!z)Qw:w2wo{ {!z)Hw:w2wozY|5yAQw:w2wo{ |5yAHw:w2wozY{Qy8Qw:w2wo{ {Qy8?w:w2wo}r{!z3Dw:w2wo[wo}L{!O?w:w2wo{mxq?w:w2wo|CxT2}9F[wow,w,F*{(2}9FzYzpx3H}9F{ zpx3H}9FzY{!zrQ}9F{ {!zrH}9FzY|5y/Q}9F{ |5y/H}9FzY{QxUQ}9F{ {QxU?}9F}r{!wSD}9F[wo}L{!x6?}9F{my9?}9F|Cx4?wVwYw0}r{!:DwVwYw0[wo}L{!xi?wVwYw0{my:?wVwYw0|C,2nwow:zYzpaHnwow:zY~*LHnwow:zY|5GHnwow:zY{Qw_?nwow:}r{!xHDnwow:[wo}L{!xH?nwow:{mws?nwow:|CxD8nwPwV[zp{(1w,wB[zpowlw,wB[zpw/DFtx8|Gw:wOwYx8|GzpwI@wBwYx:wO|Gw:wOwYx8|GzpwMfw:wYx:wPtwV[w:wOwYx8|GzpwXCnwPwV[{!w@8w,wB[{!xjCwlw,wB[{!{8@Ftx8|Gw:wOwYx8|G{!zNfwBwYx:wO|Gw:wOwYx8|G{!xVEw:wYx:wPtwV[w:wOwYx8|G{!w4CnwPwV[|5yF8w,wB[|5yXCwlw,wB[|5yG@Ftx8|Gw:wOwYx8|G|5yYfwBwYx:wO|Gw:wOwYx8|G|5zOEw:wYx:wPtwV[w:wOwYx8|G|5ypCnwPwV[{Qzs8w,wB[{Qy=Cwlw,wB[{Qy]@Ftx8|Gw:wOwYx8|G{Q{[fwBwYx:wO|Gw:wOwYx8|G{Qy Ew:wYx:wPtwV[w:wOwYx8|G{Q|a@w[wOn}X{myHDw[wOnwPx:zZ[wow,w,F*x^Dw[wOnwPx:zZzYzpx^@w[wOnwPx:zZ{ zpx^@w[wOnwPx:zZzY{![fw[wOnwPx:zZ{ {![Ew[wOnwPx:zZ}r{!w!&w[wOnwPx:zZ[wo}L{!n@w[wOnwPx:zZzY|5wofw[wOnwPx:zZ{ |5woEw[wOnwPx:zZ{mw[@w[wOnwPx:zZzY{QwVfw[wOnwPx:zZ{ {QwVEw[wOnwPx:zZ|CtQthw2{K[wow,w,F*x8fwPw,|Gthw2{K[wow,w,F*x:HFzZw:[wow,w,F*wOEFzZw:[thw2{K[wow,w,F*wYQthw2{KzYzpx8fwPw,|Gthw2{KzYzpx:HFzZw:zYzp.EFzZw:[thw2{KzYzpM?thw2{KzY{!FEwPw,|Gthw2{KzY{!w5QFzZw:zY{!wP&FzZw:[thw2{KzY{!w,?thw2{KzY|5qEwPw,|Gthw2{KzY|5hQFzZw:zY|5wB&FzZw:[thw2{KzY|5w:?thw2{KzY{Qw*EwPw,|Gthw2{KzY{Qw2QFzZw:zY{Qw0&FzZw:[thw2{KzY{QzF?thw2{K{ zpx8EwPw,|Gthw2{K{ zpx:QFzZw:{ zpwO&FzZw:[thw2{K{ zpwYDthw2{K{ {!F&wPw,|Gthw2{K{ {!w5?FzZw:{ {!wlSFzZw:[thw2{K{ {!znDthw2{K{ |5q&wPw,|Gthw2{K{ |5h?FzZw:{ |5yQSFzZw:[thw2{K{ |5rDthw2{K{ {Qw*&wPw,|Gthw2{K{ {Qw2?FzZw:{ {QjSFzZw:[thw2{K{ {QxY@thw2{K{mw=SwPw,|Gthw2{K{mRDFzZw:{mK#w.FzZw:[thw2{K{myB#@thw2{K|CxO#SwPw,|Gthw2{K|Cwm#DFzZw:|Cy##w.FzZw:[thw2{K|Cw]#&thw2{K[w[w,w5qFtwlxqxTzpx@#_wPw,|Gthw2{K[w[w,w5qFtwlxqxTzpxu#EFzZw:[w[w,w5qFtwlxqxTzpw^#w8FzZw:[thw2{K[w[w,w5qFtwlxqxTzpyI#@~)wS{l[wow,w,F*|O#f~)~*{l[wow,w,F*z0#f~)}b{l[wow,w,F*{A#f~)}q{l[wow,w,F*z!#E}L~*{l[wow,w,F*y)#&wo}L~*{l[wow,w,F*y)#E}L}b{l[wow,w,F*{B#E}L}q{l[wow,w,F*e#@nwVwV[w[w,w5qFtwl{Q{)#@w:w2wo[w[w,w5qFtwl{QzB#@}9F[w[w,w5qFtwl{Qz4#@wVwYw0[w[w,w5qFtwl{Q}F#fnwVwV[w[w,w5qFtwlxqxTzpyg#fw:w2wo[w[w,w5qFtwlxqxTzpy0#f}9F[w[w,w5qFtwlxqxTzpw6#fwVwYw0[w[w,w5qFtwlxqxTzpyh#@nwow:[w[w,w5qFtwl{QxP#fnwow:[w[w,w5qFtwlxqxTzpyi#@~.wS{lzY{!B#f~.~*{lzY|5wf#f~.}b{lzY{Qw##E~)wS{l{ {!xr#&~)~*{l{ |5xZ#&~)}b{l{ {Q{C#&~.~*[w[Fnw5qzYzpyq#S~.~*[w[Fnw5q{ zpxA#S~.}b[w[Fnw5qzY{!z1#w.~.}b[w[Fnw5q{ {!z_#E~)~*{l{ zp{P#&~)}b{l{ {!{9#&~)}q{l{ |5xn#QwOwYx:wO[zFw,wBwVw:*wb#&~.}b{l{m{*#S~)}b{l{m|@#&~.}b{l|Cwa#S~)}b{l|C|&#&~)wS{l{mzP#&~.}q{l|C}G#_~.}q{l}r}q[w,wVwV*|P#@~.}q{l[qnwYwB*wi#S~)}q{l|Cxv#w8~)}q{l}r}q[w,wVwV*yR#f~)}q{l[qnwYwB*x!#EwPtnwBzZw*{my*#EwPtnwBzZw*|Cz;#SwPtnwBzZ|Gw[w,w5qFtwl{QyZ#w.wPtnwBzZ|Gw[w,w5qFtwlxqxTzpA#&}L}b{lzY|5wh#S}L}b{l{ |5yc#&}L}q{lzY|5U#S}L}q{l{ |5g#w8}L}b[wPtnwBzZw*{ zpyJ#&}L}q{lzY{Q{3#S}L}q{l{ {Q}6#w.}L~*{l{my^#w%wo}L~*{l{mzC#w.}L}b{l|C}I#wEw[w,w5qFtwl}q{l[w[w,w5qFtwlxqxTzpyC#w.}L}b{l}r{!yK#w%}L}b{l[wo}L{!zt#w.}L}q{l{m|l#wU}L}q{l}r}b[w,wVwV*yS#wEw[w,w5qFtwlxqxTwS{l[w[w,w5qFtwl{Qy1#_}L}b{l[w[w,w5qFtwl{Qzj#w8}L}q{l[w[w,w5qFtwlxqxTzpxk#Dw5}XwY}9w5[wow,w,F*{(Dw5nwlwY}9w5[wow,w,F*}(w5}XwY}9w5zYzp{k#Dw5nwlwY}9w5zYzpwg#@w5}XwY}9w5zY{!x_#@w5nwlwY}9w5zY{!z=#@w5}XwY}9w5zY|5x)#@w5nwlwY}9w5zY|5yM#@w5}XwY}9w5zY{Qy_#@w5nwlwY}9w5zY{QzX#@w5}XwY}9w5{ zpyL#@w5nwlwY}9w5{ zpy5#fw5}XwY}9w5{ {!yr#fw5nwlwY}9w5{ {!yT#fw5}XwY}9w5{ |5yj#fw5nwlwY}9w5{ |5{4#fw5}XwY}9w5{ {QzH#fw5nwlwY}9w5{ {Q{q#Ew5}XwY}9w5}r{!}J#Ew5nwlwY}9w5}r{!]#&w5}XwY}9w5[wo}L{!zu#&w5nwlwY}9w5[wo}L{!yd#Ew5}XwY}9w5|Czv#Ew5nwlwY}9w5|Cz*#Ew5}XwY}9w5{mwW#Ew5nwlwY}9w5{m{.#w }LwS[tx3w5{(x8wP{l{mxg#w }L}b{l}rwS[tx3w5{(x8wP*zo#wU}LwS[tzrw5xT{l{mxp#wU}L}b{l}rwS[tzrw5xT*y;#@~9w,wB{m{/#@~9w,wB|C|A#Dw[twYF{mys#Dw[twYF|Cw9#&~9w,wB[wVwYw0{ |5y-#Qw5w,wV{ |5x*#E~9w,wB[wVwYw0zY|5yU#Hw5w,wVzY|5yl#&~9w,wB[wVwYw0{ {Qxl#Qw5w,wV{ {Qy+#E~9w,wB[wVwYw0zY{Qxd#Hw5w,wVzY{Qx##S~9w,wB[wVwYw0{m yNw5w,wV{mu#S~9w,wB[wVwYw0|CKymw5w,wV|CxO!Dnw[w,w:|Cwm!Dnw[w,w:{mw]!Enw[w,w:[x8w,wB[wO{Kw0zZ*x@!Dnw:}X|Cw^!Dnw:}X{myI!Enw:}X[x8w,wB[wO{Kw0zZ*|O!D~2nwP|C{A!D~2nwP{my)!E~2nwP[x8w,wB[wO{Kw0zZ*{B!@~2nwPxT|C{)!@~2nwPxT{mzB!&~2nwPxT[x8w,wB[wO{Kw0zZ*z4ymw[w,w:|C}Fymw[w,w:{mz8!fw[w,w:[x8w,wB[wO{Kw0zZ*ygymtwBx8|Cw6!@twlqw5xq|Cz1ymtwBx8{mxP!ftwBx8[x8w,wB[wO{Kw0zZ*yiymtwlq|CBymtwlq{mwf!ftwlq[x8w,wB[wO{Kw0zZ*w#!DtwlqxT|CxZ!DtwlqxT{m{C!EtwlqxT[x8w,wB[wO{Kw0zZ*yq!@twlqw5xq{mz_!&twlqw5xq[x8w,wB[wO{Kw0zZ*{P!@wOznqw,w*|Cwb!@wOznqw,w*{m{*!&wOznqw,|Gx8w,wB[wO{Kw0zZ*|@ym}_x:|CzPym}_x:{m}G!f}_x:[x8w,wB[wO{Kw0zZ*|P!@}_x:xqO|CyR!@}_x:xqO{mx!!&}_x:xqO[x8w,wB[wO{Kw0zZ*y*!@}_x:xqq|CA!@}_x:xqq{mwh!&}_x:xqq[x8w,wB[wO{Kw0zZ*yc!D}_x:xT|Cg!D}_x:xT{myJ!E}_x:xT[x8w,wB[wO{Kw0zZ*{3!Ew:wYx:w5w,wYwV|CzH!Ew:wYx:w5w,wYwV{m{q!w.w:wYx:w5w,wYwV[x8w,wB[wO{Kw0zZ*}Jymw:}X|Cydymw:}X{mzv!fw:}X[x8w,wB[wO{Kw0zZ*z*!Dw:hwBw*|C{.!Dw:hwBw*{mxg!Ew:hwB|Gx8w,wB[wO{Kw0zZ*xsymw*nwP|Cxpymw*nwP{my;!fw*nwP[x8w,wB[wO{Kw0zZ*{/!Dw*nwPwO|Cys!Dw*nwPwO{mw9!Ew*nwPwO[x8w,wB[wO{Kw0zZ*y-!Ew[wOtw[M[}XwVwYw[zZ[zpyk!&w[wOtw[M[}XwVwYw[zZ[|5yl!&w[wOtw[M[}XwVwYw[zZ[{Qxl!w8w[wOtw[M[}XwVwYw[zZ|Cwp!C}_w[~2t*y+ym}_w,M[w2q[wS[zpxd!D}_w,M[w2q[wS[{!y6!D}_w,M[w2q[wS[|5x#!D}_w,M[w2q[wS[{Q !D}_w,M[w2q[~*[zpx/!@}_w,M[w2q[~*[{!u!@}_w,M[w2q[~*[|5K%@}_w,M[w2q[~*[{QyB%D}_w,M[w2q[}b[zpxO%@}_w,M[w2q[}b[{!wm%@}_w,M[w2q[}b[|5y#%@}_w,M[w2q[}b[{Qw]%f}_w,M[w2q[~*[xqxTzpx@%w.FnwPtzFwYw:t[MtwBwPtFw:[{(dCw[w,qzn[zpxu%9w[w,qzn[{!w^%9w[w,qzn[|5yI%9w[w,qzn[{Q|Oz/w[w,qzn[xqxTzpz0%CwBtqt~2*{A%1w5w,w0t*{B%Cx:~2wOtwB*e%9w:w[~2w*twB*{)zVqw,zF{mz8%Dqw,zFw:{my0%w.wYw:[wVwYwBtw[|Gtwlqw,wPtwPw**xZ%_qw,zF[w[wOnwPwPtFw:{mw6zVqw,zF|Cyh%fx8wYFF[wO{Kx8[}_x:w:*xPzVqw,zF}r{!yi%wUqw,zF}r}b{l}r{!xo%Dqw,zFw:}r{!z6%Dqw,zF[wo}L{!B%wEqw,zF}r}b{l[wo}L{!wf%@qw,zFw:[wo}L{!w#%_x8wYFF[twlqw,wPtwPw*~KnwoFzZ*{CzVw[w,w2wP|Gx8Fnx:w:*z1%Sx8Fnx:x:twV[qw,w:wYw*wYw,wPw:*z_%Dw5tnw:w2wBt[wBw2wPw:*{P%@wBw2wPwP}Xx:{lw*{K*{9zVw[w,w2wP|Gwoznw*zZ*xn%Dwo}XzYtx:twBw:*wb%fw:qnwP[twlqw,wPtwPw*w:*{*%Qwo}X}rw:*|@%QwBw,w2wPwV[wo}Xw:*wa%Qw[w,w2wPw*~KwBw2t*|&%fw*wBw2t[qw,w:wYw*wYw,wPw:*zP%DnwlwYw:[}XwVwYw[zZ*}GzVw*w,q[w,x8[wBw,zFw:*|Pz/wPtx:zYzpxv%HwPtx:{ zpxv%Hw:wYx:wPzYzpyR%Qw:wYx:wP{ zp|O#HwPtx:zY{!x!%QwPtx:{ {!x!%Qw:wYx:wPzY{!y*zVw:wYx:wP{ {!z;%HwPtx:zY|5yZ%QwPtx:{ |5yZ%Qw:wYx:wPzY|5AzVw:wYx:wP{ |5wh%HwPtx:zY{Qyc%QwPtx:{ {Qyc%Qw:wYx:wPzY{QUzVw:wYx:wP{ {QgzVwPtx:{myJ%@wPtx:[w[w,w5qFtwl{Q{3%Dw:wYx:wP{m}6zVwPtx:|Cy^%fwPtx:[w[w,w5qFtwlxqxTzpzC%Dw:wYx:wP|C}I%9zFwOtwBt[zpyCz/zFwOtwBt[{!yKz/zFwOtwBt[|5ztz/zFwOtwBt[{Q|l%HzFwOtwBt[xqxTzpySzV[}XwYw*wY{KwYyQtdxN[tw5w:w[wBwYqw*twP[w:w*nw[M[wBzZw*w,wBt*{q%wRtw5w:w[wBwYqw*twP[w:w*nw[M[x:t|Gw[w2wBwBtwPw**}J%HB{eLyNyY92~5@&~MwExNwR~Ny#!zC!yS!wm!xu!xk%zt!w^!z0!z!!}I!{A!e!zj%yK!{)!zG!zj!x_!}F!y0!z#!xo!w6!z6!yr!yT!B!xr!{4!xZ!xA!y5!{9!z1!xn!wa!wb!|&!yM!wi!zP!xv!z;!yR!yZ!yL!A!U!}6!g!y^!]!zH!zu!xk!yd!wW!zo!{.!xB!z=!xp!|A!ys!y[!x*!yU!zC#y^#*Q{9zo2]%{HyN}GH#DRzE]}YMow)7#}#;VhV.F{dx.%}@2{U@#pxI5|#7*}#S#{hwcC>{o>w-x+{-F+Dx0x+z&}N|>2VxD^9wuzN^#|+~7]*zN^L1J?zW1JCxJzH}YJH(2+@DzVwegzMbFz w5yJ(2w5yJwrw*k>F+D4bF|%xJzH}YJ?w;{58>Z:/bZwS/65Mx,446wXIx,Zx3x0|++f/bZ&/>y/xQ/bZO/x2Zy2/vZz)|Xxc!x3{Rw |Xxc!y2xUz/xJ}c@0bxJw .xJz@&z!%zf1+f/x Zgz5#|++@/V{W{4z585Zy5z58}t&xU!wgz58vZy1z586ZyKz58x Zy^z5?x%{WxQ?x%x4d-x;xJg}Y.x2Sd0wK}754w&1x0x+x,wI{?D1?6Vw/@%X1J?zW1JCxJzH}YJH(2+@x76{U@!X1J?zW1JCxJzH}YJH>(9wX@{awrw*+@?xJzH*JfwKwrw*+&4x+xLp#}Dzm/x0w+_x%w/{W{4z58VZyMz585Zwgz58wKZy1z580Zgz58>ZyKz58>wZFZy5z584Zy^z5Hx%{WxQHx%x4dx.C(}J*xj^x;xJg}Y.Wx+Sdx7Wx+z&/Gw^~+yB!xU!yY/5Zw4/x(Zxj/x ZwI/0Zz584|=~7%w0ZxH/V{W|ax2x%{WxQfx%x4d-x;xJ|R6Sd/wNwlxE1yuwga.Zwgz58yuy^z51MZy^z58yugz58w+y1z51F.Zgz5x;xJg}Y.Wx+Sd(w^&zmw;QyuyKax,{U{:|;w;C6x%wX{7wQw+y5z5C.{pvzf2S#zMVJ14wcCyuyKax,wIz.vwcQ(2z%0x0|+kwKF}7wZwcEx0x+wI{?x7x0|+zmw;Cp#}Dz&/x0w+_x%w/{W{4z586Zwgz585Zy^z58>ZyKz584>FZy5z58VZyMz580Zgz58wKZy1z5Hx%{WxQHx%x4d-x;xJg}Y.zf1Sd0x0|+wvwKF}74wcCx0x+wIz.-N#w+&x0|+x0}D.xD{bZ_?xJ]}Y|?7~5A!#1RzEw9*Mow)*x.*y@wt|+x,{%2k5F3*F{d4Vw/^%w+L*xj@#w;9p%}#xL/5ZyY/5Zw4z[Zxj{%1xL/x%Zy2/5ZwS/x%ZwIz[Zz58/xc!xj{RO/w-ZxH|Xxc}N{R--x;5xJO.xJ-.&z!%-{aJNz2J!6wc90x+wI{?x7/x%ZF/5ZwO/6ZwV0x++y&5Z2/x%Zw /5Zw!/w-Zy=/>Z|a|Xxc!wV{R&|Xxc!y={vx;5xJ&./&z!zVxJw9*|?xFyd%!CR#jx.*y@wt(|Ry({%1z&0x+xL{%25VhV.FwvVxD^C{U@#w;wt}Dws5x%wX~H|;!j5^8}t~+{jxU{Hw>*Kx7/xM?|Ew;%6x%wX{7N?;xMB{O|fwJ2Jx;(2J!0wc%6z%/W|fCz-*{o6x%wX^C{U@#w;wt}Dws5x%wX|bH|;w;%|>H}@1{U@!x7p80|,}t~+{j{Rwtwc%5z%w;2|;w;%p80wrzSQ;x?}QQxMB{O|fN?|fwJ2Jx;(2J!0wc%5y%>wc26z%z-{h{o5{UwTC{U@wtw+~FL*+#|;w;!p8;|,}t~+{j{v!wc!5y%x0wcxIxWg%!CR#w=x.*y@wt(|Ry({%1z&0x+xL{%25VhV.FwvVxD^C{U@#w;wt}Dws5x%wX~H|;!w=5^8{@xU{H{@x7/yW?|Ew;%6x%wX{7x;xc}Q?j{O{vwJ2Jx;(2J!0wc%6z%/W{vCz-*{o6x%wX^C{U@#w;wt}Dws5x%wX|bH|;w;%|>H}@1{U@!x7p80|,{@{Rwtwc%5z%w;2|;w;%p80wrzSQvxc}Q!yWj{O{vN?{vwJ2Jx;(2J!0wc%5y%>wc26z%z-{h{o5{UwTC{U@wtw+~FL*+#|;w;!p8;|,{@{v!wc!5y%x0wcxIxWw#8%CR8w=#jx.*x+~7!wIwT{G!M|Zpx&|,yW{@yX{78wvVJ8-}>%zS9yWw4{?0VJCw;8x.%5Mwuw&2{U{:p9/wrzS%0xc}QHj{b{cEwm{vQG-xu{X/wc8>y%w;%b{@y]xhw;8x7p90wrzS8/yW{cEw]bG-xuGx&Ij{-{cEwm{RLm80wc%>z%54wX@!pxI|,yW{@yX^!wb+@{@|%{@{X|;{@|E43!x%zN1w=-xI|,yW8GxFwKG-x@y#{OWx K{Ox w=xY+D;|=xLbG-x@vy#{XW|%b}t&yY{?wKvbzn{bx@{O{cEwmy#{@yX|Z}lwX{7%-}>%wqyW{@yXwB|Z54wI+!5VJ1;z.0wbG#wmbvx@WG-w^y#y#{Xw-{u2+#x.*|+|#8w*vxAMyV|RxG({3zFwX^%zmx7pHG#wmbG#w^y#{X(}6zFzm0wc%(}6zFz%bGuEwm|EbG?w^|%x0Vh1w=vW{@yXwby#8vvG#wmWjGK2ypwbj?{Xw>w9R+fwNg9xj^HwNwhz@wbGx3x@jU+f?x2yhx2/I+fD1?54wI|Z4|=xL0{?|10x%wXzm0|=|Z5z.x2?{Pze|]%rx.*y@LK205;x0&#y@wt}#wN|J1hx5w&!0x+FFy@L*+7{G-h}@{Gx1xtwLw2(|m9xE8(}U Sw7wN&hI)=}4wN2hIzDxL/ Sz&0(|Ry(w;{57yP4wD8x9z (wL xnzRYzD>zDl5wc{G1y,wt}#{%z2FFwM{?x70wey)%J8w;{57yPwD8x9l5wc{G1y,wt}#{%z2FFwMz.?yT9!DrQR;}D+wE;}#+S;|++w.;x++w x.wJ-h^S{U@Nz2w+w wuzSLKy)%Jw%X}d_; H!&{X;{uwR+ExXx%wX^wJx1xtwLw23L|m9xE&(}U Sw7zW&hIwv)=yF5zW2hI|%w- Sz&-x=S+@; H!_+fw;7EV|bw8pw%X!y,|3E-N_J&!rzAxh|)oxLbxGx7wZ|n|Zx(|ny(x(w1xLwZw1?zm-Nw JxQw.+{6{dp%wd&{^ G6Y0vzDxaxG(wL xni?x Y0zDW6Y |&i?/ x6>Y x!m%5;w1wv5 G6Y5vzDxa~7wL xniDx Y5zDwK6Y |&iD4 x6>Y x!m1;|FJ!>x2x[m2x0VwX+wU/W xvm84wK xvmCx0|=+NwU{?x(/yfx(4lwZ0yfwZ5lX2w&7SwI{?|1wZVhy@#w;!p_;wuy,*w&P!yf-P!lwDw%w&7HyfwDHl{J2w&xQSwI{?x7xf{UwTwJx1xtwLw23E(|m9xE&(}U Sw7zW&hIwv)=yF5zW2hI{dwZ Sz&-x=SxLwD!w+w wuzSLKy)%Jw%X}d_; H!&{Xw;z2{uwRV|bw8pw%X!y,|3E-N_J&!rzA^Hwv|%|)xGx7wZ|nzmx(|n|ZwZw1|%x(w1?y(xXx%wX^Nw JxQw.+#p%wd&{^ G6Y0>zDxaxG(wL xnxIY0zD xvm%/;w1o/ G6Y/>zDxao(wL xnxIY/zD xvm8;|FJxQ#Vw@+wUx0|=+NwUz.x(0yfx(/lwZ5yfwZvlX2w&7SwIz.?w*#|^;0wuzS%wey)%.w+zMJ!|>%(|Rx+xGwDwJ!zS{G|Rox+kxD^!wNKy)%.x+xj@#|104wX@yN/0Z77wJ!wqwey)%z]Z*}[xAze|]%rx.*y@L{A205;x0&#y@wt}#5VhVyV!wrwN-xE8Iy,!0x+FFy@L*+y&}@{Gx1xtwLw2 S)%Yk {8w7wN&hI)1w7wN2hIzDz&0(|Ry(w;{57yP64wD8x9z (, y1xCzD>zDl5wc{G1y,wt}#{%z2FFwM{?x70wey)%J8w;{57yPwD8x9l5wc{G1y,wt}#{%z2FFwMz.?wg1!@rQRx.!}#3w.{UwTz2w+w 3S|Vwey)%Jw%wDS|,(}d_; H!&z&;{uwR+&;|+3L*wX^wJx1xtwLw2 Sz )%Y{O {8w7zW&hIwv)1zD5zW2hI+D>w7zW-hI+@; H!_+f;}D+wU;x++wEw;Sx(V|bw pw%xfwu|ow8y4xfwry,|3&)%y()%xL6zm|N}@&|nxLx(w1y(zAw1zm?-NwEJ!6{Xw-+#p?>wd&{^ wIY0wKzDxaxG(, y1iQY0zDx vY x_y?404 y5iQyExLW>;w1{^ wIY0wKzDxaxG(, y1iEY0zDx wZY x_y?/}^ y5y?yEy(5b0vyDY x!m1;zhJxQHx2x[mHx0VwX+xNx0|=+NxN{?x(4yfx(/lzA5lxfx5w&SxXwI{?x7x(Vhy@L*+!p_;wrzS*)%yfw-)%lxb;|V6l;x5w&xQw.wIz.?j#!w=;0|Vwey)%.w+zMJ1|>!0|,(|RyWowDwJ%wq(}c!yWkyF^1wDwJ!wqwey)%.x+xj@#|1z[zO@yN;/{v7wJ!wqwey)%.5Z*}[y^{e1RzEOMz w)zM|+5}#Fwuy,H|%(7H4VhI{O^1w+wRWF+~5>WZ&>;ZD>/wrhZw >(7Q4wuhIZ_(7H6VhI3!^1w+wR;F{X?>x5Zz)>;y/xQ>0ZwR>/wuw0wrhZy2>(7H6wuhIZw)w-^{a(D.5xJ8&f?>(O|?xFz;219r_R1j!xYzEKaw&?w)7#w+-3w8x%wX^#w+z)+wUx0w+y2+wEx0w+_+Sx0w+&+@x0|++w x0x++fXgyI!Jw.XKw]|3w%X}d_x0w+w)}(x5wI+xNwK(2wI+wkx0{uOV|bI|;(7ExfIwsxhx.xNxhw7+xQ?+N@{XwK|%x7W+=}4+xQD+7@{Xp{6w1xG{Il-x&0~/*#{;}a{IyfzW-J{6zaJH;|)0YxKm!X9w@+&X1M{b+7&z.;;;zLxKy? wLwt wL#zB++w;7Qx%wX{7}P%wqbX!wqwF| 33yZ|f+-3z0zB++z-7Qz%-+yZ+W!r|/xhw7zmW+&wK|%x2+*)1x7W+=}4zm)1oxL)1z&)1{dx2+7D{Xp1|)w-w13!Yyo&xG|)Y x!=x!m1X-J{h|:d-0{IzTmC>|:dz2{IzTm2/|:dO05~/*#{;}a{IzTm86|:d&}l~/*#{;}a{IzTm9b(Ew@+wRzW}c&+{6(2M{b{X|W{?>6TxI/TsyN3! +z2 +#B+x1vx%wXxhw;#px1x(zW%wqx?}Q7wJ!wqwF| 33yZw#B+x15w7-3A wR*|)Y x!m1x0wc|9z%--w>-xiw#yt5zL x!y?z?{+}= x!=wL*yZw#+wAwZzhF|FJ#xm+wL|j}@wAxXzW%y,*.xMBwDw%.xMxmB3wLw6-wL-x1-x1wD_.xM3wAB3x1-wAwf3wLwf-wA-x1-wLwfwf{g3wLw6Bw>wa:w#B+wA?y4zW%y,*.-x1|f7w%.-wL|f7w..-wA|f@xfJ@x2|NJfwZwcEzAz%Wwe|Rw)xF{qS%w8R9j9w=;}#;x+F|Ex.#x+}@?{U@x;(gyI!Jx;wew]|3%~C1XgyI!J8XKw]|39X}d2w;!px;wry,*w&QxM+wRwD8.xM+wLwD%w&HxM+x1wD9.xM+wAwD1w&CwDz@xM3-4xM3wkB3I|fH-wA-x1B3x1--|j|/wf3wAwf|/|j-wAwfwf{g3wk|fQ-wL|WB-x1w6|/w6Bw>wa:w#B|f!wcxQ?{ox.!w+w }@xQw3&+y@!w;1W{U^!x%Zw |1;wey)%J9{JgyI!J2;wew]|3Q~CHx.%(}3hws{7QwN%w*k.xM+wk6wN!wq|^4>.xM3wRxmnxh(7wkxmn@#wk?4bw&C4xM3I|/B|fI|/|W|/w6w>wa:w#B3wRwfB|j|/|W{gwo?kZy&4J85~3W{o0(}Yhx%w/+@pQwN%w*k.xM+wk6wN!wq|^4>.xM3Ixmnxh(7wkxmn@#wk?4bw&C4x?}QwkB3wkx6%LNI|/w6w>g:w#B3Iw>w9RwV|jw>w9Rw[wBws{:wk|/|jwfxvAk|/|jBxvAw/x |#uwLhwshwB?kZy&4J85~3Wz%;/Zw /y@x;|+;w+&wI@ymw;QzEg2Mz w)7wnw+-+{a(Uz@x%{>>x%x4*wh2>0(}3hx%w/{WA2>(w#xY(yiw,zW1xDxGIZx!2>(w8(w]x&IZ|P2;x+3w.;}#3@Fx%wX^N@F+E~C_{JBwg%Jw8;wey)%JwUzW1w/+wEpwUv|Vx+^2zA>w+|P23|9F|,;|+xG;w+&3w xDIxLy4vwr|ow%|>!}D3xNwswTC>xDwTw%xM+wkx7w>*K+wkw;9x0{U{:pC6|,{@{v9wc9x0z%vx w5o;w+wRx,w5+#x.%{UwT1w+-v/x FMF{-5w+&/-zRFMo5w+_F.5w+w x0F.J95w+zM|+/F.5}#x0F.bJH|F}@%+#pm8!jbwF| yZ6wF| yZw#3Ixmn^Ix7|j|jwh3+{iwpz^wm{iwpz^yF{:wk4-+Gx3w^xA(uExEDwKx%w/M(yM8M3&wu{twp|Uhw&N#yWGRGNIxmw[I33-+{cz,9wm{i2G7DIy#3+x((wLxEDwbx@3){cEwmw=j{vN#xcz/-)G-w^-3w=jxUz/-N#xc%&-+G-w^{ZwKMwbw^-3w=j{R&xm?+I6wZJ9bwZJH/|=+Nwk|jB+wk/VwX{?x75w+wR+D5}D+&0+#|;!w=x(}@HxM3Iwh3+Gx3w^xA(uExE8/x%w/M+f-+{cz,9wm{i2Gy&Iy#x7w>w9UzixmbyW3+{@yXIx(VxD-+{@yGxE8I+I(zP2+fG7+xY-+/I?+3!w=wK}@9xM3wRwh3+Gx3w^xA(uExE8/x%w/M+S-+{cz,9wm{i2Gy&Iy#x7w>w9Uzixm6yW3+{@yXIwKVxD-+{@yGxE8I+wR(zP2+SG7+xY-+/I?+)6wZJ9bwZJH|/!j|>3w4wT)w4wTIwh3+{iwpz^wm{iwpz^yFwTwRwh3w){iwpz^wm{iwpz^yX@yN|j|Ww#x74x2xfw&fwu{twp|Uhw&8/xc}Q+-w)w]G,xuG#y#3+-3-)w=3w)x2(wLxESwb3}5x@3zd{cEwmw=j{v8/xcz/-zdG-w^-+w=jxUz/|Xxc%&-w)G-w^{ZxfMwb3w)w^-+w=j{R&4x2(|Rwu{twp|Uhw&8/xc}Q){cEwm3zd-3{cEwm3z(w=G-w^-zd-3G-w^33w=j3zdG-w^-3-)G-w^3)w=j-)-z(w=-zd{cEwmjG-w^j33-}5x@3){cEwm-+w=j{v8/xcz/-)G-w^-+w=jxUz/|Xxc%&-3G-w^-w)w^-+w=j{R&xm?B+wkx0VwXy(x0|=+wQz.x.%|M.|Nw/wTwkwh{@yXwT2(|Pz@4V&8+wk;x++w.?xb|/x6{H?vwcQx xXFwIz.>(gz@w)xF;w+&;|+;}D.w/@L*zm;x%Zw W{UwT!(}d#p7{G%y,!.-x;.xM|f1~3WxWy^{e1RzEOMz w)zM|+5}#Fwry,H|%(7H4VhI{O^1w+wRWF+~5>WZ&>;ZD>/wrhZw >(7Q4wuhIZ_(7H6VhI3!^1w+wR;F{X?>(2Zz)>;y/xQ>0ZwR>/wuw0wrhZy2>(7H6wuhIZw)w-^{a(D.5xJC&f?>(O|?xFzjC%&RQr%jzEwaK#MxGw)7#w+-x%wX^%(2wB|EXgyI!J2XKw]|3HX}dQzW&JD0{ZJ@0zaJf0(wa}YJEx0w+w)x,{U+&pxI60(O.~L+SwK46wZ~L+zerx(xhw7+wEw73w +w%w7x7w;*}%+xNw73w%+w.w7+wEpSX%w*wvJ8!r6X#wBxD^8}*+w8}l.}*x7/w1+w8}lx9?+_xbzAy4|Yw%xXxbTiw xXx-iwUx-Nw.|NzhzUsNw8zA)C|Yw.xXzAzUiw.x-iwky4y4)C|YwUzhy4zUiwUx-iIcNwkzhcNw.zhcNw%x-Nw.|jc{E{Eiw.Tmw%|F)%xXYTmwE|M)xQw8y4{+}={28x[=yRmxN|N+w.X!w&79wI{?|M)9 y9?+_0xbwC&0|NwCwt)2|Fy4 yGI)Hc|K-w;10+!V+}e#w+y2x0w+z)4FJ8x wN%w*wv.xMw>q#B+wR5x2.xM+x1;xM+wA|>L#hwswT#{uOVhws{:x7|W>/wry,!.xMB-x1;b.xMB3wRw6|W-wA-wA;v.xM3wRB3wA|Wwf3x1wf|W-wA-x1wfwf{g3x1w6Bw>wa:w#B+wR?v/wry,!.-wA|fxQH.-x1|f!>.|Wx6%Lm1X#}sw;7?+!/{?4wcCx0w+-wIz.0(waKyPw)xFe#zew=|]zf7*|+x0FJ}O}D3{rR;x%wXxh{iqG{&#xDIy(~8%X%w*k.-xI.yWwvy*w>wpR5GyB~+}p&yGIw>wpR5/y]I|fL{=z2z%08x0}[_7{ra(y02-x;05&w%}[y*w.8_R2jHr%w=#xYzEwa1M{bw)7*x+|E|>%w+w }@wt5;x0&#y@!x.?(2xDxhw;wt}#{%zMVhV.FF3&{U^%x%Zw D1?{%&}((}>!hIx,6|=hws{X6x!3xNxHwH!dB(w#3wk|/|Mwfwf3wk _++|M|/wf _+30wey)%JS0(gyI!Jw.0wew]|3f0(}dw%wKyRw>Oaw#w>&(Bw>w4x6w#+-|M _+)pw%X%y,2w&@xM3wAxm>x2.xM3x1wfwf+IxfX!|oE-->xX.xM3wRw#+wL}N}N}N|>wRxmwo^Ex+{dx |j|Mxr3wk|f2(}pgwkwM@NwRw>wgxYw[@!VxLD8?x |j|Mxr3wk|fwRw>wgxYw[@!VxLD1?|Ww>wgxYw[xhw;2DzVVxLDzV-wL>(_{tx3MwbGx3x@Uw[@L*{dx7w;C6VxD@{6{d|jxmn@yN|jw6w>wa9w[kwT2wT@|/-x1-wA-x1B3wR-wAwf3x1wf-wA|W-x1wfwfB _ +7I-)|/ _|Yzd +*wf-3|/|/xHwH!dB(w#3I|j|/wfwf3Iwf _3w)cN+-w)cNI _3w)-3cN+-w)cNzdx-{Es=+*wfB3I-wLwf|MxrB3wR|fwR|/-wL|jB|MxrBwoxL?wZ4Zy&4wBy(z-7&y%}^V~&Zw w-@#DzVVxLwN!h^%w+&xL?0(gyI!w&H{%2{%zMVhV.FFz wrzS*w7lw-w7yfx.2{Uxhx7w;*}%w7|#~+#wMI+z(w>Oxi4x!3xNxr _+w)|M _+}50(}dD0wey)%J94VxDxLpHX%|Lw&@w13y2w76X!zSEw?L% |6Q{2?x[Nz(Y33}f}]}a}i w@x |n3xcw7-3}m|Q}K}k w@yD+zd/wKw&8|n+3/w1+)4}@8-3-}5 x*i3yf/-)-}5 x*i)l?x.zd xr#^zd {8+3x7-+-w)-y2|Y+)2 wX-+)2|kxa}%w7-)-+x-N+-)T=yF3+x]*}t#|0GRG7+x]#}t#|0 wAxC-w)-xc|Y+)2 wX-+)2|kxa}%w7-3-+x-N+-3T=yF3+x]*}t#|0GRG7+x]#}t#|0 wAxCyD-zdxa {833xa+|EwZ-3lX1w&72wIz.0-+ yG3*Zw w-y@!{%&+D?{%1wKwI@ymvx%{W|@1vx%x4*wb1vW(2w/3@{Wxn1v(xpw=(xkzFx IZz11v(?(}67@IZxZ10x+3E{%25VhV.FkF{UwT{G!|bw%0(}d&0(Bwg%J_0wey)%Jw84wuwrx I3wUw*+Sw;H|;x.w8b|Vx+y@wt}D3wE(7Qy4vw+xZ1obF|,{%1z {%&3w.xDI}(vw/Iwsxhw;y&x%wX{7DX%wq{@{vL{=y&z%x(b|,{@xU{H?;b4w53{h>FFbwDCFM.zh|o*x.@wsxhxm+xN>o{U@#pDw-xM3wkwh3wFGx3w^xA(uExE?Wx%w/M3fwu{twp|Uhw&96xc}QwFG,xuG#y#3x?-wF{cz,9wm{i2G7?Iy#3wFx2(wLxEfwbx@3z){cEwmw=j{v96xcz/-z)G-w^-x?w=jxUz/66xc%&-wFG-w^{Zx2Mwbw^-x?w=j{R&|M|/B|MW(uExDI+xNwDSJy&Vw@z&/|=y(6{?x7xm+xN>o{U{:pDw-wF| 3yAA3f(wE{tu#xE96x%w/M3w wu{twp|Uhw&?WyWG#GRx2x%zNI3wFx2(|UhwbG~%1G79Iy#|N(wLhwbx@3x?{cEwmw=j{v?Wxcz/-x?G-w^-wFw=jxUz/|M-yAyZB|M6(u#xDI+xNwDSJy&Vw@z&/|=y(6z.x(bwrzS7xNw-xMB3xN|f2|F.xXw/wTxNxmwowT7Q(xZ1.wKxX(Nw%I&8x6%wtx++E?bwcH4wZFwIz.{%&{%1{%D.w/@L*+wtx%Zw {%25Vhwc!0x+FF{U@wt(}d{5}P1|L.5/x9l{%2{%z2FFz-L#w*wXz.v(wa1|?xFwp?!DrSRx.!|+3_{UwT!}#3wk{UwT!w+w +I;}D+w8;x++wRXKy)%Jw.XgyI!JwUXKw]|3wEX}dw ;{uwR+x1|;wexQ_xfM3{&K!zNI+NSws-x1|bxN|WxfzAFJwAX*wX+wLw;w%|;x.wLwsxh)1z zm}%{Oz&)1xL)1|Zw7{-y(x7-wAxbwu|o!}%|E)1z zm}%z&)1xL)1|Zw7{-y(-m}e1wd&{b{ITm1b)xQQY}(xKmH0;w13@{ITm%{YxQ@Y3fxKm8>vv~/*#{;}a{ITm2WwK}%x[=yRm?4x v~/*#{;}a{ITmC6x2}%x[=yRm9X#wX+EX#M+7xQw8JxQEz.zhxb|jw&&wry,EJ7E|FJxQE|NJE/{I|%|XzL{I+@x.xN^E0l;w7lwDQlwZ4yf;w7yfwD@yfxXx(wu|o!x7w-w1+fwZwZw1}(0TxRw7w7;w1Tx&/wKx-y?x-ND/0zU{Ey?zUyn;}^0Ty?/x-iDx-wQ0wKzUsynwDfvTynyo&|%wZwZ|no4Ty?w7w7wd&TxI}^x-zqx-wQ04zU{EzqzU}o;404Tzq0x-xRx-x&4/zUs}owDQx T}o6xXx(wuzS!|4yRm9?;6lzhx(x5w&&wry,EJ7E|FJxQE|NJEb{IxLbbzL{I|Zx.xN}@*w1y(wZwZw1{-5Ti9w7w7;w1Tw36bx-wnx-{665zU{EwnzUyn}l65Twn6x-|!x-zR5bzUsynwD84Tynyo&xLwZwZ|nx,>Twnw7w7wd&T{a56x-i2x-zR5>zU{Ei2zU}o;>5>Ti25x-i9x-w3>6zUs}owDC0T}oWxXx(wuzS!|4yRm?x7wZ5l;w7lwDClwZ>yf;w7yfwD%yfxXx(wu|oym;Wlxb(2w&w%|/wI{?xfwe!w&Sy4wIz.?yM#{;j|^wDwJ%zS{G}c2>xMo;0wrzS2(|RxMkBx,xmwNKw]{=Hx?}Q2wew]yPxMB46/wfkwf/64wfwf{gowfwf|fH/6/Bo6wfkwf6z[wfwfB|f{GgyI!w&1>(gyI!.x?}Q1xMB|f!0|Vwey)%.x+3xQ7wJ!wqwey)%w&*x+wM^z2Z*}[_7{ra(xZ2-x;05&w%}[yM9!DrSRx.!|+3w%{UwT!}#3wU{UwT!w+w +wE;}D+_;x++w XKy)%Jw8XgyI!JxNXKw]|3wkX}dI;{uwR+wR|;wexQw%xfM3{&K!zNI+NSws|W|bx1|Nxfy4FJwAX*wX+wLw;w.|;x.wLwsxh}%{dw7{b|Ew7+Dw7+@)1{-y(x7-wAxXwr|o!}%{dw7{b|Ew7+Dw7+@)1wv|Z-m}e2)%;w13fYx,}% xkP%wd&oYk}% xk=@}= yRm2wK/5/T|!5x-xRx-w3b/zU{EmDx x20x2TxR0x-wnx-x&/5zU{Em@;y4JxQQ4TmQW6Tm?X#wX+Ebzm/|ZX#M+7Ez.|MxX|Fw&!wry,*J&wDwkJEwDIJ*x.x1^y&lwZx lx(WlwDHyfwZwKyfx(vyfzA;wu|o!x7x(w1xLwD*w1wv/Ti9w7x wZw1TwQ65x-y?x-w360zU{Ey?zUynwZ060Twn6x-y?x-zR50zUsynx(W4Tynx(|ny(wD*|nwvbTzqw7wKwZ|nT{645x-y?x-w340zU{Ey?zU}owZ040Twn4x-y?x-xI50zUs}ox(v/T}o>zA;wuzS!|4yRm2?;>lxXx5w&w.zhwI{?xfwe!w&SxbwIz.?U{e1RzEOMz w)zM}#5|+F{-|%(7H4VhI{O^1w+wRWF+~5>WZ&>;ZD>/wrhZw >(7Q4wuhIZ_(7H6VhI3!^1w+wR;F{X?>VZz)>;y/xQ>0ZwR>/wuw0wrhZy2>(7H6wuhIZw)w-^{a(D.wNQ&wk?>(O|?xFU2%!rSR!w=zEe&Mkw)*x.#w+-3f{UwT#{uO+Ex0w+z)+&x0w+wR+Sx0w+_|Ex0w+&z&x0|++w.x0x+|%wD#w+y2|,(}dw%4x0w+w)oV|o_x0}DVxD^8{U+DxJwLwX+@|;(72WIwsxhx.~FL*+NSVw/{7Cx0Vwq-zR. !dwC7wJ2w&wQwI{:|1xFpCx0Vwq-zR. #dwC7wJ2w&wQwIz.y4w7y>#xF4+|9+y&zmw73!|Zx {7* #*w |:dz7z;}O #*2|:dx=z;x;x[|gm!w- #*&|:dyvz;}O #d|:wH z;x&x[|gm%zW}d}P-J7{G,w@{XwN-Mzmb{?;0x[mym5x%wX{7* #d|:wH z;x;x[m!wN2w@{XwN2MzmzW&J}P2J7Hz.;;;zLx[i! Iz2 IyPxn+w8xb>x(FwrzS7EVh1w={@8w-yW?zAj{v9WJ9vxXJQ>wc2x2{o/{U+DxJ-wI+@|;(72WIwsxhx.~FL*+NSVxD{7Cx0Vwq-zR. #dwC7wJ2w&wQwI{:|1xFpCx0Vwq-zR. !dwC7wJ2w&wQwIz.y4w7y>#xF4+=}43!|Z/zmv+7@ws{7* | w |:dz7z;}O | 2|:dx=z;x;x[|gm!w- | &|:dyvz;}O !d|:wH z;x&x[|gm%zW}d}P-J7{G,w@{XwN-Mzmb{?;0x[mym5x%wX{7* !d|:wH z;x;x[m!wN2w@{XwN2MzmzW&J}P2J7Hz.;;;zLx[i! Iz2 IyPxn+w8xb>x(FwrzS7EVh1w={@8w-yW?zAj{v9WJ9vxXJQ>wc2x2z%|#e&|?xF{C{e|^;}#;x+Fzmx.#x+}@1{U@}P}dz2(}d#w;!px;wrw*xGw&8wD%.xc}Q8yWj{v!wc!5{o;-x&&+wswT1{UwT!(}d#w;!pz2wrw*xG.-x&.yW{v!wc!5xW{3{e1RzEOMz w)zM|+5}#Fwry,H|%(7H4VhI{O^1w+wRWF+~5>WZ&>;ZD>/wrhZw >(7Q4wuhIZ_(7H6VhI3!^1w+wR;F{X?>(2Zz)>;y/xQ>0ZwR>/wuw0wrhZy2>(7H6wuhIZw)w-^{a(D.wN?&wk?>(O|?xFxBze#w=?Rx.#w+-wv{UwT7#w+y2|,(|Ry(x0{uO|Zx0w+z)xLx0w+w){-x%wX^#w+_|%x0w+&|Ex0|++Dx0x++@w;wtVh{7?wDQF}7x wDDFJ9{@+!w;#p%zW%y,z@xc}Q9>.yWw=;j+xQ#wc{6y%/wDCF|,;{vL{=zM}uDzVxFp?wDQF}7x wDDFJ9{@+!w;#p%zW%y,z@xc}Q9>.yWw=;j+xQ#wc{6y%/wDCFwrzSN#xc}Q!j{vL{=zM{o0Vhy@L*+#p8-xIF|,{@{v#wcw3xWzF{eRx.*y@Lwa205;x0&#y@wt}#5Vhwc!0x+FF{U@wt(}d1zk1|L.5/x9l{%2{%z2FFz-L#w*wXz.?zH1!9R1rx.!}#o{UwTz2w+w |,(|RxL;{uwR+z2|+3#x%wX^!}D{d;x+{XX#h{7HwN%w*xGJ!w7{b|Ew7+Dw7+@-m}e!w?Ov xkmQwd-W xkm?wd&wK xkmDwd7@ xkm@X#wXz&X#M+z2>J!6{?04w&7Q{NwD?y>7wDDyfwD@lwN2w&1/wI{:DzVxFpHwN%y,*JxQ{hw&%w?O|%{s-|E{s&+D0w1+@-m}e!w?Ov xkmQwd-W xkm?wd&wK xkmDwd7@ xkm@X#wXz&X#M+z2>J!6{?0v{N0Wy>70wKyf0x lwN2w&1/wI{?x7X#hy@L*+}eCX%zS=}4l|:}4{N|:}4y>7|:}4yfX2w&y&wIz.?}577wJ%wq(}cz20|,(|Rxc}Q*yWjxU{H?{k#{;R!w=zEOMow)y&(y^2x+Zy2xJA2xc| {R-w-{78;4wrw*x,.yWz {cEwm{v806.yW{-G-xu{R&/b{cEwm>G-xujxUz//{@{Rw -zR.!jx.H{@yXwT2{cz,EjGx/|m}WwLypwT2y*5x+x!xrx7xJ-./5x+&8?|fCwcCw-z%xJO|?xFzBQ!wUR!w=zEeyB#MxGw)7*}#z VxDxhx.*x+{bzfwRx,w5z 6xj}(}@#x+zmx0}#y(x0|+xL0x0}DZz)04Zy2}^Zw)05y/xQx0w+&zmx0w+w xLx0w+_{X0x0w+wRZ:0bZwS04Zx305ZO6xLx70|:*| wC-0|:*!&wCOVxL{%w)y(?z?{Zw&?0(Ow&1/I{-xc!2{Rwl0bxc| 3xN{Rq05W/Iwvxc!2{Rw^x&5xc| 3wk{RKx&x%ZBx&4Zyix&>66>wIIx,Ze#x.Q{UwT*|+k{UwTxNxA{d|/xA{Xw;1wKwsxh|;w;84x%wX{7#w+-z&0we24/Mk4we2zNIZzGx&5Zy0x&/6Fk>{%wl5F..Zq0b{%w^w3F.4.ZKx&/wszf_x%w/h{WBNwt(w9*z]SCy&we2w&8zf1kwI{?w-x+|%{%em9?65~3FvwI{:|1xF|;w;84x%wX{7#w+-z&z?w+ew3FZy0x&/6Fx,>{%wl5F..Zq0we24/Mk4we2zNIZzGx&b{%w^w3F.6.ZKx&/wszf_x%w/h{WBNwt(w9*z]SCy&we2w&8zf1kwI{?w-x+|%{%em9?65~3FvwIz.zf2{d?x.2wuwI@wtweyJ*J9w;QpQw-x+zN@}O|+ox%wX^2vF+w%x0w+-{->F+&w;D|;wegLKwQwKMwvwNK#zNI3SbF3fw5+E>wKF+_w;8p2/MwvwZ5wZwII+w./y4.bF+w80(w9*J1VxLpCV|b@w;CzWL&x Iw&?x++wUW|++wEW}#+w zfwR|E0x(ZF0bZw!0x(Zw 0bZ20bZwO0xfZwV0x2Z|a0xXZy=z?xc!wV{R&z?xc!y={v1zh|FvWvWw5wvFMF.5|NF.zA.b0za.0&z!%6zmx {?x0}DxLx0w+wR+@0VZxj}^xb.ZwI0xfZxH0xXZz5%x Z:0x%ZwS0x2Zx305ZO04Zz)0x%Zy20x2Zw)z?(w9*.y/xQ0wKwszf_x%w/h{Ww40x%{WyG0x%x4*yFwD%{Zz]SCy&wZw&8>wI{?wKwe{=Dzf1owI{?zf2{d?vVJQ>VwXz.wD*w+&zf1zfD.xD3*Z_0(eyByPw)7xFwo|I}+%}8}A};},{,z2w1xa|swo|I}+%}8}A};},{,z2|4wP|sx8|I#xtwAyVw!{S%}8}A};|({,z2|4y)yn~?xA|t|J}/{S}B|({,z2w1x[yn-{,&wdx={*}o-{,-wd-x[}v7-{,OwdOx[{1}Zz:z_|t}0}1yV{j{S}B|({,z2|4xkyn-{,&wdx=xk}o-{,-wdyvxk}v7-{,Owdz7xk{1}Zz:zu1!2r}h#xtwAyVw!{S%}8|b@wN};|(=}4;w1o)DYk|7xJ@ z0i9{Y@Yo)f xq)EY/wr z!Px=y)|Tz |7o|X}CSxK=xB|Tw70w1o)DY{-|7xJ@ z0iQ{Y@Yo)f xq)EY/wr z!Px=y)|T{O|7o|X}CSxK=xB|TxKiDw74|86>|8o|X}CSxK=xB|Tw7b|8vW|8o|X}CSxK=xB|TxKxRzgPD{2xQD{2w. xBzq4)w%{2_{0Pw8x[yaPwU z;PwEx[P!/{2w. xBxR{Yw%{2_{0Pw8x[yaPwU z;PwEx[=w]|Tl0x ~#}V|l!{;r}h#xtwAyVw!{S%}8|b2wN};|(=}4;w1k|7w70w1x,|7xKxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tw74|8w76|8xKxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tzgyn0>~#}VxA|t|J}/{S}B|(~;w1xK|u}-z*|v|h-xK} |iOxK{1}Zz:z_|t}0}1yV{j{S}B|(~;w1T|u~4&T|v|h-T} |iOT{1}Zz:wo|I}+%}8}A};},{Th|sx8|I#xtwAyVw!{S%}8}A};|({T{)yn~?xA|t|J}/{S}B|({T|&|u}-|&|v|hyv|&} |iz7|&{1}Zz:z_|t}0}1yV{j{S}B|({Tx_|u}-x_|v|hyvx_} |iz7x_{1}Zz:zu1!2r}h#xtwAyVw!{S%}8|b@wN};|(=}4;w1o)DYk|7xJ@ z0i9{Y@Yo)f xq)EY/wr z!Px=y)|Tz |7o|X}CSxK=xB|Tw70w1o)DY{-|7xJ@ z0iQ{Y@Yo)f xq)EY/wr z!Px=y)|T{O|7o|X}CSxK=xB|T|diDw74|86>|8o|X}CSxK=xB|Tw7b|8vW|8o|X}CSxK=xB|T|dxRzgPD{2xQD{2w. xBzq4)w%{2_{0Pw8x[yaPwU z;PwEx[P!/{2w. xBxR{Yw%{2_{0Pw8x[yaPwU z;PwEx[=w]|Tl0x ~#}V|l!{;r}h#xtwAyVw!{S%}8|b2wN};|(=}4;w1k|7w70w1x,|7|dxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tw74|8w76|8|dxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tzgyn0>~#}VxA|t|J}/{S}B|({TwW|u}-wW|v|hyvwW} |iz7wW{1}Zz:z_|t}0}1yV{j{S}B|(~;w1x-|u~4&x-|v|h-x-} |iOx-{1}Zz:wo|I}+%}8}A};},{,z2w1Y|sR!|]!rX}+%}8}A};},x;w1k0w1x, }FPwkY6)IY|#2 z!=}F|T|sx8|I#xtwAyVw!{S%}8}A};|({,z2|4}Fyn~?xA|t|J}/{S}B|({,z2|4wiyn-{,&wdx=wi}o-{,-wdyvwi}v7-{,Owdz7wi{1}Zz:z_|t}0}1yV{j{S}B|({,z2|4y_yn-{,&wdx=y_}o-{,-wdyvy_}v7-{,Owdz7y_{1}Zz:zu1!2r}h#xtwAyVw!{S%}8|b@wN};|(=}4;w1o)DYk|7xJ@ z0i9{Y@Yo)f xq)EY/wr z!Px=y)|Tz |7o|X}CSxK=xB|Tw70w1o)DY{-|7xJ@ z0iQ{Y@Yo)f xq)EY/wr z!Px=y)|T{O|7o|X}CSxK=xB|T{FiDw74|86>|8o|X}CSxK=xB|Tw7b|8vW|8o|X}CSxK=xB|T{FxRzgPD{2xQD{2w. xBzq4)w%{2_{0Pw8x[yaPwU z;PwEx[P!/{2w. xBxR{Yw%{2_{0Pw8x[yaPwU z;PwEx[=w]|Tl0x ~#}V|l!{;r}h#xtwAyVw!{S%}8|b2wN};|(=}4;w1k|7w70w1x,|7{FxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tw74|8w76|8{FxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tzgyn0>~#}VxA|t|J}/{S}B|({T{.|u}-{.|v|hyv{.} |iz7{.{1}Zz:z_|t}0}1yV{j{S}B|(~;w1c|u~4&c|v|h-c} |iOc{1}Zz:zu1!2r}h#xtwAyVw!{S%}8|b@wN};|(=}4;w1o)DYk|7xJ@ z0i9{Y@Yo)f xq)EY/wr z!Px=y)|Tz |7o|X}CSxK=xB|Tw70w1o)DY{-|7xJ@ z0iQ{Y@Yo)f xq)EY/wr z!Px=y)|T{O|7o|X}CSxK=xB|T xgiDw74|86>|8o|X}CSxK=xB|Tw7b|8vW|8o|X}CSxK=xB|T xgxRzgPD{2xQD{2w. xBzq4)w%{2_{0Pw8x[yaPwU z;PwEx[P!/{2w. xBxR{Yw%{2_{0Pw8x[yaPwU z;PwEx[=w]|Tl0x ~#}V|l!{;r}h#xtwAyVw!{S%}8|b2wN};|(=}4;w1k|7w70w1x,|7 xgxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tw74|8w76|8 xgxR/ G/xJx=|6w Yx[PxNx[wJx=xn|Tzgyn0>~#}VxA|t|J}/{S}B|({Txg|u}-xg|v|hyvxg} |iz7xg{1}Zz:z_|t}0}1yV{j{S}B|({Tx*|u}-x*|v|hyvx*} |iz7x*{1}Zz:y9{&~-~(|4w!l{J&}M}Vy:{&#xtwAyVw!}.|4Kyn{J&}M}VM{&|J}/}.|4B|ux=B|vyvB} z7B{1}!z:w5{&}0}1yV{j}.|4g|ux=g|vyvg} z7g{1}!z:,{&#xtwAyVw!}.w1)@Yl{J&}M}VM{&|J}/}.|4]|ux=]|vyv]} z7]{1}!z:w5{&}0}1yV{j}.|4y;|ux=y;|vyvy;} z7y;{1}!z:wo|I}+%}8}A};},{,z2|4yF|szC{e|^|>1Vw@wT*y@L*+{5w3.}l.{V(205.{VoxJ2|qoVw0kw*z[Mw*{>5|.{owN!wMwTLEw&L&wMwTL1w0+L20{V{^(2|q{^Vw0xGM(9}sw;{5}>1w*kz]4.w?wt M/ Ml5|.xWzC{e|^|>1Vw@wT*y@L*+{5w3.}l.{V(205.{VoxJ2|qoVw0kw0z[Mw0{>5|.{owN!wMwTLEw&L&wMwTL1w0+L20{V{^(2|q{^Vw0xGM(9}sw;{5}>1w*kz]4.w?wt w5/ w5l5|.xWzC{e|^|>1Vw@wT*y@L*+{5w3.}l.z)d(205.{VoxJ2|qoVw0kw2z[Mw2{>5|.{owN!wMwTLEw&L&wMwTL1w0+L20{V{^(2|q{^Vw0xGM(9}sw;{5}>1w*kz]4.w?wt F/ Fl5|.xWt|I#xtwAyVw!{S%}8}A};|({,z2w1Y|st|I#xtwAyVw!{S%}8}A};|({,z2w1xa|st|I#xtwAyVw!{S%}8}A};|({,z2|4yF|szj{e|^|>1Vw@wT*y@L*+{5w3V|Lz]/.ybL&}^.yb*oxJ&|qoVw0kw*z[Mw*x4#zM|.{owN!wMwTL|S%{tx/z,#~&y@L&0yb*{^za|q{^Vw0xGM(E}sw;{5}>1w*kz]4.w?wt z0wQ z0yn5|.xWzj{e|^|>1Vw@wT*y@L*+{5w3V|Lz]/.ybL&}^.yb*oxJ&|qoVw0kw0z[Mw0x4#zM|.{owN!wMwTL|S%{tx/z,#~&y@L&0yb*{^za|q{^Vw0xGM(E}sw;{5}>1w*kz]4.w?wt z!wQ z!yn5|.xWzj{e|^|>1Vw@wT*y@L*+{5w3V|Lz]/.y8#L&}^.yb*oxJ&|qoVw0kw2z[Mw2x4#zM|.{owN!wMwTL|S%{tx/z,#~&y@L&0yb*{^za|q{^Vw0xGM(E}sw;{5}>1w*kz]4.w?wt {AwQ {Ayn5|.xWxr|t|J}/{S}B|({,z2w1Yl-{,&wd&Yyf-{,-wd-Yy>7-{,OwdOY{N}Zz:xr|t|J}/{S}B|({,z2w1xal-{,&wdx=w4yf-{,-wd-xay>7-{,OwdOxa{N}Zz:xr|t|J}/{S}B|({,z2|4yFl-{,&wdx=yFyf-{,-wdyvyFy>7-{,Owdz7yF{N}Zz:zj{e|^|>1Vw@wT*y@L*+{5}>!|Lz]/.w+L-}^.x+oxJ-|qoVw0kw*z[Mw*ZzM|.{owN!wMwTL|S|ex#|U~&y@L-0x+{^{Z|q{^Vw0xGM(wL}sw;{5}>1w*kz]4.w?wt}nwQ}nyn5|.xWzj{e|^|>1Vw@wT*y@L*+{5}>!|Lz]/.w+L-}^.x+oxJ-|qoVw0kw0z[Mw0ZzM|.{owN!wMwTL|S|ex#|U~&y@L-0x+{^{Z|q{^Vw0xGM(wL}sw;{5}>1w*kz]4.w?wt wbwQ wbyn5|.xWzj{e|^|>1Vw@wT*y@L*+{5}>!|Lz]/.w+L-}^.x+oxJ-|qoVw0kw2z[Mw2ZzM|.{owN!wMwTL|S|ex#|U~&y@L-0x+{^{Z|q{^Vw0xGM(wL}sw;{5}>1w*kz]4.w?wt xnwQ xnyn5|.xW{C|t}0}1yV{j{S}B|({,z2w1Yl-{,&wd&Yyf-{,-wd-Yy>7-{,OwdOY{N}Zz:{C|t}0}1yV{j{S}B|({,z2w1xal-{,&wdx=w4yf-{,-wd-xay>7-{,OwdOxa{N}Zz:{C|t}0}1yV{j{S}B|({,z2|4yFl-{,&wdx=yFyf-{,-wdyvyFy>7-{,Owdz7yF{N}Zz:}J#zew=|^|>1Vw@wT*y@L*+{5}>%w*x,z]6.yWGgwt6.yWo/G}Y{[IxAx,Vw0z wbx@6>Mwbx@{v1|.{owN!wMwTLE.V{twpz,9~&ws{:GgwtyWo/G}Y{[IxA{^Vw0xGM(,hwby(0wbxLw;{5}>1w*xGz]0.w?{hxA ySwQxA ySyn5|.xW}J#zew=|^|>1Vw@wT*y@L*+{5}>%w*x,z]6.yWGgwt6.yWo/G}Y{[IxAx,Vw0z wbw^6>Mwbw^{v1|.{owN!wMwTLE.V{twpz,9~&ws{:GgwtyWo/G}Y{[IxA{^Vw0xGM(,hwby(0wbxLw;{5}>1w*xGz]0.w?{hxA zjwQxA zjyn5|.xW}J#zew=|^|>1Vw@wT*y@L*+{5}>%w*x,z]6.yWGgwt6.yWo/G}Y{[IxAx,Vw0z wbxu6>Mwbxu{v1|.{owN!wMwTLE.V{twpz,9~&ws{:GgwtyWo/G}Y{[IxA{^Vw0xGM(,hwby(0wbxLw;{5}>1w*xGz]0.w?{hxA y1wQxA y1yn5|.xWyiE!Qr%RzEwg1M3w.w)7w.4Zy11xX/ZyK1xX5Zy^1xX0Zg1xXzm6{ZxV^9(8w0y(w;%pw.(g1.0|Vx+xLwNRZ254Z15/3_(ExEw%Z*x.90w0wuhwswT{G&J84 Hd+Sw;Cp84x5wqxfwC{hwcC(2y%5x%Z25/Z15xb|=wuwM1R(H(QxbVxDI8xb(9wM@NS)=xUxfxf Gxa yG@wJ?(Dxb(9xDI?ZxF0V}7wNe|31y4x5w0y(y4zaxVz.x.L|J}/xECy@L*|Z5xXxD{7x&J9;0w&1w?O{X5w?-|%5|n|E5w1+D|^40we{=*wM^9wKl(Oy(za+{G-x75w?w4+@5w?w!+&5w?q+S65w?az>z59b{N6vy>76Wyf6wKl(w9*y((}3zmx |Ex(|%xf{X(]xF|Z56.Wl06.vl/6.blw-xG4wM{:|1xFp!0w&*w?q+fyow!+Eyow4+Dyoa{XyoO|%yo-|Eyo&+@w-w1+&xXy(p8|+yu20hw&*w1{d!r}N}N}N}N}N}N}N}N}N}N|>8w+L!Mf?C81%!#xFQH29?x2yoq zomfwZyow! zomEwKyow4 zomDbyoa zomHvyoz7zomQWyoyvzom?x yox=zom@x(> zo#D}[x2yoq xsmfwZyow! xsmEwKyow4 xsmDbyoa xsmHvyoz7xsmQWyoyvxsm?x yox=xsm@x(> xs#D~5yoqx2 xgmfyow!wZ xgmEyow4wK xgmDyoz5H xgmHyoOv xgmQyo-W xgm?yo&x  xgm@>-x=xg#DH?x2yoq xgmfwZyow! xgmEwKyow4 xgmDbyoa xgmHvyoz7xgmQWyoyvxgm?x yox=xgm@x(> xg#D2?yoqx2|dmfyow!wZ|dmEyow4wK|dmDyoz5H|dmHyoOv|dmQyo-W|dm?yo&x |dm@>-x=wW#D9?x2yoq|dmfwZyow!|dmEwKyow4|dmDbyoa|dmHvyoz7wWmQWyoyvwWm?x yox=wWm@x(>|d#DC?x2yoq{FmfwZyow!{FmEwKyow4{FmDbyoa{FmHvyoz7{.mQWyoyv{.m?x yox={.m@x(>{F#D8?x2yoqxKmfwZyow!xKmEwKyow4xKmDbyoaxKmHvyoOxKmQWyo-xKm?x yox=z*m@x(>xK#D1?x2> xp{a)xC3SxKmfwZ> xpNSxKmEwK> xpNSxKmDb> xpNSxKmHv> xpNSxKmQW> xpNSxKm?x > xpNSxKm@x(> xpNSxK#DzVx2> xBmfwZ> xBmEwK> xBmDb> xBmHv> xBmQW> xBm?x > xBm@x(> xB#|1x2>{FmfwZ>{FmEwK>{FmDb>{FmHv>{FmQW>{Fm?x >{Fm@x(>{F#x7x2>xKmfwZ>xKmEwK>xKmDb>xKmHv>xKmQW>xKm?x >xKm@x(>xKyN+&xJe{=85y%-x&w&7Q{NwD?y>7wD@yfwD&l40we{=%xV^7fz>qwDEz>w!wDDz>w4wDHz>a?04wMz.xX(wg1|?xFyK!{;r|]5w?ay(0x+{d5wD!.|={V{WxVX|J}/~:|3%-m}e*)wR/;w1o{+E}g|Q~>wA/ )x, w^=xVkw7|8{NwDCw7|7y>7w-)wR6 xu=xVkw7|8yfwDCw7|7l{J&J!X}cwtz%5}D}@{aZ*}[zuze!r|]5w?ay(0x+|Z5;X#wqwuMz3dx4*zNX|J}/~:|39-m}ez2w1kz[{+~A}g|Q~> y8)wRYow7|8yfwD8w7|7lwD!|no4/{+~A}g|Q~> y8)wRYkw7|8{NwDCw7|7y>7{J-J!X}c79z%5}D}@x&Z*}[wh%zer|]5w?ay(0x+|Z5;X#wqwuMz3dx4*zNX|J}/~:|39-m}ez2w1k)@{2x1 xT4z[{+~A}g|Q~>o y8xa4/xa)@Yx>y8{2wRYow7|8yfwD8w7|7lwD!|no)@{2x1 xTz[/{+~A}g|Q~>k y8xaz[xa)@Yx>y8{2wRYkw7|8{NwDCw7|7y>7{J-J!X}c79z%5}D}@x&Z*}[wh%zer|]5w?ay(0x+|Z5;X#wqwuMz3dx4*zNX|J}/~:|39-m}ez2w1k)@{2E xT4z[{+~A}g|Q~>o y8xa4/xa)@Yx>y8{2wRYow7|8yfwD8w7|7lwD!|no)@{2E xTz[/{+~A}g|Q~>k y8xaz[xa)@Yx>y8{2wRYkw7|8{NwDCw7|7y>7{J-J!X}c79z%5}D}@x&Z*}[eze!r|]5w?ay(0x+|Z5;X!y,*yV1My2dy/*xjX}/~:|39-m}ez2w1kz[{+}K}g|Q wS)w YlwD!|no4/{+}K}g|Q wS)w YyfwD!w?-kz[{+}K}g|Q wS)w Yy>7wD!w?Oo4/{+}K}g|Q wS)w Y{N~C!X}c79z%5}D}@x&Z*}[eze!r|]5w?ay(0x+|Z5;X!y,*yV1My2dy/*xjX}/~:|39-m}ez2w1kz[{+}K}g|Q G)w YlwD!|no4/{+}K}g|Q G)w YyfwD!w?-kz[{+}K}g|Q G)w Yy>7wD!w?Oo4/{+}K}g|Q G)w Y{N~C!X}c79z%5}D}@x&Z*}[y_#zer%R5w?ay(0x+z&5;X%wq(2MxcdxU*wIX|S|ex#|UxE2^!zaJHzk{M)w ;X8w*xGx9kz[~/}g zXx&bx9o4/~/}g zX|p}R xVlz-72z%5}D}@zRZ*}[x)#zer%R5w?ay(0x+z&5;X%wq(2MxcdxU*wIX|S|ex#|UxE2^!zaJHzk{M)w ;X8w*xGx9kz[~/}g w/0bx9o4/~/}g w/yD xVlz-72z%5}D}@zRZ*}[x8|I}+%}8}A};},{T))wAY|sx8|I}+%}8}A};},{Tw))wAY|sx8|I}+%}8}A};},{T}5)wAY|sx8|I}+%}8}A};},{TwF)wAY|sx8|I}+%}8}A};},{Tzd)wAY|sx8|I}+%}8}A};},{Txc)wAY|sw*|I}+1xt-}A8xt-},{TyAwd}-yA }:n|sw*|I}+1xt-}A8xt-},{Ty8wd}-y8 }:n|sw*|I}+1xt-}A8xt-},{Tz3wd}-z3 }:n|sw*|I}+1xt-}A8xt-},{T{(wd}-{( }:n|sy0|t}+}B},{TxUwd}-xUzg|r|hyvxUwd|iz7xUzg=}:n|sy0|t}+}B},{TwSwd}-wSzg|r|hyvwSwd|iz7wSzg=}:n|sy0|t}+}B},{Tx6wd}-x6zg|r|hyvx6wd|iz7x6zg=}:n|sy0|t}+}B},{Txiwd}-xizg|r|hyvxiwd|iz7xizg=}:n|sB!|I}+CxtK#}A9xtK#},{TzX|r}-zX|p}Rwd|hyvzX|r|iz7zX|p}Rzg|rz5%w?a zX|rw4{sw4 zX|p}Rwdw!{sw! zX|rq{sq zX|p}Rzg=}:n|sB!|I}+CxtK#}A9xtK#},{TyL|r}-yL|p}Rwd|hyvyL|r|iz7yL|p}Rzg|rz5%w?a yL|rw4{sw4 yL|p}Rwdw!{sw! yL|rq{sq yL|p}Rzg=}:n|sB!|I}+CxtK#}A9xtK#},{Ty5|r}-y5|p}Rwd|hyvy5|r|iz7y5|p}Rzg|rz5%w?a y5|rw4{sw4 y5|p}Rwdw!{sw! y5|rq{sq y5|p}Rzg=}:n|sB!|I}+CxtK#}A9xtK#},{TyT|r}-yT|p}Rwd|hyvyT|r|iz7yT|p}Rzg|rz5%w?a yT|rw4{sw4 yT|p}Rwdw!{sw! yT|rq{sq yT|p}Rzg=}:n|sw*|I}+1xt-}A8xt-},{TOwd}-z7}:n|sw*|I}+1xt-}A8xt-},{Tx3wd}-x3 }:n|sy0|t}+}B},{Ty9wd}-y9zg|r|hyvy9wd|iz7y9zg=}:n|sy0|t}+}B},{Ty:wd}-y:zg|r|hyvy:wd|iz7y:zg=}:n|sw#8zer}h}+CxtK#|b9wN9xtK#},P8w7;w1ox]wtw1kx]*|0GRGy&x]xIx]#|0 wAP8w7wd&ox]wt|nkx]*|0GRGy&x]xIx]#|0 wA|p}R}%w7wd-ox]wtw?-kx]*|0GRGy&x]xIx]#|0 wAP8w7wdOox]wtw?Okx]*|0GRGy&x]xIx]#|0 wA|p}RzgP8w7wdaox]wtw?akx]*|0GRGy&x]xIx]#|0 wAP8w7wdw4ox]wtw?w4kx]*|0GRGy&x]xIx]#|0 wA|p}R}%w7wdw!ox]wtw?w!kx]*|0GRGy&x]xIx]#|0 wAP8w7wdqox]wtw?qkx]*|0GRGy&x]xIx]#|0 wA|p}Rzg=}:nl06~#}Vw#8zer}h}+CxtK#|b9wN9xtK#},P8w7;w1ox]wtw1kx]*y=IGRGy&x]xIx]#y=I wAP8w7wd&ox]wt|nkx]*y=IGRGy&x]xIx]#y=I wA|p}R}%w7wd-ox]wtw?-kx]*y=IGRGy&x]xIx]#y=I wAP8w7wdOox]wtw?Okx]*y=IGRGy&x]xIx]#y=I wA|p}RzgP8w7wdaox]wtw?akx]*y=IGRGy&x]xIx]#y=I wAP8w7wdw4ox]wtw?w4kx]*y=IGRGy&x]xIx]#y=I wA|p}R}%w7wdw!ox]wtw?w!kx]*y=IGRGy&x]xIx]#y=I wAP8w7wdqox]wtw?qkx]*y=IGRGy&x]xIx]#y=I wA|p}Rzg=}:nl06~#}Vy0|t}+}B},{T(wd}-(zg|r|hyv(wd|iz7(zg=}:n|sy0|t}+}B},{TGwd}-Gzg|r|hyvGwd|iz7Gzg=}:n|sy0|t}+}B},{Tw_wd}-w_zg|r|hyvw_wd|iz7w_zg=}:n|sy0|t}+}B},{Twswd}-wszg|r|hyvwswd|iz7wszg=}:n|sy0!|I}+CxtK#}A9xtK#},{Tw/wd}-w/yDwd|hyvw/wd|iz7w/yDzg|rz5%w?a w/wdw4{sw4 w/yDwdw!{sw! w/wdq{sq w/yDzg=}:n|sy0!|I}+CxtK#}A9xtK#},{TwIwd}-wIyDwd|hyvwIwd|iz7wIyDzg|rz5%w?a wIwdw4{sw4 wIyDwdw!{sw! wIwdq{sq wIyDzg=}:n|sy0!|I}+CxtK#}A9xtK#},{TwMwd}-wMyDwd|hyvwMwd|iz7wMyDzg|rz5%w?a|kwdw4{sw4|kyDwdw!{sw!|kwdq{sq|kyDzg=}:n|sy0!|I}+CxtK#}A9xtK#},{Tw@wd}-w@yDwd|hyvw@wd|iz7w@yDzg|rz5%w?a w@wdw4{sw4 w@yDwdw!{sw! w@wdq{sq w@yDzg=}:n|sy6{e|]x.*wswT{G!}s5Vhwsxhw;1/ws{7w3z]wN1|L.w?wt/x9 w/ y^wJ%xD{>5|.}uDzVxFpw3z]wN{Mw?wt|4w/ y^wJ%xD{>5|.{ow;1/ws{7w3.wdwtwN{M|4w/ y^wJ%xD{>5|.}u|1xFpw3.wdwt|4w/ y^wJ%xD{>5|.xWy6{e|]x.*wswT{G!}s5Vhwsxhw;1/ws{7w3z]wN1|L.w?wt/x9 w/ y^wJ%w/{>5|.}uDzVxFpw3z]wN{Mw?wt|4w/ y^wJ%w/{>5|.{ow;1/ws{7w3.wdwtwN{M|4w/ y^wJ%w/{>5|.}u|1xFpw3.wdwt|4w/ y^wJ%w/{>5|.xW}F%!|]!rx.*wswT{G!}s5Vhwsxhw;1/ws{7w3z]wN1|Lx9k}^x9x,|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBh{>5|.}uDzVxFpw3z]wN{Mw1k0w1x,|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBh{>5|.{ow;1/ws{7w3z]w1k0wN{Mw1x,|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBh{>5|.}u|1xFpw3z]w1k0w1x,|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBh{>5|.xWzt%!|]!rx.*wswT{G!}s5Vhwsxhw;1/ws{7w3z]wN1|Lx9k}^x9x, w/ y^wJ%xD46|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBhwB{>5|.}uDzVxFpw3z]wN{Mw1k0w1x, w/ y^wJ%xD46|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBhwB{>5|.{ow;1/ws{7w3z]w1k0wN{Mw1x, w/ y^wJ%xD46|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBhwB{>5|.}u|1xFpw3z]w1k0w1x, w/ y^wJ%xD46|k y^xR46 xj y^#wBwrxD46 wX y^wJ}U/Vw0h/wBhwB{>5|.xWw4{&~-~(w1x>w))wAYl{J&}M}V.{&~-~(w1x>y8wd&x>y8 }:nl{J-}M}VxZ#{&~-~(w1x>wSwd&x>wSzg|r-x>wSwdOx>wSzg=}:nl}!}VzH!{&~-~(w1x>yL|r&x>yL|p}Rwd-x>yL|rOx>yL|p}Rzg|rax>yL|rw4x>yL|p}Rwdw!x>yL|rqx>yL|p}Rzg=}:nl;we|3~1}VwB{&~-~(w1)@Yx>y8wd&)@Yx>y8 }:nl{J-}M}V|P#{&~-~(w1|)Yx>wSwd&|)Yx>wSzg|r-|)Yx>wSwdO|)Yx>wSzg=}:nl}!}Vy_!{&~-~(w1x>wIwd&x>wIyDwd-x>wIwdOx>wIyDzg|rax>wIwdw4x>wIyDwdw!x>wIwdqx>wIyDzg=}:nl;we|3~1}Vz_|t}0}1yV{j{S}B|(~;w1xK|u}-z*|v|h-xK} |iOxK{1}Zz:z_|t}0}1yV{j{S}B|({TwW|u}-wW|v|hyvwW} |iz7wW{1}Zz:x)H1DR@r#xY1jzE]*Mwvw)zMG#{v1xM3wA+wLx.L|S|ex#|UxEHy@L*+7wL-wABxmn^{G}3J?wN}dDwNOJ@wN-JfwN&JEp%X8w*x,x93&06zawB{bx93S{+}=3w% ]mwUx(xfyD3w. ]iwE)wL w_+wk;6x93&;vx93S{+}=3_ ]iw )wL w_+Ix(xfyD3w8 ]ixN)wL w_+wRzAxb{FN_xX{Fyam&zAxX{FN_xb{F=wWmS|M)yvxH|W|Mx>wS|D|N)yvxH|j|Nx>wS|Dxa|F)yvxH|/|Fx>wS|Dzh)yvxHzh)wL w_zhx>wS|Dxaxa yG^1xbwCw45xXy>^1y4wCO5zAwC-5x(wC&5xfwCL*{d|;!jx2>wuw*k.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+wL!j4x .wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+wA!j4wK.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+;j4W.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?++54w&8/wF| yZ-wL---wAyh-+(x(zG#xvwS!{hwZw&C4wF| yZ-wL-+-wA--(x(zG#xvwS!72wc2x5y%5wG*+S5wG&+&?-zR.xfx(}f}]}a}il-|9.xfx(}m|Q}K}klz-7H{op}P8w*kz]4x93&;4zawBx,x93SyD3w%04x93w.06x93_yD3w8{FN&xf{+}=3&xXy4{+}=3S{F=wWiw.xbxf{FN&zA{Fyai&}f}]}a}il-zR.xXx(}m|Q}K}klz-7Hz%wN]*|?xF|P#!|]#jzE&Mkw)*w>&wSw>&y&{ZxDIz&}N|>!xmnwT#xmnwTx;w#w66w[@yN5xmn@x&xmn@x&5w#w66w[y@yN6/&zH%w-w6wVwswTC-x;05&z#xIx?}QC}#&zH%+xF4za|?7xFy*21DR@r#xY1jzE]*Mwvw)zMG#{v1xMwkX|S|ex#|UxEQ^{G}3J?wN}dDwNOJ@wN-JfwN&JEp!|#8w*x,x93w%;6zawB{-x93w.{+}=3w8zA)+06x93&0bx93S{+}=3wUx(xfyD3wE|F ]iw zh ]ixN xD3x=yX3wk|Fzh-x=yX3S xgi_-x=yX3I{FNw%xXyD3w%y4)+-x=yX3wR{F=wWN&xfx>(Y3w.yEw7y4|/{FNSxKNw.yE3S xgm&xbxb|j{FNw8|W{FyaNw.yExf xgmSzA ]i_)wL w_+wkxb ]iw.)wL w_+IxX)yvxH|jxXx>wS|Dy4)yvxH|/y4x>wS|Dxa|N)yvxH|N)wL w_|Nx>wS|D|M)yvxH|M)wL w_|Mx>wS|Dxaxa yG^1zhwCw45|Fy>^1zAwCO5xbwC-5x(wC&5xfwCL*{d|;!jx2>wuy,*.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+wA!jwD@.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+wL!jwDD.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?+;jwD?.wF| 3x1Ao(~%x#9h^x1yZx7w>By/w>Bxv/x%zNIxJ|Uhx!w#?++wD1w&8/wF| yZ-wA-wL---+(x(z8#xvwS!77Ew&7*wF| yZ-wL-wAyh---+(x(z8#xvwS!72wc2x5y%5wG*+S5wG&+&?-zR.xfx(}f}]}a}il-{6.xfx(}m|Q}K}kl4wcCvz%wN]*|?xFz_%{;R#jzEaw&Cw)*x.#wh{c|mz^wm{cz,xlz^ypwT!wh{c|mz^wm{cz,xlz^yp@wtwh{c|mz^wm{cz,xlz^ypwT1wh{c|mz^wm{cz,xlz^ypwTC(y2.z?yt&z#xI|[y2{-xmnwTC(w .-x&}l&z#xI(z@x0w60w6;w65w6&z#xI|[w +xIw+O{d4w+-z&4G#{RwS4|[wS+xQ{6xr6>M&zH%+}Owh{c|mz^wm{cz,xlz^y=^LgL7#w6w>wa9w[I(z2;BxmnIx,&zH%-zR&zH%wfw6w>By/xH#xey&{ZxDoIw>z1y:w>y5:/I4x?z/w#bxr4w+&6>M.&zH%Bt@yN-mxF|#|Rw)7xFz_|t1xtw9#yVKw={S}B|(~;w1T|u~4&T|v|h-T} |iOT{1}Zz:z_|t1xtw9#yVKw={S}B|(~;w1x-|u~4&x-|v|h-x-} |iOx-{1}Zz:yk9%fR@r1jzE]*Mwvw)zMG#{v1xM3wL+;z5LE.V{twpz,9xE2wswT--wLBxmn^{G2wB|EwN}3JDwN}d@wNOJfwN-JEwN&J&p%xJ8w*x,x93w.06zawB{-x93w%zL3w8 y;mw xXxbyO3_ y;ixN)3|k+wR;6x93w.;bx93w%zL3wU y;iwk)3|k+x1xXxbyO3wE y;iI)3|k+wA|FzAcNwUy4zTmw.|Fy4cNwUzAcyemw%|j)) wX-wA|jx>yLxCxa|/)) wX-x1|/x>yLxCxaxa|M)) wX|W|Mx>yLxCxa|N)) wX|N)3|k|Nx>yLxCxaxaxa yG^1zAwCw45y4y>^1zhwCO5|FwC-5xXwC&5xbwCL*+zMxLV|%pC4x?}QEX%y,*.xM3-wD@.xM3wLwDf.xM3+yhwDD.xM33(}Y&zG#|f7~ 7*x?}Q--3-+-wL(}Y&zG#|fQ+Sw;QWxLV+7S{?5wG*+w%5wG&+w.?-zR.xbxXyOl-{6.xbxXzLl/wc8>{opwQ(8y,*.wD!x93w.;X&wBkx93w%yO3w8wD%x93_04x93wUyO3wEcNw.xbzL3w.y4zhzL3w%cyei_zAxbcNw.|FzTiw.yOl-xI.y4xXzLl/wc8>z%wN]*|?xFzjC%fR@r1jzE]*Mwvw)zMG#{v1xMwkXE.V{twpz,9xEQ^{G2wB|EwN}3JDwN}d@wNOJfwN-JEwN&J&p!xJ8w*kx93w8;4zawBz x93_zL3wE|F)w)04x93w.0>x93w%zL3w xXxbyO3xN|M y;iwk|N y;iI xj3w.yE3wR|M|NxXyE3w% x*iwUxXyE3x1cNw8y4yO3w8zh)w)xXyE3wAcyeNw.xbx>w/Y3_yEzh|WcNw%TN_ xV3w% x*mw.zAzA-x1cNwE-wAzTN_yExb x*mw%|F y;iwU)3|k+wRzA y;i_)3|k+x1y4)) wX-x1y4x>yLxCxazh)) wX|Wzhx>yLxCxaxa|/)) wX|/)3|k|/x>yLxCxa|j)) wX|j)3|k|jx>yLxCxaxaxa yG^1|NwCw45|My>^1|FwCO5zAwC-5xXwC&5xbwCL*+zMz&V{Xp96x?}QEX%y,*.xM3wLwDf.xM3-wD@.xM3+wDD.xM33(}Y&z8#|f7~ 7*x?}Q--wLyh-+-3(}Y&z8#|fH+Sw;HWz&V+7S{?5wG*+w%5wG&+w.?-xI.xbxXyOl-Nz@xbxXzLl/wc8vz%wN]*|?xF{)ze1r%})|S|ex#|UxE9^!zaJ2zk{M)w%;X8y,Hx9wv>bx9xGyDo{Ik4cw30{+}=wv{I{^zT=ys=x^|XzL{I{^cw35zL{I{^zT=ys=x^yO/ ]Pw% (5 ]Pw% (xayElz-79xWxd%!Qr%})E.V{twpz,9xE@^!zaJfzk{M)2;X8y,Ex9ox2wZx9xGyO y;i9/0zL y;i2 ykxR)zd)}5)w){Yz(|kyE{Yy2 wXyE{-cy?0|YQ6> yU{6cwn5|Y?Tzq ysxR0x>wI4|X|YDx-N?v4x-sx&0)Cczq40zUy?x-zq4cx&4czq4z?c|9x-{Esw3{#Ccy?05zUy?x-wn5cx&5cwn5z?cN?x-{E{EswQ{YCcy?}^zUy?x-wn5cx&5cwn5z?cNDx-{EsyeswQ/T=x*xCT{6 x*zR)2 w/>)2 w/xayElz-7@xWzF#1RzE-Mow)y&za.-x;&xowQ05&xowQxM+wQ|[&+!yu2xLyuw z&X*ZDwD9446wIIz Z2wD!6>M&zH%-xI>M&zH%B|f8{Z|?xFx8#%RzE-MxGw)wtza.x0&z6|c&z6Nwt|[&0xMw#3#x6%wt}#zm{%w y(X*ZDXKw!5/.x0xmnIZ20{Z|?xFwP{;R#w=zE&M3!w)z2x%ZDwD#wh{c|mz^wmoz;x0yq-wQ{i2yYwvI{JD.&yT%|f!}D|ZX*ZDwD%(zP2M05IZ2{J&|?xFn{;R#rXEw&LEw@^wJ&}7X1w0zmzk8|Lz]X{Mw1k xuyn}^.4 w^ynz-zMxWn{;R#rX|S%{tx/z,#xE%^wJ&J1zk8|Lz]X{Mw1k xAyn5/.4 z1ynz-wtxWn{;R#rX|S|ex#|UxE%^wJ&J1zk8|Lz]X{Mw1k yCyn5/.4 yKynz-wtxWn{;R#rXEw&LEw@^wJ&}7X1w0zmzk8|Lz]X{Mw1k yIyn}^.4 |Oynz-zMxWn{;R#rX|S%{tx/z,#xE%^wJ&J1zk8|Lz]X{Mw1k z_yn5/.4 {Pynz-wtxWn{;R#rX|S|ex#|UxE%^wJ&J1zk8|Lz]X{Mw1k ztyn5/.4 |lynz-wtxWzs#%})Ew&LEw@^!za}7X1w0zmzk{M;X8|L.w?wt/x9 tlz-zMxWzs#%})Ew&LEw@^!za}7X1w0zmzk{M;X8|L.w?wt/x9 x8lz-zMxWy=#%})|S%{tx/z,#xE%^!zaJ1zk{M;X8|L.w?zM/x9zgynz-wtxWy=#%})|S%{tx/z,#xE%^!zaJ1zk{M;X8|L.w?zM/x9 x@ynz-wtxW[#%})Ew&LEw@^!za}7X1w0zmzk{M;X8|Lx9)wkY}^x9)wkY x8lz-zMxWw!#%})|S%{tx/z,#xE%^!zaJ1zk{M;X8|Lx9)xcY5/x9)xcY x@ynz-wtxWx:#%})|S|ex#|UxE%^!zaJ1zk{M;X8|L.w?zM/x9yDlz-wtxWx:#%})|S|ex#|UxE%^!zaJ1zk{M;X8|L.w?zM/x9{+}=lz-wtxWM{&|J}/}.|4xd|ux=xd|vyvxd} z7xd{1}!z:M{&|J}/}.|4y6|ux=y6|vyvy6} z7y6{1}!z:w2!#r%})|S|ex#|UxE1^wJ&J8zk8w*kz]X{Mw1xG}&ynz[.z?zL}&ynz-zMxWw2!#r%})|S|ex#|UxE1^wJ&J8zk8w*kz]X{Mw1xG uynz[.z?zL uynz-zMxWK#{&~-!J}ex; |ad yI=z_=xdyn-x; |a{r yI=z_=xd}o-x; |a*2 yI=z_=xd}v7-x; |a*D yI=z_=xd{1zW}dx;(~ !w-xWyS!{erX}0}1yV{j}.w1{^{+}=}&PwFcx&0yD us|u&{^{+}=}&PwFcx&0yD us|v-{^{+}=}&PwFcx&0yD us} O{^{+}=}&PwFcx&0yD us{1}!z:y61#%rX}0}1yV{j}.w1{^{+}=}&PwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dl}H&{^{+}=}&PwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dyf}H-{^{+}=}&PwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dy>~!O{^{+}=}&PwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|D{N}!z:zj#{;r%})E.V{twpz,9xEC^wJ&J9zk8y,z@;X{Mw1{^{+}=}&PwFcwnz?yD uxRTy?50x-wQTwnyOl6>.05zLlz-{hxWyS!{erX}0}1yV{j}.w1{^{+}= uPwFcx&0yD us|u&{^{+}= uPwFcx&0yD us|v-{^{+}= uPwFcx&0yD us} O{^{+}= uPwFcx&0yD us{1}!z:y61#%rX}0}1yV{j}.w1{^{+}= uPwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dl}H&{^{+}= uPwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dyf}H-{^{+}= uPwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|Dy>~!O{^{+}= uPwFcwnz?yD uxRTy?50x-wQTwn{n}4|k0 xkw3x>wI)x?|D{N}!z:zj#{;r%})E.V{twpz,9xEC^wJ&J9zk8y,z@;X{Mw1{^{+}= uPwFcwnz?yD uxRTy?50x-wQTwnyOl6>.05zLlz-{hxWx:{&|J}/}.|4.l}Hx=.yf}Hyv.y>~!z7.{N}!z:w5{&}0}1yV{j}.|4zG|ux=zG|vyvzG} z7zG{1}!z:wY{&}0}1yV{j}.|4.l}Hx=.yf}Hyv.y>~!z7.{N}!z:w5{&1xtw9#yVKw=}.|4zG|ux=zG|vyvzG} z7zG{1}!z:M{&|J}/}.|4wp|ux=wp|vyvwp} z7wp{1}!z:M{&|J}/}.|4y+|ux=y+|vyvy+} z7y+{1}!z:w5#%})|S|ex#|UxE%^!zaJ1zk{M;X8|Lx9 x#w3/x9 x#|p~Jlz-wtxWw5#%})|S|ex#|UxE%^!zaJ1zk{M;X8|Lx9  w3/x9  |p~Jlz-wtxWxk#{&~-~6=}4;|4xpPz)}CyAx[=}4wdx=xpPz)}CyAx[=w]=}4wdyvxpPz)}CyAx[=}4wdz7xpPz)}CyAx[=w]=x8l}!}VxP%#!rX}0}1yV{j~:~6P%;w1xGz? w/{2y8 xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xq xjyEl-P%wd&xGz? w/{2y8 xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xq xjyEyf-P%wd-xGz? w/{2y8 xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xq xjyEy>7-P%wdOxGz? w/{2y8 xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xq xjyE{N}!z:yj%#!rX}0}1yV{j~:~6P8;w1xGz? w/Yx>xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xT xjyEl-P8wd&xGz? w/Yx>xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xT xjyEyf-P8wd-xGz? w/Yx>xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xT xjyEy>7-P8wdOxGz? w/Yx>xl=yQwv{#z3{nw2wv)wFcyePOTw3)OT|p}]~,|Q0)xT xjyE{N}!z:Bze1r%})|S%{tx/z,#xE9^wJ&J2zk8y,Hz]X{Mw1~7@ z0xR{#@YxG)f xq)EY0wr z!Px=y)|Tk|7xGz?}CSxK=xB=}4{#DYxG|7xal>b.z[|8wvyt}CSxK=xB=}40|8xalz-79xWxr#{;R#rX|S%{tx/z,#xE%^wJ&J1zk8|L.w7;X{Mw1k|7l5/.w74|8lz-wtxWw:!#r%})|S|ex#|UxE1^wJ&J8zk8w*kz]X{Mw1xG{Ilz[.z?zL{Ilz-zMxWw:!#r%})E.V{twpz,9xE1^wJ&J8zk8w*kz]X{Mw1xG{Ilz[.z?zL{Ilz-zMxWyZ#zer%})|S%{tx/z,#xE8^!zaJCzk{M;X8w*x,x9xG46x9wvzgPD{2!0{2w. xBy?0)w%{2_{0Pw8x[yaPwU z;PwEx[P!5{2w. xBy?0)w%{2_{0Pw8x[yaPwU z;PwEx[=w]|Tlz-y&xWxo#!#r%})|S%{tx/z,#xE1^!zaJ8zk{M;X8w*kx9{^ Gz?(x=|6w Yx[PxNx[wJx=xn|Tz[x9{^ Gz?(x=|6w Yx[PxNx[wJx=xn|Tzgynz-zMxWM#%})|S|ex#|UxE%^!zaJ1zk{M;X8|Lx9zK5/x9zKyOlz-wtxWwW#!8r%})|S|ex#|UxE2^!zaJHzk{M;X8y,Qx9xG y;xR0zKbvx9wvzKyOxG ]=[k|k5 y;wnz?zL ]=[x,|kyD0x[wQ4 wI56 wIyD(wL wb|Tlz-72xWM#%})E.V{twpz,9xE%^!zaJ1zk{M;X8|Lx9zK5/x9zKyOlz-wtxWxr#{;R#rX|S|ex#|UxE%^wJ&J1zk8|Lz]X{Mw1kw7}f}]}a}il5/.4w7}m|Q}K}klz-wtxWxr#{;R#rXE.V{twpz,9xE%^wJ&J1zk8|Lz]X{Mw1kw7yOl5/.4w7zLlz-wtxWwo|I}+%}8}A};},{Tw0|swo|I}+%}8}A};},{Twl|sx8|I#xtwAyVw!{S%}8}A};|({Tz8yn~?x8|I#xtwAyVw!{S%}8}A};|({Ty0yn~?xA|t|J}/{S}B|({Txv|u}-xv|v|hyvxv} |iz7xv{1}Zz:xA|t|J}/{S}B|({Tx!|u}-x!|v|hyvx!} |iz7x!{1}Zz:x)#zer}h}0}1yV{j{S~@|b9wN~D~B~(w1o0w1kz[ y5=yXl}H&o{s&kz[ y5=yXyf}H-o{s-kz[ y5=yXy>~!Oo{sOkz[ y5=yX{N06~#z:x)#zer}h}0}1yV{j{S~@|b9wN~D|(x&w1o;w1k4/ y5=yXl-{,&owd&k4/ y5=yXyf-{,-owd-k4/ y5=yXy>7-{,OowdOk4/ y5=yX{N06~#z:wo|I}+%}8}A};},{TzF|swo|I}+%}8}A};},{Tzn|sx8|I#xtwAyVw!{S%}8}A};|({Tygyn~?x8|I#xtwAyVw!{S%}8}A};|({Tw6yn~?xA|t|J}/{S}B|({TyR|u}-yR|v|hyvyR} |iz7yR{1}Zz:xA|t|J}/{S}B|({Ty*|u}-y*|v|hyvy*} |iz7y*{1}Zz:wm%zer}h}0}1yV{j{S~@|b9wN~D~B~(w1o0w1k}%w7/x]{hx]*|0GRGy&x]xIx]#|0 wA=yXl}H&o{s&k}%w7/x]{hx]*|0GRGy&x]xIx]#|0 wA=yXyf}H-o{s-k}%w7/x]{hx]*|0GRGy&x]xIx]#|0 wA=yXy>~!Oo{sOk}%w7/x]{hx]*|0GRGy&x]xIx]#|0 wA=yX{N06~#z:wm%zer}h}0}1yV{j{S~@|b9wN~D|(x&w1o;w1k}%w74x]y&x]*|0GRG{hx]wQx]#|0 wA=yXl-{,&owd&k}%w74x]y&x]*|0GRG{hx]wQx]#|0 wA=yXyf-{,-owd-k}%w74x]y&x]*|0GRG{hx]wQx]#|0 wA=yXy>7-{,OowdOk}%w74x]y&x]*|0GRG{hx]wQx]#|0 wA=yX{N06~#z:wb#zer}h#xtwAyVw!{S%}8|b9wN};~B~(w1o)@Y0w1k)@Y w6Px1 xTxJE {AwJ=z!wQzD|#E {AwJ=z!xIzD z8xR(E {AwJ=z!wQzDxal06~#}Vwb#zer}h#xtwAyVw!{S%}8|b9wN};~B~(w1o)@Y0w1k)@Y w6Px1 xTxJE {AwJ=z!wQzD|#E {AwJ=z!xIzD y0xR(E {AwJ=z!wQzDxal06~#}Vwb#zer}h#xtwAyVw!{S%}8|b9wN};~B~(w1o)@Y0w1k)@Y w6PE xTxJE {AwJ=z!wQzD|#E {AwJ=z!xIzD z8xR(E {AwJ=z!wQzDxal06~#}Vwb#zer}h#xtwAyVw!{S%}8|b9wN};~B~(w1o)@Y0w1k)@Y w6PE xTxJE {AwJ=z!wQzD|#E {AwJ=z!xIzD y0xR(E {AwJ=z!wQzDxal06~#}Vz_|t}0}1yV{j{S}B|({TyU|u}-yU|v|hyvyU} |iz7yU{1}Zz:z_|t}0}1yV{j{S}B|({Tyk|u}-yk|v|hyvyk} |iz7yk{1}Zz:]ze|]#r|>{G!w/^~Po(~@~HxJ~D}sx70w1k)=xU44 Gxa yGxh(}Yy(w;1x7X|J}/~&y@N7~6{TxB|u}-xB|v|hyvxB} |iz7xB{1}!}c}O{oX|J}/~&wswT7~6{Txs|u}-xs|v|hyvxs} |iz7xs{105}7;/}Mz:{A%!#r|]|>{G!w/^~Pk(~@~H|#~D|bCx70w1o)=xU|X Gxa yGxh(}YxLw;1x7X|J}/~&y@N7~6~;w1o xpwQ)xCxK|u~4&o xpwQ)xCxK|v|h-o xpwQ)xCxK} |iOo xpwQ)xCxK{1}!}c}O{oX|J}/~&wswT7~6{Tzo|u}-zo|v|hyvzo} |iz7zo{105}7;4}Mz:&77x;wr(x/*&xsyNxBze9r}h|S%{tx/z,#~GwJ&JDwex&w0 &{d(,0{tz^w:xG(9w* &{X5 &|%0(wExt~%1wB Sz&w;%px&(8w*wv.w7;0|, #dk){(Yov xT)EY/> }F{6 y)|T{O|7o|XxKzR|d=xB=}44)DYk|7xal5wK.w7W|8o|XxKzR|d=xB=}44|8xal0wc%w-xW&77x;wr(x/*&xByNwhze2r%})|S%{tx/z,#~G!zaJf(,0{tz^w:3@(wEy,E5V.0(9w:wv}8wq S{dwex&{t}p1wB S{X(~%{4wt(wEw*M S|%wZ(~%1wB S|Ex 0M(9xtKw . S+Dw;%px&|,;0(8y,@x9o/ G|)/Y> xvzq4)w%YW x!|9x[ya{6 z;ND |&|Tx x2x9k4 G|)4Y> xvi96)w%YW x!|9x[ya{6 z;ND |&|Tzgw3 z!i96 tz[zgPDYo/ txa y dwtwc%w-xW&77x;wu(y6*&xsyN&77x;wu(y6*&xByNx:{&|J}/}.|4wOl}Hx=wOyf}HyvwOy>~!z7wO{N}!z:wY{&}0}1yV{j}.|4w2l}Hx=w2yf}Hyvw2y>~!z7w2{N}!z:x:{&|J}/}.|4x:l}Hx=x:yf}Hyvx:y>~!z7x:{N}!z:wY{&}0}1yV{j}.|4w*l}Hx=w*yf}Hyvw*y>~!z7w*{N}!z:E77x;0x%&y[yN|O{e|^x.*wswT1{7%/wuw*k.x+wv1R;4.w+zMq8x%?zm-xI.5Zy&wc8w-}u|1xFp%/wuw*k.x+wv1R;4.w+zMwP8x%?zm-xI.5Zy&wc8w-xWE77x;0V&y[yNE77x;0x%&ykyN|l{e%Rx.*wswT1xh|;w;106wu|L.x+kVyV!xV^!/.w+{hw,wv4w:(wLw24h(zMI5J1?-wQ.5Z79wc9w-}u|1xFp!6wu|L.x+zm-wQ.|^}^.x+kV.V{8^14Fx754w5o5z[Fow/5/M4w:x%wIhM?Z79wc9w-xWE77x;0V&ykyNE77x;0x%&wpyNy)#!#w=|]x.*wswT1{7%4wrw*wv.yWow41w={@8}l.xc}Q8xO?y({p./{vCwcCw-}u|1xFp%4wrw*wv.yWow41w={@8}l.xc}Q8K?y({p./{vCwcCw-xWE77x;0V&wpyNE77x;0x%&y6yN{k#{;w=|]x.*wswT1xh|;{@y(0>wrw*wv.yWkG#jG!{[xhGz25.xc}QCyBo4w]G,xu/w4I4wm/jy(?{p./{v2wc2w-}u|1xFp!>wrw*wv.yWy({p.!w=05.yWkG#jG#y=^84w=x74z[z[Rkw=x,xYw]G,xuGy&6yXI4j?{v2wc2w-xWE77x;0V&y6yNE77x;0x%&x/yN|@%%%xY|^#jx.*wswT1{7!>wuw*wv.wF| xL05.wF| oz0w_wHDyH{-^8w_wHw@zGy(4z0w_z9,x^1xY4yZ/yZ&yr%xv84?w_wHw@zGxL?{p./w_|2/w_|2yH4yZ/yZ&yr%xvkw_|2yHw:Iw_|24w_|2|aI4zB/y0ow_wHx3zG/bIwS!72wc2w-}u|1xFp!>wuw*wv.wF| xLx.%5.wF| oz0w_wHDyHwswTCz0x,w_z9,[wswT8w_wHw@zGy(6w_z9,x^1xY4yZ/yZ&yr%xv84?w_wHw@zGxL?4yZ/yZ&yr%|%{p.!xY4/}F/w_|2y {:wkw_|24/}Fy04vxvx,z4/}F/w_|2yH6w_|2yHw:6w_|2|ah}Gz4x,w_|2y {:wk6y)ow_z9,w_|26/z4w_wH,x^IzB?wS!72wc2w-xWE77x;0V&x/yNE77x;0x%&yBymx/%{;j|]x.*wswT1{7!>wrw*wv.xMxL{p.05.xMow6w>w4%w[wv1j/w>Ow_w#y(4w6ziwV1j4/&yr%84?w>Ow_w#84?/&yr%k/xm/xmw[4xmw[w:Ixm4xmwoIB/yqow>wa:w#/5I|f2wc2w-}u|1xFp!>wrw*wv.xMxLx.%5.xMow6w>w4%w[wswTCw6x,zitwswT8w>Ow_w#y(6ziwV1j4/&yr%84?w>Ow_w#xL?4/&yr%z&{p.!j4/xr/xmn{:wkxm4/xryq46wf/xr/xmw[6xmw[w:6xmwohx!wfx,xmn{:wk6yiozixm6/wfw>],wVIB?|f2wc2w-xWE77x;0V&yBymELf|*;&y1zVU#!|]%rzE-Mwvw)77x;0&xk%w-^}P}3FJ}ewJO.wG*xL|:{r-z&|:{ray(5zW&.wG*wC&5|:{r*wC7xI/zDwC&-wQ6zDwC7w3wG*wC-{pwG&wCO|:}4y>^wJ}3w&}Oz%wN-|?xF&LyK2|*;&y1ym&LyK2|*;&x)ym37*|[&xmziw-xMyh&z=zVELw%|*;&y1zV&L{42|*;&y1ym&L{42|*;&x)ym+7*|[&w>w9Uxmw-xM&z=zVELwE|*;&y1zVx@#zer|]w-xhw;%p!0x5wqw1zm-x&(}3Fw&Cw7wC&4)w)wC{h{#1Yy>^C5 y;Px3 ylwn)zrYowC-45/x-|KO0wc%w-xW&Lw92|*;&y1ym&Lw92|*;&x)ym+7*|[&w>w9Uw-xMxm&z=zVELI|*0&y1zV&Ly#H|*0&y1ym&Ly#H|*0&x)ymwA7*|[&w-x?z/yhw-xMxm&z=zV@LN7x;&{kzV&Ly0H|*;&y1ym&Ly0H|*;&x)ym37*xMxmziw-|[&yh&z=zVyg1!9r%R(ew]#xMxmnxh&yhymz-L#w@^L#w0+Dp|9x5y,*.wD!x9z  y;Py/ yli9)xUczR6)wSTy?)x6Twnx-xR0)y9 yRy? I!(8y,LKw]yP0 IL8y,?}T%Kw]=zs{Hy?Tzqz[0zUwQXew]yPW}T%ew]=zs{H|!)w)Tw3{Yx4cwncy?):cx&0cwQ5cxRTwn)xi{n}4Tx&5cx&|XTzlzq)y:zTx&4cw3{Y,czlwn)azTx&5cxI{Y(czlzq)GzTx&4cw3{Yw_czlwn)xHzTx&5cxI{Yy/czlzq)wszTx&4cw3{YxDczlPw/c{Ey!{6Ty!}Pw^w]yPW}T%w^w]=zs{H{EszR)wI|kyE>)1|DlvwcQwKxWy){;%R!r#jzE-M3#w)}e}Ox!w>B}2 _X#wB3!x!w>B}2 3#&wg%X8w*|:{r*xG|:{r&wvyOwCKw]x;(8w*05zLwCKw]}PU#wM+!X!Jz2{?~8#{@xUz/-}Ox!w>B}2o/yhw#x6%LNN#&z1!X8w*x0xMxHw5xPGw4yL@y[}2xHK{/xV{)y9{*h:BxHwOyj_xOz;wPg,Bx6%ew]}P{=LyJ#y%zW-|?xF&LxnH|*;&y1ym&LxnH|*;&x)ymy)8%9r8R#jzE&Mx,w)LyKwi#xMxmn{72x5y,H>x!w>q}2}(x6%gwiwJew]#xMxmnxh&yhymb(gwi{=HbwG*o y;Py/ ylwn)xUcw3{#wSTi*)x6Tiyei!w-)y9 yRi* I!(8y,Qwew]yPw- IL8y,?}T%Kw]=zs{Hi*Ty?;0w-zUx;v(ew]yPW}T%ew]=zs{Hzq)w)TNx;)x4|Yy3*):cx;-y3xQ7*zTiPxi{n}4TNz2;Ty!N7zly?)y:zTx;),cNy!NwtzTiPazTx;)(cx&cN7zly?)GzTx;)w_cNy!NwtzTiPxHzTx;)y/cx&cN7zly?)wszTx;)xDcNy!NwtzTPw/c{Ey!xITy!|9(w^w]yPW}T%w^w]=zs{H{Esw3)wI|kyE{Y1|DwC79{@xUz/6wKwKyhw#x6%LzR6&z1xQH6xMxHw5xPGw4yL@y[}2xHK{/xV{)y9{*h:BxHwOyj_xOz;wPg,BziBx6z/>wc2(yB2z%6za|?xFz!9{;r|^|>wJ1xV^7wJ|e}3FJ2w-z&p90w1wvl6|)5{2wM xBxR)wM xBwn{#wXxKzq)w@xK=wWwn{N64x5|-xj yg}v76yt{Fw3){8{FwQ5|dwn5{FPzNxKzQw3|dzQ{Dz59{s&wvz>w46|)5{2wM xBxR)wM xBwn{#wXxKzq)w@xK=wWwnz>KzR4x5|-xj yg{Dq6yt{Fw3){8{FwQ5|dwn5{FPzNxKzQw3|dzQ{Dex&{Z}76(B{=9>{ox0y@yNXKy2J9;zW!|o#p!w-w1)xCXO.{LX|R{LT}Ow+w)xG(yKwiyPzf-z wjyKwi=zsdy!x&(gwiyP>wjgwi=zsdswn)xV{nx^XwS.{LXyK*.{LT}Ow+z)xG(yKwiyPzfy2z wjyKwi=zsdy!x&(gwiyP>wjgwi=zsdsxR)xV{nx^yOkxal64{#w4{nx^{Yw4{nx^yO G xZ#{>;yow4)xCXKyP{LXeyP{LT}Ow+w*xG(yKwiyPzfqz wjyKwi=zsdy!x&(gwiyP>wjgwi=zsdswn)xV{nx^Xw^yP{LXy0yP{LT}Ow+jxG(yKwiyPzfwlz wjyKwi=zsdy!x&(gwiyP>wjgwi=zsdsxR)xV{nx^yOkxayf64{#w4{nx^{Yw4{nx^yO G xZ#{WzRwuJ9XB|3z2{Zw&xQ#xWxP#!|]#jzEB#M3#w)7wJ]*.w- Q{H&wg%w-|[&+xQ=}4wCw4-N={rqwCO-N={rw4wC&-x;yh _y>^N={rw!wC--N={rawC7wJKyPzW-.x0&yM%x0|[Km~1ByPw)7ymxrze!r%}){=L#w@^L#w0xLzk1|Lz]/x9)yF xlPyX yly?0)yG}?yYTwn)zOTy?)ypzTx&)zszTy?z?cx&z?0)G}?a{_y:{_xi{_:Tzl}>1|-y=YxG I!o(]H.0 I*x,}T%]H}j{Hy?cwQ(xsH.6}T%xsH}j{Hsx&T}>yA ySPy]YxG)w) xky!}>y8 ySPy]Y0 x_Pw) xky!ynz-{hxW&LgH|*;&y1ym&LgH|*;&x)ymw)7*|[L]Sw-|[&xmxm&x_zVzBze!r%}){=L#w@^L#w0xLzk1|Lz]/x9)yF xlPyX yly?0)yYTwn)zOTyeP{[cy?z?cx&z?0)G}?a{_y:{_xi{_:Tzl}>1|-y=YxG I!o(ew..0 I*x,}T%ew.}j{Hy?cwQ(y0w..6}T%y0w.}j{Hsx&T}>yA ySPy]YxG)w) xky!}>y8 ySPy]Y0 x_Pw) xky!ynz-{hxW&Lw9S|*;&y1ym&Lw9S|*;&x)ymw)7*|[Lewkw-|[&xmxm&x_zV{)%!9r%}){=L#w@^L#w0|Ezk1y,Qz]vx9o)y  xlP|a yly?}^ y;PyH|kk xV)yG}?yYTwn)zOTy?)ypzTx&)zszTy?z?cx&z?z?z?z?)x^}?[{_w/{_ws{_xH{_G{_a{_y:{_xi{_:Tzl}>1|-y=YxG I!{b(wgwk.0 I*}(}T%wgwk}j{Hy?c|9(y5wk.wK}T%y5wk}j{Hsi90wNy8 ySPy]{2: xki2cy?)w!Twn)w!50x-|!x-x&5bzUszR>c{Ey?0TxIyE{Y1|Dlz-7?xW&LBwk|*;&y1ym&LBwk|*;&x)ymwhC{;r|^|>wJ1xV^7wJ|e}3FJ2w-z&p90w1wvl6{#n xpPwo xBwn{#w[xKwn)wVxK=wW{16wN%|-}:yg}v76{s&wvz>w46{#n xpPwo xBwn{#w[xKwn)wVxK=wW{DKzRwN%|-}:yg{Dq0{Z}76(B{=9>{ox0y@yNXKy2J9;zW!|o#p!w-w1)xCzfw)(]wW1.zf-wj]wW1y.xR)x8T}PO.{Lwv5cw3)a}?y:Tw3}?xiTw3}?:Ty!w3TwQzTxRzKzfz)(]wW1.zfy2wj]wW1y.zq)x8T}PwS.{Lwv5cw3)a}?y:Tw3}?xiTw3}?:Ty!w3TxIzTwnzKyOxal6/5yDwr|-x:x[PwO x4 xZ#{>;yow4)xCzfxt]wW1.zfqwj]wW1y.xR)x8T}PKyP{Lwv5cw3)a}?y:Tw3}?xiTw3}?:Ty!w3TwQzTxRzKzfj(]wW1.zfwlwj]wW1y.zq)x8T}Pw^yP{Lwv5cw3)a}?y:Tw3}?xiTw3}?:Ty!w3TxIzTwnzKyOxayf6/5yDwr|-x:x[PwO x4 xZ#{WzRwuJ9XB|3z2{Zw&xQ#xW{8#!jzi+}OxM3!w6w>w4y:w[1jzi8{Jgwkw-|[&zixm&x_%}[y^%!Qr!}){=L#w@^L#w0+Ezk1y,f.)2;x2x9 y;i20x2x9 y;|! ykzq)zd)}5)w)4)z(|kyE4)y2 wXyE{bcwn5|Y?>b yU|9cxR/|YDTi9 yszq5x>wI644|Y@x-NDW6x-sw3{#C|Y965zUwnx-i96cw36|Y96ytcN?x-{EswQ{YCcwn5/zUwnx-xR/cw3/cxR/ytcNDx-{E{EsxI4)Ccwn54zUwnx-xR/cw3/cxR/ytcN@x-{EsyesxI4T=x*xCT|9 x*{a)2 w/b)2 w/xayElz-7ExW&Lwg3|*0&y1ym&Lwg3|*0&x)ymzP!{;rCRzW1xV^wJ!w0{dzfgy2{XXKy2JQw;#pHzW1w*x,w&?w1zmwDwJ}3Fw&D06x9olwKWw1yf;6./{Ik4cw3{Ik4zT=yszq)wY{nx^|XzL{Io/cw35zL{Iwv5zT=yswn)wY{nx^yOol-|9.z[).{nx^{#.{nx^yO G xZ#{>x0wc{axWwS#%jw-x?z/3N#w#3}OxM3!;w#3!w-|[&{^w#xGwfB;-x&wfB-x;w[I?f77x;(w93&x)zV&LK)|*;&y1ym&LK)|*;&x)ymwU77x;0xHysx6xdx/Gy8{.,&y_ymzd7*|[&(B)w-xMxmxm&x_%yh?f77x;(wa)&x)zV&Lg)|*;&y1ym&Lg)|*;&x)ymwU77x;0xHuznz6w4w%xHx),&y_ymzd7*|[&(])w-xMxmxm&x_%yh?xd8!&r!}){=L#w@^L#w0+w%zk1y,_z]y4x9k4)w)Twn)Mcw3{#F|koyEx,)w5 xky?0{+}=(_ xn=x/wQ)wPYx-i?60)y]Y x_xR)w,Ty? IL1xtewA.wG*}(0 I!x5xtewA.wG*3@yO3fTi94/0)qTxRx-xI y;iE)h|k3x=yX3S/ x*y?)zrYz )wB|Yw.T|!)zrY{b)w:c{6vx-Nw.b6zUNf6WzUNDx zLTNS/>cyewQ x*Pw)54x-xRx-xI5/zUsw3 x*Nx=xVTx&0cx&z?z?z?)w*}?w2{_w0{_zF{_wl{_zn{_yQ{_w!TzlPyGc{a)rc{E{EP{[c|9)jc{EPy]ytx>w/yE}%w7{#x? x_y?x]*{cz,9|0GRGwtx]#{cz,9|0 wAP8w7{#%{2F x_y?x]*{iw9z^|0GRGwtx]#{iw9z^|0 wAw3x>yjxCxayE5x>wMxawZ)xY|kyElz-7w%xW&Lw9)|*;&y1ym&Lw9)|*;&x)ymzN#!jw>w9U+}OxM3!w6w>w4y:w[1jw>w9U8w-|[&(BwF;zixm&x_%yh}[f77x;(wawF&x)zV&LgwF|*;&y1ym&LgwF|*;&x)ymwU77x;0zi&y_ymzd7*|[&(wawFw-xMxmxm&x_%yh?wf!{;R#jzE-M3*w)Ly5wi!xMxmnxh|;!jx.wJK!xV^wJyBCwM@}O{@{Rw wD#x!w>qUw#w>&aBx6%&w>w9U|1w-{@{Rw wD#x!w>q}2x6%&zix7w-{@{Rw w-{iwp,{R&x0x!w>qUw#w>*aB?|Zw-{@xUz/wD%x6%LI(NwJ1y,!(wgwi!.X&.w-&y1%;ziw-|[&{^w#w-xM{^w#Bz6xrx6%y5wixQ#wcwJyB2z%X-|?xF{*ze|^%rzW1xV^7wJ|e}3FJ8w-+{510w1kl{#+yf{#+|)4Yk)+ x!i9 xgPwX}Cw@xKi2z>z5146 xgPwX}Cw@xKzq{N{#w=>)+4|dya=wWwJ1|-xj yg}v75{s&kz>w4{#+z>w!{#+|)4Yk)+ x!i9 xgPwX}Cw@xKi2z>ew346 xgPwX}Cw@xKzqz>Kw3)w=>)+4|dya=wWwJ1|-xj yg{Dq0{Z}7wNB{=1/z%|*&yCym{3C!8r|]x0^~1!|o2XKy2J#p!w-w1xG)xC|)0Ywv{IxGX|R{Loc}P&.{LkXO.{Lx,cyex&6cxI/zT=x*y?zfw)(wgwi!.zf-wjwgwi!y.sx&0cx&)yQcy!yexR)R{nx^ytzL{IxGXyK*.{Lwvc}Pw .{LkXwS.{Lx,cyezR0cxI5zT=x*y?zfz)(wgwi!.zfy2wjwgwi!y.sx&0cx&)yQcy!yey?)R{nx^yOwvxal{p{YKy!=x^0)Ky!=x^yO G xZ#{>;yow4xG)xC|)0Ywv{IxGXeyP{Loc}P]*.{LkXKyP{Lx,cyex&6cxI/zT=x*y?zfxtwgwi!.zfqwjwgwi!y.sx&0cx&)yQcy!yexR)R{nx^ytzL{IxGXy0yP{Lwvc}Pxs*.{LkXw^yP{Lx,cyezR0cxI5zT=x*y?zfj(wgwi!.zfwlwjwgwi!y.sx&0cx&)yQcy!yey?)R{nx^yOwvxayf{p{YKy!=x^0)Ky!=x^yO G xZ#{WNwJ!J}PB|3z2{Zw&!>xWz0ze1rCRzW1xV^wJ!w0|Ezfgy2+DpD>x5y,Qw&@w1zmwD2(}3Fw&H0vw&Qw1olvw1xLbx w1x,5/xa|)Yx>xU)+|Dwvyfb54|)Yo{#!Y x!wn xgPwX}Cw@xKzqz>z5H/5 xgPwX}Cw@xKwn{Nb)w=46)xC)+5|d=yFxK=wWwJ1|-xj yg}v7>wc2Wz%|*&yCym{.ze1r|^zW1xV^7wJ|e}3FJHw-{dp20w1wvl>|)5Yo{Y!)+yt{F=wW=zvxRY x!zq xgPwX}Cw@xKi9z>z52{#xCz[ xgPwX}Cw@xKwnzD{N>)w=5{YxC)+6|d=yFxK=wWwJ1|-xj yg}v7>{s&wvz>w4>|)5Yo{Y!)+yt{F=wW=zvxRY x!zq xgPwX}Cw@xKi9z>e{a{#xCz[ xgPwX}Cw@xKwnzDz>K{a)w=5{YxC)+6|d=yFxK=wWwJ1|-xj yg{Dq0{Z}7>(B{=2bz%|*)#&|lymygCzer%Rx0^~1!|o2XKy2J#p!yowtYw-{LwvXO.{L}?w)ytcye=ys}P|R{Lcye}Ow+w)k(y5wi!.zf-x,wjy5wi!y.y!wn|#wgwi!.6wjwgwi!y.sw35cw3)xiczlxRzKXz@{LwvXwS.{L}?w)ytcye=ys}PyK*.{Lcye}Ow+z)k(y5wi!.zfy2x,wjy5wi!y.y!wn|#wgwi!.6wjwgwi!y.sw35cw3)xiczlwnzKyOxal-wQ5yDwr|-yB|gPxO=x4 xZ#{>;yow40YX}3.{LwvXKyP{L}?w)ytcye=ys}PeyP{Lcye}Ow+w*k(y5wi!.zfqx,wjy5wi!y.y!wn|#wgwi!.6wjwgwi!y.sw35cw3)xiczlxRzKXy5*.{LwvXw^yP{L}?w)ytcye=ys}Py0yP{Lcye}Ow+jk(y5wi!.zfwlx,wjy5wi!y.y!wn|#wgwi!.6wjwgwi!y.sw35cw3)xiczlwnzKyOxayf-wQ5yDwr|-yB|gPxO=x4 xZ#{WNwJ!J}PB|3z2{Zw&!>xW{*%!1r|^zW1xV^7wJ|e}3FJHw-{dp20w1wvl>w7{#+yt{F=wW=zvxR|)5Y x!zq xgPwX}Cw@xKi9|d{Dz52w7z[ xgPwX}Cw@xKxR|d{1>)w=6{#xC)+/|d=yFxK=wWwJ1|-xj yg}v7>{s&wvz>w4>w7{#+yt{F=wW=zvxR|)5Y x!zq xgPwX}Cw@xKi9|d{De{aw7z[ xgPwX}Cw@xKxR|d{DK{a)w=6{#xC)+/|d=yFxK=wWwJ1|-xj yg{Dq0{Z}7>(B{=2bz%|*w7&|lymzv91SR#w=!j!xYzE]y_*Mz w)7*x+o^8S8xF>x%Z2x0^2(eIJS>(eHJw.>(2yV1wB+w%>(ey_*J&zW~=xE_+fp&wexQ_wZMo/we!|qk|=wu{twp|Uh.{@{v25wZwu|L.ZwgzO>(eyA.4;/w&D}^.zf1S!72}#z&x.Ey4xD@LK!{Zx2x2{Z{8Io/we!|q|=(8w0{Xw;?w;8zfDws{7&/|,yW3wU{@yX{7w%6|VwKzhyQxAkwrw0WwB{bx5wq|#9hwuw*k.Z7w.6wry,@.>(eyA.v(}3F.4.wF| yZ|f@xf.{@{v9VJ9zhG#xYzhwm3wU{@yXz./wcCwrw*|E/bxD|%4y(vws{:|1xFp&/|,yW3wU{@yX{7w%6|VwKzhyQxAkwrw0WwB{bx5wq|#9hwuw*k.Z7w.6wry,@.>(eyA.v(}3F.4w&CwF| yZ|f@xf.4wF!&yZ|f9VJ9zhG#xYzhwm3wU{@yXz./wcCwrw*|E/bxD|%4y(vwsz.>6Z2{Z(NEwe!w&Ex0wM{bI6{8xhzEBw.Mow)72(2w&C(w^Iw&D4x+x,wry,H.{iwp,{vH|#w^Hw&?.{iwp,xU{Hx.*}D{-^9/WwKbS| x76/Wzf2Sd?4x+^Cx5J@w;9|;x.86wry,H.xM3wExHwp|muzcw#xv3xNz0|FxH1zIz+w#xv3wkz0yHwswTHW.xM+w zf&+w8/bwK.xMx6%ew./|Nx6%w^w./|FwhG~%axY}tRwm3wU{Ry0w.zhU+wExJw^w..zAS{H3w xmn^wExv+xNx7|M|/|FxmwV|NxmwVw:I+xN?x 6|Vw+7xNwS!79wc94x+wMz.4x%Zy&(Bw.|?xFx2we!M+fvz.>(]y_*|?xF}I#!CR#j(]wi%xMxmnxh|;(y0NNwJy0#{8I3Ly5*M|Z(z8Hw-MwbGx3x@UxLw;7wJw F+{5{GxQ{&!|qwrzS!;|[]wi%4w>-y:w#k0Xx1Fw&!wr{tx#z,#xE8zr!]wFG-x@xJz*wF.zr| y#{JwLhwbx@G)w^xAx!w#Bx6%]wi%z-L1y%x0wcwJK!xW{3%!Cr|^x.wJ1wMxhx7wDwJ|e}3FJ?w-|%pQ0w1x,lv6{Iwv)wmy!w3)y#y!wn{#OTwn)w]syes{1v566zL{Iwv)y#y!xR)OTi2yD(wL}n}v7v{#wmy!wQ>)w]syes{Dz5Q{s&wvz>w4v5{Io)wmy!wQ)y#y!xR{YOTxR)w]syes{DK|9/ytzL{Io)y#y32)OT|!yD(wL}n{Dqv{Ywmy!{ab)w]syes{DexI|)6Y{0P!5Y{0mC0{Z}7v(B{=QWz%wDxIzixm&{kxQ7x;&wgymg%!~E1Rx.!)x@=ws xr#wTwJ1wMwT7wJ|e}3FJw%5 _+!0 _y(p*w+{GwE{tu#h(w F3wJw9wi%.zfLwE{tu#h(w F3&}T%w9wi%}j{Hm2zfD(wE{tu#h(w F3S(w9wi%.zf2(wE{tu#h(w F3w.}T%w9wi%}j{HmHwD!/w-{LczqzW]wi%.x(}T%]wi%}j{Hy3Q4zWxswi%.x(}T%xswi%}j{Hy3?TsPOTiD;/Xz@{L|Y9xf(]wi%.xX}T%]wi%}j{Hy3@6xf(xswi%.xX}T%xswi%}j{Hy3fTsPOTiEyD(wL}n}v7wDfx wZ)w]sx;zUszRbzT{Dz57?vwK)w]sx;zUsxI>zT{1X}3w&7w%xWwi1{;r|]x0^~1!|oCXKy2J#p!yo-yoOxGz?cy?0cwn50)xu{fw^sy!x&)yI{f|O{Ey!x&)z0{f{A{Ey!wnzKyoaxGz?cy?0cxR/0)xu{fw^sy!x&)yI{f|O{Ey!x&)z0{f{A{Ey3%zKyOzDl{p0yDwr|-z!|gPy)=x4 xZ#{>;yoqyoKy?z?cy?0cwn50)xu{fw^sy!x&)yI{f|O{Ey!x&)z0{f{A{Ey!wnzKyoey?z?cy?0cxR/0)xu{fw^sy!x&)yI{f|O{Ey!x&)z0{f{A{Ey3%zKyOzDyf{p0yDwr|-z!|gPy)=x4 xZ#{WNwJ!J}PB|3z2{Zw&!4xWxB%zeRHrx.wJ1wMxhx7wDwJ|e}3FJ8w-+{510w1z l5>{Ik)y#y3H):TPOTiQ>>zL{I{O)y#y3D):TPOTi@yD(wL}n}v754)wmy!{6v)w]sPw!Tyes{15W)wmy!NDx )w]sPw!Tyes{Dz51{s&kz>w454{I{-)y#y3Q):TPOTi?44zL{I}()y#y3@):TPOTifyD(wL}n{Dq5b)wmy!|9W)w]sPw!Tyes{DKw3wK)wmy!N@x2)w]sPw!Tyes{DezR|)>Y{0P!4Y{0m90{Z}7wNB{=1/z%wDzRziw>],&{kxQ7x;&wgym|OH!9r|^x.wJ1wMxhx7wDwJ|e}3FJDw-|Ep?0w1olW/{Ik){By!xI)ey3C4)OTzq)w]syes{1W4|XzL{Ik)ey39)OTi2yD(wL}n}v7W4){By!zR>)w]syes{Dz5?{s&kz>w4W4{Ix,){By!zR)ey396)OTi9)w]syes{DKN?644zL{Ix,)ey32)OT|!yD(wL}n{DqW6){By!{ab)w]syes{Dew3|)/Y{0P!4Y{0m10{Z}7W(B{=?wKz%wDw3w>*axm&{kxQ#^~1!|o}PKy2J?p*w?ao/cwnyt){)s{fzBs{fz4si2/yt)zG{f}Fs{fz8sy3HzDyo-~7wL xnxR/}m|Q}K}kYxL}lyoOx,6cwnyt){)s{fzBs{fz4siQ6yt)zG{f}Fs{fz8sy!wnzD|X}f}]}a}iYo5zD/vzD x*wnzK4bzD4>zD x*xRzKyOzDlW5/yDwr|-yg|gPy0=x4 xZ#{>yoexR/cwnyt){)s{fzBs{fz4si2/yt)zG{f}Fs{fz8sy3HzDyoq~7wL xnxR/}m|Q}K}kYxL}lyoKi96cwnyt){)s{fzBs{fz4siQ6yt)zG{f}Fs{fz8sy!wnzD|X}f}]}a}iYo5zD/vzD x*wnzK4bzD4>zD x*xRzKyOzDyfW5/yDwr|-yg|gPy0=x4 xZ#{WN?wuJ?XB|3z2{Zw&xQ#xWwf11@R%r!xY1jzEg2Mow)7wJ~=|bQpLKxQQ>Mk4we!|q{O/0>wuw*k.54.&y1!>vw/^!4JDw;Cp84wuy,@w&fwG*3w.)xc{2w6=xUxXxX ({2xQw.{2w. xBiw%)w%{2_{0Pw8x[i_)yhzQPxQw%y4xKN_|dNw%|dxC (xa xZ|!^C>JEp8bwOx,4yV!zS&wF| +w806wZyV!w*x,.wF| +wU/56.wF| yZ3w x6%z12/|Nx6%B2/zhyZ3xNx6%x!2/|Mx6%wa2x.*}Dx,xh(wQ(wa2w&SxfxJBz@6S| x7(wQ(wa2w&96zf2Sd?/|[wa2zAyZ3wkwf3wEw6zAz0yZw>wg:w#t^*w+&z&/|/x6%y02/|Nx6%e2/|Mx6%w^2xJw^z@6S{H+wE?x(|Fxmwo1xYzAA(R(Nw8w_|2x^|FxmwVw:I.yc8zA?wS!7H|=bxEH{?x2wG*+w.?wKx .xXl4x5w&CWwMz.>we!w&2x0wM{?xJgz@w)xFxv#{;R!jzE&M3*w)L]wW%xMxmn{77#wc!Vw0x!w>w!}2ziBxGx6z/wD%x6%LN{&wawF&x)%w-xMzmzW1y,#xHzCjz1BwAw.zo,0w>w!(w#w>&(w#xrx6%]wW%{pxHzIg[gBx6%xswW%;3wJK2z%X&|?xFwpC!8R1r|>wJ1xV^7wJ|e}3FJ2w-y(p80w1{Ol/W(wE wb{Dz58W(w.}n{1/W(H |6xPxCy>7/{s&}(z>w4/wK(wE wb{DewQwK(w.}n{DKwQwK(H |6xPxCz>qvW)yi|g=y*ND)yi|g=y*mQ0{Z}7xJB{=8>y%v)z#=:+Dx7x0y@yNXKy2}7;zW!|oH5 _|E;{dw-y(p2W/wja}&wQw+w)k(xswW%.yu-x,wjxswW%y.swQwjz7x/xI(]wW%.6wj]wW%y.y3Qvv)xos{fz6szly3@zKW/wjwI}&wQw+z)k(xswW%.yuy2x,wjxswW%y.swQwjwS}&xI(]wW%.6wj]wW%y.y3Qvv)xos{fz6szly3QzKyOl0x vyDwr|-B|gPwf=x4 xZ#{>>W/wje=x/wQw+w*k(xswW%.yuqx,wjxswW%y.swQwjK=x/xI(]wW%.6wj]wW%y.y3Qvv)xos{fz6szly3@zKW/wjy0=x/wQw+jk(xswW%.yuwlx,wjxswW%y.swQwjw^=x/xI(]wW%.6wj]wW%y.y3Qvv)xos{fz6szly3QzKyOyf0x vyDwr|-B|gPwf=x4 xZ#{Wx&wu}7xJB|38>{Zw&2bz%wK yG^7x;w_|2&zX!}[x)#{;r|]zW1xV^7wJ|e}3FJ9XKy2Jx& w%y(p!wdy&w-w1xKwnx>w_5x>()yixC5xaxa5x>xH{#w% w_YkyEl-xI xZN#{V{#w#=w_ xZ#wBh{>{J&JxQ#VJ}P}3w&79xWzu2!1r8R|>wJ1xV^7wJ|e}3FJ?w-{dp20w1x,l>6)+xKi9(wE wb{Dz526(w.}n{1>6(H |6xPxCy>7>{s&kz>w4>4)+xKzq(wE wb{De{a|#w.}n{DK{a|#H |6xPxCz>q56)yi|g=y*xI)yi|g=y*m10{Z}7>(B{=2Wy%{#z#=:z&x7x0y@yNXKy2}7;zW!|oD;|Ew-{dp?>w1wv)xC>w?ak}&{aw+w){-(xswW%.>w+-{bwjxswW%y.s{awjz7x/w3)+ xBxR/{#+ xpwnxKw3|d=wWPxrxI(wE}n=|&zQwn{IT{6(]wW%.vwj]wW%y.y!xR/{Yxos{fz6szlP{[cxRzK4)+~/*#{;*#{;}&{aw+z){-(xswW%.>w+y2{bwjxswW%y.s{awjwS}&w35zL{IT{6(]wW%.vwj]wW%y.y!wnyt)xos{fz6szlP{[cwnzKyOxal}^5yDwr|-B|gPwf=x4 xZ#{>W>w?w4wv)xC>w?ezq}&{aw+y,H(xswW%.>w+q{bwjxswW%y.s{awjK=x/w3)+ xBxR/{#+ xpwnxKw3|d=wWPxrxI(wE}n=|&zQwn{IT{6(]wW%.vwj]wW%y.y!xR/{Yxos{fz6szlP{[cxRzK45~/*#{;*#{;}&{aw+j{-(xswW%.>w+wl{bwjxswW%y.s{awjw^=x/w35zL{IT{6(]wW%.vwj]wW%y.y!wnyt)xos{fz6szlP{[cwnzKyOxayf}^5yDwr|-B|gPwf=x4 xZ#{Wx&wu}7>(B|32W{Zw&?wKz%6 yG^7x;w_z9,&zX!}[zs{eR(xswW1xMxmn{7L%w*w-x!w>B}2w>ypgBx6%]wW1z-Lwfz)y%(wfz)(]wW{G]wW1&B!}[z!#%%R#j#xYzE&M3*w)Lw9yC9wF| w_|2y {7*{@xUz/wD#x!w>w4}2x6%LN7*&xZ~1%y,!w-xMxGxvwvwS!w9yC9;05yZxGwf0xrw>yLwhBxvwS!yUyC9x0wcwJK2z%X&|?xFELN7x;0&yjym{)H%1R1r#xY-x;wu{t}3FJC}N}N|>*}@!x5wM@xQm8p85w1{bl/v)xZya|!(@|-yixCz>z58bwr|-{CxCy>7/vb)yqya=wWPxAzQ{1/5|n{-z>w4/b)xZyai?(@|-yixCz>ewQWwr|-{CxCz>q/bW)yqya=wWPxAzQ{DKND)xQQY{0PxQHY{0mDwN-J1xJB{=84{o;x5wM@Nm8p85w1{bl/v)z1zQPxZya|!(@|-yixCz>z58bwr|-{CxCy>7/vb)yqya|!)z_zQ=wW{6){PzQ=wW{6){9zQ=wW{1/5|n{-z>w4/b)z1zQPxZyai?(@|-yixCz>ewQWwr|-{CxCz>q/bW)yqyai?)z_zQ=wWN?){PzQ=wWN?){9zQ=wW{DKND)xQQY{0PxQHY{0mDwN-J1xJB{=84z%zWKy2JCx7zWKy2JC;y@yN0;wu|o24zm-m80z&p9/w?z58w?Oyuw)(w9yC9.yu-wjw9yC9y.|!yuz)(w9yC9.yuy2wjw9yC9y.i?{+}=xKiQvv{FPxnzQya{6WyD{b{F|!vxKi?x[yn5Wb)wbya|9xK=G xZ#{>6/w?ewQw?KwQw+xtw9yC9.yuqwjw9yC9y.|!yuj(w9yC9.yuwlwjw9yC9y.i?{+}=xKiQvv{FPxnzQya{6WyD{b{F|!vxKi?x[}o5Wb)wbya|9xK=G xZ#{W}>!J1xJB|386{Zw&9>z%}Nw_yhw6{*Gw_dx#Gw-I3@ w%{bwK xH xr#wT!x5wMwTx;wu{t}3FJ7@w_yhw6w6,zG w%{Xp%{s7=wH}()w%xKNDx>w_ xVv)xQDY}( xH{OyEl4bwK xH xZxI{VW xZwJ}UwBh{>0za}74VJCzW}3w&~OEL77x;0&yjymx_!{;r%}){=L#w@^L#w0z&zk1w*kz]4x9o y;={/PyF xlPyX yly?0)yG}?yYTwn)zOTy?)ypzTx&)zszTy?z?cx&z?0)G}?a{_y:{_xi{_:Tzl}>1|-y=YxG I!k(ez).0 I*z }T%ez)}j{Hy?cxI(y0z).>}T%y0z)}j{Hsx&T}>yA ySPy]YxG)w) xky!}>y8 ySPy]Y0 x_Pw) xky3%)w)/x>wMyE0)w)T=x*ynz-79xW&Lx#x?|*;&y1ym&Lx#x?|*;&x)ymB9!8R8rwDwJ|e}3FJ9}N!rzW1xV^*+{510w1{Ol5W)wo xB|!b)w[xKiD)wVxK=wW|!{N5wKwr|-}:yg}v75bb{F{6b){*zQP|@yazQPxnyazQ{Dz51{s&}(z>w45wK)wo xB|!b)w[xKi@)wVxK=wW|!z>Kw3x wr|-}:yg{Dq5bb{F{6b){*zQP|@yazQPxnyazQ{Dex&{Z}7wKvW{0=y*mQwNB{=16y%v)wa=:x7x0y@=}4?{X;zW!|o2XKy2w&8|Z;xLw-+{5C5w+w)(]wW1.5w+-wj]wW1y.iQwN|R{LwNO.{Lx-|9)w)Ts=x*iQzK5w+z)(]wW1.5w+y2wj]wW1y.i?wNyK*.{LwNwS.{Lx-N?)w)Ts=x*i?zKyOl0vWyDwr|-|&|gPzP=x4 xZ#{>45w+xt]wW1.5w+qwj]wW1y.iQwNeyP{LwNKyP{Lx-|9)w)Ts=x*iQzK5w+j(]wW1.5w+wlwj]wW1y.i?wNy0yP{LwNw^yP{Lx-N?)w)Ts=x*i?zKyOyf0vWyDwr|-|&|gPzP=x4 xZ#{Wx&wu}7wNB|314{Zw&C>y%b yGwswTwJ1wM{:p!w7wd7*w1)wa=w_{-yEl/w-w1)}G=xH xZwQ{Vb xZ#wBh{>{J&J!/VJ8X}3w&79xWw)7*|[Lex3w-|[&xmzi&x_zV@L77x;&{kzV&LBx3|*;&y1ym&LBx3|*;&x)ym37*xMzixmw-|[&yh&z=zVws#!}){=L#w@^L#w0|Zzk1w*wv.}lx9 ysynz-wtxWM{&|J}/}.|4zv|ux=zv|vyvzv} z7zv{1}!z:&L|Px3|*;&x)ymyX#|^zW1xV^wJ!w0zmXKy2JL*+#p~11|L.}^x9 zvynwDyPx%{>x0wcw3xW_{ejw-x?}Q*|[&3N#w#wf?@LxQ7x;&{kzV&LyKx3|*;&y1ym&LyKx3|*;&x)ymxD7*xMziw-|[&yhxm&z=%w-xMxmzixm&z=%w#?xv%!9r%}){=L#w@^L#w0|Ezk1y,Qz]vx9xG)1Yz?T=y;P|P=ylxR)y  xlP|a yly?}^ y;PyH|kk xV)yG}?yYTwn)zOTy?)ypzTx&)zszTy?z?cx&z?z?z?z?)x^}?[{_w/{_ws{_xH{_G{_a{_y:{_xi{_:Tzl}>1|-y=YxG I!{bwezr.0 I*}(}T%Kzr}j{Hy?c|9(w^zr.wK}T%w^zr}j{Hsi90wNy8 ySPy]{2: xki2cy?)w!Twn)w!50x-|!x-x&5bzUszR>c{Ey?0TxIyE{Y1|D{^)wis=x*|Tlz-7?xW&L{4x3|*;&y1ym&L{4x3|*;&x)ym{[{eR(wpxu2xMxmn{7L}0w9xuz@w-x!w>K}2xmB|fL{=Lw]Hy%(w]H(w9xu2(w9xu2&ys!}[ygC{;r|^|>wJ1xV^7wJ|e}3FJ2w-z&p90w1wvl6|)5{2xv=xBwn{#yRyaxR)x!ya=wWwn{N6/wr|-y*=yg}v76yt{Fw3)z;zQzQ{Dz59{s&wvz>w46|)5{2xv=xBwn{#yRyaxR)x!ya=wWwnz>KzR/wr|-y*=yg{Dq6yt{Fw3)z;zQzQ{Dex&{Z}76(B{=9>{ox0y@yNXKy2J9;zW!|o#p!w-w1)xCXO.{LX|R{LTwnzfw)(w9xuz@zf-wjw9xu2y.xRTw3/}?w)T=x*wnzKXwS.{LXyK*.{LTxRzfz)(w9xuz@zfy2wjw9xu2y.zqTwQ4}?w)T=x*xRzKyOxal65/yDwr|-yZ|gPA=x4 xZ#{>;yow4)xCXKyP{LXeyP{LTwnzfxtw9xuz@zfqwjw9xu2y.xRTw3/}?w)T=x*wnzKXw^yP{LXy0yP{LTxRzfj(w9xuz@zfwlwjw9xu2y.zqTwQ4}?w)T=x*xRzKyOxayf65/yDwr|-yZ|gPA=x4 xZ#{WzRwuJ9XB|3z2{Zw&xQ#xW,{ejw-xM3#w6w>w4y:w[^#yhE?-N#B(w9x3w-|[&zizi&x_zVyC%!8R%rx.LE{8xhx7zWOJCzW-J9zW&J2X1w0{Xw;{5}>C|Lz]wN{Mw1}(x>{:&#S!w.%w%1_8w8CwU9wE{Ow7|7l/>.Ww7|8l/6.wKw7{+2w HxNQwk?IDwR@x1fwAEwL{Ow7|7lz[.Ww7|8lvwK zn|%5~3bz%x.%we!xV1})qh8Xqh(7Q0 E }5 w[I?wvw-xV{:p%}l.{Vo{8@N}>!wq/ZzM|.y%w-zm?5wDzMw@I?y^#{;R%rx.L1wMxhx7X!w0z&5 S|%pwQx5w*kz]4x9{-(wL xn|9Ybx[|!l>b{0m2/wc86z%x.Ljh(720 S y9 xr#Iow-xV{:p!/wuw*x,.x+k(wLw25h4w&C0xV@NzR.4Zy&wc8w-y%w-y(?/wDy&w@I?wO#%w=x.*wsxhw;1x70wbxL5wbz&w;{5!wN%wqyWoG,xu6wm/jo4{[@N}>!wq/y:!zM|.y%w-zm?5wDzMw@I?xu#{;j|]x.*wsxhw;%x70x!xL5x!yhz&w;%p!0|,xMo6x8y@wQ4w[y@wQ/x#!z yRwo@Nx&|VwNy&xmw[I>.Zwtwc%w-y%w-+zV0wDwtw@I?}I?!HR9w=zEB2M{-w)7Hx%{>b(B2w&2|=x%{>bx%{WxQHx%{W{awrMx%{>>wuMx%{>bx%{W%>x5Mx%{>b(7HMwrxEQw&2x%Z72(B2vM(jxE?w&Qx5Mx%Z*x.?(HwMwT2x%Z2>x%Z1v(2Mx%Z7Q(DMx%Z7?(xNwMwT2x%Zw >x%Z_>x%Z&>x%ZDvzaMx%Z7Q(_Mx%Z7Q(w Mx%Z7Q(wRMx%Z7?>x5h(w wB{OM{b{ZwMwT2WJ2p2{@{Rw >{@{R&>{@xUz/>{@{v2{ZJ2v{ZM{b(wLw@z.b{d0|[&x#C+w.5/w&?1w=0(w Jfw;84{Xp2/x5y,Dw&QwKx2w&@xMx#%}(Z7Qx x?z/x#C3SxUz/vbbwKwP{-wKFM(zM/w@I{bZ1vwbxfw=xXj+w./wc8Wy%>xcz/8GxF+w846q|%x.*wsxh{c|mz^+w%x76VxD+D0W|=3fx5wq|[-x#C+wU5x2wMxh{c|mz^+w%p2x+o>|+kM{-wD7Hw@I|Ez[w/^N?wu|oCp!x+y(5{XxX+Sp2bx5zS@xcz/|Xx x+3@wPox FMwbw=xfj+SbwcHx2y%-wQwbzhw=xfj3Sy:!7Sy4xfy4zOI+_xfxbxfxbyGI+w%xXzAj+w.;wKwuw*}M1w&xIy%>|+y(4+yN>/Ww&HZ1Vy((L16VxDvWw&@6w/wB3EI+&wD?M+L*xLx.{G!wM{:pH>4x5zSCx+w/@{a/x5zSQxcz/+S4x%Z14xcz/+wEvv|+wcCZ1xfxXj|Fbwbw=xY+w.4{X/kwc85z%x (7EI|%;x(J!w-{?x7{c|mz^+w%5Vw@{72x+{->|+oMkwD{hw@I|E/bw/^N?wu|o8px;zr!7wUw=xXj3Sy:!7Sy4xfy4zOI+_xfxbxfxbyGI+w%xXzAj+w.;wKwuw*}M1w&wQy%>|+{X/+yN>bWw&HZ1Vy(w;CvWw&Q(79VxD6vw/wB3fI|%{JL1x2IJxQ7?M+}e24x5zSCw+7HxD^2/x5zS?xcz/+S4x%Z14xcz/+wEWW|+wcCZ1xfxXj|Fbwbw=xY+w.4{X/kwc85w/@#}[w-{:|1xF>|+{X6VxDxLp2x+wvbMowDy&w@Iy(5bw/^wQwu|o{5x;zr!7wUw=xXj3Sy:!7Sy4xfy4zOI+_xfxbxfxbyGI+w%xXzAj+w.;wKwuw*}M1w&w3y%>|+{X5+yN>/bw&HZ1/vw&{G{h56w/wBwvI|%{JL15IJxQy&M3*z.0y4z;x6z/0xby*|f2(Bz@w)xFyd|twlxE1^w3J{5|c{V.{V{>zJ{uyP{V{WN|c{u!.{V{WxQ|c{u%.{V{W%zJyA{r.{Vy9{rzJ{u8.{V{W8zJ{uC.{V{WCzJ{u9.{V{W9{J2}M2w&w3y%5+yNX9xE1xh~87yP0wD!.{V.{V{>z-zMxWwm!|I#xtqxE1^w3J{5|c{VVwqyb*x4#7|c{u#Vwqyb*x4#xQ|c{u!Vwqyb*x4#1zJ{u%Vwqyb*x4#CzJyA{rVwqyb*x4#2zJ{u8Vwqyb*x4#QzJ{uCVwqyb*x4#DzJ{u9Vwqyb*x4#f{J2}M~ w3y%5+yNX9xE1xhzk#wq0wD!.{VVwqyb*x4#{&{=zMxWwm!|I|Jw!xE1^w3J{5|c{V|Vx+Z7|c{uwJ!wqx+Z1zJ{u!|Vx+Z2zJ{u%|Vx+ZDzJ{u{G!wqx+Z&zJ{u8|Vx+Z_zJ{uC|Vx+Zw zJ{u9|Vx+ZwR{J2}M-w&w3y%5+yNX9xE1xhzk!wq0wD!.{V|Vx+Z{&{=zMxWwm!|I}0axE1^w3J{5|c{V|,yW{v|c{uwJ%wqyWxUz/zJ{u!|,yW{R&zJ{u%|,yW{Rw zJ{u{G%wqyW{R-zJ{u8|,yW{Ry2zJ{uC|,yW{ROzJ{u9|,yW{RwS{J2}M}cw3y%5+yNX9xE1xhzk%wq0wD!.{V|,yW{vL{=zMxWwW|twlxE1^w3J{5|cyb*.{V{>zJyb!.{V{WN|cyb1.{V{WxQ|cybC.{V{W%zJybz@{Vy9{rzJybQ.{V{W8zJybD.{V{WCzJybf.{V{W9{J&}M2w&w3y%5+yNX9xE1xh~87yP0;X#wqyb*.{V{>z-zMxWw]!#!})#xtqxE1^w3J{5|cybL#wqyb*x4#7|cyb!Vwqyb*x4#xQ|cyb1Vwqyb*x4#1zJybCVwqyb*x4#CzJyb2Vwqyb*x4#2zJybQVwqyb*x4#QzJybDVwqyb*x4#DzJybfVwqyb*x4#f{J&}M~ w3y%5+yNX9xE1xhzk#|L.0;/.ybL#wqyb*x4#{&{=zMxWx@!|I|Jw!xE1^w3J{5|cybL!wqx+Z7|cyb!|Vx+Z1zJyb{G!wqx+Z2zJybC|Vx+ZDzJyb2|Vx+Z&zJybQ|Vx+Z_zJybD|Vx+Zw zJybf|Vx+ZwR{J&}M-w&w3y%5+yNX9xE1xhzk!wq0;X#wqybL!wqx+Z{&{=zMxWx@!|I}0axE1^w3J{5|cybL%wqyW{v|cyb!|,yWxUz/zJyb{G%wqyW{R&zJybC|,yW{Rw zJyb2|,yW{R-zJybQ|,yW{Ry2zJybD|,yW{ROzJybf|,yW{RwS{J&}M}cw3y%5+yNX9xE1xhzk%wq0;X#wqybL%wqyW{vL{=zMxWwW|twlxE1^w3J{5|cx+.{V{>zJ|+.{V{WN|cw+z@{V{WxQ|c}D.{V{W%zJw+&.{Vy9{rzJw+_.{V{W8zJw+w .{V{WCzJw+wR.{V{W9{J-}M2w&w3y%5+yNX9xE1xh~87yP0;X!wqx+.{V{>z-zMxWx@!|I#xtqxE1^w3J{5|cw+L#wqyb*x4#7|c|+Vwqyb*x4#xQ|c}#Vwqyb*x4#1zJ}DVwqyb*x4#CzJw+&Vwqyb*x4#2zJw+_Vwqyb*x4#QzJw+w Vwqyb*x4#DzJw+wRVwqyb*x4#f{J-}M~ w3y%5+yNX9xE1xhzk#wq0;X!wqw+L#wqyb*x4#{&{=zMxWw]!#!})|Jw!xE1^w3J{5|cw+L!wqx+Z7|cw+{G!wqx+Z1zJ}#|Vx+Z2zJ}D|Vx+ZDzJw+&|Vx+Z&zJw+_|Vx+Z_zJw+w |Vx+Zw zJw+wR|Vx+ZwR{J-}M-w&w3y%5+yNX9xE1xhzk!|L.0;/.w+L!wqx+Z{&{=zMxWx@!|I}0axE1^w3J{5|cw+L%wqyW{v|cw+{G%wqyWxUz/zJ}#|,yW{R&zJ}D|,yW{Rw zJw+&|,yW{R-zJw+_|,yW{Ry2zJw+w |,yW{ROzJw+wR|,yW{RwS{J-}M}cw3y%5+yNX9xE1xhzk%wq0;X!wqw+L%wqyW{vL{=zMxWyh!|I1xt{jxE1^w3J{5|cybL{M *{Hy>}Q|cyb!x5wq *{Hy>%&zJyb{G{M *{Hy>%-zJybCx5wq *{Hy>%OzJyb2x5wq *{Hy>p|cybQx5wq *{Hy>%w4zJybDx5wq *{Hy>%w!zJybfx5wq *{Hy>%q{J&}MK{=w3y%5+yNX9xE1xhzk{M0;X#wqybL{M *{Hy>}QL{=zMxWwS{&~-~(w1l{J&}M}Vx4{&#xtwAyVw!}.w1l{J&}M}V[{&|J}/}.w1l}H&yf}H-y>~!O{N}!z:n{&}0}1yV{j}.w1l}H&yf}H-y>~!O{N}!z:n{&1xtw9#yVKw=}.w1l}H&yf}H-y>~!O{N}!z:w@{er0X|S1w0F3*^!w?wt|= E)whxC fzmw;%px&x5wq5l0wc%w-xW{PwU%wER9r#w=zEaw&Qw)wtx+3@;F+w.5|+|E|^(wt|+3w ;w/3_{:wk(7?xX}uwk5w+L,wX?y({%2{X5}#+E}N|>_wTxQEw/wTHx%w/k/hws{:x.!x5wXwTw.;Vw*wI@LmCxX;wuw*wX@w3x++fvw7wCOWwuw*;w5k{U1rw78w;8pQ(O./wrh;w5WF/wuw0;F./;w,../{>/wc84y%vwGO?+wRw;8pQ(O./|V/bF(y&x wIIZy&wc8x5y%x2x5;w5oMza;w53&w5kx%wX^8WF+Dvw+:+Svw+wS+w%vw+x3+w8vw+O+wU4z&w-{d-m8p2/zhx93x1/zAx93wA}f}]}a}i3wL/xbx93-/xfx93+}f}]}a}i33yO|W fl>wKw&2-wL-3zL|W fl>wKw&2-x1-wA}m|Q}K}k3x1---+}m|Q}K}k3wAyO|W fl>wKw&2-x1-wAzL|W flxJ&J8>wKJ26Vw@+wE6|=z&|Fz.4x(Fz&w;8|1VxL?x.8xXzawIhwswTHzayV-w@@L*y(5x++fza;x |=kbb(wLw2x,w:6MF.Mx,x%wIxhw;9|1V+Dx.EzayV-w@wTEwZ(wLw2ow:/M{dVy(p8}(wc8WFzawX@{awKF6xjz.vw7wCOwK|=wZFwZ(wLw2h4bFb(wLw2hJ&x.!{UwT@{U@L*xLw;9p9wZFx(M+Sw;2pS>bFJw%w;8pQ(O.4./xb.{>4VJC/wc8;y%>wc2x y%6wc9wKy%vwGO+wR?x2(EWw5MwKw5z x%wX^?wKF+SwKwZF+w%-N&J8>xLw-z&p9/w?7wR fl/xbJ86xfJ94Vw@+&4|=xLx(z.>wKFz&w;8x75x++fx.CVw:;x5w/wBwT@x5wIwTfx5wIwTHwrF|ZbVw*zmx x5M+Dw;8p7D|Xx5w&xQ@wXIowu|o9-wQbFJ8x2xLpCwr{8^9|#jwBWFJ9z[|VzaMy(?6/w13wR/bx93x1}f}]}a}i3wA5/x93wL}^x93-}f}]}a}i3+yOl6Ww&9-wA-+zLl6Ww&9|W-x1}m|Q}K}k3wR-wL--}m|Q}K}k3x1yOl6Ww&9|W-x1zLlxJ&J86WJ94x5wX{d4x5MxL>{?;ox wI{?|1y4xhw;8x74x2VxDwBVw/xhw;8x7x (}YwIxhw;8x7;x5wXxhw;8x7;Vw*bwXxhw;8x7;wuw*bwIxhw;8x7b;x2FwIxhw;8x7w-xL-mDw;8zE&Mz w7wC7Hwuw*;w53&{U1rw78p8>./wrh;w5bF/wuw0;F./;w,.{>/wc8x(y%>wGxF+wRx5;w5y(x za;w53w8w5z x%wX^8bF+SWwrF+wUWVw*+wEx2wuwM+xNx2x5wM+wk>y(p8+&wKxfw&8xfw&IxfJw%x.f{UwTCwKw?7wR f3x1/w?7wR f3wA}f}]}a}i3wL|jw?7wR f3-xbw?7wR f3+}f}]}a}i33yOl|MwTCW.-wL-3zLlx2wrwMwTC|F.-x1-wA}m|Q}K}k3x1---+}m|Q}K}k3wAyOl|/wTCzh.-x1-wAzLl?4zaJCx(|=y(xfxbJDx(VwXz.>zAFy(?0x /M3@ZzMx26MkZ7wQbF.6wZFJNy&|NF.6WFJ9x._wTxQHw/wTQ5}#Z2v5xc| {v9-Nw.v&y)%x7|>_wTHwTw.zawIwTC{U@xQw.zaM|Z;|= E)whxC+x1xX(yJ*wM@#pC+7=d7x1 f+wRw;8p86w&xQwR{N;|Wy>7;|Wyf;|WlxJw9*J!xJ|Rky(;0wM{?04wX{7C6.|Wl|#~ C0wIz.06.|Wl-NEJzRWJ9X#MxLX#wX{?|1x 4x (2wI4x wX~&Io{U@Nw Ww-IxLbwZw-I+f50w-I+}eQzf2xGZy2w-xc| +)v0Zw v-){R-v-){R&6-x;vza.&y)%-NfJxI6J9/VwX|Z/|=y(0{?x7xX(SxV{7=d7x1 f+wRw;8p86.|WlxJ~ 80wM{?06.|Wl-NEJzRWJ94VwX+{h|=xLw-{:|1xFp%6.|:d7x1 fl-NEJzRWJ94Vw@+{h|=xLw-z.v(|Rw)xFzC2#CRx.!zazN^%x+o{U@x;zaMzm{%2z&{%1{d{J}Yw@{X|;w;xQH{7z2w&%-x;w&Cw1l04|nyf04w?-y>704w?O{N{Jw9*}7~C!05wIz.}lwI{7z2.-x;x9l{J~ !5wIz.wD1.{px9l-zRJN72Jy&VwX+!/|=y(;{?x7{J2zN^%}#zm{%1y(0x+|Zx.!(2w/@wtx5wI{:p7#xcdxUdwD8w&7w3w&#xcdxUdwD8w&7w3w&#xcdxUdwD8w&7w3w&#xcdxUd{pJNy&Jwt(9w@xL0x5M|Z4z.0{U@x;(2M+!p7#xcdxUdwD!.-x;.xcdxUd{pJNy&JwtVw@xL0|=|Z4{?x7;x5zN^%}#zm{%1y(0x+|Zx.!x5w/@wtx5wI{:p7#y2dy/dwD8w&7w3w&#y2dy/dwD8w&7w3w&#y2dy/dwD8w&7w3w&#y2dy/d{pJNy&Jwt(9w@xL0x5M|Z4z.0{U@x;x5M+!p7#y2dy/dwD!.-x;.y2dy/d{pJNy&JwtVw@xL0|=|Z4{?x7{%2zm{%1y(0x+|Z;wuzNxhx.!wuw/@wtx5wI{:p7#z3dx4dwD8w&7w3w&#z3dx4dwD8w&7w3w&#z3dx4dwD8w&7w3w&#z3dx4d{pJNy&Jwt(9w@xL0x5M|Z4z.0{U@x;wuM+!p7#z3dx4dwD!.-x;.z3dx4d{pJNy&JwtVw@xL0|=|Z4{?x70x5zN{77#{V{>wD8w&7w3w&#{V{>wD8w&7w3w&#{V{>wD8w&7w3w&#{V{>{pJNy&Jwt(9w@+!0x5M|Z;z.0{U{:p7#{V{>{pJNy&JwtVw@+!0|=|Z;z.?xo{e|^zEaw&Dw)7Hx%wX{7D/Z:wK>ZOwK/y/xQwK>Z&wK5ZwSwK0Zx3wK6Zz)wK4Zy2wKwKxc!x3{Rw wKwKxc!y2xUz/|*wK(w .wK(z@&z!%-N?JN7QJ7HVw@+@b|={Xx z.wK(|Rw)xFyI1#%Rx.{G1{8^L|JqxEC^!4JCp|cw+y&F.y2dy/d{pw&|c|+/F.y2dy/d{pw&|c}#/F.y2dy/d{pw&|c}D/F.y2dy/d{pJx;(~ !4y%4+ymX%~&y@#w;Cp|c4|Vw+y&F.y2dy/d{pJxIwcCw-{ox.{GSxV^*y@!x7X|JqxEC^!4JCp|cw+y&Fx9l{pw&|c|+/Fx9l{pw&|c}#/Fx9l{pw&|c}D/Fx9l{pJx;(~ !4y%4+ymX%~&y@#w;Cp|c4|Vw+y&Fx9l{pJxIwcCw-{op%;6|Vw+y&FJ2w;CpxI.4>x9l|#~ C5wM{?{pJzRwc9w-xWy^!{eR}N}N}N}N|>1|=f&1%8!888#8888888*8?w-y@1w;{5x;wN!wqw+L{M0wN{Mw1l5|.y%D1?w-y@%w;{5x;wN!wqw+L%wq0wN%wqxcdxUd5|.y%DzVw-y@!w;{5x;wN!|L.w+L!wq}^.y2dy/d5|.y%|1w-y@#w;{5x;wN!wqw+L#wq05Vwqz3dx4d5|.{ow-y@L*+{5x;wN!wqx+.05.{V{>5|.xWxj{eR(y0]2yWw4xhV+}eL%w*w-wOwbX#Mw-hwrxtBwgz@yWG2x@y#{RBwg2z-LK!z%(Bwg2?wm2!w%r|]0x5xV^x&wu{tOFJxN(Q(9X#xDxGI(wEw-I3LwEw* S{X(}Ow* Sz&)ycPUx&I{d-m%p%>0wG*k wO{bxKi?)g=x!iD6 }F|K-0>0wGO3@ wO3fxKiE)g=x!i&6 }F|Kw40>0wGw!3S wO3w.xKiw%)g=x!i_6 }F|KKx&>0wGeiw8 wO3wUxKiwE)g=x!iw 6 }F|Kwax&WwK |&wJwE}n{6x[xIv|dzq4444)yJzQP{3yazQP}6yazQPy^yazQPzCyazQP}Iya|g|K&0wZ-x=|&wJwE}n{6x[N@x2|dzq4444)yJzQP{3yazQP}6yazQPy^yazQPzCyazQP}Iya|g}v^%xby4 |&wJwE}n{6x[NSxX|dzq4444)yJzQP{3yazQP}6yazQPy^yazQPzCyazQP}Iya|g|Kq0|F|N |&wJwE}n{6x[Nw8zh|dzq4444)yJzQP{3yazQP}6yazQPy^yazQPzCyazQP}Iya|g|KBx&(g{=%|My%/w_{({({(,zG w%{Xp1|:{r-|:{r&x,6b)xQ={r*Y{FPyCyazQi2|dPgyazqx[wJx={9yn;46>}Cgya=xU xZ#{>5|:{rw4|:{rax,6b)xQ={rOY{FPyCyazQi2|dPgyazqx[wJx={9}o;46>}Cgya=xU xZ#{Ww3|:{rKN={rqx,6b)xQ={rw!Y{FPyCyazQi2|dPgyazqx[wJx={9}v7;46>}Cgya=xU xZ#{W!5|:{rwaN={rBi96b)xQ={rexC{FPyCyazQi2|dPgyazqx[wJx={9{1;46>}Cgya=xU xZ#{W%;x5J!wN}d1zWg{=NxNxWyI_%CR~E!xYzEK]*Mz w)wtzW!y,QJH!rx.*}@#y@{awe&J80xL)+{O+@5z&p9w1+w.z[w13f)yKxCy>7/x2(wE xn}o/x2(Q |6ztxCl6|n+w%z[|n3E)yKxCz>w4/wZ(wE xn{Dz58wZ(Q |6ztxC{N6w?-+_z[w?-3&)yKxCz>KwQx((wE xn{Dq/x((Q |6ztxCz>w!6w?O+w8z[w?O3S)yKxCz>wawQxf(wE xn{DBwQxf(Q |6ztxCz>eNDxX|)Y{0Nw%|)Y{0N_|)Y{0Nw8|)Y{0mDxJg|386(|Rz&xfx(wZWx2{0=y*=y*=y*m?xfx(wZx x2 yR=yR=yR=yRm@|#|Rkby%x  {8|1x0y@wty()+{O+@5xLpD4w1|)Y{0xI|n|)Y{0xIw?-|)Y{0xIw?O|)Y{0mD|#|RxLW/w13f{0wQ|n3E{0wQw?-3x=y*wQw?O3S{0m?x x2 yRNE yRNx=yRNS yRm@xJ|Roby%x  {8x7)+|E)|lyN+@|^WWWzL{0i?WW{+}={0=I*ox%zN^DwKwKzL{0i?WW{+}={0=wL*+wUx x x zL{0i?WW{+}={0=I*xL0x7zW1xV^wJ!w0z&w;8p2/x5w*k.|)04x9YwCy&wc86z%>vJH!rx.*}@#y@=}4|E>kwe&J8)+}(+@5z&p9w1+w.z[w13f)yKxCy>7/x2(wE xn}o/x2(Q |6ztxCl6|n+w%z[|n3E)yKxCz>w4/wZ(wE xn{Dz58wZ(Q |6ztxC{N6w?-+_z[w?-3&)yKxCz>KwQx((wE xn{Dq/x((Q |6ztxCz>w!6w?O+w8z[w?O3S)yKxCz>wawQxf(wE xn{DBwQxf(Q |6ztxCz>eN?xX|)Y{0Nw%|)Y{0N_|)Y{0Nw8|)Y{0m?xJg|386(|Rz&xfx(wZwKx2{0=y*=y*=y*mDxfx(wZx x2 yR=yR=yR=yRm@|#|Rkby%x  {8|1x0ws{:w7|E>y()+}(+@5xLp?4w1|)Y{0xI|n|)Y{0xIw?-|)Y{0xIw?O|)Y{0m?|#|RxLwK/w13f{0wQ|n3E{0wQw?-3x=y*wQw?O3S{0mDx x2 yRNE yRNx=yRNS yRm@xJ|Roby%x  {8x7w7|E)++D)|lyN+@WWWzL{0i?WW{+}={0=wL*+wUwKwKwKzL{0i?WW{+}={0=I*y(x x x zL{0i?WW{+}={0=I*xL>?z&|>C(z,rw@wT8(z,y69w@wTwUxJ~%x#%Mo|#yB}px#%w&Cz[w@I}Gw_wHx3zGw_z9,zBzG3wEw_dyQxHyHwswT72we&.-x;665zh|F&}F%x7zW!w0{XwD2we&.-x;6|^zW1xVxhw;8w7{O+@p8x5w*k>we}3..46x9}(|)x[PyS=x6)xQD)y1|g=xdw34x93f{FxC|)x[Pzj=x6Yx2Y3fwC7DwK)w#=x6Yx xa+@Wx2|)Y{0m?/wc8by%6x  yGy@#wkw;8p8x5w*k>we}cQ.46x9}( xdPxk|gNDwK)w#=x6yE}(wC72we&.xJOFw&CwK)yKxCwC-4wK(wE xn|K&4wK(Q |6ztxCwCy&wc8by%vx7w7|E6?>we}3.WWWzL{0i?WW{+}={0=wL*w_dyQxH&}F%zW1wM{:){kPw%X#xD3*I+@)wgP+w-I+fw;Cp!4x5y,*w&8/w?7fwD9x9{OwD1x9}(|)Y x!Pw% x4W)y1|gNDzDx>,x |DW)+ xUyE>we}3.w-.wG7D (yEl4wcCbz%x.%6xDwTwJ1wMwTwJ!w0+#w;8p!/x5y,*w&9wD%x9}(}%x[PyS=x6wD1x9{O wYW G3@Yw7wK)xCx W)xnzQi? wYW (xayE6w1xaxal/wc8x0z%>we]*|?xF{C0~ECR#jzEKxqM3w w)*|>*}@!wuw*+wE6yZxHx8x8x8x8x8wA)xiw#xHzIaw#xiB+wk|>!^C|FJxN-m84+_p8|+3w8(z1]z@/x+3wUwjz1]2y.m@zA(B]z@zhwjB]2y.mHy4}*|%/wj&+D/}T7+f/yuD3w8(z1]z@yu23wUwjz1]2}Ewjw }&sNw8(B]z@zhwjB]2}Ewjy2}&y3?WW)x_s{fz=szlN_(z@{L|YEwC-/x wK}&s{6x2}&y3?WW)x_s{fz=szl|9{I|Y?wC&/W)x)sNE)x)s|p}Rwr|-{CxCly4za.}*+@yux33w8(z1]z@yuO3wUwjz1]2y.mHzA(B]z@zhwjB]2y.mQ/wja+D/wjw4+f/yu:3w8(z1]z@yuwS3wUwjz1]2}EwjwI}&sNw8(B]z@zhwjB]2}Ewjy=}&y3?WW)x_s{fz=szlN_(w .{L|YEwCw4/bwK}&s|9x2}&y3?WW)x_s{fz=szlN@{I|Y?y>^8W)x)sNE)x)s|p}Rwr|-{CxC{Ny4{Z.}*+@yuwV3w8(z1]z@yuw!3wUwjz1]2y.mHzA(B]z@zhwjB]2y.mQ/wjq+D/wjKmf/yuF3w8(z1]z@yuwO3wUwjz1]2}Ewjwl}&sNw8(B]z@zhwjB]2}Ewjw^=x/y3?WW)x_s{fz=szlN_(y2.{L|YEwCKwQbwK}&s|9x2}&y3?WW)x_s{fz=szlN@{I|Y?wCq/W)x)sNE)x)s|p}Rwr|-{CxCz>w!y4(O.}*+@yuzGiw8(z1]z@yueiwUwjz1]2y.mHzA(B]z@zhwjB]2y.mQ/wjBmD/wjwamf/yuyiiw8(z1]z@yuy0iwUwjz1]2}Ewjz1=x/sNw8(B]z@zhwjB]2}Ewjx!=x/y3?WW)x_s{fz=szlN_(wS.{L|YEwCwawQbwK}&s|9x2}&y3?WW)x_s{fz=szlN@{I|Y?wCBwQW)x)sNE)x)s|p}Rwr|-{CxCz>ewQ(g|38y4(}c_|My%>w_dxdGyHy@!0|FJxN|/xHwXy6xYw6y6z_&gw#xHwS{)xnzPxZyq*aB _|Ew7+@-m80+_p_W/wG&{-b)x)s|!)yMsyeiQvzTwQw+{G{gH./x+wj{gHy.{6(wF yS=xky3HzKW/wG-{bv)x)siQ)yMsyeiDwKzTwQ}D({gH.yu2wj{gHy.|9(wF yS=xky3QzKyOly4W/wGa}(wK)x)siD)yMsyeifx2zTwQw+x3({gH.yuOwj{gHy.ND(wF yS=xky3DzKW/wGw43fx2)x)sif)yMsyeiEwZzTwQw+:({gH.yuwSwj{gHy.Nf(wF yS=xky3fzKyOyfy4W/wGq3EwZ)x)siE)yMsyei&x(zTwQw+wV({gH.yuw!wj{gHy.NE(wF yS=xky3EzKW/wGKi&x()x)si&)yMsyeiSxfzTwQw+F({gH.yuwOwj{gHy.N&(wF yS=xky3x=x^yOy>7y4W/wGBiSxf)x)siS)yMsyeiw.xXzTwQw+zGwJ{gH.yue=yH*{gHy.NS(wF yS=xky3SzKW/wGwaiw.xX)x)siw.)yMsyeiw%xbzTwQw+yiwJ{gH.yuy0=yH*{gHy.Nw.(wF yS=xky3w.zKyO{Nx )y_{6vyD wi=xvPy_NDx2yD wi=xvPy_NEx(yD wi=xvPy_NSxXyD wi=xvm@xJg|38y4(}c_|M{o>w_dxdGyHy@yNx |/xH_{*w/zuyQ_*aw#ziBw>w9UBw>aw_w#x#%wrxtwpz,9M S x4 xr#@zV;y@x&|FJwE|/xH_{*w/zuyQ_*aw#ziB _|E|/xHwXy6xYw6y6z_&gw#xHwS{)xnzPxZyq*aB _+@|Ny(0+_p_x |:{r&{-b)x)s|!)yMsyeiQvzTN#w+{G{gH.x0x+wj{gHy.{6(wF yS=xky3HzKx |:{r-{bv)x)siQ)yMsyeiDwKzTN#}D({gH.x0}#wj{gHy.|9(wF yS=xky3QzKyO}(l/wKWb{nx^Wv{nx^yO xU xZ#{>y4x |:{ra{-b)x)s|!)yMsyeiQvzTN#w+x3({gH.x0w+Owj{gHy.{6(wF yS=xky3HzKx |:{rw4{bv)x)siQ)yMsyeiDwKzTN#w+:({gH.x0w+wSwj{gHy.|9(wF yS=xky3QzKyO}(yf/wKWb{nx^Wv{nx^yO xU xZ#{WN_x |:{rq{-b)x)s|!)yMsyeiQvzTN#w+wV({gH.x0w+w!wj{gHy.{6(wF yS=xky3HzKx |:{rKiQv)x)siQ)yMsyeiDwKzTN#w+F({gH.x0w+wOwj{gHy.|9(wF yS=xky3QzKyO}(y>7/wKWb{nx^Wv{nx^yO xU xZ#{WxQ_x |:{rB|!b)x)s|!)yMsyeiQvzTN#w+zGwJ{gH.x0w+e=yH*{gHy.{6(wF yS=xky3HzKx |:{rwaiQv)x)siQ)yMsyeiDwKzTN#w+yiwJ{gH.x0w+y0=yH*{gHy.|9(wF yS=xky3QzKyO}({N/wKWb{nx^Wv{nx^yO xU xZ#{W%zWg|3wQx5J8y4(}c_|F{o;x5xV^w we{=_;wu{tOFJwE({tznX#xD3#I(E(u7#I3wJ}U.zP w%|Ex0V.}G w%+@y4+xI+_pN@Wy4w?y&w1)zX|giQ)yLxC)y5|g|!)yrya{6)+xK=xg|!bb{F|!b)yTzQPyjyazQP{4yazQ|9(wE xn=xdyazQ=xp=xB|K7N@Wy4|n/|n)zX|giQ)yLxC)y5|g|!)yrya{6)+xK=xg|!bb{F|!b)yTzQPyjyazQP{4yazQ|9(wE xn=xdyazQ=xp=xB|KO-N@Wy4w?-/w?-)zX|giQ)yLxC)y5|g|!)yrya{6)+xK=xg|!bb{F|!b)yTzQPyjyazQP{4yazQ|9(wE xn=xdyazQ=xp=xB|Kw!-N@Wy4w?O/w?O)zX|giQ)yLxC)y5|g|!)yrya{6)+xK=xg|!bb{F|!b)yTzQPyjyazQP{4yazQ|9(wE xn=xdyazQ=xp=xB|KeN_(}d_xJ|Ry(zWg{=NwEz%wDw weyP|N;0w_yhw6Qzr&z4zVwDw ;054&xAzV|Nwexq|?xFw.L77x;0(e#&ygzV|AQ%HR1j%w=zEg1M{Ow)*zE-M{-w)L{gHyWw4{7H4x!w>w!}2ziB3E _&yL%4x5y,2xH~F|&whyj?zo,wZw>w!(w#xrx6%B]2>bxMxHwkzsySyAGx/}5xiBxHzIg[gBx6%z1]24wcCwe1y%p_xAkwrw*!j4x!w>w4}23EwhGx3w^xA(uExEC(zt9M(,xV^EziB3&|#zt9wM@#wkwZwh+w%x.C(yI2wM{:xmxb{iwlyF@!wkx(|#uExV@!wkxb{@y]xhzE&Mkw>*qx6z/4x?z/w>*qw#DzVxb}t}p}GyKayY{:zE&Mkw>*&x6z/4x?z/w>*&w#|1|#7w%G#x@{iz!yBRy=IxL?wZwZ(w9x)*xM3EB3SwZwfwf3EwZw#3&x(w#wZ(y0yM*xMw#(eyM*xMBw#x(wZ(w^yM*xMw#weyM*xMBw#wZ(wpx)*xMw#xfwh3w8xAx5xtw9ExE2|[ByY{gB+E>(z1yM*.xc}Qw8GyAx@j+w%4wsxh!jzA}t2wmw4^w%{i2xYU3&wZw#x(B3EwZBx7xb{iz+jU3&wZw#3Sx(B3Eziw[1jzE&Mk+f4{i2xUz/x24x?z/w>&*w#x6z/xmwZziB3w.xfx(wZwfBwZzixXwf{gBw>w9UB3EwZxmnI8wZ?w>&*w#?x7xbU3&wZw#x(B?xHySw[zny:wByJxk}2why4GwFx@xY{R{gHy4G#j3_GK2yXz.b{Z|?*x.#wswTwJ~=|bHx.!0xDwT!5xDwT*wsxh|;(Le{66M3{&e#|q;6wuy,*.wD%.5&zG%5/wu|o16(e{=9x0wM{:DzVxF|;(e{66Mk|#e#|qxL;6wuy,QJ2x.*x?z/xmwo^{h>0v.5&yq%@yN({h>0v.5&zGzV5/wu|o16(e{=9x0wM{?x7w-}@HxL|;w;9(Le{6vM3{&e#|qW0vwuy,*.5&zG%bvw/xhV(exI|#e#|qwuw0z >V{8I{dwD!J}e79x5y,D.WwK.wG*l6wc9>z%|#e#MxL5/wu|o1v(e{=Qx0wM{?x7bxL|;(e{6vMx,6(e#|q{dvwuw*z&x.*x?z/xmwo^72W06.5&yq%@yN(72W06.5&zGzVbvw/xhV(exI|#e#|qwuw0z >V{8I{d;6JDw;9pD6x5y,@.Wx .wG*l6wc9>z%|#e#MxL5/wu|o1v(e{=Qx0wMz.W(g1|?xF|Oze|]#rzEw91Mow)*|>1^%wF| &xZ%y@yN|*0wF| &xr%@yN0 HdxLw;%p8(O.0x5wq4wCwtwc%(w)y%x.1^8x%ZD/5Z2/5|[eB#x6%&/5wF!yiB#wS!w /5wF!{g#wS!wR/w7y>%-x7/{@{Ry2/w7y>%w /w7y>z/?xJz@|*xJO.x%&ygzVxJw91|?xFwbC19R1xY%j#rzE]IMow)*}N|>Le#wMwT1y@LmHp7HMzaM{dw;9|;x.%6>6>wMIwuzSCbwuzSQ|n4w?x=yFvw?{h|4yFxavw?-4w?yvyFxavw?O4w?z7yFxa yGxL6>xVwT9zaJ94y@#}[4y@xQHwcH(8z%(77x;0(e#&yg%x7w;2/x%Zz)/x%ZD/5Z2/xJO.Zy2/xJwaH.Zw)/xJwaw..y/xQbVw/xhw_z9R+Dzi+&p%>|Vx+|%5z&p9k(waB|39v4wF!y0BiEAy%x.C|[eBiSxmwo^&xmn@N&xfw[y@yNxf+&?4wF!{gifwKwKx2x^I+D4wF!yiBifx x x2yHI+@45M|%4|[w^BmS4|[KBmw.>z&p9wuw*kxJwaw...vZy&(BwEw&?4.wZwS!79wrw*kxJwaH..xX|f8(O.4.xf|f9bw&9(e#wM{?>wc2by%/wKwS!wR/x wS!w /x(x6%&xJz@|*Wx%&yg%x70x+x,yc+Dp1k(waB|3164w+y0B#y%wK&xZ%^7x;0wF| &xr%@yN0 Hd+w%w;9p8(BwEw&%6x5wqxbwC79wc9(w)y%/x%Zx#wUz[ZwpwUz[|[eB#x6%KwEz[wF!yiB#wS!w^wEz[wF!{g#wS!{AwE/w7y>%ewExJwpwU.|*0x%&ygzVxJ]I|?xFgw81HrfR1j#w=zEe|l*M3fw)Lwa]HxMxmn{7fweO.!j-wLGx?x@}t}pyByU,jU3wRziwVxhzi|WxHzI2z+w[@#wk?w>qaw>Kz5wRziw[I3I|Wxrxo|jxr?3I _&yL%x2|[eO+wRx2wGKOzm-wLxA(8y,w%|jx6%wa]Hxb5 +*3x1xHysx6xdx/Gy8{.}23Iw>y0aBw>y0gB3wAyhx6%B]Hxb-wA|jwf-x1xH,Kx6x4xoAyQ:w#|WxHysx6xdx/Gy8{.}2Byt)CcxR/5zUwnx-=+*3wRxH|2w_y8{.}25 +*3x1xH|2w_y8{.}2|jwf-x1xHwH&n|a-y:w#wfB|WxHwH&n|a-y:w#wfBwfx6%z1]H-wLG#j3wLGK1yXz.XE.V{twpz,9xEw ^w +w%|;(g7w xXM3{&}Y|q+SV(g7w%xb(}Y|q3{&#{8I+w8xXVw*+@0xXx5|owEwDw..Vw*+Ew;*}N}NpwEX{Mw1wv): w/{#wi=w/{#x8 w/xaxa }6#y@}P{=7w8y%x xfxX.Vw*xV@#pxQ@wry,*.xM+IwDyP!j|j|jw#wD%.xM3wRw>*an{:wkzi|jxr|Ww>w9Un{:wkx.IxmwVwswTwRw>],wowTIz6x7|j|W&yjzV|f@wc@wZ{o;x wry,wUJw8w;E~8w8X{Mw1)%Yk)w5 xkwn5{+}=x,(C |6zHxCo Ii@(wa]H./ I*3&}T%wa]H}j{Hm8x (B]H.x(}T%B]H}j{Hm2x2weO.XOFw&_x (z1]H.x(}T%z1]H}j{HzR(_ xn=x/i9){qzl|K&y4>6)}Jzl|K7_z[{#y]Y x_wn)]xCk}?x8TwQ54x-zl|K-z-7Sy%pfweO.wZ(OFw&7*wG&w-wG-wvytcy!w3ytyt{#w*}?w2{_w0{_zF{_wl{_zn{_yQTzl|K&w;@wZwcExfy%~8fwe-.X8zS&|FX{Mw1o)zrY{Ox2weO.XOFw&EwG*{-wZwG-wvTzq{#zrYx,)w!|YD6|YQTi2wZwG&56x-ND{#w!zTy!w34bzU|9>4zU{EszqTPzrYwvc|K7&/Wx-w3cwQ4>5x-szl|K&z-7Sy%pfwe-.x (8zSEwG&y(x2wez@x (OFw&7EwG*k)zu{fOTi{Gy8 ySPy]YwC-wD{G1|-y=Yx, I!3Ewexi.6 I*3&}T%Kxi}j{Hi9wC7794{#w]swn)ydzlwQ{#zvy!{Ewnytcw3yt{#G}?a{_y:{_xi{_:Tzly!NE(w^xi.x(}T%w^xi}j{Hs|K&x wc@xfy%}%xLw;*w7wvy(p1|FX1y,@x9wv): w/{#wi=w/{#x8 w/xaxaxazm4}%w7x zAx9x,)%{2F x_zqx]*{iw9z^|0GRG{hx]#{iw9z^|0 wAzRx>yjxCx2we-.X8wqwG*)%{2z*=wMYYxL6/xay(z-7Sy%-NwUJE5 yG+&x.C }6#y@L*+7&{:pEX{Mx2wez@XOFw&@wG-x wG7@wG&T=xkynz-7S{o/ y^mxNw;@~8wEX1y,_x9kx>wM)2Yx2wez@XOFw&wUwG-zhwG*z zhwG&{OT=xkN_zAx9x,x>w/4)%Yx>wXYoyEzm{Y8w76)%Y{-)%{2F x_xRx]*{iw9z^|0GRGy&x]#{iw9z^|0 wA{6x>yjxCx2we-.X8wqwG*)%Y}()z*=wM|Dy(|M^H6zD4 yQ{-4 w/4):|YQ yQv wIYY6x>wM{bb4 wI|D5xazm/v>WwK)wW{f{.sxRx-s{aW/Ts=wIY xVy(?x(^96}?w)6 x*w34)x8 w/x,yE4)wi=w/z yEzm>64): wI/|Dxay(?x2weyK*w&wkx VwqX#y,wUx4#7fy4.5wC7@xJ, ySwJ, y1=y^wJ}U3@Vhw&_Vw*|/.zhVwBx4#7@Vw0Vhy4J@z-7Sy%w;7@{7w8x2weyK*.X#wqybL%y,&.xM+Ix2x(.!j|j|jw#x(|F.xM3wRw>*an{:wkzi|jxr|Ww>w9Un{:wkx.IxmwVwswTwRw>],wowTIz6x7|j|W&yjzV|fL{=7@z%~8EX1y,@.x x2.wG*lz-7Sz%xb(aJw%xX(}cw.|NwMz.x2(e|l*|?xFt#8})}p2}7p%;Vwq;x4#z2wc!(}p!y%(}p!zmw-y(0xLx0^1z[&zC#85z[&y^yN(gwF(}pxQ77*&y1!(}p2?SLN7x;05&z#zV{9D!w.RCrzEKy-*Mx,w)7#xh({tznX#xDz I(E(u72Iz (}U.zP w%+wRzW~=|bE>V.}G w%+x16(eyJ*J_6(e&Jw86(eOJwU6zaJwEX!xD+w.|;we1wZx Mz >we1|q{X5x Vy,&J?|>w.}@@wZw/^Hwrw0|%w;Cw7+xNp9|#8y,z@W4x5wqw13wk(@ z0iI|/wr {APxgxC)x=y)iw |7wC72|F.|j|N|8wC7xN|/)@{2xs=y)=w6mxN4wcCvy%|M)zo=O+w |1}%+w x7b6W&zC#x7|N wm#wTH6W&y^yN}N|>8wswTHwrw0+w%0x(J2x.@wZw/{Oxhw7+w w;Cp24x5wqw?7w xa+w 4wcCxby%|N y##@xQHwuw0|%w7+xNw;f>xLp9weyJ*.x2(OF.-x1|W6x2x5wqwGy&4ybC|Vz[yb{G!wqz[yb!|Vz[ybL!wq |ad ypd=ypd! ypd%{Fiw  xp=xB|K7w |N G|Mxa+xN|#2JCx2wcfv{ow7+xN?|M yGwT79weyJ*.6we}cSb6weOw&Cw_wHx3&z4%W}@7Sb46we-.6&xA%DzVw;DX!xD{79we|RwKwuw0.w+L{BxoA}1w/xhza6we-.wK|V>wKVwq&zCyNwK(~ DbwM{:DzVxF|;x.9we|RwKwuw0.w+L{BxoA}1xDwT2wKV|oS6we-.wKwuzSfzaJ?w;Cw7+xNpf|#8y,Q.xf4x5wqw13wk(@ z0iI|/wr {APxgxC)x=y)iw |7wC7QW.|j|N|8wC7xN|/)@{2xs=y)=w6mxN4wcCwuy%|M)zo=z7wm#@L&x2xf&y^yNbwK(~ Dw@{?x70x(JQ|>w.}@Hwrw0|Ex wZw/xhw;Cw7+xNpC(8y,26we&..v4x5wqw13wk(@ z0iI|/wr {APxgxC)x=y)iw |7wC72zA.|j|N|8wC7xN|/)@{2xs=y)=w6mxN4wcCWy%|M)zo=O+w |1}%+w x7b6we&.v&zC{6wrw0|Ex7|N wm#wTH6we&.v&y^yNwDH6weyJ*.6we&.6&zG%x wZxD@x;x(JQw;CpQ4x5wq|#8y,26weyJ*..wGLx=xn{ay4.wGLx=xn=w]yn4wcCW{o;x(JQwD9we|Rb6weO.6we-.6&xA%w;CpQ4x5wq|#8y,26weO..wGLx=xn{azh.wGLx=xn=w]yn4wcCxbz%x we1w&@x0wMz.6wey-*|?xFyJ{e2RzEK&Mkw)7*^L~=|b24zaJH|;Vwe1>/MwvwNK1|qwv4;/wuw*x,.06.&zG%/>w/^{G%w0z&-wQV|oQw;{5QwN{M4wN8y,?.wGLx=xn{6W.wGLx=xn=w]yn5~36z%/we1w&8w-wMz.4we&|?xFwW%ymR1rzEKOMwvw)LK1XEw&8(qxE2/we1|qo^%wF|  w%+Ew;%p10|VwZwCwtx5w&%/wMz.w-^{Ge-JQwNe&J?w;8|;we1>/M{^we1|qkwrw0{X;/Vy,DJ9!r/>xD3@wsxhw7+Ew;%p%(8y,fwNK&..60x5wqw13&(@ z0iSx(wr {APxgxC)x=y)iw.|7wC7?x2.xfxX|8wC7Ex()@{2xs=y)=w6mE0wc%by%wZ)zo=Ox7}%? wm#}@CwNK&.6&y^yN(xIwNK-.wNK&.5&zG%x }@NDJCw;%pC0x5wq0(8w*x,wNK-..wGLx=xnzRv.wGLx=xn=w]yn0wc%bz%/we1w&8w-wMz.wNKO|?xFSLxQ7x;05&z#zVyJ{e2RzEK&Mkw)7*^L~=|b24zaJH|;wuwe1>/MwvwNK1|qwv4;/wuw*x,.06.&zG%/>w/^{G%w0z&-wQV|oQw;{5QwN{M4wN8y,?.wGLx=xn{6W.wGLx=xn=w]yn5~36z%/we1w&8w-wMz.4we&|?xFzGze9R#rzEKOMow)LK1XEw&{GqxE2wNK1|qwv^%wF|  w%|Ew;%p80|VWwCwtx5w&%5wMz.w-^8(e-JHw;1|;we1>5M{^we1|qxG/we~ C}lVw*x,.&zCwJ!}^we-.4/&zG%5>w/^%wrw0xL-zRJ9w;%p90x5wq0(8y,Q/we-..wGLx=xn{6v.wGLx=xn=w]yn0wc%4z%wNK1w&1w-wMz./weO|?xFz_2zer|^|>%w_|2y ^L|S|ex#|UxE!y@!zk{M)+lz-z2{o0w_z9,y ^L|S|ex#|UxECy@!zk1w*x,z]6x9lz-{h{o0w_wHay ^L|S|ex#|UxECy@!zk1w*x,z]6x9wv5{Fynz-{h{o0w_daay ^L|S|ex#|UxECy@!zk1w*x,z]6x9wv{Io/cwQ{nx^ytzL{Iwv5cw3{nx^yOlz-{h{o0w_z9ay ^L|S|ex#|UxECy@!zk1w*x,z]6x9wv{Io/cxR/{nx^ytzL{Iwv5cwn5{nx^yOlz-{h{o0w_wH,y ^L|S|ex#|UxECy@!zk1w*x,z]6x9wv)yi=xU(wL}nw3zDw7xK=zvynz-{h{o0w_wHUy ^L|S|ex#|UxECy@!zk1w*x,.)w);6x9wv)yi=xU(wL}nw3zDw7xKwn{I ys=x*=x^)w)ytzL{I ys=x*=x^yOlz-{h{o0w_z9Uy ^L|S|ex#|UxECy@!zk1w*x,.)+;6x9 xgynz-{h{o0w_wHg|axhx%E?X|S|ex#|UxECy@#zk1w*x,.)w);6x9wv{Io/{nx*=x^)w)ytzL{Iwv5{nx*=x^yOlz-{hz%VE?V?.{eRx.*w_wHUy {:x.*w_z9Uy wT*w_wH,y wT*w_z9ay wT*w_daay wT*w_wHay wT*w_|2y wT*w_z9,y wT*w_wHg|a@yNV+yN-yNy^H%|^8j#xYwD#wS!y0B#x.#w_|2y wT#w_z9,y wT#yZy(zi+{51/;x!wf;wc!x!xrw#zm;wry%zixLw;!pC/;x!wf;wc!x!xrw#xL;x5y%5w6w>B}24w6w>w4}2BxHyXx!wAw]xpyFz+w#w>w4}2w>w4}2w>w4}2w>-xiBw>wpxiw[ws{:zizmw;!p1/;x!wf;wc!x!xrw#zm;wry%zixLw;!pC/;x!wf;wc!x!xrw#xL;x5y%ziz&wD1w6w>B}24w6w>w4}2BxHyXx!wAw]xpyFz+w#w>w4}2w>w4}2w>w4}2w>-xiBxH_{*w/zuyQ_*aw#ziBwvx6%eBw3xmwoxhw;!p9/;x!wf;wc!x!xrw#z&;wry%zizmw;!p1/;x!wf;wc!x!xrw#zm;wuy%zixLwD9w>w4}2x,w>w4}2z w>w4}2w>B}2ziB6w>2aw#w>]}25Bx,xrx6%w^BNy&>w>3gw#w>wa}2B6xrx6%KB#w;!zi+{51/0x!wf0wc%x!xrw#zm0wry%pC/;x!wf;wc!x!xrw#xL;x5y%6zi5w6w>B}24w6w>w4}2BxHyXx!wAw]xpyFz+w#w>w4}2w>w4}2w>w4}2w>-xiBwfw#zmw;!pz2x5zS%5;x!w>w4}2ziBx,/&yj%w#x6z/0zi6w>w!(w#xr|f!wc!we2y%w-w>-wSzi/xr&yj%xv{-w_wHRbw_wHRyHIw_wHRx0w_|2yHIwS!{gN7Hw_z97Hw_z9*x^Iw_z97#w_|2x^IwS!yiB}P}p|3%w;!w>*K/&yj%z&w>w9U/&yj%{dp%;|,we&.!jx.!(u#xD^*{ix#z^{Rwp{B#w>wpRxLx70;|,xm{JwEw*ycyZ/&yj%wv5w>q{(w[Ik|f9;y@#wk?>4w#?|f!wc!we!z%(waB#E?w-{@{ReBwJwaByN{.)%HR~E#jzEKxqM}(w)wtzW!|o2w-x+x,(}pyP S+E6 S+&|^x.*w+w k^Dwe|38}%+w%0z&p9w1+fx.C^Cw1+S{YxBNfYy>7/xfx2(_ |6xpxCwZx[|g}o/xfx2(H |6xPxC-x={*|gyn4|n+S{YxBzR|n3_Yz>w4/xfy4(_ |6xpxCwZx[|g{Dz58xfy4(H |6xPxC-x={*|g{14w?-+S{YxBzRw?-3w8Yz>KwQxfzA(_ |6xpxCwZx[|g{Dq/xfzA(H |6xPxC-x={*|g{Dw!/6w?O3S(_ |6xpxCwZx[xIw?O3wUx[{DBwQzhxf(H |6xPxC-x={*|g{De#x7{YxBNfYy>7/x2(_ |6xpxCwZx[}o/x2(H |6xPxC-x={*yn{YxBzR|n3_Yz>w4/y4(_ |6xpxCwZx[{Dz58y4(H |6xPxC-x={*{1{YxBzRw?-3w8Yz>KwQzA(_ |6xpxCwZx[{Dq/zA(H |6xPxC-x={*{Dw!/6w?O3S(_ |6xpxCwZx[{DBwQxf(H |6xPxC-x={*{DeyNxX)xQfY3f xpPxQ_Y3_ xpPxQw8Y3w8 xpmw.xbx2}%x[=yRN_}%x[=yRNw8}%x[=yRmf{YxBNSYz>waxI(|R({hIxLxJg|38xX)xQSY3w% xpmw.x2xb}%x[=yRmw%6(|Rx,>y%|>w%w- H!x=y9w- H!_xX w_xa yG^w.)w% (xb)yL=y9xa yGy@#x%D8?w-x?z/3xNxHd1wHz+w[y@#x.#wsxhw7+Ex7;zW!|oHzfwRxLzf-z&w7+EwKwe|38;{dp26w?y&|+{b/x+{O}*}E}T7}&y3&x(4w1Tzl|9(z@Wwj2}Ew+_yu&}*y.y!y3x=x^6|nyuD{byu2{O}*}Ewjy2}&y3w.xX4|nTzl|9(z@Wwj2}Ew+wRyuw }*y.y!y3w.zKyOl>6w?-yux3{byuO{O}*}Ewjw4}&y3fx24w?-Tzl|9(z@Wwj2}Ew+xHyua}*y.y!y3fzK6w?Oyu:{byuwS{O}*}Ewjy=}&y3w%xb4w?OTzl|9(z@Wwj2}Ew+xjyuwI}*y.y!y3w%zKyOyf>6w?z58w+wV{byuw!{O}*}EwjK=x/y3Sxf4w?aTzl|9(z@Wwj2}Ew+w*yuq}*y.y!y3SzK6w?w4yuF{byuwO{O}*}Ewjw^=x/y3_y44w?w4Tzl|9(z@Wwj2}Ew+jyuwl}*y.y!y3_zKyOy>7>6w?w!yuzGiQyuei?}*}Ewjwa=x/y3w8zA4w?w!Tzl|9(z@Wwj2}Ew+xZwQw+B=yHdy.y!y3w8zK6w?qyuyiiQyuy0i?}*}Ewjx!=x/y3wUzh4w?qTzl|9(z@Wwj2}Ew+xnwQw+z1=yHdy.y!y3wUzKyO{NwZ)y_N&xXyD wi=xvPy_NfxbyD wi=xvPy_NSy4yD wi=xvPy_Nw8zhyD wi=xvmExJg|386we|394we|3C>(}c2by%w-x?z/+xN?wZ|Mw>w9UBw>aw_w#x#%wrxtwpz,9M S x4 xr#y@#DzVw-x?z/+xN?zW1xV^wJ!w0y(|M _+Ew;Cp!4x5wqzf-{-|#8y,z@w?7DweyP|#OFw&9|+{b6x+{O}*y.zRwGyvx/y3&x(zfwR3@>x9Tzl|9(z@Wwj2y.zRw+_6w+&}*y.y!y3x=x^b>zawBz .w?79}D{-6}#{b}*y.zR}T%y2}&y3w.xX>x x9Tzl{6(z@vwj2y.zRw+wR6w+w }*y.y!y3w.zKyO3fl4wK.x2wZx({nx^wZxX{nx^yO xU xZ#{>4wcC/z%(7D-x;05&xA%x7wKwe|38}%+f0xLp8)xBxIw13w%Yy>7/xb(_ |6xpxCwZx[}o/xb(H |6xPxC-x={*yn{YxBxI|n3SYz>w4/xf(_ |6xpxCwZx[{Dz58xf(H |6xPxC-x={*{1{YxBxIw?-3_Yz>KwQy4(_ |6xpxCwZx[{Dq/y4(H |6xPxC-x={*{Dw!{YxBxIw?O3w8Yz>wawQzA(_ |6xpxCwZx[{DBwQzA(H |6xPxC-x={*{DeNw.)xQw%Y3w% xpPxQSY3S xpPxQ_Y3_ xpPxQw8Y3w8 xpmw.x2xb}%x[=yRNS}%x[=yRN_}%x[=yRNw8}%x[=yRmfxJg|38|#|Rk>y%|>fw- H!x=y9w- H!_xX w_xa yG^w.)w% (x2)yL=y9xa yGy@#x%D1?6 Q%w^Bm&6 Q%KBmEw-x?z/3xNxHd1wHz+w[y@#x.#wsxhw7+w.x7;zW!|o9w7+w.wKwe|38;xLpCx(yu1z /x+{-}*}E}T7}&y3fwZx2Tzl{a(z@bwj2}Ew+_yu&}*y.y!y3fzKx(yuDz yu2{-}*}Ewjy2}&y3w%wZxbTzl{a(z@bwj2}Ew+wRyuw }*y.y!y3w%zKyOl4x(yux3z yuO{-}*}Ewjw4}&y3SwZxfTzl{a(z@bwj2}Ew+xHyua}*y.y!y3SzKx(yu:z yuwS{-}*}Ewjy=}&y3_wZy4Tzl{a(z@bwj2}Ew+xjyuwI}*y.y!y3_zKyOyf4x(yuwVz yuw!{-}*}EwjK=x/y3w8wZzATzl{a(z@bwj2}Ew+w*yuq}*y.y!y3w8zKx(yuFz yuwO{-}*}Ewjw^=x/y3wUwZzhTzl{a(z@bwj2}Ew+jyuwl}*y.y!y3wUzKyOy>74x(yuzGi2yue|!}*}Ewjwa=x/y3wEwZ|FTzl{a(z@bwj2}Ew+xZwQw+B=yHdy.y!y3wEzKx(yuyii2yuy0|!}*}Ewjx!=x/y3w wZ|NTzl{a(z@bwj2}Ew+xnwQw+z1=yHdy.y!y3w zKyO{NxX)y_NfxbyD wi=xvPy_NSy4yD wi=xvPy_Nw8zhyD wi=xvPy_NwE|NyD wi=xvmw.xJg|38|#|Rk6y%w-x?z/+xN?xX|Mw>w9UBw>aw_w#x#%wrxtwpz,9M S x4 xr#y@#|1w-x?z/+xN6 Q%w^Bm&6 Q%KBmE?zW%w@^wJ!w0z&|M _+w.w;Cp!4x5wqx(wKweyP|#OFw&*|+z w-x+o}*y.}OwGyvx/y3fwZx2Tzl{a(z@/wj2y.}Ow+_zf&}*y.y!y3fzKx(zfDz zf2o}*y.}O}T%y2}&y3w%wZxbTzl{a(z@/wj2y.}Ow+wRzfw }*y.y!y3w%zKyO3Sl4wK.xfxXx2{nx^xXxb{nx^yO xU xZ#{>4wcC6z%(7D-x;05&xAzVV?y(wKwexq|?y&?yR988j9R8r!xY#w={JEw@^!x5w0+&pNf|Vx+3!({BxoA}1w/^fx5w*+S{J{BxoA}1w:+!p%;wO{O(9hxfwBWV{tDhyV!y,?w&Ew+L|m9h(~%x#9{8^1W.wF| z0+w /W.wF| +wEzE-M3@w)7wEyZ{Xx.w yZ{bwh3xN{cz,9wmw4xhw>wpRz&b|MGx3w^xA(u9MyRw#k4z#wo@xIw6xHzIa{BawVxhw>w9Rxm4xmwVIz&|14x#!(u9.wbGx3x@Uz&x7w>wpRz&|Fw_|2yHwTwEw_dq(x^wTHw>-aw#k4z#wowTH{dvxLp2z#>wo^2>B{d44z6xvyZk4w#n@#D!}[>(zr4wh{i2y#yQxAMx!w#xHzIKwXawV{:ziz&>x#!}({U{:pC6w#z&wKVw@|EwK|=+DWz.x.9wh{c|mz^wmGyB~+}pwpz^yYwTQb&yj%x,w>Ky/w[wT9w>w9w/wVwT96whG~%axY}tRwmUkwfw64w>-xiw#wVwT@v _4 3#&yL%xH*&|2z+xH*]|mzc)y;{6 3*3_x wG*3w.|Yw8 +7w8 +#wfxXw7cN_x wG&zTN_y4)C|Yw%xby4zUiwUx-i_xXxX)C|Yw%xbxXzUiw.x-iw%cNwUxbcN_xXcNwUxXcNw8x-{E{Eiw% +7w% +#wfBxmwVI4w#z&?x {Z|?7E!xY6xvw-ws{:wk6whGx3w^xA(u9M}((E(u{&#xD3@I{OwXxhw_wHjw_z9Rx Ix7wK(N?M{OWwKwII}(WM(Q(9x I{Ow*6WwKM(u9.wbGx3x@Uw#xox#%yV&w*yc?wZwF| y0wS!xF;|=;xE!z.x2wcfx(xWw6#!#r|]|>L~=xE%w-w@{7}P!wqx%Z{&{=wt}u|1xF0{:x7-x&wu|o}e=dz2x[N=dx={*N=d-x[N=dOx[m~1}c}Oz%; Iz2 IyP; I!z] I%.?yd#!1R#rX~=xE%w-w@{7!X!wqx%Z{&{=wtz%&zB%y(-mwt^!0wuw*}7p79/wdz2w?x=w]|r-wdz7w]=}:n wV~7u#xEC|, !d y)ynwDCwYVzSy&wN2w0~7%wq !d6 y)P{/=y)ynwD1wYV|o79)|A=y)m9{J}c!0z%wD#MVw2?xO#{;r}h|S|ex#|UxEH^1 S{d/ Sz&zk1w*wv.>0X%wq 1dx[zql}l.464{+}K}g|Q |&yn4z&z-7HxWy^#zer}h|S|ex#|UxEC^% Sy(zk1w*xGz]0x9wvw75{+}K}g|Qx[wnw75~/}gx[wn/x[yn/yt{+}K}K}K}Kx[m8z-{hxWwb8#CRzEK-Mow)}e8wN{Mw7wCzMwc{GK!y%XqxE1^!5J1/we2JC/we&J9/wew J2p8;{VwuzS%{%LyPZ{h;{uwJ!zS%{%LyPZ79;{u!wuzS%{%LyPZ72;{u%wuzS%{%LyPZy&;{u{G!zS%{%LyPZ{h;{u8wuzS%{%LyPZ79;{uCwuzS%{%LyPZ72;{u9wuzS%{%LyPZy&;{u2wuzS%{%LyPZ{h;{uHwuzS%{%LyPZ79;{uQwuzS%{%LyPZ72;yAxFwuzS%{%LyPZy&;{uDwuzS%{%LyPZ{h;{u@wuzS%{%LyPZ79;{ufwuzS%{%LyPZ72;{uEwuzS%{%LyPZz2(~ !5y%5+ymXExE{raw;{5x;5.{VwuzSC4w+LyPZzM|.z%/wew JC/we&J9/we2J2w;1w;!p}>!y,*w&%{%7{h.w+779.w+77z@w+7y&.x+...w&*ZzM~3;w-I+!wNK!y%/we-|?7ymxo{e%Rx.*wsxhx70ws{78;6|Vw+zMMxGw@^x&wuzS%{%LyPZLmC?6wc9w-{op8;6|Vw+zMMz w@^{awrzSC4xc%wt6|,yWj{RLmC?6wc9w-z%4?{A#zeR#w=w-xh|;x.!wN%wqyWo{c|mz^wmw4wT8{iwpz^wm{iwpz^yF@LwQGx3w^xA(uExE%0V{8IxGx0x+wM^x&ZxF0x0|+{8wTx&Z1?5|.xWylzeCR%w=w-xh|;x.xQH|Vw+zMMz /xVwTxI>Fwr|o20b|,yW3f{iwpz^wm+Ex2{cz,9wm+&x.f{c|mz^wmw4wTE{iwpz^yFwT2>yWG!y#{RLm?(NfGx3w^xA(uExEQvV{8I6M}((8w03@(8.4w@@{ax wrzS2>xcz/x2G,xuG#y#3f{i2G7QIx(y#3EwK(wLxEQwbx@3&{cEwmw=jxUz/>>xc%&x(G-w^x2w=j{R&>>xc%w wZG-w^{ZvMwbw^x2w=j{Rw x7x.Ew4^2>yWG#GxQf{@yGIy#xU{Hx7>>xc%L1x2G,w^xAw*wbGDx(w4Iy#xU{H?V+}[bwcHw-z%-}[wg#%|^#w=#jzE&Mow)y&x%{WE/x%x4*@/5x%w/{WD/0(}G2MZ2/;|=Z1w-xh|;Gm9w>*K{d-x;4FwrzS%yWG#yX^8x5.0(z@V&8{d0yWz&?-xI|,>w>w9R6G1wmw4xGIw>w9uw>wpR0I6G2wmw4I|fCwcCw-z%xJ&|?xFw!#|^x.*wsxhx7pxQx&x9x>) wV(}U(}W%(RwD%M3|J}U{J&|qhwYJ!0(~ %w-wMz.;?}I#!8R#r&zB%xL-m%w-{7%>4;/x9x>) wV(}U(}W%(RwD8Mwvxt}UwN&|qxE{Gu#xE9|, !d y)yn06wYVzS%4wN2{tu#xE{G%wq !d> y)P{/=y)yn05wYVw*}7>)|A=y)m2xJ~ 8w-wMz.0x0MVw2?|&#!8r#jw-xhzi/x!{Oxr _z&zi5x!xr _{d0 S{XW _|%w;8pwQ|V>b;/Vwq |ad z_|g=x/P:Ty!=w2kv64):Ty!=w2cyePMTzq4yD y dy&wuw&8w-wMz.?y1Qz/w=%rERzE&M3wUw)7m_x.CwswT*ws{:{iwpz^{iguwt(2xD3I3w8IG79x5xEwEI+D{@G-zAI|Ewr(xQII+wR6x5w0Vh|=xn6(2hwbG:x@w]{-b}t~+{jwm3@b|FIz w]+f> w.+S>G-w^xA S+w.4|=3xN({h(SwMIx5w*+wL4zaw@+x1pxQy&5Mx,wD9wMI3wA0Fx,Jw8x.9wswT_-wLJwk;z&|;x.9;M|Ww05.4wMwTwkyW{d}N}N}N|>wE}@2x2w]{d|jy@zRzAxV@C> w.+&p&6w?7SzD yjN&6|nxfzD yj=w]N&6w?-xfzD yjN&6w?OxfzD yj=w]=}:wV3w%(}W%w/@%6(|Rx,zAwM{?DC?>bw]z >G,xuz w]>xY|/zr!DG,x@y#x w]{d0(2xD^9zAxV@C> w.+&p&6w?7SzD xjx(6|nxfzD xjzgN&6w?-xfzD xjx(6w?OxfzD xjzg=}:wV3w%(}W%w/@16(|Rx,zAwM{?DC?6zAxV@8>G-w^xA S+&p&6w?7w.zD xDx(6|nxXzD xDzgN&6w?-xXzD xDx(6w?OxXzD xDzg=}:wV3w%(}W%w/@86(|Rx,zAwM{?D8?6zAxV@1>G-w^xA S+&p9w?7w.zD-x=xi6|nxXzD-x=xizgzRw?-xXzD-x=xi6w?OxXzD-x=xizg=}:wV3w%(}W%w/@%6(|Rx,zAwM{?D1?6xb(}UwOwu|o9DzV6xb(}UwOwu|o9|16xb(}UwOwu|o9x76xb(}UwOwu|o9?6zAxV@#{c|mz^!w=0(2xD^9yWx76zr| G-x@?z {c|mz^wm{b>G,xu3Ew]wZxYvwKypI>|FIbw]|%x.9;M|Ww05w&w%4wM3w }@Q|/yWzs@yNzh>G,w^y:!DzhxbZ2zhv{vx1wsxhw;w x.w%|Mxb|MwMI3w%ws{:pQy4xbx5zS-zaM3+yWzs^w%+w |1---+ *{Hy>}Qw%|=3w%z.y4|Nx5wqzh *{Hy>{Hx7y444xb(}UyV7w Izh&wizV06w&9zAwMz.5-wA./wM@NxNz&-x1{7wUy46x5zS! *{Hy>}QxQ_yW{vxQ_xcz/xUz/y46(7wU&wi%6|=x,z.w;9x.wEws{7_6x5zS!;xc}QHw]Ww^{v9wc94}u|1xFp_6x5zS!;xc}QHw]z >G,xuz w]>xY;zr!DG,x@y#Ww^{v9wc94z%y44x5|o_w;1zA+xQ7wAM3*z.zhza|?7_x0Mx5w2?x*#!1R%w={%Dz&{%2xL0yW{dx.x;V|LVwBwv{8^!|Zx7p7wQwuw&%{81R585wD%x5zS%yW{-wD{G1zS8yW{byG{%2yu2w@bvyFhwB.?xGx5zS1yW{->zO^!|Z|145}#w@>byFh^!|Z|1wD!x5wq5 *{Hy>%wt+!0V|LVwBwvx0wMz.wD%x5zS79ZDwDCZ2wD2xU{H?y9{&~-~(|4nl{J&}M}V|a{erX~-~(w1xG(9 F0x>w))wA|Dl{J&}M}Vy:{&#xtwAyVw!}.|4yByn{J&}M}Vw!{erX#xtwAyVw!}.w1xG(E {Ax&x>y8)wR|Dl{J&}M}VyG{&#xtwAyVw!}.w1x>y8)wRYl{J&}M}VM{&|J}/}.|4wf|ux=wf|vyvwf} z7wf{1}!z:{/{e#rX|J}/}.w1xG(wL xnx&x>wS)w |Dl}H&xG(wL xnx&x>wS)w |Dyf}H-xG(wL xnx&x>wS)w |Dy>~!OxG(wL xnx&x>wS)w |D{N}!z:U#{&|J}/}.w1x>wS)w Yl}H&x>wS)w Yyf}H-x>wS)w Yy>~!Ox>wS)w Y{N}!z:w5{&}0}1yV{j}.|4yJ|ux=yJ|vyvyJ} z7yJ{1}!z:x*{e#rX}0}1yV{j}.w1xG(, y1x&x>yLPx?|Dl}H&xG(, y1x&x>yLPx?|Dyf}H-xG(, y1x&x>yLPx?|Dy>~!OxG(, y1x&x>yLPx?|D{N}!z:zC#{&}0}1yV{j}.w1x>yLPx?Yl}H&x>yLPx?Yyf}H-x>yLPx?Yy>~!Ox>yLPx?Y{N}!z:M{&|J}/}.|4zu|ux=zu|vyvzu} z7zu{1}!z:w5{&}0}1yV{j}.|4zu|ux=zu|vyvzu} z7zu{1}!z:{/!{erX|J}/}.w1xGx>xH)+Y0x>w_)yrxCxaz? G0|Dl}H&xGx>xH)+Y0x>w_)yrxCxaz? G0|Dyf}H-xGx>xH)+Y0x>w_)yrxCxaz? G0|Dy>~!OxGx>xH)+Y0x>w_)yrxCxaz? G0|D{N}!z:w5{&}0}1yV{j}.|4{/|ux={/|vyv{/} z7{/{1}!z:w5{&1xtw9#yVKw=}.|4{/|ux={/|vyv{/} z7{/{1}!z:xp!{erX}0}1yV{j}.w1xGx>wX)w)Y0x>wM)x8|Dz?0 wI|Dl}H&xGx>wX)w)Y0x>wM)x8|Dz?0 wI|Dyf}H-xGx>wX)w)Y0x>wM)x8|Dz?0 wI|Dy>~!OxGx>wX)w)Y0x>wM)x8|Dz?0 wI|D{N}!z:z!{e!})~SCxJ}U3L!}8}sX%}8|b9X};|b}ew3w?wtw?z2w1x>)yEl5/J106}7wD!}M~ xIxWz=#!#r!})#xtwAyVw!~G8(}Uwrxt-|b9/x5xt}Uo{Z|b2xJ&}swD~6w3w?wtw?z2w1x>)k4 {:&#S!w.%w%1_8w8CwU9wEyEl{pw?~4&44{+2w HxNQwk?IDwR@x1fwAEwLyEyf56J10>}7;/}M-w&~OyMze!r!})|J}/~G8x5xt}Uz (}Y|bHxJ}U(~@}s>za|b2wD~6w3w?wtw?z2w1x>)k4 {:&#S!w.%w%1_8w8CwU9wEx,6|7yEl{pw?~4&66|8yEyf{pw?|h-44{+2w HxNQwk?IDwR@x1fwAEwLk4|7yEy>7{pw?|iO44|8yE{N5bJ1}^}7;>}Mz:yL1{;r!})}0}1yV{jxEH^8(}U3L8xtK#}sXCxtK#|bQX};|b7{6JHpw3w?wtw?z2w1x>)k4 {:&#S!w.%w%1_8w8CwU9wEx,6|7z >}f}]}a}iyEl{pw?~4&>>}m|Q}K}kyEyf{pw?|h-66|8x,6}f}]}a}iyEy>7{pw?|iO66}m|Q}K}kyE{N{pw?z5%w?z5C4{+2w HxNQwk?IDwR@x1fwAEwLk4|7x,6}f}]}a}iyEz>z5w3w?w4{sw466}m|Q}K}kyEz>w4{pw?w!{sw!44|8k4}f}]}a}iyEz>w!{pw?q{sq44}m|Q}K}kyEz>q5/J10v}7wD!}MK{={6xWys2!1r!})1xtw9#yVKw=xEQ^8(}U3LCxtK!}sX9xtK!|b?X};|b7|9JQpw3w?wtw?z2w1x>)x,6 {:&#S!w.%w%1_8w8CwU9wEk4|7z >}f}]}a}i{-byOyEl{pw?~4&bbzLyEyf{pw?|h->>}m|Q}K}kz >yOyEy>7{pw?|iO>>zLyE{N{pw?z5%w?z5C4|8k4}f}]}a}iz >yOyEz>z5w3w?w4{sw4>>zLyEz>w4{pw?w!{sw!44}m|Q}K}kk4yOyEz>w!{pw?q{sq44zLyEz>q{pw?K{,KzR6{+2w HxNQwk?IDwR@x1fwAEwLx,6|7k4}f}]}a}iz >yOyEz>KNw3w?e{,e{a>zLyEz>eNw3w?B{,BxI4}m|Q}K}kk4yOyEz>BNw3w?wa{,waxI4zLyEz>waNw3w?g{,gzR6|8x,6}f}]}a}ik4yOyEz>gNw3w?wg{,wgxI4zLyEz>wgNw3w?]{,]zR6}m|Q}K}kx,6yOyEz>]Nw3w?w9{,w9zR6zLyEz>w9w3/J10W}7wD!}MK!w&|9xWySQ%fR2r8jzEKw Mx,w)Lwa]QxMxmnxhzEB#Mow)y&w7wCewQw7wCK#zi+wRVxLpI+x1/|W3wA!jx.C(}YxV^Cx!w>e}2+I|#yJ#wM@#w>w9U+wRw>&z5Iwf|1zi+wR4x!w>e}2x7w>*z5Iwf+wRzi?3Iw#-x1|Ww#wf3wLxmBzi-x1|jw#-wA|Ww#B3x1xmBxr3wAw# _)ysxC3w%y>^8-wA _-wL _-x1 _xbcye=}4xbw7cyesy3_y4xbTiw%xbxb|Yw%cNw%xbxb)w*}?w9s{fwl{_y-szl|Kw4|XwGe|KO|XwGw4wC&|XwGK|K-|XwGawCy&(]*.xJ-./&yM%|XwGqwCewQ/wGw!wCKxIx5w*/wGKwQwGe|p~JwCB]Q4wcC(yB!y%xJByPw)xFx0^LIw/+Dx0wc@{X|;{Zx vMoVw0k4{Z|q6we1.0vwry,2w&f5>w&Ew-S!y&wuxVxh{Z({6Vw0o/V{8IoxJ-|q|Ew;8p9we1.xJ}3Fw&C4wGO3wE4wG*3w8)w)zA y;xIwG-3wU xl=x*i_}?yYTPzOTiw%cxIwG&3w zhy4}?yYTPzOTi_cye|KO4zhxbcNw8y4cye|K-4|NxbcNwEy4zT|K&4zAxbcNwUy4zT|K79/x5wq)y[Nw%xb)1{2w)y4x-=yFTyewJ1|-x*=yR|Ky&wc8Wy%;>J&w;8p9/x5y,2w&C}#3S(B]Q.4x+3w.wjB]Qy.i_)w)6we1.xJ}3Fw&CwG*3w84wG&3wUT=x*iwE4wG-3w 4wGO3xN{_ysxC3w%Tiwkxb|/y4zUNwE|NzAxbcyeNxNzhxbcyesy3_y4xbTiw%xbxb|Yw%cNw%xbxb)w*}?w9s{fwl{_y-szlNS(z1]Q.xXwjz1]Qy.{Esiw%)wI|kxbx>wXY3_ yG^2x2.w?7D1r)w)8>wZx9? x*Nw%y4yE+w%?>x(.4 *^w%xal/wc8Wz%b(aJHv(}cQx0wMz.6wew |?xFyBzeCr%Rw-{7%vx5y,Dx9y(-|9(}3Fw&?;wKx9wv)1Yy>^?5 y;wn)1{2w)xayt/5/ y;=xl=}4 w/)w)|Dk y;i2 xlPyU=xlP2Yx,)2 wI)ykzR x_xCx,cw3)2 w/yEwv)zrY{-wC-W{Y1{2w)xa64c{a)2 w/yEo)zrYkwC7?5bx-|KOWz[x-|K&vwcQw-xWu#!1r|]w-xhw;%px&(}3Fw&2;0x5wqw1o)1Yy>^2/ y;wn)zrYx,wC->56x-|KO>)w)|XcxRx-i9/ {/zR)x8Tyew3{#Cczq45zUwnx-zq4cw34czq4ytcwQx-{EsyexRT=yszq)zrYwvwC72/6ytcyesxI5TPyl=xl=x*|K&0wc%w-xWK2!~EQRzEKwRM3Sw)7#^L#xD3Ewb w.+Dw7)xlNEI+@x0wcwE+w8|;{Z|FxbM3EVw03w.xX{Z|qxfwe&.0xbwry,_w&wU&y5%x.EwuwM@L-(Nw8Vw03EwZV{8I3EwZ{Z|q+w.w;EpSwe&.wZ(OFw&w wG-xLxfwZ(CzS&|NwG&z )wpxCo/cwn)w!|Y9)w)T|!wC-x({Yy+y!w3|Y?/TiQwC7&6b)x8Tyew3>/TxI>/x-szq|Y9Twn5cw3ytyt)xd{fy6s{fx#s{f s{fx/s{fusy!zR)w!c{E|KOx(Wv/zUxI6/cxI5zTPy+zlw3>cw3ytyt{#K!}?yB!{_xO!{_wm!{_y#!{_w]!{_x@!Ty!{E|K&wZwcExXy%;y4J_w;EX!xD{7_wZx5y,&.x(zhx9z xfwe&.wZ(OF.wG7D xkwn5}f*#{;~,~,)w Y wfwn)1{2w)xfwZ(CzS&wG&kx(wGOx,5yEo/x(wG*{-x(wG-{O5yE{bTxRvzUwQ{Yxu!Yox-siQ/T=x*ifWb5yE{-645yEkTwn/x2545bzUxR{_ysxCwvcyewQv5cyesy!w3T=yF> y;N@|kyElwZwcExX}u|1xFp_wZx5y,&.x(zhx9oxfwZ(CzS&wG-x(wGOTN&wG7&wG&TNSwe&.wZ(OF.wG7D xkwn5}f*#{;~,~,)w Y wf=yXwNy: ySP1YzD/ y;N@|kyElwZwcExXz%zA(aJw8xb(}cw%x0wMz.xfwewR|?xF|O8#|^zE]1M3!w)z2w7wCwa1;w7wCe1;;wGwa1wCwa!;;wGe1wCe!;-|KB1;|:{/|KK1;;wGB1wCB!;;wGK1wCK!{Jg1.{JB!z]we!.&y_%;w7wCw9%;-|K]%;;wGw9%wCwg%;;wG]%wCg%|:y;iNPw^!|Y=wX yGxhV|Zp!;wGw9%wCw9x;;wGwg1wCwgx;;wG]%wC]x;;wGg1wCgx;(B%.{J]yP{JgyP&y_%;;wGwa%wCwax;;wGB%wCBx;(]%.{JByP0x! _&zX%;;wGw9%wCex;;wG]%wCKx;(]!z]weyP0Vw*VwBx! _&zX%;;wGwg%wCq;;wGw9!wCw4;;wGg%wCw!;;wG]!y>^!we%.{J]*.{J|R&yM%;;wGe%wCwg%;;wGK%wCg%0V}7;wG]% y;N=wX yGz.;)yI!wCwg!;;wGwg%wCO;;wGwg!wC&;)xUwCg!;;wGg%wC-;;wGg!wC7z2{Zz]&y_%{J]1|?xFxO%zeRHrzEB#Mow)y&we{=C)y;x& 3*{b; _}lyhw# 3i@Ti9)|O!Y{O&yL%/w7wCq/w- _wCw!/wGKm2/wGemf/|:Q{Hy>^8|:Qz/wCw4|XwGqwCO|XwGw4wC&|XwGawCy&/wGw!wC-4xJ-./&y_%/|[emy&wGKmHxJByPw)7H>>zL3ETiD>x-=+7f6Wx-N@6vx-i2x-|96>zU{EN? x*PyGzTi96zL +779 +*wfBwZwKbx-i9x-{6wK6zUs=+*{g?yq2{;R%rzEK9Mwvw)zMw-x6%x!85w-x6%wa8(}>K8.wNwa8.&y5%x.1w+K8wrxE8}@!+*x7pmy&Vw@xL;yh+wQ|=y(w-+!4z.ytwGB8x,65wGe8{-Ti9bx-i2x-{66>zUs|!wCwg8ytwGwg8z wCwg%5>wCwa%56wCg8ytwGg8z wCg%5>wCB%wN]C.wNg%.wNB%.&y_%5w7wCwgC{#w)wCgC(wky(p15wGw9CwCe%ytwG]CwCK%wNBC.wNK%./xJ}UFyR _(wQM/FyR 3#&zX%ytwGwgCwCw9!ytwGwaCwCwg!ytwGgCwC]!ytwGBCwCg!wNKC.wN]!.wNg!.&y_%5w7wCw98ytwGeCwCwa!ytwGw98wCe!{#w)wC]8ytwGKCwCB!ytwG]8wCK!/wuw@xLwNgC.wNB!.wNK!.&yM%/wuMy(4{?5bxm 3|KwaCytwGwgCwCw9w35wGwaCwCwgw36zi 3|KBCytwGgCwC]w35wGBCwCg}>]1.wN]yPwNgyP&y_%5w7wCwg1ytwGw91wCwaw35wGwg1wCew3|:_w- 3|Kg1ytwG]1wCBw35wGg1wCK}>]C.wNByPwNKyP&y_%ytwGw9Cx,6zLwCwgCytwGw9CwCqytwGwgCwCw4ytwG]Cx,6zLwCgCytwG]CwCw!ytwGgCy>^{GK1.wN]*.wN|R&yM%5w7wCw9%ytwGe1wCOytwGw9%wC&50 _wC]%ytwGK1wC-ytwG]%wC7{GB1.wN-.5&yM%5|[B1+7{GK9|?7xFyr8!&r}h{=L!xV^L#w0+_0 Q{H{O0 Qz/}(Tm@zk1w*xG.W;0x9o)McwQ{YF|kkyEx,)w5 xkwn5{+}=(_ xn=x/xI)wPYx-if6{#y]Y x_zq)w,Twn IL1xtK,.wG*3E5 I!x5xtK,.wG*3&yO3STi94{#qTzqx-iw.4 x*wn)zrYz )wB|Yw%T|!)zrY{bcNDvcN@bvx-Nw%b6zUNS6x2zUNEx(zLTNw.4>cyexI x*=}4Tw35cw3ytytyt)w*}?w2{_w0{_zF{_wl{_zn{_yQ{_w!TzlPyGc{a)rc{E{Ey!{EPy]|Xx>w/yE}%w7{Yx? x_wnx]*{cz,9|0GRGzMx]#{cz,9|0 wAP8w7{Y%{2F x_wnx]*{iw9z^|0GRGzMx]#{iw9z^|0 wAwQx>yjxCxayE/x>wMxalz-7_xWwl#%rwD={r*wv;wG*xGTxR|:{r&;wG&Tx&/5x-y?x-w3/0zU{Ey?TwnwC7wt5/x-y?x-wQ50zUs|K&?zP{e8rwD!wG*xG|:{r*wv|Y9;wG&5cx&|:{r&zTx&0)CcxR/0zUy?x-xRyt)Cczq45zUwnx-zqcx&4cwQ5cx&5czRx-{E{Ey?TwnwC7wt56zU|K&?yl{eCrwD={r*xG; x*wn|:{r&05;cy?;w7cw3w7zTx;;)CcxR/;zUxRx-i9yt)Cczq45zUzqx-i2cwQ>czR4cwQ4cx&x-{E{ExRTzqx-wQ40zUyesx; x*i!Ty?wC7z205zU|K&?{CC!Dr|^-NPw5 xk|!)y]Y x_iNPw,TiQ)qTy?x-wn0-si! x*y?0cm8w7+wJC+fp8-y!Nfx5w* Q%ew@TmNfwrw@+Ex2|=+fwZ{?z?)Cczq40zUzqx-i2>cxI>|Y9644cwQx-{Esx&5;0|Y9x-x;;)Ccwn5;zUwnx-i?>cw3>cxIWcw34czRx-{Esyex; x*i?|Y!;TsmD/{YC|Y!;/zUwnx-m9w7+!wu+fpD-y!wQ;zTzR-NPC|Y!;-yeyei!x-i@cw3x czR;cw3;cwQ-y3ye{E{ENf3Ex5y,f Q%y0w@TNNNf Q%ew@3!Tix;zUsmxQE|=+fwZ{?wD%-y!xRv IL1xtK}I*.wG*wvv I!x5xtK}I*.wG*x,yO}(TiQb(x3 y1|!byD}&|!Ti@wC77Qx bzUN?-y!|czT{a-NPCcy?0-yeyeiyey?cxI0c{a-y!xI-y!wQx-{E{Ew36zLTwQvwKzUs=}4Ts|K&?ydC1CR9rCw=8jzEOMkw)7{rap}>OFw&8;wN1zS%w1{b)z0!}?OT|!wCy&)Obx-|!){A!|YDb)z!!|Y@vb)y)!zTifTiQTiEwC&/b){B!cN@vx2zUsNDwZvzUs|K-W0|4y;Pe! wXxa|E5|.z%x.? yGwswTL#w*x,y@L*zm|;x.!wN%wqxM3wUw6w>O(wVwswTwUwh{c|mz^wm{cz,xlz^yp{:xm+wEzEB#MxGw)7wU3xNwh3&{cEwm+Sx(G-w^G}W,wmG}p}Yy#+w.(8y(x(Gx3w^xA(uEh(yk9M3L8w0{dXwLhwb+w%{@+&p%weyP/3L!wqwD2yVz,,hwu|Lzr!eyXG-x@xJzGz=*.zr| y#xbx@G-w^3_xfw=x({cEwmj3w8y:!7w.y4w=x(G-w^jzAG-w^j+&X#My(w-{?w>&y:|Myq3wk{%Ki{&~+!w&8(~+jhMyRw#+wUV+}ewE|/w>w9xiw#3wk0weyPX!wqx+x!w#3w zh|NB3w zhwfwfB+wE|N+wUz-LCy%0|F _wCq0zh _wCw!|#y&(wAw03*MwDxNxmw[Iwb w.wCwt){)!wCw4z?wGqwCOz?wGw4wC&0)zB!y>^%0wGw!wC-z?wGawC{hza.0{Z.0&y_%0(ByPw)7w3V{tOFw&{hwG7*wGzMVhwb3&G#xY w.G7&xY wA|!yEwC7{hwG&w-wG&byEwC&wDCwG-w-wG-byEwCW5~36z%|#O|?xF{/{;%w=8R#jw>wpR|%x.*wh{c|mz^wm{cz,xlz^ypwT#xmw[x0xmwVwBwswT*w6{bx0w63#w[^*E?x0wh3!(x;Gx3w^xA;{i2|0{-|=wbGx3x@xY|Zvwh3!(x;Gx3w^xA;{i2|0o|=wbGx3x@xYzm!w=/bMx,(QwX{7CoVJC6/w0z (y:w@{?G{awbx@0yB+!0y*+wQ{7!;w=;y*{bvw#x0xrx#CG1xY0w=xY0yB6/|=kw0Vhwbx@0yB+!/VwX{d4y(>z.50yBwv;w=;y*5y*w#x0xrx#CG1xY0w=xYx756wbx@?0yBy*w>wa:w#bwbGx3x@Uw#w-yq+~5-~5R!|]#w=w-whxGGx3w^xA(uExE!(uEw/1j;}@}Oxmn1Rx%8w-w>w9w_w#x0&yT%+7#w+La.?Z7*E?-x;(x/9MZwt{cz,xu{jwm{iz+y#U8w-}[z4D%Cj%w=9RzE&M3fw)*|>#wh{-Gx3w^xA3@(uExEE(yc2M3&(uw=w@w-whz Gx3w^xA{O(uEM(xOqxVhwTHG#x@{b{i&jGyB~+}p&yYxhzi+!>{iwp,yF@xQQw4@xQQGyB~+}pqyY>G#x@z {iqy=h}@7#B+!DzV>{iw9z^yF@!xm-N#w#b{@yG>{iw9z^yYw:I+!|1>G#x@{i&jGyB~+}p&yY^7*w#+!>{@yG^!yh;b&{4%VxDI+ymb{@y]@!zE&M{Ozi;xrx6z/Wx?z/+!|1>{@yG^H&{4%}(}@7*wf37*xr+!DzVW(uE|b?(}p&(7DVxDI+Dw-wh{c|mz^wm{d?x((uw={8xhzi+!>{iwp,yF@xQE(wh9{8^N#yh>{iwp,ypIziB+!DzVx (uEw@>{iwp,ypw/xhzE&M{Ow>*qx6z/Wx?z/w>*qw#+!DzVzE&M{Ow>*&x6z/Wx?z/w>*&w#+!|1WwT*w>Ow_w#wh{c|mz^wm{iB%xY{d?!jbG~%awmUoz&x2>}twg{P{Cx*,xY{-Gx3xuxAyRxG(z1z**xMw#bGyAw^xA(z^h(8y,?|[KtB>b{iwlwmxYz }t2j}tqwmU37?|[xswVwvw#w>w9UB3!>Uw-wf5w#wvB3wt(Bz**xMw#W|[wpwVBxGwD%BxGwf{g5Xwaz**xMwvw#k}lw#wvBw#B}lw#3!z?;B3!wf{gwD{hw#xGw#z?X]z**xMw#(y5z**xMBw#Xwgz**xMw#(yKz**xM{gw#Xgz**xMw#(x!z**xM{gw#B3z2;w-B3!wfBx6z/6;whG~%awmUxGw#+7wQwf0w#-Nfx?z/;0wfBw#B+#x.*whGx3w^xA(uExE?(zt9M(,wMwT?(zt9wM^*ziB3*yhwDDI|1W(yI2wM+@w;?x wT*wh{@yGxhzE&M{Ow>*ew>*&wKIx6z/Wx?z/w>*&w#|1zE&M{Ow>*w9w>*qwKIx6z/Wx?z/w>*qw#x7-}Pwax)*xMw#(x!x)*xM3#B3xQ#wf3wJyKx)*xMw#zWgx)*xMw#w-{gB37*w#3N#w#Xxsx)*xMw#(]x)*xMBw#-}Py5x)*xMw#(wgx)*xMBw#;wh{-xAx5xtw9ExE@|[ByYw-{gB+7@(z1yM*.xc}QHwKwbjGyAx@j{dWwsxh!jb}t2wmw4^2{iw^,xYU3}Ow#x0Bw>*Rw#x7>{iz+jz U3}Ow#xGx0B3*w6ziw[1jzE&M{O+SWw>&*x6z/xfWx?z/w>&*w#x6z/>}t~+{jwmUw-w>w9Uziw-xmw[I3!Bo0-}OwfBwD!/wf{gB;wf37*xmnI8w-?w>&*w#?x7>U3}Ow#x0B?+ymx2za|?7ymzN!|]#w=|^(7*Gx3w^xA(uExEwJu9wM{:wk(~1}G2w@{:wkx%GwJ}G2x0Mwbx@3!G#xYw-wm{@yX{:wkwu(Nz2wmw4I}[z1#*x.wJK2zN^*w>]Rw#+7wJuEwM^wJu9M+#|1w-w>]Rw#+L wE-NwJ wE|q(x/EM+#x7zWyBwlwXwT*w>w!%w#+7wJx!qw@^wJzt9J#x7w-w>w!%w#+Lw9wO-NwJw9wO{8I(zBEJyNwDwJu9.wbGx3x@Uw#?C7*w)xF1*)*}[y*zn{B#LK2?xi1wH#wH!wH2wH%d{rd{rwH9wH2wH2wHHwH2wH2wHDwH@d{rLyK2?yI#EwH&wHSxe*w.wHEwH_wHw8xe*wUwHEwHw wHxNxe*wkwHEwHwRxe*x1wHwAwHwLd7wH+xe*3wH)wHw)wHzdxe*}5wHz(wHy2wHxcxe*wFL{.H?xP2z+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:x/xOx?tw/w8xl,w)@yTuwgzFzF:z(wHx?wHz)xe*yALz8w.?xP2z+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:xez+~0y8wHz3wHOxe*xqLgwk?wf2x/xOx?tw/w8xl,w)@yTuwgzFzF:xez+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:|2xTxe*{(wHx3LyU{Ox1w_y8{.,x6Fz1Dn|a-yczrwHy/wHxUxe*wSLB)?xqx/xOx?tw/w8xl,w)@yTuwgzFzF:wHw4w%xHx),zdy:wo{q,ys%y:zrwHx6wHy9xe*x4L])?+hxrznHxVz4Qaw5xdyR[wMy[xA:zrwH:wHxixe*y:Lew)?K!x^QyBhy+{ByTUyHw=xYx4 wEy=AxTwhUQy0z1y5UwmxYz0}JyqyhznAxByKtwOEySzXU!zd?eaw5x?Ay0zCxkzPy6ylyMUyXw@y*wUy9x6w=AwO|Aqzvx/x?x)UwOz!xUx^zBwOznAy=y-w[yGgwYx_UxPzswE]w_z!jAzry:Cz_y5[{kUw*{3}6}51{4M:y1yUuxAx:x#ySUyLxgxOr|@gx?AxTwhUQy0z1yKUwmxYz0}JyqyhwYAzPxnuxc{4w[zCUz8ysyqA(fx6Aygx3{9{3wbyA{3Uy)hFx@ydz8yp:ypcxswk?ycUBeFw[zoz)y]AxjyZ{kz81zXyRUwbOw=xHx_xky]Az#yY*yqxTyZ|&Uw*xkyZyXyY{AxcAy_y=yrztzGw:xAUwRxO,]qznw/AypzrwLx@|Aw_ygUCyc{Bwa(wFx?ALB}5?|&1wFz={3w]z8xgz8,whz6r9w0wVxiAxu y)w2x)z;yq,zuy w@wl%xPwS:xPz6w#z6wSxpwa,x!w6yFx_}(yGAwUw%ztxdylw[xv,wUyFy0]_{([:z;{9wbaGyKyZ,[xDy*wY|&y;y=:z*znyT{Ay={Ag,{9zX?z*&w0.Awk{*wlydzowF}6,xjxAw2gy[yFxV:w^zXy6x6wkgzC,yHw=xYx4 wEwOA}G%z3wgx?xjyK,wiydy^w^yjwPSAzGy;|PyAx^{k|l,|lxg,x3zuwAaAqy]xTxj|AwMzj, ydw={8{Cw]y AQwO!y*wUA{k,wl{3yGy1FyMyF:w0?x)yT9w%x_,yryX}6z=w/r.Ay99f{99xHz=,uy;wUwb{)wPRA{/zjxZxkw)hx),Hx#|PwMx8xUw[Az0Izjw@wlyhyM,!zd?eaw5IAw^zXy6x6wkgy_,yHw=xYx4 wEwlA{qDz#zj+ydzX,yJxix_xOyYzvw2:yYwRwUw[{C*y5,whw,xd1y zswY:HwEwLyIz;Iyr,y]wA{CycyXx)wBAyFw!RQw0{(yT,xVw wk|lysBwlAwfxOwSxlxpw/yj,w0z#g(z*xdw0Aypy xcwbz3y]{4,y1AyZyXy*z6R:ExBxT]yGx:zH,wb{Pxdx8wA_wRAz=yYxgwf.wB{q,}5ydxszd:xrwI:{kCySwOw]yQ}J,w]yL ,x:x*wOARw6ygz0yT,],yL}G!xTwk|lzn:yqy9zX*8yJ],ygy5yqyM}F-x@:xHwWwfxdztazu,{/xAw:wiz8yQw^Afwg}FwAxqUzu,znxT)ypy;wXFAyKz(z(yM(:yd,z(&yG}6y0x1w4:x_yQ,w/%x!yd,yHw=xYx4 wEy=Ax/xOx?tw/w8xl,w)@yTuwgzFzF:xez+~0zrwH,wHaxeLLxswF?{C#wPwmy+w#xcw8xHzNx_zsz(x#gzHx3ykw6}Fwoyj(ew_:{9w[yFx/nzCyZ{qy9wPw)yR]z={8GxBy8wMCwRzBx_HwRxpx1x/y:xAxc|&ykzrxOxsy#xHyZy8}5qyizo(w=[|Px6zX{)x6yUx6yGwmz0[y#yix4y2y+whuygwpwLEy08{qz0Sz3yswLw5Q{[{kw=y/w5yRHySz(x8,xDxVyAxB[xoyCz;z(w2ry-wWxpxlx69xixBzByX|O|&[y6M2yHz!wLxDO%ypy8wHGwHw_xe*xHLz8z)?xBwkz+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:x/xOx?tw/w8xl,w)@yTuwgzFzF:wLwHwswHxDxe*w/xe*wIwHwMxe*wXwHwLwHw@wHxjxe*{8wHxVwHw4wHzNxe*yFwHx/xOx?tw/w8xl,w)@yTuwgzFzF:xez+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:xez+~0nKzFy:yhz)z+yH2y yGwmehAw*w]w8x)way]z+t|Pw2xZydw:z!:yKxPw2w wsxuz+uy#zPw@ycx@n:EyIy+Fy=wiz+?n{4wXy8yqy0:w#x_x)xTy;zvz+yGrzCz(wEy9a:yFy w.wg#w%y-,y9xPxHx6&zCz8A]yAz_{*yhGy-,xoy/y-yhUz3z4AryFxY:x!wBy-,w0|OyLy*(eyBAw2ySw,xpy xry-,z*wOwMrxjy y):{Py*wOxqxuyMy-,:wVw#*wP#xo:zX{Awow^x4Cy[,}Fy#wXyBw2yCz!:wSwow2wPyQwSy[,w:8yCxvw=waw6:zHjydtwsMy[,yrzoaw6{(whxO:zu{qwLykz#xoy[,zOw.wb|@xsw.x@:?%z*yqw]z=y[,y_(yjyYw/!e:w8yRxqQx/Cx*,z*xOxqz=.yUx@:uwUwVzP2:x*,yqy]y/y#+z(z4:ySz_y9xUxAhx*,ydxBGUxBy9z8Axlz6wWx3yjxAx*,zvyknzXy/z*w2A3x3w.xjyq{qx*,Axow9SHyT|O:wFy8xl|%wUyU,wlzBOwRwYx*x^AyAyInw!2zNyU,wgKys1yQxPwI:wg:yJwiw#x@yU,w9woexvxryJw::z(wFy/y_yTUyU,ydGy;|@ygw_xY:xAz)z#w0zPy+yU,zvzsy]z=H}GzGAxOxVz#ypx?x3yk,wb:|&x1ycyQKAyTz(wiy/w/w,yk,wbz4x1#z)yZw6:xcyYwIzH9{9yk,wbw/xD8xjxTz8:wI+wbw8w,xgyk,x^{.KOy+yqxP:w]zOy9waw=w)yl,yg|Paw=yJwmz4Azd3zOxOwSwoyl,x3wRy]xuHxvxPAzjx4Rx8xoByl,ypwVzPw%x3zHxPAz3wkt:zP}Jyl,{9w^:wOy9ycMA|Gy;xsw2wLxl,w6yQw^x@w/wPyBAztx:Gypxp[xl,x)w5xqzsy]w)eAxu#xpw:_wfxl,z3w61|AzFw8y#AwozN{ky/x*ydxl,w=znw8z;!yHq:w%xkxjw6yIzdwp,y5xTw8yMx1xjz#A{/zBxHxPyrwOwp,z;ylyMxPwp}Iz6AyjBwFGwWxnwp,z(w@x@ypy-zoz8:y/zFw8w6{*y-wp,Fygzvw#w%y1w]:wWzCzjwaxUxUy+,Aw=wiyByC[x:Aw4zN{qz6xOxYy+,x_w]Ijy w z#Aew9xrxO{)y^y+,ycy[hwaxDjj:twWyHrx8Dxd,{(y_wRyHwMy]z4AyHzdy:zP%zOxd,zu(z!yjwPz3z#AU znzOMxoxd,xq xlfztxde:wbx){[w6z6xsxd,yBy1yHx3zjwfyg:y6w8xVx!w#{(y6,2yLy#Ox^KwoAw/x^y6y[w0Ry6,x4xnyYw=xVy=w2Az=yJw@ewAy1y6,y#xoyAyQwgxixO:yiyXw]zHxPxNx#,zHwIw4yIt&yB:w@x_zsy8y-x:x#,wb:wIu{8w^zB:wYeys{4-yRx#,yjwMzox_yS%w2:jyI9wXyA9 ,yiyQznw_xUAyiAxuxZy6{4w y= ,9xUy yL!{/xO:w]xTyj%{.z_ ,xTwiw5wY*)yi:[xPr{(ygx# ,|aw@w xVzj{C{)Ayl,z0xgy8w4x/,{By1z_KyIxowm:yTexZw#|@xZx/,z4y2yiwE)yixoAz({[n|AIxdx/,waxvxZx@yUyCz#:awswPy w0w4u,z0wfy5yAzux)w6:y5exoyByJxAu,wAz4{Cx*yGwIxu:x^QyBhy+{ByTUyHw=xYx4 wEy=AxTwhUQy0z1y5UwmxYz0}JyqyhznAxByKtwOEySzXU!zd?eaw5x?Ay0zCxkzPy6ylyMUyXw@y*wUy9x6w=AwO|Aqzvx/x?x)UwOz!xUx^zBwOznAy=y-w[yGgwYx_UxPzswE]w_z!jAzry:Cz_y5[{kUw*{3}6}51{4M:y1yUuxAx:x#ySUyLxgxOr|@gx?AxTwhUQy0z1yKUwmxYz0}JyqyhwYAzPxnuxc{4w[zCUz8ysyqA(fx6Aygx3{9{3wbyA{3Uy)hFx@ydz8yp:ypcxswk?ycUBeFw[zoz)y]AxjyZ{kz81zXyRUwbOw=xHx_xky]Az#yY*yqxTyZ|&Uw*xkyZyXyY{AxcAy_y=yrztzGw:xAUwRxO,]qznw/AypzrwLx@|Aw_ygUCyc{Bwa(wFx?ALeyCxFw9CwFz={3w]z8xgz8,whz6r9w0wVxiAxu y)w2x)z;yq,zuy w@wl%xPwS:xPz6w#z6wSxpwa,x!w6yFx_}(yGAwUw%ztxdylw[xv,wUyFy0]_{([:z;{9wbaGyKyZ,[xDy*wY|&y;y=:z*znyT{Ay={Ag,{9zX?z*&w0.Awk{*wlydzowF}6,xjxAw2gy[yFxV:w^zXy6x6wkgzC,yHw=xYx4 wEwOA}G%z3wgx?xjyK,wiydy^w^yjwPSAzGy;|PyAx^{k|l,|lxg,x3zuwAaAqy]xTxj|AwMzj, ydw={8{Cw]y AQwO!y*wUA{k,wl{3yGy1FyMyF:w0?x)yT9w%x_,yryX}6z=w/r.Ay99f{99xHz=,uy;wUwb{)wPRA{/zjxZxkw)hx),Hx#|PwMx8xUw[Az0Izjw@wlyhyM,!zd?eaw5IAw^zXy6x6wkgy_,yHw=xYx4 wEwlA{qDz#zj+ydzX,yJxix_xOyYzvw2:yYwRwUw[{C*y5,whw,xd1y zswY:HwEwLyIz;Iyr,y]wA{CycyXx)wBAyFw!RQw0{(yT,xVw wk|lysBwlAwfxOwSxlxpw/yj,w0z#g(z*xdw0Aypy xcwbz3y]{4,y1AyZyXy*z6R:ExBxT]yGx:zH,wb{Pxdx8wA_wRAz=yYxgwf.wB{q,}5ydxszd:xrwI:{kCySwOw]yQ}J,w]yL ,x:x*wOARw6ygz0yT,],yL}G!xTwk|lzn:yqy9zX*8yJ],ygy5yqyM}F-x@:xHwWwfxdztazu,{/xAw:wiz8yQw^Afwg}FwAxqUzu,znxT)ypy;wXFAyKz(z(yM(:yd,z(&yG}6y0x1w4:x_yQ,w/%x!yd,yHw=xYx4 wEy=Ax/xOx?tw/w89aw)@yTuwgzFxu: %y9{4HyCzbD|@wIzOw9z(z!:x/xPysw4FzFyd,yMzrzCy1xcw@y):yr{qyQwFw0nyT,w9ydfwMy8zPw,:z_!jxi|&y#yM,z)QzNwBx#zOy:AyA!zGwMz1ztwg,.ex8x_{)x?wV:w!wEx)wOykwOy1,y)xUz8zN:ydxj:x^QyBhy+{ByTUyHw=xYx4 wEy=AxTwhUQy0z1y5UwmxYz0}JyqyhznAxByKtwOEySzXU!zd?eaw5x?Ay0zCxkzPy6ylyMUyXw@y*wUy9x6w=AwO|Aqzvx/x?x)UwOz!xUx^zBwOznAy=y-w[yGgwYx_UxPzswE]w_z!jAzry:Cz_y5[{kUw*{3}6}51{4M:y1yUuxAx:x#ySUyLxgxOr|@gx?AxTwhUQy0z1yKUwmxYz0}JyqyhwYAzPxnuxc{4w[zCUz8ysyqA(fx6Aygx3{9{3wbyA{3Uy)hFx@ydz8yp:ypcxswk?ycUBeFw[zoz)y]AxjyZ{kz81zXyRUwbOw=xHx_xky]Az#yY*yqxTyZ|&Uw*xkyZyXyY{AxcAy_y=yrztzGw:xAUwRxO,]qznw/AypzrwLx@|Aw_ygUCyc{Bwa(wFx?ALexkxFeCwFz={3w]z8xgz8,whz6r9w0wVxiAxu y)w2x)z;yq,zuy w@wl%xPwS:xPz6w#z6wSxpwa,x!w6yFx_}(yGAwUw%ztxdylw[xv,wUyFy0]_{([:z;{9wbaGyKyZ,[xDy*wY|&y;y=:z*znyT{Ay={Ag,{9zX?z*&w0.Awk{*wlydzowF}6,xjxAw2gy[yFxV:w^zXy6x6wkgzC,yHw=xYx4 wEwOA}G%z3wgx?xjyK,wiydy^w^yjwPSAzGy;|PyAx^{k|l,|lxg,x3zuwAaAqy]xTxj|AwMzj, ydw={8{Cw]y AQwO!y*wUA{k,wl{3yGy1FyMyF:w0?x)yT9w%x_,yryX}6z=w/r.Ay99f{99xHz=,uy;wUwb{)wPRA{/zjxZxkw)hx),Hx#|PwMx8xUw[Az0Izjw@wlyhyM,!zd?eaw5IAw^zXy6x6wkgy_,yHw=xYx4 wEwlA{qDz#zj+ydzX,yJxix_xOyYzvw2:yYwRwUw[{C*y5,whw,xd1y zswY:HwEwLyIz;Iyr,y]wA{CycyXx)wBAyFw!RQw0{(yT,xVw wk|lysBwlAwfxOwSxlxpw/yj,w0z#g(z*xdw0Aypy xcwbz3y]{4,y1AyZyXy*z6R:ExBxT]yGx:zH,wb{Pxdx8wA_wRAz=yYxgwf.wB{q,}5ydxszd:xrwI:{kCySwOw]yQ}J,w]yL ,x:x*wOARw6ygz0yT,],yL}G!xTwk|lzn:yqy9zX*8yJ],ygy5yqyM}F-x@:xHwWwfxdztazu,{/xAw:wiz8yQw^Afwg}FwAxqUzu,znxT)ypy;wXFAyKz(z(yM(:yd,z(&yG}6y0x1w4:x_yQ,w/%x!yd,yHw=xYx4 wEy=A~0wPwmy+w#xcw8xHzNx_zsz(x#gzHx3ykw6}Fwoyj(ew_:{9w[yFx/nzCyZ{qy9wPw)yR]z={8GxBy8wMCwRzBx_HwRxpx1x/y:xAxc|&ykzrxOxsy#xHyZy8}5qyizo(w=[|Px6zX{)x6yUx6yGwmz0[y#yix4y2y+whuygwpwLEy08{qz0Sz3yswLw5Q{[{kw=y/w5yRHySz(x8,xDxVyAxB[xoyCz;z(w2ry-wWxpxlx69xixBzByX|O|&[y6M2yHz!wLxDO%yp|2x/xOx?tw/w8x:axewSw_dxdx/Gy8w0Uy9x4xoAyhxlDwhwh |m}J,:yY|H|HzC,{)x?wE{k|H{C,wEwgxZx:SSyB,xeyKGysx6xdx/Gy8{.,w)y^xOuwhUxk,wiyUDyL2Mxn,y1w4xDz={9zPwm,y#y9zNxP]yLzOxS{*yMxF{3&z+wPUw^wkxVx4xP:zr{(y6z_xiylzcyH{4y5yiw%w!hAnKzFy:yhy;zcx_x8xu&yQx^eAw]RwPxsw8zvzcw%ylx:zryXz={A:w*w]w8x)wayrzcxdy)y+)Kxkz0A{qylzHxcMwgzcnyK{.nzNxlw!:yKxPw2w wsyCzcw6x){(y z*xre:wmx*}I|ly:yczcw5rwmyHyqyhyg:EyIy+Fy=wizcx#ys zBwkwiy):xlw/wBx?zBxnzcx_yiz3qxiycy::w#x_x)xTy;xrzc?wPeyIx3%.AIx)x/|@x8xPzcfwhz3wFyXyp}FAyFy w.wg#z4zczOxBzN{AysKw4Ay1xqFgwh|OzcwUyUy_y*)zt{)A]yAz_{*yhxOzc|@zO|azozvx)K:yFy){CyKy0yQzcwIz4{CxBw8IKAryFxY:x!wBzcxixT{qzOw9wL{BAxBz!{AwSy+.zcUyGw%,{AyIz0:w2ySw,xpy w[zc}5xpSw0yiyrz8AyM|a1y#]y zcw!z3y9y:xly;yh:{Py*wOxqxuyYzcz#wSx@ySxOxg{BAx1yrx#3w4{8zcz!}6yqxH(w,|O:zX{Awow^x4xDzcxY1z*wa8yQK:z8{4xY{)wM,zczGz1z1zv y)z8:wSwow2wPyQwSzcxYwIw*y[w x^xu:,yqzPxVxkxqzcy[xgwLy0x?w/K:zHjydtwsx?zcx^2h,rx!z8AyBw[ykzu}Jw)zcxq{9Hw5zuxlxO:zu{qwLykz#wAzcxdUw,wkxP+xiAeyryTwgRw zc|PQDwBxOxUz0:?%z*yqw]w.zc{BySxkyIzB_wP:ypz3y:z_|@Dzcxv{9wa{8w2{8wm:w8yRxqQx/Czcxjw*xnyd#Gx@:xqy5xjx#q#zcwXwpx)yHx6zH{B:uwUwVzP2x#zb1y y)x4Kxrx@Ay-z6zB[zCylzbwOw4w@y1{/wXzBAySz_y9xUxAy-zby)yAyFIwp9w6Ax8y58w5{*y;zbz=y/zGy:xsx_hAxlz6wWx3yjxgzbw8Ixk}GxNxNw6AwWz1w%}6yAzvzbw5xjwFxAwIz6w]:3x3w.xjyq{qzb|OwYy2yQw!w.z4AwRKxn1wsyTzby yIwEwI{BxAy=AwFy8xl|%zXzbIyhwMx:xPz)jAygz1w4yrykx_zbSxn{3w!{/w[w_:yAyInw!2xkzbyswVCx4Hx8z8:zs*x1{/(|lzbzn%wfyTzuy1wP:wg:yJwiw#}IzbOw.E,y)uz4:{qx)yLw9wF}6zbwa|@yQyZxkew0:z(wFy/y_yTUzbzF]yYxpwhx1z4:@zH w6zPAzby)xrh*x3zG{BAxAz)z#w0zPy*zbwMxrz4{4y1{qxuAGx8{kw#yTxvzb[wSEwh}I{qwlAxOxVz#ypx?|Pzbyl|ary;xDw.x@AEzByH|lxZ|&zby)yL w 8zrz4:yTz(wiy/w/|@zb8xP|Oz3yRy0r: yCygyMw.wbzbHyYwRydzuw[e:xcyYwIzH9{9zbxB}IxNw4w]yCx3:yRxDy]|O}5z_zbzrgwVx?{.xTzG:wI+wbw8w,xAzbz6w0w6nwXz*{AAH{4w0y*zu{Czbz1{8ysx4zC{({AAw]zOy9waw=xZzb{*zox?yIwlyGy#A-}6y1x3xDxrzby=y=ypwlzHxkz4Azd3zOxOwSw#zbwVxNw=K{P&zs:w:z_xjyMzOwfzby23x^Uys}Gz4Azjx4Rx8xoBzbxOy*x3xuwbw..AUyT?w2w.Bzb|Az_w5x!ysx:w[Az3wkt:zPz6zbyFw^]yYxi{4KAy#zGyFy+xYz6zb{ky:{[w=wVwLwlA|Gy;xsw2z6zbwaxYz0gwX|Ax@Aw*yB{CwIyhz6zb|O{.zOwAxTxNx@Aztx:Gypxpz6zbx)yMHx^ySyie:,yH{qxVwYBzbx1{C{8y*{4xTrAxu#xpw:_wfzbMgx:yY y;zG:xTyJO#{/wfzbzOFzX{9zuxpt:wozN{ky/x*w#zbG{k}Gz3zCwfw^Aw.wky:yYz(xZzbx3xUx4y-xvwYz4Aw%xkxjw6yI{CzbwAuxNy9y#x^KAwbyC)xDwkxAzbwPzswBy5w4yMzGA{/zBxHxPyrz1zb*|Ofy x:wbe:w6x8|OyryC{Pzb|PxBw9yJz3yRz!:yjBwFGwWxnzbuxgzCyiw!xvtA{AxHwiwUxT|@zbxH[x*y]wmylr:y/zFw8w6{*|&zbwmxiwAxAwLHz4A}Iu{)?y |PzbxcwAFz0x!z_yHAwWzCzjwaxUyRzby]y*ejy+)FAEyXyKySxHz;zb{Py+yU3w_w_zBAw4zN{qz6xOwhzbw@y)x8yLF|lw]Az;9|lqy-gzbz(xk{)x?x#|@h:ew9xrxO{)y^zbyZw:Qzuzrz=w5:))zvxNw[yKzbw[3wowvzCxuAtwWyHrx8y1zby_xqydzvx@wRz0:{(yAwXy;xPwgzbw8yZAx)x_yZ{)AyHzdy:zP%y_zbz=xq|Ayixqy1e:y=}GOw%xoyrzb}G{[w:wPy#wYy#:U znzOM{qzb|Pz#y)ygzj}JxOAyQx*x)UMzvzbxu{(ySzBzFwk{A:wbx){[w6z6xszbxdyrx_wX{BreAx8xvz!xc9|Azbz;{*{4ypyr}6zOAy6w8xVx!w#x*zbaylyqxifxZeAy9y]wWz!wBy+zbx3z4wbwSyUzXwOAw/x^y6y[w0uzbzr|Oy=Myd|A{)AwXCwfOwa8zczjzH[QyLuw*:z=yJw@ewADzcxny0zBxdy6wh{)AHwAyLy {3w.zc}GD|@O{*wPw::yiyXw]zHxPxNzczG z6|axTzvy):yQwgu[{9-zcxny]Hx_{B]y#:w@x_zsy8y-z(zcx:wkzNwS|@zjw[:wixgCzGw5z3zcwOxNzBFz)Mx::wYeys{4-xUzcz=wiy1wmw |OKAxd}6yHzO?,zcw,xdu,yHwb{BAjyI9wXyAw/zcwMz_w2wS{*@eAy[yI@2xuxVzcxA9xiyqw]xrw*:xuxZy6{4w y=zcE3z5xo{)xOAy0wmztwUzvw!zcxnzByJy_w4{[y):w]xTyj%{.wYzcw@M#xny]y9y#:w!|P#x*+w:zcwLy:|P9+y_xOA[xPr{(ygjzczt@w/x4y*wFyIAxcwfyk_xDx@zcx)w^y9w!1xvw*:yl,z0xgy8ezchwBz#yFy;zCwm:wmxjyCy6yFyhzcw9{)x){Bw.xl{BAyTexZw#|@xZzcxYw*)ydy0{*z!Ay-x:y)yAwI|@zc2-{P(A}6y):z({[n|AIz;zcxTxpz_}6zGx?y#:ygz;MxUx?zCzc|Aw]x_xqz_wV|O:awswPy w0wgzc{/zvx4z*z;xUy)A_ycyiwb yjzcz#zj{){8x4yIzF:y5exoyByJxgzcyIy1w!(yJ8yG:y-h{Bx?{3x*zc*wSxdx/Gy8{.,Ox:yCz4zsx*y8xixe]Uw!|H|HzOwWUCzI],zNzOy]w6w6w6zo,yQxZxc|HzOwWUzowswIxPy wMy[U}6,}5z0x?*z+zIBylxSy+z*y7yKy*y[xOz)zXUKypxUy2w)|Pxd:zIKylxSw6wWy72y=Uwhx_y_U-xl]y52{CwRwhzIw!ylxSy*wWy7y=wswEzFw0y_Uw5w4xvy_xZwo)whzIaylxSyrwWy7wpyAxuwbwky_Uy_x:waxoz*y#{.A|27ylxSy+wWy7wlzF}F[ycyMU]y:xcz4wYI1whxeylxSw6{.y7w!wR{3z0nyMUy1y#xjwIz3y5w%|_]ykxSy*{.y7z1x@x@O1yMUy9?xO{/x*G{4:zIgykxSyr{.y7wIwYzOxjyqx)Uw!zGyFx@}I|&-|_BykxSy+{.y7Ky0yhzHw/x)UzBKzCyM{8y]zd|_KykxSw6xgy7-zuz;ydxsz=Uy5x?yRw6wAr}5|_w!ykxSy*xgy7w^{qw%{[yIz=U,wa{kxv_|lw8|_w!ykxSyrxgy7w^{qw%{[yIz=U,wa{kxv_|lw8|_aykxSy+xgy7wl{ky6(xcz=Uw0yTyGy2w){[wUwh|27ykxSw6xsy7y0wYyJy0yKx_U1yYxgwOA|@wLwhxeykxSy*xsy7z1{9{9|ax:x_Uw9z1xO{(}IwLwL|_]yUxSyrxsy7wI{*y+z08x_Ux8{[8 y^z1}5whzIgyUxSy+xsy7ew:ydw)xrwgUf%yUw=|AMDwhzIByUxSw6zoy7wg|PzGzdawgURyAyUxox!y/w9AzIByUxSy*zoy7wg|PzGzdawgURyAyUxox!y/w9AzIKyUxSyrzoy7ax^w5w y*{kUxu:w6{9wFzs@|_w!yUxSy+zoy7w!{4ySwbw9xkUw)|@x@yiyR}5x?|_ayUxSw6xBy7w9wFwP9z(xkU&u,yYxVz3wEwh|27yUxSy*xBy7gxVM+|azjUIwO|lyZ{)z;+xixeyUxSyrxBy7ByhyCxl{By1Ux3y#z6wOxVznz(xixeyUxSy+xBy7ByhyCxl{By1Ux3y#z6wOxVznz(|_]x*xSw6xpy7eyAw*x@{3ySU{ByRz0xqwazNxN|_gx*xSy*xpy7gKzNztx*|lUx8ezj,w[zNz;:zIBx*xSyrxpy7waydwLA)|lUxByJxD{4wV{AzdwhzIBx*xSy+xpy7waydwLA)|lUxByJxD{4wV{AzdwhzIKx*xSw6y;y7w4yUyi{[yXztUzvyMyJ1yrx_wFwhzIw!x*xSy*y;y7wg-tBRyKUHxdyjRUwhx?|_ax*xSyry;y7]&!yI{9yCUy=wXyGwBeyjx?|_ax*xSy+y;y7]&!yI{9yCUy=wXyGwBeyjx?xi|27x*xSw6{/y7wgxNxgEzX}IUx8ydzPxr.z*&whxex*xSy*{/y7exAqOuzCUx6w4&z6w_xowAwhxex*xSyr{/y7exAqOuzCUx6w4&z6w_xowAwhzI]y[xSy+{/y7wawfzvwW}5zCU{By 9ez0{q-whzIgy[xSw6|Ay7KySFx?{8y^U:wlzrnyJDwE|_gy[xSy*|Ay7KySFx?{8y^U:wlzrnyJDwE|_By[xSyr|Ay7ewA-x#h}6Uy9yYz({8x@wly-:zIKy[xSy+|Ay7w9wLwpyX}F{3U2y^hwEOz!w)whzIw!y[xSw6ysy7w!z3y_wFyRyJUz8xrSw xZKy8whzIw!y[xSy*ysy7w!z3y_wFyRyJUz8xrSw xZKy8whzIay[xSyrysy7ewgjw=yLgUyUy xsw^z8wYQ|_ay[xSy+ysy7ewgjw=yLgUyUy xsw^z8wYQxi|27y[xSw6w9y7]yjxq{)y;UUy[{(xr|ayYw2zdwhxey[xSz;w9xFwUx?wP9z(ycU:*w9wFz)x3wFxixey[xSyTw9xFwUx?wP9z(ycU:*w9wFz)x3wF|_]y-xSy+w9y7gy {ByYx^AUCyc[y=zsDx1whzIgy-xSw6y-y7]wXy9w5zBz;UyK{Py xszrx6zd|_gy-xSy*y-y7]wXy9w5zBz;UyK{Py xszrx6zd|_By-xSyry-y7BxqzXws}6x!UwOypz3{8xcjw%|_By-xSy+y-y7BxqzXws}6x!UwOypz3{8xcjw%|_Ky-xSw6y[y7w!wW|Oz=w9xvUyTw:{(ztxUyg}5whzIw!y-xSy*y[y74,9IwiUzsx^}Iny !wL|_w!y-xSyry[y74,9IwiUzsx^}Iny !wL|_ay-xSy+y[y7]Iz8yL(}GU}Jw%y+y1yTx^z)|_ay-xSw6x*y7]Iz8yL(}GU}Jw%y+y1yTx^z)xi|27y-xSy*x*y7Kxr|Ay/t|&UHxr{Bw0x^j_xixey-xSyrx*y7KSgOQ|@U{)y)y/wmxoy]yAxixey-xSy+x*y7KSgOQ|@U{)y)y/wmxoy]yA|_]z+Lw6yUy7KxNhzHG{9UxjqzXwWyQxOwR|_]z+Ly*yUy7KxNhzHG{9UxjqzXwWyQxOwR|_gz+LyryUy7gxTyly=w*xAU|Awfy[x3xDx#z)whzIgz+Ly+yUy7gxTyly=w*xAU|Awfy[x3xDx#z)whzIBz+Lw6yky7gx/y*xuxoxrU{Px/}5ykyR!yk:zIBz+Ly*yky7gx/y*xuxoxrU{Px/}5ykyR!yk:zIKz+LyTykxFwUwlfxPxOz6Uz*Hw=j}5KxcwhzIKz+LxdykxFwUwlfxPxOz6Uz*Hw=j}5KxcwhzIw!z+Lw6yly7Ky_9Iy*ygUx6yqxdz4yYz!y2whzIaz+Lz;ylxFwUx#waz1g{BUyiyqx)yljwA}JAzIaz+LyTylxFwUx#waz1g{BUyiyqx)yljwA}JA|27z+LxdylxFwU&MwF]RUz*ayT@,ydxNwh|27z+LyhxlxFwU&MwF]RUz*ayT@,ydxNwhxez+LxkxlxF!z+L{/xlxF%gysxSxdxlxFwUyIw2w8&K,xsx?z#w6MyC&whzIKysxSw6wpy7Kz4y=yp-e,z=xlydCy {4)whzIaysxSz;wpxFwUzty2zdwMy0,x3D{[xTz;BwFwhxeysxSyrwpy7axgyIyH(B,yGyLy-|agS#|_g|AxSxdwpxFwUy8yM{*x8xZ,y2 whw2w:wUz)whzIK|AxSw6y+y7gz6_{PzGz1,xY}5{[wg}FznxNwhzIa|AxSy*y+y7gzHzjw:ySxn,9y2y5w/y[wOwkwh|27|AxSyry+y7gCgxqxB{*,rx4ztxVy:SfwhzI]{/xSy+y+y7w!xDx_x4yg|&,xPxo@ypyHxTzdwhzIB{/xSw6xdy7]x_xAykwh}G,yLzNyj{Cx^yKz)|_w!{/xSy*xdy7Byg{8{[zowi,wAx1yH:CwYz)whzIa{/xSyrxdy7gxBQx)*yR,xT{/z#z_z!wAy;:xe{/xSy+xdy7ay]yHx^{(y*,yTw/why9|aS)|_gy;xSw6y6y7w!wbz!yK.yZ,wWwOxlx?Kew%whzIBy;xSy*y6y7aA#y=w^A,x)xn{[}Ix_xD}5|_w!y;xSyry6y7vwmx6yCyc,]ws{.|@wOgyAwhzIay;xSy+y6y7]yjx6{)xsU, QwfxVzXx3zdwhxey;xSw6x#y7]z(xOy)wEyJ,y[9yAxkwlys+|_]xpxSy*x#y7w9)w=x?{PyJ,x3w6wSxHy)xAz)|_BxpxSyrx#y7Kx@Dnx_{3,wf|PyBySFz#%|_KxpxSy+x#y7ew8wax#t}6,yIwBw@)z1z3}I:zIaxpxSw6 y7wa{(wmxi{)y^,wlxv yYznwmzdxi|27xpxSy* y7wawfz*wWz(zC,yCxYwYwWxs{(}5|_]xBxSyr y7&{AyczNzs}I,wly8:z)z0{kxN|_gxBxSy+ y7qw2z0w.w9}I,zu+yiwWz!SzdwhzIBxBxSw6x/y7w4xHw]z!yIyC,8w_{)q&x8wRwhzIw!xBxSz;x/xFwUx6xp|@ycyK,x_z)zo{PyYxi9whzIaxBxSyTx/xFwUxl{4{[{[zt,w,uBy=y2y[9xixexBxSy+x/y7]|O:{/z4|l,wY+ypw4w_wBy2whzI]zoxSw6uy7wgy zsy5xqyS,{PzuxnzNz!zrDwhzIgzoxSy*uy7]x4wSxuwgyS,xvw.yYy]y^w@yAwhzIBzoxSyruy7&w9}Iy6w,y1,z=x?z8zCwBy;y-AzIw!zoxSy+uy7eyMwaxi|&zj,zrwaw8xlwFuwFwhzIazoxSw6KyNwE&xgufyGxk,OyU(w!z(w.{3:|27zoxSz;KyNwUzHz*wbykxk,Sy)yZtw8+|lAxezoxSyrKyNwEwa}GFwRw6{k,O}JD|ly;ySI|_gxsxSy+KyNwEy={8w!wShwg,{)zN{/wUyjyiwp:zIBxsxSw6yByNwEw!nx:yAy^wg,zoxB:wUz0w z(|_KxsxSy*yByNwExsz(xOy)wEx_,wRw9{Cw[f+z)whzIw!xsxSyryByNwEwpxnyS|aMx_,yBwU{Cxlzjyhx?|_axsxSy+yByNwEwO{[w[w6Ux_,yRwhw/yF{/yqz)xi|27xsxSw6xOyNwEx!fw5ws_z=,xBz;xDz;{qxuQ|_]xgxSy*xOyNwEe{4jw9ycz=,yU1w4wXxdyiwF|_gxgxSyrxOyNwEw!x)zuy-_x),x!:+x)yQydy2whzIBxgxSy+xOyNwE&ycw0x:Mx),yKzFy-wazjwPS|_KxgxSw6wmyNwEO{(zFyX{3x),|awhCxvyYx4w |_w!xgxSy*wmyNwExsy_)|PxNyM,z#]ey;y/z*2|_axgxSyrwmyNwEyKh{3z!hyM,w2zXx:Hxkz(z3wh|27xgxSy+wmyNwEOwExo]ztyM,xZy5QIyI-y8whxexgxSw6y#yNwEBwS9{*3y_,y]yCwVyBqycy8|_]{.xSy*y#yNwEwgyKyGxlry_,ysayH|A{/wbwL|_g{.xSyry#yNEw!y]}Jwhy_y_,{4txZ2wF?Qwh";
const PIECE = 64;
const DICTIONARY_BYTES = 1 << 14;
const CODES = 1 << 14;
function append(bytes, spans, cursor, count) {
  let { at, end } = cursor;
  for (; count > 0 && at < TEXT.length; count--) {
    let code = TEXT.charCodeAt(at++);
    if (code >= FIRST_LEAD) code = code << 7 | TEXT.charCodeAt(at++);
    for (let from = spans[code], last = spans[CODES + code]; from < last; from++) bytes[end++] = bytes[from];
  }
  cursor.at = at;
  cursor.end = end;
}
function embeddedBytes() {
  const bytes = new Uint8Array(DICTIONARY_BYTES + BYTE_LENGTH);
  const spans = new Int32Array(2 * CODES);
  const cursor = { at: 0, end: 0 };
  for (let token = 0; token < TOKENS; token++) {
    let code = TEXT.charCodeAt(cursor.at++);
    if (code >= FIRST_LEAD) code = code << 7 | TEXT.charCodeAt(cursor.at++);
    spans[code] = cursor.end;
    if (token < 256) bytes[cursor.end++] = token;
    else append(bytes, spans, cursor, 2);
    spans[CODES + code] = cursor.end;
  }
  for (cursor.end = DICTIONARY_BYTES; cursor.at < TEXT.length; ) append(bytes, spans, cursor, PIECE);
  return bytes.subarray(DICTIONARY_BYTES);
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
  const bytes = embeddedBytes();
  let module2;
  try {
    module2 = new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explain(cause, WebAssembly.validate(bytes));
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
const windows = /* @__PURE__ */ new WeakMap();
function copyOut(owner, address, count, { data, offset, type }, start) {
  const { parts } = type;
  let window = windows.get(owner);
  if (window?.length !== count * parts || window.byteOffset !== address) {
    const Class = (
      /** @type {Uint8ArrayConstructor} */
      type.Storage
    );
    windows.set(owner, window = new Class(owner.machine.buffer, address, count * parts));
  }
  data.set(
    /** @type {any} */
    window,
    (offset + start) * parts
  );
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
  const own = OWN_STORAGE.get(classNameOf(value));
  const type = own ?? bareType(value);
  const data = own && lengthOf(value) > 0 ? (
    /** @type {any} */
    value
  ) : type && asStorage(call3, name, value, type);
  if (type && data) {
    const size = lengthOf(data);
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
function withChains(roots, size) {
  const nodes = listNodes(roots);
  const uses = countUses(nodes, roots);
  const chains = /* @__PURE__ */ new Map();
  const join2 = (node, inputs) => {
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
  return { job: reduces && needsWholeColumns && job.columns === 1 ? plan(true) : job, places, tables };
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
  /**
   * @param {Pass} pass
   * @param {Way} way
   */
  executorFor({ arena }, { job, places, tables }) {
    let engine2 = arena < 0 ? mainEngine() : arenaEngines.get(bufferOf(
      /** @type {View} */
      this.given[arena].data
    )) ?? mainEngine();
    if (job.frameBytes > engine2.frameBytes) engine2 = new Engine(mainEngine().module, { frameBytes: job.frameBytes });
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
    this.directSteps = 0;
    while (ways[chosen].tables.length > 0 && !this.findTables(ways[chosen])) chosen++;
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
  if (a.offset !== b.offset || a.dataLength !== b.dataLength || a.type !== b.type) return false;
  if (a.data === b.data) return true;
  const areCopies = isLarge && a.origin !== null && b.origin !== null && a.dataLength <= MOST_COMPARED_ITEMS;
  return areCopies && [...a.data].every((item, i) => Object.is(item, b.data[i]));
}
function spell(branch, reference, { strides, source, offset }, buffer) {
  const hasOffset = source !== null && offset !== 0;
  branch = branch.nextInteger(
    8 * reference + (buffer && isInArena(buffer) ? 4 : 0) + (strides ? 2 : 0) + (hasOffset ? 1 : 0)
  );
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
    let count = 0;
    for (let index = 0; index < entries2.length; index++) count += entries2[index].operands.length;
    this.buffers = new Array(count + targets.length);
    this.references = new Array(count);
    this.binding = null;
    let branch = entries2[0].form.tapes;
    for (let index = 0, at = 0; index < entries2.length; index++) {
      const { form, operands } = entries2[index];
      if (index > 0) branch = branch.next(form);
      for (let k = 0; k < operands.length; k++) branch = this.addOperand(branch, at++, operands[k], form.work >= LARGE);
    }
    for (let k = 0; k < roots.length; k++) {
      const index = entries2.length > 1 ? roots[k].index : 0;
      const target = targets[k];
      const isOut = hasOut && k === roots.length - 1;
      if (target) this.buffers[count + k] = bufferUnder(target);
      branch = isOut ? spell(branch, 2 * index + 1, target, bufferUnder(target)) : branch.nextInteger(16 * index);
    }
    this.branch = branch;
  }
  /** @type {(branch: Branch, at: number, operand: Operand, isLarge: boolean) => Branch} */
  addOperand(branch, at, operand = NONE, isLarge) {
    const { buffers, references } = this;
    const producer = producerOf(operand);
    const buffer = buffers[at] = typeof operand === "number" ? operand : producer ? NONE : bufferUnder(operand);
    let index = producer || typeof buffer === "number" && !isLarge ? at : Math.max(0, at - MOST_CANDIDATES);
    while (index < at && !isSameBuffer(buffers[index], buffer, isLarge)) index++;
    const reference = references[at] = producer ? ~producer.index : index < at ? references[index] : at;
    if (typeof operand === "number") return branch.nextInteger(8 * reference);
    return spell(branch, reference, operand, typeof buffer === "number" ? null : buffer);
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
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call3}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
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
const tensorOf = (view) => view.source ? new Pending(view) : new Tensor(view.data, view.shape.slice(), view.type.name, view.size);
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
    const terms = type.isExact ? asLongs(x) : converted(x, widestOf(type));
    const kernel = kernelOf("cumsum", type.isExact ? "int64" : "float64");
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
const LONG_PIECE2 = 48;
const OFFSETS = INDEX_BYTES;
const AXES = OFFSETS + 4 * MOST_PIECES;
const RESULT = AXES + 2048;
const WINDOW = RESULT + RESULT_BYTES + 64;
const SCRATCH_BYTES2 = WINDOW + WINDOW_BYTES + 64;
const axesOf = (shape, strides) => orderAxes(shape, [{ shape, strides, offset: 0 }], { axes: shape.map(() => true), isOrdered: true });
const pairsOf = (axes) => axes.length > 0 ? axes.map(({ length, strides }) => [length, strides[0]]) : [[1, 0]];
const wordsOf2 = ({ data, dataLength, type }, like) => new /** @type {Uint8ArrayConstructor} */
like.constructor(
  /** @type {ArrayBuffer} */
  bufferOf(data),
  byteOffsetOf(data),
  dataLength * type.bytes / type.parts / like.BYTES_PER_ELEMENT
);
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
  if (!address) places.copyOut(target, result, (target.offset + at) * type.parts, count * run * type.parts);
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
function windows2(x, length, options) {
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
