// Turns what a caller passes into a View or a Plain. Every property is read once, as getters may change their answer.
import { describe, formatShape } from '../tensor/describe.js';
import { ALL_TYPES, bareType, TYPE_BY_NAME, TYPES } from '../tensor/dtypes.js';
import { checkedSize, MAX_SIZE, reach, rowMajorStrides, sameShape } from '../tensor/shapes.js';
import { isTensor } from '../tensor/tensor.js';
import { classNameOf, lengthOf } from '../tensor/typed-arrays.js';
import { NO_OUT } from '../tensor/view-tensor.js';
import { View } from '../tensor/view.js';
import { readAxisList, readInteger, readShape, readType } from './options.js';
import { adapt, hold, isValue, readPlain } from './plain.js';
import { asStorage } from './storage.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {View | import('./plain.js').Plain} Operand
 */

/** @type {Map<unknown, Type>} Our dtype names, NumPy's codes as npyjs gives them, and the names of scijs and stdlib. */
const TYPE_BY_LABEL = new Map([
  ...TYPE_BY_NAME,
  ...ALL_TYPES.filter((type) => type !== TYPES.bfloat16 && !type.isStorageOnly).map(
    (type) => /** @type {const} */ ([`${type.kind[0]}${type.bytes}`, type]),
  ),
  ['uint8_clamped', TYPES.uint8],
  ['uint8c', TYPES.uint8],
  ['buffer', TYPES.uint8],
  ['binary', TYPES.uint8],
  ['bigint64', TYPES.int64],
  ['biguint64', TYPES.uint64],
]);

/** @type {Map<unknown, Type>} The classes that are a dtype's storage as they are. */
const OWN_STORAGE = new Map(ALL_TYPES.filter(({ isBare }) => isBare).map((type) => [type.Storage.name, type]));

/**
 * @param {string} call
 * @param {string} name
 * @param {any} label
 * @param {unknown} array
 */
function readData(call, name, label, array) {
  const known = TYPE_BY_LABEL.get(label);
  const stored = known && asStorage(call, name, array, known);
  if (stored) return { data: stored, type: known };

  if (typeof array === 'function') {
    throw new TypeError(
      `${call}: ${name}.data is a function; for tfjs, pass { data: t.dataSync(), shape, dtype } of it`,
    );
  }
  // stdlib's DataType holds the name.
  if (typeof label?.value === 'string') label = label.value;
  // scijs and stdlib say so of a plain Array, and scijs also of the arrays that it does not know.
  const isGeneric = label === 'array' || label === 'generic';
  // npyjs gives bools as a plain Array, and widens float16 without changing the label.
  if ((isGeneric || label === 'b1') && Array.isArray(array) && name !== 'out') {
    const plain = readPlain(call, `${name}.data`, array);
    return adapt(call, `${name}.data`, plain, isGeneric ? plain.defaultType : TYPES.bool, 'use a typed array');
  }
  if (isGeneric || (label === 'f2' && bareType(array) === TYPES.float32)) label = bareType(array)?.name ?? label;
  const type = TYPE_BY_LABEL.get(label) ?? readType(call, `the dtype of ${name}`, label);
  const data = asStorage(call, name, array, type);
  if (data) return { data, type };
  throw new TypeError(
    `${call}: ${name} is labelled ${type.name}, but its data is ${describe(array)}; it must be a ${type.Storage.name}`,
  );
}

/**
 * The strides that an object gives, or undefined if it is row-major without saying so.
 * @param {any} object
 * @param {number[]} shape
 */
function givenStridesOf(object, shape) {
  const strides = object.strides ?? object.stride;
  if (typeof strides !== 'function') return strides;
  // transformers.js has a method. It is asked, since another library's may not answer row-major.
  const answer = strides.call(object) ?? null;
  return Array.isArray(answer) && sameShape(answer, rowMajorStrides(shape)) ? undefined : answer;
}

/**
 * Whether an object without strides says that it is column-major, where that makes a difference.
 * @param {any} object
 * @param {number[]} shape
 */
function isColumnMajor(object, shape) {
  if (shape.length < 2) return false;
  const { order } = object;
  const saysSo = object.fortranOrder || object.fortran_order || order === 'F' || order === 'column-major';
  return saysSo && shape.filter((length) => length > 1).length > 1;
}

/**
 * Checks that strides and an offset stay inside the data, and puts them on the view.
 * @param {string} call
 * @param {string} name
 * @param {View} view
 * @param {number[]} strides
 * @param {number | undefined} givenOffset
 */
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
      `${call}: ${name} reaches elements ${offset + low} to ${offset + high} of data that has ${available}; ` +
        'check its shape, strides and offset',
    );
  }
  if (givenOffset === undefined && high - low + 1 !== available) {
    throw new RangeError(
      `${call}: ${name} has strides and no offset, and covers only part of its data; give its offset, or pass a copy`,
    );
  }
  const dense = rowMajorStrides(shape);
  view.offset = offset;
  view.strides = shape.every((length, axis) => length === 1 || strides[axis] === dense[axis]) ? null : strides;
}

/**
 * @param {string} call
 * @param {string} name
 * @param {any} object
 * @returns {View}
 */
function readObject(call, name, object) {
  // A view's `data` may throw, and a spread copy of one may lack it.
  const array = isTensor(object)
    ? (/** @type {any} */ (object).storage ?? object.data)
    : (object.data ?? object.storage);
  const givenShape = object.shape ?? object.dims;
  const label = object.dtype ?? object.type;
  if (array === undefined || givenShape === undefined || label === undefined) {
    const missing = Object.entries({ data: array, shape: givenShape, dtype: label })
      .filter(([, value]) => value === undefined)
      .map(([field]) => field);
    throw new TypeError(
      `${call}: ${name} is ${describe(object)} with no ${missing.join(' or ')}; ` +
        'pass a tensor, a typed array, or an object with data, shape and dtype',
    );
  }
  const givenOffset = object.offset;
  const shape = readShape(call, `${name}.shape`, givenShape);
  const size = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size);
  view.isReadOnly = !!object.flags?.READONLY;
  const givenStrides = givenStridesOf(object, shape);
  const byColumns = givenStrides === undefined && isColumnMajor(object, shape);
  if (givenStrides === undefined && givenOffset === undefined) {
    if (view.dataLength !== size * type.parts) {
      throw new RangeError(
        `${call}: ${name} has data of length ${view.dataLength}, ` +
          `but ${type.name} ${formatShape(shape)} takes ${size * type.parts}`,
      );
    }
    if (!byColumns) return view;
  }
  const listed = byColumns ? rowMajorStrides(shape.slice().reverse()).reverse() : givenStrides;
  let strides = listed === undefined ? view.allStrides() : readAxisList(call, `${name}.strides`, listed, -Infinity);
  if (shape.length === 0 && sameShape(strides, [0])) strides = []; // stdlib's spelling of rank 0
  const offset = givenOffset === undefined ? undefined : readInteger(call, `${name}.offset`, givenOffset);
  applyStrides(call, name, view, strides, offset);
  view.noOut = object[NO_OUT] ?? '';
  return view;
}

/**
 * A tensor, an object that looks like one, or a bare typed array. That may be past the limit of size, as two of its items
 * may be one complex element.
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @returns {View}
 */
export function readView(call, name, value) {
  // The commonest operands skip the search for their storage.
  const className = classNameOf(value);
  const own = className === 'Float32Array' ? TYPES.float32 : className && OWN_STORAGE.get(className);
  const length = own ? lengthOf(value) : 0;
  const type = own || bareType(value);
  const data = length > 0 ? /** @type {any} */ (value) : type && asStorage(call, name, value, type);
  if (type && data) {
    const size = length || lengthOf(data);
    const view = new View(data, type, [size], size, null, 0, size);
    view.isBare = true;
    return view;
  }
  if (typeof value === 'object' && value !== null) return readObject(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor or a typed array`);
}

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @returns {Operand}
 */
export function readOperand(call, name, value) {
  if (isValue(value) || Array.isArray(value)) {
    const plain = readPlain(call, name, value);
    return plain.defaultType === TYPES.bool ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value !== 'object' || value === null) {
    throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
  }
  const view = readView(call, name, value);
  if (view.size > MAX_SIZE) checkedSize(call, name, view.shape);
  return view;
}
