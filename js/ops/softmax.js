// softmax and logSoftmax: the usual formula, less the maximum, built from the families of its steps.
import { converted } from '../schedule/casts.js';
import { computeType } from '../tensor/dtypes.js';
import { arithmetic, FUNCTION, NOT_COMPLEX, resultType } from './arithmetic.js';
import { floatType, held } from './promotion.js';
import { EXTREME_ALONG, SUM } from './reductions.js';

/** @typedef {import('../schedule/nodes.js').Node} Node */

/** @type {import('./call.js').Family<{ isLog?: boolean }>} */
export const SOFTMAX = {
  names: ['x'],
  options: ['axis', 'dtype', 'out'],
  build({ call, names, isLog }, [input], { axis = -1, dtype }) {
    const type = resultType({ call, type: floatType, refuses: NOT_COMPLEX }, [input], dtype);
    const wide = computeType(type);
    const x = converted(held(call, 'x', input, type), wide);
    /** @type {(family: typeof SUM | typeof EXTREME_ALONG, terms: Node) => Node} */
    const reduced = (family, terms) =>
      /** @type {{ root: Node }} */ (family.build({ call, names, isGreatest: true }, [terms], { axis, keepdims: true }))
        .root;
    /** @type {(name: string, y: Node) => Node} */
    const applied = (name, y) => /** @type {Node} */ (FUNCTION.build({ call: name, names }, [y], {}));
    // An empty axis has no maximum, and needs none.
    const shifted = arithmetic(call, 'sub', [x, reduced(x.size > 0 ? EXTREME_ALONG : SUM, x)], wide);
    const powers = applied('exp', shifted);
    const total = reduced(SUM, powers);
    const pair = isLog ? [shifted, applied('log', total)] : [powers, total];
    return converted(arithmetic(call, isLog ? 'sub' : 'div', pair, wide), type);
  },
};
