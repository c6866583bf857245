// Builds and takes apart files by the formats' specifications, sharing no code with lanewise/io.
import assert from 'node:assert/strict';

export const DTYPES = [
  { dtype: 'bool', Storage: Uint8Array, bytes: 1, code: 'BOOL', descr: '|b1' },
  { dtype: 'int8', Storage: Int8Array, bytes: 1, code: 'I8', descr: '|i1' },
  { dtype: 'uint8', Storage: Uint8Array, bytes: 1, code: 'U8', descr: '|u1' },
  { dtype: 'int16', Storage: Int16Array, bytes: 2, code: 'I16', descr: '<i2' },
  { dtype: 'uint16', Storage: Uint16Array, bytes: 2, code: 'U16', descr: '<u2' },
  { dtype: 'int32', Storage: Int32Array, bytes: 4, code: 'I32', descr: '<i4' },
  { dtype: 'uint32', Storage: Uint32Array, bytes: 4, code: 'U32', descr: '<u4' },
  { dtype: 'int64', Storage: BigInt64Array, bytes: 8, code: 'I64', descr: '<i8' },
  { dtype: 'uint64', Storage: BigUint64Array, bytes: 8, code: 'U64', descr: '<u8' },
  { dtype: 'float16', Storage: Uint16Array, bytes: 2, code: 'F16', descr: '<f2' },
  { dtype: 'bfloat16', Storage: Uint16Array, bytes: 2, code: 'BF16', descr: '<V2' },
  { dtype: 'float32', Storage: Float32Array, bytes: 4, code: 'F32', descr: '<f4' },
  { dtype: 'float64', Storage: Float64Array, bytes: 8, code: 'F64', descr: '<f8' },
  { dtype: 'complex64', Storage: Float32Array, bytes: 8, code: 'C64', descr: '<c8' },
  { dtype: 'complex128', Storage: Float64Array, bytes: 16, descr: '<c16' },
];
export const SAFETENSORS_DTYPES = DTYPES.filter(({ code }) => code);
export const FLOAT8_DTYPES = [
  { dtype: 'float8_e4m3fn', Storage: Uint8Array, bytes: 1, code: 'F8_E4M3', descr: '|V1' },
  { dtype: 'float8_e5m2', Storage: Uint8Array, bytes: 1, code: 'F8_E5M2', descr: '|V1' },
];
export const SHAPES = [[], [0], [1], [5], [2, 3], [2, 0, 3], [2, 3, 4]];
export const ODD_NAMES = ['__proto__', 'constructor', '', '10', '2', 'a.b/c', 'quote"\\\n\0', '重み🙂'];

export const product = (shape) => shape.reduce((size, length) => size * length, 1);
export const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
export const hexOf = (view) => Buffer.from(bytesOf(view)).toString('hex');
export const summarize = ({ dtype, shape, data }) => ({ dtype, shape, hex: hexOf(data) });

/** A tensor whose neighbouring bytes all differ, so that any misplaced one shows. */
export function sample({ dtype, Storage, bytes }, shape) {
  const pattern = dtype === 'bool' ? (i) => Number(i % 3 === 0) : (i) => i * 37 + 11;
  const content = Uint8Array.from({ length: product(shape) * bytes }, (_, i) => pattern(i));
  return { dtype, shape, data: new Storage(content.buffer) };
}

/** Joins the parts in a buffer of their own, so that the file starts aligned. */
export function join(...parts) {
  return new Uint8Array(Buffer.concat(parts.map((part) => (Array.isArray(part) ? Buffer.from(part) : bytesOf(part)))));
}

/** The same bytes, `offset` bytes into a larger buffer. */
export function shifted(file, offset) {
  return join(new Uint8Array(offset), file, [255]).subarray(offset, -1);
}

export function safetensorsFile(header, data = [], misalignment = 0) {
  const json = Buffer.from(typeof header === 'string' ? header : JSON.stringify(header));
  const padding = Buffer.alloc((8 - (json.length % 8) + misalignment) % 8, ' ');
  return join(BigUint64Array.of(BigInt(json.length + padding.length)), json, padding, data);
}

export function splitSafetensors(file) {
  const dataStart = 8 + Number(Buffer.from(file).readBigUInt64LE());
  return { header: JSON.parse(Buffer.from(file.subarray(8, dataStart))), dataStart, data: file.subarray(dataStart) };
}

export function npyHeader(descr, shape, fortranOrder = false) {
  const tuple = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  return `{'descr': '${descr}', 'fortran_order': ${fortranOrder ? 'True' : 'False'}, 'shape': (${tuple}), }`;
}

export function npyFile(header, data = [], { version = 1, alignment = 64 } = {}) {
  const Length = version === 1 ? Uint16Array : Uint32Array;
  const unpadded = 8 + Length.BYTES_PER_ELEMENT + Buffer.byteLength(header) + 1;
  const text = Buffer.from(`${header}${' '.repeat((alignment - (unpadded % alignment)) % alignment)}\n`);
  return join(Buffer.from('\x93NUMPY', 'latin1'), [version, 0], Length.of(text.length), text, data);
}

/** Asserts the error's class, that its message starts with the call's name, and the cause it gives. */
export function assertRefuses(call, args, ErrorClass, cause) {
  assert.throws(
    () => call(...args),
    (error) => {
      assert.equal(error.constructor, ErrorClass, error.stack);
      assert.ok(error.message.startsWith(`${call.name}: `), error.message);
      assert.match(error.message, cause);
      return true;
    },
  );
}

/** The same, for a call that returns a promise. */
export async function assertRejects(promise, call, ErrorClass, cause) {
  await assert.rejects(promise, (error) => {
    assert.equal(error.constructor, ErrorClass, error.stack);
    assert.ok(error.message.startsWith(`${call}: `), error.message);
    assert.match(error.message, cause);
    return true;
  });
}

/** A source for openSafetensors, which notes the ranges that were asked of it. */
export function rangesOf(file) {
  const asked = [];
  const read = async (offset, length) => {
    asked.push([offset, offset + length]);
    return file.slice(offset, offset + length);
  };
  return { size: file.length, read, asked };
}

export async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return all;
}
