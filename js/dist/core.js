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
function promote(call, a, b) {
  const type = commonType(a, b);
  if (type) return type;
  const { name, isStorageOnly } = a.isStorageOnly ? a : b;
  if (isStorageOnly) throw new TypeError(`${call}: ${name} is only for storage; cast it, or pass the dtype option`);
  throw new TypeError(`${call}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}
var isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
var bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);

// tensor/shapes.js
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
function assertRank(call, shape) {
  if (shape.length > MAX_RANK)
    throw new RangeError(`${call}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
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
function readAxis(call, name, value, shape, rank = shape.length) {
  const axis = readInteger(call, name, value);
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
  const { states } = compiler.program;
  if (conditions.reducedAxes && states.length === 0) states.push({ slot: STATE_SLOT, step: 0, digitBytes: 0 });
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
var LEAST_STAGED_BYTES = 1 << 13;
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
    const [read, written] = [source.transfer, this.transfer];
    const length = Math.min(read.pieceLength, written.pieceLength);
    if (read.moves.length + written.moves.length > 0 || length < LONG_PIECE) return false;
    const words = this.bytes / this.outside.BYTES_PER_ELEMENT;
    const indexOf2 = ({ pieces, pieceLength }, offset, at) => (offset + pieces[Math.floor(at / pieceLength)] + at % pieceLength) * words;
    for (let at = 0, first = source.offset, { offset } = this; at < read.size; at += length) {
      const start = indexOf2(read, first, at);
      this.outside.set(source.outside.subarray(start, start + length * words), indexOf2(written, offset, at));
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
    if (frame.kernels.length === 0 && inputs.length === 1 && port.takeFrom(inputs[0])) return;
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
var BYTE_LENGTH = 129410;
var FIRST_LEAD = 125;
var TEXT = " %(*+.387;>)40H?2FIKOTZLRWYCf[di!/,6}@~d~U~#G}1}G}!~b}.}k}9Q}&y}#v~ZU}*t}C}-}Kg}B~2=1&]}2_w}XE}8}+}H}D}E~VJ}Pa}Y}3~1}Q}T~4}%}e~Y~]}a~Rm}4DzV}F};}5kp}I}?e-PNscSn@},b5jr~5}=~W~ ^})}f}UA9~C~!}m~K}7}^~6}n}]~p~%~A~+}b~L}0~S~^~D~8~u~T~9}o}N~.~)~X~c~:~OX}Jx}i}q~j~E}c~F}d~-}p}_}/} ~n}Z~k~l~g~t~*}j}l}L}A~P}{o}:~Muh~,~[~f}u~;~s~3~=}g~N}x~/~>}[~o{}y~Q~&~G~B~?}v}R~v~7~h~e~i~q~w|~H~0~mq}M}(}s~(}t}W}r}z~_}V}OBlM}h~I~J~a}w}>~r}|~@}S#}6: Vbs%   %}x%fz.AAAAA z*AAA z+AAAA z3AAAAAA z  z.AAAAA%Az3})})})})})A%})z(AA%Az(})})%})z(})A%})z*AAA%})z7AAAAAAAA z.A})})})}) z*A})}) z(A}) z.AAA})}) z4AAAAAAAAAAAA z3AAAAA}f z;AAAAAAA}f}f z+AAA}f%Az%}f%Az(A}f%Az*AAA%Az*A}f})%})z(A^ z%}U%Az%A z %A(I%*kcr3sksS},~W(%+99+*l(}O(+.   > %  %   %  % %                                %%%%%%%                      )                                            %%%%%%%  (3(3  ((%%40H%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%                        % % %%%%%%( (( (( (( (( (( ((%%%%%%%%%% +  +? + +%%%%%%%%%%%(%%%%%%%%%((((((((((((%%%%%( (2F I(*  (8 *(( ((KOT.*8Z*(%%%%%%%%%%%%%%%%%*****(LR7;7W;YC+.%n%ZZ3|do%A%&{}Z;)^ #4   9   9   9   9)^ #4:::A:::A:::A:::A)^ #4:::::::A:::::::A)^ #4       9       9)^ #4::::::::::::::::)^ #4  Bi  Bi  Bi  Bi)^ #4  {}C  {}C  {}C  {}C)^ #4      BA      BA)^ #4 9 9 9 9 9 9 9 9)^ #4:A:A:A:A:A:A:A:A)^ #4:^:^:^:^:^:^:^:^)^ #49A9A9A9A9A9A9A9A)^ #4 t t t t t t t t)^ #4  9}L  9}L  9}L  9}L)^ #4  9E  9E  9E  9E)^ #4  9A  9A  9A  9A)^ #4  9t  9t  9t  9t)^ #4  93  93  93  93)^ #4% 7 % 7 % 7 % 7 )^ #4 7}6: 7}6: 7}6: 7}6:)^ #4%   %   %   %   )^ #4:A  :A  :A  :A  )^ #4: : : : : : : : )^ #4 : : : : : : : :)^ #4% % % % % % % % )^ #4 }) }) }) }) }) }) }) }))^ #4%%%%%%%%%%%%%%%%)^ #4   }!   }!   }!   }!)^ #4   }Q   }Q   }Q   }Q)^ #4  9=  9=  9=  9=)^ #4      }Z}G      }Z}G)^ #4      Q}T      Q}T)^ #4      B=      B=)^ #4      QO      QO)^ #4      }ZP      }ZP)^ #4      Q}.      Q}.)^ #4      }Z}3      }Z}3)^ #4   (  X&   (  X&)^ #4::  ::  ::  ::  )^ #4      B&      B&)^ #4%       %       )^ #4   }D   }D   }D   }D)^ #4   ~*   ~*   ~*   ~*)^ #4      |~f      |~f)^ #4      B}B      B}B)^ #4      t}2      t}2)^ #4      |}2      |}2)^ #4      B}2      B}2)^ #4A A A A A A A A )^ #4}K~-}L=}K~-}L=}K~-}L=}K~-}L=)^ #4  1}X  1}X  1}X  1}X)^ #4  9:  9:  9:  9:)^ #4}>i  }>i  }>i  }>i  )^ #4  1~s  1~s  1~s  1~s)^ #4  y=  y=  y=  y=)^ #4  H}{  H}{  H}{  H}{)^ #4}b~Mu~Z}b~Mu~Z}b~Mu~Z}b~Mu~Z)^ #4R},}&=R},}&=R},}&=R},}&=)^ #4   =   =   =   =)^ #4}3}L}[}9}3}L}[}9}3}L}[}9}3}L}[}9)^ #4}L:::}L:::}L:::}L:::)^ #4S::AS::AS::AS::A)^ #4 92& 92& 92& 92&)^ #4  hE  hE  hE  hE)^ #4  h~3  h~3  h~3  h~3)^ #4!}@  !}@  !}@  !}@  )^ #4},~-~-~M},~-~-~M},~-~-~M},~-~-~M)^ #4|~F}>:|~F}>:|~F}>:|~F}>:)^ #4u}YlAu}YlAu}YlAu}YlA)^ #4  ~Q~[  ~Q~[  ~Q~[  ~Q~[)^ #4  }l&  }l&  }l&  }l&)^ #4}8*h}+}8*h}+}8*h}+}8*h}+)^ #4}8*h}g}8*h}g}8*h}g}8*h}g)^ #4lj7glj7glj7glj7g)^ #4~-~-~-}:~-~-~-}:~-~-~-}:~-~-~-}:)^ #4[V     1[V     1)^ #4>~;    B=>~;    B=)^ #4B=  B=  B=  B=  )^ #4~%V%}n~T~>Mu~%V%}n~T~>Mu)^ #4}@Z~R}x}7r#=}@Z~R}x}7r#=)^ #4|~]~g:|~]~g:|~]~g:|~]~g:)^ #4u~*pAu~*pAu~*pAu~*pA)^ #4  9~D  9~D  9~D  9~D)^ #4:::}U:::}U:::}U:::}U)^ #4  9   9   9   9 )^ #4 9   9   9   9  )^ #4  9}#  9}#  9}#  9}#)^ #4 %(*+.387;>)40H?)^ #4H 1}DH 1}DH 1}DH 1}D)^ #4}U 1}D}U 1}D}U 1}D}U 1}D)^ #4  1}D  1}D  1}D  1}D)^ #4}=~B~J}-}=~B~J}-}=~B~J}-}=~B~J}-)^ #4@}4Kg@}4Kg@}4Kg@}4Kg)^ #4~3}q}5}B~3}q}5}B~3}q}5}B~3}q}5}B)^ #4}F}rj~2}F}rj~2}F}rj~2}F}rj~2)^ #4j},}&=j},}&=j},}&=j},}&=)^ #4::A=::A=::A=::A=)^ #4 1}gv 1}gv 1}gv 1}gv)^ #4:=  :=  :=  :=  )^ #4Bi  Bi  Bi  Bi  )^ #4::Ah::Ah::Ah::Ah)^ #4::A:::A:::A:::A:)^ #4  9h  9h  9h  9h)^ #4:::}[:::}[:::}[:::}[)^ #4  9~*  9~*  9~*  9~*)^ #4   })   })   })   }))^ #4   g   g   g   g)^ #4X~T}u%~@~?MuX~T}u%~@~?Mu)^ #4}B}AZ}T~m}f#=}B}AZ}T~m}f#=)^ #4      }o]      }o])^ #4~;.    }o~[~;.    }o~[)^ #4}>:::}>:::}>:::}>:::)^ #40~@~Nh0~@~Nh0~@~Nh0~@~Nh)^ #4::A ::A ::A ::A )^ #4}h+~Z=}h+~Z=}h+~Z=}h+~Z=)^ #4  9u  9u  9u  9u)^ #42}JR=2}JR=2}JR=2}JR=)^ #4}j}1r=}j}1r=}j}1r=}j}1r=)^ #4}B~-t1}B~-t1}B~-t1}B~-t1)^ #4      |=      |=)^ #4       1       1)^ #4      Bu      Bu)^ #4      Rh      Rh)^ #4|=  |=  |=  |=  )^ #4}NtN~F4V}_}:}NtN~F4V}_}:)^ #4  }S}6]}k}(=  }S}6]}k}(=)^ #4      B:      B:)^ #4 |:::::: |::::::)^ #4f~3@f~3@o=f~3@f~3@o=)^ #4      hu      hu)^ #4~^}@}+~^}@}+~[=~^}@}+~^}@}+~[=)^ #4}T}T}T}T}T}T~;u}T}T}T}T}T}T~;u)^ #4~.}N}N}N}N}N}g=~.}N}N}N}N}N}g=)^ #4      {u      {u)^ #4}T}T}T}T}T}T~B=}T}T}T}T}T}T~B=)^ #4   }>::::   }>::::)^ #4      |u      |u)^ #4}6~!}!kET}%1}6~!}!kET}%1)^ #4B*  B*  B*  B*  )^ #4      t~f      t~f)^ #4  }S}6]}k}^u  }S}6]}k}^u)^ #4}NtN~F4V}E}B}NtN~F4V}E}B)^ #4LN~,ZN~,~4=LN~,ZN~,~4=)^ #4FFFFFF~C=FFFFFF~C=)^ #4}T}T}T}T}T}T~j=}T}T}T}T}T}T~j=)^ #4}T}T}T}T}T}T~;=}T}T}T}T}T}T~;=)^ #4      2       2 )^ #4     !}^1     !}^1)^ #4}.}2f}r~0U~7}K}.}2f}r~0U~7}K)^ #4^O} E~H~ }5g^O} E~H~ }5g)^ #4:~L:~L:~L:~L:~L:~L:~L:~L)^ #4 }S }S }S }S }S }S }S }S)^ #4 }= }= }= }= }= }= }= }=)^ #4:i  :i  :i  :i  )^ #4}>?  }>?  }>?  }>?  )^ #4              B=)^ #47 7 7 7 7 7 7 7 )^ #42 2 2 2 2 2 2 2 )^ #4      B=        )^ #4   aK_~&=~d~2}F~q=}O*~2)^ #4    }2}k}(=}CN~F4V~R!~M)^ #4      Q}2      Q}2)^ #4      {]      {])^ #4      {~[      {~[)^ #4      }H1      }H1)^ #4      9=      9=)^ #4      }0g      }0g)^ #4   }?ET}w=   }?ET}w=)^ #4}6~!}!kET}w=}6~!}!kET}w=)^ #4}=&_?~(}i}X~M}=&_?~(}i}X~M)^ #4     Q~Sh     Q~Sh)^ #4     Q~S1     Q~S1)^ #4      }R]      }R])^ #4      }R~[      }R~[)^ #4}O}C}|}6]}k}(=}O}C}|}6]}k}(=)^ #4  }S}6]}k}(u  }S}6]}k}(u)^ #4}NtN~F4V}_}B}NtN~F4V}_}B)^ #4      a1      a1)^ #4      _h      _h)^ #4     Q}^1     Q}^1)^ #4      h=      h=)^ #4q_~J}Iw}(~]~2q_~J}Iw}(~]~2)^ #4~R~O}=}l}P}U~^~2~R~O}=}l}P}U~^~2)^ #4v~3~4~j~m[~3~2v~3~4~j~m[~3~2)^ #4YX%YX%}|~2YX%YX%}|~2)^ #4YX%YX%}G=YX%YX%}G=)^ #4}S:::::::}S:::::::)8~I}.~0(WDDec}5e},k};5Dpjc};5eScD5V}FNk% 3bn},kV}5 (H};jsbjsDpNSV5Uv *4};jsbjsDec5Uv +>k}=5},kskD}#y 3>k}=5},kskDUv ;)bjsDpNSV5}#y 4)bjsDpNSV5Uv 2;bjsDec5Uv I0skVcDSpD~5S},}5b T7V}5}5D}FSSN Z7V}5}5Dec5t L;V}5}5Djec5t L;V}5}5Dec5}&U R>V}5}5Djec5}&U R;V}5}5Dec5}#y W>V}5}5Djec5}#y W;V}5}5Dec5Uv Y>V}5}5Djec5Uv Y)V}5}5DpNSV5}&U C4V}5}5D}FpNSV5}&U f)V}5}5DpNSV5}#y [)V}5}5DpNSV5Uv d7bj}FDec5t i;bj}FDjec5t i;bj}FDec5}&U !>bj}FDjec5}&U !;bj}FDec5}#y />bj}FDjec5}#y /;bj}FDec5Uv ,>bj}FDjec5Uv ,)bj}FDpNSV5}&U 64bj}FD}FpNSV5}&U }@)bj}FDpNSV5}#y ~d)bj}FDpNSV5Uv ~U7sjND}FSSN ~#7sjNDec5t G;sjNDjec5t G;sjNDec5}&U }1>sjNDjec5}&U }1;sjNDec5}#y }G>sjNDjec5}#y }G;sjNDec5Uv }!>sjNDjec5Uv }!)sjNDpNSV5}&U ~b4sjND}FpNSV5}&U }.)sjNDpNSV5}#y }k)sjNDpNSV5Uv }9)}5erDpNSV5}&U Q4}5erD}FpNSV5}&U }&)}5erDpNSV5}#y y)}5erDpNSV5Uv }#7V}FbDec5t v;V}FbDec5}&U ~Z;V}FbDec5}#y U;V}FbDec5Uv }*)V}FbDpNSV5}&U t4V}FbD}FpNSV5}&U t)V}FbDpNSV5}#y }C)V}FbDpNSV5Uv }-.Vc}5Dt ~#+S},Dt Z.}=S},Dt }K4Nkp5Db}?ep5Dt g0},e}I}?5Db}?ep5Dt }BHbe}Ick}5Db}?ep5Dt ~23Vc}5D}&U =.S},D}&U 13}=S},D}&U &0Nkp5Db}?ep5D}&U ]H},e}I}?5Db}?ep5D}&U }2?be}Ick}5Db}?ep5D}&U _3Vc}5D}#y w.S},D}#y }X3}=S},D}#y E0Nkp5Db}?ep5D}#y }8H},e}I}?5Db}?ep5D}#y }+?be}Ick}5Db}?ep5D}#y }H3Vc}5DUv }D.S},DUv }E3}=S},DUv ~V0Nkp5Db}?ep5DUv JH},e}I}?5Db}?ep5DUv }P?be}Ick}5Db}?ep5DUv a0};}?VecDpNSV5}#y }Y4};}?Vc}IkbD}FSSN }34};}?Vc}IkbDec5t }30};}?Vc}IkbDjec5t }30};}?Vc}IkbDec5}&U ~1H};}?Vc}IkbDjec5}&U ~1?};}?Vc}IkbDpNSV5}&U }Q2};}?Vc}IkbD}FpNSV5}&U }T0};}?Vc}IkbDec5}#y ~4H};}?Vc}IkbDjec5}#y ~4?};}?Vc}IkbDpNSV5}#y }%0};}?Vc}IkbDec5Uv }eH};}?Vc}IkbDjec5Uv }e?};}?Vc}IkbDpNSV5Uv ~Y>k@jVND}FSSN ~]HcS5Dk@jVND}FSSN }a;NkbbD}FSSN ~R?NkbbDk@jVND}FSSN m>k@jVNDec5t ~]HcS5Dk@jVNDec5t }a;NkbbDec5t }4?NkbbDk@jVNDec5t D)k@jVNDec5}&U z?cS5Dk@jVNDec5}&U V>NkbbDec5}&U }F2NkbbDk@jVNDec5}&U };)k@jVNDec5}#y }5?cS5Dk@jVNDec5}#y k>NkbbDec5}#y p2NkbbDk@jVNDec5}#y }I)k@jVNDec5Uv }??cS5Dk@jVNDec5Uv e>NkbbDec5Uv -2NkbbDk@jVNDec5Uv P)k@jVNDjec5t ~]?cS5Dk@jVNDjec5t }a>NkbbDjec5t ~R2NkbbDk@jVNDjec5t m4k@jVNDjec5}&U z2cS5Dk@jVNDjec5}&U V)NkbbDjec5}&U NFNkbbDk@jVNDjec5}&U s4k@jVNDjec5}#y }52cS5Dk@jVNDjec5}#y k)NkbbDjec5}#y cFNkbbDk@jVNDjec5}#y S4k@jVNDjec5Uv }?2cS5Dk@jVNDjec5Uv e)NkbbDjec5Uv nFNkbbDk@jVNDjec5Uv @0k@jVNDpNSV5}#y },FcS5Dk@jVNDpNSV5}#y b4NkbbDpNSV5}#y 5INkbbDk@jVNDpNSV5}#y j0k@jVNDpNSV5Uv rFcS5Dk@jVNDpNSV5Uv ~54NkbbDpNSV5Uv }=INkbbDk@jVNDpNSV5Uv ~W2k@jVND};SsnNk}=}&yt ~ OcS5Dk@jVND};SsnNk}=}&yt ^?NkbbD};SsnNk}=}&yt })TNkbbDk@jVND};SsnNk}=}&yt }f0jec5tD5SD}FSSN }UHjec5}&UD5SD}FSSN AHjec5}#yD5SD}FSSN 9%Hjec5UvD5SD}FSSN ~C%?pNSV5}&UD5SD}FSSN ~!%2}FpNSV5}&UD5SD}FSSN ~!%?pNSV5}#yD5SD}FSSN }m%?pNSV5UvD5SD}FSSN ~K%0V}5}5D};SsnNk}=Uv }7%0bj}FD};SsnNk}=Uv }^%0sjND};SsnNk}=Uv ~6%0}5erD};SsnNk}=Uv }]%HV}5}5D};SsnNk}=}&yt ~%%Hbj}FD};SsnNk}=}&yt ~A%HsjND};SsnNk}=}&yt ~+%H}5erD};SsnNk}=}&yt }b%0V}FbD};SsnNk}=Uv ~L%HV}FbD};SsnNk}=}&yt }0%0ec5tD5SDec5}&U ~8%Hec5}&UD5SDec5}#y ~u%Hec5}#yD5SDec5Uv ~T%?jec5tD5SDjec5}&U ~9%2jec5}&UD5SDjec5}#y }o%2jec5}#yD5SDjec5Uv }N%2ec5}&UD};NVsnDec5t ~.%Fec5}&UD};NVsnDjec5t ~)%Fec5}#yD};NVsnDec5}&U ~X%Iec5}#yD};NVsnDjec5}&U ~c%?jec5}&UD5SDjec5t ~:%2jec5}#yD5SDjec5}&U ~O%2jec5UvD5SDjec5}#y X%>}?e}I}?D~5S},}5b }J%2ec5}#yD5SDpNSV5}#y x%Fjec5}#yD5SDpNSV5}#y }i%2ec5}#yD5SDpNSV5Uv }q%Fjec5}#yD5SDpNSV5Uv ~j%2jec5tD5SDpNSV5}#y ~E%2ec5UvD5SDpNSV5Uv }c%Oec5UvD5SDpNSV5UvDS}5}5 ~F%0ec5UvD5SDnVe}, }d%Fjec5UvD5SDpNSV5Uv ~-%Tjec5UvD5SDpNSV5UvDS}5}5 }p%Hjec5UvD5SDnVe}, }_%?ckV},kb5DpNSV5}#y }/%?ckV},kb5DpNSV5Uv } %FckV},kb5D};SsnNk}=Uv ~n%IckV},kb5D};SsnNk}=}&yt }Z%2pNSV5}#yD5SDec5}#y ~k%FpNSV5}#yD5SDjec5}#y ~l%2pNSV5UvD5SDec5}#y ~g%FpNSV5UvD5SDjec5}#y ~t%TpNSV5}#yDckV},kb5Djec5t ~*%2pNSV5UvD5SDec5Uv }j%FpNSV5UvD5SDjec5Uv }l%IpNSV5}&UD5SDpNSV5}#y }L%K}FpNSV5}&UD5SDpNSV5}#y }A%IpNSV5}#yD5SDpNSV5Uv ~P%L};SsnNk}=UvD5SD};SsnNk}=}&yt }{%IpNSV5}#yD5SDpNSV5}&U o%KpNSV5}#yD5SD}FpNSV5}&U }:%IpNSV5UvD5SDpNSV5}#y ~M%ZpNSV5UvD5SDpNSV5}#yDS}5}5 u%L};SsnNk}=}&ytD5SD};SsnNk}=Uv h%OpNSV5}#yD5SD};SsnNk}=Uv ~,%TpNSV5UvD5SD};SsnNk}=}&yt ~[%4secesjsD}FSSN ~#4sV}=esjsD}FSSN Z4secesjsDec5t ~f%4sV}=esjsDec5t }u%0secesjsDec5}&U ~;%0sV}=esjsDec5}&U ~s%0secesjsDec5}#y ~3%0sV}=esjsDec5}#y ~=%0secesjsDec5Uv }g%0sV}=esjsDec5Uv ~N%0secesjsDjec5t }x%0sV}=esjsDjec5t ~/%HsecesjsDjec5}&U ~>%HsV}=esjsDjec5}&U }[%HsecesjsDjec5}#y ~o%HsV}=esjsDjec5}#y {%HsecesjsDjec5Uv }y%HsV}=esjsDjec5Uv ~Q%?secesjsDpNSV5}&U ~&%?sV}=esjsDpNSV5}&U ~G%2secesjsD}FpNSV5}&U ~B%2sV}=esjsD}FpNSV5}&U ~?%?secesjsDpNSV5Uv }v%?sV}=esjsDpNSV5Uv }R%?secesjsDpNSV5}#y ~v%?sV}=esjsDpNSV5}#y ~7%RpNSV5tDkvs}#pcD5SDpNSV5}#y ~h%RpNSV5}#yD5SDpNSV5tDkvs}#pc ~i%ZpNSV5tDk~ZsyD5SDpNSV5}#y ~w%ZpNSV5}#yD5SDpNSV5tDk~Zsy |%0pNSS},DpNSV5}#y ~H%0pNSS},DpNSV5Uv ~0%4};keNDpNSV5}#y ~m%4};keNDpNSV5Uv q%2pNSS},D}5erDjec5}#y }M%>sS}5Djec5}#y }s%?pNSS},D}5erDec5}#y ~(%;sS}5Dec5}#y }W%2pNSS},D}5erDjec5Uv }r%>sS}5Djec5Uv ~_%?pNSS},D}5erDec5Uv }V%;sS}5Dec5Uv B%FpNSS},D}5erDpNSV5}#y l%)sS}5DpNSV5}#y }h%FpNSS},D}5erDpNSV5Uv ~I%)sS}5DpNSV5Uv ~a%)k}=nDpNSV5}#y }>%4k}=nyDpNSV5}#y ~r%0k}=ns}&DpNSV5}#y }|%45Vc}?DpNSV5}#y ~@%?be}IsSe}5DpNSV5}#y }S%)NS}IDpNSV5}#y #%4NS}IyDpNSV5}#y }6%0NS}I}&QDpNSV5}#y :%0NS}I}&nDpNSV5}#y 9(4b@},5DpNSV5}#y ~C()k}=nDpNSV5Uv ~A(4k}=nyDpNSV5Uv ~+(0k}=ns}&DpNSV5Uv }b(45Vc}?DpNSV5Uv ~L(?be}IsSe}5DpNSV5Uv }0()NS}IDpNSV5Uv ~S(4NS}IyDpNSV5Uv ~^(0NS}I}&QDpNSV5Uv ~D(0NS}I}&nDpNSV5Uv ~8(4b@},5DpNSV5Uv ~u(Hk}=nDpS},D}?VNrkb ~T(?k}=nyDpS},D}?VNrkb }o(2k}=ns}&DpS},D}?VNrkb }N(?5Vc}?DpS},D}?VNrkb ~.(Ibe}IsSe}5DpS},D}?VNrkb ~)(HNS}IDpS},D}?VNrkb ~X(?NS}IyDpS},D}?VNrkb ~c(2NS}I}&QDpS},D}?VNrkb ~:(2NS}I}&nDpS},D}?VNrkb ~O(?b@},5DpS},D}?VNrkb X()NSSPDjnDtDt }J(4NSSPDjnDtD}&U x(4NSSPDjnDtD}#y }i(4NSSPDjnDtDUv }q(4NSSPDjnD}&UDt ~j(0NSSPDjnD}&UD}&U ~E(0NSSPDjnD}&UD}#y }c(0NSSPDjnD}&UDUv ~F(4NSSPDjnD}#yDt }d(0NSSPDjnD}#yD}&U ~-(0NSSPDjnD}#yD}#y }p(0NSSPDjnD}#yDUv }_(INVck~5ebkDPk},ckNbD}#  3};Sn~WDt }/(8};Sn~WD}&U } (8};Sn~WD}#y ~n(8};Sn~WDUv }Z(7};Sn~WD}&yt ~k(3},knkV5 ~l(+sSrk ~*()nS~5DpNSV5}#y }A(4nS~5bDpNSV5}#y }{(IebD}5e},k};5Dk}=nSckc5 ~3(OnS~5D};}?VcckNbDpNSV5}#y o()nS~5DpNSV5Uv }:(HpeNND}?VNpDNS}Ib ~M()nS~5DpNSV5}&U u(ZnS~5DpNSV5}#yD5SDpNSV5}&U ~,(4nS~5bDpNSV5}&U ~[(4nS~5D}FpNSV5}&U ~f(LnS~5DpNSV5}#yD5SD}FpNSV5}&U }u(0nS~5bD}FpNSV5}&U ~;(OpeNNDk}=nSckc5D5V}FNkb ~=()};Sjc5DpNV}Ib }x(FpNV}I}Ik}5DnSbe5eScb ~/(4skVbj},kD},jcb ~>(0},jccec}ID5S5VN }[(7ck}IDec5t ~o(;ck}IDjec5t ~o(;be}IcDec5t {(>be}IcDjec5t }U;ck}IDec5}&U }y(>ck}IDjec5}&U }y(>be}IcDec5}&U ~Q()be}IcDjec5}&U ~&(;ck}IDec5}#y ~G(>ck}IDjec5}#y ~G(>be}IcDec5}#y ~B()be}IcDjec5}#y ~?(;ck}IDec5Uv }v(>ck}IDjec5Uv }v(>be}IcDec5Uv }R()be}IcDjec5Uv ~v()ck}IDpNSV5}#y ~7(0ck}ID};SsnNk}=Uv ~h(4be}IcDpNSV5}#y ~e()ck}IDpNSV5Uv ~i(Hck}ID};SsnNk}=}&yt ~q(4be}IcDpNSV5Uv ~w(8~5}?k},kDt |(7~5}?k},kD}&U ~H(7~5}?k},kD}#y ~0(7~5}?k},kDUv ~m(;~5}?k},kD}&yt q()Dece5eVNe~ k  WDksb};},en5kcDb5V};PD},kb5S},k ~_(fksb};},en5kcDb5V};PD}Ik5D};j},},kc5 }V(;~U% &%)T87>)H?FKO~!(}m(~K(}7(}^(}n(}](~p(~%(}A%}L% >}|~&3}O(* %)~g;%4A6 &|h P,.}@ !%G(7!(&%@&%-N/7(1!*w+1!7& }E0%*1!%!3!+!3& ! G(7F  !3&%-,3!7E0 )4%)!7! G( ,;N/4!%G( /8(1(1(1!7&%}X+1!8&(J+1!%G(+,+&| J+1! &+-/)!%&+-/3!.&~ih -/;&7/04*)&9h !+!;N,7s~,&7s~,&*5,3!7N/4!3!;N/>!.&~ih -/)& /+*1!.!7U(g!.!;U(t!.!8!+P,8!3!3!8}HC,8U(v!%G(+/H!.!;U(2!.!7U(!!.!;U(Q!.!HU(G!.!>U(~b!.!.}1(v}**R!.!.}1(G}**7!.&1P,0!*!;!.&R-!.&7-2~g(! G(+/H!.!0U(h1!%G(+/0!.&%}- ~e1!.!+U(}R1!.]99992}*({1!.!>U(~/1!.!8U(~=1!.!0U(}u1!)& }- (!)& }K  !%!(!.&hh -!HF% !*!4-/*!+!3-,+!%G( ,8}80 )4+)!8&%E0*! &+-/)!%&+-/3!.&~ih -/;&7/04%)!8& }E0(! &+-/)!%&+-/3!.&~ih -/;!7&8}H0%!7&*5/0)!.&~i -/H!4&*5/2!3G( /3*1!%G(4/+!.!%G(O& E}- ~e1!.&%U(~G1!.!+U({1!.!4U(~/1!.!*U(h1!.!7U(~=1!.!7!?NU(}R1!.!3U(}u1!;& }- (!;& }K  (1!3&~w }E+1!%!(!.&hh -!)G( F% 4%)!)G( /8!.]}n9999~C(}*(}Q!.!+U(a!.!2U(}E!.!0U(}8!.!*U(1!.!3&%P,+&*rU(_!.&%}- ~R!H& }- (!H& }K  !%!(!.&1P!8F% !.!+&}=@,+!.G({1-U({1!.!.G(}u1!+PU(}u1!.!.G(h1!.G(~/1!+N-U(h1!%!(!.&hh -!)G( F% &}n2/+& />!.G(~=1,8& }E0 *1& /3!8& }H+1*1!%!.G(}R1!3-!%!+!>! G(7F  !+&%-/+!3&%-,3!.G(~=1,8}80 ))!>&%-,>&7E0 ))!*!%G(+,3!4N-/*!?&%-,?!%G( }80 )4%)!%G(+/+& /3*1!%G(4/8!.!%G(O& E}- ~e1!.!8U({1!.!+U(}u1!.!7U(~=1!.!3!7NU(}R1!.&%U(~G1!.!*U(h1!.!4U(~/1!;& }- (!;& }K  !%!(!.&hh -! G(+F% !*!%G(+,+!4N-/*!3&%-,3!%G( }80 ))!%!%G(2!%G(+!%G(4-}X,>U(O)!.&|h -}@ !>)o(%+A6 &B P,.}@ (1! w0 !*G(+,8!*G(7,3!+N, N/7!3&%E+1!*G( & }E0%& /8*1!*G(7/3!.!+U(}Q!.!+U(a!.!3U(}E!*G(+/3!.& U(G!.!+U(t!.& U(}8!.!3U(1!.!.}1(}E}**Q!.! U(_!.!.}1(1}**!!%!(!+!.&Q-!.&!-2~g(!%!7-/%! !(-/(!8&%-,8!*G( }80 )4%)!.& U(N!.!+U(}?!.!8U(}5!*G( / !.!+U(7!.& U(R!.!+U(z!.! U(}e!.!7U(~R!.!.}1(}5}**2!.!.}1(}e}** !%!(!+!.&2-!.2~g()!.&B -}@ )~0*(3A%})(1! w0 !*&1P/.!*G(+/8!*G( /3!*G(7!+&%@&%-N,+&%}X+1!3& }E0%& / !*G(4w!+& }H@/+*1(})!++1!.]999999999A}** _       94%)!.}!* )/)& /*!8& }H+1*1!%!)!(}!* X,)}C* !%&7-/%!(&7-/(!*&%-,*!8E0 ))!.!)}C* !3! &%-, E0 )4%)!8& }H+1!3& }E0%& / !*G(4w!+& }H@/;*1& /*(1(1!;w+1!+& }E0(4%)*1!.!*&*5-]999999999A}** !*&%-,*!+E0 ))& /7*1& /**1!.!*&*5-,>!(}!* !>}!* X,)}C* !%!)}C* !%&7-/%!(&7-/(!*&%-,*!+E0 )!7&%-,7!8E0 ))! &%-, !3E0 )4%)!+& }E0 !3& }E0 !*G(40 & /%*1& /(*1!.!(&*5-]999999999A}** !(&%-,(!+E0 )!%&%-,%!3E0 )))h*(3A%}U(1! w0 !*&1P/.!*G(+/8!*G( /3!*G(7!+&%@&%-N,+&%}X+1!3& }E0%& / !*G(4w!+& }H@/+*1(}U!++1!.] }** ] 4%)!.}1* )/)& /*!8& }H+1*1!%!(}1* !)}),)}** !%&7-/%!(&7-/(!*&%-,*!8E0 ))!.!)}** !3! &%-, E0 )4%)!8& }H+1!3& }E0%& / !*G(4w!+& }H@/;*1& /*(1(1!;w+1!+& }E0(4%)*1!.!*&*5-] }** !*&%-,*!+E0 ))& /7*1& /**1!.!*&*5-,>!>}1* !(}1* }),)}** !%!)}** !%&7-/%!(&7-/(!*&%-,*!+E0 )!7&%-,7!8E0 ))! &%-, !3E0 )4%)!+& }E0 !3& }E0 !*G(40 & /%*1& /(*1!.!(&*5-] }** !(&%-,(!+E0 )!%&%-,%!3E0 )))x.*3A.}U%})(1! G( ,+&(}80 !+&(P/**1!%!*&*5-}1* ] }3+1*1!.,+&%-/.!%!+&*5-,8}1* a0 )!*&%-/3& /.(1!*!+P&(-,7& }E0 *1!8!.&*5-,*!*}1* !;}),>]::::?}m}** !>]!~6/;!.&%-,.!7E0 )& /*!;] ~Y+1& /.4%)*1!8!*&*5-,.!.}1* ]::::?}7!;]!~6]%!*C}),;]::::?}m}** &%/.!*&%-,*!7E0 ))!+!3}H0(*1!%!3&*5-}1* ] }3+1!(}//0] />] /;*1] /)!3,(& J+}U!%!3&*5-}1* .] )!4]!}^~K,)!)!09,)!0}U}f/4!(&%P/3!;]!}^!>~K/;!)/>!;]99992}Q0 )!4!>!;~W,>}^,)]::::?}m~K] }3/*!(!+}H+1*1!*!%!+&*5-}1* ] }3},/*!+!3}8/(!+&%-/+!(0 ))!*}/]%}m!;!>}^!)]!}n~K~K/;! }. 7/%(1! G(+!3&.5!>}cP-&1P,*&~[~5}H+1!*/+4%)*1!;]%}m!;]%}n~K/;&~f~5/+!*&%-,*&~f~5E0 ))!;]:?}m/)!;])}n/>!%&%@+}U!>!)] }3}/~K.!>!>]%}m!)})]97~4}/}))/;_      BA/H!+&h8}E+1!;!+&}:7-}/]v}^})u/H)!H~.!H!.C/H4+)!+!3}8/*!3&%P/3!*0 )4()!*& }H/+!*&%P/*!+0 ))!H)~-((%A*^(1! w0 &97!*!+!(!%2%w0 !*G(7!+&(5&+@&+-,(!*G( NNw0 & / !+&!@w+1!+&[5&ij&::::8@,.&Ab#F#4                !+&2@C6%#4                !+&7@C#}Y/3!.#F/8!*&1P/.& /+*1! !%-!3! !.-#   ,7&i#}_%!8#J#}Y!7#}Y#)  !+&%-,+&+5, !*G(7!*G( !(NN}+0 )4%)!*&9}b*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*G(7!*G( !(NN}+0 )))~78(4^>A!(G(4/L!(G(7/F!(G(+/I!(G( /R(1!%&!@+1!F& }E0%! !(G(R&(5-, &9}b*-/K! &1P/O!(#;(2/;!(}. f/?!I& }H+1!%&[5&ij, &::::8@,2&Ab#F#4                !%&2@C,+6%#}Y!+!%&7@C/>! #F/8!2#F/0!(#;(O/H& / !?&%@/T*1!K! &(5,%-/?!%!O-/2(^!T+16(,./3!;,*4%)!?#  2/*!2#  2/.!2#   /3!?#   )/+!%!R-/(!I/%!;/7*1!*!(#  2,*!*#]!8#J!*!>#}Y#a,*&i#}_%,)!0#J!*#}Y!)!8#J#~k%,)!.#}C!7#J#}L%/*!+!(#   ,+!+#]!8#J!+!>#}Y#a,+&i#}_%,4!0#J!+#}Y!4!8#J#~k%,4!3#}C!7#J#}L%/+!(!L-/(!7!H#} %/7!%&%}H/Z!.!)#}j%/.!3!4#}j%/3!%&%P/%!Z0 )!2!.#) 2!2!3#)  !?!*#) 2!?!+#)  ! &7-, !F}80 )4()!?&%@w0%& /(*1!O!(&(5, -,%6(#) 2!%6(#)  ! !K-, !;#) 2! !;#)  !(&7-,(!F}80 )4%)!F& }E0 !%&[5&ij,?&::::8@,2&Ab#F#4                !%&2@C,+6%#}Y!+!%&7@C/7!?#F/8!2#F/3! !(G(R&(5-, &9}b*-/K! &1P/O!(#;(2/;& / !(}. f&%@/T*1!K! &(5,%-/?!%!O-/2(^!T+1!;,+/>6(,*4%)!?#  2/+!2#  2/*!?#   />!2#   )/.!I& }H+1!%!R-/(!I/%*1!*!(#  2,*!*#]!8#J!*!7#}Y#a,*&i#}_%!3#J!*#}Y#}j%/*!.!(#   ,.!.#]!8#J!.!7#}Y#a,.&i#}_%!3#J!.#}Y#}j%/.!(!L-/(!%&%}D/Z!%&%P/%!Z0 ))!2!*#) 2!2!.#)  !?!+#) 2!?!>#)  ! &7-, !F}80 )))5%(A!(!*&(5-,*&9}b*-G( !+-/((1(1!*&1PG( ,*! !%&(5-,+&1P,.G( ,3}X+1!(!+&9}b*-G( }E0%4()!*!3}H0%)!.!*U( ! !%&(5-&9}b*-!(U( ))}c((%A*^(1! w0 &~A7!*!+!(!%2%w0 !*G(7!+&%@&%-&(&*!+&!@,.C5,(!*G( NNw0 & / !.w+1!+&[5&ij#F6*#J,3#~V#4                !+&2@C6+#4                !+&7@C#}Y/8!*&1P/.& /+*1! !%-!8!3! !.-#   ,7&=#~/%#J#}Y!7#}Y#)  !+&%-,+&+5, !*G(7!*G( !(NN}+0 )4%)!*&9}b*-/.& /+*1! !%-! !.-#   #)  !+&%-,+&+5, !*G(7!*G( !(NN}+0 ))){+(0^>A(1!(G(7,I& }E0 ! !(G(R,F&(5-&9}b*-/K! !F&*5-&1P/O!(#;(2/8!(}. f/2!(G(+, & }H+1!%&[5&ij#F,76*#J,)#~V#4                !%&2@C,+6+#}Y!+!%&7@C/4!7#4                !%&!@C/0!(#;(O/H!(G(4/Z!(G( /L& /F!2&%@/R*1!K!F&(5-/T!O!F&*5,%-/26*/.6*/3!8/+!Rw+1!2#  2/3!2#   /.!T#   /+)!%!L-/(!8/;! /%*1!)!7!(#  2,*!*#}8#J!*!4#}Y#a,*&=#~/%,>#J!*#}Y!0!>#J#}y%,*!3!*!3#}R%,>#}3/3!)!7!(#   ,*!*#}8#J!*!4#}Y#a,*&=#~/%,?#J!*#}Y!0!?#J#}y%,*!.!*!.#}R%,*#}3/.!+!;!*!>#0 %(*7;>)2FIKRWYC#J#}L%/+!(!Z-/(!;!H#} %/;!%&%}H/W!%&%P/%!W0 )!2!3#) 2!2!.#)  !T!+#)  !F&+-,F!I}80 )4%)!2&%@w0 & /(*1!O!(&*5-, 6*#) 2! 6*#)  !K!(&(5-!8#)  !(&+-,(!I}80 )))})%(}U!(!*&(5-&9}b*-G( !+-/+(1(1!(!*&*5-&1P}1* ,.! !%&*5-&1P,(}1* ,3}Y+1!+! !%&(5-&9}b*-G( }E0%4()!.!3}T0%)!(!.}** ! !%&(5-&9}b*-!+U( ))O ! +1&}o7!%!(!*!+20))}AI.OA7});^*}U%}f6 &}Z+P,>}@ ! G( /)(1(1!*G(Rw+1! !*!+!(!%2%w0((1!)&7}X+1& / !*G(7!*G( !+&%@&%-NN,2& }E+1!*& U(R4+)!*G(2,4&%!+&(@C,8!8&%P@w/;!8}L,W_   (  X&x,Y!Y!W}J}J,Y#O//!W!Y}J#O/,!*&9}b*-/F!*&h}](-/I!*&9}7%-/H!*&1P/K!4}l_      Q1x_      2&X_      a}Cx/!!W#O/6*1!K! &*5,7-,0}!* ,d_        !7!H-}!* ,[}J}J/C!F! &(5-/?!!!7!I-}!* ,fx/i(1(1(1(1(1!f_        }F+1!?G( /7!0!C!W}i,Y}C* !7&99hY}+0%!f_      {}f};0(&%/34.)!0!C!W}i,Y}C* !f_      {}f};0(&%/34+)!f_      {}f};+1& /74*)&%/34*)!i!7&Or&vP}/]v}^u};0 & /74%)& /3!8&%}X0%!;/7!C_        V0%)!C}N_      }Z8};,30 !70 !0!Y![!d![X,f!d}J,[}J!d!f![}J}JX#O#/ !C!6!Y#O#M%,~d#/ }J!,!Y!Y_   (  X&x,C!C!Y}J}J,C}J#O,}@#M%!/!}@#M%!C#O,}@!,#M%!/!}@#M%!~d#l%#B%#B%#B%#/ }JX,C!i}J!W}iX,f}C* !f!Y!i!CX!W}iX}F/3)!?!3U( !.!3},/.! &%-, !2E0 )!*!.&%@, U(R! 0%4*)&%/3!+&(@+1!*G(2/3)!*&h}](-,;!*G(7!*G( !+&%@&%-NN,7&*5-, #4                #)  ! #4                #) 2(1!7& }E+14%)& / 6.#4                !3&9999%}+C/~#_      Q}B!3}L,W}i#O/}@!W#O/~U!*&1P/4!*&9}b*-/8!3&%}X/3*1!;! &*5,.-,0#   ,G#4                !8! &(5-,?#   &*#}/%63#J68#} %!~##J,,#0 %(*2FIK+.38OTZL#}D!0#  2,}1#4                !,#07;>)RWYC40H?f[di#}D#0 %(*7;>)2FIKRWYC/~d!.!4-,.#  2/,!.#   /6!3w+1!.!,!~U#}h%,,#) 2!.!6!~U#}h%,6#)  )(1!~d#}i%+1!~d#~V/,4%)!/!}@!G#M%,/67#}H!/67#}+#a6.#4                !6!/#l%!/!6#B%#}Y,/#[ ]9999%}QC]A] !/#[%]9999%}QC#d%#J!}@!}1#M%,/67#}H!/67#}+#a6.#4                !,!/#l%!/!,#B%#}Y,/#[ ]9999%}QC]A] !/#[%]9999%}QC#d%#J#0 %(*7;>)2FIKRWYC!~d#a#~V,,#a//)!?!,#)  ! &+-, !7}80 ))!*!/#~1, U(R! w0(!*G(2/4)!*G(+!4}80()!>& }- ~n+!>& }K }/+!>!)&7E,0}- }_+!>&}r}U&}[~5!0CU(~F+!>&)&~f !0CU(}q+!*G( ,?!*G(7!+&%@&%-N,3N& }E0 !+&(@/K!*&1P/2!*&X{*-/O!*&9}b*-/T!3&(&*!0C,Z5/F& /;*1(1!T!;&(5-G( w0 !*G(4,L& !>!O!>G(}q+,.!;N&*5-!*G(+,7!*G(2,I}XC,4!>ECw+1& / !.& }H+1*1!4! &*5-] }** ! &%-, !.E0 ))!2!;&*5-] }** )!(!;!3s, !3!7NN!;! !3NP-!Z5-/ (1!0w+1_        /W!7,.& }E0%*1!4! }!* ,Y}:,}G]v}n}c&:?@,)!)& EP,H&(r&}>:::*@-,8!8}1* !}G]=~6]%~K,}!!}G]:::::::8}m]99999997] !)C~K,}G!H&i@,H}/}^,~b]::::?}m}U})}** !8!8}1*7!~b]!}n!}!}U})}**7!8!8}1*2!}G]!}n&!!HP}/}n!}!}U})}**2!W!YX!W!)&:?}XC/W! !F-/ !.&%}D/8!.&%P/.!80 )4%)_        /W!7,.& }E0 *1!4! }G( ,}.o,H&Lr&:%@,8!8& EP,R&(r&}>:::*@-,)!)}1* ]%]A!H& JC,}G!H&:::*@}/]999+] !8C~K!R&i@}/}^,}!]::::?}m}U})}** !)!)}1*7!}!]!}n!}G}U})}**7!W!}.}{X!W!8&:%}XC/W! !F-/ !.&%}D/8!.&%P/.!80 ))!2!;&*5-, !W! }!* X,W}C* !7!L-!IE0 !W_        }F0 ! !>&}q+-!4!I&%!KC2.}C* !*G( /?)!;&%-,;!3!?N}80 ))!*G(2!*G(+!*G(4-E0 & / !*& U(R!*G(7!+&%@&%-,(!*G( NN& }E0 !*&1P/+*1!%! &+5,.-!+!.-#   #)  !*G(7!*G( !(NN! &%-, &%5}H0 ))!>&}Z+-}@ )}>)(4^FA(1!(G(+,O& }E0 !(G(7,Y& }E0 !(G(R/C!(G(4/T!(G( /f! &9}b*-/I! &h}](-/Z! &9}7%-/L! &1P/R!(}. f/[*1&9(!O!FP, ! &9(JC/%!Fw![@/W!f!F!TN-/d! & }H/i& /K*1(1!iw+16+,7/+6.,)/86+/36+/*#4                ,;/.4%)!d!K&(5-/(6./)6+,7/+6./86+/36+/*#4                ,;/.!%/ *1!+!(#  2,>#D#B%/+!;6(!>#J,4#q%/;!*!(#   ,0#D#B%/*!.6(!0#J,H#q%/.!7!>!>#07;>)40H? %(*+.38#D#B%/7!)!46.#} %#}l%/)!3!0!>#07;>)40H? %(*+.38#D#B%/3!8!H6.#} %#}l%/8! &%}H/?! &%P/ !(!T-/(!?0 ))!Z!K!C-,2&*5,?-/ !?!L-/(!?!R-/?!.#D/>!.!.#07;>)40H?RWYCf[di#D/0(1!W+1!?!*#)  !(#4                #)  ! !>#)  !?!3#) 2!(#4                #) 2! !0#) 2!I!2&(5-/(4%)! #   /H!?!?#   ,4!*#B%,.#4                #4                !(#   #B%!*!.!4#l%,*#l%!4!.!*#l%#l%#B%#B%,*#l%#l%#)  !(!*!.!*#B%,*!.#l%,4#l%!.!*!4#l%#l%#B%#)  ! !H!>#B%#)  ! #  2/>!?!?#  2,.!3#B%,*#4                #4                !(#  2#B%!3!*!.#l%,3#l%!.!*!3#l%#l%#B%#B%,3#l%#l%#) 2!(!3!*!3#B%,3!*#l%,.#l%!*!3!.#l%#l%#B%#) 2! !>!0#B%#) 2!8!I!2&(5-,(#   #}l%/8)!(!8#)  !Z!2&+-,2&*5,?-/ !?!L-/(!?!R-/?!;#D/3!;!;#07;>)40H?RWYCf[di#D/*(1!Ww+1! #   /.!?!?#   ,;!+#B%,8#4                #4                !(#   #B%!+!8!;#l%,+#l%!;!8!+#l%#l%#B%#B%,+#l%#l%#)  !(!+!8!+#B%,+!8#l%,;#l%!8!+!;#l%#l%#B%#)  ! !.!3#B%#)  ! #  2/3!?!?#  2,8!7#B%,+#4                #4                !(#  2#B%!7!+!8#l%,7#l%!8!+!7#l%#l%#B%#B%,7#l%#l%#) 2!(!7!+!7#B%,7!+#l%,8#l%!+!7!8#l%#l%#B%#) 2! !3!*#B%#) 2!)!I!2&(5-,(#   #}l%/)4%)!?!+#)  !(#4                #)  ! !3#)  !?!7#) 2!(#4                #) 2! !*#) 2!I!2&(5-/()!(!)#)  !K&7-,K!Y}80 )!F&9(-,F!O}80 )))~G%(*})(A! !%&*5-,+&1P,7!7}!* ,.!(!*&*5-,7&1P}!* ,3X,8_        !+&9}7%-,;}!* !7&9}7%-}!* X!3!8!.}J,3}J!.!8!3}J}JXX,.}J}J}C* !;!.!8!.X,.!8}J,3}J!8!.!3}J}JX}C* !+&h}](-,+!7&h}](-}!* !+}!* X}C* !(!*&(5-&9}b*-G( ,(! !%&(5-&9}b*-, G( }++1! !(U( ))O ! +1&}q7!%!(!*!+20))~G8(4^FA(1!(G(+,K& }E0 !(G(7,Z& }E0 !(G(R/L!(G(4/O!(G( /R! &9}b*-/T! &h}](-/W! &9}7%-/Y! &1P/C!(}. f/f*1&9(!K!FP, ! &9(JC/%!Fw!f@/[!R!F!ON-/d! & }H/i& /I*1(1!iw+16./7#4                ,>/)#4                /4#4                /06+,;/.4%)!d!I&*5-/(6./7#4                ,>/)#4                /4#4                /06+,+/*!%/ *1!76*!(#   ,H#J,86.#}[%6*!(#  2,.#J,36.#}[%#0+.3840H?OTZLf[di#}l%/7!4!.!+!.#B%,;!+#l%,.#l%!+!;!.#l%#l%#B%#B%/4!0!H!*!H#B%,.!*#l%,+#l%!*!.!+#l%#l%#B%#B%/0!(!O-/(!>!3#B%/>!)!8#B%/)! &%}H/?!;/+!./*! &%P/ !?0 ))!W!I!L-,(&*5, -/2! !Y-/?! !C-/ (1![+1! !.#)  !?!0#)  !2!)#)  ! !;#) 2!?!4#) 2!2!>#) 2!T!(&(5-/(4%)!2#   /3! ! #   ,+!.#B%,8#4                !0!?#   #B%!.!8!+#l%,*#l%!+!8!*#l%#l%#B%#B%,*#l%#l%#)  !?!*!8!*#B%,+!8#l%,*#l%!8!+!*#l%#l%#B%#)  !2!)!3#B%#)  !2#  2/.! ! #  2,+!;#B%,3#4                !4!?#  2#B%!;!3!+#l%,*#l%!+!3!*#l%#l%#B%#B%,*#l%#l%#) 2!?!*!3!*#B%,+!3#l%,*#l%!3!+!*#l%#l%#B%#) 2!2!>!.#B%#) 2!7!T!(&(5-,(#   #}l%/7)!(!7#)  !I&+-,I!Z}80 )!F&9(-,F!K}80 )))~5%%A(1! w0 &}Z7!*!+!(!%2%w0 !*G(7!+&%@&%-,(!*G( NN& }E0 !*&1P/+& / *1!%! &+5,.-!+!.-#   #)  !*G(7!*G( !(NN! &%-, &%5}H0 )))~i+(8A+^(1!(G(7,.& }E0 ! !(G(R&*5-&1P/3!(}. f/ !(G(+,%& }H+1!(G(4/7!(G( /;! &%@+1*1!;!+&*5,*-/(#4                ,>/)#4                /4#4                /0!%/ *1!(#  Q!>#}[%/>!(#  !!)#}[%/)!(#  2!4#}[%/4!(#   !0#}[%/0! &%}H/8! &%P/ !(!7-/(!80 )!*!3-, !>#) Q! !)#) !! !4#) 2! !0#)  !+&7-,+!.}80 4*) )*1!;!+&*5, -/(! !3-,*#  Q/>!*#  !/)!*#  2/4!*#   /0!%/ *1!(#  Q!>#}[%/>!(#  !!)#}[%/)!(#  2!4#}[%/4!(#   !0#}[%/0! &%}H/8! &%P/ !(!7-/(!80 )!*!>#) Q!*!)#) !!*!4#) 2!*!0#)  !+&7-,+!.}80 )4%)! &%@w0 & / *1!3! &*5-,%#4                #)  !%#4                #) Q!%#4                #) !!%#4                #) 2! &7-, !.}80 )))~U ! !%&*5-&1P, !(!*&*5-&1P}1* ! }1* })}** )~o%(*A(}U6 &QP,.}@ !.&}u7G( U(G!.&o7}1( }**!! +1*1!.!(!3&*5,8-}1* ,7]::::?}m}** !.!*!8-}1* ,;]!~6}**2!.!;]::::?}m!7]!~6})}**7!.] }**R!%!8-(})(1!;] }30 !7]:::::::?})]}6::::::i~40 !7}A!+G( }L}i4%)!.&!-!.!+G( 2.)}C* !3&%-,3! E0 ))!.&Q-}@ )}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!*#   !(#   #a#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!*#   !(#   #c#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!*#   !(#   #}b%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #} %#)  !%!*#  2!(#  2#} %#) 2!%!*#  !!(#  !#} %#) !!%!*#  Q!(#  Q#} %#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #}[%#)  !%!*#  2!(#  2#}[%#) 2!%!*#  !!(#  !#}[%#) !!%!*#  Q!(#  Q#}[%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~H+(7^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/0!+&+5&2@/+! !%-/ *1!%#4                !(#   ,.6;#J,3#0 %2F(*IK+.OT38ZL!.&0#~%%,8!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,7#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#4                !*#   ,.6;#J,;#0 %2F(*IK+.OT38ZL!.&0#~%%,>!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,)#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#q%,4#4                !3#07;RW>)YC40f[H?di!8!7#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#4                !;#07;RW>)YC40f[H?di!>!)#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#q%,.#}7%6;#J6(!4#J6?#}W%,3!362#J6F#}A%6I#} %#q%6K#~P%6O#} %6(!.#J6?#}W%,.!.62#J6F#}A%6I#} %#q%6K#~P%6O#} %#}7%#a#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~N((*^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/7!+&+5&2@/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*IK+.OT38ZL#4                !*#   ,8#0 %2F(*IK+.OT38ZL#q%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#4                !3#07;RW>)YC40f[H?di#4                !8#07;RW>)YC40f[H?di#q%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#}7%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #q%#)  !%!(#  2!*#  2#q%#) 2!%!(#  !!*#  !#q%#) !!%!(#  Q!*#  Q#q%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #B%#)  !%!(#  2!*#  2#B%#) 2!%!(#  !!*#  !#B%#) !!%!(#  Q!*#  Q#B%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #@#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!(#   !*#   #~S%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #~k%#)  !%!(#  2!*#  2#~k%#) 2!%!(#  !!*#  !#~k%#) !!%!(#  Q!*#  Q#~k%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}y%#)  !%!(#  2!*#  2#}y%#) 2!%!(#  !!*#  !#}y%#) !!%!(#  Q!*#  Q#}y%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~H+(7^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/0!+&+5&2@/+! !%-/ *1!%#4                !(#   ,.6;#J,3#0 %2F(*IK+.OT38ZL!.&0#~%%,8!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,7#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#4                !*#   ,.6;#J,;#0 %2F(*IK+.OT38ZL!.&0#~%%,>!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,)#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#}M%,4#4                !3#07;RW>)YC40f[H?di!8!7#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#4                !;#07;RW>)YC40f[H?di!>!)#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#}M%,.#}7%6;#J6(!4#J6?#}W%,3!362#J6F#}A%6I#} %#q%6K#~P%6O#} %6(!.#J6?#}W%,.!.62#J6F#}A%6I#} %#q%6K#~P%6O#} %#}7%#a#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~N((*^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/7!+&+5&2@/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*IK+.OT38ZL#4                !*#   ,8#0 %2F(*IK+.OT38ZL#}M%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#4                !3#07;RW>)YC40f[H?di#4                !8#07;RW>)YC40f[H?di#}M%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#}7%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}M%#)  !%!(#  2!*#  2#}M%#) 2!%!(#  !!*#  !#}M%#) !!%!(#  Q!*#  Q#}M%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  Q!*#  Q#l%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!*#   !(#   #J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))A(%A(^! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   ,3!*#   ,8#~u%6L#J!86R#J!3&7#~+%#~u%#a#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!*#   !(#   #~u%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #~*%#)  !%!*#  2!(#  2#~*%#) 2!%!*#  !!(#  !#~*%#) !!%!*#  Q!(#  Q#~*%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #~B%#)  !%!*#  2!(#  2#~B%#) 2!%!*#  !!(#  !#~B%#) !!%!*#  Q!(#  Q#~B%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~H+(7^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/0!+&+5&2@/+! !%-/ *1!%#4                !(#   ,.6;#J,3#0 %2F(*IK+.OT38ZL!.&0#~%%,8!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,7#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#4                !*#   ,.6;#J,;#0 %2F(*IK+.OT38ZL!.&0#~%%,>!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,)#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#}(%,4#4                !3#07;RW>)YC40f[H?di!8!7#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#4                !;#07;RW>)YC40f[H?di!>!)#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#}(%,.#}7%6;#J6(!4#J6?#}W%,3!362#J6F#}A%6I#} %#q%6K#~P%6O#} %6(!.#J6?#}W%,.!.62#J6F#}A%6I#} %#q%6K#~P%6O#} %#}7%#a#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~N((*^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/7!+&+5&2@/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*IK+.OT38ZL#4                !*#   ,8#0 %2F(*IK+.OT38ZL#}(%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#4                !3#07;RW>)YC40f[H?di#4                !8#07;RW>)YC40f[H?di#}(%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#}7%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}(%#)  !%!(#  2!*#  2#}(%#) 2!%!(#  !!*#  !#}(%#) !!%!(#  Q!*#  Q#}(%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #M%#)  !%!(#  2!*#  2#M%#) 2!%!(#  !!*#  !#M%#) !!%!(#  Q!*#  Q#M%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~H+(7^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/0!+&+5&2@/+! !%-/ *1!%#4                !(#   ,.6;#J,3#0 %2F(*IK+.OT38ZL!.&0#~%%,8!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,7#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#4                !*#   ,.6;#J,;#0 %2F(*IK+.OT38ZL!.&0#~%%,>!.6>#J,.6)#}&64#J!.&*#~+%60#}b%#a,)#0 %2F(*IK+.OT38ZL,.!.!.#q%6H#q%#}W%#a#}s%,4#4                !3#07;RW>)YC40f[H?di!8!7#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#4                !;#07;RW>)YC40f[H?di!>!)#07;RW>)YC40f[H?di,.!.!.#q%6H#q%#}W%#a#}s%,.#}7%6;#J6(!4#J6?#}W%,3!362#J6F#}A%6I#} %#q%6K#~P%6O#} %6(!.#J6?#}W%,.!.62#J6F#}A%6I#} %#q%6K#~P%6O#} %#}7%#a#)  !*!0-/*!(!+-/(!%&2-,%! E0 )))~N((*^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/7!+&+5&2@/+! !%-/ *1!%#4                !(#   ,3#0 %2F(*IK+.OT38ZL#4                !*#   ,8#0 %2F(*IK+.OT38ZL#}s%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#4                !3#07;RW>)YC40f[H?di#4                !8#07;RW>)YC40f[H?di#}s%,.!.#]!.!.&2#}/%6T#J#} %6Z#} %&2#}_%#a#}7%#)  !*!7-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}s%#)  !%!(#  2!*#  2#}s%#) 2!%!(#  !!*#  !#}s%#) !!%!(#  Q!*#  Q#}s%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}h%#)  !%!(#  2!*#  2#}h%#) 2!%!(#  !!*#  !#}h%#) !!%!(#  Q!*#  Q#}h%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}- ! &?-&n@, +1! !%-/ *1!%!(#   #z#)  !(&2-/(!%&2-,%! E0 )))~2 ! &%5&d-&z@, +1! !%-/ *1!%!(#   #9%#)  !(&2-/(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #X%#)  !%!(#  2#X%#) 2!%!(#  !#X%#) !!%!(#  Q#X%#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #h%#)  !%!(#  2#h%#) 2!%!(#  !#h%#) !!%!(#  Q#h%#) Q!(&1P/(!%&1P,%! E0 )))= ! &%5&d-&z@, +1! !%-/ *1!%!(#   6>#J#)  !(&2-/(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #|%#)  !%!(#  2#|%#) 2!%!(#  !#|%#) !!%!(#  Q#|%#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #}z%#)  !%!(#  2#}z%#) 2!%!(#  !#}z%#) !!%!(#  Q#}z%#) Q!(&1P/(!%&1P,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!*#   !(#   #}Y#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))~;%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+-!(!+-}.  &7!*!+-}.  ,.!.&7}PC,.&%r,35!.!3P5}-  !+&%-,+! E0 )4%)!+&(}+0 ! &?-, &2}+0 ! &+r/ &7!*}.  ,*!*&7}PC,*!*&%r,*P&8@/.& /+*1!%!+&+5,3-!(!3-#   !*#P!.#P#)  !+&%-,+! E0 )))~;%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+-!(!+-}.  &7!*!+-}.  ,.!.&7}PC,.&%r,3r!.!3Pr}-  !+&%-,+! E0 )4%)!+&(}+0 ! &?-, &2}+0 ! &+r/ &7!*}.  ,*!*&7}PC,*!*&%r,*P&8@/.& /+*1!%!+&+5,3-!(!3-#   !*#s!.#s#)  !+&%-,+! E0 )))~;%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+-!(!+-~b  &7!*!+-}.  ,.!.&7}PC,.&%r,3j!.!3Pj}-  !+&%-,+! E0 )4%)!+&(}+0 ! &?-, &2}+0 ! &+r/ &7!*}.  ,*!*&7}PC,*!*&%r,*P&8@/.& /+*1!%!+&+5,3-!(!3-#   !*#N!.#N#)  !+&%-,+! E0 )))k%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!*#   !(#   #J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))k%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!*#   !(#   #a#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))k%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!*#   !(#   #}Y#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&%5,.-!(!.-}9% &2!*!.-}9% ,.!.&2}PC,.&%r,35!.!3P5}K% !+&%-,+! E0 )4%)!+&(}+0 ! &?-&*r&}6:::%@, w0 &2!*}9% ,*!*&2}PC,*!*&%r,*P&?@/.& /+*1!%!+&+5,3-!(!3-#   !*#~%%!.#~%%#)  !+&%-,+! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&%5,.-!(!.-}9% &2!*!.-}9% ,.!.&2}PC,.&%r,3r!.!3Pr}K% !+&%-,+! E0 )4%)!+&(}+0 ! &?-&*r&}6:::%@, w0 &2!*}9% ,*!*&2}PC,*!*&%r,*P&?@/.& /+*1!%!+&+5,3-!(!3-#   !*#~+%!.#~+%#)  !+&%-,+! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&%5,.-!(!.-}k% &2!*!.-}9% ,.!.&2}PC,.&%r,3j!.!3Pj}K% !+&%-,+! E0 )4%)!+&(}+0 ! &?-&*r&}6:::%@, w0 &2!*}9% ,*!*&2}PC,*!*&%r,*P&?@/.& /+*1!%!+&+5,3-!(!3-#   !*#~A%!.#~A%#)  !+&%-,+! E0 )))}i%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #J#)  !%!*#  2!(#  2#J#) 2!%!*#  !!(#  !#J#) !!%!*#  Q!(#  Q#J#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}i%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #a#)  !%!*#  2!(#  2#a#) 2!%!*#  !!(#  !#a#) !!%!*#  Q!(#  Q#a#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}i%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #}Y#)  !%!*#  2!(#  2#}Y#) 2!%!*#  !!(#  !#}Y#) !!%!*#  Q!(#  Q#}Y#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&(5,.-!(!.-G( &!!*!.-G( ,.!.&!}PC,.&%r,35!.!3P5U( !+&%-,+! E0 )4%)!+&(}+0 ! &?-&(r&}S:::*@, w0 &!!*G( ,*!*&!}PC,*!*&%r,*P&i@/.& /+*1!%!+&+5,3-!(!3-#   !*#}p%!.#}p%#)  !+&%-,+! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&(5,.-!(!.-G( &!!*!.-G( ,.!.&!}PC,.&%r,3r!.!3PrU( !+&%-,+! E0 )4%)!+&(}+0 ! &?-&(r&}S:::*@, w0 &!!*G( ,*!*&!}PC,*!*&%r,*P&i@/.& /+*1!%!+&+5,3-!(!3-#   !*#}/%!.#}/%#)  !+&%-,+! E0 )))~>%%(A(1(1!+&%}D0 ! w0 & /+*1!%!+&(5,.-!(!.-G( &!!*!.-G( ,.!.&!}PC,.&%r,3j!.!3PjU( !+&%-,+! E0 )4%)!+&(}+0 ! &?-&(r&}S:::*@, w0 &!!*G( ,*!*&!}PC,*!*&%r,*P&i@/.& /+*1!%!+&+5,3-!(!3-#   !*#}_%!.#}_%#)  !+&%-,+! E0 )))~j%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #J#)  !%!*#  2!(#  2#J#) 2!%!*#  !!(#  !#J#) !!%!*#  Q!(#  Q#J#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~j%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #a#)  !%!*#  2!(#  2#a#) 2!%!*#  !!(#  !#a#) !!%!*#  Q!(#  Q#a#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~j%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!*#   !(#   #}Y#)  !%!*#  2!(#  2#}Y#) 2!%!*#  !!(#  !#}Y#) !!%!*#  Q!(#  Q#}Y#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~w%((}U(A(1(1!+&%}D0 ! w0 & /+*1!%!+&*5,8-!(!8-}1* ]h !*!8-}1* ,.!.]h ~]C}c,8&%r,7}/}^!8!7P}/}^}** !+&%-,+! E0 )4%)!+&(}+0 ! &?-&%r&}>:::8@, w0 ]h !*}1* ,.!.]h ~]C}c,*!*&%r,*P&=@}//.!*}//3& /+*1!%!+&+5,*-!(!*-#   !3}c#}x%!.}c#}x%#)  !+&%-,+! E0 )))~w%((}U(A(1(1!+&%}D0 ! w0 & /+*1!%!+&*5,8-!(!8-}1* ]h !*!8-}1* ,.!.]h ~]C}c,8&%r,7}/}n!8!7P}/}n}** !+&%-,+! E0 )4%)!+&(}+0 ! &?-&%r&}>:::8@, w0 ]h !*}1* ,.!.]h ~]C}c,*!*&%r,*P&=@}//.!*}//3& /+*1!%!+&+5,*-!(!*-#   !3}c#~>%!.}c#~>%#)  !+&%-,+! E0 )))~w%((}U(A(1(1!+&%}D0 ! w0 & /+*1!%!+&*5,8-!(!8-}1* ]h !*!8-}1* ,.!.]h ~]C}c,8&%r,7}/~6!8!7P}/~6}** !+&%-,+! E0 )4%)!+&(}+0 ! &?-&%r&}>:::8@, w0 ]h !*}1* ,.!.]h ~]C}c,*!*&%r,*P&=@}//.!*}//3& /+*1!%!+&+5,*-!(!*-#   !3}c#~/%!.}c#~/%#)  !+&%-,+! E0 )))~X?(>^*A6 &{+P,I}@ !I!3U(~/+!I!.U(~=+!I!+U(}u+!I!*U(h+!I/+!8&!}P+1!8&.r/.& /**1!I&h+-!*&(5-G( /3!+&AU(7!+!3U(+!+!.,O&?@,KU( (1!8!*r&(@w0 !+&2-/.!3#;  /F& /3*1!.!3&+5-!F#)+ !3&%-,3&7E0 )!+& U(7!+!.U(+!+!K&%P&(}++A&;&>!K&%}XC.!K&8}+0%!F6%#}*!F!F#]#a#~10%&)&4!K&8}XC)U( )!*&%-/*!+&}0%-/+!O&+r/.!O&2}P0 ))(1! &(5&g-&1@,3w0 & /*!+!I}X+1*1!%!*-/8!(!*-,+#  Q/;!+#  !/>!+#  2/)!+#   /4(A!3!*&9%-, }++1!8!4#)  &Q/.&2/+&!4%)!+#  a/0!+#  z/2!+#  n/F!8!+#  1#) 1!8!;#) Q!8!>#) !!8!)#) 2!8!4#)  &B /.&{ /+!0/)!2/>!F/;&| )/*!+!8-!)#)  !*!8-!>#)  !.!8-!;#)  ! ,*!3}+0 4() )*1!(!*-, #  n/H! #  z/?! #  a/4! #  1/;! #  Q/>! #  !/)! #  2/0! #   /2!I/.*1!.G(+!.G(7!*@-, #   /7(^(1(1(1(1(1(1(1(1(1(1(1(1!.G( &(PH)3.+*(% )>;78)!H! #  n#}t%/H!?! #  z#}t%/?!4! #  a#}t%/4!;! #  1#}t%/;!>! #  Q#}t%/>!)! #  !#}t%/)!0! #  2#}t%/0!2!7#}t%4))!H! #  n#~(%/H!?! #  z#~(%/?!4! #  a#~(%/4!;! #  1#~(%/;!>! #  Q#~(%/>!)! #  !#~(%/)!0! #  2#~(%/0!2!7#~(%4>)! #  n!H#}s%/H! #  z!?#}s%/?! #  a!4#}s%/4! #  1!;#}s%/;! #  Q!>#}s%/>! #  !!)#}s%/)! #  2!0#}s%/0!7!2#}s%4;)!H! #  n#}s%/H!?! #  z#}s%/?!4! #  a#}s%/4!;! #  1#}s%/;!>! #  Q#}s%/>!)! #  !#}s%/)!0! #  2#}s%/0!2!7#}s%47)! #  n!H#}M%/H! #  z!?#}M%/?! #  a!4#}M%/4! #  1!;#}M%/;! #  Q!>#}M%/>! #  !!)#}M%/)! #  2!0#}M%/0!7!2#}M%48)!H! #  n#}M%/H!?! #  z#}M%/?!4! #  a#}M%/4!;! #  1#}M%/;!>! #  Q#}M%/>!)! #  !#}M%/)!0! #  2#}M%/0!2!7#}M%43)!H! #  n#}(%/H!?! #  z#}(%/?!4! #  a#}(%/4!;! #  1#}(%/;!>! #  Q#}(%/>!)! #  !#}(%/)!0! #  2#}(%/0!2!7#}(%4.)!H! #  n#q%/H!?! #  z#q%/?!4! #  a#q%/4!;! #  1#q%/;!>! #  Q#q%/>!)! #  !#q%/)!0! #  2#q%/0!2!7#q%4+)!H!7#}r%!76%#J,F#q%/H!?!7#}r%!F#q%/?!4!7#}r%!F#q%/4!;!7#}r%!F#q%/;!>!7#}r%!F#q%/>!)!7#}r%!F#q%/)!0!7#}r%!F#q%/0!2!7#}r%!F#q%4*)!H!7#}W%/H!?!7#}W%/?!4!7#}W%/4!;!7#}W%/;!>!7#}W%/>!)!7#}W%/)!0!7#}W%/0!2!7#}W%4()!H!7#}(%/H!?!7#}(%/?!4!7#}(%/4!;!7#}(%/;!>!7#}(%/>!)!7#}(%/)!0!7#}(%/0!2!7#}(%4%)!H!7#q%/H!?!7#q%/?!4!7#q%/4!;!7#q%/;!>!7#q%/>!)!7#q%/)!0!7#q%/0!2!7#q%)/2!.&}0%-,.!+E0 )!%!*-, !>#) Q! !)#) !! !0#) 2! !2#)  !3!*&9%-,*}P+1! !H#) n! !?#) z! !4#) a! !;#) 1)!*!3}+0 ))!I&{+-}@ )~=((*^%A!+#  1/.!*G( /7!+! !(-&%P}.  }- }P! &(5&g-&1@, +1! !%-/*!%/ *1! 6W!.!(#   ,.#0?2FIKOTZLRWYCf[d!.#6,8#}n%#}P,3#4                #07;RW>)YC40f[H?di#) Q! !3#4                #0 %2F(*IK+.OT38ZL#) !! 6W!8#~6%#}P,3#4                #07;RW>)YC40f[H?di#) 2! !3#4                #0 %2F(*IK+.OT38ZL#)  !(&2-/(! &1P, !*E0 ))!+G(4w+1!%!7U( ))~H(((^%A!+#  1/.!*G( /*!+!(! &%5-&(P}9  }K J! &(5&g-&1@, +1! !%-/8!%/ *1! !(#   ,3!.!3#0H?2FIKOTZLRWYCf[#}k6W#J,.#4                #07;RW>)YC40f[H?di#) 2! !.#4                #0 %2F(*IK+.OT38ZL#)  ! !(#  2,.!3!.#0H?2FIKOTZLRWYCf[#}k6W#J,3#4                #07;RW>)YC40f[H?di#) Q! !3#4                #0 %2F(*IK+.OT38ZL#) !!(&!-/(! &1P, !8E0 ))!+G(4w+1!%!*U( ))}:*((^%A!+#  1/.!*G( /*!+!(! &%5-&(P}9  }K J! &(5&g-&1@, +1! !%-/8!%/ *1! !(#   ,36>#J6Y#y!3!.!3#0H?2FIKOTZLRWYCf[,.#}k#a!3!.#a6>#J#4                #}k#J6W#J,.#4                #07;RW>)YC40f[H?di#) 2! !.#4                #0 %2F(*IK+.OT38ZL#)  ! !(#  2,.6>#J6Y#y!.!3!.#0H?2FIKOTZLRWYCf[,3#}k#a!.!3#a6>#J#4                #}k#J6W#J,3#4                #07;RW>)YC40f[H?di#) Q! !3#4                #0 %2F(*IK+.OT38ZL#) !!(&!-/(! &1P, !8E0 ))!+G(4w+1!%!*U( ))}:*((^%A!+#  1/.!*G( /*!+!(! &%5-&(P}9  }K J! &(5&g-&1@, +1! !%-/8!%/ *1! !(#   ,36>#J64#y!3!.!3#0H?2FIKOTZLRWYCf[,.#}k#a!3!.#a6>#J#4                #}k#J6W#J,.#4                #07;RW>)YC40f[H?di#) 2! !.#4                #0 %2F(*IK+.OT38ZL#)  ! !(#  2,.6>#J64#y!.!3!.#0H?2FIKOTZLRWYCf[,3#}k#a!.!3#a6>#J#4                #}k#J6W#J,3#4                #07;RW>)YC40f[H?di#) Q! !3#4                #0 %2F(*IK+.OT38ZL#) !!(&!-/(! &1P, !8E0 ))!+G(4w+1!%!*U( ))}0(((^%A!+#  1/.!*G( /*!+!(! &(5, -&+PG  U }E! &g-&1@, +1! !%-/8!%/ *1! !(#   ,3!.!3#040H?2FIKOTZLRWYC#t6T#J#)  ! !(#  2,.!3!.#040H?2FIKOTZLRWYC#t6T#J#) 2! !(#  !,3!.!3#040H?2FIKOTZLRWYC#t6T#J#) !! !(#  Q,.!3!.#040H?2FIKOTZLRWYC#t6T#J#) Q!(&1P/(! &1P, !8E0 ))!+G(4w+1!%!*U( ))}0(((^%A!+#  1/.!*G( /*!+!(! &(5, -&+PG  U }E! &g-&1@, +1! !%-/8!%/ *1! !(#   ,3!.!3#040H?2FIKOTZLRWYC#]6T#J#)  ! !(#  2,.!3!.#040H?2FIKOTZLRWYC#]6T#J#) 2! !(#  !,3!.!3#040H?2FIKOTZLRWYC#]6T#J#) !! !(#  Q,.!3!.#040H?2FIKOTZLRWYC#]6T#J#) Q!(&1P/(! &1P, !8E0 ))!+G(4w+1!%!*U( ))~B%((^*A!+#  1/.!*G( /8!+!(! &*5-&7P}1  }* }8! &?-&(r&}S:::*@,7+1!(&2-/;& / *1!%! &+5-6T!(! &.5,*-#   ,3!.!3#07;>)40H?2FIKOTZL#~?%!*!;-#   ,.!3!.#07;>)40H?2FIKOTZL#~?%#0 %(*7;>)2FIKRWYC#}P#)  ! &%-, !7E0 ))!+G(4w+1!%!8U( ))~&%((^*A!+#  1/.!*G( /8!+!(! &*5-&7P}1  }* }8! &?-&(r&}S:::*@,7+1!(&2-/;& / *1!%! &+5-6T!(! &.5,*-#   ,3!.!3#07;>)40H?2FIKOTZL#E!*!;-#   ,.!3!.#07;>)40H?2FIKOTZL#E#0 %(*7;>)2FIKRWYC#}P#)  ! &%-, !7E0 ))!+G(4w+1!%!8U( ))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #66C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #}@6C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #~U6C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #}G6C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #~d6C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #}16C#J#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #}.!(#  2!*#  2#}.#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #}k!(#  2!*#  2#}k#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #}9!(#  2!*#  2#}9#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #}#!(#  2!*#  2#}##k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #}*!(#  2!*#  2#}*#}7%!(#  !!*#  !#}*!(#  Q!*#  Q#}*#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #t!(#  2!*#  2#t#}7%!(#  !!*#  !#t!(#  Q!*#  Q#t#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #}C!(#  2!*#  2#}C#}7%!(#  !!*#  !#}C!(#  Q!*#  Q#}C#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #}B!(#  2!*#  2#}B#}7%!(#  !!*#  !#}B!(#  Q!*#  Q#}B#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #~?%!(#  2!*#  2#~?%#0 %(*7;>)2FIKRWYC!(#  !!*#  !#~?%!(#  Q!*#  Q#~?%#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#~?%!(#  a!*#  a#~?%#0 %(*7;>)2FIKRWYC!(#  z!*#  z#~?%!(#  n!*#  n#~?%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #}v%!(#  2!*#  2#}v%#0 %(*7;>)2FIKRWYC!(#  !!*#  !#}v%!(#  Q!*#  Q#}v%#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#}v%!(#  a!*#  a#}v%#0 %(*7;>)2FIKRWYC!(#  z!*#  z#}v%!(#  n!*#  n#}v%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #}R%!(#  2!*#  2#}R%#0 %(*7;>)2FIKRWYC!(#  !!*#  !#}R%!(#  Q!*#  Q#}R%#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#}R%!(#  a!*#  a#}R%#0 %(*7;>)2FIKRWYC!(#  z!*#  z#}R%!(#  n!*#  n#}R%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))X(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #~7%!(#  2!*#  2#~7%#0 %(*7;>)2FIKRWYC!(#  !!*#  !#~7%!(#  Q!*#  Q#~7%#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#~7%!(#  a!*#  a#~7%#0 %(*7;>)2FIKRWYC!(#  z!*#  z#~7%!(#  n!*#  n#~7%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #Q!(#  2!*#  2#Q#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))5%%A! &?-&n@, +1! !%-/ !+&Ab,+&+5&!@/.!+&.5&!@/+*1!%!(#   !*#   #v!(#  2!*#  2#v#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #}-!(#  2!*#  2#}-#}7%!(#  !!*#  !#}-!(#  Q!*#  Q#}-#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #~2!(#  2!*#  2#~2#}7%!(#  !!*#  !#~2!(#  Q!*#  Q#~2#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))x.((^%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/8!+&85&9%@/+*1!%6.#4                !(#   ,.#[ !*#   ,3#[ }QC]A] !.#[%!3#[%}QC#d%6.#4                !(#  2,.#[ !*#  2,3#[ }QC]A] !.#[%!3#[%}QC#d%#0 %(*7;>)2FIKRWYC6.#4                !(#  !,.#[ !*#  !,3#[ }QC]A] !.#[%!3#[%}QC#d%6.#4                !(#  Q,.#[ !*#  Q,3#[ }QC]A] !.#[%!3#[%}QC#d%#0 %(*7;>)2FIKRWYC#}7%6.#4                !(#  1,.#[ !*#  1,3#[ }QC]A] !.#[%!3#[%}QC#d%6.#4                !(#  a,.#[ !*#  a,3#[ }QC]A] !.#[%!3#[%}QC#d%#0 %(*7;>)2FIKRWYC6.#4                !(#  z,.#[ !*#  z,3#[ }QC]A] !.#[%!3#[%}QC#d%6.#4                !(#  n,.#[ !*#  n,3#[ }QC]A] !.#[%!3#[%}QC#d%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))x.((^%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/8!+&85&9%@/+*1!%6.#4                !(#   ,.#[ !*#   ,3#[ }eC]A] !.#[%!3#[%}eC#d%6.#4                !(#  2,.#[ !*#  2,3#[ }eC]A] !.#[%!3#[%}eC#d%#0 %(*7;>)2FIKRWYC6.#4                !(#  !,.#[ !*#  !,3#[ }eC]A] !.#[%!3#[%}eC#d%6.#4                !(#  Q,.#[ !*#  Q,3#[ }eC]A] !.#[%!3#[%}eC#d%#0 %(*7;>)2FIKRWYC#}7%6.#4                !(#  1,.#[ !*#  1,3#[ }eC]A] !.#[%!3#[%}eC#d%6.#4                !(#  a,.#[ !*#  a,3#[ }eC]A] !.#[%!3#[%}eC#d%#0 %(*7;>)2FIKRWYC6.#4                !(#  z,.#[ !*#  z,3#[ }eC]A] !.#[%!3#[%}eC#d%6.#4                !(#  n,.#[ !*#  n,3#[ }eC]A] !.#[%!3#[%}eC#d%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #&!(#  2!*#  2#&#}7%!(#  !!*#  !#&!(#  Q!*#  Q#&#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #]!(#  2!*#  2#]#}7%!(#  !!*#  !#]!(#  Q!*#  Q#]#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #}2!(#  2!*#  2#}2#}7%!(#  !!*#  !#}2!(#  Q!*#  Q#}2#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o%%%A! &?-&n@, +1! !%-/ !+&Ab,+&.5&h @/.!+&35&h @/+*1!%!(#   !*#   #w!(#  2!*#  2#w#}7%!(#  !!*#  !#w!(#  Q!*#  Q#w#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #E!(#  2!*#  2#E#0 %(*7;>)2FIKRWYC!(#  !!*#  !#E!(#  Q!*#  Q#E#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#E!(#  a!*#  a#E#0 %(*7;>)2FIKRWYC!(#  z!*#  z#E!(#  n!*#  n#E#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #}8!(#  2!*#  2#}8#0 %(*7;>)2FIKRWYC!(#  !!*#  !#}8!(#  Q!*#  Q#}8#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#}8!(#  a!*#  a#}8#0 %(*7;>)2FIKRWYC!(#  z!*#  z#}8!(#  n!*#  n#}8#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #}+!(#  2!*#  2#}+#0 %(*7;>)2FIKRWYC!(#  !!*#  !#}+!(#  Q!*#  Q#}+#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#}+!(#  a!*#  a#}+#0 %(*7;>)2FIKRWYC!(#  z!*#  z#}+!(#  n!*#  n#}+#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}o(%%A! &?-&n@, +1! !%-/ !+&Ab,+&35&9%@/.!+&85&9%@/+*1!%!(#   !*#   #}D!(#  2!*#  2#}D#0 %(*7;>)2FIKRWYC!(#  !!*#  !#}D!(#  Q!*#  Q#}D#0 %(*7;>)2FIKRWYC#}7%!(#  1!*#  1#}D!(#  a!*#  a#}D#0 %(*7;>)2FIKRWYC!(#  z!*#  z#}D!(#  n!*#  n#}D#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))~@%%%A(1! w0 !+&(@/.!+&%@w+1& /+!.w+1*1!%!+-!(!+&+5,.-#   !*!.-#   #E#}u%&*}X}-  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}u%&*}X}-  !+&%-,+! E0 )4%)& /+!.w+1*1!%!+-!(#   !*!+&+5-#   #E#}u%&*}X}-  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}u%&*}X}-  !+&%-,+! E0 )))~@%%%A(1! w0 !+&(@/.!+&%@w+1& /+!.w+1*1!%!+-!(!+&+5,.-#   !*!.-#   #E#}u%&*E}-  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   !*#   #E#}u%&*E}-  !+&%-,+! E0 )4%)& /+!.w+1*1!%!+-!(#   !*!+&+5-#   #E#}u%&*E}-  !+&%-,+! E0 4() )*1!%!+-!(#   !*#   #E#}u%&*E}-  !+&%-,+! E0 )))~u*(%A(^(1! w0 !+&(@/.!+&%@w+1& /+!.w+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@}-  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@}-  !+&%-,+! E0 )4%)& /+!.w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@}-  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@}-  !+&%-,+! E0 )))}g*(%A(^(1! w0 !+&(@/.!+&%@w+1& /+!.w+1*1!%!+-!(!+&+5,.-#   ,3!*!.-#   ,8#E#}u%&*}X!3!8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@},}-  !+&%-,+! E0 4*) )*1!%!+-!(!+&+5-#   ,3!*#   ,8#E#}u%&*}X!3!8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@},}-  !+&%-,+! E0 )4%)& /+!.w+1*1!%!+-!(#   ,3!*!+&+5-#   ,8#E#}u%&*}X!3!8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@},}-  !+&%-,+! E0 4() )*1!%!+-!(#   ,3!*#   ,8#E#}u%&*}X!3!8#}+#}u%,.!3!8#}E#}u%},&*}X!3!8#}H#}u%&Ab!.&%r@!.},@},}-  !+&%-,+! E0 )))a ! &?-&n@, +1! !%-/ *1!%!(#   #4                #}@6C#J#)  !(&2-/(!%&2-,%! E0 )))- ! &?-&n@, +1! !%-/ *1!%!(#   #4                #}k!(#  2#4                #}k#k#V#)  !(&!-/(!%&2-,%! E0 )))}q% ! &?-&n@, +1! !%-/ *1!%!(#   #4                #t!(#  2#4                #t#}7%!(#  !#4                #t!(#  Q#4                #t#}7%#k#V#)  !(&1P/(!%&2-,%! E0 )))~i( ! &?-&n@, +1! !%-/ *1!%!(#   #4                #}v%!(#  2#4                #}v%#0 %(*7;>)2FIKRWYC!(#  !#4                #}v%!(#  Q#4                #}v%#0 %(*7;>)2FIKRWYC#}7%!(#  1#4                #}v%!(#  a#4                #}v%#0 %(*7;>)2FIKRWYC!(#  z#4                #}v%!(#  n#4                #}v%#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !(&9%-/(!%&2-,%! E0 )))}, ! &?-&n@, +1! !%-/ *1!%!(#   6>#J#4                #}k!(#  26>#J#4                #}k#k#V#)  !(&!-/(!%&2-,%! E0 )))~t% ! &?-&n@, +1! !%-/ *1!%!(#   6(#J#4                #t!(#  26(#J#4                #t#}7%!(#  !6(#J#4                #t!(#  Q6(#J#4                #t#}7%#k#V#)  !(&1P/(!%&2-,%! E0 )))~B( ! &?-&n@, +1! !%-/ *1!%!(#   #4                #}8!(#  2#4                #}8#0 %(*7;>)2FIKRWYC!(#  !#4                #}8!(#  Q#4                #}8#0 %(*7;>)2FIKRWYC#}7%!(#  1#4                #}8!(#  a#4                #}8#0 %(*7;>)2FIKRWYC!(#  z#4                #}8!(#  n#4                #}8#0 %(*7;>)2FIKRWYC#}7%#k#V#)  !(&9%-/(!%&2-,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #q%#)  !%!(#  2!*#  2#q%#) 2!%!(#  !!*#  !#q%#) !!%!(#  Q!*#  Q#q%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}M%#)  !%!(#  2!*#  2#}M%#) 2!%!(#  !!*#  !#}M%#) !!%!(#  Q!*#  Q#}M%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~&;+4A0^%}f+})6 &| P,+}@ !+]%}** !+}!* ,d/i(1! &?-&(r&}S:::*@,;w0 & / !i!dX_        V+1!+&{ -/)!+&1P/4!+&Q-/0!+&!-/H!+&2-/?*1!*! &.5,8-#   ,2!*!8&2},,>-#   ,F#0+.3840H?OTZLf[di,K#|%/Z!2!F#0 %(*7;>)2FIKRWYC,I#|%,L6f#}2/Y!(!8-#   ,2!(!>-#   ,F#0+.3840H?OTZLf[di,O#|%,R6f#}2/C!2!F#0 %(*7;>)2FIKRWYC,T#|%,W6f#}2/f!T!K#}(%!O!I#}(%#q%/2!T!I#}(%!O!K#}(%#}M%/F!W6[#_!f!W#4                #t#J#a!R6[#_!C!R#4                #t#J#a#a!L6[#_!Y!L#4                #t#J#a!Z6[#_!Z6f#}2!Z#4                #t#J#a#a#a#~1+1!+!K#)+a!+!I#)+1!+!O#)+Q!+!T#)+!!+!2#)+2!+!F#)+ & /7*1(})!H!7&(5,3-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/i(})!3!0-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/d(})!3!4-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/!(})!3!)-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)//!+!3-,.!.}G( }{!i!!!d~.!/&!2}n%}jt( !3!?-,3!3}G( }{!i!/!d!!&!2}n%}jt( !7&%-,7&+E0 )!+# + /F!+# +2/2)!%!8-!F!2#0 %(*2FIK+.38OTZL#)  !%!>-!F!2#07;>)RWYC40H?f[di#)  ! &%-, !;E0 )4%)*1!%! &.5,3-!(!3-#   ,2!(!3&2},,8-#   ,F#0 %(*7;>)2FIKRWYC,K!*!3-#   ,I!*!8-#   ,O#0 %(*7;>)2FIKRWYC,T#}(%!2!F#0+.3840H?OTZLf[di,2!I!O#0+.3840H?OTZLf[di,F#}(%#}M%,I!K!F#}(%!2!T#}(%#q%,2#0 %(*2FIK+.38OTZL#)  !%!8-!I!2#07;>)RWYC40H?f[di#)  ! &%-, !;E0 ))!+&| -}@ )~t%(%A%})6 &2P,3}@ _      2t_      2 !.&!}XC/8(1(1(1!(_        V0 !%_        V0 !%!(x}N!8};0%)!+_        V0%!*_        V0%!*!+x}N!8};w0%)!8!.2}z(! }N}5w0 !3!%!(!*!+2~S%!3}!* !3G(72}z(/ )!3&2-}@ ! )}A7+4A0^%}f+})6 &| P,+}@ !+]%}** !+}!* Y! &?-&(r&}S:::*@,>+1!+&{ -/)!+&1P/4!+&Q-/0!+&!-/H!+&2-/?*1!(!3&.5,8-#   ,K!(!8&2},,;-#   ,I#0+.3840H?OTZLf[di,T!T6d!*!8-#   ,2!*!;-#   ,F#0+.3840H?OTZLf[di,Z!2!F#0 %(*7;>)2FIKRWYC,L!L#|%,R!Z#|%,W#}X,2#}3,Y!L!Z!2#}3,F#}s%,O!2#}3,C#}(%!K!I#0 %(*7;>)2FIKRWYC,K!O6d!2#}3,f#}(%#}M%!2!F#4                #&#J,I#}3#4                !O!Y#}(%!F#q%!I#}3,F#}s%/2!K!K!C#}(%!T!f#}(%#q%!I#}3!F#}s%/F!T#|%,O6f#}2/Y!K#|%,I6f#}2/C!I6[#_!C!I#4                #t#J#a!O6[#_!Y!O#4                #t#J#a#a!R6[#_!R6f#}2!R#4                #t#J#a!W6[#_!W6f#}2!W#4                #t#J#a#a#a#~1+1!+!Z#)+a!+!L#)+1!+!T#)+Q!+!K#)+!!+!2#)+2!+!F#)+ & /7*1(})!H!7&(5, -}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/d(})! !0-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/i(})! !4-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)/!(})! !)-}G( ,[o,.&999}S8@+1![}{4%)_      XU_      X}j!.& JC!.&:::*@}Lx)//! !+-,.!.}G( }{!d!i!!!/&!2~p%}jt( ! !?-, ! }G( }{!i!d~.!!!/&!2~p%}jt( !7&%-,7&+E0 )!+# + /F!+# +2/2)!%!8-!F!2#0 %(*2FIK+.38OTZL#)  !%!;-!F!2#07;>)RWYC40H?f[di#)  !3&%-,3!>E0 ))!+&| -}@ )}d*(*A%})6 &1-,3}@ (1!%}:]::::::::: }m]:::::::}w: ~40 !(}:]::::::::: }m]:::::::}w: ~40 !*}:]::::::::: }m]:::::::}w: ~40 !+}:]::::::::: }m]:::::::}w: ~40 !3&G-!*!*!+!+2~S%!3}!*G,;_        V0 !3&R-!%!*!(!+2~S%!3&7-!%}N!*}N!(}N!+}N2~S%!3}!*R/%!3G(Q/7!3G(!/8!3]%}**t!3}!*t/(!%!;}i!8!7P2}z(/%! }:]::::::::: }m]:::::::}w: }e+1! &h & !%}N_      }Z8};C& !(!(X_        VC,82}z(!%!82}z(}J}N_      XU_%       !.&!}X,.C_      ~F~2_      }Rg!.C!3}!*7x!;}i!3G(2!8!7P-2}z(Xk0%)!%/ )!3&1P}@ ! )}d%%%A! &+5&B%-&9}U@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #B%#)  !%!(#  2!*#  2#B%#) 2!%!(#  !!*#  !#B%#) !!%!(#  Q!*#  Q#B%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &+5&B%-&9}U@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #l%#)  !%!(#  2!*#  2#l%#) 2!%!(#  !!*#  !#l%#) !!%!(#  Q!*#  Q#l%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~J8*HA0^+})6 &| P,+}@ !+]%}** !+}!* ,i/!(1! &?-&%r&}>:::8@,7w0 !!!iX_        V+1!+&7},/)!+&{ -/4!+&1P/0!+&Q-/H!+&!-/?!+&2-/2*1!*!.&.5,8-#   ,I!*!8&2},,;-#   ,K#07;>)40H?RWYCf[di,T#}z%/R!I!K#0 %(*+.382FIKOTZL,O#}z%,W6i#}+/f!(!8-#   ,I!(!;-#   ,K#07;>)40H?RWYCf[di,Z#}z%,Y6i#}+/[!I!K#0 %(*+.382FIKOTZL,L#}z%,C6i#}+/d!L!T#M%!Z!O#M%#B%/I!L!O#M%!Z!T#M%#l%/K!C6!#}H!d!C#4                #}v%#J#a!Y6!#}H![!Y#4                #}v%#J#a#a!W6!#}H!f!W#4                #}v%#J#a!R6!#}H!R6i#}+!R#4                #}v%#J#a#a#a#~1+1!+!T#)+a!+!O#)+1!+!Z#)+Q!+!L#)+!!+!I#)+2!+!K#)+ & / !+/3&%/>*1!3!3}!* !?! &*5, -}!* ,!! !0-}!* ,i! !H-}!* ,/~.! !4-}!* ,,&h 2}n%}C* ! !2-, ! }!* !!!,!/!i&h 2}n%}C* !>/F& />!)/3&%/ !F0 )!+# + /K!+# +2/I)!%!8-!K!I#0 %(*+.382FIKOTZL#)  !%!;-!K!I#07;>)40H?RWYCf[di#)  !.&%-,.!7E0 )4%)*1!%!.&.5, -! !(-#   ,I!(! &2},,3-#   ,K#0 %(*+.382FIKOTZL,T! !*-#   ,O!*!3-#   ,Z#0 %(*+.382FIKOTZL,L#M%!I!K#07;>)40H?RWYCf[di,I!O!Z#07;>)40H?RWYCf[di,K#M%#l%,O!T!K#M%!I!L#M%#B%,I#0 %(*+.382FIKOTZL#)  !%!3-!O!I#07;>)40H?RWYCf[di#)  !.&%-,.!7E0 ))!+&| -}@ )~>3*HA0^+})6 &| P,+}@ !+]%}** !+}!* Y! &?-&%r&}>:::8@,>+1!+&7},/)!+&{ -/4!+&1P/0!+&Q-/H!+&!-/?!+&2-/2*1!(!.&.5,3-#   ,T!(!3&2},,7-#   ,O#07;>)40H?RWYCf[di,L!L6/!*!3-#   ,I!*!7-#   ,K#07;>)40H?RWYCf[di,R!I!K#0 %(*+.382FIKOTZL,W!W#}z%,Y!R#}z%,C#}E,I#}3,f!W!R!I#}3,K#}h%,Z!I#}3,[#M%!T!O#0 %(*+.382FIKOTZL,T!Z6/!I#}3,d#M%#l%!I!K#4                #E#J,O#}3!Z!f#M%!K#B%!O#}P,K#}h%/I!T!T![#M%!L!d#M%#B%!O#}3!K#}h%/K!L#}z%,Z6i#}+/f!T#}z%,O6i#}+/[!O6!#}H![!O#4                #}v%#J#a!Z6!#}H!f!Z#4                #}v%#J#a#a!Y6!#}H!Y6i#}+!Y#4                #}v%#J#a!C6!#}H!C6i#}+!C#4                #}v%#J#a#a#a#~1+1!+!R#)+a!+!W#)+1!+!L#)+Q!+!T#)+!!+!I#)+2!+!K#)+ & / !+/8&%/;*1!8!8}!* !?! &*5, -}!* ,i! !H-}!* ,!! !0-}!* ,/! !4-}!* ,,&h 2~p%}C* ! !2-, ! }!* !!!i~.!/!,&h 2~p%}C* !;/F& /;!)/8&%/ !F0 )!+# + /K!+# +2/I)!%!3-!K!I#0 %(*+.382FIKOTZL#)  !%!7-!K!I#07;>)40H?RWYCf[di#)  !.&%-,.!>E0 ))!+&| -}@ )~S((+^*A! &?-&(r&}S:::*@,8+1!(&2-/7& / *1!%! &+5-62!(! &.5,;-#   ,+!7!;-#   ,*#0 %(*7;>)2FIKRWYC,.#D,3!3#M%!+!*#0+.3840H?OTZLf[di,+#D,*!*#M%#B%#}O%#}4!.!.#07;>)40H?RWYCf[di#D,*!*#M%!+!+#07;>)40H?RWYCf[di#D,*!*#M%#B%#}O%#}4#0 %(*+.382FIKOTZL!.#|%62#&!+#|%62#&#a#}3#)  ! &%-, !8E0 )))}|*(>^*A! &?-&%r&}>:::8@,0+1!(&2-/H& / *1!%! &+5-67!(! &.5,?-#   ,.!H!?-#   ,*#0 %(*+.382FIKOTZL#}z%,8!.!*#07;>)40H?RWYCf[di#}z%,7#~J%,.6,666/!.6}@#}+#}3!.6~d#}H#}3,;#M%,*!*#M%,>!8!7#~I%!;#M%,+!+#M%,)#B%,3#}O%,.!*#4                #}8!3!.!.#M%,4#l%!)!>!3#l%#B%!*!*6~U#M%,3!3!*#l%#l%,*#l%,3!3#M%!*!3#M%,3!3!*!*#M%!>#l%#B%#B%#B%!+!+6~U#M%,*!*!+#l%#l%,*#l%,+!+#M%!*!+#M%,+!+!*!*#M%!)#l%#B%#B%#B%#B%#B%!.!.6~U#M%,*!*!.#l%#l%,*#l%,+!+#M%!*!+#M%,+!+!*!*#M%!4#l%#B%#B%#B%#l%#B%!.!.#B%#}h%#J#B%!;#}h%!867#E!767#E#a#}3#)  ! &%-, !0E0 )))~5%+A6 &!P,.}@ !.&2-!%!(2~^%!.!*!+2~^%!.}!* /%!.}!*2/(!.G(7/3!.G(R/8! & U(4! !8!3!3!8}8C,7U(7! !(!8!7P2}z(!%!3!7P2}z(X}C* !.&!-}@ )p%*A6 &!P,*}@ !*&2-!%2~D%!*!(2~D%! !*}!*2!*}!* x,%}C* !*G(7/+!*G(R/.! & U(4! &9z!+!.-!%_        VCU(7!*&!-}@ )c(*A%}U6 &2P,(}@ !(& U(4! !%}:]::::::::: }m,.~P!%~E!%!.]99999997}Q,+C!(&4-2}t(}C* !(G(4/*! & U(4! !*&~l7P!*!+CU(7!(&2-}@ )V(*A%^! &?-, &?}D+1!%&2-/*! &+r/+& / *1!%! &.5,.-!(! &+5-#   ,3#~6%#)  !*!.-!3#}n%#)  ! &%-, !+E0 )))V(*A%^! &?-&*r&}6:::%@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}c%#)  !+!.-!3#~F%#)  ! &%-, !*E0 )))V(*A%^! &?-&(r&}S:::*@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#~3%#)  !+!.-!3#~=%#)  ! &%-, !*E0 )))V(*A%^! &?-, &?}D+1!%&2-/*! &+r/+& / *1!%! &.5,.-!(! &+5-#   ,3#}]%#)  !*!.-!3#~p%#)  ! &%-, !+E0 )))V(*A%^! &?-&*r&}6:::%@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}d%#)  !+!.-!3#~-%#)  ! &%-, !*E0 )))V(*A%^! &?-&(r&}S:::*@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#}g%#)  !+!.-!3#~N%#)  ! &%-, !*E0 )))}%%*A! &?-, &?}D+1!(&2-/*! &+r/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #k#)  ! &%-, !+E0 )))}%%*A! &?-, &?}D+1!(&2-/*! &+r/+& / *1!%! &+5-!(! &.5,.-#   !*!.-#   #p#)  ! &%-, !+E0 )))}e%*A! &?-&*r&}6:::%@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}7%#)  ! &%-, !*E0 )))}e%*A! &?-&*r&}6:::%@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #}^%#)  ! &%-, !*E0 )))D%*A! &?-, &?}D+1!(&2-/*! &+r/+& / *1!%! &+5-!(! &.5,.-#   6L#J!*!.-#   6L#J#p#)  ! &%-, !+E0 )))z%*A! &?-&*r&}6:::%@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   6~##J!+!.-#   6~##J#}^%#)  ! &%-, !*E0 )))}I%*A! &?-&(r&}S:::*@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0 %(*7;>)2FIKRWYC#)  ! &%-, !*E0 )))}I%*A! &?-&(r&}S:::*@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   !+!.-#   #0+.3840H?OTZLf[di#)  ! &%-, !*E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #}|%#)  !%!(#  2#}|%#) 2!%!(#  !#}|%#) !!%!(#  Q#}|%#) Q!(&1P/(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #~@%#)  !%!(#  2#~@%#) 2!%!(#  !#~@%#) !!%!(#  Q#~@%#) Q!(&1P/(!%&1P,%! E0 )))j(%^*A! &?-&(r&}S:::*@,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#}6%#)  !.!3-!*!*#07;>)40H?RWYCf[di#}6%#)  ! &%-, !+E0 )))j(%^*A! &?-&(r&}S:::*@,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#:%#)  !.!3-!*!*#07;>)40H?RWYCf[di#:%#)  ! &%-, !+E0 )))9% ! &?-&n@, +1! !(-/ *1!%!(#~R  #}]%#}d%#}|%#)  !%!(#~R +#}]%#}d%#}|%#) 2!%!(#~R 7#}]%#}d%#}|%#) !!%!(#~R 4#}]%#}d%#}|%#) Q!%&1P/%!(&2-,(! E0 )))}x(%%^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*!*#0+.3840H?OTZLf[di#}6%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#)  !%!(#  2,*!*#0+.3840H?OTZLf[di#}6%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) 2!%!(#  !,*!*#0+.3840H?OTZLf[di#}6%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) !!%!(#  Q,*!*#0+.3840H?OTZLf[di#}6%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) Q!(&1P/(!%&1P,%! E0 )))~@+%*^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*!*#0+.3840H?OTZLf[di#}6%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#)  !%!(#  2,*!*#0+.3840H?OTZLf[di#}6%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) 2!%!(#  !,*!*#0+.3840H?OTZLf[di#}6%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) !!%!(#  Q,*!*#0+.3840H?OTZLf[di#}6%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) Q!(&1P/(!%&1P,%! E0 )))~>%(*^*A! &?-&%r&}>:::8@,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840H?OTZLf[di#}6%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#0 %(*+.382FIKOTZL#)  !8!7-!*!+#07;>)40H?RWYCf[di#)  ! &%-, !3E0 )))}x(%%^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*!*#0+.3840H?OTZLf[di#:%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#)  !%!(#  2,*!*#0+.3840H?OTZLf[di#:%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) 2!%!(#  !,*!*#0+.3840H?OTZLf[di#:%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) !!%!(#  Q,*!*#0+.3840H?OTZLf[di#:%6G#M%!*!*#0 %(*7;>)2FIKRWYC#:%#B%#) Q!(&1P/(!%&1P,%! E0 )))~@+%*^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*!*#0+.3840H?OTZLf[di#:%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#)  !%!(#  2,*!*#0+.3840H?OTZLf[di#:%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) 2!%!(#  !,*!*#0+.3840H?OTZLf[di#:%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) !!%!(#  Q,*!*#0+.3840H?OTZLf[di#:%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#M%#4                #}+!*#}[%!+#4                #}86}1#J#a#) Q!(&1P/(!%&1P,%! E0 )))~>%(*^*A! &?-&%r&}>:::8@,3+1!%&2-/8& / *1!%! &.5,7-!(! &+5-#   ,*!*#0+.3840H?OTZLf[di#:%6G#M%,+!*!*#0 %(*7;>)2FIKRWYC#:%,.#B%,*!+!*#l%!.#B%,+#0 %(*+.382FIKOTZL#)  !8!7-!*!+#07;>)40H?RWYCf[di#)  ! &%-, !3E0 )))}I ! &(5&g-&1@, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  Q#-#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #~8%#)  !%!(#  2#~8%#) 2!%!(#  !#~8%#) !!%!(#  Q#~8%#) Q!(&1P/(!%&1P,%! E0 )))e ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #-#)  !%!(#  2#-#) 2!%!(#  !#-#) !!%!(#  Q#-#) Q!(&1P/(!%&1P,%! E0 )))s ! &+5&B%-&9}U@, +1! !%-/ *1!%!(#   #~8%#)  !%!(#  2#~8%#) 2!%!(#  !#~8%#) !!%!(#  Q#~8%#) Q!(&1P/(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #}>%#)  !%!(#  2#}>%#) 2!%!(#  !#}>%#) !!%!(#  Q#}>%#) Q!(&1P/(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #~r%#)  !%!(#  2#~r%#) 2!%!(#  !#~r%#) !!%!(#  Q#~r%#) Q!(&1P/(!%&1P,%! E0 )))s%*A! &?-&(r&}S:::*@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}S%!+!.-#   #}S%#0 %(*+.382FIKOTZL#)  ! &%-, !*E0 )))s%*A! &?-&(r&}S:::*@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   ##%!+!.-#   ##%#0 %(*+.382FIKOTZL#)  ! &%-, !*E0 )))}[% ! &?-&n@, +1! !%-/ *1!%#4                !(#   #}r%6}G#q%6}!#} %#4                !(#  2#}r%6}G#q%6}!#} %#}7%#4                !(#  !#}r%6}G#q%6}!#} %#4                !(#  Q#}r%6}G#q%6}!#} %#}7%#p#)  !(&1P/(!%&2-,%! E0 )))~)*%(^! &*5&}> -&9A@, +1! !%-/ *1!%6*!(#   ,*!*!*#E#J6~b#}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6}9#}E#}3#)  !%6*!(#  2,*!*!*#E#J6~b#}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6}9#}E#}3#) 2!%6*!(#  !,*!*!*#E#J6~b#}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6}9#}E#}3#) !!%6*!(#  Q,*!*!*#E#J6~b#}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6}9#}E#}3#) Q!(&1P/(!%&1P,%! E0 )))~h*%(^! &*5&}> -&9A@, +1! !%-/ *1!%6.!(#   ,*!*!*#E#J#4                #}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6Q#}E#}3#)  !%6.!(#  2,*!*!*#E#J#4                #}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6Q#}E#}3#) 2!%6.!(#  !,*!*!*#E#J#4                #}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6Q#}E#}3#) !!%6.!(#  Q,*!*!*#E#J#4                #}w%#~ ,+!+6}.#M%#j,+6G#M%#l%6}k#B%!+6}k#B%#0 %(*2FIK7;>)RWYC!*6Q#}E#}3#) Q!(&1P/(!%&1P,%! E0 )))X((+^*A! &?-&*r&}6:::%@,8+1!%&2-/7& / *1!%! &.5,;-!(! &+5-#   ,+&0#~%%,.!+6>#J,*6)#}&64#J!*&*#~+%60#}b%#a,3#0 %2F(*IK+.OT38ZL,*!*!*#q%6H#q%#}W%#4                !+6;#J,*#0 %2F(*IK+.OT38ZL#a#)  !7!;-!.!3#07;RW>)YC40f[H?di,+!+!+#q%6H#q%#}W%#4                !*#07;RW>)YC40f[H?di#a#)  ! &%-, !8E0 )))}i%(*A%^! &?-&*r&}6:::%@,*+1!%&2-/+& / *1!%! &.5,.-#4                !(! &+5-#   ,3#0 %2F(*IK+.OT38ZL#)  !+!.-#4                !3#07;RW>)YC40f[H?di#)  ! &%-, !*E0 )))b(%^*A! &?-&(r&}S:::*@,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#D#)  !.!3-!*!*#07;>)40H?RWYCf[di#D#)  ! &%-, !+E0 )))b(%^*A! &?-&%r&}>:::8@,++1!%&2-/.& / *1!%! &.5,3-!(! &+5-#   ,*#D#)  !.!3-!*!*#07;>)40H?RWYCf[di#D#)  ! &%-, !+E0 )))}{%((^*A! &?-&*r&}6:::%@,.+1!(&2-/3& / *1!%! &+5-!(! &.5,8-#   ,*!3!8-#   ,+#}7%6;#J6(!*#J6?#}W%,*!*62#J6F#}A%6I#} %#q%6K#~P%6O#} %6(!+#J6?#}W%,*!*62#J6F#}A%6I#} %#q%6K#~P%6O#} %#}7%#a#)  ! &%-, !.E0 )))~:%(%^*A! &?-&*r&}6:::%@,++1!(&2-/.& / *1!%! &+5-!(! &.5,3-#   ,*!*#]!*!*&2#}/%6T#J#} %6Z#} %&2#}_%#a!.!3-#   ,*!*#]!*!*&2#}/%6T#J#} %6Z#} %&2#}_%#a#}7%#)  ! &%-, !+E0 )))P%*A! &?-&(r&}S:::*@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}4!+!.-#   #}4#0 %(*+.382FIKOTZL#)  ! &%-, !*E0 )))}M%(.^*A! &?-&(r&}S:::*@,7+1!(&2-/;& / *1!%! &+5-!(! &.5,>-#   ,*#}z%,.!*#}4!;!>-#   ,+#}4#0 %(*+.382FIKOTZL,*#|%#D,3#}+!+#}z%,+!*!*#07;>)40H?RWYCf[di#|%#D,8#}+#0 %(*7;>)2FIKRWYC!*#} %!.!3#}8!+!8#}8#0 %(*7;>)2FIKRWYC&i#}/%#a#)  ! &%-, !7E0 )))P%*A! &?-&%r&}>:::8@,*+1!(&2-/+& / *1!%! &+5-!(! &.5,.-#   #}4!+!.-#   #}4#0 %(*+.382FIKOTZL#)  ! &%-, !*E0 )))}i%(*A%^! &?-&(r&}S:::*@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*2FIK+.38OTZL#)  !+!.-!3#4                #07;>)RWYC40H?f[di#)  ! &%-, !*E0 )))}i%(*A%^! &?-&%r&}>:::8@,*+1!%&2-/+& / *1!%! &.5,.-!(! &+5-#   ,3#4                #0 %(*+.382FIKOTZL#)  !+!.-!3#4                #07;>)40H?RWYCf[di#)  ! &%-, !*E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #r#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #}=#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!(#   !*#   #~T%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!(#   !*#   #}o%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}j%#)  !%!(#  2!*#  2#}j%#) 2!%!(#  !!*#  !#}j%#) !!%!(#  Q!*#  Q#}j%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}L%#)  !%!(#  2!*#  2#}L%#) 2!%!(#  !!*#  !#}L%#) !!%!(#  Q!*#  Q#}L%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))~&%((^%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/8!+&35&h @/+! !%-/ *1!%!(#   ,.!*#   ,3!.!3#}R%#}3#)  !%!(#  2,.!*#  2,3!.!3#}R%#}3#) 2!%!(#  !,.!*#  !,3!.!3#}R%#}3#) !!%!(#  Q,.!*#  Q,3!.!3#}R%#}3#) Q!*!8-/*!(!+-/(!%&1P,%! E0 )))~&%((^%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/8!+&35&h @/+! !%-/ *1!%!*#   ,.!(#   ,3!3!.#}R%#}3#)  !%!*#  2,.!(#  2,3!3!.#}R%#}3#) 2!%!*#  !,.!(#  !,3!3!.#}R%#}3#) !!%!*#  Q,.!(#  Q,3!3!.#}R%#}3#) Q!*!8-/*!(!+-/(!%&1P,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #~5#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}F%%A! &?-&n@, +1! !%-/ !+&Ab,+&*5&2@/.!+&+5&2@/+*1!%!(#   !*#   #~W#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!(#   !*#   #~9%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))p%%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/.!+&+5&2@/+! !%-/ *1!%!(#   !*#   #}N%#)  !*!.-/*!(!+-/(!%&2-,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}l%#)  !%!(#  2!*#  2#}l%#) 2!%!(#  !!*#  !#}l%#) !!%!(#  Q!*#  Q#}l%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}c%%%A! &(5&g-&1@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #}A%#)  !%!(#  2!*#  2#}A%#) 2!%!(#  !!*#  !#}A%#) !!%!(#  Q!*#  Q#}A%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}m*((^%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/8!+&35&h @/+! !%-/ *1!%!(#   ,.!*#   ,36.#4                !.#[ !3#[ }QC]A] !.#[%!3#[%}QC#d%#}3#)  !%!(#  2,.!*#  2,36.#4                !.#[ !3#[ }QC]A] !.#[%!3#[%}QC#d%#}3#) 2!%!(#  !,.!*#  !,36.#4                !.#[ !3#[ }QC]A] !.#[%!3#[%}QC#d%#}3#) !!%!(#  Q,.!*#  Q,36.#4                !.#[ !3#[ }QC]A] !.#[%!3#[%}QC#d%#}3#) Q!*!8-/*!(!+-/(!%&1P,%! E0 )))}m*((^%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/8!+&35&h @/+! !%-/ *1!%!*#   ,.!(#   ,36.#4                !3#[ !.#[ }QC]A] !3#[%!.#[%}QC#d%#}3#)  !%!*#  2,.!(#  2,36.#4                !3#[ !.#[ }QC]A] !3#[%!.#[%}QC#d%#}3#) 2!%!*#  !,.!(#  !,36.#4                !3#[ !.#[ }QC]A] !3#[%!.#[%}QC#d%#}3#) !!%!*#  Q,.!(#  Q,36.#4                !3#[ !.#[ }QC]A] !3#[%!.#[%}QC#d%#}3#) Q!*!8-/*!(!+-/(!%&1P,%! E0 )))}/%((^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/8!+&+5&2@/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}N%6Y#y!.&?#~A%&%#~+%!.#}Y!3&?#~A%&%#~+%!3#}Y#~T%,.&?#~A%&%#~+%!.#}Y#a#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}/%((^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/8!+&+5&2@/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}N%6Y#y!.&?#~A%&%#~+%!.#}Y!3&?#~A%&%#~+%!3#}Y#}o%,.&?#~A%&%#~+%!.#}Y#a#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}/%((^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/8!+&+5&2@/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}N%64#y!.&?#~A%&%#~+%!.#}Y!3&?#~A%&%#~+%!3#}Y#~T%,.&?#~A%&%#~+%!.#}Y#a#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}/%((^%A! &%5&d-&z@, +1!+&Ab,+&*5&2@/8!+&+5&2@/+! !%-/ *1!%!(#   ,.6>#J!*#   ,36>#J#}N%64#y!.&?#~A%&%#~+%!.#}Y!3&?#~A%&%#~+%!3#}Y#}o%,.&?#~A%&%#~+%!.#}Y#a#)  !*!8-/*!(!+-/(!%&2-,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #~I%#)  !%!(#  2!*#  2#~I%#) 2!%!(#  !!*#  !#~I%#) !!%!(#  Q!*#  Q#~I%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))}d%%%A! &*5&}> -&9A@, +1!+&Ab,+&.5&h @/.!+&35&h @/+! !%-/ *1!%!(#   !*#   #~J%#)  !%!(#  2!*#  2#~J%#) 2!%!(#  !!*#  !#~J%#) !!%!(#  Q!*#  Q#~J%#) Q!*!.-/*!(!+-/(!%&1P,%! E0 )))|((%A%^(1(1!+&(E+1!+&Ab,.&.5&h @/+!.&35&h @/.4%)!*#   ,36%#}*!3!3#]#a#~1+1&h /.& /+4%)! &(5&g-&1@, w0%! !%-/ *1!%!(#   !*#   #}W%#)  !%!(#  2!*#  2#}W%#) 2!%!(#  !!*#  !#}W%#) !!%!(#  Q!*#  Q#}W%#) Q!(&1P/(!%&1P,%! E0 )4%)! &(5&g-&1@, w0 ! !%-/ *1!%!(#   !*#   #~(%#)  !%!(#  2!*#  2#~(%#) 2!%!(#  !!*#  !#~(%#) !!%!(#  Q!*#  Q#~(%#) Q!*!+-/*!(!.-/(!%&1P,%! E0 )))~A*(%^%A(1(1!+&(E+1!+&Ab,3&.5&h @/+!3&35&h @/34%)!*#   ,.6%#}*!.!.#]#a#~1+1&h /3& /+4%)! &(5&g-&1@, w0%! !%-/ *1!%!(#   !*#   ,.#}r%!.6%#J#q%#)  !%!(#  2!*#  2,.#}r%!.6%#J#q%#) 2!%!(#  !!*#  !,.#}r%!.6%#J#q%#) !!%!(#  Q!*#  Q,.#}r%!.6%#J#q%#) Q!(&1P/(!%&1P,%! E0 )4%)! &(5&g-&1@, w0 ! !%-/ *1!%!(#   !*#   #}t%#)  !%!(#  2!*#  2#}t%#) 2!%!(#  !!*#  !#}t%#) !!%!(#  Q!*#  Q#}t%#) Q!*!+-/*!(!3-/(!%&1P,%! E0 )))2 ! !%!(&*&}6 2~e%)}W((8^%A! &?-&*r&}6:::%@, +1!%&2-/4&9%!*r#2/7&=!*r&: b,*&85#2/;!+#2/>!*&L5&999+},#F/8& /**1!%!*&.5,+-#4                !(!*&*5-#%  ,36}&#J,.!>#y64#J!.!7#~u%!;#}b%#a,)#0 %2F(*IK+.OT38ZL,.!.!.#q%!8#}M%#}W%#4                !36;#J,3#0 %2F(*IK+.OT38ZL#a#)  !+!4-#4                !)#07;RW>)YC40f[H?di,.!.!.#q%!8#}M%#}W%#4                !3#07;RW>)YC40f[H?di#a#)  !*&%-,*! E0 )))2 ! !%!(&*&}6 2~q%)}:((7^*A! &?-&*r&}6:::%@, +1!(&2-/H&=!*r&: b,0&L5,?!+&%-!*&8b,+5&25-#F/7&9%!*r&99+},#F/;&999~e !*&L5P#F/>!?&999+},#F/)!0!*P&85&9R-#F/4& /**1!%!*&*5-!(!*&.5,0-#   ,.!.#]6(!.#J!7#}j%,3!362#J!)#}L%!>#} %#q%!;#~P%!4#~k%#a!0!H-#   ,3!3#]6(!3#J!7#}j%,8!862#J!)#}L%!>#} %#q%!;#~P%!4#~k%#a#}7%!+#~+%,8!8#k!.!3#}7%6;#J,.!.#k#a#}a   !*&%-,*! E0 )))2 ! !%!(&(&~@ 2~e%)2 ! !%!(&(&~@ 2~q%)}I ! &(5&g-&1@, +1! !%-/ *1!%!(#   #}?#)  !%!(#  2#}?#) 2!%!(#  !#}?#) !!%!(#  Q#}?#) Q!(&1P/(!%&1P,%! E0 )))e ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #j#)  !%!(#  2#j#) 2!%!(#  !#j#) !!%!(#  Q#j#) Q!(&1P/(!%&1P,%! E0 )))}I ! &(5&g-&1@, +1! !%-/ *1!%!(#   #}I#)  !%!(#  2#}I#) 2!%!(#  !#}I#) !!%!(#  Q#}I#) Q!(&1P/(!%&1P,%! E0 )))e ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #5#)  !%!(#  2#5#) 2!%!(#  !#5#) !!%!(#  Q#5#) Q!(&1P/(!%&1P,%! E0 )))? ! !%!(!*& 2}(%)~p%%(A(1! w0 !++1*1!*!.&(5,3-G( ,++A!(!3-G( !+n.& )/+!%!3-!+U( !.&%-,.! E0 4() )*1!*!.&(5,3-G( ,++A!(!3-G( !+c.& )/+!%!3-!+U( !.&%-,.! E0 )))? ! !%!(!*&%2}(%)? ! !%!(!*& 2}t%)~N%%*A(1! w0 !++1*1& /+!*!8&(5,.-G( ,3&%-&(}P+1!(!.-G( !3S,+!3b&ij!3@& !+C!+-/+)!%!.-!+U( !8&%-,8! E0 4() )*1!(!8&(5,.-G( /+!%!.-(A!*!.-G( ,3&%-&%~V+1!+!3N4%)!+!3s,.!+!.!3N,.E!+!.P!3b& }8@P)U( !8&%-,8! E0 )))? ! !%!(!*&%2}t%)? ! !%!(!*& 2}z%)}b%(%}U%A(1! w0 !++1*1!*!3&*5,+-}1* ,.a+}U] .!(!+-}1* !.~!)/.!%!+-!.}** !3&%-,3! E0 4() )*1!*!3&*5,+-}1* ,.a+}U] .!(!+-}1* !.9)/.!%!+-!.}** !3&%-,3! E0 )))? ! !%!(!*&%2}z%)? ! !%!(!*& 2}O%)~o%(*}U%A(1! w0 !++1*1] /.!*!7&*5,+-}1* ,3]%})](~]+1] !(!+-}1* !3~C,.!3}7]=~6!.aC!3}m!.})/.)!%!+-!.}** !7&%-,7! E0 4() )*1!(!7&*5,+-}1* /.!%!+-(}U!*!+-}1* ,3]%})]%}e+1!.!3}U4%)!3!.!3!.!3A,3}U,8}f}7]=~6] !.!8}3C!3}))}** !7&%-,7! E0 )))? ! !%!(!*&%2}O%)? ! !%!(!*& 2M%)~n***}f(A%})(1! w0 !++1*1!(!7&(5,+-}G( /3!*!+-}G( ,.~%}2   4m,;+1!.}2   }D~8/.!3~%}2  9=}4+}f!3}{!.}{2~((}j.!3)}2   }D~8/3)!%!+-!.}2    !.}2    m!3}{!.}{2~((}j,3}2    mbC}2    !3}2    ~RC!3~^!.}o,.}2   v~8!.!;Ct( !7&%-,7! E0 4() )*1!(!7&(5,+-}G( /3(1!*!+-}G( ,.~%}2   4mw0 !3~%,8}2  9=Dw0 !.}2   }D~8/.!8}2  9=}4+}f!3}{!.}{2~((}j.!3)}2   }D~8/3)!3}{!.}{2~((/>!%!+-(}f!3!.~u!.}2    }a0 Y}2    !3!.~u}o!3!>}j,8~D!.~u!.}2    m!8}2    mb!8}2    ~R@~g~D,8}2    }a0 Y!8}b,.}2  9=}2    !8!.~D}2   =}4C~^)t( !7&%-,7! E0 )))? ! !%!(!*&%2M%)? ! !%!(!*& 2~J%)}6*(*})%A(1! w0 !++1*1!(!7&*5,+-}!* /3!%!+-!*!+-}!* ,.}N_      a*};,++})!._      Q}2x/.!3}N_      B=}5+})!3!.2~((.!3)_      Q}2x.!3)!.2~((,3!._        !._        };!3_        };bC_        !3_        }FCX!.~E,._      }Zgx!.!+C}C* !7&%-,7! E0 4() )*1!(!7&*5,+-}!* /3(1!*!+-}!* ,.}N_      a*};w0 !3}N,8_      B=kw0 !._      Q}2x/.!8_      B=}5+})!3!.2~((.!3)_      Q}2x/3)!3!.2~((/8!%!+-(})!3!.}i!._        V0 Y_        !3!.}i~E!3!8}J!.}i!._        };!8_        };b!8_        }F@}L}J,8_        V0 Y!8~X,._      B=_        !8!.}J_      |=}5CX)}C* !7&%-,7! E0 )))? ! !%!(!*&%2~J%)~0.+2A(}f(})%}U6 &{}KP,3}@ (1!*&;}X+1! &?-&(r&}S:::*@, w0%*1!%!+&+5,*-!(!*-#   #~m%#)  !+&%-,+! E0 )4%)!*&*5,.G(~G7,8+1!8F+ )!3& U(7! w0 !3&}0;-/;!3&7-&+},/4!.&{7-G( /2!3&}0}K-/0! &?-&n@,H/>*1!0&9(!H!7P,.!.&9(}PC,.&%P&(r&}>:::*@-] }** !*!3&}0C-!.!%!7&(5,.-,F!(!.-!2F  !3G(7/+!7!HE+1&9(&!!>!>&!~VC,.!.&9(}PC&%P&.r/I& /?& /.*1!0!.&*5-}1* ,R] }3+1*1!F!R~ }c,8&*r!?},,)&+5-!8&8@&(5,8-,K!3&}0C-!)&35-!8-}G( ,Ot( !4!+&(5-!KU( !;!+&*5-!O}{}C* !+&%-/+!R]%}f!R}m,R] }30 ))!.&%-,8&*5/?!.!I}X/)!8/.!)w0 ))!3!+U(7!+&!}+! !7&9(-,7}D@w+1!;!+&*5-]9999999}>=}** !+!;!;!*2}M(& /+!3G(7+1*1!4!+&(5-/.(1!;!+&*5-}!* ,Z_}>:::::}O=x}j,O~%!Z_+     B=x}j,T~%mw0 !*!.G( }G( !Z}:]9991}f]9999A}mu,Z2}((,L_        V+1!Z}j/O4%)!O!T!Z_        }5!L_        }5bC/O)!.G( !Ot( !+&%-,+!3G(7}+0 ))!3& U(7)!>&9(P/>! !7}D0 ))!3&{}K-}@ )0 ! !%!(& 2}w%)0 ! !%!(&%2}w%)0 ! !%!(&(2}w%)0 ! !%!(&*2}w%)0 ! !%!(&+2}w%)0 ! !%!(&.2}w%)0 ! !%!(&32}w%)0 ! !%!(&82}w%)0 ! !%!(&72}w%)w%(A! &?-&(r&}S:::*@,*+1& / *1!%! &+5,+-!(!+-#   #~m%#)  ! &%-, !*E0 )))~w7*+A+^%}f!%!(&+5&h:::8@,.-/3(1(1! +1!.0%4()!.w+14()!%/.*1!.!+#   ,>#)  !.!>6y#}(%6}##q%,;&0#}p%6v#J#) Q!.!;&*#}p%6~Z#J#) 2!.!>!;6U#q%,;6}*#}(%#}M%!;6t#}(%#}M%!;6}C#}(%#}M%#) !!.!+#  2,;#) 1!.!;6y#}(%6}##q%,)&0#}p%6v#J#) n!.!)&*#}p%6~Z#J#) a!.!;!)6U#q%,)6}*#}(%#}M%!)6t#}(%#}M%!)6}C#}(%#}M%#) z!46(!>#J#}A%6(!;#J#}A%/4!+&!-/+!.&9%-,.!3E0 )4%)!%/.*1!.!+#   ,>#)  !.!>6}##q%,;&0#}p%6v#J#) Q!.!;&*#}p%6~Z#J#) 2!.!>!;6U#q%#}M%6}-#}(%#) !!.!+#  2,;#) 1!.!;6}##q%,)&0#}p%6v#J#) n!.!)&*#}p%6~Z#J#) a!.!;!)6U#q%#}M%6}-#}(%#) z!46(!>#J#}A%6(!;#J#}A%/4!+&!-/+!.&9%-,.!3E0 ))!%&9!-/3!(+1!*!(&(5-/7!3/+!%/.!*/8*1!8!.#  Q!.#  !!.G(O&X}R -!.G(2#m X}e#}%  %,;!.G(f&X}R -!.G(R#m X}e#}%  %,)#0+.3840H?OTZLf[di#q%,>!>!>#}(%6}K#}(%#q%!;!)#0 %(*7;>)2FIKRWYC,>#}(%,;!>#q%,)#} %#)  !+!)!;6g#q%!>#q%#]#}q%}-  !8!.#  n!.#  z!.G(}Q&X}R -!.G(a#m X}e#}%  %,;!.G(~R&X}R -!.G(}e#m X}e#}%  %,)#0+.3840H?OTZLf[di#q%,>!>!>#}(%6}K#}(%#q%!;!)#0 %(*7;>)2FIKRWYC,>#}(%,;!>#q%,)#} %#) 2!+!)!;6g#q%!>#q%#]#}q%}- %!+&(-/+!.&9%-/.!8&!-,8!7E0 ))(1}2  }S]}2~.}N} ]! C,0#K,>!4#_#}i%0 !(&+5&h:::8@, w0 ! !%-/ !0}2~.}N}N=~8#K/;*1!*!*#   !%#   ,462#q%!4#4                #}2#}P!>6(!4#J,4#_,)#}3#)  !3!;!4#_#}q%!3}.  !)#}q%&Ab},@}-  !*&2-/*!3&%-/3!%&1P,%! E0 )))~+%**A%})%}f6 &2P, }@ &X}R }G( }2    }a+1*1! ] }**7! !%}L_      a=x}C* &%! ! &%2}M(!%&*5,(! }!* ,*}j,+t(X}e!(!*!+}{,*}J!*}i_      }v}:X}jt(}q}e!%&%-,%&97E0 ))! &2-}@ )x((3A(^6 &92P,3}@ !(&+}P+1!(&(r/8!3&2-/7*1!%!.&35-!+!.&+5-,;#   #)  !3!.&.5,>-!;#   ,)#D#)+ !7!>-!)!)#07;>)40H?RWYCf[di#D#)+ !.&%-,.!8E0 )!(!3!3! 2}M(!%&9!-/ & /.*1!*!.&+5-!3!.&.5,%-# + ,)#}4!%!7-# + ,4#}4#0 %(*+.382FIKOTZL#)  ! !.-!)!4#0 %(*7;>)2FIKRWYC&*#}p%6}B#} %6~2#}K#}q%}-  !.&%-,.!8E0 ))!3&92-}@ )93(*^%A!(&+5&h:::8@, +1! !%-/7!%/ *1! !+#   ,.#)  ! 6(!.#J6=#}W%,.!.61#q%,36&#q%#}M%,.#) !! !3&*#}p%6]#~9%#) 2! !.!.#}(%!.6}2#}(%#}(%#) Q! !+#  2,.#) 1! 6(!.#J6=#}W%,.!.61#q%,36&#q%#}M%,.#) z! !3&*#}p%6]#~9%#) a! !.!.#}(%!.6}2#}(%#}(%#) n!+&!-/+! &9%-, !7E0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%#   6%#J!%&!-#m  #D!%&Q-#m  #D#B%,.!%G(O&X}o%-!%G(2#m X}o%#}%  %,3#B%!.!3#M%6/#B%#}h%,.#}4!%&G-#m  #D!%&t-#m  #D#B%,3!%G(f&X}o%-!%G(R#m X}o%#}%  %,8#B%!3!8#M%6/#B%#}h%,3#}4#0 %(*+.382FIKOTZL#a#)  ! !.!3#0 %(*7;>)2FIKRWYC&*#}p%6_#} %6w#}K#}q%}-  !*!%#  16%#J!%&| -#m  #D!%&B -#m  #D#B%,.!%G(}Q&X}o%-!%G(a#m X}o%#}%  %,3#B%!.!3#M%6/#B%#}h%,.#}4!%&~( -#m  #D!%&}> -#m  #D#B%,3!%G(~R&X}o%-!%G(}e#m X}o%#}%  %,8#B%!3!8#M%6/#B%#}h%,3#}4#0 %(*+.382FIKOTZL#a#) 2! !.!3#0 %(*7;>)2FIKRWYC&*#}p%6_#} %6w#}K#}q%}- %! &(-/ !%&9%-/%!*&!-,*!(E0 )))! &*&X}o%&}7;_        _      9=2~6()_%%A!%}!*7_        V+1*1!%!.&*5-!*!+!.}LxX}C* !.&%-,.!(E0 )!(!%!%! 2}M())~Q3(*^%A!(&+5&h:::8@, +1! !%-/7!%/ *1! !+#   ,.#)  ! !.6}X#}r%6E#}W%,.!.6}8#q%,36}+#q%#}M%,.#) !! !3&*#}p%6~Z#~9%#) 2! !.!.!.#}(%,.#}(%!.6}H#}(%6}D#q%#}(%#) Q! !+#  2,.#) 1! !.6}X#}r%6E#}W%,.!.6}8#q%,36}+#q%#}M%,.#) z! !3&*#}p%6~Z#~9%#) a! !.!.!.#}(%,.#}(%!.6}H#}(%6}D#q%#}(%#) n!+&!-/+! &9%-, !7E0 ))!(+1!*!(&(5-/(!%&9!-/ *1!*!%G(O&{|%-!%G(2#m {|%#}%  %,.!.#B%!%&!-#m  #D!%&Q-#m  #D#B%,3!.#M%,.#B%6}E!3#l%!.!.#B%#B%#}h%,3#}4!%G(f&{|%-!%G(R#m {|%#}%  %,.!.#B%!%&G-#m  #D!%&t-#m  #D#B%,8!.#M%,.#B%6}E!8#l%!.!.#B%#B%#}h%,.#}4#0 %(*+.382FIKOTZL,8#)  ! !8!36~V#M%#}4!.6~V#M%#}4#0 %(*+.382FIKOTZL#}2#}q%}-  !*!%G(}Q&{|%-!%G(a#m {|%#}%  %,.!.#B%!%&| -#m  #D!%&B -#m  #D#B%,3!.#M%,.#B%6}E!3#l%!.!.#B%#B%#}h%,3#}4!%G(~R&{|%-!%G(}e#m {|%#}%  %,.!.#B%!%&~( -#m  #D!%&}> -#m  #D#B%,8!.#M%,.#B%6}E!8#l%!.!.#B%#B%#}h%,.#}4#0 %(*+.382FIKOTZL,8#) 2! !8!36~V#M%#}4!.6~V#M%#}4#0 %(*+.382FIKOTZL#}2#}q%}- %! &(-/ !%&9%-/%!*&!-,*!(E0 )))! &+&{|%&97_     1~]h_      h=2~6()~_2(.A.^_      B=_:~W~OaK_~&=_}O}C}|}6]}k}(=! &8}XC! &3}XC#O/4!%!(&+5&h:::8@,.-/7(1! &7E+1!.+1!%/.*1!.!+#   ,>#)  !.!>&L#}/%#) Q!.!>&I#}p%#) !!.!>&;#}/%6J#J#) 2!.!+#  2,)#) 1!.!)&L#}/%#) n!.!)&I#}p%#) z!.!)&;#}/%6J#J#) a!H!>6v#} %#}A%!)6v#} %#}A%/H!+&!-/+!.&9%-,.!7E0 ))!(w0%!*!(&(5-/;!%&9!-/+!*/7!%/.*1!7!4!.#m Q#}6%!.G(O,3&}RX(-!.G(2,8#m }RX(#}%  %#B%!.#m !#}6%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,)#}4!4!.#m t#}6%!.G(f,3&}RX(-!.G(R,8#m }RX(#}%  %#B%!.#m G#}6%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,>#}4#0 %(*+.382FIKOTZL#)  !+!)!>#0 %(*7;>)2FIKRWYC&*#}p%6}Y#} %6}3#}K#}q%}-  !7!4!.#m n#}6%!.G(}Q,3&}RX(-!.G(a,8#m }RX(#}%  %#B%!.#m z#}6%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,)#}4!4!.#m }=#}6%!.G(~R,3&}RX(-!.G(}e,8#m }RX(#}%  %#B%!.#m }?#}6%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,>#}4#0 %(*+.382FIKOTZL#) 2!+!)!>#0 %(*7;>)2FIKRWYC&*#}p%6}Y#} %6}3#}K#}q%}- %!+&(-/+!.&9%-/.!7&!-,7!;E0 )4%)!.+1!%/.*1!.!+#   ,>#)  !.!>6d#q%,>&L#}/%#) Q!.!>&I#}p%#) !!.!>&;#}/%6J#J#) 2!.!+#  2,)#) 1!.!)6d#q%,)&L#}/%#) n!.!)&I#}p%#) z!.!)&;#}/%6J#J#) a!H!>6v#} %#}A%!)6v#} %#}A%/H!+&!-/+!.&9%-,.!7E0 ))!(w0 !*!(&(5-/;!%&9!-/+!*/7!%/.*1!7!.#   ,>6%#J!4!.#  Q,)#}6%!.G(O,3&}RX(-!.G(2,8#m }RX(#}%  %#B%!.#m !#}6%!>6d#}W%,0!0!>6d#}r%,>#q%!>#}M%#}M%6~1!)&L#}p%#~k%#}(%,>#D#B%!3&{X(-!8#m {X(#}%  %#M%,0!0!06}P#B%#M%6a#B%#M%#B%#M%,0#}4!4!)!4#07;>)40H? %(* %(*#}6%!.G(f,3&}RX(-!.G(R,8#m }RX(#}%  %#B%!.#m G#}6%!>!>#07;>)40H?RWYCf[di#D#B%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,>#}4#0 %(*+.382FIKOTZL#a#)  !+!0!>#0 %(*7;>)2FIKRWYC&*#}p%6}Y#} %6}3#}K#}q%}-  !7!.#  1,>6%#J!4!.#  n,)#}6%!.G(}Q,3&}RX(-!.G(a,8#m }RX(#}%  %#B%!.#m z#}6%!>6d#}W%,0!0!>6d#}r%,>#q%!>#}M%#}M%6~1!)&L#}p%#~k%#}(%,>#D#B%!3&{X(-!8#m {X(#}%  %#M%,0!0!06}P#B%#M%6a#B%#M%#B%#M%,0#}4!4!)!4#07;>)40H? %(* %(*#}6%!.G(~R,3&}RX(-!.G(}e,8#m }RX(#}%  %#B%!.#m }?#}6%!>!>#07;>)40H?RWYCf[di#D#B%!3&{X(-!8#m {X(#}%  %#M%,>!>!>6}P#B%#M%6a#B%#M%#B%#M%,>#}4#0 %(*+.382FIKOTZL#a#) 2!+!0!>#0 %(*7;>)2FIKRWYC&*#}p%6}Y#} %6}3#}K#}q%}- %!+&(-/+!.&9%-/.!7&!-,7!;E0 ))(1!H6}Q#g#~1w0 !(&+5&h:::8@,(w0 !%!(-/(!%&9!-/.6d#4                ! &7}XC/H*1!*!*#   !H!%#   #q%,4#4                #}2!4#4                #&6v#J!4#a#a!4#4                #_!462#}2#J,>#}3#)  !.!>#}q%!.}.  !46}T#}2#}q%},@}-  !*&2-/*!.&%-/.!%&1P,%!(E0 )))~*%(*A(})6 &2P, }@ &{X(}!* _        V+1*1! !%&%-,(&%r}L_      z=x_      B=X,*}C*7! !*}C* &%! ! &32}M(! }!* /+!%&+5,%_~;})~FXdI}t=!*_      z&x_      2&x}i}C*{X(!%!+_     hDhX}C*}RX(!(,%&97E0 ))! &2-}@ )0 ! !%!(& 2}M()0 ! !%!(&%2}M()0 ! !%!(&(2}M()0 ! !%!(&*2}M()0 ! !%!(&+2}M()0 ! !%!(&.2}M()0 ! !%!(&32}M()0 ! !%!(&82}M()0 ! !%!(&72}M()0 ! !%!(&;2}M()0 ! !%!(& 2~9()~F*+4A*^(}f(})6 &}07P,+}@ ! &?-&n@/;*1&9(!;!3P,.!.&9(}PC,>!+!(!3&(5,.-,)!*2}w%!3!;E+1!%!.-/4& /.*1!+!.&(5,0-,H# + ,26~##J6~4#}*!2!2#&#J6(!2#J6?#}W%,F62#J6F#}A%6I#} %,I6}%#}(%6(!F!I#q%!I#}M%!F#}M%#J#&#a#}q%,8+1*1!+!8}?!.-&(5,7-,?}G( /K!+!7!)-}G( ,O}{,T}C*}n7!+!T}C*97&%!+&97-,7!7!*2}M(!+}!*97!K}{,Z}J,T}N!K~%}{_      {gxk+1!*!O!Z2}((/T)!?!T_        }F+}f!Ko&A&%!K}2    }4!T_        }5bC-~M.!K)t( !8&%P!8@,80 )!H# + /2)!4!0-!2#)  !.&+-,.!>}+0 ))!3&9(-,3! }+0 )!+&}07-}@ )0 ! !%!(&%2~9()0 ! !%!(&(2~9()0 ! !%!(&*2~9()0 ! !%!(&+2~9()0 ! !%!(&.2~9()0 ! !%!(&32~9()0 ! !%!(&82~9()0 ! !%!(&72~9()0 ! !%!(&;2~9()~0%%%A! &}=@,++1!%!+-/+*1!%!*!(}.  -}.  }-  !%!*!(}. %-}.  }- %!%!*!(}. (-}.  }- (!%!*!(}. *-}.  }- *!%!*!(}. +-}.  }- +!%!*!(}. .-}.  }- .!%!*!(}. 3-}.  }- 3!%!*!(}. 8-}.  }- 8!(&7-/(!%&7-,%!+E0 )!+/%)! &8@,++1& / *1! !%-!*! !(-}.  -}.  }-  ! &%-, !+E0 )))}m(%%A! &%5&n@,++1!%!+-/+*1!%!*!(}.  &%5-}9% }K% !%!*!(}. %&%5-}9% }K%(!%!*!(}. (&%5-}9% }K%+!%!*!(}. *&%5-}9% }K%3!%!*!(}. +&%5-}9% }K%7!%!*!(}. .&%5-}9% }K%>!%!*!(}. 3&%5-}9% }K%4!%!*!(}. 8&%5-}9% }K%H!(&7-/(!%&2-,%!+E0 )!+/%)! &8@,++1& / *1!%! &%5-!*! !(-}.  &%5-}9% }K% ! &%-, !+E0 )))}m(%%A! &(5&z@,++1!%!+-/+*1!%!*!(}.  &(5-G( U( !%!*!(}. %&(5-G( U(+!%!*!(}. (&(5-G( U(7!%!*!(}. *&(5-G( U(4!%!*!(}. +&(5-G( U(2!%!*!(}. .&(5-G( U(O!%!*!(}. 3&(5-G( U(R!%!*!(}. 8&(5-G( U(f!(&7-/(!%&!-,%!+E0 )!+/%)! &8@,++1& / *1!%! &(5-!*! !(-}.  &(5-G( U( ! &%-, !+E0 )))}m(%%A! &*5&1@,++1!%!+-/+*1!%!*!(}.  &*5-}1* }** !%!*!(}. %&*5-}1* }**7!%!*!(}. (&*5-}1* }**2!%!*!(}. *&*5-}1* }**R!%!*!(}. +&*5-}1* }**!!%!*!(}. .&*5-}1* }**G!%!*!(}. 3&*5-}1* }**Q!%!*!(}. 8&*5-}1* }**t!(&7-/(!%&1P,%!+E0 )!+/%)! &8@,++1& / *1!%! &*5-!*! !(-}.  &*5-}1* }** ! &%-, !+E0 )))}M%%%A! &}=@,++1!%!+-/+*1!%!*!(}9% -}.  }-  !%!*!(}9%(-}.  }- %!%!*!(}9%+-}.  }- (!%!*!(}9%3-}.  }- *!%!*!(}9%7-}.  }- +!%!*!(}9%>-}.  }- .!%!*!(}9%4-}.  }- 3!%!*!(}9%H-}.  }- 8!(&2-/(!%&7-,%!+E0 )!+/%)! &8@,++1& / *1! !%-!*!(! &%5-}9% -}.  }-  ! &%-, !+E0 )))}7(%(A! &%5&n@,++1!%!+-/+*1!%!*!(}9% &%5-}9% }K% !%!*!(}9%(&%5-}9% }K%(!%!*!(}9%+&%5-}9% }K%+!%!*!(}9%3&%5-}9% }K%3!%!*!(}9%7&%5-}9% }K%7!%!*!(}9%>&%5-}9% }K%>!%!*!(}9%4&%5-}9% }K%4!%!*!(}9%H&%5-}9% }K%H!(&2-/(!%&2-,%!+E0 )!+/%)! &8@,++1& / *1!%! &%5,.-!*!(!.-}9% &%5-}9% }K% ! &%-, !+E0 )))}^(%%A! &(5&z@,++1!%!+-/+*1!%!*!(}9% &(5-G( U( !%!*!(}9%(&(5-G( U(+!%!*!(}9%+&(5-G( U(7!%!*!(}9%3&(5-G( U(4!%!*!(}9%7&(5-G( U(2!%!*!(}9%>&(5-G( U(O!%!*!(}9%4&(5-G( U(R!%!*!(}9%H&(5-G( U(f!(&2-/(!%&!-,%!+E0 )!+/%)! &8@,++1& / *1!%! &(5-!*!(! &%5-}9% &(5-G( U( ! &%-, !+E0 )))}^(%%A! &*5&1@,++1!%!+-/+*1!%!*!(}9% &*5-}1* }** !%!*!(}9%(&*5-}1* }**7!%!*!(}9%+&*5-}1* }**2!%!*!(}9%3&*5-}1* }**R!%!*!(}9%7&*5-}1* }**!!%!*!(}9%>&*5-}1* }**G!%!*!(}9%4&*5-}1* }**Q!%!*!(}9%H&*5-}1* }**t!(&2-/(!%&1P,%!+E0 )!+/%)! &8@,++1& / *1!%! &*5-!*!(! &%5-}9% &*5-}1* }** ! &%-, !+E0 )))}M%%%A! &}=@,++1!%!+-/+*1!%!*!(G( -}.  }-  !%!*!(G(+-}.  }- %!%!*!(G(7-}.  }- (!%!*!(G(4-}.  }- *!%!*!(G(2-}.  }- +!%!*!(G(O-}.  }- .!%!*!(G(R-}.  }- 3!%!*!(G(f-}.  }- 8!(&!-/(!%&7-,%!+E0 )!+/%)! &8@,++1& / *1! !%-!*!(! &(5-G( -}.  }-  ! &%-, !+E0 )))}^(%%A! &%5&n@,++1!%!+-/+*1!%!*!(G( &%5-}9% }K% !%!*!(G(+&%5-}9% }K%(!%!*!(G(7&%5-}9% }K%+!%!*!(G(4&%5-}9% }K%3!%!*!(G(2&%5-}9% }K%7!%!*!(G(O&%5-}9% }K%>!%!*!(G(R&%5-}9% }K%4!%!*!(G(f&%5-}9% }K%H!(&!-/(!%&2-,%!+E0 )!+/%)! &8@,++1& / *1!%! &%5-!*!(! &(5-G( &%5-}9% }K% ! &%-, !+E0 )))}7(%(A! &(5&z@,++1!%!+-/+*1!%!*!(G( &(5-G( U( !%!*!(G(+&(5-G( U(+!%!*!(G(7&(5-G( U(7!%!*!(G(4&(5-G( U(4!%!*!(G(2&(5-G( U(2!%!*!(G(O&(5-G( U(O!%!*!(G(R&(5-G( U(R!%!*!(G(f&(5-G( U(f!(&!-/(!%&!-,%!+E0 )!+/%)! &8@,++1& / *1!%! &(5,.-!*!(!.-G( &(5-G( U( ! &%-, !+E0 )))}^(%%A! &*5&1@,++1!%!+-/+*1!%!*!(G( &*5-}1* }** !%!*!(G(+&*5-}1* }**7!%!*!(G(7&*5-}1* }**2!%!*!(G(4&*5-}1* }**R!%!*!(G(2&*5-}1* }**!!%!*!(G(O&*5-}1* }**G!%!*!(G(R&*5-}1* }**Q!%!*!(G(f&*5-}1* }**t!(&!-/(!%&1P,%!+E0 )!+/%)! &8@,++1& / *1!%! &*5-!*!(! &(5-G( &*5-}1* }** ! &%-, !+E0 )))t ! &?-&n@, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))}K ! &%5&d-&z@, +1! !%-/ *1!%!(#   #)  !(&2-/(!%&2-,%! E0 )))D ! &(5&g-&1@, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  Q#) Q!(&1P/(!%&1P,%! E0 )))V ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  Q#) Q!(&1P/(!%&1P,%! E0 )))V ! &+5&B%-&9}U@, +1! !%-/ *1!%!(#   #)  !%!(#  2#) 2!%!(#  !#) !!%!(#  Q#) Q!(&1P/(!%&1P,%! E0 )))}H%%^!*! &?-&+rN, +1!(#   !*&%P#?6}e#J#H/+& /**1!%!*&+5-!+#)  !*&%-,*! E0 )))}dZ*LA8^%}U6 &1-,>}@ !*G( ,0!(N/I!+G(+/)(A& !*G(+,R!(E,O0 Y& !)!IE0 Y!+G( &=}H)/.!*G(7/;!+G(7/?(1(1(1!O0 !(!?E0 !;& E,3!.@w0 (1!(&+}H0 !I!(&%5}80 &%/3!I!(&(5}H0%!+G( /H!>#4                #)+Q!)&(5!(s,3& }E+^#4                .& /.*1!>&Q-!.&*@!(s!)N!.&(r!(N-!.!(S--!.}-  !.&%-,.!3E0 )!># +Q)/f& /.*1!>&Q-!.&(5-!.!;N& !.!0}8CU( !.&%-,.&+E0 )!H&+!(s,.P&2!(s,2s,3& }H+1!.!)N/4!>G(g/F!>G(t/K!>G(v/T!>G(Q/Z!3/8! /7!%/.*1!7!.!Z-#   ,[!.!T-#   ,d#0 %(*2FIK+.38OTZL,i!.!K-#   ,!!.!F-#   ,/#0 %(*2FIK+.38OTZL,,#0 %(*+.382FIKOTZL!f#H#)  !7!4-,7!i!,#07;>)40H?RWYCf[di!f#H#)  !7!4-,7![!d#07;>)RWYC40H?f[di,[!!!/#07;>)RWYC40H?f[di,d#0 %(*+.382FIKOTZL!f#H#)  !7!4-,7![!d#07;>)40H?RWYCf[di!f#H#)  !.&2-/.!7!4-/7!8&%}D/L!8&%P/8!L0 ))!3!2N/8& /.4()&%/3)(1!.!I&2}8@w0 !;&2-&!}D0 & /.!+G( /H&2!(!0&%P,3!;!;&ij,8b!8PN-P,8& }8+1& /84()&%/4(1!?&2-&!}D0 !?!?&ij,.b!.P/7&%/.*1!.,4&%-,.!)N&2}H0%!7!4N!8}E0 ))!>#4                #)+Q!4&%P!?N!?&ij@!3!;N!;&ij@-/2(1!(& }E0 !0& }E0 & /3& /8*1!8!?N!2P/F& /7*1!F!7!;N-/K& /.*1!>&Q-!3-!.!K-}-  !3&%-/3!.&%-,.!(E0 )!7&%-,7!0E0 )!8&%-,8!4E0 )!># +Q/f)!H&?!)sP!4s,7& }H+1!)!4N/F!4!?N/K!%!2-/.!7/3! /8*1!8!.#   !f#H#)  !.!K-/.!8!F-/8!3&%}D/2!3&%P/3!20 ))!7!4N/8& /.4%)!+G( /H(1!3&%b!(&+E},0 !0&+}80 !H&+}80 !;&*N/*!;&%5/+!0&+P/4& /.*1! !4!.!.&+-,(!0}HC,.&(5-/8!%!.!;N-/.!H/3*1!3&*~V+1!8!3&})},!)N-/8!.!3&(5-&2P/.)!8!.#   ,f!.!;-#   ,[#0 %(*2FIK+.38OTZL,d!+!.-#   ,i!*!.-#   ,!#0 %(*2FIK+.38OTZL,/#0 %(*+.382FIKOTZL#)  !8!)-,8!d!/#07;>)40H?RWYCf[di#)  !8!)-,8!f![#07;>)RWYC40H?f[di,f!i!!#07;>)RWYC40H?f[di,[#0 %(*+.382FIKOTZL#)  !8!)-,8!f![#07;>)40H?RWYCf[di#)  !.&2-/.!8!)-/8!3&+}H/7!3&+P/3!70 )!(,.!0}80 )4()!O+1& /.4%)!3!H&%}X},&%E+1& /.4%)!0&h }8+1& /.4%)!(&+}H+1& /.4%)!(&%5!;}H+1& /.4%)!(&(5!;}8+1& /.4%)!;!(!HN}8+1& /.4%)! /3!%/4& /.6 &2P,7#4                #)+ !;&(5!(s,2& }E+^#4                .*1!.!7-!.&*@!(s!;N!.&(r!(N-!.!(S-}-  !.&%-,.!2E0 )!7# + )/f&+!(s/.!0&2!(s,Ts,7& }H+1!.!;N/F!)&*N/Z!)&%5/L!H&(}+/W!H&+}+/Y!7/.*1!./2!4!F-,.!F-,C!F-/K(1!H& }E0 !3!4#   !f#H,[!.#   !f#H,d#0 %(*2FIK+.38OTZL,i!C#   !f#H,!!K#   !f#H,/#0 %(*2FIK+.38OTZL,,#0 %(*+.382FIKOTZL#)  !W0 !3!)-!i!,#07;>)40H?RWYCf[di#)  !H&*}+0 !3!L-![!d#07;>)RWYC40H?f[di,[!!!/#07;>)RWYC40H?f[di,d#0 %(*+.382FIKOTZL#)  !Y0 !3!Z-![!d#07;>)40H?RWYCf[di#)  )!3&2-/3!2&%P/.!F!K-/4!2&%}H0 ))!7!TN/.)!*!0!.P,0U( !+!H!8P,3U( !%!.!;N-!8!?N-/%! !.!RN-!8!)N-/8(1!O0 !(!;E0 !>!+G(7U(7!>!+}1( }** !8!%!I!>2~t(4%)(1(1!O0 !;0 !I&2}80 !3& }E0(!I&2P/*!(&%P#?6}e#J/[!I&~, }+0%*1!3/ !%#   ![#H/f& /.*1!.!8-,(!f#) Q!(!f#) !!(!f#) 2!(!f#)  !.&B -/(!.&1P,3/.!(!*}+0 )!*!3}H+1*1!3!8-!f#)  !3&2-,3!*}80 ))!*!8-!f#)  !%!?-/%!8!)-/8! &%P/3! &%}H0 )4()!0!3!0&7}8!3!0}H@, C,.& }E0%!R!)! C/3!;!?! C/H!+!*! C/ *1!>! G(7,*U(G! }1( /6!>!*U(R!>!6}**!!>!6}**2!8!%!(!>&2-2~t(!%!H-/%!3!8-/8!.&%}H/*!.&%P/.!*0 )4%)!I&F}P+1*1!%#   ![#H/f& /.*1!.!8-!f#)  !.&2-,.!*}+0 )!*!8-!f#)  !%!?-/%!8!)-/8!3&%}H/ !3&%P/3! 0 4() )*1!*!8-!%#   ![#H#)  !%!?-/%!8!)-/8!3&%}D/ !3&%P/3! 0 ))!>&1P}@ )~;7%3A(1!(&2J+1!*G( ,.& }E0%!(&2P/+!*G(7/8!*G(+/7!(&h }D/;*1& /(!;+1*1! !(-,*!%!(-,3#   #)  !*!3#  2#) 2!*!3#  !#) !!*!3#  Q#) Q!(&B -/*!(&1P/(!*!+}80 ))!(!+}8+1*1! !(-!%!(-#   #)  !(&2-,(!+}80 ))! !+-!%!+-#   #)  !%!8-/%! !7-/ !.&%}H/(!.&%P/.!(0 )4%)!(&7J+1!*G(7/+!*G(+/.!*G( /*(1!(&7E0 !*&+}80 *1! !%}1  }*  ! !.-, !%!+-,%}1  }*  ! !.-, !%!+-,%}1  }*  ! !.-, !%!+-,%}1  }*  !%!+-/%! !.-/ !*&8}D/3!*&+P/*!30 ))!*& }E0%!(&7P/(*1! !%}1  }*  ! !(-!%!(-}1  }*  !%!+-/%! !.-/ !*&%}D/3!*&%P/*!30 )4%)!(&+J+1!*G(7/+!*G(+/.!*G( /*(1!(&+E0 !*&+}80 *1! !%G  U  ! !.-, !%!+-,%G  U  ! !.-, !%!+-,%G  U  ! !.-, !%!+-,%G  U  !%!+-/%! !.-/ !*&8}D/3!*&+P/*!30 ))!*& }E0%!(&+P/(*1! !%G  U  ! !(-!%!(-G  U  !%!+-/%! !.-/ !*&%}D/3!*&%P/*!30 )4%)!*G(7/+!*G(+/.!*G( /*!(&(J+1(1!(&(E0 !*&+}80 *1! !%}9  }K  ! !.-, !%!+-,%}9  }K  ! !.-, !%!+-,%}9  }K  ! !.-, !%!+-,%}9  }K  !%!+-/%! !.-/ !*&8}D/3!*&+P/*!30 ))!*& }E0%!(&(P/(*1! !%}9  }K  ! !(-!%!(-}9  }K  !%!+-/%! !.-/ !*&%}D/3!*&%P/*!30 )4%)!*&+J+1*1! !%}.  }-  ! !.-, !%!+-,%}.  }-  ! !.-, !%!+-,%}.  }-  ! !.-, !%!+-,%}.  }-  !%!+-/%! !.-/ !*&8}D/(!*&+P/*!(0 ))!*& }E0 *1! !%}.  }-  !%!+-/%! !.-/ !*&%}D/(!*&%P/*!(0 )))~:%%(A6 &1-,4}@ !;& }H+1*1!4!.U(g!4!7U(Q!4!.U(!!4!7U(2!4!+U(t!4!*U(v!4!8U(~b!4!3U(G!4!4}1(v}**R!4!4}1(G}**7! !%!(!4&R-!4&7-2~g(!%!)-/%! !>-/ !;&%}D/0!;&%P/;!00 ))!4&1P}@ )~v8(K^%A!*&+}P+1!%!*&(r&QN-/W&>&8! &%}X,*C&L! C, &L5#F/;&%! 5#F/86~Y6~]!*C/7!%/**1!*!7!*# + ,3#}?,>#q%,)6}a#}L%,4!8#~u%#)+!!*!7!*# +Q,0#}?,H#q%,?6}a#}L%,2!8#~u%#)+a!*!7!*# +z,F#}?,I#q%,K6}a#}L%,O!8#~u%#)+9%!*!7!*# +}0%,T#}?,Z#q%,L6}a#}L%,R!8#~u%#)+}Z%!*!)!4#~k%&L#}p%!;#} %!3!>#}M%,3!3!3!3!36~R#}(%6m#q%#}(%6}4#q%#}(%6D#q%#}(%6z#q%#}(%6V#q%#} %#)+2!*!?!2#~k%&L#}p%!;#} %!0!H#}M%,3!3!3!3!36~R#}(%6m#q%#}(%6}4#q%#}(%6D#q%#}(%6z#q%#}(%6V#q%#} %#)+1!*!K!O#~k%&L#}p%!;#} %!F!I#}M%,3!3!3!3!36~R#}(%6m#q%#}(%6}4#q%#}(%6D#q%#}(%6z#q%#}(%6V#q%#} %#)+n!*!L!R#~k%&L#}p%!;#} %!T!Z#}M%,3!3!3!3!36~R#}(%6m#q%#}(%6}4#q%#}(%6D#q%#}(%6z#q%#}(%6V#q%#} %#)+X%!*&h%-,*!WE0 )!.}2}#}#}#=~8#K/;*1!+!%# +!!%# +2,8!8!;6(!%# + #J#}(%6}F#q%#}(%,7#}M%6}a#q%,3#} %&2#}p%#)  !(!3!8!7#q%6}a#q%#}*#}q%}-  !+!%# +a!%# +1,8!8!;6(!%# +Q#J#}(%6}F#q%#}(%,7#}M%6}a#q%,3#} %&2#}p%#) 2!(!3!8!7#q%6}a#q%#}*#}q%}- %!+!%# +9%!%# +n,8!8!;6(!%# +z#J#}(%6}F#q%#}(%,7#}M%6}a#q%,3#} %&2#}p%#) !!(!3!8!7#q%6}a#q%#}*#}q%}- (!+!%# +}Z%!%# +X%,8!8!;6(!%# +}0%#J#}(%6}F#q%#}(%,7#}M%6}a#q%,3#} %&2#}p%#) Q!(!3!8!7#q%6}a#q%#}*#}q%}- *!(&+-/(!+&1P/+!%&h%-,%!WE0 )))}WK*3A)^(}f6 &9| P,7}@ !*!%&(5,>-/;(^(1! w+1!%w0%!7&92-/.!*/36d,)/0!+/8*1!8#   /I!.!3#   ,H6};#J#) !!.!H&L#}_%#) 2!.!H&>#}/%6}5#J#)  !8#  2/K!.!3#  2,?6};#J#) a!.!?&L#}_%#) 1!.!?&>#}/%6}5#J#) Q!8#  !/O!.!3#  !,26};#J#) 9%!.!2&L#}_%#) n!.!2&>#}/%6}5#J#) z!8#  Q/T!.!3#  Q,F6};#J#) }Z%!.!F&L#}_%#) X%!.!F&>#}/%6}5#J#) }0%!4!I6(#J#}A%!K6(#J#}A%!O6(#J#}A%!T6(#J#}A%/4!.&h%-/.!8&1P/8!F!2!?!)!H#}A%#}A%#}A%#}A%/)!F!2!?!0!H#}l%#}l%#}l%#}l%/0!3&1P,3!;E0 )!0#~V4()!%w0 !*/.6d,)/0!+/3*1!4!3#   6(#J#}A%!3#  26(#J#}A%!3#  !6(#J#}A%!3#  Q6(#J#}A%/4!3&1P/3!)!.#   ,H#}A%!.#  2,?#}A%!.#  !,2#}A%!.#  Q,F#}A%/)!0!H#}l%!?#}l%!2#}l%!F#}l%/0!.&1P,.!;E0 )!0#~V4%)6d/)6k)/0(A!)!)!)#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#C ,.& J+1!4!4!4#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#i /Z!0!0!0#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#C /3!*4%)!%&+}P+1!%&(r/8& /.*1!7!.&+5,3-6(!*!3-#   #J#)+ !.&%-,.!8E0 ))!7!>-/;(^(1! w+1!%w0%#4                /)!7,3&92-/.6d,4/0!+/8*1!8#   /I!.!3#   ,H6};#J#) !!.!H&L#}_%#) 2!.!H&>#}/%6}5#J#)  !8#  2/K!.!3#  2,?6};#J#) a!.!?&L#}_%#) 1!.!?&>#}/%6}5#J#) Q!8#  !/O!.!3#  !,26};#J#) 9%!.!2&L#}_%#) n!.!2&>#}/%6}5#J#) z!8#  Q/T!.!3#  Q,F6};#J#) }Z%!.!F&L#}_%#) X%!.!F&>#}/%6}5#J#) }0%!)!I6(#J#}A%!K6(#J#}A%!O6(#J#}A%!T6(#J#}A%/)!.&h%-/.!8&1P/8!F!2!?!4!H#}A%#}A%#}A%#}A%/4!F!2!?!0!H#}l%#}l%#}l%#}l%/0!3&1P,3!;E0 )!0#~V4()!%w0 #4                /)!7/.6d,4/0!+/3*1!)!3#   6(#J#}A%!3#  26(#J#}A%!3#  !6(#J#}A%!3#  Q6(#J#}A%/)!3&1P/3!4!.#   ,H#}A%!.#  2,?#}A%!.#  !,2#}A%!.#  Q,F#}A%/4!0!H#}l%!?#}l%!2#}l%!F#}l%/0!.&1P,.!;E0 )!0#~V4%)#4                /)6d/46k)/0!)!)!)#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#i /Z!4!4!4#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#C /.!0!0!0#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#C /3!7)/8(1(1!3&:::^}D0 !.&:::~@8}D0 !Z!.&999}S*P,.!3&~C99}S*-,3!.!3}DC~g}2   v~8}2  9=~^~8,L}2  ~ _mw0 ! !7&92-!%!(!8!8!+!Z!L2}L(4%)!%&(r/;! !7&92-!%!(!8(A!%&+}P+1& /.#4                ,)/0*1!.&+5,3!7&9{ --!3!8-#   ,46(#} %6p#}C6(!46}I#} %#}|%!+!3-#   ,H#}(%#J6(#} %6}?#}C#J!H#J,H#)+ !4!46}T#}C#J!0#a/0!)!H6(#J#}A%/)!.&%-,.!;E0 )!8!0#~1w0%Y& /.*1!.&+5,3!7&91P,>-!3!8-#   ,4#}|%6e#} %!4!46}T#}C#}3,4#)+ !7&92-!.&QN-,3!46};#J#)+!!3!4&L#}_%#)+2!3!4&>#}/%6}5#J#)+ !.&%-,.!;E0 )!>4%)#4                /)!8)!7&9{ -!)!)!)#07;>)40H?RWYCf[di#}A%,)!)!)#0+.3840H?OTZLf[di#}A%#i }2  ~ _2}L(!%&+}+0 6-62! &%}X, C/06P6d! C/H& /3*1!(!3&+5, -,.!.#   !H! !8-#   ,)! !+-#   ,46(#J#}L%62#}K!)6}I#} %!4#}Y#4                #=!0#J#a!)6d#}*#}3!7&9{ -! -# + !4#&#}3#)  !3&%-,3!;E0 ))(1!*!8}X0 !%&+}+0 !%&(r/%& /.*1!(!.&+5, -,8! !*-#   ,46.#} %6p#}C! !+-#   ,)#e!)#],0#J#4                !46%#J!0!)6}K#}(%,)#e!)#&#a#}3!8#   #a#a#)  !.&%-,.!%E0 ))!7&9| -}@ )}gi*)^3A%})6 &9}&P,R}@ (1(1! w+1!(&(5/L!8}{_pppppd6}Bx_     1x}BX/Y(1(1!(+1!3!L-/W!%/.!3/O*1!.G(+,T&}RX*-!.G( ,Z#m }RX*#}%  %/0!T&{X*-!Z#m {X*#}%  %/;!O#m  />!.#m 2/4!.#m !/H!.!.G(4,T&}RX*-!.G(7,Z#m }RX*#}%  %!.#m R#}6%#B%!T&{X*-!Z#m {X*#}%  %!.#m G#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!O&7-#m  #D#M%,?#)+!!.!0!4#}6%#B%!;!H#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!>#D#M%,)#)+2!.!)6c#B%!?6c#B%#0 %(*7;>)2FIKRWYC&*#}p%6~Z#J#)  !O&2-#m  /0!.G(v,T&}RX*-!.G(Q,Z#m }RX*#}%  %/;!T&{X*-!Z#m {X*#}%  %/>!.#m 1/4!.#m a/H!.!.G(g,T&}RX*-!.G(t,Z#m }RX*#}%  %!.#m }8#}6%#B%!T&{X*-!Z#m {X*#}%  %!.#m }e#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!O&R-#m  #D#M%,?#)+a!.!;!4#}6%#B%!>!H#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!0#D#M%,)#)+1!.!)6c#B%!?6c#B%#0 %(*7;>)2FIKRWYC&*#}p%6~Z#J#) Q!O&!-#m  /0!.G(}5,T&}RX*-!.G(z,Z#m }RX*#}%  %/;!T&{X*-!Z#m {X*#}%  %/>!.#m n/4!.#m 9%/H!.!.G(N,T&}RX*-!.G(}?,Z#m }RX*#}%  %!.#m }=#}6%#B%!T&{X*-!Z#m {X*#}%  %!.#m }n%#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!O&G-#m  #D#M%,?#)+9%!.!;!4#}6%#B%!>!H#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!0#D#M%,)#)+n!.!)6c#B%!?6c#B%#0 %(*7;>)2FIKRWYC&*#}p%6~Z#J#) z!O&Q-#m  /0!.G(~8%,T&}RX*-!.G(}0%,Z#m }RX*#}%  %/;!T&{X*-!Z#m {X*#}%  %/>!.#m X%/4!.#m }Z%/H!.!.G(~X%,T&}RX*-!.G(}o%,Z#m }RX*#}%  %!.#m ~F%#}6%#B%!T&{X*-!Z#m {X*#}%  %!.#m }L%#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!O&t-#m  #D#M%,?#)+}Z%!.!;!4#}6%#B%!>!H#}6%#M%,)!)!)6N#B%#M%6s#B%#M%#B%!0#D#M%,)#)+X%!.!)6c#B%!?6c#B%#0 %(*7;>)2FIKRWYC&*#}p%6~Z#J#) }0%!.&h%-/.!O&1P,O!WE0 )!7}2  }|]mw0(!*!L-/W!Y_}H~@}f}N~@}d2hx_t~S}_~l}q~E 1X#O/)#4                /0!%/.!*/O*1!O!)!.# +2,;!;6c#B%,;6S#B%#l%,>!>#M%#B%!.G(+&{|*-!.G( #m {|*#}%  %!;&}G#}x%#}[%#M%,;#}4!)!.# +!,>!>6c#B%,>6S#B%#l%,4!4#M%#B%!.G(4&{|*-!.G(7#m {|*#}%  %!>&}G#}x%#}[%#M%,>#}4#0 %(*+.382FIKOTZL#)  !O!)!.# +1,4!46c#B%,46S#B%#l%,H!H#M%#B%!.G(v&{|*-!.G(Q#m {|*#}%  %!4&}G#}x%#}[%#M%,4#}4!)!.# +a,H!H6c#B%,H6S#B%#l%,?!?#M%#B%!.G(g&{|*-!.G(t#m {|*#}%  %!H&}G#}x%#}[%#M%,H#}4#0 %(*+.382FIKOTZL#) 2!O!)!.# +n,?!?6c#B%,?6S#B%#l%,2!2#M%#B%!.G(}5&{|*-!.G(z#m {|*#}%  %!?&}G#}x%#}[%#M%,?#}4!)!.# +9%,2!26c#B%,26S#B%#l%,F!F#M%#B%!.G(N&{|*-!.G(}?#m {|*#}%  %!2&}G#}x%#}[%#M%,2#}4#0 %(*+.382FIKOTZL#) !!O!)!.# +X%,F!F6c#B%,F6S#B%#l%,I!I#M%#B%!.G(~8%&{|*-!.G(}0%#m {|*#}%  %!F&}G#}x%#}[%#M%,F#}4!)!.# +}Z%,I!I6c#B%,I6S#B%#l%,K!K#M%#B%!.G(~X%&{|*-!.G(}o%#m {|*#}%  %!I&}G#}x%#}[%#M%,I#}4#0 %(*+.382FIKOTZL#) Q!06n!;!>#0 %(*7;>)2FIKRWYC#~*%#}j%6n!4!H#0 %(*7;>)2FIKRWYC#~*%#}j%6n!?!2#0 %(*7;>)2FIKRWYC#~*%#}j%6n!F!I#0 %(*7;>)2FIKRWYC#~*%#}j%/0!.&h%-/.!O&1P,O!WE0 )4%)!7}2  }|]mw0%)!0!Y_O} E~H~ O 1x_      B=X_      BuX_      1}2x}S*&*5&}>:::8P#F#}K#}i%0*)!(w0%!*!L-/L!Y_O} E~H~ O 1x_      B=X#O/)!Y_}H~@}f}N~@}d2hx_t~S}_~l}q~E 1X#O/0!R/.!*/O*1!O!0!%# +2,;!;6c#B%,;6S#B%#l%,>!>#M%#B%!%G(+&{|*-!%G( #m {|*#}%  %!;&}G#}x%#}[%#M%,;#}4!0!%# +!,>!>6c#B%,>6S#B%#l%,4!4#M%#B%!%G(4&{|*-!%G(7#m {|*#}%  %!>&}G#}x%#}[%#M%,>#}4#0 %(*+.382FIKOTZL,4#)  !.!4!)!;#M%#}4!)!>#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}-  !O!0!%# +1,;!;6c#B%,;6S#B%#l%,>!>#M%#B%!%G(v&{|*-!%G(Q#m {|*#}%  %!;&}G#}x%#}[%#M%,;#}4!0!%# +a,>!>6c#B%,>6S#B%#l%,4!4#M%#B%!%G(g&{|*-!%G(t#m {|*#}%  %!>&}G#}x%#}[%#M%,>#}4#0 %(*+.382FIKOTZL,4#) 2!.!4!)!;#M%#}4!)!>#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}- %!O!0!%# +n,;!;6c#B%,;6S#B%#l%,>!>#M%#B%!%G(}5&{|*-!%G(z#m {|*#}%  %!;&}G#}x%#}[%#M%,;#}4!0!%# +9%,>!>6c#B%,>6S#B%#l%,4!4#M%#B%!%G(N&{|*-!%G(}?#m {|*#}%  %!>&}G#}x%#}[%#M%,>#}4#0 %(*+.382FIKOTZL,4#) !!.!4!)!;#M%#}4!)!>#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}- (!O!0!%# +X%,;!;6c#B%,;6S#B%#l%,>!>#M%#B%!%G(~8%&{|*-!%G(}0%#m {|*#}%  %!;&}G#}x%#}[%#M%,;#}4!0!%# +}Z%,>!>6c#B%,>6S#B%#l%,4!4#M%#B%!%G(~X%&{|*-!%G(}o%#m {|*#}%  %!>&}G#}x%#}[%#M%,>#}4#0 %(*+.382FIKOTZL,4#) Q!.!4!)!;#M%#}4!)!>#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}- *!%&h%-/%!.&+-/.!O&1P,O!LE0 )4%)!(&+}P+1!R&9%-,O!(&(r&QN-/L&r&~W! &%}X,%C&?&: !%C,%&Ab-~l#K/)!%&%-~g#K/0!O/%!3/O*1!%!0!)!O#   !.#   6@#} %,>6},#J6b#} %,;65#q%!;6d#q%#}s%,;!;!;#}(%,;!;6j#}(%6r#q%#}(%6~5#q%#}(%!>&L#}_%#}|%#q%#}(%#}r%#}W%#)+ !%!0!)!O#  2!.#  26@#} %,>6},#J6b#} %,;65#q%!;6d#q%#}s%,;!;!;#}(%,;!;6j#}(%6r#q%#}(%6~5#q%#}(%!>&L#}_%#}|%#q%#}(%#}r%#}W%#)+Q!%!0!)!O#  !!.#  !6@#} %,>6},#J6b#} %,;65#q%!;6d#q%#}s%,;!;!;#}(%,;!;6j#}(%6r#q%#}(%6~5#q%#}(%!>&L#}_%#}|%#q%#}(%#}r%#}W%#)+z!%!0!)!O#  Q!.#  Q6@#} %,>6},#J6b#} %,;65#q%!;6d#q%#}s%,;!;!;#}(%,;!;6j#}(%6r#q%#}(%6~5#q%#}(%!>&L#}_%#}|%#q%#}(%#}r%#}W%#)+}0%!O&1P/O!.&1P/.!%&h%-,%!LE0 ))! !R&9%-!R!(!*}2~.}N>~Z2}j()! !R!(!*!+!32~N()!R&9}&-}@ )I & ! !%!(!*&}0%2~P()}s>*;A+})*}U6 &h+P,)}@ 6 &!P,;}@ &{|*}1* a+1*1!;!3}L_      z=x_      B=X,?#O2}s(!3&+5,7_40~k}:~h)}t=!?_      z&x}i}C*{X*!7!;}!* _Y}%}x}.]}6~U}BX_     hDhX}C*}RX*!3&%-,3&9+E0 )*1!O}c,3&*5(})!3}L_      a=x,?}:]v}n}c&:?@,3&}g8P&=}P+1!?_      B=X,2!3&}g8}+0%Y!?}:/K(1!3&}]7}+0 _        !K]9999999}=}Y0(Y!2!3&:?}P0(Y!K] ~Y+16 &2P,3_       n}C*7!3}!*7_       nx4*)!K]999999~g~=1}Q0 6 &2P,3_       2}C*7!3}!*7_       2x4()!3& !K]%}^]9999999~+~CA}eC/3)!?!?&X~#}!* ,?X,F!?}J}J,?!?x,2!2x!?&~=~#}!* x&h~#}!* Xx!2!?&}L~#}!* x&}Z~#}!* Xx!?&~F~#}!* x!F}:,T}c&+5&B?@,7}!*{~#XXX/?!7&}R~#-}1* !T]}.}^})/K!3w+1(})!T]99997}ma+1!K]99999997}fu,2!?x!2X,?!?X4%)!K]9999999B=})u,2!?x,F!2X,?_      B=};+})6 &2P,3/H!3]99999997}**7!H!3}!*7_      2 x}C*7_        !?_      B=X,I!F!2!?}JX!?_      B=!I}JXXX_      BuX,?!?_        VC.!?)_      2 x)4%)!Ku,2!?x!2X)_}x};~W~2},~,}[=x}:!O]}G}^}f}**{|*!O]%}),O]97}30 ))!;&!-}@ (1!%w0 !%&?-&n@/;(1!(!*}X0 !(!+}X0 ! w+1*1& &}0%!;!8P, ! &}0%}PC!(!8&(5, -! !*-!+2}l(!+!.&(5-/+!8&}0%-,8!%}+0 4*) )*1&}0%!;!8P,3!3&}0%}PC/3!(!8&(5,>-/7(1! }!*7_        }F+1! !3!7!*!>-!+2}g(0%)& !3!7!*!>-!+2}l()!+!.&(5-/+!8&}0%-,8!%}+0 )4%)! w+1!;/3*1& /8& &}0%!;!>P, ! &}0%}PC!)!*!>&(5, -!+2}l(!;!>E+1&%&}0%!3!3&}0%}PC&(r,7!7&%~VC/7! !(-/ *1! !8&+5,4-!)!4-# + #)  !8&%-,8!7E0 ))!3&}0%P/3!+!.&(5-/+!>&}0%-,>!%}+0 )4%)!;/3*1&}0%!;!>P,8!8&}0%}PC/7!>&(5/8(1! }!*7_        }F+1! !7!)!*!8-!+2}g(0%)& !7!)!*!8-!+2}l()!;!>E+1&%&}0%!3!3&}0%}PC&(r,7!7&%~VC/7!(!8-/4& /8*1!4!8&+5,0-!)!0-# + #)  !8&%-,8!7E0 ))!3&}0%P/3!+!.&(5-/+!>&}0%-,>!%}+0 ))!)&h+-}@ )~p((%A%^6 &B+P,.}@ (1(1!++1!*}G( 2~3(w0%)! !%!(!*}G( 2~s(0%)!*#;  /3& /**1!.&Q-!*&+5-!3#)+ !*&%-,*&}@E0 )(1!++1!.& U(4!.!+U(7!.!+}!*}0X%}C*2!.!+}G(~XX%t(R!.!+}G(XX%t(f!.#4                #)*!4%)!.] }**G!.#4                #)*R!.#4                #)*7)!.&7-! !%!(!.&Q-& 2~P()!.&B+-}@ )}/3+8A+}f*})%^6 &|CP,.}@ (1(1(1! &}0%}+0 !+w0 &%/;*1! !;P&2P/7& /8*1(1!*!8!7!8!7}+C&(5-,3!;&(5-,>#  2!3#  2#}Y!>#   !3#   #}Y#a!>#  !!3#  !#}Y#a!>#  Q!3#  Q#}Y#a#~1/3!8!7}P0 !8&2-/8!3w0%))!3w0(!;&%-,;&.E0 ))& ! !%!(!*&}0%2~P(4%)& /7!.& U(~b!.& U(4!.!+U(7!.!.&Q-U(G!.!.&}Z;-U(}@!.!.&}ZI-U(!!;&%E+1}2  9A/4_      B=/2*1!*!7&(5-G( />!+/8*1!8,3&}ZX%-/8!>!3}G(}oX%,?oE0 )(1!3}!*}0X%,F_        }F+1!2_        V0%!2!F};w0%)!F/2)!3}G(XX%,H!4!4!H}4C/4!3}G(~XX%,H!0!0!HmC/0!3!+P/>!3}!*}nX%/F!3}!*9X%/I!7/8*1!8&(5,3!.&}ZI--!>U( !.&XL-,)!3-!?t( !8&*5,3!.&}Z;--!I}C* !.&Q-!3-!F}C* !8!;-,8&}0%}+0 )!7&%-,7!;E0 )!.!4t(f!.!0t(R!.!2}C*2!.&7-! !%!(!)& 2~P(4%)!*G( ,8~M/4*1!+,3&}ZX%-/+!8!3G(}oX%E0 )!42~3(+1! !%!(!*}G( 2~s(0%)!*#;  /K& /8*1!.&XL-,*!8&+5-!K#)+ !8&%-,8&}@E0 )!.& U(}SZ!.!3U(}>Z!.!3}!*}0X%}C*9L!.!3}G(~XX%t(}nL!.!3}G(XX%t(~AL!.#4                #)*}0L!.&}>Z-! !%!(!*& 2~P()!.&|C-}@ )~>T+;^HA+})%}U6 &}0~N P,H}@ &|X+}!* _        V+1*1!H&9Q-(})!i]}!}^]999999~C~I=})u,f_      B=}5+1_      B=!f_     7B=};0%Y)_      n1_      91!f_      B=};C,C!f}i~:!C}i),C#O2}s(!H}!*}0Q/f!H# +9Q/+!i}c&.5,K!C}C*|X+!K!+#/ ,[_}O}C}|}6]}k}(=x,C_      }o1X_      }ohX,d~.}C*{X+!K!d!C}J![_=9}C}K~:o~ gx!f_}O}C}|}6]}k}(=xX!+!+6~U#M%,.!.!+#l%#l%,+#l%#/ ,f_    }2}k}(=x!+#/ ,[_    }2}k}(=x!C}J![_   2V~R!~2x}JX!f_   2V~R!~2x}JX}J}C*}RX+!i]%}),i]9+}30 ))! &?-&%r&}>:::8@,R+1!R/K*1&h !R!IP, ! &h }PC/F&%&h !K!K&h }PC, ! &%~VC/T!I&%5/0!*!I&+5-/L! !I-&%5/?& / (1(1*1!L! &+5-#   ,+6}=#E!+6~W#E!+6~ #E#a#a#~f%w0%! &%-, !TE0 )!0!F!I-&%5}P0%*1!(!0&*5, -}!* /C! !%-(})!C!Cx! !*-}!* ,f_       1V0 Y_      B=!C}i!f_      BuV0 Y(1!C_        }5w0 !f_      |=}F0 !C~O4%)!C!f2}W()}C* !0&%-,0!?E0 )4%)!(!0&*5,Z-/T& /?& / *1!T! &+5-#   6*#J,36^#}[%,+!+#0+.3840H?OTZLf[di,8&3#}/%6})#J,.#C%,0&|X+-!.#C ,2#m*|X+#}%* %/.!0&{X+-!2#m*{X+#}%* %/7!H&9Q-! &QN-,O!0&}RX+-!2#m*}RX+#}%* %!8&O#}_%#}6%,86}f#M%#B%#)+2!O!7!86}U#M%#B%#)+ !O!.!3!+6A#J#}y%,+69%#J,3#M%6~ #B%!.!+!3#l%#M%#B%#)+!! &%-, !FE0 )*1!H&9Q-!?&QN-, ! # +2! # +!,+!+!+#M%#M%!+!+!+!+!+!+6~C%#M%6~!%#B%#M%6}m%#B%#M%6~K%#B%#M%6}7%#B%#M%6}^%#B%#M%6~6%#B%#M%#B%#)+2& /0!?&%-,?!FE0 )& / *1!H&9!-! &.5-,2!L! &+5-#   ,.6}n%#J,)!H&9Q-! &QN-,?# + ,;!?# +!,+#B%,3!+6}n%#J,86}]%#M%,4!8#M%,>#B%,7!?# +2!+!8#l%!4!+6}]%#M%#B%#M%!+!3!;#l%#l%!>!7!3#l%#l%#B%#B%#B%,3#B%6}n%#J,+#M%#)+ !2!.!)#l%!+#M%!.!3!7!+#l%#B%#M%#B%#)+2! &%-, !FE0 )*1!H&9!-!0&.5-,?# +2/.!H&97-!0&QN-, !?# + ,36~p%#M%6}k#B%,+&}k#}x%6A#J#)+!! !+&+#}p%6~%%#J,8#C(,?&X;-!8#C ,2#m*X;#}%* %,8#)+ ! !8!3!+6~A%#B%,+6~+%#M%#B%!.!+6}b%#M%#B%#B%,+!+!+#M%!+!+!+!+6~L%#M%6}0%#B%#M%6~S%#B%#M%6~^%#B%#M%6}=#B%#M%#B%#M%!?&~F;-!2#m*~F;#}%* %#B%#)+2!0&%-,0!FE0 )6./3& / #4                ,+/.*1!+!L! &+5,0-#   ,+6}=#E!+6~W#E!+6~ #E#a#a#a/+!36.#4                !0!T-#   ,86*#J6~D%#}y%,3#[ ]9999999B: }QC]A] !3#[%]9999999B: }QC#d%!8#4                #~h%#J!H&9!-! &.5-# + 6*#J6~8%#}+#J#J/3!8!.#a/.! &%-, !FE0 )!%!Z-/?!+#~1/2(1!3#~f%w0 & / !20 *1!?! &+5-!H&97-! &QN-,0# +!!0# + !0# +2#B%#}[%#)  ! &%-, !FE0 )4%)!.#}u%/W& /0& / *1!L! &+5,O-#   ,3#4                #}+67#J!H&97-! &QN-,Z# +!!Z# + ,7!Z# +2,)#B%#}[%!O!T-#   ,8#4                #E!36*#J#4                #}H#J,.#}3/+!.6.#4                !86*#J,;6*#J6~D%#}y%,.#[ ]9999999B: }QC]A] !.#[%]9999999B: }QC#d%!;#4                #~h%#J!H&9!-! &.5-# + 6*#J,46~8%#}+#J#a/.!W+1!;!8#}Y!3#~ ,;!3#E!36}=#M%,>#~ !>#}8#J#J!8#4                #}+,>!;!3#}8#J#a!+#a/+!.!>!7!)!46~u%#M%6~T%#B%,.#l%#B%!7!)!.#B%#B%#}8#J#}P/.)!2+1!8!8#M%6/!8#}h%!+!36~ #E,8#}3!36~W#E,7#}3/+!7!8!36}=#}8!.#J#a#a/.)!H&9~= -,Y!0&%5-! &%5,Z}K% !H!O-!+#)+ !0!.&=#}x%&=#~/%#}u%&Ab,0&%@-,O&%5!Y-!Z&%},}K% !0&%r&%@!O-/0! &%-, !FE0 )& / !0+1*1!T!H&9~= -! &%5-}9% &*5,2-}!* /C!H!2-(})!C!Cx!2!L-}!* ,f_       1V0 Y_      B=!C}i!f_      BuV0 Y(1!C_        }5w0 !f_      |=}F0 !C~O4%)!C!f2}W()}C* ! &%-, !0E0 ))& / *1!?! &+5,0-!0!H-# + #)  ! &%-, !FE0 ))!K&1-/K!I&1P,I!R}+0 ))!H&}0~N -}@ )}F%.A! &997-/**1!*!(&%5-!(}K% !(&%-,(&99(E0 )&99(/+! /.!*/3!%+1!+!.!32}A%.!+!.!32}L%)&99(! ! &32}w%&997)F &%! !%!(!*!+2h()}p4(IA3^6 &9l P,8}@ !%+1&r&~W! &%}X,7C&?&: !7C,7&Ab-~l#K/f!%&?-&n@/?!7&%-~g#K/[!8&}0~, -/O!8&}02-/T!8&}0Q-/Z!8&2-/L! &(}X/I*1&9+!?!0P,7!7&9+}PC/;!+!0&%5,2-/)(1(1!Iw+1!0!?E+1!;&*r/>& /3#4                /W*1!8!3&.5,7-!)!3&+5-#   ,Y&0#~%%,C!Y&*#~A%6~9%#J60#}b%,R#0 %2F(*IK+.OT38ZL#)+ !7!L-!C!R#07;RW>)YC40f[H?di#)+ !W!Y6>#J6}o%#}b%#}N%/W!3&%-,3!>E0 )!W6}N%#Q/R4()6./R4%)!;!8!)2}A%4%)!R#}m%0 !;!8!)2}L%)(1(1(1!.w0 !;&*r/K!*!2-/7(1!0!?E,)+1#4                /R& /3*1!7!3&+5-#   !R#a/R!3&%-,3!KE0 )!R#~K%0(!;&(r/>#4                /W& /H!7/3*1!8&9~, -!H&QN-![!f!8!H&+5-# + !.!3}9%3&(5-!.!3}9%+&(5-!.!3}9%(&(5-!.!3}9% &(5-#~R  #~4  %#~4  (#~4  *#}(%,R#}r%#}W%#)+ !R!R#]!W#a/W!3&7-/3!H&%-,H!>E0 )4%)#4                /W)!W#~10 ! !8&9~, -!8&91P,F!;!8&9Q-,3}2   v2}j(!)w+1! !F!;!3!8&9!-!82~N(4*)& /4! &(}X+1*1!8&91P!4&(r-G( &~L~:o}> E+1&2!8&9!-!4&(5-!7!4&%5-2}A%)!4&2-,4!;}+0 4*) )*1(1!8&91P!4&(r-G( &~L~:o}> }X0 !7!4&%5-/F!8&9!-!4&(5-,H&2-/)& /3#4                /W*1!H!3&.5,>-!F!3&+5-#   ,Y&0#~%%,C!Y&*#~A%6~9%#J60#}b%,R#0 %2F(*IK+.OT38ZL#)+ !>!)-!C!R#07;RW>)YC40f[H?di#)+ !W!Y6>#J6}o%#}b%#}N%/W!3&%-,3&(E0 )!W6}N%#Q#}m%0 &2!H!F2}L%)!;!4&2-,4}D0 )4%)!*!2-/>(1(1!Iw+1!;&*r/)!0!?E+1& /3#4                /W*1!3&.5,7!8&92--!>!3&+5-#   ,Y&0#~%%,C!Y&*#~A%6~9%#J60#}b%,R#0 %2F(*IK+.OT38ZL#)+ !7!T-!C!R#07;RW>)YC40f[H?di#)+ !W!Y6>#J6}o%#}b%#}N%/W!3&%-,3!)E0 )!W6}N%#Q/R4()6./R4%)!;!8&92-!>2}A%!;&*r/)4%)!R#}m%0 !;!8&92-!>2}L%)! !;!8&9~, -!8&92-!82}l(!0!?}X0%!(!2-/>& /3*1!>!3&+5-!3&.5,7!8&9~, --# + &2#}_%!7!O-# + &2#}_%#}7%#)  !3&%-,3!)E0 )4%)!(!2-/>! !8&91P!;!8&9Q-!8&9!-!82~N(& /3*1!>!3&+5-!3&.5,7!8&9Q--# + &2#}_%!7!Z-# + &2#}_%#}7%#)  !3&%-,3!KE0 ))!0&9+-,0!%}+0 ))!8&9l -}@ )~,%%7A6 &92P,3}@ ! +1! &?-&n@/7!3&2-/;*1&%&9+!7!.P,+!+&9+}PC,+!3!(!.&(5,8-!*!8-2}l(!.!7E+1!+&*r/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}_%!;!)-# + &2#}_%#}7%#)  !+&%-,+!8E0 ))!.&9+-,.! }+0 ))!3&92-}@ )}M*()A+^6 &9QP,+}@ &9+! &?-,.&n@,7!.&9+}PC,.+1!*}G( #K/?& /**1!+!*&(5-!?#)+ !*&+-,*!.}+0 ))! +1!+&}0!-/>!+&}02-/)& /.*1&9+!7!.P,*!*&9+}PC,3&*r/;!(!.&%5,4-/8(^!.!7}X,0w+1#4                /?& /**1!*&.5,H!+&92--!8!*&+5-#   ,2&0#~%%,F!2&*#~A%6~9%#J60#}b%,I#0 %2F(*IK+.OT38ZL#)+ !)!H-!F!I#07;RW>)YC40f[H?di#)+ !?!26>#J6}o%#}b%#}N%/?!*&%-,*!;E0 )!?6}N%#Q4%)6.)#}m%w+1!3!+&92-!82}L%)&%!3!+&9!-!+&92-!+2}l(!0w+1!%!4-/3& /**1!3!*&+5-!*&.5,8!+&9!--# + &2#}_%!8!>-# + &2#}_%#}7%#)  !*&%-,*!;E0 ))!.&9+-,.! }+0 ))!+&9Q-}@ )F &(! !%!(!*!+2h()~,%%7A6 &92P,3}@ ! +1! &?-&n@/7!3&2-/;*1&(&9+!7!.P,+!+&9+}PC,+!3!(!.&(5,8-!*!8-2}l(!.!7E+1!+&*r/8!%!.&%5-/>& /+*1!>!+&+5-!3!+&.5,)-# + &2#}_%!;!)-# + &2#}_%#}7%#)  !+&%-,+!8E0 ))!.&9+-,.! }+0 ))!3&92-}@ )~8((8A%^6 &9QP,.}@ &9+! &?-,+&n@,7!+&9+}PC,++1!*}G( #K/)& /**1!.!*&(5-!)#)+ !*&+-,*!+}+0 ))! +1!.&}0!-/;& /+*1&9+!7!+P,*!*&9+}PC,*!.&92-,3!(!+&%5,8-2}A%&(!*!.&9!-!3!.2}l(!+!7E+1!*&*r/3!%!8-/8& /**1!8!*&+5-!*&.5,>!.&9!--# + &2#}_%!;!>-# + &2#}_%#}7%#)  !*&%-,*!3E0 ))!+&9+-,+! }+0 ))!.&9Q-}@ )}c7((^(A(1(1!*}2    }a+1! &?-&(r&}S:::*@,(w0(& / *1!%! &+5-6d#)  ! &%-, !(E0 )4%)!*}2  9=}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-!(!8-#   #)  ! &%-, !3E0 )4%)!*}2   1}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-!(!8-#   ,+!+#}(%#)  ! &%-, !3E0 )4%)!*}2  11}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-!(!8-#   ,+#D,.!.#M%!.#M%#}4!+!+#07;>)40H?RWYCf[di#D,+!+#M%!+#M%#}4#0 %(*+.382FIKOTZL#)  ! &%-, !3E0 )4%)!*}2  91}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-!(!8-#   ,+#D,.!.#M%,.!.#M%#}4!+!+#07;>)40H?RWYCf[di#D,+!+#M%,+!+#M%#}4#0 %(*+.382FIKOTZL#)  ! &%-, !3E0 )4%)!*}2   =}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-!(!8-#   ,+6v#}*&i#}p%!+#}Y#4                #q%#~m%#)  ! &%-, !3E0 )4%)!*}2   u}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-6/!(!8-#   ,+6v#}*&i#}p%!+#}Y#4                #q%,+#D#}O%#}h%#}46/!+!+#07;>)40H?RWYCf[di#D#}O%#}h%#}4#0 %(*+.382FIKOTZL#)  ! &%-, !3E0 )4%)!*}2  9u}a+1! &?-&(r&}S:::*@,3w0(& / *1!%! &+5,8-6d!(!8-#   #}s%#)  ! &%-, !3E0 )4%)!*}2   h~R+1& ?)! &?-&(r&}S:::*@,3w0%& / *1!%! &+5,8-6/!(!8-#   ,+#D,.!.#M%#}h%#}46/!+!+#07;>)40H?RWYCf[di#D,+!+#M%#}h%#}4#0 %(*+.382FIKOTZL#)  ! &%-, !3E0 ))&%?)&%)-%%A(1! }2   u}a0 (1! }2  9u}a0 ! }2   =}a0 ! }2  91}a0 ! }2  11}a0 ! }2   1}a0 ! }2    }a0 ! }2  9=}a0 ! }2   h~R0%)&%/%)!%)}u;*(A.})%}f! !%t(}oX%(1!%}2    }a0 !%}2  9=}a0 !%}{/._      B=/+*1!+!.!(}L}J!(&%-,(}L}ix/+!(&*E0 )_      B=/3& /(*1!3!.!(}L}J!(&%-,(}L}ix/3!(&+E0 )!+}N_      X=x!3}N_      a=xX_}3}Ld}7}r}YB=x_      a=x_      a=x_      a=x_      !}BX_      }>}B};w0 _      B=/+& /(*1!+!.!(}L}J!(&%-,(}L}ix/+!(&*E0 )_      B=/3& /(*1!3!.!(}L}J!(&%-,(}L}ix/3!(&+E0 )_      B=/8! !+}N_      X=x!3}N_      a=xX_}3}Ld}7}r}YB=x_      a=x_      a=x_      a=x_      !}BX_O} E~H~ O 1x_      B=X,+}C*}0X%!+_        }F+1& /(*1!8!.!(}L}J!(&%-,(}L}ix/8!(&*E0 )_      B=/+& /(*1!+!.!(}L}J!(&%-,(}L}ix/+!(&(E0 )_      B=/3! !8_      a=x,8_      a=x,7_      a=x_      X=x_      B=X!8_      71x_      |=x!+X,8}i}C*}nX%! !.!7_      ,hx_      }Z=xX!8}i}C*9X%& /(_      B=/+*1!+!.!*}L}J!*&%-,*}L}ix/+!*&*E0 )*1!3!.!(}L}J!(&%-,(}L}ix/3!(&+E0 )!8_      B=!+}N_      X=x!3}N_      a=xX_}3}Ld}7}r}YB=x_      a=x_      a=x_      a=x_      !}BX}Jx/+& /(*1! !(&+5-,*!+!(}L_      a=x_      B=X,8!.2}W(x}C*7!*_      B=!8_      z&x}i}C* !(&%-,(&97E0 )! _      !t_      B=!.}i2}W(}j,;}2   A!;}2   AmC}2   A!%}2    mCt(XX%! !;}2  9 !;}2  9 }4C}2  9 !%}2    }4Ct(~XX%! &99%-/*& /(_       9!.2}W(/8_      Bu!.2}W(/7*1!*!(&*5-&92-(})(1!(&:%}X+1! ]9999999}S: }**}>~L%_      }>A/34%)!*!(&*5-_        !(&L5~M}{!.2}W(,+!+_      n}#};C,3}C* !8!(w0%Y)!7!3x)}C* !(&%-,(&9(E0 ))&}ZX%?)! ] }**}0X%&}ZX%){6*;A)^%})6 &9}&P,4}@ !*!%&(5-/7! G( ,8&99%-#F/?!8#F/2(A(1! G(R,3+1!4&9%-/.6./K!*/8*1!8#   /H(1!3+1!3#   /F!.6~.%!H#J#) !!.!F!H&O#}/%6~)%#J!?#} %#} %#) 2!.!F!H&;#}/%6J#J!2#} %#} %#)  !3#  2/F!.6~.%!8#  2,O#J#) a!.!F!O&O#}/%6~)%#J!?#} %#} %#) 1!.!F!O&;#}/%6J#J!2#} %#} %#) Q!3#  !/F!.6~.%!8#  !,T#J#) 9%!.!F!T&O#}/%6~)%#J!?#} %#} %#) n!.!F!T&;#}/%6J#J!2#} %#} %#) z!.!8#  Q,F&O#}/%6~)%#J!?#} %!3#  Q,Z#} %#) X%!.!Z!F&;#}/%6J#J!2#} %#} %#) }0%4%)!.6~.%!H#J#) !!.!H&O#}/%6~)%#J!?#} %#) 2!.!H&;#}/%6J#J!2#} %#)  !.6~.%!8#  2,O#J#) a!.!O&O#}/%6~)%#J!?#} %#) 1!.!O&;#}/%6J#J!2#} %#) Q!.6~.%!8#  !,T#J#) 9%!.!T&O#}/%6~)%#J!?#} %#) n!.!T&;#}/%6J#J!2#} %#) z!.!8#  Q,F&O#}/%6~)%#J!?#} %#) X%!.!F&;#}/%6J#J!2#} %#) }0%)!I6(!H#J,H#}r%6(!O#J,O#}r%6(!T#J,T#}r%/I!K!H6.#} %#}l%!O6.#} %#}l%!T6.#} %#}l%/H!.6~.%!F#J#) }Z%!3&1P& !3C/3!.&h%-/.!I6(!F#J,K#}r%/I!H!K6.#} %#}l%/K!8&1P,8!7E0 )(1(1!K! #;(2#}-! #;(O!I#}2#a#~1+1!I62#&!K6},#}-#a#~1w0%& 4.)! }!*7,W_  +   B=};w0%(1!%w+1#4                /?4%)!(!%&(5-/;! G(f/3! G(!/8#4                /?!4&9%-/.!(/7*1!7!8#   !.G(+,>!.G( ,)#m  #}%  %!.#m !#}6%#M%,2!2!3#   #B%#M%#B%!>&7-!)#m 7#}%  %!.G(O!.G(2#m  #}%  %#M%#M%,2#}4!8#  2!.G(4,>!.G(7,)#m  #}%  %!.#m G#}6%#M%,I!I!3#  2#B%#M%#B%!>&7-!)#m 7#}%  %!.G(f!.G(R#m  #}%  %#M%#M%,I#}4#0 %(*+.382FIKOTZL#)  !7!8#  !!.G(v,>!.G(Q,)#m  #}%  %!.#m a#}6%#M%,H!H!3#  !#B%#M%#B%!>&7-!)#m 7#}%  %!.G(_!.G(1#m  #}%  %#M%#M%,H#}4!8#  Q!.G(g,>!.G(t,)#m  #}%  %!.#m }e#}6%#M%,K!K!3#  Q#B%#M%#B%!>&7-!)#m 7#}%  %!.G(}E!.G(}8#m  #}%  %#M%#M%,K#}4#0 %(*+.382FIKOTZL#) 2!7!8#  1!.G(}5,>!.G(z,)#m  #}%  %!.#m 9%#}6%#M%,F!F!3#  1#B%#M%#B%!>&7-!)#m 7#}%  %!.G(5!.G(n#m  #}%  %#M%#M%,F#}4!8#  a!.G(N,>!.G(}?,)#m  #}%  %!.#m }n%#}6%#M%,O!O!3#  a#B%#M%#B%!>&7-!)#m 7#}%  %!.G(})!.G(}=#m  #}%  %#M%#M%,O#}4#0 %(*+.382FIKOTZL#) !!7!8#  z!.G(~8%,>!.G(}0%,)#m  #}%  %!.#m }Z%#}6%#M%,T!T!3#  z#B%#M%#B%!>&7-!)#m 7#}%  %!.G(}q%!.G(X%#m  #}%  %#M%#M%,T#}4!8#  n!.G(~X%,>!.G(}o%,)#m  #}%  %!.#m }L%#}6%#M%,Z!Z!3#  n#B%#M%#B%!>&7-!)#m 7#}%  %!.G(}_%!.G(~F%#m  #}%  %#M%#M%,Z#}4#0 %(*+.382FIKOTZL#) Q!?6n!2!I#0 %(*7;>)2FIKRWYC#~*%#}j%6n!H!K#0 %(*7;>)2FIKRWYC#~*%#}j%6n!F!O#0 %(*7;>)2FIKRWYC#~*%#}j%6n!T!Z#0 %(*7;>)2FIKRWYC#~*%#}j%/?!.&h%-/.!8&9%-/8!3&9%-/3!7&1P,7!;E0 )! }!*7/W)!?!W_      BuX_      1}2x}S*&*5&}>:::8P#F#}K#}i%w0%4*)! }!*7/W)!%&+}P+1!%&(r/.!W#O/?& /3*1!(!3&+5-! G(!,;!3&.5,7-#   !4&9%-!3&QN-,8G(+,>!8G( ,)#m  #}%  %!8# +!#}6%#M%,2!2! G(f,0!7-#   #B%#M%#B%!>&7-!)#m 7#}%  %!8G(O!8G(2#m  #}%  %#M%#M%,2#}4!;!7&2},,7-#   !8G(4,;!8G(7,>#m  #}%  %!8#m*G#}6%#M%,I!I!7!0-#   #B%#M%#B%!;&7-!>#m 7#}%  %!8G(f!8G(R#m  #}%  %#M%#M%,I#}4#0 %(*+.382FIKOTZL,H#)  !3!4-!H!?!2#M%#}4!?!I#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}-  !3&%-,3!.E0 ))& !4!%!(!*!+2~N(4%)!4&9%-/.6./H!*/3*1!.6~.%!3#   ,K#J#) !!.!K&O#}/%6~)%#J!?#} %#) 2!.!K&;#}/%6J#J!2#} %#)  !.6~.%!3#  2,F#J#) a!.!F&O#}/%6~)%#J!?#} %#) 1!.!F&;#}/%6J#J!2#} %#) Q!.6~.%!3#  !,O#J#) 9%!.!O&O#}/%6~)%#J!?#} %#) n!.!O&;#}/%6J#J!2#} %#) z!.6~.%!3#  Q,T#J#) }Z%!.!T&O#}/%6~)%#J!?#} %#) X%!.!T&;#}/%6J#J!2#} %#) }0%!I6(!K#J,K#}r%6(!F#J,F#}r%6(!O#J,O#}r%6(!T#J,T#}r%/I!H!K6.#} %#}l%!F6.#} %#}l%!O6.#} %#}l%!T6.#} %#}l%/H!.&h%-/.!3&1P,3!7E0 )(1(1!H! #;(2#}-! #;(O!I#}2#a#~1+1!I62#&!H6},#}-#a#~1w0%& 4+)!8#>*}nX%/2!8#>*9X%/?! }!*7,W_  +   B=};w0%(1!%w+1#4                /I4%)!(!%&(5-/8#4                /I!4&9%-/.!(/3*1!3!2!.G(+,7!.G( ,;#m  #}%  %!.#m !#}6%#M%,H!?!H#B%#M%#B%!7&7-!;#m 7#}%  %!.G(O!.G(2#m  #}%  %#M%#M%,H#}4!2!.G(4,7!.G(7,;#m  #}%  %!.#m G#}6%#M%,K!?!K#B%#M%#B%!7&7-!;#m 7#}%  %!.G(f!.G(R#m  #}%  %#M%#M%,K#}4#0 %(*+.382FIKOTZL#)  !3!2!.G(v,7!.G(Q,;#m  #}%  %!.#m a#}6%#M%,F!?!F#B%#M%#B%!7&7-!;#m 7#}%  %!.G(_!.G(1#m  #}%  %#M%#M%,F#}4!2!.G(g,7!.G(t,;#m  #}%  %!.#m }e#}6%#M%,O!?!O#B%#M%#B%!7&7-!;#m 7#}%  %!.G(}E!.G(}8#m  #}%  %#M%#M%,O#}4#0 %(*+.382FIKOTZL#) 2!3!2!.G(}5,7!.G(z,;#m  #}%  %!.#m 9%#}6%#M%,T!?!T#B%#M%#B%!7&7-!;#m 7#}%  %!.G(5!.G(n#m  #}%  %#M%#M%,T#}4!2!.G(N,7!.G(}?,;#m  #}%  %!.#m }n%#}6%#M%,Z!?!Z#B%#M%#B%!7&7-!;#m 7#}%  %!.G(})!.G(}=#m  #}%  %#M%#M%,Z#}4#0 %(*+.382FIKOTZL#) !!3!2!.G(~8%,7!.G(}0%,;#m  #}%  %!.#m }Z%#}6%#M%,L!?!L#B%#M%#B%!7&7-!;#m 7#}%  %!.G(}q%!.G(X%#m  #}%  %#M%#M%,L#}4!2!.G(~X%,7!.G(}o%,;#m  #}%  %!.#m }L%#}6%#M%,R!?!R#B%#M%#B%!7&7-!;#m 7#}%  %!.G(}_%!.G(~F%#m  #}%  %#M%#M%,R#}4#0 %(*+.382FIKOTZL#) Q!I6n!H!K#0 %(*7;>)2FIKRWYC#~*%#}j%6n!F!O#0 %(*7;>)2FIKRWYC#~*%#}j%6n!T!Z#0 %(*7;>)2FIKRWYC#~*%#}j%6n!L!R#0 %(*7;>)2FIKRWYC#~*%#}j%/I!.&h%-/.!3&1P,3!8E0 )! }!*7/W)!I!W_      BuX_      1}2x}S*&*5&}>:::8P#F#}K#}i%w0%4()! }!*7/W!8#>*}nX%/2!8#>*9X%/?)!%&*}D+1!%&(r/8!W#O/I& /3*1!(!3&+5-!2!4&9%-!3&QN-, G(+,7! G( ,.#m  #}%  %! # +!#}6%#M%,H!?!H#B%#M%#B%!7&7-!.#m 7#}%  %! G(O! G(2#m  #}%  %#M%#M%,H#}4!2! G(4,7! G(7,.#m  #}%  %! #m*G#}6%#M%,K!?!K#B%#M%#B%!7&7-!.#m 7#}%  %! G(f! G(R#m  #}%  %#M%#M%,K#}4#0 %(*+.382FIKOTZL,F#)  !3!4-!F!I!H#M%#}4!I!K#M%#}4#0 %(*+.382FIKOTZL#}*#}q%}-  !3&%-,3!8E0 ))& !4!%!(!*!+2~N()&%)/.!4&9}&-}@ !.)}l8..})8A.^(}f%}U!(&?}D+1!(&+r/2*1!%!H&(5-G( ,(&~L~:o}> E+1!H&+5/F!(&~L~:o}> b/(*1!*!(}?,)&8@!F},!)&%r&4@-&(5,)-,?G( &::::8@&999}S8~V+1!+!)-}G( ~%/R!.!)-}G( /L6 &!P,0}@ !L}{/;(1!R}{,>}:,W]:::::::8}ma+1_      }>A/8!;!W]v}n}c&:8P}lx,3!3~c}F0%!3}N_     1~L1}5+1_      BA_        !3_        }5C/84()!3}S(&:8-}/]v}^u/84%)_      }>A/8!L}2    m0 !L}2  n&}40 !;_      !1x,3!3~c}F0 !;/7!>/3*1!7~c!7}F+1!7!7X/7!3!3~O}j}{,3!3xV0%4())!7&~Z!3}:]99999997~K~ }cP}Lx_     9}H1}50 _      B=/8!7}S(,4& }E0 *1!3!8x/8!4&%}D/)!4&%P/4!)0 ))(1!8}:]::::::::: }m]~C999999}>: }Q0 !>!;2}W(,8_      9U};0 !8_      BE}50 !8!8}:]9991}f]9999A}mu,3}J}N!3_      !}Bx}50 !0!>#O!3#,%2}s(_ 2    B=_ |::::}O=6~X%!;#, ,O!0# + ,I#M%,T#/ !T#/%}J!I#4                #M%!O!0# +2#M%#B%!O!O6~U#M%,K!K!O#l%#l%,Z#l%,O!I!I6~U#M%,K!K!I#l%#l%,I#l%,K#M%!Z!K#M%!O!I#M%!Z!I#M%!T#l%#B%#B%#B%#B%,K#/ !K#/%}JX_        }5C!3x/8)!0&!-}@ !?(}f!8}j! w0 Y!8}:]v}n}c&:8P,4&?&: ! &%}X,0C,)}H+1}2   })}2  9A!0C4%)!4&%!)P,)!)!4}8C,4!)P&>&8!0C,)5!8!)!4P&:8-}/]v}^ux~:}S*-&25~M)!?}G( }ot( )!(&%P!(@,(0 ))!H&%-,H!2E0 )))}N%(%^%A(1(1! &?-&n@,*! }D+1*1!%! &(5-& U( ! &%-, !*E0 4() )!*0 4%)!%!*&(5-/ *1!%#   !(#} %!%#  2#} %!%#  !#} %!%#  Q#} %/(!%&1P,%! E0 ))!(#C !(#C%-!(#C(-!(#C*-)~n((*A%^&~=}Z.}1* a+1&%/**1!*&*5!*}?}/!*&%P!*@&*5&{X.-}1* ]7}^~K}**{X.!*&%-,*&9(E0 ))(1(1! &?-&n@,+! }D+1*1!(! &(5-& U( ! &%-, !+E0 4() )!%/*!+w0%)!(!+&(5-/ !%/**1!*!3!(#   !(#  2#}7%!(#  !!(#  Q#}7%#k#V#}5,+&:%@,.&*5#(*{X.#}b%#)  !*!.e&%5-,*!+&7r,+&*5&{X.-#(* !3#}b%6~c%#}b%#)  !*!+e&%5-/*!36~:%#}b%/3!(&1P,(! E0 ))!*!%P&%j)~!%(*^%A! &?-&(r&}S:::*@,;+1!+#F/7!.#F/8& / *1!%! &+5,+-!7!*! &*5-#+  #} %,3#)  !(!+-!3!8!3#040H?2FIKOTZLRWYC#~k%#)  !3/8! &%-, !;E0 )))}u%((^%A! &?-&(r&}S:::*@,3+1!*#F/.& / *1!%! &+5,*-!(!*-#   ,+#4                !+#040H?2FIKOTZLRWYC#} %,+#4                !+#07;>)40H?2FIKOTZL#} %,+!.#} %#)  !.!+!+#040H?40H?40H?40H?#} %/.! &%-, !3E0 )))}- ! &?-&n@, +1! !%-/ *1!%!(#   #V#)  !(&2-/(!%&2-,%! E0 )))~R%%^! &?-&n@, +1! !%-/ *1!%!(#   ,*&8#N!*#4                #}@6C#J#a#)  !(&2-/(!%&2-,%! E0 )))~2 ! &%5&d-&z@, +1! !%-/ *1!%!(#   #~C%#)  !(&2-/(!%&2-,%! E0 )))z%%^! &%5&d-&z@, +1! !%-/ *1!%!(#   ,*&?#~A%!*#4                #}k6W#J#a#)  !(&2-/(!%&2-,%! E0 )))~1 ! &%5&d-&z@, +1! !%-/ *1!%!(#   #4                #}k6W#J#)  !(&2-/(!%&2-,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #}J%#)  !%!(#  2#}J%#) 2!%!(#  !#}J%#) !!%!(#  Q#}J%#) Q!(&1P/(!%&1P,%! E0 )))~_%%%^! &(5&g-&1@, +1! !%-/ *1!%!(#   ,*&i#}_%!*#4                #t6T#J#a#)  !%!(#  2,*&i#}_%!*#4                #t6T#J#a#) 2!%!(#  !,*&i#}_%!*#4                #t6T#J#a#) !!%!(#  Q,*&i#}_%!*#4                #t6T#J#a#) Q!(&1P/(!%&1P,%! E0 )))u% ! &(5&g-&1@, +1! !%-/ *1!%!(#   #4                #t6T#J#)  !%!(#  2#4                #t6T#J#) 2!%!(#  !#4                #t6T#J#) !!%!(#  Q#4                #t6T#J#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #~,%#)  !%!(#  2#~,%#) 2!%!(#  !#~,%#) !!%!(#  Q#~,%#) Q!(&1P/(!%&1P,%! E0 )))}h%%%^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*&=#~/%!*#4                #}v%6}1#J#a#)  !%!(#  2,*&=#~/%!*#4                #}v%6}1#J#a#) 2!%!(#  !,*&=#~/%!*#4                #}v%6}1#J#a#) !!%!(#  Q,*&=#~/%!*#4                #}v%6}1#J#a#) Q!(&1P/(!%&1P,%! E0 )))~;% ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #4                #}v%6}1#J#)  !%!(#  2#4                #}v%6}1#J#) 2!%!(#  !#4                #}v%6}1#J#) !!%!(#  Q#4                #}v%6}1#J#) Q!(&1P/(!%&1P,%! E0 )))P ! &(5&g-&1@, +1! !%-/ *1!%!(#   #~H%#)  !%!(#  2#~H%#) 2!%!(#  !#~H%#) !!%!(#  Q#~H%#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #~H%#)  !%!(#  2#~H%#) 2!%!(#  !#~H%#) !!%!(#  Q#~H%#) Q!(&1P/(!%&1P,%! E0 )))}t(%%^! &(5&g-&1@, +1! !%-/ *1!%!(#   ,*#4                #_6d#J!*#4                #}265#J#a!*!*#]!*#J#a#)  !%!(#  2,*#4                #_6d#J!*#4                #}265#J#a!*!*#]!*#J#a#) 2!%!(#  !,*#4                #_6d#J!*#4                #}265#J#a!*!*#]!*#J#a#) !!%!(#  Q,*#4                #_6d#J!*#4                #}265#J#a!*!*#]!*#J#a#) Q!(&1P/(!%&1P,%! E0 )))s ! &*5&}> -&9A@, +1! !%-/ *1!%!(#   #~_%#)  !%!(#  2#~_%#) 2!%!(#  !#~_%#) !!%!(#  Q#~_%#) Q!(&1P/(!%&1P,%! E0 )))s ! &+5&B%-&9}U@, +1! !%-/ *1!%!(#   #~_%#)  !%!(#  2#~_%#) 2!%!(#  !#~_%#) !!%!(#  Q#~_%#) Q!(&1P/(!%&1P,%! E0 )))}r(%%^! &*5&}> -&9A@, +1! !%-/ *1!%!(#   ,*#4                #}H6/#J!*#4                #}+6~ #J#a!*!*!*#}8#J#a#)  !%!(#  2,*#4                #}H6/#J!*#4                #}+6~ #J#a!*!*!*#}8#J#a#) 2!%!(#  !,*#4                #}H6/#J!*#4                #}+6~ #J#a!*!*!*#}8#J#a#) !!%!(#  Q,*#4                #}H6/#J!*#4                #}+6~ #J#a!*!*!*#}8#J#a#) Q!(&1P/(!%&1P,%! E0 )))~+%%(A! &?-&n@, +1! !%-/3!.&Ab, &(5&2@/.! &*5&2@/8! &+5&2@/ *1!%!+#   !*#   !(#   #4                #6#}3#)  !+!.-/+!*!8-/*! !(-/(!%&2-,%!3E0 )))~Q%(%^(A! &%5&d-&z@, +1!.&Ab&*5&!@/8!.&+5&Ab,.&!@/7!.&2@/.! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(I*K+O.T3Z8L#}3#)  !%!+#  2!*#  2!3!3#07R;W>Y)C4f0[Hd?i#}3#) 2!+!8-/+!*!7-/*!(!.-/(!%&!-,%! E0 )))~G(((^(A! &(5&g-&1@, +1!.&+5&Ab,7&h @/;!.&Ab&.5&h @/.!7&2@/7! !%-/ *1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(I*K+O.T3Z8L,8!8#0 %2F(*IK+.OT38ZL#}3#)  !%!+#  2!*#  2!8!8#07;RW>)YC40f[H?di#}3#) 2!%!+#  !!*#  !!3!3#07R;W>Y)C4f0[Hd?i,3!3#0 %2F(*IK+.OT38ZL#}3#) !!%!+#  Q!*#  Q!3!3#07;RW>)YC40f[H?di#}3#) Q!+!;-/+!*!.-/*!(!7-/(!%&1P,%! E0 )))}v+(*^(A! &*5&}> -&9A@,;+1!.&Ab, &.5&9%@/.! &35&9%@/>! &+5&2@/ !%!;-/;*1!%!+#   !*#   !(#   #4                #6,3!3#0 2%F(I*K+O.T3Z8L,8!8#0 %2F(*IK+.OT38ZL,7!7#0 %(*2FIK+.38OTZL#}3#)  !%!+#  2!*#  2!7!7#07;>)RWYC40H?f[di#}3#) 2!%!+#  !!*#  !!8!8#07;RW>)YC40f[H?di,8!8#0 %(*2FIK+.38OTZL#}3#) !!%!+#  Q!*#  Q!8!8#07;>)RWYC40H?f[di#}3#) Q!%!+#  1!*#  1!3!3#07R;W>Y)C4f0[Hd?i,3!3#0 %2F(*IK+.OT38ZL,8!8#0 %(*2FIK+.38OTZL#}3#) 1!%!+#  a!*#  a!8!8#07;>)RWYC40H?f[di#}3#) a!%!+#  z!*#  z!3!3#07;RW>)YC40f[H?di,3!3#0 %(*2FIK+.38OTZL#}3#) z!%!+#  n!*#  n!3!3#07;>)RWYC40H?f[di#}3#) n!+!.-/+!*!>-/*! !(-/(!%&9%-,%!;E0 )))}O7(+^(A! &+5&B%-&9}U@,>+1!.&Ab, &35&9(@/.! &85&9(@/)! &+5&2@/ !%!>-/>*1!%!+#   !*#   !(#   #4                #6,8!8#0 2%F(I*K+O.T3Z8L,3!3#0 %2F(*IK+.OT38ZL,7!7#0 %(*2FIK+.38OTZL,;!;#0 %(*+.382FIKOTZL#}3#)  !%!+#  2!*#  2!;!;#07;>)40H?RWYCf[di#}3#) 2!%!+#  !!*#  !!7!7#07;>)RWYC40H?f[di,7!7#0 %(*+.382FIKOTZL#}3#) !!%!+#  Q!*#  Q!7!7#07;>)40H?RWYCf[di#}3#) Q!%!+#  1!*#  1!3!3#07;RW>)YC40f[H?di,3!3#0 %(*2FIK+.38OTZL,7!7#0 %(*+.382FIKOTZL#}3#) 1!%!+#  a!*#  a!7!7#07;>)40H?RWYCf[di#}3#) a!%!+#  z!*#  z!3!3#07;>)RWYC40H?f[di,3!3#0 %(*+.382FIKOTZL#}3#) z!%!+#  n!*#  n!3!3#07;>)40H?RWYCf[di#}3#) n!%!+#  9%!*#  9%!8!8#07R;W>Y)C4f0[Hd?i,8!8#0 %2F(*IK+.OT38ZL,3!3#0 %(*2FIK+.38OTZL,7!7#0 %(*+.382FIKOTZL#}3#) 9%!%!+#  }0%!*#  }0%!7!7#07;>)40H?RWYCf[di#}3#) }0%!%!+#  X%!*#  X%!3!3#07;>)RWYC40H?f[di,3!3#0 %(*+.382FIKOTZL#}3#) X%!%!+#  }Z%!*#  }Z%!3!3#07;>)40H?RWYCf[di#}3#) }Z%!%!+#  h%!*#  h%!8!8#07;RW>)YC40f[H?di,8!8#0 %(*2FIK+.38OTZL,3!3#0 %(*+.382FIKOTZL#}3#) h%!%!+#  {%!*#  {%!3!3#07;>)40H?RWYCf[di#}3#) {%!%!+#  |%!*#  |%!8!8#07;>)RWYC40H?f[di,8!8#0 %(*+.382FIKOTZL#}3#) |%!%!+#  B%!*#  B%!8!8#07;>)40H?RWYCf[di#}3#) B%!+!.-/+!*!)-/*! !(-/(!%&9(-,%!>E0 )))}zH(F^.A! &%-, &%r/Z(1!*&;}X+1! &(}+0%& /**1!%!*&+5, -! !(-#   #}O%#)  !*&%-,*!ZE0 )4%)!*&.}P+1! &(}+0%6~O%6X%6}J%!*&8}XC!*&3}XC,+!+#0 %(*+.38 %(*+.38,2!+!+#07;>)40H?7;>)40H?,F#B%/I& / *1!(! &+5,T-#   ,+6/#B%,8!+!*&7}XC,.6x%#M%!.!.6~D%#}+,;#}3,3!36^#}[%,>6A#J#}y%,3!36}i%#B%,76}q%#B%,4#l%/3!7#C &+5&X)-# + ,)!7#C(&+5&X)-# + ,7#07;>)40H?RWYCf[di/K!)!7#0 %(*+.382FIKOTZL/7!>!>#0+.3840H?OTZLf[di&O#}_%#}6%!;6~j%#J#l%/>(^!*&7E+1#4                /;#4                4%)6/!8!+#l%,;#l%!+!8!;#l%#l%#B%!8#}h%!+#}z%,86~E%#}+,)#}P/;!+!3!)#}3/3!86}c%#}+)/8!%!T-!+!2!>!7#B%,)!3!4#}h%,+6}n%#J,06~F%#M%,O#B%,H6}n%#J,?#M%!F!?#M%!I!H!?#l%!O!H!)#l%#l%!7!)!>#l%#l%!K#B%!;!3!4!0#M%#l%!4#}h%#B%!+!+#M%!+!+!+!+!+!+!+6~C%#M%6~!%#B%#M%6}m%#B%#M%6~K%#B%#M%6}7%#B%#M%6}^%#B%#M%6~6%#B%#M%6}]%#B%#M%#B%6}d%#M%!06~-%#M%#B%#B%#B%#B%#M%#B%#B%6A!.!.#4                #E#}36.#4                !.6}1#}y%,+#[ ]:::::::8}QC]A] !+#[%]:::::::8}QC#d%6.#4                !.6*#J6~D%#}y%,+#[ ]9999999B: }QC]A] !+#[%]9999999B: }QC#d%!.#4                #~h%#J#a#}3!.#4                #}+#a!8#}3#)  ! &%-, !ZE0 )4%)!*&3@&(E+1! &(}+0%& / *1!(! &+5,T-#   /3(^(1!*&+E,Lw+1!3#}z%#~_%6}p%#}w%6}_%#~a%/+4%)!36}p%#}w%6}_%#~a%/+!*&%E0 !+!+6}/%#B%,.6} %#B%#l%6~n%#M%4%)!+!+6}d%#M%6}/%#B%,.6} %#B%,+6}Z%#M%#B%!+6~k%#M%#B%),+!+!+#M%!+!+!+!+6~L%#M%6}0%#B%#M%6~S%#B%#M%6~^%#B%#M%6}=#B%#M%#B%!.&+#}p%6~%%#J,+#C(,R&}ZL-!+#C ,W#m*}ZL#}%* %,+#M%!R&}LL-!W#m*}LL#}%* %#B%!+#B%!.&}.#}x%6A#J,+6/#}[%#M%!.&}k#}x%6A#J!+#}y%6/#}[%#M%/+!%!T-!L+^!+.!+6/!3#4                #}+#}3!+6/#B%#}h%)#)  ! &%-, !ZE0 )4%)! &(}+0 & / *1!(! &+5,T-#   ,.!.#B%#}z%6~l%#~a%!.!*&*}X,WC,36~g%#}w%6~t%#~a%,+!+!3#}z%6~*%#}+,4#}P6}d%#M%6}/%#B%,86} %#B%,+6}Z%#M%#B%!+6~k%#M%#B%,+!+!+#M%!+!+!+!+!+!+!+!+!+6}j%#M%6}l%#B%#M%6}L%#B%#M%6}A%#B%#M%6~P%#B%#M%6~L%#B%#M%6}0%#B%#M%6~S%#B%#M%6~^%#B%#M%6}=#B%#M%#B%!8&+#}p%6~%%#J,+#C(,L&}ZL-!+#C ,R#m*}ZL#}%* %,+#M%!L&}LL-!R#m*}LL#}%* %#B%,>!+!8&}k#}x%6A#J6}=#}[%,7#M%,+6}]%#B%,86}]%!8!+#l%,;#l%!+!8!;#l%#l%#B%!>!7#M%#B%#B%,+!+#B%!4#}3!36+#J#a/+!%!T-!W+^!.6+#J!+!+6~W#B%#}h%#a.!+)#)  ! &%-, !ZE0 )))~t+*+})7^(A6 &!P,?}@ (})!%}{!(!(x}J! &;}X0 Y(1! &7}D0 &%! 5&~A(@w0 _      B=/.!%~%}2  9ymw0 _      B=_      Bu!%~A}{! &7}XC! &(}XC4%)&}Zi/2(1(1! &%PH3%    % )&hi&{i! &8}XC/2)(1! &.}P+1!%}{/*4%)!(/*!%}{,(!(X!(! &*}XC/()!2}!* /+!2}!*7/3!?!*#O!*~._        ! &*P&(}+C#,%,06~X%!.#, ,>#B%,86}{%#J,)2}s(!(!+x,.#O,7!?# + ,;!;#07;>)40H?RWYCf[di,H#B%,4!;#l%#/ !H!4!7#l%,;#l%!7!4!;#l%#l%#B%#/ !(!3x!+_        xX!(!(_   (  X&x,*!*!(}J}J,(}J,3!+!+_   (  X&x,*!*!+}J}J,*}J,+x!3!*x!(!*x!.}J!(!+xXXXX!8!)#l%!0!8!>#l%,7#l%!>!7!8#l%#B%#B%#B%!)#}h%6}d%#M%!?# +2#B%,8#/ }J!8!8#07;>)40H?RWYCf[di#/ XXX,(~.!(! &+}DC)/(!?&!-}@ !()~j3(4^(A!%!%6^#}[%,;6A#J#}y%,%!%6}i%#B%,>6}q%#B%,*#l%,+!*!%#B%,(#}h%,*!*#M%/.#4                /%&3/H*1!.!%#M%!H&+5#>*|i#B%/%!H&*}D/?!H&%P/H!?0 )!*!*6~U#M%,3!3!*#l%#l%,3#l%,7!7#M%!3!7#M%,8!8!3!3#M%!.#l%#B%#B%#B%!*!+!(!*#M%,8#l%!(!(6~U#M%,+!+!(#l%#l%,+#l%,)!7#M%!+!7#M%!3!)#M%!+!3#M%!8#l%#B%#B%#B%#l%!(#}h%,)#M%,(!(#B%#B%/4!.!.6~U#M%,(!(!.#l%#l%,+#l%/8#4                /(&(/H*1!4!%#M%!.!(#M%#B%!8!%!%6~U#M%,(!(!%#l%#l%,(#l%,0#M%!+!0#M%!8!(#M%!+!(#M%!.!%#M%,%#l%#B%#B%#B%#B%!H,?&+5,H#>*~(i#B%!%!%!H#>*|i,(#B%,%!(#l%#l%#B%/(!?&%P/H!?0 )! !*!%#M%,.!>#C &+5&{Y-# + ,+!>#C(&+5&{Y-# + ,8#0 %(*+.382FIKOTZL,4#B%,>!;&v#~/%,;!;#0 %(*7;>)2FIKRWYC#}6%,;#B%,0#)+ ! !>!0!;#l%#l%!)!%#M%!*!(#M%#B%!7!%!%6~U#M%,*!*!%#l%#l%,%#l%,*#M%!3!*#M%!7!%#M%!3!%#M%!.#l%#B%#B%#B%#B%!+!8#07;>)40H?RWYCf[di#B%!.!>!4#l%#l%#B%#4                #B%#B%#)+2)~_(**}U.A%})_      }>A/>(1! }:]::::::::: }m]:::::::}w: ~40 !%_        };!%_        }5},w0 ! }N,>!%}N,%};+1! ?)!%}:,(&%!(]v}n}c!(]99999997}QC,;&%P}/]v}^}f/*!>}:,(&%!(]v}n}c!(]99999997}QC,.&%P}/]v}^}f/+(}U!.!;P,8&>}H+1*1!3,.&%-/3!8!.r,7&~2}D0 )]%!7}/}^!*~C/(!*}A/%!.+1*1!(!(}U!(}A,>!>x!%}i}S3]+}f!*}U}f!*~C!8!.&%P,3r&%@}/}^!*~C/(!.&%}H/7!3/.!70 ))!+!*~C,+!(}U!(}A!+}Ax!%}i}S3]+}f!*}U}f4%)!+!8}/}^)!*~C}A_      }Zgx!;}/]v}^ux! ~E/>)!>)A(%A%}U! }:,*]v}n}c&:?@,(&:?E+})!(w+1!%! _        V+A& .! _      B}2x!%2}t(/ !%G( &1-)U( ! ?)!%!(&}68PU( !*]:::::::~69A}m]9999999B=~Ku.! ))~C4*3})*}U8A6 &2P,H}@ (1(1!%}:,;]v}n}c,0&:?@,?&~M7P,2&:}U}D! }:,7]v}n}c,)&:?P&~!n}P@0 !;]%}^,>]99999992})]~C9999992}Q+1_      B=/(!7]9999999}>=}Y0(!>a0(!>]~C999999n}Q!7]%}^,7]9999999n}e@w+1! !%X/(4*)!7]9999999B: }Y0(_        !%!%x!;] ~1!7]9999999B: }QbC/(4()!7]%}^]99999992})]~C9999992}Q+1! ! x/(!7] ~1+1!(~.!(!;2}r(&%}XC/()!;] ~Y0(6 &2P,)_      B=!(}i}C*7!)}!*7/(4()!7] ~1+1!;2}r(,4w+1! ! }J, ! }i/(4*)!)&:?@/)&992& !4&%}XC/4! }:]::::::::: }m/7)!2&:}U~V+1_      B=/(!7]9999999}>=}Y0(!?&}:8~V+1!%!%~.!7]9999999}>=~4C_      B=X/(4*)!0&:?}D!7]9999999}>=~4E+16 &2P,)_       n}C*7!)}!*7_       nx/(4*)6 &2P,)_       2}C*7!)}!*7_       2x/(4()!)0 ! _      Q}2x}:]::::::::: }m]9999999X*}f/7)(})!;]9991}mu,./8!H!7]9999{~-~j}h=}f,;]v~6}c}l,*&}R}*}!* x!;]}.}n}c&: @&.5,)}!*}ZtX!7!;]9999999}=}m}f,7]99997})]9999n}mu, !)}!*}ot,+x_      BuX,(!7u! }J!+x,+X, !*&{}*}!* x!)}!*~FtX,*! !*X,*}JXX!+! &|}*}!* ,+x,3!(!+x,+XxX!(!+x,(!*!*!(X,(}JXX! ! !3x,*x!*!*! &}0t}!* x&}nt}!* Xx! &9t}!* x&}>}*}!* XXx! &B}*}!* x&~(}*}!* XXxX, !(!(! X,(}JX}C*7!8!(}:]9991}mu,*x/ !%!.}J!*x!%!H}!*7!(!*}JXxX/%(1! }:]v}n}c&:?@,)&}g8P&=}+0 !)&}g8}++1! _      B=X, ~.! !4C4()!)&}]7}+/0& /)!00 ! }:] ~1+16 &2P,)_       }0_       2!4C}C*7!)}!*7_       2x4()6 &2P,)_       B_       n!4C}C*7!)}!*7_       nx4%)!%! &|~U}!* x&~(~U}!* ,%X,(!%}J,%&}>~U}!* x!%&B~U}!* x! XXX, ! x,%!%x! &}o~#}!* x&}0~#}!* Xx!%! &}n~#}!* x&9~#}!* Xx!(}:,;}c&+5&B?@,0}!*{~#! XXX/ !0&}R~#-}1* !;!4}/})]}.}^})/7!)w+1(})!;]99997}ma+1!7]9999999}n=}fu,%! x!%X_       Ax4%)!7]9999999B=}),7u,%! x,*!%X, }N_      B=};+})6 &2P,)/F!)_      2 }C*7!F!)}!*7_      2 x}C*7!7]999999999A}mu! _      Bu_      B=! _        };C,(X,.!*!%! }JX! !(!.}JXXX!(}J, ! _        VC.! )_      2 x)4%)!7u,%! x!%X)/()!H&2-}@ !()J(%A%}U(A& ! ]v}n}c&:?@,%&:8}+0 Y&(!%&~g7}D0 Y& ]%&~g7!%P}/}^,(]%}f! }m] }30 Y&(&%! !(}maC))~F% (1!%&97J+1! _      |Ax/ !%&:?}++1!%&:8P/%4()! _      |Ax/ &#L!%!%&#L}PC&}6?P/%4%)!%&~C}=}H0 ! _      z*x/ !%&}Ln}D+1!%&}g8-/%4%)! _      z*x/ &B}?!%!%&B}?~VC&~^?-/%)! !%&:8-}/]v}^ux)3 ! }@ )+ 6 ))~.~V}^% &97)}B+   %   (   7   *   +   +   .   3   7   8   3   7   7   ;   + &{7)w>   )   >   )   4       0   H   ?   2   F   I   F   I   F   I   F   I &~E;)}|;B=        V9~5~2~.~bB=m7}a~1}m}0@o5}7T~&}Z~YB=k~tj}q~0b~+g~=~)jRw~6B=:~K~l}D~M}^Vg?}]~rN}e~*B=)V~e}H}k~E}ogx}y~&y}z~mB=~1^~;~#L}-1g}Y}aI{%Kl=}-~)_}C2~;~To|}.}d} ~.]l=~:Ul~.u}9~Do^}Y}fg}L},l=r~p}v}A&}0~Coj}xS}r}a}il=q}?}+^}E}a}bg~-}A}?}&~6~Gl=g}5x c%~:g~?~A}F}n}K3M=~u~K}H~Cj~3~+gt}Fjc~ tM=b.~3}j}U}Z}Ng~i})~0kwPM=~v}t1}N}#}:~!g~H~qi~J~c~:M=}TI}/~n~(I}^g)*q~E}7~QM=~B&~h}QE(}0gT}l}&>}63}h=q~!}&~Q-~I}^g:Z}5~l7g}h=~E~YU~K/~#~Dg}x}d}-}*}c@}h=~0}W]u}W}-~To}w~O}Mv~h}c}h=~m~JV~?Uqjo,vI}E~E~q}h=o~:BF;~7~pg}G}k}w/>Z~I=}=~^Qfe}h}4o}.}]Vz7J~I={9}O+~ ~)}8g{g~,~*x}^~I=B}F}0}j}i~,bg~#}GU~B~7u~I=~0]}z~n~9}2}fg}c~b~cr~l~r~I=~m}%~Y~Q;~g~8o~!}P~c~4}!v~J=}/g~k[~M~ 9o~7~#~*UES~J=}/~D[%~b}{}Ng}1}Q}8~i8}p~J=}/E}X.}Ey~Tg}8/}/TS}s~J=}4}(9Q~r~E~)g}7}T}-}Z}U}@~a=~9~t1}U~,}m~Do~d,}T~!t}F~a=vf~Y~6;}j~)o~>}KAp~:X~a=~4}5~lKv~i~)o}9Ykg~l~w~a=}p}ng}?}-~MPo5D}z~(ji}w=}N~ }n}^Ec~Co}g}I]~4}rD}w=~&s}&}%~Y}@}0o~6%}rbO}J}w=}9}N+}V~5T~Ko}FJ~oU}h~0}w=}U~WT~P(mngK}[}E}N}]~d}>=}RyT~G[}E~co~_~^_~)~v}?}>=~P~a~G~)}>~s~Oo~hX}G]}M}_}>=~#}D}^~4l}t~TgU~5T}N} l}>=N~9~mxK~/}7g}M~;~>}Z}*}*~r=o}U~*~C~3D}IoaJ~q~O~!}f~r=}y}7C})}aR~co}0B}i~!~S}u~r=~MM@}Z}X})})gk}Mm^p4}|=}#~Bfm}+~Y~Dom~d~2~l*}T}|=~H&~+~hc}9~cou#~W}TP~:}|=}&#}wH}g}|}0g}/~&~]}N~O~(}|=~C~/mv~>}J~9g~@T}P}Lx}#~@=7}v~KQ}49}FoE}4~@MrA~@=}K}_}Q}U}P}ejo~Q~,}D}0d~/~@=~K~:}.~ {}B~!g~X}3}7~i~)W}S=~i}8a}]k2~Cg}D}y}%}kl}I}S=}/g}8:~V}n~^ge}0}O~e!}l}S=~h}+}t}y}x*jg})}]8}H}.8#=~X~ ~W}2}*o~Xo~6}q~@~eR}e#=8}*}a}v(~_~!g}7y~h*}(}d#=y~*se 6~XgD~)^}#~9}S#=~R}DR}P~>~j~So~a=~%}s}ka}6=~L~/}d9}]~:}mg~7}0}qx~n}q}6=~DG~XL6~X~:o~#~]V}VC}|}6=}Z}j}q}^~I~3~cg1wc}ara:=~%}J}R}.~H~&}Ng}R}0~:~C~,}c:=d~D~j}h~1}8~6g}4>~C@~r~L~7um}U}f}K#L}eoy}:u>}o~F}Ru}m}f~%~w~E~.~Wo}W~=k}??}x~?u(~d)}01s}!o}o~;}[~l~@~a~Gu}3}D}AZ}-}C}Uo}?}Vn~m}6}!~&u}?~+}*}4~^}?~Wo}el};~1he}yu~)}%L|}2~+})o~Z~23}d}RD~ou5~[~f~U+~ePg~/~I:}c}I}S}xu}v}s~!^~nh}!oy}:u>}o~F~=u}m}f~%~w~E~.eo~l}_:}1~e};~;u~T}O~Eo&H}Co~9v}p~[}/}.~[u}b@N}^~0~T~4g~4#M~(Y)~MuX}0N};}t~b~Yo}E}{~o~T+~?}lu}/Q}U_}y}[~Yo~c}Q ~Ey}{~ku5}[}{}3}Q~A}1o~B}e~v}g~8b}cuf~!=|n~WEo~4~Zi}^}V}2~9u3~M~L}Z&}G}!o &}ZK)X?}G~Q~[}7~T}s~T=}:~O^8r}5}Bo~6#}bj~&~P~E=~H}a}D}=*~)tg~)~Ox~Ot}r}Z=}L}N}Y}y,4~1oZK}g}|~a};}j=Z}Y}o|O}#Dg~P}p}/1]~=}{=D}X}Ae~k}z}egq~W~7~A}e~Ah=}p~?)q2r-oY} }=~0}t}G~f=}E}cjhM}Y}Pg}n~?~@}CYh~;=m}U}f}K#L}?o~g*}9{}!}E~==~*~0}u}n~hcFo~8}z~t}.}4~o~N=~N}s=v~Hd1on~Yy}E}V}+~>=#~0}U~V~j}7}ao>}?(}AZo~o=}=~[~1~/N~G}Ygr)~&~78K}y=~v}3~f~QE^-o}-8H}p8_~Q=:}zZ}/~ScAo~_~>}q}[}@@~&=;}S~t}+p}*};o~%C~>}D}=~.~G=(~d)}01sCo}n~?~@}CYh~B=m}U}f}K#L}=o~q4~c~>/~0~?=~,}B}y~!}Q~mjg}QfZ};~j }R=}:S}|+}a}%eg;Li}]~PC~v=~Yd~j~M}3~&},o}YzA>r}#~7=}PRY~N}OX}=o}J~!t}w}rE~h=r~ch&q}|ro~4}a}1}/}9~Y~e=~/o}{}3}A~OAg?}Wy|~1}I~i=}/~-}|pdOfo~Q}Q}s}J-},~q=~U~0~(~dg}i}8g~o3}x}?}7~ ~w=}7}v#=}I}h}?oA}N~9~%~7=|=}v~g(yY~N~Wg~E}-~? .~,|=~9}R~E~G~u!}^g_}M}J}|}g1~H=~_}cb~*~T~ }noH{~ud}&u~H=~Wy6~4}z}HNo~=~#~#~G&g~0=~#2~1~f}o[ag}y~ =E*}L~0=m}U}f}K#L}eo      B=        V9~5~2~.~bB=m7}a~1}m}0@o5}7T~&}Z~YB=k~tj}q~0b~+g~=~)jRw~6B=:~K~l}D~M}^Vg?}]~rN}e~*B=)V~e}H}k~E}ogx}y~&y}z~mB=~1^~;~#L}-1g}Y}aI{%Kl=}-~)_}C2~;~To|}.}d} ~.]l=~:Ul~.u}9~Do^}Y}fg}L},l=r~p}v}A&}0~Coj}xS}r}a}il=q}?}+^}E}a}bg~-}A}?}&~6~Gl=g}5x c%~:g~?~A}F}n}K3M=~u~K}H~Cj~3~+gt}Fjc~ tM=b.~3}j}U}Z}Ng~i})~0kwPM=~v}t1}N}#}:~!g~H~qi~J~c~:M=}TI}/~n~(I}^g)*q~E}7~QM=~B&~h}QE(}0gT}l}&>}63}h=q~!}&~Q-~I}^g:Z}5~l7g}h=~E~YU~K/~#~Dg}x}d}-}*}c@}h=~0}W]u}W}-~To}w~O}Mv~h}c}h=~m~JV~?Uqjo,vI}E~E~q}h=o~:BF;~7~pg}G}k}w/>Z~I=}=~^Qfe}h}4o}.}]Vz7J~I={9}O+~ ~)}8g{g~,~*x}^~I=B}F}0}j}i~,bg~#}GU~B~7u~I=~0]}z~n~9}2}fg}c~b~cr~l~r~I=~m}%~Y~Q;~g~8o~!}P~c~4}!v~J=}/g~k[~M~ 9o~7~#~*UES~J=}/~D[%~b}{}Ng}1}Q}8~i8}p~J=}/E}X.}Ey~Tg}8/}/TS}s~J=}4}(9Q~r~E~)g}7}T}-}Z}U}@~a=~9~t1}U~,}m~Do~d,}T~!t}F~a=vf~Y~6;}j~)o~>}KAp~:X~a=~4}5~lKv~i~)o}9Ykg~l~w~a=}p}ng}?}-~MPo5D}z~(ji}w=}N~ }n}^Ec~Co}g}I]~4}rD}w=~&s}&}%~Y}@}0o~6%}rbO}J}w=}9}N+}V~5T~Ko}FJ~oU}h~0}w=}U~WT~P(mngK}[}E}N}]~d}>=}RyT~G[}E~co~_~^_~)~v}?}>=~P~a~G~)}>~s~Oo~hX}G]}M}_}>=~#}D}^~4l}t~TgU~5T}N} l}>=N~9~mxK~/}7g}M~;~>}Z}*}*~r=o}U~*~C~3D}IoaJ~q~O~!}f~r=}y}7C})}aR~co}0B}i~!~S}u~r=~MM@}Z}X})})gk}Mm^p4}|=}#~Bfm}+~Y~Dom~d~2~l*}T}|=~H&~+~hc}9~cou#~W}TP~:}|=}&#}wH}g}|}0g}/~&~]}N~O~(}|=~C~/mv~>}J~9g~@T}P}Lx}#~@=7}v~KQ}49}FoE}4~@MrA~@=}K}_}Q}U}P}ejo~Q~,}D}0d~/~@=~K~:}.~ {}B~!g~X}3}7~i~)W}S=~i}8a}]k2~Cg}D}y}%}kl}I}S=}/g}8:~V}n~^ge}0}O~e!}l}S=~h}+}t}y}x*jg})}]8}H}.8#=~X~ ~W}2}*o~Xo~6}q~@~eR}e#=8}*}a}v(~_~!g}7y~h*}(}d#=y~*se 6~XgD~)^}#~9}S#=~R}DR}P~>~j~So~a=~%}s}ka}6=~L~/}d9}]~:}mg~7}0}qx~n}q}6=~DG~XL6~X~:o~#~]V}VC}|}6=}Z}j}q}^~I~3~cg1wc}ara:=~%}J}R}.~H~&}Ng}R}0~:~C~,}c:=d~D~j}h~1}8~6g      B=        @}i~W;}P~D>1s}|}lD}+M}cg}6~!}!kET}w=}@0~7:{~5~5g}6~!}!kET81}@0~7:{~5~6g#*}-~e;~3}V=4~n}8}TB~#~+g}6~)}OaN~5~0=~G~Z~;~/}1}D}bg~v~q~ }GrV~7=B~0H}+}k~lSg}d(})}B~k~K~G=~b>J},}S}T~2o}.(~8}+~F}g{=-}0p}y~S}!}5gzL~&}?~J}?~/=}b}*~TJg~0}Eg}4>~C@~r~L~7um}U}f}K#L}eoy}:u>}o~F}Ru}m}f~%~w~E~.~Wo}W~=k}??}x~?u(~d)}01s}!o}o~;}[~l~@~a~Gu}3}D}AZ}-}C}Uo}?}Vn~m}6}!~&u}?~+}*}4~^}?~Wo}el};~1he}yu~)}%L|}2~+})o~Z~23}d}RD~ou5~[~f~U+~ePg~/~I:}c}I}S}xu}v}s~!^~nh}!oy}:u>}o~F~=u}m}f~%~w~E~.eo~l}_:}1~e};~;u~T}O~Eo&H}Co~9v}p~[}/}.~[u}b@N}^~0~T~4g~4#M~(Y)~MuX}0N};}t~b~Yo}E}{~o~T+~?}lu}/Q}U_}y}[~Yo~c}Q ~Ey}{~ku5}[}{}3}Q~A}1o~B}e~v}g~8b}cuf~!=|n~WEo~4~Zi}^}V}2~9u3~M~L}Z&}G}!o &|,)B+}G~Q~[}7~T}s~T=}:~O^8r}5}Bo~6#}bj~&~P~E=~H}a}D}=*~)tg~)~Ox~Ot}r}Z=}L}N}Y}y,4~1oZK}g}|~a};}j=Z}Y}o|O}#Dg~P}p}/1]~=}{=D}X}Ae~k}z}egq~W~7~A}e~Ah=}p~?)q2r-oY} }=~0}t}G~f=}E}cjhM}Y}Pg}n~?~@}CYh~;=m}U}f}K#L}?o~g*}9{}!}E~==~*~0}u}n~hcFo~8}z~t}.}4~o~N=~N}s=v~Hd1on~Yy}E}V}+~>=#~0}U~V~j}7}ao>}?(}AZo~o=}=~[~1~/N~G}Ygr)~&~78K}y=~v}3~f~QE^-o}-8H}p8_~Q=:}zZ}/~ScAo~_~>}q}[}@@~&=;}S~t}+p}*};o~%C~>}D}=~.~G=(~d)}01sCo}n~?~@}CYh~B=m}U}f}K#L}=o~q4~c~>/~0~?=~,}B}y~!}Q~mjg}QfZ};~j }R=}:S}|+}a}%eg;Li}]~PC~v=~Yd~j~M}3~&},o}YzA>r}#~7=}PRY~N}OX}=o}J~!t}w}rE~h=r~ch&q}|ro~4}a}1}/}9~Y~e=~/o}{}3}A~OAg?}Wy|~1}I~i=}/~-}|pdOfo~Q}Q}s}J-},~q=~U~0~(~dg}i}8g~o3}x}?}7~ ~w=}7}v#=}I}h}?oA}N~9~%~7=|=}v~g(yY~N~Wg~E}-~? .~,|=~9}R~E~G~u!}^g_}M}J}|}g1~H=~_}cb~*~T~ }noH{~ud}&u~H=~Wy6~4}z}HNo~=~#~#~G&g~0=~#2~1~f}o[ag}y~ =E*}L~0=m}U}f}K#L}eo}6~!}!kET}I1      t}2  }|}6]}kru}-}K~:o~.}w4}:}:#::::~w=g}Q}T}T}T}T~;=~S}!L~o}T}T~j=L{}q}IFF~C=      ~=]}O}C}|}6]}k}(=}@}u~!:}:u}[=~*~I4}v7P}_=~/a}X~Q}p~l}m=~K}-J~)|}v}T= &~q~#)~[2B=cu}nY}P}K~)g~Z}#~@}d}B~a}O=m~e}R~XKz@oV9~5~2~.}z}O=}yp~62~ }4}0o}7Ac~(T~m}O=K~a}I~Z}3~Q~Ag5}7T~&}Z~v}O=}|}b~r69}[~%o~q~a~i}1P{}O=V~=}(VJ}wzg~=~)jRw~3}O=}N~&}#}aq}i}0g}m}h~s~N~2~M}O=s^}mm~E~.~9g?}]~rN}e~*}O=}S}O#~^Y~*}bg}wE},}!~^}_}O=}y~X}9n}B~M~2gx}y~&y}z}i}O=)c}0}]v*-oC~&}6~np~)}O=H}:}9}G}3~4~uo}Y}aI{%~D}O=}T}WJ~A}O9ao~/}&Nh}:~p}O=Z~I~B}A6}g~So|}.}d} ~.~!}O=~n}T~R}t~m~&9g}Y}b~j~=}o~ }O=}8~D~j}WTC9o^}Y}fg}L},}O=}By~q}TBi~Lo}W~+~At~r-}O=u~1K=~A}]~%gj}xS}r}a};}O=~U}rFr~X~v~To~G~R+~K|}a}O=z}9}-~2}w}z~.g~-}A}?}&~6}Q}O=~ct}^}x~!}s~Lo[~v}S,a~V}O=~+~f~E_&S~pg~?~A}F}n}K}X}O=}f+q}Z.~ 9g~T~e}f~S}+=}O=~8~F~F~m#}b~Tgt}Fjc~ t}O=}f}85MR}4~6g=~E~l}P}[}&}O=M}si}o}!E9g~i})~0kw}!}O=}47@=^}L~To~C};~J~H~w}@}O=}&}p;s~H}w~!g~H~qi~J~cd}O=}|uSY~)/}Bo}0~v~7{AR}O=~t>4},~!}*~%g)*q~E}7I}O=~L}x}[}]~^Ocg~4}9~2}d~n4}O=}j}p}Z~Vj~V}mgT}l}&>}63}O=}E5}_~0%]}^g}&}R}E}Sn%}O=}H}>~&m}C~i~Lg:Z}5~l7}S}V=+}a}b}K9}i}^ol~O~^D~;~a}V=}?a}D~/~_}H~^o}x}d}-}*}cl}V=}b}.}YC}>8}Nop}R.s} }z}V=~QU~8~2~(}y@o}w~O}Mv~h}s}V=TC}[~gWW}No}M~FK~f}.~m}V=s}E}G}c}8~O}7g,vI}E~E~q}V=~peG~ zI~Dof9}_+w~7}V=}a}]L}8~L}c}eo}G}k}w/>~?}V=C~.}+}I~)~b})o~9~Fa~v~J}y}V=F}_~[z~_};}2g}.}]Vz7}[}V=}O}53}K;p~Tg}% [~_&~N}V=~W*}J~7~H~/cg{g~,~*x~s}V=QI?=}b:~Dg~q~&}vB}G~f}V=}Z~n~ }{}[}0rg~#}GU~B~7u}V=~5|}Q}r}:[~Dg0~i#}N~lo}V=}b}i@ v~8~Lo}c~b~cr~l}A}V=}+}i~D~e~/~q~6o]p~ox~7}j}V=Dt?}:~s~q}=o~!}P~c~4}!~t}V=~a~R^}z}XI}^o?~^m~N}q~k}V=}b}v#R.~Z~Dg~7~#~*UE~n}V=.~)~p}9}l}o^g#~3~9~GI}/}V=;}Qf~0~H};}0g}1}Q}8~i8}p}V=}W~sWa}7~3vg}l}X~Y~p~U}d}V=~Zh}5}!}(y~8g}8/}/TS}c}V=~Or}NV}Hq~Ao;~er}A~H~j}V=~F~V}O}K~;}#~Ao}7}T}-}Z}U}q}V=} }t}!}]}=~1~Ko!~f~/v}X}i}V=}e}e~4}=~i}[~Do~d,}T~!tx}V=}5W}U9~-2}%gb}d}E~G}T}J}V=G,}4u}O~g~Do~>}KAp~:X}V=~!}Av~6}/I-ou~7)jIX}V=}V}ds}L}O}I};o}9Ykg~l~O}V=}Y}n|}Q}B~e9o~K~8}Y~r}f~O}V=~o~2~]}U}5i}=o5D}z~(j~O}V=}Z}f~%h}H}V}^o5~C~j}8~.~O}V=~p}(}TdyW}^o}g}I]~4}r~O}V=~&~G;}4}x~X}0g=m~q}PeX}V=[~j~V}A~ey^o~6%}rbO}J}V=Ph}I}Q#}z~8gy~,Q%~_}J}V=}TN~?}p~H}rkg}FJ~oU}hx}V=]~o~g}9~;}J}noIY~2}Q~#}q}V=v}*}Kl}je~DoK}[}E}N}]~j}V=d:W}-~K}49o}/~36}XY}c}V=c}%},}Ra~G~8o~_~^_~)~v~F}V= ~pH}a}I}/}0g}Np~p~v~3~-}V=~t}WB~,}9}l~+g~hX}G]}M}_}V=:}s~;~Xz}jko~A_~*Zy~n}V=_D}h~Y}m~a^gU~5T}N} ~k}V=}m}Bd}ci;~Do~s:~S)}a~t}V=}1dN~%}L}dmo}M~;~>}Z}*}l}V=~Y}A}0})~r6No?}3~=}x_~P}V=~-~r~I,}2}2~^oaJ~q~O~!}:}V=}D}bp}vN~N}7o~P8~Nnlh}V=~#}[~S}!}S~n@g}0B}i~!~S}u}V=}{b>~H~Z~Qsg66~mW};~=}V=};,}F,+~;~6ok}Mm^p~/}V=~B}&~0~m}^f~%g}#}.}H}z~){}V=T}{o~&}y}{~Som~d~2~l*~B}V=~Q}&}V~X}&~/}0g}e~gQK~:~v}V=~g~]bc~Ke~Kgu#~W}TP~q}V=~t~c}b~9~>~w~!o~ }h~&uP~m}V=~6}#}x~^~5Y~Ag}/~&~]}N~O~(}V=}|~v}y}H~L^}0op}j~+}18}V}V=~P} ~e~4~v~f}To~@T}P}Lx}h}V=1~a~E}BH}q}0o}-~Y}M~+},~r}V=v~D}/t~I~?}?oE}4~@Mr:}V=~Z~p}eP~0}V~So}H3}JQ}Z.}O=~>~iD>}v:5g~Q~,}D}0d4}O=}_}o~^}|~@}:~So;d}v}a~[I}O=~g4~nQ} cbg~X}3}7~i~)W}O=~8#~O~Ry~m}bg~ {:D}p!}O=}_~Y;}y~L|~Kg}D}y}%}kl~#}O=}IYJt~n~>};g~*}s3~8s}9}O=}?W~^N~bP}Ige}0}O~e!}*}O=~Q~*~/}mR~p9o}|~fm}T)=}O=S}|:=m}/~Lo})}]8}H}.E}O=}+}djt} 0}0oM}]07~6}P}O=}c8}B~E}7}i5g~6}q~@~eR}e}O=?,1!~:~S~!o}o}m}gZ~mz}O=}_~^~,~Ba~]}bg}7y~h*}(e}O=}DP%}_~Y}-~Kgz~t%}h/b}O=i~2~t8/~B~!oD~)^}#~9})}O=}g0E}K}A}G}]o}1}J~JO}X}^}O=~&}n}-z+}j5g~a=~%}s}k}0}O=@},~c}Y}z~;}mg}m}E~3~@}Y~.}O=B~S~&~LI}w~Lo~7}0}qx~n}q}O=}f56~0}o} ~+ol}I}b}.}8~n}O=7!~-&o~f}bg~#~]V}VC~P}O=y}r}d~f~8}!~Kg~9~PP}*}!~;}O=}V}7}y}&}d}5~pg1wc}ar{}O=~_~m}Kq~P}*}boO~M~X}/#~h}O=~c~>~S~V}K}]~5g}R}0~:~C~,}s}O=}]~/z&~,.~1gl@~L}!~[}h}O= t}|}6]}k}(=Q}I~3~D}%}h}k}B      |uz}T}T}T}T}T}Mu3     |=J}T~Y}N}N}N}t=~ }q}1}T}T}T}Mu}tw}8~)}a}+Mu~f=~U~%}! B=     X~a= &}dt)L~=}AM~!~b~?u9~4}*G}@~t}|g     9~a= &}gt)L7}eu}:}y~Bu!}w|}R7~jf}:     z~a= &}tt)L}ewL~5r~Busa}j~B}q}F6}:     1~a= &}]}C)L}>}.~6}/Y~Bu~B}I}Z~:q~K}(o     !~a= &}d}C)L}=~5~uD~M~Gu|~2}1~DeC+}:      ~a= &}g}C)Lzf~[~%V~Gu~/~K}E}8}9}RK}B     |~J= &}t}C)L~F}^}^Q+~Gu}-)~!~_}h]~eg     h~J= &}]}-)L}8e}T}E~E~&uz~8}Y}^~s~k!}B     X~J= &}d}-)L9}o~.~iE~&u~^9~;~G~V~Y~d}B     9~J= &}g}-)L!~H~P~0~(~Qu}R}!}l}Nd^~U}B     z~J= &}t}-)L}n~qK~]}]~Qu=}Z~o}jO~NT}B     z~J= &}]}K)L}n~qK~]}]~Qu=}Z~o}jO~NT}B     1~J= &}d}K)L}=~o~@&}1~Qur~7~1G}@~]Z}:     !~J= &}g}K)L}oe~,}o~=}yu+}Q}s}?o~ni}:      ~J= &}t}K)L~F}p}p~R}I}yuB~F~!}#~sii}B     |~I= &}]g)L}8} ~r~%.}yup~].#}u~F~U}:     h~I= &}dg)L}0b~0}@}i{uH*~I}U}VP4}:     X~I= &}gg)L{~t~8~d1{uA}.~I~:}LUBo     X~I= &}tg)L{~t~8~d1{uA}.~I~:}LUBo     9~I= &}]}B)L1}4sR}A~ou~6g}N}p}G}%0}B     z~I= &}d}B)Lz~e}x}/B}[u}@~n}^~X}l~U}!}B     1~I= &}g}B)LB}Gc8~#}[u2:=}Q}P}9L}:     !~I= &}t}B)Lh}PP/~R~>uC}?~N}{~S~P/}B      ~I= &}]~2)LX~.~3}w~L~/uv~K~O}?}P~W~#}B      ~I= &}d~2)LX~.~3}w~L~/uv~K~O}?}P~W~#}B     |}h= &}g~2)L}0}.5}^~[}xu~L}l~%}&}ZJW}B     h}h= &}t~2)Lh9J}g}h~Nup}0~>=};J~Pg     X}h= &}]=)L}Z~0io6~Nu}W~,}X~e}5~A~d}:     X}h= &}d=)L}Z~0io6~Nu}W~,}X~e}5~A~d}:     9}h= &}g=)La~I~X~]}3}gu~m~G~,+~v}y}G}:     z}h= &}t=)L{!kXA~=u;}|~hAu}:}!}B     1}h= &}]h )L|2(}]}p~3u}e}H~1},}0~h}!}B     1}h= &}dh )L|2(}]}p~3u}e}H~1},}0~h}!}B     !}h= &}gh )L{W}s?~?~sup~0~l}i-q2}:      }h= &}th )L}0}cnQ:~;u}Ca2~O}2~:d}:      }h= &}]~, )L}0}cnQ:~;u}Ca2~O}2~:d}:     |M= &}d~, )L}Z}J~m}M~U~;u~L}a8}0~%~q!}:     hM= &}g~, )L9}xN}!~V}uug}=~ZV~,4L}B     hM= &}t~, )L9}xN}!~V}uug}=~ZV~,4L}B     XM= &}]~[ )L}0d!}S@~fu}-}Q~#~V}^}=lg     9M= &}d~[ )LBi}>}3~u~[u7}u@LQ~+}@}:     zM= &}g~[ )Lz}9~B}G}l~,u~T}iFR}q9}k}:     zM= &}t~[ )Lz}9~B}G}l~,u~T}iFR}q9}k}:     1M= &}]~f )L}0{})}U}vhu~I}a~(}n~Te>}B     1M= &}d~f )L}0{})}U}vhu~I}a~(}n~Te>}B     !M= &}g~f )L|~h}&~S}zuuM}#}i~R}Qj~d}:      M= &}W~f )Z}!c8~#~Mug B}G~bv}G}B      M= &~p}u )Z}!c8~#~Mug B}G~bv}G}B     |l= &}d}u )Lh}a~L}Q}4ou3~MD}e}%4[}:     hl= &}g}u )L|}H}-s~^~Pu~=~-}a~(~Z}C~d}B     hl= &}t}u )L|}H}-s~^~Pu~=~-}a~(~Z}C~d}B     Xl= &}]~; )LX}&~?w~f}Lu}?~4}9~V}1})K}B     Xl= &}d~; )LX}&~?w~f}Lu}?~4}9~V}1})K}B     9l= &}g~; )Lz}M~p~QB}ju~7b}#}g}*~9~U}:     zl= &}t~; )L!3=8C~*u}%}4~sV}a(i}B     zl= &}]~s )L!3=8C~*u}%}4~sV}a(i}B     1l= &}d~s )L|C~T}v&~gu~wK~r~/~7}4~b}B     1l= &}g~s )L|C~T}v&~gu~wK~r~/~7}4~b}B     !l= &}t~s )L9}i}VUk~ku;}i~Lr}4})O}B      l= &}]~3 )L9FhQ>~nu~S}bU}m~:~Y}.}B      l= &}d~3 )L9FhQ>~nu~S}bU}m~:~Y}.}B     |B= &}g~3 )L9W@~i]}pu}En~?}M~ ~!f}B     |B= &}t~3 )L9W@~i]}pu}En~?}M~ ~!f}B     hB= &}]~= )Lhy~a}e5}cu}V}JMv}X}S~b}:     hB= &}d~= )Lhy~a}e5}cu}V}JMv}X}S~b}:     XB= &}g~= )Lh}6}A~6~:}iu~-}6~U~J}l(~Jg     XB= &}t~= )Lh}6}A~6~:}iu~-}6~U~J}l(~Jg     9B= &~p}g )Z}=H~)~!~Ouq;}U})~U9}1}:     9B= &~-}g )Z}=H~)~!~Ouq;}U})~U9}1}:     zB= &}g}g )L9~B8C}A~9u}C~E}|~D}Q~+G}:     1B= &}W}g )Z}S}Z~Fh~Lu~X~E~&~a})d~wo     1B= &~p~N )Z}S}Z~Fh~Lu~X~E~&~a})d~wo     !B= &~-~N )Z2P}G|Auq1~70=~0W}:     !B= &~N~N )Z2P}G|Auq1~70=~0W}:      B= &}6~N )(B= &~c}x )*h}O= &~-}x )Z}]jT29=~(}!~c}NP~32}:     9}O= &}g}x )L9~D}e~4!}0=~Q}w~03}a~e6}:     1}O= &}W}x )Z}gG~d}+}o=v4~]y~PX}G}:      }O= &}]~/ )L1}s}]m&X=~1}vl~RhF%}B     h}V= &~-~/ )Z}k~G} p}q=G#}:jbZ~b}:     9}V= &}g~/ )Lh~OO~-~8~F=}f~U~]{~u~WW}:     1}V= &}t~/ )Lh~i~>b}x}_=8G}REM}?Y}:     !}V= &}]~> )Lh3h}&}W} =^}K}g}P~2FH}:     |~_= &}d~> )Lz}X}y}K~9~k=~)~:0~4my~d}:     X~_= &}g~> )L|}y}c~J}:~g=}vJ~h~j}4~=~b}B     z~_= &}t~> )LX~9~V~]}t~*=d[mg3e~b}:     1~_= &}]}[ )Lh}W>~& }l=y~_~c}d~+d}zg      ~_= &}d}[ )L1~Ym}4}#}A=~7E}:}-~RF6}B     h}z= &}g}[ )Lz}/~+~=-}{=}M}?}w}!9}0K}:     X}z= &}t}[ )L1o%}e}no=~&}_~]~s}y}X~U}B     z}z= &}]~o )L!>}m}C~3~M=|w}(~n}?h}.}:     1}z= &}d~o )L|~h}C~S~(u=#>}J}P~?v~d}:      }z= &}g~o )L|~#~!}bL~,=M8}.}[}=}O/}B     |}r= &}t~o )LB6}U}!~-~,=v}Nt_}b}c~b}B     X}r= &}]{ )L9}^4V}y~[=}J~t~C}xN~c*}B     9}r= &}d{ )L}0T}Z}Sk~f=}]},}D6~F}9~sg     1}r= &}g{ )L}Z}#}m}B~S}u=}=}j#}Q~W}m~d}B     !}r= &}t{ )L}Z}Jq}M~#~;=~3}fe}M~(}#~U}B     |}W= &}]}y )L2~A~MJ}%~s=}=}kg~b~%~oW}B     h}W= &}d}y )Lnj~%IB~s=~H/~X}M~+F~d}:     X}W= &}g}y )La_}7~+}]~3=.}2~Sn2pf}:     z}W= &}W}y )Z}C}r~n~M~==}y~b}t~-}Q}B8}:     1}W= &~p~Q )Z}w~e~]~]}g=S:X}eGM8}B      }W= &}d~Q )L|~pg~_~D~N=e/~4a}2},G}:     |}t= &}g~Q )L{}a}%}R}&}x=~-~H}_J~+~Z4}:     h}t= &}t~Q )L|}Kt~6{}x=}jI}Q~Y}u}D}.}:     X}t= &}]~& )L2B~s~@S~/=~Q}!~T~;},}zlo     z}t= &}d~& )L}0~G}Z}B~k~>=~Z}ZT}w}G:}G}:     1}t= &}g~& )L2}s:H~1}[=Q~I&z~#I~[g     !}t= &}W~& )Z~iq}/~J}[=F}b}{kT/~No      }t= &}]~G )L}Z~gNf}N~o=Q~w4~N}z}xC}B     h~(= &}d~G )L}e~Vzt@{=~SJ~_Z~h~X}>g     X~(= &}g~G )LzV}I}.}u{=}t}WgZ~%R~#}B     9~(= &}t~G )L~(~#~!}bL}y=fB~j};H/~b}:     z~(= &}]~B )L}>}_}x~RP}y=~CZ~j}w~>~.}!}B     1~(= &}d~B )L}?~]};}Nu}y=}l}:E}Y~_~E~b}B     !~(= &}g~B )L}LHswO~Q=}W~P}X~P~q~6>}B     |}s= &}t~B )L}0~e})B~M~Q=~I+a}H}|~X}G}B     h}s= &}]~? )Lz~&~HlO~&=}Lg/~&~ ~0G}:     X}s= &}d~? )L2~Mr}IP~&=~=~5l}Z~>cF}B     9}s= &}g~? )LQ}#~5}3~[~&=~R}:3}j}Q}KR}B     z}s= &}t~? )L~(~B6~tW~G=~c|}0}zUq7}B     1}s= &}]}v )L~=@~[~+@~G=j~?}I;}[~#}9}:     !}s= &}d}v )LQL~:|}g~G=}q}R>C}]!}k}:      }s= &}g}v )LXt8} ,~B=~Y~3}5~Cn~M}k}B     |}(= &}t}v )L{~=~1}w^~B=}O1m}V~_}/i}B     h}(= &}]}R )?z~Y~w}:~B~B=~ek}q7}G)>}:";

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
  if (!bare.isHalf && (className !== "Uint8ClampedArray" || type === bare)) return (
    /** @type {any} */
    array
  );
  return new type.Storage(bufferOf(array), byteOffsetOf(array), lengthOf(array));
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
function assertWritable(call, name, view) {
  if (view.isReadOnly)
    throw new TypeError(`${call}: ${name} is read-only, by its flags; pass an array that may be written`);
  if (view.noOut) throw new TypeError(`${call}: ${name} is ${view.noOut}`);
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

// trace/tracing.js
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

// tensor/view-tensor.js
var NO_OUT = /* @__PURE__ */ Symbol("lanewise.noOut");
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
    if (view.noOut) Object.defineProperty(this, NO_OUT, { value: view.noOut });
  }
};
var StridedTensor = class extends ViewTensor {
  /** @returns {never} */
  get data() {
    throw notRowMajor();
  }
};
var tensorOfView = (view) => view.strides ? new StridedTensor(view) : new ViewTensor(view);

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
  view.noOut = object[NO_OUT] ?? "";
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
    const moved = fold(nodes, move)(root);
    return moves ? moved : this.unique(loadOf(root, view));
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
    /** @type {any} */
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
var readInput = (call, name, value) => tracedView(value) ?? readOperand(call, name, value);
var readStored = (call, name, value) => tracing.trace?.isCompiling && tracedView(value) || readView(call, name, value);
function readOut(call, out, name = "out") {
  const view = readStored(call, name, out);
  if (!view.isBare) assertWritable(call, name, view);
  return view;
}
var rowOf = (call, build2, isAtOnce = false, prepare = void 0) => ({ call, build: build2, isAtOnce, prepare });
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
  const given = out === void 0 ? void 0 : readOut(row.call, out);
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
  const build2 = (_, inputs, settings) => {
    if (!takesFloat8 && settings.dtype === void 0)
      names.forEach((name, k) => assertComputable(call, name, inputs[k], known2.includes("dtype")));
    return family.build({ ...own, names }, inputs, settings);
  };
  const row = rowOf(call, build2, isAtOnce, prepare);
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

// ops/promotion.js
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

// ops/cast.js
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
var COPY = /* @__PURE__ */ rowOf(
  "tensor",
  ({ call }, inputs, settings) => {
    const [x, type] = (
      /** @type {[Node, Type]} */
      [inputs[0], settings.type]
    );
    assertKeepsImaginary(call, x.type, type);
    return { root: converted(x, type), isClamped: x.isClamped && type === x.type };
  },
  true
);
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

// ops/reductions.js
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

// ops/fill.js
var DTYPE = ["dtype"];
function fitted(call, name, input, type) {
  if (input instanceof Parameter) return converted(adapted(call, name, input, type, "use a dtype that does"), type);
  if (input.type === type || commonType(input.type, type) === type) return converted(input, type);
  throw new TypeError(`${call}: ${name} is ${input.type.name}, which ${type.name} may not hold; cast it first`);
}
function broadcastTo(call, name, x, shape) {
  const extra = x.shape.length - shape.length;
  if (x.shape.every((length, axis) => length === 1 || length === shape[axis - extra]))
    return copied(extra > 0 ? reshaped(x, x.shape.slice(extra)) : x, x.type, shape);
  throw new RangeError(
    `${call}: ${name} has shape ${formatShape(x.shape)}, which does not broadcast to ${formatShape(shape)}`
  );
}
var ASSIGN = /* @__PURE__ */ rowOf("assign", ({ call }, [input], settings) => {
  const { type, shape, clamps } = (
    /** @type {{ type: Type, shape: number[], clamps?: boolean }} */
    settings
  );
  if (!clamps) return broadcastTo(call, "source", fitted(call, "source", input, type), shape);
  const x = ownNode(call, "source", input);
  assertKeepsImaginary(call, x.type, type);
  return broadcastTo(call, "source", converted(x, x.type === TYPES.bool ? type : x.type), shape);
});
function assign(target, source) {
  const operand = readInput("assign", "source", source);
  const view = readOut("assign", target, "target");
  perform(ASSIGN, [operand], { type: view.type, shape: view.shape }, view);
  return target;
}
var FULL = /* @__PURE__ */ rowOf("full", ({ call }, [input], { shape: given, dtype }) => {
  const shape = readShape(call, "shape", typeof given === "number" ? [given] : given);
  const type = dtype === void 0 ? typeOf(input) : readType(call, "dtype", dtype);
  checkedSize(call, "the result", shape);
  assertKeepsImaginary(call, typeOf(input), type);
  return broadcastTo(
    call,
    "value",
    input instanceof Parameter ? fitted(call, "value", input, type) : converted(input, type),
    shape
  );
});
function full(shape, value, options) {
  const settings = readSettings(readOptions("full", options, DTYPE), DTYPE, "shape", shape);
  return deliver(FULL, [readInput("full", "value", value)], settings, void 0);
}
var ARANGE = /* @__PURE__ */ rowOf("arange", ({ call }, _, { count: given, dtype = "int32" }) => {
  const { int64 } = TYPES;
  const count = checkedSize(call, "the result", [readInteger(call, "count", given, 0)]);
  const type = readType(call, "dtype", dtype);
  const last = Math.max(0, count - 1);
  if (type.isExact ? !fits(last, type) : type.kind === "float" && last > type.largest) {
    throw new RangeError(`${call}: count is ${count}, and ${type.name} does not hold ${last}; choose a wider dtype`);
  }
  const one = constant(int64, 1n);
  const counted = alongAxes(call, kernelOf("cumsum", "int64"), int64, copied(one, int64, [count]), [true], 0);
  return converted(converted(arithmetic(call, "sub", [counted, one], int64), TYPES.int32), type);
});
var arange = (count, options) => deliver(ARANGE, [], readSettings(readOptions("arange", options, DTYPE), DTYPE, "count", count), void 0);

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

// ops/parts.js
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

// ops/join.js
var MOST_PARTS = 1e5;
var OPTIONS = ["axis", "out"];
var SETTINGS = ["axis"];
function commonParts(call, inputs) {
  const tensors = inputs.filter((input) => !(input instanceof Parameter) && input.type !== TYPES.bool);
  const type = (tensors.length > 0 ? tensors : inputs).map(typeOf).reduce((a, b) => a === b ? a : promote(call, a, b));
  return inputs.map((input, k) => rounded(call, `list[${k}]`, input, type));
}
function assertAlike(call, parts, shapeOf, rule) {
  const k = parts.findIndex(
    ({ shape }) => shape.length !== parts[0].shape.length || !sameShape(shapeOf(shape), shapeOf(parts[0].shape))
  );
  if (k < 0) return;
  throw new RangeError(
    `${call}: list[${k}] has shape ${formatShape(parts[k].shape)}, and list[0] ${formatShape(parts[0].shape)}; ${rule}`
  );
}
var CONCAT = /* @__PURE__ */ rowOf("concat", ({ call }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call, inputs).map((part) => option === null ? reshaped(part, [part.size]) : part);
  const axis = readAxis(call, "axis", option ?? 0, parts[0].shape);
  assertAlike(call, parts, (shape) => withLength(shape, axis, 0), `they may differ only at axis ${axis}`);
  return joined(call, "the result", parts, axis);
});
var STACK = /* @__PURE__ */ rowOf("stack", ({ call }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call, inputs);
  const { shape } = parts[0];
  assertAlike(call, parts, (own) => own, "they must be the same");
  const axis = readAxis(call, "axis", option, shape, shape.length + 1);
  const widened = [...shape.slice(0, axis), 1, ...shape.slice(axis)];
  assertRank(call, widened);
  return joined(
    call,
    "the result",
    parts.map((part) => reshaped(part, widened)),
    axis
  );
});
function join(row, list, given) {
  const { call } = row;
  const options = readOptions(call, given, OPTIONS);
  const settings = readSettings(options, SETTINGS);
  if (!Array.isArray(list)) throw new TypeError(`${call}: list is ${describe(list)}; pass an array of tensors`);
  const { length } = list;
  if (length === 0 || length > MOST_PARTS)
    throw new RangeError(`${call}: list has ${length} parts; give 1 to ${MOST_PARTS}`);
  const operands = [];
  for (let k = 0; k < length; k++) operands.push(readInput(call, `list[${k}]`, list[k]));
  return deliver(row, operands, settings, options.out);
}
var concat = (list, options) => join(CONCAT, list, options);
var stack = (list, options) => join(STACK, list, options);

// ops/queries.js
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call = "broadcastShapes";
  return broadcast(call, readShape(call, "a", a), readShape(call, "b", b));
}

// ops/bitwise.js
var BITWISE = {
  names: ["x", "y"],
  options: ["out", "dtype", "axis"],
  build({ call, names, kernel, signedKernel = kernel, isShift }, inputs, { dtype, axis }) {
    const met = arithmeticType(call, inputs, dtype);
    if (!met.isExact) {
      throw new TypeError(
        `${call}: ${met.name} is not supported; pass integers, or for plain numbers a dtype such as 'int32'`
      );
    }
    const type = isShift && met === TYPES.bool ? TYPES.int8 : met;
    const own = workingType(call, inputs, type);
    const pair = inputs.map((input, k) => rounded(call, names[k], input, own));
    pair[1] ?? (pair[1] = constant(own, own === TYPES.bool ? 1 : own.bytes === 8 ? -1n : -1));
    align(call, pair, axis);
    return converted(
      combined(call, kernelOf(own.kind === "int" ? signedKernel : kernel, own.bytes * 8), own, pair),
      type
    );
  }
};

// routines/runs.js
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

// ops/changes.js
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

// ops/pad.js
var CALL4 = "pad";
var MODES = ["constant", "edge", "reflect"];
var MOST_PARTS2 = 81;
function readWidths(widths, shape) {
  const isFlatPair = shape.length === 1 && Array.isArray(widths) && widths.length === 2;
  const pairs = typeof widths === "number" ? shape.map(() => [widths, widths]) : isFlatPair ? [widths] : widths;
  if (!Array.isArray(pairs) || pairs.length !== shape.length || pairs.some((pair) => pair?.length !== 2)) {
    const Fault = Array.isArray(pairs) ? RangeError : TypeError;
    throw new Fault(
      `${CALL4}: widths is ${describe(widths)}, and x has shape ${formatShape(shape)}; give one [before, after] for each axis`
    );
  }
  return pairs.map((pair, axis) => [0, 1].map((side) => readInteger(CALL4, `widths[${axis}][${side}]`, pair[side], 0)));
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
var PAD = {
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
      throw new Fault(`${CALL4}: mode is ${describe(mode)}; use 'constant', 'edge' or 'reflect'`);
    }
    if (given && mode !== "constant") throw new TypeError(`${CALL4}: value is for mode 'constant', not '${mode}'`);
    if (given && given.size !== 1)
      throw new RangeError(`${CALL4}: value has shape ${formatShape(given.shape)}; give one element`);
    const own = ownNode(CALL4, "x", input);
    const { type } = own;
    const value = given ? reshaped(fitted(CALL4, "value", given, type), []) : constant(type, type.isExact && type.bytes === 8 ? 0n : 0);
    const widths = readWidths(option, own.shape);
    const shape = own.shape.map((length, axis) => widths[axis][0] + length + widths[axis][1]);
    if (mode !== "constant" && own.shape.some((length, axis) => length === 0 && shape[axis] > 0)) {
      throw new RangeError(
        `${CALL4}: x has shape ${formatShape(own.shape)}, and an empty axis has no edge; use mode 'constant'`
      );
    }
    if (checkedSize(CALL4, "the result", shape) === 0 || own.size === 0) return copied(value, type, shape);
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

// ops/softmax.js
var SOFTMAX = {
  names: ["x"],
  options: ["axis", "dtype", "out"],
  build({ call, names, isLog }, [input], { axis = -1, dtype }) {
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const wide = computeType(type);
    const x = converted(held(call, "x", input, type), wide);
    const reduced2 = (family, terms) => (
      /** @type {{ root: Node }} */
      family.build({ call, names, isGreatest: true }, [terms], { axis, keepdims: true }).root
    );
    const applied = (name, y) => (
      /** @type {Node} */
      FUNCTION.build({ call: name, names }, [y], {})
    );
    const shifted = arithmetic(call, "sub", [x, reduced2(x.size > 0 ? EXTREME_ALONG : SUM, x)], wide);
    const powers = applied("exp", shifted);
    const total = reduced2(SUM, powers);
    const pair = isLog ? [shifted, applied("log", total)] : [powers, total];
    return converted(arithmetic(call, isLog ? "sub" : "div", pair, wide), type);
  }
};

// routines/take.js
var CALL5 = "take";
var LONG_RUN = 48;
function readIndices({ data, offset, size }, length) {
  const indices = new Int32Array(size);
  for (let i = 0; i < size; i++) {
    const index = Number(data[offset + i]);
    if (!(index >= -length && index < length && Number.isInteger(index))) {
      const remedy = length > 0 ? `use whole numbers from ${-length} to ${length - 1}` : "there is nothing to take";
      throw new RangeError(`${CALL5}: indices has ${describe(data[offset + i])}, for a length of ${length}; ${remedy}`);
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

// ops/take.js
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
var bitwiseAnd = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseAnd", kernel: "and" });
var bitwiseOr = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseOr", kernel: "or" });
var bitwiseXor = /* @__PURE__ */ operation(BITWISE, { call: "bitwiseXor", kernel: "xor" });
var bitwiseNot = /* @__PURE__ */ operation(BITWISE, {
  call: "bitwiseNot",
  names: ["x"],
  options: ["out", "dtype"],
  kernel: "xor"
});
var leftShift = /* @__PURE__ */ operation(BITWISE, {
  call: "leftShift",
  names: ["x", "count"],
  kernel: "left_shift",
  isShift: true
});
var rightShift = /* @__PURE__ */ operation(BITWISE, {
  call: "rightShift",
  names: ["x", "count"],
  kernel: "right_shift",
  signedKernel: "signed_shift",
  isShift: true
});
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
var softmax = /* @__PURE__ */ operation(SOFTMAX, { call: "softmax" });
var logSoftmax = /* @__PURE__ */ operation(SOFTMAX, { call: "logSoftmax", isLog: true });
var pad = /* @__PURE__ */ operation(PAD, { call: "pad" });
var adjacentDifference = /* @__PURE__ */ operation(CHANGES, { call: "adjacentDifference" });
var uniqueConsecutive = /* @__PURE__ */ operation(RUNS, { call: "uniqueConsecutive" });
var diff = /* @__PURE__ */ operation(DIFF, { call: "diff" });
var take = /* @__PURE__ */ operation(TAKE, { call: "take" });

// ops/views.js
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
  if (view.strides) {
    dense.noOut = "a copy, which reshape made of a view that is not contiguous, so the original would not change; reshape before slicing";
  }
  return viewTensor(call, dense);
}
function windows(x, length, options) {
  const call = "windows";
  const { step: givenStep = 1, axis: givenAxis = -1 } = readOptions(call, options, ["step", "axis"]);
  const width = readInteger(call, "length", length, 1);
  const step2 = readInteger(call, "step", givenStep, 1);
  const view = readViewable(call, x);
  const axis = readAxis(call, "axis", givenAxis, view.shape);
  if (width > view.shape[axis]) {
    throw new RangeError(
      `${call}: length is ${width}, and axis ${axis} of shape ${formatShape(view.shape)} is shorter; pad x first`
    );
  }
  const shape = [...view.shape, width];
  const strides = [...view.allStrides(), view.allStrides()[axis]];
  shape[axis] = Math.floor((shape[axis] - width) / step2) + 1;
  if (shape[axis] > 1) strides[axis] *= step2;
  assertRank(call, shape);
  checkedSize(call, "the result", shape);
  const result = view.withLayout(shape, strides, view.offset);
  result.noOut = "a view of windows, which may share elements; write to the tensor that they are of";
  return viewTensor(call, result);
}

// arguments/forms.js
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
  const flags = (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isReadOnly ? 4 : 0);
  return branch.next(own.dtype ?? own.type).next(flags).next(own.noOut ?? own[NO_OUT]).nextValue(own.shape).nextValue(own.strides).next(own.offset);
}

// trace/compiled.js
var CALL6 = "compile";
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

// trace/compile.js
var CALL7 = "compile";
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
var CALL8 = "fuse";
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
export {
  Engine,
  Executor,
  abs,
  add,
  adjacentDifference,
  arange,
  argmax,
  argmin,
  assign,
  bitwiseAnd,
  bitwiseNot,
  bitwiseOr,
  bitwiseXor,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  compile2 as compile,
  computeDtype,
  concat,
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
  full,
  fuse,
  greater,
  greaterEqual,
  hasSharedMemory,
  init,
  leftShift,
  less,
  lessEqual,
  log,
  log10,
  log1p,
  log2,
  logSoftmax,
  max,
  maximum,
  mean,
  min,
  minimum,
  mod,
  mul,
  neg,
  notEqual,
  pad,
  pow,
  pows,
  reshape,
  resultDtype,
  rightShift,
  round,
  setThreadedRunner,
  sharedModule,
  sigmoid,
  sign,
  slice,
  softmax,
  sqrt,
  stack,
  sub,
  sum,
  take,
  tanh,
  tensor,
  transpose,
  uniqueConsecutive,
  where,
  windows
};
