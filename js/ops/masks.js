// nonzero and compress: what lies where a mask is true.
import { readAxis } from '../arguments/options.js';
import { compressRoutine, COUNT_TRUE, nonzeroRoutine } from '../routines/masks.js';
import { converted } from '../schedule/casts.js';
import { nodeOf } from '../schedule/nodes.js';
import { formatShape } from '../tensor/describe.js';
import { TYPES } from '../tensor/dtypes.js';
import { sameShape } from '../tensor/shapes.js';
import { comparison } from './compare.js';
import { withLength } from './parts.js';
import { constant, ownNode, reshaped } from './promotion.js';

/** @param {import('../schedule/nodes.js').Node} mask */
const countOf = (mask) => nodeOf(TYPES.int32, [], [mask], { routine: COUNT_TRUE });

/** @type {import('./call.js').Family<{}>} */
export const NONZERO = {
  names: ['x'],
  options: [],
  isAtOnce: true,
  takesFloat8: true,
  build({ call }, [input]) {
    const x = ownNode(call, 'x', input);
    if (x.shape.length === 0) throw new RangeError(`${call}: x has shape []; it needs at least one axis`);
    let mask = x;
    if (x.type.kind === 'complex') mask = comparison(call, 'not_equal', [x, constant(x.type, 0)]);
    else if (x.type !== TYPES.bool) mask = converted(x, TYPES.bool);
    return { root: nodeOf(TYPES.int32, [], [mask, countOf(mask)], { routine: nonzeroRoutine(x.shape) }), isOpen: true };
  },
};

/** @type {import('./call.js').Family<{}>} */
export const COMPRESS = {
  names: ['condition', 'x'],
  options: ['axis'],
  isAtOnce: true,
  takesFloat8: true,
  build({ call }, [condition, source], { axis: option }) {
    const mask = ownNode(call, 'condition', condition);
    const x = ownNode(call, 'x', source);
    // An empty plain array has no dtype to speak of.
    if (mask.type !== TYPES.bool && (mask === condition || mask.size > 0)) {
      throw new TypeError(
        `${call}: condition is ${mask.type.name}; pass bools, such as those of notEqual(condition, 0)`,
      );
    }
    const axis = option === undefined || option === null ? -1 : readAxis(call, 'axis', option, x.shape);
    const wanted = axis < 0 ? x.shape : [x.shape[axis]];
    if (!sameShape(mask.shape, wanted)) {
      throw new RangeError(
        `${call}: condition has shape ${formatShape(mask.shape)}, and x has ${formatShape(x.shape)}; ` +
          `it must have ${formatShape(wanted)}${axis < 0 ? ', unless you pass an axis' : ''}`,
      );
    }
    const spread = axis < 0 ? mask : reshaped(mask, [...wanted, ...x.shape.slice(axis + 1).fill(1)]);
    const routine = compressRoutine(x.type, (total) => (axis < 0 ? [total] : withLength(x.shape, axis, total)));
    const elements = converted(x, x.type);
    return { root: nodeOf(x.type, [], [elements, spread, countOf(mask)], { routine }), isOpen: true };
  },
};
