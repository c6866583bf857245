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
  openSafetensors: () => openSafetensors,
  readNpy: () => readNpy,
  readNpz: () => readNpz,
  readSafetensors: () => readSafetensors,
  streamSafetensors: () => streamSafetensors,
  writeNpy: () => writeNpy,
  writeSafetensors: () => writeSafetensors
});
module.exports = __toCommonJS(stdin_exports);
var prototype = Object.getPrototypeOf(Int8Array.prototype);
var getter = (key) => (
  /** @type {() => any} */
  Object.getOwnPropertyDescriptor(prototype, key)?.get
);
var set = prototype.set;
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
  if (typeof value === "string") return `the string '${value.length > 40 ? `${value.slice(0, 40)}\u2026` : value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const className = classNameOf(value);
  if (className) return `${className[0] === "I" ? "an" : "a"} ${className}`;
  return Array.isArray(value) ? "an array" : "an object";
}
var formatShape = (shape) => `[${shape.join(", ")}]`;
var USE_NEWER_ENGINE = "use Node 22 or later";
var tooLong = (call, name, length, remedy) => new RangeError(
  `${call}: ${name} takes ${length} bytes, more than one Uint8Array can have here (4 GiB in Node 20); ${remedy}`
);
function allocateBytes(call, name, length, remedy) {
  try {
    return new Uint8Array(length);
  } catch {
    throw length > 2 ** 32 ? tooLong(call, name, length, remedy) : new RangeError(`${call}: there is no memory for the ${length} bytes of ${name}`);
  }
}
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
function formatTensor(tensor) {
  const { dtype, shape, size, strides = rowMajorStrides(shape), offset = 0 } = tensor;
  const title = `Tensor(${dtype}, ${formatShape(shape)})`;
  if (size === 0) return `${title} []`;
  const read = elementReader(tensor.storage ?? tensor.data, dtype);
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
function openElements(call, tensor) {
  const { shape, dtype, storage = tensor.data, strides = rowMajorStrides(shape), offset = 0 } = tensor;
  const needed = shape.includes(0) ? 0 : (offset + reach(shape, strides).high + 1) * TYPES[dtype].parts;
  if (isDetached(storage) || lengthOf(storage) < needed) {
    throw new TypeError(`${call}: the buffer of data is detached or shrunk; read it before a transfer or a resize`);
  }
  return { read: elementReader(storage, dtype), shape, strides, offset };
}
function* valuesOf(call, tensor) {
  const { read, shape, strides, offset } = openElements(call, tensor);
  const position = shape.map(() => 0);
  for (let left = tensor.size, at = offset; left > 0; left--) {
    yield read(at);
    for (let axis = shape.length - 1; axis >= 0; position[axis--] = 0) {
      at += strides[axis];
      if (++position[axis] < shape[axis]) break;
      at -= shape[axis] * strides[axis];
    }
  }
}
function toLists(tensor) {
  const { read, shape, strides, offset } = openElements("toArray", tensor);
  if (!fitsInHeap(shape, TYPES[tensor.dtype])) {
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
var SNIFFED_BYTES = 64;
var SAVE_AGAIN = "load it in Python, and save its tensors as safetensors or .npy";
var KINDS = [
  [/^.{4}\0{4}\{/s, "a safetensors file", "use readSafetensors"],
  [/^\x93NUMPY/, "a .npy file", "use readNpy"],
  [/^\x80[\x02-\x05]/, "a Python pickle", SAVE_AGAIN],
  [
    /^PK(\x03\x04|\x05\x06)/,
    "a ZIP archive",
    "use readNpz for a .npz; a PyTorch checkpoint holds a pickle, so convert it to safetensors in Python"
  ],
  [/^\x1f\x8b\x08/, "gzip data", "decompress it first"],
  [/^\x28\xb5\x2f\xfd/, "Zstandard data", "decompress it first"],
  [/^GGUF/, "a GGUF file", "convert it to safetensors"],
  [/^\x89HDF/, "an HDF5 file", SAVE_AGAIN],
  [/^\xff\xd8\xff/, "a JPEG image", "decode it to pixels instead"],
  [/^\x89PNG/, "a PNG image", "decode it to pixels instead"],
  [/^version https:/, "a Git LFS pointer", "fetch the file itself with git lfs pull"],
  [/^\s*<(!doctype|html)/i, "an HTML page", "check the address that it was fetched from"],
  [
    /^(\xef\xbb\xbf)?\s*\{\s*"(metadata|weight_map)"/,
    "the index.json of a sharded checkpoint",
    "read the files that its weight_map names"
  ],
  [/^(\xef\xbb\xbf)?\s*\{\s*"/, "JSON", "check the path or address that it came from"],
  [/^(\xef\xbb\xbf)?[\t\n\r -~]{8}/, "text", "check the path or address that it came from"]
];
function refuseOtherKinds(call, start, expected) {
  const text = String.fromCharCode(...start.subarray(0, SNIFFED_BYTES));
  const [, kind = expected, advice] = KINDS.find(([pattern]) => pattern.test(text)) ?? [];
  if (kind !== expected) throw new RangeError(`${call}: the file is ${kind}, not ${expected}; ${advice}`);
}
var quote = (text) => JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}\u2026` : text);
var isCountList = (value) => Array.isArray(value) && value.every((count) => Number.isSafeInteger(count) && count >= 0);
var readUnsigned = (bytes) => bytes.reduceRight((value, byte) => value * 256n + BigInt(byte), 0n);
var corrupt = (call, cause) => new RangeError(`${call}: the file is corrupt: ${cause}`);
function checkNotTruncated({ call, size, advice = "pass the whole file" }, part, end) {
  if (end <= size) return;
  throw new RangeError(
    `${call}: the file is truncated: it has ${size} bytes, but ${part} ends at byte ${end}; ${advice}`
  );
}
function checkHeaderLength(call, length, limit) {
  if (length > limit) throw new RangeError(`${call}: a header of ${length} bytes is over the limit of ${limit}`);
}
var LENGTH_BYTES = 8;
var METADATA_KEY = "__metadata__";
var MAX_HEADER_BYTES = 1e8;
var OTHER_CODES = ["F4", "F6_E2M3", "F6_E3M2", "F8_E8M0", "F8_E4M3FNUZ", "F8_E5M2FNUZ"];
var ENTRY_BY_SHAPE = /* @__PURE__ */ new WeakMap();
function shapeToHandOut(entry) {
  const shape = [...entry.shape];
  ENTRY_BY_SHAPE.set(shape, entry);
  return shape;
}
var entryBehind = (shape) => ENTRY_BY_SHAPE.get(
  /** @type {object} */
  shape
);
function codeOf(type) {
  if (type === TYPES.complex128) return void 0;
  if (type === TYPES.bool) return "BOOL";
  if (type === TYPES.bfloat16) return "BF16";
  if (type === TYPES.float8_e4m3fn) return "F8_E4M3";
  if (type === TYPES.float8_e5m2) return "F8_E5M2";
  return `${type.kind[0].toUpperCase()}${type.bytes * 8}`;
}
var typeOfCode = (code) => ALL_TYPES.find((type) => codeOf(type) === code);
function bitsOf(code) {
  const type = typeOfCode(code);
  return type ? type.bytes * 8 : Number(/^F([468])(_|$)/.exec(code)?.[1] ?? 0);
}
function byteLengthOf(code, shape) {
  const bits = bitsOf(code);
  if (bits === 0) return void 0;
  return shape.includes(0) ? 0 : shape.reduce((product, length) => product * length, bits) / 8;
}
function checkByteLength(call, name, code, shape, byteLength) {
  const needed = byteLengthOf(code, shape);
  if (needed === void 0 || needed === byteLength) return;
  throw new RangeError(
    `${call}: ${name} is inconsistent: ${code} ${formatShape(shape)} takes ${needed} bytes, but it has ${byteLength}`
  );
}
var SOURCES = { TextDecoder: "node:util", TextEncoder: "node:util", DecompressionStream: "node:stream/web" };
function requireGlobal(call, name) {
  const value = globalThis[name];
  if (value) return value;
  throw new Error(
    `${call}: this host has no global ${name}; set globalThis.${name} to a polyfill, or under Jest to the one in ` + SOURCES[name]
  );
}
var isJsonObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var hasRoomForHeader = (file, start) => readUnsigned(start.subarray(0, LENGTH_BYTES)) <= Math.min(file.size - LENGTH_BYTES, MAX_HEADER_BYTES);
function findDataStart(file, start) {
  const { call } = file;
  if (!hasRoomForHeader(file, start)) {
    refuseOtherKinds(call, start, "a safetensors file");
    if (start.length > LENGTH_BYTES && !/[{\s]/.test(String.fromCharCode(start[LENGTH_BYTES]))) {
      throw new RangeError(`${call}: the file is not a safetensors file, which starts with a length and a JSON object`);
    }
  }
  const length = readUnsigned(start.subarray(0, LENGTH_BYTES));
  const dataStart = LENGTH_BYTES + Number(length);
  checkNotTruncated(file, "the length of the header", LENGTH_BYTES);
  checkHeaderLength(call, length, MAX_HEADER_BYTES);
  checkNotTruncated(file, "the header", dataStart);
  return dataStart;
}
function parseJson(call, bytes) {
  const decoder = new (requireGlobal(call, "TextDecoder"))("utf-8", { fatal: true });
  const unshared = bytes.slice();
  try {
    return (
      /** @type {unknown} */
      JSON.parse(decoder.decode(unshared))
    );
  } catch (error) {
    throw corrupt(call, `its header is not valid JSON in UTF-8 (${/** @type {Error} */
    error.message})`);
  }
}
function readMetadata(call, metadata) {
  if (isJsonObject(metadata) && Object.values(metadata).every((value) => typeof value === "string")) {
    return (
      /** @type {Record<string, string>} */
      metadata
    );
  }
  throw corrupt(call, `${METADATA_KEY} must be an object of strings`);
}
function readEntry(call, name, fields, dataStart) {
  const label = `tensor ${quote(name)}`;
  const { dtype: code, shape: lengths, data_offsets: offsets } = isJsonObject(fields) ? fields : {};
  if (typeof code !== "string") throw corrupt(call, `${label} needs a dtype that is a string`);
  if (!isCountList(lengths)) throw corrupt(call, `${label} needs a shape that is a list of non-negative integers`);
  if (!isCountList(offsets) || offsets.length !== 2 || offsets[0] > offsets[1]) {
    throw corrupt(call, `${label} needs data_offsets that are two non-negative integers in order`);
  }
  const shape = readShape(call, label, lengths);
  if (typeOfCode(code)) checkedSize(call, label, shape);
  checkByteLength(call, label, code, shape, offsets[1] - offsets[0]);
  return { name, code, shape, begin: dataStart + offsets[0], end: dataStart + offsets[1] };
}
function checkCoverage(file, entries, dataStart) {
  const { call, size } = file;
  let covered = dataStart;
  for (const { name, begin, end } of entries) {
    const label = `tensor ${quote(name)}`;
    if (begin < covered) throw corrupt(call, `${label} overlaps the tensor before it`);
    if (begin > covered) throw corrupt(call, `there is a gap of ${begin - covered} bytes before ${label}`);
    checkNotTruncated(file, label, end);
    covered = end;
  }
  if (covered < size) {
    throw new RangeError(
      `${call}: the last ${size - covered} bytes belong to no tensor; pass the bytes of the file and no more`
    );
  }
}
function readSafetensorsHeader(file, json) {
  const { call } = file;
  const dataStart = LENGTH_BYTES + json.length;
  const header = parseJson(call, json);
  if (!isJsonObject(header)) throw corrupt(call, "its header must be a JSON object");
  const metadata = readMetadata(call, header[METADATA_KEY] ?? {});
  const entries = Object.entries(header).filter(([name]) => name !== METADATA_KEY).map(([name, fields]) => readEntry(call, name, fields, dataStart)).sort((a, b) => a.begin - b.begin || a.end - b.end);
  checkCoverage(file, entries, dataStart);
  return { entries, metadata };
}
var CALL = "openSafetensors";
var MOST_BYTES_PER_READ = 2 ** 30;
var fromBlob = (blob) => ({
  call: CALL,
  size: blob.size,
  advice: "pass the whole file, or a FileHandle: past 4 GiB, the size of Node's Blob is wrong",
  async read(label, offset, length) {
    try {
      return new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer());
    } catch (cause) {
      const message = `${CALL}: the Blob did not give ${label} (${cause}); if the file has changed, open it again`;
      throw new Error(message, { cause });
    }
  }
});
async function fromFileHandle(handle) {
  const { size } = await handle.stat();
  async function read(label, offset, length) {
    const bytes = allocateBytes(CALL, label, length, USE_NEWER_ENGINE);
    let filled = 0;
    while (filled < length) {
      const piece = bytes.subarray(filled, filled + MOST_BYTES_PER_READ);
      const { bytesRead } = await handle.read(piece, 0, piece.length, offset + filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    const { size: sizeNow } = await handle.stat();
    if (sizeNow === size) return bytes.subarray(0, filled);
    throw new RangeError(
      `${CALL}: the file changed from ${size} to ${sizeNow} bytes before ${label} was read; open it again`
    );
  }
  return { call: CALL, size, read };
}
var fromReader = (reader) => ({
  call: CALL,
  size: readInteger(CALL, "source.size", reader.size, 0),
  read: async (_, offset, length) => readBytes(CALL, "what source.read gave", await reader.read(offset, length))
});
async function openSource(source) {
  if (typeof source?.read === "function")
    return "fd" in source && source.stat ? fromFileHandle(source) : fromReader(source);
  if (typeof source?.slice === "function" && typeof source.arrayBuffer === "function") return fromBlob(source);
  throw new TypeError(
    `${CALL}: source is ${describe(source)}; pass a Blob, a FileHandle from await open(path), or { size, read(offset, length) }; for bytes in memory, use readSafetensors`
  );
}
async function readRange(source, label, begin, end) {
  const bytes = begin === end ? new Uint8Array(0) : await source.read(label, begin, end - begin);
  if (bytes.length === end - begin) return bytes;
  throw new RangeError(
    `${CALL}: ${label} takes ${end - begin} bytes from byte ${begin}, but the source gave ${bytes.length}; ` + (source.advice ?? "check that the file has not changed, and that the source gives just the range asked for")
  );
}
async function readHeader(source) {
  const readStart = (length) => readRange(source, "the start", 0, Math.min(length, source.size));
  let start = await readStart(LENGTH_BYTES);
  if (!hasRoomForHeader(source, start)) start = await readStart(SNIFFED_BYTES);
  const dataStart = findDataStart(source, start);
  return readSafetensorsHeader(source, await readRange(source, "the header", LENGTH_BYTES, dataStart));
}
async function openSafetensors(sourceArgument) {
  const source = await openSource(sourceArgument);
  const { call } = source;
  const { entries, metadata } = await readHeader(source);
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  async function read(name) {
    if (typeof name !== "string") throw new TypeError(`${call}: name is ${describe(name)}; it must be a string`);
    const label = `tensor ${quote(name)}`;
    const entry = byName.get(name);
    if (!entry) throw new RangeError(`${call}: the file has no ${label}; pass a key of entries`);
    const type = typeOfCode(entry.code);
    const bytes = await readRange(source, label, entry.begin, entry.end);
    const shape = shapeToHandOut(entry);
    return type ? fromBytes(bytes, { dtype: type.name, shape }) : { dtype: entry.code, shape, bytes };
  }
  const summarize2 = (entry) => ({ dtype: typeOfCode(entry.code)?.name ?? entry.code, shape: shapeToHandOut(entry) });
  return { entries: new Map(entries.map((entry) => [entry.name, summarize2(entry)])), metadata, read };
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
    return this.type.bytes === 1 && this.type.name === "uint8" && classNameOf(this.data) === "Uint8ClampedArray";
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
    return new _View(new type.Storage(size * type.parts), type, shape, size, null, 0, size * type.parts);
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
var TILE = 64;
var SINGLE = { length: 1, from: 0, to: 0 };
function copyTile(to, toStart, from, fromStart, rows, columns) {
  const { length: height, from: fromRow, to: toRow } = rows;
  const { length: width, from: fromColumn, to: toColumn } = columns;
  let row = 0;
  for (; row + 4 <= height; row += 4) {
    let at = fromStart + row * fromRow;
    let next = toStart + row * toRow;
    for (let column = 0; column < width; column++, at += fromColumn, next += toColumn) {
      to[next] = from[at];
      to[next + toRow] = from[at + fromRow];
      to[next + 2 * toRow] = from[at + 2 * fromRow];
      to[next + 3 * toRow] = from[at + 3 * fromRow];
    }
  }
  for (; row < height; row++) {
    let at = fromStart + row * fromRow;
    let next = toStart + row * toRow;
    for (let column = 0; column < width; column++, at += fromColumn, next += toColumn) to[next] = from[at];
  }
}
function chooseAxes(view, words) {
  const [strides, dense] = [view.allStrides(), rowMajorStrides(view.shape)];
  const axes = view.shape.map((length, axis) => ({ length, from: strides[axis] * words, to: dense[axis] * words })).filter(({ length }) => length > 1);
  const columns = axes.pop() ?? SINGLE;
  const [rows = SINGLE] = [...axes].sort((a, b) => Math.abs(a.from) - Math.abs(b.from));
  return { outer: axes.filter((axis) => axis !== rows), rows, columns };
}
function gather(view, target) {
  const { data, type } = view;
  const Word = (type.bytes === 1 ? TYPES.uint8 : type.bytes === 2 ? TYPES.uint16 : TYPES.int32).Storage;
  const words = type.bytes / Word.BYTES_PER_ELEMENT;
  const from = new Word(bufferOf(data), byteOffsetOf(data), Math.floor(view.dataLength / type.parts) * words);
  const to = new Word(target.buffer, target.byteOffset, view.size * words);
  const { outer, rows, columns } = chooseAxes(view, words);
  const tileOf = (axis, start) => ({ length: Math.min(TILE, axis.length - start), from: axis.from, to: axis.to });
  const copyPlane = (toStart, fromStart) => {
    for (let row = 0; row < rows.length; row += TILE) {
      for (let column = 0; column < columns.length; column += TILE) {
        const next = toStart + row * rows.to + column * columns.to;
        const at = fromStart + row * rows.from + column * columns.from;
        for (let word = 0; word < words; word++) {
          copyTile(to, next + word, from, at + word, tileOf(rows, row), tileOf(columns, column));
        }
      }
    }
  };
  const copyAxis = (depth, toStart, fromStart) => {
    if (depth === outer.length) return copyPlane(toStart, fromStart);
    const axis = outer[depth];
    for (let i = 0; i < axis.length; i++) copyAxis(depth + 1, toStart + i * axis.to, fromStart + i * axis.from);
  };
  copyAxis(0, 0, view.offset * words);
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
function* rowMajorChunks(view, mostBytes) {
  const { shape, size, type } = view;
  if (size * type.bytes <= mostBytes) {
    const chunk = new Uint8Array(size * type.bytes);
    copyRowMajor(view, chunk);
    yield chunk;
    return;
  }
  const whole = view.strides ? view : view.derive([size], size, null);
  const axis = view.strides ? shape.findIndex((length2) => length2 > 1) : 0;
  const length = whole.shape[axis];
  const step = Math.max(1, Math.floor(mostBytes / (size / length * type.bytes)));
  for (let start = 0; start < length; start += step) {
    yield* rowMajorChunks(whole.slice(axis, start, Math.min(step, length - start)), mostBytes);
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
function fromFortranOrder(elements, type, shape) {
  const { data, size } = fromBytes(elements, { dtype: type.name });
  const strides = rowMajorStrides([...shape].reverse()).reverse();
  const rowMajor = new Uint8Array(elements.length);
  copyRowMajor(new View(data, type, shape, size, strides), rowMajor);
  return rowMajor;
}
function toTensor({ descr, fortranOrder, shape }, type, elements) {
  const needsReordering = fortranOrder && shape.filter((length) => length > 1).length > 1;
  if (needsReordering) elements = fromFortranOrder(elements, type, shape);
  if (descr[0] === ">" && type.bytes > 1) {
    if (!needsReordering) elements = elements.slice();
    swapByteOrder(elements, type.bytes / type.parts);
  }
  return fromBytes(elements, { dtype: type.name, shape });
}
var MAGIC = Array.from("\x93NUMPY", (character) => character.charCodeAt(0));
var LENGTH_OFFSET = MAGIC.length + 2;
var codeOf2 = (type) => `${type === TYPES.bfloat16 || type.isStorageOnly ? "V" : type.kind[0]}${type.bytes}`;
var descrOf = (type) => `${type.bytes === 1 ? "|" : "<"}${codeOf2(type)}`;
var codeIn = (descr) => typeof descr === "string" ? descr.replace(/^[<>|=]/, "") : "";
var isRaw = (descr) => /^V\d{1,9}$/.test(codeIn(descr));
var typeOfDescr = (descr) => isRaw(descr) ? void 0 : ALL_TYPES.find((type) => codeOf2(type) === codeIn(descr));
function elementBytesOf(descr) {
  const [, letter, count] = /^([biufcmMSUV])(\d{1,9})(\[\w+\])?$/.exec(codeIn(descr)) ?? [];
  return letter ? Number(count) * (letter === "U" ? 4 : 1) : void 0;
}
function whyUnreadable(descr) {
  if (typeof descr !== "string") return "holds a structured array; save each field as an array of its own";
  if (/^O\d*$/.test(codeIn(descr))) return "holds a pickle of Python objects; save an array of a numeric dtype";
  if (isRaw(descr) || codeIn(descr) === "f1") {
    return `holds ${quote(descr)}, raw elements as of bfloat16 or float8; say what they are with { dtypes }`;
  }
  return `holds ${quote(descr)}, a dtype that lanewise lacks; convert it with astype before saving`;
}
function typeOfRawBytes(call, descr, wanted) {
  const width = elementBytesOf(descr);
  if (wanted && wanted.bytes === width) return wanted;
  const holds = `${call}: the file holds ${quote(String(descr))}, raw elements of ${width} bytes`;
  if (wanted) throw new TypeError(`${holds}, but ${wanted.name} takes ${wanted.bytes}; give a dtype of that width`);
  const example = width === 2 ? "{ dtype: 'bfloat16' }" : "{ dtype }";
  throw new TypeError(`${holds}; say what they are with ${example}`);
}
function chooseType(call, descr, wanted) {
  if (isRaw(descr)) return typeOfRawBytes(call, descr, wanted);
  if (codeIn(descr) === "f1") {
    if (wanted === TYPES.float8_e5m2) return wanted;
    throw new TypeError(
      `${call}: the file holds ${quote(String(descr))}; if ml_dtypes saved it, give its dtype as 'float8_e5m2'`
    );
  }
  const type = typeOfDescr(descr);
  if (!type) throw new TypeError(`${call}: the file ${whyUnreadable(descr)}`);
  if (wanted && wanted !== type) {
    throw new TypeError(`${call}: dtype is ${wanted.name}, but the file holds ${type.name}; read it as it is and cast`);
  }
  return type;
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
var KEYS = ["descr", "fortran_order", "shape"];
var LENGTH_BYTES_BY_VERSION = /* @__PURE__ */ new Map([
  ["1.0", 2],
  ["2.0", 4],
  ["3.0", 4]
]);
var MAX_HEADER_BYTES2 = 2 ** 20;
var LONGEST_PREFIX = LENGTH_OFFSET + 4;
var startsWithMagic = (bytes) => MAGIC.every((byte, i) => bytes[i] === byte);
function findNpyHeader(file, bytes) {
  const { call } = file;
  if (!startsWithMagic(bytes)) refuseOtherKinds(call, bytes, "a .npy file");
  checkNotTruncated(file, "the version", LENGTH_OFFSET);
  if (!startsWithMagic(bytes)) throw new RangeError(`${call}: bytes is not a .npy file, which starts with \\x93NUMPY`);
  const version = bytes.subarray(MAGIC.length, LENGTH_OFFSET).join(".");
  const lengthBytes = LENGTH_BYTES_BY_VERSION.get(version);
  if (!lengthBytes) throw new RangeError(`${call}: the file has version ${version}; save it as 1.0, 2.0 or 3.0`);
  const start = LENGTH_OFFSET + lengthBytes;
  checkNotTruncated(file, "the length of the header", start);
  const length = Number(readUnsigned(bytes.subarray(LENGTH_OFFSET, start)));
  checkHeaderLength(call, length, MAX_HEADER_BYTES2);
  checkNotTruncated(file, "the header", start + length);
  return { start, end: start + length };
}
function parseHeader(call, bytes) {
  const text = new (requireGlobal(call, "TextDecoder"))().decode(bytes.slice());
  try {
    return parsePythonLiteral(text);
  } catch (error) {
    throw corrupt(call, `its header is not a Python literal (${/** @type {Error} */
    error.message})`);
  }
}
function readNpyHeader(file, bytes) {
  const { call } = file;
  const { start, end } = findNpyHeader(file, bytes);
  const header = parseHeader(call, bytes.subarray(start, end));
  if (!(header instanceof Map) || header.size !== KEYS.length || !KEYS.every((key) => header.has(key))) {
    throw corrupt(call, `its header must be a dict with the keys ${KEYS.join(", ")}`);
  }
  const [descr, fortranOrder, shape] = KEYS.map((key) => header.get(key));
  if (typeof descr !== "string" && !Array.isArray(descr)) throw corrupt(call, "descr must be a string");
  if (typeof fortranOrder !== "boolean") throw corrupt(call, "fortran_order must be True or False");
  if (!isCountList(shape)) throw corrupt(call, "shape must be a tuple of non-negative integers");
  return { descr, fortranOrder, shape: readShape(call, "the array", shape), dataStart: end };
}
var CALL2 = "readNpy";
function findElements(file, start, type, shape) {
  const end = start + checkedSize(CALL2, "the array", shape) * type.bytes;
  const array = `${type.name} ${formatShape(shape)}`;
  checkNotTruncated({ call: CALL2, size: file.length }, `the data of ${array}`, end);
  if (end < file.length && !startsWithMagic(file.subarray(end))) {
    throw new RangeError(
      `${CALL2}: ${array} takes ${end - start} bytes, but ${file.length - start} follow the header; pass the bytes of the file and no more`
    );
  }
  return file.subarray(start, end);
}
function readNpy(bytes, options) {
  const { dtype } = readOptions(CALL2, options, ["dtype"]);
  const wanted = dtype === void 0 ? void 0 : readType(CALL2, "dtype", dtype);
  const file = readBytes(CALL2, "bytes", bytes);
  const header = readNpyHeader({ call: CALL2, size: file.length }, file);
  const type = chooseType(CALL2, header.descr, wanted);
  return toTensor(header, type, findElements(file, header.dataStart, type, header.shape));
}
function readText(call, name, text) {
  if (typeof text !== "string") throw new TypeError(`${call}: ${name} is ${describe(text)}; it must be a string`);
  if (/\p{Surrogate}/u.test(text)) {
    throw new RangeError(`${call}: ${name} is ${quote(text)}, whose lone surrogate UTF-8 cannot hold; remove it`);
  }
  return text;
}
function entriesOf(call, name, collection) {
  const tag = Object.prototype.toString.call(collection);
  if (tag !== "[object Map]" && tag !== "[object Object]") {
    throw new TypeError(`${call}: ${name} is ${describe(collection)}; pass a Map or a plain object, keyed by name`);
  }
  const entries = tag === "[object Map]" ? [...collection] : Object.entries(collection);
  return entries.map(([key, value]) => [readText(call, `a key of ${name}`, key), value]);
}
var POLYNOMIAL = 3988292384;
var remainders;
function makeRemainders() {
  const table = new Int32Array(4 * 256);
  for (let i = 0; i < table.length; i++) {
    let remainder = i < 256 ? i : table[i - 256];
    for (let bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ (remainder & 1 ? POLYNOMIAL : 0);
    table[i] = remainder;
  }
  return table;
}
function crc32(bytes, before) {
  const table = remainders ?? (remainders = makeRemainders());
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let crc = ~before;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= words.getInt32(at, true);
    crc = table[768 + (crc & 255)] ^ table[512 + (crc >>> 8 & 255)] ^ table[256 + (crc >>> 16 & 255)] ^ table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ crc >>> 8;
  return ~crc >>> 0;
}
var STORED = 0;
var DEFLATED = 8;
var HIGHEST_RATIO = 1032;
var PIECE_BYTES = 2 ** 15;
function* piecesOf(file, { dataStart, end }, mostBytes) {
  for (let at = dataStart; at < end; at += mostBytes) yield file.subarray(at, Math.min(at + mostBytes, end));
}
async function feed(writer, pieces) {
  for (const piece of pieces) await writer.write(piece.slice());
  await writer.close();
}
async function* inflate(call, pieces) {
  const { readable, writable } = new (requireGlobal(call, "DecompressionStream"))("deflate-raw");
  const reader = readable.getReader();
  const ignore = () => {
  };
  const writer = writable.getWriter();
  feed(writer, pieces).catch((error) => writer.abort(error).catch(ignore));
  try {
    for (let step = await reader.read(); !step.done; step = await reader.read()) yield step.value;
  } catch {
    throw corrupt(call, "it does not inflate");
  } finally {
    await reader.cancel().catch(ignore);
  }
}
async function* contentOf(call, file, member, mostBytes = Infinity) {
  const { method, size, crc } = member;
  const dataBytes = member.end - member.dataStart;
  if (size > dataBytes * HIGHEST_RATIO) throw corrupt(call, `its ${dataBytes} bytes cannot inflate to ${size}`);
  const chunks = method === STORED ? piecesOf(file, member, mostBytes) : inflate(call, piecesOf(file, member, PIECE_BYTES));
  let length = 0;
  let crcSoFar = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > size) throw corrupt(call, `it goes past the ${size} bytes that it declares`);
    crcSoFar = crc32(chunk, crcSoFar);
    if (length === size && crcSoFar !== crc) throw corrupt(call, "its CRC is wrong");
    yield chunk;
  }
  if (length < size) throw corrupt(call, `it ends after ${length} of the ${size} bytes that it declares`);
}
var CALL3 = "readNpz";
var LOCAL_HEADER = { name: "a local header", signature: 67324752, bytes: 30 };
var DIRECTORY_ENTRY = { name: "a directory entry", signature: 33639248, bytes: 46 };
var END = { name: "the end record", signature: 101010256, bytes: 22 };
var ZIP64_END = { name: "the ZIP64 end record", signature: 101075792, bytes: 56 };
var ZIP64_LOCATOR = { name: "the ZIP64 locator", signature: 117853008, bytes: 20 };
var ZIP64_FIELD = 1;
var SEE_ZIP64_FIELD = 4294967295;
var LONGEST_COMMENT = 65535;
var numberAt = (bytes, at, width) => Number(readUnsigned(bytes.subarray(at, at + width)));
var isRecordAt = (file, at, { signature, bytes }) => at >= 0 && at + bytes <= file.length && numberAt(file, at, 4) === signature;
function recordAt(file, at, kind) {
  if (!isRecordAt(file, at, kind)) throw corrupt(CALL3, `${kind.name} is missing at byte ${at}`);
  return (offset, width) => numberAt(file, at + offset, width);
}
function findEndRecord(file) {
  refuseOtherKinds(CALL3, file.subarray(0, SNIFFED_BYTES), "a ZIP archive");
  const last = file.length - END.bytes;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (isRecordAt(file, at, END) && at + numberAt(file, at + 20, 2) <= last) return at;
  }
  throw new RangeError(`${CALL3}: the file is truncated, or not a ZIP archive: it has no end record; pass a whole .npz`);
}
function findDirectory(file) {
  const endAt = findEndRecord(file);
  const locatorAt = endAt - ZIP64_LOCATOR.bytes;
  if (!isRecordAt(file, locatorAt, ZIP64_LOCATOR)) {
    const field2 = recordAt(file, endAt, END);
    return { count: field2(10, 2), length: field2(12, 4), begin: field2(16, 4), end: endAt };
  }
  const end = numberAt(file, locatorAt + 8, 8);
  const field = recordAt(file, end, ZIP64_END);
  return { count: field(32, 8), length: field(40, 8), begin: field(48, 8), end };
}
function widen(numbers, extra) {
  let at = 0;
  while (at < extra.length && numberAt(extra, at, 2) !== ZIP64_FIELD) at += 4 + numberAt(extra, at + 2, 2);
  const wide = extra.subarray(at + 4, at + 4 + numberAt(extra, at + 2, 2));
  let used = 0;
  return numbers.map((number) => {
    if (number !== SEE_ZIP64_FIELD) return number;
    if (used + 8 > wide.length) throw corrupt(CALL3, "a ZIP64 field is missing");
    used += 8;
    return numberAt(wide, used - 8, 8);
  });
}
function decodeName(bytes) {
  const decoder = new (requireGlobal(CALL3, "TextDecoder"))("utf-8", { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes.slice());
  } catch {
    throw new RangeError(`${CALL3}: the name of a member is not UTF-8; save the file again with NumPy`);
  }
}
function readMember(file, at) {
  const field = recordAt(file, at, DIRECTORY_ENTRY);
  const extraAt = at + DIRECTORY_ENTRY.bytes + field(28, 2);
  const commentAt = extraAt + field(30, 2);
  const name = decodeName(file.subarray(at + DIRECTORY_ENTRY.bytes, extraAt));
  const [size, dataLength, begin] = widen(
    [field(24, 4), field(20, 4), field(42, 4)],
    file.subarray(extraAt, commentAt)
  );
  const method = field(10, 2);
  const isEncrypted = field(8, 2) % 2 === 1;
  const local = recordAt(file, begin, LOCAL_HEADER);
  const nameEnd = begin + LOCAL_HEADER.bytes + local(26, 2);
  const localName = decodeName(file.subarray(begin + LOCAL_HEADER.bytes, nameEnd));
  if (localName !== name || local(8, 2) !== method || local(6, 2) % 2 === 1 !== isEncrypted) {
    throw corrupt(CALL3, `the two headers of member ${quote(name)} disagree`);
  }
  const dataStart = nameEnd + local(28, 2);
  const member = { name, method, isEncrypted, crc: field(16, 4), size, begin, dataStart, end: dataStart + dataLength };
  return { member, next: commentAt + field(32, 2) };
}
function checkNoOverlap(members, directoryStart) {
  const ordered = [...members].sort((a, b) => a.begin - b.begin);
  ordered.forEach(({ name, end }, i) => {
    const limit = ordered[i + 1]?.begin ?? directoryStart;
    if (end > limit) throw corrupt(CALL3, `member ${quote(name)} overlaps what follows it`);
  });
}
function listMembers(file) {
  const { count, length, begin, end } = findDirectory(file);
  const members = [];
  let at = begin;
  while (at < end) {
    const { member, next } = readMember(file, at);
    members.push(member);
    at = next;
  }
  if (at !== end || length !== end - begin || count !== members.length) {
    throw corrupt(CALL3, "its directory disagrees with its end record");
  }
  checkNoOverlap(members, begin);
  return members;
}
var CALL4 = "readNpz";
function membersByName(file) {
  const members = /* @__PURE__ */ new Map();
  for (const member of listMembers(file)) {
    if (member.name.endsWith("/data.pkl")) {
      throw new RangeError(`${CALL4}: the file is a PyTorch checkpoint, a pickle; convert it to safetensors in Python`);
    }
    const isFolder = member.name.endsWith("/") && member.size === 0;
    if (isFolder) continue;
    const name = member.name.replace(/\.npy$/, "");
    if ((members.get(name) ?? member).name !== member.name) {
      throw new RangeError(`${CALL4}: two members are named ${quote(name)}; save the file again with one of them`);
    }
    members.set(name, member);
  }
  return members;
}
function whyClosed({ method, isEncrypted }) {
  if (isEncrypted) return "is encrypted; decrypt the archive first";
  if (method === STORED || method === DEFLATED) return void 0;
  return `is compressed by ZIP method ${method}; save it with np.savez or np.savez_compressed`;
}
async function extend(start, chunks, length) {
  while (start.length < length) {
    const { done, value } = await chunks.next();
    if (done) break;
    const joined = new Uint8Array(start.length + value.length);
    joined.set(start);
    joined.set(value, start.length);
    start = joined;
  }
  return start;
}
async function readMemberHeader(call, { method, size }, chunks) {
  const file = { call, size, advice: "save it again" };
  const first = method === STORED ? (await chunks.next()).value : void 0;
  let start = await extend(first ?? new Uint8Array(0), chunks, LONGEST_PREFIX);
  if (!startsWithMagic(start)) return void 0;
  start = await extend(start, chunks, findNpyHeader(file, start).end);
  const header = readNpyHeader(file, start);
  const { descr, shape, dataStart } = header;
  const elementBytes = elementBytesOf(descr);
  const declared = elementBytes === void 0 ? size : dataStart + checkedSize(call, "the array", shape) * elementBytes;
  if (declared === size) return { header, start };
  throw corrupt(call, `it has ${size} bytes, but its header declares ${declared}, for the shape ${formatShape(shape)}`);
}
var CALL5 = "readNpz";
async function readRest(call, start, chunks, size) {
  const whole = start.length === size ? start : allocateBytes(call, "its content", size, USE_NEWER_ENGINE);
  if (whole !== start) whole.set(start);
  let filled = start.length;
  for await (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}
async function skip(chunks, reason) {
  while (!(await chunks.next()).done) ;
  return reason;
}
async function readMember2(file, member, wanted) {
  const call = `${CALL5}: member ${quote(member.name)}`;
  const chunks = contentOf(call, file, member);
  try {
    const opened = await readMemberHeader(call, member, chunks);
    if (!opened) return await skip(chunks, "is not a .npy file");
    const { header, start } = opened;
    const type = wanted ? chooseType(call, header.descr, wanted) : typeOfDescr(header.descr);
    if (!type) return await skip(chunks, whyUnreadable(header.descr));
    return toTensor(header, type, (await readRest(call, start, chunks, member.size)).subarray(header.dataStart));
  } finally {
    await chunks.return();
  }
}
async function readNpz(bytes, options) {
  const { dtypes = {} } = readOptions(CALL5, options, ["dtypes"]);
  const file = readBytes(CALL5, "bytes", bytes);
  const members = membersByName(file);
  const wanted = /* @__PURE__ */ new Map();
  for (const [name, dtype] of entriesOf(CALL5, "dtypes", dtypes)) {
    if (!members.has(name))
      throw new RangeError(`${CALL5}: the file has no member ${quote(name)}; take it out of dtypes`);
    wanted.set(name, readType(CALL5, `dtypes[${quote(name)}]`, dtype));
  }
  const tensors = /* @__PURE__ */ new Map();
  const unsupported = /* @__PURE__ */ new Map();
  for (const [name, member] of members) {
    const outcome = whyClosed(member) ?? await readMember2(file, member, wanted.get(name));
    if (typeof outcome === "string") unsupported.set(name, `it ${outcome}`);
    else tensors.set(name, outcome);
  }
  return { tensors, unsupported };
}
function readSafetensors(bytes) {
  const call = "readSafetensors";
  const file = readBytes(call, "bytes", bytes, "read it tensor by tensor with openSafetensors");
  const info = { call, size: file.length };
  const { entries, metadata } = readSafetensorsHeader(info, file.subarray(LENGTH_BYTES, findDataStart(info, file)));
  const result = { tensors: /* @__PURE__ */ new Map(), metadata, unsupported: /* @__PURE__ */ new Map() };
  for (const entry of entries) {
    const { name, code, shape, begin, end } = entry;
    const type = typeOfCode(code);
    const content = file.subarray(begin, end);
    if (type) result.tensors.set(name, fromBytes(content, { dtype: type.name, shape }));
    else result.unsupported.set(name, { dtype: code, shape: shapeToHandOut(entry), bytes: content });
  }
  return result;
}
var NO_OUT = /* @__PURE__ */ Symbol("lanewise.noOut");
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
  const held = heldType(type);
  if (shape.length > 0 && values instanceof held.Storage) return new View(values, held, shape, size);
  const data = partBytes === 4 ? new Float32Array(size) : new Float64Array(size);
  for (let i = 0; i < size; i++) {
    const value = values[i];
    data[i] = typeof value === "bigint" && partBytes < 8 ? roundToOdd(value) : Number(value);
  }
  return new View(data, held, shape, size);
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
  const className = classNameOf(value);
  const own = className === "Float32Array" ? TYPES.float32 : className && OWN_STORAGE.get(className);
  const length = own ? lengthOf(value) : 0;
  const type = own || bareType(value);
  const data = length > 0 ? (
    /** @type {any} */
    value
  ) : type && asStorage(call, name, value, type);
  if (type && data) {
    const size = length || lengthOf(data);
    const view = new View(data, type, [size], size, null, 0, size);
    view.isBare = true;
    return view;
  }
  if (typeof value === "object" && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}
function writableCode(call, label, type) {
  const code = codeOf(type);
  if (code) return code;
  throw new TypeError(`${call}: ${label} is ${type.name}, which the format lacks; cast it to complex64`);
}
function checkCode(call, label, code, givenShape) {
  if (typeOfCode(code) || OTHER_CODES.includes(code) || entryBehind(givenShape)?.code === code) return;
  throw new TypeError(
    `${call}: the dtype of ${label} is ${quote(code)}, which the format lacks; use a dtype of lanewise, or one of ${OTHER_CODES.join(", ")}`
  );
}
function readRawTensor(call, label, { dtype, shape: givenShape, bytes: givenBytes }) {
  const code = readText(call, `the dtype of ${label}`, dtype);
  if (TYPE_BY_NAME.has(code)) {
    throw new TypeError(`${call}: ${label} has bytes in place of data; make a ${code} tensor of them with fromBytes`);
  }
  checkCode(call, label, code, givenShape);
  const shape = readShape(call, `${label}.shape`, givenShape);
  const bytes = readBytes(call, `${label}.bytes`, givenBytes);
  checkByteLength(call, label, code, shape, bytes.length);
  return { code, shape, byteLength: bytes.length, view: new View(bytes, TYPES.uint8, [bytes.length], bytes.length) };
}
var isRawTensor = (value) => typeof value === "object" && value !== null && !ArrayBuffer.isView(value) && "bytes" in value && !("data" in value);
function readPart(call, label, tensor) {
  if (isRawTensor(tensor)) return readRawTensor(call, label, tensor);
  const view = readView(call, label, tensor);
  const code = writableCode(call, label, view.type);
  return { code, shape: view.shape, byteLength: view.size * view.type.bytes, view };
}
function readLayout(call, label, entry) {
  const { dtype, shape: givenShape } = entry ?? {};
  const name = readText(call, `the dtype of ${label}`, dtype);
  const type = TYPE_BY_NAME.get(name);
  const code = type ? writableCode(call, label, type) : name;
  checkCode(call, label, code, givenShape);
  const shape = readShape(call, `${label}.shape`, givenShape);
  if (type) checkedSize(call, label, shape);
  const known = entryBehind(givenShape);
  const byteLength = byteLengthOf(code, shape) ?? (known ? known.end - known.begin : NaN);
  if (Number.isSafeInteger(byteLength)) return { code, shape, byteLength };
  throw new RangeError(`${call}: ${label} is ${code} ${formatShape(shape)}, which would take ${byteLength} bytes`);
}
function readNamed(call, argument, collection, readItem) {
  return entriesOf(call, argument, collection).map(([name, value]) => {
    if (name === METADATA_KEY) throw new RangeError(`${call}: the name ${name} is reserved; give the tensor another`);
    return { name, ...readItem(call, `${argument}[${quote(name)}]`, value) };
  });
}
var readMetadataEntries = (call, metadata) => entriesOf(call, "metadata", metadata).map(([key, value]) => [key, readText(call, `metadata[${quote(key)}]`, value)]);
var WIDEST_ELEMENT_BYTES = 8;
function planFile(call, slots, metadataEntries) {
  const ordered = [...slots].sort((a, b) => bitsOf(b.code) - bitsOf(a.code));
  const fields = /* @__PURE__ */ Object.create(null);
  if (metadataEntries.length > 0) fields[METADATA_KEY] = Object.fromEntries(metadataEntries);
  let offset = 0;
  for (const { name, code, shape, byteLength } of ordered) {
    fields[name] = { dtype: code, shape, data_offsets: [offset, offset + byteLength] };
    offset += byteLength;
  }
  const json = new (requireGlobal(call, "TextEncoder"))().encode(JSON.stringify(fields));
  const length = Math.ceil(json.length / WIDEST_ELEMENT_BYTES) * WIDEST_ELEMENT_BYTES;
  checkHeaderLength(call, length, MAX_HEADER_BYTES);
  const header = new Uint8Array(LENGTH_BYTES + length).fill(" ".charCodeAt(0));
  new DataView(header.buffer).setBigUint64(0, BigInt(length), true);
  header.set(json, LENGTH_BYTES);
  return { header, ordered, size: header.length + offset };
}
var CALL6 = "streamSafetensors";
var CHUNK_BYTES = 2 ** 20;
var summarize = ({ code, shape, byteLength }) => `${typeOfCode(code)?.name ?? code} ${formatShape(shape)} of ${byteLength} bytes`;
async function loadChunks(slot, load) {
  const label = `load(${quote(slot.name)})`;
  const part = readPart(CALL6, label, await load(slot.name));
  if (part.code === slot.code && sameShape(part.shape, slot.shape) && part.byteLength === slot.byteLength) {
    return rowMajorChunks(part.view, CHUNK_BYTES);
  }
  const Fault = part.code === slot.code ? RangeError : TypeError;
  throw new Fault(`${CALL6}: ${label} gave ${summarize(part)}, but its entry says ${summarize(slot)}; make them agree`);
}
async function* generateChunks(header, slots, load) {
  const held = [header];
  for (const slot of slots) {
    if (slot.byteLength > 0) yield* held.splice(0);
    for (const chunk of await loadChunks(slot, load)) {
      if (chunk.length > 0) yield* held.splice(0, 1, chunk);
    }
  }
  yield* held;
}
function streamSafetensors(entries, load, metadata = {}) {
  const slots = readNamed(CALL6, "entries", entries, readLayout);
  if (typeof load !== "function") {
    throw new TypeError(`${CALL6}: load is ${describe(load)}; pass a function from a name to its tensor`);
  }
  const { header, ordered } = planFile(CALL6, slots, readMetadataEntries(CALL6, metadata));
  return generateChunks(header, ordered, load);
}
var CALL7 = "writeNpy";
var VERSION = [1, 0];
var HEADER_OFFSET = LENGTH_OFFSET + 2;
var DATA_ALIGNMENT = 64;
function encodeHeader({ type, shape }) {
  const tuple = shape.length === 1 ? `(${shape[0]},)` : `(${shape.join(", ")})`;
  const dict = `{'descr': '${descrOf(type)}', 'fortran_order': False, 'shape': ${tuple}, }`;
  const dataStart = Math.ceil((HEADER_OFFSET + dict.length + 1) / DATA_ALIGNMENT) * DATA_ALIGNMENT;
  return new (requireGlobal(CALL7, "TextEncoder"))().encode(`${dict.padEnd(dataStart - HEADER_OFFSET - 1)}
`);
}
function writeNpy(tensor) {
  const view = readView(CALL7, "tensor", tensor);
  const header = encodeHeader(view);
  const dataStart = HEADER_OFFSET + header.length;
  const size = dataStart + view.size * view.type.bytes;
  const file = allocateBytes(CALL7, "the file", size, "write a safetensors file in chunks with streamSafetensors");
  file.set([...MAGIC, ...VERSION]);
  new DataView(file.buffer).setUint16(LENGTH_OFFSET, header.length, true);
  file.set(header, HEADER_OFFSET);
  copyRowMajor(view, file.subarray(dataStart));
  return file;
}
var CALL8 = "writeSafetensors";
function writeSafetensors(tensors, metadata = {}) {
  const metadataEntries = readMetadataEntries(CALL8, metadata);
  const { header, ordered, size } = planFile(CALL8, readNamed(CALL8, "tensors", tensors, readPart), metadataEntries);
  const file = allocateBytes(CALL8, "the file", size, "write it in chunks with streamSafetensors");
  file.set(header);
  let offset = header.length;
  for (const { view, byteLength } of ordered) {
    copyRowMajor(view, file.subarray(offset, offset + byteLength));
    offset += byteLength;
  }
  return file;
}
