// tensor(): adopts an array, or builds one from values.
import { readView } from '../arguments/operand.js';
import { readOptions, readShape, readType } from '../arguments/options.js';
import { fits, hold, isValue, readPlain } from '../arguments/plain.js';
import { asStorage } from '../arguments/storage.js';
import { describe, formatShape } from '../tensor/describe.js';
import { bareType, realType } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { isTensor, Tensor } from '../tensor/tensor.js';
import { lengthOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { castView, holdForCast } from './cast.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

const CALL = 'tensor';

/**
 * @param {Type} type
 * @param {string} found
 */
const notComplex = (type, found) =>
  new TypeError(
    `${CALL}: source is ${found}; ${type.name} takes an interleaved ${type.Storage.name} or nested [re, im] pairs. ` +
      'For real values use cast',
  );

/**
 * @param {import('../arguments/plain.js').Plain} plain
 * @param {Type} type
 */
function viewOfValues(plain, type) {
  if (type.kind === 'complex') {
    const isEmptyList = plain.size === 0 && plain.shape[plain.shape.length - 1] === 0;
    if (!isEmptyList && plain.shape[plain.shape.length - 1] !== 2) {
      throw notComplex(type, `of shape ${formatShape(plain.shape)}`);
    }
    const shape = isEmptyList ? plain.shape : plain.shape.slice(0, -1);
    return new View(hold(plain, realType(type)).data, type, shape, plain.size / 2);
  }
  if (type.kind === 'bool' && plain.defaultType !== type) return holdForCast(plain, type);
  const mayMisfit = type.isExact && !(plain.values instanceof type.Storage);
  const misfit = mayMisfit ? plain.values.find((value) => !fits(value, type)) : undefined;
  if (misfit === undefined) return hold(plain, type);
  throw new RangeError(
    `${CALL}: source has ${describe(misfit)}, which ${type.name} does not hold; choose another dtype, or use cast`,
  );
}

/**
 * @param {unknown} source
 * @param {Type | undefined} type
 */
function viewOfArray(source, type) {
  const data = type && bareType(source) && asStorage(CALL, 'source', source, type);
  if (type && data) {
    const size = lengthOf(data) / type.parts;
    if (Number.isInteger(size)) return new View(data, type, [size], checkedSize(CALL, 'source', [size]));
    throw new RangeError(`${CALL}: source has the odd length ${size * 2}; ${type.name} takes pairs of re and im`);
  }
  const view = readView(CALL, 'source', source);
  if (type?.kind === 'complex' && view.type.kind !== 'complex') throw notComplex(type, view.type.name);
  return view;
}

/**
 * @param {unknown} source
 * @param {unknown} [options]
 */
export function tensor(source, options) {
  const { dtype, shape: givenShape } = readOptions(CALL, options, ['dtype', 'shape']);
  let type = dtype === undefined ? undefined : readType(CALL, 'dtype', dtype);
  const shape = givenShape === undefined ? undefined : readShape(CALL, 'shape', givenShape);
  const size = shape && checkedSize(CALL, 'the tensor', shape);
  const plain = isValue(source) || Array.isArray(source) ? readPlain(CALL, 'source', source, type) : undefined;
  const view = plain ? viewOfValues(plain, (type ??= plain.defaultType)) : viewOfArray(source, type);
  type ??= view.type;
  if (shape && size !== view.size) {
    throw new RangeError(`${CALL}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size}`);
  }
  const isWhole = view.strides === null && view.dataLength === view.size * type.parts;
  // Our own views are copied even where they are contiguous, so that the caller need not know which are.
  const isOwnView = view.cameStrided && isTensor(source);
  const { data } = view.type === type && isWhole && !isOwnView ? view : castView(CALL, view, type);
  return new Tensor(data, shape ?? view.shape, type.name, view.size);
}
