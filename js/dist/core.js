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
var BYTE_LENGTH = 153416;
var FIRST_LEAD = 125;
var TEXT = " %(*+.486=@)50KA1EILNUaOS[ZFicel!/,3}1~a~i~;H}A}>v~K}7}[}IR}0z}+x~n_}2|}/})}MQ}F~=92&]}?W}%}bG}9}5}T}J}L~jJ}Ud}N}6~?}O}8~5} ~(~E~o}r~gf}.C}*V}B}P}Sot}]}Cn-TM{j^rD};h7mu~L}V~]~#P}!}k}QB;}n}^}c~-}-}Y}{}Z~1~q~@~h~A}|~bp~^~R~C~e~u~I}x}l},~!}h~6~.}o~DY}Gs}m}d~k~)}s~*~S~B}W}w}4}&~m}D~M~T~r~p}E}t~/}X}=~_~>b}H~+qg~%~c~t~8~O~v~,~2~f~s~3~N~X}f~Fw}j~Y}u~G~H~U~0~ ~P~4~V~d~Z~l~wy~W~:~Qk}#}(}_}p~J}e}y}v~[}a}@:X?}K~&~9~7}i}:}q}g}z}R#}3> Vh{%   %~7%,}**BBB }*.BBBBB }*+BBBB }*%B%}!}*  }*4BBBBBB }*.BBBBB%B}*4}!}!}!}!}!B%}!}*(BB%B}*(BP }*(}!}!%}!}*(}!B%}!}**BBB%}!}*6BBBBBBBB }*.B}!}!}!}! }**B}!}! }*(B}! }*+BBBP }*.BBP}!}! }*.BBBB}! }*+BBB}k }*5BBBBBBBBBBBB }*4BBBBB}k }*=BBBBBBB}k}k }*+BBB}k%B}*%}k%B}*(B}k%B}**BBB%B}*.}!B}!}!}!%}!}*+}!}!}!}!%}!}**BBP }*%}Q%B}*%B }* %B(I%*oju4{o{^};~](%+;;+*}4*}W*+4%%%5% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       0%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(8(8%%((  KA1                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%( (  *   * (  *(((*   * +  +(*   *   *   (*((((*   (*   (*   *   (*+( ((E(%+(I ((%+LN(++(%(   (*   *   (*   *   +(*((((((((((((     (%(Ua%O(.%%(6%.((%((S[Z4.6F.(                 .....%(((=ic(  e= @)@l)!/+.%r%}N}N4~8~Kp(B%&}D;A)P #5   ;   ;   ;   ;)P #5>>>B>>>B>>>B>>>B)P #5>>>>>>>B>>>>>>>B)P #5       ;       ;)P #5>>>>>>>>>>>>>>>>)P #5  :l  :l  :l  :l)P #5  w}/  w}/  w}/  w}/)P #5      :B      :B)P #5 ; ; ; ; ; ; ; ;)P #5>B>B>B>B>B>B>B>B)P #5>P>P>P>P>P>P>P>P)P #5;B;B;B;B;B;B;B;B)P #5 | | | | | | | |)P #5  ;}X  ;}X  ;}X  ;}X)P #5  ;G  ;G  ;G  ;G)P #5  ;B  ;B  ;B  ;B)P #5  ;|  ;|  ;|  ;|)P #5  ;4  ;4  ;4  ;4)P #5% 6 % 6 % 6 % 6 )P #5 6}3> 6}3> 6}3> 6}3>)P #5%   %   %   %   )P #5>B  >B  >B  >B  )P #5> > > > > > > > )P #5 > > > > > > > >)P #5% % % % % % % % )P #5 }! }! }! }! }! }! }! }!)P #5%%%%%%%%%%%%%%%%)P #5   v   v   v   v)P #5   }O   }O   }O   }O)P #5  ;9  ;9  ;9  ;9)P #5      }D}>      }D}>)P #5      R}8      R}8)P #5      :9      :9)P #5      RN      RN)P #5      }DT      }DT)P #5      R}7      R}7)P #5      }D}6      }D}6)P #5   (  Y&   (  Y&)P #5>>  >>  >>  >>  )P #5      :&      :&)P #5%       %       )P #5   }J   }J   }J   }J)P #5   }E   }E   }E   }E)P #5      y~t      y~t)P #5      :}F      :}F)P #5      |}?      |}?)P #5      y}?      y}?)P #5      :}?      :}?)P #5B B B B B B B B )P #5      }D}?      }D}?)P #5   }:>>>>   }:>>>>)P #5      S2      S2)P #5      }p]      }p])P #5      }p~c      }p~c)P #5g   g   g   g   )P #5       g       g)P #5      y9      y9)P #5}8}8}8}8}8}8~O9}8}8}8}8}8}8~O9)P #5}8}8}8}8}8}8~k9}8}8}8}8}8}8~k9)P #5      62      62)P #5EEEEEE}n9EEEEEE}n9)P #5      12      12)P #5OM~%aM~%~59OM~%aM~%~59)P #5      N2      N2)P #5ZY%ZY%}>9ZY%ZY%}>9)P #5ZY%ZY%}g~=ZY%ZY%}g~=)P #5      i2      i2)P #5x~,~5~k~Qc~,~=x~,~5~k~Qc~,~=)P #5  ;2  ;2  ;2  ;2)P #5  2G  2G  2G  2G)P #5  2~,  2~,  2~,  2~,)P #5 2   2   2   2  )P #5}W~B}>9}W~B}>9}W~B}>9}W~B}>9)P #5   q   q   q   q)P #5 }*#>>>}@9 }*#>>>}@9)P #5 d%   :9 d%   :9)P #5     R~^g     R~^g)P #5     R~^2     R~^2)P #5}3}^voGU}i9}3}^voGU}i9)P #5      ~ ]      ~ ])P #5      ~ ~c      ~ ~c)P #5  }R}3]}[}(q  }R}3]}[}(q)P #5},|M~*5V}w}F},|M~*5V}w}F)P #5:*  :*  :*  :*  )P #5      :>      :>)P #5}@}/}g}3]}[}(9}@}/}g}3]}[}(9)P #5      Wg      Wg)P #5     R}Y2     R}Y2)P #5      g9      g9)P #5kW~9}]}%}(~o~=kW~9}]}%}(~o~=)P #5~g~D}V~/}U}Q~R~=~g~D}V~/}U}Q~R~=)P #5      yq      yq)P #5  }D~c  }D~c  }D~c  }D~c)P #5  ~T]  ~T]  ~T]  ~T])P #5 )g}9 )g}9 )g}9 )g}9)P #5 )g~2 )g~2 )g~2 )g~2)P #5 ~M   ~M   ~M   ~M  )P #5      :q      :q)P #52}k}3>2}k}3>2}k}3>2}k}3>)P #5B}g}RBB}g}RBB}g}RBB}g}RB)P #5}R>>>>>}@9}R>>>>>}@9)P #5(     :9(     :9)P #5      R}?      R}?)P #5      1       1 )P #5      Sg      Sg)P #5      }T2      }T2)P #5      w]      w])P #5      w~c      w~c)P #5      ;9      ;9)P #5   }CGU}i9   }CGU}i9)P #5    }?}[}(9    }?}[}(9)P #5i~,Di~,Db9i~,Di~,Db9)P #5      gq      gq)P #5~R}1}5~R}1}5~c9~R}1}5~R}1}5~c9)P #5}8}8}8}8}8}8~Oq}8}8}8}8}8}8~Oq)P #5~!},},},},},~f9~!},},},},},~f9)P #5      wq      wq)P #5}8}8}8}8}8}8~H9}8}8}8}8}8}8~H9)P #5}V&WA}p}m}b~+}V&WA}p}m}b~+)P #5}/M~*5V~g!~+}/M~*5V~g!~+)P #5      pQ      pQ)P #5 (2G (2G (2G (2G)P #5 }l>>>>}@9 }l>>>>}@9)P #5 x    :9 x    :9)P #5}:q}3>}:q}3>}:q}3>}:q}3>)P #5}@B#B}@B#B}@B#B}@B#B)P #5~.:}s}O1}/=~=~.:}s}O1}/=~=)P #5   {RC~G9   {RC~G9)P #5      |~t      |~t)P #5  ;}5  ;}5  ;}5  ;}5)P #5}u}{N~ZTg}!q}u}{N~ZTg}!q)P #5T1~R[}# }E9T1~R[}# }E9)P #5~7~,Fu1}7~Qq~7~,Fu1}7~Qq)P #5c~p}4}:~>t+2c~p}4}:~>t+2)P #5}^I}#kb}WNg}^I}#kb}WNg)P #5~m~,&}O}z/=2~m~,&}O}z/=2)P #5}:B~w>}:B~w>}:B~w>}:B~w>)P #5}@>~+B}@>~+B}@>~+B}@>~+B)P #5~.:}s}O1}/[~=~.:}s}O1}/[~=)P #5   {RCk9   {RCk9)P #5~(}{;~l4G}8g~(}{;~l4G}8g)P #5})g}h}t~Z2}Z2})g}h}t~Z2}Z2)P #5}T}!N}I#~D}-g}T}!N}I#~D}-g)P #5-}(}_~4}@b}>g-}(}_~4}@b}>g)P #5~b}9k6}{}N72~b}9k6}{}N72)P #5}LK}H}G~&}zpg}LK}H}G~&}zpg)P #5}:q}_>}:q}_>}:q}_>}:q}_>)P #5}@B~FB}@B~FB}@B~FB}@B~FB)P #5 ;   ;   ;   ;  )P #5  ;}+  ;}+  ;}+  ;}+)P #5:9  :9  :9  :9  )P #5  ;>  ;>  ;>  ;>)P #5>>>}Q>>>}Q>>>}Q>>>}Q)P #5~@V%}Z~I~X?q~@V%}Z~I~X?q)P #5}1a~g~3}-u#9}1a~g~3}-u#9)P #5y~o~r>y~o~r>y~o~r>y~o~r>)P #5q}EtBq}EtBq}EtBq}EtB)P #5  ;   ;   ;   ; )P #5  ;~C  ;~C  ;~C  ;~C)P #5  2}b  2}b  2}b  2}b)P #5}:l  }:l  }:l  }:l  )P #5  2~v  2~v  2~v  2~v)P #5S};}09S};}09S};}09S};}09)P #5}M~B}X9}M~B}X9}M~B}X9}M~B}X9)P #5  z9  z9  z9  z9)P #5  K~>  K~>  K~>  K~>)P #5}|~+q~n}|~+q~n}|~+q~n}|~+q~n)P #5   9   9   9   9)P #5}6}X}f}I}6}X}f}I}6}X}f}I}6}X}f}I)P #5}3~B}>}F}3~B}>}F}3~B}>}F}3~B}>}F)P #5E}W}>~+E}W}>~+E}W}>~+E}W}>~+)P #5~!},}&~c~!},}&~c~!},}&~c~!},}&~c)P #5;~Fk>;~Fk>;~Fk>;~Fk>)P #5>}o~fB>}o~fB>}o~fB>}o~fB)P #5  w~c  w~c  w~c  w~c)P #5      d2      d2)P #5       2       2)P #5 ;1& ;1& ;1& ;1&)P #5  gG  gG  gG  gG)P #5  g~,  g~,  g~,  g~,)P #5!}1  !}1  !}1  !}1  )P #5};~B~B~+};~B~B~+};~B~B~+};~B~B~+)P #5y~*}:>y~*}:>y~*}:>y~*}:>)P #5q}NXBq}NXBq}NXBq}NXB)P #5 %(*+.486=@)50KA)P #5K 2}JK 2}JK 2}JK 2}J)P #5}Q 2}J}Q 2}J}Q 2}J}Q 2}J)P #5  2}J  2}J  2}J  2}J)P #5}V~H~9})}V~H~9})}V~H~9})}V~H~9}))P #5D}.LQD}.LQD}.LQD}.LQ)P #5~,}d}S}F~,}d}S}F~,}d}S}F~,}d}S}F)P #5}B}ym~=}B}ym~=}B}ym~=}B}ym~=)P #5m};}09m};}09m};}09m};}09)P #5>>B9>>B9>>B9>>B9)P #5 2~fx 2~fx 2~fx 2~fx)P #5>9  >9  >9  >9  )P #5:l  :l  :l  :l  )P #5>>Bg>>Bg>>Bg>>Bg)P #5>>B>>>B>>>B>>>B>)P #5  ;g  ;g  ;g  ;g)P #5>>>}f>>>}f>>>}f>>>}f)P #5  ;}E  ;}E  ;}E  ;}E)P #5   }!   }!   }!   }!)P #5   Q   Q   Q   Q)P #5Y~I~8%}z~U?qY~I~8%}z~U?q)P #5}F}=a}8~Q}k#9}F}=a}8~Q}k#9)P #5      }l]      }l])P #5~O.    }l~c~O.    }l~c)P #5}:>>>}:>>>}:>>>}:>>>)P #50}z~sg0}z~sg0}z~sg0}z~sg)P #5>>B >>B >>B >>B )P #5}K+~n9}K+~n9}K+~n9}K+~n9)P #5  ;q  ;q  ;q  ;q)P #51}GS91}GS91}GS91}GS9)P #5}t}Au9}t}Au9}t}Au9}t}Au9)P #5}F~B|2}F~B|2}F~B|2}F~B|2)P #5y9  y9  y9  y9  )P #5},|M~*5V}w}H},|M~*5V}w}H)P #5  }R}3]}[}(9  }R}3]}[}(9)P #5 y>>>>>> y>>>>>>)P #5}3}^voGU} 2}3}^voGU} 2)P #5  }R}3]}[}Yq  }R}3]}[}Yq)P #5},|M~*5V}L}F},|M~*5V}L}F)P #5     !}Y2     !}Y2)P #5}7}?i}y~:_~4}M}7}?i}y~:_~4}M)P #5PN}&G~W~#}SQPN}&G~W~#}SQ)P #5>~b>~b>~b>~b>~b>~b>~b>~b)P #5 }R }R }R }R }R }R }R }R)P #5 }V }V }V }V }V }V }V }V)P #5>l  >l  >l  >l  )P #5}:A  }:A  }:A  }:A  )P #5              :9)P #56 6 6 6 6 6 6 6 )P #51 1 1 1 1 1 1 1 )P #5     }R>>     }R>>)P #5~R}1}5~R}1}5~cq~R}1}5~R}1}5~cq)P #5}8}8}8}8}8}8~Hq}8}8}8}8}8}8~Hq)P #5;     ~ ];     ~ ])P #5 1   1   1   1  )P #5      :*      :*)P #5      Y}c      Y}c)P #5      RQ      RQ)P #5      2~=      2~=)P #5    y>>>    y>>>)P #5      ~Oq      ~Oq)P #5~P~+~7}Z-}g~*}H~P~+~7}Z-}g~*}H)P #5},}V}>~%~.}a/~=},}V}>~%~.}a/~=)P #5~5}_eB}U}Q~R~+~5}_eB}U}Q~R~+)P #5W}q~2[Y%}g~=W}q~2[Y%}g~=)P #5Sd~%aM~%~5qSd~%aM~%~5q)P #5}J}8}8}8}8}8~k9}J}8}8}8}8}8~k9)P #5}m},5]|}w-}H}m},5]|}w-}H)P #5~B}#}7}T0I}(}F~B}#}7}T0I}(}F)P #5})}4pR}%}(~o~+})}4pR}%}(~o~+)P #5}]~q}/~k~Qc~,~=}]~q}/~k~Qc~,~=)P #5}z~b%ZY%}>q}z~b%ZY%}>q)P #50EEEEE}n90EEEEE}n9)P #5}8}8}8}8}8}8oq}8}8}8}8}8}8oq)P #5 }:>>>>>> }:>>>>>>)P #5      }D}/      }D}/)P #5;~[}U~^})}&DQ;~[}U~^})}&DQ)P #5{}h]d~00?9{}h]d~00?9)P #5}R>>>>>>>}R>>>>>>>)P #5}c~2~f{RCk9}c~2~f{RCk9)P #5   }[~q[}m}M   }[~q[}m}M)P #5  }*ZV~pw}F  }*ZV~pw}F)P #5  2}O}z/}q9  2}O}z/}q9)P #5~%}5!~a~!}cP}/~%}5!~a~!}cP}/)P #5      R&      R&)P #58~gN}+~i~)~^Q8~gN}+~i~)~^Q)P #5S}7W}O}z/}q9S}7W}O}z/}q9)8}q}[}#([CCnj}Sn};o}P7Ctmj}P7n^jC7V}BMo% 4hr};oV}S (K}Pm{hm{CtM^V7_x *5}Pm{hm{Cnj7_x +@o}V7};o{oC}+z 4@o}V7};o{oC_x =)hm{CtM^V7}+z 5)hm{CtM^V7_x 1=hm{Cnj7_x I0{oVjC^tC~L^};}Sh U6V}S}SC}B^^M a6V}S}SCnj7| O=V}S}SCmnj7| O=V}S}SCnj7}0_ S@V}S}SCmnj7}0_ S=V}S}SCnj7}+z [@V}S}SCmnj7}+z [=V}S}SCnj7_x Z@V}S}SCmnj7_x Z)V}S}SCtM^V7}0_ F5V}S}SC}BtM^V7}0_ i)V}S}SCtM^V7}+z c)V}S}SCtM^V7_x e6hm}BCnj7| l=hm}BCmnj7| l=hm}BCnj7}0_ !@hm}BCmnj7}0_ !=hm}BCnj7}+z /@hm}BCmnj7}+z /=hm}BCnj7_x ,@hm}BCmnj7_x ,)hm}BCtM^V7}0_ 35hm}BC}BtM^V7}0_ }1)hm}BCtM^V7}+z ~a)hm}BCtM^V7_x ~i6{mMC}B^^M ~;6{mMCnj7| H={mMCmnj7| H={mMCnj7}0_ }A@{mMCmnj7}0_ }A={mMCnj7}+z }>@{mMCmnj7}+z }>={mMCnj7_x v@{mMCmnj7_x v){mMCtM^V7}0_ ~K5{mMC}BtM^V7}0_ }7){mMCtM^V7}+z }[){mMCtM^V7_x }I)}SnuCtM^V7}0_ R5}SnuC}BtM^V7}0_ }0)}SnuCtM^V7}+z z)}SnuCtM^V7_x }+6V}BhCnj7| x=V}BhCnj7}0_ ~n=V}BhCnj7}+z _=V}BhCnj7_x }2)V}BhCtM^V7}0_ |5V}BhC}BtM^V7}0_ |)V}BhCtM^V7}+z }/)V}BhCtM^V7_x })0}P}CVnjCtM^V7}+z }M5}P}CVj}]ohC}B^^M Q5}P}CVj}]ohCnj7| Q0}P}CVj}]ohCmnj7| Q0}P}CVj}]ohCnj7}0_ }FK}P}CVj}]ohCmnj7}0_ }FA}P}CVj}]ohCtM^V7}0_ ~=1}P}CVj}]ohC}BtM^V7}0_ 90}P}CVj}]ohCnj7}+z 2K}P}CVj}]ohCmnj7}+z 2A}P}CVj}]ohCtM^V7}+z &0}P}CVj}]ohCnj7_x ]K}P}CVj}]ohCmnj7_x ]A}P}CVj}]ohCtM^V7_x }?@oDmVMC}B^^M WKj^7CoDmVMC}B^^M }%=MohhC}B^^M }bAMohhCoDmVMC}B^^M G@oDmVMCnj7| WKj^7CoDmVMCnj7| }%=MohhCnj7| }9AMohhCoDmVMCnj7| }5)oDmVMCnj7}0_ }TAj^7CoDmVMCnj7}0_ }J@MohhCnj7}0_ }L1MohhCoDmVMCnj7}0_ ~j)oDmVMCnj7}+z JAj^7CoDmVMCnj7}+z }U@MohhCnj7}+z d1MohhCoDmVMCnj7}+z }N)oDmVMCnj7_x }6Aj^7CoDmVMCnj7_x ~?@MohhCnj7_x }O1MohhCoDmVMCnj7_x }8)oDmVMCmnj7| WAj^7CoDmVMCmnj7| }%@MohhCmnj7| }b1MohhCoDmVMCmnj7| G5oDmVMCmnj7}0_ }T1j^7CoDmVMCmnj7}0_ }J)MohhCmnj7}0_ ~5EMohhCoDmVMCmnj7}0_ } 5oDmVMCmnj7}+z J1j^7CoDmVMCmnj7}+z }U)MohhCmnj7}+z ~(EMohhCoDmVMCmnj7}+z ~E5oDmVMCmnj7_x }61j^7CoDmVMCmnj7_x ~?)MohhCmnj7_x ~oEMohhCoDmVMCmnj7_x }r0oDmVMCtM^V7}+z ~gEj^7CoDmVMCtM^V7}+z f5MohhCtM^V7}+z }.IMohhCoDmVMCtM^V7}+z C0oDmVMCtM^V7_x }*Ej^7CoDmVMCtM^V7_x V5MohhCtM^V7_x }BIMohhCoDmVMCtM^V7_x }P1oDmVMC}P^{rMo}V}0z| }SNj^7CoDmVMC}P^{rMo}V}0z| oAMohhC}P^{rMo}V}0z| tUMohhCoDmVMC}P^{rMo}V}0z| }]0mnj7|C7^C}B^^M }CKmnj7}0_C7^C}B^^M nKmnj7}+zC7^C}B^^M -Kmnj7_xC7^C}B^^M TAtM^V7}0_C7^C}B^^M M1}BtM^V7}0_C7^C}B^^M MAtM^V7}+zC7^C}B^^M {AtM^V7_xC7^C}B^^M j0V}S}SC}P^{rMo}V_x ^0hm}BC}P^{rMo}V_x r0{mMC}P^{rMo}V_x D0}SnuC}P^{rMo}V_x hKV}S}SC}P^{rMo}V}0z| mKhm}BC}P^{rMo}V}0z| uK{mMC}P^{rMo}V}0z| ~LK}SnuC}P^{rMo}V}0z| }V0V}BhC}P^{rMo}V_x ~]KV}BhC}P^{rMo}V}0z| ~#0nj7|C7^Cnj7}0_ }QKnj7}0_C7^Cnj7}+z BKnj7}+zC7^Cnj7_x ;%Amnj7|C7^Cmnj7}0_ }n%1mnj7}0_C7^Cmnj7}+z }^%1mnj7}+zC7^Cmnj7_x }c%1nj7}0_C}PMV{rCnj7| ~-%Enj7}0_C}PMV{rCmnj7| }-%Enj7}+zC}PMV{rCnj7}0_ }Y%Inj7}+zC}PMV{rCmnj7}0_ }{%Amnj7}0_C7^Cmnj7| }Z%1mnj7}+zC7^Cmnj7}0_ ~1%1mnj7_xC7^Cmnj7}+z ~q%@}Cn}]}CC~L^};}Sh ~@%1nj7}+zC7^CtM^V7}+z ~h%Emnj7}+zC7^CtM^V7}+z ~A%1nj7}+zC7^CtM^V7_x }|%Emnj7}+zC7^CtM^V7_x ~b%1mnj7|C7^CtM^V7}+z p%1nj7_xC7^CtM^V7_x ~^%Nnj7_xC7^CtM^V7_xC^}S}S ~R%0nj7_xC7^CrVn}; ~C%Emnj7_xC7^CtM^V7_x ~e%Umnj7_xC7^CtM^V7_xC^}S}S ~u%Kmnj7_xC7^CrVn}; ~I%AjoV};oh7CtM^V7}+z }x%AjoV};oh7CtM^V7_x }l%EjoV};oh7C}P^{rMo}V_x },%IjoV};oh7C}P^{rMo}V}0z| ~!%1tM^V7}+zC7^Cnj7}+z }h%EtM^V7}+zC7^Cmnj7}+z ~6%1tM^V7_xC7^Cnj7}+z ~.%EtM^V7_xC7^Cmnj7}+z }o%UtM^V7}+zCjoV};oh7Cmnj7| ~D%1tM^V7_xC7^Cnj7_x Y%EtM^V7_xC7^Cmnj7_x }G%ItM^V7}0_C7^CtM^V7}+z s%L}BtM^V7}0_C7^CtM^V7}+z }m%ItM^V7}+zC7^CtM^V7_x }d%O}P^{rMo}V_xC7^C}P^{rMo}V}0z| ~k%ItM^V7}+zC7^CtM^V7}0_ ~)%LtM^V7}+zC7^C}BtM^V7}0_ }s%ItM^V7_xC7^CtM^V7}+z ~*%atM^V7_xC7^CtM^V7}+zC^}S}S ~S%O}P^{rMo}V}0z|C7^C}P^{rMo}V_x ~B%NtM^V7}+zC7^C}P^{rMo}V_x }W%UtM^V7_xC7^C}P^{rMo}V}0z| }w%5{njn{m{C}B^^M ~;5{V}Vn{m{C}B^^M a5{njn{m{Cnj7| }4%5{V}Vn{m{Cnj7| }&%0{njn{m{Cnj7}0_ ~m%0{V}Vn{m{Cnj7}0_ }D%0{njn{m{Cnj7}+z ~M%0{V}Vn{m{Cnj7}+z ~T%0{njn{m{Cnj7_x ~r%0{V}Vn{m{Cnj7_x ~p%0{njn{m{Cmnj7| }E%0{V}Vn{m{Cmnj7| }t%K{njn{m{Cmnj7}0_ ~/%K{V}Vn{m{Cmnj7}0_ }X%K{njn{m{Cmnj7}+z }=%K{V}Vn{m{Cmnj7}+z ~_%K{njn{m{Cmnj7_x ~>%K{V}Vn{m{Cmnj7_x b%A{njn{m{CtM^V7}0_ }H%A{V}Vn{m{CtM^V7}0_ ~+%1{njn{m{C}BtM^V7}0_ q%1{V}Vn{m{C}BtM^V7}0_ g%A{njn{m{CtM^V7_x ~%%A{V}Vn{m{CtM^V7_x ~c%A{njn{m{CtM^V7}+z ~t%A{V}Vn{m{CtM^V7}+z ~8%StM^V7|Cox{}+tjC7^CtM^V7}+z ~O%StM^V7}+zC7^CtM^V7|Cox{}+tj ~,%atM^V7|Co~n{zC7^CtM^V7}+z ~f%atM^V7}+zC7^CtM^V7|Co~n{z ~s%0tM^^};CtM^V7}+z ~3%0tM^^};CtM^V7_x ~N%5}PonMCtM^V7}+z ~X%5}PonMCtM^V7_x }f%1tM^^};C}SnuCmnj7}+z ~F%@{^}SCmnj7}+z }j%AtM^^};C}SnuCnj7}+z ~Y%={^}SCnj7}+z ~G%1tM^^};C}SnuCmnj7_x ~H%@{^}SCmnj7_x ~0%AtM^^};C}SnuCnj7_x ~ %={^}SCnj7_x ~4%EtM^^};C}SnuCtM^V7}+z ~V%){^}SCtM^V7}+z ~Z%EtM^^};C}SnuCtM^V7_x ~l%){^}SCtM^V7_x y%5V}P^hCtM^V7_x ~W%5V}P^hCtM^V7}+z ~Q%AV}P^hCt^};C}CVMuoh k%5VhnjCtM^V7_x }(%5VhnjCtM^V7}+z }_%AVhnjCt^};C}CVMuoh }p%5V7VjCtM^V7_x }e%5V7VjCtM^V7}+z }v%AV7VjCt^};C}CVMuoh ~[%0V7VjzCtM^V7_x }@%0V7VjzCtM^V7}+z :%1V7VjzCt^};C}CVMuoh X%)}P^hCtM^V7_x }K%)}P^hCtM^V7}+z ~&%K}P^hCt^};C}CVMuoh ~9%)o};tCtM^V7_x }i%0o}Vr{}0CtM^V7_x }Y()o};tCtM^V7}+z }q%Ko};tCt^};C}CVMuoh }g%)o}VrCtM^V7_x }3%)o}VrCtM^V7}+z >%Ko}VrCt^};C}CVMuoh ;(5o}VrzCtM^V7_x }^(5o}VrzCtM^V7}+z }c(Ao}VrzCt^};C}CVMuoh ~-(0o}Vr{}0CtM^V7}+z }{(1o}Vr{}0Ct^};C}CVMuoh }Z(0}C~]r^7CtM^V7_x ~@(0}C~]r^7CtM^V7}+z ~h(1}C~]r^7Ct^};C}CVMuoh ~A()M^}]CtM^V7_x p()M^}]CtM^V7}+z ~^(KM^}]Ct^};C}CVMuoh ~R(0M^}]}0RCtM^V7_x ~u(0M^}]}0RCtM^V7}+z ~I(1M^}]}0RCt^};C}CVMuoh }x(0M^}]}0rCtM^V7_x ~!(0M^}]}0rCtM^V7}+z }h(1M^}]}0rCt^};C}CVMuoh ~6(5M^}]zCtM^V7_x }o(5M^}]zCtM^V7}+z ~D(AM^}]zCt^};C}CVMuoh Y(Ahn}]{^n}SCtM^V7_x ~>(Ahn}]{^n}SCtM^V7}+z b(Ihn}]{^n}SCt^};C}CVMuoh }H()hnjCtM^V7_x g()hnjCtM^V7}+z ~%(KhnjCt^};C}CVMuoh ~c(5hD};7CtM^V7_x ~8(5hD};7CtM^V7}+z ~O(AhD};7Ct^};C}CVMuoh ~v()7VjCtM^V7_x ~f()7VjCtM^V7}+z ~s(K7VjCt^};C}CVMuoh ~3(57Vj}CCtM^V7_x ~X(57Vj}CCtM^V7}+z }f(A7Vj}CCt^};C}CVMuoh ~F()M^^TCmrC|C| }u(5M^^TCmrC|C}0_ ~G(5M^^TCmrC|C}+z ~H(5M^^TCmrC|C_x ~U(5M^^TCmrC}0_C| ~0(0M^^TCmrC}0_C}0_ ~ (0M^^TCmrC}0_C}+z ~P(0M^^TCmrC}0_C_x ~4(5M^^TCmrC}+zC| ~V(0M^^TCmrC}+zC}0_ ~d(0M^^TCmrC}+zC}+z ~Z(0M^^TCmrC}+zC_x ~l(IMVjo~LnhoCTo};joMhC}+  4}P^r~]C| ~w(8}P^r~]C}0_ y(8}P^r~]C}+z ~W(8}P^r~]C_x ~:(6}P^r~]C}0z| ~Q(4};oroV7 k(+{^uo }_()r^~LCtM^V7}+z }y(5r^~LhCtM^V7}+z ~[(InhC}Sn};o}P7Co}Vr^joj7 }q(Nr^~LC}P}CVjjoMhCtM^V7}+z }a()r^~LCtM^V7_x }@(KtnMMC}CVMtCM^}]h :()r^~LCtM^V7}0_ X(ar^~LCtM^V7}+zC7^CtM^V7}0_ }K(5r^~LhCtM^V7}0_ ~&(5r^~LC}BtM^V7}0_ ~9(Or^~LCtM^V7}+zC7^C}BtM^V7}0_ ~7(0r^~LhC}BtM^V7}0_ }i(NtnMMCo}Vr^joj7C7V}BMoh }g()}P^mj7CtMV}]h #(EtMV}]}]o}SCr^hn7n^jh }3(5{oVhm};oC};mjh >(0};mjjnj}]C7^7VM ;*6jo}]Cnj7| }n*=jo}]Cmnj7| }n*=hn}]jCnj7| }^*@hn}]jCmnj7| }C=jo}]Cnj7}0_ }c*@jo}]Cmnj7}0_ }c*@hn}]jCnj7}0_ ~-*)hn}]jCmnj7}0_ }-*=jo}]Cnj7}+z }Y*@jo}]Cmnj7}+z }Y*@hn}]jCnj7}+z }{*)hn}]jCmnj7}+z }Z*=jo}]Cnj7_x ~1*@jo}]Cmnj7_x ~1*@hn}]jCnj7_x ~q*)hn}]jCmnj7_x ~@*)jo}]CtM^V7}+z ~h*0jo}]C}P^{rMo}V_x ~A*5hn}]jCtM^V7}+z }|*)jo}]CtM^V7_x ~b*Kjo}]C}P^{rMo}V}0z| p*5hn}]jCtM^V7_x ~^*8~L}Co};oC| ~R*6~L}Co};oC}0_ ~C*6~L}Co};oC}+z ~e*6~L}Co};oC_x ~u*=~L}Co};oC}0z| ~I*)Cnjn7nVMn~#o  [Co{h}P};nr7ojCh7V}PTC};oh7^};o ~S*io{h}P};nr7ojCh7V}PTC}]o7C}Pm};};oj7 ~B*=~6%% &%)d86@)KAELN~:%}m(~S(~W%}#%},*}s(}(%~J%}y%}d(}e%}a%}l*~)(}@%?%}W(~m(}K%~7%}z%}R%}i%#%~/(}X(}3%}n(~_(}^(}-(}t(~1(}Y(~q(}|(~@(~b(~T(~C(p(~e(}l(~u(},(}E(~!(~.(}G(}o(s(~+(~>(q(}w(g(~t(~,(~8(~2(}D(~f(~N(~X(w(}j(~Y(}m%s% @~4~Y8}W** %)~r=%5B3 &yg T,.}1 !%H(6!(&%D&%-M/6(2!*}%+2!6& }L0%*2!%!4!+!4& ! H(6E% !4&%-,4!6G0 )5%)!6! H( ,=M/5!%H( /8(2(2(2!6&%}b+2!8&(J+2!%H(+,+&y J+2! &+-/)!%&+-/4!.&~Zg -/=&6/05*)&;g !+!=M,6{~%&6{~%&*7,4!6M/5!4!=M/@!.&~Zg -/)& /+*2!.!6_(Q!.!=_(|!.!8!+T,8!4!4!8}TF,8_(x!%H(+/K!.!=_(1!.!6_(!!.!=_(R!.!K_(H!.!@_(~K!.!.}A(x}2*S!.!.}A(H}2*6!.&2T,0!*!=!.&S-!.&6-1}#(! H(+/K!.!0_(g2!%H(+/0!.&%}) ~d2!.!+_(~ 2!.];;;;1}2(w2!.!@_(~N2!.!8_(~22!.!0_(~82!)& }) (!)& }M  !%!(!.&gg -!KE  !*!5-/*!+!4-,+!%H( ,8}90 )5+)!8&%G0*! &+-/)!%&+-/4!.&~Zg -/=&6/05%)!8& }L0(! &+-/)!%&+-/4!.&~Zg -/=!6&8}T0%!6&*7/0)!.&~Z -/K!5&*7/1!4H( /4*2!%H(5/+!.!%H(N& G}) ~d2!.&%_(~G2!.!+_(w2!.!5_(~N2!.!*_(g2!.!6_(~22!.!6!AM_(~ 2!.!4_(~82!=& }) (!=& }M  (2!4&~w }L+2!%!(!.&gg -!)H( E  5%)!)H( /8!.]}Z;;;;}n(}2(}O!.!+_(d!.!1_(}L!.!0_(}9!.!*_(2!.!4&%T,+&*u_(W!.&%}) ~g!K& }) (!K& }M  !%!(!.&2T!8E  !.!+&}VD,+!.H(w2-_(w2!.!.H(~82!+T_(~82!.!.H(g2!.H(~N2!+M-_(g2!%!(!.&gg -!)H( E  &}Z1/+& /@!.H(~22,8& }L0 *2& /4!8& }T+2*2!%!.H(~ 2!4-!%!+!@! H(6E% !+&%-/+!4&%-,4!.H(~22,8}90 ))!@&%-,@&6G0 ))!*!%H(+,4!5M-/*!A&%-,A!%H( }90 )5%)!%H(+/+& /4*2!%H(5/8!.!%H(N& G}) ~d2!.!8_(w2!.!+_(~82!.!6_(~22!.!4!6M_(~ 2!.&%_(~G2!.!*_(g2!.!5_(~N2!=& }) (!=& }M  !%!(!.&gg -! H(+E  !*!%H(+,+!5M-/*!4&%-,4!%H( }90 ))!%!%H(1!%H(+!%H(5-}b,@_(N)!.&yg -}1 !@)b(%+B3 &: T,.}1 (2! }%0 !*H(+,8!*H(6,4!+M, M/6!4&%G+2!*H( & }L0%& /8*2!*H(6/4!.!+_(}O!.!+_(d!.!4_(}L!*H(+/4!.& _(H!.!+_(|!.& _(}9!.!4_(2!.!.}A(}L}2*R!.! _(W!.!.}A(2}2*!!%!(!+!.&R-!.&!-1}#(!%!6-/%! !(-/(!8&%-,8!*H( }90 )5%)!.& _(M!.!+_(}C!.!8_(}S!*H( / !.!+_(6!.& _(S!.!+_(}*!.! _(~(!.!6_(~g!.!.}A(}S}2*1!.!.}A(~(}2* !%!(!+!.&1-!.1}#()!.&: -}1 )~:*(4B%}!(2! }%0 !*&2T/.!*H(+/8!*H( /4!*H(6!+&%D&%-M,+&%}b+2!4& }L0%& / !*H(5}%!+& }TD/+*2(}!!++2!.];;;;;;;;;B}2* W       ;5%)!.v* )/)& /*!8& }T+2*2!%!)!(v* Y,)}/* !%&6-/%!(&6-/(!*&%-,*!8G0 ))!.!)}/* !4! &%-, G0 )5%)!8& }T+2!4& }L0%& / !*H(5}%!+& }TD/=*2& /*(2(2!=}%+2!+& }L0(5%)*2!.!*&*7-];;;;;;;;;B}2* !*&%-,*!+G0 ))& /6*2& /**2!.!*&*7-,@!(v* !@v* Y,)}/* !%!)}/* !%&6-/%!(&6-/(!*&%-,*!+G0 )!6&%-,6!8G0 ))! &%-, !4G0 )5%)!+& }L0 !4& }L0 !*H(50 & /%*2& /(*2!.!(&*7-];;;;;;;;;B}2* !(&%-,(!+G0 )!%&%-,%!4G0 )))g*(4B%}Q(2! }%0 !*&2T/.!*H(+/8!*H( /4!*H(6!+&%D&%-M,+&%}b+2!4& }L0%& / !*H(5}%!+& }TD/+*2(}Q!++2!.] }2* ] 5%)!.}A* )/)& /*!8& }T+2*2!%!(}A* !)}!,)}2* !%&6-/%!(&6-/(!*&%-,*!8G0 ))!.!)}2* !4! &%-, G0 )5%)!8& }T+2!4& }L0%& / !*H(5}%!+& }TD/=*2& /*(2(2!=}%+2!+& }L0(5%)*2!.!*&*7-] }2* !*&%-,*!+G0 ))& /6*2& /**2!.!*&*7-,@!@}A* !(}A* }!,)}2* !%!)}2* !%&6-/%!(&6-/(!*&%-,*!+G0 )!6&%-,6!8G0 ))! &%-, !4G0 )5%)!+& }L0 !4& }L0 !*H(50 & /%*2& /(*2!.!(&*7-] }2* !(&%-,(!+G0 )!%&%-,%!4G0 )))s.*4B.}Q%}!(2! H( ,+&(}90 !+&(T/**2!%!*&*7-}A* ] }6+2*2!.,+&%-/.!%!+&*7-,8}A* d0 )!*&%-/4& /.(2!*!+T&(-,6& }L0 *2!8!.&*7-,*!*}A* !=}!,@]>>>>A}c}2* !@]!}{/=!.&%-,.!6G0 )& /*!=] ~E+2& /.5%)*2!8!*&*7-,.!.}A* ]>>>>A}-!=]!}{]%!*F}!,=]>>>>A}c}2* &%/.!*&%-,*!6G0 ))!+!4}T0(*2!%!4&*7-}A* ] }6+2!(}4/0] /@] /=*2] /)!4,(& J+}Q!%!4&*7-}A* .] )!5]!}Y~-,)!)!0;,)!0}Q}k/5!(&%T/4!=]!}Y!@~-/=!)/@!=];;;;1}O0 )!5!@!=~],@}Y,)]>>>>A}c~-] }6/*!(!+}T+2*2!*!%!+&*7-}A* ] }6};/*!+!4}9/(!+&%-/+!(0 ))!*}4]%}c!=!@}Y!)]!}Z~-~-/=! }7 6/%(2! H(+!4&.7!@}sT-&2T,*&~c~L}T+2!*/+5%)*2!=]%}c!=]%}Z~-/=&~t~L/+!*&%-,*&~t~LG0 ))!=]>A}c/)!=])}Z/@!%&%D+}Q!@!)] }6}4~-.!@!@]%}c!)}!];6~5}4}!)/=W      :B/K!+&g8}L+2!=!+&}H6-}4]x}Y}!q/K)!K~!!K!.F/K5+)!+!4}9/*!4&%T/4!*0 )5()!*& }T/+!*&%T/*!+0 ))!K)~B((%B*P(2! }%0 &;6!*!+!(!%1%}%0 !*H(6!+&(7&+D&+-,(!*H( MM}%0 & / !+&!D}%+2!+&c7&lm&>>>>8D,.&Bh#E#5                !+&1DF3%#5                !+&6DF#}N/4!.#E/8!*&2T/.& /+*2! !%-!4! !.-#   ,6&l#}w%!8#J#}N!6#}N#)  !+&%-,+&+7, !*H(6!*H( !(MM}50 )5%)!*&;}|*-/.& /+*2! !%-! !.-#   #)  !+&%-,+&+7, !*H(6!*H( !(MM}50 )))~48(5P@B!(H(5/O!(H(6/E!(H(+/I!(H( /S(2!%&!D+2!E& }L0%! !(H(S&(7-, &;}|*-/L! &2T/N!(#=(1/=!(}7 i/A!I& }T+2!%&c7&lm, &>>>>8D,1&Bh#E#5                !%&1DF,+3%#}N!+!%&6DF/@! #E/8!1#E/0!(#=(N/K& / !A&%D/U*2!L! &(7,%-/A!%!N-/1(P!U+23(,./4!=,*5%)!A#  1/*!1#  1/.!1#   /4!A#   )/+!%!S-/(!I/%!=/6*2!*!(#  1,*!*#]!8#J!*!@#}N#d,*&l#}w%,)!0#J!*#}N!)!8#J#~M%,)!.#}/!6#J#}X%/*!+!(#   ,+!+#]!8#J!+!@#}N#d,+&l#}w%,5!0#J!+#}N!5!8#J#~M%,5!4#}/!6#J#}X%/+!(!O-/(!6!K#}&%/6!%&%}T/a!.!)#}t%/.!4!5#}t%/4!%&%T/%!a0 )!1!.#) 1!1!4#)  !A!*#) 1!A!+#)  ! &6-, !E}90 )5()!A&%D}%0%& /(*2!N!(&(7, -,%3(#) 1!%3(#)  ! !L-, !=#) 1! !=#)  !(&6-,(!E}90 )5%)!E& }L0 !%&c7&lm,A&>>>>8D,1&Bh#E#5                !%&1DF,+3%#}N!+!%&6DF/6!A#E/8!1#E/4! !(H(S&(7-, &;}|*-/L! &2T/N!(#=(1/=& / !(}7 i&%D/U*2!L! &(7,%-/A!%!N-/1(P!U+2!=,+/@3(,*5%)!A#  1/+!1#  1/*!A#   /@!1#   )/.!I& }T+2!%!S-/(!I/%*2!*!(#  1,*!*#]!8#J!*!6#}N#d,*&l#}w%!4#J!*#}N#}t%/*!.!(#   ,.!.#]!8#J!.!6#}N#d,.&l#}w%!4#J!.#}N#}t%/.!(!O-/(!%&%}J/a!%&%T/%!a0 ))!1!*#) 1!1!.#)  !A!+#) 1!A!@#)  ! &6-, !E}90 )))7%(B!(!*&(7-,*&;}|*-H( !+-/((2(2!*&2TH( ,*! !%&(7-,+&2T,.H( ,4}b+2!(!+&;}|*-H( }L0%5()!*!4}T0%)!.!*_( ! !%&(7-&;}|*-!(_( ))}s((%B*P(2! }%0 &~h6!*!+!(!%1%}%0 !*H(6!+&%D&%-&(&*!+&!D,.F7,(!*H( MM}%0 & / !.}%+2!+&c7&lm#E3*#J,4#~j#5                !+&1DF3+#5                !+&6DF#}N/8!*&2T/.& /+*2! !%-!8!4! !.-#   ,6&9#~N%#J#}N!6#}N#)  !+&%-,+&+7, !*H(6!*H( !(MM}50 )5%)!*&;}|*-/.& /+*2! !%-! !.-#   #)  !+&%-,+&+7, !*H(6!*H( !(MM}50 )))w+(0P@B(2!(H(6,I& }L0 ! !(H(S,E&(7-&;}|*-/L! !E&*7-&2T/N!(#=(1/8!(}7 i/1!(H(+, & }T+2!%&c7&lm#E,63*#J,)#~j#5                !%&1DF,+3+#}N!+!%&6DF/5!6#5                !%&!DF/0!(#=(N/K!(H(5/a!(H( /O& /E!1&%D/S*2!L!E&(7-/U!N!E&*7,%-/13*/.3*/4!8/+!S}%+2!1#  1/4!1#   /.!U#   /+)!%!O-/(!8/=! /%*2!)!6!(#  1,*!*#}9#J!*!5#}N#d,*&9#~N%,@#J!*#}N!0!@#J#}j%,*!4!*!4#~ %,@#}6/4!)!6!(#   ,*!*#}9#J!*!5#}N#d,*&9#~N%,A#J!*#}N!0!A#J#}j%,*!.!*!.#~ %,*#}6/.!+!=!*!@#0 %(*6=@)1EILS[ZF#J#}X%/+!(!a-/(!=!K#}&%/=!%&%}T/[!%&%T/%![0 )!1!4#) 1!1!.#)  !U!+#)  !E&+-,E!I}90 )5%)!1&%D}%0 & /(*2!N!(&*7-, 3*#) 1! 3*#)  !L!(&(7-!8#)  !(&+-,(!I}90 )))}!%(}Q!(!*&(7-&;}|*-H( !+-/+(2(2!(!*&*7-&2T}A* ,.! !%&*7-&2T,(}A* ,4}N+2!+! !%&(7-&;}|*-H( }L0%5()!.!4}80%)!(!.}2* ! !%&(7-&;}|*-!+_( ))N ! +2&}l6!%!(!*!+10))}=I.NB6}!=P*}Q%}k3 &}D+T,@}1 ! H( /)(2(2!*H(S}%+2! !*!+!(!%1%}%0((2!)&6}b+2& / !*H(6!*H( !+&%D&%-MM,1& }L+2!*& _(S5+)!*H(1,5&%!+&(DF,8!8&%TD}%/=!8}X,[W   (  Y&s,Z!Z![}G}G,Z#N//![!Z}G#N/,!*&;}|*-/E!*&g~1(-/I!*&;}-%-/K!*&2T/L!5~/W      R2sW      1&YW      d}/s/!![#N/3*2!L! &*7,6-,0v* ,eW        !6!K-v* ,c}G}G/F!E! &(7-/A!!!6!I-v* ,is/l(2(2(2(2(2!iW        }B+2!AH( /6!0!F![}m,Z}/* !6&;;gZ}50%!iW      w}k}P0(&%/45.)!0!F![}m,Z}/* !iW      w}k}P0(&%/45+)!iW      w}k}P+2& /65*)&%/45*)!l!6&Nu&xT}4]x}Yq}P0 & /65%)& /4!8&%}b0%!=/6!FW        V0%)!F},W      }D8}P,40 !60 !0!Z!c!e!cY,i!e}G,c}G!e!i!c}G}GY#N#/ !F!3!Z#N#?%,~a#/ }G!,!Z!ZW   (  Y&s,F!F!Z}G}G,F}G#N,}1#?%!/!}1#?%!F#N,}1!,#?%!/!}1#?%!~a#X%#:%#:%#:%#/ }GY,F!l}G![}mY,i}/* !i!Z!l!FY![}mY}B/4)!A!4_( !.!4};/.! &%-, !1G0 )!*!.&%D, _(S! 0%5*)&%/4!+&(D+2!*H(1/4)!*&g~1(-,=!*H(6!*H( !+&%D&%-MM,6&*7-, #5                #)  ! #5                #) 1(2!6& }L+25%)& / 3.#5                !4&;;;;%}5F/~;W      R}F!4}X,[}m#N/}1![#N/~i!*&2T/5!*&;}|*-/8!4&%}b/4*2!=! &*7,.-,0#   ,H#5                !8! &(7-,A#   &*#}4%34#J38#}&%!~;#J,,#0 %(*1EIL+.48NUaO#}J!0#  1,}A#5                !,#06=@)S[ZF50KAicel#}J#0 %(*6=@)1EILS[ZF/~a!.!5-,.#  1/,!.#   /3!4}%+2!.!,!~i#}K%,,#) 1!.!3!~i#}K%,3#)  )(2!~a#}m%+2!~a#~j/,5%)!/!}1!H#?%,/36#}T!/36#}5#d3.#5                !3!/#X%!/!3#:%#}N,/#c ];;;;%}OF]B] !/#c%];;;;%}OF#e%#J!}1!}A#?%,/36#}T!/36#}5#d3.#5                !,!/#X%!/!,#:%#}N,/#c ];;;;%}OF]B] !/#c%];;;;%}OF#e%#J#0 %(*6=@)1EILS[ZF!~a#d#~j,,#d//)!A!,#)  ! &+-, !6}90 ))!*!/#~?, _(S! }%0(!*H(1/5)!*H(+!5}90()!@& }) ~m+!@& }M }4+!@!)&6G,0}) }w+!@&}y}Q&}f~L!0F_(~*+!@&)&~t !0F_(}d+!*H( ,A!*H(6!+&%D&%-M,4M& }L0 !+&(D/L!*&2T/1!*&Yw*-/N!*&;}|*-/U!4&(&*!0F,a7/E& /=*2(2!U!=&(7-H( }%0 !*H(5,O& !@!N!@H(}d+,.!=M&*7-!*H(+,6!*H(1,I}bF,5!@GF}%+2& / !.& }T+2*2!5! &*7-] }2* ! &%-, !.G0 ))!1!=&*7-] }2* )!(!=!4{, !4!6MM!=! !4MT-!a7-/ (2!0}%+2W        /[!6,.& }L0%*2!5! v* ,Z}H,}>]x}Z}s&>AD,)!)& GT,K&(u&}:>>>*D-,8!8}A* !}>]9}{]%~-,v!}>]>>>>>>>8}c];;;;;;;6] !)F~-,}>!K&lD,K}4}Y,~K]>>>>A}c}Q}!}2* !8!8}A*6!~K]!}Z!v}Q}!}2*6!8!8}A*1!}>]!}Z&!!KT}4}Z!v}Q}!}2*1![!ZY![!)&>A}bF/[! !E-/ !.&%}J/8!.&%T/.!80 )5%)W        /[!6,.& }L0 *2!5! }>( ,}7b,K&Ou&>%D,8!8& GT,S&(u&}:>>>*D-,)!)}A* ]%]B!K& JF,}>!K&>>>*D}4];;;+] !8F~-!S&lD}4}Y,v]>>>>A}c}Q}!}2* !)!)}A*6!v]!}Z!}>}Q}!}2*6![!}7~>Y![!8&>%}bF/[! !E-/ !.&%}J/8!.&%T/.!80 ))!1!=&*7-, ![! v* Y,[}/* !6!O-!IG0 ![W        }B0 ! !@&}d+-!5!I&%!LF1.}/* !*H( /A)!=&%-,=!4!AM}90 ))!*H(1!*H(+!*H(5-G0 & / !*& _(S!*H(6!+&%D&%-,(!*H( MM& }L0 !*&2T/+*2!%! &+7,.-!+!.-#   #)  !*H(6!*H( !(MM! &%-, &%7}T0 ))!@&}D+-}1 )}:)(5PEB(2!(H(+,N& }L0 !(H(6,Z& }L0 !(H(S/F!(H(5/U!(H( /i! &;}|*-/I! &g~1(-/a! &;}-%-/O! &2T/S!(}7 i/c*2&;(!N!ET, ! &;(JF/%!E}%!cD/[!i!E!UM-/e! & }T/l& /L*2(2!l}%+23+,6/+3.,)/83+/43+/*#5                ,=/.5%)!e!L&(7-/(3./)3+,6/+3./83+/43+/*#5                ,=/.!%/ *2!+!(#  1,@#C#:%/+!=3(!@#J,5#k%/=!*!(#   ,0#C#:%/*!.3(!0#J,K#k%/.!6!@!@#06=@)50KA %(*+.48#C#:%/6!)!53.#}&%#~/%/)!4!0!@#06=@)50KA %(*+.48#C#:%/4!8!K3.#}&%#~/%/8! &%}T/A! &%T/ !(!U-/(!A0 ))!a!L!F-,1&*7,A-/ !A!O-/(!A!S-/A!.#C/@!.!.#06=@)50KAS[ZFicel#C/0(2![+2!A!*#)  !(#5                #)  ! !@#)  !A!4#) 1!(#5                #) 1! !0#) 1!I!1&(7-/(5%)! #   /K!A!A#   ,5!*#:%,.#5                #5                !(#   #:%!*!.!5#X%,*#X%!5!.!*#X%#X%#:%#:%,*#X%#X%#)  !(!*!.!*#:%,*!.#X%,5#X%!.!*!5#X%#X%#:%#)  ! !K!@#:%#)  ! #  1/@!A!A#  1,.!4#:%,*#5                #5                !(#  1#:%!4!*!.#X%,4#X%!.!*!4#X%#X%#:%#:%,4#X%#X%#) 1!(!4!*!4#:%,4!*#X%,.#X%!*!4!.#X%#X%#:%#) 1! !@!0#:%#) 1!8!I!1&(7-,(#   #~/%/8)!(!8#)  !a!1&+-,1&*7,A-/ !A!O-/(!A!S-/A!=#C/4!=!=#06=@)50KAS[ZFicel#C/*(2![}%+2! #   /.!A!A#   ,=!+#:%,8#5                #5                !(#   #:%!+!8!=#X%,+#X%!=!8!+#X%#X%#:%#:%,+#X%#X%#)  !(!+!8!+#:%,+!8#X%,=#X%!8!+!=#X%#X%#:%#)  ! !.!4#:%#)  ! #  1/4!A!A#  1,8!6#:%,+#5                #5                !(#  1#:%!6!+!8#X%,6#X%!8!+!6#X%#X%#:%#:%,6#X%#X%#) 1!(!6!+!6#:%,6!+#X%,8#X%!+!6!8#X%#X%#:%#) 1! !4!*#:%#) 1!)!I!1&(7-,(#   #~/%/)5%)!A!+#)  !(#5                #)  ! !4#)  !A!6#) 1!(#5                #) 1! !*#) 1!I!1&(7-/()!(!)#)  !L&6-,L!Z}90 )!E&;(-,E!N}90 )))~G%(*}!(B! !%&*7-,+&2T,6!6v* ,.!(!*&*7-,6&2Tv* ,4Y,8W        !+&;}-%-,=v* !6&;}-%-v* Y!4!8!.}G,4}G!.!8!4}G}GYY,.}G}G}/* !=!.!8!.Y,.!8}G,4}G!8!.!4}G}GY}/* !+&g~1(-,+!6&g~1(-v* !+v* Y}/* !(!*&(7-&;}|*-H( ,(! !%&(7-&;}|*-, H( }5+2! !(_( ))N ! +2&}d6!%!(!*!+10))~G8(5PEB(2!(H(+,L& }L0 !(H(6,a& }L0 !(H(S/O!(H(5/N!(H( /S! &;}|*-/U! &g~1(-/[! &;}-%-/Z! &2T/F!(}7 i/i*2&;(!L!ET, ! &;(JF/%!E}%!iD/c!S!E!NM-/e! & }T/l& /I*2(2!l}%+23./6#5                ,@/)#5                /5#5                /03+,=/.5%)!e!I&*7-/(3./6#5                ,@/)#5                /5#5                /03+,+/*!%/ *2!63*!(#   ,K#J,83.#}f%3*!(#  1,.#J,43.#}f%#0+.4850KANUaOicel#~/%/6!5!.!+!.#:%,=!+#X%,.#X%!+!=!.#X%#X%#:%#:%/5!0!K!*!K#:%,.!*#X%,+#X%!*!.!+#X%#X%#:%#:%/0!(!N-/(!@!4#:%/@!)!8#:%/)! &%}T/A!=/+!./*! &%T/ !A0 ))![!I!O-,(&*7, -/1! !Z-/A! !F-/ (2!c+2! !.#)  !A!0#)  !1!)#)  ! !=#) 1!A!5#) 1!1!@#) 1!U!(&(7-/(5%)!1#   /4! ! #   ,+!.#:%,8#5                !0!A#   #:%!.!8!+#X%,*#X%!+!8!*#X%#X%#:%#:%,*#X%#X%#)  !A!*!8!*#:%,+!8#X%,*#X%!8!+!*#X%#X%#:%#)  !1!)!4#:%#)  !1#  1/.! ! #  1,+!=#:%,4#5                !5!A#  1#:%!=!4!+#X%,*#X%!+!4!*#X%#X%#:%#:%,*#X%#X%#) 1!A!*!4!*#:%,+!4#X%,*#X%!4!+!*#X%#X%#:%#) 1!1!@!.#:%#) 1!6!U!(&(7-,(#   #~/%/6)!(!6#)  !I&+-,I!a}90 )!E&;(-,E!L}90 )))~L%%B(2! }%0 &}D6!*!+!(!%1%}%0 !*H(6!+&%D&%-,(!*H( MM& }L0 !*&2T/+& / *2!%! &+7,.-!+!.-#   #)  !*H(6!*H( !(MM! &%-, &%7}T0 )))~Z+(8B+P(2!(H(6,.& }L0 ! !(H(S&*7-&2T/4!(}7 i/ !(H(+,%& }T+2!(H(5/6!(H( /=! &%D+2*2!=!+&*7,*-/(#5                ,@/)#5                /5#5                /0!%/ *2!(#  R!@#}f%/@!(#  !!)#}f%/)!(#  1!5#}f%/5!(#   !0#}f%/0! &%}T/8! &%T/ !(!6-/(!80 )!*!4-, !@#) R! !)#) !! !5#) 1! !0#)  !+&6-,+!.}90 5*) )*2!=!+&*7, -/(! !4-,*#  R/@!*#  !/)!*#  1/5!*#   /0!%/ *2!(#  R!@#}f%/@!(#  !!)#}f%/)!(#  1!5#}f%/5!(#   !0#}f%/0! &%}T/8! &%T/ !(!6-/(!80 )!*!@#) R!*!)#) !!*!5#) 1!*!0#)  !+&6-,+!.}90 )5%)! &%D}%0 & / *2!4! &*7-,%#5                #)  !%#5                #) R!%#5                #) !!%#5                #) 1! &6-, !.}90 )))~i ! !%&*7-&2T, !(!*&*7-&2T}A* ! }A* }!}2* )~F%(*B(}Q3 &RT,.}1 !.&~86H( _(H!.&b6}A( }2*!! +2*2!.!(!4&*7,8-}A* ,6]>>>>A}c}2* !.!*!8-}A* ,=]!}{}2*1!.!=]>>>>A}c!6]!}{}!}2*6!.] }2*S!%!8-(}!(2!=] }60 !6]>>>>>>>A}!]}3>>>>>>l~50 !6}=!+H( }X}m5%)!.&!-!.!+H( 1.)}/* !4&%-,4! G0 ))!.&R-}1 )}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!*#   !(#   #d#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!*#   !(#   #j#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!*#   !(#   #}|%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!*#   !(#   #}&%#)  !%!*#  1!(#  1#}&%#) 1!%!*#  !!(#  !#}&%#) !!%!*#  R!(#  R#}&%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!*#   !(#   #}f%#)  !%!*#  1!(#  1#}f%#) 1!%!*#  !!(#  !#}f%#) !!%!*#  R!(#  R#}f%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~W+(6P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/0!+&+7&1D/+! !%-/ *2!%#5                !(#   ,.3=#J,4#0 %1E(*IL+.NU48aO!.&0#~@%,8!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,6#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#5                !*#   ,.3=#J,=#0 %1E(*IL+.NU48aO!.&0#~@%,@!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,)#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#k%,5#5                !4#06=S[@)ZF50icKAel!8!6#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#5                !=#06=S[@)ZF50icKAel!@!)#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#k%,.#}-%3=#J3(!5#J3A#}e%,4!431#J3E#}=%3I#}&%#k%3L#~_%3N#}&%3(!.#J3A#}e%,.!.31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%#}-%#d#)  !*!0-/*!(!+-/(!%&1-,%! G0 )))~s((*P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/6!+&+7&1D/+! !%-/ *2!%#5                !(#   ,4#0 %1E(*IL+.NU48aO#5                !*#   ,8#0 %1E(*IL+.NU48aO#k%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#5                !4#06=S[@)ZF50icKAel#5                !8#06=S[@)ZF50icKAel#k%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#}-%#)  !*!6-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #k%#)  !%!(#  1!*#  1#k%#) 1!%!(#  !!*#  !#k%#) !!%!(#  R!*#  R#k%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #:%#)  !%!(#  1!*#  1#:%#) 1!%!(#  !!*#  !#:%#) !!%!(#  R!*#  R#:%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #D#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!(#   !*#   #~^%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #~M%#)  !%!(#  1!*#  1#~M%#) 1!%!(#  !!*#  !#~M%#) !!%!(#  R!*#  R#~M%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}j%#)  !%!(#  1!*#  1#}j%#) 1!%!(#  !!*#  !#}j%#) !!%!(#  R!*#  R#}j%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~W+(6P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/0!+&+7&1D/+! !%-/ *2!%#5                !(#   ,.3=#J,4#0 %1E(*IL+.NU48aO!.&0#~@%,8!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,6#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#5                !*#   ,.3=#J,=#0 %1E(*IL+.NU48aO!.&0#~@%,@!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,)#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#}#%,5#5                !4#06=S[@)ZF50icKAel!8!6#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#5                !=#06=S[@)ZF50icKAel!@!)#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#}#%,.#}-%3=#J3(!5#J3A#}e%,4!431#J3E#}=%3I#}&%#k%3L#~_%3N#}&%3(!.#J3A#}e%,.!.31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%#}-%#d#)  !*!0-/*!(!+-/(!%&1-,%! G0 )))~s((*P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/6!+&+7&1D/+! !%-/ *2!%#5                !(#   ,4#0 %1E(*IL+.NU48aO#5                !*#   ,8#0 %1E(*IL+.NU48aO#}#%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#5                !4#06=S[@)ZF50icKAel#5                !8#06=S[@)ZF50icKAel#}#%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#}-%#)  !*!6-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}#%#)  !%!(#  1!*#  1#}#%#) 1!%!(#  !!*#  !#}#%#) !!%!(#  R!*#  R#}#%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #X%#)  !%!(#  1!*#  1#X%#) 1!%!(#  !!*#  !#X%#) !!%!(#  R!*#  R#X%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!*#   !(#   #J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))B(%B(P! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   ,4!*#   ,8#~u%3O#J!83S#J!4&6#~A%#~u%#d#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!*#   !(#   #~u%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!*#   !(#   #}E%#)  !%!*#  1!(#  1#}E%#) 1!%!*#  !!(#  !#}E%#) !!%!*#  R!(#  R#}E%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!*#   !(#   #~H%#)  !%!*#  1!(#  1#~H%#) 1!%!*#  !!(#  !#~H%#) !!%!*#  R!(#  R#~H%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~W+(6P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/0!+&+7&1D/+! !%-/ *2!%#5                !(#   ,.3=#J,4#0 %1E(*IL+.NU48aO!.&0#~@%,8!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,6#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#5                !*#   ,.3=#J,=#0 %1E(*IL+.NU48aO!.&0#~@%,@!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,)#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#}(%,5#5                !4#06=S[@)ZF50icKAel!8!6#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#5                !=#06=S[@)ZF50icKAel!@!)#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#}(%,.#}-%3=#J3(!5#J3A#}e%,4!431#J3E#}=%3I#}&%#k%3L#~_%3N#}&%3(!.#J3A#}e%,.!.31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%#}-%#d#)  !*!0-/*!(!+-/(!%&1-,%! G0 )))~s((*P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/6!+&+7&1D/+! !%-/ *2!%#5                !(#   ,4#0 %1E(*IL+.NU48aO#5                !*#   ,8#0 %1E(*IL+.NU48aO#}(%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#5                !4#06=S[@)ZF50icKAel#5                !8#06=S[@)ZF50icKAel#}(%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#}-%#)  !*!6-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}(%#)  !%!(#  1!*#  1#}(%#) 1!%!(#  !!*#  !#}(%#) !!%!(#  R!*#  R#}(%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #?%#)  !%!(#  1!*#  1#?%#) 1!%!(#  !!*#  !#?%#) !!%!(#  R!*#  R#?%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~W+(6P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/0!+&+7&1D/+! !%-/ *2!%#5                !(#   ,.3=#J,4#0 %1E(*IL+.NU48aO!.&0#~@%,8!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,6#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#5                !*#   ,.3=#J,=#0 %1E(*IL+.NU48aO!.&0#~@%,@!.3@#J,.3)#}035#J!.&*#~A%30#}|%#d,)#0 %1E(*IL+.NU48aO,.!.!.#k%3K#k%#}e%#d#}_%,5#5                !4#06=S[@)ZF50icKAel!8!6#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#5                !=#06=S[@)ZF50icKAel!@!)#06=S[@)ZF50icKAel,.!.!.#k%3K#k%#}e%#d#}_%,.#}-%3=#J3(!5#J3A#}e%,4!431#J3E#}=%3I#}&%#k%3L#~_%3N#}&%3(!.#J3A#}e%,.!.31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%#}-%#d#)  !*!0-/*!(!+-/(!%&1-,%! G0 )))~s((*P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/6!+&+7&1D/+! !%-/ *2!%#5                !(#   ,4#0 %1E(*IL+.NU48aO#5                !*#   ,8#0 %1E(*IL+.NU48aO#}_%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#5                !4#06=S[@)ZF50icKAel#5                !8#06=S[@)ZF50icKAel#}_%,.!.#]!.!.&1#}4%3U#J#}&%3a#}&%&1#}w%#d#}-%#)  !*!6-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}_%#)  !%!(#  1!*#  1#}_%#) 1!%!(#  !!*#  !#}_%#) !!%!(#  R!*#  R#}_%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}K%#)  !%!(#  1!*#  1#}K%#) 1!%!(#  !!*#  !#}K%#) !!%!(#  R!*#  R#}K%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}) ! &A-&rD, +2! !%-/ *2!%!(#   #}*#)  !(&1-/(!%&1-,%! G0 )))~= ! &%7&e-&}*D, +2! !%-/ *2!%!(#   #;%#)  !(&1-/(!%&1-,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #Y%#)  !%!(#  1#Y%#) 1!%!(#  !#Y%#) !!%!(#  R#Y%#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #g%#)  !%!(#  1#g%#) 1!%!(#  !#g%#) !!%!(#  R#g%#) R!(&2T/(!%&2T,%! G0 )))9 ! &%7&e-&}*D, +2! !%-/ *2!%!(#   3@#J#)  !(&1-/(!%&1-,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #y%#)  !%!(#  1#y%#) 1!%!(#  !#y%#) !!%!(#  R#y%#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #}v%#)  !%!(#  1#}v%#) 1!%!(#  !#}v%#) !!%!(#  R#}v%#) R!(&2T/(!%&2T,%! G0 )))~6A(@P*B3 &w+T,I}1 !I!4_(~N+!I!._(~2+!I!+_(~8+!I!*_(g+!I/+!8&!}U+2!8&.u/.& /**2!I&g+-!*&(7-H( /4!+&B_(6!+!4_(+!+!.,N&AD,L_( (2!8!*u&(D}%0 !+&1-/.!4#=  /E& /4*2!.!4&+7-!E#)+ !4&%-,4&6G0 )!+& _(6!+!._(+!+!L&%T&(}5+B&=&@!L&%}bF.!L&8}50%!E3%#}2!E!E#]#d#~?0%&)&5!L&8}bF)_( )!*&%-/*!+&p%-/+!N&+u/.!N&1}U0 ))(2! &(7&Q-&2D,4}%0 & /*!+!I}b+2*2!%!*-/8!(!*-,+#  R/=!+#  !/@!+#  1/)!+#   /5(B!4!*&;%-, }5+2!8!5#)  &R/.&1/+&!5%)!+#  d/0!+#  }*/1!+#  r/E!8!+#  2#) 2!8!=#) R!8!@#) !!8!)#) 1!8!5#)  &: /.&w /+!0/)!1/@!E/=&y )/*!+!8-!)#)  !*!8-!@#)  !.!8-!=#)  ! ,*!4}50 5() )*2!(!*-, #  r/K! #  }*/A! #  d/5! #  2/=! #  R/@! #  !/)! #  1/0! #   /1!I/.*2!.H(+!.H(6!*D-, #   /6(P(2(2(2(2(2(2(2(2(2(2(2(2!.H( &(TK)4.+*(% )@=68)!K! #  r#~J%/K!A! #  }*#~J%/A!5! #  d#~J%/5!=! #  2#~J%/=!@! #  R#~J%/@!)! #  !#~J%/)!0! #  1#~J%/0!1!6#~J%5))!K! #  r#}p%/K!A! #  }*#}p%/A!5! #  d#}p%/5!=! #  2#}p%/=!@! #  R#}p%/@!)! #  !#}p%/)!0! #  1#}p%/0!1!6#}p%5@)! #  r!K#}_%/K! #  }*!A#}_%/A! #  d!5#}_%/5! #  2!=#}_%/=! #  R!@#}_%/@! #  !!)#}_%/)! #  1!0#}_%/0!6!1#}_%5=)!K! #  r#}_%/K!A! #  }*#}_%/A!5! #  d#}_%/5!=! #  2#}_%/=!@! #  R#}_%/@!)! #  !#}_%/)!0! #  1#}_%/0!1!6#}_%56)! #  r!K#}#%/K! #  }*!A#}#%/A! #  d!5#}#%/5! #  2!=#}#%/=! #  R!@#}#%/@! #  !!)#}#%/)! #  1!0#}#%/0!6!1#}#%58)!K! #  r#}#%/K!A! #  }*#}#%/A!5! #  d#}#%/5!=! #  2#}#%/=!@! #  R#}#%/@!)! #  !#}#%/)!0! #  1#}#%/0!1!6#}#%54)!K! #  r#}(%/K!A! #  }*#}(%/A!5! #  d#}(%/5!=! #  2#}(%/=!@! #  R#}(%/@!)! #  !#}(%/)!0! #  1#}(%/0!1!6#}(%5.)!K! #  r#k%/K!A! #  }*#k%/A!5! #  d#k%/5!=! #  2#k%/=!@! #  R#k%/@!)! #  !#k%/)!0! #  1#k%/0!1!6#k%5+)!K!6#}y%!63%#J,E#k%/K!A!6#}y%!E#k%/A!5!6#}y%!E#k%/5!=!6#}y%!E#k%/=!@!6#}y%!E#k%/@!)!6#}y%!E#k%/)!0!6#}y%!E#k%/0!1!6#}y%!E#k%5*)!K!6#}e%/K!A!6#}e%/A!5!6#}e%/5!=!6#}e%/=!@!6#}e%/@!)!6#}e%/)!0!6#}e%/0!1!6#}e%5()!K!6#}(%/K!A!6#}(%/A!5!6#}(%/5!=!6#}(%/=!@!6#}(%/@!)!6#}(%/)!0!6#}(%/0!1!6#}(%5%)!K!6#k%/K!A!6#k%/A!5!6#k%/5!=!6#k%/=!@!6#k%/@!)!6#k%/)!0!6#k%/0!1!6#k%)/1!.&p%-,.!+G0 )!%!*-, !@#) R! !)#) !! !0#) 1! !1#)  !4!*&;%-,*}U+2! !K#) r! !A#) }*! !5#) d! !=#) 2)!*!4}50 ))!I&w+-}1 )~2((*P%B!+#  2/.!*H( /6!+! !(-&%T}7  }) }U! &(7&Q-&2D, +2! !%-/*!%/ *2! 3[!.!(#   ,.#0A1EILNUaOS[ZFice!.#3,8#}Z%#}U,4#5                #06=S[@)ZF50icKAel#) R! !4#5                #0 %1E(*IL+.NU48aO#) !! 3[!8#}{%#}U,4#5                #06=S[@)ZF50icKAel#) 1! !4#5                #0 %1E(*IL+.NU48aO#)  !(&1-/(! &2T, !*G0 ))!+H(5}%+2!%!6_( ))~W(((P%B!+#  2/.!*H( /*!+!(! &%7-&(T}I  }M J! &(7&Q-&2D, +2! !%-/8!%/ *2! !(#   ,4!.!4#0KA1EILNUaOS[ZFic#}[3[#J,.#5                #06=S[@)ZF50icKAel#) 1! !.#5                #0 %1E(*IL+.NU48aO#)  ! !(#  1,.!4!.#0KA1EILNUaOS[ZFic#}[3[#J,4#5                #06=S[@)ZF50icKAel#) R! !4#5                #0 %1E(*IL+.NU48aO#) !!(&!-/(! &2T, !8G0 ))!+H(5}%+2!%!*_( ))}H*((P%B!+#  2/.!*H( /*!+!(! &%7-&(T}I  }M J! &(7&Q-&2D, +2! !%-/8!%/ *2! !(#   ,43@#J3Z#z!4!.!4#0KA1EILNUaOS[ZFic,.#}[#d!4!.#d3@#J#5                #}[#J3[#J,.#5                #06=S[@)ZF50icKAel#) 1! !.#5                #0 %1E(*IL+.NU48aO#)  ! !(#  1,.3@#J3Z#z!.!4!.#0KA1EILNUaOS[ZFic,4#}[#d!.!4#d3@#J#5                #}[#J3[#J,4#5                #06=S[@)ZF50icKAel#) R! !4#5                #0 %1E(*IL+.NU48aO#) !!(&!-/(! &2T, !8G0 ))!+H(5}%+2!%!*_( ))}H*((P%B!+#  2/.!*H( /*!+!(! &%7-&(T}I  }M J! &(7&Q-&2D, +2! !%-/8!%/ *2! !(#   ,43@#J35#z!4!.!4#0KA1EILNUaOS[ZFic,.#}[#d!4!.#d3@#J#5                #}[#J3[#J,.#5                #06=S[@)ZF50icKAel#) 1! !.#5                #0 %1E(*IL+.NU48aO#)  ! !(#  1,.3@#J35#z!.!4!.#0KA1EILNUaOS[ZFic,4#}[#d!.!4#d3@#J#5                #}[#J3[#J,4#5                #06=S[@)ZF50icKAel#) R! !4#5                #0 %1E(*IL+.NU48aO#) !!(&!-/(! &2T, !8G0 ))!+H(5}%+2!%!*_( ))p(((P%B!+#  2/.!*H( /*!+!(! &(7, -&+TH  _ }L! &Q-&2D, +2! !%-/8!%/ *2! !(#   ,4!.!4#050KA1EILNUaOS[ZF#|3U#J#)  ! !(#  1,.!4!.#050KA1EILNUaOS[ZF#|3U#J#) 1! !(#  !,4!.!4#050KA1EILNUaOS[ZF#|3U#J#) !! !(#  R,.!4!.#050KA1EILNUaOS[ZF#|3U#J#) R!(&2T/(! &2T, !8G0 ))!+H(5}%+2!%!*_( ))p(((P%B!+#  2/.!*H( /*!+!(! &(7, -&+TH  _ }L! &Q-&2D, +2! !%-/8!%/ *2! !(#   ,4!.!4#050KA1EILNUaOS[ZF#]3U#J#)  ! !(#  1,.!4!.#050KA1EILNUaOS[ZF#]3U#J#) 1! !(#  !,4!.!4#050KA1EILNUaOS[ZF#]3U#J#) !! !(#  R,.!4!.#050KA1EILNUaOS[ZF#]3U#J#) R!(&2T/(! &2T, !8G0 ))!+H(5}%+2!%!*_( ))~H%((P*B!+#  2/.!*H( /8!+!(! &*7-&6T}A  }2 }9! &A-&(u&}R>>>*D,6+2!(&1-/=& / *2!%! &+7-3U!(! &.7,*-#   ,4!.!4#06=@)50KA1EILNUaO#~U%!*!=-#   ,.!4!.#06=@)50KA1EILNUaO#~U%#0 %(*6=@)1EILS[ZF#}U#)  ! &%-, !6G0 ))!+H(5}%+2!%!8_( ))}u%((P*B!+#  2/.!*H( /8!+!(! &*7-&6T}A  }2 }9! &A-&(u&}R>>>*D,6+2!(&1-/=& / *2!%! &+7-3U!(! &.7,*-#   ,4!.!4#06=@)50KA1EILNUaO#G!*!=-#   ,.!4!.#06=@)50KA1EILNUaO#G#0 %(*6=@)1EILS[ZF#}U#)  ! &%-, !6G0 ))!+H(5}%+2!%!8_( ))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #33F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #}13F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #~i3F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #}>3F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #~a3F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #}A3F#J#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #}7!(#  1!*#  1#}7#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #}[!(#  1!*#  1#}[#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #}I!(#  1!*#  1#}I#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #}+!(#  1!*#  1#}+#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #}2!(#  1!*#  1#}2#}-%!(#  !!*#  !#}2!(#  R!*#  R#}2#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #|!(#  1!*#  1#|#}-%!(#  !!*#  !#|!(#  R!*#  R#|#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #}/!(#  1!*#  1#}/#}-%!(#  !!*#  !#}/!(#  R!*#  R#}/#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #}F!(#  1!*#  1#}F#}-%!(#  !!*#  !#}F!(#  R!*#  R#}F#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))Y(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #~U%!(#  1!*#  1#~U%#0 %(*6=@)1EILS[ZF!(#  !!*#  !#~U%!(#  R!*#  R#~U%#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#~U%!(#  d!*#  d#~U%#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#~U%!(#  r!*#  r#~U%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))Y(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #~0%!(#  1!*#  1#~0%#0 %(*6=@)1EILS[ZF!(#  !!*#  !#~0%!(#  R!*#  R#~0%#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#~0%!(#  d!*#  d#~0%#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#~0%!(#  r!*#  r#~0%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))Y(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #~ %!(#  1!*#  1#~ %#0 %(*6=@)1EILS[ZF!(#  !!*#  !#~ %!(#  R!*#  R#~ %#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#~ %!(#  d!*#  d#~ %#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#~ %!(#  r!*#  r#~ %#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))Y(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #~4%!(#  1!*#  1#~4%#0 %(*6=@)1EILS[ZF!(#  !!*#  !#~4%!(#  R!*#  R#~4%#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#~4%!(#  d!*#  d#~4%#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#~4%!(#  r!*#  r#~4%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #R!(#  1!*#  1#R#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))7%%B! &A-&rD, +2! !%-/ !+&Bh,+&+7&!D/.!+&.7&!D/+*2!%!(#   !*#   #x!(#  1!*#  1#x#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #})!(#  1!*#  1#})#}-%!(#  !!*#  !#})!(#  R!*#  R#})#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #~=!(#  1!*#  1#~=#}-%!(#  !!*#  !#~=!(#  R!*#  R#~=#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))s.((P%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/8!+&87&;%D/+*2!%3.#5                !(#   ,.#c !*#   ,4#c }OF]B] !.#c%!4#c%}OF#e%3.#5                !(#  1,.#c !*#  1,4#c }OF]B] !.#c%!4#c%}OF#e%#0 %(*6=@)1EILS[ZF3.#5                !(#  !,.#c !*#  !,4#c }OF]B] !.#c%!4#c%}OF#e%3.#5                !(#  R,.#c !*#  R,4#c }OF]B] !.#c%!4#c%}OF#e%#0 %(*6=@)1EILS[ZF#}-%3.#5                !(#  2,.#c !*#  2,4#c }OF]B] !.#c%!4#c%}OF#e%3.#5                !(#  d,.#c !*#  d,4#c }OF]B] !.#c%!4#c%}OF#e%#0 %(*6=@)1EILS[ZF3.#5                !(#  }*,.#c !*#  }*,4#c }OF]B] !.#c%!4#c%}OF#e%3.#5                !(#  r,.#c !*#  r,4#c }OF]B] !.#c%!4#c%}OF#e%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))s.((P%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/8!+&87&;%D/+*2!%3.#5                !(#   ,.#c !*#   ,4#c ~(F]B] !.#c%!4#c%~(F#e%3.#5                !(#  1,.#c !*#  1,4#c ~(F]B] !.#c%!4#c%~(F#e%#0 %(*6=@)1EILS[ZF3.#5                !(#  !,.#c !*#  !,4#c ~(F]B] !.#c%!4#c%~(F#e%3.#5                !(#  R,.#c !*#  R,4#c ~(F]B] !.#c%!4#c%~(F#e%#0 %(*6=@)1EILS[ZF#}-%3.#5                !(#  2,.#c !*#  2,4#c ~(F]B] !.#c%!4#c%~(F#e%3.#5                !(#  d,.#c !*#  d,4#c ~(F]B] !.#c%!4#c%~(F#e%#0 %(*6=@)1EILS[ZF3.#5                !(#  }*,.#c !*#  }*,4#c ~(F]B] !.#c%!4#c%~(F#e%3.#5                !(#  r,.#c !*#  r,4#c ~(F]B] !.#c%!4#c%~(F#e%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #&!(#  1!*#  1#&#}-%!(#  !!*#  !#&!(#  R!*#  R#&#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #]!(#  1!*#  1#]#}-%!(#  !!*#  !#]!(#  R!*#  R#]#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #}?!(#  1!*#  1#}?#}-%!(#  !!*#  !#}?!(#  R!*#  R#}?#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l%%%B! &A-&rD, +2! !%-/ !+&Bh,+&.7&g D/.!+&47&g D/+*2!%!(#   !*#   #}%!(#  1!*#  1#}%#}-%!(#  !!*#  !#}%!(#  R!*#  R#}%#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #G!(#  1!*#  1#G#0 %(*6=@)1EILS[ZF!(#  !!*#  !#G!(#  R!*#  R#G#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#G!(#  d!*#  d#G#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#G!(#  r!*#  r#G#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #}9!(#  1!*#  1#}9#0 %(*6=@)1EILS[ZF!(#  !!*#  !#}9!(#  R!*#  R#}9#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#}9!(#  d!*#  d#}9#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#}9!(#  r!*#  r#}9#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #}5!(#  1!*#  1#}5#0 %(*6=@)1EILS[ZF!(#  !!*#  !#}5!(#  R!*#  R#}5#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#}5!(#  d!*#  d#}5#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#}5!(#  r!*#  r#}5#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}l(%%B! &A-&rD, +2! !%-/ !+&Bh,+&47&;%D/.!+&87&;%D/+*2!%!(#   !*#   #}J!(#  1!*#  1#}J#0 %(*6=@)1EILS[ZF!(#  !!*#  !#}J!(#  R!*#  R#}J#0 %(*6=@)1EILS[ZF#}-%!(#  2!*#  2#}J!(#  d!*#  d#}J#0 %(*6=@)1EILS[ZF!(#  }*!*#  }*#}J!(#  r!*#  r#}J#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}z%%%B(2! }%0 !+&(D/.!+&%D}%+2& /+!.}%+2*2!%!+-!(!+&+7,.-#   !*!.-#   #G#~8%&*}b})  !+&%-,+! G0 5*) )*2!%!+-!(!+&+7-#   !*#   #G#~8%&*}b})  !+&%-,+! G0 )5%)& /+!.}%+2*2!%!+-!(#   !*!+&+7-#   #G#~8%&*}b})  !+&%-,+! G0 5() )*2!%!+-!(#   !*#   #G#~8%&*}b})  !+&%-,+! G0 )))}z%%%B(2! }%0 !+&(D/.!+&%D}%+2& /+!.}%+2*2!%!+-!(!+&+7,.-#   !*!.-#   #G#~8%&*G})  !+&%-,+! G0 5*) )*2!%!+-!(!+&+7-#   !*#   #G#~8%&*G})  !+&%-,+! G0 )5%)& /+!.}%+2*2!%!+-!(#   !*!+&+7-#   #G#~8%&*G})  !+&%-,+! G0 5() )*2!%!+-!(#   !*#   #G#~8%&*G})  !+&%-,+! G0 )))~u*(%B(P(2! }%0 !+&(D/.!+&%D}%+2& /+!.}%+2*2!%!+-!(!+&+7,.-#   ,4!*!.-#   ,8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D})  !+&%-,+! G0 5*) )*2!%!+-!(!+&+7-#   ,4!*#   ,8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D})  !+&%-,+! G0 )5%)& /+!.}%+2*2!%!+-!(#   ,4!*!+&+7-#   ,8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D})  !+&%-,+! G0 5() )*2!%!+-!(#   ,4!*#   ,8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D})  !+&%-,+! G0 )))~f*(%B(P(2! }%0 !+&(D/.!+&%D}%+2& /+!.}%+2*2!%!+-!(!+&+7,.-#   ,4!*!.-#   ,8#G#~8%&*}b!4!8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D};})  !+&%-,+! G0 5*) )*2!%!+-!(!+&+7-#   ,4!*#   ,8#G#~8%&*}b!4!8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D};})  !+&%-,+! G0 )5%)& /+!.}%+2*2!%!+-!(#   ,4!*!+&+7-#   ,8#G#~8%&*}b!4!8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D};})  !+&%-,+! G0 5() )*2!%!+-!(#   ,4!*#   ,8#G#~8%&*}b!4!8#}5#~8%,.!4!8#}L#~8%};&*}b!4!8#}T#~8%&Bh!.&%uD!.};D};})  !+&%-,+! G0 )))d ! &A-&rD, +2! !%-/ *2!%!(#   #5                #}13F#J#)  !(&1-/(!%&1-,%! G0 )))- ! &A-&rD, +2! !%-/ *2!%!(#   #5                #}[!(#  1#5                #}[#o#V#)  !(&!-/(!%&1-,%! G0 )))}d% ! &A-&rD, +2! !%-/ *2!%!(#   #5                #|!(#  1#5                #|#}-%!(#  !#5                #|!(#  R#5                #|#}-%#o#V#)  !(&2T/(!%&1-,%! G0 )))~Z( ! &A-&rD, +2! !%-/ *2!%!(#   #5                #~0%!(#  1#5                #~0%#0 %(*6=@)1EILS[ZF!(#  !#5                #~0%!(#  R#5                #~0%#0 %(*6=@)1EILS[ZF#}-%!(#  2#5                #~0%!(#  d#5                #~0%#0 %(*6=@)1EILS[ZF!(#  }*#5                #~0%!(#  r#5                #~0%#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !(&;%-/(!%&1-,%! G0 )))}; ! &A-&rD, +2! !%-/ *2!%!(#   3@#J#5                #}[!(#  13@#J#5                #}[#o#V#)  !(&!-/(!%&1-,%! G0 )))~p% ! &A-&rD, +2! !%-/ *2!%!(#   3(#J#5                #|!(#  13(#J#5                #|#}-%!(#  !3(#J#5                #|!(#  R3(#J#5                #|#}-%#o#V#)  !(&2T/(!%&1-,%! G0 )))~H( ! &A-&rD, +2! !%-/ *2!%!(#   #5                #}9!(#  1#5                #}9#0 %(*6=@)1EILS[ZF!(#  !#5                #}9!(#  R#5                #}9#0 %(*6=@)1EILS[ZF#}-%!(#  2#5                #}9!(#  d#5                #}9#0 %(*6=@)1EILS[ZF!(#  }*#5                #}9!(#  r#5                #}9#0 %(*6=@)1EILS[ZF#}-%#o#V#)  !(&;%-/(!%&1-,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #k%#)  !%!(#  1!*#  1#k%#) 1!%!(#  !!*#  !#k%#) !!%!(#  R!*#  R#k%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}#%#)  !%!(#  1!*#  1#}#%#) 1!%!(#  !!*#  !#}#%#) !!%!(#  R!*#  R#}#%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}j=+5B0P%}k+}!3 &y T,+}1 !+]%}2* !+v* ,e/l(2! &A-&(u&}R>>>*D,=}%0 & / !l!eYW        V+2!+&w -/)!+&2T/5!+&R-/0!+&!-/K!+&1-/A*2!*! &.7,8-#   ,1!*!8&1};,@-#   ,E#0+.4850KANUaOicel,L#y%/a!1!E#0 %(*6=@)1EILS[ZF,I#y%,O3i#}?/Z!(!8-#   ,1!(!@-#   ,E#0+.4850KANUaOicel,N#y%,S3i#}?/F!1!E#0 %(*6=@)1EILS[ZF,U#y%,[3i#}?/i!U!L#}(%!N!I#}(%#k%/1!U!I#}(%!N!L#}(%#}#%/E![3c#W!i![#5                #|#J#d!S3c#W!F!S#5                #|#J#d#d!O3c#W!Z!O#5                #|#J#d!a3c#W!a3i#}?!a#5                #|#J#d#d#d#~?+2!+!L#)+d!+!I#)+2!+!N#)+R!+!U#)+!!+!1#)+1!+!E#)+ & /6*2(}!!K!6&(7,4-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/l(}!!4!0-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/e(}!!4!5-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/!(}!!4!)-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)//!+!4-,.!.}>( ~>!l!!!e~!!/&!1};}t|( !4!A-,4!4}>( ~>!l!/!e!!&!1};}t|( !6&%-,6&+G0 )!+# + /E!+# +1/1)!%!8-!E!1#0 %(*1EIL+.48NUaO#)  !%!@-!E!1#06=@)S[ZF50KAicel#)  ! &%-, !=G0 )5%)*2!%! &.7,4-!(!4-#   ,1!(!4&1};,8-#   ,E#0 %(*6=@)1EILS[ZF,L!*!4-#   ,I!*!8-#   ,N#0 %(*6=@)1EILS[ZF,U#}(%!1!E#0+.4850KANUaOicel,1!I!N#0+.4850KANUaOicel,E#}(%#}#%,I!L!E#}(%!1!U#}(%#k%,1#0 %(*1EIL+.48NUaO#)  !%!8-!I!1#06=@)S[ZF50KAicel#)  ! &%-, !=G0 ))!+&y -}1 )~r%(%B%}!3 &1T,4}1 W      1|W      1 !.&!}bF/8(2(2(2!(W        V0 !%W        V0 !%!(s},!8}P0%)!+W        V0%!*W        V0%!*!+s},!8}P}%0%)!8!.1~**! },}S}%0 !4!%!(!*!+1P!4v* !4H(61~**/ )!4&1-}1 ! )~/6+5B0P%}k+}!3 &y T,+}1 !+]%}2* !+v* Z! &A-&(u&}R>>>*D,@+2!+&w -/)!+&2T/5!+&R-/0!+&!-/K!+&1-/A*2!(!4&.7,8-#   ,L!(!8&1};,=-#   ,I#0+.4850KANUaOicel,U!U3e!*!8-#   ,1!*!=-#   ,E#0+.4850KANUaOicel,a!1!E#0 %(*6=@)1EILS[ZF,O!O#y%,S!a#y%,[#}b,1#}6,Z!O!a!1#}6,E#}_%,N!1#}6,F#}(%!L!I#0 %(*6=@)1EILS[ZF,L!N3e!1#}6,i#}(%#}#%!1!E#5                #&#J,I#}6#5                !N!Z#}(%!E#k%!I#}6,E#}_%/1!L!L!F#}(%!U!i#}(%#k%!I#}6!E#}_%/E!U#y%,N3i#}?/Z!L#y%,I3i#}?/F!I3c#W!F!I#5                #|#J#d!N3c#W!Z!N#5                #|#J#d#d!S3c#W!S3i#}?!S#5                #|#J#d![3c#W![3i#}?![#5                #|#J#d#d#d#~?+2!+!a#)+d!+!O#)+2!+!U#)+R!+!L#)+!!+!1#)+1!+!E#)+ & /6*2(}!!K!6&(7, -}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/e(}!! !0-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/l(}!! !5-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)/!(}!! !)-}>( ,cb,.&;;;}R8D+2!c~>5%)W      Y_W      Y}t!.& JF!.&>>>*D}Xs)//! !+-,.!.}>( ~>!e!l!!!/&!17}t|( ! !A-, ! }>( ~>!l!e~!!!!/&!17}t|( !6&%-,6&+G0 )!+# + /E!+# +1/1)!%!8-!E!1#0 %(*1EIL+.48NUaO#)  !%!=-!E!1#06=@)S[ZF50KAicel#)  !4&%-,4!@G0 ))!+&y -}1 )~)*(*B%}!3 &2-,4}1 (2!%}H]>>>>>>>>> }c]>>>>>>>}i> ~50 !(}H]>>>>>>>>> }c]>>>>>>>}i> ~50 !*}H]>>>>>>>>> }c]>>>>>>>}i> ~50 !+}H]>>>>>>>>> }c]>>>>>>>}i> ~50 !4&H-!*!*!+!+1P!4v*H,=W        V0 !4&S-!%!*!(!+1P!4&6-!%},!*},!(},!+},1P!4v*S/%!4H(R/6!4H(!/8!4]%}2*|!4v*|/(!%!=}m!8!6T1~**/%! }H]>>>>>>>>> }c]>>>>>>>}i> ~(+2! &g & !%},W      }D8}PF& !(!(YW        VF,81~**!%!81~**}G},W      Y_W%       !.&!}b,.FW      ~*~=W      ~ Q!.F!4v*6s!=}m!4H(1!8!6T-1~**Yo0%)!%/ )!4&2T}1 ! )~S%%%B! &+7&:%-&;}QD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #:%#)  !%!(#  1!*#  1#:%#) 1!%!(#  !!*#  !#:%#) !!%!(#  R!*#  R#:%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &+7&:%-&;}QD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #X%#)  !%!(#  1!*#  1#X%#) 1!%!(#  !!*#  !#X%#) !!%!(#  R!*#  R#X%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}K8*KB0P+}!3 &y T,+}1 !+]%}2* !+v* ,l/!(2! &A-&%u&}:>>>8D,6}%0 !!!lYW        V+2!+&6};/)!+&w -/5!+&2T/0!+&R-/K!+&!-/A!+&1-/1*2!*!.&.7,8-#   ,I!*!8&1};,=-#   ,L#06=@)50KAS[ZFicel,U#}v%/S!I!L#0 %(*+.481EILNUaO,N#}v%,[3l#}5/i!(!8-#   ,I!(!=-#   ,L#06=@)50KAS[ZFicel,a#}v%,Z3l#}5/c!I!L#0 %(*+.481EILNUaO,O#}v%,F3l#}5/e!O!U#?%!a!N#?%#:%/I!O!N#?%!a!U#?%#X%/L!F3!#}T!e!F#5                #~0%#J#d!Z3!#}T!c!Z#5                #~0%#J#d#d![3!#}T!i![#5                #~0%#J#d!S3!#}T!S3l#}5!S#5                #~0%#J#d#d#d#~?+2!+!U#)+d!+!N#)+2!+!a#)+R!+!O#)+!!+!I#)+1!+!L#)+ & / !+/4&%/@*2!4!4v* !A! &*7, -v* ,!! !0-v* ,l! !K-v* ,/~!! !5-v* ,,&g 1};}/* ! !1-, ! v* !!!,!/!l&g 1};}/* !@/E& /@!)/4&%/ !E0 )!+# + /L!+# +1/I)!%!8-!L!I#0 %(*+.481EILNUaO#)  !%!=-!L!I#06=@)50KAS[ZFicel#)  !.&%-,.!6G0 )5%)*2!%!.&.7, -! !(-#   ,I!(! &1};,4-#   ,L#0 %(*+.481EILNUaO,U! !*-#   ,N!*!4-#   ,a#0 %(*+.481EILNUaO,O#?%!I!L#06=@)50KAS[ZFicel,I!N!a#06=@)50KAS[ZFicel,L#?%#X%,N!U!L#?%!I!O#?%#:%,I#0 %(*+.481EILNUaO#)  !%!4-!N!I#06=@)50KAS[ZFicel#)  !.&%-,.!6G0 ))!+&y -}1 )~34*KB0P+}!3 &y T,+}1 !+]%}2* !+v* Z! &A-&%u&}:>>>8D,@+2!+&6};/)!+&w -/5!+&2T/0!+&R-/K!+&!-/A!+&1-/1*2!(!.&.7,4-#   ,U!(!4&1};,6-#   ,N#06=@)50KAS[ZFicel,O!O3/!*!4-#   ,I!*!6-#   ,L#06=@)50KAS[ZFicel,S!I!L#0 %(*+.481EILNUaO,[![#}v%,Z!S#}v%,F#}L,I#}6,i![!S!I#}6,L#}K%,a!I#}6,c#?%!U!N#0 %(*+.481EILNUaO,U!a3/!I#}6,e#?%#X%!I!L#5                #G#J,N#}6!a!i#?%!L#:%!N#}U,L#}K%/I!U!U!c#?%!O!e#?%#:%!N#}6!L#}K%/L!O#}v%,a3l#}5/i!U#}v%,N3l#}5/c!N3!#}T!c!N#5                #~0%#J#d!a3!#}T!i!a#5                #~0%#J#d#d!Z3!#}T!Z3l#}5!Z#5                #~0%#J#d!F3!#}T!F3l#}5!F#5                #~0%#J#d#d#d#~?+2!+!S#)+d!+![#)+2!+!O#)+R!+!U#)+!!+!I#)+1!+!L#)+ & / !+/8&%/=*2!8!8v* !A! &*7, -v* ,l! !K-v* ,!! !0-v* ,/! !5-v* ,,&g 17}/* ! !1-, ! v* !!!l~!!/!,&g 17}/* !=/E& /=!)/8&%/ !E0 )!+# + /L!+# +1/I)!%!4-!L!I#0 %(*+.481EILNUaO#)  !%!6-!L!I#06=@)50KAS[ZFicel#)  !.&%-,.!@G0 ))!+&y -}1 )~^((+P*B! &A-&(u&}R>>>*D,8+2!(&1-/6& / *2!%! &+7-31!(! &.7,=-#   ,+!6!=-#   ,*#0 %(*6=@)1EILS[ZF,.#C,4!4#?%!+!*#0+.4850KANUaOicel,+#C,*!*#?%#:%#}@%#}.!.!.#06=@)50KAS[ZFicel#C,*!*#?%!+!+#06=@)50KAS[ZFicel#C,*!*#?%#:%#}@%#}.#0 %(*+.481EILNUaO!.#y%31#&!+#y%31#&#d#}6#)  ! &%-, !8G0 )))}g*(@P*B! &A-&%u&}:>>>8D,0+2!(&1-/K& / *2!%! &+7-36!(! &.7,A-#   ,.!K!A-#   ,*#0 %(*+.481EILNUaO#}v%,8!.!*#06=@)50KAS[ZFicel#}v%,6#~9%,.3,333/!.3}1#}5#}6!.3~a#}T#}6,=#?%,*!*#?%,@!8!6#~&%!=#?%,+!+#?%,)#:%,4#}@%,.!*#5                #}9!4!.!.#?%,5#X%!)!@!4#X%#:%!*!*3~i#?%,4!4!*#X%#X%,*#X%,4!4#?%!*!4#?%,4!4!*!*#?%!@#X%#:%#:%#:%!+!+3~i#?%,*!*!+#X%#X%,*#X%,+!+#?%!*!+#?%,+!+!*!*#?%!)#X%#:%#:%#:%#:%#:%!.!.3~i#?%,*!*!.#X%#X%,*#X%,+!+#?%!*!+#?%,+!+!*!*#?%!5#X%#:%#:%#:%#X%#:%!.!.#:%#}K%#J#:%!=#}K%!836#G!636#G#d#}6#)  ! &%-, !0G0 )))m%+B3 &!T,.}1 !.&1-!%!(1}!!.!*!+1}!!.v* /%!.v*1/(!.H(6/4!.H(S/8! & _(5! !8!4!4!8}9F,6_(6! !(!8!6T1~**!%!4!6T1~**Y}/* !.&!-}1 )}S%*B3 &!T,*}1 !*&1-!%1}k!*!(1}k! !*v*1!*v* s,%}/* !*H(6/+!*H(S/.! & _(5! &;}*!+!.-!%W        VF_(6!*&!-}1 )j(*B%}Q3 &1T,(}1 !(& _(5! !%}H]>>>>>>>>> }c,.~_!%~)!%!.];;;;;;;6}O,+F!(&5-1~k*}/* !(H(5/*! & _(5! !*&~T6T!*!+F_(6!(&1-}1 )V(*B%P! &A-, &A}J+2!%&1-/*! &+u/+& / *2!%! &.7,.-!(! &+7-#   ,4#}{%#)  !*!.-!4#}Z%#)  ! &%-, !+G0 )))V(*B%P! &A-&*u&}3>>>%D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#}s%#)  !+!.-!4#~*%#)  ! &%-, !*G0 )))V(*B%P! &A-&(u&}R>>>*D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#~,%#)  !+!.-!4#~2%#)  ! &%-, !*G0 )))V(*B%P! &A-, &A}J+2!%&1-/*! &+u/+& / *2!%! &.7,.-!(! &+7-#   ,4#~1%#)  !*!.-!4#~q%#)  ! &%-, !+G0 )))V(*B%P! &A-&*u&}3>>>%D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#~S%#)  !+!.-!4#~B%#)  ! &%-, !*G0 )))V(*B%P! &A-&(u&}R>>>*D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#~f%#)  !+!.-!4#~s%#)  ! &%-, !*G0 )))} %*B! &A-, &A}J+2!(&1-/*! &+u/+& / *2!%! &+7-!(! &.7,.-#   !*!.-#   #o#)  ! &%-, !+G0 )))} %*B! &A-, &A}J+2!(&1-/*! &+u/+& / *2!%! &+7-!(! &.7,.-#   !*!.-#   #t#)  ! &%-, !+G0 )))~(%*B! &A-&*u&}3>>>%D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   !+!.-#   #}-%#)  ! &%-, !*G0 )))~(%*B! &A-&*u&}3>>>%D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   !+!.-#   #}Y%#)  ! &%-, !*G0 )))C%*B! &A-, &A}J+2!(&1-/*! &+u/+& / *2!%! &+7-!(! &.7,.-#   3O#J!*!.-#   3O#J#t#)  ! &%-, !+G0 )))}*%*B! &A-&*u&}3>>>%D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   3~;#J!+!.-#   3~;#J#}Y%#)  ! &%-, !*G0 )))}]%*B! &A-&(u&}R>>>*D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   !+!.-#   #0 %(*6=@)1EILS[ZF#)  ! &%-, !*G0 )))}]%*B! &A-&(u&}R>>>*D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   !+!.-#   #0+.4850KANUaOicel#)  ! &%-, !*G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}g%#)  !%!(#  1#}g%#) 1!%!(#  !#}g%#) !!%!(#  R#}g%#) R!(&2T/(!%&2T,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}z%#)  !%!(#  1#}z%#) 1!%!(#  !#}z%#) !!%!(#  R#}z%#) R!(&2T/(!%&2T,%! G0 )))m(%P*B! &A-&(u&}R>>>*D,++2!%&1-/.& / *2!%! &.7,4-!(! &+7-#   ,*#}3%#)  !.!4-!*!*#06=@)50KAS[ZFicel#}3%#)  ! &%-, !+G0 )))m(%P*B! &A-&(u&}R>>>*D,++2!%&1-/.& / *2!%! &.7,4-!(! &+7-#   ,*#>%#)  !.!4-!*!*#06=@)50KAS[ZFicel#>%#)  ! &%-, !+G0 )));% ! &A-&rD, +2! !(-/ *2!%!(#~g  #~1%#~S%#}g%#)  !%!(#~g +#~1%#~S%#}g%#) 1!%!(#~g 6#~1%#~S%#}g%#) !!%!(#~g 5#~1%#~S%#}g%#) R!%&2T/%!(&1-,(! G0 )))~3(%%P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*!*#0+.4850KANUaOicel#}3%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#)  !%!(#  1,*!*#0+.4850KANUaOicel#}3%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) 1!%!(#  !,*!*#0+.4850KANUaOicel#}3%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) !!%!(#  R,*!*#0+.4850KANUaOicel#}3%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) R!(&2T/(!%&2T,%! G0 )))}z+%*P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*!*#0+.4850KANUaOicel#}3%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#)  !%!(#  1,*!*#0+.4850KANUaOicel#}3%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) 1!%!(#  !,*!*#0+.4850KANUaOicel#}3%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) !!%!(#  R,*!*#0+.4850KANUaOicel#}3%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) R!(&2T/(!%&2T,%! G0 )))~X%(*P*B! &A-&%u&}:>>>8D,4+2!%&1-/8& / *2!%! &.7,6-!(! &+7-#   ,*!*#0+.4850KANUaOicel#}3%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#0 %(*+.481EILNUaO#)  !8!6-!*!+#06=@)50KAS[ZFicel#)  ! &%-, !4G0 )))~3(%%P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*!*#0+.4850KANUaOicel#>%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#)  !%!(#  1,*!*#0+.4850KANUaOicel#>%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) 1!%!(#  !,*!*#0+.4850KANUaOicel#>%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) !!%!(#  R,*!*#0+.4850KANUaOicel#>%3H#?%!*!*#0 %(*6=@)1EILS[ZF#>%#:%#) R!(&2T/(!%&2T,%! G0 )))}z+%*P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*!*#0+.4850KANUaOicel#>%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#)  !%!(#  1,*!*#0+.4850KANUaOicel#>%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) 1!%!(#  !,*!*#0+.4850KANUaOicel#>%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) !!%!(#  R,*!*#0+.4850KANUaOicel#>%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#?%#5                #}5!*#}f%!+#5                #}93}A#J#d#) R!(&2T/(!%&2T,%! G0 )))~X%(*P*B! &A-&%u&}:>>>8D,4+2!%&1-/8& / *2!%! &.7,6-!(! &+7-#   ,*!*#0+.4850KANUaOicel#>%3H#?%,+!*!*#0 %(*6=@)1EILS[ZF#>%,.#:%,*!+!*#X%!.#:%,+#0 %(*+.481EILNUaO#)  !8!6-!*!+#06=@)50KAS[ZFicel#)  ! &%-, !4G0 )))}] ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #-#)  !%!(#  1#-#) 1!%!(#  !#-#) !!%!(#  R#-#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #~e%#)  !%!(#  1#~e%#) 1!%!(#  !#~e%#) !!%!(#  R#~e%#) R!(&2T/(!%&2T,%! G0 )))n ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #-#)  !%!(#  1#-#) 1!%!(#  !#-#) !!%!(#  R#-#) R!(&2T/(!%&2T,%! G0 ))){ ! &+7&:%-&;}QD, +2! !%-/ *2!%!(#   #~e%#)  !%!(#  1#~e%#) 1!%!(#  !#~e%#) !!%!(#  R#~e%#) R!(&2T/(!%&2T,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}:%#)  !%!(#  1#}:%#) 1!%!(#  !#}:%#) !!%!(#  R#}:%#) R!(&2T/(!%&2T,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}q%#)  !%!(#  1#}q%#) 1!%!(#  !#}q%#) !!%!(#  R#}q%#) R!(&2T/(!%&2T,%! G0 ))){%*B! &A-&(u&}R>>>*D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   #}R%!+!.-#   #}R%#0 %(*+.481EILNUaO#)  ! &%-, !*G0 ))){%*B! &A-&(u&}R>>>*D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   ##%!+!.-#   ##%#0 %(*+.481EILNUaO#)  ! &%-, !*G0 )))}f% ! &A-&rD, +2! !%-/ *2!%#5                !(#   #}y%3}>#k%3v#}&%#5                !(#  1#}y%3}>#k%3v#}&%#}-%#5                !(#  !#}y%3}>#k%3v#}&%#5                !(#  R#}y%3}>#k%3v#}&%#}-%#t#)  !(&2T/(!%&1-,%! G0 )))}h*%(P! &*7&}: -&;BD, +2! !%-/ *2!%3*!(#   ,*!*!*#G#J3~K#}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3}I#}L#}6#)  !%3*!(#  1,*!*!*#G#J3~K#}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3}I#}L#}6#) 1!%3*!(#  !,*!*!*#G#J3~K#}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3}I#}L#}6#) !!%3*!(#  R,*!*!*#G#J3~K#}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3}I#}L#}6#) R!(&2T/(!%&2T,%! G0 )))~V*%(P! &*7&}: -&;BD, +2! !%-/ *2!%3.!(#   ,*!*!*#G#J#5                #}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3R#}L#}6#)  !%3.!(#  1,*!*!*#G#J#5                #}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3R#}L#}6#) 1!%3.!(#  !,*!*!*#G#J#5                #}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3R#}L#}6#) !!%3.!(#  R,*!*!*#G#J#5                #}i%#~#,+!+3}7#?%#m,+3H#?%#X%3}[#:%!+3}[#:%#0 %(*1EIL6=@)S[ZF!*3R#}L#}6#) R!(&2T/(!%&2T,%! G0 )))Y((+P*B! &A-&*u&}3>>>%D,8+2!%&1-/6& / *2!%! &.7,=-!(! &+7-#   ,+&0#~@%,.!+3@#J,*3)#}035#J!*&*#~A%30#}|%#d,4#0 %1E(*IL+.NU48aO,*!*!*#k%3K#k%#}e%#5                !+3=#J,*#0 %1E(*IL+.NU48aO#d#)  !6!=-!.!4#06=S[@)ZF50icKAel,+!+!+#k%3K#k%#}e%#5                !*#06=S[@)ZF50icKAel#d#)  ! &%-, !8G0 )))}m%(*B%P! &A-&*u&}3>>>%D,*+2!%&1-/+& / *2!%! &.7,.-#5                !(! &+7-#   ,4#0 %1E(*IL+.NU48aO#)  !+!.-#5                !4#06=S[@)ZF50icKAel#)  ! &%-, !*G0 )))h(%P*B! &A-&(u&}R>>>*D,++2!%&1-/.& / *2!%! &.7,4-!(! &+7-#   ,*#C#)  !.!4-!*!*#06=@)50KAS[ZFicel#C#)  ! &%-, !+G0 )))h(%P*B! &A-&%u&}:>>>8D,++2!%&1-/.& / *2!%! &.7,4-!(! &+7-#   ,*#C#)  !.!4-!*!*#06=@)50KAS[ZFicel#C#)  ! &%-, !+G0 )))~>%((P*B! &A-&*u&}3>>>%D,.+2!(&1-/4& / *2!%! &+7-!(! &.7,8-#   ,*!4!8-#   ,+#}-%3=#J3(!*#J3A#}e%,*!*31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%3(!+#J3A#}e%,*!*31#J3E#}=%3I#}&%#k%3L#~_%3N#}&%#}-%#d#)  ! &%-, !.G0 )))}o%(%P*B! &A-&*u&}3>>>%D,++2!(&1-/.& / *2!%! &+7-!(! &.7,4-#   ,*!*#]!*!*&1#}4%3U#J#}&%3a#}&%&1#}w%#d!.!4-#   ,*!*#]!*!*&1#}4%3U#J#}&%3a#}&%&1#}w%#d#}-%#)  ! &%-, !+G0 )))T%*B! &A-&(u&}R>>>*D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   #}.!+!.-#   #}.#0 %(*+.481EILNUaO#)  ! &%-, !*G0 )))}#%(.P*B! &A-&(u&}R>>>*D,6+2!(&1-/=& / *2!%! &+7-!(! &.7,@-#   ,*#}v%,.!*#}.!=!@-#   ,+#}.#0 %(*+.481EILNUaO,*#y%#C,4#}5!+#}v%,+!*!*#06=@)50KAS[ZFicel#y%#C,8#}5#0 %(*6=@)1EILS[ZF!*#}&%!.!4#}9!+!8#}9#0 %(*6=@)1EILS[ZF&l#}4%#d#)  ! &%-, !6G0 )))T%*B! &A-&%u&}:>>>8D,*+2!(&1-/+& / *2!%! &+7-!(! &.7,.-#   #}.!+!.-#   #}.#0 %(*+.481EILNUaO#)  ! &%-, !*G0 )))}m%(*B%P! &A-&(u&}R>>>*D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#5                #0 %(*1EIL+.48NUaO#)  !+!.-!4#5                #06=@)S[ZF50KAicel#)  ! &%-, !*G0 )))}m%(*B%P! &A-&%u&}:>>>8D,*+2!%&1-/+& / *2!%! &.7,.-!(! &+7-#   ,4#5                #0 %(*+.481EILNUaO#)  !+!.-!4#5                #06=@)50KAS[ZFicel#)  ! &%-, !*G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #u#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #}V#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!(#   !*#   #~I%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!(#   !*#   #}l%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}t%#)  !%!(#  1!*#  1#}t%#) 1!%!(#  !!*#  !#}t%#) !!%!(#  R!*#  R#}t%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}X%#)  !%!(#  1!*#  1#}X%#) 1!%!(#  !!*#  !#}X%#) !!%!(#  R!*#  R#}X%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}u%((P%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/8!+&47&g D/+! !%-/ *2!%!(#   ,.!*#   ,4!.!4#~ %#}6#)  !%!(#  1,.!*#  1,4!.!4#~ %#}6#) 1!%!(#  !,.!*#  !,4!.!4#~ %#}6#) !!%!(#  R,.!*#  R,4!.!4#~ %#}6#) R!*!8-/*!(!+-/(!%&2T,%! G0 )))}u%((P%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/8!+&47&g D/+! !%-/ *2!%!*#   ,.!(#   ,4!4!.#~ %#}6#)  !%!*#  1,.!(#  1,4!4!.#~ %#}6#) 1!%!*#  !,.!(#  !,4!4!.#~ %#}6#) !!%!*#  R,.!(#  R,4!4!.#~ %#}6#) R!*!8-/*!(!+-/(!%&2T,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #~L#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}B%%B! &A-&rD, +2! !%-/ !+&Bh,+&*7&1D/.!+&+7&1D/+*2!%!(#   !*#   #~]#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!(#   !*#   #}x%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))t%%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/.!+&+7&1D/+! !%-/ *2!%!(#   !*#   #},%#)  !*!.-/*!(!+-/(!%&1-,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #~/%#)  !%!(#  1!*#  1#~/%#) 1!%!(#  !!*#  !#~/%#) !!%!(#  R!*#  R#~/%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}s%%%B! &(7&Q-&2D, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #}=%#)  !%!(#  1!*#  1#}=%#) 1!%!(#  !!*#  !#}=%#) !!%!(#  R!*#  R#}=%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))}c*((P%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/8!+&47&g D/+! !%-/ *2!%!(#   ,.!*#   ,43.#5                !.#c !4#c }OF]B] !.#c%!4#c%}OF#e%#}6#)  !%!(#  1,.!*#  1,43.#5                !.#c !4#c }OF]B] !.#c%!4#c%}OF#e%#}6#) 1!%!(#  !,.!*#  !,43.#5                !.#c !4#c }OF]B] !.#c%!4#c%}OF#e%#}6#) !!%!(#  R,.!*#  R,43.#5                !.#c !4#c }OF]B] !.#c%!4#c%}OF#e%#}6#) R!*!8-/*!(!+-/(!%&2T,%! G0 )))}c*((P%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/8!+&47&g D/+! !%-/ *2!%!*#   ,.!(#   ,43.#5                !4#c !.#c }OF]B] !4#c%!.#c%}OF#e%#}6#)  !%!*#  1,.!(#  1,43.#5                !4#c !.#c }OF]B] !4#c%!.#c%}OF#e%#}6#) 1!%!*#  !,.!(#  !,43.#5                !4#c !.#c }OF]B] !4#c%!.#c%}OF#e%#}6#) !!%!*#  R,.!(#  R,43.#5                !4#c !.#c }OF]B] !4#c%!.#c%}OF#e%#}6#) R!*!8-/*!(!+-/(!%&2T,%! G0 )))}4%((P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/8!+&+7&1D/+! !%-/ *2!%!(#   ,.3@#J!*#   ,43@#J#},%3Z#z!.&A#~h%&%#~A%!.#}N!4&A#~h%&%#~A%!4#}N#~I%,.&A#~h%&%#~A%!.#}N#d#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))}4%((P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/8!+&+7&1D/+! !%-/ *2!%!(#   ,.3@#J!*#   ,43@#J#},%3Z#z!.&A#~h%&%#~A%!.#}N!4&A#~h%&%#~A%!4#}N#}l%,.&A#~h%&%#~A%!.#}N#d#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))}4%((P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/8!+&+7&1D/+! !%-/ *2!%!(#   ,.3@#J!*#   ,43@#J#},%35#z!.&A#~h%&%#~A%!.#}N!4&A#~h%&%#~A%!4#}N#~I%,.&A#~h%&%#~A%!.#}N#d#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))}4%((P%B! &%7&e-&}*D, +2!+&Bh,+&*7&1D/8!+&+7&1D/+! !%-/ *2!%!(#   ,.3@#J!*#   ,43@#J#},%35#z!.&A#~h%&%#~A%!.#}N!4&A#~h%&%#~A%!4#}N#}l%,.&A#~h%&%#~A%!.#}N#d#)  !*!8-/*!(!+-/(!%&1-,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #~&%#)  !%!(#  1!*#  1#~&%#) 1!%!(#  !!*#  !#~&%#) !!%!(#  R!*#  R#~&%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))~S%%%B! &*7&}: -&;BD, +2!+&Bh,+&.7&g D/.!+&47&g D/+! !%-/ *2!%!(#   !*#   #~9%#)  !%!(#  1!*#  1#~9%#) 1!%!(#  !!*#  !#~9%#) !!%!(#  R!*#  R#~9%#) R!*!.-/*!(!+-/(!%&2T,%! G0 )))y((%B%P(2(2!+&(G+2!+&Bh,.&.7&g D/+!.&47&g D/.5%)!*#   ,43%#}2!4!4#]#d#~?+2&g /.& /+5%)! &(7&Q-&2D, }%0%! !%-/ *2!%!(#   !*#   #}e%#)  !%!(#  1!*#  1#}e%#) 1!%!(#  !!*#  !#}e%#) !!%!(#  R!*#  R#}e%#) R!(&2T/(!%&2T,%! G0 )5%)! &(7&Q-&2D, }%0 ! !%-/ *2!%!(#   !*#   #}p%#)  !%!(#  1!*#  1#}p%#) 1!%!(#  !!*#  !#}p%#) !!%!(#  R!*#  R#}p%#) R!*!+-/*!(!.-/(!%&2T,%! G0 )))~h*(%P%B(2(2!+&(G+2!+&Bh,4&.7&g D/+!4&47&g D/45%)!*#   ,.3%#}2!.!.#]#d#~?+2&g /4& /+5%)! &(7&Q-&2D, }%0%! !%-/ *2!%!(#   !*#   ,.#}y%!.3%#J#k%#)  !%!(#  1!*#  1,.#}y%!.3%#J#k%#) 1!%!(#  !!*#  !,.#}y%!.3%#J#k%#) !!%!(#  R!*#  R,.#}y%!.3%#J#k%#) R!(&2T/(!%&2T,%! G0 )5%)! &(7&Q-&2D, }%0 ! !%-/ *2!%!(#   !*#   #~J%#)  !%!(#  1!*#  1#~J%#) 1!%!(#  !!*#  !#~J%#) !!%!(#  R!*#  R#~J%#) R!*!+-/*!(!4-/(!%&2T,%! G0 )))1 ! !%!(&*&}3 1~v%)}e((8P%B! &A-&*u&}3>>>%D, +2!%&1-/5&;%!*u#1/6&9!*u&> h,*&87#1/=!+#1/@!*&O7&;;;+};#E/8& /**2!%!*&.7,+-#5                !(!*&*7-#%  ,43}0#J,.!@#z35#J!.!6#~u%!=#}|%#d,)#0 %1E(*IL+.NU48aO,.!.!.#k%!8#}#%#}e%#5                !43=#J,4#0 %1E(*IL+.NU48aO#d#)  !+!5-#5                !)#06=S[@)ZF50icKAel,.!.!.#k%!8#}#%#}e%#5                !4#06=S[@)ZF50icKAel#d#)  !*&%-,*! G0 )))1 ! !%!(&*&}3 1~2%)}H((6P*B! &A-&*u&}3>>>%D, +2!(&1-/K&9!*u&> h,0&O7,A!+&%-!*&8h,+7&17-#E/6&;%!*u&;;+};#E/=&;;;~d !*&O7T#E/@!A&;;;+};#E/)!0!*T&87&;S-#E/5& /**2!%!*&*7-!(!*&.7,0-#   ,.!.#]3(!.#J!6#}t%,4!431#J!)#}X%!@#}&%#k%!=#~_%!5#~M%#d!0!K-#   ,4!4#]3(!4#J!6#}t%,8!831#J!)#}X%!@#}&%#k%!=#~_%!5#~M%#d#}-%!+#~A%,8!8#o!.!4#}-%3=#J,.!.#o#d#}r   !*&%-,*! G0 )))1 ! !%!(&(&}z 1~v%)1 ! !%!(&(&}z 1~2%)}] ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}C#)  !%!(#  1#}C#) 1!%!(#  !#}C#) !!%!(#  R#}C#) R!(&2T/(!%&2T,%! G0 )))n ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #m#)  !%!(#  1#m#) 1!%!(#  !#m#) !!%!(#  R#m#) R!(&2T/(!%&2T,%! G0 )))}] ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}]#)  !%!(#  1#}]#) 1!%!(#  !#}]#) !!%!(#  R#}]#) R!(&2T/(!%&2T,%! G0 )))n ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #7#)  !%!(#  1#7#) 1!%!(#  !#7#) !!%!(#  R#7#) R!(&2T/(!%&2T,%! G0 )))A ! !%!(!*& 1w%)~q%%(B(2! }%0 !++2*2!*!.&(7,4-H( ,++B!(!4-H( !+r.& )/+!%!4-!+_( !.&%-,.! G0 5() )*2!*!.&(7,4-H( ,++B!(!4-H( !+j.& )/+!%!4-!+_( !.&%-,.! G0 )))A ! !%!(!*&%1w%)A ! !%!(!*& 1}u%)~s%%*B(2! }%0 !++2*2& /+!*!8&(7,.-H( ,4&%-&(}U+2!(!.-H( !4^,+!4h&lm!4D& !+F!+-/+)!%!.-!+_( !8&%-,8! G0 5() )*2!(!8&(7,.-H( /+!%!.-(B!*!.-H( ,4&%-&%~j+2!+!4M5%)!+!4{,.!+!.!4M,.G!+!.T!4h& }9DT)_( !8&%-,8! G0 )))A ! !%!(!*&%1}u%)A ! !%!(!*& 1~U%)}|%(%}Q%B(2! }%0 !++2*2!*!4&*7,+-}A* ,.d+}Q] .!(!+-}A* !.}^)/.!%!+-!.}2* !4&%-,4! G0 5() )*2!*!4&*7,+-}A* ,.d+}Q] .!(!+-}A* !.;)/.!%!+-!.}2* !4&%-,4! G0 )))A ! !%!(!*&%1~U%)A ! !%!(!*& 1~P%)~F%(*}Q%B(2! }%0 !++2*2] /.!*!6&*7,+-}A* ,4]%}!](~o+2] !(!+-}A* !4}n,.!4}-]9}{!.dF!4}c!.}!/.)!%!+-!.}2* !6&%-,6! G0 5() )*2!(!6&*7,+-}A* /.!%!+-(}Q!*!+-}A* ,4]%}!]%~(+2!.!4}Q5%)!4!.!4!.!4B,4}Q,8}k}-]9}{] !.!8}6F!4}!)}2* !6&%-,6! G0 )))A ! !%!(!*&%1~P%)A ! !%!(!*& 1~d%)~m***}k(B%}!(2! }%0 !++2*2!(!6&(7,+-}>( /4!*!+-}>( ,.~@}?   5f,=+2!.}?   }J~e/.!4~@}?  ;9}.+}k!4~>!.~>1}d*}t.!4)}?   }J~e/4)!%!+-!.}?    !.}?    f!4~>!.~>1}d*}t,4}?    fhF}?    !4}?    ~gF!4~R!.}l,.}?   x~e!.!=F|( !6&%-,6! G0 5() )*2!(!6&(7,+-}>( /4(2!*!+-}>( ,.~@}?   5f}%0 !4~@,8}?  ;9C}%0 !.}?   }J~e/.!8}?  ;9}.+}k!4~>!.~>1}d*}t.!4)}?   }J~e/4)!4~>!.~>1}d*/@!%!+-(}k!4!.~u!.}?    }r0 Z}?    !4!.~u}l!4!@}t,8~C!.~u!.}?    f!8}?    fh!8}?    ~gD~r~C,8}?    }r0 Z!8}|,.}?  ;9}?    !8!.~C}?   9}.F~R)|( !6&%-,6! G0 )))A ! !%!(!*&%1~d%)A ! !%!(!*& 1~w%)}3*(*}!%B(2! }%0 !++2*2!(!6&*7,+-v* /4!%!+-!*!+-v* ,.},W      d*}P,++}!!.W      R}?s/.!4},W      :9}S+}!!4!.1}d*.!4)W      R}?s.!4)!.1}d*,4!.W        !.W        }P!4W        }PhFW        !4W        }BFY!.~),.W      }DQs!.!+F}/* !6&%-,6! G0 5() )*2!(!6&*7,+-v* /4(2!*!+-v* ,.},W      d*}P}%0 !4},,8W      :9o}%0 !.W      R}?s/.!8W      :9}S+}!!4!.1}d*.!4)W      R}?s/4)!4!.1}d*/8!%!+-(}!!4!.}m!.W        V0 ZW        !4!.}m~)!4!8}G!.}m!.W        }P!8W        }Ph!8W        }BD}X}G,8W        V0 Z!8~6,.W      :9W        !8!.}GW      y9}SFY)}/* !6&%-,6! G0 )))A ! !%!(!*&%1~w%)A &@! !%!(!(1}x*)q%(%B*P3 &!T,+}1 ! !%!(!*1},*! +2!%! &w M-/ *2!%&R-# + /4!%# +!/8!%# +2/.!+!%&1-# + #)+1!+!%# + #)+ !%!4!.#}N#)+1!%!.!8#}N#)+ !%!+# + #)+!!%!+# +1#)+R!%#5                #)+2!%&w -,%! G0 ))!+&!-}1 )1 &~26! !%!(!(1~B()1 &~26! !%!(!(1~M(), ! v*1W        W      :9! v* ~!1~.*)A &A! !%!(!(1}x*)1 &~d6! !%!(!(1~B()1 &~d6! !%!(!(1~M()/ ! v*1W      :qW        ! v* 1~.*)A &L! !%!(!(1}x*)}Y%((P%B! +2& /**2!(!*&+7-#   /+!%!*&w M-,4#5                #)+1!43/#)+ !4!+3+#J#)+2!4!+#}v%3z#~7%,+3}+#J,.#)+!!4!+!.#X%#)+R!*&%-,*! G0 )))1 &:6! !%!(!(1~B()1 &:6! !%!(!(1~M()/ ! v*1W      :q! v* W        1~.*)A &O! !%!(!*1}x*)1 &~-=! !%!(!*1~B()1 &~-=! !%!(!*1~M()e ! v*1! v*6~!! v* W        1~.*)0 &%! !%!(1~!*)1 &}l=! !%!(!(1~B()1 &}l=! !%!(!(1~M(), ! v* W        W      :9! v*1~!1~.*)}Z+(.P*B&p}-%v* W        V+21}:%)! &%-, &%}J+2! &%u/@*2!%!6&+7, -! !(-#   ,*3+#J!*#}v%3x#~7%,*!*3~n#:%,*3_#:%,+#X%,.!*3}2#~/%,*#F(&.7, &;}-%-!*#F &.7,=#f*;}-%#} * %,*#:%,4!.!4!*#X%#X%!.! &p}-%-!=#f*p}-%#} * %,83/#:%!+!.3|#?%,+#?%,*3}/#?%!*!*#?%!.!+#?%,.#:%,+3})#?%#5                #:%!*!+#?%!*!.!.#:%#?%#:%,43}M#?%#:%!*!4#?%!+!.3Q#?%#?%#:%,+3}F#?%#:%!*!+#?%!4!.3~=#?%#?%#:%,439#?%#:%!*!4#?%!+!.32#?%#?%#:%,+3&#?%#:%!*!+#?%!4!.3x#?%#?%#:%,43]#?%#:%!*!4#?%!+!.3}?#?%#?%#:%3W#?%#:%#:%#?%!8#:%#?%! &}Z}-%-!=#f*}Z}-%#} * %#:%#:%#:%#d#)  !6&%-,6!@G0 )))}|(**B(P%}!3 &!T,%}1 *2!%! }XW      Y9s#N! &%};,(}XW      Y9s#,%1}h*! &.7!%# + ,*!%# +1,+#0 %(*+.481EILNUaO#)+;}-%!(&.7!*!+#06=@)50KAS[ZFicel#)+;}-%! &q%}5/(! &(-/ !(0 )& / *2!%] }2*6!%! }XW      Y9s,.!.~!s}/* &%!%!%1}Y(! &.7!%v* W{}h]d~00?9sW;~[}U~^})}&DQYW}C~VN}^~_jg9Y}/*p}-%! &%-, &~%%G0 )!%&!-}1 )1 &}w=! !%!(!(1~B()1 &}w=! !%!(!(1~M()>+*.P.B%}!3 &1T,.}1 &~2}E%v* W        V+2*2!4&+7,8!4}XW      r9s,@}/*g}E%&p}-%v* W        V+21}:%)!8&g}E%-,8!8# + , 3+#J! #}v%3x#~7%, ! 3~n#:%, 3_#:%,%#X%,(! 3}2#~/%, #F(&.7,6&;}-%-! #F &.7,=#f*;}-%#} * %, #:%,*!(!*! #X%#X%!(!6&p}-%-!=#f*p}-%#} * %,+3/#:%!%!(3|#?%,%#?%, 3}/#?%!(!%#?%,(! ! #?%#:%,%3})#?%#5                #:%! !(!(#:%#?%! !%#?%#:%,*3}M#?%#:%!(3Q#?%!%#?%! !*#?%#:%,%3}F#?%#:%!(3~=#?%!*#?%! !%#?%#:%,*39#?%#:%!(32#?%!%#?%! !*#?%#:%,%3&#?%#:%!(3x#?%!*#?%! !%#?%#:%,*3]#?%#:%!(3}?#?%!%#?%! !*#?%#:%3W#?%#:%#:%#?%!+#:%#?%!6&}Z}-%-!=#f*}Z}-%#} * %#:%#:%#:%#d#)+ !.] }2*6!.!@!@~!s}/* &%!.!.1}Y(!8!.v* W{}h]d~00?9sW;~[}U~^})}&DQYW}C~VN}^~_jg9YW      :9Y}/*6!4&%-,4&}n6G0 ))!.&1-}1 )~A8(*P(B(2(2!%&+}U+2! !%&(u&w M-/6! /8*2!8!*#   ,+#)  !83(!+#J3}%#}e%,.3}%#}e%,+!+3}b#k%,43G#k%#}#%,+#) R!8!4&+#}W%3}9#}x%#) !!8!+!+#}(%!+3}5#}(%!.!+#}#%,+!+#}(%3}T#k%#}(%!+#}#%#}(%#) 2!8!*#  1,+#) d!83(!+#J3}%#}e%,.3}%#}e%,+!+3}b#k%,43G#k%#}#%,+#) ;%!8!4&+#}W%3}9#}x%#) r!8!+!+#}(%!+3}5#}(%!.!+#}#%,+!+#}(%3}T#k%#}(%!+#}#%#}(%#) p%!*&!-/*!8&Y%-,8!6G0 )5%)!%}%0%)! &;H-/8!(!%&(7-/%*2!(! #   3%#J! &R-#f  #C! &2T#f  #C#:%! H(}1,*&~2}E%-! H(!,6#f ~2}E%#}   %#?%!*&g}E%-!6#f g}E%#}   %#:%,+3}J#?%#}.! &|-#f  #C! &~2 -#f  #C#:%! H(~K,*&~2}E%-! H(H,6#f ~2}E%#}   %#?%!*&g}E%-!6#f g}E%#}   %#:%,.3}J#?%#}.#0 %(*+.481EILNUaO,4#d#)  !8!4!+3}L#?%#}.!.3}L#?%#}.#0 %(*+.481EILNUaO#]#}d%})  !(! #  d3%#J! &;%-#f  #C! &p%-#f  #C#:%! H(7,*&~2}E%-! H(r,6#f ~2}E%#}   %#?%!*&g}E%-!6#f g}E%#}   %#:%,+3}J#?%#}.! &}Z%-#f  #C! &}l%-#f  #C#:%! H(}!,*&~2}E%-! H(}V,6#f ~2}E%#}   %#?%!*&g}E%-!6#f g}E%#}   %#:%,.3}J#?%#}.#0 %(*+.481EILNUaO,4#d#) 1!8!4!+3}L#?%#}.!.3}L#?%#}.#0 %(*+.481EILNUaO#]#}d%}) %!8&(-/8! &Y%-/ !(&!-,(!%G0 )))}h%(%B%}!3 &Y%T,%}1 !%&y -! #@* 1}h*! v*1/(!%#5                #)+d!%!%# +r#)+R!%!%# +d#)+1!%!(~!#N#)+2!%!%# +}*#)+!!%!%# +2#)+ !%&;%-!%&!-!%1~D*!%v*;%/(!%&Y%-}1 !()}m(((P*B! &%-, &%}J+2! &%u/4& / *2!%! &+7,.-!(!.-#   3~j#}i%3J#~7%,*!*3}U#?%3d#:%,+3}N#:%,*3}6#?%#:%!*3~?#?%#:%,*!*!*#?%!*!*!*!*39#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%!+&+#}W%3}O#J,*#F(,.&y=-!*#F ,8#f*y=#} * %,*#?%!.&}p=-!8#f*}p=#} * %#:%!*#:%!+&}7#~3%3}8#J,*3/#}f%#?%!+&}[#~3%3}8#J!*#}j%3/#}f%#?%#)  ! &%-, !4G0 )))1 &g=! !%!(!(1~B()1 &g=! !%!(!(1~M()}1 ! v* &yE! v*1W        W        1~6*)~R(((P*B! &%-, &%}J+2! &%u/4& / *2!%! &+7,.-!(!.-#   3~j#}i%3J#~7%,*!*3d#:%,+3}N#:%#X%3~5#?%,*!*!*#?%!*!*!*!*39#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%!+&+#}W%3}O#J,*#F(,.&pI-!*#F ,8#f*pI#} * %,*#?%!.&}lI-!8#f*}lI#} * %#:%!*#:%!+&}7#~3%3}8#J,*3/#}f%#?%!+&}[#~3%3}8#J!*#}j%3/#}f%#?%#)  ! &%-, !4G0 )))1 &:E! !%!(!(1~B()1 &:E! !%!(!(1~M()}1 ! v* &pZ! v*1W        W        1~6*)~^*(8P*B! &%-, &%}J+2! &%u/)& / *2!%! &+7,@-!(!@-#   ,.3} #}i%3~(#~7%,*!*!.#}v%3~E#}5,4#}U3}U#?%3d#:%,+3}N#:%,*3}6#?%#:%!*3~?#?%#:%,*!*!*#?%!*!*!*!*!*!*!*!*!*3~o#?%3}r#:%#?%3W#:%#?%3]#:%#?%3&#:%#?%39#:%#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%!+&+#}W%3}O#J,*#F(,@&wZ-!*#F ,5#f*wZ#} * %,*#?%!@&~ Z-!5#f*~ Z#} * %#:%,8!*!+&}[#~3%3}8#J3}/#}f%,6#?%,*3~g#:%,+3~g!+!*#X%,=#X%!*!+!=#X%#X%#:%!8!6#?%#:%#:%,*!*#:%!4#}6!.3+#J#d#)  ! &%-, !)G0 )))1 &YZ! !%!(!(1~B()1 &YZ! !%!(!(1~M()}H4(*P(B(2(2!%&+}U+2! !%&(u&w M-/6! /8*2!8!*#   ,+#)  !8!+3f#}y%3}.#}e%,+!+3C#k%,+3}*#k%#}#%#) R!8!+&*#}W%3V#}x%#) !!8!*#  1,+#) d!8!+3f#}y%3}.#}e%,+!+3C#k%,+3}*#k%#}#%#) ;%!8!+&*#}W%3V#}x%#) r!*&!-/*!8&Y%-,8!6G0 )5%)!%}%0%)! &;H-/8!(!%&(7-/%*2!(! #   3%#J! H(}1&y}#+-! H(!#f y}#+#}   %,.3}B#:%! &R-#f  #C,+!+#?%!+3}F#?%3}M#:%!+#?%3})#:%!+#?%3}/#:%#?%!+#:%!.#?%#:%,.#}.! H(~K&y}#+-! H(H#f y}#+#}   %,43}B#:%! &|-#f  #C,+!+#?%!+3}F#?%3}M#:%!+#?%3})#:%!+#?%3}/#:%#?%!+#:%!4#?%#:%,+#}.#0 %(*+.481EILNUaO#d#)  !8!.!+#0 %(*6=@)1EILS[ZF&*#}W%3}P#}&%3}S#}M#}d%})  !(! #  d3%#J! H(7&y}#+-! H(r#f y}#+#}   %,.3}B#:%! &;%-#f  #C,+!+#?%!+3}F#?%3}M#:%!+#?%3})#:%!+#?%3}/#:%#?%!+#:%!.#?%#:%,.#}.! H(}!&y}#+-! H(}V#f y}#+#}   %,43}B#:%! &}Z%-#f  #C,+!+#?%!+3}F#?%3}M#:%!+#?%3})#:%!+#?%3}/#:%#?%!+#:%!4#?%#:%,+#}.#0 %(*+.481EILNUaO#d#) 1!8!.!+#0 %(*6=@)1EILS[ZF&*#}W%3}P#}&%3}S#}M#}d%}) %!8&(-/8! &Y%-/ !(&!-,(!%G0 )))~j%(}!W      :9/%! v* ,(},W      d~=}P+}!W      :9.!(&gZ! v*1W      :9W        1~6*))~8*(@P(B! &%-, &%}J+2! &%u/A& / *2!%! &+7,K-36!(!K-#   #}v%,6!*!K-#   #}v%,=#~9%,43,333/!43}1#}5#}6!43~a#}T#}6,@#?%,+!+#?%,)!6!=#~&%!@#?%,.!.#?%,5#:%,8#}@%,4!+#5                #}9!8!4!4#?%,0#X%!5!)!8#X%#:%!+!+3~i#?%,8!8!+#X%#X%,+#X%,8!8#?%!+!8#?%,8!8!+!+#?%!)#X%#:%#:%#:%!.!.3~i#?%,+!+!.#X%#X%,+#X%,.!.#?%!+!.#?%,.!.!+!+#?%!5#X%#:%#:%#:%#:%#:%!4!43~i#?%,+!+!4#X%#X%,+#X%,.!.#?%!+!.#?%,.!.!+!+#?%!0#X%#:%#:%#:%#X%#:%!4!4#:%#}K%#J#:%!@#}K%!636#G!=36#G#d#}6#)  ! &%-, !AG0 )))1 &w,! !%!(!*1~B()1 &w,! !%!(!*1~M()~T((*P4B!%&+}U+2!%&(u/6! H(gH/=! &;H-/@& /%*2!=!%&+7,8-,)#   /+! !%&w M-,5!*!8-#   ,.#)  !5!)#   #) 1!(!8-!.#C,4!4#?%!+#C,4!4#?%#:%#}@%,43o#?%#}.!.!.#06=@)50KAS[ZFicel#C,.!.#?%!+!+#06=@)50KAS[ZFicel#C,+!+#?%#:%#}@%,+3o#?%#}.#0 %(*+.481EILNUaO,.#)  !%!@-!.!43t#?%#}.!+3t#?%#}.#0 %(*+.481EILNUaO#]#}d%})  !%&%-,%!6G0 )))|%*}!! v*6,%!%s,%! v* ,(!(s,(! v*1,*!*s,*}GY!(!%!*}GY!%!(}PF)K ! !%!(&:,1}o*)1 &;3! !%!(!(1~B()1 &;3! !%!(!(1~M()a ! !%!(!*W}@}/}g}3]}[}(91~r()~a ! v*1&Y3! v* W        W        1~6*~!)K ! !%!(&}D31}o*)1 &g3! !%!(!(1~B()1 &g3! !%!(!(1~M()a ! !%!(!*W>~]~DdLW}u91~r()~a ! v*1&y3! v* W        W        1~6*~!)}g.(1P(B! &%-, &%}J+2! &%u/L& / *2!%! &+7,N-!(!N-#   ,4!43/#:%,+3}]#?%!+!+3}C#}5,.#}6,83n#}f%,*!*#0+.4850KANUaOicel&N#}w%#}3%!.3-#J#X%,)!8!*3}8#J#}j%,.3T#:%,*#F &+7&pe-# + ,5!*#F(&+7&pe-# + ,0#0 %(*+.481EILNUaO,K#:%,8!4!.!*3M#:%,.#X%!4#}v%,A3{#}5,1#}6,E!.#}K%,*3}+#J,63j#?%,I#:%,=3}+#J,@3^#?%!=!@#X%!I!=!8#X%#X%!K!8!)#X%#X%!5!0#06=@)50KAS[ZFicel#:%!E!.!6#?%#X%!.#}K%3/!+!4#X%,.#X%!4!+!.#X%#X%#:%!+#}K%!1#}U#:%!*!*#?%!*!*!*!*!*!*!*3r#?%3D#:%#?%3};#:%#?%3h#:%#?%37#:%#?%3m#:%#?%3u#:%#?%3~g#:%#?%#:%3}U#?%!63~L#?%#:%#:%#:%#:%3~5#?%!@3}V#?%#:%#:%3}8!+!+#5                #G#}63.#5                !+3}A#}j%,*#c ]>>>>>>>8}OF]B] !*#c%]>>>>>>>8}OF#e%3.#5                !+3*#J3}C#}j%,*#c ];;;;;;;:> }OF]B] !*#c%];;;;;;;:> }OF#e%!+#5                #~V%#J#d#}6!+#5                #}5#d!A3~]#}5#}6#)  ! &%-, !LG0 )))1 &:3! !%!(!(1~B()1 &:3! !%!(!(1~M()J%(}!W      :q/%! v* ,(},W      d~=}P+}!W      :q.! v*1&Y}>!(W      :9W        1~6*~!))K ! !%!(&}D}>1}o*)1 &g}>! !%!(!(1~B()1 &g}>! !%!(!(1~M()a ! !%!(!*W      :91~r()~a ! v*1&}D}>! v* W        W        1~6*~!)}G((*B%}!3 &!T, }1 &~ }E(v* W        V+2*2(}!(2!%&;(}U+2!%&}n4}50%! ] }2*S! !%}XW      rqsW      12Y}/*1W      :q5()! ] }2*S! !%}XW      r9s}/*1W      :95%)! ] }2*S! ];;;;;;;}:9}2*1!%}XW      rqsW       2Y)/*! ] }2*6! !*}/* &O&%!%&+7,(&w}E(-! &1-! 1}x*!(W      :9! v*1,*!*s! v* ,*!*sY~D}m}/*~ }E(!%&%-,%&}n6G0 ))! &!-}1 )}&(((B*P!%&+}U+2! !%&(u&w M-/.! /+*2!+!*#   ,4#)  !+3e#) 1!+3e3(!4#J,43e#}X%,8#}_%3}b#k%3G#k%,6#) 2!+!4!8#}_%3}b#k%3G#k%,4#) R!+3~#!63e!4#}#%#k%#}#%&+#}W%3}9#}x%#) !!+!*#  1,4#) d!+3e#) }*!+3e3(!4#J,43e#}X%,8#}_%3}b#k%3G#k%,6#) p%!+!4!8#}_%3}b#k%3G#k%,4#) ;%!+3~#!63e!4#}#%#k%#}#%&+#}W%3}9#}x%#) r!*&!-/*!+&Y%-,+!.G0 ))! !%!(1~k()~+4(.P%B!%+2!(!%&(7-/6! &;H-/%*2!(! #   ,*3%#J3(!*#J,+#C,*! &2T#f  #C,.#?%! &1-#f  #C,4! &R-#f  #C,8#?%#X%!*!8#?%!4!.#?%#:%#}K%,*! H(}1&w}E(-! H(!#f w}E(#}   %#:%!*!*#?%!*3u#?%#?%#X%,.3P#?%#}.!+!+#06=@)50KAS[ZFicel#C,*! &~2 -#f  #C,+#?%! &S-#f  #C,4! &|-#f  #C,8#?%#X%!8!*#?%!4!+#?%#:%#}K%,*! H(~K&w}E(-! H(H#f w}E(#}   %#:%!*!*#?%!*3u#?%#?%#X%,*3P#?%#}.#0 %(*+.481EILNUaO,+#d#)  !%!+!.3}!#?%#}.!*3}!#?%#}.#0 %(*+.481EILNUaO#]#}d%})  !(! #  d,*3%#J3(!*#J,+#C,*! &p%-#f  #C,.#?%! &y -#f  #C,4! &;%-#f  #C,8#?%#X%!*!8#?%!4!.#?%#:%#}K%,*! H(7&w}E(-! H(r#f w}E(#}   %#:%!*!*#?%!*3u#?%#?%#X%,.3P#?%#}.!+!+#06=@)50KAS[ZFicel#C,*! &}l%-#f  #C,+#?%! &}p -#f  #C,4! &}Z%-#f  #C,8#?%#X%!8!*#?%!4!+#?%#:%#}K%,*! H(}!&w}E(-! H(}V#f w}E(#}   %#:%!*!*#?%!*3u#?%#?%#X%,*3P#?%#}.#0 %(*+.481EILNUaO,+#d#) 1!%!+!.3}!#?%#}.!*3}!#?%#}.#0 %(*+.481EILNUaO#]#}d%}) %!%&(-/%! &Y%-/ !(&!-,(!6G0 )))~@((+P4B!%&+}U+2!%&(u/)! H(gH/5*2!5!6&+7,@-,0#   /+! !6&w M-,=!*!@-,@#   ,.#)  !@#   /4!=!0#   ,8!+!.#d3(#J#5                #}23e#J#d,+#) 1!=!+!43(#J,.!+3(#J#}X%,+#}_%3}b#k%3G#k%,4#) 2!=!.!+#}_%3}b#k%3G#k%,+#) R!=3~#!4!83%#J3e!+#}#%#}N#k%#}#%&+#}W%3}9#}x%#) !!6&%-,6!)G0 ))! !%!(1~k()}(((+P(B!%&+}U+2! !%&(u&w M-/=! /6*2!6!*#   ,+#)  !63(!+#J,.!.3(3e!+!+#}(%#}#%#~Q%,.#J#}X%,4#}_%3}b#k%3G#k%,8#) 2!6!+3%#J!.!4#}_%3}b#k%3G#k%,+#}N#) R!63~#!+!.3%#J3e!8#}#%#}N#k%#}#%&+#}W%3}9#}x%#) !!6!*#  1,+#) d!63(!+#J,.!.3(3e!+!+#}(%#}#%#~Q%,.#J#}X%,4#}_%3}b#k%3G#k%,8#) p%!6!+3%#J!.!4#}_%3}b#k%3G#k%,+#}N#) ;%!63~#!+!.3%#J3e!8#}#%#}N#k%#}#%&+#}W%3}9#}x%#) r!*&!-/*!6&Y%-,6!=G0 ))! !%!(3%1~*()~C4((P*B!%+2!(!%&(7-/6! &;H-/%*2!(! #   !*#J! #f  #C,+! &R-#f  #C#?%3/!+!+#?%#X%#}@%! &2T#f  #C#?%#X%! H(}1,4&~ }E(-! H(!,8#f ~ }E(#}   %#?%,+!4&w}E(-!8#f w}E(#}   %#:%!+!+#?%!+3})#?%#?%#:%,.#}.! &6-#f  #C,+! &|-#f  #C#?%3/!+!+#?%#X%#}@%! &~2 -#f  #C#?%#X%! H(~K,4&~ }E(-! H(H,8#f ~ }E(#}   %#?%,+!4&w}E(-!8#f w}E(#}   %#:%!+!+#?%!+3})#?%#?%#:%,+#}.#0 %(*+.481EILNUaO#d#)  !%!.!+#0 %(*6=@)1EILS[ZF&*#}W%3}k#}&%3}Q#}M#}d%})  !(! #  d!*#J! &w -#f  #C,+! &;%-#f  #C#?%3/!+!+#?%#X%#}@%! &p%-#f  #C#?%#X%! H(7,4&~ }E(-! H(r,8#f ~ }E(#}   %#?%,+!4&w}E(-!8#f w}E(#}   %#:%!+!+#?%!+3})#?%#?%#:%,.#}.! &~  -#f  #C,+! &}Z%-#f  #C#?%3/!+!+#?%#X%#}@%! &}l%-#f  #C#?%#X%! H(}!,4&~ }E(-! H(}V,8#f ~ }E(#}   %#?%,+!4&w}E(-!8#f w}E(#}   %#:%!+!+#?%!+3})#?%#?%#:%,+#}.#0 %(*+.481EILNUaO#d#) 1!%!.!+#0 %(*6=@)1EILS[ZF&*#}W%3}k#}&%3}Q#}M#}d%}) %!%&(-/%! &Y%-/ !(&!-,(!6G0 )))}&*(+P(B!%&+}U+2! !%&(u&w M-/=! /6*2!6!*#   ,+#)  !6#5                !+3e!+!+#}(%#}#%#~Q%,.3(!+#J#}X%,4#}_%3}b#k%3G#k%,8#}#%#) 2!6#5                !.!4#}_%3}b#k%3G#k%,.#}#%#) R!63~#!8!+3%#J3e!.#}#%#}N#k%#}#%&+#}W%3}9#}x%#) !!6!*#  1,+#) d!6#5                !+3e!+!+#}(%#}#%#~Q%,.3(!+#J#}X%,4#}_%3}b#k%3G#k%,8#}#%#) p%!6#5                !.!4#}_%3}b#k%3G#k%,.#}#%#) ;%!63~#!8!+3%#J3e!.#}#%#}N#k%#}#%&+#}W%3}9#}x%#) r!*&!-/*!6&Y%-,6!=G0 ))! !%!(#5                1~*()~Q8+EB%}Q(}!(}k3 &y~H T,6}1 ! H( ,.+2!.E+ )!6& _(6!%+2!6&pF-/E!6&p=-/I!6&6-&+};/L!6&p~H -/1!%&A-&rD,N/K*2!1&;(!N!AT,.!.&;(}UF,4&%T&(u&}:>>>*D-] }2* !6!+!A&(7,.-_(w}8!6&p}7-!4!(!.-,5!*!.-! H(+E( !6H(6/8(2!A!N}b0 &;(&!!K!K&!~jF,.!.&;(}UF&%T&.u/=& /)& /.! H(5}%+2*2!1!.&*7-}A* ,a] }6+2*2!L!8&(7-!5!a~#}s,4&*u!)};,@&+7-!4&8D&(7,4-_( !I!8&*7,0-!6&p}7-!@&w M-!4-}>( ~>}/* !0!E-] }2* !8&%-/8!a]%}k!a}c,a] }60 ))!.&%-,4&*7/)!.!=}b/@!4/.!@}%0 5() )*2!1!.&*7-}A* ,a] }6+2*2!L!8&(7-!5!a~#}s,4&*u!)};,@&+7-!4&8D&(7,4-_( !I!8&*7,0-!6&p}7-!@&w M-!4-,4}>( ~>}/* !0!E-!4}>(1~>}/* !8&%-/8!a]%}k!a}c,a] }60 ))!.&%-,4&*7/)!.!=}b/@!4/.!@}%0 ))!6!8_(6&!&%!A&;(-,A!%}5,@F!8~j+23 &YIT,.}1 !6&6-,4&}ZF-,5!4H( ,8&*7,=-];;;;;;;}:9}2* !=!4&}Z=-,)-];;;;;;;}:9}2* (2! H(5,=+2!8!.!)!5!=E( 5%)!8!.!)! H(6E  )!4H( +2!4&+-/0& /8*2(2!.!8&*7,=-v* ,OW}:>>>>>}@9s}t,[~@!OW+     :9s}t,Z~@f}%0 !=!)-v* /S! H(1/U!.!=!5-v* }/*pI!.!S}/*}ZI!.!O}H];;;2}k];;;;B}c,a}2*}lI!aq/O!.&}ZI-!UE* ,SW        V+2!O}t/[5%)![!Z!OW        }S!SW        }ShF/[)!0!8&(7-H( ![|( !8&%-,8!4H( }50 ))!4& _( !.&YI-}1 )!K&;(T/K!@0 ))!6&y~H -}1 )~v%(4B%}!&y}E*v* W        V+2*2&}l%!%!%&}l%~jF, &~  T/*&~I=! T}4]x}Yq/4& / !%&SM/+*2!+&(! ! &(}UF&*7-,(!(v*y}E*!4W      !~=s,4!*! &cM-,(&*u&}R>>>%D,.~n(y}>]!}Y!.&k}>-~n( ~-!(&lD}4}Y]3}Z}s}XsY}/*y}E*! &%-, &+G0 )!%&%-,%&;(G0 )))~+*(4P(B(2!%&+}5+25%)! !%&(u&w M-/)! /@*2!@!*#   ,8#)  !@!8#C,+3B#?%!+3;%#?%,+!+3}[#:%,+3}n%#:%#X%#:%#) R!@!+!8!8#06=@)50KAS[ZFicel#C,+3;%#?%,.3}[#:%,6#0 %(*6=@)1EILS[ZF&l#}W%#) !!@!+3B#?%!.!63}n%#:%#X%#:%#) 2!@!*#  1,+#) d!@!+#C,.3B#?%!.3;%#?%,.!.3}[#:%,.3}n%#:%#X%#:%#) ;%!@!.!+!+#06=@)50KAS[ZFicel#C,.3;%#?%,63}[#:%,=#0 %(*6=@)1EILS[ZF&l#}W%#) r!@!.3B#?%!6!=3}n%#:%#X%#:%#) p%!43(!8#J#}=%3(!+#J#}=%/4!*&!-/*!@&Y%-,@!)G0 ))! !%!4W      :9W        1}4(! !%!(1}&()g*()P+B(2!(3}^%#}%#}m%0 !%&+}50 ! !%&(u&w M-/L!+#N/(!*#N/.*2! H(+&Ou&>%D&SM,%&:}E*-! H( &Ou&>%D&SM,1#f*:}E*#} * %/6! H(5&Ou&>%D&SM,E&:}E*-! H(6&Ou&>%D&SM,I#f*:}E*#} * %/=! !(!.! #f  #C#?%,4!%&y}E*-!1#f*y}E*#} * %#?%,@!4!%&}p}E*-!1#f*}p}E*#} * %#?%,)#:%#:%3}[#:%,5!(!.! &6-#f  #C#?%,8!E&y}E*-!I#f*y}E*#} * %#?%,0!8!E&}p}E*-!I#f*}p}E*#} * %#?%,K#:%#:%3}[#:%,A#0 %(*6=@)1EILS[ZF&l#}W%#) !! !K!0!A3}n%#:%!(#X%#X%#:%!8!=#?%#:%#) 2! !)!@!53}n%#:%!(#X%#X%#:%!4!6#?%#:%#) R! &w -, !LG0 )))}E+(*P%B!%+2!(!%&(7-/4! &;H-/%*2!(! #  !! #  R,*!*!*#?%,*!*#?%,+!+!*3}c%#?%3~-%#:%#?%!*3}-%#?%3}Y%#:%#:%#?%!*3}{%#?%3}Z%#:%#:%#?%,+#}.! #  2,*!*!*#?%,*!*#?%,.!.!*3}c%#?%3~-%#:%#?%!*3}-%#?%3}Y%#:%#:%#?%!*3}{%#?%3}Z%#:%#:%#?%,*#}.#0 %(*+.481EILNUaO#}N#)  !%!+!*#0 %(*6=@)1EILS[ZF&*#}W%3~1%#}&%3~q%#}M#}d%})  !(! #  r! #  ;%,*!*!*#?%,*!*#?%,+!+!*3}c%#?%3~-%#:%#?%!*3}-%#?%3}Y%#:%#:%#?%!*3}{%#?%3}Z%#:%#:%#?%,+#}.! #  p%,*!*!*#?%,*!*#?%,.!.!*3}c%#?%3~-%#:%#?%!*3}-%#?%3}Y%#:%#:%#?%!*3}{%#?%3}Z%#:%#:%#?%,*#}.#0 %(*+.481EILNUaO#}N#) 1!%!+!*#0 %(*6=@)1EILS[ZF&*#}W%3~1%#}&%3~q%#}M#}d%}) %!%&(-/%! &Y%-/ !(&!-,(!4G0 )))}(*((B=P(2!%&+}5+25%)! !%&(u&w M-/.! /+*2!+!*#   ,6#)  !+!6#C,43;%#?%,=3}/#:%3}[#:%,@!6!6#06=@)50KAS[ZFicel#C,)3;%#?%,53}/#:%3}[#:%,0#0 %(*6=@)1EILS[ZF&l#}W%#) !!+!43B#?%!=!@3}n%#:%3~g#:%#X%#:%#) R!+!)3B#?%!5!03}n%#:%3~g#:%#X%#:%#) 2!+!*#  1,4#) d!+!4#C,=3;%#?%,@3}/#:%3}[#:%,)!4!4#06=@)50KAS[ZFicel#C,53;%#?%,03}/#:%3}[#:%,K#0 %(*6=@)1EILS[ZF&l#}W%#) r!+!=3B#?%!@!)3}n%#:%3~g#:%#X%#:%#) ;%!+!53B#?%!0!K3}n%#:%3~g#:%#X%#:%#) p%!83(!6#J#}=%3(!4#J#}=%/8!*&!-/*!+&Y%-,+!.G0 ))! !%!8W      :9W      y91}4(! !%!(1}&()~q=(8P(B(2!%&+}5+25%)! !%&(u&w M-/5! /)*2!)!*#   ,.#)  !)!.#C,43~@%#?%!43~h%#?%,4!43}[#:%,43}n%#:%#X%#:%#) R!)!4!.!.#06=@)50KAS[ZFicel#C,43~h%#?%,83}[#:%,6#0 %(*6=@)1EILS[ZF&l#}W%#) !!)!43~@%#?%!8!63}n%#:%#X%#:%#) 2!)!*#  1,4#) d!)!4#C,83~@%#?%!83~h%#?%,8!83}[#:%,83}n%#:%#X%#:%#) ;%!)!8!4!4#06=@)50KAS[ZFicel#C,83~h%#?%,63}[#:%,=#0 %(*6=@)1EILS[ZF&l#}W%#) r!)!83~@%#?%!6!=3}n%#:%#X%#:%#) p%!+3(!.#J#}=%3(!4#J#}=%/+!*&!-/*!)&Y%-,)!5G0 ))! !%!+W       2W        1}4(!%+2!(!%&(7-/%! &;H-/)*2! #  2,.!.#?%,+!+!+3~A%#:%#?%3}|%#:%#?%3~b%#:%,6!.!+!+3p%#?%3~^%#:%#?%3~R%#:%#?%,=#}N! #  !,+&l#}w%,.!.#06=@)S[ZF50KAicel#J/4!(!+! #  R,8!8#?%,+!+!+3~A%#:%#?%3}|%#:%#?%3~b%#:%,@!8!+!+3p%#?%3~^%#:%#?%3~R%#:%#?%,+#}N!.!.#0 %(*1EIL+.48NUaO#J,.!+#}N!.!@#}N#}K%,+#}.!4!=#}N!4!6#}N#}K%,.#}.#0 %(*+.481EILNUaO#}N#)  !)!+!.#0 %(*6=@)1EILS[ZF&*#}W%3~C%#}&%3~e%#}M#}d%})  ! #  p%,.!.#?%,+!+!+3~A%#:%#?%3}|%#:%#?%3~b%#:%,6!.!+!+3p%#?%3~^%#:%#?%3~R%#:%#?%,=#}N! #  r,+&l#}w%,.!.#06=@)S[ZF50KAicel#J/4!(!+! #  ;%,8!8#?%,+!+!+3~A%#:%#?%3}|%#:%#?%3~b%#:%,@!8!+!+3p%#?%3~^%#:%#?%3~R%#:%#?%,+#}N!.!.#0 %(*1EIL+.48NUaO#J,.!+#}N!.!@#}N#}K%,+#}.!4!=#}N!4!6#}N#}K%,.#}.#0 %(*+.481EILNUaO#}N#) 1!)!+!.#0 %(*6=@)1EILS[ZF&*#}W%3~C%#}&%3~e%#}M#}d%}) %!)&(-/)! &Y%-/ !(&!-,(!%G0 )))}G++0B*P(}k+}!3 &g6T,.}1 !%&A-&rD/@*2! &;(!@!6T,4!4&;(}UF,)!.!*!6&(7,4-!+!4-1~B(!6!@G+2!(!4-/5& /4*2!.!4&(7,0-,K# + ,I3~;#J3~u%#}2!I!I#&#J3(!I#J3A#}e%,L31#J3E#}=%3I#}&%,N3~I%#}(%3(!L!N#k%!N#}#%!L#}#%#J#&#d#}d%,=+2!4!6-/A*2!.!=}C,8!4-&(7-,1}>( /U!*!8!A-&(7,8-}>( /a!.!+!8-}>( ~>,S}/*~*6!.!S}/*Y6!.!a~>,[}/*}X6!.![}/*}D6(2! H(5,8+2&%!.&}D6-,E!E!.&Y6-!8E( 5%)&%!.&}D6-,8!8! H(6E  )!.v*}D6!U~>,Z}G,O},!U~@~>W      wQso+2! H(1/8!.!Z}/*}l6!.!S}/*p6!.![}/*}Z6!.&}Z6-!8E* /O)!1!OW        }B+}k!Ub&B&%!U}?    }.!OW        }ShF-~+.!U)|( !=&%T!=D,=0 )!K# + /I)!5!0-!I#)  !4&+-,4!)}50 ))!6&;(-,6!%}50 )!.&g6-}1 )}t%(*B(}!3 &1T, }1 &y}#*v* W        V+2*2! !%&%-,(&%u}XW      }*9sW      :9Y,*}/*6! !*}/* &%! ! &}D}>1}o*! v* /+!%&+7,%W~O}!~*YeI~J9!*W      }*&sW      1&s}m}/*y}#*!%!+W     gCgY}/*}p}#*!(,%&;6G0 ))! &1-}1 )}:4(.B+P(2(2!%&+}U+2! !%&(u&w M-/6! /.*2!.!*#   ,)#)  !.!)&O#}4%#) 2!.!)&I#}W%#) R!.!)&=#}4%3}x%#J#) !!.!*#  1,5#) d!.!5&O#}4%#) p%!.!5&I#}W%#) ;%!.!5&=#}4%3}x%#J#) r!@!)3}l%#}&%#}=%!53}l%#}&%#}=%/@!*&!-/*!.&Y%-,.!6G0 )!@3},%#Q/55%)!%}%0%)! &;H-/*!(!%&(7-/=!+#N/)!(/6! /.*2!6!)!.#f 2#}3%!.H(}1,4&}p}#*-!.H(!,8#f }p}#*#}   %#:%!.#f R#}3%!4&y}#*-!8#f y}#*#}   %#?%,@!@!@3~!%#:%#?%3}h%#:%#?%#:%#?%,0#}.!)!.#f }9#}3%!.H(~K,4&}p}#*-!.H(H,8#f }p}#*#}   %#:%!.#f |#}3%!4&y}#*-!8#f y}#*#}   %#?%,@!@!@3~!%#:%#?%3}h%#:%#?%#:%#?%,@#}.#0 %(*+.481EILNUaO#)  !*!0!@#0 %(*6=@)1EILS[ZF&*#}W%3~6%#}&%3~.%#}M#}d%})  !6!)!.#f p%#}3%!.H(7,4&}p}#*-!.H(r,8#f }p}#*#}   %#:%!.#f ;%#}3%!4&y}#*-!8#f y}#*#}   %#?%,@!@!@3~!%#:%#?%3}h%#:%#?%#:%#?%,0#}.!)!.#f }l%#}3%!.H(}!,4&}p}#*-!.H(}V,8#f }p}#*#}   %#:%!.#f }Z%#}3%!4&y}#*-!8#f y}#*#}   %#?%,@!@!@3~!%#:%#?%3}h%#:%#?%#:%#?%,@#}.#0 %(*+.481EILNUaO#) 1!*!0!@#0 %(*6=@)1EILS[ZF&*#}W%3~6%#}&%3~.%#}M#}d%}) %!*&(-/*!.&Y%-/.!6&!-,6!=G0 ))!5#~?+2! !%!(}?    1~p())}u%(*P%B!%&+}U+2! !%&(u&w M-/8! &;H-/%!*#L/.*2!(!(#   !.! #   #k%,+#5                #}?!+#5                #&3}l%#J!+#d#d!+#5                #W!+31#}?#J,4#}6#)  !%!4#}d%!%}7  !+3}o%#}?#}d%};D})  !(&1-/(!%&%-/%! &w -, !8G0 )))~W6(+P.B(2(2!%&+}U+2! !%&(u&w M-/)! /6*2!6!*#   ,8#)  !6!83e#k%,8&O#}4%#) 2!6!8&I#}W%#) R!6!8&=#}4%3}x%#J#) !!6!*#  1,4#) d!6!43e#k%,4&O#}4%#) p%!6!4&I#}W%#) ;%!6!4&=#}4%3}x%#J#) r!+!83}l%#}&%#}=%!43}l%#}&%#}=%/+!*&!-/*!6&Y%-,6!)G0 )!+3},%#Q/85%)!%}%0%)! &;H-/*!(!%&(7-/5!(/)! /6*2!)!6#   ,+3%#J!6#  2,4#}3%!6H(}1,=&}p}#*-!6H(!,@#f }p}#*#}   %#:%!6#f R#}3%!+3e#}e%,.!.!+3e#}y%,+#k%!+#}#%#}#%3~D%!4&O#}W%#~M%#}(%,+#C#:%!=&y}#*-!@#f y}#*#}   %#?%,.!.!.3~!%#:%#?%3}h%#:%#?%#:%3~5#?%,.#}.!43e#06=@)50KA %(* %(*#}3%!6H(~K,=&}p}#*-!6H(H,@#f }p}#*#}   %#:%!6#f |#}3%!+!+#06=@)50KAS[ZFicel#C#:%!=&y}#*-!@#f y}#*#}   %#?%,+!+!+3~!%#:%#?%3}h%#:%#?%#:%3~5#?%,+#}.#0 %(*+.481EILNUaO#d#)  !*!.!+#0 %(*6=@)1EILS[ZF&*#}W%3~6%#}&%3~.%#}M#}d%})  !)!6#  d,+3%#J!6#  p%,4#}3%!6H(7,=&}p}#*-!6H(r,@#f }p}#*#}   %#:%!6#f ;%#}3%!+3e#}e%,.!.!+3e#}y%,+#k%!+#}#%#}#%3~D%!4&O#}W%#~M%#}(%,+#C#:%!=&y}#*-!@#f y}#*#}   %#?%,.!.!.3~!%#:%#?%3}h%#:%#?%#:%3~5#?%,.#}.!4!+#06=@)50KA %(* %(*#}3%!6H(}!,=&}p}#*-!6H(}V,@#f }p}#*#}   %#:%!6#f }Z%#}3%!+!+#06=@)50KAS[ZFicel#C#:%!=&y}#*-!@#f y}#*#}   %#?%,+!+!+3~!%#:%#?%3}h%#:%#?%#:%3~5#?%,+#}.#0 %(*+.481EILNUaO#d#) 1!*!.!+#0 %(*6=@)1EILS[ZF&*#}W%3~6%#}&%3~.%#}M#}d%}) %!*&(-/*!6&Y%-/6!)&!-,)!5G0 ))!8#~?+2! !%!(}?  ;91~p())} %%B&}p}#+v* W        V+2*2! &*7! }XW      Y9sW      ~5gY}/*y}#+! &%-, &}G~KG0 )&}G~K&y}#+&y}#+1}3%))~A%**B%}!%}k3 &1T, }1 &:~,8}>( }?    }r+2*2! ] }2*6! !%}XW      d9s}/* &%! ! 1}^(!%&*7,(! v* ,*}t,+|(:~,8!(!*!+~>,*}G!*}mW      ~0}HY}t|(~&~,8!%&%-,%&;6G0 ))! &1-}1 )A &%! !%!(!*1}=()~^=*+B+P%}k!%!(&(u&w M-/4(2(2(2(2! }%+2!(&+}50(!%/.*2!.!+#   ,@#)  !.!@3Y%#k%,=&0#}W%3}l%#J#) 2!.!=&*#}W%3}G%#J#) !!.!@!=3s%#k%#}#%3}m%#}(%#) R!.!+#  1,=#) d!.!=3Y%#k%,)&0#}W%3}l%#J#) p%!.!)&*#}W%3}G%#J#) r!.!=!)3s%#k%#}#%3}m%#}(%#) ;%!53(!@#J#}=%3(!=#J#}=%/5!+&!-/+!.&Y%-,.!4G0 )5%)!(&+}50%!%/.*2!.!+#   ,@#)  !.!@3}d%#}(%3Y%#k%,=&0#}W%3}l%#J#) 2!.!=&*#}W%3}G%#J#) !!.!@!=3s%#k%,=3~k%#}(%#}#%!=3~)%#}(%#}#%!=3}s%#}(%#}#%#) R!.!+#  1,=#) d!.!=3}d%#}(%3Y%#k%,)&0#}W%3}l%#J#) p%!.!)&*#}W%3}G%#J#) r!.!=!)3s%#k%,)3~k%#}(%#}#%!)3~)%#}(%#}#%!)3}s%#}(%#}#%#) ;%!53(!@#J#}=%3(!=#J#}=%/5!+&!-/+!.&Y%-,.!4G0 ))!%&;H-/45%)!%&;H-/4!(}%0%)!*!(&(7-/6!4/+!%/.!*/8*2!8!.#  2!.#  R!.H(}1&:~,8-!.H(!#f :~,8#}   %,=!.H(~K&:~,8-!.H(H#f :~,8#}   %,)#0+.4850KANUaOicel#k%,@!@!@#}(%3~*%#}(%#k%!=!)#0 %(*6=@)1EILS[ZF,@#}(%,=!@#k%,)#}&%#)  !+!)!=3~S%#k%!@#k%#]#}d%})  !8!.#  p%!.#  ;%!.H(7&:~,8-!.H(r#f :~,8#}   %,=!.H(}!&:~,8-!.H(}V#f :~,8#}   %,)#0+.4850KANUaOicel#k%,@!@!@#}(%3~*%#}(%#k%!=!)#0 %(*6=@)1EILS[ZF,@#}(%,=!@#k%,)#}&%#) 1!+!)!=3~S%#k%!@#k%#]#}d%}) %!+&(-/+!.&Y%-/.!8&!-,8!6G0 ))(2}?~!},}&]}?  }R]! F,0#L,@!5#W#}m%0 !(&+}50 !%!(&(u&w M-/ !0}?~!},},9~e#L/=*2!*!*#   !%#   ,531#k%!5#5                #}?#}U!@3(!5#J,5#W,)#}6#)  !4!=!5#W#}d%!4}7  !)#}d%&Bh};D})  !*&1-/*!4&%-/4!%&w -,%! G0 )))A & ! !%!(!*1}=()}j((*P*B! &%-, &%}J+2! &%u/8& / *2!%! &+7,4-!(!4-#   ,.#}v%#~[%3~j#}i%3J#~7%,*!*3}U#?%3d#:%,+3}N#:%,*3}6#?%#:%!*3~?#?%#:%,*!*!*#?%!*!*!*!*39#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%!+&+#}W%3}O#J,*#F(,4&p~K-!*#F ,6#f*p~K#} * %,*#?%!4&}l~K-!6#f*}l~K#} * %#:%!*#:%!+&}7#~3%3}8#J,*3/#}f%#?%!+&}[#~3%3}8#J!*#}j%3/#}f%#?%,*3/!.#5                #}5#}6!*3/#:%#}K%#)  ! &%-, !8G0 )))1 &}Rv! !%!(!(1~B()1 &}Rv! !%!(!(1~M()Y8(.B.P! !%&(u&w M-/8(2(P!%&+}U+2! /+*2!+!*#   ,)#)  !+!)3}.#}e%,=!=3C#k%,53}*#k%#}#%,=#) R!+!5&*#}W%3V#}x%#) !!+!=!=#}(%!=!=3~B%#}(%3}W%#k%#}(%3~*%#k%#}(%#) 2!+!*#  1,5#) d!+!53}.#}e%,=!=3C#k%,03}*#k%#}#%,=#) ;%!+!0&*#}W%3V#}x%#) r!+!=!=#}(%!=!=3~B%#}(%3}W%#k%#}(%3~*%#k%#}(%#) p%!*&!-/*!5!@!)#}=%#}=%/@!+&Y%-,+!8G0 )!@3}w%#Q5%)!%}%0%#5                )/=!(!%&(7-/6! &;H-,./*!(/4! /+*2!4!+H(}1&y}#+-!+H(!#f y}#+#}   %,@!+&2T#f  #C!+&R-#f  #C#X%!@3/#:%#:%#}K%,@#}.!+H(~K&y}#+-!+H(H#f y}#+#}   %,)!+&~2 -#f  #C!+&|-#f  #C#X%!)3/#:%#:%#}K%,)#}.#0 %(*+.481EILNUaO#)  !*!@!)#0 %(*6=@)1EILS[ZF&*#}W%3}4%#}&%3}&%#}M#}d%})  !4!+H(7&y}#+-!+H(r#f y}#+#}   %,@!+&p%-#f  #C!+&;%-#f  #C#X%!@3/#:%#:%#}K%,@#}.!+H(}!&y}#+-!+H(}V#f y}#+#}   %,)!+&}l%-#f  #C!+&}Z%-#f  #C#X%!)3/#:%#:%#}K%,)#}.#0 %(*+.481EILNUaO#) 1!*!@!)#0 %(*6=@)1EILS[ZF&*#}W%3}4%#}&%3}&%#}M#}d%}) %!*&(-/*!+&Y%-/+!4&!-,4!6G0 )!=#~?}%0 !%&+}50 *2!(#5                !(#   ! #   3}w%#}?,=#}6#)  !.! #   3~m%#W#}d%!.}7  !=#}d%};D})  !(&1-/(!.&%-/.! &w -, !8G0 )))}1 ! v* &px! v*1W        W      :91~6*)0 & ! !%!(1~!*)1 &Yx! !%!(!(1~B()1 &Yx! !%!(!(1~M(), ! v* W      :9W        ! v*1~!1~.*)}%%(B! &%-, &%}J+2! &%u/*& / *2!%! &+7,+-!(!+-#   #}@%#)  ! &%-, !*G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #~Q%#)  !%!(#  1#~Q%#) 1!%!(#  !#~Q%#) !!%!(#  R#~Q%#) R!(&2T/(!%&2T,%! G0 )))1 &~px! !%!(!(1~M()}6%(B!%&+}U+2!%&(u/+! &;H-/ & /%*2!(!%&+7,.-!*!.-#   #~Q%#)  ! !%-& })  !%&%-,%!+G0 )))N%%}!! v* ! v*1,%!%s}G)0 &(! !%!(1~!*)1 &~2x! !%!(!(1~B()1 &~2x! !%!(!(1~M()}b ! v* W      :9! v*1~!W        1~.*! v* W        W      :9W        1~.*s)}t*(8P*B! &%-, &%}J+2! &%u/)& / *2!%! &+7,@-!(!@-#   ,*3+#J!*!*#:%#}v%3}D%#~7%,.3} #}i%3~(#~7%,*!*!.#}v%3~E#}5,4#}U3}U#?%3d#:%,+3}N#:%,*3}6#?%#:%!*3~?#?%#:%,*!*!*#?%!*!*!*!*!*!*!*!*!*3~o#?%3}r#:%#?%3W#:%#?%3]#:%#?%3&#:%#?%39#:%#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%!+&+#}W%3}O#J,*#F(,@&;~n-!*#F ,5#f*;~n#} * %,*#?%!@&}Z~n-!5#f*}Z~n#} * %#:%,8!*!+&}[#~3%3}8#J3}/#}f%,6#?%,*3~g#:%,+3~g!+!*#X%,=#X%!*!+!=#X%#X%#:%!8!6#?%#:%#:%,*!*#:%!4#}6!.3+#J#d,*!*3~M%#:%#}K%#d#)  ! &%-, !)G0 )))1 &~dx! !%!(!(1~B()1 &~dx! !%!(!(1~M()~o%%B&}:}{6v* W        V+2*2! &*7&:}{6-! }XW      ;9sW        Y}/* ! &%-, &}-=G0 )&}-=&:}{6&:}{61~X())}x4(*P(B(2(2!%&+}U+2! !%&(u&w M-/6! /8*2!8!*#   ,+#)  !83(!+#J3~T%#}e%,+!+3~r%#k%,.3~p%#k%#}#%,+#) R!8!.&*#}W%3}E%#}x%#) !!8!+!+#}(%!+3}t%#}(%#}(%#) 2!8!*#  1,+#) d!83(!+#J3~T%#}e%,+!+3~r%#k%,.3~p%#k%#}#%,+#) ;%!8!.&*#}W%3}E%#}x%#) r!8!+!+#}(%!+3}t%#}(%#}(%#) p%!*&!-/*!8&Y%-,8!6G0 )5%)!%}%0%)! &;H-/8!(!%&(7-/%*2!(! #   3%#J! &R-#f  #C! &2T#f  #C#:%,+! H(}1&:}{6-! H(!#f :}{6#}   %,.#:%!+!.#?%3/#:%#}K%,+#}.! &|-#f  #C! &~2 -#f  #C#:%,.! H(~K&:}{6-! H(H#f :}{6#}   %,4#:%!.!4#?%3/#:%#}K%,.#}.#0 %(*+.481EILNUaO#d#)  !8!+!.#0 %(*6=@)1EILS[ZF&*#}W%3~/%#}&%3}X%#}M#}d%})  !(! #  d3%#J! &;%-#f  #C! &p%-#f  #C#:%,+! H(7&:}{6-! H(r#f :}{6#}   %,.#:%!+!.#?%3/#:%#}K%,+#}.! &}Z%-#f  #C! &}l%-#f  #C#:%,.! H(}!&:}{6-! H(}V#f :}{6#}   %,4#:%!.!4#?%3/#:%#}K%,.#}.#0 %(*+.481EILNUaO#d#) 1!8!+!.#0 %(*6=@)1EILS[ZF&*#}W%3~/%#}&%3}X%#}M#}d%}) %!8&(-/8! &Y%-/ !(&!-,(!%G0 )))9%%}!! v* ,%},W      d~=}P+2!%~!A)!%!%Y&:x! v*1W      :9W      :91~6*)~:%%%B! &}VD,++2!%!+-/+*2!%!*!(}7  -}7  })  !%!*!(}7 %-}7  }) %!%!*!(}7 (-}7  }) (!%!*!(}7 *-}7  }) *!%!*!(}7 +-}7  }) +!%!*!(}7 .-}7  }) .!%!*!(}7 4-}7  }) 4!%!*!(}7 8-}7  }) 8!(&6-/(!%&6-,%!+G0 )!+/%)! &8D,++2& / *2! !%-!*! !(-}7  -}7  })  ! &%-, !+G0 )))}c(%%B! &%7&rD,++2!%!+-/+*2!%!*!(}7  &%7-}I% }M% !%!*!(}7 %&%7-}I% }M%(!%!*!(}7 (&%7-}I% }M%+!%!*!(}7 *&%7-}I% }M%4!%!*!(}7 +&%7-}I% }M%6!%!*!(}7 .&%7-}I% }M%@!%!*!(}7 4&%7-}I% }M%5!%!*!(}7 8&%7-}I% }M%K!(&6-/(!%&1-,%!+G0 )!+/%)! &8D,++2& / *2!%! &%7-!*! !(-}7  &%7-}I% }M% ! &%-, !+G0 )))}c(%%B! &(7&}*D,++2!%!+-/+*2!%!*!(}7  &(7-H( _( !%!*!(}7 %&(7-H( _(+!%!*!(}7 (&(7-H( _(6!%!*!(}7 *&(7-H( _(5!%!*!(}7 +&(7-H( _(1!%!*!(}7 .&(7-H( _(N!%!*!(}7 4&(7-H( _(S!%!*!(}7 8&(7-H( _(i!(&6-/(!%&!-,%!+G0 )!+/%)! &8D,++2& / *2!%! &(7-!*! !(-}7  &(7-H( _( ! &%-, !+G0 )))}c(%%B! &*7&2D,++2!%!+-/+*2!%!*!(}7  &*7-}A* }2* !%!*!(}7 %&*7-}A* }2*6!%!*!(}7 (&*7-}A* }2*1!%!*!(}7 *&*7-}A* }2*S!%!*!(}7 +&*7-}A* }2*!!%!*!(}7 .&*7-}A* }2*H!%!*!(}7 4&*7-}A* }2*R!%!*!(}7 8&*7-}A* }2*|!(&6-/(!%&2T,%!+G0 )!+/%)! &8D,++2& / *2!%! &*7-!*! !(-}7  &*7-}A* }2* ! &%-, !+G0 )))}#%%%B! &}VD,++2!%!+-/+*2!%!*!(}I% -}7  })  !%!*!(}I%(-}7  }) %!%!*!(}I%+-}7  }) (!%!*!(}I%4-}7  }) *!%!*!(}I%6-}7  }) +!%!*!(}I%@-}7  }) .!%!*!(}I%5-}7  }) 4!%!*!(}I%K-}7  }) 8!(&1-/(!%&6-,%!+G0 )!+/%)! &8D,++2& / *2! !%-!*!(! &%7-}I% -}7  })  ! &%-, !+G0 )))}-(%(B! &%7&rD,++2!%!+-/+*2!%!*!(}I% &%7-}I% }M% !%!*!(}I%(&%7-}I% }M%(!%!*!(}I%+&%7-}I% }M%+!%!*!(}I%4&%7-}I% }M%4!%!*!(}I%6&%7-}I% }M%6!%!*!(}I%@&%7-}I% }M%@!%!*!(}I%5&%7-}I% }M%5!%!*!(}I%K&%7-}I% }M%K!(&1-/(!%&1-,%!+G0 )!+/%)! &8D,++2& / *2!%! &%7,.-!*!(!.-}I% &%7-}I% }M% ! &%-, !+G0 )))}Y(%%B! &(7&}*D,++2!%!+-/+*2!%!*!(}I% &(7-H( _( !%!*!(}I%(&(7-H( _(+!%!*!(}I%+&(7-H( _(6!%!*!(}I%4&(7-H( _(5!%!*!(}I%6&(7-H( _(1!%!*!(}I%@&(7-H( _(N!%!*!(}I%5&(7-H( _(S!%!*!(}I%K&(7-H( _(i!(&1-/(!%&!-,%!+G0 )!+/%)! &8D,++2& / *2!%! &(7-!*!(! &%7-}I% &(7-H( _( ! &%-, !+G0 )))}Y(%%B! &*7&2D,++2!%!+-/+*2!%!*!(}I% &*7-}A* }2* !%!*!(}I%(&*7-}A* }2*6!%!*!(}I%+&*7-}A* }2*1!%!*!(}I%4&*7-}A* }2*S!%!*!(}I%6&*7-}A* }2*!!%!*!(}I%@&*7-}A* }2*H!%!*!(}I%5&*7-}A* }2*R!%!*!(}I%K&*7-}A* }2*|!(&1-/(!%&2T,%!+G0 )!+/%)! &8D,++2& / *2!%! &*7-!*!(! &%7-}I% &*7-}A* }2* ! &%-, !+G0 )))}#%%%B! &}VD,++2!%!+-/+*2!%!*!(H( -}7  })  !%!*!(H(+-}7  }) %!%!*!(H(6-}7  }) (!%!*!(H(5-}7  }) *!%!*!(H(1-}7  }) +!%!*!(H(N-}7  }) .!%!*!(H(S-}7  }) 4!%!*!(H(i-}7  }) 8!(&!-/(!%&6-,%!+G0 )!+/%)! &8D,++2& / *2! !%-!*!(! &(7-H( -}7  })  ! &%-, !+G0 )))}Y(%%B! &%7&rD,++2!%!+-/+*2!%!*!(H( &%7-}I% }M% !%!*!(H(+&%7-}I% }M%(!%!*!(H(6&%7-}I% }M%+!%!*!(H(5&%7-}I% }M%4!%!*!(H(1&%7-}I% }M%6!%!*!(H(N&%7-}I% }M%@!%!*!(H(S&%7-}I% }M%5!%!*!(H(i&%7-}I% }M%K!(&!-/(!%&1-,%!+G0 )!+/%)! &8D,++2& / *2!%! &%7-!*!(! &(7-H( &%7-}I% }M% ! &%-, !+G0 )))}-(%(B! &(7&}*D,++2!%!+-/+*2!%!*!(H( &(7-H( _( !%!*!(H(+&(7-H( _(+!%!*!(H(6&(7-H( _(6!%!*!(H(5&(7-H( _(5!%!*!(H(1&(7-H( _(1!%!*!(H(N&(7-H( _(N!%!*!(H(S&(7-H( _(S!%!*!(H(i&(7-H( _(i!(&!-/(!%&!-,%!+G0 )!+/%)! &8D,++2& / *2!%! &(7,.-!*!(!.-H( &(7-H( _( ! &%-, !+G0 )))}Y(%%B! &*7&2D,++2!%!+-/+*2!%!*!(H( &*7-}A* }2* !%!*!(H(+&*7-}A* }2*6!%!*!(H(6&*7-}A* }2*1!%!*!(H(5&*7-}A* }2*S!%!*!(H(1&*7-}A* }2*!!%!*!(H(N&*7-}A* }2*H!%!*!(H(S&*7-}A* }2*R!%!*!(H(i&*7-}A* }2*|!(&!-/(!%&2T,%!+G0 )!+/%)! &8D,++2& / *2!%! &*7-!*!(! &(7-H( &*7-}A* }2* ! &%-, !+G0 )))| ! &A-&rD, +2! !%-/ *2!%!(#   #)  !(&1-/(!%&1-,%! G0 )))}M ! &%7&e-&}*D, +2! !%-/ *2!%!(#   #)  !(&1-/(!%&1-,%! G0 )))C ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #)  !%!(#  1#) 1!%!(#  !#) !!%!(#  R#) R!(&2T/(!%&2T,%! G0 )))V ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #)  !%!(#  1#) 1!%!(#  !#) !!%!(#  R#) R!(&2T/(!%&2T,%! G0 )))V ! &+7&:%-&;}QD, +2! !%-/ *2!%!(#   #)  !%!(#  1#) 1!%!(#  !#) !!%!(#  R#) R!(&2T/(!%&2T,%! G0 )))}J%%P!*! &A-&+uM, +2!(#   !*&%T#A3}=%#J#K/+& /**2!%!*&+7-!+#)  !*&%-,*! G0 )))~Ba*OB8P%}Q3 &2-,@}1 !*H( ,0!(M/I!+H(+/)(B& !*H(+,S!(G,N0 Z& !)!IG0 Z!+H( &9}T)/.!*H(6/=!+H(6/A(2(2(2!N0 !(!AG0 !=& G,4!.D}%0 (2!(&+}T0 !I!(&%7}90 &%/4!I!(&(7}T0%!+H( /K!@#5                #)+R!)&(7!({,4& }L+P#5                .& /.*2!@&R-!.&*D!({!)M!.&(u!(M-!.!(^--!.})  !.&%-,.!4G0 )!@# +R)/i& /.*2!@&R-!.&(7-!.!=M& !.!0}9F_( !.&%-,.&+G0 )!K&+!({,.T&1!({,1{,4& }T+2!.!)M/5!@H(Q/E!@H(|/L!@H(x/U!@H(R/a!4/8! /6!%/.*2!6!.!a-#   ,c!.!U-#   ,e#0 %(*1EIL+.48NUaO,l!.!L-#   ,!!.!E-#   ,/#0 %(*1EIL+.48NUaO,,#0 %(*+.481EILNUaO!i#K#)  !6!5-,6!l!,#06=@)50KAS[ZFicel!i#K#)  !6!5-,6!c!e#06=@)S[ZF50KAicel,c!!!/#06=@)S[ZF50KAicel,e#0 %(*+.481EILNUaO!i#K#)  !6!5-,6!c!e#06=@)50KAS[ZFicel!i#K#)  !.&1-/.!6!5-/6!8&%}J/O!8&%T/8!O0 ))!4!1M/8& /.5()&%/4)(2!.!I&1}9D}%0 !=&1-&!}J0 & /.!+H( /K&1!(!0&%T,4!=!=&lm,8h!8TM-T,8& }9+2& /85()&%/5(2!A&1-&!}J0 !A!A&lm,.h!.T/6&%/.*2!.,5&%-,.!)M&1}T0%!6!5M!8}L0 ))!@#5                #)+R!5&%T!AM!A&lmD!4!=M!=&lmD-/1(2!(& }L0 !0& }L0 & /4& /8*2!8!AM!1T/E& /6*2!E!6!=M-/L& /.*2!@&R-!4-!.!L-})  !4&%-/4!.&%-,.!(G0 )!6&%-,6!0G0 )!8&%-,8!5G0 )!@# +R/i)!K&A!){T!5{,6& }T+2!)!5M/E!5!AM/L!%!1-/.!6/4! /8*2!8!.#   !i#K#)  !.!L-/.!8!E-/8!4&%}J/1!4&%T/4!10 ))!6!5M/8& /.5%)!+H( /K(2!4&%h!(&+G};0 !0&+}90 !K&+}90 !=&*M/*!=&%7/+!0&+T/5& /.*2! !5!.!.&+-,(!0}TF,.&(7-/8!%!.!=M-/.!K/4*2!4&*~j+2!8!4&}!};!)M-/8!.!4&(7-&1T/.)!8!.#   ,i!.!=-#   ,c#0 %(*1EIL+.48NUaO,e!+!.-#   ,l!*!.-#   ,!#0 %(*1EIL+.48NUaO,/#0 %(*+.481EILNUaO#)  !8!)-,8!e!/#06=@)50KAS[ZFicel#)  !8!)-,8!i!c#06=@)S[ZF50KAicel,i!l!!#06=@)S[ZF50KAicel,c#0 %(*+.481EILNUaO#)  !8!)-,8!i!c#06=@)50KAS[ZFicel#)  !.&1-/.!8!)-/8!4&+}T/6!4&+T/4!60 )!(,.!0}90 )5()!N+2& /.5%)!4!K&%}b};&%G+2& /.5%)!0&g }9+2& /.5%)!(&+}T+2& /.5%)!(&%7!=}T+2& /.5%)!(&(7!=}9+2& /.5%)!=!(!KM}9+2& /.5%)! /4!%/5& /.3 &1T,6#5                #)+ !=&(7!({,1& }L+P#5                .*2!.!6-!.&*D!({!=M!.&(u!(M-!.!(^-})  !.&%-,.!1G0 )!6# + )/i&+!({/.!0&1!({,U{,6& }T+2!.!=M/E!)&*M/a!)&%7/O!K&(}5/[!K&+}5/Z!6/.*2!./1!5!E-,.!E-,F!E-/L(2!K& }L0 !4!5#   !i#K,c!.#   !i#K,e#0 %(*1EIL+.48NUaO,l!F#   !i#K,!!L#   !i#K,/#0 %(*1EIL+.48NUaO,,#0 %(*+.481EILNUaO#)  ![0 !4!)-!l!,#06=@)50KAS[ZFicel#)  !K&*}50 !4!O-!c!e#06=@)S[ZF50KAicel,c!!!/#06=@)S[ZF50KAicel,e#0 %(*+.481EILNUaO#)  !Z0 !4!a-!c!e#06=@)50KAS[ZFicel#)  )!4&1-/4!1&%T/.!E!L-/5!1&%}T0 ))!6!UM/.)!*!0!.T,0_( !+!K!8T,4_( !%!.!=M-!8!AM-/%! !.!SM-!8!)M-/8(2!N0 !(!=G0 !@!+H(6_(6!@!+}A( }2* !8!%!I!@1}((5%)(2(2!N0 !=0 !I&1}90 !4& }L0(!I&1T/*!(&%T#A3}=%#J/c!I&~% }50%*2!4/ !%#   !c#K/i& /.*2!.!8-,(!i#) R!(!i#) !!(!i#) 1!(!i#)  !.&: -/(!.&2T,4/.!(!*}50 )!*!4}T+2*2!4!8-!i#)  !4&1-,4!*}90 ))!*!8-!i#)  !%!A-/%!8!)-/8! &%T/4! &%}T0 )5()!0!4!0&6}9!4!0}TD, F,.& }L0%!S!)! F/4!=!A! F/K!+!*! F/ *2!@! H(6,*_(H! }A( /3!@!*_(S!@!3}2*!!@!3}2*1!8!%!(!@&1-1}((!%!K-/%!4!8-/8!.&%}T/*!.&%T/.!*0 )5%)!I&E}U+2*2!%#   !c#K/i& /.*2!.!8-!i#)  !.&1-,.!*}50 )!*!8-!i#)  !%!A-/%!8!)-/8!4&%}T/ !4&%T/4! 0 5() )*2!*!8-!%#   !c#K#)  !%!A-/%!8!)-/8!4&%}J/ !4&%T/4! 0 ))!@&2T}1 )~O6%4B(2!(&1J+2!*H( ,.& }L0%!(&1T/+!*H(6/8!*H(+/6!(&g }J/=*2& /(!=+2*2! !(-,*!%!(-,4#   #)  !*!4#  1#) 1!*!4#  !#) !!*!4#  R#) R!(&: -/*!(&2T/(!*!+}90 ))!(!+}9+2*2! !(-!%!(-#   #)  !(&1-,(!+}90 ))! !+-!%!+-#   #)  !%!8-/%! !6-/ !.&%}T/(!.&%T/.!(0 )5%)!(&6J+2!*H(6/+!*H(+/.!*H( /*(2!(&6G0 !*&+}90 *2! !%}A  }2  ! !.-, !%!+-,%}A  }2  ! !.-, !%!+-,%}A  }2  ! !.-, !%!+-,%}A  }2  !%!+-/%! !.-/ !*&8}J/4!*&+T/*!40 ))!*& }L0%!(&6T/(*2! !%}A  }2  ! !(-!%!(-}A  }2  !%!+-/%! !.-/ !*&%}J/4!*&%T/*!40 )5%)!(&+J+2!*H(6/+!*H(+/.!*H( /*(2!(&+G0 !*&+}90 *2! !%H  _  ! !.-, !%!+-,%H  _  ! !.-, !%!+-,%H  _  ! !.-, !%!+-,%H  _  !%!+-/%! !.-/ !*&8}J/4!*&+T/*!40 ))!*& }L0%!(&+T/(*2! !%H  _  ! !(-!%!(-H  _  !%!+-/%! !.-/ !*&%}J/4!*&%T/*!40 )5%)!*H(6/+!*H(+/.!*H( /*!(&(J+2(2!(&(G0 !*&+}90 *2! !%}I  }M  ! !.-, !%!+-,%}I  }M  ! !.-, !%!+-,%}I  }M  ! !.-, !%!+-,%}I  }M  !%!+-/%! !.-/ !*&8}J/4!*&+T/*!40 ))!*& }L0%!(&(T/(*2! !%}I  }M  ! !(-!%!(-}I  }M  !%!+-/%! !.-/ !*&%}J/4!*&%T/*!40 )5%)!*&+J+2*2! !%}7  })  ! !.-, !%!+-,%}7  })  ! !.-, !%!+-,%}7  })  ! !.-, !%!+-,%}7  })  !%!+-/%! !.-/ !*&8}J/(!*&+T/*!(0 ))!*& }L0 *2! !%}7  })  !%!+-/%! !.-/ !*&%}J/(!*&%T/*!(0 )))}o%%(B3 &2-,5}1 !=& }T+2*2!5!._(Q!5!6_(R!5!._(!!5!6_(1!5!+_(|!5!*_(x!5!8_(~K!5!4_(H!5!5}A(x}2*S!5!5}A(H}2*6! !%!(!5&S-!5&6-1}#(!%!)-/%! !@-/ !=&%}J/0!=&%T/=!00 ))!5&2T}1 )}c6(LP%B!*&+}U+2!%!*&(u&RM-/[&@&8! &%}b,*F&O! F, &O7#E/=&%! 7#E/83~_%3~>%!*F/6!%/**2!*!6!*# + ,4#}C,@#k%,)3b%#}X%,5!8#~u%#)+!!*!6!*# +R,0#}C,K#k%,A3b%#}X%,1!8#~u%#)+d!*!6!*# +}*,E#}C,I#k%,L3b%#}X%,N!8#~u%#)+;%!*!6!*# +p%,U#}C,a#k%,O3b%#}X%,S!8#~u%#)+}D%!*!)!5#~M%&O#}W%!=#}&%!4!@#}#%,4!4!4!4!43}H%#}(%3~+%#k%#}(%3q%#k%#}(%3g%#k%#}(%3~%%#k%#}(%3~c%#k%#}&%#)+1!*!A!1#~M%&O#}W%!=#}&%!0!K#}#%,4!4!4!4!43}H%#}(%3~+%#k%#}(%3q%#k%#}(%3g%#k%#}(%3~%%#k%#}(%3~c%#k%#}&%#)+2!*!L!N#~M%&O#}W%!=#}&%!E!I#}#%,4!4!4!4!43}H%#}(%3~+%#k%#}(%3q%#k%#}(%3g%#k%#}(%3~%%#k%#}(%3~c%#k%#}&%#)+r!*!O!S#~M%&O#}W%!=#}&%!U!a#}#%,4!4!4!4!43}H%#}(%3~+%#k%#}(%3q%#k%#}(%3g%#k%#}(%3~%%#k%#}(%3~c%#k%#}&%#)+Y%!*&g%-,*![G0 )!.}?}+}+}+9~e#L/=*2!+!%# +!!%# +1,8!8!=3(!%# + #J#}(%3~t%#k%#}(%,6#}#%3b%#k%,4#}&%&1#}W%#)  !(!4!8!6#k%3b%#k%#}2#}d%})  !+!%# +d!%# +2,8!8!=3(!%# +R#J#}(%3~t%#k%#}(%,6#}#%3b%#k%,4#}&%&1#}W%#) 1!(!4!8!6#k%3b%#k%#}2#}d%}) %!+!%# +;%!%# +r,8!8!=3(!%# +}*#J#}(%3~t%#k%#}(%,6#}#%3b%#k%,4#}&%&1#}W%#) !!(!4!8!6#k%3b%#k%#}2#}d%}) (!+!%# +}D%!%# +Y%,8!8!=3(!%# +p%#J#}(%3~t%#k%#}(%,6#}#%3b%#k%,4#}&%&1#}W%#) R!(!4!8!6#k%3b%#k%#}2#}d%}) *!(&+-/(!+&2T/+!%&g%-,%![G0 )))~1N*4B)P(}k3 &;y T,6}1 !*!%&(7,@-/=(P(2! }%+2!%}%0%!6&;1-/.!*/43e,)/0!+/8*2!8#   /I!.!4#   ,K3~8%#J#) !!.!K&O#}w%#) 1!.!K&@#}4%3~O%#J#)  !8#  1/L!.!4#  1,A3~8%#J#) d!.!A&O#}w%#) 2!.!A&@#}4%3~O%#J#) R!8#  !/N!.!4#  !,13~8%#J#) ;%!.!1&O#}w%#) r!.!1&@#}4%3~O%#J#) }*!8#  R/U!.!4#  R,E3~8%#J#) }D%!.!E&O#}w%#) Y%!.!E&@#}4%3~O%#J#) p%!5!I3(#J#}=%!L3(#J#}=%!N3(#J#}=%!U3(#J#}=%/5!.&g%-/.!8&2T/8!E!1!A!)!K#}=%#}=%#}=%#}=%/)!E!1!A!0!K#~/%#~/%#~/%#~/%/0!4&2T,4!=G0 )!0#~j5()!%}%0 !*/.3e,)/0!+/4*2!5!4#   3(#J#}=%!4#  13(#J#}=%!4#  !3(#J#}=%!4#  R3(#J#}=%/5!4&2T/4!)!.#   ,K#}=%!.#  1,A#}=%!.#  !,1#}=%!.#  R,E#}=%/)!0!K#~/%!A#~/%!1#~/%!E#~/%/0!.&2T,.!=G0 )!0#~j5%)3e/)3~v%)/0(B!)!)!)#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#F ,.& J+2!5!5!5#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#l /a!0!0!0#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#F /4!*5%)!%&+}U+2!%&(u/8& /.*2!6!.&+7,4-3(!*!4-#   #J#)+ !.&%-,.!8G0 ))!6!@-/=(P(2! }%+2!%}%0%#5                /)!6,4&;1-/.3e,5/0!+/8*2!8#   /I!.!4#   ,K3~8%#J#) !!.!K&O#}w%#) 1!.!K&@#}4%3~O%#J#)  !8#  1/L!.!4#  1,A3~8%#J#) d!.!A&O#}w%#) 2!.!A&@#}4%3~O%#J#) R!8#  !/N!.!4#  !,13~8%#J#) ;%!.!1&O#}w%#) r!.!1&@#}4%3~O%#J#) }*!8#  R/U!.!4#  R,E3~8%#J#) }D%!.!E&O#}w%#) Y%!.!E&@#}4%3~O%#J#) p%!)!I3(#J#}=%!L3(#J#}=%!N3(#J#}=%!U3(#J#}=%/)!.&g%-/.!8&2T/8!E!1!A!5!K#}=%#}=%#}=%#}=%/5!E!1!A!0!K#~/%#~/%#~/%#~/%/0!4&2T,4!=G0 )!0#~j5()!%}%0 #5                /)!6/.3e,5/0!+/4*2!)!4#   3(#J#}=%!4#  13(#J#}=%!4#  !3(#J#}=%!4#  R3(#J#}=%/)!4&2T/4!5!.#   ,K#}=%!.#  1,A#}=%!.#  !,1#}=%!.#  R,E#}=%/5!0!K#~/%!A#~/%!1#~/%!E#~/%/0!.&2T,.!=G0 )!0#~j5%)#5                /)3e/53~v%)/0!)!)!)#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#l /a!5!5!5#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#F /.!0!0!0#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#F /4!6)/8(2(2!4&>>>P}J0 !.&>>>}z8}J0 !a!.&;;;}R*T,.!4&}n;;}R*-,4!.!4}JF~r}?   x~e}?  ;9~R~e,O}?  ~#Wf}%0 ! !6&;1-!%!(!8!8!+!a!O1}e(5%)!%&(u/=! !6&;1-!%!(!8(B!%&+}U+2& /.#5                ,)/0*2!.&+7,4!6&;w --!4!8-#   ,53(#}&%3~,%#}/3(!53~2%#}&%#}g%!+!4-#   ,K#}(%#J3(#}&%3~f%#}/#J!K#J,K#)+ !5!53}o%#}/#J!0#d/0!)!K3(#J#}=%/)!.&%-,.!=G0 )!8!0#~?}%0%Z& /.*2!.&+7,4!6&;2T,@-!4!8-#   ,5#}g%3~s%#}&%!5!53}o%#}/#}6,5#)+ !6&;1-!.&RM-,4!53~8%#J#)+!!4!5&O#}w%#)+1!4!5&@#}4%3~O%#J#)+ !.&%-,.!=G0 )!@5%)#5                /)!8)!6&;w -!)!)!)#06=@)50KAS[ZFicel#}=%,)!)!)#0+.4850KANUaOicel#}=%#l }?  ~#W1}e(!%&+}50 3~3%31! &%}b, F/03~N%3e! F/K& /4*2!(!4&+7, -,.!.#   !K! !8-#   ,)! !+-#   ,53(#J#}X%31#}M!)3~2%#}&%!5#}N#5                #9!0#J#d!)3e#}2#}6!6&;w -! -# + !5#&#}6#)  !4&%-,4!=G0 ))(2!*!8}b0 !%&+}50 !%&(u/%& /.*2!(!.&+7, -,8! !*-#   ,53.#}&%3~,%#}/! !+-#   ,)#n!)#],0#J#5                !53%#J!0!)3~*%#}(%,)#n!)#&#d#}6!8#   #d#d#)  !.&%-,.!%G0 ))!6&;y -}1 )~k!*)P4B%}!3 &;}0T,S}1 (2(2! }%+2!(&(7/O!8~>Wttttte3}FsW     2s}FY/Z(2(2!(+2!4!O-/[!%/.!4/N*2!.H(+,U&~*w6-!.H( ,a#f ~*w6#}   %/0!U&Yw6-!a#f Yw6#}   %/=!N#f  /@!.#f 1/5!.#f !/K!.!.H(5,U&~*w6-!.H(6,a#f ~*w6#}   %!.#f S#}3%#:%!U&Yw6-!a#f Yw6#}   %!.#f H#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!N&6-#f  #C#?%,A#)+!!.!0!5#}3%#:%!=!K#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!@#C#?%,)#)+1!.!)3~F%#:%!A3~F%#:%#0 %(*6=@)1EILS[ZF&*#}W%3}G%#J#)  !N&1-#f  /0!.H(x,U&~*w6-!.H(R,a#f ~*w6#}   %/=!U&Yw6-!a#f Yw6#}   %/@!.#f 2/5!.#f d/K!.!.H(Q,U&~*w6-!.H(|,a#f ~*w6#}   %!.#f }9#}3%#:%!U&Yw6-!a#f Yw6#}   %!.#f ~(#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!N&S-#f  #C#?%,A#)+d!.!=!5#}3%#:%!@!K#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!0#C#?%,)#)+2!.!)3~F%#:%!A3~F%#:%#0 %(*6=@)1EILS[ZF&*#}W%3}G%#J#) R!N&!-#f  /0!.H(}S,U&~*w6-!.H(}*,a#f ~*w6#}   %/=!U&Yw6-!a#f Yw6#}   %/@!.#f r/5!.#f ;%/K!.!.H(M,U&~*w6-!.H(}C,a#f ~*w6#}   %!.#f }V#}3%#:%!U&Yw6-!a#f Yw6#}   %!.#f }Z%#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!N&H-#f  #C#?%,A#)+;%!.!=!5#}3%#:%!@!K#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!0#C#?%,)#)+r!.!)3~F%#:%!A3~F%#:%#0 %(*6=@)1EILS[ZF&*#}W%3}G%#J#) }*!N&R-#f  /0!.H(~e%,U&~*w6-!.H(p%,a#f ~*w6#}   %/=!U&Yw6-!a#f Yw6#}   %/@!.#f Y%/5!.#f }D%/K!.!.H(~6%,U&~*w6-!.H(}l%,a#f ~*w6#}   %!.#f ~*%#}3%#:%!U&Yw6-!a#f Yw6#}   %!.#f }X%#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!N&|-#f  #C#?%,A#)+}D%!.!=!5#}3%#:%!@!K#}3%#?%,)!)!)3~X%#:%#?%3}f%#:%#?%#:%!0#C#?%,)#)+Y%!.!)3~F%#:%!A3~F%#:%#0 %(*6=@)1EILS[ZF&*#}W%3}G%#J#) p%!.&g%-/.!N&2T,N![G0 )!6}?  }g]f}%0(!*!O-/[!ZW}T}z}k},}z~S1gsW|~^}w~T}d~) 2Y#N/)#5                /0!%/.!*/N*2!N!)!.# +1,=!=3~F%#:%,=3w%#:%#X%,@!@#?%#:%!.H(+&Yp=-!.H( #f Yp=#}   %!=&}>#~3%#}f%#?%,=#}.!)!.# +!,@!@3~F%#:%,@3w%#:%#X%,5!5#?%#:%!.H(5&Yp=-!.H(6#f Yp=#}   %!@&}>#~3%#}f%#?%,@#}.#0 %(*+.481EILNUaO#)  !N!)!.# +2,5!53~F%#:%,53w%#:%#X%,K!K#?%#:%!.H(x&Yp=-!.H(R#f Yp=#}   %!5&}>#~3%#}f%#?%,5#}.!)!.# +d,K!K3~F%#:%,K3w%#:%#X%,A!A#?%#:%!.H(Q&Yp=-!.H(|#f Yp=#}   %!K&}>#~3%#}f%#?%,K#}.#0 %(*+.481EILNUaO#) 1!N!)!.# +r,A!A3~F%#:%,A3w%#:%#X%,1!1#?%#:%!.H(}S&Yp=-!.H(}*#f Yp=#}   %!A&}>#~3%#}f%#?%,A#}.!)!.# +;%,1!13~F%#:%,13w%#:%#X%,E!E#?%#:%!.H(M&Yp=-!.H(}C#f Yp=#}   %!1&}>#~3%#}f%#?%,1#}.#0 %(*+.481EILNUaO#) !!N!)!.# +Y%,E!E3~F%#:%,E3w%#:%#X%,I!I#?%#:%!.H(~e%&Yp=-!.H(p%#f Yp=#}   %!E&}>#~3%#}f%#?%,E#}.!)!.# +}D%,I!I3~F%#:%,I3w%#:%#X%,L!L#?%#:%!.H(~6%&Yp=-!.H(}l%#f Yp=#}   %!I&}>#~3%#}f%#?%,I#}.#0 %(*+.481EILNUaO#) R!03}j%!=!@#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!5!K#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!A!1#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!E!I#0 %(*6=@)1EILS[ZF#}E%#}t%/0!.&g%-/.!N&2T,N![G0 )5%)!6}?  }g]f}%0%)!0!ZWN}&G~W~#N 2sW      :9YW      :qYW      2}?s}R*&*7&}:>>>8T#E#}M#}m%0*)!(}%0%!*!O-/O!ZWN}&G~W~#N 2sW      :9Y#N/)!ZW}T}z}k},}z~S1gsW|~^}w~T}d~) 2Y#N/0!S/.!*/N*2!N!0!%# +1,=!=3~F%#:%,=3w%#:%#X%,@!@#?%#:%!%H(+&Yp=-!%H( #f Yp=#}   %!=&}>#~3%#}f%#?%,=#}.!0!%# +!,@!@3~F%#:%,@3w%#:%#X%,5!5#?%#:%!%H(5&Yp=-!%H(6#f Yp=#}   %!@&}>#~3%#}f%#?%,@#}.#0 %(*+.481EILNUaO,5#)  !.!5!)!=#?%#}.!)!@#?%#}.#0 %(*+.481EILNUaO#}2#}d%})  !N!0!%# +2,=!=3~F%#:%,=3w%#:%#X%,@!@#?%#:%!%H(x&Yp=-!%H(R#f Yp=#}   %!=&}>#~3%#}f%#?%,=#}.!0!%# +d,@!@3~F%#:%,@3w%#:%#X%,5!5#?%#:%!%H(Q&Yp=-!%H(|#f Yp=#}   %!@&}>#~3%#}f%#?%,@#}.#0 %(*+.481EILNUaO,5#) 1!.!5!)!=#?%#}.!)!@#?%#}.#0 %(*+.481EILNUaO#}2#}d%}) %!N!0!%# +r,=!=3~F%#:%,=3w%#:%#X%,@!@#?%#:%!%H(}S&Yp=-!%H(}*#f Yp=#}   %!=&}>#~3%#}f%#?%,=#}.!0!%# +;%,@!@3~F%#:%,@3w%#:%#X%,5!5#?%#:%!%H(M&Yp=-!%H(}C#f Yp=#}   %!@&}>#~3%#}f%#?%,@#}.#0 %(*+.481EILNUaO,5#) !!.!5!)!=#?%#}.!)!@#?%#}.#0 %(*+.481EILNUaO#}2#}d%}) (!N!0!%# +Y%,=!=3~F%#:%,=3w%#:%#X%,@!@#?%#:%!%H(~e%&Yp=-!%H(p%#f Yp=#}   %!=&}>#~3%#}f%#?%,=#}.!0!%# +}D%,@!@3~F%#:%,@3w%#:%#X%,5!5#?%#:%!%H(~6%&Yp=-!%H(}l%#f Yp=#}   %!@&}>#~3%#}f%#?%,@#}.#0 %(*+.481EILNUaO,5#) R!.!5!)!=#?%#}.!)!@#?%#}.#0 %(*+.481EILNUaO#}2#}d%}) *!%&g%-/%!.&+-/.!N&2T,N!OG0 )5%)!(&+}U+2!S&;%-,N!(&(u&RM-/O&u&~]! &%}b,%F&A&> !%F,%&Bh-~T#L/)!%&%-~r#L/0!N/%!4/N*2!%!0!)!N#   !.#   3~Y%#}&%,@3}u%#J3~G%#}&%,=3~H%#k%!=3e#k%#}_%,=!=!=#}(%,=!=3~U%#}(%3~0%#k%#}(%3~ %#k%#}(%!@&O#}w%#}g%#k%#}(%#}y%#}e%#)+ !%!0!)!N#  1!.#  13~Y%#}&%,@3}u%#J3~G%#}&%,=3~H%#k%!=3e#k%#}_%,=!=!=#}(%,=!=3~U%#}(%3~0%#k%#}(%3~ %#k%#}(%!@&O#}w%#}g%#k%#}(%#}y%#}e%#)+R!%!0!)!N#  !!.#  !3~Y%#}&%,@3}u%#J3~G%#}&%,=3~H%#k%!=3e#k%#}_%,=!=!=#}(%,=!=3~U%#}(%3~0%#k%#}(%3~ %#k%#}(%!@&O#}w%#}g%#k%#}(%#}y%#}e%#)+}*!%!0!)!N#  R!.#  R3~Y%#}&%,@3}u%#J3~G%#}&%,=3~H%#k%!=3e#k%#}_%,=!=!=#}(%,=!=3~U%#}(%3~0%#k%#}(%3~ %#k%#}(%!@&O#}w%#}g%#k%#}(%#}y%#}e%#)+p%!N&2T/N!.&2T/.!%&g%-,%!OG0 ))! !S&;%-!S!(!*}?~!},@~n1}p()! !S!(!*!+!41}R()!S&;}0-}1 )I & ! !%!(!*&p%1}v()}a@*=B+}!*}Q3 &g+T,)}1 3 &!T,=}1 &Yp=}A* d+2*2!=!4}XW      }*9sW      :9Y,A#N1s*!4&+7,6W50~M}H~V)~J9!AW      }*&s}m}/*Yw6!6!=v* WZ} ~3}7]}3~i}FYW     gCgY}/*~*w6!4&%-,4&;+G0 )*2!N}s,4&*7(}!!4}XW      d9s,A}H]x}Z}s&>AD,4&~f8T&9}U+2!AW      :9Y,1!4&~f8}50%Z!A}H/L(2!4&~16}50 W        !L];;;;;;;}V}N0(Z!1!4&>A}U0(Z!L] ~E+23 &1T,4W       r}/*6!4v*6W       rs5*)!L];;;;;;~r~22}O0 3 &1T,4W       1}/*6!4v*6W       1s5()!4& !L]%}Y];;;;;;;~A}nB~(F/4)!A!A&:}u v* ,AY,E!A}G}G,A!As,1!1s!A&}l~G v* s&p~G v* Ys!1!A&}Z~G v* s&;~G v* Ys!A&}:}u v* s!E}H,U}s&+7&:AD,6v*Y}OYYY/A!6&~*~G -}A* !U]}7}Y}!/L!4}%+2(}!!U];;;;6}cd+2!L];;;;;;;6}kq,1!As!1Y,A!AY5%)!L];;;;;;;:9}!q,1!As,E!1Y,AW      :9}P+}!3 &1T,4/K!4];;;;;;;6}2*6!K!4v*6W      1 s}/*6W        !AW      :9Y,I!E!1!A}GY!AW      :9!I}GYYYW      :qY,A!AW        VF.!A)W      1 s)5%)!Lq,1!As!1Y)W~3}P~]~=};~%}f9s}H!N]}>}Y}k}2*Yp=!N]%}!,N];6}60 ))!=&!-}1 (2!%}%0 !%&A-&rD/=(2!(!*}b0 !(!+}b0 ! }%+2*2& &p%!=!8T, ! &p%}UF!(!8&(7, -! !*-!+1~J(!+!.&(7-/+!8&p%-,8!%}50 5*) )*2&p%!=!8T,4!4&p%}UF/4!(!8&(7,@-/6(2! v*6W        }B+2! !4!6!*!@-!+1}z(0%)& !4!6!*!@-!+1~J()!+!.&(7-/+!8&p%-,8!%}50 )5%)! }%+2!=/4*2& /8& &p%!=!@T, ! &p%}UF!)!*!@&(7, -!+1~J(!=!@G+2&%&p%!4!4&p%}UF&(u,6!6&%~jF/6! !(-/ *2! !8&+7,5-!)!5-# + #)  !8&%-,8!6G0 ))!4&p%T/4!+!.&(7-/+!@&p%-,@!%}50 )5%)!=/4*2&p%!=!@T,8!8&p%}UF/6!@&(7/8(2! v*6W        }B+2! !6!)!*!8-!+1}z(0%)& !6!)!*!8-!+1~J()!=!@G+2&%&p%!4!4&p%}UF&(u,6!6&%~jF/6!(!8-/5& /8*2!5!8&+7,0-!)!0-# + #)  !8&%-,8!6G0 ))!4&p%T/4!+!.&(7-/+!@&p%-,@!%}50 ))!)&g+-}1 )~q((%B%P3 &:+T,.}1 (2(2!++2!*}>( 1}q(}%0%)! !%!(!*}>( 1}:(0%)!*#=  /4& /**2!.&R-!*&+7-!4#)+ !*&%-,*&}1G0 )(2!++2!.& _(5!.!+_(6!.!+v*pY%}/*1!.!+}>(~6Y%|(S!.!+}>(YY%|(i!.#5                #)*!5%)!.] }2*H!.#5                #)*S!.#5                #)*6)!.&6-! !%!(!.&R-& 1}v()!.&:+-}1 )}44+8B+}k*}!%P3 &yFT,.}1 (2(2(2! &p%}50 !+}%0 &%/=*2! !=T&1T/6& /8*2(2!*!8!6!8!6}5F&(7-,4!=&(7-,@#  1!4#  1#}N!@#   !4#   #}N#d!@#  !!4#  !#}N#d!@#  R!4#  R#}N#d#~?/4!8!6}U0 !8&1-/8!4}%0%))!4}%0(!=&%-,=&.G0 ))& ! !%!(!*&p%1}v(5%)& /6!.& _(~K!.& _(5!.!+_(6!.!.&R-_(H!.!.&}D=-_(}1!.!.&}DI-_(!!=&%G+2}?  ;B/5W      :9/1*2!*!6&(7-H( /@!+/8*2!8,4&}DY%-/8!@!4}>(}lY%,AbG0 )(2!4v*pY%,EW        }B+2!1W        V0%!1!E}P}%0%)!E/1)!4}>(YY%,K!5!5!K}.F/5!4}>(~6Y%,K!0!0!KfF/0!4!+T/@!4v*}ZY%/E!4v*;Y%/I!6/8*2!8&(7,4!.&}DI--!@_( !.&YO-,)!4-!A|( !8&*7,4!.&}D=--!I}/* !.&R-!4-!E}/* !8!=-,8&p%}50 )!6&%-,6!=G0 )!.!5|(i!.!0|(S!.!1}/*1!.&6-! !%!(!)& 1}v(5%)!*H( ,8~+/5*2!+,4&}DY%-/+!8!4H(}lY%G0 )!51}q(+2! !%!(!*}>( 1}:(0%)!*#=  /L& /8*2!.&YO-,*!8&+7-!L#)+ !8&%-,8&}1G0 )!.& _(}Ra!.!4_(}:a!.!4v*pY%}/*;O!.!4}>(~6Y%|(}ZO!.!4}>(YY%|(~hO!.#5                #)*pO!.&}:a-! !%!(!*& 1}v()!.&yF-}1 )gU+=PKB+}!%}Q3 &p~s T,K}1 &}Dw=v* W        V+2*2!K&;R-(}!!l]v}Y];;;;;;}n~&9}!q,iW      :9}S+2W      :9!iW     6:9}P0%Z)W      r2W      ;2!iW      :9}PF,F!i}m}o!F}m),F#N1s*!Kv*pR/i!K# +;R/+!l}s&.7,L!F}/*}Dw=!L!+#/ ,cW}@}/}g}3]}[}(9s,FW      }l2YW      }lgY,e~!}/*Yw=!L!e!F}G!cW9;}/}M}ob~#Qs!iW}@}/}g}3]}[}(9sY!+!+3~i#?%,.!.!+#X%#X%,+#X%#/ ,iW    }?}[}(9s!+#/ ,cW    }?}[}(9s!F}G!cW   1V~g!~=s}GY!iW   1V~g!~=s}GY}G}/*~*w=!l]%}!,l];+}60 ))! &A-&%u&}:>>>8D,S+2!S/L*2&g !S!IT, ! &g }UF/E&%&g !L!L&g }UF, ! &%~jF/U!I&%7/0!*!I&+7-/O! !I-&%7/A& / (2(2*2!O! &+7-#   ,+3}/#G!+3~M%#G!+3}B#G#d#d#~t%}%0%! &%-, !UG0 )!0!E!I-&%7}U0%*2!(!0&*7, -v* /F! !%-(}!!F!Fs! !*-v* ,iW       2V0 ZW      :9!F}m!iW      :qV0 Z(2!FW        }S}%0 !iW      y9}B0 !F~D5%)!F!i1~)*)}/* !0&%-,0!AG0 )5%)!(!0&*7,a-/U& /A& / *2!U! &+7-#   3*#J,43n#}f%,+!+#0+.4850KANUaOicel,8&4#}4%3~P%#J,.#F%,0&}Dw=-!.#F ,1#f*}Dw=#} * %/.!0&Yw=-!1#f*Yw=#} * %/6!K&;R-! &RM-,N!0&~*w=-!1#f*~*w=#} * %!8&N#}w%#}3%,83~4%#?%#:%#)+1!N!6!83~V%#?%#:%#)+ !N!.!4!+3}8#J#}j%,+3~d%#J,4#?%3}B#:%!.!+!4#X%#?%#:%#)+!! &%-, !EG0 )*2!K&;R-!A&RM-, ! # +1! # +!,+!+!+#?%#?%!+!+!+!+!+!+3r#?%3D#:%#?%3};#:%#?%3h#:%#?%37#:%#?%3m#:%#?%3u#:%#?%#:%#)+1& /0!A&%-,A!EG0 )& / *2!K&;!-! &.7-,1!O! &+7-#   ,.3}+#J,)!K&;R-! &RM-,A# + ,=!A# +!,+#:%,4!+3}+#J,83~g#?%,5!8#?%,@#:%,6!A# +1!+!8#X%!5!+3~g#?%#:%#?%!+!4!=#X%#X%!@!6!4#X%#X%#:%#:%#:%,4#:%3}+#J,+#?%#)+ !1!.!)#X%!+#?%!.!4!6!+#X%#:%#?%#:%#)+1! &%-, !EG0 )*2!K&;!-!0&.7-,A# +1/.!K&;6-!0&RM-, !A# + ,43~Z%#?%3}[#:%,+&}[#~3%3}8#J#)+!! !+&+#}W%3}O#J,8#F(,A&;}F-!8#F ,1#f*;}F#} * %,8#)+ ! !8!4!+3}n%#:%,+3~l%#?%#:%!.!+3~w%#?%#:%#:%,+!+!+#?%!+!+!+!+39#?%3}F#:%#?%3}M#:%#?%3})#:%#?%3}/#:%#?%#:%#?%!A&}Z}F-!1#f*}Z}F#} * %#:%#)+1!0&%-,0!EG0 )3./4& / #5                ,+/.*2!+!O! &+7,0-#   ,+3}/#G!+3~M%#G!+3}B#G#d#d#d/+!43.#5                !0!U-#   ,83*#J3}C#}j%,4#c ];;;;;;;:> }OF]B] !4#c%];;;;;;;:> }OF#e%!8#5                #~V%#J!K&;!-! &.7-# + 3*#J3y%#}5#J#J/4!8!.#d/.! &%-, !EG0 )!%!a-/A!+#~?/1(2!4#~t%}%0 & / !10 *2!A! &+7-!K&;6-! &RM-,0# +!!0# + !0# +1#:%#}f%#)  ! &%-, !EG0 )5%)!.#~8%/[& /0& / *2!O! &+7,N-#   ,4#5                #}536#J!K&;6-! &RM-,a# +!!a# + ,6!a# +1,)#:%#}f%!N!U-#   ,8#5                #G!43*#J#5                #}T#J,.#}6/+!.3.#5                !83*#J,=3*#J3}C#}j%,.#c ];;;;;;;:> }OF]B] !.#c%];;;;;;;:> }OF#e%!=#5                #~V%#J!K&;!-! &.7-# + 3*#J,53y%#}5#J#d/.![+2!=!8#}N!4#~#,=!4#G!43}/#?%,@#~#!@#}9#J#J!8#5                #}5,@!=!4#}9#J#d!+#d/+!.!@!6!)!53~W%#?%3~:%#:%,.#X%#:%!6!)!.#:%#:%#}9#J#}U/.)!1+2!8!8#?%3/!8#}K%!+!43}B#G,8#}6!43~M%#G,6#}6/+!6!8!43}/#}9!.#J#d#d/.)!K&;~2 -,Z!0&%7-! &%7,a}M% !K!N-!+#)+ !0!.&9#~3%&9#~N%#~8%&Bh,0&%D-,N&%7!Z-!a&%};}M% !0&%u&%D!N-/0! &%-, !EG0 )& / !0+2*2!U!K&;~2 -! &%7-}I% &*7,1-v* /F!K!1-(}!!F!Fs!1!O-v* ,iW       2V0 ZW      :9!F}m!iW      :qV0 Z(2!FW        }S}%0 !iW      y9}B0 !F~D5%)!F!i1~)*)}/* ! &%-, !0G0 ))& / *2!A! &+7,0-!0!K-# + #)  ! &%-, !EG0 ))!L&2-/L!I&2T,I!S}50 ))!K&p~s -}1 )o%.B! &;;6-/**2!*!(&%7-!(}M% !(&%-,(&;;(G0 )&;;(/+! /.!*/4!%+2!+!.!41}m%.!+!.!41s%)&g}>&;;(! ! ! 1~B(&;;6)E &%! !%!(!*!+1?()}W5(IB4P3 &;X T,8}1 !%+2&u&~]! &%}b,6F&A&> !6F,6&Bh-~T#L/i!%&A-&rD/A!6&%-~r#L/c!8&p~% -/N!8&p1-/U!8&pR-/a!8&1-/O! &(}b/I*2&;+!A!0T,6!6&;+}UF/=!+!0&%7,1-/)(2(2!I}%+2!0!AG+2!=&*u/@& /4#5                /[*2!8!4&.7,6-!)!4&+7-#   ,Z&0#~@%,F!Z&*#~h%3~Q%#J30#}|%,S#0 %1E(*IL+.NU48aO#)+ !6!O-!F!S#06=S[@)ZF50icKAel#)+ ![!Z3@#J3k%#}|%#},%/[!4&%-,4!@G0 )![3}#%#R/S5()3./S5%)!=!8!)1}m%5%)!S#}c%0 !=!8!)1s%)(2(2(2!.}%0 !=&*u/L!*!1-/6(2!0!AG,)+2#5                /S& /4*2!6!4&+7-#   !S#d/S!4&%-,4!LG0 )!S#~-%0(!=&(u/@#5                /[& /K!6/4*2!8&;~% -!K&RM-!c!i!8!K&+7-# + !.!4}I%4&(7-!.!4}I%+&(7-!.!4}I%(&(7-!.!4}I% &(7-#~g  #~5  %#~5  (#~5  *#}(%,S#}y%#}e%#)+ !S!S#]![#d/[!4&6-/4!K&%-,K!@G0 )5%)#5                /[)![#~?0 ! !8&;~% -!8&;2T,E!=!8&;R-,4}?   x1}p(!)}%+2! !E!=!4!8&;!-!81}R(5*)& /5! &(}b+2*2!8&;2T!5&(u-H( &~b}ob}: G+2&1!8&;!-!5&(7-!6!5&%7-1}m%)!5&1-,5!=}50 5*) )*2(2!8&;2T!5&(u-H( &~b}ob}: }b0 !6!5&%7-/E!8&;!-!5&(7-,K&1-/)& /4#5                /[*2!K!4&.7,@-!E!4&+7-#   ,Z&0#~@%,F!Z&*#~h%3~Q%#J30#}|%,S#0 %1E(*IL+.NU48aO#)+ !@!)-!F!S#06=S[@)ZF50icKAel#)+ ![!Z3@#J3k%#}|%#},%/[!4&%-,4&(G0 )![3}#%#R#}c%0 &1!K!E1s%)!=!5&1-,5}J0 )5%)!*!1-/@(2(2!I}%+2!=&*u/)!0!AG+2& /4#5                /[*2!4&.7,6!8&;1--!@!4&+7-#   ,Z&0#~@%,F!Z&*#~h%3~Q%#J30#}|%,S#0 %1E(*IL+.NU48aO#)+ !6!U-!F!S#06=S[@)ZF50icKAel#)+ ![!Z3@#J3k%#}|%#},%/[!4&%-,4!)G0 )![3}#%#R/S5()3./S5%)!=!8&;1-!@1}m%!=&*u/)5%)!S#}c%0 !=!8&;1-!@1s%)! !=!8&;~% -!8&;1-!81~J(!0!A}b0%!(!1-/@& /4*2!@!4&+7-!4&.7,6!8&;~% --# + &1#}w%!6!N-# + &1#}w%#}-%#)  !4&%-,4!)G0 )5%)!(!1-/@! !8&;2T!=!8&;R-!8&;!-!81}R(& /4*2!@!4&+7-!4&.7,6!8&;R--# + &1#}w%!6!a-# + &1#}w%#}-%#)  !4&%-,4!LG0 ))!0&;+-,0!%}50 ))!8&;X -}1 )~%%%6B3 &;1T,4}1 ! +2! &A-&rD/6!4&1-/=*2&%&;+!6!.T,+!+&;+}UF,+!4!(!.&(7,8-!*!8-1~J(!.!6G+2!+&*u/8!%!.&%7-/@& /+*2!@!+&+7-!4!+&.7,)-# + &1#}w%!=!)-# + &1#}w%#}-%#)  !+&%-,+!8G0 ))!.&;+-,.! }50 ))!4&;1-}1 )}#*()B+P3 &;RT,+}1 &;+! &A-,.&rD,6!.&;+}UF,.+2!*}>( #L/A& /**2!+!*&(7-!A#)+ !*&+-,*!.}50 ))! +2!+&p!-/@!+&p1-/)& /.*2&;+!6!.T,*!*&;+}UF,4&*u/=!(!.&%7,5-/8(P!.!6}b,0}%+2#5                /A& /**2!*&.7,K!+&;1--!8!*&+7-#   ,1&0#~@%,E!1&*#~h%3~Q%#J30#}|%,I#0 %1E(*IL+.NU48aO#)+ !)!K-!E!I#06=S[@)ZF50icKAel#)+ !A!13@#J3k%#}|%#},%/A!*&%-,*!=G0 )!A3}#%#R5%)3.)#}c%}%+2!4!+&;1-!81s%)&%!4!+&;!-!+&;1-!+1~J(!0}%+2!%!5-/4& /**2!4!*&+7-!*&.7,8!+&;!--# + &1#}w%!8!@-# + &1#}w%#}-%#)  !*&%-,*!=G0 ))!.&;+-,.! }50 ))!+&;R-}1 )E &(! !%!(!*!+1?()~%%%6B3 &;1T,4}1 ! +2! &A-&rD/6!4&1-/=*2&(&;+!6!.T,+!+&;+}UF,+!4!(!.&(7,8-!*!8-1~J(!.!6G+2!+&*u/8!%!.&%7-/@& /+*2!@!+&+7-!4!+&.7,)-# + &1#}w%!=!)-# + &1#}w%#}-%#)  !+&%-,+!8G0 ))!.&;+-,.! }50 ))!4&;1-}1 )~e((8B%P3 &;RT,.}1 &;+! &A-,+&rD,6!+&;+}UF,++2!*}>( #L/)& /**2!.!*&(7-!)#)+ !*&+-,*!+}50 ))! +2!.&p!-/=& /+*2&;+!6!+T,*!*&;+}UF,*!.&;1-,4!(!+&%7,8-1}m%&(!*!.&;!-!4!.1~J(!+!6G+2!*&*u/4!%!8-/8& /**2!8!*&+7-!*&.7,@!.&;!--# + &1#}w%!=!@-# + &1#}w%#}-%#)  !*&%-,*!4G0 ))!+&;+-,+! }50 ))!.&;R-}1 )~S6((P(B(2(2!*}?    }r+2! &A-&(u&}R>>>*D,(}%0(& / *2!%! &+7-3e#)  ! &%-, !(G0 )5%)!*}?  ;9}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-!(!8-#   #)  ! &%-, !4G0 )5%)!*}?   2}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-!(!8-#   ,+!+#}(%#)  ! &%-, !4G0 )5%)!*}?  22}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-!(!8-#   ,+#C,.!.#?%!.#?%#}.!+!+#06=@)50KAS[ZFicel#C,+!+#?%!+#?%#}.#0 %(*+.481EILNUaO#)  ! &%-, !4G0 )5%)!*}?  ;2}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-!(!8-#   ,+#C,.!.#?%,.!.#?%#}.!+!+#06=@)50KAS[ZFicel#C,+!+#?%,+!+#?%#}.#0 %(*+.481EILNUaO#)  ! &%-, !4G0 )5%)!*}?   9}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-!(!8-#   ,+3}l%#}2&l#}W%!+#}N#5                #k%#~Q%#)  ! &%-, !4G0 )5%)!*}?   q}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-3/!(!8-#   ,+3}l%#}2&l#}W%!+#}N#5                #k%,+#C#}@%#}K%#}.3/!+!+#06=@)50KAS[ZFicel#C#}@%#}K%#}.#0 %(*+.481EILNUaO#)  ! &%-, !4G0 )5%)!*}?  ;q}r+2! &A-&(u&}R>>>*D,4}%0(& / *2!%! &+7,8-3e!(!8-#   #}_%#)  ! &%-, !4G0 )5%)!*}?   g~g+2& A)! &A-&(u&}R>>>*D,4}%0%& / *2!%! &+7,8-3/!(!8-#   ,+#C,.!.#?%#}K%#}.3/!+!+#06=@)50KAS[ZFicel#C,+!+#?%#}K%#}.#0 %(*+.481EILNUaO#)  ! &%-, !4G0 ))&%A)&%)-%%B(2! }?   q}r0 (2! }?  ;q}r0 ! }?   9}r0 ! }?  ;2}r0 ! }?  22}r0 ! }?   2}r0 ! }?    }r0 ! }?  ;9}r0 ! }?   g~g0%)&%/%)!%)~8=*(B.}!%}k! !%|(}lY%(2!%}?    }r0 !%}?  ;9}r0 !%~>/.W      :9/+*2!+!.!(}X}G!(&%-,(}X}ms/+!(&*G0 )W      :9/4& /(*2!4!.!(}X}G!(&%-,(}X}ms/4!(&+G0 )!+},W      Y9s!4},W      d9sYW}6}Xe}-}y}N:9sW      d9sW      d9sW      d9sW      !}FYW      }:}F}P}%0 W      :9/+& /(*2!+!.!(}X}G!(&%-,(}X}ms/+!(&*G0 )W      :9/4& /(*2!4!.!(}X}G!(&%-,(}X}ms/4!(&+G0 )W      :9/8! !+},W      Y9s!4},W      d9sYW}6}Xe}-}y}N:9sW      d9sW      d9sW      d9sW      !}FYWN}&G~W~#N 2sW      :9Y,+}/*pY%!+W        }B+2& /(*2!8!.!(}X}G!(&%-,(}X}ms/8!(&*G0 )W      :9/+& /(*2!+!.!(}X}G!(&%-,(}X}ms/+!(&(G0 )W      :9/4! !8W      d9s,8W      d9s,6W      d9sW      Y9sW      :9Y!8W      62sW      y9s!+Y,8}m}/*}ZY%! !.!6W      ,gsW      }D9sY!8}m}/*;Y%& /(W      :9/+*2!+!.!*}X}G!*&%-,*}X}ms/+!*&*G0 )*2!4!.!(}X}G!(&%-,(}X}ms/4!(&+G0 )!8W      :9!+},W      Y9s!4},W      d9sYW}6}Xe}-}y}N:9sW      d9sW      d9sW      d9sW      !}FY}Gs/+& /(*2! !(&+7-,*!+!(}XW      d9sW      :9Y,8!.1~)*s}/*6!*W      :9!8W      }*&s}m}/* !(&%-,(&;6G0 )! W      !|W      :9!.}m1~)*}t,=}?   B!=}?   BfF}?   B!%}?    fF|(YY%! !=}?  ; !=}?  ; }.F}?  ; !%}?    }.F|(~6Y%! &;;%-/*& /(W       ;!.1~)*/8W      :q!.1~)*/6*2!*!(&*7-&;1-(}!(2!(&>%}b+2! ];;;;;;;}R> }2*}:~b%W      }:B/45%)!*!(&*7-W        !(&O7~+~>!.1~)*,+!+W      r}+}PF,4}/* !8!(}%0%Z)!6!4s)}/* !(&%-,(&;(G0 ))&}DY%A)! ] }2*pY%&}DY%)}(3*=B)P%}!3 &;}0T,5}1 !*!%&(7-/6! H( ,8&;;%-#E/A!8#E/1(B(2! H(S,4+2!5&;%-/.3./L!*/8*2!8#   /K(2!4+2!4#   /E!.3}(%!K#J#) !!.!E!K&N#}4%3}_%#J!A#}&%#}&%#) 1!.!E!K&=#}4%3}x%#J!1#}&%#}&%#)  !4#  1/E!.3}(%!8#  1,N#J#) d!.!E!N&N#}4%3}_%#J!A#}&%#}&%#) 2!.!E!N&=#}4%3}x%#J!1#}&%#}&%#) R!4#  !/E!.3}(%!8#  !,U#J#) ;%!.!E!U&N#}4%3}_%#J!A#}&%#}&%#) r!.!E!U&=#}4%3}x%#J!1#}&%#}&%#) }*!.!8#  R,E&N#}4%3}_%#J!A#}&%!4#  R,a#}&%#) Y%!.!a!E&=#}4%3}x%#J!1#}&%#}&%#) p%5%)!.3}(%!K#J#) !!.!K&N#}4%3}_%#J!A#}&%#) 1!.!K&=#}4%3}x%#J!1#}&%#)  !.3}(%!8#  1,N#J#) d!.!N&N#}4%3}_%#J!A#}&%#) 2!.!N&=#}4%3}x%#J!1#}&%#) R!.3}(%!8#  !,U#J#) ;%!.!U&N#}4%3}_%#J!A#}&%#) r!.!U&=#}4%3}x%#J!1#}&%#) }*!.!8#  R,E&N#}4%3}_%#J!A#}&%#) Y%!.!E&=#}4%3}x%#J!1#}&%#) p%)!I3(!K#J,K#}y%3(!N#J,N#}y%3(!U#J,U#}y%/I!L!K3.#}&%#~/%!N3.#}&%#~/%!U3.#}&%#~/%/K!.3}(%!E#J#) }D%!4&2T& !4F/4!.&g%-/.!I3(!E#J,L#}y%/I!K!L3.#}&%#~/%/L!8&2T,8!6G0 )(2(2!L! #=(1#})! #=(N!I#}?#d#~?+2!I31#&!L3}u%#})#d#~?}%0%& 5.)! v*6,[W  +   :9}P}%0%(2!%}%+2#5                /A5%)!(!%&(7-/=! H(i/4! H(!/8#5                /A!5&;%-/.!(/6*2!6!8#   !.H(+,@!.H( ,)#f  #}   %!.#f !#}3%#?%,1!1!4#   #:%#?%#:%!@&6-!)#f 6#}   %!.H(N!.H(1#f  #}   %#?%#?%,1#}.!8#  1!.H(5,@!.H(6,)#f  #}   %!.#f H#}3%#?%,I!I!4#  1#:%#?%#:%!@&6-!)#f 6#}   %!.H(i!.H(S#f  #}   %#?%#?%,I#}.#0 %(*+.481EILNUaO#)  !6!8#  !!.H(x,@!.H(R,)#f  #}   %!.#f d#}3%#?%,K!K!4#  !#:%#?%#:%!@&6-!)#f 6#}   %!.H(W!.H(2#f  #}   %#?%#?%,K#}.!8#  R!.H(Q,@!.H(|,)#f  #}   %!.#f ~(#}3%#?%,L!L!4#  R#:%#?%#:%!@&6-!)#f 6#}   %!.H(}L!.H(}9#f  #}   %#?%#?%,L#}.#0 %(*+.481EILNUaO#) 1!6!8#  2!.H(}S,@!.H(}*,)#f  #}   %!.#f ;%#}3%#?%,E!E!4#  2#:%#?%#:%!@&6-!)#f 6#}   %!.H(7!.H(r#f  #}   %#?%#?%,E#}.!8#  d!.H(M,@!.H(}C,)#f  #}   %!.#f }Z%#}3%#?%,N!N!4#  d#:%#?%#:%!@&6-!)#f 6#}   %!.H(}!!.H(}V#f  #}   %#?%#?%,N#}.#0 %(*+.481EILNUaO#) !!6!8#  }*!.H(~e%,@!.H(p%,)#f  #}   %!.#f }D%#}3%#?%,U!U!4#  }*#:%#?%#:%!@&6-!)#f 6#}   %!.H(}d%!.H(Y%#f  #}   %#?%#?%,U#}.!8#  r!.H(~6%,@!.H(}l%,)#f  #}   %!.#f }X%#}3%#?%,a!a!4#  r#:%#?%#:%!@&6-!)#f 6#}   %!.H(}w%!.H(~*%#f  #}   %#?%#?%,a#}.#0 %(*+.481EILNUaO#) R!A3}j%!1!I#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!K!L#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!E!N#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!U!a#0 %(*6=@)1EILS[ZF#}E%#}t%/A!.&g%-/.!8&;%-/8!4&;%-/4!6&2T,6!=G0 )! v*6/[)!A![W      :qYW      2}?s}R*&*7&}:>>>8T#E#}M#}m%}%0%5*)! v*6/[)!%&+}U+2!%&(u/.![#N/A& /4*2!(!4&+7-! H(!,=!4&.7,6-#   !5&;%-!4&RM-,8H(+,@!8H( ,)#f  #}   %!8# +!#}3%#?%,1!1! H(i,0!6-#   #:%#?%#:%!@&6-!)#f 6#}   %!8H(N!8H(1#f  #}   %#?%#?%,1#}.!=!6&1};,6-#   !8H(5,=!8H(6,@#f  #}   %!8#f*H#}3%#?%,I!I!6!0-#   #:%#?%#:%!=&6-!@#f 6#}   %!8H(i!8H(S#f  #}   %#?%#?%,I#}.#0 %(*+.481EILNUaO,K#)  !4!5-!K!A!1#?%#}.!A!I#?%#}.#0 %(*+.481EILNUaO#}2#}d%})  !4&%-,4!.G0 ))& !5!%!(!*!+1}R(5%)!5&;%-/.3./K!*/4*2!.3}(%!4#   ,L#J#) !!.!L&N#}4%3}_%#J!A#}&%#) 1!.!L&=#}4%3}x%#J!1#}&%#)  !.3}(%!4#  1,E#J#) d!.!E&N#}4%3}_%#J!A#}&%#) 2!.!E&=#}4%3}x%#J!1#}&%#) R!.3}(%!4#  !,N#J#) ;%!.!N&N#}4%3}_%#J!A#}&%#) r!.!N&=#}4%3}x%#J!1#}&%#) }*!.3}(%!4#  R,U#J#) }D%!.!U&N#}4%3}_%#J!A#}&%#) Y%!.!U&=#}4%3}x%#J!1#}&%#) p%!I3(!L#J,L#}y%3(!E#J,E#}y%3(!N#J,N#}y%3(!U#J,U#}y%/I!K!L3.#}&%#~/%!E3.#}&%#~/%!N3.#}&%#~/%!U3.#}&%#~/%/K!.&g%-/.!4&2T,4!6G0 )(2(2!K! #=(1#})! #=(N!I#}?#d#~?+2!I31#&!K3}u%#})#d#~?}%0%& 5+)!8#@*}ZY%/1!8#@*;Y%/A! v*6,[W  +   :9}P}%0%(2!%}%+2#5                /I5%)!(!%&(7-/8#5                /I!5&;%-/.!(/4*2!4!1!.H(+,6!.H( ,=#f  #}   %!.#f !#}3%#?%,K!A!K#:%#?%#:%!6&6-!=#f 6#}   %!.H(N!.H(1#f  #}   %#?%#?%,K#}.!1!.H(5,6!.H(6,=#f  #}   %!.#f H#}3%#?%,L!A!L#:%#?%#:%!6&6-!=#f 6#}   %!.H(i!.H(S#f  #}   %#?%#?%,L#}.#0 %(*+.481EILNUaO#)  !4!1!.H(x,6!.H(R,=#f  #}   %!.#f d#}3%#?%,E!A!E#:%#?%#:%!6&6-!=#f 6#}   %!.H(W!.H(2#f  #}   %#?%#?%,E#}.!1!.H(Q,6!.H(|,=#f  #}   %!.#f ~(#}3%#?%,N!A!N#:%#?%#:%!6&6-!=#f 6#}   %!.H(}L!.H(}9#f  #}   %#?%#?%,N#}.#0 %(*+.481EILNUaO#) 1!4!1!.H(}S,6!.H(}*,=#f  #}   %!.#f ;%#}3%#?%,U!A!U#:%#?%#:%!6&6-!=#f 6#}   %!.H(7!.H(r#f  #}   %#?%#?%,U#}.!1!.H(M,6!.H(}C,=#f  #}   %!.#f }Z%#}3%#?%,a!A!a#:%#?%#:%!6&6-!=#f 6#}   %!.H(}!!.H(}V#f  #}   %#?%#?%,a#}.#0 %(*+.481EILNUaO#) !!4!1!.H(~e%,6!.H(p%,=#f  #}   %!.#f }D%#}3%#?%,O!A!O#:%#?%#:%!6&6-!=#f 6#}   %!.H(}d%!.H(Y%#f  #}   %#?%#?%,O#}.!1!.H(~6%,6!.H(}l%,=#f  #}   %!.#f }X%#}3%#?%,S!A!S#:%#?%#:%!6&6-!=#f 6#}   %!.H(}w%!.H(~*%#f  #}   %#?%#?%,S#}.#0 %(*+.481EILNUaO#) R!I3}j%!K!L#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!E!N#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!U!a#0 %(*6=@)1EILS[ZF#}E%#}t%3}j%!O!S#0 %(*6=@)1EILS[ZF#}E%#}t%/I!.&g%-/.!4&2T,4!8G0 )! v*6/[)!I![W      :qYW      2}?s}R*&*7&}:>>>8T#E#}M#}m%}%0%5()! v*6/[!8#@*}ZY%/1!8#@*;Y%/A)!%&*}J+2!%&(u/8![#N/I& /4*2!(!4&+7-!1!5&;%-!4&RM-, H(+,6! H( ,.#f  #}   %! # +!#}3%#?%,K!A!K#:%#?%#:%!6&6-!.#f 6#}   %! H(N! H(1#f  #}   %#?%#?%,K#}.!1! H(5,6! H(6,.#f  #}   %! #f*H#}3%#?%,L!A!L#:%#?%#:%!6&6-!.#f 6#}   %! H(i! H(S#f  #}   %#?%#?%,L#}.#0 %(*+.481EILNUaO,E#)  !4!5-!E!I!K#?%#}.!I!L#?%#}.#0 %(*+.481EILNUaO#}2#}d%})  !4&%-,4!8G0 ))& !5!%!(!*!+1}R()&%)/.!5&;}0-}1 !.)~/8..}!8B.P(}k%}Q!(&A}J+2!(&+u/1*2!%!K&(7-H( ,(&~b}ob}: G+2!K&+7/E!(&~b}ob}: h/(*2!*!(}C,)&8D!E};!)&%u&5D-&(7,)-,AH( &>>>>8D&;;;}R8~j+2!+!)-}>( ~@/S!.!)-}>( /O3 &!T,0}1 !O~>/=(2!S~>,@}H,[]>>>>>>>8}cd+2W      }:B/8!=![]x}Z}s&>8T~/s,4!4~.}B0%!4},W     2~b2}S+2W      :BW        !4W        }SF/85()!4}R(&>8-}4]x}Yq/85%)W      }:B/8!O}?    f0 !O}?  r&}.0 !=W      !2s,4!4~.}B0 !=/6!@/4*2!6~.!6}B+2!6!6Y/6!4!4~D}t~>,4!4sV0%5())!6&~n!4}H];;;;;;;6~-~#}sT}XsW     ;}T2}S0 W      :9/8!6}R(,5& }L0 *2!4!8s/8!5&%}J/)!5&%T/5!)0 ))(2!8}H]>>>>>>>>> }c]}n;;;;;;}:> }O0 !@!=1~)*,8W      ;_}P0 !8W      :G}S0 !8!8}H];;;2}k];;;;B}cq,4}G},!4W      !}Fs}S0 !0!@#N!4#,%1s*W 1    :9W y>>>>}@93}p%!=#, ,N!0# + ,I#?%,U#/ !U#/%}G!I#5                #?%!N!0# +1#?%#:%!N!N3~i#?%,L!L!N#X%#X%,a#X%,N!I!I3~i#?%,L!L!I#X%#X%,I#X%,L#?%!a!L#?%!N!I#?%!a!I#?%!U#X%#:%#:%#:%#:%,L#/ !L#/%}GYW        }SF!4s/8)!0&!-}1 !A(}k!8}t! }%0 Z!8}H]x}Z}s&>8T,5&A&> ! &%}b,0F,)}T+2}?   }!}?  ;B!0F5%)!5&%!)T,)!)!5}9F,5!)T&@&8!0F,)7!8!)!5T&>8-}4]x}Yqs}o}R*-&17~+)!A}>( }l|( )!(&%T!(D,(0 ))!K&%-,K!1G0 )))},%(%P%B(2(2! &A-&rD,*! }J+2*2!%! &(7-& _( ! &%-, !*G0 5() )!*0 5%)!%!*&(7-/ *2!%#   !(#}&%!%#  1#}&%!%#  !#}&%!%#  R#}&%/(!%&2T,%! G0 ))!(#F !(#F%-!(#F(-!(#F*-)~m((*B%P&}ly@}A* d+2&%/**2!*&*7!*}C}4!*&%T!*D&*7&Yw@-}A* ]6}Y~-}2*Yw@!*&%-,*&;(G0 ))(2(2! &A-&rD,+! }J+2*2!(! &(7-& _( ! &%-, !+G0 5() )!%/*!+}%0%)!(!+&(7-/ !%/**2!*!4!(#   !(#  1#}-%!(#  !!(#  R#}-%#o#V#}S,+&>%D,.&*7#(*Yw@#}|%#)  !*!.n&%7-,*!+&6u,+&*7&Yw@-#(* !4#}|%3~J%#}|%#)  !*!+n&%7-/*!43}e%#}|%/4!(&2T,(! G0 ))!*!%T&%m)}^%(*P%B! &A-&(u&}R>>>*D,=+2!+#E/6!.#E/8& / *2!%! &+7,+-!6!*! &*7-#+  #}&%,4#)  !(!+-!4!8!4#050KA1EILNUaOS[ZF#~M%#)  !4/8! &%-, !=G0 )))~8%((P%B! &A-&(u&}R>>>*D,4+2!*#E/.& / *2!%! &+7,*-!(!*-#   ,+#5                !+#050KA1EILNUaOS[ZF#}&%,+#5                !+#06=@)50KA1EILNUaO#}&%,+!.#}&%#)  !.!+!+#050KA50KA50KA50KA#}&%/.! &%-, !4G0 )))}) ! &A-&rD, +2! !%-/ *2!%!(#   #V#)  !(&1-/(!%&1-,%! G0 )))~g%%P! &A-&rD, +2! !%-/ *2!%!(#   ,*&8#M!*#5                #}13F#J#d#)  !(&1-/(!%&1-,%! G0 )))~= ! &%7&e-&}*D, +2! !%-/ *2!%!(#   #}n%#)  !(&1-/(!%&1-,%! G0 )))}*%%P! &%7&e-&}*D, +2! !%-/ *2!%!(#   ,*&A#~h%!*#5                #}[3[#J#d#)  !(&1-/(!%&1-,%! G0 )))~? ! &%7&e-&}*D, +2! !%-/ *2!%!(#   #5                #}[3[#J#)  !(&1-/(!%&1-,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #}G%#)  !%!(#  1#}G%#) 1!%!(#  !#}G%#) !!%!(#  R#}G%#) R!(&2T/(!%&2T,%! G0 )))~[%%%P! &(7&Q-&2D, +2! !%-/ *2!%!(#   ,*&l#}w%!*#5                #|3U#J#d#)  !%!(#  1,*&l#}w%!*#5                #|3U#J#d#) 1!%!(#  !,*&l#}w%!*#5                #|3U#J#d#) !!%!(#  R,*&l#}w%!*#5                #|3U#J#d#) R!(&2T/(!%&2T,%! G0 )))q% ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #5                #|3U#J#)  !%!(#  1#5                #|3U#J#) 1!%!(#  !#5                #|3U#J#) !!%!(#  R#5                #|3U#J#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #~%%#)  !%!(#  1#~%%#) 1!%!(#  !#~%%#) !!%!(#  R#~%%#) R!(&2T/(!%&2T,%! G0 )))}K%%%P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*&9#~N%!*#5                #~0%3}A#J#d#)  !%!(#  1,*&9#~N%!*#5                #~0%3}A#J#d#) 1!%!(#  !,*&9#~N%!*#5                #~0%3}A#J#d#) !!%!(#  R,*&9#~N%!*#5                #~0%3}A#J#d#) R!(&2T/(!%&2T,%! G0 )))~O% ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #5                #~0%3}A#J#)  !%!(#  1#5                #~0%3}A#J#) 1!%!(#  !#5                #~0%3}A#J#) !!%!(#  R#5                #~0%3}A#J#) R!(&2T/(!%&2T,%! G0 )))T ! &(7&Q-&2D, +2! !%-/ *2!%!(#   #~W%#)  !%!(#  1#~W%#) 1!%!(#  !#~W%#) !!%!(#  R#~W%#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #~W%#)  !%!(#  1#~W%#) 1!%!(#  !#~W%#) !!%!(#  R#~W%#) R!(&2T/(!%&2T,%! G0 )))~[(%%P! &(7&Q-&2D, +2! !%-/ *2!%!(#   ,*#5                #W3e#J!*#5                #}?3~H%#J#d!*!*#]!*#J#d#)  !%!(#  1,*#5                #W3e#J!*#5                #}?3~H%#J#d!*!*#]!*#J#d#) 1!%!(#  !,*#5                #W3e#J!*#5                #}?3~H%#J#d!*!*#]!*#J#d#) !!%!(#  R,*#5                #W3e#J!*#5                #}?3~H%#J#d!*!*#]!*#J#d#) R!(&2T/(!%&2T,%! G0 ))){ ! &*7&}: -&;BD, +2! !%-/ *2!%!(#   #~[%#)  !%!(#  1#~[%#) 1!%!(#  !#~[%#) !!%!(#  R#~[%#) R!(&2T/(!%&2T,%! G0 ))){ ! &+7&:%-&;}QD, +2! !%-/ *2!%!(#   #~[%#)  !%!(#  1#~[%#) 1!%!(#  !#~[%#) !!%!(#  R#~[%#) R!(&2T/(!%&2T,%! G0 )))}y(%%P! &*7&}: -&;BD, +2! !%-/ *2!%!(#   ,*#5                #}T3/#J!*#5                #}53}B#J#d!*!*!*#}9#J#d#)  !%!(#  1,*#5                #}T3/#J!*#5                #}53}B#J#d!*!*!*#}9#J#d#) 1!%!(#  !,*#5                #}T3/#J!*#5                #}53}B#J#d!*!*!*#}9#J#d#) !!%!(#  R,*#5                #}T3/#J!*#5                #}53}B#J#d!*!*!*#}9#J#d#) R!(&2T/(!%&2T,%! G0 )))~A%%(B! &A-&rD, +2! !%-/4!.&Bh, &(7&1D/.! &*7&1D/8! &+7&1D/ *2!%!+#   !*#   !(#   #5                #3#}6#)  !+!.-/+!*!8-/*! !(-/(!%&1-,%!4G0 )))~Y%(%P(B! &%7&e-&}*D, +2!.&Bh&*7&!D/8!.&+7&Bh,.&!D/6!.&1D/.! !%-/ *2!%!+#   !*#   !(#   #5                #3,4!4#0 1%E(I*L+N.U4a8O#}6#)  !%!+#  1!*#  1!4!4#06S=[@Z)F5i0cKeAl#}6#) 1!+!8-/+!*!6-/*!(!.-/(!%&!-,%! G0 )))~G(((P(B! &(7&Q-&2D, +2!.&+7&Bh,6&g D/=!.&Bh&.7&g D/.!6&1D/6! !%-/ *2!%!+#   !*#   !(#   #5                #3,4!4#0 1%E(I*L+N.U4a8O,8!8#0 %1E(*IL+.NU48aO#}6#)  !%!+#  1!*#  1!8!8#06=S[@)ZF50icKAel#}6#) 1!%!+#  !!*#  !!4!4#06S=[@Z)F5i0cKeAl,4!4#0 %1E(*IL+.NU48aO#}6#) !!%!+#  R!*#  R!4!4#06=S[@)ZF50icKAel#}6#) R!+!=-/+!*!.-/*!(!6-/(!%&2T,%! G0 )))~0+(*P(B! &*7&}: -&;BD,=+2!.&Bh, &.7&;%D/.! &47&;%D/@! &+7&1D/ !%!=-/=*2!%!+#   !*#   !(#   #5                #3,4!4#0 1%E(I*L+N.U4a8O,8!8#0 %1E(*IL+.NU48aO,6!6#0 %(*1EIL+.48NUaO#}6#)  !%!+#  1!*#  1!6!6#06=@)S[ZF50KAicel#}6#) 1!%!+#  !!*#  !!8!8#06=S[@)ZF50icKAel,8!8#0 %(*1EIL+.48NUaO#}6#) !!%!+#  R!*#  R!8!8#06=@)S[ZF50KAicel#}6#) R!%!+#  2!*#  2!4!4#06S=[@Z)F5i0cKeAl,4!4#0 %1E(*IL+.NU48aO,8!8#0 %(*1EIL+.48NUaO#}6#) 2!%!+#  d!*#  d!8!8#06=@)S[ZF50KAicel#}6#) d!%!+#  }*!*#  }*!4!4#06=S[@)ZF50icKAel,4!4#0 %(*1EIL+.48NUaO#}6#) }*!%!+#  r!*#  r!4!4#06=@)S[ZF50KAicel#}6#) r!+!.-/+!*!@-/*! !(-/(!%&;%-,%!=G0 )))}@6(+P(B! &+7&:%-&;}QD,@+2!.&Bh, &47&;(D/.! &87&;(D/)! &+7&1D/ !%!@-/@*2!%!+#   !*#   !(#   #5                #3,8!8#0 1%E(I*L+N.U4a8O,4!4#0 %1E(*IL+.NU48aO,6!6#0 %(*1EIL+.48NUaO,=!=#0 %(*+.481EILNUaO#}6#)  !%!+#  1!*#  1!=!=#06=@)50KAS[ZFicel#}6#) 1!%!+#  !!*#  !!6!6#06=@)S[ZF50KAicel,6!6#0 %(*+.481EILNUaO#}6#) !!%!+#  R!*#  R!6!6#06=@)50KAS[ZFicel#}6#) R!%!+#  2!*#  2!4!4#06=S[@)ZF50icKAel,4!4#0 %(*1EIL+.48NUaO,6!6#0 %(*+.481EILNUaO#}6#) 2!%!+#  d!*#  d!6!6#06=@)50KAS[ZFicel#}6#) d!%!+#  }*!*#  }*!4!4#06=@)S[ZF50KAicel,4!4#0 %(*+.481EILNUaO#}6#) }*!%!+#  r!*#  r!4!4#06=@)50KAS[ZFicel#}6#) r!%!+#  ;%!*#  ;%!8!8#06S=[@Z)F5i0cKeAl,8!8#0 %1E(*IL+.NU48aO,4!4#0 %(*1EIL+.48NUaO,6!6#0 %(*+.481EILNUaO#}6#) ;%!%!+#  p%!*#  p%!6!6#06=@)50KAS[ZFicel#}6#) p%!%!+#  Y%!*#  Y%!4!4#06=@)S[ZF50KAicel,4!4#0 %(*+.481EILNUaO#}6#) Y%!%!+#  }D%!*#  }D%!4!4#06=@)50KAS[ZFicel#}6#) }D%!%!+#  g%!*#  g%!8!8#06=S[@)ZF50icKAel,8!8#0 %(*1EIL+.48NUaO,4!4#0 %(*+.481EILNUaO#}6#) g%!%!+#  w%!*#  w%!4!4#06=@)50KAS[ZFicel#}6#) w%!%!+#  y%!*#  y%!8!8#06=@)S[ZF50KAicel,8!8#0 %(*+.481EILNUaO#}6#) y%!%!+#  :%!*#  :%!8!8#06=@)50KAS[ZFicel#}6#) :%!+!.-/+!*!)-/*! !(-/(!%&;(-,%!@G0 )))~&=*@B6P.}!3 &;ST,8}1 &}Dy@v* W        V+23 &Y%T,.}1 !.#5                #)+p%!.#5                #)+;%W      :9/S&%/4*2!O/[!.!S,Z(}!(2!4&g }U+2!4}XW      p9s/O!4&~%%}50%W      :q/SW      12!O}G5()W      :9/S!4}XW      p9s5%)W       2!O}G/SW      :9),Os![!Ss}G,FW        YW      :9![!Os!Z!SsY,[W        Y}m,Zs#N3}y%#J,A#)+2!.!Z#N!F#N![#N!A#?%#X%#5                !A#5                #?%#X%#:%#?%,1!1!A#:%,A!A!A#?%,A#?%!A!A!A3r#?%3}v%#:%#?%37#:%#?%3~[%#:%#?%#:%#)+d!.!.# +p%#)+R!.!.# +d#)+1!.!.# +;%#)+!!.!.# +2#)+ !.&y -!.&!-!.1~D*!.!.# +r#)+p%!.!.# +}*#)+;%!4&+7!.# +;%!.# +p%#0 %(*+.481EILNUaO#)+Yy@!4&%-,4&}n(G0 )!.&Y%-}1 )!%+2!%&%-,0/@*2&!!0!)T,.&%u,4!4&!}UF!8&;+-!*!)&*7,=-!+!=-! E( !.&(}U+2&!&%!@&%u,.!.&%~jF,.!.&!}UF/5& /.*2!8&;+-!.&w M-,4!4# +R,L!4# + ,E3/!E#}v%!4# +!,I#}i%#}K%,1#?%3d#:%3}N#:%,A#?%!4# +1,N!I!1#?%3d#:%3}N#:%,1#?%#X%#)+R!4!I!A#?%!E!1#?%#X%#)+!!4!N!A#?%!L!1#?%#:%#)+1!4!E!A#?%!I!1#?%#:%#)+ !8!.&+7-3}a%!A!A3+#J3/!1#X%#}N#:%#X%&+#}W%3}@%#~/%#)+ !.&%-,.!5G0 )!(!=-/=& /.*2!=!.&+7,6-!8&;+-!.&w M-,4# +2!8!6-,6H(6,K&Yy@-!6H( ,6#f Yy@#}   %,13/!4# + ,E!4# +1,I#:%#}K%,L!4# +!,N!4# +R,U#:%#?%3}y%#J,A#:%,a!A!a!1#X%#X%!L!N!E!A#?%#X%!U!I!A#?%#X%#:%#?%,1!1!A#:%,A!A!A#?%,A#?%!A!A!A3r#?%3}v%#:%#?%37#:%#?%3~[%#:%#?%#:%!K&~*y@-!6#f ~*y@#}   %#:%#:%#:%#d#)  !.&%-,.!5G0 ))!@&2-/@!)&2T,)!%}50 ))!8&;S-}1 )}n((4P*B! +2*2!*!@&+7,5-#   /.!%!@&w M-,)!(!5-#   ,+3+#J#)+2!)!+#}v%,+3+#J3/#d!+!+!.!+!.#}v%#}i%#5                #G3/#J#d,4#}v%,6#}i%3:%#}i%36#J,836#}93X%!8#}j%#J,8#?%!+36#G#}6,+3}+#J,=#)+!!)!.3+#J3/#d!8!4#?%!636#G#}6,.3}+#J,4#)+ !)!+!=#X%#)+R!)!.!4#X%#)+1!@&%-,@! G0 )))>%(+P%B! +2& /**2!%!*&w M-,6!(!*&+7-#   ,.3+#J#)+2!6!.#}v%,+3}+#J,8#)+!!6!+!8#X%#)+R!63/!.!.#?%,.#X%,8!.#~[%!83}B#:%#X%!+!+3~i#?%,4!4!+#X%#X%,+#X%,4!4#?%!+!4#?%,4!4!+!+#?%!.#X%#:%#:%#:%#X%,.#:%#}@%,43}+#J,+#)+ !6!.!8!+!+#?%#X%#:%!4!+#:%3?%#}i%#}K%#)+1!*&%-,*! G0 )));6()P@B3 &;iT,E}1 !%+2! &%}b,A}4#I/5#5                3}K%!AF/0!%&%-,O/U*2&!!O!LT,A&%u,I!I&!}UF!E&;1-!*!L&*7,N-,a1}m*(2!A&(}50 &!&%!U&%u,A!A&%~jF,A!A&!}UF/I& /A*2!E&;1-!A&RM-,S# +!/4!E!A&47-,1!S# +1,63~&%#J,.!.#?%,+3~g#?%,83/#:%,=#)+!!1!.3~9%#?%!+#?%,)!.#:%,@#)+ !1!8!=3}B#:%#X%!+!6!.#:%!4!6!.#X%#:%,4#?%,8#:%,+!+#?%!+!+!+!+!+3~7%#?%3}i%#:%#?%3}:%#:%#?%3}q%#:%#?%3}g%#:%#?%3}z%#:%#?%!83~g#?%#:%#:%#)+R!1!)!@!.#X%#X%!4!8!.#?%!4!+#?%#:%3~9%#?%#:%!+!6#?%!+!+!+!+!+!+3}R%#?%3#%#:%#?%3}3%#:%#?%3>%#:%#?%3;(#:%#?%3}n(#:%#?%3}^(#:%#?%#:%#:%#)+1!A&%-,A!IG0 )!(!N-/N& /A! &(}b+2*2!N!A&+7,1-!1!a-#   ,6!E&;1-!A&RM-# + !5#}f%,+!+#0 %(* %(*6=@)6=@)3U#J#}G%,+3+#J3/!E!A&47-,1# +1,4!1# +R,8!+#}6,.!.!1# + ,=!1# +!,)!+#}6,@#:%,.!@#X%#X%!.!.3}c(#J,.#X%#:%,@!.#:%#}K%,K!)!=!+#}6,=!8!4!+#}6,4#:%,+!.!K!+!4!+!=#X%#X%,.#:%#?%3}y%#J,+#?%#X%!.!@!+#?%#X%#:%#?%!+#:%#}N!6#}v%!0#}5#}6#)  !A&%-,A!IG0 5() )*2!N!A&+7,1-!1!a-#   ,.!E!A&47-,1# +!!1# +R#:%!1# + !1# +1#:%!E&;1-!A&RM-# + !5#}f%,+!+#0 %(* %(*6=@)6=@)3U#J#}G%#}6!+&~=#~3%3+#J#}N!.#}v%!0#}5#}6#)  !A&%-,A!IG0 ))!U&2-/U!L&2T,L!%}50 ))!E&;i-}1 )~@.%(B3 &y+T,(}1 !(#5                #)+}D+!(#5                #)+p+!(!(# +}D+#)+}D(!(!(# +p+#)+p(!(!%#)+Y+!(!%#~[%#)+;+!(!(# +Y+#)+Y(!(!(# +;+#)+;(!(&g+-!(&Y(-!(&;(-1Y*!(#5                #)+:*!(!%#)+y*!(!(# +:*#)+w*!(!(# +y*#)+g*!%#}v%,%!%3~-(#?%,%#}T#~?+2&%/**2!(!(# +:*#)+:%!(!(# +w+#)+w%!(!(# +y*#)+y%!(!(# +g+#)+g%!(&Y*-!(&y%-!(&g%-1Y*!(!(# +}D*#)+}D%!(!(# +Y*#)+Y%!(&y*-!(&Y%-!*}X#N1}G*!(!(# +:*#)+p%!(!(# +y*#)+;%!(&y(-!(&;%-!*&%7&%};}X#N1}G*!(!(# +w*#)+r!(!(# +:(#)+d!(!(# +g*#)+}*!(!(# +y(#)+2!(&;*-!(&y -!(&2T1~D*!(!(# +p*#)+w*!(!(# +;*#)+g*!*&%-/*!(# +y*#}v%!%#}T#~?0 ))!(3}-(#)+w(!(!(# +w*#)+R!(!(# +w(#)+1!(3}Y(#)+g(!(!(# +g*#)+!!(!(# +g(#)+ ! !(&!-!(1Y*!(&y+-}1 )}^*((B=P3 &Y%T,.}1 !.&;%-,43}p%!*#, ,@!(#N!(!+~!s#,%,0#:%,83}{(#J,)1s*!.#5                #)+r!.! #N#)+}*!.# +;%/6!.# +p%/K!.!%#@* #)+2!.!%#@*6#)+d!.!.# +r#)+R!.!.# +d#)+1!.!.# +2#)+ !.!.# +}*#)+!!4!.&!-!.1Y*!.v*p%/ !.# +;%/=!.&Y%-}1 !=!6!6#06=@)50KAS[ZFicel,A#:%,5!6#X%#/ !K!8!)#X%!0!8!@#X%,6#X%!@!8!6#X%#X%#:%#:%!)#}K%3}U#?%#:%,8!8#06=@)50KAS[ZFicel#/ ! !8#/ }GY!A!5!=#X%,8#X%!=!5!8#X%#X%#:%#/ YY)~)6(*B*P3 &;8T,+}1 !+! }/*}X.!+! }/*}D.&%!+&;.-!+&}D.-1}m*(2!+H(;.&*D,.}%+2!(/ 5%)*2!%/ !.&%}J/4!(~!/%!.&%T/.! /(!40 ))!+!+# +Y.,8!8!+# +p.,=#:%,8!=#X%,6#X%!=!8!6#X%#X%#:%,=#)+w.!+!+# +w.,6#)+w*!+!6#)+}D*!+!8#)+g.!+!+# +g.,6#)+g*!+!6#)+Y*!+&y4-!+&g*-!+&Y*-1Y*!+#5                #)+w4!+3/#)+g4&Z/.*2!+!+# +:4#)+p*!+!+# +y4#)+;*!+&Y4-!+&;*-!.!.&BhM~/#N&%!.T!.M~/#,%1}G*!+!+# +w4#)+:(!+!+# +}D4#)+w(!+!+# +g4#)+y(!+!+# +Y4#)+g(!+&;4-!+&y(-!+&g(-1Y*!+#5                #)+:.!+!+# +p4#)+}D(!+!+# +:.#)+p(!+3/#)+y.!+!+# +;4#)+Y(!+!+# +y.#)+;(!.&(}J/4!+&g4-!+&Y(-!+&;(-1~D*!.&(T/.!40 )!+!=W        #,%#)+}D4!+!+# +w4#)+:%!+!+# +}D4#)+w%!+!8W      :9#,%#)+Y4!+!+# +g4#)+y%!+!+# +Y4#)+g%!+&y+-!+&y%-!+&g%-1Y*!+#5                #)+w+!+!+# +:+#)+}D%!+!+# +w+#)+p%!+!%#N! #,%#)+g+!+!+# +y+#)+Y%!+!+# +g+#)+;%!+&y4-!+&Y%-!+&;%-1Y*!+!+# +:4,8!8#06=@)50KAS[ZFicel#)+w4!+!+# +:4#)+r!+!+# +w4#)+d!+!+# +y4,8!8#06=@)50KAS[ZFicel#)+g4!+!+# +y4#)+}*!+!+# +g4#)+2!+&;+-!+&y -!+&2T1~D*!+#5                #)+:*!+!+# +p+#)+R!+!+# +:*#)+1!+!*#N#)+y*!+!+# +;+#)+!!+!+# +y*#)+ !+&Y+-!+&!-!+1~D*!+v*Y+/ !+&;8-}1 ! )~P.(1P%B! &%-, &(}U+2! &%u/N!*#@* ,)!*#@*6,5#:%/0& / *2!%! &+7,*-!)!(!*-#   ,.3}]#?%!.!.3}C#}5,4#}6,83n#}f%,+!+#0+.4850KANUaOicel&N#}w%#}3%!43-#J#X%,K!8!+3}8#J#}j%,43T#:%,+#F &+7&;9-# + ,A!+#F(&+7&;9-# + ,1#0 %(*+.481EILNUaO,E#:%,8!4!+3M#:%,4#X%,I!4#}K%,+3}+#J,63j#?%,L#:%,=3}+#J,@#?%!5!@#?%!0!=!@#X%!L!=!8#X%#X%!E!8!K#X%#X%!A!1#06=@)50KAS[ZFicel#:%!I!4!6#?%#X%!4#}K%#5                #:%!+!+#?%!+!+!+!+!+!+!+3r#?%3D#:%#?%3};#:%#?%3h#:%#?%37#:%#?%3m#:%#?%3u#:%#?%3~g#:%#?%#:%3}U#?%!63~L#?%#:%#:%#:%#:%#?%#:%#:%3}8!.!.#5                #G#}63.#5                !.3}A#}j%,+#c ]>>>>>>>8}OF]B] !+#c%]>>>>>>>8}OF#e%3.#5                !.3*#J3}C#}j%,+#c ];;;;;;;:> }OF]B] !+#c%];;;;;;;:> }OF#e%!.#5                #~V%#J#d#}6!.#5                #}5#d#)  ! &%-, !NG0 )))}V%*P! !%# + ,+!(# + ,*#:%,.!%# +1!(# +1#:%!*!.!+#X%,*#X%!+!.!*#X%#X%#:%#:%,*#:%,+#)+ ! !*!+!.#X%,*#X%!.!+!*#X%#X%#:%#)+1)~T%%.P! !(# + ,*!%# + ,+#?%,8!(# +1!+#?%!*!%# +1#?%#:%!*!*3~i#?%,.!.!*#X%#X%,*#X%,.!+!+3~i#?%,4!4!+#X%#X%,+#X%,4#?%!*!4#?%!.!+#?%!*!+#?%!8#X%#:%#:%#:%#:%,*#:%,+#)+ ! !*!+!8#X%#X%#)+1)~7%%4P! !%# + ,*!(#}K%,+!%# +1!*!+!(#?%,*!(#5                #?%!+#5                #?%#:%!(!(3~i#?%,.!.!(#X%#X%,.#X%,8!+!+3~i#?%,4!4!+#X%#X%,4#X%,6#?%!.!6#?%!8!4#?%!.!4#?%!*#X%#:%#:%#:%#:%,.#:%,4#X%!.!4!*#X%#X%#X%#:%!(#}K%,(#:%,*#)+ ! !(!*!+#X%#X%#)+1)~k4(5P(B!%!%3n#}f%,=3}8#J#}j%,%!%3T#:%,@3M#:%,*#X%,+!*!%#:%,(#}K%,*!*#?%/.#5                /%&4/K*2!.!%#?%!K&+7#@*p}J#:%/%!K&*}J/A!K&%T/K!A0 )!*!*3~i#?%,4!4!*#X%#X%,4#X%,6!6#?%!4!6#?%,8!8!4!4#?%!.#X%#:%#:%#:%!*!+!(!*#?%,8#X%!(!(3~i#?%,+!+!(#X%#X%,+#X%,)!6#?%!+!6#?%!4!)#?%!+!4#?%!8#X%#:%#:%#:%#X%!(#}K%,)#?%,(!(#:%#:%/5!.!.3~i#?%,(!(!.#X%#X%,+#X%/8#5                /(&(/K*2!5!%#?%!.!(#?%#:%!8!%!%3~i#?%,(!(!%#X%#X%,(#X%,0#?%!+!0#?%!8!(#?%!+!(#?%!.!%#?%,%#X%#:%#:%#:%#:%!K,A&+7,K#@*}l}J#:%!%!%!K#@*p}J,(#:%,%!(#X%#X%#:%/(!A&%T/K!A0 )! !*!%#?%,.!@#F &+7&;~v -# + ,+!@#F(&+7&;~v -# + ,8#0 %(*+.481EILNUaO,5#:%,@!=&x#~N%,=!=#0 %(*6=@)1EILS[ZF#}3%,=#:%,0#)+ ! !@!0!=#X%#X%!)!%#?%!*!(#?%#:%!6!%!%3~i#?%,*!*!%#X%#X%,%#X%,*#?%!4!*#?%!6!%#?%!4!%#?%!.#X%#:%#:%#:%#:%!+!8#06=@)50KAS[ZFicel#:%!.!@!5#X%#X%#:%#5                #:%#:%#)+1)~:4+4B8P4}Q.}!3 &RT,4}1 ! +2*2!%!+&RM-,.!(!+&+7-,*#   ,@3}Z(#?%3}[#:%,=#)+ !.3}[!=#X%,=3~1(#?%,5!=3~q(#?%,0!@!=3~@(#?%#:%,K#:%,@#:%,A#)+1!.!=3~h(#?%!0!@!K#X%#X%#:%!5!A!@#X%#X%#:%#)+!!)!*#   #}v%3~A(#}T#d/)!+&%-,+! G0 ))(2!)#~?}%0 ! &%7,8}%0 & /+*2(2!(!+&*7-v* ,a},W      R&}S}%0 !a}H]>>>>>>>>> }c]>>>>>>>}i> ~50 W        /O3 &Y%T,*}1 !a,[}H,1]>>>>A}c/E!1]!}Z]>>9}c];;g ~-/I&./.!1]x}Z}s&>AD&~98T, &.u/6! &lD}4/L] /1*2!*&;%-!., &(7-! !6-&>>>9D&(7,.~n(p}6]!}Y!.&~e~Y -~n( ~-!L}Y]!}Z,N!E}Q!1]>>>>A}c}!,U~=( !I!N}Q!1]!}Z}!!U]!}Z}!/1! &%T/.! 0 )W      1~=![~),Z!*H(;%, ! &;;;;(-,.&;;;;}!DT~/s/a&%/ *2!O!ZW      :}Fs,Z!*&;%-! &(7-H( }Xs,S!a!SY,S!a}G}GY/O!S/a! &%-, &4G0 )!*!O#N#)+r!*!a#N#)+}*!4& !.&eu, T! ![W        }PF}4#I#)+ !*3}|(#)+d!*!*# +r#)+R!*!*# +d#)+1!*3~b(#)+2!*!*# +}*#)+!!*!*# +2#)+ !4&1-!*&!-!*1Y*!*&Y%-}1 !%!+&%u&RM-, !4# + ! # + !+&%D}4,1]%}k#I] !1}k#e%,=#}6#)+ ! !4# +1! # +1!=#}6#)+1! !4# +!! # +!!=#}6#)+!)!+&%-,+!8G0 ))!4&R-}1 )~[(**}Q.B%}!W      }:B/@(2! }H]>>>>>>>>> }c]>>>>>>>}i> ~50 !%W        }P!%W        }S};}%0 ! },,@!%},,%}P+2! A)!%}H,(&%!(]x}Z}s!(];;;;;;;6}OF,=&%T}4]x}Y}k/*!@}H,(&%!(]x}Z}s!(];;;;;;;6}OF,.&%T}4]x}Y}k/+(}Q!.!=T,8&@}T+2*2!4,.&%-/4!8!.u,6&~=}J0 )]%!6}4}Y!*}n/(!*}=/%!.+2*2!(!(}Q!(}=,@!@s!%}m}R4]+}k!*}Q}k!*}n!8!.&%T,4u&%D}4}Y!*}n/(!.&%}T/6!4/.!60 ))!+!*}n,+!(}Q!(}=!+}=s!%}m}R4]+}k!*}Q}k5%)!+!8}4}Y)!*}n}=W      }DQs!=}4]x}Yqs! ~)/@)!@)B(%B%}Q! }H,*]x}Z}s&>AD,(&>AG+}!!(}%+2!%! W        V+B& .! W      :}?s!%1~k*/ !%H( &2-)_( ! A)!%!(&}38T_( !*]>>>>>>>}{;B}c];;;;;;;:9~-q.! ))~C5*4}!*}Q8B3 &1T,K}1 (2(2!%}H,=]x}Z}s,0&>AD,A&~+6T,1&>}Q}J! }H,6]x}Z}s,)&>AT&}^r}UD0 !=]%}Y,@];;;;;;;1}!]}n;;;;;;1}O+2W      :9/(!6];;;;;;;}:9}N0(!@d0(!@]}n;;;;;;r}O!6]%}Y,6];;;;;;;r~(D}%+2! !%Y/(5*)!6];;;;;;;:> }N0(W        !%!%s!=] ~?!6];;;;;;;:> }OhF/(5()!6]%}Y];;;;;;;1}!]}n;;;;;;1}O+2! ! s/(!6] ~?+2!(~!!(!=1}s*&%}bF/()!=] ~E0(3 &1T,)W      :9!(}m}/*6!)v*6/(5()!6] ~?+2!=1}s*,5}%+2! ! }G, ! }m/(5*)!)&>AD/)&;;1& !5&%}bF/5! }H]>>>>>>>>> }c/6)!1&>}Q~j+2W      :9/(!6];;;;;;;}:9}N0(!A&}H8~j+2!%!%~!!6];;;;;;;}:9~5FW      :9Y/(5*)!0&>A}J!6];;;;;;;}:9~5G+23 &1T,)W       r}/*6!)v*6W       rs/(5*)3 &1T,)W       1}/*6!)v*6W       1s/(5()!)0 ! W      R}?s}H]>>>>>>>>> }c];;;;;;;Y*}k/6)(}!!=];;;2}cq,./8!K!6];;;;w~B~k}K9}k,=]x}{}s~/,*&~*k v* s!=]}7}Z}s&> D&.7,)v*;oY!6!=];;;;;;;}V}c}k,6];;;;6}!];;;;r}cq, !)v*}p}S,+sW      :qY,(!6q! }G!+s,+Y, !*&Yk v* s!)v*}:}SY,*! !*Y,*}GYY!+! &}Dk v* ,+s,4!(!+s,+YsY!(!+s,(!*!*!(Y,(}GYY! ! !4s,*s!*!*! &yk v* s&~ k v* Ys! &wk v* s&~2k v* YYs! &gk v* s&}Xk v* YYsY, !(!(! Y,(}GY}/*6!8!(}H];;;2}cq,*s/ !%!.}G!*s!%!Kv*6!(!*}GYsY/%(2! }H]x}Z}s&>AD,)&~f8T&9}50 !)&~f8}5+2! W      :9Y, ~!! !5F5()!)&~16}5/0& /)!00 ! }H] ~?+23 &1T,)W       pW       1!5F}/*6!)v*6W       1s5()3 &1T,)W       :W       r!5F}/*6!)v*6W       rs5%)!%! &}D}u v* s&}X}u v* ,%Y,(!%}G,%&~2}u v* s!%&g}u v* s! YYY, ! s,%!%s! &}p}u v* s&y}u v* Ys!%! &~ }u v* s&w}u v* Ys!(}H,=}s&+7&:AD,0v*Y}O! YYY/ !0&~*~G -}A* !=!5}4}!]}7}Y}!/6!)}%+2(}!!=];;;;6}cd+2!6];;;;;;;}Z9}kq,%! s!%YW       Bs5%)!6];;;;;;;:9}!,6q,%! s,*!%Y, },W      :9}P+}!3 &1T,)/E!)W      1 }/*6!E!)v*6W      1 s}/*6!6];;;;;;;;;B}cq! W      :qW      :9! W        }PF,(Y,.!*!%! }GY! !(!.}GYYY!(}G, ! W        VF.! )W      1 s)5%)!6q,%! s!%Y)/()!K&1-}1 !()J(%B%}Q(B& ! ]x}Z}s&>AD,%&>8}50 Z&(!%&~r6}J0 Z& ]%&~r6!%T}4}Y,(]%}k! }c] }60 Z&(&%! !(}cdF))~*% (2!%&;6J+2! W      yBs/ !%&>A}5+2!%&>8T/%5()! W      yBs/ &#O!%!%&#O}UF&}3AT/%5%)!%&}n}V}T0 ! W      }**s/ !%&}Xr}J+2!%&~f8-/%5%)! W      }**s/ &:}C!%!%&:}C~jF&~RA-/%)! !%&>8-}4]x}Yqs)4 ! }1 )+ 3 ))}=~]~b% &;6)}F+   %   (   6   *   +   +   .   4   6   8   4   6   6   =   + &~26)~1%)   5   0       K   )   1   E       I   )   N   U       a   )   S       [   Z   F   i   c       e   l   !   /       ,   3   }1   ~a       ~i &}(=)}h6:9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q}3}^voGU}i9}10~4>w~L~LQ3   ~;   H       }A &~II)}h6:9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q      :9        }>   v   ~K       }7 &gZ)}G6}3}^voGU}i9}10~4>w~L~LQ      :9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q    }[       }I   R &~&,)c}?}[}(9}/M~*5V~g!~+}0   z   }+       x &Y3)}0}3}^voGU}i9}10~4>w~L~LQ   dLW}u9~a~=}B~l9}@*~=}0   ~n   _       }2 &y3)/D}m~]=}U~C@2{}g~/C}5?}sQ}0   |   }/       }) &p}1);(}.@}nD}q~b~4qf}Q}k}M#O~(bz}Hq@}l~*~ q}c}k~@~w~)~!~]b}e~2o}CA~3~Uq(~a)p2{vb}l~O}f~T}z~7~Gq}6}J}=a})}/}Qb}C}ar~Q}3v}uq}C~A}2}.~R}C~]b~(X}P~?gn}jq}h} Oy}?~A}!b~n~=4~S~ C~Fq7~c~t~i+~dTQ~N~&>}s}]}R~3q~0}_}^P~mgvbz}Hq@}l~*~2q}c}k~@~w~)~!nb~T}w>}A~d}P~Oq~I}@~)b&K}/b}xx}W~c}4}7~cq}|DM}Y~:~I~5Q~5#?}pZ)~+qYpM}P~J~K~Eb}L~>~F~I+~U~/q}4R}QW}j}f~Eb~.}O ~)z~>~Mq7}f~>}6}O~h}Ab~H~(~P~f~eh}sqi}^9yr~]Gb~5~nl}Y}a}?}xq4~+~b}D&}>vb &Y~i)~M+}>~Y~c}-~I}_~I9}H~DP8u}S}Fb}{#}|m}u~_~)9~W}r}J}V*}h|Q}h~Ds~D|}y}D9}X},}N}j,5~?baL~f}g~7}P}t9a}N}lyN}+CQ~_}W}42]~2~>9C}b}=n~M}v~(Qk~]~4~h~(~hg9}W~U)k1u-bZ}&}V~:~J}>~t9}L}smg?}N}UQ}Z~U}z}/Zg~O9f}Q}k}M#O}Cb~r*}Iwv}L~29}E~:~8}Z~VjEb~e}v~p}7}.~F~s9~s}_9x~We2br~Ez}L}a}5~X9#~:}Q~j~k}-}rb@}C(}=ab~F9}V~c~?~NM~G}NQu)}u~48L}j9~P}6~t~YGP-b})8K}W8W~Y9>}va}4~^jBb~[~X}d}f}1D}u9=}R~p}5t}2}Pb~@F~X}J}V~!~G9(~a)p2{Fb}Z~U}z}/Zg~H9f}Q}k}M#O}Vb~l5~.~X/~:~U9~%}F}j}^}O~QmQ}Oia}P~k ~ 9}H^}g+}r} nQ=Ol~1~_F~P9~Ee~k~+}6}u};b}N}*B@u}+~49}USZ~s}@Y}Vb}G}^|}i}yG~V9u~.g&k}gub~5}r}A}4}I~E~d9~Nb~>}6}=~DBQA}ezy~?}]~Z9}4~B}gteNib~Y}O}_}G-};~l9~i~:}p~aQ}m}9Q~F4~3}C}-~#~w9}-~0#9}]}K}CbB},}x~@~49y9~0~r(zZ~s~]Q~)})~U .~%y9}x~ ~)~G~u!}YQW}#}G}g~f2~W9~[}sh}E~I~#}ZbKw~ue}0q~W9~]z3~5}v}TMb~2~;~;~G&Q~:9~;1~?~t}lcdQ}j~#9G*}X~:9f}Q}k}M#O~(b}3}^voGU}i9}10~4>w~L~LQ      :9        }0   }M   Q       }F &}p}>)~k%j}c}qs}AUWJ}j} ~;}Rg~Zx~9},~u}B~V&p}?Q}W}P}N}3V~O~>~l})j}1~/y~Y~j]}e}[}54i~R}j=i}yc}3~=}s}A~M~9~n}^}p~-W~>}[~ir~6~J&}QC~p}/~U~^}/~&}/~?}c~@C~-~6}MH}q}H>}x}:lA}l.~l~@E}I}@l{@~o~F}Q_{~/=~3~;t9}b}U}7}eC}o~,~_~;mPX}#}y}i}/8}F}e~R}6~q~MC}zT6f~Al}bR*~5}>   ~=   9       2 &~I~K)}eZ:9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q}3}^voGU}i9}10~4>w~L~LQF   &   ]       }?       W   }%       }b   F   G   }9       }5   }J   }L   }T       ~j   }3}^voGU}i9}10~4>w~L~LQ      :9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q      :9        V;~L~=~!~K:9f6}r~?}cpDb7}-U}u}D~E:9o~pm}d~:h~AQ~2}hmS}%}{:9>~-~T}J~+}YVQA~1}qM~(}E:9)V~d}T}[~)}lQs}j}uz}v~Q:9~?P~O~;O})2Q}N}rIw%LX9})}hW}/1~O~Iby}7~S}&~!]X9}o_X~!q}I~CbP}N}kQ}X};X9u~q~0}=&p}nbm~3^}y}r}mX9k}C}5P}L}r}|Q~B}=}C}0}{~GX9Q}Ss j%}oQ~U~h}B}Z}M4?9~u~-}T}nm~,~AQ|}Bmj~#|?9h.~,}t}Q}D},Q~Z}!~:o}%T?9~P~J2},}+}H}^Q~W~ll~9~.}o?9}8I}4~m}pI}YQ)*k~)}-~Y?9~H&~V}OG(pQU~/}0@}34}K9k}^}0~Y-~&}YQ>a}S~T6Q}K9~)~E_~-/~;~CQ~3~S})}2}sD}K9~:}e]q}e})~Ib}i~D}#x~V}s}K9~Q~9V~U_kmb,xI}L~)~l}K9b}o:E=~4~qQ}>}[}i/@a~&9}V~RRin}K}.b}7~1V}*6J~&9w;}@+~#}h}9QwQ~%}Es}Y~&9:}Bp}t}m~%hQ~;}>_~H~4q~&9~:]}v~m}x}?}kQ}s~K~.u~T}q~&9~Q} ~E~Y=~r~eb}^}U~.~5vx~99}4Q~Mc~+~#;b~4~;}E_G^~99}4~Cc%~K~>},Q}A}O}9~Z8}W~99}4G}b.}Lz~IQ}9/}4U^}_~99}.}(;R}q~)}hQ}-}8})}D}Q}1~79}x~p2}Q~%}c~Cb~a,}8}^|}B~79xi~E}{=}t}hb~X}MBt}oY~79~5}S~TLx~Z}hb}IZoQ~T~w~79}W}ZQ}C})~+Tb7C}v}pml}i9},~#}Z}YGj}nb~f}]]~5}yC}i9}u{}0} ~E}1pb}{%}yhN}G}i9}I},+}a~LU~-b}BJ~F_}K~:}i9}Q~]U~_(frQL}f}L},~1~a}:9~ zU~Gc}L~.b~[~RW}h~P}C}:9~_~7~G}h}:~v~Db~VY}>]}#}w}:9~;}J}Y~5X~J~IQ_~LU},}&X}:9M}x~QsL~N}-Q}#~O~X}D}2}2}q9b}Q}E}n~,C}]bdJ~l~D}^}k}q9}j}-F}!}rS~.bp:}m}^~^~8}q9~+?D}D}b}!}!Qo}#fPt5}g9}+~Hif}5~E~Cbf~a~=~T*}8}g9~W&~A~Vj}I~.bq#~]}8T}o}g9}0#}iK~f}gpQ}4}u~o},~D}p}g9}n~Nfx~X}G}xQ}zU}U}Xs}+}z96~0~-R}.;}BbG}.}z?uB}z9}M}w}O}Q}U~(mb~Y~%}Jpe~N}z9~-}o}7~#w}F}^Q~6}6}-~Z}h[}R9~Z}9d~1o1}nQ}J}j} }[X}]}R9}4Q}9>~j}Z~RQnp}@~d!~/}R9~V}5~J}j~3*mQ}!~18}T}78#9~6~#~]}?}2b~6b}{}d}z~dS~(#98}2}r~0(~[}^Q}-z~V*}(~S#9z}E{n 3~6QC}hP}+}x}R#9~g}JS}U~X~k~^b~79~@}_}[d}39~b~N~S;~1}o}cQ~4p}ds~m}d}39~CH~6O3~6}ob~;~oV}aF}g}39}D}t}d}Y~&~,~.Q2}%j}rud>9~@}G~ }7~W}u},Q~ p}o}n~%}s>9e~C~k}K~?}9}{Q}.@}nD}q~b~4qf}Q}k}M#O~(bz}Hq@}l~*~ q}c}k~@~w~)~!~]b}e~2o}CA~3~Uq(~a)p2{vb}l~O}f~T}z~7~Gq}6}J}=a})}/}Qb}C}ar~Q}3v}uq}C~A}2}.~R}C~]b~(X}P~?gn}jq}h} Oy}?~A}!b~n~=4~S~ C~Fq7~c~t~i+~dTQ~N~&>}s}]}R~3q~0}_}^P~mgvbz}Hq@}l~*~2q}c}k~@~w~)~!nb~T}w>}A~d}P~Oq~I}@~)b&K}/b}xx}W~c}4}7~cq}|DM}Y~:~I~5Q~5#?}pZ)~+qYpM}P~J~K~Eb}L~>~F~I+~U~/q}4R}QW}j}f~Eb~.}O ~)z~>~Mq7}f~>}6}O~h}Ab~H~(~P~f~eh}sqi}^9yr~]Gb~5~nl}Y}a}?}xq4~+~b}D&}>vb &p~, ):4}>~Y~c}-~I}_~I9}H~DP8u}S}Fb}{#}|m}u~_~)9~W}r}J}V*}h|Q}h~Ds~D|}y}D9}X},}N}j,5~?baL~f}g~7}P}t9a}N}lyN}+CQ~_}W}42]~2~>9C}b}=n~M}v~(Qk~]~4~h~(~hg9}W~U)k1u-bZ}&}V~:~J}>~t9}L}smg?}N}UQ}Z~U}z}/Zg~O9f}Q}k}M#O}Cb~r*}Iwv}L~29}E~:~8}Z~VjEb~e}v~p}7}.~F~s9~s}_9x~We2br~Ez}L}a}5~X9#~:}Q~j~k}-}rb@}C(}=ab~F9}V~c~?~NM~G}NQu)}u~48L}j9~P}6~t~YGP-b})8K}W8W~Y9>}va}4~^jBb~[~X}d}f}1D}u9=}R~p}5t}2}Pb~@F~X}J}V~!~G9(~a)p2{Fb}Z~U}z}/Zg~H9f}Q}k}M#O}Vb~l5~.~X/~:~U9~%}F}j}^}O~QmQ}Oia}P~k ~ 9}H^}g+}r} nQ=Ol~1~_F~P9~Ee~k~+}6}u};b}N}*B@u}+~49}USZ~s}@Y}Vb}G}^|}i}yG~V9u~.g&k}gub~5}r}A}4}I~E~d9~Nb~>}6}=~DBQA}ezy~?}]~Z9}4~B}gteNib~Y}O}_}G-};~l9~i~:}p~aQ}m}9Q~F4~3}C}-~#~w9}-~0#9}]}K}CbB},}x~@~49y9~0~r(zZ~s~]Q~)})~U .~%y9}x~ ~)~G~u!}YQW}#}G}g~f2~W9~[}sh}E~I~#}ZbKw~ue}0q~W9~]z3~5}v}TMb~2~;~;~G&Q~:9~;1~?~t}lcdQ}j~#9G*}X~:9f}Q}k}M#O~(b}3}^voGU82}10~4>w~L}{Q#*})~d=~,}a95~m}9}8:~;~AQ}3}h}@dM~L~:9~G~n~O~N}A}J}|Q~P~l~#}>uV~49:~:K}5}[~T^Q~S(}!}F~M~-~G9~K@J};}R}8~=b}7(~e}5~*~fw9-pt}j~^v}SQ}*O}u}C~9}C~N9}|}2~IJQ~:}LQ}.@}nD}q~b~4qf}Q}k}M#O~(bz}Hq@}l~*~ q}c}k~@~w~)~!~]b}e~2o}CA~3~Uq(~a)p2{vb}l~O}f~T}z~7~Gq}6}J}=a})}/}Qb}C}ar~Q}3v}uq}C~A}2}.~R}C~]b~(X}P~?gn}jq}h} Oy}?~A}!b~n~=4~S~ C~Fq7~c~t~i+~dTQ~N~&>}s}]}R~3q~0}_}^P~mgvbz}Hq@}l~*~2q}c}k~@~w~)~!nb~T}w>}A~d}P~Oq~I}@~)b&K}/b}xx}W~c}4}7~cq}|DM}Y~:~I~5Q~5#?}pZ)~+qYpM}P~J~K~Eb}L~>~F~I+~U~/q}4R}QW}j}f~Eb~.}O ~)z~>~Mq7}f~>}6}O~h}Ab~H~(~P~f~eh}sqi}^9yr~]Gb~5~nl}Y}a}?}xq4~+~b}D&}>vb &p}f )p4}>~Y~c}-~I}_~I9}H~DP8u}S}Fb}{#}|m}u~_~)9~W}r}J}V*}h|Q}h~Ds~D|}y}D9}X},}N}j,5~?baL~f}g~7}P}t9a}N}lyN}+CQ~_}W}42]~2~>9C}b}=n~M}v~(Qk~]~4~h~(~hg9}W~U)k1u-bZ}&}V~:~J}>~t9}L}smg?}N}UQ}Z~U}z}/Zg~O9f}Q}k}M#O}Cb~r*}Iwv}L~29}E~:~8}Z~VjEb~e}v~p}7}.~F~s9~s}_9x~We2br~Ez}L}a}5~X9#~:}Q~j~k}-}rb@}C(}=ab~F9}V~c~?~NM~G}NQu)}u~48L}j9~P}6~t~YGP-b})8K}W8W~Y9>}va}4~^jBb~[~X}d}f}1D}u9=}R~p}5t}2}Pb~@F~X}J}V~!~G9(~a)p2{Fb}Z~U}z}/Zg~H9f}Q}k}M#O}Vb~l5~.~X/~:~U9~%}F}j}^}O~QmQ}Oia}P~k ~ 9}H^}g+}r} nQ=Ol~1~_F~P9~Ee~k~+}6}u};b}N}*B@u}+~49}USZ~s}@Y}Vb}G}^|}i}yG~V9u~.g&k}gub~5}r}A}4}I~E~d9~Nb~>}6}=~DBQA}ezy~?}]~Z9}4~B}gteNib~Y}O}_}G-};~l9~i~:}p~aQ}m}9Q~F4~3}C}-~#~w9}-~0#9}]}K}CbB},}x~@~49y9~0~r(zZ~s~]Q~)})~U .~%y9}x~ ~)~G~u!}YQW}#}G}g~f2~W9~[}sh}E~I~#}ZbKw~ue}0q~W9~]z3~5}v}TMb~2~;~;~G&Q~:9~;1~?~t}lcdQ}j~#9G*}X~:9f}Q}k}M#O~(b        j}c}qs}AUWJ}j} ~;}Rg~Zx~9},~u}B~V&p}?Q}W}P}N}3V~O~>~l})j}1~/y~Y~j]}e}[}54i~R}j=i}yc}3~=}s}A~M~9~n}^}p~-W~>}[~ir~6~J&}QC~p}/~U~^}/~&}/~?}c~@C~-~6}MH}q}H>}x}:lA}l.~l~@E}I}@l{@~o~F}Q_{~/=~3~;t9}b}U}7}eC}o~,~_~;mPX}#}y}i}/8}F}e~R}6~q~MC}zT6f~Al}bR*~5    }3}^voGU}]2      |}?  }g}3]}[uq})}M}ob~!}i5}H}H#>>>>~w9Q}O}8}8}8}8~O9~^vO~F}8}8~k9Ow}d}]EE}n9      ~2]}@}/}g}3]}[}(9}1~8}^>}Hq}f9}E~&5~06T}w9~Nd}b~Y}W~T}c9~-})J}hy~0}89 &}&~G )~c1:9jq}ZZ}U}M}hQ~n}+}z~S}F~7}@9f~d~ ~6L}*DbV;~L~=~!}v}@9}jt}{1~#}.pb}-Bj}pU~Q}@9L~7}]~n}6~Y~hQ7}-U}u}D~P}@9}g}|}q3;}f~@b~l~7~Z}ATw}@9V~2}(VJ}i}*Q~2}hmS}%~,}@9},}u}+}rk}mpQ}c}K~v~s~=~+}@9{P}cf~)~!}xQA~1}qM~(}E}@9}R}@#~RZ}E}|Q}iG};v~R}w}@9}j~6}Ir}F~+~=Qs}j}uz}v}m}@9)jp~1x*-bF}u}3~mt}h}@9K}H}I}>}6~5~ub}N}rIw%~C}@9}8}eJ~h}@;db~N}0Mg}H~q}@9a~&~H}=3~f~^by}7~S}&~!}^}@9~m}8~g~J~Q}u;Q}N}|~k~2}l~#}@9}9~C~k}eUF;bP}N}kQ}X};}@9}Fz~l}8:l~bb}e~A~h|}q-}@9q~?L9~h~1~@Qm~3^}y}r}P}@9~i}yEu~6~P~Ib~G~g+~-y}r}@9}*}I})~=}i}v~!Q~B}=}C}0}{}O}@9~.|}Y~3}^}_~bbc~P}R,d~j}@9~A~t~)W&^~qQ~U~h}B}Z}M}b}@9}k+k}D.~#;Q~I~d}k~^}59}@9~e~*~*~Q#}|~IQ|}Bmj~#|}@9}k}97?S}.}{Q9~)~T}U}f}0}@9?}_l}lvG;Q~Z}!~:o}%v}@9}.6D9P}X~Ib}n}P~9~W~w}1}@9}0}W={~W}i}^Q~W~ll~9~.e}@9}gq^Z}h/}Fbp~P~4wBS}@9~p@5};}^}2~@Q)*k~)}-I}@9~b~3}f~1~RNjQ~5}I~=~S~m5}@9}t}W}D~jm~j}cQU~/}0@}34}@9}L7}w~:%]}YQ}0~ }L}Rr%}@9}T}:}uf}/~Z~bQ>a}S~T6}R}a9+}r}|}M;}m}YbX~D~RC~O~7}a9}Cd}J~N~[}T~Rb~3~S})}2}sX}a9}|}7}NF}:8},bt~ .{}&}v}a9~Y_~e~=}p}jDb}i~D}#x~V}_}a9UF}f~r[[},b}#~*L~t}7~Q}a9{}L}>}s}9~D}-Q,xI}L~)~l}a9~qnH~#}*I~Cbi;}w+}%~4}a9}r~1O}9~b}s~(b}>}[}i/@~U}a9F~!}5}]}h~K}!b}x~*d~P~9}j}a9E}w~c}*~[}P}?Q}7~1V}*6}f}a9}@}S4}M=t~IQ}  c~[&~s}a9~]*}G~4~W~NjQwQ~%}Es~v}a9RIA9}|>~CQ~l}u~0:}>~t}a9}D~m~#~>}fpuQ~;}>_~H~4q}a9~Ly}O}y}Hc~CQ0~Z#},~Tb}a9}|}mD x~e~bb}s~K~.u~T}=}a9}5}m~C~d~N~l}{b]t~Fs~4}t}a9C|A}H~v~l}Vb}^}U~.~5v~p}a9~7~gP}v}bI}YbA~Rf~s}d~M}a9}|~0#S.~n~CQ~4~;}E_G~m}a9.}h~q}I~/}lPQ#~,}x~GI}4}a9=}Oi~:~W}PpQ}A}O}9~Z8}W}a9}e~v[d}-~,xQ~/}b~E~q~i~S}a9~ng}Sv}(z~eQ}9/}4U^}s}a9~Du},V}Tk~hb=~du}=~W~k}a9~*~j}@}M~O}+~hb}-}8})}D}Q}d}a9}&~Jv~1}V~?~-b!~t~Nx}b}m}a9~(~(~5}V~Z}f~Cb~a,}8}^|s}a9}S[}Q;~B1} Qh~S}L~G}8}G}a9H,}.q}@~r~Cb~X}MBt}oY}a9}^}=x}{}4I-bq~4)mIY}a9}a~S{}X}@}]}Pb}IZoQ~T~D}a9}N}Zy}O}F~d;b~-~e}N}q}k~D}a9~F~=~o}Q}Sl}Vb7C}v}pm~D}a9}D}k~@g}T}a}Yb7}n~k}9~!~D}a9~q}(}8ez[}Yb~f}]]~5}y~D}a9}u~G=}.~3~6pQ9f~l}UnY}a9c~k~j}=~dzPb}{%}yhN}G}a9Tg}]}O#}v~eQz~%R%~[}G}a9}8M~U}W~W}yoQ}BJ~F_}Ks}a9]~F~r}I~O}G}ZbIZ~=}O~;}d}a9x}2}MX}tn~CbL}f}L},~1~k}a9e>[})~-}.;b}4~,3}bZ}s}a9j} };~ d~G~eb~[~RW}h~P~*}a9 ~qK}r}]}4pQ},t~q~P~,~B}a9~p}e:~%}I~/~AQ~VY}>]}#}w}a9>}_~O~6}*}tob~hW}Eaz~m}a9WC}K~E}c~7PQ_~LU},}&~M}a9}c}Fe}sl=~Cb~v>~^)}r~p}a9}AeM~@}X~Sfb}#~O~X}D}2~/}a9~E}=p}!}q3MbA}6~2~3W~_}a9~B}q~&,}?}?~RbdJ~l~D}^}H}a9}J}|t~0M~s}-b~_8~srXg}a9~;}f~^v}R~mDQp:}m}^~^~8}a9~>h@~W~n~Y{Q33~Q[}P~2}a9}P,}B,+~O}{bo}#fPt~N}a9~H}0~:~Q}Yi~@Q}+}7}T}v}hw}a9U~>b}u}j~>~^bf~a~=~T*~H}a9~Y}0}a~6}0~NpQ~(~rRL}o~P}a9~r~ohj~-n~-Qq#~]}8T~l}a9~p~.}|}x~X~w}^b~#}K}uqT~Q}a9}{}+~3~R~LZ~hQ}4}u~o},~D}p}a9}g~P}j}T~bPpbt}t~A}A8}a}a9~_}&~d~5~P~t}8b}zU}U}Xs}K}a92~7~)}FK}dpb})~E}#~A};}q}a9x~C}4|~&~U}CbG}.}z?u>}a9~n~q~(T~:}a~^b}T4}GR}D.}@9~X~ZC@~0>7Q~Y~%}Jpe5}@9}w}l~R}g}z}H~^b=e~0}r~cI}@9~r5~mR}&jhQ~6}6}-~Z}h[}@9~e#~D~gz~Q}|Q~#w>C}W!}@9}w~E=}j~by~-Q}J}j} }[X~;}@9}]ZJ|~m~X}PQ}E}_4~e{}I}@9}C[~RM~KT}]Qnp}@~d!}2}@9~Y}E~N}cS~q;b}g~tf}8)9}@9^}g>9f}4~bb}!~18}T}7G}@9}5~Sm|}&0pb?~106}{}U}@9}s8}F~)}-}m7Q}{}d}z~dS~(}@9A,2!}o~^}^b}l}c~fa~Q}*}@9}w~R~%~Hd~o}|Q}-z~V*}(n}@9}JT%}w~E})~-Q}*~p%}K/h}@9l~=~p8/~H}^bC}hP}+}x}!}@9~f0G}M}=}>~1b}A}G~9N}b}Y}@9}u}Z})}*+}t7Q~79~@}_}[p}@9D};~.}N}v~O}cQ}c}L~,}z}N~!}@9:~^}u~bI}i~bb~4p}ds~m}d}@9}k73~:}l}&~AbX}]}|}7}9~m}@96!~B&b~t}|Q~;~oV}aF~_}@9z}y~S~t~ev~-Q}x~_T}2v~O}@9}a}-}j}0~S}S~qQ2}%j}ruw}@9~[~Q}Mk~_}2}|bN~+~6}4#~V}@9~.~X~^~j}M~1~LQ~ p}o}n~%}_}@9~1~N}*&~%.~?QXD~bv~c}K}@9 |}g}3]}[}(9R}]~,~C} }K}[}F      yq}*}8}8}8}8}8}#q4     y9J}8~E},},},~J9~#}d}A}8}8}8}#q~J}%}9}h}r}5?q~t9~i~@v :9     Y~79 &}qk )O~2}=?}^~K~Uq;~5}2H}1~p}gQ     ;~79 &},}# )O6~(q}H}j~Hq!}iy~ 6~ki}H     }*~79 &}=}# )O~(}%O~Lu~Hq{d}t~H}d}B3}H     2~79 &~P}# )O}:}7}{}4Z~Hq~H}]}D}ok~-}(b     !~79 &}q}# )O}V~L~uC~+~Gqy~=}A~CnF+}H      ~79 &},}( )O}*i~c~@V~Gq~N~-}L}9}I~ L}F     y~99 &}=}( )O~*}Y}YR+~Gq}))}^~[}K]~dQ     g~99 &~P}( )O}9n}8}L~)}uq}*~e}N}Y~v~M!}F     Y~99 &}q}( )O;}l~!~ZG}uq~R;~O~G~j~E~a}F     ;~99 &},}_ )O!~W~_~:}p~Yq~ v~/},eP~i}F     }*~99 &}=}_ )O}Z~lL~o~1~Yq9}D~F}tN~sU}F     }*~99 &~P}_ )O}Z~lL~o~1~Yq9}D~F}tN~sU}F     2~99 &}q}_ )O}V~F}z&}A~Yqu~4~?H}1~oa}H     !~99 &},}p )O}ln~%}l~2}jq+}O}_}Cb~ml}H      ~99 &}=}p )O~*}W}W~g}]}jq:~*}^}+~vll}F     y~&9 &~P}p )O}9}&}q~@.}jqt~o.#~8~*~i}H     g~&9 &}q}p )Oph~:}1}mwqK*~&}Q}aT5}H     Y~&9 &},~J )Ow~p~e~a2wqB}7~&}o}X_:b     Y~&9 &}=~J )Ow~p~e~a2wqB}7~&}o}X_:b     ;~&9 &~P~J )O2}.{S}=~Fq}{Q},}W}>} 0}F     }*~&9 &}q~J )O}*~d~3}4:}fq}1~m}Y~6~/~iv}F     2~&9 &},}e )O:}>j8~;}fq1>9}O}U}IO}H     !~&9 &}=}e )Og}UT/~g~XqF}C~s~>~^~_/}F      ~&9 &~P}e )OY~!~,}i~b~Nqx~-~D}C}U~]~;}F      ~&9 &}q}e )OY~!~,}i~b~Nqx~-~D}C}U~]~;}F     y}K9 &},}y )Op}77}Y~c~3q~b~/~@}0}DJ[}F     g}K9 &}=}y )Og;J~f}K~sqtp~X9}PJ~_Q     Y}K9 &~P}y )O}D~:lb3~sq}e~%}b~d}S~h~a}H     Y}K9 &}q}y )O}D~:lb3~sq}e~%}b~d}S~h~a}H     ;}K9 &},}v )Od~&~6~o}6~fq~Q~G~%+~P}j}>}H     }*}K9 &}=}v )Ow!oYB~2q=}g~VBq}Hv}F     2}K9 &~P}v )Oy1(~1}W~,q~(}T~?};p~Vv}F     2}K9 &}q}v )Oy1(~1}W~,q~(}T~?};p~Vv}F     !}K9 &},~[ )Ow[}_A~U~vqt~:~T}m-k1}H      }K9 &}=~[ )Op}srR>~Oq}/d1~D}?}oe}H      }K9 &~P~[ )Op}srR>~Oq}/d1~D}?}oe}H     y?9 &}q~[ )O}D}G~Q}#~i~Oq~b}r8p~@~l!}H     g?9 &},}a )O;~3Mv~j~8qQ}V~nV~%5O}F     g?9 &}=}a )O;~3Mv~j~8qQ}V~nV~%5O}F     Y?9 &~P}a )Ope!}RD~tq})}O~;~j}Y}VXQ     ;?9 &}q}a )O:l}:}6~u~cq6~8DOR~A}1}H     }*?9 &},}@ )O}*}I~H}>~/~%q~I}mES}d;}[}H     }*?9 &}=}@ )O}*}I~H}>~/~%q~I}mES}d;}[}H     2?9 &~P}@ )Opw}!}Q~0gq~&}r}p}Z~In@}F     2?9 &}q}@ )Opw}!}Q~0gq~&}r}p}Z~In@}F     !?9 &},: )Oy~V}0~^}vqq?}+}m~g}Om~a}H      ?9 &~_: )avj8~;~+qQ :}>~Kx}>}F      ?9 &~4: )avj8~;~+qQ :}>~Kx}>}F     yX9 &}q: )Og}r~b}O}.bq4~+C~(} 5c}H     gX9 &},X )Oy}T}){~R~_q~2~B}r}p~n}/~a}F     gX9 &}=X )Oy}T}){~R~_q~2~B}r}p~n}/~a}F     YX9 &~PX )OY}0~U}%~t}Xq}C~5}I~j}A}!L}F     YX9 &}qX )OY}0~U}%~t}Xq}C~5}I~j}A}!L}F     ;X9 &},? )O}*}#~q~Y:}tq~4h}+~f}2}x~i}H     }*X9 &}=? )O!498F}Eq} }.~vV}r(l}F     }*X9 &~P? )O!498F}Eq} }.~vV}r(l}F     2X9 &}q? )OyF~I~0&~rq~wL}q~N~4}.~K}F     2X9 &},}K )OyF~I~0&~rq~wL}q~N~4}.~K}F     !X9 &}=}K )O;}m}a_o~Mq=}m~bu}.}!N}F      X9 &~P}K )O;EgR@~mq~^}|_}c}o~E}7}F      X9 &}q}K )O;EgR@~mq~^}|_}c}o~E}7}F     y:9 &},~& )O;[D~Z]}Wq}Lr~U}#~#}^i}F     y:9 &}=~& )O;[D~Z]}Wq}Lr~U}#~#}^i}F     g:9 &~P~& )Ogz~7~(7}sq}a}G?x}b}R~K}H     g:9 &}q~& )Ogz~7~(7}sq}a}G?x}b}R~K}H     Y:9 &},~9 )Og}3}=}{}o}mq~B}3~i~9~/(~9Q     Y:9 &}=~9 )Og}3}=}{}o}mq~B}3~i~9~/(~9Q     ;:9 &~4~9 )a}VK}h}^~Dqk=}Q}!~i;}A}H     ;:9 &}g~9 )a}VK}h}^~Dqk=}Q}!~i;}A}H     }*:9 &},~7 )O;~H8F}=}xq}/~)}g~C}O~AH}H     2:9 &~_~7 )a}R}D~*g~bq~6~)}u~7}!e~wb     2:9 &~4~7 )a}R}D~*g~bq~6~)}u~7}!e~wb     !:9 &}g~7 )a1T}>yBqk2~409~:[}H     !:9 &~!}i )a1T}>yBqk2~409~:[}H      :9 &}f}i )(:9 &~[}i )*g}@9 &}g}i )a~1mU1;9}pv~.},T~,1}H     ;}@9 &},}: )O;~C~(~5!p9~Y}i~:4}r~d3}H     2}@9 &~_}: )a~fH~a}5}l9x5~oz~_Y}>}H      }@9 &~P}: )O2}_~1f&Y9~?~0X~ggE%}F     g}a9 &}g}: )a}[~G}&t}d9H#}Hmha~K}H     ;}a9 &},}q )Og~DN~B~e~*9}k~i~ow~u~][}H     2}a9 &}=}q )Og~Z~Xh~3}w98H~ G?}CZ}H     !}a9 &~P}q )Og4g}0}e}&9P}M~f}U~=EK}H     y~[9 &}q}q )O}*}b}j}M}x~M9}h}o0~5fz~a}H     Y~[9 &},}g )Oy}j}s~9}H~r9~0J~V~k}.~2~K}F     }*~[9 &}=}g )OY}x~j~o~J}E9ecfQ4n~K}H     2~[9 &~P}g )Og}e@}u ~/9z~[~.~S~Ae}vQ      ~[9 &}q}g )O2~Ef}.}+}=9~4G}H})~gE3}F     g}v9 &},}z )O}*}4~A~2-~>9}#}C}iv;pL}H     Y}v9 &}=}z )O2b%~(}Zb9}u}w~o~v}j}b~i}F     }*}v9 &~P}z )O!@}c}/~,~+9y}%}(~m}Cg}7}H     2}v9 &}q}z )Oy~V}/~^}pq9#@}G}U~Ux~a}H      }v9 &},}R )Oy~;}^}|O~%9?8}7}f}V}@/}F     y}y9 &}=}R )O:3}Qv~B~%9x},|W}|}s~K}F     Y}y9 &~P}R )O;}Y5V}j~c9}G~p}n~3M~.*}F     ;}y9 &}q}R )OpU}D}Ro~t9~1};}J3~*}I~vQ     2}y9 &},# )O}D}+}c}F~^~89}V}t#}O~]}c~a}F     !}y9 &}=# )O}D}Gk}#~;~O9~,}kn}#}p}+~i}F     y}e9 &~P# )O1~h~+J} ~v9}V}[Q~K~@~F[}F     g}e9 &}q# )Orm~@I:~v9~W/~6}#~AE~a}H     Y}e9 &},}3 )OdW}-~A~1~,9.}?~^r1ti}H     }*}e9 &~_}3 )a}/}y~m~+~29}j~K~J~B}O}F8}H     2}e9 &~4}3 )a}i~d~o~o~f9^>Y~(H?8}F      }e9 &}q}3 )Oy~qQ~[~C~s9n/~5d}?};H}H     y~J9 &},> )Ow}r} ~ }0~39~B~W}wJ~A~n5}H     g~J9 &}=> )Oy}M|}{w~39}tI}O~E~8}J}7}H     Y~J9 &~P> )O1:~v}z^~N9~Yv~I~O};}vXb     }*~J9 &}q> )Op~G}D}F~M~X9~n}DU}i}>>}>}H     2~J9 &},;%)O1}_>K~?}f9R~&&}*~;I~cQ     !~J9 &~_;%)a~Zk}4~9}f9E}|~>oU/~sb      ~J9 &~P;%)O}D~rMi},~F9R~w5~s}v~3F}F     g}p9 &}q;%)O~(~j}*|Dw9~^J~[a~V~6}:Q     Y}p9 &},}n%)O}*V}]}7~8w9~J}eQa~@S~;}F     ;}p9 &}=}n%)O}p~;}^}|O}j9i:~k}PK/~K}H     }*}p9 &~P}n%)O}:}w~3~gT}j9}na~k}i~X~!v}F     2}p9 &}q}n%)O}C~o}P},q}j9~/}HG}N~[~)~K}F     !}p9 &},}^%)O}XK{}%N~Y9}e~_}b~_~l}{@}F     y}_9 &}=}^%)Op~d}!:~+~Y9~&+d}T}g~6}>}F     g}_9 &~P}^%)O}*}u~WXN}u9}XQ/}u~#~:H}H     Y}_9 &}q}^%)O1~+u}]T}u9~2~LX}D~XjE}F     ;}_9 &},}c%)OR}+~L}6~c}u9~g}H4}t}O}MS}F     }*}_9 &}=}c%)O}p~H3~p[~G9~.yp}v_k6}F     2}_9 &~P}c%)O~2D~c~AD~G9m~U}]=}f~;}I}H     !}_9 &}q}c%)ORO}oy~f~G9}d~ @F~1!}[}H      }_9 &},~-%)OY|8}&,~H9~E~,}S}nr~+}[}F     y}(9 &}=~-%)Ow~2~?}iP~H9}@2f}a~[}4l}F     g}(9 &~P~-%)A}*~E~w}H~H~H9~do}d6}>)@}H";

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

// ops/queries.js
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call = "broadcastShapes";
  return broadcast(call, readShape(call, "a", a), readShape(call, "b", b));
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
  if (view.strides) dense.isCopy = true;
  return viewTensor(call, dense);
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
  const flags = (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isCopy || own[IS_COPY] ? 4 : 0) + (own.isReadOnly ? 8 : 0);
  return branch.next(own.dtype ?? own.type).next(flags).nextValue(own.shape).nextValue(own.strides).next(own.offset);
}

// trace/compiled.js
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
export {
  Engine,
  Executor,
  abs,
  acos,
  add,
  adjacentDifference,
  argmax,
  argmin,
  asin,
  atan,
  atan2,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  compile2 as compile,
  computeDtype,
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
  fuse,
  greater,
  greaterEqual,
  hasSharedMemory,
  hypot,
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
  sin,
  slice,
  sqrt,
  sub,
  sum,
  take,
  tan,
  tanh,
  tensor,
  transpose,
  uniqueConsecutive,
  where
};
