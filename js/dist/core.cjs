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
  ["cumsum", "float32 float64 int64", "", { cost: 0.5 }],
  ["changes", `bool ${INTEGERS} float16 bfloat16 ${WIDE}`, "", { uniform: 2, single: 2 }],
  ["look_up_8 look_up_16 look_up_32", "8 16 32 64", "", { cost: 0.35 }],
  ["look_up_16", "128", ""],
  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ["move repeat spread lanewise_kernels_3", "", ""],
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
const BYTE_LENGTH = 179470;
const TOKENS = 729;
const FIRST_LEAD = 119;
const TEXT = ")#!&,7B;/ON:9AXF(^sw#awHw_wJw7wlwRSwYwiw0wP425%wTz]|qx@xSz>xTz6z?ySyAy-w*xkxUzqx(yTyUy1wQz7y8x3@xfyK+d-Iwax)wjxAw!wMwLw]wKxd{Dz8xIw+y5yEy^z!ztz#|2yLz0{Yxb|6y9xGTw/rx*wkwhgx:x;wUwd*MGuwZw2tiwGwCw[pw4z^x!{4yMvexOwIHKyIxQx2y(wsx=xpwty:|iyF{Ez-y.{@w({,zUz1z_}7zHydxtw-yVxgz@z2xqzVCwfqxHxJ{Iyux4{bzu{R{A|!wu|K|[wg{rzN}F|]x8xWy,wWy zOy2Ewryn]jyW{S}8zAzl}9y)zI{F|rxcz*zaxZ{Jw:xly_y/z9zJ{&yZy[z(xey6zbzP{c}GlzdyjzvzBx0{Zzmyk{5xBxmyB{B|Tz3wBy*yawnyGyeybxKw?y!x_y7x# x>w%Y))|-YY8# J#4>)4R Yz.d404&~-|-|-14,.47P)-34!{-A)W#5D*2y# :w *564B}Z::bxS!{;w%w%h&z.~R 9L#%[-#=4;x+J!}uw!{-}nKK?4/w.8wBx,R)w)4Pc,z.w5 yam4)xX|-YwD#-x9-)}p8:Z z8xY8ya~F~-~-{k!&xrw[-V wByo}u}ZQ4O~M(^~Ssw#w>~R~F~4N:x&##w94>~Tw7wl~UwRSU#2~V{-#~N/OwoJ&k57y3,-wFw[*oy#YxLi5}%x+R~A:v_yU!~W~A)w&~W~Rw8x)xX}Q~M~SyJ#:f4:x[yo:z%!4~X ~V|U~T~U~*~N~4w6J,we-!n4N|7),|Li2}-&)wNx92w=5BwO[w ~OawH~Yw_wJ}e A~;9AwS-&~BXFwq y*w^-,}XdM~P,7~ZB;w,J7z4y#)}a~X{kw149{[J)w3-Kze):|8#D}b)h~=wYwiwv>&w; |7~[w0wPyvR(x%!z.w@Y)}RwdwZwA zB{.}p)}^Gw2wEy#,x19yJ}d~O~Y~.z%wDxMx,5~]4}%~#xL)}I~;~B}U~P~ZxE w+xP}u:wVA>xh,dwX4X~0rw[~D~#c~6x:}^wb4Awc4^yc8y*ypwB+~,}Rw[}q}n}n~I{[x[}J~6~0}f~=~[wmw[5xiRw*}YHw)wp4(xs{;w%x 4F}M*-}K&3yf1-yN4#x- |Kx.y1&yOR4x/W,}LD~.~^~*}Q}N~^|U}SHwCx5w> x6)2x7>7yq!:}_zqxUx?8z8yg}pY{K#w yr5&}oyUx(zrx, xC4s}Vj)}mT}JxD-(xFW7zQ|-)~5|8}b}j}Q}d|swo3xNz6}-zW 2}g}e~*xR+PxV wix] Tx^JBxa5,}O}X5}[0.~75y3{/,h~8~D>~9D}K|9xYL{T}o)xjx)~-xn 5xo27|M}_)}k{;{;xu4w#xvz7&~Jy3}S|j|L7y%xYWy&.-y+}a}N~_~J~7~a~91}v~a}L{sw4-y0 yE~G}U}jy44azfw.w.y;wjAy=2;y>zewJ~bxr}Vy?2By@}a~G~1}g}IyC0b}H!dyD>!yH{-}ZyP8zByQ {Z~>(w yR5;yXz>}-zR00yY)*y]mbyhy-#yiW&}]-}XzC11yl>,ymz6&ysz4(~c~1|Uyt~c}f}T~>~Iz xr(z&J;~%p~,~&xkyU}W}[}vz) y5|^HHz+YKz,w8yp|_ztztz/*3{6!!z5>Pz: y9z;w5w.z=wqyczD y zE}O~I}c {AzF&:}hJP}lI}qzG4wDzK8{ZzLw[w zM4wHzS5/zT%PzX4|s~? |2zY xGzZb)z[-4zc}YF~ }nKzggwCzhmRzi wszj*xMzkz3+znT~,zo4wlzpw){Kzs|T+{ 0yv~(wN}b{!WB{#.b}i{.(~2}Mt{%4w_{(~&){)~?Y{*Z%{+xhh}Px&x&{0T~%~:}%wv{12O{24wR{3{-:{7wQ){8{.w*{9.6{:JO~+wO,}r~](}s~]4~d>~]}t~dw*{=1%{>5O{?2/~/ wu{C2,{Gy8Y{HxYw.{L x0{Mx9xd~!~5x+{Nz4w*{Ow5W{P#*{QI){UrG~K|L,{V1w^{WwSwF{X4wJ{]w&xX{^+q{_ S{aS2|.CC~ETw[{d~D~_~C~Kw9{e~:zr{fySY{gy8)~3}]2~)~2~8{hV|9{i&d{j5:{l%!{mxPx1{n x>{o[M{p5N{q>B{t|jyf{u%7{v..| I}k|#}m|M|%w9x+|&wewF|(-/|)4wY|*}Hx%|+}l~ |,2N|/~Ew2|04S|1~(}h|3 wL|4w%)|5-w(~@}W}T|:~C~5|;8w+|=~/L|>yS)|?yNb|@}cL|AZxE|B>;|C#}Y|D |!|E48|F~+m|G4w7|Hz!S|I!H|JwTze|N3yv|OxT!~e~X~M~f~e{k~g~f~S~h~g~P~i~h~O~j~i~Z|P~j~Y~k}e~N~l~k~T~m~l~4~n~m~U~o~n~;~p~o~=~q~p~B|Q~q~[|Rw5J|SWO|Vw58|W0yO|X4w6|Y>O|Zw[T|a}m{T|bxs&|cw[D|d7~b|e0xi|f}p,|g2:|h9yq|kB~b|lx,w=~H3~3|m!xr~r}U}I~s~r}d~Q~s}f|nw[k|owjc|pxfzQ|t8|K|uw),~t8~V|v~t{k} b/}!}e~Q}#xIS}& zm~L|8>}(yr0})JA}*zW)}+2&},J/}.o~@}/4wo}0we{s}1yg}r}2}i}s}3}p}t}4~H~.}5z>&}6>)~u~)~L}:~u~_};|L{/}=6=}>~8~!~v@}M}?~vd}@&xr}AJN}B9~F}Cw5L}D6-}E#H)rwCu#w@#{,!z]w/&|^H)w/7|^|^H)w/,|^|^)w/}E#ew/B|^|^|^)w/Yw/!|^)w/7|^|^H}Ew//|^|^|^|^)w/&|^H}Ew/!|^}Ew/BeeeeeH#ew/)}Ew/|IxO}Ew//|^|^|^|^}Ew/|Iv)w/!ee#ew/!eH#ew/&|^H#ew/,|^|^}Ew/7Heeee)w/&Hee)w/|Ie)w/,|^Hv)w/7|^vee)w/7|^|^e)w/,|^HxO)w/9|^|^|^|^|^|^)w/B|^|^HxO)w/O|^|^|^HxOxO)w/#xO}Ew/B|^|^|^}Ew/7eHeee#ew/,eeee#ew/&|^v)w/#wI}Ew/}E)!s#&gwZw4Buguw2wG{4!#,}n,&yj&l&7;}Ps#)x&)#/B#/Bw#x&)x&)/B!/B#)x&O}P}P}P}P}P}P}Px&xX)}P}P}P}P}Px&/}P}P}P}P}P}P}P}P}P}P}PxX)x&yqyqx&{6Y~Ow_~F~F~-xX)}P}P}P}P}P}P)#)#xX!,{6{6,{6{6#{6#!)!Y&w@}-!Y&{6{kw@}-7Y7{kw@&w@&w@{k{6!{kw@{kw@{kw@&w@{k7!){6wJ!#7!w7){6#7wlwR!77!#!w@{kw@&w@{kw@&w@7{k;;;;/{6{6{6{6{6{6!zQ!#!S,#97wY#wi!,Ax&!N#,{6#{6w0A;,NO,!OwP)X#NO,X!~F|7,,,,#{6!F42!Y5F)~M(%^wT9~P#t#|_Bz_y-C|IwDwgKFw&w@Kw@Kw@Kw@Kw&xsHxsHxsHxsHw&}kxsH}kxsH{])KxX)Kw&}k}k}k}kw&w@!YC-w@!YC-w&Yw/&Yw/&Yw/&Yw/&{]wBHxXwBH{]dxfxXdxfw&w@Aw@Aw@Aw@A{]l+xXl+{]ypxXyp{]wg;xXwg;w&x(xX)x(xX){]w:xOxXw:xOw&YwBwPYwBwPYwBwPYwBwPw&Yw:z7Yw:z7Yw:z7Yw:z7w&)K)K)K)K)K)K)K)Kw&w%Hw%Hw%Hw%Hw%Hw%Hw%Hw%Hw&w%vw%vw%vw%vw%vw%vw%vw%vw&KHKHKHKHKHKHKHKHw&){7{7{7{7{7{7{7wQw&z+wWz+wWz+wWz+wWw&z+w!z+w!z+w!z+w!w&z+Hz+Hz+Hz+Hw&z+wQz+wQz+wQz+wQw&z+Bz+Bz+Bz+Bw&#)/)#)/)#)/)#)/)w&)/x>|4/x>|4/x>|4/x>w%w&#w@#w@#w@#w@w&w%HYw%HYw%HYw%HYw&|4|4|4|4|4|4|4|4w&)|4|4|4|4|4|4|4w%w&#)#)#)#)#)#)#)#)w&)e)e)e)e)e)e)e)ew&}P}P}P}Pw&w@z6w@z6w@z6w@z6w&w@z!w@z!w@z!w@z!w&z++z++z++z++{]wgxTxXwgxT{]w*ztxXw*zt{]w*axXw*a{]wgMxXwgM{]w*ySxXw*yS{]wgyExXwgyEw&{;Y{;Y{;Y{;Y{]wB-xXwB-w&#xX)#xX)w&w@wKw@wKw@wKw@wKw&w@x8w@x8w@x8w@x8{]l}8xXl}8{]wBxfxXwBxf{]wQwaxXwQwa{]lwaxXlwa{]wBwaxXwBwaw&H)H)H)H)H)H)H)H)w&w@z8w@z8w@z8w@z8w&w@w]w@w]w@w]w@w]{](waxX(wa{]wgwaxXwgwaw&w@w?}kw@w?}k{]w7dxXw7d{]ykIxXykIw&jw@jw@jw@jw@w&uxgIw+yZAya+uxgIw+yZAya+{]yk{SxXyk{S{])jxX)jw&|_|_|_zl+|_|_|_zl+w&|_|_|_{I+|_|_|_{I+{]/dxX/dw&^^^^^^yI+^^^^^^yI+{](dxX(dw&wJGyWw_GyWz#+wJGyWw_GyWz#+{]adxXadw&wRC#wRC#xT+wRC#wRC#xT+w&wRC#wRC#x_yKwRC#wRC#x_yK{]wYdxXwYdw&x(y)z#{Izvwiy)yKx(y)z#{Izvwiy)yKw&z+dz+dz+dz+dw&Ydw!Ydw!Ydw!Ydw!w&Ydy)Ydy)Ydy)Ydy)w&)dw@dw@dw@dYw&{A{RxT+{A{RxT+{A{RxT+{A{RxT+w&w@]w@]w@]w@]w&)w/ xszk)w/ xszkw&)w+#w@yp)w+#w@ypw&zQw*{,jzQw*{,jw&zQw*{,dzQw*{,dw&x>xQz6gw!wHxK+x>xQz6gw!wHxK+{]y[IxXy[Iw&wB&YwB&YwB&YwB&Y{]y[{SxXy[{Sw&Yx#x>IyA{Z]Yx#x>IyA{Z]w&w-wQG{b9r|!xfw-wQG{b9r|!xf{]wBw%xXwBw%w&z3z7x_x>IyA{Z+z3z7x_x>IyA{Z+{]x)jxXx)jw&zQw*x=dzQw*x=d{]j+xXj+w&zBx)yex;wj{Z{YyKzBx)yex;wj{Z{YyKw&|6zVx!y,xIwIzUyK|6zVx!y,xIwIzUyK{]l]xXl]w&Ywg{SYwg{SYwg{SYwg{Sw&YzNIYzNIYzNIYzNIw&zejwMzejwMzejwMzejwMw&zejzIzejzIzejzIzejzIw&){rw@{rw@{rw@{rY{]wB]xXwB]w&dxOx>w%dxOx>w%dxOx>w%dxOx>w%w&Hx_x#|^x_x#|^x_x#|^x_x#Hw&x#{;xszkx#{;xszkw&!zQyp!zQyp{]w*waxXw*wa{](xX)(){]w7jxXw7j{]w]dxXw]d{]w:IxXw:I{]w:{SxXw:{S{]K+xXK+w&w@wUw!wHxK+w@wUw!wHxK+w&|-wayA{Z+|-wayA{Z+w&wYy)iwYy)iE+wYy)iwYy)iE+{]j]xXj]w&zUwTwLzUwTwL{S+zUwTwLzUwTwL{S+w&|_|_|_zl]|_|_|_zl]w&yVw-w-w-w-w-{F+yVw-w-w-w-w-{F+{]w:]xXw:]w&|_|_|_zJ+|_|_|_zJ+w&x!-x)FykxHxAynx!-x)FykxHxAynw&z7G{b9r|64ynz7G{b9r|64yn{]w(@xXw(@w&)}Hw!)}Hw!)}Hw!)}Hw!w&)xt}kzk)xt}kzkw&)x(|-yp)x(|-ypw&w?]x>w%w?]x>w%w?]x>w%w?]x>w%w&z3H Hz3H Hz3H Hz3H Hw&z2wBx4z!(z7OyKz2wBx4z!(z7OyKw&w@uw*Tz9+w@uw*Tz9+{]wQ}8xXwQ}8w&z+wLz+wLz+wLz+wLw&y/xpazPMje]y/xpazPMje]w&M(zUwlx0)x8+M(zUwlx0)x8+w&yby)Sw4(ySzv]yby)Sw4(ySzv]w&wi|]wuw?y2x:xhwi|]wuw?y2x:xhw&xQsx0zBE{AajxQsx0zBE{Aajw&|[y)-z!y7{1d|[y)-z!y7{1dw&w?H}Gw%w?H}Gw%w?H}Gw%w?H}Gw%w&z3w%ynHz3w%ynHz3w%ynHz3w%ynHw&z2wBx4z!(z7wlyKz2wBx4z!(z7wlyKw&w@uw*TzB+w@uw*TzB+w&yLxpK{cBw!ztjyLxpK{cBw!ztjw&y8jxgxWzPdwtdy8jxgxWzPdwtdw&w]eay- zVwsjw]eay- zVwsjw&*{Zzmxez3ExTj*{Zzmxez3ExTjw&{@wMzB/xpy5w[d{@wMzB/xpy5w[dw&xdXwrwfyGy7w(jxdXwrwfyGy7w(jw&w?]zmw%w?]zmw%w?]zmw%w?]zmw%w&z3H{JHz3H{JHz3H{JHz3H{JHw&)Kw@Kw@Kw@KYw&z+zqz+zqz+zqz+zqw&ypYypYypYypYw&z+w%z+w%z+w%z+w%w&xswIxswIxswIxswIw&yFr#wtzHzaya]yFr#wtzHzaya]w&wTw_|6xcwsw4 +wTw_|6xcwsw4 +w&l{Y}Fw%l{Y}Fw%l{Y}Fw%l{Y}Fw%w&]x8x:H]x8x:H]x8x:H]x8x:Hw&z+w@Kw@Kw@K)w&z+z1z+z1z+z1z+z1w&YdxAYdxAYdxAYdxAw&w?wPYw?wPYw?wPYw?wPYw&Yd}9Yd}9Yd}9Yd}9w&w7wGxk+w7wGxk+w7wGxk+w7wGxk+w&x3{RwW+x3{RwW+x3{RwW+x3{RwW+w&YxU+YxU+YxU+YxU+w&YXy2YXy2YXy2YXy2w&y.yn]yTy.yn]yTy.yn]yTy.yn]yTw&w@+w@+w@+w@+w&yEwWxZy-yEwWxZy-yEwWxZy-yEwWxZy-w&x>{RxTxfx>{RxTxfx>{RxTxfx>{RxTxfw&^{AxTyn^{AxTyn^{AxTyn^{AxTynw&yVw-|K{SyVw-|K{SyVw-|K{SyVw-|K{Sw&K{JzBw%K{JzBw%K{JzBw%K{JzBw%w&w%xq{FHw%xq{FHw%xq{FHw%xq{FHw&Yw:{SYw:{SYw:{SYw:{S{]w+dxXw+d{])dxX)dw&)K(x9K(x9K(x9K(-w&Yjw!Yjw!Yjw!Yjw!w&Yjy)Yjy)Yjy)Yjy)w&4wTY4wTY4wTY4wTYw&wG{R{RynwG{R{RynwG{R{RynwG{R{Rynw&l{bw?w%l{bw?w%l{bw?w%l{bw?w%w&]y5y*H]y5y*H]y5y*H]y5y*Hw&)#{k}U~*}Iw&wBy*yawnyGyeybxKw?y!x_y7x#{nw%w&X)dwKX)dwKX)dwKX)dwKw&wI)dwKwI)dwKwI)dwKwI)dwKw&YdwKYdwKYdwKYdwKw&x!zJyey8x!zJyey8x!zJyey8x!zJyey8w&ixGw#@ixGw#@ixGw#@ixGw#@w&y)xJwhxfy)xJwhxfy)xJwhxfy)xJwhxfw&x*xmpyKx*xmpyKx*xmpyKx*xmpyKw&pwGxk+pwGxk+pwGxk+pwGxk+w&{;H+{;H+{;H+{;H+w&)d{Fx()d{Fx()d{Fx()d{Fx(w&w%+Yw%+Yw%+Yw%+Yw&wBwPYwBwPYwBwPYwBwPYw&{;Hj{;Hj{;Hj{;Hjw&{;HxsHxsHxsHw%w&z+jz+jz+jz+jw&xsxZxsxZxsxZxsxZw&z+x8z+x8z+x8z+x8w&w@ew@ew@ew@ew&w@@w@@w@@w@@w&CzHzA#y7{&ya]CzHzA#y7{&ya]w&xfy w_ztzvxO +xfy w_ztzvxO +{]xtIxXxtIw&zl7|-xt{Szl7|-xt{Sw&w?xsw?xsw?xsw?xsw&Ay7|rjAy7|rjAy7|rjAy7|rjw&{;H){;H){;H){;H)w&wn,yT+wn,yT+wn,yT+wn,yT+w&z+]z+]z+]z+]w&(wfw7+(wfw7+(wfw7+(wfw7+w&xWz>w4+xWz>w4+xWz>w4+xWz>w4+w&xf{RwQdxf{RwQdxf{RwQdxf{RwQdw&){;xszk){;xszkw&KzQypKzQypw&)jHzq)jHzq)jHzq)jHzqw&)j{;)j{;)j{;)j{;w&>Y>Y>Y>Yw&{;Hw!{;Hw!{;Hw!{;Hw!w&l+Yl+Yl+Yl+Yw&)l}k{;)l}k{;w&w-wQG{b9r|!wrw-wQG{b9r|!wrw&Yx#x>IyA{Z+Yx#x>IyA{Z+w&x>xQz6gw!wH|2dx>xQz6gw!wH|2dw&Yx#x>IyAx=]Yx#x>IyAx=]w&w-wQG{b9rxdxfw-wQG{b9rxdxfw&|->x=d|->x=dw&ySwawYxmyjyUxex3ySwawYxmyjyUxex3w&va|Kw!zdyMwh@va|Kw!zdyMwh@w&w%{@w%{@w%{@w%{@w%{@w%{@w%{@w%{@w&)x#)x#)x#)x#)x#)x#)x#)x#w&)x!)x!)x!)x!)x!)x!)x!)x!w&w%wPYw%wPYw%wPYw%wPYw&w?FYw?FYw?FYw?FYw&~-xXypw&/)/)/)/)/)/)/)/)w&()()()()()()()()w&zQx#{;zQx#{;w&zUwTwLzUwTwL{S]zUwTwLzUwTwL{S]w&|_|_|_zJ]|_|_|_zJ]w&KzQy[IKzQy[Iw&)(w@(w@(w@(Y{]wB&xXwB&{]Cx2xXCx2{]w*@xXw*@{]dyKxXdyKw&|-lxs|-lxs{]zl]xXzl]w&z(ynybwt*x_{bwrz(ynybwt*x_{bwrw&w-x!xTyWz2|T2yKw-x!xTyWz2|T2yKw&z#zmw0HxIwIzUynz#zmw0HxIwIzUynw&x)y!zIwlC#x_yKx)y!zIwlC#x_yKw&w7w+yWw_GyWz#]w7w+yWw_GyWz#]w&wK|_|_zt{I+wK|_|_zt{I+w&xHw-9IwQ|!*wrxHw-9IwQ|!*wrw&{Rx0ySw]As{Zxf{Rx0ySw]As{Zxfw&y8wuw(w*wj{Z{Yyny8wuw(w*wj{Z{Yynw&x;|iz7{Izvwiy)yKx;|iz7{Izvwiy)yKw&y7{@#wRC#xT]y7{@#wRC#xT]w&A^^^^^yI+A^^^^^yI+w&|_|_|_g]|_|_|_g]w&)w?}k{;)w?}k{;{]wgz7xXwgz7w&K{BxI{,y8|Ki@K{BxI{,y8|Ki@w&x#}kxsx#}kxsw&x2zI{Fuw*TzB+x2zI{Fuw*TzB+w&w@yA|iwlxHx3w@yA|iwlxHx3w&Yw/wRr|]w:xfYw/wRr|]w:xfw&Ydz!y72y!+Ydz!y72y!+w&yWwL4z]yVx2vz7yWwL4z]yVx2vz7{]w*-xXw*-w&;|6azq|qyu{,@;|6azq|qyu{,@w&w7ySx)z!y72y!+w7ySx)z!y72y!+:;zNx(z_&wlTT}RwhwdwGgwk|Zx:pwZwkw[wdw2wZ~Erx*Gg#)BwCtwGgrwh)!XwkpuwCpu|#&XwkpuwCpu}m}o|79wkpuwCpuzn{T7Ngx!w[wGgugT|M;Ngx!w[wGgugT{T~4whw2w[|#A:whw2w[|a(:wCpu|#w#:wCpu|awJ/whw2w[zn{7wlOwhw2w[zn{TwYOwCpuzn{Tw0AugrwZTw2x:Tz^w2wGwhwCx6/rwhwhTx*w2w2G)%/rwhwhzn{7wTOrwhwh{0{7wTOrwhwhzn{(z]Nrwhwh{0{(z]Orwhwhzn|M|qNrwhwh{0|M|qOrwhwhzn{Tx@Nrwhwh{0{Tx@:rwhwh}m{(xS9rwhwhTx*}J{(z>:rwhwh|#xT:rwhwh|az6/wCpx*zn{7z?OwCpx*{0{7z?OwCpx*zn{(ySNwCpx*{0{(ySOwCpx*zn|MyANwCpx*{0|MyAOwCpx*zn{Ty-NwCpx*{0{Ty-:wCpx*}m{(w*9wCpx*Tx*}J{(xk:wCpx*|#xU:wCpx*|azq/upGTx*w2w2G)x(/upGzn{7yTOupG{0{7yTOupGzn{(yUNupG{0{(yUOupGzn|My1NupG{0|My1OupGzn{TwQNupG{0{TwQ:upG}m{(z79upGTx*}J{(y8:upG|#x3:upG|a@:whwdw4}m{(xf9whwdw4Tx*}J{(yK:whwdw4|#+:whwdw4|ad/rx*wCznwQPOrx*wCzn{(IOrx*wCzn|MwaOrx*wCzn{Tx):rx*wC}m{(wj9rx*wCTx*}J{(wj:rx*wC|#xA:rx*wC|aw!7rwZwhT{7x(,w2wGT{7{ux!w2wGT{7wM9Ggx:|ZwCwUwdx:|Z{7wLAwGwdx;wU|ZwCwUwdx:|Z{7w]XwCwdx;wZgwhTwCwUwdx:|Z{7wKBrwZwhT{(xd7w2wGT{({DBx!w2wGT{(z8AGgx:|ZwCwUwdx:|Z{(xIXwGwdx;wU|ZwCwUwdx:|Z{(w+FwCwdx;wZgwhTwCwUwdx:|Z{(y5BrwZwhT|MyE7w2wGT|My^Bx!w2wGT|Mz!AGgx:|ZwCwUwdx:|Z|MztXwGwdx;wU|ZwCwUwdx:|Z|Mz#FwCwdx;wZgwhTwCwUwdx:|Z|M|2BrwZwhT{TyL7w2wGT{Tz0Bx!w2wGT{T{YAGgx:|ZwCwUwdx:|Z{TxbXwGwdx;wU|ZwCwUwdx:|Z{T|6FwCwdx;wZgwhTwCwUwdx:|Z{Ty9AwkwUr}R|#xG9wkwUrwZx;zgTx*w2w2G)T9wkwUrwZx;zgzn{7TAwkwUrwZx;zg{0{7TAwkwUrwZx;zgzn{(w/XwkwUrwZx;zg{0{(w/FwkwUrwZx;zg}m{(r(wkwUrwZx;zgTx*}J{(x*AwkwUrwZx;zgzn|MwkXwkwUrwZx;zg{0|MwkFwkwUrwZx;zg|#whAwkwUrwZx;zgzn{TgXwkwUrwZx;zg{0{TgFwkwUrwZx;zg|ax:Ngip{UTx*w2w2G)x;XwZw2|Zgip{UTx*w2w2G)wUOGzgwCTx*w2w2G)wdFGzgwCTgip{UTx*w2w2GyYNgip{Uzn{7x;XwZw2|Zgip{Uzn{7wUOGzgwCzn{7MFGzgwCTgip{Uzn{7G:gip{Uzn{(uFwZw2|Zgip{Uzn{(wZNGzgwCzn{(w2(GzgwCTgip{Uzn{(t:gip{Uzn|MiFwZw2|Zgip{Uzn|MwGNGzgwCzn|MwC(GzgwCTgip{Uzn|Mw[:gip{Uzn{TpFwZw2|Zgip{Uzn{Tw4NGzgwCzn{Tz^(GzgwCTgip{Uzn{Tx!:gip{U{0{7x;FwZw2|Zgip{U{0{7wUNGzgwC{0{7wd(GzgwCTgip{U{0wQyY9gip{U{0{(u(wZw2|Zgip{U{0{(wZ:GzgwC{0{({4^GzgwCTgip{U{0{(yM9gip{U{0|Mi(wZw2|Zgip{U{0|MwG:GzgwC{0|Mv^GzgwCTgip{U{0|Me9gip{U{0{Tp(wZw2|Zgip{U{0{Tw4:GzgwC{0{TxO^GzgwCTgip{U{0{TwIAgip{U|#H^wZw2|Zgip{U|#K#9GzgwC|#yI#sGzgwCTgip{U|#xQ#Agip{U|ax2#^wZw2|Zgip{U|ay(#9GzgwC|aws#sGzgwCTgip{U|ax=#(gip{UTwkw2utGgx!xkxU{7xp#awZw2|Zgip{UTwkw2utGgx!xkxU{7wt#FGzgwCTwkw2utGgx!xkxU{7y:#wHGzgwCTgip{UTwkw2utGgx!xkxU{7|i#A~%wQ|/Tx*w2w2G)yF#X~%~&|/Tx*w2w2G){E#X~%}_|/Tx*w2w2G)z-#X~%}o|/Tx*w2w2G)y.#F}J~&|/Tx*w2w2G){@#(x*}J~&|/Tx*w2w2G){@#F}J}_|/Tx*w2w2G)w(#F}J}o|/Tx*w2w2G){,#ArwhwhTwkw2utGgx!{TzU#AwCpx*Twkw2utGgx!{Tz1#AupGTwkw2utGgx!{Tz_#Awhwdw4Twkw2utGgx!{TzH#XrwhwhTwkw2utGgx!xkxU{7xt#XwCpx*Twkw2utGgx!xkxU{7w-#XupGTwkw2utGgx!xkxU{7yV#Xwhwdw4Twkw2utGgx!xkxU{7xg#Arx*wCTwkw2utGgx!{Tz@#Xrx*wCTwkw2utGgx!xkxU{7z2#A~,wQ|/zn{(wf#X~,~&|/zn|Mq#X~,}_|/zn{TxH#F~%wQ|/{0{(xJ#(~%~&|/{0|M{I#(~%}_|/{0{Tyu#(~,~&TwkGrutzn{7x4#^~,~&TwkGrut{0{7{b#^~,}_TwkGrutzn{(zu#s~,}_TwkGrut{0{({R#F~%~&|/{0{7{A#(~%}_|/{0{(|!#(~%}o|/{0|Mwu#NwUwdx;wUTz^w2wGwhwC)|K#(~,}_|/|#|[#^~%}_|/|#wg#(~,}_|/|a{r#^~%}_|/|azN#(~%wQ|/|#}F#(~,}o|/|a|]#a~,}o|/}m}oTw2whwh)x8#A~,}o|/TtrwdwG)xW#^~%}o|/|ay,#wH~%}o|/}m}oTw2whwh)wW#X~%}o|/TtrwdwG)y #FwZgrwGzgw[|#zO#FwZgrwGzgw[|ay2#^wZgrwGzg|Zwkw2utGgx!{TE#swZgrwGzg|Zwkw2utGgx!xkxU{7wr#(}J}_|/zn|Myn#^}J}_|/{0|M]#(}J}o|/zn|Mj#^}J}o|/{0|MyW#wH}J}_TwZgrwGzgw[{0{7{S#(}J}o|/zn{T}8#^}J}o|/{0{TzA#s}J~&|/|#zl#w#x*}J~&|/|#}9#s}J}_|/|ay)#wJwkw2utGgx!}o|/Twkw2utGgx!xkxU{7zI#s}J}_|/}m{({F#w#}J}_|/Tx*}J{(|r#s}J}o|/|#xc#w_}J}o|/}m}_Tw2whwh)z*#wJwkw2utGgx!xkxUwQ|/Twkw2utGgx!{Tza#a}J}_|/Twkw2utGgx!{TxZ#wH}J}o|/Twkw2utGgx!xkxU{7{J#9u}RwdupuTx*w2w2G)x(9urx!wdupuTx*w2w2G)%9u}Rwdupuzn{7w:#9urx!wdupuzn{7xl#Au}Rwdupuzn{(y_#Aurx!wdupuzn{(y/#Au}Rwdupuzn|Mz9#Aurx!wdupuzn|MzJ#Au}Rwdupuzn{T{&#Aurx!wdupuzn{TyZ#Au}Rwdupu{0{7y[#Aurx!wdupu{0{7z(#Xu}Rwdupu{0{(xe#Xurx!wdupu{0{(y6#Xu}Rwdupu{0|Mzb#Xurx!wdupu{0|MzP#Xu}Rwdupu{0{T{c#Xurx!wdupu{0{T}G#Fu}Rwdupu}m{(l#Furx!wdupu}m{(zd#(u}RwdupuTx*}J{(yj#(urx!wdupuTx*}J{(zv#Fu}Rwdupu|azB#Furx!wdupu|ax0#Fu}Rwdupu|#{Z#Furx!wdupu|#zm#w7}JwQTgx(uzqx:wZ|/|#yk#w7}J}_|/}mwQTgx(uzqx:wZ)xB#w_}JwQTgyTuxU|/|#yB#w_}J}_|/}mwQTgyTuxU){B#A~6w2wG|#|T#A~6w2wG|az3#9wkgwdG|#wB#9wkgwdG|ay*#F~6w2wGTwhwdw4zn|Mya#Ouw2whzn|MyG#(~6w2wGTwhwdw4{0|Mye#Nuw2wh{0|Myb#F~6w2wGTwhwdw4zn{TxK#Ouw2whzn{Ty!#(~6w2wGTwhwdw4{0{Tx_#Nuw2wh{0{Ty7#^~6w2wGTwhwdw4|#x#yJuw2wh|#x>#^~6w2wGTwhwdw4|aw%yJuw2wh|ayI!9rwkw2wC|axQ!9rwkw2wC|#y(!Frwkw2wCTx:w2wGTwU{Uw4zg)ws!9rwC}R|axp!9rwC}R|#wt!FrwC}RTx:w2wGTwU{Uw4zg)y:!9~0rwZ|ayF!9~0rwZ|#z-!F~0rwZTx:w2wGTwU{Uw4zg)y.!A~0rwZxU|aw(!A~0rwZxU|#{,!(~0rwZxUTx:w2wGTwU{Uw4zg)zUyqwkw2wC|az_yqwkw2wC|#}7!Xwkw2wCTx:w2wGTwU{Uw4zg)zHyqgwGx:|axt!Agx!tuxk|ax4yqgwGx:|#yV!XgwGx:Tx:w2wGTwU{Uw4zg)xgyqgx!t|azVyqgx!t|#C!Xgx!tTx:w2wGTwU{Uw4zg)wf!9gx!txU|axH!9gx!txU|#xJ!Fgx!txUTx:w2wGTwU{Uw4zg){I!Agx!tuxk|#{b!(gx!tuxkTx:w2wGTwU{Uw4zg)zu!AwU{4tw2w[|a|!!AwU{4tw2w[|#wu!(wU{4tw2|Zx:w2wGTwU{Uw4zg)|Kyq}^x;|a{ryq}^x;|#zN!X}^x;Tx:w2wGTwU{Uw4zg)}F!A}^x;xkw*|axW!A}^x;xkw*|#y,!(}^x;xkw*Tx:w2wGTwU{Uw4zg)wW!A}^x;xkt|ay2!A}^x;xkt|#E!(}^x;xktTx:w2wGTwU{Uw4zg)wr!9}^x;xU|a]!9}^x;xU|#j!F}^x;xUTx:w2wGTwU{Uw4zg)yW!FwCwdx;uw2wdwh|azb!FwCwdx;uw2wdwh|#zP!swCwdx;uw2wdwhTx:w2wGTwU{Uw4zg){cyqwC}R|azdyqwC}R|#yj!XwC}RTx:w2wGTwU{Uw4zg)zv!9wCiwGw[|ax0!9wCiwGw[|#{Z!FwCiwG|Zx:w2wGTwU{Uw4zg)zmyqw[rwZ|axByqw[rwZ|#xm!Xw[rwZTx:w2wGTwU{Uw4zg)yB!9w[rwZwU|a|T!9w[rwZwU|#z3!Fw[rwZwUTx:w2wGTwU{Uw4zg)wB!FwkwUgwkMT}RwhwdwkzgT{7yG!(wkwUgwkMT}RwhwdwkzgT|Mye!(wkwUgwkMT}RwhwdwkzgT{Tyb!wHwkwUgwkMT}Rwhwdwkzg|axK!B}^wk~0g)w?yq}^w2MTptTwQT{7y!!9}^w2MTptTwQT{(x_!9}^w2MTptTwQT|My7!9}^w2MTptTwQT{Tx#!9}^w2MTptT~&T{7 !A}^w2MTptT~&T{(x>!A}^w2MTptT~&T|Mw%!A}^w2MTptT~&T{TK&9}^w2MTptT}_T{7yI&A}^w2MTptT}_T{(xQ&A}^w2MTptT}_T|Mx2&A}^w2MTptT}_T{Ty(&X}^w2MTptT~&TxkxU{7ws&sGrwZgz^wdwCgTMgwGwZgGwCTzqYBwkw2t{4T{7x=&;wkw2t{4T{(xp&;wkw2t{4T|Mwt&;wkw2t{4T{Ty:&/wkw2t{4TxkxU{7|i&BwGgtg~0)yF&,uw2w4g)y.&Bx;~0wUgwG){@&;wCwk~0w[gwG)w(zFtw2z^|#zH&sx:wdGGTz^}Rwhw2z^~Erx*Gzg)xt&ax:wdGGTgx!tw2wZgwZw[~Erx*Gzg){I&9tw2z^wC|#w-&swdwCTwhwdwGgwk|Zgx!tw2wZgwZw[)xJ&atw2z^TwkwUrwZwZgGwC|#yVzFtw2z^|axg&Xx:wdGGTwU{Ux:T}^x;wC)z@zFtw2z^}m{(z2&w_tw2z^}m}_|/}m{(zV&9tw2z^wC}m{(C&9tw2z^Tx*}J{(wf&wJtw2z^}m}_|/Tx*}J{(q&Atw2z^wCTx*}J{(xHzFwkw2pwZ|Zx:Grx;wC){b&^x:Grx;x;gwhTtw2wCwdw[wdw2wZwC)zu&9ugrwCpwGgTwGpwZwC){R&AwGpwZwZ}Rx;|/w[{U){AzFwkw2pwZ|Zx*{4w[zg)|!&9x*}Rzngx;gwGwC)wu&XwCtrwZTgx!tw2wZgwZw[wC)|K&Nx*}R}mwC)|[&NwGw2pwZwhTx*}RwC)wg&Nwkw2pwZw[~EwGpg){r&Xw[wGpgTtw2wCwdw[wdw2wZwC)zN&9rx!wdwCT}Rwhwdwkzg)}FzFw[w2tTw2x:TwGw2z^wC)|]&/wZgx;zn{7xW&OwZgx;{0{7xW&OwCwdx;wZzn{7y,&NwCwdx;wZ{0{7yF#OwZgx;zn{(wW&NwZgx;{0{(wW&NwCwdx;wZzn{(y zFwCwdx;wZ{0{(zO&OwZgx;zn|My2&NwZgx;{0|My2&NwCwdx;wZzn|MEzFwCwdx;wZ{0|Mwr&OwZgx;zn{Tyn&NwZgx;{0{Tyn&NwCwdx;wZzn{T]zFwCwdx;wZ{0{TjzFwZgx;|#yW&AwZgx;Twkw2utGgx!{T{S&9wCwdx;wZ|#}8zFwZgx;|azA&XwZgx;Twkw2utGgx!xkxU{7zl&9wCwdx;wZ|a}9&;z^wUgwGgT{7y)&/z^wUgwGgT{(zI&/z^wUgwGgT|M{F&/z^wUgwGgT{T|r&Oz^wUgwGgTxkxU{7xczFT}Rwdw[wd{UwdyMgYwlTguwCwkwGwdtw[gwZTwCw[rwkMTwGzgw[w2wGg){c&wYguwCwkwGwdtw[gwZTwCw[rwkMTx;g|ZwkpwGwGgwZw[)}G&OCx&PyJz!~N:9X^wHw_w7wRwiwP4x2!zA!|r!xQ!x=!xZ&zI!xp!|i!{E!zl!yF!{@!za&y)!w(!z1!z*!w:!z_!yd!z@!z2!xt!xq!y[!z(!zV!q!y6!xH!yu!yZ!{R!x4!{A!|[!|!!wg!y/!|]!{r!x8!y !xW!zO!{&!y2!yn!{S!]!}8!}G!zb!l!za!zd!zB!yk!x0!{5!xl!xB!{B!|T!y*!ya!wn!}9#zl#)N}8}7Ol&}-yJ}FO#9HzTl}VMkwT>#} 3[i[*G{?x%&|o/{MA#hx^1}D}6} ^#{qwOB?{m?y]){>G29|?x6;}H|*/[xAc;wez8c#b,~7l)z8cP,D:zG,DBy&zP}VDO|(2A9zFw3jylQGzSuyW|(uyWwSw[w=?G296QG|,y&zP}VD:wN{/7?_@.Q_wQ.=1MyR6}=w]SyR_x(|?,2X.Q_(.?_4.Q_w*.wX_xS.n_z?{vz>!x(x.w7{vz>!xSx./y&}OA0Qy&w7*y&/*({E&y],2X.wb_jz.#b,2A.[{gzbz.71_y[z.7}l(y1!w:z.7n_z*z.7=_zIz.7wb_zAz.:x9{g!fx9x3Y4x+y&j}V*wX^Y0w1D&16w ,yNzZyRwM{39,:=[w!A&|uD:zG,DBy&zP}VDO|(2Ax1={MA!|uD:zG,DBy&zP}VDO?-;w]A},wSw[2A:y&zP)DXw1wSw[2(6bx6Bh#b9{C.|?ax9w!{gzbz.7[_z9z.71_w:z.7w1_z*z.70_jz.7?_zIz.7?x G_y[z.76_zAz.Ox9{g!Qx9x3Yx%B-}G)xdcx+y&j}V*fzZ^Yx1fbx6;.Iwt}qyI!y1!z!.1_w+.wp_xd.wb_wM.0_z.76{o~7&w4_x).[{g|6wXx9{gz%Xx9x3Y4x+y&}X=^Y.yfx!xL,{#w:d*_w:z.7{#zAz.,M_zAz.7{#jz.7bz*z.,G*_jz.x+y&j}V*fzZ^Y-wt({CwNN{#zIdyR{M{-{iwNB=x9w]{+w,by[z.B*|Xny]/^#yl[D,6wOB{#zIdyRwMyHnwON|(yo0|?,w=w1GD&x wOFyNzZwM{3x1|?,{CwNBh#b9y=.|?ax9w!{gzbz.7=_w:z.71_zAz.7?_zIz.76?G_y[z.7[_z9z.70_jz.7w1_z*z.Ox9{g!Qx9x3Y4x+y&j}V*y],^Y0|?,xaw1GD&6wOByNzZwMyH4J#b(|?,|?9*xA{p_a:y&l}V*wT>~4E!#,HzTwB)MkwT)x%)y;wvb,yRyC/w=1G5)G{?6[w!c&bP)xdAwDx6;h&} y?.1_z!.1_w+{9_xdyC,y?.x9_xS.1_wQ.x9_wM{9_z.7.z>!xdx.w*.m_x){vz>}Hx.44x+1y&w**y&4*({E&4},DJyDD!=wO;yC)wM{3x1.x9_G.1_wU.=_whyCx6x71_/.x9_w7.1_w/.m_yL.?_|6{vz>!whx.({vz>!yLx.>x+1.xD*.({EzFy&wByY|Jy6,!#eBHx%)y;wv}]{?yC,2wvbx6B|*&} 1[i[*Gxa[xAcB{MA&}D{qx9w]Sy?yC9wj1x9w]|LO0ymdxow)&w]|,wN,{iw8)K.QSxom}+n{+w,3|O)y2CkxWwQ!>w,3|O,y2CkxWwQ!,4w,3|O/y2CkxWwQ!/4w,3|O9y2CkxWwQ!9zG(Dx+xDD!0-;wKy=0w^M}+=yH0x9w]{+w,3|O)y2CkxWwQ!>wD,Dx+w^D!0[wKy=0{o}+=yH61~+{mw))xdAx^{MA!yC9wj1x9w]|L;{iwN&|*;|o,{MA!x1h/0{W}l}qKHx.wvwO&1yowNN{iwN&h/0wSzL:fymyD|O)y2Ckxv>w,xWwQ!>wD,Dx+w^D!0wO&1xPnwONmyoQwOO6xP|h?.z7}-x11{MwVB{MAwvb~;Px6#{iwN!h/3{W}l}qKHx.yDwO!1xPyNwOx^x[{J,!#eBHx%)y;wv}]y?yC,2wvbx6;yC/1[i[*Gxa[xAc;{MAwob9wj1x9w]|LOw)&w]|,wN,{i!eQcB}l}qKHy1}-w8)Kx16xN:xom}+n{+w,3xNCkxv>w,3ym/Ckxv/4w,3ym(Ckxv(4w,3ymw7Ckxvw7zG4Dx+z[D!0-;wK{?0w^M}+?yH0x9w]{+w,3xNCkxv>wD/Dx+|(D!0[wK{?0{o}+?yH6.xv|B1~+{mw))w]c;{MAwob9wj1x9w]|L/{iwN&|*/|o,{MA!x1hB0{W}l}qKHx.wvwO&1yowNN{iwN&hB0wSzL:3ym>:xNCkxv>w,xv>wD/Dx+|(D!0wO&1xPnwONmyoQwOO={m1{MwV;{MAwvb~;Px6#{iwN!hB3{W}l}qKHx.yDwO!1xPyNwOz&x[wu,!#wIBHx%)y;wv}]y?yC,2wvbx6;yC/1[i[*Gxa[xAc;{MAwob9wj1x9w]|LOw)&w]|,wN,{i!wIQcB{Qy1}-{Qx16yX:xom}+n{+x+}5x7ekx.>x+}5/.ekx./4x+}5(.ekx.(4x+}5w7.ekx.w7zG4Dx+z[D!0-;wK{?0w^M}+?yH0x9w]{+x+}5x7ekx.>wD/Dx+|(D!0[wK{?0{o}+?yH6.x.|B1~+{mw))w]c;{MAwob9wj1x9w]|L/{iwN&|*/|o,{MA!x1hB0{W{Qx.wvwO&1yowNN{iwN&hB0wSzL:f}5yDyXekx.>w,x.>wD/Dx+|(D!0wO&1xPnwONmyoQwOO={m1{MwV;{MAwvb~;Px6#{iwN!hB3{W{Qx.yDwO!1xPyNwOz&x[q7&BH7wI#ex%)zZ~7!wMwVy3!M}+hwo{WyX{QyE{+7xa[D74Jy3&zL;yXw+{30[DBwN7x%&1Mwew /{M{-h;.wSzL&0}5|Ye{p| Fx2x.>NI4xp{1.wO7?xPwN&Q{Qz0xhwN7x1h;0wSzL7.yX| FwsQI4xpIwoSe{>| Fx2x.PU70wO&?yo16w]A!hx^{WyX{QyEc!wu2AIx6NIx6O{iIx6:65!x9z8,wI4x^{WyX7Izew1I4x=y({jfwbK{jwbwIxO293{oy?QI4x=ny({1f|,Q}l(z!{3w1nQ{4{px={j| Fx2y({QyE2}K1w]{+&4Jy3&wFyX{QyEwG}+16wM2!1[D,3yH0wuI#x2Qnx=fI4wty(y({1m|>/2#x%)b,}D7w[nx4M}M}Xyr-{Sz^w]c&{Cx1hOI#x2QI#wty({1-}8z^{C0wO&-}8z^yoQIw%Fx2|gQI:wt|,yN[i,wInf{QyEwuy(7nnI#x2feIK/z#wue:{1w8wBH2Xyfj;xdcOyfwr/*wuIx(x=e]2X:wXyVwX.{aX9,:16wM}+6{oy?0{3|h0x9w]{C0{o}+1yHwX:{R{6}E&vx%)y;PK/013yN(#y;wv} 1wexr,iw^w !yC)GGy;Px6>y34i|oy3wixrwPp-}k;ik-}S ^w>yf(iS%8}Byf/iSz)y?. ^y=0}]xowN{/>{P6w97zj/-wP|Dz&Zz)?z)o1wOy3,wmwv} yCyDGGwL{3x10w3y.&D7wN{/>{Pw97*x,o1wOy3,wmwv} yCyDGGwLyH:zmB!avFH3} 5wix9w]xhzTK#M2wJzGwixrwPp5wl-}k;xLw7-}S ^w>zG(iSyr%8y50zG/i{a^zo ^5sw>zG4xL#{aw#z[3b95SyNwj3b,5wl|(w]xLw0{awP|G ^2a3 O!a2w_3bx64|0->wl[i{a2|0[w[25w9!bw7wezLPKy.&D%w)}X2wT3b( ^2wH3|>wY[|Lz]h%|)wewm~LJwTDw7!v4z]cwHzS|g{l{>x1myv{?|Gyv{1mx,|g|Gx,:294J4D!|*w0cz%2D}%(yr2A0xa2X3x,k2F.{p2(zo2!h&|EY(w=zDJJSw wRyvyRzDU&wb6 y,z& y,UA16 wWz& wWU,wX6 xWz& xWUX.|Ew@w=zDJwRxM;zDU7x 6 y,z& y,UFn6 wWz& wWUNwp6 xWz& xWU(4J5Dx+wSwK2wR3weM2z%wR{3{X0wEt{X.wEw/{XwbwEw+{Xx y#cwJ1wEw*{XnwE4{XwXwE({XwpwE>wJ2!w^2#x1zo5wD)w]wVO}+x1zM2{//|N}( IxCZ0wcz)xEyr-wP|DW/y4Z0z)?xuZ {rWNQ z71Z wWU/f3xM&0 IxCZ0wcz)xEyr-wP|DxFy4Z0z).xuZ {rxFw1 z71Z wWU:34wPD!1{%x-U,yN[wK2wRQn xWyi{1w1. xWU9yN{o2JwRyH|G0ys|Gw1ow9/ysw9:o|)|(w wY4wiwMyH:w[#|I30wezL&w3y.&*bylD!|*&}]zZyrw9wD!zLy3}XkzZw=xAc!1w3y.&*zZxdA#|h06w]AyJ.0_>>wD!wFw3y.&z/_)}Zx4{6}E&vx%)y;P{E/013yN(#y;wv} 1[i[*wewSyf4ikSwm!yC)GGy;Px6x7|oy3wixrwPp ^%&Zw= {Dw>yf(iS%,w>yf/iSz)y=0}]xowN{/>{P=6w97zj/-+ z*x?z)?z)o1wOy3,wmwv} yCyDGGwL{3x10w3y.&D7wN{/>{Pw97*x,o1wOy3,wmwv} yCyDGGwLyH:w:,!AvNHx%!} 5s{MwVyDbw75^|&w3y.&Dw#w9^{W~3a3 O!(y=3|>wY2(3b,5P)w]cwDwixrwPp ^zS%&Z{j {Dw>zG(iSxa%,z)1zG/i{a9?w>zG4i{aA3 O!a2X3b92w_3bx6wJwN^wp[|Lw7hw#wcwe|cwHy4wcwSwm|8(%&xo%&y?={C|G|o(yvy?wpx,xozMx,{C:4JwJD!={1m2#h:?|N}( wMZ0w1z)xEyr-+ z*WNZ0z)wbnZ xlyi606 y[WNy0y?f?3xM&0 wMZ0w1z)xEyr-+ z*WFZ0z)wbx Z xlyi.}[ y[yiy0xo1Q0ny+Z wWU,3{%D!QwXx-UOyN[w]2wlyN{o2Jwl{3wp6yswp.ozM1owcw^w ^xCwM{3x1wp[iy;Px6!ha3wSzL)%&ysm%&oxu3|&=o3w^w z%swMyH:e#!wI30|&w3y.&*bylD,|*!0{W}]yXkw9wD&wF-}O!yXw=y5c,w9wD!wFw3y.&*zZxdA#|h{9ztAyJ3.x.>>wD!wFw3y.&*1_)}ZzAx&,HzTw*MzSwTylb,1} GwewmO|,-|Y6[iS{jc,bwYfG2~4?f_(?3_9?.wSi_w7?->N6weiS_a-|Y=[iS5!c,bwY3G{1:?w^_z??3_4?0_wY?.wew4wSi_xS?-|Y=weiS_wTmc},-9*1y&7(F:?-w**|JzO/,;vaH,e!xOzTKdw :wT>#b45wHx9w]c#bz?2w_|?xS2wJ|?a2^|?(2A|?,2w7|?x6Xw)jy:!Dsw)Kws|8w#w)}X2a|?wT59w^wM2wlw1|(wM2wRyN|>w*[|LS{i->FwcSwjxhx%wlxhw>2!f2}){1w1|,x1f28}B2z%92>A{1h{:xM&x]o}/0~1)#{k}Ux]yszG4D{:xDDO3{l0ZwAU!w);wK2(|uM{p2>(yH333ytwAyi wPwv wP#zU22wN>Nx9w]{+}h&wFQw)!wF|O)55y2xv>245yFzU22zp>Nyo42y22f!v{2xhw>{Cf2(w1|,wX2)%,x1f28}B{C%,ky?%,y=%,{?wX2>9{1h,{lmxM!Zmyvyr{lZ wW8wWU,w)4D{q|EY40x]z;UB?|EYyDx]z;U/.|EYw*01~1)#{k}Ux]z;U7=|EY(31~1)#{k}Ux]z;U;Q-FwK2wYzG}O(2{:|(M{p{1|){3?=Vx^.Vw.yJ5!zWyDzW#C2winx9w]xhwN#hwiwpzG&wFym>>wD!wF|O)55y2qC2wi1w>45E wY){lZ wWU,yNwO}Ayo44w84xfqzC1yt wWyizR}! wW8wP)y2q2w0x {%G{XD#xj2wP|0|ow0xCzG&wmyYxNCw9w#*xNxjC5wPw-4wP4wi4wiw9a*xN5w0C5wi4w0wf5wPwf4w04wi4wPwfwf|.5wPw-Cw8wg@qC2w0:y4zG&wmyY4wixv>>w#*4wPxv>>s*4w0xv>AwcDAwX|GDXx wOFzMyofw3}X|J{c^&wHH;e;wI3} 3zZG|gx%#zZ|o:{MAx+-jy:!Dx+w3ws|8}K}]{Cw)jy:!D7w)Kws|8;w)}X{?wN!hx+wSwm)w NxN2wYw97*xN2wPw9&w OxN2wiw9;*xN2w0w9,w Bw9/*xN546xN5wRC5Sxv|Y4w04wiC5wi44|0{2wf5w0wf{2|04w0wfwf|.5wRxv>N4wP|)C4wiw-{2w-Cw8wg@qCxvyDwO!f{mx%!bw7|oz%w6(5y;!wN,f{Mc!x9_w7|h3w3y.&D;3-jy:!D/3w3ws|8N3}]{1x%&-w:)iwj{+N1wSw[w=*xN2wR=1|&|I6?*xN5wYxjrxh->wRxjrA#wR:6Qw B6xN5S{2Cxv>S{2|){2w-w8wg@qC5wYwfC|0{2|)|.x*:w=_x76D71~+f{m0-}Vix9w!2AhN1wSw[w=*xN2wR=1|&|I6?*xN5Sxjrxh->wRxjrA#wR:6Qw B6ym>wRC5wRxvPJS{2w-w8j@qC5Sw8wBHwh|0w8wBHwkwGwj{-wR{2|0wfxWEw={2|0CxWEw!wb}Dw%wPiwjiwG:w=_x76D71~+fyo3._w7.y;x+b,3b(wMAyqwNNzTj/MzSwT>x/b42},-]/*x9{G?x9x3)wr/?0-w:)ix9w!{gE/?-qxO-z@w2zG,xAyrS_wW/?-wH-wswoS_|]/3zZ5s3} 5AGx9w]c})G2F~Ha3-Cw:&DwH3w3y.&Dw_zG,w!2wJhw_n|&zZc/zM?b|]/5}AG{W3b,5}Kb(5w7xASy?y4nwS|cw#|*!b95wlwjwVB?xAwVw#xN2wRx1w8)K2wRwN;zG)xd{-hB={W{Qx.|BwO;yNyonwbuk3bwYyRu2#x%&{MwV,b4n.wbGMG{>1b(.4z&GMk1baG*1bw7yNG*D;1bylb,.G*1} yNG*QDO{X|o&2#hU7!eQ|O)y2=|O)y2q5SxjrcSx1|0|0wr52|+w?|4x2|+w?|4y5{-wR642Ix(wtx4-w%FxL9w1x9w!M-z97M5(}0w?|biw J#yXIHIJSxjwkS5542| xs;x2|+/I>9Sy(52wp-wPxL9wux=5%| Fx2wIex.>J#}5/4%I4wt45wIex./4J#}5(42I4wtz[w1Mwuwt45wIex.(xj:2S=x D;Qx DO.{o2JwR|0C2wR.[w]{3x11bwY291b92(02#{i!wIwp|oOxN5Swr52Ix(wtx4-w%Fik.x9w!M2X42| xs;x2|+/Ix7Sy(x1w8wB]z,xjQyX52{QyESwp[xA42{Qy^ik{aS-zN/2XI>2xO42.S:25!wIw1|o;xN5wYwr52Ix(wtx4-w%Fik.x9w!M2^42| xs;x2|+/Ix7Sy(x1w8wB]z,xj=yX52{QyESw1[xA42{Qy^ik{awY-zN/2^I>2xO42.S:2%=x D;Qx DO{2!e|*5w+wV%w+wVSwr52|+w?|4x2|+w?|4y5wVwYwr5wT|+w?|4x2|+w?|4yEAyJ|0|)qx16wXwcw X}0w?|biw 7.}5>24wTwsI+xpI#y(52454%wI5wTwX-wPxL^wu5|qx=5z]| Fx2wIex.x7.}5/4z]I4wt42wIex./{v}5(4wTI4wtz[wcMwu5wTwt42wIex.(6wX}]}0w?|biw 7.}5>%| Fx25z]45| Fx25x@wII4wt4z]45I4wt55wIe5z]I4wt454%I4wt5%wIe4%4x@wI4z]| Fx2eI4wte554|qx=5%| Fx242wIex.x7.}5/4%I4wt42wIex./{v}5(45I4wt4wTwt42wIex.(xj:C2wRyN[w]xoyN{o2w,yHx%&zo*|Gw!wVwRwr{QyEwV/-|]/*6[(B2wR3bx6s:xu{2z7}-:nwONwbxCGwMyH?-j/*|J3b(3b,3b9*w!APx6,3x9_w7f{MwV!~3#h>y3&wm!*4x+*xNxvyl~+fx[zAx&,HzTw*MzSwTylb,1} GwSwmO|,-|Y6[iS{jc,bwYfG2~4?f_(?3_9?.wSi_w7?->N6weiS_a-|Y=[iS5!c,bwY3G{1:?|(_z??3_4?0_wY?.wew4wSi_xS?-|Y=weiS_wTmc},-9*1y&B(F:?-w**|JzaB&(HNv&ezTwgK#MyrwT>#b4x9w]c&|(wG|gw)jy:!D/w)Kws|8Ow)}X|,zG(D90z[DA0xDDX0-wg}VDF|?wTyR{M2(hx^=0-w**(s2^w1}=x (s2{6vwpxhw>2wJw>5w72w#w>x1wN){u2wlw>5w#2sw>2wJh^w)&wm,D7!v=w)#wGxAc7z:Y2wH31*z:Yx1.x,2wH31*x,:2axuzMy4{Ow#xCxuVWw7xCwqWw_wqJs|G{%z=w.JwHzM%B{OsxCzMz=WswqWwRy4y4%B{Ow_{%y4z=Ww_wqWS|RwR{%|Rs{%|Rw#wqJs|0w5zfzfWsVUw#{X%&xCZVUwJzo%z%wHy4}!{*7x-8y,Uwl|G2sw)!w |BwM{3zo%; y8:2a0xuwE(0|GwEwv%/{Xy4 y^S%Ow5|f4wN,02![2}b#bxS|?z?6GD7wb1wSwm,*xNw8t#C2wY1wX*xN2wi3xN2w0|*P#iwjwV#|>w*[iwj{-x1|)?.wSwm!*xNC4wi3Q*xNC5wYw-|)4w04w03n*xN5wYC5w0|)wf5wiwf|)4w04wiwfwf|.5wiw-Cw8wg@qC2wY:n.wSwm!*4w0xvyDQ*4wixvyD?*|)xvPU,w)#|jwN>:2!.{36wOB|?4wMyH0-wgK{P|Jw(#{6wI}Ey]}6b,yNGD{[b95|7H3x9w]xh|+tIz5#xASxo~(&w)&w[w=*4x^*yXxay w8w?H1IyI}q}n(y^Sw8w?H1.z0Sxvz5{KyDyo07yN}Zws;!7H~A|*)wjwV!wjxhwN!|hyC/1[i[*G[w!Awob,w=-7M-xOwLAx^yC(w!Awobx6{qwSxIcP)xdAwDH-{qw^xASk ^2sy&}S-}qx!i ^2w#}DJy3!xLOSwW a2^6wew[y=4UB3xo{i{l.xMN.=w 7xM:}a}Q}U}d5X.=w 7xM9.=w 7xMF}a}Q}U}d5(y@5AZ5a%z%Xwpyt5XZ5(zDLz%Nf}g|U}I}f{jw1x }g|U}I}f59y@{pZ5FzDJsfw1ytZxuxE{j{lZ59zDJa{ux-J({ux-8y,JF{ux-8y,J9{ux-8y,8{rLN x3 xJW/->/wUmwLSA&wbx]wXx]V}Ax]VJ:x]VU9wbwbytx]wXwXytx]V}Anytx]VJ:fytx]VUA.=D76Q,vw1wc wnU9wbwc wn#7wb:ys6w1o6z[DBw)7wM{?|uM2>/wj{3x1w))xd{-%:%91wei{aAh})3xMN|N{jy+5Xx]nf}!{px]VxYyg4})wXwXytx]nnytx]VxY}izG4Dx+z[D!|uwK}+|uM2wvyHF:-xt/4x+01(a:w%s7aHFv!e&wI#xOzTwg,M{pwT}6bx6A|*&bw7|owv13yN(#y;!1we|L;x%A|(xAc&b({?0w3ws{KByC/yCyl[i[*GG{jwSwmyY{Qx.wv-jy:!w 9m*{Qx.wv-}OOm*{Qy1}-x%:{Mxh{u2wPx1wN)w>{u?-z&Sk.{oi{az]{uw>.[xAyR{a|q?y,w8w*dqw8(-Cw8w+z7q a2x@.wW a5wY|)%B{Owlzo|)z=W4wqU20w3y.&D/{u2wPhOw)&|nw XxMwiw>{9zjw0z=Wwlzo|) wnz&{aSx%|qzox5w!xE4z]%&zo{*A xd55|A.w1zj%x5w!4x@4%{OwT?w)!zL7 BY-a|=X z1wDx( xc8wLxEZ5wR xH#cwR2wlx1{2454w04wi4w0VWw04wiwqW5wqJwi4w045z=w.Jwl|)|0{OwiwqJ2|0|0%B{Owlzo|0z=WwlwqWw0|R44w0|R2zo|R4zo|Rwiwqzfw.ycw.Wwl4wTwqJwY wnJSVWwi4wTzoVJwY wnJSV8w!|A2wl|04wi{2y02S:wX|0o.zo4%%F|3Z5wlzoy+xV)IHwsy1Yzo4wPZ2wPw)!w >:wMyH04wP xHW)wj_w7my;#9zF[xo=c&b(xo:0-jy:!w /yC/yCyl[i[*GGyRwSzL)w>omw>ysx%;{Mxhx1wN){uw>y&}q#wL{a4w8w*xf.wW5xSxH a2wP4xS a2wi0~3:0w3y.&DB.[xA29h/w)&|nw OxM2w>6w)!zLXRP&|=({*^x-J4Z5wl}a}Q}U}d wKQyv5w0w>zo}g|U}I}f wKy+2wY.fw 7yv2wl.x,2Sw1|o7zo4wi wnWwlys.|04wi wnWSo:x%wY xH#cwY {D2Sx1{24wP42{OwR%/ w]{2%/|3xE{uw>|0{2wqJwR|0V8y55wRxV)}l#|HIHI>wRxV#}l#|H w0x?4wP4w0{OwR%/ w]{2%/|3xE{uw>zo{2wqJwRzoV8y55wlxV)}l#|HIHI>wlxV#}l#|H w0x?y+|)xE {D5SxE2wR:wX|0o|uw |BwMyH0{2 y^5)_w7my;yqyC,yC(wMAyqnx9{g|[,nx9x3)wu,nwb|(w!59{g|!,n-xmwI-xZz^w1S_{b,n-:-}8>9S_xJ,yC)5XyC/1[i[*GzSG{MwVy3!|Lw#0~3(0-Cw:&Da0w3y.&DwH?wewSw1S5w_w[2^wN;{ix%wH=|&zZy;wvb95wJ->Ny4nbxJ,k=G{WyC,5AyC(5sxAS{jnw!SwjxhwNx7x9w]{+:w)&wF{Qx.z5{Kx7yowp={W{Qy1}-:3=?u5>/wbGG=w9/GM*{%|c)x%9wjxhxj2xSwbk{MA#h:mxN5z>wr5xTIx(wtx4-w%FxLOQx9w!M5F}0w?|biw B6}5>xTI+xpI#y(5z64xT| xs;x2|+/I|YSy(5xTx -wPxLFwux=5z?| Fx2wIex.{q6}5/4z?I4wt4z6wIex./66}5(4xTI4wtz[x Mwuwt4z6wIex.(4xS4z>C4xSQ-w%FxA{axSw9^Dx7[wKy?.{oxo6{3x1xj2xSwbk{M{-h:m|O)5ySE5F-wJ{sw%#xLB6x9w!M5w7}0w?|biw OQyXI#IHx x9z8S5xTx -|biwuI~ ,I{qSy(|G-wPiwux=5z6| Fx2wIex.|YQ}5/4z6I4wt4xTwIex./4xS4ySy2C4xS}Dw%#xA{axSw9^Dx7[wKy?.{oxo6yHwp=wSzL>xSmxNC5xSxv>A{X*xCw!wVxSxjx*wV>N-xJ,*fxC-Jw#S(Bxvwvbx6X:=wO;?wXGwMyHyC(yC,yC9*w!APx6wvx9_w7yC/1[iwO!yC)GG{MAwv~3{/}h,|n*1.*x,oyC/yCyDGGzpP#w[w]yHn-wg,*|Jw?:!9v^Hx%!b,5a{MwV!} 5wR{MwV!bw72S3b92wH3bx6wYw)Ky.&Dsw)jy:!Dw_w)Kws|8wJw)}X2w73|>wY2wi{iw3z%awcM5z5K!z8{aJ^wj4wi|Lwl|)wczMGDw0w))w]2wPwNw#{ix%wPwjxh%,zS{C{u{jy=%,y?%,}+w>{>xox14w0xuwe|c!{u|g%,zS{C{uy=%,y?%,}+w>{>xo4U}b,|N{px]VU,Q%z%NZ59wAUO03xMAx]VU&.%z%AZ5XwAU7?nn~1)#{k}Ux]VU/fw1{ux-8y,U:6wbn~1)#{k}Ux]VUB=wX{ux-8y,U;w)#w]2Fw)#M2>z%wHDz%FyH{%xu|0w (wSwmFD>F{XDz%F|GDF.x]|,{vytx]2Ax%wlcF0o3w>ow9Nox 6ys3w>ysw9AysxCwpwe|c!x1mx,2Xx x xM90VxFw>w>3x,Vwo.w1wqyiwqJ9.0z=zfyiz=yg3}[0Vyi.wqW9wqw,0w1z=w.ygw9XnVygmyv|,x x yvk6Vyiw>w>|NVx^}[wq{!wqw,06z=zf{!z=}i3606V{!0wqxFwqwo6.z=w.}iw9NwbV}i=xCwpwezL!zry,U;:3=o{%wpw^w (wSwmFD>F{XDz%F|GDFQx]y?QQytx]}+x%wl|o)x,xox x xMO1VW;w>w>3x,Vw6=Qwqx/wq{:=1z=zfx/z=yg31=1Vx/=wq|Swqz&1Qz=w.ygw976Vygmyvy?x x yvyR?Vx/w>w>|NV},1=wqW/wqz&1?z=zfW/z=}i3?1?VW/1wqW;wqw6?=z=w.}iw9B0V}ifxCwpwezL!zry,U:x1x 1o3w>ow9Box ?ys3w>ysw9&ysxCwpwe|cyq3foxu|(w w#{2wM{3wcw3!w ^y4wMyH:z9#{ke|Iw9wD&zLy3}O/?xNk30wSzL/}]xNw=CyRxj1w3ws{KOym>/w3ws{PxNC}=.wfw=wf.=6wfwf|.kwfwfxv|Y.=.Ck=wfw=wf={9wfwfCxv>y3jy:!w ,?-jy:!*ymylxNCxvyD0|&w3y.&*zZ5!w9wD!wFw3y.&w )zZwLcyD_)}Za>|7d-xJ/4x+01(a}Zz9;!9v^Hx%!b,5w#{MwV!} 5w_{MwV!bw72wJ3b92a3bx6w7w)Ky.&DwHw)jy:!Dwlw)Kws|8wRw)}X2S3|>wY2wY{iw3z%w#wcM5z5K!z8{aJ^wj|)|Lwi|Gwcy4GDw0w))w]2wPwNs{ix%wPwjxh{u{?w>{p|gw>29w>2A%,{>xox14w0xCwS|c!{u{?w>{p|gw>29w>2A%,xa}+4U}b/%}KxMXZyR{u xZL}KyvkZw={u xZ8A~Q y,U/w1.1.V|S1wqxFwqw6Q.z=zfU9wbwX0wXVxF0wqx/wqwo.1z=zfUA3y4Dz%N6VUNf=VU:w)#w]2FQ{C.}+w)#M2>FyHzoxC{Xw !wSwm)D(w9wRDFw9SD)x%wicx7ox wbowpfow9Oysx w1yswpnyszM3we|c!x1wpx,y?w9)xM,.VW;w>wbx x,Vw,=1wqyiwqw6=0z=zfyiz=ygx 0=0Vx/=wqyiwqz&10z=w.ygwpf6Vygwpyvxow9)yvxaQV{!w>w1x yvV{:61wqyiwqw660z=zfyiz=}ix 060Vx/6wqyiwqx^10z=w.}iwpn.V}i?zM3wezL!zry,U/:3?oxCw^w s{%wM{3wcw3!w ^xuwMyH:]x&,HzTw*MzSwTyl} 1b,G{>|,-|Y6[iS{jc,bwYfG2~4?f_(?3_9?.wSi_w7?->N6weiS_a-|Y=[iS5!c,bwY3G{1:?[_z??3_4?0_wY?.wew4wSi_xS?-|Y=weiS_wTmc},-9*yfN(S:?-w**|J]/&!v^H!wIzTw((Mw=wT)x%#b45X{MwV#|>w*2F|?z?2(|?wY2^|?a|g|?(y=|?,2s|?x6Nw9#bxS{W~3w#6|?wTk[|ca|?9[xAc7{M29y&wPw]2A{i->/fSwjxhx%~;Px6J^[w!{+ByN[wF4z&* !YwE>wD/w w,wM{-|hzehByN[wF4z&* #YwE>wD/w w,wMyHy4w>y##ze62}A2x7{Cw>5!}+wb{+) #)w7|EYw* zO{[ #)/|EY( zOx+x-|tU!m #)(|EY4 zO{[ #Y|Ew@ zOwox-|tU&zG}X2}h4D>y3+wK{1yf4M{CQ{330x-Uyq1x9w]{+) #Y|Ew@ zOx+x-U!yf/wK{1yf/M{CzG(D}h/D|YyH333ytx-W!{_yD{_{P|!2wHxu?wpGwSzL>F[i,wI{Q7myX:zMex.|BfD;nxCDN?wO/wX{m.{M29y&4wM2A{i->/fSwjxhx%~;Px6J^[xA{+ByN[wF4z&* #YwE>wD/w w,wM{-|hzehByN[wF4z&* !YwE>wD/w w,wMyHy4w>y##ze628}B5!}+.{Cn2>Awj{+) !)w7|EYw* zO{[ !)/|EY( zOx+x-|tU!m !)(|EY4 zO{[ !Y|Ew@ zOwox-|tU&zG}X2}h4D>y3+wK{1yf4M{CQ{330x-Uyq1x9w]{+) !Y|Ew@ zOx+x-U!yf/wK{1yf/M{CzG(D}h/D|YyH333ytx-W!{_yD{_{P|!2wHxu?wpGwSzL>F[i,wI{Q7myX:zMex.|BfD;nxCDN?wO/wXyo6|5(*|J{Ix&|I3} 3zZG{Cx%#zZ|o,{MA}h}X2yD~3wDx6!hx+wSwm&w 7w9&*}5x7yXex.yDwO!1{m3}/(5wjwV,{MwV!~3wDx6!hyDwSwm&*}/*yXx.yDwO!1x[{Sx&,HzTw*MzSwTylb,1} GwSwmO|,-|Y6[iS{jc,bwYfG2~4?f_(?3_9?.wSi_w7?->N6weiS_a-|Y=[iS5!c,bwY3G{1:?|(_z??3_4?0_wY?.wew4wSi_xS?-|Y=weiS_wTmc},-9*yf:(S:?-w**|JxB{6#wI:Hx%#b4xa{MwV>#bxS{W}]xoyN|>w*}+|?z?y?|?wT{>x9w]c#ba|,|?(|g|?,29|?x6AwNwv[i{+:w9NGD&wbw99GD;Ix6!wN#h&zG&wm/*}5|B?*yXwI3e2z%#wO{:xP.w9BG{W3x.z5{Kyl}u9zFzeh:w9NGD&wbw99GD;Ix6!wN#h&zG&wm/*}5|B?*yXwI3e2z%#wO{:xP.w9BGwSzLJ#}5yDex.z5{Kyl{m0[iy;Px6#h74x^G{W{Qx.>#wOw6x[z^x&Hx%)y;Pwg/013yN(#y;wv} 1[iwO!yC)GG{MAwv}]{C|1,|n*1.*x,oyC/yCyDGGzpP#w[w]yH:zP,!;H,vx%!} k{MwVyDbw7{W}]y?3|>wY2yDb,5wD)w]c!b9{?3bx6Ow)#i{+O1wSwm&D!w>{p|gw>29w>2A4U}b!xin xZUN3yOf xZU:|Nw1 xZU93R>A xZUAw)#w]y=w)#M2yD?D!={306w >N{Nw9:y#>w99ysw9Aoyf/w ,.wM{-9zFzehO1wSwm)D!w9Bw &xi|,|W|g{ 290x,2A4U}b!xin xZUN3yOf xZU:|Nw1 xZU93R>A xZUAw)#w]y=w)#M2yD?D!={30n{N0fy#>0w1ys0wboyf/w ,.wM{3x1w)#iy;Px6}bBw)&zL8}Bo|E}B{N|E}By#>|E}Bysw)/w x7wMyH:|q>>wD&wF-}OyD0{W}]}5}6yXey1}-:{J#{kH!wIzTw*MkwTx7-zA/zZ_xSy&E/z>!)x.4m{+736wSwm;*yXzS| Fx2x.x70=*yX{>I4xpx.(.Q| Fx2?I4xpex./.{Qx.w74z&*!ex%O{QyEwV/| xsFeIx>}k{;wPz#wV/y 1zZwWxHx1y&4*.1zZ(B:xv{qwOBmyoy&w**|JzUN!w_H!wIzTw(yI#MyrwT}6} zS[xAxhx%)zZ{py]wYyRuzS=xd59|o#bx6,|?/xo|?,y?0|?9_z?06_xS}[_wT01_4|?({C|?w7y?|?a{10|?wY_@0Q_wQ06_x(01_w*=y?x10|E)!)wE40|E)!(wEw*[y?yCwTxo:zRz[w :0-w*w ,.S{>z>!/x.x!0Qz>!)5wlx.t01f.Sxaz>!/x.wtwo1z>!)5wRx.Kwox9_Cwo6_z@wo?==?wMSyR_w(#x%N{MwV)b,w={MwVwlx4{?{2x4{1wN,w1wjxh{iwN76x9w]{+#b4y=0w3/6.Mw=6w3/z8S_z_wo1_xtwo.=Gw=?yCx!1G**_t0QyCwtw6G*6*_Kwo.wjy]ax9w!i{gCJwv-wByY3^Bx7w3/w 7y],w=wM{3y]x6NyCw(U;:=1~+GnwM{-|hze{iwN76x9w]{+#b4y=0yCw(w6G_xtwo.=GyR?yCx!1G**_t0w3/6.Mw=6w3/z8S_z_woQyCwtw6G*=*_Kwo.wjy]ax9w!i{gCJwv-wByY3^Bx7w3/w 7y],w=wM{3y]x6NyCw(U;:=1~+GnwMyHy]/{?:x%/wewMAwvw3yW)D;wNNhNy])z8A{[b,kx9w]c/nG2w#|?4{>?G2(wN9{iw3jPKw,w1Mxa1w3#z8S5^QG5Xu2F?w1G2awN7h/.Mxax 1x wM{as.y4*QG2wH0-wB)D,[y?hB[|LAwNBzGP(wbSw :bx6w_fb,2wJf} 2w7y]wY|g0wp_G0Q_w/0wp_w70Q_/0Q_wU0wc_wh0wX_|60xC_yLzRz>!whx.(zRz>!yLx.yl{%{XnfnfuxaGMG*1|GG*zM*Q0xD*0({E&={Cwb{3|?9y?|?wY2A0[_xd}[xu*_wM0wc_x)0xC_z.&wb_@0x9_wQ0wX_x(01_w*06_z?0x9_xS0wX_wTzR-wByY_40w1wjy]ax9w!i{gw+0x9{gy^0x9x3)y5w9&z[z/^Bx7x w 7?wM{3w1w3{K9y],kwM{3y]/{?:n[DN?[w]yHw9)b(y],y]9*xA5)_a0|5yI{PwT>zex*x&zc}:&z |j{Vz };woRyDx,xE}.x*x&zc}:&z |j{Vz };woRyDzrwZ}.x:x&}Y#xrw0}Mw/{d&z |j{Vz |:woRyDzry.yg~@x4x&|C|m}?{d|d{t|k|:woRyDx,x-yg}/yv|Nx-}i}/yO3yOx-}p>}/xi3xix-{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:woRyDzrxZyg}/yv|N xZ}i}/yO3yO xZ}p>}/xi3xi xZ{8}WzEzd,!/v|C#xrw0}Mw/{d&z |LA{Vz |:8}B3x,k%sZw=|Py&A yFW;.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;zS|Pk{vwALwJwA8xB|;w>0x,k%sZ{>|Py&A yFWN.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;{j|Pk{vwALwJwA8xB|;wAW9w>6|Q=?|Qk{vwALwJwA8xB|;w>Q|Qnf|Qk{vwALwJwA8xB|;wAxFziLs{*z%9{*w7 xB{!6%wl{*wRzDLSx-yPLwY zOLwix-L!.{*w7 xBxF.%wl{*wRzDLSx-yPLwY zOLwix-8ws|;o0wb}v}T|r!{kv|C#xrw0}Mw/{d&z |L/{Vz |:8}B3|l|Pw>0xM;|PwAxF. I{vxD|=w0Zx-LwPx-wD(|D|;w>6|Qw>=|QwAxF. I{vxD|=w0Zx-LwPx-wD(|D|;ziyg0?}v}Tx4x&|C|m}?{d|d{t|k|:~:x,wA}1{ wA}2|WwA}3|ewA{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:~:x,V}1{ V}2|WV}3|eV{8}WzEx*x&zc}:&z |j{Vz };{ei}.x:x&}Y#xrw0}Mw/{d&z |j{Vz |:{e{,yg~@x4x&|C|m}?{d|d{t|k|:{e{r}1{  {r}2|W {r}3|e {r{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:{exl}1{  xl}2|W xl}3|e xl{8}WzEzd,!/v|C#xrw0}Mw/{d&z |LA{Vz |:8}B3x,k%sZw=|Py&A yFW;.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;zS|Pk{vwALwJwA8xB|;w>0x,k%sZ{>|Py&A yFWN.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;{j|Pk{vwALwJwA8xB|;{LW9w>6|Q=?|Qk{vwALwJwA8xB|;w>Q|Qnf|Qk{vwALwJwA8xB|;{LxFziLs{*z%9{*w7 xB{!6%wl{*wRzDLSx-yPLwY zOLwix-L!.{*w7 xBxF.%wl{*wRzDLSx-yPLwY zOLwix-8ws|;o0wb}v}T|r!{kv|C#xrw0}Mw/{d&z |L/{Vz |:8}B3|l|Pw>0xM;|P{LxF. I{vxD|=w0Zx-LwPx-wD(|D|;w>6|Qw>=|Q{LxF. I{vxD|=w0Zx-LwPx-wD(|D|;ziyg0?}v}Tx4x&|C|m}?{d|d{t|k|:{ex0}1{ {L}2|W{L}3|e{L{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:~:x,wq}1{ wq}2|Wwq}3|ewq{8}WzEx*x&zc}:&z |j{Vz };woRyDx,Z}.H!}E!vw)F}:&z |j{Vz };x+|l0xM; }7L4Z=%2Z6|( z-8}7|;}.x:x&}Y#xrw0}Mw/{d&z |j{Vz |:woRyDzr}7yg~@x4x&|C|m}?{d|d{t|k|:woRyDzrx8yg}/yv|N x8}i}/yO3yO x8}p>}/xi3xi x8{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:woRyDzrzJyg}/yv|N zJ}i}/yO3yO zJ}p>}/xi3xi zJ{8}WzEzd,!/v|C#xrw0}Mw/{d&z |LA{Vz |:8}B3x,k%sZw=|Py&A yFW;.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;zS|Pk{vwALwJwA8xB|;w>0x,k%sZ{>|Py&A yFWN.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;{j|Pk{vwALwJwA8xB|;yQW9w>6|Q=?|Qk{vwALwJwA8xB|;w>Q|Qnf|Qk{vwALwJwA8xB|;yQxFziLs{*z%9{*w7 xB{!6%wl{*wRzDLSx-yPLwY zOLwix-L!.{*w7 xBxF.%wl{*wRzDLSx-yPLwY zOLwix-8ws|;o0wb}v}T|r!{kv|C#xrw0}Mw/{d&z |L/{Vz |:8}B3|l|Pw>0xM;|PyQxF. I{vxD|=w0Zx-LwPx-wD(|D|;w>6|Qw>=|QyQxF. I{vxD|=w0Zx-LwPx-wD(|D|;ziyg0?}v}Tx4x&|C|m}?{d|d{t|k|:{e{Z}1{ yQ}2|WyQ}3|eyQ{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:~:x,w5}1{ w5}2|Ww5}3|ew5{8}WzEzd,!/v|C#xrw0}Mw/{d&z |LA{Vz |:8}B3x,k%sZw=|Py&A yFW;.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;zS|Pk{vwALwJwA8xB|;w>0x,k%sZ{>|Py&A yFWN.%w#Zk%a xk%wHZ.wS z-Lw_ y.|;{j|Pk{vwALwJwA8xB|;}&W9w>6|Q=?|Qk{vwALwJwA8xB|;w>Q|Qnf|Qk{vwALwJwA8xB|;}&xFziLs{*z%9{*w7 xB{!6%wl{*wRzDLSx-yPLwY zOLwix-L!.{*w7 xBxF.%wl{*wRzDLSx-yPLwY zOLwix-8ws|;o0wb}v}T|r!{kv|C#xrw0}Mw/{d&z |L/{Vz |:8}B3|l|Pw>0xM;|P}&xF. I{vxD|=w0Zx-LwPx-wD(|D|;w>6|Qw>=|Q}&xF. I{vxD|=w0Zx-LwPx-wD(|D|;ziyg0?}v}Tx4x&|C|m}?{d|d{t|k|:{ezm}1{ }&}2|W}&}3|e}&{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:{ewn}1{  wn}2|W wn}3|e wn{8}WzEy8z5F~)~!zrw/o3xD}L}TyKz5#xrw0}Mw/}>zrKyg3xD}L}TMz5|m}?}>zrC}1 C}2 C}3 C{8}4zEuz5}@w?yYw3H}>zrj}1 j}2 j}3 j{8}4zE+z5#xrw0}Mw/}>x,%w#Zo3xD}L}TMz5|m}?}>zrl}1 l}2 l}3 l{8}4zEuz5}@w?yYw3H}>zryB}1 yB}2 yB}3 yB{8}4zEx*x&zc}:&z |j{Vz };woRyDzry5}.zlx&|I|*,[wKwV)y;Px6{/w6z/1*{f|(01*{fky&/}#k[w4w=w[{9Mw[{G1|F{m1wewLwVPFw P(wLwVP,w42P/0{f}(|(}#}([w4yrM-;|jwN{/Jy3,w[w=z/6*Rwv M. Mo1|Fx[zlx&|I|*,[wKwV)y;Px6{/w6z/1*{f|(01*{fky&/}#k[w4w=w4{9Mw4{G1|F{m1wewLwVPFw P(wLwVP,w42P/0{f}(|(}#}([w4yrM-;|jwN{/Jy3,w[w=z/6*Rwv u. uo1|Fx[zlx&|I|*,[wKwV)y;Px6{/w6z/1*z?Y|(01*{fky&/}#k[w4w=p{9Mp{G1|F{m1wewLwVPFw P(wLwVP,w42P/0{f}(|(}#}([w4yrM-;|jwN{/Jy3,w[w=z/6*Rwv G. Go1|Fx[gx&}Y#xrw0}Mw/{d&z |j{Vz |:woRyDx,Z}.gx&}Y#xrw0}Mw/{d&z |j{Vz |:woRyDx,xE}.gx&}Y#xrw0}Mw/{d&z |j{Vz |:woRyDzry5}.zax&|I|*,[wKwV)y;Px6{/w6[|nz/.*yhP(}[*yh)k.xD}#k[w4w=w[{9Mw[x3#yl|F{m1wewLwVPF*wS{sx>xs#~#y;P(0yh)}(xD}#}([w4yrM-F|jwN{/Jy3,w[w=z/6*Rwv yFw, yFyg1|Fx[zax&|I|*,[wKwV)y;Px6{/w6[|nz/.*yhP(}[*yh)k.xD}#k[w4w=w4{9Mw4x3#yl|F{m1wewLwVPF*wS{sx>xs#~#y;P(0yh)}(xD}#}([w4yrM-F|jwN{/Jy3,w[w=z/6*Rwv z-w, z-yg1|Fx[zax&|I|*,[wKwV)y;Px6{/w6[|nz/.*yA#P(}[*yh)k.xD}#k[w4w=p{9Mpx3#yl|F{m1wewLwVPF*wS{sx>xs#~#y;P(0yh)}(xD}#}([w4yrM-F|jwN{/Jy3,w[w=z/6*Rwv {Ew, {Eyg1|Fx[xHx&|C|m}?{d|d{t|k|:woRyDx,Zo}/yv|NZys}/yO3yOZy#>}/xi3xiZ{N}WzExHx&|C|m}?{d|d{t|k|:woRyDx,xEo}/yv|NxEys}/yO3yOxEy#>}/xi3xixE{N}WzExHx&|C|m}?{d|d{t|k|:woRyDzry5o}/yv|Nz)ys}/yO3yOz)y#>}/xi3xiz){N}WzEzax&|I|*,[wKwV)y;Px6{/Jy3!|nz/.*bP4}[*zZky&4}#k[w4w=w[{9Mw[_yl|F{m1wewLwVPF*}0x#|b~#y;P4yC)}(z[}#}([w4yrM-wP|jwN{/Jy3,w[w=z/6*Rwv}cw,}cyg1|Fx[zax&|I|*,[wKwV)y;Px6{/Jy3!|nz/.*bP4}[*zZky&4}#k[w4w=w4{9Mw4_yl|F{m1wewLwVPF*}0x#|b~#y;P4yC)}(z[}#}([w4yrM-wP|jwN{/Jy3,w[w=z/6*Rwv~/w,~/yg1|Fx[zax&|I|*,[wKwV)y;Px6{/Jy3!|nz/.*bP4}[*zZky&4}#k[w4w=p{9Mp_yl|F{m1wewLwVPF*}0x#|b~#y;P4yC)}(z[}#}([w4yrM-wP|jwN{/Jy3,w[w=z/6*Rwv|Dw,|Dyg1|Fx[{Ix&|C}@w?yYw3H{d|d{t|k|:woRyDx,Zo}/yv|NZys}/yO3yOZy#>}/xi3xiZ{N}WzE{Ix&|C}@w?yYw3H{d|d{t|k|:woRyDx,xEo}/yv|NxEys}/yO3yOxEy#>}/xi3xixE{N}WzE{Ix&|C}@w?yYw3H{d|d{t|k|:woRyDzry5o}/yv|Nz)ys}/yO3yOz)y#>}/xi3xiz){N}WzE}G#{6wI|I|*,[wKwV)y;Px6{/Jy3&wm;z/=*yXIjwv=*yXk.I}V{YSx4yR[w4zSwux==?Mwux=x.yl|F{m1wewLwVPF*[{sw?xs;~#wj{-IjwvyXk.I}V{YSx4}([w4yrM-+iwuxo0wuy?wN{/Jy3,wm&z/0*R{qx4 xcw,x4 xcyg1|Fx[}G#{6wI|I|*,[wKwV)y;Px6{/Jy3&wm;z/=*yXIjwv=*yXk.I}V{YSx4yR[w4zSwuwt=?Mwuwtx.yl|F{m1wewLwVPF*[{sw?xs;~#wj{-IjwvyXk.I}V{YSx4}([w4yrM-+iwuxo0wuy?wN{/Jy3,wm&z/0*R{qx4 zaw,x4 zayg1|Fx[}G#{6wI|I|*,[wKwV)y;Px6{/Jy3&wm;z/=*yXIjwv=*yXk.I}V{YSx4yR[w4zSwuxp=?Mwuxpx.yl|F{m1wewLwVPF*[{sw?xs;~#wj{-IjwvyXk.I}V{YSx4}([w4yrM-+iwuxo0wuy?wN{/Jy3,wm&z/0*R{qx4 z*w,x4 z*yg1|Fx[xts!~A&HzTw:,M5w#wT>w#6_z*,xu._zI,xu1_zA,xu0_j,xu{C=z[xIc;-7w4}+hw#-j,*zM|&bx6ByfH_/16_,10-FxLa_)x%;zMw4weiwjwVy3(D76 OY2AwNBh76w^wFwbwE{qwOB|(xP1x9_/1._,1y4{owewL,H-O-Ny4[xAS7y4-;wLA})%8y1wbwb IxE y^AwD:-9y4-;xAS:5a_ze|*,xuxA{-|I|*y3w(#Mw=bPNMX}-&#zFy4-Ow!A!-Ax1y4-:w!AwDX:xo6._>y3wB)M1w;(wE)x1yfw(|8,:zM[DwH0xDwLxo0w^w4}+.wjyHx%P|m}?xLBy;Px6&1xuxA{+woD;30w ,xi{11yO|,1yv|g1x,29|I60w3{K)wLc;w1o-w*xoxD2a-w1yJ1Rw+2^1Rw/2s1Rt2A=1Rdz4z.;Q{N=ny#>=fys=w1o-wBx67-w:x6awc|gxC|,wb{1-lze}+=y4*fo0=*no.=*Qomyr6wL{-|hzeh!0w )Rt2Xzhw/2Fzhw+2(zhd29mxi|,myO|gmyv{1mx,2^xuxoh7b,{#/0iw )x,{?!v}H}H}H}H}H}H}H}H}H}H}H}H|*7bP!MXAB7,&!#)A9:NO/;:wXzht {5UXx zhw/ {5UFwpzhw+ {5U(w1zhd {5U9nmxi {5UNfmyO {5U:Qmyv {5UOwc? {5#~;:wXzht ykUXx zhw/ ykUFwpzhw+ ykU(w1zhd ykU9nmxi ykUNfmyO ykU:Qmyv ykUOwc? yk#99:zhtwX}&UXzhw/x }&UFzhw+wp}&U(zhz.9}&U9mxin}&UNmyOf}&U:myvQ}&UO?wc}&#9}ZwXzht}&UXx zhw/}&UFwpzhw+}&U(w1zhd}&U9nmxi}&UNfmyO}&U:Qmyv}&UOwc?}&#9~4zhtwX{LUXzhw/x {LUFzhw+wp{LU(zhz.9{LU9mxin{LUNmyOf{LU:myvQ{LUO?wc{L#9O:wXzht{LUXx zhw/{LUFwpzhw+{LU(w1zhd{LU9nmxi{LUNfmyO{LU:Qmyv{LUOwc?{L#9/:wXzhtyQUXx zhw/yQUFwpzhw+yQU(w1zhdyQU9nmxiyQUNfmyOyQU:QmyvyQUOwc?yQ#9;:wXzhtwAUXx zhw/wAUFwpzhw+wAU(w1zhdwAU9nmxiwAUNfmyOwAU:QmyvwAUOwc?wA#9B:wX? xm},%x?5swA{[yv5A xBUXx ? xmJswA}) xBUFwp? xmJswA}) xBU(w1? xmJswA}) xBU9n? xmJswA}) xBUNf? xmJswA}) xBU:Q? xmJswA}) xBUOwc? xmJswA}) xB#97:wX?yQ{[yv5AwAUXx ?yQ})wAUFwp?yQ})wAU(w1?yQ})wAU9n?yQ})wAUNf?yQ})wAU:Q?yQ})wAUOwc?yQ})wA#9,:wX? xm},%x?5AwAUXx ? xm})wAUFwp? xm})wAU(w1? xm})wAU9n? xm})wAUNf? xm})wAU:Q? xm})wAUOwc? xm})wA#9zFwX? xBUXx ? xBUFwp? xBU(w1? xBU9n? xBUNf? xBU:Q? xBUOwc? xB#|hwX?yQUXx ?yQUFwp?yQU(w1?yQU9n?yQUNf?yQU:Q?yQUOwc?yQ#x1wX?wAUXx ?wAUFwp?wAU(w1?wAU9n?wAUNf?wAU:Q?wAUOwc?wAyJ2^y&w({K71xP}/w >N{Nw9:y#>w9Oysw9^o60w3{K&xIc>Xz4tw9Fz4w/w9(z4w+w99z4d:06wLyHxu-w:,*|JzI!{kv}E1RdxoyCx6/1w9!*{o{f{gxIw)|m}?~8|8&4U}b)%5.3x,k}eF}j|U~=w0. %yR wt8xIw=w>|Q{Nw9Bw>|Py#>m%5= xp8xIw=w>|Qysw9Bw>|Po3xDD!w)}Owvyo1b9|o},_)}Zzd{6!v}E1RdxoyCx6&13w)#wFweMy-Yx3)z8w)|m}?~8|8;4U}byD|l{9}e~B}j|U~= yA%5Zkw>|Qysw97w>|Pow9!yvk6.}e~B}j|U~= yA%5Zw=w>|Q{Nw9Bw>|Py#>3z[D!w)}O|Byo1b9|owo_)}Zwr&{6v}E1RdxoyCx6&13w)#wFweMy-Yx3)z8w)|m}?~8|8;4U}byD|l%w#{*% xU6{9}e~B}j|U~=k yAxE6.xE%w#Zx5yA{*5Zkw>|Qysw97w>|Pow9!yvk%w#{*% xU{9.}e~B}j|U~=w= yAxE{9xE%w#Zx5yA{*5Zw=w>|Q{Nw9Bw>|Py#>3z[D!w)}O|Byo1b9|owo_)}Zwr&{6v}E1RdxoyCx6&13w)#wFweMy-Yx3)z8w)|m}?~8|8;4U}byD|l%w#{*wH xU6{9}e~B}j|U~=k yAxE6.xE%w#Zx5yA{*5Zkw>|Qysw97w>|Pow9!yvk%w#{*wH xU{9.}e~B}j|U~=w= yAxE{9xE%w#Zx5yA{*5Zw=w>|Q{Nw9Bw>|Py#>3z[D!w)}O|Byo1b9|owo_)}Zw({6!v}E1RdxoyCx6&13w)!wmyYw^MxSYyU)xdw)}?~8|8;4U}byD|l{9}e}I}j|U wQ%w0Zow9!yvk6.}e}I}j|U wQ%w0Zysw9!yOw={9}e}I}j|U wQ%w0Zy#>w9!xik6.}e}I}j|U wQ%w0Z{N~H!w)}O|Byo1b9|owo_)}Zw({6!v}E1RdxoyCx6&13w)!wmyYw^MxSYyU)xdw)}?~8|8;4U}byD|l{9}e}I}j|U I%w0Zow9!yvk6.}e}I}j|U I%w0Zysw9!yOw={9}e}I}j|U I%w0Zy#>w9!xik6.}e}I}j|U I%w0Z{N~H!w)}O|Byo1b9|owo_)}ZzJ#{6v&H1RdxoyCx6;13w)&wF|(Mz>Yy1)wMw)F*}0x#|bxL/c!xDDO|1,wF%w03w)7wm&*|l{9~1}j {&woQ*x,k6.~1}j {&|v}N xIozp>/yo1b9|oz&_)}Zy/#{6v&H1RdxoyCx6;13w)&wF|(Mz>Yy1)wMw)F*}0x#|bxL/c!xDDO|1,wF%w03w)7wm&*|l{9~1}j w!0Q*x,k6.~1}j w!y+ xIozp>/yo1b9|oz&_)}Zx:x&zc}:&z |j{Vz };{e%%wTZ}.x:x&zc}:&z |j{Vz };{ewT%wTZ}.x:x&zc}:&z |j{Vz };{e|q%wTZ}.x:x&zc}:&z |j{Vz };{exT%wTZ}.x:x&zc}:&z |j{Vz };{ez]%wTZ}.x:x&zc}:&z |j{Vz };{ez>%wTZ}.w[x&zc}:,xr4{t7xr4};{eyS|N{  yS g r}.w[x&zc}:,xr4{t7xr4};{eyA|N{  yA g r}.w[x&zc}:,xr4{t7xr4};{ey-|N{  y- g r}.w[x&zc}:,xr4{t7xr4};{ezq|N{  zq g r}.xtx&#zc}:|d{t|k};{ey1|N{  y1zi}%4|W y13xi|e y1zi8g r}.xtx&#zc}:|d{t|k};{ewQ|N{  wQzi}%4|W wQ3xi|e wQzi8g r}.xtx&#zc}:|d{t|k};{ez7|N{  z7zi}%4|W z73xi|e z7zi8g r}.xtx&#zc}:|d{t|k};{exf|N{  xfzi}%4|W xf3xi|e xfzi8g r}.C!x&zc}:BxrK#{t;xrK#};{e{&}%({  {&|v}N3yO|W {&}%w*|e {&|v}Nzi}%z.&Rd {&}%w+0Rw+ {&|v}N3Rw/0Rw/ {&}%t0Rt {&|v}Nzi8g r}.C!x&zc}:BxrK#{t;xrK#};{eyZ}%({  yZ|v}N3yO|W yZ}%w*|e yZ|v}Nzi}%z.&Rd yZ}%w+0Rw+ yZ|v}N3Rw/0Rw/ yZ}%t0Rt yZ|v}Nzi8g r}.C!x&zc}:BxrK#{t;xrK#};{ey[}%({  y[|v}N3yO|W y[}%w*|e y[|v}Nzi}%z.&Rd y[}%w+0Rw+ y[|v}N3Rw/0Rw/ y[}%t0Rt y[|v}Nzi8g r}.C!x&zc}:BxrK#{t;xrK#};{exe}%({  xe|v}N3yO|W xe}%w*|e xe|v}Nzi}%z.&Rd xe}%w+0Rw+ xe|v}N3Rw/0Rw/ xe}%t0Rt xe|v}Nzi8g r}.w[x&zc}:,xr4{t7xr4};{ew*|N{  w* g r}.w[x&zc}:,xr4{t7xr4};{ex(|N{  x( g r}.xtx&#zc}:|d{t|k};{ey8|N{  y8zi}%4|W y83xi|e y8zi8g r}.xtx&#zc}:|d{t|k};{eyK|N{  yKzi}%4|W yK3xi|e yKzi8g r}.q7{6v#zc}:BxrK#|L;yf;xrK#};L7w>3x,kxVwv|lxV)|HIHIx7xVx^xV#|H w0L7w>|NkxVwvyvw=xV)|HIHIx7xVx^xV#|H w0|v}N{uw>3yOkxVwvyOw=xV)|HIHIx7xVx^xV#|H w0L7w>3xikxVwvxiw=xV)|HIHIx7xVx^xV#|H w0|v}NziL7w>3RdkxVwvRdw=xV)|HIHIx7xVx^xV#|H w0L7w>3Rw+kxVwvRw+w=xV)|HIHIx7xVx^xV#|H w0|v}N{uw>3Rw/kxVwvRw/w=xV)|HIHIx7xVx^xV#|H w0L7w>3RtkxVwvRtw=xV)|HIHIx7xVx^xV#|H w0|v}Nzi8g ro0=}v}Tq7{6v#zc}:BxrK#|L;yf;xrK#};L7w>3x,kxVwv|lxV)yLSIHIx7xVx^xV#yLS w0L7w>|NkxVwvyvw=xV)yLSIHIx7xVx^xV#yLS w0|v}N{uw>3yOkxVwvyOw=xV)yLSIHIx7xVx^xV#yLS w0L7w>3xikxVwvxiw=xV)yLSIHIx7xVx^xV#yLS w0|v}NziL7w>3RdkxVwvRdw=xV)yLSIHIx7xVx^xV#yLS w0L7w>3Rw+kxVwvRw+w=xV)yLSIHIx7xVx^xV#yLS w0|v}N{uw>3Rw/kxVwvRw/w=xV)yLSIHIx7xVx^xV#yLS w0L7w>3RtkxVwvRtw=xV)yLSIHIx7xVx^xV#yLS w0|v}Nzi8g ro0=}v}Txtx&#zc}:|d{t|k};{e-|N{  -zi}%4|W -3xi|e -zi8g r}.xtx&#zc}:|d{t|k};{eI|N{  Izi}%4|W I3xi|e Izi8g r}.xtx&#zc}:|d{t|k};{ewa|N{  wazi}%4|W wa3xi|e wazi8g r}.xtx&#zc}:|d{t|k};{ewj|N{  wjzi}%4|W wj3xi|e wjzi8g r}.xt!x&zc}:BxrK#{t;xrK#};{ew!|N{  w!y+3yO|W w!3xi|e w!y+zi}%z.&Rd w!3Rw+0Rw+ w!y+3Rw/0Rw/ w!3Rt0Rt w!y+zi8g r}.xt!x&zc}:BxrK#{t;xrK#};{ewM|N{  wMy+3yO|W wM3xi|e wMy+zi}%z.&Rd wM3Rw+0Rw+ wMy+3Rw/0Rw/ wM3Rt0Rt wMy+zi8g r}.xt!x&zc}:BxrK#{t;xrK#};{ewL|N{ |3y+3yO|W|33xi|e|3y+zi}%z.&Rd|33Rw+0Rw+|3y+3Rw/0Rw/|33Rt0Rt|3y+zi8g r}.xt!x&zc}:BxrK#{t;xrK#};{ewK|N{  wKy+3yO|W wK3xi|e wKy+zi}%z.&Rd wK3Rw+0Rw+ wKy+3Rw/0Rw/ wK3Rt0Rt wKy+zi8g r}.y7x&}Ex%)wjwVy3!|j1[iwjxhwN,.wj{+w6z/{V|n*Rwv.*zrw! zAwD&xA{G1|F}u9zFzehw6z/{VwFRwvzrw! zAwD&xA{G1|F{mwN,.wj{+w6z/Rwv{VwFzrw! zAwD&xA{G1|F}u|hzehw6z/Rwvzrw! zAwD&xA{G1|Fx[y7x&}Ex%)wjwVy3!|j1[iwjxhwN,.wj{+w6z/{V|n*Rwv.*zrw! zAwD&w!{G1|F}u9zFzehw6z/{VwFRwvzrw! zAwD&w!{G1|F{mwN,.wj{+w6z/Rwv{VwFzrw! zAwD&w!{G1|F}u|hzehw6z/Rwvzrw! zAwD&w!{G1|Fx[}7&!}E!vx%)wjwVy3!|j1[iwjxhwN,.wj{+w6z/{V|n*|l}[zj;|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGi{G1|F}u9zFzehw6z/{VwF|l0xM;|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGi{G1|F{mwN,.wj{+w6z/|l0{VwFxM;|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGi{G1|F}u|hzehw6z/|l0xM;|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGi{G1|Fx[{F&!}E!vx%)wjwVy3!|j1[iwjxhwN,.wj{+w6z/{V|n*|l}[zj; w! zAwD&xA}=|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGiwG{G1|F}u9zFzehw6z/{VwF|l0xM; w! zAwD&xA}=|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGiwG{G1|F{mwN,.wj{+w6z/|l0{VwFxM; w! zAwD&xA}=|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGiwG{G1|F}u|hzehw6z/|l0xM; w! zAwD&xA}=|3 zAxF}= xd zA#wGwSxA}= w] zAwD}S.[w4i.wGiwG{G1|Fx[w+z5F~)~!x,x5wT%wTZo3xD}L}T*z5F~)~!x,x5yA|Nx5yA g ro3z[}L}TxJ#z5F~)~!x,x5wQ|Nx5wQzi}%4x5wQ3xix5wQzi8g ro}4}TzP!z5F~)~!x,x5yZ}%(x5yZ|v}N3yOx5yZ}%w*x5yZ|v}Nzi}%dx5yZ}%w+x5yZ|v}N3Rw/x5yZ}%tx5yZ|v}Nzi8g ro3w3|8~.}TwGz5F~)~!x,%w#Zx5yA|N%w#Zx5yA g ro3z[}L}T|]#z5F~)~!x,{lZx5wQ|N{lZx5wQzi}%4{lZx5wQ3xi{lZx5wQzi8g ro}4}TzJ!z5F~)~!x,x5wM|Nx5wMy+3yOx5wM3xix5wMy+zi}%dx5wM3Rw+x5wMy+3Rw/x5wM3Rtx5wMy+zi8g ro3w3|8~.}Tzux&|C}@w?yYw3H{d|d{t|k|:~:x,wA}1{ wA}2|WwA}3|ewA{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:{ex0}1{ {L}2|W{L}3|e{L{8}WzEy/O,9HAv#xO,ezTl)MxawTylI#x.ylxN5w02wPx%PF*}0x#|bxLOy;Px6>wP4w0Cxjrcy3w:)D:yf}X29yfw*DAyf4DXyf(DFh&w)7wm;zj(0=xDwG{pzj^}!5w# lUw_wpwcy+5s lWwJ%z] wa2wR3=zj(3nzj^}!5a lWw7%z] wa2Swpwcy+5wH lWwl%z] wa2wYzMxuyQJaxCyQyPU(zMxCyQJaxuyQ8x0U^zo%|q x)|)zox5wQ|A|G%|q x)|0|Gx5wQ|AxE{X%|q x){2{Xx5wQ|A{%%|q x){%%z] wa{%x5wQ|AxExE y^c,xuwEw+1xCy#c,y4wEw*1zMwE41wpwE(1wcwEPx6/{i!ewX?wew[w=*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:2wP!e6wb*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:2w0!e6w1*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:23e6f*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:2216w 7.|O)y24wP444w0yV42-wp}7#xWwQ!{qx w B6|O)y24wP424w044-wp}7#xWwQ!>/wO/w^xP1w;x6^1w;(2(:4z&*wcwp}a}Q}U}do4}A*wcwp}g|U}I}fozp|Y{mh}h7w[w=z/6zj(36xDwGyRzj^y+5w#06zjs0=zjay+5wHyQJ(wc}!5(xCy4}!5^yQ8x0WsxuwcyQJ(zMyQyPW(}a}Q}U}do4z&*xCwp}g|U}I}fozp|YyoyflyY|J|]#!}E#ezT(Mw=wT)w8(wQw8(x7z[xASy=}H|*!xjrwV#xjrwVx+qw-=wkAyJ1xjrAwoxjrAwo1qw-=wky;yJ=.(zP&mw-whwjwVB4x+01(xqx^ym{q} (zP&2ze6xD*wT>zey /,9HAv#xO,ezTl)MxawTylI#x.ylxNwRw)F*}0x#|bxLNcy3w:)D:yf}X29yfw*DAyf4DXyf(DFh!}D7wm;zjw#3=xDwG{>zjs}!5wHzM%x@0=zj(0Qzj^}!5w_wpwcy+5wJ{X lWw7{% lWwl xA5(y05wR{X{%wpy05^}&Wawpy05SyQJw#xCy+5w#y4%x@wpy05wYyQ8x0J(wcx5-Z5sy0w>y4{2yQJ^wAJsy05^}&U(xuxu|0yQJwH|)yQyPJsy0wc}&U^zM lWa%z] wa2wRxu lWs%z] wa2SxC%|q x)|0xCx5wQ|Ay4%|q x){2y4x5wQ|AxE|G%|q x)|G%z] wa|Gx5wQ|Azo%|q x)zo%z] wazox5wQ|AxExE y^c,{%wEw+1{Xy#c,zMwEw*1xuwE41wpwE(1wcwEPx6/{i!ewX?wewmyY|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:2w0!ew9A*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:2wP!ew99*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:23ew9:*|O)5wiEk-~ x#;icwiy2x1w8CyUw8CxW.x9z8Sy&|biwWq:22w9,w 7.|O)y24w04wP4442-wpyd#xWwQ!>>Fw }6|O)y24wP4w0yV4442-wpyd#xWwQ!>/wO/w^xP1w;x6^1w;(2(:4z&*wcwp}a}Q}U}do4{:*wcwp}g|U}I}fo6wOBnyoyflyY|Jzu&{kH#ezTdw BwT)x%#wr| {;xs)x2| xsxK|4z#wV!wr| {;xs)x2| xsxK|4z#Awvwr| {;xs)x2| xsxK|4z#wV,wr| {;xs)x2| xsxK|4z#wVB-xS*zRzC(xqx^ymxS{>xjrwVB-w7*zX1(xqx^|(*yNw-0w-3w-1w-(xqx^ymw72x^bw*{?6b4y=6I#x.wQ6ymwQ2z%{:xH=?M(zP&2{[wr| {;xs)x2| xsxK|4yLcPjP>#w-w8wg;wkS-yD3CxjrSyR(zP&4z&(zP&wfw-w8CyUx)#xXx7z[xAkSw8{byKw8y[@.S6ym/qQxH6b(=?M*(zP&CgAyJ4Uze6}]wT>zezux&|C,xrwB{Pw3wI{d|d{t|k|:~:x,V}1{ V}2|WV}3|eV{8}WzEzux&|C,xrwB{Pw3wI{d|d{t|k|:~:x,wq}1{ wq}2|Wwq}3|ewq{8}WzEye;&XHAv,ezTl)MxawTylI#x.ylxN5wP23z.PF*[{sw?xs;xL/wjwV44wPCxjrcy3/wG|gyfw:)D9yf}X2Ayfw*DXyf4DFyf(D(h&y&7wm;zjs0=xDwG{>zjw#yt5wH yBUw7xCxuy@5a yBWwl%xS|32wY3=zjs3Qzjw#yt5w_ yBWwR%xS|32wixCxuy@5wJ yBWS%xS|32w0{XzM|Rw_y4z;Us{Xy4|Rw_zMw5ycUw#|0%z> w]4w0|0x5yZx?xE{2%z> w]4wi{2x5yZx?xExEzo%z> w]|)zox5yZx?xE|G%z> w]|G%xS|3|Gx5yZx?xExExE y^c,zMwEw+1y4y#c,{%wEw*1{XwE41xCwE(1xuwEPx6yly?[|,hB6ym>Fw)&wmyYxN54w9A*xN5wPw9X*xN52yVw99*xN55-}V(}7#xv>>~>}6ym>445424wP-}V(}7#xv>N2^wNNfy?[2>^{31w;x6w#1w;(2s:4z&*xuxCy@o4{:*xuxCyto.wO7?{mhw,-7wmyYw9!zjs3w)(wGw=zjw#y@5wHw9&zja06zjw_y@5wJ|Rsxuyt5sy4{%yt5w#w5ycWazMxu|Rs{Xz;Wsy@o4x^*y4xCyto.wO7?yoyflyY|JzaB&XHAv,ezTl)MxawTylI#x.ylxNwRw)F*[{sw?xs;xLNcy3/wG|gyfw:)D9yf}X2Ayfw*DXyf4DFyf(D(h!y&7w[w=zjwH36xDwGzSzjayt5wJ{X%906zjs0?zjw#yt5w7xCxuy@5wlzo yBWwR|G yBWS xd5sy05wYzo|GxCy05w# wnWw_xCy05wi|RwHy4y@5wH{%%9xCy05w0w5ycJsxux5w!Z5ay0{%|)|Rw#VJa xI5w# wnUszMzM4wi|RwJ4w0z;Jay0xu wnUw#{X yBWw_%xS|32wYzM yBWa%xS|32wiy4%z> w]4wiy4x5yZx?xE{%%z> w]|){%x5yZx?xExE{2%z> w]{2%xS|3{2x5yZx?xE|0%z> w]|0%xS|3|0x5yZx?xExExE y^c,|GwEw+1zoy#c,{XwEw*1zMwE41xCwE(1xuwEPx6yly=[{1h;=ym>Fw)&wmyYxN5wPw9X*xN54w9A*xN52w99*xN55-}V(yd#xv>>~>}6ym>44wPyV4245-}V(yd#xv|Y2^wNOfy=[2>^{31w;x6w#1w;(2s:4x^*xuxCy@o4},*xuxCyto.wO7nyoyflyY|J{,{6,v&zc*}0x#|bxL;c!xDD/|1,wF%wl3w)7wmOzj,?Qzj&y+kx]w=6w5w60}!xax]}(z;8z38xG{vytx]}(w5w61ytx]}(z;8z38xGy@. lLwl -1 lLwl -xEy0ozp|Bx[x_&!Nv&zc*[{sw?xs;xLAc!xDDX|1,wF%/3w)7wmF*x,kwXx zj&y@ yBW;.0yt yBW/ yexF%xT%z6%9.%z?|3y0.%yS w]y0{>w5yi0{ON=? yG{:w5x/1{O:V{! z3xF0x5wM6{v{O9wqJ:n6wqw.wo0%Bw5{!60z=yiwq{!6w5wo6w5{!6zR|RNwqzfw.w6{=Bw5yi01z=yiwqx/1w5wo1w5x/1zR|R:wqzfzfw.w,.%Bw5yi}[z=yiwqx/1w5wo1w5x/1zR|R9wqzfw.ycw.w,.V8wnx?V{: wnz&%/ w!?%/ w!xEy0ozp>Ax[z^#,HzT4MkwTx7xD*4x+(zVw,01(zVw,xN2w,ym(2!{#/y?{#w7y=w))_9w9;6}=wMSzS_/w9!=?M(zP&4x^?M(zP&Cxvx7z[*|Jx:#&HzT4MyrwTwvxD*yN(C|s(CJwvym(0xNq5#xvwv} {CyCw7xow))_9w)Kw/1.*yNxjrS_/0z[*|JwZ{kH#wIzT(M5!wTyDx9_9w9#wr| {;xs)x2kzOyNyu4w,|+/z!xaS3-9*(xe&xvyDb9}+w))_9w9&-zN/M01S_/3xD*|Jr{kH#vw)Fw PFwKcwD(D&|uw4{C|17|nz/|uwF|l xpyg}[*6 wtygzpylx[r{kH#vw)F*wS{sx>xs#xL&cwD(D,|17|nz/|uwF|l x4yg1.*6 {bygzpwvx[r{kH#vw)F*}0x#|bxL&cwD(D,|17|nz/|uwF|l y)yg1.*6 zIygzpwvx[r{kH#vw)Fw PFwKcwD(D&|uw4{C|17|nz/|uwF|l y:yg}[*6 |iygzpylx[r{kH#vw)F*wS{sx>xs#xL&cwD(D,|17|nz/|uwF|l zuyg1.*6 {Rygzpwvx[r{kH#vw)F*}0x#|bxL&cwD(D,|17|nz/|uwF|l {Fyg1.*6 |rygzpwvx[|2#&zcw PFwKc!xDD&|uw4{C|1,wF3w)7|n*Rwv.*zrgozpylx[|2#&zcw PFwKc!xDD&|uw4{C|1,wF3w)7|n*Rwv.*zrx:ozpylx[yL#&zc*wS{sx>xs#xL&c!xDD,|1,wF3w)7|n*Ryl.*zrwsygzpwvx[yL#&zc*wS{sx>xs#xL&c!xDD,|1,wF3w)7|n*Ryl.*zrx=ygzpwvx[T#&zcw PFwKc!xDD&|uw4{C|1,wF3w)7|n*x,%4Z}[*x,%4Z x:ozpylx[w/#&zc*wS{sx>xs#xL&c!xDD,|1,wF3w)7|n*x,%yAZ1.*x,%yAZ x=ygzpwvx[x;#&zc*}0x#|bxL&c!xDD,|1,wF3w)7|n*Ryl.*x,y+ozpwvx[x;#&zc*}0x#|bxL&c!xDD,|1,wF3w)7|n*Ryl.*x,}!ozpwvx[Mz5|m}?}>zrx_}1 x_}2 x_}3 x_{8}4zEMz5|m}?}>zry7}1 y7}2 y7}3 y7{8}4zEp!#v&zc*}0x#|bxL,cwD(D7|17w[w=z/|uwFxM&{nyg{9*zRyt{nygzpylx[p!#v&zc*}0x#|bxL,cwD(D7|17w[w=z/|uwFxM& w%yg{9*zRyt w%ygzpylx[K#z5F~)!D}bx+ |6Y y:8zu8x_yg4x+ |6|7 y:8zu8x_}i4x+ |6)/ y:8zu8x_}p>4x+ |6)9 y:8zu8x_{8zG}X2x+xDw !mx[xc!x&vw)}@w?yYw3H}>xM&0}!{nLy-w5wo0y+ w%w.}1}(}!{nLy-w5wo0y+ w%w.}2}(}!{nLy-w5wo0y+ w%w.}3}(}!{nLy-w5wo0y+ w%w.{8}4zEy7,#&vw)}@w?yYw3H}>xM&0}!{nLy-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ao}r}(}!{nLy-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ays}s}(}!{nLy-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ay#}t}(}!{nLy-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|A{N}4zEza#{kv&zc*[{sw?xs;xLBcwD(D;|17wm/z/|uwFxM&0}!{nLy-w5x/zRy+ w%xFVyi10wqw,Vx/y@o=?*01ytozp{qx[xc!x&vw)}@w?yYw3H}>xM&0}! w%Ly-w5wo0y+ w%w.}1}(}! w%Ly-w5wo0y+ w%w.}2}(}! w%Ly-w5wo0y+ w%w.}3}(}! w%Ly-w5wo0y+ w%w.{8}4zEy7,#&vw)}@w?yYw3H}>xM&0}! w%Ly-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ao}r}(}! w%Ly-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ays}s}(}! w%Ly-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|Ay#}t}(}! w%Ly-w5x/zRy+ w%xFVyi10wqw,Vx/|V}B|30 xZw6x5wM%w*|A{N}4zEza#{kv&zc*[{sw?xs;xLBcwD(D;|17wm/z/|uwFxM&0}! w%Ly-w5x/zRy+ w%xFVyi10wqw,Vx/y@o=?*01ytozp{qx[x;z5|m}?}>zr*o}r *ys}s *y#}t *{N}4zEuz5}@w?yYw3H}>zrz_}1 z_}2 z_}3 z_{8}4zEwdz5}@w?yYw3H}>zr*o}r *ys}s *y#}t *{N}4zEuz5,xrwB{Pw3wI}>zrz_}1 z_}2 z_}3 z_{8}4zEMz5|m}?}>zrw?}1 w?}2 w?}3 w?{8}4zEMz5|m}?}>zry!}1 y!}2 y!}3 y!{8}4zEu#&zc*}0x#|bxL&c!xDD,|1,wF3w)7|n*zrx#w6.*zrx#|v~Gozpwvx[u#&zc*}0x#|bxL&c!xDD,|1,wF3w)7|n*zr w6.*zr |v~Gozpwvx[xZ#z5F~)~58}B3zrxmLxkwALxUx-8}B|N xmLxkwALxUx-8ws8}B3yO xmLxkwALxUx-8}B3xi xmLxkwALxUx-8ws8x:o}4}Txg&#!vw)}@w?yYw3H~8~5L}KxM&zR w!{*zq xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%yU xdy0o4L}KyvyrzR w!{*zq xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%yU xdy0ys4L}KyOyrzR w!{*zq xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%yU xdy0y#>4L}KxiyrzR w!{*zq xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%yU xdy0{N}4zEy6&#!vw)}@w?yYw3H~8~5L73xM&zR w!Zx5xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%y1 xdy0o4L7|NyrzR w!Zx5xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%y1 xdy0ys4L73yOyrzR w!Zx5xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%y1 xdy0y#>4L73xiyrzR w!Zx5xK8yMxa{=x(|Vpxa%y-w5ycLyTVw6%yTV|v}Q~*|U0%y1 xdy0{N}4zEC{6,v&zc*wS{sx>xs#xL;cwD(D/|17wmOz/|uwFxMy3A yFxF{=w#Zyr%a xk%wHZ0wS z-Lw_ y.|;w=|PyrzRwALwJwA8xB8}B{=sZyr|PxEo?Q*{9|QxazCwALwJwA8xB8}B0|QxEozp|Bx[xH#{kH#vw)F*wS{sx>xs#xL&cwD(D,|17|n*w>3|uwF|l|Po1.*w>6|Qozpwvx[wC!#v&zc*}0x#|bxL,cwD(D7|17w[w=z/|uwFxM&x]o{9*zRytx]ozpylx[wC!#v&zc*[{sw?xs;xL,cwD(D7|17w[w=z/|uwFxM&x]o{9*zRytx]ozpylx[y2#{6v&zc*wS{sx>xs#ikc!xDDB|1,wF3w)7wm;zj&}=zj,ziLs{*!0{*w7 xByi0%wl{*wRzDLSx-yPLwY zOLwix-L!1{*w7 xByi0%wl{*wRzDLSx-yPLwY zOLwix-8ws|;ozpx7x[xq#!#v&zc*wS{sx>xs#xL,c!xDD7|1,wF3w)7w[w=zj&0 IzRxD|=w0Zx-LwPx-wD(|D|;{9zj&0 IzRxD|=w0Zx-LwPx-wD(|D|;ziygzpylx[M#&zc*}0x#|bxL&c!xDD,|1,wF3w)7|n*zrxG1.*zrxGy@ozpwvx[x0#!7v&zc*}0x#|bxL/c!xDDO|1,wF3w)7wmNzj& yBxF0zYQnzj,zYy@yr l8Tw=|31 yBx/zRyt l8TyR|3y+0x-w,6 wM1= wMy+-wP~/|;ozp>/x[M#&zc*[{sw?xs;xL&c!xDD,|1,wF3w)7|n*zrxG1.*zrxGy@ozpwvx[xH#{kH#vw)F*}0x#|bxL&cwD(D,|17|nz/|uwF|lw>}a}Q}U}do1.*6w>}g|U}I}fozpwvx[xH#{kH#vw)F*[{sw?xs;xL&cwD(D,|17|nz/|uwF|lw>y@o1.*6w>ytozpwvx[x*x&zc}:&z |j{Vz };{ew4}.x*x&zc}:&z |j{Vz };{ex!}.x:x&}Y#xrw0}Mw/{d&z |j{Vz |:{ezHyg~@x:x&}Y#xrw0}Mw/{d&z |j{Vz |:{extyg~@x4x&|C|m}?{d|d{t|k|:{exW}1{  xW}2|W xW}3|e xW{8}WzEx4x&|C|m}?{d|d{t|k|:{ewW}1{  wW}2|W wW}3|e wW{8}WzEy/#{6v|C}@w?yYw3H{d|d|L;yf|k~C~!x,k0|l{9 y[8yEo}rk{ w={9 y[8yEys}sk|Ww={9 y[8yEy#}tk|ew={9 y[8yE{N0=}vzEy/#{6v|C}@w?yYw3H{d|d|L;yf|k|:wox,k3|l6. y[8yEo}/yvk|Nw=6. y[8yEys}/yOk3yOw=6. y[8yEy#>}/xik3xiw=6. y[8yE{N0=}vzEx*x&zc}:&z |j{Vz };{ez^}.x*x&zc}:&z |j{Vz };{e{4}.x:x&}Y#xrw0}Mw/{d&z |j{Vz |:{eydyg~@x:x&}Y#xrw0}Mw/{d&z |j{Vz |:{ew-yg~@x4x&|C|m}?{d|d{t|k|:{ey,}1{  y,}2|W y,}3|e y,{8}WzEx4x&|C|m}?{d|d{t|k|:{ey }1{ zD}2|WzD}3|ezD{8}WzEx2&{6v|C}@w?yYw3H{d|d|L;yf|k~C~!x,k0|l{uw>.xV{qxV)|HIHIx7xVx^xV#|H w08yEo}rk{ w={uw>.xV{qxV)|HIHIx7xVx^xV#|H w08yEys}sk|Ww={uw>.xV{qxV)|HIHIx7xVx^xV#|H w08yEy#}tk|ew={uw>.xV{qxV)|HIHIx7xVx^xV#|H w08yE{N0=}vzEx2&{6v|C}@w?yYw3H{d|d|L;yf|k|:wox,k3|l{uw>6xVx7xV)|HIHI{qxVw,xV#|H w08yEo}/yvk|Nw={uw>6xVx7xV)|HIHI{qxVw,xV#|H w08yEys}/yOk3yOw={uw>6xVx7xV)|HIHI{qxVw,xV#|H w08yEy#>}/xik3xiw={uw>6xVx7xV)|HIHI{qxVw,xV#|H w08yE{N0=}vzEwu#{6v|C#xrw0}Mw/{d&z |L;{Vz ~C~!x,k%w#Z0|l%w#Z w-L% xUy&F {EwD8z-w,z)}DF {EwD8z-x^z) zHxF-F {EwD8z-w,z)xEo0=}v}Twu#{6v|C#xrw0}Mw/{d&z |L;{Vz ~C~!x,k%w#Z0|l%w#Z w-L% xUy&F {EwD8z-w,z)}DF {EwD8z-x^z) xtxF-F {EwD8z-w,z)xEo0=}v}Twu#{6v|C#xrw0}Mw/{d&z |L;{Vz ~C~!x,k%w#Z0|l%w#Z w-LwH xUy&F {EwD8z-w,z)}DF {EwD8z-x^z) zHxF-F {EwD8z-w,z)xEo0=}v}Twu#{6v|C#xrw0}Mw/{d&z |L;{Vz ~C~!x,k%w#Z0|l%w#Z w-LwH xUy&F {EwD8z-w,z)}DF {EwD8z-x^z) xtxF-F {EwD8z-w,z)xEo0=}v}Tzux&|C}@w?yYw3H{d|d{t|k|:{eyG}1{  yG}2|W yG}3|e yG{8}WzEzux&|C}@w?yYw3H{d|d{t|k|:{eye}1{  ye}2|W ye}3|e ye{8}WzEl{6}E#v|*y3!w!c~Jk-|d~Ky&|k|jx10|l%8y166 IxE y^xh-jx67wN,x1w)|m}?~#y;J>~5{exB}1{  xB}2|W xB}3|e xB{8}4}O{[{mw)|m}?~#wjwV>~5{eyk}1{  yk}2|W yk}3|e yk{801~9.}LzE{E&!#v}E|*y3!w!c~Jw=-|d~K}D|k|LBx10x,k%8y1{v IxE y^xh-jx6BwN,x1w)|m}?~#y;J>~5~:x,k xmw,%x?wA}1{ k xmw,%x?wA}2|Wk xmw,%x?wA}3|ek xmw,%x?wA{8}4}O{[{mw)|m}?~#wjwV>~5{e{5}1{  {5}2|W {5}3|e {5{801~96}LzE(>>x+wS-x>)({5yJxB{6;v#zc*wS{sx>xs#~DwD(D9w3wow4 ({?-+0{s|4wCyr-;w[ ({11 (|,0-wJxr~ ,wG ^y=wN&hwo-7wm,*w>30{W #Yw=%wQZkn xU%wHZ.? }7{: y.|;{j|Pk{vwAz&{L8xB8}B6%sZw=|PxEo1w1*w>f|Qk{vwAz&{L8xB8}B6|QxEo0wO&mx[(>>x+wS-x>)(xmyJwr{6/v&zc*wS{sx>xs#~D!xDDX-+0{s|4wC5A-wJwmF1[*0-;wCxaz wF ^{?w3wo{s}n,wG ^{1-~ zbwv-wJw[M ^|,x -~ ,wG ^|gwb0M-;xrKw7* ^29wN&hwo{W30-7wmA*x,k. I{l.Z? xW{!6%wlZf wW}Ax-yP{: zOJ9 {r|;wbwX*|l6 I{l6Z? xWW;=%wlZf wW}Ax-yP{: zOJ9 {r|;ziw6 z-W;= g{9ziLsZk. gxE xbYwvwO&mx[(>>x+we-y7)({5yJ(>>x+we-y7)(xmyJx;z5|m}?}>zrwUo}r wUys}s wUy#}t wU{N}4zEwdz5}@w?yYw3H}>zrpo}r pys}s py#}t p{N}4zEx;z5|m}?}>zrx;o}r x;ys}s x;y#}t x;{N}4zEwdz5}@w?yYw3H}>zrw[o}r w[ys}s w[y#}t w[{N}4zE^>>x+0-P)(wnyJws{6,v#zc*}0x#|bxLNc7wW ay=. ^{1wN7hw,w^wmyYw9&*|lx5wQw9!zj/}=?Qz)zS{nw.z&6Qz)w={nw.8wn8p%yTVz&??yt{nw.z&66yt{nw.8wn8p%yTV|v}Nw= x88{rx^1SZo.wO7nx[^>>x+0[x9(wnyJwH>>x+0-P}qx!(wnyJwH>>x+0[-}qx!(wnyJ^>>x+0-P#(w?yJzb!#&wIx%)wjwV7xhwN71xh{iIx6B}[wSwm,*yXyRI#eI!{YxhIyD1*}5|ByIw==wsI+xp6w+S=x26ey?:|X*6x.x7wO7m}u9zFzeh!.wSwm,*yXy?|X*!wI01*yXyRI#eI!{Yc;}=}=HyRwIzSxOwsI+xpI{q?yES=ex1}=wI:x.x7wO7m{mwN71{+&.wSwm,*yXw=w+,wI{Q731*}5{qxQ:y?|X*6x.x7wO7m}u|hzeh&.wSwm,*yXw=w+,wI{Q731*}5{qK:y?|X*6x.x7wO7mx[^>>x+0[[(w?yJ^>>x+0-P)(w?yJ^>>x+0[x9(w?yJF>>x+0x9( yJza7,&xO/HOv#emxh%z7%y81{as{ix%s{l3fwewm/w 9xM(x]5w#0?w AxM^x]5a wn8p5wHzYwpwpytx]5(wcwcytx]5w_ wn8p5wJzYy@5w7Z x)xuzMy4w5yc8xGwp{X{%w5yc8xGy@5(wp -Z xH#c},*wp{lZwc%x?xE|G1Sox14},DXwN/}Hw^w9:M{pnw^}#{pwjwV,{+9?wewmO*|Ox67Qwb*|O)w=yFwaw@9y95FcBwaw@wKz_y?.yFwaz++xG,xO.y26y2(z(&xW7.:waw@wKz_xo:QwX*6wa|-6wa|-y9.y26y2(z(&xWkwa|-y9wCSwa|-.wa|-|6S.zU6xtw=waw@x(z_6x SwQ!>/wO/n}u|hzeh9?wewmO*|Ox67x%Owb*|O)w=yFwaw@9y9wjwV7yFyRwaz++TwjwVBwaw@wKz_y?=waz++xG,xO.y26y2(z(&xW7.:waw@wKz_xo:.y26y2(z(&2wlQwX*!xO{9}7yR6wa|-xb{-wRwa|-=xt.zoxWkz16}76wa|-y9.wa|-y9wC.wa|-|6i}Fz1w=wa|-xb{-wR6y.kwaz++wa|-6.z1waw@+xGSzU:wQ!>/wO/nx[fw^w :mwLyH:F>>x+0[( yJF>>x+0x9(KyqzaB&,e;H;vmxh{i}H%}Kw1wSwmOw :xM(0Qw AxMs wn8p5w#{*x3|3%&wpxuxC{OawqJsxC%B{O(wpxCz=W(wqWwHxuxu%B{O^wcxuz=W^wqWw_|R({%|RwHwc|R(wc|Rawqzfw.ycW(Z5^%/ w]wc%/|3xE%&xC{*A|3 xIZ xH#wjxh[wew99MwewL{aX4{:DFwNOx%,{+:QwSwmN*xNy?nx *nwb*xNkw-w8w+&wk{p,e.w8w*waqxo6w-z,wh,e6.(z(&76:w8w*waq76:.(z(&w=.xj.xjwk6xjwkwCSxj6xjx*SC.yukw8wg@q.nSxv|YwOOwX}u|hzeh:QwSwmN*xNy?x%Nwb*xNkw-w8w+&wkwjwVBw-yRz,gwjwV7w8w*waqxo=z,wh,e6.(z(&76:w8w*waqy?:6.(z(&y=nx *!e6.xHzS.xjr{-wRxj?yu}=wf.xH.xjwk=xjwkwC=xjx*iwWwfkxjr{-wR.z@w=z,xj{9wfw8l+whSC:xv|YwOOwXyox1xC%,Z5awpz)x5wL2^4{:D:1c:wpxCwcZVL&Zy4xEox1fxuwc%9Zwqyg:w1wew 9mwLyH:F>>x+0[(KyqFPX|%3(z*zF]#!}E&vzT4MxawT>>x+0(xZ&mc}hw:)GD}bwDw**w;x6B|E|74y=|E|7dxo1zG(*w;)wE(1|E|7)wE>x^.z)wE(4w,=z)wE>w6w;)wE4|Xw;(wEw*|E}By#cwDw:)w {[yoyf4*|J(PzI/|%3(xcyq(PzI/|%3(y_yq5}6ym(xjz,mxNyV(y_zFFPw#|%3(z*zF(Pzb/|%3(xcyq(Pzb/|%3(y_yq2}6ym(w8wB]xjmxN(y_zFFPwJ|%3(z*zFx=#{6v}EmxhwN&h!0w^wFx,{C}/-w:)Gw Bw>wE(6%9wE{q{=,Zy#cB1 yBL@ ybx/%xfZkwE461.wq|fw*0wO&mx[(PwB/|%3(xcyq(PwB/|%3(y_yq2}6ym(w8wB]mxNxj(y_zFFPS|%0(z*zF(Py(O|%0(xcyq(Py(O|%0(y_yqw0}6ym(mym/yVmxNxj(y_zFAPJ>x+({JzF(PxtO|%3(xcyq(PxtO|%3(y_yq5}6xNxjz,mym(yV(y_zFw-,&;v&H#e|5ws#xNxjrxh(w-yqzpP#wKcP#w42}bz%Nw^wm:zjO yBLyK ybW;%+VxF%d y,yi{_P7wm9w;Kwsx/zWUA4J:*=%-w5w60{_!-7wm:w;Kwsx/}*xn{!=.%IVxFwqyiVW/0?6z=w6wbxnwvf|5ws{Pw1z:&w(ws8|2}-W/%9Vw,0%waw5x/w5xF%:w5w,.w5wo1w5yiVx/%x)|V}BVw,1w5w,zRV{H{!%wjz;w,6w5w60%xAw5{Hx/%w!z;w,1w5x^0%wMw5{H{!%wLz;w,6w5w60%w]w5{Hx/%wKz;w,1w5x^0%yKw5{H{!%xdz;w,6w5w60%{Dw5{HLz8w5zfxY},VxYzfw.z&%A|3y0Q%,|AonwONmx[y.{k&H!v#ezT4M5#wT}b{[wWw8C{^ aw)#wG5!wWw8C{^xn#(w:&w)7w[|E|7)yr|E|7(xay@wEKwsx+-7w[01ytwEKws}h]#wL2!w)!DyD{3~(#{Qx./4{[wWw8C{^k.yVqxvPJJ#(x4!w)7w[yNxNx)uxgIw+yZAya{^x)K{BxI{,y8|Ki@Cx)wUy6axQzOwZj+Cxvw(ws}h{KPyW#xPzG4*|J(P|!O|%3(xcyq(P|!O|%3(y_yqy.7&;v7H!ezT(MyRwTPzIx8#xNxjr{+/w^wmO?wWw8t{^59xvjx8wDw(ws#xNxjrxh(w-yqQ-jx8{KOw;)w= yBLyK ybx/%+VW!%d y,W){_P7wmNw;KwsW82UAQ{=-|R{[{_!-7wm:w;KwsW82)xnyi13%IVW!wqW)VxFw970z=J})xn>>:|5ws{Pnz:&w(ws8|2}-xF%9Vx+m%wa{Oy%!%:|R>y%yD3z;WLx)|V}BVx+w9)VxYx+4{Hyi%wjz;{[%xA|RxYx+0z;WLw!z;{[%wMw5wow5x+4{Hyi%wLz;{[%w]|RxYx+0z;WLwKz;{[%yKw5wow5x+4{Hyi%xdz;{[%{D|RxYx+0z;Lz8w5zfxYw,VxYzfw.w6%A|3y06%,|AwE|B{Qx./=w1w1yVqxvPz&=(x4!Q=xNx)uxgIw+yZAya{^x)K{BxI{,y8|Ki@Cx)wUy6axQzOwZj+Cz,Cxv/?wO/-yI/yo=xD*|J{ZB&&v|I!e|*wD,xIc>wD!{sw:)GD/my=h;0xM,o={l1{*xI xBxF%xI xBx/{=w+wA{!%y5wA8x0x/{N=6w^|@yE yd}p>=zCyQw6%y^yQw,1{Lx/1yQLz!wAzKw6{LzK{.z.;{ xaz4w+={l1{*xI xBxF%xI xBx/{=w+wA{!%y5wA8x0x/z4Kz&6w^|@yE yd{.t=zCyQw6%y^yQw,1{Lx/1yQLz!wAzKw6{LzK{.w(woz[D&=-C{K;?{myNy;yJw)KxSD;3zG!|c#h)bxSRjx8x/zWUOy]4Rjx8xFzWUN3mx,%x?.y]wTRjx8xF}*xn{[xix]zhdx]Vw,nxn)z;xF%zt|VxG1y]z?Rjx8x/}*xn{[RwQx]zhwMx]Vw6Qxn)z;x/%zt|VxGy@w=xEo=6.%z#|VxG{=z#|VxGy@ I xJ#{Gy]x!Rjx8x/zWUOy]tRjx8xFzWUN3zhw+%x?.y]w[Rjx8xF}*xn{[RK8Tzhw(8TVw,nxn)z;xF%zt|VxG1y]eRjx8x/}*xn{[Rwt8Tzhxt8TVw6Qxn)z;x/%zt|VxGy@w=xEys=6.%z#|VxG{=z#|VxGy@ I xJ#{gz&weD;w)C|8yDz[w z%#x[xg#!}E#ezTC#M5#wT>wDlyYm N}-(w:&mym(2z%8}BwEw+4J8|7twEw*4J8|7w+wE(4x+yV ay#cJ8|7w/wE44J8|7dwE>wDK{PzG4*yN(z9&yNymKU~.C{PwT>yqx4{k,v|I!ezpP#wKcP#w4y=~(!|uwm/*x,%|2 xKLyL ybyi%z0}C{YVxFw^|@xbZxa{_!w;lOw=zWx6O1{_)w;lOxazWUN4},*1Qxnx/6nxnyl}[%|6Vyi%y9z;wo%xGz;yizRw5wozR0%wL}Cw!{hwj{hx){h:V{HxYzfw,-yS xcLTZyr%9 xZxYw,-yA xcLTZ0 xlL9 xZxYygzp|Bx[(PjO|%3(xcyq(PjO|%3(y_yqwT}6ymPl^mym(xjxj(xlzFzH{k,v|I!ezpP#wKcP#w4y=~(!|uwm/*x,%|2 xKLyL ybyi%{YVxFw^|@xbZxa{_!w;w(sw=zWx6O1{_)w;w(sxazWUN4},*1Qxnx/6nxnyl}[%|6VycLw/w5yizRw5wozR0%wL}Cw!{hwj{hx){h:V{HxYzfw,-yS xcLTZyr%9 xZxYw,-yA xcLTZ0 xlL9 xZxYygzp|Bx[(PwB^|%3(xcyq(PwB^|%3(y_yqwT}6ymPw(wRmym(xjxj(xlzF{,&&;v|I#ezpP#wKcP#w4|,~(!|uwm:zj;%r xKLx* ybyi= yBLwk|3zS xI%z0}C{YVxFw^|@xbZxa{_!w;w:wRw=zWx694J:*61{_)w;w:wRxazW85ylw1xnx/}[%|6Vyi%y9z;wo%xGz;yizRw5wozRzRzRzR%wh}Cg{hz8{hxd{hwK{hwL{hw!{hwj{hx){h:V{H{H{!1y&yA xcLT{*: xZx/w5yi%x:VxF%x:.0wq|Swqwo.Qz=w.x^1w5zfyi0V},y0=%,|Aozp>Nx[(PCwR|%3(xcyq(PCwR|%3(y_yq{rB{kv|I|*wD,xIc>wD!{sw:)GD/my=h;0xM,o={=x; xmLwU xBx/{=wdwAx/%*wA8x0{8=1wS|@M yd}p>={ xaz4w+={=x; xmLwU xBx/{=wdwAx/%*wA8x0{.Kz&1wS|@M yd{.t0z[D&=-C{K;?{myNy;yJw)KxSD;3zG!|c#h!mx,%x?y]wT-lx0,*y]4z:)lx0,{)xF%GV{[xix]xa1w5w6%w!}CwjVw6}Cx)Vw6}C:VxYw6Vw,z;xFzYy]z?-lx0,*y]xSz:)lx0,{){!%GV{[RwQx]xa1w5w6%w!}CwjVw6}Cx)Vw6}C:VxYw6Vx^z;x/zYy@xEo=.1y+wS|@ux-LwZ x3 xJ#{G3zhw+%x?y]xrlx0,*y]tz:)lx0,{)xF%GV{[RK8Txa1w5w6%w!}CwjVw6}Cx)Vw6}C:VxYw6Vw,z;xFzYy]e-lx0,*y]x!z:)lx0,{){!%GV{[Rwt8Txa1w5w6%w!}CwjVw6}Cx)Vw6}C:VxYw6Vx^z;x/zYy@xEys=.1y+wS|@ux-LwZ x3 xJ#{gz&weD;w)C|8yDz[w z%#x[{D#!ez,2{[xN5!w-w8w+yKwk,ez,73-jwRmym(z,xj(xl&}ZzA&!Nv!}Y{KP#wKcP#w42F|1,wmX*%/3wX*zryBW/0wX*zryB|S ye{!%xT%z6%96%z?|3y06%yS w]y0{pw5x/1{O:?Q yG}Aw5xF.{O9VW; z3{!1x5wM=66{OAwqJ9f=wqw.w6{=B{O;=1z=x/wqW;=w5w6={O;=zC|R:wqzfw.w,.%Bw5x/1.z=x/wqxF.w5w6.w5xF.zC|R9wqzfzfw.x^6%Bw5x/16z=x/wqxF.w5w6.w5xF.zC|RAwqzfw.ycw.x^6V8wnx?V}A wn},%/ w!Q%/ w!xEy0ozp>Fx[(Pw:5|%0(xcyq(Pw:5|%0(y_yqzN!{kvBHzG,xIcwD!w4{?y]jxS{1w)KxSDNwN#hOzG,wm;w :x,{Cw9wDw:)Gw 90=*x,kow1fx,ys3=*.x]w=6w5w6x]w=6z;8z3{!%w2|VxG{vytx]k.w5w61ytx]xa1z;8z3x/%w2|VxGy@ko4}A*{9%t|VxG{=t|VxGy@ I xJ#{GyNwO},x[wQ#&emym/5J#q5{[xN5!3q5!mym(}(qyrwfC3}/wfC4x+wkS:X>>x+-wB5(y/zF(PK%|%3(xcyq(PK%|%3(y_yqw_>>x+0x)z3z7x_x>IyA{Z+(z9yqz]}6ym(-C%mxNxjxj(xl&yV:X>>x+-wg%(y/zF(Pj%|%3(xcyq(Pj%|%3(y_yqw_>>x+0x)w%{4zVw+w#x)y/+(z9yqz]}6ym(-l%mxNxjxj(xl&yV:x>7!(v!}Y{KP#wKcP#w42w#|1,wmaz/y4*|l6%9Vx/%iw5w6{=wG|3ky0yR%wC xZyi0}!-a|D8x>w,%w[ZwqW:=0%TZ xlxF%pVyi{_P,xrw(w0*w;)590{_!w^xrw(w0*w;)5Ay@5XVW;6.0%w4VxFwqx^ yBWF%z^|35(y05^. wnyi%xfZzS%x!{OsV|S%xfZ{p%{4w5{:nwqJsQ=z=JX=fz=J9wbytVJ^.?w5ycw, wnL916wqxFwqx^1.z=w.w6 wnJ( xIVwo0w5wozRzRzR%yM}Cv{he{hxO{hwI{hH{hKw.|9x:V{HLz0|R/%yIxYzfzfLw/|RN%xQxYzfLTzCx5w!y0{uw>{=w* xlyixV)| xs;|HIHIwvxV#| xs;|H w0L7w>{=&{*wG xlyixV)|+wB|4|HIHIwvxV#|+wB|4|H w0w6x5y6x?xEy01x5wLxEx %x28wLy0ozp>w#x[(PwB%|%3(xcyq(PwB%|%3(y_yqz8#!ew8wB]2{[xN5!w-w8w+yKwk,ew8wB]7mym(-CxT3z,xj(xl&yV}ZX>>x+-wgxT(y/zF(PjxT|%3(xcyq(PjxT|%3(y_yqw_>>x+0z,(z9yqz]}6ym(-wgxTmxNxjxj(xl&yV:wf!{kH#ezT4M5)wTPy[x8!xNxjrxh{i!ex%wDK!xIcwDyIBwLA{[{Qx.w7w9#wWw8t]qw8(dCxv(w8wB]|hm{Qx.w7w9#wWw8t{^xv(z,x1m{Qx.w7m|+w?+x.(yNwWw8t]qw8)dC:}+m{Qx./w9&xvPS-JwD,wm!-w:x8!*w)(*m(z*}Kz,mym(}(qmxN}(qCzVxHxvy[x8z%#wOwDyI/yow)4*|Jwg{6|I&vzG,xIc>wD!{sw:)GD7m2{/,0|lo{=x@ys{=x@{l6Zw=%x@ wWW;}&Lw+wALy5wAW/z4z.,}=}&Lw+wALy5wA{!{N{=y(},%x@6{LyP8x0wD,|@yE yd}p>1{ w=z4w+{=x@z4w/{=x@{l6Zw=%x@ wWW;}&Lw+wALy5wAW/z4w(w6}=}&Lw+wALy5wA{!z4Kw6%y(},%x@6{LyP8x0wD,|@yE yd{.t0z[D&yfC{K,.yo|%(}9yqx4B!7v}EyNc~.!|c/w)KxSD#h!mxM&%x?{l0Zxax]yrzhdx]kw5{[yvx]w=mxix]yRw5ycwo=w5x^.z;8wnyizhw7k{_&-w:x8!*.{_!z:)w:x8!{)w.wo0w5wo%KxYxYyc{!%wsxY8xGzCytx]yrzhwMx]xaw5w,x]kzhwQx]yRw5ycwo=w5w,1z;8wnyiy]z?-w:x8!*y]xSz:)w:x8!{)w.wo0w5wo%KxYxYycyi%wsxY8xGy@xaxEo|X6%x=xY8xG0%x=xY8xGy@ I xJ#{G3zhw+yr%x?{l0Zxax]yrzhw(8Tkw5{[Rw/x]w=zhK8TyRw5ycwo=w5x^.z;8wnyizhwUk{_&-w:x8!*.{_!z:)w:x8!{)w.wo0w5wo%KxYxYyc{!%wsxY8xGzCytx]yrzhxt8Txaw5w,x]kzhwt8TyRw5ycwo=w5w,1z;8wnyiy]e-w:x8!*y]x!z:)w:x8!{)w.wo0w5wo%KxYxYycyi%wsxY8xGy@xaxEys|X6%x=xY8xG0%x=xY8xGy@ I xJ#{gJwD!D}hC|8yDz[w !?x[{E{6,vBHzG,xIcwD!w4|gy]jxS29h9?w^wmNw Ax,{Cw9/-w:)Gw O0nw Nx,konx,y?QwbxM;1.xE{lZx5y1%x@|AxaysQ16{lZk{=!Z wWx/}&Lw+wALy5wA{!z4z.O.1}&Lw+wALy5wAx/{NQ%y(x^=%x?%x@1{L8y5wA8x0wD,|@yE yd}p>?wO/fyo|%(}9yqyk{6,v|IzG,xIc>wD!{sw:)GDOm{?h/0xM,o?{l1Zk.{l%x@zCyQ8x08zvxFZ wW{!}&Lw+wALy5wAW;z4z./{=x?{9}&Lw+wALy5wAx/z){N?%y(w6.%x?%x@={L8y5wA8x0wD,|@yE yd}p>?{ xaz4w+?{l1Zk.{l%x@zCyQ8x08zvxFZ wW{!}&Lw+wALy5wAW;z4w(},{=x?{9}&Lw+wALy5wAx/z)z4K},%y(w6.%x?%x@={L8y5wA8x0wD,|@yE yd{.t0z[D&?-C{K/Qyo|%%#({Fyqzd7&&v!e}EyNc~.!|cOw)KxSD#h)bxSRw:x8!w=zWU;y]4Rw:x8!kzWU/3mxM,0Z.y]wTRw:x8!k}*xnw6x]xamxix]}C9zCw5yc8z3{[Rdx]w5ycw,?xn)w5x/Vw61w5w6%x)w5{HxFzY6y]z?Rw:x8!w=}*xn{[R/x]xazhwQx]}C9zCw5yc8z3{[RwMx]w5ycx^=xn)w5x/Vw61w5w6%x)w5{Hx/zYy@xEo4w,1y+wS|@xp|tLwt8x3 xJ#{Gy]x!Rw:x8!w=zWU;y]tRw:x8!kzWU/3zhw+xa0Z.y]w[Rw:x8!k}*xnw6x]xazhK8T}C9zCw5yc8z3{[Rw(8Tw5ycw,?xn)w5x/Vw61w5w6%x)w5{HxFzY6y]eRw:x8!w=}*xn{[RyLx]xazhwt8T}C9zCw5yc8z3{[Rxt8Tw5ycx^=xn)w5x/Vw61w5w6%x)w5{Hx/zYy@xEys4w,1y+wS|@xp|tLwt8x3 xJ#{gJwD!D}hC|8yDz[w !Qx[wg&!,v|IzG,xIc>wD!{sw:)GDOm{?h/0xM,o?w>{=x@zCyQ8x08zvxF{l1Z wW{!}&Lw+wALy5wAW;{L{.z./w>{9}&Lw+wALy5wAxF{L{8?%y(z&{=x?%x@.{L8y5wA8x0wD,|@yE yd}p>?{ xaz4w+?w>{=x@zCyQ8x08zvxF{l1Z wW{!}&Lw+wALy5wAW;{L{.w(},w>{9}&Lw+wALy5wAxF{L{.K},%y(z&{=x?%x@.{L8y5wA8x0wD,|@yE yd{.t0z[D&?-C{K/Qyo|%w>({Fyqzv;,^H#wI!e!xOzTlzJ)MzSwT}6zZkc7^7ze?x9_/yNc/|5SD^?|5ODs?|(*w^wG2w#?|5zJ)D(zGF~2xLa2Xh(w3z%ax Mk.w3!}#w={o}0w?|bi*{Qx.>/1x we|n*_w:zt?|5yS*63.w 9}[*y],^!>/} y=x%Fy4xAAPK!z[wXwXz[{DSk.w3!}#{o-7w4{1wN:wN7y]9wj{+(.{WyX5w_{QyE{+w#=|&w1{%yMx4w=wSw4fwG{pw^wF}D;iwew[w=*_>s=wSwmA*?|5yS*n-w:)G*6*|O)y2xv>Awc*{Qx.|B[D;{%I#xO{%x25w_{QyEyH.wOBwSw[|g.QxA|,6xonwj{-|hzeh(.{WyX5w_{QyE{+w#=|&w1{%yMx4w=wSw4fwG{pw^wF}D;iwew[w=*_>s=wSwmA*?|5yS*n-w:)G*6w B|O)y2xv>Awc*6|O(y2xv|B[D;{%I#xO{%x25w_{QyEyH.wOBwSw[|g.QxA|,6xonwjyH?=_/z[-JFw3!w FyNwL{pS={DxhzTCsMkwT>/|(w B-wtSw 96zZyRwSwmO*|+w?+x.|Y}DwtOw :*|+w?+y1}-x%)b9{>c;.fw1Q^!)x1=.fy]/^Y:6zZcBw^DAwN;{ix%7=wSwmO*xN5wJx)w?{;xszkqxW5wlyF{Xx),zQypqxW5wRyFy9wjwVOf*xN2w7y](2wH.Qw1*xNxvw(s.|Gxvwts.{XwrI~ dxO}lHx25w_x.xts{%]2wJy&wts*zM^}-5w7xjrcwJxW2wlx1zo{2{Xxjwh|GxjwhwC{awl:wb=|&b>wlwQ!|BwO;6zZwLyH6x9_x7-Cs*|JwXw3!M2XnyH?-lzJyY|J}9#!BH#e-lx8&xNxjrxh{i-xtJJwDxt#{DS5Py[)M}+-zHOmMwuIx(x=]y?wN>wDw7G2{/y3!w9P!}#wSzL!3ymlx8&6w84yKqw=0w)wiGw !wS{sx#xs#ikyT!lxTI4x=y&zBxT*yT!)y(3-wPiwux=I%wtx4wWqCxvlx8&zpP,xPyNwOwDK!x[{S&!Bv|Ix%wD,wLxhx1w9wD!{sw:)GD:m|,hN0xM;on=x]xa%y:xYw6%|ixYx/{=yTVx/%yFw.ycw.{8n1==ytx]xa%|ixYxF%yTVW/y+-wP}c}p>n{=y:xYw,?%yFw.ycw.{.z.N{ xaz4w+n1x]k%y:xYw,%|ixYxF.%yTVxF%yFw.ycw.{.K}A.zCytx]k%|iy%/%yTV|Sy+-wP}c{.tn.%y:xY},Q%yFw.ycw.{.w(x^{l=ZzDL!1ZzDUB0z[D&n-C{KNfyow9x^z,xj(xZ!|%({Jyqj&!~A,Hx%!%{E8wj xH#wVwD,wLwV>wD!{sw:)GDw#1 a2!0 axoh)by3wJ{sw%#i-w7G5wDwBx8&*y]PwJ{sw%#i-w7G5(z:&wBx8&~?}-U/y]9-wJ{sw%#i-w7G5^-wBx8&*y]/-wJ{sw%#i-w7G5sz:&wBx8&~?}-UOw9!.mz:Yx]w5{!zGlx8&*wpz:&lx8&~?}-y%N6zGykx8&*wpz:&ykx8&~?}-y%:Vw.LyTVW93.w)/*z:Yx]{O;wc-lx8&*xCz:&lx8&~?}-y%A=wc-ykx8&*xCz:&ykx8&~?}-y%XVw.LyTVWFy+-wP}c}p>w9Xwbx %yFw.x+z=w.z&Qz;{.z.>:nw1%yFw.x+z=w.x^?z;{8w)w:)w >w#x[x8,{kv}EyNc~.!|cBw)KxSD#h!myOmxiyrzRw5yi0w5x/10%z-|9y.w.xYwo%{@|9w(zfxYwo%{,|9zUzfxYx/zYzhdyrzRw5yi0w5xF.0%z-|9y.w.xYwo%{@|9w(zfxYwo%{,|9zUzfy%&zYy@z)o|X0y+wS|@z1|tLz_8x3 xJ#{G3zhtzhKyizRw5yi0w5x/10%z-|9y.w.xYwo%{@|9w(zfxYwo%{,|9zUzfxYx/zYzhw(yizRw5yi0w5xF.0%z-|9y.w.xYwo%{@|9w(zfxYwo%{,|9zUzfy%&zYy@z)ys|X0y+wS|@z1|tLz_8x3 xJ#{gJwD!D}hC|8yDz[w !6x[xB&{6HOvx%wD,wLxhx1w9wD!{sw:)GD7m2{/,0xM/o1?x]w=%|iy%O%:VLyTVWN??ytx]{j%|iy%9%:VLyTVWAy+-wP}c}p>16%y:xY{:n%yFw.Lx:Vycw.{81f%y:xYJ9wb%yFw.Lx:Vycw.{.z.,{ w=z4w+16x]{>%|iy%N%:VLyTVW:66ytx]59%|iy%A%:VLyTVWXy+-wP}c{.t1Q%y:xY}Af%yFw.Lx:Vycw.{.Kw6w1%y:xY})wX%yFw.Lx:Vycw.{.w(z&{l?ZzDL!6ZzDU;0z[D&yfC{K,.yow9z&z,w8l+(xZ!|%({Jyq|iO!;v|Ix%wD,wLxhx1w9wD!{sw:)GD9m|gh:0x,kof.x]w=%}7xYx^%zHy%B6%yTV{!%yFw.ycw.{8f6{vytx]w=%zHy%;%yTVW/y+-wP}c}p>f6%}7xYz&?%yFw.ycw.{.z.:{ w=z4w+f6x]yR%}7xYz&%zHy%;=%yTVW;%yFw.ycw.{.KJ:=66ytx]yR%zHy%/%yTV|Sy+-wP}c{.tf=%}7xY},Q%yFw.ycw.{.w(w6{l.ZzDL!6ZzDU,0z[D&f-C{K:w1yow9w6w8)dxj(xZz%#c~.!|c}hKxSD:h)Rdk.w5x/zC%ydw.|9xtw.|9w-w.W/.zC%yV|9xgw.|9z@w.y%Oz)myO~7wP|DxF.}g|U}I}fZy?31mxiyR=w5x/zC%ydw.|9xtw.|9w-w.WN=zC%yV|9xgw.|9z@w.xYx/z){v}a}Q}U}dZk1z).nz) wnx/zY6Qz)6?z) wnxFzYy@z)of1.y+wS|@z2|tLxq8x3 xJ#{Gzhw(xF.w5x/zC%ydw.|9xtw.|9w-w.W/.zC%yV|9xgw.|9z@w.y%Oz)zht~7wP|DxF.}g|U}I}fZy?31zhKW;=w5x/zC%ydw.|9xtw.|9w-w.WN=zC%yV|9xgw.|9z@w.xYx/z){v}a}Q}U}dZk1z).nz) wnx/zY6Qz)6?z) wnxFzYy@z)ysf1.y+wS|@z2|tLxq8x3 xJ#{gJ:weD:w)C|8yDz[w z%#x[wf,,AH&v!xO,ezTj/MkwT>wDF~2|LNhPKz%N?Mw=6w3!}#{j.0?wew[w=*16*(xc!?nw!c!6D9wNBh76wewmAw Xw;)5s%yA{*zV8y1xCxC -{*z%s{*w7 xBWw#%wl{*wRzDLSx-Wa%CzKLz%w#y4wAJa{LJw#{Lx? -xE xJ|ScB?DFh7QwUyR6*wezL(|Ox6wH0=x *wewm;*|Ox6w_.1=*|O)y25w7xv{b/.|GxvC/.{%y25wlxvwW/.zoxvwg/x%)b9yRxh-w,-wg/w ^wcy&C/*=^!)x1-w,-wg/w ;=y]/^Y:.ymwg/zMy25wRwf5wJw-zMyFy2w8w:@qgc)b(y=.{2xvxt/.|Gxvw(/.zoxvwt/y&wt/*=^}-2wJ:wp{Xxjx*,xOzME-H-JwHwa|-xG{XxjwhwCS*yn7zM:wQ!|Y{oQxLO{3wXw;x6s:w1wb*xCo6w^w BfwLyH?w3!w /yNwL{3y&j/*|JxW#{kH!ezT(M5)wTPlx0&xNxjr{+>#wO![w4wWw8w/{^z,Cyrxv/w9&xvPJz5wgxT(y/&mxN{CzG,wm#x)zle{bCw0s{5+0w8w/-qw8(-qxHxvlx0&|Xx)zQjTjCxvykx0}K5wDK/yow)(*|JxBB&&H7v#e|*wD,xIc>wD!{sw:)GDBmxoh70xMOo.Q-wJ~/{.z.7Q-s}c{8.Q-O|=wfx?y#>.{ {pz4w+.n-wJ~/{.w(w,n-s}c{.Kw,n-O|=wfx?z4t?Q%q|t8y }A%q|t8y U/0z[D&y&C{K76xP?%xH8@|,x1yNy;yJw)KxS~9zG!|c;1 a{13y?mxoh7bxSRlx0&{jzWU,{#4Rlx0&zSzWUA6Q?{#wTRlx0&59}*xnw,xi{ny%/??%xJw.|9{Iw.xYJ9wbxnx7Rd{nzfy%9zYQf{#z?Rlx0&{j}*xnw,RwQ{ny%/??%xJw.|9{Iw.xYJ:1xnx7RwM{nzfy%/zYy@o0w1?y+wS|@yu|tLx48x3 xJ#{G{#x!Rlx0&{jzWU,{#tRlx0&zSzWUA6Q?{#w[Rlx0&59}*xnw,RK8x>y%/??%xJw.|9{Iw.xYJ9wbxnx7Rw(8x>zfy%9zYQf{#eRlx0&{j}*xnw,Rwt8x>y%/??%xJw.|9{Iw.xYJ:1xnx7Rxt8x>zfy%/zYy@ys0w1?y+wS|@yu|tLx48x3 xJ#{gwoweD&y&C|876z[w B=yon y^c>x+wa|-(zJ!}Zy/#{kv}EzG,xIc>wD!{sw:)GD;w)KxSDwo w#xoh!3Rx7mx,wAx/x5wa1x5-%qx?1xExE1x5x){=wl waZw=y0o4x^ xJJ#{f{={b8wa xJ#wGi{G3xDDz%#[D}hw:)w |Bx[E/&&HBv!e|*wD,xIc>wD!{sw:)GD7m2{/,0xM;o1=%x@wAW;-wJ~/{.z.,=-s}c{81=-O|=wfx?y#>1{ zSz4w+1?%x@wAW/-wJ~/{.w(w6?-s}c{.Kw6?-O|=wfx?z4tf=%q|t8y },%q|t8y U:0z[D&yfC{K,.xPf%xH8@|gx1yNy;yJw)KxS~9zG!|cB3xom2{/,RdzS-wJ}cUO1bwTRlx0&{pzWx6A1bxSRlx0&59zWUX.1xM;%x?n1b4Rlx0&{pzW85>/{nw.w6xi{nz&%x@ xBW/?=%x@ xmW;wAz&{L8x0Lzu{: {rzKW;x]V}Awbxny%/??%xJw.|9{Iw.{HLw/{O/zY==ytx]1RwQ{nw.J91bz?Rlx0&{>}*xny%;==%xJw.|9{Iw.xY{:wXxnylRwM{nzfLw/{O;zYy@xEo0?=y+wS|@yu|tLx48x3 xJ#{G1Rw(W/-wJ}cUO1bw[Rlx0&{pzWx6A1bx!Rlx0&59zWUX.1Rw+yR%x?n1btRlx0&{pzW85>/{nw.w6RK8x>z&%x@ xBW/?=%x@ xmW;wAz&{L8x0Lzu{: {rzKW;x]V}Awbxny%/??%xJw.|9{Iw.{HLw/{O/zY==ytx]1Rwt8x>w.J91beRlx0&{>}*xny%;==%xJw.|9{Iw.xY{:wXxnylRxt8x>zfLw/{O;zYy@xEys0?=y+wS|@yu|tLx48x3 xJ#{gwoweD&yfC|8,y&4w 76yof y^c>x+waz++(zJ!}Z|2x&H-ykx0,xNxjr{+P&w[mwWw8C{^w8z#jCxvlx0,zpPwfz?xP-wfz?-lx0y3lx0,(zV!}Zz-#&&H#e#xOzT(M5)wTPwBy);|O)wa|-xb{+){Qx./w9#wWw8w+{^xvPJ}6(xH~.&wm!mxNyrxWxawQ!wBy);301y2yrwf0xHw8yZwrCxWwQ!yGy);yNwOwDK/yow)(*|JFPJ>x+0(xeyq{,O&,H,v#xO4x+}0w:)GDB}H}H|*)|o!w^wLAz%U7h71xMNo.n%{RyP|S-A|@qx?z4z.7QwS|@{Ax?y#>.nQ%|!yP8x0LwuzK{8.1yv{>z4w+.Q%{RyPW:-A|@qx?z4w(w,fwS|@{Ax?z4t.Qf%|!yP8x0LwuzK{.KJ9%z%NZzDL!QZzDU9yf4D,y&C{K76{m3w^wLAJU7h71xMNo.n%|KzKL{RyP|S-A|@qx?z4z.7QwS|@{Ax?y#>.nQ%|!yP|S%|[zK8x0{:%wgzK8x0{:%{rzK8x0{8.1yv{>z4w+.Q%|KzKL{RyPW:-A|@qx?z4w(w,fwS|@{Ax?z4t.Qf%|!yPW:%|[zK8x0J:%wgzK8x0J:%{rzK8x0{.KJ9%z%NZzDL!QZzDU9yf4D,y&C{K76yozGKxSDBx1zGKxSDB3y;yJ03we|c/6{C4U70y=h;.Rz.7xi{#wT-wBy);*{#4z:)wBy);{)|S{#z?-wBy);*{#xSz:)wBy);{)W:}!wAWNnnyQLzNzKyP{:fy+{pyQ|SnwAW:x-yg1fQ%}FyP}AwA8I xJ#{G=.Rw(w,RKw,bxrwBy);*{#tz:)wBy);{)|S{#e-wBy);*{#x!z:)wBy);{)W:}!wAWNnnyQLzNzKyP{:fy+{pyQ|SnwAW:x-}i1fQ%}FyP}AwA8I xJ#{gJy3!D,y&C|87=z[w ;?yo}HwayVw-|KIwaYx#ImS5A w#{pw1 x) xH#wV!w^wLwVx+}0w:)GD>AwayVw-w-+z_ w#{1h&0R>8w@59%wlwAJ9x5wa xIn%z%9Z59 x){jy0o6Qw1 x) xJx^{ff xJwD}SwGi{G0xDD&6[DBzGw:)w ~IFP>>x+0(xeyqzJ{k7v|I!ezpP#wKcP#w4{?~(!|uwmO*|l yB8{BL|2 xKLyL ybyi%z0}C{YVxFw^|@xbZxa{_!w;w(z?yRzWx6N1{_)w;w(z?xazWU:4{:*1nxnx/=fxnyl}[%|6Vyi%y9z;wo%xGz;yizRw5wozR0%wL}Cw!{hwj{hx){h:V{HxYzfw,-yS xcLTZyr%9 xZxYw,-yA xcLTZ0 xlL9 xZy%&%96x5wLy00%9V8wnygzp>/x[(Px#z6|%3(xcyq(Px#z6|%3(y_yqxp;!7H7vw9wD!{sw:)GD;}H!vzG,xIcx6{/,0xM:o1f%wU xB|SQ%wdwAW9%*wA8x0|S{N1w1wS|@M yd}p>1QQyQ{:Q%|]zKLx8yPzKLzNyPzK{.z.,{ 59z4w+1w1%wU xB|SQ%wdwAWA%*wA8x0|Sz4Kw6wbwS|@M yd{.t1QQyQ{:Q%|]zKLx8yPzKLzNyPzK{.w(woz[D&w1nfzD8y UNyfC{K,=xPn%xW8@x1yNy;8}B:{13zG!|c/w)KxSw 72}Ky?m2{/B1bwT-lx0,*1b4z:)lx0,{)WN1Rdx]1xix]wq}A%9Vw.8wnWNzY1bz?-lx0,*1bxSz:)lx0,{)W:1RwMx]1RwQx]wqJ:%9Vw.8wnW:zYy@o0nfy+wS|@y,|tLwW8x3 xJ#{G61bxrlx0,*1btz:)lx0,{)WN1Rw(8T1RK8Twq}A%9Vw.8wnWNzY1be-lx0,*1bx!z:)lx0,{)W:1Rxt8T1Rwt8TwqJ:%9Vw.8wnW:zYy@ys0nfy+wS|@y,|tLwW8x3 xJ#{gwoweD&yfC|8,6z[w B?xPQ y^wjwVwD,wL{-h!w>3R}6x,%xW8wa{>y0o.mx,%y 8x) xJw,{fQ xJ#wGi{G3xDD!.[D7w)w:)w |Bx[wT}6ymPw(x(mym(xjz,(xlzFAP>>x+({JzF(PCx(|%3(xcyq(PCx(|%3(y_yq5}6xNz,xjmym(yV(y_zFwj#!}Y{KP#wKcP#w4}+|1,wm,z/1*zrz3ygzpwvx[Mz5|m}?}>zrzv}1 zv}2 zv}3 zv{8}4zE(P|]x(|%3(y_yqyE#|IzG,xIcwD!w4{Cw)KxSDPx6#h~.,|n*}[*zrzvygw9{Px9{GyNwOw6x[ax&emym}6ym(5J#qwf:AP!|%({JzF(PzIx(|%3(xcyq(PzIx(|%3(y_yqxA}6xNz,mym(yVxj(y_&mxNxjz,xj(y_&q:xW&&;v|I#ezpP#wKcP#w4|,~(!|uwm:zj&0V8yBLzO8ybW/%r xKLx* yb{!? yBLwk|3{> xI%z0}C{YVWy3,|@xbZk{_!w;KyTyRzWx694J:*0%,Z=.{_)w;KyTyrzW85wvw1xnxF6{=|6Vyi%y9z;wo%xGz;yizRw5wozRzRzRzR%wh}Cg{hz8{hxd{hwK{hwL{hw!{hwj{hx){h:V{H{H{!.yfyA xcLT{*: xZxFw5yi%x:Vx/%x:10wqW;wqwo1=z=w.x^.w5zfyi0V{:y0?%,|A}(%y2w.8wn|;ozp>Nx[(Pzbx(|%3(xcyq(Pzbx(|%3(y_yq{Yx&H-w?xp/xNxjr{+P}@wBxp/*mwWw8K{^xjCxvz5{KPwsOxP-wsO-wBxp/-wBxp/(|T!}Zx>7{kv|I|*wD,xIc>wD!{sw:)GD/my=h;0xM,o={l1{*E8xBx/{=wryPxF%ynyP8x0x/{N=.wS|@]8yd}p>=zCyQw6%jzKzK{.z.;{ xaz4w+={l1{*E8xBx/{=wryPxF%ynyP8x0x/z4Kz&.wS|@]8yd{.t=zCyQw6%jzKzK{.w(woz[D&=-C{K;?{myNy;yJw)KxSD;3zG!|c#h!mx,%x?mxix]zhdx]Vx/y]wT-wBxp/*y]4z:)wBxp/{)xFVw6.}C9V8wnx/zYzhwQx]zhwMx]VxFy]z?-wBxp/*y]xSz:)wBxp/{){!Vw,6}C9V8wnxFzYy@xEo=1.y+wS|@yW|tL{S8x3 xJ#{G3zhw+%x?zhK8Tzhw(8TVx/y]xrwBxp/*y]tz:)wBxp/{)xFVw6.}C9V8wnx/zYzhwt8Tzhxt8TVxFy]e-wBxp/*y]x!z:)wBxp/{){!Vw,6}C9V8wnxFzYy@xEys=1.y+wS|@yW|tL{S8x3 xJ#{gz&weD;w)C|8yDz[w z%#x[+x&emxN5#w-w8w+yKwkc#yVF:4J#C-wBx(mym(z,z,(xlzFy)&!7H&vx%PF{Dxhx1zGw*DBzG4D;zG(D/|uw4{1wN{/Jy3B|nz/{VwFxM9x5{-(#^!s&w#,a7wHBw_;wJ{jw>|Po.?*fw>|Qo.=*w1w>}e/w7OwlNwR:S9wYAwiXw0FwP{jw>|Po{9*fw>|Qonw1 {4|,1~+Qyox%&w3!xI,}Yti7w)ti->N0 F |q wkS:xamxI{-h}K1*{fk{DAJJy3!wF._yl|FxPm{C:1w9ylwKS:zA#{kH&vx%P,wLxhx1w)!w4y=1 ^|,hw,w^w[w=z/6zjO-wP|D}AZQx-|So?QzDU/.wO7=yox%Pei->/0 ^ y8 xH#SkmxI{-h!.wewm;*zZw=-wPp1i6w B0xIAJz&*6_x7wO7mxPmxo:.w9x7wKS:wU#&wIx%)wjxhwN,x10wuy?1wuy=wN{/!1{WyXkI+xp=x2.ek6{YAJJy3!wF.yK!yl|FxPm{C:1w9ylwKS:xp#{ke}Ex%)wjxhwN&x10wWy?1wWyVy=wN&h!0{WxNk=x:y;w,6wky;w,.x#!zSy,x*AJwo|&yfx7xjwkS?*_wvwO&mxPm2zF0w9wvwKS:}9:!OH;wIzTC/M{>wT|Yx9{GQ-C/w /{ox9{GQx9{g!Qx9{g},wSMx9{G?weMx9{GQx9{g&?w^Mx9{GQ-|YMwSxLNw /x9_>/-C/nM-exL:w Nw^Mx9_)x%:-OwLwV/x9_/?x9_,n|(Mx9_>N-9Mx9_>:-wlwLwV/x9_w7?x9_a?x9_(?x9_9nxDMx9_>N-aMx9_>N-w7Mx9_>N-wYMx9_>:?w^i-w7wG{jM{pz[wLwV/fD/h/{Qx.w7?{Qx.(?{Qx./?{Qx.>/z[D/nz[M{p-wPwKyHQ{?0ym(x#B2s1.w :,wI0-w7DXwN76{1h/.w^wm9w Nw1wXw AxNx#&59_>Nwbym/x#B5^x./nQQw1wZ{>w1GM-yl.wKS{p_,nwuwcwIxCe2s.wO7fxP?}5/7Ize2wH}=t|,x%)wjxh| {;xsx6w#x1=[xA290f{o5Xw^wFym4x#B2w_1wXwLxh| {;xsx6w#h/zZk?b,w=M{>w9|YwK{a:{9w!cJ:we|cBh!bx671{1xC2^h/Qw^zLA}5/{vwbzZ5AwZkwbGMwuwIwce2^QwOOwXxP4w,wu{%wIwce5^yK!>^y4wcy4zt{aawcxuwcxuy^{aw#xCzMe2s3w1wew[}L,w x^xP?b,xo62yJ?.fw O_,[xo-P,=[xAnfw A=w!wG5F{a(w9:M2Px6Bx%y3!wL{-hO?6w^zLBzZw!A},.w^zLN}5/2^6x9_,6}5/2wJnnb,wOB_,wcxCe{XQwuwIxO2s6{1.w=wO71yowb->F{aN3wpD!m{3x1| {;xsx6w#1[wK{+/zZ{>?b,kMw=w9{qwK{a:.Qw!cJ:we|c7hx+yT!>w_wIxCe5^yK!>^y4wcy4zt{aawcxuwcxuy^{aw#xCzMe2s3w1wew[}L,w w,xP?b,{1.2yJ?Qfw O_,[xowNBnfw N-|B[xA=nw!wG5X{aN3-P,wXSD!w9:M2}b/6w^zLBb|YxAc/.w^zL:}5/2^6x9_,6}5/2wJffb,wOB_,wcxCe{XQwuwIxO2s6{1.w=wO71w!A#}Zm{-|hze?b,{1=[xAy?h/zZxaQMkw9x7wKSxo1Qw!cw,we|c{/x+yT!>w_wIxCe5^yK!>^y4wcy4zt{aawcxuwcxuy^{aw#xCzMe2s3w1wew[}L,w w6xP?b,{112yJ?.Qw O_,.nw y3{q1=w!wGxa{aN3-P,1SD!w97M5)yH0y4zOxv/0xuy xv>/-C/*|Jyjx&|Cx!xL,cw6D{/|s{f*{f{GzX|>{P{f{gJ|s|>!*{f{gz%|s|>&*{f{g&zXyS|7*{fy8|7zX|>7*{f{g7zX|>B*{f{gBzX|>;*{f{g;3|(}L/w w6xP12yJw);xL,xh~(>{P0w9!*{f*{f{Gzpylx[x2!x&}Y#xrtxL,cw6D{/|s{f[wFyh)x3#>|s|>#[wFyh)x3#z%|s|>![wFyh)x3#,zX|>&[wFyh)x3#BzXyS|7[wFyh)x3#/zX|>7[wFyh)x3#NzX|>B[wFyh)x3#9zX|>;[wFyh)x3#X3|(}L~>w6xP12yJw);xL,xh|1#wF0w9!*{f[wFyh)x3#z5{Kylx[x2!x&}Y|mw/xL,cw6D{/|s{f|&zZ_>|s|>wD!wFzZ_,zX|>!|&zZ_/zX|>&|&zZ_9zX|>y3!wFzZ_(zX|>7|&zZ_azX|>B|&zZ_w7zX|>;|&zZ_wY3|(}L4w w6xP12yJw);xL,xh|1!wF0w9!*{f|&zZ_z5{Kylx[x2!x&}Y}@dxL,cw6D{/|s{f{WyXx.>|s|>wD&wFyXx./zX|>!{WyXx.(zX|>&{WyXx.w7zX|>y3&wFyXx.4zX|>7{WyXx.xSzX|>B{WyXx.w*zX|>;{WyXx.wQ3|(}L}Ow6xP12yJw);xL,xh|1&wF0w9!*{f{WyXx.z5{Kylx[x0x&|Cx!xL,cw6D{/|syhyY{f{GzXyh!*{f{gJ|syh,*{f{gz%|syhB*{f{g&zXyh/*{fy8|7zXyhN*{f{g7zXyh9*{f{gBzXyhX*{f{g;3xD}L/w w6xP12yJw);xL,xh~(>{P03w)#wFyhyY{f{Gzpylx[ws!#!}Y#xrtxL,cw6D{/|syhP#wFyh)x3#>|syh![wFyh)x3#z%|syh,[wFyh)x3#,zXyhB[wFyh)x3#BzXyh/[wFyh)x3#/zXyhN[wFyh)x3#NzXyh9[wFyh)x3#9zXyhX[wFyh)x3#X3xD}L~>w6xP12yJw);xL,xh|1#|n*03.*yhP#wFyh)x3#z5{Kylx[x=!x&}Y|mw/xL,cw6D{/|syhP!wFzZ_>|syh!|&zZ_,zXyhy3!wFzZ_/zXyhB|&zZ_9zXyh/|&zZ_(zXyhN|&zZ_azXyh9|&zZ_w7zXyhX|&zZ_wY3xD}L4w w6xP12yJw);xL,xh|1!wF03w)#wFyhP!wFzZ_z5{Kylx[x=!x&}Y}@dxL,cw6D{/|syhP&wFyXx.>|syh!{WyXx./zXyhy3&wFyXx.(zXyhB{WyXx.w7zXyh/{WyXx.4zXyhN{WyXx.xSzXyh9{WyXx.w*zXyhX{WyXx.wQ3xD}L}Ow6xP12yJw);xL,xh|1&wF03w)#wFyhP&wFyXx.z5{Kylx[x0x&|Cx!xL,cw6D{/|sbyY{f{GzXb,*{f{gJ|s} *{f{gz%|sb9*{f{g&zXb(*{fy8|7zXba*{f{g7zXbw7*{f{gBzXbwY*{f{g;3z[}L/w w6xP12yJw);xL,xh~(>{P03w)!wFbyY{f{Gzpylx[x=!x&}Y#xrtxL,cw6D{/|sbP#wFyh)x3#>|sb,[wFyh)x3#z%|s} [wFyh)x3#,zXb9[wFyh)x3#BzXb([wFyh)x3#/zXba[wFyh)x3#NzXbw7[wFyh)x3#9zXbwY[wFyh)x3#X3z[}L~>w6xP12yJw);xL,xh|1#wF03w)!wFbP#wFyh)x3#z5{Kylx[ws!#!}Y|mw/xL,cw6D{/|sbP!wFzZ_>|sby3!wFzZ_,zX} |&zZ_/zXb9|&zZ_9zXb(|&zZ_(zXba|&zZ_azXbw7|&zZ_w7zXbwY|&zZ_wY3z[}L4w w6xP12yJw);xL,xh|1!|n*03.*bP!wFzZ_z5{Kylx[x=!x&}Y}@dxL,cw6D{/|sbP&wFyXx.>|sby3&wFyXx./zX} {WyXx.(zXb9{WyXx.w7zXb({WyXx.4zXba{WyXx.xSzXbw7{WyXx.w*zXbwY{WyXx.wQ3z[}L}Ow6xP12yJw);xL,xh|1&wF03w)!wFbP&wFyXx.z5{Kylx[yV!x&}Y,xrKHxL,cw6D{/|syhP,wF )}-y#&>|syh!w^wF )}-y#&(zXyhy3,wF )}-y#&4zXyhBw^wF )}-y#&w*zXyh/w^wF )}-y#h|syhNw^wF )}-y#&w+zXyh9w^wF )}-y#&w/zXyhXw^wF )}-y#&t3xD}LK{Kw6xP12yJw);xL,xh|1,wF03w)#wFyhP,wF )}-y#&z5{Kylx[wQz5F~)~!x,o3xD}L}Tx3z5#xrw0}Mw/}>x,o3xD}L}TTz5|m}?}>x,o}rys}sy#}t{N}4zErz5}@w?yYw3H}>x,o}rys}sy#}t{N}4zErz5,xrwB{Pw3wI}>x,o}rys}sy#}t{N}4zEwKx&v0w)F*w^w4G5)c!Rwv{o F%}8x? X{CwN&hwow^wF1o0wO&mx[xtwl&wJH;v#wIzTdw AwTwvzZ5(3G2s1b,29|I-wvb,5w73w!5a{-wR->9xC}uwR1bP+w]:y?yC/|,1} 2F}H}H}H|Ix%awVz%Fw!wVNx9w!yR6iwj{-x%!w^w]wVs3[w[wMAPU;xC3wew[w]Aw6bx6Xwbw>wEw*w1wew[3uw={M,vw>7hA-w**.wSi3uw1G.wew43G*.3w2**.{G.wO76xPwbw;w*:2wYwN7hA-w**.|&.nG-x7wpwMS_x7wO7w^xPwXw^3uw=MxD3u{>uzSx9w]cBw1Gy=wbb@2^wbbwQ2w#wbbx(2wHwbbw*2w_?y?m|g4U7h:.{%zjwi.zMzjw0}a}Q}U}d5wP.xuzj4.wczj2}a}Q}U}d55y@|) Xo=fw :4wP45yt|) Xo=fw :4wi4w0}g|U}I}f5wi4442}g|U}I}f5w0y@|) Xo=fw :4wi4w0yt|) Xo.xDD7=fD:6[wK2wJ6{oy?{XyH?QG2^x9|h[y=:x%BxCxDwMiwjwVNxD}M4wKwV,bx6XxD3wp{ow=nn-wPpzSwC?MG*MyRx9wMcN{?9,:[{?x%FxD}M4wKwVFx -wPpzSwC?M|g[xoh7zSwO7w1GxDw]A},fG=xdyHwbw>wEw*?{ox Gx -wPpi6nGn-wPpiDBx%!{MwV({MAPx6;hOx G6M2^wN:h^nfGDw#wN7hA-w**=*.xu*{G=[D;.wO73xPfwO:wpxPQwOO?xPwbw;w*2wY:wX-Fw1uM?u{jx9w]c/w1G{1?x G2^4x^D7fy=my?hB.R>wY Xo.wcD76QDB=[wK2w#={oy=xuyH?fG2^x9x11bx6Xx%;[wC3w^w!wGwV(w^wMwVXw^wMwVNwSG}+n[w[{Cwpw^M{?h>/{vw^w z%(w]Skwe|cB4w,nGD7wXy=h;wS{Dc7=|&xDMxo}=-ewGw1GDB:6.xMwY.nzjwi}a}Q}U}d5w01.zjwP}[zj4}a}Q}U}d52y@o6w1w B4w042yto6w1w B|)4wi}g|U}I}f5wY4wP44}g|U}I}f5wiy@o6w1w B|)4wiyto.xDD76w1DB=w^w]|g=w^My=f{33kwpwM{39,:y4Ax+[w[{?x%!|(w]wV/nw!wV(-}VwMwVXwew]wVX{Mxh9,:wp{o3Gw=z[u|,x%Bz[wMwV!w^xA{+|Yw1GD;4{:x GD7ny?h;.Rx7yvy+o=.yO.xiy+ysy&}Xxo=z[D;6[w]|g6{oy?f{3QwOOwX}u|hze-yDM F%}8x?5wi%zA8wZ2wY4wi%}88wZ2wih|Yw1GD;4{:x GD7ny?h;.yv|) X.R>wi XxEo=.xi|) X.yO4wi XxEysy&}Xxo=z[D;6[w]|g6{oy?f{3QwOOwXyon-7w[3uxo9zFx%;|o!wSw]A&wX[w!A&wp-+xdA&x1wp-}VwMAyq3w^w]A},nw]A}A3wew[w]Ax+wXGnw]A{[{?4U7wNBzT(MyRw>wE>Nwew[3u{j{M,vw>7hB=*6wSi3unG6wew43G*63w2*{G6wOBfxP=w;ze2wYw^3uy?wpxD3u5wHuyRx9w]cBnG{1w1wSG2w_w1[w[2wJwXwewL2wlwXw^wL2wR=y?hB|g.Qw BQw SQDw#x%X{MwV/.R>wY X5wi6R>wY X5w0}a}Q}U}d5wP|0R>wY X54xuR>wY X52}a}Q}U}d55y@ozowV/w1*4wP45ytowXwSwLwV/{X*4wi4w0}g|U}I}f5wi4442}g|U}I}f5w0y@o{2wV/{%*4wi4w0yto:?xDD/f{oy?QxuD7f[w]yH=zMG:xon{?x1n{?:0wp.M{p_ylwXwcMyR_>w,?G*x wcGDOw97|GG*w1wcGDBx%awV!?w!wVA1} _/wb1z>!)x.{qQxCwb(z-&x1|*awV/wVsxDwMwV;{MAz%sxDM2x+{o F%}8x?2wixC-yW)wLA#h;2|YR>wi X2wYwN7h76w z%wY{N3|)y#>3|)ys3|)oy&wB)D!y&}O;xo4x+wK{34z&w]{+B=*|)o=xDw ;yNwMyH4x^*|)oQx DO6w1DBw)#My=w)#w]{3|hn=n|(wM=nw]~#Sk{MAJw7w1m{a},x m{aN10m{a}bAy]/yr_xSmz>!x6%wb0_w7wb4%x.4wb4%x.(6Q3wbxD*(z-&QnDO4x^DB.[w]}+.{oxo0{3x1xC-^xI{+OR>wi X2wYwN7h76*|)o.xDw 7yNwL{34x^*|)oQx DO6w1DB=[w]2|B{oy=m{-|hzehx^*QR>wi XoQx DO6w1DB=[wK2|B{oy=myHwb}]|Jzl/#BHx%!xDz8c&zZk{MAx+xDM{CyC/y=yC,{?3-}VwK{1{iwN!Q{+yDw &4x+w Bx,o06yvys06yOy#>06xi{N3-wB)~9~3!01wMyH31wM{+yD*4x+*x,o3xDw !1wMyHw9,*|X*x,o4z&DJ>/Dx7[w]2!.{oxo3{3x13|(z8c&} {CyC,xoyCx6&x%!|(w!Awvw^wM{-h>#z>Yy1Yw97w >w6w #z>Yy1Yw97w >w6w #z>Yy1Yw97w >w6w #z>Yy1Y|XDJx7Dwv-;wKy?0w^M}+6yH0{MAx+|(M2!h>#z>Yy1Yw9!*4x+*z>Yy1Y|XDJx7Dwv[wKy?0{o}+6{3x13w^z8c&} {CyC,xoyCx6&x%!w^w!Awvw^wM{-h>#xSYyUYw97w >w6w #xSYyUYw97w >w6w #xSYyUYw97w >w6w #xSYyUY|XDJx7Dwv-;wKy?0w^M}+6yH0{MAx+w^M2!h>#xSYyUYw9!*4x+*xSYyUY|XDJx7Dwv[wKy?0{o}+6{3x1yC/{CyC,xoyCx6}Kwez8xhx%!wew!Awvw^wM{-h>#y-Yx3Yw97w >w6w #y-Yx3Yw97w >w6w #y-Yx3Yw97w >w6w #y-Yx3Y|XDJx7Dwv-;wKy?0w^M}+6yH0{MAx+weM2!h>#y-Yx3Yw9!*4x+*y-Yx3Y|XDJx7Dwv[wKy?0{o}+6{3x10w^z8{+>#{f{Gw97w >w6w #{f{Gw97w >w6w #{f{Gw97w >w6w #{f{G|XDJx7Dwv-;wK2!0w^M2}KyH0{M{-h>#{f{G|XDJx7Dwv[wK2!0{o2}KyH:xqx&|IzTdw 9wT|Yx9w]{+9._@w1?_w*w1._4w1?_(w11_wQw10_x(w1=_z?w16_xSw1w1z>!x(x.w7w1w1z>!xSx./|%w1-w7*w1|(*({E&4J:DJ>ND|Y[wK2AQ{o{1wbyHw1}]|Jy:,#&Hx%y3,{DcP|mtxLBc!6DBh|sbx7G*xSYyUY|Xw |sb,.G*xSYyUY|Xw |s} .G*xSYyUY|Xw |sb9.G*xSYyUY|XDx+xDw !6xP62yqw)&~#y;wDx6Bh|s6|&bx7G*xSYyUY|XDx^wOBm{mx%y3^xIc)y;!x1w)|mtxLBc!6DBh|sbx7G*x,o|Xw |sb,.G*x,o|Xw |s} .G*x,o|Xw |sb9.G*x,o|XDx+xDw !6xP62yqw)&~#y;wDx6Bh|s6|&bx7G*x,o|XDx^wOBm{mh}K=|&bx7GD/wNBhx^*6?*x,o6xDw B1wL{3|XDz&wO;mx[zA!x&H}H}H}H}H|*,{oX(,&7!777#7777777)7:my;,wN{/x+1|&bP,wF0{VwFx,o1|FxP9,:my;&wN{/x+1|&bP&wF01{Wz>Yy1Y1|FxP9zFmy;!wN{/x+1we|n*bP!wF}[*xSYyUY1|FxP|hmy;wDx6{/x+1|&bP#wF01[wFy-Yx3Y1|F{mmy;Px6{/x+1|&byY01*{f{G1|Fx[xdx&H-xtl/yXw+xh[2}bP&w[mwUwuw)#MmiwSxrCw:/*yXI/x=y(x.Cw:/zpPK!yo-Cw:/:{EB&,e,H&wIzT4MkwTP|.OyXw+{+71wWw8w/{^z,C5) a(yZ&{Vw[w=x)~;{rwry6:{5+mw8w/-qxHxvCl/6.xNx)wR|2xcySIx>|qxfCx)zQjTjCxv{bl/1wOy3K,xPhOx4~7&w[!e1wWw8w+{^5)wrIx(wtx4-w%FxLy3{F;M-+xIc)z,C5Jy3{F;wLA#wRmwr{?x%y3y:/wL{-xj?|+x!y5A!wR4Jy3w%FxIA!wR?{Qz0xhzT(Mxaw8)txv/1ym/w8)tq9zF?}l}n}FzIdz!{-zT(Mxaw8)(xv/1ym/w8)(q|hyf>/I#x=|+z-yIHyLS{C:w9PwBy/)xN5)C5!mwfwf5}6q5J#qw)xtz9)xNq|5z9)xNCq4}hwtz9)xNqw3z9)xNCqw)w?y/)xNq3wr{px4w^xrwBFxLBymCz!|.C2{q-{bz9yY}5>NIySx=e{?1wjxh!en}l/x2w+c/|+/xO]5{[qyNC5}6Cx1?|+ype]5{[q5z%#C5)z,wk,ezT(Mxay=1|+/x./=1ym/w8()qxv/xjmz,C5}K4{[wfCmz,0wf|.Cw8wB]C5}6xjrS7m:w8()q:x1?]5{[qyNC:x)xcwk{4yKwGyWxZ{^wrQIxTx=xOx.|.OQI#e{>IK/yEyHy&4*|Jx2/!w#v}E0w^xIcwo}0w*GDwl-N-;w)#xAyrS-wJmS5PwJw[ ^{1-{[w[ ^y=%zlL}9woS{?4U&h&?0w;)w= wU{pwAW:%y)8wWW9= }7|f40?0w;w*5A wU5XwAWF%y)8wWW(= }7|fw+0?0w;w/5^ wU5swAWw#%y)8wWWa= }7|fKwo?0w;w(WwH wU5w_wAWwJ%y)8wWWw7= }7|fwgwofw1 {rwDwJ}c{:x-x^n{L{!6666%zIzKL{FyPzKL|ryPzKLxcyPzKLz*yPzKLzayP|t|f(0x wp {rwDwJ}c{:x-})wX{L{!6666%zIzKL{FyPzKL|ryPzKLxcyPzKLz*yPzKLzayP|t}pc&xuy4 {rwDwJ}c{:x-J^xC{L{!6666%zIzKL{FyPzKL|ryPzKLxcyPzKLz*yPzKLzayP|t|ft0{X|G {rwDwJ}c{:x-JwH{%{L{!6666%zIzKL{FyPzKL|ryPzKLxcyPzKLz*yPzKLzayP|t|fCwo-j{K&zoxP.wazqzqzq+z_ w#{1h,|E|74|E|7(yR=Q%z%8|7)ZyQLxZyPzKW/{LLy)yP{!x-wD(}cyg3}=?wALy)yP8y1 xJ#{G1|E|7w+|E|7dyR=Q%z%8|7w*ZyQLxZyPzKW/{LLy)yP{!x-wD(}c}i3}=?wALy)yP8y1 xJ#{gw6|E|7KJ8|7tyR=Q%z%8|7w/ZyQLxZyPzKW/{LLy)yP{!x-wD(}c}p>3}=?wALy)yP8y1 xJ#{g!1|E|7wgJ8|7CW;=Q%z%8|7w(x?yQLxZyPzKW/{LLy)yP{!x-wD(}c{83}=?wALy)yP8y1 xJ#{g}Kw^D!yf}X{CzGj{KJwlx[y:a&BH~A!xOzTKl)MzSwTwvzG!wmNDO!vx%)|o#y;},w3(D70y?%x@{j2A1y=h;x,2s{9xMX%{Jx?y#>.wX-wJ|D}i.wX-N|=w:x?o=yv2w#{9yv5F%{Jx?z4w+.x -wJ|D{.z.7x -N|=w:x?{N=yO2a{9yO5(%{Jx?z4Kw,wp-wJ|D{.t.wp-N|=w:x?z4w/=xi2wH{9xi5^%{Jx?z4wgw,wc-wJ|D{.Cw,wc-N|=w:x?z4w(J9xC{lZzDJw#{lZzDJa{lZzDJwH{lZzDU9y&j|87=}]y=wcwpx fwXzD8y 8y 8y U:wcwpx wbwX y,8y,8y,8y,UA6}]w=QxPwb {D|hyNy;wvxo%x@{j2A1y?h96x,{lZzDx^yv{lZzDx^yO{lZzDx^xi{lZzDU96}]y?f.xMXzDw,yv5FzDw,yO5(zDw,xi5^zDU:wbwX y,JF y,J( y,J^ y,UAy&}XkQxPwb {Dx1%x@|g%xlyJ2A|IfffytzDW:ff}!zD8S)kx9z8c9w1w1ytzDW:ff}!zD8wPx6w_wbwbwbytzDW:ff}!zD8Sx6B0x1zG,xIcwD!w4y=wN7h/.w^w[w=*{l06*x,ZwEx7wO7=yo?nDO!vx%)|o#y;8}B|g?w=w3(D7%x@592A1y=h;x,2s{9xMX%{Jx?y#>.wX-wJ|D}i.wX-N|=w:x?o=yv2w#{9yv5F%{Jx?z4w+.x -wJ|D{.z.7x -N|=w:x?{N=yO2a{9yO5(%{Jx?z4Kw,wp-wJ|D{.t.wp-N|=w:x?z4w/=xi2wH{9xi5^%{Jx?z4wgw,wc-wJ|D{.Cw,wc-N|=w:x?z4w(J:xC{lZzDJw#{lZzDJa{lZzDJwH{lZzDU:y&j|87=}]y=wcwpx w1wXzD8y 8y 8y U9wcwpx wbwX y,8y,8y,8y,UA6}]w=QxPwb {D|hyNwj{-w>|g?xo%x@592A1y?h:6x,{lZzDx^yv{lZzDx^yO{lZzDx^xi{lZzDU:6}]y?w1.xMXzDw,yv5FzDw,yO5(zDw,xi5^zDU9wbwX y,JF y,J( y,J^ y,UAy&}XkQxPwb {Dx1w>|g%x@29%xlyJ2AfffytzDW:ff}!zD8wPx6w_w1w1w1ytzDW:ff}!zD8Sx67wbwbwbytzDW:ff}!zD8Sx6B?:y=|*B-xsvwKwV7-xsy7;wKwVw_y&~ x#&Mk}DyI}nx#&w B{9wKS}Fwaw@x(z_waz++zUz_5wJwaYyMx)y9wjwV>/w3(*4x+==1{%{X(}7&x1zG!w4{1w9/w3(*4x+=|IzG,xIxhwN7w>{j2Ah7w^w[w=?w3w:yY*}=zj9{lx-Ly_8z7%z%9%y/|t8x_w66zjXyQx?{lx-Lz98z7ZwXZ5XwE>9w1%{b8z7ZwbxE2AfwX{lZzDU:.wO7QxP=wb y^y;#wRwN7h7w^w[w=?w3}ON*}=zj9 x_LzJ|tJ9w1%{b8z7y059wE>/w3(*y&w*Gw Bw1%{Jx?wE46w1-wJ|D|f(6w1-N|=w:x?wEx7wO7QxPnx1w>|g=:?w3w:yYfffytzDW:ff}!zD8wP)waYyMx)(}7&zG,wL{-%{&Lwlw)#xA5){aA%yZLx@m{aXwNBh!6w^wm)w 7.R>Xw9;zj:w9,zj9{lZ wWLwl x3f%y/|tJ9z)x5+wb|Af%x@ y1y0?w3w:yYm*w;>9 -y0o6wOBQyox%&=xAwVwD,wLwVwD!w42wDx67h!.w^wm)w ;w9&zj9{ux-Ly_8z7w9,zj: wdf I5AZw>w1%x?wbf%zNzKW: wdf -xEy0=x,xExEo.wO7yNyo?w3lyY|JxBwP&~A7H!ezTKxkM5w_wT)|*)|o!wew[2wH=y2x)x:x:x:x:x:w0%xfqx)zQdqxfC2wR|*!cBzMDw7|?x6wJ4U762ah7b9RCl/{>zWx6wly4z:Y2A.yO2X{XRCl/|g{#,RCl/29.Q{#/RCl/{>zW85x7Rw7{nw.{:zoxnw,RxS{>{ny%Nnn%y[w.|9z(w.{HJa|(*z:Yx]{ONwE4.w1fzW85x7yv{nw.J:w1}*xnJX{ny%:ff%y[w.|9z(w.{H})x]{O:wE(.f%xew.}A%xew.|v}NwS|@{Ax?o{#@RCl/{pzWx6wly4xD*z:Y2A.Rw+2XQ{_!RCl/|gQ{_&RCl/29.n{#wQRCl/{>zW85x7RwM{nw.{:zoxnw,RyL{>{ny%Nnn%y[w.|9z(w.{HJa-w7*z:Yx]{ONwEw+.w1fzW85x7Rd{nw.J:w1}*xnJX{ny%:ff%y[w.|9z(w.{H})x]{O:y#c7f%xew.}A%xew.|v}NwS|@{Ax?{NQ{_&RCl/5AzWx6wly4-xS*z:Y2X.Rx!2F.RwtU:{#wURCl/29{#GRCl/|,.wbQ{_!RCl/{>zW85x7Rt{nw.{:zoxnw,RK8x>y%OQQ%y[w.|9z(w.{HJaz[*z:Yx]{OOwEt.nw1zW85>F{nw.J9n}*xnJ:{ny%9w1w1%y[w.|9z(w.{HJXx]{O9wEKw,Q%xew.J9%xew.|v}NwS|@{Ax?z4w/f{_&RCl/5AzWx6wly4-wQ*z:Y2X.R{bUF.RwWU9{#xt8YCl/{1{#z@8YCl/|,.wbf{_!RCl/{jzW85x7RC8x>w.J:zoxnw,Rwg8x>y%:ff%y[w.|9z(w.{HJa-w**z:Yx]{OAwECw,nQzW85>F{nw.{:n}*xnJ9{ny%:ff%y[w.|9z(w.{HJXx]{O:wEwgw,wb%xew.J:%xew.|v}NwS|@{Ax?z4w(w,-j|87w1{_!2wJy4-}Oa|GxP?waYx_Iy9y;!0zMDwJ{2x)w]y7xOw-y7zu(jqx)wQ{,|!zNxJyu)dC a|gw>294U702ahaf.w;({>Q%xew.|S%y6w.ycWNnz;w,by3|.O*.zZz:)|.O{){:-xT xc8xZy%OzYf.w;4{pn%xew.WN%y6w.ycWAwbz;w,b9-|.O*{#/z:)|.O{)}A-xT xc8xZy%NzYy@oy4f.w;d5Awb%xew.WA%y6w.ycWXwXz;w,bx(-|.O*{#w*z:)|.O{)})-xT xc8xZy%AzYf.w;w+5XwX%xew.WX%y6w.ycWFx z;w,b@-|.O*{#wQz:)|.O{)JX-xT xc8xZy%XzYy@ysy4f.w;t5Fx %xew.WF%y6w.ycW(wpz;w,bwh-|.O*{#w/z:)|.O{)JF-xT xc8xZy%FzYf.w;KW(wp%xew.W(%y6w.ycW^wcz;w,bG-|.O*{#wUz:)|.O{)J(-xT xc8xZy%(zYy@y#>y4f.w;CW^wc%xew.W^%y6w.ycWsxCz;w,bz_wD|.O*{#w(8y9)|.O{)J^-xT xc8xZy%^zYf.w;wgWsxC%xew.Ws%y6w.ycWw#xuz;w,bz@wD|.O*{#xt8y9)|.O{)Js-xT xc8xZy%szYy@{Nw1%zb{:ny+ x88xWLzb})wXy+ x88xWLzbJFwpy+ x88xWLzbJ^xCy+ x88xWU9y&j|87y4-}Oa{X{m?waYx_Iy9y;yJw1{2x)a|Kw!zdyMa)dqz,Cw8wB]Cw8dwaqx#&wSxrw?xs;M ^ x3 xH#AzF3y;wozMDwH{2x)a|Kw!zdyMa)dqz,C a|g{2x)w]y7xOw-y7zu(jqx)wQ{,|!zNxJyu)dC a29{%xo02ahaw1|E|7({>Q%xew.|S%y6w.ycWNnz;J#by3|.O*yNzZz:)|.O{){:-xT xc8xZy%OzYw1|E|74{pn%xew.WN%y6w.ycWAwbz;J#b9-|.O*|?/z:)|.O{)}A-xT xc8xZy%NzYy@5Ao.wbfQ|VxGfn|VxGy@ y1 xJ#{Gy4w1|E|7d{>Q%xew.|S%y6w.ycWNnz;J#bx(-|.O*|?w*z:)|.O{){:-xT xc8xZy%OzYw1|E|7w+{pn%xew.WN%y6w.ycWAwbz;J#b@-|.O*|?wQz:)|.O{)}A-xT xc8xZy%NzYy@5Ays.wbfQ|VxGfn|VxGy@ y1 xJ#{gJaw1|E|7t{>Q%xew.|S%y6w.ycWNnz;J#bwh-|.O*|?w/z:)|.O{){:-xT xc8xZy%OzYw1|E|7KWNn%xew.WN%y6w.ycWAwbz;J#bG-|.O*|?wUz:)|.O{)}A-xT xc8xZy%NzYy@5Ay#>.wbfQ|VxGfn|VxGy@ y1 xJ#{gz%aw1|E|7C|SQ%xew.|S%y6w.ycWNnz;J#bz_wD|.O*|?w(8y9)|.O{){:-xT xc8xZy%OzYw1|E|7wgWNn%xew.WN%y6w.ycWAwbz;J#bz@wD|.O*|?xt8y9)|.O{)}A-xT xc8xZy%NzYy@5A{N.wbfQ|VxGfn|VxGy@ y1 xJ#{g&zGj|8w,w^D7y4-}OazM{m3w^xIcw_w3{Ka3}0w*GDwH-{s{4w)#xA5#S-F-w%>#S5wD}S*zN w#|gyN[*}F w#29y42x^2ahJ9fy4Rx7x,%zP|tWN%{cx?%}G|t|S%lyP{:%x@wA8zm|SQQyQ|SQ%zdzKLyjyPzKLzvyPzK}A-wJ|D8x_yPzK8xm8xB|f>J9fy4yv.yv%zP|tWN%{cx?%}G|t|S%lyP{:%x@wA8zm|SQQyQ|SQ%zdzKLyjyPzKLzvyPzK}A-wJ|D8x_yPzK8xm8xB|fw*4J9fy4yO.yO%zP|tWN%{cx?%}G|t|S%lyP{:%x@wA8zm|SQQyQ|SQ%zdzKLyjyPzKLzvyPzK}A-wJ|D8x_yPzK8xm8xB|fw/4J9fy4xi.xi%zP|tWN%{cx?%}G|t|S%lyP{:%x@wA8zm|SQQyQ|SQ%zdzKLyjyPzKLzvyPzK}A-wJ|D8x_yPzK8xm8xB|fw(Ja~3ay&}XxozGj{KJwHyow9w_w3{P{%30wayVw-NyT(z1zFw9w_3016(x4zF{%w3xk*|JsP>>x+0|5#(ydzF{5,#/HzTj,M{jwT)(zU&x%#wjwVwDF~2|LNx%!0xAwV!1xAwV)wjxh{i-Pw(}A6M5z5w(#}#36wewmyYw9&*1(z_&1.we|c,6|5{KByNwL{-9zFze{i|5}A6MyR=|5#}#y=36wewm/DOx%)ym/xjx*c|BQ0?*1(yu&AyJ-|BQ0?*1(z_zF1.we|c,6|5{KByNwL{3x1m|oNy={iwNB-Pw(}A?M5z5w(#}#f0?wewmyY1(z_&?nw!xh[|5z&=|5#}#wew4{>Q[{DS{1w9!D}b{qw^wm9*fw1*w;)o6wOBQyo=|5#My=1.we|c,?|5{K/yNwL{3x1ny={i|5}A?Mw=6|5#}#{1?wew[y?x%)ym/xjx*c|Yf06*1(yu&AyJ-|Yf06*1(z_zF?nw!xh[|5z&=|5#}#wew4{>Q[{DS{136D9wNBh96w^wmA*fwb*w;)o6wOBQyo=|5#My=1.we|c,?|5{K/yNwLyHf-j,*|J|r;&7HBe&vw9#({I&}+x%#wa|-xbwV#waz++xbwV#y2{1z,y=h;Q3wWwf3wO!wWxHqy=3wSxPz,{?wN!h/Q3wWwf3wO!wWxHq{?3w^xP=w-w8C{^?w-w8w+{^Cx)yEwWw0wsxmy5ypqw8w+{^w8w+{^w8w+{^w84xfCw8w?xfwkwjwVOw-zSx)yVw-w-w-w-w-Odwkwj{-z,y=wN!h;Q3wWwf3wO!wWxHqy=3wSxP?=w-x)yVw-w-w-w-wlw*dqx)a|Kw!zdyMa/dC?xHx)NyZxHtxfNwYdCw8tyKqqw8zIyKwkwj{-z,y=wN!h;Q3wWwf3wO!wWxHqy=3wSxPm{Qx.wgCJ|Bw-x)yVw-w-w-w-wlw*dqx)a|Kw!zdyMa/dC?xHx)NyZxHtxfNwYdCw8tyKqw8w/-qxgw8KyKqxWwQ!xJC}h}n|8Bw)wWC|8y3zmx67hB.{WxN29wN&wN!z,{?h/Q3wWwf3wO!wWxHq{?z,y=3wexPz,|,hNQ0wWwf0wO&wWxHq|,wN!0wSxPwN&h;Q0wWwf0wO&wWxHqy=0wSxPz,|gh:Q3wWwf3wO!wWxHq|g3w^xPw1?nw8w+{^w8/dqw8l{^Cz,=w-w8C{^fw-w8w+{^Cx)yEwWw0wsxmy5ypqw8w+{^w8w+{^w8w+{^w84xfCwfqxH a2F[2!h,x w9!w^zL&-xS*0z:)/{)y%A%zBxY8xG5XwXwb%x0xY8xG IwbwXx]wq8xGxE}a}Q}U}doyf(D,3-x#;wL2}Kw^D!0{3.wO7-{@#xP-jC:2zF0:x>w7,OHw#v#xO#wIzTw(y8Mw=wT)|*,c&|O)(xJ&y;yJ|I|*&|O)52wa|-xbcPF*}0x#|bxL;y;!hw,w^wF%x@o.wO7={m42waz++xbcPF*}0x#|bxL;y;!hw,w^wm/z/?*x,o.wO7={m42waw@dxbcPF*}0x#|bxL;y;!hw,w^wm/z/?zjXwXyQyg.wO7={m42waYddxbcPF*}0x#|bxL;y;!hw,w^wm/z/?zjXx]5Fx |RF|VxGwXwXytx]5XwX|RX|VxGy@o.wO7={m42waz+dxbcPF*}0x#|bxL;y;!hw,w^wm/z/?zjXx]5Fx {OFx |VxGwXwXytx]5XwX{OXwX|VxGy@o.wO7={m42waw@+xbcPF*}0x#|bxL;y;!hw,w^wm/z/?zjX%q8y1-wP}cJXz)w>wA8zvyg.wO7={m42waw@]xbcPF*}0x#|bxL;y;!hw,w^wm/*%93?zjX%q8y1-wP}cJXz)w>wAWXx] z38wn8xG%9wXwXytx] z38wn8xGy@o.wO7={m42waz+]xbcPF*}0x#|bxL;y;!hw,w^wm/*%x@3?*zrzmyg.wO7={m->2waw@j|6A!wRw)F*}0x#|bxL;y;#hw,w^wm/*%93?zjXx]5Fx |Vwn8xG%9wXwXytx]5XwX|Vwn8xGy@o.wO7=yo[x1[:AyJ0 OY2XwN&hB-w**0w^wFwXwEwvwO&-wTxPx%,|oB{Qx.xS6w>y#&w76w>y#&/x16x9_961_/61ymw(C#xv(61|Oz@C#wQ!w761|O|.#wQ!wY6w>y#&41|OxJCW2wa|-xbwVPF~2xL;y;J2waz++zU w#2Xwaz++42z1 w#2FyfzI]w7M ^2SwN&hBw>y#&K76w>y#&wB,3w3!==w3!}#zSwe|cO{uw>1|OxtCW2wa|-xG{awJ4242waz+]zUz_waw@+z_ w#2wH42 w#2sw>2a%CUw7}Dw:wiDyDxohx7xMwly#>w9wl%{Z8y Ww#%zmx?5(-:~/JSx-ygw9w#wp%yk|;5w#{LJw#}&Ww#xCzMxuyQyPzK}iw97yv5w#z4w+w9w#%{Z8y W(%zmx?5^-:~/JSx-{8w9(wc%yk|;5({LJ(}&W(xCzMwpyQyPzK{.z.x7yO5(z4KJ>(%{Z8y W^%zmx?5w_-:~/JSx-{.w/w9^{%%yk|;5^{LJ^}&W^xCzMwcyQyPzK{.tw97xi5^z4wgJ>^%{Z8y Ww_%zmx?5wR-:~/JSx-{.w(J>w_{2%yk|;5w_{LJw_}&Ww_xCzM{%yQyPzK{.CJw7zo{Xx-8y,Jw#{Xx-8y,J({Xx-8y,J^{Xx-8y,Uw7w)j~L^wpxuy4zozD8y 8y 8y Uay&}XkQxPx%a%{58@|G%C8wQxE y^|o;xDwLA},w^w4|,wN7hw,-BzLOx }Dw:wi*y&j#Gw )w;(y],y])z:Y{)WwHy]9y]/z:Y{)Wsy+5wJyQWw7yQJwHxC}!5wlwAJwJwAWw#oQx m )c)bx(y]w*z:Y{)Wsy]@y]wQz:Y{)Way+5wHyQW(yQJsy4}!5^wAJwHwAWw_ysQx mw;ty]why]w/z:Y{)Way]Gy]wUz:Y{)WwRy+5syQWw0yQJa{2}!5wRwAJswAWwPy#>Qx mw;C{[bz_{[bw(8y9Y{)WwYy]z@{[bxt8y9Y{)Wwiy+5ayQW4yQJwY4wi}!5wYwAJawAWwi{N}DwB,*.[wFxuwX|GyQJwlwAJwJwA8I{%wXwpyQJ^wAJwHwA8IziJwPwX4w0yQJwRwAJswA8I4wiwX44yQJwYwAJawA8Izi8g whx3#x7wO7n{m6|(*w3s==w3s}#zS4x+}Dw**x9(ydzFwN7hB-wB,*.{WyX55{QyEc7-Bw[2}b&wewmO}Dw:^**4J>5yMx4{pwG{j|&_{q|57*Q*}Dw:wi*f}0w*G*nwSiwew[wGxTz%wQ!wv[D&45I#xO45x255{QyEyH.wO7w^xP0w3#wL=?wKi|oB|57*0wezL)%x@y#!w*m%x@y#z%m%x@y#!(m%x@y#!)(zU&0xhwN70-F~2xL:{1{i|5J:.M5z5w(#xI{a{q|57*.we|cNx%Bym(xjx*cB|(*w9B-w:yT*n}Dw**(yu&AyJ->{q-w:yT*n}Dw**(z_zF.fw!xh[|5{:Q|5#}#wew45z5#{D{a9~(N|uwmA*}Dw:yT*wb*w;)wEz5{K>9yoQ|5#M{1y&w({K70wL{3h&{oyrwewm{q-w:^**b{q|57*m*|O)wQ!wvyHwNzF3?wewm)D!w9|8z&?MyR{3x16|(*|%}Dw**x9(ydzF6|5y8*|JyF7&;H,xO&ezTwgSMw=wT)}H|*Pw(#wLwV,y;PUOh|YMxDM{?wN;{ix%&=?=?wLSwezL7QwezLNyv.yvz)nRx7zry5xEnyO.yOz)xEnxi.xiz)xE y^xo=?xIwV;xDD;.y;#}Z.y;!QwOO-7yo->>x+0|5#(yd&x1wN/6x9_z?6x9_961_/6}Dw**_xS6}DwgO*_wT6}Dwgs*_4Q[w!xhwaz+H29z,2(h&?|&bx6N1y=h;k-wgC|8;n.|OxtCWFExPx%7ymw(CW^xjx*c(xjrAJ(wcwky;yJwc2(:.|O|.WXw1w1wXxG{a9.|Oz@CWXwbwbwXy9{aA.1M|,.ymwtCU^.ymKCUs?y=h;we|n}Dwgs**n_{q-wBw_w :.*x wQ!|BwS|n}DwgO**xCxv{q-w**.*wcxv|BQw ;|5#wL{3?wO/QxP6w1wQ!wY6wbwQ!w76wpxv(6|(*|%fx9(yd&x1yCx67h,yR-wgC|8,.=bxtC#xP|%0=(w-zF}DwgS*|Jy wH,OvXH,e#wIzTw(|r)M5XwTPwglOxNxjr{+Xw3w**!e4wPIz6x=}l}nyIyG+e]5wYz,whxhz,|)x)zQ/ypwkA#wR:w8tdw8Kz.wYz,wkS5S|)xHxq|0xH:5S a(yZ&wXymw(w*2wYwXw;Kw*{C4wPx4-7wmw#|0xvwglOxu1}*5wix)z3z7x_x>IyA{Z{^5Sw8xtdCw8xtjC5w0yVxvClOxu4w0|0wf4wix)+Kz7x3xqEyM@q|)x)z3z7x_x>IyA{Z{^CzC%Bw5xF.1z=x/wq82)5wYx)|-wayA{Z{^1}*5wix)|-wayA{Z{^|0wf4wix)w@(r|64yKqwfC|)x)w@(r|64yKqwfCwfxv{blO4wPI#e5wPIK,yEyHw)F*[{sw?xs;xLw7cw72w#{i-j>w7xCM5z5}VxI{a([-j>w#xu-}V}#5z5#{D{awHxC[w[2A0xCw^|cwJw9s*[w[2FwN)}H}HhwJ|uwFxM,%: w!{=y28w!{=G w!xExE }8#y;}h{K>wHxPwbwpxC*[w[xIA#hz%AwSwmyYxN2Sw9{P!e|0|0qw9&*xN5wYw8)dr{-wRz,|0xH|)w8wB]r{-wRx%SxjwhwjwVwYw8l+x*wVSzVx1|0|)(y6zFxv>AwOAx {m3wbwSwmaDwHwNF~(wH|uwFx,%&ZyR%wC xZx/1}!zS-B|=xBx?w={_W^w;ClOxo6{_)5w_w;ClOy?wXw3w**w)w*Gw Awc-wglO*{%z:&wglO~?}-|S={=TZ xlx/%xmx?yR}CGVw6=wq{:z;|f4wb{9zW85>/-a|D8x>x/%yB{H|f(wb6.}*xnw6%{B{H|fz5{K>(xPhXw3w**x -w*Gw }6w;(mw;4xazCw5xYw6zCzC{=yM}Cv{he{hxO{hwI{hH{hKw.{H|f(wNAx wOFwpxP~(Xw34*w)7zL^{X|uwFx,k%xfZ{>wXw3w**w)w*Gw Fw;){px w;4xaV{!{=xfZyR%x:{O9={O:VW/x w;(1=wqJ9{=x:z;xYw66nz=J:?6z=zfw.{!VLxfZxaw5|f>^.Qwqw6w5w,6?1wqw.{H|f(zp>(xPhXw34*wb-7zLFw;(xowXw3/*wb-w*Gw >Fw;)w=%|T|9yTVWy3yA xcLTZwE4{V|@xbZyR{_!w;KxfzSzWx6Sw9;{_)w;KxfyR|0xn|SwE>>/=zW85|Y6{=yFw.x/%z3{Hw,{=wBxYzfx/zCw5w6zC{=wL}Cw!{hwj{hx){h:V{H{H|f(wbwOAwpxP{uy?wN)w>xaxoh,{X|uwmAzj,%: w!{=y28w!{=G w!xExExE{C6{uw>wbzMzj;%&{*wG xl{!xV)|+wB|4|HIHI{qxV#|+wB|4|H w0z&x5y6x?wXw34*w)7wFw;)%&{*y*8wLZZy?=.xExozp>(xP4JaDF1 y^2ax%B }8#y;Px6>a{-hF|uwFwXw3/*w)w*Gw Aw;4wbw;>Aw;(V8xZygzp>({m. zAUwlwNA~(wJ|uwm^*|lx5wL%/ZwXw3/*w)w*Gw w_w;4{%w;)zS{%w;({>V8xZJ^zMzj;x5w!6%&Zx5w]Zky0{C.{uw>=%&Z{p%&{*wG xlxFxV)|+wB|4|HIHIx7xV#|+wB|4|H w0}Ax5y6x?wXw34*w)7wFw;)%&Z59%y*8wL|AxozocN=z)6 yM{p6 w!6%:{O: yMf wMZZ=x5wL{jn6 wM|A1xE{C.f?Qw1%ya|9wnw.xFwqw.},Q.Vw.8wMZ xIxo:y4c;=}C9= wnw66%G w!yRy06%y28w!zSy0{C?=6%: wM.|AxExo:wXw3zI)w wRwb[wFw)#wmw_x3#>Xwc*1wE>Ay&+ xcwD+ z*8zAwD}S5A[iw ^[w[{2*{%[wGx3#>A[w4[iwcDAzp>(xPwN>A{+wHwXw3zIyYw)#wFyhP&wma*xN2SwXy4*!e|0|0qy4{X*xN5wYw8)dr{-wRz,|0xH|)w8wB]r{-wRx%SxjwhwjwVwYw8l+x*wVSzVx1|0|)(y6zFxvz5{K>Ayo~(F|uwmA*wbwX*w;)ozp>(yoxu-dDw#xC-}Os|GwLyHwX|5|ryY|Jg#7}Y}n/D&h}K[wF3x3#yDwO!-}n!xP-}n!{Cmxo0y?yNc,{9(}9#71{9(zlyJ-jxT-}n!w9}6(xc!-}n/:^PJ>x+01(xqzF{A9!sHBvzTKy*)MyRwT>#xh-{s{4w)#xAzSS-F-w%>/SzS-}S*zN w#2wYzGF~2|LF?[*}F w#2wi=|5yW)Da=|5(DwH=|5w*Dw_=xDDwJw)!xA2s{iw3,x wbMzS?w3,}#{11wb[wm(D:|*s|oAx w!cOwSw4|,wNBw>2wlh;}D7wm/*f6w^wFxMwR-A yFWS{2wS {ELyGx?%w_ y.Ww7|PwE>/{X*|0|G|QwE>wl{2%w#{*ye8y.8w-Uwl6wOBnxPzo%yb8w*2w7|h{u2w7x1Q=f(}9#x1|G x2#wVO=f(zlyJ}H|*7wjwVOwSw42w#0wpD/x%Ax w!{jxhw>2w7wNBh/6w^wFR>w7xE2w76wOBxuxP|G y(#A!Qwew4|,w>2wlwNX?y?h;w3yWyYwX-w*G*4wi|)=wXw^wFw;x76yhB|&{9yhy3!wF{9yh!|&{9yhP!wF |6Y z#Y8z#Y! z#Y&yQWw7 xm8xB|f>w7|G IzoxE2wl6|(DBwXwOXn{mw>2wl:zo y^wV|Bw3yWyY=w3}O^Q=w3w*w Bwaw@x((z1&f|o>^Q}=w34*=(x4&9zFwN9w)!xA{+;w3}Xw1wew4*bP{@xqEw?)w!xhxD=w34*w1|&?w1[wF(}9yJw1xDw 9QwL{-9zFze{ix%;w3}Xw1wew4*bP{@xqEw?)xAwV/w1[|c^=w34*w1wezLXxDD:wNBw>2wlhX}D7wmN*wc6w^wFxMwR-A yFWS{2wS {ELyGx?%w_ y.Ww7|PwE>Nf*|0|G|QwE>wl{2%w#{*ye8y.8w-Uwl6wOBwexPzo%yb8w* x2#AP(wXwc(zlyJQw1xDw 9wK{3x10wpDN|*s|oOwSw4|gwbx w!xhwNBw>2wlhB-7wm/=w3(**n6w^wFxMwR-A yFWS{2wS {ELyGx?%w_ y.Ww7|PwE>/zM*|0|G|QwE>wl{2%w#{*ye8y.8w-Uwl6wOBfxPzo%yb8w*2w7|h{u2w7x1Q=w3(*n(}9{:wSw4|gx1|G x2#wVO=w3(*n(zlyJw9O=w3yWyY=w3(*=(z_&wbx xAAx+wpDNwNBhN6w^wF}D7wm/=w3yWyY*w;P(|D},y4*w;P(|D8wsyg6wOBf{m3wpDNw9;w3}XQ=w3w**=w34*=(x4&wNBhN6w^wF}D7wm/=w3w***w;P(|D},{%*w;P(|D8wsyg6wOBxuyowbw3,w AyNwLyH=w3y*yY|JyWx&/HzTK(Mw=wT}6cPF~2|L/6xDDO{i[w3,?.Mxa1w3,}#xa63.wewm;*0=*(z_&.?w!cy3&w4y=4w,[|cNwN{/N{VwF6yf7wm:*w;P(|D{:f*w;P(|D8wsyg1~+=yo.w3,w 7mwLyH6w3(*|Jx0&yqH,vzTKw*MxawTPK,w)Fw 7-txL/.w3,}#kc&|O) w#2FwN&h,0|&x wEwvw^w &.wLyHmcy3w(4DNyfw((D:wN7{iw3,?.M}(w3,}#w=wSw4{13.[wm9D;!v.?xA5Awjxhw>2FwN&h&-7wmX1w3(**=0w^wFxM(-A yFW^wpwS {ELyGx?%w_ y.Ws|PwE>:wX*wcxC|QwE>Fwp%w#{*ye8y.8w-UF0wO&QxPx %yb8w*x1{u: x2#|oB1w3(*=(zlyJ-x^1w34*1w3(*1(z_&wb|oJ9DBwN&hB0w^wF0-7wm;1w34**w;P(|Dz&n*w;P(|D8wsyg0wO&Qyo.w3,w 7mwLyH1w3w**|J^P!|%01(xqzFyWx&/HzTK(Mw=wT}6cPF~2|L/6xDDO{iwew3,?.Mxa1w3,}#xa63.wewm;*0=*(z_&.?w!cy3&w4y=4w,[|cNwN{/N{VwF6yf7wm:*w;P(|D{:f*w;P(|D8wsyg1~+=yo.w3,w 7mwLyH6w3(*|Jz_{6;H#vzTKw*MkwTPK,w)Fw y3txL/1w3,}#xac&|O) w#|gwN&h70|&fwEwvw^w &1wLyHmc7|54DOwN,{iw3,?1M}(w3,}#yr.w3~>B31[wm;*(}9wD!}[w34*6.(z_&1?w!c&wSw4y?4z&D;wN&h;0w^wF0-7wmN.w34**w;P(|D{:n*w;P(|D8wsyg0wO&6yo1w3,w ,mwLyH.w3w**|J*x&Hx%)waw@]xb{-x%)waz+]xbwV)waw@+xbwV)waz+dxbwV)waYddxbwV)waw@dxbwV)wa|-xbwV)waz++xbwV)waw@j|6AyJ[2yJ4yJ N&|I7e#xOw))_xJCJ>#wQ!xtC#x%#wa|-xbwV#waz++xbwV#y2y?z,2{/,63wWwf3wO!wWxHq{C3wSxPz,xowN!h763wWwf3wO!wWxHqxo3w^xP1w-w8C{^.w-w8w+{^Cx)yEwWw0wsxmy5ypqw8w+{^w8w+{^w8w+{^w84xfCw8w?xfwkwj{-z,{CwN!h,63wWwf3wO!wWxHq{C3wSxPz,xowN!h763wWwf3wO!wWxHqxo3w^xPz,y=w9,w-w8C{^.w-w8w+{^Cx)yEwWw0wsxmy5ypqw8w+{^w8w+{^w8w+{^w84xfCx)a|Kw!zdyMa)dqz,Cxaxvw(Cw6xjx*xhwN!h;63wWwf3wO!wWxHqy=3wSxPz,{CwN!h,63wWwf3wO!wWxHq{C3wexPz,xowN!h763wWwf3wO!wWxHqxo3wSxPz,{?w9;w8w+{^w8w+{^yRw8w+{^w8C{^z,C1.w8w+{^w8/dqw8l{^CxaxHxvwtCJ{q=w85jqw8wg{^C1xHxvKCwDx6!z,2{/,60wWwf0wO&wWxHq{C0wexPh/63wWwf3wO!wWxHq{?3wSxPz,xowN!h763wWwf3wO!wWxHqxo3wSxPz,y=wN!h;63wWwf3wO!wWxHqy=3w^xP1?w8w+{^w8/dqw8l{^Cz,.w-w8C{^=w-w8w+{^Cx)yEwWw0wsxmy5ypqw8w+{^w8w+{^w8w+{^w84xfCwfq{CwN!hyDw^zL&13wWw8w+{^z,CyR6(y6&qxv/0z,=w8w/-qxHxvyDwO!w3/xPmw84wQz,6xH(y6&xW{>waw@HQwaw@Hy9Swaw@HyNwa|-y9SwQ!|.J|Ywaz+|Ywaz+)xGSwaz+>#wa|-xGSwQ!z@C}h}n|8&wN!w8)K6(y6&y=w8wB]6(y6&{?h}K{Ww3(*!ex%!-w%#xAc)|+x#|4x.w?{@#w8w?Hxox103{Wxj3-wJw[yny26(y6&xa1w8tzqwkSkxv|B3y;#wR:?.q:xvyDwO!w3!yo-wgC#F:m{Qx.w(CwDwgCyJ}9wT&;HAv!ezTKxkM{>wTwvzG!|c/y])yR-}n{P ^2^= ^29|Ix%)bw7w=cOw3|87{u2s0y=h;x,2Fx%BcBx,2X.%xKJFZy#>.wXx -a|=w?x?wcx-|t}i.wXx -O|=wfx?w1x-|tyg6yv2X.%xKz&yv5(Zz4w+.wXwp-a|=w?x?wcx-|t{.z.7wXwp-O|=wfx?w1x-|t{86yO2X.%xKz&yO5w#Zz4Kw,wXxu-a|=w?x?wcx-|t{.t.wXxu-O|=wfx?w1x-|t{.w/.=xi5X-a|=w?x?wcx-x^xi5ax-{.Cw,y4wX-O|=wfx?w1x-|t{.w(#x1.%xKJFZy#>.x -a|=w?x?wcx-}i.x -O|=wfx?w1x-yg.%xKz&yv5(Zz4w+.wp-a|=w?x?wcx-{.z.7wp-O|=wfx?w1x-{8.%xKz&yO5w#Zz4Kw,xu-a|=w?x?wcx-{.t.xu-O|=wfx?w1x-{.w/.=xi5X-a|=w?x?wcx-{.Cw,wX-O|=wfx?w1x-{.w(yJwb%z%FZ5F xmLz%(Z5( xmLz%w#Z5w# xmUAxCx {ux-8y,J({ux-8y,Jw#{ux-8y,UF.%xKJXZz4wgx^}]-{qSy?y&j|87wb%z%XZ5X xmUAx wX{ux-8y,Us=-}O;?xP|*sm O!( y8m O!awb waxE y^cA%wl -xC%{c8y8xE y^y;wD)97:mym/5wlx)Y,w@ypwky;#x%#wjxhw>2^x13zG!|c:y]wYy?y]4y=w>2^Qw3|87QbKUN3{?h7} xM9zWUwlnxMAzWUwR?=R>A{#,xMA}*xnw,yO{ny%XwX6x,V{H}){2xnx7ba{#(z:Y{)xYy%AzY=yvw1{#9xMX}*xnw,RxS59{ny%Fx 6yvV{HJXzoxnx7bwY{#w7z:Y{)xYy%XzYy@ow1{_!xMFzWUwl{#wQxMszWUwR?=yOx w1{_&xM9}*xnw,Rw+{ny%Fx 6yOV{HJ9zoxnx7bx){#dz:Y{)xYy%FzY=xixC{#@xMs}*xnw,RyL59{ny%(wp6xiV{HJs{2xnx7bxd{#wMz:Y{)xYy%szYy@ysw1{_!xM(zWUwl{#wUxMw#zWUwR?=Rz.(w1{_&xM9}*xnw,RK8x>y%(wp6RdV{HJ9zoxnx7bw[{#tz:Y{)xYy%(zY=Rw+xu{#GxMw#}*xnw,RwtW9{ny%ay46Rw+V{HJw#{2xnx7be{#x!z:Y{)xYy%w#zYy@y#>w1{_!xMazWUwl{#xt8w@5w_zWUwR?=Rw/y4w1{_&xM9}*xnw,Rwg8x>y%ay46Rw/V{HJ9zoxnx7bxJw,bC8y9Y{)xYy%9zY=Rt{%{#z@8w@5a}*xnw,RwWWw_{ny%wHzM6RtV{HJa{2xnx7b|!w,b{b8y9Y{)xYy%azYy@{Nwc%zb})wXy+ x88xWLzbJFxCy+ x88xWLzbJ(xuy+ x88xWLzbJ9y4y+ x88xWU^y&j|87=w3|8;6w3|8B{%{_!|,?-}O/fxPmym/2wl:wczow8wB]Cw8dwaqx#&wSxrw?xs;M ^ x3 xH#y;#9zFmym/2wl:zG,xIcwD!w4xozo a2^wNBhOw3{P}Dw*Gw ;} xM9zWUwl=zZxMAzWUwR36w^wFy]4{p}D7wm/*R>A=b,xMA}*xnz&w;4{ny%XwXy]wY{j?*x,V{H}){2xn|Bba=b(z:Y{)xYy%AzYn?xDwGzS*R>9=b9xM9}*xnz& )&xS{ny%XwX?f*x,V{HJ9zoxn|BbwY=bw7z:Y{)xYy%9zYy@5Xo6Q*wXwcwb|VxGwcw1|VxGy@ y1 xJ#{G6wOB.yo-|Y4x+01(x4&x1Qw3|87{u2X0y?h7%xKx^xMFZy#>.x -a|=w?x?wcx-}i.x -O|=wfx?w1x-yg.%xKx^yv5sZz4w+.xC-a|=w?x?wcx-{.z.7xC-O|=wfx?w1x-{8.%xKx^yO5(Zz4Kw,wp-a|=w?x?wcx-{.t.wp-O|=wfx?w1x-{.w/.%xKx^xi5w#Zz4wgw,xu-a|=w?x?wcx-{.Cw,xu-O|=wfx?w1x-{.w(})%z%FZ5F xmLz%sZ5s xmLz%(Z5( xmLz%w#Z5w# xmUAwXx {ux-8y,Js{ux-8y,J({ux-8y,Jw#{ux-8y,UXy&j|876}]w=?xP|*Xm O!( y8m O!awb waxE y^cA%wl -wX%{c8y8xE y^y;wD)9,:= N&wtCU^= N&KCU9mym/5wlx)Y,w@ypwky;#x%#wjxhw>2Xx13zG!|c/w>2XQw3|87QbKU;3y?h7} xMAzWUwl=xMFzWUwR6wcx {#,xMF}*xnw,yO{ny%sw1xCV{HJF{2xnx7ba{#(z:Y{)xYy%FzYwcwb{#9xMs}*xnw,RxS5A{ny%(w1wpV{HJszoxnx7bwY{#w7z:Y{)xYy%szYy@owb{_!xM(zWUwl{#wQxMw#zWUwR6wcwpwb{_&xMA}*xnw,Rw+{ny%(w1wpV{H})zoxnx7bx){#dz:Y{)xYy%(zYwcxu{#@xMw#}*xnw,RyL5A{ny%aw1y4V{HJw#{2xnx7bxd{#wMz:Y{)xYy%w#zYy@yswb{_!xMazWUwl{#wUxMw_zWUwR6wcy4wb{_&xMA}*xnw,RK8x>y%aw1y4V{H})zoxnx7bw[{#tz:Y{)xYy%azYwc{%{#GxMw_}*xnw,RwtWA{ny%wHw1zMV{HJw_{2xnx7be{#x!z:Y{)xYy%w_zYy@y#>wb{_!xMwHzWUwl{#xt8w@5wJzWUwR6wczMwb{_&xMA}*xnw,Rwg8x>y%wHw1zMV{H})zoxnx7bxJw,bC8y9Y{)xYy%AzYwc{X{#z@8w@5wH}*xnw,RwWWwJ{ny%w7w1|GV{HJwH{2xnx7b|!w,b{b8y9Y{)xYy%wHzYy@{NwX%zbJFxCy+ x88xWLzbJ(xuy+ x88xWLzbJa{%y+ x88xWLzb})zMy+ x88xWUXy&j|87{X{_!y=6}]w=?xPmym/2wl:wXzow8wB]Cw8dwaqx#&wSxrw?xs;M ^ x3 xH#y;#|hmym/2wl= N&wtCU^= N&KCU9:zG&wKcwD!w4y=zo a2AwNBhOw3{P}Dw*Gw )} xMXzWUwly])xMFzWUwR36w^wFwcx y],xMF}*xn{[w;4{ny%sw1xCV{HJF{2xn}6bay](z:Y{)xYy%FzYwcwXy]9xMX}*xn{[ )&xS{ny%sw1xCV{HJXzoxn}6bwYy]w7z:Y{)xYy%XzYy@5so6Q*xCwbx |VxGwbwX|VxGy@ y1 xJ#{G6wOB=yo-|Y4x+01(x4zF[:xoQw3xk*wTx7:y,;77e;H7v!xO#wI3-FwKc!w^w42(hJX|&zZ5!-{@xqEw?)w!cXw^w[2^3-{@xqEw?)wC2!h}KwU{j-;iwcwGf[{s9i*wewm:w FbP}k;i-~ x#;{Dc,f*|O)yF2w7.f*|Ox6wJzT4M5AwT>wJy2{1x%w7y2{pwr5wl| xs;x2w+xhw8w?Hy=QzoIx(wtx4-w%;My,qw=6z2x*Ax^w-x)zQd{@dwhxhw8wBHxj6xjwhSy=|h6x#!-w%;*wuIx(x=]y=x1w8w?Hy={Xwa|-y9wVwJwaYt-xGwVOw84dqw=6z2x*wVO{?ny?h/z2?x*c/?C{?66zVxWy2w=6qrA#9!}Z?-yT6wr|+/y(yMx4MwWqx)zQKw]dwh{-z,y=?x#!59{M{-hB=qy=w1[wK|gw1{o29fyHx%;wr| {;xs)x2IyI}q}nw?|4z!wVNQ(y6&yRw8KyUwkwV;w8wBw!whwV;=wrI~ dxO}lHx2]w=wfw-6w84xfqwhwVAn a6xn#(yZ&x))(|-ypx))l}kzk%y!{:xn)5awbw;)5s{OwHzW>wHzW#wfxCw>|Rawbw;(z;Jay4%B{Ow#xuy4z=Ww_wqWaxCxC%B{Ow#xuxCz=WswqWw#|Rw_xu|RaxC|Rw_xC|RwHwqzfzfWw#zW>w#zW#wfCxjwhS6qy=:wbz[*wT>F!xO=xWmwj{-wR=wrIx(wtx4-w%;M59-F-w%z5#xA5AS{jw]xhwaw@ewaz+HwbSx1w1-J:M{jfw1wMS59fM-N-;wbS{jw[=fw1M-w%;*wuIx(x=]qxqx#&}M(w[yn:x |O)xtwQ!ze3{o3xL!yHwXwOXwpx[w-#!#v}E|*PF~2xL&mwK{+}h!wFx9_z5{Kwv}u|hze0{-x1}/we|c}b8YyDx-J8Y(x-J8Y4x-J8Yw*x-U~.}O{[yo3{_yD{_#z/{_!z/{_&*:yj#!,H#vw)F~2xL&mwK{+!w)!wFx9_z5{Kwvyo({,&xo4Uwvc!0we|c&h|B.3RyDyvzi}%43xizi8g r wh~7w%#xLB{W !Y y.ygw9Bwd[zLx7yf/w4~7&wF !Y= y.Lx_8y.ygw9,wd[|c|B%y78y.U;3-}O!0yow9#M[p:xQ#{kv#zc*}0x#|bxLOc, ^{?. ^y=|1,wm,*?0w)&wF ,Yx-{!o31*}=6}e}I}j|U {ryg6y=zp|Yx[zA#{6v#zc*}0x#|bxLBc& ^xo|1,wm&z/0zj,w>1}e}I}j|Ux-x/w>1~1}jx-x/.x-yg.zC}e}I}I}I}Ix-U7zp{qx[wu7#BHzTK4MkwT}b7{VwFw>wEylwOy3K!xPw)txL,c!1D,.w3/DB.w3(D;.w3w7D/h73{fwezL&yCP{P_{q3|>wD!zL&yCP{P_|B3|>!wezL&yCP{P_>/3|>&wezL&yCP{P_x73|>y3!zL&yCP{P_{q3|>7wezL&yCP{P_|B3|>BwezL&yCP{P_>/3|>;wezL&yCP{P_x73|>/wezL&yCP{P_{q3|>OwezL&yCP{P_|B3|>NwezL&yCP{P_>/3ySzewezL&yCP{P_x73|>9wezL&yCP{P_{q3|>AwezL&yCP{P_|B3|>XwezL&yCP{P_>/3|>FwezL&yCP{P_yDxDw !1xP12yqw)FxL|7dwN{/x+1*{fwezLB6bP{P_yl|Fyo.w3w7DB.w3(D;.w3/D/wN,wN!hJy3!wm)w &yC>{q*b>|B*b>>/*b>x7*byY**w )_yl~+3m{a!1w3!xP.w34*wT>yqxqx&&Hx%)wjxhx10wj{+73=|&bylMyrwKcwowezL&yCP{P_PUB:=wO;m{mh73=|&bylMzSwKc},wSzLB6}5wv={WyXex.PUB:=wO;myo6:{E#{6H#wImxh{ix%!1{WyXk| {;xs)x2w+wV7|+w?|4x2|+w?|4y5APw,Ix(wtx4-w%FxL&0[{DSyryNzZwLcwo_ze0|?,{DwVwo_,:1|Fx[yb{6BH&wImxh{ix%!Q|&bylMzS.xIwVx^?GwS|c/0Q{WyX5X|+w?|4x22FwX| xs;x22(x%X| {;xs)x2w+wVF|+w?|4y5wV/?yXI!y(x.PU:-JXIx(wtx4-w%FxLNn[{DS=M59-7w45A-7*6wKA},wbwSzL/?}5/wXI+xpI#y(5X|+/I>NSwpy(5Fw1-wPxLNwux=5(| Fx2wIex./??}5(wpI4wtwXwIex.(??}5w7x I4wtz[nMwuwtwXwIex.w7x1x%Fw+c/?yXI#Iz%X{Qy^Sy(y1}-x1??}5P,wXI+wtx4w[wuI9wpw+Sy(y1}-:[2}ZQwOOmyo4}Zw:#&|I#wI#ezT(MkwTx7x9{gF.x9x3)A.1x9w!{g9.0-}F/M_/.3{o_,mxh{iIU;w8)K{?4x+6GwSzL&yXI#yEc7w^*0|(*[(B{?0yXy=:4x^{W?w8wBH=I,x2w+yrSw8wBw%w8w?H0S=I/x2w+Sxv{qwOBmyo.xD*|Jw/#|Ix%)wjxhx1hz%wo*x,x5% wh-}S-{;&-Hw9&M5|m}S3xD}#iwdD!0xDw &mwLyH3:}9#!7H#v({,&y?4U&m{+&?63.*x,x5% wh-}S-{;&-Hw97Mxaxr}Syf(}#xLy3w%#xL;{W !Y y.yg0=wd[zL&6yf/{sw%#xLy3&wF !Y? y.Lx_8y.yg01wd[|c&?%y78y.U/.xDw 7mwLyH0yNM[p:{r#!7v#emxhz,.wW{jxH ay=z,1wWxH a{?0 ^{1f a|,wN7hw,|&?Q3.[wF |6Y zu|t8x>L:VxY8pw=n=6%:VxY8pw5ycLiV{!6y+ xbYx7wew 7mwLyH:z*N&/wI&vFHzT(M5w_wT>Uax%BwjwV)wj{-|+w?|4|+jw%wv|(xA5S5wHSI|Bw^xLwJ{a9{QI4zM{a:wS-z%S{awY=w^w4[i{o|!=|(iwuI@x=ws{>Q}l}qKHx25AQ{XSzSws2X? s2^?I4wtx4 ^2s6{o5wl-{q-^wLSw^w[2wP6xDwK2wih!w971MyRw9;wLS5w00GyRDwHx%;wjwVa4wPDwR3y={ix%;3M|)w41*6wLwVwRyX{?}H}H}H|*wJ|o/wXws{?|0y;z&zMxIAB? s2(h(=R>^z) y6J(=yvwcz) y68wsJ(=yOwcz) y6J(=xiwcz) y68ws8g wh5w#-{;&w!A&=-}O;zMwL{39B:?QwszS?I+xpzSws?xO{2yT!9I+x=y(wbws{?0|(xAc;zMxIAB? s2(h(=R>^z) xdwp=yvwcz) xdziJ(=yOwcz) xdwp=xiwcz) xdzi8g wh5w#-{;&w!A,=-}O;zMwL{39B:=zMxIA7?I4wtx4 ^2(h(=R>sz) xAwp=yvxCz) xAziJ(=yOxCz) xAwp=xixCz) xAzi8g wh5w#-{;&w!A7=-}O;zMwL{397:=zMxIA,?I4wtx4 ^2(h;R>sz)wp xf=yvxCz)wp xfziz&yOxCz)wp xf=xixCz)wp xfzi8g wh5w#-{;&w!A&=-}O;zMwL{39,:=xu-}SwUwe|c;9zF=xu-}SwUwe|c;|h=xu-}SwUwe|c;x1=xu-}SwUwe|c;:=zMxIA#| {;xs)!wI0|(xAc;yXx1=yT!)I4x=:zS| {;xs)x2{p?I+xp5Fwsx xOnw1z#S?{XSQws|,x%;3M|)w41w w#6wL5w7|oN{2yX|2AyJ{%?I+wtyK!9{%xu_/{%nx.>wiwjxhwNw7x%w#zoxuzowLS5w#wj{-hNy4xuw^zL4xDM52yX|2cw#2w7|h4442 )}-y#&>w#{o5w#yHy4|Gw^wF{% )}-y#}-x1y466xu-}S}M>w7S{%(x8zF0=w ;zMwLyH14w0*.wLAJwly=4wi{+w_y4=w^zL! )}-y#&>z%ayXx.>z%a}5/x./y4=->w_(x8&={oyRyHwN;x%wJwj{+a=w^zL!3}5|Ywsfwtx.|BwO;6}u|hzeha=w^zL!3}5|YwszS?I+xpzSws?xO3yT!9I+x=y(fwtx.|BwO;6yoy46w^|cawN,zM2!w9w0M5)yH{%xD*wT>ayNMw^p:wn#!,H&wIyC9y=yC/y?0yX{?x%x+[|n[wGxa{Dc!}+x1h>w,wew &{D,H171w9&w^zL&yX{>w9y3,zL7yX{py^yC/{#/wKQny5iwG*:yrw^zL,yX{>?ztc!}+|h61} wK?Qy5ic!}+|hw9!w^wF1 )}-y#&wv2!0[|n[wGxayNwLyHw9&w^zL|B_9w9B_/w9/y1}-:y8z5F~)~!zrro3xD}L}T|6x&vw)F~)~!xM&-; G0x5wT%wT|Ao3xD}L}TyKz5#xrw0}Mw/}>zryIyg3xD}L}Tw/x&vw)#xrw0}Mw/}>xM&-F {Ewox5yA%5|Ao3xD}L}Ty^z5#xrw0}Mw/}>x,x5yA%5Zo3xD}L}TMz5|m}?}>zrwf}1 wf}2 wf}3 wf{8}4zE{Bx&#vw)|m}?}>xM&-wP|Dwox5wQ%w0|Ao}ryr-wP|Dwox5wQ%w0|Ays}syr-wP|Dwox5wQ%w0|Ay#}tyr-wP|Dwox5wQ%w0|A{N}4zE]#z5|m}?}>x,x5wQ%w0Zo}rx5wQ%w0Zys}sx5wQ%w0Zy#}tx5wQ%w0Z{N}4zEuz5}@w?yYw3H}>zryW}1 yW}2 yW}3 yW{8}4zEwnx&#vw)}@w?yYw3H}>xM&-+ z*wox5yZLw*|Ao}ryr-+ z*wox5yZLw*|Ays}syr-+ z*wox5yZLw*|Ay#}tyr-+ z*wox5yZLw*|A{N}4zEzl#z5}@w?yYw3H}>x,x5yZLw*Zo}rx5yZLw*Zys}sx5yZLw*Zy#}tx5yZLw*Z{N}4zEMz5|m}?}>zrzd}1 zd}2 zd}3 zd{8}4zEuz5}@w?yYw3H}>zrzd}1 zd}2 zd}3 zd{8}4zE{B!x&vw)|m}?}>xM&x5x)%x@Z0x5wa%lx?xEzR I0|Ao}ryrx5x)%x@Z0x5wa%lx?xEzR I0|Ays}syrx5x)%x@Z0x5wa%lx?xEzR I0|Ay#}tyrx5x)%x@Z0x5wa%lx?xEzR I0|A{N}4zEuz5}@w?yYw3H}>zr{B}1 {B}2 {B}3 {B{8}4zEuz5,xrwB{Pw3wI}>zr{B}1 {B}2 {B}3 {B{8}4zExm!x&vw)}@w?yYw3H}>xM&x5w]%9Z0x5wL%G|AzR0 wM|Ao}ryrx5w]%9Z0x5wL%G|AzR0 wM|Ays}syrx5w]%9Z0x5wL%G|AzR0 wM|Ay#}tyrx5w]%9Z0x5wL%G|AzR0 wM|A{N}4zEz-x&!zc~)|8By&}S5P!z |jw)&z |L;|uz |L}bw6RwvRyDx,x5%y0o1.D,0=D&w9!}L~>x^x[y_#!#v!}Y#xrw0}Mw/~D7-}SwSxr4|L;.w^xr}Skz[|L/.xD|jw9~5w6RwvRyDx,x5%w=6 {-(#^!s&w#,a7wHBw_;wJy0o|Xyv{ 66}e/w7OwlNwR:S9wYAwiXw0FwPy0ys1=D,0?~9.}L4w ~Iz9{6!v!}Y|m}?~D7w^xr}SzS-}V|LOy&}S-|d|j?xD|L/w9~5w6RwvRyDx,x5%w=6 {-(#^!s&w#,a7wHBw_;wJyR=|Py0o|Xyv{ ==|Qy0ys|XyO|W66}e/w7OwlNwR:S9wYAwiXw0FwPw=6|Py0y#>|Xxi|e66|Qy0{N1QD,}[~9?}LzEyZ,{kv!}Y}@w?yYw3HxLOc7-}S5P7xrK#|jw)BxrK#|LN|uz |L>{:DOhw6RwvRyDx,x5%w=6 {-(#^!s&w#,a7wHBw_;wJyR=|PzS?}a}Q}U}dy0o|Xyv{ ??}g|U}I}fy0ys|XyO|W==|QyR=}a}Q}U}dy0y#>|Xxi|e==}g|U}I}fy0{N|XRz.&Rz.B6}e/w7OwlNwR:S9wYAwiXw0FwPw=6|PyR=}a}Q}U}dy0z4z.w6Rw+0Rw+==}g|U}I}fy0z4w+|XRw/0Rw/66|Qw=6}a}Q}U}dy0z4w/|XRt0Rt66}g|U}I}fy0z4t1.D,0nD&w9!}LK{K{:x[z3/!,v!}Y,xrwB{Pw3wIxLNc7-}S5PBxrK!|jw);xrK!|L:|uz |L>}ADNhw6RwvRyDx,x5%yR= {-(#^!s&w#,a7wHBw_;wJw=6|PzS?}a}Q}U}d{>Qy@y0o|Xyv{ QQyty0ys|XyO|W??}g|U}I}fzS?y@y0y#>|Xxi|e??yty0{N|XRz.&Rz.B6|Qw=6}a}Q}U}dzS?y@y0z4z.w6Rw+0Rw+??yty0z4w+|XRw/0Rw/66}g|U}I}fw=6y@y0z4w/|XRt0Rt66yty0z4t|XRKwoRKz&=}e/w7OwlNwR:S9wYAwiXw0FwPyR=|Pw=6}a}Q}U}dzS?y@y0z4KJw6Rw(woRw(},?yty0z4w(Jw6RCwoRCx^6}g|U}I}fw=6y@y0z4CJw6RwgwoRwgx^6yty0z4wgJw6RjwoRjz&=|QyR=}a}Q}U}dw=6y@y0z4jJw6Rw:woRw:x^6yty0z4w:Jw6RlwoRlz&=}g|U}I}fyR=y@y0z4lJw6RwBwoRwBz&=yty0z4wBw6.D,0fD&w9!}LK!w }Ax[y)N&9HOv7ezTKw7MyRwTPwglNxNxjrxhzTC#MkwTx7w>wEw(w,w>wEK#z,2wR[y?h{awY.{25wi!ex%B-}VxIcBwWw8w({^2S}DyW#wLA#w8wB]2wRw8(z.Swf|hz,2wR6wWw8w({^x1w8)z.Swf2wRz,:5Sq|){2qwf5w0xjCz,|)|0q4wi{2qC5wYxjCxH5wiq a%x#x?5^y#c74wi a4w0 a|) awcw5yc8}Bwcw>w5ycw.y%sxCwcVW^wcwc{O^|R^wcwc%yM}C w.|9wI{hx>w.{H|fw+{vw;w(|fw*{vw;w+wE({vw;K|f4{vw;dwEx7-lyYy&4*.(z9&{vw;twEw(w,.w;w/wEKx^w^w[.w;Kw,w;w(|v~GwEClN6wOB-yI!xPy&C{P|JyNcPSw!29yNwOA{1{iz[wbnMk[w4w=6z[}#=w3,*0nwSwm/w X1?w Fm^!x7wexIxhz[-{:[w4k.[{DSky&4xI{a:wN7h;w3,*y&w:)Gw B6w;w*5wH6w;)5w#%9xu yBx^w;45a xK8wnWs}C{YVL|6VW^w5x^w;(5w_y4xC}C{YVL|6VWsw5yc|fw*6y4wc|Rw#xCw5yc|f46{%wc|RwHxCz;|f(6xuwc|RaxCz;|f|B.w^wF%w%J^wc%,{*9xCwq8y5VycwD,|@K! y,|fx7wO7fxP3?D(wN7h;.w^wm/w BzZRClN5^zWUwRwc6} RClN5s}*xnWw#%9=w3,*y&w:)Gw Bw;)5a6w;(5wHV8wnWw_6w;45wJ6w;w*5w7{hx#x?5^VWwlwczoxuz=Js{2xn>w_{Xy4wcw5ycJw7zMwcw5ycw.y%sxCwcVW^wcwc{O^|R^wcwc%yM}C w.|9wI{hx>w.xYzfzfW^%A|3wcx5w]Z5s y^c/wX*R>9,v%97?x *x,: wnJ^xCy02^:?wp*6 )c^xEo.wO7fyoQ-dDOn-}ONyNwLyH=w3w7*|JyI{6Bv&Hm{+&nw^wm9*x,xo4}A-w:)Gw :3w1zj,%,Zy#c:1 yBx/%,{*9xEzC.1. yB8xK8}B w!%9|Aw= yBW/ xKLyI! xKL/ZyR%/ wM%xQ!= xlx?yRw5w6%/ w!y0xa%xfZ{>wE4f.%,{*9xE=6|R/%/ w!y0k%xfZw=wE>:1Qwq|fw*f{9wq|f(nwONmx[w%#!,v}EmxhwN&hwo-w:)Gw /30w^wFx,k%,Zy#c/. yBx/%xfZyRwE4?1=wq|fw*?%9{vw5xFwqW;. {Bz&%GVycw6{=Bw5{!61z=x/wq{!6w5w66w5{!6zCw5w,wqzfw.ycxFV8z3{!%xfZxawE>/.=zCw5ycw.x^1VLx2! xK8wn|f(0wO&mx[K/!~ANHzTKwYM5^wT>#cP#xA5Fwu s29w>%y(z%F{aAyNwOwJ2wH{iz[{XxuM5F[w45sxCz[}#wcw3(*0xuwSwmaw w_(y[&x%FwewLAP4-JwH[w45Fx [{DS5Fx z[xI{aswNFh^w3(*x -w*Gw w7w;4y?wcx -BzL(|Gw;(zS%ws!Zk.w5x/%x:{O;%9V|SwE4wp.%x=!w5w6{O:.VWNwE>(=Q%GVycw6?.Vx^?.wqw.{!{O;Vx/1w5w6zCzC%xp!}Cwt!{hy:!{h|i!{hyF!{h{E!VxYz&%x:w5zf|fw*wpfn.z=x^=.w5x^1z;Lx=!z;w6?w5w6zCzC{=z-!}Cy.!{h{@!{hw(!{h{,!{hzU!{hz1!VxYzf|f(x wOFxCxP3y4DawNFw)!xA{+ax w^wm(*wp{%zj/wcw3(*x -w*G*w;>9 xZx/1}a)#{k~*~*%w0Z wfx/%,{*9wcx -BzL(w;(w=wpw;w*yR1y0k.wpw;){>wpw;4{j1y0{pVxFnz=w,.%z_!Zkwqw.WN.V8wnWXfQ1y0{>=61y0w=Vx/.wX161Qz=xF{hx#x?xaw5ycw,n1w5ycw.xYw6V8y5? yB})|3y0ox wOFxC}u|hzehax w^wm(*wp{%*x,kwcx -BzL(w;4wpw;w*VJ(w;>(w;(VJ^w3(*x -w*G*w;>9 xZx/1}a)#{k~*~*%w0Z wf8yEyfyK xcL,Zz). yB})|3y0ox wOFxCyozM-dDwHxu-}Ow#yNwLyHwcw3wY*|J|i7#|IzTl,M5!wTyDw>wEwg,3w>wEw(,33w;wg,wEwg!33w;w(,wEw(!34|fC,3|E{B|fK,33w;C,wEC!33w;K,wEK!3-j,z/-C!z/w3!*(zJ}Kw>wEwB}K4|fl}K3w;wB&wEw:}K3w;l&wEj&|EyBWJL}7!{O8w] y^xh[}+h!3w;wB&wEwBx+3w;w:,wEw:x+3w;l&wElx+3w;j,wEjx+-C&z/-l#z/-j{P(zJ}K3w;wg&wEwgx+3w;C&wECx+-l&z/-C{P0wW a({&}K3w;wB&wEw(x+3w;l&wEKx+-l!z/w3{P0[w[[wGwW a({&}K3w;w:&wEt33w;wB!wEw+33w;j&wEw/33w;l!y#c!w3&z/-lyY3}](z9}K3w;w(&wEw:}K3w;K&wEj&0[~9w;l& yBJ8w] y^yH3%zH!wEw:!33w;w:&wEw*33w;w:!wE(3%-wEj!33w;j&wE433w;j!wE>yDz[z/(zJ}K-l,*|JxQ&{6HOvzTC#MkwTx7w3{KB%y!woxn){p3 a31yVqxnWAVW;%yd!Z{j(yZ&.w>wEt.m awEw/.w;KU/.w;w(UX.|EN}-y#c7|EN&/wEw+{vw;twEw*{vw;w+wE({vw;dwEx7.w;w/wE46y&4*.(zJ&.ymw(Ux7w;KUOy&C{PwT|Y??yt5FVW9?wq82>X=fwq})=nwqW/wq}A=?z=zfJ: wnLz0z;W;=ytzW>|B}*wfCx w1QwqW;wq{:w1=z=w.82)|.:yu/{kH&vzTK;MxawTylmxvwW71mxvwg7-Jy3K7*yfwg7*(y[&x%,bK7wSik|o!2)x1hUx7[wKy?3yV2w,{oxom2!6yHzCw;C7yR=1w;w(7{>VW;QwqW/wq{:=?z=w.|SwEw:7zCw;w:7zSwEw:&1?wEwg&1=wEj7zCw;j7zSwEj&1?wEC&yflB*yfj&*yfC&*(zJ&1w>wEw:B{=9wEjB-wRxoh,1w;wBBwEw(&zCw;lBwEK&yfCB*1w3&*.y&}SGy, a-w,M.Gy,xn#({&&zCw;w:BwEwB!zCw;wgBwEw:!zCw;jBwEl!zCw;CBwEj!1w3B*yfl!*yfj!*(zJ&1w>wEwB7zCw;w(BwEwg!zCw;wB7wEw(!{=9wEl7zCw;KBwEC!zCw;l7wEK!.wewKy?yfjB*yfC!*1w3!*(z9&.weMxo6{31Qxjxn|fwgBzCw;w:BwEwBw61w;wgBwEw:w6=z,xn|fCBzCw;jBwElw61w;CBwEjJy3l,*yfl{Pyfj{P(zJ&1w>wEw:,zCw;wB,wEwgw61w;w:,wEw(w6|Eamxn|fj,zCw;l,wECw61w;j,wEKJy3lB*yfC{P1w3{P(zJ&zCw;wBByR=ytwEw:BzCw;wBBwEtzCw;w:BwEw+zCw;lByR=ytwEjBzCw;lBwEw/zCw;jBy#cy3K,*yflyYyf}X(z9&1w>wEwB&zCw;w(,wEw*zCw;wB&wE(10 awEl&zCw;K,wE4zCw;l&wE>y3C,*yf4*1(z9&1ymC,2>y3K;*wT>zey67!(v|C{KP!xIcP#w42a0 N}-{j0 N&/59VUA|1,wm&*f30*x,k%iw5w,.%wG|3w=y0yR%wC xZx/1}!-a|D8x>x^%w[ZwqWX={=TZ xl{!%pVx/{_P,xrK+*w;)5F1{_!w^xrK+*w;)5(y@5^VW;6{=w4V{!wqWs6 wnx/%xfZzS%x!{Ow#V|S%xfZ{p|R9n|RAQnwqJw#Q=z=J^=wXz=JFwpytVJs6?w5ycx^ wn8}BVw61w5w6zCzCzC%yM}Cv{he{hxO{hwI{hH{hKw.|9x:V{HLz0|R/%yIxYzfzfxYzfLT{vx5w!y0{uw>.%w* xlx/xV)| xs;|HIHIylxV#| xs;|H w0L7w>.%&{*wG xlx/xV)|+wB|4|HIHIylxV#|+wB|4|H w0w,x5y6x?xEy0.x5wLxEozp>ax[x!#&vw98|7)xa3w;)yrVxF|E|7(3w;(Vwo.1wqyiwqw6.0z=zfyiVx/wE>wv1.wqyiwqw,10z=w.|f(:zNx&7vw9!w;)yr|E|7)xa{O;3w;(1w5wo|E|7(z;wo0%Bw5xF.0z=yiwqxFzC%Bw5{!61z=x/wq{!w5wo6w5w,1w5wo1w5z&wqzfzfyiVx/wE>wv1=z=|f(:ybx&Bvw98|7)5}K wnx/|E|7(013{O}Kw>w5w6w>z;x+3%Bw5xF.3z=xFwqW;zC%Bw5{!61z={!wqW/w5w,?w5z&6w5w,6w5wowqzfzfxFV{!wqw,60z=ycw.x+ wnW!VyiwE>yD01z=|f(:{IB!9v|I4JLwC xZ|S%TZ xlWJLpVWN%w4Vyiwqx/04w.W! wnyi0w5U7w>2wDB2Xh74xYJXw^w[ N&w(wKVUJXwSwK2FwX{o2Xx {3zR%Bw5{!60z={!wqW/?w5x^?{O;=66w5w,wqzfw.wo130{O;wqx+3%Bw5x/13z=x/wqW:?w5w6?w5x^fw5w66w5z&wqzfw.ycx+ wnW:{O!3Vw.U9{v%B{O!3.z=x/wqU;w>2!we2Xh94xYw,3z;z&4JLB{O!34ycycW!wqWAw5w6wbw5z&3w5w63w5w,4y%yczfzfJX5Fw^wmX N&xtwKVJJJX N&w(wK5!VWx+z=w.Uz%F{o2Xx {3w9&4xYxFn{_P,xrK}9yYw;)xan{_!w^xrK}9yYw;)yRy@59VWNQ-x( z*|SQy+{n|SVWAwE>>NwbQz=J:4xY|sz;},4JLBw5yi04ycycWycyiw5x^0|R/4xYx^4xYw,wqzfzfw6=ytVw,nw1z=w.8}BVw.|f(:yjB,BH;vBwI7ezTw*Mw=wT>|7dhJy3w*Gw 73{VzL&xMN%xt!}CyTV|SwEx7%yTQwq|S%w-!{O9Q%yV!{OAnQ%xg!z;WXVWNVWFwE(.Q%z@!|RAnwXz=w.J9x nz=w.|f4f0zryBLz2! w]xE|g1|Fyox%: y^wjwVP#wm;y;Px6,{ix%!1{WxN5w_w-w8w*-whwjwVw_wr| {;xs)x2| xsxK|4z#{-xj2wJzTC#MyrwT>w_5wlwr5(| Fx22^wpI4wtI{;+x2I}n}Vy(2s-7xowpIx(wtx4-w%Fi-ye;M5P7w4{?w)wPiwu2w#Ix6(h&w3{P.5P!wFw9/}Mxs+iwe|nyT!w(yEI4x=y&z_y_yYyT!)y(xux=I4wt5awcwIwp| Fx2e5wHyK!>sy4wIwpI4wtezMI4wte2(w)#Mxom{3w8(yKzoyu5wRyCKWz5}q!w 7-}qeiMy,q2w_[2}bwJ{2w8wBxfq5wR0w3{Pw)!wFzZwWq5w7{%|GC5w7{%wfwfC2wJ|G2w_zpPBxP0{X awEt0{% awEw/}Dx7-w0w45)Mw9wlxjwkSwu swEwv%xq!wEw+zRw;twEw*zRw;w+wE(0%zV!y#c&0w;w/wE4zRw;dwE{qxD*0z[*0(zJ&0-C{PwT>w6[{sw*Gw {qw;}6w;yl[iwu5(I#xO sI>(xO w0|Sy0wE>{qw;(mw;(Qy0wE(w9Bw;4mw;4Qy0wEf1~+=yo}Dw**|J{B{k&wI7H#ew8w?H|,x%)wr| {;xs)x2| xsxK|4z#wV#xjwkyNxjwhwGwjwV)w-{pyNw-5#wkc)F:yNwr5!-x+Ix(wtx43|+/|H{>{owuIx(x=xO}+nwr5!-x+Ix(wtx43|+/|Hk{owuIx(x=xO{C!wI.QMyR-Nw]{+Bk[DB=.w4zS-yKwK{3I},wux=0yI2!0y 2w,{+!3wI3y {pnqyNxHx#BI,xO0wIxO0yI=.{ow=w4[iwux=0yI2!.[w]{?6xo?yH10yIxa3wI3y 1y qyNxHx#BI,xO0wIxOx11=wux=:0yIy w8wg@qQwuIx(x=]qmyu2~44~4H!}E#wImwryrIx(wtx4-w%FxL!-w%Fw!,e3|o{[xjr,Hx97mw8wBwaqyN(xe&2>#bPd*:_}6F:4x+-x>;M_wv| xsxpKHx2|+ypy(]7m}Zz19&Be&wI;HzT(M5XwT)|*#wr{>Ix(wtx45A-w%FxLF-yn/M5(-w%wIwKmwrzSIx(wtx4{j-w%FM-xQtxIiwVOI#x={p|+(eIyI}q}n(z!xhz,2!?|+w?+y5Az%Nw+Az%NIyI}q}ntz!?I#x=zS|+tyLi|o>#C2!9zF?|+wB|4y5A!xj4J#qQ{Qy^?|+wB|4z!wC{a!|h?I#x=|+(eIyI}q}n(z!c}6q2!?{Qy^c!yV3Q(zb&[xA{ayqQ{Qz0A!zT(M{jz,3xHxv/fym/2!|h?{Qy^cO(zb&59|o}6wf5}6xH2!9zFf-w%F|L:-}n(->9[xA{a9mwr| {;xs)x2{?:wp-w%wI{Dxhz,2!?|+w?+y5Az%F-wr;{DcJ#yV?|+w?+z#Sz,C2!9zFwb-w%FwK?|+w?+z#w!xhzT(M{jw8)txv/fym/w8)tq2!9zFzT(M{jw8)(xv/fym/w8)(q2!|hfwV)w8w*waqwr| {;xs)x2|+C&xO{?:!eQI~ dx2]ky=wX?}lw:{R{Iwn+xO{>Ix(xpx4y,yr-{bzB)xNqQIySwtx4-|4i-7wm:ymKgC?Q|+x!x2xOzS}l/e}ltx2]5>:ymykwhxaqw8wB]C5!?]mwf1qxaC5wv-CzB)xNqfymw?whCyrw9&Cyrwf|.1w)wgzB)xNxaqw=31qxaCqC31q5!zR3C5!wf|.w9{qqyrqzRw)lzB)xNq-y[zB)xNCqw)w:zB)xNq-zIzB)xN|.qw)jzB)xNq-wWzB)xN|.qC5yD3mC5!wfCxv/=3wrI~ dx2]yrq2>w,wf0q4JXym/30wfCqC2#x%)wrIx(wtx4-w%FxL:-{F;M-+wLwV:-{F;wLc)z,C5)yVw99S|hf-y:/wL2AwN:wbwV)wr{Qy^xhzT(M{jw8)w(w8)(w1Sxv/fym/w8)(q|hzT(M{jw8)wBw8)tw1Sxv/fym/w8)tqx14}hwgy/)xNq-wWy/)xN5#C5z%#wf5wDzIy/)xNqzGjy/)xNqm|.C5}6q5J#qw)yky/)xNq-ly/)xNCq4}hy[y/)xNq-w:y/)xNCq3wr{>x4w^xrwBFxLAymCz!m|.C2>A-{bz9yY}5|Yw1wueIySx=e{?fwjxh!eQ}l/x2w+c/|+wt+xO]5{[qyNCw8)Hqx1?|+ypezS]5{[qyryNC5)w-z,wk,ezT(M{j2^fw8()xv/wcfym/w8()qxv/?}l}qKHx2]mw8wB]z,mxjwkS5!Ck04{[wfCw9!.wf|.C3wf5}6xjrS7m:w8()q:x1?]5{[qyNC:2yqwXxD*wT>yqz8!}E#wI|I-}6Ix(wtx4-w%FxLwDw%;wL{-wR-~.}F/wK{-wRx9IwD}F/yNMwux=5!I#xOmx2{QyE{-wRwe-JyDx2w+S}Z{b#)x%wDK/z8c)w8lHq2>wDw%FwLcwDw%;M2#|hmw8lHq2P wJ4JwD wJ}#-x>FM2#x1zGyIx!w]wV)w8w/&q2>wDwWtwKcwD{F;D#x1mw8w/&q2PwBwU4JwDwBwU{DS-zUFDyJw9wDw%;*wuIx(x=]q:B}6|J,)%)}Zy {4{@#PK/:xf,w@#w@!w@/w@&Y|7Y|7w@;w@/w@/w@Ow@/w@/w@9w@AY|7PzI/:y:#Fw@(w@^xX)sw@Fw@aw@wHxX)w_w@Fw@w7w@wlxX)wRw@Fw@wYxX)wiw@w0w@wPY>w@2xX)5w@%w@wTw@z]xX)|qw@x@w@xSw@z>xX)xTP{ZO:xg/yp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@x>xQz6gw!wHxK+wTAxew%w:z^z^@x@w@z6w@z?xX)ySPzHs:xg/yp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@xXyp~-yAw@y-w@w*xX)xkPjwR:wf/x>xQz6gw!wHxK+wTAxew%w:z^z^@xXyp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@|-xUxX)zqw@x(PyG{jwiwayA{Z+z7G{b9r|64ynyTw@yUw@y1xX)wQPC%:xkx>xQz6gw!wHxK+wTAxew%w:z^z^@w@w+w#x)y/+z]yKx*{c+z3&yKyTw@z7w@y8xX)x3Pl%:2ixH{4OxIz1Ndux_y,TwLyax4@yTw@@w@xfxX)yKPw(wT:K!xGNyIiy!{@xe]y9wIxOx3 wJyLExUwr]Nxt{by[]x2xOyF}GyuyV{4ExBzIgwUFxc{&]!z]:w(duz6ExtzlxZzNy7ybz9]yEwKy w_y8z7wIEwU|Ttzvx>z6y/]wUz-y1xGzUwU{4EyLy*wky^jwdxl]xg|2wJlwaz-eEyTyKBzuy[T{J]w[{S}8|q,zbM@z*yGw%x4x;x#xc]yZzmxQv|[jz6ExUwr]Nxt{bzI]x2xOyF}GyuyVwdEzN|!w%z>zbwkzl]zHz3yuE-Xz7Eydx({A{SwuyS{S]y.iGx=yjzHz#@z#w5ykwR:yn]Cw(Gwk{5z?z0Exdy2{JzH,{&y,]wuw*wIx)xlxZz0Ez2z!)yuxUy2{r]w[xZy2yEz!{Ez>EzJyLz({Fz_wCx4]wYxQ+lt{4w!Ez#yTwPx=|Twayd]Byn{@wg-xTz6EPC|q:{r,xTy_{SwszHzmzH+wrzVv;w4whxfExp y.py/zOyu+zdxbwKx!&xgwQ@xgzVqzVwQxmwg+wWw-y5xl59y^Ew_w#{Fx_ybwkxW+w_y5xtlazqT@zO{AwudIzIy2+TxAy wd{ryByL@zB{4xe{EyL{Ej+{A{&:zB(w4*EwR|Kx!yj{5xT}8+xdx4pjyay5xI@wt{&y7z7wRjzl+y9wIxOx3 wJwUE}F&y-w:z6xdzI+x8yjzAwty6wZ^Ez_yB|]ySxG{J|r+|rzm+x(zdw0dEtz0xUxd|TwLza+ yjwI{D{IwsxbENwU!y w_E{J+x!{Sy^z*Gz9y5@w4:y/xe;w#xl+z(yE}8y_w!v*Ey8;X{A;x)y_+w%yBw_wu{,wZHE{BzaxJxZwTiy/+Ox#|]wLx:y1wkEyFSzawKx!yVz9+!z]:w(duSEwt{&y7z7wRjzJ+y9wIxOx3 wJx!E{c9z2za2yj{&+yWxfxlxQz!zvp@z!wYw_wk{I)y[+wrw2x_,xb|2wd@OwJwPy:zOSz(+z0w0{IynyEy/wGEy5w/HNw4zqxe+xIw7wR|rz3Cx!EwfxQwQxKxmw!y6+w4z2j-zBx_w4Ez#xbz>wuy-z0zb+z*Ey2yEy zVH@FxBxUly^x;zP+wu{Rx_x:w0awYEy_z!zmwf*wG{c+|qyjykz]@xHwM@{JBxcwUwsyM}G+wsyZ +x;wnwUEHw-ydyFxe+l+yZ}F!xUwR|r{4@yuy8{&)7yWl+ydy[yuz9}74x=@x)x0wfx_{Fdzd+{Bx4wCx8zHyMwtEXw:}7w0xk]zd+{4xU%z#yBw]GEzIx@x@z9-@yj+x@(y^}8xtwiw+@xlyM+w!&wWyj+y9wIxOx3 wJyLEx>xQz6gw!wHxK+wTAxew%w:z^z^@xXyp~-yTw@+w@dxXPPykxT:{I#wZx2y!qz>wHx)z8xl|2x@x#jzPx(yew-}7x*y6|5wa@{Awky5x>rzly2{cy8wZwTy,ly_{DIxByAwLBwYzUxlOwYxmwix>yKx4z>{ryeyTxQyky(x)y2yA|qtz@{5-wIT|]z7{&{,z7yGz7y^x2yFTy(z@x3xSy!wrw%ydw?wPFxt7{cyF^y-z3wPuN{Y{JwIyUuy,Oxcx@x:+xAxIySxBTxqy)zOx@pvy*x0xmxKz7;xfxBzUyE|i{rTy7M/y9z-wPxAw*&z#yAw@Iw@waxX)x)PzHz?:xBwRyp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@x>xQz6gw!wHxK+wTAxew%w:z^z^@wPw@wjw@xAxX)w!xX)wMw@wLxX)w]w@wPw@wKw@xdxX){Dw@xIw@w+w@z8xX)y5w@x>xQz6gw!wHxK+wTAxew%w:z^z^@xXyp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@xXyp~-rKz^yKyVz?ypy9/xby^x2w(iEw[wswHy/wgz0ypg|]pxJyjwCz-@zIxgpw7wjxpypw%y(zNwKynx=r@Fy:y!GyLx8yp:rzbw]yAyuxt@qxly/xUyBzvypy^vzlx@wJy8d@y5xbsw:#w#y*+y8xgx)z7(zlzHElySzu|KyVIy*+xqyUy*yV]y-z1Evy5xO@wWwGy*+w4|iyZy |5yIEpxcw2xmxbxHy*+zBwUwLvxdxby.@{Ry wUxkxpz9y*+@whq)wZ#xq@{&{Ex*wtx3Bya+}7y(w]yIpy)z-@wQx*pwZyMwQya+wC7y)xWwIwgw-@zPeyjgwjMya+z({5dw-zqwrxQ@zd{cwPyez2xqya+ztswu|[yksx=@:&zByuwsy_ya+zJ-y6z!w!!w(@wHy,xkNx>Bwn+zBxQxky_*yGx=@w%w_whzN/@wn+yuz0yUy(2x@z1@xczuy8y1x4iwn+yjxBI]xBy8zHExKzVx0x(y6x4wn+zvyer{&yUzBpE5x(sxdyu{cwn+ExqwB^Oxe|i@xTyAxK|,w_yG+x!zUw*wYwdwnxGEySy:rw//z8yG+w:Kz3,yMxgwM@w:@yWx8qx=yG+wBx*w(xWxHyWwC@x@xTyUzJxe]yG+yjIyB|[ydwaxO@x4z?z2w4zNy!yG+zv|2z0y_O}Fz_ExQxIz2z#z6x(ye+wu@{rwiynyMKExex@x8yUw!w2ye+wuz1wi#z?y2w-@z>z!wMzP;{Aye+wuw!xA7xdxUzH@wM2wuwHw2zmye+xG{ZKw*y!yuxg@wszty8wgwIwTyb+yd|]dwIyWx2z1Ez]5ztxQwQx*yb+x(wYz0xpOxWxgEzax3Hx:xqCyb+z#whzNw#x(zPxgEy-wRg@zN}Gyb+{Awt@wUy8ynME|ZyBykpwPxK+w-yMwtx=w!wZyIE{Fx;Iz#xmTxK+y/uxk|2z0wTw(Exp#xmwCawfxK+y-w-,|Tz^wHy(Ex*z8{JyUwnyjxK+wI{4wHzO!y9t@w#xZxdw-y:z]w?+y[xUwHz9wixdz2E{BzUx)xgz(wUw?+zOybz9xgw?}9zVEy6CxTIx0|!w?+x@wKx=z#y*{5zH@yUz^wHw-|Ky*w?+Gydzvqw#z*ws@x0zlzawgy1y1y!+EwIx8yIy)Tx;Ew+z8{czVxQxOy!+xlwsSexbw7z2Ew(wBxHxQ{,zAy!+ynyaiwgxAee@gx0y9vx:9x_+zqzJwYy9wLz0z1Ey9z]yKzN&ztx_+zd-z-y6wZy-z2E] {4ztMxqx_+xk xKX{Fx_w(@wuy/{Yw-zVykx_+yIz*y9x(zawfyd@y7wHxIwWqzqy7+/yZy(w*xGKx*Ew!xGy7yaw4Hy7+x3|!z!wIxIyLpEy_yWwKw(w0z*y7+y(xqySyMw:xfxQ@z@yEwszPxgwlx#+zPwMw+y:g(yI@wKxl|2yAy*x;x#+wu@wMw%{DwtzU@wdw(z3zb4y,x#+y6wL{5xlxc&p@ey:;w]yS; +z@yM{4way1Ez@ExpxJy7zbw7yL +;y1xbyZ!{BxQ@wsxUy6&{Zzu +xUx8uwd)%z@@Txgvzqydx# +|6wKw7xIza{I{,Eyb+yFzmyAw+x>+{@z*zuKy:xqx2@xew(xJq|[xJx>+z1xSz@wJ%z@xqEx@{Yr|TSx_x>+wgxWxJx=yGy)z2@dwjwZxbw4w+w%+yFwfy[ySzdy/w-@y[w(xqyIyWx4w%+w0z1{Iwny^wMxp@xGNyIiy!{@xe]y9wIxOx3 wJyLExUwr]Nxt{by[]x2xOyF}GyuyV{4ExBzIgwUFxc{&]!z]:w(duz6ExtzlxZzNy7ybz9]yEwKy w_y8z7wIEwU|Ttzvx>z6y/]wUz-y1xGzUwU{4EyLy*wky^jwdxl]xg|2wJlwaz-eEyTyKBzuy[T{J]w[{S}8|q,zbM@z*yGw%x4x;x#xc]yZzmxQv|[jz6ExUwr]Nxt{bzI]x2xOyF}GyuyVwdEzN|!w%z>zbwkzl]zHz3yuE-Xz7Eydx({A{SwuyS{S]y.iGx=yjzHz#@z#w5ykwR:yn]Cw(Gwk{5z?z0Exdy2{JzH,{&y,]wuw*wIx)xlxZz0Ez2z!)yuxUy2{r]w[xZy2yEz!{Ez>EzJyLz({Fz_wCx4]wYxQ+lt{4w!Ez#yTwPx=|Twayd]Byn{@wg-xTz6EPw(y)zewBBxTy_{SwszHzmzH+wrzVv;w4whxfExp y.py/zOyu+zdxbwKx!&xgwQ@xgzVqzVwQxmwg+wWw-y5xl59y^Ew_w#{Fx_ybwkxW+w_y5xtlazqT@zO{AwudIzIy2+TxAy wd{ryByL@zB{4xe{EyL{Ej+{A{&:zB(w4*EwR|Kx!yj{5xT}8+xdx4pjyay5xI@wt{&y7z7wRjzl+y9wIxOx3 wJwUE}F&y-w:z6xdzI+x8yjzAwty6wZ^Ez_yB|]ySxG{J|r+|rzm+x(zdw0dEtz0xUxd|TwLza+ yjwI{D{IwsxbENwU!y w_E{J+x!{Sy^z*Gz9y5@w4:y/xe;w#xl+z(yE}8y_w!v*Ey8;X{A;x)y_+w%yBw_wu{,wZHE{BzaxJxZwTiy/+Ox#|]wLx:y1wkEyFSzawKx!yVz9+!z]:w(duSEwt{&y7z7wRjzJ+y9wIxOx3 wJx!E{c9z2za2yj{&+yWxfxlxQz!zvp@z!wYw_wk{I)y[+wrw2x_,xb|2wd@OwJwPy:zOSz(+z0w0{IynyEy/wGEy5w/HNw4zqxe+xIw7wR|rz3Cx!EwfxQwQxKxmw!y6+w4z2j-zBx_w4Ez#xbz>wuy-z0zb+z*Ey2yEy zVH@FxBxUly^x;zP+wu{Rx_x:w0awYEy_z!zmwf*wG{c+|qyjykz]@xHwM@{JBxcwUwsyM}G+wsyZ +x;wnwUEHw-ydyFxe+l+yZ}F!xUwR|r{4@yuy8{&)7yWl+ydy[yuz9}74x=@x)x0wfx_{Fdzd+{Bx4wCx8zHyMwtEXw:}7w0xk]zd+{4xU%z#yBw]GEzIx@x@z9-@yj+x@(y^}8xtwiw+@xlyM+w!&wWyj+y9wIxOx3 wJyLEx>xQz6gw!wH;dwTAxew%w:z^xp@ &y8zbOy)zs9|[wMztwBx@z-@x>xgz3w+Gz^yj+z9yTzlz*z>wKy.@z({cyMxTw4rxe+wByjXwLyAzNw2@zu!exf{ry(z9+z?Nz8wGx#ztyKEyS!z_wL{b{Fw:+*w(x:xl{,z6wh@w/wJy/wUyewUz*+y.y1zHz8@yjxd@xGNyIiy!{@xe]y9wIxOx3 wJyLExUwr]Nxt{by[]x2xOyF}GyuyV{4ExBzIgwUFxc{&]!z]:w(duz6ExtzlxZzNy7ybz9]yEwKy w_y8z7wIEwU|Ttzvx>z6y/]wUz-y1xGzUwU{4EyLy*wky^jwdxl]xg|2wJlwaz-eEyTyKBzuy[T{J]w[{S}8|q,zbM@z*yGw%x4x;x#xc]yZzmxQv|[jz6ExUwr]Nxt{bzI]x2xOyF}GyuyVwdEzN|!w%z>zbwkzl]zHz3yuE-Xz7Eydx({A{SwuyS{S]y.iGx=yjzHz#@z#w5ykwR:yn]Cw(Gwk{5z?z0Exdy2{JzH,{&y,]wuw*wIx)xlxZz0Ez2z!)yuxUy2{r]w[xZy2yEz!{Ez>EzJyLz({Fz_wCx4]wYxQ+lt{4w!Ez#yTwPx=|Twayd]Byn{@wg-xTz6EPw(xZzew(BxTy_{SwszHzmzH+wrzVv;w4whxfExp y.py/zOyu+zdxbwKx!&xgwQ@xgzVqzVwQxmwg+wWw-y5xl59y^Ew_w#{Fx_ybwkxW+w_y5xtlazqT@zO{AwudIzIy2+TxAy wd{ryByL@zB{4xe{EyL{Ej+{A{&:zB(w4*EwR|Kx!yj{5xT}8+xdx4pjyay5xI@wt{&y7z7wRjzl+y9wIxOx3 wJwUE}F&y-w:z6xdzI+x8yjzAwty6wZ^Ez_yB|]ySxG{J|r+|rzm+x(zdw0dEtz0xUxd|TwLza+ yjwI{D{IwsxbENwU!y w_E{J+x!{Sy^z*Gz9y5@w4:y/xe;w#xl+z(yE}8y_w!v*Ey8;X{A;x)y_+w%yBw_wu{,wZHE{BzaxJxZwTiy/+Ox#|]wLx:y1wkEyFSzawKx!yVz9+!z]:w(duSEwt{&y7z7wRjzJ+y9wIxOx3 wJx!E{c9z2za2yj{&+yWxfxlxQz!zvp@z!wYw_wk{I)y[+wrw2x_,xb|2wd@OwJwPy:zOSz(+z0w0{IynyEy/wGEy5w/HNw4zqxe+xIw7wR|rz3Cx!EwfxQwQxKxmw!y6+w4z2j-zBx_w4Ez#xbz>wuy-z0zb+z*Ey2yEy zVH@FxBxUly^x;zP+wu{Rx_x:w0awYEy_z!zmwf*wG{c+|qyjykz]@xHwM@{JBxcwUwsyM}G+wsyZ +x;wnwUEHw-ydyFxe+l+yZ}F!xUwR|r{4@yuy8{&)7yWl+ydy[yuz9}74x=@x)x0wfx_{Fdzd+{Bx4wCx8zHyMwtEXw:}7w0xk]zd+{4xU%z#yBw]GEzIx@x@z9-@yj+x@(y^}8xtwiw+@xlyM+w!&wWyj+y9wIxOx3 wJyLE~-wZx2y!qz>wHx)z8xl|2x@x#jzPx(yew-}7x*y6|5wa@{Awky5x>rzly2{cy8wZwTy,ly_{DIxByAwLBwYzUxlOwYxmwix>yKx4z>{ryeyTxQyky(x)y2yA|qtz@{5-wIT|]z7{&{,z7yGz7y^x2yFTy(z@x3xSy!wrw%ydw?wPFxt7{cyF^y-z3wPuN{Y{JwIyUuy,Oxcx@x:+xAxIySxBTxqy)zOx@pvy*x0xmxKz7;xfxBzUyE|i{rTy7M/y9z-wPxAw*&z#|-x>xQz6gw!wHx;dxXwQwaYx_x>IyAw4]y8x3xqEyVxK9wrwr }k}G+@z!|_|_zl+{,z6wJ{J|_{I+wJw:xJx;^^yI+xXzIIz3z7x_x>IyA{Z+wTzAxQw%wr]xZ+x8yG9yZ/M|!+z*w+xAy_{AzNx2+y(y8z8xglyZztxR|Kz9ze{S(ypwZ]wtwRxIx3xg@yTzqy7zuxfybzky9zby[z@w#w/iErKz^yKyVyBzkxlx:xp(yMxGw(EwsHwZykwHzvzkw#ybx;yTyEy_{E@w[wswHy/wgz(zkx_y.y!%KxZyFE{cybzPz>Mw:zkrzI{Zrz8xKw/@zIxgpw7wjy)zkw-y/zqxbzBxHw(@x2wn}9|ryKynzkuvx2y9yuyVyd@Fy:y!GyLx8zkx#z3 zUwRx8y.@xKw!wGz6zU|!zkxlz@y-txfynyK@qxly/xUyBxHzk:wZw(y:x(&*ESy/x>|[x:xgzkXwry-xTyEz#}7Ey5xbsw:#z1zkztxBz8{Ez3Kw+Ez*xkGjwr|izkw_yGzJy %{F{,ElySzu|KyVxQzk|[zt|6{5zvy/K@y5y.{IzIxtyMzkwMz1{IxBwHSKEvy5xO@wWwGzkxfxU{cztwBwP{@ExBz-{EwQy!*zk]y^w#+{Ey:yF@pxcw2xmxbwkzk|qxm^w4z@z(zHEz9|6,y(lxbzkw/y-y8yKxKyByV@{Ry wUxkxpz!zkz2wQx=xcxQzm{@Ewiz(x#5w+{Dzkz-}8yux)-w2|i@{&{Ex*wtx3xAzkxO,zBwg7yMK@zHzbxO{,wL+zkz_{b{bzv y.zH@wQx*pwZyMwQzkxOwMw[yaw7xGxp@+yuzNxIxZxkzkyazmwPxtz6w!K@zPeyjgwjz6zkxG/i+vwWzHEyIwkyezd}GwTzkxk{AOuzdxKxQ@zd{cwPyez2w0zkx_]w2wRxg2xfEw(z(xew:Hw7zk|]N9wGxQy1yF@:&zByuwsszk{@xcxZy:zUawZ@z#y-yKzu|[9zkxW{Awg{Dp{Dx2@wHy,xkNx>Bzkxdw[|!yj#Ix=@xky[xdx#t#zkw]w?y/y9z7zP{@@w%w_whzN/x#zs,xby.x3KxHx=Ey*zVzUTzlybzswUw+wKz*{Bw]zUExczuy8y1x4y*zsy.ySy5Sw?;w-Ex:y[7u|KyBzsy_yUz_yKykxliExKzVx0x(y6zmzswHSxZ}Fwlwlw-Ex0{bw#}8ySzvzsuxdxTx4wMzVws@5x(sxdyu{czs|iwdxSyMw/sz1EwYK|!,wjxezsxby:wJwM{@x4yLExTyAxK|,{&zsSyVwLx;xgz?eEyd{bw+z(yexlzs^|!{Sw/{Bwkwa@ySy:rw//xZzsz3whBx3Ox:zH@|2)wi{B-|rzs{4&wfxezdz*wZ@w:@yWx8q}9zsw*sF+y.w%z1@{cy/yZwBxT}8zswg|[yMy2xZw(w4@x@xTyUzJxe]zsz^lz!xmwrwiz1@AzP w-zNEzsy.xHi)x(z_{@Ex4z?z2w4zNy zswLxHz1zbz*{cxpEIx:{JqxexWzsTwQFwr}9{cx!ExQxIz2z#z6|]zsyb|6vyBxAsx=EFzUy9|rxJ{rzsy.yZ w77yTz1@xex@x8yUw!|[zs7xg|iy-y,xtv@ y)ydz9swuzsOz!wYyjzdwkw(@z>z!wMzP;{AzsxB}9wlw+wsy)x(@y,xAz0|i|qzuzsyTjwhz6{ZxUz_@wM2wuwHw2x4zszVw4w-rw]zB{EEOzbw4y zd{Izs{b{Dz3x3zlzq{EEwszty8wgwIxJzs|K{5z6y:x!y^y(E4}8z*x(xAxHzsyLyLz#x!zPxZz1Ez]5ztxQwQqzswhwlwIK{R(|2@wCzuxdz9ztwfzsxS5xG]z3}Fz1Ezax3Hx:xqCzsxQy x(xpwus*E]xe:psCzs|TzuuwWz3x;wkEy-wRg@zNzVzsy5wtlz!xfzbKEy(z_y5y!xOzVzs{JyK{YwIwhwPx!E|ZyBykpzVzswgxOyFjw]|Tx=Ew[yI{IwMyVzVzs|i{Zztw0xUwlx=E{Fx;Iz#xmzVzsy/z9OxGxcz@w(@+y9{cxIwdCzswi{I{Dy zbxUvExp#xmwCawfzsMjx;z! yBz_@xUyWw*#{BwfzsztG{&{Azdxmg@x*z8{JyUwnqzsI{J}Fy-zlwfwtEswRyKz!x@xJzsx(y1x3y*xWwdz1Ew#xZxdw-y:{Izsw0w%wly8y(xGKEwuy)%xAwRx4zswZ|2wGy[w+z9z_E{BzUx)xgz({bzs)|iXxbx;wuw(@w-x:|iz(y){Rzs|]xBwByWy-y,z-@y6CxTIx0|!zsw%zmzlz@w/xWgE{Ex)x8w_xU|[zsx)Twnz0x2ybv@yUz^wHw-|K{rzsx2xfw0x4wPOz1E}9w%{,:xb|]zsz>w0GyFwWzuy9Ex0zlzawgy1y,zsz0y w(ey!%GEFyEzIxcx)zOzs{Ry!yG5wawazUEw+z8{czVxQwrzswKy.x:yZG|rwsEzO;|rty*jzsx@xZ{,z6x#|[i@w(wBxHxQ{,zAzsy2wCNzdyTy_u@%%zvwlwkzIzswk5x*xazlxpEgx0y9vx:z*zszJxkyjzvx=wYyF@zqySw]yBxgw:zswHy2Ey/xly2{,Ey9z]yKzN&zJzsy_xk|Tz@xkz*w(@yL}Fw*w#xqz(zs}F{YwCwZy(wdy(@] {4ztM{czs|]z2y.ydza}GxQEyMwny/]MzvzsxpzqxczUz^wR{E@wuy/{Yw-zVykzsx_z(xlw]{@vw(Ex:xWz-z>;|TzszO|Kzbz#z(}8ztEy7wHxIwWqwnzsdybyuxfXxJw(Ey8z0x0z-wGy!zsx(z1wuwQyG{&wUEw!xGy7yaw4w%zsyT|iyLMyj|T{,Ew]Bwfw*wg7zkzazPTNyZw%w[@y_yWwKw(w09zk|!xtzUx_y7wr{,EOw0yZxb{Sszk}F9|[w*|KwZwC@z@yEwszPxgwlzkz_ zV|6xUzvy.@yMw:w%T{A4zk|!z0Oxl{@ly(@wKxl|2yAy*x@zkx;wRz8wQ|[zawk@x8zmBz_uy-zkwUwlzUGz?Mx;@wdw(z3zb4y1zky_x8z*x2w7|iKEx_}8y9zt:+zkw2x_w%+y9wu{@Eey:;w]ySw!zkwLzupwQ|KAw(Eyay:A/xpxIzkx4;xfyuwsxHw[@xpxJy7zbw7yLzkF5z.xq{,xQExtx2{Fw_zvw/zk|!zUyWzJw+{Yy.@wsxUy6&{ZwdzkwKM#|!z0y8y(@w/|]#wn2wCzkwPyK|];2zJxQETxgvzqydezk{FAw!x3y xTy:Ez>wfyeaxAx=zky/wty8w/,xWw[@yb+yFzmyAw(zkiwGz2y5yBzlx2@x2xdy)y7y5yVzkwB{,y/{@sxK{@Exew(xJq|[xJzkxOw[%yjxt|Kz-Ey*x;y.ySwM|[zk/4{R-E}8y.@x@{Yr|TSzOzkxUxmzu}8z_z6y(@ydzOMy1z6zlzk|Twsxlxkzuwh|i@dwjwZxbw4w:zk{Bzvx3zBzOy1y.Eaynz@wu y6zkz2za{,{Dx3y:z^@y[w(xqyIyWzmzky:z*w/-yW7y^@y*i{@z6{Swnzk)wQx_x>IyA{Z+w*x;y)z1|2wnyAxfxXl]w/|_|_ztx0]BzQl+z8ztz0w-w-w-{5+yMxJz>|_ztx0]{5wjwMxgxbwLya]}8+|qyFz6)ypzQCybxRy!zBy>zIy yaxQz?{&]Kz#y1xSwT|]x_@zQKybxRw-x0y>/yL]wrxlzJ]4xKly[/{IwYwrzQw/ybxRy x0y>yLwjwJz^w4zJ]uw+xWzJxJx*%wrzQdybxRz(x0y>w?ySxpwuwRzJ]zJx;wgxqzBy({ZE|->ybxRy!x0y>x!z^}7Tynz9]lyKz>z1wdS,wrxXybxRw-{Zy>w/wY{SyFrz9]z*y(xdwMy-y[w#|plyexRy {Zy>{bx=x=w*,z9]y8:xQ{BwnIzb@zQjyexRz({Zy>wMwdztxdyuy/]w/z_y5x=}9{r4|pCyexRy!{Zy>KxtyVzPw!y/]zUKzlz9{Dz0z]|pKyexRw-zmy>4zdzOyjyky_]y[z6y,w-w0v|q|pw/yexRy zmy>wt{cw#{Yy:y_]+wg{JxWa|rwH|pw/yexRz(zmy>wt{cw#{Yy:y_]+wg{JxWa|rwH|pdyexRy!zmy>x!{Jy7-z>y_]w4xey^xSwT{Yw_wr|->yexRw-yky>xtwdyWxtzIxl],z!zmwUE|[wPwrxXyexRy yky>{b{A{A|6x;xl]wB{bxQzq}9wPwP|plyGxRz(yky>wM|Ky!yF7xl]x:{Y7 zA{b|qwrzQjyGxRy!yky>w(wCyjwTxHw:]X&yGwI|TM9wrzQCyGxRw-{5y>w:|]z_z]dw:]HySyGxqwWyUwBEzQCyGxRy {5y>w:|]z_z]dw:]HySyGxqwWyUwBEzQKyGxRz({5y>dxGuw7y {J]xp@w-{AxT|2A|pw/yGxRy!{5y>w/zbxcwuwBxZ]wT|[x=z@y,|qz6|pdyGxRw-xBy>wBxTwZ;x@xZ](w%+z!xIy-wJwr|->yGxRy xBy>jxIM2|6za]SwU|ry2{,zO2xfxXyGxRz(xBy>CyVy)xK{@z*]x(y(zVwUxI{4x@xfxXyGxRy!xBy>CyVy)xK{@z*]x(y(zVwUxI{4x@|plwnxRw-xmy>w(ySw[x={Sxc]{@y,yFxkwgz8wl|pjwnxRy xmy>jKz8{Fwn|r]x:w(za+wkz8zO@zQCwnxRz(xmy>wgyjwPE%|r]xByWxAzbwh{Ez]wrzQCwnxRy!xmy>wgyjwPE%|r]xByWxAzbwh{Ez]wrzQKwnxRw-yBy>w+yGz@{YyE{F]zvz9yW,z(xlxTwrzQw/wnxRy yBy>w:4gCHzI]Ox_y6H]wrz6|pdwnxRz(yBy>l(!y:{Ay)]yLw]y^wGw(y6z6|pdwnxRy!yBy>l(!y:{Ay)]yLw]y^wGw(y6z6xf|->wnxRw-{By>w:wlzmF{&}9]x:yjzNxH*zB(wrxXwnxRy {By>w(x4tw*w%zl]z7w+(zVwaxqw0wrxXwnxRz({By>w(x4tw*w%zl]z7w+(zVwaxqw0wrzQlyaxRy!{By>wgwfzvx0|qzl]{@xb;w(yF{c4wrzQjyaxRw-|Ty>KxcGz6{DzA]@x!yTryW9wJ|pjyaxRy |Ty>KxcGz6{DzA]@x!yTryW9wJ|pCyaxRz(|Ty>w(w04x#i}8]y8z!x@{Dx=x!y*@zQKyaxRy!|Ty>wBwPw?yE}7{S]/zAiwJw*z-wTwrzQw/yaxRw-z3y>w/y-zJxTy,yW]zHxH^w7xJKyAwrzQw/yaxRy z3y>w/y-zJxTy,yW]zHxH^w7xJKyAwrzQdyaxRz(z3y>w(w:ewIyZj]yGxbykwtzHwdN|pdyaxRy!z3y>w(w:ewIyZj]yGxbykwtzHwdNxf|->yaxRw-wBy>ly6xk{,yB]]yazqxH|6z!pz]wrxXyaxRzOwBzew_z6wZ;x@yn]@)wBxTz?x(xTxfxXyaxRxewBzew_z6wZ;x@yn]@)wBxTz?x(xT|ply*xRy!wBy>jxb{@z!xGE]BynTyL|29wiwrzQjy*xRw-y*y>lw]y8uzUzO]zI{RxbykyTz7z]|pjy*xRy y*y>lw]y8uzUzO]zI{RxbykyTz7z]|pCy*xRz(y*y>Cxk{&wj}8wW]wUz#y-{Dz>ew#|pCy*xRy!y*y>Cxk{&wj}8wW]wUz#y-{Dz>ew#|pKy*xRw-yay>w/x0|iy_wBxW]xewCzq{Fy1yd|qwrzQw/y*xRy yay>6+;Sx8]|2xG}9rxb!wP|pw/y*xRz(yay>6+;Sx8]|2xG}9rxb!wP|pdy*xRy!yay>lSzHyZ-}F]}Gw#y!z*xexGz?|pdy*xRw-wny>lSzHyZ-}F]}Gw#y!z*xexGz?xf|->y*xRy wny>KxH|TyUg{r]OxH{@w4xGeaxfxXy*xRz(wny>K^jw*N|[]{,y.yUx2xqz0ySxfxXy*xRy!wny>K^jw*N|[]{,y.yUx2xqz0yS|plypPw-yGy>KwlizPI{A]xdt{&x0yMxQwY|plypPy yGy>KwlizPI{A]xdt{&x0yMxQwY|pjypPz(yGy>jxUybyLw[x4]|Twfyax(xAx#z?wrzQjypPy!yGy>jxUybyLw[x4]|Twfyax(xAx#z?wrzQCypPw-yey>jx>y xpxqxH]{Rx>|qyey,!ye@zQCypPy yey>jx>y xpxqxH]{Rx>|qyey,!ye@zQKypPxeyezew_x!XxgxQzV]zBOwIe|qKz>wrzQKypPx_yezew_x!XxgxQzV]zBOwIe|qKz>wrzQw/ypPw-yby>KzJ;Sy yd]z7yux_z1z!z-xSwrzQdypPzOybzew_x#wg{bj{@]z@yuy/ybew0}GEzQdypPxeybzew_x#wg{bj{@]z@yuy/ybew0}GE|->ypPx_ybzew_(MxTlH]zBdxeA+yjwlwr|->ypPyVxKzew_(MxTlH]zBdxeA+yjwlwrxXypPxZxKze!ypP{BxKze&jz3xRx_xKzew_y:pwH(K+ykz6z2w-My)(wrzQKz3xRw-w?y>Kz1yLz#4w(+y_xKyjBxbzb%wrzQdz3xRzOw?zew_{FxSz]wLxt+x(9{YxUzOCxTwrxXz3xRz(w?y>dzmy:y9-C+y^yZy*|6j^#|pj|TxRx_w?zew_yAz9|Kx:xJ+xS wrpwCw_z?wrzQK|TxRw-y!y>jzVa{Rz_{b+xO|q{Yw:}7{4wlwrzQd|TxRy y!y>jzPzawCxc|!+;xSy[w!yawUwRwr|->|TxRz(y!y>jBjxkxB|K+vx3{FxIyK^XwrzQl{BxRy!y!y>w/xAxlx3yd{r+xgxqAz#y9xUz]wrzQC{BxRw-x_y>lxlx4yewr}F+yZz8y6{IxGzIz?|pw/{BxRy x_y>Cyd{D{Y{5x8+w0wiy9@Bwdz?wrzQd{BxRz(x_y>jxBNy/)y,+xU{Bz2zuz-w0yB@xX{BxRy!x_y>dz0y9xGzqy +xew!wry8|6^%|pjyBxRw-y7y>w/wuz-zI*y2+x0wUxKz6Kw(w#wrzQCyBxRy y7y>dE#yLwtE+y/|!{Y}9xlxA|q|pw/yBxRz(y7y>nx2z7y)yn+lwj{Z|[wUjySwrzQdyBxRy!y7y>ly6z7{,yk]+ NwfxI{&x(z]wrxXyBxRw-x#y>lx@xQy.wJyW+ya;ySxZx!z32|plxmxRy x#y>wB%wIz6{RyW+x(w-wQx)y.x4z?|pCxmxRz(x#y>Kx=9rxl{S+wf|]yIxcGz2&|pKxmxRy!x#y>w(wHwgx#g}8+y:wGwK%{by-}9@zQdxmxRw- y>wgzqx2xf{,zA+x!xW z!{4x2z]xf|->xmxRy  y>wgwfzBx0x@zl+y)xOwdx0ykzq|q|plxBxRz( y>({Eynz8|2}9+x!yA@z?yF{Jwl|pjxBxRy! y>tpyFswB}9+zd2z@x0z-^z]wrzQCxBxRw-x>y>w+x)wsz-y:y)+7wa{,t(x:wYwrzQw/xBxRzOx>zew_z7xm|[ynzI+xlz?{5{Rz!xf;wrzQdxBxRxex>zew_xKzb{Y{Y{F+w2w%CyLxSya;xfxXxBxRy!x>y>l|i@{Bz1|r+wd2z#w+wawGxSwrzQl{5xRw-w%y>w:xb|2y[xkxc+{Rzd|!z8z-yT9wrzQj{5xRy w%y>lx3wQxpw:xc+xWsz!z0zAwKySwrzQC{5xRz(w%y>(wB}9y7w2z*+y_z6zHzlwGyBy*EzQw/{5xRy!w%y>w(z9wgxf{rza+yTwgwHxKxTw%xTwrzQd{5xRw-KyJwJ(zmw%Xy^xZ+w*yG-w/x@s{S@|->{5xRzOKyJw_zPzBwuyexZ+^y.y2gwH2|rExX{5xRz(KyJwJwg}FGwYw-{J+w*}G9|ryBxcS|pjykxRy!KyJwJyL{Dw/wQiw:+{,z8{Bw_y6z@w?@zQCykxRw-yIyJwJw/rx;ySzAw:+{5xB@w_yFw7x@|pKykxRy yIyJwJykx@xQy.wJxl+wYwB{IwkX2z?wrzQw/ykxRz(yIyJwJw?|!xc|6Mxl+yIw_{IxKzayVz6|pdykxRy!yIyJwJwU{Ywkw-]xl+y,wrw!y5{Byuz?xf|->ykxRw-xQyJwJwWXuwjay_+xBzOxAzO{cxpN|plzmxRy xQyJwJw(zbewByny_+yG,w+w]x_z@xT|pjzmxRz(xQyJwJw/y/zdy*ay/+wW@2y/yMyjxSwrzQCzmxRy!xQyJwJ(ynw4x;My/+zIz^y*wgzawZ^|pKzmxRw-x2yJwJw*zqz^yE{Sy/+|6wrBxWz!x3w7|pw/zmxRy x2yJwJykzJ%|]wlz9+z2lw(yByUzB/|pdzmxRz(x2yJwJzIi{Sz-iz9+p{&x;OxZx@y-wr|->zmxRy!x2yJwJw*wJxql{Fz9+xJy[NSy:4yAwrxXzmxRw-y(yJwJCwQ;|K5zJ+z0y)whyItynyA|pl{ZxRy y(yJwJw:zIy^xKvzJ+z3dy9|T{BwuwP|pj{ZxRz(y(yJFw/z0}GwrzJzJ+zbgxJ/xT:Nwr";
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
function recipeFor({ kernel, inputs, size }, room) {
  const larger = kernel?.table?.larger;
  const kind = larger && size >= larger.breakEven && 2 * larger.bytes <= room ? larger : kernel?.table;
  if (!kind || size < LEAST_SIZE) return void 0;
  const values = kind.input === void 0 ? void 0 : inputs[kind.input];
  if (values && !(values.place && values.size <= Number(kind.mostValues))) return void 0;
  const count = values?.size ?? 1;
  const items = values ? itemsOf(values) : [];
  return { key: `${kernel?.name} ${kind.fill}`, items, saving: size / count / kind.breakEven, bytes: count * kind.bytes, kind };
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
