// tensor(): adopts an array, or builds one from values.
import { readOptions, readShape, readType } from '../arguments/options.js';
import { relabelled } from '../arguments/out.js';
import { fits, hold, isValue, readPlain } from '../arguments/plain.js';
import { describe, formatShape } from '../tensor/describe.js';
import { realType } from '../tensor/dtypes.js';
import { checkedSize } from '../tensor/shapes.js';
import { isTensor } from '../tensor/tensor.js';
import { View } from '../tensor/view.js';
import { tracing } from '../trace/tracing.js';
import { readStored, tensorOf } from './call.js';
import { rowMajorCopy, typeBeforeCast } from './cast.js';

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
  if (type.kind === 'bool' && plain.defaultType !== type) return hold(plain, typeBeforeCast(plain, type));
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
  const view = readStored(CALL, 'source', source);
  const size = view.size / (type?.parts ?? 1);
  const adopted = type && view.isBare && relabelled(CALL, view, type, [size], size);
  if (adopted && Number.isInteger(size)) return adopted;
  if (adopted)
    throw new RangeError(`${CALL}: source has the odd length ${size * 2}; ${type.name} takes pairs of re and im`);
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
  checkedSize(CALL, 'source', view.shape);
  if (shape && size !== view.size) {
    throw new RangeError(`${CALL}: source has ${view.size} elements, but shape ${formatShape(shape)} takes ${size}`);
  }
  // Our own views are copied even where they are contiguous, so that the caller need not know which are.
  const isOwnView = view.cameStrided && isTensor(source);
  const isWhole = view.strides === null && (view.source !== null || view.dataLength === view.size * type.parts);
  // Each call of a compiled function has its own copy of the values.
  const isAdopted = view.type === type && isWhole && !isOwnView && !(plain && tracing.trace?.isCompiling);
  return tensorOf((isAdopted ? view : rowMajorCopy(view, type)).derive(shape ?? view.shape, view.size, null));
}
