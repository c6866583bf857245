// What is known of the module's kernels. A call is kernel(count, out, ...inputs, ...extras).

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {object} Traits
 * @property {number} [cost] Roughly, ns per element of 4 bytes. It decides on tables and threads, never on a result.
 * @property {number} [uniform] Bit k: input k may be one granule that stands for all.
 * @property {'uniform' | 'table' | 'along'} [extra] What follows the inputs: the bits of those that are uniform, a
 *   table's address, or the state of along.h and a mode.
 * @property {boolean} [reduces] Whether it gives one element for each column.
 * @typedef {Required<Omit<Traits, 'extra'>> & Pick<Traits, 'extra'> & { name: string, id: number, code: number }} Kernel `code` goes with
 *   the bits of the uniform inputs.
 */

/** @type {Traits} */
const BINARY = { uniform: 0b11, extra: 'uniform' };
/** @type {Traits} */
const REDUCTION = { cost: 0.2, extra: 'along', reduces: true };
const FUNCTION = { cost: 1.2 };
const REMAINDER = { cost: 2 };

/** @type {Record<string, Traits>} By the start of a kernel's name. Those left out are cheap, and have no extras. */
const TRAITS = {
  add: BINARY,
  sub: BINARY,
  mul: BINARY,
  div: { cost: 0.25, uniform: 0b11, extra: 'uniform' },
  minimum: BINARY,
  maximum: BINARY,
  equal: BINARY,
  not_equal: BINARY,
  less: BINARY,
  less_equal: BINARY,
  chain: { uniform: 0b11110, extra: 'uniform' },
  where: { uniform: 0b111, extra: 'uniform' },
  // Those on interleaved parts take nothing uniform.
  mul_complex: { cost: 0.2 },
  div_complex: { cost: 1 },
  floor_div: REMAINDER,
  mod: REMAINDER,
  pow: { cost: 2.2, extra: 'table' },
  pow_float32_to: { cost: 2.2 },
  pow_channels: { cost: 1.6, extra: 'table' },
  pows: { cost: 1.3, uniform: 0b10, extra: 'table' },
  exp: FUNCTION,
  exp2: FUNCTION,
  expm1: FUNCTION,
  log: FUNCTION,
  log2: FUNCTION,
  log10: FUNCTION,
  log1p: FUNCTION,
  tanh: FUNCTION,
  sigmoid: FUNCTION,
  sin: FUNCTION,
  cos: FUNCTION,
  tan: FUNCTION,
  asin: FUNCTION,
  acos: FUNCTION,
  atan: FUNCTION,
  erf: FUNCTION,
  atan2: FUNCTION,
  hypot: FUNCTION,
  sqrt: { cost: 0.35 },
  float16_to: { cost: 0.25 },
  look_up: { cost: 0.35, extra: 'table' },
  changes: { extra: 'along' },
  cumsum: { cost: 0.5, extra: 'along' },
  sum: REDUCTION,
  extreme: REDUCTION,
  mean_of: { cost: 1, uniform: 0b100 },
};

/** @type {Record<string, Record<string, Kernel>>} */
const known = {};
let kernelCount = 0;

/**
 * The kernel `<stem>_<suffix>`, always as the same object.
 * @param {string} stem
 * @param {string | number} suffix
 * @param {string} [family] Whose traits it has.
 * @returns {Kernel}
 */
export function kernelOf(stem, suffix, family = stem) {
  const bySuffix = (known[stem] ??= {});
  let kernel = bySuffix[suffix];
  if (kernel) return kernel;
  const { cost = 0.08, uniform = 0, extra, reduces = false } = TRAITS[family] ?? {};
  // float16 has no instructions of its own, and float64 has half the lanes and longer series.
  const factor = suffix === 'float64' && cost > 1 ? 4 : suffix === 'float16' && cost < 1 ? 4 : 1;
  kernel = { name: `${stem}_${suffix}`, id: kernelCount++, code: 0, cost: cost * factor, uniform, extra, reduces };
  bySuffix[suffix] = kernel;
  return kernel;
}
