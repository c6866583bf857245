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
var FUNCTIONS = "exp exp2 expm1 log log2 log10 log1p tanh sigmoid sin cos tan asin acos atan erf";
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
var BYTE_LENGTH = 157689;
var FIRST_LEAD = 125;
var TEXT = " %()+.387=@*50KA2GILNUaOT_[Fjcfm!/,4}6~_~h~8H}A}?w~M}3}]}DP}0y}+v~qZ}4|}2}&}NS}K~;91&X}@Y} }bE}=}/}X}B}P~iJ}Fd}H}7~A}T}8~/}!~)~D~j}p~gh}1D}(V}I}U}Mnt}Z}>k-QM{i]sC}9g6op~N}V~]~&R}#}n}OB;}q}^}c~,}-}[}y}Y~0~r~=~b~9}{~^q~V~E~B~a~v~O~#}m}.~+}j~>~?}v~H^}Lu}s}k~k~:}e~@~R~c}W}t},})~n}E~l~C~p~o}C}h~*}Q}:~Q~6b}J}zre~%~d~s~5~I~w}o~3~e~t~-~J~F}d~Gx}l~X}w~K~L~S~.~!~T~1~U~f~Y~m~uz~W~7~Pl}%}*}_}r~Z}f}|~ ~[}a}G:W?}R~(~2~4}i};}u}g}x}S#}5> Vg{%   %~4%,}()BBB }(.BBBBB }(+BBBB }(%B%}#}(  }(3BBBBBB }(.BBBBB%B}(3}#}#}#}#}#B%}#}((BB%B}((BR }((}#}#%}#}((}#B%}#}()BBB%}#}(7BBBBBBBB }(.B}#}#}#}# }()B}#}# }((B}# }(+BBBR }(.BBR}#}# }(.BBBB}# }(+BBB}n }(5BBBBBBBBBBBB }(3BBBBB}n }(=BBBBBBB}n}n }(+BBB}n%B}(%}n%B}((B}n%B}()BBB%B}(.}#B}#}#}#%}#}(+}#}#}#}#%}#}()BBR }(%}O%B}(%B }( %B(I%)nip3{n{]}9~](%+;;+)~s)~%)+3%%%5% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%%%%%%%%%%%%%%%%%%%%%0%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(8(8%%((  KA2                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%( (  )   ) (  )((()   ) +  +()   )   )   ()(((()   ()   ()   )   ()+( ((G(%+(I ((%+LN(++(%(   ()   )   ()   )   +()((((((((((((     (%(Ua%O(.%%(7%.((%((T_[3.7F.(                 .....%(((=jc(  f= @*@m*!/+.%s%}H}H3~5~Mq(B%&}E;A*R #5   ;   ;   ;   ;*R #5>>>B>>>B>>>B>>>B*R #5>>>>>>>B>>>>>>>B*R #5       ;       ;*R #5>>>>>>>>>>>>>>>>*R #5  :m  :m  :m  :m*R #5  x}2  x}2  x}2  x}2*R #5      :B      :B*R #5 ; ; ; ; ; ; ; ;*R #5>B>B>B>B>B>B>B>B*R #5>R>R>R>R>R>R>R>R*R #5;B;B;B;B;B;B;B;B*R #5 | | | | | | | |*R #5  ;}Q  ;}Q  ;}Q  ;}Q*R #5  ;E  ;E  ;E  ;E*R #5  ;B  ;B  ;B  ;B*R #5  ;|  ;|  ;|  ;|*R #5  ;3  ;3  ;3  ;3*R #5% 7 % 7 % 7 % 7 *R #5 7}5> 7}5> 7}5> 7}5>*R #5%   %   %   %   *R #5>B  >B  >B  >B  *R #5> > > > > > > > *R #5 > > > > > > > >*R #5% % % % % % % % *R #5 }# }# }# }# }# }# }# }#*R #5%%%%%%%%%%%%%%%%*R #5   w   w   w   w*R #5   }T   }T   }T   }T*R #5  ;9  ;9  ;9  ;9*R #5      }E}?      }E}?*R #5      P}8      P}8*R #5      :9      :9*R #5      PN      PN*R #5      }EQ      }EQ*R #5      P}3      P}3*R #5      }E}7      }E}7*R #5   (  ^&   (  ^&*R #5>>  >>  >>  >>  *R #5      :&      :&*R #5%       %       *R #5   }B   }B   }B   }B*R #5   }C   }C   }C   }C*R #5      z~s      z~s*R #5      :}K      :}K*R #5      |}@      |}@*R #5      z}@      z}@*R #5      :}@      :}@*R #5B B B B B B B B *R #5      }E}@      }E}@*R #5   };>>>>   };>>>>*R #5      T1      T1*R #5      }rX      }rX*R #5      }r~d      }r~d*R #5e   e   e   e   *R #5       e       e*R #5      z9      z9*R #5}8}8}8}8}8}8~I9}8}8}8}8}8}8~I9*R #5}8}8}8}8}8}8~k9}8}8}8}8}8}8~k9*R #5      71      71*R #5GGGGGG}q9GGGGGG}q9*R #5      21      21*R #5OM~%aM~%~/9OM~%aM~%~/9*R #5      N1      N1*R #5[^%[^%}?9[^%[^%}?9*R #5[^%[^%}g~;[^%[^%}g~;*R #5      j1      j1*R #5v}o~/~k~Pc}o~;v}o~/~k~Pc}o~;*R #5  ;1  ;1  ;1  ;1*R #5  1E  1E  1E  1E*R #5  1}o  1}o  1}o  1}o*R #5 1   1   1   1  *R #5}W~c}?9}W~c}?9}W~c}?9}W~c}?9*R #5   r   r   r   r*R #5 }(#>>>}G9 }(#>>>}G9*R #5 d%   :9 d%   :9*R #5     P~Ve     P~Ve*R #5     P~V1     P~V1*R #5}5}^wnEU}i9}5}^wnEU}i9*R #5      ~!X      ~!X*R #5      ~!~d      ~!~d*R #5  }S}5X}]}*r  }S}5X}]}*r*R #5}.|M~@5V}t}K}.|M~@5V}t}K*R #5:)  :)  :)  :)  *R #5      :>      :>*R #5}G}2}g}5X}]}*9}G}2}g}5X}]}*9*R #5      Ye      Ye*R #5     P}[1     P}[1*R #5      e9      e9*R #5lY~2}Z} }*~j~;lY~2}Z} }*~j~;*R #5~g~H}V~*}F}O~E~;~g~H}V~*}F}O~E~;*R #5      zr      zr*R #5  }E~d  }E~d  }E~d  }E~d*R #5  ~CX  ~CX  ~CX  ~CX*R #5 *e}= *e}= *e}= *e}=*R #5 *e~3 *e~3 *e~3 *e~3*R #5 ~l   ~l   ~l   ~l  *R #5      :r      :r*R #51}n}5>1}n}5>1}n}5>1}n}5>*R #5B}g}SBB}g}SBB}g}SBB}g}SB*R #5}S>>>>>}G9}S>>>>>}G9*R #5(     :9(     :9*R #5      P}@      P}@*R #5      2       2 *R #5      Te      Te*R #5      }X1      }X1*R #5      xX      xX*R #5      x~d      x~d*R #5      ;9      ;9*R #5   }>EU}i9   }>EU}i9*R #5    }@}]}*9    }@}]}*9*R #5j}oCj}oCb9j}oCj}oCb9*R #5      er      er*R #5~E}6}/~E}6}/~d9~E}6}/~E}6}/~d9*R #5}8}8}8}8}8}8~Ir}8}8}8}8}8}8~Ir*R #5~+}.}.}.}.}.~e9~+}.}.}.}.}.~e9*R #5      xr      xr*R #5}8}8}8}8}8}8~L9}8}8}8}8}8}8~L9*R #5}V&YA}r}s}b}z}V&YA}r}s}b}z*R #5}2M~@5V~g!}z}2M~@5V~g!}z*R #5      qS      qS*R #5 (1E (1E (1E (1E*R #5 }m>>>>}G9 }m>>>>}G9*R #5 v    :9 v    :9*R #5};r}5>};r}5>};r}5>};r}5>*R #5}GB#B}GB#B}GB#B}GB#B*R #5~?:}e}T2}2=~;~?:}e}T2}2=~;*R #5   {PD~K9   {PD~K9*R #5      |~s      |~s*R #5  ;}/  ;}/  ;}/  ;}/*R #5}w}yN~YQe}#r}w}yN~YQe}#r*R #5Q2~E_}% }C9Q2~E_}% }C9*R #5~4}oFp2}3~Pr~4}oFp2}3~Pr*R #5c~o},};~6t+1c~o},};~6t+1*R #5}^I}%lb}WNe}^I}%lb}WNe*R #5~n}o&}T}x/=1~n}o&}T}x/=1*R #5};B~u>};B~u>};B~u>};B~u>*R #5}G>}zB}G>}zB}G>}zB}G>}zB*R #5~?:}e}T2}2_~;~?:}e}T2}2_~;*R #5   {PDl9   {PDl9*R #5~)}y;~m3E}8e~)}y;~m3E}8e*R #5}&e}j}h~Y1}Y1}&e}j}h~Y1}Y1*R #5}X}#N}D#~H}-e}X}#N}D#~H}-e*R #5-}*}_~1}Gb}?e-}*}_~1}Gb}?e*R #5~^}=l7}y}H61~^}=l7}y}H61*R #5}PK}J}L~(}xqe}PK}J}L~(}xqe*R #5};r}_>};r}_>};r}_>};r}_>*R #5}GB~GB}GB~GB}GB~GB}GB~GB*R #5 ;   ;   ;   ;  *R #5  ;}+  ;}+  ;}+  ;}+*R #5:9  :9  :9  :9  *R #5  ;>  ;>  ;>  ;>*R #5>>>}O>>>}O>>>}O>>>}O*R #5~=V%}Y~O~F?r~=V%}Y~O~F?r*R #5}6a~g~-}-p#9}6a~g~-}-p#9*R #5z~j~p>z~j~p>z~j~p>z~j~p>*R #5r}CtBr}CtBr}CtBr}CtB*R #5  ;   ;   ;   ; *R #5  ;~B  ;~B  ;~B  ;~B*R #5  1}b  1}b  1}b  1}b*R #5};m  };m  };m  };m  *R #5  1~w  1~w  1~w  1~w*R #5T}9}09T}9}09T}9}09T}9}09*R #5}N~c}Q9}N~c}Q9}N~c}Q9}N~c}Q9*R #5  y9  y9  y9  y9*R #5  K~6  K~6  K~6  K~6*R #5}{}zr~q}{}zr~q}{}zr~q}{}zr~q*R #5   9   9   9   9*R #5}7}Q}d}D}7}Q}d}D}7}Q}d}D}7}Q}d}D*R #5}5~c}?}K}5~c}?}K}5~c}?}K}5~c}?}K*R #5G}W}?}zG}W}?}zG}W}?}zG}W}?}z*R #5~+}.})~d~+}.})~d~+}.})~d~+}.})~d*R #5;~Gl>;~Gl>;~Gl>;~Gl>*R #5>}v~eB>}v~eB>}v~eB>}v~eB*R #5  x~d  x~d  x~d  x~d*R #5      d1      d1*R #5       1       1*R #5 ;2& ;2& ;2& ;2&*R #5  eE  eE  eE  eE*R #5  e}o  e}o  e}o  e}o*R #5!}6  !}6  !}6  !}6  *R #5}9~c~c}z}9~c~c}z}9~c~c}z}9~c~c}z*R #5z~@};>z~@};>z~@};>z~@};>*R #5r}HWBr}HWBr}HWBr}HWB*R #5 %()+.387=@*50KA*R #5K 1}BK 1}BK 1}BK 1}B*R #5}O 1}B}O 1}B}O 1}B}O 1}B*R #5  1}B  1}B  1}B  1}B*R #5}V~L~2}&}V~L~2}&}V~L~2}&}V~L~2}&*R #5C}1LSC}1LSC}1LSC}1LS*R #5}o}k}M}K}o}k}M}K}o}k}M}K}o}k}M}K*R #5}I}|o~;}I}|o~;}I}|o~;}I}|o~;*R #5o}9}09o}9}09o}9}09o}9}09*R #5>>B9>>B9>>B9>>B9*R #5 1~ev 1~ev 1~ev 1~ev*R #5>9  >9  >9  >9  *R #5:m  :m  :m  :m  *R #5>>Be>>Be>>Be>>Be*R #5>>B>>>B>>>B>>>B>*R #5  ;e  ;e  ;e  ;e*R #5>>>}d>>>}d>>>}d>>>}d*R #5  ;}C  ;}C  ;}C  ;}C*R #5   }#   }#   }#   }#*R #5   S   S   S   S*R #5^~O~5%}x~S?r^~O~5%}x~S?r*R #5}K}:a}8~P}n#9}K}:a}8~P}n#9*R #5      }mX      }mX*R #5~I.    }m~d~I.    }m~d*R #5};>>>};>>>};>>>};>>>*R #50}x~te0}x~te0}x~te0}x~te*R #5>>B >>B >>B >>B *R #5}R+~q9}R+~q9}R+~q9}R+~q9*R #5  ;r  ;r  ;r  ;r*R #52}LT92}LT92}LT92}LT9*R #5}h}Ap9}h}Ap9}h}Ap9}h}Ap9*R #5}K~c|1}K~c|1}K~c|1}K~c|1*R #5z9  z9  z9  z9  *R #5}.|M~@5V}t}J}.|M~@5V}t}J*R #5  }S}5X}]}*9  }S}5X}]}*9*R #5 z>>>>>> z>>>>>>*R #5}5}^wnEU}!1}5}^wnEU}!1*R #5  }S}5X}]}[r  }S}5X}]}[r*R #5}.|M~@5V}P}K}.|M~@5V}P}K*R #5     !}[1     !}[1*R #5}3}@j}|~7Z~1}N}3}@j}|~7Z~1}N*R #5RN})E~W~&}MSRN})E~W~&}MS*R #5>~^>~^>~^>~^>~^>~^>~^>~^*R #5 }S }S }S }S }S }S }S }S*R #5 }V }V }V }V }V }V }V }V*R #5>m  >m  >m  >m  *R #5};A  };A  };A  };A  *R #5              :9*R #57 7 7 7 7 7 7 7 *R #52 2 2 2 2 2 2 2 *R #5     }S>>     }S>>*R #5~E}6}/~E}6}/~dr~E}6}/~E}6}/~dr*R #5}8}8}8}8}8}8~Lr}8}8}8}8}8}8~Lr*R #5;     ~!X;     ~!X*R #5 2   2   2   2  *R #5      :)      :)*R #5      ^}c      ^}c*R #5      PS      PS*R #5      1~;      1~;*R #5    z>>>    z>>>*R #5      ~Ir      ~Ir*R #5~T}z~4}Y-}g~@}J~T}z~4}Y-}g~@}J*R #5}.}V}?~%~?}a/~;}.}V}?~%~?}a/~;*R #5~/}_fB}F}O~E}z~/}_fB}F}O~E}z*R #5Y}u~3_^%}g~;Y}u~3_^%}g~;*R #5Td~%aM~%~/rTd~%aM~%~/r*R #5}B}8}8}8}8}8~k9}B}8}8}8}8}8~k9*R #5}s}.5X|}t-}J}s}.5X|}t-}J*R #5~c}%}3}X0I}*}K~c}%}3}X0I}*}K*R #5}&},qP} }*~j}z}&},qP} }*~j}z*R #5}Z~r}2~k~Pc}o~;}Z~r}2~k~Pc}o~;*R #5}x~^%[^%}?r}x~^%[^%}?r*R #50GGGGG}q90GGGGG}q9*R #5}8}8}8}8}8}8nr}8}8}8}8}8}8nr*R #5 };>>>>>> };>>>>>>*R #5      }E}2      }E}2*R #5;~[}F~V}&})CS;~[}F~V}&})CS*R #5{}jXd~.0?9{}jXd~.0?9*R #5}S>>>>>>>}S>>>>>>>*R #5}c~3~e{PDl9}c~3~e{PDl9*R #5   }]~r_}s}N   }]~r_}s}N*R #5  }([V~ox}K  }([V~ox}K*R #5  1}T}x/}u9  1}T}x/}u9*R #5~%}/!~_~+}cR}2~%}/!~_~+}cR}2*R #5      P&      P&*R #58~gN}+~h~:~VS8~gN}+~h~:~VS*R #5T}3Y}T}x/}u9T}3Y}T}x/}u9*8}:}0#(_DDki}Mk}9n}U6Dtoi}U6k]iD6V}IMn% 3gs}9nV}M (K}Uo{go{DtM]V6Zv )5}Uo{go{Dki6Zv +@n}V6}9n{nD}+y 3@n}V6}9n{nDZv =*go{DtM]V6}+y 5*go{DtM]V6Zv 2=go{Dki6Zv I0{nViD]tD~N]}9}Mg U7V}M}MD}I]]M a7V}M}MDki6| O=V}M}MDoki6| O=V}M}MDki6}0Z T@V}M}MDoki6}0Z T=V}M}MDki6}+y _@V}M}MDoki6}+y _=V}M}MDki6Zv [@V}M}MDoki6Zv [*V}M}MDtM]V6}0Z F5V}M}MD}ItM]V6}0Z j*V}M}MDtM]V6}+y c*V}M}MDtM]V6Zv f7go}IDki6| m=go}IDoki6| m=go}IDki6}0Z !@go}IDoki6}0Z !=go}IDki6}+y /@go}IDoki6}+y /=go}IDki6Zv ,@go}IDoki6Zv ,*go}IDtM]V6}0Z 45go}ID}ItM]V6}0Z }6*go}IDtM]V6}+y ~_*go}IDtM]V6Zv ~h7{oMD}I]]M ~87{oMDki6| H={oMDoki6| H={oMDki6}0Z }A@{oMDoki6}0Z }A={oMDki6}+y }?@{oMDoki6}+y }?={oMDki6Zv w@{oMDoki6Zv w*{oMDtM]V6}0Z ~M5{oMD}ItM]V6}0Z }3*{oMDtM]V6}+y }]*{oMDtM]V6Zv }D*}MkpDtM]V6}0Z P5}MkpD}ItM]V6}0Z }0*}MkpDtM]V6}+y y*}MkpDtM]V6Zv }+7V}IgDki6| v=V}IgDki6}0Z ~q=V}IgDki6}+y Z=V}IgDki6Zv }4*V}IgDtM]V6}0Z |5V}IgD}ItM]V6}0Z |*V}IgDtM]V6}+y }2*V}IgDtM]V6Zv }&.Vi}MD| ~8+]}9D| a.}V]}9D| }N5Mnt6Dg}>kt6D| S0}9k}Z}>6Dg}>kt6D| }KKgk}Zin}MDg}>kt6D| ~;3Vi}MD}0Z 9.]}9D}0Z 13}V]}9D}0Z &0Mnt6Dg}>kt6D}0Z XK}9k}Z}>6Dg}>kt6D}0Z }@Agk}Zin}MDg}>kt6D}0Z Y3Vi}MD}+y } .]}9D}+y }b3}V]}9D}+y E0Mnt6Dg}>kt6D}+y }=K}9k}Z}>6Dg}>kt6D}+y }/Agk}Zin}MDg}>kt6D}+y }X3Vi}MDZv }B.]}9DZv }P3}V]}9DZv ~i0Mnt6Dg}>kt6DZv JK}9k}Z}>6Dg}>kt6DZv }FAgk}Zin}MDg}>kt6DZv d0}U}>VkiDtM]V6}+y }H5}U}>Vi}ZngD}I]]M }75}U}>Vi}ZngDki6| }70}U}>Vi}ZngDoki6| }70}U}>Vi}ZngDki6}0Z ~AK}U}>Vi}ZngDoki6}0Z ~AA}U}>Vi}ZngDtM]V6}0Z }T2}U}>Vi}ZngD}ItM]V6}0Z }80}U}>Vi}ZngDki6}+y ~/K}U}>Vi}ZngDoki6}+y ~/A}U}>Vi}ZngDtM]V6}+y }!0}U}>Vi}ZngDki6Zv ~)K}U}>Vi}ZngDoki6Zv ~)A}U}>Vi}ZngDtM]V6Zv ~D@nCoVMD}I]]M ~jKi]6DnCoVMD}I]]M }p=MnggD}I]]M ~gAMnggDnCoVMD}I]]M h@nCoVMDki6| ~jKi]6DnCoVMDki6| }p=MnggDki6| }1AMnggDnCoVMDki6| D*nCoVMDki6}0Z }(Ai]6DnCoVMDki6}0Z V@MnggDki6}0Z }I2MnggDnCoVMDki6}0Z }U*nCoVMDki6}+y }MAi]6DnCoVMDki6}+y n@MnggDki6}+y t2MnggDnCoVMDki6}+y }Z*nCoVMDki6Zv }>Ai]6DnCoVMDki6Zv k@MnggDki6Zv -2MnggDnCoVMDki6Zv Q*nCoVMDoki6| ~jAi]6DnCoVMDoki6| }p@MnggDoki6| ~g2MnggDnCoVMDoki6| h5nCoVMDoki6}0Z }(2i]6DnCoVMDoki6}0Z V*MnggDoki6}0Z MGMnggDnCoVMDoki6}0Z {5nCoVMDoki6}+y }M2i]6DnCoVMDoki6}+y n*MnggDoki6}+y iGMnggDnCoVMDoki6}+y ]5nCoVMDoki6Zv }>2i]6DnCoVMDoki6Zv k*MnggDoki6Zv sGMnggDnCoVMDoki6Zv C0nCoVMDtM]V6}+y }9Gi]6DnCoVMDtM]V6}+y g5MnggDtM]V6}+y 6IMnggDnCoVMDtM]V6}+y o0nCoVMDtM]V6Zv pGi]6DnCoVMDtM]V6Zv ~N5MnggDtM]V6Zv }VIMnggDnCoVMDtM]V6Zv ~]2nCoVMD}U]{sMn}V}0y| ~&Ni]6DnCoVMD}U]{sMn}V}0y| RAMnggD}U]{sMn}V}0y| }#UMnggDnCoVMD}U]{sMn}V}0y| }n0oki6|D6]D}I]]M }OKoki6}0ZD6]D}I]]M BKoki6}+yD6]D}I]]M ;%Koki6ZvD6]D}I]]M }q%AtM]V6}0ZD6]D}I]]M }^%2}ItM]V6}0ZD6]D}I]]M }^%AtM]V6}+yD6]D}I]]M }c%AtM]V6ZvD6]D}I]]M ~,%0V}M}MD}U]{sMn}VZv }-%0go}ID}U]{sMn}VZv }[%0{oMD}U]{sMn}VZv }y%0}MkpD}U]{sMn}VZv ~0%KV}M}MD}U]{sMn}V}0y| ~=%Kgo}ID}U]{sMn}V}0y| ~b%K{oMD}U]{sMn}V}0y| ~9%K}MkpD}U]{sMn}V}0y| }{%0V}IgD}U]{sMn}VZv ~^%KV}IgD}U]{sMn}V}0y| q%0ki6|D6]Dki6}0Z ~a%Kki6}0ZD6]Dki6}+y ~v%Kki6}+yD6]Dki6Zv ~O%Aoki6|D6]Doki6}0Z ~#%2oki6}0ZD6]Doki6}+y }m%2oki6}+yD6]Doki6Zv }.%2ki6}0ZD}UMV{sDki6| ~+%Gki6}0ZD}UMV{sDoki6| }j%Gki6}+yD}UMV{sDki6}0Z ~>%Iki6}+yD}UMV{sDoki6}0Z ~?%Aoki6}0ZD6]Doki6| }v%2oki6}+yD6]Doki6}0Z ~H%2oki6ZvD6]Doki6}+y ^%@}>k}Z}>D~N]}9}Mg }L%2ki6}+yD6]DtM]V6}+y u%Goki6}+yD6]DtM]V6}+y }s%2ki6}+yD6]DtM]V6Zv }k%Goki6}+yD6]DtM]V6Zv ~k%2oki6|D6]DtM]V6}+y ~:%2ki6ZvD6]DtM]V6Zv }e%Nki6ZvD6]DtM]V6ZvD]}M}M ~@%0ki6ZvD6]DsVk}9 ~R%Goki6ZvD6]DtM]V6Zv ~c%Uoki6ZvD6]DtM]V6ZvD]}M}M }W%Koki6ZvD6]DsVk}9 }t%AinV}9ng6DtM]V6}+y },%AinV}9ng6DtM]V6Zv })%GinV}9ng6D}U]{sMn}VZv ~n%IinV}9ng6D}U]{sMn}V}0y| }E%2tM]V6}+yD6]Dki6}+y ~l%GtM]V6}+yD6]Doki6}+y ~C%2tM]V6ZvD6]Dki6}+y ~p%GtM]V6ZvD6]Doki6}+y ~o%UtM]V6}+yDinV}9ng6Doki6| }C%2tM]V6ZvD6]Dki6Zv }h%GtM]V6ZvD6]Doki6Zv ~*%ItM]V6}0ZD6]DtM]V6}+y }Q%L}ItM]V6}0ZD6]DtM]V6}+y }:%ItM]V6}+yD6]DtM]V6Zv ~Q%O}U]{sMn}VZvD6]D}U]{sMn}V}0y| ~6%ItM]V6}+yD6]DtM]V6}0Z b%LtM]V6}+yD6]D}ItM]V6}0Z }J%ItM]V6ZvD6]DtM]V6}+y }z%atM]V6ZvD6]DtM]V6}+yD]}M}M r%O}U]{sMn}V}0y|D6]D}U]{sMn}VZv e%NtM]V6}+yD6]D}U]{sMn}VZv ~%%UtM]V6ZvD6]D}U]{sMn}V}0y| ~d%5{kik{o{D}I]]M ~85{V}Vk{o{D}I]]M a5{kik{o{Dki6| ~s%5{V}Vk{o{Dki6| ~5%0{kik{o{Dki6}0Z ~I%0{V}Vk{o{Dki6}0Z ~w%0{kik{o{Dki6}+y }o%0{V}Vk{o{Dki6}+y ~3%0{kik{o{Dki6Zv ~e%0{V}Vk{o{Dki6Zv ~t%0{kik{o{Doki6| ~-%0{V}Vk{o{Doki6| ~J%K{kik{o{Doki6}0Z ~F%K{V}Vk{o{Doki6}0Z }d%K{kik{o{Doki6}+y ~G%K{V}Vk{o{Doki6}+y x%K{kik{o{Doki6Zv }l%K{V}Vk{o{Doki6Zv ~X%A{kik{o{DtM]V6}0Z }w%A{V}Vk{o{DtM]V6}0Z ~K%2{kik{o{D}ItM]V6}0Z ~L%2{V}Vk{o{D}ItM]V6}0Z ~S%A{kik{o{DtM]V6Zv ~.%A{V}Vk{o{DtM]V6Zv ~!%A{kik{o{DtM]V6}+y ~T%A{V}Vk{o{DtM]V6}+y ~1%TtM]V6|Dnv{}+tiD6]DtM]V6}+y ~U%TtM]V6}+yD6]DtM]V6|Dnv{}+ti ~Y%atM]V6|Dn~q{yD6]DtM]V6}+y ~u%atM]V6}+yD6]DtM]V6|Dn~q{y z%0tM]]}9DtM]V6}+y ~W%0tM]]}9DtM]V6Zv ~7%5}UnkMDtM]V6}+y ~P%5}UnkMDtM]V6Zv l%2tM]]}9D}MkpDoki6}+y }%%@{]}MDoki6}+y }_%AtM]]}9D}MkpDki6}+y }r%={]}MDki6}+y }f%2tM]]}9D}MkpDoki6Zv }|%@{]}MDoki6Zv ~[%AtM]]}9D}MkpDki6Zv }a%={]}MDki6Zv :%GtM]]}9D}MkpDtM]V6}+y W%*{]}MDtM]V6}+y }R%GtM]]}9D}MkpDtM]V6Zv ~(%*{]}MDtM]V6Zv ~4%5V}U]gDtM]V6Zv }i%5V}U]gDtM]V6}+y }u%AV}U]gDt]}9D}>VMpng }g%5VgkiDtM]V6Zv }S%5VgkiDtM]V6}+y #%AVgkiDt]}9D}>VMpng }5%5V6ViDtM]V6Zv ;(5V6ViDtM]V6}+y }^(AV6ViDt]}9D}>VMpng }c(0V6ViyDtM]V6Zv }-(0V6ViyDtM]V6}+y }[(2V6ViyDt]}9D}>VMpng }y(*}U]gDtM]V6Zv ~0(*}U]gDtM]V6}+y ~r(K}U]gDt]}9D}>VMpng ~=(*n}9tDtM]V6Zv ~9(0n}Vs{}0DtM]V6Zv ~>(*n}9tDtM]V6}+y ~^(Kn}9tDt]}9D}>VMpng q(*n}VsDtM]V6Zv ~a(*n}VsDtM]V6}+y ~v(Kn}VsDt]}9D}>VMpng ~O(5n}VsyDtM]V6Zv }m(5n}VsyDtM]V6}+y }.(An}VsyDt]}9D}>VMpng ~+(0n}Vs{}0DtM]V6}+y ~?(2n}Vs{}0Dt]}9D}>VMpng }v(0}>~]s]6DtM]V6Zv }L(0}>~]s]6DtM]V6}+y u(2}>~]s]6Dt]}9D}>VMpng }s(*M]}ZDtM]V6Zv ~:(*M]}ZDtM]V6}+y }e(KM]}ZDt]}9D}>VMpng ~@(0M]}Z}0PDtM]V6Zv }W(0M]}Z}0PDtM]V6}+y }t(2M]}Z}0PDt]}9D}>VMpng },(0M]}Z}0sDtM]V6Zv }E(0M]}Z}0sDtM]V6}+y ~l(2M]}Z}0sDt]}9D}>VMpng ~C(5M]}ZyDtM]V6Zv ~o(5M]}ZyDtM]V6}+y }C(AM]}ZyDt]}9D}>VMpng }h(Agk}Z{]k}MDtM]V6Zv }l(Agk}Z{]k}MDtM]V6}+y ~X(Igk}Z{]k}MDt]}9D}>VMpng }w(*gkiDtM]V6Zv ~S(*gkiDtM]V6}+y ~.(KgkiDt]}9D}>VMpng ~!(5gC}96DtM]V6Zv ~1(5gC}96DtM]V6}+y ~U(AgC}96Dt]}9D}>VMpng ~f(*6ViDtM]V6Zv ~u(*6ViDtM]V6}+y z(K6ViDt]}9D}>VMpng ~W(56Vi}>DtM]V6Zv ~P(56Vi}>DtM]V6}+y l(A6Vi}>Dt]}9D}>VMpng }%(*M]]QDosD|D| ~Z(5M]]QDosD|D}0Z }f(5M]]QDosD|D}+y }|(5M]]QDosD|DZv ~ (5M]]QDosD}0ZD| ~[(0M]]QDosD}0ZD}0Z }a(0M]]QDosD}0ZD}+y }G(0M]]QDosD}0ZDZv :(5M]]QDosD}+yD| W(0M]]QDosD}+yD}0Z ?(0M]]QDosD}+yD}+y }R(0M]]QDosD}+yDZv ~((IMVin~NkgnDQn}9inMgD}+  3}U]s~]D| ~2(8}U]s~]D}0Z ~4(8}U]s~]D}+y }i(8}U]s~]DZv };(7}U]s~]D}0y| }u(3}9nsnV6 }g(+{]pn #(*s]~NDtM]V6}+y }q)5s]~NgDtM]V6}+y }c)IkgD}Mk}9n}U6Dn}Vs]ini6 ~^)Ns]~ND}U}>ViinMgDtM]V6}+y ~,)*s]~NDtM]V6Zv }-)KtkMMD}>VMtDM]}Zg }[)*s]~NDtM]V6}0Z }y)as]~NDtM]V6}+yD6]DtM]V6}0Z ~0)5s]~NgDtM]V6}0Z ~r)5s]~ND}ItM]V6}0Z ~=)Os]~NDtM]V6}+yD6]D}ItM]V6}0Z ~b)0s]~NgD}ItM]V6}0Z ~9)NtkMMDn}Vs]ini6D6V}IMng q)*}U]oi6DtMV}Zg ~B)GtMV}Z}Zn}MDs]gk6k]ig ~a)5{nVgo}9nD}9oig ~v)0}9oiiki}ZD6]6VM ~O)7in}ZDki6| ~#)=in}ZDoki6| ~#)=gk}ZiDki6| }m)@gk}ZiDoki6| }O=in}ZDki6}0Z }.)@in}ZDoki6}0Z }.)@gk}ZiDki6}0Z ~+)*gk}ZiDoki6}0Z }j)=in}ZDki6}+y ~>)@in}ZDoki6}+y ~>)@gk}ZiDki6}+y ~?)*gk}ZiDoki6}+y }v)=in}ZDki6Zv ~H)@in}ZDoki6Zv ~H)@gk}ZiDki6Zv ^)*gk}ZiDoki6Zv }L)*in}ZDtM]V6}+y u)0in}ZD}U]{sMn}VZv }s)5gk}ZiDtM]V6}+y }k)*in}ZDtM]V6Zv ~k)Kin}ZD}U]{sMn}V}0y| ~:)5gk}ZiDtM]V6Zv }e)8~N}>n}9nD| ~@)7~N}>n}9nD}0Z ~R)7~N}>n}9nD}+y ~c)7~N}>n}9nDZv }W)=~N}>n}9nD}0y| }t)*Dkik6kVMk~&n  _Dn{g}U}9ks6niDg6V}UQD}9ng6]}9n r)jn{g}U}9ks6niDg6V}UQD}Zn6D}Uo}9}9ni6 e)=~>%% &%*d87@*KAGLN};%}:(r(}i%}x%~n)}J(}S%>%}q(~Q(;(~,(}))b(}-(}Y(~%(~I(~0(~b(~V(~E(~9(~B(~F(}d(~a(~#(x(}m(}j(~J(~H(~>(^(}k(}L(~k(~3(~R(~:(~c(})(}W(~n(~-(}E(~p(~*(~o(}Q(~K(}l(~L(~d(~S(~T(~Y(~1(~m(~w(~u(~7(~P(}*(}_(}r(}:%}Q% @}CW8~%)) %*~p=%5B4 &ze Q,.}6 !%H(7!(&%C&%-M/7(1!)} +1!7& }P0%)1!%!3!+!3& ! H(7G% !3&%-,3!7E0 *5%*!7! H( ,=M/5!%H( /8(1(1(1!7&%}b+1!8&(J+1!%H(+,+&z J+1! &+-/*!%&+-/3!.&~Ye -/=&7/05)*&;e !+!=M,7{~%&7{~%&)6,3!7M/5!3!=M/@!.&~Ye -/*& /+)1!.!7Z(S!.!=Z(|!.!8!+Q,8!3!3!8}XF,8Z(v!%H(+/K!.!=Z(2!.!7Z(!!.!=Z(P!.!KZ(H!.!@Z(~M!.!.}A(v}4)T!.!.}A(H}4)7!.&1Q,0!)!=!.&T-!.&7-2}x(! H(+/K!.!0Z(e1!%H(+/0!.&%}& ~f1!.!+Z(~!1!.X;;;;2}4(x1!.!@Z(~J1!.!8Z(~31!.!0Z(~51!*& }& (!*& }N  !%!(!.&ee -!KG  !)!5-/)!+!3-,+!%H( ,8}=0 *5+*!8&%E0)! &+-/*!%&+-/3!.&~Ye -/=&7/05%*!8& }P0(! &+-/*!%&+-/3!.&~Ye -/=!7&8}X0%!7&)6/0*!.&~Y -/K!5&)6/2!3H( /3)1!%H(5/+!.!%H(N& E}& ~f1!.&%Z(~K1!.!+Z(x1!.!5Z(~J1!.!)Z(e1!.!7Z(~31!.!7!AMZ(~!1!.!3Z(~51!=& }& (!=& }N  (1!3&~u }P+1!%!(!.&ee -!*H( G  5%*!*H( /8!.X}Y;;;;}q(}4(}T!.!+Z(d!.!2Z(}P!.!0Z(}=!.!)Z(1!.!3&%Q,+&)pZ(Y!.&%}& ~g!K& }& (!K& }N  !%!(!.&1Q!8G  !.!+&}VC,+!.H(x1-Z(x1!.!.H(~51!+QZ(~51!.!.H(e1!.H(~J1!+M-Z(e1!%!(!.&ee -!*H( G  &}Y2/+& /@!.H(~31,8& }P0 )1& /3!8& }X+1)1!%!.H(~!1!3-!%!+!@! H(7G% !+&%-/+!3&%-,3!.H(~31,8}=0 **!@&%-,@&7E0 **!)!%H(+,3!5M-/)!A&%-,A!%H( }=0 *5%*!%H(+/+& /3)1!%H(5/8!.!%H(N& E}& ~f1!.!8Z(x1!.!+Z(~51!.!7Z(~31!.!3!7MZ(~!1!.&%Z(~K1!.!)Z(e1!.!5Z(~J1!=& }& (!=& }N  !%!(!.&ee -! H(+G  !)!%H(+,+!5M-/)!3&%-,3!%H( }=0 **!%!%H(2!%H(+!%H(5-}b,@Z(N*!.&ze -}6 !@*b(%+B4 &: Q,.}6 (1! } 0 !)H(+,8!)H(7,3!+M, M/7!3&%E+1!)H( & }P0%& /8)1!)H(7/3!.!+Z(}T!.!+Z(d!.!3Z(}P!)H(+/3!.& Z(H!.!+Z(|!.& Z(}=!.!3Z(1!.!.}A(}P}4)P!.! Z(Y!.!.}A(1}4)!!%!(!+!.&P-!.&!-2}x(!%!7-/%! !(-/(!8&%-,8!)H( }=0 *5%*!.& Z(M!.!+Z(}>!.!8Z(}M!)H( / !.!+Z(7!.& Z(T!.!+Z(}(!.! Z(~)!.!7Z(~g!.!.}A(}M}4)2!.!.}A(~)}4) !%!(!+!.&2-!.2}x(*!.&: -}6 *~7)(3B%}#(1! } 0 !)&1Q/.!)H(+/8!)H( /3!)H(7!+&%C&%-M,+&%}b+1!3& }P0%& / !)H(5} !+& }XC/+)1(}#!++1!.X;;;;;;;;;B}4) Y       ;5%*!.w) */*& /)!8& }X+1)1!%!*!(w) ^,*}2) !%&7-/%!(&7-/(!)&%-,)!8E0 **!.!*}2) !3! &%-, E0 *5%*!8& }X+1!3& }P0%& / !)H(5} !+& }XC/=)1& /)(1(1!=} +1!+& }P0(5%*)1!.!)&)6-X;;;;;;;;;B}4) !)&%-,)!+E0 **& /7)1& /))1!.!)&)6-,@!(w) !@w) ^,*}2) !%!*}2) !%&7-/%!(&7-/(!)&%-,)!+E0 *!7&%-,7!8E0 **! &%-, !3E0 *5%*!+& }P0 !3& }P0 !)H(50 & /%)1& /()1!.!(&)6-X;;;;;;;;;B}4) !(&%-,(!+E0 *!%&%-,%!3E0 ***e)(3B%}O(1! } 0 !)&1Q/.!)H(+/8!)H( /3!)H(7!+&%C&%-M,+&%}b+1!3& }P0%& / !)H(5} !+& }XC/+)1(}O!++1!.X }4) X 5%*!.}A) */*& /)!8& }X+1)1!%!(}A) !*}#,*}4) !%&7-/%!(&7-/(!)&%-,)!8E0 **!.!*}4) !3! &%-, E0 *5%*!8& }X+1!3& }P0%& / !)H(5} !+& }XC/=)1& /)(1(1!=} +1!+& }P0(5%*)1!.!)&)6-X }4) !)&%-,)!+E0 **& /7)1& /))1!.!)&)6-,@!@}A) !(}A) }#,*}4) !%!*}4) !%&7-/%!(&7-/(!)&%-,)!+E0 *!7&%-,7!8E0 **! &%-, !3E0 *5%*!+& }P0 !3& }P0 !)H(50 & /%)1& /()1!.!(&)6-X }4) !(&%-,(!+E0 *!%&%-,%!3E0 ***u.)3B.}O%}#(1! H( ,+&(}=0 !+&(Q/))1!%!)&)6-}A) X }7+1)1!.,+&%-/.!%!+&)6-,8}A) d0 *!)&%-/3& /.(1!)!+Q&(-,7& }P0 )1!8!.&)6-,)!)}A) !=}#,@X>>>>A}c}4) !@X!}y/=!.&%-,.!7E0 *& /)!=X ~D+1& /.5%*)1!8!)&)6-,.!.}A) X>>>>A}-!=X!}yX%!)F}#,=X>>>>A}c}4) &%/.!)&%-,)!7E0 **!+!3}X0()1!%!3&)6-}A) X }7+1!(},/0X /@X /=)1X /*!3,(& J+}O!%!3&)6-}A) .X *!5X!}[~,,*!*!0;,*!0}O}n/5!(&%Q/3!=X!}[!@~,/=!*/@!=X;;;;2}T0 *!5!@!=~],@}[,*X>>>>A}c~,X }7/)!(!+}X+1)1!)!%!+&)6-}A) X }7}9/)!+!3}=/(!+&%-/+!(0 **!)},X%}c!=!@}[!*X!}Y~,~,/=! }3 7/%(1! H(+!3&.6!@}eQ-&1Q,)&~d~N}X+1!)/+5%*)1!=X%}c!=X%}Y~,/=&~s~N/+!)&%-,)&~s~NE0 **!=X>A}c/*!=X*}Y/@!%&%C+}O!@!*X }7},~,.!@!@X%}c!*}#X;7~/},}#*/=Y      :B/K!+&e8}P+1!=!+&}J7-},Xv}[}#r/K*!K~+!K!.F/K5+*!+!3}=/)!3&%Q/3!)0 *5(*!)& }X/+!)&%Q/)!+0 **!K*~c((%B)R(1! } 0 &;7!)!+!(!%2%} 0 !)H(7!+&(6&+C&+-,(!)H( MM} 0 & / !+&!C} +1!+&c6&mo&>>>>8C,.&Bg#G#5                !+&2CF4%#5                !+&7CF#}H/3!.#G/8!)&1Q/.& /+)1! !%-!3! !.-#   ,7&m#}t%!8#J#}H!7#}H#*  !+&%-,+&+6, !)H(7!)H( !(MM}/0 *5%*!)&;}{)-/.& /+)1! !%-! !.-#   #*  !+&%-,+&+6, !)H(7!)H( !(MM}/0 ***~18(5R@B!(H(5/O!(H(7/G!(H(+/I!(H( /T(1!%&!C+1!G& }P0%! !(H(T&(6-, &;}{)-/L! &1Q/N!(#=(2/=!(}3 j/A!I& }X+1!%&c6&mo, &>>>>8C,2&Bg#G#5                !%&2CF,+4%#}H!+!%&7CF/@! #G/8!2#G/0!(#=(N/K& / !A&%C/U)1!L! &(6,%-/A!%!N-/2(R!U+14(,./3!=,)5%*!A#  2/)!2#  2/.!2#   /3!A#   */+!%!T-/(!I/%!=/7)1!)!(#  2,)!)#X!8#J!)!@#}H#d,)&m#}t%,*!0#J!)#}H!*!8#J#~l%,*!.#}2!7#J#}Q%/)!+!(#   ,+!+#X!8#J!+!@#}H#d,+&m#}t%,5!0#J!+#}H!5!8#J#~l%,5!3#}2!7#J#}Q%/+!(!O-/(!7!K#})%/7!%&%}X/a!.!*#}h%/.!3!5#}h%/3!%&%Q/%!a0 *!2!.#* 2!2!3#*  !A!)#* 2!A!+#*  ! &7-, !G}=0 *5(*!A&%C} 0%& /()1!N!(&(6, -,%4(#* 2!%4(#*  ! !L-, !=#* 2! !=#*  !(&7-,(!G}=0 *5%*!G& }P0 !%&c6&mo,A&>>>>8C,2&Bg#G#5                !%&2CF,+4%#}H!+!%&7CF/7!A#G/8!2#G/3! !(H(T&(6-, &;}{)-/L! &1Q/N!(#=(2/=& / !(}3 j&%C/U)1!L! &(6,%-/A!%!N-/2(R!U+1!=,+/@4(,)5%*!A#  2/+!2#  2/)!A#   /@!2#   */.!I& }X+1!%!T-/(!I/%)1!)!(#  2,)!)#X!8#J!)!7#}H#d,)&m#}t%!3#J!)#}H#}h%/)!.!(#   ,.!.#X!8#J!.!7#}H#d,.&m#}t%!3#J!.#}H#}h%/.!(!O-/(!%&%}B/a!%&%Q/%!a0 **!2!)#* 2!2!.#*  !A!+#* 2!A!@#*  ! &7-, !G}=0 ***6%(B!(!)&(6-,)&;}{)-H( !+-/((1(1!)&1QH( ,)! !%&(6-,+&1Q,.H( ,3}b+1!(!+&;}{)-H( }P0%5(*!)!3}X0%*!.!)Z( ! !%&(6-&;}{)-!(Z( **}e((%B)R(1! } 0 &~b7!)!+!(!%2%} 0 !)H(7!+&%C&%-&(&)!+&!C,.F6,(!)H( MM} 0 & / !.} +1!+&c6&mo#G4)#J,3#~i#5                !+&2CF4+#5                !+&7CF#}H/8!)&1Q/.& /+)1! !%-!8!3! !.-#   ,7&9#~J%#J#}H!7#}H#*  !+&%-,+&+6, !)H(7!)H( !(MM}/0 *5%*!)&;}{)-/.& /+)1! !%-! !.-#   #*  !+&%-,+&+6, !)H(7!)H( !(MM}/0 ***x+(0R@B(1!(H(7,I& }P0 ! !(H(T,G&(6-&;}{)-/L! !G&)6-&1Q/N!(#=(2/8!(}3 j/2!(H(+, & }X+1!%&c6&mo#G,74)#J,*#~i#5                !%&2CF,+4+#}H!+!%&7CF/5!7#5                !%&!CF/0!(#=(N/K!(H(5/a!(H( /O& /G!2&%C/T)1!L!G&(6-/U!N!G&)6,%-/24)/.4)/3!8/+!T} +1!2#  2/3!2#   /.!U#   /+*!%!O-/(!8/=! /%)1!*!7!(#  2,)!)#}=#J!)!5#}H#d,)&9#~J%,@#J!)#}H!0!@#J#}l%,)!3!)!3#~!%,@#}7/3!*!7!(#   ,)!)#}=#J!)!5#}H#d,)&9#~J%,A#J!)#}H!0!A#J#}l%,)!.!)!.#~!%,)#}7/.!+!=!)!@#0 %()7=@*2GILT_[F#J#}Q%/+!(!a-/(!=!K#})%/=!%&%}X/_!%&%Q/%!_0 *!2!3#* 2!2!.#*  !U!+#*  !G&+-,G!I}=0 *5%*!2&%C} 0 & /()1!N!(&)6-, 4)#* 2! 4)#*  !L!(&(6-!8#*  !(&+-,(!I}=0 ***}#%(}O!(!)&(6-&;}{)-H( !+-/+(1(1!(!)&)6-&1Q}A) ,.! !%&)6-&1Q,(}A) ,3}H+1!+! !%&(6-&;}{)-H( }P0%5(*!.!3}80%*!(!.}4) ! !%&(6-&;}{)-!+Z( **N ! +1&}m7!%!(!)!+20**}:I.NB7}#=R)}O%}n4 &}E+Q,@}6 ! H( /*(1(1!)H(T} +1! !)!+!(!%2%} 0((1!*&7}b+1& / !)H(7!)H( !+&%C&%-MM,2& }P+1!)& Z(T5+*!)H(2,5&%!+&(CF,8!8&%QC} /=!8}Q,_Y   (  ^&u,[![!_}L}L,[#N//!_![}L#N/,!)&;}{)-/G!)&e~0(-/I!)&;}-%-/K!)&1Q/L!5~*Y      P1uY      2&^Y      d}2u/!!_#N/4)1!L! &)6,7-,0w) ,fY        !7!K-w) ,c}L}L/F!G! &(6-/A!!!7!I-w) ,ju/m(1(1(1(1(1!jY        }I+1!AH( /7!0!F!_}s,[}2) !7&;;e[}/0%!jY      x}n}U0(&%/35.*!0!F!_}s,[}2) !jY      x}n}U0(&%/35+*!jY      x}n}U+1& /75)*&%/35)*!m!7&Np&vQ},Xv}[r}U0 & /75%*& /3!8&%}b0%!=/7!FY        V0%*!F}.Y      }E8}U,30 !70 !0![!c!f!c^,j!f}L,c}L!f!j!c}L}L^#N#/ !F!4![#N#?%,~_#/ }L!,![![Y   (  ^&u,F!F![}L}L,F}L#N,}6#?%!/!}6#?%!F#N,}6!,#?%!/!}6#?%!~_#W%#:%#:%#:%#/ }L^,F!m}L!_}s^,j}2) !j![!m!F^!_}s^}I/3*!A!3Z( !.!3}9/.! &%-, !2E0 *!)!.&%C, Z(T! 0%5)*&%/3!+&(C+1!)H(2/3*!)&e~0(-,=!)H(7!)H( !+&%C&%-MM,7&)6-, #5                #*  ! #5                #* 2(1!7& }P+15%*& / 4.#5                !3&;;;;%}/F/~8Y      P}K!3}Q,_}s#N/}6!_#N/~h!)&1Q/5!)&;}{)-/8!3&%}b/3)1!=! &)6,.-,0#   ,H#5                !8! &(6-,A#   &)#},%43#J48#})%!~8#J,,#0 %()2GIL+.38NUaO#}B!0#  2,}A#5                !,#07=@*T_[F50KAjcfm#}B#0 %()7=@*2GILT_[F/~_!.!5-,.#  2/,!.#   /4!3} +1!.!,!~h#}R%,,#* 2!.!4!~h#}R%,4#*  *(1!~_#}s%+1!~_#~i/,5%*!/!}6!H#?%,/47#}X!/47#}/#d4.#5                !4!/#W%!/!4#:%#}H,/#c X;;;;%}TFXBX !/#c%X;;;;%}TF#f%#J!}6!}A#?%,/47#}X!/47#}/#d4.#5                !,!/#W%!/!,#:%#}H,/#c X;;;;%}TFXBX !/#c%X;;;;%}TF#f%#J#0 %()7=@*2GILT_[F!~_#d#~i,,#d//*!A!,#*  ! &+-, !7}=0 **!)!/#~A, Z(T! } 0(!)H(2/5*!)H(+!5}=0(*!@& }& ~n+!@& }N },+!@!*&7E,0}& }t+!@&}|}O&}d~N!0FZ(~@+!@&*&~s !0FZ(}k+!)H( ,A!)H(7!+&%C&%-M,3M& }P0 !+&(C/L!)&1Q/2!)&^x)-/N!)&;}{)-/U!3&(&)!0F,a6/G& /=)1(1!U!=&(6-H( } 0 !)H(5,O& !@!N!@H(}k+,.!=M&)6-!)H(+,7!)H(2,I}bF,5!@EF} +1& / !.& }X+1)1!5! &)6-X }4) ! &%-, !.E0 **!2!=&)6-X }4) *!(!=!3{, !3!7MM!=! !3MQ-!a6-/ (1!0} +1Y        /_!7,.& }P0%)1!5! w) ,[}J,}?Xv}Y}e&>AC,*!*& EQ,K&(p&};>>>)C-,8!8}A) !}?X9}yX%~,,w!}?X>>>>>>>8}cX;;;;;;;7X !*F~,,}?!K&mC,K},}[,~MX>>>>A}c}O}#}4) !8!8}A)7!~MX!}Y!w}O}#}4)7!8!8}A)2!}?X!}Y&!!KQ},}Y!w}O}#}4)2!_![^!_!*&>A}bF/_! !G-/ !.&%}B/8!.&%Q/.!80 *5%*Y        /_!7,.& }P0 )1!5! }?( ,}3b,K&Op&>%C,8!8& EQ,T&(p&};>>>)C-,*!*}A) X%XB!K& JF,}?!K&>>>)C},X;;;+X !8F~,!T&mC},}[,wX>>>>A}c}O}#}4) !*!*}A)7!wX!}Y!}?}O}#}4)7!_!}3~6^!_!8&>%}bF/_! !G-/ !.&%}B/8!.&%Q/.!80 **!2!=&)6-, !_! w) ^,_}2) !7!O-!IE0 !_Y        }I0 ! !@&}k+-!5!I&%!LF2.}2) !)H( /A*!=&%-,=!3!AM}=0 **!)H(2!)H(+!)H(5-E0 & / !)& Z(T!)H(7!+&%C&%-,(!)H( MM& }P0 !)&1Q/+)1!%! &+6,.-!+!.-#   #*  !)H(7!)H( !(MM! &%-, &%6}X0 **!@&}E+-}6 *};*(5RGB(1!(H(+,N& }P0 !(H(7,[& }P0 !(H(T/F!(H(5/U!(H( /j! &;}{)-/I! &e~0(-/a! &;}-%-/O! &1Q/T!(}3 j/c)1&;(!N!GQ, ! &;(JF/%!G} !cC/_!j!G!UM-/f! & }X/m& /L)1(1!m} +14+,7/+4.,*/84+/34+/)#5                ,=/.5%*!f!L&(6-/(4./*4+,7/+4./84+/34+/)#5                ,=/.!%/ )1!+!(#  2,@#D#:%/+!=4(!@#J,5#l%/=!)!(#   ,0#D#:%/)!.4(!0#J,K#l%/.!7!@!@#07=@*50KA %()+.38#D#:%/7!*!54.#})%#~*%/*!3!0!@#07=@*50KA %()+.38#D#:%/3!8!K4.#})%#~*%/8! &%}X/A! &%Q/ !(!U-/(!A0 **!a!L!F-,2&)6,A-/ !A!O-/(!A!T-/A!.#D/@!.!.#07=@*50KAT_[Fjcfm#D/0(1!_+1!A!)#*  !(#5                #*  ! !@#*  !A!3#* 2!(#5                #* 2! !0#* 2!I!2&(6-/(5%*! #   /K!A!A#   ,5!)#:%,.#5                #5                !(#   #:%!)!.!5#W%,)#W%!5!.!)#W%#W%#:%#:%,)#W%#W%#*  !(!)!.!)#:%,)!.#W%,5#W%!.!)!5#W%#W%#:%#*  ! !K!@#:%#*  ! #  2/@!A!A#  2,.!3#:%,)#5                #5                !(#  2#:%!3!)!.#W%,3#W%!.!)!3#W%#W%#:%#:%,3#W%#W%#* 2!(!3!)!3#:%,3!)#W%,.#W%!)!3!.#W%#W%#:%#* 2! !@!0#:%#* 2!8!I!2&(6-,(#   #~*%/8*!(!8#*  !a!2&+-,2&)6,A-/ !A!O-/(!A!T-/A!=#D/3!=!=#07=@*50KAT_[Fjcfm#D/)(1!_} +1! #   /.!A!A#   ,=!+#:%,8#5                #5                !(#   #:%!+!8!=#W%,+#W%!=!8!+#W%#W%#:%#:%,+#W%#W%#*  !(!+!8!+#:%,+!8#W%,=#W%!8!+!=#W%#W%#:%#*  ! !.!3#:%#*  ! #  2/3!A!A#  2,8!7#:%,+#5                #5                !(#  2#:%!7!+!8#W%,7#W%!8!+!7#W%#W%#:%#:%,7#W%#W%#* 2!(!7!+!7#:%,7!+#W%,8#W%!+!7!8#W%#W%#:%#* 2! !3!)#:%#* 2!*!I!2&(6-,(#   #~*%/*5%*!A!+#*  !(#5                #*  ! !3#*  !A!7#* 2!(#5                #* 2! !)#* 2!I!2&(6-/(*!(!*#*  !L&7-,L![}=0 *!G&;(-,G!N}=0 ***~K%()}#(B! !%&)6-,+&1Q,7!7w) ,.!(!)&)6-,7&1Qw) ,3^,8Y        !+&;}-%-,=w) !7&;}-%-w) ^!3!8!.}L,3}L!.!8!3}L}L^^,.}L}L}2) !=!.!8!.^,.!8}L,3}L!8!.!3}L}L^}2) !+&e~0(-,+!7&e~0(-w) !+w) ^}2) !(!)&(6-&;}{)-H( ,(! !%&(6-&;}{)-, H( }/+1! !(Z( **N ! +1&}k7!%!(!)!+20**~K8(5RGB(1!(H(+,L& }P0 !(H(7,a& }P0 !(H(T/O!(H(5/N!(H( /T! &;}{)-/U! &e~0(-/_! &;}-%-/[! &1Q/F!(}3 j/j)1&;(!L!GQ, ! &;(JF/%!G} !jC/c!T!G!NM-/f! & }X/m& /I)1(1!m} +14./7#5                ,@/*#5                /5#5                /04+,=/.5%*!f!I&)6-/(4./7#5                ,@/*#5                /5#5                /04+,+/)!%/ )1!74)!(#   ,K#J,84.#}d%4)!(#  2,.#J,34.#}d%#0+.3850KANUaOjcfm#~*%/7!5!.!+!.#:%,=!+#W%,.#W%!+!=!.#W%#W%#:%#:%/5!0!K!)!K#:%,.!)#W%,+#W%!)!.!+#W%#W%#:%#:%/0!(!N-/(!@!3#:%/@!*!8#:%/*! &%}X/A!=/+!./)! &%Q/ !A0 **!_!I!O-,(&)6, -/2! ![-/A! !F-/ (1!c+1! !.#*  !A!0#*  !2!*#*  ! !=#* 2!A!5#* 2!2!@#* 2!U!(&(6-/(5%*!2#   /3! ! #   ,+!.#:%,8#5                !0!A#   #:%!.!8!+#W%,)#W%!+!8!)#W%#W%#:%#:%,)#W%#W%#*  !A!)!8!)#:%,+!8#W%,)#W%!8!+!)#W%#W%#:%#*  !2!*!3#:%#*  !2#  2/.! ! #  2,+!=#:%,3#5                !5!A#  2#:%!=!3!+#W%,)#W%!+!3!)#W%#W%#:%#:%,)#W%#W%#* 2!A!)!3!)#:%,+!3#W%,)#W%!3!+!)#W%#W%#:%#* 2!2!@!.#:%#* 2!7!U!(&(6-,(#   #~*%/7*!(!7#*  !I&+-,I!a}=0 *!G&;(-,G!L}=0 ***~N%%B(1! } 0 &}E7!)!+!(!%2%} 0 !)H(7!+&%C&%-,(!)H( MM& }P0 !)&1Q/+& / )1!%! &+6,.-!+!.-#   #*  !)H(7!)H( !(MM! &%-, &%6}X0 ***~Y+(8B+R(1!(H(7,.& }P0 ! !(H(T&)6-&1Q/3!(}3 j/ !(H(+,%& }X+1!(H(5/7!(H( /=! &%C+1)1!=!+&)6,)-/(#5                ,@/*#5                /5#5                /0!%/ )1!(#  P!@#}d%/@!(#  !!*#}d%/*!(#  2!5#}d%/5!(#   !0#}d%/0! &%}X/8! &%Q/ !(!7-/(!80 *!)!3-, !@#* P! !*#* !! !5#* 2! !0#*  !+&7-,+!.}=0 5)* *)1!=!+&)6, -/(! !3-,)#  P/@!)#  !/*!)#  2/5!)#   /0!%/ )1!(#  P!@#}d%/@!(#  !!*#}d%/*!(#  2!5#}d%/5!(#   !0#}d%/0! &%}X/8! &%Q/ !(!7-/(!80 *!)!@#* P!)!*#* !!)!5#* 2!)!0#*  !+&7-,+!.}=0 *5%*! &%C} 0 & / )1!3! &)6-,%#5                #*  !%#5                #* P!%#5                #* !!%#5                #* 2! &7-, !.}=0 ***~h ! !%&)6-&1Q, !(!)&)6-&1Q}A) ! }A) }#}4) *~G%()B(}O4 &PQ,.}6 !.&~57H( Z(H!.&b7}A( }4)!! +1)1!.!(!3&)6,8-}A) ,7X>>>>A}c}4) !.!)!8-}A) ,=X!}y}4)2!.!=X>>>>A}c!7X!}y}#}4)7!.X }4)T!%!8-(}#(1!=X }70 !7X>>>>>>>A}#X}5>>>>>>m~/0 !7}:!+H( }Q}s5%*!.&!-!.!+H( 2.*}2) !3&%-,3! E0 **!.&P-}6 *}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!)#   !(#   #d#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!)#   !(#   #i#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!)#   !(#   #}{%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #})%#*  !%!)#  2!(#  2#})%#* 2!%!)#  !!(#  !#})%#* !!%!)#  P!(#  P#})%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #}d%#*  !%!)#  2!(#  2#}d%#* 2!%!)#  !!(#  !#}d%#* !!%!)#  P!(#  P#}d%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~W+(7R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/0!+&+6&2C/+! !%-/ )1!%#5                !(#   ,.4=#J,3#0 %2G()IL+.NU38aO!.&0#~=%,8!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,7#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#5                !)#   ,.4=#J,=#0 %2G()IL+.NU38aO!.&0#~=%,@!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,*#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#l%,5#5                !3#07=T_@*[F50jcKAfm!8!7#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#5                !=#07=T_@*[F50jcKAfm!@!*#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#l%,.#}-%4=#J4(!5#J4A#}f%,3!342#J4G#}:%4I#})%#l%4L#~Q%4N#})%4(!.#J4A#}f%,.!.42#J4G#}:%4I#})%#l%4L#~Q%4N#})%#}-%#d#*  !)!0-/)!(!+-/(!%&2-,%! E0 ***~t(()R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/7!+&+6&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IL+.NU38aO#5                !)#   ,8#0 %2G()IL+.NU38aO#l%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#5                !3#07=T_@*[F50jcKAfm#5                !8#07=T_@*[F50jcKAfm#l%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#}-%#*  !)!7-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #l%#*  !%!(#  2!)#  2#l%#* 2!%!(#  !!)#  !#l%#* !!%!(#  P!)#  P#l%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #:%#*  !%!(#  2!)#  2#:%#* 2!%!(#  !!)#  !#:%#* !!%!(#  P!)#  P#:%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #C#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!(#   !)#   #~V%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #~l%#*  !%!(#  2!)#  2#~l%#* 2!%!(#  !!)#  !#~l%#* !!%!(#  P!)#  P#~l%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}l%#*  !%!(#  2!)#  2#}l%#* 2!%!(#  !!)#  !#}l%#* !!%!(#  P!)#  P#}l%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~W+(7R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/0!+&+6&2C/+! !%-/ )1!%#5                !(#   ,.4=#J,3#0 %2G()IL+.NU38aO!.&0#~=%,8!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,7#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#5                !)#   ,.4=#J,=#0 %2G()IL+.NU38aO!.&0#~=%,@!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,*#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#}%%,5#5                !3#07=T_@*[F50jcKAfm!8!7#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#5                !=#07=T_@*[F50jcKAfm!@!*#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#}%%,.#}-%4=#J4(!5#J4A#}f%,3!342#J4G#}:%4I#})%#l%4L#~Q%4N#})%4(!.#J4A#}f%,.!.42#J4G#}:%4I#})%#l%4L#~Q%4N#})%#}-%#d#*  !)!0-/)!(!+-/(!%&2-,%! E0 ***~t(()R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/7!+&+6&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IL+.NU38aO#5                !)#   ,8#0 %2G()IL+.NU38aO#}%%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#5                !3#07=T_@*[F50jcKAfm#5                !8#07=T_@*[F50jcKAfm#}%%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#}-%#*  !)!7-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}%%#*  !%!(#  2!)#  2#}%%#* 2!%!(#  !!)#  !#}%%#* !!%!(#  P!)#  P#}%%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #W%#*  !%!(#  2!)#  2#W%#* 2!%!(#  !!)#  !#W%#* !!%!(#  P!)#  P#W%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!)#   !(#   #J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***B(%B(R! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   ,3!)#   ,8#~v%4O#J!84T#J!3&7#~9%#~v%#d#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!)#   !(#   #~v%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #}C%#*  !%!)#  2!(#  2#}C%#* 2!%!)#  !!(#  !#}C%#* !!%!)#  P!(#  P#}C%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #~L%#*  !%!)#  2!(#  2#~L%#* 2!%!)#  !!(#  !#~L%#* !!%!)#  P!(#  P#~L%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~W+(7R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/0!+&+6&2C/+! !%-/ )1!%#5                !(#   ,.4=#J,3#0 %2G()IL+.NU38aO!.&0#~=%,8!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,7#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#5                !)#   ,.4=#J,=#0 %2G()IL+.NU38aO!.&0#~=%,@!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,*#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#}*%,5#5                !3#07=T_@*[F50jcKAfm!8!7#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#5                !=#07=T_@*[F50jcKAfm!@!*#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#}*%,.#}-%4=#J4(!5#J4A#}f%,3!342#J4G#}:%4I#})%#l%4L#~Q%4N#})%4(!.#J4A#}f%,.!.42#J4G#}:%4I#})%#l%4L#~Q%4N#})%#}-%#d#*  !)!0-/)!(!+-/(!%&2-,%! E0 ***~t(()R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/7!+&+6&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IL+.NU38aO#5                !)#   ,8#0 %2G()IL+.NU38aO#}*%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#5                !3#07=T_@*[F50jcKAfm#5                !8#07=T_@*[F50jcKAfm#}*%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#}-%#*  !)!7-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}*%#*  !%!(#  2!)#  2#}*%#* 2!%!(#  !!)#  !#}*%#* !!%!(#  P!)#  P#}*%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #?%#*  !%!(#  2!)#  2#?%#* 2!%!(#  !!)#  !#?%#* !!%!(#  P!)#  P#?%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~W+(7R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/0!+&+6&2C/+! !%-/ )1!%#5                !(#   ,.4=#J,3#0 %2G()IL+.NU38aO!.&0#~=%,8!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,7#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#5                !)#   ,.4=#J,=#0 %2G()IL+.NU38aO!.&0#~=%,@!.4@#J,.4*#}045#J!.&)#~9%40#}{%#d,*#0 %2G()IL+.NU38aO,.!.!.#l%4K#l%#}f%#d#}_%,5#5                !3#07=T_@*[F50jcKAfm!8!7#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#5                !=#07=T_@*[F50jcKAfm!@!*#07=T_@*[F50jcKAfm,.!.!.#l%4K#l%#}f%#d#}_%,.#}-%4=#J4(!5#J4A#}f%,3!342#J4G#}:%4I#})%#l%4L#~Q%4N#})%4(!.#J4A#}f%,.!.42#J4G#}:%4I#})%#l%4L#~Q%4N#})%#}-%#d#*  !)!0-/)!(!+-/(!%&2-,%! E0 ***~t(()R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/7!+&+6&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IL+.NU38aO#5                !)#   ,8#0 %2G()IL+.NU38aO#}_%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#5                !3#07=T_@*[F50jcKAfm#5                !8#07=T_@*[F50jcKAfm#}_%,.!.#X!.!.&2#},%4U#J#})%4a#})%&2#}t%#d#}-%#*  !)!7-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}_%#*  !%!(#  2!)#  2#}_%#* 2!%!(#  !!)#  !#}_%#* !!%!(#  P!)#  P#}_%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}R%#*  !%!(#  2!)#  2#}R%#* 2!%!(#  !!)#  !#}R%#* !!%!(#  P!)#  P#}R%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}& ! &A-&sC, +1! !%-/ )1!%!(#   #}(#*  !(&2-/(!%&2-,%! E0 ***~; ! &%6&f-&}(C, +1! !%-/ )1!%!(#   #;%#*  !(&2-/(!%&2-,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #^%#*  !%!(#  2#^%#* 2!%!(#  !#^%#* !!%!(#  P#^%#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #e%#*  !%!(#  2#e%#* 2!%!(#  !#e%#* !!%!(#  P#e%#* P!(&1Q/(!%&1Q,%! E0 ***9 ! &%6&f-&}(C, +1! !%-/ )1!%!(#   4@#J#*  !(&2-/(!%&2-,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #z%#*  !%!(#  2#z%#* 2!%!(#  !#z%#* !!%!(#  P#z%#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #~ %#*  !%!(#  2#~ %#* 2!%!(#  !#~ %#* !!%!(#  P#~ %#* P!(&1Q/(!%&1Q,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!)#   !(#   #}H#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***~I%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+-!(!+-}3  &7!)!+-}3  ,.!.&7}FF,.&%p,36!.!3Q6}&  !+&%-,+! E0 *5%*!+&(}/0 ! &A-, &2}/0 ! &+p/ &7!)}3  ,)!)&7}FF,)!)&%p,)Q&8C/.& /+)1!%!+&+6,3-!(!3-#   !)#Q!.#Q#*  !+&%-,+! E0 ***~I%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+-!(!+-}3  &7!)!+-}3  ,.!.&7}FF,.&%p,3p!.!3Qp}&  !+&%-,+! E0 *5%*!+&(}/0 ! &A-, &2}/0 ! &+p/ &7!)}3  ,)!)&7}FF,)!)&%p,)Q&8C/.& /+)1!%!+&+6,3-!(!3-#   !)#{!.#{#*  !+&%-,+! E0 ***~I%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+-!(!+-~M  &7!)!+-}3  ,.!.&7}FF,.&%p,3o!.!3Qo}&  !+&%-,+! E0 *5%*!+&(}/0 ! &A-, &2}/0 ! &+p/ &7!)}3  ,)!)&7}FF,)!)&%p,)Q&8C/.& /+)1!%!+&+6,3-!(!3-#   !)#M!.#M#*  !+&%-,+! E0 ***n%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!)#   !(#   #J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***n%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!)#   !(#   #d#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***n%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!)#   !(#   #}H#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&%6,.-!(!.-}D% &2!)!.-}D% ,.!.&2}FF,.&%p,36!.!3Q6}N% !+&%-,+! E0 *5%*!+&(}/0 ! &A-&)p&}5>>>%C, } 0 &2!)}D% ,)!)&2}FF,)!)&%p,)Q&AC/.& /+)1!%!+&+6,3-!(!3-#   !)#~=%!.#~=%#*  !+&%-,+! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&%6,.-!(!.-}D% &2!)!.-}D% ,.!.&2}FF,.&%p,3p!.!3Qp}N% !+&%-,+! E0 *5%*!+&(}/0 ! &A-&)p&}5>>>%C, } 0 &2!)}D% ,)!)&2}FF,)!)&%p,)Q&AC/.& /+)1!%!+&+6,3-!(!3-#   !)#~9%!.#~9%#*  !+&%-,+! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&%6,.-!(!.-}]% &2!)!.-}D% ,.!.&2}FF,.&%p,3o!.!3Qo}N% !+&%-,+! E0 *5%*!+&(}/0 ! &A-&)p&}5>>>%C, } 0 &2!)}D% ,)!)&2}FF,)!)&%p,)Q&AC/.& /+)1!%!+&+6,3-!(!3-#   !)#~b%!.#~b%#*  !+&%-,+! E0 ***}s%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #J#*  !%!)#  2!(#  2#J#* 2!%!)#  !!(#  !#J#* !!%!)#  P!(#  P#J#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}s%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #d#*  !%!)#  2!(#  2#d#* 2!%!)#  !!(#  !#d#* !!%!)#  P!(#  P#d#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}s%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #}H#*  !%!)#  2!(#  2#}H#* 2!%!)#  !!(#  !#}H#* !!%!)#  P!(#  P#}H#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&(6,.-!(!.-H( &!!)!.-H( ,.!.&!}FF,.&%p,36!.!3Q6Z( !+&%-,+! E0 *5%*!+&(}/0 ! &A-&(p&}S>>>)C, } 0 &!!)H( ,)!)&!}FF,)!)&%p,)Q&mC/.& /+)1!%!+&+6,3-!(!3-#   !)#}W%!.#}W%#*  !+&%-,+! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&(6,.-!(!.-H( &!!)!.-H( ,.!.&!}FF,.&%p,3p!.!3QpZ( !+&%-,+! E0 *5%*!+&(}/0 ! &A-&(p&}S>>>)C, } 0 &!!)H( ,)!)&!}FF,)!)&%p,)Q&mC/.& /+)1!%!+&+6,3-!(!3-#   !)#},%!.#},%#*  !+&%-,+! E0 ***~F%%(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&(6,.-!(!.-H( &!!)!.-H( ,.!.&!}FF,.&%p,3o!.!3QoZ( !+&%-,+! E0 *5%*!+&(}/0 ! &A-&(p&}S>>>)C, } 0 &!!)H( ,)!)&!}FF,)!)&%p,)Q&mC/.& /+)1!%!+&+6,3-!(!3-#   !)#}t%!.#}t%#*  !+&%-,+! E0 ***~k%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #J#*  !%!)#  2!(#  2#J#* 2!%!)#  !!(#  !#J#* !!%!)#  P!(#  P#J#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~k%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #d#*  !%!)#  2!(#  2#d#* 2!%!)#  !!(#  !#d#* !!%!)#  P!(#  P#d#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~k%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!)#   !(#   #}H#*  !%!)#  2!(#  2#}H#* 2!%!)#  !!(#  !#}H#* !!%!)#  P!(#  P#}H#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~u%((}O(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&)6,8-!(!8-}A) Xe !)!8-}A) ,.!.Xe ~jF}e,8&%p,7},}[!8!7Q},}[}4) !+&%-,+! E0 *5%*!+&(}/0 ! &A-&%p&};>>>8C, } 0 Xe !)}A) ,.!.Xe ~jF}e,)!)&%p,)Q&9C},/.!)},/3& /+)1!%!+&+6,)-!(!)-#   !3}e#~-%!.}e#~-%#*  !+&%-,+! E0 ***~u%((}O(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&)6,8-!(!8-}A) Xe !)!8-}A) ,.!.Xe ~jF}e,8&%p,7},}Y!8!7Q},}Y}4) !+&%-,+! E0 *5%*!+&(}/0 ! &A-&%p&};>>>8C, } 0 Xe !)}A) ,.!.Xe ~jF}e,)!)&%p,)Q&9C},/.!)},/3& /+)1!%!+&+6,)-!(!)-#   !3}e#~F%!.}e#~F%#*  !+&%-,+! E0 ***~u%((}O(B(1(1!+&%}B0 ! } 0 & /+)1!%!+&)6,8-!(!8-}A) Xe !)!8-}A) ,.!.Xe ~jF}e,8&%p,7},}y!8!7Q},}y}4) !+&%-,+! E0 *5%*!+&(}/0 ! &A-&%p&};>>>8C, } 0 Xe !)}A) ,.!.Xe ~jF}e,)!)&%p,)Q&9C},/.!)},/3& /+)1!%!+&+6,)-!(!)-#   !3}e#~J%!.}e#~J%#*  !+&%-,+! E0 ***~>A(@R)B4 &x+Q,I}6 !I!3Z(~J+!I!.Z(~3+!I!+Z(~5+!I!)Z(e+!I/+!8&!}F+1!8&.p/.& /))1!I&e+-!)&(6-H( /3!+&BZ(7!+!3Z(+!+!.,N&AC,LZ( (1!8!)p&(C} 0 !+&2-/.!3#=  /G& /3)1!.!3&+6-!G#*+ !3&%-,3&7E0 *!+& Z(7!+!.Z(+!+!L&%Q&(}/+B&=&@!L&%}bF.!L&8}/0%!G4%#}4!G!G#X#d#~A0%&*&5!L&8}bF*Z( *!)&%-/)!+&q%-/+!N&+p/.!N&2}F0 **(1! &(6&S-&1C,3} 0 & /)!+!I}b+1)1!%!)-/8!(!)-,+#  P/=!+#  !/@!+#  2/*!+#   /5(B!3!)&;%-, }/+1!8!5#*  &P/.&2/+&!5%*!+#  d/0!+#  }(/2!+#  s/G!8!+#  1#* 1!8!=#* P!8!@#* !!8!*#* 2!8!5#*  &: /.&x /+!0/*!2/@!G/=&z */)!+!8-!*#*  !)!8-!@#*  !.!8-!=#*  ! ,)!3}/0 5(* *)1!(!)-, #  s/K! #  }(/A! #  d/5! #  1/=! #  P/@! #  !/*! #  2/0! #   /2!I/.)1!.H(+!.H(7!)C-, #   /7(R(1(1(1(1(1(1(1(1(1(1(1(1!.H( &(QK*3.+)(% *@=78*!K! #  s#~Z%/K!A! #  }(#~Z%/A!5! #  d#~Z%/5!=! #  1#~Z%/=!@! #  P#~Z%/@!*! #  !#~Z%/*!0! #  2#~Z%/0!2!7#~Z%5**!K! #  s#}r%/K!A! #  }(#}r%/A!5! #  d#}r%/5!=! #  1#}r%/=!@! #  P#}r%/@!*! #  !#}r%/*!0! #  2#}r%/0!2!7#}r%5@*! #  s!K#}_%/K! #  }(!A#}_%/A! #  d!5#}_%/5! #  1!=#}_%/=! #  P!@#}_%/@! #  !!*#}_%/*! #  2!0#}_%/0!7!2#}_%5=*!K! #  s#}_%/K!A! #  }(#}_%/A!5! #  d#}_%/5!=! #  1#}_%/=!@! #  P#}_%/@!*! #  !#}_%/*!0! #  2#}_%/0!2!7#}_%57*! #  s!K#}%%/K! #  }(!A#}%%/A! #  d!5#}%%/5! #  1!=#}%%/=! #  P!@#}%%/@! #  !!*#}%%/*! #  2!0#}%%/0!7!2#}%%58*!K! #  s#}%%/K!A! #  }(#}%%/A!5! #  d#}%%/5!=! #  1#}%%/=!@! #  P#}%%/@!*! #  !#}%%/*!0! #  2#}%%/0!2!7#}%%53*!K! #  s#}*%/K!A! #  }(#}*%/A!5! #  d#}*%/5!=! #  1#}*%/=!@! #  P#}*%/@!*! #  !#}*%/*!0! #  2#}*%/0!2!7#}*%5.*!K! #  s#l%/K!A! #  }(#l%/A!5! #  d#l%/5!=! #  1#l%/=!@! #  P#l%/@!*! #  !#l%/*!0! #  2#l%/0!2!7#l%5+*!K!7#}|%!74%#J,G#l%/K!A!7#}|%!G#l%/A!5!7#}|%!G#l%/5!=!7#}|%!G#l%/=!@!7#}|%!G#l%/@!*!7#}|%!G#l%/*!0!7#}|%!G#l%/0!2!7#}|%!G#l%5)*!K!7#}f%/K!A!7#}f%/A!5!7#}f%/5!=!7#}f%/=!@!7#}f%/@!*!7#}f%/*!0!7#}f%/0!2!7#}f%5(*!K!7#}*%/K!A!7#}*%/A!5!7#}*%/5!=!7#}*%/=!@!7#}*%/@!*!7#}*%/*!0!7#}*%/0!2!7#}*%5%*!K!7#l%/K!A!7#l%/A!5!7#l%/5!=!7#l%/=!@!7#l%/@!*!7#l%/*!0!7#l%/0!2!7#l%*/2!.&q%-,.!+E0 *!%!)-, !@#* P! !*#* !! !0#* 2! !2#*  !3!)&;%-,)}F+1! !K#* s! !A#* }(! !5#* d! !=#* 1*!)!3}/0 **!I&x+-}6 *~3(()R%B!+#  1/.!)H( /7!+! !(-&%Q}3  }& }F! &(6&S-&1C, +1! !%-/)!%/ )1! 4_!.!(#   ,.#0A2GILNUaOT_[Fjcf!.#4,8#}Y%#}F,3#5                #07=T_@*[F50jcKAfm#* P! !3#5                #0 %2G()IL+.NU38aO#* !! 4_!8#}y%#}F,3#5                #07=T_@*[F50jcKAfm#* 2! !3#5                #0 %2G()IL+.NU38aO#*  !(&2-/(! &1Q, !)E0 **!+H(5} +1!%!7Z( **~W(((R%B!+#  1/.!)H( /)!+!(! &%6-&(Q}D  }N J! &(6&S-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#0KA2GILNUaOT_[Fjc#}]4_#J,.#5                #07=T_@*[F50jcKAfm#* 2! !.#5                #0 %2G()IL+.NU38aO#*  ! !(#  2,.!3!.#0KA2GILNUaOT_[Fjc#}]4_#J,3#5                #07=T_@*[F50jcKAfm#* P! !3#5                #0 %2G()IL+.NU38aO#* !!(&!-/(! &1Q, !8E0 **!+H(5} +1!%!)Z( **}J)((R%B!+#  1/.!)H( /)!+!(! &%6-&(Q}D  }N J! &(6&S-&1C, +1! !%-/8!%/ )1! !(#   ,34@#J4[#y!3!.!3#0KA2GILNUaOT_[Fjc,.#}]#d!3!.#d4@#J#5                #}]#J4_#J,.#5                #07=T_@*[F50jcKAfm#* 2! !.#5                #0 %2G()IL+.NU38aO#*  ! !(#  2,.4@#J4[#y!.!3!.#0KA2GILNUaOT_[Fjc,3#}]#d!.!3#d4@#J#5                #}]#J4_#J,3#5                #07=T_@*[F50jcKAfm#* P! !3#5                #0 %2G()IL+.NU38aO#* !!(&!-/(! &1Q, !8E0 **!+H(5} +1!%!)Z( **}J)((R%B!+#  1/.!)H( /)!+!(! &%6-&(Q}D  }N J! &(6&S-&1C, +1! !%-/8!%/ )1! !(#   ,34@#J45#y!3!.!3#0KA2GILNUaOT_[Fjc,.#}]#d!3!.#d4@#J#5                #}]#J4_#J,.#5                #07=T_@*[F50jcKAfm#* 2! !.#5                #0 %2G()IL+.NU38aO#*  ! !(#  2,.4@#J45#y!.!3!.#0KA2GILNUaOT_[Fjc,3#}]#d!.!3#d4@#J#5                #}]#J4_#J,3#5                #07=T_@*[F50jcKAfm#* P! !3#5                #0 %2G()IL+.NU38aO#* !!(&!-/(! &1Q, !8E0 **!+H(5} +1!%!)Z( **q(((R%B!+#  1/.!)H( /)!+!(! &(6, -&+QH  Z }P! &S-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#050KA2GILNUaOT_[F#|4U#J#*  ! !(#  2,.!3!.#050KA2GILNUaOT_[F#|4U#J#* 2! !(#  !,3!.!3#050KA2GILNUaOT_[F#|4U#J#* !! !(#  P,.!3!.#050KA2GILNUaOT_[F#|4U#J#* P!(&1Q/(! &1Q, !8E0 **!+H(5} +1!%!)Z( **q(((R%B!+#  1/.!)H( /)!+!(! &(6, -&+QH  Z }P! &S-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#050KA2GILNUaOT_[F#X4U#J#*  ! !(#  2,.!3!.#050KA2GILNUaOT_[F#X4U#J#* 2! !(#  !,3!.!3#050KA2GILNUaOT_[F#X4U#J#* !! !(#  P,.!3!.#050KA2GILNUaOT_[F#X4U#J#* P!(&1Q/(! &1Q, !8E0 **!+H(5} +1!%!)Z( **~L%((R)B!+#  1/.!)H( /8!+!(! &)6-&7Q}A  }4 }=! &A-&(p&}S>>>)C,7+1!(&2-/=& / )1!%! &+6-4U!(! &.6,)-#   ,3!.!3#07=@*50KA2GILNUaO#~S%!)!=-#   ,.!3!.#07=@*50KA2GILNUaO#~S%#0 %()7=@*2GILT_[F#}F#*  ! &%-, !7E0 **!+H(5} +1!%!8Z( **}w%((R)B!+#  1/.!)H( /8!+!(! &)6-&7Q}A  }4 }=! &A-&(p&}S>>>)C,7+1!(&2-/=& / )1!%! &+6-4U!(! &.6,)-#   ,3!.!3#07=@*50KA2GILNUaO#E!)!=-#   ,.!3!.#07=@*50KA2GILNUaO#E#0 %()7=@*2GILT_[F#}F#*  ! &%-, !7E0 **!+H(5} +1!%!8Z( **t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #44F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #}64F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #~h4F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #}?4F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #~_4F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #}A4F#J#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #}3!(#  2!)#  2#}3#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #}]!(#  2!)#  2#}]#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #}D!(#  2!)#  2#}D#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #}+!(#  2!)#  2#}+#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #}4!(#  2!)#  2#}4#}-%!(#  !!)#  !#}4!(#  P!)#  P#}4#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #|!(#  2!)#  2#|#}-%!(#  !!)#  !#|!(#  P!)#  P#|#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #}2!(#  2!)#  2#}2#}-%!(#  !!)#  !#}2!(#  P!)#  P#}2#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #}K!(#  2!)#  2#}K#}-%!(#  !!)#  !#}K!(#  P!)#  P#}K#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***^(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #~S%!(#  2!)#  2#~S%#0 %()7=@*2GILT_[F!(#  !!)#  !#~S%!(#  P!)#  P#~S%#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#~S%!(#  d!)#  d#~S%#0 %()7=@*2GILT_[F!(#  }(!)#  }(#~S%!(#  s!)#  s#~S%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***^(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #~.%!(#  2!)#  2#~.%#0 %()7=@*2GILT_[F!(#  !!)#  !#~.%!(#  P!)#  P#~.%#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#~.%!(#  d!)#  d#~.%#0 %()7=@*2GILT_[F!(#  }(!)#  }(#~.%!(#  s!)#  s#~.%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***^(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #~!%!(#  2!)#  2#~!%#0 %()7=@*2GILT_[F!(#  !!)#  !#~!%!(#  P!)#  P#~!%#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#~!%!(#  d!)#  d#~!%#0 %()7=@*2GILT_[F!(#  }(!)#  }(#~!%!(#  s!)#  s#~!%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***^(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #~1%!(#  2!)#  2#~1%#0 %()7=@*2GILT_[F!(#  !!)#  !#~1%!(#  P!)#  P#~1%#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#~1%!(#  d!)#  d#~1%#0 %()7=@*2GILT_[F!(#  }(!)#  }(#~1%!(#  s!)#  s#~1%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #P!(#  2!)#  2#P#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***6%%B! &A-&sC, +1! !%-/ !+&Bg,+&+6&!C/.!+&.6&!C/+)1!%!(#   !)#   #v!(#  2!)#  2#v#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #}&!(#  2!)#  2#}&#}-%!(#  !!)#  !#}&!(#  P!)#  P#}&#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #~;!(#  2!)#  2#~;#}-%!(#  !!)#  !#~;!(#  P!)#  P#~;#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***u.((R%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/8!+&86&;%C/+)1!%4.#5                !(#   ,.#c !)#   ,3#c }TFXBX !.#c%!3#c%}TF#f%4.#5                !(#  2,.#c !)#  2,3#c }TFXBX !.#c%!3#c%}TF#f%#0 %()7=@*2GILT_[F4.#5                !(#  !,.#c !)#  !,3#c }TFXBX !.#c%!3#c%}TF#f%4.#5                !(#  P,.#c !)#  P,3#c }TFXBX !.#c%!3#c%}TF#f%#0 %()7=@*2GILT_[F#}-%4.#5                !(#  1,.#c !)#  1,3#c }TFXBX !.#c%!3#c%}TF#f%4.#5                !(#  d,.#c !)#  d,3#c }TFXBX !.#c%!3#c%}TF#f%#0 %()7=@*2GILT_[F4.#5                !(#  }(,.#c !)#  }(,3#c }TFXBX !.#c%!3#c%}TF#f%4.#5                !(#  s,.#c !)#  s,3#c }TFXBX !.#c%!3#c%}TF#f%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***u.((R%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/8!+&86&;%C/+)1!%4.#5                !(#   ,.#c !)#   ,3#c ~)FXBX !.#c%!3#c%~)F#f%4.#5                !(#  2,.#c !)#  2,3#c ~)FXBX !.#c%!3#c%~)F#f%#0 %()7=@*2GILT_[F4.#5                !(#  !,.#c !)#  !,3#c ~)FXBX !.#c%!3#c%~)F#f%4.#5                !(#  P,.#c !)#  P,3#c ~)FXBX !.#c%!3#c%~)F#f%#0 %()7=@*2GILT_[F#}-%4.#5                !(#  1,.#c !)#  1,3#c ~)FXBX !.#c%!3#c%~)F#f%4.#5                !(#  d,.#c !)#  d,3#c ~)FXBX !.#c%!3#c%~)F#f%#0 %()7=@*2GILT_[F4.#5                !(#  }(,.#c !)#  }(,3#c ~)FXBX !.#c%!3#c%~)F#f%4.#5                !(#  s,.#c !)#  s,3#c ~)FXBX !.#c%!3#c%~)F#f%#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #&!(#  2!)#  2#&#}-%!(#  !!)#  !#&!(#  P!)#  P#&#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #X!(#  2!)#  2#X#}-%!(#  !!)#  !#X!(#  P!)#  P#X#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #}@!(#  2!)#  2#}@#}-%!(#  !!)#  !#}@!(#  P!)#  P#}@#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m%%%B! &A-&sC, +1! !%-/ !+&Bg,+&.6&e C/.!+&36&e C/+)1!%!(#   !)#   #} !(#  2!)#  2#} #}-%!(#  !!)#  !#} !(#  P!)#  P#} #}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #E!(#  2!)#  2#E#0 %()7=@*2GILT_[F!(#  !!)#  !#E!(#  P!)#  P#E#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#E!(#  d!)#  d#E#0 %()7=@*2GILT_[F!(#  }(!)#  }(#E!(#  s!)#  s#E#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #}=!(#  2!)#  2#}=#0 %()7=@*2GILT_[F!(#  !!)#  !#}=!(#  P!)#  P#}=#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#}=!(#  d!)#  d#}=#0 %()7=@*2GILT_[F!(#  }(!)#  }(#}=!(#  s!)#  s#}=#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #}/!(#  2!)#  2#}/#0 %()7=@*2GILT_[F!(#  !!)#  !#}/!(#  P!)#  P#}/#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#}/!(#  d!)#  d#}/#0 %()7=@*2GILT_[F!(#  }(!)#  }(#}/!(#  s!)#  s#}/#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}m(%%B! &A-&sC, +1! !%-/ !+&Bg,+&36&;%C/.!+&86&;%C/+)1!%!(#   !)#   #}B!(#  2!)#  2#}B#0 %()7=@*2GILT_[F!(#  !!)#  !#}B!(#  P!)#  P#}B#0 %()7=@*2GILT_[F#}-%!(#  1!)#  1#}B!(#  d!)#  d#}B#0 %()7=@*2GILT_[F!(#  }(!)#  }(#}B!(#  s!)#  s#}B#0 %()7=@*2GILT_[F#}-%#n#V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}x%%%B(1! } 0 !+&(C/.!+&%C} +1& /+!.} +1)1!%!+-!(!+&+6,.-#   !)!.-#   #E#~5%&)}b}&  !+&%-,+! E0 5)* *)1!%!+-!(!+&+6-#   !)#   #E#~5%&)}b}&  !+&%-,+! E0 *5%*& /+!.} +1)1!%!+-!(#   !)!+&+6-#   #E#~5%&)}b}&  !+&%-,+! E0 5(* *)1!%!+-!(#   !)#   #E#~5%&)}b}&  !+&%-,+! E0 ***}x%%%B(1! } 0 !+&(C/.!+&%C} +1& /+!.} +1)1!%!+-!(!+&+6,.-#   !)!.-#   #E#~5%&)E}&  !+&%-,+! E0 5)* *)1!%!+-!(!+&+6-#   !)#   #E#~5%&)E}&  !+&%-,+! E0 *5%*& /+!.} +1)1!%!+-!(#   !)!+&+6-#   #E#~5%&)E}&  !+&%-,+! E0 5(* *)1!%!+-!(#   !)#   #E#~5%&)E}&  !+&%-,+! E0 ***~v)(%B(R(1! } 0 !+&(C/.!+&%C} +1& /+!.} +1)1!%!+-!(!+&+6,.-#   ,3!)!.-#   ,8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}&  !+&%-,+! E0 5)* *)1!%!+-!(!+&+6-#   ,3!)#   ,8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}&  !+&%-,+! E0 *5%*& /+!.} +1)1!%!+-!(#   ,3!)!+&+6-#   ,8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}&  !+&%-,+! E0 5(* *)1!%!+-!(#   ,3!)#   ,8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}&  !+&%-,+! E0 ***~e)(%B(R(1! } 0 !+&(C/.!+&%C} +1& /+!.} +1)1!%!+-!(!+&+6,.-#   ,3!)!.-#   ,8#E#~5%&)}b!3!8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}9}&  !+&%-,+! E0 5)* *)1!%!+-!(!+&+6-#   ,3!)#   ,8#E#~5%&)}b!3!8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}9}&  !+&%-,+! E0 *5%*& /+!.} +1)1!%!+-!(#   ,3!)!+&+6-#   ,8#E#~5%&)}b!3!8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}9}&  !+&%-,+! E0 5(* *)1!%!+-!(#   ,3!)#   ,8#E#~5%&)}b!3!8#}/#~5%,.!3!8#}P#~5%}9&)}b!3!8#}X#~5%&Bg!.&%pC!.}9C}9}&  !+&%-,+! E0 ***d ! &A-&sC, +1! !%-/ )1!%!(#   #5                #}64F#J#*  !(&2-/(!%&2-,%! E0 ***- ! &A-&sC, +1! !%-/ )1!%!(#   #5                #}]!(#  2#5                #}]#n#V#*  !(&!-/(!%&2-,%! E0 ***}k% ! &A-&sC, +1! !%-/ )1!%!(#   #5                #|!(#  2#5                #|#}-%!(#  !#5                #|!(#  P#5                #|#}-%#n#V#*  !(&1Q/(!%&2-,%! E0 ***~Y( ! &A-&sC, +1! !%-/ )1!%!(#   #5                #~.%!(#  2#5                #~.%#0 %()7=@*2GILT_[F!(#  !#5                #~.%!(#  P#5                #~.%#0 %()7=@*2GILT_[F#}-%!(#  1#5                #~.%!(#  d#5                #~.%#0 %()7=@*2GILT_[F!(#  }(#5                #~.%!(#  s#5                #~.%#0 %()7=@*2GILT_[F#}-%#n#V#*  !(&;%-/(!%&2-,%! E0 ***}9 ! &A-&sC, +1! !%-/ )1!%!(#   4@#J#5                #}]!(#  24@#J#5                #}]#n#V#*  !(&!-/(!%&2-,%! E0 ***~o% ! &A-&sC, +1! !%-/ )1!%!(#   4(#J#5                #|!(#  24(#J#5                #|#}-%!(#  !4(#J#5                #|!(#  P4(#J#5                #|#}-%#n#V#*  !(&1Q/(!%&2-,%! E0 ***~L( ! &A-&sC, +1! !%-/ )1!%!(#   #5                #}=!(#  2#5                #}=#0 %()7=@*2GILT_[F!(#  !#5                #}=!(#  P#5                #}=#0 %()7=@*2GILT_[F#}-%!(#  1#5                #}=!(#  d#5                #}=#0 %()7=@*2GILT_[F!(#  }(#5                #}=!(#  s#5                #}=#0 %()7=@*2GILT_[F#}-%#n#V#*  !(&;%-/(!%&2-,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #l%#*  !%!(#  2!)#  2#l%#* 2!%!(#  !!)#  !#l%#* !!%!(#  P!)#  P#l%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}%%#*  !%!(#  2!)#  2#}%%#* 2!%!(#  !!)#  !#}%%#* !!%!(#  P!)#  P#}%%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}w=+5B0R%}n+}#4 &z Q,+}6 !+X%}4) !+w) ,f/m(1! &A-&(p&}S>>>)C,=} 0 & / !m!f^Y        V+1!+&x -/*!+&1Q/5!+&P-/0!+&!-/K!+&2-/A)1!)! &.6,8-#   ,2!)!8&2}9,@-#   ,G#0+.3850KANUaOjcfm,L#z%/a!2!G#0 %()7=@*2GILT_[F,I#z%,O4j#}@/[!(!8-#   ,2!(!@-#   ,G#0+.3850KANUaOjcfm,N#z%,T4j#}@/F!2!G#0 %()7=@*2GILT_[F,U#z%,_4j#}@/j!U!L#}*%!N!I#}*%#l%/2!U!I#}*%!N!L#}*%#}%%/G!_4c#Y!j!_#5                #|#J#d!T4c#Y!F!T#5                #|#J#d#d!O4c#Y![!O#5                #|#J#d!a4c#Y!a4j#}@!a#5                #|#J#d#d#d#~A+1!+!L#*+d!+!I#*+1!+!N#*+P!+!U#*+!!+!2#*+2!+!G#*+ & /7)1(}#!K!7&(6,3-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/m(}#!3!0-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/f(}#!3!5-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/!(}#!3!*-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*//!+!3-,.!.}?( ~6!m!!!f~+!/&!2}Y%}h|( !3!A-,3!3}?( ~6!m!/!f!!&!2}Y%}h|( !7&%-,7&+E0 *!+# + /G!+# +2/2*!%!8-!G!2#0 %()2GIL+.38NUaO#*  !%!@-!G!2#07=@*T_[F50KAjcfm#*  ! &%-, !=E0 *5%*)1!%! &.6,3-!(!3-#   ,2!(!3&2}9,8-#   ,G#0 %()7=@*2GILT_[F,L!)!3-#   ,I!)!8-#   ,N#0 %()7=@*2GILT_[F,U#}*%!2!G#0+.3850KANUaOjcfm,2!I!N#0+.3850KANUaOjcfm,G#}*%#}%%,I!L!G#}*%!2!U#}*%#l%,2#0 %()2GIL+.38NUaO#*  !%!8-!I!2#07=@*T_[F50KAjcfm#*  ! &%-, !=E0 **!+&z -}6 *~o%(%B%}#4 &2Q,3}6 Y      2|Y      2 !.&!}bF/8(1(1(1!(Y        V0 !%Y        V0 !%!(u}.!8}U0%*!+Y        V0%!)Y        V0%!)!+u}.!8}U} 0%*!8!.2}z)! }.}M} 0 !3!%!(!)!+2~V%!3w) !3H(72}z)/ *!3&2-}6 ! *}:7+5B0R%}n+}#4 &z Q,+}6 !+X%}4) !+w) [! &A-&(p&}S>>>)C,@+1!+&x -/*!+&1Q/5!+&P-/0!+&!-/K!+&2-/A)1!(!3&.6,8-#   ,L!(!8&2}9,=-#   ,I#0+.3850KANUaOjcfm,U!U4f!)!8-#   ,2!)!=-#   ,G#0+.3850KANUaOjcfm,a!2!G#0 %()7=@*2GILT_[F,O!O#z%,T!a#z%,_#}b,2#}7,[!O!a!2#}7,G#}_%,N!2#}7,F#}*%!L!I#0 %()7=@*2GILT_[F,L!N4f!2#}7,j#}*%#}%%!2!G#5                #&#J,I#}7#5                !N![#}*%!G#l%!I#}7,G#}_%/2!L!L!F#}*%!U!j#}*%#l%!I#}7!G#}_%/G!U#z%,N4j#}@/[!L#z%,I4j#}@/F!I4c#Y!F!I#5                #|#J#d!N4c#Y![!N#5                #|#J#d#d!T4c#Y!T4j#}@!T#5                #|#J#d!_4c#Y!_4j#}@!_#5                #|#J#d#d#d#~A+1!+!a#*+d!+!O#*+1!+!U#*+P!+!L#*+!!+!2#*+2!+!G#*+ & /7)1(}#!K!7&(6, -}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/f(}#! !0-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/m(}#! !5-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*/!(}#! !*-}?( ,cb,.&;;;}S8C+1!c~65%*Y      ^ZY      ^}h!.& JF!.&>>>)C}Qu*//! !+-,.!.}?( ~6!f!m!!!/&!2~r%}h|( ! !A-, ! }?( ~6!m!f~+!!!/&!2~r%}h|( !7&%-,7&+E0 *!+# + /G!+# +2/2*!%!8-!G!2#0 %()2GIL+.38NUaO#*  !%!=-!G!2#07=@*T_[F50KAjcfm#*  !3&%-,3!@E0 **!+&z -}6 *~R)()B%}#4 &1-,3}6 (1!%}JX>>>>>>>>> }cX>>>>>>>}i> ~/0 !(}JX>>>>>>>>> }cX>>>>>>>}i> ~/0 !)}JX>>>>>>>>> }cX>>>>>>>}i> ~/0 !+}JX>>>>>>>>> }cX>>>>>>>}i> ~/0 !3&H-!)!)!+!+2~V%!3w)H,=Y        V0 !3&T-!%!)!(!+2~V%!3&7-!%}.!)}.!(}.!+}.2~V%!3w)T/%!3H(P/7!3H(!/8!3X%}4)|!3w)|/(!%!=}s!8!7Q2}z)/%! }JX>>>>>>>>> }cX>>>>>>>}i> ~)+1! &e & !%}.Y      }E8}UF& !(!(^Y        VF,82}z)!%!82}z)}L}.Y      ^ZY%       !.&!}b,.FY      ~@~;Y      ~!S!.F!3w)7u!=}s!3H(2!8!7Q-2}z)^n0%*!%/ *!3&1Q}6 ! *~R%%%B! &+6&:%-&;}OC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #:%#*  !%!(#  2!)#  2#:%#* 2!%!(#  !!)#  !#:%#* !!%!(#  P!)#  P#:%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &+6&:%-&;}OC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #W%#*  !%!(#  2!)#  2#W%#* 2!%!(#  !!)#  !#W%#* !!%!(#  P!)#  P#W%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~28)KB0R+}#4 &z Q,+}6 !+X%}4) !+w) ,m/!(1! &A-&%p&};>>>8C,7} 0 !!!m^Y        V+1!+&7}9/*!+&x -/5!+&1Q/0!+&P-/K!+&!-/A!+&2-/2)1!)!.&.6,8-#   ,I!)!8&2}9,=-#   ,L#07=@*50KAT_[Fjcfm,U#~ %/T!I!L#0 %()+.382GILNUaO,N#~ %,_4m#}//j!(!8-#   ,I!(!=-#   ,L#07=@*50KAT_[Fjcfm,a#~ %,[4m#}//c!I!L#0 %()+.382GILNUaO,O#~ %,F4m#}//f!O!U#?%!a!N#?%#:%/I!O!N#?%!a!U#?%#W%/L!F4!#}X!f!F#5                #~.%#J#d![4!#}X!c![#5                #~.%#J#d#d!_4!#}X!j!_#5                #~.%#J#d!T4!#}X!T4m#}/!T#5                #~.%#J#d#d#d#~A+1!+!U#*+d!+!N#*+1!+!a#*+P!+!O#*+!!+!I#*+2!+!L#*+ & / !+/3&%/@)1!3!3w) !A! &)6, -w) ,!! !0-w) ,m! !K-w) ,/~+! !5-w) ,,&e 2}Y%}2) ! !2-, ! w) !!!,!/!m&e 2}Y%}2) !@/G& /@!*/3&%/ !G0 *!+# + /L!+# +2/I*!%!8-!L!I#0 %()+.382GILNUaO#*  !%!=-!L!I#07=@*50KAT_[Fjcfm#*  !.&%-,.!7E0 *5%*)1!%!.&.6, -! !(-#   ,I!(! &2}9,3-#   ,L#0 %()+.382GILNUaO,U! !)-#   ,N!)!3-#   ,a#0 %()+.382GILNUaO,O#?%!I!L#07=@*50KAT_[Fjcfm,I!N!a#07=@*50KAT_[Fjcfm,L#?%#W%,N!U!L#?%!I!O#?%#:%,I#0 %()+.382GILNUaO#*  !%!3-!N!I#07=@*50KAT_[Fjcfm#*  !.&%-,.!7E0 **!+&z -}6 *~F3)KB0R+}#4 &z Q,+}6 !+X%}4) !+w) [! &A-&%p&};>>>8C,@+1!+&7}9/*!+&x -/5!+&1Q/0!+&P-/K!+&!-/A!+&2-/2)1!(!.&.6,3-#   ,U!(!3&2}9,7-#   ,N#07=@*50KAT_[Fjcfm,O!O4/!)!3-#   ,I!)!7-#   ,L#07=@*50KAT_[Fjcfm,T!I!L#0 %()+.382GILNUaO,_!_#~ %,[!T#~ %,F#}P,I#}7,j!_!T!I#}7,L#}R%,a!I#}7,c#?%!U!N#0 %()+.382GILNUaO,U!a4/!I#}7,f#?%#W%!I!L#5                #E#J,N#}7!a!j#?%!L#:%!N#}F,L#}R%/I!U!U!c#?%!O!f#?%#:%!N#}7!L#}R%/L!O#~ %,a4m#}//j!U#~ %,N4m#}//c!N4!#}X!c!N#5                #~.%#J#d!a4!#}X!j!a#5                #~.%#J#d#d![4!#}X![4m#}/![#5                #~.%#J#d!F4!#}X!F4m#}/!F#5                #~.%#J#d#d#d#~A+1!+!T#*+d!+!_#*+1!+!O#*+P!+!U#*+!!+!I#*+2!+!L#*+ & / !+/8&%/=)1!8!8w) !A! &)6, -w) ,m! !K-w) ,!! !0-w) ,/! !5-w) ,,&e 2~r%}2) ! !2-, ! w) !!!m~+!/!,&e 2~r%}2) !=/G& /=!*/8&%/ !G0 *!+# + /L!+# +2/I*!%!3-!L!I#0 %()+.382GILNUaO#*  !%!7-!L!I#07=@*50KAT_[Fjcfm#*  !.&%-,.!@E0 **!+&z -}6 *~V((+R)B! &A-&(p&}S>>>)C,8+1!(&2-/7& / )1!%! &+6-42!(! &.6,=-#   ,+!7!=-#   ,)#0 %()7=@*2GILT_[F,.#D,3!3#?%!+!)#0+.3850KANUaOjcfm,+#D,)!)#?%#:%#}G%#}1!.!.#07=@*50KAT_[Fjcfm#D,)!)#?%!+!+#07=@*50KAT_[Fjcfm#D,)!)#?%#:%#}G%#}1#0 %()+.382GILNUaO!.#z%42#&!+#z%42#&#d#}7#*  ! &%-, !8E0 ***}g)(@R)B! &A-&%p&};>>>8C,0+1!(&2-/K& / )1!%! &+6-47!(! &.6,A-#   ,.!K!A-#   ,)#0 %()+.382GILNUaO#~ %,8!.!)#07=@*50KAT_[Fjcfm#~ %,7#~2%,.4,444/!.4}6#}/#}7!.4~_#}X#}7,=#?%,)!)#?%,@!8!7#~(%!=#?%,+!+#?%,*#:%,3#}G%,.!)#5                #}=!3!.!.#?%,5#W%!*!@!3#W%#:%!)!)4~h#?%,3!3!)#W%#W%,)#W%,3!3#?%!)!3#?%,3!3!)!)#?%!@#W%#:%#:%#:%!+!+4~h#?%,)!)!+#W%#W%,)#W%,+!+#?%!)!+#?%,+!+!)!)#?%!*#W%#:%#:%#:%#:%#:%!.!.4~h#?%,)!)!.#W%#W%,)#W%,+!+#?%!)!+#?%,+!+!)!)#?%!5#W%#:%#:%#:%#W%#:%!.!.#:%#}R%#J#:%!=#}R%!847#E!747#E#d#}7#*  ! &%-, !0E0 ***~N%+B4 &!Q,.}6 !.&2-!%!(2~E%!.!)!+2~E%!.w) /%!.w)2/(!.H(7/3!.H(T/8! & Z(5! !8!3!3!8}=F,7Z(7! !(!8!7Q2}z)!%!3!7Q2}z)^}2) !.&!-}6 *t%)B4 &!Q,)}6 !)&2-!%2~B%!)!(2~B%! !)w)2!)w) u,%}2) !)H(7/+!)H(T/.! & Z(5! &;}(!+!.-!%Y        VFZ(7!)&!-}6 *i()B%}O4 &2Q,(}6 !(& Z(5! !%}JX>>>>>>>>> }c,.~Q!%~:!%!.X;;;;;;;7}T,+F!(&5-2~6)}2) !(H(5/)! & Z(5! !)&~C7Q!)!+FZ(7!(&2-}6 *V()B%R! &A-, &A}B+1!%&2-/)! &+p/+& / )1!%! &.6,.-!(! &+6-#   ,3#}y%#*  !)!.-!3#}Y%#*  ! &%-, !+E0 ***V()B%R! &A-&)p&}5>>>%C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#}e%#*  !+!.-!3#~@%#*  ! &%-, !)E0 ***V()B%R! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#}o%#*  !+!.-!3#~3%#*  ! &%-, !)E0 ***V()B%R! &A-, &A}B+1!%&2-/)! &+p/+& / )1!%! &.6,.-!(! &+6-#   ,3#~0%#*  !)!.-!3#~r%#*  ! &%-, !+E0 ***V()B%R! &A-&)p&}5>>>%C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#~R%#*  !+!.-!3#~c%#*  ! &%-, !)E0 ***V()B%R! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#~e%#*  !+!.-!3#~t%#*  ! &%-, !)E0 ***}!%)B! &A-, &A}B+1!(&2-/)! &+p/+& / )1!%! &+6-!(! &.6,.-#   !)!.-#   #n#*  ! &%-, !+E0 ***}!%)B! &A-, &A}B+1!(&2-/)! &+p/+& / )1!%! &+6-!(! &.6,.-#   !)!.-#   #t#*  ! &%-, !+E0 ***~)%)B! &A-&)p&}5>>>%C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   !+!.-#   #}-%#*  ! &%-, !)E0 ***~)%)B! &A-&)p&}5>>>%C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   !+!.-#   #}[%#*  ! &%-, !)E0 ***D%)B! &A-, &A}B+1!(&2-/)! &+p/+& / )1!%! &+6-!(! &.6,.-#   4O#J!)!.-#   4O#J#t#*  ! &%-, !+E0 ***}(%)B! &A-&)p&}5>>>%C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   4~8#J!+!.-#   4~8#J#}[%#*  ! &%-, !)E0 ***}Z%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   !+!.-#   #0 %()7=@*2GILT_[F#*  ! &%-, !)E0 ***}Z%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   !+!.-#   #0+.3850KANUaOjcfm#*  ! &%-, !)E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}g%#*  !%!(#  2#}g%#* 2!%!(#  !#}g%#* !!%!(#  P#}g%#* P!(&1Q/(!%&1Q,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}x%#*  !%!(#  2#}x%#* 2!%!(#  !#}x%#* !!%!(#  P#}x%#* P!(&1Q/(!%&1Q,%! E0 ***o(%R)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.6,3-!(! &+6-#   ,)#}5%#*  !.!3-!)!)#07=@*50KAT_[Fjcfm#}5%#*  ! &%-, !+E0 ***o(%R)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.6,3-!(! &+6-#   ,)#>%#*  !.!3-!)!)#07=@*50KAT_[Fjcfm#>%#*  ! &%-, !+E0 ***;% ! &A-&sC, +1! !(-/ )1!%!(#~g  #~0%#~R%#}g%#*  !%!(#~g +#~0%#~R%#}g%#* 2!%!(#~g 7#~0%#~R%#}g%#* !!%!(#~g 5#~0%#~R%#}g%#* P!%&1Q/%!(&2-,(! E0 ***~-(%%R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850KANUaOjcfm#}5%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#*  !%!(#  2,)!)#0+.3850KANUaOjcfm#}5%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* 2!%!(#  !,)!)#0+.3850KANUaOjcfm#}5%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* !!%!(#  P,)!)#0+.3850KANUaOjcfm#}5%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* P!(&1Q/(!%&1Q,%! E0 ***}x+%)R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850KANUaOjcfm#}5%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#*  !%!(#  2,)!)#0+.3850KANUaOjcfm#}5%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* 2!%!(#  !,)!)#0+.3850KANUaOjcfm#}5%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* !!%!(#  P,)!)#0+.3850KANUaOjcfm#}5%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* P!(&1Q/(!%&1Q,%! E0 ***~F%()R)B! &A-&%p&};>>>8C,3+1!%&2-/8& / )1!%! &.6,7-!(! &+6-#   ,)!)#0+.3850KANUaOjcfm#}5%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#0 %()+.382GILNUaO#*  !8!7-!)!+#07=@*50KAT_[Fjcfm#*  ! &%-, !3E0 ***~-(%%R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850KANUaOjcfm#>%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#*  !%!(#  2,)!)#0+.3850KANUaOjcfm#>%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* 2!%!(#  !,)!)#0+.3850KANUaOjcfm#>%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* !!%!(#  P,)!)#0+.3850KANUaOjcfm#>%4H#?%!)!)#0 %()7=@*2GILT_[F#>%#:%#* P!(&1Q/(!%&1Q,%! E0 ***}x+%)R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850KANUaOjcfm#>%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#*  !%!(#  2,)!)#0+.3850KANUaOjcfm#>%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* 2!%!(#  !,)!)#0+.3850KANUaOjcfm#>%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* !!%!(#  P,)!)#0+.3850KANUaOjcfm#>%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#?%#5                #}/!)#}d%!+#5                #}=4}A#J#d#* P!(&1Q/(!%&1Q,%! E0 ***~F%()R)B! &A-&%p&};>>>8C,3+1!%&2-/8& / )1!%! &.6,7-!(! &+6-#   ,)!)#0+.3850KANUaOjcfm#>%4H#?%,+!)!)#0 %()7=@*2GILT_[F#>%,.#:%,)!+!)#W%!.#:%,+#0 %()+.382GILNUaO#*  !8!7-!)!+#07=@*50KAT_[Fjcfm#*  ! &%-, !3E0 ***}Z ! &(6&S-&1C, +1! !%-/ )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  P#-#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #~a%#*  !%!(#  2#~a%#* 2!%!(#  !#~a%#* !!%!(#  P#~a%#* P!(&1Q/(!%&1Q,%! E0 ***k ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  P#-#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &+6&:%-&;}OC, +1! !%-/ )1!%!(#   #~a%#*  !%!(#  2#~a%#* 2!%!(#  !#~a%#* !!%!(#  P#~a%#* P!(&1Q/(!%&1Q,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #};%#*  !%!(#  2#};%#* 2!%!(#  !#};%#* !!%!(#  P#};%#* P!(&1Q/(!%&1Q,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}u%#*  !%!(#  2#}u%#* 2!%!(#  !#}u%#* !!%!(#  P#}u%#* P!(&1Q/(!%&1Q,%! E0 ***{%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   #}S%!+!.-#   #}S%#0 %()+.382GILNUaO#*  ! &%-, !)E0 ***{%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   ##%!+!.-#   ##%#0 %()+.382GILNUaO#*  ! &%-, !)E0 ***}d% ! &A-&sC, +1! !%-/ )1!%#5                !(#   #}|%4}?#l%4w#})%#5                !(#  2#}|%4}?#l%4w#})%#}-%#5                !(#  !#}|%4}?#l%4w#})%#5                !(#  P#}|%4}?#l%4w#})%#}-%#t#*  !(&1Q/(!%&2-,%! E0 ***}j)%(R! &)6&}; -&;BC, +1! !%-/ )1!%4)!(#   ,)!)!)#E#J4~M#}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4}D#}P#}7#*  !%4)!(#  2,)!)!)#E#J4~M#}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4}D#}P#}7#* 2!%4)!(#  !,)!)!)#E#J4~M#}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4}D#}P#}7#* !!%4)!(#  P,)!)!)#E#J4~M#}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4}D#}P#}7#* P!(&1Q/(!%&1Q,%! E0 ***~U)%(R! &)6&}; -&;BC, +1! !%-/ )1!%4.!(#   ,)!)!)#E#J#5                #}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4P#}P#}7#*  !%4.!(#  2,)!)!)#E#J#5                #}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4P#}P#}7#* 2!%4.!(#  !,)!)!)#E#J#5                #}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4P#}P#}7#* !!%4.!(#  P,)!)!)#E#J#5                #}i%#~&,+!+4}3#?%#o,+4H#?%#W%4}]#:%!+4}]#:%#0 %()2GIL7=@*T_[F!)4P#}P#}7#* P!(&1Q/(!%&1Q,%! E0 ***^((+R)B! &A-&)p&}5>>>%C,8+1!%&2-/7& / )1!%! &.6,=-!(! &+6-#   ,+&0#~=%,.!+4@#J,)4*#}045#J!)&)#~9%40#}{%#d,3#0 %2G()IL+.NU38aO,)!)!)#l%4K#l%#}f%#5                !+4=#J,)#0 %2G()IL+.NU38aO#d#*  !7!=-!.!3#07=T_@*[F50jcKAfm,+!+!+#l%4K#l%#}f%#5                !)#07=T_@*[F50jcKAfm#d#*  ! &%-, !8E0 ***}s%()B%R! &A-&)p&}5>>>%C,)+1!%&2-/+& / )1!%! &.6,.-#5                !(! &+6-#   ,3#0 %2G()IL+.NU38aO#*  !+!.-#5                !3#07=T_@*[F50jcKAfm#*  ! &%-, !)E0 ***g(%R)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.6,3-!(! &+6-#   ,)#D#*  !.!3-!)!)#07=@*50KAT_[Fjcfm#D#*  ! &%-, !+E0 ***g(%R)B! &A-&%p&};>>>8C,++1!%&2-/.& / )1!%! &.6,3-!(! &+6-#   ,)#D#*  !.!3-!)!)#07=@*50KAT_[Fjcfm#D#*  ! &%-, !+E0 ***~6%((R)B! &A-&)p&}5>>>%C,.+1!(&2-/3& / )1!%! &+6-!(! &.6,8-#   ,)!3!8-#   ,+#}-%4=#J4(!)#J4A#}f%,)!)42#J4G#}:%4I#})%#l%4L#~Q%4N#})%4(!+#J4A#}f%,)!)42#J4G#}:%4I#})%#l%4L#~Q%4N#})%#}-%#d#*  ! &%-, !.E0 ***}v%(%R)B! &A-&)p&}5>>>%C,++1!(&2-/.& / )1!%! &+6-!(! &.6,3-#   ,)!)#X!)!)&2#},%4U#J#})%4a#})%&2#}t%#d!.!3-#   ,)!)#X!)!)&2#},%4U#J#})%4a#})%&2#}t%#d#}-%#*  ! &%-, !+E0 ***Q%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   #}1!+!.-#   #}1#0 %()+.382GILNUaO#*  ! &%-, !)E0 ***}%%(.R)B! &A-&(p&}S>>>)C,7+1!(&2-/=& / )1!%! &+6-!(! &.6,@-#   ,)#~ %,.!)#}1!=!@-#   ,+#}1#0 %()+.382GILNUaO,)#z%#D,3#}/!+#~ %,+!)!)#07=@*50KAT_[Fjcfm#z%#D,8#}/#0 %()7=@*2GILT_[F!)#})%!.!3#}=!+!8#}=#0 %()7=@*2GILT_[F&m#},%#d#*  ! &%-, !7E0 ***Q%)B! &A-&%p&};>>>8C,)+1!(&2-/+& / )1!%! &+6-!(! &.6,.-#   #}1!+!.-#   #}1#0 %()+.382GILNUaO#*  ! &%-, !)E0 ***}s%()B%R! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#5                #0 %()2GIL+.38NUaO#*  !+!.-!3#5                #07=@*T_[F50KAjcfm#*  ! &%-, !)E0 ***}s%()B%R! &A-&%p&};>>>8C,)+1!%&2-/+& / )1!%! &.6,.-!(! &+6-#   ,3#5                #0 %()+.382GILNUaO#*  !+!.-!3#5                #07=@*50KAT_[Fjcfm#*  ! &%-, !)E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #p#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #}V#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!(#   !)#   #~O%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!(#   !)#   #}m%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}h%#*  !%!(#  2!)#  2#}h%#* 2!%!(#  !!)#  !#}h%#* !!%!(#  P!)#  P#}h%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}Q%#*  !%!(#  2!)#  2#}Q%#* 2!%!(#  !!)#  !#}Q%#* !!%!(#  P!)#  P#}Q%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}w%((R%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/8!+&36&e C/+! !%-/ )1!%!(#   ,.!)#   ,3!.!3#~!%#}7#*  !%!(#  2,.!)#  2,3!.!3#~!%#}7#* 2!%!(#  !,.!)#  !,3!.!3#~!%#}7#* !!%!(#  P,.!)#  P,3!.!3#~!%#}7#* P!)!8-/)!(!+-/(!%&1Q,%! E0 ***}w%((R%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/8!+&36&e C/+! !%-/ )1!%!)#   ,.!(#   ,3!3!.#~!%#}7#*  !%!)#  2,.!(#  2,3!3!.#~!%#}7#* 2!%!)#  !,.!(#  !,3!3!.#~!%#}7#* !!%!)#  P,.!(#  P,3!3!.#~!%#}7#* P!)!8-/)!(!+-/(!%&1Q,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #~N#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}I%%B! &A-&sC, +1! !%-/ !+&Bg,+&)6&2C/.!+&+6&2C/+)1!%!(#   !)#   #~]#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!(#   !)#   #~#%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***t%%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/.!+&+6&2C/+! !%-/ )1!%!(#   !)#   #}.%#*  !)!.-/)!(!+-/(!%&2-,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #~*%#*  !%!(#  2!)#  2#~*%#* 2!%!(#  !!)#  !#~*%#* !!%!(#  P!)#  P#~*%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}e%%%B! &(6&S-&1C, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #}:%#*  !%!(#  2!)#  2#}:%#* 2!%!(#  !!)#  !#}:%#* !!%!(#  P!)#  P#}:%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***}c)((R%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/8!+&36&e C/+! !%-/ )1!%!(#   ,.!)#   ,34.#5                !.#c !3#c }TFXBX !.#c%!3#c%}TF#f%#}7#*  !%!(#  2,.!)#  2,34.#5                !.#c !3#c }TFXBX !.#c%!3#c%}TF#f%#}7#* 2!%!(#  !,.!)#  !,34.#5                !.#c !3#c }TFXBX !.#c%!3#c%}TF#f%#}7#* !!%!(#  P,.!)#  P,34.#5                !.#c !3#c }TFXBX !.#c%!3#c%}TF#f%#}7#* P!)!8-/)!(!+-/(!%&1Q,%! E0 ***}c)((R%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/8!+&36&e C/+! !%-/ )1!%!)#   ,.!(#   ,34.#5                !3#c !.#c }TFXBX !3#c%!.#c%}TF#f%#}7#*  !%!)#  2,.!(#  2,34.#5                !3#c !.#c }TFXBX !3#c%!.#c%}TF#f%#}7#* 2!%!)#  !,.!(#  !,34.#5                !3#c !.#c }TFXBX !3#c%!.#c%}TF#f%#}7#* !!%!)#  P,.!(#  P,34.#5                !3#c !.#c }TFXBX !3#c%!.#c%}TF#f%#}7#* P!)!8-/)!(!+-/(!%&1Q,%! E0 ***},%((R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/8!+&+6&2C/+! !%-/ )1!%!(#   ,.4@#J!)#   ,34@#J#}.%4[#y!.&A#~b%&%#~9%!.#}H!3&A#~b%&%#~9%!3#}H#~O%,.&A#~b%&%#~9%!.#}H#d#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***},%((R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/8!+&+6&2C/+! !%-/ )1!%!(#   ,.4@#J!)#   ,34@#J#}.%4[#y!.&A#~b%&%#~9%!.#}H!3&A#~b%&%#~9%!3#}H#}m%,.&A#~b%&%#~9%!.#}H#d#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***},%((R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/8!+&+6&2C/+! !%-/ )1!%!(#   ,.4@#J!)#   ,34@#J#}.%45#y!.&A#~b%&%#~9%!.#}H!3&A#~b%&%#~9%!3#}H#~O%,.&A#~b%&%#~9%!.#}H#d#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***},%((R%B! &%6&f-&}(C, +1!+&Bg,+&)6&2C/8!+&+6&2C/+! !%-/ )1!%!(#   ,.4@#J!)#   ,34@#J#}.%45#y!.&A#~b%&%#~9%!.#}H!3&A#~b%&%#~9%!3#}H#}m%,.&A#~b%&%#~9%!.#}H#d#*  !)!8-/)!(!+-/(!%&2-,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #~(%#*  !%!(#  2!)#  2#~(%#* 2!%!(#  !!)#  !#~(%#* !!%!(#  P!)#  P#~(%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***~R%%%B! &)6&}; -&;BC, +1!+&Bg,+&.6&e C/.!+&36&e C/+! !%-/ )1!%!(#   !)#   #~2%#*  !%!(#  2!)#  2#~2%#* 2!%!(#  !!)#  !#~2%#* !!%!(#  P!)#  P#~2%#* P!)!.-/)!(!+-/(!%&1Q,%! E0 ***z((%B%R(1(1!+&(E+1!+&Bg,.&.6&e C/+!.&36&e C/.5%*!)#   ,34%#}4!3!3#X#d#~A+1&e /.& /+5%*! &(6&S-&1C, } 0%! !%-/ )1!%!(#   !)#   #}f%#*  !%!(#  2!)#  2#}f%#* 2!%!(#  !!)#  !#}f%#* !!%!(#  P!)#  P#}f%#* P!(&1Q/(!%&1Q,%! E0 *5%*! &(6&S-&1C, } 0 ! !%-/ )1!%!(#   !)#   #}r%#*  !%!(#  2!)#  2#}r%#* 2!%!(#  !!)#  !#}r%#* !!%!(#  P!)#  P#}r%#* P!)!+-/)!(!.-/(!%&1Q,%! E0 ***~b)(%R%B(1(1!+&(E+1!+&Bg,3&.6&e C/+!3&36&e C/35%*!)#   ,.4%#}4!.!.#X#d#~A+1&e /3& /+5%*! &(6&S-&1C, } 0%! !%-/ )1!%!(#   !)#   ,.#}|%!.4%#J#l%#*  !%!(#  2!)#  2,.#}|%!.4%#J#l%#* 2!%!(#  !!)#  !,.#}|%!.4%#J#l%#* !!%!(#  P!)#  P,.#}|%!.4%#J#l%#* P!(&1Q/(!%&1Q,%! E0 *5%*! &(6&S-&1C, } 0 ! !%-/ )1!%!(#   !)#   #~Z%#*  !%!(#  2!)#  2#~Z%#* 2!%!(#  !!)#  !#~Z%#* !!%!(#  P!)#  P#~Z%#* P!)!+-/)!(!3-/(!%&1Q,%! E0 ***2 ! !%!(&)&}5 2~f%*}f((8R%B! &A-&)p&}5>>>%C, +1!%&2-/5&;%!)p#2/7&9!)p&> g,)&86#2/=!+#2/@!)&O6&;;;+}9#G/8& /))1!%!)&.6,+-#5                !(!)&)6-#%  ,34}0#J,.!@#y45#J!.!7#~v%!=#}{%#d,*#0 %2G()IL+.NU38aO,.!.!.#l%!8#}%%#}f%#5                !34=#J,3#0 %2G()IL+.NU38aO#d#*  !+!5-#5                !*#07=T_@*[F50jcKAfm,.!.!.#l%!8#}%%#}f%#5                !3#07=T_@*[F50jcKAfm#d#*  !)&%-,)! E0 ***2 ! !%!(&)&}5 2~m%*}J((7R)B! &A-&)p&}5>>>%C, +1!(&2-/K&9!)p&> g,0&O6,A!+&%-!)&8g,+6&26-#G/7&;%!)p&;;+}9#G/=&;;;~f !)&O6Q#G/@!A&;;;+}9#G/*!0!)Q&86&;T-#G/5& /))1!%!)&)6-!(!)&.6,0-#   ,.!.#X4(!.#J!7#}h%,3!342#J!*#}Q%!@#})%#l%!=#~Q%!5#~l%#d!0!K-#   ,3!3#X4(!3#J!7#}h%,8!842#J!*#}Q%!@#})%#l%!=#~Q%!5#~l%#d#}-%!+#~9%,8!8#n!.!3#}-%4=#J,.!.#n#d#}p   !)&%-,)! E0 ***2 ! !%!(&(&}x 2~f%*2 ! !%!(&(&}x 2~m%*}Z ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}>#*  !%!(#  2#}>#* 2!%!(#  !#}>#* !!%!(#  P#}>#* P!(&1Q/(!%&1Q,%! E0 ***k ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #o#*  !%!(#  2#o#* 2!%!(#  !#o#* !!%!(#  P#o#* P!(&1Q/(!%&1Q,%! E0 ***}Z ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}Z#*  !%!(#  2#}Z#* 2!%!(#  !#}Z#* !!%!(#  P#}Z#* P!(&1Q/(!%&1Q,%! E0 ***k ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #6#*  !%!(#  2#6#* 2!%!(#  !#6#* !!%!(#  P#6#* P!(&1Q/(!%&1Q,%! E0 ***A ! !%!(!)& 2}*%*~r%%(B(1! } 0 !++1)1!)!.&(6,3-H( ,++B!(!3-H( !+s.& */+!%!3-!+Z( !.&%-,.! E0 5(* *)1!)!.&(6,3-H( ,++B!(!3-H( !+i.& */+!%!3-!+Z( !.&%-,.! E0 ***A ! !%!(!)&%2}*%*A ! !%!(!)& 2~Z%*~t%%)B(1! } 0 !++1)1& /+!)!8&(6,.-H( ,3&%-&(}F+1!(!.-H( !3],+!3g&mo!3C& !+F!+-/+*!%!.-!+Z( !8&%-,8! E0 5(* *)1!(!8&(6,.-H( /+!%!.-(B!)!.-H( ,3&%-&%~i+1!+!3M5%*!+!3{,.!+!.!3M,.E!+!.Q!3g& }=CQ*Z( !8&%-,8! E0 ***A ! !%!(!)&%2~Z%*A ! !%!(!)& 2~ %*}{%(%}O%B(1! } 0 !++1)1!)!3&)6,+-}A) ,.d+}OX .!(!+-}A) !.}^*/.!%!+-!.}4) !3&%-,3! E0 5(* *)1!)!3&)6,+-}A) ,.d+}OX .!(!+-}A) !.;*/.!%!+-!.}4) !3&%-,3! E0 ***A ! !%!(!)&%2~ %*A ! !%!(!)& 2}G%*~G%()}O%B(1! } 0 !++1)1X /.!)!7&)6,+-}A) ,3X%}#X(~j+1X !(!+-}A) !3}q,.!3}-X9}y!.dF!3}c!.}#/.*!%!+-!.}4) !7&%-,7! E0 5(* *)1!(!7&)6,+-}A) /.!%!+-(}O!)!+-}A) ,3X%}#X%~)+1!.!3}O5%*!3!.!3!.!3B,3}O,8}n}-X9}yX !.!8}7F!3}#*}4) !7&%-,7! E0 ***A ! !%!(!)&%2}G%*A ! !%!(!)& 2?%*~n)))}n(B%}#(1! } 0 !++1)1!(!7&(6,+-}?( /3!)!+-}?( ,.~=}@   5h,=+1!.}@   }B~a/.!3~=}@  ;9}1+}n!3~6!.~62~Q)}h.!3*}@   }B~a/3*!%!+-!.}@    !.}@    h!3~6!.~62~Q)}h,3}@    hgF}@    !3}@    ~gF!3~E!.}m,.}@   v~a!.!=F|( !7&%-,7! E0 5(* *)1!(!7&(6,+-}?( /3(1!)!+-}?( ,.~=}@   5h} 0 !3~=,8}@  ;9D} 0 !.}@   }B~a/.!8}@  ;9}1+}n!3~6!.~62~Q)}h.!3*}@   }B~a/3*!3~6!.~62~Q)/@!%!+-(}n!3!.~v!.}@    }p0 [}@    !3!.~v}m!3!@}h,8~B!.~v!.}@    h!8}@    hg!8}@    ~gC~p~B,8}@    }p0 [!8}{,.}@  ;9}@    !8!.~B}@   9}1F~E*|( !7&%-,7! E0 ***A ! !%!(!)&%2?%*A ! !%!(!)& 2~2%*}5)()}#%B(1! } 0 !++1)1!(!7&)6,+-w) /3!%!+-!)!+-w) ,.}.Y      d)}U,++}#!.Y      P}@u/.!3}.Y      :9}M+}#!3!.2~Q).!3*Y      P}@u.!3*!.2~Q),3!.Y        !.Y        }U!3Y        }UgFY        !3Y        }IF^!.~:,.Y      }ESu!.!+F}2) !7&%-,7! E0 5(* *)1!(!7&)6,+-w) /3(1!)!+-w) ,.}.Y      d)}U} 0 !3}.,8Y      :9n} 0 !.Y      P}@u/.!8Y      :9}M+}#!3!.2~Q).!3*Y      P}@u/3*!3!.2~Q)/8!%!+-(}#!3!.}s!.Y        V0 [Y        !3!.}s~:!3!8}L!.}s!.Y        }U!8Y        }Ug!8Y        }IC}Q}L,8Y        V0 [!8~>,.Y      :9Y        !8!.}LY      z9}MF^*}2) !7&%-,7! E0 ***A ! !%!(!)&%2~2%*A &@! !%!(!(2},)*r%(%B)R4 &!Q,+}6 ! !%!(!)2~n)! +1!%! &x M-/ )1!%&P-# + /3!%# +!/8!%# +1/.!+!%&2-# + #*+2!+!%# + #*+ !%!3!.#}H#*+2!%!.!8#}H#*+ !%!+# + #*+!!%!+# +2#*+P!%#5                #*+1!%&x -,%! E0 **!+&!-}6 *2 &~37! !%!(!(2e(*2 &~37! !%!(!(2}o(*, ! w)2Y        Y      :9! w) ~+2~p)*A &A! !%!(!(2},)*2 &~f7! !%!(!(2e(*2 &~f7! !%!(!(2}o(*/ ! w)2Y      :rY        ! w) 2~p)*A &L! !%!(!(2},)*}[%((R%B! +1& /))1!(!)&+6-#   /+!%!)&x M-,3#5                #*+2!34/#*+ !3!+4+#J#*+1!3!+#~ %4y#~4%,+4}+#J,.#*+!!3!+!.#W%#*+P!)&%-,)! E0 ***2 &:7! !%!(!(2e(*2 &:7! !%!(!(2}o(*/ ! w)2Y      :r! w) Y        2~p)*A &O! !%!(!)2},)*2 &~,=! !%!(!)2e(*2 &~,=! !%!(!)2}o(*f ! w)2! w)7~+! w) Y        2~p)*0 &%! !%!(2}E)*2 &}m=! !%!(!(2e(*2 &}m=! !%!(!(2}o(*, ! w) Y        Y      :9! w)2~+2~p)*}Y+(.R)B&q}-%w) Y        V+12}{(*! &%-, &%}B+1! &%p/@)1!%!7&+6, -! !(-#   ,)4+#J!)#~ %4v#~4%,)!)4~q#:%,)4Z#:%,+#W%,.!)4}4#~*%,)#F(&.6, &;}-%-!)#F &.6,=#h);}-%#}!) %,)#:%,3!.!3!)#W%#W%!.! &q}-%-!=#h)q}-%#}!) %,84/#:%!+!.4|#?%,+#?%,)4}2#?%!)!)#?%!.!+#?%,.#:%,+4}&#?%#5                #:%!)!+#?%!)!.!.#:%#?%#:%,34}N#?%#:%!)!3#?%!+!.4S#?%#?%#:%,+4}K#?%#:%!)!+#?%!3!.4~;#?%#?%#:%,349#?%#:%!)!3#?%!+!.41#?%#?%#:%,+4&#?%#:%!)!+#?%!3!.4v#?%#?%#:%,34X#?%#:%!)!3#?%!+!.4}@#?%#?%#:%4Y#?%#:%#:%#?%!8#:%#?%! &}Y}-%-!=#h)}Y}-%#}!) %#:%#:%#:%#d#*  !7&%-,7!@E0 ***}{())B(R%}#4 &!Q,%}6 )1!%! }QY      ^9u#N! &%}9,(}QY      ^9u#,%2~l)! &.6!%# + ,)!%# +2,+#0 %()+.382GILNUaO#*+;}-%!(&.6!)!+#07=@*50KAT_[Fjcfm#*+;}-%! &r%}//(! &(-/ !(0 *& / )1!%X }4)7!%! }QY      ^9u,.!.~+u}2) &%!%!%2~>(! &.6!%w) Y{}jXd~.0?9uY;~[}F~V}&})CS^Y}>~UN}^~Qie9^}2)q}-%! &%-, &~%%E0 *!%&!-}6 *2 &}t=! !%!(!(2e(*2 &}t=! !%!(!(2}o(*>+).R.B%}#4 &2Q,.}6 &~3}C%w) Y        V+1)1!3&+6,8!3}QY      s9u,@}2)e}C%&q}-%w) Y        V+12}{(*!8&e}C%-,8!8# + , 4+#J! #~ %4v#~4%, ! 4~q#:%, 4Z#:%,%#W%,(! 4}4#~*%, #F(&.6,7&;}-%-! #F &.6,=#h);}-%#}!) %, #:%,)!(!)! #W%#W%!(!7&q}-%-!=#h)q}-%#}!) %,+4/#:%!%!(4|#?%,%#?%, 4}2#?%!(!%#?%,(! ! #?%#:%,%4}&#?%#5                #:%! !(!(#:%#?%! !%#?%#:%,)4}N#?%#:%!(4S#?%!%#?%! !)#?%#:%,%4}K#?%#:%!(4~;#?%!)#?%! !%#?%#:%,)49#?%#:%!(41#?%!%#?%! !)#?%#:%,%4&#?%#:%!(4v#?%!)#?%! !%#?%#:%,)4X#?%#:%!(4}@#?%!%#?%! !)#?%#:%4Y#?%#:%#:%#?%!+#:%#?%!7&}Y}-%-!=#h)}Y}-%#}!) %#:%#:%#:%#d#*+ !.X }4)7!.!@!@~+u}2) &%!.!.2~>(!8!.w) Y{}jXd~.0?9uY;~[}F~V}&})CS^Y}>~UN}^~Qie9^Y      :9^}2)7!3&%-,3&}q7E0 **!.&2-}6 *~98()R(B(1(1!%&+}F+1! !%&(p&x M-/7! /8)1!8!)#   ,+#*  !84(!+#J4} #}f%,.4} #}f%,+!+4}b#l%,34E#l%#}%%,+#* P!8!3&+#}W%4}=#~#%#* !!8!+!+#}*%!+4}/#}*%!.!+#}%%,+!+#}*%4}X#l%#}*%!+#}%%#}*%#* 1!8!)#  2,+#* d!84(!+#J4} #}f%,.4} #}f%,+!+4}b#l%,34E#l%#}%%,+#* ;%!8!3&+#}W%4}=#~#%#* s!8!+!+#}*%!+4}/#}*%!.!+#}%%,+!+#}*%4}X#l%#}*%!+#}%%#}*%#* q%!)&!-/)!8&^%-,8!7E0 *5%*!%} 0%*! &;H-/8!(!%&(6-/%)1!(! #   4%#J! &P-#h  #D! &1Q#h  #D#:%! H(}6,)&~3}C%-! H(!,7#h ~3}C%#}!  %#?%!)&e}C%-!7#h e}C%#}!  %#:%,+4}B#?%#}1! &|-#h  #D! &~3 -#h  #D#:%! H(~M,)&~3}C%-! H(H,7#h ~3}C%#}!  %#?%!)&e}C%-!7#h e}C%#}!  %#:%,.4}B#?%#}1#0 %()+.382GILNUaO,3#d#*  !8!3!+4}P#?%#}1!.4}P#?%#}1#0 %()+.382GILNUaO#X#}k%}&  !(! #  d4%#J! &;%-#h  #D! &q%-#h  #D#:%! H(6,)&~3}C%-! H(s,7#h ~3}C%#}!  %#?%!)&e}C%-!7#h e}C%#}!  %#:%,+4}B#?%#}1! &}Y%-#h  #D! &}m%-#h  #D#:%! H(}#,)&~3}C%-! H(}V,7#h ~3}C%#}!  %#?%!)&e}C%-!7#h e}C%#}!  %#:%,.4}B#?%#}1#0 %()+.382GILNUaO,3#d#* 2!8!3!+4}P#?%#}1!.4}P#?%#}1#0 %()+.382GILNUaO#X#}k%}& %!8&(-/8! &^%-/ !(&!-,(!%E0 ***}j%(%B%}#4 &^%Q,%}6 !%&z -! #@) 2~l)! w)2/(!%#5                #*+d!%!%# +s#*+P!%!%# +d#*+2!%!(~+#N#*+1!%!%# +}(#*+!!%!%# +1#*+ !%&;%-!%&!-!%2}C)!%w);%/(!%&^%-}6 !(*}s(((R)B! &%-, &%}B+1! &%p/3& / )1!%! &+6,.-!(!.-#   4~i#}i%4J#~4%,)!)4}F#?%4d#:%,+4}H#:%,)4}7#?%#:%!)4~A#?%#:%,)!)!)#?%!)!)!)!)49#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%!+&+#}W%4}T#J,)#F(,.&z=-!)#F ,8#h)z=#}!) %,)#?%!.&}r=-!8#h)}r=#}!) %#:%!)#:%!+&}3#~-%4}8#J,)4/#}d%#?%!+&}]#~-%4}8#J!)#}l%4/#}d%#?%#*  ! &%-, !3E0 ***2 &e=! !%!(!(2e(*2 &e=! !%!(!(2}o(*}6 ! w) &zG! w)2Y        Y        2~C)*~E(((R)B! &%-, &%}B+1! &%p/3& / )1!%! &+6,.-!(!.-#   4~i#}i%4J#~4%,)!)4d#:%,+4}H#:%#W%4~/#?%,)!)!)#?%!)!)!)!)49#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%!+&+#}W%4}T#J,)#F(,.&qI-!)#F ,8#h)qI#}!) %,)#?%!.&}mI-!8#h)}mI#}!) %#:%!)#:%!+&}3#~-%4}8#J,)4/#}d%#?%!+&}]#~-%4}8#J!)#}l%4/#}d%#?%#*  ! &%-, !3E0 ***2 &:G! !%!(!(2e(*2 &:G! !%!(!(2}o(*}6 ! w) &q[! w)2Y        Y        2~C)*~V)(8R)B! &%-, &%}B+1! &%p/*& / )1!%! &+6,@-!(!@-#   ,.4}!#}i%4~)#~4%,)!)!.#~ %4~D#}/,3#}F4}F#?%4d#:%,+4}H#:%,)4}7#?%#:%!)4~A#?%#:%,)!)!)#?%!)!)!)!)!)!)!)!)!)4~j#?%4}p#:%#?%4Y#:%#?%4X#:%#?%4&#:%#?%49#:%#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%!+&+#}W%4}T#J,)#F(,@&x[-!)#F ,5#h)x[#}!) %,)#?%!@&~![-!5#h)~![#}!) %#:%,8!)!+&}]#~-%4}8#J4}2#}d%,7#?%,)4~g#:%,+4~g!+!)#W%,=#W%!)!+!=#W%#W%#:%!8!7#?%#:%#:%,)!)#:%!3#}7!.4+#J#d#*  ! &%-, !*E0 ***2 &^[! !%!(!(2e(*2 &^[! !%!(!(2}o(*}J3()R(B(1(1!%&+}F+1! !%&(p&x M-/7! /8)1!8!)#   ,+#*  !8!+4h#}|%4}1#}f%,+!+4D#l%,+4}(#l%#}%%#* P!8!+&)#}W%4V#~#%#* !!8!)#  2,+#* d!8!+4h#}|%4}1#}f%,+!+4D#l%,+4}(#l%#}%%#* ;%!8!+&)#}W%4V#~#%#* s!)&!-/)!8&^%-,8!7E0 *5%*!%} 0%*! &;H-/8!(!%&(6-/%)1!(! #   4%#J! H(}6&z}%+-! H(!#h z}%+#}!  %,.4}I#:%! &P-#h  #D,+!+#?%!+4}K#?%4}N#:%!+#?%4}&#:%!+#?%4}2#:%#?%!+#:%!.#?%#:%,.#}1! H(~M&z}%+-! H(H#h z}%+#}!  %,34}I#:%! &|-#h  #D,+!+#?%!+4}K#?%4}N#:%!+#?%4}&#:%!+#?%4}2#:%#?%!+#:%!3#?%#:%,+#}1#0 %()+.382GILNUaO#d#*  !8!.!+#0 %()7=@*2GILT_[F&)#}W%4}U#})%4}M#}N#}k%}&  !(! #  d4%#J! H(6&z}%+-! H(s#h z}%+#}!  %,.4}I#:%! &;%-#h  #D,+!+#?%!+4}K#?%4}N#:%!+#?%4}&#:%!+#?%4}2#:%#?%!+#:%!.#?%#:%,.#}1! H(}#&z}%+-! H(}V#h z}%+#}!  %,34}I#:%! &}Y%-#h  #D,+!+#?%!+4}K#?%4}N#:%!+#?%4}&#:%!+#?%4}2#:%#?%!+#:%!3#?%#:%,+#}1#0 %()+.382GILNUaO#d#* 2!8!.!+#0 %()7=@*2GILT_[F&)#}W%4}U#})%4}M#}N#}k%}& %!8&(-/8! &^%-/ !(&!-,(!%E0 ***~i%(}#Y      :9/%! w) ,(}.Y      d~;}U+}#Y      :9.!(&e[! w)2Y      :9Y        2~C)**~5)(@R(B! &%-, &%}B+1! &%p/A& / )1!%! &+6,K-47!(!K-#   #~ %,7!)!K-#   #~ %,=#~2%,34,444/!34}6#}/#}7!34~_#}X#}7,@#?%,+!+#?%,*!7!=#~(%!@#?%,.!.#?%,5#:%,8#}G%,3!+#5                #}=!8!3!3#?%,0#W%!5!*!8#W%#:%!+!+4~h#?%,8!8!+#W%#W%,+#W%,8!8#?%!+!8#?%,8!8!+!+#?%!*#W%#:%#:%#:%!.!.4~h#?%,+!+!.#W%#W%,+#W%,.!.#?%!+!.#?%,.!.!+!+#?%!5#W%#:%#:%#:%#:%#:%!3!34~h#?%,+!+!3#W%#W%,+#W%,.!.#?%!+!.#?%,.!.!+!+#?%!0#W%#:%#:%#:%#W%#:%!3!3#:%#}R%#J#:%!@#}R%!747#E!=47#E#d#}7#*  ! &%-, !AE0 ***2 &x,! !%!(!)2e(*2 &x,! !%!(!)2}o(*~C(()R3B!%&+}F+1!%&(p/7! H(eH/=! &;H-/@& /%)1!=!%&+6,8-,*#   /+! !%&x M-,5!)!8-#   ,.#*  !5!*#   #* 2!(!8-!.#D,3!3#?%!+#D,3!3#?%#:%#}G%,34n#?%#}1!.!.#07=@*50KAT_[Fjcfm#D,.!.#?%!+!+#07=@*50KAT_[Fjcfm#D,+!+#?%#:%#}G%,+4n#?%#}1#0 %()+.382GILNUaO,.#*  !%!@-!.!34t#?%#}1!+4t#?%#}1#0 %()+.382GILNUaO#X#}k%}&  !%&%-,%!7E0 ***|%)}#! w)7,%!%u,%! w) ,(!(u,(! w)2,)!)u,)}L^!(!%!)}L^!%!(}UF*K ! !%!(&:,2~o)*2 &;4! !%!(!(2e(*2 &;4! !%!(!(2}o(*a ! !%!(!)Y}G}2}g}5X}]}*92~e(*~_ ! w)2&^4! w) Y        Y        2~C)~+*K ! !%!(&}E42~o)*2 &e4! !%!(!(2e(*2 &e4! !%!(!(2}o(*a ! !%!(!)Y>~]~HdLY}w92~e(*~_ ! w)2&z4! w) Y        Y        2~C)~+*}g.(2R(B! &%-, &%}B+1! &%p/L& / )1!%! &+6,N-!(!N-#   ,3!34/#:%,+4}Z#?%!+!+4}>#}/,.#}7,84k#}d%,)!)#0+.3850KANUaOjcfm&N#}t%#}5%!.4-#J#W%,*!8!)4}8#J#}l%,.4Q#:%,)#F &+6&qf-# + ,5!)#F(&+6&qf-# + ,0#0 %()+.382GILNUaO,K#:%,8!3!.!)4M#:%,.#W%!3#~ %,A4{#}/,2#}7,G!.#}R%,)4}+#J,74i#?%,I#:%,=4}+#J,@4]#?%!=!@#W%!I!=!8#W%#W%!K!8!*#W%#W%!5!0#07=@*50KAT_[Fjcfm#:%!G!.!7#?%#W%!.#}R%4/!+!3#W%,.#W%!3!+!.#W%#W%#:%!+#}R%!2#}F#:%!)!)#?%!)!)!)!)!)!)!)4s#?%4C#:%#?%4}9#:%#?%4g#:%#?%46#:%#?%4o#:%#?%4p#:%#?%4~g#:%#?%#:%4}F#?%!74~N#?%#:%#:%#:%#:%4~/#?%!@4}V#?%#:%#:%4}8!+!+#5                #E#}74.#5                !+4}A#}l%,)#c X>>>>>>>8}TFXBX !)#c%X>>>>>>>8}TF#f%4.#5                !+4)#J4}>#}l%,)#c X;;;;;;;:> }TFXBX !)#c%X;;;;;;;:> }TF#f%!+#5                #~U%#J#d#}7!+#5                #}/#d!A4~]#}/#}7#*  ! &%-, !LE0 ***2 &:4! !%!(!(2e(*2 &:4! !%!(!(2}o(*J%(}#Y      :r/%! w) ,(}.Y      d~;}U+}#Y      :r.! w)2&^}?!(Y      :9Y        2~C)~+**K ! !%!(&}E}?2~o)*2 &e}?! !%!(!(2e(*2 &e}?! !%!(!(2}o(*a ! !%!(!)Y      :92~e(*~_ ! w)2&}E}?! w) Y        Y        2~C)~+*}L(()B%}#4 &!Q, }6 &~!}C(w) Y        V+1)1(}#(1!%&;(}F+1!%&}q3}/0%! X }4)T! !%}QY      sruY      21^}2)2Y      :r5(*! X }4)T! !%}QY      s9u}2)2Y      :95%*! X }4)T! X;;;;;;;};9}4)2!%}QY      sruY       1^*/)! X }4)7! !)}2) &O&%!%&+6,(&x}C(-! &2-! 2},)!(Y      :9! w)2,)!)u! w) ,)!)u^~H}s}2)~!}C(!%&%-,%&}q7E0 **! &!-}6 *})(((B)R!%&+}F+1! !%&(p&x M-/.! /+)1!+!)#   ,3#*  !+4f#* 2!+4f4(!3#J,34f#}Q%,8#}_%4}b#l%4E#l%,7#* 1!+!3!8#}_%4}b#l%4E#l%,3#* P!+4~&!74f!3#}%%#l%#}%%&+#}W%4}=#~#%#* !!+!)#  2,3#* d!+4f#* }(!+4f4(!3#J,34f#}Q%,8#}_%4}b#l%4E#l%,7#* q%!+!3!8#}_%4}b#l%4E#l%,3#* ;%!+4~&!74f!3#}%%#l%#}%%&+#}W%4}=#~#%#* s!)&!-/)!+&^%-,+!.E0 **! !%!(2~6(*}z3(.R%B!%+1!(!%&(6-/7! &;H-/%)1!(! #   ,)4%#J4(!)#J,+#D,)! &1Q#h  #D,.#?%! &2-#h  #D,3! &P-#h  #D,8#?%#W%!)!8#?%!3!.#?%#:%#}R%,)! H(}6&x}C(-! H(!#h x}C(#}!  %#:%!)!)#?%!)4p#?%#?%#W%,.4R#?%#}1!+!+#07=@*50KAT_[Fjcfm#D,)! &~3 -#h  #D,+#?%! &T-#h  #D,3! &|-#h  #D,8#?%#W%!8!)#?%!3!+#?%#:%#}R%,)! H(~M&x}C(-! H(H#h x}C(#}!  %#:%!)!)#?%!)4p#?%#?%#W%,)4R#?%#}1#0 %()+.382GILNUaO,+#d#*  !%!+!.4}##?%#}1!)4}##?%#}1#0 %()+.382GILNUaO#X#}k%}&  !(! #  d,)4%#J4(!)#J,+#D,)! &q%-#h  #D,.#?%! &z -#h  #D,3! &;%-#h  #D,8#?%#W%!)!8#?%!3!.#?%#:%#}R%,)! H(6&x}C(-! H(s#h x}C(#}!  %#:%!)!)#?%!)4p#?%#?%#W%,.4R#?%#}1!+!+#07=@*50KAT_[Fjcfm#D,)! &}m%-#h  #D,+#?%! &}r -#h  #D,3! &}Y%-#h  #D,8#?%#W%!8!)#?%!3!+#?%#:%#}R%,)! H(}#&x}C(-! H(}V#h x}C(#}!  %#:%!)!)#?%!)4p#?%#?%#W%,)4R#?%#}1#0 %()+.382GILNUaO,+#d#* 2!%!+!.4}##?%#}1!)4}##?%#}1#0 %()+.382GILNUaO#X#}k%}& %!%&(-/%! &^%-/ !(&!-,(!7E0 ***~=((+R3B!%&+}F+1!%&(p/*! H(eH/5)1!5!7&+6,@-,0#   /+! !7&x M-,=!)!@-,@#   ,.#*  !@#   /3!=!0#   ,8!+!.#d4(#J#5                #}44f#J#d,+#* 2!=!+!34(#J,.!+4(#J#}Q%,+#}_%4}b#l%4E#l%,3#* 1!=!.!+#}_%4}b#l%4E#l%,+#* P!=4~&!3!84%#J4f!+#}%%#}H#l%#}%%&+#}W%4}=#~#%#* !!7&%-,7!*E0 **! !%!(2~6(*}*((+R(B!%&+}F+1! !%&(p&x M-/=! /7)1!7!)#   ,+#*  !74(!+#J,.!.4(4f!+!+#}*%#}%%#~P%,.#J#}Q%,3#}_%4}b#l%4E#l%,8#* 1!7!+4%#J!.!3#}_%4}b#l%4E#l%,+#}H#* P!74~&!+!.4%#J4f!8#}%%#}H#l%#}%%&+#}W%4}=#~#%#* !!7!)#  2,+#* d!74(!+#J,.!.4(4f!+!+#}*%#}%%#~P%,.#J#}Q%,3#}_%4}b#l%4E#l%,8#* q%!7!+4%#J!.!3#}_%4}b#l%4E#l%,+#}H#* ;%!74~&!+!.4%#J4f!8#}%%#}H#l%#}%%&+#}W%4}=#~#%#* s!)&!-/)!7&^%-,7!=E0 **! !%!(4%2}z(*~B3((R)B!%+1!(!%&(6-/7! &;H-/%)1!(! #   !)#J! #h  #D,+! &P-#h  #D#?%4/!+!+#?%#W%#}G%! &1Q#h  #D#?%#W%! H(}6,3&~!}C(-! H(!,8#h ~!}C(#}!  %#?%,+!3&x}C(-!8#h x}C(#}!  %#:%!+!+#?%!+4}&#?%#?%#:%,.#}1! &7-#h  #D,+! &|-#h  #D#?%4/!+!+#?%#W%#}G%! &~3 -#h  #D#?%#W%! H(~M,3&~!}C(-! H(H,8#h ~!}C(#}!  %#?%,+!3&x}C(-!8#h x}C(#}!  %#:%!+!+#?%!+4}&#?%#?%#:%,+#}1#0 %()+.382GILNUaO#d#*  !%!.!+#0 %()7=@*2GILT_[F&)#}W%4}n#})%4}O#}N#}k%}&  !(! #  d!)#J! &x -#h  #D,+! &;%-#h  #D#?%4/!+!+#?%#W%#}G%! &q%-#h  #D#?%#W%! H(6,3&~!}C(-! H(s,8#h ~!}C(#}!  %#?%,+!3&x}C(-!8#h x}C(#}!  %#:%!+!+#?%!+4}&#?%#?%#:%,.#}1! &~! -#h  #D,+! &}Y%-#h  #D#?%4/!+!+#?%#W%#}G%! &}m%-#h  #D#?%#W%! H(}#,3&~!}C(-! H(}V,8#h ~!}C(#}!  %#?%,+!3&x}C(-!8#h x}C(#}!  %#:%!+!+#?%!+4}&#?%#?%#:%,+#}1#0 %()+.382GILNUaO#d#* 2!%!.!+#0 %()7=@*2GILT_[F&)#}W%4}n#})%4}O#}N#}k%}& %!%&(-/%! &^%-/ !(&!-,(!7E0 ***}))(+R(B!%&+}F+1! !%&(p&x M-/=! /7)1!7!)#   ,+#*  !7#5                !+4f!+!+#}*%#}%%#~P%,.4(!+#J#}Q%,3#}_%4}b#l%4E#l%,8#}%%#* 1!7#5                !.!3#}_%4}b#l%4E#l%,.#}%%#* P!74~&!8!+4%#J4f!.#}%%#}H#l%#}%%&+#}W%4}=#~#%#* !!7!)#  2,+#* d!7#5                !+4f!+!+#}*%#}%%#~P%,.4(!+#J#}Q%,3#}_%4}b#l%4E#l%,8#}%%#* q%!7#5                !.!3#}_%4}b#l%4E#l%,.#}%%#* ;%!74~&!8!+4%#J4f!.#}%%#}H#l%#}%%&+#}W%4}=#~#%#* s!)&!-/)!7&^%-,7!=E0 **! !%!(#5                2}z(*~P8+GB%}O(}#(}n4 &z~L Q,7}6 ! H( ,.+1!.G+ *!7& Z(7!%+1!7&qF-/G!7&q=-/I!7&7-&+}9/L!7&q~L -/2!%&A-&sC,N/K)1!2&;(!N!AQ,.!.&;(}FF,3&%Q&(p&};>>>)C-X }4) !7!+!A&(6,.-Z(x}8!7&q}3-!3!(!.-,5!)!.-! H(+G( !7H(7/8(1!A!N}b0 &;(&!!K!K&!~iF,.!.&;(}FF&%Q&.p/=& /*& /.! H(5} +1)1!2!.&)6-}A) ,aX }7+1)1!L!8&(6-!5!a~&}e,3&)p!*}9,@&+6-!3&8C&(6,3-Z( !I!8&)6,0-!7&q}3-!@&x M-!3-}?( ~6}2) !0!G-X }4) !8&%-/8!aX%}n!a}c,aX }70 **!.&%-,3&)6/*!.!=}b/@!3/.!@} 0 5(* *)1!2!.&)6-}A) ,aX }7+1)1!L!8&(6-!5!a~&}e,3&)p!*}9,@&+6-!3&8C&(6,3-Z( !I!8&)6,0-!7&q}3-!@&x M-!3-,3}?( ~6}2) !0!G-!3}?(2~6}2) !8&%-/8!aX%}n!a}c,aX }70 **!.&%-,3&)6/*!.!=}b/@!3/.!@} 0 **!7!8Z(7&!&%!A&;(-,A!%}/,@F!8~i+14 &^IQ,.}6 !7&7-,3&}YF-,5!3H( ,8&)6,=-X;;;;;;;};9}4) !=!3&}Y=-,*-X;;;;;;;};9}4) (1! H(5,=+1!8!.!*!5!=G( 5%*!8!.!*! H(7G  *!3H( +1!3&+-/0& /8)1(1!.!8&)6,=-w) ,OY};>>>>>}G9u}h,_~=!OY+     :9u}h,[~=h} 0 !=!*-w) /T! H(2/U!.!=!5-w) }2)qI!.!T}2)}YI!.!O}JX;;;1}nX;;;;B}c,a}4)}mI!ar/O!.&}YI-!UG) ,TY        V+1!O}h/_5%*!_![!OY        }M!TY        }MgF/_*!0!8&(6-H( !_|( !8&%-,8!3H( }/0 **!3& Z( !.&^I-}6 *!K&;(Q/K!@0 **!7&z~L -}6 *~w%(3B%}#&z}C)w) Y        V+1)1&}m%!%!%&}m%~iF, &~! Q/)&~O=! Q},Xv}[r/3& / !%&TM/+)1!+&(! ! &(}FF&)6-,(!(w)z}C)!3Y      !~;u,3!)! &cM-,(&)p&}S>>>%C,.~q(z}?X!}[!.&l}?-~q( ~,!(&mC},}[X4}Y}e}Qu^}2)z}C)! &%-, &+E0 *!%&%-,%&;(E0 ***}z)(3R(B(1!%&+}/+15%*! !%&(p&x M-/*! /@)1!@!)#   ,8#*  !@!8#D,+4B#?%!+4;%#?%,+!+4}]#:%,+4}q%#:%#W%#:%#* P!@!+!8!8#07=@*50KAT_[Fjcfm#D,+4;%#?%,.4}]#:%,7#0 %()7=@*2GILT_[F&m#}W%#* !!@!+4B#?%!.!74}q%#:%#W%#:%#* 1!@!)#  2,+#* d!@!+#D,.4B#?%!.4;%#?%,.!.4}]#:%,.4}q%#:%#W%#:%#* ;%!@!.!+!+#07=@*50KAT_[Fjcfm#D,.4;%#?%,74}]#:%,=#0 %()7=@*2GILT_[F&m#}W%#* s!@!.4B#?%!7!=4}q%#:%#W%#:%#* q%!34(!8#J#}:%4(!+#J#}:%/3!)&!-/)!@&^%-,@!*E0 **! !%!3Y      :9Y        2~s(! !%!(2~5(*e)(*R+B(1!(4}^%#} #}s%0 !%&+}/0 ! !%&(p&x M-/L!+#N/(!)#N/.)1! H(+&Op&>%C&TM,%&:}C)-! H( &Op&>%C&TM,2#h):}C)#}!) %/7! H(5&Op&>%C&TM,G&:}C)-! H(7&Op&>%C&TM,I#h):}C)#}!) %/=! !(!.! #h  #D#?%,3!%&z}C)-!2#h)z}C)#}!) %#?%,@!3!%&}r}C)-!2#h)}r}C)#}!) %#?%,*#:%#:%4}]#:%,5!(!.! &7-#h  #D#?%,8!G&z}C)-!I#h)z}C)#}!) %#?%,0!8!G&}r}C)-!I#h)}r}C)#}!) %#?%,K#:%#:%4}]#:%,A#0 %()7=@*2GILT_[F&m#}W%#* !! !K!0!A4}q%#:%!(#W%#W%#:%!8!=#?%#:%#* 1! !*!@!54}q%#:%!(#W%#W%#:%!3!7#?%#:%#* P! &x -, !LE0 ***}C+()R%B!%+1!(!%&(6-/3! &;H-/%)1!(! #  !! #  P,)!)!)#?%,)!)#?%,+!+!)4}c%#?%4~,%#:%#?%!)4}-%#?%4}[%#:%#:%#?%!)4}y%#?%4}Y%#:%#:%#?%,+#}1! #  1,)!)!)#?%,)!)#?%,.!.!)4}c%#?%4~,%#:%#?%!)4}-%#?%4}[%#:%#:%#?%!)4}y%#?%4}Y%#:%#:%#?%,)#}1#0 %()+.382GILNUaO#}H#*  !%!+!)#0 %()7=@*2GILT_[F&)#}W%4~0%#})%4~r%#}N#}k%}&  !(! #  s! #  ;%,)!)!)#?%,)!)#?%,+!+!)4}c%#?%4~,%#:%#?%!)4}-%#?%4}[%#:%#:%#?%!)4}y%#?%4}Y%#:%#:%#?%,+#}1! #  q%,)!)!)#?%,)!)#?%,.!.!)4}c%#?%4~,%#:%#?%!)4}-%#?%4}[%#:%#:%#?%!)4}y%#?%4}Y%#:%#:%#?%,)#}1#0 %()+.382GILNUaO#}H#* 2!%!+!)#0 %()7=@*2GILT_[F&)#}W%4~0%#})%4~r%#}N#}k%}& %!%&(-/%! &^%-/ !(&!-,(!3E0 ***}*)((B=R(1!%&+}/+15%*! !%&(p&x M-/.! /+)1!+!)#   ,7#*  !+!7#D,34;%#?%,=4}2#:%4}]#:%,@!7!7#07=@*50KAT_[Fjcfm#D,*4;%#?%,54}2#:%4}]#:%,0#0 %()7=@*2GILT_[F&m#}W%#* !!+!34B#?%!=!@4}q%#:%4~g#:%#W%#:%#* P!+!*4B#?%!5!04}q%#:%4~g#:%#W%#:%#* 1!+!)#  2,3#* d!+!3#D,=4;%#?%,@4}2#:%4}]#:%,*!3!3#07=@*50KAT_[Fjcfm#D,54;%#?%,04}2#:%4}]#:%,K#0 %()7=@*2GILT_[F&m#}W%#* s!+!=4B#?%!@!*4}q%#:%4~g#:%#W%#:%#* ;%!+!54B#?%!0!K4}q%#:%4~g#:%#W%#:%#* q%!84(!7#J#}:%4(!3#J#}:%/8!)&!-/)!+&^%-,+!.E0 **! !%!8Y      :9Y      z92~s(! !%!(2~5(*~r=(8R(B(1!%&+}/+15%*! !%&(p&x M-/5! /*)1!*!)#   ,.#*  !*!.#D,34~=%#?%!34~b%#?%,3!34}]#:%,34}q%#:%#W%#:%#* P!*!3!.!.#07=@*50KAT_[Fjcfm#D,34~b%#?%,84}]#:%,7#0 %()7=@*2GILT_[F&m#}W%#* !!*!34~=%#?%!8!74}q%#:%#W%#:%#* 1!*!)#  2,3#* d!*!3#D,84~=%#?%!84~b%#?%,8!84}]#:%,84}q%#:%#W%#:%#* ;%!*!8!3!3#07=@*50KAT_[Fjcfm#D,84~b%#?%,74}]#:%,=#0 %()7=@*2GILT_[F&m#}W%#* s!*!84~=%#?%!7!=4}q%#:%#W%#:%#* q%!+4(!.#J#}:%4(!3#J#}:%/+!)&!-/)!*&^%-,*!5E0 **! !%!+Y       1Y        2~s(!%+1!(!%&(6-/%! &;H-/*)1! #  1,.!.#?%,+!+!+4~9%#:%#?%4}{%#:%#?%4~^%#:%,7!.!+!+4q%#?%4~V%#:%#?%4~E%#:%#?%,=#}H! #  !,+&m#}t%,.!.#07=@*T_[F50KAjcfm#J/3!(!+! #  P,8!8#?%,+!+!+4~9%#:%#?%4}{%#:%#?%4~^%#:%,@!8!+!+4q%#?%4~V%#:%#?%4~E%#:%#?%,+#}H!.!.#0 %()2GIL+.38NUaO#J,.!+#}H!.!@#}H#}R%,+#}1!3!=#}H!3!7#}H#}R%,.#}1#0 %()+.382GILNUaO#}H#*  !*!+!.#0 %()7=@*2GILT_[F&)#}W%4~B%#})%4~a%#}N#}k%}&  ! #  q%,.!.#?%,+!+!+4~9%#:%#?%4}{%#:%#?%4~^%#:%,7!.!+!+4q%#?%4~V%#:%#?%4~E%#:%#?%,=#}H! #  s,+&m#}t%,.!.#07=@*T_[F50KAjcfm#J/3!(!+! #  ;%,8!8#?%,+!+!+4~9%#:%#?%4}{%#:%#?%4~^%#:%,@!8!+!+4q%#?%4~V%#:%#?%4~E%#:%#?%,+#}H!.!.#0 %()2GIL+.38NUaO#J,.!+#}H!.!@#}H#}R%,+#}1!3!=#}H!3!7#}H#}R%,.#}1#0 %()+.382GILNUaO#}H#* 2!*!+!.#0 %()7=@*2GILT_[F&)#}W%4~B%#})%4~a%#}N#}k%}& %!*&(-/*! &^%-/ !(&!-,(!%E0 ***}L++0B)R(}n+}#4 &e7Q,.}6 !%&A-&sC/@)1! &;(!@!7Q,3!3&;(}FF,*!.!)!7&(6,3-!+!3-2e(!7!@E+1!(!3-/5& /3)1!.!3&(6,0-,K# + ,I4~8#J4~v%#}4!I!I#&#J4(!I#J4A#}f%,L42#J4G#}:%4I#})%,N4~O%#}*%4(!L!N#l%!N#}%%!L#}%%#J#&#d#}k%,=+1!3!7-/A)1!.!=}>,8!3-&(6-,2}?( /U!)!8!A-&(6,8-}?( /a!.!+!8-}?( ~6,T}2)~@7!.!T}2)^7!.!a~6,_}2)}Q7!.!_}2)}E7(1! H(5,8+1&%!.&}E7-,G!G!.&^7-!8G( 5%*&%!.&}E7-,8!8! H(7G  *!.w)}E7!U~6,[}L,O}.!U~=~6Y      xSun+1! H(2/8!.![}2)}m7!.!T}2)q7!.!_}2)}Y7!.&}Y7-!8G) /O*!2!OY        }I+}n!Ub&B&%!U}@    }1!OY        }MgF-}z.!U*|( !=&%Q!=C,=0 *!K# + /I*!5!0-!I#*  !3&+-,3!*}/0 **!7&;(-,7!%}/0 *!.&e7-}6 *}h%()B(}#4 &2Q, }6 &z}%)w) Y        V+1)1! !%&%-,(&%p}QY      }(9uY      :9^,)}2)7! !)}2) &%! ! &}E}?2~o)! w) /+!%&+6,%Y~I}#~@^fI~Z9!)Y      }(&uY      2&u}s}2)z}%)!%!+Y     eDe^}2)}r}%)!(,%&;7E0 **! &2-}6 *};3(.B+R(1(1!%&+}F+1! !%&(p&x M-/7! /.)1!.!)#   ,*#*  !.!*&O#},%#* 1!.!*&I#}W%#* P!.!*&=#},%4~#%#J#* !!.!)#  2,5#* d!.!5&O#},%#* q%!.!5&I#}W%#* ;%!.!5&=#},%4~#%#J#* s!@!*4}m%#})%#}:%!54}m%#})%#}:%/@!)&!-/)!.&^%-,.!7E0 *!@4}.%#S/55%*!%} 0%*! &;H-/)!(!%&(6-/=!+#N/*!(/7! /.)1!7!*!.#h 1#}5%!.H(}6,3&}r}%)-!.H(!,8#h }r}%)#}!  %#:%!.#h P#}5%!3&z}%)-!8#h z}%)#}!  %#?%,@!@!@4~+%#:%#?%4}j%#:%#?%#:%#?%,0#}1!*!.#h }=#}5%!.H(~M,3&}r}%)-!.H(H,8#h }r}%)#}!  %#:%!.#h |#}5%!3&z}%)-!8#h z}%)#}!  %#?%,@!@!@4~+%#:%#?%4}j%#:%#?%#:%#?%,@#}1#0 %()+.382GILNUaO#*  !)!0!@#0 %()7=@*2GILT_[F&)#}W%4~>%#})%4~?%#}N#}k%}&  !7!*!.#h q%#}5%!.H(6,3&}r}%)-!.H(s,8#h }r}%)#}!  %#:%!.#h ;%#}5%!3&z}%)-!8#h z}%)#}!  %#?%,@!@!@4~+%#:%#?%4}j%#:%#?%#:%#?%,0#}1!*!.#h }m%#}5%!.H(}#,3&}r}%)-!.H(}V,8#h }r}%)#}!  %#:%!.#h }Y%#}5%!3&z}%)-!8#h z}%)#}!  %#?%,@!@!@4~+%#:%#?%4}j%#:%#?%#:%#?%,@#}1#0 %()+.382GILNUaO#* 2!)!0!@#0 %()7=@*2GILT_[F&)#}W%4~>%#})%4~?%#}N#}k%}& %!)&(-/)!.&^%-/.!7&!-,7!=E0 **!5#~A+1! !%!(}@    2~t(**}w%()R%B!%&+}F+1! !%&(p&x M-/8! &;H-/%!)#L/.)1!(!(#   !.! #   #l%,+#5                #}@!+#5                #&4}m%#J!+#d#d!+#5                #Y!+42#}@#J,3#}7#*  !%!3#}k%!%}3  !+4}v%#}@#}k%}9C}&  !(&2-/(!%&%-/%! &x -, !8E0 ***~W7(+R.B(1(1!%&+}F+1! !%&(p&x M-/*! /7)1!7!)#   ,8#*  !7!84f#l%,8&O#},%#* 1!7!8&I#}W%#* P!7!8&=#},%4~#%#J#* !!7!)#  2,3#* d!7!34f#l%,3&O#},%#* q%!7!3&I#}W%#* ;%!7!3&=#},%4~#%#J#* s!+!84}m%#})%#}:%!34}m%#})%#}:%/+!)&!-/)!7&^%-,7!*E0 *!+4}.%#S/85%*!%} 0%*! &;H-/)!(!%&(6-/5!(/*! /7)1!*!7#   ,+4%#J!7#  1,3#}5%!7H(}6,=&}r}%)-!7H(!,@#h }r}%)#}!  %#:%!7#h P#}5%!+4f#}f%,.!.!+4f#}|%,+#l%!+#}%%#}%%4~H%!3&O#}W%#~l%#}*%,+#D#:%!=&z}%)-!@#h z}%)#}!  %#?%,.!.!.4~+%#:%#?%4}j%#:%#?%#:%4~/#?%,.#}1!34f#07=@*50KA %() %()#}5%!7H(~M,=&}r}%)-!7H(H,@#h }r}%)#}!  %#:%!7#h |#}5%!+!+#07=@*50KAT_[Fjcfm#D#:%!=&z}%)-!@#h z}%)#}!  %#?%,+!+!+4~+%#:%#?%4}j%#:%#?%#:%4~/#?%,+#}1#0 %()+.382GILNUaO#d#*  !)!.!+#0 %()7=@*2GILT_[F&)#}W%4~>%#})%4~?%#}N#}k%}&  !*!7#  d,+4%#J!7#  q%,3#}5%!7H(6,=&}r}%)-!7H(s,@#h }r}%)#}!  %#:%!7#h ;%#}5%!+4f#}f%,.!.!+4f#}|%,+#l%!+#}%%#}%%4~H%!3&O#}W%#~l%#}*%,+#D#:%!=&z}%)-!@#h z}%)#}!  %#?%,.!.!.4~+%#:%#?%4}j%#:%#?%#:%4~/#?%,.#}1!3!+#07=@*50KA %() %()#}5%!7H(}#,=&}r}%)-!7H(}V,@#h }r}%)#}!  %#:%!7#h }Y%#}5%!+!+#07=@*50KAT_[Fjcfm#D#:%!=&z}%)-!@#h z}%)#}!  %#?%,+!+!+4~+%#:%#?%4}j%#:%#?%#:%4~/#?%,+#}1#0 %()+.382GILNUaO#d#* 2!)!.!+#0 %()7=@*2GILT_[F&)#}W%4~>%#})%4~?%#}N#}k%}& %!)&(-/)!7&^%-/7!*&!-,*!5E0 **!8#~A+1! !%!(}@  ;92~t(**}!%%B&}r}%+w) Y        V+1)1! &)6! }QY      ^9uY      ~/e^}2)z}%+! &%-, &}L~ME0 *&}L~M&z}%+&z}%+2~a(**~9%))B%}#%}n4 &2Q, }6 &:}o8}?( }@    }p+1)1! X }4)7! !%}QY      d9u}2) &%! ! 2}m(!%&)6,(! w) ,)}h,+|(:}o8!(!)!+~6,)}L!)}sY      ~.}J^}h|(~(}o8!%&%-,%&;7E0 **! &2-}6 *A &%! !%!(!)2~G(*~V=)+B+R%}n!%!(&(p&x M-/3(1(1(1(1! } +1!(&+}/0(!%/.)1!.!+#   ,@#*  !.!@4^%#l%,=&0#}W%4}m%#J#* 1!.!=&)#}W%4}L%#J#* !!.!@!=4u%#l%#}%%4}s%#}*%#* P!.!+#  2,=#* d!.!=4^%#l%,*&0#}W%4}m%#J#* q%!.!*&)#}W%4}L%#J#* s!.!=!*4u%#l%#}%%4}s%#}*%#* ;%!54(!@#J#}:%4(!=#J#}:%/5!+&!-/+!.&^%-,.!3E0 *5%*!(&+}/0%!%/.)1!.!+#   ,@#*  !.!@4}k%#}*%4^%#l%,=&0#}W%4}m%#J#* 1!.!=&)#}W%4}L%#J#* !!.!@!=4u%#l%,=4~k%#}*%#}%%!=4~:%#}*%#}%%!=4}e%#}*%#}%%#* P!.!+#  2,=#* d!.!=4}k%#}*%4^%#l%,*&0#}W%4}m%#J#* q%!.!*&)#}W%4}L%#J#* s!.!=!*4u%#l%,*4~k%#}*%#}%%!*4~:%#}*%#}%%!*4}e%#}*%#}%%#* ;%!54(!@#J#}:%4(!=#J#}:%/5!+&!-/+!.&^%-,.!3E0 **!%&;H-/35%*!%&;H-/3!(} 0%*!)!(&(6-/7!3/+!%/.!)/8)1!8!.#  1!.#  P!.H(}6&:}o8-!.H(!#h :}o8#}!  %,=!.H(~M&:}o8-!.H(H#h :}o8#}!  %,*#0+.3850KANUaOjcfm#l%,@!@!@#}*%4~@%#}*%#l%!=!*#0 %()7=@*2GILT_[F,@#}*%,=!@#l%,*#})%#*  !+!*!=4~R%#l%!@#l%#X#}k%}&  !8!.#  q%!.#  ;%!.H(6&:}o8-!.H(s#h :}o8#}!  %,=!.H(}#&:}o8-!.H(}V#h :}o8#}!  %,*#0+.3850KANUaOjcfm#l%,@!@!@#}*%4~@%#}*%#l%!=!*#0 %()7=@*2GILT_[F,@#}*%,=!@#l%,*#})%#* 2!+!*!=4~R%#l%!@#l%#X#}k%}& %!+&(-/+!.&^%-/.!8&!-,8!7E0 **(1}@~+}.})X}@  }SX! F,0#L,@!5#Y#}s%0 !(&+}/0 !%!(&(p&x M-/ !0}@~+}.}.9~a#L/=)1!)!)#   !%#   ,542#l%!5#5                #}@#}F!@4(!5#J,5#Y,*#}7#*  !3!=!5#Y#}k%!3}3  !*#}k%&Bg}9C}&  !)&2-/)!3&%-/3!%&x -,%! E0 ***A & ! !%!(!)2~G(*}l(()R)B! &%-, &%}B+1! &%p/8& / )1!%! &+6,3-!(!3-#   ,.#~ %#~[%4~i#}i%4J#~4%,)!)4}F#?%4d#:%,+4}H#:%,)4}7#?%#:%!)4~A#?%#:%,)!)!)#?%!)!)!)!)49#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%!+&+#}W%4}T#J,)#F(,3&q~M-!)#F ,7#h)q~M#}!) %,)#?%!3&}m~M-!7#h)}m~M#}!) %#:%!)#:%!+&}3#~-%4}8#J,)4/#}d%#?%!+&}]#~-%4}8#J!)#}l%4/#}d%#?%,)4/!.#5                #}/#}7!)4/#:%#}R%#*  ! &%-, !8E0 ***2 &}Sw! !%!(!(2e(*2 &}Sw! !%!(!(2}o(*^8(.B.R! !%&(p&x M-/8(1(R!%&+}F+1! /+)1!+!)#   ,*#*  !+!*4}1#}f%,=!=4D#l%,54}(#l%#}%%,=#* P!+!5&)#}W%4V#~#%#* !!+!=!=#}*%!=!=4~c%#}*%4}W%#l%#}*%4~@%#l%#}*%#* 1!+!)#  2,5#* d!+!54}1#}f%,=!=4D#l%,04}(#l%#}%%,=#* ;%!+!0&)#}W%4V#~#%#* s!+!=!=#}*%!=!=4~c%#}*%4}W%#l%#}*%4~@%#l%#}*%#* q%!)&!-/)!5!@!*#}:%#}:%/@!+&^%-,+!8E0 *!@4}t%#S5%*!%} 0%#5                */=!(!%&(6-/7! &;H-,./)!(/3! /+)1!3!+H(}6&z}%+-!+H(!#h z}%+#}!  %,@!+&1Q#h  #D!+&P-#h  #D#W%!@4/#:%#:%#}R%,@#}1!+H(~M&z}%+-!+H(H#h z}%+#}!  %,*!+&~3 -#h  #D!+&|-#h  #D#W%!*4/#:%#:%#}R%,*#}1#0 %()+.382GILNUaO#*  !)!@!*#0 %()7=@*2GILT_[F&)#}W%4},%#})%4})%#}N#}k%}&  !3!+H(6&z}%+-!+H(s#h z}%+#}!  %,@!+&q%-#h  #D!+&;%-#h  #D#W%!@4/#:%#:%#}R%,@#}1!+H(}#&z}%+-!+H(}V#h z}%+#}!  %,*!+&}m%-#h  #D!+&}Y%-#h  #D#W%!*4/#:%#:%#}R%,*#}1#0 %()+.382GILNUaO#* 2!)!@!*#0 %()7=@*2GILT_[F&)#}W%4},%#})%4})%#}N#}k%}& %!)&(-/)!+&^%-/+!3&!-,3!7E0 *!=#~A} 0 !%&+}/0 )1!(#5                !(#   ! #   4}t%#}@,=#}7#*  !.! #   4~n%#Y#}k%!.}3  !=#}k%}9C}&  !(&2-/(!.&%-/.! &x -, !8E0 ***}6 ! w) &qv! w)2Y        Y      :92~C)*0 & ! !%!(2}E)*2 &^v! !%!(!(2e(*2 &^v! !%!(!(2}o(*, ! w) Y      :9Y        ! w)2~+2~p)*} %(B! &%-, &%}B+1! &%p/)& / )1!%! &+6,+-!(!+-#   #}G%#*  ! &%-, !)E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #~P%#*  !%!(#  2#~P%#* 2!%!(#  !#~P%#* !!%!(#  P#~P%#* P!(&1Q/(!%&1Q,%! E0 ***2 &~ov! !%!(!(2}o(*}7%(B!%&+}F+1!%&(p/+! &;H-/ & /%)1!(!%&+6,.-!)!.-#   #~P%#*  ! !%-& }&  !%&%-,%!+E0 ***N%%}#! w) ! w)2,%!%u}L*0 &(! !%!(2}E)*2 &~3v! !%!(!(2e(*2 &~3v! !%!(!(2}o(*}b ! w) Y      :9! w)2~+Y        2~p)! w) Y        Y      :9Y        2~p)u*}h)(8R)B! &%-, &%}B+1! &%p/*& / )1!%! &+6,@-!(!@-#   ,)4+#J!)!)#:%#~ %4}E%#~4%,.4}!#}i%4~)#~4%,)!)!.#~ %4~D#}/,3#}F4}F#?%4d#:%,+4}H#:%,)4}7#?%#:%!)4~A#?%#:%,)!)!)#?%!)!)!)!)!)!)!)!)!)4~j#?%4}p#:%#?%4Y#:%#?%4X#:%#?%4&#:%#?%49#:%#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%!+&+#}W%4}T#J,)#F(,@&;~q-!)#F ,5#h);~q#}!) %,)#?%!@&}Y~q-!5#h)}Y~q#}!) %#:%,8!)!+&}]#~-%4}8#J4}2#}d%,7#?%,)4~g#:%,+4~g!+!)#W%,=#W%!)!+!=#W%#W%#:%!8!7#?%#:%#:%,)!)#:%!3#}7!.4+#J#d,)!)4~l%#:%#}R%#d#*  ! &%-, !*E0 ***2 &~fv! !%!(!(2e(*2 &~fv! !%!(!(2}o(*~j%%B&};}y7w) Y        V+1)1! &)6&:}y7-! }QY      ;9uY        ^}2) ! &%-, &}-=E0 *&}-=&:}y7&:}y72~P(**~#3()R(B(1(1!%&+}F+1! !%&(p&x M-/7! /8)1!8!)#   ,+#*  !84(!+#J4~C%#}f%,+!+4~p%#l%,.4~o%#l%#}%%,+#* P!8!.&)#}W%4}C%#~#%#* !!8!+!+#}*%!+4}h%#}*%#}*%#* 1!8!)#  2,+#* d!84(!+#J4~C%#}f%,+!+4~p%#l%,.4~o%#l%#}%%,+#* ;%!8!.&)#}W%4}C%#~#%#* s!8!+!+#}*%!+4}h%#}*%#}*%#* q%!)&!-/)!8&^%-,8!7E0 *5%*!%} 0%*! &;H-/8!(!%&(6-/%)1!(! #   4%#J! &P-#h  #D! &1Q#h  #D#:%,+! H(}6&:}y7-! H(!#h :}y7#}!  %,.#:%!+!.#?%4/#:%#}R%,+#}1! &|-#h  #D! &~3 -#h  #D#:%,.! H(~M&:}y7-! H(H#h :}y7#}!  %,3#:%!.!3#?%4/#:%#}R%,.#}1#0 %()+.382GILNUaO#d#*  !8!+!.#0 %()7=@*2GILT_[F&)#}W%4~*%#})%4}Q%#}N#}k%}&  !(! #  d4%#J! &;%-#h  #D! &q%-#h  #D#:%,+! H(6&:}y7-! H(s#h :}y7#}!  %,.#:%!+!.#?%4/#:%#}R%,+#}1! &}Y%-#h  #D! &}m%-#h  #D#:%,.! H(}#&:}y7-! H(}V#h :}y7#}!  %,3#:%!.!3#?%4/#:%#}R%,.#}1#0 %()+.382GILNUaO#d#* 2!8!+!.#0 %()7=@*2GILT_[F&)#}W%4~*%#})%4}Q%#}N#}k%}& %!8&(-/8! &^%-/ !(&!-,(!%E0 ***9%%}#! w) ,%}.Y      d~;}U+1!%~+A*!%!%^&:v! w)2Y      :9Y      :92~C)*~7%%%B! &}VC,++1!%!+-/+)1!%!)!(}3  -}3  }&  !%!)!(}3 %-}3  }& %!%!)!(}3 (-}3  }& (!%!)!(}3 )-}3  }& )!%!)!(}3 +-}3  }& +!%!)!(}3 .-}3  }& .!%!)!(}3 3-}3  }& 3!%!)!(}3 8-}3  }& 8!(&7-/(!%&7-,%!+E0 *!+/%*! &8C,++1& / )1! !%-!)! !(-}3  -}3  }&  ! &%-, !+E0 ***}c(%%B! &%6&sC,++1!%!+-/+)1!%!)!(}3  &%6-}D% }N% !%!)!(}3 %&%6-}D% }N%(!%!)!(}3 (&%6-}D% }N%+!%!)!(}3 )&%6-}D% }N%3!%!)!(}3 +&%6-}D% }N%7!%!)!(}3 .&%6-}D% }N%@!%!)!(}3 3&%6-}D% }N%5!%!)!(}3 8&%6-}D% }N%K!(&7-/(!%&2-,%!+E0 *!+/%*! &8C,++1& / )1!%! &%6-!)! !(-}3  &%6-}D% }N% ! &%-, !+E0 ***}c(%%B! &(6&}(C,++1!%!+-/+)1!%!)!(}3  &(6-H( Z( !%!)!(}3 %&(6-H( Z(+!%!)!(}3 (&(6-H( Z(7!%!)!(}3 )&(6-H( Z(5!%!)!(}3 +&(6-H( Z(2!%!)!(}3 .&(6-H( Z(N!%!)!(}3 3&(6-H( Z(T!%!)!(}3 8&(6-H( Z(j!(&7-/(!%&!-,%!+E0 *!+/%*! &8C,++1& / )1!%! &(6-!)! !(-}3  &(6-H( Z( ! &%-, !+E0 ***}c(%%B! &)6&1C,++1!%!+-/+)1!%!)!(}3  &)6-}A) }4) !%!)!(}3 %&)6-}A) }4)7!%!)!(}3 (&)6-}A) }4)2!%!)!(}3 )&)6-}A) }4)T!%!)!(}3 +&)6-}A) }4)!!%!)!(}3 .&)6-}A) }4)H!%!)!(}3 3&)6-}A) }4)P!%!)!(}3 8&)6-}A) }4)|!(&7-/(!%&1Q,%!+E0 *!+/%*! &8C,++1& / )1!%! &)6-!)! !(-}3  &)6-}A) }4) ! &%-, !+E0 ***}%%%%B! &}VC,++1!%!+-/+)1!%!)!(}D% -}3  }&  !%!)!(}D%(-}3  }& %!%!)!(}D%+-}3  }& (!%!)!(}D%3-}3  }& )!%!)!(}D%7-}3  }& +!%!)!(}D%@-}3  }& .!%!)!(}D%5-}3  }& 3!%!)!(}D%K-}3  }& 8!(&2-/(!%&7-,%!+E0 *!+/%*! &8C,++1& / )1! !%-!)!(! &%6-}D% -}3  }&  ! &%-, !+E0 ***}-(%(B! &%6&sC,++1!%!+-/+)1!%!)!(}D% &%6-}D% }N% !%!)!(}D%(&%6-}D% }N%(!%!)!(}D%+&%6-}D% }N%+!%!)!(}D%3&%6-}D% }N%3!%!)!(}D%7&%6-}D% }N%7!%!)!(}D%@&%6-}D% }N%@!%!)!(}D%5&%6-}D% }N%5!%!)!(}D%K&%6-}D% }N%K!(&2-/(!%&2-,%!+E0 *!+/%*! &8C,++1& / )1!%! &%6,.-!)!(!.-}D% &%6-}D% }N% ! &%-, !+E0 ***}[(%%B! &(6&}(C,++1!%!+-/+)1!%!)!(}D% &(6-H( Z( !%!)!(}D%(&(6-H( Z(+!%!)!(}D%+&(6-H( Z(7!%!)!(}D%3&(6-H( Z(5!%!)!(}D%7&(6-H( Z(2!%!)!(}D%@&(6-H( Z(N!%!)!(}D%5&(6-H( Z(T!%!)!(}D%K&(6-H( Z(j!(&2-/(!%&!-,%!+E0 *!+/%*! &8C,++1& / )1!%! &(6-!)!(! &%6-}D% &(6-H( Z( ! &%-, !+E0 ***}[(%%B! &)6&1C,++1!%!+-/+)1!%!)!(}D% &)6-}A) }4) !%!)!(}D%(&)6-}A) }4)7!%!)!(}D%+&)6-}A) }4)2!%!)!(}D%3&)6-}A) }4)T!%!)!(}D%7&)6-}A) }4)!!%!)!(}D%@&)6-}A) }4)H!%!)!(}D%5&)6-}A) }4)P!%!)!(}D%K&)6-}A) }4)|!(&2-/(!%&1Q,%!+E0 *!+/%*! &8C,++1& / )1!%! &)6-!)!(! &%6-}D% &)6-}A) }4) ! &%-, !+E0 ***}%%%%B! &}VC,++1!%!+-/+)1!%!)!(H( -}3  }&  !%!)!(H(+-}3  }& %!%!)!(H(7-}3  }& (!%!)!(H(5-}3  }& )!%!)!(H(2-}3  }& +!%!)!(H(N-}3  }& .!%!)!(H(T-}3  }& 3!%!)!(H(j-}3  }& 8!(&!-/(!%&7-,%!+E0 *!+/%*! &8C,++1& / )1! !%-!)!(! &(6-H( -}3  }&  ! &%-, !+E0 ***}[(%%B! &%6&sC,++1!%!+-/+)1!%!)!(H( &%6-}D% }N% !%!)!(H(+&%6-}D% }N%(!%!)!(H(7&%6-}D% }N%+!%!)!(H(5&%6-}D% }N%3!%!)!(H(2&%6-}D% }N%7!%!)!(H(N&%6-}D% }N%@!%!)!(H(T&%6-}D% }N%5!%!)!(H(j&%6-}D% }N%K!(&!-/(!%&2-,%!+E0 *!+/%*! &8C,++1& / )1!%! &%6-!)!(! &(6-H( &%6-}D% }N% ! &%-, !+E0 ***}-(%(B! &(6&}(C,++1!%!+-/+)1!%!)!(H( &(6-H( Z( !%!)!(H(+&(6-H( Z(+!%!)!(H(7&(6-H( Z(7!%!)!(H(5&(6-H( Z(5!%!)!(H(2&(6-H( Z(2!%!)!(H(N&(6-H( Z(N!%!)!(H(T&(6-H( Z(T!%!)!(H(j&(6-H( Z(j!(&!-/(!%&!-,%!+E0 *!+/%*! &8C,++1& / )1!%! &(6,.-!)!(!.-H( &(6-H( Z( ! &%-, !+E0 ***}[(%%B! &)6&1C,++1!%!+-/+)1!%!)!(H( &)6-}A) }4) !%!)!(H(+&)6-}A) }4)7!%!)!(H(7&)6-}A) }4)2!%!)!(H(5&)6-}A) }4)T!%!)!(H(2&)6-}A) }4)!!%!)!(H(N&)6-}A) }4)H!%!)!(H(T&)6-}A) }4)P!%!)!(H(j&)6-}A) }4)|!(&!-/(!%&1Q,%!+E0 *!+/%*! &8C,++1& / )1!%! &)6-!)!(! &(6-H( &)6-}A) }4) ! &%-, !+E0 ***| ! &A-&sC, +1! !%-/ )1!%!(#   #*  !(&2-/(!%&2-,%! E0 ***}N ! &%6&f-&}(C, +1! !%-/ )1!%!(#   #*  !(&2-/(!%&2-,%! E0 ***D ! &(6&S-&1C, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  P#* P!(&1Q/(!%&1Q,%! E0 ***V ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  P#* P!(&1Q/(!%&1Q,%! E0 ***V ! &+6&:%-&;}OC, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  P#* P!(&1Q/(!%&1Q,%! E0 ***}B%%R!)! &A-&+pM, +1!(#   !)&%Q#A4}:%#J#K/+& /))1!%!)&+6-!+#*  !)&%-,)! E0 ***~ca)OB8R%}O4 &1-,@}6 !)H( ,0!(M/I!+H(+/*(B& !)H(+,T!(E,N0 [& !*!IE0 [!+H( &9}X*/.!)H(7/=!+H(7/A(1(1(1!N0 !(!AE0 !=& E,3!.C} 0 (1!(&+}X0 !I!(&%6}=0 &%/3!I!(&(6}X0%!+H( /K!@#5                #*+P!*&(6!({,3& }P+R#5                .& /.)1!@&P-!.&)C!({!*M!.&(p!(M-!.!(]--!.}&  !.&%-,.!3E0 *!@# +P*/j& /.)1!@&P-!.&(6-!.!=M& !.!0}=FZ( !.&%-,.&+E0 *!K&+!({,.Q&2!({,2{,3& }X+1!.!*M/5!@H(S/G!@H(|/L!@H(v/U!@H(P/a!3/8! /7!%/.)1!7!.!a-#   ,c!.!U-#   ,f#0 %()2GIL+.38NUaO,m!.!L-#   ,!!.!G-#   ,/#0 %()2GIL+.38NUaO,,#0 %()+.382GILNUaO!j#K#*  !7!5-,7!m!,#07=@*50KAT_[Fjcfm!j#K#*  !7!5-,7!c!f#07=@*T_[F50KAjcfm,c!!!/#07=@*T_[F50KAjcfm,f#0 %()+.382GILNUaO!j#K#*  !7!5-,7!c!f#07=@*50KAT_[Fjcfm!j#K#*  !.&2-/.!7!5-/7!8&%}B/O!8&%Q/8!O0 **!3!2M/8& /.5(*&%/3*(1!.!I&2}=C} 0 !=&2-&!}B0 & /.!+H( /K&2!(!0&%Q,3!=!=&mo,8g!8QM-Q,8& }=+1& /85(*&%/5(1!A&2-&!}B0 !A!A&mo,.g!.Q/7&%/.)1!.,5&%-,.!*M&2}X0%!7!5M!8}P0 **!@#5                #*+P!5&%Q!AM!A&moC!3!=M!=&moC-/2(1!(& }P0 !0& }P0 & /3& /8)1!8!AM!2Q/G& /7)1!G!7!=M-/L& /.)1!@&P-!3-!.!L-}&  !3&%-/3!.&%-,.!(E0 *!7&%-,7!0E0 *!8&%-,8!5E0 *!@# +P/j*!K&A!*{Q!5{,7& }X+1!*!5M/G!5!AM/L!%!2-/.!7/3! /8)1!8!.#   !j#K#*  !.!L-/.!8!G-/8!3&%}B/2!3&%Q/3!20 **!7!5M/8& /.5%*!+H( /K(1!3&%g!(&+E}90 !0&+}=0 !K&+}=0 !=&)M/)!=&%6/+!0&+Q/5& /.)1! !5!.!.&+-,(!0}XF,.&(6-/8!%!.!=M-/.!K/3)1!3&)~i+1!8!3&}#}9!*M-/8!.!3&(6-&2Q/.*!8!.#   ,j!.!=-#   ,c#0 %()2GIL+.38NUaO,f!+!.-#   ,m!)!.-#   ,!#0 %()2GIL+.38NUaO,/#0 %()+.382GILNUaO#*  !8!*-,8!f!/#07=@*50KAT_[Fjcfm#*  !8!*-,8!j!c#07=@*T_[F50KAjcfm,j!m!!#07=@*T_[F50KAjcfm,c#0 %()+.382GILNUaO#*  !8!*-,8!j!c#07=@*50KAT_[Fjcfm#*  !.&2-/.!8!*-/8!3&+}X/7!3&+Q/3!70 *!(,.!0}=0 *5(*!N+1& /.5%*!3!K&%}b}9&%E+1& /.5%*!0&e }=+1& /.5%*!(&+}X+1& /.5%*!(&%6!=}X+1& /.5%*!(&(6!=}=+1& /.5%*!=!(!KM}=+1& /.5%*! /3!%/5& /.4 &2Q,7#5                #*+ !=&(6!({,2& }P+R#5                .)1!.!7-!.&)C!({!=M!.&(p!(M-!.!(]-}&  !.&%-,.!2E0 *!7# + */j&+!({/.!0&2!({,U{,7& }X+1!.!=M/G!*&)M/a!*&%6/O!K&(}//_!K&+}//[!7/.)1!./2!5!G-,.!G-,F!G-/L(1!K& }P0 !3!5#   !j#K,c!.#   !j#K,f#0 %()2GIL+.38NUaO,m!F#   !j#K,!!L#   !j#K,/#0 %()2GIL+.38NUaO,,#0 %()+.382GILNUaO#*  !_0 !3!*-!m!,#07=@*50KAT_[Fjcfm#*  !K&)}/0 !3!O-!c!f#07=@*T_[F50KAjcfm,c!!!/#07=@*T_[F50KAjcfm,f#0 %()+.382GILNUaO#*  ![0 !3!a-!c!f#07=@*50KAT_[Fjcfm#*  *!3&2-/3!2&%Q/.!G!L-/5!2&%}X0 **!7!UM/.*!)!0!.Q,0Z( !+!K!8Q,3Z( !%!.!=M-!8!AM-/%! !.!TM-!8!*M-/8(1!N0 !(!=E0 !@!+H(7Z(7!@!+}A( }4) !8!%!I!@2}S(5%*(1(1!N0 !=0 !I&2}=0 !3& }P0(!I&2Q/)!(&%Q#A4}:%#J/c!I&~% }/0%)1!3/ !%#   !c#K/j& /.)1!.!8-,(!j#* P!(!j#* !!(!j#* 2!(!j#*  !.&: -/(!.&1Q,3/.!(!)}/0 *!)!3}X+1)1!3!8-!j#*  !3&2-,3!)}=0 **!)!8-!j#*  !%!A-/%!8!*-/8! &%Q/3! &%}X0 *5(*!0!3!0&7}=!3!0}XC, F,.& }P0%!T!*! F/3!=!A! F/K!+!)! F/ )1!@! H(7,)Z(H! }A( /4!@!)Z(T!@!4}4)!!@!4}4)2!8!%!(!@&2-2}S(!%!K-/%!3!8-/8!.&%}X/)!.&%Q/.!)0 *5%*!I&G}F+1)1!%#   !c#K/j& /.)1!.!8-!j#*  !.&2-,.!)}/0 *!)!8-!j#*  !%!A-/%!8!*-/8!3&%}X/ !3&%Q/3! 0 5(* *)1!)!8-!%#   !c#K#*  !%!A-/%!8!*-/8!3&%}B/ !3&%Q/3! 0 **!@&1Q}6 *~I7%3B(1!(&2J+1!)H( ,.& }P0%!(&2Q/+!)H(7/8!)H(+/7!(&e }B/=)1& /(!=+1)1! !(-,)!%!(-,3#   #*  !)!3#  2#* 2!)!3#  !#* !!)!3#  P#* P!(&: -/)!(&1Q/(!)!+}=0 **!(!+}=+1)1! !(-!%!(-#   #*  !(&2-,(!+}=0 **! !+-!%!+-#   #*  !%!8-/%! !7-/ !.&%}X/(!.&%Q/.!(0 *5%*!(&7J+1!)H(7/+!)H(+/.!)H( /)(1!(&7E0 !)&+}=0 )1! !%}A  }4  ! !.-, !%!+-,%}A  }4  ! !.-, !%!+-,%}A  }4  ! !.-, !%!+-,%}A  }4  !%!+-/%! !.-/ !)&8}B/3!)&+Q/)!30 **!)& }P0%!(&7Q/()1! !%}A  }4  ! !(-!%!(-}A  }4  !%!+-/%! !.-/ !)&%}B/3!)&%Q/)!30 *5%*!(&+J+1!)H(7/+!)H(+/.!)H( /)(1!(&+E0 !)&+}=0 )1! !%H  Z  ! !.-, !%!+-,%H  Z  ! !.-, !%!+-,%H  Z  ! !.-, !%!+-,%H  Z  !%!+-/%! !.-/ !)&8}B/3!)&+Q/)!30 **!)& }P0%!(&+Q/()1! !%H  Z  ! !(-!%!(-H  Z  !%!+-/%! !.-/ !)&%}B/3!)&%Q/)!30 *5%*!)H(7/+!)H(+/.!)H( /)!(&(J+1(1!(&(E0 !)&+}=0 )1! !%}D  }N  ! !.-, !%!+-,%}D  }N  ! !.-, !%!+-,%}D  }N  ! !.-, !%!+-,%}D  }N  !%!+-/%! !.-/ !)&8}B/3!)&+Q/)!30 **!)& }P0%!(&(Q/()1! !%}D  }N  ! !(-!%!(-}D  }N  !%!+-/%! !.-/ !)&%}B/3!)&%Q/)!30 *5%*!)&+J+1)1! !%}3  }&  ! !.-, !%!+-,%}3  }&  ! !.-, !%!+-,%}3  }&  ! !.-, !%!+-,%}3  }&  !%!+-/%! !.-/ !)&8}B/(!)&+Q/)!(0 **!)& }P0 )1! !%}3  }&  !%!+-/%! !.-/ !)&%}B/(!)&%Q/)!(0 ***}v%%(B4 &1-,5}6 !=& }X+1)1!5!.Z(S!5!7Z(P!5!.Z(!!5!7Z(2!5!+Z(|!5!)Z(v!5!8Z(~M!5!3Z(H!5!5}A(v}4)T!5!5}A(H}4)7! !%!(!5&T-!5&7-2}x(!%!*-/%! !@-/ !=&%}B/0!=&%Q/=!00 **!5&1Q}6 *}c7(LR%B!)&+}F+1!%!)&(p&PM-/_&@&8! &%}b,)F&O! F, &O6#G/=&%! 6#G/84~Q%4~6%!)F/7!%/))1!)!7!)# + ,3#}>,@#l%,*4b%#}Q%,5!8#~v%#*+!!)!7!)# +P,0#}>,K#l%,A4b%#}Q%,2!8#~v%#*+d!)!7!)# +}(,G#}>,I#l%,L4b%#}Q%,N!8#~v%#*+;%!)!7!)# +q%,U#}>,a#l%,O4b%#}Q%,T!8#~v%#*+}E%!)!*!5#~l%&O#}W%!=#})%!3!@#}%%,3!3!3!3!34}J%#}*%4}z%#l%#}*%4r%#l%#}*%4e%#l%#}*%4~%%#l%#}*%4~d%#l%#})%#*+2!)!A!2#~l%&O#}W%!=#})%!0!K#}%%,3!3!3!3!34}J%#}*%4}z%#l%#}*%4r%#l%#}*%4e%#l%#}*%4~%%#l%#}*%4~d%#l%#})%#*+1!)!L!N#~l%&O#}W%!=#})%!G!I#}%%,3!3!3!3!34}J%#}*%4}z%#l%#}*%4r%#l%#}*%4e%#l%#}*%4~%%#l%#}*%4~d%#l%#})%#*+s!)!O!T#~l%&O#}W%!=#})%!U!a#}%%,3!3!3!3!34}J%#}*%4}z%#l%#}*%4r%#l%#}*%4e%#l%#}*%4~%%#l%#}*%4~d%#l%#})%#*+^%!)&e%-,)!_E0 *!.}@}+}+}+9~a#L/=)1!+!%# +!!%# +2,8!8!=4(!%# + #J#}*%4~s%#l%#}*%,7#}%%4b%#l%,3#})%&2#}W%#*  !(!3!8!7#l%4b%#l%#}4#}k%}&  !+!%# +d!%# +1,8!8!=4(!%# +P#J#}*%4~s%#l%#}*%,7#}%%4b%#l%,3#})%&2#}W%#* 2!(!3!8!7#l%4b%#l%#}4#}k%}& %!+!%# +;%!%# +s,8!8!=4(!%# +}(#J#}*%4~s%#l%#}*%,7#}%%4b%#l%,3#})%&2#}W%#* !!(!3!8!7#l%4b%#l%#}4#}k%}& (!+!%# +}E%!%# +^%,8!8!=4(!%# +q%#J#}*%4~s%#l%#}*%,7#}%%4b%#l%,3#})%&2#}W%#* P!(!3!8!7#l%4b%#l%#}4#}k%}& )!(&+-/(!+&1Q/+!%&e%-,%!_E0 ***~0N)3B*R(}n4 &;z Q,7}6 !)!%&(6,@-/=(R(1! } +1!%} 0%!7&;2-/.!)/34f,*/0!+/8)1!8#   /I!.!3#   ,K4~5%#J#* !!.!K&O#}t%#* 2!.!K&@#},%4~I%#J#*  !8#  2/L!.!3#  2,A4~5%#J#* d!.!A&O#}t%#* 1!.!A&@#},%4~I%#J#* P!8#  !/N!.!3#  !,24~5%#J#* ;%!.!2&O#}t%#* s!.!2&@#},%4~I%#J#* }(!8#  P/U!.!3#  P,G4~5%#J#* }E%!.!G&O#}t%#* ^%!.!G&@#},%4~I%#J#* q%!5!I4(#J#}:%!L4(#J#}:%!N4(#J#}:%!U4(#J#}:%/5!.&e%-/.!8&1Q/8!G!2!A!*!K#}:%#}:%#}:%#}:%/*!G!2!A!0!K#~*%#~*%#~*%#~*%/0!3&1Q,3!=E0 *!0#~i5(*!%} 0 !)/.4f,*/0!+/3)1!5!3#   4(#J#}:%!3#  24(#J#}:%!3#  !4(#J#}:%!3#  P4(#J#}:%/5!3&1Q/3!*!.#   ,K#}:%!.#  2,A#}:%!.#  !,2#}:%!.#  P,G#}:%/*!0!K#~*%!A#~*%!2#~*%!G#~*%/0!.&1Q,.!=E0 *!0#~i5%*4f/*4~w%*/0(B!*!*!*#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#F ,.& J+1!5!5!5#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#m /a!0!0!0#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#F /3!)5%*!%&+}F+1!%&(p/8& /.)1!7!.&+6,3-4(!)!3-#   #J#*+ !.&%-,.!8E0 **!7!@-/=(R(1! } +1!%} 0%#5                /*!7,3&;2-/.4f,5/0!+/8)1!8#   /I!.!3#   ,K4~5%#J#* !!.!K&O#}t%#* 2!.!K&@#},%4~I%#J#*  !8#  2/L!.!3#  2,A4~5%#J#* d!.!A&O#}t%#* 1!.!A&@#},%4~I%#J#* P!8#  !/N!.!3#  !,24~5%#J#* ;%!.!2&O#}t%#* s!.!2&@#},%4~I%#J#* }(!8#  P/U!.!3#  P,G4~5%#J#* }E%!.!G&O#}t%#* ^%!.!G&@#},%4~I%#J#* q%!*!I4(#J#}:%!L4(#J#}:%!N4(#J#}:%!U4(#J#}:%/*!.&e%-/.!8&1Q/8!G!2!A!5!K#}:%#}:%#}:%#}:%/5!G!2!A!0!K#~*%#~*%#~*%#~*%/0!3&1Q,3!=E0 *!0#~i5(*!%} 0 #5                /*!7/.4f,5/0!+/3)1!*!3#   4(#J#}:%!3#  24(#J#}:%!3#  !4(#J#}:%!3#  P4(#J#}:%/*!3&1Q/3!5!.#   ,K#}:%!.#  2,A#}:%!.#  !,2#}:%!.#  P,G#}:%/5!0!K#~*%!A#~*%!2#~*%!G#~*%/0!.&1Q,.!=E0 *!0#~i5%*#5                /*4f/54~w%*/0!*!*!*#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#m /a!5!5!5#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#F /.!0!0!0#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#F /3!7*/8(1(1!3&>>>R}B0 !.&>>>}x8}B0 !a!.&;;;}S)Q,.!3&}q;;}S)-,3!.!3}BF~p}@   v~a}@  ;9~E~a,O}@  ~&Yh} 0 ! !7&;2-!%!(!8!8!+!a!O2;)5%*!%&(p/=! !7&;2-!%!(!8(B!%&+}F+1& /.#5                ,*/0)1!.&+6,3!7&;x --!3!8-#   ,54(#})%4}o%#}24(!54~3%#})%#}g%!+!3-#   ,K#}*%#J4(#})%4~e%#}2#J!K#J,K#*+ !5!54}v%#}2#J!0#d/0!*!K4(#J#}:%/*!.&%-,.!=E0 *!8!0#~A} 0%[& /.)1!.&+6,3!7&;1Q,@-!3!8-#   ,5#}g%4~t%#})%!5!54}v%#}2#}7,5#*+ !7&;2-!.&PM-,3!54~5%#J#*+!!3!5&O#}t%#*+2!3!5&@#},%4~I%#J#*+ !.&%-,.!=E0 *!@5%*#5                /*!8*!7&;x -!*!*!*#07=@*50KAT_[Fjcfm#}:%,*!*!*#0+.3850KANUaOjcfm#}:%#m }@  ~&Y2;)!%&+}/0 4~-%42! &%}b, F/04~J%4f! F/K& /3)1!(!3&+6, -,.!.#   !K! !8-#   ,*! !+-#   ,54(#J#}Q%42#}N!*4~3%#})%!5#}H#5                #9!0#J#d!*4f#}4#}7!7&;x -! -# + !5#&#}7#*  !3&%-,3!=E0 **(1!)!8}b0 !%&+}/0 !%&(p/%& /.)1!(!.&+6, -,8! !)-#   ,54.#})%4}o%#}2! !+-#   ,*#k!*#X,0#J#5                !54%#J!0!*4~@%#}*%,*#k!*#&#d#}7!8#   #d#d#*  !.&%-,.!%E0 **!7&;z -}6 *~k!)*R3B%}#4 &;}0Q,T}6 (1(1! } +1!(&(6/O!8~6Ytttttf4}KuY     1u}K^/[(1(1!(+1!3!O-/_!%/.!3/N)1!.H(+,U&~@x7-!.H( ,a#h ~@x7#}!  %/0!U&^x7-!a#h ^x7#}!  %/=!N#h  /@!.#h 2/5!.#h !/K!.!.H(5,U&~@x7-!.H(7,a#h ~@x7#}!  %!.#h T#}5%#:%!U&^x7-!a#h ^x7#}!  %!.#h H#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!N&7-#h  #D#?%,A#*+!!.!0!5#}5%#:%!=!K#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!@#D#?%,*#*+2!.!*4~G%#:%!A4~G%#:%#0 %()7=@*2GILT_[F&)#}W%4}L%#J#*  !N&2-#h  /0!.H(v,U&~@x7-!.H(P,a#h ~@x7#}!  %/=!U&^x7-!a#h ^x7#}!  %/@!.#h 1/5!.#h d/K!.!.H(S,U&~@x7-!.H(|,a#h ~@x7#}!  %!.#h }=#}5%#:%!U&^x7-!a#h ^x7#}!  %!.#h ~)#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!N&T-#h  #D#?%,A#*+d!.!=!5#}5%#:%!@!K#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!0#D#?%,*#*+1!.!*4~G%#:%!A4~G%#:%#0 %()7=@*2GILT_[F&)#}W%4}L%#J#* P!N&!-#h  /0!.H(}M,U&~@x7-!.H(}(,a#h ~@x7#}!  %/=!U&^x7-!a#h ^x7#}!  %/@!.#h s/5!.#h ;%/K!.!.H(M,U&~@x7-!.H(}>,a#h ~@x7#}!  %!.#h }V#}5%#:%!U&^x7-!a#h ^x7#}!  %!.#h }Y%#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!N&H-#h  #D#?%,A#*+;%!.!=!5#}5%#:%!@!K#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!0#D#?%,*#*+s!.!*4~G%#:%!A4~G%#:%#0 %()7=@*2GILT_[F&)#}W%4}L%#J#* }(!N&P-#h  /0!.H(~a%,U&~@x7-!.H(q%,a#h ~@x7#}!  %/=!U&^x7-!a#h ^x7#}!  %/@!.#h ^%/5!.#h }E%/K!.!.H(~>%,U&~@x7-!.H(}m%,a#h ~@x7#}!  %!.#h ~@%#}5%#:%!U&^x7-!a#h ^x7#}!  %!.#h }Q%#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!N&|-#h  #D#?%,A#*+}E%!.!=!5#}5%#:%!@!K#}5%#?%,*!*!*4~F%#:%#?%4}d%#:%#?%#:%!0#D#?%,*#*+^%!.!*4~G%#:%!A4~G%#:%#0 %()7=@*2GILT_[F&)#}W%4}L%#J#* q%!.&e%-/.!N&1Q,N!_E0 *!7}@  }gXh} 0(!)!O-/_![Y}X}x}n}.}x~R2euY|~V}t~C}k~: 1^#N/*#5                /0!%/.!)/N)1!N!*!.# +2,=!=4~G%#:%,=4x%#:%#W%,@!@#?%#:%!.H(+&^q=-!.H( #h ^q=#}!  %!=&}?#~-%#}d%#?%,=#}1!*!.# +!,@!@4~G%#:%,@4x%#:%#W%,5!5#?%#:%!.H(5&^q=-!.H(7#h ^q=#}!  %!@&}?#~-%#}d%#?%,@#}1#0 %()+.382GILNUaO#*  !N!*!.# +1,5!54~G%#:%,54x%#:%#W%,K!K#?%#:%!.H(v&^q=-!.H(P#h ^q=#}!  %!5&}?#~-%#}d%#?%,5#}1!*!.# +d,K!K4~G%#:%,K4x%#:%#W%,A!A#?%#:%!.H(S&^q=-!.H(|#h ^q=#}!  %!K&}?#~-%#}d%#?%,K#}1#0 %()+.382GILNUaO#* 2!N!*!.# +s,A!A4~G%#:%,A4x%#:%#W%,2!2#?%#:%!.H(}M&^q=-!.H(}(#h ^q=#}!  %!A&}?#~-%#}d%#?%,A#}1!*!.# +;%,2!24~G%#:%,24x%#:%#W%,G!G#?%#:%!.H(M&^q=-!.H(}>#h ^q=#}!  %!2&}?#~-%#}d%#?%,2#}1#0 %()+.382GILNUaO#* !!N!*!.# +^%,G!G4~G%#:%,G4x%#:%#W%,I!I#?%#:%!.H(~a%&^q=-!.H(q%#h ^q=#}!  %!G&}?#~-%#}d%#?%,G#}1!*!.# +}E%,I!I4~G%#:%,I4x%#:%#W%,L!L#?%#:%!.H(~>%&^q=-!.H(}m%#h ^q=#}!  %!I&}?#~-%#}d%#?%,I#}1#0 %()+.382GILNUaO#* P!04}l%!=!@#0 %()7=@*2GILT_[F#}C%#}h%4}l%!5!K#0 %()7=@*2GILT_[F#}C%#}h%4}l%!A!2#0 %()7=@*2GILT_[F#}C%#}h%4}l%!G!I#0 %()7=@*2GILT_[F#}C%#}h%/0!.&e%-/.!N&1Q,N!_E0 *5%*!7}@  }gXh} 0%*!0![YN})E~W~&N 1uY      :9^Y      :r^Y      1}@u}S)&)6&};>>>8Q#G#}N#}s%0)*!(} 0%!)!O-/O![YN})E~W~&N 1uY      :9^#N/*![Y}X}x}n}.}x~R2euY|~V}t~C}k~: 1^#N/0!T/.!)/N)1!N!0!%# +2,=!=4~G%#:%,=4x%#:%#W%,@!@#?%#:%!%H(+&^q=-!%H( #h ^q=#}!  %!=&}?#~-%#}d%#?%,=#}1!0!%# +!,@!@4~G%#:%,@4x%#:%#W%,5!5#?%#:%!%H(5&^q=-!%H(7#h ^q=#}!  %!@&}?#~-%#}d%#?%,@#}1#0 %()+.382GILNUaO,5#*  !.!5!*!=#?%#}1!*!@#?%#}1#0 %()+.382GILNUaO#}4#}k%}&  !N!0!%# +1,=!=4~G%#:%,=4x%#:%#W%,@!@#?%#:%!%H(v&^q=-!%H(P#h ^q=#}!  %!=&}?#~-%#}d%#?%,=#}1!0!%# +d,@!@4~G%#:%,@4x%#:%#W%,5!5#?%#:%!%H(S&^q=-!%H(|#h ^q=#}!  %!@&}?#~-%#}d%#?%,@#}1#0 %()+.382GILNUaO,5#* 2!.!5!*!=#?%#}1!*!@#?%#}1#0 %()+.382GILNUaO#}4#}k%}& %!N!0!%# +s,=!=4~G%#:%,=4x%#:%#W%,@!@#?%#:%!%H(}M&^q=-!%H(}(#h ^q=#}!  %!=&}?#~-%#}d%#?%,=#}1!0!%# +;%,@!@4~G%#:%,@4x%#:%#W%,5!5#?%#:%!%H(M&^q=-!%H(}>#h ^q=#}!  %!@&}?#~-%#}d%#?%,@#}1#0 %()+.382GILNUaO,5#* !!.!5!*!=#?%#}1!*!@#?%#}1#0 %()+.382GILNUaO#}4#}k%}& (!N!0!%# +^%,=!=4~G%#:%,=4x%#:%#W%,@!@#?%#:%!%H(~a%&^q=-!%H(q%#h ^q=#}!  %!=&}?#~-%#}d%#?%,=#}1!0!%# +}E%,@!@4~G%#:%,@4x%#:%#W%,5!5#?%#:%!%H(~>%&^q=-!%H(}m%#h ^q=#}!  %!@&}?#~-%#}d%#?%,@#}1#0 %()+.382GILNUaO,5#* P!.!5!*!=#?%#}1!*!@#?%#}1#0 %()+.382GILNUaO#}4#}k%}& )!%&e%-/%!.&+-/.!N&1Q,N!OE0 *5%*!(&+}F+1!T&;%-,N!(&(p&PM-/O&p&~]! &%}b,%F&A&> !%F,%&Bg-~C#L/*!%&%-~p#L/0!N/%!3/N)1!%!0!*!N#   !.#   4~X%#})%,@4}w%#J4~K%#})%,=4~L%#l%!=4f#l%#}_%,=!=!=#}*%,=!=4~S%#}*%4~.%#l%#}*%4~!%#l%#}*%!@&O#}t%#}g%#l%#}*%#}|%#}f%#*+ !%!0!*!N#  2!.#  24~X%#})%,@4}w%#J4~K%#})%,=4~L%#l%!=4f#l%#}_%,=!=!=#}*%,=!=4~S%#}*%4~.%#l%#}*%4~!%#l%#}*%!@&O#}t%#}g%#l%#}*%#}|%#}f%#*+P!%!0!*!N#  !!.#  !4~X%#})%,@4}w%#J4~K%#})%,=4~L%#l%!=4f#l%#}_%,=!=!=#}*%,=!=4~S%#}*%4~.%#l%#}*%4~!%#l%#}*%!@&O#}t%#}g%#l%#}*%#}|%#}f%#*+}(!%!0!*!N#  P!.#  P4~X%#})%,@4}w%#J4~K%#})%,=4~L%#l%!=4f#l%#}_%,=!=!=#}*%,=!=4~S%#}*%4~.%#l%#}*%4~!%#l%#}*%!@&O#}t%#}g%#l%#}*%#}|%#}f%#*+q%!N&1Q/N!.&1Q/.!%&e%-,%!OE0 **! !T&;%-!T!(!)}@~+}.@~q2}5(*! !T!(!)!+!32~E)*!T&;}0-}6 *I & ! !%!(!)&q%2}^)*}a@)=B+}#)}O4 &e+Q,*}6 4 &!Q,=}6 &^q=}A) d+1)1!=!3}QY      }(9uY      :9^,A#N2}Q)!3&+6,7Y50~l}J~U*~Z9!AY      }(&u}s}2)^x7!7!=w) Y[}!~-}3X}5~h}K^Y     eDe^}2)~@x7!3&%-,3&;+E0 *)1!N}e,3&)6(}#!3}QY      d9u,A}JXv}Y}e&>AC,3&~e8Q&9}F+1!AY      :9^,2!3&~e8}/0%[!A}J/L(1!3&~07}/0 Y        !LX;;;;;;;}V}H0([!2!3&>A}F0([!LX ~D+14 &2Q,3Y       s}2)7!3w)7Y       su5)*!LX;;;;;;~p~31}T0 4 &2Q,3Y       2}2)7!3w)7Y       2u5(*!3& !LX%}[X;;;;;;;~9}qB~)F/3*!A!A&:}w w) ,A^,G!A}L}L,A!Au,2!2u!A&}m~K w) u&q~K w) ^u!2!A&}Y~K w) u&;~K w) ^u!A&};}w w) u!G}J,U}e&+6&:AC,7w)^}T^^^/A!7&~@~K -}A) !UX}3}[}#/L!3} +1(}#!UX;;;;7}cd+1!LX;;;;;;;7}nr,2!Au!2^,A!A^5%*!LX;;;;;;;:9}#r,2!Au,G!2^,AY      :9}U+}#4 &2Q,3/K!3X;;;;;;;7}4)7!K!3w)7Y      2 u}2)7Y        !AY      :9^,I!G!2!A}L^!AY      :9!I}L^^^Y      :r^,A!AY        VF.!A*Y      2 u*5%*!Lr,2!Au!2^*Y~-}U~]~;}9~%}d9u}J!NX}?}[}n}4)^q=!NX%}#,NX;7}70 **!=&!-}6 (1!%} 0 !%&A-&sC/=(1!(!)}b0 !(!+}b0 ! } +1)1& &q%!=!8Q, ! &q%}FF!(!8&(6, -! !)-!+2>(!+!.&(6-/+!8&q%-,8!%}/0 5)* *)1&q%!=!8Q,3!3&q%}FF/3!(!8&(6,@-/7(1! w)7Y        }I+1! !3!7!)!@-!+2~V)0%*& !3!7!)!@-!+2>(*!+!.&(6-/+!8&q%-,8!%}/0 *5%*! } +1!=/3)1& /8& &q%!=!@Q, ! &q%}FF!*!)!@&(6, -!+2>(!=!@E+1&%&q%!3!3&q%}FF&(p,7!7&%~iF/7! !(-/ )1! !8&+6,5-!*!5-# + #*  !8&%-,8!7E0 **!3&q%Q/3!+!.&(6-/+!@&q%-,@!%}/0 *5%*!=/3)1&q%!=!@Q,8!8&q%}FF/7!@&(6/8(1! w)7Y        }I+1! !7!*!)!8-!+2~V)0%*& !7!*!)!8-!+2>(*!=!@E+1&%&q%!3!3&q%}FF&(p,7!7&%~iF/7!(!8-/5& /8)1!5!8&+6,0-!*!0-# + #*  !8&%-,8!7E0 **!3&q%Q/3!+!.&(6-/+!@&q%-,@!%}/0 **!*&e+-}6 *~r((%B%R4 &:+Q,.}6 (1(1!++1!)}?( 2~^)} 0%*! !%!(!)}?( 2}{)0%*!)#=  /3& /))1!.&P-!)&+6-!3#*+ !)&%-,)&}6E0 *(1!++1!.& Z(5!.!+Z(7!.!+w)q^%}2)2!.!+}?(~>^%|(T!.!+}?(^^%|(j!.#5                #*)!5%*!.X }4)H!.#5                #*)T!.#5                #*)7*!.&7-! !%!(!.&P-& 2}^)*!.&:+-}6 *},3+8B+}n)}#%R4 &zFQ,.}6 (1(1(1! &q%}/0 !+} 0 &%/=)1! !=Q&2Q/7& /8)1(1!)!8!7!8!7}/F&(6-,3!=&(6-,@#  2!3#  2#}H!@#   !3#   #}H#d!@#  !!3#  !#}H#d!@#  P!3#  P#}H#d#~A/3!8!7}F0 !8&2-/8!3} 0%**!3} 0(!=&%-,=&.E0 **& ! !%!(!)&q%2}^)5%*& /7!.& Z(~M!.& Z(5!.!+Z(7!.!.&P-Z(H!.!.&}E=-Z(}6!.!.&}EI-Z(!!=&%E+1}@  ;B/5Y      :9/2)1!)!7&(6-H( /@!+/8)1!8,3&}E^%-/8!@!3}?(}m^%,AbE0 *(1!3w)q^%,GY        }I+1!2Y        V0%!2!G}U} 0%*!G/2*!3}?(^^%,K!5!5!K}1F/5!3}?(~>^%,K!0!0!KhF/0!3!+Q/@!3w)}Y^%/G!3w);^%/I!7/8)1!8&(6,3!.&}EI--!@Z( !.&^O-,*!3-!A|( !8&)6,3!.&}E=--!I}2) !.&P-!3-!G}2) !8!=-,8&q%}/0 *!7&%-,7!=E0 *!.!5|(j!.!0|(T!.!2}2)2!.&7-! !%!(!*& 2}^)5%*!)H( ,8}z/5)1!+,3&}E^%-/+!8!3H(}m^%E0 *!52~^)+1! !%!(!)}?( 2}{)0%*!)#=  /L& /8)1!.&^O-,)!8&+6-!L#*+ !8&%-,8&}6E0 *!.& Z(}Sa!.!3Z(};a!.!3w)q^%}2);O!.!3}?(~>^%|(}YO!.!3}?(^^%|(~bO!.#5                #*)qO!.&};a-! !%!(!)& 2}^)*!.&zF-}6 *eU+=RKB+}#%}O4 &q~t Q,K}6 &}Ex=w) Y        V+1)1!K&;P-(}#!mXw}[X;;;;;;}q~(9}#r,jY      :9}M+1Y      :9!jY     7:9}U0%[*Y      s1Y      ;1!jY      :9}UF,F!j}s}v!F}s*,F#N2}Q)!Kw)qP/j!K# +;P/+!m}e&.6,L!F}2)}Ex=!L!+#/ ,cY}G}2}g}5X}]}*9u,FY      }m1^Y      }me^,f~+}2)^x=!L!f!F}L!cY9;}2}N}vb~&Su!jY}G}2}g}5X}]}*9u^!+!+4~h#?%,.!.!+#W%#W%,+#W%#/ ,jY    }@}]}*9u!+#/ ,cY    }@}]}*9u!F}L!cY   2V~g!~;u}L^!jY   2V~g!~;u}L^}L}2)~@x=!mX%}#,mX;+}70 **! &A-&%p&};>>>8C,T+1!T/L)1&e !T!IQ, ! &e }FF/G&%&e !L!L&e }FF, ! &%~iF/U!I&%6/0!)!I&+6-/O! !I-&%6/A& / (1(1)1!O! &+6-#   ,+4}2#E!+4~l%#E!+4}I#E#d#d#~s%} 0%! &%-, !UE0 *!0!G!I-&%6}F0%)1!(!0&)6, -w) /F! !%-(}#!F!Fu! !)-w) ,jY       1V0 [Y      :9!F}s!jY      :rV0 [(1!FY        }M} 0 !jY      z9}I0 !F~H5%*!F!j2b)*}2) !0&%-,0!AE0 *5%*!(!0&)6,a-/U& /A& / )1!U! &+6-#   4)#J,34k#}d%,+!+#0+.3850KANUaOjcfm,8&3#},%4~T%#J,.#F%,0&}Ex=-!.#F ,2#h)}Ex=#}!) %/.!0&^x=-!2#h)^x=#}!) %/7!K&;P-! &PM-,N!0&~@x=-!2#h)~@x=#}!) %!8&N#}t%#}5%,84~1%#?%#:%#*+2!N!7!84~U%#?%#:%#*+ !N!.!3!+4}8#J#}l%,+4~f%#J,3#?%4}I#:%!.!+!3#W%#?%#:%#*+!! &%-, !GE0 *)1!K&;P-!A&PM-, ! # +2! # +!,+!+!+#?%#?%!+!+!+!+!+!+4s#?%4C#:%#?%4}9#:%#?%4g#:%#?%46#:%#?%4o#:%#?%4p#:%#?%#:%#*+2& /0!A&%-,A!GE0 *& / )1!K&;!-! &.6-,2!O! &+6-#   ,.4}+#J,*!K&;P-! &PM-,A# + ,=!A# +!,+#:%,3!+4}+#J,84~g#?%,5!8#?%,@#:%,7!A# +2!+!8#W%!5!+4~g#?%#:%#?%!+!3!=#W%#W%!@!7!3#W%#W%#:%#:%#:%,3#:%4}+#J,+#?%#*+ !2!.!*#W%!+#?%!.!3!7!+#W%#:%#?%#:%#*+2! &%-, !GE0 *)1!K&;!-!0&.6-,A# +2/.!K&;7-!0&PM-, !A# + ,34~Y%#?%4}]#:%,+&}]#~-%4}8#J#*+!! !+&+#}W%4}T#J,8#F(,A&;}K-!8#F ,2#h);}K#}!) %,8#*+ ! !8!3!+4}q%#:%,+4~m%#?%#:%!.!+4~u%#?%#:%#:%,+!+!+#?%!+!+!+!+49#?%4}K#:%#?%4}N#:%#?%4}&#:%#?%4}2#:%#?%#:%#?%!A&}Y}K-!2#h)}Y}K#}!) %#:%#*+2!0&%-,0!GE0 *4./3& / #5                ,+/.)1!+!O! &+6,0-#   ,+4}2#E!+4~l%#E!+4}I#E#d#d#d/+!34.#5                !0!U-#   ,84)#J4}>#}l%,3#c X;;;;;;;:> }TFXBX !3#c%X;;;;;;;:> }TF#f%!8#5                #~U%#J!K&;!-! &.6-# + 4)#J4z%#}/#J#J/3!8!.#d/.! &%-, !GE0 *!%!a-/A!+#~A/2(1!3#~s%} 0 & / !20 )1!A! &+6-!K&;7-! &PM-,0# +!!0# + !0# +2#:%#}d%#*  ! &%-, !GE0 *5%*!.#~5%/_& /0& / )1!O! &+6,N-#   ,3#5                #}/47#J!K&;7-! &PM-,a# +!!a# + ,7!a# +2,*#:%#}d%!N!U-#   ,8#5                #E!34)#J#5                #}X#J,.#}7/+!.4.#5                !84)#J,=4)#J4}>#}l%,.#c X;;;;;;;:> }TFXBX !.#c%X;;;;;;;:> }TF#f%!=#5                #~U%#J!K&;!-! &.6-# + 4)#J,54z%#}/#J#d/.!_+1!=!8#}H!3#~&,=!3#E!34}2#?%,@#~&!@#}=#J#J!8#5                #}/,@!=!3#}=#J#d!+#d/+!.!@!7!*!54~W%#?%4~7%#:%,.#W%#:%!7!*!.#:%#:%#}=#J#}F/.*!2+1!8!8#?%4/!8#}R%!+!34}I#E,8#}7!34~l%#E,7#}7/+!7!8!34}2#}=!.#J#d#d/.*!K&;~3 -,[!0&%6-! &%6,a}N% !K!N-!+#*+ !0!.&9#~-%&9#~J%#~5%&Bg,0&%C-,N&%6![-!a&%}9}N% !0&%p&%C!N-/0! &%-, !GE0 *& / !0+1)1!U!K&;~3 -! &%6-}D% &)6,2-w) /F!K!2-(}#!F!Fu!2!O-w) ,jY       1V0 [Y      :9!F}s!jY      :rV0 [(1!FY        }M} 0 !jY      z9}I0 !F~H5%*!F!j2b)*}2) ! &%-, !0E0 **& / )1!A! &+6,0-!0!K-# + #*  ! &%-, !GE0 **!L&1-/L!I&1Q,I!T}/0 **!K&q~t -}6 *n%.B! &;;7-/))1!)!(&%6-!(}N% !(&%-,(&;;(E0 *&;;(/+! /.!)/3!%+1!+!.!32}:%.!+!.!32}Q%*&e}?&;;(! ! ! 2e(&;;7*G &%! !%!(!)!+2}Y)*}W5(IB3R4 &;W Q,8}6 !%+1&p&~]! &%}b,7F&A&> !7F,7&Bg-~C#L/j!%&A-&sC/A!7&%-~p#L/c!8&q~% -/N!8&q2-/U!8&qP-/a!8&2-/O! &(}b/I)1&;+!A!0Q,7!7&;+}FF/=!+!0&%6,2-/*(1(1!I} +1!0!AE+1!=&)p/@& /3#5                /_)1!8!3&.6,7-!*!3&+6-#   ,[&0#~=%,F![&)#~b%4~P%#J40#}{%,T#0 %2G()IL+.NU38aO#*+ !7!O-!F!T#07=T_@*[F50jcKAfm#*+ !_![4@#J4l%#}{%#}.%/_!3&%-,3!@E0 *!_4}%%#P/T5(*4./T5%*!=!8!*2}:%5%*!T#}c%0 !=!8!*2}Q%*(1(1(1!.} 0 !=&)p/L!)!2-/7(1!0!AE,*+1#5                /T& /3)1!7!3&+6-#   !T#d/T!3&%-,3!LE0 *!T#~,%0(!=&(p/@#5                /_& /K!7/3)1!8&;~% -!K&PM-!c!j!8!K&+6-# + !.!3}D%3&(6-!.!3}D%+&(6-!.!3}D%(&(6-!.!3}D% &(6-#~g  #~/  %#~/  (#~/  )#}*%,T#}|%#}f%#*+ !T!T#X!_#d/_!3&7-/3!K&%-,K!@E0 *5%*#5                /_*!_#~A0 ! !8&;~% -!8&;1Q,G!=!8&;P-,3}@   v2}5(!*} +1! !G!=!3!8&;!-!82~E)5)*& /5! &(}b+1)1!8&;1Q!5&(p-H( &~^}vb}; E+1&2!8&;!-!5&(6-!7!5&%6-2}:%*!5&2-,5!=}/0 5)* *)1(1!8&;1Q!5&(p-H( &~^}vb}; }b0 !7!5&%6-/G!8&;!-!5&(6-,K&2-/*& /3#5                /_)1!K!3&.6,@-!G!3&+6-#   ,[&0#~=%,F![&)#~b%4~P%#J40#}{%,T#0 %2G()IL+.NU38aO#*+ !@!*-!F!T#07=T_@*[F50jcKAfm#*+ !_![4@#J4l%#}{%#}.%/_!3&%-,3&(E0 *!_4}%%#P#}c%0 &2!K!G2}Q%*!=!5&2-,5}B0 *5%*!)!2-/@(1(1!I} +1!=&)p/*!0!AE+1& /3#5                /_)1!3&.6,7!8&;2--!@!3&+6-#   ,[&0#~=%,F![&)#~b%4~P%#J40#}{%,T#0 %2G()IL+.NU38aO#*+ !7!U-!F!T#07=T_@*[F50jcKAfm#*+ !_![4@#J4l%#}{%#}.%/_!3&%-,3!*E0 *!_4}%%#P/T5(*4./T5%*!=!8&;2-!@2}:%!=&)p/*5%*!T#}c%0 !=!8&;2-!@2}Q%*! !=!8&;~% -!8&;2-!82>(!0!A}b0%!(!2-/@& /3)1!@!3&+6-!3&.6,7!8&;~% --# + &2#}t%!7!N-# + &2#}t%#}-%#*  !3&%-,3!*E0 *5%*!(!2-/@! !8&;1Q!=!8&;P-!8&;!-!82~E)& /3)1!@!3&+6-!3&.6,7!8&;P--# + &2#}t%!7!a-# + &2#}t%#}-%#*  !3&%-,3!LE0 **!0&;+-,0!%}/0 **!8&;W -}6 *~%%%7B4 &;2Q,3}6 ! +1! &A-&sC/7!3&2-/=)1&%&;+!7!.Q,+!+&;+}FF,+!3!(!.&(6,8-!)!8-2>(!.!7E+1!+&)p/8!%!.&%6-/@& /+)1!@!+&+6-!3!+&.6,*-# + &2#}t%!=!*-# + &2#}t%#}-%#*  !+&%-,+!8E0 **!.&;+-,.! }/0 **!3&;2-}6 *}%)(*B+R4 &;PQ,+}6 &;+! &A-,.&sC,7!.&;+}FF,.+1!)}?( #L/A& /))1!+!)&(6-!A#*+ !)&+-,)!.}/0 **! +1!+&q!-/@!+&q2-/*& /.)1&;+!7!.Q,)!)&;+}FF,3&)p/=!(!.&%6,5-/8(R!.!7}b,0} +1#5                /A& /))1!)&.6,K!+&;2--!8!)&+6-#   ,2&0#~=%,G!2&)#~b%4~P%#J40#}{%,I#0 %2G()IL+.NU38aO#*+ !*!K-!G!I#07=T_@*[F50jcKAfm#*+ !A!24@#J4l%#}{%#}.%/A!)&%-,)!=E0 *!A4}%%#P5%*4.*#}c%} +1!3!+&;2-!82}Q%*&%!3!+&;!-!+&;2-!+2>(!0} +1!%!5-/3& /))1!3!)&+6-!)&.6,8!+&;!--# + &2#}t%!8!@-# + &2#}t%#}-%#*  !)&%-,)!=E0 **!.&;+-,.! }/0 **!+&;P-}6 *G &(! !%!(!)!+2}Y)*~%%%7B4 &;2Q,3}6 ! +1! &A-&sC/7!3&2-/=)1&(&;+!7!.Q,+!+&;+}FF,+!3!(!.&(6,8-!)!8-2>(!.!7E+1!+&)p/8!%!.&%6-/@& /+)1!@!+&+6-!3!+&.6,*-# + &2#}t%!=!*-# + &2#}t%#}-%#*  !+&%-,+!8E0 **!.&;+-,.! }/0 **!3&;2-}6 *~a((8B%R4 &;PQ,.}6 &;+! &A-,+&sC,7!+&;+}FF,++1!)}?( #L/*& /))1!.!)&(6-!*#*+ !)&+-,)!+}/0 **! +1!.&q!-/=& /+)1&;+!7!+Q,)!)&;+}FF,)!.&;2-,3!(!+&%6,8-2}:%&(!)!.&;!-!3!.2>(!+!7E+1!)&)p/3!%!8-/8& /))1!8!)&+6-!)&.6,@!.&;!--# + &2#}t%!=!@-# + &2#}t%#}-%#*  !)&%-,)!3E0 **!+&;+-,+! }/0 **!.&;P-}6 *~R7((R(B(1(1!)}@    }p+1! &A-&(p&}S>>>)C,(} 0(& / )1!%! &+6-4f#*  ! &%-, !(E0 *5%*!)}@  ;9}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-!(!8-#   #*  ! &%-, !3E0 *5%*!)}@   1}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-!(!8-#   ,+!+#}*%#*  ! &%-, !3E0 *5%*!)}@  11}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-!(!8-#   ,+#D,.!.#?%!.#?%#}1!+!+#07=@*50KAT_[Fjcfm#D,+!+#?%!+#?%#}1#0 %()+.382GILNUaO#*  ! &%-, !3E0 *5%*!)}@  ;1}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-!(!8-#   ,+#D,.!.#?%,.!.#?%#}1!+!+#07=@*50KAT_[Fjcfm#D,+!+#?%,+!+#?%#}1#0 %()+.382GILNUaO#*  ! &%-, !3E0 *5%*!)}@   9}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-!(!8-#   ,+4}m%#}4&m#}W%!+#}H#5                #l%#~P%#*  ! &%-, !3E0 *5%*!)}@   r}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-4/!(!8-#   ,+4}m%#}4&m#}W%!+#}H#5                #l%,+#D#}G%#}R%#}14/!+!+#07=@*50KAT_[Fjcfm#D#}G%#}R%#}1#0 %()+.382GILNUaO#*  ! &%-, !3E0 *5%*!)}@  ;r}p+1! &A-&(p&}S>>>)C,3} 0(& / )1!%! &+6,8-4f!(!8-#   #}_%#*  ! &%-, !3E0 *5%*!)}@   e~g+1& A*! &A-&(p&}S>>>)C,3} 0%& / )1!%! &+6,8-4/!(!8-#   ,+#D,.!.#?%#}R%#}14/!+!+#07=@*50KAT_[Fjcfm#D,+!+#?%#}R%#}1#0 %()+.382GILNUaO#*  ! &%-, !3E0 **&%A*&%*-%%B(1! }@   r}p0 (1! }@  ;r}p0 ! }@   9}p0 ! }@  ;1}p0 ! }@  11}p0 ! }@   1}p0 ! }@    }p0 ! }@  ;9}p0 ! }@   e~g0%*&%/%*!%*~5=)(B.}#%}n! !%|(}m^%(1!%}@    }p0 !%}@  ;9}p0 !%~6/.Y      :9/+)1!+!.!(}Q}L!(&%-,(}Q}su/+!(&)E0 *Y      :9/3& /()1!3!.!(}Q}L!(&%-,(}Q}su/3!(&+E0 *!+}.Y      ^9u!3}.Y      d9u^Y}7}Qf}-}|}H:9uY      d9uY      d9uY      d9uY      !}K^Y      };}K}U} 0 Y      :9/+& /()1!+!.!(}Q}L!(&%-,(}Q}su/+!(&)E0 *Y      :9/3& /()1!3!.!(}Q}L!(&%-,(}Q}su/3!(&+E0 *Y      :9/8! !+}.Y      ^9u!3}.Y      d9u^Y}7}Qf}-}|}H:9uY      d9uY      d9uY      d9uY      !}K^YN})E~W~&N 1uY      :9^,+}2)q^%!+Y        }I+1& /()1!8!.!(}Q}L!(&%-,(}Q}su/8!(&)E0 *Y      :9/+& /()1!+!.!(}Q}L!(&%-,(}Q}su/+!(&(E0 *Y      :9/3! !8Y      d9u,8Y      d9u,7Y      d9uY      ^9uY      :9^!8Y      71uY      z9u!+^,8}s}2)}Y^%! !.!7Y      ,euY      }E9u^!8}s}2);^%& /(Y      :9/+)1!+!.!)}Q}L!)&%-,)}Q}su/+!)&)E0 *)1!3!.!(}Q}L!(&%-,(}Q}su/3!(&+E0 *!8Y      :9!+}.Y      ^9u!3}.Y      d9u^Y}7}Qf}-}|}H:9uY      d9uY      d9uY      d9uY      !}K^}Lu/+& /()1! !(&+6-,)!+!(}QY      d9uY      :9^,8!.2b)u}2)7!)Y      :9!8Y      }(&u}s}2) !(&%-,(&;7E0 *! Y      !|Y      :9!.}s2b)}h,=}@   B!=}@   BhF}@   B!%}@    hF|(^^%! !=}@  ; !=}@  ; }1F}@  ; !%}@    }1F|(~>^%! &;;%-/)& /(Y       ;!.2b)/8Y      :r!.2b)/7)1!)!(&)6-&;2-(}#(1!(&>%}b+1! X;;;;;;;}S> }4)};~^%Y      };B/35%*!)!(&)6-Y        !(&O6}z~6!.2b),+!+Y      s}+}UF,3}2) !8!(} 0%[*!7!3u*}2) !(&%-,(&;(E0 **&}E^%A*! X }4)q^%&}E^%*}*4)=B*R%}#4 &;}0Q,5}6 !)!%&(6-/7! H( ,8&;;%-#G/A!8#G/2(B(1! H(T,3+1!5&;%-/.4./L!)/8)1!8#   /K(1!3+1!3#   /G!.4}*%!K#J#* !!.!G!K&N#},%4}_%#J!A#})%#})%#* 2!.!G!K&=#},%4~#%#J!2#})%#})%#*  !3#  2/G!.4}*%!8#  2,N#J#* d!.!G!N&N#},%4}_%#J!A#})%#})%#* 1!.!G!N&=#},%4~#%#J!2#})%#})%#* P!3#  !/G!.4}*%!8#  !,U#J#* ;%!.!G!U&N#},%4}_%#J!A#})%#})%#* s!.!G!U&=#},%4~#%#J!2#})%#})%#* }(!.!8#  P,G&N#},%4}_%#J!A#})%!3#  P,a#})%#* ^%!.!a!G&=#},%4~#%#J!2#})%#})%#* q%5%*!.4}*%!K#J#* !!.!K&N#},%4}_%#J!A#})%#* 2!.!K&=#},%4~#%#J!2#})%#*  !.4}*%!8#  2,N#J#* d!.!N&N#},%4}_%#J!A#})%#* 1!.!N&=#},%4~#%#J!2#})%#* P!.4}*%!8#  !,U#J#* ;%!.!U&N#},%4}_%#J!A#})%#* s!.!U&=#},%4~#%#J!2#})%#* }(!.!8#  P,G&N#},%4}_%#J!A#})%#* ^%!.!G&=#},%4~#%#J!2#})%#* q%*!I4(!K#J,K#}|%4(!N#J,N#}|%4(!U#J,U#}|%/I!L!K4.#})%#~*%!N4.#})%#~*%!U4.#})%#~*%/K!.4}*%!G#J#* }E%!3&1Q& !3F/3!.&e%-/.!I4(!G#J,L#}|%/I!K!L4.#})%#~*%/L!8&1Q,8!7E0 *(1(1!L! #=(2#}&! #=(N!I#}@#d#~A+1!I42#&!L4}w%#}&#d#~A} 0%& 5.*! w)7,_Y  +   :9}U} 0%(1!%} +1#5                /A5%*!(!%&(6-/=! H(j/3! H(!/8#5                /A!5&;%-/.!(/7)1!7!8#   !.H(+,@!.H( ,*#h  #}!  %!.#h !#}5%#?%,2!2!3#   #:%#?%#:%!@&7-!*#h 7#}!  %!.H(N!.H(2#h  #}!  %#?%#?%,2#}1!8#  2!.H(5,@!.H(7,*#h  #}!  %!.#h H#}5%#?%,I!I!3#  2#:%#?%#:%!@&7-!*#h 7#}!  %!.H(j!.H(T#h  #}!  %#?%#?%,I#}1#0 %()+.382GILNUaO#*  !7!8#  !!.H(v,@!.H(P,*#h  #}!  %!.#h d#}5%#?%,K!K!3#  !#:%#?%#:%!@&7-!*#h 7#}!  %!.H(Y!.H(1#h  #}!  %#?%#?%,K#}1!8#  P!.H(S,@!.H(|,*#h  #}!  %!.#h ~)#}5%#?%,L!L!3#  P#:%#?%#:%!@&7-!*#h 7#}!  %!.H(}P!.H(}=#h  #}!  %#?%#?%,L#}1#0 %()+.382GILNUaO#* 2!7!8#  1!.H(}M,@!.H(}(,*#h  #}!  %!.#h ;%#}5%#?%,G!G!3#  1#:%#?%#:%!@&7-!*#h 7#}!  %!.H(6!.H(s#h  #}!  %#?%#?%,G#}1!8#  d!.H(M,@!.H(}>,*#h  #}!  %!.#h }Y%#}5%#?%,N!N!3#  d#:%#?%#:%!@&7-!*#h 7#}!  %!.H(}#!.H(}V#h  #}!  %#?%#?%,N#}1#0 %()+.382GILNUaO#* !!7!8#  }(!.H(~a%,@!.H(q%,*#h  #}!  %!.#h }E%#}5%#?%,U!U!3#  }(#:%#?%#:%!@&7-!*#h 7#}!  %!.H(}k%!.H(^%#h  #}!  %#?%#?%,U#}1!8#  s!.H(~>%,@!.H(}m%,*#h  #}!  %!.#h }Q%#}5%#?%,a!a!3#  s#:%#?%#:%!@&7-!*#h 7#}!  %!.H(}t%!.H(~@%#h  #}!  %#?%#?%,a#}1#0 %()+.382GILNUaO#* P!A4}l%!2!I#0 %()7=@*2GILT_[F#}C%#}h%4}l%!K!L#0 %()7=@*2GILT_[F#}C%#}h%4}l%!G!N#0 %()7=@*2GILT_[F#}C%#}h%4}l%!U!a#0 %()7=@*2GILT_[F#}C%#}h%/A!.&e%-/.!8&;%-/8!3&;%-/3!7&1Q,7!=E0 *! w)7/_*!A!_Y      :r^Y      1}@u}S)&)6&};>>>8Q#G#}N#}s%} 0%5)*! w)7/_*!%&+}F+1!%&(p/.!_#N/A& /3)1!(!3&+6-! H(!,=!3&.6,7-#   !5&;%-!3&PM-,8H(+,@!8H( ,*#h  #}!  %!8# +!#}5%#?%,2!2! H(j,0!7-#   #:%#?%#:%!@&7-!*#h 7#}!  %!8H(N!8H(2#h  #}!  %#?%#?%,2#}1!=!7&2}9,7-#   !8H(5,=!8H(7,@#h  #}!  %!8#h)H#}5%#?%,I!I!7!0-#   #:%#?%#:%!=&7-!@#h 7#}!  %!8H(j!8H(T#h  #}!  %#?%#?%,I#}1#0 %()+.382GILNUaO,K#*  !3!5-!K!A!2#?%#}1!A!I#?%#}1#0 %()+.382GILNUaO#}4#}k%}&  !3&%-,3!.E0 **& !5!%!(!)!+2~E)5%*!5&;%-/.4./K!)/3)1!.4}*%!3#   ,L#J#* !!.!L&N#},%4}_%#J!A#})%#* 2!.!L&=#},%4~#%#J!2#})%#*  !.4}*%!3#  2,G#J#* d!.!G&N#},%4}_%#J!A#})%#* 1!.!G&=#},%4~#%#J!2#})%#* P!.4}*%!3#  !,N#J#* ;%!.!N&N#},%4}_%#J!A#})%#* s!.!N&=#},%4~#%#J!2#})%#* }(!.4}*%!3#  P,U#J#* }E%!.!U&N#},%4}_%#J!A#})%#* ^%!.!U&=#},%4~#%#J!2#})%#* q%!I4(!L#J,L#}|%4(!G#J,G#}|%4(!N#J,N#}|%4(!U#J,U#}|%/I!K!L4.#})%#~*%!G4.#})%#~*%!N4.#})%#~*%!U4.#})%#~*%/K!.&e%-/.!3&1Q,3!7E0 *(1(1!K! #=(2#}&! #=(N!I#}@#d#~A+1!I42#&!K4}w%#}&#d#~A} 0%& 5+*!8#@)}Y^%/2!8#@);^%/A! w)7,_Y  +   :9}U} 0%(1!%} +1#5                /I5%*!(!%&(6-/8#5                /I!5&;%-/.!(/3)1!3!2!.H(+,7!.H( ,=#h  #}!  %!.#h !#}5%#?%,K!A!K#:%#?%#:%!7&7-!=#h 7#}!  %!.H(N!.H(2#h  #}!  %#?%#?%,K#}1!2!.H(5,7!.H(7,=#h  #}!  %!.#h H#}5%#?%,L!A!L#:%#?%#:%!7&7-!=#h 7#}!  %!.H(j!.H(T#h  #}!  %#?%#?%,L#}1#0 %()+.382GILNUaO#*  !3!2!.H(v,7!.H(P,=#h  #}!  %!.#h d#}5%#?%,G!A!G#:%#?%#:%!7&7-!=#h 7#}!  %!.H(Y!.H(1#h  #}!  %#?%#?%,G#}1!2!.H(S,7!.H(|,=#h  #}!  %!.#h ~)#}5%#?%,N!A!N#:%#?%#:%!7&7-!=#h 7#}!  %!.H(}P!.H(}=#h  #}!  %#?%#?%,N#}1#0 %()+.382GILNUaO#* 2!3!2!.H(}M,7!.H(}(,=#h  #}!  %!.#h ;%#}5%#?%,U!A!U#:%#?%#:%!7&7-!=#h 7#}!  %!.H(6!.H(s#h  #}!  %#?%#?%,U#}1!2!.H(M,7!.H(}>,=#h  #}!  %!.#h }Y%#}5%#?%,a!A!a#:%#?%#:%!7&7-!=#h 7#}!  %!.H(}#!.H(}V#h  #}!  %#?%#?%,a#}1#0 %()+.382GILNUaO#* !!3!2!.H(~a%,7!.H(q%,=#h  #}!  %!.#h }E%#}5%#?%,O!A!O#:%#?%#:%!7&7-!=#h 7#}!  %!.H(}k%!.H(^%#h  #}!  %#?%#?%,O#}1!2!.H(~>%,7!.H(}m%,=#h  #}!  %!.#h }Q%#}5%#?%,T!A!T#:%#?%#:%!7&7-!=#h 7#}!  %!.H(}t%!.H(~@%#h  #}!  %#?%#?%,T#}1#0 %()+.382GILNUaO#* P!I4}l%!K!L#0 %()7=@*2GILT_[F#}C%#}h%4}l%!G!N#0 %()7=@*2GILT_[F#}C%#}h%4}l%!U!a#0 %()7=@*2GILT_[F#}C%#}h%4}l%!O!T#0 %()7=@*2GILT_[F#}C%#}h%/I!.&e%-/.!3&1Q,3!8E0 *! w)7/_*!I!_Y      :r^Y      1}@u}S)&)6&};>>>8Q#G#}N#}s%} 0%5(*! w)7/_!8#@)}Y^%/2!8#@);^%/A*!%&)}B+1!%&(p/8!_#N/I& /3)1!(!3&+6-!2!5&;%-!3&PM-, H(+,7! H( ,.#h  #}!  %! # +!#}5%#?%,K!A!K#:%#?%#:%!7&7-!.#h 7#}!  %! H(N! H(2#h  #}!  %#?%#?%,K#}1!2! H(5,7! H(7,.#h  #}!  %! #h)H#}5%#?%,L!A!L#:%#?%#:%!7&7-!.#h 7#}!  %! H(j! H(T#h  #}!  %#?%#?%,L#}1#0 %()+.382GILNUaO,G#*  !3!5-!G!I!K#?%#}1!I!L#?%#}1#0 %()+.382GILNUaO#}4#}k%}&  !3&%-,3!8E0 **& !5!%!(!)!+2~E)*&%*/.!5&;}0-}6 !.*~*8..}#8B.R(}n%}O!(&A}B+1!(&+p/2)1!%!K&(6-H( ,(&~^}vb}; E+1!K&+6/G!(&~^}vb}; g/()1!)!(}>,*&8C!G}9!*&%p&5C-&(6,*-,AH( &>>>>8C&;;;}S8~i+1!+!*-}?( ~=/T!.!*-}?( /O4 &!Q,0}6 !O~6/=(1!T~6,@}J,_X>>>>>>>8}cd+1Y      };B/8!=!_Xv}Y}e&>8Q~*u,3!3~?}I0%!3}.Y     1~^1}M+1Y      :BY        !3Y        }MF/85(*!3}S(&>8-},Xv}[r/85%*Y      };B/8!O}@    h0 !O}@  s&}10 !=Y      !1u,3!3~?}I0 !=/7!@/3)1!7~?!7}I+1!7!7^/7!3!3~H}h~6,3!3uV0%5(**!7&~q!3}JX;;;;;;;7~,~&}eQ}QuY     ;}X1}M0 Y      :9/8!7}S(,5& }P0 )1!3!8u/8!5&%}B/*!5&%Q/5!*0 **(1!8}JX>>>>>>>>> }cX}q;;;;;;};> }T0 !@!=2b),8Y      ;Z}U0 !8Y      :E}M0 !8!8}JX;;;1}nX;;;;B}cr,3}L}.!3Y      !}Ku}M0 !0!@#N!3#,%2}Q)Y 2    :9Y z>>>>}G94}r%!=#, ,N!0# + ,I#?%,U#/ !U#/%}L!I#5                #?%!N!0# +2#?%#:%!N!N4~h#?%,L!L!N#W%#W%,a#W%,N!I!I4~h#?%,L!L!I#W%#W%,I#W%,L#?%!a!L#?%!N!I#?%!a!I#?%!U#W%#:%#:%#:%#:%,L#/ !L#/%}L^Y        }MF!3u/8*!0&!-}6 !A(}n!8}h! } 0 [!8}JXv}Y}e&>8Q,5&A&> ! &%}b,0F,*}X+1}@   }#}@  ;B!0F5%*!5&%!*Q,*!*!5}=F,5!*Q&@&8!0F,*6!8!*!5Q&>8-},Xv}[ru}v}S)-&26}z*!A}?( }m|( *!(&%Q!(C,(0 **!K&%-,K!2E0 ***}.%(%R%B(1(1! &A-&sC,)! }B+1)1!%! &(6-& Z( ! &%-, !)E0 5(* *!)0 5%*!%!)&(6-/ )1!%#   !(#})%!%#  2#})%!%#  !#})%!%#  P#})%/(!%&1Q,%! E0 **!(#F !(#F%-!(#F(-!(#F)-*~n(()B%R&}mz@}A) d+1&%/))1!)&)6!)}>},!)&%Q!)C&)6&^x@-}A) X7}[~,}4)^x@!)&%-,)&;(E0 **(1(1! &A-&sC,+! }B+1)1!(! &(6-& Z( ! &%-, !+E0 5(* *!%/)!+} 0%*!(!+&(6-/ !%/))1!)!3!(#   !(#  2#}-%!(#  !!(#  P#}-%#n#V#}M,+&>%C,.&)6#()^x@#}{%#*  !)!.k&%6-,)!+&7p,+&)6&^x@-#() !3#}{%4~Z%#}{%#*  !)!+k&%6-/)!34}f%#}{%/3!(&1Q,(! E0 **!)!%Q&%o*}^%()R%B! &A-&(p&}S>>>)C,=+1!+#G/7!.#G/8& / )1!%! &+6,+-!7!)! &)6-#+  #})%,3#*  !(!+-!3!8!3#050KA2GILNUaOT_[F#~l%#*  !3/8! &%-, !=E0 ***~5%((R%B! &A-&(p&}S>>>)C,3+1!)#G/.& / )1!%! &+6,)-!(!)-#   ,+#5                !+#050KA2GILNUaOT_[F#})%,+#5                !+#07=@*50KA2GILNUaO#})%,+!.#})%#*  !.!+!+#050KA50KA50KA50KA#})%/.! &%-, !3E0 ***}& ! &A-&sC, +1! !%-/ )1!%!(#   #V#*  !(&2-/(!%&2-,%! E0 ***~g%%R! &A-&sC, +1! !%-/ )1!%!(#   ,)&8#M!)#5                #}64F#J#d#*  !(&2-/(!%&2-,%! E0 ***~; ! &%6&f-&}(C, +1! !%-/ )1!%!(#   #}q%#*  !(&2-/(!%&2-,%! E0 ***}(%%R! &%6&f-&}(C, +1! !%-/ )1!%!(#   ,)&A#~b%!)#5                #}]4_#J#d#*  !(&2-/(!%&2-,%! E0 ***~A ! &%6&f-&}(C, +1! !%-/ )1!%!(#   #5                #}]4_#J#*  !(&2-/(!%&2-,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #}L%#*  !%!(#  2#}L%#* 2!%!(#  !#}L%#* !!%!(#  P#}L%#* P!(&1Q/(!%&1Q,%! E0 ***~[%%%R! &(6&S-&1C, +1! !%-/ )1!%!(#   ,)&m#}t%!)#5                #|4U#J#d#*  !%!(#  2,)&m#}t%!)#5                #|4U#J#d#* 2!%!(#  !,)&m#}t%!)#5                #|4U#J#d#* !!%!(#  P,)&m#}t%!)#5                #|4U#J#d#* P!(&1Q/(!%&1Q,%! E0 ***r% ! &(6&S-&1C, +1! !%-/ )1!%!(#   #5                #|4U#J#*  !%!(#  2#5                #|4U#J#* 2!%!(#  !#5                #|4U#J#* !!%!(#  P#5                #|4U#J#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #~%%#*  !%!(#  2#~%%#* 2!%!(#  !#~%%#* !!%!(#  P#~%%#* P!(&1Q/(!%&1Q,%! E0 ***}R%%%R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)&9#~J%!)#5                #~.%4}A#J#d#*  !%!(#  2,)&9#~J%!)#5                #~.%4}A#J#d#* 2!%!(#  !,)&9#~J%!)#5                #~.%4}A#J#d#* !!%!(#  P,)&9#~J%!)#5                #~.%4}A#J#d#* P!(&1Q/(!%&1Q,%! E0 ***~I% ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #5                #~.%4}A#J#*  !%!(#  2#5                #~.%4}A#J#* 2!%!(#  !#5                #~.%4}A#J#* !!%!(#  P#5                #~.%4}A#J#* P!(&1Q/(!%&1Q,%! E0 ***Q ! &(6&S-&1C, +1! !%-/ )1!%!(#   #~W%#*  !%!(#  2#~W%#* 2!%!(#  !#~W%#* !!%!(#  P#~W%#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #~W%#*  !%!(#  2#~W%#* 2!%!(#  !#~W%#* !!%!(#  P#~W%#* P!(&1Q/(!%&1Q,%! E0 ***~[(%%R! &(6&S-&1C, +1! !%-/ )1!%!(#   ,)#5                #Y4f#J!)#5                #}@4~L%#J#d!)!)#X!)#J#d#*  !%!(#  2,)#5                #Y4f#J!)#5                #}@4~L%#J#d!)!)#X!)#J#d#* 2!%!(#  !,)#5                #Y4f#J!)#5                #}@4~L%#J#d!)!)#X!)#J#d#* !!%!(#  P,)#5                #Y4f#J!)#5                #}@4~L%#J#d!)!)#X!)#J#d#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &)6&}; -&;BC, +1! !%-/ )1!%!(#   #~[%#*  !%!(#  2#~[%#* 2!%!(#  !#~[%#* !!%!(#  P#~[%#* P!(&1Q/(!%&1Q,%! E0 ***{ ! &+6&:%-&;}OC, +1! !%-/ )1!%!(#   #~[%#*  !%!(#  2#~[%#* 2!%!(#  !#~[%#* !!%!(#  P#~[%#* P!(&1Q/(!%&1Q,%! E0 ***}|(%%R! &)6&}; -&;BC, +1! !%-/ )1!%!(#   ,)#5                #}X4/#J!)#5                #}/4}I#J#d!)!)!)#}=#J#d#*  !%!(#  2,)#5                #}X4/#J!)#5                #}/4}I#J#d!)!)!)#}=#J#d#* 2!%!(#  !,)#5                #}X4/#J!)#5                #}/4}I#J#d!)!)!)#}=#J#d#* !!%!(#  P,)#5                #}X4/#J!)#5                #}/4}I#J#d!)!)!)#}=#J#d#* P!(&1Q/(!%&1Q,%! E0 ***~9%%(B! &A-&sC, +1! !%-/3!.&Bg, &(6&2C/.! &)6&2C/8! &+6&2C/ )1!%!+#   !)#   !(#   #5                #4#}7#*  !+!.-/+!)!8-/)! !(-/(!%&2-,%!3E0 ***~X%(%R(B! &%6&f-&}(C, +1!.&Bg&)6&!C/8!.&+6&Bg,.&!C/7!.&2C/.! !%-/ )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)L+N.U3a8O#}7#*  !%!+#  2!)#  2!3!3#07T=_@[*F5j0cKfAm#}7#* 2!+!8-/+!)!7-/)!(!.-/(!%&!-,%! E0 ***~K(((R(B! &(6&S-&1C, +1!.&+6&Bg,7&e C/=!.&Bg&.6&e C/.!7&2C/7! !%-/ )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)L+N.U3a8O,8!8#0 %2G()IL+.NU38aO#}7#*  !%!+#  2!)#  2!8!8#07=T_@*[F50jcKAfm#}7#* 2!%!+#  !!)#  !!3!3#07T=_@[*F5j0cKfAm,3!3#0 %2G()IL+.NU38aO#}7#* !!%!+#  P!)#  P!3!3#07=T_@*[F50jcKAfm#}7#* P!+!=-/+!)!.-/)!(!7-/(!%&1Q,%! E0 ***~.+()R(B! &)6&}; -&;BC,=+1!.&Bg, &.6&;%C/.! &36&;%C/@! &+6&2C/ !%!=-/=)1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)L+N.U3a8O,8!8#0 %2G()IL+.NU38aO,7!7#0 %()2GIL+.38NUaO#}7#*  !%!+#  2!)#  2!7!7#07=@*T_[F50KAjcfm#}7#* 2!%!+#  !!)#  !!8!8#07=T_@*[F50jcKAfm,8!8#0 %()2GIL+.38NUaO#}7#* !!%!+#  P!)#  P!8!8#07=@*T_[F50KAjcfm#}7#* P!%!+#  1!)#  1!3!3#07T=_@[*F5j0cKfAm,3!3#0 %2G()IL+.NU38aO,8!8#0 %()2GIL+.38NUaO#}7#* 1!%!+#  d!)#  d!8!8#07=@*T_[F50KAjcfm#}7#* d!%!+#  }(!)#  }(!3!3#07=T_@*[F50jcKAfm,3!3#0 %()2GIL+.38NUaO#}7#* }(!%!+#  s!)#  s!3!3#07=@*T_[F50KAjcfm#}7#* s!+!.-/+!)!@-/)! !(-/(!%&;%-,%!=E0 ***}G7(+R(B! &+6&:%-&;}OC,@+1!.&Bg, &36&;(C/.! &86&;(C/*! &+6&2C/ !%!@-/@)1!%!+#   !)#   !(#   #5                #4,8!8#0 2%G(I)L+N.U3a8O,3!3#0 %2G()IL+.NU38aO,7!7#0 %()2GIL+.38NUaO,=!=#0 %()+.382GILNUaO#}7#*  !%!+#  2!)#  2!=!=#07=@*50KAT_[Fjcfm#}7#* 2!%!+#  !!)#  !!7!7#07=@*T_[F50KAjcfm,7!7#0 %()+.382GILNUaO#}7#* !!%!+#  P!)#  P!7!7#07=@*50KAT_[Fjcfm#}7#* P!%!+#  1!)#  1!3!3#07=T_@*[F50jcKAfm,3!3#0 %()2GIL+.38NUaO,7!7#0 %()+.382GILNUaO#}7#* 1!%!+#  d!)#  d!7!7#07=@*50KAT_[Fjcfm#}7#* d!%!+#  }(!)#  }(!3!3#07=@*T_[F50KAjcfm,3!3#0 %()+.382GILNUaO#}7#* }(!%!+#  s!)#  s!3!3#07=@*50KAT_[Fjcfm#}7#* s!%!+#  ;%!)#  ;%!8!8#07T=_@[*F5j0cKfAm,8!8#0 %2G()IL+.NU38aO,3!3#0 %()2GIL+.38NUaO,7!7#0 %()+.382GILNUaO#}7#* ;%!%!+#  q%!)#  q%!7!7#07=@*50KAT_[Fjcfm#}7#* q%!%!+#  ^%!)#  ^%!3!3#07=@*T_[F50KAjcfm,3!3#0 %()+.382GILNUaO#}7#* ^%!%!+#  }E%!)#  }E%!3!3#07=@*50KAT_[Fjcfm#}7#* }E%!%!+#  e%!)#  e%!8!8#07=T_@*[F50jcKAfm,8!8#0 %()2GIL+.38NUaO,3!3#0 %()+.382GILNUaO#}7#* e%!%!+#  x%!)#  x%!3!3#07=@*50KAT_[Fjcfm#}7#* x%!%!+#  z%!)#  z%!8!8#07=@*T_[F50KAjcfm,8!8#0 %()+.382GILNUaO#}7#* z%!%!+#  :%!)#  :%!8!8#07=@*50KAT_[Fjcfm#}7#* :%!+!.-/+!)!*-/)! !(-/(!%&;(-,%!@E0 ***~(=)@B7R.}#4 &;TQ,8}6 &}Ez@w) Y        V+14 &^%Q,.}6 !.#5                #*+q%!.#5                #*+;%Y      :9/T&%/3)1!O/_!.!T,[(}#(1!3&e }F+1!3}QY      q9u/O!3&~%%}/0%Y      :r/TY      21!O}L5(*Y      :9/T!3}QY      q9u5%*Y       1!O}L/TY      :9*,Ou!_!Tu}L,FY        ^Y      :9!_!Ou![!Tu^,_Y        ^}s,[u#N4}|%#J,A#*+1!.![#N!F#N!_#N!A#?%#W%#5                !A#5                #?%#W%#:%#?%,2!2!A#:%,A!A!A#?%,A#?%!A!A!A4s#?%4~ %#:%#?%46#:%#?%4~[%#:%#?%#:%#*+d!.!.# +q%#*+P!.!.# +d#*+2!.!.# +;%#*+!!.!.# +1#*+ !.&z -!.&!-!.2}C)!.!.# +s#*+q%!.!.# +}(#*+;%!3&+6!.# +;%!.# +q%#0 %()+.382GILNUaO#*+^z@!3&%-,3&}q(E0 *!.&^%-}6 *!%+1!%&%-,0/@)1&!!0!*Q,.&%p,3!3&!}FF!8&;+-!)!*&)6,=-!+!=-! G( !.&(}F+1&!&%!@&%p,.!.&%~iF,.!.&!}FF/5& /.)1!8&;+-!.&x M-,3!3# +P,L!3# + ,G4/!G#~ %!3# +!,I#}i%#}R%,2#?%4d#:%4}H#:%,A#?%!3# +2,N!I!2#?%4d#:%4}H#:%,2#?%#W%#*+P!3!I!A#?%!G!2#?%#W%#*+!!3!N!A#?%!L!2#?%#:%#*+2!3!G!A#?%!I!2#?%#:%#*+ !8!.&+6-4}a%!A!A4+#J4/!2#W%#}H#:%#W%&+#}W%4}G%#~*%#*+ !.&%-,.!5E0 *!(!=-/=& /.)1!=!.&+6,7-!8&;+-!.&x M-,3# +1!8!7-,7H(7,K&^z@-!7H( ,7#h ^z@#}!  %,24/!3# + ,G!3# +2,I#:%#}R%,L!3# +!,N!3# +P,U#:%#?%4}|%#J,A#:%,a!A!a!2#W%#W%!L!N!G!A#?%#W%!U!I!A#?%#W%#:%#?%,2!2!A#:%,A!A!A#?%,A#?%!A!A!A4s#?%4~ %#:%#?%46#:%#?%4~[%#:%#?%#:%!K&~@z@-!7#h ~@z@#}!  %#:%#:%#:%#d#*  !.&%-,.!5E0 **!@&1-/@!*&1Q,*!%}/0 **!8&;T-}6 *}q((3R)B! +1)1!)!@&+6,5-#   /.!%!@&x M-,*!(!5-#   ,+4+#J#*+1!*!+#~ %,+4+#J4/#d!+!+!.!+!.#~ %#}i%#5                #E4/#J#d,3#~ %,7#}i%4:%#}i%47#J,847#}=4W%!8#}l%#J,8#?%!+47#E#}7,+4}+#J,=#*+!!*!.4+#J4/#d!8!3#?%!747#E#}7,.4}+#J,3#*+ !*!+!=#W%#*+P!*!.!3#W%#*+2!@&%-,@! E0 ***>%(+R%B! +1& /))1!%!)&x M-,7!(!)&+6-#   ,.4+#J#*+1!7!.#~ %,+4}+#J,8#*+!!7!+!8#W%#*+P!74/!.!.#?%,.#W%,8!.#~[%!84}I#:%#W%!+!+4~h#?%,3!3!+#W%#W%,+#W%,3!3#?%!+!3#?%,3!3!+!+#?%!.#W%#:%#:%#:%#W%,.#:%#}G%,34}+#J,+#*+ !7!.!8!+!+#?%#W%#:%!3!+#:%4?%#}i%#}R%#*+2!)&%-,)! E0 ***;7(*R@B4 &;jQ,G}6 !%+1! &%}b,A},#I/5#5                4}R%!AF/0!%&%-,O/U)1&!!O!LQ,A&%p,I!I&!}FF!G&;2-!)!L&)6,N-,a2}:)(1!A&(}/0 &!&%!U&%p,A!A&%~iF,A!A&!}FF/I& /A)1!G&;2-!A&PM-,T# +!/3!G!A&36-,2!T# +2,74~(%#J,.!.#?%,+4~g#?%,84/#:%,=#*+!!2!.4~2%#?%!+#?%,*!.#:%,@#*+ !2!8!=4}I#:%#W%!+!7!.#:%!3!7!.#W%#:%,3#?%,8#:%,+!+#?%!+!+!+!+!+4~4%#?%4}i%#:%#?%4};%#:%#?%4}u%#:%#?%4}g%#:%#?%4}x%#:%#?%!84~g#?%#:%#:%#*+P!2!*!@!.#W%#W%!3!8!.#?%!3!+#?%#:%4~2%#?%#:%!+!7#?%!+!+!+!+!+!+4}S%#?%4#%#:%#?%4}5%#:%#?%4>%#:%#?%4;(#:%#?%4}q(#:%#?%4}^(#:%#?%#:%#:%#*+2!A&%-,A!IE0 *!(!N-/N& /A! &(}b+1)1!N!A&+6,2-!2!a-#   ,7!G&;2-!A&PM-# + !5#}d%,+!+#0 %() %()7=@*7=@*4U#J#}L%,+4+#J4/!G!A&36-,2# +2,3!2# +P,8!+#}7,.!.!2# + ,=!2# +!,*!+#}7,@#:%,.!@#W%#W%!.!.4}c(#J,.#W%#:%,@!.#:%#}R%,K!*!=!+#}7,=!8!3!+#}7,3#:%,+!.!K!+!3!+!=#W%#W%,.#:%#?%4}|%#J,+#?%#W%!.!@!+#?%#W%#:%#?%!+#:%#}H!7#~ %!0#}/#}7#*  !A&%-,A!IE0 5(* *)1!N!A&+6,2-!2!a-#   ,.!G!A&36-,2# +!!2# +P#:%!2# + !2# +2#:%!G&;2-!A&PM-# + !5#}d%,+!+#0 %() %()7=@*7=@*4U#J#}L%#}7!+&~;#~-%4+#J#}H!.#~ %!0#}/#}7#*  !A&%-,A!IE0 **!U&1-/U!L&1Q,L!%}/0 **!G&;j-}6 *~=.%(B4 &z+Q,(}6 !(#5                #*+}E+!(#5                #*+q+!(!(# +}E+#*+}E(!(!(# +q+#*+q(!(!%#*+^+!(!%#~[%#*+;+!(!(# +^+#*+^(!(!(# +;+#*+;(!(&e+-!(&^(-!(&;(-2}h)!(#5                #*+:)!(!%#*+z)!(!(# +:)#*+x)!(!(# +z)#*+e)!%#~ %,%!%4~,(#?%,%#}X#~A+1&%/))1!(!(# +:)#*+:%!(!(# +x+#*+x%!(!(# +z)#*+z%!(!(# +e+#*+e%!(&^)-!(&z%-!(&e%-2}h)!(!(# +}E)#*+}E%!(!(# +^)#*+^%!(&z)-!(&^%-!)}Q#N2~*)!(!(# +:)#*+q%!(!(# +z)#*+;%!(&z(-!(&;%-!)&%6&%}9}Q#N2~*)!(!(# +x)#*+s!(!(# +:(#*+d!(!(# +e)#*+}(!(!(# +z(#*+1!(&;)-!(&z -!(&1Q2}C)!(!(# +q)#*+x)!(!(# +;)#*+e)!)&%-/)!(# +z)#~ %!%#}X#~A0 **!(4}-(#*+x(!(!(# +x)#*+P!(!(# +x(#*+2!(4}[(#*+e(!(!(# +e)#*+!!(!(# +e(#*+ ! !(&!-!(2}h)!(&z+-}6 *}^)((B=R4 &^%Q,.}6 !.&;%-,34}r%!)#, ,@!(#N!(!+~+u#,%,0#:%,84}y(#J,*2}Q)!.#5                #*+s!.! #N#*+}(!.# +;%/7!.# +q%/K!.!%#@) #*+1!.!%#@)7#*+d!.!.# +s#*+P!.!.# +d#*+2!.!.# +1#*+ !.!.# +}(#*+!!3!.&!-!.2}h)!.w)q%/ !.# +;%/=!.&^%-}6 !=!7!7#07=@*50KAT_[Fjcfm,A#:%,5!7#W%#/ !K!8!*#W%!0!8!@#W%,7#W%!@!8!7#W%#W%#:%#:%!*#}R%4}F#?%#:%,8!8#07=@*50KAT_[Fjcfm#/ ! !8#/ }L^!A!5!=#W%,8#W%!=!5!8#W%#W%#:%#/ ^^*~:7()B)R4 &;8Q,+}6 !+! }2)}Q.!+! }2)}E.&%!+&;.-!+&}E.-2}:)(1!+H(;.&)C,.} +1!(/ 5%*)1!%/ !.&%}B/3!(~+/%!.&%Q/.! /(!30 **!+!+# +^.,8!8!+# +q.,=#:%,8!=#W%,7#W%!=!8!7#W%#W%#:%,=#*+x.!+!+# +x.,7#*+x)!+!7#*+}E)!+!8#*+e.!+!+# +e.,7#*+e)!+!7#*+^)!+&z3-!+&e)-!+&^)-2}h)!+#5                #*+x3!+4/#*+e3&[/.)1!+!+# +:3#*+q)!+!+# +z3#*+;)!+&^3-!+&;)-!.!.&BgM~*#N&%!.Q!.M~*#,%2~*)!+!+# +x3#*+:(!+!+# +}E3#*+x(!+!+# +e3#*+z(!+!+# +^3#*+e(!+&;3-!+&z(-!+&e(-2}h)!+#5                #*+:.!+!+# +q3#*+}E(!+!+# +:.#*+q(!+4/#*+z.!+!+# +;3#*+^(!+!+# +z.#*+;(!.&(}B/3!+&e3-!+&^(-!+&;(-2}C)!.&(Q/.!30 *!+!=Y        #,%#*+}E3!+!+# +x3#*+:%!+!+# +}E3#*+x%!+!8Y      :9#,%#*+^3!+!+# +e3#*+z%!+!+# +^3#*+e%!+&z+-!+&z%-!+&e%-2}h)!+#5                #*+x+!+!+# +:+#*+}E%!+!+# +x+#*+q%!+!%#N! #,%#*+e+!+!+# +z+#*+^%!+!+# +e+#*+;%!+&z3-!+&^%-!+&;%-2}h)!+!+# +:3,8!8#07=@*50KAT_[Fjcfm#*+x3!+!+# +:3#*+s!+!+# +x3#*+d!+!+# +z3,8!8#07=@*50KAT_[Fjcfm#*+e3!+!+# +z3#*+}(!+!+# +e3#*+1!+&;+-!+&z -!+&1Q2}C)!+#5                #*+:)!+!+# +q+#*+P!+!+# +:)#*+2!+!)#N#*+z)!+!+# +;+#*+!!+!+# +z)#*+ !+&^+-!+&!-!+2}C)!+w)^+/ !+&;8-}6 ! *~T.(2R%B! &%-, &(}F+1! &%p/N!)#@) ,*!)#@)7,5#:%/0& / )1!%! &+6,)-!*!(!)-#   ,.4}Z#?%!.!.4}>#}/,3#}7,84k#}d%,+!+#0+.3850KANUaOjcfm&N#}t%#}5%!34-#J#W%,K!8!+4}8#J#}l%,34Q#:%,+#F &+6&;9-# + ,A!+#F(&+6&;9-# + ,2#0 %()+.382GILNUaO,G#:%,8!3!+4M#:%,3#W%,I!3#}R%,+4}+#J,74i#?%,L#:%,=4}+#J,@#?%!5!@#?%!0!=!@#W%!L!=!8#W%#W%!G!8!K#W%#W%!A!2#07=@*50KAT_[Fjcfm#:%!I!3!7#?%#W%!3#}R%#5                #:%!+!+#?%!+!+!+!+!+!+!+4s#?%4C#:%#?%4}9#:%#?%4g#:%#?%46#:%#?%4o#:%#?%4p#:%#?%4~g#:%#?%#:%4}F#?%!74~N#?%#:%#:%#:%#:%#?%#:%#:%4}8!.!.#5                #E#}74.#5                !.4}A#}l%,+#c X>>>>>>>8}TFXBX !+#c%X>>>>>>>8}TF#f%4.#5                !.4)#J4}>#}l%,+#c X;;;;;;;:> }TFXBX !+#c%X;;;;;;;:> }TF#f%!.#5                #~U%#J#d#}7!.#5                #}/#d#*  ! &%-, !NE0 ***}V%)R! !%# + ,+!(# + ,)#:%,.!%# +2!(# +2#:%!)!.!+#W%,)#W%!+!.!)#W%#W%#:%#:%,)#:%,+#*+ ! !)!+!.#W%,)#W%!.!+!)#W%#W%#:%#*+2*~C%%.R! !(# + ,)!%# + ,+#?%,8!(# +2!+#?%!)!%# +2#?%#:%!)!)4~h#?%,.!.!)#W%#W%,)#W%,.!+!+4~h#?%,3!3!+#W%#W%,+#W%,3#?%!)!3#?%!.!+#?%!)!+#?%!8#W%#:%#:%#:%#:%,)#:%,+#*+ ! !)!+!8#W%#W%#*+2*~4%%3R! !%# + ,)!(#}R%,+!%# +2!)!+!(#?%,)!(#5                #?%!+#5                #?%#:%!(!(4~h#?%,.!.!(#W%#W%,.#W%,8!+!+4~h#?%,3!3!+#W%#W%,3#W%,7#?%!.!7#?%!8!3#?%!.!3#?%!)#W%#:%#:%#:%#:%,.#:%,3#W%!.!3!)#W%#W%#W%#:%!(#}R%,(#:%,)#*+ ! !(!)!+#W%#W%#*+2*~k3(5R(B!%!%4k#}d%,=4}8#J#}l%,%!%4Q#:%,@4M#:%,)#W%,+!)!%#:%,(#}R%,)!)#?%/.#5                /%&3/K)1!.!%#?%!K&+6#@)q}B#:%/%!K&)}B/A!K&%Q/K!A0 *!)!)4~h#?%,3!3!)#W%#W%,3#W%,7!7#?%!3!7#?%,8!8!3!3#?%!.#W%#:%#:%#:%!)!+!(!)#?%,8#W%!(!(4~h#?%,+!+!(#W%#W%,+#W%,*!7#?%!+!7#?%!3!*#?%!+!3#?%!8#W%#:%#:%#:%#W%!(#}R%,*#?%,(!(#:%#:%/5!.!.4~h#?%,(!(!.#W%#W%,+#W%/8#5                /(&(/K)1!5!%#?%!.!(#?%#:%!8!%!%4~h#?%,(!(!%#W%#W%,(#W%,0#?%!+!0#?%!8!(#?%!+!(#?%!.!%#?%,%#W%#:%#:%#:%#:%!K,A&+6,K#@)}m}B#:%!%!%!K#@)q}B,(#:%,%!(#W%#W%#:%/(!A&%Q/K!A0 *! !)!%#?%,.!@#F &+6&;~w -# + ,+!@#F(&+6&;~w -# + ,8#0 %()+.382GILNUaO,5#:%,@!=&v#~J%,=!=#0 %()7=@*2GILT_[F#}5%,=#:%,0#*+ ! !@!0!=#W%#W%!*!%#?%!)!(#?%#:%!7!%!%4~h#?%,)!)!%#W%#W%,%#W%,)#?%!3!)#?%!7!%#?%!3!%#?%!.#W%#:%#:%#:%#:%!+!8#07=@*50KAT_[Fjcfm#:%!.!@!5#W%#W%#:%#5                #:%#:%#*+2*~73+3B8R3}O.}#4 &PQ,3}6 ! +1)1!%!+&PM-,.!(!+&+6-,)#   ,@4}Y(#?%4}]#:%,=#*+ !.4}]!=#W%,=4~0(#?%,5!=4~r(#?%,0!@!=4~=(#?%#:%,K#:%,@#:%,A#*+2!.!=4~b(#?%!0!@!K#W%#W%#:%!5!A!@#W%#W%#:%#*+!!*!)#   #~ %4~9(#}X#d/*!+&%-,+! E0 **(1!*#~A} 0 ! &%6,8} 0 & /+)1(1!(!+&)6-w) ,a}.Y      P&}M} 0 !a}JX>>>>>>>>> }cX>>>>>>>}i> ~/0 Y        /O4 &^%Q,)}6 !a,_}J,2X>>>>A}c/G!2X!}YX>>9}cX;;e ~,/I&./.!2Xv}Y}e&>AC&~28Q, &.p/7! &mC},/LX /2)1!)&;%-!., &(6-! !7-&>>>9C&(6,.~q(q}7X!}[!.&~a~X -~q( ~,!L}[X!}Y,N!G}O!2X>>>>A}c}#,U~;( !I!N}O!2X!}Y}#!UX!}Y}#/2! &%Q/.! 0 *Y      2~;!_~:,[!)H(;%, ! &;;;;(-,.&;;;;}#CQ~*u/a&%/ )1!O![Y      :}Ku,[!)&;%-! &(6-H( }Qu,T!a!T^,T!a}L}L^/O!T/a! &%-, &3E0 *!)!O#N#*+s!)!a#N#*+}(!3& !.&fp, Q! !_Y        }UF},#I#*+ !)4}{(#*+d!)!)# +s#*+P!)!)# +d#*+2!)4~^(#*+1!)!)# +}(#*+!!)!)# +1#*+ !3&2-!)&!-!)2}h)!)&^%-}6 !%!+&%p&PM-, !3# + ! # + !+&%C},,2X%}n#IX !2}n#f%,=#}7#*+ ! !3# +2! # +2!=#}7#*+2! !3# +!! # +!!=#}7#*+!*!+&%-,+!8E0 **!3&P-}6 *~[())}O.B%}#Y      };B/@(1! }JX>>>>>>>>> }cX>>>>>>>}i> ~/0 !%Y        }U!%Y        }M}9} 0 ! }.,@!%}.,%}U+1! A*!%}J,(&%!(Xv}Y}e!(X;;;;;;;7}TF,=&%Q},Xv}[}n/)!@}J,(&%!(Xv}Y}e!(X;;;;;;;7}TF,.&%Q},Xv}[}n/+(}O!.!=Q,8&@}X+1)1!3,.&%-/3!8!.p,7&~;}B0 *X%!7},}[!)}q/(!)}:/%!.+1)1!(!(}O!(}:,@!@u!%}s}S3X+}n!)}O}n!)}q!8!.&%Q,3p&%C},}[!)}q/(!.&%}X/7!3/.!70 **!+!)}q,+!(}O!(}:!+}:u!%}s}S3X+}n!)}O}n5%*!+!8},}[*!)}q}:Y      }ESu!=},Xv}[ru! ~:/@*!@*B(%B%}O! }J,)Xv}Y}e&>AC,(&>AE+}#!(} +1!%! Y        V+B& .! Y      :}@u!%2~6)/ !%H( &1-*Z( ! A*!%!(&}58QZ( !)X>>>>>>>}y;B}cX;;;;;;;:9~,r.! **~B5)3}#)}O8B4 &2Q,K}6 (1(1!%}J,=Xv}Y}e,0&>AC,A&}z7Q,2&>}O}B! }J,7Xv}Y}e,*&>AQ&}^s}FC0 !=X%}[,@X;;;;;;;2}#X}q;;;;;;2}T+1Y      :9/(!7X;;;;;;;};9}H0(!@d0(!@X}q;;;;;;s}T!7X%}[,7X;;;;;;;s~)C} +1! !%^/(5)*!7X;;;;;;;:> }H0(Y        !%!%u!=X ~A!7X;;;;;;;:> }TgF/(5(*!7X%}[X;;;;;;;2}#X}q;;;;;;2}T+1! ! u/(!7X ~A+1!(~+!(!=2}J)&%}bF/(*!=X ~D0(4 &2Q,*Y      :9!(}s}2)7!*w)7/(5(*!7X ~A+1!=2}J),5} +1! ! }L, ! }s/(5)*!*&>AC/*&;;2& !5&%}bF/5! }JX>>>>>>>>> }c/7*!2&>}O~i+1Y      :9/(!7X;;;;;;;};9}H0(!A&}J8~i+1!%!%~+!7X;;;;;;;};9~/FY      :9^/(5)*!0&>A}B!7X;;;;;;;};9~/E+14 &2Q,*Y       s}2)7!*w)7Y       su/(5)*4 &2Q,*Y       2}2)7!*w)7Y       2u/(5(*!*0 ! Y      P}@u}JX>>>>>>>>> }cX;;;;;;;^)}n/7*(}#!=X;;;1}cr,./8!K!7X;;;;x~c~k}R9}n,=Xv}y}e~*,)&~@l w) u!=X}3}Y}e&> C&.6,*w);n^!7!=X;;;;;;;}V}c}n,7X;;;;7}#X;;;;s}cr, !*w)}r}M,+uY      :r^,(!7r! }L!+u,+^, !)&^l w) u!*w)};}M^,)! !)^,)}L^^!+! &}El w) ,+u,3!(!+u,+^u^!(!+u,(!)!)!(^,(}L^^! ! !3u,)u!)!)! &zl w) u&~!l w) ^u! &xl w) u&~3l w) ^^u! &el w) u&}Ql w) ^^u^, !(!(! ^,(}L^}2)7!8!(}JX;;;1}cr,)u/ !%!.}L!)u!%!Kw)7!(!)}L^u^/%(1! }JXv}Y}e&>AC,*&~e8Q&9}/0 !*&~e8}/+1! Y      :9^, ~+! !5F5(*!*&~07}//0& /*!00 ! }JX ~A+14 &2Q,*Y       qY       2!5F}2)7!*w)7Y       2u5(*4 &2Q,*Y       :Y       s!5F}2)7!*w)7Y       su5%*!%! &}E}w w) u&}Q}w w) ,%^,(!%}L,%&~3}w w) u!%&e}w w) u! ^^^, ! u,%!%u! &}r}w w) u&z}w w) ^u!%! &~!}w w) u&x}w w) ^u!(}J,=}e&+6&:AC,0w)^}T! ^^^/ !0&~@~K -}A) !=!5},}#X}3}[}#/7!*} +1(}#!=X;;;;7}cd+1!7X;;;;;;;}Y9}nr,%! u!%^Y       Bu5%*!7X;;;;;;;:9}#,7r,%! u,)!%^, }.Y      :9}U+}#4 &2Q,*/G!*Y      2 }2)7!G!*w)7Y      2 u}2)7!7X;;;;;;;;;B}cr! Y      :rY      :9! Y        }UF,(^,.!)!%! }L^! !(!.}L^^^!(}L, ! Y        VF.! *Y      2 u*5%*!7r,%! u!%^*/(*!K&2-}6 !(*J(%B%}O(B& ! Xv}Y}e&>AC,%&>8}/0 [&(!%&~p7}B0 [& X%&~p7!%Q},}[,(X%}n! }cX }70 [&(&%! !(}cdF**~@% (1!%&;7J+1! Y      zBu/ !%&>A}/+1!%&>8Q/%5(*! Y      zBu/ &#O!%!%&#O}FF&}5AQ/%5%*!%&}q}V}X0 ! Y      }()u/ !%&}Qs}B+1!%&~e8-/%5%*! Y      }()u/ &:}>!%!%&:}>~iF&~EA-/%*! !%&>8-},Xv}[ru*3 ! }6 *+ 4 **}:~]~^% &;7*}K+   %   (   7   )   +   +   .   3   7   8   3   7   7   =   + &~37*~0%*   5   0       K   *   2   G       I   *   N   U       a   *   T       _   [   F   j   c       f   m   !   /       ,   4   }6   ~_       ~h &}*=*}j7:9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS}5}^wnEU}i9}60~1>x~N~NS4   ~8   H       }A &~OI*}j7:9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS      :9        }?   w   ~M       }3 &e[*}L7}5}^wnEU}i9}60~1>x~N~NS      :9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS    }]       }D   P &~(,*c}@}]}*9}2M~@5V~g!}z}0   y   }+       v &^4*}0}5}^wnEU}i9}60~1>x~N~NS   dLY}w9~_~;}I~m9}G)~;}0   ~q   Z       }4 &z4*/C}s~]=}F~B@1{}g~*D}/?}eS}0   |   }2       }& &q}6*;(}1@}qC}u~^~1rh}O}n}N#O~)by}Jr@}m~@~!r}c}n~=~u~:~+~]b}f~3n}>A~-~Sr(~_*q1{wb}m~I}d~C}x~4~Kr}7}B}:a}&}2}Ob}>}as~P}5w}wr}>~9}4}1~E}>~]b~)W}U~Aek}lr}j}!Oz}@~9}#b~q~;3~R~!D~Gr6~d~s~h+~fQS~J~(>}e}Z}S~-r~.}_}^R~newby}Jr@}m~@~3r}c}n~=~u~:~+kb~C}t>}A~f}U~Ir~O}G~:b&K}2b~#v}W~d},}3~dr}{CM}[~7~O~/S~/#?}r[*}zr^qM}U~Z~M~Db}P~6~G~O+~S~*r},P}OY}l}d~Db~?}T ~:y~6~lr6}d~6}7}T~b}Ab~L~)~T~e~ag}erj}^9zs~]Eb~/~qm}[}a}@~#r3}z~^}E&}?wb &^~h*~l+}?~X~d}-~O}_~O9}J~HR8p}M}Kb}y#}{o}w~Q~:9~W}p}B}V)}j|S}j~Hu~H|}|}E9}Q}.}H}l,5~AbaL~e}g~4}U}h9a}H}mzN}+DS~Q}W},1X~3~69D}b}:k~l~ ~)Sl~]~1~b~)~be9}W~S*l2p-b[})}V~7~Z}?~s9}P}eoe?}H}FS}Y~S}x}2[e~I9h}O}n}N#O}>b~p)}Dxw}P~39}C~7~5}Y~UiGb~a~ ~o}3}1~G~t9~t}_9v~Wf1bs~Dy}P}a}/~F9#~7}O~i~k}-}pb@}>(}:ab~G9}V~d~A~JM~K}HSp*}w~18L}l9~T}7~s~XER-b}&8K}W8Y~X9>~ a},~ViBb~[~F}k}d}6C}w9=}S~o}/t}4}Ub~=F~F}B}V~+~K9(~_*q1{Fb}Y~S}x}2[e~L9h}O}n}N#O}Vb~m5~?~F/~7~S9~%}K}l}^}T~PoS}Tja}U~k ~!9}J]}g+}p}!kS=Om~0~QF~T9~Df~k}z}7}w}9b}H}(B@p}+~19}FT[~t}G^}Vb}L}^|}i}|E~U9p~?e&l}gpb~/}p}A},}D~D~f9~Jb~6}7}:~HBSA}fyz~A}Z~Y9},~c}gtfNjb~X}T}_}L-}9~m9~h~7}r~_S}s}=S~G3~-}>}-~&~u9}-~.#9}Z}R}>bB}.~#~=~19z9~.~p(y[~t~]S~:}&~S .~%z9~#~!~:~K~v!}[SY}%}L}g~e1~W9~[}eg}C~O~&}YbKx~vf}0r~W9~]y4~/~ }XMb~3~8~8~K&S~79~82~A~s}mcdS}l~&9E)}Q~79h}O}n}N#O~)b}5}^wnEU}i9}60~1>x~N~NS      :9        }0   }N   S       }K &}r}?*~k%i}c}uu}AUYJ}l}!~8}Se~Yv~2}.~v}I~U&q}@S}W}U}H}5V~I~6~m}&i}6~*z~X~iX}f}]}/3j~E}l=j}|c}5~;}e}A~l~2~q}^}r~,Y~6}]~hs~>~Z&}OD~o}2~S~V}2~(}2~A}c~=D~,~>}NH}u}J>~#};mA}m.~m~=G}D}Gm{@~j~G}OZ{~*=~-~8t9}b}F}3}fD}v}o~Q~8oRW}%}|}i}28}K}f~E}7~r~lD}xQ7h~9m}bP)~/}?   ~;   9       1 &~O~M*}f[:9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS}5}^wnEU}i9}60~1>x~N~NSF   &   X       }@       Y   }        }b   F   E   }=       }/   }B   }P   }X       ~i   }5}^wnEU}i9}60~1>x~N~NS      :9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS      :9        V;~N~;~+~M:9h7}p~A}cqCb6}-U}w}E~D:9n~oo}k~7g~9S~3}joT} }y:9>~,~C}B}z}[VSA~0}uM~)}C:9*V~f}X}]~:}mSu}l}wy~ ~P:9~AR~I~8O}&1S}H}pIx%LW9}&}jY}22~I~Obz}3~R})~+XW9}vZW~+r}D~BbR}H}nS}Q}9W9p~r~.}:&q}qbo~-]}|}p}sW9l}>}/R}P}p}{S~c}:}>}0}y~KW9S}Mu i%}vS~S~b}I}Y}N3?9~v~,}X}qo}o~9S|}Ioi~&|?9g.}o}h}O}E}.S~Y}#~7n} Q?9~T~Z1}.}+}J}^S~W~mm~2~?}v?9}8I},~n}rI}[S*)l~:}-~X?9~L&~U}TE(qSU~*}0@}53}R9l}^}0~X-~(}[S>a}M~C7S}R9~:~DZ~,/~8~BS~-~R}&}4}eC}R9~7}fXr}f}&~Ob}i~H}%v~U}e}R9~P~2V~SZlob,vI}P~:~m}R9b}v:G=~1~rS}?}]}i/@a~(9}V~EPjk}R}1b}3~0V}(7J~(9x;}G+~&}j}=SxS~%}Cu}[~(9:}Iq}h}s~%gS~8}?Z~L~1r~(9~7X~ ~n~#}@}nS}e~M~?p~C}u~(9~P}!~D~X=~p~ab}^}F~?~/wv~29},S~lc}z~&;b~1~8}CZE]~29},~Bc%~M~6}.S}A}T}=~Y8}W~29},E}b.}Py~OS}=/},U]}_~29}1}*;P}u~:}jS}-}8}&}E}O}6~49~#~o1}O~%}c~Bb~_,}8}^|}I~49vj~D}y=}h}jb~F}NBt}v^~49~/}M~CLv~Y}jb}D[nS~C~u~49}W}YS}>}&}zQb6D~ }rom}i9}.~&}Y}[Ei}qb~e}ZX~/}|D}i9}w{}0}!~D}6qb}y%}|gN}L}i9}D}.+}a~NU~,b}IJ~GZ}R~7}i9}O~]U~Q(hsSL}d}P}.~0~_};9~!yU~Kc}P~?b~[~EY}j~T}>};9~Q~4~K}j};~w~Hb~U^}?X}%}t};9~8}B}[~/W~Z~OSZ~NU}.})W};9M~#~PuL~J}-S}%~I~F}E}4}4}u9b}O}C}q}oD}ZbdJ~m~H}^}n}u9}l}-F}#}pT~?bq:}s}^~V~5}u9}z?C}E}b}#}#Sn}%hRt5}g9}+~Ljh}/~D~Bbh~_~;~C)}8}g9~W&~9~Ui}D~?br#~]}8Q}v}g9}0#}iK~e}gqS},}w~j}.~H}r}g9}q~Jhv~F}L~#S}xU}F}Qu}+}x97~.~,P}1;}IbE}1}x?pB}x9}N}t}T}O}F~)ob~X~%}Bqf~J}x9~,}v}3~&x}K}^S~>}7}-~Y}j_}S9~Y}=d~0n2}qS}B}l}!}]W}Z}S9},S}=>~i}Y~ESkq}G~f!~*}S9~U}/~Z}l~-)oS}#~08}X}38#9~>~&~]}@}4b~>b}y}k}x~fT~)#98}4}p~.(~[}^S}-y~U)}*~R#9y}C{k 4~>SD}jR}+~#}S#9~g}BT}F~F~k~Vb~49~=}_}]d}59~^~J~R;~0}v}cS~1q}ku~n}k}59~BH~>O4~>}vb~8~jV}aF}g}59}E}h}k}[~(}o~?S1} i}ppd>9~=}L~!}3~W}w}.S~!q}v}q~%}e>9f~B~k}R~A}=}yS}1@}qC}u~^~1rh}O}n}N#O~)by}Jr@}m~@~!r}c}n~=~u~:~+~]b}f~3n}>A~-~Sr(~_*q1{wb}m~I}d~C}x~4~Kr}7}B}:a}&}2}Ob}>}as~P}5w}wr}>~9}4}1~E}>~]b~)W}U~Aek}lr}j}!Oz}@~9}#b~q~;3~R~!D~Gr6~d~s~h+~fQS~J~(>}e}Z}S~-r~.}_}^R~newby}Jr@}m~@~3r}c}n~=~u~:~+kb~C}t>}A~f}U~Ir~O}G~:b&K}2b~#v}W~d},}3~dr}{CM}[~7~O~/S~/#?}r[*}zr^qM}U~Z~M~Db}P~6~G~O+~S~*r},P}OY}l}d~Db~?}T ~:y~6~lr6}d~6}7}T~b}Ab~L~)~T~e~ag}erj}^9zs~]Eb~/~qm}[}a}@~#r3}z~^}E&}?wb &q}o *:3}?~X~d}-~O}_~O9}J~HR8p}M}Kb}y#}{o}w~Q~:9~W}p}B}V)}j|S}j~Hu~H|}|}E9}Q}.}H}l,5~AbaL~e}g~4}U}h9a}H}mzN}+DS~Q}W},1X~3~69D}b}:k~l~ ~)Sl~]~1~b~)~be9}W~S*l2p-b[})}V~7~Z}?~s9}P}eoe?}H}FS}Y~S}x}2[e~I9h}O}n}N#O}>b~p)}Dxw}P~39}C~7~5}Y~UiGb~a~ ~o}3}1~G~t9~t}_9v~Wf1bs~Dy}P}a}/~F9#~7}O~i~k}-}pb@}>(}:ab~G9}V~d~A~JM~K}HSp*}w~18L}l9~T}7~s~XER-b}&8K}W8Y~X9>~ a},~ViBb~[~F}k}d}6C}w9=}S~o}/t}4}Ub~=F~F}B}V~+~K9(~_*q1{Fb}Y~S}x}2[e~L9h}O}n}N#O}Vb~m5~?~F/~7~S9~%}K}l}^}T~PoS}Tja}U~k ~!9}J]}g+}p}!kS=Om~0~QF~T9~Df~k}z}7}w}9b}H}(B@p}+~19}FT[~t}G^}Vb}L}^|}i}|E~U9p~?e&l}gpb~/}p}A},}D~D~f9~Jb~6}7}:~HBSA}fyz~A}Z~Y9},~c}gtfNjb~X}T}_}L-}9~m9~h~7}r~_S}s}=S~G3~-}>}-~&~u9}-~.#9}Z}R}>bB}.~#~=~19z9~.~p(y[~t~]S~:}&~S .~%z9~#~!~:~K~v!}[SY}%}L}g~e1~W9~[}eg}C~O~&}YbKx~vf}0r~W9~]y4~/~ }XMb~3~8~8~K&S~79~82~A~s}mcdS}l~&9E)}Q~79h}O}n}N#O~)b}5}^wnEU81}60~1>x~N}yS#)}&~f=}o}a95~n}=}8:~8~9S}5}j}GdM~N~79~K~q~I~J}A}B}{S~T~m~&}?pV~19:~7K}/}]~C]S~R(}#}K~l~,~K9~M@J}9}S}8~;b}3(~a}/~@~ex9-qt}l~Vw}MS}(O}w}>~2}>~J9}{}4~OJS~7}PS}1@}qC}u~^~1rh}O}n}N#O~)by}Jr@}m~@~!r}c}n~=~u~:~+~]b}f~3n}>A~-~Sr(~_*q1{wb}m~I}d~C}x~4~Kr}7}B}:a}&}2}Ob}>}as~P}5w}wr}>~9}4}1~E}>~]b~)W}U~Aek}lr}j}!Oz}@~9}#b~q~;3~R~!D~Gr6~d~s~h+~fQS~J~(>}e}Z}S~-r~.}_}^R~newby}Jr@}m~@~3r}c}n~=~u~:~+kb~C}t>}A~f}U~Ir~O}G~:b&K}2b~#v}W~d},}3~dr}{CM}[~7~O~/S~/#?}r[*}zr^qM}U~Z~M~Db}P~6~G~O+~S~*r},P}OY}l}d~Db~?}T ~:y~6~lr6}d~6}7}T~b}Ab~L~)~T~e~ag}erj}^9zs~]Eb~/~qm}[}a}@~#r3}z~^}E&}?wb &q}d *q3}?~X~d}-~O}_~O9}J~HR8p}M}Kb}y#}{o}w~Q~:9~W}p}B}V)}j|S}j~Hu~H|}|}E9}Q}.}H}l,5~AbaL~e}g~4}U}h9a}H}mzN}+DS~Q}W},1X~3~69D}b}:k~l~ ~)Sl~]~1~b~)~be9}W~S*l2p-b[})}V~7~Z}?~s9}P}eoe?}H}FS}Y~S}x}2[e~I9h}O}n}N#O}>b~p)}Dxw}P~39}C~7~5}Y~UiGb~a~ ~o}3}1~G~t9~t}_9v~Wf1bs~Dy}P}a}/~F9#~7}O~i~k}-}pb@}>(}:ab~G9}V~d~A~JM~K}HSp*}w~18L}l9~T}7~s~XER-b}&8K}W8Y~X9>~ a},~ViBb~[~F}k}d}6C}w9=}S~o}/t}4}Ub~=F~F}B}V~+~K9(~_*q1{Fb}Y~S}x}2[e~L9h}O}n}N#O}Vb~m5~?~F/~7~S9~%}K}l}^}T~PoS}Tja}U~k ~!9}J]}g+}p}!kS=Om~0~QF~T9~Df~k}z}7}w}9b}H}(B@p}+~19}FT[~t}G^}Vb}L}^|}i}|E~U9p~?e&l}gpb~/}p}A},}D~D~f9~Jb~6}7}:~HBSA}fyz~A}Z~Y9},~c}gtfNjb~X}T}_}L-}9~m9~h~7}r~_S}s}=S~G3~-}>}-~&~u9}-~.#9}Z}R}>bB}.~#~=~19z9~.~p(y[~t~]S~:}&~S .~%z9~#~!~:~K~v!}[SY}%}L}g~e1~W9~[}eg}C~O~&}YbKx~vf}0r~W9~]y4~/~ }XMb~3~8~8~K&S~79~82~A~s}mcdS}l~&9E)}Q~79h}O}n}N#O~)b        i}c}uu}AUYJ}l}!~8}Se~Yv~2}.~v}I~U&q}@S}W}U}H}5V~I~6~m}&i}6~*z~X~iX}f}]}/3j~E}l=j}|c}5~;}e}A~l~2~q}^}r~,Y~6}]~hs~>~Z&}OD~o}2~S~V}2~(}2~A}c~=D~,~>}NH}u}J>~#};mA}m.~m~=G}D}Gm{@~j~G}OZ{~*=~-~8t9}b}F}3}fD}v}o~Q~8oRW}%}|}i}28}K}f~E}7~r~lD}xQ7h~9m}bP)~/    }5}^wnEU}Z1      |}@  }g}5X}]pr}&}N}vb~+}i5}J}J#>>>>~u9S}T}8}8}8}8~I9~VwO~G}8}8~k9Ox}k}ZGG}q9      ~3X}G}2}g}5X}]}*9}6~5}^>}Jr}d9}C~(5~.7Q}t9~Jd}b~X}W~C}c9~,}&J}jz~.}89 &})~K *~d2:9ir}Y[}F}N}jS~q}+}x~R}K~4}G9h~f~!~>L}(CbV;~N~;~+~ }G9}lt}y2~&}1qb}-Bi}rU~P}G9L~4}Z~q}7~X~bS6}-U}w}E~T}G9}g}{}u4;}d~=b~m~4~Y}AQx}G9V~3}*VJ}i}(S~3}joT} }o}G9}.}w}+}pl}sqS}c}R~w~t~;}z}G9{R}ch~:~+~#SA~0}uM~)}C}G9}S}G#~E[}C}{S}iE}9w~E}t}G9}l~>}Ds}K}z~;Su}l}wy~ }s}G9*iq~0v)-bF}w}5~nt}j}G9K}J}D}?}7~/~vb}H}pIx%~B}G9}8}fJ~b}G;db~J}0Me}J~r}G9a~(~L}:4~e~Vbz}3~R})~+}^}G9~n}8~g~Z~P}w;S}H}{~k~3}m~&}G9}=~B~k}fUF;bR}H}nS}Q}9}G9}Ky~m}8:m~^b}f~9~b|}u-}G9r~AL9~b~0~=So~-]}|}p}U}G9~h}|Gp~>~T~Ob~K~g+~,z}p}G9}(}D}&~;}i~ ~+S~c}:}>}0}y}T}G9~?|}[~-}^}_~^bc~T}S,d~i}G9~9~s~:Y&]~rS~S~b}I}Y}N}b}G9}n+l}E.~&;S~O~f}n~V}/9}G9~a~@~@~P#}{~OS|}Ioi~&|}G9}n}=6?T}1}yS9~:~C}F}d}0}G9?}_m}mwE;S~Y}#~7n} w}G9}17C9R}Q~Ob}q}U~2~W~u}6}G9}0}W={~W}i}^S~W~mm~2~?f}G9}gr][}j/}Kbq~T~1xBT}G9~o@5}9}^}4~=S*)l~:}-I}G9~^~-}d~0~ENiS~/}D~;~R~n5}G9}h}W}E~io~i}cSU~*}0@}53}G9}P6}t~7%X}[S}0~!}P}Ss%}G9}X};}wh}2~Y~^S>a}M~C7}S}a9+}p}{}N;}s}[bW~H~ED~I~4}a9}>d}B~J~[}X~Eb~-~R}&}4}eW}a9}{}3}HF};8}.bt~!.{})~ }a9~XZ~a~;}r}lCb}i~H}%v~U}_}a9UF}d~p__}.b}%~@L~s}3~P}a9{}P}?}e}=~H}-S,vI}P~:~m}a9~rkH~&}(I~Bbj;}t+} ~1}a9}p~0O}=~^}e~)b}?}]}i/@~S}a9F~+}/}Z}j~M}#b~#~@d~T~2}l}a9G}t~d}(~[}U}@S}3~0V}(7}d}a9}G}M3}N=t~OS}! c~[&~t}a9~])}L~1~W~JiSxS~%}Cu~w}a9PIA9}{>~BS~m}w~.:}?~s}a9}E~n~&~6}dqpS~8}?Z~L~1r}a9~Nz}T}|}Jc~BS0~Y#}.~Cb}a9}{}sC v~a~^b}e~M~?p~C}:}a9}/}s~B~f~J~m}ybXt~Gu~1}h}a9D|A}J~w~m}Vb}^}F~?~/w~o}a9~4~gR~ }bI}[bA~Eh~t}k~l}a9}{~.#T.~q~BS~1~8}CZE~n}a9.}j~r}D~*}mRS#}o~#~KI},}a9=}Tj~7~W}UqS}A}T}=~Y8}W}a9}f~w_d}-}ovS~*}b~D~r~h~R}a9~qe}Mw}*y~aS}=/},U]}e}a9~Hp}.V}Xl~bb=~fp}:~W~k}a9~@~i}G}N~I}+~bb}-}8}&}E}O}k}a9})~Zw~0}V~A~,b!~s~Jv}b}s}a9~)~)~/}V~Y}d~Bb~_,}8}^|u}a9}M_}O;~c2}!Sg~R}P~K}8}L}a9H,}1r}G~p~Bb~F}NBt}v^}a9}^}:v}y},I-br~1*oI^}a9}a~R{}Q}G}Z}Ub}D[nS~C~H}a9}H}Yz}T}K~f;b~,~a}H}u}n~H}a9~G~;~j}O}Mm}Vb6D~ }ro~H}a9}E}n~=e}X}a}[b6}q~k}=~+~H}a9~r}*}8fy_}[b~e}ZX~/}|~H}a9}w~K=}1~-~>qS9h~m}Fk^}a9c~k~i}:~fyRb}y%}|gN}L}a9Qe}Z}T#~ ~aSy~%P%~[}L}a9}8M~S}W~W}|nS}IJ~GZ}Ru}a9X~G~p}D~I}L}YbI[~;}T~8}k}a9v}4}NW}hk~BbL}d}P}.~0~k}a9f>_}&~,}1;b},}o4}b[}e}a9i}!}9~!d~K~ab~[~EY}j~T~@}a9 ~rK}p}Z},qS}.t~r~T}o~c}a9~o}f:~%}D~*~9S~U^}?X}%}t}a9>}_~I~>}(}hnb~bY}Cay~n}a9YD}R~D}c~4RSZ~NU}.})~l}a9}c}Kf}em=~Bb~w>~V*}p~o}a9}AfM~=}Q~Rhb}%~I~F}E}4~*}a9~D}:q}#}u4MbA}7~3~-Y~Q}a9~c}u~(,}@}@~EbdJ~m~H}^}J}a9}B}{t~.M~t}-b~Q8~tsWe}a9~8}d~Vw}S~nCSq:}s}^~V~5}a9~6g@~W~q~X{S44~P_}U~3}a9}U,}I,+~I}ybn}%hRt~J}a9~L}0~7~P}[j~=S}+}3}X~ }jx}a9U~6b}w}l~6~Vbh~_~;~C)~L}a9~X}0}a~>}0~JqS~)~pPL}v~T}a9~p~jgi~,k~,Sr#~]}8Q~m}a9~o~?}{~#~F~u}^b~&}R}wrQ~P}a9}y}+~-~E~N[~bS},}w~j}.~H}r}a9}g~T}l}X~^Rqbt}h~9}A8}a}a9~Q})~f~/~T~s}8b}xU}F}Qu}R}a91~4~:}KK}kqb}&~D}%~9}9}u}a9v~B},|~(~S}>bE}1}x?p>}a9~q~r~)Q~7}a~Vb}X3}LP}E.}G9~F~YD@~.>6S~X~%}Bqf5}G9}t}m~E}g}x}J~Vb=f~.}p~dI}G9~p5~nP})igS~>}7}-~Y}j_}G9~a#~H~gy~P}{S~&x>D}W!}G9}t~D=}l~^z~,S}B}l}!}]W~8}G9}Z[J|~n~F}US}C}_3~a{}D}G9}>_~EM~MQ}ZSkq}G~f!}4}G9~X}C~J}cT~r;b}g~sh}8*9}G9]}g>9h},~^b}#~08}X}3E}G9}/~Ro|})0qb?~007}y}F}G9}e8}K~:}-}s6S}y}k}x~fT~)}G9A,1!}v~V}^b}m}c~ea~P}(}G9}t~E~%~Ld~j}{S}-y~U)}*k}G9}BQ%}t~D}&~,S}(~o%}R/g}G9m~;~o8/~L}^bD}jR}+~#}#}G9~e0E}N}:}?~0b}A}L~2N}b}[}G9}w}Y}&}(+}h6S~49~=}_}]q}G9C}9~?}H~ ~I}cS}c}P}o}x}H~+}G9:~V}w~^I}i~^b~1q}ku~n}k}G9}n64~7}m})~9bW}Z}{}3}=~n}G97!~c&b~s}{S~8~jV}aF~Q}G9y}|~R~s~aw~,S~#~QQ}4w~I}G9}a}-}l}0~R}M~rS1} i}ppx}G9~[~P}Nl~Q}4}{bN}z~>},#~U}G9~?~F~V~i}N~0~NS~!q}v}q~%}_}G9~0~J}(&~%.~ASWC~^w~d}R}G9 |}g}5X}]}*9P}Z}o~B}!}R}]}K      zr}(}8}8}8}8}8}%r3     z9J}8~D}.}.}.~Z9~&}k}A}8}8}8}%r~Z} }=}j}p}/?r~s9~h~=w :9     ^~49 &}ul *O~3}:?}^~M~Sr;~/}4H}6~o}gS     ;~49 &}.}% *O7~)r}J}l~Lr!}iz~!7~kj}J     }(~49 &}:}% *O~)} O~Np~Lr{d}h~L}k}I4}J     1~49 &~T}% *O};}3}y},[~Lr~L}Z}E}vl~,}*b     !~49 &}u}% *O}V~N~vD}z~Krz~;}A~BkF+}J      ~49 &}.}* *O}(j~d~=V~Kr~J~,}P}=}D~!L}K     z~29 &}:}* *O~@}[}[P+~Kr}&*}^~[}RX~fS     e~29 &~T}* *O}=k}8}P~:}wr}(~a}H}[~w~l!}K     ^~29 &}u}* *O;}m~+~YE}wr~E;~I~K~i~D~_}K     ;~29 &}.}_ *O!~W~Q~7}r~Xr~!w~*}.fR~h}K     }(~29 &}:}_ *O}Y~mL~j~0~Xr9}E~G}hN~tU}K     }(~29 &~T}_ *O}Y~mL~j~0~Xr9}E~G}hN~tU}K     1~29 &}u}_ *O}V~G}x&}A~Xrp~1~AH}6~ja}J     !~29 &}.}r *O}mk~%}m~3}lr+}T}_}>b~nm}J      ~29 &}:}r *O~@}W}W~g}Z}lr:~@}^}+~wmm}K     z~(9 &~T}r *O}=})}u~=.}lrt~j.#~5~@~h}J     e~(9 &}u}r *Oqg~7}6}sxrK)~(}O}aQ5}J     ^~(9 &}.~Z *Ox~o~a~_1xrB}3~(}v}QZ:b     ^~(9 &}:~Z *Ox~o~a~_1xrB}3~(}v}QZ:b     ;~(9 &~T~Z *O1}1{T}:~Gr}yS}.}W}?}!0}K     }(~(9 &}u~Z *O}(~f~-},:}dr}6~n}[~>~*~hw}K     1~(9 &}.}f *O:}?i8~8}dr2>9}T}F}DO}J     !~(9 &}:}f *Oe}FQ/~g~FrF}>~t~6~V~Q/}K      ~(9 &~T}f *O^~+}o}i~^~Jrv~,~H}>}F~]~8}K      ~(9 &}u}f *O^~+}o}i~^~Jrv~,~H}>}F~]~8}K     z}R9 &}.}| *Oq}36}[~d~-r~^~*~=}0}EJ_}K     e}R9 &}:}| *Oe;J~e}R~trtq~F9}UJ~QS     ^}R9 &~T}| *O}E~7mb4~tr}f~%}b~f}M~b~_}J     ^}R9 &}u}| *O}E~7mb4~tr}f~%}b~f}M~b~_}J     ;}R9 &}.~  *Od~(~>~j}7~er~P~K~%+~T}l}?}J     }(}R9 &}:~  *Ox!n^B~3r=}g~UBr}Jw}K     1}R9 &~T~  *Oz2(~0}W}or~)}X~A}9q~Uw}K     1}R9 &}u~  *Oz2(~0}W}or~)}X~A}9q~Uw}K     !}R9 &}.~[ *Ox_}_A~S~wrt~7~C}s-l2}J      }R9 &}:~[ *Oq}esP>~Ir}2d2~H}@}vf}J      }R9 &~T~[ *Oq}esP>~Ir}2d2~H}@}vf}J     z?9 &}u~[ *O}E}L~P}%~h~Ir~^}p8q~=~m!}J     e?9 &}.}a *O;~-Mw~i~5rS}V~qV~%5O}K     e?9 &}:}a *O;~-Mw~i~5rS}V~qV~%5O}K     ^?9 &~T}a *Oqf!}SC~sr}&}T~8~i}[}VWS     ;?9 &}u}a *O:m};}7~v~dr7~5COP~9}6}J     }(?9 &}.}G *O}(}D~L}?~*~%r~O}sGT}k;}]}J     }(?9 &}:}G *O}(}D~L}?~*~%r~O}sGT}k;}]}J     1?9 &~T}G *Oqx}#}O~.er~(}p}r}Y~Ok@}K     1?9 &}u}G *Oqx}#}O~.er~(}p}r}Y~Ok@}K     !?9 &}.: *Oz~U}0~V~ rr?}+}s~g}To~_}J      ?9 &~Q: *awi8~8}zrS :}?~Mv}?}K      ?9 &~1: *awi8~8}zrS :}?~Mv}?}K     zW9 &}u: *Oe}p~^}T}1br3}zD~)}!5c}J     eW9 &}.W *Oz}X}&{~E~Qr~3~c}p}r~q}2~_}K     eW9 &}:W *Oz}X}&{~E~Qr~3~c}p}r~q}2~_}K     ^W9 &~TW *O^}0~S} ~s}Qr}>~/}D~i}A}#L}K     ^W9 &}uW *O^}0~S} ~s}Qr}>~/}D~i}A}#L}K     ;W9 &}.? *O}(}%~r~X:}hr~1g}+~e}4~#~h}J     }(W9 &}:? *O!398F}Cr}!}1~wV}p(m}K     }(W9 &~T? *O!398F}Cr}!}1~wV}p(m}K     1W9 &}u? *OzF~O~.&~pr~uL}u~J~1}1~M}K     1W9 &}.}R *OzF~O~.&~pr~uL}u~J~1}1~M}K     !W9 &}:}R *O;}s}aZn~lr=}s~^p}1}#N}K      W9 &~T}R *O;GeP@~nr~V}{Z}c}v~D}3}K      W9 &}u}R *O;GeP@~nr~V}{Z}c}v~D}3}K     z:9 &}.~( *O;_C~YX}Wr}Ps~S}%~&}^j}K     z:9 &}:~( *O;_C~YX}Wr}Ps~S}%~&}^j}K     e:9 &~T~( *Oey~4~)6}er}a}L?v}b}S~M}J     e:9 &}u~( *Oey~4~)6}er}a}L?v}b}S~M}J     ^:9 &}.~2 *Oe}5}:}y}v}sr~c}5~h~2~*(~2S     ^:9 &}:~2 *Oe}5}:}y}v}sr~c}5~h~2~*(~2S     ;:9 &~1~2 *a}VK}j}^~Hrl=}O}#~h;}A}J     ;:9 &}g~2 *a}VK}j}^~Hrl=}O}#~h;}A}J     }(:9 &}.~4 *O;~L8F}:~#r}2~:}g~B}T~9H}J     1:9 &~Q~4 *a}S}E~@e~^r~>~:}w~4}#f~ub     1:9 &~1~4 *a}S}E~@e~^r~>~:}w~4}#f~ub     !:9 &}g~4 *a2Q}?zBrl1~109~7_}J     !:9 &~+}i *a2Q}?zBrl1~109~7_}J      :9 &}d}i *(:9 &~[}i *)e}G9 &}g}i *a~0oU2;9}rw~?}.Q}o2}J     ;}G9 &}.}; *O;~B~)~/!q9~X}i~73}p~f4}J     1}G9 &~Q}; *a~eH~_}/}m9v5~jy~Q^}?}J      }G9 &~T}; *O1}_~0h&^9~A~.W~geG%}K     e}a9 &}g}; *a}]~K})t}k9H#}Joga~M}J     ;}a9 &}.}u *Oe~HN~c~a~@9}n~h~jx~v~]_}J     1}a9 &}:}u *Oe~Y~Fg~-}t98H~!E?}>[}J     !}a9 &~T}u *Oe3e}0}f})9R}N~e}F~;GK}J     z~[9 &}u}u *O}(}b}l}N~#~l9}j}v0~/hy~_}J     ^~[9 &}.}g *Oz}l}e~2}J~p9~.J~U~k}1~3~M}K     }(~[9 &}:}g *O^~#~i~j~Z}C9fchS3k~M}J     1~[9 &~T}g *Oe}f@}w ~*9y~[~?~R~9f~ S      ~[9 &}u}g *O1~Dh}1}+}:9~1E}J}&~gG4}K     e~ 9 &}.}x *O}(},~9~3-~69}%}>}iw;qL}J     ^~ 9 &}:}x *O1b%~)}Yb9}w}t~j~w}l}b~h}K     }(~ 9 &~T}x *O!@}c}2}o}z9z} }*~n}>e}3}J     1~ 9 &}u}x *Oz~U}2~V}rr9#@}L}F~Sv~_}J      ~ 9 &}.}S *Oz~8}^}{O~%9?8}3}d}V}G/}K     z}|9 &}:}S *O:4}Ow~c~%9v}.|Y}{}e~M}K     ^}|9 &~T}S *O;}[5V}l~d9}L~o}q~-M~?)}K     ;}|9 &}u}S *OqU}E}Sn~s9~0}9}B4~@}D~wS     1}|9 &}.# *O}E}+}c}K~V~59}V}h#}T~]}c~_}K     !}|9 &}:# *O}E}Ll}%~8~I9}o}nk}%}r}+~h}K     z}f9 &~T# *O2~b}zJ}!~w9}V}]S~M~=~G_}K     e}f9 &}u# *Oso~=I:~w9~W/~>}%~9G~_}J     ^}f9 &}.}5 *OdY}-~9~0}o9.}@~Vs2tj}J     }(}f9 &~Q}5 *a}2}|~n}z~39}l~M~Z~c}T}K8}J     1}f9 &~1}5 *a}i~f~j~j~e9]>^~)H?8}K      }f9 &}u}5 *Oz~rS~[~B~t9k/~/d}@}9H}J     z~Z9 &}.> *Ox}p}!~!}0~-9~c~W}tJ~9~q5}J     e~Z9 &}:> *Oz}N|}yx~-9}hI}T~D~5}B}3}J     ^~Z9 &~T> *O2:~w}x]~J9~Xw~O~I}9~ Wb     }(~Z9 &}u> *Oq~K}E}K~l~F9~q}EU}i}?>}?}J     1~Z9 &}.;%*O2}_>K~A}d9P~(&}(~8I~dS     !~Z9 &~Q;%*a~Yl},~2}d9G}{~6nU/~tb      ~Z9 &~T;%*O}E~pMj}.~G9P~u5~t~ ~-F}K     e}r9 &}u;%*O~)~i}(|Cx9~VJ~[a~U~>};S     ^}r9 &}.}q%*O}(V}Z}3~5x9~Z}fSa~=T~8}K     ;}r9 &}:}q%*O}r~8}^}{O}l9j:~k}UK/~M}J     }(}r9 &~T}q%*O};}t~-~gQ}l9}qa~k}i~F~+w}K     1}r9 &}u}q%*O}>~j}U}.r}l9~*}JE}H~[~:~M}K     !}r9 &}.}^%*O}QK{} N~X9}f~Q}b~Q~m}y@}K     z}_9 &}:}^%*Oq~f}#:}z~X9~(+d}X}g~>}?}K     e}_9 &~T}^%*O}(}w~WWN}w9}QS/}w~&~7H}J     ^}_9 &}u}^%*O2}zp}ZQ}w9~3~NW}E~FiG}K     ;}_9 &}.}c%*OP}+~N}7~d}w9~g}J3}h}T}NT}K     }(}_9 &}:}c%*O}r~L4~o_~K9~?zq~ Zl7}K     1}_9 &~T}c%*O~3C~d~9C~K9o~S}Z=}d~8}D}J     !}_9 &}u}c%*OPO}vz~e~K9}k~!@F~0!}]}J      }_9 &}.~,%*O^|8}),~L9~D}o}M}qs}z}]}K     z}*9 &}:~,%*Ox~3~A}iR~L9}G1h}a~[},m}K     e}*9 &~T~,%*A}(~D~u}J~L~L9~fn}k7}?*@}J";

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
var BINARY_FUNCTION = {
  names: XY,
  options: BINARY_OPTIONS,
  build(row, inputs, { dtype, axis }) {
    const { call } = row;
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, inputs, dtype);
    const wide = computeType(type);
    const pair = pairOf(row, inputs, type, axis).map((operand) => converted(operand, wide));
    return converted(combined(call, kernelOf(call, type.isHalf ? "for_halves" : type.name), wide, pair), type);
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
var sin = /* @__PURE__ */ operation(FUNCTION, { call: "sin" });
var cos = /* @__PURE__ */ operation(FUNCTION, { call: "cos" });
var tan = /* @__PURE__ */ operation(FUNCTION, { call: "tan" });
var asin = /* @__PURE__ */ operation(FUNCTION, { call: "asin" });
var acos = /* @__PURE__ */ operation(FUNCTION, { call: "acos" });
var atan = /* @__PURE__ */ operation(FUNCTION, { call: "atan" });
var erf = /* @__PURE__ */ operation(FUNCTION, { call: "erf" });
var atan2 = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "atan2", names: ["y", "x"] });
var hypot = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: "hypot" });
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
  acos,
  add,
  adjacentDifference,
  arange,
  argmax,
  argmin,
  asin,
  assign,
  atan,
  atan2,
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
  cos,
  createArena,
  cumsum,
  diff,
  div,
  dtypeOf,
  equal,
  erf,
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
  hypot,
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
  sin,
  slice,
  softmax,
  sqrt,
  stack,
  sub,
  sum,
  take,
  tan,
  tanh,
  tensor,
  transpose,
  uniqueConsecutive,
  where,
  windows
};
