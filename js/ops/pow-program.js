import { Program, sourceRoute } from '../runtime/program.js';
import { computeType } from '../tensor/dtypes.js';

/**
 * Halves cannot be narrowed from a float32 power, which would round twice, so each mix has a kernel of its own.
 * @param {import('../runtime/program.js').Source[]} sources
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {boolean} hasOneExponent
 */
export function powProgram([base, exponent], type, hasOneExponent) {
  const wide = computeType(type);
  let kernel = `pow_${type.name}`;
  let inputTypes = [type, type];
  if (hasOneExponent && base.via === type && wide.bytes === 4) {
    kernel = `pows_${type.name}`;
    inputTypes = [type, wide];
  } else if (base.via !== type || exponent.via !== type) {
    kernel = `pow_float32_to_${type.name}`;
    inputTypes = [wide, wide];
  }
  const before = [sourceRoute(base, inputTypes[0]), sourceRoute(exponent, inputTypes[1])];
  const program = new Program(before, kernel, [], type);
  // A look-up in the table of a half's powers is quicker than the copy to another thread.
  if (!type.isHalf || !kernel.startsWith('pows')) program.threadedInputBytes = inputTypes.map(({ bytes }) => bytes);
  return program;
}
