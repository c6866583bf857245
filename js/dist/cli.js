#!/usr/bin/env node
// Generated from js/ by `make dist`.
// cli/index.js
import { readFileSync as readFileSync2 } from "node:fs";

// cli/checkpoint.js
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

// tensor/typed-arrays.js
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

// tensor/describe.js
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

// tensor/shapes.js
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

// arguments/options.js
var NO_OPTIONS = Object.freeze({});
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

// io/file-kind.js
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

// io/header-fields.js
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

// io/safetensors-format.js
var LENGTH_BYTES = 8;
var METADATA_KEY = "__metadata__";
var MAX_HEADER_BYTES = 1e8;
var OTHER_CODES = ["F4", "F6_E2M3", "F6_E3M2", "F8_E8M0", "F8_E4M3FNUZ", "F8_E5M2FNUZ"];
var ENTRY_BY_SHAPE = /* @__PURE__ */ new WeakMap();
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

// io/globals.js
var SOURCES = { TextDecoder: "node:util", TextEncoder: "node:util", DecompressionStream: "node:stream/web" };
function requireGlobal(call, name) {
  const value = globalThis[name];
  if (value) return value;
  throw new Error(
    `${call}: this host has no global ${name}; set globalThis.${name} to a polyfill, or under Jest to the one in ` + SOURCES[name]
  );
}

// io/safetensors-header.js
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

// io/source.js
var CALL = "openSafetensors";
var MOST_BYTES_PER_READ = 2 ** 30;
async function readRange(source, label, begin, end) {
  const bytes = begin === end ? new Uint8Array(0) : await source.read(label, begin, end - begin);
  if (bytes.length === end - begin) return bytes;
  throw new RangeError(
    `${CALL}: ${label} takes ${end - begin} bytes from byte ${begin}, but the source gave ${bytes.length}; ` + (source.advice ?? "check that the file has not changed, and that the source gives just the range asked for")
  );
}

// io/open-safetensors.js
async function readHeader(source) {
  const readStart = (length) => readRange(source, "the start", 0, Math.min(length, source.size));
  let start = await readStart(LENGTH_BYTES);
  if (!hasRoomForHeader(source, start)) start = await readStart(SNIFFED_BYTES);
  const dataStart = findDataStart(source, start);
  return readSafetensorsHeader(source, await readRange(source, "the header", LENGTH_BYTES, dataStart));
}

// cli/input-file.js
import { fstatSync, openSync, read, readSync } from "node:fs";
import { promisify } from "node:util";

// cli/text.js
import { getSystemErrorMap, parseArgs } from "node:util";
var printable = (text) => text.replace(
  /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
  (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
);
var shapeText = (shape) => `[${shape.join(", ")}]`;
var counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
function bytesText(bytes) {
  const power = Math.min(4, Math.floor(Math.log10(bytes || 1) / 3));
  return power === 0 ? counted(bytes, "byte") : `${(bytes / 1e3 ** power).toFixed(1)} ${"kMGT"[power - 1]}B`;
}
function explain(error, path = error.path) {
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message.replace(/^(openSafetensors|readNp[yz]): /, "").replace(/; use read(Npy|Npz|Safetensors)[^;]*/, "");
  return path === void 0 ? cause : `${path}: ${cause}`;
}
async function naming(path, work) {
  try {
    return await work();
  } catch (cause) {
    throw new Error(explain(
      /** @type {Error} */
      cause,
      path
    ), { cause });
  }
}
function readArguments(command, args, options) {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(options, name)) throw new Error(`${command} has no option ${rawName}; see lanewise --help`);
    const needsValue = options[name].type === "string";
    if (needsValue && (!value || value.startsWith("--"))) throw new Error(`${rawName} needs a value`);
    if (!needsValue && value !== void 0) throw new Error(`${rawName} takes no value`);
  }
  return { values: (
    /** @type {Values} */
    values
  ), positionals };
}

// cli/input-file.js
var readAsync = promisify(read);
var CHANGED = "the file changed while it was being read";
var InputFile = class {
  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.fd = openSync(path, "r");
    this.stats = fstatSync(this.fd);
    if (!this.stats.isFile()) throw new Error("it is not a regular file");
    this.length = this.stats.size;
  }
  /**
   * For headers and other short ranges. As a Uint8Array's, it stops at the end.
   * @param {number} begin
   * @param {number} end
   */
  subarray(begin, end) {
    const bytes = new Uint8Array(Math.max(0, Math.min(end, this.length) - begin));
    for (let filled = 0; filled < bytes.length; ) {
      const bytesRead = readSync(this.fd, bytes, filled, bytes.length - filled, begin + filled);
      if (bytesRead === 0) throw new Error(CHANGED);
      filled += bytesRead;
    }
    return bytes;
  }
  /**
   * @param {Uint8Array} bytes
   * @param {number} position
   */
  fill(bytes, position) {
    return naming(this.path, async () => {
      for (let filled = 0; filled < bytes.length; ) {
        const { bytesRead } = await readAsync(this.fd, bytes, filled, bytes.length - filled, position + filled);
        if (bytesRead === 0) throw new Error(CHANGED);
        filled += bytesRead;
      }
      return bytes;
    });
  }
  assertUnchanged() {
    const { size, mtimeMs } = fstatSync(this.fd);
    if (size !== this.length || mtimeMs !== this.stats.mtimeMs) throw new Error(`${this.path}: ${CHANGED}`);
  }
};

// cli/json-file.js
import { readFileSync } from "node:fs";
var STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?Infinity|NaN|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/g;
var MARKED = /"\\u0000number ([\w.+-]+)"/g;
var mark = (token, number) => !number || JSON.stringify(Number(number)) === number ? token : `"\\u0000number ${number}"`;
var readJson = (path) => naming(path, () => {
  const text = new TextDecoder().decode(readFileSync(path));
  const json = parseObject(text.replace(STRING_OR_NUMBER, mark));
  if (!json) throw new Error("it is not a valid JSON object");
  return json;
});
function parseObject(text) {
  try {
    const json = JSON.parse(text);
    return isJsonObject(json) ? json : void 0;
  } catch {
    return void 0;
  }
}
var jsonText = (json) => `${JSON.stringify(json, null, 2).replace(MARKED, "$1")}
`;

// cli/checkpoint.js
var INDEX_SUFFIX = ".safetensors.index.json";
var sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);
var describe2 = ({ name, dtype, shape }) => `${name} (${dtype} ${shapeText(shape)})`;
var openShard = (path) => naming(path, async () => {
  const file = new InputFile(path);
  const { entries, metadata } = await readHeader({
    call: "openSafetensors",
    size: file.length,
    advice: "download or copy it again",
    read: async (_, offset, length) => file.subarray(offset, offset + length)
  });
  const tensors = entries.map((entry) => ({ ...entry, dtype: typeOfCode(entry.code)?.name ?? entry.code, file }));
  return { file, metadata, tensors };
});
async function readIndex(path) {
  const index = await readJson(path);
  if (!isJsonObject(index.weight_map)) throw new Error(`${path}: it has no weight_map, so it is no index of shards`);
  for (const shard of Object.values(index.weight_map)) {
    if (typeof shard !== "string" || basename(shard) !== shard) {
      throw new Error(`${path}: ${shard} is not a file beside it`);
    }
  }
  return (
    /** @type {Index} */
    index
  );
}
function findWeights(folder) {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  const [indexes, files] = [INDEX_SUFFIX, ".safetensors"].map((end) => names.filter((name) => name.endsWith(end)));
  const usual = [...indexes, ...files].filter((name) => /^(diffusion_pytorch_)?model\.safetensors/.test(name));
  const found = [usual, indexes, files].find(({ length }) => length > 0);
  if (!found) throw new Error(`${folder} has no safetensors file; if its subfolders do, pass one of them`);
  if (found.length > 1) throw new Error(`${folder} has both ${found[0]} and ${found[1]}; pass the one that you mean`);
  return join(folder, found[0]);
}
async function openCheckpoint(input) {
  const path = statSync(input).isDirectory() ? findWeights(input) : input;
  const index = /\.json$/i.test(path) ? await readIndex(path) : void 0;
  const homes = new Map(Object.entries(index?.weight_map ?? {}));
  const checkpoint = {
    path,
    isFolder: path !== input || !!index,
    index,
    shards: /* @__PURE__ */ new Map(),
    tensors: /* @__PURE__ */ new Map(),
    repeated: []
  };
  for (const shardName of index ? new Set(homes.values()) : [basename(path)]) {
    const shard = await openShard(join(dirname(path), shardName));
    shard.tensors = shard.tensors.filter(({ name }) => {
      if (!index || homes.get(name) === shardName) return true;
      if (!homes.has(name)) throw new Error(`${path} does not say that ${name} is in ${shardName}`);
      checkpoint.repeated.push(name);
      return false;
    });
    checkpoint.shards.set(shardName, shard);
    for (const stored of shard.tensors) checkpoint.tensors.set(stored.name, stored);
  }
  for (const [name, shardName] of homes) {
    if (!checkpoint.tensors.has(name)) throw new Error(`${path} says that ${name} is in ${shardName}, but it is not`);
  }
  return checkpoint;
}

// cli/convert/folder.js
import { readdirSync as readdirSync2, statSync as statSync2 } from "node:fs";
import { basename as basename2, dirname as dirname2, join as join3 } from "node:path";

// cli/convert/configs.js
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";

// cli/convert/conventions.js
var FLOAT_BYTES = /* @__PURE__ */ new Map([
  ["float8_e4m3fn", 1],
  ["float8_e5m2", 1],
  ["float16", 2],
  ["bfloat16", 2],
  ["float32", 4],
  ["float64", 8]
]);
var isFloat8 = ({ dtype }) => FLOAT_BYTES.get(dtype) === 1;
var UNDECODED = [
  [/(^|\.)((weight|input)_global_scale|weight_scale_2)$/, "NVFP4 or another format with two levels of scales"],
  [/(^|\.)weight_(packed|codebook)$/, "the packed format of compressed-tensors"],
  [/(^|\.)(weight_(g_idx|shape_original))$/, "a reordered or padded format of compressed-tensors"],
  [/(^|\.)(bitmask|row_offsets)$/, "a sparse format of compressed-tensors"],
  [/(^|\.)(qweight|qzeros|g_idx)$/, "GPTQ or AWQ"],
  [/(^|\.)pre_quant_scale$/, "AWQ or SmoothQuant"],
  [/(^|\.)(weight\.(nested_)?(absmax|quant_map)|quant_state\.\w+|SCB)$/, "bitsandbytes"],
  [/(^|\.)(\w*zero_point|weight\._(shift|zeropoint)|weight_offset)$/, "an asymmetric quantisation, with zero points"],
  [/(^|\.)weight\._data\._data$/, "the packed format of Quanto"],
  [/(^|\.)W_q$/, "HQQ"],
  [/(^|\.)(q_invperm|q_scale_max|trellis)$/, "EXL2 or EXL3"]
];
var undecodedFormatOf = (name) => UNDECODED.find(([pattern]) => pattern.test(name))?.[1];
var plainName = (name) => name.replace(/\._data$/, "");
function scaleNames(name) {
  if (plainName(name) !== name) return [`${plainName(name)}._scale`];
  const siblings = /(^|\.)weight$/.test(name) ? ["scale_weight", "qscale_weight", "scale"] : [];
  return [`${name}_scale`, `${name}_scale_inv`, ...siblings.map((last) => name.replace(/weight$/, last))];
}
var isWeightScale = (name) => /(^|\.)(weight_scale|q?scale_weight|weight\._scale)$|(?<!input)_scale_inv$/.test(name);
var mayBeScale = (name) => /scal(e|ing)|a(bs)?max|(^|_)(sf|inv|exponents?)$/i.test(lastPart(name)) && !/logit_scale$/.test(name);
var withoutScaleWord = (name) => name.replace(/^scales?[._]|([._](weight|global|block))?[._]scales?(_\w+)?$/, "");
var lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
var layerOf = (name) => name.replace(/(^|\.)((weight|\w*quantizer)\.)?[^.]*$/, "");
var isMarker = (name) => /(^|\.)(scaled_fp8|comfy_quant)$/.test(name);
var isQuantisationKey = (key) => /^_?quantization_/.test(key);
function isActivationScale({ name, shape }, tensors, float8Layers) {
  const isBesideFloat8 = float8Layers.has(layerOf(name));
  if (lastPart(name) === "output_scale")
    return isBesideFloat8 || tensors.has(name.replace(/output_scale$/, "input_scale"));
  if (/(^|\.)(input|output|[qkv]_bmm)_quantizer\._?amax$/.test(name)) return true;
  const isNamedSo = /(^|[._])(input_scale(_ub|_inv)?|scale_input|activation_scale|qscale_act)$|(^|\.)(q|k|v|kv|prob)_scale$/.test(name);
  return isNamedSo && (sizeOf(shape.slice(-1)) === 1 || isBesideFloat8);
}

// cli/convert/configs.js
var CONFIG_FILES = ["config.json", "params.json"];
var QUANTISATION_KEYS = ["quantization_config", "compression_config", "quantization"];
var FLOAT8_METHODS = /fp8|^(compressed[-_]tensors|modelopt|quanto|quark)$/i;
var sectionsOf = (config) => [
  config,
  ...Object.entries(config).flatMap(
    ([key, value]) => key.endsWith("_config") && !QUANTISATION_KEYS.includes(key) && isJsonObject(value) ? sectionsOf(value) : []
  )
];
function blocksOf(quantisation) {
  const { weight_block_size, block_size_out, block_size_in, config_groups } = quantisation;
  const groups = Object.values(config_groups ?? {}).map((group) => group?.weights ?? {});
  return [
    weight_block_size,
    block_size_out && [block_size_out, block_size_in],
    ...groups.map(({ block_structure, group_size }) => block_structure ?? (group_size > 0 && [1, group_size]))
  ].filter(Boolean);
}
function readBlock(path, block) {
  const lengths = String(block).split(/[,x]/).map(Number);
  if (lengths.length === 2 && lengths.every((length) => Number.isSafeInteger(length) && length > 0)) return lengths;
  throw new Error(`${path} gives blocks of ${JSON.stringify(block)}, where two positive integers belong`);
}
async function readConfigs(folder) {
  const configs = { files: /* @__PURE__ */ new Map(), isQuantised: false, blocks: [] };
  for (const name of CONFIG_FILES) {
    const path = join2(folder, name);
    if (!existsSync(path)) continue;
    const config = await readJson(path);
    configs.files.set(name, config);
    for (const quantisation of sectionsOf(config).flatMap((section) => QUANTISATION_KEYS.map((key) => section[key]))) {
      if (!isJsonObject(quantisation)) continue;
      const { quant_method: method = "fp8", transform_config: transforms } = quantisation;
      configs.isQuantised = true;
      configs.blocks.push(...blocksOf(quantisation).map((block) => readBlock(path, block)));
      if (!FLOAT8_METHODS.test(String(method)))
        configs.undecoded = `${path} says that the model is quantised by ${method}`;
      if (Object.keys(transforms ?? {}).length > 0)
        configs.undecoded = `${path} has a transform_config for rotated weights`;
    }
  }
  return configs;
}
function updateConfig(name, config, dtype) {
  for (const section of sectionsOf(config)) {
    for (const key of QUANTISATION_KEYS) delete section[key];
    for (const key of ["dtype", "torch_dtype"]) if (FLOAT_BYTES.has(section[key])) section[key] = dtype;
  }
  if (name === "config.json" && !config._class_name && config.dtype !== dtype) config.torch_dtype = dtype;
}

// cli/convert/folder.js
var QUANTISATION_FILES = /^(hf_quant_config|quantize_config|quant_config|quantization_config|quantization_map|quanto_qmap)\.json$/;
function filesUnder(folder, name) {
  const from = join3(folder, name);
  const stats = statSync2(from);
  if (stats.isDirectory()) return readdirSync2(from).flatMap((inner) => filesUnder(folder, join3(name, inner)));
  return stats.isFile() ? [{ name, from, bytes: stats.size }] : [];
}
async function isStale(path, checkpoint) {
  if (path.endsWith(INDEX_SUFFIX)) {
    for (const shard of new Set(Object.values((await readIndex(path)).weight_map))) {
      if (shard.endsWith(".safetensors") && await isStale(join3(dirname2(path), shard), checkpoint)) return true;
    }
    return false;
  }
  if (!path.endsWith(".safetensors")) return false;
  const { tensors } = await openShard(path);
  return tensors.some((stored) => isFloat8(stored) || checkpoint.tensors.has(stored.name));
}
async function planFolder({ checkpoint, configs }, dtype, summary) {
  const others = { copies: [], texts: /* @__PURE__ */ new Map() };
  if (!checkpoint.isFolder) return others;
  const folder = dirname2(checkpoint.path);
  for (const name of readdirSync2(folder).sort()) {
    if (name === basename2(checkpoint.path) || checkpoint.shards.has(name)) continue;
    const [path, config] = [join3(folder, name), configs.get(name)];
    if (config) {
      updateConfig(name, config, dtype);
      others.texts.set(name, jsonText(config));
      summary.list("Rewritten for the new dtype", name);
    } else if (QUANTISATION_FILES.test(name)) {
      summary.list("Left out, as they describe the quantisation", name);
    } else if (name === ".git" || name === ".cache") {
      summary.list("Left out, as they record the old files", name);
    } else if (await isStale(path, checkpoint).catch(() => true)) {
      summary.list("Left out, as other forms of the old weights", name);
    } else {
      for (const copy of filesUnder(folder, name)) others.copies.push(copy);
      summary.list("Copied", name);
    }
  }
  return others;
}

// cli/convert/model.js
import { dirname as dirname4 } from "node:path";

// cli/convert/refusals.js
import { readdirSync as readdirSync3 } from "node:fs";
import { basename as basename3, dirname as dirname3, join as join4 } from "node:path";

// cli/convert/summary.js
var MOST_NAMES = 8;
function shorten(names) {
  if (names.length <= MOST_NAMES) return names;
  const groups = /* @__PURE__ */ new Map();
  for (const name of names) append(groups, name.replace(/(?<=^|\.)\d+(?=\.)/g, "*"), name);
  return [...groups].map(([pattern, group]) => group.length > 1 ? `${pattern} (${group.length})` : group[0]);
}
function append(lists, key, item) {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
var Summary = class {
  /** @type {Map<string, number>} */
  #counts = /* @__PURE__ */ new Map();
  /** @type {Map<string, string[]>} */
  #lists = /* @__PURE__ */ new Map();
  /** @param {string} outcome Of one more tensor. */
  count(outcome) {
    this.#counts.set(outcome, (this.#counts.get(outcome) ?? 0) + 1);
  }
  /**
   * @param {string} outcome
   * @param {string} name Of a tensor or a file.
   */
  list(outcome, name) {
    append(this.#lists, outcome, name);
  }
  lines() {
    return [
      ...[...this.#counts].map(([outcome, count]) => `${outcome}: ${counted(count, "tensor")}`).sort(),
      ...[...this.#lists].flatMap(([outcome, names]) => [
        `${outcome}:`,
        ...shorten([...new Set(names)]).map((name) => `  ${name}`)
      ])
    ];
  }
};

// cli/convert/refusals.js
var LONGEST_MARKER = 2 ** 16;
var undecoded = (finding) => new Error(`${finding}, which lanewise does not decode`);
function assertComfyFormats({ shards, tensors }) {
  const layers = [...shards.values()].flatMap(
    ({ metadata }) => Object.entries(parseObject(metadata._quantization_metadata ?? "")?.layers ?? {})
  );
  for (const { name, file, begin, end } of tensors.values()) {
    if (lastPart(name) !== "comfy_quant") continue;
    const text = new TextDecoder().decode(file.subarray(begin, Math.min(end, begin + LONGEST_MARKER)));
    layers.push([layerOf(name), parseObject(text)]);
  }
  for (const [layer, about] of layers) {
    const format = about?.convrot ? "convrot" : typeof about === "string" ? about : about?.format;
    if (format && !isFloat8({ dtype: format })) throw undecoded(`${layer} is in ComfyUI's format ${format}`);
  }
}
function assertKnownFormats(checkpoint) {
  for (const name of checkpoint.tensors.keys()) {
    const format = undecodedFormatOf(name);
    if (format) throw undecoded(`${name} is part of ${format}`);
  }
  assertComfyFormats(checkpoint);
}
function likelyScalesOf(names, keys) {
  const byOwner = /* @__PURE__ */ new Map();
  for (const name of names) if (mayBeScale(name)) append(byOwner, layerOf(name), name);
  for (const name of [...names, ...keys]) {
    const owner = withoutScaleWord(name);
    if (owner && owner !== name) append(byOwner, owner, name);
  }
  return byOwner;
}
function assertPlainIntegers(stored, nearby, isQuantised) {
  const { name, shape } = stored;
  const mayBeWeight = /weight|kernel|^(_data|codes)$/.test(lastPart(name));
  const stem = name.replace(/[._](blocks|data|packed|q)$/, "");
  const scale = nearby.find((other) => mayBeWeight || other.startsWith(stem));
  if (scale) {
    const format = /[._]blocks$/.test(name) ? "MXFP4" : "an integer quantisation";
    throw new Error(`${describe2(stored)} has the scale ${scale}, as in ${format}, but only float8 can be dequantised`);
  }
  const isWeight = /(^|\.)(weight|kernel|B)$/.test(name) || mayBeWeight && isQuantised;
  if (isWeight && shape.length > 1) throw undecoded(`${describe2(stored)} is quantised to integers`);
}
function assertPlainLayers(rest, scaled) {
  const weights = new Map(
    scaled.filter(({ name }) => plainName(name).endsWith(".weight")).map((stored) => [layerOf(stored.name), stored])
  );
  for (const other of rest.values()) {
    const weight = weights.get(layerOf(other.name));
    if (!weight || weight === other || /(?<!weight.)bias$/.test(other.name)) continue;
    throw undecoded(`${describe2(weight)} lies beside ${other.name}, a likely part of a quantisation`);
  }
}
function assertNothingStray(rest, scales, keys, isQuantised) {
  const likelyScales = likelyScalesOf([...rest.keys()], keys);
  for (const stored of rest.values()) {
    const { name, dtype, code } = stored;
    if (!typeOfCode(code)) throw undecoded(`${name} has the dtype ${code}`);
    const isInteger = /^u?int(8|16|32)$/.test(dtype);
    if (!isInteger && !isFloat8(stored)) continue;
    const nearby = [layerOf(name), name].flatMap((owner) => likelyScales.get(owner) ?? []).filter((other) => other !== name && (!scales.has(stored) || other.startsWith(name)));
    if (isInteger) assertPlainIntegers(stored, nearby, isQuantised);
    else if (nearby[0]) throw undecoded(`${describe2(stored)} lies beside ${nearby[0]}, a likely scale of a convention`);
  }
  assertPlainLayers(rest, [...scales.keys()].filter(isFloat8));
  const orphan = [...rest.keys()].find(isWeightScale);
  if (orphan) throw new Error(`${orphan} is the scale of a weight that is not there; pass the whole model`);
}
async function namesInWholeModel({ path, index }) {
  for (const name of index ? [] : readdirSync3(dirname3(path)).filter((name2) => name2.endsWith(INDEX_SUFFIX))) {
    const { weight_map: homes } = await readIndex(join4(dirname3(path), name));
    if (Object.values(homes).includes(basename3(path))) return new Set(Object.keys(homes));
  }
  return /* @__PURE__ */ new Set();
}
async function assertMayBeUnscaled(checkpoint, weights, isAllowed) {
  if (weights.length === 0) return;
  const elsewhere = await namesInWholeModel(checkpoint);
  for (const { name } of weights) {
    const scale = scaleNames(name).find((other) => elsewhere.has(other));
    if (scale) throw new Error(`the scale ${scale} is in another shard; pass the model's folder`);
  }
  if (isAllowed) return;
  const [first] = weights;
  throw new Error(
    `${describe2(first)} has none of ${scaleNames(first.name).join(", ")}; if it needs none, pass --unscaled`
  );
}

// cli/convert/scales.js
import { cast, equal, exp2, fromBytes, max, min, sub, sum, where } from "./index.js";
var DEFAULT_BLOCK = [128, 128];
var BLOCK_UNIT = 32;
var EXPONENT_DTYPES = ["F8_E8M0", "uint8"];
var SCALE_DTYPES = ["float32", "bfloat16", "float16", ...EXPONENT_DTYPES];
function alignAxes(shape, rank) {
  if (rank === 2 && shape.length === 4 && shape[1] === 1 && shape[3] === 1) return [shape[0], shape[2]];
  return Array.from({ length: rank }, (_, axis) => shape[axis] ?? 1);
}
function blockSpans(weightShape, shape, block) {
  const spans = weightShape.map((length, axis) => Math.min(length || 1, block[axis - weightShape.length + 2] ?? 1));
  return weightShape.every((length, axis) => Math.ceil(length / spans[axis]) === shape[axis]) ? spans : void 0;
}
function fitScale(weight, stored, statedBlocks) {
  if (!SCALE_DTYPES.includes(stored.dtype)) throw new Error(`${describe2(stored)} must be ${SCALE_DTYPES.join(" or ")}`);
  const blocks = statedBlocks.length > 0 ? statedBlocks : [DEFAULT_BLOCK];
  const rank = weight.shape.length;
  const shape = alignAxes(stored.shape, rank);
  if (sizeOf(shape) === sizeOf(stored.shape)) {
    if (shape.every((length, axis) => length === 1 || length === weight.shape[axis])) {
      const spans2 = shape.map((length, axis) => length === 1 ? weight.shape[axis] : 1);
      return { stored, shape, spans: spans2, isBlocks: false };
    }
    const fits = rank < 2 || stored.shape.length < rank ? [] : blocks.map((block) => blockSpans(weight.shape, shape, block));
    const [spans, ...others] = fits.filter((fit) => fit !== void 0);
    if (others.some((other) => String(other) !== String(spans))) {
      throw new Error(`${describe2(stored)} fits two of the block sizes in the config; pass --block`);
    }
    if (spans) return { stored, shape, spans, isBlocks: true };
  }
  const sizes = blocks.map((block) => block.join("x")).join(" or ");
  throw new Error(
    `${describe2(stored)} does not fit ${describe2(weight)} by tensor, by channel or in ${sizes} blocks; if the blocks are of another size, pass --block`
  );
}
function assertDefaultBlockIsPlain(terms) {
  const sides = terms.flatMap(
    ({ stored, scale }) => scale?.isBlocks ? [-2, -1].map((axis) => Number(stored.shape.at(axis)) / Number(scale.shape.at(axis))) : []
  );
  const [side] = sides;
  if (side % BLOCK_UNIT !== 0 || side === DEFAULT_BLOCK[0] || sides.some((other) => other !== side)) return;
  throw new Error(
    `the scales fit blocks of ${side}x${side} and of ${DEFAULT_BLOCK.join("x")}, and no config.json says which; pass --block`
  );
}
function readFactors({ name, dtype, file, begin, end }) {
  const bytes = file.subarray(begin, end);
  const factors = EXPONENT_DTYPES.includes(dtype) ? where(equal(bytes, 255), NaN, exp2(sub(bytes, 127, { dtype: "float32" }))) : cast(fromBytes(bytes, { dtype: (
    /** @type {'float32'} */
    dtype
  ) }), "float32");
  if (Number.isFinite(sum(factors, { dtype: "float64" }).data[0])) return factors;
  throw new Error(`the scale ${name} holds NaN or an infinity`);
}
function isAllOnes(stored) {
  if (!SCALE_DTYPES.includes(stored.dtype) || sizeOf(stored.shape) === 0) return false;
  const factors = readFactors(stored);
  return min(factors).data[0] === 1 && max(factors).data[0] === 1;
}

// cli/convert/model.js
var LEFTOVER = "only a quantised model needs them";
function claimScales(rest) {
  const scales = /* @__PURE__ */ new Map();
  for (const stored of [...rest.values()]) {
    const isPlainFloat = FLOAT_BYTES.has(stored.dtype) && !isFloat8(stored);
    const [scale, second] = scaleNames(stored.name).flatMap((name) => rest.get(name) ?? []);
    if (!scale || !isFloat8(stored) && !(isPlainFloat && isWeightScale(scale.name))) continue;
    if (second) throw new Error(`${stored.name} has two scales, ${scale.name} and ${second.name}`);
    if (isPlainFloat && !isAllOnes(scale)) {
      throw new Error(
        `${describe2(stored)} is no float8, so it is unclear whether ${scale.name} is still to be applied`
      );
    }
    scales.set(stored, scale);
    rest.delete(scale.name);
  }
  return scales;
}
async function readModel(checkpoint, { block, unscaled }) {
  const { tensors, shards, path, isFolder, repeated } = checkpoint;
  assertKnownFormats(checkpoint);
  const weights = [...tensors.values()].filter((stored) => isFloat8(stored) && !isMarker(stored.name));
  const float8Layers = new Set(weights.map(({ name }) => layerOf(name)));
  const hasFloat8 = weights.length > 0;
  const configs = isFolder || hasFloat8 ? await readConfigs(dirname4(path)) : void 0;
  const allKeys = [...shards.values()].flatMap(({ metadata }) => Object.keys(metadata));
  const keys = allKeys.filter(isQuantisationKey);
  const isQuantised = hasFloat8 || !!configs?.isQuantised || keys.length > 0 || [...tensors.keys()].some(isMarker);
  const dropped = keys.map((key) => [`${key}, in the metadata`, LEFTOVER]);
  for (const name of repeated) dropped.push([name, "the index names their copies in other shards"]);
  const rest = new Map(tensors);
  const scales = claimScales(rest);
  for (const { name } of scales.values()) dropped.push([name, "these scales are now part of their weights"]);
  for (const [name, stored] of rest) {
    if (!isQuantised || !(isMarker(name) || isActivationScale(stored, tensors, float8Layers))) continue;
    dropped.push([name, LEFTOVER]);
    rest.delete(name);
  }
  assertNothingStray(rest, scales, allKeys, isQuantised);
  if (configs?.undecoded) throw undecoded(configs.undecoded);
  const bare = weights.filter((stored) => rest.has(stored.name) && !scales.has(stored));
  await assertMayBeUnscaled(checkpoint, bare, unscaled);
  const blocks = block ? [block] : configs?.blocks ?? [];
  const terms = /* @__PURE__ */ new Map();
  for (const stored of rest.values()) {
    const scale = isFloat8(stored) ? scales.get(stored) : void 0;
    const name = scales.has(stored) ? plainName(stored.name) : stored.name;
    if (terms.has(name)) throw new Error(`${path} has both ${name} and ${name}._data`);
    terms.set(name, { stored, scale: scale && fitScale(stored, scale, blocks) });
  }
  if (blocks.length === 0) assertDefaultBlockIsPlain([...terms.values()]);
  return { checkpoint, configs: configs?.files ?? /* @__PURE__ */ new Map(), hasFloat8, terms, dropped };
}

// cli/convert/output.js
import { closeSync, lstatSync, mkdirSync, mkdtempSync, openSync as openSync2, renameSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join as join5, resolve } from "node:path";
var SIGNALS = (
  /** @type {const} */
  ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]
);
function assertAbsent(output) {
  if (!lstatSync(resolve(output), { throwIfNoEntry: false })) return;
  throw new Error(`${output} exists already; remove it, or choose another name`);
}
function publish(partial, output, isFolder) {
  if (!isFolder) closeSync(openSync2(output, "wx"));
  else if (process.platform !== "win32") mkdirSync(output);
  renameSync(partial, output);
}
async function writeWhole(output, isFolder, write2) {
  let scratch = "";
  const cleanUp = () => scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  try {
    scratch = mkdtempSync(`${resolve(output)}.partial-`);
    const partial = join5(scratch, "output");
    if (isFolder) mkdirSync(partial);
    await write2(partial);
    assertAbsent(output);
    publish(partial, resolve(output), isFolder);
  } catch (error) {
    const cause = (
      /** @type {NodeJS.ErrnoException} */
      error
    );
    throw cause.syscall ? new Error(`cannot write ${explain(cause, output)}`, { cause }) : cause;
  } finally {
    cleanUp();
  }
}

// cli/convert/plan.js
var widthOf = (dtype) => FLOAT_BYTES.get(dtype) ?? 0;
var isCounter = ({ name, dtype, shape }) => dtype.includes("int") && (sizeOf(shape) === 1 || /(^|_)(step|count|counter|epoch|iter|iteration|batche)s?(_|$)/.test(lastPart(name)));
function termsNamed(models, name) {
  const terms = models.map(({ terms: terms2, checkpoint }) => {
    const term = terms2.get(name);
    if (term) return term;
    throw new Error(`${checkpoint.path} has no ${name}, so the two cannot be merged`);
  });
  const [a, b = a] = terms.map(({ stored }) => stored);
  const dtypesAgree = a.dtype === b.dtype || FLOAT_BYTES.has(a.dtype) && FLOAT_BYTES.has(b.dtype);
  if (dtypesAgree && String(a.shape) === String(b.shape)) return terms;
  throw new Error(`${describe2(a)} cannot be merged with ${describe2(b)}`);
}
function floatDtypeOf(models, terms, { dtype, castAll }) {
  if (castAll || terms.some(({ stored }) => isFloat8(stored))) return dtype;
  const spared = terms.filter((_, i) => models[i].hasFloat8).map(({ stored }) => stored.dtype);
  return spared.reduce((widest, other) => widthOf(other) > widthOf(widest) ? other : widest, dtype);
}
function planTensors(models, options, summary) {
  const { weight } = options;
  return [...new Set(models.flatMap(({ terms }) => [...terms.keys()]))].map((name) => {
    let terms = termsNamed(models, name);
    const { shape, file: home, dtype: firstDtype } = terms[0].stored;
    const isFloat = FLOAT_BYTES.has(firstDtype);
    const dtype = isFloat ? floatDtypeOf(models, terms, options) : firstDtype;
    if (isFloat && terms.length === 2 && (weight === 0 || weight === 1)) terms = [terms[weight]];
    const [{ stored, scale }] = terms;
    const isCopy = !isFloat || terms.length === 1 && stored.dtype === dtype;
    if (isFloat && dtype !== options.dtype) summary.list(`Kept in ${dtype}, unless you pass --cast-all`, name);
    else if (isCopy) summary.count(`Kept as ${dtype}`);
    else if (terms.length === 2) summary.count(`Merged to ${dtype}`);
    else summary.count(`Converted from ${scale ? "scaled " : ""}${stored.dtype} to ${dtype}`);
    return { name, dtype, shape, terms, home, isCopy };
  });
}

// cli/convert/write.js
import { closeSync as closeSync2, mkdirSync as mkdirSync2, openSync as openSync3, writeFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { basename as basename4, dirname as dirname5, join as join6 } from "node:path";

// io/names.js
function readText(call, name, text) {
  if (typeof text !== "string") throw new TypeError(`${call}: ${name} is ${describe(text)}; it must be a string`);
  if (new RegExp("\\p{Surrogate}", "u").test(text)) {
    throw new RangeError(`${call}: ${name} is ${quote(text)}, whose lone surrogate UTF-8 cannot hold; remove it`);
  }
  return text;
}

// io/safetensors-input.js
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

// io/safetensors-plan.js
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

// cli/progress.js
var REDRAW_MS = 100;
function durationText(seconds) {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
var Progress = class {
  #done = 0;
  #start = performance.now();
  #drawn = -Infinity;
  /** @param {number} total In bytes. */
  constructor(total) {
    this.total = total;
  }
  /**
   * @param {string} name Of a tensor or a file.
   * @param {number} bytes
   * @param {boolean} isLast Whether these bytes complete it.
   */
  advance(name, bytes, isLast) {
    const { stderr } = process;
    this.#done += bytes;
    const share = this.total ? this.#done / this.total : 1;
    const percent = `${String(Math.floor(100 * share)).padStart(3)}%`;
    const now = performance.now();
    if (!stderr.isTTY) {
      if (isLast) stderr.write(`${percent}  ${printable(name)}
`);
    } else if (share > 0 && now - this.#drawn >= REDRAW_MS) {
      this.#drawn = now;
      const left = durationText((now - this.#start) / 1e3 * (1 / share - 1));
      const line = `${percent} of ${bytesText(this.total)}, ${left} left  ${printable(name)}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1B[K`);
    }
  }
  clear() {
    if (process.stderr.isTTY) process.stderr.write("\r\x1B[K");
  }
};

// cli/convert/lanes.js
import { write } from "node:fs";
import { promisify as promisify2 } from "node:util";
import { createArena, fromBytes as fromBytes3 } from "./index.js";

// cli/convert/compute.js
import { abs, add, cast as cast2, equal as equal2, fromBytes as fromBytes2, fuse, greater, less, max as max2, mul, notEqual, tensor, where as where2 } from "./index.js";
var WIDE = (
  /** @type {const} */
  { dtype: "float64" }
);
var valueOf = ({ values, factors }) => factors ? mul(values, factors, WIDE) : values;
var mix = (a, b, weight) => b ? add(mul(a, 1 - weight, WIDE), mul(b, weight, WIDE)) : a;
var blend = fuse((operands, weight, out) => {
  const [a, b] = operands.map(valueOf);
  cast2(mix(a, b, weight), out.dtype, { out });
});
var greatestBits = fuse(({ data }) => {
  const bits = fromBytes2(data, { dtype: (
    /** @type {'uint32'} */
    `uint${8 * data.BYTES_PER_ELEMENT}`
  ) });
  return max2(add(bits, bits)).data[0];
});
var isAllFinite = (floats) => greatestBits(floats) < greatestBits(tensor([Infinity], { dtype: floats.dtype }));
var isFinite = (x) => less(abs(x), Infinity);
var review = fuse((operands, weight, out) => {
  const [a, b] = operands.map((operand) => cast2(valueOf(operand), "float64"));
  const other = b ?? a;
  const wasFinite = mul(isFinite(a), isFinite(other));
  const exact = where2(greater(equal2(a, other), wasFinite), a, mix(a, b, weight));
  const rounded = cast2(exact, out.dtype);
  const overflows = greater(wasFinite, isFinite(rounded));
  const isNew = mul(notEqual(exact, a), notEqual(exact, other));
  return {
    clamped: where2(overflows, cast2(exact, out.dtype, { saturate: true }), rounded),
    largest: max2(where2(overflows, abs(exact), 0)),
    clashes: max2(greater(mul(isNew, mul(equal2(a, a), equal2(other, other))), wasFinite))
  };
});
function computeInto(name, out, operands, { weight, saturate }) {
  blend(operands, weight, out);
  if (isAllFinite(out)) return false;
  const { clamped, largest, clashes } = review(operands, weight, out);
  if (clashes.data[0]) throw new Error(`merging ${name} would turn an infinity into NaN or into its opposite`);
  const magnitude = Number(largest.toArray());
  if (magnitude > 0 && !saturate) {
    throw new Error(
      `${name} holds a value of magnitude ${Number(magnitude.toPrecision(6))}, which would overflow ${out.dtype}; choose a dtype of wider range, or pass --saturate to clamp it`
    );
  }
  cast2(clamped, out.dtype, { out });
  return magnitude > 0;
}

// cli/convert/pieces.js
import { mul as mul2, reshape, slice, take } from "./index.js";
var PIECE_ELEMENTS = 2 ** 19;
function* piecesOf({ shape, terms }) {
  const size = sizeOf(shape);
  if (size === 0) return;
  const hasLayout = terms.some(({ scale }) => scale && sizeOf(scale.shape) > 1);
  const width = hasLayout ? shape[shape.length - 1] : size;
  const [height, step] = [size / width, Math.max(1, Math.floor(PIECE_ELEMENTS / width))];
  for (let row = 0; row < height; row += step) {
    for (let column = 0; column < width; column += PIECE_ELEMENTS) {
      const [rows, columns] = [Math.min(step, height - row), Math.min(PIECE_ELEMENTS, width - column)];
      yield { row, rows, column, columns, start: row * width + column };
    }
  }
}
function scaleRowOf(weightShape, { shape, spans }, row) {
  let [index, stride] = [0, 1];
  for (let axis = shape.length - 2; axis >= 0; axis--) {
    index += stride * Math.floor(row % weightShape[axis] / spans[axis]);
    stride *= shape[axis];
    row = Math.floor(row / weightShape[axis]);
  }
  return index;
}
var Spreader = class {
  /** Kept from piece to piece, since fresh memory costs a page fault every 4 KiB. */
  #spread = new Float32Array(0);
  /**
   * The result is good until the next call.
   * @param {number[]} weightShape
   * @param {import('./scales.js').Scale} scale
   * @param {Factors} factors All of its numbers.
   * @param {Piece} piece
   * @returns {Factors}
   */
  factorsFor(weightShape, scale, factors, { row, rows, column, columns }) {
    if (factors.size === 1) return factors;
    const span = scale.spans[scale.spans.length - 1];
    const indices = new Int32Array(rows).map((_, i) => scaleRowOf(weightShape, scale, row + i));
    const needed = [Math.floor(column / span), Math.ceil((column + columns) / span)];
    const matrix = slice(reshape(factors, [-1, scale.shape[scale.shape.length - 1]]), null, needed);
    const isOneRow = indices.every((index) => index === indices[0]);
    const chosen = take(matrix, isOneRow ? indices.subarray(0, 1) : indices, { axis: 0 });
    if (span === 1 || chosen.shape[1] === 1) return chosen;
    if (this.#spread.length < chosen.size * span) this.#spread = new Float32Array(chosen.size * span);
    const out = this.#spread.subarray(0, chosen.size * span);
    const spread = mul2(reshape(chosen, [-1, 1]), new Float32Array(span).fill(1), { out });
    return slice(reshape(spread, [chosen.shape[0], -1]), null, [column % span, column % span + columns]);
  }
};

// cli/convert/lanes.js
var LANES = 4;
var BUFFER_BYTES = 8 * PIECE_ELEMENTS;
var writeAsync = promisify2(write);
async function writeAt(fd, bytes, position) {
  for (let done = 0; done < bytes.length; ) {
    done += (await writeAsync(fd, bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}
function* tasksOf(slots, position) {
  for (const slot of slots) {
    const factors = slot.terms.map(({ scale }) => scale && readFactors(scale.stored));
    const unwritten = { bytes: slot.byteLength };
    for (const piece of piecesOf(slot)) yield { slot, piece, factors, position, unwritten };
    position += slot.byteLength;
  }
}
var Lanes = class {
  #spreaders = [new Spreader(), new Spreader()];
  /**
   * @param {import('./command.js').Options} options
   * @param {import('./summary.js').Summary} summary
   * @param {import('../progress.js').Progress} progress
   */
  constructor(options, summary, progress) {
    this.options = options;
    this.summary = summary;
    this.progress = progress;
    const arena = createArena(LANES * 3 * BUFFER_BYTES);
    const buffer3 = () => arena.alloc([BUFFER_BYTES], "uint8").data;
    this.lanes = Array.from({ length: LANES }, () => ({ inputs: [buffer3(), buffer3()], output: buffer3() }));
  }
  /**
   * @param {Slot} slot
   * @param {Uint8Array[]} inputs
   */
  #copy(slot, [first, second]) {
    if (!second || Buffer.compare(first, second) === 0) return first;
    if (!isCounter(slot))
      throw new Error(`${slot.name} differs between the two models, and ${slot.dtype} cannot be merged`);
    this.summary.list("Taken from the first model, as counters that differ between the two", slot.name);
    return first;
  }
  /**
   * @param {Task} task
   * @param {Uint8Array[]} inputs
   * @param {Uint8Array} output
   */
  #compute({ slot, piece, factors }, inputs, output) {
    const floats = (bytes, dtype) => fromBytes3(bytes, { dtype: (
      /** @type {'float32'} */
      dtype
    ), shape: [piece.rows, piece.columns] });
    const operands = slot.terms.map(({ stored, scale }, i) => ({
      values: floats(inputs[i], stored.dtype),
      factors: scale && factors[i] && this.#spreaders[i].factorsFor(slot.shape, scale, factors[i], piece)
    }));
    const isClamped = computeInto(slot.name, floats(output, slot.dtype), operands, this.options);
    if (isClamped) this.summary.list(`Clamped to the range of ${slot.dtype}`, slot.name);
    return output;
  }
  /**
   * @param {number} fd
   * @param {Lane} lane
   * @param {Task} task
   */
  async #run(fd, lane, task) {
    const { slot, piece, position, unwritten } = task;
    const [count, width] = [piece.rows * piece.columns, bitsOf(slot.code) / 8];
    const inputs = await Promise.all(
      slot.terms.map(({ stored: { file, begin, code } }, i) => {
        const storedWidth = bitsOf(code) / 8;
        return file.fill(lane.inputs[i].subarray(0, count * storedWidth), begin + piece.start * storedWidth);
      })
    );
    const bytes = slot.isCopy ? this.#copy(slot, inputs) : this.#compute(task, inputs, lane.output.subarray(0, count * width));
    await writeAt(fd, bytes, position + piece.start * width);
    unwritten.bytes -= bytes.length;
    this.progress.advance(slot.name, bytes.length, unwritten.bytes === 0);
  }
  /**
   * @param {number} fd Of a new file.
   * @param {Uint8Array} header
   * @param {Slot[]} slots In the order of their data.
   */
  async writeFile(fd, header, slots) {
    await writeAt(fd, header, 0);
    const tasks = tasksOf(slots, header.length);
    const outcomes = await Promise.allSettled(
      this.lanes.map(async (lane) => {
        for (const task of tasks) await this.#run(fd, lane, task);
      })
    );
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }
};

// cli/convert/write.js
var CALL2 = "convert";
async function writeModel(target, { path, isFolder, index, shards }, jobs, { copies, texts }, options, summary) {
  const slots = jobs.map((job) => ({ ...job, ...readLayout(CALL2, job.name, job) }));
  const tensorBytes = slots.reduce((total, { byteLength }) => total + byteLength, 0);
  const progress = new Progress(copies.reduce((total, { bytes }) => total + bytes, tensorBytes));
  const lanes = new Lanes(options, summary, progress);
  try {
    for (const [shardName, { file, metadata }] of shards) {
      const own = slots.filter(({ home }) => home === file);
      if (index && own.length === 0) continue;
      const { header, ordered } = planFile(
        CALL2,
        own,
        Object.entries(metadata).filter(([key]) => !isQuantisationKey(key))
      );
      const fd = openSync3(isFolder ? join6(target, shardName) : target, "wx");
      await lanes.writeFile(fd, header, ordered).finally(() => closeSync2(fd));
    }
    if (index) {
      const homes = Object.fromEntries(slots.map(({ name, home }) => [name, basename4(home.path)]));
      const newIndex = { ...index, metadata: { ...index.metadata, total_size: tensorBytes }, weight_map: homes };
      writeFileSync(join6(target, basename4(path)), jsonText(newIndex));
    }
    for (const [name, text] of texts) writeFileSync(join6(target, name), text);
    for (const { name, from, bytes } of copies) {
      mkdirSync2(dirname5(join6(target, name)), { recursive: true });
      await naming(`cannot copy ${from}`, () => copyFile(from, join6(target, name)));
      progress.advance(name, bytes, true);
    }
  } finally {
    progress.clear();
  }
}

// cli/convert/command.js
var CONVERT_USAGE = `Usage: lanewise convert INPUT OUTPUT --dtype DTYPE [options]

  Casts a model's floats, dequantises its float8 weights, and can merge it with another.
  A .safetensors file gives a new file; a model's folder or its index.json gives a new folder.

  --dtype DTYPE    float16, bfloat16, float32 or float64
  --saturate       clamp what is too large for the dtype, which is otherwise refused
  --cast-all       also narrow the float32 tensors of a float8 model, which are otherwise kept
  --merge OTHER    a second model with the same tensors
  --weight W       the result is (1 - W) * INPUT + W * OTHER; 0.5 by default
  --block RxC      the rows and columns that share a scale; by default config.json's, or 128x128
  --unscaled       take a float8 tensor that has no scale as it is`;
var DTYPES = (
  /** @type {const} */
  ["float16", "bfloat16", "float32", "float64"]
);
var OPTIONS = (
  /** @type {const} */
  {
    dtype: { type: "string" },
    saturate: { type: "boolean" },
    "cast-all": { type: "boolean" },
    merge: { type: "string" },
    weight: { type: "string" },
    block: { type: "string" },
    unscaled: { type: "boolean" }
  }
);
function readRequest(args) {
  const { values, positionals } = readArguments("convert", args, OPTIONS);
  const [input, output] = positionals;
  if (positionals.length !== 2 || !input || !output)
    throw new Error("convert takes an INPUT and an OUTPUT; see lanewise --help");
  const { merge, weight = "0.5", block, unscaled = false, saturate = false, "cast-all": castAll = false } = values;
  const dtype = DTYPES.find((name) => name === values.dtype);
  if (!dtype) throw new Error(`--dtype must be one of ${DTYPES.join(", ")}`);
  if (values.weight && !merge) throw new Error("--weight needs --merge");
  if (!weight.trim() || !Number.isFinite(Number(weight))) throw new Error(`--weight is '${weight}'; write it as 0.3`);
  if (block && !/^[1-9]\d{0,9}x[1-9]\d{0,9}$/.test(block))
    throw new Error(`--block is '${block}'; write it as 128x128`);
  const options = { dtype, weight: Number(weight), block: block?.split("x").map(Number), unscaled, saturate, castAll };
  return { inputs: merge ? [input, merge] : [input], output, options };
}
async function convert(args) {
  const { inputs, output, options } = readRequest(args);
  assertAbsent(output);
  const models = [];
  for (const input of inputs) models.push(await readModel(await openCheckpoint(input), options));
  const [first] = models;
  const summary = new Summary();
  for (const [name, reason] of first.dropped) summary.list(`Dropped, as ${reason}`, name);
  const jobs = planTensors(models, options, summary);
  const others = await planFolder(first, options.dtype, summary);
  const shards = models.flatMap(({ checkpoint }) => [...checkpoint.shards.values()]);
  await writeWhole(output, first.checkpoint.isFolder, async (target) => {
    await writeModel(target, first.checkpoint, jobs, others, options, summary);
    for (const { file } of shards) file.assertUnchanged();
  });
  console.log([`Wrote ${output}`, ...summary.lines()].map(printable).join("\n"));
}

// cli/inspect/list.js
import { statSync as statSync3 } from "node:fs";
import { basename as basename5 } from "node:path";

// io/npy-format.js
var MAGIC = Array.from("\x93NUMPY", (character) => character.charCodeAt(0));
var LENGTH_OFFSET = MAGIC.length + 2;
var codeOf2 = (type) => `${type === TYPES.bfloat16 || type.isStorageOnly ? "V" : type.kind[0]}${type.bytes}`;
var codeIn = (descr) => typeof descr === "string" ? descr.replace(/^[<>|=]/, "") : "";
var isRaw = (descr) => /^V\d{1,9}$/.test(codeIn(descr));
var typeOfDescr = (descr) => isRaw(descr) ? void 0 : ALL_TYPES.find((type) => codeOf2(type) === codeIn(descr));
function elementBytesOf(descr) {
  const [, letter, count] = /^([biufcmMSUV])(\d{1,9})(\[\w+\])?$/.exec(codeIn(descr)) ?? [];
  return letter ? Number(count) * (letter === "U" ? 4 : 1) : void 0;
}

// io/python-literal.js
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

// io/npy-header.js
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

// io/crc32.js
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
  const table = remainders ??= makeRemainders();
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

// io/zip-content.js
var STORED = 0;
var DEFLATED = 8;
var HIGHEST_RATIO = 1032;
var PIECE_BYTES = 2 ** 15;
function* piecesOf2(file, { dataStart, end }, mostBytes) {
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
  const chunks = method === STORED ? piecesOf2(file, member, mostBytes) : inflate(call, piecesOf2(file, member, PIECE_BYTES));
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

// io/zip-directory.js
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

// io/npz-members.js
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

// cli/inspect/list.js
var CHUNK_BYTES = 2 ** 16;
var buffer = new Uint8Array(2 ** 20);
async function* rangeOf(file, begin, end) {
  for (let at = begin; at < end; at += buffer.length) yield await file.fill(buffer.subarray(0, end - at), at);
}
function describeArray(name, { descr, shape, dataStart }, size) {
  const [type, width] = [typeOfDescr(descr), elementBytesOf(descr)];
  const dtype = type?.name ?? (typeof descr === "string" ? descr : "records");
  const bytes = width === void 0 ? size - dataStart : width * sizeOf(shape);
  return { name, dtype, shape, bytes, type, isBigEndian: descr[0] === ">" };
}
function listNpy(file) {
  const info = { call: "readNpy", size: file.length };
  const header = readNpyHeader(info, file.subarray(0, findNpyHeader(info, file.subarray(0, SNIFFED_BYTES)).end));
  const array = describeArray(basename5(file.path, ".npy"), header, file.length);
  const end = header.dataStart + array.bytes;
  checkNotTruncated(info, "the data", end);
  return [{ ...array, chunks: () => rangeOf(file, header.dataStart, end) }];
}
async function listNpz(file) {
  const listed = [];
  for (const [name, member] of membersByName(file)) {
    const call = `member ${quote(member.name)}`;
    const content = () => contentOf(call, file, member, CHUNK_BYTES);
    const start = content();
    const opened = !whyClosed(member) && await readMemberHeader(call, member, start).finally(() => start.return());
    if (!opened) {
      listed.push({ name, dtype: null, shape: null, bytes: member.size });
      continue;
    }
    const { header } = opened;
    const chunks = async function* () {
      let passed = 0;
      for await (const chunk of content()) {
        yield chunk.subarray(Math.max(0, header.dataStart - passed));
        passed += chunk.length;
      }
    };
    listed.push({ ...describeArray(name, header, member.size), chunks });
  }
  return listed;
}
function listNumPy(path) {
  const file = new InputFile(path);
  const start = file.subarray(0, SNIFFED_BYTES);
  if (startsWithMagic(start)) return listNpy(file);
  return ["PK", "PK"].includes(String.fromCharCode(...start.subarray(0, 4))) ? listNpz(file) : void 0;
}
async function listTensors(path) {
  const arrays = statSync3(path).isFile() && await naming(path, () => listNumPy(path));
  if (arrays) return { tensors: arrays, metadata: {} };
  const { tensors, shards } = await openCheckpoint(path);
  return {
    tensors: [...tensors.values()].map(({ name, dtype, code, shape, file, begin, end }) => {
      return {
        name,
        dtype,
        shape,
        bytes: end - begin,
        type: typeOfCode(code),
        chunks: () => rangeOf(file, begin, end)
      };
    }),
    metadata: Object.fromEntries([...shards.values()].flatMap(({ metadata }) => Object.entries(metadata)))
  };
}

// cli/inspect/stats.js
import { abs as abs2, cast as cast3, equal as equal3, fromBytes as fromBytes4, fuse as fuse2, less as less2, max as max3, min as min2, mul as mul3, notEqual as notEqual2, sum as sum2, where as where3 } from "./index.js";

// io/layout.js
function swapByteOrder(bytes, width) {
  for (let start = 0; start < bytes.length; start += width) {
    for (let low = start, high = start + width - 1; low < high; low++, high--) {
      const byte = bytes[low];
      bytes[low] = bytes[high];
      bytes[high] = byte;
    }
  }
}

// cli/inspect/stats.js
var SHRINK = 2 ** -64;
var buffer2 = new Uint8Array(2 ** 20);
async function* regroup(chunks) {
  let filled = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, buffer2.length - filled);
      buffer2.set(part, filled);
      filled = (filled + part.length) % buffer2.length;
      chunk = chunk.subarray(part.length);
      if (filled === 0) yield buffer2;
    }
  }
  if (filled > 0) yield buffer2.subarray(0, filled);
}
var measureFinite = fuse2((values) => {
  const x = cast3(values, "float64");
  const isFinite2 = less2(abs2(x), Infinity);
  const kept = where3(isFinite2, x, 0);
  return {
    least: min2(where3(isFinite2, x, Infinity)).data[0],
    greatest: max3(where3(isFinite2, x, -Infinity)).data[0],
    total: sum2(kept).data[0],
    shrunk: sum2(mul3(kept, SHRINK)).data[0],
    nan: Number(sum2(notEqual2(x, x)).data[0]),
    infinite: Number(sum2(equal3(abs2(x), Infinity)).data[0])
  };
});
function measure(values) {
  const total = sum2(values, { dtype: "float64" }).data[0];
  if (!Number.isFinite(total)) return measureFinite(values);
  const [least, greatest] = [min2(values), max3(values)].map((x) => {
    const value = x.toArray();
    return typeof value === "bigint" ? value : Number(value);
  });
  return { least, greatest, total, shrunk: total * SHRINK, nan: 0, infinite: 0 };
}
async function statsOf({ type, isBigEndian, chunks }, onRead) {
  if (!type || !chunks) return null;
  let [least, greatest] = [Infinity, -Infinity];
  let [size, nan, infinite] = [0, 0, 0];
  const [totals, shrunk] = (
    /** @type {number[][]} */
    [[], []]
  );
  for await (const bytes of regroup(chunks())) {
    if (isBigEndian) swapByteOrder(bytes, type.bytes / type.parts);
    const stored = fromBytes4(bytes, { dtype: (
      /** @type {'float64'} */
      type.name
    ) });
    const values = type.parts > 1 ? abs2(stored, { dtype: "complex128" }) : type.name.startsWith("float8") ? cast3(stored, "float32") : stored;
    const part = measure(
      /** @type {Values} */
      values
    );
    if (part.least < least) least = part.least;
    if (part.greatest > greatest) greatest = part.greatest;
    totals.push(part.total);
    shrunk.push(part.shrunk);
    size += stored.size;
    nan += part.nan;
    infinite += part.infinite;
    onRead(bytes.length);
  }
  const count = size - nan - infinite;
  if (count === 0) return { min: null, max: null, mean: null, nan, infinite };
  const total = sum2(totals).data[0];
  const mean = Number.isFinite(total) ? total / count : sum2(shrunk).data[0] / count / SHRINK;
  return { min: least, max: greatest, mean, nan, infinite };
}

// cli/inspect/command.js
var INSPECT_USAGE = `Usage: lanewise inspect FILE [options]

  Lists the tensors of a .safetensors, index.json, .npy or .npz file, or of a model's folder.

  --stats          add the least, greatest and mean value, and count NaNs and infinities
  --json           print JSON, for scripts`;
var OPTIONS2 = (
  /** @type {const} */
  { stats: { type: "boolean" }, json: { type: "boolean" } }
);
var STATS = (
  /** @type {const} */
  ["min", "max", "mean", "nan", "infinite"]
);
var NO_STATS = Object.fromEntries(STATS.map((key) => [key, null]));
var WIDEST_COLUMN = 100;
function numberText(value) {
  if (typeof value !== "number" || Number.isSafeInteger(value)) return String(value ?? "-");
  return String(Number(value.toPrecision(6)));
}
function tableOf(rows, stats) {
  const head = ["name", "dtype", "shape", ...stats];
  const body = rows.map(
    (row) => [
      row.name,
      row.dtype ?? "-",
      row.shape ? shapeText(row.shape) : "-",
      ...stats.map((key) => numberText(row[key]))
    ].map(printable)
  );
  const lines = [head, ...body];
  const widths = head.map((_, i) => lines.reduce((width, cells) => Math.max(width, cells[i].length), 0));
  const elements = rows.reduce((total, { shape }) => total + (shape ? sizeOf(shape) : 0), 0);
  const bytes = rows.reduce((total, row) => total + row.bytes, 0);
  return [
    ...lines.map(
      (cells) => cells.map((cell, i) => cell.padEnd(Math.min(widths[i], WIDEST_COLUMN))).join("  ").trimEnd()
    ),
    `${counted(rows.length, "tensor")}, ${counted(elements, "element")}, ${bytesText(bytes)}`
  ];
}
var exactly = (_, value) => typeof value !== "bigint" ? value : Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
async function inspect(args) {
  const { values, positionals } = readArguments("inspect", args, OPTIONS2);
  if (positionals.length !== 1) throw new Error("inspect takes one FILE; see lanewise --help");
  const { tensors, metadata } = await listTensors(positionals[0]);
  const progress = new Progress(tensors.reduce((total, { type, bytes }) => total + (type ? bytes : 0), 0));
  const rows = [];
  try {
    for (const listed of tensors) {
      const { name, dtype, shape, bytes } = listed;
      const stats = values.stats && (await statsOf(listed, (read2) => progress.advance(name, read2, false)) ?? NO_STATS);
      rows.push({ name, dtype, shape, bytes, ...stats });
    }
  } finally {
    progress.clear();
  }
  const lines = values.json ? [printable(JSON.stringify({ tensors: rows, metadata }, exactly))] : tableOf(rows, values.stats ? STATS : []);
  process.stdout.write(`${lines.join("\n")}
`);
}

// cli/index.js
var USAGE = `${CONVERT_USAGE}

${INSPECT_USAGE}

lanewise --help and lanewise --version print this text and the version.
The manual is docs/command.md in the package.`;
var COMMANDS = /* @__PURE__ */ new Map([
  ["convert", convert],
  ["inspect", inspect]
]);
async function main(words) {
  const [name = "help", ...rest] = words;
  if (name === "help" || words.includes("--help") || words.includes("-h")) return console.log(USAGE);
  if (words.includes("--version")) {
    return console.log(JSON.parse(readFileSync2(new URL("../../package.json", import.meta.url), "utf8")).version);
  }
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`there is no command '${name}'; use convert, inspect or --help`);
  await command(rest);
}
process.stderr.on("error", () => {
});
process.stdout.on("error", (error) => error.code === "EPIPE" || fail(error));
function fail(error) {
  console.error(`lanewise: ${printable(explain(error))}`);
  process.exitCode = 1;
}
main(process.argv.slice(2)).catch(fail);
