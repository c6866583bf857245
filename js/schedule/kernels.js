// Every kernel of the module, with its traits. A call is kernel(count, out, ...inputs, ...extras).
import * as C from '../../wasm/constants.js';
import { BY_CHANNEL, BY_EXPONENT, halfLogs } from './power-tables.js';

/**
 * @typedef {object} Traits
 * @property {number} cost Roughly, ns per element. It decides on tables and threads, never on a result.
 * @property {number} uniform Bit k: input k may be one granule that stands for all.
 * @property {number} single Bit k: of such an input only the first element is read.
 * @property {boolean} [takesMask] Whether the bits of the inputs that are uniform follow the inputs.
 * @property {number} [code] Goes with that mask.
 * @property {number} [arity] How many inputs it has room for, if it may take fewer.
 * @property {number[]} [links] Its codes in a chain, for a running value that is the first input and the second.
 * @property {boolean} [isCopy]
 * @property {string} [squaresAs] The kernel whose product of an input with itself it can take in, as a mode.
 * @property {boolean} [reduces] Whether it gives one element for each column. The state of along.h and a mode follow.
 * @property {boolean} [takesRepeats] Whether a broadcast input may come without the rows that only repeat. The `Repeats`
 *   of along.h follow the mode, for each input.
 * @property {number} [digitBytes] What it needs after that state for each column, where those take several blocks.
 * @property {import('./power-tables.js').TableKind} [table] The address of such a table, or 0, follows the inputs.
 * @typedef {Traits & { name: string, signature: string }} Kernel
 */

const SIGNED = 'int8 int16 int32 int64';
const INTEGERS = `${SIGNED} uint8 uint16 uint32 uint64`;
const WIDE = 'float32 float64';
const COMPLEX = 'complex64 complex128';
const BITS = '8 16 32 64 128';
const FUNCTIONS = 'exp exp2 expm1 log log2 log10 log1p tanh sigmoid sin cos tan asin acos atan erf';

const BINARY = { uniform: 0b11, takesMask: true };
const REDUCTION = { cost: 0.2, reduces: true };
const PRODUCTS = { reduces: true, takesRepeats: true };

/**
 * Each row is the kernels `<stem>_<suffix>`. The signature has the dtypes of the result and the inputs, where T is the
 * suffix's; it is empty for those that are not one element in, one out.
 * @type {() => [stems: string, suffixes: string, signature: string, traits?: Partial<Traits>][]}
 */
export const listKernels = () => [
  ['add mul minimum maximum', `bool ${INTEGERS} bfloat16 float64`, 'T T T', BINARY],
  ['sub', `${INTEGERS} bfloat16 float64`, 'T T T', BINARY],
  ['add sub', COMPLEX, 'T T T', BINARY],
  ['div', 'bfloat16 float64', 'T T T', { ...BINARY, cost: 0.25 }],
  ['add sub mul minimum maximum', 'float16', 'T T T', { ...BINARY, cost: 0.32 }],
  ['div', 'float16', 'T T T', { ...BINARY, cost: 1 }],
  ['add', 'float32', 'T T T', { ...BINARY, links: [C.LINK_ADD, C.LINK_ADD] }],
  ['mul', 'float32', 'T T T', { ...BINARY, links: [C.LINK_MUL, C.LINK_MUL] }],
  ['sub', 'float32', 'T T T', { ...BINARY, links: [C.LINK_SUB, C.LINK_SUB_FROM] }],
  ['div', 'float32', 'T T T', { ...BINARY, links: [C.LINK_DIV, C.LINK_DIV_INTO], cost: 0.25 }],
  ['minimum', 'float32', 'T T T', { ...BINARY, links: [C.LINK_MINIMUM, C.LINK_MINIMUM] }],
  ['maximum', 'float32', 'T T T', { ...BINARY, links: [C.LINK_MAXIMUM, C.LINK_MAXIMUM] }],
  ['chain', 'float32', '', { uniform: 0b11110, single: 0b11110, takesMask: true, arity: 1 + C.MOST_LINKS }],
  ['mul', COMPLEX, 'T T T', { cost: 0.2 }],
  ['div', COMPLEX, 'T T T', { cost: 1 }],
  ['floor_div mod', 'int32 uint32 float32', 'T T T', { cost: 1 }],
  ['floor_div mod', 'int64 uint64 float64', 'T T T', { cost: 2 }],
  ['equal not_equal less less_equal', `bool ${INTEGERS} ${WIDE} complex128`, 'bool T T', BINARY],
  ['where', BITS, 'T bool T T', { uniform: 0b111, takesMask: true }],
  ['and or xor', '8 16 32 64', 'T T T', BINARY],
  ['left_shift right_shift signed_shift', '8 16 32 64', 'T T T', { uniform: 0b10, single: 0b10, takesMask: true }],
  ['copy', BITS, 'T T', { isCopy: true }],

  ['pow', 'float32', 'T T T', { cost: 2.7 }],
  ['pow', 'float64', 'T T T', { cost: 8.8 }],
  ['pow', 'float16', 'T T T', { cost: 2.2, table: halfLogs(0) }],
  ['pow', 'bfloat16', 'T T T', { cost: 2.2, table: halfLogs(1) }],
  ['pow_channels', 'float32', 'T T T', { cost: 1.6, table: BY_CHANNEL }],
  ['pow_float32_to', 'float16 bfloat16', 'T float32 float32', { cost: 2.2 }],
  ['pows', 'float32', 'T T float32', { cost: 1.3, uniform: 0b10, single: 0b10, table: BY_EXPONENT }],
  ['pows', 'float16 bfloat16', 'T T float32', { cost: 1.3, uniform: 0b10, single: 0b10 }],

  [FUNCTIONS, 'float32 for_halves', 'float32 float32', { cost: 1.3 }],
  [FUNCTIONS, 'float64', 'T T', { cost: 4.8 }],
  ['atan2 hypot', 'float32 for_halves', 'float32 float32 float32', { cost: 2 }],
  ['atan2 hypot', 'float64', 'T T T', { cost: 4.8 }],
  ['sqrt', 'float32 for_halves', 'float32 float32', { cost: 0.35 }],
  ['sqrt', 'float64', 'T T', { cost: 0.35 }],
  ['abs', `${SIGNED} float16 bfloat16 ${WIDE}`, 'T T'],
  ['abs', 'complex64', 'float32 T'],
  ['abs', 'complex128', 'float64 T'],
  ['neg sign', `${INTEGERS} ${WIDE}`, 'T T'],
  ['neg nearest', COMPLEX, 'T T'],
  ['floor ceil nearest', WIDE, 'T T'],

  ['int8_to', 'int16', 'T int8'],
  ['int16_to', 'int32', 'T int16'],
  ['int16_clamp', 'int8 uint8', 'T int16'],
  ['int32_to', `int64 ${WIDE}`, 'T int32'],
  ['int32_clamp', 'int16 uint16', 'T int32'],
  ['int64_to', 'float64 float64_odd', 'float64 int64'],
  ['int64_to', 'pair', 'complex128 int64'],
  ['uint8_to', 'bool uint16 float32', 'T uint8'],
  ['uint16_to', 'bool uint8 uint32', 'T uint16'],
  ['uint32_to', `bool uint16 uint64 ${WIDE}`, 'T uint32'],
  ['uint64_to', 'bool uint32', 'T uint64'],
  ['uint64_to', 'float64 float64_odd', 'float64 uint64'],
  ['uint64_to', 'pair', 'complex128 uint64'],
  ['high', 'words', 'uint32 uint64'],
  ['float8_e4m3fn_to float8_e5m2_to', 'float32', 'T uint8'],
  ['float16_to', 'bool float32', 'T float16', { cost: 0.25 }],
  ['bfloat16_to', 'bool float32', 'T bfloat16'],
  ['float32_to', 'bool int32 uint32 bfloat16 float64 complex64', 'T float32'],
  ['float32_to', 'float16', 'T float32', { cost: 0.32 }],
  ['float32_to', 'float8_e4m3fn float8_e5m2', 'uint8 float32'],
  ['float32_nearest', 'uint8', 'T float32'],
  ['float64_to', 'bool int32 uint32 int64 uint64 complex128', 'T float64'],
  ['float64_to', 'float32 float32_odd', 'float32 float64'],
  ['complex64_to', 'complex128', 'T complex64'],
  ['complex128_to', 'complex64', 'T complex128'],

  ['sum', 'float32', '', { ...REDUCTION, digitBytes: C.FLOAT32_DIGIT_BYTES, squaresAs: 'mul_float32' }],
  ['sum', 'float64', '', { ...REDUCTION, digitBytes: C.FLOAT64_DIGIT_BYTES, squaresAs: 'mul_float64' }],
  ['sum', 'int64', '', REDUCTION],
  ['extreme', '32 64', '', REDUCTION],
  ['dot', 'float32', '', { ...PRODUCTS, cost: 0.25, digitBytes: C.FLOAT32_PRODUCT_DIGIT_BYTES }],
  ['dot', 'float64', '', { ...PRODUCTS, cost: 1.3, digitBytes: C.FLOAT64_PRODUCT_DIGIT_BYTES }],
  ['dot', 'int8', '', { ...PRODUCTS, cost: 0.15 }],
  ['dot', 'int64', '', { ...PRODUCTS, cost: 0.5 }],
  ['mean_of', 'words', '', { cost: 1, uniform: 0b100, single: 0b100 }],
  ['cumsum', 'float32 float64 int64', '', { cost: 0.5 }],
  ['changes', `bool ${INTEGERS} float16 bfloat16 ${WIDE}`, '', { uniform: 0b10, single: 0b10 }],
  ['look_up_8 look_up_16 look_up_32', '8 16 32 64', '', { cost: 0.35 }],
  ['look_up_16', '128', ''],

  // These have no suffix, and are no steps of a formula: programs, ports, tables and routines call them.
  ['move repeat spread lanewise_kernels_4', '', ''],
  ['fill_exponent_tables fill_window_tables fill_half_logs is_direct_exponent', '', ''],
  ['count_flags flagged_positions measure_runs running_total', '', ''],
  ['top_of_rows count_true true_positions axis_indices', '', ''],
  ['count_bytes bin_integers span_exponents bin_floats round_bins', '', ''],
  ['check_indices', '8 32 64 float64', ''],
  ['locate gather scatter', '', ''],
];

/** @type {Map<string, Kernel>} */
const known = new Map();
/** @type {ReturnType<typeof listKernels> | undefined} */
let rows;

/**
 * The kernel `<stem>_<suffix>`, always as the same object.
 * @param {string} stem
 * @param {string | number} suffix
 */
export function kernelOf(stem, suffix) {
  const name = `${stem}_${suffix}`;
  let kernel = known.get(name);
  if (kernel) return kernel;
  const has = (/** @type {string} */ words, /** @type {unknown} */ word) => ` ${words} `.includes(` ${word} `);
  const row = (rows ??= listKernels()).find(([stems, suffixes]) => has(stems, stem) && has(suffixes, suffix));
  if (!row) throw new Error(`lanewise: there is no kernel ${name}`);
  known.set(name, (kernel = { name, signature: row[2], cost: 0.08, uniform: 0, single: 0, ...row[3] }));
  return kernel;
}
