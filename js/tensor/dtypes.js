import { classNameOf } from './typed-arrays.js';

/**
 * @typedef {'bool' | 'int8' | 'int16' | 'int32' | 'int64' | 'uint8' | 'uint16' | 'uint32' | 'uint64' | 'float16'
 *   | 'bfloat16' | 'float32' | 'float64' | 'complex64' | 'complex128' | 'float8_e4m3fn' | 'float8_e5m2'} Dtype
 * @typedef {'bool' | 'int' | 'uint' | 'float' | 'complex'} Kind
 * @typedef {object} Traits
 * @property {number} parts Items of storage per element: 2 for complex, else 1.
 * @property {boolean} isExact An integer or bool.
 * @property {boolean} isHalf float16 or bfloat16.
 * @property {boolean} isStorageOnly Is cast and moved, but never computed in.
 * @property {boolean} isBare What its typed array holds when nothing says otherwise.
 * @property {number} fractionBits Of a real float, else 0.
 * @property {number} largest The largest finite value of a real float, else 0.
 * @typedef {Traits & { name: Dtype, id: number, kind: Kind, bytes: number, itemShift: number,
 *   Storage: import('./typed-arrays.js').StorageClass }} Type A row of the dtype table. `bytes` is per element, and
 *   `itemShift` takes an address to an index of the storage.
 */

/** @type {Traits} */
const USUAL = {
  parts: 1,
  isExact: false,
  isHalf: false,
  isStorageOnly: false,
  isBare: false,
  fractionBits: 0,
  largest: 0,
};
const INTEGER = { isExact: true, isBare: true };

/** @type {[Dtype, Kind, import('./typed-arrays.js').StorageClass, Partial<Traits>][]} */
const ROWS = [
  ['bool', 'bool', Uint8Array, { isExact: true }],
  ['int8', 'int', Int8Array, INTEGER],
  ['int16', 'int', Int16Array, INTEGER],
  ['int32', 'int', Int32Array, INTEGER],
  ['int64', 'int', BigInt64Array, INTEGER],
  ['uint8', 'uint', Uint8Array, INTEGER],
  ['uint16', 'uint', Uint16Array, INTEGER],
  ['uint32', 'uint', Uint32Array, INTEGER],
  ['uint64', 'uint', BigUint64Array, INTEGER],
  ['float16', 'float', Uint16Array, { isHalf: true, fractionBits: 10, largest: 65504 }],
  ['bfloat16', 'float', Uint16Array, { isHalf: true, fractionBits: 7, largest: 3.3895313892515355e38 }],
  ['float32', 'float', Float32Array, { isBare: true, fractionBits: 23, largest: 3.4028234663852886e38 }],
  ['float64', 'float', Float64Array, { isBare: true, fractionBits: 52, largest: Number.MAX_VALUE }],
  ['complex64', 'complex', Float32Array, { parts: 2 }],
  ['complex128', 'complex', Float64Array, { parts: 2 }],
  ['float8_e4m3fn', 'float', Uint8Array, { isStorageOnly: true, fractionBits: 3, largest: 448 }],
  ['float8_e5m2', 'float', Uint8Array, { isStorageOnly: true, fractionBits: 2, largest: 57344 }],
];

/** @type {Type[]} */
export const ALL_TYPES = ROWS.map(([name, kind, Storage, traits], id) => {
  const bytes = Storage.BYTES_PER_ELEMENT * (traits.parts ?? 1);
  return { name, id, kind, bytes, itemShift: Math.log2(Storage.BYTES_PER_ELEMENT), Storage, ...USUAL, ...traits };
});

export const TYPES = /** @type {Record<Dtype, Type>} */ (Object.fromEntries(ALL_TYPES.map((t) => [t.name, t])));

/** @type {Map<unknown, Type>} */
export const TYPE_BY_NAME = new Map(ALL_TYPES.map((type) => [type.name, type]));

/** @type {Map<unknown, Type>} What a bare typed array holds. */
export const TYPE_BY_CLASS = new Map([
  ...ALL_TYPES.filter((type) => type.isBare).map((type) => /** @type {const} */ ([type.Storage.name, type])),
  ['Uint8ClampedArray', TYPES.uint8],
  ['Float16Array', TYPES.float16],
]);

/**
 * @param {Kind} kind
 * @param {number} bytes
 */
export const typeOfSize = (kind, bytes) => TYPES[/** @type {Dtype} */ (`${kind}${bytes * 8}`)];

/** @param {Type} type */
export const computeType = (type) => (type.isHalf || type.isStorageOnly ? TYPES.float32 : type);

/**
 * The float dtype of a complex dtype's parts; any other dtype itself.
 * @param {Type} type
 */
export const realType = (type) => (type.kind === 'complex' ? typeOfSize('float', type.bytes / 2) : type);

/**
 * Bytes of the narrowest float that NumPy promotes the dtype to.
 * @param {Type} type
 */
const floatBytes = (type) => (type.isExact ? Math.min(type.bytes * 2, 8) : type.bytes / type.parts);

/**
 * NumPy's promotion; undefined for uint64 with a signed integer, and for float8 with anything.
 * @param {Type} a
 * @param {Type} b
 * @returns {Type | undefined}
 */
export function commonType(a, b) {
  if (a.isStorageOnly || b.isStorageOnly) return undefined;
  if (a === b || b.kind === 'bool') return a;
  if (a.kind === 'bool') return b;
  if (a.isExact && b.isExact) {
    if (a.kind === b.kind) return a.bytes > b.bytes ? a : b;
    const [signed, unsigned] = a.kind === 'int' ? [a, b] : [b, a];
    return typeOfSize('int', Math.max(signed.bytes, unsigned.bytes * 2));
  }
  if (a.isHalf && b.isHalf) return TYPES.float32;
  const bytes = Math.max(floatBytes(a), floatBytes(b));
  if (a.kind === 'complex' || b.kind === 'complex') return typeOfSize('complex', bytes * 2);
  if (bytes === 2) return a.isHalf ? a : b;
  return typeOfSize('float', bytes);
}

/**
 * @param {string} call
 * @param {Type} a
 * @param {Type} b
 */
export function promote(call, a, b) {
  const type = commonType(a, b);
  if (type) return type;
  const { name, isStorageOnly } = a.isStorageOnly ? a : b;
  if (isStorageOnly) throw new TypeError(`${call}: ${name} is only for storage; cast it, or pass the dtype option`);
  throw new TypeError(`${call}: no dtype holds both ${a.name} and ${b.name}; cast one of them first`);
}

/**
 * Float16Array, or a polyfill of it: no real typed array, but a wrapper that tells where its bits are.
 * @param {any} value
 */
export const isFloat16Array = (value) =>
  typeof value === 'object' && value !== null && value[Symbol.toStringTag] === 'Float16Array';

/**
 * The dtype of a bare array, if it is one.
 * @param {unknown} value
 */
export const bareType = (value) =>
  TYPE_BY_CLASS.get(classNameOf(value)) ?? (isFloat16Array(value) ? TYPES.float16 : undefined);
