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
function promote(call3, a, b) {
  const type = commonType(a, b);
  if (type) return type;
  const { name, isStorageOnly } = a.isStorageOnly ? a : b;
  if (isStorageOnly) throw new TypeError(`${call3}: ${name} is only for storage; cast it, or pass the dtype option`);
  throw new TypeError(`${call3}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}
var isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
var bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);

// tensor/shapes.js
var MAX_RANK = 32;
var MAX_SIZE = 2 ** 31 - 1;
var sizeOf = (shape) => shape.reduce((size, length) => length && size * length, 1);
function checkedSize(call3, name, shape) {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) {
    if (shape[axis] === 0) return 0;
    size *= shape[axis];
  }
  if (size <= MAX_SIZE) return size;
  throw new RangeError(`${call3}: ${name} has shape ${formatShape(shape)}, over the limit of 2^31 - 1 elements`);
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
var broadcastAll = (operands) => operands.map(({ shape }) => shape).reduce((a, b) => broadcast("", a, b));
function startAtAxis(call3, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call3}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}

// arguments/options.js
var NO_OPTIONS = Object.freeze({});
function readOptions(call3, options, known2) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call3}: options is ${describe(options)}; pass an object: { ${known2.join(", ")} }`);
  }
  for (const key in options) {
    if (!known2.includes(key)) throw new TypeError(`${call3}: unknown option '${key}'; it takes ${known2.join(", ")}`);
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
var readShape = (call3, name, shape) => readAxisList(call3, name, shape, 0);
function readFlag(call3, name, value = false) {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${call3}: ${name} is ${describe(value)}; it must be true or false`);
}
function readAxis(call3, name, value, shape) {
  const axis = readInteger(call3, name, value);
  const rank = shape.length;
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

// ../wasm/constants.js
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
var RANKED_BYTES = 16;
var RANKED_INDEX_BYTE = 8;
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

// schedule/layouts.js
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

// schedule/blocks.js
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

// schedule/power-tables.js
var OF_EXPONENTS = { fill: "fill_exponent_tables", bytes: EXPONENT_TABLE_BYTES, breakEven: 2e4, input: 1 };
var BY_EXPONENT = { ...OF_EXPONENTS, mostValues: 1, isDirect: "is_direct_exponent" };
var BY_CHANNEL = { ...OF_EXPONENTS, mostValues: MOST_CHANNELS };
var halfLogs = (value) => ({ fill: "fill_half_logs", bytes: HALF_LOG_BYTES, breakEven: 1e5, value });

// schedule/kernels.js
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
  ["look_up_16", "128", ""],
  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ["move repeat spread lanewise_kernels_3", "", ""],
  ["fill_exponent_tables fill_half_logs is_direct_exponent", "", ""],
  ["count_flags flagged_positions measure_runs running_total", "", ""],
  ["top_of_rows count_true true_positions axis_indices", "", ""],
  ["count_bytes bin_integers span_exponents bin_floats round_bins", "", ""]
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

// schedule/nodes.js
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

// schedule/program.js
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

// schedule/job.js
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

// runtime/frame.js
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

// schedule/transfer.js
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
function heapOf({ buffer, words }, className) {
  const Storage = (
    /** @type {any} */
    globalThis[className]
  );
  return new Storage(buffer, 0, words[1].length / Storage.BYTES_PER_ELEMENT);
}

// runtime/port.js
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

// runtime/executor.js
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

// runtime/engine.js
var LEAD_BYTES = 1024;
var arenaEngines = /* @__PURE__ */ new WeakMap();
var isInArena = (view) => !view.isShort && arenaEngines.has(bufferOf(view.data));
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

// arguments/bytes.js
var USE_NEWER_ENGINE = "use Node 22 or later";
var tooLong = (call3, name, length, remedy) => new RangeError(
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

// ../wasm/embedded.js
var BYTE_LENGTH = 129268;
var FIRST_LEAD = 125;
var TEXT = " %(*+/386;=)40H?2DIJMSZLQWXCe[di!.,7}>~e~T~ F}(}G} ~a}+}l}:R})x}&v~PU}#u}C}0}Kg}A~6>1&V}2^w}NG}9},}E}I}B~CK}Xa}L}3~1}P}U~:}%}j~W~m}h~Qn}5EyY}D};}7jq}Q}Jf-POscTmA}/b5hz~;}?~R}{]}!}c}OB9~,}|}^~5}-}_~8}d}b~s~)~F~0}a~J}1~X~b~K~A~u~S~^}m}M~-~&~U~_~2~G_}Ft}Z}o~p~7}n~H}i~.}p}e}6|~n}4~k~i~j~v~#}f}q}R}H~Y}xo}=~Lrk~*~Z~g}r~I~q~=~>}k~V}y~3~[}[~o{}v~M~(~D~E~?}w}S~t~@~4~c~f~h~w}.~%~!~lp}Y}*}t~9}u}]}s~/~d}V}T@lN}g~N~O~]~+}@~r}z~B}W#}8: Ybs%   %~%%dy/BBBBB y*BBB y+BBBB y3BBBBBB y  y(BB%By*BBB%By/BBBBB%By3}!}!}!}!}!B%}!y %By6BBBBBBBB%By(}!}!%}!y(}!B%}!y*BBB%}!y6BBBBBBBB y/B}!}!}!}! y*B}!}! y(B}! y/BBB}!}! y4BBBBBBBBBBBB y3BBBBB}c y;BBBBBBB}c}c y+BBB}c%By%}c%By(B}c%By3BBBBBB%By*B}c}!%}!y(B] y%}O%By%B (I%*jcz3sjsT}/~R(%+99+*}t(}Y(+8   0 %  %   %  % %                                %%%%%%%H                                            %%%%%%%  (6(6  ((%%?2D%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%                        % % %%%%%%( (( (( (( (( (( ((%%%%%%%%%% +  +I + +%%%%%%%%%%%(%%%%%%%%%(((((((((((((%%%%%( (J;M S(*  (/ *(( ((ZLQ8*/3*(3W%= /3*=(%%%%%%%%%%%%%%%%%*****(XC)4)e4[;+/%m%ZZ3}.do%B%&{}4;)] #4   9   9   9   9)] #4:::B:::B:::B:::B)] #4:::::::B:::::::B)] #4       9       9)] #4::::::::::::::::)] #4  @i  @i  @i  @i)] #4  {}C  {}C  {}C  {}C)] #4      @B      @B)] #4 9 9 9 9 9 9 9 9)] #4:B:B:B:B:B:B:B:B)] #4:]:]:]:]:]:]:]:])] #49B9B9B9B9B9B9B9B)] #4 u u u u u u u u)] #4  9}R  9}R  9}R  9}R)] #4  9G  9G  9G  9G)] #4  9B  9B  9B  9B)] #4  9u  9u  9u  9u)] #4  93  93  93  93)] #4% 6 % 6 % 6 % 6 )] #4 6}8: 6}8: 6}8: 6}8:)] #4%   %   %   %   )] #4:B  :B  :B  :B  )] #4: : : : : : : : )] #4 : : : : : : : :)] #4% % % % % % % % )] #4 }! }! }! }! }! }! }! }!)] #4%%%%%%%%%%%%%%%%)] #4   }    }    }    } )] #4   }P   }P   }P   }P)] #4  9>  9>  9>  9>)] #4      }4}G      }4}G)] #4      R}U      R}U)] #4      @>      @>)] #4      RM      RM)] #4      }4P      }4P)] #4      R}+      R}+)] #4      }4}3      }4}3)] #4   (  _&   (  _&)] #4::  ::  ::  ::  )] #4      @&      @&)] #4%       %       )] #4   }I   }I   }I   }I)] #4   ~#   ~#   ~#   ~#)] #4      }.~g      }.~g)] #4      @}A      @}A)] #4      u}2      u}2)] #4      }.}2      }.}2)] #4      @}2      @}2)] #4B B B B B B B B )] #4}K~.}R>}K~.}R>}K~.}R>}K~.}R>)] #4  1}N  1}N  1}N  1}N)] #4  9:  9:  9:  9:)] #4}@i  }@i  }@i  }@i  )] #4  1~q  1~q  1~q  1~q)] #4  x>  x>  x>  x>)] #4  H}x  H}x  H}x  H}x)] #4}a~Lr~P}a~Lr~P}a~Lr~P}a~Lr~P)] #4Q}/})>Q}/})>Q}/})>Q}/})>)] #4   >   >   >   >)] #4}3}R}[}:}3}R}[}:}3}R}[}:}3}R}[}:)] #4}R:::}R:::}R:::}R:::)] #4T::BT::BT::BT::B)] #4 92& 92& 92& 92&)] #4  kG  kG  kG  kG)] #4  k~=  k~=  k~=  k~=)] #4!}>  !}>  !}>  !}>  )] #4}/~.~.~L}/~.~.~L}/~.~.~L}/~.~.~L)] #4}.~H}@:}.~H}@:}.~H}@:}.~H}@:)] #4r}LlBr}LlBr}LlBr}LlB)] #4  ~M~Z  ~M~Z  ~M~Z  ~M~Z)] #4  }q&  }q&  }q&  }q&)] #4}9*k},}9*k},}9*k},}9*k},)] #4}9*k}k}9*k}k}9*k}k}9*k}k)] #4lh6glh6glh6glh6g)] #4~.~.~.}=~.~.~.}=~.~.~.}=~.~.~.}=)] #4[Y     1[Y     1)] #4=~I    @>=~I    @>)] #4@>  @>  @>  @>  )] #4~)Y%}d~S~[Nr~)Y%}d~S~[Nr)] #4}>Z~Q}y}-z#>}>Z~Q}y}-z#>)] #4}.~m~j:}.~m~j:}.~m~j:}.~m~j:)] #4r~#qBr~#qBr~#qBr~#qB)] #4  9~K  9~K  9~K  9~K)] #4:::}O:::}O:::}O:::}O)] #4  9   9   9   9 )] #4 9   9   9   9  )] #4  9}&  9}&  9}&  9}&)] #4 %(*+/386;=)40H?)] #4H 1}IH 1}IH 1}IH 1}I)] #4}O 1}I}O 1}I}O 1}I}O 1}I)] #4  1}I  1}I  1}I  1}I)] #4}?~E~O}0}?~E~O}0}?~E~O}0}?~E~O}0)] #4A}5JgA}5JgA}5JgA}5Jg)] #4~=}o}7}A~=}o}7}A~=}o}7}A~=}o}7}A)] #4}D}sh~6}D}sh~6}D}sh~6}D}sh~6)] #4h}/})>h}/})>h}/})>h}/})>)] #4::B>::B>::B>::B>)] #4 1}kv 1}kv 1}kv 1}kv)] #4:>  :>  :>  :>  )] #4@i  @i  @i  @i  )] #4::Bk::Bk::Bk::Bk)] #4::B:::B:::B:::B:)] #4  9k  9k  9k  9k)] #4:::}[:::}[:::}[:::}[)] #4  9~#  9~#  9~#  9~#)] #4   }!   }!   }!   }!)] #4   g   g   g   g)] #4_~S}r%~B~?Nr_~S}r%~B~?Nr)] #4}A}HZ}U~l}c#>}A}HZ}U~l}c#>)] #4      }mV      }mV)] #4~I/    }m~Z~I/    }m~Z)] #4}@:::}@:::}@:::}@:::)] #40~B~Vk0~B~Vk0~B~Vk0~B~Vk)] #4::B ::B ::B ::B )] #4}g+~P>}g+~P>}g+~P>}g+~P>)] #4  9r  9r  9r  9r)] #42}FQ>2}FQ>2}FQ>2}FQ>)] #4}f}(z>}f}(z>}f}(z>}f}(z>)] #4}A~.u1}A~.u1}A~.u1}A~.u1)] #4      }.>      }.>)] #4       1       1)] #4      @r      @r)] #4      Qk      Qk)] #4}.>  }.>  }.>  }.>  )] #4}MuO~H4Y}e}=}MuO~H4Y}e}=)] #4  }W}8V}l}*>  }W}8V}l}*>)] #4      @:      @:)] #4 }.:::::: }.::::::)] #4e~=Ae~=Ao>e~=Ae~=Ao>)] #4      kr      kr)] #4~b}>},~b}>},~Z>~b}>},~b}>},~Z>)] #4}U}U}U}U}U}U~Ir}U}U}U}U}U}U~Ir)] #4~-}M}M}M}M}M}k>~-}M}M}M}M}M}k>)] #4      {r      {r)] #4}U}U}U}U}U}U~E>}U}U}U}U}U}U~E>)] #4   }@::::   }@::::)] #4      }.r      }.r)] #4}8}|} jGS}%1}8}|} jGS}%1)] #4@*  @*  @*  @*  )] #4      u~g      u~g)] #4  }W}8V}l}_r  }W}8V}l}_r)] #4}MuO~H4Y}B}A}MuO~H4Y}B}A)] #4LO~*ZO~*~:>LO~*ZO~*~:>)] #4DDDDDD~,>DDDDDD~,>)] #4}U}U}U}U}U}U~p>}U}U}U}U}U}U~p>)] #4}U}U}U}U}U}U~I>}U}U}U}U}U}U~I>)] #4      2       2 )] #4     !}_1     !}_1)] #4}+}2e}s~!U~@}K}+}2e}s~!U~@}K)] #4]M|G~%}{}7g]M|G~%}{}7g)] #4:~J:~J:~J:~J:~J:~J:~J:~J)] #4 }W }W }W }W }W }W }W }W)] #4 }? }? }? }? }? }? }? }?)] #4:i  :i  :i  :i  )] #4}@?  }@?  }@?  }@?  )] #4              @>)] #46 6 6 6 6 6 6 6 )] #42 2 2 2 2 2 2 2 )] #4      R}2      R}2)] #4      @>        )] #4   aJ^~(>~e~6}D~h>}T*~6)] #4    }2}l}*>}CO~H4Y~Q!~L)] #4      {V      {V)] #4      {~Z      {~Z)] #4      }E1      }E1)] #4      9>      9>)] #4      }1g      }1g)] #4   }JGS~+>   }JGS~+>)] #4}8}|} jGS~+>}8}|} jGS~+>)] #4}?&^?~9}Z}N~L}?&^?~9}Z}N~L)] #4     R~Xk     R~Xk)] #4     R~X1     R~X1)] #4      }SV      }SV)] #4      }S~Z      }S~Z)] #4}T}C}z}8V}l}*>}T}C}z}8V}l}*>)] #4  }W}8V}l}*r  }W}8V}l}*r)] #4}MuO~H4Y}e}A}MuO~H4Y}e}A)] #4      a1      a1)] #4      ^k      ^k)] #4     R}_1     R}_1)] #4      k>      k>)] #4p^~O}Qw}*~m~6p^~O}Qw}*~m~6)] #4~Q~G}?}q}X}O~b~6~Q~G}?}q}X}O~b~6)] #4v~=~:~p~l[~=~6v~=~:~p~l[~=~6)] #4X_%X_%}z~6X_%X_%}z~6)] #4X_%X_%}G>X_%X_%}G>)] #4}W:::::::}W:::::::)8~M~a~D(WEEfc}7f}/j};5Eqhc};5fTcE5Y}DOj% 3bm}/jY}7 (H};hsbhsEqOTY5Uv *4};hsbhsEfc5Uv +=j}?5}/jsjE}&x 3=j}?5}/jsjEUv ;)bhsEqOTY5}&x 4)bhsEqOTY5Uv 2;bhsEfc5Uv I0sjYcETqE~;T}/}7b S6Y}7}7E}DTTO Z6Y}7}7Efc5u L;Y}7}7Ehfc5u L;Y}7}7Efc5})U Q=Y}7}7Ehfc5})U Q;Y}7}7Efc5}&x W=Y}7}7Ehfc5}&x W;Y}7}7Efc5Uv X=Y}7}7Ehfc5Uv X)Y}7}7EqOTY5})U C4Y}7}7E}DqOTY5})U e)Y}7}7EqOTY5}&x [)Y}7}7EqOTY5Uv d6bh}DEfc5u i;bh}DEhfc5u i;bh}DEfc5})U !=bh}DEhfc5})U !;bh}DEfc5}&x .=bh}DEhfc5}&x .;bh}DEfc5Uv ,=bh}DEhfc5Uv ,)bh}DEqOTY5})U 74bh}DE}DqOTY5})U }>)bh}DEqOTY5}&x ~e)bh}DEqOTY5Uv ~T6shOE}DTTO ~ 6shOEfc5u F;shOEhfc5u F;shOEfc5})U }(=shOEhfc5})U }(;shOEfc5}&x }G=shOEhfc5}&x }G;shOEfc5Uv } =shOEhfc5Uv } )shOEqOTY5})U ~a4shOE}DqOTY5})U }+)shOEqOTY5}&x }l)shOEqOTY5Uv }:)}7fzEqOTY5})U R4}7fzE}DqOTY5})U }))}7fzEqOTY5}&x x)}7fzEqOTY5Uv }&6Y}DbEfc5u v;Y}DbEfc5})U ~P;Y}DbEfc5}&x U;Y}DbEfc5Uv }#)Y}DbEqOTY5})U u4Y}DbE}DqOTY5})U u)Y}DbEqOTY5}&x }C)Y}DbEqOTY5Uv }00};}JYfcEqOTY5}&x }K4};}JYc}QjbE}DTTO g4};}JYc}QjbEfc5u g0};}JYc}QjbEhfc5u g0};}JYc}QjbEfc5})U }AH};}JYc}QjbEhfc5})U }A?};}JYc}QjbEqOTY5})U ~62};}JYc}QjbE}DqOTY5})U >0};}JYc}QjbEfc5}&x 1H};}JYc}QjbEhfc5}&x 1?};}JYc}QjbEqOTY5}&x &0};}JYc}QjbEfc5Uv VH};}JYc}QjbEhfc5Uv V?};}JYc}QjbEqOTY5Uv }2=jAhYOE}DTTO ^HcT5EjAhYOE}DTTO w;OjbbE}DTTO }N?OjbbEjAhYOE}DTTO G=jAhYOEfc5u ^HcT5EjAhYOEfc5u w;OjbbEfc5u }9?OjbbEjAhYOEfc5u },)jAhYOEfc5})U }E?cT5EjAhYOEfc5})U }I=OjbbEfc5})U }B2OjbbEjAhYOEfc5})U ~C)jAhYOEfc5}&x K?cT5EjAhYOEfc5}&x }X=OjbbEfc5}&x a2OjbbEjAhYOEfc5}&x }L)jAhYOEfc5Uv }3?cT5EjAhYOEfc5Uv ~1=OjbbEfc5Uv }P2OjbbEjAhYOEfc5Uv }U)jAhYOEhfc5u ^?cT5EjAhYOEhfc5u w=OjbbEhfc5u }N2OjbbEjAhYOEhfc5u G4jAhYOEhfc5})U }E2cT5EjAhYOEhfc5})U }I)OjbbEhfc5})U ~:DOjbbEjAhYOEhfc5})U }%4jAhYOEhfc5}&x K2cT5EjAhYOEhfc5}&x }X)OjbbEhfc5}&x }jDOjbbEjAhYOEhfc5}&x ~W4jAhYOEhfc5Uv }32cT5EjAhYOEhfc5Uv ~1)OjbbEhfc5Uv ~mDOjbbEjAhYOEhfc5Uv }h0jAhYOEqOTY5}&x ~QDcT5EjAhYOEqOTY5}&x n4OjbbEqOTY5}&x }5IOjbbEjAhYOEqOTY5}&x E0jAhYOEqOTY5Uv yDcT5EjAhYOEqOTY5Uv Y4OjbbEqOTY5Uv }DIOjbbEjAhYOEqOTY5Uv };2jAhYOE};TsmOj}?})xu }7McT5EjAhYOE};TsmOj}?})xu j?OjbbE};TsmOj}?})xu qSOjbbEjAhYOE};TsmOj}?})xu }Q0hfc5uE5TE}DTTO }JHhfc5})UE5TE}DTTO fHhfc5}&xE5TE}DTTO -Hhfc5UvE5TE}DTTO P?qOTY5})UE5TE}DTTO O2}DqOTY5})UE5TE}DTTO O?qOTY5}&xE5TE}DTTO s?qOTY5UvE5TE}DTTO c0Y}7}7E};TsmOj}?Uv T0bh}DE};TsmOj}?Uv m0shOE};TsmOj}?Uv A0}7fzE};TsmOj}?Uv bHY}7}7E};TsmOj}?})xu hHbh}DE};TsmOj}?})xu zHshOE};TsmOj}?})xu ~;H}7fzE};TsmOj}?})xu }?0Y}DbE};TsmOj}?Uv ~RHY}DbE};TsmOj}?})xu }{0fc5uE5TEfc5})U }OHfc5})UE5TEfc5}&x BHfc5}&xE5TEfc5Uv 9%?hfc5uE5TEhfc5})U ~,%2hfc5})UE5TEhfc5}&x }|%2hfc5}&xE5TEhfc5Uv }^%2fc5})UE};OYsmEfc5u ~5%Dfc5})UE};OYsmEhfc5u }-%Dfc5}&xE};OYsmEfc5})U }_%Ifc5}&xE};OYsmEhfc5})U ~8%?hfc5})UE5TEhfc5u }d%2hfc5}&xE5TEhfc5})U }b%2hfc5UvE5TEhfc5}&x ~s%=}Jf}Q}JE~;T}/}7b ~)%2fc5}&xE5TEqOTY5}&x ~F%Dhfc5}&xE5TEqOTY5}&x ~0%2fc5}&xE5TEqOTY5Uv }a%Dhfc5}&xE5TEqOTY5Uv ~J%2hfc5uE5TEqOTY5}&x }1%2fc5UvE5TEqOTY5Uv ~X%Mfc5UvE5TEqOTY5UvET}7}7 ~b%0fc5UvE5TEmYf}/ ~K%Dhfc5UvE5TEqOTY5Uv ~A%Shfc5UvE5TEqOTY5UvET}7}7 ~u%Hhfc5UvE5TEmYf}/ ~S%?cjY}/jb5EqOTY5}&x ~^%?cjY}/jb5EqOTY5Uv }m%DcjY}/jb5E};TsmOj}?Uv }M%IcjY}/jb5E};TsmOj}?})xu ~-%2qOTY5}&xE5TEfc5}&x ~&%DqOTY5}&xE5TEhfc5}&x ~U%2qOTY5UvE5TEfc5}&x ~_%DqOTY5UvE5TEhfc5}&x ~2%SqOTY5}&xEcjY}/jb5Ehfc5u ~G%2qOTY5UvE5TEfc5Uv _%DqOTY5UvE5TEhfc5Uv }F%IqOTY5})UE5TEqOTY5}&x t%J}DqOTY5})UE5TEqOTY5}&x }Z%IqOTY5}&xE5TEqOTY5Uv }o%L};TsmOj}?UvE5TE};TsmOj}?})xu ~p%IqOTY5}&xE5TEqOTY5})U ~7%JqOTY5}&xE5TE}DqOTY5})U }n%IqOTY5UvE5TEqOTY5}&x ~H%ZqOTY5UvE5TEqOTY5}&xET}7}7 }i%L};TsmOj}?})xuE5TE};TsmOj}?Uv ~.%MqOTY5}&xE5TE};TsmOj}?Uv }p%SqOTY5UvE5TE};TsmOj}?})xu }e%4sfcfshsE}DTTO ~ 4sY}?fshsE}DTTO Z4sfcfshsEfc5u }6%4sY}?fshsEfc5u |%0sfcfshsEfc5})U ~n%0sY}?fshsEfc5})U }4%0sfcfshsEfc5}&x ~k%0sY}?fshsEfc5}&x ~i%0sfcfshsEfc5Uv ~j%0sY}?fshsEfc5Uv ~v%0sfcfshsEhfc5u ~#%0sY}?fshsEhfc5u }f%HsfcfshsEhfc5})U }q%HsY}?fshsEhfc5})U }R%HsfcfshsEhfc5}&x }H%HsY}?fshsEhfc5}&x ~Y%HsfcfshsEhfc5Uv }x%HsY}?fshsEhfc5Uv o%?sfcfshsEqOTY5})U }=%?sY}?fshsEqOTY5})U ~L%2sfcfshsE}DqOTY5})U r%2sY}?fshsE}DqOTY5})U k%?sfcfshsEqOTY5Uv ~*%?sY}?fshsEqOTY5Uv ~Z%?sfcfshsEqOTY5}&x ~g%?sY}?fshsEqOTY5}&x }r%QqOTY5uEjvs}&qcE5TEqOTY5}&x ~I%QqOTY5}&xE5TEqOTY5uEjvs}&qc ~=%ZqOTY5uEj~PsxE5TEqOTY5}&x }k%ZqOTY5}&xE5TEqOTY5uEj~Psx ~V%0qOTT}/EqOTY5}&x }y%0qOTT}/EqOTY5Uv ~3%4};jfOEqOTY5}&x ~[%4};jfOEqOTY5Uv }[%2qOTT}/E}7fzEhfc5}&x ~o%=sT}7Ehfc5}&x }v%?qOTT}/E}7fzEfc5}&x ~M%;sT}7Efc5}&x ~D%2qOTT}/E}7fzEhfc5Uv ~E%=sT}7Ehfc5Uv }w%?qOTT}/E}7fzEfc5Uv }S%;sT}7Efc5Uv ~@%DqOTT}/E}7fzEqOTY5}&x ~4%)sT}7EqOTY5}&x ~f%DqOTT}/E}7fzEqOTY5Uv ~h%)sT}7EqOTY5Uv }.%)j}?mEqOTY5}&x ~!%4j}?mxEqOTY5}&x ~l%0j}?ms})EqOTY5}&x p%45Yc}JEqOTY5}&x }Y%?bf}QsTf}7EqOTY5}&x }*%)OT}QEqOTY5}&x }t%4OT}QxEqOTY5}&x ~9%0OT}Q})REqOTY5}&x }u%0OT}Q})mEqOTY5}&x }]%4bA}/5EqOTY5}&x }s%)j}?mEqOTY5Uv ~]%4j}?mxEqOTY5Uv ~+%0j}?ms})EqOTY5Uv }@%45Yc}JEqOTY5Uv ~r%?bf}QsTf}7EqOTY5Uv }z%)OT}QEqOTY5Uv ~B%4OT}QxEqOTY5Uv }W%0OT}Q})REqOTY5Uv #%0OT}Q})mEqOTY5Uv }8%4bA}/5EqOTY5Uv :%Hj}?mEqT}/E}JYOzjb 9(?j}?mxEqT}/E}JYOzjb }|(2j}?ms})EqT}/E}JYOzjb }^(?5Yc}JEqT}/E}JYOzjb ~5(Ibf}QsTf}7EqT}/E}JYOzjb }-(HOT}QEqT}/E}JYOzjb }_(?OT}QxEqT}/E}JYOzjb ~8(2OT}Q})REqT}/E}JYOzjb }d(2OT}Q})mEqT}/E}JYOzjb }b(?bA}/5EqT}/E}JYOzjb ~s()OTTPEhmEuEu ~)(4OTTPEhmEuE})U ~F(4OTTPEhmEuE}&x ~0(4OTTPEhmEuEUv }a(4OTTPEhmE})UEu ~J(0OTTPEhmE})UE})U }1(0OTTPEhmE})UE}&x ~X(0OTTPEhmE})UEUv ~b(4OTTPEhmE}&xEu ~K(0OTTPEhmE}&xE})U ~A(0OTTPEhmE}&xE}&x ~u(0OTTPEhmE}&xEUv ~S(HOTTPEhmE})UE})xu ~^(IOYcj~;fbjEPj}/cjObE}&  3};Tm~REu }m(8};Tm~RE})U }M(8};Tm~RE}&x ~-(8};Tm~REUv ~&(6};Tm~RE})xu ~U(3}/jmjY5 ~_(+sTzj _()mT~;EqOTY5}&x ~p(4mT~;bEqOTY5}&x }n(IfbE}7f}/j};5Ej}?mTcjc5 ~j(MmT~;E};}JYccjObEqOTY5}&x ~H()mT~;EqOTY5Uv }i(HqfOOE}JYOqEOT}Qb ~.()mT~;EqOTY5})U }p(ZmT~;EqOTY5}&xE5TEqOTY5})U }6(4mT~;bEqOTY5})U |(4mT~;E}DqOTY5})U ~n(LmT~;EqOTY5}&xE5TE}DqOTY5})U }4(0mT~;bE}DqOTY5})U ~k(MqfOOEj}?mTcjc5E5Y}DOjb ~v()};Thc5EqOY}Qb }q(DqOY}Q}Qj}7EmTbf5fTcb }R(4sjYbh}/jE}/hcb }H(0}/hccfc}QE5T5YO ~Y()};Thc5E}D~R5jb }x(4}DfcEfc5j}Qj}/b o(HbmYcEj}?mTcjc5b }=(=}DfcEqOTY5b ~L(=}/Thc}7E}Dfcb r(=};Thc5E5}/hj k(H5}/hjEmTbf5fTcb ~*(4Y}?fbEfc}7f};jb ~Z()5TmETqE}/T~;b ~g(6cj}QEfc5u ~I(;cj}QEhfc5u ~I(;bf}QcEfc5u ~q(=bf}QcEhfc5u }J;cj}QEfc5})U ~=(=cj}QEhfc5})U ~=(=bf}QcEfc5})U ~>()bf}QcEhfc5})U }k(;cj}QEfc5}&x ~V(=cj}QEhfc5}&x ~V(=bf}QcEfc5}&x }y()bf}QcEhfc5}&x ~3(;cj}QEfc5Uv ~[(=cj}QEhfc5Uv ~[(=bf}QcEfc5Uv }[()bf}QcEhfc5Uv ~o()cj}QEqOTY5}&x {(0cj}QE};TsmOj}?Uv }v(4bf}QcEqOTY5}&x ~M()cj}QEqOTY5Uv ~((Hcj}QE};TsmOj}?})xu ~D(4bf}QcEqOTY5Uv ~E(8~;}Jj}/jEu ~?(6~;}Jj}/jE})U }w(6~;}Jj}/jE}&x }S(6~;}Jj}/jEUv ~t(;~;}Jj}/jE})xu ~@()Efcf5fYOf}{j  WEjsb};}/fm5jcEb5Y};PE}/jb5T}/j ~l(ejsb};}/fm5jcEb5Y};PE}Qj5E};h}/}/jc5 p(;~T% &%)S86=)H?DJM~/%~d%}V%}T%@%N%}g%~N%~O%}Z%t% =}|~D3}Y(* %)~j;%4B7 &}.k P,/}> !%F(6!(&%A&%-O.6(1!*w+1!6& }B0%*1!%!3!+!3& ! F(6D  !3&%-,3!6G0 )4%)!6! F( ,;O.4!%F( .8(1(1(1!6&%}N+1!8&(K+1!%F(+,+&}. K+1! &+-.)!%&+-.3!/&~fk -.;&6.04*)&9k !+!;O,6s~*&6s~*&*5,3!6O.4!3!;O.=!/&~fk -.)& .+*1!/!6U(g!/!;U(u!/!8!+P,8!3!3!8}EC,8U(v!%F(+.H!/!;U(2!/!6U(!!/!;U(R!/!HU(F!/!=U(~a!/!/}((v}#*Q!/!/}((F}#*6!/&1P,0!*!;!/&Q-!/&6-2~2(! F(+.H!/!0U(k1!%F(+.0!/&%}0 ~c1!/!+U(}S1!/V99992}#({1!/!=U(~31!/!8U(~>1!/!0U(}r1!)& }0 (!)& }K  !%!(!/&kk -!HD% !*!4-.*!+!3-,+!%F( ,8}90 )4+)!8&%G0*! &+-.)!%&+-.3!/&~fk -.;&6.04%)!8& }B0(! &+-.)!%&+-.3!/&~fk -.;!6&8}E0%!6&*5.0)!/&~f -.H!4&*5.2!3F( .3*1!%F(4.+!/!%F(M& G}0 ~c1!/&%U(~D1!/!+U({1!/!4U(~31!/!*U(k1!/!6U(~>1!/!6!?OU(}S1!/!3U(}r1!;& }0 (!;& }K  (1!3&~w }B+1!%!(!/&kk -!)F( D% 4%)!)F( .8!/V}d9999~,(}#(}P!/!+U(a!/!2U(}B!/!0U(}9!/!*U(1!/!3&%P,+&*zU(^!/&%}0 ~Q!H& }0 (!H& }K  !%!(!/&1P!8D% !/!+&}?A,+!/F({1-U({1!/!/F(}r1!+PU(}r1!/!/F(k1!/F(~31!+O-U(k1!%!(!/&kk -!)F( D% &}d2.+& .=!/F(~>1,8& }B0 *1& .3!8& }E+1*1!%!/F(}S1!3-!%!+!=! F(6D  !+&%-.+!3&%-,3!/F(~>1,8}90 ))!=&%-,=&6G0 ))!*!%F(+,3!4O-.*!?&%-,?!%F( }90 )4%)!%F(+.+& .3*1!%F(4.8!/!%F(M& G}0 ~c1!/!8U({1!/!+U(}r1!/!6U(~>1!/!3!6OU(}S1!/&%U(~D1!/!*U(k1!/!4U(~31!;& }0 (!;& }K  !%!(!/&kk -! F(+D% !*!%F(+,+!4O-.*!3&%-,3!%F( }90 ))!%!%F(2!%F(+!%F(4-}N,=U(M)!/&}.k -}> !=)o(%+B7 &@ P,/}> (1! w0 !*F(+,8!*F(6,3!+O, O.6!3&%G+1!*F( & }B0%& .8*1!*F(6.3!/!+U(}P!/!+U(a!/!3U(}B!*F(+.3!/& U(F!/!+U(u!/& U(}9!/!3U(1!/!/}((}B}#*R!/! U(^!/!/}((1}#*!!%!(!+!/&R-!/&!-2~2(!%!6-.%! !(-.(!8&%-,8!*F( }90 )4%)!/& U(O!/!+U(}J!/!8U(}7!*F( . !/!+U(6!/& U(Q!/!+U(y!/! U(}j!/!6U(~Q!/!/}((}7}#*2!/!/}((}j}#* !%!(!+!/&2-!/2~2()!/&@ -}> )~!*(3B%}!(1! w0 !*&1P./!*F(+.8!*F( .3!*F(6!+&%A&%-O,+&%}N+1!3& }B0%& . !*F(4w!+& }EA.+*1(}!!++1!/V999999999B}#* ^       94%)!/} * ).)& .*!8& }E+1*1!%!)!(} * _,)}C* !%&6-.%!(&6-.(!*&%-,*!8G0 ))!/!)}C* !3! &%-, G0 )4%)!8& }E+1!3& }B0%& . !*F(4w!+& }EA.;*1& .*(1(1!;w+1!+& }B0(4%)*1!/!*&*5-V999999999B}#* !*&%-,*!+G0 ))& .6*1& .**1!/!*&*5-,=!(} * !=} * _,)}C* !%!)}C* !%&6-.%!(&6-.(!*&%-,*!+G0 )!6&%-,6!8G0 ))! &%-, !3G0 )4%)!+& }B0 !3& }B0 !*F(40 & .%*1& .(*1!/!(&*5-V999999999B}#* !(&%-,(!+G0 )!%&%-,%!3G0 )))k*(3B%}O(1! w0 !*&1P./!*F(+.8!*F( .3!*F(6!+&%A&%-O,+&%}N+1!3& }B0%& . !*F(4w!+& }EA.+*1(}O!++1!/V }#* V 4%)!/}(* ).)& .*!8& }E+1*1!%!(}(* !)}!,)}#* !%&6-.%!(&6-.(!*&%-,*!8G0 ))!/!)}#* !3! &%-, G0 )4%)!8& }E+1!3& }B0%& . !*F(4w!+& }EA.;*1& .*(1(1!;w+1!+& }B0(4%)*1!/!*&*5-V }#* !*&%-,*!+G0 ))& .6*1& .**1!/!*&*5-,=!=}(* !(}(* }!,)}#* !%!)}#* !%&6-.%!(&6-.(!*&%-,*!+G0 )!6&%-,6!8G0 ))! &%-, !3G0 )4%)!+& }B0 !3& }B0 !*F(40 & .%*1& .(*1!/!(&*5-V }#* !(&%-,(!+G0 )!%&%-,%!3G0 )))t/*3B/}O%}!(1! F( ,+&(}90 !+&(P.**1!%!*&*5-}(* V }3+1*1!/,+&%-./!%!+&*5-,8}(* a0 )!*&%-.3& ./(1!*!+P&(-,6& }B0 *1!8!/&*5-,*!*}(* !;}!,=V::::?}^}#* !=V!~8.;!/&%-,/!6G0 )& .*!;V ~W+1& ./4%)*1!8!*&*5-,/!/}(* V::::?}-!;V!~8V%!*C}!,;V::::?}^}#* &%./!*&%-,*!6G0 ))!+!3}E0(*1!%!3&*5-}(* V }3+1!(}6.0V .=V .;*1V .)!3,(& K+}O!%!3&*5-}(* /V )!4V!}_~5,)!)!09,)!0}O}c.4!(&%P.3!;V!}_!=~5.;!).=!;V99992}P0 )!4!=!;~R,=}_,)V::::?}^~5V }3.*!(!+}E+1*1!*!%!+&*5-}(* V }3}/.*!+!3}9.(!+&%-.+!(0 ))!*}6V%}^!;!=}_!)V!}d~5~5.;! }+ 6.%(1! F(+!3&/5!=}nP-&1P,*&~Z~;}E+1!*.+4%)*1!;V%}^!;V%}d~5.;&~g~;.+!*&%-,*&~g~;G0 ))!;V:?}^.)!;V)}d.=!%&%A+}O!=!)V }3}6~5/!=!=V%}^!)}!V96~:}6}!).;^      @B.H!+&k8}B+1!;!+&}=6-}6Vv}_}!r.H)!H~-!H!/C.H4+)!+!3}9.*!3&%P.3!*0 )4()!*& }E.+!*&%P.*!+0 ))!H)~.((%B*](1! w0 &96!*!+!(!%2%w0 !*F(6!+&(5&+A&+-,(!*F( OOw0 & . !+&!Aw+1!+&[5&ih&::::8A,/&Bb#D#4                !+&2AC7%#4                !+&6AC#}L.3!/#D.8!*&1P./& .+*1! !%-!3! !/-#   ,6&i#}e%!8#K#}L!6#}L#)  !+&%-,+&+5, !*F(6!*F( !(OO},0 )4%)!*&9}a*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*F(6!*F( !(OO},0 )))~@8(4]=B!(F(4.L!(F(6.D!(F(+.I!(F( .Q(1!%&!A+1!D& }B0%! !(F(Q&(5-, &9}a*-.J! &1P.M!(#;(2.;!(}+ e.?!I& }E+1!%&[5&ih, &::::8A,2&Bb#D#4                !%&2AC,+7%#}L!+!%&6AC.=! #D.8!2#D.0!(#;(M.H& . !?&%A.S*1!J! &(5,%-.?!%!M-.2(]!S+17(,/.3!;,*4%)!?#  2.*!2#  2./!2#   .3!?#   ).+!%!Q-.(!I.%!;.6*1!*!(#  2,*!*#V!8#K!*!=#}L#a,*&i#}e%,)!0#K!*#}L!)!8#K#~k%,)!/#}C!6#K#}R%.*!+!(#   ,+!+#V!8#K!+!=#}L#a,+&i#}e%,4!0#K!+#}L!4!8#K#~k%,4!3#}C!6#K#}R%.+!(!L-.(!6!H#|%.6!%&%}E.Z!/!)#}f%./!3!4#}f%.3!%&%P.%!Z0 )!2!/#) 2!2!3#)  !?!*#) 2!?!+#)  ! &6-, !D}90 )4()!?&%Aw0%& .(*1!M!(&(5, -,%7(#) 2!%7(#)  ! !J-, !;#) 2! !;#)  !(&6-,(!D}90 )4%)!D& }B0 !%&[5&ih,?&::::8A,2&Bb#D#4                !%&2AC,+7%#}L!+!%&6AC.6!?#D.8!2#D.3! !(F(Q&(5-, &9}a*-.J! &1P.M!(#;(2.;& . !(}+ e&%A.S*1!J! &(5,%-.?!%!M-.2(]!S+1!;,+.=7(,*4%)!?#  2.+!2#  2.*!?#   .=!2#   )./!I& }E+1!%!Q-.(!I.%*1!*!(#  2,*!*#V!8#K!*!6#}L#a,*&i#}e%!3#K!*#}L#}f%.*!/!(#   ,/!/#V!8#K!/!6#}L#a,/&i#}e%!3#K!/#}L#}f%./!(!L-.(!%&%}I.Z!%&%P.%!Z0 ))!2!*#) 2!2!/#)  !?!+#) 2!?!=#)  ! &6-, !D}90 )))5%(B!(!*&(5-,*&9}a*-F( !+-.((1(1!*&1PF( ,*! !%&(5-,+&1P,/F( ,3}N+1!(!+&9}a*-F( }B0%4()!*!3}E0%)!/!*U( ! !%&(5-&9}a*-!(U( ))}n((%B*](1! w0 &~F6!*!+!(!%2%w0 !*F(6!+&%A&%-&(&*!+&!A,/C5,(!*F( OOw0 & . !/w+1!+&[5&ih#D7*#K,3#~C#4                !+&2AC7+#4                !+&6AC#}L.8!*&1P./& .+*1! !%-!8!3! !/-#   ,6&>#~3%#K#}L!6#}L#)  !+&%-,+&+5, !*F(6!*F( !(OO},0 )4%)!*&9}a*-./& .+*1! !%-! !/-#   #)  !+&%-,+&+5, !*F(6!*F( !(OO},0 ))){+(0]=B(1!(F(6,I& }B0 ! !(F(Q,D&(5-&9}a*-.J! !D&*5-&1P.M!(#;(2.8!(}+ e.2!(F(+, & }E+1!%&[5&ih#D,67*#K,)#~C#4                !%&2AC,+7+#}L!+!%&6AC.4!6#4                !%&!AC.0!(#;(M.H!(F(4.Z!(F( .L& .D!2&%A.Q*1!J!D&(5-.S!M!D&*5,%-.27*./7*.3!8.+!Qw+1!2#  2.3!2#   ./!S#   .+)!%!L-.(!8.;! .%*1!)!6!(#  2,*!*#}9#K!*!4#}L#a,*&>#~3%,=#K!*#}L!0!=#K#}v%,*!3!*!3#}S%,=#}3.3!)!6!(#   ,*!*#}9#K!*!4#}L#a,*&>#~3%,?#K!*#}L!0!?#K#}v%,*!/!*!/#}S%,*#}3./!+!;!*!=#0 %(*6;=)2DIJQWXC#K#}R%.+!(!Z-.(!;!H#|%.;!%&%}E.W!%&%P.%!W0 )!2!3#) 2!2!/#)  !S!+#)  !D&+-,D!I}90 )4%)!2&%Aw0 & .(*1!M!(&*5-, 7*#) 2! 7*#)  !J!(&(5-!8#)  !(&+-,(!I}90 )))}!%(}O!(!*&(5-&9}a*-F( !+-.+(1(1!(!*&*5-&1P}(* ,/! !%&*5-&1P,(}(* ,3}L+1!+! !%&(5-&9}a*-F( }B0%4()!/!3}U0%)!(!/}#* ! !%&(5-&9}a*-!+U( ))M ! +1&}m6!%!(!*!+20))}HI/MB6}!;]*}O%}c7 &}4+P,=}> ! F( .)(1(1!*F(Qw+1! !*!+!(!%2%w0((1!)&6}N+1& . !*F(6!*F( !+&%A&%-OO,2& }B+1!*& U(Q4+)!*F(2,4&%!+&(AC,8!8&%PAw.;!8}R,W^   (  _&t,X!X!W}F}F,X#M..!W!X}F#M.,!*&9}a*-.D!*&k}b(-.I!*&9}-%-.H!*&1P.J!4}q^      R1t^      2&_^      a}Ct.!!W#M.7*1!J! &*5,6-,0} * ,d^        !6!H-} * ,[}F}F.C!D! &(5-.?!!!6!I-} * ,et.i(1(1(1(1(1!e^        }D+1!?F( .6!0!C!W}Z,X}C* !6&99kX},0%!e^      {}c};0(&%.34/)!0!C!W}Z,X}C* !e^      {}c};0(&%.34+)!e^      {}c};+1& .64*)&%.34*)!i!6&Mz&vP}6Vv}_r};0 & .64%)& .3!8&%}N0%!;.6!C^        Y0%)!C}M^      }48};,30 !60 !0!X![!d![_,e!d}F,[}F!d!e![}F}F_#M#. !C!7!X#M#N%,~e#. }F!,!X!X^   (  _&t,C!C!X}F}F,C}F#M,}>#N%!.!}>#N%!C#M,}>!,#N%!.!}>#N%!~e#l%#@%#@%#@%#. }F_,C!i}F!W}Z_,e}C* !e!X!i!C_!W}Z_}D.3)!?!3U( !/!3}/./! &%-, !2G0 )!*!/&%A, U(Q! 0%4*)&%.3!+&(A+1!*F(2.3)!*&k}b(-,;!*F(6!*F( !+&%A&%-OO,6&*5-, #4                #)  ! #4                #) 2(1!6& }B+14%)& . 7/#4                !3&9999%},C.~ ^      R}A!3}R,W}Z#M.}>!W#M.~T!*&1P.4!*&9}a*-.8!3&%}N.3*1!;! &*5,/-,0#   ,F#4                !8! &(5-,?#   &*#}6%73#K78#|%!~ #K,,#0 %(*2DIJ+/38MSZL#}I!0#  2,}(#4                !,#06;=)QWXC40H?e[di#}I#0 %(*6;=)2DIJQWXC.~e!/!4-,/#  2.,!/#   .7!3w+1!/!,!~T#}g%,,#) 2!/!7!~T#}g%,7#)  )(1!~e#}Z%+1!~e#~C.,4%)!.!}>!F#N%,.76#}E!.76#},#a7/#4                !7!.#l%!.!7#@%#}L,.#[ V9999%}PCVBV !.#[%V9999%}PC#d%#K!}>!}(#N%,.76#}E!.76#},#a7/#4                !,!.#l%!.!,#@%#}L,.#[ V9999%}PCVBV !.#[%V9999%}PC#d%#K#0 %(*6;=)2DIJQWXC!~e#a#~C,,#a..)!?!,#)  ! &+-, !6}90 ))!*!.#~1, U(Q! w0(!*F(2.4)!*F(+!4}90()!=& }0 ~n+!=& }K }6+!=!)&6G,0}0 }e+!=&}s}O&}[~;!0CU(~H+!=&)&~g !0CU(}o+!*F( ,?!*F(6!+&%A&%-O,3O& }B0 !+&(A.J!*&1P.2!*&_{*-.M!*&9}a*-.S!3&(&*!0C,Z5.D& .;*1(1!S!;&(5-F( w0 !*F(4,L& !=!M!=F(}o+,/!;O&*5-!*F(+,6!*F(2,I}NC,4!=GCw+1& . !/& }E+1*1!4! &*5-V }#* ! &%-, !/G0 ))!2!;&*5-V }#* )!(!;!3s, !3!6OO!;! !3OP-!Z5-. (1!0w+1^        .W!6,/& }B0%*1!4! } * ,X}=,}GVv}d}n&:?A,)!)& GP,H&(z&}@:::*A-,8!8}(* !}GV>~8V%~5,} !}GV:::::::8}^V99999996V !)C~5,}G!H&iA,H}6}_,~aV::::?}^}O}!}#* !8!8}(*6!~aV!}d!} }O}!}#*6!8!8}(*2!}GV!}d&!!HP}6}d!} }O}!}#*2!W!X_!W!)&:?}NC.W! !D-. !/&%}I.8!/&%P./!80 )4%)^        .W!6,/& }B0 *1!4! }G( ,}+o,H&Lz&:%A,8!8& GP,Q&(z&}@:::*A-,)!)}(* V%VB!H& KC,}G!H&:::*A}6V999+V !8C~5!Q&iA}6}_,} V::::?}^}O}!}#* !)!)}(*6!} V!}d!}G}O}!}#*6!W!}+}x_!W!8&:%}NC.W! !D-. !/&%}I.8!/&%P./!80 ))!2!;&*5-, !W! } * _,W}C* !6!L-!IG0 !W^        }D0 ! !=&}o+-!4!I&%!JC2/}C* !*F( .?)!;&%-,;!3!?O}90 ))!*F(2!*F(+!*F(4-G0 & . !*& U(Q!*F(6!+&%A&%-,(!*F( OO& }B0 !*&1P.+*1!%! &+5,/-!+!/-#   #)  !*F(6!*F( !(OO! &%-, &%5}E0 ))!=&}4+-}> )}@)(4]DB(1!(F(+,M& }B0 !(F(6,X& }B0 !(F(Q.C!(F(4.S!(F( .e! &9}a*-.I! &k}b(-.Z! &9}-%-.L! &1P.Q!(}+ e.[*1&9(!M!DP, ! &9(KC.%!Dw![A.W!e!D!SO-.d! & }E.i& .J*1(1!iw+17+,6.+7/,).87+.37+.*#4                ,;./4%)!d!J&(5-.(7/.)7+,6.+7/.87+.37+.*#4                ,;./!%. *1!+!(#  2,=#E#@%.+!;7(!=#K,4#p%.;!*!(#   ,0#E#@%.*!/7(!0#K,H#p%./!6!=!=#06;=)40H? %(*+/38#E#@%.6!)!47/#|%#}q%.)!3!0!=#06;=)40H? %(*+/38#E#@%.3!8!H7/#|%#}q%.8! &%}E.?! &%P. !(!S-.(!?0 ))!Z!J!C-,2&*5,?-. !?!L-.(!?!Q-.?!/#E.=!/!/#06;=)40H?QWXCe[di#E.0(1!W+1!?!*#)  !(#4                #)  ! !=#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-.(4%)! #   .H!?!?#   ,4!*#@%,/#4                #4                !(#   #@%!*!/!4#l%,*#l%!4!/!*#l%#l%#@%#@%,*#l%#l%#)  !(!*!/!*#@%,*!/#l%,4#l%!/!*!4#l%#l%#@%#)  ! !H!=#@%#)  ! #  2.=!?!?#  2,/!3#@%,*#4                #4                !(#  2#@%!3!*!/#l%,3#l%!/!*!3#l%#l%#@%#@%,3#l%#l%#) 2!(!3!*!3#@%,3!*#l%,/#l%!*!3!/#l%#l%#@%#) 2! !=!0#@%#) 2!8!I!2&(5-,(#   #}q%.8)!(!8#)  !Z!2&+-,2&*5,?-. !?!L-.(!?!Q-.?!;#E.3!;!;#06;=)40H?QWXCe[di#E.*(1!Ww+1! #   ./!?!?#   ,;!+#@%,8#4                #4                !(#   #@%!+!8!;#l%,+#l%!;!8!+#l%#l%#@%#@%,+#l%#l%#)  !(!+!8!+#@%,+!8#l%,;#l%!8!+!;#l%#l%#@%#)  ! !/!3#@%#)  ! #  2.3!?!?#  2,8!6#@%,+#4                #4                !(#  2#@%!6!+!8#l%,6#l%!8!+!6#l%#l%#@%#@%,6#l%#l%#) 2!(!6!+!6#@%,6!+#l%,8#l%!+!6!8#l%#l%#@%#) 2! !3!*#@%#) 2!)!I!2&(5-,(#   #}q%.)4%)!?!+#)  !(#4                #)  ! !3#)  !?!6#) 2!(#4                #) 2! !*#) 2!I!2&(5-.()!(!)#)  !J&6-,J!X}90 )!D&9(-,D!M}90 )))~D%(*}!(B! !%&*5-,+&1P,6!6} * ,/!(!*&*5-,6&1P} * ,3_,8^        !+&9}-%-,;} * !6&9}-%-} * _!3!8!/}F,3}F!/!8!3}F}F__,/}F}F}C* !;!/!8!/_,/!8}F,3}F!8!/!3}F}F_}C* !+&k}b(-,+!6&k}b(-} * !+} * _}C* !(!*&(5-&9}a*-F( ,(! !%&(5-&9}a*-, F( },+1! !(U( ))M ! +1&}o6!%!(!*!+20))~D8(4]DB(1!(F(+,J& }B0 !(F(6,Z& }B0 !(F(Q.L!(F(4.M!(F( .Q! &9}a*-.S! &k}b(-.W! &9}-%-.X! &1P.C!(}+ e.e*1&9(!J!DP, ! &9(KC.%!Dw!eA.[!Q!D!MO-.d! & }E.i& .I*1(1!iw+17/.6#4                ,=.)#4                .4#4                .07+,;./4%)!d!I&*5-.(7/.6#4                ,=.)#4                .4#4                .07+,+.*!%. *1!67*!(#   ,H#K,87/#}[%7*!(#  2,/#K,37/#}[%#0+/3840H?MSZLe[di#}q%.6!4!/!+!/#@%,;!+#l%,/#l%!+!;!/#l%#l%#@%#@%.4!0!H!*!H#@%,/!*#l%,+#l%!*!/!+#l%#l%#@%#@%.0!(!M-.(!=!3#@%.=!)!8#@%.)! &%}E.?!;.+!/.*! &%P. !?0 ))!W!I!L-,(&*5, -.2! !X-.?! !C-. (1![+1! !/#)  !?!0#)  !2!)#)  ! !;#) 2!?!4#) 2!2!=#) 2!S!(&(5-.(4%)!2#   .3! ! #   ,+!/#@%,8#4                !0!?#   #@%!/!8!+#l%,*#l%!+!8!*#l%#l%#@%#@%,*#l%#l%#)  !?!*!8!*#@%,+!8#l%,*#l%!8!+!*#l%#l%#@%#)  !2!)!3#@%#)  !2#  2./! ! #  2,+!;#@%,3#4                !4!?#  2#@%!;!3!+#l%,*#l%!+!3!*#l%#l%#@%#@%,*#l%#l%#) 2!?!*!3!*#@%,+!3#l%,*#l%!3!+!*#l%#l%#@%#) 2!2!=!/#@%#) 2!6!S!(&(5-,(#   #}q%.6)!(!6#)  !I&+-,I!Z}90 )!D&9(-,D!J}90 )))~;%%B(1! w0 &}46!*!+!(!%2%w0 !*F(6!+&%A&%-,(!*F( OO& }B0 !*&1P.+& . *1!%! &+5,/-!+!/-#   #)  !*F(6!*F( !(OO! &%-, &%5}E0 )))~f+(8B+](1!(F(6,/& }B0 ! !(F(Q&*5-&1P.3!(}+ e. !(F(+,%& }E+1!(F(4.6!(F( .;! &%A+1*1!;!+&*5,*-.(#4                ,=.)#4                .4#4                .0!%. *1!(#  R!=#}[%.=!(#  !!)#}[%.)!(#  2!4#}[%.4!(#   !0#}[%.0! &%}E.8! &%P. !(!6-.(!80 )!*!3-, !=#) R! !)#) !! !4#) 2! !0#)  !+&6-,+!/}90 4*) )*1!;!+&*5, -.(! !3-,*#  R.=!*#  !.)!*#  2.4!*#   .0!%. *1!(#  R!=#}[%.=!(#  !!)#}[%.)!(#  2!4#}[%.4!(#   !0#}[%.0! &%}E.8! &%P. !(!6-.(!80 )!*!=#) R!*!)#) !!*!4#) 2!*!0#)  !+&6-,+!/}90 )4%)! &%Aw0 & . *1!3! &*5-,%#4                #)  !%#4                #) R!%#4                #) !!%#4                #) 2! &6-, !/}90 )))~T ! !%&*5-&1P, !(!*&*5-&1P}(* ! }(* }!}#* )~o%(*B(}O7 &RP,/}> !/&}r6F( U(F!/&o6}(( }#*!! +1*1!/!(!3&*5,8-}(* ,6V::::?}^}#* !/!*!8-}(* ,;V!~8}#*2!/!;V::::?}^!6V!~8}!}#*6!/V }#*Q!%!8-(}!(1!;V }30 !6V:::::::?}!V}8::::::i~:0 !6}H!+F( }R}Z4%)!/&!-!/!+F( 2/)}C* !3&%-,3! G0 ))!/&R-}> )}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #a#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #c#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #}a%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!*#   !(#   #|%#)  !%!*#  2!(#  2#|%#) 2!%!*#  !!(#  !#|%#) !!%!*#  R!(#  R#|%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!*#   !(#   #}[%#)  !%!*#  2!(#  2#}[%#) 2!%!*#  !!(#  !#}[%#) !!%!*#  R!(#  R#}[%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))~%+(6]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/7;#K,3#0 %2D(*IJ+/MS38ZL!/&0#~)%,8!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,6#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#4                !*#   ,/7;#K,;#0 %2D(*IJ+/MS38ZL!/&0#~)%,=!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,)#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#p%,4#4                !3#06;QW=)XC40e[H?di!8!6#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#4                !;#06;QW=)XC40e[H?di!=!)#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#p%,/#}-%7;#K7(!4#K7?#}]%,3!372#K7D#}H%7I#|%#p%7J#~Y%7M#|%7(!/#K7?#}]%,/!/72#K7D#}H%7I#|%#p%7J#~Y%7M#|%#}-%#a#)  !*!0-.*!(!+-.(!%&2-,%! G0 )))~V((*]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.6!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/MS38ZL#4                !*#   ,8#0 %2D(*IJ+/MS38ZL#p%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#4                !3#06;QW=)XC40e[H?di#4                !8#06;QW=)XC40e[H?di#p%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#}-%#)  !*!6-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  R!*#  R#p%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  R!*#  R#@%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #A#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~X%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #~k%#)  !%!(#  2!*#  2#~k%#) 2!%!(#  !!*#  !#~k%#) !!%!(#  R!*#  R#~k%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}v%#)  !%!(#  2!*#  2#}v%#) 2!%!(#  !!*#  !#}v%#) !!%!(#  R!*#  R#}v%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))~%+(6]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/7;#K,3#0 %2D(*IJ+/MS38ZL!/&0#~)%,8!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,6#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#4                !*#   ,/7;#K,;#0 %2D(*IJ+/MS38ZL!/&0#~)%,=!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,)#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#}Y%,4#4                !3#06;QW=)XC40e[H?di!8!6#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#4                !;#06;QW=)XC40e[H?di!=!)#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#}Y%,/#}-%7;#K7(!4#K7?#}]%,3!372#K7D#}H%7I#|%#p%7J#~Y%7M#|%7(!/#K7?#}]%,/!/72#K7D#}H%7I#|%#p%7J#~Y%7M#|%#}-%#a#)  !*!0-.*!(!+-.(!%&2-,%! G0 )))~V((*]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.6!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/MS38ZL#4                !*#   ,8#0 %2D(*IJ+/MS38ZL#}Y%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#4                !3#06;QW=)XC40e[H?di#4                !8#06;QW=)XC40e[H?di#}Y%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#}-%#)  !*!6-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}Y%#)  !%!(#  2!*#  2#}Y%#) 2!%!(#  !!*#  !#}Y%#) !!%!(#  R!*#  R#}Y%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  R!*#  R#l%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!*#   !(#   #K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))B(%B(]! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   ,3!*#   ,8#~u%7L#K!87Q#K!3&6#~0%#~u%#a#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!*#   !(#   #~u%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!*#   !(#   #~#%#)  !%!*#  2!(#  2#~#%#) 2!%!*#  !!(#  !#~#%#) !!%!*#  R!(#  R#~#%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!*#   !(#   #~E%#)  !%!*#  2!(#  2#~E%#) 2!%!*#  !!(#  !#~E%#) !!%!*#  R!(#  R#~E%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))~%+(6]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/7;#K,3#0 %2D(*IJ+/MS38ZL!/&0#~)%,8!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,6#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#4                !*#   ,/7;#K,;#0 %2D(*IJ+/MS38ZL!/&0#~)%,=!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,)#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#}*%,4#4                !3#06;QW=)XC40e[H?di!8!6#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#4                !;#06;QW=)XC40e[H?di!=!)#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#}*%,/#}-%7;#K7(!4#K7?#}]%,3!372#K7D#}H%7I#|%#p%7J#~Y%7M#|%7(!/#K7?#}]%,/!/72#K7D#}H%7I#|%#p%7J#~Y%7M#|%#}-%#a#)  !*!0-.*!(!+-.(!%&2-,%! G0 )))~V((*]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.6!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/MS38ZL#4                !*#   ,8#0 %2D(*IJ+/MS38ZL#}*%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#4                !3#06;QW=)XC40e[H?di#4                !8#06;QW=)XC40e[H?di#}*%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#}-%#)  !*!6-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}*%#)  !%!(#  2!*#  2#}*%#) 2!%!(#  !!*#  !#}*%#) !!%!(#  R!*#  R#}*%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #N%#)  !%!(#  2!*#  2#N%#) 2!%!(#  !!*#  !#N%#) !!%!(#  R!*#  R#N%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))~%+(6]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.0!+&+5&2A.+! !%-. *1!%#4                !(#   ,/7;#K,3#0 %2D(*IJ+/MS38ZL!/&0#~)%,8!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,6#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#4                !*#   ,/7;#K,;#0 %2D(*IJ+/MS38ZL!/&0#~)%,=!/7=#K,/7)#})74#K!/&*#~0%70#}a%#a,)#0 %2D(*IJ+/MS38ZL,/!/!/#p%7H#p%#}]%#a#}t%,4#4                !3#06;QW=)XC40e[H?di!8!6#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#4                !;#06;QW=)XC40e[H?di!=!)#06;QW=)XC40e[H?di,/!/!/#p%7H#p%#}]%#a#}t%,/#}-%7;#K7(!4#K7?#}]%,3!372#K7D#}H%7I#|%#p%7J#~Y%7M#|%7(!/#K7?#}]%,/!/72#K7D#}H%7I#|%#p%7J#~Y%7M#|%#}-%#a#)  !*!0-.*!(!+-.(!%&2-,%! G0 )))~V((*]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.6!+&+5&2A.+! !%-. *1!%#4                !(#   ,3#0 %2D(*IJ+/MS38ZL#4                !*#   ,8#0 %2D(*IJ+/MS38ZL#}t%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#4                !3#06;QW=)XC40e[H?di#4                !8#06;QW=)XC40e[H?di#}t%,/!/#V!/!/&2#}6%7S#K#|%7Z#|%&2#}e%#a#}-%#)  !*!6-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}t%#)  !%!(#  2!*#  2#}t%#) 2!%!(#  !!*#  !#}t%#) !!%!(#  R!*#  R#}t%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}g%#)  !%!(#  2!*#  2#}g%#) 2!%!(#  !!*#  !#}g%#) !!%!(#  R!*#  R#}g%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}0 ! &?-&mA, +1! !%-. *1!%!(#   #y#)  !(&2-.(!%&2-,%! G0 )))~6 ! &%5&d-&yA, +1! !%-. *1!%!(#   #9%#)  !(&2-.(!%&2-,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #_%#)  !%!(#  2#_%#) 2!%!(#  !#_%#) !!%!(#  R#_%#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #k%#)  !%!(#  2#k%#) 2!%!(#  !#k%#) !!%!(#  R#k%#) R!(&1P.(!%&1P,%! G0 )))> ! &%5&d-&yA, +1! !%-. *1!%!(#   7=#K#)  !(&2-.(!%&2-,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #}.%#)  !%!(#  2#}.%#) 2!%!(#  !#}.%#) !!%!(#  R#}.%#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #~/%#)  !%!(#  2#~/%#) 2!%!(#  !#~/%#) !!%!(#  R#~/%#) R!(&1P.(!%&1P,%! G0 )))~U?(=]*B7 &{+P,I}> !I!3U(~3+!I!/U(~>+!I!+U(}r+!I!*U(k+!I.+!8&!}X+1!8&/z./& .**1!I&k+-!*&(5-F( .3!+&BU(6!+!3U(+!+!/,M&?A,JU( (1!8!*z&(Aw0 !+&2-./!3#;  .D& .3*1!/!3&+5-!D#)+ !3&%-,3&6G0 )!+& U(6!+!/U(+!+!J&%P&(},+B&;&=!J&%}NC/!J&8},0%!D7%#}#!D!D#V#a#~10%&)&4!J&8}NC)U( )!*&%-.*!+&}1%-.+!M&+z./!M&2}X0 ))(1! &(5&g-&1A,3w0 & .*!+!I}N+1*1!%!*-.8!(!*-,+#  R.;!+#  !.=!+#  2.)!+#   .4(B!3!*&9%-, },+1!8!4#)  &R./&2.+&!4%)!+#  a.0!+#  y.2!+#  m.D!8!+#  1#) 1!8!;#) R!8!=#) !!8!)#) 2!8!4#)  &@ ./&{ .+!0.)!2.=!D.;&}. ).*!+!8-!)#)  !*!8-!=#)  !/!8-!;#)  ! ,*!3},0 4() )*1!(!*-, #  m.H! #  y.?! #  a.4! #  1.;! #  R.=! #  !.)! #  2.0! #   .2!I./*1!/F(+!/F(6!*A-, #   .6(](1(1(1(1(1(1(1(1(1(1(1(1!/F( &(PH)3/+*(% )=;68)!H! #  m#}u%.H!?! #  y#}u%.?!4! #  a#}u%.4!;! #  1#}u%.;!=! #  R#}u%.=!)! #  !#}u%.)!0! #  2#}u%.0!2!6#}u%4))!H! #  m#~9%.H!?! #  y#~9%.?!4! #  a#~9%.4!;! #  1#~9%.;!=! #  R#~9%.=!)! #  !#~9%.)!0! #  2#~9%.0!2!6#~9%4=)! #  m!H#}t%.H! #  y!?#}t%.?! #  a!4#}t%.4! #  1!;#}t%.;! #  R!=#}t%.=! #  !!)#}t%.)! #  2!0#}t%.0!6!2#}t%4;)!H! #  m#}t%.H!?! #  y#}t%.?!4! #  a#}t%.4!;! #  1#}t%.;!=! #  R#}t%.=!)! #  !#}t%.)!0! #  2#}t%.0!2!6#}t%46)! #  m!H#}Y%.H! #  y!?#}Y%.?! #  a!4#}Y%.4! #  1!;#}Y%.;! #  R!=#}Y%.=! #  !!)#}Y%.)! #  2!0#}Y%.0!6!2#}Y%48)!H! #  m#}Y%.H!?! #  y#}Y%.?!4! #  a#}Y%.4!;! #  1#}Y%.;!=! #  R#}Y%.=!)! #  !#}Y%.)!0! #  2#}Y%.0!2!6#}Y%43)!H! #  m#}*%.H!?! #  y#}*%.?!4! #  a#}*%.4!;! #  1#}*%.;!=! #  R#}*%.=!)! #  !#}*%.)!0! #  2#}*%.0!2!6#}*%4/)!H! #  m#p%.H!?! #  y#p%.?!4! #  a#p%.4!;! #  1#p%.;!=! #  R#p%.=!)! #  !#p%.)!0! #  2#p%.0!2!6#p%4+)!H!6#}s%!67%#K,D#p%.H!?!6#}s%!D#p%.?!4!6#}s%!D#p%.4!;!6#}s%!D#p%.;!=!6#}s%!D#p%.=!)!6#}s%!D#p%.)!0!6#}s%!D#p%.0!2!6#}s%!D#p%4*)!H!6#}]%.H!?!6#}]%.?!4!6#}]%.4!;!6#}]%.;!=!6#}]%.=!)!6#}]%.)!0!6#}]%.0!2!6#}]%4()!H!6#}*%.H!?!6#}*%.?!4!6#}*%.4!;!6#}*%.;!=!6#}*%.=!)!6#}*%.)!0!6#}*%.0!2!6#}*%4%)!H!6#p%.H!?!6#p%.?!4!6#p%.4!;!6#p%.;!=!6#p%.=!)!6#p%.)!0!6#p%.0!2!6#p%).2!/&}1%-,/!+G0 )!%!*-, !=#) R! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}X+1! !H#) m! !?#) y! !4#) a! !;#) 1)!*!3},0 ))!I&{+-}> )~>((*]%B!+#  1./!*F( .6!+! !(-&%P}+  }0 }X! &(5&g-&1A, +1! !%-.*!%. *1! 7W!/!(#   ,/#0?2DIJMSZLQWXCe[d!/#7,8#}d%#}X,3#4                #06;QW=)XC40e[H?di#) R! !3#4                #0 %2D(*IJ+/MS38ZL#) !! 7W!8#~8%#}X,3#4                #06;QW=)XC40e[H?di#) 2! !3#4                #0 %2D(*IJ+/MS38ZL#)  !(&2-.(! &1P, !*G0 ))!+F(4w+1!%!6U( ))~%(((]%B!+#  1./!*F( .*!+!(! &%5-&(P}:  }K K! &(5&g-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#0H?2DIJMSZLQWXCe[#}l7W#K,/#4                #06;QW=)XC40e[H?di#) 2! !/#4                #0 %2D(*IJ+/MS38ZL#)  ! !(#  2,/!3!/#0H?2DIJMSZLQWXCe[#}l7W#K,3#4                #06;QW=)XC40e[H?di#) R! !3#4                #0 %2D(*IJ+/MS38ZL#) !!(&!-.(! &1P, !8G0 ))!+F(4w+1!%!*U( ))}=*((]%B!+#  1./!*F( .*!+!(! &%5-&(P}:  }K K! &(5&g-&1A, +1! !%-.8!%. *1! !(#   ,37=#K7X#x!3!/!3#0H?2DIJMSZLQWXCe[,/#}l#a!3!/#a7=#K#4                #}l#K7W#K,/#4                #06;QW=)XC40e[H?di#) 2! !/#4                #0 %2D(*IJ+/MS38ZL#)  ! !(#  2,/7=#K7X#x!/!3!/#0H?2DIJMSZLQWXCe[,3#}l#a!/!3#a7=#K#4                #}l#K7W#K,3#4                #06;QW=)XC40e[H?di#) R! !3#4                #0 %2D(*IJ+/MS38ZL#) !!(&!-.(! &1P, !8G0 ))!+F(4w+1!%!*U( ))}=*((]%B!+#  1./!*F( .*!+!(! &%5-&(P}:  }K K! &(5&g-&1A, +1! !%-.8!%. *1! !(#   ,37=#K74#x!3!/!3#0H?2DIJMSZLQWXCe[,/#}l#a!3!/#a7=#K#4                #}l#K7W#K,/#4                #06;QW=)XC40e[H?di#) 2! !/#4                #0 %2D(*IJ+/MS38ZL#)  ! !(#  2,/7=#K74#x!/!3!/#0H?2DIJMSZLQWXCe[,3#}l#a!/!3#a7=#K#4                #}l#K7W#K,3#4                #06;QW=)XC40e[H?di#) R! !3#4                #0 %2D(*IJ+/MS38ZL#) !!(&!-.(! &1P, !8G0 ))!+F(4w+1!%!*U( ))}1(((]%B!+#  1./!*F( .*!+!(! &(5, -&+PF  U }B! &g-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIJMSZLQWXC#u7S#K#)  ! !(#  2,/!3!/#040H?2DIJMSZLQWXC#u7S#K#) 2! !(#  !,3!/!3#040H?2DIJMSZLQWXC#u7S#K#) !! !(#  R,/!3!/#040H?2DIJMSZLQWXC#u7S#K#) R!(&1P.(! &1P, !8G0 ))!+F(4w+1!%!*U( ))}1(((]%B!+#  1./!*F( .*!+!(! &(5, -&+PF  U }B! &g-&1A, +1! !%-.8!%. *1! !(#   ,3!/!3#040H?2DIJMSZLQWXC#V7S#K#)  ! !(#  2,/!3!/#040H?2DIJMSZLQWXC#V7S#K#) 2! !(#  !,3!/!3#040H?2DIJMSZLQWXC#V7S#K#) !! !(#  R,/!3!/#040H?2DIJMSZLQWXC#V7S#K#) R!(&1P.(! &1P, !8G0 ))!+F(4w+1!%!*U( ))~E%((]*B!+#  1./!*F( .8!+!(! &*5-&6P}(  }# }9! &?-&(z&}W:::*A,6+1!(&2-.;& . *1!%! &+5-7S!(! &/5,*-#   ,3!/!3#06;=)40H?2DIJMSZL#~?%!*!;-#   ,/!3!/#06;=)40H?2DIJMSZL#~?%#0 %(*6;=)2DIJQWXC#}X#)  ! &%-, !6G0 ))!+F(4w+1!%!8U( ))~(%((]*B!+#  1./!*F( .8!+!(! &*5-&6P}(  }# }9! &?-&(z&}W:::*A,6+1!(&2-.;& . *1!%! &+5-7S!(! &/5,*-#   ,3!/!3#06;=)40H?2DIJMSZL#G!*!;-#   ,/!3!/#06;=)40H?2DIJMSZL#G#0 %(*6;=)2DIJQWXC#}X#)  ! &%-, !6G0 ))!+F(4w+1!%!8U( ))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #77C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}>7C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~T7C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}G7C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~e7C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}(7C#K#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}l!(#  2!*#  2#}l#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}:!(#  2!*#  2#}:#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #}&!(#  2!*#  2#}&#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #}#!(#  2!*#  2#}##}-%!(#  !!*#  !#}#!(#  R!*#  R#}##}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #u!(#  2!*#  2#u#}-%!(#  !!*#  !#u!(#  R!*#  R#u#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #}C!(#  2!*#  2#}C#}-%!(#  !!*#  !#}C!(#  R!*#  R#}C#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #}A!(#  2!*#  2#}A#}-%!(#  !!*#  !#}A!(#  R!*#  R#}A#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))_(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~?%!(#  2!*#  2#~?%#0 %(*6;=)2DIJQWXC!(#  !!*#  !#~?%!(#  R!*#  R#~?%#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#~?%!(#  a!*#  a#~?%#0 %(*6;=)2DIJQWXC!(#  y!*#  y#~?%!(#  m!*#  m#~?%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))_(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}w%!(#  2!*#  2#}w%#0 %(*6;=)2DIJQWXC!(#  !!*#  !#}w%!(#  R!*#  R#}w%#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#}w%!(#  a!*#  a#}w%#0 %(*6;=)2DIJQWXC!(#  y!*#  y#}w%!(#  m!*#  m#}w%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))_(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}S%!(#  2!*#  2#}S%#0 %(*6;=)2DIJQWXC!(#  !!*#  !#}S%!(#  R!*#  R#}S%#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#}S%!(#  a!*#  a#}S%#0 %(*6;=)2DIJQWXC!(#  y!*#  y#}S%!(#  m!*#  m#}S%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))_(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #~@%!(#  2!*#  2#~@%#0 %(*6;=)2DIJQWXC!(#  !!*#  !#~@%!(#  R!*#  R#~@%#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#~@%!(#  a!*#  a#~@%#0 %(*6;=)2DIJQWXC!(#  y!*#  y#~@%!(#  m!*#  m#~@%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #R!(#  2!*#  2#R#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))5%%B! &?-&mA, +1! !%-. !+&Bb,+&+5&!A./!+&/5&!A.+*1!%!(#   !*#   #v!(#  2!*#  2#v#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #}0!(#  2!*#  2#}0#}-%!(#  !!*#  !#}0!(#  R!*#  R#}0#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #~6!(#  2!*#  2#~6#}-%!(#  !!*#  !#~6!(#  R!*#  R#~6#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))t/((]%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A.8!+&85&9%A.+*1!%7/#4                !(#   ,/#[ !*#   ,3#[ }PCVBV !/#[%!3#[%}PC#d%7/#4                !(#  2,/#[ !*#  2,3#[ }PCVBV !/#[%!3#[%}PC#d%#0 %(*6;=)2DIJQWXC7/#4                !(#  !,/#[ !*#  !,3#[ }PCVBV !/#[%!3#[%}PC#d%7/#4                !(#  R,/#[ !*#  R,3#[ }PCVBV !/#[%!3#[%}PC#d%#0 %(*6;=)2DIJQWXC#}-%7/#4                !(#  1,/#[ !*#  1,3#[ }PCVBV !/#[%!3#[%}PC#d%7/#4                !(#  a,/#[ !*#  a,3#[ }PCVBV !/#[%!3#[%}PC#d%#0 %(*6;=)2DIJQWXC7/#4                !(#  y,/#[ !*#  y,3#[ }PCVBV !/#[%!3#[%}PC#d%7/#4                !(#  m,/#[ !*#  m,3#[ }PCVBV !/#[%!3#[%}PC#d%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))t/((]%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A.8!+&85&9%A.+*1!%7/#4                !(#   ,/#[ !*#   ,3#[ }jCVBV !/#[%!3#[%}jC#d%7/#4                !(#  2,/#[ !*#  2,3#[ }jCVBV !/#[%!3#[%}jC#d%#0 %(*6;=)2DIJQWXC7/#4                !(#  !,/#[ !*#  !,3#[ }jCVBV !/#[%!3#[%}jC#d%7/#4                !(#  R,/#[ !*#  R,3#[ }jCVBV !/#[%!3#[%}jC#d%#0 %(*6;=)2DIJQWXC#}-%7/#4                !(#  1,/#[ !*#  1,3#[ }jCVBV !/#[%!3#[%}jC#d%7/#4                !(#  a,/#[ !*#  a,3#[ }jCVBV !/#[%!3#[%}jC#d%#0 %(*6;=)2DIJQWXC7/#4                !(#  y,/#[ !*#  y,3#[ }jCVBV !/#[%!3#[%}jC#d%7/#4                !(#  m,/#[ !*#  m,3#[ }jCVBV !/#[%!3#[%}jC#d%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #&!(#  2!*#  2#&#}-%!(#  !!*#  !#&!(#  R!*#  R#&#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #V!(#  2!*#  2#V#}-%!(#  !!*#  !#V!(#  R!*#  R#V#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#}-%!(#  !!*#  !#}2!(#  R!*#  R#}2#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m%%%B! &?-&mA, +1! !%-. !+&Bb,+&/5&k A./!+&35&k A.+*1!%!(#   !*#   #w!(#  2!*#  2#w#}-%!(#  !!*#  !#w!(#  R!*#  R#w#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #G!(#  2!*#  2#G#0 %(*6;=)2DIJQWXC!(#  !!*#  !#G!(#  R!*#  R#G#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#G!(#  a!*#  a#G#0 %(*6;=)2DIJQWXC!(#  y!*#  y#G!(#  m!*#  m#G#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}9!(#  2!*#  2#}9#0 %(*6;=)2DIJQWXC!(#  !!*#  !#}9!(#  R!*#  R#}9#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#}9!(#  a!*#  a#}9#0 %(*6;=)2DIJQWXC!(#  y!*#  y#}9!(#  m!*#  m#}9#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #},!(#  2!*#  2#},#0 %(*6;=)2DIJQWXC!(#  !!*#  !#},!(#  R!*#  R#},#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#},!(#  a!*#  a#},#0 %(*6;=)2DIJQWXC!(#  y!*#  y#},!(#  m!*#  m#},#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}m(%%B! &?-&mA, +1! !%-. !+&Bb,+&35&9%A./!+&85&9%A.+*1!%!(#   !*#   #}I!(#  2!*#  2#}I#0 %(*6;=)2DIJQWXC!(#  !!*#  !#}I!(#  R!*#  R#}I#0 %(*6;=)2DIJQWXC#}-%!(#  1!*#  1#}I!(#  a!*#  a#}I#0 %(*6;=)2DIJQWXC!(#  y!*#  y#}I!(#  m!*#  m#}I#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))~B%%%B(1! w0 !+&(A./!+&%Aw+1& .+!/w+1*1!%!+-!(!+&+5,/-#   !*!/-#   #G#}r%&*}N}0  !+&%-,+! G0 4*) )*1!%!+-!(!+&+5-#   !*#   #G#}r%&*}N}0  !+&%-,+! G0 )4%)& .+!/w+1*1!%!+-!(#   !*!+&+5-#   #G#}r%&*}N}0  !+&%-,+! G0 4() )*1!%!+-!(#   !*#   #G#}r%&*}N}0  !+&%-,+! G0 )))~B%%%B(1! w0 !+&(A./!+&%Aw+1& .+!/w+1*1!%!+-!(!+&+5,/-#   !*!/-#   #G#}r%&*G}0  !+&%-,+! G0 4*) )*1!%!+-!(!+&+5-#   !*#   #G#}r%&*G}0  !+&%-,+! G0 )4%)& .+!/w+1*1!%!+-!(#   !*!+&+5-#   #G#}r%&*G}0  !+&%-,+! G0 4() )*1!%!+-!(#   !*#   #G#}r%&*G}0  !+&%-,+! G0 )))~u*(%B(](1! w0 !+&(A./!+&%Aw+1& .+!/w+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}0  !+&%-,+! G0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}0  !+&%-,+! G0 )4%)& .+!/w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}0  !+&%-,+! G0 4() )*1!%!+-!(#   ,3!*#   ,8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}0  !+&%-,+! G0 )))}k*(%B(](1! w0 !+&(A./!+&%Aw+1& .+!/w+1*1!%!+-!(!+&+5,/-#   ,3!*!/-#   ,8#G#}r%&*}N!3!8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}/}0  !+&%-,+! G0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#G#}r%&*}N!3!8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}/}0  !+&%-,+! G0 )4%)& .+!/w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#G#}r%&*}N!3!8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}/}0  !+&%-,+! G0 4() )*1!%!+-!(#   ,3!*#   ,8#G#}r%&*}N!3!8#},#}r%,/!3!8#}B#}r%}/&*}N!3!8#}E#}r%&Bb!/&%zA!/}/A}/}0  !+&%-,+! G0 )))a ! &?-&mA, +1! !%-. *1!%!(#   #4                #}>7C#K#)  !(&2-.(!%&2-,%! G0 )))- ! &?-&mA, +1! !%-. *1!%!(#   #4                #}l!(#  2#4                #}l#j#Y#)  !(&!-.(!%&2-,%! G0 )))}o% ! &?-&mA, +1! !%-. *1!%!(#   #4                #u!(#  2#4                #u#}-%!(#  !#4                #u!(#  R#4                #u#}-%#j#Y#)  !(&1P.(!%&2-,%! G0 )))~f( ! &?-&mA, +1! !%-. *1!%!(#   #4                #}w%!(#  2#4                #}w%#0 %(*6;=)2DIJQWXC!(#  !#4                #}w%!(#  R#4                #}w%#0 %(*6;=)2DIJQWXC#}-%!(#  1#4                #}w%!(#  a#4                #}w%#0 %(*6;=)2DIJQWXC!(#  y#4                #}w%!(#  m#4                #}w%#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !(&9%-.(!%&2-,%! G0 )))}/ ! &?-&mA, +1! !%-. *1!%!(#   7=#K#4                #}l!(#  27=#K#4                #}l#j#Y#)  !(&!-.(!%&2-,%! G0 )))~v% ! &?-&mA, +1! !%-. *1!%!(#   7(#K#4                #u!(#  27(#K#4                #u#}-%!(#  !7(#K#4                #u!(#  R7(#K#4                #u#}-%#j#Y#)  !(&1P.(!%&2-,%! G0 )))~E( ! &?-&mA, +1! !%-. *1!%!(#   #4                #}9!(#  2#4                #}9#0 %(*6;=)2DIJQWXC!(#  !#4                #}9!(#  R#4                #}9#0 %(*6;=)2DIJQWXC#}-%!(#  1#4                #}9!(#  a#4                #}9#0 %(*6;=)2DIJQWXC!(#  y#4                #}9!(#  m#4                #}9#0 %(*6;=)2DIJQWXC#}-%#j#Y#)  !(&9%-.(!%&2-,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #p%#)  !%!(#  2!*#  2#p%#) 2!%!(#  !!*#  !#p%#) !!%!(#  R!*#  R#p%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}Y%#)  !%!(#  2!*#  2#}Y%#) 2!%!(#  !!*#  !#}Y%#) !!%!(#  R!*#  R#}Y%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}v;+4B0]%}c+}!7 &}. P,+}> !+V%}#* !+} * ,d.i(1! &?-&(z&}W:::*A,;w0 & . !i!d_^        Y+1!+&{ -.)!+&1P.4!+&R-.0!+&!-.H!+&2-.?*1!*! &/5,8-#   ,2!*!8&2}/,=-#   ,D#0+/3840H?MSZLe[di,J#}.%.Z!2!D#0 %(*6;=)2DIJQWXC,I#}.%,L7e#}2.X!(!8-#   ,2!(!=-#   ,D#0+/3840H?MSZLe[di,M#}.%,Q7e#}2.C!2!D#0 %(*6;=)2DIJQWXC,S#}.%,W7e#}2.e!S!J#}*%!M!I#}*%#p%.2!S!I#}*%!M!J#}*%#}Y%.D!W7[#^!e!W#4                #u#K#a!Q7[#^!C!Q#4                #u#K#a#a!L7[#^!X!L#4                #u#K#a!Z7[#^!Z7e#}2!Z#4                #u#K#a#a#a#~1+1!+!J#)+a!+!I#)+1!+!M#)+R!+!S#)+!!+!2#)+2!+!D#)+ & .6*1(}!!H!6&(5,3-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).i(}!!3!0-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).d(}!!3!4-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).!(}!!3!)-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt)..!+!3-,/!/}G( }x!i!!!d~-!.&!2}/}fu( !3!?-,3!3}G( }x!i!.!d!!&!2}/}fu( !6&%-,6&+G0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38MSZL#)  !%!=-!D!2#06;=)QWXC40H?e[di#)  ! &%-, !;G0 )4%)*1!%! &/5,3-!(!3-#   ,2!(!3&2}/,8-#   ,D#0 %(*6;=)2DIJQWXC,J!*!3-#   ,I!*!8-#   ,M#0 %(*6;=)2DIJQWXC,S#}*%!2!D#0+/3840H?MSZLe[di,2!I!M#0+/3840H?MSZLe[di,D#}*%#}Y%,I!J!D#}*%!2!S#}*%#p%,2#0 %(*2DIJ+/38MSZL#)  !%!8-!I!2#06;=)QWXC40H?e[di#)  ! &%-, !;G0 ))!+&}. -}> )~j%(%B%}!7 &2P,3}> ^      2u^      2 !/&!}NC.8(1(1(1!(^        Y0 !%^        Y0 !%!(t}M!8};0%)!+^        Y0%!*^        Y0%!*!+t}M!8};w0%)!8!/2~!(! }M}7w0 !3!%!(!*!+2]!3} * !3F(62~!(. )!3&2-}> ! )}q6+4B0]%}c+}!7 &}. P,+}> !+V%}#* !+} * X! &?-&(z&}W:::*A,=+1!+&{ -.)!+&1P.4!+&R-.0!+&!-.H!+&2-.?*1!(!3&/5,8-#   ,J!(!8&2}/,;-#   ,I#0+/3840H?MSZLe[di,S!S7d!*!8-#   ,2!*!;-#   ,D#0+/3840H?MSZLe[di,Z!2!D#0 %(*6;=)2DIJQWXC,L!L#}.%,Q!Z#}.%,W#}N,2#}3,X!L!Z!2#}3,D#}t%,M!2#}3,C#}*%!J!I#0 %(*6;=)2DIJQWXC,J!M7d!2#}3,e#}*%#}Y%!2!D#4                #&#K,I#}3#4                !M!X#}*%!D#p%!I#}3,D#}t%.2!J!J!C#}*%!S!e#}*%#p%!I#}3!D#}t%.D!S#}.%,M7e#}2.X!J#}.%,I7e#}2.C!I7[#^!C!I#4                #u#K#a!M7[#^!X!M#4                #u#K#a#a!Q7[#^!Q7e#}2!Q#4                #u#K#a!W7[#^!W7e#}2!W#4                #u#K#a#a#a#~1+1!+!Z#)+a!+!L#)+1!+!S#)+R!+!J#)+!!+!2#)+2!+!D#)+ & .6*1(}!!H!6&(5, -}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).d(}!! !0-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).i(}!! !4-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt).!(}!! !)-}G( ,[o,/&999}W8A+1![}x4%)^      _U^      _}f!/& KC!/&:::*A}Rt)..! !+-,/!/}G( }x!d!i!!!.&!25}fu( ! !?-, ! }G( }x!i!d~-!!!.&!25}fu( !6&%-,6&+G0 )!+# + .D!+# +2.2)!%!8-!D!2#0 %(*2DIJ+/38MSZL#)  !%!;-!D!2#06;=)QWXC40H?e[di#)  !3&%-,3!=G0 ))!+&}. -}> )~7*(*B%}!7 &1-,3}> (1!%}=V::::::::: }^V:::::::~+: ~:0 !(}=V::::::::: }^V:::::::~+: ~:0 !*}=V::::::::: }^V:::::::~+: ~:0 !+}=V::::::::: }^V:::::::~+: ~:0 !3&F-!*!*!+!+2]!3} *F,;^        Y0 !3&Q-!%!*!(!+2]!3&6-!%}M!*}M!(}M!+}M2]!3} *Q.%!3F(R.6!3F(!.8!3V%}#*u!3} *u.(!%!;}Z!8!6P2~!(.%! }=V::::::::: }^V:::::::~+: }j+1! &k & !%}M^      }48};C& !(!(_^        YC,82~!(!%!82~!(}F}M^      _U^%       !/&!}N,/C^      ~H~6^      }Sg!/C!3} *6t!;}Z!3F(2!8!6P-2~!(_j0%)!%. )!3&1P}> ! )}i%%%B! &+5&@%-&9}OA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #@%#)  !%!(#  2!*#  2#@%#) 2!%!(#  !!*#  !#@%#) !!%!(#  R!*#  R#@%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &+5&@%-&9}OA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  R!*#  R#l%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}g8*HB0]+}!7 &}. P,+}> !+V%}#* !+} * ,i.!(1! &?-&%z&}@:::8A,6w0 !!!i_^        Y+1!+&6}/.)!+&{ -.4!+&1P.0!+&R-.H!+&!-.?!+&2-.2*1!*!/&/5,8-#   ,I!*!8&2}/,;-#   ,J#06;=)40H?QWXCe[di,S#~/%.Q!I!J#0 %(*+/382DIJMSZL,M#~/%,W7i#},.e!(!8-#   ,I!(!;-#   ,J#06;=)40H?QWXCe[di,Z#~/%,X7i#},.[!I!J#0 %(*+/382DIJMSZL,L#~/%,C7i#},.d!L!S#N%!Z!M#N%#@%.I!L!M#N%!Z!S#N%#l%.J!C7!#}E!d!C#4                #}w%#K#a!X7!#}E![!X#4                #}w%#K#a#a!W7!#}E!e!W#4                #}w%#K#a!Q7!#}E!Q7i#},!Q#4                #}w%#K#a#a#a#~1+1!+!S#)+a!+!M#)+1!+!Z#)+R!+!L#)+!!+!I#)+2!+!J#)+ & . !+.3&%.=*1!3!3} * !?! &*5, -} * ,!! !0-} * ,i! !H-} * ,.~-! !4-} * ,,&k 2}/}C* ! !2-, ! } * !!!,!.!i&k 2}/}C* !=.D& .=!).3&%. !D0 )!+# + .J!+# +2.I)!%!8-!J!I#0 %(*+/382DIJMSZL#)  !%!;-!J!I#06;=)40H?QWXCe[di#)  !/&%-,/!6G0 )4%)*1!%!/&/5, -! !(-#   ,I!(! &2}/,3-#   ,J#0 %(*+/382DIJMSZL,S! !*-#   ,M!*!3-#   ,Z#0 %(*+/382DIJMSZL,L#N%!I!J#06;=)40H?QWXCe[di,I!M!Z#06;=)40H?QWXCe[di,J#N%#l%,M!S!J#N%!I!L#N%#@%,I#0 %(*+/382DIJMSZL#)  !%!3-!M!I#06;=)40H?QWXCe[di#)  !/&%-,/!6G0 ))!+&}. -}> )}y3*HB0]+}!7 &}. P,+}> !+V%}#* !+} * X! &?-&%z&}@:::8A,=+1!+&6}/.)!+&{ -.4!+&1P.0!+&R-.H!+&!-.?!+&2-.2*1!(!/&/5,3-#   ,S!(!3&2}/,6-#   ,M#06;=)40H?QWXCe[di,L!L7.!*!3-#   ,I!*!6-#   ,J#06;=)40H?QWXCe[di,Q!I!J#0 %(*+/382DIJMSZL,W!W#~/%,X!Q#~/%,C#}B,I#}3,e!W!Q!I#}3,J#}g%,Z!I#}3,[#N%!S!M#0 %(*+/382DIJMSZL,S!Z7.!I#}3,d#N%#l%!I!J#4                #G#K,M#}3!Z!e#N%!J#@%!M#}X,J#}g%.I!S!S![#N%!L!d#N%#@%!M#}3!J#}g%.J!L#~/%,Z7i#},.e!S#~/%,M7i#},.[!M7!#}E![!M#4                #}w%#K#a!Z7!#}E!e!Z#4                #}w%#K#a#a!X7!#}E!X7i#},!X#4                #}w%#K#a!C7!#}E!C7i#},!C#4                #}w%#K#a#a#a#~1+1!+!Q#)+a!+!W#)+1!+!L#)+R!+!S#)+!!+!I#)+2!+!J#)+ & . !+.8&%.;*1!8!8} * !?! &*5, -} * ,i! !H-} * ,!! !0-} * ,.! !4-} * ,,&k 25}C* ! !2-, ! } * !!!i~-!.!,&k 25}C* !;.D& .;!).8&%. !D0 )!+# + .J!+# +2.I)!%!3-!J!I#0 %(*+/382DIJMSZL#)  !%!6-!J!I#06;=)40H?QWXCe[di#)  !/&%-,/!=G0 ))!+&}. -}> )~X((+]*B! &?-&(z&}W:::*A,8+1!(&2-.6& . *1!%! &+5-72!(! &/5,;-#   ,+!6!;-#   ,*#0 %(*6;=)2DIJQWXC,/#E,3!3#N%!+!*#0+/3840H?MSZLe[di,+#E,*!*#N%#@%#}T%#}5!/!/#06;=)40H?QWXCe[di#E,*!*#N%!+!+#06;=)40H?QWXCe[di#E,*!*#N%#@%#}T%#}5#0 %(*+/382DIJMSZL!/#}.%72#&!+#}.%72#&#a#}3#)  ! &%-, !8G0 )))}z*(=]*B! &?-&%z&}@:::8A,0+1!(&2-.H& . *1!%! &+5-76!(! &/5,?-#   ,/!H!?-#   ,*#0 %(*+/382DIJMSZL#~/%,8!/!*#06;=)40H?QWXCe[di#~/%,6#~O%,/7,777.!/7}>#},#}3!/7~e#}E#}3,;#N%,*!*#N%,=!8!6#~N%!;#N%,+!+#N%,)#@%,3#}T%,/!*#4                #}9!3!/!/#N%,4#l%!)!=!3#l%#@%!*!*7~T#N%,3!3!*#l%#l%,*#l%,3!3#N%!*!3#N%,3!3!*!*#N%!=#l%#@%#@%#@%!+!+7~T#N%,*!*!+#l%#l%,*#l%,+!+#N%!*!+#N%,+!+!*!*#N%!)#l%#@%#@%#@%#@%#@%!/!/7~T#N%,*!*!/#l%#l%,*#l%,+!+#N%!*!+#N%,+!+!*!*#N%!4#l%#@%#@%#@%#l%#@%!/!/#@%#}g%#K#@%!;#}g%!876#G!676#G#a#}3#)  ! &%-, !0G0 )))h%+B7 &!P,/}> !/&2-!%!(2}!!/!*!+2}!!/} * .%!/} *2.(!/F(6.3!/F(Q.8! & U(4! !8!3!3!8}9C,6U(6! !(!8!6P2~!(!%!3!6P2~!(_}C* !/&!-}> )}7%*B7 &!P,*}> !*&2-!%2}c!*!(2}c! !*} *2!*} * t,%}C* !*F(6.+!*F(Q./! & U(4! &9y!+!/-!%^        YCU(6!*&!-}> )c(*B%}O7 &2P,(}> !(& U(4! !%}=V::::::::: }^,/~Y!%~7!%!/V99999996}P,+C!(&4-2~w(}C* !(F(4.*! & U(4! !*&~i6P!*!+CU(6!(&2-}> )Y(*B%]! &?-, &?}I+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#~8%#)  !*!/-!3#}d%#)  ! &%-, !+G0 )))Y(*B%]! &?-&*z&}8:::%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}n%#)  !+!/-!3#~H%#)  ! &%-, !*G0 )))Y(*B%]! &?-&(z&}W:::*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#~=%#)  !+!/-!3#~>%#)  ! &%-, !*G0 )))Y(*B%]! &?-, &?}I+1!%&2-.*! &+z.+& . *1!%! &/5,/-!(! &+5-#   ,3#}b%#)  !*!/-!3#~s%#)  ! &%-, !+G0 )))Y(*B%]! &?-&*z&}8:::%A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}i%#)  !+!/-!3#~.%#)  ! &%-, !*G0 )))Y(*B%]! &?-&(z&}W:::*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#}k%#)  !+!/-!3#~V%#)  ! &%-, !*G0 )))}%%*B! &?-, &?}I+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #j#)  ! &%-, !+G0 )))}%%*B! &?-, &?}I+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   !*!/-#   #q#)  ! &%-, !+G0 )))}j%*B! &?-&*z&}8:::%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}-%#)  ! &%-, !*G0 )))}j%*B! &?-&*z&}8:::%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #}_%#)  ! &%-, !*G0 )))E%*B! &?-, &?}I+1!(&2-.*! &+z.+& . *1!%! &+5-!(! &/5,/-#   7L#K!*!/-#   7L#K#q#)  ! &%-, !+G0 )))y%*B! &?-&*z&}8:::%A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   7~ #K!+!/-#   7~ #K#}_%#)  ! &%-, !*G0 )))}Q%*B! &?-&(z&}W:::*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0 %(*6;=)2DIJQWXC#)  ! &%-, !*G0 )))}Q%*B! &?-&(z&}W:::*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   !+!/-#   #0+/3840H?MSZLe[di#)  ! &%-, !*G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #}z%#)  !%!(#  2#}z%#) 2!%!(#  !#}z%#) !!%!(#  R#}z%#) R!(&1P.(!%&1P,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #~B%#)  !%!(#  2#~B%#) 2!%!(#  !#~B%#) !!%!(#  R#~B%#) R!(&1P.(!%&1P,%! G0 )))h(%]*B! &?-&(z&}W:::*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#}8%#)  !/!3-!*!*#06;=)40H?QWXCe[di#}8%#)  ! &%-, !+G0 )))h(%]*B! &?-&(z&}W:::*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#:%#)  !/!3-!*!*#06;=)40H?QWXCe[di#:%#)  ! &%-, !+G0 )))9% ! &?-&mA, +1! !(-. *1!%!(#~Q  #}b%#}i%#}z%#)  !%!(#~Q +#}b%#}i%#}z%#) 2!%!(#~Q 6#}b%#}i%#}z%#) !!%!(#~Q 4#}b%#}i%#}z%#) R!%&1P.%!(&2-,(! G0 )))}y(%%]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?MSZLe[di#}8%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#)  !%!(#  2,*!*#0+/3840H?MSZLe[di#}8%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) 2!%!(#  !,*!*#0+/3840H?MSZLe[di#}8%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) !!%!(#  R,*!*#0+/3840H?MSZLe[di#}8%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) R!(&1P.(!%&1P,%! G0 )))~B+%*]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?MSZLe[di#}8%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#)  !%!(#  2,*!*#0+/3840H?MSZLe[di#}8%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) 2!%!(#  !,*!*#0+/3840H?MSZLe[di#}8%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) !!%!(#  R,*!*#0+/3840H?MSZLe[di#}8%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) R!(&1P.(!%&1P,%! G0 )))~[%(*]*B! &?-&%z&}@:::8A,3+1!%&2-.8& . *1!%! &/5,6-!(! &+5-#   ,*!*#0+/3840H?MSZLe[di#}8%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#0 %(*+/382DIJMSZL#)  !8!6-!*!+#06;=)40H?QWXCe[di#)  ! &%-, !3G0 )))}y(%%]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?MSZLe[di#:%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#)  !%!(#  2,*!*#0+/3840H?MSZLe[di#:%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) 2!%!(#  !,*!*#0+/3840H?MSZLe[di#:%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) !!%!(#  R,*!*#0+/3840H?MSZLe[di#:%7F#N%!*!*#0 %(*6;=)2DIJQWXC#:%#@%#) R!(&1P.(!%&1P,%! G0 )))~B+%*]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*!*#0+/3840H?MSZLe[di#:%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#)  !%!(#  2,*!*#0+/3840H?MSZLe[di#:%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) 2!%!(#  !,*!*#0+/3840H?MSZLe[di#:%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) !!%!(#  R,*!*#0+/3840H?MSZLe[di#:%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#N%#4                #},!*#}[%!+#4                #}97}(#K#a#) R!(&1P.(!%&1P,%! G0 )))~[%(*]*B! &?-&%z&}@:::8A,3+1!%&2-.8& . *1!%! &/5,6-!(! &+5-#   ,*!*#0+/3840H?MSZLe[di#:%7F#N%,+!*!*#0 %(*6;=)2DIJQWXC#:%,/#@%,*!+!*#l%!/#@%,+#0 %(*+/382DIJMSZL#)  !8!6-!*!+#06;=)40H?QWXCe[di#)  ! &%-, !3G0 )))}Q ! &(5&g-&1A, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #~A%#)  !%!(#  2#~A%#) 2!%!(#  !#~A%#) !!%!(#  R#~A%#) R!(&1P.(!%&1P,%! G0 )))f ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  R#-#) R!(&1P.(!%&1P,%! G0 )))s ! &+5&@%-&9}OA, +1! !%-. *1!%!(#   #~A%#)  !%!(#  2#~A%#) 2!%!(#  !#~A%#) !!%!(#  R#~A%#) R!(&1P.(!%&1P,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #}@%#)  !%!(#  2#}@%#) 2!%!(#  !#}@%#) !!%!(#  R#}@%#) R!(&1P.(!%&1P,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #~r%#)  !%!(#  2#~r%#) 2!%!(#  !#~r%#) !!%!(#  R#~r%#) R!(&1P.(!%&1P,%! G0 )))s%*B! &?-&(z&}W:::*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}W%!+!/-#   #}W%#0 %(*+/382DIJMSZL#)  ! &%-, !*G0 )))s%*B! &?-&(z&}W:::*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   ##%!+!/-#   ##%#0 %(*+/382DIJMSZL#)  ! &%-, !*G0 )))}[% ! &?-&mA, +1! !%-. *1!%#4                !(#   #}s%7}G#p%7} #|%#4                !(#  2#}s%7}G#p%7} #|%#}-%#4                !(#  !#}s%7}G#p%7} #|%#4                !(#  R#}s%7}G#p%7} #|%#}-%#q#)  !(&1P.(!%&2-,%! G0 )))~&*%(]! &*5&}@ -&9BA, +1! !%-. *1!%7*!(#   ,*!*!*#G#K7~a#~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7}:#}B#}3#)  !%7*!(#  2,*!*!*#G#K7~a#~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7}:#}B#}3#) 2!%7*!(#  !,*!*!*#G#K7~a#~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7}:#}B#}3#) !!%7*!(#  R,*!*!*#G#K7~a#~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7}:#}B#}3#) R!(&1P.(!%&1P,%! G0 )))~4*%(]! &*5&}@ -&9BA, +1! !%-. *1!%7/!(#   ,*!*!*#G#K#4                #~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7R#}B#}3#)  !%7/!(#  2,*!*!*#G#K#4                #~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7R#}B#}3#) 2!%7/!(#  !,*!*!*#G#K#4                #~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7R#}B#}3#) !!%7/!(#  R,*!*!*#G#K#4                #~+%#}{,+!+7}+#N%#h,+7F#N%#l%7}l#@%!+7}l#@%#0 %(*2DIJ6;=)QWXC!*7R#}B#}3#) R!(&1P.(!%&1P,%! G0 )))_((+]*B! &?-&*z&}8:::%A,8+1!%&2-.6& . *1!%! &/5,;-!(! &+5-#   ,+&0#~)%,/!+7=#K,*7)#})74#K!*&*#~0%70#}a%#a,3#0 %2D(*IJ+/MS38ZL,*!*!*#p%7H#p%#}]%#4                !+7;#K,*#0 %2D(*IJ+/MS38ZL#a#)  !6!;-!/!3#06;QW=)XC40e[H?di,+!+!+#p%7H#p%#}]%#4                !*#06;QW=)XC40e[H?di#a#)  ! &%-, !8G0 )))}Z%(*B%]! &?-&*z&}8:::%A,*+1!%&2-.+& . *1!%! &/5,/-#4                !(! &+5-#   ,3#0 %2D(*IJ+/MS38ZL#)  !+!/-#4                !3#06;QW=)XC40e[H?di#)  ! &%-, !*G0 )))b(%]*B! &?-&(z&}W:::*A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#06;=)40H?QWXCe[di#E#)  ! &%-, !+G0 )))b(%]*B! &?-&%z&}@:::8A,++1!%&2-./& . *1!%! &/5,3-!(! &+5-#   ,*#E#)  !/!3-!*!*#06;=)40H?QWXCe[di#E#)  ! &%-, !+G0 )))}x%((]*B! &?-&*z&}8:::%A,/+1!(&2-.3& . *1!%! &+5-!(! &/5,8-#   ,*!3!8-#   ,+#}-%7;#K7(!*#K7?#}]%,*!*72#K7D#}H%7I#|%#p%7J#~Y%7M#|%7(!+#K7?#}]%,*!*72#K7D#}H%7I#|%#p%7J#~Y%7M#|%#}-%#a#)  ! &%-, !/G0 )))~2%(%]*B! &?-&*z&}8:::%A,++1!(&2-./& . *1!%! &+5-!(! &/5,3-#   ,*!*#V!*!*&2#}6%7S#K#|%7Z#|%&2#}e%#a!/!3-#   ,*!*#V!*!*&2#}6%7S#K#|%7Z#|%&2#}e%#a#}-%#)  ! &%-, !+G0 )))P%*B! &?-&(z&}W:::*A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}5!+!/-#   #}5#0 %(*+/382DIJMSZL#)  ! &%-, !*G0 )))}Y%(/]*B! &?-&(z&}W:::*A,6+1!(&2-.;& . *1!%! &+5-!(! &/5,=-#   ,*#~/%,/!*#}5!;!=-#   ,+#}5#0 %(*+/382DIJMSZL,*#}.%#E,3#},!+#~/%,+!*!*#06;=)40H?QWXCe[di#}.%#E,8#},#0 %(*6;=)2DIJQWXC!*#|%!/!3#}9!+!8#}9#0 %(*6;=)2DIJQWXC&i#}6%#a#)  ! &%-, !6G0 )))P%*B! &?-&%z&}@:::8A,*+1!(&2-.+& . *1!%! &+5-!(! &/5,/-#   #}5!+!/-#   #}5#0 %(*+/382DIJMSZL#)  ! &%-, !*G0 )))}Z%(*B%]! &?-&(z&}W:::*A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*2DIJ+/38MSZL#)  !+!/-!3#4                #06;=)QWXC40H?e[di#)  ! &%-, !*G0 )))}Z%(*B%]! &?-&%z&}@:::8A,*+1!%&2-.+& . *1!%! &/5,/-!(! &+5-#   ,3#4                #0 %(*+/382DIJMSZL#)  !+!/-!3#4                #06;=)40H?QWXCe[di#)  ! &%-, !*G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #z#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #}?#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~S%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}m%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}f%#)  !%!(#  2!*#  2#}f%#) 2!%!(#  !!*#  !#}f%#) !!%!(#  R!*#  R#}f%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}R%#)  !%!(#  2!*#  2#}R%#) 2!%!(#  !!*#  !#}R%#) !!%!(#  R!*#  R#}R%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))~(%((]%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A.8!+&35&k A.+! !%-. *1!%!(#   ,/!*#   ,3!/!3#}S%#}3#)  !%!(#  2,/!*#  2,3!/!3#}S%#}3#) 2!%!(#  !,/!*#  !,3!/!3#}S%#}3#) !!%!(#  R,/!*#  R,3!/!3#}S%#}3#) R!*!8-.*!(!+-.(!%&1P,%! G0 )))~(%((]%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A.8!+&35&k A.+! !%-. *1!%!*#   ,/!(#   ,3!3!/#}S%#}3#)  !%!*#  2,/!(#  2,3!3!/#}S%#}3#) 2!%!*#  !,/!(#  !,3!3!/#}S%#}3#) !!%!*#  R,/!(#  R,3!3!/#}S%#}3#) R!*!8-.*!(!+-.(!%&1P,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~;#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}D%%B! &?-&mA, +1! !%-. !+&Bb,+&*5&2A./!+&+5&2A.+*1!%!(#   !*#   #~R#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #~^%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))q%%B! &%5&d-&yA, +1!+&Bb,+&*5&2A./!+&+5&2A.+! !%-. *1!%!(#   !*#   #}M%#)  !*!/-.*!(!+-.(!%&2-,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}q%#)  !%!(#  2!*#  2#}q%#) 2!%!(#  !!*#  !#}q%#) !!%!(#  R!*#  R#}q%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}n%%%B! &(5&g-&1A, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #}H%#)  !%!(#  2!*#  2#}H%#) 2!%!(#  !!*#  !#}H%#) !!%!(#  R!*#  R#}H%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}^*((]%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A.8!+&35&k A.+! !%-. *1!%!(#   ,/!*#   ,37/#4                !/#[ !3#[ }PCVBV !/#[%!3#[%}PC#d%#}3#)  !%!(#  2,/!*#  2,37/#4                !/#[ !3#[ }PCVBV !/#[%!3#[%}PC#d%#}3#) 2!%!(#  !,/!*#  !,37/#4                !/#[ !3#[ }PCVBV !/#[%!3#[%}PC#d%#}3#) !!%!(#  R,/!*#  R,37/#4                !/#[ !3#[ }PCVBV !/#[%!3#[%}PC#d%#}3#) R!*!8-.*!(!+-.(!%&1P,%! G0 )))}^*((]%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A.8!+&35&k A.+! !%-. *1!%!*#   ,/!(#   ,37/#4                !3#[ !/#[ }PCVBV !3#[%!/#[%}PC#d%#}3#)  !%!*#  2,/!(#  2,37/#4                !3#[ !/#[ }PCVBV !3#[%!/#[%}PC#d%#}3#) 2!%!*#  !,/!(#  !,37/#4                !3#[ !/#[ }PCVBV !3#[%!/#[%}PC#d%#}3#) !!%!*#  R,/!(#  R,37/#4                !3#[ !/#[ }PCVBV !3#[%!/#[%}PC#d%#}3#) R!*!8-.*!(!+-.(!%&1P,%! G0 )))}6%((]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}M%7X#x!/&?#~F%&%#~0%!/#}L!3&?#~F%&%#~0%!3#}L#~S%,/&?#~F%&%#~0%!/#}L#a#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))}6%((]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}M%7X#x!/&?#~F%&%#~0%!/#}L!3&?#~F%&%#~0%!3#}L#}m%,/&?#~F%&%#~0%!/#}L#a#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))}6%((]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}M%74#x!/&?#~F%&%#~0%!/#}L!3&?#~F%&%#~0%!3#}L#~S%,/&?#~F%&%#~0%!/#}L#a#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))}6%((]%B! &%5&d-&yA, +1!+&Bb,+&*5&2A.8!+&+5&2A.+! !%-. *1!%!(#   ,/7=#K!*#   ,37=#K#}M%74#x!/&?#~F%&%#~0%!/#}L!3&?#~F%&%#~0%!3#}L#}m%,/&?#~F%&%#~0%!/#}L#a#)  !*!8-.*!(!+-.(!%&2-,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #~N%#)  !%!(#  2!*#  2#~N%#) 2!%!(#  !!*#  !#~N%#) !!%!(#  R!*#  R#~N%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}i%%%B! &*5&}@ -&9BA, +1!+&Bb,+&/5&k A./!+&35&k A.+! !%-. *1!%!(#   !*#   #~O%#)  !%!(#  2!*#  2#~O%#) 2!%!(#  !!*#  !#~O%#) !!%!(#  R!*#  R#~O%#) R!*!/-.*!(!+-.(!%&1P,%! G0 )))}.((%B%](1(1!+&(G+1!+&Bb,/&/5&k A.+!/&35&k A./4%)!*#   ,37%#}#!3!3#V#a#~1+1&k ./& .+4%)! &(5&g-&1A, w0%! !%-. *1!%!(#   !*#   #}]%#)  !%!(#  2!*#  2#}]%#) 2!%!(#  !!*#  !#}]%#) !!%!(#  R!*#  R#}]%#) R!(&1P.(!%&1P,%! G0 )4%)! &(5&g-&1A, w0 ! !%-. *1!%!(#   !*#   #~9%#)  !%!(#  2!*#  2#~9%#) 2!%!(#  !!*#  !#~9%#) !!%!(#  R!*#  R#~9%#) R!*!+-.*!(!/-.(!%&1P,%! G0 )))~F*(%]%B(1(1!+&(G+1!+&Bb,3&/5&k A.+!3&35&k A.34%)!*#   ,/7%#}#!/!/#V#a#~1+1&k .3& .+4%)! &(5&g-&1A, w0%! !%-. *1!%!(#   !*#   ,/#}s%!/7%#K#p%#)  !%!(#  2!*#  2,/#}s%!/7%#K#p%#) 2!%!(#  !!*#  !,/#}s%!/7%#K#p%#) !!%!(#  R!*#  R,/#}s%!/7%#K#p%#) R!(&1P.(!%&1P,%! G0 )4%)! &(5&g-&1A, w0 ! !%-. *1!%!(#   !*#   #}u%#)  !%!(#  2!*#  2#}u%#) 2!%!(#  !!*#  !#}u%#) !!%!(#  R!*#  R#}u%#) R!*!+-.*!(!3-.(!%&1P,%! G0 )))2 ! !%!(&*&}8 2~q%)}]((8]%B! &?-&*z&}8:::%A, +1!%&2-.4&9%!*z#2.6&>!*z&: b,*&85#2.;!+#2.=!*&L5&999+}/#D.8& .**1!%!*&/5,+-#4                !(!*&*5-#%  ,37})#K,/!=#x74#K!/!6#~u%!;#}a%#a,)#0 %2D(*IJ+/MS38ZL,/!/!/#p%!8#}Y%#}]%#4                !37;#K,3#0 %2D(*IJ+/MS38ZL#a#)  !+!4-#4                !)#06;QW=)XC40e[H?di,/!/!/#p%!8#}Y%#}]%#4                !3#06;QW=)XC40e[H?di#a#)  !*&%-,*! G0 )))2 ! !%!(&*&}8 2~>%)}=((6]*B! &?-&*z&}8:::%A, +1!(&2-.H&>!*z&: b,0&L5,?!+&%-!*&8b,+5&25-#D.6&9%!*z&99+}/#D.;&999~c !*&L5P#D.=!?&999+}/#D.)!0!*P&85&9Q-#D.4& .**1!%!*&*5-!(!*&/5,0-#   ,/!/#V7(!/#K!6#}f%,3!372#K!)#}R%!=#|%#p%!;#~Y%!4#~k%#a!0!H-#   ,3!3#V7(!3#K!6#}f%,8!872#K!)#}R%!=#|%#p%!;#~Y%!4#~k%#a#}-%!+#~0%,8!8#j!/!3#}-%7;#K,/!/#j#a#}h   !*&%-,*! G0 )))2 ! !%!(&(&~B 2~q%)2 ! !%!(&(&~B 2~>%)}Q ! &(5&g-&1A, +1! !%-. *1!%!(#   #}J#)  !%!(#  2#}J#) 2!%!(#  !#}J#) !!%!(#  R#}J#) R!(&1P.(!%&1P,%! G0 )))f ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #h#)  !%!(#  2#h#) 2!%!(#  !#h#) !!%!(#  R#h#) R!(&1P.(!%&1P,%! G0 )))}Q ! &(5&g-&1A, +1! !%-. *1!%!(#   #}Q#)  !%!(#  2#}Q#) 2!%!(#  !#}Q#) !!%!(#  R#}Q#) R!(&1P.(!%&1P,%! G0 )))f ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  R#5#) R!(&1P.(!%&1P,%! G0 )))? ! !%!(!*& 2{%)~s%%(B(1! w0 !++1*1!*!/&(5,3-F( ,++B!(!3-F( !+m/& ).+!%!3-!+U( !/&%-,/! G0 4() )*1!*!/&(5,3-F( ,++B!(!3-F( !+c/& ).+!%!3-!+U( !/&%-,/! G0 )))? ! !%!(!*&%2{%)? ! !%!(!*& 2~(%)~V%%*B(1! w0 !++1*1& .+!*!8&(5,/-F( ,3&%-&(}X+1!(!/-F( !3T,+!3b&ih!3A& !+C!+-.+)!%!/-!+U( !8&%-,8! G0 4() )*1!(!8&(5,/-F( .+!%!/-(B!*!/-F( ,3&%-&%~C+1!+!3O4%)!+!3s,/!+!/!3O,/G!+!/P!3b& }9AP)U( !8&%-,8! G0 )))? ! !%!(!*&%2~(%)? ! !%!(!*& 2~?%)}a%(%}O%B(1! w0 !++1*1!*!3&*5,+-}(* ,/a+}OV /!(!+-}(* !/}|)./!%!+-!/}#* !3&%-,3! G0 4() )*1!*!3&*5,+-}(* ,/a+}OV /!(!+-}(* !/9)./!%!+-!/}#* !3&%-,3! G0 )))? ! !%!(!*&%2~?%)? ! !%!(!*& 2~t%)~o%(*}O%B(1! w0 !++1*1V ./!*!6&*5,+-}(* ,3V%}!V(~m+1V !(!+-}(* !3~,,/!3}-V>~8!/aC!3}^!/}!./)!%!+-!/}#* !6&%-,6! G0 4() )*1!(!6&*5,+-}(* ./!%!+-(}O!*!+-}(* ,3V%}!V%}j+1!/!3}O4%)!3!/!3!/!3B,3}O,8}c}-V>~8V !/!8}3C!3}!)}#* !6&%-,6! G0 )))? ! !%!(!*&%2~t%)? ! !%!(!*& 2~c%)~n***}c(B%}!(1! w0 !++1*1!(!6&(5,+-}G( .3!*!+-}G( ,/~)}2   4n,;+1!/}2   }I~A./!3~)}2  9>}5+}c!3}x!/}x2~h(}f/!3)}2   }I~A.3)!%!+-!/}2    !/}2    n!3}x!/}x2~h(}f,3}2    nbC}2    !3}2    ~QC!3~b!/}m,/}2   v~A!/!;Cu( !6&%-,6! G0 4() )*1!(!6&(5,+-}G( .3(1!*!+-}G( ,/~)}2   4nw0 !3~),8}2  9>Ew0 !/}2   }I~A./!8}2  9>}5+}c!3}x!/}x2~h(}f/!3)}2   }I~A.3)!3}x!/}x2~h(.=!%!+-(}c!3!/~u!/}2    }h0 X}2    !3!/~u}m!3!=}f,8~K!/~u!/}2    n!8}2    nb!8}2    ~QA~j~K,8}2    }h0 X!8}a,/}2  9>}2    !8!/~K}2   >}5C~b)u( !6&%-,6! G0 )))? ! !%!(!*&%2~c%)? ! !%!(!*& 2~w%)}8*(*}!%B(1! w0 !++1*1!(!6&*5,+-} * .3!%!+-!*!+-} * ,/}M^      a*};,++}!!/^      R}2t./!3}M^      @>}7+}!!3!/2~h(/!3)^      R}2t/!3)!/2~h(,3!/^        !/^        };!3^        };bC^        !3^        }DC_!/~7,/^      }4gt!/!+C}C* !6&%-,6! G0 4() )*1!(!6&*5,+-} * .3(1!*!+-} * ,/}M^      a*};w0 !3}M,8^      @>jw0 !/^      R}2t./!8^      @>}7+}!!3!/2~h(/!3)^      R}2t.3)!3!/2~h(.8!%!+-(}!!3!/}Z!/^        Y0 X^        !3!/}Z~7!3!8}F!/}Z!/^        };!8^        };b!8^        }DA}R}F,8^        Y0 X!8~U,/^      @>^        !8!/}F^      }.>}7C_)}C* !6&%-,6! G0 )))? ! !%!(!*&%2~w%)~!/+2B(}c(}!%}O7 &{}KP,3}> (1!*&;}N+1! &?-&(z&}W:::*A, w0%*1!%!+&+5,*-!(!*-#   #~l%#)  !+&%-,+! G0 )4%)!*&*5,/F(~D6,8+1!8D+ )!3& U(6! w0 !3&}1;-.;!3&6-&+}/.4!/&{6-F( .2!3&}1}K-.0! &?-&mA,H.=*1!0&9(!H!6P,/!/&9(}XC,/&%P&(z&}@:::*A-V }#* !*!3&}1C-!/!%!6&(5,/-,D!(!/-!2D  !3F(6.+!6!HG+1&9(&!!=!=&!~CC,/!/&9(}XC&%P&/z.I& .?& ./*1!0!/&*5-}(* ,QV }3+1*1!D!Q}{}n,8&*z!?}/,)&+5-!8&8A&(5,8-,J!3&}1C-!)&35-!8-}G( ,Mu( !4!+&(5-!JU( !;!+&*5-!M}x}C* !+&%-.+!QV%}c!Q}^,QV }30 ))!/&%-,8&*5.?!/!I}N.)!8./!)w0 ))!3!+U(6!+&!},! !6&9(-,6}IAw+1!;!+&*5-V9999999}@>}#* !+!;!;!*2~4(& .+!3F(6+1*1!4!+&(5-./(1!;!+&*5-} * ,Z^}@:::::}T>t}f,M~)!Z^+     @>t}f,S~)nw0 !*!/F( }G( !Z}=V9991}cV9999B}^r,Z2~c(,L^        Y+1!Z}f.M4%)!M!S!Z^        }7!L^        }7bC.M)!/F( !Mu( !+&%-,+!3F(6},0 ))!3& U(6)!=&9(P.=! !6}I0 ))!3&{}K-}> )0 ! !%!(& 2~%%)0 ! !%!(&%2~%%)0 ! !%!(&(2~%%)0 ! !%!(&*2~%%)0 ! !%!(&+2~%%)0 ! !%!(&/2~%%)0 ! !%!(&32~%%)0 ! !%!(&82~%%)0 ! !%!(&62~%%)w%(B! &?-&(z&}W:::*A,*+1& . *1!%! &+5,+-!(!+-#   #~l%#)  ! &%-, !*G0 )))~w6*+B+]%}c!%!(&+5&k:::8A,/-.3(1(1! +1!/0%4()!/w+14()!%./*1!/!+#   ,=#)  !/!=7x#}*%7}&#p%,;&0#}p%7v#K#) R!/!;&*#}p%7~P#K#) 2!/!=!;7U#p%,;7}##}*%#}Y%!;7u#}*%#}Y%!;7}C#}*%#}Y%#) !!/!+#  2,;#) 1!/!;7x#}*%7}&#p%,)&0#}p%7v#K#) m!/!)&*#}p%7~P#K#) a!/!;!)7U#p%,)7}##}*%#}Y%!)7u#}*%#}Y%!)7}C#}*%#}Y%#) y!47(!=#K#}H%7(!;#K#}H%.4!+&!-.+!/&9%-,/!3G0 )4%)!%./*1!/!+#   ,=#)  !/!=7}&#p%,;&0#}p%7v#K#) R!/!;&*#}p%7~P#K#) 2!/!=!;7U#p%#}Y%7}0#}*%#) !!/!+#  2,;#) 1!/!;7}&#p%,)&0#}p%7v#K#) m!/!)&*#}p%7~P#K#) a!/!;!)7U#p%#}Y%7}0#}*%#) y!47(!=#K#}H%7(!;#K#}H%.4!+&!-.+!/&9%-,/!3G0 ))!%&9!-.3!(+1!*!(&(5-.6!3.+!%./!*.8*1!8!/#  R!/#  !!/F(M&_}S -!/F(2#n _}j#}%  %,;!/F(e&_}S -!/F(Q#n _}j#}%  %,)#0+/3840H?MSZLe[di#p%,=!=!=#}*%7}K#}*%#p%!;!)#0 %(*6;=)2DIJQWXC,=#}*%,;!=#p%,)#|%#)  !+!)!;7g#p%!=#p%#V#}o%}0  !8!/#  m!/#  y!/F(}P&_}S -!/F(a#n _}j#}%  %,;!/F(~Q&_}S -!/F(}j#n _}j#}%  %,)#0+/3840H?MSZLe[di#p%,=!=!=#}*%7}K#}*%#p%!;!)#0 %(*6;=)2DIJQWXC,=#}*%,;!=#p%,)#|%#) 2!+!)!;7g#p%!=#p%#V#}o%}0 %!+&(-.+!/&9%-./!8&!-,8!6G0 ))(1}2  }WV}2~-}M|V! C,0#J,=!4#^#}Z%0 !(&+5&k:::8A, w0 ! !%-. !0}2~-}M}M>~A#J.;*1!*!*#   !%#   ,472#p%!4#4                #}2#}X!=7(!4#K,4#^,)#}3#)  !3!;!4#^#}o%!3}+  !)#}o%&Bb}/A}0  !*&2-.*!3&%-.3!%&1P,%! G0 )))~0%**B%}!%}c7 &2P, }> &_}S }G( }2    }h+1*1! V }#*6! !%}R^      a>t}C* &%! ! &%2~4(!%&*5,(! } * ,*}f,+u(_}j!(!*!+}x,*}F!*}Z^      }w}=_}fu(}o}j!%&%-,%&96G0 ))! &2-}> )t((3B(]7 &92P,3}> !(&+}X+1!(&(z.8!3&2-.6*1!%!/&35-!+!/&+5-,;#   #)  !3!/&/5,=-!;#   ,)#E#)+ !6!=-!)!)#06;=)40H?QWXCe[di#E#)+ !/&%-,/!8G0 )!(!3!3! 2~4(!%&9!-. & ./*1!*!/&+5-!3!/&/5,%-# + ,)#}5!%!6-# + ,4#}5#0 %(*+/382DIJMSZL#)  ! !/-!)!4#0 %(*6;=)2DIJQWXC&*#}p%7}A#|%7~6#}K#}o%}0  !/&%-,/!8G0 ))!3&92-}> )93(*]%B!(&+5&k:::8A, +1! !%-.6!%. *1! !+#   ,/#)  ! 7(!/#K7>#}]%,/!/71#p%,37&#p%#}Y%,/#) !! !3&*#}p%7V#~^%#) 2! !/!/#}*%!/7}2#}*%#}*%#) R! !+#  2,/#) 1! 7(!/#K7>#}]%,/!/71#p%,37&#p%#}Y%,/#) y! !3&*#}p%7V#~^%#) a! !/!/#}*%!/7}2#}*%#}*%#) m!+&!-.+! &9%-, !6G0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%#   7%#K!%&!-#n  #E!%&R-#n  #E#@%,/!%F(M&_}m%-!%F(2#n _}m%#}%  %,3#@%!/!3#N%7.#@%#}g%,/#}5!%&F-#n  #E!%&u-#n  #E#@%,3!%F(e&_}m%-!%F(Q#n _}m%#}%  %,8#@%!3!8#N%7.#@%#}g%,3#}5#0 %(*+/382DIJMSZL#a#)  ! !/!3#0 %(*6;=)2DIJQWXC&*#}p%7^#|%7w#}K#}o%}0  !*!%#  17%#K!%&}. -#n  #E!%&@ -#n  #E#@%,/!%F(}P&_}m%-!%F(a#n _}m%#}%  %,3#@%!/!3#N%7.#@%#}g%,/#}5!%&~9 -#n  #E!%&}@ -#n  #E#@%,3!%F(~Q&_}m%-!%F(}j#n _}m%#}%  %,8#@%!3!8#N%7.#@%#}g%,3#}5#0 %(*+/382DIJMSZL#a#) 2! !/!3#0 %(*6;=)2DIJQWXC&*#}p%7^#|%7w#}K#}o%}0 %! &(-. !%&9%-.%!*&!-,*!(G0 )))! &*&_}m%&}-;^        ^      9>2l%)^%%B!%} *6^        Y+1*1!%!/&*5-!*!+!/}Rt_}C* !/&%-,/!(G0 )!(!%!%! 2~4())~M3(*]%B!(&+5&k:::8A, +1! !%-.6!%. *1! !+#   ,/#)  ! !/7}N#}s%7G#}]%,/!/7}9#p%,37},#p%#}Y%,/#) !! !3&*#}p%7~P#~^%#) 2! !/!/!/#}*%,/#}*%!/7}E#}*%7}I#p%#}*%#) R! !+#  2,/#) 1! !/7}N#}s%7G#}]%,/!/7}9#p%,37},#p%#}Y%,/#) y! !3&*#}p%7~P#~^%#) a! !/!/!/#}*%,/#}*%!/7}E#}*%7}I#p%#}*%#) m!+&!-.+! &9%-, !6G0 ))!(+1!*!(&(5-.(!%&9!-. *1!*!%F(M&{}.%-!%F(2#n {}.%#}%  %,/!/#@%!%&!-#n  #E!%&R-#n  #E#@%,3!/#N%,/#@%7}B!3#l%!/!/#@%#@%#}g%,3#}5!%F(e&{}.%-!%F(Q#n {}.%#}%  %,/!/#@%!%&F-#n  #E!%&u-#n  #E#@%,8!/#N%,/#@%7}B!8#l%!/!/#@%#@%#}g%,/#}5#0 %(*+/382DIJMSZL,8#)  ! !8!37~C#N%#}5!/7~C#N%#}5#0 %(*+/382DIJMSZL#}2#}o%}0  !*!%F(}P&{}.%-!%F(a#n {}.%#}%  %,/!/#@%!%&}. -#n  #E!%&@ -#n  #E#@%,3!/#N%,/#@%7}B!3#l%!/!/#@%#@%#}g%,3#}5!%F(~Q&{}.%-!%F(}j#n {}.%#}%  %,/!/#@%!%&~9 -#n  #E!%&}@ -#n  #E#@%,8!/#N%,/#@%7}B!8#l%!/!/#@%#@%#}g%,/#}5#0 %(*+/382DIJMSZL,8#) 2! !8!37~C#N%#}5!/7~C#N%#}5#0 %(*+/382DIJMSZL#}2#}o%}0 %! &(-. !%&9%-.%!*&!-,*!(G0 )))! &+&{}.%&96^     1~mk^      k>2l%)~d2(/B/]^      @>^:~R~GaJ^~(>^}T}C}z}8V}l}*>! &8}NC! &3}NC#M.4!%!(&+5&k:::8A,/-.6(1! &6G+1!/+1!%./*1!/!+#   ,=#)  !/!=&L#}6%#) R!/!=&I#}p%#) !!/!=&;#}6%7K#K#) 2!/!+#  2,)#) 1!/!)&L#}6%#) m!/!)&I#}p%#) y!/!)&;#}6%7K#K#) a!H!=7v#|%#}H%!)7v#|%#}H%.H!+&!-.+!/&9%-,/!6G0 ))!(w0%!*!(&(5-.;!%&9!-.+!*.6!%./*1!6!4!/#n R#}8%!/F(M,3&}S_(-!/F(2,8#n }S_(#}%  %#@%!/#n !#}8%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,)#}5!4!/#n u#}8%!/F(e,3&}S_(-!/F(Q,8#n }S_(#}%  %#@%!/#n F#}8%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,=#}5#0 %(*+/382DIJMSZL#)  !+!)!=#0 %(*6;=)2DIJQWXC&*#}p%7}L#|%7}3#}K#}o%}0  !6!4!/#n m#}8%!/F(}P,3&}S_(-!/F(a,8#n }S_(#}%  %#@%!/#n y#}8%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,)#}5!4!/#n }?#}8%!/F(~Q,3&}S_(-!/F(}j,8#n }S_(#}%  %#@%!/#n }J#}8%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,=#}5#0 %(*+/382DIJMSZL#) 2!+!)!=#0 %(*6;=)2DIJQWXC&*#}p%7}L#|%7}3#}K#}o%}0 %!+&(-.+!/&9%-./!6&!-,6!;G0 )4%)!/+1!%./*1!/!+#   ,=#)  !/!=7d#p%,=&L#}6%#) R!/!=&I#}p%#) !!/!=&;#}6%7K#K#) 2!/!+#  2,)#) 1!/!)7d#p%,)&L#}6%#) m!/!)&I#}p%#) y!/!)&;#}6%7K#K#) a!H!=7v#|%#}H%!)7v#|%#}H%.H!+&!-.+!/&9%-,/!6G0 ))!(w0 !*!(&(5-.;!%&9!-.+!*.6!%./*1!6!/#   ,=7%#K!4!/#  R,)#}8%!/F(M,3&}S_(-!/F(2,8#n }S_(#}%  %#@%!/#n !#}8%!=7d#}]%,0!0!=7d#}s%,=#p%!=#}Y%#}Y%7~1!)&L#}p%#~k%#}*%,=#E#@%!3&{_(-!8#n {_(#}%  %#N%,0!0!07}X#@%#N%7a#@%#N%#@%#N%,0#}5!4!)!4#06;=)40H? %(* %(*#}8%!/F(e,3&}S_(-!/F(Q,8#n }S_(#}%  %#@%!/#n F#}8%!=!=#06;=)40H?QWXCe[di#E#@%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,=#}5#0 %(*+/382DIJMSZL#a#)  !+!0!=#0 %(*6;=)2DIJQWXC&*#}p%7}L#|%7}3#}K#}o%}0  !6!/#  1,=7%#K!4!/#  m,)#}8%!/F(}P,3&}S_(-!/F(a,8#n }S_(#}%  %#@%!/#n y#}8%!=7d#}]%,0!0!=7d#}s%,=#p%!=#}Y%#}Y%7~1!)&L#}p%#~k%#}*%,=#E#@%!3&{_(-!8#n {_(#}%  %#N%,0!0!07}X#@%#N%7a#@%#N%#@%#N%,0#}5!4!)!4#06;=)40H? %(* %(*#}8%!/F(~Q,3&}S_(-!/F(}j,8#n }S_(#}%  %#@%!/#n }J#}8%!=!=#06;=)40H?QWXCe[di#E#@%!3&{_(-!8#n {_(#}%  %#N%,=!=!=7}X#@%#N%7a#@%#N%#@%#N%,=#}5#0 %(*+/382DIJMSZL#a#) 2!+!0!=#0 %(*6;=)2DIJQWXC&*#}p%7}L#|%7}3#}K#}o%}0 %!+&(-.+!/&9%-./!6&!-,6!;G0 ))(1!H7}P#g#~1w0 !(&+5&k:::8A,(w0 !%!(-.(!%&9!-./7d#4                ! &6}NC.H*1!*!*#   !H!%#   #p%,4#4                #}2!4#4                #&7v#K!4#a#a!4#4                #^!472#}2#K,=#}3#)  !/!=#}o%!/}+  !47}U#}2#}o%}/A}0  !*&2-.*!/&%-./!%&1P,%!(G0 )))~#%(*B(}!7 &2P, }> &{_(} * ^        Y+1*1! !%&%-,(&%z}R^      y>t^      @>_,*}C*6! !*}C* &%! ! &32~4(! } * .+!%&+5,%^~I}!~H_dI}u>!*^      y&t^      2&t}Z}C*{_(!%!+^     kEk_}C*}S_(!(,%&96G0 ))! &2-}> )0 ! !%!(& 2~4()0 ! !%!(&%2~4()0 ! !%!(&(2~4()0 ! !%!(&*2~4()0 ! !%!(&+2~4()0 ! !%!(&/2~4()0 ! !%!(&32~4()0 ! !%!(&82~4()0 ! !%!(&62~4()0 ! !%!(&;2~4()0 ! !%!(& 2~,()~H*+4B*](}c(}!7 &}16P,+}> ! &?-&mA.;*1&9(!;!3P,/!/&9(}XC,=!+!(!3&(5,/-,)!*2~%%!3!;G+1!%!/-.4& ./*1!+!/&(5,0-,H# + ,27~ #K7~:#}#!2!2#&#K7(!2#K7?#}]%,D72#K7D#}H%7I#|%,I7}%#}*%7(!D!I#p%!I#}Y%!D#}Y%#K#&#a#}o%,8+1*1!+!8}J!/-&(5,6-,?}G( .J!+!6!)-}G( ,M}x,S}C*}d6!+!S}C*96&%!+&96-,6!6!*2~4(!+} *96!J}x,Z}F,S}M!J~)}x^      {gtj+1!*!M!Z2~c(.S)!?!S^        }D+}c!Jo&B&%!J}2    }5!S^        }7bC-~L/!J)u( !8&%P!8A,80 )!H# + .2)!4!0-!2#)  !/&+-,/!=},0 ))!3&9(-,3! },0 )!+&}16-}> )0 ! !%!(&%2~,()0 ! !%!(&(2~,()0 ! !%!(&*2~,()0 ! !%!(&+2~,()0 ! !%!(&/2~,()0 ! !%!(&32~,()0 ! !%!(&82~,()0 ! !%!(&62~,()0 ! !%!(&;2~,()~!%%%B! &}?A,++1!%!+-.+*1!%!*!(}+  -}+  }0  !%!*!(}+ %-}+  }0 %!%!*!(}+ (-}+  }0 (!%!*!(}+ *-}+  }0 *!%!*!(}+ +-}+  }0 +!%!*!(}+ /-}+  }0 /!%!*!(}+ 3-}+  }0 3!%!*!(}+ 8-}+  }0 8!(&6-.(!%&6-,%!+G0 )!+.%)! &8A,++1& . *1! !%-!*! !(-}+  -}+  }0  ! &%-, !+G0 )))}^(%%B! &%5&mA,++1!%!+-.+*1!%!*!(}+  &%5-}:% }K% !%!*!(}+ %&%5-}:% }K%(!%!*!(}+ (&%5-}:% }K%+!%!*!(}+ *&%5-}:% }K%3!%!*!(}+ +&%5-}:% }K%6!%!*!(}+ /&%5-}:% }K%=!%!*!(}+ 3&%5-}:% }K%4!%!*!(}+ 8&%5-}:% }K%H!(&6-.(!%&2-,%!+G0 )!+.%)! &8A,++1& . *1!%! &%5-!*! !(-}+  &%5-}:% }K% ! &%-, !+G0 )))}^(%%B! &(5&yA,++1!%!+-.+*1!%!*!(}+  &(5-F( U( !%!*!(}+ %&(5-F( U(+!%!*!(}+ (&(5-F( U(6!%!*!(}+ *&(5-F( U(4!%!*!(}+ +&(5-F( U(2!%!*!(}+ /&(5-F( U(M!%!*!(}+ 3&(5-F( U(Q!%!*!(}+ 8&(5-F( U(e!(&6-.(!%&!-,%!+G0 )!+.%)! &8A,++1& . *1!%! &(5-!*! !(-}+  &(5-F( U( ! &%-, !+G0 )))}^(%%B! &*5&1A,++1!%!+-.+*1!%!*!(}+  &*5-}(* }#* !%!*!(}+ %&*5-}(* }#*6!%!*!(}+ (&*5-}(* }#*2!%!*!(}+ *&*5-}(* }#*Q!%!*!(}+ +&*5-}(* }#*!!%!*!(}+ /&*5-}(* }#*F!%!*!(}+ 3&*5-}(* }#*R!%!*!(}+ 8&*5-}(* }#*u!(&6-.(!%&1P,%!+G0 )!+.%)! &8A,++1& . *1!%! &*5-!*! !(-}+  &*5-}(* }#* ! &%-, !+G0 )))}Y%%%B! &}?A,++1!%!+-.+*1!%!*!(}:% -}+  }0  !%!*!(}:%(-}+  }0 %!%!*!(}:%+-}+  }0 (!%!*!(}:%3-}+  }0 *!%!*!(}:%6-}+  }0 +!%!*!(}:%=-}+  }0 /!%!*!(}:%4-}+  }0 3!%!*!(}:%H-}+  }0 8!(&2-.(!%&6-,%!+G0 )!+.%)! &8A,++1& . *1! !%-!*!(! &%5-}:% -}+  }0  ! &%-, !+G0 )))}-(%(B! &%5&mA,++1!%!+-.+*1!%!*!(}:% &%5-}:% }K% !%!*!(}:%(&%5-}:% }K%(!%!*!(}:%+&%5-}:% }K%+!%!*!(}:%3&%5-}:% }K%3!%!*!(}:%6&%5-}:% }K%6!%!*!(}:%=&%5-}:% }K%=!%!*!(}:%4&%5-}:% }K%4!%!*!(}:%H&%5-}:% }K%H!(&2-.(!%&2-,%!+G0 )!+.%)! &8A,++1& . *1!%! &%5,/-!*!(!/-}:% &%5-}:% }K% ! &%-, !+G0 )))}_(%%B! &(5&yA,++1!%!+-.+*1!%!*!(}:% &(5-F( U( !%!*!(}:%(&(5-F( U(+!%!*!(}:%+&(5-F( U(6!%!*!(}:%3&(5-F( U(4!%!*!(}:%6&(5-F( U(2!%!*!(}:%=&(5-F( U(M!%!*!(}:%4&(5-F( U(Q!%!*!(}:%H&(5-F( U(e!(&2-.(!%&!-,%!+G0 )!+.%)! &8A,++1& . *1!%! &(5-!*!(! &%5-}:% &(5-F( U( ! &%-, !+G0 )))}_(%%B! &*5&1A,++1!%!+-.+*1!%!*!(}:% &*5-}(* }#* !%!*!(}:%(&*5-}(* }#*6!%!*!(}:%+&*5-}(* }#*2!%!*!(}:%3&*5-}(* }#*Q!%!*!(}:%6&*5-}(* }#*!!%!*!(}:%=&*5-}(* }#*F!%!*!(}:%4&*5-}(* }#*R!%!*!(}:%H&*5-}(* }#*u!(&2-.(!%&1P,%!+G0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &%5-}:% &*5-}(* }#* ! &%-, !+G0 )))}Y%%%B! &}?A,++1!%!+-.+*1!%!*!(F( -}+  }0  !%!*!(F(+-}+  }0 %!%!*!(F(6-}+  }0 (!%!*!(F(4-}+  }0 *!%!*!(F(2-}+  }0 +!%!*!(F(M-}+  }0 /!%!*!(F(Q-}+  }0 3!%!*!(F(e-}+  }0 8!(&!-.(!%&6-,%!+G0 )!+.%)! &8A,++1& . *1! !%-!*!(! &(5-F( -}+  }0  ! &%-, !+G0 )))}_(%%B! &%5&mA,++1!%!+-.+*1!%!*!(F( &%5-}:% }K% !%!*!(F(+&%5-}:% }K%(!%!*!(F(6&%5-}:% }K%+!%!*!(F(4&%5-}:% }K%3!%!*!(F(2&%5-}:% }K%6!%!*!(F(M&%5-}:% }K%=!%!*!(F(Q&%5-}:% }K%4!%!*!(F(e&%5-}:% }K%H!(&!-.(!%&2-,%!+G0 )!+.%)! &8A,++1& . *1!%! &%5-!*!(! &(5-F( &%5-}:% }K% ! &%-, !+G0 )))}-(%(B! &(5&yA,++1!%!+-.+*1!%!*!(F( &(5-F( U( !%!*!(F(+&(5-F( U(+!%!*!(F(6&(5-F( U(6!%!*!(F(4&(5-F( U(4!%!*!(F(2&(5-F( U(2!%!*!(F(M&(5-F( U(M!%!*!(F(Q&(5-F( U(Q!%!*!(F(e&(5-F( U(e!(&!-.(!%&!-,%!+G0 )!+.%)! &8A,++1& . *1!%! &(5,/-!*!(!/-F( &(5-F( U( ! &%-, !+G0 )))}_(%%B! &*5&1A,++1!%!+-.+*1!%!*!(F( &*5-}(* }#* !%!*!(F(+&*5-}(* }#*6!%!*!(F(6&*5-}(* }#*2!%!*!(F(4&*5-}(* }#*Q!%!*!(F(2&*5-}(* }#*!!%!*!(F(M&*5-}(* }#*F!%!*!(F(Q&*5-}(* }#*R!%!*!(F(e&*5-}(* }#*u!(&!-.(!%&1P,%!+G0 )!+.%)! &8A,++1& . *1!%! &*5-!*!(! &(5-F( &*5-}(* }#* ! &%-, !+G0 )))~-(%%B! &+5&9BA,++1!%!+-.+*1!%!*!(}:% &+5-# * #)* !%!*!(}:%(&+5-# * #)*2!%!*!(}:%+&+5-# * #)*!!%!*!(}:%3&+5-# * #)*R!%!*!(}:%6&+5-# * #)*1!%!*!(}:%=&+5-# * #)*a!%!*!(}:%4&+5-# * #)*y!%!*!(}:%H&+5-# * #)*m!(&2-.(!%&9%-,%!+G0 )!+.%)! &8A,++1& . *1!%! &+5-!*!(! &%5-}:% &+5-# * #)* ! &%-, !+G0 )))u ! &?-&mA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! G0 )))}K ! &%5&d-&yA, +1! !%-. *1!%!(#   #)  !(&2-.(!%&2-,%! G0 )))E ! &(5&g-&1A, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! G0 )))Y ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! G0 )))Y ! &+5&@%-&9}OA, +1! !%-. *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  R#) R!(&1P.(!%&1P,%! G0 )))}E%%]!*! &?-&+zO, +1!(#   !*&%P#?7}j#K#H.+& .**1!%!*&+5-!+#)  !*&%-,*! G0 )))}iZ*LB8]%}O7 &1-,=}> !*F( ,0!(O.I!+F(+.)(B& !*F(+,Q!(G,M0 X& !)!IG0 X!+F( &>}E)./!*F(6.;!+F(6.?(1(1(1!M0 !(!?G0 !;& G,3!/Aw0 (1!(&+}E0 !I!(&%5}90 &%.3!I!(&(5}E0%!+F( .H!=#4                #)+R!)&(5!(s,3& }B+]#4                /& ./*1!=&R-!/&*A!(s!)O!/&(z!(O-!/!(T--!/}0  !/&%-,/!3G0 )!=# +R).e& ./*1!=&R-!/&(5-!/!;O& !/!0}9CU( !/&%-,/&+G0 )!H&+!(s,/P&2!(s,2s,3& }E+1!/!)O.4!=F(g.D!=F(u.J!=F(v.S!=F(R.Z!3.8! .6!%./*1!6!/!Z-#   ,[!/!S-#   ,d#0 %(*2DIJ+/38MSZL,i!/!J-#   ,!!/!D-#   ,.#0 %(*2DIJ+/38MSZL,,#0 %(*+/382DIJMSZL!e#H#)  !6!4-,6!i!,#06;=)40H?QWXCe[di!e#H#)  !6!4-,6![!d#06;=)QWXC40H?e[di,[!!!.#06;=)QWXC40H?e[di,d#0 %(*+/382DIJMSZL!e#H#)  !6!4-,6![!d#06;=)40H?QWXCe[di!e#H#)  !/&2-./!6!4-.6!8&%}I.L!8&%P.8!L0 ))!3!2O.8& ./4()&%.3)(1!/!I&2}9Aw0 !;&2-&!}I0 & ./!+F( .H&2!(!0&%P,3!;!;&ih,8b!8PO-P,8& }9+1& .84()&%.4(1!?&2-&!}I0 !?!?&ih,/b!/P.6&%./*1!/,4&%-,/!)O&2}E0%!6!4O!8}B0 ))!=#4                #)+R!4&%P!?O!?&ihA!3!;O!;&ihA-.2(1!(& }B0 !0& }B0 & .3& .8*1!8!?O!2P.D& .6*1!D!6!;O-.J& ./*1!=&R-!3-!/!J-}0  !3&%-.3!/&%-,/!(G0 )!6&%-,6!0G0 )!8&%-,8!4G0 )!=# +R.e)!H&?!)sP!4s,6& }E+1!)!4O.D!4!?O.J!%!2-./!6.3! .8*1!8!/#   !e#H#)  !/!J-./!8!D-.8!3&%}I.2!3&%P.3!20 ))!6!4O.8& ./4%)!+F( .H(1!3&%b!(&+G}/0 !0&+}90 !H&+}90 !;&*O.*!;&%5.+!0&+P.4& ./*1! !4!/!/&+-,(!0}EC,/&(5-.8!%!/!;O-./!H.3*1!3&*~C+1!8!3&}!}/!)O-.8!/!3&(5-&2P./)!8!/#   ,e!/!;-#   ,[#0 %(*2DIJ+/38MSZL,d!+!/-#   ,i!*!/-#   ,!#0 %(*2DIJ+/38MSZL,.#0 %(*+/382DIJMSZL#)  !8!)-,8!d!.#06;=)40H?QWXCe[di#)  !8!)-,8!e![#06;=)QWXC40H?e[di,e!i!!#06;=)QWXC40H?e[di,[#0 %(*+/382DIJMSZL#)  !8!)-,8!e![#06;=)40H?QWXCe[di#)  !/&2-./!8!)-.8!3&+}E.6!3&+P.3!60 )!(,/!0}90 )4()!M+1& ./4%)!3!H&%}N}/&%G+1& ./4%)!0&k }9+1& ./4%)!(&+}E+1& ./4%)!(&%5!;}E+1& ./4%)!(&(5!;}9+1& ./4%)!;!(!HO}9+1& ./4%)! .3!%.4& ./7 &2P,6#4                #)+ !;&(5!(s,2& }B+]#4                /*1!/!6-!/&*A!(s!;O!/&(z!(O-!/!(T-}0  !/&%-,/!2G0 )!6# + ).e&+!(s./!0&2!(s,Ss,6& }E+1!/!;O.D!)&*O.Z!)&%5.L!H&(},.W!H&+},.X!6./*1!/.2!4!D-,/!D-,C!D-.J(1!H& }B0 !3!4#   !e#H,[!/#   !e#H,d#0 %(*2DIJ+/38MSZL,i!C#   !e#H,!!J#   !e#H,.#0 %(*2DIJ+/38MSZL,,#0 %(*+/382DIJMSZL#)  !W0 !3!)-!i!,#06;=)40H?QWXCe[di#)  !H&*},0 !3!L-![!d#06;=)QWXC40H?e[di,[!!!.#06;=)QWXC40H?e[di,d#0 %(*+/382DIJMSZL#)  !X0 !3!Z-![!d#06;=)40H?QWXCe[di#)  )!3&2-.3!2&%P./!D!J-.4!2&%}E0 ))!6!SO./)!*!0!/P,0U( !+!H!8P,3U( !%!/!;O-!8!?O-.%! !/!QO-!8!)O-.8(1!M0 !(!;G0 !=!+F(6U(6!=!+}(( }#* !8!%!I!=2~G(4%)(1(1!M0 !;0 !I&2}90 !3& }B0(!I&2P.*!(&%P#?7}j#K.[!I&~* },0%*1!3. !%#   ![#H.e& ./*1!/!8-,(!e#) R!(!e#) !!(!e#) 2!(!e#)  !/&@ -.(!/&1P,3./!(!*},0 )!*!3}E+1*1!3!8-!e#)  !3&2-,3!*}90 ))!*!8-!e#)  !%!?-.%!8!)-.8! &%P.3! &%}E0 )4()!0!3!0&6}9!3!0}EA, C,/& }B0%!Q!)! C.3!;!?! C.H!+!*! C. *1!=! F(6,*U(F! }(( .7!=!*U(Q!=!7}#*!!=!7}#*2!8!%!(!=&2-2~G(!%!H-.%!3!8-.8!/&%}E.*!/&%P./!*0 )4%)!I&D}X+1*1!%#   ![#H.e& ./*1!/!8-!e#)  !/&2-,/!*},0 )!*!8-!e#)  !%!?-.%!8!)-.8!3&%}E. !3&%P.3! 0 4() )*1!*!8-!%#   ![#H#)  !%!?-.%!8!)-.8!3&%}I. !3&%P.3! 0 ))!=&1P}> )~I6%3B(1!(&2K+1!*F( ,/& }B0%!(&2P.+!*F(6.8!*F(+.6!(&k }I.;*1& .(!;+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  R#) R!(&@ -.*!(&1P.(!*!+}90 ))!(!+}9+1*1! !(-!%!(-#   #)  !(&2-,(!+}90 ))! !+-!%!+-#   #)  !%!8-.%! !6-. !/&%}E.(!/&%P./!(0 )4%)!(&6K+1!*F(6.+!*F(+./!*F( .*(1!(&6G0 !*&+}90 *1! !%}(  }#  ! !/-, !%!+-,%}(  }#  ! !/-, !%!+-,%}(  }#  ! !/-, !%!+-,%}(  }#  !%!+-.%! !/-. !*&8}I.3!*&+P.*!30 ))!*& }B0%!(&6P.(*1! !%}(  }#  ! !(-!%!(-}(  }#  !%!+-.%! !/-. !*&%}I.3!*&%P.*!30 )4%)!(&+K+1!*F(6.+!*F(+./!*F( .*(1!(&+G0 !*&+}90 *1! !%F  U  ! !/-, !%!+-,%F  U  ! !/-, !%!+-,%F  U  ! !/-, !%!+-,%F  U  !%!+-.%! !/-. !*&8}I.3!*&+P.*!30 ))!*& }B0%!(&+P.(*1! !%F  U  ! !(-!%!(-F  U  !%!+-.%! !/-. !*&%}I.3!*&%P.*!30 )4%)!*F(6.+!*F(+./!*F( .*!(&(K+1(1!(&(G0 !*&+}90 *1! !%}:  }K  ! !/-, !%!+-,%}:  }K  ! !/-, !%!+-,%}:  }K  ! !/-, !%!+-,%}:  }K  !%!+-.%! !/-. !*&8}I.3!*&+P.*!30 ))!*& }B0%!(&(P.(*1! !%}:  }K  ! !(-!%!(-}:  }K  !%!+-.%! !/-. !*&%}I.3!*&%P.*!30 )4%)!*&+K+1*1! !%}+  }0  ! !/-, !%!+-,%}+  }0  ! !/-, !%!+-,%}+  }0  ! !/-, !%!+-,%}+  }0  !%!+-.%! !/-. !*&8}I.(!*&+P.*!(0 ))!*& }B0 *1! !%}+  }0  !%!+-.%! !/-. !*&%}I.(!*&%P.*!(0 )))~2%%(B7 &1-,4}> !;& }E+1*1!4!/U(g!4!6U(R!4!/U(!!4!6U(2!4!+U(u!4!*U(v!4!8U(~a!4!3U(F!4!4}((v}#*Q!4!4}((F}#*6! !%!(!4&Q-!4&6-2~2(!%!)-.%! !=-. !;&%}I.0!;&%P.;!00 ))!4&1P}> )}B%%B&~>}4*}(* a+1&%. *1! &*5! }J}6! &%P! A&*5&{_*-}(* V6}_~5}#*{_*! &%-, &9(G0 ))&{_*)~t8(J]%B!*&+}X+1!%!*&(z&RO-.W&=&8! &%}N,*C&L! C, &L5#D.;&%! 5#D.87~W7~m!*C.6!%.**1!*!6!*# + ,3#}J,=#p%,)7}h#}R%,4!8#~u%#)+!!*!6!*# +R,0#}J,H#p%,?7}h#}R%,2!8#~u%#)+a!*!6!*# +y,D#}J,I#p%,J7}h#}R%,M!8#~u%#)+9%!*!6!*# +}1%,S#}J,Z#p%,L7}h#}R%,Q!8#~u%#)+}4%!*!)!4#~k%&L#}p%!;#|%!3!=#}Y%,3!3!3!3!37~Q#}*%7n#p%#}*%7}5#p%#}*%7E#p%#}*%7y#p%#}*%7Y#p%#|%#)+2!*!?!2#~k%&L#}p%!;#|%!0!H#}Y%,3!3!3!3!37~Q#}*%7n#p%#}*%7}5#p%#}*%7E#p%#}*%7y#p%#}*%7Y#p%#|%#)+1!*!J!M#~k%&L#}p%!;#|%!D!I#}Y%,3!3!3!3!37~Q#}*%7n#p%#}*%7}5#p%#}*%7E#p%#}*%7y#p%#}*%7Y#p%#|%#)+m!*!L!Q#~k%&L#}p%!;#|%!S!Z#}Y%,3!3!3!3!37~Q#}*%7n#p%#}*%7}5#p%#}*%7E#p%#}*%7y#p%#}*%7Y#p%#|%#)+_%!*&k%-,*!WG0 )!/}2}&}&}&>~A#J.;*1!+!%# +!!%# +2,8!8!;7(!%# + #K#}*%7}D#p%#}*%,6#}Y%7}h#p%,3#|%&2#}p%#)  !(!3!8!6#p%7}h#p%#}##}o%}0  !+!%# +a!%# +1,8!8!;7(!%# +R#K#}*%7}D#p%#}*%,6#}Y%7}h#p%,3#|%&2#}p%#) 2!(!3!8!6#p%7}h#p%#}##}o%}0 %!+!%# +9%!%# +m,8!8!;7(!%# +y#K#}*%7}D#p%#}*%,6#}Y%7}h#p%,3#|%&2#}p%#) !!(!3!8!6#p%7}h#p%#}##}o%}0 (!+!%# +}4%!%# +_%,8!8!;7(!%# +}1%#K#}*%7}D#p%#}*%,6#}Y%7}h#p%,3#|%&2#}p%#) R!(!3!8!6#p%7}h#p%#}##}o%}0 *!(&+-.(!+&1P.+!%&k%-,%!WG0 )))}]J*3B)](}c7 &9}. P,6}> !*!%&(5,=-.;(](1! w+1!%w0%!6&92-./!*.37d,).0!+.8*1!8#   .I!/!3#   ,H7};#K#) !!/!H&L#}e%#) 2!/!H&=#}6%7}7#K#)  !8#  2.J!/!3#  2,?7};#K#) a!/!?&L#}e%#) 1!/!?&=#}6%7}7#K#) R!8#  !.M!/!3#  !,27};#K#) 9%!/!2&L#}e%#) m!/!2&=#}6%7}7#K#) y!8#  R.S!/!3#  R,D7};#K#) }4%!/!D&L#}e%#) _%!/!D&=#}6%7}7#K#) }1%!4!I7(#K#}H%!J7(#K#}H%!M7(#K#}H%!S7(#K#}H%.4!/&k%-./!8&1P.8!D!2!?!)!H#}H%#}H%#}H%#}H%.)!D!2!?!0!H#}q%#}q%#}q%#}q%.0!3&1P,3!;G0 )!0#~C4()!%w0 !*./7d,).0!+.3*1!4!3#   7(#K#}H%!3#  27(#K#}H%!3#  !7(#K#}H%!3#  R7(#K#}H%.4!3&1P.3!)!/#   ,H#}H%!/#  2,?#}H%!/#  !,2#}H%!/#  R,D#}H%.)!0!H#}q%!?#}q%!2#}q%!D#}q%.0!/&1P,/!;G0 )!0#~C4%)7d.)7j).0(B!)!)!)#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#C ,/& K+1!4!4!4#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#i .Z!0!0!0#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#C .3!*4%)!%&+}X+1!%&(z.8& ./*1!6!/&+5,3-7(!*!3-#   #K#)+ !/&%-,/!8G0 ))!6!=-.;(](1! w+1!%w0%#4                .)!6,3&92-./7d,4.0!+.8*1!8#   .I!/!3#   ,H7};#K#) !!/!H&L#}e%#) 2!/!H&=#}6%7}7#K#)  !8#  2.J!/!3#  2,?7};#K#) a!/!?&L#}e%#) 1!/!?&=#}6%7}7#K#) R!8#  !.M!/!3#  !,27};#K#) 9%!/!2&L#}e%#) m!/!2&=#}6%7}7#K#) y!8#  R.S!/!3#  R,D7};#K#) }4%!/!D&L#}e%#) _%!/!D&=#}6%7}7#K#) }1%!)!I7(#K#}H%!J7(#K#}H%!M7(#K#}H%!S7(#K#}H%.)!/&k%-./!8&1P.8!D!2!?!4!H#}H%#}H%#}H%#}H%.4!D!2!?!0!H#}q%#}q%#}q%#}q%.0!3&1P,3!;G0 )!0#~C4()!%w0 #4                .)!6./7d,4.0!+.3*1!)!3#   7(#K#}H%!3#  27(#K#}H%!3#  !7(#K#}H%!3#  R7(#K#}H%.)!3&1P.3!4!/#   ,H#}H%!/#  2,?#}H%!/#  !,2#}H%!/#  R,D#}H%.4!0!H#}q%!?#}q%!2#}q%!D#}q%.0!/&1P,/!;G0 )!0#~C4%)#4                .)7d.47j).0!)!)!)#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#i .Z!4!4!4#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#C ./!0!0!0#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#C .3!6).8(1(1!3&:::]}I0 !/&:::~B8}I0 !Z!/&999}W*P,/!3&~,99}W*-,3!/!3}IC~j}2   v~A}2  9>~b~A,L}2  }{^nw0 ! !6&92-!%!(!8!8!+!Z!L2}o(4%)!%&(z.;! !6&92-!%!(!8(B!%&+}X+1& ./#4                ,).0*1!/&+5,3!6&9{ --!3!8-#   ,47(#|%7q#}C7(!47}Q#|%#}z%!+!3-#   ,H#}*%#K7(#|%7}J#}C#K!H#K,H#)+ !4!47}U#}C#K!0#a.0!)!H7(#K#}H%.)!/&%-,/!;G0 )!8!0#~1w0%X& ./*1!/&+5,3!6&91P,=-!3!8-#   ,4#}z%7f#|%!4!47}U#}C#}3,4#)+ !6&92-!/&RO-,3!47};#K#)+!!3!4&L#}e%#)+2!3!4&=#}6%7}7#K#)+ !/&%-,/!;G0 )!=4%)#4                .)!8)!6&9{ -!)!)!)#06;=)40H?QWXCe[di#}H%,)!)!)#0+/3840H?MSZLe[di#}H%#i }2  }{^2}o(!%&+},0 7-72! &%}N, C.07P7d! C.H& .3*1!(!3&+5, -,/!/#   !H! !8-#   ,)! !+-#   ,47(#K#}R%72#}K!)7}Q#|%!4#}L#4                #>!0#K#a!)7d#}##}3!6&9{ -! -# + !4#&#}3#)  !3&%-,3!;G0 ))(1!*!8}N0 !%&+},0 !%&(z.%& ./*1!(!/&+5, -,8! !*-#   ,47/#|%7q#}C! !+-#   ,)#f!)#V,0#K#4                !47%#K!0!)7}K#}*%,)#f!)#&#a#}3!8#   #a#a#)  !/&%-,/!%G0 ))!6&9}. -}> )}ki*)]3B%}!7 &9})P,Q}> (1(1! w+1!(&(5.L!8}x^qqqqqd7}At^     1t}A_.X(1(1!(+1!3!L-.W!%./!3.M*1!/F(+,S&}S}4*-!/F( ,Z#n }S}4*#}%  %.0!S&{}4*-!Z#n {}4*#}%  %.;!M#n  .=!/#n 2.4!/#n !.H!/!/F(4,S&}S}4*-!/F(6,Z#n }S}4*#}%  %!/#n Q#}8%#@%!S&{}4*-!Z#n {}4*#}%  %!/#n F#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!M&6-#n  #E#N%,?#)+!!/!0!4#}8%#@%!;!H#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!=#E#N%,)#)+2!/!)7c#@%!?7c#@%#0 %(*6;=)2DIJQWXC&*#}p%7~P#K#)  !M&2-#n  .0!/F(v,S&}S}4*-!/F(R,Z#n }S}4*#}%  %.;!S&{}4*-!Z#n {}4*#}%  %.=!/#n 1.4!/#n a.H!/!/F(g,S&}S}4*-!/F(u,Z#n }S}4*#}%  %!/#n }9#}8%#@%!S&{}4*-!Z#n {}4*#}%  %!/#n }j#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!M&Q-#n  #E#N%,?#)+a!/!;!4#}8%#@%!=!H#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!0#E#N%,)#)+1!/!)7c#@%!?7c#@%#0 %(*6;=)2DIJQWXC&*#}p%7~P#K#) R!M&!-#n  .0!/F(}7,S&}S}4*-!/F(y,Z#n }S}4*#}%  %.;!S&{}4*-!Z#n {}4*#}%  %.=!/#n m.4!/#n 9%.H!/!/F(O,S&}S}4*-!/F(}J,Z#n }S}4*#}%  %!/#n }?#}8%#@%!S&{}4*-!Z#n {}4*#}%  %!/#n }d%#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!M&F-#n  #E#N%,?#)+9%!/!;!4#}8%#@%!=!H#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!0#E#N%,)#)+m!/!)7c#@%!?7c#@%#0 %(*6;=)2DIJQWXC&*#}p%7~P#K#) y!M&R-#n  .0!/F(~A%,S&}S}4*-!/F(}1%,Z#n }S}4*#}%  %.;!S&{}4*-!Z#n {}4*#}%  %.=!/#n _%.4!/#n }4%.H!/!/F(~U%,S&}S}4*-!/F(}m%,Z#n }S}4*#}%  %!/#n ~H%#}8%#@%!S&{}4*-!Z#n {}4*#}%  %!/#n }R%#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!M&u-#n  #E#N%,?#)+}4%!/!;!4#}8%#@%!=!H#}8%#N%,)!)!)7O#@%#N%7s#@%#N%#@%!0#E#N%,)#)+_%!/!)7c#@%!?7c#@%#0 %(*6;=)2DIJQWXC&*#}p%7~P#K#) }1%!/&k%-./!M&1P,M!WG0 )!6}2  }zVnw0(!*!L-.W!X^}E~B}c}M~B}i2kt^u~X}e~i}o~7 1_#M.)#4                .0!%./!*.M*1!M!)!/# +2,;!;7c#@%,;7T#@%#l%,=!=#N%#@%!/F(+&{@*-!/F( #n {@*#}%  %!;&}G#}y%#}[%#N%,;#}5!)!/# +!,=!=7c#@%,=7T#@%#l%,4!4#N%#@%!/F(4&{@*-!/F(6#n {@*#}%  %!=&}G#}y%#}[%#N%,=#}5#0 %(*+/382DIJMSZL#)  !M!)!/# +1,4!47c#@%,47T#@%#l%,H!H#N%#@%!/F(v&{@*-!/F(R#n {@*#}%  %!4&}G#}y%#}[%#N%,4#}5!)!/# +a,H!H7c#@%,H7T#@%#l%,?!?#N%#@%!/F(g&{@*-!/F(u#n {@*#}%  %!H&}G#}y%#}[%#N%,H#}5#0 %(*+/382DIJMSZL#) 2!M!)!/# +m,?!?7c#@%,?7T#@%#l%,2!2#N%#@%!/F(}7&{@*-!/F(y#n {@*#}%  %!?&}G#}y%#}[%#N%,?#}5!)!/# +9%,2!27c#@%,27T#@%#l%,D!D#N%#@%!/F(O&{@*-!/F(}J#n {@*#}%  %!2&}G#}y%#}[%#N%,2#}5#0 %(*+/382DIJMSZL#) !!M!)!/# +_%,D!D7c#@%,D7T#@%#l%,I!I#N%#@%!/F(~A%&{@*-!/F(}1%#n {@*#}%  %!D&}G#}y%#}[%#N%,D#}5!)!/# +}4%,I!I7c#@%,I7T#@%#l%,J!J#N%#@%!/F(~U%&{@*-!/F(}m%#n {@*#}%  %!I&}G#}y%#}[%#N%,I#}5#0 %(*+/382DIJMSZL#) R!07m!;!=#0 %(*6;=)2DIJQWXC#~#%#}f%7m!4!H#0 %(*6;=)2DIJQWXC#~#%#}f%7m!?!2#0 %(*6;=)2DIJQWXC#~#%#}f%7m!D!I#0 %(*6;=)2DIJQWXC#~#%#}f%.0!/&k%-./!M&1P,M!WG0 )4%)!6}2  }zVnw0%)!0!X^M|G~%}{M 1t^      @>_^      @r_^      1}2t}W*&*5&}@:::8P#D#}K#}Z%0*)!(w0%!*!L-.L!X^M|G~%}{M 1t^      @>_#M.)!X^}E~B}c}M~B}i2kt^u~X}e~i}o~7 1_#M.0!Q./!*.M*1!M!0!%# +2,;!;7c#@%,;7T#@%#l%,=!=#N%#@%!%F(+&{@*-!%F( #n {@*#}%  %!;&}G#}y%#}[%#N%,;#}5!0!%# +!,=!=7c#@%,=7T#@%#l%,4!4#N%#@%!%F(4&{@*-!%F(6#n {@*#}%  %!=&}G#}y%#}[%#N%,=#}5#0 %(*+/382DIJMSZL,4#)  !/!4!)!;#N%#}5!)!=#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0  !M!0!%# +1,;!;7c#@%,;7T#@%#l%,=!=#N%#@%!%F(v&{@*-!%F(R#n {@*#}%  %!;&}G#}y%#}[%#N%,;#}5!0!%# +a,=!=7c#@%,=7T#@%#l%,4!4#N%#@%!%F(g&{@*-!%F(u#n {@*#}%  %!=&}G#}y%#}[%#N%,=#}5#0 %(*+/382DIJMSZL,4#) 2!/!4!)!;#N%#}5!)!=#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0 %!M!0!%# +m,;!;7c#@%,;7T#@%#l%,=!=#N%#@%!%F(}7&{@*-!%F(y#n {@*#}%  %!;&}G#}y%#}[%#N%,;#}5!0!%# +9%,=!=7c#@%,=7T#@%#l%,4!4#N%#@%!%F(O&{@*-!%F(}J#n {@*#}%  %!=&}G#}y%#}[%#N%,=#}5#0 %(*+/382DIJMSZL,4#) !!/!4!)!;#N%#}5!)!=#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0 (!M!0!%# +_%,;!;7c#@%,;7T#@%#l%,=!=#N%#@%!%F(~A%&{@*-!%F(}1%#n {@*#}%  %!;&}G#}y%#}[%#N%,;#}5!0!%# +}4%,=!=7c#@%,=7T#@%#l%,4!4#N%#@%!%F(~U%&{@*-!%F(}m%#n {@*#}%  %!=&}G#}y%#}[%#N%,=#}5#0 %(*+/382DIJMSZL,4#) R!/!4!)!;#N%#}5!)!=#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0 *!%&k%-.%!/&+-./!M&1P,M!LG0 )4%)!(&+}X+1!Q&9%-,M!(&(z&RO-.L&z&~R! &%}N,%C&?&: !%C,%&Bb-~i#J.)!%&%-~j#J.0!M.%!3.M*1!%!0!)!M#   !/#   7A#|%,=7}/#K7b#|%,;75#p%!;7d#p%#}t%,;!;!;#}*%,;!;7h#}*%7z#p%#}*%7~;#p%#}*%!=&L#}e%#}z%#p%#}*%#}s%#}]%#)+ !%!0!)!M#  2!/#  27A#|%,=7}/#K7b#|%,;75#p%!;7d#p%#}t%,;!;!;#}*%,;!;7h#}*%7z#p%#}*%7~;#p%#}*%!=&L#}e%#}z%#p%#}*%#}s%#}]%#)+R!%!0!)!M#  !!/#  !7A#|%,=7}/#K7b#|%,;75#p%!;7d#p%#}t%,;!;!;#}*%,;!;7h#}*%7z#p%#}*%7~;#p%#}*%!=&L#}e%#}z%#p%#}*%#}s%#}]%#)+y!%!0!)!M#  R!/#  R7A#|%,=7}/#K7b#|%,;75#p%!;7d#p%#}t%,;!;!;#}*%,;!;7h#}*%7z#p%#}*%7~;#p%#}*%!=&L#}e%#}z%#p%#}*%#}s%#}]%#)+}1%!M&1P.M!/&1P./!%&k%-,%!LG0 ))! !Q&9%-!Q!(!*}2~-}M=~P2t()! !Q!(!*!+!32}f()!Q&9})-}> )I & ! !%!(!*&}1%2~7()}t=*;B+}!*}O7 &k+P,)}> 7 &!P,;}> &{@*}(* a+1*1!;!3}R^      y>t^      @>_,?#M2~f(!3&+5,6^40~k}=~4)}u>!?^      y&t}Z}C*{}4*!6!;} * ^X}%}y}+V}8~T}A_^     kEk_}C*}S}4*!3&%-,3&9+G0 )*1!M}n,3&*5(}!!3}R^      a>t,?}=Vv}d}n&:?A,3&}k8P&>}X+1!?^      @>_,2!3&}k8},0%X!?}=.J(1!3&}b6},0 ^        !JV9999999}?}L0(X!2!3&:?}X0(X!JV ~W+17 &2P,3^       m}C*6!3} *6^       mt4*)!JV999999~j~>1}P0 7 &2P,3^       2}C*6!3} *6^       2t4()!3& !JV%}_V9999999~0~,B}jC.3)!?!?&_~ } * ,?_,D!?}F}F,?!?t,2!2t!?&~>~ } * t&k~ } * _t!2!?&}R~ } * t&}4~ } * _t!?&~H~ } * t!D}=,S}n&+5&@?A,6} *{~ ___.?!6&}S~ -}(* !SV}+}_}!.J!3w+1(}!!SV99996}^a+1!JV99999996}cr,2!?t!2_,?!?_4%)!JV9999999@>}!r,2!?t,D!2_,?^      @>};+}!7 &2P,3.H!3V99999996}#*6!H!3} *6^      2 t}C*6^        !?^      @>_,I!D!2!?}F_!?^      @>!I}F___^      @r_,?!?^        YC/!?)^      2 t)4%)!Jr,2!?t!2_)^}y};~R~6}/~*}[>t}=!MV}G}_}c}#*{@*!MV%}!,MV96}30 ))!;&!-}> (1!%w0 !%&?-&mA.;(1!(!*}N0 !(!+}N0 ! w+1*1& &}1%!;!8P, ! &}1%}XC!(!8&(5, -! !*-!+2}Z(!+!/&(5-.+!8&}1%-,8!%},0 4*) )*1&}1%!;!8P,3!3&}1%}XC.3!(!8&(5,=-.6(1! } *6^        }D+1! !3!6!*!=-!+2~#(0%)& !3!6!*!=-!+2}Z()!+!/&(5-.+!8&}1%-,8!%},0 )4%)! w+1!;.3*1& .8& &}1%!;!=P, ! &}1%}XC!)!*!=&(5, -!+2}Z(!;!=G+1&%&}1%!3!3&}1%}XC&(z,6!6&%~CC.6! !(-. *1! !8&+5,4-!)!4-# + #)  !8&%-,8!6G0 ))!3&}1%P.3!+!/&(5-.+!=&}1%-,=!%},0 )4%)!;.3*1&}1%!;!=P,8!8&}1%}XC.6!=&(5.8(1! } *6^        }D+1! !6!)!*!8-!+2~#(0%)& !6!)!*!8-!+2}Z()!;!=G+1&%&}1%!3!3&}1%}XC&(z,6!6&%~CC.6!(!8-.4& .8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!6G0 ))!3&}1%P.3!+!/&(5-.+!=&}1%-,=!%},0 ))!)&k+-}> )~s((%B%]7 &@+P,/}> (1(1!++1!*}G( 2~j(w0%)! !%!(!*}G( 2~i(0%)!*#;  .3& .**1!/&R-!*&+5-!3#)+ !*&%-,*&}>G0 )(1!++1!/& U(4!/!+U(6!/!+} *}1_%}C*2!/!+}G(~U_%u(Q!/!+}G(__%u(e!/#4                #)*!4%)!/V }#*F!/#4                #)*Q!/#4                #)*6)!/&6-! !%!(!/&R-& 2~7()!/&@+-}> )}63+8B+}c*}!%]7 &}.CP,/}> (1(1(1! &}1%},0 !+w0 &%.;*1! !;P&2P.6& .8*1(1!*!8!6!8!6},C&(5-,3!;&(5-,=#  2!3#  2#}L!=#   !3#   #}L#a!=#  !!3#  !#}L#a!=#  R!3#  R#}L#a#~1.3!8!6}X0 !8&2-.8!3w0%))!3w0(!;&%-,;&/G0 ))& ! !%!(!*&}1%2~7(4%)& .6!/& U(~a!/& U(4!/!+U(6!/!/&R-U(F!/!/&}4;-U(}>!/!/&}4I-U(!!;&%G+1}2  9B.4^      @>.2*1!*!6&(5-F( .=!+.8*1!8,3&}4_%-.8!=!3}G(}m_%,?oG0 )(1!3} *}1_%,D^        }D+1!2^        Y0%!2!D};w0%)!D.2)!3}G(__%,H!4!4!H}5C.4!3}G(~U_%,H!0!0!HnC.0!3!+P.=!3} *}d_%.D!3} *9_%.I!6.8*1!8&(5,3!/&}4I--!=U( !/&_L-,)!3-!?u( !8&*5,3!/&}4;--!I}C* !/&R-!3-!D}C* !8!;-,8&}1%},0 )!6&%-,6!;G0 )!/!4u(e!/!0u(Q!/!2}C*2!/&6-! !%!(!)& 2~7(4%)!*F( ,8~L.4*1!+,3&}4_%-.+!8!3F(}m_%G0 )!42~j(+1! !%!(!*}G( 2~i(0%)!*#;  .J& .8*1!/&_L-,*!8&+5-!J#)+ !8&%-,8&}>G0 )!/& U(}WZ!/!3U(}@Z!/!3} *}1_%}C*9L!/!3}G(~U_%u(}dL!/!3}G(__%u(~FL!/#4                #)*}1L!/&}@Z-! !%!(!*& 2~7()!/&}.C-}> )~[S+;]HB+}!%}O7 &}1~V P,H}> &}.}4+} * ^        Y+1*1!H&9R-(}!!iV} }_V999999~,~N>}!r,e^      @>}7+1^      @>!e^     6@>};0%X)^      m1^      91!e^      @>};C,C!e}Z~2!C}Z),C#M2~f(!H} *}1R.e!H# +9R.+!i}n&/5,J!C}C*}.}4+!J!+#. ,[^}T}C}z}8V}l}*>t,C^      }m1_^      }mk_,d~-}C*{}4+!J!d!C}F![^>9}C}K~2o}{gt!e^}T}C}z}8V}l}*>t_!+!+7~T#N%,/!/!+#l%#l%,+#l%#. ,e^    }2}l}*>t!+#. ,[^    }2}l}*>t!C}F![^   2Y~Q!~6t}F_!e^   2Y~Q!~6t}F_}F}C*}S}4+!iV%}!,iV9+}30 ))! &?-&%z&}@:::8A,Q+1!Q.J*1&k !Q!IP, ! &k }XC.D&%&k !J!J&k }XC, ! &%~CC.S!I&%5.0!*!I&+5-.L! !I-&%5.?& . (1(1*1!L! &+5-#   ,+7}?#G!+7~R#G!+7}{#G#a#a#~g%w0%! &%-, !SG0 )!0!D!I-&%5}X0%*1!(!0&*5, -} * .C! !%-(}!!C!Ct! !*-} * ,e^       1Y0 X^      @>!C}Z!e^      @rY0 X(1!C^        }7w0 !e^      }.>}D0 !C~G4%)!C!e2}.()}C* !0&%-,0!?G0 )4%)!(!0&*5,Z-.S& .?& . *1!S! &+5-#   7*#K,37]#}[%,+!+#0+/3840H?MSZLe[di,8&3#}6%7}!#K,/#C%,0&}.}4+-!/#C ,2#n*}.}4+#}%* %./!0&{}4+-!2#n*{}4+#}%* %.6!H&9R-! &RO-,M!0&}S}4+-!2#n*}S}4+#}%* %!8&M#}e%#}8%,87}c#N%#@%#)+2!M!6!87}O#N%#@%#)+ !M!/!3!+7B#K#}v%,+79%#K,3#N%7}{#@%!/!+!3#l%#N%#@%#)+!! &%-, !DG0 )*1!H&9R-!?&RO-, ! # +2! # +!,+!+!+#N%#N%!+!+!+!+!+!+7~,%#N%7}|%#@%#N%7}^%#@%#N%7~5%#@%#N%7}-%#@%#N%7}_%#@%#N%7~8%#@%#N%#@%#)+2& .0!?&%-,?!DG0 )& . *1!H&9!-! &/5-,2!L! &+5-#   ,/7}d%#K,)!H&9R-! &RO-,?# + ,;!?# +!,+#@%,3!+7}d%#K,87}b%#N%,4!8#N%,=#@%,6!?# +2!+!8#l%!4!+7}b%#N%#@%#N%!+!3!;#l%#l%!=!6!3#l%#l%#@%#@%#@%,3#@%7}d%#K,+#N%#)+ !2!/!)#l%!+#N%!/!3!6!+#l%#@%#N%#@%#)+2! &%-, !DG0 )*1!H&9!-!0&/5-,?# +2./!H&96-!0&RO-, !?# + ,37~s%#N%7}l#@%,+&}l#}y%7B#K#)+!! !+&+#}p%7~)%#K,8#C(,?&_;-!8#C ,2#n*_;#}%* %,8#)+ ! !8!3!+7~F%#@%,+7~0%#N%#@%!/!+7}a%#N%#@%#@%,+!+!+#N%!+!+!+!+7~J%#N%7}1%#@%#N%7~X%#@%#N%7~b%#@%#N%7}?#@%#N%#@%#N%!?&~H;-!2#n*~H;#}%* %#@%#)+2!0&%-,0!DG0 )7/.3& . #4                ,+./*1!+!L! &+5,0-#   ,+7}?#G!+7~R#G!+7}{#G#a#a#a.+!37/#4                !0!S-#   ,87*#K7~K%#}v%,3#[ V9999999@: }PCVBV !3#[%V9999999@: }PC#d%!8#4                #~4%#K!H&9!-! &/5-# + 7*#K7~A%#},#K#K.3!8!/#a./! &%-, !DG0 )!%!Z-.?!+#~1.2(1!3#~g%w0 & . !20 *1!?! &+5-!H&96-! &RO-,0# +!!0# + !0# +2#@%#}[%#)  ! &%-, !DG0 )4%)!/#}r%.W& .0& . *1!L! &+5,M-#   ,3#4                #},76#K!H&96-! &RO-,Z# +!!Z# + ,6!Z# +2,)#@%#}[%!M!S-#   ,8#4                #G!37*#K#4                #}E#K,/#}3.+!/7/#4                !87*#K,;7*#K7~K%#}v%,/#[ V9999999@: }PCVBV !/#[%V9999999@: }PC#d%!;#4                #~4%#K!H&9!-! &/5-# + 7*#K,47~A%#},#K#a./!W+1!;!8#}L!3#}{,;!3#G!37}?#N%,=#}{!=#}9#K#K!8#4                #},,=!;!3#}9#K#a!+#a.+!/!=!6!)!47~u%#N%7~S%#@%,/#l%#@%!6!)!/#@%#@%#}9#K#}X./)!2+1!8!8#N%7.!8#}g%!+!37}{#G,8#}3!37~R#G,6#}3.+!6!8!37}?#}9!/#K#a#a./)!H&9~> -,X!0&%5-! &%5,Z}K% !H!M-!+#)+ !0!/&>#}y%&>#~3%#}r%&Bb,0&%A-,M&%5!X-!Z&%}/}K% !0&%z&%A!M-.0! &%-, !DG0 )& . !0+1*1!S!H&9~> -! &%5-}:% &*5,2-} * .C!H!2-(}!!C!Ct!2!L-} * ,e^       1Y0 X^      @>!C}Z!e^      @rY0 X(1!C^        }7w0 !e^      }.>}D0 !C~G4%)!C!e2}.()}C* ! &%-, !0G0 ))& . *1!?! &+5,0-!0!H-# + #)  ! &%-, !DG0 ))!J&1-.J!I&1P,I!Q},0 ))!H&}1~V -}> )}D%/B! &996-.**1!*!(&%5-!(}K% !(&%-,(&99(G0 )&99(.+! ./!*.3!%+1!+!/!32}Z%/!+!/!32t%)&99(! ! &32~%%&996)D &%! !%!(!*!+2}e()}p4(IB3]7 &9l P,8}> !%+1&z&~R! &%}N,6C&?&: !6C,6&Bb-~i#J.e!%&?-&mA.?!6&%-~j#J.[!8&}1~* -.M!8&}12-.S!8&}1R-.Z!8&2-.L! &(}N.I*1&9+!?!0P,6!6&9+}XC.;!+!0&%5,2-.)(1(1!Iw+1!0!?G+1!;&*z.=& .3#4                .W*1!8!3&/5,6-!)!3&+5-#   ,X&0#~)%,C!X&*#~F%7~^%#K70#}a%,Q#0 %2D(*IJ+/MS38ZL#)+ !6!L-!C!Q#06;QW=)XC40e[H?di#)+ !W!X7=#K7}m%#}a%#}M%.W!3&%-,3!=G0 )!W7}M%#R.Q4()7/.Q4%)!;!8!)2}Z%4%)!Q#}^%0 !;!8!)2t%)(1(1(1!/w0 !;&*z.J!*!2-.6(1!0!?G,)+1#4                .Q& .3*1!6!3&+5-#   !Q#a.Q!3&%-,3!JG0 )!Q#~5%0(!;&(z.=#4                .W& .H!6.3*1!8&9~* -!H&RO-![!e!8!H&+5-# + !/!3}:%3&(5-!/!3}:%+&(5-!/!3}:%(&(5-!/!3}:% &(5-#~Q  #~:  %#~:  (#~:  *#}*%,Q#}s%#}]%#)+ !Q!Q#V!W#a.W!3&6-.3!H&%-,H!=G0 )4%)#4                .W)!W#~10 ! !8&9~* -!8&91P,D!;!8&9R-,3}2   v2t(!)w+1! !D!;!3!8&9!-!82}f(4*)& .4! &(}N+1*1!8&91P!4&(z-F( &~J~2o}@ G+1&2!8&9!-!4&(5-!6!4&%5-2}Z%)!4&2-,4!;},0 4*) )*1(1!8&91P!4&(z-F( &~J~2o}@ }N0 !6!4&%5-.D!8&9!-!4&(5-,H&2-.)& .3#4                .W*1!H!3&/5,=-!D!3&+5-#   ,X&0#~)%,C!X&*#~F%7~^%#K70#}a%,Q#0 %2D(*IJ+/MS38ZL#)+ !=!)-!C!Q#06;QW=)XC40e[H?di#)+ !W!X7=#K7}m%#}a%#}M%.W!3&%-,3&(G0 )!W7}M%#R#}^%0 &2!H!D2t%)!;!4&2-,4}I0 )4%)!*!2-.=(1(1!Iw+1!;&*z.)!0!?G+1& .3#4                .W*1!3&/5,6!8&92--!=!3&+5-#   ,X&0#~)%,C!X&*#~F%7~^%#K70#}a%,Q#0 %2D(*IJ+/MS38ZL#)+ !6!S-!C!Q#06;QW=)XC40e[H?di#)+ !W!X7=#K7}m%#}a%#}M%.W!3&%-,3!)G0 )!W7}M%#R.Q4()7/.Q4%)!;!8&92-!=2}Z%!;&*z.)4%)!Q#}^%0 !;!8&92-!=2t%)! !;!8&9~* -!8&92-!82}Z(!0!?}N0%!(!2-.=& .3*1!=!3&+5-!3&/5,6!8&9~* --# + &2#}e%!6!M-# + &2#}e%#}-%#)  !3&%-,3!)G0 )4%)!(!2-.=! !8&91P!;!8&9R-!8&9!-!82}f(& .3*1!=!3&+5-!3&/5,6!8&9R--# + &2#}e%!6!Z-# + &2#}e%#}-%#)  !3&%-,3!JG0 ))!0&9+-,0!%},0 ))!8&9l -}> )~*%%6B7 &92P,3}> ! +1! &?-&mA.6!3&2-.;*1&%&9+!6!/P,+!+&9+}XC,+!3!(!/&(5,8-!*!8-2}Z(!/!6G+1!+&*z.8!%!/&%5-.=& .+*1!=!+&+5-!3!+&/5,)-# + &2#}e%!;!)-# + &2#}e%#}-%#)  !+&%-,+!8G0 ))!/&9+-,/! },0 ))!3&92-}> )}Y*()B+]7 &9RP,+}> &9+! &?-,/&mA,6!/&9+}XC,/+1!*}G( #J.?& .**1!+!*&(5-!?#)+ !*&+-,*!/},0 ))! +1!+&}1!-.=!+&}12-.)& ./*1&9+!6!/P,*!*&9+}XC,3&*z.;!(!/&%5,4-.8(]!/!6}N,0w+1#4                .?& .**1!*&/5,H!+&92--!8!*&+5-#   ,2&0#~)%,D!2&*#~F%7~^%#K70#}a%,I#0 %2D(*IJ+/MS38ZL#)+ !)!H-!D!I#06;QW=)XC40e[H?di#)+ !?!27=#K7}m%#}a%#}M%.?!*&%-,*!;G0 )!?7}M%#R4%)7/)#}^%w+1!3!+&92-!82t%)&%!3!+&9!-!+&92-!+2}Z(!0w+1!%!4-.3& .**1!3!*&+5-!*&/5,8!+&9!--# + &2#}e%!8!=-# + &2#}e%#}-%#)  !*&%-,*!;G0 ))!/&9+-,/! },0 ))!+&9R-}> )D &(! !%!(!*!+2}e()~*%%6B7 &92P,3}> ! +1! &?-&mA.6!3&2-.;*1&(&9+!6!/P,+!+&9+}XC,+!3!(!/&(5,8-!*!8-2}Z(!/!6G+1!+&*z.8!%!/&%5-.=& .+*1!=!+&+5-!3!+&/5,)-# + &2#}e%!;!)-# + &2#}e%#}-%#)  !+&%-,+!8G0 ))!/&9+-,/! },0 ))!3&92-}> )~A((8B%]7 &9RP,/}> &9+! &?-,+&mA,6!+&9+}XC,++1!*}G( #J.)& .**1!/!*&(5-!)#)+ !*&+-,*!+},0 ))! +1!/&}1!-.;& .+*1&9+!6!+P,*!*&9+}XC,*!/&92-,3!(!+&%5,8-2}Z%&(!*!/&9!-!3!/2}Z(!+!6G+1!*&*z.3!%!8-.8& .**1!8!*&+5-!*&/5,=!/&9!--# + &2#}e%!;!=-# + &2#}e%#}-%#)  !*&%-,*!3G0 ))!+&9+-,+! },0 ))!/&9R-}> )}n6((](B(1(1!*}2    }h+1! &?-&(z&}W:::*A,(w0(& . *1!%! &+5-7d#)  ! &%-, !(G0 )4%)!*}2  9>}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-!(!8-#   #)  ! &%-, !3G0 )4%)!*}2   1}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-!(!8-#   ,+!+#}*%#)  ! &%-, !3G0 )4%)!*}2  11}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#N%!/#N%#}5!+!+#06;=)40H?QWXCe[di#E,+!+#N%!+#N%#}5#0 %(*+/382DIJMSZL#)  ! &%-, !3G0 )4%)!*}2  91}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-!(!8-#   ,+#E,/!/#N%,/!/#N%#}5!+!+#06;=)40H?QWXCe[di#E,+!+#N%,+!+#N%#}5#0 %(*+/382DIJMSZL#)  ! &%-, !3G0 )4%)!*}2   >}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-!(!8-#   ,+7v#}#&i#}p%!+#}L#4                #p%#~l%#)  ! &%-, !3G0 )4%)!*}2   r}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-7.!(!8-#   ,+7v#}#&i#}p%!+#}L#4                #p%,+#E#}T%#}g%#}57.!+!+#06;=)40H?QWXCe[di#E#}T%#}g%#}5#0 %(*+/382DIJMSZL#)  ! &%-, !3G0 )4%)!*}2  9r}h+1! &?-&(z&}W:::*A,3w0(& . *1!%! &+5,8-7d!(!8-#   #}t%#)  ! &%-, !3G0 )4%)!*}2   k~Q+1& ?)! &?-&(z&}W:::*A,3w0%& . *1!%! &+5,8-7.!(!8-#   ,+#E,/!/#N%#}g%#}57.!+!+#06;=)40H?QWXCe[di#E,+!+#N%#}g%#}5#0 %(*+/382DIJMSZL#)  ! &%-, !3G0 ))&%?)&%)-%%B(1! }2   r}h0 (1! }2  9r}h0 ! }2   >}h0 ! }2  91}h0 ! }2  11}h0 ! }2   1}h0 ! }2    }h0 ! }2  9>}h0 ! }2   k~Q0%)&%.%)!%)}r;*(B/}!%}c! !%u(}m_%(1!%}2    }h0 !%}2  9>}h0 !%}x./^      @>.+*1!+!/!(}R}F!(&%-,(}R}Zt.+!(&*G0 )^      @>.3& .(*1!3!/!(}R}F!(&%-,(}R}Zt.3!(&+G0 )!+}M^      _>t!3}M^      a>t_^}3}Rd}-}s}L@>t^      a>t^      a>t^      a>t^      !}A_^      }@}A};w0 ^      @>.+& .(*1!+!/!(}R}F!(&%-,(}R}Zt.+!(&*G0 )^      @>.3& .(*1!3!/!(}R}F!(&%-,(}R}Zt.3!(&+G0 )^      @>.8! !+}M^      _>t!3}M^      a>t_^}3}Rd}-}s}L@>t^      a>t^      a>t^      a>t^      !}A_^M|G~%}{M 1t^      @>_,+}C*}1_%!+^        }D+1& .(*1!8!/!(}R}F!(&%-,(}R}Zt.8!(&*G0 )^      @>.+& .(*1!+!/!(}R}F!(&%-,(}R}Zt.+!(&(G0 )^      @>.3! !8^      a>t,8^      a>t,6^      a>t^      _>t^      @>_!8^      61t^      }.>t!+_,8}Z}C*}d_%! !/!6^      ,kt^      }4>t_!8}Z}C*9_%& .(^      @>.+*1!+!/!*}R}F!*&%-,*}R}Zt.+!*&*G0 )*1!3!/!(}R}F!(&%-,(}R}Zt.3!(&+G0 )!8^      @>!+}M^      _>t!3}M^      a>t_^}3}Rd}-}s}L@>t^      a>t^      a>t^      a>t^      !}A_}Ft.+& .(*1! !(&+5-,*!+!(}R^      a>t^      @>_,8!/2}.(t}C*6!*^      @>!8^      y&t}Z}C* !(&%-,(&96G0 )! ^      !u^      @>!/}Z2}.(}f,;}2   B!;}2   BnC}2   B!%}2    nCu(__%! !;}2  9 !;}2  9 }5C}2  9 !%}2    }5Cu(~U_%! &99%-.*& .(^       9!/2}.(.8^      @r!/2}.(.6*1!*!(&*5-&92-(}!(1!(&:%}N+1! V9999999}W: }#*}@~J%^      }@B.34%)!*!(&*5-^        !(&L5~L}x!/2}.(,+!+^      m}&};C,3}C* !8!(w0%X)!6!3t)}C* !(&%-,(&9(G0 ))&}4_%?)! V }#*}1_%&}4_%){7*;B)]%}!7 &9})P,4}> !*!%&(5-.6! F( ,8&99%-#D.?!8#D.2(B(1! F(Q,3+1!4&9%-./7/.J!*.8*1!8#   .H(1!3+1!3#   .D!/7~-%!H#K#) !!/!D!H&M#}6%7~&%#K!?#|%#|%#) 2!/!D!H&;#}6%7K#K!2#|%#|%#)  !3#  2.D!/7~-%!8#  2,M#K#) a!/!D!M&M#}6%7~&%#K!?#|%#|%#) 1!/!D!M&;#}6%7K#K!2#|%#|%#) R!3#  !.D!/7~-%!8#  !,S#K#) 9%!/!D!S&M#}6%7~&%#K!?#|%#|%#) m!/!D!S&;#}6%7K#K!2#|%#|%#) y!/!8#  R,D&M#}6%7~&%#K!?#|%!3#  R,Z#|%#) _%!/!Z!D&;#}6%7K#K!2#|%#|%#) }1%4%)!/7~-%!H#K#) !!/!H&M#}6%7~&%#K!?#|%#) 2!/!H&;#}6%7K#K!2#|%#)  !/7~-%!8#  2,M#K#) a!/!M&M#}6%7~&%#K!?#|%#) 1!/!M&;#}6%7K#K!2#|%#) R!/7~-%!8#  !,S#K#) 9%!/!S&M#}6%7~&%#K!?#|%#) m!/!S&;#}6%7K#K!2#|%#) y!/!8#  R,D&M#}6%7~&%#K!?#|%#) _%!/!D&;#}6%7K#K!2#|%#) }1%)!I7(!H#K,H#}s%7(!M#K,M#}s%7(!S#K,S#}s%.I!J!H7/#|%#}q%!M7/#|%#}q%!S7/#|%#}q%.H!/7~-%!D#K#) }4%!3&1P& !3C.3!/&k%-./!I7(!D#K,J#}s%.I!H!J7/#|%#}q%.J!8&1P,8!6G0 )(1(1!J! #;(2#}0! #;(M!I#}2#a#~1+1!I72#&!J7}/#}0#a#~1w0%& 4/)! } *6,W^  +   @>};w0%(1!%w+1#4                .?4%)!(!%&(5-.;! F(e.3! F(!.8#4                .?!4&9%-./!(.6*1!6!8#   !/F(+,=!/F( ,)#n  #}%  %!/#n !#}8%#N%,2!2!3#   #@%#N%#@%!=&6-!)#n 6#}%  %!/F(M!/F(2#n  #}%  %#N%#N%,2#}5!8#  2!/F(4,=!/F(6,)#n  #}%  %!/#n F#}8%#N%,I!I!3#  2#@%#N%#@%!=&6-!)#n 6#}%  %!/F(e!/F(Q#n  #}%  %#N%#N%,I#}5#0 %(*+/382DIJMSZL#)  !6!8#  !!/F(v,=!/F(R,)#n  #}%  %!/#n a#}8%#N%,H!H!3#  !#@%#N%#@%!=&6-!)#n 6#}%  %!/F(^!/F(1#n  #}%  %#N%#N%,H#}5!8#  R!/F(g,=!/F(u,)#n  #}%  %!/#n }j#}8%#N%,J!J!3#  R#@%#N%#@%!=&6-!)#n 6#}%  %!/F(}B!/F(}9#n  #}%  %#N%#N%,J#}5#0 %(*+/382DIJMSZL#) 2!6!8#  1!/F(}7,=!/F(y,)#n  #}%  %!/#n 9%#}8%#N%,D!D!3#  1#@%#N%#@%!=&6-!)#n 6#}%  %!/F(5!/F(m#n  #}%  %#N%#N%,D#}5!8#  a!/F(O,=!/F(}J,)#n  #}%  %!/#n }d%#}8%#N%,M!M!3#  a#@%#N%#@%!=&6-!)#n 6#}%  %!/F(}!!/F(}?#n  #}%  %#N%#N%,M#}5#0 %(*+/382DIJMSZL#) !!6!8#  y!/F(~A%,=!/F(}1%,)#n  #}%  %!/#n }4%#}8%#N%,S!S!3#  y#@%#N%#@%!=&6-!)#n 6#}%  %!/F(}o%!/F(_%#n  #}%  %#N%#N%,S#}5!8#  m!/F(~U%,=!/F(}m%,)#n  #}%  %!/#n }R%#}8%#N%,Z!Z!3#  m#@%#N%#@%!=&6-!)#n 6#}%  %!/F(}e%!/F(~H%#n  #}%  %#N%#N%,Z#}5#0 %(*+/382DIJMSZL#) R!?7m!2!I#0 %(*6;=)2DIJQWXC#~#%#}f%7m!H!J#0 %(*6;=)2DIJQWXC#~#%#}f%7m!D!M#0 %(*6;=)2DIJQWXC#~#%#}f%7m!S!Z#0 %(*6;=)2DIJQWXC#~#%#}f%.?!/&k%-./!8&9%-.8!3&9%-.3!6&1P,6!;G0 )! } *6.W)!?!W^      @r_^      1}2t}W*&*5&}@:::8P#D#}K#}Z%w0%4*)! } *6.W)!%&+}X+1!%&(z./!W#M.?& .3*1!(!3&+5-! F(!,;!3&/5,6-#   !4&9%-!3&RO-,8F(+,=!8F( ,)#n  #}%  %!8# +!#}8%#N%,2!2! F(e,0!6-#   #@%#N%#@%!=&6-!)#n 6#}%  %!8F(M!8F(2#n  #}%  %#N%#N%,2#}5!;!6&2}/,6-#   !8F(4,;!8F(6,=#n  #}%  %!8#n*F#}8%#N%,I!I!6!0-#   #@%#N%#@%!;&6-!=#n 6#}%  %!8F(e!8F(Q#n  #}%  %#N%#N%,I#}5#0 %(*+/382DIJMSZL,H#)  !3!4-!H!?!2#N%#}5!?!I#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0  !3&%-,3!/G0 ))& !4!%!(!*!+2}f(4%)!4&9%-./7/.H!*.3*1!/7~-%!3#   ,J#K#) !!/!J&M#}6%7~&%#K!?#|%#) 2!/!J&;#}6%7K#K!2#|%#)  !/7~-%!3#  2,D#K#) a!/!D&M#}6%7~&%#K!?#|%#) 1!/!D&;#}6%7K#K!2#|%#) R!/7~-%!3#  !,M#K#) 9%!/!M&M#}6%7~&%#K!?#|%#) m!/!M&;#}6%7K#K!2#|%#) y!/7~-%!3#  R,S#K#) }4%!/!S&M#}6%7~&%#K!?#|%#) _%!/!S&;#}6%7K#K!2#|%#) }1%!I7(!J#K,J#}s%7(!D#K,D#}s%7(!M#K,M#}s%7(!S#K,S#}s%.I!H!J7/#|%#}q%!D7/#|%#}q%!M7/#|%#}q%!S7/#|%#}q%.H!/&k%-./!3&1P,3!6G0 )(1(1!H! #;(2#}0! #;(M!I#}2#a#~1+1!I72#&!H7}/#}0#a#~1w0%& 4+)!8#=*}d_%.2!8#=*9_%.?! } *6,W^  +   @>};w0%(1!%w+1#4                .I4%)!(!%&(5-.8#4                .I!4&9%-./!(.3*1!3!2!/F(+,6!/F( ,;#n  #}%  %!/#n !#}8%#N%,H!?!H#@%#N%#@%!6&6-!;#n 6#}%  %!/F(M!/F(2#n  #}%  %#N%#N%,H#}5!2!/F(4,6!/F(6,;#n  #}%  %!/#n F#}8%#N%,J!?!J#@%#N%#@%!6&6-!;#n 6#}%  %!/F(e!/F(Q#n  #}%  %#N%#N%,J#}5#0 %(*+/382DIJMSZL#)  !3!2!/F(v,6!/F(R,;#n  #}%  %!/#n a#}8%#N%,D!?!D#@%#N%#@%!6&6-!;#n 6#}%  %!/F(^!/F(1#n  #}%  %#N%#N%,D#}5!2!/F(g,6!/F(u,;#n  #}%  %!/#n }j#}8%#N%,M!?!M#@%#N%#@%!6&6-!;#n 6#}%  %!/F(}B!/F(}9#n  #}%  %#N%#N%,M#}5#0 %(*+/382DIJMSZL#) 2!3!2!/F(}7,6!/F(y,;#n  #}%  %!/#n 9%#}8%#N%,S!?!S#@%#N%#@%!6&6-!;#n 6#}%  %!/F(5!/F(m#n  #}%  %#N%#N%,S#}5!2!/F(O,6!/F(}J,;#n  #}%  %!/#n }d%#}8%#N%,Z!?!Z#@%#N%#@%!6&6-!;#n 6#}%  %!/F(}!!/F(}?#n  #}%  %#N%#N%,Z#}5#0 %(*+/382DIJMSZL#) !!3!2!/F(~A%,6!/F(}1%,;#n  #}%  %!/#n }4%#}8%#N%,L!?!L#@%#N%#@%!6&6-!;#n 6#}%  %!/F(}o%!/F(_%#n  #}%  %#N%#N%,L#}5!2!/F(~U%,6!/F(}m%,;#n  #}%  %!/#n }R%#}8%#N%,Q!?!Q#@%#N%#@%!6&6-!;#n 6#}%  %!/F(}e%!/F(~H%#n  #}%  %#N%#N%,Q#}5#0 %(*+/382DIJMSZL#) R!I7m!H!J#0 %(*6;=)2DIJQWXC#~#%#}f%7m!D!M#0 %(*6;=)2DIJQWXC#~#%#}f%7m!S!Z#0 %(*6;=)2DIJQWXC#~#%#}f%7m!L!Q#0 %(*6;=)2DIJQWXC#~#%#}f%.I!/&k%-./!3&1P,3!8G0 )! } *6.W)!I!W^      @r_^      1}2t}W*&*5&}@:::8P#D#}K#}Z%w0%4()! } *6.W!8#=*}d_%.2!8#=*9_%.?)!%&*}I+1!%&(z.8!W#M.I& .3*1!(!3&+5-!2!4&9%-!3&RO-, F(+,6! F( ,/#n  #}%  %! # +!#}8%#N%,H!?!H#@%#N%#@%!6&6-!/#n 6#}%  %! F(M! F(2#n  #}%  %#N%#N%,H#}5!2! F(4,6! F(6,/#n  #}%  %! #n*F#}8%#N%,J!?!J#@%#N%#@%!6&6-!/#n 6#}%  %! F(e! F(Q#n  #}%  %#N%#N%,J#}5#0 %(*+/382DIJMSZL,D#)  !3!4-!D!I!H#N%#}5!I!J#N%#}5#0 %(*+/382DIJMSZL#}##}o%}0  !3&%-,3!8G0 ))& !4!%!(!*!+2}f()&%)./!4&9})-}> !/)}q8//}!8B/](}c%}O!(&?}I+1!(&+z.2*1!%!H&(5-F( ,(&~J~2o}@ G+1!H&+5.D!(&~J~2o}@ b.(*1!*!(}J,)&8A!D}/!)&%z&4A-&(5,)-,?F( &::::8A&999}W8~C+1!+!)-}G( ~).Q!/!)-}G( .L7 &!P,0}> !L}x.;(1!Q}x,=}=,WV:::::::8}^a+1^      }@B.8!;!WVv}d}n&:8P}qt,3!3~_}D0%!3}M^     1~J1}7+1^      @B^        !3^        }7C.84()!3}W(&:8-}6Vv}_r.84%)^      }@B.8!L}2    n0 !L}2  m&}50 !;^      !1t,3!3~_}D0 !;.6!=.3*1!6~_!6}D+1!6!6_.6!3!3~G}f}x,3!3tY0%4())!6&~P!3}=V99999996~5}{}nP}Rt^     9}E1}70 ^      @>.8!6}W(,4& }B0 *1!3!8t.8!4&%}I.)!4&%P.4!)0 ))(1!8}=V::::::::: }^V~,999999}@: }P0 !=!;2}.(,8^      9U};0 !8^      @G}70 !8!8}=V9991}cV9999B}^r,3}F}M!3^      !}At}70 !0!=#M!3#,%2~f(^ 2    @>^ }.::::}T>7~U%!;#, ,M!0# + ,I#N%,S#. !S#.%}F!I#4                #N%!M!0# +2#N%#@%!M!M7~T#N%,J!J!M#l%#l%,Z#l%,M!I!I7~T#N%,J!J!I#l%#l%,I#l%,J#N%!Z!J#N%!M!I#N%!Z!I#N%!S#l%#@%#@%#@%#@%,J#. !J#.%}F_^        }7C!3t.8)!0&!-}> !?(}c!8}f! w0 X!8}=Vv}d}n&:8P,4&?&: ! &%}N,0C,)}E+1}2   }!}2  9B!0C4%)!4&%!)P,)!)!4}9C,4!)P&=&8!0C,)5!8!)!4P&:8-}6Vv}_rt~2}W*-&25~L)!?}G( }mu( )!(&%P!(A,(0 ))!H&%-,H!2G0 )))}M%(%]%B(1(1! &?-&mA,*! }I+1*1!%! &(5-& U( ! &%-, !*G0 4() )!*0 4%)!%!*&(5-. *1!%#   !(#|%!%#  2#|%!%#  !#|%!%#  R#|%.(!%&1P,%! G0 ))!(#C !(#C%-!(#C(-!(#C*-)~!%(+B%]! &?-&mA,*! }I+1*1!(! &(5-& U( ! &%-, !*G0 ))2}F(./!%. !*+1!(!*&(5-.**1! !8!/!(#   !(#  2#}-%!(#  !!(#  R#}-%#j#Y#}7,+&:%A,3&*5-#(  #}a%#)  ! !3f&%5-, !/!+&6z,+&*5-#(  !8#}a%7~_%#}a%#)  ! !+f&%5-. !87~2%#}a%.8!(&1P,(!*G0 ))! !%P&%h)}|%(*]%B! &?-&(z&}W:::*A,;+1!+#D.6!/#D.8& . *1!%! &+5,+-!6!*! &*5-#+  #|%,3#)  !(!+-!3!8!3#040H?2DIJMSZLQWXC#~k%#)  !3.8! &%-, !;G0 )))}r%((]%B! &?-&(z&}W:::*A,3+1!*#D./& . *1!%! &+5,*-!(!*-#   ,+#4                !+#040H?2DIJMSZLQWXC#|%,+#4                !+#06;=)40H?2DIJMSZL#|%,+!/#|%#)  !/!+!+#040H?40H?40H?40H?#|%./! &%-, !3G0 )))}6/%3B7 &9!P,/}> *1!/!+&+5-#4                #)+ !+&%-,+&9(G0 )! &mA,++1!(!+-.+!/&96-.3!/&92-.8!/&9Q-.6*1!/!(}+  &(5-,*!*F( &%-U( !3!(}+ %&(5-,*!*F( &%-U( !8!(}+ (&(5-,*!*F( &%-U( !6!(}+ *&(5-,*!*F( &%-U( !/!(}+ +&(5-,*!*F( &%-U( !3!(}+ /&(5-,*!*F( &%-U( !8!(}+ 3&(5-,*!*F( &%-U( !6!(}+ 8&(5-,*!*F( &%-U( !/!(}+ 6&(5-,*!*F( &%-U( !3!(}+ ;&(5-,*!*F( &%-U( !8!(}+ =&(5-,*!*F( &%-U( !6!(}+ )&(5-,*!*F( &%-U( !/!(}+ 4&(5-,*!*F( &%-U( !3!(}+ 0&(5-,*!*F( &%-U( !8!(}+ H&(5-,*!*F( &%-U( !6!(}+ ?&(5-,*!*F( &%-U( !(&2-,(!+G0 )!+.()! &?A, +1& .+*1!%!(!+-}+  &(5-,3!3F( &%-U( !+&%-,+! G0 ))!/&9Q-.3!/&92-.8!/&96-.6& .+& .(*1!%!+&(5, -,*!*F( ! !3-F( ! !8-F( ! !6-F( ! !/-F( ----, U( !+&%-,+!(! C.(!+&9(G0 )!/&9!-}> !()~2%%*B(1! w+14%)!*w+1*1!/!(!8&(5-F( !+P,*}I+1!%!*&(5-,*!*F( &%-U( &%.3)!8&%-,8! G0 )4%)*1!/!(!8&(5-F( !+P,6}I+1!%!6&*5-,3!3}(* !*!8&*5-}(* }!}#* &%.3)!8&%-,8! G0 ))!3)~F%((B%}O! +1*1(1!(!+&*5-}(* ,/V::::::::: }^a0 !/V9999999}@: }^V9999999}@: }L0 &%!/Vv}d}n&:?A,*!*&%~CC,*!%F( },+1!%!*U( )!*!%F(+~C0 !%!*U(+)!+&%-,+! G0 )))~]((3B*}O! +1*1(1!(!;&(5-F( !+P,6!/}X0 !%!3!6O&*5-.6!*!;&*5-}(* ,HV9999999}@: }^.?!HV:::::::8}^.2(1!HV::::::::: }^a0 !?V9999999}@: }L0 !6!6}(* V(~5}#* &%.)&%!HVv}d}n&:?A,=!=&%~CC!8P,4&/z,0&/-!3}I0%!6!0&*5-,6!6}(*6!HV>~8V%~5,HV99999996V !=C!2~5,?!4&iA,=}6}_,2V::::?}^}O}!}#*6!6!6}(*2!2V!}d!H}O}!}#*2!6!6}(*Q!?V!}d&!!=P}6}d!H}O}!}#*Q4%)(1!?a+1!6!6}(* V%V(!HV ~1C~5}#* 4%)!6!6}(* &+!HV>}d}n5}6V4!2aC~5}#* )&%.))!;&%-,;! G0 ))!)){%*(B%}O%}!7 &2P,/}> !/& }0 ?!/& }K 0!/!+& G}0 4!/!*&~j6PU(6!/!(&%PU(+! +1*1V%.8^       9.6!%!(!3O&*5-,*}(* V%}3+1!/&+-!*&6-&%2/.6!*}(* .8)!%!3&*5-!6^      @B!8V+}^a,*C^      @:^      }@B!*C!8V6}^aC}C* !3&%-,3! G0 ))!/&2-}> )y%(B(1! w+14%)*1!(!%!*-#   #4                #7#}7&Bb&::*&B! !*P,(5&Bb!(&2}XCAf-.(!*&2-,*! },0 ))!()~q%(/B%]2}F(.3!%.*! +1*1!*!6!3!(!/-#   #4                #7#}7&Bb&::*&B! !/P,+5&Bb!+&2}XCA,+&:%A,8&*5-#(  #}a%#)  !*!8f&%5-,*!3!+&6z&:%A,+&*5-#(  !6#}a%7~_%#}a%#)  !*!+f&%5-.*!67~2%#}a%.6!/&2-,/! },0 ))!*!%P&%h)~i%(/]%}!! +1^      @>!/}R,)}Z#M.8^      @>!+}R}Z#M.6!*#D.;!)#M.=& ./*1!%!/&(5-!6!;!(!/&%5-#~Q  #}i%#|%#}8%7}?#@%#N%#h,3!=!8!37}?#@%#N%#h#N%#l%7~G%#@%,3!3#0 %(*6;=)2DIJQWXC#}h   !/&(-,/! },0 )))~3=*6}O*]?B7 &2P,Z}> !%.M(1!3w0 ! w0 V9999999}@: V9999999k: !*&6}N,C,SCV !8&+A,LC.4V V!!SC.)&*&(!CC.e!8&+z&%A&%P}e!8&6A}6Vg}_}-,;!;V999999999B}^,0!;!LC,6}-.H!6#I.D!6V!}d}n#D.I!3&%P,W& !3&D},C&+5.i!3&2}I.[*1!(! !/!+P,8! !8},C,d!*O,8-.S(1!8w0 !M!i-.X!(.8*1(1!8!(P!ez!+-!3},0 !X}(* .6(1(1(1(1(1!Lw+1!6!H}-.6!Cw0%!8!S}X03!6#I.2*1!2!8#   !D#}L#~4%!2!8#  2!D#}L#~4%#}-%!2!8#  !!D#}L#~4%!2!8#  R!D#}L#~4%#}-%#j#}7,J&::*G0*!8&1P,8!S},0 )43)!6!;}-,6!6V>~8,6}-!6}c!X~P(4V>}_~5!0}-.6!*&6}N+1!8!S}X03!6#I.2*1!2!8#   !D#}L#}B!2!8#  2!D#}L#}B#}-%!2!8#  !!D#}L#}B!2!8#  R!D#}L#}B#}-%#j#}7,J&::*G0+!8&1P,8!S},0 )43)!8!S}X0/!6V!}d}n#D.2*1!2!8#   !I#}L#}N!2!8#  2!I#}L#}N#}-%!2!8#  !!I#}L#}N!2!8#  R!I#}L#}N#}-%#j#}7,J&::*G0/!8&1P,8!S},0 )4/)!8!S}X0+!6V!}d}n#D.2*1!8#   !I#}L!2#}A!8#  2!I#}L!2#}A#}-%!8#  !!I#}L!2#}A!8#  R!I#}L!2#}A#}-%#j#}7,J&::*G0*!8&1P,8!S},0 )4+)!8!J&Bb}J&(5-.84*)!8!J&Bb}J&(5-.84()!8!J&Bb}J&(5-.84%)!8!J&Bb}J&(5-.8)!8!S}X0%V::::::::: (}O!*&6}N+1!8}(* 4%)!8~P( V!}_),6V::::::::: }^,=!6V>~8,?}-!?}c!=!4~:C!6!LC!;}-.=(1!8!(P!ez!+-,J!3},,Qw+1!=!X}(* }%0%)!Z!6V>}d~6(4!Z!JU(6!Z!=}#* ![w+1& .Q(1!J!W!J!W},C,Jw0 *1!=!M!J&+5-,!&2P,.}(* }%+1!J.Q4()!!!.# * #)* !J&%P,J0 ))!M!Q&+5-!Z# * #)* 4%)!M!3!3!J&Bb-& !QC!Z2}r()!*!8-,8!S},0 ))!+!d-!/},0%!W.8![+1*1!Z!M!8&+5-,(# * #)* !(!M}(* }#* !(!M}(*6}#*6!M!8& !Z2}r(!8&%P,80 ))& .8(1!Lw+1*1!M!8&+5-,(!(}(* !;}-!)}d}#* !8&%-,8!3G0 4() )*1!M!8&+5-,(!(}(* !;}-,6!6V>~8,6}-!6}c!(~P(4V>}_~5!)}d}#* !8&%-,8!3G0 ))!M!3&+5-.M& .+!S.(! !dP, 0 ))!Z&2-}> !M!%P&+h)}g%(+B*}O!*F(4.8!*F(6.3!*}(* .6(1!%!(&%5,/&%}/,+~C+1!(.*4%)*1! !%!/&(-,*~C+B!+/!+! !*&+5-,*}(* ,;! !+&+5-,/}(* ,=~1!*F(6!/F(6}I!;!=}LA}/-),*&+5-,+}(* ,;!6}U+1!(.*4()!3!+F(6}I!6!;}LA+1!(.*4()! !(&+5-!+# * #)* !*.(!*&%5,/&%}/,+!%},0 ))! !*&+5-, !8U(4! !3U(6! !6}#* )}0 ! &?-&mA, +1! !%-. *1!%!(#   #Y#)  !(&2-.(!%&2-,%! G0 )))~Q%%]! &?-&mA, +1! !%-. *1!%!(#   ,*&8#O!*#4                #}>7C#K#a#)  !(&2-.(!%&2-,%! G0 )))~6 ! &%5&d-&yA, +1! !%-. *1!%!(#   #~,%#)  !(&2-.(!%&2-,%! G0 )))y%%]! &%5&d-&yA, +1! !%-. *1!%!(#   ,*&?#~F%!*#4                #}l7W#K#a#)  !(&2-.(!%&2-,%! G0 )))~1 ! &%5&d-&yA, +1! !%-. *1!%!(#   #4                #}l7W#K#)  !(&2-.(!%&2-,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #}F%#)  !%!(#  2#}F%#) 2!%!(#  !#}F%#) !!%!(#  R#}F%#) R!(&1P.(!%&1P,%! G0 )))~d%%%]! &(5&g-&1A, +1! !%-. *1!%!(#   ,*&i#}e%!*#4                #u7S#K#a#)  !%!(#  2,*&i#}e%!*#4                #u7S#K#a#) 2!%!(#  !,*&i#}e%!*#4                #u7S#K#a#) !!%!(#  R,*&i#}e%!*#4                #u7S#K#a#) R!(&1P.(!%&1P,%! G0 )))r% ! &(5&g-&1A, +1! !%-. *1!%!(#   #4                #u7S#K#)  !%!(#  2#4                #u7S#K#) 2!%!(#  !#4                #u7S#K#) !!%!(#  R#4                #u7S#K#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #~*%#)  !%!(#  2#~*%#) 2!%!(#  !#~*%#) !!%!(#  R#~*%#) R!(&1P.(!%&1P,%! G0 )))}g%%%]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*&>#~3%!*#4                #}w%7}(#K#a#)  !%!(#  2,*&>#~3%!*#4                #}w%7}(#K#a#) 2!%!(#  !,*&>#~3%!*#4                #}w%7}(#K#a#) !!%!(#  R,*&>#~3%!*#4                #}w%7}(#K#a#) R!(&1P.(!%&1P,%! G0 )))~I% ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #4                #}w%7}(#K#)  !%!(#  2#4                #}w%7}(#K#) 2!%!(#  !#4                #}w%7}(#K#) !!%!(#  R#4                #}w%7}(#K#) R!(&1P.(!%&1P,%! G0 )))P ! &(5&g-&1A, +1! !%-. *1!%!(#   #~%%#)  !%!(#  2#~%%#) 2!%!(#  !#~%%#) !!%!(#  R#~%%#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #~%%#)  !%!(#  2#~%%#) 2!%!(#  !#~%%#) !!%!(#  R#~%%#) R!(&1P.(!%&1P,%! G0 )))}u(%%]! &(5&g-&1A, +1! !%-. *1!%!(#   ,*#4                #^7d#K!*#4                #}275#K#a!*!*#V!*#K#a#)  !%!(#  2,*#4                #^7d#K!*#4                #}275#K#a!*!*#V!*#K#a#) 2!%!(#  !,*#4                #^7d#K!*#4                #}275#K#a!*!*#V!*#K#a#) !!%!(#  R,*#4                #^7d#K!*#4                #}275#K#a!*!*#V!*#K#a#) R!(&1P.(!%&1P,%! G0 )))s ! &*5&}@ -&9BA, +1! !%-. *1!%!(#   #~d%#)  !%!(#  2#~d%#) 2!%!(#  !#~d%#) !!%!(#  R#~d%#) R!(&1P.(!%&1P,%! G0 )))s ! &+5&@%-&9}OA, +1! !%-. *1!%!(#   #~d%#)  !%!(#  2#~d%#) 2!%!(#  !#~d%#) !!%!(#  R#~d%#) R!(&1P.(!%&1P,%! G0 )))}s(%%]! &*5&}@ -&9BA, +1! !%-. *1!%!(#   ,*#4                #}E7.#K!*#4                #},7}{#K#a!*!*!*#}9#K#a#)  !%!(#  2,*#4                #}E7.#K!*#4                #},7}{#K#a!*!*!*#}9#K#a#) 2!%!(#  !,*#4                #}E7.#K!*#4                #},7}{#K#a!*!*!*#}9#K#a#) !!%!(#  R,*#4                #}E7.#K!*#4                #},7}{#K#a!*!*!*#}9#K#a#) R!(&1P.(!%&1P,%! G0 )))~0%%(B! &?-&mA, +1! !%-.3!/&Bb, &(5&2A./! &*5&2A.8! &+5&2A. *1!%!+#   !*#   !(#   #4                #7#}3#)  !+!/-.+!*!8-.*! !(-.(!%&2-,%!3G0 )))~M%(%](B! &%5&d-&yA, +1!/&Bb&*5&!A.8!/&+5&Bb,/&!A.6!/&2A./! !%-. *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+M/S3Z8L#}3#)  !%!+#  2!*#  2!3!3#06Q;W=X)C4e0[Hd?i#}3#) 2!+!8-.+!*!6-.*!(!/-.(!%&!-,%! G0 )))~D(((](B! &(5&g-&1A, +1!/&+5&Bb,6&k A.;!/&Bb&/5&k A./!6&2A.6! !%-. *1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+M/S3Z8L,8!8#0 %2D(*IJ+/MS38ZL#}3#)  !%!+#  2!*#  2!8!8#06;QW=)XC40e[H?di#}3#) 2!%!+#  !!*#  !!3!3#06Q;W=X)C4e0[Hd?i,3!3#0 %2D(*IJ+/MS38ZL#}3#) !!%!+#  R!*#  R!3!3#06;QW=)XC40e[H?di#}3#) R!+!;-.+!*!/-.*!(!6-.(!%&1P,%! G0 )))}w+(*](B! &*5&}@ -&9BA,;+1!/&Bb, &/5&9%A./! &35&9%A.=! &+5&2A. !%!;-.;*1!%!+#   !*#   !(#   #4                #7,3!3#0 2%D(I*J+M/S3Z8L,8!8#0 %2D(*IJ+/MS38ZL,6!6#0 %(*2DIJ+/38MSZL#}3#)  !%!+#  2!*#  2!6!6#06;=)QWXC40H?e[di#}3#) 2!%!+#  !!*#  !!8!8#06;QW=)XC40e[H?di,8!8#0 %(*2DIJ+/38MSZL#}3#) !!%!+#  R!*#  R!8!8#06;=)QWXC40H?e[di#}3#) R!%!+#  1!*#  1!3!3#06Q;W=X)C4e0[Hd?i,3!3#0 %2D(*IJ+/MS38ZL,8!8#0 %(*2DIJ+/38MSZL#}3#) 1!%!+#  a!*#  a!8!8#06;=)QWXC40H?e[di#}3#) a!%!+#  y!*#  y!3!3#06;QW=)XC40e[H?di,3!3#0 %(*2DIJ+/38MSZL#}3#) y!%!+#  m!*#  m!3!3#06;=)QWXC40H?e[di#}3#) m!+!/-.+!*!=-.*! !(-.(!%&9%-,%!;G0 )))}T6(+](B! &+5&@%-&9}OA,=+1!/&Bb, &35&9(A./! &85&9(A.)! &+5&2A. !%!=-.=*1!%!+#   !*#   !(#   #4                #7,8!8#0 2%D(I*J+M/S3Z8L,3!3#0 %2D(*IJ+/MS38ZL,6!6#0 %(*2DIJ+/38MSZL,;!;#0 %(*+/382DIJMSZL#}3#)  !%!+#  2!*#  2!;!;#06;=)40H?QWXCe[di#}3#) 2!%!+#  !!*#  !!6!6#06;=)QWXC40H?e[di,6!6#0 %(*+/382DIJMSZL#}3#) !!%!+#  R!*#  R!6!6#06;=)40H?QWXCe[di#}3#) R!%!+#  1!*#  1!3!3#06;QW=)XC40e[H?di,3!3#0 %(*2DIJ+/38MSZL,6!6#0 %(*+/382DIJMSZL#}3#) 1!%!+#  a!*#  a!6!6#06;=)40H?QWXCe[di#}3#) a!%!+#  y!*#  y!3!3#06;=)QWXC40H?e[di,3!3#0 %(*+/382DIJMSZL#}3#) y!%!+#  m!*#  m!3!3#06;=)40H?QWXCe[di#}3#) m!%!+#  9%!*#  9%!8!8#06Q;W=X)C4e0[Hd?i,8!8#0 %2D(*IJ+/MS38ZL,3!3#0 %(*2DIJ+/38MSZL,6!6#0 %(*+/382DIJMSZL#}3#) 9%!%!+#  }1%!*#  }1%!6!6#06;=)40H?QWXCe[di#}3#) }1%!%!+#  _%!*#  _%!3!3#06;=)QWXC40H?e[di,3!3#0 %(*+/382DIJMSZL#}3#) _%!%!+#  }4%!*#  }4%!3!3#06;=)40H?QWXCe[di#}3#) }4%!%!+#  k%!*#  k%!8!8#06;QW=)XC40e[H?di,8!8#0 %(*2DIJ+/38MSZL,3!3#0 %(*+/382DIJMSZL#}3#) k%!%!+#  {%!*#  {%!3!3#06;=)40H?QWXCe[di#}3#) {%!%!+#  }.%!*#  }.%!8!8#06;=)QWXC40H?e[di,8!8#0 %(*+/382DIJMSZL#}3#) }.%!%!+#  @%!*#  @%!8!8#06;=)40H?QWXCe[di#}3#) @%!+!/-.+!*!)-.*! !(-.(!%&9(-,%!=G0 )))~/H(D]/B! &%-, &%z.Z(1!*&;}N+1! &(},0%& .**1!%!*&+5, -! !(-#   #}T%#)  !*&%-,*!ZG0 )4%)!*&/}X+1! &(},0%7_%7}F%7t%!*&8}NC!*&3}NC,+!+#0 %(*+/38 %(*+/38,2!+!+#06;=)40H?6;=)40H?,D#@%.I& . *1!(! &+5,S-#   ,+7.#@%,8!+!*&6}NC,/7~G%#N%!/!/7~K%#},,;#}3,3!37]#}[%,=7B#K#}v%,3!37}Z%#@%,67}o%#@%,4#l%.3!6#C &+5&_)-# + ,)!6#C(&+5&_)-# + ,6#06;=)40H?QWXCe[di.J!)!6#0 %(*+/382DIJMSZL.6!=!=#0+/3840H?MSZLe[di&M#}e%#}8%!;7~p%#K#l%.=(]!*&6G+1#4                .;#4                4%)7.!8!+#l%,;#l%!+!8!;#l%#l%#@%!8#}g%!+#~/%,87~7%#},,)#}X.;!+!3!)#}3.3!87}n%#},).8!%!S-!+!2!=!6#@%,)!3!4#}g%,+7}d%#K,07~H%#N%,M#@%,H7}d%#K,?#N%!D!?#N%!I!H!?#l%!M!H!)#l%#l%!6!)!=#l%#l%!J#@%!;!3!4!0#N%#l%!4#}g%#@%!+!+#N%!+!+!+!+!+!+!+7~,%#N%7}|%#@%#N%7}^%#@%#N%7~5%#@%#N%7}-%#@%#N%7}_%#@%#N%7~8%#@%#N%7}b%#@%#N%#@%7}i%#N%!07~.%#N%#@%#@%#@%#@%#N%#@%#@%7B!/!/#4                #G#}37/#4                !/7}(#}v%,+#[ V:::::::8}PCVBV !+#[%V:::::::8}PC#d%7/#4                !/7*#K7~K%#}v%,+#[ V9999999@: }PCVBV !+#[%V9999999@: }PC#d%!/#4                #~4%#K#a#}3!/#4                #},#a!8#}3#)  ! &%-, !ZG0 )4%)!*&3A&(G+1! &(},0%& . *1!(! &+5,S-#   .3(](1!*&+G,Lw+1!3#~/%#~d%7}p%#~+%7}e%#~]%.+4%)!37}p%#~+%7}e%#~]%.+!*&%G0 !+!+7}6%#@%,/7|%#@%#l%7~n%#N%4%)!+!+7}i%#N%7}6%#@%,/7|%#@%,+7}4%#N%#@%!+7~k%#N%#@%),+!+!+#N%!+!+!+!+7~J%#N%7}1%#@%#N%7~X%#@%#N%7~b%#@%#N%7}?#@%#N%#@%!/&+#}p%7~)%#K,+#C(,Q&}4L-!+#C ,W#n*}4L#}%* %,+#N%!Q&}RL-!W#n*}RL#}%* %#@%!+#@%!/&}+#}y%7B#K,+7.#}[%#N%!/&}l#}y%7B#K!+#}v%7.#}[%#N%.+!%!S-!L+]!+/!+7.!3#4                #},#}3!+7.#@%#}g%)#)  ! &%-, !ZG0 )4%)! &(},0 & . *1!(! &+5,S-#   ,/!/#@%#~/%7~i%#~]%!/!*&*}N,WC,37~j%#~+%7~v%#~]%,+!+!3#~/%7~#%#},,4#}X7}i%#N%7}6%#@%,87|%#@%,+7}4%#N%#@%!+7~k%#N%#@%,+!+!+#N%!+!+!+!+!+!+!+!+!+7}f%#N%7}q%#@%#N%7}R%#@%#N%7}H%#@%#N%7~Y%#@%#N%7~J%#@%#N%7}1%#@%#N%7~X%#@%#N%7~b%#@%#N%7}?#@%#N%#@%!8&+#}p%7~)%#K,+#C(,L&}4L-!+#C ,Q#n*}4L#}%* %,+#N%!L&}RL-!Q#n*}RL#}%* %#@%,=!+!8&}l#}y%7B#K7}?#}[%,6#N%,+7}b%#@%,87}b%!8!+#l%,;#l%!+!8!;#l%#l%#@%!=!6#N%#@%#@%,+!+#@%!4#}3!37+#K#a.+!%!S-!W+]!/7+#K!+!+7~R#@%#}g%#a/!+)#)  ! &%-, !ZG0 )))~v+*+}!6](B7 &!P,?}> (}!!%}x!(!(t}F! &;}N0 X(1! &6}I0 &%! 5&~F(Aw0 ^      @>./!%~)}2  9xnw0 ^      @>^      @r!%~F}x! &6}NC! &(}NC4%)&}4i.2(1(1! &%PH3%    % )&ki&{i! &8}NC.2)(1! &/}X+1!%}x.*4%)!(.*!%}x,(!(_!(! &*}NC.()!2} * .+!2} *6.3!?!*#M!*~-^        ! &*P&(},C#,%,07~U%!/#, ,=#@%,87}x%#K,)2~f(!(!+t,/#M,6!?# + ,;!;#06;=)40H?QWXCe[di,H#@%,4!;#l%#. !H!4!6#l%,;#l%!6!4!;#l%#l%#@%#. !(!3t!+^        t_!(!(^   (  _&t,*!*!(}F}F,(}F,3!+!+^   (  _&t,*!*!+}F}F,*}F,+t!3!*t!(!*t!/}F!(!+t____!8!)#l%!0!8!=#l%,6#l%!=!6!8#l%#@%#@%#@%!)#}g%7}i%#N%!?# +2#@%,8#. }F!8!8#06;=)40H?QWXCe[di#. ___,(~-!(! &+}IC).(!?&!-}> !()~p3(4](B!%!%7]#}[%,;7B#K#}v%,%!%7}Z%#@%,=7}o%#@%,*#l%,+!*!%#@%,(#}g%,*!*#N%./#4                .%&3.H*1!/!%#N%!H&+5#=*}.i#@%.%!H&*}I.?!H&%P.H!?0 )!*!*7~T#N%,3!3!*#l%#l%,3#l%,6!6#N%!3!6#N%,8!8!3!3#N%!/#l%#@%#@%#@%!*!+!(!*#N%,8#l%!(!(7~T#N%,+!+!(#l%#l%,+#l%,)!6#N%!+!6#N%!3!)#N%!+!3#N%!8#l%#@%#@%#@%#l%!(#}g%,)#N%,(!(#@%#@%.4!/!/7~T#N%,(!(!/#l%#l%,+#l%.8#4                .(&(.H*1!4!%#N%!/!(#N%#@%!8!%!%7~T#N%,(!(!%#l%#l%,(#l%,0#N%!+!0#N%!8!(#N%!+!(#N%!/!%#N%,%#l%#@%#@%#@%#@%!H,?&+5,H#=*~9i#@%!%!%!H#=*}.i,(#@%,%!(#l%#l%#@%.(!?&%P.H!?0 )! !*!%#N%,/!=#C &+5&{X-# + ,+!=#C(&+5&{X-# + ,8#0 %(*+/382DIJMSZL,4#@%,=!;&v#~3%,;!;#0 %(*6;=)2DIJQWXC#}8%,;#@%,0#)+ ! !=!0!;#l%#l%!)!%#N%!*!(#N%#@%!6!%!%7~T#N%,*!*!%#l%#l%,%#l%,*#N%!3!*#N%!6!%#N%!3!%#N%!/#l%#@%#@%#@%#@%!+!8#06;=)40H?QWXCe[di#@%!/!=!4#l%#l%#@%#4                #@%#@%#)+2)~d(**}O/B%}!^      }@B.=(1! }=V::::::::: }^V:::::::~+: ~:0 !%^        };!%^        }7}/w0 ! }M,=!%}M,%};+1! ?)!%}=,(&%!(Vv}d}n!(V99999996}PC,;&%P}6Vv}_}c.*!=}=,(&%!(Vv}d}n!(V99999996}PC,/&%P}6Vv}_}c.+(}O!/!;P,8&=}E+1*1!3,/&%-.3!8!/z,6&~6}I0 )V%!6}6}_!*~,.(!*}H.%!/+1*1!(!(}O!(}H,=!=t!%}Z}W3V+}c!*}O}c!*~,!8!/&%P,3z&%A}6}_!*~,.(!/&%}E.6!3./!60 ))!+!*~,,+!(}O!(}H!+}Ht!%}Z}W3V+}c!*}O}c4%)!+!8}6}_)!*~,}H^      }4gt!;}6Vv}_rt! ~7.=)!=)B(%B%}O! }=,*Vv}d}n&:?A,(&:?G+}!!(w+1!%! ^        Y+B& /! ^      @}2t!%2~w(. !%F( &1-)U( ! ?)!%!(&}88PU( !*V:::::::~89B}^V9999999@>~5r/! ))~,4*3}!*}O8B7 &2P,H}> (1(1!%}=,;Vv}d}n,0&:?A,?&~L6P,2&:}O}I! }=,6Vv}d}n,)&:?P&}|m}XA0 !;V%}_,=V99999992}!V~,9999992}P+1^      @>.(!6V9999999}@>}L0(!=a0(!=V~,999999m}P!6V%}_,6V9999999m}jAw+1! !%_.(4*)!6V9999999@: }L0(^        !%!%t!;V ~1!6V9999999@: }PbC.(4()!6V%}_V99999992}!V~,9999992}P+1! ! t.(!6V ~1+1!(~-!(!;2~%(&%}NC.()!;V ~W0(7 &2P,)^      @>!(}Z}C*6!)} *6.(4()!6V ~1+1!;2~%(,4w+1! ! }F, ! }Z.(4*)!)&:?A.)&992& !4&%}NC.4! }=V::::::::: }^.6)!2&:}O~C+1^      @>.(!6V9999999}@>}L0(!?&}=8~C+1!%!%~-!6V9999999}@>~:C^      @>_.(4*)!0&:?}I!6V9999999}@>~:G+17 &2P,)^       m}C*6!)} *6^       mt.(4*)7 &2P,)^       2}C*6!)} *6^       2t.(4()!)0 ! ^      R}2t}=V::::::::: }^V9999999_*}c.6)(}!!;V9991}^r,/.8!H!6V9999{~.~p}g>}c,;Vv~8}n}q,*&}S}#} * t!;V}+}d}n&: A&/5,)} *}4u_!6!;V9999999}?}^}c,6V99996}!V9999m}^r, !)} *}mu,+t^      @r_,(!6r! }F!+t,+_, !*&{}#} * t!)} *~Hu_,*! !*_,*}F__!+! &}.}#} * ,+t,3!(!+t,+_t_!(!+t,(!*!*!(_,(}F__! ! !3t,*t!*!*! &}1u} * t&}du} * _t! &9u} * t&}@}#} * __t! &@}#} * t&~9}#} * __t_, !(!(! _,(}F_}C*6!8!(}=V9991}^r,*t. !%!/}F!*t!%!H} *6!(!*}F_t_.%(1! }=Vv}d}n&:?A,)&}k8P&>},0 !)&}k8},+1! ^      @>_, ~-! !4C4()!)&}b6},.0& .)!00 ! }=V ~1+17 &2P,)^       }1^       2!4C}C*6!)} *6^       2t4()7 &2P,)^       @^       m!4C}C*6!)} *6^       mt4%)!%! &}.~T} * t&~9~T} * ,%_,(!%}F,%&}@~T} * t!%&@~T} * t! ___, ! t,%!%t! &}m~ } * t&}1~ } * _t!%! &}d~ } * t&9~ } * _t!(}=,;}n&+5&@?A,0} *{~ ! ___. !0&}S~ -}(* !;!4}6}!V}+}_}!.6!)w+1(}!!;V99996}^a+1!6V9999999}d>}cr,%! t!%_^       Bt4%)!6V9999999@>}!,6r,%! t,*!%_, }M^      @>};+}!7 &2P,).D!)^      2 }C*6!D!)} *6^      2 t}C*6!6V999999999B}^r! ^      @r^      @>! ^        };C,(_,/!*!%! }F_! !(!/}F___!(}F, ! ^        YC/! )^      2 t)4%)!6r,%! t!%_).()!H&2-}> !()K(%B%}O(B& ! Vv}d}n&:?A,%&:8},0 X&(!%&~j6}I0 X& V%&~j6!%P}6}_,(V%}c! }^V }30 X&(&%! !(}^aC))~H% (1!%&96K+1! ^      }.Bt. !%&:?},+1!%&:8P.%4()! ^      }.Bt. &#L!%!%&#L}XC&}8?P.%4%)!%&~,}?}E0 ! ^      y*t. !%&}Rm}I+1!%&}k8-.%4%)! ^      y*t. &@}J!%!%&@}J~CC&~b?-.%)! !%&:8-}6Vv}_rt)3 ! }> )+ 7 ))~-~C}_% &96)}A+   %   (   6   *   +   +   /   3   6   8   3   6   6   ;   + &{6)w=   )   =   )   4       0   H   ?   2   D   I   D   I   D   I   D   I &~7;)}z;@>        Y9~;~6~-~a@>n6}h~1}^}1Ao5}-S~(}4~W@>j~vh}o~!b~0g~>~&hQw~8@>:~5~i}I~L}_Yg?}b~rO}j~#@>)Y~c}E}l~7}mgt}v~(x~/~l@>~1]~I~ L}01g}L}hI{%Jl>}0~&^}C2~I~So}.}+}i|~-Vl>~2Ul~-r}:~Ko]}L}cg}R}/l>z~s}w}H&}1~,oh}yT}s}h}Zl>p}J},]}B}h}ag~.}H}J})~8~Dl>g}7t c%~2g~?~F}D}d}K3N>~u~5}E~,h~=~0gu}Dhc}{uN>b/~=}f}O}4}Mg~f}!~!jwPN>~t}u1}M}&}=}|g~%~hi~O~_~2N>}UI}6~n~9I}_g)*p~7}-~MN>~E&~4}PG(}1gS}q})=}83}g>p}|})~M-~N}_g:Z}7~i6g}g>~7~WU~5.~ ~Kg}y}i}0}#}nA}g>~!}]Vr}]}0~So~+~G}Yv~4}n}g>~l~OY~?Upho,vI}B~7~h}g>o~2@D;~@~sg}G}l~+.=Z~N>}?~bRef}g}5o}+}bYy6K~N>{9}T+}{~&}9g{g~*~#t}_~N>@}D}1}f}Z~*bg~ }GU~E~@r~N>~!V~/~n~^}2}cg}n~a~_z~i~r~N>~l}%~W~M;~j~Ao}|}X~_~:} v~O>}6g~k[~L}{9o~@~ ~#UGT~O>}6~K[%~a}x}Mg}(}P}9~f8}p~O>}6G}N/}Bx~Sg}9.}6ST}t~O>}5}*9R~r~7~&g}-}U}0}4}O}>~]>~^~v1}O~*}^~Ko~e,}U}|u}D~]>ve~W~8;}f~&o~[}KBq~2_~]>~:}7~iJv~f~&o}:Xjg~i~w~]>}p}dg}J}0~LPo5E~/~9hi~+>}M}{}d}_Gc~,o}k}QV~:}sE~+>~(s})}%~W}>}1o~8%}sbM}F~+>}:}M+}V~;S~5o}DK~oU}g~!~+>}O~RS~Y(nmgJ}[}B}M}b~e}@>}SxS~D[}B~_o~d~b^~&~t}J}@>~Y~]~D~&}@~q~Go~4_}GV}Y}e}@>~ }I}_~:l}u~SgU~;S}M|l}@>O~^~ltJ~3}-g}Y~I~[}4}#}#~r>o}O~#~,~=E}QoaK~h~G}|}c~r>}v}-C}!}hQ~_o}1@}Z}|~X}r~r>~LNA}4}N}!}!gj}Yn]q4}z>}&~Een},~W~Kon~e~6~i*}U}z>~%&~0~4c}:~_or#~R}UP~2}z>})#~+H}k}z}1g}6~(~m}M~G~9}z>~,~3nv~[}F~^g~BS}X}Rt}&~B>6}w~5R}59}DoG}5~BNzB~B>}K}e}P}O}X}jho~M~*}I}1d~3~B>~5~2}+}{{}A}|g~U}3}-~f~&W}W>~f}9a}bj2~,g}I}v}%}ll}Q}W>}6g}9:~C}d~bgf}1}T~c!}q}W>~4},}u}v}y*hg}!}b8}E}+8#>~U}{~R}2}#o~Uo~8}o~B~cQ}j#>8}#}h}w(~d}|g}-x~4*}*}i#>x~#sf 7~UgE~&]}&~^}W#>~Q}IQ}X~[~p~Xo~]>~)}t}la}8>~J~3}i9}b~2}^g~@}1}ot~n}o}8>~KF~UL7~U~2o~ ~mY}VC}z}8>}4}f}o}_~N~=~_g1wc}hza:>~)}F}S}+~%~(}Mg}S}1~2~,~*}n:>d~K~p}g~1}9~8g}5=~,A~r~J~@rn}O}c}K#L}jox}=r=}m~H}Sr}^}c~)~w~7~-~Ro}]~>j}J?}y~?r(~e)}11s} o}m~I}[~i~B~]~Dr}3}I}HZ}0}C}Oo}J}Vm~l}8} ~(r}J~0}#}5~b}J~Ro}jl};~1kf}vr~&}%L}.}2~0}!o~P~63}i}SE~or5~Z~g~T+~cPg~3~N:}n}Q}W}yr}w}t}|]~nk} ox}=r=}m~H~>r}^}c~)~w~7~-fo~i}e:}(~c};~Ir~S}T~7o&H}Co~^v}p~Z}6}+~Zr}aAO}_~!~S~:g~:#N~9X)~Lr_}1O};}u~a~Wo}B}x~o~S+~?}qr}6R}O^}v}[~Wo~_}P ~7x}x~kr5}[}x}3}P~F}(o~E}j~t}k~Ab}nre}|>}.m~RGo~:~Pi}_}V}2~^r3~L~J}4&}G} o &}4J)_?}G~M~Z}-~S}t~S>}=~G]8z}7}Ao~8#}ah~(~Y~7>~%}h}I}?*~&ug~&~Gt~Gu}s}4>}R}M}L}v,4~1oZJ}k}z~]};}f>Z}L}m}.M}&Eg~Y}p}61V~>}x>E}N}Hf~k~/}jgp~R~@~F}j~Fk>}p~?)p2z-oX|}?~!}u}G~g>}B}nhkN}L}Xg}d~?~B}CXk~I>n}O}c}K#L}Jo~j*}:{} }B~>>~#~!}r}d~4cDo~A~/~v}+}5~o~V>~V}t>v~%d1om~Wx}B}V},~[>#~!}O~C~p}-}ho=}J(}HZo~o>}?~Z~1~3O~D}Lgz)~(~@8J}v>~t}3~g~MG]-o}08H}p8^~M>:~/Z}6~XcBo~d~[}o}[}>A~(>;}W~v},q}#};o~)C~[}I}?~-~D>(~e)}11sCo}d~?~B}CXk~E>n}O}c}K#L}?o~h4~_~[.~!~?>~*}A}v}|}P~lhg}PeZ};~p }S>}=T}z+}h}%fg;Li}b~YC~t>~Wd~p~L}3~(}/o}LyB=z}&~@>}XQX~V}T_}?o}F}|u~+}sG~4>z~_k&p}zzo~:}h}(}6}:~W~c>~3o}x}3}H~GBg?}]x}.~1}Q~f>}6~.}zqdMeo~M}P}t}F-}/~h>~T~!~9~eg}Z}9g~o3}y}J}-}{~w>}-}w#>}Q}g}JoB}M~^~)~@>}.>}w~j(xX~V~Rg~7}0~? /~*}.>~^}S~7~D~u!}_g^}Y}F}z}k1~%>~d}nb~#~S}{}doH{~ud})r~%>~Rx7~:~/}EOo~>~ ~ ~D&g~!>~ 2~1~g}m[ag}v}{>G*}R~!>n}O}c}K#L}jo      @>        Y9~;~6~-~a@>n6}h~1}^}1Ao5}-S~(}4~W@>j~vh}o~!b~0g~>~&hQw~8@>:~5~i}I~L}_Yg?}b~rO}j~#@>)Y~c}E}l~7}mgt}v~(x~/~l@>~1]~I~ L}01g}L}hI{%Jl>}0~&^}C2~I~So}.}+}i|~-Vl>~2Ul~-r}:~Ko]}L}cg}R}/l>z~s}w}H&}1~,oh}yT}s}h}Zl>p}J},]}B}h}ag~.}H}J})~8~Dl>g}7t c%~2g~?~F}D}d}K3N>~u~5}E~,h~=~0gu}Dhc}{uN>b/~=}f}O}4}Mg~f}!~!jwPN>~t}u1}M}&}=}|g~%~hi~O~_~2N>}UI}6~n~9I}_g)*p~7}-~MN>~E&~4}PG(}1gS}q})=}83}g>p}|})~M-~N}_g:Z}7~i6g}g>~7~WU~5.~ ~Kg}y}i}0}#}nA}g>~!}]Vr}]}0~So~+~G}Yv~4}n}g>~l~OY~?Upho,vI}B~7~h}g>o~2@D;~@~sg}G}l~+.=Z~N>}?~bRef}g}5o}+}bYy6K~N>{9}T+}{~&}9g{g~*~#t}_~N>@}D}1}f}Z~*bg~ }GU~E~@r~N>~!V~/~n~^}2}cg}n~a~_z~i~r~N>~l}%~W~M;~j~Ao}|}X~_~:} v~O>}6g~k[~L}{9o~@~ ~#UGT~O>}6~K[%~a}x}Mg}(}P}9~f8}p~O>}6G}N/}Bx~Sg}9.}6ST}t~O>}5}*9R~r~7~&g}-}U}0}4}O}>~]>~^~v1}O~*}^~Ko~e,}U}|u}D~]>ve~W~8;}f~&o~[}KBq~2_~]>~:}7~iJv~f~&o}:Xjg~i~w~]>}p}dg}J}0~LPo5E~/~9hi~+>}M}{}d}_Gc~,o}k}QV~:}sE~+>~(s})}%~W}>}1o~8%}sbM}F~+>}:}M+}V~;S~5o}DK~oU}g~!~+>}O~RS~Y(nmgJ}[}B}M}b~e}@>}SxS~D[}B~_o~d~b^~&~t}J}@>~Y~]~D~&}@~q~Go~4_}GV}Y}e}@>~ }I}_~:l}u~SgU~;S}M|l}@>O~^~ltJ~3}-g}Y~I~[}4}#}#~r>o}O~#~,~=E}QoaK~h~G}|}c~r>}v}-C}!}hQ~_o}1@}Z}|~X}r~r>~LNA}4}N}!}!gj}Yn]q4}z>}&~Een},~W~Kon~e~6~i*}U}z>~%&~0~4c}:~_or#~R}UP~2}z>})#~+H}k}z}1g}6~(~m}M~G~9}z>~,~3nv~[}F~^g~BS}X}Rt}&~B>6}w~5R}59}DoG}5~BNzB~B>}K}e}P}O}X}jho~M~*}I}1d~3~B>~5~2}+}{{}A}|g~U}3}-~f~&W}W>~f}9a}bj2~,g}I}v}%}ll}Q}W>}6g}9:~C}d~bgf}1}T~c!}q}W>~4},}u}v}y*hg}!}b8}E}+8#>~U}{~R}2}#o~Uo~8}o~B~cQ}j#>8}#}h}w(~d}|g}-x~4*}*}i#>x~#sf 7~UgE~&]}&~^}W#>~Q}IQ}X~[~p~Xo~]>~)}t}la}8>~J~3}i9}b~2}^g~@}1}ot~n}o}8>~KF~UL7~U~2o~ ~mY}VC}z}8>}4}f}o}_~N~=~_g1wc}hza:>~)}F}S}+~%~(}Mg}S}1~2~,~*}n:>d~K~p}g~1}9~8g      @>        A}Z~R;}X~K=1s}z}qE},N}ng}8}|} jGS~+>}>0~@:{~;~;g}8}|} jGS81}>0~@:{~;~8g#*}0~c;~=}V>4~n}9}U@~ ~0g}8~&}TaO~;~!>~D~P~I~3}(}I}ag~t~h}{}GzY~@>@~!H},}l~iTg}i(}!}A~k~5~D>~a=K}/}W}U~6o}+(~A},~H}k{>-}1q}v~X} }7gyL~(}J~O}J~3>}a}#~SKg~!}Bg}5=~,A~r~J~@rn}O}c}K#L}jox}=r=}m~H}Sr}^}c~)~w~7~-~Ro}]~>j}J?}y~?r(~e)}11s} o}m~I}[~i~B~]~Dr}3}I}HZ}0}C}Oo}J}Vm~l}8} ~(r}J~0}#}5~b}J~Ro}jl};~1kf}vr~&}%L}.}2~0}!o~P~63}i}SE~or5~Z~g~T+~cPg~3~N:}n}Q}W}yr}w}t}|]~nk} ox}=r=}m~H~>r}^}c~)~w~7~-fo~i}e:}(~c};~Ir~S}T~7o&H}Co~^v}p~Z}6}+~Zr}aAO}_~!~S~:g~:#N~9X)~Lr_}1O};}u~a~Wo}B}x~o~S+~?}qr}6R}O^}v}[~Wo~_}P ~7x}x~kr5}[}x}3}P~F}(o~E}j~t}k~Ab}nre}|>}.m~RGo~:~Pi}_}V}2~^r3~L~J}4&}G} o &}.,)@+}G~M~Z}-~S}t~S>}=~G]8z}7}Ao~8#}ah~(~Y~7>~%}h}I}?*~&ug~&~Gt~Gu}s}4>}R}M}L}v,4~1oZJ}k}z~]};}f>Z}L}m}.M}&Eg~Y}p}61V~>}x>E}N}Hf~k~/}jgp~R~@~F}j~Fk>}p~?)p2z-oX|}?~!}u}G~g>}B}nhkN}L}Xg}d~?~B}CXk~I>n}O}c}K#L}Jo~j*}:{} }B~>>~#~!}r}d~4cDo~A~/~v}+}5~o~V>~V}t>v~%d1om~Wx}B}V},~[>#~!}O~C~p}-}ho=}J(}HZo~o>}?~Z~1~3O~D}Lgz)~(~@8J}v>~t}3~g~MG]-o}08H}p8^~M>:~/Z}6~XcBo~d~[}o}[}>A~(>;}W~v},q}#};o~)C~[}I}?~-~D>(~e)}11sCo}d~?~B}CXk~E>n}O}c}K#L}?o~h4~_~[.~!~?>~*}A}v}|}P~lhg}PeZ};~p }S>}=T}z+}h}%fg;Li}b~YC~t>~Wd~p~L}3~(}/o}LyB=z}&~@>}XQX~V}T_}?o}F}|u~+}sG~4>z~_k&p}zzo~:}h}(}6}:~W~c>~3o}x}3}H~GBg?}]x}.~1}Q~f>}6~.}zqdMeo~M}P}t}F-}/~h>~T~!~9~eg}Z}9g~o3}y}J}-}{~w>}-}w#>}Q}g}JoB}M~^~)~@>}.>}w~j(xX~V~Rg~7}0~? /~*}.>~^}S~7~D~u!}_g^}Y}F}z}k1~%>~d}nb~#~S}{}doH{~ud})r~%>~Rx7~:~/}EOo~>~ ~ ~D&g~!>~ 2~1~g}m[ag}v}{>G*}R~!>n}O}c}K#L}jo}8}|} jGS}Q1      u}2  }z}8V}lzr}0}K~2o~-~+4}=}=#::::~w>g}P}U}U}U}U~I>~X} L~o}U}U~p>L{}o}QDD~,>      ~>V}T}C}z}8V}l}*>}>}r}|:}=r}[>~#~N4}w6P}e>~3a}N~M}p~i}^>~5}0K~&}.}w}U> &~h~ )~Z2@>cr}dX}X}K~&g~P}&~B}i}A~]}T>n~c}S~UJyAoY9~;~6~-~/}T>}vq~82}{}5}1o}-Bc~9S~l}T>J~]}Q~P}3~M~Fg5}-S~(}4~t}T>}z}a~r79}[~)o~h~]~f}(P{}T>Y~>}*YK~+yg~>~&hQw~=}T>}M~(}&}hp}Z}1g}^}g~q~V~6~L}T>s]}^n~7~-~^g?}b~rO}j~#}T>}W}T#~bX~#}ag~+G}/} ~b}e}T>}v~U}:m}A~L~6gt}v~(x~/}Z}T>)c}1}bv*-oC~(}8~nq~&}T>H}=}:}G}3~:~uo}L}hI{%~K}T>}U}]K~F}T9ao~3})Ok}=~s}T>Z~N~E}H7}k~Xo}.}+}i|~-}|}T>~n}U~Q}u~l~(9g}L}a~p~>}m}{}T>}9~K~p}]SC9o]}L}cg}R}/}T>}Ax~h}U@i~Jo}]~0~Fu~r-}T>r~1J>~F}b~)gh}yT}s}h};}T>~T}sDz~U~t~So~D~Q+~5}.}h}T>y}:}0~6~+~/~-g~.}H}J})~8}P}T>~_u}_}y}|}t~Jo[~t}W,a~C}T>~0~g~7^&T~sg~?~F}D}d}K}N}T>}c+p}4/}{9g~S~c}c~X},>}T>~A~H~H~l#}a~Sgu}Dhc}{u}T>}c}95NQ}5~8g>~7~i}X}[})}T>N}ti}m} G9g~f}!~!jw} }T>}56A>]}R~So~,};~O~%~w}>}T>})}p;s~%~+}|g~%~hi~O~_d}T>}zrTX~&.}Ao}1~t~@{BQ}T>~v=4}/}|}#~)g)*p~7}-I}T>~J}y}[}b~bMcg~:}:~6}i~n4}T>}f}p}4~Ch~C}^gS}q})=}83}T>}B5}e~!%V}_g})}S}B}Wm%}T>}E}@~(n}C~f~Jg:Z}7~i6}W}V>+}h}a}K9}Z}_ol~G~bE~I~]}V>}Ja}I~3~d}E~bo}y}i}0}#}nl}V>}a}+}LC}@8}Moq}S/s|~/}V>~MU~A~6~9}vAo~+~G}Yv~4}t}V>SC}[~jWW}Mo}Y~HJ~g}+~l}V>s}B}G}n}9~G}-g,vI}B~7~h}V>~sfF}{yI~Koe9}e+w~@}V>}h}bL}9~J}n}jo}G}l~+.=~?}V>C~-},}Q~&~a}!o~^~Ha~t~O}v}V>D}e~Zy~d};}2g}+}bYy6}[}V>}T}73}K;q~Sg}% [~d&~V}V>~R*}F~@~%~3cg{g~*~#t~q}V>RI?>}a:~Kg~h~(}w@}G~g}V>}4~n}{}x}[}1zg~ }GU~E~@r}V>~;}.}P}s}=[~Kg0~f#}M~io}V>}a}ZA v~A~Jo}n~a~_z~i}H}V>},}Z~K~c~3~h~8oVq~ot~@}f}V>Eu?}=~q~h}?o}|}X~_~:} ~v}V>~]~Q]~/}NI}_o?~bn~V}o~k}V>}a}w#Q/~P~Kg~@~ ~#UG~n}V>/~&~s}:}q}m]g#~=~^~DI}6}V>;}Pe~!~%};}1g}(}P}9~f8}p}V>}]~qWa}-~=vg}q}N~W~s~T}i}V>~Pk}7} }*x~Ag}9.}6ST}n}V>~Gz}MY}Ep~Fo;~cz}H~%~p}V>~H~C}T}K~I}&~Fo}-}U}0}4}O}o}V>|}u} }b}?~1~5o!~g~3v}N}Z}V>}j}j~:}?~f}[~Ko~e,}U}|ut}V>}7W}O9~.2}%gb}i}B~D}U}F}V>F,}5r}T~j~Ko~[}KBq~2_}V>}|}Hv~8}6I-or~@)hI_}V>}V}is}R}T}Q};o}:Xjg~i~G}V>}L}d}.}P}A~c9o~5~A}L~r}c~G}V>~o~6~m}O}7i}?o5E~/~9h~G}V>}4}c~)k}E}V}_o5~,~p}9~-~G}V>~s}*}UdxW}_o}k}QV~:}s~G}V>~(~D;}5}y~U}1g>n~h}Xf_}V>[~p~C}H~cx]o~8%}sbM}F}V>Pk}Q}P#~/~Agx~*R%~d}F}V>}UO~?}p~%}sjg}DK~oU}gt}V>V~o~j}:~I}F}doIX~6}P~ }o}V>v}#}Kl}ff~KoJ}[}B}M}b~p}V>d:W}0~5}59o}6~=7}NX}n}V>c}%}/}Sa~D~Ao~d~b^~&~t~H}V> ~sH}h}Q}6}1g}Mq~s~t~=~.}V>~v}]@~*}:}q~0g~4_}GV}Y}e}V>:}t~I~Uy}fjo~F^~#Zx~n}V>^E}g~W}^~]]gU~;S}M|~k}V>}^}Ad}ni;~Ko~q:~X)}h~v}V>}(dO~)}R}ino}Y~I~[}4}#}q}V>~W}H}1}!~r7Oo?}3~>}y^~Y}V>~.~r~N,}2}2~boaK~h~G}|}=}V>}I}aq}wO~V}-o~Y8~Vmlk}V>~ }[~X} }W~nAg}1@}Z}|~X}r}V>}xb=~%~P~Msg77~lW};~>}V>};,}D,+~I~8oj}Yn]q~3}V>~E})~!~l}_e~)g}&}+}E~/~&{}V>S}xo~(}v}x~Xon~e~6~i*~E}V>~M})}V~U})~3}1g}j~jRJ~2~t}V>~j~mbc~5f~5gr#~R}UP~h}V>~v~_}a~^~[~w}|o}{}g~(rP~l}V>~8}&}y~b~;X~Fg}6~(~m}M~G~9}V>}z~t}v}E~J]}1oq}f~0}(8}V}V>~Y|~c~:~t~g}Uo~BS}X}Rt}g}V>1~]~7}AH}o}1o}0~W}Y~0}/~r}V>v~K}6u~N~?}JoG}5~BNz:}V>~P~s}jP~!}V~Xo}E3}FR}4/}T>~[~fE=}w:5g~M~*}I}1d4}T>}e}m~b}z~B}=~Xo;d}w}h~ZI}T>~j4~nR|cbg~U}3}-~f~&W}T>~A#~G~Qx~l}ag}{{:E}p!}T>}e~W;}v~J}.~5g}I}v}%}ll~ }T>}QXKu~n~[};g~#}t3~As}:}T>}JW~bO~aP}Qgf}1}T~c!}#}T>~M~#~3}^Q~s9o}z~gn}U)>}T>T}z:>n}6~Jo}!}b8}E}+G}T>},}ihu|0}1oN}b06~8}X}T>}n8}A~7}-}Z5g~8}o~B~cQ}j}T>?,1!~2~X}|o}m}^}kZ~ly}T>}e~b~*~Ea~m}ag}-x~4*}*f}T>}IP%}e~W}0~5gy~v%}g.b}T>i~6~v8.~E}|oE~&]}&~^}!}T>}k0G}K}H}G}bo}(}F~OM}N}_}T>~(}d}0y+}f5g~]>~)}t}l}1}T>A}/~_}L~/~I}^g}^}B~=~B}L~-}T>@~X~(~JI~+~Jo~@}1}ot~n}o}T>}c57~!}m|~0ol}Q}a}+}9~n}T>6!~.&o~g}ag~ ~mY}VC~Y}T>x}s}i~g~A} ~5g~^~YP}#} ~I}T>}V}-}v})}i}7~sg1wc}hz{}T>~d~l}Kp~Y}#}aoM~L~U}6#~4}T>~_~[~X~C}K}b~;g}S}1~2~,~*}t}T>}b~3y&~*/~1glA~J} ~Z}g}T> u}z}8V}l}*>R}Q~=~K}%}g}l}A      }.ry}U}U}U}U}U}Yr3     }.>K}U~W}M}M}M}u>}{}o}(}U}U}U}Yr}uw}9~&}h},Nr~g>~T~)}  @>     _~]> &}iu)L~>}HN}|~a~?r9~:}#F}>~v}zg     9~]> &}ku)L6}jr}=}v~Er!~+}.}S6~pe}=     y~]> &}uu)L}jwL~;z~Ersa}f~E}o}D7}=     1~]> &}b}C)L}@}+~8}6X~Er~E}Q}4~2p~5}*o     !~]> &}i}C)L}?~;~uE~L~Dr}.~6}(~KfC+}=      ~]> &}k}C)Lye~Z~)Y~Dr~3~5}B}9}:}SJ}A     }.~O> &}u}C)L~H}_}_R+~Dr}0)}|~d}gV~cg     k~O> &}b}0)L}9f}U}B~7~(ry~A}L}_~q~k!}A     _~O> &}i}0)L9}m~-~fG~(r~b9~I~D~C~W~e}A     9~O> &}k}0)L!~%~Y~!~9~Mr}S} }q}Md]~T}A     y~O> &}u}0)L}d~hJ~m}b~Mr>}4~o}fM~VS}A     y~O> &}b}K)L}d~hJ~m}b~Mr>}4~o}fM~VS}A     1~O> &}i}K)L}?~o~B&}(~Mrz~@~1F}>~mZ}=     !~O> &}k}K)L}mf~*}m~>}vr+}P}t}Jo~ni}=      ~O> &}u}K)L~H}p}p~Q}Q}vr@~H}|}&~qii}A     }.~N> &}bg)L}9|~r~)/}vrq~m/#}r~H~T}=     k~N> &}ig)L}1b~!}>}Z{rH*~N}O}VP4}=     _~N> &}kg)L{~v~A~e1{rB}+~N~2}RU@o     _~N> &}ug)L{~v~A~e1{rB}+~N~2}RU@o     9~N> &}b}A)L1}5sQ}H~or~8g}M}p}G}%0}A     y~N> &}i}A)Ly~c}y}6@}[r}>~n}_~U}q~T} }A     1~N> &}k}A)L@}Gc8~ }[r2:>}P}X}:L}=     !~N> &}u}A)Lk}XP.~Q~[rC}J~V}x~X~Y.}A      ~N> &}b~6)L_~-~=~+~J~3rv~5~G}J}X~R~ }A      ~N> &}i~6)L_~-~=~+~J~3rv~5~G}J}X~R~ }A     }.}g> &}k~6)L}1}+5}_~Z}yr~J}q~)})}4KW}A     k}g> &}u~6)Lk9K}k}g~Vrq}1~[>};K~Yg     _}g> &}b>)L}4~!io7~Vr}]~*}N~c}7~F~e}=     _}g> &}i>)L}4~!io7~Vr}]~*}N~c}7~F~e}=     9}g> &}k>)La~N~U~m}3}kr~l~D~*+~t}v}G}=     y}g> &}u>)L{!j_B~>r;}z~4Br}=} }A     1}g> &}bk )L}.2(}b}p~=r}j}E~1}/}1~4} }A     1}g> &}ik )L}.2(}b}p~=r}j}E~1}/}1~4} }A     !}g> &}kk )L{W}t?~?~qrq~!~i}Z-p2}=      }g> &}uk )L}1}nmR:~Ir}Ca2~G}2~2d}=      }g> &}b~* )L}1}nmR:~Ir}Ca2~G}2~2d}=     }.N> &}i~* )L}4}F~l}Y~T~Ir~J}h8}1~)~h!}=     kN> &}k~* )L9}yO} ~C}rrg}?~PY~*4L}A     kN> &}u~* )L9}yO} ~C}rrg}?~PY~*4L}A     _N> &}b~Z )L}1d!}WA~gr}0}P~ ~C}_}?lg     9N> &}i~Z )L@i}@}3~u~Zr6}rALR~0}>}=     yN> &}k~Z )Ly}:~E}G}q~*r~S}ZDQ}o9}l}=     yN> &}u~Z )Ly}:~E}G}q~*r~S}ZDQ}o9}l}=     1N> &}b~g )L}1{}!}O}wkr~N}h~9}d~Sf=}A     1N> &}i~g )L}1{}!}O}wkr~N}h~9}d~Sf=}A     !N> &}k~g )L}.~4})~X~/rrN}&}Z~Q}Ph~e}=      N> &}]~g )Z} c8~ ~Lrg @}G~av}G}A      N> &~s}r )Z} c8~ ~Lrg @}G~av}G}A     }.l> &}i}r )Lk}h~J}P}5or3~LE}j}%4[}=     kl> &}k}r )L}.}E}0s~b~Yr~>~.}h~9~P}C~e}A     kl> &}u}r )L}.}E}0s~b~Yr~>~.}h~9~P}C~e}A     _l> &}b~I )L_})~?w~g}Rr}J~:}:~C}(}!J}A     _l> &}i~I )L_})~?w~g}Rr}J~:}:~C}(}!J}A     9l> &}k~I )Ly}Y~s~M@}fr~@b}&}k}#~^~T}=     yl> &}u~I )L!3>8C~#r}%}5~qY}h(i}A     yl> &}b~q )L!3>8C~#r}%}5~qY}h(i}A     1l> &}i~q )L}.C~S}w&~jr~wJ~r~3~@}5~a}A     1l> &}k~q )L}.C~S}w&~jr~wJ~r~3~@}5~a}A     !l> &}u~q )L9}Z}VUj~kr;}Z~Jz}5}!M}A      l> &}b~= )L9DkR=~nr~X}aU}^~2~W}+}A      l> &}i~= )L9DkR=~nr~X}aU}^~2~W}+}A     }.@> &}k~= )L9WA~fV}pr}Bm~?}Y}{}|e}A     }.@> &}u~= )L9WA~fV}pr}Bm~?}Y}{}|e}A     k@> &}b~> )Lkx~]}j5}nr}V}FNv}N}W~a}=     k@> &}i~> )Lkx~]}j5}nr}V}FNv}N}W~a}=     _@> &}k~> )Lk}8}H~8~2}Zr~.}8~T~O}q(~Og     _@> &}u~> )Lk}8}H~8~2}Zr~.}8~T~O}q(~Og     9@> &~s}k )Z}?H~&}|~Grp;}O}!~T9}(}=     9@> &~.}k )Z}?H~&}|~Grp;}O}!~T9}(}=     y@> &}k}k )L9~E8C}H~^r}C~7}z~K}P~0F}=     1@> &}]}k )Z}W}4~Hk~Jr~U~7~(~]}!d~wo     1@> &~s~V )Z}W}4~Hk~Jr~U~7~(~]}!d~wo     !@> &~.~V )Z2P}G}.Brp1~@0>~!W}=     !@> &~V~V )Z2P}G}.Brp1~@0>~!W}=      @> &}8~V )(@> &~_}y )*k}T> &~.}y )Z}bhS29>~9} ~_}MP~=2}=     9}T> &}k}y )L9~K}j~:!}1>~M~+~!3}h~c7}=     1}T> &}]}y )Z}kF~e},}m>v4~mx~Y_}G}=      }T> &}b~3 )L1}t}bn&_>~1}wl~QkD%}A     k}V> &~.~3 )Z}l~D|q}o>F#}=hbZ~a}=     9}V> &}k~3 )Lk~GM~.~A~H>}c~T~m{~u~RW}=     1}V> &}u~3 )Lk~f~[b}y}e>8F}SGN}JX}=     !}V> &}b~[ )Lk3k})}]|>]}K}k}X~6DH}=     }.~d> &}i~[ )Ly}N}v}K~^~k>~&~20~:nx~e}=     _~d> &}k~[ )L}.}v}n~O}=~j>}wK~4~p}5~>~a}A     y~d> &}u~[ )L_~^~C~m}u~#>d[ng3f~a}=     1~d> &}b}[ )Lk}]=~( }q>x~d~_}i~0d~/g      ~d> &}i}[ )L1~Wn}5}&}H>~@G}=}0~QD7}A     k~/> &}k}[ )Ly}6~0~>-}x>}Y}J~+} 9}1J}=     _~/> &}u}[ )L1o%}j}do>~(}e~m~q}v}N~T}A     y~/> &}b~o )L!=}^}C~=~L>}.w}*~n}Jk}+}=     1~/> &}i~o )L}.~4}C~X~9r>#=}F}X~?v~e}=      ~/> &}k~o )L}.~ }|}aL~*>N8}+}[}?}T.}A     }.}s> &}u~o )L@7}O} ~.~*>v}Mu^}a}n~a}A     _}s> &}b{ )L9}_4Y}v~Z>}F~v~,}yO~_*}A     9}s> &}i{ )L}1S}4}Wj~g>}b}/}I7~H}:~qg     1}s> &}k{ )L}4}&}^}A~X}r>}?}f#}P~R}^~e}A     !}s> &}u{ )L}4}Fp}Y~ ~I>~=}cf}Y~9}&~T}A     }.}]> &}b}v )L2~F~LK}%~q>}?}lg~a~)~oW}A     k}]> &}i}v )Lmh~)I@~q>~%.~U}Y~0D~e}=     _}]> &}k}v )La^}-~0}b~=>/}2~Xm2qe}=     y}]> &}]}v )Z}C}s~n~L~>>}v~a}u~.}P}A8}=     1}]> &~s~M )Z~+~c~m~m}k>T:_}jFN8}A      }]> &}i~M )L}.~sg~d~K~V>f.~:a}2}/F}=     }.}u> &}k~M )L{}h}%}S})}y>~.~%}eK~0~P4}=     k}u> &}u~M )L}.}Ku~8{}y>}fI}P~W}r}I}+}=     _}u> &}b~( )L2@~q~BT~3>~M} ~S~I}/~/lo     y}u> &}i~( )L}1~D}4}A~k~[>~P}4S~+}G:}G}=     1}u> &}k~( )L2}t:H~1}[>R~N&y~ I~Zg     !}u> &}]~( )Z~fp}6~O}[>D}a}xjS.~Vo      }u> &}b~D )L}4~jOe}M~o>R~w4~V~/}yC}A     k~9> &}i~D )L}j~CyuA{>~XK~dZ~4~U}@g     _~9> &}k~D )LyY}Q}+}r{>}u}]gZ~)Q~ }A     9~9> &}u~D )L~9~ }|}aL}v>e@~p};H.~a}=     y~9> &}b~E )L}@}e}y~QP}v>~,Z~p~+~[~-} }A     1~9> &}i~E )L}J~m};}Mr}v>}q}=G}L~d~7~a}A     !~9> &}k~E )L}RHswM~M>}]~Y}N~Y~h~8=}A     }.}t> &}u~E )L}1~c}!@~L~M>~N+a}E}z~U}G}A     k}t> &}b~? )Ly~(~%lM~(>}Rg.~(}{~!F}=     _}t> &}i~? )L2~Lz}QP~(>~>~;l}4~[cD}A     9}t> &}k~? )LR}&~;}3~Z~(>~Q}=3}f}P}KQ}A     y}t> &}u~? )L~9~E7~vW~D>~_}.}1~/Up6}A     1}t> &}b}w )L~>A~Z~0A~D>h~?}Q;}[~ }:}=     !}t> &}i}w )LRL~2}.}k~D>}o}S=C}b!}l}=      }t> &}k}w )L_u8|,~E>~W~=}7~,m~L}l}A     }.}*> &}u}w )L{~>~1~+]~E>}T1n}V~d}6i}A     k}*> &}b}S )?y~W~w}=~E~E>~cj}o6}G)=}=";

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
  const module = bytes ? compile(bytes) : moduleOrBytes;
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "lanewise_kernels_3")) {
    throw new TypeError(`init: the module is not one of lanewise's, or is from another version; ${NOT_OURS}`);
  }
  engine = new Engine(module);
  givenBytes = bytes;
  shared = void 0;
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
  constructor(data, shape, dtype, size) {
    super();
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
  }
};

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
  const { shared: shared2 } = readOptions("createArena", options, ["shared"]);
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

// tensor/view.js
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

// routines/copy-out.js
var windows = /* @__PURE__ */ new WeakMap();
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

// routines/bins.js
var SCRATCH_BYTES = 1 << 20;
var MOST_BIN_BYTES = 64;
var MOST_BYTES2 = 1 << 28;
var LEAST_WORDS = 5;
var BYTE_COUNTS_BYTES = 4 * 256;
var allocate = (type, length) => View.allocate(type, [length], length);
var byteCountsRoutine = (minlength) => ({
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
var binsRoutine = (type, minlength, isToOdd) => ({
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

// schedule/casts.js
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

// tensor/view-tensor.js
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

// arguments/storage.js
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
function readData(call3, name, label, array) {
  const known2 = TYPE_BY_LABEL.get(label);
  const stored = known2 && asStorage(call3, name, array, known2);
  if (stored) return { data: stored, type: known2 };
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
  view.isCopy = object[IS_COPY] === true;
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
function assertWritable(call3, view) {
  if (view.isReadOnly) {
    throw new TypeError(`${call3}: out is read-only, by its flags; pass an array that may be written`);
  }
  if (view.isCopy) {
    throw new TypeError(
      `${call3}: out is a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing`
    );
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call3}: the strides of out address an element twice; give each element its own place`);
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

// trace/tracing.js
var tracing = { trace: null };
var notSynchronous = (call3) => new TypeError(`${call3}: fn is async; ${call3} only the arithmetic, and do the awaiting before or after it`);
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

// trace/pending.js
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

// runtime/overlap.js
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

// schedule/chains.js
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

// schedule/graph.js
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
    const moved2 = fold(nodes, move)(root);
    return moves ? moved2 : this.unique(loadOf(root, view));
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

// schedule/tables.js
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

// schedule/look-ups.js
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

// schedule/passes.js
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

// schedule/schedule.js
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

// runtime/tables.js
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

// runtime/run.js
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

// trace/tape.js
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

// trace/cache.js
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

// ops/form.js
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

// ops/call.js
var readInput = (call3, name, value) => tracedView(value) ?? readOperand(call3, name, value);
var readStored = (call3, name, value) => tracing.trace?.isCompiling && tracedView(value) || readView(call3, name, value);
function assertComputable(call3, name, input, takesDtype = false) {
  if (input instanceof Parameter || !input.type.isStorageOnly) return;
  const remedy = takesDtype ? "pass the dtype option, such as 'float32'" : "cast it to a dtype such as 'float32' first";
  throw new TypeError(`${call3}: ${name} is ${input.type.name}, which is only for storage; ${remedy}`);
}
var tensorOf = (view) => view.source ? new Pending(view) : new Tensor(view.data, view.shape.slice(), view.type.name, view.size);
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
  if (!trace || form.size === 0 && !form.isOpen) return computeAlone(call3, entry, target);
  if (!target) return trace.add(call3, entry);
  trace.write(call3, entry, target);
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
  const { call: call3, names = family.names, options: known2 = family.options } = own;
  const { setting, operandOptions = [], takesFloat8, isAtOnce, prepare } = family;
  const settingNames = known2.filter((name) => name !== "out" && !operandOptions.includes(name));
  const { length } = names;
  const optionsAt = length + (setting ? 1 : 0);
  const row = {
    call: call3,
    names,
    options: known2,
    isAtOnce,
    prepare,
    build(_, inputs, settings) {
      if (!takesFloat8 && settings.dtype === void 0)
        names.forEach((name, k) => assertComputable(call3, name, inputs[k], known2.includes("dtype")));
      return family.build({ ...own, names }, inputs, settings);
    }
  };
  const run = (a, b, c, d) => {
    const options = readOptions(call3, optionsAt === 1 ? b : optionsAt === 2 ? c : d, known2);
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

// ops/promotion.js
var typeOf = (input) => input instanceof Parameter ? input.defaultType : input.type;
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
var isClamped = (input) => !(input instanceof Parameter) && !!input.isClamped;
var isOfNumbers = (input) => input instanceof Parameter && input.defaultType === TYPES.float64;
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
var adapted = (call3, name, input, type, remedy) => input.heldFor(type, type.isExact ? (plain) => assertFits(call3, name, plain, type, remedy) : void 0);
var ownNode = (call3, name, input) => input instanceof Parameter ? adapted(call3, name, input, input.defaultType) : input;
var held = (call3, name, input, type) => input instanceof Parameter ? rounded(call3, name, input, computeType(type)) : converted(input, type);
var rounded = (call3, name, input, type) => converted(input instanceof Parameter ? adapted(call3, name, input, type) : input, type);
var reshaped = (node, shape) => loaded(node, rowMajor(shape));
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
var atLeast32Bits = (type) => type.isExact && type.bytes < 4 ? TYPES.int32 : computeType(type);

// ops/reductions.js
function chosenAxes(call3, option, shape, takesList = true) {
  if (option === void 0 || option === null) return shape.map(() => true);
  const isList = takesList && typeof option === "object";
  const axes = isList ? readAxes(call3, "axis", option, shape) : [readAxis(call3, "axis", option, shape)];
  return shape.map((_, axis) => axes.includes(axis));
}
var termCount = (shape, axes) => shape.reduce((count, length, axis) => axes[axis] ? count * length : count, 1);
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
var asLongs = (x) => converted(x, x.type.kind === "uint" ? TYPES.uint64 : TYPES.int64);
var integerSum = (call3, x, axes) => alongAxes(call3, kernelOf("sum", "int64"), TYPES.int64, asLongs(x), axes, 0);
function integerMean(call3, x, axes) {
  const sums = x.type.bytes < 8 ? [integerSum(call3, x, axes), constant(TYPES.int64, 0n)] : [converted(x, TYPES.uint32), mapped(kernelOf("high", "words"), typeOfSize(x.type.kind, 4), x)].map(
    (words) => integerSum(call3, words, axes)
  );
  const count = constant(TYPES.uint32, termCount(x.shape, axes));
  return combined(call3, kernelOf("mean_of", "words"), TYPES.float64, [...sums, count]);
}
var widestOf = (type) => type.kind === "complex" ? TYPES.complex128 : TYPES.float64;
var reduced = (call3, root, axes, { keepdims }) => readFlag(call3, "keepdims", keepdims) ? { root } : { root, shape: root.shape.filter((_, axis) => !axes[axis]), isDue: true };
var SUM = {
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
var EXTREME_ALONG = {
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
var CUMSUM = {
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

// ops/bincount.js
var call = "bincount";
var OPTIONS = ["weights", "minlength"];
var SETTINGS = ["minlength"];
var extremeOf = (ids, isGreatest) => ids.size === 0 ? constant(TYPES.int32, 0) : (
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
var TOTAL = {
  call,
  names: [],
  options: [],
  isAtOnce: true,
  build(_, [given, weights], { minlength: option = 0 }) {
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
  }
};
var NARROW = {
  call,
  names: [],
  options: [],
  build: (_, [totals], { dtype }) => converted(
    /** @type {Node} */
    totals,
    TYPES[
      /** @type {keyof TYPES} */
      dtype
    ]
  )
};
function bincount(ids, options) {
  const known2 = readOptions(call, options, OPTIONS);
  const settings = readSettings(known2, SETTINGS, void 0, void 0);
  const operand = readInput(call, "ids", ids);
  const given = known2.weights;
  const weights = given === void 0 ? void 0 : readInput(call, "weights", given);
  const totals = perform(TOTAL, [operand, weights], settings);
  const type = weights instanceof Plain ? void 0 : weights?.type;
  const isNarrow = type && !type.isExact && type.bytes < 8;
  return tensorOf(isNarrow ? perform(NARROW, [totals], { dtype: type.name }, void 0, null) : totals);
}

// ops/cast.js
var CALL = "cast";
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
  build({ call: call3 }, inputs, settings) {
    const [x, type] = (
      /** @type {[Node, Type]} */
      [inputs[0], settings.type]
    );
    assertKeepsImaginary(call3, x.type, type);
    return { root: converted(x, type), isClamped: x.isClamped && type === x.type };
  }
};
var rowMajorCopy = (x, type = x.type) => perform(COPY, [x], { type });
var copyNow = (x) => perform(COPY, [x], { type: x.type }, void 0, null);

// ops/create.js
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

// ops/from-bytes.js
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

// ops/queries.js
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call3 = "broadcastShapes";
  return broadcast(call3, readShape(call3, "a", a), readShape(call3, "b", b));
}

// ops/arithmetic.js
var NOT_COMPLEX = { complex: "pass real values, such as those of abs" };
var XY = ["x", "y"];
var BINARY_OPTIONS = ["out", "dtype", "axis"];
var UNARY_OPTIONS = ["out", "dtype"];
function resultType({ call: call3, type: rule = arithmeticType, refuses }, inputs, dtype) {
  const type = rule(call3, inputs, dtype);
  const remedy = refuses?.[type.kind];
  if (remedy) throw new TypeError(`${call3}: ${type.name} is not supported; ${remedy}`);
  return type;
}
function computedIn(call3, stem, { 0: x, 1: y }, wide, type) {
  return converted(combined(call3, kernelOf(stem, wide.name), wide, [converted(x, wide), converted(y, wide)]), type);
}
var arithmetic = (call3, stem, pair, type) => computedIn(call3, stem, pair, pair[0].type === pair[1].type ? pair[0].type : computeType(type), type);
function pairOf({ call: call3, names }, inputs, type, axis, take2 = held) {
  const pair = [take2(call3, names[0], inputs[0], type), take2(call3, names[1], inputs[1], type)];
  align(call3, pair, axis);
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
  build({ call: call3, names, refuses }, inputs, { dtype }) {
    const [x, low, high] = inputs;
    const type = dtype === void 0 ? void 0 : arithmeticType(call3, inputs, dtype);
    const options = { dtype: type && workingType(call3, inputs, type).name };
    const raised = extreme({ call: call3, kernel: "maximum", names, refuses }, [x, low], options);
    const result = extreme({ call: call3, kernel: "minimum", names: ["x", "high"], refuses }, [raised, high], options);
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
var POWER = {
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
var FUNCTION = {
  names: ["x"],
  options: UNARY_OPTIONS,
  build({ call: call3 }, [input], { dtype }) {
    const type = resultType({ call: call3, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const x = converted(held(call3, "x", input, type), computeType(type));
    return converted(mapped(kernelOf(call3, type.isHalf ? "for_halves" : type.name), x.type, x), type);
  }
};
var EXACT = {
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
var WHERE = {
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

// routines/runs.js
var SCRATCH_BYTES2 = 1 << 19;
function findRuns(stream, x, withInverse) {
  const allocate2 = (total2) => ({
    values: View.allocate(x.type, [total2], total2),
    counts: View.allocate(TYPES.int32, [total2], total2),
    starts: View.allocate(TYPES.int32, [total2], total2),
    ...withInverse && { inverse: View.allocate(TYPES.int32, x.shape, x.size) }
  });
  if (!stream) return allocate2(0);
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
var runsRoutine = (type, shape, withInverse) => ({
  name: "runs",
  takes: ["stream", "stream"],
  scratchBytes: SCRATCH_BYTES2,
  run: (stream) => findRuns(stream, { type, shape, size: sizeOf(shape) }, withInverse)
});

// ops/compare.js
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
var COMPARISON = {
  names: ["x", "y"],
  options: ["out", "axis"],
  prepare: holdForComparison,
  build: ({ call: call3, kernel, isMirrored }, inputs, { axis }) => comparison(call3, kernel, inputs, axis, isMirrored)
};

// ops/changes.js
function assertReal(call3, name, input) {
  const type = typeOf(input);
  assertComputable(call3, name, input);
  if (type.kind === "complex") throw new TypeError(`${call3}: ${name} is ${type.name}; pass integers, floats or bools`);
}
var flagsOf = (call3, x, first) => alongAxes(
  call3,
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
var RUNS = {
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

// ops/parts.js
var withLength = (shape, axis, length) => shape.map((own, at) => at === axis ? length : own);
function layoutAlong(shape, axis, start, length) {
  const strides = rowMajorStrides(shape);
  return { shape: withLength(shape, axis, length), strides, offset: start * strides[axis] };
}
var partAlong = (x, axis, start, length) => loaded(x, layoutAlong(x.shape, axis, start, length));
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

// ops/diff.js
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

// routines/masks.js
var POSITION_BYTES = 2 * (MOST_WHOLE + GRANULE);
var COUNT_TRUE = {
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
var nonzeroRoutine = (shape) => ({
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
var compressRoutine = (type, shapeFor) => ({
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

// ops/masks.js
var countOf = (mask) => nodeOf(TYPES.int32, [], [mask], { routine: COUNT_TRUE });
var NONZERO = {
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
var COMPRESS = {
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

// routines/take.js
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
function pick2(result, x, indices, first, end) {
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
  run: (_, [x, indices], target) => pick2(target, x, readIndices(indices, length), first, end)
});

// ops/take.js
var TAKE = {
  names: ["x", "indices"],
  options: ["axis", "out"],
  isAtOnce: true,
  takesFloat8: true,
  build({ call: call3 }, [source, given], { axis: option }) {
    const x = ownNode(call3, "x", source);
    const axis = option === void 0 || option === null ? void 0 : readAxis(call3, "axis", option, x.shape);
    const [first, end] = axis === void 0 ? [0, x.shape.length] : [axis, axis + 1];
    const indices = ownNode(call3, "indices", given);
    if (indices.type === TYPES.bool) {
      throw new TypeError(`${call3}: indices is bool; to keep what lies where a mask is true, use compress`);
    }
    if (indices === given && !indices.type.isExact) {
      throw new TypeError(`${call3}: indices is ${indices.type.name}; pass integers, or cast it first`);
    }
    const shape = [...x.shape.slice(0, first), ...indices.shape, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${call3}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    checkedSize(call3, "the result", shape);
    const routine = takeRoutine(first, end, axis === void 0 ? x.size : x.shape[axis]);
    return converted(nodeOf(x.type, shape, [x, indices], { routine }), x.type);
  }
};

// ops/table.js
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
var nonzero = /* @__PURE__ */ operation(NONZERO, { call: "nonzero" });
var compress = /* @__PURE__ */ operation(COMPRESS, { call: "compress" });
var diff = /* @__PURE__ */ operation(DIFF, { call: "diff" });
var take = /* @__PURE__ */ operation(TAKE, { call: "take" });

// routines/top.js
var topRoutine = (length, k, mode) => ({
  name: "top",
  takes: ["stream"],
  scratchBytes: (k + MOST_WHOLE) * RANKED_BYTES,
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
      machine.words[1].copyWithin(scratch2, rest, rest + Math.min(k, index) * RANKED_BYTES);
    }
  }
});

// ops/topk.js
var call2 = "topk";
var OPTIONS2 = ["axis", "largest"];
var MOST_K = 2 ** 26;
function moved(list, from, to) {
  const copy = list.slice();
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}
var RANK = {
  call: call2,
  names: [],
  options: [],
  isAtOnce: true,
  build(_, [input], { k: count, axis: option = -1, largest = true }) {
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
  }
};
var UNPACK = {
  call: call2,
  names: [],
  options: [],
  isAtOnce: true,
  build(_, [input], { axis = -1, dtype }) {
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
  }
};
function topk(x, k, options) {
  const settings = readSettings(readOptions(call2, options, OPTIONS2), OPTIONS2, "k", k);
  const operand = readInput(call2, "x", x);
  const { name } = operand instanceof Plain ? operand.defaultType : operand.type;
  const entries2 = perform(RANK, [operand], settings);
  const { axis } = settings;
  return {
    values: deliver(UNPACK, [entries2], { axis, dtype: name }, void 0),
    indices: deliver(UNPACK, [entries2], { axis }, void 0)
  };
}

// ops/views.js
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
  const known2 = given.filter((length) => length !== -1);
  if (known2.length < given.length - 1)
    throw new RangeError(`${call3}: shape is ${formatShape(given)}; only one length may be -1`);
  const lengths = given.map((length) => length === -1 ? view.size / checkedSize(call3, "the result", known2) : length);
  if (!lengths.every(Number.isInteger) || checkedSize(call3, "the result", lengths) !== view.size) {
    throw new RangeError(
      `${call3}: x has shape ${formatShape(view.shape)}, whose ${view.size} elements do not make shape ${formatShape(given)}`
    );
  }
  const dense = (view.strides ? rowMajorCopy(view) : view).derive(lengths, view.size, null);
  if (view.strides) dense.isCopy = true;
  return viewTensor(call3, dense);
}

// arguments/forms.js
var WIDEST = 8;
var Argument = class {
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

// trace/compiled.js
var CALL5 = "compile";
var MOST_KEPT_BYTES2 = 1 << 17;
var needsValues = (call3, what) => new TypeError(`${call3}: ${what}, and a compiled function runs without the elements of its tensors; use fuse`);
var Compiling = class {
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

// trace/compile.js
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

// trace/guard.js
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

// trace/fuse.js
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
export {
  Engine,
  Executor,
  abs,
  add,
  adjacentDifference,
  argmax,
  argmin,
  bincount,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  compile2 as compile,
  compress,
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
  nonzero,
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
  topk,
  transpose,
  uniqueConsecutive,
  where
};
