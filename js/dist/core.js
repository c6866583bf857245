// Generated from js/ by `make dist`.

// typed-arrays.js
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
var isShared = (buffer) => Object.prototype.toString.call(buffer) === "[object SharedArrayBuffer]";
function isDetached(array) {
  if (lengthOf(array) > 0) return false;
  try {
    prototype.keys.call(array);
    return false;
  } catch {
    return true;
  }
}

// errors.js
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
var NO_OPTIONS = Object.freeze({});
function readOptions(call, options, known) {
  if (options === void 0) return NO_OPTIONS;
  if (typeof options !== "object" || options === null || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new TypeError(`${call}: options is ${describe(options)}; pass an object: { ${known.join(", ")} }`);
  }
  for (const key in options) {
    if (!known.includes(key)) throw new TypeError(`${call}: unknown option '${key}'; it takes ${known.join(", ")}`);
  }
  return (
    /** @type {Record<string, unknown>} */
    options
  );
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

// dtypes.js
var ROWS = [
  ["bool", "bool", Uint8Array],
  ["int8", "int", Int8Array],
  ["int16", "int", Int16Array],
  ["int32", "int", Int32Array],
  ["int64", "int", BigInt64Array],
  ["uint8", "uint", Uint8Array],
  ["uint16", "uint", Uint16Array],
  ["uint32", "uint", Uint32Array],
  ["uint64", "uint", BigUint64Array],
  ["float16", "float", Uint16Array],
  ["bfloat16", "float", Uint16Array],
  ["float32", "float", Float32Array],
  ["float64", "float", Float64Array],
  ["complex64", "complex", Float32Array],
  ["complex128", "complex", Float64Array]
];
var ALL_TYPES = ROWS.map(([name, kind, Storage], id) => {
  const parts = kind === "complex" ? 2 : 1;
  const bytes = Storage.BYTES_PER_ELEMENT * parts;
  const isHalf = kind === "float" && bytes === 2;
  return { name, id, kind, bytes, parts, Storage, isHalf, isExact: kind !== "float" && kind !== "complex" };
});
var TYPES = (
  /** @type {Record<Dtype, Type>} */
  Object.fromEntries(ALL_TYPES.map((t) => [t.name, t]))
);
var TYPE_BY_NAME = new Map(ALL_TYPES.map((type) => [type.name, type]));
var TYPE_BY_CLASS = new Map([
  ...ALL_TYPES.filter((type) => type.parts === 1 && type.kind !== "bool" && !type.isHalf).map(
    (type) => (
      /** @type {const} */
      [type.Storage.name, type]
    )
  ),
  ["Uint8ClampedArray", TYPES.uint8],
  ["Float16Array", TYPES.float16]
]);
function readType(call, name, dtype) {
  const type = TYPE_BY_NAME.get(dtype);
  if (type) return type;
  throw new TypeError(`${call}: ${name} is ${describe(dtype)}; use one of ${[...TYPE_BY_NAME.keys()].join(", ")}`);
}
var typeOfSize = (kind, bytes) => TYPES[
  /** @type {Dtype} */
  `${kind}${bytes * 8}`
];
var computeType = (type) => type.isHalf ? TYPES.float32 : type;
var realType = (type) => type.kind === "complex" ? typeOfSize("float", type.bytes / 2) : type;
var floatBytes = (type) => type.isExact ? Math.min(type.bytes * 2, 8) : type.bytes / type.parts;
function commonType(a, b) {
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
  throw new TypeError(`${call}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}
var isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
var bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);
var dtypeOf = (array) => bareType(array)?.name;
var computeDtype = (dtype) => computeType(readType("computeDtype", "dtype", dtype)).name;
var resultDtype = (a, b) => promote("resultDtype", readType("resultDtype", "a", a), readType("resultDtype", "b", b)).name;

// runtime/memory.js
var PAGE_BYTES = 65536;
var MODULE_BYTES = 6 * PAGE_BYTES;
var SLACK = 576;
function createMemory(spareBytes, shared = false) {
  const pages = Math.ceil((MODULE_BYTES + spareBytes) / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}
var kernelsIn = (module, memory) => (
  /** @type {Kernels} */
  new WebAssembly.Instance(module, { env: { memory } }).exports
);

// runtime/engine.js
var BLOCK = 8192;
var SPAN_BYTES = 1 << 18;
var WIDEST_ELEMENT = 16;
var BUFFER_BYTES = BLOCK * WIDEST_ELEMENT + SLACK;
var SLOT_BYTES = 2 * BUFFER_BYTES + BLOCK * Int32Array.BYTES_PER_ELEMENT;
var SLOT_COUNT = 4;
var LEAD_BYTES = 1024;
var WINDOW_BYTES = LEAD_BYTES + SLOT_COUNT * SLOT_BYTES + SPAN_BYTES + SLACK;
var Slot = class {
  /** @param {number} start */
  constructor(start) {
    this.front = start;
    this.back = start + BUFFER_BYTES;
    this.offsets = start + 2 * BUFFER_BYTES;
  }
};
var Engine = class {
  /**
   * @param {WebAssembly.Module} module
   * @param {number} [arenaBytes] Room to leave after the window.
   */
  constructor(module, arenaBytes = 0) {
    const memory = createMemory(WINDOW_BYTES + arenaBytes + SLACK);
    const { buffer } = memory;
    const start = MODULE_BYTES + LEAD_BYTES;
    this.module = module;
    this.kernels = kernelsIn(module, memory);
    this.granule = this.kernels.lanewise_granule();
    this.buffer = buffer;
    this.bytes = new Uint8Array(buffer);
    this.slots = Array.from({ length: SLOT_COUNT }, (_, index) => new Slot(start + index * SLOT_BYTES));
    this.span = start + SLOT_COUNT * SLOT_BYTES;
    this.arenaStart = MODULE_BYTES + WINDOW_BYTES;
    this.heaps = ALL_TYPES.map(({ Storage }) => new Storage(buffer, 0, this.arenaStart / Storage.BYTES_PER_ELEMENT));
  }
  /**
   * Runs a chain of one-input kernels within a slot's buffers.
   * @param {readonly string[]} chain
   * @param {number} count
   * @param {number} address
   * @param {Slot} slot
   * @returns {number} Where the outcome is.
   */
  convert(chain, count, address, slot) {
    for (let step = 0; step < chain.length; step++) {
      const target = address === slot.front ? slot.back : slot.front;
      this.kernels[chain[step]](count, target, address);
      address = target;
    }
    return address;
  }
};

// shapes.js
var MAX_RANK = 32;
var MAX_SIZE = 2 ** 31 - 1;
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
function broadcastShapes(a, b) {
  const call = "broadcastShapes";
  return broadcast(call, readShape(call, "a", a), readShape(call, "b", b));
}
function startAtAxis(call, shape, other, axis) {
  const rank = other.length - axis;
  if (rank < 0 || shape.slice(rank).some((length) => length !== 1)) {
    throw new RangeError(
      `${call}: shape ${formatShape(shape)} does not fit in ${formatShape(other)} from axis ${axis}; use a lower axis`
    );
  }
  return Array.from({ length: rank }, (_, at) => shape[at] ?? 1);
}

// elements.js
function decodeHalf(bits, fractionBits) {
  const sign = bits & 32768 ? -1 : 1;
  const one = 1 << fractionBits;
  const fraction = bits & one - 1;
  const exponent = (bits & 32767) >> fractionBits;
  const topExponent = 32767 >> fractionBits;
  if (exponent === topExponent) return fraction ? NaN : sign * Infinity;
  const scale = Math.max(exponent, 1) - (topExponent >> 1) - fractionBits;
  return sign * (exponent ? one + fraction : fraction) * powerOfTwo(scale);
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
  switch (dtype) {
    case "float16":
      return (index) => decodeHalf(data[index], 10);
    case "bfloat16":
      return (index) => decodeHalf(data[index], 7);
    case "bool":
      return (index) => data[index] !== 0;
    case "complex64":
    case "complex128":
      return (index) => [data[2 * index], data[2 * index + 1]];
    default:
      return (index) => data[index];
  }
}

// format.js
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
function formatTensor({ data, dtype, shape, size }) {
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size === 0) return `${title} []`;
  const read = elementReader(data, dtype);
  const strides = rowMajorStrides(shape);
  const isSingle = dtype === "float32" || dtype === "complex64";
  let budget = 3 * MOST_ELEMENTS;
  const formatAxis = (axis, start) => {
    if (axis === shape.length) {
      budget--;
      return formatElement(read(start), isSingle);
    }
    const items = [];
    for (let index = 0; index < shape[axis]; index++) {
      const isLong = size > MOST_ELEMENTS && index === EDGE_ITEMS && shape[axis] > 2 * EDGE_ITEMS;
      if (isLong || budget <= 0) items.push("...");
      if (budget <= 0) break;
      if (isLong) index = shape[axis] - EDGE_ITEMS;
      items.push(formatAxis(axis + 1, start + index * strides[axis]));
    }
    return `[${items.join(axis === shape.length - 1 ? ", " : `,
${" ".repeat(axis + 1)}`)}]`;
  };
  return `${title}${shape.length > 1 ? "\n" : " "}${formatAxis(0, 0)}`;
}

// tensor.js
var Tensor = class {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {number[]} shape
   * @param {import('./dtypes.js').Dtype} dtype
   * @param {number} size
   */
  constructor(data, shape, dtype, size) {
    this.data = data;
    this.shape = shape;
    this.dtype = dtype;
    this.size = size;
  }
  toArray() {
    const { data, shape } = this;
    if (isDetached(data)) throw new TypeError("toArray: the buffer of data is detached; read it before a transfer");
    if (shape.includes(0)) checkedSize("toArray", "the list of empty rows", shape.slice(0, shape.indexOf(0)));
    const read = elementReader(data, this.dtype);
    let next = 0;
    const nest = (axis) => {
      if (axis === shape.length) return read(next++);
      const items = [];
      for (let index = 0; index < shape[axis]; index++) items.push(nest(axis + 1));
      return items;
    };
    return nest(0);
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return formatTensor(this);
  }
};

// bytes.js
function readBytes(call, name, source) {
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
    if (error instanceof RangeError) throw error;
  }
  throw new TypeError(`${call}: the buffer of ${name} is detached; pass one that was not transferred or shrunk`);
}
function fromBytes(source, options) {
  const call = "fromBytes";
  const { dtype, shape: givenShape } = readOptions(call, options, ["dtype", "shape"]);
  const type = readType(call, "dtype", dtype);
  const wanted = givenShape === void 0 ? void 0 : readShape(call, "shape", givenShape);
  let bytes = readBytes(call, "bytes", source);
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

// runtime/loader.js
import embedded from "../../wasm/embedded.js";
var engine;
var givenBytes;
function embeddedBytes() {
  const { Buffer, Uint8Array: Bytes } = (
    /** @type {any} */
    globalThis
  );
  if (Bytes.fromHex) return Bytes.fromHex(embedded);
  if (Buffer?.from) return Buffer.from(embedded, "hex");
  const digit = (at) => embedded.charCodeAt(at) + 9 * (embedded.charCodeAt(at) >> 6) & 15;
  return new Uint8Array(embedded.length / 2).map((_, i) => digit(2 * i) << 4 | digit(2 * i + 1));
}
var moduleBytes = () => givenBytes ?? embeddedBytes();
function explain(cause, isValid) {
  if (cause instanceof RangeError) return cause;
  const message = isValid ? "this host forbids compiling WebAssembly. Add 'wasm-unsafe-eval' to script-src in the Content Security Policy, or call init() with a precompiled module of 'lanewise/simd.wasm'" : "this engine lacks WebAssembly SIMD. Call init() with the bytes of 'lanewise/scalar.wasm' first";
  return new Error(`lanewise: ${message}`, { cause });
}
function mainEngine() {
  if (engine) return engine;
  if (typeof WebAssembly === "undefined") throw new Error("lanewise: WebAssembly is missing or turned off here");
  const bytes = embeddedBytes();
  try {
    return engine = new Engine(new WebAssembly.Module(bytes));
  } catch (cause) {
    throw explain(cause, WebAssembly.validate(bytes));
  }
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
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === "lanewise_granule")) {
    throw new TypeError(`init: the module is not one of lanewise's; ${NOT_OURS}`);
  }
  engine = new Engine(module);
  givenBytes = bytes;
}

// view.js
var View = class _View {
  /**
   * @param {import('./typed-arrays.js').Storage} data
   * @param {import('./dtypes.js').Type} type
   * @param {number[]} shape
   * @param {number} size
   * @param {number[] | null} strides In elements; null when row-major without gaps.
   * @param {number} offset In elements.
   */
  constructor(data, type, shape, size, strides = null, offset = 0) {
    this.data = data;
    this.type = type;
    this.shape = shape;
    this.size = size;
    this.strides = strides;
    this.offset = offset;
    this.dataLength = lengthOf(data);
    this.cameStrided = false;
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
    const view = new _View(this.data, this.type, shape, size, strides, offset);
    view.dataLength = this.dataLength;
    return view;
  }
  /**
   * The same elements, with axes of length 1 added or dropped at the end.
   * @param {number[]} shape
   */
  withTrailingOnes(shape) {
    const { strides } = this;
    return this.derive(shape, this.size, strides && shape.map((_, axis) => strides[axis] ?? 0));
  }
  /**
   * @param {number} axis
   * @param {number} start
   * @param {number} length
   */
  slice(axis, start, length) {
    const strides = this.allStrides();
    const shape = this.shape.slice();
    shape[axis] = length;
    const size = this.size && this.size / this.shape[axis] * length;
    const isDense = this.strides === null && axis === 0;
    return this.derive(shape, size, isDense ? null : strides, this.offset + start * strides[axis]);
  }
  /** The first element, as a view of rank 0. */
  first() {
    return this.derive([], 1, null);
  }
};

// plain.js
var Plain = class {
  /**
   * @param {Value[]} values Row-major, all of one kind.
   * @param {number[]} shape
   */
  constructor(values, shape) {
    this.values = values;
    this.shape = shape;
    this.size = values.length;
  }
  /** The dtype that the values get when nothing else decides it. */
  get defaultType() {
    const kind = typeof this.values[0];
    return kind === "bigint" ? TYPES.int64 : kind === "boolean" ? TYPES.bool : TYPES.float64;
  }
};
var isValue = (value) => typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
function impliedShape(call, name, array) {
  const shape = [];
  for (let item = (
    /** @type {unknown} */
    array
  ); Array.isArray(item); item = item[0]) {
    if (shape.push(item.length) > MAX_RANK) {
      throw new RangeError(`${call}: ${name} contains itself, or nests deeper than the limit of ${MAX_RANK}`);
    }
  }
  checkedSize(call, name, shape[shape.length - 1] === 0 ? shape.slice(0, -1) : shape);
  return shape;
}
function readPlain(call, name, source) {
  if (!Array.isArray(source)) return new Plain([source], []);
  const shape = impliedShape(call, name, source);
  const values = [];
  const path = shape.map(() => 0);
  const place = (depth) => [name, ...path.slice(0, depth).map((index) => `[${index}]`)].join("");
  const walk = (item, depth) => {
    if (depth === shape.length && isValue(item)) {
      if (values.length > 0 && typeof item !== typeof values[0]) {
        throw new TypeError(`${call}: ${place(depth)} is a ${typeof item} among ${typeof values[0]}s; use one kind`);
      }
      values.push(item);
    } else if (Array.isArray(item) && item.length === shape[depth]) {
      for (path[depth] = 0; path[depth] < shape[depth]; path[depth]++) walk(item[path[depth]], depth + 1);
    } else if (Array.isArray(item) || isValue(item)) {
      throw new RangeError(`${call}: ${name} is ragged: ${place(depth)} does not fit the shape ${formatShape(shape)}`);
    } else {
      throw new TypeError(`${call}: ${place(depth)} is ${describe(item)}; use numbers, bigints or booleans`);
    }
  };
  walk(source, 0);
  return new Plain(values, shape);
}
function fits(value, type) {
  if (typeof value === "boolean") return true;
  if (typeof value === "number" && !Number.isInteger(value)) return false;
  const bits = type.kind === "bool" ? 1 : type.bytes * 8;
  const whole = BigInt(value);
  return whole === (type.kind === "int" ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole));
}
function roundToOdd(value) {
  if (value < 0n) return -roundToOdd(-value);
  const dropped = BigInt(Math.max(0, value.toString(16).length * 4 - 52));
  const kept = value >> dropped;
  return Number(kept << dropped === value ? value : (kept | 1n) << dropped);
}
function hold({ values, shape, size }, type) {
  if (type.isExact) {
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, partBytes === 4 ? TYPES.float32 : TYPES.float64, shape, size);
}
function adapt(call, name, plain, type, remedy = "pass a dtype option that does, such as 'float64'") {
  if (type.isExact) {
    for (const value of plain.values) {
      if (!fits(value, type)) {
        throw new RangeError(`${call}: ${name} has ${describe(value)}, which ${type.name} does not hold; ${remedy}`);
      }
      if (typeof value === "number" && !Number.isSafeInteger(value)) {
        throw new RangeError(`${call}: ${name} has the unsafe integer ${value}; write a bigint, or use a float dtype`);
      }
    }
  }
  return hold(plain, type);
}

// storage.js
function unwrap(wrapper, type) {
  if (typeof wrapper !== "object" || wrapper === null) return void 0;
  const isWrapper = isFloat16Array(wrapper) ? type === TYPES.float16 : (type.kind === "complex" || type.kind === "bool") && wrapper.BYTES_PER_ELEMENT === type.bytes;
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
  if (!bare.isHalf && className !== "Uint8ClampedArray") return (
    /** @type {any} */
    array
  );
  return new type.Storage(bufferOf(array), byteOffsetOf(array), lengthOf(array));
}

// operand.js
var TYPE_BY_LABEL = new Map([
  ...TYPE_BY_NAME,
  ["uint8_clamped", TYPES.uint8],
  ["uint8c", TYPES.uint8],
  ["buffer", TYPES.uint8],
  ["binary", TYPES.uint8],
  ["bigint64", TYPES.int64],
  ["biguint64", TYPES.uint64]
]);
function readData(call, name, label, array) {
  if (label === "array" || label === "generic") {
    if (Array.isArray(array) && name !== "out") {
      const plain = readPlain(call, `${name}.data`, array);
      return adapt(call, `${name}.data`, plain, plain.defaultType, "use a typed array");
    }
    label = bareType(array)?.name ?? label;
  }
  const type = TYPE_BY_LABEL.get(label) ?? readType(call, `the dtype of ${name}`, label);
  const data = asStorage(call, name, array, type);
  if (data) return { data, type };
  throw new TypeError(
    `${call}: ${name} is labelled ${type.name}, but its data is ${describe(array)}; it must be a ${type.Storage.name}`
  );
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
  const array = object.data;
  const givenShape = object.shape ?? object.dims;
  const label = object.dtype ?? object.type;
  if (array === void 0 || givenShape === void 0 || label === void 0) {
    throw new TypeError(
      `${call}: ${name} is ${describe(object)}; pass a tensor, a typed array, or an object with data, shape and dtype`
    );
  }
  const givenStrides = object.strides ?? object.stride;
  const givenOffset = object.offset;
  const shape = readShape(call, `${name}.shape`, givenShape);
  const size = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size);
  if (givenStrides === void 0 && givenOffset === void 0) {
    if (view.dataLength === size * type.parts) return view;
    throw new RangeError(
      `${call}: ${name} has data of length ${view.dataLength}, but ${type.name} ${formatShape(shape)} takes ${size * type.parts}`
    );
  }
  let strides = givenStrides === void 0 ? view.allStrides() : readAxisList(call, `${name}.strides`, givenStrides, -Infinity);
  if (shape.length === 0 && sameShape(strides, [0])) strides = [];
  const offset = givenOffset === void 0 ? void 0 : readInteger(call, `${name}.offset`, givenOffset);
  applyStrides(call, name, view, strides, offset);
  return view;
}
function readView(call, name, value) {
  const type = bareType(value);
  if (type) {
    const data = asStorage(call, name, value, type);
    if (data) {
      const size = lengthOf(data);
      return new View(data, type, [size], size <= MAX_SIZE ? size : checkedSize(call, name, [size]));
    }
  }
  if (typeof value === "object" && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function readOperand(call, name, value) {
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call, name, value);
    return typeof plain.values[0] === "boolean" ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value === "object" && value !== null) return readView(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
}
var ownType = (operand) => operand instanceof Plain ? operand.defaultType : operand.type;

// out.js
function addressesAnElementTwice({ shape, strides, size }) {
  if (strides === null) return false;
  const axes = shape.map((length, axis) => ({ length, stride: Math.abs(strides[axis]) })).filter(({ length }) => length > 1).sort((a, b) => a.stride - b.stride);
  let covered = 0;
  const isNested = axes.every(({ length, stride }) => {
    const clears = stride > covered;
    covered += (length - 1) * stride;
    return clears;
  });
  if (isNested) return false;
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
function readOut(call, out, type, shape, size) {
  if (bareType(out)) {
    const data = asStorage(call, "out", out, type);
    if (!data) {
      throw new TypeError(`${call}: out is ${describe(out)}; the ${type.name} result needs a ${type.Storage.name}`);
    }
    const view2 = new View(data, type, shape, size);
    if (view2.dataLength === size * type.parts) return view2;
    throw new RangeError(
      `${call}: out has length ${view2.dataLength}; the result, ${formatShape(shape)}, needs ${size * type.parts}`
    );
  }
  const view = readView(call, "out", out);
  if (view.type !== type) throw new TypeError(`${call}: out is ${view.type.name}; the result is ${type.name}`);
  if (!sameShape(view.shape, shape)) {
    throw new RangeError(`${call}: out has shape ${formatShape(view.shape)}; the result has ${formatShape(shape)}`);
  }
  if (addressesAnElementTwice(view)) {
    throw new RangeError(`${call}: the strides of out address an element twice; give each element its own place`);
  }
  return view;
}
function resultOf(view, out) {
  if (view.cameStrided || out instanceof Tensor) return (
    /** @type {Tensor} */
    out
  );
  return new Tensor(view.data, view.shape, view.type.name, view.size);
}

// runtime/plan.js
function mergeAxes(shape, operands) {
  const given = operands.map((operand) => operand.allStrides());
  const lengths = [];
  const strides = operands.map(() => (
    /** @type {number[]} */
    []
  ));
  for (let back = 1; back <= shape.length; back++) {
    const length = shape[shape.length - back];
    if (length === 1) continue;
    const steps = operands.map(({ shape: own }, k) => own[own.length - back] > 1 ? given[k][own.length - back] : 0);
    const last = lengths.length - 1;
    if (last >= 0 && steps.every((step, k) => step === strides[k][last] * lengths[last])) {
      lengths[last] *= length;
    } else {
      lengths.push(length);
      steps.forEach((step, k) => strides[k].push(step));
    }
  }
  return lengths.length > 0 ? { lengths, strides } : { lengths: [1], strides: operands.map(() => [1]) };
}
var Blocks = class {
  /**
   * @param {readonly number[]} shape Not empty.
   * @param {Layout[]} operands
   * @param {number} capacity Elements.
   * @param {number} granule Block sizes are made a multiple of this where that is easy.
   */
  constructor(shape, operands, capacity, granule) {
    const { lengths, strides } = mergeAxes(shape, operands);
    let cut = 0;
    let rowSize = 1;
    while (cut < lengths.length - 1 && rowSize * lengths[cut] <= capacity) rowSize *= lengths[cut++];
    const fitting = Math.floor(capacity / rowSize);
    this.lengths = lengths;
    this.strides = strides;
    this.granule = granule;
    this.cut = cut;
    this.rowSize = rowSize;
    this.mostRows = Math.min(lengths[cut], fitting < granule ? fitting : fitting - fitting % granule);
    this.rows = 0;
    this.offsets = operands.map(({ offset }) => offset);
    this.position = lengths.map(() => 0);
  }
  /** Moves to the first block, then to each next one; false after the last. */
  next() {
    const { lengths, strides, position, offsets, cut } = this;
    for (let axis = cut, step = this.rows; axis < lengths.length; axis++, step = 1) {
      const wraps = position[axis] + step >= lengths[axis];
      const move = wraps ? -position[axis] : step;
      position[axis] += move;
      for (let k = 0; k < offsets.length; k++) offsets[k] += move * strides[k][axis];
      if (!wraps) {
        const rows = Math.min(this.mostRows, lengths[cut] - position[cut]);
        this.rows = lengths.length === 1 && rows > this.granule ? rows - rows % this.granule : rows;
        return true;
      }
    }
    return false;
  }
};
function runsOf({ lengths, strides, cut, mostRows }, operand) {
  const box = [...lengths.slice(0, cut), mostRows];
  const steps = strides[operand].slice(0, cut + 1);
  const repeats = steps[0] === 0;
  let run = 1;
  let axis = 0;
  while (axis <= cut && (box[axis] === 1 || steps[axis] === (repeats ? 0 : run))) run *= box[axis++];
  return { repeats, run, outerLengths: box.slice(axis), outerStrides: steps.slice(axis) };
}
function listRunOffsets(offsets, lengths, strides) {
  offsets[0] = 0;
  for (let axis = 0, filled = 1; axis < lengths.length; filled *= lengths[axis++]) {
    const stride = strides[axis];
    for (let i = filled, end = filled * lengths[axis]; i < end; i++) offsets[i] = offsets[i - filled] + stride;
  }
}

// runtime/sparse.js
var LONG_RUN = 96;
var SparseRuns = class {
  /**
   * @param {import('../view.js').View} view
   * @param {ArrayBuffer} memory
   * @param {ReturnType<import('./plan.js').runsOf>} runs
   */
  constructor({ data, type, dataLength }, memory, { repeats, run, outerLengths, outerStrides }) {
    const Words = type.bytes === 1 ? Uint8Array : type.bytes === 2 ? Uint16Array : Uint32Array;
    this.wordBytes = Words.BYTES_PER_ELEMENT;
    this.perElement = type.bytes / this.wordBytes;
    const buffer = (
      /** @type {ArrayBuffer} */
      bufferOf(data)
    );
    this.outside = new Words(buffer, byteOffsetOf(data), Math.floor(dataLength / type.parts) * this.perElement);
    this.inside = new Words(memory);
    this.runWords = run * this.perElement;
    this.mask = repeats ? this.perElement - 1 : -1;
    this.offsets = new Float64Array(outerLengths.reduce((product, length) => product * length, 1));
    listRunOffsets(this.offsets, outerLengths, outerStrides);
  }
  /**
   * @param {number} runCount
   * @param {number} address
   * @param {number} offset
   */
  gather(runCount, address, offset) {
    const { outside, inside, offsets, runWords, perElement, mask } = this;
    for (let run = 0, to = address / this.wordBytes; run < runCount; run++, to += runWords) {
      const from = (offset + offsets[run]) * perElement;
      if (runWords >= LONG_RUN && mask < 0) inside.set(outside.subarray(from, from + runWords), to);
      else for (let i = 0; i < runWords; i++) inside[to + i] = outside[from + (i & mask)];
    }
  }
  /**
   * @param {number} runCount
   * @param {number} address
   * @param {number} offset
   */
  scatter(runCount, address, offset) {
    const { outside, inside, offsets, runWords, perElement } = this;
    for (let run = 0, from = address / this.wordBytes; run < runCount; run++, from += runWords) {
      const to = (offset + offsets[run]) * perElement;
      if (runWords >= LONG_RUN) outside.set(inside.subarray(from, from + runWords), to);
      else for (let i = 0; i < runWords; i++) outside[to + i] = inside[from + i];
    }
  }
};

// runtime/stage.js
var MOST_BYTES_PER_ELEMENT = 32;
var Stage = class {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {number} index Among the blocks' operands, and of the slot.
   * @param {import('../view.js').View} view
   * @param {boolean} writes
   */
  constructor(engine2, blocks, index, view, writes) {
    const runs = runsOf(blocks, index);
    const { cut, rowSize, mostRows } = blocks;
    this.engine = engine2;
    this.slot = engine2.slots[index];
    this.buffer = bufferOf(view.data);
    this.byteOffset = byteOffsetOf(view.data);
    this.bytes = view.type.bytes;
    this.isResident = this.buffer === engine2.buffer;
    this.rowSize = rowSize;
    this.rowStride = blocks.strides[index][cut];
    this.rowReach = reach(blocks.lengths.slice(0, cut), blocks.strides[index]);
    this.run = runs.run;
    this.repeats = runs.repeats;
    this.isOneRun = runs.outerLengths.length === 0;
    this.isDense = this.isOneRun && !runs.repeats;
    this.sparse = null;
    if (this.isDense) return;
    const spanBytes = this.spanLength(mostRows) * this.bytes;
    const isWide = spanBytes > Math.min(SPAN_BYTES, mostRows * rowSize * MOST_BYTES_PER_ELEMENT);
    if (!this.isResident && (isWide || writes && isShared(this.buffer))) {
      this.sparse = new SparseRuns(view, engine2.buffer, runs);
    } else {
      listRunOffsets(new Int32Array(engine2.buffer, this.slot.offsets, BLOCK), runs.outerLengths, runs.outerStrides);
    }
  }
  /**
   * Elements from the lowest that a block addresses to the highest.
   * @param {number} rows
   */
  spanLength(rows) {
    return this.rowReach.high - this.rowReach.low + (rows - 1) * Math.abs(this.rowStride) + 1;
  }
  /**
   * The lowest element that a block addresses, relative to its first.
   * @param {number} rows
   */
  spanStart(rows) {
    return this.rowReach.low + Math.min(0, (rows - 1) * this.rowStride);
  }
  /**
   * The operand's own bytes.
   * @param {number} offset
   * @param {number} count
   */
  range(offset, count) {
    return new Uint8Array(this.buffer, this.byteOffset + offset * this.bytes, count * this.bytes);
  }
  /**
   * Makes all that a block addresses reachable by kernels.
   * @param {number} offset
   * @param {number} rows
   * @param {number} address Where a copy goes, if one is needed.
   * @returns {number} The address of the block's first element.
   */
  bringSpan(offset, rows, address) {
    if (this.isResident) return this.byteOffset + offset * this.bytes;
    const start = this.spanStart(rows);
    this.engine.bytes.set(this.range(offset + start, this.spanLength(rows)), address);
    return address - start * this.bytes;
  }
};
var Input = class extends Stage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {number} index
   * @param {import('../view.js').View} view
   * @param {string[]} chain The conversions that follow the gathering.
   */
  constructor(engine2, blocks, index, view, chain) {
    super(engine2, blocks, index, view, false);
    this.chain = chain;
    this.loadedOffset = -1;
    this.loadedRows = 0;
    this.address = 0;
  }
  /**
   * @param {number} offset
   * @param {number} rows
   * @returns {number} The address of the block's elements, converted.
   */
  load(offset, rows) {
    if (offset === this.loadedOffset && rows <= this.loadedRows) return this.address;
    this.loadedOffset = offset;
    this.loadedRows = rows;
    this.address = this.engine.convert(this.chain, rows * this.rowSize, this.gather(offset, rows), this.slot);
    return this.address;
  }
  /**
   * The block's elements, converted, for another thread. They are the operand's own bytes where those will do.
   * @param {number} offset
   * @param {number} rows
   * @param {number} bytes Per converted element.
   */
  loadBytes(offset, rows, bytes) {
    const count = rows * this.rowSize;
    if (this.isDense && this.chain.length === 0) return this.range(offset, count);
    return new Uint8Array(this.engine.buffer, this.load(offset, rows), count * bytes);
  }
  /**
   * @param {number} offset
   * @param {number} rows
   * @returns {number} The address of the block's elements, as they are stored.
   */
  gather(offset, rows) {
    const { engine: engine2, slot, bytes } = this;
    if (this.isDense) return this.bringSpan(offset, rows, slot.front);
    const count = rows * this.rowSize;
    const run = this.isOneRun ? count : this.run;
    if (this.sparse) {
      this.sparse.gather(count / run, slot.front, offset);
    } else {
      const kernel = this.repeats ? engine2.kernels.repeat_runs : engine2.kernels.gather_runs;
      kernel(count / run, slot.front, this.bringSpan(offset, rows, engine2.span), slot.offsets, run, bytes);
    }
    return slot.front;
  }
};
var Output = class extends Stage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./plan.js').Blocks} blocks
   * @param {import('../view.js').View} view
   */
  constructor(engine2, blocks, view) {
    super(engine2, blocks, 0, view, true);
  }
  /**
   * Where a kernel may write the block's final place without touching anything else; 0 if nowhere.
   * @param {number} offset
   * @param {number} count
   */
  directAddress(offset, count) {
    return this.isResident && this.isDense && count % this.engine.granule === 0 ? this.byteOffset + offset * this.bytes : 0;
  }
  /**
   * @param {number} offset
   * @param {number} rows
   * @param {number} address Of the block's results.
   */
  store(offset, rows, address) {
    const { engine: engine2, bytes, run } = this;
    const count = rows * this.rowSize;
    if (this.isDense) return this.copyOut(offset, count, address);
    if (this.sparse) return this.sparse.scatter(count / run, address, offset);
    const first = this.bringSpan(offset, rows, engine2.span);
    engine2.kernels.scatter_runs(count / run, first, address, this.slot.offsets, run, bytes);
    if (!this.isResident) this.copyOut(offset + this.spanStart(rows), this.spanLength(rows), engine2.span);
  }
  /**
   * @param {number} offset
   * @param {number} rows
   * @param {Uint8Array} results From another thread.
   */
  storeBytes(offset, rows, results) {
    if (this.isDense) return this.range(offset, rows * this.rowSize).set(results);
    this.engine.bytes.set(results, this.slot.front);
    this.store(offset, rows, this.slot.front);
  }
  /**
   * @param {number} offset
   * @param {number} count
   * @param {number} address
   */
  copyOut(offset, count, address) {
    this.range(offset, count).set(new Uint8Array(this.engine.buffer, address, count * this.bytes));
  }
};

// runtime/job.js
var arenaEngines = /* @__PURE__ */ new WeakMap();
function engineFor(views) {
  let best;
  let mostElements = 0;
  for (const { data, size } of views) {
    const engine2 = arenaEngines.get(bufferOf(data));
    if (engine2 && size > mostElements) [best, mostElements] = [engine2, size];
  }
  return best ?? mainEngine();
}
var RESIDENT_BLOCK = 16 * BLOCK;
function blockCapacity({ before, after, threadedInputBytes }, engine2, views) {
  const isResident = ({ data, strides, size }) => strides === null && size === views[0].size && bufferOf(data) === engine2.buffer;
  const isOneStep = after.length === 0 && before.every((chain) => chain.length === 0);
  return isOneStep && !threadedInputBytes && views.every(isResident) ? RESIDENT_BLOCK : BLOCK;
}
var Job = class {
  /**
   * @param {import('./program.js').Program} program
   * @param {View} out
   * @param {View[]} inputs
   */
  constructor(program, out, inputs) {
    const views = [out, ...inputs];
    const engine2 = engineFor(views);
    const blocks = new Blocks(out.shape, views, blockCapacity(program, engine2, views), engine2.granule);
    this.program = program;
    this.engine = engine2;
    this.kernel = engine2.kernels[program.kernel];
    this.blocks = blocks;
    this.output = new Output(engine2, blocks, out);
    this.inputs = inputs.map((view, k) => new Input(engine2, blocks, k + 1, view, program.before[k]));
  }
  /**
   * Computes and stores one block.
   * @param {readonly number[]} offsets
   * @param {number} rows
   */
  computeBlock(offsets, rows) {
    const { engine: engine2, inputs, output } = this;
    const { after } = this.program;
    const count = rows * this.blocks.rowSize;
    const a = inputs[0].load(offsets[1], rows);
    const b = inputs.length > 1 ? inputs[1].load(offsets[2], rows) : 0;
    const c = inputs.length > 2 ? inputs[2].load(offsets[3], rows) : 0;
    const direct = after.length === 0 ? output.directAddress(offsets[0], count) : 0;
    this.kernel(count, direct || output.slot.front, a, b, c);
    if (!direct) output.store(offsets[0], rows, engine2.convert(after, count, output.slot.front, output.slot));
  }
};

// runtime/overlap.js
function footprint(view) {
  const { low, high } = reach(view.shape, view.allStrides());
  const { bytes } = view.type;
  const first = byteOffsetOf(view.data) + view.offset * bytes;
  return { first, start: first + low * bytes, end: first + (high + 1) * bytes };
}
var mayBeSameMemory = (a, b) => a === b || isShared(a) && isShared(b) && a.byteLength === b.byteLength;
function overlaps(input, out) {
  if (!mayBeSameMemory(bufferOf(input.data), bufferOf(out.data))) return false;
  const read = footprint(input);
  const written = footprint(out);
  return read.start < written.end && written.start < read.end;
}
function isInPlace(input, out) {
  if (footprint(input).first !== footprint(out).first || input.type.bytes !== out.type.bytes) return false;
  const { strides } = mergeAxes(out.shape, [input, out]);
  return sameShape(strides[0], strides[1]);
}
function copyOf(view) {
  const { type } = view;
  const { first, start, end } = footprint(view);
  const data = new type.Storage(bufferOf(view.data), start, (end - start) / type.Storage.BYTES_PER_ELEMENT).slice();
  return new View(data, type, view.shape, view.size, view.strides, (first - start) / type.bytes);
}
var copyIfOverlapping = (input, out) => overlaps(input, out) ? copyOf(input) : input;
var shieldFrom = (input, out) => overlaps(input, out) && !isInPlace(input, out) ? copyOf(input) : input;

// runtime/runner.js
var SMALL = 1024;
var { set, slice } = Object.getPrototypeOf(Int8Array.prototype);
var runOnThreads = null;
function setThreadedRunner(runner) {
  runOnThreads = runner;
}
function assertIntact(call, view) {
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
}
var isWhole = (view) => view.strides === null && lengthOf(view.data) === view.size * view.type.parts;
function isSmall(size, inputs) {
  if (size > SMALL) return false;
  for (const view of inputs) if (view.size !== size && view.size !== 1 || !isWhole(view)) return false;
  return true;
}
function runSmall(program, size, inputs) {
  const engine2 = mainEngine();
  const { slots, heaps, kernels } = engine2;
  const addresses = [0, 0, 0];
  for (let k = 0; k < inputs.length; k++) {
    const { data, type } = inputs[k];
    const slot = slots[k + 1];
    set.call(heaps[type.id], data, slot.front / type.bytes * type.parts);
    if (inputs[k].size < size) kernels.repeat_first(size, slot.front, type.bytes);
    addresses[k] = engine2.convert(program.before[k], size, slot.front, slot);
  }
  kernels[program.kernel](size, slots[0].front, addresses[0], addresses[1], addresses[2]);
  const { id, bytes, parts } = program.type;
  const start = engine2.convert(program.after, size, slots[0].front, slots[0]) / bytes * parts;
  return slice.call(heaps[id], start, start + size * parts);
}
function runInto(program, out, inputs) {
  if (out.size === 0) return;
  if (isWhole(out) && isSmall(out.size, inputs)) return void set.call(out.data, runSmall(program, out.size, inputs));
  const shielded = inputs.map((input) => shieldFrom(input, out));
  const job = new Job(program, out, shielded);
  if (runOnThreads?.(job, out.size)) return;
  while (job.blocks.next()) job.computeBlock(job.blocks.offsets, job.blocks.rows);
}
function runFresh(program, shape, size, inputs) {
  if (size > 0 && isSmall(size, inputs)) return new View(runSmall(program, size, inputs), program.type, shape, size);
  const result = View.allocate(program.type, shape, size);
  runInto(program, result, inputs);
  return result;
}
function readLast(call, out, type, shape, inputs) {
  const size = checkedSize(call, "the result", shape);
  const target = out === void 0 ? void 0 : readOut(call, out, type, shape, size);
  for (const input of inputs) assertIntact(call, input);
  return { size, target };
}
function evaluate(call, program, shape, inputs, out) {
  const { size, target } = readLast(call, out, program.type, shape, inputs);
  if (!target) return resultOf(runFresh(program, shape, size, inputs));
  runInto(program, target, inputs);
  return resultOf(target, out);
}

export {
  lengthOf,
  bufferOf,
  describe,
  formatShape,
  readOptions,
  readInteger,
  TYPES,
  readType,
  typeOfSize,
  computeType,
  realType,
  commonType,
  promote,
  bareType,
  dtypeOf,
  computeDtype,
  resultDtype,
  MODULE_BYTES,
  SLACK,
  createMemory,
  BLOCK,
  Engine,
  readShape,
  checkedSize,
  sameShape,
  broadcast,
  broadcastShapes,
  startAtAxis,
  Tensor,
  fromBytes,
  moduleBytes,
  mainEngine,
  init,
  Blocks,
  Input,
  arenaEngines,
  engineFor,
  View,
  Plain,
  isValue,
  readPlain,
  fits,
  hold,
  adapt,
  asStorage,
  readView,
  readOperand,
  ownType,
  resultOf,
  copyIfOverlapping,
  setThreadedRunner,
  assertIntact,
  runInto,
  runFresh,
  readLast,
  evaluate
};
