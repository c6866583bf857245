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
var readShape = (call3, name, shape) => readAxisList(call3, name, shape, 0);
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
var placeAt = (type, { shape, strides, offset }, { buffer, isInArena: isInArena2 = false }) => ({
  type,
  shape,
  strides,
  offset,
  buffer,
  isInArena: isInArena2
});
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
  const written2 = places.length - inputs.length;
  return places.map(({ type, isInArena: isInArena2 }, k) => {
    const slot = k < written2 ? outputs[k] : inputs[k - written2];
    const { extent, isKept } = registers[slots[slot]];
    const held2 = axes.filter(({ role }) => extent === BLOCK || extent === COLUMN && role !== ALONG);
    const isWhole = held2.every(({ strides: strides2 }, at) => strides2[k] === lengthOfAll(held2.slice(0, at)));
    const wholeLength = isWhole && (extent === UNIFORM || blockCount(axes) === 1) ? lengthOfAll(held2) * type.parts : -1;
    const strides = axes.map((axis) => axis.strides[k]);
    const { bytes, Storage } = type;
    return { slot, extent, isKept, writes: k < written2, isInArena: isInArena2, storage: Storage.name, bytes, strides, wholeLength };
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
var elementAt = ({ pieces, pieceLength }, offset, at) => offset + pieces[Math.floor(at / pieceLength)] + at % pieceLength;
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
var BYTE_LENGTH = 165167;
var FIRST_LEAD = 125;
var TEXT = " %()+.386=?*50JA2GIKOWaPR_]Ekcgm!/,4}3~a~i~:H}2}Ex~M}/}_}CQ}4{}-w~mT}0} }5}#}RU}L~391&V}F[y}]F}A}%}Y}>}P~_L}Bd}@}9~6}W};~1}!~-~H~j}o~gh}6D}(Y}I}G}Hls}Z}=j-MN|iZqC}7f7np~I}V~X~(Sz}i}DB;}p}b}^~ })}[}q}J~/~s~7~b~;}v~cu~V~R~E~e~w~N~#}l}1~%}h~D~B}w~OX}Qv}r}n~l~=}a~C~J~f}X}s}.}*~o}M~k~Q~u~q}N}u~.}T}?~[~>b}O~)re~&~d~r~0~?~t}j~*~T~p~+~F~@}f~A}+}e~Y}x~G~K~S~2~!~U~4~L~h~]~n~vt~W~9~Po}&},}c}t~Z}g}z}{~^}d}K:^@}U~,~5~8}m}:}y}k}|}S#}8> Yf|%   %~b(}3}()BBB }(.BBBBB }(+BBBB }(%B%z}(3BBBBBB }(  }(.BBBBB%B}((BB%B}()BBB%B}(6BBBBBBBB }(3zzzzzB%z}( %B}(6BBBBBBBB%B}((BS }((zz%z}((zB%z}()BBB%z}(.Bzzzz }()Bzz }((Bz }(+BBBS }(.BBSzz }(.BBBBz }(+BBB}i }(5BBBBBBBBBBBB }(3BBBBB}i }(=BBBBBBB}i}i }(+BBB}i%B}(%}i%B}((B}i%B}(3BBBBBB%B}(.zBzzz%z}(+zzzz%z}()BBS }(%}D%B}(%B (I%)lip3|l|Z}7~X(%+;;+)~S)~G).3%%%2% %% %%% %% % %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%%%%%%%%%%%%%%%%%%%%%=%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(?(?%%((  GIK                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%( (  )   ) (  )((()   ) .  .()   )   )   ()(((()   ()   ()   )   ().( ((O(%.(W ((%.aP(..(%(   ()   )   ()   )   .()3333=(((((((((((((     (%(R+%*_%](+%%(8%+((%((Ekc3+86+(6g 5%86+5(                 +++++%(((0m!(  /0 JAJ,A4*+.%q%}@}@3~0~Mu(B%&}M;A*S #5   ;   ;   ;   ;*S #5>>>B>>>B>>>B>>>B*S #5>>>>>>>B>>>>>>>B*S #5       ;       ;*S #5>>>>>>>>>>>>>>>>*S #5  :m  :m  :m  :m*S #5  }+}5  }+}5  }+}5  }+}5*S #5      :B      :B*S #5 ; ; ; ; ; ; ; ;*S #5>B>B>B>B>B>B>B>B*S #5>S>S>S>S>S>S>S>S*S #5;B;B;B;B;B;B;B;B*S #5 }  }  }  }  }  }  }  } *S #5  ;}T  ;}T  ;}T  ;}T*S #5  ;F  ;F  ;F  ;F*S #5  ;B  ;B  ;B  ;B*S #5  ;}   ;}   ;}   ;} *S #5  ;3  ;3  ;3  ;3*S #5% 6 % 6 % 6 % 6 *S #5 6}8> 6}8> 6}8> 6}8>*S #5%   %   %   %   *S #5>B  >B  >B  >B  *S #5> > > > > > > > *S #5 > > > > > > > >*S #5% % % % % % % % *S #5 z z z z z z z z*S #5%%%%%%%%%%%%%%%%*S #5   x   x   x   x*S #5   }W   }W   }W   }W*S #5  ;9  ;9  ;9  ;9*S #5      }M}E      }M}E*S #5      Q};      Q};*S #5      :9      :9*S #5      QO      QO*S #5      }MM      }MM*S #5      Q}/      Q}/*S #5      }M}9      }M}9*S #5   (  X&   (  X&*S #5>>  >>  >>  >>  *S #5      :&      :&*S #5%       %       *S #5   }>   }>   }>   }>*S #5   }N   }N   }N   }N*S #5      t~r      t~r*S #5      :}L      :}L*S #5      } }F      } }F*S #5      t}F      t}F*S #5      :}F      :}F*S #5B B B B B B B B *S #5      }M}F      }M}F*S #5   }:>>>>   }:>>>>*S #5      R1      R1*S #5      }tV      }tV*S #5      }t~d      }t~d*S #5e   e   e   e   *S #5       e       e*S #5      t9      t9*S #5};};};};};};~?9};};};};};};~?9*S #5};};};};};};~l9};};};};};};~l9*S #5      61      61*S #5GGGGGG}p9GGGGGG}p9*S #5      21      21*S #5PN~&aN~&~19PN~&aN~&~19*S #5      O1      O1*S #5]X%]X%}E9]X%]X%}E9*S #5]X%]X%}k~3]X%]X%}k~3*S #5      k1      k1*S #5w}j~1~l~Pc}j~3w}j~1~l~Pc}j~3*S #5  ;1  ;1  ;1  ;1*S #5  1F  1F  1F  1F*S #5  1}j  1}j  1}j  1}j*S #5 1   1   1   1  *S #5}X~f}E9}X~f}E9}X~f}E9}X~f}E9*S #5   r   r   r   r*S #5 }(#>>>}K9 }(#>>>}K9*S #5 d%   :9 d%   :9*S #5     Q~Ve     Q~Ve*S #5     Q~V1     Q~V1*S #5}8}bxlFW}m9}8}bxlFW}m9*S #5      ~!V      ~!V*S #5      ~!~d      ~!~d*S #5  }S}8V}_},r  }S}8V}_},r*S #5}1} N~C5Y}s}L}1} N~C5Y}s}L*S #5:)  :)  :)  :)  *S #5      :>      :>*S #5}K}5}k}8V}_},9}K}5}k}8V}_},9*S #5      [e      [e*S #5     Q}[1     Q}[1*S #5      e9      e9*S #5o[~5}Zy},~j~3o[~5}Zy},~j~3*S #5~g~O}V~.}B}D~R~3~g~O}V~.}B}D~R~3*S #5      tr      tr*S #5  }M~d  }M~d  }M~d  }M~d*S #5  ~QV  ~QV  ~QV  ~QV*S #5 *e}A *e}A *e}A *e}A*S #5 *e~* *e~* *e~* *e~**S #5 ~k   ~k   ~k   ~k  *S #5      :r      :r*S #51}i}8>1}i}8>1}i}8>1}i}8>*S #5B}k}SBB}k}SBB}k}SBB}k}SB*S #5}S>>>>>}K9}S>>>>>}K9*S #5(     :9(     :9*S #5      Q}F      Q}F*S #5      2       2 *S #5      Re      Re*S #5      }Y1      }Y1*S #5      }+V      }+V*S #5      }+~d      }+~d*S #5      ;9      ;9*S #5   }=FW}m9   }=FW}m9*S #5    }F}_},9    }F}_},9*S #5k}jCk}jCb9k}jCk}jCb9*S #5      er      er*S #5~R}3}%~R}3}%~d9~R}3}%~R}3}%~d9*S #5};};};};};};~?r};};};};};};~?r*S #5~%}1}1}1}1}1~T9~%}1}1}1}1}1~T9*S #5      }+r      }+r*S #5};};};};};};~K9};};};};};};~K9*S #5}V&[A}t}r}]~)}V&[A}t}r}]~)*S #5}5N~C5Y~g!~)}5N~C5Y~g!~)*S #5      uU      uU*S #5 (1F (1F (1F (1F*S #5 }l>>>>}K9 }l>>>>}K9*S #5 w    :9 w    :9*S #5}:r}8>}:r}8>}:r}8>}:r}8>*S #5}KB#B}KB#B}KB#B}KB#B*S #5~B:}a}W2}5=~3~B:}a}W2}5=~3*S #5   |QD~G9   |QD~G9*S #5      } ~r      } ~r*S #5  ;}%  ;}%  ;}%  ;}%*S #5}x}qO~]Mezr}x}qO~]Mezr*S #5M2~R_}& }N9M2~R_}& }N9*S #5~8}jEp2}/~Pr~8}jEp2}/~Pr*S #5c~q}.}:~>s+1c~q}.}:~>s+1*S #5}bI}&ob}XOe}bI}&ob}XOe*S #5~o}j&}W}|/=1~o}j&}W}|/=1*S #5}:B~v>}:B~v>}:B~v>}:B~v>*S #5}K>~)B}K>~)B}K>~)B}K>~)B*S #5~B:}a}W2}5_~3~B:}a}W2}5_~3*S #5   |QDo9   |QDo9*S #5~-}q;~n3F};e~-}q;~n3F};e*S #5}#e}h}u~]1}J1}#e}h}u~]1}J1*S #5}YzO}C#~O})e}YzO}C#~O})e*S #5-},}c~4}Kb}Ee-},}c~4}Kb}Ee*S #5~c}Ao6}q}@71~c}Ao6}q}@71*S #5}PJ}O}Q~,}|ue}PJ}O}Q~,}|ue*S #5}:r}c>}:r}c>}:r}c>}:r}c>*S #5}KB~AB}KB~AB}KB~AB}KB~AB*S #5 ;   ;   ;   ;  *S #5  ;}-  ;}-  ;}-  ;}-*S #5:9  :9  :9  :9  *S #5  ;>  ;>  ;>  ;>*S #5>>>}D>>>}D>>>}D>>>}D*S #5~7Y%}J~N~@@r~7Y%}J~N~@@r*S #5}3a~g~+})p#9}3a~g~+})p#9*S #5t~j~u>t~j~u>t~j~u>t~j~u>*S #5r}NsBr}NsBr}NsBr}NsB*S #5  ;   ;   ;   ; *S #5  ;~E  ;~E  ;~E  ;~E*S #5  1}]  1}]  1}]  1}]*S #5}:m  }:m  }:m  }:m  *S #5  1~t  1~t  1~t  1~t*S #5R}7}49R}7}49R}7}49R}7}49*S #5}R~f}T9}R~f}T9}R~f}T9}R~f}T9*S #5  {9  {9  {9  {9*S #5  J~>  J~>  J~>  J~>*S #5}v~)r~m}v~)r~m}v~)r~m}v~)r~m*S #5   9   9   9   9*S #5}9}T}f}C}9}T}f}C}9}T}f}C}9}T}f}C*S #5}8~f}E}L}8~f}E}L}8~f}E}L}8~f}E}L*S #5G}X}E~)G}X}E~)G}X}E~)G}X}E~)*S #5~%}1}*~d~%}1}*~d~%}1}*~d~%}1}*~d*S #5;~Ao>;~Ao>;~Ao>;~Ao>*S #5>}w~TB>}w~TB>}w~TB>}w~TB*S #5  }+~d  }+~d  }+~d  }+~d*S #5      d1      d1*S #5       1       1*S #5 ;2& ;2& ;2& ;2&*S #5  eF  eF  eF  eF*S #5  e}j  e}j  e}j  e}j*S #5!}3  !}3  !}3  !}3  *S #5}7~f~f~)}7~f~f~)}7~f~f~)}7~f~f~)*S #5t~C}:>t~C}:>t~C}:>t~C}:>*S #5r}@^Br}@^Br}@^Br}@^B*S #5 %()+.386=?*50JA*S #5J 1}>J 1}>J 1}>J 1}>*S #5}D 1}>}D 1}>}D 1}>}D 1}>*S #5  1}>  1}>  1}>  1}>*S #5}V~K~5}#}V~K~5}#}V~K~5}#}V~K~5}#*S #5C}6KUC}6KUC}6KUC}6KU*S #5}j}n}H}L}j}n}H}L}j}n}H}L}j}n}H}L*S #5}I}zn~3}I}zn~3}I}zn~3}I}zn~3*S #5n}7}49n}7}49n}7}49n}7}49*S #5>>B9>>B9>>B9>>B9*S #5 1~Tw 1~Tw 1~Tw 1~Tw*S #5>9  >9  >9  >9  *S #5:m  :m  :m  :m  *S #5>>Be>>Be>>Be>>Be*S #5>>B>>>B>>>B>>>B>*S #5  ;e  ;e  ;e  ;e*S #5>>>}f>>>}f>>>}f>>>}f*S #5  ;}N  ;}N  ;}N  ;}N*S #5   z   z   z   z*S #5   U   U   U   U*S #5X~N~0%}|~S@rX~N~0%}|~S@r*S #5}L}?a};~P}i#9}L}?a};~P}i#9*S #5      }lV      }lV*S #5~?.    }l~d~?.    }l~d*S #5}:>>>}:>>>}:>>>}:>>>*S #50}|~pe0}|~pe0}|~pe0}|~pe*S #5>>B >>B >>B >>B *S #5}U+~m9}U+~m9}U+~m9}U+~m9*S #5  ;r  ;r  ;r  ;r*S #52}QR92}QR92}QR92}QR9*S #5}u}2p9}u}2p9}u}2p9}u}2p9*S #5}L~f} 1}L~f} 1}L~f} 1}L~f} 1*S #5t9  t9  t9  t9  *S #5}1} N~C5Y}s}O}1} N~C5Y}s}O*S #5  }S}8V}_},9  }S}8V}_},9*S #5 t>>>>>> t>>>>>>*S #5}8}bxlFW}!1}8}bxlFW}!1*S #5  }S}8V}_}[r  }S}8V}_}[r*S #5}1} N~C5Y}P}L}1} N~C5Y}P}L*S #5     !}[1     !}[1*S #5}/}Fk}z~9T~4}R}/}Fk}z~9T~4}R*S #5SO}*F~W~(}HUSO}*F~W~(}HU*S #5>~c>~c>~c>~c>~c>~c>~c>~c*S #5 }S }S }S }S }S }S }S }S*S #5 }V }V }V }V }V }V }V }V*S #5>m  >m  >m  >m  *S #5}:A  }:A  }:A  }:A  *S #5              :9*S #56 6 6 6 6 6 6 6 *S #52 2 2 2 2 2 2 2 *S #5     }S>>     }S>>*S #5~R}3}%~R}3}%~dr~R}3}%~R}3}%~dr*S #5};};};};};};~Kr};};};};};};~Kr*S #5;     ~!V;     ~!V*S #5 2   2   2   2  *S #5      :)      :)*S #5      X}^      X}^*S #5      QU      QU*S #5      1~3      1~3*S #5    t>>>    t>>>*S #5      ~?r      ~?r*S #5~U~)~8}J-}k~C}O~U~)~8}J-}k~C}O*S #5}1}V}E~&~B}d/~3}1}V}E~&~B}d/~3*S #5~1}cgB}B}D~R~)~1}cgB}B}D~R~)*S #5[}y~*_X%}k~3[}y~*_X%}k~3*S #5Rd~&aN~&~1rRd~&aN~&~1r*S #5}>};};};};};~l9}>};};};};};~l9*S #5}r}15V} }s-}O}r}15V} }s-}O*S #5~f}&}/}Y0I},}L~f}&}/}Y0I},}L*S #5}#}.uQy},~j~)}#}.uQy},~j~)*S #5}Z~s}5~l~Pc}j~3}Z~s}5~l~Pc}j~3*S #5}|~c%]X%}Er}|~c%]X%}Er*S #50GGGGG}p90GGGGG}p9*S #5};};};};};};lr};};};};};};lr*S #5 }:>>>>>> }:>>>>>>*S #5      }M}5      }M}5*S #5;~^}B~V}#}*CU;~^}B~V}#}*CU*S #5|}hVd~20@9|}hVd~20@9*S #5}S>>>>>>>}S>>>>>>>*S #5}^~*~T|QDo9}^~*~T|QDo9*S #5   }_~s_}r}R   }_~s_}r}R*S #5  }(]Y~q}+}L  }(]Y~q}+}L*S #5  1}W}|/}y9  1}W}|/}y9*S #5~&}%!~a~%}^S}5~&}%!~a~%}^S}5*S #5      Q&      Q&*S #58~gO}-~i~=~VU8~gO}-~i~=~VU*S #5R}/[}W}|/}y9R}/[}W}|/}y9*8~p}-}v)_DDji}Hj}7l}G7Dsni}G7jZiD7Y}INl% 3fq}7lY}H (J}Gn|fn|DsNZY7Tw )5}Gn|fn|Dji7Tw +?l}V7}7l|lD}-{ 3?l}V7}7l|lDTw =*fn|DsNZY7}-{ 5*fn|DsNZY7Tw 2=fn|Dji7Tw I0|lYiDZsD~IZ}7}Hf W6Y}H}HD}IZZN a6Y}H}HDji7}  P=Y}H}HDnji7}  P=Y}H}HDji7}4T R?Y}H}HDnji7}4T R=Y}H}HDji7}-{ _?Y}H}HDnji7}-{ _=Y}H}HDji7Tw ]?Y}H}HDnji7Tw ]*Y}H}HDsNZY7}4T E5Y}H}HD}IsNZY7}4T k*Y}H}HDsNZY7}-{ c*Y}H}HDsNZY7Tw g6fn}IDji7}  m=fn}IDnji7}  m=fn}IDji7}4T !?fn}IDnji7}4T !=fn}IDji7}-{ /?fn}IDnji7}-{ /=fn}IDji7Tw ,?fn}IDnji7Tw ,*fn}IDsNZY7}4T 45fn}ID}IsNZY7}4T }3*fn}IDsNZY7}-{ ~a*fn}IDsNZY7Tw ~i6|nND}IZZN ~:6|nNDji7}  H=|nNDnji7}  H=|nNDji7}4T }2?|nNDnji7}4T }2=|nNDji7}-{ }E?|nNDnji7}-{ }E=|nNDji7Tw x?|nNDnji7Tw x*|nNDsNZY7}4T ~M5|nND}IsNZY7}4T }/*|nNDsNZY7}-{ }_*|nNDsNZY7Tw }C*}HjpDsNZY7}4T Q5}HjpD}IsNZY7}4T }4*}HjpDsNZY7}-{ {*}HjpDsNZY7Tw }-6Y}IfDji7}  w=Y}IfDji7}4T ~m=Y}IfDji7}-{ T=Y}IfDji7Tw }0*Y}IfDsNZY7}4T } 5Y}IfD}IsNZY7}4T } *Y}IfDsNZY7}-{ }5*Y}IfDsNZY7Tw }#.Yi}HD}  ~:+Z}7D}  a.}VZ}7D}  }R5Nls7Df}=js7D}  U0}7j}Z}=7Df}=js7D}  }LJfj}Zil}HDf}=js7D}  ~33Yi}HD}4T 9.Z}7D}4T 13}VZ}7D}4T &0Nls7Df}=js7D}4T VJ}7j}Z}=7Df}=js7D}4T }FAfj}Zil}HDf}=js7D}4T [3Yi}HD}-{ y.Z}7D}-{ }]3}VZ}7D}-{ F0Nls7Df}=js7D}-{ }AJ}7j}Z}=7Df}=js7D}-{ }%Afj}Zil}HDf}=js7D}-{ }Y3Yi}HDTw }>.Z}7DTw }P3}VZ}7DTw ~_0Nls7Df}=js7DTw LJ}7j}Z}=7Df}=js7DTw }BAfj}Zil}HDf}=js7DTw d0}G}=YjiDsNZY7}-{ }@5}G}=Yi}ZlfD}IZZN }95}G}=Yi}ZlfDji7}  }90}G}=Yi}ZlfDnji7}  }90}G}=Yi}ZlfDji7}4T ~6J}G}=Yi}ZlfDnji7}4T ~6A}G}=Yi}ZlfDsNZY7}4T }W2}G}=Yi}ZlfD}IsNZY7}4T };0}G}=Yi}ZlfDji7}-{ ~1J}G}=Yi}ZlfDnji7}-{ ~1A}G}=Yi}ZlfDsNZY7}-{ }!0}G}=Yi}ZlfDji7Tw ~-J}G}=Yi}ZlfDnji7Tw ~-A}G}=Yi}ZlfDsNZY7Tw ~H?lCnYND}IZZN ~jJiZ7DlCnYND}IZZN }o=NlffD}IZZN ~gANlffDlCnYND}IZZN h?lCnYNDji7}  ~jJiZ7DlCnYNDji7}  }o=NlffDji7}  }6ANlffDlCnYNDji7}  D*lCnYNDji7}4T }(AiZ7DlCnYNDji7}4T Y?NlffDji7}4T }I2NlffDlCnYNDji7}4T }G*lCnYNDji7}-{ }HAiZ7DlCnYNDji7}-{ l?NlffDji7}-{ s2NlffDlCnYNDji7}-{ }Z*lCnYNDji7Tw }=AiZ7DlCnYNDji7Tw j?NlffDji7Tw -2NlffDlCnYNDji7Tw M*lCnYNDnji7}  ~jAiZ7DlCnYNDnji7}  }o?NlffDnji7}  ~g2NlffDlCnYNDnji7}  h5lCnYNDnji7}4T }(2iZ7DlCnYNDnji7}4T Y*NlffDnji7}4T NGNlffDlCnYNDnji7}4T |5lCnYNDnji7}-{ }H2iZ7DlCnYNDnji7}-{ l*NlffDnji7}-{ iGNlffDlCnYNDnji7}-{ Z5lCnYNDnji7Tw }=2iZ7DlCnYNDnji7Tw j*NlffDnji7Tw qGNlffDlCnYNDnji7Tw C0lCnYNDsNZY7}-{ }7GiZ7DlCnYNDsNZY7}-{ f5NlffDsNZY7}-{ 7INlffDlCnYNDsNZY7}-{ n0lCnYNDsNZY7Tw pGiZ7DlCnYNDsNZY7Tw ~I5NlffDsNZY7Tw }VINlffDlCnYNDsNZY7Tw ~X2lCnYND}GZ|qNl}V}4{}  ~(OiZ7DlCnYND}GZ|qNl}V}4{}  SANlffD}GZ|qNl}V}4{}  zWNlffDlCnYND}GZ|qNl}V}4{}  }i0nji7} D7ZD}IZZN }DJnji7}4TD7ZD}IZZN BJnji7}-{D7ZD}IZZN ;%Jnji7TwD7ZD}IZZN }p%AsNZY7}4TD7ZD}IZZN }b%2}IsNZY7}4TD7ZD}IZZN }b%AsNZY7}-{D7ZD}IZZN }^%AsNZY7TwD7ZD}IZZN ~ %0Y}H}HD}GZ|qNl}VTw })%0fn}ID}GZ|qNl}VTw }[%0|nND}GZ|qNl}VTw }q%0}HjpD}GZ|qNl}VTw ~/%JY}H}HD}GZ|qNl}V}4{}  ~7%Jfn}ID}GZ|qNl}V}4{}  ~b%J|nND}GZ|qNl}V}4{}  ~;%J}HjpD}GZ|qNl}V}4{}  }v%0Y}IfD}GZ|qNl}VTw ~c%JY}IfD}GZ|qNl}V}4{}  u%0ji7} D7ZDji7}4T ~e%Jji7}4TD7ZDji7}-{ ~w%Jji7}-{D7ZDji7Tw ~N%Anji7} D7ZDnji7}4T ~#%2nji7}4TD7ZDnji7}-{ }l%2nji7}-{D7ZDnji7Tw }1%2ji7}4TD}GNY|qDji7}  ~%%Gji7}4TD}GNY|qDnji7}  }h%Gji7}-{D}GNY|qDji7}4T ~D%Iji7}-{D}GNY|qDnji7}4T ~B%Anji7}4TD7ZDnji7}  }w%2nji7}-{D7ZDnji7}4T ~O%2nji7TwD7ZDnji7}-{ X%?}=j}Z}=D~IZ}7}Hf }Q%2ji7}-{D7ZDsNZY7}-{ v%Gnji7}-{D7ZDsNZY7}-{ }r%2ji7}-{D7ZDsNZY7Tw }n%Gnji7}-{D7ZDsNZY7Tw ~l%2nji7} D7ZDsNZY7}-{ ~=%2ji7TwD7ZDsNZY7Tw }a%Oji7TwD7ZDsNZY7TwDZ}H}H ~C%0ji7TwD7ZDqYj}7 ~J%Gnji7TwD7ZDsNZY7Tw ~f%Wnji7TwD7ZDsNZY7TwDZ}H}H }X%Jnji7TwD7ZDqYj}7 }s%AilY}7lf7DsNZY7}-{ }.%AilY}7lf7DsNZY7Tw }*%GilY}7lf7D}GZ|qNl}VTw ~o%IilY}7lf7D}GZ|qNl}V}4{}  }M%2sNZY7}-{D7ZDji7}-{ ~k%GsNZY7}-{D7ZDnji7}-{ ~Q%2sNZY7TwD7ZDji7}-{ ~u%GsNZY7TwD7ZDnji7}-{ ~q%WsNZY7}-{DilY}7lf7Dnji7}  }N%2sNZY7TwD7ZDji7Tw }u%GsNZY7TwD7ZDnji7Tw ~.%IsNZY7}4TD7ZDsNZY7}-{ }T%K}IsNZY7}4TD7ZDsNZY7}-{ }?%IsNZY7}-{D7ZDsNZY7Tw ~[%P}GZ|qNl}VTwD7ZD}GZ|qNl}V}4{}  ~>%IsNZY7}-{D7ZDsNZY7}4T b%KsNZY7}-{D7ZD}IsNZY7}4T }O%IsNZY7TwD7ZDsNZY7}-{ ~)%asNZY7TwD7ZDsNZY7}-{DZ}H}H r%P}GZ|qNl}V}4{} D7ZD}GZ|qNl}VTw e%OsNZY7}-{D7ZD}GZ|qNl}VTw ~&%WsNZY7TwD7ZD}GZ|qNl}V}4{}  ~d%5|jij|n|D}IZZN ~:5|Y}Vj|n|D}IZZN a5|jij|n|Dji7}  ~r%5|Y}Vj|n|Dji7}  ~0%0|jij|n|Dji7}4T ~?%0|Y}Vj|n|Dji7}4T ~t%0|jij|n|Dji7}-{ }j%0|Y}Vj|n|Dji7}-{ ~*%0|jij|n|Dji7Tw ~T%0|Y}Vj|n|Dji7Tw ~p%0|jij|n|Dnji7}  ~+%0|Y}Vj|n|Dnji7}  ~F%J|jij|n|Dnji7}4T ~@%J|Y}Vj|n|Dnji7}4T }f%J|jij|n|Dnji7}-{ ~A%J|Y}Vj|n|Dnji7}-{ }+%J|jij|n|Dnji7Tw }e%J|Y}Vj|n|Dnji7Tw ~Y%A|jij|n|DsNZY7}4T }x%A|Y}Vj|n|DsNZY7}4T ~G%2|jij|n|D}IsNZY7}4T ~K%2|Y}Vj|n|D}IsNZY7}4T ~S%A|jij|n|DsNZY7Tw ~2%A|Y}Vj|n|DsNZY7Tw ~!%A|jij|n|DsNZY7}-{ ~U%A|Y}Vj|n|DsNZY7}-{ ~4%RsNZY7} Dlw|}-siD7ZDsNZY7}-{ ~L%RsNZY7}-{D7ZDsNZY7} Dlw|}-si ~]%asNZY7} Dl~m|{D7ZDsNZY7}-{ ~v%asNZY7}-{D7ZDsNZY7} Dl~m|{ t%0sNZZ}7DsNZY7}-{ ~W%0sNZZ}7DsNZY7Tw ~9%5}GljNDsNZY7}-{ ~P%5}GljNDsNZY7Tw o%2sNZZ}7D}HjpDnji7}-{ }&%?|Z}HDnji7}-{ }c%AsNZZ}7D}HjpDji7}-{ }t%=|Z}HDji7}-{ }g%2sNZZ}7D}HjpDnji7Tw }z%?|Z}HDnji7Tw ~^%AsNZZ}7D}HjpDji7Tw }d%=|Z}HDji7Tw :%GsNZZ}7D}HjpDsNZY7}-{ ^%*|Z}HDsNZY7}-{ }U%GsNZZ}7D}HjpDsNZY7Tw ~,%*|Z}HDsNZY7Tw ~8%5Y}GZfDsNZY7Tw }m%5Y}GZfDsNZY7}-{ }y%AY}GZfDsZ}7D}=YNplf }k%5YfjiDsNZY7Tw }S%5YfjiDsNZY7}-{ #%AYfjiDsZ}7D}=YNplf }8%5Y7YiDsNZY7Tw ;(5Y7YiDsNZY7}-{ }b(AY7YiDsZ}7D}=YNplf }^(0Y7Yi{DsNZY7Tw })(0Y7Yi{DsNZY7}-{ }[(2Y7Yi{DsZ}7D}=YNplf }q(*}GZfDsNZY7Tw ~/(*}GZfDsNZY7}-{ ~s(J}GZfDsZ}7D}=YNplf ~7(*l}7sDsNZY7Tw ~;(0l}Vq|}4DsNZY7Tw ~D(*l}7sDsNZY7}-{ ~c(Jl}7sDsZ}7D}=YNplf u(*l}VqDsNZY7Tw ~e(*l}VqDsNZY7}-{ ~w(Jl}VqDsZ}7D}=YNplf ~N(5l}Vq{DsNZY7Tw }l(5l}Vq{DsNZY7}-{ }1(Al}Vq{DsZ}7D}=YNplf ~%(0l}Vq|}4DsNZY7}-{ ~B(2l}Vq|}4DsZ}7D}=YNplf }w(0}=~XqZ7DsNZY7Tw }Q(0}=~XqZ7DsNZY7}-{ v(2}=~XqZ7DsZ}7D}=YNplf }r(*NZ}ZDsNZY7Tw ~=(*NZ}ZDsNZY7}-{ }a(JNZ}ZDsZ}7D}=YNplf ~C(0NZ}Z}4QDsNZY7Tw }X(0NZ}Z}4QDsNZY7}-{ }s(2NZ}Z}4QDsZ}7D}=YNplf }.(0NZ}Z}4qDsNZY7Tw }M(0NZ}Z}4qDsNZY7}-{ ~k(2NZ}Z}4qDsZ}7D}=YNplf ~Q(5NZ}Z{DsNZY7Tw ~q(5NZ}Z{DsNZY7}-{ }N(ANZ}Z{DsZ}7D}=YNplf }u(Afj}Z|Zj}HDsNZY7Tw }e(Afj}Z|Zj}HDsNZY7}-{ ~Y(Ifj}Z|Zj}HDsZ}7D}=YNplf }x(*fjiDsNZY7Tw ~S(*fjiDsNZY7}-{ ~2(JfjiDsZ}7D}=YNplf ~!(5fC}77DsNZY7Tw ~4(5fC}77DsNZY7}-{ ~L(AfC}77DsZ}7D}=YNplf ~h(*7YiDsNZY7Tw ~v(*7YiDsNZY7}-{ t(J7YiDsZ}7D}=YNplf ~W(57Yi}=DsNZY7Tw ~P(57Yi}=DsNZY7}-{ o(A7Yi}=DsZ}7D}=YNplf }&(A}G}=l}GMDji}Hj}GlfD}  ~Z(2}G}=l}GMDji}Hj}GlfD}-{ }g(2}G}=l}GMDji}Hj}GlfDTw }z(W}G}=l}GMDji}Hj}GlfDsNZY7Tw }{(3NZ}GY7l ~^(*NZZMDnqD} D}  }d(5NZZMDnqD} D}4T }K(5NZZMDnqD} D}-{ :(5NZZMDnqD} DTw ^(5NZZMDnqD}4TD}  @(0NZZMDnqD}4TD}4T }U(0NZZMDnqD}4TD}-{ ~,(0NZZMDnqD}4TDTw ~5(5NZZMDnqD}-{D}  ~8(0NZZMDnqD}-{D}4T }m(0NZZMDnqD}-{D}-{ }:(0NZZMDnqD}-{DTw }y(JNZZMDnqD}4TD}4{}  }k(INYil~IjflDMl}7ilNfD}-  3}GZq~XD}  }|(8}GZq~XD}4T }S(8}GZq~XD}-{ #(8}GZq~XDTw }8(6}GZq~XD}4{}  >(3}7lqlY7 ;)+|Zpl }^)3}ZY7}=l}7 ~ )8f}GY77l}7 }))*qZ~IDsNZY7}-{ ~s)5qZ~IfDsNZY7}-{ ~b)IjfD}Hj}7l}G7Dl}VqZili7 }l)OqZ~ID}G}=YiilNfDsNZY7}-{ ~;)*qZ~IDsNZY7Tw }v)JsjNND}=YNsDNZ}Zf ~c)*qZ~IDsNZY7}4T u)aqZ~IDsNZY7}-{D7ZDsNZY7}4T ~R)5qZ~IfDsNZY7}4T ~E)5qZ~ID}IsNZY7}4T ~e)PqZ~IDsNZY7}-{D7ZD}IsNZY7}4T ~w)0qZ~IfD}IsNZY7}4T ~N)OsjNNDl}VqZili7D7Y}INlf }1)*}GZni7DsNY}Zf ~D)GsNY}Z}Zl}HDqZfj7jZif ~B)5|lYfn}7lD}7nif }w)0}7niiji}ZD7Z7YN ~O)*}GZni7D}I~X7lf X)5}IjiDji7l}Zl}7f }Q)JfqYiDl}VqZili7f v)?}IjiDsNZY7f }r)?}7Zni}HD}Ijif }n)?}GZni7D7}7nl ~l)J7}7nlDqZfj7jZif ~=)5Y}VjfDji}Hj}Glf }a)*7ZqDZsD}7Z~If ~C)6il}ZDji7}  ~f)=il}ZDnji7}  ~f)=fj}ZiDji7}  }X)?fj}ZiDnji7}  }D=il}ZDji7}4T }s)?il}ZDnji7}4T }s)?fj}ZiDji7}4T }.)*fj}ZiDnji7}4T }*)=il}ZDji7}-{ ~o)?il}ZDnji7}-{ ~o)?fj}ZiDji7}-{ }M)*fj}ZiDnji7}-{ ~k)=il}ZDji7Tw ~Q)?il}ZDnji7Tw ~Q)?fj}ZiDji7Tw ~u)*fj}ZiDnji7Tw ~q)*il}ZDsNZY7}-{ }N)0il}ZD}GZ|qNl}VTw }u)5fj}ZiDsNZY7}-{ ~.)*il}ZDsNZY7Tw }T)Jil}ZD}GZ|qNl}V}4{}  }?)5fj}ZiDsNZY7Tw ~[)8~I}=l}7lD}  ~>)6~I}=l}7lD}4T b)6~I}=l}7lD}-{ }O)6~I}=l}7lDTw ~))=~I}=l}7lD}4{}  r)*Djij7jYNj~(l  _Dl|f}G}7jq7liDf7Y}GMD}7lf7Z}7l ~Y)kl|f}G}7jq7liDf7Y}GMD}Zl7D}Gn}7}7li7 }x)=~D%% &%*d86?*JAGKO}:%}?(r(}m%}|%~d)}O(}S%>%}p(~[(;(~ (~&)b(})(}J(~&(~?(~/(~b(~V(~R(~;(~E(~@(}f(~e(~#(}+(}l(}h(~F(~O(~D(X(}n(}Q(~l(~*(~J(~=(~f(}*(}X(~o(~+(}M(~u(~.(~q(}T(~G(}e(~K(~d(~S(~U(~](~4(~n(~t(~v(~9(~P(},(}c(}t(}?%}T% ?~k~J6~G)) %*~u=%5B4 &te M,.}3 !%H(6!(&%C&%-N/6(1!)y+1!6& }P0%)1!%!3!+!3& ! H(6G% !3&%-,3!6F0 *5%*!6! H( ,=N/5!%H( /8(1(1(1!6&%}]+1!8&(L+1!%H(+,+&t L+1! &+-/*!%&+-/3!.&~]e -/=&6/05)*&;e !+!=N,6|~&&6|~&&)7,3!6N/5!3!=N/?!.&~]e -/*& /+)1!.!6T(U!.!=T(} !.!8!+M,8!3!3!8}YE,8T(w!%H(+/J!.!=T(2!.!6T(!!.!=T(Q!.!JT(H!.!?T(~M!.!.}2(w}0)R!.!.}2(H}0)6!.&1M,0!)!=!.&R-!.&6-2}p)! H(+/J!.!0T(e1!%H(+/0!.&%}# ~h1!.!+T(~!1!.V;;;;2}0(}+1!.!?T(~F1!.!8T(~*1!.!0T(~01!*& }# (!*& }R  !%!(!.&ee -!JG  !)!5-/)!+!3-,+!%H( ,8}A0 *5+*!8&%F0)! &+-/*!%&+-/3!.&~]e -/=&6/05%*!8& }P0(! &+-/*!%&+-/3!.&~]e -/=!6&8}Y0%!6&)7/0*!.&~] -/J!5&)7/2!3H( /3)1!%H(5/+!.!%H(O& F}# ~h1!.&%T(~G1!.!+T(}+1!.!5T(~F1!.!)T(e1!.!6T(~*1!.!6!ANT(~!1!.!3T(~01!=& }# (!=& }R  (1!3&~v }P+1!%!(!.&ee -!*H( G  5%*!*H( /8!.V}J;;;;}p(}0(}W!.!+T(d!.!2T(}P!.!0T(}A!.!)T(1!.!3&%M,+&)pT([!.&%}# ~g!J& }# (!J& }R  !%!(!.&1M!8G  !.!+&}VC,+!.H(}+1-T(}+1!.!.H(~01!+MT(~01!.!.H(e1!.H(~F1!+N-T(e1!%!(!.&ee -!*H( G  &}J2/+& /?!.H(~*1,8& }P0 )1& /3!8& }Y+1)1!%!.H(~!1!3-!%!+!?! H(6G% !+&%-/+!3&%-,3!.H(~*1,8}A0 **!?&%-,?&6F0 **!)!%H(+,3!5N-/)!A&%-,A!%H( }A0 *5%*!%H(+/+& /3)1!%H(5/8!.!%H(O& F}# ~h1!.!8T(}+1!.!+T(~01!.!6T(~*1!.!3!6NT(~!1!.&%T(~G1!.!)T(e1!.!5T(~F1!=& }# (!=& }R  !%!(!.&ee -! H(+G  !)!%H(+,+!5N-/)!3&%-,3!%H( }A0 **!%!%H(2!%H(+!%H(5-}],?T(O*!.&te -}3 !?*b(%+B4 &: M,.}3 (1! y0 !)H(+,8!)H(6,3!+N, N/6!3&%F+1!)H( & }P0%& /8)1!)H(6/3!.!+T(}W!.!+T(d!.!3T(}P!)H(+/3!.& T(H!.!+T(} !.& T(}A!.!3T(1!.!.}2(}P}0)Q!.! T([!.!.}2(1}0)!!%!(!+!.&Q-!.&!-2}p)!%!6-/%! !(-/(!8&%-,8!)H( }A0 *5%*!.& T(N!.!+T(}=!.!8T(}H!)H( / !.!+T(6!.& T(R!.!+T(}(!.! T(~-!.!6T(~g!.!.}2(}H}0)2!.!.}2(~-}0) !%!(!+!.&2-!.2}p)*!.&: -}3 *~9)(3B%z(1! y0 !)&1M/.!)H(+/8!)H( /3!)H(6!+&%C&%-N,+&%}]+1!3& }P0%& / !)H(5y!+& }YC/+)1(z!++1!.V;;;;;;;;;B}0) [       ;5%*!.x) */*& /)!8& }Y+1)1!%!*!(x) X,*}5) !%&6-/%!(&6-/(!)&%-,)!8F0 **!.!*}5) !3! &%-, F0 *5%*!8& }Y+1!3& }P0%& / !)H(5y!+& }YC/=)1& /)(1(1!=y+1!+& }P0(5%*)1!.!)&)7-V;;;;;;;;;B}0) !)&%-,)!+F0 **& /6)1& /))1!.!)&)7-,?!(x) !?x) X,*}5) !%!*}5) !%&6-/%!(&6-/(!)&%-,)!+F0 *!6&%-,6!8F0 **! &%-, !3F0 *5%*!+& }P0 !3& }P0 !)H(50 & /%)1& /()1!.!(&)7-V;;;;;;;;;B}0) !(&%-,(!+F0 *!%&%-,%!3F0 ***e)(3B%}D(1! y0 !)&1M/.!)H(+/8!)H( /3!)H(6!+&%C&%-N,+&%}]+1!3& }P0%& / !)H(5y!+& }YC/+)1(}D!++1!.V }0) V 5%*!.}2) */*& /)!8& }Y+1)1!%!(}2) !*z,*}0) !%&6-/%!(&6-/(!)&%-,)!8F0 **!.!*}0) !3! &%-, F0 *5%*!8& }Y+1!3& }P0%& / !)H(5y!+& }YC/=)1& /)(1(1!=y+1!+& }P0(5%*)1!.!)&)7-V }0) !)&%-,)!+F0 **& /6)1& /))1!.!)&)7-,?!?}2) !(}2) z,*}0) !%!*}0) !%&6-/%!(&6-/(!)&%-,)!+F0 *!6&%-,6!8F0 **! &%-, !3F0 *5%*!+& }P0 !3& }P0 !)H(50 & /%)1& /()1!.!(&)7-V }0) !(&%-,(!+F0 *!%&%-,%!3F0 ***v.)3B.}D%z(1! H( ,+&(}A0 !+&(M/))1!%!)&)7-}2) V }9+1)1!.,+&%-/.!%!+&)7-,8}2) d0 *!)&%-/3& /.(1!)!+M&(-,6& }P0 )1!8!.&)7-,)!)}2) !=z,?V>>>>A}^}0) !?V!}q/=!.&%-,.!6F0 *& /)!=V ~H+1& /.5%*)1!8!)&)7-,.!.}2) V>>>>A})!=V!}qV%!)Ez,=V>>>>A}^}0) &%/.!)&%-,)!6F0 **!+!3}Y0()1!%!3&)7-}2) V }9+1!(}./0V /?V /=)1V /*!3,(& L+}D!%!3&)7-}2) .V *!5V!}[~ ,*!*!0;,*!0}D}i/5!(&%M/3!=V!}[!?~ /=!*/?!=V;;;;2}W0 *!5!?!=~X,?}[,*V>>>>A}^~ V }9/)!(!+}Y+1)1!)!%!+&)7-}2) V }9}7/)!+!3}A/(!+&%-/+!(0 **!)}.V%}^!=!?}[!*V!}J~ ~ /=! }/ 6/%(1! H(+!3&.7!?}aM-&1M,)&~d~I}Y+1!)/+5%*)1!=V%}^!=V%}J~ /=&~r~I/+!)&%-,)&~r~IF0 **!=V>A}^/*!=V*}J/?!%&%C+}D!?!*V }9}.~ .!?!?V%}^!*zV;6~1}.z*/=[      :B/J!+&e8}P+1!=!+&}O6-}.Vw}[zr/J*!J~%!J!.E/J5+*!+!3}A/)!3&%M/3!)0 *5(*!)& }Y/+!)&%M/)!+0 **!J*~f((%B)S(1! y0 &;6!)!+!(!%2%y0 !)H(6!+&(7&+C&+-,(!)H( NNy0 & / !+&!Cy+1!+&c7&mn&>>>>8C,.&Bf#G#5                !+&2CE4%#5                !+&6CE#}@/3!.#G/8!)&1M/.& /+)1! !%-!3! !.-#   ,6&m#}s%!8#L#}@!6#}@#*  !+&%-,+&+7, !)H(6!)H( !(NN}%0 *5%*!)&;}v)-/.& /+)1! !%-! !.-#   #*  !+&%-,+&+7, !)H(6!)H( !(NN}%0 ***~48(5S?B!(H(5/P!(H(6/G!(H(+/I!(H( /R(1!%&!C+1!G& }P0%! !(H(R&(7-, &;}v)-/K! &1M/O!(#=(2/=!(}/ k/A!I& }Y+1!%&c7&mn, &>>>>8C,2&Bf#G#5                !%&2CE,+4%#}@!+!%&6CE/?! #G/8!2#G/0!(#=(O/J& / !A&%C/W)1!K! &(7,%-/A!%!O-/2(S!W+14(,./3!=,)5%*!A#  2/)!2#  2/.!2#   /3!A#   */+!%!R-/(!I/%!=/6)1!)!(#  2,)!)#V!8#L!)!?#}@#d,)&m#}s%,*!0#L!)#}@!*!8#L#~k%,*!.#}5!6#L#}T%/)!+!(#   ,+!+#V!8#L!+!?#}@#d,+&m#}s%,5!0#L!+#}@!5!8#L#~k%,5!3#}5!6#L#}T%/+!(!P-/(!6!J#}*%/6!%&%}Y/a!.!*#}u%/.!3!5#}u%/3!%&%M/%!a0 *!2!.#* 2!2!3#*  !A!)#* 2!A!+#*  ! &6-, !G}A0 *5(*!A&%Cy0%& /()1!O!(&(7, -,%4(#* 2!%4(#*  ! !K-, !=#* 2! !=#*  !(&6-,(!G}A0 *5%*!G& }P0 !%&c7&mn,A&>>>>8C,2&Bf#G#5                !%&2CE,+4%#}@!+!%&6CE/6!A#G/8!2#G/3! !(H(R&(7-, &;}v)-/K! &1M/O!(#=(2/=& / !(}/ k&%C/W)1!K! &(7,%-/A!%!O-/2(S!W+1!=,+/?4(,)5%*!A#  2/+!2#  2/)!A#   /?!2#   */.!I& }Y+1!%!R-/(!I/%)1!)!(#  2,)!)#V!8#L!)!6#}@#d,)&m#}s%!3#L!)#}@#}u%/)!.!(#   ,.!.#V!8#L!.!6#}@#d,.&m#}s%!3#L!.#}@#}u%/.!(!P-/(!%&%}>/a!%&%M/%!a0 **!2!)#* 2!2!.#*  !A!+#* 2!A!?#*  ! &6-, !G}A0 ***7%(B!(!)&(7-,)&;}v)-H( !+-/((1(1!)&1MH( ,)! !%&(7-,+&1M,.H( ,3}]+1!(!+&;}v)-H( }P0%5(*!)!3}Y0%*!.!)T( ! !%&(7-&;}v)-!(T( **}a((%B)S(1! y0 &~b6!)!+!(!%2%y0 !)H(6!+&%C&%-&(&)!+&!C,.E7,(!)H( NNy0 & / !.y+1!+&c7&mn#G4)#L,3#~_#5                !+&2CE4+#5                !+&6CE#}@/8!)&1M/.& /+)1! !%-!8!3! !.-#   ,6&9#~F%#L#}@!6#}@#*  !+&%-,+&+7, !)H(6!)H( !(NN}%0 *5%*!)&;}v)-/.& /+)1! !%-! !.-#   #*  !+&%-,+&+7, !)H(6!)H( !(NN}%0 ***}++(0S?B(1!(H(6,I& }P0 ! !(H(R,G&(7-&;}v)-/K! !G&)7-&1M/O!(#=(2/8!(}/ k/2!(H(+, & }Y+1!%&c7&mn#G,64)#L,*#~_#5                !%&2CE,+4+#}@!+!%&6CE/5!6#5                !%&!CE/0!(#=(O/J!(H(5/a!(H( /P& /G!2&%C/R)1!K!G&(7-/W!O!G&)7,%-/24)/.4)/3!8/+!Ry+1!2#  2/3!2#   /.!W#   /+*!%!P-/(!8/=! /%)1!*!6!(#  2,)!)#}A#L!)!5#}@#d,)&9#~F%,?#L!)#}@!0!?#L#}e%,)!3!)!3#~!%,?#}9/3!*!6!(#   ,)!)#}A#L!)!5#}@#d,)&9#~F%,A#L!)#}@!0!A#L#}e%,)!.!)!.#~!%,)#}9/.!+!=!)!?#0 %()6=?*2GIKR_]E#L#}T%/+!(!a-/(!=!J#}*%/=!%&%}Y/_!%&%M/%!_0 *!2!3#* 2!2!.#*  !W!+#*  !G&+-,G!I}A0 *5%*!2&%Cy0 & /()1!O!(&)7-, 4)#* 2! 4)#*  !K!(&(7-!8#*  !(&+-,(!I}A0 ***z%(}D!(!)&(7-&;}v)-H( !+-/+(1(1!(!)&)7-&1M}2) ,.! !%&)7-&1M,(}2) ,3}@+1!+! !%&(7-&;}v)-H( }P0%5(*!.!3};0%*!(!.}0) ! !%&(7-&;}v)-!+T( **O ! +1&}l6!%!(!)!+20**}?I.OB6z=S)}D%}i4 &}M+M,?}3 ! H( /*(1(1!)H(Ry+1! !)!+!(!%2%y0((1!*&6}]+1& / !)H(6!)H( !+&%C&%-NN,2& }P+1!)& T(R5+*!)H(2,5&%!+&(CE,8!8&%MCy/=!8}T,_[   (  X&v,]!]!_}Q}Q,]#O//!_!]}Q#O/,!)&;}v)-/G!)&e~/(-/I!)&;})%-/J!)&1M/K!5~.[      Q1v[      2&X[      d}5v/!!_#O/4)1!K! &)7,6-,0x) ,g[        !6!J-x) ,c}Q}Q/E!G! &(7-/A!!!6!I-x) ,kv/m(1(1(1(1(1!k[        }I+1!AH( /6!0!E!_}r,]}5) !6&;;e]}%0%!k[      }+}i}G0(&%/35.*!0!E!_}r,]}5) !k[      }+}i}G0(&%/35+*!k[      }+}i}G+1& /65)*&%/35)*!m!6&Op&wM}.Vw}[r}G0 & /65%*& /3!8&%}]0%!=/6!E[        Y0%*!E}1[      }M8}G,30 !60 !0!]!c!g!cX,k!g}Q,c}Q!g!k!c}Q}QX#O#/ !E!4!]#O#@%,~a#/ }Q!,!]!][   (  X&v,E!E!]}Q}Q,E}Q#O,}3#@%!/!}3#@%!E#O,}3!,#@%!/!}3#@%!~a#^%#:%#:%#:%#/ }QX,E!m}Q!_}rX,k}5) !k!]!m!EX!_}rX}I/3*!A!3T( !.!3}7/.! &%-, !2F0 *!)!.&%C, T(R! 0%5)*&%/3!+&(C+1!)H(2/3*!)&e~/(-,=!)H(6!)H( !+&%C&%-NN,6&)7-, #5                #*  ! #5                #* 2(1!6& }P+15%*& / 4.#5                !3&;;;;%}%E/~:[      Q}L!3}T,_}r#O/}3!_#O/~i!)&1M/5!)&;}v)-/8!3&%}]/3)1!=! &)7,.-,0#   ,H#5                !8! &(7-,A#   &)#}.%43#L48#}*%!~:#L,,#0 %()2GIK+.38OWaP#}>!0#  2,}2#5                !,#06=?*R_]E50JAkcgm#}>#0 %()6=?*2GIKR_]E/~a!.!5-,.#  2/,!.#   /4!3y+1!.!,!~i#}U%,,#* 2!.!4!~i#}U%,4#*  *(1!~a#}r%+1!~a#~_/,5%*!/!}3!H#@%,/46#}Y!/46#}%#d4.#5                !4!/#^%!/!4#:%#}@,/#c V;;;;%}WEVBV !/#c%V;;;;%}WE#g%#L!}3!}2#@%,/46#}Y!/46#}%#d4.#5                !,!/#^%!/!,#:%#}@,/#c V;;;;%}WEVBV !/#c%V;;;;%}WE#g%#L#0 %()6=?*2GIKR_]E!~a#d#~_,,#d//*!A!,#*  ! &+-, !6}A0 **!)!/#~6, T(R! y0(!)H(2/5*!)H(+!5}A0(*!?& }# ~o+!?& }R }.+!?!*&6F,0}# }s+!?&}z}D&}f~I!0ET(~C+!?&*&~r !0ET(}n+!)H( ,A!)H(6!+&%C&%-N,3N& }P0 !+&(C/K!)&1M/2!)&X}+)-/O!)&;}v)-/W!3&(&)!0E,a7/G& /=)1(1!W!=&(7-H( y0 !)H(5,P& !?!O!?H(}n+,.!=N&)7-!)H(+,6!)H(2,I}]E,5!?FEy+1& / !.& }Y+1)1!5! &)7-V }0) ! &%-, !.F0 **!2!=&)7-V }0) *!(!=!3|, !3!6NN!=! !3NM-!a7-/ (1!0y+1[        /_!6,.& }P0%)1!5! x) ,]}O,}EVw}J}a&>AC,*!*& FM,J&(p&}:>>>)C-,8!8}2) !}EV9}qV%~ ,x!}EV>>>>>>>8}^V;;;;;;;6V !*E~ ,}E!J&mC,J}.}[,~MV>>>>A}^}Dz}0) !8!8}2)6!~MV!}J!x}Dz}0)6!8!8}2)2!}EV!}J&!!JM}.}J!x}Dz}0)2!_!]X!_!*&>A}]E/_! !G-/ !.&%}>/8!.&%M/.!80 *5%*[        /_!6,.& }P0 )1!5! }E( ,}/b,J&Pp&>%C,8!8& FM,R&(p&}:>>>)C-,*!*}2) V%VB!J& LE,}E!J&>>>)C}.V;;;+V !8E~ !R&mC}.}[,xV>>>>A}^}Dz}0) !*!*}2)6!xV!}J!}E}Dz}0)6!_!}/~>X!_!8&>%}]E/_! !G-/ !.&%}>/8!.&%M/.!80 **!2!=&)7-, !_! x) X,_}5) !6!P-!IF0 !_[        }I0 ! !?&}n+-!5!I&%!KE2.}5) !)H( /A*!=&%-,=!3!AN}A0 **!)H(2!)H(+!)H(5-F0 & / !)& T(R!)H(6!+&%C&%-,(!)H( NN& }P0 !)&1M/+)1!%! &+7,.-!+!.-#   #*  !)H(6!)H( !(NN! &%-, &%7}Y0 **!?&}M+-}3 *}:*(5SGB(1!(H(+,O& }P0 !(H(6,]& }P0 !(H(R/E!(H(5/W!(H( /k! &;}v)-/I! &e~/(-/a! &;})%-/P! &1M/R!(}/ k/c)1&;(!O!GM, ! &;(LE/%!Gy!cC/_!k!G!WN-/g! & }Y/m& /K)1(1!my+14+,6/+4.,*/84+/34+/)#5                ,=/.5%*!g!K&(7-/(4./*4+,6/+4./84+/34+/)#5                ,=/.!%/ )1!+!(#  2,?#D#:%/+!=4(!?#L,5#o%/=!)!(#   ,0#D#:%/)!.4(!0#L,J#o%/.!6!?!?#06=?*50JA %()+.38#D#:%/6!*!54.#}*%#~.%/*!3!0!?#06=?*50JA %()+.38#D#:%/3!8!J4.#}*%#~.%/8! &%}Y/A! &%M/ !(!W-/(!A0 **!a!K!E-,2&)7,A-/ !A!P-/(!A!R-/A!.#D/?!.!.#06=?*50JAR_]Ekcgm#D/0(1!_+1!A!)#*  !(#5                #*  ! !?#*  !A!3#* 2!(#5                #* 2! !0#* 2!I!2&(7-/(5%*! #   /J!A!A#   ,5!)#:%,.#5                #5                !(#   #:%!)!.!5#^%,)#^%!5!.!)#^%#^%#:%#:%,)#^%#^%#*  !(!)!.!)#:%,)!.#^%,5#^%!.!)!5#^%#^%#:%#*  ! !J!?#:%#*  ! #  2/?!A!A#  2,.!3#:%,)#5                #5                !(#  2#:%!3!)!.#^%,3#^%!.!)!3#^%#^%#:%#:%,3#^%#^%#* 2!(!3!)!3#:%,3!)#^%,.#^%!)!3!.#^%#^%#:%#* 2! !?!0#:%#* 2!8!I!2&(7-,(#   #~.%/8*!(!8#*  !a!2&+-,2&)7,A-/ !A!P-/(!A!R-/A!=#D/3!=!=#06=?*50JAR_]Ekcgm#D/)(1!_y+1! #   /.!A!A#   ,=!+#:%,8#5                #5                !(#   #:%!+!8!=#^%,+#^%!=!8!+#^%#^%#:%#:%,+#^%#^%#*  !(!+!8!+#:%,+!8#^%,=#^%!8!+!=#^%#^%#:%#*  ! !.!3#:%#*  ! #  2/3!A!A#  2,8!6#:%,+#5                #5                !(#  2#:%!6!+!8#^%,6#^%!8!+!6#^%#^%#:%#:%,6#^%#^%#* 2!(!6!+!6#:%,6!+#^%,8#^%!+!6!8#^%#^%#:%#* 2! !3!)#:%#* 2!*!I!2&(7-,(#   #~.%/*5%*!A!+#*  !(#5                #*  ! !3#*  !A!6#* 2!(#5                #* 2! !)#* 2!I!2&(7-/(*!(!*#*  !K&6-,K!]}A0 *!G&;(-,G!O}A0 ***~G%()z(B! !%&)7-,+&1M,6!6x) ,.!(!)&)7-,6&1Mx) ,3X,8[        !+&;})%-,=x) !6&;})%-x) X!3!8!.}Q,3}Q!.!8!3}Q}QXX,.}Q}Q}5) !=!.!8!.X,.!8}Q,3}Q!8!.!3}Q}QX}5) !+&e~/(-,+!6&e~/(-x) !+x) X}5) !(!)&(7-&;}v)-H( ,(! !%&(7-&;}v)-, H( }%+1! !(T( **O ! +1&}n6!%!(!)!+20**~G8(5SGB(1!(H(+,K& }P0 !(H(6,a& }P0 !(H(R/P!(H(5/O!(H( /R! &;}v)-/W! &e~/(-/_! &;})%-/]! &1M/E!(}/ k/k)1&;(!K!GM, ! &;(LE/%!Gy!kC/c!R!G!ON-/g! & }Y/m& /I)1(1!my+14./6#5                ,?/*#5                /5#5                /04+,=/.5%*!g!I&)7-/(4./6#5                ,?/*#5                /5#5                /04+,+/)!%/ )1!64)!(#   ,J#L,84.#}f%4)!(#  2,.#L,34.#}f%#0+.3850JAOWaPkcgm#~.%/6!5!.!+!.#:%,=!+#^%,.#^%!+!=!.#^%#^%#:%#:%/5!0!J!)!J#:%,.!)#^%,+#^%!)!.!+#^%#^%#:%#:%/0!(!O-/(!?!3#:%/?!*!8#:%/*! &%}Y/A!=/+!./)! &%M/ !A0 **!_!I!P-,(&)7, -/2! !]-/A! !E-/ (1!c+1! !.#*  !A!0#*  !2!*#*  ! !=#* 2!A!5#* 2!2!?#* 2!W!(&(7-/(5%*!2#   /3! ! #   ,+!.#:%,8#5                !0!A#   #:%!.!8!+#^%,)#^%!+!8!)#^%#^%#:%#:%,)#^%#^%#*  !A!)!8!)#:%,+!8#^%,)#^%!8!+!)#^%#^%#:%#*  !2!*!3#:%#*  !2#  2/.! ! #  2,+!=#:%,3#5                !5!A#  2#:%!=!3!+#^%,)#^%!+!3!)#^%#^%#:%#:%,)#^%#^%#* 2!A!)!3!)#:%,+!3#^%,)#^%!3!+!)#^%#^%#:%#* 2!2!?!.#:%#* 2!6!W!(&(7-,(#   #~.%/6*!(!6#*  !I&+-,I!a}A0 *!G&;(-,G!K}A0 ***~I%%B(1! y0 &}M6!)!+!(!%2%y0 !)H(6!+&%C&%-,(!)H( NN& }P0 !)&1M/+& / )1!%! &+7,.-!+!.-#   #*  !)H(6!)H( !(NN! &%-, &%7}Y0 ***~]+(8B+S(1!(H(6,.& }P0 ! !(H(R&)7-&1M/3!(}/ k/ !(H(+,%& }Y+1!(H(5/6!(H( /=! &%C+1)1!=!+&)7,)-/(#5                ,?/*#5                /5#5                /0!%/ )1!(#  Q!?#}f%/?!(#  !!*#}f%/*!(#  2!5#}f%/5!(#   !0#}f%/0! &%}Y/8! &%M/ !(!6-/(!80 *!)!3-, !?#* Q! !*#* !! !5#* 2! !0#*  !+&6-,+!.}A0 5)* *)1!=!+&)7, -/(! !3-,)#  Q/?!)#  !/*!)#  2/5!)#   /0!%/ )1!(#  Q!?#}f%/?!(#  !!*#}f%/*!(#  2!5#}f%/5!(#   !0#}f%/0! &%}Y/8! &%M/ !(!6-/(!80 *!)!?#* Q!)!*#* !!)!5#* 2!)!0#*  !+&6-,+!.}A0 *5%*! &%Cy0 & / )1!3! &)7-,%#5                #*  !%#5                #* Q!%#5                #* !!%#5                #* 2! &6-, !.}A0 ***~i ! !%&)7-&1M, !(!)&)7-&1M}2) ! }2) z}0) *~A%()B(}D4 &QM,.}3 !.&~06H( T(H!.&b6}2( }0)!! +1)1!.!(!3&)7,8-}2) ,6V>>>>A}^}0) !.!)!8-}2) ,=V!}q}0)2!.!=V>>>>A}^!6V!}qz}0)6!.V }0)R!%!8-(z(1!=V }90 !6V>>>>>>>AzV}8>>>>>>m~10 !6}?!+H( }T}r5%*!.&!-!.!+H( 2.*}5) !3&%-,3! F0 **!.&Q-}3 *}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!)#   !(#   #d#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!)#   !(#   #i#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!)#   !(#   #}v%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #}*%#*  !%!)#  2!(#  2#}*%#* 2!%!)#  !!(#  !#}*%#* !!%!)#  Q!(#  Q#}*%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #}f%#*  !%!)#  2!(#  2#}f%#* 2!%!)#  !!(#  !#}f%#* !!%!)#  Q!(#  Q#}f%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~W+(6S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/0!+&+7&2C/+! !%-/ )1!%#5                !(#   ,.4=#L,3#0 %2G()IK+.OW38aP!.&0#~7%,8!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,6#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#5                !)#   ,.4=#L,=#0 %2G()IK+.OW38aP!.&0#~7%,?!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,*#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#o%,5#5                !3#06=R_?*]E50kcJAgm!8!6#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#5                !=#06=R_?*]E50kcJAgm!?!*#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#o%,.#})%4=#L4(!5#L4A#}g%,3!342#L4G#}?%4I#}*%#o%4K#~[%4O#}*%4(!.#L4A#}g%,.!.42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%#})%#d#*  !)!0-/)!(!+-/(!%&2-,%! F0 ***~p(()S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/6!+&+7&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IK+.OW38aP#5                !)#   ,8#0 %2G()IK+.OW38aP#o%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#5                !3#06=R_?*]E50kcJAgm#5                !8#06=R_?*]E50kcJAgm#o%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#})%#*  !)!6-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #o%#*  !%!(#  2!)#  2#o%#* 2!%!(#  !!)#  !#o%#* !!%!(#  Q!)#  Q#o%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #:%#*  !%!(#  2!)#  2#:%#* 2!%!(#  !!)#  !#:%#* !!%!(#  Q!)#  Q#:%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #C#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!(#   !)#   #~V%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #~k%#*  !%!(#  2!)#  2#~k%#* 2!%!(#  !!)#  !#~k%#* !!%!(#  Q!)#  Q#~k%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}e%#*  !%!(#  2!)#  2#}e%#* 2!%!(#  !!)#  !#}e%#* !!%!(#  Q!)#  Q#}e%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~W+(6S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/0!+&+7&2C/+! !%-/ )1!%#5                !(#   ,.4=#L,3#0 %2G()IK+.OW38aP!.&0#~7%,8!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,6#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#5                !)#   ,.4=#L,=#0 %2G()IK+.OW38aP!.&0#~7%,?!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,*#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#}&%,5#5                !3#06=R_?*]E50kcJAgm!8!6#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#5                !=#06=R_?*]E50kcJAgm!?!*#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#}&%,.#})%4=#L4(!5#L4A#}g%,3!342#L4G#}?%4I#}*%#o%4K#~[%4O#}*%4(!.#L4A#}g%,.!.42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%#})%#d#*  !)!0-/)!(!+-/(!%&2-,%! F0 ***~p(()S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/6!+&+7&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IK+.OW38aP#5                !)#   ,8#0 %2G()IK+.OW38aP#}&%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#5                !3#06=R_?*]E50kcJAgm#5                !8#06=R_?*]E50kcJAgm#}&%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#})%#*  !)!6-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}&%#*  !%!(#  2!)#  2#}&%#* 2!%!(#  !!)#  !#}&%#* !!%!(#  Q!)#  Q#}&%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #^%#*  !%!(#  2!)#  2#^%#* 2!%!(#  !!)#  !#^%#* !!%!(#  Q!)#  Q#^%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!)#   !(#   #L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***B(%B(S! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   ,3!)#   ,8#~w%4P#L!84R#L!3&6#~;%#~w%#d#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!)#   !(#   #~w%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #}N%#*  !%!)#  2!(#  2#}N%#* 2!%!)#  !!(#  !#}N%#* !!%!)#  Q!(#  Q#}N%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #~K%#*  !%!)#  2!(#  2#~K%#* 2!%!)#  !!(#  !#~K%#* !!%!)#  Q!(#  Q#~K%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~W+(6S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/0!+&+7&2C/+! !%-/ )1!%#5                !(#   ,.4=#L,3#0 %2G()IK+.OW38aP!.&0#~7%,8!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,6#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#5                !)#   ,.4=#L,=#0 %2G()IK+.OW38aP!.&0#~7%,?!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,*#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#},%,5#5                !3#06=R_?*]E50kcJAgm!8!6#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#5                !=#06=R_?*]E50kcJAgm!?!*#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#},%,.#})%4=#L4(!5#L4A#}g%,3!342#L4G#}?%4I#}*%#o%4K#~[%4O#}*%4(!.#L4A#}g%,.!.42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%#})%#d#*  !)!0-/)!(!+-/(!%&2-,%! F0 ***~p(()S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/6!+&+7&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IK+.OW38aP#5                !)#   ,8#0 %2G()IK+.OW38aP#},%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#5                !3#06=R_?*]E50kcJAgm#5                !8#06=R_?*]E50kcJAgm#},%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#})%#*  !)!6-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #},%#*  !%!(#  2!)#  2#},%#* 2!%!(#  !!)#  !#},%#* !!%!(#  Q!)#  Q#},%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #@%#*  !%!(#  2!)#  2#@%#* 2!%!(#  !!)#  !#@%#* !!%!(#  Q!)#  Q#@%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~W+(6S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/0!+&+7&2C/+! !%-/ )1!%#5                !(#   ,.4=#L,3#0 %2G()IK+.OW38aP!.&0#~7%,8!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,6#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#5                !)#   ,.4=#L,=#0 %2G()IK+.OW38aP!.&0#~7%,?!.4?#L,.4*#}445#L!.&)#~;%40#}v%#d,*#0 %2G()IK+.OW38aP,.!.!.#o%4J#o%#}g%#d#}c%,5#5                !3#06=R_?*]E50kcJAgm!8!6#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#5                !=#06=R_?*]E50kcJAgm!?!*#06=R_?*]E50kcJAgm,.!.!.#o%4J#o%#}g%#d#}c%,.#})%4=#L4(!5#L4A#}g%,3!342#L4G#}?%4I#}*%#o%4K#~[%4O#}*%4(!.#L4A#}g%,.!.42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%#})%#d#*  !)!0-/)!(!+-/(!%&2-,%! F0 ***~p(()S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/6!+&+7&2C/+! !%-/ )1!%#5                !(#   ,3#0 %2G()IK+.OW38aP#5                !)#   ,8#0 %2G()IK+.OW38aP#}c%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#5                !3#06=R_?*]E50kcJAgm#5                !8#06=R_?*]E50kcJAgm#}c%,.!.#V!.!.&2#}.%4W#L#}*%4a#}*%&2#}s%#d#})%#*  !)!6-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}c%#*  !%!(#  2!)#  2#}c%#* 2!%!(#  !!)#  !#}c%#* !!%!(#  Q!)#  Q#}c%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}U%#*  !%!(#  2!)#  2#}U%#* 2!%!(#  !!)#  !#}U%#* !!%!(#  Q!)#  Q#}U%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}# ! &A-&qC, +1! !%-/ )1!%!(#   #}(#*  !(&2-/(!%&2-,%! F0 ***~3 ! &%7&g-&}(C, +1! !%-/ )1!%!(#   #;%#*  !(&2-/(!%&2-,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #X%#*  !%!(#  2#X%#* 2!%!(#  !#X%#* !!%!(#  Q#X%#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #e%#*  !%!(#  2#e%#* 2!%!(#  !#e%#* !!%!(#  Q#e%#* Q!(&1M/(!%&1M,%! F0 ***9 ! &%7&g-&}(C, +1! !%-/ )1!%!(#   4?#L#*  !(&2-/(!%&2-,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #t%#*  !%!(#  2#t%#* 2!%!(#  !#t%#* !!%!(#  Q#t%#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #}{%#*  !%!(#  2#}{%#* 2!%!(#  !#}{%#* !!%!(#  Q#}{%#* Q!(&1M/(!%&1M,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!)#   !(#   #}@#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***~?%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+-!(!+-}/  &6!)!+-}/  ,.!.&6}BE,.&%p,37!.!3M7}#  !+&%-,+! F0 *5%*!+&(}%0 ! &A-, &2}%0 ! &+p/ &6!)}/  ,)!)&6}BE,)!)&%p,)M&8C/.& /+)1!%!+&+7,3-!(!3-#   !)#M!.#M#*  !+&%-,+! F0 ***~?%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+-!(!+-}/  &6!)!+-}/  ,.!.&6}BE,.&%p,3p!.!3Mp}#  !+&%-,+! F0 *5%*!+&(}%0 ! &A-, &2}%0 ! &+p/ &6!)}/  ,)!)&6}BE,)!)&%p,)M&8C/.& /+)1!%!+&+7,3-!(!3-#   !)#|!.#|#*  !+&%-,+! F0 ***~?%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+-!(!+-~M  &6!)!+-}/  ,.!.&6}BE,.&%p,3n!.!3Mn}#  !+&%-,+! F0 *5%*!+&(}%0 ! &A-, &2}%0 ! &+p/ &6!)}/  ,)!)&6}BE,)!)&%p,)M&8C/.& /+)1!%!+&+7,3-!(!3-#   !)#N!.#N#*  !+&%-,+! F0 ***l%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!)#   !(#   #L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***l%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!)#   !(#   #d#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***l%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!)#   !(#   #}@#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&%7,.-!(!.-}C% &2!)!.-}C% ,.!.&2}BE,.&%p,37!.!3M7}R% !+&%-,+! F0 *5%*!+&(}%0 ! &A-&)p&}8>>>%C, y0 &2!)}C% ,)!)&2}BE,)!)&%p,)M&AC/.& /+)1!%!+&+7,3-!(!3-#   !)#~7%!.#~7%#*  !+&%-,+! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&%7,.-!(!.-}C% &2!)!.-}C% ,.!.&2}BE,.&%p,3p!.!3Mp}R% !+&%-,+! F0 *5%*!+&(}%0 ! &A-&)p&}8>>>%C, y0 &2!)}C% ,)!)&2}BE,)!)&%p,)M&AC/.& /+)1!%!+&+7,3-!(!3-#   !)#~;%!.#~;%#*  !+&%-,+! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&%7,.-!(!.-}_% &2!)!.-}C% ,.!.&2}BE,.&%p,3n!.!3Mn}R% !+&%-,+! F0 *5%*!+&(}%0 ! &A-&)p&}8>>>%C, y0 &2!)}C% ,)!)&2}BE,)!)&%p,)M&AC/.& /+)1!%!+&+7,3-!(!3-#   !)#~b%!.#~b%#*  !+&%-,+! F0 ***}r%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #L#*  !%!)#  2!(#  2#L#* 2!%!)#  !!(#  !#L#* !!%!)#  Q!(#  Q#L#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}r%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #d#*  !%!)#  2!(#  2#d#* 2!%!)#  !!(#  !#d#* !!%!)#  Q!(#  Q#d#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}r%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #}@#*  !%!)#  2!(#  2#}@#* 2!%!)#  !!(#  !#}@#* !!%!)#  Q!(#  Q#}@#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&(7,.-!(!.-H( &!!)!.-H( ,.!.&!}BE,.&%p,37!.!3M7T( !+&%-,+! F0 *5%*!+&(}%0 ! &A-&(p&}S>>>)C, y0 &!!)H( ,)!)&!}BE,)!)&%p,)M&mC/.& /+)1!%!+&+7,3-!(!3-#   !)#}X%!.#}X%#*  !+&%-,+! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&(7,.-!(!.-H( &!!)!.-H( ,.!.&!}BE,.&%p,3p!.!3MpT( !+&%-,+! F0 *5%*!+&(}%0 ! &A-&(p&}S>>>)C, y0 &!!)H( ,)!)&!}BE,)!)&%p,)M&mC/.& /+)1!%!+&+7,3-!(!3-#   !)#}.%!.#}.%#*  !+&%-,+! F0 ***~@%%(B(1(1!+&%}>0 ! y0 & /+)1!%!+&(7,.-!(!.-H( &!!)!.-H( ,.!.&!}BE,.&%p,3n!.!3MnT( !+&%-,+! F0 *5%*!+&(}%0 ! &A-&(p&}S>>>)C, y0 &!!)H( ,)!)&!}BE,)!)&%p,)M&mC/.& /+)1!%!+&+7,3-!(!3-#   !)#}s%!.#}s%#*  !+&%-,+! F0 ***~l%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #L#*  !%!)#  2!(#  2#L#* 2!%!)#  !!(#  !#L#* !!%!)#  Q!(#  Q#L#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~l%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #d#*  !%!)#  2!(#  2#d#* 2!%!)#  !!(#  !#d#* !!%!)#  Q!(#  Q#d#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~l%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!)#   !(#   #}@#*  !%!)#  2!(#  2#}@#* 2!%!)#  !!(#  !#}@#* !!%!)#  Q!(#  Q#}@#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~v%((}D(B(1(1!+&%}>0 ! y0 & /+)1!%!+&)7,8-!(!8-}2) Ve !)!8-}2) ,.!.Ve ~jE}a,8&%p,6}.}[!8!6M}.}[}0) !+&%-,+! F0 *5%*!+&(}%0 ! &A-&%p&}:>>>8C, y0 Ve !)}2) ,.!.Ve ~jE}a,)!)&%p,)M&9C}./.!)}./3& /+)1!%!+&+7,)-!(!)-#   !3}a#~+%!.}a#~+%#*  !+&%-,+! F0 ***~v%((}D(B(1(1!+&%}>0 ! y0 & /+)1!%!+&)7,8-!(!8-}2) Ve !)!8-}2) ,.!.Ve ~jE}a,8&%p,6}.}J!8!6M}.}J}0) !+&%-,+! F0 *5%*!+&(}%0 ! &A-&%p&}:>>>8C, y0 Ve !)}2) ,.!.Ve ~jE}a,)!)&%p,)M&9C}./.!)}./3& /+)1!%!+&+7,)-!(!)-#   !3}a#~@%!.}a#~@%#*  !+&%-,+! F0 ***~v%((}D(B(1(1!+&%}>0 ! y0 & /+)1!%!+&)7,8-!(!8-}2) Ve !)!8-}2) ,.!.Ve ~jE}a,8&%p,6}.}q!8!6M}.}q}0) !+&%-,+! F0 *5%*!+&(}%0 ! &A-&%p&}:>>>8C, y0 Ve !)}2) ,.!.Ve ~jE}a,)!)&%p,)M&9C}./.!)}./3& /+)1!%!+&+7,)-!(!)-#   !3}a#~F%!.}a#~F%#*  !+&%-,+! F0 ***~DA(?S)B4 &}++M,I}3 !I!3T(~F+!I!.T(~*+!I!+T(~0+!I!)T(e+!I/+!8&!}B+1!8&.p/.& /))1!I&e+-!)&(7-H( /3!+&BT(6!+!3T(+!+!.,O&AC,KT( (1!8!)p&(Cy0 !+&2-/.!3#=  /G& /3)1!.!3&+7-!G#*+ !3&%-,3&6F0 *!+& T(6!+!.T(+!+!K&%M&(}%+B&=&?!K&%}]E.!K&8}%0%!G4%#}0!G!G#V#d#~60%&*&5!K&8}]E*T( *!)&%-/)!+&u%-/+!O&+p/.!O&2}B0 **(1! &(7&U-&1C,3y0 & /)!+!I}]+1)1!%!)-/8!(!)-,+#  Q/=!+#  !/?!+#  2/*!+#   /5(B!3!)&;%-, }%+1!8!5#*  &Q/.&2/+&!5%*!+#  d/0!+#  }(/2!+#  q/G!8!+#  1#* 1!8!=#* Q!8!?#* !!8!*#* 2!8!5#*  &: /.&}+ /+!0/*!2/?!G/=&t */)!+!8-!*#*  !)!8-!?#*  !.!8-!=#*  ! ,)!3}%0 5(* *)1!(!)-, #  q/J! #  }(/A! #  d/5! #  1/=! #  Q/?! #  !/*! #  2/0! #   /2!I/.)1!.H(+!.H(6!)C-, #   /6(S(1(1(1(1(1(1(1(1(1(1(1(1!.H( &(MJ*3.+)(% *?=68*!J! #  q#~Z%/J!A! #  }(#~Z%/A!5! #  d#~Z%/5!=! #  1#~Z%/=!?! #  Q#~Z%/?!*! #  !#~Z%/*!0! #  2#~Z%/0!2!6#~Z%5**!J! #  q#}t%/J!A! #  }(#}t%/A!5! #  d#}t%/5!=! #  1#}t%/=!?! #  Q#}t%/?!*! #  !#}t%/*!0! #  2#}t%/0!2!6#}t%5?*! #  q!J#}c%/J! #  }(!A#}c%/A! #  d!5#}c%/5! #  1!=#}c%/=! #  Q!?#}c%/?! #  !!*#}c%/*! #  2!0#}c%/0!6!2#}c%5=*!J! #  q#}c%/J!A! #  }(#}c%/A!5! #  d#}c%/5!=! #  1#}c%/=!?! #  Q#}c%/?!*! #  !#}c%/*!0! #  2#}c%/0!2!6#}c%56*! #  q!J#}&%/J! #  }(!A#}&%/A! #  d!5#}&%/5! #  1!=#}&%/=! #  Q!?#}&%/?! #  !!*#}&%/*! #  2!0#}&%/0!6!2#}&%58*!J! #  q#}&%/J!A! #  }(#}&%/A!5! #  d#}&%/5!=! #  1#}&%/=!?! #  Q#}&%/?!*! #  !#}&%/*!0! #  2#}&%/0!2!6#}&%53*!J! #  q#},%/J!A! #  }(#},%/A!5! #  d#},%/5!=! #  1#},%/=!?! #  Q#},%/?!*! #  !#},%/*!0! #  2#},%/0!2!6#},%5.*!J! #  q#o%/J!A! #  }(#o%/A!5! #  d#o%/5!=! #  1#o%/=!?! #  Q#o%/?!*! #  !#o%/*!0! #  2#o%/0!2!6#o%5+*!J!6#}z%!64%#L,G#o%/J!A!6#}z%!G#o%/A!5!6#}z%!G#o%/5!=!6#}z%!G#o%/=!?!6#}z%!G#o%/?!*!6#}z%!G#o%/*!0!6#}z%!G#o%/0!2!6#}z%!G#o%5)*!J!6#}g%/J!A!6#}g%/A!5!6#}g%/5!=!6#}g%/=!?!6#}g%/?!*!6#}g%/*!0!6#}g%/0!2!6#}g%5(*!J!6#},%/J!A!6#},%/A!5!6#},%/5!=!6#},%/=!?!6#},%/?!*!6#},%/*!0!6#},%/0!2!6#},%5%*!J!6#o%/J!A!6#o%/A!5!6#o%/5!=!6#o%/=!?!6#o%/?!*!6#o%/*!0!6#o%/0!2!6#o%*/2!.&u%-,.!+F0 *!%!)-, !?#* Q! !*#* !! !0#* 2! !2#*  !3!)&;%-,)}B+1! !J#* q! !A#* }(! !5#* d! !=#* 1*!)!3}%0 **!I&}++-}3 *~*(()S%B!+#  1/.!)H( /6!+! !(-&%M}/  }# }B! &(7&U-&1C, +1! !%-/)!%/ )1! 4_!.!(#   ,.#0A2GIKOWaPR_]Ekcg!.#4,8#}J%#}B,3#5                #06=R_?*]E50kcJAgm#* Q! !3#5                #0 %2G()IK+.OW38aP#* !! 4_!8#}q%#}B,3#5                #06=R_?*]E50kcJAgm#* 2! !3#5                #0 %2G()IK+.OW38aP#*  !(&2-/(! &1M, !)F0 **!+H(5y+1!%!6T( **~W(((S%B!+#  1/.!)H( /)!+!(! &%7-&(M}C  }R L! &(7&U-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#0JA2GIKOWaPR_]Ekc#}_4_#L,.#5                #06=R_?*]E50kcJAgm#* 2! !.#5                #0 %2G()IK+.OW38aP#*  ! !(#  2,.!3!.#0JA2GIKOWaPR_]Ekc#}_4_#L,3#5                #06=R_?*]E50kcJAgm#* Q! !3#5                #0 %2G()IK+.OW38aP#* !!(&!-/(! &1M, !8F0 **!+H(5y+1!%!)T( **}O)((S%B!+#  1/.!)H( /)!+!(! &%7-&(M}C  }R L! &(7&U-&1C, +1! !%-/8!%/ )1! !(#   ,34?#L4]#{!3!.!3#0JA2GIKOWaPR_]Ekc,.#}_#d!3!.#d4?#L#5                #}_#L4_#L,.#5                #06=R_?*]E50kcJAgm#* 2! !.#5                #0 %2G()IK+.OW38aP#*  ! !(#  2,.4?#L4]#{!.!3!.#0JA2GIKOWaPR_]Ekc,3#}_#d!.!3#d4?#L#5                #}_#L4_#L,3#5                #06=R_?*]E50kcJAgm#* Q! !3#5                #0 %2G()IK+.OW38aP#* !!(&!-/(! &1M, !8F0 **!+H(5y+1!%!)T( **}O)((S%B!+#  1/.!)H( /)!+!(! &%7-&(M}C  }R L! &(7&U-&1C, +1! !%-/8!%/ )1! !(#   ,34?#L45#{!3!.!3#0JA2GIKOWaPR_]Ekc,.#}_#d!3!.#d4?#L#5                #}_#L4_#L,.#5                #06=R_?*]E50kcJAgm#* 2! !.#5                #0 %2G()IK+.OW38aP#*  ! !(#  2,.4?#L45#{!.!3!.#0JA2GIKOWaPR_]Ekc,3#}_#d!.!3#d4?#L#5                #}_#L4_#L,3#5                #06=R_?*]E50kcJAgm#* Q! !3#5                #0 %2G()IK+.OW38aP#* !!(&!-/(! &1M, !8F0 **!+H(5y+1!%!)T( **u(((S%B!+#  1/.!)H( /)!+!(! &(7, -&+MH  T }P! &U-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#050JA2GIKOWaPR_]E#} 4W#L#*  ! !(#  2,.!3!.#050JA2GIKOWaPR_]E#} 4W#L#* 2! !(#  !,3!.!3#050JA2GIKOWaPR_]E#} 4W#L#* !! !(#  Q,.!3!.#050JA2GIKOWaPR_]E#} 4W#L#* Q!(&1M/(! &1M, !8F0 **!+H(5y+1!%!)T( **u(((S%B!+#  1/.!)H( /)!+!(! &(7, -&+MH  T }P! &U-&1C, +1! !%-/8!%/ )1! !(#   ,3!.!3#050JA2GIKOWaPR_]E#V4W#L#*  ! !(#  2,.!3!.#050JA2GIKOWaPR_]E#V4W#L#* 2! !(#  !,3!.!3#050JA2GIKOWaPR_]E#V4W#L#* !! !(#  Q,.!3!.#050JA2GIKOWaPR_]E#V4W#L#* Q!(&1M/(! &1M, !8F0 **!+H(5y+1!%!)T( **~K%((S)B!+#  1/.!)H( /8!+!(! &)7-&6M}2  }0 }A! &A-&(p&}S>>>)C,6+1!(&2-/=& / )1!%! &+7-4W!(! &.7,)-#   ,3!.!3#06=?*50JA2GIKOWaP#~S%!)!=-#   ,.!3!.#06=?*50JA2GIKOWaP#~S%#0 %()6=?*2GIKR_]E#}B#*  ! &%-, !6F0 **!+H(5y+1!%!8T( **}x%((S)B!+#  1/.!)H( /8!+!(! &)7-&6M}2  }0 }A! &A-&(p&}S>>>)C,6+1!(&2-/=& / )1!%! &+7-4W!(! &.7,)-#   ,3!.!3#06=?*50JA2GIKOWaP#F!)!=-#   ,.!3!.#06=?*50JA2GIKOWaP#F#0 %()6=?*2GIKR_]E#}B#*  ! &%-, !6F0 **!+H(5y+1!%!8T( **s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #44E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #}34E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #~i4E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #}E4E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #~a4E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #}24E#L#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #}/!(#  2!)#  2#}/#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #}_!(#  2!)#  2#}_#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #}C!(#  2!)#  2#}C#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #}-!(#  2!)#  2#}-#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #}0!(#  2!)#  2#}0#})%!(#  !!)#  !#}0!(#  Q!)#  Q#}0#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #} !(#  2!)#  2#} #})%!(#  !!)#  !#} !(#  Q!)#  Q#} #})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #}5!(#  2!)#  2#}5#})%!(#  !!)#  !#}5!(#  Q!)#  Q#}5#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #}L!(#  2!)#  2#}L#})%!(#  !!)#  !#}L!(#  Q!)#  Q#}L#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***X(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #~S%!(#  2!)#  2#~S%#0 %()6=?*2GIKR_]E!(#  !!)#  !#~S%!(#  Q!)#  Q#~S%#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#~S%!(#  d!)#  d#~S%#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#~S%!(#  q!)#  q#~S%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***X(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #~2%!(#  2!)#  2#~2%#0 %()6=?*2GIKR_]E!(#  !!)#  !#~2%!(#  Q!)#  Q#~2%#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#~2%!(#  d!)#  d#~2%#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#~2%!(#  q!)#  q#~2%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***X(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #~!%!(#  2!)#  2#~!%#0 %()6=?*2GIKR_]E!(#  !!)#  !#~!%!(#  Q!)#  Q#~!%#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#~!%!(#  d!)#  d#~!%#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#~!%!(#  q!)#  q#~!%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***X(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #~4%!(#  2!)#  2#~4%#0 %()6=?*2GIKR_]E!(#  !!)#  !#~4%!(#  Q!)#  Q#~4%#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#~4%!(#  d!)#  d#~4%#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#~4%!(#  q!)#  q#~4%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #Q!(#  2!)#  2#Q#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***7%%B! &A-&qC, +1! !%-/ !+&Bf,+&+7&!C/.!+&.7&!C/+)1!%!(#   !)#   #w!(#  2!)#  2#w#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #}#!(#  2!)#  2#}##})%!(#  !!)#  !#}#!(#  Q!)#  Q#}##})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #~3!(#  2!)#  2#~3#})%!(#  !!)#  !#~3!(#  Q!)#  Q#~3#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***v.((S%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/8!+&87&;%C/+)1!%4.#5                !(#   ,.#c !)#   ,3#c }WEVBV !.#c%!3#c%}WE#g%4.#5                !(#  2,.#c !)#  2,3#c }WEVBV !.#c%!3#c%}WE#g%#0 %()6=?*2GIKR_]E4.#5                !(#  !,.#c !)#  !,3#c }WEVBV !.#c%!3#c%}WE#g%4.#5                !(#  Q,.#c !)#  Q,3#c }WEVBV !.#c%!3#c%}WE#g%#0 %()6=?*2GIKR_]E#})%4.#5                !(#  1,.#c !)#  1,3#c }WEVBV !.#c%!3#c%}WE#g%4.#5                !(#  d,.#c !)#  d,3#c }WEVBV !.#c%!3#c%}WE#g%#0 %()6=?*2GIKR_]E4.#5                !(#  }(,.#c !)#  }(,3#c }WEVBV !.#c%!3#c%}WE#g%4.#5                !(#  q,.#c !)#  q,3#c }WEVBV !.#c%!3#c%}WE#g%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***v.((S%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/8!+&87&;%C/+)1!%4.#5                !(#   ,.#c !)#   ,3#c ~-EVBV !.#c%!3#c%~-E#g%4.#5                !(#  2,.#c !)#  2,3#c ~-EVBV !.#c%!3#c%~-E#g%#0 %()6=?*2GIKR_]E4.#5                !(#  !,.#c !)#  !,3#c ~-EVBV !.#c%!3#c%~-E#g%4.#5                !(#  Q,.#c !)#  Q,3#c ~-EVBV !.#c%!3#c%~-E#g%#0 %()6=?*2GIKR_]E#})%4.#5                !(#  1,.#c !)#  1,3#c ~-EVBV !.#c%!3#c%~-E#g%4.#5                !(#  d,.#c !)#  d,3#c ~-EVBV !.#c%!3#c%~-E#g%#0 %()6=?*2GIKR_]E4.#5                !(#  }(,.#c !)#  }(,3#c ~-EVBV !.#c%!3#c%~-E#g%4.#5                !(#  q,.#c !)#  q,3#c ~-EVBV !.#c%!3#c%~-E#g%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #&!(#  2!)#  2#&#})%!(#  !!)#  !#&!(#  Q!)#  Q#&#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #V!(#  2!)#  2#V#})%!(#  !!)#  !#V!(#  Q!)#  Q#V#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #}F!(#  2!)#  2#}F#})%!(#  !!)#  !#}F!(#  Q!)#  Q#}F#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l%%%B! &A-&qC, +1! !%-/ !+&Bf,+&.7&e C/.!+&37&e C/+)1!%!(#   !)#   #y!(#  2!)#  2#y#})%!(#  !!)#  !#y!(#  Q!)#  Q#y#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #F!(#  2!)#  2#F#0 %()6=?*2GIKR_]E!(#  !!)#  !#F!(#  Q!)#  Q#F#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#F!(#  d!)#  d#F#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#F!(#  q!)#  q#F#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #}A!(#  2!)#  2#}A#0 %()6=?*2GIKR_]E!(#  !!)#  !#}A!(#  Q!)#  Q#}A#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#}A!(#  d!)#  d#}A#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#}A!(#  q!)#  q#}A#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #}%!(#  2!)#  2#}%#0 %()6=?*2GIKR_]E!(#  !!)#  !#}%!(#  Q!)#  Q#}%#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#}%!(#  d!)#  d#}%#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#}%!(#  q!)#  q#}%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}l(%%B! &A-&qC, +1! !%-/ !+&Bf,+&37&;%C/.!+&87&;%C/+)1!%!(#   !)#   #}>!(#  2!)#  2#}>#0 %()6=?*2GIKR_]E!(#  !!)#  !#}>!(#  Q!)#  Q#}>#0 %()6=?*2GIKR_]E#})%!(#  1!)#  1#}>!(#  d!)#  d#}>#0 %()6=?*2GIKR_]E!(#  }(!)#  }(#}>!(#  q!)#  q#}>#0 %()6=?*2GIKR_]E#})%#l#Y#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}|%%%B(1! y0 !+&(C/.!+&%Cy+1& /+!.y+1)1!%!+-!(!+&+7,.-#   !)!.-#   #F#~0%&)}]}#  !+&%-,+! F0 5)* *)1!%!+-!(!+&+7-#   !)#   #F#~0%&)}]}#  !+&%-,+! F0 *5%*& /+!.y+1)1!%!+-!(#   !)!+&+7-#   #F#~0%&)}]}#  !+&%-,+! F0 5(* *)1!%!+-!(#   !)#   #F#~0%&)}]}#  !+&%-,+! F0 ***}|%%%B(1! y0 !+&(C/.!+&%Cy+1& /+!.y+1)1!%!+-!(!+&+7,.-#   !)!.-#   #F#~0%&)F}#  !+&%-,+! F0 5)* *)1!%!+-!(!+&+7-#   !)#   #F#~0%&)F}#  !+&%-,+! F0 *5%*& /+!.y+1)1!%!+-!(#   !)!+&+7-#   #F#~0%&)F}#  !+&%-,+! F0 5(* *)1!%!+-!(#   !)#   #F#~0%&)F}#  !+&%-,+! F0 ***~w)(%B(S(1! y0 !+&(C/.!+&%Cy+1& /+!.y+1)1!%!+-!(!+&+7,.-#   ,3!)!.-#   ,8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}#  !+&%-,+! F0 5)* *)1!%!+-!(!+&+7-#   ,3!)#   ,8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}#  !+&%-,+! F0 *5%*& /+!.y+1)1!%!+-!(#   ,3!)!+&+7-#   ,8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}#  !+&%-,+! F0 5(* *)1!%!+-!(#   ,3!)#   ,8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}#  !+&%-,+! F0 ***~T)(%B(S(1! y0 !+&(C/.!+&%Cy+1& /+!.y+1)1!%!+-!(!+&+7,.-#   ,3!)!.-#   ,8#F#~0%&)}]!3!8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}7}#  !+&%-,+! F0 5)* *)1!%!+-!(!+&+7-#   ,3!)#   ,8#F#~0%&)}]!3!8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}7}#  !+&%-,+! F0 *5%*& /+!.y+1)1!%!+-!(#   ,3!)!+&+7-#   ,8#F#~0%&)}]!3!8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}7}#  !+&%-,+! F0 5(* *)1!%!+-!(#   ,3!)#   ,8#F#~0%&)}]!3!8#}%#~0%,.!3!8#}P#~0%}7&)}]!3!8#}Y#~0%&Bf!.&%pC!.}7C}7}#  !+&%-,+! F0 ***d ! &A-&qC, +1! !%-/ )1!%!(#   #5                #}34E#L#*  !(&2-/(!%&2-,%! F0 ***- ! &A-&qC, +1! !%-/ )1!%!(#   #5                #}_!(#  2#5                #}_#l#Y#*  !(&!-/(!%&2-,%! F0 ***}n% ! &A-&qC, +1! !%-/ )1!%!(#   #5                #} !(#  2#5                #} #})%!(#  !#5                #} !(#  Q#5                #} #})%#l#Y#*  !(&1M/(!%&2-,%! F0 ***~]( ! &A-&qC, +1! !%-/ )1!%!(#   #5                #~2%!(#  2#5                #~2%#0 %()6=?*2GIKR_]E!(#  !#5                #~2%!(#  Q#5                #~2%#0 %()6=?*2GIKR_]E#})%!(#  1#5                #~2%!(#  d#5                #~2%#0 %()6=?*2GIKR_]E!(#  }(#5                #~2%!(#  q#5                #~2%#0 %()6=?*2GIKR_]E#})%#l#Y#*  !(&;%-/(!%&2-,%! F0 ***}7 ! &A-&qC, +1! !%-/ )1!%!(#   4?#L#5                #}_!(#  24?#L#5                #}_#l#Y#*  !(&!-/(!%&2-,%! F0 ***~q% ! &A-&qC, +1! !%-/ )1!%!(#   4(#L#5                #} !(#  24(#L#5                #} #})%!(#  !4(#L#5                #} !(#  Q4(#L#5                #} #})%#l#Y#*  !(&1M/(!%&2-,%! F0 ***~K( ! &A-&qC, +1! !%-/ )1!%!(#   #5                #}A!(#  2#5                #}A#0 %()6=?*2GIKR_]E!(#  !#5                #}A!(#  Q#5                #}A#0 %()6=?*2GIKR_]E#})%!(#  1#5                #}A!(#  d#5                #}A#0 %()6=?*2GIKR_]E!(#  }(#5                #}A!(#  q#5                #}A#0 %()6=?*2GIKR_]E#})%#l#Y#*  !(&;%-/(!%&2-,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #o%#*  !%!(#  2!)#  2#o%#* 2!%!(#  !!)#  !#o%#* !!%!(#  Q!)#  Q#o%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}&%#*  !%!(#  2!)#  2#}&%#* 2!%!(#  !!)#  !#}&%#* !!%!(#  Q!)#  Q#}&%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}x=+5B0S%}i+z4 &t M,+}3 !+V%}0) !+x) ,g/m(1! &A-&(p&}S>>>)C,=y0 & / !m!gX[        Y+1!+&}+ -/*!+&1M/5!+&Q-/0!+&!-/J!+&2-/A)1!)! &.7,8-#   ,2!)!8&2}7,?-#   ,G#0+.3850JAOWaPkcgm,K#t%/a!2!G#0 %()6=?*2GIKR_]E,I#t%,P4k#}F/]!(!8-#   ,2!(!?-#   ,G#0+.3850JAOWaPkcgm,O#t%,R4k#}F/E!2!G#0 %()6=?*2GIKR_]E,W#t%,_4k#}F/k!W!K#},%!O!I#},%#o%/2!W!I#},%!O!K#},%#}&%/G!_4c#[!k!_#5                #} #L#d!R4c#[!E!R#5                #} #L#d#d!P4c#[!]!P#5                #} #L#d!a4c#[!a4k#}F!a#5                #} #L#d#d#d#~6+1!+!K#*+d!+!I#*+1!+!O#*+Q!+!W#*+!!+!2#*+2!+!G#*+ & /6)1(z!J!6&(7,3-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/m(z!3!0-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/g(z!3!5-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/!(z!3!*-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*//!+!3-,.!.}E( ~>!m!!!g~%!/&!2}J%}u} ( !3!A-,3!3}E( ~>!m!/!g!!&!2}J%}u} ( !6&%-,6&+F0 *!+# + /G!+# +2/2*!%!8-!G!2#0 %()2GIK+.38OWaP#*  !%!?-!G!2#06=?*R_]E50JAkcgm#*  ! &%-, !=F0 *5%*)1!%! &.7,3-!(!3-#   ,2!(!3&2}7,8-#   ,G#0 %()6=?*2GIKR_]E,K!)!3-#   ,I!)!8-#   ,O#0 %()6=?*2GIKR_]E,W#},%!2!G#0+.3850JAOWaPkcgm,2!I!O#0+.3850JAOWaPkcgm,G#},%#}&%,I!K!G#},%!2!W#},%#o%,2#0 %()2GIK+.38OWaP#*  !%!8-!I!2#06=?*R_]E50JAkcgm#*  ! &%-, !=F0 **!+&t -}3 *~q%(%B%z4 &2M,3}3 [      2} [      2 !.&!}]E/8(1(1(1!([        Y0 !%[        Y0 !%!(v}1!8}G0%*!+[        Y0%!)[        Y0%!)!+v}1!8}Gy0%*!8!.2}e)! }1}Hy0 !3!%!(!)!+2~V%!3x) !3H(62}e)/ *!3&2-}3 ! *}?6+5B0S%}i+z4 &t M,+}3 !+V%}0) !+x) ]! &A-&(p&}S>>>)C,?+1!+&}+ -/*!+&1M/5!+&Q-/0!+&!-/J!+&2-/A)1!(!3&.7,8-#   ,K!(!8&2}7,=-#   ,I#0+.3850JAOWaPkcgm,W!W4g!)!8-#   ,2!)!=-#   ,G#0+.3850JAOWaPkcgm,a!2!G#0 %()6=?*2GIKR_]E,P!P#t%,R!a#t%,_#}],2#}9,]!P!a!2#}9,G#}c%,O!2#}9,E#},%!K!I#0 %()6=?*2GIKR_]E,K!O4g!2#}9,k#},%#}&%!2!G#5                #&#L,I#}9#5                !O!]#},%!G#o%!I#}9,G#}c%/2!K!K!E#},%!W!k#},%#o%!I#}9!G#}c%/G!W#t%,O4k#}F/]!K#t%,I4k#}F/E!I4c#[!E!I#5                #} #L#d!O4c#[!]!O#5                #} #L#d#d!R4c#[!R4k#}F!R#5                #} #L#d!_4c#[!_4k#}F!_#5                #} #L#d#d#d#~6+1!+!a#*+d!+!P#*+1!+!W#*+Q!+!K#*+!!+!2#*+2!+!G#*+ & /6)1(z!J!6&(7, -}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/g(z! !0-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/m(z! !5-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*/!(z! !*-}E( ,cb,.&;;;}S8C+1!c~>5%*[      XT[      X}u!.& LE!.&>>>)C}Tv*//! !+-,.!.}E( ~>!g!m!!!/&!2~s%}u} ( ! !A-, ! }E( ~>!m!g~%!!!/&!2~s%}u} ( !6&%-,6&+F0 *!+# + /G!+# +2/2*!%!8-!G!2#0 %()2GIK+.38OWaP#*  !%!=-!G!2#06=?*R_]E50JAkcgm#*  !3&%-,3!?F0 **!+&t -}3 *~J)()B%z4 &1-,3}3 (1!%}OV>>>>>>>>> }^V>>>>>>>}m> ~10 !(}OV>>>>>>>>> }^V>>>>>>>}m> ~10 !)}OV>>>>>>>>> }^V>>>>>>>}m> ~10 !+}OV>>>>>>>>> }^V>>>>>>>}m> ~10 !3&H-!)!)!+!+2~V%!3x)H,=[        Y0 !3&R-!%!)!(!+2~V%!3&6-!%}1!)}1!(}1!+}12~V%!3x)R/%!3H(Q/6!3H(!/8!3V%}0)} !3x)} /(!%!=}r!8!6M2}e)/%! }OV>>>>>>>>> }^V>>>>>>>}m> ~-+1! &e & !%}1[      }M8}GE& !(!(X[        YE,82}e)!%!82}e)}Q}1[      XT[%       !.&!}],.E[      ~C~3[      ~!U!.E!3x)6v!=}r!3H(2!8!6M-2}e)Xl0%*!%/ *!3&1M}3 ! *~J%%%B! &+7&:%-&;}DC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #:%#*  !%!(#  2!)#  2#:%#* 2!%!(#  !!)#  !#:%#* !!%!(#  Q!)#  Q#:%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &+7&:%-&;}DC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #^%#*  !%!(#  2!)#  2#^%#* 2!%!(#  !!)#  !#^%#* !!%!(#  Q!)#  Q#^%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~58)JB0S+z4 &t M,+}3 !+V%}0) !+x) ,m/!(1! &A-&%p&}:>>>8C,6y0 !!!mX[        Y+1!+&6}7/*!+&}+ -/5!+&1M/0!+&Q-/J!+&!-/A!+&2-/2)1!)!.&.7,8-#   ,I!)!8&2}7,=-#   ,K#06=?*50JAR_]Ekcgm,W#}{%/R!I!K#0 %()+.382GIKOWaP,O#}{%,_4m#}%/k!(!8-#   ,I!(!=-#   ,K#06=?*50JAR_]Ekcgm,a#}{%,]4m#}%/c!I!K#0 %()+.382GIKOWaP,P#}{%,E4m#}%/g!P!W#@%!a!O#@%#:%/I!P!O#@%!a!W#@%#^%/K!E4!#}Y!g!E#5                #~2%#L#d!]4!#}Y!c!]#5                #~2%#L#d#d!_4!#}Y!k!_#5                #~2%#L#d!R4!#}Y!R4m#}%!R#5                #~2%#L#d#d#d#~6+1!+!W#*+d!+!O#*+1!+!a#*+Q!+!P#*+!!+!I#*+2!+!K#*+ & / !+/3&%/?)1!3!3x) !A! &)7, -x) ,!! !0-x) ,m! !J-x) ,/~%! !5-x) ,,&e 2}J%}5) ! !2-, ! x) !!!,!/!m&e 2}J%}5) !?/G& /?!*/3&%/ !G0 *!+# + /K!+# +2/I*!%!8-!K!I#0 %()+.382GIKOWaP#*  !%!=-!K!I#06=?*50JAR_]Ekcgm#*  !.&%-,.!6F0 *5%*)1!%!.&.7, -! !(-#   ,I!(! &2}7,3-#   ,K#0 %()+.382GIKOWaP,W! !)-#   ,O!)!3-#   ,a#0 %()+.382GIKOWaP,P#@%!I!K#06=?*50JAR_]Ekcgm,I!O!a#06=?*50JAR_]Ekcgm,K#@%#^%,O!W!K#@%!I!P#@%#:%,I#0 %()+.382GIKOWaP#*  !%!3-!O!I#06=?*50JAR_]Ekcgm#*  !.&%-,.!6F0 **!+&t -}3 *~@3)JB0S+z4 &t M,+}3 !+V%}0) !+x) ]! &A-&%p&}:>>>8C,?+1!+&6}7/*!+&}+ -/5!+&1M/0!+&Q-/J!+&!-/A!+&2-/2)1!(!.&.7,3-#   ,W!(!3&2}7,6-#   ,O#06=?*50JAR_]Ekcgm,P!P4/!)!3-#   ,I!)!6-#   ,K#06=?*50JAR_]Ekcgm,R!I!K#0 %()+.382GIKOWaP,_!_#}{%,]!R#}{%,E#}P,I#}9,k!_!R!I#}9,K#}U%,a!I#}9,c#@%!W!O#0 %()+.382GIKOWaP,W!a4/!I#}9,g#@%#^%!I!K#5                #F#L,O#}9!a!k#@%!K#:%!O#}B,K#}U%/I!W!W!c#@%!P!g#@%#:%!O#}9!K#}U%/K!P#}{%,a4m#}%/k!W#}{%,O4m#}%/c!O4!#}Y!c!O#5                #~2%#L#d!a4!#}Y!k!a#5                #~2%#L#d#d!]4!#}Y!]4m#}%!]#5                #~2%#L#d!E4!#}Y!E4m#}%!E#5                #~2%#L#d#d#d#~6+1!+!R#*+d!+!_#*+1!+!P#*+Q!+!W#*+!!+!I#*+2!+!K#*+ & / !+/8&%/=)1!8!8x) !A! &)7, -x) ,m! !J-x) ,!! !0-x) ,/! !5-x) ,,&e 2~s%}5) ! !2-, ! x) !!!m~%!/!,&e 2~s%}5) !=/G& /=!*/8&%/ !G0 *!+# + /K!+# +2/I*!%!3-!K!I#0 %()+.382GIKOWaP#*  !%!6-!K!I#06=?*50JAR_]Ekcgm#*  !.&%-,.!?F0 **!+&t -}3 *~V((+S)B! &A-&(p&}S>>>)C,8+1!(&2-/6& / )1!%! &+7-42!(! &.7,=-#   ,+!6!=-#   ,)#0 %()6=?*2GIKR_]E,.#D,3!3#@%!+!)#0+.3850JAOWaPkcgm,+#D,)!)#@%#:%#}K%#}6!.!.#06=?*50JAR_]Ekcgm#D,)!)#@%!+!+#06=?*50JAR_]Ekcgm#D,)!)#@%#:%#}K%#}6#0 %()+.382GIKOWaP!.#t%42#&!+#t%42#&#d#}9#*  ! &%-, !8F0 ***}k)(?S)B! &A-&%p&}:>>>8C,0+1!(&2-/J& / )1!%! &+7-46!(! &.7,A-#   ,.!J!A-#   ,)#0 %()+.382GIKOWaP#}{%,8!.!)#06=?*50JAR_]Ekcgm#}{%,6#~5%,.4,444/!.4}3#}%#}9!.4~a#}Y#}9,=#@%,)!)#@%,?!8!6#~,%!=#@%,+!+#@%,*#:%,3#}K%,.!)#5                #}A!3!.!.#@%,5#^%!*!?!3#^%#:%!)!)4~i#@%,3!3!)#^%#^%,)#^%,3!3#@%!)!3#@%,3!3!)!)#@%!?#^%#:%#:%#:%!+!+4~i#@%,)!)!+#^%#^%,)#^%,+!+#@%!)!+#@%,+!+!)!)#@%!*#^%#:%#:%#:%#:%#:%!.!.4~i#@%,)!)!.#^%#^%,)#^%,+!+#@%!)!+#@%,+!+!)!)#@%!5#^%#:%#:%#:%#^%#:%!.!.#:%#}U%#L#:%!=#}U%!846#F!646#F#d#}9#*  ! &%-, !0F0 ***~I%+B4 &!M,.}3 !.&2-!%!(2~R%!.!)!+2~R%!.x) /%!.x)2/(!.H(6/3!.H(R/8! & T(5! !8!3!3!8}AE,6T(6! !(!8!6M2}e)!%!3!6M2}e)X}5) !.&!-}3 *s%)B4 &!M,)}3 !)&2-!%2~E%!)!(2~E%! !)x)2!)x) v,%}5) !)H(6/+!)H(R/.! & T(5! &;}(!+!.-!%[        YET(6!)&!-}3 *i()B%}D4 &2M,(}3 !(& T(5! !%}OV>>>>>>>>> }^,.~[!%~=!%!.V;;;;;;;6}W,+E!(&5-2}f)}5) !(H(5/)! & T(5! !)&~Q6M!)!+ET(6!(&2-}3 *Y()B%S! &A-, &A}>+1!%&2-/)! &+p/+& / )1!%! &.7,.-!(! &+7-#   ,3#}q%#*  !)!.-!3#}J%#*  ! &%-, !+F0 ***Y()B%S! &A-&)p&}8>>>%C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#}a%#*  !+!.-!3#~C%#*  ! &%-, !)F0 ***Y()B%S! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#}j%#*  !+!.-!3#~*%#*  ! &%-, !)F0 ***Y()B%S! &A-, &A}>+1!%&2-/)! &+p/+& / )1!%! &.7,.-!(! &+7-#   ,3#~/%#*  !)!.-!3#~s%#*  ! &%-, !+F0 ***Y()B%S! &A-&)p&}8>>>%C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#~J%#*  !+!.-!3#~f%#*  ! &%-, !)F0 ***Y()B%S! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#~T%#*  !+!.-!3#~p%#*  ! &%-, !)F0 ***}!%)B! &A-, &A}>+1!(&2-/)! &+p/+& / )1!%! &+7-!(! &.7,.-#   !)!.-#   #l#*  ! &%-, !+F0 ***}!%)B! &A-, &A}>+1!(&2-/)! &+p/+& / )1!%! &+7-!(! &.7,.-#   !)!.-#   #s#*  ! &%-, !+F0 ***~-%)B! &A-&)p&}8>>>%C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   !+!.-#   #})%#*  ! &%-, !)F0 ***~-%)B! &A-&)p&}8>>>%C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   !+!.-#   #}[%#*  ! &%-, !)F0 ***D%)B! &A-, &A}>+1!(&2-/)! &+p/+& / )1!%! &+7-!(! &.7,.-#   4P#L!)!.-#   4P#L#s#*  ! &%-, !+F0 ***}(%)B! &A-&)p&}8>>>%C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   4~:#L!+!.-#   4~:#L#}[%#*  ! &%-, !)F0 ***}Z%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   !+!.-#   #0 %()6=?*2GIKR_]E#*  ! &%-, !)F0 ***}Z%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   !+!.-#   #0+.3850JAOWaPkcgm#*  ! &%-, !)F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}k%#*  !%!(#  2#}k%#* 2!%!(#  !#}k%#* !!%!(#  Q#}k%#* Q!(&1M/(!%&1M,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}|%#*  !%!(#  2#}|%#* 2!%!(#  !#}|%#* !!%!(#  Q#}|%#* Q!(&1M/(!%&1M,%! F0 ***n(%S)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.7,3-!(! &+7-#   ,)#}8%#*  !.!3-!)!)#06=?*50JAR_]Ekcgm#}8%#*  ! &%-, !+F0 ***n(%S)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.7,3-!(! &+7-#   ,)#>%#*  !.!3-!)!)#06=?*50JAR_]Ekcgm#>%#*  ! &%-, !+F0 ***;% ! &A-&qC, +1! !(-/ )1!%!(#~g  #~/%#~J%#}k%#*  !%!(#~g +#~/%#~J%#}k%#* 2!%!(#~g 6#~/%#~J%#}k%#* !!%!(#~g 5#~/%#~J%#}k%#* Q!%&1M/%!(&2-,(! F0 ***~+(%%S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850JAOWaPkcgm#}8%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#*  !%!(#  2,)!)#0+.3850JAOWaPkcgm#}8%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* 2!%!(#  !,)!)#0+.3850JAOWaPkcgm#}8%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* !!%!(#  Q,)!)#0+.3850JAOWaPkcgm#}8%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* Q!(&1M/(!%&1M,%! F0 ***}|+%)S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850JAOWaPkcgm#}8%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#*  !%!(#  2,)!)#0+.3850JAOWaPkcgm#}8%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* 2!%!(#  !,)!)#0+.3850JAOWaPkcgm#}8%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* !!%!(#  Q,)!)#0+.3850JAOWaPkcgm#}8%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* Q!(&1M/(!%&1M,%! F0 ***~@%()S)B! &A-&%p&}:>>>8C,3+1!%&2-/8& / )1!%! &.7,6-!(! &+7-#   ,)!)#0+.3850JAOWaPkcgm#}8%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#0 %()+.382GIKOWaP#*  !8!6-!)!+#06=?*50JAR_]Ekcgm#*  ! &%-, !3F0 ***~+(%%S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850JAOWaPkcgm#>%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#*  !%!(#  2,)!)#0+.3850JAOWaPkcgm#>%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* 2!%!(#  !,)!)#0+.3850JAOWaPkcgm#>%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* !!%!(#  Q,)!)#0+.3850JAOWaPkcgm#>%4H#@%!)!)#0 %()6=?*2GIKR_]E#>%#:%#* Q!(&1M/(!%&1M,%! F0 ***}|+%)S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)!)#0+.3850JAOWaPkcgm#>%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#*  !%!(#  2,)!)#0+.3850JAOWaPkcgm#>%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* 2!%!(#  !,)!)#0+.3850JAOWaPkcgm#>%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* !!%!(#  Q,)!)#0+.3850JAOWaPkcgm#>%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#@%#5                #}%!)#}f%!+#5                #}A4}2#L#d#* Q!(&1M/(!%&1M,%! F0 ***~@%()S)B! &A-&%p&}:>>>8C,3+1!%&2-/8& / )1!%! &.7,6-!(! &+7-#   ,)!)#0+.3850JAOWaPkcgm#>%4H#@%,+!)!)#0 %()6=?*2GIKR_]E#>%,.#:%,)!+!)#^%!.#:%,+#0 %()+.382GIKOWaP#*  !8!6-!)!+#06=?*50JAR_]Ekcgm#*  ! &%-, !3F0 ***}Z ! &(7&U-&1C, +1! !%-/ )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  Q#-#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #~e%#*  !%!(#  2#~e%#* 2!%!(#  !#~e%#* !!%!(#  Q#~e%#* Q!(&1M/(!%&1M,%! F0 ***j ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  Q#-#* Q!(&1M/(!%&1M,%! F0 ***| ! &+7&:%-&;}DC, +1! !%-/ )1!%!(#   #~e%#*  !%!(#  2#~e%#* 2!%!(#  !#~e%#* !!%!(#  Q#~e%#* Q!(&1M/(!%&1M,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}:%#*  !%!(#  2#}:%#* 2!%!(#  !#}:%#* !!%!(#  Q#}:%#* Q!(&1M/(!%&1M,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}y%#*  !%!(#  2#}y%#* 2!%!(#  !#}y%#* !!%!(#  Q#}y%#* Q!(&1M/(!%&1M,%! F0 ***|%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   #}S%!+!.-#   #}S%#0 %()+.382GIKOWaP#*  ! &%-, !)F0 ***|%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   ##%!+!.-#   ##%#0 %()+.382GIKOWaP#*  ! &%-, !)F0 ***}f% ! &A-&qC, +1! !%-/ )1!%#5                !(#   #}z%4}E#o%4x#}*%#5                !(#  2#}z%4}E#o%4x#}*%#})%#5                !(#  !#}z%4}E#o%4x#}*%#5                !(#  Q#}z%4}E#o%4x#}*%#})%#s#*  !(&1M/(!%&2-,%! F0 ***}h)%(S! &)7&}: -&;BC, +1! !%-/ )1!%4)!(#   ,)!)!)#F#L4~M#}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4}C#}P#}9#*  !%4)!(#  2,)!)!)#F#L4~M#}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4}C#}P#}9#* 2!%4)!(#  !,)!)!)#F#L4~M#}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4}C#}P#}9#* !!%4)!(#  Q,)!)!)#F#L4~M#}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4}C#}P#}9#* Q!(&1M/(!%&1M,%! F0 ***~L)%(S! &)7&}: -&;BC, +1! !%-/ )1!%4.!(#   ,)!)!)#F#L#5                #}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4Q#}P#}9#*  !%4.!(#  2,)!)!)#F#L#5                #}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4Q#}P#}9#* 2!%4.!(#  !,)!)!)#F#L#5                #}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4Q#}P#}9#* !!%4.!(#  Q,)!)!)#F#L#5                #}m%#~(,+!+4}/#@%#n,+4H#@%#^%4}_#:%!+4}_#:%#0 %()2GIK6=?*R_]E!)4Q#}P#}9#* Q!(&1M/(!%&1M,%! F0 ***X((+S)B! &A-&)p&}8>>>%C,8+1!%&2-/6& / )1!%! &.7,=-!(! &+7-#   ,+&0#~7%,.!+4?#L,)4*#}445#L!)&)#~;%40#}v%#d,3#0 %2G()IK+.OW38aP,)!)!)#o%4J#o%#}g%#5                !+4=#L,)#0 %2G()IK+.OW38aP#d#*  !6!=-!.!3#06=R_?*]E50kcJAgm,+!+!+#o%4J#o%#}g%#5                !)#06=R_?*]E50kcJAgm#d#*  ! &%-, !8F0 ***}r%()B%S! &A-&)p&}8>>>%C,)+1!%&2-/+& / )1!%! &.7,.-#5                !(! &+7-#   ,3#0 %2G()IK+.OW38aP#*  !+!.-#5                !3#06=R_?*]E50kcJAgm#*  ! &%-, !)F0 ***f(%S)B! &A-&(p&}S>>>)C,++1!%&2-/.& / )1!%! &.7,3-!(! &+7-#   ,)#D#*  !.!3-!)!)#06=?*50JAR_]Ekcgm#D#*  ! &%-, !+F0 ***f(%S)B! &A-&%p&}:>>>8C,++1!%&2-/.& / )1!%! &.7,3-!(! &+7-#   ,)#D#*  !.!3-!)!)#06=?*50JAR_]Ekcgm#D#*  ! &%-, !+F0 ***~>%((S)B! &A-&)p&}8>>>%C,.+1!(&2-/3& / )1!%! &+7-!(! &.7,8-#   ,)!3!8-#   ,+#})%4=#L4(!)#L4A#}g%,)!)42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%4(!+#L4A#}g%,)!)42#L4G#}?%4I#}*%#o%4K#~[%4O#}*%#})%#d#*  ! &%-, !.F0 ***}w%(%S)B! &A-&)p&}8>>>%C,++1!(&2-/.& / )1!%! &+7-!(! &.7,3-#   ,)!)#V!)!)&2#}.%4W#L#}*%4a#}*%&2#}s%#d!.!3-#   ,)!)#V!)!)&2#}.%4W#L#}*%4a#}*%&2#}s%#d#})%#*  ! &%-, !+F0 ***M%)B! &A-&(p&}S>>>)C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   #}6!+!.-#   #}6#0 %()+.382GIKOWaP#*  ! &%-, !)F0 ***}&%(.S)B! &A-&(p&}S>>>)C,6+1!(&2-/=& / )1!%! &+7-!(! &.7,?-#   ,)#}{%,.!)#}6!=!?-#   ,+#}6#0 %()+.382GIKOWaP,)#t%#D,3#}%!+#}{%,+!)!)#06=?*50JAR_]Ekcgm#t%#D,8#}%#0 %()6=?*2GIKR_]E!)#}*%!.!3#}A!+!8#}A#0 %()6=?*2GIKR_]E&m#}.%#d#*  ! &%-, !6F0 ***M%)B! &A-&%p&}:>>>8C,)+1!(&2-/+& / )1!%! &+7-!(! &.7,.-#   #}6!+!.-#   #}6#0 %()+.382GIKOWaP#*  ! &%-, !)F0 ***}r%()B%S! &A-&(p&}S>>>)C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#5                #0 %()2GIK+.38OWaP#*  !+!.-!3#5                #06=?*R_]E50JAkcgm#*  ! &%-, !)F0 ***}r%()B%S! &A-&%p&}:>>>8C,)+1!%&2-/+& / )1!%! &.7,.-!(! &+7-#   ,3#5                #0 %()+.382GIKOWaP#*  !+!.-!3#5                #06=?*50JAR_]Ekcgm#*  ! &%-, !)F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #p#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #}V#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!(#   !)#   #~N%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!(#   !)#   #}l%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}u%#*  !%!(#  2!)#  2#}u%#* 2!%!(#  !!)#  !#}u%#* !!%!(#  Q!)#  Q#}u%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}T%#*  !%!(#  2!)#  2#}T%#* 2!%!(#  !!)#  !#}T%#* !!%!(#  Q!)#  Q#}T%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}x%((S%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/8!+&37&e C/+! !%-/ )1!%!(#   ,.!)#   ,3!.!3#~!%#}9#*  !%!(#  2,.!)#  2,3!.!3#~!%#}9#* 2!%!(#  !,.!)#  !,3!.!3#~!%#}9#* !!%!(#  Q,.!)#  Q,3!.!3#~!%#}9#* Q!)!8-/)!(!+-/(!%&1M,%! F0 ***}x%((S%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/8!+&37&e C/+! !%-/ )1!%!)#   ,.!(#   ,3!3!.#~!%#}9#*  !%!)#  2,.!(#  2,3!3!.#~!%#}9#* 2!%!)#  !,.!(#  !,3!3!.#~!%#}9#* !!%!)#  Q,.!(#  Q,3!3!.#~!%#}9#* Q!)!8-/)!(!+-/(!%&1M,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #~I#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}I%%B! &A-&qC, +1! !%-/ !+&Bf,+&)7&2C/.!+&+7&2C/+)1!%!(#   !)#   #~X#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!(#   !)#   #~#%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***s%%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/.!+&+7&2C/+! !%-/ )1!%!(#   !)#   #}1%#*  !)!.-/)!(!+-/(!%&2-,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #~.%#*  !%!(#  2!)#  2#~.%#* 2!%!(#  !!)#  !#~.%#* !!%!(#  Q!)#  Q#~.%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}a%%%B! &(7&U-&1C, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #}?%#*  !%!(#  2!)#  2#}?%#* 2!%!(#  !!)#  !#}?%#* !!%!(#  Q!)#  Q#}?%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***}^)((S%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/8!+&37&e C/+! !%-/ )1!%!(#   ,.!)#   ,34.#5                !.#c !3#c }WEVBV !.#c%!3#c%}WE#g%#}9#*  !%!(#  2,.!)#  2,34.#5                !.#c !3#c }WEVBV !.#c%!3#c%}WE#g%#}9#* 2!%!(#  !,.!)#  !,34.#5                !.#c !3#c }WEVBV !.#c%!3#c%}WE#g%#}9#* !!%!(#  Q,.!)#  Q,34.#5                !.#c !3#c }WEVBV !.#c%!3#c%}WE#g%#}9#* Q!)!8-/)!(!+-/(!%&1M,%! F0 ***}^)((S%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/8!+&37&e C/+! !%-/ )1!%!)#   ,.!(#   ,34.#5                !3#c !.#c }WEVBV !3#c%!.#c%}WE#g%#}9#*  !%!)#  2,.!(#  2,34.#5                !3#c !.#c }WEVBV !3#c%!.#c%}WE#g%#}9#* 2!%!)#  !,.!(#  !,34.#5                !3#c !.#c }WEVBV !3#c%!.#c%}WE#g%#}9#* !!%!)#  Q,.!(#  Q,34.#5                !3#c !.#c }WEVBV !3#c%!.#c%}WE#g%#}9#* Q!)!8-/)!(!+-/(!%&1M,%! F0 ***}.%((S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/8!+&+7&2C/+! !%-/ )1!%!(#   ,.4?#L!)#   ,34?#L#}1%4]#{!.&A#~b%&%#~;%!.#}@!3&A#~b%&%#~;%!3#}@#~N%,.&A#~b%&%#~;%!.#}@#d#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***}.%((S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/8!+&+7&2C/+! !%-/ )1!%!(#   ,.4?#L!)#   ,34?#L#}1%4]#{!.&A#~b%&%#~;%!.#}@!3&A#~b%&%#~;%!3#}@#}l%,.&A#~b%&%#~;%!.#}@#d#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***}.%((S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/8!+&+7&2C/+! !%-/ )1!%!(#   ,.4?#L!)#   ,34?#L#}1%45#{!.&A#~b%&%#~;%!.#}@!3&A#~b%&%#~;%!3#}@#~N%,.&A#~b%&%#~;%!.#}@#d#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***}.%((S%B! &%7&g-&}(C, +1!+&Bf,+&)7&2C/8!+&+7&2C/+! !%-/ )1!%!(#   ,.4?#L!)#   ,34?#L#}1%45#{!.&A#~b%&%#~;%!.#}@!3&A#~b%&%#~;%!3#}@#}l%,.&A#~b%&%#~;%!.#}@#d#*  !)!8-/)!(!+-/(!%&2-,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #~,%#*  !%!(#  2!)#  2#~,%#* 2!%!(#  !!)#  !#~,%#* !!%!(#  Q!)#  Q#~,%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***~J%%%B! &)7&}: -&;BC, +1!+&Bf,+&.7&e C/.!+&37&e C/+! !%-/ )1!%!(#   !)#   #~5%#*  !%!(#  2!)#  2#~5%#* 2!%!(#  !!)#  !#~5%#* !!%!(#  Q!)#  Q#~5%#* Q!)!.-/)!(!+-/(!%&1M,%! F0 ***t((%B%S(1(1!+&(F+1!+&Bf,.&.7&e C/+!.&37&e C/.5%*!)#   ,34%#}0!3!3#V#d#~6+1&e /.& /+5%*! &(7&U-&1C, y0%! !%-/ )1!%!(#   !)#   #}g%#*  !%!(#  2!)#  2#}g%#* 2!%!(#  !!)#  !#}g%#* !!%!(#  Q!)#  Q#}g%#* Q!(&1M/(!%&1M,%! F0 *5%*! &(7&U-&1C, y0 ! !%-/ )1!%!(#   !)#   #}t%#*  !%!(#  2!)#  2#}t%#* 2!%!(#  !!)#  !#}t%#* !!%!(#  Q!)#  Q#}t%#* Q!)!+-/)!(!.-/(!%&1M,%! F0 ***~b)(%S%B(1(1!+&(F+1!+&Bf,3&.7&e C/+!3&37&e C/35%*!)#   ,.4%#}0!.!.#V#d#~6+1&e /3& /+5%*! &(7&U-&1C, y0%! !%-/ )1!%!(#   !)#   ,.#}z%!.4%#L#o%#*  !%!(#  2!)#  2,.#}z%!.4%#L#o%#* 2!%!(#  !!)#  !,.#}z%!.4%#L#o%#* !!%!(#  Q!)#  Q,.#}z%!.4%#L#o%#* Q!(&1M/(!%&1M,%! F0 *5%*! &(7&U-&1C, y0 ! !%-/ )1!%!(#   !)#   #~Z%#*  !%!(#  2!)#  2#~Z%#* 2!%!(#  !!)#  !#~Z%#* !!%!(#  Q!)#  Q#~Z%#* Q!)!+-/)!(!3-/(!%&1M,%! F0 ***2 ! !%!(&)&}8 2~h%*}g((8S%B! &A-&)p&}8>>>%C, +1!%&2-/5&;%!)p#2/6&9!)p&> f,)&87#2/=!+#2/?!)&P7&;;;+}7#G/8& /))1!%!)&.7,+-#5                !(!)&)7-#%  ,34}4#L,.!?#{45#L!.!6#~w%!=#}v%#d,*#0 %2G()IK+.OW38aP,.!.!.#o%!8#}&%#}g%#5                !34=#L,3#0 %2G()IK+.OW38aP#d#*  !+!5-#5                !*#06=R_?*]E50kcJAgm,.!.!.#o%!8#}&%#}g%#5                !3#06=R_?*]E50kcJAgm#d#*  !)&%-,)! F0 ***2 ! !%!(&)&}8 2~n%*}O((6S)B! &A-&)p&}8>>>%C, +1!(&2-/J&9!)p&> f,0&P7,A!+&%-!)&8f,+7&27-#G/6&;%!)p&;;+}7#G/=&;;;~h !)&P7M#G/?!A&;;;+}7#G/*!0!)M&87&;R-#G/5& /))1!%!)&)7-!(!)&.7,0-#   ,.!.#V4(!.#L!6#}u%,3!342#L!*#}T%!?#}*%#o%!=#~[%!5#~k%#d!0!J-#   ,3!3#V4(!3#L!6#}u%,8!842#L!*#}T%!?#}*%#o%!=#~[%!5#~k%#d#})%!+#~;%,8!8#l!.!3#})%4=#L,.!.#l#d#}o   !)&%-,)! F0 ***2 ! !%!(&(&}| 2~h%*2 ! !%!(&(&}| 2~n%*}Z ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}=#*  !%!(#  2#}=#* 2!%!(#  !#}=#* !!%!(#  Q#}=#* Q!(&1M/(!%&1M,%! F0 ***j ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #n#*  !%!(#  2#n#* 2!%!(#  !#n#* !!%!(#  Q#n#* Q!(&1M/(!%&1M,%! F0 ***}Z ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}Z#*  !%!(#  2#}Z#* 2!%!(#  !#}Z#* !!%!(#  Q#}Z#* Q!(&1M/(!%&1M,%! F0 ***j ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #7#*  !%!(#  2#7#* 2!%!(#  !#7#* !!%!(#  Q#7#* Q!(&1M/(!%&1M,%! F0 ***A ! !%!(!)& 2},%*~s%%(B(1! y0 !++1)1!)!.&(7,3-H( ,++B!(!3-H( !+q.& */+!%!3-!+T( !.&%-,.! F0 5(* *)1!)!.&(7,3-H( ,++B!(!3-H( !+i.& */+!%!3-!+T( !.&%-,.! F0 ***A ! !%!(!)&%2},%*A ! !%!(!)& 2~Z%*~p%%)B(1! y0 !++1)1& /+!)!8&(7,.-H( ,3&%-&(}B+1!(!.-H( !3Z,+!3f&mn!3C& !+E!+-/+*!%!.-!+T( !8&%-,8! F0 5(* *)1!(!8&(7,.-H( /+!%!.-(B!)!.-H( ,3&%-&%~_+1!+!3N5%*!+!3|,.!+!.!3N,.F!+!.M!3f& }ACM*T( !8&%-,8! F0 ***A ! !%!(!)&%2~Z%*A ! !%!(!)& 2}{%*}v%(%}D%B(1! y0 !++1)1!)!3&)7,+-}2) ,.d+}DV .!(!+-}2) !.}b*/.!%!+-!.}0) !3&%-,3! F0 5(* *)1!)!3&)7,+-}2) ,.d+}DV .!(!+-}2) !.;*/.!%!+-!.}0) !3&%-,3! F0 ***A ! !%!(!)&%2}{%*A ! !%!(!)& 2}K%*~A%()}D%B(1! y0 !++1)1V /.!)!6&)7,+-}2) ,3V%zV(~j+1V !(!+-}2) !3}p,.!3})V9}q!.dE!3}^!.z/.*!%!+-!.}0) !6&%-,6! F0 5(* *)1!(!6&)7,+-}2) /.!%!+-(}D!)!+-}2) ,3V%zV%~-+1!.!3}D5%*!3!.!3!.!3B,3}D,8}i})V9}qV !.!8}9E!3z*}0) !6&%-,6! F0 ***A ! !%!(!)&%2}K%*A ! !%!(!)& 2@%*~o)))}i(B%z(1! y0 !++1)1!(!6&(7,+-}E( /3!)!+-}E( ,.~7}F   5h,=+1!.}F   }>~e/.!3~7}F  ;9}6+}i!3~>!.~>2~@)}u.!3*}F   }>~e/3*!%!+-!.}F    !.}F    h!3~>!.~>2~@)}u,3}F    hfE}F    !3}F    ~gE!3~R!.}l,.}F   w~e!.!=E} ( !6&%-,6! F0 5(* *)1!(!6&(7,+-}E( /3(1!)!+-}E( ,.~7}F   5hy0 !3~7,8}F  ;9Dy0 !.}F   }>~e/.!8}F  ;9}6+}i!3~>!.~>2~@)}u.!3*}F   }>~e/3*!3~>!.~>2~@)/?!%!+-(}i!3!.~w!.}F    }o0 ]}F    !3!.~w}l!3!?}u,8~E!.~w!.}F    h!8}F    hf!8}F    ~gC~u~E,8}F    }o0 ]!8}v,.}F  ;9}F    !8!.~E}F   9}6E~R*} ( !6&%-,6! F0 ***A ! !%!(!)&%2@%*A ! !%!(!)& 2~5%*}8)()z%B(1! y0 !++1)1!(!6&)7,+-x) /3!%!+-!)!+-x) ,.}1[      d)}G,++z!.[      Q}Fv/.!3}1[      :9}H+z!3!.2~@).!3*[      Q}Fv.!3*!.2~@),3!.[        !.[        }G!3[        }GfE[        !3[        }IEX!.~=,.[      }MUv!.!+E}5) !6&%-,6! F0 5(* *)1!(!6&)7,+-x) /3(1!)!+-x) ,.}1[      d)}Gy0 !3}1,8[      :9ly0 !.[      Q}Fv/.!8[      :9}H+z!3!.2~@).!3*[      Q}Fv/3*!3!.2~@)/8!%!+-(z!3!.}r!.[        Y0 ][        !3!.}r~=!3!8}Q!.}r!.[        }G!8[        }Gf!8[        }IC}T}Q,8[        Y0 ]!8~D,.[      :9[        !8!.}Q[      t9}HEX*}5) !6&%-,6! F0 ***A ! !%!(!)&%2~5%*A &?! !%!(!(2e)*r%(%B)S4 &!M,+}3 ! !%!(!)2~d)! +1!%! &}+ N-/ )1!%&Q-# + /3!%# +!/8!%# +1/.!+!%&2-# + #*+2!+!%# + #*+ !%!3!.#}@#*+2!%!.!8#}@#*+ !%!+# + #*+!!%!+# +2#*+Q!%#5                #*+1!%&}+ -,%! F0 **!+&!-}3 *2 &~*6! !%!(!(2e(*2 &~*6! !%!(!(2}j(*, ! x)2[        [      :9! x) ~%2~t)*A &A! !%!(!(2e)*2 &~h6! !%!(!(2e(*2 &~h6! !%!(!(2}j(*/ ! x)2[      :r[        ! x) 2~t)*A &K! !%!(!(2e)*}[%((S%B! +1& /))1!(!)&+7-#   /+!%!)&}+ N-,3#5                #*+2!34/#*+ !3!+4+#L#*+1!3!+#}{%4{#~8%,+4}-#L,.#*+!!3!+!.#^%#*+Q!)&%-,)! F0 ***2 &:6! !%!(!(2e(*2 &:6! !%!(!(2}j(*/ ! x)2[      :r! x) [        2~t)*A &P! !%!(!)2e)*2 &~ =! !%!(!)2e(*2 &~ =! !%!(!)2}j(*g ! x)2! x)6~%! x) [        2~t)*0 &%! !%!(2~r)*2 &}l=! !%!(!(2e(*2 &}l=! !%!(!(2}j(*, ! x) [        [      :9! x)2~%2~t)*}J+(.S)B&u})%x) [        Y+12}v(*! &%-, &%}>+1! &%p/?)1!%!6&+7, -! !(-#   ,)4+#L!)#}{%4w#~8%,)!)4~m#:%,)4T#:%,+#^%,.!)4}0#~.%,)#E(&.7, &;})%-!)#E &.7,=#h);})%#}!) %,)#:%,3!.!3!)#^%#^%!.! &u})%-!=#h)u})%#}!) %,84/#:%!+!.4} #@%,+#@%,)4}5#@%!)!)#@%!.!+#@%,.#:%,+4}##@%#5                #:%!)!+#@%!)!.!.#:%#@%#:%,34}R#@%#:%!)!3#@%!+!.4U#@%#@%#:%,+4}L#@%#:%!)!+#@%!3!.4~3#@%#@%#:%,349#@%#:%!)!3#@%!+!.41#@%#@%#:%,+4&#@%#:%!)!+#@%!3!.4w#@%#@%#:%,34V#@%#:%!)!3#@%!+!.4}F#@%#@%#:%4[#@%#:%#:%#@%!8#:%#@%! &}J})%-!=#h)}J})%#}!) %#:%#:%#:%#d#*  !6&%-,6!?F0 ***}v())B(S%z4 &!M,%}3 )1!%! }T[      X9v#O! &%}7,(}T[      X9v#,%2~0)! &.7!%# + ,)!%# +2,+#0 %()+.382GIKOWaP#*+;})%!(&.7!)!+#06=?*50JAR_]Ekcgm#*+;})%! &r%}%/(! &(-/ !(0 *& / )1!%V }0)6!%! }T[      X9v,.!.~%v}5) &%!%!%2~D(! &.7!%x) [|}hVd~20@9v[;~^}B~V}#}*CUX[}=~LO}b~[ie9X}5)u})%! &%-, &~&%F0 *!%&!-}3 *2 &}s=! !%!(!(2e(*2 &}s=! !%!(!(2}j(*>+).S.B%z4 &2M,.}3 &~*}N%x) [        Y+1)1!3&+7,8!3}T[      q9v,?}5)e}N%&u})%x) [        Y+12}v(*!8&e}N%-,8!8# + , 4+#L! #}{%4w#~8%, ! 4~m#:%, 4T#:%,%#^%,(! 4}0#~.%, #E(&.7,6&;})%-! #E &.7,=#h);})%#}!) %, #:%,)!(!)! #^%#^%!(!6&u})%-!=#h)u})%#}!) %,+4/#:%!%!(4} #@%,%#@%, 4}5#@%!(!%#@%,(! ! #@%#:%,%4}##@%#5                #:%! !(!(#:%#@%! !%#@%#:%,)4}R#@%#:%!(4U#@%!%#@%! !)#@%#:%,%4}L#@%#:%!(4~3#@%!)#@%! !%#@%#:%,)49#@%#:%!(41#@%!%#@%! !)#@%#:%,%4&#@%#:%!(4w#@%!)#@%! !%#@%#:%,)4V#@%#:%!(4}F#@%!%#@%! !)#@%#:%4[#@%#:%#:%#@%!+#:%#@%!6&}J})%-!=#h)}J})%#}!) %#:%#:%#:%#d#*+ !.V }0)6!.!?!?~%v}5) &%!.!.2~D(!8!.x) [|}hVd~20@9v[;~^}B~V}#}*CUX[}=~LO}b~[ie9X[      :9X}5)6!3&%-,3&}p6F0 **!.&2-}3 *~;8()S(B(1(1!%&+}B+1! !%&(p&}+ N-/6! /8)1!8!)#   ,+#*  !84(!+#L4y#}g%,.4y#}g%,+!+4}]#o%,34F#o%#}&%,+#* Q!8!3&+#}X%4}A#~#%#* !!8!+!+#},%!+4}%#},%!.!+#}&%,+!+#},%4}Y#o%#},%!+#}&%#},%#* 1!8!)#  2,+#* d!84(!+#L4y#}g%,.4y#}g%,+!+4}]#o%,34F#o%#}&%,+#* ;%!8!3&+#}X%4}A#~#%#* q!8!+!+#},%!+4}%#},%!.!+#}&%,+!+#},%4}Y#o%#},%!+#}&%#},%#* u%!)&!-/)!8&X%-,8!6F0 *5%*!%y0%*! &;H-/8!(!%&(7-/%)1!(! #   4%#L! &Q-#h  #D! &1M#h  #D#:%! H(}3,)&~*}N%-! H(!,6#h ~*}N%#}!  %#@%!)&e}N%-!6#h e}N%#}!  %#:%,+4}>#@%#}6! &} -#h  #D! &~* -#h  #D#:%! H(~M,)&~*}N%-! H(H,6#h ~*}N%#}!  %#@%!)&e}N%-!6#h e}N%#}!  %#:%,.4}>#@%#}6#0 %()+.382GIKOWaP,3#d#*  !8!3!+4}P#@%#}6!.4}P#@%#}6#0 %()+.382GIKOWaP#V#}n%}#  !(! #  d4%#L! &;%-#h  #D! &u%-#h  #D#:%! H(7,)&~*}N%-! H(q,6#h ~*}N%#}!  %#@%!)&e}N%-!6#h e}N%#}!  %#:%,+4}>#@%#}6! &}J%-#h  #D! &}l%-#h  #D#:%! H(z,)&~*}N%-! H(}V,6#h ~*}N%#}!  %#@%!)&e}N%-!6#h e}N%#}!  %#:%,.4}>#@%#}6#0 %()+.382GIKOWaP,3#d#* 2!8!3!+4}P#@%#}6!.4}P#@%#}6#0 %()+.382GIKOWaP#V#}n%}# %!8&(-/8! &X%-/ !(&!-,(!%F0 ***}h%(%B%z4 &X%M,%}3 !%&t -! #?) 2~0)! x)2/(!%#5                #*+d!%!%# +q#*+Q!%!%# +d#*+2!%!(~%#O#*+1!%!%# +}(#*+!!%!%# +1#*+ !%&;%-!%&!-!%2~*)!%x);%/(!%&X%-}3 !(*}r(((S)B! &%-, &%}>+1! &%p/3& / )1!%! &+7,.-!(!.-#   4~_#}m%4L#~8%,)!)4}B#@%4d#:%,+4}@#:%,)4}9#@%#:%!)4~6#@%#:%,)!)!)#@%!)!)!)!)49#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%!+&+#}X%4}W#L,)#E(,.&t=-!)#E ,8#h)t=#}!) %,)#@%!.&}t=-!8#h)}t=#}!) %#:%!)#:%!+&}/#~+%4};#L,)4/#}f%#@%!+&}_#~+%4};#L!)#}e%4/#}f%#@%#*  ! &%-, !3F0 ***2 &e=! !%!(!(2e(*2 &e=! !%!(!(2}j(*}3 ! x) &tG! x)2[        [        2~?)*~R(((S)B! &%-, &%}>+1! &%p/3& / )1!%! &+7,.-!(!.-#   4~_#}m%4L#~8%,)!)4d#:%,+4}@#:%#^%4~1#@%,)!)!)#@%!)!)!)!)49#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%!+&+#}X%4}W#L,)#E(,.&uI-!)#E ,8#h)uI#}!) %,)#@%!.&}lI-!8#h)}lI#}!) %#:%!)#:%!+&}/#~+%4};#L,)4/#}f%#@%!+&}_#~+%4};#L!)#}e%4/#}f%#@%#*  ! &%-, !3F0 ***2 &:G! !%!(!(2e(*2 &:G! !%!(!(2}j(*}3 ! x) &u]! x)2[        [        2~?)*~V)(8S)B! &%-, &%}>+1! &%p/*& / )1!%! &+7,?-!(!?-#   ,.4}!#}m%4~-#~8%,)!)!.#}{%4~H#}%,3#}B4}B#@%4d#:%,+4}@#:%,)4}9#@%#:%!)4~6#@%#:%,)!)!)#@%!)!)!)!)!)!)!)!)!)4~j#@%4}o#:%#@%4[#:%#@%4V#:%#@%4&#:%#@%49#:%#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%!+&+#}X%4}W#L,)#E(,?&}+]-!)#E ,5#h)}+]#}!) %,)#@%!?&~!]-!5#h)~!]#}!) %#:%,8!)!+&}_#~+%4};#L4}5#}f%,6#@%,)4~g#:%,+4~g!+!)#^%,=#^%!)!+!=#^%#^%#:%!8!6#@%#:%#:%,)!)#:%!3#}9!.4+#L#d#*  ! &%-, !*F0 ***2 &X]! !%!(!(2e(*2 &X]! !%!(!(2}j(*}O3()S(B(1(1!%&+}B+1! !%&(p&}+ N-/6! /8)1!8!)#   ,+#*  !8!+4h#}z%4}6#}g%,+!+4D#o%,+4}(#o%#}&%#* Q!8!+&)#}X%4Y#~#%#* !!8!)#  2,+#* d!8!+4h#}z%4}6#}g%,+!+4D#o%,+4}(#o%#}&%#* ;%!8!+&)#}X%4Y#~#%#* q!)&!-/)!8&X%-,8!6F0 *5%*!%y0%*! &;H-/8!(!%&(7-/%)1!(! #   4%#L! H(}3&t}&+-! H(!#h t}&+#}!  %,.4}I#:%! &Q-#h  #D,+!+#@%!+4}L#@%4}R#:%!+#@%4}##:%!+#@%4}5#:%#@%!+#:%!.#@%#:%,.#}6! H(~M&t}&+-! H(H#h t}&+#}!  %,34}I#:%! &} -#h  #D,+!+#@%!+4}L#@%4}R#:%!+#@%4}##:%!+#@%4}5#:%#@%!+#:%!3#@%#:%,+#}6#0 %()+.382GIKOWaP#d#*  !8!.!+#0 %()6=?*2GIKR_]E&)#}X%4}G#}*%4}H#}R#}n%}#  !(! #  d4%#L! H(7&t}&+-! H(q#h t}&+#}!  %,.4}I#:%! &;%-#h  #D,+!+#@%!+4}L#@%4}R#:%!+#@%4}##:%!+#@%4}5#:%#@%!+#:%!.#@%#:%,.#}6! H(z&t}&+-! H(}V#h t}&+#}!  %,34}I#:%! &}J%-#h  #D,+!+#@%!+4}L#@%4}R#:%!+#@%4}##:%!+#@%4}5#:%#@%!+#:%!3#@%#:%,+#}6#0 %()+.382GIKOWaP#d#* 2!8!.!+#0 %()6=?*2GIKR_]E&)#}X%4}G#}*%4}H#}R#}n%}# %!8&(-/8! &X%-/ !(&!-,(!%F0 ***~_%(z[      :9/%! x) ,(}1[      d~3}G+z[      :9.!(&e]! x)2[      :9[        2~?)**~0)(?S(B! &%-, &%}>+1! &%p/A& / )1!%! &+7,J-46!(!J-#   #}{%,6!)!J-#   #}{%,=#~5%,34,444/!34}3#}%#}9!34~a#}Y#}9,?#@%,+!+#@%,*!6!=#~,%!?#@%,.!.#@%,5#:%,8#}K%,3!+#5                #}A!8!3!3#@%,0#^%!5!*!8#^%#:%!+!+4~i#@%,8!8!+#^%#^%,+#^%,8!8#@%!+!8#@%,8!8!+!+#@%!*#^%#:%#:%#:%!.!.4~i#@%,+!+!.#^%#^%,+#^%,.!.#@%!+!.#@%,.!.!+!+#@%!5#^%#:%#:%#:%#:%#:%!3!34~i#@%,+!+!3#^%#^%,+#^%,.!.#@%!+!.#@%,.!.!+!+#@%!0#^%#:%#:%#:%#^%#:%!3!3#:%#}U%#L#:%!?#}U%!646#F!=46#F#d#}9#*  ! &%-, !AF0 ***2 &}+,! !%!(!)2e(*2 &}+,! !%!(!)2}j(*~Q(()S3B!%&+}B+1!%&(p/6! H(eH/=! &;H-/?& /%)1!=!%&+7,8-,*#   /+! !%&}+ N-,5!)!8-#   ,.#*  !5!*#   #* 2!(!8-!.#D,3!3#@%!+#D,3!3#@%#:%#}K%,34l#@%#}6!.!.#06=?*50JAR_]Ekcgm#D,.!.#@%!+!+#06=?*50JAR_]Ekcgm#D,+!+#@%#:%#}K%,+4l#@%#}6#0 %()+.382GIKOWaP,.#*  !%!?-!.!34s#@%#}6!+4s#@%#}6#0 %()+.382GIKOWaP#V#}n%}#  !%&%-,%!6F0 ***} %)z! x)6,%!%v,%! x) ,(!(v,(! x)2,)!)v,)}QX!(!%!)}QX!%!(}GE*J ! !%!(&:,2}j)*2 &;4! !%!(!(2e(*2 &;4! !%!(!(2}j(*a ! !%!(!)[}K}5}k}8V}_},92~T(*~a ! x)2&X4! x) [        [        2~?)~%*J ! !%!(&}M42}j)*2 &e4! !%!(!(2e(*2 &e4! !%!(!(2}j(*a ! !%!(!)[>~X~OdK[}x92~T(*~a ! x)2&t4! x) [        [        2~?)~%*}k.(2S(B! &%-, &%}>+1! &%p/K& / )1!%! &+7,O-!(!O-#   ,3!34/#:%,+4}Z#@%!+!+4}=#}%,.#}9,84j#}f%,)!)#0+.3850JAOWaPkcgm&O#}s%#}8%!.4-#L#^%,*!8!)4};#L#}e%,.4M#:%,)#E &+7&ug-# + ,5!)#E(&+7&ug-# + ,0#0 %()+.382GIKOWaP,J#:%,8!3!.!)4N#:%,.#^%!3#}{%,A4|#}%,2#}9,G!.#}U%,)4}-#L,64i#@%,I#:%,=4}-#L,?4Z#@%!=!?#^%!I!=!8#^%#^%!J!8!*#^%#^%!5!0#06=?*50JAR_]Ekcgm#:%!G!.!6#@%#^%!.#}U%4/!+!3#^%,.#^%!3!+!.#^%#^%#:%!+#}U%!2#}B#:%!)!)#@%!)!)!)!)!)!)!)4q#@%4C#:%#@%4}7#:%#@%4f#:%#@%47#:%#@%4n#:%#@%4p#:%#@%4~g#:%#@%#:%4}B#@%!64~I#@%#:%#:%#:%#:%4~1#@%!?4}V#@%#:%#:%4};!+!+#5                #F#}94.#5                !+4}2#}e%,)#c V>>>>>>>8}WEVBV !)#c%V>>>>>>>8}WE#g%4.#5                !+4)#L4}=#}e%,)#c V;;;;;;;:> }WEVBV !)#c%V;;;;;;;:> }WE#g%!+#5                #~L%#L#d#}9!+#5                #}%#d!A4~X#}%#}9#*  ! &%-, !KF0 ***2 &:4! !%!(!(2e(*2 &:4! !%!(!(2}j(*L%(z[      :r/%! x) ,(}1[      d~3}G+z[      :r.! x)2&X}E!([      :9[        2~?)~%**J ! !%!(&}M}E2}j)*2 &e}E! !%!(!(2e(*2 &e}E! !%!(!(2}j(*a ! !%!(!)[      :92~T(*~a ! x)2&}M}E! x) [        [        2~?)~%*}Q(()B%z4 &!M, }3 &~!}N(x) [        Y+1)1(z(1!%&;(}B+1!%&}p3}%0%! V }0)R! !%}T[      qrv[      21X}5)2[      :r5(*! V }0)R! !%}T[      q9v}5)2[      :95%*! V }0)R! V;;;;;;;}:9}0)2!%}T[      qrv[       1X*/)! V }0)6! !)}5) &P&%!%&+7,(&}+}N(-! &2-! 2e)!([      :9! x)2,)!)v! x) ,)!)vX~O}r}5)~!}N(!%&%-,%&}p6F0 **! &!-}3 *}*(((B)S!%&+}B+1! !%&(p&}+ N-/.! /+)1!+!)#   ,3#*  !+4g#* 2!+4g4(!3#L,34g#}T%,8#}c%4}]#o%4F#o%,6#* 1!+!3!8#}c%4}]#o%4F#o%,3#* Q!+4~(!64g!3#}&%#o%#}&%&+#}X%4}A#~#%#* !!+!)#  2,3#* d!+4g#* }(!+4g4(!3#L,34g#}T%,8#}c%4}]#o%4F#o%,6#* u%!+!3!8#}c%4}]#o%4F#o%,3#* ;%!+4~(!64g!3#}&%#o%#}&%&+#}X%4}A#~#%#* q!)&!-/)!+&X%-,+!.F0 **! !%!(2~>(*~)3(.S%B!%+1!(!%&(7-/6! &;H-/%)1!(! #   ,)4%#L4(!)#L,+#D,)! &1M#h  #D,.#@%! &2-#h  #D,3! &Q-#h  #D,8#@%#^%!)!8#@%!3!.#@%#:%#}U%,)! H(}3&}+}N(-! H(!#h }+}N(#}!  %#:%!)!)#@%!)4p#@%#@%#^%,.4S#@%#}6!+!+#06=?*50JAR_]Ekcgm#D,)! &~* -#h  #D,+#@%! &R-#h  #D,3! &} -#h  #D,8#@%#^%!8!)#@%!3!+#@%#:%#}U%,)! H(~M&}+}N(-! H(H#h }+}N(#}!  %#:%!)!)#@%!)4p#@%#@%#^%,)4S#@%#}6#0 %()+.382GIKOWaP,+#d#*  !%!+!.4z#@%#}6!)4z#@%#}6#0 %()+.382GIKOWaP#V#}n%}#  !(! #  d,)4%#L4(!)#L,+#D,)! &u%-#h  #D,.#@%! &t -#h  #D,3! &;%-#h  #D,8#@%#^%!)!8#@%!3!.#@%#:%#}U%,)! H(7&}+}N(-! H(q#h }+}N(#}!  %#:%!)!)#@%!)4p#@%#@%#^%,.4S#@%#}6!+!+#06=?*50JAR_]Ekcgm#D,)! &}l%-#h  #D,+#@%! &}t -#h  #D,3! &}J%-#h  #D,8#@%#^%!8!)#@%!3!+#@%#:%#}U%,)! H(z&}+}N(-! H(}V#h }+}N(#}!  %#:%!)!)#@%!)4p#@%#@%#^%,)4S#@%#}6#0 %()+.382GIKOWaP,+#d#* 2!%!+!.4z#@%#}6!)4z#@%#}6#0 %()+.382GIKOWaP#V#}n%}# %!%&(-/%! &X%-/ !(&!-,(!6F0 ***~7((+S3B!%&+}B+1!%&(p/*! H(eH/5)1!5!6&+7,?-,0#   /+! !6&}+ N-,=!)!?-,?#   ,.#*  !?#   /3!=!0#   ,8!+!.#d4(#L#5                #}04g#L#d,+#* 2!=!+!34(#L,.!+4(#L#}T%,+#}c%4}]#o%4F#o%,3#* 1!=!.!+#}c%4}]#o%4F#o%,+#* Q!=4~(!3!84%#L4g!+#}&%#}@#o%#}&%&+#}X%4}A#~#%#* !!6&%-,6!*F0 **! !%!(2~>(*},((+S(B!%&+}B+1! !%&(p&}+ N-/=! /6)1!6!)#   ,+#*  !64(!+#L,.!.4(4g!+!+#},%#}&%#~P%,.#L#}T%,3#}c%4}]#o%4F#o%,8#* 1!6!+4%#L!.!3#}c%4}]#o%4F#o%,+#}@#* Q!64~(!+!.4%#L4g!8#}&%#}@#o%#}&%&+#}X%4}A#~#%#* !!6!)#  2,+#* d!64(!+#L,.!.4(4g!+!+#},%#}&%#~P%,.#L#}T%,3#}c%4}]#o%4F#o%,8#* u%!6!+4%#L!.!3#}c%4}]#o%4F#o%,+#}@#* ;%!64~(!+!.4%#L4g!8#}&%#}@#o%#}&%&+#}X%4}A#~#%#* q!)&!-/)!6&X%-,6!=F0 **! !%!(4%2~)(*~E3((S)B!%+1!(!%&(7-/6! &;H-/%)1!(! #   !)#L! #h  #D,+! &Q-#h  #D#@%4/!+!+#@%#^%#}K%! &1M#h  #D#@%#^%! H(}3,3&~!}N(-! H(!,8#h ~!}N(#}!  %#@%,+!3&}+}N(-!8#h }+}N(#}!  %#:%!+!+#@%!+4}##@%#@%#:%,.#}6! &6-#h  #D,+! &} -#h  #D#@%4/!+!+#@%#^%#}K%! &~* -#h  #D#@%#^%! H(~M,3&~!}N(-! H(H,8#h ~!}N(#}!  %#@%,+!3&}+}N(-!8#h }+}N(#}!  %#:%!+!+#@%!+4}##@%#@%#:%,+#}6#0 %()+.382GIKOWaP#d#*  !%!.!+#0 %()6=?*2GIKR_]E&)#}X%4}i#}*%4}D#}R#}n%}#  !(! #  d!)#L! &}+ -#h  #D,+! &;%-#h  #D#@%4/!+!+#@%#^%#}K%! &u%-#h  #D#@%#^%! H(7,3&~!}N(-! H(q,8#h ~!}N(#}!  %#@%,+!3&}+}N(-!8#h }+}N(#}!  %#:%!+!+#@%!+4}##@%#@%#:%,.#}6! &~! -#h  #D,+! &}J%-#h  #D#@%4/!+!+#@%#^%#}K%! &}l%-#h  #D#@%#^%! H(z,3&~!}N(-! H(}V,8#h ~!}N(#}!  %#@%,+!3&}+}N(-!8#h }+}N(#}!  %#:%!+!+#@%!+4}##@%#@%#:%,+#}6#0 %()+.382GIKOWaP#d#* 2!%!.!+#0 %()6=?*2GIKR_]E&)#}X%4}i#}*%4}D#}R#}n%}# %!%&(-/%! &X%-/ !(&!-,(!6F0 ***}*)(+S(B!%&+}B+1! !%&(p&}+ N-/=! /6)1!6!)#   ,+#*  !6#5                !+4g!+!+#},%#}&%#~P%,.4(!+#L#}T%,3#}c%4}]#o%4F#o%,8#}&%#* 1!6#5                !.!3#}c%4}]#o%4F#o%,.#}&%#* Q!64~(!8!+4%#L4g!.#}&%#}@#o%#}&%&+#}X%4}A#~#%#* !!6!)#  2,+#* d!6#5                !+4g!+!+#},%#}&%#~P%,.4(!+#L#}T%,3#}c%4}]#o%4F#o%,8#}&%#* u%!6#5                !.!3#}c%4}]#o%4F#o%,.#}&%#* ;%!64~(!8!+4%#L4g!.#}&%#}@#o%#}&%&+#}X%4}A#~#%#* q!)&!-/)!6&X%-,6!=F0 **! !%!(#5                2~)(*~P8+GB%}D(z(}i4 &t~K M,6}3 ! H( ,.+1!.G. *!6& T(6!%+1!6&uE-/G!6&u=-/I!6&6-&+}7/K!6&u~K -/2!%&A-&qC,O/J)1!2&;(!O!AM,.!.&;(}BE,3&%M&(p&}:>>>)C-V }0) !6!+!A&(7,.-T(}+};!6&u}/-!3!(!.-,5!)!.-! H(+G( !6H(6/8(1!A!O}]0 &;(&!!J!J&!~_E,.!.&;(}BE&%M&.p/=& /*& /.! H(5y+1)1!2!.&)7-}2) ,aV }9+1)1!K!8&(7-!5!a~(}a,3&)p!*}7,?&+7-!3&8C&(7,3-T( !I!8&)7,0-!6&u}/-!?&}+ N-!3-}E( ~>}5) !0!G-V }0) !8&%-/8!aV%}i!a}^,aV }90 **!.&%-,3&)7/*!.!=}]/?!3/.!?y0 5(* *)1!2!.&)7-}2) ,aV }9+1)1!K!8&(7-!5!a~(}a,3&)p!*}7,?&+7-!3&8C&(7,3-T( !I!8&)7,0-!6&u}/-!?&}+ N-!3-,3}E( ~>}5) !0!G-!3}E(2~>}5) !8&%-/8!aV%}i!a}^,aV }90 **!.&%-,3&)7/*!.!=}]/?!3/.!?y0 **!6!8T(6&!&%!A&;(-,A!%}%,?E!8~_+14 &XIM,.}3 !6&6-,3&}JE-,5!3H( ,8&)7,=-V;;;;;;;}:9}0) !=!3&}J=-,*-V;;;;;;;}:9}0) (1! H(5,=+1!8!.!*!5!=G( 5%*!8!.!*! H(6G  *!3H( +1!3&+-/0& /8)1(1!.!8&)7,=-x) ,P[}:>>>>>}K9v}u,_~7!P[+     :9v}u,]~7hy0 !=!*-x) /R! H(2/W!.!=!5-x) }5)uI!.!R}5)}JI!.!P}OV;;;1}iV;;;;B}^,a}0)}lI!ar/P!.&}JI-!WG) ,R[        Y+1!P}u/_5%*!_!]!P[        }H!R[        }HfE/_*!0!8&(7-H( !_} ( !8&%-,8!3H( }%0 **!3& T( !.&XI-}3 *!J&;(M/J!?0 **!6&t~K -}3 *~t%(3B%z&t}N)x) [        Y+1)1&}l%!%!%&}l%~_E, &~! M/)&~N=! M}.Vw}[r/3& / !%&RN/+)1!+&(! ! &(}BE&)7-,(!(x)t}N)!3[      !~3v,3!)! &cN-,(&)p&}S>>>%C,.~m(t}EV!}[!.&o}E-~m( ~ !(&mC}.}[V4}J}a}TvX}5)t}N)! &%-, &+F0 *!%&%-,%&;(F0 ***~))(3S(B(1!%&+}%+15%*! !%&(p&}+ N-/*! /?)1!?!)#   ,8#*  !?!8#D,+4B#@%!+4;%#@%,+!+4}_#:%,+4}p%#:%#^%#:%#* Q!?!+!8!8#06=?*50JAR_]Ekcgm#D,+4;%#@%,.4}_#:%,6#0 %()6=?*2GIKR_]E&m#}X%#* !!?!+4B#@%!.!64}p%#:%#^%#:%#* 1!?!)#  2,+#* d!?!+#D,.4B#@%!.4;%#@%,.!.4}_#:%,.4}p%#:%#^%#:%#* ;%!?!.!+!+#06=?*50JAR_]Ekcgm#D,.4;%#@%,64}_#:%,=#0 %()6=?*2GIKR_]E&m#}X%#* q!?!.4B#@%!6!=4}p%#:%#^%#:%#* u%!34(!8#L#}?%4(!+#L#}?%/3!)&!-/)!?&X%-,?!*F0 **! !%!3[      :9[        2~r(! !%!(2~0(*e)(*S+B(1!(4}b%#y#}r%0 !%&+}%0 ! !%&(p&}+ N-/K!+#O/(!)#O/.)1! H(+&Pp&>%C&RN,%&:}N)-! H( &Pp&>%C&RN,2#h):}N)#}!) %/6! H(5&Pp&>%C&RN,G&:}N)-! H(6&Pp&>%C&RN,I#h):}N)#}!) %/=! !(!.! #h  #D#@%,3!%&t}N)-!2#h)t}N)#}!) %#@%,?!3!%&}t}N)-!2#h)}t}N)#}!) %#@%,*#:%#:%4}_#:%,5!(!.! &6-#h  #D#@%,8!G&t}N)-!I#h)t}N)#}!) %#@%,0!8!G&}t}N)-!I#h)}t}N)#}!) %#@%,J#:%#:%4}_#:%,A#0 %()6=?*2GIKR_]E&m#}X%#* !! !J!0!A4}p%#:%!(#^%#^%#:%!8!=#@%#:%#* 1! !*!?!54}p%#:%!(#^%#^%#:%!3!6#@%#:%#* Q! &}+ -, !KF0 ***}N+()S%B!%+1!(!%&(7-/3! &;H-/%)1!(! #  !! #  Q,)!)!)#@%,)!)#@%,+!+!)4}^%#@%4~ %#:%#@%!)4})%#@%4}[%#:%#:%#@%!)4}q%#@%4}J%#:%#:%#@%,+#}6! #  1,)!)!)#@%,)!)#@%,.!.!)4}^%#@%4~ %#:%#@%!)4})%#@%4}[%#:%#:%#@%!)4}q%#@%4}J%#:%#:%#@%,)#}6#0 %()+.382GIKOWaP#}@#*  !%!+!)#0 %()6=?*2GIKR_]E&)#}X%4~/%#}*%4~s%#}R#}n%}#  !(! #  q! #  ;%,)!)!)#@%,)!)#@%,+!+!)4}^%#@%4~ %#:%#@%!)4})%#@%4}[%#:%#:%#@%!)4}q%#@%4}J%#:%#:%#@%,+#}6! #  u%,)!)!)#@%,)!)#@%,.!.!)4}^%#@%4~ %#:%#@%!)4})%#@%4}[%#:%#:%#@%!)4}q%#@%4}J%#:%#:%#@%,)#}6#0 %()+.382GIKOWaP#}@#* 2!%!+!)#0 %()6=?*2GIKR_]E&)#}X%4~/%#}*%4~s%#}R#}n%}# %!%&(-/%! &X%-/ !(&!-,(!3F0 ***},)((B=S(1!%&+}%+15%*! !%&(p&}+ N-/.! /+)1!+!)#   ,6#*  !+!6#D,34;%#@%,=4}5#:%4}_#:%,?!6!6#06=?*50JAR_]Ekcgm#D,*4;%#@%,54}5#:%4}_#:%,0#0 %()6=?*2GIKR_]E&m#}X%#* !!+!34B#@%!=!?4}p%#:%4~g#:%#^%#:%#* Q!+!*4B#@%!5!04}p%#:%4~g#:%#^%#:%#* 1!+!)#  2,3#* d!+!3#D,=4;%#@%,?4}5#:%4}_#:%,*!3!3#06=?*50JAR_]Ekcgm#D,54;%#@%,04}5#:%4}_#:%,J#0 %()6=?*2GIKR_]E&m#}X%#* q!+!=4B#@%!?!*4}p%#:%4~g#:%#^%#:%#* ;%!+!54B#@%!0!J4}p%#:%4~g#:%#^%#:%#* u%!84(!6#L#}?%4(!3#L#}?%/8!)&!-/)!+&X%-,+!.F0 **! !%!8[      :9[      t92~r(! !%!(2~0(*~s=(8S(B(1!%&+}%+15%*! !%&(p&}+ N-/5! /*)1!*!)#   ,.#*  !*!.#D,34~7%#@%!34~b%#@%,3!34}_#:%,34}p%#:%#^%#:%#* Q!*!3!.!.#06=?*50JAR_]Ekcgm#D,34~b%#@%,84}_#:%,6#0 %()6=?*2GIKR_]E&m#}X%#* !!*!34~7%#@%!8!64}p%#:%#^%#:%#* 1!*!)#  2,3#* d!*!3#D,84~7%#@%!84~b%#@%,8!84}_#:%,84}p%#:%#^%#:%#* ;%!*!8!3!3#06=?*50JAR_]Ekcgm#D,84~b%#@%,64}_#:%,=#0 %()6=?*2GIKR_]E&m#}X%#* q!*!84~7%#@%!6!=4}p%#:%#^%#:%#* u%!+4(!.#L#}?%4(!3#L#}?%/+!)&!-/)!*&X%-,*!5F0 **! !%!+[       1[        2~r(!%+1!(!%&(7-/%! &;H-/*)1! #  1,.!.#@%,+!+!+4~;%#:%#@%4}v%#:%#@%4~c%#:%,6!.!+!+4u%#@%4~V%#:%#@%4~R%#:%#@%,=#}@! #  !,+&m#}s%,.!.#06=?*R_]E50JAkcgm#L/3!(!+! #  Q,8!8#@%,+!+!+4~;%#:%#@%4}v%#:%#@%4~c%#:%,?!8!+!+4u%#@%4~V%#:%#@%4~R%#:%#@%,+#}@!.!.#0 %()2GIK+.38OWaP#L,.!+#}@!.!?#}@#}U%,+#}6!3!=#}@!3!6#}@#}U%,.#}6#0 %()+.382GIKOWaP#}@#*  !*!+!.#0 %()6=?*2GIKR_]E&)#}X%4~E%#}*%4~e%#}R#}n%}#  ! #  u%,.!.#@%,+!+!+4~;%#:%#@%4}v%#:%#@%4~c%#:%,6!.!+!+4u%#@%4~V%#:%#@%4~R%#:%#@%,=#}@! #  q,+&m#}s%,.!.#06=?*R_]E50JAkcgm#L/3!(!+! #  ;%,8!8#@%,+!+!+4~;%#:%#@%4}v%#:%#@%4~c%#:%,?!8!+!+4u%#@%4~V%#:%#@%4~R%#:%#@%,+#}@!.!.#0 %()2GIK+.38OWaP#L,.!+#}@!.!?#}@#}U%,+#}6!3!=#}@!3!6#}@#}U%,.#}6#0 %()+.382GIKOWaP#}@#* 2!*!+!.#0 %()6=?*2GIKR_]E&)#}X%4~E%#}*%4~e%#}R#}n%}# %!*&(-/*! &X%-/ !(&!-,(!%F0 ***}Q++0B)S(}i+z4 &e6M,.}3 !%&A-&qC/?)1! &;(!?!6M,3!3&;(}BE,*!.!)!6&(7,3-!+!3-2e(!6!?F+1!(!3-/5& /3)1!.!3&(7,0-,J# + ,I4~:#L4~w%#}0!I!I#&#L4(!I#L4A#}g%,K42#L4G#}?%4I#}*%,O4~N%#},%4(!K!O#o%!O#}&%!K#}&%#L#&#d#}n%,=+1!3!6-/A)1!.!=}=,8!3-&(7-,2}E( /W!)!8!A-&(7,8-}E( /a!.!+!8-}E( ~>,R}5)~C6!.!R}5)X6!.!a~>,_}5)}T6!.!_}5)}M6(1! H(5,8+1&%!.&}M6-,G!G!.&X6-!8G( 5%*&%!.&}M6-,8!8! H(6G  *!.x)}M6!W~>,]}Q,P}1!W~7~>[      }+Uvl+1! H(2/8!.!]}5)}l6!.!R}5)u6!.!_}5)}J6!.&}J6-!8G) /P*!2!P[        }I+}i!Wb&B&%!W}F    }6!P[        }HfE-~).!W*} ( !=&%M!=C,=0 *!J# + /I*!5!0-!I#*  !3&+-,3!*}%0 **!6&;(-,6!%}%0 *!.&e6-}3 *}u%()B(z4 &2M, }3 &t}&)x) [        Y+1)1! !%&%-,(&%p}T[      }(9v[      :9X,)}5)6! !)}5) &%! ! &}M}E2}j)! x) /+!%&+7,%[~?z~CXgI~Z9!)[      }(&v[      2&v}r}5)t}&)!%!+[     eDeX}5)}t}&)!(,%&;6F0 **! &2-}3 *}:3(.B+S(1(1!%&+}B+1! !%&(p&}+ N-/6! /.)1!.!)#   ,*#*  !.!*&P#}.%#* 1!.!*&I#}X%#* Q!.!*&=#}.%4~#%#L#* !!.!)#  2,5#* d!.!5&P#}.%#* u%!.!5&I#}X%#* ;%!.!5&=#}.%4~#%#L#* q!?!*4}l%#}*%#}?%!54}l%#}*%#}?%/?!)&!-/)!.&X%-,.!6F0 *!?4}1%#U/55%*!%y0%*! &;H-/)!(!%&(7-/=!+#O/*!(/6! /.)1!6!*!.#h 1#}8%!.H(}3,3&}t}&)-!.H(!,8#h }t}&)#}!  %#:%!.#h Q#}8%!3&t}&)-!8#h t}&)#}!  %#@%,?!?!?4~%%#:%#@%4}h%#:%#@%#:%#@%,0#}6!*!.#h }A#}8%!.H(~M,3&}t}&)-!.H(H,8#h }t}&)#}!  %#:%!.#h } #}8%!3&t}&)-!8#h t}&)#}!  %#@%,?!?!?4~%%#:%#@%4}h%#:%#@%#:%#@%,?#}6#0 %()+.382GIKOWaP#*  !)!0!?#0 %()6=?*2GIKR_]E&)#}X%4~D%#}*%4~B%#}R#}n%}#  !6!*!.#h u%#}8%!.H(7,3&}t}&)-!.H(q,8#h }t}&)#}!  %#:%!.#h ;%#}8%!3&t}&)-!8#h t}&)#}!  %#@%,?!?!?4~%%#:%#@%4}h%#:%#@%#:%#@%,0#}6!*!.#h }l%#}8%!.H(z,3&}t}&)-!.H(}V,8#h }t}&)#}!  %#:%!.#h }J%#}8%!3&t}&)-!8#h t}&)#}!  %#@%,?!?!?4~%%#:%#@%4}h%#:%#@%#:%#@%,?#}6#0 %()+.382GIKOWaP#* 2!)!0!?#0 %()6=?*2GIKR_]E&)#}X%4~D%#}*%4~B%#}R#}n%}# %!)&(-/)!.&X%-/.!6&!-,6!=F0 **!5#~6+1! !%!(}F    2~p(**}x%()S%B!%&+}B+1! !%&(p&}+ N-/8! &;H-/%!)#K/.)1!(!(#   !.! #   #o%,+#5                #}F!+#5                #&4}l%#L!+#d#d!+#5                #[!+42#}F#L,3#}9#*  !%!3#}n%!%}/  !+4}w%#}F#}n%}7C}#  !(&2-/(!%&%-/%! &}+ -, !8F0 ***~W6(+S.B(1(1!%&+}B+1! !%&(p&}+ N-/*! /6)1!6!)#   ,8#*  !6!84g#o%,8&P#}.%#* 1!6!8&I#}X%#* Q!6!8&=#}.%4~#%#L#* !!6!)#  2,3#* d!6!34g#o%,3&P#}.%#* u%!6!3&I#}X%#* ;%!6!3&=#}.%4~#%#L#* q!+!84}l%#}*%#}?%!34}l%#}*%#}?%/+!)&!-/)!6&X%-,6!*F0 *!+4}1%#U/85%*!%y0%*! &;H-/)!(!%&(7-/5!(/*! /6)1!*!6#   ,+4%#L!6#  1,3#}8%!6H(}3,=&}t}&)-!6H(!,?#h }t}&)#}!  %#:%!6#h Q#}8%!+4g#}g%,.!.!+4g#}z%,+#o%!+#}&%#}&%4~O%!3&P#}X%#~k%#},%,+#D#:%!=&t}&)-!?#h t}&)#}!  %#@%,.!.!.4~%%#:%#@%4}h%#:%#@%#:%4~1#@%,.#}6!34g#06=?*50JA %() %()#}8%!6H(~M,=&}t}&)-!6H(H,?#h }t}&)#}!  %#:%!6#h } #}8%!+!+#06=?*50JAR_]Ekcgm#D#:%!=&t}&)-!?#h t}&)#}!  %#@%,+!+!+4~%%#:%#@%4}h%#:%#@%#:%4~1#@%,+#}6#0 %()+.382GIKOWaP#d#*  !)!.!+#0 %()6=?*2GIKR_]E&)#}X%4~D%#}*%4~B%#}R#}n%}#  !*!6#  d,+4%#L!6#  u%,3#}8%!6H(7,=&}t}&)-!6H(q,?#h }t}&)#}!  %#:%!6#h ;%#}8%!+4g#}g%,.!.!+4g#}z%,+#o%!+#}&%#}&%4~O%!3&P#}X%#~k%#},%,+#D#:%!=&t}&)-!?#h t}&)#}!  %#@%,.!.!.4~%%#:%#@%4}h%#:%#@%#:%4~1#@%,.#}6!3!+#06=?*50JA %() %()#}8%!6H(z,=&}t}&)-!6H(}V,?#h }t}&)#}!  %#:%!6#h }J%#}8%!+!+#06=?*50JAR_]Ekcgm#D#:%!=&t}&)-!?#h t}&)#}!  %#@%,+!+!+4~%%#:%#@%4}h%#:%#@%#:%4~1#@%,+#}6#0 %()+.382GIKOWaP#d#* 2!)!.!+#0 %()6=?*2GIKR_]E&)#}X%4~D%#}*%4~B%#}R#}n%}# %!)&(-/)!6&X%-/6!*&!-,*!5F0 **!8#~6+1! !%!(}F  ;92~p(**}!%%B&}t}&+x) [        Y+1)1! &)7! }T[      X9v[      ~1eX}5)t}&+! &%-, &}Q~MF0 *&}Q~M&t}&+&t}&+2~e(**~;%))B%z%}i4 &2M, }3 &:}j8}E( }F    }o+1)1! V }0)6! !%}T[      d9v}5) &%! ! 2}l(!%&)7,(! x) ,)}u,+} (:}j8!(!)!+~>,)}Q!)}r[      ~2}OX}u} (~,}j8!%&%-,%&;6F0 **! &2-}3 *A &%! !%!(!)2~A(*~V=)+B+S%}i!%!(&(p&}+ N-/3(1(1(1(1! y+1!(&+}%0(!%/.)1!.!+#   ,?#*  !.!?4X%#o%,=&0#}X%4}l%#L#* 1!.!=&)#}X%4}Q%#L#* !!.!?!=4v%#o%#}&%4}r%#},%#* Q!.!+#  2,=#* d!.!=4X%#o%,*&0#}X%4}l%#L#* u%!.!*&)#}X%4}Q%#L#* q!.!=!*4v%#o%#}&%4}r%#},%#* ;%!54(!?#L#}?%4(!=#L#}?%/5!+&!-/+!.&X%-,.!3F0 *5%*!(&+}%0%!%/.)1!.!+#   ,?#*  !.!?4}n%#},%4X%#o%,=&0#}X%4}l%#L#* 1!.!=&)#}X%4}Q%#L#* !!.!?!=4v%#o%,=4~l%#},%#}&%!=4~=%#},%#}&%!=4}a%#},%#}&%#* Q!.!+#  2,=#* d!.!=4}n%#},%4X%#o%,*&0#}X%4}l%#L#* u%!.!*&)#}X%4}Q%#L#* q!.!=!*4v%#o%,*4~l%#},%#}&%!*4~=%#},%#}&%!*4}a%#},%#}&%#* ;%!54(!?#L#}?%4(!=#L#}?%/5!+&!-/+!.&X%-,.!3F0 **!%&;H-/35%*!%&;H-/3!(y0%*!)!(&(7-/6!3/+!%/.!)/8)1!8!.#  1!.#  Q!.H(}3&:}j8-!.H(!#h :}j8#}!  %,=!.H(~M&:}j8-!.H(H#h :}j8#}!  %,*#0+.3850JAOWaPkcgm#o%,?!?!?#},%4~C%#},%#o%!=!*#0 %()6=?*2GIKR_]E,?#},%,=!?#o%,*#}*%#*  !+!*!=4~J%#o%!?#o%#V#}n%}#  !8!.#  u%!.#  ;%!.H(7&:}j8-!.H(q#h :}j8#}!  %,=!.H(z&:}j8-!.H(}V#h :}j8#}!  %,*#0+.3850JAOWaPkcgm#o%,?!?!?#},%4~C%#},%#o%!=!*#0 %()6=?*2GIKR_]E,?#},%,=!?#o%,*#}*%#* 2!+!*!=4~J%#o%!?#o%#V#}n%}# %!+&(-/+!.&X%-/.!8&!-,8!6F0 **(1}F~%}1}*V}F  }SV! E,0#K,?!5#[#}r%0 !(&+}%0 !%!(&(p&}+ N-/ !0}F~%}1}19~e#K/=)1!)!)#   !%#   ,542#o%!5#5                #}F#}B!?4(!5#L,5#[,*#}9#*  !3!=!5#[#}n%!3}/  !*#}n%&Bf}7C}#  !)&2-/)!3&%-/3!%&}+ -,%! F0 ***A & ! !%!(!)2~A(*}e(()S)B! &%-, &%}>+1! &%p/8& / )1!%! &+7,3-!(!3-#   ,.#}{%#~^%4~_#}m%4L#~8%,)!)4}B#@%4d#:%,+4}@#:%,)4}9#@%#:%!)4~6#@%#:%,)!)!)#@%!)!)!)!)49#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%!+&+#}X%4}W#L,)#E(,3&u~M-!)#E ,6#h)u~M#}!) %,)#@%!3&}l~M-!6#h)}l~M#}!) %#:%!)#:%!+&}/#~+%4};#L,)4/#}f%#@%!+&}_#~+%4};#L!)#}e%4/#}f%#@%,)4/!.#5                #}%#}9!)4/#:%#}U%#*  ! &%-, !8F0 ***2 &}Sx! !%!(!(2e(*2 &}Sx! !%!(!(2}j(*X8(.B.S! !%&(p&}+ N-/8(1(S!%&+}B+1! /+)1!+!)#   ,*#*  !+!*4}6#}g%,=!=4D#o%,54}(#o%#}&%,=#* Q!+!5&)#}X%4Y#~#%#* !!+!=!=#},%!=!=4~f%#},%4}X%#o%#},%4~C%#o%#},%#* 1!+!)#  2,5#* d!+!54}6#}g%,=!=4D#o%,04}(#o%#}&%,=#* ;%!+!0&)#}X%4Y#~#%#* q!+!=!=#},%!=!=4~f%#},%4}X%#o%#},%4~C%#o%#},%#* u%!)&!-/)!5!?!*#}?%#}?%/?!+&X%-,+!8F0 *!?4}s%#U5%*!%y0%#5                */=!(!%&(7-/6! &;H-,./)!(/3! /+)1!3!+H(}3&t}&+-!+H(!#h t}&+#}!  %,?!+&1M#h  #D!+&Q-#h  #D#^%!?4/#:%#:%#}U%,?#}6!+H(~M&t}&+-!+H(H#h t}&+#}!  %,*!+&~* -#h  #D!+&} -#h  #D#^%!*4/#:%#:%#}U%,*#}6#0 %()+.382GIKOWaP#*  !)!?!*#0 %()6=?*2GIKR_]E&)#}X%4}.%#}*%4}*%#}R#}n%}#  !3!+H(7&t}&+-!+H(q#h t}&+#}!  %,?!+&u%-#h  #D!+&;%-#h  #D#^%!?4/#:%#:%#}U%,?#}6!+H(z&t}&+-!+H(}V#h t}&+#}!  %,*!+&}l%-#h  #D!+&}J%-#h  #D#^%!*4/#:%#:%#}U%,*#}6#0 %()+.382GIKOWaP#* 2!)!?!*#0 %()6=?*2GIKR_]E&)#}X%4}.%#}*%4}*%#}R#}n%}# %!)&(-/)!+&X%-/+!3&!-,3!6F0 *!=#~6y0 !%&+}%0 )1!(#5                !(#   ! #   4}s%#}F,=#}9#*  !.! #   4~o%#[#}n%!.}/  !=#}n%}7C}#  !(&2-/(!.&%-/.! &}+ -, !8F0 ***}3 ! x) &uw! x)2[        [      :92~?)*0 & ! !%!(2~r)*2 &Xw! !%!(!(2e(*2 &Xw! !%!(!(2}j(*, ! x) [      :9[        ! x)2~%2~t)*y%(B! &%-, &%}>+1! &%p/)& / )1!%! &+7,+-!(!+-#   #}K%#*  ! &%-, !)F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #~P%#*  !%!(#  2#~P%#* 2!%!(#  !#~P%#* !!%!(#  Q#~P%#* Q!(&1M/(!%&1M,%! F0 ***2 &~qw! !%!(!(2}j(*}9%(B!%&+}B+1!%&(p/+! &;H-/ & /%)1!(!%&+7,.-!)!.-#   #~P%#*  ! !%-& }#  !%&%-,%!+F0 ***O%%z! x) ! x)2,%!%v}Q*0 &(! !%!(2~r)*2 &~*w! !%!(!(2e(*2 &~*w! !%!(!(2}j(*}] ! x) [      :9! x)2~%[        2~t)! x) [        [      :9[        2~t)v*}u)(8S)B! &%-, &%}>+1! &%p/*& / )1!%! &+7,?-!(!?-#   ,)4+#L!)!)#:%#}{%4}M%#~8%,.4}!#}m%4~-#~8%,)!)!.#}{%4~H#}%,3#}B4}B#@%4d#:%,+4}@#:%,)4}9#@%#:%!)4~6#@%#:%,)!)!)#@%!)!)!)!)!)!)!)!)!)4~j#@%4}o#:%#@%4[#:%#@%4V#:%#@%4&#:%#@%49#:%#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%!+&+#}X%4}W#L,)#E(,?&;~m-!)#E ,5#h);~m#}!) %,)#@%!?&}J~m-!5#h)}J~m#}!) %#:%,8!)!+&}_#~+%4};#L4}5#}f%,6#@%,)4~g#:%,+4~g!+!)#^%,=#^%!)!+!=#^%#^%#:%!8!6#@%#:%#:%,)!)#:%!3#}9!.4+#L#d,)!)4~k%#:%#}U%#d#*  ! &%-, !*F0 ***2 &~hw! !%!(!(2e(*2 &~hw! !%!(!(2}j(*~j%%B&}:}q6x) [        Y+1)1! &)7&:}q6-! }T[      ;9v[        X}5) ! &%-, &})=F0 *&})=&:}q6&:}q62~P(**~#3()S(B(1(1!%&+}B+1! !%&(p&}+ N-/6! /8)1!8!)#   ,+#*  !84(!+#L4~Q%#}g%,+!+4~u%#o%,.4~q%#o%#}&%,+#* Q!8!.&)#}X%4}N%#~#%#* !!8!+!+#},%!+4}u%#},%#},%#* 1!8!)#  2,+#* d!84(!+#L4~Q%#}g%,+!+4~u%#o%,.4~q%#o%#}&%,+#* ;%!8!.&)#}X%4}N%#~#%#* q!8!+!+#},%!+4}u%#},%#},%#* u%!)&!-/)!8&X%-,8!6F0 *5%*!%y0%*! &;H-/8!(!%&(7-/%)1!(! #   4%#L! &Q-#h  #D! &1M#h  #D#:%,+! H(}3&:}q6-! H(!#h :}q6#}!  %,.#:%!+!.#@%4/#:%#}U%,+#}6! &} -#h  #D! &~* -#h  #D#:%,.! H(~M&:}q6-! H(H#h :}q6#}!  %,3#:%!.!3#@%4/#:%#}U%,.#}6#0 %()+.382GIKOWaP#d#*  !8!+!.#0 %()6=?*2GIKR_]E&)#}X%4~.%#}*%4}T%#}R#}n%}#  !(! #  d4%#L! &;%-#h  #D! &u%-#h  #D#:%,+! H(7&:}q6-! H(q#h :}q6#}!  %,.#:%!+!.#@%4/#:%#}U%,+#}6! &}J%-#h  #D! &}l%-#h  #D#:%,.! H(z&:}q6-! H(}V#h :}q6#}!  %,3#:%!.!3#@%4/#:%#}U%,.#}6#0 %()+.382GIKOWaP#d#* 2!8!+!.#0 %()6=?*2GIKR_]E&)#}X%4~.%#}*%4}T%#}R#}n%}# %!8&(-/8! &X%-/ !(&!-,(!%F0 ***9%%z! x) ,%}1[      d~3}G+1!%~%A*!%!%X&:w! x)2[      :9[      :92~?)*}j)(.B)S(1! &A~_+15%*!%&Q-/3!%&!-/8!%&2-/6! &+p/=& /+)1!%!+&37,.-!(!+&+7-#   ,5#5                #0 2%G(I)K+O.W3a8P,*#5                #0 %2G()IK+.OW38aP#*  !.!6-!*#5                #06=R_?*]E50kcJAgm#*  !.!8-!5#5                #06R=_?]*E5k0cJgAm,*#5                #0 %2G()IK+.OW38aP#*  !.!3-!*#5                #06=R_?*]E50kcJAgm#*  !?!5#~X/?!+&%-,+!=F0 **(1!)&;(}B+B! &qC.! &qC& !?!)#A#~i#}GE*,+! }B0 )1!)!(!+-}/  ,.~_0%!%!+&(7-!.T( !+&%-,+! F0 *! /+*!+! ! !+}>E*~0%()B)S(1! &+}%+15%*! &(p/8!+#G/?)1!%!.&+7,3-!(!3-#   ,=&m#}s%!?#L!=#}*%,=#*  !6!=#}?%/6!.&%-,.!8F0 **(1! &zC& !6!)#G#}##}r%E,.! }B0 )1!(!.&(7,8-H( ,3&mn!+C!3-,3!)}B0%!%!8-!3T( !.&%-,.! F0 *! /.*!.! ! !.}>E*}=%)}D(1! y+1& /+5%*!)}./3!+}./8& /+)1!(!+&)7-}2) ,.V9}q!8}^!.z,.!3~j0%!%!+&(7-!.~3( !+&%-,+! F0 *! /+*!+! ! !+}>E*}q%()z%B(1! y+1& /)5%*!)}T/3!+}T~%/8& /))1!(!)&)7-x) ,.!8sy0%!.!3}Gy0%!.!.}S(,6~.}I0%!%!)&(7-!+& !.[        }GE!6-T( !)&%-,)! F0 *! /)*!)! ! !)}>E*~t*(=B8}D4 &X6M,=}3 !=& }#  !=&X6-,6&%M& }#  !=& }# (!=& }# %!6&)M& }#  !6&(M& }#  !=& }# )!6&+M& }#  !=& !=M&)C,?-,6& T( !6&X6!?M&zC,*-,?&+M& T( (1!*&=}%0 !6& T(6!6& T(+!?&6M& T( !?&5M& T( !*&_}%0 !6& T(R!6& T(O!6& T(2!6& T(5!?&2M& T( !?&OM& T( !?&RM& T( !?&kM& T( !*!6&+C&R}7,*M,?&!}%0 !6!*-/6)1!6V }0)R!6V }0)2!6V }0)6!6V }0) !6&!-/6!?&!M,?&m}>0 **!=/6!)x)2}S3/I!+!.-,*+}D!)&R-/J& /.!3/=)1!6!.&+7,5-,?!5!J-,0x) }S),5T( !?!0x)6}S3,G}0)6!?!=!=!5i,=!5NM& !+!.}>E,?T(+!?}.!G}D!Iz/I!.&%-,.!*F0 *!6}2)6.V */W!3!8q/?(1! y+1V>>>>>>>>> /K5%*!8&%}]/5!)!*&%M,J&+7-x)!}S3/a!+!J}%+1V>>>>>>>>> /K)1!6H( ,.!6H(+,3M,=! ! !=}>E/*!.!3F+1!%!*&(7-/3)1!(H( /.!+/=!I/G)1!6!=&+7-,0}2)6!.!.!0H( ,0i,.!0NM}.}D!Gz/G!=&%-,=!JF0 *!%!.}.!a}D!Gz,G~3( !G!O!G!O};E/O!G!K!G!K~6E/K!I!Wz/I!(!5&(7-/(!%&+-,%!3F0 *!6H(+/.!3/%*!6!.!*-,=T(+&%/.& &+!8&%}]!?!*-,0!8F}7,AE/2! !*M/ & /3(1!+&(}%0 )1!=!6!3&+7-,3H( F0%!6!.&+7-,?}2)6/G!3& T(+!3}2)6/P!?!?H(+&%-,3T(+!G!Iz!P!=}.}D}i/I!3/=!.,3&%-,.!+F0 **!0& !AE/?!(!2-/(! 0 *5%*V>>>>>>>>> /K!+&%}>+1)1!6H( ,=!6H(+,.M,3! ! !3}>E/*!.!=F+1!%!*&(7-/.)1!%!(~m( !a}D!Iz,G~3( !G!O!G!O};E/O!G!K!G!K~6E/K!I!Wz/I!(!5&(7-/(!%&+-,%!.F0 *!6H(+/=!./%*!6!=!*-,=T(+&%/.& /3!?!*-,?& !8&%}]!8!?F}7,JE/?!(& &+!JE-/(! !*M/ )1!6!3&+7-,3H( !=}]+1!6!.&+7-,*}2)6/G!3& T(+!3}2)6/P!*!*H(+&%-,3T(+!G!Iz!P!=}.}D}i/I!3/=!.,3&%-,.!+F0%**! 0 5(* *!6H(+/=!8&%}]/3)1!6H( ,+!=M,.! ! !.}>E/.!+!=F+1!%!.&(7-/+)1!%!(~m( !a}D!Iz,G~3( !G!O!G!O};E/O!G!K!G!K~6E/K!I!Wz/I!(!5&(7-/(!%&+-,%!+F0 *!6H(+/=!+/%*!6!.!=-,=T(+!.!?-,+& !3!+!8F}7,+E/?!(& &+!+E-/(! !.M, 0 **!)!O~[}5)6!)!K}?}5) !6&X6-}3 *~9%%%B! &}VC,++1!%!+-/+)1!%!)!(}/  -}/  }#  !%!)!(}/ %-}/  }# %!%!)!(}/ (-}/  }# (!%!)!(}/ )-}/  }# )!%!)!(}/ +-}/  }# +!%!)!(}/ .-}/  }# .!%!)!(}/ 3-}/  }# 3!%!)!(}/ 8-}/  }# 8!(&6-/(!%&6-,%!+F0 *!+/%*! &8C,++1& / )1! !%-!)! !(-}/  -}/  }#  ! &%-, !+F0 ***}^(%%B! &%7&qC,++1!%!+-/+)1!%!)!(}/  &%7-}C% }R% !%!)!(}/ %&%7-}C% }R%(!%!)!(}/ (&%7-}C% }R%+!%!)!(}/ )&%7-}C% }R%3!%!)!(}/ +&%7-}C% }R%6!%!)!(}/ .&%7-}C% }R%?!%!)!(}/ 3&%7-}C% }R%5!%!)!(}/ 8&%7-}C% }R%J!(&6-/(!%&2-,%!+F0 *!+/%*! &8C,++1& / )1!%! &%7-!)! !(-}/  &%7-}C% }R% ! &%-, !+F0 ***}^(%%B! &(7&}(C,++1!%!+-/+)1!%!)!(}/  &(7-H( T( !%!)!(}/ %&(7-H( T(+!%!)!(}/ (&(7-H( T(6!%!)!(}/ )&(7-H( T(5!%!)!(}/ +&(7-H( T(2!%!)!(}/ .&(7-H( T(O!%!)!(}/ 3&(7-H( T(R!%!)!(}/ 8&(7-H( T(k!(&6-/(!%&!-,%!+F0 *!+/%*! &8C,++1& / )1!%! &(7-!)! !(-}/  &(7-H( T( ! &%-, !+F0 ***}^(%%B! &)7&1C,++1!%!+-/+)1!%!)!(}/  &)7-}2) }0) !%!)!(}/ %&)7-}2) }0)6!%!)!(}/ (&)7-}2) }0)2!%!)!(}/ )&)7-}2) }0)R!%!)!(}/ +&)7-}2) }0)!!%!)!(}/ .&)7-}2) }0)H!%!)!(}/ 3&)7-}2) }0)Q!%!)!(}/ 8&)7-}2) }0)} !(&6-/(!%&1M,%!+F0 *!+/%*! &8C,++1& / )1!%! &)7-!)! !(-}/  &)7-}2) }0) ! &%-, !+F0 ***}&%%%B! &}VC,++1!%!+-/+)1!%!)!(}C% -}/  }#  !%!)!(}C%(-}/  }# %!%!)!(}C%+-}/  }# (!%!)!(}C%3-}/  }# )!%!)!(}C%6-}/  }# +!%!)!(}C%?-}/  }# .!%!)!(}C%5-}/  }# 3!%!)!(}C%J-}/  }# 8!(&2-/(!%&6-,%!+F0 *!+/%*! &8C,++1& / )1! !%-!)!(! &%7-}C% -}/  }#  ! &%-, !+F0 ***})(%(B! &%7&qC,++1!%!+-/+)1!%!)!(}C% &%7-}C% }R% !%!)!(}C%(&%7-}C% }R%(!%!)!(}C%+&%7-}C% }R%+!%!)!(}C%3&%7-}C% }R%3!%!)!(}C%6&%7-}C% }R%6!%!)!(}C%?&%7-}C% }R%?!%!)!(}C%5&%7-}C% }R%5!%!)!(}C%J&%7-}C% }R%J!(&2-/(!%&2-,%!+F0 *!+/%*! &8C,++1& / )1!%! &%7,.-!)!(!.-}C% &%7-}C% }R% ! &%-, !+F0 ***}[(%%B! &(7&}(C,++1!%!+-/+)1!%!)!(}C% &(7-H( T( !%!)!(}C%(&(7-H( T(+!%!)!(}C%+&(7-H( T(6!%!)!(}C%3&(7-H( T(5!%!)!(}C%6&(7-H( T(2!%!)!(}C%?&(7-H( T(O!%!)!(}C%5&(7-H( T(R!%!)!(}C%J&(7-H( T(k!(&2-/(!%&!-,%!+F0 *!+/%*! &8C,++1& / )1!%! &(7-!)!(! &%7-}C% &(7-H( T( ! &%-, !+F0 ***}[(%%B! &)7&1C,++1!%!+-/+)1!%!)!(}C% &)7-}2) }0) !%!)!(}C%(&)7-}2) }0)6!%!)!(}C%+&)7-}2) }0)2!%!)!(}C%3&)7-}2) }0)R!%!)!(}C%6&)7-}2) }0)!!%!)!(}C%?&)7-}2) }0)H!%!)!(}C%5&)7-}2) }0)Q!%!)!(}C%J&)7-}2) }0)} !(&2-/(!%&1M,%!+F0 *!+/%*! &8C,++1& / )1!%! &)7-!)!(! &%7-}C% &)7-}2) }0) ! &%-, !+F0 ***}&%%%B! &}VC,++1!%!+-/+)1!%!)!(H( -}/  }#  !%!)!(H(+-}/  }# %!%!)!(H(6-}/  }# (!%!)!(H(5-}/  }# )!%!)!(H(2-}/  }# +!%!)!(H(O-}/  }# .!%!)!(H(R-}/  }# 3!%!)!(H(k-}/  }# 8!(&!-/(!%&6-,%!+F0 *!+/%*! &8C,++1& / )1! !%-!)!(! &(7-H( -}/  }#  ! &%-, !+F0 ***}[(%%B! &%7&qC,++1!%!+-/+)1!%!)!(H( &%7-}C% }R% !%!)!(H(+&%7-}C% }R%(!%!)!(H(6&%7-}C% }R%+!%!)!(H(5&%7-}C% }R%3!%!)!(H(2&%7-}C% }R%6!%!)!(H(O&%7-}C% }R%?!%!)!(H(R&%7-}C% }R%5!%!)!(H(k&%7-}C% }R%J!(&!-/(!%&2-,%!+F0 *!+/%*! &8C,++1& / )1!%! &%7-!)!(! &(7-H( &%7-}C% }R% ! &%-, !+F0 ***})(%(B! &(7&}(C,++1!%!+-/+)1!%!)!(H( &(7-H( T( !%!)!(H(+&(7-H( T(+!%!)!(H(6&(7-H( T(6!%!)!(H(5&(7-H( T(5!%!)!(H(2&(7-H( T(2!%!)!(H(O&(7-H( T(O!%!)!(H(R&(7-H( T(R!%!)!(H(k&(7-H( T(k!(&!-/(!%&!-,%!+F0 *!+/%*! &8C,++1& / )1!%! &(7,.-!)!(!.-H( &(7-H( T( ! &%-, !+F0 ***}[(%%B! &)7&1C,++1!%!+-/+)1!%!)!(H( &)7-}2) }0) !%!)!(H(+&)7-}2) }0)6!%!)!(H(6&)7-}2) }0)2!%!)!(H(5&)7-}2) }0)R!%!)!(H(2&)7-}2) }0)!!%!)!(H(O&)7-}2) }0)H!%!)!(H(R&)7-}2) }0)Q!%!)!(H(k&)7-}2) }0)} !(&!-/(!%&1M,%!+F0 *!+/%*! &8C,++1& / )1!%! &)7-!)!(! &(7-H( &)7-}2) }0) ! &%-, !+F0 ***~%(%%B! &+7&;BC,++1!%!+-/+)1!%!)!(}C% &+7-# ) #*) !%!)!(}C%(&+7-# ) #*)2!%!)!(}C%+&+7-# ) #*)!!%!)!(}C%3&+7-# ) #*)Q!%!)!(}C%6&+7-# ) #*)1!%!)!(}C%?&+7-# ) #*)d!%!)!(}C%5&+7-# ) #*)}(!%!)!(}C%J&+7-# ) #*)q!(&2-/(!%&;%-,%!+F0 *!+/%*! &8C,++1& / )1!%! &+7-!)!(! &%7-}C% &+7-# ) #*) ! &%-, !+F0 ***}  ! &A-&qC, +1! !%-/ )1!%!(#   #*  !(&2-/(!%&2-,%! F0 ***}R ! &%7&g-&}(C, +1! !%-/ )1!%!(#   #*  !(&2-/(!%&2-,%! F0 ***D ! &(7&U-&1C, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  Q#* Q!(&1M/(!%&1M,%! F0 ***Y ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  Q#* Q!(&1M/(!%&1M,%! F0 ***Y ! &+7&:%-&;}DC, +1! !%-/ )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  Q#* Q!(&1M/(!%&1M,%! F0 ***}>%%S!)! &A-&+pN, +1!(#   !)&%M#A4}?%#L#J/+& /))1!%!)&+7-!+#*  !)&%-,)! F0 ***~fa)PB8S%}D4 &1-,?}3 !)H( ,0!(N/I!+H(+/*(B& !)H(+,R!(F,O0 ]& !*!IF0 ]!+H( &9}Y*/.!)H(6/=!+H(6/A(1(1(1!O0 !(!AF0 !=& F,3!.Cy0 (1!(&+}Y0 !I!(&%7}A0 &%/3!I!(&(7}Y0%!+H( /J!?#5                #*+Q!*&(7!(|,3& }P+S#5                .& /.)1!?&Q-!.&)C!(|!*N!.&(p!(N-!.!(Z--!.}#  !.&%-,.!3F0 *!?# +Q*/k& /.)1!?&Q-!.&(7-!.!=N& !.!0}AET( !.&%-,.&+F0 *!J&+!(|,.M&2!(|,2|,3& }Y+1!.!*N/5!?H(U/G!?H(} /K!?H(w/W!?H(Q/a!3/8! /6!%/.)1!6!.!a-#   ,c!.!W-#   ,g#0 %()2GIK+.38OWaP,m!.!K-#   ,!!.!G-#   ,/#0 %()2GIK+.38OWaP,,#0 %()+.382GIKOWaP!k#J#*  !6!5-,6!m!,#06=?*50JAR_]Ekcgm!k#J#*  !6!5-,6!c!g#06=?*R_]E50JAkcgm,c!!!/#06=?*R_]E50JAkcgm,g#0 %()+.382GIKOWaP!k#J#*  !6!5-,6!c!g#06=?*50JAR_]Ekcgm!k#J#*  !.&2-/.!6!5-/6!8&%}>/P!8&%M/8!P0 **!3!2N/8& /.5(*&%/3*(1!.!I&2}ACy0 !=&2-&!}>0 & /.!+H( /J&2!(!0&%M,3!=!=&mn,8f!8MN-M,8& }A+1& /85(*&%/5(1!A&2-&!}>0 !A!A&mn,.f!.M/6&%/.)1!.,5&%-,.!*N&2}Y0%!6!5N!8}P0 **!?#5                #*+Q!5&%M!AN!A&mnC!3!=N!=&mnC-/2(1!(& }P0 !0& }P0 & /3& /8)1!8!AN!2M/G& /6)1!G!6!=N-/K& /.)1!?&Q-!3-!.!K-}#  !3&%-/3!.&%-,.!(F0 *!6&%-,6!0F0 *!8&%-,8!5F0 *!?# +Q/k*!J&A!*|M!5|,6& }Y+1!*!5N/G!5!AN/K!%!2-/.!6/3! /8)1!8!.#   !k#J#*  !.!K-/.!8!G-/8!3&%}>/2!3&%M/3!20 **!6!5N/8& /.5%*!+H( /J(1!3&%f!(&+F}70 !0&+}A0 !J&+}A0 !=&)N/)!=&%7/+!0&+M/5& /.)1! !5!.!.&+-,(!0}YE,.&(7-/8!%!.!=N-/.!J/3)1!3&)~_+1!8!3&z}7!*N-/8!.!3&(7-&2M/.*!8!.#   ,k!.!=-#   ,c#0 %()2GIK+.38OWaP,g!+!.-#   ,m!)!.-#   ,!#0 %()2GIK+.38OWaP,/#0 %()+.382GIKOWaP#*  !8!*-,8!g!/#06=?*50JAR_]Ekcgm#*  !8!*-,8!k!c#06=?*R_]E50JAkcgm,k!m!!#06=?*R_]E50JAkcgm,c#0 %()+.382GIKOWaP#*  !8!*-,8!k!c#06=?*50JAR_]Ekcgm#*  !.&2-/.!8!*-/8!3&+}Y/6!3&+M/3!60 *!(,.!0}A0 *5(*!O+1& /.5%*!3!J&%}]}7&%F+1& /.5%*!0&e }A+1& /.5%*!(&+}Y+1& /.5%*!(&%7!=}Y+1& /.5%*!(&(7!=}A+1& /.5%*!=!(!JN}A+1& /.5%*! /3!%/5& /.4 &2M,6#5                #*+ !=&(7!(|,2& }P+S#5                .)1!.!6-!.&)C!(|!=N!.&(p!(N-!.!(Z-}#  !.&%-,.!2F0 *!6# + */k&+!(|/.!0&2!(|,W|,6& }Y+1!.!=N/G!*&)N/a!*&%7/P!J&(}%/_!J&+}%/]!6/.)1!./2!5!G-,.!G-,E!G-/K(1!J& }P0 !3!5#   !k#J,c!.#   !k#J,g#0 %()2GIK+.38OWaP,m!E#   !k#J,!!K#   !k#J,/#0 %()2GIK+.38OWaP,,#0 %()+.382GIKOWaP#*  !_0 !3!*-!m!,#06=?*50JAR_]Ekcgm#*  !J&)}%0 !3!P-!c!g#06=?*R_]E50JAkcgm,c!!!/#06=?*R_]E50JAkcgm,g#0 %()+.382GIKOWaP#*  !]0 !3!a-!c!g#06=?*50JAR_]Ekcgm#*  *!3&2-/3!2&%M/.!G!K-/5!2&%}Y0 **!6!WN/.*!)!0!.M,0T( !+!J!8M,3T( !%!.!=N-!8!AN-/%! !.!RN-!8!*N-/8(1!O0 !(!=F0 !?!+H(6T(6!?!+}2( }0) !8!%!I!?2}b)5%*(1(1!O0 !=0 !I&2}A0 !3& }P0(!I&2M/)!(&%M#A4}?%#L/c!I&~& }%0%)1!3/ !%#   !c#J/k& /.)1!.!8-,(!k#* Q!(!k#* !!(!k#* 2!(!k#*  !.&: -/(!.&1M,3/.!(!)}%0 *!)!3}Y+1)1!3!8-!k#*  !3&2-,3!)}A0 **!)!8-!k#*  !%!A-/%!8!*-/8! &%M/3! &%}Y0 *5(*!0!3!0&6}A!3!0}YC, E,.& }P0%!R!*! E/3!=!A! E/J!+!)! E/ )1!?! H(6,)T(H! }2( /4!?!)T(R!?!4}0)!!?!4}0)2!8!%!(!?&2-2}b)!%!J-/%!3!8-/8!.&%}Y/)!.&%M/.!)0 *5%*!I&G}B+1)1!%#   !c#J/k& /.)1!.!8-!k#*  !.&2-,.!)}%0 *!)!8-!k#*  !%!A-/%!8!*-/8!3&%}Y/ !3&%M/3! 0 5(* *)1!)!8-!%#   !c#J#*  !%!A-/%!8!*-/8!3&%}>/ !3&%M/3! 0 **!?&1M}3 *~?6%3B(1!(&2L+1!)H( ,.& }P0%!(&2M/+!)H(6/8!)H(+/6!(&e }>/=)1& /(!=+1)1! !(-,)!%!(-,3#   #*  !)!3#  2#* 2!)!3#  !#* !!)!3#  Q#* Q!(&: -/)!(&1M/(!)!+}A0 **!(!+}A+1)1! !(-!%!(-#   #*  !(&2-,(!+}A0 **! !+-!%!+-#   #*  !%!8-/%! !6-/ !.&%}Y/(!.&%M/.!(0 *5%*!(&6L+1!)H(6/+!)H(+/.!)H( /)(1!(&6F0 !)&+}A0 )1! !%}2  }0  ! !.-, !%!+-,%}2  }0  ! !.-, !%!+-,%}2  }0  ! !.-, !%!+-,%}2  }0  !%!+-/%! !.-/ !)&8}>/3!)&+M/)!30 **!)& }P0%!(&6M/()1! !%}2  }0  ! !(-!%!(-}2  }0  !%!+-/%! !.-/ !)&%}>/3!)&%M/)!30 *5%*!(&+L+1!)H(6/+!)H(+/.!)H( /)(1!(&+F0 !)&+}A0 )1! !%H  T  ! !.-, !%!+-,%H  T  ! !.-, !%!+-,%H  T  ! !.-, !%!+-,%H  T  !%!+-/%! !.-/ !)&8}>/3!)&+M/)!30 **!)& }P0%!(&+M/()1! !%H  T  ! !(-!%!(-H  T  !%!+-/%! !.-/ !)&%}>/3!)&%M/)!30 *5%*!)H(6/+!)H(+/.!)H( /)!(&(L+1(1!(&(F0 !)&+}A0 )1! !%}C  }R  ! !.-, !%!+-,%}C  }R  ! !.-, !%!+-,%}C  }R  ! !.-, !%!+-,%}C  }R  !%!+-/%! !.-/ !)&8}>/3!)&+M/)!30 **!)& }P0%!(&(M/()1! !%}C  }R  ! !(-!%!(-}C  }R  !%!+-/%! !.-/ !)&%}>/3!)&%M/)!30 *5%*!)&+L+1)1! !%}/  }#  ! !.-, !%!+-,%}/  }#  ! !.-, !%!+-,%}/  }#  ! !.-, !%!+-,%}/  }#  !%!+-/%! !.-/ !)&8}>/(!)&+M/)!(0 **!)& }P0 )1! !%}/  }#  !%!+-/%! !.-/ !)&%}>/(!)&%M/)!(0 ***}w%%(B4 &1-,5}3 !=& }Y+1)1!5!.T(U!5!6T(Q!5!.T(!!5!6T(2!5!+T(} !5!)T(w!5!8T(~M!5!3T(H!5!5}2(w}0)R!5!5}2(H}0)6! !%!(!5&R-!5&6-2}p)!%!*-/%! !?-/ !=&%}>/0!=&%M/=!00 **!5&1M}3 *~/+%)B(1!+&+~_+1! &(7&qC,3+1!(!3-/3)1!%!)!(H( !.N-H  T  !%!+-,%!)!(H(+!.N-H  T  !%!+-,%!)!(H(6!.N-H  T  !%!+-,%!)!(H(5!.N-H  T  !%!+-/%!(&2-,(!3F0 *!3/(*! &)C, y0%& /3)1!%!)!(!3&(7-H( !.N-H  T  !%!+-/%!3&%-,3! F0 *5%*(1!+&G}B+1! y0(5%*! &(7&qC,3+1!(!3-/3)1!%!)!(H( !.N-#   #*  !%!+-,%!)!(H(+!.N-#   #*  !%!+-,%!)!(H(6!.N-#   #*  !%!+-,%!)!(H(5!.N-#   #*  !%!+-/%!(&2-,(!3F0 *!3/(*! &)C, y0%& /3)1!%!)!(!3&(7-H( !.N-#   #*  !%!+-/%!3&%-,3! F0 *5%*)1!)!(!8&(7-H( !.N-/6& /3)1!%!3-!3!6-#   #*  !3&2-,3!+}%0 *!%!+-/%!8&%-,8! F0 ***~0(%%B(1(1(1(1(1(1!+&%MJ2+).(...%....... .*! y0+& /+)1!%!(!+&(7-H( &+7-!)!+&+7-#   #*  !+&%-,+! F0 *5+*! y0)& /+)1!%!(!+&(7-H( &)7-!)!+&)7-}2  }0  !+&%-,+! F0 *5)*! y0(& /+)1!%!(!+&(7,.-H( &(7-!)!.-H  T  !+&%-,+! F0 *5(*! y0%& /+)1!%!(!+&(7-H( &%7-!)!+&%7-}C  }R  !+&%-,+! F0 *5%*! y0 & /+)1!%!(!+&(7-H( -!)!+-}/  }#  !+&%-,+! F0 ***}P%%B&}lt6}2) d+1&%/ )1! &)7! }=}.! &%M! C&)7&X}+6-}2) V6}[~ }0)X}+6! &%-, &;(F0 **&X}+6*}^6(KS%B!)&+}B+1!%!)&(p&QN-/_&?&8! &%}],)E&P! E, &P7#G/=&%! 7#G/84~[%4~>%!)E/6!%/))1!)!6!)# + ,3#}=,?#o%,*4b%#}T%,5!8#~w%#*+!!)!6!)# +Q,0#}=,J#o%,A4b%#}T%,2!8#~w%#*+d!)!6!)# +}(,G#}=,I#o%,K4b%#}T%,O!8#~w%#*+;%!)!6!)# +u%,W#}=,a#o%,P4b%#}T%,R!8#~w%#*+}M%!)!*!5#~k%&P#}X%!=#}*%!3!?#}&%,3!3!3!3!34}O%#},%4~)%#o%#},%4r%#o%#},%4e%#o%#},%4~&%#o%#},%4~d%#o%#}*%#*+2!)!A!2#~k%&P#}X%!=#}*%!0!J#}&%,3!3!3!3!34}O%#},%4~)%#o%#},%4r%#o%#},%4e%#o%#},%4~&%#o%#},%4~d%#o%#}*%#*+1!)!K!O#~k%&P#}X%!=#}*%!G!I#}&%,3!3!3!3!34}O%#},%4~)%#o%#},%4r%#o%#},%4e%#o%#},%4~&%#o%#},%4~d%#o%#}*%#*+q!)!P!R#~k%&P#}X%!=#}*%!W!a#}&%,3!3!3!3!34}O%#},%4~)%#o%#},%4r%#o%#},%4e%#o%#},%4~&%#o%#},%4~d%#o%#}*%#*+X%!)&e%-,)!_F0 *!.}F}-}-}-9~e#K/=)1!+!%# +!!%# +2,8!8!=4(!%# + #L#},%4~r%#o%#},%,6#}&%4b%#o%,3#}*%&2#}X%#*  !(!3!8!6#o%4b%#o%#}0#}n%}#  !+!%# +d!%# +1,8!8!=4(!%# +Q#L#},%4~r%#o%#},%,6#}&%4b%#o%,3#}*%&2#}X%#* 2!(!3!8!6#o%4b%#o%#}0#}n%}# %!+!%# +;%!%# +q,8!8!=4(!%# +}(#L#},%4~r%#o%#},%,6#}&%4b%#o%,3#}*%&2#}X%#* !!(!3!8!6#o%4b%#o%#}0#}n%}# (!+!%# +}M%!%# +X%,8!8!=4(!%# +u%#L#},%4~r%#o%#},%,6#}&%4b%#o%,3#}*%&2#}X%#* Q!(!3!8!6#o%4b%#o%#}0#}n%}# )!(&+-/(!+&1M/+!%&e%-,%!_F0 ***~/O)3B*S(}i4 &;t M,6}3 !)!%&(7,?-/=(S(1! y+1!%y0%!6&;2-/.!)/34g,*/0!+/8)1!8#   /I!.!3#   ,J4~0%#L#* !!.!J&P#}s%#* 2!.!J&?#}.%4~?%#L#*  !8#  2/K!.!3#  2,A4~0%#L#* d!.!A&P#}s%#* 1!.!A&?#}.%4~?%#L#* Q!8#  !/O!.!3#  !,24~0%#L#* ;%!.!2&P#}s%#* q!.!2&?#}.%4~?%#L#* }(!8#  Q/W!.!3#  Q,G4~0%#L#* }M%!.!G&P#}s%#* X%!.!G&?#}.%4~?%#L#* u%!5!I4(#L#}?%!K4(#L#}?%!O4(#L#}?%!W4(#L#}?%/5!.&e%-/.!8&1M/8!G!2!A!*!J#}?%#}?%#}?%#}?%/*!G!2!A!0!J#~.%#~.%#~.%#~.%/0!3&1M,3!=F0 *!0#~_5(*!%y0 !)/.4g,*/0!+/3)1!5!3#   4(#L#}?%!3#  24(#L#}?%!3#  !4(#L#}?%!3#  Q4(#L#}?%/5!3&1M/3!*!.#   ,J#}?%!.#  2,A#}?%!.#  !,2#}?%!.#  Q,G#}?%/*!0!J#~.%!A#~.%!2#~.%!G#~.%/0!.&1M,.!=F0 *!0#~_5%*4g/*4~t%*/0(B!*!*!*#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#E ,.& L+1!5!5!5#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#m /a!0!0!0#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#E /3!)5%*!%&+}B+1!%&(p/8& /.)1!6!.&+7,3-4(!)!3-#   #L#*+ !.&%-,.!8F0 **!6!?-/=(S(1! y+1!%y0%#5                /*!6,3&;2-/.4g,5/0!+/8)1!8#   /I!.!3#   ,J4~0%#L#* !!.!J&P#}s%#* 2!.!J&?#}.%4~?%#L#*  !8#  2/K!.!3#  2,A4~0%#L#* d!.!A&P#}s%#* 1!.!A&?#}.%4~?%#L#* Q!8#  !/O!.!3#  !,24~0%#L#* ;%!.!2&P#}s%#* q!.!2&?#}.%4~?%#L#* }(!8#  Q/W!.!3#  Q,G4~0%#L#* }M%!.!G&P#}s%#* X%!.!G&?#}.%4~?%#L#* u%!*!I4(#L#}?%!K4(#L#}?%!O4(#L#}?%!W4(#L#}?%/*!.&e%-/.!8&1M/8!G!2!A!5!J#}?%#}?%#}?%#}?%/5!G!2!A!0!J#~.%#~.%#~.%#~.%/0!3&1M,3!=F0 *!0#~_5(*!%y0 #5                /*!6/.4g,5/0!+/3)1!*!3#   4(#L#}?%!3#  24(#L#}?%!3#  !4(#L#}?%!3#  Q4(#L#}?%/*!3&1M/3!5!.#   ,J#}?%!.#  2,A#}?%!.#  !,2#}?%!.#  Q,G#}?%/5!0!J#~.%!A#~.%!2#~.%!G#~.%/0!.&1M,.!=F0 *!0#~_5%*#5                /*4g/54~t%*/0!*!*!*#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#m /a!5!5!5#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#E /.!0!0!0#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#E /3!6*/8(1(1!3&>>>S}>0 !.&>>>}|8}>0 !a!.&;;;}S)M,.!3&}p;;}S)-,3!.!3}>E~u}F   w~e}F  ;9~R~e,P}F  ~([hy0 ! !6&;2-!%!(!8!8!+!a!P2~/)5%*!%&(p/=! !6&;2-!%!(!8(B!%&+}B+1& /.#5                ,*/0)1!.&+7,3!6&;}+ --!3!8-#   ,54(#}*%4}j%#}54(!54~*%#}*%#}k%!+!3-#   ,J#},%#L4(#}*%4~T%#}5#L!J#L,J#*+ !5!54}w%#}5#L!0#d/0!*!J4(#L#}?%/*!.&%-,.!=F0 *!8!0#~6y0%]& /.)1!.&+7,3!6&;1M,?-!3!8-#   ,5#}k%4~p%#}*%!5!54}w%#}5#}9,5#*+ !6&;2-!.&QN-,3!54~0%#L#*+!!3!5&P#}s%#*+2!3!5&?#}.%4~?%#L#*+ !.&%-,.!=F0 *!?5%*#5                /*!8*!6&;}+ -!*!*!*#06=?*50JAR_]Ekcgm#}?%,*!*!*#0+.3850JAOWaPkcgm#}?%#m }F  ~([2~/)!%&+}%0 4~+%42! &%}], E/04~F%4g! E/J& /3)1!(!3&+7, -,.!.#   !J! !8-#   ,*! !+-#   ,54(#L#}T%42#}R!*4~*%#}*%!5#}@#5                #9!0#L#d!*4g#}0#}9!6&;}+ -! -# + !5#&#}9#*  !3&%-,3!=F0 **(1!)!8}]0 !%&+}%0 !%&(p/%& /.)1!(!.&+7, -,8! !)-#   ,54.#}*%4}j%#}5! !+-#   ,*#j!*#V,0#L#5                !54%#L!0!*4~C%#},%,*#j!*#&#d#}9!8#   #d#d#*  !.&%-,.!%F0 **!6&;t -}3 *~l!)*S3B%z4 &;}4M,R}3 (1(1! y+1!(&(7/P!8~>[sssssg4}Lv[     1v}LX/](1(1!(+1!3!P-/_!%/.!3/O)1!.H(+,W&~Ct6-!.H( ,a#h ~Ct6#}!  %/0!W&Xt6-!a#h Xt6#}!  %/=!O#h  /?!.#h 2/5!.#h !/J!.!.H(5,W&~Ct6-!.H(6,a#h ~Ct6#}!  %!.#h R#}8%#:%!W&Xt6-!a#h Xt6#}!  %!.#h H#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!O&6-#h  #D#@%,A#*+!!.!0!5#}8%#:%!=!J#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!?#D#@%,*#*+2!.!*4~A%#:%!A4~A%#:%#0 %()6=?*2GIKR_]E&)#}X%4}Q%#L#*  !O&2-#h  /0!.H(w,W&~Ct6-!.H(Q,a#h ~Ct6#}!  %/=!W&Xt6-!a#h Xt6#}!  %/?!.#h 1/5!.#h d/J!.!.H(U,W&~Ct6-!.H(} ,a#h ~Ct6#}!  %!.#h }A#}8%#:%!W&Xt6-!a#h Xt6#}!  %!.#h ~-#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!O&R-#h  #D#@%,A#*+d!.!=!5#}8%#:%!?!J#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!0#D#@%,*#*+1!.!*4~A%#:%!A4~A%#:%#0 %()6=?*2GIKR_]E&)#}X%4}Q%#L#* Q!O&!-#h  /0!.H(}H,W&~Ct6-!.H(}(,a#h ~Ct6#}!  %/=!W&Xt6-!a#h Xt6#}!  %/?!.#h q/5!.#h ;%/J!.!.H(N,W&~Ct6-!.H(}=,a#h ~Ct6#}!  %!.#h }V#}8%#:%!W&Xt6-!a#h Xt6#}!  %!.#h }J%#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!O&H-#h  #D#@%,A#*+;%!.!=!5#}8%#:%!?!J#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!0#D#@%,*#*+q!.!*4~A%#:%!A4~A%#:%#0 %()6=?*2GIKR_]E&)#}X%4}Q%#L#* }(!O&Q-#h  /0!.H(~e%,W&~Ct6-!.H(u%,a#h ~Ct6#}!  %/=!W&Xt6-!a#h Xt6#}!  %/?!.#h X%/5!.#h }M%/J!.!.H(~D%,W&~Ct6-!.H(}l%,a#h ~Ct6#}!  %!.#h ~C%#}8%#:%!W&Xt6-!a#h Xt6#}!  %!.#h }T%#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!O&} -#h  #D#@%,A#*+}M%!.!=!5#}8%#:%!?!J#}8%#@%,*!*!*4~@%#:%#@%4}f%#:%#@%#:%!0#D#@%,*#*+X%!.!*4~A%#:%!A4~A%#:%#0 %()6=?*2GIKR_]E&)#}X%4}Q%#L#* u%!.&e%-/.!O&1M,O!_F0 *!6}F  }kVhy0(!)!P-/_!][}Y}|}i}1}|~J2ev[} ~V}s~Q}n~= 1X#O/*#5                /0!%/.!)/O)1!O!*!.# +2,=!=4~A%#:%,=4}+%#:%#^%,?!?#@%#:%!.H(+&XX=-!.H( #h XX=#}!  %!=&}E#~+%#}f%#@%,=#}6!*!.# +!,?!?4~A%#:%,?4}+%#:%#^%,5!5#@%#:%!.H(5&XX=-!.H(6#h XX=#}!  %!?&}E#~+%#}f%#@%,?#}6#0 %()+.382GIKOWaP#*  !O!*!.# +1,5!54~A%#:%,54}+%#:%#^%,J!J#@%#:%!.H(w&XX=-!.H(Q#h XX=#}!  %!5&}E#~+%#}f%#@%,5#}6!*!.# +d,J!J4~A%#:%,J4}+%#:%#^%,A!A#@%#:%!.H(U&XX=-!.H(} #h XX=#}!  %!J&}E#~+%#}f%#@%,J#}6#0 %()+.382GIKOWaP#* 2!O!*!.# +q,A!A4~A%#:%,A4}+%#:%#^%,2!2#@%#:%!.H(}H&XX=-!.H(}(#h XX=#}!  %!A&}E#~+%#}f%#@%,A#}6!*!.# +;%,2!24~A%#:%,24}+%#:%#^%,G!G#@%#:%!.H(N&XX=-!.H(}=#h XX=#}!  %!2&}E#~+%#}f%#@%,2#}6#0 %()+.382GIKOWaP#* !!O!*!.# +X%,G!G4~A%#:%,G4}+%#:%#^%,I!I#@%#:%!.H(~e%&XX=-!.H(u%#h XX=#}!  %!G&}E#~+%#}f%#@%,G#}6!*!.# +}M%,I!I4~A%#:%,I4}+%#:%#^%,K!K#@%#:%!.H(~D%&XX=-!.H(}l%#h XX=#}!  %!I&}E#~+%#}f%#@%,I#}6#0 %()+.382GIKOWaP#* Q!04}e%!=!?#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!5!J#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!A!2#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!G!I#0 %()6=?*2GIKR_]E#}N%#}u%/0!.&e%-/.!O&1M,O!_F0 *5%*!6}F  }kVhy0%*!0!][O}*F~W~(O 1v[      :9X[      :rX[      1}Fv}S)&)7&}:>>>8M#G#}R#}r%0)*!(y0%!)!P-/P!][O}*F~W~(O 1v[      :9X#O/*!][}Y}|}i}1}|~J2ev[} ~V}s~Q}n~= 1X#O/0!R/.!)/O)1!O!0!%# +2,=!=4~A%#:%,=4}+%#:%#^%,?!?#@%#:%!%H(+&XX=-!%H( #h XX=#}!  %!=&}E#~+%#}f%#@%,=#}6!0!%# +!,?!?4~A%#:%,?4}+%#:%#^%,5!5#@%#:%!%H(5&XX=-!%H(6#h XX=#}!  %!?&}E#~+%#}f%#@%,?#}6#0 %()+.382GIKOWaP,5#*  !.!5!*!=#@%#}6!*!?#@%#}6#0 %()+.382GIKOWaP#}0#}n%}#  !O!0!%# +1,=!=4~A%#:%,=4}+%#:%#^%,?!?#@%#:%!%H(w&XX=-!%H(Q#h XX=#}!  %!=&}E#~+%#}f%#@%,=#}6!0!%# +d,?!?4~A%#:%,?4}+%#:%#^%,5!5#@%#:%!%H(U&XX=-!%H(} #h XX=#}!  %!?&}E#~+%#}f%#@%,?#}6#0 %()+.382GIKOWaP,5#* 2!.!5!*!=#@%#}6!*!?#@%#}6#0 %()+.382GIKOWaP#}0#}n%}# %!O!0!%# +q,=!=4~A%#:%,=4}+%#:%#^%,?!?#@%#:%!%H(}H&XX=-!%H(}(#h XX=#}!  %!=&}E#~+%#}f%#@%,=#}6!0!%# +;%,?!?4~A%#:%,?4}+%#:%#^%,5!5#@%#:%!%H(N&XX=-!%H(}=#h XX=#}!  %!?&}E#~+%#}f%#@%,?#}6#0 %()+.382GIKOWaP,5#* !!.!5!*!=#@%#}6!*!?#@%#}6#0 %()+.382GIKOWaP#}0#}n%}# (!O!0!%# +X%,=!=4~A%#:%,=4}+%#:%#^%,?!?#@%#:%!%H(~e%&XX=-!%H(u%#h XX=#}!  %!=&}E#~+%#}f%#@%,=#}6!0!%# +}M%,?!?4~A%#:%,?4}+%#:%#^%,5!5#@%#:%!%H(~D%&XX=-!%H(}l%#h XX=#}!  %!?&}E#~+%#}f%#@%,?#}6#0 %()+.382GIKOWaP,5#* Q!.!5!*!=#@%#}6!*!?#@%#}6#0 %()+.382GIKOWaP#}0#}n%}# )!%&e%-/%!.&+-/.!O&1M,O!PF0 *5%*!(&+}B+1!R&;%-,O!(&(p&QN-/P&p&~X! &%}],%E&A&> !%E,%&Bf-~Q#K/*!%&%-~u#K/0!O/%!3/O)1!%!0!*!O#   !.#   4~Y%#}*%,?4}x%#L4~G%#}*%,=4~K%#o%!=4g#o%#}c%,=!=!=#},%,=!=4~S%#},%4~2%#o%#},%4~!%#o%#},%!?&P#}s%#}k%#o%#},%#}z%#}g%#*+ !%!0!*!O#  2!.#  24~Y%#}*%,?4}x%#L4~G%#}*%,=4~K%#o%!=4g#o%#}c%,=!=!=#},%,=!=4~S%#},%4~2%#o%#},%4~!%#o%#},%!?&P#}s%#}k%#o%#},%#}z%#}g%#*+Q!%!0!*!O#  !!.#  !4~Y%#}*%,?4}x%#L4~G%#}*%,=4~K%#o%!=4g#o%#}c%,=!=!=#},%,=!=4~S%#},%4~2%#o%#},%4~!%#o%#},%!?&P#}s%#}k%#o%#},%#}z%#}g%#*+}(!%!0!*!O#  Q!.#  Q4~Y%#}*%,?4}x%#L4~G%#}*%,=4~K%#o%!=4g#o%#}c%,=!=!=#},%,=!=4~S%#},%4~2%#o%#},%4~!%#o%#},%!?&P#}s%#}k%#o%#},%#}z%#}g%#*+u%!O&1M/O!.&1M/.!%&e%-,%!PF0 **! !R&;%-!R!(!)}F~%}1?~m2}q)*! !R!(!)!+!32}h)*!R&;}4-}3 *I & ! !%!(!)&u%2~7)*}d?)=B+z)}D4 &e+M,*}3 4 &!M,=}3 &XX=}2) d+1)1!=!3}T[      }(9v[      :9X,A#O2~+)!3&+7,6[50~k}O~L*~Z9!A[      }(&v}r}5)Xt6!6!=x) []}!~+}/V}8~i}LX[     eDeX}5)~Ct6!3&%-,3&;+F0 *)1!O}a,3&)7(z!3}T[      d9v,A}OVw}J}a&>AC,3&~T8M&9}B+1!A[      :9X,2!3&~T8}%0%]!A}O/K(1!3&~/6}%0 [        !KV;;;;;;;}V}@0(]!2!3&>A}B0(]!KV ~H+14 &2M,3[       q}5)6!3x)6[       qv5)*!KV;;;;;;~u~*1}W0 4 &2M,3[       2}5)6!3x)6[       2v5(*!3& !KV%}[V;;;;;;;~;}pB~-E/3*!A!A&:}x x) ,AX,G!A}Q}Q,A!Av,2!2v!A&}l~G x) v&u~G x) Xv!2!A&}J~G x) v&;~G x) Xv!A&}:}x x) v!G}O,W}a&+7&:AC,6x)X}WXXX/A!6&~C~G -}2) !WV}/}[z/K!3y+1(z!WV;;;;6}^d+1!KV;;;;;;;6}ir,2!Av!2X,A!AX5%*!KV;;;;;;;:9zr,2!Av,G!2X,A[      :9}G+z4 &2M,3/J!3V;;;;;;;6}0)6!J!3x)6[      2 v}5)6[        !A[      :9X,I!G!2!A}QX!A[      :9!I}QXXX[      :rX,A!A[        YE.!A*[      2 v*5%*!Kr,2!Av!2X*[~+}G~X~3}7~&}f9v}O!OV}E}[}i}0)XX=!OV%z,OV;6}90 **!=&!-}3 (1!%y0 !%&A-&qC/=(1!(!)}]0 !(!+}]0 ! y+1)1& &u%!=!8M, ! &u%}BE!(!8&(7, -! !)-!+2}J)!+!.&(7-/+!8&u%-,8!%}%0 5)* *)1&u%!=!8M,3!3&u%}BE/3!(!8&(7,?-/6(1! x)6[        }I+1! !3!6!)!?-!+2~%)0%*& !3!6!)!?-!+2}J)*!+!.&(7-/+!8&u%-,8!%}%0 *5%*! y+1!=/3)1& /8& &u%!=!?M, ! &u%}BE!*!)!?&(7, -!+2}J)!=!?F+1&%&u%!3!3&u%}BE&(p,6!6&%~_E/6! !(-/ )1! !8&+7,5-!*!5-# + #*  !8&%-,8!6F0 **!3&u%M/3!+!.&(7-/+!?&u%-,?!%}%0 *5%*!=/3)1&u%!=!?M,8!8&u%}BE/6!?&(7/8(1! x)6[        }I+1! !6!*!)!8-!+2~%)0%*& !6!*!)!8-!+2}J)*!=!?F+1&%&u%!3!3&u%}BE&(p,6!6&%~_E/6!(!8-/5& /8)1!5!8&+7,0-!*!0-# + #*  !8&%-,8!6F0 **!3&u%M/3!+!.&(7-/+!?&u%-,?!%}%0 **!*&e+-}3 *~s((%B%S4 &:+M,.}3 (1(1!++1!)}E( 2}l)y0%*! !%!(!)}E( 2~#)0%*!)#=  /3& /))1!.&Q-!)&+7-!3#*+ !)&%-,)&}3F0 *(1!++1!.& T(5!.!+T(6!.!+x)uX%}5)2!.!+}E(~DX%} (R!.!+}E(XX%} (k!.#5                #*)!5%*!.V }0)H!.#5                #*)R!.#5                #*)6*!.&6-! !%!(!.&Q-& 2~7)*!.&:+-}3 *}.3+8B+}i)z%S4 &tEM,.}3 (1(1(1! &u%}%0 !+y0 &%/=)1! !=M&2M/6& /8)1(1!)!8!6!8!6}%E&(7-,3!=&(7-,?#  2!3#  2#}@!?#   !3#   #}@#d!?#  !!3#  !#}@#d!?#  Q!3#  Q#}@#d#~6/3!8!6}B0 !8&2-/8!3y0%**!3y0(!=&%-,=&.F0 **& ! !%!(!)&u%2~7)5%*& /6!.& T(~M!.& T(5!.!+T(6!.!.&Q-T(H!.!.&}M=-T(}3!.!.&}MI-T(!!=&%F+1}F  ;B/5[      :9/2)1!)!6&(7-H( /?!+/8)1!8,3&}MX%-/8!?!3}E(}lX%,AbF0 *(1!3x)uX%,G[        }I+1!2[        Y0%!2!G}Gy0%*!G/2*!3}E(XX%,J!5!5!J}6E/5!3}E(~DX%,J!0!0!JhE/0!3!+M/?!3x)}JX%/G!3x);X%/I!6/8)1!8&(7,3!.&}MI--!?T( !.&XP-,*!3-!A} ( !8&)7,3!.&}M=--!I}5) !.&Q-!3-!G}5) !8!=-,8&u%}%0 *!6&%-,6!=F0 *!.!5} (k!.!0} (R!.!2}5)2!.&6-! !%!(!*& 2~7)5%*!)H( ,8~)/5)1!+,3&}MX%-/+!8!3H(}lX%F0 *!52}l)+1! !%!(!)}E( 2~#)0%*!)#=  /K& /8)1!.&XP-,)!8&+7-!K#*+ !8&%-,8&}3F0 *!.& T(}Sa!.!3T(}:a!.!3x)uX%}5);P!.!3}E(~DX%} (}JP!.!3}E(XX%} (~bP!.#5                #*)uP!.&}:a-! !%!(!)& 2~7)*!.&tE-}3 *eW+=SJB+z%}D4 &u~p M,J}3 &}Mt=x) [        Y+1)1!J&;Q-(z!mVx}[V;;;;;;}p~,9zr,k[      :9}H+1[      :9!k[     6:9}G0%]*[      q1[      ;1!k[      :9}GE,E!k}r}w!E}r*,E#O2~+)!Jx)uQ/k!J# +;Q/+!m}a&.7,K!E}5)}Mt=!K!+#/ ,c[}K}5}k}8V}_},9v,E[      }l1X[      }leX,g~%}5)Xt=!K!g!E}Q!c[9;}5}R}wb~(Uv!k[}K}5}k}8V}_},9vX!+!+4~i#@%,.!.!+#^%#^%,+#^%#/ ,k[    }F}_},9v!+#/ ,c[    }F}_},9v!E}Q!c[   2Y~g!~3v}QX!k[   2Y~g!~3v}QX}Q}5)~Ct=!mV%z,mV;+}90 **! &A-&%p&}:>>>8C,R+1!R/K)1&e !R!IM, ! &e }BE/G&%&e !K!K&e }BE, ! &%~_E/W!I&%7/0!)!I&+7-/P! !I-&%7/A& / (1(1)1!P! &+7-#   ,+4}5#F!+4~k%#F!+4}I#F#d#d#~r%y0%! &%-, !WF0 *!0!G!I-&%7}B0%)1!(!0&)7, -x) /E! !%-(z!E!Ev! !)-x) ,k[       1Y0 ][      :9!E}r!k[      :rY0 ](1!E[        }Hy0 !k[      t9}I0 !E~O5%*!E!k2~A)*}5) !0&%-,0!AF0 *5%*!(!0&)7,a-/W& /A& / )1!W! &+7-#   4)#L,34j#}f%,+!+#0+.3850JAOWaPkcgm,8&3#}.%4~U%#L,.#E%,0&}Mt=-!.#E ,2#h)}Mt=#}!) %/.!0&Xt=-!2#h)Xt=#}!) %/6!J&;Q-! &QN-,O!0&~Ct=-!2#h)~Ct=#}!) %!8&O#}s%#}8%,84~4%#@%#:%#*+2!O!6!84~L%#@%#:%#*+ !O!.!3!+4};#L#}e%,+4~h%#L,3#@%4}I#:%!.!+!3#^%#@%#:%#*+!! &%-, !GF0 *)1!J&;Q-!A&QN-, ! # +2! # +!,+!+!+#@%#@%!+!+!+!+!+!+4q#@%4C#:%#@%4}7#:%#@%4f#:%#@%47#:%#@%4n#:%#@%4p#:%#@%#:%#*+2& /0!A&%-,A!GF0 *& / )1!J&;!-! &.7-,2!P! &+7-#   ,.4}-#L,*!J&;Q-! &QN-,A# + ,=!A# +!,+#:%,3!+4}-#L,84~g#@%,5!8#@%,?#:%,6!A# +2!+!8#^%!5!+4~g#@%#:%#@%!+!3!=#^%#^%!?!6!3#^%#^%#:%#:%#:%,3#:%4}-#L,+#@%#*+ !2!.!*#^%!+#@%!.!3!6!+#^%#:%#@%#:%#*+2! &%-, !GF0 *)1!J&;!-!0&.7-,A# +2/.!J&;6-!0&QN-, !A# + ,34~]%#@%4}_#:%,+&}_#~+%4};#L#*+!! !+&+#}X%4}W#L,8#E(,A&;}L-!8#E ,2#h);}L#}!) %,8#*+ ! !8!3!+4}p%#:%,+4~n%#@%#:%!.!+4~v%#@%#:%#:%,+!+!+#@%!+!+!+!+49#@%4}L#:%#@%4}R#:%#@%4}##:%#@%4}5#:%#@%#:%#@%!A&}J}L-!2#h)}J}L#}!) %#:%#*+2!0&%-,0!GF0 *4./3& / #5                ,+/.)1!+!P! &+7,0-#   ,+4}5#F!+4~k%#F!+4}I#F#d#d#d/+!34.#5                !0!W-#   ,84)#L4}=#}e%,3#c V;;;;;;;:> }WEVBV !3#c%V;;;;;;;:> }WE#g%!8#5                #~L%#L!J&;!-! &.7-# + 4)#L4t%#}%#L#L/3!8!.#d/.! &%-, !GF0 *!%!a-/A!+#~6/2(1!3#~r%y0 & / !20 )1!A! &+7-!J&;6-! &QN-,0# +!!0# + !0# +2#:%#}f%#*  ! &%-, !GF0 *5%*!.#~0%/_& /0& / )1!P! &+7,O-#   ,3#5                #}%46#L!J&;6-! &QN-,a# +!!a# + ,6!a# +2,*#:%#}f%!O!W-#   ,8#5                #F!34)#L#5                #}Y#L,.#}9/+!.4.#5                !84)#L,=4)#L4}=#}e%,.#c V;;;;;;;:> }WEVBV !.#c%V;;;;;;;:> }WE#g%!=#5                #~L%#L!J&;!-! &.7-# + 4)#L,54t%#}%#L#d/.!_+1!=!8#}@!3#~(,=!3#F!34}5#@%,?#~(!?#}A#L#L!8#5                #}%,?!=!3#}A#L#d!+#d/+!.!?!6!*!54~W%#@%4~9%#:%,.#^%#:%!6!*!.#:%#:%#}A#L#}B/.*!2+1!8!8#@%4/!8#}U%!+!34}I#F,8#}9!34~k%#F,6#}9/+!6!8!34}5#}A!.#L#d#d/.*!J&;~* -,]!0&%7-! &%7,a}R% !J!O-!+#*+ !0!.&9#~+%&9#~F%#~0%&Bf,0&%C-,O&%7!]-!a&%}7}R% !0&%p&%C!O-/0! &%-, !GF0 *& / !0+1)1!W!J&;~* -! &%7-}C% &)7,2-x) /E!J!2-(z!E!Ev!2!P-x) ,k[       1Y0 ][      :9!E}r!k[      :rY0 ](1!E[        }Hy0 !k[      t9}I0 !E~O5%*!E!k2~A)*}5) ! &%-, !0F0 **& / )1!A! &+7,0-!0!J-# + #*  ! &%-, !GF0 **!K&1-/K!I&1M,I!R}%0 **!J&u~p -}3 *l%.B! &;;6-/))1!)!(&%7-!(}R% !(&%-,(&;;(F0 *&;;(/+! /.!)/3!%+1!+!.!32}?%.!+!.!32}T%*&e}E&;;(! ! ! 2e(&;;6*G &%! !%!(!)!+2~V)*}X5(IB3S4 &;^ M,8}3 !%+1&p&~X! &%}],6E&A&> !6E,6&Bf-~Q#K/k!%&A-&qC/A!6&%-~u#K/c!8&u~& -/O!8&u2-/W!8&uQ-/a!8&2-/P! &(}]/I)1&;+!A!0M,6!6&;+}BE/=!+!0&%7,2-/*(1(1!Iy+1!0!AF+1!=&)p/?& /3#5                /_)1!8!3&.7,6-!*!3&+7-#   ,]&0#~7%,E!]&)#~b%4~P%#L40#}v%,R#0 %2G()IK+.OW38aP#*+ !6!P-!E!R#06=R_?*]E50kcJAgm#*+ !_!]4?#L4o%#}v%#}1%/_!3&%-,3!?F0 *!_4}&%#Q/R5(*4./R5%*!=!8!*2}?%5%*!R#}^%0 !=!8!*2}T%*(1(1(1!.y0 !=&)p/K!)!2-/6(1!0!AF,*+1#5                /R& /3)1!6!3&+7-#   !R#d/R!3&%-,3!KF0 *!R#~ %0(!=&(p/?#5                /_& /J!6/3)1!8&;~& -!J&QN-!c!k!8!J&+7-# + !.!3}C%3&(7-!.!3}C%+&(7-!.!3}C%(&(7-!.!3}C% &(7-#~g  #~1  %#~1  (#~1  )#},%,R#}z%#}g%#*+ !R!R#V!_#d/_!3&6-/3!J&%-,J!?F0 *5%*#5                /_*!_#~60 ! !8&;~& -!8&;1M,G!=!8&;Q-,3}F   w2}q)!*y+1! !G!=!3!8&;!-!82}h)5)*& /5! &(}]+1)1!8&;1M!5&(p-H( &~c}wb}: F+1&2!8&;!-!5&(7-!6!5&%7-2}?%*!5&2-,5!=}%0 5)* *)1(1!8&;1M!5&(p-H( &~c}wb}: }]0 !6!5&%7-/G!8&;!-!5&(7-,J&2-/*& /3#5                /_)1!J!3&.7,?-!G!3&+7-#   ,]&0#~7%,E!]&)#~b%4~P%#L40#}v%,R#0 %2G()IK+.OW38aP#*+ !?!*-!E!R#06=R_?*]E50kcJAgm#*+ !_!]4?#L4o%#}v%#}1%/_!3&%-,3&(F0 *!_4}&%#Q#}^%0 &2!J!G2}T%*!=!5&2-,5}>0 *5%*!)!2-/?(1(1!Iy+1!=&)p/*!0!AF+1& /3#5                /_)1!3&.7,6!8&;2--!?!3&+7-#   ,]&0#~7%,E!]&)#~b%4~P%#L40#}v%,R#0 %2G()IK+.OW38aP#*+ !6!W-!E!R#06=R_?*]E50kcJAgm#*+ !_!]4?#L4o%#}v%#}1%/_!3&%-,3!*F0 *!_4}&%#Q/R5(*4./R5%*!=!8&;2-!?2}?%!=&)p/*5%*!R#}^%0 !=!8&;2-!?2}T%*! !=!8&;~& -!8&;2-!82}J)!0!A}]0%!(!2-/?& /3)1!?!3&+7-!3&.7,6!8&;~& --# + &2#}s%!6!O-# + &2#}s%#})%#*  !3&%-,3!*F0 *5%*!(!2-/?! !8&;1M!=!8&;Q-!8&;!-!82}h)& /3)1!?!3&+7-!3&.7,6!8&;Q--# + &2#}s%!6!a-# + &2#}s%#})%#*  !3&%-,3!KF0 **!0&;+-,0!%}%0 **!8&;^ -}3 *~&%%6B4 &;2M,3}3 ! +1! &A-&qC/6!3&2-/=)1&%&;+!6!.M,+!+&;+}BE,+!3!(!.&(7,8-!)!8-2}J)!.!6F+1!+&)p/8!%!.&%7-/?& /+)1!?!+&+7-!3!+&.7,*-# + &2#}s%!=!*-# + &2#}s%#})%#*  !+&%-,+!8F0 **!.&;+-,.! }%0 **!3&;2-}3 *}&)(*B+S4 &;QM,+}3 &;+! &A-,.&qC,6!.&;+}BE,.+1!)}E( #K/A& /))1!+!)&(7-!A#*+ !)&+-,)!.}%0 **! +1!+&u!-/?!+&u2-/*& /.)1&;+!6!.M,)!)&;+}BE,3&)p/=!(!.&%7,5-/8(S!.!6}],0y+1#5                /A& /))1!)&.7,J!+&;2--!8!)&+7-#   ,2&0#~7%,G!2&)#~b%4~P%#L40#}v%,I#0 %2G()IK+.OW38aP#*+ !*!J-!G!I#06=R_?*]E50kcJAgm#*+ !A!24?#L4o%#}v%#}1%/A!)&%-,)!=F0 *!A4}&%#Q5%*4.*#}^%y+1!3!+&;2-!82}T%*&%!3!+&;!-!+&;2-!+2}J)!0y+1!%!5-/3& /))1!3!)&+7-!)&.7,8!+&;!--# + &2#}s%!8!?-# + &2#}s%#})%#*  !)&%-,)!=F0 **!.&;+-,.! }%0 **!+&;Q-}3 *G &(! !%!(!)!+2~V)*~&%%6B4 &;2M,3}3 ! +1! &A-&qC/6!3&2-/=)1&(&;+!6!.M,+!+&;+}BE,+!3!(!.&(7,8-!)!8-2}J)!.!6F+1!+&)p/8!%!.&%7-/?& /+)1!?!+&+7-!3!+&.7,*-# + &2#}s%!=!*-# + &2#}s%#})%#*  !+&%-,+!8F0 **!.&;+-,.! }%0 **!3&;2-}3 *~e((8B%S4 &;QM,.}3 &;+! &A-,+&qC,6!+&;+}BE,++1!)}E( #K/*& /))1!.!)&(7-!*#*+ !)&+-,)!+}%0 **! +1!.&u!-/=& /+)1&;+!6!+M,)!)&;+}BE,)!.&;2-,3!(!+&%7,8-2}?%&(!)!.&;!-!3!.2}J)!+!6F+1!)&)p/3!%!8-/8& /))1!8!)&+7-!)&.7,?!.&;!--# + &2#}s%!=!?-# + &2#}s%#})%#*  !)&%-,)!3F0 **!+&;+-,+! }%0 **!.&;Q-}3 *~J6((S(B(1(1!)}F    }o+1! &A-&(p&}S>>>)C,(y0(& / )1!%! &+7-4g#*  ! &%-, !(F0 *5%*!)}F  ;9}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-!(!8-#   #*  ! &%-, !3F0 *5%*!)}F   1}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-!(!8-#   ,+!+#},%#*  ! &%-, !3F0 *5%*!)}F  11}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-!(!8-#   ,+#D,.!.#@%!.#@%#}6!+!+#06=?*50JAR_]Ekcgm#D,+!+#@%!+#@%#}6#0 %()+.382GIKOWaP#*  ! &%-, !3F0 *5%*!)}F  ;1}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-!(!8-#   ,+#D,.!.#@%,.!.#@%#}6!+!+#06=?*50JAR_]Ekcgm#D,+!+#@%,+!+#@%#}6#0 %()+.382GIKOWaP#*  ! &%-, !3F0 *5%*!)}F   9}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-!(!8-#   ,+4}l%#}0&m#}X%!+#}@#5                #o%#~P%#*  ! &%-, !3F0 *5%*!)}F   r}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-4/!(!8-#   ,+4}l%#}0&m#}X%!+#}@#5                #o%,+#D#}K%#}U%#}64/!+!+#06=?*50JAR_]Ekcgm#D#}K%#}U%#}6#0 %()+.382GIKOWaP#*  ! &%-, !3F0 *5%*!)}F  ;r}o+1! &A-&(p&}S>>>)C,3y0(& / )1!%! &+7,8-4g!(!8-#   #}c%#*  ! &%-, !3F0 *5%*!)}F   e~g+1& A*! &A-&(p&}S>>>)C,3y0%& / )1!%! &+7,8-4/!(!8-#   ,+#D,.!.#@%#}U%#}64/!+!+#06=?*50JAR_]Ekcgm#D,+!+#@%#}U%#}6#0 %()+.382GIKOWaP#*  ! &%-, !3F0 **&%A*&%*-%%B(1! }F   r}o0 (1! }F  ;r}o0 ! }F   9}o0 ! }F  ;1}o0 ! }F  11}o0 ! }F   1}o0 ! }F    }o0 ! }F  ;9}o0 ! }F   e~g0%*&%/%*!%*~0=)(B.z%}i! !%} (}lX%(1!%}F    }o0 !%}F  ;9}o0 !%~>/.[      :9/+)1!+!.!(}T}Q!(&%-,(}T}rv/+!(&)F0 *[      :9/3& /()1!3!.!(}T}Q!(&%-,(}T}rv/3!(&+F0 *!+}1[      X9v!3}1[      d9vX[}9}Tg})}z}@:9v[      d9v[      d9v[      d9v[      !}LX[      }:}L}Gy0 [      :9/+& /()1!+!.!(}T}Q!(&%-,(}T}rv/+!(&)F0 *[      :9/3& /()1!3!.!(}T}Q!(&%-,(}T}rv/3!(&+F0 *[      :9/8! !+}1[      X9v!3}1[      d9vX[}9}Tg})}z}@:9v[      d9v[      d9v[      d9v[      !}LX[O}*F~W~(O 1v[      :9X,+}5)uX%!+[        }I+1& /()1!8!.!(}T}Q!(&%-,(}T}rv/8!(&)F0 *[      :9/+& /()1!+!.!(}T}Q!(&%-,(}T}rv/+!(&(F0 *[      :9/3! !8[      d9v,8[      d9v,6[      d9v[      X9v[      :9X!8[      61v[      t9v!+X,8}r}5)}JX%! !.!6[      ,ev[      }M9vX!8}r}5);X%& /([      :9/+)1!+!.!)}T}Q!)&%-,)}T}rv/+!)&)F0 *)1!3!.!(}T}Q!(&%-,(}T}rv/3!(&+F0 *!8[      :9!+}1[      X9v!3}1[      d9vX[}9}Tg})}z}@:9v[      d9v[      d9v[      d9v[      !}LX}Qv/+& /()1! !(&+7-,)!+!(}T[      d9v[      :9X,8!.2~A)v}5)6!)[      :9!8[      }(&v}r}5) !(&%-,(&;6F0 *! [      !} [      :9!.}r2~A)}u,=}F   B!=}F   BhE}F   B!%}F    hE} (XX%! !=}F  ; !=}F  ; }6E}F  ; !%}F    }6E} (~DX%! &;;%-/)& /([       ;!.2~A)/8[      :r!.2~A)/6)1!)!(&)7-&;2-(z(1!(&>%}]+1! V;;;;;;;}S> }0)}:~c%[      }:B/35%*!)!(&)7-[        !(&P7~)~>!.2~A),+!+[      q}-}GE,3}5) !8!(y0%]*!6!3v*}5) !(&%-,(&;(F0 **&}MX%A*! V }0)uX%&}MX%*},4)=B*S%z4 &;}4M,5}3 !)!%&(7-/6! H( ,8&;;%-#G/A!8#G/2(B(1! H(R,3+1!5&;%-/.4./K!)/8)1!8#   /J(1!3+1!3#   /G!.4},%!J#L#* !!.!G!J&O#}.%4}c%#L!A#}*%#}*%#* 2!.!G!J&=#}.%4~#%#L!2#}*%#}*%#*  !3#  2/G!.4},%!8#  2,O#L#* d!.!G!O&O#}.%4}c%#L!A#}*%#}*%#* 1!.!G!O&=#}.%4~#%#L!2#}*%#}*%#* Q!3#  !/G!.4},%!8#  !,W#L#* ;%!.!G!W&O#}.%4}c%#L!A#}*%#}*%#* q!.!G!W&=#}.%4~#%#L!2#}*%#}*%#* }(!.!8#  Q,G&O#}.%4}c%#L!A#}*%!3#  Q,a#}*%#* X%!.!a!G&=#}.%4~#%#L!2#}*%#}*%#* u%5%*!.4},%!J#L#* !!.!J&O#}.%4}c%#L!A#}*%#* 2!.!J&=#}.%4~#%#L!2#}*%#*  !.4},%!8#  2,O#L#* d!.!O&O#}.%4}c%#L!A#}*%#* 1!.!O&=#}.%4~#%#L!2#}*%#* Q!.4},%!8#  !,W#L#* ;%!.!W&O#}.%4}c%#L!A#}*%#* q!.!W&=#}.%4~#%#L!2#}*%#* }(!.!8#  Q,G&O#}.%4}c%#L!A#}*%#* X%!.!G&=#}.%4~#%#L!2#}*%#* u%*!I4(!J#L,J#}z%4(!O#L,O#}z%4(!W#L,W#}z%/I!K!J4.#}*%#~.%!O4.#}*%#~.%!W4.#}*%#~.%/J!.4},%!G#L#* }M%!3&1M& !3E/3!.&e%-/.!I4(!G#L,K#}z%/I!J!K4.#}*%#~.%/K!8&1M,8!6F0 *(1(1!K! #=(2#}#! #=(O!I#}F#d#~6+1!I42#&!K4}x%#}##d#~6y0%& 5.*! x)6,_[  +   :9}Gy0%(1!%y+1#5                /A5%*!(!%&(7-/=! H(k/3! H(!/8#5                /A!5&;%-/.!(/6)1!6!8#   !.H(+,?!.H( ,*#h  #}!  %!.#h !#}8%#@%,2!2!3#   #:%#@%#:%!?&6-!*#h 6#}!  %!.H(O!.H(2#h  #}!  %#@%#@%,2#}6!8#  2!.H(5,?!.H(6,*#h  #}!  %!.#h H#}8%#@%,I!I!3#  2#:%#@%#:%!?&6-!*#h 6#}!  %!.H(k!.H(R#h  #}!  %#@%#@%,I#}6#0 %()+.382GIKOWaP#*  !6!8#  !!.H(w,?!.H(Q,*#h  #}!  %!.#h d#}8%#@%,J!J!3#  !#:%#@%#:%!?&6-!*#h 6#}!  %!.H([!.H(1#h  #}!  %#@%#@%,J#}6!8#  Q!.H(U,?!.H(} ,*#h  #}!  %!.#h ~-#}8%#@%,K!K!3#  Q#:%#@%#:%!?&6-!*#h 6#}!  %!.H(}P!.H(}A#h  #}!  %#@%#@%,K#}6#0 %()+.382GIKOWaP#* 2!6!8#  1!.H(}H,?!.H(}(,*#h  #}!  %!.#h ;%#}8%#@%,G!G!3#  1#:%#@%#:%!?&6-!*#h 6#}!  %!.H(7!.H(q#h  #}!  %#@%#@%,G#}6!8#  d!.H(N,?!.H(}=,*#h  #}!  %!.#h }J%#}8%#@%,O!O!3#  d#:%#@%#:%!?&6-!*#h 6#}!  %!.H(z!.H(}V#h  #}!  %#@%#@%,O#}6#0 %()+.382GIKOWaP#* !!6!8#  }(!.H(~e%,?!.H(u%,*#h  #}!  %!.#h }M%#}8%#@%,W!W!3#  }(#:%#@%#:%!?&6-!*#h 6#}!  %!.H(}n%!.H(X%#h  #}!  %#@%#@%,W#}6!8#  q!.H(~D%,?!.H(}l%,*#h  #}!  %!.#h }T%#}8%#@%,a!a!3#  q#:%#@%#:%!?&6-!*#h 6#}!  %!.H(}s%!.H(~C%#h  #}!  %#@%#@%,a#}6#0 %()+.382GIKOWaP#* Q!A4}e%!2!I#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!J!K#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!G!O#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!W!a#0 %()6=?*2GIKR_]E#}N%#}u%/A!.&e%-/.!8&;%-/8!3&;%-/3!6&1M,6!=F0 *! x)6/_*!A!_[      :rX[      1}Fv}S)&)7&}:>>>8M#G#}R#}r%y0%5)*! x)6/_*!%&+}B+1!%&(p/.!_#O/A& /3)1!(!3&+7-! H(!,=!3&.7,6-#   !5&;%-!3&QN-,8H(+,?!8H( ,*#h  #}!  %!8# +!#}8%#@%,2!2! H(k,0!6-#   #:%#@%#:%!?&6-!*#h 6#}!  %!8H(O!8H(2#h  #}!  %#@%#@%,2#}6!=!6&2}7,6-#   !8H(5,=!8H(6,?#h  #}!  %!8#h)H#}8%#@%,I!I!6!0-#   #:%#@%#:%!=&6-!?#h 6#}!  %!8H(k!8H(R#h  #}!  %#@%#@%,I#}6#0 %()+.382GIKOWaP,J#*  !3!5-!J!A!2#@%#}6!A!I#@%#}6#0 %()+.382GIKOWaP#}0#}n%}#  !3&%-,3!.F0 **& !5!%!(!)!+2}h)5%*!5&;%-/.4./J!)/3)1!.4},%!3#   ,K#L#* !!.!K&O#}.%4}c%#L!A#}*%#* 2!.!K&=#}.%4~#%#L!2#}*%#*  !.4},%!3#  2,G#L#* d!.!G&O#}.%4}c%#L!A#}*%#* 1!.!G&=#}.%4~#%#L!2#}*%#* Q!.4},%!3#  !,O#L#* ;%!.!O&O#}.%4}c%#L!A#}*%#* q!.!O&=#}.%4~#%#L!2#}*%#* }(!.4},%!3#  Q,W#L#* }M%!.!W&O#}.%4}c%#L!A#}*%#* X%!.!W&=#}.%4~#%#L!2#}*%#* u%!I4(!K#L,K#}z%4(!G#L,G#}z%4(!O#L,O#}z%4(!W#L,W#}z%/I!J!K4.#}*%#~.%!G4.#}*%#~.%!O4.#}*%#~.%!W4.#}*%#~.%/J!.&e%-/.!3&1M,3!6F0 *(1(1!J! #=(2#}#! #=(O!I#}F#d#~6+1!I42#&!J4}x%#}##d#~6y0%& 5+*!8#?)}JX%/2!8#?);X%/A! x)6,_[  +   :9}Gy0%(1!%y+1#5                /I5%*!(!%&(7-/8#5                /I!5&;%-/.!(/3)1!3!2!.H(+,6!.H( ,=#h  #}!  %!.#h !#}8%#@%,J!A!J#:%#@%#:%!6&6-!=#h 6#}!  %!.H(O!.H(2#h  #}!  %#@%#@%,J#}6!2!.H(5,6!.H(6,=#h  #}!  %!.#h H#}8%#@%,K!A!K#:%#@%#:%!6&6-!=#h 6#}!  %!.H(k!.H(R#h  #}!  %#@%#@%,K#}6#0 %()+.382GIKOWaP#*  !3!2!.H(w,6!.H(Q,=#h  #}!  %!.#h d#}8%#@%,G!A!G#:%#@%#:%!6&6-!=#h 6#}!  %!.H([!.H(1#h  #}!  %#@%#@%,G#}6!2!.H(U,6!.H(} ,=#h  #}!  %!.#h ~-#}8%#@%,O!A!O#:%#@%#:%!6&6-!=#h 6#}!  %!.H(}P!.H(}A#h  #}!  %#@%#@%,O#}6#0 %()+.382GIKOWaP#* 2!3!2!.H(}H,6!.H(}(,=#h  #}!  %!.#h ;%#}8%#@%,W!A!W#:%#@%#:%!6&6-!=#h 6#}!  %!.H(7!.H(q#h  #}!  %#@%#@%,W#}6!2!.H(N,6!.H(}=,=#h  #}!  %!.#h }J%#}8%#@%,a!A!a#:%#@%#:%!6&6-!=#h 6#}!  %!.H(z!.H(}V#h  #}!  %#@%#@%,a#}6#0 %()+.382GIKOWaP#* !!3!2!.H(~e%,6!.H(u%,=#h  #}!  %!.#h }M%#}8%#@%,P!A!P#:%#@%#:%!6&6-!=#h 6#}!  %!.H(}n%!.H(X%#h  #}!  %#@%#@%,P#}6!2!.H(~D%,6!.H(}l%,=#h  #}!  %!.#h }T%#}8%#@%,R!A!R#:%#@%#:%!6&6-!=#h 6#}!  %!.H(}s%!.H(~C%#h  #}!  %#@%#@%,R#}6#0 %()+.382GIKOWaP#* Q!I4}e%!J!K#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!G!O#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!W!a#0 %()6=?*2GIKR_]E#}N%#}u%4}e%!P!R#0 %()6=?*2GIKR_]E#}N%#}u%/I!.&e%-/.!3&1M,3!8F0 *! x)6/_*!I!_[      :rX[      1}Fv}S)&)7&}:>>>8M#G#}R#}r%y0%5(*! x)6/_!8#?)}JX%/2!8#?);X%/A*!%&)}>+1!%&(p/8!_#O/I& /3)1!(!3&+7-!2!5&;%-!3&QN-, H(+,6! H( ,.#h  #}!  %! # +!#}8%#@%,J!A!J#:%#@%#:%!6&6-!.#h 6#}!  %! H(O! H(2#h  #}!  %#@%#@%,J#}6!2! H(5,6! H(6,.#h  #}!  %! #h)H#}8%#@%,K!A!K#:%#@%#:%!6&6-!.#h 6#}!  %! H(k! H(R#h  #}!  %#@%#@%,K#}6#0 %()+.382GIKOWaP,G#*  !3!5-!G!I!J#@%#}6!I!K#@%#}6#0 %()+.382GIKOWaP#}0#}n%}#  !3&%-,3!8F0 **& !5!%!(!)!+2}h)*&%*/.!5&;}4-}3 !.*~.8..z8B.S(}i%}D!(&A}>+1!(&+p/2)1!%!J&(7-H( ,(&~c}wb}: F+1!J&+7/G!(&~c}wb}: f/()1!)!(}=,*&8C!G}7!*&%p&5C-&(7,*-,AH( &>>>>8C&;;;}S8~_+1!+!*-}E( ~7/R!.!*-}E( /P4 &!M,0}3 !P~>/=(1!R~>,?}O,_V>>>>>>>8}^d+1[      }:B/8!=!_Vw}J}a&>8M~.v,3!3~B}I0%!3}1[     1~c1}H+1[      :B[        !3[        }HE/85(*!3}S(&>8-}.Vw}[r/85%*[      }:B/8!P}F    h0 !P}F  q&}60 !=[      !1v,3!3~B}I0 !=/6!?/3)1!6~B!6}I+1!6!6X/6!3!3~O}u~>,3!3vY0%5(**!6&~m!3}OV;;;;;;;6~ ~(}aM}Tv[     ;}Y1}H0 [      :9/8!6}S(,5& }P0 )1!3!8v/8!5&%}>/*!5&%M/5!*0 **(1!8}OV>>>>>>>>> }^V}p;;;;;;}:> }W0 !?!=2~A),8[      ;T}G0 !8[      :F}H0 !8!8}OV;;;1}iV;;;;B}^r,3}Q}1!3[      !}Lv}H0 !0!?#O!3#,%2~+)[ 2    :9[ t>>>>}K94}t%!=#, ,O!0# + ,I#@%,W#/ !W#/%}Q!I#5                #@%!O!0# +2#@%#:%!O!O4~i#@%,K!K!O#^%#^%,a#^%,O!I!I4~i#@%,K!K!I#^%#^%,I#^%,K#@%!a!K#@%!O!I#@%!a!I#@%!W#^%#:%#:%#:%#:%,K#/ !K#/%}QX[        }HE!3v/8*!0&!-}3 !A(}i!8}u! y0 ]!8}OVw}J}a&>8M,5&A&> ! &%}],0E,*}Y+1}F   z}F  ;B!0E5%*!5&%!*M,*!*!5}AE,5!*M&?&8!0E,*7!8!*!5M&>8-}.Vw}[rv}w}S)-&27~)*!A}E( }l} ( *!(&%M!(C,(0 **!J&%-,J!2F0 ***}1%(%S%B(1(1! &A-&qC,)! }>+1)1!%! &(7-& T( ! &%-, !)F0 5(* *!)0 5%*!%!)&(7-/ )1!%#   !(#}*%!%#  2#}*%!%#  !#}*%!%#  Q#}*%/(!%&1M,%! F0 **!(#E !(#E%-!(#E(-!(#E)-*~9%(+B%S! &A-&qC,)! }>+1)1!(! &(7-& T( ! &%-, !)F0 **2}[)/.!%/ !)+1!(!)&(7-/))1! !8!.!(#   !(#  2#})%!(#  !!(#  Q#})%#l#Y#}H,+&>%C,3&)7-#(  #}v%#*  ! !3j&%7-, !.!+&6p,+&)7-#(  !8#}v%4~Z%#}v%#*  ! !+j&%7-/ !84}g%#}v%/8!(&1M,(!)F0 **! !%M&%n*}b%()S%B! &A-&(p&}S>>>)C,=+1!+#G/6!.#G/8& / )1!%! &+7,+-!6!)! &)7-#+  #}*%,3#*  !(!+-!3!8!3#050JA2GIKOWaPR_]E#~k%#*  !3/8! &%-, !=F0 ***~0%((S%B! &A-&(p&}S>>>)C,3+1!)#G/.& / )1!%! &+7,)-!(!)-#   ,+#5                !+#050JA2GIKOWaPR_]E#}*%,+#5                !+#06=?*50JA2GIKOWaP#}*%,+!.#}*%#*  !.!+!+#050JA50JA50JA50JA#}*%/.! &%-, !3F0 ***}..%3B4 &;!M,.}3 )1!.!+&+7-#5                #*+ !+&%-,+&;(F0 *! &qC,++1!(!+-/+!.&;6-/3!.&;2-/8!.&;R-/6)1!.!(}/  &(7-,)!)H( &%-T( !3!(}/ %&(7-,)!)H( &%-T( !8!(}/ (&(7-,)!)H( &%-T( !6!(}/ )&(7-,)!)H( &%-T( !.!(}/ +&(7-,)!)H( &%-T( !3!(}/ .&(7-,)!)H( &%-T( !8!(}/ 3&(7-,)!)H( &%-T( !6!(}/ 8&(7-,)!)H( &%-T( !.!(}/ 6&(7-,)!)H( &%-T( !3!(}/ =&(7-,)!)H( &%-T( !8!(}/ ?&(7-,)!)H( &%-T( !6!(}/ *&(7-,)!)H( &%-T( !.!(}/ 5&(7-,)!)H( &%-T( !3!(}/ 0&(7-,)!)H( &%-T( !8!(}/ J&(7-,)!)H( &%-T( !6!(}/ A&(7-,)!)H( &%-T( !(&2-,(!+F0 *!+/(*! &AC, +1& /+)1!%!(!+-}/  &(7-,3!3H( &%-T( !+&%-,+! F0 **!.&;R-/3!.&;2-/8!.&;6-/6& /+& /()1!%!+&(7, -,)!)H( ! !3-H( ! !8-H( ! !6-H( ! !.-H( ----, T( !+&%-,+!(! E/(!+&;(F0 *!.&;!-}3 !(*}w%%)B(1! y+15%*!)y+1)1!.!(!8&(7-H( !+M,)}>+1!%!)&(7-,)!)H( &%-T( &%/3*!8&%-,8! F0 *5%*)1!.!(!8&(7-H( !+M,6}>+1!%!6&)7-,3!3}2) !)!8&)7-}2) z}0) &%/3*!8&%-,8! F0 **!3*~b%((B%}D! +1)1(1!(!+&)7-}2) ,.V>>>>>>>>> }^d0 !.V;;;;;;;}:> }^V;;;;;;;}:> }@0 &%!.Vw}J}a&>AC,)!)&%~_E,)!%H( }%+1!%!)T( *!)!%H(+~_0 !%!)T(+*!+&%-,+! F0 ***~8((3B)}D! +1)1(1!(!=&(7-H( !+M,6!.}B0 !%!3!6N&)7-/6!)!=&)7-}2) ,JV;;;;;;;}:> }^/A!JV>>>>>>>8}^/2(1!JV>>>>>>>>> }^d0 !AV;;;;;;;}:> }@0 !6!6}2) V(~ }0) &%/*&%!JVw}J}a&>AC,?!?&%~_E!8M,5&.p,0&.-!3}>0%!6!0&)7-,6!6}2)6!JV9}qV%~ ,JV;;;;;;;6V !?E!2~ ,A!5&mC,?}.}[,2V>>>>A}^}Dz}0)6!6!6}2)2!2V!}J!J}Dz}0)2!6!6}2)R!AV!}J&!!?M}.}J!J}Dz}0)R5%*(1!Ad+1!6!6}2) V%V(!JV ~6E~ }0) 5%*!6!6}2) &+!JV9}J}a7}.V5!2dE~ }0) *&%/**!=&%-,=! F0 **!**}+%)(B%}D%z4 &2M,.}3 !.& }# A!.& }R 0!.!+& F}# 5!.!)&~u6MT(6!.!(&%MT(+! +1)1V%/8[       ;/6!%!(!3N&)7-,)}2) V%}9+1!.&+-!)&6-&%2./6!)}2) /8*!%!3&)7-!6[      :B!8V+}^d,)E[      :>[      }:B!)E!8V6}^dE}5) !3&%-,3! F0 **!.&2-}3 *}(%(B(1! y+15%*)1!(!%!)-#   #5                #4#}H&Bf&>>)&B! !)M,(7&Bf!(&2}BECj-/(!)&2-,)! }%0 **!(*~t%(.B%S2}[)/3!%/)! +1)1!)!6!3!(!.-#   #5                #4#}H&Bf&>>)&B! !.M,+7&Bf!+&2}BEC,+&>%C,8&)7-#(  #}v%#*  !)!8j&%7-,)!3!+&6p&>%C,+&)7-#(  !6#}v%4~Z%#}v%#*  !)!+j&%7-/)!64}g%#}v%/6!.&2-,.! }%0 **!)!%M&%n*~k%(.S%z! +1[      :9!.}T,*}r#O/8[      :9!+}T}r#O/6!)#G/=!*#O/?& /.)1!%!.&(7-!6!=!(!.&%7-#~g  #~J%#}*%#}8%4}5#:%#@%#n,3!?!8!34}5#:%#@%#n#@%#^%4}Z#:%,3!3#0 %()6=?*2GIKR_]E#}o   !.&(-,.! }%0 ***~F?)6}D)SAB4 &2M,a}3 !%/O(1!3y0 ! y0 V;;;;;;;}:> V;;;;;;;e> !)&6}],E,WEV !8&+C,PE/5V V!!WE/*&)&(!EE/k!8&+p&%C&%M}s!8&6C}.VU}[}),=!=V;;;;;;;;;B}^,0!=!PE,6})/J!6#I/G!6V!}J}a#G/I!3&%M,_& !3&G}%E&+7/m!3&2}>/c)1!(! !.!+M,8! !8}%E,g!)N,8-/W(1!8y0 !O!m-/]!(/8)1(1!8!(M!kp!+-!3}%0 !]}2) /6(1(1(1(1(1!Py+1!6!J})/6!Ey0%!8!W}B03!6#I/2)1!2!8#   !G#}@#~L%!2!8#  2!G#}@#~L%#})%!2!8#  !!G#}@#~L%!2!8#  Q!G#}@#~L%#})%#l#}H,K&>>)F0)!8&1M,8!W}%0 *53*!6!=}),6!6V9}q,6})!6}i!]~m(5V9}[~ !0})/6!)&6}]+1!8!W}B03!6#I/2)1!2!8#   !G#}@#}P!2!8#  2!G#}@#}P#})%!2!8#  !!G#}@#}P!2!8#  Q!G#}@#}P#})%#l#}H,K&>>)F0+!8&1M,8!W}%0 *53*!8!W}B0.!6V!}J}a#G/2)1!2!8#   !I#}@#}]!2!8#  2!I#}@#}]#})%!2!8#  !!I#}@#}]!2!8#  Q!I#}@#}]#})%#l#}H,K&>>)F0.!8&1M,8!W}%0 *5.*!8!W}B0+!6V!}J}a#G/2)1!8#   !I#}@!2#}L!8#  2!I#}@!2#}L#})%!8#  !!I#}@!2#}L!8#  Q!I#}@!2#}L#})%#l#}H,K&>>)F0)!8&1M,8!W}%0 *5+*!8!K&Bf}=&(7-/85)*!8!K&Bf}=&(7-/85(*!8!K&Bf}=&(7-/85%*!8!K&Bf}=&(7-/8*!8!W}B0%V>>>>>>>>> (}D!)&6}]+1!8}2) 5%*!8~m( V!}[*,6V>>>>>>>>> }^,?!6V9}q,A})!A}i!?!5~1E!6!PE!=})/?(1!8!(M!kp!+-,K!3}%,Ry+1!?!]}2) }!0%*!a!6V9}J~3(5!a!KT(6!a!?}0) !cy+1& /R(1!K!_!K!_}%E,Ky0 )1!?!O!K&+7-,!&2M,/}2) }!+1!K/R5(*!!!/# ) #*) !K&%M,K0 **!O!R&+7-!a# ) #*) 5%*!O!3!3!K&Bf-& !RE!a2~J)*!)!8-,8!W}%0 **!+!g-!.}%0%!_/8!c+1)1!a!O!8&+7-,(# ) #*) !(!O}2) }0) !(!O}2)6}0)6!O!8& !a2~J)!8&%M,80 **& /8(1!Py+1)1!O!8&+7-,(!(}2) !=})!*}J}0) !8&%-,8!3F0 5(* *)1!O!8&+7-,(!(}2) !=}),6!6V9}q,6})!6}i!(~m(5V9}[~ !*}J}0) !8&%-,8!3F0 **!O!3&+7-/O& /+!W/(! !gM, 0 **!a&2-}3 !O!%M&+n*}U%(+B)}D!)H(5/8!)H(6/3!)}2) /6(1!%!(&%7,.&%}7,+~_+1!(/)5%*)1! !%!.&(-,)~_+B!+.!+! !)&+7-,)}2) ,=! !+&+7-,.}2) ,?~6!)H(6!.H(6}>!=!?}@C}7-*,)&+7-,+}2) ,=!6};+1!(/)5(*!3!+H(6}>!6!=}@C+1!(/)5(*! !(&+7-!+# ) #*) !)/(!)&%7,.&%}7,+!%}%0 **! !)&+7-, !8T(5! !3T(6! !6}0) *}# ! &A-&qC, +1! !%-/ )1!%!(#   #Y#*  !(&2-/(!%&2-,%! F0 ***~g%%S! &A-&qC, +1! !%-/ )1!%!(#   ,)&8#N!)#5                #}34E#L#d#*  !(&2-/(!%&2-,%! F0 ***~3 ! &%7&g-&}(C, +1! !%-/ )1!%!(#   #}p%#*  !(&2-/(!%&2-,%! F0 ***}(%%S! &%7&g-&}(C, +1! !%-/ )1!%!(#   ,)&A#~b%!)#5                #}_4_#L#d#*  !(&2-/(!%&2-,%! F0 ***~6 ! &%7&g-&}(C, +1! !%-/ )1!%!(#   #5                #}_4_#L#*  !(&2-/(!%&2-,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #}Q%#*  !%!(#  2#}Q%#* 2!%!(#  !#}Q%#* !!%!(#  Q#}Q%#* Q!(&1M/(!%&1M,%! F0 ***~^%%%S! &(7&U-&1C, +1! !%-/ )1!%!(#   ,)&m#}s%!)#5                #} 4W#L#d#*  !%!(#  2,)&m#}s%!)#5                #} 4W#L#d#* 2!%!(#  !,)&m#}s%!)#5                #} 4W#L#d#* !!%!(#  Q,)&m#}s%!)#5                #} 4W#L#d#* Q!(&1M/(!%&1M,%! F0 ***r% ! &(7&U-&1C, +1! !%-/ )1!%!(#   #5                #} 4W#L#*  !%!(#  2#5                #} 4W#L#* 2!%!(#  !#5                #} 4W#L#* !!%!(#  Q#5                #} 4W#L#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #~&%#*  !%!(#  2#~&%#* 2!%!(#  !#~&%#* !!%!(#  Q#~&%#* Q!(&1M/(!%&1M,%! F0 ***}U%%%S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)&9#~F%!)#5                #~2%4}2#L#d#*  !%!(#  2,)&9#~F%!)#5                #~2%4}2#L#d#* 2!%!(#  !,)&9#~F%!)#5                #~2%4}2#L#d#* !!%!(#  Q,)&9#~F%!)#5                #~2%4}2#L#d#* Q!(&1M/(!%&1M,%! F0 ***~?% ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #5                #~2%4}2#L#*  !%!(#  2#5                #~2%4}2#L#* 2!%!(#  !#5                #~2%4}2#L#* !!%!(#  Q#5                #~2%4}2#L#* Q!(&1M/(!%&1M,%! F0 ***M ! &(7&U-&1C, +1! !%-/ )1!%!(#   #~W%#*  !%!(#  2#~W%#* 2!%!(#  !#~W%#* !!%!(#  Q#~W%#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #~W%#*  !%!(#  2#~W%#* 2!%!(#  !#~W%#* !!%!(#  Q#~W%#* Q!(&1M/(!%&1M,%! F0 ***~^(%%S! &(7&U-&1C, +1! !%-/ )1!%!(#   ,)#5                #[4g#L!)#5                #}F4~K%#L#d!)!)#V!)#L#d#*  !%!(#  2,)#5                #[4g#L!)#5                #}F4~K%#L#d!)!)#V!)#L#d#* 2!%!(#  !,)#5                #[4g#L!)#5                #}F4~K%#L#d!)!)#V!)#L#d#* !!%!(#  Q,)#5                #[4g#L!)#5                #}F4~K%#L#d!)!)#V!)#L#d#* Q!(&1M/(!%&1M,%! F0 ***| ! &)7&}: -&;BC, +1! !%-/ )1!%!(#   #~^%#*  !%!(#  2#~^%#* 2!%!(#  !#~^%#* !!%!(#  Q#~^%#* Q!(&1M/(!%&1M,%! F0 ***| ! &+7&:%-&;}DC, +1! !%-/ )1!%!(#   #~^%#*  !%!(#  2#~^%#* 2!%!(#  !#~^%#* !!%!(#  Q#~^%#* Q!(&1M/(!%&1M,%! F0 ***}z(%%S! &)7&}: -&;BC, +1! !%-/ )1!%!(#   ,)#5                #}Y4/#L!)#5                #}%4}I#L#d!)!)!)#}A#L#d#*  !%!(#  2,)#5                #}Y4/#L!)#5                #}%4}I#L#d!)!)!)#}A#L#d#* 2!%!(#  !,)#5                #}Y4/#L!)#5                #}%4}I#L#d!)!)!)#}A#L#d#* !!%!(#  Q,)#5                #}Y4/#L!)#5                #}%4}I#L#d!)!)!)#}A#L#d#* Q!(&1M/(!%&1M,%! F0 ***~;%%(B! &A-&qC, +1! !%-/3!.&Bf, &(7&2C/.! &)7&2C/8! &+7&2C/ )1!%!+#   !)#   !(#   #5                #4#}9#*  !+!.-/+!)!8-/)! !(-/(!%&2-,%!3F0 ***~Y%(%S(B! &%7&g-&}(C, +1!.&Bf&)7&!C/8!.&+7&Bf,.&!C/6!.&2C/.! !%-/ )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)K+O.W3a8P#}9#*  !%!+#  2!)#  2!3!3#06R=_?]*E5k0cJgAm#}9#* 2!+!8-/+!)!6-/)!(!.-/(!%&!-,%! F0 ***~G(((S(B! &(7&U-&1C, +1!.&+7&Bf,6&e C/=!.&Bf&.7&e C/.!6&2C/6! !%-/ )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)K+O.W3a8P,8!8#0 %2G()IK+.OW38aP#}9#*  !%!+#  2!)#  2!8!8#06=R_?*]E50kcJAgm#}9#* 2!%!+#  !!)#  !!3!3#06R=_?]*E5k0cJgAm,3!3#0 %2G()IK+.OW38aP#}9#* !!%!+#  Q!)#  Q!3!3#06=R_?*]E50kcJAgm#}9#* Q!+!=-/+!)!.-/)!(!6-/(!%&1M,%! F0 ***~2+()S(B! &)7&}: -&;BC,=+1!.&Bf, &.7&;%C/.! &37&;%C/?! &+7&2C/ !%!=-/=)1!%!+#   !)#   !(#   #5                #4,3!3#0 2%G(I)K+O.W3a8P,8!8#0 %2G()IK+.OW38aP,6!6#0 %()2GIK+.38OWaP#}9#*  !%!+#  2!)#  2!6!6#06=?*R_]E50JAkcgm#}9#* 2!%!+#  !!)#  !!8!8#06=R_?*]E50kcJAgm,8!8#0 %()2GIK+.38OWaP#}9#* !!%!+#  Q!)#  Q!8!8#06=?*R_]E50JAkcgm#}9#* Q!%!+#  1!)#  1!3!3#06R=_?]*E5k0cJgAm,3!3#0 %2G()IK+.OW38aP,8!8#0 %()2GIK+.38OWaP#}9#* 1!%!+#  d!)#  d!8!8#06=?*R_]E50JAkcgm#}9#* d!%!+#  }(!)#  }(!3!3#06=R_?*]E50kcJAgm,3!3#0 %()2GIK+.38OWaP#}9#* }(!%!+#  q!)#  q!3!3#06=?*R_]E50JAkcgm#}9#* q!+!.-/+!)!?-/)! !(-/(!%&;%-,%!=F0 ***}K6(+S(B! &+7&:%-&;}DC,?+1!.&Bf, &37&;(C/.! &87&;(C/*! &+7&2C/ !%!?-/?)1!%!+#   !)#   !(#   #5                #4,8!8#0 2%G(I)K+O.W3a8P,3!3#0 %2G()IK+.OW38aP,6!6#0 %()2GIK+.38OWaP,=!=#0 %()+.382GIKOWaP#}9#*  !%!+#  2!)#  2!=!=#06=?*50JAR_]Ekcgm#}9#* 2!%!+#  !!)#  !!6!6#06=?*R_]E50JAkcgm,6!6#0 %()+.382GIKOWaP#}9#* !!%!+#  Q!)#  Q!6!6#06=?*50JAR_]Ekcgm#}9#* Q!%!+#  1!)#  1!3!3#06=R_?*]E50kcJAgm,3!3#0 %()2GIK+.38OWaP,6!6#0 %()+.382GIKOWaP#}9#* 1!%!+#  d!)#  d!6!6#06=?*50JAR_]Ekcgm#}9#* d!%!+#  }(!)#  }(!3!3#06=?*R_]E50JAkcgm,3!3#0 %()+.382GIKOWaP#}9#* }(!%!+#  q!)#  q!3!3#06=?*50JAR_]Ekcgm#}9#* q!%!+#  ;%!)#  ;%!8!8#06R=_?]*E5k0cJgAm,8!8#0 %2G()IK+.OW38aP,3!3#0 %()2GIK+.38OWaP,6!6#0 %()+.382GIKOWaP#}9#* ;%!%!+#  u%!)#  u%!6!6#06=?*50JAR_]Ekcgm#}9#* u%!%!+#  X%!)#  X%!3!3#06=?*R_]E50JAkcgm,3!3#0 %()+.382GIKOWaP#}9#* X%!%!+#  }M%!)#  }M%!3!3#06=?*50JAR_]Ekcgm#}9#* }M%!%!+#  e%!)#  e%!8!8#06=R_?*]E50kcJAgm,8!8#0 %()2GIK+.38OWaP,3!3#0 %()+.382GIKOWaP#}9#* e%!%!+#  }+%!)#  }+%!3!3#06=?*50JAR_]Ekcgm#}9#* }+%!%!+#  t%!)#  t%!8!8#06=?*R_]E50JAkcgm,8!8#0 %()+.382GIKOWaP#}9#* t%!%!+#  :%!)#  :%!8!8#06=?*50JAR_]Ekcgm#}9#* :%!+!.-/+!)!*-/)! !(-/(!%&;(-,%!?F0 ***~,=)?B6S.z4 &;RM,8}3 &}Mt?x) [        Y+14 &X%M,.}3 !.#5                #*+u%!.#5                #*+;%[      :9/R&%/3)1!P/_!.!R,](z(1!3&e }B+1!3}T[      u9v/P!3&~&%}%0%[      :r/R[      21!P}Q5(*[      :9/R!3}T[      u9v5%*[       1!P}Q/R[      :9*,Pv!_!Rv}Q,E[        X[      :9!_!Pv!]!RvX,_[        X}r,]v#O4}z%#L,A#*+1!.!]#O!E#O!_#O!A#@%#^%#5                !A#5                #@%#^%#:%#@%,2!2!A#:%,A!A!A#@%,A#@%!A!A!A4q#@%4}{%#:%#@%47#:%#@%4~^%#:%#@%#:%#*+d!.!.# +u%#*+Q!.!.# +d#*+2!.!.# +;%#*+!!.!.# +1#*+ !.&t -!.&!-!.2~*)!.!.# +q#*+u%!.!.# +}(#*+;%!3&+7!.# +;%!.# +u%#0 %()+.382GIKOWaP#*+Xt?!3&%-,3&}p(F0 *!.&X%-}3 *!%+1!%&%-,0/?)1&!!0!*M,.&%p,3!3&!}BE!8&;+-!)!*&)7,=-!+!=-! G( !.&(}B+1&!&%!?&%p,.!.&%~_E,.!.&!}BE/5& /.)1!8&;+-!.&}+ N-,3!3# +Q,K!3# + ,G4/!G#}{%!3# +!,I#}m%#}U%,2#@%4d#:%4}@#:%,A#@%!3# +2,O!I!2#@%4d#:%4}@#:%,2#@%#^%#*+Q!3!I!A#@%!G!2#@%#^%#*+!!3!O!A#@%!K!2#@%#:%#*+2!3!G!A#@%!I!2#@%#:%#*+ !8!.&+7-4}d%!A!A4+#L4/!2#^%#}@#:%#^%&+#}X%4}K%#~.%#*+ !.&%-,.!5F0 *!(!=-/=& /.)1!=!.&+7,6-!8&;+-!.&}+ N-,3# +1!8!6-,6H(6,J&Xt?-!6H( ,6#h Xt?#}!  %,24/!3# + ,G!3# +2,I#:%#}U%,K!3# +!,O!3# +Q,W#:%#@%4}z%#L,A#:%,a!A!a!2#^%#^%!K!O!G!A#@%#^%!W!I!A#@%#^%#:%#@%,2!2!A#:%,A!A!A#@%,A#@%!A!A!A4q#@%4}{%#:%#@%47#:%#@%4~^%#:%#@%#:%!J&~Ct?-!6#h ~Ct?#}!  %#:%#:%#:%#d#*  !.&%-,.!5F0 **!?&1-/?!*&1M,*!%}%0 **!8&;R-}3 *}p((3S)B! +1)1!)!?&+7,5-#   /.!%!?&}+ N-,*!(!5-#   ,+4+#L#*+1!*!+#}{%,+4+#L4/#d!+!+!.!+!.#}{%#}m%#5                #F4/#L#d,3#}{%,6#}m%4:%#}m%46#L,846#}A4^%!8#}e%#L,8#@%!+46#F#}9,+4}-#L,=#*+!!*!.4+#L4/#d!8!3#@%!646#F#}9,.4}-#L,3#*+ !*!+!=#^%#*+Q!*!.!3#^%#*+2!?&%-,?! F0 ***>%(+S%B! +1& /))1!%!)&}+ N-,6!(!)&+7-#   ,.4+#L#*+1!6!.#}{%,+4}-#L,8#*+!!6!+!8#^%#*+Q!64/!.!.#@%,.#^%,8!.#~^%!84}I#:%#^%!+!+4~i#@%,3!3!+#^%#^%,+#^%,3!3#@%!+!3#@%,3!3!+!+#@%!.#^%#:%#:%#:%#^%,.#:%#}K%,34}-#L,+#*+ !6!.!8!+!+#@%#^%#:%!3!+#:%4@%#}m%#}U%#*+2!)&%-,)! F0 ***;6(*S?B4 &;kM,G}3 !%+1! &%}],A}.#I/5#5                4}U%!AE/0!%&%-,P/W)1&!!P!KM,A&%p,I!I&!}BE!G&;2-!)!K&)7,O-,a2~F)(1!A&(}%0 &!&%!W&%p,A!A&%~_E,A!A&!}BE/I& /A)1!G&;2-!A&QN-,R# +!/3!G!A&37-,2!R# +2,64~,%#L,.!.#@%,+4~g#@%,84/#:%,=#*+!!2!.4~5%#@%!+#@%,*!.#:%,?#*+ !2!8!=4}I#:%#^%!+!6!.#:%!3!6!.#^%#:%,3#@%,8#:%,+!+#@%!+!+!+!+!+4~8%#@%4}m%#:%#@%4}:%#:%#@%4}y%#:%#@%4}k%#:%#@%4}|%#:%#@%!84~g#@%#:%#:%#*+Q!2!*!?!.#^%#^%!3!8!.#@%!3!+#@%#:%4~5%#@%#:%!+!6#@%!+!+!+!+!+!+4}S%#@%4#%#:%#@%4}8%#:%#@%4>%#:%#@%4;(#:%#@%4}p(#:%#@%4}b(#:%#@%#:%#:%#*+2!A&%-,A!IF0 *!(!O-/O& /A! &(}]+1)1!O!A&+7,2-!2!a-#   ,6!G&;2-!A&QN-# + !5#}f%,+!+#0 %() %()6=?*6=?*4W#L#}Q%,+4+#L4/!G!A&37-,2# +2,3!2# +Q,8!+#}9,.!.!2# + ,=!2# +!,*!+#}9,?#:%,.!?#^%#^%!.!.4}^(#L,.#^%#:%,?!.#:%#}U%,J!*!=!+#}9,=!8!3!+#}9,3#:%,+!.!J!+!3!+!=#^%#^%,.#:%#@%4}z%#L,+#@%#^%!.!?!+#@%#^%#:%#@%!+#:%#}@!6#}{%!0#}%#}9#*  !A&%-,A!IF0 5(* *)1!O!A&+7,2-!2!a-#   ,.!G!A&37-,2# +!!2# +Q#:%!2# + !2# +2#:%!G&;2-!A&QN-# + !5#}f%,+!+#0 %() %()6=?*6=?*4W#L#}Q%#}9!+&~3#~+%4+#L#}@!.#}{%!0#}%#}9#*  !A&%-,A!IF0 **!W&1-/W!K&1M,K!%}%0 **!G&;k-}3 *~7.%(B4 &t+M,(}3 !(#5                #*+}M+!(#5                #*+u+!(!(# +}M+#*+}M(!(!(# +u+#*+u(!(!%#*+X+!(!%#~^%#*+;+!(!(# +X+#*+X(!(!(# +;+#*+;(!(&e+-!(&X(-!(&;(-2~T)!(#5                #*+:)!(!%#*+t)!(!(# +:)#*+}+)!(!(# +t)#*+e)!%#}{%,%!%4~ (#@%,%#}Y#~6+1&%/))1!(!(# +:)#*+:%!(!(# +}++#*+}+%!(!(# +t)#*+t%!(!(# +e+#*+e%!(&X)-!(&t%-!(&e%-2~T)!(!(# +}M)#*+}M%!(!(# +X)#*+X%!(&t)-!(&X%-!)}T#O2~p)!(!(# +:)#*+u%!(!(# +t)#*+;%!(&t(-!(&;%-!)&%7&%}7}T#O2~p)!(!(# +}+)#*+q!(!(# +:(#*+d!(!(# +e)#*+}(!(!(# +t(#*+1!(&;)-!(&t -!(&1M2~*)!(!(# +u)#*+}+)!(!(# +;)#*+e)!)&%-/)!(# +t)#}{%!%#}Y#~60 **!(4})(#*+}+(!(!(# +}+)#*+Q!(!(# +}+(#*+2!(4}[(#*+e(!(!(# +e)#*+!!(!(# +e(#*+ ! !(&!-!(2~T)!(&t+-}3 *}b)((B=S4 &X%M,.}3 !.&;%-,34}t%!)#, ,?!(#O!(!+~%v#,%,0#:%,84}q(#L,*2~+)!.#5                #*+q!.! #O#*+}(!.# +;%/6!.# +u%/J!.!%#?) #*+1!.!%#?)6#*+d!.!.# +q#*+Q!.!.# +d#*+2!.!.# +1#*+ !.!.# +}(#*+!!3!.&!-!.2~T)!.x)u%/ !.# +;%/=!.&X%-}3 !=!6!6#06=?*50JAR_]Ekcgm,A#:%,5!6#^%#/ !J!8!*#^%!0!8!?#^%,6#^%!?!8!6#^%#^%#:%#:%!*#}U%4}B#@%#:%,8!8#06=?*50JAR_]Ekcgm#/ ! !8#/ }QX!A!5!=#^%,8#^%!=!5!8#^%#^%#:%#/ XX*~=6()B)S4 &;8M,+}3 !+! }5)}T.!+! }5)}M.&%!+&;.-!+&}M.-2~F)(1!+H(;.&)C,.y+1!(/ 5%*)1!%/ !.&%}>/3!(~%/%!.&%M/.! /(!30 **!+!+# +X.,8!8!+# +u.,=#:%,8!=#^%,6#^%!=!8!6#^%#^%#:%,=#*+}+.!+!+# +}+.,6#*+}+)!+!6#*+}M)!+!8#*+e.!+!+# +e.,6#*+e)!+!6#*+X)!+&t3-!+&e)-!+&X)-2~T)!+#5                #*+}+3!+4/#*+e3&]/.)1!+!+# +:3#*+u)!+!+# +t3#*+;)!+&X3-!+&;)-!.!.&BfN~.#O&%!.M!.N~.#,%2~p)!+!+# +}+3#*+:(!+!+# +}M3#*+}+(!+!+# +e3#*+t(!+!+# +X3#*+e(!+&;3-!+&t(-!+&e(-2~T)!+#5                #*+:.!+!+# +u3#*+}M(!+!+# +:.#*+u(!+4/#*+t.!+!+# +;3#*+X(!+!+# +t.#*+;(!.&(}>/3!+&e3-!+&X(-!+&;(-2~*)!.&(M/.!30 *!+!=[        #,%#*+}M3!+!+# +}+3#*+:%!+!+# +}M3#*+}+%!+!8[      :9#,%#*+X3!+!+# +e3#*+t%!+!+# +X3#*+e%!+&t+-!+&t%-!+&e%-2~T)!+#5                #*+}++!+!+# +:+#*+}M%!+!+# +}++#*+u%!+!%#O! #,%#*+e+!+!+# +t+#*+X%!+!+# +e+#*+;%!+&t3-!+&X%-!+&;%-2~T)!+!+# +:3,8!8#06=?*50JAR_]Ekcgm#*+}+3!+!+# +:3#*+q!+!+# +}+3#*+d!+!+# +t3,8!8#06=?*50JAR_]Ekcgm#*+e3!+!+# +t3#*+}(!+!+# +e3#*+1!+&;+-!+&t -!+&1M2~*)!+#5                #*+:)!+!+# +u+#*+Q!+!+# +:)#*+2!+!)#O#*+t)!+!+# +;+#*+!!+!+# +t)#*+ !+&X+-!+&!-!+2~*)!+x)X+/ !+&;8-}3 ! *~U.(2S%B! &%-, &(}B+1! &%p/O!)#?) ,*!)#?)6,5#:%/0& / )1!%! &+7,)-!*!(!)-#   ,.4}Z#@%!.!.4}=#}%,3#}9,84j#}f%,+!+#0+.3850JAOWaPkcgm&O#}s%#}8%!34-#L#^%,J!8!+4};#L#}e%,34M#:%,+#E &+7&;9-# + ,A!+#E(&+7&;9-# + ,2#0 %()+.382GIKOWaP,G#:%,8!3!+4N#:%,3#^%,I!3#}U%,+4}-#L,64i#@%,K#:%,=4}-#L,?#@%!5!?#@%!0!=!?#^%!K!=!8#^%#^%!G!8!J#^%#^%!A!2#06=?*50JAR_]Ekcgm#:%!I!3!6#@%#^%!3#}U%#5                #:%!+!+#@%!+!+!+!+!+!+!+4q#@%4C#:%#@%4}7#:%#@%4f#:%#@%47#:%#@%4n#:%#@%4p#:%#@%4~g#:%#@%#:%4}B#@%!64~I#@%#:%#:%#:%#:%#@%#:%#:%4};!.!.#5                #F#}94.#5                !.4}2#}e%,+#c V>>>>>>>8}WEVBV !+#c%V>>>>>>>8}WE#g%4.#5                !.4)#L4}=#}e%,+#c V;;;;;;;:> }WEVBV !+#c%V;;;;;;;:> }WE#g%!.#5                #~L%#L#d#}9!.#5                #}%#d#*  ! &%-, !OF0 ***}V%)S! !%# + ,+!(# + ,)#:%,.!%# +2!(# +2#:%!)!.!+#^%,)#^%!+!.!)#^%#^%#:%#:%,)#:%,+#*+ ! !)!+!.#^%,)#^%!.!+!)#^%#^%#:%#*+2*~Q%%.S! !(# + ,)!%# + ,+#@%,8!(# +2!+#@%!)!%# +2#@%#:%!)!)4~i#@%,.!.!)#^%#^%,)#^%,.!+!+4~i#@%,3!3!+#^%#^%,+#^%,3#@%!)!3#@%!.!+#@%!)!+#@%!8#^%#:%#:%#:%#:%,)#:%,+#*+ ! !)!+!8#^%#^%#*+2*~8%%3S! !%# + ,)!(#}U%,+!%# +2!)!+!(#@%,)!(#5                #@%!+#5                #@%#:%!(!(4~i#@%,.!.!(#^%#^%,.#^%,8!+!+4~i#@%,3!3!+#^%#^%,3#^%,6#@%!.!6#@%!8!3#@%!.!3#@%!)#^%#:%#:%#:%#:%,.#:%,3#^%!.!3!)#^%#^%#^%#:%!(#}U%,(#:%,)#*+ ! !(!)!+#^%#^%#*+2*~l3(5S(B!%!%4j#}f%,=4};#L#}e%,%!%4M#:%,?4N#:%,)#^%,+!)!%#:%,(#}U%,)!)#@%/.#5                /%&3/J)1!.!%#@%!J&+7#?)u}>#:%/%!J&)}>/A!J&%M/J!A0 *!)!)4~i#@%,3!3!)#^%#^%,3#^%,6!6#@%!3!6#@%,8!8!3!3#@%!.#^%#:%#:%#:%!)!+!(!)#@%,8#^%!(!(4~i#@%,+!+!(#^%#^%,+#^%,*!6#@%!+!6#@%!3!*#@%!+!3#@%!8#^%#:%#:%#:%#^%!(#}U%,*#@%,(!(#:%#:%/5!.!.4~i#@%,(!(!.#^%#^%,+#^%/8#5                /(&(/J)1!5!%#@%!.!(#@%#:%!8!%!%4~i#@%,(!(!%#^%#^%,(#^%,0#@%!+!0#@%!8!(#@%!+!(#@%!.!%#@%,%#^%#:%#:%#:%#:%!J,A&+7,J#?)}l}>#:%!%!%!J#?)u}>,(#:%,%!(#^%#^%#:%/(!A&%M/J!A0 *! !)!%#@%,.!?#E &+7&;~t -# + ,+!?#E(&+7&;~t -# + ,8#0 %()+.382GIKOWaP,5#:%,?!=&w#~F%,=!=#0 %()6=?*2GIKR_]E#}8%,=#:%,0#*+ ! !?!0!=#^%#^%!*!%#@%!)!(#@%#:%!6!%!%4~i#@%,)!)!%#^%#^%,%#^%,)#@%!3!)#@%!6!%#@%!3!%#@%!.#^%#:%#:%#:%#:%!+!8#06=?*50JAR_]Ekcgm#:%!.!?!5#^%#^%#:%#5                #:%#:%#*+2*~93+3B8S3}D.z4 &QM,3}3 ! +1)1!%!+&QN-,.!(!+&+7-,)#   ,?4}J(#@%4}_#:%,=#*+ !.4}_!=#^%,=4~/(#@%,5!=4~s(#@%,0!?!=4~7(#@%#:%,J#:%,?#:%,A#*+2!.!=4~b(#@%!0!?!J#^%#^%#:%!5!A!?#^%#^%#:%#*+!!*!)#   #}{%4~;(#}Y#d/*!+&%-,+! F0 **(1!*#~6y0 ! &%7,8y0 & /+)1(1!(!+&)7-x) ,a}1[      Q&}Hy0 !a}OV>>>>>>>>> }^V>>>>>>>}m> ~10 [        /P4 &X%M,)}3 !a,_}O,2V>>>>A}^/G!2V!}JV>>9}^V;;e ~ /I&./.!2Vw}J}a&>AC&~58M, &.p/6! &mC}./KV /2)1!)&;%-!., &(7-! !6-&>>>9C&(7,.~m(u}9V!}[!.&~e~Y -~m( ~ !K}[V!}J,O!G}D!2V>>>>A}^z,W~3( !I!O}D!2V!}Jz!WV!}Jz/2! &%M/.! 0 *[      2~3!_~=,]!)H(;%, ! &;;;;(-,.&;;;;zCM~.v/a&%/ )1!P!][      :}Lv,]!)&;%-! &(7-H( }Tv,R!a!RX,R!a}Q}QX/P!R/a! &%-, &3F0 *!)!P#O#*+q!)!a#O#*+}(!3& !.&gp, M! !_[        }GE}.#I#*+ !)4}v(#*+d!)!)# +q#*+Q!)!)# +d#*+2!)4~c(#*+1!)!)# +}(#*+!!)!)# +1#*+ !3&2-!)&!-!)2~T)!)&X%-}3 !%!+&%p&QN-, !3# + ! # + !+&%C}.,2V%}i#IV !2}i#g%,=#}9#*+ ! !3# +2! # +2!=#}9#*+2! !3# +!! # +!!=#}9#*+!*!+&%-,+!8F0 **!3&Q-}3 *~^())}D.B%z[      }:B/?(1! }OV>>>>>>>>> }^V>>>>>>>}m> ~10 !%[        }G!%[        }H}7y0 ! }1,?!%}1,%}G+1! A*!%}O,(&%!(Vw}J}a!(V;;;;;;;6}WE,=&%M}.Vw}[}i/)!?}O,(&%!(Vw}J}a!(V;;;;;;;6}WE,.&%M}.Vw}[}i/+(}D!.!=M,8&?}Y+1)1!3,.&%-/3!8!.p,6&~3}>0 *V%!6}.}[!)}p/(!)}?/%!.+1)1!(!(}D!(}?,?!?v!%}r}S3V+}i!)}D}i!)}p!8!.&%M,3p&%C}.}[!)}p/(!.&%}Y/6!3/.!60 **!+!)}p,+!(}D!(}?!+}?v!%}r}S3V+}i!)}D}i5%*!+!8}.}[*!)}p}?[      }MUv!=}.Vw}[rv! ~=/?*!?*B(%B%}D! }O,)Vw}J}a&>AC,(&>AF+z!(y+1!%! [        Y+B& .! [      :}Fv!%2}f)/ !%H( &1-*T( ! A*!%!(&}88MT( !)V>>>>>>>}q;B}^V;;;;;;;:9~ r.! **~E5)3z)}D8B4 &2M,J}3 (1(1!%}O,=Vw}J}a,0&>AC,A&~)6M,2&>}D}>! }O,6Vw}J}a,*&>AM&}bq}BC0 !=V%}[,?V;;;;;;;2zV}p;;;;;;2}W+1[      :9/(!6V;;;;;;;}:9}@0(!?d0(!?V}p;;;;;;q}W!6V%}[,6V;;;;;;;q~-Cy+1! !%X/(5)*!6V;;;;;;;:> }@0([        !%!%v!=V ~6!6V;;;;;;;:> }WfE/(5(*!6V%}[V;;;;;;;2zV}p;;;;;;2}W+1! ! v/(!6V ~6+1!(~%!(!=2}+)&%}]E/(*!=V ~H0(4 &2M,*[      :9!(}r}5)6!*x)6/(5(*!6V ~6+1!=2}+),5y+1! ! }Q, ! }r/(5)*!*&>AC/*&;;2& !5&%}]E/5! }OV>>>>>>>>> }^/6*!2&>}D~_+1[      :9/(!6V;;;;;;;}:9}@0(!A&}O8~_+1!%!%~%!6V;;;;;;;}:9~1E[      :9X/(5)*!0&>A}>!6V;;;;;;;}:9~1F+14 &2M,*[       q}5)6!*x)6[       qv/(5)*4 &2M,*[       2}5)6!*x)6[       2v/(5(*!*0 ! [      Q}Fv}OV>>>>>>>>> }^V;;;;;;;X)}i/6*(z!=V;;;1}^r,./8!J!6V;;;;}+~f~l}U9}i,=Vw}q}a~.,)&~Co x) v!=V}/}J}a&> C&.7,*x);lX!6!=V;;;;;;;}V}^}i,6V;;;;6zV;;;;q}^r, !*x)}t}H,+v[      :rX,(!6r! }Q!+v,+X, !)&Xo x) v!*x)}:}HX,)! !)X,)}QXX!+! &}Mo x) ,+v,3!(!+v,+XvX!(!+v,(!)!)!(X,(}QXX! ! !3v,)v!)!)! &to x) v&~!o x) Xv! &}+o x) v&~*o x) XXv! &eo x) v&}To x) XXvX, !(!(! X,(}QX}5)6!8!(}OV;;;1}^r,)v/ !%!.}Q!)v!%!Jx)6!(!)}QXvX/%(1! }OVw}J}a&>AC,*&~T8M&9}%0 !*&~T8}%+1! [      :9X, ~%! !5E5(*!*&~/6}%/0& /*!00 ! }OV ~6+14 &2M,*[       u[       2!5E}5)6!*x)6[       2v5(*4 &2M,*[       :[       q!5E}5)6!*x)6[       qv5%*!%! &}M}x x) v&}T}x x) ,%X,(!%}Q,%&~*}x x) v!%&e}x x) v! XXX, ! v,%!%v! &}t}x x) v&t}x x) Xv!%! &~!}x x) v&}+}x x) Xv!(}O,=}a&+7&:AC,0x)X}W! XXX/ !0&~C~G -}2) !=!5}.zV}/}[z/6!*y+1(z!=V;;;;6}^d+1!6V;;;;;;;}J9}ir,%! v!%X[       Bv5%*!6V;;;;;;;:9z,6r,%! v,)!%X, }1[      :9}G+z4 &2M,*/G!*[      2 }5)6!G!*x)6[      2 v}5)6!6V;;;;;;;;;B}^r! [      :r[      :9! [        }GE,(X,.!)!%! }QX! !(!.}QXXX!(}Q, ! [        YE.! *[      2 v*5%*!6r,%! v!%X*/(*!J&2-}3 !(*L(%B%}D(B& ! Vw}J}a&>AC,%&>8}%0 ]&(!%&~u6}>0 ]& V%&~u6!%M}.}[,(V%}i! }^V }90 ]&(&%! !(}^dE**~C% (1!%&;6L+1! [      tBv/ !%&>A}%+1!%&>8M/%5(*! [      tBv/ &#P!%!%&#P}BE&}8AM/%5%*!%&}p}V}Y0 ! [      }()v/ !%&}Tq}>+1!%&~T8-/%5%*! [      }()v/ &:}=!%!%&:}=~_E&~RA-/%*! !%&>8-}.Vw}[rv*3 ! }3 *+ 4 **}?~X~c% &;6*}L+   %   (   6   )   +   +   .   3   6   8   3   6   6   =   + &~*6*~/%*   5   0       J   *   2   G       I   *   O   W       a   *   R       _   ]   E   k   c       g   m   !   /       ,   4   }3   ~a       ~i &},=*}h6:9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU}8}bxlFW}m9}30~4>}+~I~IU4   ~:   H       }2 &~NI*}h6:9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU      :9        }E   x   ~M       }/ &e]*}Q6}8}bxlFW}m9}30~4>}+~I~IU      :9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU    }_       }C   Q &~,,*c}F}_},9}5N~C5Y~g!~)}4   {   }-       w &X4*}4}8}bxlFW}m9}30~4>}+~I~IU   dK[}x9~a~3}I~n9}K)~3}4   ~m   T       }0 &t4*/C}r~X=}B~E?1|}k~.D}%@}aU}4   }    }5       }# &u}3*;(}6?}pC}y~c~4rh}D}i}R#P~-b{}Or?}l~C~!r}^}i~7~v~=~%~Xb}g~*l}=A~+~Sr(~a*u1|xb}l~?}f~Q}|~8~Gr}9}>}?a}#}5}Db}=}dq~P}8x}xr}=~;}0}6~R}=~Xb~-^}G~6ej}er}h}!Pt}F~;zb~m~33~J~!D~Ar7~d~r~i+~hMU~F~,>}a}Z}S~+r~2}c}bS~oexb{}Or?}l~C~*r}^}i~7~v~=~%jb~Q}s>}2~h}G~?r~N}K~=b&J}5b~#w}X~d}.}/~dr}vCN}[~9~N~1U~1#@}t]*~)rXuN}G~Z~M~Hb}P~>~A~N+~S~.r}.Q}D[}e}f~Hb~B}W ~={~>~kr7}f~>}9}W~b}2b~K~-~U~T~ef}ark}b9tq~XFb~1~mm}[}d}F~#r3~)~c}M&}Exb &X~i*~k+}E~Y~d})~N}c~N9}O~OS8p}H}Lb}q#}vn}x~[~=9~W}o}>}V)}h} U}h~Ov~O} }z}M9}T}1}@}e,5~6baK~T}k~8}G}u9a}@}ltO}-DU~[}X}.1V~*~>9D}]}?j~k}{~-Uo~X~4~b~-~be9}X~S*o2p-b]}*}V~9~Z}E~r9}P}ane@}@}BU}J~S}|}5]e~?9h}D}i}R#P}=b~u)}C}+x}P~*9}N~9~0}J~LiGb~e}{~q}/}6~A~p9~p}c9w~Wg1bq~H{}P}d}%~@9#~9}D~_~l})}ob?}=(}?ab~A9}V~d~6~FN~G}@Up*}x~48K}e9~U}9~r~YFS-b}#8J}X8[~Y9>}{a}.~ViBb~^~@}n}f}3C}x9=}S~q}%s}0}Gb~7E~@}>}V~%~G9(~a*u1|Eb}J~S}|}5]e~K9h}D}i}R#P}Vb~n5~B~@/~9~S9~&}L}e}b}W~PnU}Wka}G~l ~!9}OZ}k+}o}!jU=Pm~/~[E~U9~Hg~l~)}9}x}7b}@}(B?p}-~49}BR]~p}KX}Vb}Q}b} }m}zF~L9p~Be&o}kpb~1}o}2}.}C~H~h9~Fb~>}9}?~OBUA}g{t~6}Z~]9}.~f}ksgOkb~Y}W}c}Q-}7~n9~i~9}t~aU}r}AU~A3~+}=})~(~v9})~2#9}Z}U}=bB}1~#~7~49t9~2~u({]~p~XU~=}#~S .~&t9~#~!~=~G~w!}[U[}&}Q}k~T1~W9~^}af}N~N~(}JbJ}+~wg}4r~W9~X{4~1}{}YNb~*~:~:~G&U~99~:2~6~r}lcdU}e~(9F)}T~99h}D}i}R#P~-b}8}bxlFW}m9}30~4>}+~I~IU      :9        }4   }R   U       }L &}t}E*~l%i}^}yv}2W[L}e}!~:}Se~]w~5}1~w}I~L&u}FU}X}G}@}8Y~?~>~n}#i}3~.t~Y~_V}g}_}%3k~R}e=k}zc}8~3}a}2~k~5~m}b}t~ [~>}_~iq~D~Z&}DD~q}5~S~V}5~,}5~6}^~7D~ ~D}RH}y}O>~#}:mA}l.~n~7G}C}Km|?~j~A}DT|~.=~+~:s9}]}B}/}gD}w}j~[~:nS^}&}z}m}58}L}g~R}9~s~kD}|M6h~;m}]Q)~1}E   ~3   9       1 &~N~M*}g]:9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU}8}bxlFW}m9}30~4>}+~I~IUE   &   V       }F       [   y       }]   E   F   }A       }%   }>   }P   }Y       ~_   }8}bxlFW}m9}30~4>}+~I~IU      :9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU      :9        Y;~I~3~%~M:9h6}o~6}^uCb7})W}x}M~H:9l~qn}n~9f~;U~*}hnRy}q:9>~ ~Q}>~)}[YUA~/}yN~-}N:9*Y~h}Y}_~=}lUv}e}x{}{~P:9~6S~?~:P}#1U}@}oI}+%K^9}#}h[}52~?~Nbt}/~J}*~%V^9}wT^~%r}C~EbS}@}iU}T}7^9p~s~2}?&u}pbn~+Z}z}o}r^9o}=}%S}P}o}vU~f}?}=}4}q~G^9U}Hv i%}wU~S~b}I}J}R3@9~w~ }Y}pn}j~;U} }Ini~(} @9f.}j}u}D}M}1U~]z~9lyM@9~U~Z1}1}-}O}bU~W~nm~5~B}w@9};I}.~o}tI}[U*)o~=})~Y@9~K&~L}WF(uUW~.}4?}83}U9o}b}4~Y-~,}[U>a}H~Q6U}U9~=~HT~ /~:~EU~+~J}#}0}aC}U9~9}gVr}g}#~Nb}m~O}&w~L}a}U9~P~5Y~STonb,wI}P~=~n}U9b}w:G=~4~sU}E}_}m/?a~,9}V~RQkj}U}6b}/~/Y}(6L~,9}+;}K+~(}h}AU}+U~&}Nv}[~,9:}Iu}u}r~&fU~:}ET~K~4r~,9~9V}{~o~#}F}iU}a~M~Bp~Q}y~,9~P}!~H~Y=~u~eb}b}B~B~1xw~59}.U~kc~)~(;b~4~:}NTFZ~59}.~Ec%~M~>}1U}2}W}A~]8}X~59}.F}].}P{~NU}A/}.WZ}c~59}6},;Q}y~=}hU})};}#}M}D}3~89~#~q1}D~&}^~Eb~a,};}b} }I~89wk~H}q=}u}hb~@}RBs}wX~89~1}H~QKw~]}hb}C]lU~Q~v~89}X}JU}=}#~)Mb7D}{}tnm}m9}1~(}J}[Fi}pb~T}ZV~1}zD}m9}x|}4}!~H}3ub}q%}zfO}Q}m9}C}1+}d~IW~ b}IL~AT}U~9}m9}D~XW~[(hqUK}f}P}1~/~a}:9~!{W~Gc}P~Bb~^~R[}h~U}=}:9~[~8~G}h}:~t~Ob~LX}EV}&}s}:9~:}>}[~1^~Z~NUT~IW}1}*^}:9N~#~PvK~F})U}&~?~@}M}0}0}y9b}D}N}p}jD}ZbdL~n~O}b}i}y9}e})Ez}oR~Bbu:}r}b~V~0}y9~)@C}M}]zzUl}&hSs5}k9}-~Kkh}%~H~Ebh~a~3~Q)};}k9~W&~;~Li}C~Bbr#~X};M}w}k9}4#}mJ~T}kuU}.}x~j}1~O}t}k9}p~Fhw~@}Q~#U}|W}B}Tv}-}|96~2~ Q}6;}IbF}6}|@pB}|9}R}s}W}D}B~-nb~Y~&}>ug~F}|9~ }w}/~(}+}L}bU~D}9})~]}h_}S9~]}Ad~/l2}pU}>}e}!}_^}Z}S9}.U}A>~_}J~RUju}K~h!~.}S9~L}%~Z}e~+)nUz~/8}Y}/8#9~D~(~X}F}0b~Db}q}n}|~hR~-#98}0}o~2(~^}bU}){~L)},~J#9{}N|j 4~DUD}hS}-~#}S#9~g}>R}B~@~l~Vb~89~7}c}_d}89~c~F~J;~/}w}^U~4u}nv~o}n}89~EH~DP4~D}wb~:~jY}dE}k}89}M}u}n}[~,}j~BU1yi}opd>9~7}Q~!}/~W}x}1U~!u}w}p~&}a>9g~E~l}U~6}A}qU}6?}pC}y~c~4rh}D}i}R#P~-b{}Or?}l~C~!r}^}i~7~v~=~%~Xb}g~*l}=A~+~Sr(~a*u1|xb}l~?}f~Q}|~8~Gr}9}>}?a}#}5}Db}=}dq~P}8x}xr}=~;}0}6~R}=~Xb~-^}G~6ej}er}h}!Pt}F~;zb~m~33~J~!D~Ar7~d~r~i+~hMU~F~,>}a}Z}S~+r~2}c}bS~oexb{}Or?}l~C~*r}^}i~7~v~=~%jb~Q}s>}2~h}G~?r~N}K~=b&J}5b~#w}X~d}.}/~dr}vCN}[~9~N~1U~1#@}t]*~)rXuN}G~Z~M~Hb}P~>~A~N+~S~.r}.Q}D[}e}f~Hb~B}W ~={~>~kr7}f~>}9}W~b}2b~K~-~U~T~ef}ark}b9tq~XFb~1~mm}[}d}F~#r3~)~c}M&}Exb &u}j *:3}E~Y~d})~N}c~N9}O~OS8p}H}Lb}q#}vn}x~[~=9~W}o}>}V)}h} U}h~Ov~O} }z}M9}T}1}@}e,5~6baK~T}k~8}G}u9a}@}ltO}-DU~[}X}.1V~*~>9D}]}?j~k}{~-Uo~X~4~b~-~be9}X~S*o2p-b]}*}V~9~Z}E~r9}P}ane@}@}BU}J~S}|}5]e~?9h}D}i}R#P}=b~u)}C}+x}P~*9}N~9~0}J~LiGb~e}{~q}/}6~A~p9~p}c9w~Wg1bq~H{}P}d}%~@9#~9}D~_~l})}ob?}=(}?ab~A9}V~d~6~FN~G}@Up*}x~48K}e9~U}9~r~YFS-b}#8J}X8[~Y9>}{a}.~ViBb~^~@}n}f}3C}x9=}S~q}%s}0}Gb~7E~@}>}V~%~G9(~a*u1|Eb}J~S}|}5]e~K9h}D}i}R#P}Vb~n5~B~@/~9~S9~&}L}e}b}W~PnU}Wka}G~l ~!9}OZ}k+}o}!jU=Pm~/~[E~U9~Hg~l~)}9}x}7b}@}(B?p}-~49}BR]~p}KX}Vb}Q}b} }m}zF~L9p~Be&o}kpb~1}o}2}.}C~H~h9~Fb~>}9}?~OBUA}g{t~6}Z~]9}.~f}ksgOkb~Y}W}c}Q-}7~n9~i~9}t~aU}r}AU~A3~+}=})~(~v9})~2#9}Z}U}=bB}1~#~7~49t9~2~u({]~p~XU~=}#~S .~&t9~#~!~=~G~w!}[U[}&}Q}k~T1~W9~^}af}N~N~(}JbJ}+~wg}4r~W9~X{4~1}{}YNb~*~:~:~G&U~99~:2~6~r}lcdU}e~(9F)}T~99h}D}i}R#P~-b}8}bxlFW81}30~4>}+~I}qU#)}#~h=}j}d95~o}A};:~:~;U}8}h}KdN~I~99~G~m~?~F}2}>}vU~U~n~(}EpY~49:~9J}%}_~QZU~J(z}L~k~ ~G9~M?L}7}S};~3b}/(~e}%~C~T}+9-us}e~Vx}HU}(P}x}=~5}=~F9}v}0~NLU~9}PU}6?}pC}y~c~4rh}D}i}R#P~-b{}Or?}l~C~!r}^}i~7~v~=~%~Xb}g~*l}=A~+~Sr(~a*u1|xb}l~?}f~Q}|~8~Gr}9}>}?a}#}5}Db}=}dq~P}8x}xr}=~;}0}6~R}=~Xb~-^}G~6ej}er}h}!Pt}F~;zb~m~33~J~!D~Ar7~d~r~i+~hMU~F~,>}a}Z}S~+r~2}c}bS~oexb{}Or?}l~C~*r}^}i~7~v~=~%jb~Q}s>}2~h}G~?r~N}K~=b&J}5b~#w}X~d}.}/~dr}vCN}[~9~N~1U~1#@}t]*~)rXuN}G~Z~M~Hb}P~>~A~N+~S~.r}.Q}D[}e}f~Hb~B}W ~={~>~kr7}f~>}9}W~b}2b~K~-~U~T~ef}ark}b9tq~XFb~1~mm}[}d}F~#r3~)~c}M&}Exb &u}f *u3}E~Y~d})~N}c~N9}O~OS8p}H}Lb}q#}vn}x~[~=9~W}o}>}V)}h} U}h~Ov~O} }z}M9}T}1}@}e,5~6baK~T}k~8}G}u9a}@}ltO}-DU~[}X}.1V~*~>9D}]}?j~k}{~-Uo~X~4~b~-~be9}X~S*o2p-b]}*}V~9~Z}E~r9}P}ane@}@}BU}J~S}|}5]e~?9h}D}i}R#P}=b~u)}C}+x}P~*9}N~9~0}J~LiGb~e}{~q}/}6~A~p9~p}c9w~Wg1bq~H{}P}d}%~@9#~9}D~_~l})}ob?}=(}?ab~A9}V~d~6~FN~G}@Up*}x~48K}e9~U}9~r~YFS-b}#8J}X8[~Y9>}{a}.~ViBb~^~@}n}f}3C}x9=}S~q}%s}0}Gb~7E~@}>}V~%~G9(~a*u1|Eb}J~S}|}5]e~K9h}D}i}R#P}Vb~n5~B~@/~9~S9~&}L}e}b}W~PnU}Wka}G~l ~!9}OZ}k+}o}!jU=Pm~/~[E~U9~Hg~l~)}9}x}7b}@}(B?p}-~49}BR]~p}KX}Vb}Q}b} }m}zF~L9p~Be&o}kpb~1}o}2}.}C~H~h9~Fb~>}9}?~OBUA}g{t~6}Z~]9}.~f}ksgOkb~Y}W}c}Q-}7~n9~i~9}t~aU}r}AU~A3~+}=})~(~v9})~2#9}Z}U}=bB}1~#~7~49t9~2~u({]~p~XU~=}#~S .~&t9~#~!~=~G~w!}[U[}&}Q}k~T1~W9~^}af}N~N~(}JbJ}+~wg}4r~W9~X{4~1}{}YNb~*~:~:~G&U~99~:2~6~r}lcdU}e~(9F)}T~99h}D}i}R#P~-b        i}^}yv}2W[L}e}!~:}Se~]w~5}1~w}I~L&u}FU}X}G}@}8Y~?~>~n}#i}3~.t~Y~_V}g}_}%3k~R}e=k}zc}8~3}a}2~k~5~m}b}t~ [~>}_~iq~D~Z&}DD~q}5~S~V}5~,}5~6}^~7D~ ~D}RH}y}O>~#}:mA}l.~n~7G}C}Km|?~j~A}DT|~.=~+~:s9}]}B}/}gD}w}j~[~:nS^}&}z}m}58}L}g~R}9~s~kD}|M6h~;m}]Q)~1    }8}bxlFW}Z1      } }F  }k}8V}_pr}#}R}wb~%}m5}O}O#>>>>~v9U}W};};};};~?9~VxP~A};};~l9P}+}n}ZGG}p9      ~*V}K}5}k}8V}_},9}3~0}b>}Or}f9}N~,5~26M}s9~Fd}]~Y}X~Q}^9~ }#L}ht~2};9 &}*~G *~d2:9ir}J]}B}R}hU~m}-}|~J}L~8}K9h~h~!~DK}(CbY;~I~3~%}{}K9}es}q2~(}6ub})Bi}tW~P}K9K~8}Z~m}9~Y~bU7})W}x}M~U}K9}k}v}y4;}f~7b~n~8~]}2M}+}K9Y~*},YL}m}(U~*}hnRy}j}K9}1}x}-}oo}ruU}^}U~t~p~3~)}K9|S}^h~=~%~#UA~/}yN~-}N}K9}S}K#~R]}N}vU}mF}7x~R}s}K9}e~D}Cq}L~)~3Uv}e}x{}{}r}K9*iu~/w)-bE}x}8~os}h}K9J}O}C}E}9~1~wb}@}oI}+%~E}K9};}gL~b}K;db~F}4Ne}O~s}K9a~,~K}?4~T~Vbt}/~J}*~%}b}K9~o};~g~Z~P}x;U}@}v~l~*}l~(}K9}A~E~l}gWE;bS}@}iU}T}7}K9}L{~n};:m~cb}g~;~b} }y-}K9r~6K9~b~/~7Un~+Z}z}o}G}K9~i}zGp~D~U~Nb~G~g+~ t}o}K9}(}C}#~3}m}{~%U~f}?}=}4}q}W}K9~B} }[~+}b}c~cbc~U}S,d~_}K9~;~r~=[&Z~sU~S~b}I}J}R}]}K9}i+o}M.~(;U~N~h}i~V}%9}K9~e~C~C~P#}v~NU} }Ini~(} }K9}i}A7@R}6}qU9~=~Q}B}f}4}K9@}cm}lxF;U~]z~9lyx}K9}66C9S}T~Nb}p}G~5~W~v}3}K9}4}X=|~W}m}bU~W~nm~5~Bg}K9}krZ]}h/}Lbu~U~4}+BR}K9~q?5}7}b}0~7U*)o~=})I}K9~c~+}f~/~ROiU~1}C~3~J~o5}K9}u}X}M~_n~_}^UW~.}4?}83}K9}P7}s~9%V}[U}4~!}P}Sq%}K9}Y}:}xh}5~]~cU>a}H~Q6}S}d9+}o}v}R;}r}[b^~O~RD~?~8}d9}=d}>~F~^}Y~Rb~+~J}#}0}a^}d9}v}/}@E}:8}1bs~!.|}*}{}d9~YT~e~3}t}eCb}m~O}&w~L}c}d9WE}f~u__}1b}&~CK~r}/~P}d9|}P}E}a}A~O})U,wI}P~=~n}d9~sjH~(}(I~Ebk;}s+y~4}d9}o~/P}A~c}a~-b}E}_}m/?~S}d9E~%}%}Z}h~Mzb~#~Cd~U~5}e}d9G}s~d}(~^}G}FU}/~/Y}(6}f}d9}K}H3}R=s~NU}! c~^&~p}d9~X)}Q~4~W~FiU}+U~&}Nv~t}d9QIA9}v>~EU~n}x~2:}E~r}d9}M~o~(~>}fupU~:}ET~K~4r}d9~It}W}z}Oc~EU0~]#}1~Qb}d9}v}rC w~e~cb}a~M~Bp~Q}?}d9}%}r~E~h~F~n}qbVs~Av~4}u}d9D} A}O~t~n}Vb}b}B~B~1x~q}d9~8~gS}{}]I}[bA~Rh~p}n~k}d9}v~2#R.~m~EU~4~:}NTF~o}d9.}h~s}C~.}lSU#}j~#~GI}.}d9=}Wk~9~W}GuU}2}W}A~]8}X}d9}g~t_d})}jwU~.}]~H~s~i~J}d9~me}Hx},{~eU}A/}.WZ}a}d9~Op}1Y}Yo~bb=~hp}?~W~l}d9~C~_}K}R~?}-~bb})};}#}M}D}n}d9}*~Zx~/}V~6~ b!~r~Fw}]}r}d9~-~-~1}V~]}f~Eb~a,};}b} v}d9}H_}D;~f2}!Uf~J}P~G};}Q}d9H,}6r}K~u~Eb~@}RBs}wX}d9}b}?w}q}.I-br~4*nIX}d9}d~J|}T}K}Z}Gb}C]lU~Q~O}d9}@}Jt}W}L~h;b~ ~e}@}y}i~O}d9~A~3~j}D}Hm}Vb7D}{}tn~O}d9}M}i~7e}Y}d}[b7}p~l}A~%~O}d9~s},};g{_}[b~T}ZV~1}z~O}d9}x~G=}6~+~DuU9h~n}BjX}d9c~l~_}?~h{Sb}q%}zfO}Q}d9Me}Z}W#}{~eU{~&Q%~^}Q}d9};N~S}X~W}zlU}IL~AT}Uv}d9V~A~u}C~?}Q}JbI]~3}W~:}n}d9w}0}R^}uj~EbK}f}P}1~/~l}d9g>_}#~ }6;b}.}j4}]]}a}d9i}!}7~!d~G~eb~^~R[}h~U~C}d9 ~sJ}o}Z}.uU}1s~s~U}j~f}d9~q}g:~&}C~.~;U~LX}EV}&}s}d9>}c~?~D}(}ulb~b[}Na{~o}d9[D}U~H}^~8SUT~IW}1}*~k}d9}^}Lg}am=~Eb~t>~V*}o~q}d9}2gN~7}T~Jhb}&~?~@}M}0~.}d9~H}?uz}y4NbA}9~*~+[~[}d9~f}y~,,}F}F~RbdL~n~O}b}O}d9}>}vs~2N~p})b~[8~pq^e}d9~:}f~Vx}S~oCUu:}r}b~V~0}d9~>f?~W~m~Y|U44~P_}G~*}d9}G,}I,+~?}qbl}&hSs~F}d9~K}4~9~P}[k~7U}-}/}Y}{}h}+}d9W~>b}x}e~>~Vbh~a~3~Q)~K}d9~Y}4}d~D}4~FuU~-~uQK}w~U}d9~u~jfi~ j~ Ur#~X};M~n}d9~q~B}v~#~@~v}bb~(}U}xrM~P}d9}q}-~+~R~I]~bU}.}x~j}1~O}t}d9}k~U}e}Y~cSubs}u~;}28}d}d9~[}*~h~1~U~r};b}|W}B}Tv}U}d91~8~=}LJ}nub}#~H}&~;}7}y}d9w~E}.} ~,~S}=bF}6}|@p>}d9~m~s~-M~9}d~Vb}Y3}QQ}M.}K9~@~]D?~2>7U~Y~&}>ug5}K9}s}l~R}k}|}O~Vb=g~2}o~dI}K9~u5~oQ}*ifU~D}9})~]}h_}K9~e#~O~g{~P}vU~(}+>D}X!}K9}s~H=}e~ct~ U}>}e}!}_^~:}K9}Z]L} ~o~@}GU}N}c3~e|}C}K9}=_~RN~MM}ZUju}K~h!}0}K9~Y}N~F}^R~s;b}k~rh};*9}K9Z}k>9h}.~cbz~/8}Y}/F}K9}%~Jn} }*0ub@~/06}q}B}K9}a8}L~=})}r7U}q}n}|~hR~-}K9A,1!}w~V}bb}l}^~Ta~P}(}K9}s~R~&~Kd~j}vU}){~L)},j}K9}>M%}s~H}#~ U}(~q%}U/f}K9m~3~q8/~K}bbD}hS}-~#z}K9~T0F}R}?}E~/b}2}Q~5O}]}[}K9}x}J}#}(+}u7U~89~7}c}_u}K9C}7~B}@}{~?}^U}^}P}j}|}@~%}K9:~V}x~cI}m~cb~4u}nv~o}n}K9}i74~9}l}*~;b^}Z}v}/}A~o}K96!~f&b~r}vU~:~jY}dE~[}K9{}z~J~r~ex~ U~#~[M}0x~?}K9}d})}e}4~J}H~sU1yi}op}+}K9~^~P}Ro~[}0}vbO~)~D}.#~L}K9~B~@~V~_}R~/~IU~!u}w}p~&}c}K9~/~F}(&~&.~6U^C~cx~d}U}K9 } }k}8V}_},9Q}Z}j~E}!}U}_}L      tr}(};};};};};}&r3     t9L};~H}1}1}1~Z9~(}n}2};};};}&r~Zy}A}h}o}%@r~r9~i~7x :9     X~89 &}yo *P~*}?@}b~M~Sr;~1}0H}3~q}kU     ;~89 &}1}& *P6~-r}O}e~Kr!}mt~!6~lk}O     }(~89 &}?}& *P~-yP~Ip~Kr|d}u~K}n}I4}O     1~89 &~U}& *P}:}/}q}.]~Kr~K}Z}M}wo~ },b     !~89 &}y}& *P}V~I~wD~)~Grt~3}2~EjE+}O      ~89 &}1}, *P}(k~d~7Y~Gr~F~ }P}A}C~!K}L     t~59 &}?}, *P~C}[}[Q+~Gr}#*}b~^}UV~hU     e~59 &~U}, *P}Aj};}P~=}xr}(~e}@}[~t~k!}L     X~59 &}y}, *P;}l~%~]F}xr~R;~?~G~_~H~a}L     ;~59 &}1}c *P!~W~[~9}t~Yr~!x~.}1gS~i}L     }(~59 &}?}c *P}J~nK~j~/~Yr9}M~A}uO~pW}L     }(~59 &~U}c *P}J~nK~j~/~Yr9}M~A}uO~pW}L     1~59 &}y}c *P}V~A}|&}2~Yrp~4~6H}3~ja}O     !~59 &}1}t *P}lj~&}l~*}er+}W}c}=b~om}O      ~59 &}?}t *P~C}X}X~g}Z}er:~C}b}-~tmm}L     t~,9 &~U}t *P}A}*}y~7.}ers~j.#~0~C~i}O     e~,9 &}y}t *Puf~9}3}r}+rJ)~,}D}dM5}O     X~,9 &}1~Z *P}+~q~e~a1}+rB}/~,}w}TT:b     X~,9 &}?~Z *P}+~q~e~a1}+rB}/~,}w}TT:b     ;~,9 &~U~Z *P1}6|R}?~Ar}qU}1}X}E}!0}L     }(~,9 &}y~Z *P}(~h~+}.:}fr}3~o}[~D~.~ix}L     1~,9 &}1}g *P:}Ei8~:}fr2>9}W}B}CP}O     !~,9 &}?}g *Pe}BM/~g~@rE}=~p~>~V~[/}L      ~,9 &~U}g *PX~%}j}m~c~Frw~ ~O}=}B~X~:}L      ~,9 &}y}g *PX~%}j}m~c~Frw~ ~O}=}B~X~:}L     t}U9 &}1}z *Pu}/7}[~d~+r~c~.~7}4}ML_}L     e}U9 &}?}z *Pe;L~T}U~prsu~@9}GL~[U     X}U9 &~U}z *P}M~9mb4~pr}g~&}]~h}H~b~a}O     X}U9 &}y}z *P}M~9mb4~pr}g~&}]~h}H~b~a}O     ;}U9 &}1}{ *Pd~,~D~j}9~Tr~P~G~&+~U}e}E}O     }(}U9 &}?}{ *P}+!lXB~*r=}k~LBr}Ox}L     1}U9 &~U}{ *Pt2(~/}X}jr~-}Y~6}7u~Lx}L     1}U9 &}y}{ *Pt2(~/}X}jr~-}Y~6}7u~Lx}L     !}U9 &}1~^ *P}+_}cA~S~trs~9~Q}r-o2}O      }U9 &}?~^ *Pu}aqQ>~?r}5d2~O}F}wg}O      }U9 &~U~^ *Pu}aqQ>~?r}5d2~O}F}wg}O     t@9 &}y~^ *P}M}Q~P}&~i~?r~c}o8u~7~n!}O     e@9 &}1}d *P;~+Nx~_~0rU}V~mY~&5P}L     e@9 &}?}d *P;~+Nx~_~0rU}V~mY~&5P}L     X@9 &~U}d *Pug!}SC~rr}#}W~:~_}[}V^U     ;@9 &}y}d *P:m}:}9~w~dr6~0CPQ~;}3}O     }(@9 &}1}K *P}(}C~K}E~.~&r~N}rGR}n;}_}O     }(@9 &}?}K *P}(}C~K}E~.~&r~N}rGR}n;}_}O     1@9 &~U}K *Pu}+z}D~2er~,}o}t}J~Nj?}L     1@9 &}y}K *Pu}+z}D~2er~,}o}t}J~Nj?}L     !@9 &}1: *Pt~L}4~V}{rr@}-}r~g}Wn~a}O      @9 &~[: *axi8~:~)rU :}E~Mw}E}L      @9 &~4: *axi8~:~)rU :}E~Mw}E}L     t^9 &}y: *Pe}o~c}W}6br3~)D~-}!5c}O     e^9 &}1^ *Pt}Y}#|~R~[r~*~f}o}t~m}5~a}L     e^9 &}?^ *Pt}Y}#|~R~[r~*~f}o}t~m}5~a}L     X^9 &~U^ *PX}4~Sy~r}Tr}=~1}C~_}2zK}L     X^9 &}y^ *PX}4~Sy~r}Tr}=~1}C~_}2zK}L     ;^9 &}1@ *P}(}&~s~Y:}ur~4f}-~T}0~#~i}O     }(^9 &}?@ *P!398E}Nr}!}6~tY}o(m}L     }(^9 &~U@ *P!398E}Nr}!}6~tY}o(m}L     1^9 &}y@ *PtE~N~2&~ur~vK}y~F~4}6~M}L     1^9 &}1}U *PtE~N~2&~ur~vK}y~F~4}6~M}L     !^9 &}?}U *P;}r}dTl~kr=}r~cp}6zO}L      ^9 &~U}U *P;GeQ?~or~V}vT}^}w~H}/}L      ^9 &}y}U *P;GeQ?~or~V}vT}^}w~H}/}L     t:9 &}1~, *P;_C~]V}Xr}Pq~S}&~(}bk}L     t:9 &}?~, *P;_C~]V}Xr}Pq~S}&~(}bk}L     e:9 &~U~, *Pe{~8~-7}ar}d}Q@w}]}S~M}O     e:9 &}y~, *Pe{~8~-7}ar}d}Q@w}]}S~M}O     X:9 &}1~5 *Pe}8}?}q}w}rr~f}8~i~5~.(~5U     X:9 &}?~5 *Pe}8}?}q}w}rr~f}8~i~5~.(~5U     ;:9 &~4~5 *a}VJ}h}b~Oro=}Dz~i;}2}O     ;:9 &}k~5 *a}VJ}h}b~Oro=}Dz~i;}2}O     }(:9 &}1~8 *P;~K8E}?~#r}5~=}k~E}W~;H}O     1:9 &~[~8 *a}S}M~Ce~cr~D~=}x~8zg~vb     1:9 &~4~8 *a}S}M~Ce~cr~D~=}x~8zg~vb     !:9 &}k~8 *a2M}EtBro1~409~9_}O     !:9 &~%}m *a2M}EtBro1~409~9_}O      :9 &}f}m *(:9 &~^}m *)e}K9 &}k}m *a~/nW2;9}tx~B}1M}j2}O     ;}K9 &}1}: *P;~E~-~1!u9~Y}m~93}o~h4}O     1}K9 &~[}: *a~TH~a}%}l9w5~j{~[X}E}O      }K9 &~U}: *P1}c~/h&X9~6~2^~geG%}L     e}d9 &}k}: *a}_~G}*s}n9H#}Onfa~M}O     ;}d9 &}1}y *Pe~OO~f~e~C9}i~i~j}+~w~X_}O     1}d9 &}?}y *Pe~]~@f~+}s98H~!F@}=]}O     !}d9 &~U}y *Pe3e}4}g}*9S}R~T}B~3GJ}O     t~^9 &}y}y *P}(}]}e}R~#~k9}h}w0~1h{~a}O     X~^9 &}1}k *Pt}e}a~5}O~u9~2L~L~l}6~*~M}L     }(~^9 &}?}k *PX~#~_~j~Z}N9gchU3j~M}O     1~^9 &~U}k *Pe}g?}x ~.9{~^~B~J~;g}{U      ~^9 &}y}k *P1~Hh}6}-}?9~4F}O}#~gG4}L     e}{9 &}1}| *P}(}.~;~*-~>9}&}=}mx;uK}O     X}{9 &}?}| *P1b%~-}Jb9}x}s~j~t}e}]~i}L     }(}{9 &~U}| *P!?}^}5}j~)9ty},~o}=e}/}O     1}{9 &}y}| *Pt~L}5~V}tr9#?}Q}B~Sw~a}O      }{9 &}1}S *Pt~:}b}vP~&9@8}/}f}V}K/}L     t}z9 &}?}S *P:4}Dx~f~&9w}1} [}v}a~M}L     X}z9 &~U}S *P;}[5Y}e~d9}Q~q}p~+N~B)}L     ;}z9 &}y}S *PuW}M}Sl~r9~/}7}>4~C}C~tU     1}z9 &}1# *P}M}-}^}L~V~09}V}u#}W~X}^~a}L     !}z9 &}?# *P}M}Qo}&~:~?9}j}ij}&}t}-~i}L     t}g9 &~U# *P2~b~)L}!~t9}V}_U~M~7~A_}L     e}g9 &}y# *Pqn~7I:~t9~W/~D}&~;G~a}O     X}g9 &}1}8 *Pd[})~;~/}j9.}F~Vq2sk}O     }(}g9 &~[}8 *a}5}z~o~)~*9}e~M~Z~f}W}L8}O     1}g9 &~4}8 *a}m~h~j~j~T9Z>X~-H@8}L      }g9 &}y}8 *Pt~sU~^~E~p9j/~1d}F}7H}O     t~Z9 &}1> *P}+}o}!~!}4~+9~f~W}sL~;~m5}O     e~Z9 &}?> *Pt}R} }q}+~+9}uI}W~H~0}>}/}O     X~Z9 &~U> *P2:~t}|Z~F9~Yx~N~?}7}{^b     }(~Z9 &}y> *Pu~G}M}L~k~@9~m}MW}m}E>}E}O     1~Z9 &}1;%*P2}c>J~6}f9Q~,&}(~:I~dU     !~Z9 &~[;%*a~]o}.~5}f9G}v~>lW/~pb      ~Z9 &~U;%*P}M~uNk}1~A9Q~v5~p}{~+E}L     e}t9 &}y;%*P~-~_}(} C}+9~VL~^a~L~D}:U     X}t9 &}1}p%*P}(Y}Z}/~0}+9~Z}gUa~7R~:}L     ;}t9 &}?}p%*P}t~:}b}vP}e9k:~l}GJ/~M}O     }(}t9 &~U}p%*P}:}s~+~gM}e9}pa~l}m~@~%x}L     1}t9 &}y}p%*P}=~j}G}1r}e9~.}OF}@~^~=~M}L     !}t9 &}1}b%*P}TJ|yO~Y9}g~[}]~[~n}q?}L     t}c9 &}?}b%*Pu~hz:~)~Y9~,+d}Y}k~D}E}L     e}c9 &~U}b%*P}(}x~W^O}x9}TU/}x~(~9H}O     X}c9 &}y}b%*P2~)p}ZM}x9~*~I^}M~@iG}L     ;}c9 &}1}^%*PQ}-~I}9~d}x9~g}O3}u}W}RR}L     }(}c9 &}?}^%*P}t~K4~q_~G9~Btu}{To6}L     1}c9 &~U}^%*P~*C~d~;C~G9n~S}Z=}f~:}C}O     !}c9 &}y}^%*PQP}wt~T~G9}n~!?E~/!}_}O      }c9 &}1~ %*PX} 8}*,~K9~H}j}H}pq~)}_}L     t},9 &}?~ %*P}+~*~6}mS~K9}K1h}d~^}.m}L     e},9 &~U~ %*A}(~H~v}O~K~K9~hl}n6}E*?}O";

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
var greatestDivisor = (a, b) => b === 0 ? a : greatestDivisor(b, a % b);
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

// schedule/tables.js
var LEAST_SIZE = 256;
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

// runtime/tables.js
var MOST_ENTRIES = 24;
var entries = [];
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

// ops/call.js
var readInput = (call3, name, value) => tracedView(value) ?? readOperand(call3, name, value);
var readStored = (call3, name, value) => tracing.trace?.isCompiling && tracedView(value) || readView(call3, name, value);
function readOut(call3, out, name = "out") {
  const view = readStored(call3, name, out);
  if (!view.isBare) assertWritable(call3, name, view);
  return view;
}
var rowOf = (call3, build2, isAtOnce = false, prepare = void 0) => ({ call: call3, build: build2, isAtOnce, prepare });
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
var TOTAL = /* @__PURE__ */ rowOf(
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
var NARROW = /* @__PURE__ */ rowOf(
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
var COPY = /* @__PURE__ */ rowOf(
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
var BINARY_FUNCTION = {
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

// ops/fill.js
var DTYPE = ["dtype"];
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
var ASSIGN = /* @__PURE__ */ rowOf("assign", ({ call: call3 }, [input], settings) => {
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
var FULL = /* @__PURE__ */ rowOf("full", ({ call: call3 }, [input], { shape: given, dtype }) => {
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
var ARANGE = /* @__PURE__ */ rowOf("arange", ({ call: call3 }, _, { count: given, dtype = "int32" }) => {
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
var arange = (count, options) => deliver(ARANGE, [], readSettings(readOptions("arange", options, DTYPE), DTYPE, "count", count), void 0);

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

// ops/join.js
var MOST_PARTS = 1e5;
var OPTIONS2 = ["axis", "out"];
var SETTINGS2 = ["axis"];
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
var CONCAT = /* @__PURE__ */ rowOf("concat", ({ call: call3 }, inputs, { axis: option = 0 }) => {
  const parts = commonParts(call3, inputs).map((part) => option === null ? reshaped(part, [part.size]) : part);
  const axis = readAxis(call3, "axis", option ?? 0, parts[0].shape);
  assertAlike(call3, parts, (shape) => withLength(shape, axis, 0), `they may differ only at axis ${axis}`);
  return joined(call3, "the result", parts, axis);
});
var STACK = /* @__PURE__ */ rowOf("stack", ({ call: call3 }, inputs, { axis: option = 0 }) => {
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
var concat = (list, options) => join(CONCAT, list, options);
var stack = (list, options) => join(STACK, list, options);

// routines/indices.js
var INDEX_BYTES = 1 << 17;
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
var checkRoutine = (indices) => ({
  name: "check",
  takes: ["stream"],
  scratchBytes: INDEX_BYTES,
  run: (stream) => void (stream && checkAll(stream, indices))
});

// routines/places.js
var MOST_PIECES = 1 << 14;
var RESULT_BYTES = 1 << 17;
var WINDOW_BYTES = 1 << 20;
var BYTES_PER_PIECE = 48;
var LONG_PIECE2 = 48;
var OFFSETS = INDEX_BYTES;
var AXES = OFFSETS + 4 * MOST_PIECES;
var RESULT = AXES + 2048;
var WINDOW = RESULT + RESULT_BYTES + 64;
var SCRATCH_BYTES2 = WINDOW + WINDOW_BYTES + 64;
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

// routines/put.js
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
  scratchBytes: SCRATCH_BYTES2,
  run: (stream, _, target) => void (stream && scatter(stream, indices, placesFor(stream, target, picking), target))
});

// ops/indices.js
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
var checkOf = ({ node, indices }) => node.size > 0 ? nodeOf(TYPES.uint8, [], [node], { routine: checkRoutine(indices) }) : void 0;

// ops/put.js
var CALL3 = "put";
var PUT = /* @__PURE__ */ rowOf(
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

// ops/queries.js
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;
function broadcastShapes(a, b) {
  const call3 = "broadcastShapes";
  return broadcast(call3, readShape(call3, "a", a), readShape(call3, "b", b));
}

// ops/bitwise.js
var BITWISE = {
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
    const pair = inputs.map((input, k) => rounded(call3, names[k], input, own));
    pair[1] ?? (pair[1] = constant(own, own === TYPES.bool ? 1 : own.bytes === 8 ? -1n : -1));
    align(call3, pair, axis);
    return converted(
      combined(call3, kernelOf(own.kind === "int" ? signedKernel : kernel, own.bytes * 8), own, pair),
      type
    );
  }
};

// routines/runs.js
var SCRATCH_BYTES3 = 1 << 19;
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
var runsRoutine = (type, shape, withInverse) => ({
  name: "runs",
  takes: ["stream", "stream"],
  scratchBytes: SCRATCH_BYTES3,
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

// ops/diff.js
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

// ops/pad.js
var CALL5 = "pad";
var MODES = ["constant", "edge", "reflect"];
var MOST_PARTS2 = 81;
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

// ops/softmax.js
var SOFTMAX = {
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

// routines/take.js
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
var takeRoutine = (indices, picking) => ({
  name: "take",
  takes: ["stream", "view"],
  scratchBytes: SCRATCH_BYTES2,
  run: (stream, stored, target) => void (stream && pick2(stream, indices, placesFor(stream, stored[0], picking), stored[0], target))
});

// ops/take.js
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
var TAKE_ALONG = {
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
var nonzero = /* @__PURE__ */ operation(NONZERO, { call: "nonzero" });
var compress = /* @__PURE__ */ operation(COMPRESS, { call: "compress" });
var diff = /* @__PURE__ */ operation(DIFF, { call: "diff" });
var take = /* @__PURE__ */ operation(TAKE, { call: "take" });
var takeAlongAxis = /* @__PURE__ */ operation(TAKE_ALONG, { call: "takeAlongAxis" });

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
var OPTIONS3 = ["axis", "largest"];
var MOST_K = 2 ** 26;
function moved(list, from, to) {
  const copy = list.slice();
  copy.splice(to, 0, ...copy.splice(from, 1));
  return copy;
}
var RANK = /* @__PURE__ */ rowOf(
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
var UNPACK = /* @__PURE__ */ rowOf(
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
  const flags = (own.isBare ? 1 : 0) + (own.cameStrided ? 2 : 0) + (own.isReadOnly ? 4 : 0);
  return branch.next(own.dtype ?? own.type).next(flags).next(own.noOut ?? own[NO_OUT]).nextValue(own.shape).nextValue(own.strides).next(own.offset);
}

// trace/compiled.js
var CALL6 = "compile";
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
  bincount,
  bitwiseAnd,
  bitwiseNot,
  bitwiseOr,
  bitwiseXor,
  broadcastShapes,
  cast,
  ceil,
  clamp,
  compile2 as compile,
  compress,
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
  nonzero,
  notEqual,
  pad,
  pow,
  pows,
  put,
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
  takeAlongAxis,
  tan,
  tanh,
  tensor,
  topk,
  transpose,
  uniqueConsecutive,
  where,
  windows2 as windows
};
