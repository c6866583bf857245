// The playground's state is the text of its fields, so a link restores exactly what was typed, mistakes included.
import { DTYPES } from '../ui/dtypes.js';
import { quote } from '../ui/format.js';
import { OPERATIONS } from './operations.js';

export const DEFAULT_STATE = {
  op: 'pow',
  dtype: 'float32',
  x: '[[2], [3], [0.5], [10]]',
  xShape: '',
  y: '[0.5, -1, 2, 2.2, 3]',
  yShape: '',
  exponent: '2.2',
  indices: '[2, 0]',
  low: '1',
  high: '5',
  n: '1',
  axis: '',
  keepdims: 'false',
  to: 'bfloat16',
  rounding: 'trunc',
  saturate: 'false',
};

/** @typedef {typeof DEFAULT_STATE} State */
/** @typedef {keyof State} FieldName */

export const FIELD_NAMES = /** @type {FieldName[]} */ (Object.keys(DEFAULT_STATE));

/** @type {Partial<Record<FieldName, string[]>>} */
export const CHOICES = {
  op: Object.keys(OPERATIONS),
  dtype: DTYPES,
  to: DTYPES,
  rounding: ['trunc', 'nearest'],
  keepdims: ['false', 'true'],
  saturate: ['false', 'true'],
};

/**
 * @param {State} state
 * @returns {FieldName[]}
 */
export const fieldsInUse = (state) => ['op', 'dtype', 'x', 'xShape', ...OPERATIONS[state.op].fields];

/** @param {State} state */
export const toParams = (state) => new URLSearchParams(fieldsInUse(state).map((name) => [name, state[name]]));

/** @param {URLSearchParams} params */
export function fromParams(params) {
  const state = { ...DEFAULT_STATE };
  const problems = [];
  for (const name of FIELD_NAMES) {
    const text = params.get(name);
    if (text === null) continue;
    if (CHOICES[name]?.includes(text) ?? true) state[name] = text;
    else problems.push(`The link’s ${name}, ${quote(text)}, is unknown, so this is ${state[name]}.`);
  }
  return { state, problems };
}
