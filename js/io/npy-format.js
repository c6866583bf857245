// A .npy file is a magic string, a version, a length, a Python dict of that length, and the elements.
import { ALL_TYPES, TYPES } from '../tensor/dtypes.js';
import { quote } from './header-fields.js';

/**
 * @typedef {import('../tensor/dtypes.js').Type} Type
 * @typedef {string | unknown[]} Descr Such as `<f4`, or the fields of a structured array.
 */

export const MAGIC = Array.from('\x93NUMPY', (character) => character.charCodeAt(0));

/** Where the header's length is, after the two bytes of the version. */
export const LENGTH_OFFSET = MAGIC.length + 2;

/**
 * NumPy's letter and byte width, such as `f4`. It has no bfloat16 or float8, which are saved as raw bytes.
 * @param {Type} type
 */
const codeOf = (type) => `${type === TYPES.bfloat16 || type.isStorageOnly ? 'V' : type.kind[0]}${type.bytes}`;

/** @param {Type} type */
export const descrOf = (type) => `${type.bytes === 1 ? '|' : '<'}${codeOf(type)}`;

/** @param {Descr} descr */
const codeIn = (descr) => (typeof descr === 'string' ? descr.replace(/^[<>|=]/, '') : '');

/**
 * Whether the elements are bytes of which the file says no more.
 * @param {Descr} descr
 */
const isRaw = (descr) => /^V\d{1,9}$/.test(codeIn(descr));

/**
 * The dtype that the file itself names, if lanewise has it.
 * @param {Descr} descr
 */
export const typeOfDescr = (descr) =>
  isRaw(descr) ? undefined : ALL_TYPES.find((type) => codeOf(type) === codeIn(descr));

/**
 * Known for strings and dates too, but not for records or objects.
 * @param {Descr} descr
 */
export function elementBytesOf(descr) {
  const [, letter, count] = /^([biufcmMSUV])(\d{1,9})(\[\w+\])?$/.exec(codeIn(descr)) ?? [];
  return letter ? Number(count) * (letter === 'U' ? 4 : 1) : undefined;
}

/**
 * The rest of a sentence about a file that `typeOfDescr` finds no dtype for.
 * @param {Descr} descr
 */
export function whyUnreadable(descr) {
  if (typeof descr !== 'string') return 'holds a structured array; save each field as an array of its own';
  if (/^O\d*$/.test(codeIn(descr))) return 'holds a pickle of Python objects; save an array of a numeric dtype';
  if (isRaw(descr) || codeIn(descr) === 'f1') {
    return `holds ${quote(descr)}, raw elements as of bfloat16 or float8; say what they are with { dtypes }`;
  }
  return `holds ${quote(descr)}, a dtype that lanewise lacks; convert it with astype before saving`;
}

/**
 * @param {string} call
 * @param {Descr} descr
 * @param {Type | undefined} wanted
 */
function typeOfRawBytes(call, descr, wanted) {
  const width = elementBytesOf(descr);
  if (wanted && wanted.bytes === width) return wanted;
  const holds = `${call}: the file holds ${quote(String(descr))}, raw elements of ${width} bytes`;
  if (wanted) throw new TypeError(`${holds}, but ${wanted.name} takes ${wanted.bytes}; give a dtype of that width`);
  const example = width === 2 ? "{ dtype: 'bfloat16' }" : '{ dtype }';
  throw new TypeError(`${holds}; say what they are with ${example}`);
}

/**
 * @param {string} call
 * @param {Descr} descr
 * @param {Type | undefined} wanted What the caller says that the elements are.
 */
export function chooseType(call, descr, wanted) {
  if (isRaw(descr)) return typeOfRawBytes(call, descr, wanted);
  // ml_dtypes saves float8_e5m2 as f1, which does not say which float8 it is, and which NumPy itself cannot load.
  if (codeIn(descr) === 'f1') {
    if (wanted === TYPES.float8_e5m2) return wanted;
    throw new TypeError(
      `${call}: the file holds ${quote(String(descr))}; if ml_dtypes saved it, give its dtype as 'float8_e5m2'`,
    );
  }
  const type = typeOfDescr(descr);
  if (!type) throw new TypeError(`${call}: the file ${whyUnreadable(descr)}`);
  if (wanted && wanted !== type) {
    throw new TypeError(`${call}: dtype is ${wanted.name}, but the file holds ${type.name}; read it as it is and cast`);
  }
  return type;
}
