// A .npy file is a magic string, a version, a length, a Python dict of that length, and the elements.
import { ALL_TYPES, TYPES } from '../tensor/dtypes.js';
import { quote } from './header-fields.js';

/** @typedef {import('../tensor/dtypes.js').Type} Type */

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

/**
 * @param {string} descr
 * @param {number} width
 * @param {Type | undefined} wanted
 */
function typeOfRawBytes(descr, width, wanted) {
  if (wanted?.bytes === width) return wanted;
  const holds = `readNpy: the file holds ${quote(descr)}, raw elements of ${width} bytes`;
  if (wanted) throw new TypeError(`${holds}, but ${wanted.name} takes ${wanted.bytes}; give a dtype of that width`);
  const example = width === 2 ? "{ dtype: 'bfloat16' }" : '{ dtype }';
  throw new TypeError(`${holds}; say what they are with ${example}`);
}

/**
 * @param {string} descr Such as `<f4`.
 * @param {Type | undefined} wanted The caller's dtype option.
 */
export function typeOfDescr(descr, wanted) {
  const code = descr.replace(/^[<>|=]/, '');
  if (/^V\d{1,9}$/.test(code)) return typeOfRawBytes(descr, Number(code.slice(1)), wanted);
  if (/^O\d*$/.test(code)) {
    throw new TypeError('readNpy: the file holds a pickle of Python objects; save an array of a numeric dtype');
  }
  const type = ALL_TYPES.find((candidate) => codeOf(candidate) === code);
  if (!type) {
    throw new TypeError(
      `readNpy: the file holds ${quote(descr)}, a dtype that lanewise lacks; convert it with astype before saving`,
    );
  }
  if (wanted && wanted !== type) {
    throw new TypeError(`readNpy: dtype is ${wanted.name}, but the file holds ${type.name}; read it as it is and cast`);
  }
  return type;
}
