// The `indices` of take, takeAlongAxis and put.
import { checkRoutine } from '../routines/indices.js';
import { converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { nodeOf } from '../schedule/nodes.js';
import { TYPES } from '../tensor/dtypes.js';
import { ownNode } from './promotion.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

/**
 * The indices in a dtype that a kernel checks, and what a routine needs to know of them.
 * @param {string} call
 * @param {import('./call.js').Input} given
 * @param {number} length What they count through.
 * @returns {{ node: Node, indices: import('../routines/indices.js').Indices }}
 */
export function readIndices(call, given, length) {
  const own = ownNode(call, 'indices', given);
  const { name, kind, bytes, isExact } = own.type;
  if (kind === 'bool') {
    const remedy =
      call === 'put'
        ? 'to write where a mask is true, use where'
        : 'to keep what lies where a mask is true, use compress';
    throw new TypeError(`${call}: indices is bool; ${remedy}`);
  }
  if (own === given && !isExact) throw new TypeError(`${call}: indices is ${name}; pass integers, or cast it first`);
  const type = bytes >= 4 || own.type === TYPES.uint8 ? own.type : TYPES.int32;
  const kernel = kernelOf('check_indices', isExact ? 8 * type.bytes : name).name;
  const areSafe = length >= 2 ** (8 * bytes - (kind === 'int' ? 1 : 0));
  return { node: converted(own, type), indices: { call, type, kernel, length, areSafe } };
}

/**
 * Where the result or what is indexed is empty, nothing is moved, and the indices must be in range all the same.
 * @param {ReturnType<typeof readIndices>} read
 */
export const checkOf = ({ node, indices }) =>
  node.size > 0 ? nodeOf(TYPES.uint8, [], [node], { routine: checkRoutine(indices) }) : undefined;
