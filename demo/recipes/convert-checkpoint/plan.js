// Decides from the headers alone what each new tensor is made of, so that a mistake shows before anything is written.

/**
 * @typedef {import('./checkpoint.js').Stored} Stored
 * @typedef {object} Scale
 * @property {Stored} stored
 * @property {number[]} shape With the rank of its weight.
 * @property {boolean} isBlocks Else it broadcasts.
 * @typedef {{ stored: Stored, scale?: Scale }} Term A tensor of one model.
 * @typedef {{ block: number[], unscaled: boolean }} Rules
 */

/** @type {Map<string, number>} The dtypes that are converted. Any other is copied. */
export const FLOAT_BYTES = new Map([
  ['float8_e4m3fn', 1],
  ['float8_e5m2', 1],
  ['float16', 2],
  ['bfloat16', 2],
  ['float32', 4],
  ['float64', 8],
]);

/** Their products with a float8 are exact in float64. */
const SCALE_DTYPES = ['float32', 'bfloat16', 'float16', 'F8_E8M0'];

/** @param {number[]} shape */
export const sizeOf = (shape) => shape.reduce((size, length) => size * length, 1);

/** @param {Stored} stored */
const describe = ({ name, dtype, shape }) => `${name} (${dtype} [${shape.join(', ')}])`;

/**
 * All of them multiply: `_inv` is the inverse of the scale that quantised.
 * @param {string} name
 */
const scaleNames = (name) => [
  `${name}_scale`,
  `${name}_scale_inv`,
  ...(name.endsWith('.weight') ? ['scale_weight', 'scale'].map((last) => name.replace(/weight$/, last)) : []),
];

/**
 * @param {Stored} weight
 * @param {Stored} stored Its scale.
 * @param {number[]} block
 * @returns {Scale}
 */
function fitScale(weight, stored, block) {
  if (!SCALE_DTYPES.includes(stored.dtype)) throw new Error(`${describe(stored)} must be ${SCALE_DTYPES.join(' or ')}`);
  const rank = weight.shape.length;
  // A scale of lower rank goes with the leading axes: one for each row is one for each output channel.
  const shape = weight.shape.map((_, axis) => stored.shape[axis] ?? 1);
  if (sizeOf(shape) === sizeOf(stored.shape)) {
    if (shape.every((length, axis) => length === 1 || length === weight.shape[axis])) {
      return { stored, shape, isBlocks: false };
    }
    const blocks = weight.shape.map((length, axis) => Math.ceil(length / (block[axis - rank + 2] ?? 1)));
    if (rank >= 2 && String(stored.shape) === String(blocks)) return { stored, shape, isBlocks: true };
  }
  throw new Error(
    `${describe(stored)} does not fit ${describe(weight)} by tensor, by channel or in ${block.join('x')} blocks; ` +
      'if the blocks are of another size, pass --block',
  );
}

/**
 * @param {import('./checkpoint.js').Checkpoint} checkpoint
 * @param {Rules} rules
 * @returns {Map<string, Term>} Without the scales, which are used up.
 */
function termsOf({ tensors }, { block, unscaled }) {
  /** @type {Map<string, Term>} */
  const terms = new Map();
  for (const [name, stored] of tensors) {
    const scales = scaleNames(name).flatMap((scaleName) => tensors.get(scaleName) ?? []);
    const isFloat8 = FLOAT_BYTES.get(stored.dtype) === 1;
    if (!FLOAT_BYTES.has(stored.dtype) && scales.length > 0) {
      throw new Error(`${describe(stored)} has a scale, but only float8_e4m3fn and float8_e5m2 can be dequantised`);
    }
    if (isFloat8 && scales.length > 1)
      throw new Error(`${name} has two scales, ${scales[0].name} and ${scales[1].name}`);
    if (isFloat8 && scales.length === 0 && !unscaled) {
      throw new Error(
        `${describe(stored)} has none of ${scaleNames(name).join(', ')}; if it needs none, pass --unscaled`,
      );
    }
    terms.set(name, { stored, scale: isFloat8 && scales.length > 0 ? fitScale(stored, scales[0], block) : undefined });
  }
  for (const { scale } of [...terms.values()]) if (scale) terms.delete(scale.stored.name);
  return terms;
}

/**
 * @param {import('./checkpoint.js').Checkpoint[]} checkpoints One, or two to merge.
 * @param {Rules} rules
 * @returns {Map<string, Term[]>} For each new tensor, a term from each checkpoint.
 */
export function planTensors(checkpoints, rules) {
  const models = checkpoints.map((checkpoint) => termsOf(checkpoint, rules));
  const plan = new Map();
  for (const name of new Set(models.flatMap((model) => [...model.keys()]))) {
    const terms = models.map((model, i) => {
      const term = model.get(name);
      if (term) return term;
      throw new Error(`${checkpoints[i].path} has no ${name}, so the two cannot be merged`);
    });
    const [a, b = a] = terms.map(({ stored }) => stored);
    const dtypesAgree = a.dtype === b.dtype || (FLOAT_BYTES.has(a.dtype) && FLOAT_BYTES.has(b.dtype));
    if (!dtypesAgree || String(a.shape) !== String(b.shape)) {
      throw new Error(`${describe(a)} cannot be merged with ${describe(b)}`);
    }
    plan.set(name, terms);
  }
  return plan;
}
