import { describe } from './errors.js';
import { classNameOf } from './typed-arrays.js';

/**
 * @typedef {'bool' | 'int8' | 'int16' | 'int32' | 'int64' | 'uint8' | 'uint16' | 'uint32' | 'uint64' | 'float16'
 *   | 'bfloat16' | 'float32' | 'float64' | 'complex64' | 'complex128'} Dtype
 * @typedef {'bool' | 'int' | 'uint' | 'float' | 'complex'} Kind
 * @typedef {object} Type A row of the dtype table.
 * @property {Dtype} name
 * @property {number} id Under 16.
 * @property {Kind} kind
 * @property {number} bytes Per element.
 * @property {number} parts Items of storage per element: 2 for complex, else 1.
 * @property {import('./typed-arrays.js').StorageClass} Storage
 * @property {boolean} isHalf
 * @property {boolean} isExact An integer or bool.
 */

/** @type {[Dtype, Kind, import('./typed-arrays.js').StorageClass][]} */
const ROWS = [
  ['bool', 'bool', Uint8Array],
  ['int8', 'int', Int8Array],
  ['int16', 'int', Int16Array],
  ['int32', 'int', Int32Array],
  ['int64', 'int', BigInt64Array],
  ['uint8', 'uint', Uint8Array],
  ['uint16', 'uint', Uint16Array],
  ['uint32', 'uint', Uint32Array],
  ['uint64', 'uint', BigUint64Array],
  ['float16', 'float', Uint16Array],
  ['bfloat16', 'float', Uint16Array],
  ['float32', 'float', Float32Array],
  ['float64', 'float', Float64Array],
  ['complex64', 'complex', Float32Array],
  ['complex128', 'complex', Float64Array],
];

/** @type {Type[]} */
export const ALL_TYPES = ROWS.map(([name, kind, Storage], id) => {
  const parts = kind === 'complex' ? 2 : 1;
  const bytes = Storage.BYTES_PER_ELEMENT * parts;
  const isHalf = kind === 'float' && bytes === 2;
  return { name, id, kind, bytes, parts, Storage, isHalf, isExact: kind !== 'float' && kind !== 'complex' };
});

export const TYPES = /** @type {Record<Dtype, Type>} */ (Object.fromEntries(ALL_TYPES.map((t) => [t.name, t])));

/** @type {Map<unknown, Type>} */
export const TYPE_BY_NAME = new Map(ALL_TYPES.map((type) => [type.name, type]));

/** @type {Map<unknown, Type>} What a bare typed array holds. */
export const TYPE_BY_CLASS = new Map([
  ...ALL_TYPES.filter((type) => type.parts === 1 && type.kind !== 'bool' && !type.isHalf).map(
    (type) => /** @type {const} */ ([type.Storage.name, type]),
  ),
  ['Uint8ClampedArray', TYPES.uint8],
  ['Float16Array', TYPES.float16],
]);

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} dtype
 */
export function readType(call, name, dtype) {
  const type = TYPE_BY_NAME.get(dtype);
  if (type) return type;
  throw new TypeError(`${call}: ${name} is ${describe(dtype)}; use one of ${[...TYPE_BY_NAME.keys()].join(', ')}`);
}

/**
 * @param {Kind} kind
 * @param {number} bytes
 */
export const typeOfSize = (kind, bytes) => TYPES[/** @type {Dtype} */ (`${kind}${bytes * 8}`)];

/** @param {Type} type */
export const computeType = (type) => (type.isHalf ? TYPES.float32 : type);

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
 * NumPy's promotion; undefined for uint64 with a signed integer.
 * @param {Type} a
 * @param {Type} b
 * @returns {Type | undefined}
 */
export function commonType(a, b) {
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

/** @param {unknown} array */
export const dtypeOf = (array) => bareType(array)?.name;

/** @param {Dtype} dtype */
export const computeDtype = (dtype) => computeType(readType('computeDtype', 'dtype', dtype)).name;

/**
 * @param {Dtype} a
 * @param {Dtype} b
 */
export const resultDtype = (a, b) =>
  promote('resultDtype', readType('resultDtype', 'a', a), readType('resultDtype', 'b', b)).name;
