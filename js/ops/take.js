import { readAxis } from '../arguments/options.js';
import { takeRoutine } from '../routines/take.js';
import { converted } from '../schedule/casts.js';
import { nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { checkedSize, MAX_RANK } from '../tensor/shapes.js';
import { ownNode } from './promotion.js';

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
    const indices = ownNode(call, 'indices', given);
    if (indices.type === TYPES.bool) {
      throw new TypeError(`${call}: indices is bool; to keep what lies where a mask is true, use compress`);
    }
    if (indices === given && !indices.type.isExact) {
      throw new TypeError(`${call}: indices is ${indices.type.name}; pass integers, or cast it first`);
    }
    const shape = [...x.shape.slice(0, first), ...indices.shape, ...x.shape.slice(end)];
    if (shape.length > MAX_RANK)
      throw new RangeError(`${call}: the result has shape ${formatShape(shape)}; the limit is ${MAX_RANK} axes`);
    checkedSize(call, 'the result', shape);
    const routine = takeRoutine(first, end, axis === undefined ? x.size : x.shape[axis]);
    return converted(nodeOf(x.type, shape, [x, indices], { routine }), x.type);
  },
};
