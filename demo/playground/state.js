// The playground's state is the text of its fields, so a link restores exactly what was typed, mistakes included.
import { DTYPES } from '../ui/dtypes.js';
import { quote } from '../ui/format.js';
import { SETTINGS, isChoice } from '../ui/reading-panel.js';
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
  k: '1',
  condition: '[[true], [false], [true], [true]]',
  widths: '1',
  mode: 'constant',
  axis: '',
  part: 'values',
  keepdims: 'false',
  to: 'bfloat16',
  rounding: 'trunc',
  saturate: 'false',
};

/** @typedef {keyof typeof DEFAULT_STATE} FieldName */
/** @typedef {Partial<Record<'x' | 'y', import('../parse/table.js').Choices>>} Readings How each table is to be read. */
/** @typedef {typeof DEFAULT_STATE & { readings?: Readings }} State */

export const OPERANDS = /** @type {const} */ (['x', 'y']);

export const FIELD_NAMES = /** @type {FieldName[]} */ (Object.keys(DEFAULT_STATE));

/** @type {Partial<Record<FieldName, string[]>>} */
export const CHOICES = {
  op: Object.keys(OPERATIONS),
  dtype: DTYPES,
  to: DTYPES,
  rounding: ['trunc', 'nearest'],
  mode: ['constant', 'edge', 'reflect'],
  part: ['values', 'indices'],
  keepdims: ['false', 'true'],
  saturate: ['false', 'true'],
};

/**
 * @param {State} state
 * @returns {FieldName[]}
 */
export const fieldsInUse = (state) => ['op', 'dtype', 'x', 'xShape', ...OPERATIONS[state.op].fields];

/** @param {State} state */
export function toParams(state) {
  const inUse = fieldsInUse(state);
  const params = new URLSearchParams(inUse.map((name) => [name, state[name]]));
  for (const name of OPERANDS.filter((operand) => inUse.includes(operand))) {
    for (const [setting, value] of Object.entries(state.readings?.[name] ?? {})) {
      if (value) params.set(`${name}-${setting}`, value);
    }
  }
  return params;
}

/** @param {URLSearchParams} params */
export function fromParams(params) {
  /** @type {Required<Readings>} */
  const readings = { x: {}, y: {} };
  const state = { ...DEFAULT_STATE, readings };
  /** @type {string[]} */
  const problems = [];
  /** @type {(key: string, isKnown: (text: string) => boolean, fallback: string) => string} */
  function read(key, isKnown, fallback) {
    const text = params.get(key);
    if (text === null || isKnown(text)) return text ?? fallback;
    problems.push(`The link’s ${key}, ${quote(text)}, is unknown, so this is ${fallback || 'guessed'}.`);
    return fallback;
  }

  for (const name of FIELD_NAMES)
    state[name] = read(name, (text) => CHOICES[name]?.includes(text) ?? true, state[name]);
  for (const name of OPERANDS) {
    for (const setting of SETTINGS) {
      readings[name][setting] = read(`${name}-${setting}`, (text) => isChoice(setting, text), '');
    }
  }
  return { state, problems };
}
