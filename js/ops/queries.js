// Answers about dtypes and shapes, which compute nothing.
import { readShape, readType } from '../arguments/options.js';
import { bareType, computeType, promote } from '../tensor/dtypes.js';
import { broadcast } from '../tensor/shapes.js';

/** @typedef {import('../tensor/dtypes.js').Dtype} Dtype */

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

/**
 * @param {readonly number[]} a
 * @param {readonly number[]} b
 */
export function broadcastShapes(a, b) {
  const call = 'broadcastShapes';
  return broadcast(call, readShape(call, 'a', a), readShape(call, 'b', b));
}
