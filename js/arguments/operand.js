// Turns what a caller passes into a View or a Plain. Every property is read once, as getters may change their answer.
import { describe, formatShape } from '../tensor/describe.js';
import { bareType, TYPE_BY_NAME, TYPES } from '../tensor/dtypes.js';
import { checkedSize, MAX_SIZE, reach, rowMajorStrides, sameShape } from '../tensor/shapes.js';
import { lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { readAxisList, readInteger, readShape, readType } from './options.js';
import { adapt, hold, isValue, Plain, readPlain } from './plain.js';
import { asStorage } from './storage.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {View | Plain} Operand
 */

/** @type {Map<unknown, Type>} Our dtype names, and those of scijs and stdlib. */
const TYPE_BY_LABEL = new Map([
  ...TYPE_BY_NAME,
  ['uint8_clamped', TYPES.uint8],
  ['uint8c', TYPES.uint8],
  ['buffer', TYPES.uint8],
  ['binary', TYPES.uint8],
  ['bigint64', TYPES.int64],
  ['biguint64', TYPES.uint64],
]);

/**
 * @param {string} call
 * @param {string} name
 * @param {unknown} label
 * @param {unknown} array
 */
function readData(call, name, label, array) {
  if (label === 'array' || label === 'generic') {
    // scijs and stdlib say so of a plain Array, and scijs also of the arrays that it does not know.
    if (Array.isArray(array) && name !== 'out') {
      const plain = readPlain(call, `${name}.data`, array);
      return adapt(call, `${name}.data`, plain, plain.defaultType, 'use a typed array');
    }
    label = bareType(array)?.name ?? label;
  }
  const type = TYPE_BY_LABEL.get(label) ?? readType(call, `the dtype of ${name}`, label);
  const data = asStorage(call, name, array, type);
  if (data) return { data, type };
  throw new TypeError(
    `${call}: ${name} is labelled ${type.name}, but its data is ${describe(array)}; it must be a ${type.Storage.name}`,
  );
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
  const array = object.data;
  const givenShape = object.shape ?? object.dims;
  const label = object.dtype ?? object.type;
  if (array === undefined || givenShape === undefined || label === undefined) {
    throw new TypeError(
      `${call}: ${name} is ${describe(object)}; pass a tensor, a typed array, or an object with data, shape and dtype`,
    );
  }
  const givenStrides = object.strides ?? object.stride;
  const givenOffset = object.offset;
  const shape = readShape(call, `${name}.shape`, givenShape);
  const size = checkedSize(call, name, shape);
  const { data, type } = readData(call, name, label, array);
  const view = new View(data, type, shape, size);
  if (givenStrides === undefined && givenOffset === undefined) {
    if (view.dataLength === size * type.parts) return view;
    throw new RangeError(
      `${call}: ${name} has data of length ${view.dataLength}, ` +
        `but ${type.name} ${formatShape(shape)} takes ${size * type.parts}`,
    );
  }
  let strides =
    givenStrides === undefined ? view.allStrides() : readAxisList(call, `${name}.strides`, givenStrides, -Infinity);
  if (shape.length === 0 && sameShape(strides, [0])) strides = []; // stdlib's spelling of rank 0
  const offset = givenOffset === undefined ? undefined : readInteger(call, `${name}.offset`, givenOffset);
  applyStrides(call, name, view, strides, offset);
  return view;
}

/**
 * A tensor, a bare typed array, or an object that looks like a tensor.
 * @param {string} call
 * @param {string} name
 * @param {unknown} value
 * @returns {View}
 */
export function readView(call, name, value) {
  const type = bareType(value);
  if (type) {
    const data = asStorage(call, name, value, type);
    if (data) {
      const size = lengthOf(data);
      return new View(data, type, [size], size <= MAX_SIZE ? size : checkedSize(call, name, [size]));
    }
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
    return typeof plain.values[0] === 'boolean' ? hold(plain, TYPES.bool) : plain;
  }
  if (typeof value === 'object' && value !== null) return readView(call, name, value);
  throw new TypeError(`${call}: ${name} is ${describe(value)}; pass a tensor, a typed array, a number or an array`);
}

/**
 * The dtype that an operand has on its own.
 * @param {Operand} operand
 */
export const ownType = (operand) => (operand instanceof Plain ? operand.defaultType : operand.type);
