// Bitwise logic and shifts.
import { converted } from '../schedule/casts.js';
import { kernelOf } from '../schedule/kernels.js';
import { TYPES } from '../tensor/dtypes.js';
import { Parameter } from './form.js';
import { adapted, align, arithmeticType, combined, constant, workingType } from './promotion.js';

/** @type {import('./call.js').Family<{ kernel: string, signedKernel?: string, isShift?: boolean }>} With one operand, the other is all ones. */
export const BITWISE = {
  names: ['x', 'y'],
  options: ['out', 'dtype', 'axis'],
  build({ call, names, kernel, signedKernel = kernel, isShift }, inputs, { dtype, axis }) {
    const met = arithmeticType(call, inputs, dtype);
    if (!met.isExact) {
      throw new TypeError(
        `${call}: ${met.name} is not supported; pass integers, or for plain numbers a dtype such as 'int32'`,
      );
    }
    const type = isShift && met === TYPES.bool ? TYPES.int8 : met;
    const own = workingType(call, inputs, type);
    const pair = inputs.map((input, k) =>
      converted(
        input instanceof Parameter ? adapted(call, names[k], input, own, 'pass a wider integer dtype') : input,
        own,
      ),
    );
    pair[1] ??= constant(own, own === TYPES.bool ? 1 : own.bytes === 8 ? -1n : -1);
    align(call, pair, axis);
    return converted(
      combined(call, kernelOf(own.kind === 'int' ? signedKernel : kernel, own.bytes * 8), own, pair),
      type,
    );
  },
};
