import { cast } from '../../js/dist/index.js';

const isEncoded = (dtype) => dtype.endsWith('float16') || dtype.startsWith('float8');
/** One unit in the last place. */
const HALF_TOLERANCES = { float16: 2 ** -10, bfloat16: 2 ** -7 };

function isWithin({ data }, expected, tolerance, slack) {
  const { dtype } = expected;
  const values = (array) =>
    isEncoded(dtype) && array instanceof expected.data.constructor
      ? cast({ data: array, dtype, shape: [array.length] }, 'float32').data
      : array;
  const [got, wanted] = [values(data), values(expected.data)];
  if (got.length !== wanted.length) return false;
  for (let i = 0; i < got.length; i++) {
    if (Object.is(got[i], wanted[i])) continue;
    if (!(Math.abs(Number(wanted[i]) - Number(got[i])) <= tolerance * Math.abs(Number(wanted[i])) + slack))
      return false;
  }
  return true;
}

/** A peer may be off by a relative `tolerance`, plus an absolute `slack`. */
export function agrees(result, expected, { tolerance, slack = 0 }) {
  const usual = expected.dtype.includes('int') ? 0 : (HALF_TOLERANCES[expected.dtype] ?? 1e-4);
  return isWithin(result, expected, tolerance ?? usual, slack);
}

export function assertSame(label, result, expected) {
  if (!isWithin(result, expected, 0, 0)) throw new Error(`${label}: the result differs`);
}
