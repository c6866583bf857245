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
var INNER_ROWS = 7;
var SAME_INNER_ROWS = 1;
var SAME_OUTER_ROWS = 2;
var OF_COMPLEX = 1;
var MEAN = 2;
var OF_FLOATS = 4;
var OF_UNSIGNED = 8;
var GREATEST = 16;
var INDEX = 32;
var RANKED_BYTES = 16;
var RANKED_INDEX_BYTE = 8;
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
var BYTE_LENGTH = 173272;
var FIRST_LEAD = 125;
var TEXT = " %()+/376=?*50JA2HILOYaQS_XDhbil!.,4}&~V~s~>E}(}?t~=}1}w}5T}7{}3y~hP}%}!}>} }OV}T~#:1&R}JZv}aG}4}*}P}@}H~]N}Kc}C};~/}Y}D~%}#~*~N~j}s~og}9F}-[}R}A}Fms}]}Bk-MK|j]qC}6e8np~K}S~Z~8Uz}e}:B9}x}^}X}y},}Z}p}I~&~p~G~b~9}t~cx~[~Q~H~U~v~O~?}j}/~4}m~@~:}u~RW}Mw}o}k~i~A}_~D~S~f}[}q}0})~m}L~l~P~u~n}Q}r~-}U}E~L~0d}G~.rf~(~a~t~1~I~r~)~5~g~q~2}z~W}h~d}+}b~E}c~B~J~M~+}{~F~3~C~e~T~k~wu~X~6~Yo}.}2}f}i~^}g}|~ ~_}d}N;^@}W~,~;~7}n}8}v}l~!}V#}=> [e|%   %}/(~s}-)BBB }-/BBBBB }-+BBBB }-%B%z}-3BBBBBB }-  }-(BB }-/BBBBB%B}-6BBBBBBBB }-)BBB%B}-(BB%B}-3zzzzzB%z}- %B}-6BBBBBBBB%B}-(BU }-(zz%z}-(zB%z}-)BBB%z}-+BBBB%B}-/Bzzzz }-)Bzz }-(Bz }-+BBBU }-/BBUzz }-/BBBBz }-+BBB}e }-5BBBBBBBBBBBB }-3BBBBB}e }-=BBBBBBB}e}e }-+BBB}e%B}-%}e%B}-(B}e%B}-3BBBBBB%B}-/zBzzz%z}-+zzzz%z}-)BBU }-%}:%B}-%B (I%)mjp3|m|]}6~Z(%+99+)~6)u)/7%%%H% %% %63%63I%% %% 63(63% %%=%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%%%%%%%%%%%%%%%%%%%%%6%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%       %%(*(*%%((  LOY                                               %%%%%%%%%%%%%%%%%%%%%%%% % %      (%((%((%((%((%((%( (  )   ) (  )((()   ) /  /()   )   )   ()(((()   ()   ()   )   ()/( ((a(%/(Q ((%/S_(//(%(   ()   )   ()   )   /()77776(((((((((((((     (%(X+%5D%h(+%%(?%+((%((bil7+?=+(=! 0%?=+0(                 +++++%(((J.,(  4J A2A}&2~V5+/%q%}D}D3~F~=~[(B%&}L9A*U #5   9   9   9   9*U #5>>>B>>>B>>>B>>>B*U #5>>>>>>>B>>>>>>>B*U #5       9       9*U #5   (  W&   (  W&*U #5      1}T      1}T*U #5>>>>>>>>>>>>>>>>*U #5  ;l  ;l  ;l  ;l*U #5  }+}>  }+}>  }+}>  }+}>*U #5      ;B      ;B*U #5 9 9 9 9 9 9 9 9*U #5>B>B>B>B>B>B>B>B*U #5>U>U>U>U>U>U>U>U*U #59B9B9B9B9B9B9B9B*U #5 }! }! }! }! }! }! }! }!*U #5  9}U  9}U  9}U  9}U*U #5  9G  9G  9G  9G*U #5  9B  9B  9B  9B*U #5  9}!  9}!  9}!  9}!*U #5  93  93  93  93*U #5% 6 % 6 % 6 % 6 *U #5 6}=> 6}=> 6}=> 6}=>*U #5%   %   %   %   *U #5>B  >B  >B  >B  *U #5> > > > > > > > *U #5 > > > > > > > >*U #5% % % % % % % % *U #5 z z z z z z z z*U #5%%%%%%%%%%%%%%%%*U #5   t   t   t   t*U #5   }Y   }Y   }Y   }Y*U #5  9:  9:  9:  9:*U #5      }L}?      }L}?*U #5      T}D      T}D*U #5      ;:      ;:*U #5      TO      TO*U #5      }LM      }LM*U #5      T}1      T}1*U #5      }L};      }L};*U #5>>  >>  >>  >>  *U #5      ;&      ;&*U #5%       %       *U #5   }@   }@   }@   }@*U #5   }Q   }Q   }Q   }Q*U #5      u~t      u~t*U #5      ;}T      ;}T*U #5      }!}J      }!}J*U #5      u}J      u}J*U #5      ;}J      ;}J*U #5B B B B B B B B *U #5      }L}J      }L}J*U #5   }8>>>>   }8>>>>*U #5      S1      S1*U #5      }iR      }iR*U #5      }i~a      }i~a*U #5f   f   f   f   *U #5       f       f*U #5      u:      u:*U #5}D}D}D}D}D}D~I:}D}D}D}D}D}D~I:*U #5}D}D}D}D}D}D~i:}D}D}D}D}D}D~i:*U #5      61      61*U #5HHHHHH}x:HHHHHH}x:*U #5      21      21*U #5QK~(aK~(~%:QK~(aK~(~%:*U #5      O1      O1*U #5XW%XW%}?:XW%XW%}?:*U #5XW%XW%}l~#XW%XW%}l~#*U #5      h1      h1*U #5y~)~%~i~Yb~)~#y~)~%~i~Yb~)~#*U #5  91  91  91  91*U #5  1G  1G  1G  1G*U #5  1~)  1~)  1~)  1~)*U #5 1   1   1   1  *U #5}[~f}?:}[~f}?:}[~f}?:}[~f}?:*U #5   r   r   r   r*U #5 }-#>>>}N: }-#>>>}N:*U #5 c%   ;: c%   ;:*U #5     T~[f     T~[f*U #5     T~[1     T~[1*U #5}=}^tmGY}n:}=}^tmGY}n:*U #5      }{R      }{R*U #5      }{~a      }{~a*U #5  }V}=R}w}2r  }V}=R}w}2r*U #5}/}!K~D5[}q}T}/}!K~D5[}q}T*U #5;)  ;)  ;)  ;)  *U #5      ;>      ;>*U #5}N}>}l}=R}w}2:}N}>}l}=R}w}2:*U #5      Zf      Zf*U #5     T}Z1     T}Z1*U #5      f:      f:*U #5oZ~;}]v}2~j~#oZ~;}]v}2~j~#*U #5~o~R}S~-}K}:~Q~#~o~R}S~-}K}:~Q~#*U #5      ur      ur*U #5  }L~a  }L~a  }L~a  }L~a*U #5  ~PR  ~PR  ~PR  ~PR*U #5 *f}4 *f}4 *f}4 *f}4*U #5 *f~5 *f~5 *f~5 *f~5*U #5 ~l   ~l   ~l   ~l  *U #5      ;r      ;r*U #51}e}=>1}e}=>1}e}=>1}e}=>*U #5B}l}VBB}l}VBB}l}VBB}l}VB*U #5}V>>>>>}N:}V>>>>>}N:*U #5(     ;:(     ;:*U #5      T}J      T}J*U #5      2       2 *U #5      Sf      Sf*U #5      }P1      }P1*U #5      }+R      }+R*U #5      }+~a      }+~a*U #5      9:      9:*U #5   }BGY}n:   }BGY}n:*U #5    }J}w}2:    }J}w}2:*U #5h~)Ch~)Cd:h~)Ch~)Cd:*U #5      fr      fr*U #5~Q}&}*~Q}&}*~a:~Q}&}*~Q}&}*~a:*U #5}D}D}D}D}D}D~Ir}D}D}D}D}D}D~Ir*U #5~4}/}/}/}/}/~g:~4}/}/}/}/}/~g:*U #5      }+r      }+r*U #5}D}D}D}D}D}D~J:}D}D}D}D}D}D~J:*U #5}S&ZA}i}o}a~.}S&ZA}i}o}a~.*U #5}>K~D5[~o!~.}>K~D5[~o!~.*U #5      xV      xV*U #5 (1G (1G (1G (1G*U #5 }j>>>>}N: }j>>>>}N:*U #5 y    ;: y    ;:*U #5}8r}=>}8r}=>}8r}=>}8r}=>*U #5}NB#B}NB#B}NB#B}NB#B*U #5~:;}_}Y2}>=~#~:;}_}Y2}>=~#*U #5   |TF~B:   |TF~B:*U #5      }!~t      }!~t*U #5  9}*  9}*  9}*  9}**U #5}c}pO~TMfzr}c}pO~TMfzr*U #5M2~Q_}. }Q:M2~Q_}. }Q:*U #5~7~)Dp2}1~Yr~7~)Dp2}1~Yr*U #5b~n}0}8~0s+1b~n}0}8~0s+1*U #5}^I}.od}[Of}^I}.od}[Of*U #5~m~)&}Y~!.=1~m~)&}Y~!.=1*U #5}8B~w>}8B~w>}8B~w>}8B~w>*U #5}N>~.B}N>~.B}N>~.B}N>~.B*U #5~:;}_}Y2}>_~#~:;}_}Y2}>_~#*U #5   |TFo:   |TFo:*U #5~*}p9~k3G}Df~*}p9~k3G}Df*U #5} f}m}r~T1}I1} f}m}r~T1}I1*U #5}PzO}5#~R},f}PzO}5#~R},f*U #5-}2}f~3}Nd}?f-}2}f~3}Nd}?f*U #5~c}4o6}p}C81~c}4o6}p}C81*U #5}HJ}G}M~,~!xf}HJ}G}M~,~!xf*U #5}8r}f>}8r}f>}8r}f>}8r}f>*U #5}NB~dB}NB~dB}NB~dB}NB~dB*U #5 9   9   9   9  *U #5  9}3  9}3  9}3  9}3*U #5;:  ;:  ;:  ;:  *U #5  9>  9>  9>  9>*U #5>>>}:>>>}:>>>}:>>>}:*U #5~G[%}I~O~W@r~G[%}I~O~W@r*U #5}&a~o~2},p#:}&a~o~2},p#:*U #5u~j~u>u~j~u>u~j~u>u~j~u>*U #5r}QsBr}QsBr}QsBr}QsB*U #5  9   9   9   9 *U #5  9~H  9~H  9~H  9~H*U #5  1}a  1}a  1}a  1}a*U #5}8l  }8l  }8l  }8l  *U #5  1~r  1~r  1~r  1~r*U #5S}6}7:S}6}7:S}6}7:S}6}7:*U #5}O~f}U:}O~f}U:}O~f}U:}O~f}U:*U #5  {:  {:  {:  {:*U #5  J~0  J~0  J~0  J~0*U #5}t~.r~h}t~.r~h}t~.r~h}t~.r~h*U #5   :   :   :   :*U #5};}U}h}5};}U}h}5};}U}h}5};}U}h}5*U #5}=~f}?}T}=~f}?}T}=~f}?}T}=~f}?}T*U #5H}[}?~.H}[}?~.H}[}?~.H}[}?~.*U #5~4}/})~a~4}/})~a~4}/})~a~4}/})~a*U #59~do>9~do>9~do>9~do>*U #5>}u~gB>}u~gB>}u~gB>}u~gB*U #5  }+~a  }+~a  }+~a  }+~a*U #5      c1      c1*U #5       1       1*U #5 92& 92& 92& 92&*U #5  fG  fG  fG  fG*U #5  f~)  f~)  f~)  f~)*U #5!}&  !}&  !}&  !}&  *U #5}6~f~f~.}6~f~f~.}6~f~f~.}6~f~f~.*U #5u~D}8>u~D}8>u~D}8>u~D}8>*U #5r}C^Br}C^Br}C^Br}C^B*U #5 %()+/376=?*50JA*U #5J 1}@J 1}@J 1}@J 1}@*U #5}: 1}@}: 1}@}: 1}@}: 1}@*U #5  1}@  1}@  1}@  1}@*U #5}S~J~;} }S~J~;} }S~J~;} }S~J~;} *U #5C}9LVC}9LVC}9LVC}9LV*U #5~)}k}F}T~)}k}F}T~)}k}F}T~)}k}F}T*U #5}R}|n~#}R}|n~#}R}|n~#}R}|n~#*U #5n}6}7:n}6}7:n}6}7:n}6}7:*U #5>>B:>>B:>>B:>>B:*U #5 1~gy 1~gy 1~gy 1~gy*U #5>:  >:  >:  >:  *U #5;l  ;l  ;l  ;l  *U #5>>Bf>>Bf>>Bf>>Bf*U #5>>B>>>B>>>B>>>B>*U #5  9f  9f  9f  9f*U #5>>>}h>>>}h>>>}h>>>}h*U #5  9}Q  9}Q  9}Q  9}Q*U #5   z   z   z   z*U #5   V   V   V   V*U #5W~O~1%~!~M@rW~O~1%~!~M@r*U #5}T}Ea}D~Y}e#:}T}Ea}D~Y}e#:*U #5      }jR      }jR*U #5~I/    }j~a~I/    }j~a*U #5}8>>>}8>>>}8>>>}8>>>*U #50~!~qf0~!~qf0~!~qf0~!~qf*U #5>>B >>B >>B >>B *U #5}W+~h:}W+~h:}W+~h:}W+~h:*U #5  9r  9r  9r  9r*U #52}MS:2}MS:2}MS:2}MS:*U #5}r}(p:}r}(p:}r}(p:}r}(p:*U #5}T~f}!1}T~f}!1}T~f}!1}T~f}!1*U #5u:  u:  u:  u:  *U #5}/}!K~D5[}q}G}/}!K~D5[}q}G*U #5  }V}=R}w}2:  }V}=R}w}2:*U #5 u>>>>>> u>>>>>>*U #5}=}^tmGY}#1}=}^tmGY}#1*U #5  }V}=R}w}Zr  }V}=R}w}Zr*U #5}/}!K~D5[}H}T}/}!K~D5[}H}T*U #5     !}Z1     !}Z1*U #5}1}Jh}|~6P~3}O}1}Jh}|~6P~3}O*U #5UO})G~X~8}FVUO})G~X~8}FV*U #5>~c>~c>~c>~c>~c>~c>~c>~c*U #5 }V }V }V }V }V }V }V }V*U #5 }S }S }S }S }S }S }S }S*U #5>l  >l  >l  >l  *U #5}8A  }8A  }8A  }8A  *U #5              ;:*U #56 6 6 6 6 6 6 6 *U #52 2 2 2 2 2 2 2 *U #5     }V>>     }V>>*U #5~Q}&}*~Q}&}*~ar~Q}&}*~Q}&}*~ar*U #5}D}D}D}D}D}D~Jr}D}D}D}D}D}D~Jr*U #59     }{R9     }{R*U #5 2   2   2   2  *U #5      ;)      ;)*U #5      W}X      W}X*U #5      TV      TV*U #5      1~#      1~#*U #5    u>>>    u>>>*U #5      ~Ir      ~Ir*U #5~F~.~7}I-}l~D}G~F~.~7}I-}l~D}G*U #5}/}S}?~(~:}d.~#}/}S}?~(~:}d.~#*U #5~%}fiB}K}:~Q~.~%}fiB}K}:~Q~.*U #5Z}v~5_W%}l~#Z}v~5_W%}l~#*U #5Sc~(aK~(~%rSc~(aK~(~%r*U #5}@}D}D}D}D}D~i:}@}D}D}D}D}D~i:*U #5}o}/5R}!}q-}G}o}/5R}!}q-}G*U #5~f}.}1}P0I}2}T~f}.}1}P0I}2}T*U #5} }0xTv}2~j~.} }0xTv}2~j~.*U #5}]~p}>~i~Yb~)~#}]~p}>~i~Yb~)~#*U #5~!~c%XW%}?r~!~c%XW%}?r*U #50HHHHH}x:0HHHHH}x:*U #5}D}D}D}D}D}Dmr}D}D}D}D}D}Dmr*U #5 }8>>>>>> }8>>>>>>*U #5      }L}>      }L}>*U #59~_}K~[} })CV9~_}K~[} })CV*U #5|}mRc~+0@:|}mRc~+0@:*U #5}V>>>>>>>}V>>>>>>>*U #5}X~5~g|TFo:}X~5~g|TFo:*U #5   }w~p_}o}O   }w~p_}o}O*U #5  }-X[~n}+}T  }-X[~n}+}T*U #5  1}Y~!.}v:  1}Y~!.}v:*U #5~(}*!~V~4}XU}>~(}*!~V~4}XU}>*U #5      T&      T&*U #57~oO}3~s~A~[V7~oO}3~s~A~[V*U #5S}1Z}Y~!.}v:S}1Z}Y~!.}v:*7~py~Q)_FFkj}Fk}6m}A8Fsnj}A8k]jF8[}RKm% 3eq}6m[}F (J}An|en|FsK][8Py )5}An|en|Fkj8Py +?m}S8}6m|mF}3{ 3?m}S8}6m|mFPy =*}F]8FsK][8}3{ 5*}F]8FsK][8Py A*en|FsK][8}3{ I*en|FsK][8Py a6}F]8Fkj8}! S=}F]8Fkj8Py D=en|Fkj8Py b0|m[jF]sF~K]}6}Fe !6[}F}FF}R]]K ,6[}F}FFkj8}! 4=[}F}FFnkj8}! 4=[}F}FFkj8}7P }&?[}F}FFnkj8}7P }&=[}F}FFkj8}3{ ~V?[}F}FFnkj8}3{ ~V=[}F}FFkj8Py ~s?[}F}FFnkj8Py ~s*[}F}FFsK][8}7P ~>5[}F}FF}RsK][8}7P E*[}F}FFsK][8}3{ }(*[}F}FFsK][8Py }?6en}RFkj8}! t=en}RFnkj8}! t=en}RFkj8}7P ~=?en}RFnkj8}7P ~==en}RFkj8}3{ }1?en}RFnkj8}3{ }1=en}RFkj8Py }w?en}RFnkj8Py }w*en}RFsK][8}7P }55en}RF}RsK][8}7P T*en}RFsK][8}3{ }7*en}RFsK][8Py {6|nKF}R]]K }36|nKFkj8}! y=|nKFnkj8}! y=|nKFkj8}7P ~h?|nKFnkj8}7P ~h=|nKFkj8}3{ P?|nKFnkj8}3{ P=|nKFkj8Py }%?|nKFnkj8Py }%*|nKFsK][8}7P }!5|nKF}RsK][8}7P }>*|nKFsK][8}3{ } *|nKFsK][8Py }O*}FkpFsK][8}7P V5}FkpF}RsK][8}7P }T*}FkpFsK][8}3{ ~#*}FkpFsK][8Py :6[}ReFkj8}! 1=[}ReFkj8}7P &=[}ReFkj8}3{ R=[}ReFkj8Py }J*[}ReFsK][8}7P Z5[}ReF}RsK][8}7P Z*[}ReFsK][8}3{ v*[}ReFsK][8Py }a/[j}FF}! }3+]}6F}! ,/}S]}6F}! G5Kms8Fe}Bks8F}! }40}6k}]}B8Fe}Bks8F}! }*Jek}]jm}FFe}Bks8F}! }P3[j}FF}7P }@/]}6F}7P }H3}S]}6F}7P ~]0Kms8Fe}Bks8F}7P NJ}6k}]}B8Fe}Bks8F}7P }KAek}]jm}FFe}Bks8F}7P c3[j}FF}3{ }C/]}6F}3{ };3}S]}6F}3{ ~/0Kms8Fe}Bks8F}3{ }YJ}6k}]}B8Fe}Bks8F}3{ }DAek}]jm}FFe}Bks8F}3{ ~%3[j}FFPy }#/]}6FPy ~*3}S]}6FPy ~N0Kms8Fe}Bks8FPy ~jJ}6k}]}B8Fe}Bks8FPy }sAek}]jm}FFe}Bks8FPy ~o0}A}B[kjFsK][8}3{ g5}A}B[j}]meF}R]]K }95}A}B[j}]meFkj8}! }90}A}B[j}]meFnkj8}! }90}A}B[j}]meFkj8}7P FJ}A}B[j}]meFnkj8}7P FA}A}B[j}]meFsK][8}7P }-2}A}B[j}]meF}RsK][8}7P [0}A}B[j}]meFkj8}3{ }RJ}A}B[j}]meFnkj8}3{ }RA}A}B[j}]meFsK][8}3{ }A0}A}B[j}]meFkj8Py }FJ}A}B[j}]meFnkj8Py }FA}A}B[j}]meFsK][8Py m?mCn[KF}R]]K sJj]8FmCn[KF}R]]K }]=KmeeF}R]]K }BAKmeeFmCn[KF}R]]K k?mCn[KFkj8}! sJj]8FmCn[KFkj8}! }]=KmeeFkj8}! -AKmeeFmCn[KFkj8}! M*mCn[KFkj8}7P KAj]8FmCn[KFkj8}7P |?KmeeFkj8}7P j2KmeeFmCn[KFkj8}7P ]*mCn[KFkj8}3{ qAj]8FmCn[KFkj8}3{ C?KmeeFkj8}3{ }62KmeeFmCn[KFkj8}3{ e*mCn[KFkj8Py 8Aj]8FmCn[KFkj8Py n?KmeeFkj8Py p2KmeeFmCn[KFkj8Py ~K*mCn[KFnkj8}! sAj]8FmCn[KFnkj8}! }]?KmeeFnkj8}! }B2KmeeFmCn[KFnkj8}! k5mCn[KFnkj8}7P K2j]8FmCn[KFnkj8}7P |*KmeeFnkj8}7P }SHKmeeFmCn[KFnkj8}7P ~Z5mCn[KFnkj8}3{ q2j]8FmCn[KFnkj8}3{ C*KmeeFnkj8}3{ ~8HKmeeFmCn[KFnkj8}3{ U5mCn[KFnkj8Py 82j]8FmCn[KFnkj8Py n*KmeeFnkj8Py zHKmeeFmCn[KFnkj8Py }e0mCn[KFsK][8}3{ }:Hj]8FmCn[KFsK][8}3{ B5KmeeFsK][8}3{ 9%IKmeeFmCn[KFsK][8}3{ }x%0mCn[KFsK][8Py }^%Hj]8FmCn[KFsK][8Py }X%5KmeeFsK][8Py }y%IKmeeFmCn[KFsK][8Py },%2mCn[KF}A]|qKm}S}7{}! }Z%Oj]8FmCn[KF}A]|qKm}S}7{}! }p%AKmeeF}A]|qKm}S}7{}! }I%YKmeeFmCn[KF}A]|qKm}S}7{}! ~&%0nkj8}!F8]F}R]]K ~p%Jnkj8}7PF8]F}R]]K ~G%Jnkj8}3{F8]F}R]]K ~b%Jnkj8PyF8]F}R]]K ~9%AsK][8}7PF8]F}R]]K }t%2}RsK][8}7PF8]F}R]]K }t%AsK][8}3{F8]F}R]]K ~c%AsK][8PyF8]F}R]]K x%0[}F}FF}A]|qKm}SPy ~[%0en}RF}A]|qKm}SPy ~Q%0|nKF}A]|qKm}SPy ~H%0}FkpF}A]|qKm}SPy ~v%J[}F}FF}A]|qKm}S}7{}! ~?%Jen}RF}A]|qKm}S}7{}! }j%J|nKF}A]|qKm}S}7{}! }/%J}FkpF}A]|qKm}S}7{}! ~4%0[}ReF}A]|qKm}SPy }m%J[}ReF}A]|qKm}S}7{}! ~@%0kj8}!F8]Fkj8}7P W%Jkj8}7PF8]Fkj8}3{ }M%Jkj8}3{F8]Fkj8Py w%Ankj8}!F8]Fnkj8}7P }o%2nkj8}7PF8]Fnkj8}3{ }k%2nkj8}3{F8]Fnkj8Py ~i%2kj8}7PF}AK[|qFkj8}! ~A%Hkj8}7PF}AK[|qFnkj8}! }_%Hkj8}3{F}AK[|qFkj8}7P ~D%Ikj8}3{F}AK[|qFnkj8}7P ~S%Ankj8}7PF8]Fnkj8}! ~f%2nkj8}3{F8]Fnkj8}7P }[%2nkj8PyF8]Fnkj8}3{ }q%?}Bk}]}BF~K]}6}Fe }0%2kj8}3{F8]FsK][8}3{ })%Hnkj8}3{F8]FsK][8}3{ ~m%2kj8}3{F8]FsK][8Py }L%Hnkj8}3{F8]FsK][8Py ~l%2nkj8}!F8]FsK][8}3{ ~P%2kj8PyF8]FsK][8Py ~u%Okj8PyF8]FsK][8PyF]}F}F ~n%0kj8PyF8]Fq[k}6 }Q%Hnkj8PyF8]FsK][8Py }r%Ynkj8PyF8]FsK][8PyF]}F}F ~-%Jnkj8PyF8]Fq[k}6 }U%Ajm[}6me8FsK][8}3{ }E%Ajm[}6me8FsK][8Py ~L%Hjm[}6me8F}A]|qKm}SPy ~0%Ijm[}6me8F}A]|qKm}S}7{}! d%2sK][8}3{F8]Fkj8}3{ }G%HsK][8}3{F8]Fnkj8}3{ ~.%2sK][8PyF8]Fkj8}3{ r%HsK][8PyF8]Fnkj8}3{ f%YsK][8}3{Fjm[}6me8Fnkj8}! ~(%2sK][8PyF8]Fkj8Py ~a%HsK][8PyF8]Fnkj8Py ~t%IsK][8}7PF8]FsK][8}3{ ~1%L}RsK][8}7PF8]FsK][8}3{ ~I%IsK][8}3{F8]FsK][8Py ~r%Q}A]|qKm}SPyF8]F}A]|qKm}S}7{}! ~)%IsK][8}3{F8]FsK][8}7P ~5%LsK][8}3{F8]F}RsK][8}7P ~g%IsK][8PyF8]FsK][8}3{ ~q%asK][8PyF8]FsK][8}3{F]}F}F ~2%Q}A]|qKm}S}7{}!F8]F}A]|qKm}SPy }z%OsK][8}3{F8]F}A]|qKm}SPy ~W%YsK][8PyF8]F}A]|qKm}S}7{}! }h%5|kjk|n|F}R]]K }35|[}Sk|n|F}R]]K ,5|kjk|n|Fkj8}! ~d%5|[}Sk|n|Fkj8}! }+%0|kjk|n|Fkj8}7P }b%0|[}Sk|n|Fkj8}7P ~E%0|kjk|n|Fkj8}3{ }c%0|[}Sk|n|Fkj8}3{ ~B%0|kjk|n|Fkj8Py ~J%0|[}Sk|n|Fkj8Py ~M%0|kjk|n|Fnkj8}! ~+%0|[}Sk|n|Fnkj8}! }{%J|kjk|n|Fnkj8}7P ~F%J|[}Sk|n|Fnkj8}7P ~3%J|kjk|n|Fnkj8}3{ ~C%J|[}Sk|n|Fnkj8}3{ ~e%J|kjk|n|Fnkj8Py ~T%J|[}Sk|n|Fnkj8Py ~k%A|kjk|n|FsK][8}7P ~w%A|[}Sk|n|FsK][8}7P u%2|kjk|n|F}RsK][8}7P ~X%2|[}Sk|n|F}RsK][8}7P ~6%A|kjk|n|FsK][8Py ~Y%A|[}Sk|n|FsK][8Py o%A|kjk|n|FsK][8}3{ }.%A|[}Sk|n|FsK][8}3{ }2%SsK][8}!Fmy|}3sjF8]FsK][8}3{ }f%SsK][8}3{F8]FsK][8}!Fmy|}3sj ~^%asK][8}!Fm~h|{F8]FsK][8}3{ }|%asK][8}3{F8]FsK][8}!Fm~h|{ ~ %0sK]]}6FsK][8}3{ ~_%0sK]]}6FsK][8Py }d%5}AmkKFsK][8}3{ }N%5}AmkKFsK][8Py ;%2sK]]}6F}FkpFnkj8}3{ ^%?|]}FFnkj8}3{ }W%AsK]]}6F}FkpFkj8}3{ ~,%=|]}FFkj8}3{ ~7%2sK]]}6F}FkpFnkj8Py }n%?|]}FFnkj8Py }v%AsK]]}6F}FkpFkj8Py }l%=|]}FFkj8Py }V%HsK]]}6F}FkpFsK][8}3{ #%*|]}FFsK][8}3{ >%HsK]]}6F}FkpFsK][8Py 9(*|]}FFsK][8Py }^(5[}A]eFsK][8Py }X(5[}A]eFsK][8}3{ },(A[}A]eFs]}6F}B[Kpme }Z(5[ekjFsK][8Py }I(5[ekjFsK][8}3{ ~&(A[ekjFs]}6F}B[Kpme ~p(5[8[jFsK][8Py ~b(5[8[jFsK][8}3{ }t(A[8[jFs]}6F}B[Kpme ~c(0[8[j{FsK][8Py ~[(0[8[j{FsK][8}3{ ~Q(2[8[j{Fs]}6F}B[Kpme ~H(*}A]eFsK][8Py ~v(*}A]eFsK][8}3{ ~O(J}A]eFs]}6F}B[Kpme ~?(*m}6sFsK][8Py }/(0m}Sq|}7FsK][8Py ~D(*m}6sFsK][8}3{ }m(Jm}6sFs]}6F}B[Kpme ~@(*m}SqFsK][8Py W(*m}SqFsK][8}3{ }M(Jm}SqFs]}6F}B[Kpme w(5m}Sq{FsK][8Py }k(5m}Sq{FsK][8}3{ ~i(Am}Sq{Fs]}6F}B[Kpme ~A(0m}Sq|}7FsK][8}3{ ~S(2m}Sq|}7Fs]}6F}B[Kpme ~f(0}B~Zq]8FsK][8Py }0(0}B~Zq]8FsK][8}3{ })(2}B~Zq]8Fs]}6F}B[Kpme ~m(*K]}]FsK][8Py ~P(*K]}]FsK][8}3{ ~u(JK]}]Fs]}6F}B[Kpme ~n(0K]}]}7TFsK][8Py ~-(0K]}]}7TFsK][8}3{ }U(2K]}]}7TFs]}6F}B[Kpme }E(0K]}]}7qFsK][8Py d(0K]}]}7qFsK][8}3{ }G(2K]}]}7qFs]}6F}B[Kpme ~.(5K]}]{FsK][8Py f(5K]}]{FsK][8}3{ ~((AK]}]{Fs]}6F}B[Kpme ~a(Aek}]|]k}FFsK][8Py ~T(Aek}]|]k}FFsK][8}3{ ~k(Iek}]|]k}FFs]}6F}B[Kpme ~w(*ekjFsK][8Py ~6(*ekjFsK][8}3{ ~Y(JekjFs]}6F}B[Kpme o(5eC}68FsK][8Py }2(5eC}68FsK][8}3{ }f(AeC}68Fs]}6F}B[Kpme }i(*8[jFsK][8Py }|(*8[jFsK][8}3{ ~ (J8[jFs]}6F}B[Kpme ~_(58[j}BFsK][8Py }N(58[j}BFsK][8}3{ ;(A8[j}BFs]}6F}B[Kpme ^(A}A}Bm}AMFkj}Fk}AmeF}! ~;(2}A}Bm}AMFkj}Fk}AmeF}3{ ~7(2}A}Bm}AMFkj}Fk}AmeFPy }n(Y}A}Bm}AMFkj}Fk}AmeFsK][8Py }8(3K]}A[8m }v(*K]]MFnqF}!F}! }l(5K]]MFnqF}!F}7P ~!(5K]]MFnqF}!F}3{ }V(5K]]MFnqF}!FPy #(5K]]MFnqF}7PF}! }=(0K]]MFnqF}7PF}7P >(0K]]MFnqF}7PF}3{ 9)0K]]MFnqF}7PFPy }x)5K]]MFnqF}3{F}! }^)0K]]MFnqF}3{F}7P }X)0K]]MFnqF}3{F}3{ }y)0K]]MFnqF}3{FPy },)JK]]MFnqF}7PF}7{}! }Z)IK[jm~KkemFMm}6jmKeF}3  3}A]q~ZF}! }p)7}A]q~ZF}7P }I)7}A]q~ZF}3{ ~&)7}A]q~ZFPy ~p)6}A]q~ZF}7{}! ~G)3}6mqm[8 ~b)+|]pm ~c)3}][8}Bm}6 x)7e}A[88m}6 ~[)*q]~KFsK][8}3{ ~O)5q]~KeFsK][8}3{ }j)IkeF}Fk}6m}A8Fm}Sq]jmj8 }k)Oq]~KF}A}B[jjmKeFsK][8}3{ }/)*q]~KFsK][8Py ~4)JskKKF}B[KsFK]}]e }m)*q]~KFsK][8}7P ~@)aq]~KFsK][8}3{F8]FsK][8}7P }u)5q]~KeFsK][8}7P ~R)5q]~KF}RsK][8}7P W)Qq]~KFsK][8}3{F8]F}RsK][8}7P }M)0q]~KeF}RsK][8}7P w)OskKKFm}Sq]jmj8F8[}RKme ~i)*}A]nj8FsK[}]e ~D)HsK[}]}]m}FFq]ek8k]je ~S)5|m[en}6mF}6nje ~f)0}6njjkj}]F8]8[K }[)*}A]nj8F}R~Z8me }q)5}RkjFkj8m}]m}6e }0)Jeq[jFm}Sq]jmj8e }))?}RkjFsK][8e ~m)?}6]nj}FF}Rkje }L)?}A]nj8F8}6nm ~l)J8}6nmFq]ek8k]je ~P)5[}SkeFkj}Fk}Ame ~u)*8]qF]sF}6]~Ke ~n)6jm}]Fkj8}! }r)=jm}]Fnkj8}! }r)=ek}]jFkj8}! ~-)?ek}]jFnkj8}! ~p%=jm}]Fkj8}7P }U)?jm}]Fnkj8}7P }U)?ek}]jFkj8}7P }E)*ek}]jFnkj8}7P ~L)=jm}]Fkj8}3{ ~0)?jm}]Fnkj8}3{ ~0)?ek}]jFkj8}3{ d)*ek}]jFnkj8}3{ }G)=jm}]Fkj8Py ~.)?jm}]Fnkj8Py ~.)?ek}]jFkj8Py r)*ek}]jFnkj8Py f)*jm}]FsK][8}3{ ~()0jm}]F}A]|qKm}SPy ~a)5ek}]jFsK][8}3{ ~t)*jm}]FsK][8Py ~1)Jjm}]F}A]|qKm}S}7{}! ~I)5ek}]jFsK][8Py ~r)7~K}Bm}6mF}! ~))6~K}Bm}6mF}7P ~5)6~K}Bm}6mF}3{ ~g)6~K}Bm}6mFPy ~q)=~K}Bm}6mF}7{}! ~2)*Fkjk8k[Kk~8m  _Fm|e}A}6kq8mjFe8[}AMF}6me8]}6m ~k)hm|e}A}6kq8mjFe8[}AMF}]m8F}An}6}6mj8 ~w)=W%% &%*}Y76?*02OYQ_hil}y(~I(~2(}X(}p(}h)~g(}I(~G(~9(~r(~b(x(~W)~5(~[(~U(~W(}b(~v(}j(~:(}u(}/(~R(~F(~3(W(}o(~e(}k(}_(}{(}[(~D(}q(}L(}0(~l(~B(}Q(~P(}r(~L(~-(~0(~+(d(r(~t(f(~1(u(~T(~X(}h(~6(}.(~^(}2(}g(~E(}|(}d(}N(@(}W(~,(~I%~1% ?}i}f6u)) %*~u=%5B4 &uf M,/}& !%E(6!(&%C&%-K.6(1!)v+1!6& }H0%)1!%!3!+!3& ! E(6H% !3&%-,3!6G0 *5%*!6! E( ,=K.5!%E( .7(1(1(1!6&%}a+1!7&(N+1!%E(+,+&u N+1! &+-.*!%&+-.3!/&~Tf -.=&6.05)*&9f !+!=K,6|~(&6|~(&)8,3!6K.5!3!=K.?!/&~Tf -.*& .+)1!/!6P(V!/!=P(}!!/!7!+M,7!3!3!7}PD,7P(y!%E(+.J!/!=P(2!/!6P(!!/!=P(T!/!JP(E!/!?P(~=!/!/}((y}%)S!/!/}((E}%)6!/&1M,0!)!=!/&S-!/&6-2~9)! E(+.J!/!0P(f1!%E(+.0!/&%}  ~e1!/!+P(}{1!/R99992}%(}+1!/!?P(}z1!/!7P(~51!/!0P(~11!*& }  (!*& }O  !%!(!/&ff -!JH  !)!5-.)!+!3-,+!%E( ,7}40 *5+*!7&%G0)! &+-.*!%&+-.3!/&~Tf -.=&6.05%*!7& }H0(! &+-.*!%&+-.3!/&~Tf -.=!6&7}P0%!6&)8.0*!/&~T -.J!5&)8.2!3E( .3)1!%E(5.+!/!%E(O& G}  ~e1!/&%P(~B1!/!+P(}+1!/!5P(}z1!/!)P(f1!/!6P(~51!/!6!AKP(}{1!/!3P(~11!=& }  (!=& }O  (1!3&~w }H+1!%!(!/&ff -!*E( H  5%*!*E( .7!/R}I9999}x(}%(}Y!/!+P(c!/!2P(}H!/!0P(}4!/!)P(1!/!3&%M,+&)pP(Z!/&%}  ~o!J& }  (!J& }O  !%!(!/&1M!7H  !/!+&}SC,+!/E(}+1-P(}+1!/!/E(~11!+MP(~11!/!/E(f1!/E(}z1!+K-P(f1!%!(!/&ff -!*E( H  &}I2.+& .?!/E(~51,7& }H0 )1& .3!7& }P+1)1!%!/E(}{1!3-!%!+!?! E(6H% !+&%-.+!3&%-,3!/E(~51,7}40 **!?&%-,?&6G0 **!)!%E(+,3!5K-.)!A&%-,A!%E( }40 *5%*!%E(+.+& .3)1!%E(5.7!/!%E(O& G}  ~e1!/!7P(}+1!/!+P(~11!/!6P(~51!/!3!6KP(}{1!/&%P(~B1!/!)P(f1!/!5P(}z1!=& }  (!=& }O  !%!(!/&ff -! E(+H  !)!%E(+,+!5K-.)!3&%-,3!%E( }40 **!%!%E(2!%E(+!%E(5-}a,?P(O*!/&uf -}& !?*d(%+B4 &; M,/}& (1! v0 !)E(+,7!)E(6,3!+K, K.6!3&%G+1!)E( & }H0%& .7)1!)E(6.3!/!+P(}Y!/!+P(c!/!3P(}H!)E(+.3!/& P(E!/!+P(}!!/& P(}4!/!3P(1!/!/}((}H}%)T!/! P(Z!/!/}((1}%)!!%!(!+!/&T-!/&!-2~9)!%!6-.%! !(-.(!7&%-,7!)E( }40 *5%*!/& P(K!/!+P(}B!/!7P(}F!)E( . !/!+P(6!/& P(S!/!+P(}-!/! P(~*!/!6P(~o!/!/}((}F}%)2!/!/}((~*}%) !%!(!+!/&2-!/2~9)*!/&; -}& *~6)(3B%z(1! v0 !)&1M./!)E(+.7!)E( .3!)E(6!+&%C&%-K,+&%}a+1!3& }H0%& . !)E(5v!+& }PC.+)1(z!++1!/R999999999B}%) Z       95%*!/t) *.*& .)!7& }P+1)1!%!*!(t) W,*}>) !%&6-.%!(&6-.(!)&%-,)!7G0 **!/!*}>) !3! &%-, G0 *5%*!7& }P+1!3& }H0%& . !)E(5v!+& }PC.=)1& .)(1(1!=v+1!+& }H0(5%*)1!/!)&)8-R999999999B}%) !)&%-,)!+G0 **& .6)1& .))1!/!)&)8-,?!(t) !?t) W,*}>) !%!*}>) !%&6-.%!(&6-.(!)&%-,)!+G0 *!6&%-,6!7G0 **! &%-, !3G0 *5%*!+& }H0 !3& }H0 !)E(50 & .%)1& .()1!/!(&)8-R999999999B}%) !(&%-,(!+G0 *!%&%-,%!3G0 ***f)(3B%}:(1! v0 !)&1M./!)E(+.7!)E( .3!)E(6!+&%C&%-K,+&%}a+1!3& }H0%& . !)E(5v!+& }PC.+)1(}:!++1!/R }%) R 5%*!/}() *.*& .)!7& }P+1)1!%!(}() !*z,*}%) !%&6-.%!(&6-.(!)&%-,)!7G0 **!/!*}%) !3! &%-, G0 *5%*!7& }P+1!3& }H0%& . !)E(5v!+& }PC.=)1& .)(1(1!=v+1!+& }H0(5%*)1!/!)&)8-R }%) !)&%-,)!+G0 **& .6)1& .))1!/!)&)8-,?!?}() !(}() z,*}%) !%!*}%) !%&6-.%!(&6-.(!)&%-,)!+G0 *!6&%-,6!7G0 **! &%-, !3G0 *5%*!+& }H0 !3& }H0 !)E(50 & .%)1& .()1!/!(&)8-R }%) !(&%-,(!+G0 *!%&%-,%!3G0 ***w/)3B/}:%z(1! E( ,+&(}40 !+&(M.))1!%!)&)8-}() R };+1)1!/,+&%-./!%!+&)8-,7}() c0 *!)&%-.3& ./(1!)!+M&(-,6& }H0 )1!7!/&)8-,)!)}() !=z,?R>>>>A}X}%) !?R!}p.=!/&%-,/!6G0 *& .)!=R ~N+1& ./5%*)1!7!)&)8-,/!/}() R>>>>A},!=R!}pR%!)Dz,=R>>>>A}X}%) &%./!)&%-,)!6G0 **!+!3}P0()1!%!3&)8-}() R };+1!(}0.0R .?R .=)1R .*!3,(& N+}:!%!3&)8-}() /R *!5R!}Z}y,*!*!09,*!0}:}e.5!(&%M.3!=R!}Z!?}y.=!*.?!=R99992}Y0 *!5!?!=~Z,?}Z,*R>>>>A}X}yR };.)!(!+}P+1)1!)!%!+&)8-}() R };}6.)!+!3}4.(!+&%-.+!(0 **!)}0R%}X!=!?}Z!*R!}I}y}y.=! }1 6.%(1! E(+!3&/8!?}_M-&1M,)&~a~K}P+1!).+5%*)1!=R%}X!=R%}I}y.=&~t~K.+!)&%-,)&~t~KG0 **!=R>A}X.*!=R*}I.?!%&%C+}:!?!*R };}0}y/!?!?R%}X!*zR96~%}0z*.=Z      ;B.J!+&f7}H+1!=!+&}G6-}0Ry}Zzr.J*!J~4!J!/D.J5+*!+!3}4.)!3&%M.3!)0 *5(*!)& }P.+!)&%M.)!+0 **!J*~f((%B)U(1! v0 &96!)!+!(!%2%v0 !)E(6!+&(8&+C&+-,(!)E( KKv0 & . !+&!Cv+1!+&b8&ln&>>>>7C,/&Be#H#5                !+&2CD4%#5                !+&6CD#}C.3!/#H.7!)&1M./& .+)1! !%-!3! !/-#   ,6&l#}q%!7#N#}C!6#}C#*  !+&%-,+&+8, !)E(6!)E( !(KK}*0 *5%*!)&9}t)-./& .+)1! !%-! !/-#   #*  !+&%-,+&+8, !)E(6!)E( !(KK}*0 ***~37(5U?B!(E(5.Q!(E(6.H!(E(+.I!(E( .S(1!%&!C+1!H& }H0%! !(E(S&(8-, &9}t)-.L! &1M.O!(#=(2.=!(}1 h.A!I& }P+1!%&b8&ln, &>>>>7C,2&Be#H#5                !%&2CD,+4%#}C!+!%&6CD.?! #H.7!2#H.0!(#=(O.J& . !A&%C.Y)1!L! &(8,%-.A!%!O-.2(U!Y+14(,/.3!=,)5%*!A#  2.)!2#  2./!2#   .3!A#   *.+!%!S-.(!I.%!=.6)1!)!(#  2,)!)#R!7#N!)!?#}C#c,)&l#}q%,*!0#N!)#}C!*!7#N#~l%,*!/#}>!6#N#}U%.)!+!(#   ,+!+#R!7#N!+!?#}C#c,+&l#}q%,5!0#N!+#}C!5!7#N#~l%,5!3#}>!6#N#}U%.+!(!Q-.(!6!J#})%.6!%&%}P.a!/!*#}r%./!3!5#}r%.3!%&%M.%!a0 *!2!/#* 2!2!3#*  !A!)#* 2!A!+#*  ! &6-, !H}40 *5(*!A&%Cv0%& .()1!O!(&(8, -,%4(#* 2!%4(#*  ! !L-, !=#* 2! !=#*  !(&6-,(!H}40 *5%*!H& }H0 !%&b8&ln,A&>>>>7C,2&Be#H#5                !%&2CD,+4%#}C!+!%&6CD.6!A#H.7!2#H.3! !(E(S&(8-, &9}t)-.L! &1M.O!(#=(2.=& . !(}1 h&%C.Y)1!L! &(8,%-.A!%!O-.2(U!Y+1!=,+.?4(,)5%*!A#  2.+!2#  2.)!A#   .?!2#   *./!I& }P+1!%!S-.(!I.%)1!)!(#  2,)!)#R!7#N!)!6#}C#c,)&l#}q%!3#N!)#}C#}r%.)!/!(#   ,/!/#R!7#N!/!6#}C#c,/&l#}q%!3#N!/#}C#}r%./!(!Q-.(!%&%}@.a!%&%M.%!a0 **!2!)#* 2!2!/#*  !A!+#* 2!A!?#*  ! &6-, !H}40 ***8%(B!(!)&(8-,)&9}t)-E( !+-.((1(1!)&1ME( ,)! !%&(8-,+&1M,/E( ,3}a+1!(!+&9}t)-E( }H0%5(*!)!3}P0%*!/!)P( ! !%&(8-&9}t)-!(P( **}_((%B)U(1! v0 &~b6!)!+!(!%2%v0 !)E(6!+&%C&%-&(&)!+&!C,/D8,(!)E( KKv0 & . !/v+1!+&b8&ln#H4)#N,3#~]#5                !+&2CD4+#5                !+&6CD#}C.7!)&1M./& .+)1! !%-!7!3! !/-#   ,6&:#}z%#N#}C!6#}C#*  !+&%-,+&+8, !)E(6!)E( !(KK}*0 *5%*!)&9}t)-./& .+)1! !%-! !/-#   #*  !+&%-,+&+8, !)E(6!)E( !(KK}*0 ***}++(0U?B(1!(E(6,I& }H0 ! !(E(S,H&(8-&9}t)-.L! !H&)8-&1M.O!(#=(2.7!(}1 h.2!(E(+, & }P+1!%&b8&ln#H,64)#N,*#~]#5                !%&2CD,+4+#}C!+!%&6CD.5!6#5                !%&!CD.0!(#=(O.J!(E(5.a!(E( .Q& .H!2&%C.S)1!L!H&(8-.Y!O!H&)8,%-.24)./4).3!7.+!Sv+1!2#  2.3!2#   ./!Y#   .+*!%!Q-.(!7.=! .%)1!*!6!(#  2,)!)#}4#N!)!5#}C#c,)&:#}z%,?#N!)#}C!0!?#N#}b%,)!3!)!3#}{%,?#};.3!*!6!(#   ,)!)#}4#N!)!5#}C#c,)&:#}z%,A#N!)#}C!0!A#N#}b%,)!/!)!/#}{%,)#};./!+!=!)!?#0 %()6=?*2HILS_XD#N#}U%.+!(!a-.(!=!J#})%.=!%&%}P._!%&%M.%!_0 *!2!3#* 2!2!/#*  !Y!+#*  !H&+-,H!I}40 *5%*!2&%Cv0 & .()1!O!(&)8-, 4)#* 2! 4)#*  !L!(&(8-!7#*  !(&+-,(!I}40 ***z%(}:!(!)&(8-&9}t)-E( !+-.+(1(1!(!)&)8-&1M}() ,/! !%&)8-&1M,(}() ,3}C+1!+! !%&(8-&9}t)-E( }H0%5(*!/!3}D0%*!(!/}%) ! !%&(8-&9}t)-!+P( **~1%%+B4 &TM,6}& !+E(+!+E(6K&(8,=.?& !=!3&%CD,*+1!+E(h!*K.?*!6!*P(2!6!(P(5!6!/&)CP(S!6& !?!3&(CDP(O& !=!7&%CD,(+1!+E(h!(K.=*!6&+P(~=!6!(P(!!6!)P(h!6!/&(p&)CP(E!6& !=!7&(CDP(}&! +1!%!6&5-!+!/&/2J*!6&T-}& *~L6+7UOB+z(}e4 &91-,*}& !%E(!,Y& }P+1!%E(~=.a!%E(E.Q!%E(O.H!%E(2.0!%E(+.S!%E( .J! &f~&(-.I! &9},%-.L! &1M.O!%E(}&,5&+}4._!5&6}4.X!%}1 T&%C.D)1& !A!HDv+1(1!_+1#5                .(!*.%!0.=!5.?5%*!*.%#5                .(!5. !0.=)1!%!=#   ,)#F#*  !%!)!)#06=?*50JA %()+/37#F#* 2!%&!-.%!=&2-.=!(4(!)#N#o%.(! &7}@.2! &+M,?. !20 **!(!(!(#06=?*50JAS_XDhbil#o%,)#l !)#l%~Q..& . !?& }P+1)1!%! &)8-!=! &(8-}?( ,,~0}>) !.!,~G~Q..! &%-, !?G0 **!.~0.!*(U!X+1#5                .+!*.2!5.?!J. 4+5%*!*.%#5                .+4+,/.34+.74+.6!J. !5.=)1!+4(! #   ,(#N! #  2,)4(#N#}U%#}U%.+! &!-. !3!%#  !!)#F#@%#;%.3!6!%#   !(#F#@%#;%.6!/!%#  T!)!+#06=?*50JA %()+/37#F#@%#;%./!7!%#  2!(!+#06=?*50JA %()+/37#F#@%#;%.7!=&A}@.h!%&1M,2.%!=&6M,?.=!h0 *!6!7#;%!3!/#;%#;%*,(#. !(#.%W.b!?& }P+1& .%)1!b!2!%&)8-t) ! !%&(8-}?( ,,~0wW.b!+#5                !,d#h 4(#N#}U%.+!%&%-,%!?G0 **!!Z      !}Tw!+!+!+#06=?*50JAS_XDhbil#}U%,)!)!)#0+/3750JAOYaQhbil#}U%#l ~0w.i!A!aK!Q-.%Z        .l!Dv+1!i!I!%&)8, -t) W! !L-t) Z        W,l}/!l!b!b! !O-t) ,iW,b!i}M,l}M!i!b!l}M}MWW,l}/WZ      }LVwW.i*!O!%&)8, -!b}>) ! !L-!l}>) ! !I-!i}>) !0!H-.0!J!S-.J!A&%-,A!YG0 **!*&91M}& *~kH)YB7z7}:!(E(6!(E( K.*(1!%E( v+1!*& }H0%!(&f~&(-.%!(&9},%-.)!(&1M.+! &f~&(-./! &9},%-.7! &1M.6& .()1!%!(&)8, -,?t) .h! !/-t) .l! !)-,=t) .b! !7-t) .i! !+-,3! !6-t) ,!!3t) ,XW,D}>) !=!i!bW,b!!!D!X}M,i}M!X!D!i}M}MWW,X}>) !?!l!hW!b}/!X}/WZ      }LVwW}>) !(&%-,(!*G0 *5%*(1!(E(Sv+1!(!%!+2.v0(& .+!*& }H+1!(& P(S5(*!(&9}t)-.7!(&f~&(-.6!(&9},%-.?!(&1M.=(1!)&}+ Cv+1)1!?!+&)8,3-t) .X!7!+&(8-(B!3!6-t) ,hZ        [+1& !XZ        [0%X*!3!=-,3!3t) ,D!XW}>) !D!X!h!X}/Z      }LVwW,h}MW!D!X!hWW}R*,3P( !/!3-./!+&%-,+!*G0 *5%*!)&f C& G.0)1!?!+&)8,3-t) .X!7!+&(8-(B!3!6-t) ,DZ        [+1& !XZ        [0%X*!3!=-,3!3t) !XW,X}>) &%!D!X}/Z      fVwW,DZ      ;B}F!DZ      ;B}A}6v0 X!X!D}M}rd,3!X!DW}rdG!0!3&>lCvC}6*,3P( !/!3-./!+&%-,+!*G0 **!(!/P(S!/v0%!(E(+!(E(2}40(*& .?4 &f6M,6}& !%,+E(!.%!6&r6-& }   !6& }O }G6!6!)&}+ C& G}  d6!6&w}e&~@]!%&+}a,)DP(}U6!6&Y&},%!)DP(~n6!(E( ,I!(E(6,0K& }P+1!%!0K.A!(&1M.O!(&W}+)-.Y!(&9}t)-.a!%&+G.Q)1!a!?&(8-E( +1!6!Y!6E(~n6,%!?K&)8-!(E(+,)!(E(2,S}aD.3!O!?&)8-.L(1(1!(E(5,_v0 !3!6}a0 !Lt) .X5%*Z       9.X& .7!%& }H0 )1!3!7&)8-R }%) !7&%-,7!%G0 **!?!0|,/!(E(h,7|.%(1!)& }H0 !+E(!!?!/!0KMK,=!+E(2!/!%!7KM,/!+E(OK-!+E(S!%K--.7!+E( !+E(+!/K-!+E(6!%K-!=-.=!Qv+1!).%)1!%./(z!=}?( ~0!7}?( ~0w,DZ        [+1!D5%*!D!D}G,.R9999999}8> }XR9999999}8> }C0 X!3!.Ry}I}_&>AC,5!5& GM&~B/M,2&(p&}8>>>)C-,%!%}() RBR%!DZ        }AD,,!.R>>>>>>>7}XR99999996R !5D}y,.!2&lC,5}0}Z,4R>>>>A}X}:z}%) !%!%}()6!4R!}I!,}:z}%)6!%!%}()2!.R!}I&!!5M}0}I!,}:z}%)2Z        *.D!7!A-.7!=!A-.=!/&%M.%!X!DW.X!/&%}P0 *5%*!+E(h.5!+E(5.2!).%)1(}:!2v+1!=t) ,D}G,.Ry}I}_&>AC,/!/& GM.J!.R>>>>>>>7}XR99999996R !/D}y5%*Z      ;rZ      ;:Z        !=}() ,.R };D!2&%}a!.R ~/C,/D.D&~P6.JR !.}e!.!/D*.,(}:!5v+1!7t) ,h}G,.Ry}I}_&>AC,/!/& GM.H!.R>>>>>>>7}XR99999996R !/D}y5%*Z      ;rZ      ;:Z        !7}() ,.R };D!5&%}a!.R ~/C,/D.h&~P6.HR !.}e!.!/D*.4!7!A-.7!=!A-.=!X(z(1(1!,c0 !4c0 !D}G,.R9999999}8> }XR9999999}8> }C0 !h}G,}&R9999999}8> }XR9999999}8> };0%*!D!hw5%*!3!J!H-,J&(p&}8>>>)C-,/!/}() !.!}&},R:}pR%}y,.!,!4}:,}&!J&lC,H}0,~s}Z,~VR>>>>A}X}:z}%) !/!/}()6!~VR!}I!.}:z}%)6!/!/}()2!}&R!}I&!!HM}0,}&}I!.}:z}%)2!3!J&1M&(p&}8>>>)C-,/!/}() !4R>>>>A}X,~V!,R>>>>A}X,~>}:R!}I!~V!,R!}I,,}:z,~VR!}I!,!4R!}I,4}:z!4!~>}:!~VR>>>>A}XzR!}Iz,,!~s}Z,4R>>>>A}X!.}:z}%) !/!/}()6!4R!}I!.}:z}%)6!/!/}()2!,R!}I!}&}I!.}:z}%)2Z        *W.X!%&%}P./!%&%M.%!/0 **(1!)!_-!SG0 !X}GR };0 !6&~n6-!3&%2/.X!(E( .I*!L!X}>) *!?&%-,?!0!IK}40 **!6&f6-}& *!(E(2!(E(+!(E(5-G0 & .+!(& P(S!*& }H0 !(&1M.%)1! !+&)8,(-!%!(-t) }>) !+&%-,+!*G0 ***~1%%+B4 &TM,6}& !+E(+!+E(6K&)8,=.?& !=!3&%CD,*+1!+E(h!*K.?*!6!*P(2!6!(P(5!6!/&)CP(S!6& !?!3&(CDP(O& !=!7&%CD,(+1!+E(h!(K.=*!6&6P(~=!6!(P(!!6!)P(h!6!/&(p&)CP(E!6& !=!7&(CDP(}&! +1!%!6&5-!+!/&32J*!6&T-}& *}Z3)2B7U)z4 &}L9%M,)}& !%E(!& }P+1!)&6}6.*! &f~&(-.6! &9},%-.=! &1M.?!%&2-.5!)&!-.0!)&2-.J!)&}Lf -.A!%E(}&,7& }H.2)1!%!3!7!)&T-2H.H!5!3!7!A2H.((1!2+1#5                ,L.Q#5                .O5%*& . #5                ,O.I#5                .S)1!H! &)8,+-./(U!7! &%}6}a+1!/#g  .Y!(!+-#g  5%*!/#   .Y!(!+-#   *.L!O!Y!L#@%,O!I!O#;%,Q!I#^%,a#^%!I!Q!a#^%#^%#;%!Y!Y4/#@%,I!I!Y#^%#^%,I#^%,Y!L!L4/#@%,a!a!L#^%#^%,L#^%,a#@%!Y!L#@%!I!L#@%!O#^%!I!a#@%#;%#;%#;%#;%,I#;%.O!S4)!I#N#;%.S!Q.I! &(-, !7}40 *!S43#@%.L*!)!L#*+!!)!O#*+2!)!Q#*+ & .+!).(&%. )1!%E(E!%E(~=!3K-./!0!+&)8,+-t) Z      q%W._!+!J-t) .X!(t) .D(1(1! &%Cv0 !%}1 T&%Cv0 5%*!_!6!/&)8,(-t) W!X!(!=-t) W,_}/!_!D!D!(!?-t) ,_W,D!_}M,X}M!_!D!X}M}MWW,X}/WZ      }LVwW._*!?!/&)8,(-!D}>) !(!=-!X}>) !(!6-!_}>) &%.+! &%C./& . !*.(!/0 *!3&%-,3!%E(!}40 **!)&}L9%-}& *x%((}:%B! E( ! E(+!%K-.%! E(5, +B!(& }P+1R9999999qR ! &%}aD./& . )1!)! &)8,3-!%!3-}() ,+}EZ      }8B!+R}x9999992~/DZ      }8B!+!/~ND}>) ! &%-, !(G0 **!)/!%**O ! +1&}j6!%!(!)!+2L**}EI/OB6z=U)}:%}e4 &}L+M,?}& ! E( .*(1(1!)E(Sv+1! !)!+!(!%2%v0((1!*&6}a+1& . !)E(6!)E( !+&%C&%-KK,2& }H+1!)& P(S5+*!)E(2,5&%!+&(CD,7!7&%MCv.=!7}U,_Z   (  W&w,X!X!_}M}M,X#O..!_!X}M#O.,!)&9}t)-.H!)&f~&(-.I!)&9},%-.J!)&1M.L!5~-Z      T1wZ      2&WZ      c}>w.!!_#O.4)1!L! &)8,6-,0t) ,iZ        !6!J-t) ,b}M}M.D!H! &(8-.A!!!6!I-t) ,hw.l(1(1(1(1(1!hZ        }R+1!AE( .6!0!D!_}o,X}>) !6&99fX}*0%!hZ      }+}e}A0(&%.35/*!0!D!_}o,X}>) !hZ      }+}e}A0(&%.35+*!hZ      }+}e}A+1& .65)*&%.35)*!l!6&Op&yM}0Ry}Zr}A0 & .65%*& .3!7&%}a0%!=.6!DZ        [0%*!D}/Z      }L7}A,30 !60 !0!X!b!i!bW,h!i}M,b}M!i!h!b}M}MW#O#. !D!4!X#O#@%,~V#. }M!,!X!XZ   (  W&w,D!D!X}M}M,D}M#O,}&#@%!.!}&#@%!D#O,}&!,#@%!.!}&#@%!~V#^%#;%#;%#;%#. }MW,D!l}M!_}oW,h}>) !h!X!l!DW!_}oW}R.3*!A!3P( !/!3}6./! &%-, !2G0 *!)!/&%C, P(S! 0%5)*&%.3!+&(C+1!)E(2.3*!)&f~&(-,=!)E(6!)E( !+&%C&%-KK,6&)8-, #5                #*  ! #5                #* 2(1!6& }H+15%*& . 47#5                !3&9999%}*D.~>Z      T}T!3}U,_}o#O.}&!_#O.~s!)&1M.5!)&9}t)-.7!3&%}a.3)1!=! &)8,/-,0#   ,E#5                !7! &(8-,A#   &)#}0%46#N4=#})%!~>#N,,#0 %()2HIL+/37OYaQ#}@!0#  2,}(#5                !,#06=?*S_XD50JAhbil#}@#0 %()6=?*2HILS_XD.~V!/!5-,/#  2.,!/#   .4!3v+1!/!,!~s#}W%,,#* 2!/!4!~s#}W%,4#*  *(1!~V#}o%+1!~V#~].,5%*!.!}&!E#@%,.4?#}P!.4?#}*#c47#5                !4!.#^%!.!4#;%#}C,.#b R9999%}YDRBR !.#b%R9999%}YD#i%#N!}&!}(#@%,.4?#}P!.4?#}*#c47#5                !,!.#^%!.!,#;%#}C,.#b R9999%}YDRBR !.#b%R9999%}YD#i%#N#0 %()6=?*2HILS_XD!~V#c#~],,#c..*!A!,#*  ! &+-, !6}40 **!)!.#~/, P(S! v0(!)E(2.5*!)E(+!5}40(*!?& }  ~m+!?& }O }0+!?!*&6G,0}  }q+!?&}|}:&}h~K!0DP(~D+!?&*&~t !0DP(}k+!)E( ,A!)E(6!+&%C&%-K,3K& }H0 !+&(C.L!)&1M.2!)&W}+)-.O!)&9}t)-.Y!3&(&)!0D,a8.H& .=)1(1!Y!=&(8-E( v0 !)E(5,Q& !?!O!?E(}k+,/!=K&)8-!)E(+,6!)E(2,I}aD,5!?GDv+1& . !/& }P+1)1!5! &)8-R }%) ! &%-, !/G0 **!2!=&)8-R }%) *!(!=!3|, !3!6KK!=! !3KM-!a8-. (1!0v+1Z        ._!6,/& }H0%)1!5! t) ,X}G,}?Ry}I}_&>AC,*!*& GM,J&(p&}8>>>)C-,7!7}() !}?R:}pR%}y,t!}?R>>>>>>>7}XR99999996R !*D}y,}?!J&lC,J}0}Z,~=R>>>>A}X}:z}%) !7!7}()6!~=R!}I!t}:z}%)6!7!7}()2!}?R!}I&!!JM}0}I!t}:z}%)2!_!XW!_!*&>A}aD._! !H-. !/&%}@.7!/&%M./!70 *5%*Z        ._!6,/& }H0 )1!5! }?( ,}1d,J&Qp&>%C,7!7& GM,S&(p&}8>>>)C-,*!*}() R%RB!J& ND,}?!J&>>>)C}0R999+R !7D}y!S&lC}0}Z,tR>>>>A}X}:z}%) !*!*}()6!tR!}I!}?}:z}%)6!_!}1~0W!_!7&>%}aD._! !H-. !/&%}@.7!/&%M./!70 **!2!=&)8-, !_! t) W,_}>) !6!Q-!IG0 !_Z        }R0 ! !?&}k+-!5!I&%!LD2/}>) !)E( .A*!=&%-,=!3!AK}40 **!)E(2!)E(+!)E(5-G0 & . !)& P(S!)E(6!+&%C&%-,(!)E( KK& }H0 !)&1M.+)1!%! &+8,/-!+!/-#   #*  !)E(6!)E( !(KK! &%-, &%8}P0 **!?&}L+-}& *}8*(5UHB(1!(E(+,O& }H0 !(E(6,X& }H0 !(E(S.D!(E(5.Y!(E( .h! &9}t)-.I! &f~&(-.a! &9},%-.Q! &1M.S!(}1 h.b)1&9(!O!HM, ! &9(ND.%!Hv!bC._!h!H!YK-.i! & }P.l& .L)1(1!lv+14+,6.+47,*.74+.34+.)#5                ,=./5%*!i!L&(8-.(47.*4+,6.+47.74+.34+.)#5                ,=./!%. )1!+!(#  2,?#F#;%.+!=4(!?#N,5#o%.=!)!(#   ,0#F#;%.)!/4(!0#N,J#o%./!6!?!?#06=?*50JA %()+/37#F#;%.6!*!547#})%#~-%.*!3!0!?#06=?*50JA %()+/37#F#;%.3!7!J47#})%#~-%.7! &%}P.A! &%M. !(!Y-.(!A0 **!a!L!D-,2&)8,A-. !A!Q-.(!A!S-.A!/#F.?!/!/#06=?*50JAS_XDhbil#F.0(1!_+1!A!)#*  !(#5                #*  ! !?#*  !A!3#* 2!(#5                #* 2! !0#* 2!I!2&(8-.(5%*! #   .J!A!A#   ,5!)#;%,/#5                #5                !(#   #;%!)!/!5#^%,)#^%!5!/!)#^%#^%#;%#;%,)#^%#^%#*  !(!)!/!)#;%,)!/#^%,5#^%!/!)!5#^%#^%#;%#*  ! !J!?#;%#*  ! #  2.?!A!A#  2,/!3#;%,)#5                #5                !(#  2#;%!3!)!/#^%,3#^%!/!)!3#^%#^%#;%#;%,3#^%#^%#* 2!(!3!)!3#;%,3!)#^%,/#^%!)!3!/#^%#^%#;%#* 2! !?!0#;%#* 2!7!I!2&(8-,(#   #~-%.7*!(!7#*  !a!2&+-,2&)8,A-. !A!Q-.(!A!S-.A!=#F.3!=!=#06=?*50JAS_XDhbil#F.)(1!_v+1! #   ./!A!A#   ,=!+#;%,7#5                #5                !(#   #;%!+!7!=#^%,+#^%!=!7!+#^%#^%#;%#;%,+#^%#^%#*  !(!+!7!+#;%,+!7#^%,=#^%!7!+!=#^%#^%#;%#*  ! !/!3#;%#*  ! #  2.3!A!A#  2,7!6#;%,+#5                #5                !(#  2#;%!6!+!7#^%,6#^%!7!+!6#^%#^%#;%#;%,6#^%#^%#* 2!(!6!+!6#;%,6!+#^%,7#^%!+!6!7#^%#^%#;%#* 2! !3!)#;%#* 2!*!I!2&(8-,(#   #~-%.*5%*!A!+#*  !(#5                #*  ! !3#*  !A!6#* 2!(#5                #* 2! !)#* 2!I!2&(8-.(*!(!*#*  !L&6-,L!X}40 *!H&9(-,H!O}40 ***~B%()z(B! !%&)8-,+&1M,6!6t) ,/!(!)&)8-,6&1Mt) ,3W,7Z        !+&9},%-,=t) !6&9},%-t) W!3!7!/}M,3}M!/!7!3}M}MWW,/}M}M}>) !=!/!7!/W,/!7}M,3}M!7!/!3}M}MW}>) !+&f~&(-,+!6&f~&(-t) !+t) W}>) !(!)&(8-&9}t)-E( ,(! !%&(8-&9}t)-, E( }*+1! !(P( **O ! +1&}k6!%!(!)!+2L**~B7(5UHB(1!(E(+,L& }H0 !(E(6,a& }H0 !(E(S.Q!(E(5.O!(E( .S! &9}t)-.Y! &f~&(-._! &9},%-.X! &1M.D!(}1 h.h)1&9(!L!HM, ! &9(ND.%!Hv!hC.b!S!H!OK-.i! & }P.l& .I)1(1!lv+147.6#5                ,?.*#5                .5#5                .04+,=./5%*!i!I&)8-.(47.6#5                ,?.*#5                .5#5                .04+,+.)!%. )1!64)!(#   ,J#N,747#}h%4)!(#  2,/#N,347#}h%#0+/3750JAOYaQhbil#~-%.6!5!/!+!/#;%,=!+#^%,/#^%!+!=!/#^%#^%#;%#;%.5!0!J!)!J#;%,/!)#^%,+#^%!)!/!+#^%#^%#;%#;%.0!(!O-.(!?!3#;%.?!*!7#;%.*! &%}P.A!=.+!/.)! &%M. !A0 **!_!I!Q-,(&)8, -.2! !X-.A! !D-. (1!b+1! !/#*  !A!0#*  !2!*#*  ! !=#* 2!A!5#* 2!2!?#* 2!Y!(&(8-.(5%*!2#   .3! ! #   ,+!/#;%,7#5                !0!A#   #;%!/!7!+#^%,)#^%!+!7!)#^%#^%#;%#;%,)#^%#^%#*  !A!)!7!)#;%,+!7#^%,)#^%!7!+!)#^%#^%#;%#*  !2!*!3#;%#*  !2#  2./! ! #  2,+!=#;%,3#5                !5!A#  2#;%!=!3!+#^%,)#^%!+!3!)#^%#^%#;%#;%,)#^%#^%#* 2!A!)!3!)#;%,+!3#^%,)#^%!3!+!)#^%#^%#;%#* 2!2!?!/#;%#* 2!6!Y!(&(8-,(#   #~-%.6*!(!6#*  !I&+-,I!a}40 *!H&9(-,H!L}40 ***r%%+B4 &TM,6}& !+E(6!+E(+K,=.?& !=!3&%CD,*+1!+E(h!*K.?*!6!*P(2!6!(P(5!6!/&)CP(S!6& !?!3&(CDP(O& !=!7&%CD,(+1!+E(h!(K.=*!6&%P(~=!6!(P(!!6!)P(h!6!/&(p&)CP(E!6& !=!7&(CDP(}&! +1!%!6&5-!+&?2X*!6&T-}& *r6)(UHB(}:4 &x2M,3}& (1!%E(!,J& }H0 !%}1 T.A!%E(~=.2!%E(h.H!%E(O.*!%E(2.7!%E(+.I!%E( .?! !%E(E&)8-&1M.L!3!%E(}&,/&%8-.O!%E(5&%}a+1!/& }H.5!/&l}P.0)1& !6!*Dv+1(1!50 & .%!H&%G+1)1!3!%&%8-!%!7-#(  #*+ !%&6-,%!/}40 5(* *)1!3!%&%8-!%!7-#%  #*+ !%&6-,%!/}40 **!O#5                #*% *!3.%!?. !/.+#5                ,(.)!0+1)1! #% S!%#  T#~L%! #% 6!%#  2#~L%!(#})%#})%.(! #% 2!%#  !#~L%! #%  !%#   #~L%!)#})%#})%.)!%&1M.%! &!-. !+&:}@.=!+&!M.+!=0 *!(!)#})%.(*!+& }P+1)1! #%  !%#   #~L%!(#})%.(!+&6}@.=!+&6M.+!%&2-.%! &6-. !=0 **!(!(!(#06=?*50JAS_XDhbil#})%,(#D !(#D%-}q.Y!L!6!2K&)8-, !A&%C+}:R /! }() *!Yz}%) !7!*-.7!?!I-.?!6&%-,6!JG0 *5%*!/& }H.5!/&!}4.0)1& !6!*Dv+1(1!50 & .%!H&%}a+1)1!3!%&%8-!%!7-#%  #*+ !%&6-,%!/}40 5(* *)1!3!%&%8-!%!7-#(  #*+ !%&6-,%!/}40 **!O#5                #*% *!3.%#5                ,(.)!/.+!?. !0v+1)1! #( S!%#  T#~L%! #( 6!%#  2#~L%!(#})%#})%.(! #( 2!%#  !#~L%! #(  !%#   #~L%!)#})%#})%.)!%&1M.%! &!-. !+&:}@.=!+&!M.+!=0 *!(!)#})%.(*!+& }P+1)1! #(  !%#   #~L%!(#})%.(!+&6}@.=!+&6M.+!%&2-.%! &6-. !=0 **!(!(!(#06=?*50JAS_XDhbil#})%,(#D !(#D%-}q.Y!L!6!2K&)8-, !A&%C+}:R /! }() *!Yz}%) !7!*-.7!?!I-.?!6&%-,6!JG0 **!3&x2-}& *~i%%(B!(E(6!(E( K.+(1!%E( v+1!+& }H0%! &1M. !(&1M.%& .()1!%!(&)8,)-,/! !)-}() !/}() z}%) !(&%-,(!+G0 *5%*!(!%!)2.v0 !+& }H0 !(&1M.%& .()1! !(&)8,)-!%!)-}() }%) !(&%-,(!+G0 ***~a%%+B4 &TM,6}& !+E(+!+E(6K&)8,=.?& !=!3&%CD,*+1!+E(h!*K.?*!6!*P(2!6!(P(5!6!/&)CP(S!6& !?!3&(CDP(O& !=!7&%CD,(+1!+E(h!(K.=*!6&6P(~=!6!(P(!!6!)P(h!6!/&(p&)CP(E!6& !=!7&(CDP(}&! +1!%!6&5-!+&*2X*!6&T-}& *}g((%}:*B(1!%E(!,+& }H0 ! !%E(E&)8-&1M./!%}1 T.)!%E(~=.3!%E(}&,=& }P+1!%E(O.?!%E(2.*!%E(+.5!%E( .0& . !)&%C+1)1!*! !?K-.)!0! !5K-.7R .(& .%)1!)!%&)8,6-}() !7!6-}() }:!(z.(!%&%-,%!=G0 *!/! !3K&)8-!(}%) ! &%-, !+G0 5)* *)1!*! !?K-.)!0! !5K-.7R .(& .%)1!)!%&)8,6-}() !7!6-}() }:!(z.(!%&%-,%!=G0 *!/! !3K&)8-,%!%}() !(z}%) ! &%-, !+G0 *5%*!)&%Cv0 & .%)1!/!%!3K&)8-R }%) !%&%-,%!+G0 ***~K%%B(1! v0 &}L6!)!+!(!%2%v0 !)E(6!+&%C&%-,(!)E( KK& }H0 !)&1M.+& . )1!%! &+8,/-!+!/-#   #*  !)E(6!)E( !(KK! &%-, &%8}P0 ***~T+(7B+U(1!(E(6,/& }H0 ! !(E(S&)8-&1M.3!(}1 h. !(E(+,%& }P+1!(E(5.6!(E( .=! &%C+1)1!=!+&)8,)-.(#5                ,?.*#5                .5#5                .0!%. )1!(#  T!?#}h%.?!(#  !!*#}h%.*!(#  2!5#}h%.5!(#   !0#}h%.0! &%}P.7! &%M. !(!6-.(!70 *!)!3-, !?#* T! !*#* !! !5#* 2! !0#*  !+&6-,+!/}40 5)* *)1!=!+&)8, -.(! !3-,)#  T.?!)#  !.*!)#  2.5!)#   .0!%. )1!(#  T!?#}h%.?!(#  !!*#}h%.*!(#  2!5#}h%.5!(#   !0#}h%.0! &%}P.7! &%M. !(!6-.(!70 *!)!?#* T!)!*#* !!)!5#* 2!)!0#*  !+&6-,+!/}40 *5%*! &%Cv0 & . )1!3! &)8-,%#5                #*  !%#5                #* T!%#5                #* !!%#5                #* 2! &6-, !/}40 ***~s ! !%&)8-&1M, !(!)&)8-&1M}() ! }() z}%) *~d%()B(}:4 &TM,/}& !/&~16E( P(E!/&d6}(( }%)!! +1)1!/!(!3&)8,7-}() ,6R>>>>A}X}%) !/!)!7-}() ,=R!}p}%)2!/!=R>>>>A}X!6R!}pz}%)6!/R }%)S!%!7-(z(1!=R };0 !6R>>>>>>>AzR}=>>>>>>l~%0 !6}E!+E( }U}o5%*!/&!-!/!+E( 2/*}>) !3&%-,3! G0 **!/&T-}& *~Q?(aB(}:4 &x}x%M,)}& ! E(6,6&%}a+1(1! E( ,?! E(h,7|,6!7}H,5v+1!%E( .+!%E(6./!%E(+.3!)!%E(5P(~=!)!3P(E!)!/P(}&!)!+P(!!%E(2.+!%E(S.3!%E(O.=!)!%E(hP(V!)!=P(}!!)!3P(y!)!+P(T!7.35%*!)!%# ( #*+!!)!%# (2#*+T&%.3!)E(}&./*!)!)&!-,*!)&T-,+!/D,=}((6}%)}S!)!=}(( ,_}%)q!)!+!*!/D,+}((6}%)}I%!)!+}(( ,X}%)9%!)& P(W%!)!3P(~@%!)!6!7!7!6}4D,7P(x%(1!?& }H0 ! E(+,3& }H0 !_}_.6!X}_.=& .+!5v+1)1& ./!3& }P+1)1!%E(!.7!)&96!3!/M,3!3&96NDP(~U%!)!+P(}j%!)!/!7K,3!6!)E(}S!+K--P(q!)!=!)E(}I%!+K-!3-P(9%!)!/v! E(O& GC}  W%! !)&; -!(H3 !/&96-,/! E(+,3}40 *! E( .?!)E(x%.7*!7!+&%-,+K!?}40 5(* *)1& ./!3& }P+1)1!%E(!.7!)!)E(x%!+KP(}j%!)!/!7K,7!6!)E(}S!+K--P(q!)&96!3!/M,3!3&96NDP(~U%!)!=!)E(}I%!+K-!7-P(9%!)!/v! E(O& GC}  W%! !)&; -!(H3 !/&96-,/! E(+,3}40 *! E( .?!)E(x%.7*!7!+&%-,+K!?}40 **! E(6.6*(1!6&(}40 !)&9~( -.7& .?)1!?! E( N0%! E(+,/& }P+1!6!?K.L!%E(!,=!6K.2& .5)1&9f &9%!/!5M,+!+&9%ND,H!=K,J|.A!6!5K.O& ./)1!6!/M,+!A!+!A}4D.I!/!O-!=K.Y!)&; -.+&%.3)1!3&%C.0& .3!%& &2!0D-,*E( .a!*E(+.Q!*E(6.S! E(h.*!)!2P(K!)!=P(}-!)!2P(S!)!=P(6!)!=P(}B!)!HP(}F!)!JP(~o!)!IP(~*!)!)}((}F}%)2!)!)}((~*}%) !+!a!Q!?!*!?!*|,+KMK-!+!SK-!Y-!=!)&2-!)2~9)!7.+!00 *!%E(5.3!%E(h.0!)&%P(}H!)!/!L-P(}4!)!HP(Z!)!IP(1!)!0P(V!)& P(}!!)!JP(y!)!+P(T!)!3P(~=!)& P(E!)!JP(}&!)!)&; -P(!!)!5v! E(O& GC}  c!)& }  ~/!)& }O }C! !)&!-!(H3 !/!A-,/!6}40 *!5&9%-,5! E(+,/}40 *! E(6.6*!?&%-.?!6&%}P0 **! ! E(2! E(+! E(5-}a, P(O!)&x}x%-}& ! *}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!)#   !(#   #c#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!)#   !(#   #j#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!)#   !(#   #}t%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #})%#*  !%!)#  2!(#  2#})%#* 2!%!)#  !!(#  !#})%#* !!%!)#  T!(#  T#})%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #}h%#*  !%!)#  2!(#  2#}h%#* 2!%!)#  !!(#  !#}h%#* !!%!)#  T!(#  T#}h%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~X+(6U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.0!+&+8&2C.+! !%-. )1!%#5                !(#   ,/4*#N,3#0 %2H()IL+/OY37aQ!/&0#~G%,7!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,6#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#5                !)#   ,/4*#N,=#0 %2H()IL+/OY37aQ!/&0#~G%,?!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,*#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#o%,5#5                !3#06=S_?*XD50hbJAil!7!6#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#5                !=#06=S_?*XD50hbJAil!?!*#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#o%,/#},%4*#N4(!5#N4H#}g%,3!34I#N4L#}E%4O#})%#o%4Y#~L%4a#})%4(!/#N4H#}g%,/!/4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%#},%#c#*  !)!0-.)!(!+-.(!%&2-,%! G0 ***~q(()U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.6!+&+8&2C.+! !%-. )1!%#5                !(#   ,3#0 %2H()IL+/OY37aQ#5                !)#   ,7#0 %2H()IL+/OY37aQ#o%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#5                !3#06=S_?*XD50hbJAil#5                !7#06=S_?*XD50hbJAil#o%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#},%#*  !)!6-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #o%#*  !%!(#  2!)#  2#o%#* 2!%!(#  !!)#  !#o%#* !!%!(#  T!)#  T#o%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #;%#*  !%!(#  2!)#  2#;%#* 2!%!(#  !!)#  !#;%#* !!%!(#  T!)#  T#;%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #C#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!(#   !)#   #~[%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #~l%#*  !%!(#  2!)#  2#~l%#* 2!%!(#  !!)#  !#~l%#* !!%!(#  T!)#  T#~l%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}b%#*  !%!(#  2!)#  2#}b%#* 2!%!(#  !!)#  !#}b%#* !!%!(#  T!)#  T#}b%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~X+(6U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.0!+&+8&2C.+! !%-. )1!%#5                !(#   ,/4*#N,3#0 %2H()IL+/OY37aQ!/&0#~G%,7!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,6#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#5                !)#   ,/4*#N,=#0 %2H()IL+/OY37aQ!/&0#~G%,?!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,*#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#}.%,5#5                !3#06=S_?*XD50hbJAil!7!6#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#5                !=#06=S_?*XD50hbJAil!?!*#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#}.%,/#},%4*#N4(!5#N4H#}g%,3!34I#N4L#}E%4O#})%#o%4Y#~L%4a#})%4(!/#N4H#}g%,/!/4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%#},%#c#*  !)!0-.)!(!+-.(!%&2-,%! G0 ***~q(()U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.6!+&+8&2C.+! !%-. )1!%#5                !(#   ,3#0 %2H()IL+/OY37aQ#5                !)#   ,7#0 %2H()IL+/OY37aQ#}.%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#5                !3#06=S_?*XD50hbJAil#5                !7#06=S_?*XD50hbJAil#}.%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#},%#*  !)!6-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}.%#*  !%!(#  2!)#  2#}.%#* 2!%!(#  !!)#  !#}.%#* !!%!(#  T!)#  T#}.%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #^%#*  !%!(#  2!)#  2#^%#* 2!%!(#  !!)#  !#^%#* !!%!(#  T!)#  T#^%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!)#   !(#   #N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***B(%B(U! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   ,3!)#   ,7#~v%4_#N!74X#N!3&6#~9%#~v%#c#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!)#   !(#   #~v%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #}Q%#*  !%!)#  2!(#  2#}Q%#* 2!%!)#  !!(#  !#}Q%#* !!%!)#  T!(#  T#}Q%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #~J%#*  !%!)#  2!(#  2#~J%#* 2!%!)#  !!(#  !#~J%#* !!%!)#  T!(#  T#~J%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~X+(6U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.0!+&+8&2C.+! !%-. )1!%#5                !(#   ,/4*#N,3#0 %2H()IL+/OY37aQ!/&0#~G%,7!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,6#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#5                !)#   ,/4*#N,=#0 %2H()IL+/OY37aQ!/&0#~G%,?!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,*#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#}2%,5#5                !3#06=S_?*XD50hbJAil!7!6#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#5                !=#06=S_?*XD50hbJAil!?!*#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#}2%,/#},%4*#N4(!5#N4H#}g%,3!34I#N4L#}E%4O#})%#o%4Y#~L%4a#})%4(!/#N4H#}g%,/!/4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%#},%#c#*  !)!0-.)!(!+-.(!%&2-,%! G0 ***~q(()U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.6!+&+8&2C.+! !%-. )1!%#5                !(#   ,3#0 %2H()IL+/OY37aQ#5                !)#   ,7#0 %2H()IL+/OY37aQ#}2%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#5                !3#06=S_?*XD50hbJAil#5                !7#06=S_?*XD50hbJAil#}2%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#},%#*  !)!6-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}2%#*  !%!(#  2!)#  2#}2%#* 2!%!(#  !!)#  !#}2%#* !!%!(#  T!)#  T#}2%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #@%#*  !%!(#  2!)#  2#@%#* 2!%!(#  !!)#  !#@%#* !!%!(#  T!)#  T#@%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~X+(6U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.0!+&+8&2C.+! !%-. )1!%#5                !(#   ,/4*#N,3#0 %2H()IL+/OY37aQ!/&0#~G%,7!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,6#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#5                !)#   ,/4*#N,=#0 %2H()IL+/OY37aQ!/&0#~G%,?!/45#N,/40#}74J#N!/&)#~9%4A#}t%#c,*#0 %2H()IL+/OY37aQ,/!/!/#o%42#o%#}g%#c#}f%,5#5                !3#06=S_?*XD50hbJAil!7!6#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#5                !=#06=S_?*XD50hbJAil!?!*#06=S_?*XD50hbJAil,/!/!/#o%42#o%#}g%#c#}f%,/#},%4*#N4(!5#N4H#}g%,3!34I#N4L#}E%4O#})%#o%4Y#~L%4a#})%4(!/#N4H#}g%,/!/4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%#},%#c#*  !)!0-.)!(!+-.(!%&2-,%! G0 ***~q(()U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.6!+&+8&2C.+! !%-. )1!%#5                !(#   ,3#0 %2H()IL+/OY37aQ#5                !)#   ,7#0 %2H()IL+/OY37aQ#}f%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#5                !3#06=S_?*XD50hbJAil#5                !7#06=S_?*XD50hbJAil#}f%,/!/#R!/!/&2#}0%4Q#N#})%4S#})%&2#}q%#c#},%#*  !)!6-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}f%#*  !%!(#  2!)#  2#}f%#* 2!%!(#  !!)#  !#}f%#* !!%!(#  T!)#  T#}f%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}W%#*  !%!(#  2!)#  2#}W%#* 2!%!(#  !!)#  !#}W%#* !!%!(#  T!)#  T#}W%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}  ! &A-&qC, +1! !%-. )1!%!(#   #}-#*  !(&2-.(!%&2-,%! G0 ***~# ! &%8&i-&}-C, +1! !%-. )1!%!(#   #9%#*  !(&2-.(!%&2-,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #W%#*  !%!(#  2#W%#* 2!%!(#  !#W%#* !!%!(#  T#W%#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #f%#*  !%!(#  2#f%#* 2!%!(#  !#f%#* !!%!(#  T#f%#* T!(&1M.(!%&1M,%! G0 ***: ! &%8&i-&}-C, +1! !%-. )1!%!(#   45#N#*  !(&2-.(!%&2-,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #u%#*  !%!(#  2#u%#* 2!%!(#  !#u%#* !!%!(#  T#u%#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #~ %#*  !%!(#  2#~ %#* 2!%!(#  !#~ %#* !!%!(#  T#~ %#* T!(&1M.(!%&1M,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!)#   !(#   #}C#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***~I%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+-!(!+-}1  &6!)!+-}1  ,/!/&6}KD,/&%p,38!/!3M8}   !+&%-,+! G0 *5%*!+&(}*0 ! &A-, &2}*0 ! &+p. &6!)}1  ,)!)&6}KD,)!)&%p,)M&7C./& .+)1!%!+&+8,3-!(!3-#   !)#M!/#M#*  !+&%-,+! G0 ***~I%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+-!(!+-}1  &6!)!+-}1  ,/!/&6}KD,/&%p,3p!/!3Mp}   !+&%-,+! G0 *5%*!+&(}*0 ! &A-, &2}*0 ! &+p. &6!)}1  ,)!)&6}KD,)!)&%p,)M&7C./& .+)1!%!+&+8,3-!(!3-#   !)#|!/#|#*  !+&%-,+! G0 ***~I%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+-!(!+-~=  &6!)!+-}1  ,/!/&6}KD,/&%p,3n!/!3Mn}   !+&%-,+! G0 *5%*!+&(}*0 ! &A-, &2}*0 ! &+p. &6!)}1  ,)!)&6}KD,)!)&%p,)M&7C./& .+)1!%!+&+8,3-!(!3-#   !)#K!/#K#*  !+&%-,+! G0 ***m%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!)#   !(#   #N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***m%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!)#   !(#   #c#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***m%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!)#   !(#   #}C#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&%8,/-!(!/-}5% &2!)!/-}5% ,/!/&2}KD,/&%p,38!/!3M8}O% !+&%-,+! G0 *5%*!+&(}*0 ! &A-&)p&}=>>>%C, v0 &2!)}5% ,)!)&2}KD,)!)&%p,)M&AC./& .+)1!%!+&+8,3-!(!3-#   !)#~G%!/#~G%#*  !+&%-,+! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&%8,/-!(!/-}5% &2!)!/-}5% ,/!/&2}KD,/&%p,3p!/!3Mp}O% !+&%-,+! G0 *5%*!+&(}*0 ! &A-&)p&}=>>>%C, v0 &2!)}5% ,)!)&2}KD,)!)&%p,)M&AC./& .+)1!%!+&+8,3-!(!3-#   !)#~9%!/#~9%#*  !+&%-,+! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&%8,/-!(!/-}w% &2!)!/-}5% ,/!/&2}KD,/&%p,3n!/!3Mn}O% !+&%-,+! G0 *5%*!+&(}*0 ! &A-&)p&}=>>>%C, v0 &2!)}5% ,)!)&2}KD,)!)&%p,)M&AC./& .+)1!%!+&+8,3-!(!3-#   !)#~b%!/#~b%#*  !+&%-,+! G0 ***}o%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #N#*  !%!)#  2!(#  2#N#* 2!%!)#  !!(#  !#N#* !!%!)#  T!(#  T#N#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}o%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #c#*  !%!)#  2!(#  2#c#* 2!%!)#  !!(#  !#c#* !!%!)#  T!(#  T#c#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}o%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #}C#*  !%!)#  2!(#  2#}C#* 2!%!)#  !!(#  !#}C#* !!%!)#  T!(#  T#}C#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&(8,/-!(!/-E( &!!)!/-E( ,/!/&!}KD,/&%p,38!/!3M8P( !+&%-,+! G0 *5%*!+&(}*0 ! &A-&(p&}V>>>)C, v0 &!!)E( ,)!)&!}KD,)!)&%p,)M&lC./& .+)1!%!+&+8,3-!(!3-#   !)#}[%!/#}[%#*  !+&%-,+! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&(8,/-!(!/-E( &!!)!/-E( ,/!/&!}KD,/&%p,3p!/!3MpP( !+&%-,+! G0 *5%*!+&(}*0 ! &A-&(p&}V>>>)C, v0 &!!)E( ,)!)&!}KD,)!)&%p,)M&lC./& .+)1!%!+&+8,3-!(!3-#   !)#}0%!/#}0%#*  !+&%-,+! G0 ***~W%%(B(1(1!+&%}@0 ! v0 & .+)1!%!+&(8,/-!(!/-E( &!!)!/-E( ,/!/&!}KD,/&%p,3n!/!3MnP( !+&%-,+! G0 *5%*!+&(}*0 ! &A-&(p&}V>>>)C, v0 &!!)E( ,)!)&!}KD,)!)&%p,)M&lC./& .+)1!%!+&+8,3-!(!3-#   !)#}q%!/#}q%#*  !+&%-,+! G0 ***~i%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #N#*  !%!)#  2!(#  2#N#* 2!%!)#  !!(#  !#N#* !!%!)#  T!(#  T#N#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~i%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #c#*  !%!)#  2!(#  2#c#* 2!%!)#  !!(#  !#c#* !!%!)#  T!(#  T#c#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~i%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!)#   !(#   #}C#*  !%!)#  2!(#  2#}C#* 2!%!)#  !!(#  !#}C#* !!%!)#  T!(#  T#}C#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~w%((}:(B(1(1!+&%}@0 ! v0 & .+)1!%!+&)8,7-!(!7-}() Rf !)!7-}() ,/!/Rf ~jD}_,7&%p,6}0}Z!7!6M}0}Z}%) !+&%-,+! G0 *5%*!+&(}*0 ! &A-&%p&}8>>>7C, v0 Rf !)}() ,/!/Rf ~jD}_,)!)&%p,)M&:C}0./!)}0.3& .+)1!%!+&+8,)-!(!)-#   !3}_#~2%!/}_#~2%#*  !+&%-,+! G0 ***~w%((}:(B(1(1!+&%}@0 ! v0 & .+)1!%!+&)8,7-!(!7-}() Rf !)!7-}() ,/!/Rf ~jD}_,7&%p,6}0}I!7!6M}0}I}%) !+&%-,+! G0 *5%*!+&(}*0 ! &A-&%p&}8>>>7C, v0 Rf !)}() ,/!/Rf ~jD}_,)!)&%p,)M&:C}0./!)}0.3& .+)1!%!+&+8,)-!(!)-#   !3}_#~W%!/}_#~W%#*  !+&%-,+! G0 ***~w%((}:(B(1(1!+&%}@0 ! v0 & .+)1!%!+&)8,7-!(!7-}() Rf !)!7-}() ,/!/Rf ~jD}_,7&%p,6}0}p!7!6M}0}p}%) !+&%-,+! G0 *5%*!+&(}*0 ! &A-&%p&}8>>>7C, v0 Rf !)}() ,/!/Rf ~jD}_,)!)&%p,)M&:C}0./!)}0.3& .+)1!%!+&+8,)-!(!)-#   !3}_#}z%!/}_#}z%#*  !+&%-,+! G0 ***~@A(?U)B4 &}++M,I}& !I!3P(}z+!I!/P(~5+!I!+P(~1+!I!)P(f+!I.+!7&!}K+1!7&/p./& .))1!I&f+-!)&(8-E( .3!+&BP(6!+!3P(+!+!/,O&AC,LP( (1!7!)p&(Cv0 !+&2-./!3#=  .H& .3)1!/!3&+8-!H#*+ !3&%-,3&6G0 *!+& P(6!+!/P(+!+!L&%M&(}*+B&=&?!L&%}aD/!L&7}*0%!H4%#}%!H!H#R#c#~/0%&*&5!L&7}aD*P( *!)&%-.)!+&x%-.+!O&+p./!O&2}K0 **(1! &(8&V-&1C,3v0 & .)!+!I}a+1)1!%!)-.7!(!)-,+#  T.=!+#  !.?!+#  2.*!+#   .5(B!3!)&9%-, }*+1!7!5#*  &T./&2.+&!5%*!+#  c.0!+#  }-.2!+#  q.H!7!+#  1#* 1!7!=#* T!7!?#* !!7!*#* 2!7!5#*  &; ./&}+ .+!0.*!2.?!H.=&u *.)!+!7-!*#*  !)!7-!?#*  !/!7-!=#*  ! ,)!3}*0 5(* *)1!(!)-, #  q.J! #  }-.A! #  c.5! #  1.=! #  T.?! #  !.*! #  2.0! #   .2!I./)1!/E(+!/E(6!)C-, #   .6(U(1(1(1(1(1(1(1(1(1(1(1(1!/E( &(MJ*3/+)(% *?=67*!J! #  q#~^%.J!A! #  }-#~^%.A!5! #  c#~^%.5!=! #  1#~^%.=!?! #  T#~^%.?!*! #  !#~^%.*!0! #  2#~^%.0!2!6#~^%5**!J! #  q#}i%.J!A! #  }-#}i%.A!5! #  c#}i%.5!=! #  1#}i%.=!?! #  T#}i%.?!*! #  !#}i%.*!0! #  2#}i%.0!2!6#}i%5?*! #  q!J#}f%.J! #  }-!A#}f%.A! #  c!5#}f%.5! #  1!=#}f%.=! #  T!?#}f%.?! #  !!*#}f%.*! #  2!0#}f%.0!6!2#}f%5=*!J! #  q#}f%.J!A! #  }-#}f%.A!5! #  c#}f%.5!=! #  1#}f%.=!?! #  T#}f%.?!*! #  !#}f%.*!0! #  2#}f%.0!2!6#}f%56*! #  q!J#}.%.J! #  }-!A#}.%.A! #  c!5#}.%.5! #  1!=#}.%.=! #  T!?#}.%.?! #  !!*#}.%.*! #  2!0#}.%.0!6!2#}.%57*!J! #  q#}.%.J!A! #  }-#}.%.A!5! #  c#}.%.5!=! #  1#}.%.=!?! #  T#}.%.?!*! #  !#}.%.*!0! #  2#}.%.0!2!6#}.%53*!J! #  q#}2%.J!A! #  }-#}2%.A!5! #  c#}2%.5!=! #  1#}2%.=!?! #  T#}2%.?!*! #  !#}2%.*!0! #  2#}2%.0!2!6#}2%5/*!J! #  q#o%.J!A! #  }-#o%.A!5! #  c#o%.5!=! #  1#o%.=!?! #  T#o%.?!*! #  !#o%.*!0! #  2#o%.0!2!6#o%5+*!J!6#}|%!64%#N,H#o%.J!A!6#}|%!H#o%.A!5!6#}|%!H#o%.5!=!6#}|%!H#o%.=!?!6#}|%!H#o%.?!*!6#}|%!H#o%.*!0!6#}|%!H#o%.0!2!6#}|%!H#o%5)*!J!6#}g%.J!A!6#}g%.A!5!6#}g%.5!=!6#}g%.=!?!6#}g%.?!*!6#}g%.*!0!6#}g%.0!2!6#}g%5(*!J!6#}2%.J!A!6#}2%.A!5!6#}2%.5!=!6#}2%.=!?!6#}2%.?!*!6#}2%.*!0!6#}2%.0!2!6#}2%5%*!J!6#o%.J!A!6#o%.A!5!6#o%.5!=!6#o%.=!?!6#o%.?!*!6#o%.*!0!6#o%.0!2!6#o%*.2!/&x%-,/!+G0 *!%!)-, !?#* T! !*#* !! !0#* 2! !2#*  !3!)&9%-,)}K+1! !J#* q! !A#* }-! !5#* c! !=#* 1*!)!3}*0 **!I&}++-}& *~5(()U%B!+#  1./!)E( .6!+! !(-&%M}1  }  }K! &(8&V-&1C, +1! !%-.)!%. )1! 4D!/!(#   ,/#0A2HILOYaQS_XDhbi!/#4,7#}I%#}K,3#5                #06=S_?*XD50hbJAil#* T! !3#5                #0 %2H()IL+/OY37aQ#* !! 4D!7#}p%#}K,3#5                #06=S_?*XD50hbJAil#* 2! !3#5                #0 %2H()IL+/OY37aQ#*  !(&2-.(! &1M, !)G0 **!+E(5v+1!%!6P( **~X(((U%B!+#  1./!)E( .)!+!(! &%8-&(M}5  }O N! &(8&V-&1C, +1! !%-.7!%. )1! !(#   ,3!/!3#0JA2HILOYaQS_XDhb#}w4D#N,/#5                #06=S_?*XD50hbJAil#* 2! !/#5                #0 %2H()IL+/OY37aQ#*  ! !(#  2,/!3!/#0JA2HILOYaQS_XDhb#}w4D#N,3#5                #06=S_?*XD50hbJAil#* T! !3#5                #0 %2H()IL+/OY37aQ#* !!(&!-.(! &1M, !7G0 **!+E(5v+1!%!)P( **}G)((U%B!+#  1./!)E( .)!+!(! &%8-&(M}5  }O N! &(8&V-&1C, +1! !%-.7!%. )1! !(#   ,345#N4h#{!3!/!3#0JA2HILOYaQS_XDhb,/#}w#c!3!/#c45#N#5                #}w#N4D#N,/#5                #06=S_?*XD50hbJAil#* 2! !/#5                #0 %2H()IL+/OY37aQ#*  ! !(#  2,/45#N4h#{!/!3!/#0JA2HILOYaQS_XDhb,3#}w#c!/!3#c45#N#5                #}w#N4D#N,3#5                #06=S_?*XD50hbJAil#* T! !3#5                #0 %2H()IL+/OY37aQ#* !!(&!-.(! &1M, !7G0 **!+E(5v+1!%!)P( **}G)((U%B!+#  1./!)E( .)!+!(! &%8-&(M}5  }O N! &(8&V-&1C, +1! !%-.7!%. )1! !(#   ,345#N4J#{!3!/!3#0JA2HILOYaQS_XDhb,/#}w#c!3!/#c45#N#5                #}w#N4D#N,/#5                #06=S_?*XD50hbJAil#* 2! !/#5                #0 %2H()IL+/OY37aQ#*  ! !(#  2,/45#N4J#{!/!3!/#0JA2HILOYaQS_XDhb,3#}w#c!/!3#c45#N#5                #}w#N4D#N,3#5                #06=S_?*XD50hbJAil#* T! !3#5                #0 %2H()IL+/OY37aQ#* !!(&!-.(! &1M, !7G0 **!+E(5v+1!%!)P( **x(((U%B!+#  1./!)E( .)!+!(! &(8, -&+ME  P }H! &V-&1C, +1! !%-.7!%. )1! !(#   ,3!/!3#050JA2HILOYaQS_XD#}!4Q#N#*  ! !(#  2,/!3!/#050JA2HILOYaQS_XD#}!4Q#N#* 2! !(#  !,3!/!3#050JA2HILOYaQS_XD#}!4Q#N#* !! !(#  T,/!3!/#050JA2HILOYaQS_XD#}!4Q#N#* T!(&1M.(! &1M, !7G0 **!+E(5v+1!%!)P( **x(((U%B!+#  1./!)E( .)!+!(! &(8, -&+ME  P }H! &V-&1C, +1! !%-.7!%. )1! !(#   ,3!/!3#050JA2HILOYaQS_XD#R4Q#N#*  ! !(#  2,/!3!/#050JA2HILOYaQS_XD#R4Q#N#* 2! !(#  !,3!/!3#050JA2HILOYaQS_XD#R4Q#N#* !! !(#  T,/!3!/#050JA2HILOYaQS_XD#R4Q#N#* T!(&1M.(! &1M, !7G0 **!+E(5v+1!%!)P( **~J%((U)B!+#  1./!)E( .7!+!(! &)8-&6M}(  }% }4! &A-&(p&}V>>>)C,6+1!(&2-.=& . )1!%! &+8-4Q!(! &/8,)-#   ,3!/!3#06=?*50JA2HILOYaQ#~M%!)!=-#   ,/!3!/#06=?*50JA2HILOYaQ#~M%#0 %()6=?*2HILS_XD#}K#*  ! &%-, !6G0 **!+E(5v+1!%!7P( **}c%((U)B!+#  1./!)E( .7!+!(! &)8-&6M}(  }% }4! &A-&(p&}V>>>)C,6+1!(&2-.=& . )1!%! &+8-4Q!(! &/8,)-#   ,3!/!3#06=?*50JA2HILOYaQ#G!)!=-#   ,/!3!/#06=?*50JA2HILOYaQ#G#0 %()6=?*2HILS_XD#}K#*  ! &%-, !6G0 **!+E(5v+1!%!7P( **s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #44b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #}&4b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #~s4b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #}?4b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #~V4b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #}(4b#N#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #}1!(#  2!)#  2#}1#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #}w!(#  2!)#  2#}w#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #}5!(#  2!)#  2#}5#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #}3!(#  2!)#  2#}3#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #}%!(#  2!)#  2#}%#},%!(#  !!)#  !#}%!(#  T!)#  T#}%#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #}!!(#  2!)#  2#}!#},%!(#  !!)#  !#}!!(#  T!)#  T#}!#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #}>!(#  2!)#  2#}>#},%!(#  !!)#  !#}>!(#  T!)#  T#}>#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #}T!(#  2!)#  2#}T#},%!(#  !!)#  !#}T!(#  T!)#  T#}T#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***W(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #~M%!(#  2!)#  2#~M%#0 %()6=?*2HILS_XD!(#  !!)#  !#~M%!(#  T!)#  T#~M%#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#~M%!(#  c!)#  c#~M%#0 %()6=?*2HILS_XD!(#  }-!)#  }-#~M%!(#  q!)#  q#~M%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***W(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #~+%!(#  2!)#  2#~+%#0 %()6=?*2HILS_XD!(#  !!)#  !#~+%!(#  T!)#  T#~+%#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#~+%!(#  c!)#  c#~+%#0 %()6=?*2HILS_XD!(#  }-!)#  }-#~+%!(#  q!)#  q#~+%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***W(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #}{%!(#  2!)#  2#}{%#0 %()6=?*2HILS_XD!(#  !!)#  !#}{%!(#  T!)#  T#}{%#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#}{%!(#  c!)#  c#}{%#0 %()6=?*2HILS_XD!(#  }-!)#  }-#}{%!(#  q!)#  q#}{%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***W(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #~3%!(#  2!)#  2#~3%#0 %()6=?*2HILS_XD!(#  !!)#  !#~3%!(#  T!)#  T#~3%#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#~3%!(#  c!)#  c#~3%#0 %()6=?*2HILS_XD!(#  }-!)#  }-#~3%!(#  q!)#  q#~3%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #T!(#  2!)#  2#T#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***8%%B! &A-&qC, +1! !%-. !+&Be,+&+8&!C./!+&/8&!C.+)1!%!(#   !)#   #y!(#  2!)#  2#y#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #} !(#  2!)#  2#} #},%!(#  !!)#  !#} !(#  T!)#  T#} #},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #~#!(#  2!)#  2#~##},%!(#  !!)#  !#~#!(#  T!)#  T#~##},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***w/((U%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C.7!+&78&9%C.+)1!%47#5                !(#   ,/#b !)#   ,3#b }YDRBR !/#b%!3#b%}YD#i%47#5                !(#  2,/#b !)#  2,3#b }YDRBR !/#b%!3#b%}YD#i%#0 %()6=?*2HILS_XD47#5                !(#  !,/#b !)#  !,3#b }YDRBR !/#b%!3#b%}YD#i%47#5                !(#  T,/#b !)#  T,3#b }YDRBR !/#b%!3#b%}YD#i%#0 %()6=?*2HILS_XD#},%47#5                !(#  1,/#b !)#  1,3#b }YDRBR !/#b%!3#b%}YD#i%47#5                !(#  c,/#b !)#  c,3#b }YDRBR !/#b%!3#b%}YD#i%#0 %()6=?*2HILS_XD47#5                !(#  }-,/#b !)#  }-,3#b }YDRBR !/#b%!3#b%}YD#i%47#5                !(#  q,/#b !)#  q,3#b }YDRBR !/#b%!3#b%}YD#i%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***w/((U%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C.7!+&78&9%C.+)1!%47#5                !(#   ,/#b !)#   ,3#b ~*DRBR !/#b%!3#b%~*D#i%47#5                !(#  2,/#b !)#  2,3#b ~*DRBR !/#b%!3#b%~*D#i%#0 %()6=?*2HILS_XD47#5                !(#  !,/#b !)#  !,3#b ~*DRBR !/#b%!3#b%~*D#i%47#5                !(#  T,/#b !)#  T,3#b ~*DRBR !/#b%!3#b%~*D#i%#0 %()6=?*2HILS_XD#},%47#5                !(#  1,/#b !)#  1,3#b ~*DRBR !/#b%!3#b%~*D#i%47#5                !(#  c,/#b !)#  c,3#b ~*DRBR !/#b%!3#b%~*D#i%#0 %()6=?*2HILS_XD47#5                !(#  }-,/#b !)#  }-,3#b ~*DRBR !/#b%!3#b%~*D#i%47#5                !(#  q,/#b !)#  q,3#b ~*DRBR !/#b%!3#b%~*D#i%#0 %()6=?*2HILS_XD#},%#m#[#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #&!(#  2!)#  2#&#},%!(#  !!)#  !#&!(#  T!)#  T#&#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #R!(#  2!)#  2#R#},%!(#  !!)#  !#R!(#  T!)#  T#R#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #}J!(#  2!)#  2#}J#},%!(#  !!)#  !#}J!(#  T!)#  T#}J#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j%%%B! &A-&qC, +1! !%-. !+&Be,+&/8&f C./!+&38&f C.+)1!%!(#   !)#   #v!(#  2!)#  2#v#},%!(#  !!)#  !#v!(#  T!)#  T#v#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #G!(#  2!)#  2#G#0 %()6=?*2HILS_XD!(#  !!)#  !#G!(#  T!)#  T#G#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#G!(#  c!)#  c#G#0 %()6=?*2HILS_XD!(#  }-!)#  }-#G!(#  q!)#  q#G#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #}4!(#  2!)#  2#}4#0 %()6=?*2HILS_XD!(#  !!)#  !#}4!(#  T!)#  T#}4#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#}4!(#  c!)#  c#}4#0 %()6=?*2HILS_XD!(#  }-!)#  }-#}4!(#  q!)#  q#}4#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #}*!(#  2!)#  2#}*#0 %()6=?*2HILS_XD!(#  !!)#  !#}*!(#  T!)#  T#}*#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#}*!(#  c!)#  c#}*#0 %()6=?*2HILS_XD!(#  }-!)#  }-#}*!(#  q!)#  q#}*#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}j(%%B! &A-&qC, +1! !%-. !+&Be,+&38&9%C./!+&78&9%C.+)1!%!(#   !)#   #}@!(#  2!)#  2#}@#0 %()6=?*2HILS_XD!(#  !!)#  !#}@!(#  T!)#  T#}@#0 %()6=?*2HILS_XD#},%!(#  1!)#  1#}@!(#  c!)#  c#}@#0 %()6=?*2HILS_XD!(#  }-!)#  }-#}@!(#  q!)#  q#}@#0 %()6=?*2HILS_XD#},%#m#[#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***~!%%%B(1! v0 !+&(C./!+&%Cv+1& .+!/v+1)1!%!+-!(!+&+8,/-#   !)!/-#   #G#~1%&)}a}   !+&%-,+! G0 5)* *)1!%!+-!(!+&+8-#   !)#   #G#~1%&)}a}   !+&%-,+! G0 *5%*& .+!/v+1)1!%!+-!(#   !)!+&+8-#   #G#~1%&)}a}   !+&%-,+! G0 5(* *)1!%!+-!(#   !)#   #G#~1%&)}a}   !+&%-,+! G0 ***~!%%%B(1! v0 !+&(C./!+&%Cv+1& .+!/v+1)1!%!+-!(!+&+8,/-#   !)!/-#   #G#~1%&)G}   !+&%-,+! G0 5)* *)1!%!+-!(!+&+8-#   !)#   #G#~1%&)G}   !+&%-,+! G0 *5%*& .+!/v+1)1!%!+-!(#   !)!+&+8-#   #G#~1%&)G}   !+&%-,+! G0 5(* *)1!%!+-!(#   !)#   #G#~1%&)G}   !+&%-,+! G0 ***~v)(%B(U(1! v0 !+&(C./!+&%Cv+1& .+!/v+1)1!%!+-!(!+&+8,/-#   ,3!)!/-#   ,7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}   !+&%-,+! G0 5)* *)1!%!+-!(!+&+8-#   ,3!)#   ,7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}   !+&%-,+! G0 *5%*& .+!/v+1)1!%!+-!(#   ,3!)!+&+8-#   ,7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}   !+&%-,+! G0 5(* *)1!%!+-!(#   ,3!)#   ,7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}   !+&%-,+! G0 ***~g)(%B(U(1! v0 !+&(C./!+&%Cv+1& .+!/v+1)1!%!+-!(!+&+8,/-#   ,3!)!/-#   ,7#G#~1%&)}a!3!7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}6}   !+&%-,+! G0 5)* *)1!%!+-!(!+&+8-#   ,3!)#   ,7#G#~1%&)}a!3!7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}6}   !+&%-,+! G0 *5%*& .+!/v+1)1!%!+-!(#   ,3!)!+&+8-#   ,7#G#~1%&)}a!3!7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}6}   !+&%-,+! G0 5(* *)1!%!+-!(#   ,3!)#   ,7#G#~1%&)}a!3!7#}*#~1%,/!3!7#}H#~1%}6&)}a!3!7#}P#~1%&Be!/&%pC!/}6C}6}   !+&%-,+! G0 ***c ! &A-&qC, +1! !%-. )1!%!(#   #5                #}&4b#N#*  !(&2-.(!%&2-,%! G0 ***- ! &A-&qC, +1! !%-. )1!%!(#   #5                #}w!(#  2#5                #}w#m#[#*  !(&!-.(!%&2-,%! G0 ***}k% ! &A-&qC, +1! !%-. )1!%!(#   #5                #}!!(#  2#5                #}!#},%!(#  !#5                #}!!(#  T#5                #}!#},%#m#[#*  !(&1M.(!%&2-,%! G0 ***~T( ! &A-&qC, +1! !%-. )1!%!(#   #5                #~+%!(#  2#5                #~+%#0 %()6=?*2HILS_XD!(#  !#5                #~+%!(#  T#5                #~+%#0 %()6=?*2HILS_XD#},%!(#  1#5                #~+%!(#  c#5                #~+%#0 %()6=?*2HILS_XD!(#  }-#5                #~+%!(#  q#5                #~+%#0 %()6=?*2HILS_XD#},%#m#[#*  !(&9%-.(!%&2-,%! G0 ***}6 ! &A-&qC, +1! !%-. )1!%!(#   45#N#5                #}w!(#  245#N#5                #}w#m#[#*  !(&!-.(!%&2-,%! G0 ***~n% ! &A-&qC, +1! !%-. )1!%!(#   4(#N#5                #}!!(#  24(#N#5                #}!#},%!(#  !4(#N#5                #}!!(#  T4(#N#5                #}!#},%#m#[#*  !(&1M.(!%&2-,%! G0 ***~J( ! &A-&qC, +1! !%-. )1!%!(#   #5                #}4!(#  2#5                #}4#0 %()6=?*2HILS_XD!(#  !#5                #}4!(#  T#5                #}4#0 %()6=?*2HILS_XD#},%!(#  1#5                #}4!(#  c#5                #}4#0 %()6=?*2HILS_XD!(#  }-#5                #}4!(#  q#5                #}4#0 %()6=?*2HILS_XD#},%#m#[#*  !(&9%-.(!%&2-,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #o%#*  !%!(#  2!)#  2#o%#* 2!%!(#  !!)#  !#o%#* !!%!(#  T!)#  T#o%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}.%#*  !%!(#  2!)#  2#}.%#* 2!%!(#  !!)#  !#}.%#* !!%!(#  T!)#  T#}.%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}c=+5B0U%}e+z4 &u M,+}& !+R%}%) !+t) ,i.l(1! &A-&(p&}V>>>)C,=v0 & . !l!iWZ        [+1!+&}+ -.*!+&1M.5!+&T-.0!+&!-.J!+&2-.A)1!)! &/8,7-#   ,2!)!7&2}6,?-#   ,H#0+/3750JAOYaQhbil,L#u%.a!2!H#0 %()6=?*2HILS_XD,I#u%,Q4i#}J.X!(!7-#   ,2!(!?-#   ,H#0+/3750JAOYaQhbil,O#u%,S4i#}J.D!2!H#0 %()6=?*2HILS_XD,Y#u%,_4i#}J.h!Y!L#}2%!O!I#}2%#o%.2!Y!I#}2%!O!L#}2%#}.%.H!_4l#Z!h!_#5                #}!#N#c!S4l#Z!D!S#5                #}!#N#c#c!Q4l#Z!X!Q#5                #}!#N#c!a4l#Z!a4i#}J!a#5                #}!#N#c#c#c#~/+1!+!L#*+c!+!I#*+1!+!O#*+T!+!Y#*+!!+!2#*+2!+!H#*+ & .6)1(z!J!6&(8,3-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.l(z!3!0-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.i(z!3!5-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.!(z!3!*-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*..!+!3-,/!/}?( ~0!l!!!i~4!.&!2~U%}r}!( !3!A-,3!3}?( ~0!l!.!i!!&!2~U%}r}!( !6&%-,6&+G0 *!+# + .H!+# +2.2*!%!7-!H!2#0 %()2HIL+/37OYaQ#*  !%!?-!H!2#06=?*S_XD50JAhbil#*  ! &%-, !=G0 *5%*)1!%! &/8,3-!(!3-#   ,2!(!3&2}6,7-#   ,H#0 %()6=?*2HILS_XD,L!)!3-#   ,I!)!7-#   ,O#0 %()6=?*2HILS_XD,Y#}2%!2!H#0+/3750JAOYaQhbil,2!I!O#0+/3750JAOYaQhbil,H#}2%#}.%,I!L!H#}2%!2!Y#}2%#o%,2#0 %()2HIL+/37OYaQ#*  !%!7-!I!2#06=?*S_XD50JAhbil#*  ! &%-, !=G0 **!+&u -}& *~n%(%B%z4 &2M,3}& Z      2}!Z      2 !/&!}aD.7(1(1(1!(Z        [0 !%Z        [0 !%!(w}/!7}A0%*!+Z        [0%!)Z        [0%!)!+w}/!7}Av0%*!7!/2~T)! }/}Fv0 !3!%!(!)!+2~:%!3t) !3E(62~T). *!3&2-}& ! *}E6+5B0U%}e+z4 &u M,+}& !+R%}%) !+t) X! &A-&(p&}V>>>)C,?+1!+&}+ -.*!+&1M.5!+&T-.0!+&!-.J!+&2-.A)1!(!3&/8,7-#   ,L!(!7&2}6,=-#   ,I#0+/3750JAOYaQhbil,Y!Y4!!)!7-#   ,2!)!=-#   ,H#0+/3750JAOYaQhbil,a!2!H#0 %()6=?*2HILS_XD,Q!Q#u%,S!a#u%,_#}a,2#};,X!Q!a!2#};,H#}f%,O!2#};,D#}2%!L!I#0 %()6=?*2HILS_XD,L!O4!!2#};,h#}2%#}.%!2!H#5                #&#N,I#};#5                !O!X#}2%!H#o%!I#};,H#}f%.2!L!L!D#}2%!Y!h#}2%#o%!I#};!H#}f%.H!Y#u%,O4i#}J.X!L#u%,I4i#}J.D!I4l#Z!D!I#5                #}!#N#c!O4l#Z!X!O#5                #}!#N#c#c!S4l#Z!S4i#}J!S#5                #}!#N#c!_4l#Z!_4i#}J!_#5                #}!#N#c#c#c#~/+1!+!a#*+c!+!Q#*+1!+!Y#*+T!+!L#*+!!+!2#*+2!+!H#*+ & .6)1(z!J!6&(8, -}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.i(z! !0-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.l(z! !5-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*.!(z! !*-}?( ,bd,/&999}V7C+1!b~05%*Z      WPZ      W}r!/& ND!/&>>>)C}Uw*..! !+-,/!/}?( ~0!i!l!!!.&!2~O%}r}!( ! !A-, ! }?( ~0!l!i~4!!!.&!2~O%}r}!( !6&%-,6&+G0 *!+# + .H!+# +2.2*!%!7-!H!2#0 %()2HIL+/37OYaQ#*  !%!=-!H!2#06=?*S_XD50JAhbil#*  !3&%-,3!?G0 **!+&u -}& *~S)()B%z4 &1-,3}& (1!%}GR>>>>>>>>> }XR>>>>>>>}n> ~%0 !(}GR>>>>>>>>> }XR>>>>>>>}n> ~%0 !)}GR>>>>>>>>> }XR>>>>>>>}n> ~%0 !+}GR>>>>>>>>> }XR>>>>>>>}n> ~%0 !3&E-!)!)!+!+2~:%!3t)E,=Z        [0 !3&S-!%!)!(!+2~:%!3&6-!%}/!)}/!(}/!+}/2~:%!3t)S.%!3E(T.6!3E(!.7!3R%}%)}!!3t)}!.(!%!=}o!7!6M2~T).%! }GR>>>>>>>>> }XR>>>>>>>}n> ~*+1! &f & !%}/Z      }L7}AD& !(!(WZ        [D,72~T)!%!72~T)}M}/Z      WPZ%       !/&!}a,/DZ      ~D~#Z      }{V!/D!3t)6w!=}o!3E(2!7!6M-2~T)Wm0%*!%. *!3&1M}& ! *~S%%%B! &+8&;%-&9}:C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #;%#*  !%!(#  2!)#  2#;%#* 2!%!(#  !!)#  !#;%#* !!%!(#  T!)#  T#;%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &+8&;%-&9}:C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #^%#*  !%!(#  2!)#  2#^%#* 2!%!(#  !!)#  !#^%#* !!%!(#  T!)#  T#^%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~;7)JB0U+z4 &u M,+}& !+R%}%) !+t) ,l.!(1! &A-&%p&}8>>>7C,6v0 !!!lWZ        [+1!+&6}6.*!+&}+ -.5!+&1M.0!+&T-.J!+&!-.A!+&2-.2)1!)!/&/8,7-#   ,I!)!7&2}6,=-#   ,L#06=?*50JAS_XDhbil,Y#~ %.S!I!L#0 %()+/372HILOYaQ,O#~ %,_4.#}*.h!(!7-#   ,I!(!=-#   ,L#06=?*50JAS_XDhbil,a#~ %,X4.#}*.b!I!L#0 %()+/372HILOYaQ,Q#~ %,D4.#}*.i!Q!Y#@%!a!O#@%#;%.I!Q!O#@%!a!Y#@%#^%.L!D4,#}P!i!D#5                #~+%#N#c!X4,#}P!b!X#5                #~+%#N#c#c!_4,#}P!h!_#5                #~+%#N#c!S4,#}P!S4.#}*!S#5                #~+%#N#c#c#c#~/+1!+!Y#*+c!+!O#*+1!+!a#*+T!+!Q#*+!!+!I#*+2!+!L#*+ & . !+.3&%.?)1!3!3t) !A! &)8, -t) ,!! !0-t) ,l! !J-t) ,.~4! !5-t) ,,&f 2~U%}>) ! !2-, ! t) !!!,!.!l&f 2~U%}>) !?.H& .?!*.3&%. !H0 *!+# + .L!+# +2.I*!%!7-!L!I#0 %()+/372HILOYaQ#*  !%!=-!L!I#06=?*50JAS_XDhbil#*  !/&%-,/!6G0 *5%*)1!%!/&/8, -! !(-#   ,I!(! &2}6,3-#   ,L#0 %()+/372HILOYaQ,Y! !)-#   ,O!)!3-#   ,a#0 %()+/372HILOYaQ,Q#@%!I!L#06=?*50JAS_XDhbil,I!O!a#06=?*50JAS_XDhbil,L#@%#^%,O!Y!L#@%!I!Q#@%#;%,I#0 %()+/372HILOYaQ#*  !%!3-!O!I#06=?*50JAS_XDhbil#*  !/&%-,/!6G0 **!+&u -}& *~W3)JB0U+z4 &u M,+}& !+R%}%) !+t) X! &A-&%p&}8>>>7C,?+1!+&6}6.*!+&}+ -.5!+&1M.0!+&T-.J!+&!-.A!+&2-.2)1!(!/&/8,3-#   ,Y!(!3&2}6,6-#   ,O#06=?*50JAS_XDhbil,Q!Q44!)!3-#   ,I!)!6-#   ,L#06=?*50JAS_XDhbil,S!I!L#0 %()+/372HILOYaQ,_!_#~ %,X!S#~ %,D#}H,I#};,h!_!S!I#};,L#}W%,a!I#};,b#@%!Y!O#0 %()+/372HILOYaQ,Y!a44!I#};,i#@%#^%!I!L#5                #G#N,O#};!a!h#@%!L#;%!O#}K,L#}W%.I!Y!Y!b#@%!Q!i#@%#;%!O#};!L#}W%.L!Q#~ %,a4.#}*.h!Y#~ %,O4.#}*.b!O4,#}P!b!O#5                #~+%#N#c!a4,#}P!h!a#5                #~+%#N#c#c!X4,#}P!X4.#}*!X#5                #~+%#N#c!D4,#}P!D4.#}*!D#5                #~+%#N#c#c#c#~/+1!+!S#*+c!+!_#*+1!+!Q#*+T!+!Y#*+!!+!I#*+2!+!L#*+ & . !+.7&%.=)1!7!7t) !A! &)8, -t) ,l! !J-t) ,!! !0-t) ,.! !5-t) ,,&f 2~O%}>) ! !2-, ! t) !!!l~4!.!,&f 2~O%}>) !=.H& .=!*.7&%. !H0 *!+# + .L!+# +2.I*!%!3-!L!I#0 %()+/372HILOYaQ#*  !%!6-!L!I#06=?*50JAS_XDhbil#*  !/&%-,/!?G0 **!+&u -}& *~[((+U)B! &A-&(p&}V>>>)C,7+1!(&2-.6& . )1!%! &+8-4I!(! &/8,=-#   ,+!6!=-#   ,)#0 %()6=?*2HILS_XD,/#F,3!3#@%!+!)#0+/3750JAOYaQhbil,+#F,)!)#@%#;%#}N%#}9!/!/#06=?*50JAS_XDhbil#F,)!)#@%!+!+#06=?*50JAS_XDhbil#F,)!)#@%#;%#}N%#}9#0 %()+/372HILOYaQ!/#u%4I#&!+#u%4I#&#c#};#*  ! &%-, !7G0 ***}l)(?U)B! &A-&%p&}8>>>7C,0+1!(&2-.J& . )1!%! &+8-4?!(! &/8,A-#   ,/!J!A-#   ,)#0 %()+/372HILOYaQ#~ %,7!/!)#06=?*50JAS_XDhbil#~ %,6#~;%,/4}&4~V44!/4~s#}*#};!/4~>#}P#};,=#@%,)!)#@%,?!7!6#~,%!=#@%,+!+#@%,*#;%,3#}N%,/!)#5                #}4!3!/!/#@%,5#^%!*!?!3#^%#;%!)!)4/#@%,3!3!)#^%#^%,)#^%,3!3#@%!)!3#@%,3!3!)!)#@%!?#^%#;%#;%#;%!+!+4/#@%,)!)!+#^%#^%,)#^%,+!+#@%!)!+#@%,+!+!)!)#@%!*#^%#;%#;%#;%#;%#;%!/!/4/#@%,)!)!/#^%#^%,)#^%,+!+#@%!)!+#@%,+!+!)!)#@%!5#^%#;%#;%#;%#^%#;%!/!/#;%#}W%#N#;%!=#}W%!74?#G!64?#G#c#};#*  ! &%-, !0G0 ***~K%+B4 &!M,/}& !/&2-!%!(2}u%!/!)!+2}u%!/t) .%!/t)2.(!/E(6.3!/E(S.7! & P(5! !7!3!3!7}4D,6P(6! !(!7!6M2~T)!%!3!6M2~T)W}>) !/&!-}& *s%)B4 &!M,)}& !)&2-!%2~R%!)!(2~R%! !)t)2!)t) w,%}>) !)E(6.+!)E(S./! & P(5! &9}-!+!/-!%Z        [DP(6!)&!-}& *j()B%}:4 &2M,(}& !(& P(5! !%}GR>>>>>>>>> }X,/~L!%~A!%!/R99999996}Y,+D!(&5-2~3)}>) !(E(5.)! & P(5! !)&~P6M!)!+DP(6!(&2-}& *[()B%U! &A-, &A}@+1!%&2-.)! &+p.+& . )1!%! &/8,/-!(! &+8-#   ,3#}p%#*  !)!/-!3#}I%#*  ! &%-, !+G0 ***[()B%U! &A-&)p&}=>>>%C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#}_%#*  !+!/-!3#~D%#*  ! &%-, !)G0 ***[()B%U! &A-&(p&}V>>>)C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#~)%#*  !+!/-!3#~5%#*  ! &%-, !)G0 ***[()B%U! &A-, &A}@+1!%&2-.)! &+p.+& . )1!%! &/8,/-!(! &+8-#   ,3#~&%#*  !)!/-!3#~p%#*  ! &%-, !+G0 ***[()B%U! &A-&)p&}=>>>%C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#~S%#*  !+!/-!3#~f%#*  ! &%-, !)G0 ***[()B%U! &A-&(p&}V>>>)C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#~g%#*  !+!/-!3#~q%#*  ! &%-, !)G0 ***}#%)B! &A-, &A}@+1!(&2-.)! &+p.+& . )1!%! &+8-!(! &/8,/-#   !)!/-#   #m#*  ! &%-, !+G0 ***}#%)B! &A-, &A}@+1!(&2-.)! &+p.+& . )1!%! &+8-!(! &/8,/-#   !)!/-#   #s#*  ! &%-, !+G0 ***~*%)B! &A-&)p&}=>>>%C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   !+!/-#   #},%#*  ! &%-, !)G0 ***~*%)B! &A-&)p&}=>>>%C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   !+!/-#   #}Z%#*  ! &%-, !)G0 ***F%)B! &A-, &A}@+1!(&2-.)! &+p.+& . )1!%! &+8-!(! &/8,/-#   4_#N!)!/-#   4_#N#s#*  ! &%-, !+G0 ***}-%)B! &A-&)p&}=>>>%C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   4E#N!+!/-#   4E#N#}Z%#*  ! &%-, !)G0 ***}]%)B! &A-&(p&}V>>>)C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   !+!/-#   #0 %()6=?*2HILS_XD#*  ! &%-, !)G0 ***}]%)B! &A-&(p&}V>>>)C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   !+!/-#   #0+/3750JAOYaQhbil#*  ! &%-, !)G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #}l%#*  !%!(#  2#}l%#* 2!%!(#  !#}l%#* !!%!(#  T#}l%#* T!(&1M.(!%&1M,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #~!%#*  !%!(#  2#~!%#* 2!%!(#  !#~!%#* !!%!(#  T#~!%#* T!(&1M.(!%&1M,%! G0 ***n(%U)B! &A-&(p&}V>>>)C,++1!%&2-./& . )1!%! &/8,3-!(! &+8-#   ,)#}=%#*  !/!3-!)!)#06=?*50JAS_XDhbil#}=%#*  ! &%-, !+G0 ***n(%U)B! &A-&(p&}V>>>)C,++1!%&2-./& . )1!%! &/8,3-!(! &+8-#   ,)#>%#*  !/!3-!)!)#06=?*50JAS_XDhbil#>%#*  ! &%-, !+G0 ***9% ! &A-&qC, +1! !(-. )1!%!(#~o  #~&%#~S%#}l%#*  !%!(#~o +#~&%#~S%#}l%#* 2!%!(#~o 6#~&%#~S%#}l%#* !!%!(#~o 5#~&%#~S%#}l%#* T!%&1M.%!(&2-,(! G0 ***~2(%%U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)!)#0+/3750JAOYaQhbil#}=%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#*  !%!(#  2,)!)#0+/3750JAOYaQhbil#}=%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* 2!%!(#  !,)!)#0+/3750JAOYaQhbil#}=%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* !!%!(#  T,)!)#0+/3750JAOYaQhbil#}=%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* T!(&1M.(!%&1M,%! G0 ***~!+%)U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)!)#0+/3750JAOYaQhbil#}=%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#*  !%!(#  2,)!)#0+/3750JAOYaQhbil#}=%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* 2!%!(#  !,)!)#0+/3750JAOYaQhbil#}=%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* !!%!(#  T,)!)#0+/3750JAOYaQhbil#}=%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* T!(&1M.(!%&1M,%! G0 ***~W%()U)B! &A-&%p&}8>>>7C,3+1!%&2-.7& . )1!%! &/8,6-!(! &+8-#   ,)!)#0+/3750JAOYaQhbil#}=%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#0 %()+/372HILOYaQ#*  !7!6-!)!+#06=?*50JAS_XDhbil#*  ! &%-, !3G0 ***~2(%%U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)!)#0+/3750JAOYaQhbil#>%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#*  !%!(#  2,)!)#0+/3750JAOYaQhbil#>%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* 2!%!(#  !,)!)#0+/3750JAOYaQhbil#>%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* !!%!(#  T,)!)#0+/3750JAOYaQhbil#>%4}(#@%!)!)#0 %()6=?*2HILS_XD#>%#;%#* T!(&1M.(!%&1M,%! G0 ***~!+%)U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)!)#0+/3750JAOYaQhbil#>%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#*  !%!(#  2,)!)#0+/3750JAOYaQhbil#>%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* 2!%!(#  !,)!)#0+/3750JAOYaQhbil#>%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* !!%!(#  T,)!)#0+/3750JAOYaQhbil#>%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#@%#5                #}*!)#}h%!+#5                #}44}?#N#c#* T!(&1M.(!%&1M,%! G0 ***~W%()U)B! &A-&%p&}8>>>7C,3+1!%&2-.7& . )1!%! &/8,6-!(! &+8-#   ,)!)#0+/3750JAOYaQhbil#>%4}(#@%,+!)!)#0 %()6=?*2HILS_XD#>%,/#;%,)!+!)#^%!/#;%,+#0 %()+/372HILOYaQ#*  !7!6-!)!+#06=?*50JAS_XDhbil#*  ! &%-, !3G0 ***}] ! &(8&V-&1C, +1! !%-. )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  T#-#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #~U%#*  !%!(#  2#~U%#* 2!%!(#  !#~U%#* !!%!(#  T#~U%#* T!(&1M.(!%&1M,%! G0 ***k ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #-#*  !%!(#  2#-#* 2!%!(#  !#-#* !!%!(#  T#-#* T!(&1M.(!%&1M,%! G0 ***| ! &+8&;%-&9}:C, +1! !%-. )1!%!(#   #~U%#*  !%!(#  2#~U%#* 2!%!(#  !#~U%#* !!%!(#  T#~U%#* T!(&1M.(!%&1M,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #}8%#*  !%!(#  2#}8%#* 2!%!(#  !#}8%#* !!%!(#  T#}8%#* T!(&1M.(!%&1M,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #}v%#*  !%!(#  2#}v%#* 2!%!(#  !#}v%#* !!%!(#  T#}v%#* T!(&1M.(!%&1M,%! G0 ***|%)B! &A-&(p&}V>>>)C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   #}V%!+!/-#   #}V%#0 %()+/372HILOYaQ#*  ! &%-, !)G0 ***|%)B! &A-&(p&}V>>>)C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   ##%!+!/-#   ##%#0 %()+/372HILOYaQ#*  ! &%-, !)G0 ***}h% ! &A-&qC, +1! !%-. )1!%#5                !(#   #}|%4t#o%4~=#})%#5                !(#  2#}|%4t#o%4~=#})%#},%#5                !(#  !#}|%4t#o%4~=#})%#5                !(#  T#}|%4t#o%4~=#})%#},%#s#*  !(&1M.(!%&2-,%! G0 ***}m)%(U! &)8&}8 -&9BC, +1! !%-. )1!%4)!(#   ,)!)!)#G#N4}1#}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4T#}H#};#*  !%4)!(#  2,)!)!)#G#N4}1#}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4T#}H#};#* 2!%4)!(#  !,)!)!)#G#N4}1#}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4T#}H#};#* !!%4)!(#  T,)!)!)#G#N4}1#}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4T#}H#};#* T!(&1M.(!%&1M,%! G0 ***~C)%(U! &)8&}8 -&9BC, +1! !%-. )1!%47!(#   ,)!)!)#G#N#5                #}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4}7#}H#};#*  !%47!(#  2,)!)!)#G#N#5                #}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4}7#}H#};#* 2!%47!(#  !,)!)!)#G#N#5                #}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4}7#}H#};#* !!%47!(#  T,)!)!)#G#N#5                #}n%#~8,+!+4}w#@%#n,+4}(#@%#^%4}5#;%!+4}5#;%#0 %()2HIL6=?*S_XD!)4}7#}H#};#* T!(&1M.(!%&1M,%! G0 ***W((+U)B! &A-&)p&}=>>>%C,7+1!%&2-.6& . )1!%! &/8,=-!(! &+8-#   ,+&0#~G%,/!+45#N,)40#}74J#N!)&)#~9%4A#}t%#c,3#0 %2H()IL+/OY37aQ,)!)!)#o%42#o%#}g%#5                !+4*#N,)#0 %2H()IL+/OY37aQ#c#*  !6!=-!/!3#06=S_?*XD50hbJAil,+!+!+#o%42#o%#}g%#5                !)#06=S_?*XD50hbJAil#c#*  ! &%-, !7G0 ***}o%()B%U! &A-&)p&}=>>>%C,)+1!%&2-.+& . )1!%! &/8,/-#5                !(! &+8-#   ,3#0 %2H()IL+/OY37aQ#*  !+!/-#5                !3#06=S_?*XD50hbJAil#*  ! &%-, !)G0 ***e(%U)B! &A-&(p&}V>>>)C,++1!%&2-./& . )1!%! &/8,3-!(! &+8-#   ,)#F#*  !/!3-!)!)#06=?*50JAS_XDhbil#F#*  ! &%-, !+G0 ***e(%U)B! &A-&%p&}8>>>7C,++1!%&2-./& . )1!%! &/8,3-!(! &+8-#   ,)#F#*  !/!3-!)!)#06=?*50JAS_XDhbil#F#*  ! &%-, !+G0 ***~0%((U)B! &A-&)p&}=>>>%C,/+1!(&2-.3& . )1!%! &+8-!(! &/8,7-#   ,)!3!7-#   ,+#},%4*#N4(!)#N4H#}g%,)!)4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%4(!+#N4H#}g%,)!)4I#N4L#}E%4O#})%#o%4Y#~L%4a#})%#},%#c#*  ! &%-, !/G0 ***}u%(%U)B! &A-&)p&}=>>>%C,++1!(&2-./& . )1!%! &+8-!(! &/8,3-#   ,)!)#R!)!)&2#}0%4Q#N#})%4S#})%&2#}q%#c!/!3-#   ,)!)#R!)!)&2#}0%4Q#N#})%4S#})%&2#}q%#c#},%#*  ! &%-, !+G0 ***M%)B! &A-&(p&}V>>>)C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   #}9!+!/-#   #}9#0 %()+/372HILOYaQ#*  ! &%-, !)G0 ***}.%(/U)B! &A-&(p&}V>>>)C,6+1!(&2-.=& . )1!%! &+8-!(! &/8,?-#   ,)#~ %,/!)#}9!=!?-#   ,+#}9#0 %()+/372HILOYaQ,)#u%#F,3#}*!+#~ %,+!)!)#06=?*50JAS_XDhbil#u%#F,7#}*#0 %()6=?*2HILS_XD!)#})%!/!3#}4!+!7#}4#0 %()6=?*2HILS_XD&l#}0%#c#*  ! &%-, !6G0 ***M%)B! &A-&%p&}8>>>7C,)+1!(&2-.+& . )1!%! &+8-!(! &/8,/-#   #}9!+!/-#   #}9#0 %()+/372HILOYaQ#*  ! &%-, !)G0 ***}o%()B%U! &A-&(p&}V>>>)C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#5                #0 %()2HIL+/37OYaQ#*  !+!/-!3#5                #06=?*S_XD50JAhbil#*  ! &%-, !)G0 ***}o%()B%U! &A-&%p&}8>>>7C,)+1!%&2-.+& . )1!%! &/8,/-!(! &+8-#   ,3#5                #0 %()+/372HILOYaQ#*  !+!/-!3#5                #06=?*50JAS_XDhbil#*  ! &%-, !)G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #p#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #}S#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!(#   !)#   #~O%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!(#   !)#   #}j%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}r%#*  !%!(#  2!)#  2#}r%#* 2!%!(#  !!)#  !#}r%#* !!%!(#  T!)#  T#}r%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}U%#*  !%!(#  2!)#  2#}U%#* 2!%!(#  !!)#  !#}U%#* !!%!(#  T!)#  T#}U%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}c%((U%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C.7!+&38&f C.+! !%-. )1!%!(#   ,/!)#   ,3!/!3#}{%#};#*  !%!(#  2,/!)#  2,3!/!3#}{%#};#* 2!%!(#  !,/!)#  !,3!/!3#}{%#};#* !!%!(#  T,/!)#  T,3!/!3#}{%#};#* T!)!7-.)!(!+-.(!%&1M,%! G0 ***}c%((U%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C.7!+&38&f C.+! !%-. )1!%!)#   ,/!(#   ,3!3!/#}{%#};#*  !%!)#  2,/!(#  2,3!3!/#}{%#};#* 2!%!)#  !,/!(#  !,3!3!/#}{%#};#* !!%!)#  T,/!(#  T,3!3!/#}{%#};#* T!)!7-.)!(!+-.(!%&1M,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #~K#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}R%%B! &A-&qC, +1! !%-. !+&Be,+&)8&2C./!+&+8&2C.+)1!%!(#   !)#   #~Z#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!(#   !)#   #~?%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***s%%B! &%8&i-&}-C, +1!+&Be,+&)8&2C./!+&+8&2C.+! !%-. )1!%!(#   !)#   #}/%#*  !)!/-.)!(!+-.(!%&2-,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #~-%#*  !%!(#  2!)#  2#~-%#* 2!%!(#  !!)#  !#~-%#* !!%!(#  T!)#  T#~-%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}_%%%B! &(8&V-&1C, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #}E%#*  !%!(#  2!)#  2#}E%#* 2!%!(#  !!)#  !#}E%#* !!%!(#  T!)#  T#}E%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***}X)((U%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C.7!+&38&f C.+! !%-. )1!%!(#   ,/!)#   ,347#5                !/#b !3#b }YDRBR !/#b%!3#b%}YD#i%#};#*  !%!(#  2,/!)#  2,347#5                !/#b !3#b }YDRBR !/#b%!3#b%}YD#i%#};#* 2!%!(#  !,/!)#  !,347#5                !/#b !3#b }YDRBR !/#b%!3#b%}YD#i%#};#* !!%!(#  T,/!)#  T,347#5                !/#b !3#b }YDRBR !/#b%!3#b%}YD#i%#};#* T!)!7-.)!(!+-.(!%&1M,%! G0 ***}X)((U%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C.7!+&38&f C.+! !%-. )1!%!)#   ,/!(#   ,347#5                !3#b !/#b }YDRBR !3#b%!/#b%}YD#i%#};#*  !%!)#  2,/!(#  2,347#5                !3#b !/#b }YDRBR !3#b%!/#b%}YD#i%#};#* 2!%!)#  !,/!(#  !,347#5                !3#b !/#b }YDRBR !3#b%!/#b%}YD#i%#};#* !!%!)#  T,/!(#  T,347#5                !3#b !/#b }YDRBR !3#b%!/#b%}YD#i%#};#* T!)!7-.)!(!+-.(!%&1M,%! G0 ***}0%((U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.7!+&+8&2C.+! !%-. )1!%!(#   ,/45#N!)#   ,345#N#}/%4h#{!/&A#~b%&%#~9%!/#}C!3&A#~b%&%#~9%!3#}C#~O%,/&A#~b%&%#~9%!/#}C#c#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***}0%((U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.7!+&+8&2C.+! !%-. )1!%!(#   ,/45#N!)#   ,345#N#}/%4h#{!/&A#~b%&%#~9%!/#}C!3&A#~b%&%#~9%!3#}C#}j%,/&A#~b%&%#~9%!/#}C#c#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***}0%((U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.7!+&+8&2C.+! !%-. )1!%!(#   ,/45#N!)#   ,345#N#}/%4J#{!/&A#~b%&%#~9%!/#}C!3&A#~b%&%#~9%!3#}C#~O%,/&A#~b%&%#~9%!/#}C#c#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***}0%((U%B! &%8&i-&}-C, +1!+&Be,+&)8&2C.7!+&+8&2C.+! !%-. )1!%!(#   ,/45#N!)#   ,345#N#}/%4J#{!/&A#~b%&%#~9%!/#}C!3&A#~b%&%#~9%!3#}C#}j%,/&A#~b%&%#~9%!/#}C#c#*  !)!7-.)!(!+-.(!%&2-,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #~,%#*  !%!(#  2!)#  2#~,%#* 2!%!(#  !!)#  !#~,%#* !!%!(#  T!)#  T#~,%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***~S%%%B! &)8&}8 -&9BC, +1!+&Be,+&/8&f C./!+&38&f C.+! !%-. )1!%!(#   !)#   #~;%#*  !%!(#  2!)#  2#~;%#* 2!%!(#  !!)#  !#~;%#* !!%!(#  T!)#  T#~;%#* T!)!/-.)!(!+-.(!%&1M,%! G0 ***u((%B%U(1(1!+&(G+1!+&Be,/&/8&f C.+!/&38&f C./5%*!)#   ,34%#}%!3!3#R#c#~/+1&f ./& .+5%*! &(8&V-&1C, v0%! !%-. )1!%!(#   !)#   #}g%#*  !%!(#  2!)#  2#}g%#* 2!%!(#  !!)#  !#}g%#* !!%!(#  T!)#  T#}g%#* T!(&1M.(!%&1M,%! G0 *5%*! &(8&V-&1C, v0 ! !%-. )1!%!(#   !)#   #}i%#*  !%!(#  2!)#  2#}i%#* 2!%!(#  !!)#  !#}i%#* !!%!(#  T!)#  T#}i%#* T!)!+-.)!(!/-.(!%&1M,%! G0 ***~b)(%U%B(1(1!+&(G+1!+&Be,3&/8&f C.+!3&38&f C.35%*!)#   ,/4%#}%!/!/#R#c#~/+1&f .3& .+5%*! &(8&V-&1C, v0%! !%-. )1!%!(#   !)#   ,/#}|%!/4%#N#o%#*  !%!(#  2!)#  2,/#}|%!/4%#N#o%#* 2!%!(#  !!)#  !,/#}|%!/4%#N#o%#* !!%!(#  T!)#  T,/#}|%!/4%#N#o%#* T!(&1M.(!%&1M,%! G0 *5%*! &(8&V-&1C, v0 ! !%-. )1!%!(#   !)#   #~^%#*  !%!(#  2!)#  2#~^%#* 2!%!(#  !!)#  !#~^%#* !!%!(#  T!)#  T#~^%#* T!)!+-.)!(!3-.(!%&1M,%! G0 ***2 ! !%!(&)&}= 2}i%*}g((7U%B! &A-&)p&}=>>>%C, +1!%&2-.5&9%!)p#2.6&:!)p&> e,)&78#2.=!+#2.?!)&Q8&999+}6#H.7& .))1!%!)&/8,+-#5                !(!)&)8-#%  ,34{#N,/!?#{4J#N!/!6#~v%!=#}t%#c,*#0 %2H()IL+/OY37aQ,/!/!/#o%!7#}.%#}g%#5                !34*#N,3#0 %2H()IL+/OY37aQ#c#*  !+!5-#5                !*#06=S_?*XD50hbJAil,/!/!/#o%!7#}.%#}g%#5                !3#06=S_?*XD50hbJAil#c#*  !)&%-,)! G0 ***2 ! !%!(&)&}= 2}g%*}G((6U)B! &A-&)p&}=>>>%C, +1!(&2-.J&:!)p&> e,0&Q8,A!+&%-!)&7e,+8&28-#H.6&9%!)p&99+}6#H.=&999~e !)&Q8M#H.?!A&999+}6#H.*!0!)M&78&9S-#H.5& .))1!%!)&)8-!(!)&/8,0-#   ,/!/#R4(!/#N!6#}r%,3!34I#N!*#}U%!?#})%#o%!=#~L%!5#~l%#c!0!J-#   ,3!3#R4(!3#N!6#}r%,7!74I#N!*#}U%!?#})%#o%!=#~L%!5#~l%#c#},%!+#~9%,7!7#m!/!3#},%4*#N,/!/#m#c#}s   !)&%-,)! G0 ***2 ! !%!(&(&~! 2}i%*2 ! !%!(&(&~! 2}g%*}] ! &(8&V-&1C, +1! !%-. )1!%!(#   #}B#*  !%!(#  2#}B#* 2!%!(#  !#}B#* !!%!(#  T#}B#* T!(&1M.(!%&1M,%! G0 ***k ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #n#*  !%!(#  2#n#* 2!%!(#  !#n#* !!%!(#  T#n#* T!(&1M.(!%&1M,%! G0 ***}] ! &(8&V-&1C, +1! !%-. )1!%!(#   #}]#*  !%!(#  2#}]#* 2!%!(#  !#}]#* !!%!(#  T#}]#* T!(&1M.(!%&1M,%! G0 ***k ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #8#*  !%!(#  2#8#* 2!%!(#  !#8#* !!%!(#  T#8#* T!(&1M.(!%&1M,%! G0 ***A ! !%!(!)& 2@%*~p%%(B(1! v0 !++1)1!)!/&(8,3-E( ,++B!(!3-E( !+q/& *.+!%!3-!+P( !/&%-,/! G0 5(* *)1!)!/&(8,3-E( ,++B!(!3-E( !+j/& *.+!%!3-!+P( !/&%-,/! G0 ***A ! !%!(!)&%2@%*A ! !%!(!)& 2~;%*~q%%)B(1! v0 !++1)1& .+!)!7&(8,/-E( ,3&%-&(}K+1!(!/-E( !3],+!3e&ln!3C& !+D!+-.+*!%!/-!+P( !7&%-,7! G0 5(* *)1!(!7&(8,/-E( .+!%!/-(B!)!/-E( ,3&%-&%~]+1!+!3K5%*!+!3|,/!+!/!3K,/G!+!/M!3e& }4CM*P( !7&%-,7! G0 ***A ! !%!(!)&%2~;%*A ! !%!(!)& 2}8%*}t%(%}:%B(1! v0 !++1)1!)!3&)8,+-}() ,/c+}:R /!(!+-}() !/}^*./!%!+-!/}%) !3&%-,3! G0 5(* *)1!)!3&)8,+-}() ,/c+}:R /!(!+-}() !/9*./!%!+-!/}%) !3&%-,3! G0 ***A ! !%!(!)&%2}8%*A ! !%!(!)& 2~!%*~d%()}:%B(1! v0 !++1)1R ./!)!6&)8,+-}() ,3R%zR(~j+1R !(!+-}() !3}x,/!3},R:}p!/cD!3}X!/z./*!%!+-!/}%) !6&%-,6! G0 5(* *)1!(!6&)8,+-}() ./!%!+-(}:!)!+-}() ,3R%zR%~*+1!/!3}:5%*!3!/!3!/!3B,3}:,7}e},R:}pR !/!7};D!3z*}%) !6&%-,6! G0 ***A ! !%!(!)&%2~!%*A ! !%!(!)& 2}=%*~m)))}e(B%z(1! v0 !++1)1!(!6&(8,+-}?( .3!)!+-}?( ,/~G}J   5g,=+1!/}J   }@~U./!3~G}J  9:}9+}e!3~0!/~02~F)}r/!3*}J   }@~U.3*!%!+-!/}J    !/}J    g!3~0!/~02~F)}r,3}J    geD}J    !3}J    ~oD!3~Q!/}j,/}J   y~U!/!=D}!( !6&%-,6! G0 5(* *)1!(!6&(8,+-}?( .3(1!)!+-}?( ,/~G}J   5gv0 !3~G,7}J  9:Fv0 !/}J   }@~U./!7}J  9:}9+}e!3~0!/~02~F)}r/!3*}J   }@~U.3*!3~0!/~02~F).?!%!+-(}e!3!/~v!/}J    }s0 X}J    !3!/~v}j!3!?}r,7~H!/~v!/}J    g!7}J    ge!7}J    ~oC~u~H,7}J    }s0 X!7}t,/}J  9:}J    !7!/~H}J   :}9D~Q*}!( !6&%-,6! G0 ***A ! !%!(!)&%2}=%*A ! !%!(!)& 2}x(*}=)()z%B(1! v0 !++1)1!(!6&)8,+-t) .3!%!+-!)!+-t) ,/}/Z      c)}A,++z!/Z      T}Jw./!3}/Z      ;:}F+z!3!/2~F)/!3*Z      T}Jw/!3*!/2~F),3!/Z        !/Z        }A!3Z        }AeDZ        !3Z        }RDW!/~A,/Z      }LVw!/!+D}>) !6&%-,6! G0 5(* *)1!(!6&)8,+-t) .3(1!)!+-t) ,/}/Z      c)}Av0 !3}/,7Z      ;:mv0 !/Z      T}Jw./!7Z      ;:}F+z!3!/2~F)/!3*Z      T}Jw.3*!3!/2~F).7!%!+-(z!3!/}o!/Z        [0 XZ        !3!/}o~A!3!7}M!/}o!/Z        }A!7Z        }Ae!7Z        }RC}U}M,7Z        [0 X!7~@,/Z      ;:Z        !7!/}MZ      u:}FDW*}>) !6&%-,6! G0 ***A ! !%!(!)&%2}x(*A &J! !%!(!(2}z)*r%(%B)U4 &!M,+}& ! !%!(!)2}h)! +1!%! &}+ K-. )1!%&T-# + .3!%# +!.7!%# +1./!+!%&2-# + #*+2!+!%# + #*+ !%!3!/#}C#*+2!%!/!7#}C#*+ !%!+# + #*+!!%!+# +2#*+T!%#5                #*+1!%&}+ -,%! G0 **!+&!-}& *2 &~56! !%!(!(2}z(*2 &~56! !%!(!(2}c(*, ! t)2Z        Z      ;:! t) ~42~E)*A &L! !%!(!(2}z)*2 &~e6! !%!(!(2}z(*2 &~e6! !%!(!(2}c(*. ! t)2Z      ;rZ        ! t) 2~E)*A &Q! !%!(!(2}z)*}Z%((U%B! +1& .))1!(!)&+8-#   .+!%!)&}+ K-,3#5                #*+2!344#*+ !3!+4+#N#*+1!3!+#~ %4}3#~7%,+4y#N,/#*+!!3!+!/#^%#*+T!)&%-,)! G0 ***2 &;6! !%!(!(2}z(*2 &;6! !%!(!(2}c(*. ! t)2Z      ;r! t) Z        2~E)*A &D! !%!(!)2}z)*2 &}y=! !%!(!)2}z(*2 &}y=! !%!(!)2}c(*i ! t)2! t)6~4! t) Z        2~E)*0 &%! !%!(2~d)*2 &}j=! !%!(!(2}z(*2 &}j=! !%!(!(2}c(*, ! t) Z        Z      ;:! t)2~42~E)*}I+(/U)B&x},%t) Z        [+12~4(*! &%-, &%}@+1! &%p.?)1!%!6&+8, -! !(-#   ,)4+#N!)#~ %4~h#~7%,)!)4P#;%,)4}%#;%,+#^%,/!)4}!#~-%,)#D(&/8, &9},%-!)#D &/8,=#g)9},%#}#) %,)#;%,3!/!3!)#^%#^%!/! &x},%-!=#g)x},%#}#) %,744#;%!+!/4}>#@%,+#@%,)4} #@%!)!)#@%!/!+#@%,/#;%,+4}O#@%#5                #;%!)!+#@%!)!/!/#;%#@%#;%,34V#@%#;%!)!3#@%!+!/4}T#@%#@%#;%,+4~##@%#;%!)!+#@%!3!/4:#@%#@%#;%,341#@%#;%!)!3#@%!+!/4&#@%#@%#;%,+4R#@%#;%!)!+#@%!3!/4~h#@%#@%#;%,34}J#@%#;%!)!3#@%!+!/4Z#@%#@%#;%4v#@%#;%#;%#@%!7#;%#@%! &}I},%-!=#g)}I},%#}#) %#;%#;%#;%#c#*  !6&%-,6!?G0 ***}t())B(U%z4 &!M,%}& )1!%! }UZ      W:w#O! &%}6,(}UZ      W:w#,%2}+)! &/8!%# + ,)!%# +2,+#0 %()+/372HILOYaQ#*+9},%!(&/8!)!+#06=?*50JAS_XDhbil#*+9},%! &r%}*.(! &(-. !(0 *& . )1!%R }%)6!%! }UZ      W:w,/!/~4w}>) &%!%!%2~D(! &/8!%t) Z|}mRc~+0@:wZ9~_}K~[} })CVWZ}B~CO}^~Ljf:W}>)x},%! &%-, &~(%G0 *!%&!-}& *2 &}q=! !%!(!(2}z(*2 &}q=! !%!(!(2}c(*>+)/U/B%z4 &2M,/}& &~5}Q%t) Z        [+1)1!3&+8,7!3}UZ      q:w,?}>)f}Q%&x},%t) Z        [+12~4(*!7&f}Q%-,7!7# + , 4+#N! #~ %4~h#~7%, ! 4P#;%, 4}%#;%,%#^%,(! 4}!#~-%, #D(&/8,6&9},%-! #D &/8,=#g)9},%#}#) %, #;%,)!(!)! #^%#^%!(!6&x},%-!=#g)x},%#}#) %,+44#;%!%!(4}>#@%,%#@%, 4} #@%!(!%#@%,(! ! #@%#;%,%4}O#@%#5                #;%! !(!(#;%#@%! !%#@%#;%,)4V#@%#;%!(4}T#@%!%#@%! !)#@%#;%,%4~##@%#;%!(4:#@%!)#@%! !%#@%#;%,)41#@%#;%!(4&#@%!%#@%! !)#@%#;%,%4R#@%#;%!(4~h#@%!)#@%! !%#@%#;%,)4}J#@%#;%!(4Z#@%!%#@%! !)#@%#;%4v#@%#;%#;%#@%!+#;%#@%!6&}I},%-!=#g)}I},%#}#) %#;%#;%#;%#c#*+ !/R }%)6!/!?!?~4w}>) &%!/!/2~D(!7!/t) Z|}mRc~+0@:wZ9~_}K~[} })CVWZ}B~CO}^~Ljf:WZ      ;:W}>)6!3&%-,3&}x6G0 **!/&2-}& *~97()U(B(1(1!%&+}K+1! !%&(p&}+ K-.6! .7)1!7!)#   ,+#*  !74(!+#N4}a#}g%,/4}a#}g%,+!+4G#o%,34}4#o%#}.%,+#* T!7!3&+#}[%4}*#~?%#* !!7!+!+#}2%!+4}P#}2%!/!+#}.%,+!+#}2%4}@#o%#}2%!+#}.%#}2%#* 1!7!)#  2,+#* c!74(!+#N4}a#}g%,/4}a#}g%,+!+4G#o%,34}4#o%#}.%,+#* 9%!7!3&+#}[%4}*#~?%#* q!7!+!+#}2%!+4}P#}2%!/!+#}.%,+!+#}2%4}@#o%#}2%!+#}.%#}2%#* x%!)&!-.)!7&W%-,7!6G0 *5%*!%v0%*! &9E-.7!(!%&(8-.%)1!(! #   4%#N! &T-#g  #F! &1M#g  #F#;%! E(}&,)&~5}Q%-! E(!,6#g ~5}Q%#}#  %#@%!)&f}Q%-!6#g f}Q%#}#  %#;%,+4}H#@%#}9! &}!-#g  #F! &~5 -#g  #F#;%! E(~=,)&~5}Q%-! E(E,6#g ~5}Q%#}#  %#@%!)&f}Q%-!6#g f}Q%#}#  %#;%,/4}H#@%#}9#0 %()+/372HILOYaQ,3#c#*  !7!3!+4~]#@%#}9!/4~]#@%#}9#0 %()+/372HILOYaQ#R#}k%}   !(! #  c4%#N! &9%-#g  #F! &x%-#g  #F#;%! E(8,)&~5}Q%-! E(q,6#g ~5}Q%#}#  %#@%!)&f}Q%-!6#g f}Q%#}#  %#;%,+4}H#@%#}9! &}I%-#g  #F! &}j%-#g  #F#;%! E(z,)&~5}Q%-! E(}S,6#g ~5}Q%#}#  %#@%!)&f}Q%-!6#g f}Q%#}#  %#;%,/4}H#@%#}9#0 %()+/372HILOYaQ,3#c#* 2!7!3!+4~]#@%#}9!/4~]#@%#}9#0 %()+/372HILOYaQ#R#}k%}  %!7&(-.7! &W%-. !(&!-,(!%G0 ***}m%(%B%z4 &W%M,%}& !%&u -! #?) 2}+)! t)2.(!%#5                #*+c!%!%# +q#*+T!%!%# +c#*+2!%!(~4#O#*+1!%!%# +}-#*+!!%!%# +1#*+ !%&9%-!%&!-!%2~B)!%t)9%.(!%&W%-}& !(*}o(((U)B! &%-, &%}@+1! &%p.3& . )1!%! &+8,/-!(!/-#   4N#}n%4}K#~7%,)!)4c#@%4}C#;%,+4};#;%,)4~/#@%#;%!)4}Y#@%#;%,)!)!)#@%!)!)!)!)41#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%!+&+#}[%4}D#N,)#D(,/&u=-!)#D ,7#g)u=#}#) %,)#@%!/&}i=-!7#g)}i=#}#) %#;%!)#;%!+&}1#~2%4~%#N,)44#}h%#@%!+&}w#~2%4~%#N!)#}b%44#}h%#@%#*  ! &%-, !3G0 ***2 &f=! !%!(!(2}z(*2 &f=! !%!(!(2}c(*}& ! t) &uH! t)2Z        Z        2}b)*~Q(((U)B! &%-, &%}@+1! &%p.3& . )1!%! &+8,/-!(!/-#   4N#}n%4}K#~7%,)!)4}C#;%,+4};#;%#^%4}##@%,)!)!)#@%!)!)!)!)41#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%!+&+#}[%4}D#N,)#D(,/&xI-!)#D ,7#g)xI#}#) %,)#@%!/&}jI-!7#g)}jI#}#) %#;%!)#;%!+&}1#~2%4~%#N,)44#}h%#@%!+&}w#~2%4~%#N!)#}b%44#}h%#@%#*  ! &%-, !3G0 ***2 &;H! !%!(!(2}z(*2 &;H! !%!(!(2}c(*}& ! t) &xX! t)2Z        Z        2}b)*~[)(7U)B! &%-, &%}@+1! &%p.*& . )1!%! &+8,?-!(!?-#   ,/4~*#}n%4~N#~7%,)!)!/#~ %4~j#}*,3#}K4c#@%4}C#;%,+4};#;%,)4~/#@%#;%!)4}Y#@%#;%,)!)!)#@%!)!)!)!)!)!)!)!)!)4}s#@%4~o#;%#@%4v#;%#@%4}J#;%#@%4R#;%#@%41#;%#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%!+&+#}[%4}D#N,)#D(,?&}+X-!)#D ,5#g)}+X#}#) %,)#@%!?&}{X-!5#g)}{X#}#) %#;%,7!)!+&}w#~2%4~%#N4} #}h%,6#@%,)4g#;%,+4g!+!)#^%,=#^%!)!+!=#^%#^%#;%!7!6#@%#;%#;%,)!)#;%!3#};!/4+#N#c#*  ! &%-, !*G0 ***2 &WX! !%!(!(2}z(*2 &WX! !%!(!(2}c(*}G3()U(B(1(1!%&+}K+1! !%&(p&}+ K-.6! .7)1!7!)#   ,+#*  !7!+4}9#}|%4F#}g%,+!+4}-#o%,+4[#o%#}.%#* T!7!+&)#}[%4}R#~?%#* !!7!)#  2,+#* c!7!+4}9#}|%4F#}g%,+!+4}-#o%,+4[#o%#}.%#* 9%!7!+&)#}[%4}R#~?%#* q!)&!-.)!7&W%-,7!6G0 *5%*!%v0%*! &9E-.7!(!%&(8-.%)1!(! #   4%#N! E(}&&u}.+-! E(!#g u}.+#}#  %,/4}A#;%! &T-#g  #F,+!+#@%!+4~##@%4V#;%!+#@%4}O#;%!+#@%4} #;%#@%!+#;%!/#@%#;%,/#}9! E(~=&u}.+-! E(E#g u}.+#}#  %,34}A#;%! &}!-#g  #F,+!+#@%!+4~##@%4V#;%!+#@%4}O#;%!+#@%4} #;%#@%!+#;%!3#@%#;%,+#}9#0 %()+/372HILOYaQ#c#*  !7!/!+#0 %()6=?*2HILS_XD&)#}[%4}F#})%4m#}O#}k%}   !(! #  c4%#N! E(8&u}.+-! E(q#g u}.+#}#  %,/4}A#;%! &9%-#g  #F,+!+#@%!+4~##@%4V#;%!+#@%4}O#;%!+#@%4} #;%#@%!+#;%!/#@%#;%,/#}9! E(z&u}.+-! E(}S#g u}.+#}#  %,34}A#;%! &}I%-#g  #F,+!+#@%!+4~##@%4V#;%!+#@%4}O#;%!+#@%4} #;%#@%!+#;%!3#@%#;%,+#}9#0 %()+/372HILOYaQ#c#* 2!7!/!+#0 %()6=?*2HILS_XD&)#}[%4}F#})%4m#}O#}k%}  %!7&(-.7! &W%-. !(&!-,(!%G0 ***~]%(zZ      ;:.%! t) ,(}/Z      c~#}A+zZ      ;:/!(&fX! t)2Z      ;:Z        2}b)**~1)(?U(B! &%-, &%}@+1! &%p.A& . )1!%! &+8,J-4?!(!J-#   #~ %,6!)!J-#   #~ %,=#~;%,34}&4~V44!34~s#}*#};!34~>#}P#};,?#@%,+!+#@%,*!6!=#~,%!?#@%,/!/#@%,5#;%,7#}N%,3!+#5                #}4!7!3!3#@%,0#^%!5!*!7#^%#;%!+!+4/#@%,7!7!+#^%#^%,+#^%,7!7#@%!+!7#@%,7!7!+!+#@%!*#^%#;%#;%#;%!/!/4/#@%,+!+!/#^%#^%,+#^%,/!/#@%!+!/#@%,/!/!+!+#@%!5#^%#;%#;%#;%#;%#;%!3!34/#@%,+!+!3#^%#^%,+#^%,/!/#@%!+!/#@%,/!/!+!+#@%!0#^%#;%#;%#;%#^%#;%!3!3#;%#}W%#N#;%!?#}W%!64?#G!=4?#G#c#};#*  ! &%-, !AG0 ***2 &}+,! !%!(!)2}z(*2 &}+,! !%!(!)2}c(*~P(()U3B!%&+}K+1!%&(p.6! E(fE.=! &9E-.?& .%)1!=!%&+8,7-,*#   .+! !%&}+ K-,5!)!7-#   ,/#*  !5!*#   #* 2!(!7-!/#F,3!3#@%!+#F,3!3#@%#;%#}N%,34s#@%#}9!/!/#06=?*50JAS_XDhbil#F,/!/#@%!+!+#06=?*50JAS_XDhbil#F,+!+#@%#;%#}N%,+4s#@%#}9#0 %()+/372HILOYaQ,/#*  !%!?-!/!34}]#@%#}9!+4}]#@%#}9#0 %()+/372HILOYaQ#R#}k%}   !%&%-,%!6G0 ***}!%)z! t)6,%!%w,%! t) ,(!(w,(! t)2,)!)w,)}MW!(!%!)}MW!%!(}AD*J ! !%!(&;,2}c)*2 &94! !%!(!(2}z(*2 &94! !%!(!(2}c(*a ! !%!(!)Z}N}>}l}=R}w}2:2~J(*~V ! t)2&W4! t) Z        Z        2}b)~4*J ! !%!(&}L42}c)*2 &f4! !%!(!(2}z(*2 &f4! !%!(!(2}c(*a ! !%!(!)Z>~Z~RcLZ}c:2~J(*~V ! t)2&u4! t) Z        Z        2}b)~4*}l/(2U(B! &%-, &%}@+1! &%p.L& . )1!%! &+8,O-!(!O-#   ,3!344#;%,+4}B#@%!+!+4k#}*,/#};,74-#}h%,)!)#0+/3750JAOYaQhbil&O#}q%#}=%!/4M#N#^%,*!7!)4~%#N#}b%,/4K#;%,)#D &+8&xi-# + ,5!)#D(&+8&xi-# + ,0#0 %()+/372HILOYaQ,J#;%,7!3!/!)4|#;%,/#^%!3#~ %,A4j#}*,2#};,H!/#}W%,)4y#N,64]#@%,I#;%,=4y#N,?4q#@%!=!?#^%!I!=!7#^%#^%!J!7!*#^%#^%!5!0#06=?*50JAS_XDhbil#;%!H!/!6#@%#^%!/#}W%44!+!3#^%,/#^%!3!+!/#^%#^%#;%!+#}W%!2#}K#;%!)!)#@%!)!)!)!)!)!)!)4C#@%4}6#;%#@%4e#;%#@%48#;%#@%4n#;%#@%4p#;%#@%4~K#;%#@%4g#;%#@%#;%4c#@%!64}S#@%#;%#;%#;%#;%4}##@%!?4~Z#@%#;%#;%4~%!+!+#5                #G#};47#5                !+4}?#}b%,)#b R>>>>>>>7}YDRBR !)#b%R>>>>>>>7}YD#i%47#5                !+4)#N4k#}b%,)#b R9999999;> }YDRBR !)#b%R9999999;> }YD#i%!+#5                #~C%#N#c#};!+#5                #}*#c!A4~8#}*#};#*  ! &%-, !LG0 ***2 &;4! !%!(!(2}z(*2 &;4! !%!(!(2}c(*N%(zZ      ;r.%! t) ,(}/Z      c~#}A+zZ      ;r/! t)2&W}?!(Z      ;:Z        2}b)~4**J ! !%!(&}L}?2}c)*2 &f}?! !%!(!(2}z(*2 &f}?! !%!(!(2}c(*a ! !%!(!)Z      ;:2~J(*~V ! t)2&}L}?! t) Z        Z        2}b)~4*}M(()B%z4 &!M, }& &}{}Q(t) Z        [+1)1(z(1!%&9(}K+1!%&}x3}*0%! R }%)S! !%}UZ      qrwZ      21W}>)2Z      ;r5(*! R }%)S! !%}UZ      q:w}>)2Z      ;:5%*! R }%)S! R9999999}8:}%)2!%}UZ      qrwZ       1W*.)! R }%)6! !)}>) &D&%!%&+8,(&}+}Q(-! &2-! 2}z)!(Z      ;:! t)2,)!)w! t) ,)!)wW~R}o}>)}{}Q(!%&%-,%&}x6G0 **! &!-}& *})(((B)U!%&+}K+1! !%&(p&}+ K-./! .+)1!+!)#   ,3#*  !+4!#* 2!+4!4(!3#N,34!#}U%,7#}f%4G#o%4}4#o%,6#* 1!+!3!7#}f%4G#o%4}4#o%,3#* T!+4U!64!!3#}.%#o%#}.%&+#}[%4}*#~?%#* !!+!)#  2,3#* c!+4!#* }-!+4!4(!3#N,34!#}U%,7#}f%4G#o%4}4#o%,6#* x%!+!3!7#}f%4G#o%4}4#o%,3#* 9%!+4U!64!!3#}.%#o%#}.%&+#}[%4}*#~?%#* q!)&!-.)!+&W%-,+!/G0 **! !%!(2~)(*~.3(/U%B!%+1!(!%&(8-.6! &9E-.%)1!(! #   ,)4%#N4(!)#N,+#F,)! &1M#g  #F,/#@%! &2-#g  #F,3! &T-#g  #F,7#@%#^%!)!7#@%!3!/#@%#;%#}W%,)! E(}&&}+}Q(-! E(!#g }+}Q(#}#  %#;%!)!)#@%!)4~K#@%#@%#^%,/4z#@%#}9!+!+#06=?*50JAS_XDhbil#F,)! &~5 -#g  #F,+#@%! &S-#g  #F,3! &}!-#g  #F,7#@%#^%!7!)#@%!3!+#@%#;%#}W%,)! E(~=&}+}Q(-! E(E#g }+}Q(#}#  %#;%!)!)#@%!)4~K#@%#@%#^%,)4z#@%#}9#0 %()+/372HILOYaQ,+#c#*  !%!+!/4}e#@%#}9!)4}e#@%#}9#0 %()+/372HILOYaQ#R#}k%}   !(! #  c,)4%#N4(!)#N,+#F,)! &x%-#g  #F,/#@%! &u -#g  #F,3! &9%-#g  #F,7#@%#^%!)!7#@%!3!/#@%#;%#}W%,)! E(8&}+}Q(-! E(q#g }+}Q(#}#  %#;%!)!)#@%!)4~K#@%#@%#^%,/4z#@%#}9!+!+#06=?*50JAS_XDhbil#F,)! &}j%-#g  #F,+#@%! &}i -#g  #F,3! &}I%-#g  #F,7#@%#^%!7!)#@%!3!+#@%#;%#}W%,)! E(z&}+}Q(-! E(}S#g }+}Q(#}#  %#;%!)!)#@%!)4~K#@%#@%#^%,)4z#@%#}9#0 %()+/372HILOYaQ,+#c#* 2!%!+!/4}e#@%#}9!)4}e#@%#}9#0 %()+/372HILOYaQ#R#}k%}  %!%&(-.%! &W%-. !(&!-,(!6G0 ***~G((+U3B!%&+}K+1!%&(p.*! E(fE.5)1!5!6&+8,?-,0#   .+! !6&}+ K-,=!)!?-,?#   ,/#*  !?#   .3!=!0#   ,7!+!/#c4(#N#5                #}%4!#N#c,+#* 2!=!+!34(#N,/!+4(#N#}U%,+#}f%4G#o%4}4#o%,3#* 1!=!/!+#}f%4G#o%4}4#o%,+#* T!=4U!3!74%#N4!!+#}.%#}C#o%#}.%&+#}[%4}*#~?%#* !!6&%-,6!*G0 **! !%!(2~)(*}2((+U(B!%&+}K+1! !%&(p&}+ K-.=! .6)1!6!)#   ,+#*  !64(!+#N,/!/4(4!!+!+#}2%#}.%#~Y%,/#N#}U%,3#}f%4G#o%4}4#o%,7#* 1!6!+4%#N!/!3#}f%4G#o%4}4#o%,+#}C#* T!64U!+!/4%#N4!!7#}.%#}C#o%#}.%&+#}[%4}*#~?%#* !!6!)#  2,+#* c!64(!+#N,/!/4(4!!+!+#}2%#}.%#~Y%,/#N#}U%,3#}f%4G#o%4}4#o%,7#* x%!6!+4%#N!/!3#}f%4G#o%4}4#o%,+#}C#* 9%!64U!+!/4%#N4!!7#}.%#}C#o%#}.%&+#}[%4}*#~?%#* q!)&!-.)!6&W%-,6!=G0 **! !%!(4%2~q(*~H3((U)B!%+1!(!%&(8-.6! &9E-.%)1!(! #   !)#N! #g  #F,+! &T-#g  #F#@%44!+!+#@%#^%#}N%! &1M#g  #F#@%#^%! E(}&,3&}{}Q(-! E(!,7#g }{}Q(#}#  %#@%,+!3&}+}Q(-!7#g }+}Q(#}#  %#;%!+!+#@%!+4}O#@%#@%#;%,/#}9! &6-#g  #F,+! &}!-#g  #F#@%44!+!+#@%#^%#}N%! &~5 -#g  #F#@%#^%! E(~=,3&}{}Q(-! E(E,7#g }{}Q(#}#  %#@%,+!3&}+}Q(-!7#g }+}Q(#}#  %#;%!+!+#@%!+4}O#@%#@%#;%,+#}9#0 %()+/372HILOYaQ#c#*  !%!/!+#0 %()6=?*2HILS_XD&)#}[%4}:#})%4B#}O#}k%}   !(! #  c!)#N! &}+ -#g  #F,+! &9%-#g  #F#@%44!+!+#@%#^%#}N%! &x%-#g  #F#@%#^%! E(8,3&}{}Q(-! E(q,7#g }{}Q(#}#  %#@%,+!3&}+}Q(-!7#g }+}Q(#}#  %#;%!+!+#@%!+4}O#@%#@%#;%,/#}9! &}{ -#g  #F,+! &}I%-#g  #F#@%44!+!+#@%#^%#}N%! &}j%-#g  #F#@%#^%! E(z,3&}{}Q(-! E(}S,7#g }{}Q(#}#  %#@%,+!3&}+}Q(-!7#g }+}Q(#}#  %#;%!+!+#@%!+4}O#@%#@%#;%,+#}9#0 %()+/372HILOYaQ#c#* 2!%!/!+#0 %()6=?*2HILS_XD&)#}[%4}:#})%4B#}O#}k%}  %!%&(-.%! &W%-. !(&!-,(!6G0 ***}))(+U(B!%&+}K+1! !%&(p&}+ K-.=! .6)1!6!)#   ,+#*  !6#5                !+4!!+!+#}2%#}.%#~Y%,/4(!+#N#}U%,3#}f%4G#o%4}4#o%,7#}.%#* 1!6#5                !/!3#}f%4G#o%4}4#o%,/#}.%#* T!64U!7!+4%#N4!!/#}.%#}C#o%#}.%&+#}[%4}*#~?%#* !!6!)#  2,+#* c!6#5                !+4!!+!+#}2%#}.%#~Y%,/4(!+#N#}U%,3#}f%4G#o%4}4#o%,7#}.%#* x%!6#5                !/!3#}f%4G#o%4}4#o%,/#}.%#* 9%!64U!7!+4%#N4!!/#}.%#}C#o%#}.%&+#}[%4}*#~?%#* q!)&!-.)!6&W%-,6!=G0 **! !%!(#5                2~q(*~Y7+HB%}:(z(}e4 &u~J M,6}& ! E( ,/+1!/H/ *!6& P(6!%+1!6&xD-.H!6&x=-.I!6&6-&+}6.L!6&x~J -.2!%&A-&qC,O.J)1!2&9(!O!AM,/!/&9(}KD,3&%M&(p&}8>>>)C-R }%) !6!+!A&(8,/-P(}+}D!6&x}1-!3!(!/-,5!)!/-! E(+H( !6E(6.7(1!A!O}a0 &9(&!!J!J&!~]D,/!/&9(}KD&%M&/p.=& .*& ./! E(5v+1)1!2!/&)8-}() ,aR };+1)1!L!7&(8-!5!a~8}_,3&)p!*}6,?&+8-!3&7C&(8,3-P( !I!7&)8,0-!6&x}1-!?&}+ K-!3-}?( ~0}>) !0!H-R }%) !7&%-.7!aR%}e!a}X,aR };0 **!/&%-,3&)8.*!/!=}a.?!3./!?v0 5(* *)1!2!/&)8-}() ,aR };+1)1!L!7&(8-!5!a~8}_,3&)p!*}6,?&+8-!3&7C&(8,3-P( !I!7&)8,0-!6&x}1-!?&}+ K-!3-,3}?( ~0}>) !0!H-!3}?(2~0}>) !7&%-.7!aR%}e!a}X,aR };0 **!/&%-,3&)8.*!/!=}a.?!3./!?v0 **!6!7P(6&!&%!A&9(-,A!%}*,?D!7~]+14 &WIM,/}& !6&6-,3&}ID-,5!3E( ,7&)8,=-R9999999}8:}%) !=!3&}I=-,*-R9999999}8:}%) (1! E(5,=+1!7!/!*!5!=H( 5%*!7!/!*! E(6H  *!3E( +1!3&+-.0& .7)1(1!/!7&)8,=-t) ,QZ}8>>>>>}N:w}r,_~G!QZ+     ;:w}r,X~Ggv0 !=!*-t) .S! E(2.Y!/!=!5-t) }>)xI!/!S}>)}II!/!Q}GR9991}eR9999B}X,a}%)}jI!ar.Q!/&}II-!YH) ,SZ        [+1!Q}r._5%*!_!X!QZ        }F!SZ        }FeD._*!0!7&(8-E( !_}!( !7&%-,7!3E( }*0 **!3& P( !/&WI-}& *!J&9(M.J!?0 **!6&u~J -}& *~r%(3B%z&u}Q)t) Z        [+1)1&}j%!%!%&}j%~]D, &}{ M.)&~O=! M}0Ry}Zr.3& . !%&SK.+)1!+&(! ! &(}KD&)8-,(!(t)u}Q)!3Z      !~#w,3!)! &bK-,(&)p&}V>>>%C,/~h(u}?R!}Z!/&o}?-~h( }y!(&lC}0}ZR4}I}_}UwW}>)u}Q)! &%-, &+G0 *!%&%-,%&9(G0 ***~a)(3U(B(1!%&+}*+15%*! !%&(p&}+ K-.*! .?)1!?!)#   ,7#*  !?!7#F,+49%#@%!+4}x%#@%,+!+4}5#;%,+4}^%#;%#^%#;%#* T!?!+!7!7#06=?*50JAS_XDhbil#F,+4}x%#@%,/4}5#;%,6#0 %()6=?*2HILS_XD&l#}[%#* !!?!+49%#@%!/!64}^%#;%#^%#;%#* 1!?!)#  2,+#* c!?!+#F,/49%#@%!/4}x%#@%,/!/4}5#;%,/4}^%#;%#^%#;%#* 9%!?!/!+!+#06=?*50JAS_XDhbil#F,/4}x%#@%,64}5#;%,=#0 %()6=?*2HILS_XD&l#}[%#* q!?!/49%#@%!6!=4}^%#;%#^%#;%#* x%!34(!7#N#}E%4(!+#N#}E%.3!)&!-.)!?&W%-,?!*G0 **! !%!3Z      ;:Z        2~d(! !%!(2}+(*f)(*U+B(1!(4}X%#v#}o%0 !%&+}*0 ! !%&(p&}+ K-.L!+#O.(!)#O./)1! E(+&Qp&>%C&SK,%&;}Q)-! E( &Qp&>%C&SK,2#g);}Q)#}#) %.6! E(5&Qp&>%C&SK,H&;}Q)-! E(6&Qp&>%C&SK,I#g);}Q)#}#) %.=! !(!/! #g  #F#@%,3!%&u}Q)-!2#g)u}Q)#}#) %#@%,?!3!%&}i}Q)-!2#g)}i}Q)#}#) %#@%,*#;%#;%4}5#;%,5!(!/! &6-#g  #F#@%,7!H&u}Q)-!I#g)u}Q)#}#) %#@%,0!7!H&}i}Q)-!I#g)}i}Q)#}#) %#@%,J#;%#;%4}5#;%,A#0 %()6=?*2HILS_XD&l#}[%#* !! !J!0!A4}^%#;%!(#^%#^%#;%!7!=#@%#;%#* 1! !*!?!54}^%#;%!(#^%#^%#;%!3!6#@%#;%#* T! &}+ -, !LG0 ***}Q+()U%B!%+1!(!%&(8-.3! &9E-.%)1!(! #  !! #  T,)!)!)#@%,)!)#@%,+!+!)4}y%#@%4},%#;%#@%!)4}Z%#@%4}p%#;%#;%#@%!)4}I%#@%4~&%#;%#;%#@%,+#}9! #  1,)!)!)#@%,)!)#@%,/!/!)4}y%#@%4},%#;%#@%!)4}Z%#@%4}p%#;%#;%#@%!)4}I%#@%4~&%#;%#;%#@%,)#}9#0 %()+/372HILOYaQ#}C#*  !%!+!)#0 %()6=?*2HILS_XD&)#}[%4~p%#})%4~G%#}O#}k%}   !(! #  q! #  9%,)!)!)#@%,)!)#@%,+!+!)4}y%#@%4},%#;%#@%!)4}Z%#@%4}p%#;%#;%#@%!)4}I%#@%4~&%#;%#;%#@%,+#}9! #  x%,)!)!)#@%,)!)#@%,/!/!)4}y%#@%4},%#;%#@%!)4}Z%#@%4}p%#;%#;%#@%!)4}I%#@%4~&%#;%#;%#@%,)#}9#0 %()+/372HILOYaQ#}C#* 2!%!+!)#0 %()6=?*2HILS_XD&)#}[%4~p%#})%4~G%#}O#}k%}  %!%&(-.%! &W%-. !(&!-,(!3G0 ***}g)((B=U(1!%&+}*+15%*! !%&(p&}+ K-./! .+)1!+!)#   ,6#*  !+!6#F,34}x%#@%,=4} #;%4}5#;%,?!6!6#06=?*50JAS_XDhbil#F,*4}x%#@%,54} #;%4}5#;%,0#0 %()6=?*2HILS_XD&l#}[%#* !!+!349%#@%!=!?4}^%#;%4g#;%#^%#;%#* T!+!*49%#@%!5!04}^%#;%4g#;%#^%#;%#* 1!+!)#  2,3#* c!+!3#F,=4}x%#@%,?4} #;%4}5#;%,*!3!3#06=?*50JAS_XDhbil#F,54}x%#@%,04} #;%4}5#;%,J#0 %()6=?*2HILS_XD&l#}[%#* q!+!=49%#@%!?!*4}^%#;%4g#;%#^%#;%#* 9%!+!549%#@%!0!J4}^%#;%4g#;%#^%#;%#* x%!74(!6#N#}E%4(!3#N#}E%.7!)&!-.)!+&W%-,+!/G0 **! !%!7Z      ;:Z      u:2~d(! !%!(2}+(*~p=(7U(B(1!%&+}*+15%*! !%&(p&}+ K-.5! .*)1!*!)#   ,/#*  !*!/#F,34~b%#@%!34~9%#@%,3!34}5#;%,34}^%#;%#^%#;%#* T!*!3!/!/#06=?*50JAS_XDhbil#F,34~9%#@%,74}5#;%,6#0 %()6=?*2HILS_XD&l#}[%#* !!*!34~b%#@%!7!64}^%#;%#^%#;%#* 1!*!)#  2,3#* c!*!3#F,74~b%#@%!74~9%#@%,7!74}5#;%,74}^%#;%#^%#;%#* 9%!*!7!3!3#06=?*50JAS_XDhbil#F,74~9%#@%,64}5#;%,=#0 %()6=?*2HILS_XD&l#}[%#* q!*!74~b%#@%!6!=4}^%#;%#^%#;%#* x%!+4(!/#N#}E%4(!3#N#}E%.+!)&!-.)!*&W%-,*!5G0 **! !%!+Z       1Z        2~d(!%+1!(!%&(8-.%! &9E-.*)1! #  1,/!/#@%,+!+!+4}t%#;%#@%4~c%#;%#@%4x%#;%,6!/!+!+4~[%#@%4~Q%#;%#@%4~H%#;%#@%,=#}C! #  !,+&l#}q%,/!/#06=?*S_XD50JAhbil#N.3!(!+! #  T,7!7#@%,+!+!+4}t%#;%#@%4~c%#;%#@%4x%#;%,?!7!+!+4~[%#@%4~Q%#;%#@%4~H%#;%#@%,+#}C!/!/#0 %()2HIL+/37OYaQ#N,/!+#}C!/!?#}C#}W%,+#}9!3!=#}C!3!6#}C#}W%,/#}9#0 %()+/372HILOYaQ#}C#*  !*!+!/#0 %()6=?*2HILS_XD&)#}[%4~U%#})%4~v%#}O#}k%}   ! #  x%,/!/#@%,+!+!+4}t%#;%#@%4~c%#;%#@%4x%#;%,6!/!+!+4~[%#@%4~Q%#;%#@%4~H%#;%#@%,=#}C! #  q,+&l#}q%,/!/#06=?*S_XD50JAhbil#N.3!(!+! #  9%,7!7#@%,+!+!+4}t%#;%#@%4~c%#;%#@%4x%#;%,?!7!+!+4~[%#@%4~Q%#;%#@%4~H%#;%#@%,+#}C!/!/#0 %()2HIL+/37OYaQ#N,/!+#}C!/!?#}C#}W%,+#}9!3!=#}C!3!6#}C#}W%,/#}9#0 %()+/372HILOYaQ#}C#* 2!*!+!/#0 %()6=?*2HILS_XD&)#}[%4~U%#})%4~v%#}O#}k%}  %!*&(-.*! &W%-. !(&!-,(!%G0 ***}M++0B)U(}e+z4 &f6M,/}& !%&A-&qC.?)1! &9(!?!6M,3!3&9(}KD,*!/!)!6&(8,3-!+!3-2}z(!6!?G+1!(!3-.5& .3)1!/!3&(8,0-,J# + ,I4E#N4~O%#}%!I!I#&#N4(!I#N4H#}g%,L4I#N4L#}E%4O#})%,O4~?%#}2%4(!L!O#o%!O#}.%!L#}.%#N#&#c#}k%,=+1!3!6-.A)1!/!=}B,7!3-&(8-,2}?( .Y!)!7!A-&(8,7-}?( .a!/!+!7-}?( ~0,S}>)~D6!/!S}>)W6!/!a~0,_}>)}U6!/!_}>)}L6(1! E(5,7+1&%!/&}L6-,H!H!/&W6-!7H( 5%*&%!/&}L6-,7!7! E(6H  *!/t)}L6!Y~0,X}M,Q}/!Y~G~0Z      }+Vwm+1! E(2.7!/!X}>)}j6!/!S}>)x6!/!_}>)}I6!/&}I6-!7H) .Q*!2!QZ        }R+}e!Yd&B&%!Y}J    }9!QZ        }FeD-~./!Y*}!( !=&%M!=C,=0 *!J# + .I*!5!0-!I#*  !3&+-,3!*}*0 **!6&9(-,6!%}*0 *!/&f6-}& *}r%()B(z4 &2M, }& &u}.)t) Z        [+1)1! !%&%-,(&%p}UZ      }-:wZ      ;:W,)}>)6! !)}>) &%! ! &}L}?2}c)! t) .+!%&+8,%Z~Iz~DWiI~^:!)Z      }-&wZ      2&w}o}>)u}.)!%!+Z     fFfW}>)}i}.)!(,%&96G0 **! &2-}& *}83(/B+U(1(1!%&+}K+1! !%&(p&}+ K-.6! ./)1!/!)#   ,*#*  !/!*&Q#}0%#* 1!/!*&I#}[%#* T!/!*&=#}0%4}j%#N#* !!/!)#  2,5#* c!/!5&Q#}0%#* x%!/!5&I#}[%#* 9%!/!5&=#}0%4}j%#N#* q!?!*4}/%#})%#}E%!54}/%#})%#}E%.?!)&!-.)!/&W%-,/!6G0 *!?4~4%#V.55%*!%v0%*! &9E-.)!(!%&(8-.=!+#O.*!(.6! ./)1!6!*!/#g 1#}=%!/E(}&,3&}i}.)-!/E(!,7#g }i}.)#}#  %#;%!/#g T#}=%!3&u}.)-!7#g u}.)#}#  %#@%,?!?!?4}m%#;%#@%4~@%#;%#@%#;%#@%,0#}9!*!/#g }4#}=%!/E(~=,3&}i}.)-!/E(E,7#g }i}.)#}#  %#;%!/#g }!#}=%!3&u}.)-!7#g u}.)#}#  %#@%,?!?!?4}m%#;%#@%4~@%#;%#@%#;%#@%,?#}9#0 %()+/372HILOYaQ#*  !)!0!?#0 %()6=?*2HILS_XD&)#}[%4~:%#})%4}u%#}O#}k%}   !6!*!/#g x%#}=%!/E(8,3&}i}.)-!/E(q,7#g }i}.)#}#  %#;%!/#g 9%#}=%!3&u}.)-!7#g u}.)#}#  %#@%,?!?!?4}m%#;%#@%4~@%#;%#@%#;%#@%,0#}9!*!/#g }j%#}=%!/E(z,3&}i}.)-!/E(}S,7#g }i}.)#}#  %#;%!/#g }I%#}=%!3&u}.)-!7#g u}.)#}#  %#@%,?!?!?4}m%#;%#@%4~@%#;%#@%#;%#@%,?#}9#0 %()+/372HILOYaQ#* 2!)!0!?#0 %()6=?*2HILS_XD&)#}[%4~:%#})%4}u%#}O#}k%}  %!)&(-.)!/&W%-./!6&!-,6!=G0 **!5#~/+1! !%!(}J    2~M(**}c%()U%B!%&+}K+1! !%&(p&}+ K-.7! &9E-.%!)#L./)1!(!(#   !/! #   #o%,+#5                #}J!+#5                #&4}/%#N!+#c#c!+#5                #Z!+4I#}J#N,3#};#*  !%!3#}k%!%}1  !+4~R%#}J#}k%}6C}   !(&2-.(!%&%-.%! &}+ -, !7G0 ***~X6(+U/B(1(1!%&+}K+1! !%&(p&}+ K-.*! .6)1!6!)#   ,7#*  !6!74!#o%,7&Q#}0%#* 1!6!7&I#}[%#* T!6!7&=#}0%4}j%#N#* !!6!)#  2,3#* c!6!34!#o%,3&Q#}0%#* x%!6!3&I#}[%#* 9%!6!3&=#}0%4}j%#N#* q!+!74}/%#})%#}E%!34}/%#})%#}E%.+!)&!-.)!6&W%-,6!*G0 *!+4~4%#V.75%*!%v0%*! &9E-.)!(!%&(8-.5!(.*! .6)1!*!6#   ,+4%#N!6#  1,3#}=%!6E(}&,=&}i}.)-!6E(!,?#g }i}.)#}#  %#;%!6#g T#}=%!+4!#}g%,/!/!+4!#}|%,+#o%!+#}.%#}.%4W%!3&Q#}[%#~l%#}2%,+#F#;%!=&u}.)-!?#g u}.)#}#  %#@%,/!/!/4}m%#;%#@%4~@%#;%#@%#;%4}##@%,/#}9!34!#06=?*50JA %() %()#}=%!6E(~=,=&}i}.)-!6E(E,?#g }i}.)#}#  %#;%!6#g }!#}=%!+!+#06=?*50JAS_XDhbil#F#;%!=&u}.)-!?#g u}.)#}#  %#@%,+!+!+4}m%#;%#@%4~@%#;%#@%#;%4}##@%,+#}9#0 %()+/372HILOYaQ#c#*  !)!/!+#0 %()6=?*2HILS_XD&)#}[%4~:%#})%4}u%#}O#}k%}   !*!6#  c,+4%#N!6#  x%,3#}=%!6E(8,=&}i}.)-!6E(q,?#g }i}.)#}#  %#;%!6#g 9%#}=%!+4!#}g%,/!/!+4!#}|%,+#o%!+#}.%#}.%4W%!3&Q#}[%#~l%#}2%,+#F#;%!=&u}.)-!?#g u}.)#}#  %#@%,/!/!/4}m%#;%#@%4~@%#;%#@%#;%4}##@%,/#}9!3!+#06=?*50JA %() %()#}=%!6E(z,=&}i}.)-!6E(}S,?#g }i}.)#}#  %#;%!6#g }I%#}=%!+!+#06=?*50JAS_XDhbil#F#;%!=&u}.)-!?#g u}.)#}#  %#@%,+!+!+4}m%#;%#@%4~@%#;%#@%#;%4}##@%,+#}9#0 %()+/372HILOYaQ#c#* 2!)!/!+#0 %()6=?*2HILS_XD&)#}[%4~:%#})%4}u%#}O#}k%}  %!)&(-.)!6&W%-.6!*&!-,*!5G0 **!7#~/+1! !%!(}J  9:2~M(**}#%%B&}i}.+t) Z        [+1)1! &)8! }UZ      W:wZ      ~%fW}>)u}.+! &%-, &}M~=G0 *&}M~=&u}.+&u}.+2W(**~9%))B%z%}e4 &2M, }& &;~)7}?( }J    }s+1)1! R }%)6! !%}UZ      c:w}>) &%! ! 2}k(!%&)8,(! t) ,)}r,+}!(;~)7!(!)!+~0,)}M!)}oZ      ~+}GW}r}!(~,~)7!%&%-,%&96G0 **! &2-}& *A &%! !%!(!)2~C(*~[=)+B+U%}e!%!(&(p&}+ K-.3(1(1(1(1! v+1!(&+}*0(!%./)1!/!+#   ,?#*  !/!?4}M%#o%,=&0#}[%4}/%#N#* 1!/!=&)#}[%4w%#N#* !!/!?!=4}o%#o%#}.%4}k%#}2%#* T!/!+#  2,=#* c!/!=4}M%#o%,*&0#}[%4}/%#N#* x%!/!*&)#}[%4w%#N#* q!/!=!*4}o%#o%#}.%4}k%#}2%#* 9%!54(!?#N#}E%4(!=#N#}E%.5!+&!-.+!/&W%-,/!3G0 *5%*!(&+}*0%!%./)1!/!+#   ,?#*  !/!?4~i%#}2%4}M%#o%,=&0#}[%4}/%#N#* 1!/!=&)#}[%4w%#N#* !!/!?!=4}o%#o%,=4~A%#}2%#}.%!=4}_%#}2%#}.%!=4~D%#}2%#}.%#* T!/!+#  2,=#* c!/!=4~i%#}2%4}M%#o%,*&0#}[%4}/%#N#* x%!/!*&)#}[%4w%#N#* q!/!=!*4}o%#o%,*4~A%#}2%#}.%!*4}_%#}2%#}.%!*4~D%#}2%#}.%#* 9%!54(!?#N#}E%4(!=#N#}E%.5!+&!-.+!/&W%-,/!3G0 **!%&9E-.35%*!%&9E-.3!(v0%*!)!(&(8-.6!3.+!%./!).7)1!7!/#  1!/#  T!/E(}&&;~)7-!/E(!#g ;~)7#}#  %,=!/E(~=&;~)7-!/E(E#g ;~)7#}#  %,*#0+/3750JAOYaQhbil#o%,?!?!?#}2%4~S%#}2%#o%!=!*#0 %()6=?*2HILS_XD,?#}2%,=!?#o%,*#})%#*  !+!*!=4~f%#o%!?#o%#R#}k%}   !7!/#  x%!/#  9%!/E(8&;~)7-!/E(q#g ;~)7#}#  %,=!/E(z&;~)7-!/E(}S#g ;~)7#}#  %,*#0+/3750JAOYaQhbil#o%,?!?!?#}2%4~S%#}2%#o%!=!*#0 %()6=?*2HILS_XD,?#}2%,=!?#o%,*#})%#* 2!+!*!=4~f%#o%!?#o%#R#}k%}  %!+&(-.+!/&W%-./!7&!-,7!6G0 **(1}J~4}/})R}J  }VR! D,0#L,?!5#Z#}o%0 !(&+}*0 !%!(&(p&}+ K-. !0}J~4}/}/:~U#L.=)1!)!)#   !%#   ,54I#o%!5#5                #}J#}K!?4(!5#N,5#Z,*#};#*  !3!=!5#Z#}k%!3}1  !*#}k%&Be}6C}   !)&2-.)!3&%-.3!%&}+ -,%! G0 ***A & ! !%!(!)2~C(*}b(()U)B! &%-, &%}@+1! &%p.7& . )1!%! &+8,3-!(!3-#   ,/#~ %#~_%4N#}n%4}K#~7%,)!)4c#@%4}C#;%,+4};#;%,)4~/#@%#;%!)4}Y#@%#;%,)!)!)#@%!)!)!)!)41#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%!+&+#}[%4}D#N,)#D(,3&x~=-!)#D ,6#g)x~=#}#) %,)#@%!3&}j~=-!6#g)}j~=#}#) %#;%!)#;%!+&}1#~2%4~%#N,)44#}h%#@%!+&}w#~2%4~%#N!)#}b%44#}h%#@%,)44!/#5                #}*#};!)44#;%#}W%#*  ! &%-, !7G0 ***2 &}Vt! !%!(!(2}z(*2 &}Vt! !%!(!(2}c(*W7(/B/U! !%&(p&}+ K-.7(1(U!%&+}K+1! .+)1!+!)#   ,*#*  !+!*4F#}g%,=!=4}-#o%,54[#o%#}.%,=#* T!+!5&)#}[%4}R#~?%#* !!+!=!=#}2%!=!=4}[%#}2%4}q%#o%#}2%4~S%#o%#}2%#* 1!+!)#  2,5#* c!+!54F#}g%,=!=4}-#o%,04[#o%#}.%,=#* 9%!+!0&)#}[%4}R#~?%#* q!+!=!=#}2%!=!=4}[%#}2%4}q%#o%#}2%4~S%#o%#}2%#* x%!)&!-.)!5!?!*#}E%#}E%.?!+&W%-,+!7G0 *!?4}0%#V5%*!%v0%#5                *.=!(!%&(8-.6! &9E-,/.)!(.3! .+)1!3!+E(}&&u}.+-!+E(!#g u}.+#}#  %,?!+&1M#g  #F!+&T-#g  #F#^%!?44#;%#;%#}W%,?#}9!+E(~=&u}.+-!+E(E#g u}.+#}#  %,*!+&~5 -#g  #F!+&}!-#g  #F#^%!*44#;%#;%#}W%,*#}9#0 %()+/372HILOYaQ#*  !)!?!*#0 %()6=?*2HILS_XD&)#}[%4})%#})%4~m%#}O#}k%}   !3!+E(8&u}.+-!+E(q#g u}.+#}#  %,?!+&x%-#g  #F!+&9%-#g  #F#^%!?44#;%#;%#}W%,?#}9!+E(z&u}.+-!+E(}S#g u}.+#}#  %,*!+&}j%-#g  #F!+&}I%-#g  #F#^%!*44#;%#;%#}W%,*#}9#0 %()+/372HILOYaQ#* 2!)!?!*#0 %()6=?*2HILS_XD&)#}[%4})%#})%4~m%#}O#}k%}  %!)&(-.)!+&W%-.+!3&!-,3!6G0 *!=#~/v0 !%&+}*0 )1!(#5                !(#   ! #   4}0%#}J,=#};#*  !/! #   4}L%#Z#}k%!/}1  !=#}k%}6C}   !(&2-.(!/&%-./! &}+ -, !7G0 ***}& ! t) &xy! t)2Z        Z      ;:2}b)*0 & ! !%!(2~d)*2 &Wy! !%!(!(2}z(*2 &Wy! !%!(!(2}c(*, ! t) Z      ;:Z        ! t)2~42~E)*v%(B! &%-, &%}@+1! &%p.)& . )1!%! &+8,+-!(!+-#   #}N%#*  ! &%-, !)G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #~Y%#*  !%!(#  2#~Y%#* 2!%!(#  !#~Y%#* !!%!(#  T#~Y%#* T!(&1M.(!%&1M,%! G0 ***2 &~ny! !%!(!(2}c(*};%(B!%&+}K+1!%&(p.+! &9E-. & .%)1!(!%&+8,/-!)!/-#   #~Y%#*  ! !%-& }   !%&%-,%!+G0 ***O%%z! t) ! t)2,%!%w}M*0 &(! !%!(2~d)*2 &~5y! !%!(!(2}z(*2 &~5y! !%!(!(2}c(*}a ! t) Z      ;:! t)2~4Z        2~E)! t) Z        Z      ;:Z        2~E)w*}r)(7U)B! &%-, &%}@+1! &%p.*& . )1!%! &+8,?-!(!?-#   ,)4+#N!)!)#;%#~ %4~l%#~7%,/4~*#}n%4~N#~7%,)!)!/#~ %4~j#}*,3#}K4c#@%4}C#;%,+4};#;%,)4~/#@%#;%!)4}Y#@%#;%,)!)!)#@%!)!)!)!)!)!)!)!)!)4}s#@%4~o#;%#@%4v#;%#@%4}J#;%#@%4R#;%#@%41#;%#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%!+&+#}[%4}D#N,)#D(,?&9~h-!)#D ,5#g)9~h#}#) %,)#@%!?&}I~h-!5#g)}I~h#}#) %#;%,7!)!+&}w#~2%4~%#N4} #}h%,6#@%,)4g#;%,+4g!+!)#^%,=#^%!)!+!=#^%#^%#;%!7!6#@%#;%#;%,)!)#;%!3#};!/4+#N#c,)!)4~P%#;%#}W%#c#*  ! &%-, !*G0 ***2 &~ey! !%!(!(2}z(*2 &~ey! !%!(!(2}c(*~j%%B&}8}p6t) Z        [+1)1! &)8&;}p6-! }UZ      9:wZ        W}>) ! &%-, &},=G0 *&},=&;}p6&;}p62}N(**~?3()U(B(1(1!%&+}K+1! !%&(p&}+ K-.6! .7)1!7!)#   ,+#*  !74(!+#N4~u%#}g%,+!+4~n%#o%,/4}Q%#o%#}.%,+#* T!7!/&)#}[%4}r%#~?%#* !!7!+!+#}2%!+4~-%#}2%#}2%#* 1!7!)#  2,+#* c!74(!+#N4~u%#}g%,+!+4~n%#o%,/4}Q%#o%#}.%,+#* 9%!7!/&)#}[%4}r%#~?%#* q!7!+!+#}2%!+4~-%#}2%#}2%#* x%!)&!-.)!7&W%-,7!6G0 *5%*!%v0%*! &9E-.7!(!%&(8-.%)1!(! #   4%#N! &T-#g  #F! &1M#g  #F#;%,+! E(}&&;}p6-! E(!#g ;}p6#}#  %,/#;%!+!/#@%44#;%#}W%,+#}9! &}!-#g  #F! &~5 -#g  #F#;%,/! E(~=&;}p6-! E(E#g ;}p6#}#  %,3#;%!/!3#@%44#;%#}W%,/#}9#0 %()+/372HILOYaQ#c#*  !7!+!/#0 %()6=?*2HILS_XD&)#}[%4}U%#})%4}E%#}O#}k%}   !(! #  c4%#N! &9%-#g  #F! &x%-#g  #F#;%,+! E(8&;}p6-! E(q#g ;}p6#}#  %,/#;%!+!/#@%44#;%#}W%,+#}9! &}I%-#g  #F! &}j%-#g  #F#;%,/! E(z&;}p6-! E(}S#g ;}p6#}#  %,3#;%!/!3#@%44#;%#}W%,/#}9#0 %()+/372HILOYaQ#c#* 2!7!+!/#0 %()6=?*2HILS_XD&)#}[%4}U%#})%4}E%#}O#}k%}  %!7&(-.7! &W%-. !(&!-,(!%G0 ***:%%z! t) ,%}/Z      c~#}A+1!%~4A*!%!%W&;y! t)2Z      ;:Z      ;:2}b)*~))(/B)U(1! &A~]+15%*!%&T-.3!%&!-.7!%&2-.6! &+p.=& .+)1!%!+&38,/-!(!+&+8-#   ,5#5                #0 2%H(I)L+O/Y3a7Q,*#5                #0 %2H()IL+/OY37aQ#*  !/!6-!*#5                #06=S_?*XD50hbJAil#*  !/!7-!5#5                #06S=_?X*D5h0bJiAl,*#5                #0 %2H()IL+/OY37aQ#*  !/!3-!*#5                #06=S_?*XD50hbJAil#*  !?!5#~Z.?!+&%-,+!=G0 **(1!)&9(}K+B! &qC/! &qC& !?!)#A#~s#}AD*,+! }K0 )1!)!(!+-}1  ,/~]0%!%!+&(8-!/P( !+&%-,+! G0 *! .+*!+! ! !+}@D*~1%()B)U(1! &+}*+15%*! &(p.7!+#H.?)1!%!/&+8,3-!(!3-#   ,=&l#}q%!?#N!=#})%,=#*  !6!=#}E%.6!/&%-,/!7G0 **(1! &zC& !6!)#H#} #}o%D,/! }K0 )1!(!/&(8,7-E( ,3&ln!+C!3-,3!)}K0%!%!7-!3P( !/&%-,/! G0 *! ./*!/! ! !/}@D*}B%)}:(1! v+1& .+5%*!)}0.3!+}0.7& .+)1!(!+&)8-}() ,/R:}p!7}X!/z,/!3~j0%!%!+&(8-!/~#( !+&%-,+! G0 *! .+*!+! ! !+}@D*}p%()z%B(1! v+1& .)5%*!)}U.3!+}U~4.7& .))1!(!)&)8-t) ,/!7sv0%!/!3}Av0%!/!/}V(,6~-}R0%!%!)&(8-!+& !/Z        }AD!6-P( !)&%-,)! G0 *! .)*!)! ! !)}@D*~r*(=B7}:4 &W6M,=}& !=& }   !=&W6-,6&%M& }   !=& }  (!=& }  %!6&)M& }   !6&(M& }   !=& }  )!6&+M& }   !=& !=M&)C,?-,6& P( !6&W6!?M&zC,*-,?&+M& P( (1!*&=}*0 !6& P(6!6& P(+!?&6M& P( !?&5M& P( !*&_}*0 !6& P(S!6& P(O!6& P(2!6& P(5!?&2M& P( !?&OM& P( !?&SM& P( !?&hM& P( !*!6&+C&S}6,*M,?&!}*0 !6!*-.6)1!6R }%)S!6R }%)2!6R }%)6!6R }%) !6&!-.6!?&!M,?&l}@0 **!=.6!)t)2}V3.I!+!/-,*+}:!)&S-.J& ./!3.=)1!6!/&+8,5-,?!5!J-,0t) }V),5P( !?!0t)6}V3,H}%)6!?!=!=!5j,=!5KM& !+!/}@D,?P(+!?}0!H}:!Iz.I!/&%-,/!*G0 *!6}()6/R *.Y!3!7q.?(1! v+1R>>>>>>>>> .L5%*!7&%}a.5!)!*&%M,J&+8-t)!}V3.a!+!J}*+1R>>>>>>>>> .L)1!6E( ,/!6E(+,3M,=! ! !=}@D.*!/!3G+1!%!*&(8-.3)1!(E( ./!+.=!I.H)1!6!=&+8-,0}()6!/!/!0E( ,0j,/!0KM}0}:!Hz.H!=&%-,=!JG0 *!%!/}0!a}:!Hz,H~#( !H!O!H!O}DD.O!H!L!H!L~/D.L!I!Yz.I!(!5&(8-.(!%&+-,%!3G0 *!6E(+./!3.%*!6!/!*-,=P(+&%./& &+!7&%}a!?!*-,0!7G}6,AD.2! !*M. & .3(1!+&(}*0 )1!=!6!3&+8-,3E( G0%!6!/&+8-,?}()6.H!3& P(+!3}()6.Q!?!?E(+&%-,3P(+!H!Iz!Q!=}0}:}e.I!3.=!/,3&%-,/!+G0 **!0& !AD.?!(!2-.(! 0 *5%*R>>>>>>>>> .L!+&%}@+1)1!6E( ,=!6E(+,/M,3! ! !3}@D.*!/!=G+1!%!*&(8-./)1!%!(~h( !a}:!Iz,H~#( !H!O!H!O}DD.O!H!L!H!L~/D.L!I!Yz.I!(!5&(8-.(!%&+-,%!/G0 *!6E(+.=!/.%*!6!=!*-,=P(+&%./& .3!?!*-,?& !7&%}a!7!?G}6,JD.?!(& &+!JD-.(! !*M. )1!6!3&+8-,3E( !=}a+1!6!/&+8-,*}()6.H!3& P(+!3}()6.Q!*!*E(+&%-,3P(+!H!Iz!Q!=}0}:}e.I!3.=!/,3&%-,/!+G0%**! 0 5(* *!6E(+.=!7&%}a.3)1!6E( ,+!=M,/! ! !/}@D./!+!=G+1!%!/&(8-.+)1!%!(~h( !a}:!Iz,H~#( !H!O!H!O}DD.O!H!L!H!L~/D.L!I!Yz.I!(!5&(8-.(!%&+-,%!+G0 *!6E(+.=!+.%*!6!/!=-,=P(+!/!?-,+& !3!+!7G}6,+D.?!(& &+!+D-.(! !/M, 0 **!)!O~L}>)6!)!L}E}>) !6&W6-}& *~6%%%B! &}SC,++1!%!+-.+)1!%!)!(}1  -}1  }   !%!)!(}1 %-}1  }  %!%!)!(}1 (-}1  }  (!%!)!(}1 )-}1  }  )!%!)!(}1 +-}1  }  +!%!)!(}1 /-}1  }  /!%!)!(}1 3-}1  }  3!%!)!(}1 7-}1  }  7!(&6-.(!%&6-,%!+G0 *!+.%*! &7C,++1& . )1! !%-!)! !(-}1  -}1  }   ! &%-, !+G0 ***}X(%%B! &%8&qC,++1!%!+-.+)1!%!)!(}1  &%8-}5% }O% !%!)!(}1 %&%8-}5% }O%(!%!)!(}1 (&%8-}5% }O%+!%!)!(}1 )&%8-}5% }O%3!%!)!(}1 +&%8-}5% }O%6!%!)!(}1 /&%8-}5% }O%?!%!)!(}1 3&%8-}5% }O%5!%!)!(}1 7&%8-}5% }O%J!(&6-.(!%&2-,%!+G0 *!+.%*! &7C,++1& . )1!%! &%8-!)! !(-}1  &%8-}5% }O% ! &%-, !+G0 ***}X(%%B! &(8&}-C,++1!%!+-.+)1!%!)!(}1  &(8-E( P( !%!)!(}1 %&(8-E( P(+!%!)!(}1 (&(8-E( P(6!%!)!(}1 )&(8-E( P(5!%!)!(}1 +&(8-E( P(2!%!)!(}1 /&(8-E( P(O!%!)!(}1 3&(8-E( P(S!%!)!(}1 7&(8-E( P(h!(&6-.(!%&!-,%!+G0 *!+.%*! &7C,++1& . )1!%! &(8-!)! !(-}1  &(8-E( P( ! &%-, !+G0 ***}X(%%B! &)8&1C,++1!%!+-.+)1!%!)!(}1  &)8-}() }%) !%!)!(}1 %&)8-}() }%)6!%!)!(}1 (&)8-}() }%)2!%!)!(}1 )&)8-}() }%)S!%!)!(}1 +&)8-}() }%)!!%!)!(}1 /&)8-}() }%)E!%!)!(}1 3&)8-}() }%)T!%!)!(}1 7&)8-}() }%)}!!(&6-.(!%&1M,%!+G0 *!+.%*! &7C,++1& . )1!%! &)8-!)! !(-}1  &)8-}() }%) ! &%-, !+G0 ***}.%%%B! &}SC,++1!%!+-.+)1!%!)!(}5% -}1  }   !%!)!(}5%(-}1  }  %!%!)!(}5%+-}1  }  (!%!)!(}5%3-}1  }  )!%!)!(}5%6-}1  }  +!%!)!(}5%?-}1  }  /!%!)!(}5%5-}1  }  3!%!)!(}5%J-}1  }  7!(&2-.(!%&6-,%!+G0 *!+.%*! &7C,++1& . )1! !%-!)!(! &%8-}5% -}1  }   ! &%-, !+G0 ***},(%(B! &%8&qC,++1!%!+-.+)1!%!)!(}5% &%8-}5% }O% !%!)!(}5%(&%8-}5% }O%(!%!)!(}5%+&%8-}5% }O%+!%!)!(}5%3&%8-}5% }O%3!%!)!(}5%6&%8-}5% }O%6!%!)!(}5%?&%8-}5% }O%?!%!)!(}5%5&%8-}5% }O%5!%!)!(}5%J&%8-}5% }O%J!(&2-.(!%&2-,%!+G0 *!+.%*! &7C,++1& . )1!%! &%8,/-!)!(!/-}5% &%8-}5% }O% ! &%-, !+G0 ***}Z(%%B! &(8&}-C,++1!%!+-.+)1!%!)!(}5% &(8-E( P( !%!)!(}5%(&(8-E( P(+!%!)!(}5%+&(8-E( P(6!%!)!(}5%3&(8-E( P(5!%!)!(}5%6&(8-E( P(2!%!)!(}5%?&(8-E( P(O!%!)!(}5%5&(8-E( P(S!%!)!(}5%J&(8-E( P(h!(&2-.(!%&!-,%!+G0 *!+.%*! &7C,++1& . )1!%! &(8-!)!(! &%8-}5% &(8-E( P( ! &%-, !+G0 ***}Z(%%B! &)8&1C,++1!%!+-.+)1!%!)!(}5% &)8-}() }%) !%!)!(}5%(&)8-}() }%)6!%!)!(}5%+&)8-}() }%)2!%!)!(}5%3&)8-}() }%)S!%!)!(}5%6&)8-}() }%)!!%!)!(}5%?&)8-}() }%)E!%!)!(}5%5&)8-}() }%)T!%!)!(}5%J&)8-}() }%)}!!(&2-.(!%&1M,%!+G0 *!+.%*! &7C,++1& . )1!%! &)8-!)!(! &%8-}5% &)8-}() }%) ! &%-, !+G0 ***}.%%%B! &}SC,++1!%!+-.+)1!%!)!(E( -}1  }   !%!)!(E(+-}1  }  %!%!)!(E(6-}1  }  (!%!)!(E(5-}1  }  )!%!)!(E(2-}1  }  +!%!)!(E(O-}1  }  /!%!)!(E(S-}1  }  3!%!)!(E(h-}1  }  7!(&!-.(!%&6-,%!+G0 *!+.%*! &7C,++1& . )1! !%-!)!(! &(8-E( -}1  }   ! &%-, !+G0 ***}Z(%%B! &%8&qC,++1!%!+-.+)1!%!)!(E( &%8-}5% }O% !%!)!(E(+&%8-}5% }O%(!%!)!(E(6&%8-}5% }O%+!%!)!(E(5&%8-}5% }O%3!%!)!(E(2&%8-}5% }O%6!%!)!(E(O&%8-}5% }O%?!%!)!(E(S&%8-}5% }O%5!%!)!(E(h&%8-}5% }O%J!(&!-.(!%&2-,%!+G0 *!+.%*! &7C,++1& . )1!%! &%8-!)!(! &(8-E( &%8-}5% }O% ! &%-, !+G0 ***},(%(B! &(8&}-C,++1!%!+-.+)1!%!)!(E( &(8-E( P( !%!)!(E(+&(8-E( P(+!%!)!(E(6&(8-E( P(6!%!)!(E(5&(8-E( P(5!%!)!(E(2&(8-E( P(2!%!)!(E(O&(8-E( P(O!%!)!(E(S&(8-E( P(S!%!)!(E(h&(8-E( P(h!(&!-.(!%&!-,%!+G0 *!+.%*! &7C,++1& . )1!%! &(8,/-!)!(!/-E( &(8-E( P( ! &%-, !+G0 ***}Z(%%B! &)8&1C,++1!%!+-.+)1!%!)!(E( &)8-}() }%) !%!)!(E(+&)8-}() }%)6!%!)!(E(6&)8-}() }%)2!%!)!(E(5&)8-}() }%)S!%!)!(E(2&)8-}() }%)!!%!)!(E(O&)8-}() }%)E!%!)!(E(S&)8-}() }%)T!%!)!(E(h&)8-}() }%)}!!(&!-.(!%&1M,%!+G0 *!+.%*! &7C,++1& . )1!%! &)8-!)!(! &(8-E( &)8-}() }%) ! &%-, !+G0 ***~4(%%B! &+8&9BC,++1!%!+-.+)1!%!)!(}5% &+8-# ) #*) !%!)!(}5%(&+8-# ) #*)2!%!)!(}5%+&+8-# ) #*)!!%!)!(}5%3&+8-# ) #*)T!%!)!(}5%6&+8-# ) #*)1!%!)!(}5%?&+8-# ) #*)c!%!)!(}5%5&+8-# ) #*)}-!%!)!(}5%J&+8-# ) #*)q!(&2-.(!%&9%-,%!+G0 *!+.%*! &7C,++1& . )1!%! &+8-!)!(! &%8-}5% &+8-# ) #*) ! &%-, !+G0 ***}! ! &A-&qC, +1! !%-. )1!%!(#   #*  !(&2-.(!%&2-,%! G0 ***}O ! &%8&i-&}-C, +1! !%-. )1!%!(#   #*  !(&2-.(!%&2-,%! G0 ***F ! &(8&V-&1C, +1! !%-. )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  T#* T!(&1M.(!%&1M,%! G0 ***[ ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  T#* T!(&1M.(!%&1M,%! G0 ***[ ! &+8&;%-&9}:C, +1! !%-. )1!%!(#   #*  !%!(#  2#* 2!%!(#  !#* !!%!(#  T#* T!(&1M.(!%&1M,%! G0 ***}@%%U!)! &A-&+pK, +1!(#   !)&%M#A4~L%#N#J.+& .))1!%!)&+8-!+#*  !)&%-,)! G0 ***~fa)QB7U%}:4 &1-,?}& !)E( ,0!(K.I!+E(+.*(B& !)E(+,S!(G,O0 X& !*!IG0 X!+E( &:}P*./!)E(6.=!+E(6.A(1(1(1!O0 !(!AG0 !=& G,3!/Cv0 (1!(&+}P0 !I!(&%8}40 &%.3!I!(&(8}P0%!+E( .J!?#5                #*+T!*&(8!(|,3& }H+U#5                /& ./)1!?&T-!/&)C!(|!*K!/&(p!(K-!/!(]--!/}   !/&%-,/!3G0 *!?# +T*.h& ./)1!?&T-!/&(8-!/!=K& !/!0}4DP( !/&%-,/&+G0 *!J&+!(|,/M&2!(|,2|,3& }P+1!/!*K.5!?E(V.H!?E(}!.L!?E(y.Y!?E(T.a!3.7! .6!%./)1!6!/!a-#   ,b!/!Y-#   ,i#0 %()2HIL+/37OYaQ,l!/!L-#   ,!!/!H-#   ,.#0 %()2HIL+/37OYaQ,,#0 %()+/372HILOYaQ!h#J#*  !6!5-,6!l!,#06=?*50JAS_XDhbil!h#J#*  !6!5-,6!b!i#06=?*S_XD50JAhbil,b!!!.#06=?*S_XD50JAhbil,i#0 %()+/372HILOYaQ!h#J#*  !6!5-,6!b!i#06=?*50JAS_XDhbil!h#J#*  !/&2-./!6!5-.6!7&%}@.Q!7&%M.7!Q0 **!3!2K.7& ./5(*&%.3*(1!/!I&2}4Cv0 !=&2-&!}@0 & ./!+E( .J&2!(!0&%M,3!=!=&ln,7e!7MK-M,7& }4+1& .75(*&%.5(1!A&2-&!}@0 !A!A&ln,/e!/M.6&%./)1!/,5&%-,/!*K&2}P0%!6!5K!7}H0 **!?#5                #*+T!5&%M!AK!A&lnC!3!=K!=&lnC-.2(1!(& }H0 !0& }H0 & .3& .7)1!7!AK!2M.H& .6)1!H!6!=K-.L& ./)1!?&T-!3-!/!L-}   !3&%-.3!/&%-,/!(G0 *!6&%-,6!0G0 *!7&%-,7!5G0 *!?# +T.h*!J&A!*|M!5|,6& }P+1!*!5K.H!5!AK.L!%!2-./!6.3! .7)1!7!/#   !h#J#*  !/!L-./!7!H-.7!3&%}@.2!3&%M.3!20 **!6!5K.7& ./5%*!+E( .J(1!3&%e!(&+G}60 !0&+}40 !J&+}40 !=&)K.)!=&%8.+!0&+M.5& ./)1! !5!/!/&+-,(!0}PD,/&(8-.7!%!/!=K-./!J.3)1!3&)~]+1!7!3&z}6!*K-.7!/!3&(8-&2M./*!7!/#   ,h!/!=-#   ,b#0 %()2HIL+/37OYaQ,i!+!/-#   ,l!)!/-#   ,!#0 %()2HIL+/37OYaQ,.#0 %()+/372HILOYaQ#*  !7!*-,7!i!.#06=?*50JAS_XDhbil#*  !7!*-,7!h!b#06=?*S_XD50JAhbil,h!l!!#06=?*S_XD50JAhbil,b#0 %()+/372HILOYaQ#*  !7!*-,7!h!b#06=?*50JAS_XDhbil#*  !/&2-./!7!*-.7!3&+}P.6!3&+M.3!60 *!(,/!0}40 *5(*!O+1& ./5%*!3!J&%}a}6&%G+1& ./5%*!0&f }4+1& ./5%*!(&+}P+1& ./5%*!(&%8!=}P+1& ./5%*!(&(8!=}4+1& ./5%*!=!(!JK}4+1& ./5%*! .3!%.5& ./4 &2M,6#5                #*+ !=&(8!(|,2& }H+U#5                /)1!/!6-!/&)C!(|!=K!/&(p!(K-!/!(]-}   !/&%-,/!2G0 *!6# + *.h&+!(|./!0&2!(|,Y|,6& }P+1!/!=K.H!*&)K.a!*&%8.Q!J&(}*._!J&+}*.X!6./)1!/.2!5!H-,/!H-,D!H-.L(1!J& }H0 !3!5#   !h#J,b!/#   !h#J,i#0 %()2HIL+/37OYaQ,l!D#   !h#J,!!L#   !h#J,.#0 %()2HIL+/37OYaQ,,#0 %()+/372HILOYaQ#*  !_0 !3!*-!l!,#06=?*50JAS_XDhbil#*  !J&)}*0 !3!Q-!b!i#06=?*S_XD50JAhbil,b!!!.#06=?*S_XD50JAhbil,i#0 %()+/372HILOYaQ#*  !X0 !3!a-!b!i#06=?*50JAS_XDhbil#*  *!3&2-.3!2&%M./!H!L-.5!2&%}P0 **!6!YK./*!)!0!/M,0P( !+!J!7M,3P( !%!/!=K-!7!AK-.%! !/!SK-!7!*K-.7(1!O0 !(!=G0 !?!+E(6P(6!?!+}(( }%) !7!%!I!?2}t)5%*(1(1!O0 !=0 !I&2}40 !3& }H0(!I&2M.)!(&%M#A4~L%#N.b!I&~( }*0%)1!3. !%#   !b#J.h& ./)1!/!7-,(!h#* T!(!h#* !!(!h#* 2!(!h#*  !/&; -.(!/&1M,3./!(!)}*0 *!)!3}P+1)1!3!7-!h#*  !3&2-,3!)}40 **!)!7-!h#*  !%!A-.%!7!*-.7! &%M.3! &%}P0 *5(*!0!3!0&6}4!3!0}PC, D,/& }H0%!S!*! D.3!=!A! D.J!+!)! D. )1!?! E(6,)P(E! }(( .4!?!)P(S!?!4}%)!!?!4}%)2!7!%!(!?&2-2}t)!%!J-.%!3!7-.7!/&%}P.)!/&%M./!)0 *5%*!I&H}K+1)1!%#   !b#J.h& ./)1!/!7-!h#*  !/&2-,/!)}*0 *!)!7-!h#*  !%!A-.%!7!*-.7!3&%}P. !3&%M.3! 0 5(* *)1!)!7-!%#   !b#J#*  !%!A-.%!7!*-.7!3&%}@. !3&%M.3! 0 **!?&1M}& *~I6%3B(1!(&2N+1!)E( ,/& }H0%!(&2M.+!)E(6.7!)E(+.6!(&f }@.=)1& .(!=+1)1! !(-,)!%!(-,3#   #*  !)!3#  2#* 2!)!3#  !#* !!)!3#  T#* T!(&; -.)!(&1M.(!)!+}40 **!(!+}4+1)1! !(-!%!(-#   #*  !(&2-,(!+}40 **! !+-!%!+-#   #*  !%!7-.%! !6-. !/&%}P.(!/&%M./!(0 *5%*!(&6N+1!)E(6.+!)E(+./!)E( .)(1!(&6G0 !)&+}40 )1! !%}(  }%  ! !/-, !%!+-,%}(  }%  ! !/-, !%!+-,%}(  }%  ! !/-, !%!+-,%}(  }%  !%!+-.%! !/-. !)&7}@.3!)&+M.)!30 **!)& }H0%!(&6M.()1! !%}(  }%  ! !(-!%!(-}(  }%  !%!+-.%! !/-. !)&%}@.3!)&%M.)!30 *5%*!(&+N+1!)E(6.+!)E(+./!)E( .)(1!(&+G0 !)&+}40 )1! !%E  P  ! !/-, !%!+-,%E  P  ! !/-, !%!+-,%E  P  ! !/-, !%!+-,%E  P  !%!+-.%! !/-. !)&7}@.3!)&+M.)!30 **!)& }H0%!(&+M.()1! !%E  P  ! !(-!%!(-E  P  !%!+-.%! !/-. !)&%}@.3!)&%M.)!30 *5%*!)E(6.+!)E(+./!)E( .)!(&(N+1(1!(&(G0 !)&+}40 )1! !%}5  }O  ! !/-, !%!+-,%}5  }O  ! !/-, !%!+-,%}5  }O  ! !/-, !%!+-,%}5  }O  !%!+-.%! !/-. !)&7}@.3!)&+M.)!30 **!)& }H0%!(&(M.()1! !%}5  }O  ! !(-!%!(-}5  }O  !%!+-.%! !/-. !)&%}@.3!)&%M.)!30 *5%*!)&+N+1)1! !%}1  }   ! !/-, !%!+-,%}1  }   ! !/-, !%!+-,%}1  }   ! !/-, !%!+-,%}1  }   !%!+-.%! !/-. !)&7}@.(!)&+M.)!(0 **!)& }H0 )1! !%}1  }   !%!+-.%! !/-. !)&%}@.(!)&%M.)!(0 ***}u%%(B4 &1-,5}& !=& }P+1)1!5!/P(V!5!6P(T!5!/P(!!5!6P(2!5!+P(}!!5!)P(y!5!7P(~=!5!3P(E!5!5}((y}%)S!5!5}((E}%)6! !%!(!5&S-!5&6-2~9)!%!*-.%! !?-. !=&%}@.0!=&%M.=!00 **!5&1M}& *~&+%)B(1!+&+~]+1! &(8&qC,3+1!(!3-.3)1!%!)!(E( !/K-E  P  !%!+-,%!)!(E(+!/K-E  P  !%!+-,%!)!(E(6!/K-E  P  !%!+-,%!)!(E(5!/K-E  P  !%!+-.%!(&2-,(!3G0 *!3.(*! &)C, v0%& .3)1!%!)!(!3&(8-E( !/K-E  P  !%!+-.%!3&%-,3! G0 *5%*(1!+&H}K+1! v0(5%*! &(8&qC,3+1!(!3-.3)1!%!)!(E( !/K-#   #*  !%!+-,%!)!(E(+!/K-#   #*  !%!+-,%!)!(E(6!/K-#   #*  !%!+-,%!)!(E(5!/K-#   #*  !%!+-.%!(&2-,(!3G0 *!3.(*! &)C, v0%& .3)1!%!)!(!3&(8-E( !/K-#   #*  !%!+-.%!3&%-,3! G0 *5%*)1!)!(!7&(8-E( !/K-.6& .3)1!%!3-!3!6-#   #*  !3&2-,3!+}*0 *!%!+-.%!7&%-,7! G0 ***~1(%%B(1(1(1(1(1(1!+&%MJ2+)/(///%/////// /*! v0+& .+)1!%!(!+&(8-E( &+8-!)!+&+8-#   #*  !+&%-,+! G0 *5+*! v0)& .+)1!%!(!+&(8-E( &)8-!)!+&)8-}(  }%  !+&%-,+! G0 *5)*! v0(& .+)1!%!(!+&(8,/-E( &(8-!)!/-E  P  !+&%-,+! G0 *5(*! v0%& .+)1!%!(!+&(8-E( &%8-!)!+&%8-}5  }O  !+&%-,+! G0 *5%*! v0 & .+)1!%!(!+&(8-E( -!)!+-}1  }   !+&%-,+! G0 ***}H%%B&}ju6}() c+1&%. )1! &)8! }B}0! &%M! C&)8&W}+6-}() R6}Z}y}%)W}+6! &%-, &9(G0 **&W}+6*}X6(LU%B!)&+}K+1!%!)&(p&TK-._&?&7! &%}a,)D&Q! D, &Q8#H.=&%! 8#H.74~0%4d%!)D.6!%.))1!)!6!)# + ,3#}B,?#o%,*4}G%#}U%,5!7#~v%#*+!!)!6!)# +T,0#}B,J#o%,A4}G%#}U%,2!7#~v%#*+c!)!6!)# +}-,H#}B,I#o%,L4}G%#}U%,O!7#~v%#*+9%!)!6!)# +x%,Y#}B,a#o%,Q4}G%#}U%,S!7#~v%#*+}L%!)!*!5#~l%&Q#}[%!=#})%!3!?#}.%,3!3!3!3!34~.%#}2%4r%#o%#}2%4f%#o%#}2%4~(%#o%#}2%4~a%#o%#}2%4~t%#o%#})%#*+2!)!A!2#~l%&Q#}[%!=#})%!0!J#}.%,3!3!3!3!34~.%#}2%4r%#o%#}2%4f%#o%#}2%4~(%#o%#}2%4~a%#o%#}2%4~t%#o%#})%#*+1!)!L!O#~l%&Q#}[%!=#})%!H!I#}.%,3!3!3!3!34~.%#}2%4r%#o%#}2%4f%#o%#}2%4~(%#o%#}2%4~a%#o%#}2%4~t%#o%#})%#*+q!)!Q!S#~l%&Q#}[%!=#})%!Y!a#}.%,3!3!3!3!34~.%#}2%4r%#o%#}2%4f%#o%#}2%4~(%#o%#}2%4~a%#o%#}2%4~t%#o%#})%#*+W%!)&f%-,)!_G0 *!/}J}3}3}3:~U#L.=)1!+!%# +!!%# +2,7!7!=4(!%# + #N#}2%4~1%#o%#}2%,6#}.%4}G%#o%,3#})%&2#}[%#*  !(!3!7!6#o%4}G%#o%#}%#}k%}   !+!%# +c!%# +1,7!7!=4(!%# +T#N#}2%4~1%#o%#}2%,6#}.%4}G%#o%,3#})%&2#}[%#* 2!(!3!7!6#o%4}G%#o%#}%#}k%}  %!+!%# +9%!%# +q,7!7!=4(!%# +}-#N#}2%4~1%#o%#}2%,6#}.%4}G%#o%,3#})%&2#}[%#* !!(!3!7!6#o%4}G%#o%#}%#}k%}  (!+!%# +}L%!%# +W%,7!7!=4(!%# +x%#N#}2%4~1%#o%#}2%,6#}.%4}G%#o%,3#})%&2#}[%#* T!(!3!7!6#o%4}G%#o%#}%#}k%}  )!(&+-.(!+&1M.+!%&f%-,%!_G0 ***~&O)3B*U(}e4 &9u M,6}& !)!%&(8,?-.=(U(1! v+1!%v0%!6&92-./!).34!,*.0!+.7)1!7#   .I!/!3#   ,J4~I%#N#* !!/!J&Q#}q%#* 2!/!J&?#}0%4~r%#N#*  !7#  2.L!/!3#  2,A4~I%#N#* c!/!A&Q#}q%#* 1!/!A&?#}0%4~r%#N#* T!7#  !.O!/!3#  !,24~I%#N#* 9%!/!2&Q#}q%#* q!/!2&?#}0%4~r%#N#* }-!7#  T.Y!/!3#  T,H4~I%#N#* }L%!/!H&Q#}q%#* W%!/!H&?#}0%4~r%#N#* x%!5!I4(#N#}E%!L4(#N#}E%!O4(#N#}E%!Y4(#N#}E%.5!/&f%-./!7&1M.7!H!2!A!*!J#}E%#}E%#}E%#}E%.*!H!2!A!0!J#~-%#~-%#~-%#~-%.0!3&1M,3!=G0 *!0#~]5(*!%v0 !)./4!,*.0!+.3)1!5!3#   4(#N#}E%!3#  24(#N#}E%!3#  !4(#N#}E%!3#  T4(#N#}E%.5!3&1M.3!*!/#   ,J#}E%!/#  2,A#}E%!/#  !,2#}E%!/#  T,H#}E%.*!0!J#~-%!A#~-%!2#~-%!H#~-%.0!/&1M,/!=G0 *!0#~]5%*4!.*4~)%*.0(B!*!*!*#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#D ,/& N+1!5!5!5#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#l .a!0!0!0#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#D .3!)5%*!%&+}K+1!%&(p.7& ./)1!6!/&+8,3-4(!)!3-#   #N#*+ !/&%-,/!7G0 **!6!?-.=(U(1! v+1!%v0%#5                .*!6,3&92-./4!,5.0!+.7)1!7#   .I!/!3#   ,J4~I%#N#* !!/!J&Q#}q%#* 2!/!J&?#}0%4~r%#N#*  !7#  2.L!/!3#  2,A4~I%#N#* c!/!A&Q#}q%#* 1!/!A&?#}0%4~r%#N#* T!7#  !.O!/!3#  !,24~I%#N#* 9%!/!2&Q#}q%#* q!/!2&?#}0%4~r%#N#* }-!7#  T.Y!/!3#  T,H4~I%#N#* }L%!/!H&Q#}q%#* W%!/!H&?#}0%4~r%#N#* x%!*!I4(#N#}E%!L4(#N#}E%!O4(#N#}E%!Y4(#N#}E%.*!/&f%-./!7&1M.7!H!2!A!5!J#}E%#}E%#}E%#}E%.5!H!2!A!0!J#~-%#~-%#~-%#~-%.0!3&1M,3!=G0 *!0#~]5(*!%v0 #5                .*!6./4!,5.0!+.3)1!*!3#   4(#N#}E%!3#  24(#N#}E%!3#  !4(#N#}E%!3#  T4(#N#}E%.*!3&1M.3!5!/#   ,J#}E%!/#  2,A#}E%!/#  !,2#}E%!/#  T,H#}E%.5!0!J#~-%!A#~-%!2#~-%!H#~-%.0!/&1M,/!=G0 *!0#~]5%*#5                .*4!.54~)%*.0!*!*!*#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#l .a!5!5!5#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#D ./!0!0!0#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#D .3!6*.7(1(1!3&>>>U}@0 !/&>>>~!7}@0 !a!/&999}V)M,/!3&}x99}V)-,3!/!3}@D~u}J   y~U}J  9:~Q~U,Q}J  ~8Zgv0 ! !6&92-!%!(!7!7!+!a!Q2~v)5%*!%&(p.=! !6&92-!%!(!7(B!%&+}K+1& ./#5                ,*.0)1!/&+8,3!6&9}+ --!3!7-#   ,54(#})%4~5%#}>4(!54~g%#})%#}l%!+!3-#   ,J#}2%#N4(#})%4~q%#}>#N!J#N,J#*+ !5!54~R%#}>#N!0#c.0!*!J4(#N#}E%.*!/&%-,/!=G0 *!7!0#~/v0%X& ./)1!/&+8,3!6&91M,?-!3!7-#   ,5#}l%4~2%#})%!5!54~R%#}>#};,5#*+ !6&92-!/&TK-,3!54~I%#N#*+!!3!5&Q#}q%#*+2!3!5&?#}0%4~r%#N#*+ !/&%-,/!=G0 *!?5%*#5                .*!7*!6&9}+ -!*!*!*#06=?*50JAS_XDhbil#}E%,*!*!*#0+/3750JAOYaQhbil#}E%#l }J  ~8Z2~v)!%&+}*0 4}z%4I! &%}a, D.04~W%4!! D.J& .3)1!(!3&+8, -,/!/#   !J! !7-#   ,*! !+-#   ,54(#N#}U%4I#}O!*4~g%#})%!5#}C#5                #:!0#N#c!*4!#}%#};!6&9}+ -! -# + !5#&#};#*  !3&%-,3!=G0 **(1!)!7}a0 !%&+}*0 !%&(p.%& ./)1!(!/&+8, -,7! !)-#   ,547#})%4~5%#}>! !+-#   ,*#k!*#R,0#N#5                !54%#N!0!*4~S%#}2%,*#k!*#&#c#};!7#   #c#c#*  !/&%-,/!%G0 **!6&9u -}& *~i!)*U3B%z4 &9}7M,S}& (1(1! v+1!(&(8.Q!7~0Zsssssi4}TwZ     1w}TW.X(1(1!(+1!3!Q-._!%./!3.O)1!/E(+,Y&~Du6-!/E( ,a#g ~Du6#}#  %.0!Y&Wu6-!a#g Wu6#}#  %.=!O#g  .?!/#g 2.5!/#g !.J!/!/E(5,Y&~Du6-!/E(6,a#g ~Du6#}#  %!/#g S#}=%#;%!Y&Wu6-!a#g Wu6#}#  %!/#g E#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!O&6-#g  #F#@%,A#*+!!/!0!5#}=%#;%!=!J#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!?#F#@%,*#*+2!/!*4}+%#;%!A4}+%#;%#0 %()6=?*2HILS_XD&)#}[%4w%#N#*  !O&2-#g  .0!/E(y,Y&~Du6-!/E(T,a#g ~Du6#}#  %.=!Y&Wu6-!a#g Wu6#}#  %.?!/#g 1.5!/#g c.J!/!/E(V,Y&~Du6-!/E(}!,a#g ~Du6#}#  %!/#g }4#}=%#;%!Y&Wu6-!a#g Wu6#}#  %!/#g ~*#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!O&S-#g  #F#@%,A#*+c!/!=!5#}=%#;%!?!J#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!0#F#@%,*#*+1!/!*4}+%#;%!A4}+%#;%#0 %()6=?*2HILS_XD&)#}[%4w%#N#* T!O&!-#g  .0!/E(}F,Y&~Du6-!/E(}-,a#g ~Du6#}#  %.=!Y&Wu6-!a#g Wu6#}#  %.?!/#g q.5!/#g 9%.J!/!/E(K,Y&~Du6-!/E(}B,a#g ~Du6#}#  %!/#g }S#}=%#;%!Y&Wu6-!a#g Wu6#}#  %!/#g }I%#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!O&E-#g  #F#@%,A#*+9%!/!=!5#}=%#;%!?!J#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!0#F#@%,*#*+q!/!*4}+%#;%!A4}+%#;%#0 %()6=?*2HILS_XD&)#}[%4w%#N#* }-!O&T-#g  .0!/E(~U%,Y&~Du6-!/E(x%,a#g ~Du6#}#  %.=!Y&Wu6-!a#g Wu6#}#  %.?!/#g W%.5!/#g }L%.J!/!/E(~@%,Y&~Du6-!/E(}j%,a#g ~Du6#}#  %!/#g ~D%#}=%#;%!Y&Wu6-!a#g Wu6#}#  %!/#g }U%#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!O&}!-#g  #F#@%,A#*+}L%!/!=!5#}=%#;%!?!J#}=%#@%,*!*!*4}h%#;%#@%4~d%#;%#@%#;%!0#F#@%,*#*+W%!/!*4}+%#;%!A4}+%#;%#0 %()6=?*2HILS_XD&)#}[%4w%#N#* x%!/&f%-./!O&1M,O!_G0 *!6}J  }lRgv0(!)!Q-._!XZ}P~!}e}/~!~S2fwZ}!~[}q~P}k~A 1W#O.*#5                .0!%./!).O)1!O!*!/# +2,=!=4}+%#;%,=4}b%#;%#^%,?!?#@%#;%!/E(+&WW=-!/E( #g WW=#}#  %!=&}?#~2%#}h%#@%,=#}9!*!/# +!,?!?4}+%#;%,?4}b%#;%#^%,5!5#@%#;%!/E(5&WW=-!/E(6#g WW=#}#  %!?&}?#~2%#}h%#@%,?#}9#0 %()+/372HILOYaQ#*  !O!*!/# +1,5!54}+%#;%,54}b%#;%#^%,J!J#@%#;%!/E(y&WW=-!/E(T#g WW=#}#  %!5&}?#~2%#}h%#@%,5#}9!*!/# +c,J!J4}+%#;%,J4}b%#;%#^%,A!A#@%#;%!/E(V&WW=-!/E(}!#g WW=#}#  %!J&}?#~2%#}h%#@%,J#}9#0 %()+/372HILOYaQ#* 2!O!*!/# +q,A!A4}+%#;%,A4}b%#;%#^%,2!2#@%#;%!/E(}F&WW=-!/E(}-#g WW=#}#  %!A&}?#~2%#}h%#@%,A#}9!*!/# +9%,2!24}+%#;%,24}b%#;%#^%,H!H#@%#;%!/E(K&WW=-!/E(}B#g WW=#}#  %!2&}?#~2%#}h%#@%,2#}9#0 %()+/372HILOYaQ#* !!O!*!/# +W%,H!H4}+%#;%,H4}b%#;%#^%,I!I#@%#;%!/E(~U%&WW=-!/E(x%#g WW=#}#  %!H&}?#~2%#}h%#@%,H#}9!*!/# +}L%,I!I4}+%#;%,I4}b%#;%#^%,L!L#@%#;%!/E(~@%&WW=-!/E(}j%#g WW=#}#  %!I&}?#~2%#}h%#@%,I#}9#0 %()+/372HILOYaQ#* T!04~E%!=!?#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!5!J#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!A!2#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!H!I#0 %()6=?*2HILS_XD#}Q%#}r%.0!/&f%-./!O&1M,O!_G0 *5%*!6}J  }lRgv0%*!0!XZO})G~X~8O 1wZ      ;:WZ      ;rWZ      1}Jw}V)&)8&}8>>>7M#H#}O#}o%0)*!(v0%!)!Q-.Q!XZO})G~X~8O 1wZ      ;:W#O.*!XZ}P~!}e}/~!~S2fwZ}!~[}q~P}k~A 1W#O.0!S./!).O)1!O!0!%# +2,=!=4}+%#;%,=4}b%#;%#^%,?!?#@%#;%!%E(+&WW=-!%E( #g WW=#}#  %!=&}?#~2%#}h%#@%,=#}9!0!%# +!,?!?4}+%#;%,?4}b%#;%#^%,5!5#@%#;%!%E(5&WW=-!%E(6#g WW=#}#  %!?&}?#~2%#}h%#@%,?#}9#0 %()+/372HILOYaQ,5#*  !/!5!*!=#@%#}9!*!?#@%#}9#0 %()+/372HILOYaQ#}%#}k%}   !O!0!%# +1,=!=4}+%#;%,=4}b%#;%#^%,?!?#@%#;%!%E(y&WW=-!%E(T#g WW=#}#  %!=&}?#~2%#}h%#@%,=#}9!0!%# +c,?!?4}+%#;%,?4}b%#;%#^%,5!5#@%#;%!%E(V&WW=-!%E(}!#g WW=#}#  %!?&}?#~2%#}h%#@%,?#}9#0 %()+/372HILOYaQ,5#* 2!/!5!*!=#@%#}9!*!?#@%#}9#0 %()+/372HILOYaQ#}%#}k%}  %!O!0!%# +q,=!=4}+%#;%,=4}b%#;%#^%,?!?#@%#;%!%E(}F&WW=-!%E(}-#g WW=#}#  %!=&}?#~2%#}h%#@%,=#}9!0!%# +9%,?!?4}+%#;%,?4}b%#;%#^%,5!5#@%#;%!%E(K&WW=-!%E(}B#g WW=#}#  %!?&}?#~2%#}h%#@%,?#}9#0 %()+/372HILOYaQ,5#* !!/!5!*!=#@%#}9!*!?#@%#}9#0 %()+/372HILOYaQ#}%#}k%}  (!O!0!%# +W%,=!=4}+%#;%,=4}b%#;%#^%,?!?#@%#;%!%E(~U%&WW=-!%E(x%#g WW=#}#  %!=&}?#~2%#}h%#@%,=#}9!0!%# +}L%,?!?4}+%#;%,?4}b%#;%#^%,5!5#@%#;%!%E(~@%&WW=-!%E(}j%#g WW=#}#  %!?&}?#~2%#}h%#@%,?#}9#0 %()+/372HILOYaQ,5#* T!/!5!*!=#@%#}9!*!?#@%#}9#0 %()+/372HILOYaQ#}%#}k%}  )!%&f%-.%!/&+-./!O&1M,O!QG0 *5%*!(&+}K+1!S&9%-,O!(&(p&TK-.Q&p&~Z! &%}a,%D&A&> !%D,%&Be-~P#L.*!%&%-~u#L.0!O.%!3.O)1!%!0!*!O#   !/#   4}c%#})%,?4~B%#N4~J%#})%,=4~M%#o%!=4!#o%#}f%,=!=!=#}2%,=!=4~+%#}2%4}{%#o%#}2%4~F%#o%#}2%!?&Q#}q%#}l%#o%#}2%#}|%#}g%#*+ !%!0!*!O#  2!/#  24}c%#})%,?4~B%#N4~J%#})%,=4~M%#o%!=4!#o%#}f%,=!=!=#}2%,=!=4~+%#}2%4}{%#o%#}2%4~F%#o%#}2%!?&Q#}q%#}l%#o%#}2%#}|%#}g%#*+T!%!0!*!O#  !!/#  !4}c%#})%,?4~B%#N4~J%#})%,=4~M%#o%!=4!#o%#}f%,=!=!=#}2%,=!=4~+%#}2%4}{%#o%#}2%4~F%#o%#}2%!?&Q#}q%#}l%#o%#}2%#}|%#}g%#*+}-!%!0!*!O#  T!/#  T4}c%#})%,?4~B%#N4~J%#})%,=4~M%#o%!=4!#o%#}f%,=!=!=#}2%,=!=4~+%#}2%4}{%#o%#}2%4~F%#o%#}2%!?&Q#}q%#}l%#o%#}2%#}|%#}g%#*+x%!O&1M.O!/&1M./!%&f%-,%!QG0 **! !S&9%-!S!(!)}J~4}/?~h2~H)*! !S!(!)!+!32}_)*!S&9}7-}& *I & ! !%!(!)&x%2~?)*}d?)=B+z)}:4 &f+M,*}& 4 &!M,=}& &WW=}() c+1)1!=!3}UZ      }-:wZ      ;:W,A#O2~+)!3&+8,6Z50~l}G~C*~^:!AZ      }-&w}o}>)Wu6!6!=t) ZX}#~2}1R}=~s}TWZ     fFfW}>)~Du6!3&%-,3&9+G0 *)1!O}_,3&)8(z!3}UZ      c:w,A}GRy}I}_&>AC,3&~g7M&:}K+1!AZ      ;:W,2!3&~g7}*0%X!A}G.L(1!3&~&6}*0 Z        !LR9999999}S}C0(X!2!3&>A}K0(X!LR ~N+14 &2M,3Z       q}>)6!3t)6Z       qw5)*!LR999999~u~51}Y0 4 &2M,3Z       2}>)6!3t)6Z       2w5(*!3& !LR%}ZR9999999~9}xB~*D.3*!A!A&;}c t) ,AW,H!A}M}M,A!Aw,2!2w!A&}j~B t) w&x~B t) Ww!2!A&}I~B t) w&9~B t) Ww!A&}8}c t) w!H}G,Y}_&+8&;AC,6t)W}YWWW.A!6&~D~B -}() !YR}1}Zz.L!3v+1(z!YR99996}Xc+1!LR99999996}er,2!Aw!2W,A!AW5%*!LR9999999;:zr,2!Aw,H!2W,AZ      ;:}A+z4 &2M,3.J!3R99999996}%)6!J!3t)6Z      2 w}>)6Z        !AZ      ;:W,I!H!2!A}MW!AZ      ;:!I}MWWWZ      ;rW,A!AZ        [D/!A*Z      2 w*5%*!Lr,2!Aw!2W*Z~2}A~Z~#}6~(}h:w}G!OR}?}Z}e}%)WW=!OR%z,OR96};0 **!=&!-}& (1!%v0 !%&A-&qC.=(1!(!)}a0 !(!+}a0 ! v+1)1& &x%!=!7M, ! &x%}KD!(!7&(8, -! !)-!+2~U)!+!/&(8-.+!7&x%-,7!%}*0 5)* *)1&x%!=!7M,3!3&x%}KD.3!(!7&(8,?-.6(1! t)6Z        }R+1! !3!6!)!?-!+2~A)0%*& !3!6!)!?-!+2~U)*!+!/&(8-.+!7&x%-,7!%}*0 *5%*! v+1!=.3)1& .7& &x%!=!?M, ! &x%}KD!*!)!?&(8, -!+2~U)!=!?G+1&%&x%!3!3&x%}KD&(p,6!6&%~]D.6! !(-. )1! !7&+8,5-!*!5-# + #*  !7&%-,7!6G0 **!3&x%M.3!+!/&(8-.+!?&x%-,?!%}*0 *5%*!=.3)1&x%!=!?M,7!7&x%}KD.6!?&(8.7(1! t)6Z        }R+1! !6!*!)!7-!+2~A)0%*& !6!*!)!7-!+2~U)*!=!?G+1&%&x%!3!3&x%}KD&(p,6!6&%~]D.6!(!7-.5& .7)1!5!7&+8,0-!*!0-# + #*  !7&%-,7!6G0 **!3&x%M.3!+!/&(8-.+!?&x%-,?!%}*0 **!*&f+-}& *~p((%B%U4 &;+M,/}& (1(1!++1!)}?( 2}k)v0%*! !%!(!)}?( 2}o)0%*!)#=  .3& .))1!/&T-!)&+8-!3#*+ !)&%-,)&}&G0 *(1!++1!/& P(5!/!+P(6!/!+t)xW%}>)2!/!+}?(~@W%}!(S!/!+}?(WW%}!(h!/#5                #*)!5%*!/R }%)E!/#5                #*)S!/#5                #*)6*!/&6-! !%!(!/&T-& 2~?)*!/&;+-}& *}03+7B+}e)z%U4 &uDM,/}& (1(1(1! &x%}*0 !+v0 &%.=)1! !=M&2M.6& .7)1(1!)!7!6!7!6}*D&(8-,3!=&(8-,?#  2!3#  2#}C!?#   !3#   #}C#c!?#  !!3#  !#}C#c!?#  T!3#  T#}C#c#~/.3!7!6}K0 !7&2-.7!3v0%**!3v0(!=&%-,=&/G0 **& ! !%!(!)&x%2~?)5%*& .6!/& P(~=!/& P(5!/!+P(6!/!/&T-P(E!/!/&}L=-P(}&!/!/&}LI-P(!!=&%G+1}J  9B.5Z      ;:.2)1!)!6&(8-E( .?!+.7)1!7,3&}LW%-.7!?!3}?(}jW%,AdG0 *(1!3t)xW%,HZ        }R+1!2Z        [0%!2!H}Av0%*!H.2*!3}?(WW%,J!5!5!J}9D.5!3}?(~@W%,J!0!0!JgD.0!3!+M.?!3t)}IW%.H!3t)9W%.I!6.7)1!7&(8,3!/&}LI--!?P( !/&WQ-,*!3-!A}!( !7&)8,3!/&}L=--!I}>) !/&T-!3-!H}>) !7!=-,7&x%}*0 *!6&%-,6!=G0 *!/!5}!(h!/!0}!(S!/!2}>)2!/&6-! !%!(!*& 2~?)5%*!)E( ,7~..5)1!+,3&}LW%-.+!7!3E(}jW%G0 *!52}k)+1! !%!(!)}?( 2}o)0%*!)#=  .L& .7)1!/&WQ-,)!7&+8-!L#*+ !7&%-,7&}&G0 *!/& P(}Va!/!3P(}8a!/!3t)xW%}>)9Q!/!3}?(~@W%}!(}IQ!/!3}?(WW%}!(~bQ!/#5                #*)xQ!/&}8a-! !%!(!)& 2~?)*!/&uD-}& *fY+=UJB+z%}:4 &x~q M,J}& &}Lu=t) Z        [+1)1!J&9T-(z!lRt}ZR999999}x~,:zr,hZ      ;:}F+1Z      ;:!hZ     6;:}A0%X*Z      q1Z      91!hZ      ;:}AD,D!h}o}u!D}o*,D#O2~+)!Jt)xT.h!J# +9T.+!l}_&/8,L!D}>)}Lu=!L!+#. ,bZ}N}>}l}=R}w}2:w,DZ      }j1WZ      }jfW,i~4}>)Wu=!L!i!D}M!bZ:9}>}O}ud~8Vw!hZ}N}>}l}=R}w}2:wW!+!+4/#@%,/!/!+#^%#^%,+#^%#. ,hZ    }J}w}2:w!+#. ,bZ    }J}w}2:w!D}M!bZ   2[~o!~#w}MW!hZ   2[~o!~#w}MW}M}>)~Du=!lR%z,lR9+};0 **! &A-&%p&}8>>>7C,S+1!S.L)1&f !S!IM, ! &f }KD.H&%&f !L!L&f }KD, ! &%~]D.Y!I&%8.0!)!I&+8-.Q! !I-&%8.A& . (1(1)1!Q! &+8-#   ,+4} #G!+4~P%#G!+4}A#G#c#c#~t%v0%! &%-, !YG0 *!0!H!I-&%8}K0%)1!(!0&)8, -t) .D! !%-(z!D!Dw! !)-t) ,hZ       1[0 XZ      ;:!D}o!hZ      ;r[0 X(1!DZ        }Fv0 !hZ      u:}R0 !D~R5%*!D!h2~C)*}>) !0&%-,0!AG0 *5%*!(!0&)8,a-.Y& .A& . )1!Y! &+8-#   4)#N,34-#}h%,+!+#0+/3750JAOYaQhbil,7&3#}0%4~3%#N,/#D%,0&}Lu=-!/#D ,2#g)}Lu=#}#) %./!0&Wu=-!2#g)Wu=#}#) %.6!J&9T-! &TK-,O!0&~Du=-!2#g)~Du=#}#) %!7&O#}q%#}=%,74~C%#@%#;%#*+2!O!6!74~e%#@%#;%#*+ !O!/!3!+4~%#N#}b%,+4~T%#N,3#@%4}A#;%!/!+!3#^%#@%#;%#*+!! &%-, !HG0 *)1!J&9T-!A&TK-, ! # +2! # +!,+!+!+#@%#@%!+!+!+!+!+!+4C#@%4}6#;%#@%4e#;%#@%48#;%#@%4n#;%#@%4p#;%#@%4~K#;%#@%#;%#*+2& .0!A&%-,A!HG0 *& . )1!J&9!-! &/8-,2!Q! &+8-#   ,/4y#N,*!J&9T-! &TK-,A# + ,=!A# +!,+#;%,3!+4y#N,74g#@%,5!7#@%,?#;%,6!A# +2!+!7#^%!5!+4g#@%#;%#@%!+!3!=#^%#^%!?!6!3#^%#^%#;%#;%#;%,3#;%4y#N,+#@%#*+ !2!/!*#^%!+#@%!/!3!6!+#^%#;%#@%#;%#*+2! &%-, !HG0 *)1!J&9!-!0&/8-,A# +2./!J&96-!0&TK-, !A# + ,34~k%#@%4}5#;%,+&}w#~2%4~%#N#*+!! !+&+#}[%4}D#N,7#D(,A&9}T-!7#D ,2#g)9}T#}#) %,7#*+ ! !7!3!+4}^%#;%,+4~w%#@%#;%!/!+4u%#@%#;%#;%,+!+!+#@%!+!+!+!+41#@%4~##;%#@%4V#;%#@%4}O#;%#@%4} #;%#@%#;%#@%!A&}I}T-!2#g)}I}T#}#) %#;%#*+2!0&%-,0!HG0 *47.3& . #5                ,+./)1!+!Q! &+8,0-#   ,+4} #G!+4~P%#G!+4}A#G#c#c#c.+!347#5                !0!Y-#   ,74)#N4k#}b%,3#b R9999999;> }YDRBR !3#b%R9999999;> }YD#i%!7#5                #~C%#N!J&9!-! &/8-# + 4)#N4~X%#}*#N#N.3!7!/#c./! &%-, !HG0 *!%!a-.A!+#~/.2(1!3#~t%v0 & . !20 )1!A! &+8-!J&96-! &TK-,0# +!!0# + !0# +2#;%#}h%#*  ! &%-, !HG0 *5%*!/#~1%._& .0& . )1!Q! &+8,O-#   ,3#5                #}*4?#N!J&96-! &TK-,a# +!!a# + ,6!a# +2,*#;%#}h%!O!Y-#   ,7#5                #G!34)#N#5                #}P#N,/#};.+!/47#5                !74)#N,=4)#N4k#}b%,/#b R9999999;> }YDRBR !/#b%R9999999;> }YD#i%!=#5                #~C%#N!J&9!-! &/8-# + 4)#N,54~X%#}*#N#c./!_+1!=!7#}C!3#~8,=!3#G!34} #@%,?#~8!?#}4#N#N!7#5                #}*,?!=!3#}4#N#c!+#c.+!/!?!6!*!54~6%#@%4~Y%#;%,/#^%#;%!6!*!/#;%#;%#}4#N#}K./*!2+1!7!7#@%44!7#}W%!+!34}A#G,7#};!34~P%#G,6#};.+!6!7!34} #}4!/#N#c#c./*!J&9~5 -,X!0&%8-! &%8,a}O% !J!O-!+#*+ !0!/&:#~2%&:#}z%#~1%&Be,0&%C-,O&%8!X-!a&%}6}O% !0&%p&%C!O-.0! &%-, !HG0 *& . !0+1)1!Y!J&9~5 -! &%8-}5% &)8,2-t) .D!J!2-(z!D!Dw!2!Q-t) ,hZ       1[0 XZ      ;:!D}o!hZ      ;r[0 X(1!DZ        }Fv0 !hZ      u:}R0 !D~R5%*!D!h2~C)*}>) ! &%-, !0G0 **& . )1!A! &+8,0-!0!J-# + #*  ! &%-, !HG0 **!L&1-.L!I&1M,I!S}*0 **!J&x~q -}& *m%/B! &996-.))1!)!(&%8-!(}O% !(&%-,(&99(G0 *&99(.+! ./!).3!%+1!+!/!32~I%/!+!/!32~1%*&f}?&99(! ! ! 2}z(&996*H &%! !%!(!)!+2~:)*}[5(IB3U4 &9^ M,7}& !%+1&p&~Z! &%}a,6D&A&> !6D,6&Be-~P#L.h!%&A-&qC.A!6&%-~u#L.b!7&x~( -.O!7&x2-.Y!7&xT-.a!7&2-.Q! &(}a.I)1&9+!A!0M,6!6&9+}KD.=!+!0&%8,2-.*(1(1!Iv+1!0!AG+1!=&)p.?& .3#5                ._)1!7!3&/8,6-!*!3&+8-#   ,X&0#~G%,D!X&)#~b%4o%#N4A#}t%,S#0 %2H()IL+/OY37aQ#*+ !6!Q-!D!S#06=S_?*XD50hbJAil#*+ !_!X45#N4}.%#}t%#}/%._!3&%-,3!?G0 *!_4}2%#T.S5(*47.S5%*!=!7!*2~I%5%*!S#}X%0 !=!7!*2~1%*(1(1(1!/v0 !=&)p.L!)!2-.6(1!0!AG,*+1#5                .S& .3)1!6!3&+8-#   !S#c.S!3&%-,3!LG0 *!S#}y%0(!=&(p.?#5                ._& .J!6.3)1!7&9~( -!J&TK-!b!h!7!J&+8-# + !/!3}5%3&(8-!/!3}5%+&(8-!/!3}5%(&(8-!/!3}5% &(8-#~o  #~%  %#~%  (#~%  )#}2%,S#}|%#}g%#*+ !S!S#R!_#c._!3&6-.3!J&%-,J!?G0 *5%*#5                ._*!_#~/0 ! !7&9~( -!7&91M,H!=!7&9T-,3}J   y2~H)!*v+1! !H!=!3!7&9!-!72}_)5)*& .5! &(}a+1)1!7&91M!5&(p-E( &~c}ud}8 G+1&2!7&9!-!5&(8-!6!5&%8-2~I%*!5&2-,5!=}*0 5)* *)1(1!7&91M!5&(p-E( &~c}ud}8 }a0 !6!5&%8-.H!7&9!-!5&(8-,J&2-.*& .3#5                ._)1!J!3&/8,?-!H!3&+8-#   ,X&0#~G%,D!X&)#~b%4o%#N4A#}t%,S#0 %2H()IL+/OY37aQ#*+ !?!*-!D!S#06=S_?*XD50hbJAil#*+ !_!X45#N4}.%#}t%#}/%._!3&%-,3&(G0 *!_4}2%#T#}X%0 &2!J!H2~1%*!=!5&2-,5}@0 *5%*!)!2-.?(1(1!Iv+1!=&)p.*!0!AG+1& .3#5                ._)1!3&/8,6!7&92--!?!3&+8-#   ,X&0#~G%,D!X&)#~b%4o%#N4A#}t%,S#0 %2H()IL+/OY37aQ#*+ !6!Y-!D!S#06=S_?*XD50hbJAil#*+ !_!X45#N4}.%#}t%#}/%._!3&%-,3!*G0 *!_4}2%#T.S5(*47.S5%*!=!7&92-!?2~I%!=&)p.*5%*!S#}X%0 !=!7&92-!?2~1%*! !=!7&9~( -!7&92-!72~U)!0!A}a0%!(!2-.?& .3)1!?!3&+8-!3&/8,6!7&9~( --# + &2#}q%!6!O-# + &2#}q%#},%#*  !3&%-,3!*G0 *5%*!(!2-.?! !7&91M!=!7&9T-!7&9!-!72}_)& .3)1!?!3&+8-!3&/8,6!7&9T--# + &2#}q%!6!a-# + &2#}q%#},%#*  !3&%-,3!LG0 **!0&9+-,0!%}*0 **!7&9^ -}& *~(%%6B4 &92M,3}& ! +1! &A-&qC.6!3&2-.=)1&%&9+!6!/M,+!+&9+}KD,+!3!(!/&(8,7-!)!7-2~U)!/!6G+1!+&)p.7!%!/&%8-.?& .+)1!?!+&+8-!3!+&/8,*-# + &2#}q%!=!*-# + &2#}q%#},%#*  !+&%-,+!7G0 **!/&9+-,/! }*0 **!3&92-}& *}.)(*B+U4 &9TM,+}& &9+! &A-,/&qC,6!/&9+}KD,/+1!)}?( #L.A& .))1!+!)&(8-!A#*+ !)&+-,)!/}*0 **! +1!+&x!-.?!+&x2-.*& ./)1&9+!6!/M,)!)&9+}KD,3&)p.=!(!/&%8,5-.7(U!/!6}a,0v+1#5                .A& .))1!)&/8,J!+&92--!7!)&+8-#   ,2&0#~G%,H!2&)#~b%4o%#N4A#}t%,I#0 %2H()IL+/OY37aQ#*+ !*!J-!H!I#06=S_?*XD50hbJAil#*+ !A!245#N4}.%#}t%#}/%.A!)&%-,)!=G0 *!A4}2%#T5%*47*#}X%v+1!3!+&92-!72~1%*&%!3!+&9!-!+&92-!+2~U)!0v+1!%!5-.3& .))1!3!)&+8-!)&/8,7!+&9!--# + &2#}q%!7!?-# + &2#}q%#},%#*  !)&%-,)!=G0 **!/&9+-,/! }*0 **!+&9T-}& *H &(! !%!(!)!+2~:)*~(%%6B4 &92M,3}& ! +1! &A-&qC.6!3&2-.=)1&(&9+!6!/M,+!+&9+}KD,+!3!(!/&(8,7-!)!7-2~U)!/!6G+1!+&)p.7!%!/&%8-.?& .+)1!?!+&+8-!3!+&/8,*-# + &2#}q%!=!*-# + &2#}q%#},%#*  !+&%-,+!7G0 **!/&9+-,/! }*0 **!3&92-}& *~U((7B%U4 &9TM,/}& &9+! &A-,+&qC,6!+&9+}KD,++1!)}?( #L.*& .))1!/!)&(8-!*#*+ !)&+-,)!+}*0 **! +1!/&x!-.=& .+)1&9+!6!+M,)!)&9+}KD,)!/&92-,3!(!+&%8,7-2~I%&(!)!/&9!-!3!/2~U)!+!6G+1!)&)p.3!%!7-.7& .))1!7!)&+8-!)&/8,?!/&9!--# + &2#}q%!=!?-# + &2#}q%#},%#*  !)&%-,)!3G0 **!+&9+-,+! }*0 **!/&9T-}& *~S6((U(B(1(1!)}J    }s+1! &A-&(p&}V>>>)C,(v0(& . )1!%! &+8-4!#*  ! &%-, !(G0 *5%*!)}J  9:}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-!(!7-#   #*  ! &%-, !3G0 *5%*!)}J   1}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-!(!7-#   ,+!+#}2%#*  ! &%-, !3G0 *5%*!)}J  11}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-!(!7-#   ,+#F,/!/#@%!/#@%#}9!+!+#06=?*50JAS_XDhbil#F,+!+#@%!+#@%#}9#0 %()+/372HILOYaQ#*  ! &%-, !3G0 *5%*!)}J  91}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-!(!7-#   ,+#F,/!/#@%,/!/#@%#}9!+!+#06=?*50JAS_XDhbil#F,+!+#@%,+!+#@%#}9#0 %()+/372HILOYaQ#*  ! &%-, !3G0 *5%*!)}J   :}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-!(!7-#   ,+4}/%#}%&l#}[%!+#}C#5                #o%#~Y%#*  ! &%-, !3G0 *5%*!)}J   r}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-44!(!7-#   ,+4}/%#}%&l#}[%!+#}C#5                #o%,+#F#}N%#}W%#}944!+!+#06=?*50JAS_XDhbil#F#}N%#}W%#}9#0 %()+/372HILOYaQ#*  ! &%-, !3G0 *5%*!)}J  9r}s+1! &A-&(p&}V>>>)C,3v0(& . )1!%! &+8,7-4!!(!7-#   #}f%#*  ! &%-, !3G0 *5%*!)}J   f~o+1& A*! &A-&(p&}V>>>)C,3v0%& . )1!%! &+8,7-44!(!7-#   ,+#F,/!/#@%#}W%#}944!+!+#06=?*50JAS_XDhbil#F,+!+#@%#}W%#}9#0 %()+/372HILOYaQ#*  ! &%-, !3G0 **&%A*&%*-%%B(1! }J   r}s0 (1! }J  9r}s0 ! }J   :}s0 ! }J  91}s0 ! }J  11}s0 ! }J   1}s0 ! }J    }s0 ! }J  9:}s0 ! }J   f~o0%*&%.%*!%*~1=)(B/z%}e! !%}!(}jW%(1!%}J    }s0 !%}J  9:}s0 !%~0./Z      ;:.+)1!+!/!(}U}M!(&%-,(}U}ow.+!(&)G0 *Z      ;:.3& .()1!3!/!(}U}M!(&%-,(}U}ow.3!(&+G0 *!+}/Z      W:w!3}/Z      c:wWZ};}Ui},}|}C;:wZ      c:wZ      c:wZ      c:wZ      !}TWZ      }8}T}Av0 Z      ;:.+& .()1!+!/!(}U}M!(&%-,(}U}ow.+!(&)G0 *Z      ;:.3& .()1!3!/!(}U}M!(&%-,(}U}ow.3!(&+G0 *Z      ;:.7! !+}/Z      W:w!3}/Z      c:wWZ};}Ui},}|}C;:wZ      c:wZ      c:wZ      c:wZ      !}TWZO})G~X~8O 1wZ      ;:W,+}>)xW%!+Z        }R+1& .()1!7!/!(}U}M!(&%-,(}U}ow.7!(&)G0 *Z      ;:.+& .()1!+!/!(}U}M!(&%-,(}U}ow.+!(&(G0 *Z      ;:.3! !7Z      c:w,7Z      c:w,6Z      c:wZ      W:wZ      ;:W!7Z      61wZ      u:w!+W,7}o}>)}IW%! !/!6Z      ,fwZ      }L:wW!7}o}>)9W%& .(Z      ;:.+)1!+!/!)}U}M!)&%-,)}U}ow.+!)&)G0 *)1!3!/!(}U}M!(&%-,(}U}ow.3!(&+G0 *!7Z      ;:!+}/Z      W:w!3}/Z      c:wWZ};}Ui},}|}C;:wZ      c:wZ      c:wZ      c:wZ      !}TW}Mw.+& .()1! !(&+8-,)!+!(}UZ      c:wZ      ;:W,7!/2~C)w}>)6!)Z      ;:!7Z      }-&w}o}>) !(&%-,(&96G0 *! Z      !}!Z      ;:!/}o2~C)}r,=}J   B!=}J   BgD}J   B!%}J    gD}!(WW%! !=}J  9 !=}J  9 }9D}J  9 !%}J    }9D}!(~@W%! &99%-.)& .(Z       9!/2~C).7Z      ;r!/2~C).6)1!)!(&)8-&92-(z(1!(&>%}a+1! R9999999}V> }%)}8~c%Z      }8B.35%*!)!(&)8-Z        !(&Q8~.~0!/2~C),+!+Z      q}3}AD,3}>) !7!(v0%X*!6!3w*}>) !(&%-,(&9(G0 **&}LW%A*! R }%)xW%&}LW%*}24)=B*U%z4 &9}7M,5}& !)!%&(8-.6! E( ,7&99%-#H.A!7#H.2(B(1! E(S,3+1!5&9%-./47.L!).7)1!7#   .J(1!3+1!3#   .H!/4}f%!J#N#* !!/!H!J&O#}0%4}i%#N!A#})%#})%#* 2!/!H!J&=#}0%4}j%#N!2#})%#})%#*  !3#  2.H!/4}f%!7#  2,O#N#* c!/!H!O&O#}0%4}i%#N!A#})%#})%#* 1!/!H!O&=#}0%4}j%#N!2#})%#})%#* T!3#  !.H!/4}f%!7#  !,Y#N#* 9%!/!H!Y&O#}0%4}i%#N!A#})%#})%#* q!/!H!Y&=#}0%4}j%#N!2#})%#})%#* }-!/!7#  T,H&O#}0%4}i%#N!A#})%!3#  T,a#})%#* W%!/!a!H&=#}0%4}j%#N!2#})%#})%#* x%5%*!/4}f%!J#N#* !!/!J&O#}0%4}i%#N!A#})%#* 2!/!J&=#}0%4}j%#N!2#})%#*  !/4}f%!7#  2,O#N#* c!/!O&O#}0%4}i%#N!A#})%#* 1!/!O&=#}0%4}j%#N!2#})%#* T!/4}f%!7#  !,Y#N#* 9%!/!Y&O#}0%4}i%#N!A#})%#* q!/!Y&=#}0%4}j%#N!2#})%#* }-!/!7#  T,H&O#}0%4}i%#N!A#})%#* W%!/!H&=#}0%4}j%#N!2#})%#* x%*!I4(!J#N,J#}|%4(!O#N,O#}|%4(!Y#N,Y#}|%.I!L!J47#})%#~-%!O47#})%#~-%!Y47#})%#~-%.J!/4}f%!H#N#* }L%!3&1M& !3D.3!/&f%-./!I4(!H#N,L#}|%.I!J!L47#})%#~-%.L!7&1M,7!6G0 *(1(1!L! #=(2#} ! #=(O!I#}J#c#~/+1!I4I#&!L4~B%#} #c#~/v0%& 5/*! t)6,_Z  +   ;:}Av0%(1!%v+1#5                .A5%*!(!%&(8-.=! E(h.3! E(!.7#5                .A!5&9%-./!(.6)1!6!7#   !/E(+,?!/E( ,*#g  #}#  %!/#g !#}=%#@%,2!2!3#   #;%#@%#;%!?&6-!*#g 6#}#  %!/E(O!/E(2#g  #}#  %#@%#@%,2#}9!7#  2!/E(5,?!/E(6,*#g  #}#  %!/#g E#}=%#@%,I!I!3#  2#;%#@%#;%!?&6-!*#g 6#}#  %!/E(h!/E(S#g  #}#  %#@%#@%,I#}9#0 %()+/372HILOYaQ#*  !6!7#  !!/E(y,?!/E(T,*#g  #}#  %!/#g c#}=%#@%,J!J!3#  !#;%#@%#;%!?&6-!*#g 6#}#  %!/E(Z!/E(1#g  #}#  %#@%#@%,J#}9!7#  T!/E(V,?!/E(}!,*#g  #}#  %!/#g ~*#}=%#@%,L!L!3#  T#;%#@%#;%!?&6-!*#g 6#}#  %!/E(}H!/E(}4#g  #}#  %#@%#@%,L#}9#0 %()+/372HILOYaQ#* 2!6!7#  1!/E(}F,?!/E(}-,*#g  #}#  %!/#g 9%#}=%#@%,H!H!3#  1#;%#@%#;%!?&6-!*#g 6#}#  %!/E(8!/E(q#g  #}#  %#@%#@%,H#}9!7#  c!/E(K,?!/E(}B,*#g  #}#  %!/#g }I%#}=%#@%,O!O!3#  c#;%#@%#;%!?&6-!*#g 6#}#  %!/E(z!/E(}S#g  #}#  %#@%#@%,O#}9#0 %()+/372HILOYaQ#* !!6!7#  }-!/E(~U%,?!/E(x%,*#g  #}#  %!/#g }L%#}=%#@%,Y!Y!3#  }-#;%#@%#;%!?&6-!*#g 6#}#  %!/E(}k%!/E(W%#g  #}#  %#@%#@%,Y#}9!7#  q!/E(~@%,?!/E(}j%,*#g  #}#  %!/#g }U%#}=%#@%,a!a!3#  q#;%#@%#;%!?&6-!*#g 6#}#  %!/E(}q%!/E(~D%#g  #}#  %#@%#@%,a#}9#0 %()+/372HILOYaQ#* T!A4~E%!2!I#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!J!L#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!H!O#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!Y!a#0 %()6=?*2HILS_XD#}Q%#}r%.A!/&f%-./!7&9%-.7!3&9%-.3!6&1M,6!=G0 *! t)6._*!A!_Z      ;rWZ      1}Jw}V)&)8&}8>>>7M#H#}O#}o%v0%5)*! t)6._*!%&+}K+1!%&(p./!_#O.A& .3)1!(!3&+8-! E(!,=!3&/8,6-#   !5&9%-!3&TK-,7E(+,?!7E( ,*#g  #}#  %!7# +!#}=%#@%,2!2! E(h,0!6-#   #;%#@%#;%!?&6-!*#g 6#}#  %!7E(O!7E(2#g  #}#  %#@%#@%,2#}9!=!6&2}6,6-#   !7E(5,=!7E(6,?#g  #}#  %!7#g)E#}=%#@%,I!I!6!0-#   #;%#@%#;%!=&6-!?#g 6#}#  %!7E(h!7E(S#g  #}#  %#@%#@%,I#}9#0 %()+/372HILOYaQ,J#*  !3!5-!J!A!2#@%#}9!A!I#@%#}9#0 %()+/372HILOYaQ#}%#}k%}   !3&%-,3!/G0 **& !5!%!(!)!+2}_)5%*!5&9%-./47.J!).3)1!/4}f%!3#   ,L#N#* !!/!L&O#}0%4}i%#N!A#})%#* 2!/!L&=#}0%4}j%#N!2#})%#*  !/4}f%!3#  2,H#N#* c!/!H&O#}0%4}i%#N!A#})%#* 1!/!H&=#}0%4}j%#N!2#})%#* T!/4}f%!3#  !,O#N#* 9%!/!O&O#}0%4}i%#N!A#})%#* q!/!O&=#}0%4}j%#N!2#})%#* }-!/4}f%!3#  T,Y#N#* }L%!/!Y&O#}0%4}i%#N!A#})%#* W%!/!Y&=#}0%4}j%#N!2#})%#* x%!I4(!L#N,L#}|%4(!H#N,H#}|%4(!O#N,O#}|%4(!Y#N,Y#}|%.I!J!L47#})%#~-%!H47#})%#~-%!O47#})%#~-%!Y47#})%#~-%.J!/&f%-./!3&1M,3!6G0 *(1(1!J! #=(2#} ! #=(O!I#}J#c#~/+1!I4I#&!J4~B%#} #c#~/v0%& 5+*!7#?)}IW%.2!7#?)9W%.A! t)6,_Z  +   ;:}Av0%(1!%v+1#5                .I5%*!(!%&(8-.7#5                .I!5&9%-./!(.3)1!3!2!/E(+,6!/E( ,=#g  #}#  %!/#g !#}=%#@%,J!A!J#;%#@%#;%!6&6-!=#g 6#}#  %!/E(O!/E(2#g  #}#  %#@%#@%,J#}9!2!/E(5,6!/E(6,=#g  #}#  %!/#g E#}=%#@%,L!A!L#;%#@%#;%!6&6-!=#g 6#}#  %!/E(h!/E(S#g  #}#  %#@%#@%,L#}9#0 %()+/372HILOYaQ#*  !3!2!/E(y,6!/E(T,=#g  #}#  %!/#g c#}=%#@%,H!A!H#;%#@%#;%!6&6-!=#g 6#}#  %!/E(Z!/E(1#g  #}#  %#@%#@%,H#}9!2!/E(V,6!/E(}!,=#g  #}#  %!/#g ~*#}=%#@%,O!A!O#;%#@%#;%!6&6-!=#g 6#}#  %!/E(}H!/E(}4#g  #}#  %#@%#@%,O#}9#0 %()+/372HILOYaQ#* 2!3!2!/E(}F,6!/E(}-,=#g  #}#  %!/#g 9%#}=%#@%,Y!A!Y#;%#@%#;%!6&6-!=#g 6#}#  %!/E(8!/E(q#g  #}#  %#@%#@%,Y#}9!2!/E(K,6!/E(}B,=#g  #}#  %!/#g }I%#}=%#@%,a!A!a#;%#@%#;%!6&6-!=#g 6#}#  %!/E(z!/E(}S#g  #}#  %#@%#@%,a#}9#0 %()+/372HILOYaQ#* !!3!2!/E(~U%,6!/E(x%,=#g  #}#  %!/#g }L%#}=%#@%,Q!A!Q#;%#@%#;%!6&6-!=#g 6#}#  %!/E(}k%!/E(W%#g  #}#  %#@%#@%,Q#}9!2!/E(~@%,6!/E(}j%,=#g  #}#  %!/#g }U%#}=%#@%,S!A!S#;%#@%#;%!6&6-!=#g 6#}#  %!/E(}q%!/E(~D%#g  #}#  %#@%#@%,S#}9#0 %()+/372HILOYaQ#* T!I4~E%!J!L#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!H!O#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!Y!a#0 %()6=?*2HILS_XD#}Q%#}r%4~E%!Q!S#0 %()6=?*2HILS_XD#}Q%#}r%.I!/&f%-./!3&1M,3!7G0 *! t)6._*!I!_Z      ;rWZ      1}Jw}V)&)8&}8>>>7M#H#}O#}o%v0%5(*! t)6._!7#?)}IW%.2!7#?)9W%.A*!%&)}@+1!%&(p.7!_#O.I& .3)1!(!3&+8-!2!5&9%-!3&TK-, E(+,6! E( ,/#g  #}#  %! # +!#}=%#@%,J!A!J#;%#@%#;%!6&6-!/#g 6#}#  %! E(O! E(2#g  #}#  %#@%#@%,J#}9!2! E(5,6! E(6,/#g  #}#  %! #g)E#}=%#@%,L!A!L#;%#@%#;%!6&6-!/#g 6#}#  %! E(h! E(S#g  #}#  %#@%#@%,L#}9#0 %()+/372HILOYaQ,H#*  !3!5-!H!I!J#@%#}9!I!L#@%#}9#0 %()+/372HILOYaQ#}%#}k%}   !3&%-,3!7G0 **& !5!%!(!)!+2}_)*&%*./!5&9}7-}& !/*~-7//z7B/U(}e%}:!(&A}@+1!(&+p.2)1!%!J&(8-E( ,(&~c}ud}8 G+1!J&+8.H!(&~c}ud}8 e.()1!)!(}B,*&7C!H}6!*&%p&5C-&(8,*-,AE( &>>>>7C&999}V7~]+1!+!*-}?( ~G.S!/!*-}?( .Q4 &!M,0}& !Q~0.=(1!S~0,?}G,_R>>>>>>>7}Xc+1Z      }8B.7!=!_Ry}I}_&>7M~-w,3!3~:}R0%!3}/Z     1~c1}F+1Z      ;BZ        !3Z        }FD.75(*!3}V(&>7-}0Ry}Zr.75%*Z      }8B.7!Q}J    g0 !Q}J  q&}90 !=Z      !1w,3!3~:}R0 !=.6!?.3)1!6~:!6}R+1!6!6W.6!3!3~R}r~0,3!3w[0%5(**!6&~h!3}GR99999996}y~8}_M}UwZ     9}P1}F0 Z      ;:.7!6}V(,5& }H0 )1!3!7w.7!5&%}@.*!5&%M.5!*0 **(1!7}GR>>>>>>>>> }XR}x999999}8> }Y0 !?!=2~C),7Z      9P}A0 !7Z      ;G}F0 !7!7}GR9991}eR9999B}Xr,3}M}/!3Z      !}Tw}F0 !0!?#O!3#,%2~+)Z 2    ;:Z u>>>>}N:4~^%!=#, ,O!0# + ,I#@%,Y#. !Y#.%}M!I#5                #@%!O!0# +2#@%#;%!O!O4/#@%,L!L!O#^%#^%,a#^%,O!I!I4/#@%,L!L!I#^%#^%,I#^%,L#@%!a!L#@%!O!I#@%!a!I#@%!Y#^%#;%#;%#;%#;%,L#. !L#.%}MWZ        }FD!3w.7*!0&!-}& !A(}e!7}r! v0 X!7}GRy}I}_&>7M,5&A&> ! &%}a,0D,*}P+1}J   z}J  9B!0D5%*!5&%!*M,*!*!5}4D,5!*M&?&7!0D,*8!7!*!5M&>7-}0Ry}Zrw}u}V)-&28~.*!A}?( }j}!( *!(&%M!(C,(0 **!J&%-,J!2G0 ***}/%(%U%B(1(1! &A-&qC,)! }@+1)1!%! &(8-& P( ! &%-, !)G0 5(* *!)0 5%*!%!)&(8-. )1!%#   !(#})%!%#  2#})%!%#  !#})%!%#  T#})%.(!%&1M,%! G0 **!(#D !(#D%-!(#D(-!(#D)-*~6%(+B%U! &A-&qC,)! }@+1)1!(! &(8-& P( ! &%-, !)G0 **2~Q)./!%. !)+1!(!)&(8-.))1! !7!/!(#   !(#  2#},%!(#  !!(#  T#},%#m#[#}F,+&>%C,3&)8-#(  #}t%#*  ! !3k&%8-, !/!+&6p,+&)8-#(  !7#}t%4}g%#}t%#*  ! !+k&%8-. !74}|%#}t%.7!(&1M,(!)G0 **! !%M&%n*}^%()U%B! &A-&(p&}V>>>)C,=+1!+#H.6!/#H.7& . )1!%! &+8,+-!6!)! &)8-#+  #})%,3#*  !(!+-!3!7!3#050JA2HILOYaQS_XD#~l%#*  !3.7! &%-, !=G0 ***~1%((U%B! &A-&(p&}V>>>)C,3+1!)#H./& . )1!%! &+8,)-!(!)-#   ,+#5                !+#050JA2HILOYaQS_XD#})%,+#5                !+#06=?*50JA2HILOYaQ#})%,+!/#})%#*  !/!+!+#050JA50JA50JA50JA#})%./! &%-, !3G0 ***}0/%3B4 &9!M,/}& )1!/!+&+8-#5                #*+ !+&%-,+&9(G0 *! &qC,++1!(!+-.+!/&96-.3!/&92-.7!/&9S-.6)1!/!(}1  &(8-,)!)E( &%-P( !3!(}1 %&(8-,)!)E( &%-P( !7!(}1 (&(8-,)!)E( &%-P( !6!(}1 )&(8-,)!)E( &%-P( !/!(}1 +&(8-,)!)E( &%-P( !3!(}1 /&(8-,)!)E( &%-P( !7!(}1 3&(8-,)!)E( &%-P( !6!(}1 7&(8-,)!)E( &%-P( !/!(}1 6&(8-,)!)E( &%-P( !3!(}1 =&(8-,)!)E( &%-P( !7!(}1 ?&(8-,)!)E( &%-P( !6!(}1 *&(8-,)!)E( &%-P( !/!(}1 5&(8-,)!)E( &%-P( !3!(}1 0&(8-,)!)E( &%-P( !7!(}1 J&(8-,)!)E( &%-P( !6!(}1 A&(8-,)!)E( &%-P( !(&2-,(!+G0 *!+.(*! &AC, +1& .+)1!%!(!+-}1  &(8-,3!3E( &%-P( !+&%-,+! G0 **!/&9S-.3!/&92-.7!/&96-.6& .+& .()1!%!+&(8, -,)!)E( ! !3-E( ! !7-E( ! !6-E( ! !/-E( ----, P( !+&%-,+!(! D.(!+&9(G0 *!/&9!-}& !(*}u%%)B(1! v+15%*!)v+1)1!/!(!7&(8-E( !+M,)}@+1!%!)&(8-,)!)E( &%-P( &%.3*!7&%-,7! G0 *5%*)1!/!(!7&(8-E( !+M,6}@+1!%!6&)8-,3!3}() !)!7&)8-}() z}%) &%.3*!7&%-,7! G0 **!3*~b%((B%}:! +1)1(1!(!+&)8-}() ,/R>>>>>>>>> }Xc0 !/R9999999}8> }XR9999999}8> }C0 &%!/Ry}I}_&>AC,)!)&%~]D,)!%E( }*+1!%!)P( *!)!%E(+~]0 !%!)P(+*!+&%-,+! G0 ***~7((3B)}:! +1)1(1!(!=&(8-E( !+M,6!/}K0 !%!3!6K&)8-.6!)!=&)8-}() ,JR9999999}8> }X.A!JR>>>>>>>7}X.2(1!JR>>>>>>>>> }Xc0 !AR9999999}8> }C0 !6!6}() R(}y}%) &%.*&%!JRy}I}_&>AC,?!?&%~]D!7M,5&/p,0&/-!3}@0%!6!0&)8-,6!6}()6!JR:}pR%}y,JR99999996R !?D!2}y,A!5&lC,?}0}Z,2R>>>>A}X}:z}%)6!6!6}()2!2R!}I!J}:z}%)2!6!6}()S!AR!}I&!!?M}0}I!J}:z}%)S5%*(1!Ac+1!6!6}() R%R(!JR ~/D}y}%) 5%*!6!6}() &+!JR:}I}_8}0R5!2cD}y}%) *&%.**!=&%-,=! G0 **!**}+%)(B%}:%z4 &2M,/}& !/& }  A!/& }O 0!/!+& G}  5!/!)&~u6MP(6!/!(&%MP(+! +1)1R%.7Z       9.6!%!(!3K&)8-,)}() R%};+1!/&+-!)&6-&%2/.6!)}() .7*!%!3&)8-!6Z      ;B!7R+}Xc,)DZ      ;>Z      }8B!)D!7R6}XcD}>) !3&%-,3! G0 **!/&2-}& *}-%(B(1! v+15%*)1!(!%!)-#   #5                #4#}F&Be&>>)&B! !)M,(8&Be!(&2}KDCk-.(!)&2-,)! }*0 **!(*~r%(/B%U2~Q).3!%.)! +1)1!)!6!3!(!/-#   #5                #4#}F&Be&>>)&B! !/M,+8&Be!+&2}KDC,+&>%C,7&)8-#(  #}t%#*  !)!7k&%8-,)!3!+&6p&>%C,+&)8-#(  !6#}t%4}g%#}t%#*  !)!+k&%8-.)!64}|%#}t%.6!/&2-,/! }*0 **!)!%M&%n*~l%(/U%z! +1Z      ;:!/}U,*}o#O.7Z      ;:!+}U}o#O.6!)#H.=!*#O.?& ./)1!%!/&(8-!6!=!(!/&%8-#~o  #~S%#})%#}=%4} #;%#@%#n,3!?!7!34} #;%#@%#n#@%#^%4}B#;%,3!3#0 %()6=?*2HILS_XD#}s   !/&(-,/! }*0 ***}z?)6}:)UAB4 &2M,a}& !%.O(1!3v0 ! v0 R9999999}8> R9999999f> !)&6}a,D,YDR !7&+C,QD.5R R!!YD.*&)&(!DD.h!7&+p&%C&%M}q!7&6C}0RV}Z},,=!=R999999999B}X,0!=!QD,6},.J!6#I.H!6R!}I}_#H.I!3&%M,_& !3&H}*D&+8.l!3&2}@.b)1!(! !/!+M,7! !7}*D,i!)K,7-.Y(1!7v0 !O!l-.X!(.7)1(1!7!(M!hp!+-!3}*0 !X}() .6(1(1(1(1(1!Qv+1!6!J},.6!Dv0%!7!Y}K03!6#I.2)1!2!7#   !H#}C#~C%!2!7#  2!H#}C#~C%#},%!2!7#  !!H#}C#~C%!2!7#  T!H#}C#~C%#},%#m#}F,L&>>)G0)!7&1M,7!Y}*0 *53*!6!=},,6!6R:}p,6},!6}e!X~h(5R:}Z}y!0},.6!)&6}a+1!7!Y}K03!6#I.2)1!2!7#   !H#}C#}H!2!7#  2!H#}C#}H#},%!2!7#  !!H#}C#}H!2!7#  T!H#}C#}H#},%#m#}F,L&>>)G0+!7&1M,7!Y}*0 *53*!7!Y}K0/!6R!}I}_#H.2)1!2!7#   !I#}C#}a!2!7#  2!I#}C#}a#},%!2!7#  !!I#}C#}a!2!7#  T!I#}C#}a#},%#m#}F,L&>>)G0/!7&1M,7!Y}*0 *5/*!7!Y}K0+!6R!}I}_#H.2)1!7#   !I#}C!2#}T!7#  2!I#}C!2#}T#},%!7#  !!I#}C!2#}T!7#  T!I#}C!2#}T#},%#m#}F,L&>>)G0)!7&1M,7!Y}*0 *5+*!7!L&Be}B&(8-.75)*!7!L&Be}B&(8-.75(*!7!L&Be}B&(8-.75%*!7!L&Be}B&(8-.7*!7!Y}K0%R>>>>>>>>> (}:!)&6}a+1!7}() 5%*!7~h( R!}Z*,6R>>>>>>>>> }X,?!6R:}p,A},!A}e!?!5~%D!6!QD!=},.?(1!7!(M!hp!+-,L!3}*,Sv+1!?!X}() }#0%*!a!6R:}I~#(5!a!LP(6!a!?}%) !bv+1& .S(1!L!_!L!_}*D,Lv0 )1!?!O!L&+8-,!&2M,.}() }#+1!L.S5(*!!!.# ) #*) !L&%M,L0 **!O!S&+8-!a# ) #*) 5%*!O!3!3!L&Be-& !SD!a2}Q)*!)!7-,7!Y}*0 **!+!i-!/}*0%!_.7!b+1)1!a!O!7&+8-,(# ) #*) !(!O}() }%) !(!O}()6}%)6!O!7& !a2}Q)!7&%M,70 **& .7(1!Qv+1)1!O!7&+8-,(!(}() !=},!*}I}%) !7&%-,7!3G0 5(* *)1!O!7&+8-,(!(}() !=},,6!6R:}p,6},!6}e!(~h(5R:}Z}y!*}I}%) !7&%-,7!3G0 **!O!3&+8-.O& .+!Y.(! !iM, 0 **!a&2-}& !O!%M&+n*}W%(+B)}:!)E(5.7!)E(6.3!)}() .6(1!%!(&%8,/&%}6,+~]+1!(.)5%*)1! !%!/&(-,)~]+B!+/!+! !)&+8-,)}() ,=! !+&+8-,/}() ,?~/!)E(6!/E(6}@!=!?}CC}6-*,)&+8-,+}() ,=!6}D+1!(.)5(*!3!+E(6}@!6!=}CC+1!(.)5(*! !(&+8-!+# ) #*) !).(!)&%8,/&%}6,+!%}*0 **! !)&+8-, !7P(5! !3P(6! !6}%) *}  ! &A-&qC, +1! !%-. )1!%!(#   #[#*  !(&2-.(!%&2-,%! G0 ***~o%%U! &A-&qC, +1! !%-. )1!%!(#   ,)&7#K!)#5                #}&4b#N#c#*  !(&2-.(!%&2-,%! G0 ***~# ! &%8&i-&}-C, +1! !%-. )1!%!(#   #}x%#*  !(&2-.(!%&2-,%! G0 ***}-%%U! &%8&i-&}-C, +1! !%-. )1!%!(#   ,)&A#~b%!)#5                #}w4D#N#c#*  !(&2-.(!%&2-,%! G0 ***~/ ! &%8&i-&}-C, +1! !%-. )1!%!(#   #5                #}w4D#N#*  !(&2-.(!%&2-,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #}M%#*  !%!(#  2#}M%#* 2!%!(#  !#}M%#* !!%!(#  T#}M%#* T!(&1M.(!%&1M,%! G0 ***~_%%%U! &(8&V-&1C, +1! !%-. )1!%!(#   ,)&l#}q%!)#5                #}!4Q#N#c#*  !%!(#  2,)&l#}q%!)#5                #}!4Q#N#c#* 2!%!(#  !,)&l#}q%!)#5                #}!4Q#N#c#* !!%!(#  T,)&l#}q%!)#5                #}!4Q#N#c#* T!(&1M.(!%&1M,%! G0 ***r% ! &(8&V-&1C, +1! !%-. )1!%!(#   #5                #}!4Q#N#*  !%!(#  2#5                #}!4Q#N#* 2!%!(#  !#5                #}!4Q#N#* !!%!(#  T#5                #}!4Q#N#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #~(%#*  !%!(#  2#~(%#* 2!%!(#  !#~(%#* !!%!(#  T#~(%#* T!(&1M.(!%&1M,%! G0 ***}W%%%U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)&:#}z%!)#5                #~+%4}?#N#c#*  !%!(#  2,)&:#}z%!)#5                #~+%4}?#N#c#* 2!%!(#  !,)&:#}z%!)#5                #~+%4}?#N#c#* !!%!(#  T,)&:#}z%!)#5                #~+%4}?#N#c#* T!(&1M.(!%&1M,%! G0 ***~I% ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #5                #~+%4}?#N#*  !%!(#  2#5                #~+%4}?#N#* 2!%!(#  !#5                #~+%4}?#N#* !!%!(#  T#5                #~+%4}?#N#* T!(&1M.(!%&1M,%! G0 ***M ! &(8&V-&1C, +1! !%-. )1!%!(#   #~X%#*  !%!(#  2#~X%#* 2!%!(#  !#~X%#* !!%!(#  T#~X%#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #~X%#*  !%!(#  2#~X%#* 2!%!(#  !#~X%#* !!%!(#  T#~X%#* T!(&1M.(!%&1M,%! G0 ***~_(%%U! &(8&V-&1C, +1! !%-. )1!%!(#   ,)#5                #Z4!#N!)#5                #}J4~M%#N#c!)!)#R!)#N#c#*  !%!(#  2,)#5                #Z4!#N!)#5                #}J4~M%#N#c!)!)#R!)#N#c#* 2!%!(#  !,)#5                #Z4!#N!)#5                #}J4~M%#N#c!)!)#R!)#N#c#* !!%!(#  T,)#5                #Z4!#N!)#5                #}J4~M%#N#c!)!)#R!)#N#c#* T!(&1M.(!%&1M,%! G0 ***| ! &)8&}8 -&9BC, +1! !%-. )1!%!(#   #~_%#*  !%!(#  2#~_%#* 2!%!(#  !#~_%#* !!%!(#  T#~_%#* T!(&1M.(!%&1M,%! G0 ***| ! &+8&;%-&9}:C, +1! !%-. )1!%!(#   #~_%#*  !%!(#  2#~_%#* 2!%!(#  !#~_%#* !!%!(#  T#~_%#* T!(&1M.(!%&1M,%! G0 ***}|(%%U! &)8&}8 -&9BC, +1! !%-. )1!%!(#   ,)#5                #}P44#N!)#5                #}*4}A#N#c!)!)!)#}4#N#c#*  !%!(#  2,)#5                #}P44#N!)#5                #}*4}A#N#c!)!)!)#}4#N#c#* 2!%!(#  !,)#5                #}P44#N!)#5                #}*4}A#N#c!)!)!)#}4#N#c#* !!%!(#  T,)#5                #}P44#N!)#5                #}*4}A#N#c!)!)!)#}4#N#c#* T!(&1M.(!%&1M,%! G0 ***~9%%(B! &A-&qC, +1! !%-.3!/&Be, &(8&2C./! &)8&2C.7! &+8&2C. )1!%!+#   !)#   !(#   #5                #4#};#*  !+!/-.+!)!7-.)! !(-.(!%&2-,%!3G0 ***~E%(%U(B! &%8&i-&}-C, +1!/&Be&)8&!C.7!/&+8&Be,/&!C.6!/&2C./! !%-. )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%H(I)L+O/Y3a7Q#};#*  !%!+#  2!)#  2!3!3#06S=_?X*D5h0bJiAl#};#* 2!+!7-.+!)!6-.)!(!/-.(!%&!-,%! G0 ***~B(((U(B! &(8&V-&1C, +1!/&+8&Be,6&f C.=!/&Be&/8&f C./!6&2C.6! !%-. )1!%!+#   !)#   !(#   #5                #4,3!3#0 2%H(I)L+O/Y3a7Q,7!7#0 %2H()IL+/OY37aQ#};#*  !%!+#  2!)#  2!7!7#06=S_?*XD50hbJAil#};#* 2!%!+#  !!)#  !!3!3#06S=_?X*D5h0bJiAl,3!3#0 %2H()IL+/OY37aQ#};#* !!%!+#  T!)#  T!3!3#06=S_?*XD50hbJAil#};#* T!+!=-.+!)!/-.)!(!6-.(!%&1M,%! G0 ***~++()U(B! &)8&}8 -&9BC,=+1!/&Be, &/8&9%C./! &38&9%C.?! &+8&2C. !%!=-.=)1!%!+#   !)#   !(#   #5                #4,3!3#0 2%H(I)L+O/Y3a7Q,7!7#0 %2H()IL+/OY37aQ,6!6#0 %()2HIL+/37OYaQ#};#*  !%!+#  2!)#  2!6!6#06=?*S_XD50JAhbil#};#* 2!%!+#  !!)#  !!7!7#06=S_?*XD50hbJAil,7!7#0 %()2HIL+/37OYaQ#};#* !!%!+#  T!)#  T!7!7#06=?*S_XD50JAhbil#};#* T!%!+#  1!)#  1!3!3#06S=_?X*D5h0bJiAl,3!3#0 %2H()IL+/OY37aQ,7!7#0 %()2HIL+/37OYaQ#};#* 1!%!+#  c!)#  c!7!7#06=?*S_XD50JAhbil#};#* c!%!+#  }-!)#  }-!3!3#06=S_?*XD50hbJAil,3!3#0 %()2HIL+/37OYaQ#};#* }-!%!+#  q!)#  q!3!3#06=?*S_XD50JAhbil#};#* q!+!/-.+!)!?-.)! !(-.(!%&9%-,%!=G0 ***}N6(+U(B! &+8&;%-&9}:C,?+1!/&Be, &38&9(C./! &78&9(C.*! &+8&2C. !%!?-.?)1!%!+#   !)#   !(#   #5                #4,7!7#0 2%H(I)L+O/Y3a7Q,3!3#0 %2H()IL+/OY37aQ,6!6#0 %()2HIL+/37OYaQ,=!=#0 %()+/372HILOYaQ#};#*  !%!+#  2!)#  2!=!=#06=?*50JAS_XDhbil#};#* 2!%!+#  !!)#  !!6!6#06=?*S_XD50JAhbil,6!6#0 %()+/372HILOYaQ#};#* !!%!+#  T!)#  T!6!6#06=?*50JAS_XDhbil#};#* T!%!+#  1!)#  1!3!3#06=S_?*XD50hbJAil,3!3#0 %()2HIL+/37OYaQ,6!6#0 %()+/372HILOYaQ#};#* 1!%!+#  c!)#  c!6!6#06=?*50JAS_XDhbil#};#* c!%!+#  }-!)#  }-!3!3#06=?*S_XD50JAhbil,3!3#0 %()+/372HILOYaQ#};#* }-!%!+#  q!)#  q!3!3#06=?*50JAS_XDhbil#};#* q!%!+#  9%!)#  9%!7!7#06S=_?X*D5h0bJiAl,7!7#0 %2H()IL+/OY37aQ,3!3#0 %()2HIL+/37OYaQ,6!6#0 %()+/372HILOYaQ#};#* 9%!%!+#  x%!)#  x%!6!6#06=?*50JAS_XDhbil#};#* x%!%!+#  W%!)#  W%!3!3#06=?*S_XD50JAhbil,3!3#0 %()+/372HILOYaQ#};#* W%!%!+#  }L%!)#  }L%!3!3#06=?*50JAS_XDhbil#};#* }L%!%!+#  f%!)#  f%!7!7#06=S_?*XD50hbJAil,7!7#0 %()2HIL+/37OYaQ,3!3#0 %()+/372HILOYaQ#};#* f%!%!+#  }+%!)#  }+%!3!3#06=?*50JAS_XDhbil#};#* }+%!%!+#  u%!)#  u%!7!7#06=?*S_XD50JAhbil,7!7#0 %()+/372HILOYaQ#};#* u%!%!+#  ;%!)#  ;%!7!7#06=?*50JAS_XDhbil#};#* ;%!+!/-.+!)!*-.)! !(-.(!%&9(-,%!?G0 ***~,=)?B6U/z4 &9SM,7}& &}Lu?t) Z        [+14 &W%M,/}& !/#5                #*+x%!/#5                #*+9%Z      ;:.S&%.3)1!Q._!/!S,X(z(1!3&f }K+1!3}UZ      x:w.Q!3&~(%}*0%Z      ;r.SZ      21!Q}M5(*Z      ;:.S!3}UZ      x:w5%*Z       1!Q}M.SZ      ;:*,Qw!_!Sw}M,DZ        WZ      ;:!_!Qw!X!SwW,_Z        W}o,Xw#O4~ %#N,A#*+1!/!X#O!D#O!_#O!A#@%#^%#5                !A#5                #@%#^%#;%#@%,2!2!A#;%,A!A!A#@%,A#@%!A!A!A4C#@%4~_%#;%#@%4n#;%#@%4}d%#;%#@%#;%#*+c!/!/# +x%#*+T!/!/# +c#*+2!/!/# +9%#*+!!/!/# +1#*+ !/&u -!/&!-!/2~B)!/!/# +q#*+x%!/!/# +}-#*+9%!3&+8!/# +9%!/# +x%#0 %()+/372HILOYaQ#*+Wu?!3&%-,3&}x(G0 *!/&W%-}& *!%+1!%&%-,0.?)1&!!0!*M,/&%p,3!3&!}KD!7&9+-!)!*&)8,=-!+!=-! H( !/&(}K+1&!&%!?&%p,/!/&%~]D,/!/&!}KD.5& ./)1!7&9+-!/&}+ K-,3!3# +T,L!3# + ,H44!H#~ %!3# +!,I#}n%#}W%,2#@%4}C#;%4};#;%,A#@%!3# +2,O!I!2#@%4}C#;%4};#;%,2#@%#^%#*+T!3!I!A#@%!H!2#@%#^%#*+!!3!O!A#@%!L!2#@%#;%#*+2!3!H!A#@%!I!2#@%#;%#*+ !7!/&+8-4}N%!A!A4+#N44!2#^%#}C#;%#^%&+#}[%4;%#~-%#*+ !/&%-,/!5G0 *!(!=-.=& ./)1!=!/&+8,6-!7&9+-!/&}+ K-,3# +1!7!6-,6E(6,J&Wu?-!6E( ,6#g Wu?#}#  %,244!3# + ,H!3# +2,I#;%#}W%,L!3# +!,O!3# +T,Y#;%#@%4~ %#N,A#;%,a!A!a!2#^%#^%!L!O!H!A#@%#^%!Y!I!A#@%#^%#;%#@%,2!2!A#;%,A!A!A#@%,A#@%!A!A!A4C#@%4~_%#;%#@%4n#;%#@%4}d%#;%#@%#;%!J&~Du?-!6#g ~Du?#}#  %#;%#;%#;%#c#*  !/&%-,/!5G0 **!?&1-.?!*&1M,*!%}*0 **!7&9S-}& *}x((3U)B! +1)1!)!?&+8,5-#   ./!%!?&}+ K-,*!(!5-#   ,+4+#N#*+1!*!+#~ %,+4+#N44#c!+!+!/!+!/#~ %#}n%#5                #G44#N#c,3#~ %,6#}n%4^%#}n%4?#N,74?#}44@%!7#}b%#N,7#@%!+4?#G#};,+4y#N,=#*+!!*!/4+#N44#c!7!3#@%!64?#G#};,/4y#N,3#*+ !*!+!=#^%#*+T!*!/!3#^%#*+2!?&%-,?! G0 ***>%(+U%B! +1& .))1!%!)&}+ K-,6!(!)&+8-#   ,/4+#N#*+1!6!/#~ %,+4y#N,7#*+!!6!+!7#^%#*+T!644!/!/#@%,/#^%,7!/#~_%!74}A#;%#^%!+!+4/#@%,3!3!+#^%#^%,+#^%,3!3#@%!+!3#@%,3!3!+!+#@%!/#^%#;%#;%#;%#^%,/#;%#}N%,34y#N,+#*+ !6!/!7!+!+#@%#^%#;%!3!+#;%4}W%#}n%#}W%#*+2!)&%-,)! G0 ***96(*U?B4 &9hM,H}& !%+1! &%}a,A}0#I.5#5                4~,%!AD.0!%&%-,Q.Y)1&!!Q!LM,A&%p,I!I&!}KD!H&92-!)!L&)8,O-,a2}{)(1!A&(}*0 &!&%!Y&%p,A!A&%~]D,A!A&!}KD.I& .A)1!H&92-!A&TK-,S# +!.3!H!A&38-,2!S# +2,64~;%#N,/!/#@%,+4g#@%,744#;%,=#*+!!2!/4~7%#@%!+#@%,*!/#;%,?#*+ !2!7!=4}A#;%#^%!+!6!/#;%!3!6!/#^%#;%,3#@%,7#;%,+!+#@%!+!+!+!+!+4}n%#@%4}8%#;%#@%4}v%#;%#@%4}l%#;%#@%4~!%#;%#@%4}V%#;%#@%!74g#@%#;%#;%#*+T!2!*!?!/#^%#^%!3!7!/#@%!3!+#@%#;%4~7%#@%#;%!+!6#@%!+!+!+!+!+!+4#%#@%4}=%#;%#@%4>%#;%#@%49(#;%#@%4}x(#;%#@%4}^(#;%#@%4}X(#;%#@%#;%#;%#*+2!A&%-,A!IG0 *!(!O-.O& .A! &(}a+1)1!O!A&+8,2-!2!a-#   ,6!H&92-!A&TK-# + !5#}h%,+!+#0 %() %()6=?*6=?*4Q#N#}M%,+4+#N44!H!A&38-,2# +2,3!2# +T,7!+#};,/!/!2# + ,=!2# +!,*!+#};,?#;%,/!?#^%#^%!/!/4}y(#N,/#^%#;%,?!/#;%#}W%,J!*!=!+#};,=!7!3!+#};,3#;%,+!/!J!+!3!+!=#^%#^%,/#;%#@%4~ %#N,+#@%#^%!/!?!+#@%#^%#;%#@%!+#;%#}C!6#~ %!0#}*#};#*  !A&%-,A!IG0 5(* *)1!O!A&+8,2-!2!a-#   ,/!H!A&38-,2# +!!2# +T#;%!2# + !2# +2#;%!H&92-!A&TK-# + !5#}h%,+!+#0 %() %()6=?*6=?*4Q#N#}M%#};!+&~##~2%4+#N#}C!/#~ %!0#}*#};#*  !A&%-,A!IG0 **!Y&1-.Y!L&1M,L!%}*0 **!H&9h-}& *~G/%(B4 &u+M,(}& !(#5                #*+}L+!(#5                #*+x+!(!(# +}L+#*+}L(!(!(# +x+#*+x(!(!%#*+W+!(!%#~_%#*+9+!(!(# +W+#*+W(!(!(# +9+#*+9(!(&f+-!(&W(-!(&9(-2~J)!(#5                #*+;)!(!%#*+u)!(!(# +;)#*+}+)!(!(# +u)#*+f)!%#~ %,%!%4},(#@%,%#}P#~/+1&%.))1!(!(# +;)#*+;%!(!(# +}++#*+}+%!(!(# +u)#*+u%!(!(# +f+#*+f%!(&W)-!(&u%-!(&f%-2~J)!(!(# +}L)#*+}L%!(!(# +W)#*+W%!(&u)-!(&W%-!)}U#O2~M)!(!(# +;)#*+x%!(!(# +u)#*+9%!(&u(-!(&9%-!)&%8&%}6}U#O2~M)!(!(# +}+)#*+q!(!(# +;(#*+c!(!(# +f)#*+}-!(!(# +u(#*+1!(&9)-!(&u -!(&1M2~B)!(!(# +x)#*+}+)!(!(# +9)#*+f)!)&%-.)!(# +u)#~ %!%#}P#~/0 **!(4}Z(#*+}+(!(!(# +}+)#*+T!(!(# +}+(#*+2!(4}p(#*+f(!(!(# +f)#*+!!(!(# +f(#*+ ! !(&!-!(2~J)!(&u+-}& *}^)((B=U4 &W%M,/}& !/&9%-,34~^%!)#, ,?!(#O!(!+~4w#,%,0#;%,74}I(#N,*2~+)!/#5                #*+q!/! #O#*+}-!/# +9%.6!/# +x%.J!/!%#?) #*+1!/!%#?)6#*+c!/!/# +q#*+T!/!/# +c#*+2!/!/# +1#*+ !/!/# +}-#*+!!3!/&!-!/2~J)!/t)x%. !/# +9%.=!/&W%-}& !=!6!6#06=?*50JAS_XDhbil,A#;%,5!6#^%#. !J!7!*#^%!0!7!?#^%,6#^%!?!7!6#^%#^%#;%#;%!*#}W%4c#@%#;%,7!7#06=?*50JAS_XDhbil#. ! !7#. }MW!A!5!=#^%,7#^%!=!5!7#^%#^%#;%#. WW*~A6()B)U4 &97M,+}& !+! }>)}U/!+! }>)}L/&%!+&9/-!+&}L/-2}{)(1!+E(9/&)C,/v+1!(. 5%*)1!%. !/&%}@.3!(~4.%!/&%M./! .(!30 **!+!+# +W/,7!7!+# +x/,=#;%,7!=#^%,6#^%!=!7!6#^%#^%#;%,=#*+}+/!+!+# +}+/,6#*+}+)!+!6#*+}L)!+!7#*+f/!+!+# +f/,6#*+f)!+!6#*+W)!+&u3-!+&f)-!+&W)-2~J)!+#5                #*+}+3!+44#*+f3&X./)1!+!+# +;3#*+x)!+!+# +u3#*+9)!+&W3-!+&9)-!/!/&BeK~-#O&%!/M!/K~-#,%2~M)!+!+# +}+3#*+;(!+!+# +}L3#*+}+(!+!+# +f3#*+u(!+!+# +W3#*+f(!+&93-!+&u(-!+&f(-2~J)!+#5                #*+;/!+!+# +x3#*+}L(!+!+# +;/#*+x(!+44#*+u/!+!+# +93#*+W(!+!+# +u/#*+9(!/&(}@.3!+&f3-!+&W(-!+&9(-2~B)!/&(M./!30 *!+!=Z        #,%#*+}L3!+!+# +}+3#*+;%!+!+# +}L3#*+}+%!+!7Z      ;:#,%#*+W3!+!+# +f3#*+u%!+!+# +W3#*+f%!+&u+-!+&u%-!+&f%-2~J)!+#5                #*+}++!+!+# +;+#*+}L%!+!+# +}++#*+x%!+!%#O! #,%#*+f+!+!+# +u+#*+W%!+!+# +f+#*+9%!+&u3-!+&W%-!+&9%-2~J)!+!+# +;3,7!7#06=?*50JAS_XDhbil#*+}+3!+!+# +;3#*+q!+!+# +}+3#*+c!+!+# +u3,7!7#06=?*50JAS_XDhbil#*+f3!+!+# +u3#*+}-!+!+# +f3#*+1!+&9+-!+&u -!+&1M2~B)!+#5                #*+;)!+!+# +x+#*+T!+!+# +;)#*+2!+!)#O#*+u)!+!+# +9+#*+!!+!+# +u)#*+ !+&W+-!+&!-!+2~B)!+t)W+. !+&97-}& ! *~F/(2U%B! &%-, &(}K+1! &%p.O!)#?) ,*!)#?)6,5#;%.0& . )1!%! &+8,)-!*!(!)-#   ,/4}B#@%!/!/4k#}*,3#};,74-#}h%,+!+#0+/3750JAOYaQhbil&O#}q%#}=%!34M#N#^%,J!7!+4~%#N#}b%,34K#;%,+#D &+8&9:-# + ,A!+#D(&+8&9:-# + ,2#0 %()+/372HILOYaQ,H#;%,7!3!+4|#;%,3#^%,I!3#}W%,+4y#N,64]#@%,L#;%,=4y#N,?#@%!5!?#@%!0!=!?#^%!L!=!7#^%#^%!H!7!J#^%#^%!A!2#06=?*50JAS_XDhbil#;%!I!3!6#@%#^%!3#}W%#5                #;%!+!+#@%!+!+!+!+!+!+!+4C#@%4}6#;%#@%4e#;%#@%48#;%#@%4n#;%#@%4p#;%#@%4~K#;%#@%4g#;%#@%#;%4c#@%!64}S#@%#;%#;%#;%#;%#@%#;%#;%4~%!/!/#5                #G#};47#5                !/4}?#}b%,+#b R>>>>>>>7}YDRBR !+#b%R>>>>>>>7}YD#i%47#5                !/4)#N4k#}b%,+#b R9999999;> }YDRBR !+#b%R9999999;> }YD#i%!/#5                #~C%#N#c#};!/#5                #}*#c#*  ! &%-, !OG0 ***}S%)U! !%# + ,+!(# + ,)#;%,/!%# +2!(# +2#;%!)!/!+#^%,)#^%!+!/!)#^%#^%#;%#;%,)#;%,+#*+ ! !)!+!/#^%,)#^%!/!+!)#^%#^%#;%#*+2*~P%%/U! !(# + ,)!%# + ,+#@%,7!(# +2!+#@%!)!%# +2#@%#;%!)!)4/#@%,/!/!)#^%#^%,)#^%,/!+!+4/#@%,3!3!+#^%#^%,+#^%,3#@%!)!3#@%!/!+#@%!)!+#@%!7#^%#;%#;%#;%#;%,)#;%,+#*+ ! !)!+!7#^%#^%#*+2*~7%%3U! !%# + ,)!(#}W%,+!%# +2!)!+!(#@%,)!(#5                #@%!+#5                #@%#;%!(!(4/#@%,/!/!(#^%#^%,/#^%,7!+!+4/#@%,3!3!+#^%#^%,3#^%,6#@%!/!6#@%!7!3#@%!/!3#@%!)#^%#;%#;%#;%#;%,/#;%,3#^%!/!3!)#^%#^%#^%#;%!(#}W%,(#;%,)#*+ ! !(!)!+#^%#^%#*+2*~i3(5U(B!%!%4-#}h%,=4~%#N#}b%,%!%4K#;%,?4|#;%,)#^%,+!)!%#;%,(#}W%,)!)#@%./#5                .%&3.J)1!/!%#@%!J&+8#?)x}@#;%.%!J&)}@.A!J&%M.J!A0 *!)!)4/#@%,3!3!)#^%#^%,3#^%,6!6#@%!3!6#@%,7!7!3!3#@%!/#^%#;%#;%#;%!)!+!(!)#@%,7#^%!(!(4/#@%,+!+!(#^%#^%,+#^%,*!6#@%!+!6#@%!3!*#@%!+!3#@%!7#^%#;%#;%#;%#^%!(#}W%,*#@%,(!(#;%#;%.5!/!/4/#@%,(!(!/#^%#^%,+#^%.7#5                .(&(.J)1!5!%#@%!/!(#@%#;%!7!%!%4/#@%,(!(!%#^%#^%,(#^%,0#@%!+!0#@%!7!(#@%!+!(#@%!/!%#@%,%#^%#;%#;%#;%#;%!J,A&+8,J#?)}j}@#;%!%!%!J#?)x}@,(#;%,%!(#^%#^%#;%.(!A&%M.J!A0 *! !)!%#@%,/!?#D &+8&9~r -# + ,+!?#D(&+8&9~r -# + ,7#0 %()+/372HILOYaQ,5#;%,?!=&y#}z%,=!=#0 %()6=?*2HILS_XD#}=%,=#;%,0#*+ ! !?!0!=#^%#^%!*!%#@%!)!(#@%#;%!6!%!%4/#@%,)!)!%#^%#^%,%#^%,)#@%!3!)#@%!6!%#@%!3!%#@%!/#^%#;%#;%#;%#;%!+!7#06=?*50JAS_XDhbil#;%!/!?!5#^%#^%#;%#5                #;%#;%#*+2*~63+3B7U3}:/z4 &TM,3}& ! +1)1!%!+&TK-,/!(!+&+8-,)#   ,?4~&(#@%4}5#;%,=#*+ !/4}5!=#^%,=4~p(#@%,5!=4~G(#@%,0!?!=4~b(#@%#;%,J#;%,?#;%,A#*+2!/!=4~9(#@%!0!?!J#^%#^%#;%!5!A!?#^%#^%#;%#*+!!*!)#   #~ %4}t(#}P#c.*!+&%-,+! G0 **(1!*#~/v0 ! &%8,7v0 & .+)1(1!(!+&)8-t) ,a}/Z      T&}Fv0 !a}GR>>>>>>>>> }XR>>>>>>>}n> ~%0 Z        .Q4 &W%M,)}& !a,_}G,2R>>>>A}X.H!2R!}IR>>:}XR99f }y.I&/./!2Ry}I}_&>AC&~;7M, &/p.6! &lC}0.LR .2)1!)&9%-!/, &(8-! !6-&>>>:C&(8,/~h(x};R!}Z!/&~U~E -~h( }y!L}ZR!}I,O!H}:!2R>>>>A}Xz,Y~#( !I!O}:!2R!}Iz!YR!}Iz.2! &%M./! 0 *Z      2~#!_~A,X!)E(9%, ! &9999(-,/&9999zCM~-w.a&%. )1!Q!XZ      ;}Tw,X!)&9%-! &(8-E( }Uw,S!a!SW,S!a}M}MW.Q!S.a! &%-, &3G0 *!)!Q#O#*+q!)!a#O#*+}-!3& !/&ip, M! !_Z        }AD}0#I#*+ !)4~c(#*+c!)!)# +q#*+T!)!)# +c#*+2!)4x(#*+1!)!)# +}-#*+!!)!)# +1#*+ !3&2-!)&!-!)2~J)!)&W%-}& !%!+&%p&TK-, !3# + ! # + !+&%C}0,2R%}e#IR !2}e#i%,=#};#*+ ! !3# +2! # +2!=#};#*+2! !3# +!! # +!!=#};#*+!*!+&%-,+!7G0 **!3&T-}& *~_())}:/B%zZ      }8B.?(1! }GR>>>>>>>>> }XR>>>>>>>}n> ~%0 !%Z        }A!%Z        }F}6v0 ! }/,?!%}/,%}A+1! A*!%}G,(&%!(Ry}I}_!(R99999996}YD,=&%M}0Ry}Z}e.)!?}G,(&%!(Ry}I}_!(R99999996}YD,/&%M}0Ry}Z}e.+(}:!/!=M,7&?}P+1)1!3,/&%-.3!7!/p,6&~#}@0 *R%!6}0}Z!)}x.(!)}E.%!/+1)1!(!(}:!(}E,?!?w!%}o}V3R+}e!)}:}e!)}x!7!/&%M,3p&%C}0}Z!)}x.(!/&%}P.6!3./!60 **!+!)}x,+!(}:!(}E!+}Ew!%}o}V3R+}e!)}:}e5%*!+!7}0}Z*!)}x}EZ      }LVw!=}0Ry}Zrw! ~A.?*!?*B(%B%}:! }G,)Ry}I}_&>AC,(&>AG+z!(v+1!%! Z        [+B& /! Z      ;}Jw!%2~3). !%E( &1-*P( ! A*!%!(&}=7MP( !)R>>>>>>>}p9B}XR9999999;:}yr/! **~H5)3z)}:7B4 &2M,J}& (1(1!%}G,=Ry}I}_,0&>AC,A&~.6M,2&>}:}@! }G,6Ry}I}_,*&>AM&}^q}KC0 !=R%}Z,?R99999992zR}x9999992}Y+1Z      ;:.(!6R9999999}8:}C0(!?c0(!?R}x999999q}Y!6R%}Z,6R9999999q~*Cv+1! !%W.(5)*!6R9999999;> }C0(Z        !%!%w!=R ~/!6R9999999;> }YeD.(5(*!6R%}ZR99999992zR}x9999992}Y+1! ! w.(!6R ~/+1!(~4!(!=2~e)&%}aD.(*!=R ~N0(4 &2M,*Z      ;:!(}o}>)6!*t)6.(5(*!6R ~/+1!=2~e),5v+1! ! }M, ! }o.(5)*!*&>AC.*&992& !5&%}aD.5! }GR>>>>>>>>> }X.6*!2&>}:~]+1Z      ;:.(!6R9999999}8:}C0(!A&}G7~]+1!%!%~4!6R9999999}8:~%DZ      ;:W.(5)*!0&>A}@!6R9999999}8:~%G+14 &2M,*Z       q}>)6!*t)6Z       qw.(5)*4 &2M,*Z       2}>)6!*t)6Z       2w.(5(*!*0 ! Z      T}Jw}GR>>>>>>>>> }XR9999999W)}e.6*(z!=R9991}Xr,/.7!J!6R9999}+~f~i}W:}e,=Ry}p}_~-,)&~Do t) w!=R}1}I}_&> C&/8,*t)9mW!6!=R9999999}S}X}e,6R99996zR9999q}Xr, !*t)}i}F,+wZ      ;rW,(!6r! }M!+w,+W, !)&Wo t) w!*t)}8}FW,)! !)W,)}MWW!+! &}Lo t) ,+w,3!(!+w,+WwW!(!+w,(!)!)!(W,(}MWW! ! !3w,)w!)!)! &uo t) w&}{o t) Ww! &}+o t) w&~5o t) WWw! &fo t) w&}Uo t) WWwW, !(!(! W,(}MW}>)6!7!(}GR9991}Xr,)w. !%!/}M!)w!%!Jt)6!(!)}MWwW.%(1! }GRy}I}_&>AC,*&~g7M&:}*0 !*&~g7}*+1! Z      ;:W, ~4! !5D5(*!*&~&6}*.0& .*!00 ! }GR ~/+14 &2M,*Z       xZ       2!5D}>)6!*t)6Z       2w5(*4 &2M,*Z       ;Z       q!5D}>)6!*t)6Z       qw5%*!%! &}L}c t) w&}U}c t) ,%W,(!%}M,%&~5}c t) w!%&f}c t) w! WWW, ! w,%!%w! &}i}c t) w&u}c t) Ww!%! &}{}c t) w&}+}c t) Ww!(}G,=}_&+8&;AC,0t)W}Y! WWW. !0&~D~B -}() !=!5}0zR}1}Zz.6!*v+1(z!=R99996}Xc+1!6R9999999}I:}er,%! w!%WZ       Bw5%*!6R9999999;:z,6r,%! w,)!%W, }/Z      ;:}A+z4 &2M,*.H!*Z      2 }>)6!H!*t)6Z      2 w}>)6!6R999999999B}Xr! Z      ;rZ      ;:! Z        }AD,(W,/!)!%! }MW! !(!/}MWWW!(}M, ! Z        [D/! *Z      2 w*5%*!6r,%! w!%W*.(*!J&2-}& !(*N(%B%}:(B& ! Ry}I}_&>AC,%&>7}*0 X&(!%&~u6}@0 X& R%&~u6!%M}0}Z,(R%}e! }XR };0 X&(&%! !(}XcD**~D% (1!%&96N+1! Z      uBw. !%&>A}*+1!%&>7M.%5(*! Z      uBw. &#Q!%!%&#Q}KD&}=AM.%5%*!%&}x}S}P0 ! Z      }-)w. !%&}Uq}@+1!%&~g7-.%5%*! Z      }-)w. &;}B!%!%&;}B~]D&~QA-.%*! !%&>7-}0Ry}Zrw*3 ! }& *+ 4 **}E~Z~c% &96*}T+   %   (   6   )   +   +   7   6   6   =   6   6   5   0   + &~56*~&%A   2   H       I   A   O   Y       a   A   S   _       X   A   h       b   i   l   !   .       ,   4   }&   ~V       ~s   ~>   E   }(       }? &}2=*}m6;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV}=}^tmGY}n:}&0~3>}+~K~KV~>   t   ~=       }1 &~OI*}m6;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV      ;:        }w   }5   T       }7 &fX*}M6}=}^tmGY}n:}&0~3>}+~K~KV      ;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV    {       }3   y &~,,*b}J}w}2:}>K~D5[~o!~.~h   P   }%       }! &W4*}7}=}^tmGY}n:}&0~3>}+~K~KV   cLZ}c:~V~#}R~k:}N)~#~h   }>   }        }O &u4*.C}o~Z=}K~H?1|}l~-F}*@}_V~h   V   }T       ~# &x}&*9(}9?}xC}v~c~3rg}:}e}O#Q~*d{}Gr?}j~D}{r}X}e~G~w~A~4~Zd}g~5m}BA~2~Mr(~V*x1|td}j~I}h~P~!~7~Br};}@}Ea} }>}:d}B}dq~Y}=t}cr}B~9}%}9~Q}B~Zd~*^}A~/fk}br}m}#Qu}J~9zd~h~#3~S}{F~dr8~a~t~s+~eMV}z~,>}_}]}V~2r~+}f}^U~mftd{}Gr?}j~D~5r}X}e~G~w~A~4kd~P}q>}(~e}A~Ir~O}N~Ad&J}>d~?y}[~a}0}1~ar}tCK}Z~6~O~%V~%#@}iX*~.rWxK}A~^~=~Nd}H~0~d~O+~M~-r}0T}:Z}b}h~Nd~:}Y ~A{~0~lr8}h~0};}Y~b}(d~J~*~F~g~Ue}_rh}^:uq~ZGd~%~hl}Z}d}J~?r3~.~c}L&}?td &W~s*~l+}?~E~a},~O}f~O:}G~RU7p}F}Td}p#}tn}c~L~A:~X}s}@}S)}m}!V}m~Rw~R}!}|}L:}U}/}C}b,5~/daL~g}l~7}A}r:a}C}juO}3FV~L}[}01R~5~0:F}a}Ek~l~ ~*Vo~Z~3~b~*~bf:}[~M*o2p-dX})}S~6~^}?~t:}H}_nf@}C}KV}I~M~!}>Xf~I:g}:}e}O#Q}Bd~u)}5}+t}H~5:}Q~6~1}I~CjHd~U~ ~n}1}9~d~q:~q}f:y~Xi1dq~N{}H}d}*~W:#~6}:~]~i},}sd?}B(}Ead~d:}S~a~/}zK~B}CVp*}c~37L}b:~F};~t~EGU-d} 7J}[7Z~E:>~ a}0~[jBd~_~W}k}h}&C}c:=}V~n}*s}%}Ad~GD~W}@}S~4~B:(~V*x1|Dd}I~M~!}>Xf~J:g}:}e}O#Q}Sd~k5~:~W.~6~M:~(}T}b}^}Y~YnV}Yha}A~i }{:}G]}l+}s}#kV=Ql~&~LD~F:~Ni~i~.};}c}6d}C}-B?p}3~3:}KSX~q}NW}Sd}M}^}!}n}|G~C:p~:f&o}lpd~%}s}(}0}5~N~e:}zd~0};}E~RBVA}g{u~/}]~T:}0~f}lsiOhd~E}Y}f}M-}6~k:~s~6}i~VV}o}4V~d3~2}B},~8~w:},~+#:}]}W}BdB}/~?~G~3:u:~+~u({X~q~ZV~A} ~M /~(u:~?}{~A~B~v!}ZVZ}.}M}l~g1~X:~_}_e}Q~O~8}IdJ}+~vi}7r~X:~Z{4~%~ }PKd~5~>~>~B&V~6:~>2~/~t}jbcV}b~8:G)}U~6:g}:}e}O#Q~*d}=}^tmGY}n:}&0~3>}+~K~KV      ;:        ~h   :   1       & &}i}?*~i%j}X}vw}(YZN}b}#~>}Vf~Ty~;}/~v}R~C&x}JV}[}A}C}=[~I~0~k} j}&~-u~E~]R}g}w}*3h~Q}b=h}|b}=~#}_}(~l~;~h}^}i}yZ~0}w~sq~@~^&}:F~n}>~M~[}>~,}>~/}X~GF}y~@}OE}v}G>~?}8lA}j/~k~GH}5}Nl|?~j~d}:P|~-=~2~>s:}a}K}1}gF}u~)~L~>nU^}.}|}n}>7}T}g~Q};~p~lF~!M6g~9l}aT)~%}w   R   }J       Z &~O~=*}gX;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV}=}^tmGY}n:}&0~3>}+~K~KVl   v   }a       G       }4   }*       }P   l   }@   }H       ~]   }K   c   N       }C   }=}^tmGY}n:}&0~3>}+~K~KV      ;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV      ;:        [9~K~#~4~=;:g6}s~/}XxCd8},Y}c}L~N;:m~nn}k~6e~9V~5}mnSv}p;:>}y~P}@~.}Z[VA~&}vK~*}Q;:*[~e}P}w~A}jVw}b}c{~ ~Y;:~/U~I~>Q} 1V}C}sI}+%L^:} }mZ}>2~I~Odu}1~S})~4R^:}uP^~4r}5~HdU}C}eV}U}6^:p~p~+}E&x}xdn~2]}|}s}o^:o}B}*U}H}s}tV~f}E}B}7}p~B^:V}Fw j%}uV~M~b}R}I}O3@:~v}y}P}xn~)~9V}!}Rnj~8}!@:e/~)}r}:}L}/V~Tz~6mvM@:~F~^1}/}3}G}^V~X~kl~;~:}u@:}DI}0~m}iI}ZV*)o~A},~E@:~J&~C}YG(xVY~-}7?}=3}W:o}^}7~E-~,}ZV>a}F~P6V}W:~A~NP}y.~>~HV~2~S} }%}_C}W:~6}gRr}g} ~Od}n~R}.y~C}_}W:~Y~;[~MPond,yI}H~A~k}W:d}u;H=~3~pV}?}w}n.?a~,:}S~QThk}W}9d}1~&[}-6N~,:}+9}N+~8}m}4V}+V~(}Qw}Z~,:;}Rx}r}o~(eV~>}?P~J~3r~,:~6R~ ~m~?}J}eV}_~=~:p~P}v~,:~Y}#~N~E=~u~Ud}^}K~:~%ty~;:}0V~lb~.~89d~3~>}QPG]~;:}0~Hb%~=~0}/V}(}Y}4~T7}[~;:}0G}a/}H{~OV}4.}0Y]}f~;:}9}29T}v~A}mV},}D} }L}:}&~7:~?~n1}:~(}X~Hd~V,}D}^}!}R~7:yh~N}p=}r}md~W}OBs}uW~7:~%}F~PLy~T}md}5XmV~P~w~7:}[}IV}B} ~.Md8F~ }inl}n:}/~8}I}ZGj}xd~g}]R~%}|F}n:}c|}7}#~N}&xd}p%}|eO}M}n:}5}/+}d~KY}yd}RN~dP}W~6}n:}:~ZY~L(gqVL}h}H}/~&~V}8:}{{Y~Bb}H~:d~_~QZ}m~F}B}8:~L~7~B}m}8~r~Rd~CW}?R}.}q}8:~>}@}Z~%^~^~OVP~KY}/})^}8:K~?~YwL}z},V}.~I~W}L}%}%}v:d}:}Q}x~)F}]dcN~k~R}^}e}v:}b},Dz}sS~:dx;}o}^~[~1}v:~.@C}L}azzVm}.gUs5}l:}3~Jhg}*~N~Hdg~V~#~P)}D}l:~X&~9~Cj}5~:dr#~Z}DM}u}l:}7#}nJ~g}lxV}0}c~j}/~R}i}l:}x}zgy~W}M~?V~!Y}K}Uw}3~!:6~+}yT}99}RdG}9~!@pB~!:}O}q}Y}:}K~*nd~E~(}@xi}z~!:}y}u}1~8}+}T}^V~@};},~T}m_}V:~T}4c~&m2}xV}@}b}#}w^}]}V:}0V}4>~]}I~QVkx}N~e!~-}V:~C}*~^}b~2)nVz~&7}P}17#:~@~8~Z}J}%d~@d}p}k~!~eS~*#:7}%}s~+(~_}^V},{~C)}2~S#:{}Q|k 4~@VF}mU}3~?}V#:~o}@S}K~W~i~[d~7:~G}f}wc}=:~c}z~S9~&}u}XV~3x}kw~m}k}=:~HE~@Q4~@}ud~>~j[}dD}l}=:}L}r}k}Z~,~)~:V1vj}spc>:~G}M}{}1~X}c}/V}{x}u}x~(}_>:i~H~i}W~/}4}pV}9?}xC}v~c~3rg}:}e}O#Q~*d{}Gr?}j~D}{r}X}e~G~w~A~4~Zd}g~5m}BA~2~Mr(~V*x1|td}j~I}h~P~!~7~Br};}@}Ea} }>}:d}B}dq~Y}=t}cr}B~9}%}9~Q}B~Zd~*^}A~/fk}br}m}#Qu}J~9zd~h~#3~S}{F~dr8~a~t~s+~eMV}z~,>}_}]}V~2r~+}f}^U~mftd{}Gr?}j~D~5r}X}e~G~w~A~4kd~P}q>}(~e}A~Ir~O}N~Ad&J}>d~?y}[~a}0}1~ar}tCK}Z~6~O~%V~%#@}iX*~.rWxK}A~^~=~Nd}H~0~d~O+~M~-r}0T}:Z}b}h~Nd~:}Y ~A{~0~lr8}h~0};}Y~b}(d~J~*~F~g~Ue}_rh}^:uq~ZGd~%~hl}Z}d}J~?r3~.~c}L&}?td &x~) *;3}?~E~a},~O}f~O:}G~RU7p}F}Td}p#}tn}c~L~A:~X}s}@}S)}m}!V}m~Rw~R}!}|}L:}U}/}C}b,5~/daL~g}l~7}A}r:a}C}juO}3FV~L}[}01R~5~0:F}a}Ek~l~ ~*Vo~Z~3~b~*~bf:}[~M*o2p-dX})}S~6~^}?~t:}H}_nf@}C}KV}I~M~!}>Xf~I:g}:}e}O#Q}Bd~u)}5}+t}H~5:}Q~6~1}I~CjHd~U~ ~n}1}9~d~q:~q}f:y~Xi1dq~N{}H}d}*~W:#~6}:~]~i},}sd?}B(}Ead~d:}S~a~/}zK~B}CVp*}c~37L}b:~F};~t~EGU-d} 7J}[7Z~E:>~ a}0~[jBd~_~W}k}h}&C}c:=}V~n}*s}%}Ad~GD~W}@}S~4~B:(~V*x1|Dd}I~M~!}>Xf~J:g}:}e}O#Q}Sd~k5~:~W.~6~M:~(}T}b}^}Y~YnV}Yha}A~i }{:}G]}l+}s}#kV=Ql~&~LD~F:~Ni~i~.};}c}6d}C}-B?p}3~3:}KSX~q}NW}Sd}M}^}!}n}|G~C:p~:f&o}lpd~%}s}(}0}5~N~e:}zd~0};}E~RBVA}g{u~/}]~T:}0~f}lsiOhd~E}Y}f}M-}6~k:~s~6}i~VV}o}4V~d3~2}B},~8~w:},~+#:}]}W}BdB}/~?~G~3:u:~+~u({X~q~ZV~A} ~M /~(u:~?}{~A~B~v!}ZVZ}.}M}l~g1~X:~_}_e}Q~O~8}IdJ}+~vi}7r~X:~Z{4~%~ }PKd~5~>~>~B&V~6:~>2~/~t}jbcV}b~8:G)}U~6:g}:}e}O#Q~*d}=}^tmGY71}&0~3>}+~K}pV#)} ~e=~)}d:5~m}4}D;~>~9V}=}m}NcK~K~6:~B~h~I}z}(}@}tV~F~k~8}?p[~3:;~6J}*}w~P]V~S(z}T~l}y~B:~=?N}6}V}D~#d}1(~U}*~D~g}+:-xs}b~[t}FV}-Q}c}B~;}B}z:}t}%~ONV~6}HV}9?}xC}v~c~3rg}:}e}O#Q~*d{}Gr?}j~D}{r}X}e~G~w~A~4~Zd}g~5m}BA~2~Mr(~V*x1|td}j~I}h~P~!~7~Br};}@}Ea} }>}:d}B}dq~Y}=t}cr}B~9}%}9~Q}B~Zd~*^}A~/fk}br}m}#Qu}J~9zd~h~#3~S}{F~dr8~a~t~s+~eMV}z~,>}_}]}V~2r~+}f}^U~mftd{}Gr?}j~D~5r}X}e~G~w~A~4kd~P}q>}(~e}A~Ir~O}N~Ad&J}>d~?y}[~a}0}1~ar}tCK}Z~6~O~%V~%#@}iX*~.rWxK}A~^~=~Nd}H~0~d~O+~M~-r}0T}:Z}b}h~Nd~:}Y ~A{~0~lr8}h~0};}Y~b}(d~J~*~F~g~Ue}_rh}^:uq~ZGd~%~hl}Z}d}J~?r3~.~c}L&}?td &x}h *x3}?~E~a},~O}f~O:}G~RU7p}F}Td}p#}tn}c~L~A:~X}s}@}S)}m}!V}m~Rw~R}!}|}L:}U}/}C}b,5~/daL~g}l~7}A}r:a}C}juO}3FV~L}[}01R~5~0:F}a}Ek~l~ ~*Vo~Z~3~b~*~bf:}[~M*o2p-dX})}S~6~^}?~t:}H}_nf@}C}KV}I~M~!}>Xf~I:g}:}e}O#Q}Bd~u)}5}+t}H~5:}Q~6~1}I~CjHd~U~ ~n}1}9~d~q:~q}f:y~Xi1dq~N{}H}d}*~W:#~6}:~]~i},}sd?}B(}Ead~d:}S~a~/}zK~B}CVp*}c~37L}b:~F};~t~EGU-d} 7J}[7Z~E:>~ a}0~[jBd~_~W}k}h}&C}c:=}V~n}*s}%}Ad~GD~W}@}S~4~B:(~V*x1|Dd}I~M~!}>Xf~J:g}:}e}O#Q}Sd~k5~:~W.~6~M:~(}T}b}^}Y~YnV}Yha}A~i }{:}G]}l+}s}#kV=Ql~&~LD~F:~Ni~i~.};}c}6d}C}-B?p}3~3:}KSX~q}NW}Sd}M}^}!}n}|G~C:p~:f&o}lpd~%}s}(}0}5~N~e:}zd~0};}E~RBVA}g{u~/}]~T:}0~f}lsiOhd~E}Y}f}M-}6~k:~s~6}i~VV}o}4V~d3~2}B},~8~w:},~+#:}]}W}BdB}/~?~G~3:u:~+~u({X~q~ZV~A} ~M /~(u:~?}{~A~B~v!}ZVZ}.}M}l~g1~X:~_}_e}Q~O~8}IdJ}+~vi}7r~X:~Z{4~%~ }PKd~5~>~>~B&V~6:~>2~/~t}jbcV}b~8:G)}U~6:g}:}e}O#Q~*d        j}X}vw}(YZN}b}#~>}Vf~Ty~;}/~v}R~C&x}JV}[}A}C}=[~I~0~k} j}&~-u~E~]R}g}w}*3h~Q}b=h}|b}=~#}_}(~l~;~h}^}i}yZ~0}w~sq~@~^&}:F~n}>~M~[}>~,}>~/}X~GF}y~@}OE}v}G>~?}8lA}j/~k~GH}5}Nl|?~j~d}:P|~-=~2~>s:}a}K}1}gF}u~)~L~>nU^}.}|}n}>7}T}g~Q};~p~lF~!M6g~9l}aT)~%    }=}^tmGY}]1      }!}J  }l}=R}wpr} }O}ud~4}n5}G}G#>>>>~w:V}Y}D}D}D}D~I:~[tQ~d}D}D~i:Q}+}k}]HH}x:      ~5R}N}>}l}=R}w}2:}&~1}^>}Gr}h:}Q~,5~+6M}q:}zc}a~E}[~P}X:}y} N}mu~+}D: &})~B *~a2;:jr}IX}K}O}mV~h}3~!~S}T~7}N:g~e}{~@L}-Cd[9~K~#~4~ }N:}bs}p2~8}9xd},Bj}iY~Y}N:L~7}]~h};~E~bV8},Y}c}L~F}N:}l}t}v49}h~Gd~k~7~T}(M}+}N:[~5}2[N}n}-V~5}mnSv~)}N:}/}c}3}so}oxV}X}W~r~q~#~.}N:|U}Xg~A~4~?VA~&}vK~*}Q}N:}V}N#~QX}Q}tV}nG}6t~Q}q}N:}b~@}5q}T~.~#Vw}b}c{~ }o}N:*jx~&y)-dD}c}=~ms}m}N:J}G}5}?};~%~vd}C}sI}+%~H}N:}D}gN~b}N9cd}z}7Kf}G~p}N:a~,~J}E4~g~[du}1~S})~4}^}N:~m}D~o~^~Y}c9V}C}t~i~5}j~8}N:}4~H~i}gYD9dU}C}eV}U}6}N:}T{~k}D;l~cd}g~9~b}!}v-}N:r~/L:~b~&~GVn~2]}|}s}A}N:~s}|Hp~@~F~Od~B~o+}yu}s}N:}-}5} ~#}n~ ~4V~f}E}B}7}p}Y}N:~:}!}Z~2}^}f~cdb~F}V,c~]}N:~9~t~AZ&]~pV~M~b}R}I}O}a}N:}e+o}L/~89V~O~e}e~[}*:}N:~U~D~D~Y#}t~OV}!}Rnj~8}!}N:}e}48@S}9}pV:~A~P}K}h}7}N:@}fl}jtG9V~Tz~6mvt}N:}96C:U}U~Od}x}A~;~X~w}&}N:}7}[=|~X}n}^V~X~kl~;~:i}N:}lr]X}m.}Tdx~F~3}+BS}N:~n?5}6}^}%~GV*)o~A},I}N:~c~2}h~&~QOjV~%}5~#~S~m5}N:}r}[}L~]n~]}XVY~-}7?}=3}N:}H8}q~6%R}ZV}7}{}H}Vq%}N:}P}8}cg}>~T~cV>a}F~P6}V}d:+}s}t}O9}o}Zd^~R~QF~I~7}d:}Bc}@}z~_}P~Qd~2~S} }%}_^}d:}t}1}CD}87}/ds}{/|})~ }d:~EP~U~#}i}bCd}n~R}.y~C}f}d:YD}h~u__}/d}.~DL~t}1~Y}d:|}H}?}_}4~R},V,yI}H~A~k}d:~pkE~8}-I~Hdh9}q+v~3}d:}s~&Q}4~c}_~*d}?}w}n.?~M}d:D~4}*}]}m~=zd~?~Dc~F~;}b}d:H}q~a}-~_}A}JV}1~&[}-6}h}d:}N}F3}O=s~OV}# b~_&~q}d:~Z)}M~3~X}zjV}+V~(}Qw~r}d:TIA:}t>~HV~k}c~+;}?~t}d:}L~m~8~0}hxpV~>}?P~J~3r}d:~Ku}Y}|}Gb~HV0~T#}/~Pd}d:}t}oC y~U~cd}_~=~:p~P}E}d:}*}o~H~e}z~k}pdRs~dw~3}r}d:F}!A}G~r~k}Sd}^}K~:~%t~n}d:~7~oU~ }aI}ZdA~Qg~q}k~l}d:}t~+#S/~h~HV~3~>}QPG~m}d:/}m~p}5~-}jUV#~)~?~BI}0}d:=}Yh~6~X}AxV}(}Y}4~T7}[}d:}g~r_c},~)yV~-}a~N~p~s~S}d:~hf}Ft}2{~UV}4.}0Y]}_}d:~Rp}/[}Po~bd=~ep}E~X~i}d:~D~]}N}O~I}3~bd},}D} }L}:}k}d:})~^t~&}S~/}yd!~t}zy}a}o}d:~*~*~%}S~T}h~Hd~V,}D}^}!w}d:}F_}:9~f2}#Ve~S}H~B}D}M}d:E,}9r}N~u~Hd~W}OBs}uW}d:}^}Ey}p}0I-dr~3*nIW}d:}d~S|}U}N}]}Ad}5XmV~P~R}d:}C}Iu}Y}T~e9d}y~U}C}v}e~R}d:~d~#~j}:}Fl}Sd8F~ }in~R}d:}L}e~Gf}P}d}Zd8}x~i}4~4~R}d:~p}2}Di{_}Zd~g}]R~%}|~R}d:}c~B=}9~2~@xV:g~k}KkW}d:b~i~]}E~e{Ud}p%}|eO}M}d:Mf}]}Y#~ ~UV{~(T%~_}M}d:}DK~M}[~X}|mV}RN~dP}Ww}d:R~d~u}5~I}M}IdIX~#}Y~>}k}d:y}%}O^}rk~HdL}h}H}/~&~i}d:i>_} }y}99d}0~)4}aX}_}d:j}#}6}{c~B~Ud~_~QZ}m~F~D}d: ~pJ}s}]}0xV}/s~p~F~)~f}d:~n}g;~(}5~-~9V~CW}?R}.}q}d:>}f~I~@}-}rmd~bZ}Qa{~m}d:ZF}W~N}X~7UVP~KY}/})~l}d:}X}Ti}_l=~Hd~r>~[*}s~n}d:}(iK~G}U~Sgd}.~I~W}L}%~-}d:~N}Exz}v4KdA};~5~2Z~L}d:~f}v~,,}J}J~QdcN~k~R}^}G}d:}@}ts~+K~q},d~L7~qq^f}d:~>}h~[t}V~mCVx;}o}^~[~1}d:~0e?~X~h~E|V44~Y_}A~5}d:}A,}R,+~I}pdm}.gUs}z}d:~J}7~6~Y}Zh~GV}3}1}P~ }m}+}d:Y~0d}c}b~0~[dg~V~#~P)~J}d:~E}7}d~@}7}zxV~*~uTL}u~F}d:~u~jej}yk}yVr#~Z}DM~k}d:~n~:}t~?~W~w}^d~8}W}crM~Y}d:}p}3~2~Q~KX~bV}0}c~j}/~R}i}d:}l~F}b}P~cUxds}r~9}(7}d}d:~L})~e~%~F~t}Dd~!Y}K}Uw}W}d:1~7~A}TJ}kxd} ~N}.~9}6}v}d:y~H}0}!~,~M}BdG}9~!@p>}d:~h~p~*M~6}d~[d}P3}MT}L/}N:~W~TF?~+>8V~E~(}@xi5}N:}q}j~Q}l~!}G~[d=i~+}s~aI}N:~u5~mT})jeV~@};},~T}m_}N:~U#~R~o{~Y}tV~8}+>F}[!}N:}q~N=}b~cu}yV}@}b}#}w^~>}N:}]XN}!~m~W}AV}Q}f3~U|}5}N:}B_~QK~=M}]Vkx}N~e!}%}N:~E}Q}z}XS~p9d}l~tg}D*:}N:]}l>:g}0~cdz~&7}P}1G}N:}*~Sn}!})0xd@~&06}p}K}N:}_7}T~A},}o8V}p}k~!~eS~*}N:A,1!}u~[}^d}j}X~ga~Y}-}N:}q~Q~(~Jc~j}tV},{~C)}2k}N:}@M%}q~N} }yV}-~n%}W.e}N:l~#~n7.~J}^dF}mU}3~?z}N:~g0G}O}E}?~&d}(}M~;O}a}Z}N:}c}I} }-+}r8V~7:~G}f}wx}N:C}6~:}C~ ~I}XV}X}H~)~!}C~4}N:;~[}c~cI}n~cd~3x}kw~m}k}N:}e84~6}j})~9d^}]}t}1}4~m}N:6!~f&d~t}tV~>~j[}dD~L}N:{}|~S~t~Ut}yV~?~LM}%t~I}N:}d},}b}7~S}F~pV1vj}sp}+}N:~_~Y}Oo~L}%}tdO~.~@}0#~C}N:~:~W~[~]}O~&~KV}{x}u}x~(}f}N:~&}z}-&~(/~/V^C~ct~a}W}N: }!}l}=R}w}2:T}]~)~H}#}W}w}T      ur}-}D}D}D}D}D}.r3     u:N}D~N}/}/}/~^:~8}k}(}D}D}D}.r~^v}4}m}s}*@r~t:~s~Gt ;:     W~7: &}vo *Q~5}E@}^~=~Mr9~%}%E}&~n}lV     9~7: &}/}. *Q6~*r}G}b~Jr!}nu}{6~ih}G     }-~7: &}E}. *Q~*vQ~Kp~Jr|c}r~J}k}R4}G     1~7: &~F}. *Q}8}1}p}0X~Jr~J}]}L}uo}y}2d     !~7: &}v}. *Q}S~K~vF~.~Bru~#}(~HkD+}G      ~7: &}/}2 *Q}-h~a~G[~Br}z}y}H}4}5}{L}T     u~;: &}E}2 *Q~D}Z}ZT+~Br} *}^~_}WR~eV     f~;: &~F}2 *Q}4k}D}H~A}cr}-~U}C}Z~r~l!}T     W~;: &}v}2 *Q9}j~4~TG}cr~Q9~I~B~]~N~V}T     9~;: &}/}f *Q!~X~L~6}i~Er}{t~-}/iU~s}T     }-~;: &}E}f *Q}I~kL~j~&~Er:}L~d}rO~qY}T     }-~;: &~F}f *Q}I~kL~j~&~Er:}L~d}rO~qY}T     1~;: &}v}f *Q}S~d~!&}(~Erp~3~/E}&~ja}G     !~;: &}/}i *Q}jk~(}j~5}br+}Y}f}Bd~ml}G      ~;: &}E}i *Q~D}[}[~o}]}br;~D}^}3~rll}T     u~,: &~F}i *Q}4})}v~G/}brs~j/#~1~D~s}G     f~,: &}v}i *Qxe~6}&}o}+rJ)~,}:}dM5}G     W~,: &}/~^ *Q}+~n~U~V1}+rB}1~,}u}UP;d     W~,: &}E~^ *Q}+~n~U~V1}+rB}1~,}u}UP;d     9~,: &~F~^ *Q1}9|S}E~dr}pV}/}[}?}#0}T     }-~,: &}v~^ *Q}-~e~2}0;}hr}&~m}Z~@~-~st}T     1~,: &}/}g *Q;}?j7~>}hr2>:}Y}K}5Q}G     !~,: &}E}g *Qf}KM.~o~WrD}B~q~0~[~L.}T      ~,: &~F}g *QW~4~)}n~c}zry}y~R}B}K~Z~>}T      ~,: &}v}g *QW~4~)}n~c}zry}y~R}B}K~Z~>}T     u}W: &}/}| *Qx}18}Z~a~2r~c~-~G}7}LN_}T     f}W: &}E}| *Qf9N~g}W~qrsx~W:}AN~LV     W}W: &~F}| *Q}L~6ld4~qr}g~(}a~e}F~b~V}G     W}W: &}v}| *Q}L~6ld4~qr}g~(}a~e}F~b~V}G     9}W: &}/~  *Qc~,~@~j};~gr~Y~B~(+~F}b}?}G     }-}W: &}E~  *Q}+!mWB~5r=}l~CBr}Gt}T     1}W: &~F~  *Qu2(~&}[~)r~*}P~/}6x~Ct}T     1}W: &}v~  *Qu2(~&}[~)r~*}P~/}6x~Ct}T     !}W: &}/~_ *Q}+_}fA~M~rrs~6~P}o-o2}G      }W: &}E~_ *Qx}_qT>~Ir}>c2~R}J}ui}G      }W: &~F~_ *Qx}_qT>~Ir}>c2~R}J}ui}G     u@: &}v~_ *Q}L}M~Y}.~s~Ir~c}s7x~G~k!}G     f@: &}/}d *Q9~2Kt~]~1rV}S~h[~(5Q}T     f@: &}E}d *Q9~2Kt~]~1rV}S~h[~(5Q}T     W@: &~F}d *Qxi!}VC~tr} }Y~>~]}Z}S^V     9@: &}v}d *Q;l}8};~v~ar6~1CQT~9}&}G     }-@: &}/}N *Q}-}5~J}?~-~(r~O}oHS}k9}w}G     }-@: &}E}N *Q}-}5~J}?~-~(r~O}oHS}k9}w}G     1@: &~F}N *Qx}+z}:~+fr~,}s}i}I~Ok?}T     1@: &}v}N *Qx}+z}:~+fr~,}s}i}I~Ok?}T     !@: &}/; *Qu~C}7~[~ rr@}3}o~o}Yn~V}G      @: &~L; *atj7~>~.rV ;}?~=y}?}T      @: &~3; *atj7~>~.rV ;}?~=y}?}T     u^: &}v; *Qf}s~c}Y}9dr3~.F~*}#5b}G     f^: &}/^ *Qu}P} |~Q~Lr~5~f}s}i~h}>~V}T     f^: &}E^ *Qu}P} |~Q~Lr~5~f}s}i~h}>~V}T     W^: &~F^ *QW}7~Mv~t}Ur}B~%}5~]}(zL}T     W^: &}v^ *QW}7~Mv~t}Ur}B~%}5~]}(zL}T     9^: &}/@ *Q}-}.~p~E;}rr~3e}3~g}%~?~s}G     }-^: &}E@ *Q!3:7D}Qr}#}9~r[}s(l}T     }-^: &~F@ *Q!3:7D}Qr}#}9~r[}s(l}T     1^: &}v@ *QuD~O~+&~ur~wL}v}z~3}9~=}T     1^: &}/}W *QuD~O~+&~ur~wL}v}z~3}9~=}T     !^: &}E}W *Q9}o}dPm~lr=}o~cp}9zO}T      ^: &~F}W *Q9HfT?~mr~[}tP}X}u~N}1}T      ^: &}v}W *Q9HfT?~mr~[}tP}X}u~N}1}T     u;: &}/~, *Q9_C~TR}[r}Hq~M}.~8}^h}T     u;: &}E~, *Q9_C~TR}[r}Hq~M}.~8}^h}T     f;: &~F~, *Qf{~7~*8}_r}d}M@y}a}V~=}G     f;: &}v~, *Qf{~7~*8}_r}d}M@y}a}V~=}G     W;: &}/~; *Qf}=}E}p}u}or~f}=~s~;~-(~;V     W;: &}E~; *Qf}=}E}p}u}or~f}=~s~;~-(~;V     9;: &~3~; *a}SJ}m}^~Rro=}:z~s9}(}G     9;: &}l~; *a}SJ}m}^~Rro=}:z~s9}(}G     }-;: &}/~7 *Q9~J7D}E~?r}>~A}l~H}Y~9E}G     1;: &~L~7 *a}V}L~Df~cr~@~A}c~7zi~wd     1;: &~3~7 *a}V}L~Df~cr~@~A}c~7zi~wd     !;: &}l~7 *a2M}?uBro1~30:~6_}G     !;: &~4}n *a2M}?uBro1~30:~6_}G      ;: &}h}n *(;: &~_}n *)f}N: &}l}n *a~&nY29:}it~:}/M~)2}G     9}N: &}/}8 *Q9~H~*~%!x:~E}n~63}s~e4}G     1}N: &~L}8 *a~gE~V}*}j:y5~j{~LW}?}G      }N: &~F}8 *Q1}f~&g&W:~/~+^~ofH%}T     f}d: &}l}8 *a}w~B})s}k:E#}Gnea~=}G     9}d: &}/}v *Qf~RO~f~U~D:}e~s~j}+~v~Z_}G     1}d: &}E}v *Qf~T~We~2}q:7E}{G@}BX}G     !}d: &~F}v *Qf3f}7}g}):U}O~g}K~#HJ}G     u~_: &}v}v *Q}-}a}b}O~?~l:}m}u0~%g{~V}G     W~_: &}/}l *Qu}b}_~;}G~u:~+N~C~i}9~5~=}T     }-~_: &}E}l *QW~?~]~j~^}Q:ibgV3k~=}G     1~_: &~F}l *Qf}g?}c ~-:{~_~:~S~9i~ V      ~_: &}v}l *Q1~Ng}9}3}E:~3G}G} ~oH4}T     f~ : &}/~! *Q}-}0~9~5-~0:}.}B}nt9xL}G     W~ : &}E~! *Q1d%~*}Id:}c}q~j~r}b}a~s}T     }-~ : &~F~! *Q!?}X}>~)~.:uv}2~m}Bf}1}G     1~ : &}v~! *Qu~C}>~[}ir:#?}M}K~My~V}G      ~ : &}/}V *Qu~>}^}tQ~(:@7}1}h}S}N.}T     u}|: &}E}V *Q;4}:t~f~(:y}/}!Z}t}_~=}T     W}|: &~F}V *Q9}Z5[}b~a:}M~n}x~2K~:)}T     9}|: &}v}V *QxY}L}Vm~t:~&}6}@4~D}5~rV     1}|: &}/# *Q}L}3}X}T~[~1:}S}r#}Y~Z}X~V}T     !}|: &}E# *Q}L}Mo}.~>~I:~)}ek}.}i}3~s}T     u}g: &~F# *Q2~b~.N}#~r:}S}wV~=~G~d_}T     f}g: &}v# *Qqn~GI;~r:~X.~@}.~9H~V}G     W}g: &}/}= *QcZ},~9~&~):/}J~[q2sh}G     }-}g: &~L}= *a}>}|~m~.~5:}b~=~^~f}Y}T7}G     1}g: &~3}= *a}n~e~j~j~g:]>W~*E@7}T      }g: &}v}= *Qu~pV~_~H~q:k.~%c}J}6E}G     u~^: &}/> *Q}+}s}#}{}7~2:~f~X}qN~9~h5}G     f~^: &}E> *Qu}O}!}p}+~2:}rI}Y~N~1}@}1}G     W~^: &~F> *Q2;~r~!]}z:~Et~O~I}6~ ^d     }-~^: &}v> *Qx~B}L}T~l~W:~h}LY}n}?>}?}G     1~^: &}/9%*Q2}f>J~/}h:T~,&}-~>I~aV     !~^: &~L9%*a~To}0~;}h:H}t~0mY.~qd      ~^: &~F9%*Q}L~uKh}/~d:T~w5~q~ ~2D}T     f}i: &}v9%*Q~*~]}-}!C}+:~[N~_a~C~@}8V     W}i: &}/}x%*Q}-[}]}1~1}+:~^}gVa~GS~>}T     9}i: &}E}x%*Q}i~>}^}tQ}b:h;~i}AJ.~=}G     }-}i: &~F}x%*Q}8}q~2~oM}b:}xa~i}n~W~4t}T     1}i: &}v}x%*Q}B~j}A}/r}b:~-}GG}C~_~A~=}T     !}i: &}/}^%*Q}UJ|vO~E:}g~L}a~L~k}p?}T     u}f: &}E}^%*Qx~ez;~.~E:~,+c}P}l~@}?}T     f}f: &~F}^%*Q}-}c~X^O}c:}UV.}c~8~6E}G     W}f: &}v}^%*Q2~.p}]M}c:~5~K^}L~WjH}T     9}f: &}/}X%*QT}3~K};~a}c:~o}G3}r}Y}OS}T     }-}f: &}E}X%*Q}i~J4~n_~B:~:ux~ Po6}T     1}f: &~F}X%*Q~5C~a~9C~B:n~M}]=}h~>}5}G     !}f: &}v}X%*QTQ}uu~g~B:}k}{?D~&!}w}G      }f: &}/}y%*QW}!7}),~J:~N~)}F}xq~.}w}T     u}2: &}E}y%*Q}+~5~/}nU~J:}N1g}d~_}0l}T     f}2: &~F}y%*A}-~N~w}G~J~J:~em}k6}?*?}G";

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

// ops/vecdot.js
var MOST_PRODUCTS = 2 ** 36;
var longType = ({ kind }) => kind === "uint" ? TYPES.uint64 : TYPES.int64;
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
var kindOf = ({ type }) => type.kind === "int" ? SIGNED_FACTOR : type.kind === "uint" ? UNSIGNED_FACTOR : 0;
var VECDOT = {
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
var vecdot = /* @__PURE__ */ operation(VECDOT, { call: "vecdot" });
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
  vecdot,
  where,
  windows2 as windows
};
