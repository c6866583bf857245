// Every operation is a row: its family, and what sets it apart. Each is marked as pure, so that bundlers drop the unused.
import {
  ARITHMETIC,
  BINARY_FUNCTION,
  CLAMP,
  EXACT,
  EXTREME,
  FUNCTION,
  NOT_COMPLEX,
  POWER,
  REMAINDER,
  WHERE,
} from './arithmetic.js';
import { BITWISE } from './bitwise.js';
import { operation } from './call.js';
import { CAST } from './cast.js';
import { CHANGES, RUNS } from './changes.js';
import { COMPARISON } from './compare.js';
import { DIFF } from './diff.js';
import { COMPRESS, NONZERO } from './masks.js';
import { PAD } from './pad.js';
import { floatType, wrappingType } from './promotion.js';
import { CUMSUM, EXTREME_ALONG, SUM } from './reductions.js';
import { SOFTMAX } from './softmax.js';
import { TAKE, TAKE_ALONG } from './take.js';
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
export const sin = /* @__PURE__ */ operation(FUNCTION, { call: 'sin' });
export const cos = /* @__PURE__ */ operation(FUNCTION, { call: 'cos' });
export const tan = /* @__PURE__ */ operation(FUNCTION, { call: 'tan' });
export const asin = /* @__PURE__ */ operation(FUNCTION, { call: 'asin' });
export const acos = /* @__PURE__ */ operation(FUNCTION, { call: 'acos' });
export const atan = /* @__PURE__ */ operation(FUNCTION, { call: 'atan' });
export const erf = /* @__PURE__ */ operation(FUNCTION, { call: 'erf' });
export const atan2 = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: 'atan2', names: ['y', 'x'] });
export const hypot = /* @__PURE__ */ operation(BINARY_FUNCTION, { call: 'hypot' });

export const bitwiseAnd = /* @__PURE__ */ operation(BITWISE, { call: 'bitwiseAnd', kernel: 'and' });
export const bitwiseOr = /* @__PURE__ */ operation(BITWISE, { call: 'bitwiseOr', kernel: 'or' });
export const bitwiseXor = /* @__PURE__ */ operation(BITWISE, { call: 'bitwiseXor', kernel: 'xor' });
export const bitwiseNot = /* @__PURE__ */ operation(BITWISE, {
  call: 'bitwiseNot',
  names: ['x'],
  options: ['out', 'dtype'],
  kernel: 'xor',
});
export const leftShift = /* @__PURE__ */ operation(BITWISE, {
  call: 'leftShift',
  names: ['x', 'count'],
  kernel: 'left_shift',
  isShift: true,
});
export const rightShift = /* @__PURE__ */ operation(BITWISE, {
  call: 'rightShift',
  names: ['x', 'count'],
  kernel: 'right_shift',
  signedKernel: 'signed_shift',
  isShift: true,
});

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
export const softmax = /* @__PURE__ */ operation(SOFTMAX, { call: 'softmax' });
export const logSoftmax = /* @__PURE__ */ operation(SOFTMAX, { call: 'logSoftmax', isLog: true });
export const vecdot = /* @__PURE__ */ operation(VECDOT, { call: 'vecdot' });

export const pad = /* @__PURE__ */ operation(PAD, { call: 'pad' });
export const adjacentDifference = /* @__PURE__ */ operation(CHANGES, { call: 'adjacentDifference' });
export const uniqueConsecutive = /* @__PURE__ */ operation(RUNS, { call: 'uniqueConsecutive' });
export const nonzero = /* @__PURE__ */ operation(NONZERO, { call: 'nonzero' });
export const compress = /* @__PURE__ */ operation(COMPRESS, { call: 'compress' });
export const diff = /* @__PURE__ */ operation(DIFF, { call: 'diff' });
export const take = /* @__PURE__ */ operation(TAKE, { call: 'take' });
export const takeAlongAxis = /* @__PURE__ */ operation(TAKE_ALONG, { call: 'takeAlongAxis' });
