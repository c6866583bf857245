import { tensor } from 'lanewise';

const INTEGERS = ['int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'];
export const HALVES = ['float16', 'bfloat16'];
export const FLOATS = [...HALVES, 'float32', 'float64'];
export const REALS = ['bool', ...INTEGERS, ...FLOATS];
export const DTYPES = [...REALS, 'complex64', 'complex128'];

/** `of.int8([1, 2])` is a tensor of that dtype. */
export const of = Object.fromEntries(DTYPES.map((dtype) => [dtype, (values) => tensor(values, { dtype })]));

export const bytesPerElement = (dtype) => (dtype === 'bool' ? 1 : Number(dtype.match(/\d+/)) / 8);
