// A formula's `lanewise(library)` takes its inputs and then `out`. `loop()` makes any table, and gives the loop.
import { blend, nits, planar, scaleShiftClamp, srgb } from './elementwise-formulas.js';
import { decibels, gelu, rmsNorm, softmax } from './model-formulas.js';
import { bases, zeros } from './operands.js';

export const FORMULAS = [scaleShiftClamp, blend, srgb, planar, nits, decibels, rmsNorm, softmax, gelu];

const SHORT = {
  'scale, shift, clamp': scaleShiftClamp.lanewise,
  'one mul': (library) => (x, out) => library.mul(x, 1.5, { out }),
  'one pow': (library) => (x, out) => library.pow(x, 2.2, { out }),
};

/** These show what recording costs, so they have no rivals. */
export const SMALL_FORMULAS = [1000, 10_000].flatMap((size) =>
  Object.entries(SHORT).map(([name, lanewise]) => ({
    name: `${name}, ${size} elements`,
    inputs: [bases([size])],
    out: zeros([size]),
    lanewise,
  })),
);
