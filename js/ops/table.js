// Every operation is a row: its family, and what sets it apart. Each is marked as pure, so that bundlers drop the unused.
import { ARITHMETIC, CLAMP, EXACT, EXTREME, FUNCTION, NOT_COMPLEX, POWER, REMAINDER, WHERE } from './arithmetic.js';
import { operation } from './call.js';
import { CAST } from './cast.js';
import { CHANGES, RUNS } from './changes.js';
import { COMPARISON } from './compare.js';
import { DIFF } from './diff.js';
import { floatType, wrappingType } from './promotion.js';
import { CUMSUM, EXTREME_ALONG, SUM } from './reductions.js';
import { TAKE } from './take.js';
import { VECDOT } from './vecdot.js';

const NOT_BOOL = "pass a dtype such as 'int8'";
/** @type {import('../tensor/dtypes.js').Kind[]} */
const WHOLE = ['bool', 'int', 'uint'];

export const pow = /* @__PURE__ */ operation(POWER, { call: 'pow', type: floatType, refuses: NOT_COMPLEX });
export const pows = /* @__PURE__ */ operation(POWER, {
  call: 'pows',
  names: ['x', 'exponent'],
  options: ['out', 'dtype'],
  type: floatType,
  refuses: NOT_COMPLEX,
  takesOneExponent: true,
});
export const mul = /* @__PURE__ */ operation(ARITHMETIC, { call: 'mul', type: wrappingType });
export const add = /* @__PURE__ */ operation(ARITHMETIC, { call: 'add', type: wrappingType });
export const sub = /* @__PURE__ */ operation(ARITHMETIC, {
  call: 'sub',
  type: wrappingType,
  refuses: { bool: "use notEqual, or pass a dtype such as 'int8'" },
});
export const div = /* @__PURE__ */ operation(ARITHMETIC, { call: 'div', type: floatType });
export const floorDiv = /* @__PURE__ */ operation(REMAINDER, {
  call: 'floorDiv',
  kernel: 'floor_div',
  refuses: NOT_COMPLEX,
});
export const mod = /* @__PURE__ */ operation(REMAINDER, { call: 'mod', refuses: NOT_COMPLEX });
export const minimum = /* @__PURE__ */ operation(EXTREME, { call: 'minimum', refuses: NOT_COMPLEX });
export const maximum = /* @__PURE__ */ operation(EXTREME, { call: 'maximum', refuses: NOT_COMPLEX });
export const clamp = /* @__PURE__ */ operation(CLAMP, { call: 'clamp', refuses: NOT_COMPLEX });
export const where = /* @__PURE__ */ operation(WHERE, { call: 'where' });
export const cast = /* @__PURE__ */ operation(CAST, { call: 'cast' });

export const abs = /* @__PURE__ */ operation(EXACT, { call: 'abs', leaves: ['bool', 'uint'], isMagnitude: true });
export const neg = /* @__PURE__ */ operation(EXACT, {
  call: 'neg',
  type: wrappingType,
  refuses: { bool: "use equal(x, false), or pass a dtype such as 'int8'" },
});
export const sign = /* @__PURE__ */ operation(EXACT, {
  call: 'sign',
  refuses: { bool: NOT_BOOL, complex: 'divide it by its abs' },
});
export const floor = /* @__PURE__ */ operation(EXACT, { call: 'floor', leaves: WHOLE, refuses: NOT_COMPLEX });
export const ceil = /* @__PURE__ */ operation(EXACT, { call: 'ceil', leaves: WHOLE, refuses: NOT_COMPLEX });
export const round = /* @__PURE__ */ operation(EXACT, { call: 'round', kernel: 'nearest', leaves: WHOLE });

export const exp = /* @__PURE__ */ operation(FUNCTION, { call: 'exp' });
export const exp2 = /* @__PURE__ */ operation(FUNCTION, { call: 'exp2' });
export const expm1 = /* @__PURE__ */ operation(FUNCTION, { call: 'expm1' });
export const log = /* @__PURE__ */ operation(FUNCTION, { call: 'log' });
export const log2 = /* @__PURE__ */ operation(FUNCTION, { call: 'log2' });
export const log10 = /* @__PURE__ */ operation(FUNCTION, { call: 'log10' });
export const log1p = /* @__PURE__ */ operation(FUNCTION, { call: 'log1p' });
export const sqrt = /* @__PURE__ */ operation(FUNCTION, { call: 'sqrt' });
export const tanh = /* @__PURE__ */ operation(FUNCTION, { call: 'tanh' });
export const sigmoid = /* @__PURE__ */ operation(FUNCTION, { call: 'sigmoid' });

export const equal = /* @__PURE__ */ operation(COMPARISON, { call: 'equal', kernel: 'equal' });
export const notEqual = /* @__PURE__ */ operation(COMPARISON, { call: 'notEqual', kernel: 'not_equal' });
export const less = /* @__PURE__ */ operation(COMPARISON, { call: 'less', kernel: 'less' });
export const lessEqual = /* @__PURE__ */ operation(COMPARISON, { call: 'lessEqual', kernel: 'less_equal' });
export const greater = /* @__PURE__ */ operation(COMPARISON, { call: 'greater', kernel: 'less', isMirrored: true });
export const greaterEqual = /* @__PURE__ */ operation(COMPARISON, {
  call: 'greaterEqual',
  kernel: 'less_equal',
  isMirrored: true,
});

export const sum = /* @__PURE__ */ operation(SUM, { call: 'sum' });
export const mean = /* @__PURE__ */ operation(SUM, { call: 'mean', isMean: true });
export const max = /* @__PURE__ */ operation(EXTREME_ALONG, { call: 'max', isGreatest: true });
export const min = /* @__PURE__ */ operation(EXTREME_ALONG, { call: 'min' });
export const argmax = /* @__PURE__ */ operation(EXTREME_ALONG, { call: 'argmax', isGreatest: true, isIndex: true });
export const argmin = /* @__PURE__ */ operation(EXTREME_ALONG, { call: 'argmin', isIndex: true });
export const cumsum = /* @__PURE__ */ operation(CUMSUM, { call: 'cumsum' });
export const vecdot = /* @__PURE__ */ operation(VECDOT, { call: 'vecdot' });

export const adjacentDifference = /* @__PURE__ */ operation(CHANGES, { call: 'adjacentDifference' });
export const uniqueConsecutive = /* @__PURE__ */ operation(RUNS, { call: 'uniqueConsecutive' });
export const diff = /* @__PURE__ */ operation(DIFF, { call: 'diff' });
export const take = /* @__PURE__ */ operation(TAKE, { call: 'take' });
