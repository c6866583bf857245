import { readAxis } from '../arguments/options.js';
import { takeRoutine } from '../routines/take.js';
import { converted } from '../schedule/casts.js';
import { copied, nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { assertRank, checkedSize } from '../tensor/shapes.js';
import { checkOf, readIndices } from './indices.js';
import { ownNode } from './promotion.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

/**
 * @param {Node} x
 * @param {ReturnType<typeof readIndices>} read
 * @param {import('../routines/places.js').Picking} picking
 * @param {number[]} walked What the indices broadcast to.
 * @param {number[]} shape Of the result.
 */
function picked(x, read, picking, walked, shape) {
  const { node, indices } = read;
  const isEmpty = checkedSize(indices.call, 'the result', shape) === 0;
  const inputs = [copied(node, node.type, walked), x];
  const root = converted(nodeOf(x.type, shape, inputs, { routine: takeRoutine(indices, picking) }), x.type);
  return { root, check: isEmpty || x.size === 0 ? checkOf(read) : undefined };
}

/** @type {import('./call.js').Family<{}>} */
export const TAKE = {
  names: ['x', 'indices'],
  options: ['axis', 'out'],
  isAtOnce: true,
  takesFloat8: true,
  build({ call }, [source, given], { axis: option }) {
    const x = ownNode(call, 'x', source);
    const axis = option === undefined || option === null ? undefined : readAxis(call, 'axis', option, x.shape);
    const [first, end] = axis === undefined ? [0, x.shape.length] : [axis, axis + 1];
    const read = readIndices(call, given, axis === undefined ? x.size : x.shape[axis]);
    const walked = [...x.shape.slice(0, first), ...given.shape];
    const shape = [...walked, ...x.shape.slice(end)];
    assertRank(call, shape);
    return picked(x, read, { first, end }, walked, shape);
  },
};

/** @type {import('./call.js').Family<{}>} */
export const TAKE_ALONG = {
  names: ['x', 'indices'],
  options: ['axis', 'out'],
  isAtOnce: true,
  takesFloat8: true,
  build(row, [source, given], { axis: option = -1 }) {
    const { call } = row;
    const rank = option === null ? 1 : source.shape.length;
    const axis = option === null ? 0 : readAxis(call, 'axis', option, source.shape);
    /** @type {(remedy: string) => RangeError} */
    const misfit = (remedy) =>
      new RangeError(
        `${call}: indices has shape ${formatShape(given.shape)}, and x ${formatShape(source.shape)}; ${remedy}`,
      );
    if (given.shape.length !== rank) {
      throw misfit(option === null ? 'give indices one axis' : 'give both as many axes, with reshape or keepdims');
    }
    if (option === null) return TAKE.build(row, [source, given], {});
    const x = ownNode(call, 'x', source);
    const shape = given.shape.map((length, k) => {
      if (k === axis || x.shape[k] === 1 || x.shape[k] === length) return length;
      if (length === 1) return x.shape[k];
      throw misfit(`their lengths on axis ${k} must be equal, or one of them 1`);
    });
    const picking = { first: axis, end: axis + 1, along: shape };
    return picked(x, readIndices(call, given, x.shape[axis]), picking, shape, shape);
  },
};
