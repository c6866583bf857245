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
  vecdot: () => vecdot,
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
var INNER_ROWS = 7;
var SAME_INNER_ROWS = 1;
var SAME_OUTER_ROWS = 2;
var OF_COMPLEX = 1;
var MEAN = 2;
var OF_FLOATS = 4;
var OF_UNSIGNED = 8;
var GREATEST = 16;
var INDEX = 32;
var FLOAT32_PRODUCT_DIGIT_BYTES = 168;
var FLOAT64_PRODUCT_DIGIT_BYTES = 1064;
var SIGNED_FACTOR = 1;
var UNSIGNED_FACTOR = 2;
var FACTOR_BITS = 2;
var FOR_FLOAT32 = 16;
var FOR_HALF = 64;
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
var PRODUCTS = { reduces: true, takesRepeats: true };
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
  ["dot", "float32", "", { ...PRODUCTS, cost: 0.25, digitBytes: FLOAT32_PRODUCT_DIGIT_BYTES }],
  ["dot", "float64", "", { ...PRODUCTS, cost: 1.3, digitBytes: FLOAT64_PRODUCT_DIGIT_BYTES }],
  ["dot", "int8", "", { ...PRODUCTS, cost: 0.15 }],
  ["dot", "int64", "", { ...PRODUCTS, cost: 0.5 }],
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
      writes: k < written,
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
var BYTE_LENGTH = 133249;
var FIRST_LEAD = 125;
var TEXT = " %(*+/386:=)40H?2EIJMWZKRYTBa[ce!-,7}+~R~j~#D}&}>w~>}7}t}9S}*z})x~XP}%v}=}/}Mf}E~6>1&X}2^u}JF}-}5}?}K}@~YN}Yb}W}0~%}O}T~2}(}h~U~m}r~3n}6G|]}I}D}:lr}R}Nh.QLsgVm@}3d5j{~8}F~K~&_}!}b}CC9~?}|}_~9}4}a~7}]}[~o~-~E}y}c~V}.~^~[~S~0~u~W~g}j}G~F~*~.~b~@~TU}Bt}k}m~p~G}l~L}e~!}n}d}1y~_}P~k~h~q~r~(}g}s}L}H~4}po}8~Nqi~)~]~i}o~M~t~:~A}i~Z}z~1~a}Z~n}#}w~O~+~H~I~B}x}Q~v~;~=~d~e~f~w} ~J~ ~lp}X},}u~5}v}^}q~/~C}U}SAkO}f~P~Q~c~,}A~s}{~D}V#};; ]ds%   %}Q%c|/CCCCC |*CCC |+CCCC |3CCCCCC |(CC |  |6CCCCCCCC |/CCCCC%C|*CCC%C|3}!}!}!}!}!C%}!|(CC%C|(}!}!%}!|(}!C%}!|*CCC%}!|+CCCC%C|/C}!}!}!}! |*C}!}! |(C}! |/CCC}!}! |4CCCCCCCCCCCC |3CCCCC}b |:CCCCCCC}b}b |+CCC}b%C|%}b%C|(C}b%C|*C}b}!%}!|(C_ |%}C%C|%C | %C(I%*lg{3slsV}3~K(%+99+*}u(}X(/8   0 %  % 3+ 3+H  %  %3+(3+ %  6                              %%%%%%%3                                            %%%%%%%  (:(:  ((%%?2E%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%                        % % %%%%%%( (( (( (( (( (( ((%%%%%%%%%% /  /I / /%%%%%%%%%%%(%%%%%%%%%((((((((((((%%%%%( (JM W(*  (= *(( ((ZKR8*=6*(%%%%%%%%%%%%%%%%%*****(YT)4)B4a[+/%m%TT3~Qc}8%C%&}#}P:)_ #4   9   9   9   9)_ #4;;;C;;;C;;;C;;;C)_ #4;;;;;;;C;;;;;;;C)_ #4       9       9)_ #4   (  U&   (  U&)_ #4      1}E      1}E)_ #4;;;;;;;;;;;;;;;;)_ #4  Ae  Ae  Ae  Ae)_ #4  }#}=  }#}=  }#}=  }#}=)_ #4      AC      AC)_ #4 9 9 9 9 9 9 9 9)_ #4;C;C;C;C;C;C;C;C)_ #4;_;_;_;_;_;_;_;_)_ #49C9C9C9C9C9C9C9C)_ #4 v v v v v v v v)_ #4  9}L  9}L  9}L  9}L)_ #4  9F  9F  9F  9F)_ #4  9C  9C  9C  9C)_ #4  9v  9v  9v  9v)_ #4  93  93  93  93)_ #4% 6 % 6 % 6 % 6 )_ #4 6};; 6};; 6};; 6};;)_ #4%   %   %   %   )_ #4;C  ;C  ;C  ;C  )_ #4; ; ; ; ; ; ; ; )_ #4 ; ; ; ; ; ; ; ;)_ #4% % % % % % % % )_ #4 }! }! }! }! }! }! }! }!)_ #4%%%%%%%%%%%%%%%%)_ #4   w   w   w   w)_ #4   }O   }O   }O   }O)_ #4  9>  9>  9>  9>)_ #4      }P}>      }P}>)_ #4      S}T      S}T)_ #4      A>      A>)_ #4      SM      SM)_ #4      }PQ      }PQ)_ #4      S}7      S}7)_ #4      }P}0      }P}0)_ #4;;  ;;  ;;  ;;  )_ #4      A&      A&)_ #4%       %       )_ #4   }K   }K   }K   }K)_ #4   ~(   ~(   ~(   ~()_ #4      } ~i      } ~i)_ #4      A}E      A}E)_ #4      v}2      v}2)_ #4      } }2      } }2)_ #4      A}2      A}2)_ #4C C C C C C C C )_ #4}M~!}L>}M~!}L>}M~!}L>}M~!}L>)_ #4  1}J  1}J  1}J  1}J)_ #4  9;  9;  9;  9;)_ #4}Ae  }Ae  }Ae  }Ae  )_ #4  1~t  1~t  1~t  1~t)_ #4  z>  z>  z>  z>)_ #4  H}p  H}p  H}p  H}p)_ #4}c~Nq~X}c~Nq~X}c~Nq~X}c~Nq~X)_ #4R}3}*>R}3}*>R}3}*>R}3}*>)_ #4   >   >   >   >)_ #4}0}L}Z}9}0}L}Z}9}0}L}Z}9}0}L}Z}9)_ #4}L;;;}L;;;}L;;;}L;;;)_ #4V;;CV;;CV;;CV;;C)_ #4 92& 92& 92& 92&)_ #4  iF  iF  iF  iF)_ #4  i~:  i~:  i~:  i~:)_ #4!}+  !}+  !}+  !}+  )_ #4}3~!~!~N}3~!~!~N}3~!~!~N}3~!~!~N)_ #4} ~L}A;} ~L}A;} ~L}A;} ~L}A;)_ #4q}WkCq}WkCq}WkCq}WkC)_ #4  ~O~]  ~O~]  ~O~]  ~O~])_ #4  }s&  }s&  }s&  }s&)_ #4}-*i}5}-*i}5}-*i}5}-*i}5)_ #4}-*i}i}-*i}i}-*i}i}-*i}i)_ #4kj6fkj6fkj6fkj6f)_ #4~!~!~!}8~!~!~!}8~!~!~!}8~!~!~!}8)_ #4[]     1[]     1)_ #4=~M    A>=~M    A>)_ #4A>  A>  A>  A>  )_ #4~-]%}]~W~aOq~-]%}]~W~aOq)_ #4}+Z~3}z}4{#>}+Z~3}z}4{#>)_ #4} ~m~q;} ~m~q;} ~m~q;} ~m~q;)_ #4q~(rCq~(rCq~(rCq~(rC)_ #4  9~S  9~S  9~S  9~S)_ #4;;;}C;;;}C;;;}C;;;}C)_ #4  9   9   9   9 )_ #4 9   9   9   9  )_ #4  9})  9})  9})  9}))_ #4 %(*+/386:=)40H?)_ #4H 1}KH 1}KH 1}KH 1}K)_ #4}C 1}K}C 1}K}C 1}K}C 1}K)_ #4  1}K  1}K  1}K  1}K)_ #4}F~I~Q}/}F~I~Q}/}F~I~Q}/}F~I~Q}/)_ #4@}6Jf@}6Jf@}6Jf@}6Jf)_ #4~:}m}:}E~:}m}:}E~:}m}:}E~:}m}:}E)_ #4}I}qj~6}I}qj~6}I}qj~6}I}qj~6)_ #4j}3}*>j}3}*>j}3}*>j}3}*>)_ #4;;C>;;C>;;C>;;C>)_ #4 1}ix 1}ix 1}ix 1}ix)_ #4;>  ;>  ;>  ;>  )_ #4Ae  Ae  Ae  Ae  )_ #4;;Ci;;Ci;;Ci;;Ci)_ #4;;C;;;C;;;C;;;C;)_ #4  9i  9i  9i  9i)_ #4;;;}Z;;;}Z;;;}Z;;;}Z)_ #4  9~(  9~(  9~(  9~()_ #4   }!   }!   }!   }!)_ #4   f   f   f   f)_ #4U~W}o%~D~BOqU~W}o%~D~BOq)_ #4}E}HZ}T~l}b#>}E}HZ}T~l}b#>)_ #4      }jX      }jX)_ #4~M/    }j~]~M/    }j~])_ #4}A;;;}A;;;}A;;;}A;;;)_ #40~D~Zi0~D~Zi0~D~Zi0~D~Zi)_ #4;;C ;;C ;;C ;;C )_ #4}f+~X>}f+~X>}f+~X>}f+~X>)_ #4  9q  9q  9q  9q)_ #42}BR>2}BR>2}BR>2}BR>)_ #4}g}&{>}g}&{>}g}&{>}g}&{>)_ #4}E~!v1}E~!v1}E~!v1}E~!v1)_ #4      } >      } >)_ #4       1       1)_ #4      Aq      Aq)_ #4      Ri      Ri)_ #4} >  } >  } >  } >  )_ #4}GvL~L4]}d}8}GvL~L4]}d}8)_ #4  }V};X}t},>  }V};X}t},>)_ #4      A;      A;)_ #4 } ;;;;;; } ;;;;;;)_ #4a~:@a~:@o>a~:@a~:@o>)_ #4      iq      iq)_ #4~[}+}5~[}+}5~]>~[}+}5~[}+}5~]>)_ #4}T}T}T}T}T}T~Mq}T}T}T}T}T}T~Mq)_ #4~F}G}G}G}G}G}i>~F}G}G}G}G}G}i>)_ #4      }#q      }#q)_ #4}T}T}T}T}T}T~I>}T}T}T}T}T}T~I>)_ #4   }A;;;;   }A;;;;)_ #4      } q      } q)_ #4};}|wlFW}(1};}|wlFW}(1)_ #4A*  A*  A*  A*  )_ #4      v~i      v~i)_ #4  }V};X}t}aq  }V};X}t}aq)_ #4}GvL~L4]}@}E}GvL~L4]}@}E)_ #4KL~)ZL~)~2>KL~)ZL~)~2>)_ #4EEEEEE~?>EEEEEE~?>)_ #4}T}T}T}T}T}T~p>}T}T}T}T}T}T~p>)_ #4}T}T}T}T}T}T~M>}T}T}T}T}T}T~M>)_ #4      2       2 )_ #4     !}a1     !}a1)_ #4}7}2a}q~ P~;}M}7}2a}q~ P~;}M)_ #4_MyF~J~&}:f_MyF~J~&}:f)_ #4;~V;~V;~V;~V;~V;~V;~V;~V)_ #4 }V }V }V }V }V }V }V }V)_ #4 }F }F }F }F }F }F }F }F)_ #4;e  ;e  ;e  ;e  )_ #4}A?  }A?  }A?  }A?  )_ #4              A>)_ #46 6 6 6 6 6 6 6 )_ #42 2 2 2 2 2 2 2 )_ #4      A>        )_ #4   bJ^~+>~R~6}I~f>}S*~6)_ #4    }2}t},>}=L~L4]~3!~N)_ #4      S}2      S}2)_ #4      }#X      }#X)_ #4      }#~]      }#~])_ #4      }?1      }?1)_ #4      9>      9>)_ #4      }.f      }.f)_ #4   }NFW~,>   }NFW~,>)_ #4};}|wlFW~,>};}|wlFW~,>)_ #4}F&^?~5}k}J~N}F&^?~5}k}J~N)_ #4     S~^i     S~^i)_ #4     S~^1     S~^1)_ #4      }QX      }QX)_ #4      }Q~]      }Q~])_ #4}S}=}{};X}t},>}S}=}{};X}t},>)_ #4  }V};X}t},q  }V};X}t},q)_ #4}GvL~L4]}d}E}GvL~L4]}d}E)_ #4      b1      b1)_ #4      ^i      ^i)_ #4     S}a1     S}a1)_ #4      i>      i>)_ #4p^~Q}Ru},~m~6p^~Q}Ru},~m~6)_ #4~3~T}F}s}Y}C~[~6~3~T}F}s}Y}C~[~6)_ #4x~:~2~p~l[~:~6x~:~2~p~l[~:~6)_ #4TU%TU%}{~6TU%TU%}{~6)_ #4TU%TU%}>>TU%TU%}>>)_ #4}V;;;;;;;}V;;;;;;;)8}Sw}Z(YGGhg}:h}3l}D5Grjg}D5hVgG5]}ILl% 3dm}3l]}: (H}DjsdjsGrLV]5Px *4}DjsdjsGhg5Px +=l}F5}3lslG})z 3=l}F5}3lslGPx :)}:V5GrLV]5})z 4)}:V5GrLV]5Px ?)djsGrLV]5})z I)djsGrLV]5Px Z6}:V5Ghg5v R:}:V5Ghg5Px B:djsGhg5Px [0sl]gGVrG~8V}3}:d !6]}:}:G}IVVL ,6]}:}:Ghg5v 7:]}:}:Gjhg5v 7:]}:}:Ghg5}*P }+=]}:}:Gjhg5}*P }+:]}:}:Ghg5})z ~R=]}:}:Gjhg5})z ~R:]}:}:Ghg5Px ~j=]}:}:Gjhg5Px ~j)]}:}:GrLV]5}*P ~#4]}:}:G}IrLV]5}*P D)]}:}:GrLV]5})z }&)]}:}:GrLV]5Px }>6dj}IGhg5v w:dj}IGjhg5v w:dj}IGhg5}*P ~>=dj}IGjhg5}*P ~>:dj}IGhg5})z }7=dj}IGjhg5})z }7:dj}IGhg5Px }t=dj}IGjhg5Px }t)dj}IGrLV]5}*P }94dj}IG}IrLV]5}*P S)dj}IGrLV]5})z }*)dj}IGrLV]5Px z6sjLG}IVVL })6sjLGhg5v x:sjLGjhg5v x:sjLGhg5}*P ~X=sjLGjhg5}*P ~X:sjLGhg5})z P=sjLGjhg5})z P:sjLGhg5Px }%=sjLGjhg5Px }%)sjLGrLV]5}*P v4sjLG}IrLV]5}*P }=)sjLGrLV]5})z }/)sjLGrLV]5Px }M)}:h{GrLV]5}*P f4}:h{G}IrLV]5}*P }E)}:h{GrLV]5})z ~6)}:h{GrLV]5Px >6]}IdGhg5v 1:]}IdGhg5}*P &:]}IdGhg5})z X:]}IdGhg5Px }2)]}IdGrLV]5}*P ^4]}IdG}IrLV]5}*P ^)]}IdGrLV]5})z u)]}IdGrLV]5Px }J0}D}N]hgGrLV]5})z F4}D}N]g}RldG}IVVL }-4}D}N]g}RldGhg5v }-0}D}N]g}RldGjhg5v }-0}D}N]g}RldGhg5}*P }5H}D}N]g}RldGjhg5}*P }5?}D}N]g}RldGrLV]5}*P }?2}D}N]g}RldG}IrLV]5}*P }K0}D}N]g}RldGhg5})z }@H}D}N]g}RldGjhg5})z }@?}D}N]g}RldGrLV]5})z ~Y0}D}N]g}RldGhg5Px NH}D}N]g}RldGjhg5Px N?}D}N]g}RldGrLV]5Px }Y=l@j]LG}IVVL bHgV5Gl@j]LG}IVVL }W:LlddG}IVVL }0?LlddGl@j]LG}IVVL ~%=l@j]LGhg5v bHgV5Gl@j]LGhg5v }W:LlddGhg5v }O?LlddGl@j]LGhg5v }T)l@j]LGhg5}*P ~2?gV5Gl@j]LGhg5}*P }(=LlddGhg5}*P }h2LlddGl@j]LGhg5}*P ~U)l@j]LGhg5})z ~m?gV5Gl@j]LGhg5})z }r=LlddGhg5})z ~32LlddGl@j]LGhg5})z n)l@j]LGhg5Px }6?gV5Gl@j]LGhg5Px G=LlddGhg5Px |2LlddGl@j]LGhg5Px ])l@j]LGjhg5v b?gV5Gl@j]LGjhg5v }W=LlddGjhg5v }02LlddGl@j]LGjhg5v ~%4l@j]LGjhg5}*P ~22gV5Gl@j]LGjhg5}*P }()LlddGjhg5}*P }IELlddGl@j]LGjhg5}*P }D4l@j]LGjhg5})z ~m2gV5Gl@j]LGjhg5})z }r)LlddGjhg5})z }:ELlddGl@j]LGjhg5})z l4l@j]LGjhg5Px }62gV5Gl@j]LGjhg5Px G)LlddGjhg5Px rELlddGl@j]LGjhg5Px }R0l@j]LGrLV]5})z }NEgV5Gl@j]LGrLV]5})z h4LlddGrLV]5})z .ILlddGl@j]LGrLV]5})z Q0l@j]LGrLV]5Px LEgV5Gl@j]LGrLV]5Px s4LlddGrLV]5Px gILlddGl@j]LGrLV]5Px V2l@j]LG}DVsmLl}F}*zv mMgV5Gl@j]LG}DVsmLl}F}*zv @?LlddG}DVsmLl}F}*zv }3WLlddGl@j]LG}DVsmLl}F}*zv d0jhg5vG5VG}IVVL 5Hjhg5}*PG5VG}IVVL jHjhg5})zG5VG}IVVL {Hjhg5PxG5VG}IVVL ~8?rLV]5}*PG5VG}IVVL }F2}IrLV]5}*PG5VG}IVVL }F?rLV]5})zG5VG}IVVL ~K?rLV]5PxG5VG}IVVL ~&0]}:}:G}DVsmLl}FPx _0dj}IG}DVsmLl}FPx }!0sjLG}DVsmLl}FPx }b0}:h{G}DVsmLl}FPx CH]}:}:G}DVsmLl}F}*zv ~?%Hdj}IG}DVsmLl}F}*zv }|%HsjLG}DVsmLl}F}*zv }_%H}:h{G}DVsmLl}F}*zv ~9%0]}IdG}DVsmLl}FPx }4%H]}IdG}DVsmLl}F}*zv }a%0hg5vG5VGhg5}*P ~o%Hhg5}*PG5VGhg5})z ~-%Hhg5})zG5VGhg5Px ~E%?jhg5vG5VGjhg5}*P }y%2jhg5}*PG5VGjhg5})z }c%2jhg5})zG5VGjhg5Px ~V%2hg5}*PG}DL]smGhg5v }.%Ehg5}*PG}DL]smGjhg5v ~^%Ehg5})zG}DL]smGhg5}*P ~[%Ihg5})zG}DL]smGjhg5}*P ~S%?jhg5}*PG5VGjhg5v ~0%2jhg5})zG5VGjhg5}*P ~u%2jhg5PxG5VGjhg5})z ~W%=}Nh}R}NG~8V}3}:d ~g%2hg5})zG5VGrLV]5})z }j%Ejhg5})zG5VGrLV]5})z }G%2hg5})zG5VGrLV]5Px ~F%Ejhg5})zG5VGrLV]5Px ~*%2jhg5vG5VGrLV]5})z ~.%2hg5PxG5VGrLV]5Px ~b%Mhg5PxG5VGrLV]5PxGV}:}: ~@%0hg5PxG5VGm]h}3 ~T%Ejhg5PxG5VGrLV]5Px U%Wjhg5PxG5VGrLV]5PxGV}:}: }B%Hjhg5PxG5VGm]h}3 t%?gl]}3ld5GrLV]5})z }k%?gl]}3ld5GrLV]5Px }m%Egl]}3ld5G}DVsmLl}FPx ~p%Igl]}3ld5G}DVsmLl}F}*zv ~G%2rLV]5})zG5VGhg5})z }l%ErLV]5})zG5VGjhg5})z ~L%2rLV]5PxG5VGhg5})z }e%ErLV]5PxG5VGjhg5})z ~!%WrLV]5})zGgl]}3ld5Gjhg5v }n%2rLV]5PxG5VGhg5Px }d%ErLV]5PxG5VGjhg5Px }1%IrLV]5}*PG5VGrLV]5})z y%J}IrLV]5}*PG5VGrLV]5})z ~_%IrLV]5})zG5VGrLV]5Px }P%K}DVsmLl}FPxG5VG}DVsmLl}F}*zv ~k%IrLV]5})zG5VGrLV]5}*P ~h%JrLV]5})zG5VG}IrLV]5}*P ~q%IrLV]5PxG5VGrLV]5})z ~r%ZrLV]5PxG5VGrLV]5})zGV}:}: ~(%K}DVsmLl}F}*zvG5VG}DVsmLl}FPx }g%MrLV]5})zG5VG}DVsmLl}FPx }s%WrLV]5PxG5VG}DVsmLl}F}*zv }L%4shghsjsG}IVVL })4s]}FhsjsG}IVVL ,4shghsjsGhg5v }H%4s]}FhsjsGhg5v ~4%0shghsjsGhg5}*P }p%0s]}FhsjsGhg5}*P o%0shghsjsGhg5})z }8%0s]}FhsjsGhg5})z ~N%0shghsjsGhg5Px q%0s]}FhsjsGhg5Px i%0shghsjsGjhg5v ~)%0s]}FhsjsGjhg5v ~]%HshghsjsGjhg5}*P ~i%Hs]}FhsjsGjhg5}*P }o%HshghsjsGjhg5})z ~M%Hs]}FhsjsGjhg5})z ~t%HshghsjsGjhg5Px ~:%Hs]}FhsjsGjhg5Px ~A%?shghsjsGrLV]5}*P }i%?s]}FhsjsGrLV]5}*P ~Z%2shghsjsG}IrLV]5}*P }z%2s]}FhsjsG}IrLV]5}*P ~1%?shghsjsGrLV]5Px ~a%?s]}FhsjsGrLV]5Px }Z%?shghsjsGrLV]5})z ~n%?s]}FhsjsGrLV]5})z }#%RrLV]5vGlxs})rgG5VGrLV]5})z }w%RrLV]5})zG5VGrLV]5vGlxs})rg ~+%ZrLV]5vGl~XszG5VGrLV]5})z ~I%ZrLV]5})zG5VGrLV]5vGl~Xsz ~B%0rLVV}3GrLV]5})z }x%0rLVV}3GrLV]5Px }Q%4}DlhLGrLV]5})z ~v%4}DlhLGrLV]5Px ~;%2rLVV}3G}:h{Gjhg5})z ~=%=sV}:Gjhg5})z ~e%?rLVV}3G}:h{Ghg5})z ~f%:sV}:Ghg5})z } %2rLVV}3G}:h{Gjhg5Px ~J%=sV}:Gjhg5Px ~l%?rLVV}3G}:h{Ghg5Px p%:sV}:Ghg5Px },%ErLVV}3G}:h{GrLV]5})z }u%)sV}:GrLV]5})z }v%ErLVV}3G}:h{GrLV]5Px }^%)sV}:GrLV]5Px ~/%)l}FmGrLV]5})z }U%4l}FmzGrLV]5})z }S%0l}Fms}*GrLV]5})z A%45]g}NGrLV]5})z k%?dh}RsVh}:GrLV]5})z O%)LV}RGrLV]5})z }f%4LV}RzGrLV]5})z ~P%0LV}R}*SGrLV]5})z ~Q%0LV}R}*mGrLV]5})z ~c%4d@}35GrLV]5})z ~,%)l}FmGrLV]5Px }|(4l}FmzGrLV]5Px }_(0l}Fms}*GrLV]5Px ~9(45]g}NGrLV]5Px }4(?dh}RsVh}:GrLV]5Px }a()LV}RGrLV]5Px ~7(4LV}RzGrLV]5Px }](0LV}R}*SGrLV]5Px }[(0LV}R}*mGrLV]5Px ~o(4d@}35GrLV]5Px ~-(Hl}FmGrV}3G}N]L{ld ~E(?l}FmzGrV}3G}N]L{ld }c(2l}Fms}*GrV}3G}N]L{ld ~V(?5]g}NGrV}3G}N]L{ld }.(Idh}RsVh}:GrV}3G}N]L{ld ~^(HLV}RGrV}3G}N]L{ld ~[(?LV}RzGrV}3G}N]L{ld ~S(2LV}R}*SGrV}3G}N]L{ld ~0(2LV}R}*mGrV}3G}N]L{ld ~u(?d@}35GrV}3G}N]L{ld ~W()LVVQGjmGvGv ~g(4LVVQGjmGvG}*P }j(4LVVQGjmGvG})z }G(4LVVQGjmGvGPx ~F(4LVVQGjmG}*PGv ~*(0LVVQGjmG}*PG}*P ~.(0LVVQGjmG}*PG})z ~b(0LVVQGjmG}*PGPx ~@(4LVVQGjmG})zGv ~T(0LVVQGjmG})zG}*P U(0LVVQGjmG})zG})z }B(0LVVQGjmG})zGPx t(IL]gl~8hdlGQl}3glLdG})  3}DVm~KGv }k(8}DVm~KG}*P }m(8}DVm~KG})z ~p(8}DVm~KGPx ~G(6}DVm~KG}*zv }l(3}3lml]5 ~L(+sV{l }n()mV~8GrLV]5})z ~_(4mV~8dGrLV]5})z ~k(IhdG}:h}3l}D5Gl}FmVglg5 }8(MmV~8G}D}N]gglLdGrLV]5})z ~h()mV~8GrLV]5Px ~q(HrhLLG}N]LrGLV}Rd ~r()mV~8GrLV]5}*P ~((ZmV~8GrLV]5})zG5VGrLV]5}*P }s(4mV~8dGrLV]5}*P }L(4mV~8G}IrLV]5}*P }H(KmV~8GrLV]5})zG5VG}IrLV]5}*P ~4(0mV~8dG}IrLV]5}*P }p(MrhLLGl}FmVglg5G5]}ILld ~N()}DVjg5GrL]}Rd ~)(ErL]}R}Rl}:GmVdh5hVgd ~](4sl]dj}3lG}3jgd ~i(0}3jgghg}RG5V5]L }o(6gl}RGhg5v ~M(:gl}RGjhg5v ~M(:dh}RgGhg5v ~t(=dh}RgGjhg5v 5:gl}RGhg5}*P ~:(=gl}RGjhg5}*P ~:(=dh}RgGhg5}*P ~A()dh}RgGjhg5}*P }i(:gl}RGhg5})z ~Z(=gl}RGjhg5})z ~Z(=dh}RgGhg5})z }z()dh}RgGjhg5})z ~1(:gl}RGhg5Px ~a(=gl}RGjhg5Px ~a(=dh}RgGhg5Px }Z()dh}RgGjhg5Px ~n()gl}RGrLV]5})z }#(0gl}RG}DVsmLl}FPx }w(4dh}RgGrLV]5})z ~O()gl}RGrLV]5Px ~+(Hgl}RG}DVsmLl}F}*zv ~H(4dh}RgGrLV]5Px ~I(8~8}Nl}3lGv ~B(6~8}Nl}3lG}*P }x(6~8}Nl}3lG})z }Q(6~8}Nl}3lGPx ~v(:~8}Nl}3lG}*zv ~;()Ghgh5h]Lh~&l  YGlsd}D}3hm5lgGd5]}DQG}3ld5V}3l ~l(alsd}D}3hm5lgGd5]}DQG}Rl5G}Dj}3}3lg5 p(:}>% &%)Y86=)02MWKYace}A%~s%}{%~D%}V%};%;%9(~?(~_%y% =~ }f3}X(* %)~q:%4C7 &} i Q,/}+ !%D(6!(&%@&%.L-6(1!*u+1!6& }@0%*1!%!3!+!3& ! D(6E  !3&%.,3!6F0 )4%)!6! D( ,:L-4!%D( -8(1(1(1!6&%}J+1!8&(N+1!%D(+,+&}  N+1! &+.-)!%&+.-3!/&~ei .-:&6-04*)&9i !+!:L,6s~)&6s~)&*5,3!6L-4!3!:L-=!/&~ei .-)& -+*1!/!6P(f!/!:P(v!/!8!+Q,8!3!3!8}?B,8P(x!%D(+-H!/!:P(2!/!6P(!!/!:P(S!/!HP(D!/!=P(~>!/!/}&(x}%*R!/!/}&(D}%*6!/&1Q,0!*!:!/&R.!/&6.2}e(! D(+-H!/!0P(i1!%D(+-0!/&%}/ ~d1!/!+P(}Q1!/X99992}%(}#1!/!=P(~11!/!8P(~A1!/!0P(}o1!)& }/ (!)& }M  !%!(!/&ii .!HE% !*!4.-*!+!3.,+!%D( ,8}-0 )4+)!8&%F0*! &+.-)!%&+.-3!/&~ei .-:&6-04%)!8& }@0(! &+.-)!%&+.-3!/&~ei .-:!6&8}?0%!6&*5-0)!/&~e .-H!4&*5-2!3D( -3*1!%D(4-+!/!%D(M& F}/ ~d1!/&%P(~H1!/!+P(}#1!/!4P(~11!/!*P(i1!/!6P(~A1!/!6!?LP(}Q1!/!3P(}o1!:& }/ (!:& }M  (1!3&~w }@+1!%!(!/&ii .!)D( E% 4%)!)D( -8!/X}]9999~?(}%(}O!/!+P(b!/!2P(}@!/!0P(}-!/!*P(1!/!3&%Q,+&*{P(^!/&%}/ ~3!H& }/ (!H& }M  !%!(!/&1Q!8E% !/!+&}F@,+!/D(}#1.P(}#1!/!/D(}o1!+QP(}o1!/!/D(i1!/D(~11!+L.P(i1!%!(!/&ii .!)D( E% &}]2-+& -=!/D(~A1,8& }@0 *1& -3!8& }?+1*1!%!/D(}Q1!3.!%!+!=! D(6E  !+&%.-+!3&%.,3!/D(~A1,8}-0 ))!=&%.,=&6F0 ))!*!%D(+,3!4L.-*!?&%.,?!%D( }-0 )4%)!%D(+-+& -3*1!%D(4-8!/!%D(M& F}/ ~d1!/!8P(}#1!/!+P(}o1!/!6P(~A1!/!3!6LP(}Q1!/&%P(~H1!/!*P(i1!/!4P(~11!:& }/ (!:& }M  !%!(!/&ii .! D(+E% !*!%D(+,+!4L.-*!3&%.,3!%D( }-0 ))!%!%D(2!%D(+!%D(4.}J,=P(M)!/&} i .}+ !=)o(%+C7 &A Q,/}+ (1! u0 !*D(+,8!*D(6,3!+L, L-6!3&%F+1!*D( & }@0%& -8*1!*D(6-3!/!+P(}O!/!+P(b!/!3P(}@!*D(+-3!/& P(D!/!+P(v!/& P(}-!/!3P(1!/!/}&(}@}%*S!/! P(^!/!/}&(1}%*!!%!(!+!/&S.!/&!.2}e(!%!6.-%! !(.-(!8&%.,8!*D( }-0 )4%)!/& P(L!/!+P(}N!/!8P(}:!*D( - !/!+P(6!/& P(R!/!+P(|!/! P(}h!/!6P(~3!/!/}&(}:}%*2!/!/}&(}h}%* !%!(!+!/&2.!/2}e()!/&A .}+ )~ *(3C%}!(1! u0 !*&1Q-/!*D(+-8!*D( -3!*D(6!+&%@&%.L,+&%}J+1!3& }@0%& - !*D(4u!+& }?@-+*1(}!!++1!/X999999999C}%* ^       94%)!/w* )-)& -*!8& }?+1*1!%!)!(w* U,)}=* !%&6.-%!(&6.-(!*&%.,*!8F0 ))!/!)}=* !3! &%., F0 )4%)!8& }?+1!3& }@0%& - !*D(4u!+& }?@-:*1& -*(1(1!:u+1!+& }@0(4%)*1!/!*&*5.X999999999C}%* !*&%.,*!+F0 ))& -6*1& -**1!/!*&*5.,=!(w* !=w* U,)}=* !%!)}=* !%&6.-%!(&6.-(!*&%.,*!+F0 )!6&%.,6!8F0 ))! &%., !3F0 )4%)!+& }@0 !3& }@0 !*D(40 & -%*1& -(*1!/!(&*5.X999999999C}%* !(&%.,(!+F0 )!%&%.,%!3F0 )))i*(3C%}C(1! u0 !*&1Q-/!*D(+-8!*D( -3!*D(6!+&%@&%.L,+&%}J+1!3& }@0%& - !*D(4u!+& }?@-+*1(}C!++1!/X }%* X 4%)!/}&* )-)& -*!8& }?+1*1!%!(}&* !)}!,)}%* !%&6.-%!(&6.-(!*&%.,*!8F0 ))!/!)}%* !3! &%., F0 )4%)!8& }?+1!3& }@0%& - !*D(4u!+& }?@-:*1& -*(1(1!:u+1!+& }@0(4%)*1!/!*&*5.X }%* !*&%.,*!+F0 ))& -6*1& -**1!/!*&*5.,=!=}&* !(}&* }!,)}%* !%!)}%* !%&6.-%!(&6.-(!*&%.,*!+F0 )!6&%.,6!8F0 ))! &%., !3F0 )4%)!+& }@0 !3& }@0 !*D(40 & -%*1& -(*1!/!(&*5.X }%* !(&%.,(!+F0 )!%&%.,%!3F0 )))t/*3C/}C%}!(1! D( ,+&(}-0 !+&(Q-**1!%!*&*5.}&* X }0+1*1!/,+&%.-/!%!+&*5.,8}&* b0 )!*&%.-3& -/(1!*!+Q&(.,6& }@0 *1!8!/&*5.,*!*}&* !:}!,=X;;;;?}_}%* !=X!~7-:!/&%.,/!6F0 )& -*!:X ~U+1& -/4%)*1!8!*&*5.,/!/}&* X;;;;?}4!:X!~7X%!*B}!,:X;;;;?}_}%* &%-/!*&%.,*!6F0 ))!+!3}?0(*1!%!3&*5.}&* X }0+1!(}1-0X -=X -:*1X -)!3,(& N+}C!%!3&*5.}&* /X )!4X!}a~9,)!)!09,)!0}C}b-4!(&%Q-3!:X!}a!=~9-:!)-=!:X99992}O0 )!4!=!:~K,=}a,)X;;;;?}_~9X }0-*!(!+}?+1*1!*!%!+&*5.}&* X }0}3-*!+!3}--(!+&%.-+!(0 ))!*}1X%}_!:!=}a!)X!}]~9~9-:! }7 6-%(1! D(+!3&/5!=}lQ.&1Q,*&~]~8}?+1!*-+4%)*1!:X%}_!:X%}]~9-:&~i~8-+!*&%.,*&~i~8F0 ))!:X;?}_-)!:X)}]-=!%&%@+}C!=!)X }0}1~9/!=!=X%}_!)}!X96~2}1}!)-:^      AC-H!+&i8}@+1!:!+&}86.}1Xx}a}!q-H)!H~F!H!/B-H4+)!+!3}--*!3&%Q-3!*0 )4()!*& }?-+!*&%Q-*!+0 ))!H)~!((%C*_(1! u0 &96!*!+!(!%2%u0 !*D(6!+&(5&+@&+.,(!*D( LLu0 & - !+&!@u+1!+&[5&ej&;;;;8@,/&Cd#E#4                !+&2@B7%#4                !+&6@B#}W-3!/#E-8!*&1Q-/& -+*1! !%.!3! !/.#   ,6&e#}d%!8#N#}W!6#}W#)  !+&%.,+&+5, !*D(6!*D( !(LL}50 )4%)!*&9}c*.-/& -+*1! !%.! !/.#   #)  !+&%.,+&+5, !*D(6!*D( !(LL}50 )))~;8(4_=C!(D(4-K!(D(6-E!(D(+-I!(D( -R(1!%&!@+1!E& }@0%! !(D(R&(5., &9}c*.-J! &1Q-M!(#:(2-:!(}7 a-?!I& }?+1!%&[5&ej, &;;;;8@,2&Cd#E#4                !%&2@B,+7%#}W!+!%&6@B-=! #E-8!2#E-0!(#:(M-H& - !?&%@-W*1!J! &(5,%.-?!%!M.-2(_!W+17(,/-3!:,*4%)!?#  2-*!2#  2-/!2#   -3!?#   )-+!%!R.-(!I-%!:-6*1!*!(#  2,*!*#X!8#N!*!=#}W#b,*&e#}d%,)!0#N!*#}W!)!8#N#~k%,)!/#}=!6#N#}L%-*!+!(#   ,+!+#X!8#N!+!=#}W#b,+&e#}d%,4!0#N!+#}W!4!8#N#~k%,4!3#}=!6#N#}L%-+!(!K.-(!6!H#y%-6!%&%}?-Z!/!)#}g%-/!3!4#}g%-3!%&%Q-%!Z0 )!2!/#) 2!2!3#)  !?!*#) 2!?!+#)  ! &6., !E}-0 )4()!?&%@u0%& -(*1!M!(&(5, .,%7(#) 2!%7(#)  ! !J., !:#) 2! !:#)  !(&6.,(!E}-0 )4%)!E& }@0 !%&[5&ej,?&;;;;8@,2&Cd#E#4                !%&2@B,+7%#}W!+!%&6@B-6!?#E-8!2#E-3! !(D(R&(5., &9}c*.-J! &1Q-M!(#:(2-:& - !(}7 a&%@-W*1!J! &(5,%.-?!%!M.-2(_!W+1!:,+-=7(,*4%)!?#  2-+!2#  2-*!?#   -=!2#   )-/!I& }?+1!%!R.-(!I-%*1!*!(#  2,*!*#X!8#N!*!6#}W#b,*&e#}d%!3#N!*#}W#}g%-*!/!(#   ,/!/#X!8#N!/!6#}W#b,/&e#}d%!3#N!/#}W#}g%-/!(!K.-(!%&%}K-Z!%&%Q-%!Z0 ))!2!*#) 2!2!/#)  !?!+#) 2!?!=#)  ! &6., !E}-0 )))5%(C!(!*&(5.,*&9}c*.D( !+.-((1(1!*&1QD( ,*! !%&(5.,+&1Q,/D( ,3}J+1!(!+&9}c*.D( }@0%4()!*!3}?0%)!/!*P( ! !%&(5.&9}c*.!(P( ))}l((%C*_(1! u0 &~E6!*!+!(!%2%u0 !*D(6!+&%@&%.&(&*!+&!@,/B5,(!*D( LLu0 & - !/u+1!+&[5&ej#E7*#N,3#~Y#4                !+&2@B7+#4                !+&6@B#}W-8!*&1Q-/& -+*1! !%.!8!3! !/.#   ,6&>#~1%#N#}W!6#}W#)  !+&%.,+&+5, !*D(6!*D( !(LL}50 )4%)!*&9}c*.-/& -+*1! !%.! !/.#   #)  !+&%.,+&+5, !*D(6!*D( !(LL}50 )))}#+(0_=C(1!(D(6,I& }@0 ! !(D(R,E&(5.&9}c*.-J! !E&*5.&1Q-M!(#:(2-8!(}7 a-2!(D(+, & }?+1!%&[5&ej#E,67*#N,)#~Y#4                !%&2@B,+7+#}W!+!%&6@B-4!6#4                !%&!@B-0!(#:(M-H!(D(4-Z!(D( -K& -E!2&%@-R*1!J!E&(5.-W!M!E&*5,%.-27*-/7*-3!8-+!Ru+1!2#  2-3!2#   -/!W#   -+)!%!K.-(!8-:! -%*1!)!6!(#  2,*!*#}-#N!*!4#}W#b,*&>#~1%,=#N!*#}W!0!=#N#}w%,*!3!*!3#}Q%,=#}0-3!)!6!(#   ,*!*#}-#N!*!4#}W#b,*&>#~1%,?#N!*#}W!0!?#N#}w%,*!/!*!/#}Q%,*#}0-/!+!:!*!=#0 %(*6:=)2EIJRYTB#N#}L%-+!(!Z.-(!:!H#y%-:!%&%}?-Y!%&%Q-%!Y0 )!2!3#) 2!2!/#)  !W!+#)  !E&+.,E!I}-0 )4%)!2&%@u0 & -(*1!M!(&*5., 7*#) 2! 7*#)  !J!(&(5.!8#)  !(&+.,(!I}-0 )))}!%(}C!(!*&(5.&9}c*.D( !+.-+(1(1!(!*&*5.&1Q}&* ,/! !%&*5.&1Q,(}&* ,3}W+1!+! !%&(5.&9}c*.D( }@0%4()!/!3}T0%)!(!/}%* ! !%&(5.&9}c*.!+P( ))}o%%+C7 &SQ,6}+ !+D(+!+D(6L&(5,:-=& !:!3&%@B,)+1!+D(a!)L-=)!6!)P(2!6!(P(4!6!/&*@P(R!6& !=!3&(@BP(M& !:!8&%@B,(+1!+D(a!(L-:)!6&+P(~>!6!(P(!!6!*P(a!6!/&({&*@P(D!6& !:!8&(@BP(}+! +1!%!6&4.!+!/&/2H)!6&S.}+ )~46+8_MC+}!(}b7 &91.,)}+ !%D(!,W& }?+1!%D(~>-Z!%D(D-K!%D(M-E!%D(2-0!%D(+-R!%D( -H! &i}[(.-I! &9}4%.-J! &1Q-M!%D(}+,4&+}--Y!4&6}--T!%}7 S&%@-B*1& !?!EBu+1(1!Y+1#4                -(!)-%!0-:!4-=4%)!)-%#4                -(!4- !0-:*1!%!:#   ,*#G#)  !%!*!*#06:=)40H? %(*+/38#G#) 2!%&!.-%!:&2.-:!(7(!*#N#p%-(! &8}K-2! &+Q,=- !20 ))!(!(!(#06:=)40H?RYTBa[ce#p%,*#e !*#e%~[--& - !=& }?+1*1!%! &*5.!:! &(5.}>( ,,}p}=* !-!,~-~[--! &%., !=F0 ))!-}p-!)(_!T+1#4                -+!)-2!4-=!H- 7+4%)!)-%#4                -+7+,/-37+-87+-6!H- !4-:*1!+7(! #   ,(#N! #  2,*7(#N#}L%#}L%-+! &!.- !3!%#  !!*#G#O%#A%-3!6!%#   !(#G#O%#A%-6!/!%#  S!*!+#06:=)40H? %(*+/38#G#O%#A%-/!8!%#  2!(!+#06:=)40H? %(*+/38#G#O%#A%-8!:&?}K-a!%&1Q,2-%!:&6Q,=-:!a0 )!6!8#A%!3!/#A%#A%),(#- !(#-%U-[!=& }?+1& -%*1![!2!%&*5.w* ! !%&(5.}>( ,,}ptU-[!+#4                !,o#a 7(#N#}L%-+!%&%.,%!=F0 ))!!^      !}Et!+!+!+#06:=)40H?RYTBa[ce#}L%,*!*!*#0+/3840H?MWZKa[ce#}L%#e }pt-c!?!ZL!K.-%^        -e!Bu+1!c!I!%&*5, .w* U! !J.w* ^        U,e}G!e![![! !M.w* ,cU,[!c}B,e}B!c![!e}B}BUU,e}GU^      }PftU-c)!M!%&*5, .![}=* ! !J.!e}=* ! !I.!c}=* !0!E.-0!H!R.-H!?&%.,?!WF0 ))!)&91Q}+ )~fE*WC8}!8}C!(D(6!(D( L-)(1!%D( u+1!)& }@0%!(&i}[(.-%!(&9}4%.-*!(&1Q-+! &i}[(.-/! &9}4%.-8! &1Q-6& -(*1!%!(&*5, .,=w* -a! !/.w* -e! !*.,:w* -[! !8.w* -c! !+.,3! !6.w* ,!!3w* ,TU,B}=* !:!c![U,[!!!B!T}B,c}B!T!B!c}B}BUU,T}=* !=!e!aU![}G!T}GU^      }PftU}=* !(&%.,(!)F0 )4%)(1!(D(Ru+1!(!%!+2-u0(& -+!)& }@+1!(& P(R4()!(&9}c*.-8!(&i}[(.-6!(&9}4%.-=!(&1Q-:(1!*&}# @u+1*1!=!+&*5,3.w* -T!8!+&(5.(C!3!6.w* ,a^        ]+1& !T^        ]0%T)!3!:.,3!3w* ,B!TU}=* !B!T!a!T}G^      }PftU,a}BU!B!T!aUU}I),3P( !/!3.-/!+&%.,+!)F0 )4%)!*&i @& F-0*1!=!+&*5,3.w* -T!8!+&(5.(C!3!6.w* ,B^        ]+1& !T^        ]0%T)!3!:.,3!3w* !TU,T}=* &%!B!T}G^      iftU,B^      AC}:!B^      AC}D}3u0 T!T!B}B}go,3!T!BU}goF!0!3&;e@u@}3),3P( !/!3.-/!+&%.,+!)F0 ))!(!/P(R!/u0%!(D(+!(D(2}-0()& -=7 &i6Q,6}+ !%,+D(!-%!6&q6.& }/  !6& }M }86!6!*&}# @& F}/ o6!6&t}b&~.V!%&+}J,*BP(}L6!6&W&}4%!*BP(~r6!(D( ,I!(D(6,0L& }?+1!%!0L-?!(&1Q-M!(&U}#*.-W!(&9}c*.-Z!%&+F-K*1!Z!=&(5.D( +1!6!W!6D(~r6,%!=L&*5.!(D(+,*!(D(2,R}JB-3!M!=&*5.-J(1(1!(D(4,Yu0 !3!6}J0 !Jw* -T4%)^       9-T& -8!%& }@0 *1!3!8&*5.X }%* !8&%.,8!%F0 ))!=!0s,/!(D(a,8s-%(1!*& }@0 !+D(!!=!/!0LQL,:!+D(2!/!%!8LQ,/!+D(ML.!+D(R!%L..-8!+D( !+D(+!/L.!+D(6!%L.!:.-:!Ku+1!*-%*1!%-/(}!!:}>( }p!8}>( }pt,B^        ]+1!B4%)!B!B}8,-X9999999}A; }_X9999999}A; }W0 T!3!-Xx}]}l&;?@,4!4& FQ&~H/Q,2&({&}A;;;*@.,%!%}&* XCX%!B^        }DB,,!-X;;;;;;;8}_X99999996X !4B~9,-!2&e@,4}1}a,7X;;;;?}_}C}!}%* !%!%}&*6!7X!}]!,}C}!}%*6!%!%}&*2!-X!}]&!!4Q}1}]!,}C}!}%*2^        )-B!8!?.-8!:!?.-:!/&%Q-%!T!BU-T!/&%}?0 )4%)!+D(a-4!+D(4-2!*-%*1(}C!2u+1!:w* ,B}8,-Xx}]}l&;?@,/!/& FQ-H!-X;;;;;;;8}_X99999996X !/B~94%)^      Aq^      A>^        !:}&* ,-X }0B!2&%}J!-X ~%@,/B-B&~h6-HX !-}b!-!/B)-,(}C!4u+1!8w* ,a}8,-Xx}]}l&;?@,/!/& FQ-E!-X;;;;;;;8}_X99999996X !/B~94%)^      Aq^      A>^        !8}&* ,-X }0B!4&%}J!-X ~%@,/B-a&~h6-EX !-}b!-!/B)-7!8!?.-8!:!?.-:!T(}!(1(1!,b0 !7b0 !B}8,-X9999999}A; }_X9999999}A; }W0 !a}8,}+X9999999}A; }_X9999999}A; }00%)!B!at4%)!3!H!E.,H&({&}A;;;*@.,/!/}&* !-!}+}4X>~7X%~9,-!,!7}C,}+!H&e@,E}1,~j}a,~RX;;;;?}_}C}!}%* !/!/}&*6!~RX!}]!-}C}!}%*6!/!/}&*2!}+X!}]&!!EQ}1,}+}]!-}C}!}%*2!3!H&1Q&({&}A;;;*@.,/!/}&* !7X;;;;?}_,~R!,X;;;;?}_,~#}CX!}]!~R!,X!}],,}C}!,~RX!}]!,!7X!}],7}C}!!7!~#}C!~RX;;;;?}_}!X!}]}!,,!~j}a,7X;;;;?}_!-}C}!}%* !/!/}&*6!7X!}]!-}C}!}%*6!/!/}&*2!,X!}]!}+}]!-}C}!}%*2^        )U-T!%&%}?-/!%&%Q-%!/0 ))(1!*!Y.!RF0 !T}8X }00 !6&~r6.!3&%2/-T!(D( -I)!J!T}=* )!=&%.,=!0!IL}-0 ))!6&i6.}+ )!(D(2!(D(+!(D(4.F0 & -+!(& P(R!)& }@0 !(&1Q-%*1! !+&*5,(.!%!(.w* }=* !+&%.,+!)F0 )))}o%%+C7 &SQ,6}+ !+D(+!+D(6L&*5,:-=& !:!3&%@B,)+1!+D(a!)L-=)!6!)P(2!6!(P(4!6!/&*@P(R!6& !=!3&(@BP(M& !:!8&%@B,(+1!+D(a!(L-:)!6&6P(~>!6!(P(!!6!*P(a!6!/&({&*@P(D!6& !:!8&(@BP(}+! +1!%!6&4.!+!/&32H)!6&S.}+ )}a3*2C8_*}!7 &}P9%Q,*}+ !%D(!& }?+1!*&6}3-)! &i}[(.-6! &9}4%.-:! &1Q-=!%&2.-4!*&!.-0!*&2.-H!*&}Pi .-?!%D(}+,8& }@-2*1!%!3!8!*&S.2E-E!4!3!8!?2E-((1!2+1#4                ,J-K#4                -M4%)& - #4                ,M-I#4                -R*1!E! &*5,+.-/(_!8! &%}3}J+1!/#n  -W!(!+.#n  4%)!/#   -W!(!+.#   )-J!M!W!J#O%,M!I!M#A%,K!I#k%,Z#k%!I!K!Z#k%#k%#A%!W!W7/#O%,I!I!W#k%#k%,I#k%,W!J!J7/#O%,Z!Z!J#k%#k%,J#k%,Z#O%!W!J#O%!I!J#O%!M#k%!I!Z#O%#A%#A%#A%#A%,I#A%-M!R7*!I#N#A%-R!K-I! &(., !8}-0 )!R73#O%-J)!*!J#)+!!*!M#)+2!*!K#)+ & -+!*-(&%- *1!%D(D!%D(~>!3L.-/!0!+&*5,+.w* ^      m%U-Y!+!H.w* -T!(w* -B(1(1! &%@u0 !%}7 S&%@u0 4%)!Y!6!/&*5,(.w* U!T!(!:.w* U,Y}G!Y!B!B!(!=.w* ,YU,B!Y}B,T}B!Y!B!T}B}BUU,T}GU^      }PftU-Y)!=!/&*5,(.!B}=* !(!:.!T}=* !(!6.!Y}=* &%-+! &%@-/& - !)-(!/0 )!3&%.,3!%D(!}-0 ))!*&}P9%.}+ )}.%((}C%C! D( ! D(+!%L.-%! D(4, +C!(& }?+1X9999999mX ! &%}JB-/& - *1!*! &*5,3.!%!3.}&* ,+}H^      }AC!+X~?9999992~%B^      }AC!+!/~UB}=* ! &%., !(F0 ))!*/!%))M ! +1&}j6!%!(!*!+2J))}HI/MC6}!:_*}C%}b7 &}P+Q,=}+ ! D( -)(1(1!*D(Ru+1! !*!+!(!%2%u0((1!)&6}J+1& - !*D(6!*D( !+&%@&%.LL,2& }@+1!*& P(R4+)!*D(2,4&%!+&(@B,8!8&%Q@u-:!8}L,Y^   (  U&t,T!T!Y}B}B,T#M--!Y!T}B#M-,!*&9}c*.-E!*&i}[(.-I!*&9}4%.-H!*&1Q-J!4}s^      S1t^      2&U^      b}=t-!!Y#M-7*1!J! &*5,6.,0w* ,c^        !6!H.w* ,[}B}B-B!E! &(5.-?!!!6!I.w* ,at-e(1(1(1(1(1!a^        }I+1!?D( -6!0!B!Y}k,T}=* !6&99iT}50%!a^      }#}b}D0(&%-34/)!0!B!Y}k,T}=* !a^      }#}b}D0(&%-34+)!a^      }#}b}D+1& -64*)&%-34*)!e!6&M{&xQ}1Xx}aq}D0 & -64%)& -3!8&%}J0%!:-6!B^        ]0%)!B}G^      }P8}D,30 !60 !0!T![!c![U,a!c}B,[}B!c!a![}B}BU#M#- !B!7!T#M#O%,~R#- }B!,!T!T^   (  U&t,B!B!T}B}B,B}B#M,}+#O%!-!}+#O%!B#M,}+!,#O%!-!}+#O%!~R#k%#A%#A%#A%#- }BU,B!e}B!Y}kU,a}=* !a!T!e!BU!Y}kU}I-3)!?!3P( !/!3}3-/! &%., !2F0 )!*!/&%@, P(R! 0%4*)&%-3!+&(@+1!*D(2-3)!*&i}[(.,:!*D(6!*D( !+&%@&%.LL,6&*5., #4                #)  ! #4                #) 2(1!6& }@+14%)& - 78#4                !3&9999%}5B-~#^      S}E!3}L,Y}k#M-}+!Y#M-~j!*&1Q-4!*&9}c*.-8!3&%}J-3*1!:! &*5,/.,0#   ,D#4                !8! &(5.,?#   &*#}1%76#N7:#y%!~##N,,#0 %(*2EIJ+/38MWZK#}K!0#  2,}&#4                !,#06:=)RYTB40H?a[ce#}K#0 %(*6:=)2EIJRYTB-~R!/!4.,/#  2-,!/#   -7!3u+1!/!,!~j#}f%,,#) 2!/!7!~j#}f%,7#)  )(1!~R#}k%+1!~R#~Y-,4%)!-!}+!D#O%,-7=#}?!-7=#}5#b78#4                !7!-#k%!-!7#A%#}W,-#[ X9999%}OBXCX !-#[%X9999%}OB#c%#N!}+!}&#O%,-7=#}?!-7=#}5#b78#4                !,!-#k%!-!,#A%#}W,-#[ X9999%}OBXCX !-#[%X9999%}OB#c%#N#0 %(*6:=)2EIJRYTB!~R#b#~Y,,#b--)!?!,#)  ! &+., !6}-0 ))!*!-#~%, P(R! u0(!*D(2-4)!*D(+!4}-0()!=& }/ ~_+!=& }M }1+!=!)&6F,0}/ }d+!=&}q}C&}Z~8!0BP(~L+!=&)&~i !0BP(}m+!*D( ,?!*D(6!+&%@&%.L,3L& }@0 !+&(@-J!*&1Q-2!*&U}#*.-M!*&9}c*.-W!3&(&*!0B,Z5-E& -:*1(1!W!:&(5.D( u0 !*D(4,K& !=!M!=D(}m+,/!:L&*5.!*D(+,6!*D(2,I}JB,4!=FBu+1& - !/& }?+1*1!4! &*5.X }%* ! &%., !/F0 ))!2!:&*5.X }%* )!(!:!3s, !3!6LL!:! !3LQ.!Z5.- (1!0u+1^        -Y!6,/& }@0%*1!4! w* ,T}8,}>Xx}]}l&;?@,)!)& FQ,H&({&}A;;;*@.,8!8}&* !}>X>~7X%~9,w!}>X;;;;;;;8}_X99999996X !)B~9,}>!H&e@,H}1}a,~>X;;;;?}_}C}!}%* !8!8}&*6!~>X!}]!w}C}!}%*6!8!8}&*2!}>X!}]&!!HQ}1}]!w}C}!}%*2!Y!TU!Y!)&;?}JB-Y! !E.- !/&%}K-8!/&%Q-/!80 )4%)^        -Y!6,/& }@0 *1!4! }>( ,}7o,H&K{&;%@,8!8& FQ,R&({&}A;;;*@.,)!)}&* X%XC!H& NB,}>!H&;;;*@}1X999+X !8B~9!R&e@}1}a,wX;;;;?}_}C}!}%* !)!)}&*6!wX!}]!}>}C}!}%*6!Y!}7}pU!Y!8&;%}JB-Y! !E.- !/&%}K-8!/&%Q-/!80 ))!2!:&*5., !Y! w* U,Y}=* !6!K.!IF0 !Y^        }I0 ! !=&}m+.!4!I&%!JB2/}=* !*D( -?)!:&%.,:!3!?L}-0 ))!*D(2!*D(+!*D(4.F0 & - !*& P(R!*D(6!+&%@&%.,(!*D( LL& }@0 !*&1Q-+*1!%! &+5,/.!+!/.#   #)  !*D(6!*D( !(LL! &%., &%5}?0 ))!=&}P+.}+ )}A)(4_EC(1!(D(+,M& }@0 !(D(6,T& }@0 !(D(R-B!(D(4-W!(D( -a! &9}c*.-I! &i}[(.-Z! &9}4%.-K! &1Q-R!(}7 a-[*1&9(!M!EQ, ! &9(NB-%!Eu![@-Y!a!E!WL.-c! & }?-e& -J*1(1!eu+17+,6-+78,)-87+-37+-*#4                ,:-/4%)!c!J&(5.-(78-)7+,6-+78-87+-37+-*#4                ,:-/!%- *1!+!(#  2,=#G#A%-+!:7(!=#N,4#p%-:!*!(#   ,0#G#A%-*!/7(!0#N,H#p%-/!6!=!=#06:=)40H? %(*+/38#G#A%-6!)!478#y%#}s%-)!3!0!=#06:=)40H? %(*+/38#G#A%-3!8!H78#y%#}s%-8! &%}?-?! &%Q- !(!W.-(!?0 ))!Z!J!B.,2&*5,?.- !?!K.-(!?!R.-?!/#G-=!/!/#06:=)40H?RYTBa[ce#G-0(1!Y+1!?!*#)  !(#4                #)  ! !=#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5.-(4%)! #   -H!?!?#   ,4!*#A%,/#4                #4                !(#   #A%!*!/!4#k%,*#k%!4!/!*#k%#k%#A%#A%,*#k%#k%#)  !(!*!/!*#A%,*!/#k%,4#k%!/!*!4#k%#k%#A%#)  ! !H!=#A%#)  ! #  2-=!?!?#  2,/!3#A%,*#4                #4                !(#  2#A%!3!*!/#k%,3#k%!/!*!3#k%#k%#A%#A%,3#k%#k%#) 2!(!3!*!3#A%,3!*#k%,/#k%!*!3!/#k%#k%#A%#) 2! !=!0#A%#) 2!8!I!2&(5.,(#   #}s%-8)!(!8#)  !Z!2&+.,2&*5,?.- !?!K.-(!?!R.-?!:#G-3!:!:#06:=)40H?RYTBa[ce#G-*(1!Yu+1! #   -/!?!?#   ,:!+#A%,8#4                #4                !(#   #A%!+!8!:#k%,+#k%!:!8!+#k%#k%#A%#A%,+#k%#k%#)  !(!+!8!+#A%,+!8#k%,:#k%!8!+!:#k%#k%#A%#)  ! !/!3#A%#)  ! #  2-3!?!?#  2,8!6#A%,+#4                #4                !(#  2#A%!6!+!8#k%,6#k%!8!+!6#k%#k%#A%#A%,6#k%#k%#) 2!(!6!+!6#A%,6!+#k%,8#k%!+!6!8#k%#k%#A%#) 2! !3!*#A%#) 2!)!I!2&(5.,(#   #}s%-)4%)!?!+#)  !(#4                #)  ! !3#)  !?!6#) 2!(#4                #) 2! !*#) 2!I!2&(5.-()!(!)#)  !J&6.,J!T}-0 )!E&9(.,E!M}-0 )))~H%(*}!(C! !%&*5.,+&1Q,6!6w* ,/!(!*&*5.,6&1Qw* ,3U,8^        !+&9}4%.,:w* !6&9}4%.w* U!3!8!/}B,3}B!/!8!3}B}BUU,/}B}B}=* !:!/!8!/U,/!8}B,3}B!8!/!3}B}BU}=* !+&i}[(.,+!6&i}[(.w* !+w* U}=* !(!*&(5.&9}c*.D( ,(! !%&(5.&9}c*., D( }5+1! !(P( ))M ! +1&}m6!%!(!*!+2J))~H8(4_EC(1!(D(+,J& }@0 !(D(6,Z& }@0 !(D(R-K!(D(4-M!(D( -R! &9}c*.-W! &i}[(.-Y! &9}4%.-T! &1Q-B!(}7 a-a*1&9(!J!EQ, ! &9(NB-%!Eu!a@-[!R!E!ML.-c! & }?-e& -I*1(1!eu+178-6#4                ,=-)#4                -4#4                -07+,:-/4%)!c!I&*5.-(78-6#4                ,=-)#4                -4#4                -07+,+-*!%- *1!67*!(#   ,H#N,878#}Z%7*!(#  2,/#N,378#}Z%#0+/3840H?MWZKa[ce#}s%-6!4!/!+!/#A%,:!+#k%,/#k%!+!:!/#k%#k%#A%#A%-4!0!H!*!H#A%,/!*#k%,+#k%!*!/!+#k%#k%#A%#A%-0!(!M.-(!=!3#A%-=!)!8#A%-)! &%}?-?!:-+!/-*! &%Q- !?0 ))!Y!I!K.,(&*5, .-2! !T.-?! !B.- (1![+1! !/#)  !?!0#)  !2!)#)  ! !:#) 2!?!4#) 2!2!=#) 2!W!(&(5.-(4%)!2#   -3! ! #   ,+!/#A%,8#4                !0!?#   #A%!/!8!+#k%,*#k%!+!8!*#k%#k%#A%#A%,*#k%#k%#)  !?!*!8!*#A%,+!8#k%,*#k%!8!+!*#k%#k%#A%#)  !2!)!3#A%#)  !2#  2-/! ! #  2,+!:#A%,3#4                !4!?#  2#A%!:!3!+#k%,*#k%!+!3!*#k%#k%#A%#A%,*#k%#k%#) 2!?!*!3!*#A%,+!3#k%,*#k%!3!+!*#k%#k%#A%#) 2!2!=!/#A%#) 2!6!W!(&(5.,(#   #}s%-6)!(!6#)  !I&+.,I!Z}-0 )!E&9(.,E!J}-0 )))q%%+C7 &SQ,6}+ !+D(6!+D(+L,:-=& !:!3&%@B,)+1!+D(a!)L-=)!6!)P(2!6!(P(4!6!/&*@P(R!6& !=!3&(@BP(M& !:!8&%@B,(+1!+D(a!(L-:)!6&%P(~>!6!(P(!!6!*P(a!6!/&({&*@P(D!6& !:!8&(@BP(}+! +1!%!6&4.!+&=2T)!6&S.}+ )q6*(_EC(}C7 &}.2Q,3}+ (1!%D(!,H& }@0 !%}7 S-?!%D(~>-2!%D(a-E!%D(M-)!%D(2-8!%D(+-I!%D( -=! !%D(D&*5.&1Q-J!3!%D(}+,/&%5.-M!%D(4&%}J+1!/& }@-4!/&e}?-0*1& !6!)Bu+1(1!40 & -%!E&%F+1*1!3!%&%5.!%!8.#(  #)+ !%&6.,%!/}-0 4() )*1!3!%&%5.!%!8.#%  #)+ !%&6.,%!/}-0 ))!M#4                #)% )!3-%!=- !/-+#4                ,(-*!0+1*1! #% R!%#  S#~4%! #% 6!%#  2#~4%!(#y%#y%-(! #% 2!%#  !#~4%! #%  !%#   #~4%!*#y%#y%-*!%&1Q-%! &!.- !+&>}K-:!+&!Q-+!:0 )!(!*#y%-()!+& }?+1*1! #%  !%#   #~4%!(#y%-(!+&6}K-:!+&6Q-+!%&2.-%! &6.- !:0 ))!(!(!(#06:=)40H?RYTBa[ce#y%,(#B !(#B%.}d-W!J!6!2L&*5., !?&%@+}CX /! }&* )!W}!}%* !8!).-8!=!I.-=!6&%.,6!HF0 )4%)!/& }@-4!/&!}--0*1& !6!)Bu+1(1!40 & -%!E&%}J+1*1!3!%&%5.!%!8.#%  #)+ !%&6.,%!/}-0 4() )*1!3!%&%5.!%!8.#(  #)+ !%&6.,%!/}-0 ))!M#4                #)% )!3-%#4                ,(-*!/-+!=- !0u+1*1! #( R!%#  S#~4%! #( 6!%#  2#~4%!(#y%#y%-(! #( 2!%#  !#~4%! #(  !%#   #~4%!*#y%#y%-*!%&1Q-%! &!.- !+&>}K-:!+&!Q-+!:0 )!(!*#y%-()!+& }?+1*1! #(  !%#   #~4%!(#y%-(!+&6}K-:!+&6Q-+!%&2.-%! &6.- !:0 ))!(!(!(#06:=)40H?RYTBa[ce#y%,(#B !(#B%.}d-W!J!6!2L&*5., !?&%@+}CX /! }&* )!W}!}%* !8!).-8!=!I.-=!6&%.,6!HF0 ))!3&}.2.}+ )~p%%(C!(D(6!(D( L-+(1!%D( u+1!+& }@0%! &1Q- !(&1Q-%& -(*1!%!(&*5,*.,/! !*.}&* !/}&* }!}%* !(&%.,(!+F0 )4%)!(!%!*2-u0 !+& }@0 !(&1Q-%& -(*1! !(&*5,*.!%!*.}&* }%* !(&%.,(!+F0 )))~]%%+C7 &SQ,6}+ !+D(+!+D(6L&*5,:-=& !:!3&%@B,)+1!+D(a!)L-=)!6!)P(2!6!(P(4!6!/&*@P(R!6& !=!3&(@BP(M& !:!8&%@B,(+1!+D(a!(L-:)!6&6P(~>!6!(P(!!6!*P(a!6!/&({&*@P(D!6& !:!8&(@BP(}+! +1!%!6&4.!+&)2T)!6&S.}+ )}^((%}C)C(1!%D(!,+& }@0 ! !%D(D&*5.&1Q-/!%}7 S-*!%D(~>-3!%D(}+,:& }?+1!%D(M-=!%D(2-)!%D(+-4!%D( -0& - !*&%@+1*1!)! !=L.-*!0! !4L.-8X -(& -%*1!*!%&*5,6.}&* !8!6.}&* }C!(}!-(!%&%.,%!:F0 )!/! !3L&*5.!(}%* ! &%., !+F0 4*) )*1!)! !=L.-*!0! !4L.-8X -(& -%*1!*!%&*5,6.}&* !8!6.}&* }C!(}!-(!%&%.,%!:F0 )!/! !3L&*5.,%!%}&* !(}!}%* ! &%., !+F0 )4%)!*&%@u0 & -%*1!/!%!3L&*5.X }%* !%&%.,%!+F0 )))~8%%C(1! u0 &}P6!*!+!(!%2%u0 !*D(6!+&%@&%.,(!*D( LL& }@0 !*&1Q-+& - *1!%! &+5,/.!+!/.#   #)  !*D(6!*D( !(LL! &%., &%5}?0 )))~e+(8C+_(1!(D(6,/& }@0 ! !(D(R&*5.&1Q-3!(}7 a- !(D(+,%& }?+1!(D(4-6!(D( -:! &%@+1*1!:!+&*5,*.-(#4                ,=-)#4                -4#4                -0!%- *1!(#  S!=#}Z%-=!(#  !!)#}Z%-)!(#  2!4#}Z%-4!(#   !0#}Z%-0! &%}?-8! &%Q- !(!6.-(!80 )!*!3., !=#) S! !)#) !! !4#) 2! !0#)  !+&6.,+!/}-0 4*) )*1!:!+&*5, .-(! !3.,*#  S-=!*#  !-)!*#  2-4!*#   -0!%- *1!(#  S!=#}Z%-=!(#  !!)#}Z%-)!(#  2!4#}Z%-4!(#   !0#}Z%-0! &%}?-8! &%Q- !(!6.-(!80 )!*!=#) S!*!)#) !!*!4#) 2!*!0#)  !+&6.,+!/}-0 )4%)! &%@u0 & - *1!3! &*5.,%#4                #)  !%#4                #) S!%#4                #) !!%#4                #) 2! &6., !/}-0 )))~j ! !%&*5.&1Q, !(!*&*5.&1Q}&* ! }&* }!}%* )~n%(*C(}C7 &SQ,/}+ !/&}o6D( P(D!/&o6}&( }%*!! +1*1!/!(!3&*5,8.}&* ,6X;;;;?}_}%* !/!*!8.}&* ,:X!~7}%*2!/!:X;;;;?}_!6X!~7}!}%*6!/X }%*R!%!8.(}!(1!:X }00 !6X;;;;;;;?}!X};;;;;;;e~20 !6}H!+D( }L}k4%)!/&!.!/!+D( 2/)}=* !3&%.,3! F0 ))!/&S.}+ )~[=(ZC(}C7 &}.~?%Q,*}+ ! D(6,6&%}J+1(1! D( ,=! D(a,8s,6!8}@,4u+1!%D( -+!%D(6-/!%D(+-3!*!%D(4P(~>!*!3P(D!*!/P(}+!*!+P(!!%D(2-+!%D(R-3!%D(M-:!*!%D(aP(f!*!:P(v!*!3P(x!*!+P(S!8-34%)!*!%# ( #)+!!*!%# (2#)+S&%-3!*D(}+-/)!*!*&!.,)!*&S.,+!/B,:}&(6}%*}F!*!:}&( ,Y}%*m!*!+!)!/B,+}&(6}%*}]%!*!+}&( ,T}%*9%!*& P(U%!*!3P(~.%!*!6!8!8!6}-B,8P(}.%(1!=& }@0 ! D(+,3& }@0 !Y}l-6!T}l-:& -+!4u+1*1& -/!3& }?+1*1!%D(!-8!*&96!3!/Q,3!3&96NBP(~0%!*!+P(}j%!*!/!8L,3!6!*D(}F!+L..P(m!*!:!*D(}]%!+L.!3.P(9%!*!/u! D(M& F@}/ U%! !*&A .!(E+ !/&96.,/! D(+,3}-0 )! D( -=!*D(}.%-8)!8!+&%.,+L!=}-0 4() )*1& -/!3& }?+1*1!%D(!-8!*!*D(}.%!+LP(}j%!*!/!8L,8!6!*D(}F!+L..P(m!*&96!3!/Q,3!3&96NBP(~0%!*!:!*D(}]%!+L.!8.P(9%!*!/u! D(M& F@}/ U%! !*&A .!(E+ !/&96.,/! D(+,3}-0 )! D( -=!*D(}.%-8)!8!+&%.,+L!=}-0 ))! D(6-6)(1!6&(}-0 !*&9~) .-8& -=*1!=! D( N0%! D(+,/& }?+1!6!=L-J!%D(!,:!6L-2& -4*1&9i &9%!/!4Q,+!+&9%NB,E!:L,Hs-?!6!4L-M& -/*1!6!/Q,+!?!+!?}-B-I!/!M.!:L-W!*&A .-+&%-3*1!3&%@-0& -3!%& &2!0B.,)D( -Z!)D(+-K!)D(6-R! D(a-)!*!2P(L!*!:P(|!*!2P(R!*!:P(6!*!:P(}N!*!EP(}:!*!HP(~3!*!IP(}h!*!*}&(}:}%*2!*!*}&(}h}%* !+!Z!K!=!)!=!)s,+LQL.!+!RL.!W.!:!*&2.!*2}e(!8-+!00 )!%D(4-3!%D(a-0!*&%P(}@!*!/!J.P(}-!*!EP(^!*!IP(1!*!0P(f!*& P(v!*!HP(x!*!+P(S!*!3P(~>!*& P(D!*!HP(}+!*!*&A .P(!!*!4u! D(M& F@}/ b!*& }/ ~%!*& }M }W! !*&!.!(E+ !/!?.,/!6}-0 )!4&9%.,4! D(+,/}-0 )! D(6-6)!=&%.-=!6&%}?0 ))! ! D(2! D(+! D(4.}J, P(M!*&}.~?%.}+ ! )}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!*#   !(#   #b#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!*#   !(#   #g#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!*#   !(#   #}c%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!*#   !(#   #y%#)  !%!*#  2!(#  2#y%#) 2!%!*#  !!(#  !#y%#) !!%!*#  S!(#  S#y%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!*#   !(#   #}Z%#)  !%!*#  2!(#  2#}Z%#) 2!%!*#  !!(#  !#}Z%#) !!%!*#  S!(#  S#}Z%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))~J+(6_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-0!+&+5&2@-+! !%.- *1!%#4                !(#   ,/7)#N,3#0 %2E(*IJ+/MW38ZK!/&0#~-%,8!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,6#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#4                !*#   ,/7)#N,:#0 %2E(*IJ+/MW38ZK!/&0#~-%,=!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,)#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#p%,4#4                !3#06:RY=)TB40a[H?ce!8!6#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#4                !:#06:RY=)TB40a[H?ce!=!)#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#p%,/#}4%7)#N7(!4#N7E#}^%,3!37I#N7J#}H%7M#y%#p%7W#~4%7Z#y%7(!/#N7E#}^%,/!/7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%#}4%#b#)  !*!0.-*!(!+.-(!%&2.,%! F0 )))~Z((*_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-6!+&+5&2@-+! !%.- *1!%#4                !(#   ,3#0 %2E(*IJ+/MW38ZK#4                !*#   ,8#0 %2E(*IJ+/MW38ZK#p%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#4                !3#06:RY=)TB40a[H?ce#4                !8#06:RY=)TB40a[H?ce#p%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#}4%#)  !*!6.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  S!*#  S#p%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  S!*#  S#A%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #@#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!(#   !*#   #~^%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #~k%#)  !%!(#  2!*#  2#~k%#) 2!%!(#  !!*#  !#~k%#) !!%!(#  S!*#  S#~k%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}w%#)  !%!(#  2!*#  2#}w%#) 2!%!(#  !!*#  !#}w%#) !!%!(#  S!*#  S#}w%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))~J+(6_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-0!+&+5&2@-+! !%.- *1!%#4                !(#   ,/7)#N,3#0 %2E(*IJ+/MW38ZK!/&0#~-%,8!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,6#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#4                !*#   ,/7)#N,:#0 %2E(*IJ+/MW38ZK!/&0#~-%,=!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,)#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#}X%,4#4                !3#06:RY=)TB40a[H?ce!8!6#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#4                !:#06:RY=)TB40a[H?ce!=!)#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#}X%,/#}4%7)#N7(!4#N7E#}^%,3!37I#N7J#}H%7M#y%#p%7W#~4%7Z#y%7(!/#N7E#}^%,/!/7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%#}4%#b#)  !*!0.-*!(!+.-(!%&2.,%! F0 )))~Z((*_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-6!+&+5&2@-+! !%.- *1!%#4                !(#   ,3#0 %2E(*IJ+/MW38ZK#4                !*#   ,8#0 %2E(*IJ+/MW38ZK#}X%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#4                !3#06:RY=)TB40a[H?ce#4                !8#06:RY=)TB40a[H?ce#}X%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#}4%#)  !*!6.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  S!*#  S#}X%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  S!*#  S#k%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!*#   !(#   #N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))C(%C(_! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   ,3!*#   ,8#~u%7Y#N!87T#N!3&6#}y%#~u%#b#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!*#   !(#   #~u%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!*#   !(#   #~(%#)  !%!*#  2!(#  2#~(%#) 2!%!*#  !!(#  !#~(%#) !!%!*#  S!(#  S#~(%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!*#   !(#   #~I%#)  !%!*#  2!(#  2#~I%#) 2!%!*#  !!(#  !#~I%#) !!%!*#  S!(#  S#~I%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))~J+(6_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-0!+&+5&2@-+! !%.- *1!%#4                !(#   ,/7)#N,3#0 %2E(*IJ+/MW38ZK!/&0#~-%,8!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,6#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#4                !*#   ,/7)#N,:#0 %2E(*IJ+/MW38ZK!/&0#~-%,=!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,)#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#},%,4#4                !3#06:RY=)TB40a[H?ce!8!6#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#4                !:#06:RY=)TB40a[H?ce!=!)#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#},%,/#}4%7)#N7(!4#N7E#}^%,3!37I#N7J#}H%7M#y%#p%7W#~4%7Z#y%7(!/#N7E#}^%,/!/7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%#}4%#b#)  !*!0.-*!(!+.-(!%&2.,%! F0 )))~Z((*_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-6!+&+5&2@-+! !%.- *1!%#4                !(#   ,3#0 %2E(*IJ+/MW38ZK#4                !*#   ,8#0 %2E(*IJ+/MW38ZK#},%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#4                !3#06:RY=)TB40a[H?ce#4                !8#06:RY=)TB40a[H?ce#},%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#}4%#)  !*!6.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #},%#)  !%!(#  2!*#  2#},%#) 2!%!(#  !!*#  !#},%#) !!%!(#  S!*#  S#},%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #O%#)  !%!(#  2!*#  2#O%#) 2!%!(#  !!*#  !#O%#) !!%!(#  S!*#  S#O%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))~J+(6_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-0!+&+5&2@-+! !%.- *1!%#4                !(#   ,/7)#N,3#0 %2E(*IJ+/MW38ZK!/&0#~-%,8!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,6#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#4                !*#   ,/7)#N,:#0 %2E(*IJ+/MW38ZK!/&0#~-%,=!/74#N,/70#}*7H#N!/&*#}y%7?#}c%#b,)#0 %2E(*IJ+/MW38ZK,/!/!/#p%72#p%#}^%#b#}u%,4#4                !3#06:RY=)TB40a[H?ce!8!6#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#4                !:#06:RY=)TB40a[H?ce!=!)#06:RY=)TB40a[H?ce,/!/!/#p%72#p%#}^%#b#}u%,/#}4%7)#N7(!4#N7E#}^%,3!37I#N7J#}H%7M#y%#p%7W#~4%7Z#y%7(!/#N7E#}^%,/!/7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%#}4%#b#)  !*!0.-*!(!+.-(!%&2.,%! F0 )))~Z((*_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-6!+&+5&2@-+! !%.- *1!%#4                !(#   ,3#0 %2E(*IJ+/MW38ZK#4                !*#   ,8#0 %2E(*IJ+/MW38ZK#}u%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#4                !3#06:RY=)TB40a[H?ce#4                !8#06:RY=)TB40a[H?ce#}u%,/!/#X!/!/&2#}1%7K#N#y%7R#y%&2#}d%#b#}4%#)  !*!6.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  S!*#  S#}u%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}f%#)  !%!(#  2!*#  2#}f%#) 2!%!(#  !!*#  !#}f%#) !!%!(#  S!*#  S#}f%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}/ ! &?.&m@, +1! !%.- *1!%!(#   #|#)  !(&2.-(!%&2.,%! F0 )))~6 ! &%5&c.&|@, +1! !%.- *1!%!(#   #9%#)  !(&2.-(!%&2.,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #U%#)  !%!(#  2#U%#) 2!%!(#  !#U%#) !!%!(#  S#U%#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #i%#)  !%!(#  2#i%#) 2!%!(#  !#i%#) !!%!(#  S#i%#) S!(&1Q-(!%&1Q,%! F0 )))> ! &%5&c.&|@, +1! !%.- *1!%!(#   74#N#)  !(&2.-(!%&2.,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #} %#)  !%!(#  2#} %#) 2!%!(#  !#} %#) !!%!(#  S#} %#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #~/%#)  !%!(#  2#~/%#) 2!%!(#  !#~/%#) !!%!(#  S#~/%#) S!(&1Q-(!%&1Q,%! F0 )))~.?(=_*C7 &}#+Q,I}+ !I!3P(~1+!I!/P(~A+!I!+P(}o+!I!*P(i+!I-+!8&!}Y+1!8&/{-/& -**1!I&i+.!*&(5.D( -3!+&CP(6!+!3P(+!+!/,M&?@,JP( (1!8!*{&(@u0 !+&2.-/!3#:  -E& -3*1!/!3&+5.!E#)+ !3&%.,3&6F0 )!+& P(6!+!/P(+!+!J&%Q&(}5+C&:&=!J&%}JB/!J&8}50%!E7%#}%!E!E#X#b#~%0%&)&4!J&8}JB)P( )!*&%.-*!+&}.%.-+!M&+{-/!M&2}Y0 ))(1! &(5&f.&1@,3u0 & -*!+!I}J+1*1!%!*.-8!(!*.,+#  S-:!+#  !-=!+#  2-)!+#   -4(C!3!*&9%., }5+1!8!4#)  &S-/&2-+&!4%)!+#  b-0!+#  |-2!+#  m-E!8!+#  1#) 1!8!:#) S!8!=#) !!8!)#) 2!8!4#)  &A -/&}# -+!0-)!2-=!E-:&}  )-*!+!8.!)#)  !*!8.!=#)  !/!8.!:#)  ! ,*!3}50 4() )*1!(!*., #  m-H! #  |-?! #  b-4! #  1-:! #  S-=! #  !-)! #  2-0! #   -2!I-/*1!/D(+!/D(6!*@., #   -6(_(1(1(1(1(1(1(1(1(1(1(1(1!/D( &(QH)3/+*(% )=:68)!H! #  m#}v%-H!?! #  |#}v%-?!4! #  b#}v%-4!:! #  1#}v%-:!=! #  S#}v%-=!)! #  !#}v%-)!0! #  2#}v%-0!2!6#}v%4))!H! #  m#~5%-H!?! #  |#~5%-?!4! #  b#~5%-4!:! #  1#~5%-:!=! #  S#~5%-=!)! #  !#~5%-)!0! #  2#~5%-0!2!6#~5%4=)! #  m!H#}u%-H! #  |!?#}u%-?! #  b!4#}u%-4! #  1!:#}u%-:! #  S!=#}u%-=! #  !!)#}u%-)! #  2!0#}u%-0!6!2#}u%4:)!H! #  m#}u%-H!?! #  |#}u%-?!4! #  b#}u%-4!:! #  1#}u%-:!=! #  S#}u%-=!)! #  !#}u%-)!0! #  2#}u%-0!2!6#}u%46)! #  m!H#}X%-H! #  |!?#}X%-?! #  b!4#}X%-4! #  1!:#}X%-:! #  S!=#}X%-=! #  !!)#}X%-)! #  2!0#}X%-0!6!2#}X%48)!H! #  m#}X%-H!?! #  |#}X%-?!4! #  b#}X%-4!:! #  1#}X%-:!=! #  S#}X%-=!)! #  !#}X%-)!0! #  2#}X%-0!2!6#}X%43)!H! #  m#},%-H!?! #  |#},%-?!4! #  b#},%-4!:! #  1#},%-:!=! #  S#},%-=!)! #  !#},%-)!0! #  2#},%-0!2!6#},%4/)!H! #  m#p%-H!?! #  |#p%-?!4! #  b#p%-4!:! #  1#p%-:!=! #  S#p%-=!)! #  !#p%-)!0! #  2#p%-0!2!6#p%4+)!H!6#}q%!67%#N,E#p%-H!?!6#}q%!E#p%-?!4!6#}q%!E#p%-4!:!6#}q%!E#p%-:!=!6#}q%!E#p%-=!)!6#}q%!E#p%-)!0!6#}q%!E#p%-0!2!6#}q%!E#p%4*)!H!6#}^%-H!?!6#}^%-?!4!6#}^%-4!:!6#}^%-:!=!6#}^%-=!)!6#}^%-)!0!6#}^%-0!2!6#}^%4()!H!6#},%-H!?!6#},%-?!4!6#},%-4!:!6#},%-:!=!6#},%-=!)!6#},%-)!0!6#},%-0!2!6#},%4%)!H!6#p%-H!?!6#p%-?!4!6#p%-4!:!6#p%-:!=!6#p%-=!)!6#p%-)!0!6#p%-0!2!6#p%)-2!/&}.%.,/!+F0 )!%!*., !=#) S! !)#) !! !0#) 2! !2#)  !3!*&9%.,*}Y+1! !H#) m! !?#) |! !4#) b! !:#) 1)!*!3}50 ))!I&}#+.}+ )~A((*_%C!+#  1-/!*D( -6!+! !(.&%Q}7  }/ }Y! &(5&f.&1@, +1! !%.-*!%- *1! 7B!/!(#   ,/#0?2EIJMWZKRYTBa[c!/#7,8#}]%#}Y,3#4                #06:RY=)TB40a[H?ce#) S! !3#4                #0 %2E(*IJ+/MW38ZK#) !! 7B!8#~7%#}Y,3#4                #06:RY=)TB40a[H?ce#) 2! !3#4                #0 %2E(*IJ+/MW38ZK#)  !(&2.-(! &1Q, !*F0 ))!+D(4u+1!%!6P( ))~J(((_%C!+#  1-/!*D( -*!+!(! &%5.&(Q}9  }M N! &(5&f.&1@, +1! !%.-8!%- *1! !(#   ,3!/!3#0H?2EIJMWZKRYTBa[#}t7B#N,/#4                #06:RY=)TB40a[H?ce#) 2! !/#4                #0 %2E(*IJ+/MW38ZK#)  ! !(#  2,/!3!/#0H?2EIJMWZKRYTBa[#}t7B#N,3#4                #06:RY=)TB40a[H?ce#) S! !3#4                #0 %2E(*IJ+/MW38ZK#) !!(&!.-(! &1Q, !8F0 ))!+D(4u+1!%!*P( ))}8*((_%C!+#  1-/!*D( -*!+!(! &%5.&(Q}9  }M N! &(5&f.&1@, +1! !%.-8!%- *1! !(#   ,374#N7a#z!3!/!3#0H?2EIJMWZKRYTBa[,/#}t#b!3!/#b74#N#4                #}t#N7B#N,/#4                #06:RY=)TB40a[H?ce#) 2! !/#4                #0 %2E(*IJ+/MW38ZK#)  ! !(#  2,/74#N7a#z!/!3!/#0H?2EIJMWZKRYTBa[,3#}t#b!/!3#b74#N#4                #}t#N7B#N,3#4                #06:RY=)TB40a[H?ce#) S! !3#4                #0 %2E(*IJ+/MW38ZK#) !!(&!.-(! &1Q, !8F0 ))!+D(4u+1!%!*P( ))}8*((_%C!+#  1-/!*D( -*!+!(! &%5.&(Q}9  }M N! &(5&f.&1@, +1! !%.-8!%- *1! !(#   ,374#N7H#z!3!/!3#0H?2EIJMWZKRYTBa[,/#}t#b!3!/#b74#N#4                #}t#N7B#N,/#4                #06:RY=)TB40a[H?ce#) 2! !/#4                #0 %2E(*IJ+/MW38ZK#)  ! !(#  2,/74#N7H#z!/!3!/#0H?2EIJMWZKRYTBa[,3#}t#b!/!3#b74#N#4                #}t#N7B#N,3#4                #06:RY=)TB40a[H?ce#) S! !3#4                #0 %2E(*IJ+/MW38ZK#) !!(&!.-(! &1Q, !8F0 ))!+D(4u+1!%!*P( ))}.(((_%C!+#  1-/!*D( -*!+!(! &(5, .&+QD  P }@! &f.&1@, +1! !%.-8!%- *1! !(#   ,3!/!3#040H?2EIJMWZKRYTB#v7K#N#)  ! !(#  2,/!3!/#040H?2EIJMWZKRYTB#v7K#N#) 2! !(#  !,3!/!3#040H?2EIJMWZKRYTB#v7K#N#) !! !(#  S,/!3!/#040H?2EIJMWZKRYTB#v7K#N#) S!(&1Q-(! &1Q, !8F0 ))!+D(4u+1!%!*P( ))}.(((_%C!+#  1-/!*D( -*!+!(! &(5, .&+QD  P }@! &f.&1@, +1! !%.-8!%- *1! !(#   ,3!/!3#040H?2EIJMWZKRYTB#X7K#N#)  ! !(#  2,/!3!/#040H?2EIJMWZKRYTB#X7K#N#) 2! !(#  !,3!/!3#040H?2EIJMWZKRYTB#X7K#N#) !! !(#  S,/!3!/#040H?2EIJMWZKRYTB#X7K#N#) S!(&1Q-(! &1Q, !8F0 ))!+D(4u+1!%!*P( ))~I%((_*C!+#  1-/!*D( -8!+!(! &*5.&6Q}&  }% }-! &?.&({&}V;;;*@,6+1!(&2.-:& - *1!%! &+5.7K!(! &/5,*.#   ,3!/!3#06:=)40H?2EIJMWZK#~B%!*!:.#   ,/!3!/#06:=)40H?2EIJMWZK#~B%#0 %(*6:=)2EIJRYTB#}Y#)  ! &%., !6F0 ))!+D(4u+1!%!8P( ))~+%((_*C!+#  1-/!*D( -8!+!(! &*5.&6Q}&  }% }-! &?.&({&}V;;;*@,6+1!(&2.-:& - *1!%! &+5.7K!(! &/5,*.#   ,3!/!3#06:=)40H?2EIJMWZK#F!*!:.#   ,/!3!/#06:=)40H?2EIJMWZK#F#0 %(*6:=)2EIJRYTB#}Y#)  ! &%., !6F0 ))!+D(4u+1!%!8P( ))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #77[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #}+7[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #~j7[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #}>7[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #~R7[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #}&7[#N#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #}7!(#  2!*#  2#}7#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #}t!(#  2!*#  2#}t#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #}9!(#  2!*#  2#}9#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #})!(#  2!*#  2#})#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #}%!(#  2!*#  2#}%#}4%!(#  !!*#  !#}%!(#  S!*#  S#}%#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #v!(#  2!*#  2#v#}4%!(#  !!*#  !#v!(#  S!*#  S#v#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #}=!(#  2!*#  2#}=#}4%!(#  !!*#  !#}=!(#  S!*#  S#}=#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #}E!(#  2!*#  2#}E#}4%!(#  !!*#  !#}E!(#  S!*#  S#}E#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))U(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #~B%!(#  2!*#  2#~B%#0 %(*6:=)2EIJRYTB!(#  !!*#  !#~B%!(#  S!*#  S#~B%#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#~B%!(#  b!*#  b#~B%#0 %(*6:=)2EIJRYTB!(#  |!*#  |#~B%!(#  m!*#  m#~B%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))U(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #}x%!(#  2!*#  2#}x%#0 %(*6:=)2EIJRYTB!(#  !!*#  !#}x%!(#  S!*#  S#}x%#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#}x%!(#  b!*#  b#}x%#0 %(*6:=)2EIJRYTB!(#  |!*#  |#}x%!(#  m!*#  m#}x%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))U(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #}Q%!(#  2!*#  2#}Q%#0 %(*6:=)2EIJRYTB!(#  !!*#  !#}Q%!(#  S!*#  S#}Q%#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#}Q%!(#  b!*#  b#}Q%#0 %(*6:=)2EIJRYTB!(#  |!*#  |#}Q%!(#  m!*#  m#}Q%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))U(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #~;%!(#  2!*#  2#~;%#0 %(*6:=)2EIJRYTB!(#  !!*#  !#~;%!(#  S!*#  S#~;%#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#~;%!(#  b!*#  b#~;%#0 %(*6:=)2EIJRYTB!(#  |!*#  |#~;%!(#  m!*#  m#~;%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #S!(#  2!*#  2#S#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))5%%C! &?.&m@, +1! !%.- !+&Cd,+&+5&!@-/!+&/5&!@-+*1!%!(#   !*#   #x!(#  2!*#  2#x#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #}/!(#  2!*#  2#}/#}4%!(#  !!*#  !#}/!(#  S!*#  S#}/#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #~6!(#  2!*#  2#~6#}4%!(#  !!*#  !#~6!(#  S!*#  S#~6#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))t/((_%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-8!+&85&9%@-+*1!%78#4                !(#   ,/#[ !*#   ,3#[ }OBXCX !/#[%!3#[%}OB#c%78#4                !(#  2,/#[ !*#  2,3#[ }OBXCX !/#[%!3#[%}OB#c%#0 %(*6:=)2EIJRYTB78#4                !(#  !,/#[ !*#  !,3#[ }OBXCX !/#[%!3#[%}OB#c%78#4                !(#  S,/#[ !*#  S,3#[ }OBXCX !/#[%!3#[%}OB#c%#0 %(*6:=)2EIJRYTB#}4%78#4                !(#  1,/#[ !*#  1,3#[ }OBXCX !/#[%!3#[%}OB#c%78#4                !(#  b,/#[ !*#  b,3#[ }OBXCX !/#[%!3#[%}OB#c%#0 %(*6:=)2EIJRYTB78#4                !(#  |,/#[ !*#  |,3#[ }OBXCX !/#[%!3#[%}OB#c%78#4                !(#  m,/#[ !*#  m,3#[ }OBXCX !/#[%!3#[%}OB#c%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))t/((_%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-8!+&85&9%@-+*1!%78#4                !(#   ,/#[ !*#   ,3#[ }hBXCX !/#[%!3#[%}hB#c%78#4                !(#  2,/#[ !*#  2,3#[ }hBXCX !/#[%!3#[%}hB#c%#0 %(*6:=)2EIJRYTB78#4                !(#  !,/#[ !*#  !,3#[ }hBXCX !/#[%!3#[%}hB#c%78#4                !(#  S,/#[ !*#  S,3#[ }hBXCX !/#[%!3#[%}hB#c%#0 %(*6:=)2EIJRYTB#}4%78#4                !(#  1,/#[ !*#  1,3#[ }hBXCX !/#[%!3#[%}hB#c%78#4                !(#  b,/#[ !*#  b,3#[ }hBXCX !/#[%!3#[%}hB#c%#0 %(*6:=)2EIJRYTB78#4                !(#  |,/#[ !*#  |,3#[ }hBXCX !/#[%!3#[%}hB#c%78#4                !(#  m,/#[ !*#  m,3#[ }hBXCX !/#[%!3#[%}hB#c%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #&!(#  2!*#  2#&#}4%!(#  !!*#  !#&!(#  S!*#  S#&#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #X!(#  2!*#  2#X#}4%!(#  !!*#  !#X!(#  S!*#  S#X#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#}4%!(#  !!*#  !#}2!(#  S!*#  S#}2#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j%%%C! &?.&m@, +1! !%.- !+&Cd,+&/5&i @-/!+&35&i @-+*1!%!(#   !*#   #u!(#  2!*#  2#u#}4%!(#  !!*#  !#u!(#  S!*#  S#u#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #F!(#  2!*#  2#F#0 %(*6:=)2EIJRYTB!(#  !!*#  !#F!(#  S!*#  S#F#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#F!(#  b!*#  b#F#0 %(*6:=)2EIJRYTB!(#  |!*#  |#F!(#  m!*#  m#F#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #}-!(#  2!*#  2#}-#0 %(*6:=)2EIJRYTB!(#  !!*#  !#}-!(#  S!*#  S#}-#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#}-!(#  b!*#  b#}-#0 %(*6:=)2EIJRYTB!(#  |!*#  |#}-!(#  m!*#  m#}-#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #}5!(#  2!*#  2#}5#0 %(*6:=)2EIJRYTB!(#  !!*#  !#}5!(#  S!*#  S#}5#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#}5!(#  b!*#  b#}5#0 %(*6:=)2EIJRYTB!(#  |!*#  |#}5!(#  m!*#  m#}5#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}j(%%C! &?.&m@, +1! !%.- !+&Cd,+&35&9%@-/!+&85&9%@-+*1!%!(#   !*#   #}K!(#  2!*#  2#}K#0 %(*6:=)2EIJRYTB!(#  !!*#  !#}K!(#  S!*#  S#}K#0 %(*6:=)2EIJRYTB#}4%!(#  1!*#  1#}K!(#  b!*#  b#}K#0 %(*6:=)2EIJRYTB!(#  |!*#  |#}K!(#  m!*#  m#}K#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))~D%%%C(1! u0 !+&(@-/!+&%@u+1& -+!/u+1*1!%!+.!(!+&+5,/.#   !*!/.#   #F#}o%&*}J}/  !+&%.,+! F0 4*) )*1!%!+.!(!+&+5.#   !*#   #F#}o%&*}J}/  !+&%.,+! F0 )4%)& -+!/u+1*1!%!+.!(#   !*!+&+5.#   #F#}o%&*}J}/  !+&%.,+! F0 4() )*1!%!+.!(#   !*#   #F#}o%&*}J}/  !+&%.,+! F0 )))~D%%%C(1! u0 !+&(@-/!+&%@u+1& -+!/u+1*1!%!+.!(!+&+5,/.#   !*!/.#   #F#}o%&*F}/  !+&%.,+! F0 4*) )*1!%!+.!(!+&+5.#   !*#   #F#}o%&*F}/  !+&%.,+! F0 )4%)& -+!/u+1*1!%!+.!(#   !*!+&+5.#   #F#}o%&*F}/  !+&%.,+! F0 4() )*1!%!+.!(#   !*#   #F#}o%&*F}/  !+&%.,+! F0 )))~u*(%C(_(1! u0 !+&(@-/!+&%@u+1& -+!/u+1*1!%!+.!(!+&+5,/.#   ,3!*!/.#   ,8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}/  !+&%.,+! F0 4*) )*1!%!+.!(!+&+5.#   ,3!*#   ,8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}/  !+&%.,+! F0 )4%)& -+!/u+1*1!%!+.!(#   ,3!*!+&+5.#   ,8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}/  !+&%.,+! F0 4() )*1!%!+.!(#   ,3!*#   ,8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}/  !+&%.,+! F0 )))}i*(%C(_(1! u0 !+&(@-/!+&%@u+1& -+!/u+1*1!%!+.!(!+&+5,/.#   ,3!*!/.#   ,8#F#}o%&*}J!3!8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}3}/  !+&%.,+! F0 4*) )*1!%!+.!(!+&+5.#   ,3!*#   ,8#F#}o%&*}J!3!8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}3}/  !+&%.,+! F0 )4%)& -+!/u+1*1!%!+.!(#   ,3!*!+&+5.#   ,8#F#}o%&*}J!3!8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}3}/  !+&%.,+! F0 4() )*1!%!+.!(#   ,3!*#   ,8#F#}o%&*}J!3!8#}5#}o%,/!3!8#}@#}o%}3&*}J!3!8#}?#}o%&Cd!/&%{@!/}3@}3}/  !+&%.,+! F0 )))b ! &?.&m@, +1! !%.- *1!%!(#   #4                #}+7[#N#)  !(&2.-(!%&2.,%! F0 ))). ! &?.&m@, +1! !%.- *1!%!(#   #4                #}t!(#  2#4                #}t#l#]#)  !(&!.-(!%&2.,%! F0 )))}m% ! &?.&m@, +1! !%.- *1!%!(#   #4                #v!(#  2#4                #v#}4%!(#  !#4                #v!(#  S#4                #v#}4%#l#]#)  !(&1Q-(!%&2.,%! F0 )))~e( ! &?.&m@, +1! !%.- *1!%!(#   #4                #}x%!(#  2#4                #}x%#0 %(*6:=)2EIJRYTB!(#  !#4                #}x%!(#  S#4                #}x%#0 %(*6:=)2EIJRYTB#}4%!(#  1#4                #}x%!(#  b#4                #}x%#0 %(*6:=)2EIJRYTB!(#  |#4                #}x%!(#  m#4                #}x%#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !(&9%.-(!%&2.,%! F0 )))}3 ! &?.&m@, +1! !%.- *1!%!(#   74#N#4                #}t!(#  274#N#4                #}t#l#]#)  !(&!.-(!%&2.,%! F0 )))~r% ! &?.&m@, +1! !%.- *1!%!(#   7(#N#4                #v!(#  27(#N#4                #v#}4%!(#  !7(#N#4                #v!(#  S7(#N#4                #v#}4%#l#]#)  !(&1Q-(!%&2.,%! F0 )))~I( ! &?.&m@, +1! !%.- *1!%!(#   #4                #}-!(#  2#4                #}-#0 %(*6:=)2EIJRYTB!(#  !#4                #}-!(#  S#4                #}-#0 %(*6:=)2EIJRYTB#}4%!(#  1#4                #}-!(#  b#4                #}-#0 %(*6:=)2EIJRYTB!(#  |#4                #}-!(#  m#4                #}-#0 %(*6:=)2EIJRYTB#}4%#l#]#)  !(&9%.-(!%&2.,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  S!*#  S#p%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}X%#)  !%!(#  2!*#  2#}X%#) 2!%!(#  !!*#  !#}X%#) !!%!(#  S!*#  S#}X%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}w:+4C0_%}b+}!7 &}  Q,+}+ !+X%}%* !+w* ,c-e(1! &?.&({&}V;;;*@,:u0 & - !e!cU^        ]+1!+&}# .-)!+&1Q-4!+&S.-0!+&!.-H!+&2.-?*1!*! &/5,8.#   ,2!*!8&2}3,=.#   ,E#0+/3840H?MWZKa[ce,J#} %-Z!2!E#0 %(*6:=)2EIJRYTB,I#} %,K7c#}2-T!(!8.#   ,2!(!=.#   ,E#0+/3840H?MWZKa[ce,M#} %,R7c#}2-B!2!E#0 %(*6:=)2EIJRYTB,W#} %,Y7c#}2-a!W!J#},%!M!I#},%#p%-2!W!I#},%!M!J#},%#}X%-E!Y7e#^!a!Y#4                #v#N#b!R7e#^!B!R#4                #v#N#b#b!K7e#^!T!K#4                #v#N#b!Z7e#^!Z7c#}2!Z#4                #v#N#b#b#b#~%+1!+!J#)+b!+!I#)+1!+!M#)+S!+!W#)+!!+!2#)+2!+!E#)+ & -6*1(}!!H!6&(5,3.}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-e(}!!3!0.}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-c(}!!3!4.}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-!(}!!3!).}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)--!+!3.,/!/}>( }p!e!!!c~F!-&!2}C}gv( !3!?.,3!3}>( }p!e!-!c!!&!2}C}gv( !6&%.,6&+F0 )!+# + -E!+# +2-2)!%!8.!E!2#0 %(*2EIJ+/38MWZK#)  !%!=.!E!2#06:=)RYTB40H?a[ce#)  ! &%., !:F0 )4%)*1!%! &/5,3.!(!3.#   ,2!(!3&2}3,8.#   ,E#0 %(*6:=)2EIJRYTB,J!*!3.#   ,I!*!8.#   ,M#0 %(*6:=)2EIJRYTB,W#},%!2!E#0+/3840H?MWZKa[ce,2!I!M#0+/3840H?MWZKa[ce,E#},%#}X%,I!J!E#},%!2!W#},%#p%,2#0 %(*2EIJ+/38MWZK#)  !%!8.!I!2#06:=)RYTB40H?a[ce#)  ! &%., !:F0 ))!+&}  .}+ )~r%(%C%}!7 &2Q,3}+ ^      2v^      2 !/&!}JB-8(1(1(1!(^        ]0 !%^        ]0 !%!(t}G!8}D0%)!+^        ]0%!*^        ]0%!*!+t}G!8}Du0%)!8!/2~ (! }G}:u0 !3!%!(!*!+2~7%!3w* !3D(62~ (- )!3&2.}+ ! )}H6+4C0_%}b+}!7 &}  Q,+}+ !+X%}%* !+w* T! &?.&({&}V;;;*@,=+1!+&}# .-)!+&1Q-4!+&S.-0!+&!.-H!+&2.-?*1!(!3&/5,8.#   ,J!(!8&2}3,:.#   ,I#0+/3840H?MWZKa[ce,W!W7!!*!8.#   ,2!*!:.#   ,E#0+/3840H?MWZKa[ce,Z!2!E#0 %(*6:=)2EIJRYTB,K!K#} %,R!Z#} %,Y#}J,2#}0,T!K!Z!2#}0,E#}u%,M!2#}0,B#},%!J!I#0 %(*6:=)2EIJRYTB,J!M7!!2#}0,a#},%#}X%!2!E#4                #&#N,I#}0#4                !M!T#},%!E#p%!I#}0,E#}u%-2!J!J!B#},%!W!a#},%#p%!I#}0!E#}u%-E!W#} %,M7c#}2-T!J#} %,I7c#}2-B!I7e#^!B!I#4                #v#N#b!M7e#^!T!M#4                #v#N#b#b!R7e#^!R7c#}2!R#4                #v#N#b!Y7e#^!Y7c#}2!Y#4                #v#N#b#b#b#~%+1!+!Z#)+b!+!K#)+1!+!W#)+S!+!J#)+!!+!2#)+2!+!E#)+ & -6*1(}!!H!6&(5, .}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-c(}!! !0.}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-e(}!! !4.}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)-!(}!! !).}>( ,[o,/&999}V8@+1![}p4%)^      UP^      U}g!/& NB!/&;;;*@}Lt)--! !+.,/!/}>( }p!c!e!!!-&!29%}gv( ! !?., ! }>( }p!e!c~F!!!-&!29%}gv( !6&%.,6&+F0 )!+# + -E!+# +2-2)!%!8.!E!2#0 %(*2EIJ+/38MWZK#)  !%!:.!E!2#06:=)RYTB40H?a[ce#)  !3&%.,3!=F0 ))!+&}  .}+ )}e*(*C%}!7 &1.,3}+ (1!%}8X;;;;;;;;; }_X;;;;;;;~,; ~20 !(}8X;;;;;;;;; }_X;;;;;;;~,; ~20 !*}8X;;;;;;;;; }_X;;;;;;;~,; ~20 !+}8X;;;;;;;;; }_X;;;;;;;~,; ~20 !3&D.!*!*!+!+2~7%!3w*D,:^        ]0 !3&R.!%!*!(!+2~7%!3&6.!%}G!*}G!(}G!+}G2~7%!3w*R-%!3D(S-6!3D(!-8!3X%}%*v!3w*v-(!%!:}k!8!6Q2~ (-%! }8X;;;;;;;;; }_X;;;;;;;~,; }h+1! &i & !%}G^      }P8}DB& !(!(U^        ]B,82~ (!%!82~ (}B}G^      UP^%       !/&!}J,/B^      ~L~6^      }Qf!/B!3w*6t!:}k!3D(2!8!6Q.2~ (Ul0%)!%- )!3&1Q}+ ! )}e%%%C! &+5&A%.&9}C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #A%#)  !%!(#  2!*#  2#A%#) 2!%!(#  !!*#  !#A%#) !!%!(#  S!*#  S#A%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &+5&A%.&9}C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #k%#)  !%!(#  2!*#  2#k%#) 2!%!(#  !!*#  !#k%#) !!%!(#  S!*#  S#k%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}f8*HC0_+}!7 &}  Q,+}+ !+X%}%* !+w* ,e-!(1! &?.&%{&}A;;;8@,6u0 !!!eU^        ]+1!+&6}3-)!+&}# .-4!+&1Q-0!+&S.-H!+&!.-?!+&2.-2*1!*!/&/5,8.#   ,I!*!8&2}3,:.#   ,J#06:=)40H?RYTBa[ce,W#~/%-R!I!J#0 %(*+/382EIJMWZK,M#~/%,Y7-#}5-a!(!8.#   ,I!(!:.#   ,J#06:=)40H?RYTBa[ce,Z#~/%,T7-#}5-[!I!J#0 %(*+/382EIJMWZK,K#~/%,B7-#}5-c!K!W#O%!Z!M#O%#A%-I!K!M#O%!Z!W#O%#k%-J!B7,#}?!c!B#4                #}x%#N#b!T7,#}?![!T#4                #}x%#N#b#b!Y7,#}?!a!Y#4                #}x%#N#b!R7,#}?!R7-#}5!R#4                #}x%#N#b#b#b#~%+1!+!W#)+b!+!M#)+1!+!Z#)+S!+!K#)+!!+!I#)+2!+!J#)+ & - !+-3&%-=*1!3!3w* !?! &*5, .w* ,!! !0.w* ,e! !H.w* ,-~F! !4.w* ,,&i 2}C}=* ! !2., ! w* !!!,!-!e&i 2}C}=* !=-E& -=!)-3&%- !E0 )!+# + -J!+# +2-I)!%!8.!J!I#0 %(*+/382EIJMWZK#)  !%!:.!J!I#06:=)40H?RYTBa[ce#)  !/&%.,/!6F0 )4%)*1!%!/&/5, .! !(.#   ,I!(! &2}3,3.#   ,J#0 %(*+/382EIJMWZK,W! !*.#   ,M!*!3.#   ,Z#0 %(*+/382EIJMWZK,K#O%!I!J#06:=)40H?RYTBa[ce,I!M!Z#06:=)40H?RYTBa[ce,J#O%#k%,M!W!J#O%!I!K#O%#A%,I#0 %(*+/382EIJMWZK#)  !%!3.!M!I#06:=)40H?RYTBa[ce#)  !/&%.,/!6F0 ))!+&}  .}+ )~a3*HC0_+}!7 &}  Q,+}+ !+X%}%* !+w* T! &?.&%{&}A;;;8@,=+1!+&6}3-)!+&}# .-4!+&1Q-0!+&S.-H!+&!.-?!+&2.-2*1!(!/&/5,3.#   ,W!(!3&2}3,6.#   ,M#06:=)40H?RYTBa[ce,K!K77!*!3.#   ,I!*!6.#   ,J#06:=)40H?RYTBa[ce,R!I!J#0 %(*+/382EIJMWZK,Y!Y#~/%,T!R#~/%,B#}@,I#}0,a!Y!R!I#}0,J#}f%,Z!I#}0,[#O%!W!M#0 %(*+/382EIJMWZK,W!Z77!I#}0,c#O%#k%!I!J#4                #F#N,M#}0!Z!a#O%!J#A%!M#}Y,J#}f%-I!W!W![#O%!K!c#O%#A%!M#}0!J#}f%-J!K#~/%,Z7-#}5-a!W#~/%,M7-#}5-[!M7,#}?![!M#4                #}x%#N#b!Z7,#}?!a!Z#4                #}x%#N#b#b!T7,#}?!T7-#}5!T#4                #}x%#N#b!B7,#}?!B7-#}5!B#4                #}x%#N#b#b#b#~%+1!+!R#)+b!+!Y#)+1!+!K#)+S!+!W#)+!!+!I#)+2!+!J#)+ & - !+-8&%-:*1!8!8w* !?! &*5, .w* ,e! !H.w* ,!! !0.w* ,-! !4.w* ,,&i 29%}=* ! !2., ! w* !!!e~F!-!,&i 29%}=* !:-E& -:!)-8&%- !E0 )!+# + -J!+# +2-I)!%!3.!J!I#0 %(*+/382EIJMWZK#)  !%!6.!J!I#06:=)40H?RYTBa[ce#)  !/&%.,/!=F0 ))!+&}  .}+ )~^((+_*C! &?.&({&}V;;;*@,8+1!(&2.-6& - *1!%! &+5.7I!(! &/5,:.#   ,+!6!:.#   ,*#0 %(*6:=)2EIJRYTB,/#G,3!3#O%!+!*#0+/3840H?MWZKa[ce,+#G,*!*#O%#A%#}S%#}6!/!/#06:=)40H?RYTBa[ce#G,*!*#O%!+!+#06:=)40H?RYTBa[ce#G,*!*#O%#A%#}S%#}6#0 %(*+/382EIJMWZK!/#} %7I#&!+#} %7I#&#b#}0#)  ! &%., !8F0 )))}{*(=_*C! &?.&%{&}A;;;8@,0+1!(&2.-H& - *1!%! &+5.7=!(! &/5,?.#   ,/!H!?.#   ,*#0 %(*+/382EIJMWZK#~/%,8!/!*#06:=)40H?RYTBa[ce#~/%,6#~Q%,/7}+7~R77!/7~j#}5#}0!/7~##}?#}0,:#O%,*!*#O%,=!8!6#~P%!:#O%,+!+#O%,)#A%,3#}S%,/!*#4                #}-!3!/!/#O%,4#k%!)!=!3#k%#A%!*!*7/#O%,3!3!*#k%#k%,*#k%,3!3#O%!*!3#O%,3!3!*!*#O%!=#k%#A%#A%#A%!+!+7/#O%,*!*!+#k%#k%,*#k%,+!+#O%!*!+#O%,+!+!*!*#O%!)#k%#A%#A%#A%#A%#A%!/!/7/#O%,*!*!/#k%#k%,*#k%,+!+#O%!*!+#O%,+!+!*!*#O%!4#k%#A%#A%#A%#k%#A%!/!/#A%#}f%#N#A%!:#}f%!87=#F!67=#F#b#}0#)  ! &%., !0F0 )))~8%+C7 &!Q,/}+ !/&2.!%!(2}]%!/!*!+2}]%!/w* -%!/w*2-(!/D(6-3!/D(R-8! & P(4! !8!3!3!8}-B,6P(6! !(!8!6Q2~ (!%!3!6Q2~ (U}=* !/&!.}+ )r%*C7 &!Q,*}+ !*&2.!%2}[%!*!(2}[%! !*w*2!*w* t,%}=* !*D(6-+!*D(R-/! & P(4! &9|!+!/.!%^        ]BP(6!*&!.}+ )g(*C%}C7 &2Q,(}+ !(& P(4! !%}8X;;;;;;;;; }_,/~4!%~G!%!/X99999996}O,+B!(&4.2~w(}=* !(D(4-*! & P(4! !*&~h6Q!*!+BP(6!(&2.}+ )](*C%_! &?., &?}K+1!%&2.-*! &+{-+& - *1!%! &/5,/.!(! &+5.#   ,3#~7%#)  !*!/.!3#}]%#)  ! &%., !+F0 )))](*C%_! &?.&*{&};;;;%@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#}l%#)  !+!/.!3#~L%#)  ! &%., !*F0 )))](*C%_! &?.&({&}V;;;*@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#~:%#)  !+!/.!3#~A%#)  ! &%., !*F0 )))](*C%_! &?., &?}K+1!%&2.-*! &+{-+& - *1!%! &/5,/.!(! &+5.#   ,3#}[%#)  !*!/.!3#~o%#)  ! &%., !+F0 )))](*C%_! &?.&*{&};;;;%@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#}e%#)  !+!/.!3#~!%#)  ! &%., !*F0 )))](*C%_! &?.&({&}V;;;*@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#}i%#)  !+!/.!3#~Z%#)  ! &%., !*F0 )))}(%*C! &?., &?}K+1!(&2.-*! &+{-+& - *1!%! &+5.!(! &/5,/.#   !*!/.#   #l#)  ! &%., !+F0 )))}(%*C! &?., &?}K+1!(&2.-*! &+{-+& - *1!%! &+5.!(! &/5,/.#   !*!/.#   #r#)  ! &%., !+F0 )))}h%*C! &?.&*{&};;;;%@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   !+!/.#   #}4%#)  ! &%., !*F0 )))}h%*C! &?.&*{&};;;;%@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   !+!/.#   #}a%#)  ! &%., !*F0 )))G%*C! &?., &?}K+1!(&2.-*! &+{-+& - *1!%! &+5.!(! &/5,/.#   7Y#N!*!/.#   7Y#N#r#)  ! &%., !+F0 )))|%*C! &?.&*{&};;;;%@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   7D#N!+!/.#   7D#N#}a%#)  ! &%., !*F0 )))}R%*C! &?.&({&}V;;;*@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   !+!/.#   #0 %(*6:=)2EIJRYTB#)  ! &%., !*F0 )))}R%*C! &?.&({&}V;;;*@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   !+!/.#   #0+/3840H?MWZKa[ce#)  ! &%., !*F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #}{%#)  !%!(#  2#}{%#) 2!%!(#  !#}{%#) !!%!(#  S#}{%#) S!(&1Q-(!%&1Q,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #~D%#)  !%!(#  2#~D%#) 2!%!(#  !#~D%#) !!%!(#  S#~D%#) S!(&1Q-(!%&1Q,%! F0 )))j(%_*C! &?.&({&}V;;;*@,++1!%&2.-/& - *1!%! &/5,3.!(! &+5.#   ,*#};%#)  !/!3.!*!*#06:=)40H?RYTBa[ce#};%#)  ! &%., !+F0 )))j(%_*C! &?.&({&}V;;;*@,++1!%&2.-/& - *1!%! &/5,3.!(! &+5.#   ,*#;%#)  !/!3.!*!*#06:=)40H?RYTBa[ce#;%#)  ! &%., !+F0 )))9% ! &?.&m@, +1! !(.- *1!%!(#~3  #}[%#}e%#}{%#)  !%!(#~3 +#}[%#}e%#}{%#) 2!%!(#~3 6#}[%#}e%#}{%#) !!%!(#~3 4#}[%#}e%#}{%#) S!%&1Q-%!(&2.,(! F0 )))}z(%%_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*!*#0+/3840H?MWZKa[ce#};%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#)  !%!(#  2,*!*#0+/3840H?MWZKa[ce#};%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) 2!%!(#  !,*!*#0+/3840H?MWZKa[ce#};%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) !!%!(#  S,*!*#0+/3840H?MWZKa[ce#};%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) S!(&1Q-(!%&1Q,%! F0 )))~D+%*_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*!*#0+/3840H?MWZKa[ce#};%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#)  !%!(#  2,*!*#0+/3840H?MWZKa[ce#};%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) 2!%!(#  !,*!*#0+/3840H?MWZKa[ce#};%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) !!%!(#  S,*!*#0+/3840H?MWZKa[ce#};%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) S!(&1Q-(!%&1Q,%! F0 )))~a%(*_*C! &?.&%{&}A;;;8@,3+1!%&2.-8& - *1!%! &/5,6.!(! &+5.#   ,*!*#0+/3840H?MWZKa[ce#};%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#0 %(*+/382EIJMWZK#)  !8!6.!*!+#06:=)40H?RYTBa[ce#)  ! &%., !3F0 )))}z(%%_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*!*#0+/3840H?MWZKa[ce#;%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#)  !%!(#  2,*!*#0+/3840H?MWZKa[ce#;%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) 2!%!(#  !,*!*#0+/3840H?MWZKa[ce#;%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) !!%!(#  S,*!*#0+/3840H?MWZKa[ce#;%7}&#O%!*!*#0 %(*6:=)2EIJRYTB#;%#A%#) S!(&1Q-(!%&1Q,%! F0 )))~D+%*_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*!*#0+/3840H?MWZKa[ce#;%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#)  !%!(#  2,*!*#0+/3840H?MWZKa[ce#;%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) 2!%!(#  !,*!*#0+/3840H?MWZKa[ce#;%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) !!%!(#  S,*!*#0+/3840H?MWZKa[ce#;%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#O%#4                #}5!*#}Z%!+#4                #}-7}>#N#b#) S!(&1Q-(!%&1Q,%! F0 )))~a%(*_*C! &?.&%{&}A;;;8@,3+1!%&2.-8& - *1!%! &/5,6.!(! &+5.#   ,*!*#0+/3840H?MWZKa[ce#;%7}&#O%,+!*!*#0 %(*6:=)2EIJRYTB#;%,/#A%,*!+!*#k%!/#A%,+#0 %(*+/382EIJMWZK#)  !8!6.!*!+#06:=)40H?RYTBa[ce#)  ! &%., !3F0 )))}R ! &(5&f.&1@, +1! !%.- *1!%!(#   #.#)  !%!(#  2#.#) 2!%!(#  !#.#) !!%!(#  S#.#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #~0%#)  !%!(#  2#~0%#) 2!%!(#  !#~0%#) !!%!(#  S#~0%#) S!(&1Q-(!%&1Q,%! F0 )))h ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #.#)  !%!(#  2#.#) 2!%!(#  !#.#) !!%!(#  S#.#) S!(&1Q-(!%&1Q,%! F0 )))s ! &+5&A%.&9}C@, +1! !%.- *1!%!(#   #~0%#)  !%!(#  2#~0%#) 2!%!(#  !#~0%#) !!%!(#  S#~0%#) S!(&1Q-(!%&1Q,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #}A%#)  !%!(#  2#}A%#) 2!%!(#  !#}A%#) !!%!(#  S#}A%#) S!(&1Q-(!%&1Q,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #~s%#)  !%!(#  2#~s%#) 2!%!(#  !#~s%#) !!%!(#  S#~s%#) S!(&1Q-(!%&1Q,%! F0 )))s%*C! &?.&({&}V;;;*@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   #}V%!+!/.#   #}V%#0 %(*+/382EIJMWZK#)  ! &%., !*F0 )))s%*C! &?.&({&}V;;;*@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   ##%!+!/.#   ##%#0 %(*+/382EIJMWZK#)  ! &%., !*F0 )))}Z% ! &?.&m@, +1! !%.- *1!%#4                !(#   #}q%7w#p%7~>#y%#4                !(#  2#}q%7w#p%7~>#y%#}4%#4                !(#  !#}q%7w#p%7~>#y%#4                !(#  S#}q%7w#p%7~>#y%#}4%#r#)  !(&1Q-(!%&2.,%! F0 )))~**%(_! &*5&}A .&9C@, +1! !%.- *1!%7*!(#   ,*!*!*#F#N7}7#~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7S#}@#}0#)  !%7*!(#  2,*!*!*#F#N7}7#~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7S#}@#}0#) 2!%7*!(#  !,*!*!*#F#N7}7#~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7S#}@#}0#) !!%7*!(#  S,*!*!*#F#N7}7#~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7S#}@#}0#) S!(&1Q-(!%&1Q,%! F0 )))~=*%(_! &*5&}A .&9C@, +1! !%.- *1!%78!(#   ,*!*!*#F#N#4                #~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7}*#}@#}0#)  !%78!(#  2,*!*!*#F#N#4                #~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7}*#}@#}0#) 2!%78!(#  !,*!*!*#F#N#4                #~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7}*#}@#}0#) !!%78!(#  S,*!*!*#F#N#4                #~,%#~&,+!+7}t#O%#j,+7}&#O%#k%7}9#A%!+7}9#A%#0 %(*2EIJ6:=)RYTB!*7}*#}@#}0#) S!(&1Q-(!%&1Q,%! F0 )))U((+_*C! &?.&*{&};;;;%@,8+1!%&2.-6& - *1!%! &/5,:.!(! &+5.#   ,+&0#~-%,/!+74#N,*70#}*7H#N!*&*#}y%7?#}c%#b,3#0 %2E(*IJ+/MW38ZK,*!*!*#p%72#p%#}^%#4                !+7)#N,*#0 %2E(*IJ+/MW38ZK#b#)  !6!:.!/!3#06:RY=)TB40a[H?ce,+!+!+#p%72#p%#}^%#4                !*#06:RY=)TB40a[H?ce#b#)  ! &%., !8F0 )))}k%(*C%_! &?.&*{&};;;;%@,*+1!%&2.-+& - *1!%! &/5,/.#4                !(! &+5.#   ,3#0 %2E(*IJ+/MW38ZK#)  !+!/.#4                !3#06:RY=)TB40a[H?ce#)  ! &%., !*F0 )))d(%_*C! &?.&({&}V;;;*@,++1!%&2.-/& - *1!%! &/5,3.!(! &+5.#   ,*#G#)  !/!3.!*!*#06:=)40H?RYTBa[ce#G#)  ! &%., !+F0 )))d(%_*C! &?.&%{&}A;;;8@,++1!%&2.-/& - *1!%! &/5,3.!(! &+5.#   ,*#G#)  !/!3.!*!*#06:=)40H?RYTBa[ce#G#)  ! &%., !+F0 )))}p%((_*C! &?.&*{&};;;;%@,/+1!(&2.-3& - *1!%! &+5.!(! &/5,8.#   ,*!3!8.#   ,+#}4%7)#N7(!*#N7E#}^%,*!*7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%7(!+#N7E#}^%,*!*7I#N7J#}H%7M#y%#p%7W#~4%7Z#y%#}4%#b#)  ! &%., !/F0 )))~@%(%_*C! &?.&*{&};;;;%@,++1!(&2.-/& - *1!%! &+5.!(! &/5,3.#   ,*!*#X!*!*&2#}1%7K#N#y%7R#y%&2#}d%#b!/!3.#   ,*!*#X!*!*&2#}1%7K#N#y%7R#y%&2#}d%#b#}4%#)  ! &%., !+F0 )))Q%*C! &?.&({&}V;;;*@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   #}6!+!/.#   #}6#0 %(*+/382EIJMWZK#)  ! &%., !*F0 )))}X%(/_*C! &?.&({&}V;;;*@,6+1!(&2.-:& - *1!%! &+5.!(! &/5,=.#   ,*#~/%,/!*#}6!:!=.#   ,+#}6#0 %(*+/382EIJMWZK,*#} %#G,3#}5!+#~/%,+!*!*#06:=)40H?RYTBa[ce#} %#G,8#}5#0 %(*6:=)2EIJRYTB!*#y%!/!3#}-!+!8#}-#0 %(*6:=)2EIJRYTB&e#}1%#b#)  ! &%., !6F0 )))Q%*C! &?.&%{&}A;;;8@,*+1!(&2.-+& - *1!%! &+5.!(! &/5,/.#   #}6!+!/.#   #}6#0 %(*+/382EIJMWZK#)  ! &%., !*F0 )))}k%(*C%_! &?.&({&}V;;;*@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#4                #0 %(*2EIJ+/38MWZK#)  !+!/.!3#4                #06:=)RYTB40H?a[ce#)  ! &%., !*F0 )))}k%(*C%_! &?.&%{&}A;;;8@,*+1!%&2.-+& - *1!%! &/5,/.!(! &+5.#   ,3#4                #0 %(*+/382EIJMWZK#)  !+!/.!3#4                #06:=)40H?RYTBa[ce#)  ! &%., !*F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #{#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #}F#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!(#   !*#   #~W%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!(#   !*#   #}j%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}g%#)  !%!(#  2!*#  2#}g%#) 2!%!(#  !!*#  !#}g%#) !!%!(#  S!*#  S#}g%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}L%#)  !%!(#  2!*#  2#}L%#) 2!%!(#  !!*#  !#}L%#) !!%!(#  S!*#  S#}L%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))~+%((_%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-8!+&35&i @-+! !%.- *1!%!(#   ,/!*#   ,3!/!3#}Q%#}0#)  !%!(#  2,/!*#  2,3!/!3#}Q%#}0#) 2!%!(#  !,/!*#  !,3!/!3#}Q%#}0#) !!%!(#  S,/!*#  S,3!/!3#}Q%#}0#) S!*!8.-*!(!+.-(!%&1Q,%! F0 )))~+%((_%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-8!+&35&i @-+! !%.- *1!%!*#   ,/!(#   ,3!3!/#}Q%#}0#)  !%!*#  2,/!(#  2,3!3!/#}Q%#}0#) 2!%!*#  !,/!(#  !,3!3!/#}Q%#}0#) !!%!*#  S,/!(#  S,3!3!/#}Q%#}0#) S!*!8.-*!(!+.-(!%&1Q,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #~8#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}I%%C! &?.&m@, +1! !%.- !+&Cd,+&*5&2@-/!+&+5&2@-+*1!%!(#   !*#   #~K#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!(#   !*#   #~g%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))r%%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-/!+&+5&2@-+! !%.- *1!%!(#   !*#   #}G%#)  !*!/.-*!(!+.-(!%&2.,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  S!*#  S#}s%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}l%%%C! &(5&f.&1@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #}H%#)  !%!(#  2!*#  2#}H%#) 2!%!(#  !!*#  !#}H%#) !!%!(#  S!*#  S#}H%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}_*((_%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-8!+&35&i @-+! !%.- *1!%!(#   ,/!*#   ,378#4                !/#[ !3#[ }OBXCX !/#[%!3#[%}OB#c%#}0#)  !%!(#  2,/!*#  2,378#4                !/#[ !3#[ }OBXCX !/#[%!3#[%}OB#c%#}0#) 2!%!(#  !,/!*#  !,378#4                !/#[ !3#[ }OBXCX !/#[%!3#[%}OB#c%#}0#) !!%!(#  S,/!*#  S,378#4                !/#[ !3#[ }OBXCX !/#[%!3#[%}OB#c%#}0#) S!*!8.-*!(!+.-(!%&1Q,%! F0 )))}_*((_%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-8!+&35&i @-+! !%.- *1!%!*#   ,/!(#   ,378#4                !3#[ !/#[ }OBXCX !3#[%!/#[%}OB#c%#}0#)  !%!*#  2,/!(#  2,378#4                !3#[ !/#[ }OBXCX !3#[%!/#[%}OB#c%#}0#) 2!%!*#  !,/!(#  !,378#4                !3#[ !/#[ }OBXCX !3#[%!/#[%}OB#c%#}0#) !!%!*#  S,/!(#  S,378#4                !3#[ !/#[ }OBXCX !3#[%!/#[%}OB#c%#}0#) S!*!8.-*!(!+.-(!%&1Q,%! F0 )))}1%((_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-8!+&+5&2@-+! !%.- *1!%!(#   ,/74#N!*#   ,374#N#}G%7a#z!/&?#~E%&%#}y%!/#}W!3&?#~E%&%#}y%!3#}W#~W%,/&?#~E%&%#}y%!/#}W#b#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))}1%((_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-8!+&+5&2@-+! !%.- *1!%!(#   ,/74#N!*#   ,374#N#}G%7a#z!/&?#~E%&%#}y%!/#}W!3&?#~E%&%#}y%!3#}W#}j%,/&?#~E%&%#}y%!/#}W#b#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))}1%((_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-8!+&+5&2@-+! !%.- *1!%!(#   ,/74#N!*#   ,374#N#}G%7H#z!/&?#~E%&%#}y%!/#}W!3&?#~E%&%#}y%!3#}W#~W%,/&?#~E%&%#}y%!/#}W#b#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))}1%((_%C! &%5&c.&|@, +1!+&Cd,+&*5&2@-8!+&+5&2@-+! !%.- *1!%!(#   ,/74#N!*#   ,374#N#}G%7H#z!/&?#~E%&%#}y%!/#}W!3&?#~E%&%#}y%!3#}W#}j%,/&?#~E%&%#}y%!/#}W#b#)  !*!8.-*!(!+.-(!%&2.,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #~P%#)  !%!(#  2!*#  2#~P%#) 2!%!(#  !!*#  !#~P%#) !!%!(#  S!*#  S#~P%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))}e%%%C! &*5&}A .&9C@, +1!+&Cd,+&/5&i @-/!+&35&i @-+! !%.- *1!%!(#   !*#   #~Q%#)  !%!(#  2!*#  2#~Q%#) 2!%!(#  !!*#  !#~Q%#) !!%!(#  S!*#  S#~Q%#) S!*!/.-*!(!+.-(!%&1Q,%! F0 )))} ((%C%_(1(1!+&(F+1!+&Cd,/&/5&i @-+!/&35&i @-/4%)!*#   ,37%#}%!3!3#X#b#~%+1&i -/& -+4%)! &(5&f.&1@, u0%! !%.- *1!%!(#   !*#   #}^%#)  !%!(#  2!*#  2#}^%#) 2!%!(#  !!*#  !#}^%#) !!%!(#  S!*#  S#}^%#) S!(&1Q-(!%&1Q,%! F0 )4%)! &(5&f.&1@, u0 ! !%.- *1!%!(#   !*#   #~5%#)  !%!(#  2!*#  2#~5%#) 2!%!(#  !!*#  !#~5%#) !!%!(#  S!*#  S#~5%#) S!*!+.-*!(!/.-(!%&1Q,%! F0 )))~E*(%_%C(1(1!+&(F+1!+&Cd,3&/5&i @-+!3&35&i @-34%)!*#   ,/7%#}%!/!/#X#b#~%+1&i -3& -+4%)! &(5&f.&1@, u0%! !%.- *1!%!(#   !*#   ,/#}q%!/7%#N#p%#)  !%!(#  2!*#  2,/#}q%!/7%#N#p%#) 2!%!(#  !!*#  !,/#}q%!/7%#N#p%#) !!%!(#  S!*#  S,/#}q%!/7%#N#p%#) S!(&1Q-(!%&1Q,%! F0 )4%)! &(5&f.&1@, u0 ! !%.- *1!%!(#   !*#   #}v%#)  !%!(#  2!*#  2#}v%#) 2!%!(#  !!*#  !#}v%#) !!%!(#  S!*#  S#}v%#) S!*!+.-*!(!3.-(!%&1Q,%! F0 )))2 ! !%!(&*&}; 2~O%)}^((8_%C! &?.&*{&};;;;%@, +1!%&2.-4&9%!*{#2-6&>!*{&; d,*&85#2-:!+#2-=!*&K5&999+}3#E-8& -**1!%!*&/5,+.#4                !(!*&*5.#%  ,37z#N,/!=#z7H#N!/!6#~u%!:#}c%#b,)#0 %2E(*IJ+/MW38ZK,/!/!/#p%!8#}X%#}^%#4                !37)#N,3#0 %2E(*IJ+/MW38ZK#b#)  !+!4.#4                !)#06:RY=)TB40a[H?ce,/!/!/#p%!8#}X%#}^%#4                !3#06:RY=)TB40a[H?ce#b#)  !*&%.,*! F0 )))2 ! !%!(&*&}; 2~H%)}8((6_*C! &?.&*{&};;;;%@, +1!(&2.-H&>!*{&; d,0&K5,?!+&%.!*&8d,+5&25.#E-6&9%!*{&99+}3#E-:&999~d !*&K5Q#E-=!?&999+}3#E-)!0!*Q&85&9R.#E-4& -**1!%!*&*5.!(!*&/5,0.#   ,/!/#X7(!/#N!6#}g%,3!37I#N!)#}L%!=#y%#p%!:#~4%!4#~k%#b!0!H.#   ,3!3#X7(!3#N!6#}g%,8!87I#N!)#}L%!=#y%#p%!:#~4%!4#~k%#b#}4%!+#}y%,8!8#l!/!3#}4%7)#N,/!/#l#b#}r   !*&%.,*! F0 )))2 ! !%!(&(&~D 2~O%)2 ! !%!(&(&~D 2~H%)}R ! &(5&f.&1@, +1! !%.- *1!%!(#   #}N#)  !%!(#  2#}N#) 2!%!(#  !#}N#) !!%!(#  S#}N#) S!(&1Q-(!%&1Q,%! F0 )))h ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #j#)  !%!(#  2#j#) 2!%!(#  !#j#) !!%!(#  S#j#) S!(&1Q-(!%&1Q,%! F0 )))}R ! &(5&f.&1@, +1! !%.- *1!%!(#   #}R#)  !%!(#  2#}R#) 2!%!(#  !#}R#) !!%!(#  S#}R#) S!(&1Q-(!%&1Q,%! F0 )))h ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  S#5#) S!(&1Q-(!%&1Q,%! F0 )))? ! !%!(!*& 2~d%)~o%%(C(1! u0 !++1*1!*!/&(5,3.D( ,++C!(!3.D( !+m/& )-+!%!3.!+P( !/&%.,/! F0 4() )*1!*!/&(5,3.D( ,++C!(!3.D( !+g/& )-+!%!3.!+P( !/&%.,/! F0 )))? ! !%!(!*&%2~d%)? ! !%!(!*& 2~w%)~Z%%*C(1! u0 !++1*1& -+!*!8&(5,/.D( ,3&%.&(}Y+1!(!/.D( !3V,+!3d&ej!3@& !+B!+.-+)!%!/.!+P( !8&%.,8! F0 4() )*1!(!8&(5,/.D( -+!%!/.(C!*!/.D( ,3&%.&%~Y+1!+!3L4%)!+!3s,/!+!/!3L,/F!+!/Q!3d& }-@Q)P( !8&%.,8! F0 )))? ! !%!(!*&%2~w%)? ! !%!(!*& 2~ %)}c%(%}C%C(1! u0 !++1*1!*!3&*5,+.}&* ,/b+}CX /!(!+.}&* !/}|)-/!%!+.!/}%* !3&%.,3! F0 4() )*1!*!3&*5,+.}&* ,/b+}CX /!(!+.}&* !/9)-/!%!+.!/}%* !3&%.,3! F0 )))? ! !%!(!*&%2~ %)? ! !%!(!*& 2}X%)~n%(*}C%C(1! u0 !++1*1X -/!*!6&*5,+.}&* ,3X%}!X(~m+1X !(!+.}&* !3~?,/!3}4X>~7!/bB!3}_!/}!-/)!%!+.!/}%* !6&%.,6! F0 4() )*1!(!6&*5,+.}&* -/!%!+.(}C!*!+.}&* ,3X%}!X%}h+1!/!3}C4%)!3!/!3!/!3C,3}C,8}b}4X>~7X !/!8}0B!3}!)}%* !6&%.,6! F0 )))? ! !%!(!*&%2}X%)? ! !%!(!*& 2~5%)~_***}b(C%}!(1! u0 !++1*1!(!6&(5,+.}>( -3!*!+.}>( ,/~-}2   4n,:+1!/}2   }K~0-/!3~-}2  9>}6+}b!3}p!/}p2~f(}g/!3)}2   }K~0-3)!%!+.!/}2    !/}2    n!3}p!/}p2~f(}g,3}2    ndB}2    !3}2    ~3B!3~[!/}j,/}2   x~0!/!:Bv( !6&%.,6! F0 4() )*1!(!6&(5,+.}>( -3(1!*!+.}>( ,/~-}2   4nu0 !3~-,8}2  9>Gu0 !/}2   }K~0-/!8}2  9>}6+}b!3}p!/}p2~f(}g/!3)}2   }K~0-3)!3}p!/}p2~f(-=!%!+.(}b!3!/~u!/}2    }r0 T}2    !3!/~u}j!3!=}g,8~S!/~u!/}2    n!8}2    nd!8}2    ~3@~q~S,8}2    }r0 T!8}c,/}2  9>}2    !8!/~S}2   >}6B~[)v( !6&%.,6! F0 )))? ! !%!(!*&%2~5%)? ! !%!(!*& 2}q%)};*(*}!%C(1! u0 !++1*1!(!6&*5,+.w* -3!%!+.!*!+.w* ,/}G^      b*}D,++}!!/^      S}2t-/!3}G^      A>}:+}!!3!/2~f(/!3)^      S}2t/!3)!/2~f(,3!/^        !/^        }D!3^        }DdB^        !3^        }IBU!/~G,/^      }Pft!/!+B}=* !6&%.,6! F0 4() )*1!(!6&*5,+.w* -3(1!*!+.w* ,/}G^      b*}Du0 !3}G,8^      A>lu0 !/^      S}2t-/!8^      A>}:+}!!3!/2~f(/!3)^      S}2t-3)!3!/2~f(-8!%!+.(}!!3!/}k!/^        ]0 T^        !3!/}k~G!3!8}B!/}k!/^        }D!8^        }Dd!8^        }I@}L}B,8^        ]0 T!8~.,/^      A>^        !8!/}B^      } >}:BU)}=* !6&%.,6! F0 )))? ! !%!(!*&%2}q%)~ /+2C(}b(}!%}C7 &}#}MQ,3}+ (1!*&:}J+1! &?.&({&}V;;;*@, u0%*1!%!+&+5,*.!(!*.#   #~l%#)  !+&%.,+! F0 )4%)!*&*5,/D(~H6,8+1!8E/ )!3& P(6! u0 !3&}.:.-:!3&6.&+}3-4!/&}#6.D( -2!3&}.}M.-0! &?.&m@,H-=*1!0&9(!H!6Q,/!/&9(}YB,/&%Q&({&}A;;;*@.X }%* !*!3&}.B.!/!%!6&(5,/.,E!(!/.!2E  !3D(6-+!6!HF+1&9(&!!=!=&!~YB,/!/&9(}YB&%Q&/{-I& -?& -/*1!0!/&*5.}&* ,RX }0+1*1!E!R~&}l,8&*{!?}3,)&+5.!8&8@&(5,8.,J!3&}.B.!)&35.!8.}>( ,Mv( !4!+&(5.!JP( !:!+&*5.!M}p}=* !+&%.-+!RX%}b!R}_,RX }00 ))!/&%.,8&*5-?!/!I}J-)!8-/!)u0 ))!3!+P(6!+&!}5! !6&9(.,6}K@u+1!:!+&*5.X9999999}A>}%* !+!:!:!*2~=(& -+!3D(6+1*1!4!+&(5.-/(1!:!+&*5.w* ,Z^}A;;;;;}S>t}g,M~-!Z^+     A>t}g,W~-nu0 !*!/D( }>( !Z}8X9991}bX9999C}_q,Z2~d(,K^        ]+1!Z}g-M4%)!M!W!Z^        }:!K^        }:dB-M)!/D( !Mv( !+&%.,+!3D(6}50 ))!3& P(6)!=&9(Q-=! !6}K0 ))!3&}#}M.}+ )0 ! !%!(& 2~C%)0 ! !%!(&%2~C%)0 ! !%!(&(2~C%)0 ! !%!(&*2~C%)0 ! !%!(&+2~C%)0 ! !%!(&/2~C%)0 ! !%!(&32~C%)0 ! !%!(&82~C%)0 ! !%!(&62~C%)u%(C! &?.&({&}V;;;*@,*+1& - *1!%! &+5,+.!(!+.#   #~l%#)  ! &%., !*F0 )))~w6*+C+_%}b!%!(&+5&i;;;8@,/.-3(1(1! +1!/0%4()!/u+14()!%-/*1!/!+#   ,=#)  !/!=7})#},%7x#p%,:&0#}n%7~X#N#) S!/!:&*#}n%7P#N#) 2!/!=!:7}%#p%,:7v#},%#}X%!:7}=#},%#}X%!:7}/#},%#}X%#) !!/!+#  2,:#) 1!/!:7})#},%7x#p%,)&0#}n%7~X#N#) m!/!)&*#}n%7P#N#) b!/!:!)7}%#p%,)7v#},%#}X%!)7}=#},%#}X%!)7}/#},%#}X%#) |!47(!=#N#}H%7(!:#N#}H%-4!+&!.-+!/&9%.,/!3F0 )4%)!%-/*1!/!+#   ,=#)  !/!=7x#p%,:&0#}n%7~X#N#) S!/!:&*#}n%7P#N#) 2!/!=!:7}%#p%#}X%7}M#},%#) !!/!+#  2,:#) 1!/!:7x#p%,)&0#}n%7~X#N#) m!/!)&*#}n%7P#N#) b!/!:!)7}%#p%#}X%7}M#},%#) |!47(!=#N#}H%7(!:#N#}H%-4!+&!.-+!/&9%.,/!3F0 ))!%&9!.-3!(+1!*!(&(5.-6!3-+!%-/!*-8*1!8!/#  S!/#  !!/D(M&U}Q .!/D(2#n U}h#}(  %,:!/D(a&U}Q .!/D(R#n U}h#}(  %,)#0+/3840H?MWZKa[ce#p%,=!=!=#},%7f#},%#p%!:!)#0 %(*6:=)2EIJRYTB,=#},%,:!=#p%,)#y%#)  !+!)!:7}E#p%!=#p%#X#}m%}/  !8!/#  m!/#  |!/D(}O&U}Q .!/D(b#n U}h#}(  %,:!/D(~3&U}Q .!/D(}h#n U}h#}(  %,)#0+/3840H?MWZKa[ce#p%,=!=!=#},%7f#},%#p%!:!)#0 %(*6:=)2EIJRYTB,=#},%,:!=#p%,)#y%#) 2!+!)!:7}E#p%!=#p%#X#}m%}/ %!+&(.-+!/&9%.-/!8&!.,8!6F0 ))(1}2  }VX}2~F}GyX! B,0#J,=!4#^#}k%0 !(&+5&i;;;8@, u0 ! !%.- !0}2~F}G}G>~0#J-:*1!*!*#   !%#   ,47I#p%!4#4                #}2#}Y!=7(!4#N,4#^,)#}0#)  !3!:!4#^#}m%!3}7  !)#}m%&Cd}3@}/  !*&2.-*!3&%.-3!%&1Q,%! F0 )))}y%**C%}!%}b7 &2Q, }+ &U}Q }>( }2    }r+1*1! X }%*6! !%}L^      b>t}=* &%! ! &%2~=(!%&*5,(! w* ,*}g,+v(U}h!(!*!+}p,*}B!*}k^      }x}8U}gv(}m}h!%&%.,%&96F0 ))! &2.}+ )t((3C(_7 &92Q,3}+ !(&+}Y+1!(&({-8!3&2.-6*1!%!/&35.!+!/&+5.,:#   #)  !3!/&/5,=.!:#   ,)#G#)+ !6!=.!)!)#06:=)40H?RYTBa[ce#G#)+ !/&%.,/!8F0 )!(!3!3! 2~=(!%&9!.- & -/*1!*!/&+5.!3!/&/5,%.# + ,)#}6!%!6.# + ,4#}6#0 %(*+/382EIJMWZK#)  ! !/.!)!4#0 %(*6:=)2EIJRYTB&*#}n%7~6#y%7>#}M#}m%}/  !/&%.,/!8F0 ))!3&92.}+ )93(*_%C!(&+5&i;;;8@, +1! !%.-6!%- *1! !+#   ,/#)  ! 7(!/#N71#}^%,/!/7&#p%,37X#p%#}X%,/#) !! !3&*#}n%7}2#~g%#) 2! !/!/#},%!/7^#},%#},%#) S! !+#  2,/#) 1! 7(!/#N71#}^%,/!/7&#p%,37X#p%#}X%,/#) |! !3&*#}n%7}2#~g%#) b! !/!/#},%!/7^#},%#},%#) m!+&!.-+! &9%., !6F0 ))!(+1!*!(&(5.-(!%&9!.- *1!*!%#   7%#N!%&!.#n  #G!%&S.#n  #G#A%,/!%D(M&U}j%.!%D(2#n U}j%#}(  %,3#A%!/!3#O%77#A%#}f%,/#}6!%&D.#n  #G!%&v.#n  #G#A%,3!%D(a&U}j%.!%D(R#n U}j%#}(  %,8#A%!3!8#O%77#A%#}f%,3#}6#0 %(*+/382EIJMWZK#b#)  ! !/!3#0 %(*6:=)2EIJRYTB&*#}n%7u#y%7}J#}M#}m%}/  !*!%#  17%#N!%&}  .#n  #G!%&A .#n  #G#A%,/!%D(}O&U}j%.!%D(b#n U}j%#}(  %,3#A%!/!3#O%77#A%#}f%,/#}6!%&~5 .#n  #G!%&}A .#n  #G#A%,3!%D(~3&U}j%.!%D(}h#n U}j%#}(  %,8#A%!3!8#O%77#A%#}f%,3#}6#0 %(*+/382EIJMWZK#b#) 2! !/!3#0 %(*6:=)2EIJRYTB&*#}n%7u#y%7}J#}M#}m%}/ %! &(.- !%&9%.-%!*&!.,*!(F0 )))! &*&U}j%&}4:^        ^      9>2#%)^%%C!%w*6^        ]+1*1!%!/&*5.!*!+!/}LtU}=* !/&%.,/!(F0 )!(!%!%! 2~=())~O3(*_%C!(&+5&i;;;8@, +1! !%.-6!%- *1! !+#   ,/#)  ! !/7F#}q%7}-#}^%,/!/7}5#p%,37}?#p%#}X%,/#) !! !3&*#}n%7P#~g%#) 2! !/!/!/#},%,/#},%!/7}K#},%7}@#p%#},%#) S! !+#  2,/#) 1! !/7F#}q%7}-#}^%,/!/7}5#p%,37}?#p%#}X%,/#) |! !3&*#}n%7P#~g%#) b! !/!/!/#},%,/#},%!/7}K#},%7}@#p%#},%#) m!+&!.-+! &9%., !6F0 ))!(+1!*!(&(5.-(!%&9!.- *1!*!%D(M&}#} %.!%D(2#n }#} %#}(  %,/!/#A%!%&!.#n  #G!%&S.#n  #G#A%,3!/#O%,/#A%7~Y!3#k%!/!/#A%#A%#}f%,3#}6!%D(a&}#} %.!%D(R#n }#} %#}(  %,/!/#A%!%&D.#n  #G!%&v.#n  #G#A%,8!/#O%,/#A%7~Y!8#k%!/!/#A%#A%#}f%,/#}6#0 %(*+/382EIJMWZK,8#)  ! !8!37N#O%#}6!/7N#O%#}6#0 %(*+/382EIJMWZK#}2#}m%}/  !*!%D(}O&}#} %.!%D(b#n }#} %#}(  %,/!/#A%!%&}  .#n  #G!%&A .#n  #G#A%,3!/#O%,/#A%7~Y!3#k%!/!/#A%#A%#}f%,3#}6!%D(~3&}#} %.!%D(}h#n }#} %#}(  %,/!/#A%!%&~5 .#n  #G!%&}A .#n  #G#A%,8!/#O%,/#A%7~Y!8#k%!/!/#A%#A%#}f%,/#}6#0 %(*+/382EIJMWZK,8#) 2! !8!37N#O%#}6!/7N#O%#}6#0 %(*+/382EIJMWZK#}2#}m%}/ %! &(.- !%&9%.-%!*&!.,*!(F0 )))! &+&}#} %&96^     1~mi^      i>2#%)~C2(/C/_^      A>^;~K~TbJ^~+>^}S}=}{};X}t},>! &8}JB! &3}JB#M-4!%!(&+5&i;;;8@,/.-6(1! &6F+1!/+1!%-/*1!/!+#   ,=#)  !/!=&K#}1%#) S!/!=&I#}n%#) !!/!=&:#}1%7}Y#N#) 2!/!+#  2,)#) 1!/!)&K#}1%#) m!/!)&I#}n%#) |!/!)&:#}1%7}Y#N#) b!H!=7~X#y%#}H%!)7~X#y%#}H%-H!+&!.-+!/&9%.,/!6F0 ))!(u0%!*!(&(5.-:!%&9!.-+!*-6!%-/*1!6!4!/#n S#};%!/D(M,3&}QU(.!/D(2,8#n }QU(#}(  %#A%!/#n !#};%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,)#}6!4!/#n v#};%!/D(a,3&}QU(.!/D(R,8#n }QU(#}(  %#A%!/#n D#};%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,=#}6#0 %(*+/382EIJMWZK#)  !+!)!=#0 %(*6:=)2EIJRYTB&*#}n%7}0#y%7~%#}M#}m%}/  !6!4!/#n m#};%!/D(}O,3&}QU(.!/D(b,8#n }QU(#}(  %#A%!/#n |#};%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,)#}6!4!/#n }F#};%!/D(~3,3&}QU(.!/D(}h,8#n }QU(#}(  %#A%!/#n }N#};%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,=#}6#0 %(*+/382EIJMWZK#) 2!+!)!=#0 %(*6:=)2EIJRYTB&*#}n%7}0#y%7~%#}M#}m%}/ %!+&(.-+!/&9%.-/!6&!.,6!:F0 )4%)!/+1!%-/*1!/!+#   ,=#)  !/!=7!#p%,=&K#}1%#) S!/!=&I#}n%#) !!/!=&:#}1%7}Y#N#) 2!/!+#  2,)#) 1!/!)7!#p%,)&K#}1%#) m!/!)&I#}n%#) |!/!)&:#}1%7}Y#N#) b!H!=7~X#y%#}H%!)7~X#y%#}H%-H!+&!.-+!/&9%.,/!6F0 ))!(u0 !*!(&(5.-:!%&9!.-+!*-6!%-/*1!6!/#   ,=7%#N!4!/#  S,)#};%!/D(M,3&}QU(.!/D(2,8#n }QU(#}(  %#A%!/#n !#};%!=7!#}^%,0!0!=7!#}q%,=#p%!=#}X%#}X%7}O!)&K#}n%#~k%#},%,=#G#A%!3&}#U(.!8#n }#U(#}(  %#O%,0!0!07b#A%#O%7}W#A%#O%#A%#O%,0#}6!4!)!4#06:=)40H? %(* %(*#};%!/D(a,3&}QU(.!/D(R,8#n }QU(#}(  %#A%!/#n D#};%!=!=#06:=)40H?RYTBa[ce#G#A%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,=#}6#0 %(*+/382EIJMWZK#b#)  !+!0!=#0 %(*6:=)2EIJRYTB&*#}n%7}0#y%7~%#}M#}m%}/  !6!/#  1,=7%#N!4!/#  m,)#};%!/D(}O,3&}QU(.!/D(b,8#n }QU(#}(  %#A%!/#n |#};%!=7!#}^%,0!0!=7!#}q%,=#p%!=#}X%#}X%7}O!)&K#}n%#~k%#},%,=#G#A%!3&}#U(.!8#n }#U(#}(  %#O%,0!0!07b#A%#O%7}W#A%#O%#A%#O%,0#}6!4!)!4#06:=)40H? %(* %(*#};%!/D(~3,3&}QU(.!/D(}h,8#n }QU(#}(  %#A%!/#n }N#};%!=!=#06:=)40H?RYTBa[ce#G#A%!3&}#U(.!8#n }#U(#}(  %#O%,=!=!=7b#A%#O%7}W#A%#O%#A%#O%,=#}6#0 %(*+/382EIJMWZK#b#) 2!+!0!=#0 %(*6:=)2EIJRYTB&*#}n%7}0#y%7~%#}M#}m%}/ %!+&(.-+!/&9%.-/!6&!.,6!:F0 ))(1!H7}T#f#~%u0 !(&+5&i;;;8@,(u0 !%!(.-(!%&9!.-/7!#4                ! &6}JB-H*1!*!*#   !H!%#   #p%,4#4                #}2!4#4                #&7~X#N!4#b#b!4#4                #^!47I#}2#N,=#}0#)  !/!=#}m%!/}7  !47~2#}2#}m%}3@}/  !*&2.-*!/&%.-/!%&1Q,%!(F0 )))~(%(*C(}!7 &2Q, }+ &}#U(w* ^        ]+1*1! !%&%.,(&%{}L^      |>t^      A>U,*}=*6! !*}=* &%! ! &32~=(! w* -+!%&+5,%^~M}!~LUcI}v>!*^      |&t^      2&t}k}=*}#U(!%!+^     iGiU}=*}QU(!(,%&96F0 ))! &2.}+ )0 ! !%!(& 2~=()0 ! !%!(&%2~=()0 ! !%!(&(2~=()0 ! !%!(&*2~=()0 ! !%!(&+2~=()0 ! !%!(&/2~=()0 ! !%!(&32~=()0 ! !%!(&82~=()0 ! !%!(&62~=()0 ! !%!(&:2~=()0 ! !%!(& 2}y()~L*+4C*_(}b(}!7 &}.6Q,+}+ ! &?.&m@-:*1&9(!:!3Q,/!/&9(}YB,=!+!(!3&(5,/.,)!*2~C%!3!:F+1!%!/.-4& -/*1!+!/&(5,0.,H# + ,27D#N7}(#}%!2!2#&#N7(!2#N7E#}^%,E7I#N7J#}H%7M#y%,I7}h#},%7(!E!I#p%!I#}X%!E#}X%#N#&#b#}m%,8+1*1!+!8}N!/.&(5,6.,?}>( -J!+!6!).}>( ,M}p,W}=*}]6!+!W}=*96&%!+&96.,6!6!*2~=(!+w*96!J}p,Z}B,W}G!J~-}p^      }#ftl+1!*!M!Z2~d(-W)!?!W^        }I+}b!Jo&C&%!J}2    }6!W^        }:dB.~N/!J)v( !8&%Q!8@,80 )!H# + -2)!4!0.!2#)  !/&+.,/!=}50 ))!3&9(.,3! }50 )!+&}.6.}+ )0 ! !%!(&%2}y()0 ! !%!(&(2}y()0 ! !%!(&*2}y()0 ! !%!(&+2}y()0 ! !%!(&/2}y()0 ! !%!(&32}y()0 ! !%!(&82}y()0 ! !%!(&62}y()0 ! !%!(&:2}y()~ %%%C! &}F@,++1!%!+.-+*1!%!*!(}7  .}7  }/  !%!*!(}7 %.}7  }/ %!%!*!(}7 (.}7  }/ (!%!*!(}7 *.}7  }/ *!%!*!(}7 +.}7  }/ +!%!*!(}7 /.}7  }/ /!%!*!(}7 3.}7  }/ 3!%!*!(}7 8.}7  }/ 8!(&6.-(!%&6.,%!+F0 )!+-%)! &8@,++1& - *1! !%.!*! !(.}7  .}7  }/  ! &%., !+F0 )))}_(%%C! &%5&m@,++1!%!+.-+*1!%!*!(}7  &%5.}9% }M% !%!*!(}7 %&%5.}9% }M%(!%!*!(}7 (&%5.}9% }M%+!%!*!(}7 *&%5.}9% }M%3!%!*!(}7 +&%5.}9% }M%6!%!*!(}7 /&%5.}9% }M%=!%!*!(}7 3&%5.}9% }M%4!%!*!(}7 8&%5.}9% }M%H!(&6.-(!%&2.,%!+F0 )!+-%)! &8@,++1& - *1!%! &%5.!*! !(.}7  &%5.}9% }M% ! &%., !+F0 )))}_(%%C! &(5&|@,++1!%!+.-+*1!%!*!(}7  &(5.D( P( !%!*!(}7 %&(5.D( P(+!%!*!(}7 (&(5.D( P(6!%!*!(}7 *&(5.D( P(4!%!*!(}7 +&(5.D( P(2!%!*!(}7 /&(5.D( P(M!%!*!(}7 3&(5.D( P(R!%!*!(}7 8&(5.D( P(a!(&6.-(!%&!.,%!+F0 )!+-%)! &8@,++1& - *1!%! &(5.!*! !(.}7  &(5.D( P( ! &%., !+F0 )))}_(%%C! &*5&1@,++1!%!+.-+*1!%!*!(}7  &*5.}&* }%* !%!*!(}7 %&*5.}&* }%*6!%!*!(}7 (&*5.}&* }%*2!%!*!(}7 *&*5.}&* }%*R!%!*!(}7 +&*5.}&* }%*!!%!*!(}7 /&*5.}&* }%*D!%!*!(}7 3&*5.}&* }%*S!%!*!(}7 8&*5.}&* }%*v!(&6.-(!%&1Q,%!+F0 )!+-%)! &8@,++1& - *1!%! &*5.!*! !(.}7  &*5.}&* }%* ! &%., !+F0 )))}X%%%C! &}F@,++1!%!+.-+*1!%!*!(}9% .}7  }/  !%!*!(}9%(.}7  }/ %!%!*!(}9%+.}7  }/ (!%!*!(}9%3.}7  }/ *!%!*!(}9%6.}7  }/ +!%!*!(}9%=.}7  }/ /!%!*!(}9%4.}7  }/ 3!%!*!(}9%H.}7  }/ 8!(&2.-(!%&6.,%!+F0 )!+-%)! &8@,++1& - *1! !%.!*!(! &%5.}9% .}7  }/  ! &%., !+F0 )))}4(%(C! &%5&m@,++1!%!+.-+*1!%!*!(}9% &%5.}9% }M% !%!*!(}9%(&%5.}9% }M%(!%!*!(}9%+&%5.}9% }M%+!%!*!(}9%3&%5.}9% }M%3!%!*!(}9%6&%5.}9% }M%6!%!*!(}9%=&%5.}9% }M%=!%!*!(}9%4&%5.}9% }M%4!%!*!(}9%H&%5.}9% }M%H!(&2.-(!%&2.,%!+F0 )!+-%)! &8@,++1& - *1!%! &%5,/.!*!(!/.}9% &%5.}9% }M% ! &%., !+F0 )))}a(%%C! &(5&|@,++1!%!+.-+*1!%!*!(}9% &(5.D( P( !%!*!(}9%(&(5.D( P(+!%!*!(}9%+&(5.D( P(6!%!*!(}9%3&(5.D( P(4!%!*!(}9%6&(5.D( P(2!%!*!(}9%=&(5.D( P(M!%!*!(}9%4&(5.D( P(R!%!*!(}9%H&(5.D( P(a!(&2.-(!%&!.,%!+F0 )!+-%)! &8@,++1& - *1!%! &(5.!*!(! &%5.}9% &(5.D( P( ! &%., !+F0 )))}a(%%C! &*5&1@,++1!%!+.-+*1!%!*!(}9% &*5.}&* }%* !%!*!(}9%(&*5.}&* }%*6!%!*!(}9%+&*5.}&* }%*2!%!*!(}9%3&*5.}&* }%*R!%!*!(}9%6&*5.}&* }%*!!%!*!(}9%=&*5.}&* }%*D!%!*!(}9%4&*5.}&* }%*S!%!*!(}9%H&*5.}&* }%*v!(&2.-(!%&1Q,%!+F0 )!+-%)! &8@,++1& - *1!%! &*5.!*!(! &%5.}9% &*5.}&* }%* ! &%., !+F0 )))}X%%%C! &}F@,++1!%!+.-+*1!%!*!(D( .}7  }/  !%!*!(D(+.}7  }/ %!%!*!(D(6.}7  }/ (!%!*!(D(4.}7  }/ *!%!*!(D(2.}7  }/ +!%!*!(D(M.}7  }/ /!%!*!(D(R.}7  }/ 3!%!*!(D(a.}7  }/ 8!(&!.-(!%&6.,%!+F0 )!+-%)! &8@,++1& - *1! !%.!*!(! &(5.D( .}7  }/  ! &%., !+F0 )))}a(%%C! &%5&m@,++1!%!+.-+*1!%!*!(D( &%5.}9% }M% !%!*!(D(+&%5.}9% }M%(!%!*!(D(6&%5.}9% }M%+!%!*!(D(4&%5.}9% }M%3!%!*!(D(2&%5.}9% }M%6!%!*!(D(M&%5.}9% }M%=!%!*!(D(R&%5.}9% }M%4!%!*!(D(a&%5.}9% }M%H!(&!.-(!%&2.,%!+F0 )!+-%)! &8@,++1& - *1!%! &%5.!*!(! &(5.D( &%5.}9% }M% ! &%., !+F0 )))}4(%(C! &(5&|@,++1!%!+.-+*1!%!*!(D( &(5.D( P( !%!*!(D(+&(5.D( P(+!%!*!(D(6&(5.D( P(6!%!*!(D(4&(5.D( P(4!%!*!(D(2&(5.D( P(2!%!*!(D(M&(5.D( P(M!%!*!(D(R&(5.D( P(R!%!*!(D(a&(5.D( P(a!(&!.-(!%&!.,%!+F0 )!+-%)! &8@,++1& - *1!%! &(5,/.!*!(!/.D( &(5.D( P( ! &%., !+F0 )))}a(%%C! &*5&1@,++1!%!+.-+*1!%!*!(D( &*5.}&* }%* !%!*!(D(+&*5.}&* }%*6!%!*!(D(6&*5.}&* }%*2!%!*!(D(4&*5.}&* }%*R!%!*!(D(2&*5.}&* }%*!!%!*!(D(M&*5.}&* }%*D!%!*!(D(R&*5.}&* }%*S!%!*!(D(a&*5.}&* }%*v!(&!.-(!%&1Q,%!+F0 )!+-%)! &8@,++1& - *1!%! &*5.!*!(! &(5.D( &*5.}&* }%* ! &%., !+F0 )))v ! &?.&m@, +1! !%.- *1!%!(#   #)  !(&2.-(!%&2.,%! F0 )))}M ! &%5&c.&|@, +1! !%.- *1!%!(#   #)  !(&2.-(!%&2.,%! F0 )))G ! &(5&f.&1@, +1! !%.- *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  S#) S!(&1Q-(!%&1Q,%! F0 )))] ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  S#) S!(&1Q-(!%&1Q,%! F0 )))] ! &+5&A%.&9}C@, +1! !%.- *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  S#) S!(&1Q-(!%&1Q,%! F0 )))}?%%_!*! &?.&+{L, +1!(#   !*&%Q#?7~U#N#H-+& -**1!%!*&+5.!+#)  !*&%.,*! F0 )))}eZ*KC8_%}C7 &1.,=}+ !*D( ,0!(L-I!+D(+-)(C& !*D(+,R!(F,M0 T& !)!IF0 T!+D( &>}?)-/!*D(6-:!+D(6-?(1(1(1!M0 !(!?F0 !:& F,3!/@u0 (1!(&+}?0 !I!(&%5}-0 &%-3!I!(&(5}?0%!+D( -H!=#4                #)+S!)&(5!(s,3& }@+_#4                /& -/*1!=&S.!/&*@!(s!)L!/&({!(L.!/!(V..!/}/  !/&%.,/!3F0 )!=# +S)-a& -/*1!=&S.!/&(5.!/!:L& !/!0}-BP( !/&%.,/&+F0 )!H&+!(s,/Q&2!(s,2s,3& }?+1!/!)L-4!=D(f-E!=D(v-J!=D(x-W!=D(S-Z!3-8! -6!%-/*1!6!/!Z.#   ,[!/!W.#   ,c#0 %(*2EIJ+/38MWZK,e!/!J.#   ,!!/!E.#   ,-#0 %(*2EIJ+/38MWZK,,#0 %(*+/382EIJMWZK!a#H#)  !6!4.,6!e!,#06:=)40H?RYTBa[ce!a#H#)  !6!4.,6![!c#06:=)RYTB40H?a[ce,[!!!-#06:=)RYTB40H?a[ce,c#0 %(*+/382EIJMWZK!a#H#)  !6!4.,6![!c#06:=)40H?RYTBa[ce!a#H#)  !/&2.-/!6!4.-6!8&%}K-K!8&%Q-8!K0 ))!3!2L-8& -/4()&%-3)(1!/!I&2}-@u0 !:&2.&!}K0 & -/!+D( -H&2!(!0&%Q,3!:!:&ej,8d!8QL.Q,8& }-+1& -84()&%-4(1!?&2.&!}K0 !?!?&ej,/d!/Q-6&%-/*1!/,4&%.,/!)L&2}?0%!6!4L!8}@0 ))!=#4                #)+S!4&%Q!?L!?&ej@!3!:L!:&ej@.-2(1!(& }@0 !0& }@0 & -3& -8*1!8!?L!2Q-E& -6*1!E!6!:L.-J& -/*1!=&S.!3.!/!J.}/  !3&%.-3!/&%.,/!(F0 )!6&%.,6!0F0 )!8&%.,8!4F0 )!=# +S-a)!H&?!)sQ!4s,6& }?+1!)!4L-E!4!?L-J!%!2.-/!6-3! -8*1!8!/#   !a#H#)  !/!J.-/!8!E.-8!3&%}K-2!3&%Q-3!20 ))!6!4L-8& -/4%)!+D( -H(1!3&%d!(&+F}30 !0&+}-0 !H&+}-0 !:&*L-*!:&%5-+!0&+Q-4& -/*1! !4!/!/&+.,(!0}?B,/&(5.-8!%!/!:L.-/!H-3*1!3&*~Y+1!8!3&}!}3!)L.-8!/!3&(5.&2Q-/)!8!/#   ,a!/!:.#   ,[#0 %(*2EIJ+/38MWZK,c!+!/.#   ,e!*!/.#   ,!#0 %(*2EIJ+/38MWZK,-#0 %(*+/382EIJMWZK#)  !8!).,8!c!-#06:=)40H?RYTBa[ce#)  !8!).,8!a![#06:=)RYTB40H?a[ce,a!e!!#06:=)RYTB40H?a[ce,[#0 %(*+/382EIJMWZK#)  !8!).,8!a![#06:=)40H?RYTBa[ce#)  !/&2.-/!8!).-8!3&+}?-6!3&+Q-3!60 )!(,/!0}-0 )4()!M+1& -/4%)!3!H&%}J}3&%F+1& -/4%)!0&i }-+1& -/4%)!(&+}?+1& -/4%)!(&%5!:}?+1& -/4%)!(&(5!:}-+1& -/4%)!:!(!HL}-+1& -/4%)! -3!%-4& -/7 &2Q,6#4                #)+ !:&(5!(s,2& }@+_#4                /*1!/!6.!/&*@!(s!:L!/&({!(L.!/!(V.}/  !/&%.,/!2F0 )!6# + )-a&+!(s-/!0&2!(s,Ws,6& }?+1!/!:L-E!)&*L-Z!)&%5-K!H&(}5-Y!H&+}5-T!6-/*1!/-2!4!E.,/!E.,B!E.-J(1!H& }@0 !3!4#   !a#H,[!/#   !a#H,c#0 %(*2EIJ+/38MWZK,e!B#   !a#H,!!J#   !a#H,-#0 %(*2EIJ+/38MWZK,,#0 %(*+/382EIJMWZK#)  !Y0 !3!).!e!,#06:=)40H?RYTBa[ce#)  !H&*}50 !3!K.![!c#06:=)RYTB40H?a[ce,[!!!-#06:=)RYTB40H?a[ce,c#0 %(*+/382EIJMWZK#)  !T0 !3!Z.![!c#06:=)40H?RYTBa[ce#)  )!3&2.-3!2&%Q-/!E!J.-4!2&%}?0 ))!6!WL-/)!*!0!/Q,0P( !+!H!8Q,3P( !%!/!:L.!8!?L.-%! !/!RL.!8!)L.-8(1!M0 !(!:F0 !=!+D(6P(6!=!+}&( }%* !8!%!I!=2~!(4%)(1(1!M0 !:0 !I&2}-0 !3& }@0(!I&2Q-*!(&%Q#?7~U#N-[!I&~) }50%*1!3- !%#   ![#H-a& -/*1!/!8.,(!a#) S!(!a#) !!(!a#) 2!(!a#)  !/&A .-(!/&1Q,3-/!(!*}50 )!*!3}?+1*1!3!8.!a#)  !3&2.,3!*}-0 ))!*!8.!a#)  !%!?.-%!8!).-8! &%Q-3! &%}?0 )4()!0!3!0&6}-!3!0}?@, B,/& }@0%!R!)! B-3!:!?! B-H!+!*! B- *1!=! D(6,*P(D! }&( -7!=!*P(R!=!7}%*!!=!7}%*2!8!%!(!=&2.2~!(!%!H.-%!3!8.-8!/&%}?-*!/&%Q-/!*0 )4%)!I&E}Y+1*1!%#   ![#H-a& -/*1!/!8.!a#)  !/&2.,/!*}50 )!*!8.!a#)  !%!?.-%!8!).-8!3&%}?- !3&%Q-3! 0 4() )*1!*!8.!%#   ![#H#)  !%!?.-%!8!).-8!3&%}K- !3&%Q-3! 0 ))!=&1Q}+ )~M6%3C(1!(&2N+1!*D( ,/& }@0%!(&2Q-+!*D(6-8!*D(+-6!(&i }K-:*1& -(!:+1*1! !(.,*!%!(.,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  S#) S!(&A .-*!(&1Q-(!*!+}-0 ))!(!+}-+1*1! !(.!%!(.#   #)  !(&2.,(!+}-0 ))! !+.!%!+.#   #)  !%!8.-%! !6.- !/&%}?-(!/&%Q-/!(0 )4%)!(&6N+1!*D(6-+!*D(+-/!*D( -*(1!(&6F0 !*&+}-0 *1! !%}&  }%  ! !/., !%!+.,%}&  }%  ! !/., !%!+.,%}&  }%  ! !/., !%!+.,%}&  }%  !%!+.-%! !/.- !*&8}K-3!*&+Q-*!30 ))!*& }@0%!(&6Q-(*1! !%}&  }%  ! !(.!%!(.}&  }%  !%!+.-%! !/.- !*&%}K-3!*&%Q-*!30 )4%)!(&+N+1!*D(6-+!*D(+-/!*D( -*(1!(&+F0 !*&+}-0 *1! !%D  P  ! !/., !%!+.,%D  P  ! !/., !%!+.,%D  P  ! !/., !%!+.,%D  P  !%!+.-%! !/.- !*&8}K-3!*&+Q-*!30 ))!*& }@0%!(&+Q-(*1! !%D  P  ! !(.!%!(.D  P  !%!+.-%! !/.- !*&%}K-3!*&%Q-*!30 )4%)!*D(6-+!*D(+-/!*D( -*!(&(N+1(1!(&(F0 !*&+}-0 *1! !%}9  }M  ! !/., !%!+.,%}9  }M  ! !/., !%!+.,%}9  }M  ! !/., !%!+.,%}9  }M  !%!+.-%! !/.- !*&8}K-3!*&+Q-*!30 ))!*& }@0%!(&(Q-(*1! !%}9  }M  ! !(.!%!(.}9  }M  !%!+.-%! !/.- !*&%}K-3!*&%Q-*!30 )4%)!*&+N+1*1! !%}7  }/  ! !/., !%!+.,%}7  }/  ! !/., !%!+.,%}7  }/  ! !/., !%!+.,%}7  }/  !%!+.-%! !/.- !*&8}K-(!*&+Q-*!(0 ))!*& }@0 *1! !%}7  }/  !%!+.-%! !/.- !*&%}K-(!*&%Q-*!(0 )))~@%%(C7 &1.,4}+ !:& }?+1*1!4!/P(f!4!6P(S!4!/P(!!4!6P(2!4!+P(v!4!*P(x!4!8P(~>!4!3P(D!4!4}&(x}%*R!4!4}&(D}%*6! !%!(!4&R.!4&6.2}e(!%!).-%! !=.- !:&%}K-0!:&%Q-:!00 ))!4&1Q}+ )~v8(J_%C!*&+}Y+1!%!*&({&SL.-Y&=&8! &%}J,*B&K! B, &K5#E-:&%! 5#E-87~m7}r!*B-6!%-**1!*!6!*# + ,3#}N,=#p%,)7~3#}L%,4!8#~u%#)+!!*!6!*# +S,0#}N,H#p%,?7~3#}L%,2!8#~u%#)+b!*!6!*# +|,E#}N,I#p%,J7~3#}L%,M!8#~u%#)+9%!*!6!*# +}.%,W#}N,Z#p%,K7~3#}L%,R!8#~u%#)+}P%!*!)!4#~k%&K#}n%!:#y%!3!=#}X%,3!3!3!3!37n#},%7}6#p%#},%7G#p%#},%7|#p%#},%7]#p%#},%7}I#p%#y%#)+2!*!?!2#~k%&K#}n%!:#y%!0!H#}X%,3!3!3!3!37n#},%7}6#p%#},%7G#p%#},%7|#p%#},%7]#p%#},%7}I#p%#y%#)+1!*!J!M#~k%&K#}n%!:#y%!E!I#}X%,3!3!3!3!37n#},%7}6#p%#},%7G#p%#},%7|#p%#},%7]#p%#},%7}I#p%#y%#)+m!*!K!R#~k%&K#}n%!:#y%!W!Z#}X%,3!3!3!3!37n#},%7}6#p%#},%7G#p%#},%7|#p%#},%7]#p%#},%7}I#p%#y%#)+U%!*&i%.,*!YF0 )!/}2})})})>~0#J-:*1!+!%# +!!%# +2,8!8!:7(!%# + #N#},%7}D#p%#},%,6#}X%7~3#p%,3#y%&2#}n%#)  !(!3!8!6#p%7~3#p%#}%#}m%}/  !+!%# +b!%# +1,8!8!:7(!%# +S#N#},%7}D#p%#},%,6#}X%7~3#p%,3#y%&2#}n%#) 2!(!3!8!6#p%7~3#p%#}%#}m%}/ %!+!%# +9%!%# +m,8!8!:7(!%# +|#N#},%7}D#p%#},%,6#}X%7~3#p%,3#y%&2#}n%#) !!(!3!8!6#p%7~3#p%#}%#}m%}/ (!+!%# +}P%!%# +U%,8!8!:7(!%# +}.%#N#},%7}D#p%#},%,6#}X%7~3#p%,3#y%&2#}n%#) S!(!3!8!6#p%7~3#p%#}%#}m%}/ *!(&+.-(!+&1Q-+!%&i%.,%!YF0 )))}^J*3C)_(}b7 &9}  Q,6}+ !*!%&(5,=.-:(_(1! u+1!%u0%!6&92.-/!*-37!,)-0!+-8*1!8#   -I!/!3#   ,H7}:#N#) !!/!H&K#}d%#) 2!/!H&=#}1%7l#N#)  !8#  2-J!/!3#  2,?7}:#N#) b!/!?&K#}d%#) 1!/!?&=#}1%7l#N#) S!8#  !-M!/!3#  !,27}:#N#) 9%!/!2&K#}d%#) m!/!2&=#}1%7l#N#) |!8#  S-W!/!3#  S,E7}:#N#) }P%!/!E&K#}d%#) U%!/!E&=#}1%7l#N#) }.%!4!I7(#N#}H%!J7(#N#}H%!M7(#N#}H%!W7(#N#}H%-4!/&i%.-/!8&1Q-8!E!2!?!)!H#}H%#}H%#}H%#}H%-)!E!2!?!0!H#}s%#}s%#}s%#}s%-0!3&1Q,3!:F0 )!0#~Y4()!%u0 !*-/7!,)-0!+-3*1!4!3#   7(#N#}H%!3#  27(#N#}H%!3#  !7(#N#}H%!3#  S7(#N#}H%-4!3&1Q-3!)!/#   ,H#}H%!/#  2,?#}H%!/#  !,2#}H%!/#  S,E#}H%-)!0!H#}s%!?#}s%!2#}s%!E#}s%-0!/&1Q,/!:F0 )!0#~Y4%)7!-)7r)-0(C!)!)!)#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#B ,/& N+1!4!4!4#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#e -Z!0!0!0#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#B -3!*4%)!%&+}Y+1!%&({-8& -/*1!6!/&+5,3.7(!*!3.#   #N#)+ !/&%.,/!8F0 ))!6!=.-:(_(1! u+1!%u0%#4                -)!6,3&92.-/7!,4-0!+-8*1!8#   -I!/!3#   ,H7}:#N#) !!/!H&K#}d%#) 2!/!H&=#}1%7l#N#)  !8#  2-J!/!3#  2,?7}:#N#) b!/!?&K#}d%#) 1!/!?&=#}1%7l#N#) S!8#  !-M!/!3#  !,27}:#N#) 9%!/!2&K#}d%#) m!/!2&=#}1%7l#N#) |!8#  S-W!/!3#  S,E7}:#N#) }P%!/!E&K#}d%#) U%!/!E&=#}1%7l#N#) }.%!)!I7(#N#}H%!J7(#N#}H%!M7(#N#}H%!W7(#N#}H%-)!/&i%.-/!8&1Q-8!E!2!?!4!H#}H%#}H%#}H%#}H%-4!E!2!?!0!H#}s%#}s%#}s%#}s%-0!3&1Q,3!:F0 )!0#~Y4()!%u0 #4                -)!6-/7!,4-0!+-3*1!)!3#   7(#N#}H%!3#  27(#N#}H%!3#  !7(#N#}H%!3#  S7(#N#}H%-)!3&1Q-3!4!/#   ,H#}H%!/#  2,?#}H%!/#  !,2#}H%!/#  S,E#}H%-4!0!H#}s%!?#}s%!2#}s%!E#}s%-0!/&1Q,/!:F0 )!0#~Y4%)#4                -)7!-47r)-0!)!)!)#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#e -Z!4!4!4#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#B -/!0!0!0#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#B -3!6)-8(1(1!3&;;;_}K0 !/&;;;~D8}K0 !Z!/&999}V*Q,/!3&~?99}V*.,3!/!3}KB~q}2   x~0}2  9>~[~0,K}2  ~&^nu0 ! !6&92.!%!(!8!8!+!Z!K2y(4%)!%&({-:! !6&92.!%!(!8(C!%&+}Y+1& -/#4                ,)-0*1!/&+5,3!6&9}# ..!3!8.#   ,47(#y%7}R#}=7(!47}N#y%#}{%!+!3.#   ,H#},%#N7(#y%7h#}=#N!H#N,H#)+ !4!47~2#}=#N!0#b-0!)!H7(#N#}H%-)!/&%.,/!:F0 )!8!0#~%u0%T& -/*1!/&+5,3!6&91Q,=.!3!8.#   ,4#}{%7.#y%!4!47~2#}=#}0,4#)+ !6&92.!/&SL.,3!47}:#N#)+!!3!4&K#}d%#)+2!3!4&=#}1%7l#N#)+ !/&%.,/!:F0 )!=4%)#4                -)!8)!6&9}# .!)!)!)#06:=)40H?RYTBa[ce#}H%,)!)!)#0+/3840H?MWZKa[ce#}H%#e }2  ~&^2y(!%&+}50 7Q7I! &%}J, B-07L7!! B-H& -3*1!(!3&+5, .,/!/#   !H! !8.#   ,)! !+.#   ,47(#N#}L%7I#}M!)7}N#y%!4#}W#4                #>!0#N#b!)7!#}%#}0!6&9}# .! .# + !4#&#}0#)  !3&%.,3!:F0 ))(1!*!8}J0 !%&+}50 !%&({-%& -/*1!(!/&+5, .,8! !*.#   ,478#y%7}R#}=! !+.#   ,)#h!)#X,0#N#4                !47%#N!0!)7f#},%,)#h!)#&#b#}0!8#   #b#b#)  !/&%.,/!%F0 ))!6&9}  .}+ )}ie*)_3C%}!7 &9}*Q,R}+ (1(1! u+1!(&(5-K!8}p^rrrrrc7}Et^     1t}EU-T(1(1!(+1!3!K.-Y!%-/!3-M*1!/D(+,W&}QU*.!/D( ,Z#n }QU*#}(  %-0!W&}#U*.!Z#n }#U*#}(  %-:!M#n  -=!/#n 2-4!/#n !-H!/!/D(4,W&}QU*.!/D(6,Z#n }QU*#}(  %!/#n R#};%#A%!W&}#U*.!Z#n }#U*#}(  %!/#n D#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!M&6.#n  #G#O%,?#)+!!/!0!4#};%#A%!:!H#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!=#G#O%,)#)+2!/!)7V#A%!?7V#A%#0 %(*6:=)2EIJRYTB&*#}n%7P#N#)  !M&2.#n  -0!/D(x,W&}QU*.!/D(S,Z#n }QU*#}(  %-:!W&}#U*.!Z#n }#U*#}(  %-=!/#n 1-4!/#n b-H!/!/D(f,W&}QU*.!/D(v,Z#n }QU*#}(  %!/#n }-#};%#A%!W&}#U*.!Z#n }#U*#}(  %!/#n }h#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!M&R.#n  #G#O%,?#)+b!/!:!4#};%#A%!=!H#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!0#G#O%,)#)+1!/!)7V#A%!?7V#A%#0 %(*6:=)2EIJRYTB&*#}n%7P#N#) S!M&!.#n  -0!/D(}:,W&}QU*.!/D(|,Z#n }QU*#}(  %-:!W&}#U*.!Z#n }#U*#}(  %-=!/#n m-4!/#n 9%-H!/!/D(L,W&}QU*.!/D(}N,Z#n }QU*#}(  %!/#n }F#};%#A%!W&}#U*.!Z#n }#U*#}(  %!/#n }]%#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!M&D.#n  #G#O%,?#)+9%!/!:!4#};%#A%!=!H#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!0#G#O%,)#)+m!/!)7V#A%!?7V#A%#0 %(*6:=)2EIJRYTB&*#}n%7P#N#) |!M&S.#n  -0!/D(~0%,W&}QU*.!/D(}.%,Z#n }QU*#}(  %-:!W&}#U*.!Z#n }#U*#}(  %-=!/#n U%-4!/#n }P%-H!/!/D(~.%,W&}QU*.!/D(}j%,Z#n }QU*#}(  %!/#n ~L%#};%#A%!W&}#U*.!Z#n }#U*#}(  %!/#n }L%#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!M&v.#n  #G#O%,?#)+}P%!/!:!4#};%#A%!=!H#};%#O%,)!)!)7s#A%#O%7g#A%#O%#A%!0#G#O%,)#)+U%!/!)7V#A%!?7V#A%#0 %(*6:=)2EIJRYTB&*#}n%7P#N#) }.%!/&i%.-/!M&1Q,M!YF0 )!6}2  }{Xnu0(!*!K.-Y!T^}?~D}b}G~D}e2it^v~^}d~h}m~G 1U#M-)#4                -0!%-/!*-M*1!M!)!/# +2,:!:7V#A%,:7m#A%#k%,=!=#O%#A%!/D(+&}#} *.!/D( #n }#} *#}(  %!:&}>#}z%#}Z%#O%,:#}6!)!/# +!,=!=7V#A%,=7m#A%#k%,4!4#O%#A%!/D(4&}#} *.!/D(6#n }#} *#}(  %!=&}>#}z%#}Z%#O%,=#}6#0 %(*+/382EIJMWZK#)  !M!)!/# +1,4!47V#A%,47m#A%#k%,H!H#O%#A%!/D(x&}#} *.!/D(S#n }#} *#}(  %!4&}>#}z%#}Z%#O%,4#}6!)!/# +b,H!H7V#A%,H7m#A%#k%,?!?#O%#A%!/D(f&}#} *.!/D(v#n }#} *#}(  %!H&}>#}z%#}Z%#O%,H#}6#0 %(*+/382EIJMWZK#) 2!M!)!/# +m,?!?7V#A%,?7m#A%#k%,2!2#O%#A%!/D(}:&}#} *.!/D(|#n }#} *#}(  %!?&}>#}z%#}Z%#O%,?#}6!)!/# +9%,2!27V#A%,27m#A%#k%,E!E#O%#A%!/D(L&}#} *.!/D(}N#n }#} *#}(  %!2&}>#}z%#}Z%#O%,2#}6#0 %(*+/382EIJMWZK#) !!M!)!/# +U%,E!E7V#A%,E7m#A%#k%,I!I#O%#A%!/D(~0%&}#} *.!/D(}.%#n }#} *#}(  %!E&}>#}z%#}Z%#O%,E#}6!)!/# +}P%,I!I7V#A%,I7m#A%#k%,J!J#O%#A%!/D(~.%&}#} *.!/D(}j%#n }#} *#}(  %!I&}>#}z%#}Z%#O%,I#}6#0 %(*+/382EIJMWZK#) S!07@!:!=#0 %(*6:=)2EIJRYTB#~(%#}g%7@!4!H#0 %(*6:=)2EIJRYTB#~(%#}g%7@!?!2#0 %(*6:=)2EIJRYTB#~(%#}g%7@!E!I#0 %(*6:=)2EIJRYTB#~(%#}g%-0!/&i%.-/!M&1Q,M!YF0 )4%)!6}2  }{Xnu0%)!0!T^MyF~J~&M 1t^      A>U^      AqU^      1}2t}V*&*5&}A;;;8Q#E#}M#}k%0*)!(u0%!*!K.-K!T^MyF~J~&M 1t^      A>U#M-)!T^}?~D}b}G~D}e2it^v~^}d~h}m~G 1U#M-0!R-/!*-M*1!M!0!%# +2,:!:7V#A%,:7m#A%#k%,=!=#O%#A%!%D(+&}#} *.!%D( #n }#} *#}(  %!:&}>#}z%#}Z%#O%,:#}6!0!%# +!,=!=7V#A%,=7m#A%#k%,4!4#O%#A%!%D(4&}#} *.!%D(6#n }#} *#}(  %!=&}>#}z%#}Z%#O%,=#}6#0 %(*+/382EIJMWZK,4#)  !/!4!)!:#O%#}6!)!=#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/  !M!0!%# +1,:!:7V#A%,:7m#A%#k%,=!=#O%#A%!%D(x&}#} *.!%D(S#n }#} *#}(  %!:&}>#}z%#}Z%#O%,:#}6!0!%# +b,=!=7V#A%,=7m#A%#k%,4!4#O%#A%!%D(f&}#} *.!%D(v#n }#} *#}(  %!=&}>#}z%#}Z%#O%,=#}6#0 %(*+/382EIJMWZK,4#) 2!/!4!)!:#O%#}6!)!=#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/ %!M!0!%# +m,:!:7V#A%,:7m#A%#k%,=!=#O%#A%!%D(}:&}#} *.!%D(|#n }#} *#}(  %!:&}>#}z%#}Z%#O%,:#}6!0!%# +9%,=!=7V#A%,=7m#A%#k%,4!4#O%#A%!%D(L&}#} *.!%D(}N#n }#} *#}(  %!=&}>#}z%#}Z%#O%,=#}6#0 %(*+/382EIJMWZK,4#) !!/!4!)!:#O%#}6!)!=#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/ (!M!0!%# +U%,:!:7V#A%,:7m#A%#k%,=!=#O%#A%!%D(~0%&}#} *.!%D(}.%#n }#} *#}(  %!:&}>#}z%#}Z%#O%,:#}6!0!%# +}P%,=!=7V#A%,=7m#A%#k%,4!4#O%#A%!%D(~.%&}#} *.!%D(}j%#n }#} *#}(  %!=&}>#}z%#}Z%#O%,=#}6#0 %(*+/382EIJMWZK,4#) S!/!4!)!:#O%#}6!)!=#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/ *!%&i%.-%!/&+.-/!M&1Q,M!KF0 )4%)!(&+}Y+1!R&9%.,M!(&({&SL.-K&{&~K! &%}J,%B&?&; !%B,%&Cd.~h#J-)!%&%.~q#J-0!M-%!3-M*1!%!0!)!M#   !/#   7}3#y%,=7d#N75#y%,:7j#p%!:7!#p%#}u%,:!:!:#},%,:!:7{#},%7~8#p%#},%7}F#p%#},%!=&K#}d%#}{%#p%#},%#}q%#}^%#)+ !%!0!)!M#  2!/#  27}3#y%,=7d#N75#y%,:7j#p%!:7!#p%#}u%,:!:!:#},%,:!:7{#},%7~8#p%#},%7}F#p%#},%!=&K#}d%#}{%#p%#},%#}q%#}^%#)+S!%!0!)!M#  !!/#  !7}3#y%,=7d#N75#y%,:7j#p%!:7!#p%#}u%,:!:!:#},%,:!:7{#},%7~8#p%#},%7}F#p%#},%!=&K#}d%#}{%#p%#},%#}q%#}^%#)+|!%!0!)!M#  S!/#  S7}3#y%,=7d#N75#y%,:7j#p%!:7!#p%#}u%,:!:!:#},%,:!:7{#},%7~8#p%#},%7}F#p%#},%!=&K#}d%#}{%#p%#},%#}q%#}^%#)+}.%!M&1Q-M!/&1Q-/!%&i%.,%!KF0 ))! !R&9%.!R!(!*}2~F}G=~X2}d()! !R!(!*!+!32i()!R&9}*.}+ )I & ! !%!(!*&}.%2}P()}u=*:C+}!*}C7 &i+Q,)}+ 7 &!Q,:}+ &}#} *}&* b+1*1!:!3}L^      |>t^      A>U,?#M2~e(!3&+5,6^40~k}8~=)}v>!?^      |&t}k}=*}#U*!6!:w* ^T}(}z}7X};~j}EU^     iGiU}=*}QU*!3&%.,3&9+F0 )*1!M}l,3&*5(}!!3}L^      b>t,?}8Xx}]}l&;?@,3&}i8Q&>}Y+1!?^      A>U,2!3&}i8}50%T!?}8-J(1!3&}[6}50 ^        !JX9999999}F}W0(T!2!3&;?}Y0(T!JX ~U+17 &2Q,3^       m}=*6!3w*6^       mt4*)!JX999999~q~A1}O0 7 &2Q,3^       2}=*6!3w*6^       2t4()!3& !JX%}aX9999999}y~?C}hB-3)!?!?&U~#w* ,?U,E!?}B}B,?!?t,2!2t!?&~A~#w* t&i~#w* Ut!2!?&}L~#w* t&}P~#w* Ut!?&~L~#w* t!E}8,W}l&+5&A?@,6w*}#~#UUU-?!6&}Q~#.}&* !WX}7}a}!-J!3u+1(}!!WX99996}_b+1!JX99999996}bq,2!?t!2U,?!?U4%)!JX9999999A>}!q,2!?t,E!2U,?^      A>}D+}!7 &2Q,3-H!3X99999996}%*6!H!3w*6^      2 t}=*6^        !?^      A>U,I!E!2!?}BU!?^      A>!I}BUUU^      AqU,?!?^        ]B/!?)^      2 t)4%)!Jq,2!?t!2U)^}z}D~K~6}3~)}Z>t}8!MX}>}a}b}%*}#} *!MX%}!,MX96}00 ))!:&!.}+ (1!%u0 !%&?.&m@-:(1!(!*}J0 !(!+}J0 ! u+1*1& &}.%!:!8Q, ! &}.%}YB!(!8&(5, .! !*.!+2}1(!+!/&(5.-+!8&}.%.,8!%}50 4*) )*1&}.%!:!8Q,3!3&}.%}YB-3!(!8&(5,=.-6(1! w*6^        }I+1! !3!6!*!=.!+2q(0%)& !3!6!*!=.!+2}1()!+!/&(5.-+!8&}.%.,8!%}50 )4%)! u+1!:-3*1& -8& &}.%!:!=Q, ! &}.%}YB!)!*!=&(5, .!+2}1(!:!=F+1&%&}.%!3!3&}.%}YB&({,6!6&%~YB-6! !(.- *1! !8&+5,4.!)!4.# + #)  !8&%.,8!6F0 ))!3&}.%Q-3!+!/&(5.-+!=&}.%.,=!%}50 )4%)!:-3*1&}.%!:!=Q,8!8&}.%}YB-6!=&(5-8(1! w*6^        }I+1! !6!)!*!8.!+2q(0%)& !6!)!*!8.!+2}1()!:!=F+1&%&}.%!3!3&}.%}YB&({,6!6&%~YB-6!(!8.-4& -8*1!4!8&+5,0.!)!0.# + #)  !8&%.,8!6F0 ))!3&}.%Q-3!+!/&(5.-+!=&}.%.,=!%}50 ))!)&i+.}+ )~o((%C%_7 &A+Q,/}+ (1(1!++1!*}>( 2}8(u0%)! !%!(!*}>( 2o(0%)!*#:  -3& -**1!/&S.!*&+5.!3#)+ !*&%.,*&}+F0 )(1!++1!/& P(4!/!+P(6!/!+w*}.U%}=*2!/!+}>(~.U%v(R!/!+}>(UU%v(a!/#4                #)*!4%)!/X }%*D!/#4                #)*R!/#4                #)*6)!/&6.! !%!(!/&S.& 2}P()!/&A+.}+ )}13+8C+}b*}!%_7 &} BQ,/}+ (1(1(1! &}.%}50 !+u0 &%-:*1! !:Q&2Q-6& -8*1(1!*!8!6!8!6}5B&(5.,3!:&(5.,=#  2!3#  2#}W!=#   !3#   #}W#b!=#  !!3#  !#}W#b!=#  S!3#  S#}W#b#~%-3!8!6}Y0 !8&2.-8!3u0%))!3u0(!:&%.,:&/F0 ))& ! !%!(!*&}.%2}P(4%)& -6!/& P(~>!/& P(4!/!+P(6!/!/&S.P(D!/!/&}P:.P(}+!/!/&}PI.P(!!:&%F+1}2  9C-4^      A>-2*1!*!6&(5.D( -=!+-8*1!8,3&}PU%.-8!=!3}>(}jU%,?oF0 )(1!3w*}.U%,E^        }I+1!2^        ]0%!2!E}Du0%)!E-2)!3}>(UU%,H!4!4!H}6B-4!3}>(~.U%,H!0!0!HnB-0!3!+Q-=!3w*}]U%-E!3w*9U%-I!6-8*1!8&(5,3!/&}PI..!=P( !/&UK.,)!3.!?v( !8&*5,3!/&}P:..!I}=* !/&S.!3.!E}=* !8!:.,8&}.%}50 )!6&%.,6!:F0 )!/!4v(a!/!0v(R!/!2}=*2!/&6.! !%!(!)& 2}P(4%)!*D( ,8~N-4*1!+,3&}PU%.-+!8!3D(}jU%F0 )!42}8(+1! !%!(!*}>( 2o(0%)!*#:  -J& -8*1!/&UK.,*!8&+5.!J#)+ !8&%.,8&}+F0 )!/& P(}VZ!/!3P(}AZ!/!3w*}.U%}=*9K!/!3}>(~.U%v(}]K!/!3}>(UU%v(~EK!/#4                #)*}.K!/&}AZ.! !%!(!*& 2}P()!/&} B.}+ )~nW+:_HC+}!%}C7 &}.~Z Q,H}+ &} U+w* ^        ]+1*1!H&9S.(}!!eXw}aX999999~?~P>}!q,a^      A>}:+1^      A>!a^     6A>}D0%T)^      m1^      91!a^      A>}DB,B!a}k~@!B}k),B#M2~e(!Hw*}.S-a!H# +9S-+!e}l&/5,J!B}=*} U+!J!+#- ,[^}S}=}{};X}t},>t,B^      }j1U^      }jiU,c~F}=*}#U+!J!c!B}B![^>9}=}M~@o~&ft!a^}S}=}{};X}t},>tU!+!+7/#O%,/!/!+#k%#k%,+#k%#- ,a^    }2}t},>t!+#- ,[^    }2}t},>t!B}B![^   2]~3!~6t}BU!a^   2]~3!~6t}BU}B}=*}QU+!eX%}!,eX9+}00 ))! &?.&%{&}A;;;8@,R+1!R-J*1&i !R!IQ, ! &i }YB-E&%&i !J!J&i }YB, ! &%~YB-W!I&%5-0!*!I&+5.-K! !I.&%5-?& - (1(1*1!K! &+5.#   ,+7~K#F!+7~&#F!+7_#F#b#b#~i%u0%! &%., !WF0 )!0!E!I.&%5}Y0%*1!(!0&*5, .w* -B! !%.(}!!B!Bt! !*.w* ,a^       1]0 T^      A>!B}k!a^      Aq]0 T(1!B^        }:u0 !a^      } >}I0 !B~T4%)!B!a2} ()}=* !0&%.,0!?F0 )4%)!(!0&*5,Z.-W& -?& - *1!W! &+5.#   7*#N,37}!#}Z%,+!+#0+/3840H?MWZKa[ce,8&3#}1%7}b#N,/#B%,0&} U+.!/#B ,2#n*} U+#}(* %-/!0&}#U+.!2#n*}#U+#}(* %-6!H&9S.! &SL.,M!0&}QU+.!2#n*}QU+#}(* %!8&M#}d%#};%,87}C#O%#A%#)+2!M!6!87C#O%#A%#)+ !M!/!3!+79%#N#}w%,+7~?%#N,3#O%7_#A%!/!+!3#k%#O%#A%#)+!! &%., !EF0 )*1!H&9S.!?&SL., ! # +2! # +!,+!+!+#O%#O%!+!+!+!+!+!+7}|%#O%7}_%#A%#O%7~9%#A%#O%7}4%#A%#O%7}a%#A%#O%7~7%#A%#O%7}]%#A%#O%#A%#)+2& -0!?&%.,?!EF0 )& - *1!H&9!.! &/5.,2!K! &+5.#   ,/7}[%#N,)!H&9S.! &SL.,?# + ,:!?# +!,+#A%,3!+7}[%#N,87~o%#O%,4!8#O%,=#A%,6!?# +2!+!8#k%!4!+7~o%#O%#A%#O%!+!3!:#k%#k%!=!6!3#k%#k%#A%#A%#A%,3#A%7}[%#N,+#O%#)+ !2!/!)#k%!+#O%!/!3!6!+#k%#A%#O%#A%#)+2! &%., !EF0 )*1!H&9!.!0&/5.,?# +2-/!H&96.!0&SL., !?# + ,37~-%#O%7}9#A%,+&}t#}z%79%#N#)+!! !+&+#}n%7~E%#N,8#B(,?&U:.!8#B ,2#n*U:#}(* %,8#)+ ! !8!3!+7}y%#A%,+7}c%#O%#A%!/!+7~V%#O%#A%#A%,+!+!+#O%!+!+!+!+7}.%#O%7~^%#A%#O%7~[%#A%#O%7~S%#A%#O%7~K#A%#O%#A%#O%!?&~L:.!2#n*~L:#}(* %#A%#)+2!0&%.,0!EF0 )78-3& - #4                ,+-/*1!+!K! &+5,0.#   ,+7~K#F!+7~&#F!+7_#F#b#b#b-+!378#4                !0!W.#   ,87*#N7~0%#}w%,3#[ X9999999A; }OBXCX !3#[%X9999999A; }OB#c%!8#4                #~=%#N!H&9!.! &/5.# + 7*#N7~u%#}5#N#N-3!8!/#b-/! &%., !EF0 )!%!Z.-?!+#~%-2(1!3#~i%u0 & - !20 *1!?! &+5.!H&96.! &SL.,0# +!!0# + !0# +2#A%#}Z%#)  ! &%., !EF0 )4%)!/#}o%-Y& -0& - *1!K! &+5,M.#   ,3#4                #}57=#N!H&96.! &SL.,Z# +!!Z# + ,6!Z# +2,)#A%#}Z%!M!W.#   ,8#4                #F!37*#N#4                #}?#N,/#}0-+!/78#4                !87*#N,:7*#N7~0%#}w%,/#[ X9999999A; }OBXCX !/#[%X9999999A; }OB#c%!:#4                #~=%#N!H&9!.! &/5.# + 7*#N,47~u%#}5#N#b-/!Y+1!:!8#}W!3#~&,:!3#F!37~K#O%,=#~&!=#}-#N#N!8#4                #}5,=!:!3#}-#N#b!+#b-+!/!=!6!)!47~W%#O%7~g%#A%,/#k%#A%!6!)!/#A%#A%#}-#N#}Y-/)!2+1!8!8#O%77!8#}f%!+!37_#F,8#}0!37~&#F,6#}0-+!6!8!37~K#}-!/#N#b#b-/)!H&9~A .,T!0&%5.! &%5,Z}M% !H!M.!+#)+ !0!/&>#}z%&>#~1%#}o%&Cd,0&%@.,M&%5!T.!Z&%}3}M% !0&%{&%@!M.-0! &%., !EF0 )& - !0+1*1!W!H&9~A .! &%5.}9% &*5,2.w* -B!H!2.(}!!B!Bt!2!K.w* ,a^       1]0 T^      A>!B}k!a^      Aq]0 T(1!B^        }:u0 !a^      } >}I0 !B~T4%)!B!a2} ()}=* ! &%., !0F0 ))& - *1!?! &+5,0.!0!H.# + #)  ! &%., !EF0 ))!J&1.-J!I&1Q,I!R}50 ))!H&}.~Z .}+ )}I%/C! &996.-**1!*!(&%5.!(}M% !(&%.,(&99(F0 )&99(-+! -/!*-3!%+1!+!/!32~_%/!+!/!32y%)&99(! ! &32~C%&996)E &%! !%!(!*!+2}g()}n4(IC3_7 &9k Q,8}+ !%+1&{&~K! &%}J,6B&?&; !6B,6&Cd.~h#J-a!%&?.&m@-?!6&%.~q#J-[!8&}.~) .-M!8&}.2.-W!8&}.S.-Z!8&2.-K! &(}J-I*1&9+!?!0Q,6!6&9+}YB-:!+!0&%5,2.-)(1(1!Iu+1!0!?F+1!:&*{-=& -3#4                -Y*1!8!3&/5,6.!)!3&+5.#   ,T&0#~-%,B!T&*#~E%7}j%#N7?#}c%,R#0 %2E(*IJ+/MW38ZK#)+ !6!K.!B!R#06:RY=)TB40a[H?ce#)+ !Y!T74#N7}G%#}c%#}G%-Y!3&%.,3!=F0 )!Y7~F%#S-R4()78-R4%)!:!8!)2~_%4%)!R#}_%0 !:!8!)2y%)(1(1(1!/u0 !:&*{-J!*!2.-6(1!0!?F,)+1#4                -R& -3*1!6!3&+5.#   !R#b-R!3&%.,3!JF0 )!R#~9%0(!:&({-=#4                -Y& -H!6-3*1!8&9~) .!H&SL.![!a!8!H&+5.# + !/!3}9%3&(5.!/!3}9%+&(5.!/!3}9%(&(5.!/!3}9% &(5.#~3  #~2  %#~2  (#~2  *#},%,R#}q%#}^%#)+ !R!R#X!Y#b-Y!3&6.-3!H&%.,H!=F0 )4%)#4                -Y)!Y#~%0 ! !8&9~) .!8&91Q,E!:!8&9S.,3}2   x2}d(!)u+1! !E!:!3!8&9!.!82i(4*)& -4! &(}J+1*1!8&91Q!4&({.D( &~V~@o}A F+1&2!8&9!.!4&(5.!6!4&%5.2~_%)!4&2.,4!:}50 4*) )*1(1!8&91Q!4&({.D( &~V~@o}A }J0 !6!4&%5.-E!8&9!.!4&(5.,H&2.-)& -3#4                -Y*1!H!3&/5,=.!E!3&+5.#   ,T&0#~-%,B!T&*#~E%7}j%#N7?#}c%,R#0 %2E(*IJ+/MW38ZK#)+ !=!).!B!R#06:RY=)TB40a[H?ce#)+ !Y!T74#N7}G%#}c%#}G%-Y!3&%.,3&(F0 )!Y7~F%#S#}_%0 &2!H!E2y%)!:!4&2.,4}K0 )4%)!*!2.-=(1(1!Iu+1!:&*{-)!0!?F+1& -3#4                -Y*1!3&/5,6!8&92..!=!3&+5.#   ,T&0#~-%,B!T&*#~E%7}j%#N7?#}c%,R#0 %2E(*IJ+/MW38ZK#)+ !6!W.!B!R#06:RY=)TB40a[H?ce#)+ !Y!T74#N7}G%#}c%#}G%-Y!3&%.,3!)F0 )!Y7~F%#S-R4()78-R4%)!:!8&92.!=2~_%!:&*{-)4%)!R#}_%0 !:!8&92.!=2y%)! !:!8&9~) .!8&92.!82}1(!0!?}J0%!(!2.-=& -3*1!=!3&+5.!3&/5,6!8&9~) ..# + &2#}d%!6!M.# + &2#}d%#}4%#)  !3&%.,3!)F0 )4%)!(!2.-=! !8&91Q!:!8&9S.!8&9!.!82i(& -3*1!=!3&+5.!3&/5,6!8&9S..# + &2#}d%!6!Z.# + &2#}d%#}4%#)  !3&%.,3!JF0 ))!0&9+.,0!%}50 ))!8&9k .}+ )~)%%6C7 &92Q,3}+ ! +1! &?.&m@-6!3&2.-:*1&%&9+!6!/Q,+!+&9+}YB,+!3!(!/&(5,8.!*!8.2}1(!/!6F+1!+&*{-8!%!/&%5.-=& -+*1!=!+&+5.!3!+&/5,).# + &2#}d%!:!).# + &2#}d%#}4%#)  !+&%.,+!8F0 ))!/&9+.,/! }50 ))!3&92.}+ )}X*()C+_7 &9SQ,+}+ &9+! &?.,/&m@,6!/&9+}YB,/+1!*}>( #J-?& -**1!+!*&(5.!?#)+ !*&+.,*!/}50 ))! +1!+&}.!.-=!+&}.2.-)& -/*1&9+!6!/Q,*!*&9+}YB,3&*{-:!(!/&%5,4.-8(_!/!6}J,0u+1#4                -?& -**1!*&/5,H!+&92..!8!*&+5.#   ,2&0#~-%,E!2&*#~E%7}j%#N7?#}c%,I#0 %2E(*IJ+/MW38ZK#)+ !)!H.!E!I#06:RY=)TB40a[H?ce#)+ !?!274#N7}G%#}c%#}G%-?!*&%.,*!:F0 )!?7~F%#S4%)78)#}_%u+1!3!+&92.!82y%)&%!3!+&9!.!+&92.!+2}1(!0u+1!%!4.-3& -**1!3!*&+5.!*&/5,8!+&9!..# + &2#}d%!8!=.# + &2#}d%#}4%#)  !*&%.,*!:F0 ))!/&9+.,/! }50 ))!+&9S.}+ )E &(! !%!(!*!+2}g()~)%%6C7 &92Q,3}+ ! +1! &?.&m@-6!3&2.-:*1&(&9+!6!/Q,+!+&9+}YB,+!3!(!/&(5,8.!*!8.2}1(!/!6F+1!+&*{-8!%!/&%5.-=& -+*1!=!+&+5.!3!+&/5,).# + &2#}d%!:!).# + &2#}d%#}4%#)  !+&%.,+!8F0 ))!/&9+.,/! }50 ))!3&92.}+ )~0((8C%_7 &9SQ,/}+ &9+! &?.,+&m@,6!+&9+}YB,++1!*}>( #J-)& -**1!/!*&(5.!)#)+ !*&+.,*!+}50 ))! +1!/&}.!.-:& -+*1&9+!6!+Q,*!*&9+}YB,*!/&92.,3!(!+&%5,8.2~_%&(!*!/&9!.!3!/2}1(!+!6F+1!*&*{-3!%!8.-8& -**1!8!*&+5.!*&/5,=!/&9!..# + &2#}d%!:!=.# + &2#}d%#}4%#)  !*&%.,*!3F0 ))!+&9+.,+! }50 ))!/&9S.}+ )}l6((_(C(1(1!*}2    }r+1! &?.&({&}V;;;*@,(u0(& - *1!%! &+5.7!#)  ! &%., !(F0 )4%)!*}2  9>}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.!(!8.#   #)  ! &%., !3F0 )4%)!*}2   1}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.!(!8.#   ,+!+#},%#)  ! &%., !3F0 )4%)!*}2  11}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.!(!8.#   ,+#G,/!/#O%!/#O%#}6!+!+#06:=)40H?RYTBa[ce#G,+!+#O%!+#O%#}6#0 %(*+/382EIJMWZK#)  ! &%., !3F0 )4%)!*}2  91}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.!(!8.#   ,+#G,/!/#O%,/!/#O%#}6!+!+#06:=)40H?RYTBa[ce#G,+!+#O%,+!+#O%#}6#0 %(*+/382EIJMWZK#)  ! &%., !3F0 )4%)!*}2   >}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.!(!8.#   ,+7~X#}%&e#}n%!+#}W#4                #p%#~l%#)  ! &%., !3F0 )4%)!*}2   q}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.77!(!8.#   ,+7~X#}%&e#}n%!+#}W#4                #p%,+#G#}S%#}f%#}677!+!+#06:=)40H?RYTBa[ce#G#}S%#}f%#}6#0 %(*+/382EIJMWZK#)  ! &%., !3F0 )4%)!*}2  9q}r+1! &?.&({&}V;;;*@,3u0(& - *1!%! &+5,8.7!!(!8.#   #}u%#)  ! &%., !3F0 )4%)!*}2   i~3+1& ?)! &?.&({&}V;;;*@,3u0%& - *1!%! &+5,8.77!(!8.#   ,+#G,/!/#O%#}f%#}677!+!+#06:=)40H?RYTBa[ce#G,+!+#O%#}f%#}6#0 %(*+/382EIJMWZK#)  ! &%., !3F0 ))&%?)&%).%%C(1! }2   q}r0 (1! }2  9q}r0 ! }2   >}r0 ! }2  91}r0 ! }2  11}r0 ! }2   1}r0 ! }2    }r0 ! }2  9>}r0 ! }2   i~30%)&%-%)!%)}o:*(C/}!%}b! !%v(}jU%(1!%}2    }r0 !%}2  9>}r0 !%}p-/^      A>-+*1!+!/!(}L}B!(&%.,(}L}kt-+!(&*F0 )^      A>-3& -(*1!3!/!(}L}B!(&%.,(}L}kt-3!(&+F0 )!+}G^      U>t!3}G^      b>tU^}0}Lc}4}q}WA>t^      b>t^      b>t^      b>t^      !}EU^      }A}E}Du0 ^      A>-+& -(*1!+!/!(}L}B!(&%.,(}L}kt-+!(&*F0 )^      A>-3& -(*1!3!/!(}L}B!(&%.,(}L}kt-3!(&+F0 )^      A>-8! !+}G^      U>t!3}G^      b>tU^}0}Lc}4}q}WA>t^      b>t^      b>t^      b>t^      !}EU^MyF~J~&M 1t^      A>U,+}=*}.U%!+^        }I+1& -(*1!8!/!(}L}B!(&%.,(}L}kt-8!(&*F0 )^      A>-+& -(*1!+!/!(}L}B!(&%.,(}L}kt-+!(&(F0 )^      A>-3! !8^      b>t,8^      b>t,6^      b>t^      U>t^      A>U!8^      61t^      } >t!+U,8}k}=*}]U%! !/!6^      ,it^      }P>tU!8}k}=*9U%& -(^      A>-+*1!+!/!*}L}B!*&%.,*}L}kt-+!*&*F0 )*1!3!/!(}L}B!(&%.,(}L}kt-3!(&+F0 )!8^      A>!+}G^      U>t!3}G^      b>tU^}0}Lc}4}q}WA>t^      b>t^      b>t^      b>t^      !}EU}Bt-+& -(*1! !(&+5.,*!+!(}L^      b>t^      A>U,8!/2} (t}=*6!*^      A>!8^      |&t}k}=* !(&%.,(&96F0 )! ^      !v^      A>!/}k2} (}g,:}2   C!:}2   CnB}2   C!%}2    nBv(UU%! !:}2  9 !:}2  9 }6B}2  9 !%}2    }6Bv(~.U%! &99%.-*& -(^       9!/2} (-8^      Aq!/2} (-6*1!*!(&*5.&92.(}!(1!(&;%}J+1! X9999999}V; }%*}A~V%^      }AC-34%)!*!(&*5.^        !(&K5~N}p!/2} (,+!+^      m})}DB,3}=* !8!(u0%T)!6!3t)}=* !(&%.,(&9(F0 ))&}PU%?)! X }%*}.U%&}PU%)}#7*:C)_%}!7 &9}*Q,4}+ !*!%&(5.-6! D( ,8&99%.#E-?!8#E-2(C(1! D(R,3+1!4&9%.-/78-J!*-8*1!8#   -H(1!3+1!3#   -E!/7~*%!H#N#) !!/!E!H&M#}1%7~.%#N!?#y%#y%#) 2!/!E!H&:#}1%7}Y#N!2#y%#y%#)  !3#  2-E!/7~*%!8#  2,M#N#) b!/!E!M&M#}1%7~.%#N!?#y%#y%#) 1!/!E!M&:#}1%7}Y#N!2#y%#y%#) S!3#  !-E!/7~*%!8#  !,W#N#) 9%!/!E!W&M#}1%7~.%#N!?#y%#y%#) m!/!E!W&:#}1%7}Y#N!2#y%#y%#) |!/!8#  S,E&M#}1%7~.%#N!?#y%!3#  S,Z#y%#) U%!/!Z!E&:#}1%7}Y#N!2#y%#y%#) }.%4%)!/7~*%!H#N#) !!/!H&M#}1%7~.%#N!?#y%#) 2!/!H&:#}1%7}Y#N!2#y%#)  !/7~*%!8#  2,M#N#) b!/!M&M#}1%7~.%#N!?#y%#) 1!/!M&:#}1%7}Y#N!2#y%#) S!/7~*%!8#  !,W#N#) 9%!/!W&M#}1%7~.%#N!?#y%#) m!/!W&:#}1%7}Y#N!2#y%#) |!/!8#  S,E&M#}1%7~.%#N!?#y%#) U%!/!E&:#}1%7}Y#N!2#y%#) }.%)!I7(!H#N,H#}q%7(!M#N,M#}q%7(!W#N,W#}q%-I!J!H78#y%#}s%!M78#y%#}s%!W78#y%#}s%-H!/7~*%!E#N#) }P%!3&1Q& !3B-3!/&i%.-/!I7(!E#N,J#}q%-I!H!J78#y%#}s%-J!8&1Q,8!6F0 )(1(1!J! #:(2#}/! #:(M!I#}2#b#~%+1!I7I#&!J7d#}/#b#~%u0%& 4/)! w*6,Y^  +   A>}Du0%(1!%u+1#4                -?4%)!(!%&(5.-:! D(a-3! D(!-8#4                -?!4&9%.-/!(-6*1!6!8#   !/D(+,=!/D( ,)#n  #}(  %!/#n !#};%#O%,2!2!3#   #A%#O%#A%!=&6.!)#n 6#}(  %!/D(M!/D(2#n  #}(  %#O%#O%,2#}6!8#  2!/D(4,=!/D(6,)#n  #}(  %!/#n D#};%#O%,I!I!3#  2#A%#O%#A%!=&6.!)#n 6#}(  %!/D(a!/D(R#n  #}(  %#O%#O%,I#}6#0 %(*+/382EIJMWZK#)  !6!8#  !!/D(x,=!/D(S,)#n  #}(  %!/#n b#};%#O%,H!H!3#  !#A%#O%#A%!=&6.!)#n 6#}(  %!/D(^!/D(1#n  #}(  %#O%#O%,H#}6!8#  S!/D(f,=!/D(v,)#n  #}(  %!/#n }h#};%#O%,J!J!3#  S#A%#O%#A%!=&6.!)#n 6#}(  %!/D(}@!/D(}-#n  #}(  %#O%#O%,J#}6#0 %(*+/382EIJMWZK#) 2!6!8#  1!/D(}:,=!/D(|,)#n  #}(  %!/#n 9%#};%#O%,E!E!3#  1#A%#O%#A%!=&6.!)#n 6#}(  %!/D(5!/D(m#n  #}(  %#O%#O%,E#}6!8#  b!/D(L,=!/D(}N,)#n  #}(  %!/#n }]%#};%#O%,M!M!3#  b#A%#O%#A%!=&6.!)#n 6#}(  %!/D(}!!/D(}F#n  #}(  %#O%#O%,M#}6#0 %(*+/382EIJMWZK#) !!6!8#  |!/D(~0%,=!/D(}.%,)#n  #}(  %!/#n }P%#};%#O%,W!W!3#  |#A%#O%#A%!=&6.!)#n 6#}(  %!/D(}m%!/D(U%#n  #}(  %#O%#O%,W#}6!8#  m!/D(~.%,=!/D(}j%,)#n  #}(  %!/#n }L%#};%#O%,Z!Z!3#  m#A%#O%#A%!=&6.!)#n 6#}(  %!/D(}d%!/D(~L%#n  #}(  %#O%#O%,Z#}6#0 %(*+/382EIJMWZK#) S!?7@!2!I#0 %(*6:=)2EIJRYTB#~(%#}g%7@!H!J#0 %(*6:=)2EIJRYTB#~(%#}g%7@!E!M#0 %(*6:=)2EIJRYTB#~(%#}g%7@!W!Z#0 %(*6:=)2EIJRYTB#~(%#}g%-?!/&i%.-/!8&9%.-8!3&9%.-3!6&1Q,6!:F0 )! w*6-Y)!?!Y^      AqU^      1}2t}V*&*5&}A;;;8Q#E#}M#}k%u0%4*)! w*6-Y)!%&+}Y+1!%&({-/!Y#M-?& -3*1!(!3&+5.! D(!,:!3&/5,6.#   !4&9%.!3&SL.,8D(+,=!8D( ,)#n  #}(  %!8# +!#};%#O%,2!2! D(a,0!6.#   #A%#O%#A%!=&6.!)#n 6#}(  %!8D(M!8D(2#n  #}(  %#O%#O%,2#}6!:!6&2}3,6.#   !8D(4,:!8D(6,=#n  #}(  %!8#n*D#};%#O%,I!I!6!0.#   #A%#O%#A%!:&6.!=#n 6#}(  %!8D(a!8D(R#n  #}(  %#O%#O%,I#}6#0 %(*+/382EIJMWZK,H#)  !3!4.!H!?!2#O%#}6!?!I#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/  !3&%.,3!/F0 ))& !4!%!(!*!+2i(4%)!4&9%.-/78-H!*-3*1!/7~*%!3#   ,J#N#) !!/!J&M#}1%7~.%#N!?#y%#) 2!/!J&:#}1%7}Y#N!2#y%#)  !/7~*%!3#  2,E#N#) b!/!E&M#}1%7~.%#N!?#y%#) 1!/!E&:#}1%7}Y#N!2#y%#) S!/7~*%!3#  !,M#N#) 9%!/!M&M#}1%7~.%#N!?#y%#) m!/!M&:#}1%7}Y#N!2#y%#) |!/7~*%!3#  S,W#N#) }P%!/!W&M#}1%7~.%#N!?#y%#) U%!/!W&:#}1%7}Y#N!2#y%#) }.%!I7(!J#N,J#}q%7(!E#N,E#}q%7(!M#N,M#}q%7(!W#N,W#}q%-I!H!J78#y%#}s%!E78#y%#}s%!M78#y%#}s%!W78#y%#}s%-H!/&i%.-/!3&1Q,3!6F0 )(1(1!H! #:(2#}/! #:(M!I#}2#b#~%+1!I7I#&!H7d#}/#b#~%u0%& 4+)!8#=*}]U%-2!8#=*9U%-?! w*6,Y^  +   A>}Du0%(1!%u+1#4                -I4%)!(!%&(5.-8#4                -I!4&9%.-/!(-3*1!3!2!/D(+,6!/D( ,:#n  #}(  %!/#n !#};%#O%,H!?!H#A%#O%#A%!6&6.!:#n 6#}(  %!/D(M!/D(2#n  #}(  %#O%#O%,H#}6!2!/D(4,6!/D(6,:#n  #}(  %!/#n D#};%#O%,J!?!J#A%#O%#A%!6&6.!:#n 6#}(  %!/D(a!/D(R#n  #}(  %#O%#O%,J#}6#0 %(*+/382EIJMWZK#)  !3!2!/D(x,6!/D(S,:#n  #}(  %!/#n b#};%#O%,E!?!E#A%#O%#A%!6&6.!:#n 6#}(  %!/D(^!/D(1#n  #}(  %#O%#O%,E#}6!2!/D(f,6!/D(v,:#n  #}(  %!/#n }h#};%#O%,M!?!M#A%#O%#A%!6&6.!:#n 6#}(  %!/D(}@!/D(}-#n  #}(  %#O%#O%,M#}6#0 %(*+/382EIJMWZK#) 2!3!2!/D(}:,6!/D(|,:#n  #}(  %!/#n 9%#};%#O%,W!?!W#A%#O%#A%!6&6.!:#n 6#}(  %!/D(5!/D(m#n  #}(  %#O%#O%,W#}6!2!/D(L,6!/D(}N,:#n  #}(  %!/#n }]%#};%#O%,Z!?!Z#A%#O%#A%!6&6.!:#n 6#}(  %!/D(}!!/D(}F#n  #}(  %#O%#O%,Z#}6#0 %(*+/382EIJMWZK#) !!3!2!/D(~0%,6!/D(}.%,:#n  #}(  %!/#n }P%#};%#O%,K!?!K#A%#O%#A%!6&6.!:#n 6#}(  %!/D(}m%!/D(U%#n  #}(  %#O%#O%,K#}6!2!/D(~.%,6!/D(}j%,:#n  #}(  %!/#n }L%#};%#O%,R!?!R#A%#O%#A%!6&6.!:#n 6#}(  %!/D(}d%!/D(~L%#n  #}(  %#O%#O%,R#}6#0 %(*+/382EIJMWZK#) S!I7@!H!J#0 %(*6:=)2EIJRYTB#~(%#}g%7@!E!M#0 %(*6:=)2EIJRYTB#~(%#}g%7@!W!Z#0 %(*6:=)2EIJRYTB#~(%#}g%7@!K!R#0 %(*6:=)2EIJRYTB#~(%#}g%-I!/&i%.-/!3&1Q,3!8F0 )! w*6-Y)!I!Y^      AqU^      1}2t}V*&*5&}A;;;8Q#E#}M#}k%u0%4()! w*6-Y!8#=*}]U%-2!8#=*9U%-?)!%&*}K+1!%&({-8!Y#M-I& -3*1!(!3&+5.!2!4&9%.!3&SL., D(+,6! D( ,/#n  #}(  %! # +!#};%#O%,H!?!H#A%#O%#A%!6&6.!/#n 6#}(  %! D(M! D(2#n  #}(  %#O%#O%,H#}6!2! D(4,6! D(6,/#n  #}(  %! #n*D#};%#O%,J!?!J#A%#O%#A%!6&6.!/#n 6#}(  %! D(a! D(R#n  #}(  %#O%#O%,J#}6#0 %(*+/382EIJMWZK,E#)  !3!4.!E!I!H#O%#}6!I!J#O%#}6#0 %(*+/382EIJMWZK#}%#}m%}/  !3&%.,3!8F0 ))& !4!%!(!*!+2i()&%)-/!4&9}*.}+ !/)}s8//}!8C/_(}b%}C!(&?}K+1!(&+{-2*1!%!H&(5.D( ,(&~V~@o}A F+1!H&+5-E!(&~V~@o}A d-(*1!*!(}N,)&8@!E}3!)&%{&4@.&(5,).,?D( &;;;;8@&999}V8~Y+1!+!).}>( ~--R!/!).}>( -K7 &!Q,0}+ !K}p-:(1!R}p,=}8,YX;;;;;;;8}_b+1^      }AC-8!:!YXx}]}l&;8Q}st,3!3~b}I0%!3}G^     1~V1}:+1^      AC^        !3^        }:B-84()!3}V(&;8.}1Xx}aq-84%)^      }AC-8!K}2    n0 !K}2  m&}60 !:^      !1t,3!3~b}I0 !:-6!=-3*1!6~b!6}I+1!6!6U-6!3!3~T}g}p,3!3t]0%4())!6&~X!3}8X99999996~9~&}lQ}Lt^     9}?1}:0 ^      A>-8!6}V(,4& }@0 *1!3!8t-8!4&%}K-)!4&%Q-4!)0 ))(1!8}8X;;;;;;;;; }_X~?999999}A; }O0 !=!:2} (,8^      9P}D0 !8^      AF}:0 !8!8}8X9991}bX9999C}_q,3}B}G!3^      !}Et}:0 !0!=#M!3#,%2~e(^ 2    A>^ } ;;;;}S>7~b%!:#, ,M!0# + ,I#O%,W#- !W#-%}B!I#4                #O%!M!0# +2#O%#A%!M!M7/#O%,J!J!M#k%#k%,Z#k%,M!I!I7/#O%,J!J!I#k%#k%,I#k%,J#O%!Z!J#O%!M!I#O%!Z!I#O%!W#k%#A%#A%#A%#A%,J#- !J#-%}BU^        }:B!3t-8)!0&!.}+ !?(}b!8}g! u0 T!8}8Xx}]}l&;8Q,4&?&; ! &%}J,0B,)}?+1}2   }!}2  9C!0B4%)!4&%!)Q,)!)!4}-B,4!)Q&=&8!0B,)5!8!)!4Q&;8.}1Xx}aqt~@}V*.&25~N)!?}>( }jv( )!(&%Q!(@,(0 ))!H&%.,H!2F0 )))}G%(%_%C(1(1! &?.&m@,*! }K+1*1!%! &(5.& P( ! &%., !*F0 4() )!*0 4%)!%!*&(5.- *1!%#   !(#y%!%#  2#y%!%#  !#y%!%#  S#y%-(!%&1Q,%! F0 ))!(#B !(#B%.!(#B(.!(#B*.)~_((*C%_&~A}P/}&* b+1&%-**1!*&*5!*}N}1!*&%Q!*@&*5&}#U/.}&* X6}a~9}%*}#U/!*&%.,*&9(F0 ))(1(1! &?.&m@,+! }K+1*1!(! &(5.& P( ! &%., !+F0 4() )!%-*!+u0%)!(!+&(5.- !%-**1!*!3!(#   !(#  2#}4%!(#  !!(#  S#}4%#l#]#}:,+&;%@,/&*5#(*}#U/#}c%#)  !*!/h&%5.,*!+&6{,+&*5&}#U/.#(* !3#}c%7~@%#}c%#)  !*!+h&%5.-*!37~T%#}c%-3!(&1Q,(! F0 ))!*!%Q&%j)}|%(*_%C! &?.&({&}V;;;*@,:+1!+#E-6!/#E-8& - *1!%! &+5,+.!6!*! &*5.#+  #y%,3#)  !(!+.!3!8!3#040H?2EIJMWZKRYTB#~k%#)  !3-8! &%., !:F0 )))}o%((_%C! &?.&({&}V;;;*@,3+1!*#E-/& - *1!%! &+5,*.!(!*.#   ,+#4                !+#040H?2EIJMWZKRYTB#y%,+#4                !+#06:=)40H?2EIJMWZK#y%,+!/#y%#)  !/!+!+#040H?40H?40H?40H?#y%-/! &%., !3F0 )))}/ ! &?.&m@, +1! !%.- *1!%!(#   #]#)  !(&2.-(!%&2.,%! F0 )))~3%%_! &?.&m@, +1! !%.- *1!%!(#   ,*&8#L!*#4                #}+7[#N#b#)  !(&2.-(!%&2.,%! F0 )))~6 ! &%5&c.&|@, +1! !%.- *1!%!(#   #~?%#)  !(&2.-(!%&2.,%! F0 )))|%%_! &%5&c.&|@, +1! !%.- *1!%!(#   ,*&?#~E%!*#4                #}t7B#N#b#)  !(&2.-(!%&2.,%! F0 )))~% ! &%5&c.&|@, +1! !%.- *1!%!(#   #4                #}t7B#N#)  !(&2.-(!%&2.,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #}B%#)  !%!(#  2#}B%#) 2!%!(#  !#}B%#) !!%!(#  S#}B%#) S!(&1Q-(!%&1Q,%! F0 )))~C%%%_! &(5&f.&1@, +1! !%.- *1!%!(#   ,*&e#}d%!*#4                #v7K#N#b#)  !%!(#  2,*&e#}d%!*#4                #v7K#N#b#) 2!%!(#  !,*&e#}d%!*#4                #v7K#N#b#) !!%!(#  S,*&e#}d%!*#4                #v7K#N#b#) S!(&1Q-(!%&1Q,%! F0 )))q% ! &(5&f.&1@, +1! !%.- *1!%!(#   #4                #v7K#N#)  !%!(#  2#4                #v7K#N#) 2!%!(#  !#4                #v7K#N#) !!%!(#  S#4                #v7K#N#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #~)%#)  !%!(#  2#~)%#) 2!%!(#  !#~)%#) !!%!(#  S#~)%#) S!(&1Q-(!%&1Q,%! F0 )))}f%%%_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*&>#~1%!*#4                #}x%7}>#N#b#)  !%!(#  2,*&>#~1%!*#4                #}x%7}>#N#b#) 2!%!(#  !,*&>#~1%!*#4                #}x%7}>#N#b#) !!%!(#  S,*&>#~1%!*#4                #}x%7}>#N#b#) S!(&1Q-(!%&1Q,%! F0 )))~M% ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #4                #}x%7}>#N#)  !%!(#  2#4                #}x%7}>#N#) 2!%!(#  !#4                #}x%7}>#N#) !!%!(#  S#4                #}x%7}>#N#) S!(&1Q-(!%&1Q,%! F0 )))Q ! &(5&f.&1@, +1! !%.- *1!%!(#   #~J%#)  !%!(#  2#~J%#) 2!%!(#  !#~J%#) !!%!(#  S#~J%#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #~J%#)  !%!(#  2#~J%#) 2!%!(#  !#~J%#) !!%!(#  S#~J%#) S!(&1Q-(!%&1Q,%! F0 )))}v(%%_! &(5&f.&1@, +1! !%.- *1!%!(#   ,*#4                #^7!#N!*#4                #}27j#N#b!*!*#X!*#N#b#)  !%!(#  2,*#4                #^7!#N!*#4                #}27j#N#b!*!*#X!*#N#b#) 2!%!(#  !,*#4                #^7!#N!*#4                #}27j#N#b!*!*#X!*#N#b#) !!%!(#  S,*#4                #^7!#N!*#4                #}27j#N#b!*!*#X!*#N#b#) S!(&1Q-(!%&1Q,%! F0 )))s ! &*5&}A .&9C@, +1! !%.- *1!%!(#   #~C%#)  !%!(#  2#~C%#) 2!%!(#  !#~C%#) !!%!(#  S#~C%#) S!(&1Q-(!%&1Q,%! F0 )))s ! &+5&A%.&9}C@, +1! !%.- *1!%!(#   #~C%#)  !%!(#  2#~C%#) 2!%!(#  !#~C%#) !!%!(#  S#~C%#) S!(&1Q-(!%&1Q,%! F0 )))}q(%%_! &*5&}A .&9C@, +1! !%.- *1!%!(#   ,*#4                #}?77#N!*#4                #}57_#N#b!*!*!*#}-#N#b#)  !%!(#  2,*#4                #}?77#N!*#4                #}57_#N#b!*!*!*#}-#N#b#) 2!%!(#  !,*#4                #}?77#N!*#4                #}57_#N#b!*!*!*#}-#N#b#) !!%!(#  S,*#4                #}?77#N!*#4                #}57_#N#b!*!*!*#}-#N#b#) S!(&1Q-(!%&1Q,%! F0 )))}y%%(C! &?.&m@, +1! !%.-3!/&Cd, &(5&2@-/! &*5&2@-8! &+5&2@- *1!%!+#   !*#   !(#   #4                #7#}0#)  !+!/.-+!*!8.-*! !(.-(!%&2.,%!3F0 )))~O%(%_(C! &%5&c.&|@, +1!/&Cd&*5&!@-8!/&+5&Cd,/&!@-6!/&2@-/! !%.- *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%E(I*J+M/W3Z8K#}0#)  !%!+#  2!*#  2!3!3#06R:Y=T)B4a0[Hc?e#}0#) 2!+!8.-+!*!6.-*!(!/.-(!%&!.,%! F0 )))~H(((_(C! &(5&f.&1@, +1!/&+5&Cd,6&i @-:!/&Cd&/5&i @-/!6&2@-6! !%.- *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%E(I*J+M/W3Z8K,8!8#0 %2E(*IJ+/MW38ZK#}0#)  !%!+#  2!*#  2!8!8#06:RY=)TB40a[H?ce#}0#) 2!%!+#  !!*#  !!3!3#06R:Y=T)B4a0[Hc?e,3!3#0 %2E(*IJ+/MW38ZK#}0#) !!%!+#  S!*#  S!3!3#06:RY=)TB40a[H?ce#}0#) S!+!:.-+!*!/.-*!(!6.-(!%&1Q,%! F0 )))}x+(*_(C! &*5&}A .&9C@,:+1!/&Cd, &/5&9%@-/! &35&9%@-=! &+5&2@- !%!:.-:*1!%!+#   !*#   !(#   #4                #7,3!3#0 2%E(I*J+M/W3Z8K,8!8#0 %2E(*IJ+/MW38ZK,6!6#0 %(*2EIJ+/38MWZK#}0#)  !%!+#  2!*#  2!6!6#06:=)RYTB40H?a[ce#}0#) 2!%!+#  !!*#  !!8!8#06:RY=)TB40a[H?ce,8!8#0 %(*2EIJ+/38MWZK#}0#) !!%!+#  S!*#  S!8!8#06:=)RYTB40H?a[ce#}0#) S!%!+#  1!*#  1!3!3#06R:Y=T)B4a0[Hc?e,3!3#0 %2E(*IJ+/MW38ZK,8!8#0 %(*2EIJ+/38MWZK#}0#) 1!%!+#  b!*#  b!8!8#06:=)RYTB40H?a[ce#}0#) b!%!+#  |!*#  |!3!3#06:RY=)TB40a[H?ce,3!3#0 %(*2EIJ+/38MWZK#}0#) |!%!+#  m!*#  m!3!3#06:=)RYTB40H?a[ce#}0#) m!+!/.-+!*!=.-*! !(.-(!%&9%.,%!:F0 )))}S6(+_(C! &+5&A%.&9}C@,=+1!/&Cd, &35&9(@-/! &85&9(@-)! &+5&2@- !%!=.-=*1!%!+#   !*#   !(#   #4                #7,8!8#0 2%E(I*J+M/W3Z8K,3!3#0 %2E(*IJ+/MW38ZK,6!6#0 %(*2EIJ+/38MWZK,:!:#0 %(*+/382EIJMWZK#}0#)  !%!+#  2!*#  2!:!:#06:=)40H?RYTBa[ce#}0#) 2!%!+#  !!*#  !!6!6#06:=)RYTB40H?a[ce,6!6#0 %(*+/382EIJMWZK#}0#) !!%!+#  S!*#  S!6!6#06:=)40H?RYTBa[ce#}0#) S!%!+#  1!*#  1!3!3#06:RY=)TB40a[H?ce,3!3#0 %(*2EIJ+/38MWZK,6!6#0 %(*+/382EIJMWZK#}0#) 1!%!+#  b!*#  b!6!6#06:=)40H?RYTBa[ce#}0#) b!%!+#  |!*#  |!3!3#06:=)RYTB40H?a[ce,3!3#0 %(*+/382EIJMWZK#}0#) |!%!+#  m!*#  m!3!3#06:=)40H?RYTBa[ce#}0#) m!%!+#  9%!*#  9%!8!8#06R:Y=T)B4a0[Hc?e,8!8#0 %2E(*IJ+/MW38ZK,3!3#0 %(*2EIJ+/38MWZK,6!6#0 %(*+/382EIJMWZK#}0#) 9%!%!+#  }.%!*#  }.%!6!6#06:=)40H?RYTBa[ce#}0#) }.%!%!+#  U%!*#  U%!3!3#06:=)RYTB40H?a[ce,3!3#0 %(*+/382EIJMWZK#}0#) U%!%!+#  }P%!*#  }P%!3!3#06:=)40H?RYTBa[ce#}0#) }P%!%!+#  i%!*#  i%!8!8#06:RY=)TB40a[H?ce,8!8#0 %(*2EIJ+/38MWZK,3!3#0 %(*+/382EIJMWZK#}0#) i%!%!+#  }#%!*#  }#%!3!3#06:=)40H?RYTBa[ce#}0#) }#%!%!+#  } %!*#  } %!8!8#06:=)RYTB40H?a[ce,8!8#0 %(*+/382EIJMWZK#}0#) } %!%!+#  A%!*#  A%!8!8#06:=)40H?RYTBa[ce#}0#) A%!+!/.-+!*!).-*! !(.-(!%&9(.,%!=F0 )))kH(E_/C! &%., &%{-Z(1!*&:}J+1! &(}50%& -**1!%!*&+5, .! !(.#   #}S%#)  !*&%.,*!ZF0 )4%)!*&/}Y+1! &(}50%7U%7}B%7t%!*&8}JB!*&3}JB,+!+#0 %(*+/38 %(*+/38,2!+!+#06:=)40H?6:=)40H?,E#A%-I& - *1!(! &+5,W.#   ,+77#A%,8!+!*&6}JB,/7}k%#O%!/!/7~0%#}5,:#}0,3!37}!#}Z%,=79%#N#}w%,3!37}m%#A%,67~p%#A%,4#k%-3!6#B &+5&U).# + ,)!6#B(&+5&U).# + ,6#06:=)40H?RYTBa[ce-J!)!6#0 %(*+/382EIJMWZK-6!=!=#0+/3840H?MWZKa[ce&M#}d%#};%!:7~G%#N#k%-=(_!*&6F+1#4                -:#4                4%)77!8!+#k%,:#k%!+!8!:#k%#k%#A%!8#}f%!+#~/%,87}l%#}5,)#}Y-:!+!3!)#}0-3!87~L%#}5)-8!%!W.!+!2!=!6#A%,)!3!4#}f%,+7}[%#N,07}e%#O%,M#A%,H7}[%#N,?#O%!E!?#O%!I!H!?#k%!M!H!)#k%#k%!6!)!=#k%#k%!J#A%!:!3!4!0#O%#k%!4#}f%#A%!+!+#O%!+!+!+!+!+!+!+7}|%#O%7}_%#A%#O%7~9%#A%#O%7}4%#A%#O%7}a%#A%#O%7~7%#A%#O%7}]%#A%#O%7~o%#A%#O%#A%7~!%#O%!07}n%#O%#A%#A%#A%#A%#O%#A%#A%79%!/!/#4                #F#}078#4                !/7}>#}w%,+#[ X;;;;;;;8}OBXCX !+#[%X;;;;;;;8}OB#c%78#4                !/7*#N7~0%#}w%,+#[ X9999999A; }OBXCX !+#[%X9999999A; }OB#c%!/#4                #~=%#N#b#}0!/#4                #}5#b!8#}0#)  ! &%., !ZF0 )4%)!*&3@&(F+1! &(}50%& - *1!(! &+5,W.#   -3(_(1!*&+F,Ku+1!3#~/%#~C%7}d%#~,%7}1%#~c%-+4%)!37}d%#~,%7}1%#~c%-+!*&%F0 !+!+7y%#A%,/7~_%#A%#k%7}P%#O%4%)!+!+7~!%#O%7y%#A%,/7~_%#A%,+7~k%#O%#A%!+7~h%#O%#A%),+!+!+#O%!+!+!+!+7}.%#O%7~^%#A%#O%7~[%#A%#O%7~S%#A%#O%7~K#A%#O%#A%!/&+#}n%7~E%#N,+#B(,R&}PK.!+#B ,Y#n*}PK#}(* %,+#O%!R&}LK.!Y#n*}LK#}(* %#A%!+#A%!/&}7#}z%79%#N,+77#}Z%#O%!/&}t#}z%79%#N!+#}w%77#}Z%#O%-+!%!W.!K+_!+/!+77!3#4                #}5#}0!+77#A%#}f%)#)  ! &%., !ZF0 )4%)! &(}50 & - *1!(! &+5,W.#   ,/!/#A%#~/%7~q%#~c%!/!*&*}J,YB,37~r%#~,%7~(%#~c%,+!+!3#~/%7}g%#}5,4#}Y7~!%#O%7y%#A%,87~_%#A%,+7~k%#O%#A%!+7~h%#O%#A%,+!+!+#O%!+!+!+!+!+!+!+!+!+7}s%#O%7}L%#A%#O%7}H%#A%#O%7~4%#A%#O%7}p%#A%#O%7}.%#A%#O%7~^%#A%#O%7~[%#A%#O%7~S%#A%#O%7~K#A%#O%#A%!8&+#}n%7~E%#N,+#B(,K&}PK.!+#B ,R#n*}PK#}(* %,+#O%!K&}LK.!R#n*}LK#}(* %#A%,=!+!8&}t#}z%79%#N7~K#}Z%,6#O%,+7~o%#A%,87~o%!8!+#k%,:#k%!+!8!:#k%#k%#A%!=!6#O%#A%#A%,+!+#A%!4#}0!37+#N#b-+!%!W.!Y+_!/7+#N!+!+7~&#A%#}f%#b/!+)#)  ! &%., !ZF0 )))~r+*+}!6_(C7 &!Q,?}+ (}!!%}p!(!(t}B! &:}J0 T(1! &6}K0 &%! 5&~E(@u0 ^      A>-/!%~-}2  9znu0 ^      A>^      Aq!%~E}p! &6}JB! &(}JB4%)&}Pe-2(1(1! &%QH3%    % )&ie&}#e! &8}JB-2)(1! &/}Y+1!%}p-*4%)!(-*!%}p,(!(U!(! &*}JB-()!2w* -+!2w*6-3!?!*#M!*~F^        ! &*Q&(}5B#,%,07~b%!/#, ,=#A%,87o%#N,)2~e(!(!+t,/#M,6!?# + ,:!:#06:=)40H?RYTBa[ce,H#A%,4!:#k%#- !H!4!6#k%,:#k%!6!4!:#k%#k%#A%#- !(!3t!+^        tU!(!(^   (  U&t,*!*!(}B}B,(}B,3!+!+^   (  U&t,*!*!+}B}B,*}B,+t!3!*t!(!*t!/}B!(!+tUUUU!8!)#k%!0!8!=#k%,6#k%!=!6!8#k%#A%#A%#A%!)#}f%7~!%#O%!?# +2#A%,8#- }B!8!8#06:=)40H?RYTBa[ce#- UUU,(~F!(! &+}KB)-(!?&!.}+ !()~G3(4_(C!%!%7}!#}Z%,:79%#N#}w%,%!%7}m%#A%,=7~p%#A%,*#k%,+!*!%#A%,(#}f%,*!*#O%-/#4                -%&3-H*1!/!%#O%!H&+5#=*} e#A%-%!H&*}K-?!H&%Q-H!?0 )!*!*7/#O%,3!3!*#k%#k%,3#k%,6!6#O%!3!6#O%,8!8!3!3#O%!/#k%#A%#A%#A%!*!+!(!*#O%,8#k%!(!(7/#O%,+!+!(#k%#k%,+#k%,)!6#O%!+!6#O%!3!)#O%!+!3#O%!8#k%#A%#A%#A%#k%!(#}f%,)#O%,(!(#A%#A%-4!/!/7/#O%,(!(!/#k%#k%,+#k%-8#4                -(&(-H*1!4!%#O%!/!(#O%#A%!8!%!%7/#O%,(!(!%#k%#k%,(#k%,0#O%!+!0#O%!8!(#O%!+!(#O%!/!%#O%,%#k%#A%#A%#A%#A%!H,?&+5,H#=*~5e#A%!%!%!H#=*} e,(#A%,%!(#k%#k%#A%-(!?&%Q-H!?0 )! !*!%#O%,/!=#B &+5&}#T.# + ,+!=#B(&+5&}#T.# + ,8#0 %(*+/382EIJMWZK,4#A%,=!:&x#~1%,:!:#0 %(*6:=)2EIJRYTB#};%,:#A%,0#)+ ! !=!0!:#k%#k%!)!%#O%!*!(#O%#A%!6!%!%7/#O%,*!*!%#k%#k%,%#k%,*#O%!3!*#O%!6!%#O%!3!%#O%!/#k%#A%#A%#A%#A%!+!8#06:=)40H?RYTBa[ce#A%!/!=!4#k%#k%#A%#4                #A%#A%#)+2)~C(**}C/C%}!^      }AC-=(1! }8X;;;;;;;;; }_X;;;;;;;~,; ~20 !%^        }D!%^        }:}3u0 ! }G,=!%}G,%}D+1! ?)!%}8,(&%!(Xx}]}l!(X99999996}OB,:&%Q}1Xx}a}b-*!=}8,(&%!(Xx}]}l!(X99999996}OB,/&%Q}1Xx}a}b-+(}C!/!:Q,8&=}?+1*1!3,/&%.-3!8!/{,6&~6}K0 )X%!6}1}a!*~?-(!*}H-%!/+1*1!(!(}C!(}H,=!=t!%}k}V3X+}b!*}C}b!*~?!8!/&%Q,3{&%@}1}a!*~?-(!/&%}?-6!3-/!60 ))!+!*~?,+!(}C!(}H!+}Ht!%}k}V3X+}b!*}C}b4%)!+!8}1}a)!*~?}H^      }Pft!:}1Xx}aqt! ~G-=)!=)C(%C%}C! }8,*Xx}]}l&;?@,(&;?F+}!!(u+1!%! ^        ]+C& /! ^      A}2t!%2~w(- !%D( &1.)P( ! ?)!%!(&};8QP( !*X;;;;;;;~79C}_X9999999A>~9q/! ))~?4*3}!*}C8C7 &2Q,H}+ (1(1!%}8,:Xx}]}l,0&;?@,?&~N6Q,2&;}C}K! }8,6Xx}]}l,)&;?Q&}|m}Y@0 !:X%}a,=X99999992}!X~?9999992}O+1^      A>-(!6X9999999}A>}W0(!=b0(!=X~?999999m}O!6X%}a,6X9999999m}h@u+1! !%U-(4*)!6X9999999A; }W0(^        !%!%t!:X ~%!6X9999999A; }OdB-(4()!6X%}aX99999992}!X~?9999992}O+1! ! t-(!6X ~%+1!(~F!(!:2~J(&%}JB-()!:X ~U0(7 &2Q,)^      A>!(}k}=*6!)w*6-(4()!6X ~%+1!:2~J(,4u+1! ! }B, ! }k-(4*)!)&;?@-)&992& !4&%}JB-4! }8X;;;;;;;;; }_-6)!2&;}C~Y+1^      A>-(!6X9999999}A>}W0(!?&}88~Y+1!%!%~F!6X9999999}A>~2B^      A>U-(4*)!0&;?}K!6X9999999}A>~2F+17 &2Q,)^       m}=*6!)w*6^       mt-(4*)7 &2Q,)^       2}=*6!)w*6^       2t-(4()!)0 ! ^      S}2t}8X;;;;;;;;; }_X9999999U*}b-6)(}!!:X9991}_q,/-8!H!6X9999}#~!~p}f>}b,:Xx~7}l}s,*&}Q}%w* t!:X}7}]}l&; @&/5,)w*}PvU!6!:X9999999}F}_}b,6X99996}!X9999m}_q, !)w*}jv,+t^      AqU,(!6q! }B!+t,+U, !*&}#}%w* t!)w*~LvU,*! !*U,*}BUU!+! &} }%w* ,+t,3!(!+t,+UtU!(!+t,(!*!*!(U,(}BUU! ! !3t,*t!*!*! &}.vw* t&}]vw* Ut! &9vw* t&}A}%w* UUt! &A}%w* t&~5}%w* UUtU, !(!(! U,(}BU}=*6!8!(}8X9991}_q,*t- !%!/}B!*t!%!Hw*6!(!*}BUtU-%(1! }8Xx}]}l&;?@,)&}i8Q&>}50 !)&}i8}5+1! ^      A>U, ~F! !4B4()!)&}[6}5-0& -)!00 ! }8X ~%+17 &2Q,)^       }.^       2!4B}=*6!)w*6^       2t4()7 &2Q,)^       A^       m!4B}=*6!)w*6^       mt4%)!%! &} ~jw* t&~5~jw* ,%U,(!%}B,%&}A~jw* t!%&A~jw* t! UUU, ! t,%!%t! &}j~#w* t&}.~#w* Ut!%! &}]~#w* t&9~#w* Ut!(}8,:}l&+5&A?@,0w*}#~#! UUU- !0&}Q~#.}&* !:!4}1}!X}7}a}!-6!)u+1(}!!:X99996}_b+1!6X9999999}]>}bq,%! t!%U^       Ct4%)!6X9999999A>}!,6q,%! t,*!%U, }G^      A>}D+}!7 &2Q,)-E!)^      2 }=*6!E!)w*6^      2 t}=*6!6X999999999C}_q! ^      Aq^      A>! ^        }DB,(U,/!*!%! }BU! !(!/}BUUU!(}B, ! ^        ]B/! )^      2 t)4%)!6q,%! t!%U)-()!H&2.}+ !()N(%C%}C(C& ! Xx}]}l&;?@,%&;8}50 T&(!%&~q6}K0 T& X%&~q6!%Q}1}a,(X%}b! }_X }00 T&(&%! !(}_bB))~L% (1!%&96N+1! ^      } Ct- !%&;?}5+1!%&;8Q-%4()! ^      } Ct- &#K!%!%&#K}YB&};?Q-%4%)!%&~?}F}?0 ! ^      |*t- !%&}Lm}K+1!%&}i8.-%4%)! ^      |*t- &A}N!%!%&A}N~YB&~[?.-%)! !%&;8.}1Xx}aqt)3 ! }+ )+ 7 ))~F~Y}a% &96)}E+   %   (   6   *   +   +   8   6   6   :   6   6   4   0   + &}#6)uH   ?   H   ?   2       E   I   J   M   W   Z   W   Z   W   Z   W   Z &~G:)}{:A>        ]9~8~6~F~>A>n6}r~%}_}.@o5}4W~+}P~UA>l~rj}m~ d}yf~A~*jRu~7A>;~9~h}K~N}a]f?}[~sL}h~(A>)]~d}?}t~G}jft}w~+z~/~lA>~%_~M~#K}/1f}W}rI}#%Jk>}/~*^}=2~M~Wo} }7}ey~FXk>~@Pk~Fq}9~So_}W}bf}L}3k>{~o}x}H&}.~?oj}zV}q}r}kk>p}N}5_}@}r}cf~!}H}N}*~7~Hk>f}:t g%~@f~B~E}I}]}M3O>~u~9}?~?j~:}yfv}Ijg~&vO>d/~:}g}C}P}Gf~e}!~ luQO>~v}v1}G})}8}|f~J~fe~Q~b~@O>}TI}1~_~5I}af)*p~G}4~OO>~I&~=}OF(}.fW}s}*=};3}f>p}|}*~O.~P}af;Z}:~h6f}f>~G~UP~9-~#~Sf}z}e}/}%}l@}f>~ }^Xq}^}/~Wo~,~T}Xx~=}l}f>~l~Q]~BPpjo,xI}@~G~f}f>o~@AE:~;~of}>}t~,-=Z~P>}F~[Sah}f}6o}7}[]|6N~P>}#9}S+~&~*}-f}#f~)~(t}a~P>A}I}.}g}k~)df~#}>P~I~;q~P>~ X~/~_~g}2}bf}l~>~b{~h~s~P>~l}(~U~O:~q~0o}|}Y~b~2wx~Q>}1f~k[~N~&9o~;~#~(PFV~Q>}1~S[%~>}p}Gf}&}O}-~e8}n~Q>}1F}J/}@z~Wf}--}1WV}u~Q>}6},9S~s~G~*f}4}T}/}P}C}+~c>~g~r1}C~)}_~So~R,}T}|v}I~c>xa~U~7:}g~*o~a}MCr~@U~c>~2}:~hJx~e~*o}9Tlf~h~w~c>}n}]f}N}/~NQo5G~/~5je~,>}G~&}]}aFg~?o}i}RX~2}qG~,>~+s}*}(~U}+}.o~7%}qdM}B~,>}9}G+}U~8W~9o}IN~nP}f~ ~,>}C~KW~4(nmfJ}Z}@}G}[~R}A>}QzW~H[}@~bo~C~[^~*~v}N}A>~4~c~H~*}A~t~To~=U}>X}X}d}A>~#}K}a~2k}v~WfP~8W}Gyk}A>L~g~ltJ~1}4f}X~M~a}P}%}%~s>o}C~(~?~:G}RobN~f~T}|}b~s>}w}4B}!}rR~bo}.A}k}|~^}o~s>~NO@}P}J}!}!fl}Xn_r4}{>})~Ian}5~U~Son~R~6~h*}T}{>~J&}y~=g}9~boq#~K}TQ~@}{>}*#~,H}i}{}.f}1~+~m}G~T~5}{>~?~1nx~a}B~gf~DW}Y}Lt})~D>6}x~9S}69}IoF}6~DO{C~D>}M}d}O}C}Y}hjo~O~)}K}.c~1~D>~9~@}7~&}#}E}|f~.}0}4~e~*Y}V>~e}-b}[l2~?f}K}w}(}tk}R}V>}1f}-;~Y}]~[fh}.}S~d!}s}V>~=}5}v}w}z*jf}!}[8}?}78#>~.~&~K}2}%o~.o~7}m~D~dR}h#>8}%}r}x(~C}|f}4z~=*},}e#>z~(sh 7~.fG~*_})~g}V#>~3}KR}Y~a~p~^o~c>~-}u}tb};>~V~1}e9}[~@}_f~;}.}mt~_}m};>~SD~.K7~.~@o~#~m]}UB}{};>}P}g}m}a~P~:~bf1ug}r{b;>~-}B}Q}7~J~+}Gf}Q}.~@~?~)}l;>c~S~p}f~%}-~7f}6=~?@~s~V~;qn}C}b}M#K}hoz}8q=}j~L}Qq}_}b~-~w~G~F~Ko}^~Al}N?}z~Bq(~R)}.1swo}j~M}Z~h~D~c~Hq}0}K}HZ}/}=}Co}N}Um~l};w~+q}N}y}%}6~[}N~Ko}hk}D~%ih}wq~*}(K} }2}y}!o~X~63}e}QG~nq5~]~i~j+~dQf~1~P;}l}R}V}zq}x}u}|_~_iwoz}8q=}j~L~Aq}_}b~-~w~G~Fho~h}d;}&~d}D~Mq~W}S~Go&H}=o~gx}n~]}1}7~]q}c@L}a~ ~W~2f~2#O~5T)~NqU}.L}D}v~>~Uo}@}p~n~W+~B}sq}1S}C^}w}Z~Uo~b}O ~Gz}p~kq5}Z}p}0}O~E}&o~I}h~v}i~0d}lqa}|>} m~KFo~2~Xe}a}U}2~gq3~N~V}P&}>wo &}PJ)U?}>~O~]}4~W}u~W>}8~T_8{}:}Eo~7#}cj~+~4~G>~J}r}K}F*~*vf~*~Tt~Tv}q}P>}L}G}W}w,4~%oZJ}i}{~c}D}g>Z}W}j} M})Gf~4}n}11X~A}p>G}J}Hh~k~/}hfp~K~;~E}h~Ei>}n~B)p2{.oTy}F~ }v}>~i>}@}ljiO}W}Yf}]~B~D}=Ti~M>n}C}b}M#K}No~q*}9}#w}@~A>~(~ }o}]~=gEo~0~/~r}7}6~n~Z>~Z}u>x~Jc1om~Uz}@}U}5~a>#~ }C~Y~p}4}ro=}N(}HZo~n>}F~]~%~1L~H}Wf{)~+~;8J}w>~v}0~i~OF_.o}/8H}n8^~O>;~/Z}1~^gCo~C~a}m}Z}+@~+>:}V~r}5r}%}Do~-B~a}K}F~F~H>(~R)}.1sBo}]~B~D}=Ti~I>n}C}b}M#K}Fo~f4~b~a-~ ~B>~)}E}w}|}O~ljf}OaZ}D~p }Q>}8V}{+}r}(hf:Ke}[~4B~v>~Uc~p~N}0~+}3o}W|C={})~;>}YRT~Z}SU}Fo}B}|v~,}qF~=>{~bi&p}{{o~2}r}&}1}9~U~d>~1o}p}0}H~TCf?}^z} ~%}R~e>}1~!}{rcMao~O}O}u}B.}3~f>~j~ ~5~Rf}k}-f~n3}z}N}4~&~w>}4}x#>}R}f}NoC}G~g~-~;>} >}x~q(zT~Z~Kf~G}/~B /~)} >~g}Q~G~H~u!}af^}X}B}{}i1~J>~C}ld~(~W~&}]oH}#~uc}*q~J>~Kz7~2~/}?Lo~A~#~#~H&f~ >~#2~%~i}j[bf}w~&>F*}L~ >n}C}b}M#K}ho      A>        ]9~8~6~F~>A>n6}r~%}_}.@o5}4W~+}P~UA>l~rj}m~ d}yf~A~*jRu~7A>;~9~h}K~N}a]f?}[~sL}h~(A>)]~d}?}t~G}jft}w~+z~/~lA>~%_~M~#K}/1f}W}rI}#%Jk>}/~*^}=2~M~Wo} }7}ey~FXk>~@Pk~Fq}9~So_}W}bf}L}3k>{~o}x}H&}.~?oj}zV}q}r}kk>p}N}5_}@}r}cf~!}H}N}*~7~Hk>f}:t g%~@f~B~E}I}]}M3O>~u~9}?~?j~:}yfv}Ijg~&vO>d/~:}g}C}P}Gf~e}!~ luQO>~v}v1}G})}8}|f~J~fe~Q~b~@O>}TI}1~_~5I}af)*p~G}4~OO>~I&~=}OF(}.fW}s}*=};3}f>p}|}*~O.~P}af;Z}:~h6f}f>~G~UP~9-~#~Sf}z}e}/}%}l@}f>~ }^Xq}^}/~Wo~,~T}Xx~=}l}f>~l~Q]~BPpjo,xI}@~G~f}f>o~@AE:~;~of}>}t~,-=Z~P>}F~[Sah}f}6o}7}[]|6N~P>}#9}S+~&~*}-f}#f~)~(t}a~P>A}I}.}g}k~)df~#}>P~I~;q~P>~ X~/~_~g}2}bf}l~>~b{~h~s~P>~l}(~U~O:~q~0o}|}Y~b~2wx~Q>}1f~k[~N~&9o~;~#~(PFV~Q>}1~S[%~>}p}Gf}&}O}-~e8}n~Q>}1F}J/}@z~Wf}--}1WV}u~Q>}6},9S~s~G~*f}4}T}/}P}C}+~c>~g~r1}C~)}_~So~R,}T}|v}I~c>xa~U~7:}g~*o~a}MCr~@U~c>~2}:~hJx~e~*o}9Tlf~h~w~c>}n}]f}N}/~NQo5G~/~5je~,>}G~&}]}aFg~?o}i}RX~2}qG~,>~+s}*}(~U}+}.o~7%}qdM}B~,>}9}G+}U~8W~9o}IN~nP}f~ ~,>}C~KW~4(nmfJ}Z}@}G}[~R}A>}QzW~H[}@~bo~C~[^~*~v}N}A>~4~c~H~*}A~t~To~=U}>X}X}d}A>~#}K}a~2k}v~WfP~8W}Gyk}A>L~g~ltJ~1}4f}X~M~a}P}%}%~s>o}C~(~?~:G}RobN~f~T}|}b~s>}w}4B}!}rR~bo}.A}k}|~^}o~s>~NO@}P}J}!}!fl}Xn_r4}{>})~Ian}5~U~Son~R~6~h*}T}{>~J&}y~=g}9~boq#~K}TQ~@}{>}*#~,H}i}{}.f}1~+~m}G~T~5}{>~?~1nx~a}B~gf~DW}Y}Lt})~D>6}x~9S}69}IoF}6~DO{C~D>}M}d}O}C}Y}hjo~O~)}K}.c~1~D>~9~@}7~&}#}E}|f~.}0}4~e~*Y}V>~e}-b}[l2~?f}K}w}(}tk}R}V>}1f}-;~Y}]~[fh}.}S~d!}s}V>~=}5}v}w}z*jf}!}[8}?}78#>~.~&~K}2}%o~.o~7}m~D~dR}h#>8}%}r}x(~C}|f}4z~=*},}e#>z~(sh 7~.fG~*_})~g}V#>~3}KR}Y~a~p~^o~c>~-}u}tb};>~V~1}e9}[~@}_f~;}.}mt~_}m};>~SD~.K7~.~@o~#~m]}UB}{};>}P}g}m}a~P~:~bf1ug}r{b;>~-}B}Q}7~J~+}Gf}Q}.~@~?~)}l;>c~S~p}f~%}-~7f      A>        @}k~K:}Y~S=1s}{}sG}5O}lf};}|wlFW~,>}+0~;;}#~8~8f};}|wlFW81}+0~;;}#~8~7f#*}/~d:~:}U>4~_}-}TA~#}yf};~*}SbL~8~ >~H~X~M~1}&}K}cf~v~f~&}>{]~;>A~ H}5}t~hVf}e(}!}E~k~9~H>~>=N}3}V}T~6o}7(~0}5~L}i}#>.}.r}w~^w}:f|K~+}N~Q}N~1>}c}%~WNf~ }@f}6=~?@~s~V~;qn}C}b}M#K}hoz}8q=}j~L}Qq}_}b~-~w~G~F~Ko}^~Al}N?}z~Bq(~R)}.1swo}j~M}Z~h~D~c~Hq}0}K}HZ}/}=}Co}N}Um~l};w~+q}N}y}%}6~[}N~Ko}hk}D~%ih}wq~*}(K} }2}y}!o~X~63}e}QG~nq5~]~i~j+~dQf~1~P;}l}R}V}zq}x}u}|_~_iwoz}8q=}j~L~Aq}_}b~-~w~G~Fho~h}d;}&~d}D~Mq~W}S~Go&H}=o~gx}n~]}1}7~]q}c@L}a~ ~W~2f~2#O~5T)~NqU}.L}D}v~>~Uo}@}p~n~W+~B}sq}1S}C^}w}Z~Uo~b}O ~Gz}p~kq5}Z}p}0}O~E}&o~I}h~v}i~0d}lqa}|>} m~KFo~2~Xe}a}U}2~gq3~N~V}P&}>wo &} ,)A+}>~O~]}4~W}u~W>}8~T_8{}:}Eo~7#}cj~+~4~G>~J}r}K}F*~*vf~*~Tt~Tv}q}P>}L}G}W}w,4~%oZJ}i}{~c}D}g>Z}W}j} M})Gf~4}n}11X~A}p>G}J}Hh~k~/}hfp~K~;~E}h~Ei>}n~B)p2{.oTy}F~ }v}>~i>}@}ljiO}W}Yf}]~B~D}=Ti~M>n}C}b}M#K}No~q*}9}#w}@~A>~(~ }o}]~=gEo~0~/~r}7}6~n~Z>~Z}u>x~Jc1om~Uz}@}U}5~a>#~ }C~Y~p}4}ro=}N(}HZo~n>}F~]~%~1L~H}Wf{)~+~;8J}w>~v}0~i~OF_.o}/8H}n8^~O>;~/Z}1~^gCo~C~a}m}Z}+@~+>:}V~r}5r}%}Do~-B~a}K}F~F~H>(~R)}.1sBo}]~B~D}=Ti~I>n}C}b}M#K}Fo~f4~b~a-~ ~B>~)}E}w}|}O~ljf}OaZ}D~p }Q>}8V}{+}r}(hf:Ke}[~4B~v>~Uc~p~N}0~+}3o}W|C={})~;>}YRT~Z}SU}Fo}B}|v~,}qF~=>{~bi&p}{{o~2}r}&}1}9~U~d>~1o}p}0}H~TCf?}^z} ~%}R~e>}1~!}{rcMao~O}O}u}B.}3~f>~j~ ~5~Rf}k}-f~n3}z}N}4~&~w>}4}x#>}R}f}NoC}G~g~-~;>} >}x~q(zT~Z~Kf~G}/~B /~)} >~g}Q~G~H~u!}af^}X}B}{}i1~J>~C}ld~(~W~&}]oH}#~uc}*q~J>~Kz7~2~/}?Lo~A~#~#~H&f~ >~#2~%~i}j[bf}w~&>F*}L~ >n}C}b}M#K}ho};}|wlFW}R1      v}2  }{};X}t{q}/}M~@o~F~,4}8}8#;;;;~w>f}O}T}T}T}T~M>~^wK~n}T}T~p>K}#}m}REE~?>      ~AX}S}=}{};X}t},>}+}o}|;}8q}Z>~(~P4}x6Q}d>~1b}J~O}n~h}_>~9}/N~*} }x}T> &~f~#)~]2A>gq}]T}Y}M~*f~X})~D}e}E~c}S>n~d}Q~.J|@o]9~8~6~F~/}S>}wr~72~&}6}.o}4Cg~5W~l}S>J~c}R~X}0~O~Ef5}4W~+}P~v}S>}{}c~s79}Z~-o~f~c~e}&Q}#}S>]~A},]N~,|f~A~*jRu~:}S>}G~+})}rp}k}.f}_}f~t~Z~6~N}S>s_}_n~G~F~gf?}[~sL}h~(}S>}V}S#~[T~(}cf~,F}3w~[}d}S>}w~.}9m}E~N~6ft}w~+z~/}k}S>)g}.}[x*.oB~+};~_r~*}S>H}8}9}>}0~2~uo}W}rI}#%~S}S>}T}^N~E}S9bo~1}*Li}8~o}S>Z~P~I}H7}i~^o} }7}ey~F}|}S>~_}T~3}v~l~+9f}W}c~p~A}j~&}S>}-~S~p}^WB9o_}W}bf}L}3}S>}Ez~f}TAe~Vo}^}y~Ev~s.}S>q~%J>~E}[~-fj}zV}q}r}D}S>~j}qE{~.~v~Wo~H~3+~9} }r}S>|}9}/~6~,~/~Ff~!}H}N}*~7}O}S>~bv}a}z}|}u~Vo[~v}V,b~Y}S>}y~i~G^&V~of~B~E}I}]}M}J}S>}b+p}P/~&9f~W~d}b~^}5>}S>~0~L~L~l#}c~Wfv}Ijg~&v}S>}b}-5OR}6~7f>~G~h}Y}Z}*}S>O}ue}jwF9f~e}!~ luw}S>}66@>_}L~Wo~?}D~Q~J~w}+}S>}*}n:s~J~,}|f~J~fe~Q~bc}S>}{qVT~*-}Eo}.~v~;}#CR}S>~r=4}3}|}%~-f)*p~G}4I}S>~V}z}Z}[~[Mgf~2}9~6}e~_4}S>}g}n}P~Yj~Y}_fW}s}*=};3}S>}@5}d~ %X}af}*}Q}@}Vm%}S>}?}A~+n}=~e~Vf;Z}:~h6}V}U>+}r}c}M9}k}aok~T~[G~M~c}U>}Nb}K~1~C}?~[o}z}e}/}%}lk}U>}c}7}WB}A8}Gor}Q/sy~/}U>~OP~0~6~5}w@o~,~T}Xx~=}u}U>WB}Z~qYY}Go}X~LJ~i}7~l}U>s}@}>}l}-~T}4f,xI}@~G~f}U>~ohD~&|I~Soa9}d+u~;}U>}r}[K}-~V}l}ho}>}t~,-=~B}U>B~F}5}R~*~>}!o~g~Lb~v~Q}w}U>E}d~]|~C}D}2f}7}[]|6}Z}U>}S}:3}M:r~Wf}( [~C&~Z}U>~K*}B~;~J~1gf}#f~)~(t~t}U>SI?>}c;~Sf~f~+}xA}>~i}U>}P~_~&}p}Z}.{f~#}>P~I~;q}U>~8} }O}q}8[~Sf0~e#}G~ho}U>}c}k@ x~0~Vo}l~>~b{~h}H}U>}5}k~S~d~1~f~7oXr~nt~;}g}U>Gv?}8~t~f}Fo}|}Y~b~2w~r}U>~c~3_~/}JI}ao?~[n~Z}m~k}U>}c}x#R/~X~Sf~;~#~(PF~_}U>/~*~o}9}s}j_f#~:~g~HI}1}U>:}Oa~ ~J}D}.f}&}O}-~e8}n}U>}^~tYb}4~:xf}s}J~U~o~j}e}U>~Xi}:w},z~0f}--}1WV}l}U>~T{}G]}?p~Eo:~d{}H~J~p}U>~L~Y}S}M~M})~Eo}4}T}/}P}C}m}U>y}vw}[}F~%~9o!~i~1x}J}k}U>}h}h~2}F~e}Z~So~R,}T}|vt}U>}:Y}C9~!2}(fd}e}@~H}T}B}U>D,}6q}S~q~So~a}MCr~@U}U>}|}Hx~7}1I.oq~;)jIU}U>}U}es}L}S}R}Do}9Tlf~h~T}U>}W}]} }O}E~d9o~9~0}W~s}b~T}U>~n~6~m}C}:e}Fo5G~/~5j~T}U>}P}b~-i}?}U}ao5~?~p}-~F~T}U>~o},}TczY}ao}i}RX~2}q~T}U>~+~H:}6}z~.}.f>n~f}YhU}U>[~p~Y}H~dz_o~7%}qdM}B}U>Qi}R}O#~/~0fz~)S%~C}B}U>}TL~B}n~J}qlf}IN~nP}ft}U>X~n~q}9~M}B}]oIT~6}O~#}m}U>x}%}Mk}gh~SoJ}Z}@}G}[~p}U>c;Y}/~9}69o}1~:7}JT}l}U>g}(}3}Qb~H~0o~C~[^~*~v~L}U> ~oH}r}R}1}.f}Gr~o~v~:~!}U>~r}^A~)}9}s}yf~=U}>X}X}d}U>;}u~M~.|}glo~E^~(Zz~_}U>^G}f~U}_~c_fP~8W}Gy~k}U>}_}Ec}le:~So~t;~^)}r~r}U>}&cL~-}L}eno}X~M~a}P}%}s}U>~U}H}.}!~s7Lo?}0~A}z^~4}U>~!~s~P,}2}2~[obN~f~T}|}8}U>}K}cr}xL~Z}4o~48~Zmki}U>~#}Z~^w}V~_@f}.A}k}|~^}o}U>}pd=~J~X~Osf77~lY}D~A}U>}D,}I,+~M~7ol}Xn_r~1}U>~I}*~ ~l}aa~-f})}7}?~/~*}#}U>W}po~+}w}p~^on~R~6~h*~I}U>~O}*}U~.}*~1}.f}h~qSJ~@~v}U>~q~mdg~9h~9fq#~K}TQ~f}U>~r~b}c~g~a~w}|o~&}f~+qQ~l}U>~7})}z~[~8T~Ef}1~+~m}G~T~5}U>}{~v}w}?~V_}.or}g}y}&8}U}U>~4y~d~2~v~i}To~DW}Y}Lt}f}U>1~c~G}EH}m}.o}/~U}X}y}3~s}U>x~S}1v~P~B}NoF}6~DO{;}U>~X~o}hQ~ }U~^o}?3}BS}P/}S>~a~eG=}x;5f~O~)}K}.c4}S>}d}j~[}{~D}8~^o:c}x}r~]I}S>~q4~_Sygdf~.}0}4~e~*Y}S>~0#~T~3z~l}cf~&}#;G}n!}S>}d~U:}w~V} ~9f}K}w}(}tk~#}S>}RTNv~_~a}Df~(}u3~0s}9}S>}NY~[L~>Q}Rfh}.}S~d!}%}S>~O~(~1}_R~o9o}{~in}T)>}S>V}{;>n}1~Vo}!}[8}?}7F}S>}5}ejvy0}.oO}[06~7}Y}S>}l8}E~G}4}k5f~7}m~D~dR}h}S>?,1!~@~^}|o}j}_}iZ~l|}S>}d~[~)~Ib~m}cf}4z~=*},h}S>}KQ%}d~U}/~9f|~r%}f-d}S>e~6~r8-~I}|oG~*_})~g}!}S>}i0F}M}H}>}[o}&}B~QM}J}a}S>~+}]}/|+}g5f~c>~-}u}t}.}S>@}3~b}W~/~M}_f}_}@~:~D}W~F}S>A~^~+~VI~,~Vo~;}.}mt~_}m}S>}b57~ }jy}yok}R}c}7}-~_}S>6!~!&o~i}cf~#~m]}UB~4}S>z}q}e~i~0w~9f~g~4Q}%w~M}S>}U}4}w}*}e}:~of1ug}r{}#}S>~C~l}Mp~4}%}coM~N~.}1#~=}S>~b~a~^~Y}M}[~8f}Q}.~@~?~)}u}S>}[~1|&~)/~%fk@~Vw~]}f}S> v}{};X}t},>S}R~:~S}(}f}t}E      } q|}T}T}T}T}T}Xq3     } >N}T~U}G}G}G}v>~&}m}&}T}T}T}Xq}vu}-~*}r}5Oq~i>~j~-w A>     U~c> &}ev)K~A}HO}|~>~Bq9~2}%D}+~r}{f     9~c> &}iv)K6}hq}8}w~Iq!~,} }Q6~pa}8     |~c> &}vv)K}huK~8{~Iqsb}g~I}m}I7}8     1~c> &}[}=)K}A}7~7}1T~Iq~I}R}P~@p~9},o     !~c> &}e}=)K}F~8~uG~N~Hq} ~6}&~ShB+}8      ~c> &}i}=)K|a~]~-]~Hq~1~9}@}-}9}QJ}E     } ~Q> &}v}=)K~L}a}aS+~Hq}/)}|~C}fX~df     i~Q> &}[}/)K}-h}T}@~G~+q|~0}W}a~t~k!}E     U~Q> &}e}/)K9}j~F~eF~+q~[9~M~H~Y~U~R}E     9~Q> &}i}/)K!~J~4~ ~5~Oq}Qw}s}Gc_~j}E     |~Q> &}v}/)K}]~fJ~m}[~Oq>}P~n}gM~ZW}E     |~Q> &}[}M)K}]~fJ~m}[~Oq>}P~n}gM~ZW}E     1~Q> &}e}M)K}F~n~D&}&~Oq{~;~%D}+~mZ}8     !~Q> &}i}M)K}jh~)}j~A}wq+}O}u}No~_e}8      ~Q> &}v}M)K~L}n}n~3}R}wqA~L}|})~tee}E     } ~P> &}[f)K}-y~s~-/}wqr~m/#}o~L~j}8     i~P> &}ef)K}.d~ }+}k}#qH*~P}C}UQ4}8     U~P> &}if)K}#~r~0~R1}#qC}7~P~@}LPAo     U~P> &}vf)K}#~r~0~R1}#qC}7~P~@}LPAo     9~P> &}[}E)K1}6sR}H~nq~7f}G}n}>}(0}E     |~P> &}e}E)K|~d}z}1A}Zq}+~_}a~.}s~jw}E     1~P> &}i}E)KA}>g8~#}Zq2;>}O}Y}9K}8     !~P> &}v}E)Ki}YQ-~3~aqB}N~Z}p~^~4-}E      ~P> &}[~6)KU~F~:~,~V~1qx~9~T}N}Y~K~#}E      ~P> &}e~6)KU~F~:~,~V~1qx~9~T}N}Y~K~#}E     } }f> &}i~6)K}.}75}a~]}zq~V}s~-}*}PNY}E     i}f> &}v~6)Ki9N}i}f~Zqr}.~a>}DN~4f     U}f> &}[>)K}P~ eo7~Zq}^~)}J~d}:~E~R}8     U}f> &}e>)K}P~ eo7~Zq}^~)}J~d}:~E~R}8     9}f> &}i>)Kb~P~.~m}0}iq~l~H~)+~v}w}>}8     |}f> &}v>)K}#!lUC~Aq:}{~=Cq}8w}E     1}f> &}[i )K} 2(}[}n~:q}h}?~%}3}.~=w}E     1}f> &}ei )K} 2(}[}n~:q}h}?~%}3}.~=w}E     !}f> &}ii )K}#Y}u?~B~tqr~ ~h}k.p2}8      }f> &}vi )K}.}lmS;~Mq}=b2~T}2~@c}8      }f> &}[~) )K}.}lmS;~Mq}=b2~T}2~@c}8     } O> &}e~) )K}P}B~l}X~j~Mq~V}r8}.~-~f!}8     iO> &}i~) )K9}zLw~Y}oqf}F~X]~)4K}E     iO> &}v~) )K9}zLw~Y}oqf}F~X]~)4K}E     UO> &}[~] )K}.c!}V@~iq}/}O~#~Y}a}Fkf     9O> &}e~] )KAe}A}0~u~]q6}o@KS}y}+}8     |O> &}i~] )K|}9~I}>}s~)q~W}kER}m9}t}8     |O> &}v~] )K|}9~I}>}s~)q~W}kER}m9}t}8     1O> &}[~i )K}.}#}!}C}xiq~P}r~5}]~Wh=}E     1O> &}e~i )K}.}#}!}C}xiq~P}r~5}]~Wh=}E     !O> &}i~i )K} ~=}*~^~/qqO})}k~3}Oj~R}8      O> &}^~i )Zwg8~#~Nqf A}>~>x}>}E      O> &~o}o )Zwg8~#~Nqf A}>~>x}>}E     } k> &}e}o )Ki}r~V}O}6oq3~NG}h}(4[}8     ik> &}i}o )K} }?}/s~[~4q~A~!}r~5~X}=~R}E     ik> &}v}o )K} }?}/s~[~4q~A~!}r~5~X}=~R}E     Uk> &}[~M )KU}*~Bu~i}Lq}N~2}9~Y}&}!J}E     Uk> &}e~M )KU}*~Bu~i}Lq}N~2}9~Y}&}!J}E     9k> &}i~M )K|}X~o~OA}gq~;d})}i}%~g~j}8     |k> &}v~M )K!3>8B~(q}(}6~t]}r(e}E     |k> &}[~t )K!3>8B~(q}(}6~t]}r(e}E     1k> &}e~t )K} B~W}x&~qq~wJ~s~1~;}6~>}E     1k> &}i~t )K} B~W}x&~qq~wJ~s~1~;}6~>}E     !k> &}v~t )K9}k}UPl~kq:}k~V{}6}!M}E      k> &}[~: )K9EiS=~_q~^}cP}_~@~U}7}E      k> &}e~: )K9EiS=~_q~^}cP}_~@~U}7}E     } A> &}i~: )K9Y@~eX}nq}@m~B}X~&}|a}E     } A> &}v~: )K9Y@~eX}nq}@m~B}X~&}|a}E     iA> &}[~A )Kiz~c}h5}lq}U}BOx}J}V~>}8     iA> &}e~A )Kiz~c}h5}lq}U}BOx}J}V~>}8     UA> &}i~A )Ki};}H~7~@}kq~!};~j~Q}s(~Qf     UA> &}v~A )Ki};}H~7~@}kq~!};~j~Q}s(~Qf     9A> &~o}i )Z}FH~*}|~Tqp:}C}!~j9}&}8     9A> &~!}i )Z}FH~*}|~Tqp:}C}!~j9}&}8     |A> &}i}i )K9~I8B}H~gq}=~G}{~S}O}yD}8     1A> &}^}i )Z}V}P~Li~Vq~.~G~+~c}!c~wo     1A> &~o~Z )Z}V}P~Li~Vq~.~G~+~c}!c~wo     !A> &~!~Z )Z2Q}>} Cqp1~;0>~ Y}8     !A> &~Z~Z )Z2Q}>} Cqp1~;0>~ Y}8      A> &};~Z )(A> &~b}z )*i}S> &~!}z )Z}[jW29>~5w~b}GQ~:2}8     9}S> &}i}z )K9~S}h~2!}.>~O~,~ 3}r~d7}8     1}S> &}^}z )Z}iD~R}5}j>x4~mz~4U}>}8      }S> &}[~1 )K1}u}[n&U>~%}xk~3iE%}E     i}U> &~!~1 )Z}t~Hyr}m>D#}8jdZ~>}8     9}U> &}i~1 )Ki~TM~!~0~L>}b~j~m}#~u~KY}8     1}U> &}v~1 )Ki~e~ad}z}d>8D}QFO}NT}8     !}U> &}[~a )Ki3i}*}^y>_}M}i}Y~6EH}8     } ~C> &}e~a )K|}J}w}M~g~k>~*~@0~2nz~R}8     U~C> &}i~a )K} }w}l~Q}8~q>}xN~=~p}6~A~>}E     |~C> &}v~a )KU~g~Y~m}v~(>c[nf3h~>}8     1~C> &}[}Z )Ki}^=~+ }s>z~C~b}e}yc~/f      ~C> &}e}Z )K1~Un}6})}H>~;F}8}/~3E7}E     i~/> &}i}Z )K|}1}y~A.}p>}X}N~,w9}.J}8     U~/> &}v}Z )K1o%}h}]o>~+}d~m~t}w}J~j}E     |~/> &}[~n )K!=}_}=~:~N>} u},~_}Ni}7}8     1~/> &}e~n )K} ~=}=~^~5q>#=}B}Y~Bx~R}8      ~/> &}i~n )K} ~#}|}cK~)>O8}7}Z}F}S-}E     } }q> &}v~n )KA7}Cw~!~)>x}Gv^}c}l~>}E     U}q> &}[}# )K9}a4]}w~]>}B~r~?}zL~b*}E     9}q> &}e}# )K}.W}P}Vl~i>}[}3}K7~L}9~tf     1}q> &}i}# )K}P})}_}E~^}o>}F}g#}O~K}_~R}E     !}q> &}v}# )K}P}Bp}X~#~M>~:}bh}X~5})~j}E     } }^> &}[}w )K2~E~NN}(~t>}F}tf~>~-~nY}E     i}^> &}e}w )Kmj~-IA~t>~J-~.}X}yE~R}8     U}^> &}i}w )Kb^}4}y}[~:>/}2~^m2ra}8     |}^> &}^}w )Z}=}q~_~N~A>}w~>}v~!}O}E8}8     1}^> &~o~O )Z~,~d~m~m}i>V;U}hDO8}E      }^> &}e~O )K} ~of~C~S~Z>h-~2b}2}3D}8     } }v> &}i~O )K}#}r}(}Q}*}z>~!~J}dN}y~X4}8     i}v> &}v~O )K} }Mv~7}#}z>}gI}O~U}o}K}7}8     U}v> &}[~+ )K2A~t~DV~1>~Ow~W~M}3~/ko     |}v> &}e~+ )K}.~H}P}E~k~a>~X}PW~,}>;}>}8     1}v> &}i~+ )K2}u;H~%}Z>S~P&|~#I~]f     !}v> &}^~+ )Z~ep}1~Q}Z>E}c}plW-~Zo      }v> &}[~H )K}P~qLa}G~n>S~w4~Z~/}zB}E     i~5> &}e~H )K}h~Y|v@}#>~^N~CZ~=~.}Af     U~5> &}i~H )K|]}R}7}o}#>}v}^fZ~-R~#}E     9~5> &}v~H )K~5~#}|}cK}w>aA~p}DH-~>}8     |~5> &}[~I )K}A}d}z~3Q}w>~?Z~p~,~a~Fw}E     1~5> &}e~I )K}N~m}D}Gq}w>}s}8F}W~C~G~>}E     !~5> &}i~I )K}LHsuM~O>}^~4}J~4~f~7=}E     } }u> &}v~I )K}.~d}!A~N~O>~P+b}?}{~.}>}E     i}u> &}[~B )K|~+~JkM~+>}Lf-~+~&~ D}8     U}u> &}e~B )K2~N{}RQ~+>~A~8k}P~agE}E     9}u> &}i~B )KS})~8}0~]~+>~3}83}g}O}MR}E     |}u> &}v~B )K~5~I7~rY~H>~b} }.~/Pp6}E     1}u> &}[}x )K~A@~]}y@~H>j~B}R:}Z~#}9}8     !}u> &}e}x )KSK~@} }i~H>}m}Q=B}[!}t}8      }u> &}i}x )KUv8y,~I>~U~:}:~?m~N}t}E     } },> &}v}x )K}#~A~%~,_~I>}S1n}U~C}1e}E     i},> &}[}Q )?|~U~w}8~I~I>~dl}m6}>)=}8";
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
var MOST_PRODUCTS = 2 ** 36;
var longType = ({ kind }) => kind === "uint" ? TYPES.uint64 : TYPES.int64;
function assertReal2(call, { kind, name }) {
  if (kind === "complex") throw new TypeError(`${call}: ${name} is not supported; for complex values, use mul and sum`);
}
function factorType(call, inputs) {
  const wide = inputs.map(
    (input) => input instanceof Parameter ? input : { ...input, type: computeType(input.type) }
  );
  return roomyType(arithmeticType(call, wide, void 0), [], inputs.some(isOfNumbers));
}
function factorOf(call, name, input, inputs, type) {
  if (!(input instanceof Parameter)) return input;
  const own = factorType(call, inputs);
  const keepsOwn = !type.isExact && (own.isExact || type.bytes > own.bytes);
  return rounded(call, name, input, keepsOwn ? input.defaultType : own);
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
var kindOf = ({ type }) => type.kind === "int" ? SIGNED_FACTOR : type.kind === "uint" ? UNSIGNED_FACTOR : 0;
var VECDOT = {
  names: ["x", "y"],
  options: ["axis", "keepdims", "dtype", "out"],
  takesFloat8: true,
  build({ call, names }, inputs, options) {
    const { dtype } = options;
    for (const input of inputs) assertReal2(call, typeOf(input));
    const asked = dtype === void 0 ? factorType(call, inputs) : requestedType(call, dtype, inputs);
    assertReal2(call, asked);
    const type = dtype === void 0 && asked.isExact ? longType(asked) : asked;
    const factors = inputs.map((input, k) => factorOf(call, names[k], input, inputs, type));
    const whole = broadcast(call, factors[0].shape, factors[1].shape);
    const axis = readAxis(call, "axis", options.axis ?? -1, whole);
    const axes = whole.map((_, k) => k === axis);
    const shape = whole.map((length, k) => k === axis ? 1 : length);
    checkedSize(call, "the result", shape);
    if (sizeOf(whole) > MOST_PRODUCTS)
      throw new RangeError(`${call}: x and y broadcast to ${formatShape(whole)}, over the limit of 2^36 products`);
    const types = factors.map((factor) => factor.type);
    const [suffix, takenAs] = chooseKernel(types, type);
    const [x, y] = factors.map((factor) => converted(factor, takenAs(factor.type)));
    const rounding = type.isHalf ? FOR_HALF : type === TYPES.float32 ? FOR_FLOAT32 : 0;
    const along = { shape: whole, axes, isOrdered: false, mode: kindOf(x) | kindOf(y) << FACTOR_BITS | rounding };
    const sumType = suffix.startsWith("int") ? TYPES.int64 : TYPES.float64;
    let node = nodeOf(sumType, shape, [x, y], { kernel: kernelOf("dot", suffix), along });
    if (sizeOf(whole) === 0) node = copied(constant(TYPES.float64, 0), TYPES.float64, shape);
    else if (!sumType.isExact && types.every(({ isExact }) => isExact))
      node = combined(call, kernelOf("add", "float64"), sumType, [node, constant(sumType, 0)]);
    return reduced(call, converted(node, type), axes, options);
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
var vecdot = /* @__PURE__ */ operation(VECDOT, { call: "vecdot" });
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
