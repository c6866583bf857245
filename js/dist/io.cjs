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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  readNpy: () => readNpy,
  readSafetensors: () => readSafetensors,
  writeNpy: () => writeNpy,
  writeSafetensors: () => writeSafetensors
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
  return { name, id, kind, bytes, Storage, ...USUAL, ...traits };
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
var isFloat16Array = (value) => typeof value === "object" && value !== null && value[Symbol.toStringTag] === "Float16Array";
var bareType = (value) => TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : void 0);
var MAX_RANK = 32;
var MAX_SIZE = 2 ** 31 - 1;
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
function decodeSmallFloat(bits, { bytes, fractionBits, largest }) {
  const magnitudeMask = (1 << 8 * bytes - 1) - 1;
  const one = 1 << fractionBits;
  const fraction = bits & one - 1;
  const exponent = (bits & magnitudeMask) >> fractionBits;
  const bias = magnitudeMask >> fractionBits + 1;
  const magnitude = (exponent ? one + fraction : fraction) * powerOfTwo(Math.max(exponent, 1) - bias - fractionBits);
  const sign = bits > magnitudeMask ? -1 : 1;
  if (magnitude <= largest) return sign * magnitude;
  return fraction ? NaN : sign * Infinity;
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
function toLists(tensor) {
  const { data, shape, dtype, strides = rowMajorStrides(shape), offset = 0 } = tensor;
  const type = TYPES[dtype];
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * type.parts;
  if (isDetached(data) || lengthOf(data) < needed) {
    throw new TypeError("toArray: the buffer of data is detached or shrunk; read it before a transfer or a resize");
  }
  if (!fitsInHeap(shape, type)) {
    throw new RangeError(`toArray: shape ${formatShape(shape)} is more than Arrays can hold; read data, or a slice`);
  }
  const read = elementReader(data, dtype);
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
  get [BRAND]() {
    return true;
  }
  toArray() {
    return toLists(this);
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return formatTensor(this);
  }
};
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
var quote = (text) => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
var isCountList = (value) => Array.isArray(value) && value.every((count) => Number.isSafeInteger(count) && count >= 0);
var readUnsigned = (bytes) => bytes.reduceRight((value, byte) => value * 256n + BigInt(byte), 0n);
function checkNotTruncated(call, file, part, end) {
  if (end <= file.length) return;
  throw new RangeError(
    `${call}: the file is truncated: it has ${file.length} bytes, but ${part} ends at byte ${end}; pass the whole file`
  );
}
function checkHeaderLength(call, length, limit) {
  if (length > limit) throw new RangeError(`${call}: a header of ${length} bytes is over the limit of ${limit}`);
}
function gather(view, target) {
  const { data, type, shape } = view;
  const Word = (type.bytes === 1 ? TYPES.uint8 : type.bytes === 2 ? TYPES.uint16 : TYPES.uint32).Storage;
  const words = type.bytes / Word.BYTES_PER_ELEMENT;
  const from = new Word(bufferOf(data), byteOffsetOf(data), Math.floor(view.dataLength / type.parts) * words);
  const to = new Word(target.buffer, target.byteOffset, view.size * words);
  const steps = view.allStrides().map((stride) => stride * words);
  let next = 0;
  const copyAxis = (axis, start) => {
    for (let index = 0, at = start; index < shape[axis]; index++, at += steps[axis]) {
      if (axis + 1 < shape.length) copyAxis(axis + 1, at);
      else for (let word = 0; word < words; word++) to[next++] = from[at + word];
    }
  };
  copyAxis(0, view.offset * words);
}
function copyRowMajor(view, target) {
  const { data, type, offset } = view;
  if (view.size === 0) return;
  if (view.strides) gather(view, target);
  else target.set(new Uint8Array(bufferOf(data), byteOffsetOf(data) + offset * type.bytes, target.length));
  if (type.kind === "bool") {
    for (let i = 0; i < target.length; i++) target[i] = target[i] ? 1 : 0;
  }
}
function swapByteOrder(bytes, width) {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}
var MAGIC = Array.from("NUMPY", (character) => character.charCodeAt(0));
var LENGTH_OFFSET = MAGIC.length + 2;
var codeOf = (type) => `${type === TYPES.bfloat16 || type.isStorageOnly ? "V" : type.kind[0]}${type.bytes}`;
var descrOf = (type) => `${type.bytes === 1 ? "|" : "<"}${codeOf(type)}`;
function typeOfRawBytes(descr, width, wanted) {
  if (wanted?.bytes === width) return wanted;
  const holds = `readNpy: the file holds ${quote(descr)}, raw elements of ${width} bytes`;
  if (wanted) throw new TypeError(`${holds}, but ${wanted.name} takes ${wanted.bytes}; give a dtype of that width`);
  const example = width === 2 ? "{ dtype: 'bfloat16' }" : "{ dtype }";
  throw new TypeError(`${holds}; say what they are with ${example}`);
}
function typeOfDescr(descr, wanted) {
  const code = descr.replace(/^[<>|=]/, "");
  if (/^V\d{1,9}$/.test(code)) return typeOfRawBytes(descr, Number(code.slice(1)), wanted);
  if (/^O\d*$/.test(code)) {
    throw new TypeError("readNpy: the file holds a pickle of Python objects; save an array of a numeric dtype");
  }
  const type = ALL_TYPES.find((candidate) => codeOf(candidate) === code);
  if (!type) {
    throw new TypeError(
      `readNpy: the file holds ${quote(descr)}, a dtype that lanewise lacks; convert it with astype before saving`
    );
  }
  if (wanted && wanted !== type) {
    throw new TypeError(`readNpy: dtype is ${wanted.name}, but the file holds ${type.name}; read it as it is and cast`);
  }
  return type;
}
var SNIFFED_BYTES = 64;
var isSafetensors = (start) => start.startsWith("\0\0\0\0{", 4);
var KINDS = [
  { matches: isSafetensors, kind: "a safetensors file", advice: "use readSafetensors" },
  { matches: (start) => start.startsWith("NUMPY"), kind: "a .npy file", advice: "use readNpy" },
  {
    matches: (start) => start[0] === "" && start[1] >= "" && start[1] <= "",
    kind: "a Python pickle",
    advice: "load it in Python, and save its tensors as safetensors or .npy"
  },
  {
    matches: (start) => start.startsWith("PK"),
    kind: "a ZIP archive",
    advice: "unzip a .npz first; a PyTorch checkpoint holds a pickle, so convert it to safetensors in Python"
  },
  { matches: (start) => start.startsWith("\b"), kind: "gzip data", advice: "decompress it first" },
  { matches: (start) => start.startsWith("GGUF"), kind: "a GGUF file", advice: "convert it to safetensors" },
  {
    matches: (start) => start.startsWith("version https:"),
    kind: "a Git LFS pointer",
    advice: "fetch the file itself with git lfs pull"
  },
  {
    matches: (start) => /^\s*<(!doctype|html)/i.test(start),
    kind: "an HTML page",
    advice: "check the address that it was fetched from"
  }
];
function refuseOtherKinds(call, file, expected) {
  const start = String.fromCharCode(...file.subarray(0, SNIFFED_BYTES));
  const found = KINDS.find(({ matches }) => matches(start));
  if (found && found.kind !== expected) {
    throw new RangeError(`${call}: bytes is ${found.kind}, not ${expected}; ${found.advice}`);
  }
}
var MAX_DEPTH = 32;
var STRING = /u?(?:'([^'\\]*(?:\\.[^'\\]*)*)'|"([^"\\]*(?:\\.[^"\\]*)*)")/y;
var INTEGER2 = /(\d+|-[1-9]\d*)L?/y;
var BOOLEAN = /True|False/y;
var SPACE = /\s*/y;
function parsePythonLiteral(text) {
  let position = 0;
  function match(pattern) {
    pattern.lastIndex = position;
    const found = pattern.exec(text);
    if (found) position = pattern.lastIndex;
    return found;
  }
  function accept(symbol) {
    match(SPACE);
    if (text[position] !== symbol) return false;
    position++;
    return true;
  }
  const expected = (wanted) => new SyntaxError(`expected ${wanted} at character ${position}`);
  function parseItems(closer, parseItem) {
    const items = [];
    while (!accept(closer)) {
      items.push(parseItem());
      if (accept(closer)) break;
      if (!accept(",")) throw expected(`',' or '${closer}'`);
    }
    return items;
  }
  function parsePair(depth) {
    const key = parseValue(depth);
    if (!accept(":")) throw expected("':'");
    return [key, parseValue(depth)];
  }
  function parseValue(depth) {
    if (depth > MAX_DEPTH) throw new SyntaxError(`brackets nest more than ${MAX_DEPTH} deep`);
    if (accept("{")) return new Map(parseItems("}", () => parsePair(depth + 1)));
    if (accept("(")) return parseItems(")", () => parseValue(depth + 1));
    if (accept("[")) return parseItems("]", () => parseValue(depth + 1));
    const string = match(STRING);
    if (string) return string[1] ?? string[2];
    const integer = match(INTEGER2);
    if (integer) return Number(integer[1]);
    const boolean = match(BOOLEAN);
    if (boolean) return boolean[0] === "True";
    throw expected("a value");
  }
  const value = parseValue(0);
  match(SPACE);
  if (position < text.length) throw expected("the end");
  return value;
}
var CALL = "readNpy";
var KEYS = ["descr", "fortran_order", "shape"];
var LENGTH_BYTES_BY_VERSION = /* @__PURE__ */ new Map([
  ["1.0", 2],
  ["2.0", 4],
  ["3.0", 4]
]);
var MAX_HEADER_BYTES = 2 ** 20;
var corrupt = (cause) => new RangeError(`${CALL}: the file is corrupt: ${cause}`);
var startsWithMagic = (bytes) => MAGIC.every((byte, i) => bytes[i] === byte);
function findHeader(file) {
  if (!startsWithMagic(file)) refuseOtherKinds(CALL, file, "a .npy file");
  checkNotTruncated(CALL, file, "the version", LENGTH_OFFSET);
  if (!startsWithMagic(file)) throw new RangeError(`${CALL}: bytes is not a .npy file, which starts with \\x93NUMPY`);
  const version = file.subarray(MAGIC.length, LENGTH_OFFSET).join(".");
  const lengthBytes = LENGTH_BYTES_BY_VERSION.get(version);
  if (!lengthBytes) throw new RangeError(`${CALL}: the file has version ${version}; save it as 1.0, 2.0 or 3.0`);
  const start = LENGTH_OFFSET + lengthBytes;
  checkNotTruncated(CALL, file, "the length of the header", start);
  const length = Number(readUnsigned(file.subarray(LENGTH_OFFSET, start)));
  checkHeaderLength(CALL, length, MAX_HEADER_BYTES);
  checkNotTruncated(CALL, file, "the header", start + length);
  return { start, end: start + length };
}
function parseHeader(bytes) {
  const text = new TextDecoder().decode(bytes.slice());
  try {
    return parsePythonLiteral(text);
  } catch (error) {
    throw corrupt(`its header is not a Python literal (${/** @type {Error} */
    error.message})`);
  }
}
function readNpyHeader(file) {
  const { start, end } = findHeader(file);
  const header = parseHeader(file.subarray(start, end));
  if (!(header instanceof Map) || header.size !== KEYS.length || !KEYS.every((key) => header.has(key))) {
    throw corrupt(`its header must be a dict with the keys ${KEYS.join(", ")}`);
  }
  const [descr, fortranOrder, shape] = KEYS.map((key) => header.get(key));
  if (Array.isArray(descr)) {
    throw new TypeError(`${CALL}: the file holds a structured array; save each field as an array of its own`);
  }
  if (typeof descr !== "string") throw corrupt("descr must be a string");
  if (typeof fortranOrder !== "boolean") throw corrupt("fortran_order must be True or False");
  if (!isCountList(shape)) throw corrupt("shape must be a tuple of non-negative integers");
  return { descr, fortranOrder, shape: readShape(CALL, "the array", shape), dataStart: end };
}
var CALL2 = "readNpy";
function findElements(file, start, type, shape) {
  const end = start + checkedSize(CALL2, "the array", shape) * type.bytes;
  const array = `${type.name} ${formatShape(shape)}`;
  checkNotTruncated(CALL2, file, `the data of ${array}`, end);
  if (end < file.length && !startsWithMagic(file.subarray(end))) {
    throw new RangeError(
      `${CALL2}: ${array} takes ${end - start} bytes, but ${file.length - start} follow the header; pass the bytes of the file and no more`
    );
  }
  return file.subarray(start, end);
}
function fromFortranOrder(elements, type, shape) {
  const { data, size } = fromBytes(elements, { dtype: type.name });
  const strides = rowMajorStrides([...shape].reverse()).reverse();
  const rowMajor = new Uint8Array(elements.length);
  copyRowMajor(new View(data, type, shape, size, strides), rowMajor);
  return rowMajor;
}
function readNpy(bytes, options) {
  const { dtype } = readOptions(CALL2, options, ["dtype"]);
  const wanted = dtype === void 0 ? void 0 : readType(CALL2, "dtype", dtype);
  const file = readBytes(CALL2, "bytes", bytes);
  const { descr, fortranOrder, shape, dataStart } = readNpyHeader(file);
  const type = typeOfDescr(descr, wanted);
  let elements = findElements(file, dataStart, type, shape);
  const needsReordering = fortranOrder && shape.filter((length) => length > 1).length > 1;
  if (needsReordering) elements = fromFortranOrder(elements, type, shape);
  if (descr.startsWith(">") && type.bytes > 1) {
    if (!needsReordering) elements = elements.slice();
    swapByteOrder(elements, type.bytes / type.parts);
  }
  return fromBytes(elements, { dtype: type.name, shape });
}
var LENGTH_BYTES = 8;
var METADATA_KEY = "__metadata__";
var MAX_HEADER_BYTES2 = 1e8;
function codeOf2(type) {
  if (type === TYPES.complex128) return void 0;
  if (type === TYPES.bool) return "BOOL";
  if (type === TYPES.bfloat16) return "BF16";
  if (type === TYPES.float8_e4m3fn) return "F8_E4M3";
  if (type === TYPES.float8_e5m2) return "F8_E5M2";
  return `${type.kind[0].toUpperCase()}${type.bytes * 8}`;
}
var typeOfCode = (code) => ALL_TYPES.find((type) => codeOf2(type) === code);
function bitsOf(code) {
  const type = typeOfCode(code);
  return type ? type.bytes * 8 : Number(/^F([468])(_|$)/.exec(code)?.[1] ?? 0);
}
function checkByteLength(call, name, code, shape, byteLength) {
  const bits = bitsOf(code);
  const needed = shape.includes(0) ? 0 : shape.reduce((product, length) => product * length, bits) / 8;
  if (bits === 0 || needed === byteLength) return;
  throw new RangeError(
    `${call}: ${name} is inconsistent: ${code} ${formatShape(shape)} takes ${needed} bytes, but it has ${byteLength}`
  );
}
var CALL3 = "readSafetensors";
var corrupt2 = (cause) => new RangeError(`${CALL3}: the file is corrupt: ${cause}`);
var isJsonObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function findDataStart(file) {
  const length = readUnsigned(file.subarray(0, LENGTH_BYTES));
  const dataStart = LENGTH_BYTES + Number(length);
  if (dataStart > file.length) refuseOtherKinds(CALL3, file, "a safetensors file");
  checkNotTruncated(CALL3, file, "the length of the header", LENGTH_BYTES);
  checkHeaderLength(CALL3, length, MAX_HEADER_BYTES2);
  checkNotTruncated(CALL3, file, "the header", dataStart);
  return dataStart;
}
function parseJson(bytes) {
  const unshared = bytes.slice();
  try {
    return (
      /** @type {unknown} */
      JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(unshared))
    );
  } catch (error) {
    throw corrupt2(`its header is not valid JSON in UTF-8 (${/** @type {Error} */
    error.message})`);
  }
}
function readMetadata(metadata) {
  if (isJsonObject(metadata) && Object.values(metadata).every((value) => typeof value === "string")) {
    return (
      /** @type {Record<string, string>} */
      metadata
    );
  }
  throw corrupt2(`${METADATA_KEY} must be an object of strings`);
}
function readEntry(name, fields, dataStart) {
  const label = `tensor ${quote(name)}`;
  const { dtype: code, shape: lengths, data_offsets: offsets } = isJsonObject(fields) ? fields : {};
  if (typeof code !== "string") throw corrupt2(`${label} needs a dtype that is a string`);
  if (!isCountList(lengths)) throw corrupt2(`${label} needs a shape that is a list of non-negative integers`);
  if (!isCountList(offsets) || offsets.length !== 2 || offsets[0] > offsets[1]) {
    throw corrupt2(`${label} needs data_offsets that are two non-negative integers in order`);
  }
  const shape = readShape(CALL3, label, lengths);
  if (typeOfCode(code)?.isStorageOnly === false) checkedSize(CALL3, label, shape);
  checkByteLength(CALL3, label, code, shape, offsets[1] - offsets[0]);
  return { name, code, shape, begin: dataStart + offsets[0], end: dataStart + offsets[1] };
}
function checkCoverage(file, entries, dataStart) {
  let covered = dataStart;
  for (const { name, begin, end } of entries) {
    const label = `tensor ${quote(name)}`;
    if (begin < covered) throw corrupt2(`${label} overlaps the tensor before it`);
    if (begin > covered) throw corrupt2(`there is a gap of ${begin - covered} bytes before ${label}`);
    checkNotTruncated(CALL3, file, label, end);
    covered = end;
  }
  if (covered < file.length) {
    throw new RangeError(
      `${CALL3}: the last ${file.length - covered} bytes belong to no tensor; pass the bytes of the file and no more`
    );
  }
}
function readSafetensorsHeader(file) {
  const dataStart = findDataStart(file);
  const header = parseJson(file.subarray(LENGTH_BYTES, dataStart));
  if (!isJsonObject(header)) throw corrupt2("its header must be a JSON object");
  const metadata = readMetadata(header[METADATA_KEY] ?? {});
  const entries = Object.entries(header).filter(([name]) => name !== METADATA_KEY).map(([name, fields]) => readEntry(name, fields, dataStart)).sort((a, b) => a.begin - b.begin || a.end - b.end);
  checkCoverage(file, entries, dataStart);
  return { entries, metadata };
}
function readSafetensors(bytes) {
  const file = readBytes("readSafetensors", "bytes", bytes);
  const { entries, metadata } = readSafetensorsHeader(file);
  const result = { tensors: /* @__PURE__ */ new Map(), metadata, unsupported: /* @__PURE__ */ new Map() };
  for (const { name, code, shape, begin, end } of entries) {
    const type = typeOfCode(code);
    const content = file.subarray(begin, end);
    if (type && !type.isStorageOnly) result.tensors.set(name, fromBytes(content, { dtype: type.name, shape }));
    else result.unsupported.set(name, { dtype: code, shape, bytes: content });
  }
  return result;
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
    const copied = copyRow(list, length, values, start);
    if (copied === length) return true;
    const item = list[copied];
    if (typeof item === this.kind) return false;
    throw this.fault(item, depth + 1, start + copied);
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
    if (shape.length > 0 && values instanceof type.Storage) return new View(values, type, shape, size);
    const view = View.allocate(type, shape, size);
    for (let i = 0; i < size; i++) view.data[i] = type.bytes === 8 ? BigInt(values[i]) : Number(values[i]);
    return view;
  }
  const partBytes = type.bytes / type.parts;
  const held = partBytes === 4 ? TYPES.float32 : TYPES.float64;
  if (shape.length > 0 && values instanceof held.Storage) return new View(values, held, shape, size);
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held, shape, size);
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
  if (!bare.isHalf && className !== "Uint8ClampedArray") return (
    /** @type {any} */
    array
  );
  return new type.Storage(bufferOf(array), byteOffsetOf(array), lengthOf(array));
}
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
function readData(call, name, label, array) {
  const known = TYPE_BY_LABEL.get(label);
  const stored = known && asStorage(call, name, array, known);
  if (stored) return { data: stored, type: known };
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
  const array = object.data;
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
var VERSION = [1, 0];
var HEADER_OFFSET = LENGTH_OFFSET + 2;
var DATA_ALIGNMENT = 64;
function encodeHeader({ type, shape }) {
  const tuple = shape.length === 1 ? `(${shape[0]},)` : `(${shape.join(", ")})`;
  const dict = `{'descr': '${descrOf(type)}', 'fortran_order': False, 'shape': ${tuple}, }`;
  const dataStart = Math.ceil((HEADER_OFFSET + dict.length + 1) / DATA_ALIGNMENT) * DATA_ALIGNMENT;
  return new TextEncoder().encode(`${dict.padEnd(dataStart - HEADER_OFFSET - 1)}
`);
}
function writeNpy(tensor) {
  const view = readView("writeNpy", "tensor", tensor);
  const header = encodeHeader(view);
  const dataStart = HEADER_OFFSET + header.length;
  const file = new Uint8Array(dataStart + view.size * view.type.bytes);
  file.set([...MAGIC, ...VERSION]);
  new DataView(file.buffer).setUint16(LENGTH_OFFSET, header.length, true);
  file.set(header, HEADER_OFFSET);
  copyRowMajor(view, file.subarray(dataStart));
  return file;
}
var CALL4 = "writeSafetensors";
function readText(name, text) {
  if (typeof text !== "string") throw new TypeError(`${CALL4}: ${name} is ${describe(text)}; it must be a string`);
  if (/\p{Surrogate}/u.test(text)) {
    throw new RangeError(`${CALL4}: ${name} is ${quote(text)}, whose lone surrogate UTF-8 cannot hold; remove it`);
  }
  return text;
}
function entriesOf(name, collection) {
  const tag = Object.prototype.toString.call(collection);
  if (tag !== "[object Map]" && tag !== "[object Object]") {
    throw new TypeError(`${CALL4}: ${name} is ${describe(collection)}; pass a Map or a plain object, keyed by name`);
  }
  const entries = tag === "[object Map]" ? [...collection] : Object.entries(collection);
  return entries.map(([key, value]) => [readText(`a key of ${name}`, key), value]);
}
function readTensor(label, tensor) {
  const view = readView(CALL4, label, tensor);
  const code = codeOf2(view.type);
  if (!code) {
    throw new TypeError(`${CALL4}: ${label} is ${view.type.name}, which the format lacks; cast it to complex64`);
  }
  const copyTo = (target) => copyRowMajor(view, target);
  return { code, shape: view.shape, byteLength: view.size * view.type.bytes, copyTo };
}
function readRawTensor(label, raw) {
  const code = readText(`the dtype of ${label}`, raw.dtype);
  if (TYPE_BY_NAME.has(code)) {
    throw new TypeError(`${CALL4}: ${label} has bytes in place of data; make a ${code} tensor of them with fromBytes`);
  }
  const shape = readShape(CALL4, `${label}.shape`, raw.shape);
  const bytes = readBytes(CALL4, `${label}.bytes`, raw.bytes);
  checkByteLength(CALL4, label, code, shape, bytes.length);
  const copyTo = (target) => target.set(bytes);
  return { code, shape, byteLength: bytes.length, copyTo };
}
var isRawTensor = (value) => typeof value === "object" && value !== null && !ArrayBuffer.isView(value) && "bytes" in value && !("data" in value);
function readParts(tensors) {
  return entriesOf("tensors", tensors).map(([name, value]) => {
    if (name === METADATA_KEY) throw new RangeError(`${CALL4}: the name ${name} is reserved; give the tensor another`);
    const label = `tensors[${quote(name)}]`;
    return { name, ...isRawTensor(value) ? readRawTensor(label, value) : readTensor(label, value) };
  });
}
function readMetadataEntries(metadata) {
  return entriesOf("metadata", metadata).map(([key, value]) => [key, readText(`metadata[${quote(key)}]`, value)]);
}
var WIDEST_ELEMENT_BYTES = 8;
function encodeHeader2(parts, metadataEntries) {
  const header = /* @__PURE__ */ Object.create(null);
  if (metadataEntries.length > 0) header[METADATA_KEY] = Object.fromEntries(metadataEntries);
  let offset = 0;
  for (const { name, code, shape, byteLength } of parts) {
    header[name] = { dtype: code, shape, data_offsets: [offset, offset + byteLength] };
    offset += byteLength;
  }
  return { json: new TextEncoder().encode(JSON.stringify(header)), dataLength: offset };
}
function writeSafetensors(tensors, metadata = {}) {
  const metadataEntries = readMetadataEntries(metadata);
  const parts = readParts(tensors).sort((a, b) => bitsOf(b.code) - bitsOf(a.code));
  const { json, dataLength } = encodeHeader2(parts, metadataEntries);
  const headerLength = Math.ceil(json.length / WIDEST_ELEMENT_BYTES) * WIDEST_ELEMENT_BYTES;
  checkHeaderLength("writeSafetensors", headerLength, MAX_HEADER_BYTES2);
  let offset = LENGTH_BYTES + headerLength;
  const file = new Uint8Array(offset + dataLength);
  new DataView(file.buffer).setBigUint64(0, BigInt(headerLength), true);
  file.fill(" ".charCodeAt(0), LENGTH_BYTES, offset).set(json, LENGTH_BYTES);
  for (const { byteLength, copyTo } of parts) {
    copyTo(file.subarray(offset, offset + byteLength));
    offset += byteLength;
  }
  return file;
}
