// What the native tests give each kernel. The dtypes of the elementwise ones are those that the package declares.
import { listKernels } from '../../js/schedule/kernels.js';

export const BY_BITS = { 8: 'uint8', 16: 'uint16', 32: 'uint32', 64: 'uint64', 128: 'complex128' };

/** Every kernel's name, to its result's and inputs' dtypes, and the bits that its mask of uniform inputs may have. */
export const DECLARED = new Map(
  listKernels().flatMap(([stems, suffixes, signature, traits]) =>
    stems.split(' ').flatMap((stem) =>
      suffixes.split(' ').map((suffix) => {
        const dtypes = signature.replaceAll('T', BY_BITS[suffix] ?? suffix).split(' ');
        return [suffix ? `${stem}_${suffix}` : stem, { dtypes, uniform: traits?.takesMask ? traits.uniform : 0 }];
      }),
    ),
  ),
);

export const ELEMENTWISE = new Map([...DECLARED].filter(([, { dtypes }]) => dtypes.length > 1));

const CHANGES = [...DECLARED.keys()].filter((name) => name.startsWith('changes_'));

/** Those of along.h: the result's dtype, the input's, and the modes to try. */
export const ALONG = new Map([
  ['sum_float32', { result: 'float64', input: 'float32', modes: [0, 2, 128], reduces: true }],
  ['sum_float64', { result: 'float64', input: 'float64', modes: [0, 2, 128], reduces: true }],
  ['sum_int64', { result: 'int64', input: 'int64', modes: [0], reduces: true }],
  ['extreme_32', { result: 'int32', input: 'int32', modes: [0, 24, 52], reduces: true }],
  ['extreme_64', { result: 'int64', input: 'int64', modes: [0, 24, 52], reduces: true }],
  ['cumsum_float32', { result: 'float32', input: 'float32', modes: [0] }],
  ['cumsum_float64', { result: 'float64', input: 'float64', modes: [0] }],
  ['cumsum_int64', { result: 'int64', input: 'int64', modes: [0] }],
  ...CHANGES.map((name) => [name, { result: 'int32', input: name.slice(8), modes: [0], takesFirst: true }]),
]);
