// A hash of each operation's results on fixed inputs, which must be the same in every engine and for both modules.
import * as lanewise from 'lanewise';
import { DTYPES, FLOATS, REALS } from './dtypes.js';
import { Hash } from './hash.js';
import { inputsFrom } from './inputs.js';

const COMPARISONS = ['equal', 'notEqual', 'less', 'lessEqual', 'greater', 'greaterEqual'];
const BINARY = ['pow', 'mul', 'add', 'sub', 'div', 'minimum', 'maximum', ...COMPARISONS];
const EXPONENTS = [2, 3, 0.5, -0.5, -1, -2, 2.2, -7, 0.3, 41.5];

const SHORT = 331;
/** Several blocks, and a tail. */
const MEDIUM = 20_011;
/** Enough for pows to build its tables, and for threads to share the work. */
const LONG = 270_001;

const isComplex = (dtype) => dtype.startsWith('complex');
const isExact = (dtype) => /int|bool/.test(dtype);

/** Whether the contract makes the call a TypeError. Any other error fails the digest. */
function isRefused(name, a, b) {
  if (COMPARISONS.includes(name)) return false;
  if ([a, b].includes('uint64') && [a, b].some((dtype) => dtype.startsWith('int'))) return true;
  if (name === 'sub') return a === 'bool' && b === 'bool';
  return ['pow', 'minimum', 'maximum'].includes(name) && [a, b].some(isComplex);
}

/** Yields `[label, ...arguments]`. A label starts with the name of an operation. */
function* shortCalls({ anyBits, edges, between }) {
  const samples = (dtype) => [anyBits(dtype, SHORT), edges(dtype, SHORT), between(dtype, SHORT, -9, 9)];
  for (const a of DTYPES) {
    const xs = samples(a);
    for (const b of DTYPES) {
      for (const [kind, y] of samples(b).entries()) {
        const x = xs[kind];
        for (const name of BINARY) {
          const isExtremeQuotient = name === 'div' && [a, b].some(isComplex) && kind < 2;
          if (!isRefused(name, a, b)) yield [isExtremeQuotient ? 'div, extreme complex' : name, x, y];
        }
        if (!isRefused('where', a, b)) yield ['where', edges('bool', SHORT), x, y];
        if (isComplex(a) && !isComplex(b)) continue;
        for (const rounding of ['trunc', 'nearest']) yield ['cast', x, b, { rounding }];
      }
    }
    if (!isComplex(a)) for (const x of xs) for (const exponent of EXPONENTS) yield ['pows', x, exponent];
  }
}

/** Plain values and the `dtype` option. */
function* adaptingCalls({ edges, between }) {
  for (const dtype of DTYPES) {
    const values = isExact(dtype) ? [1, 3, 5n] : [1, 2.2, -0, NaN, 1e-9, 5n];
    for (const x of [edges(dtype, SHORT), between(dtype, SHORT, -9, 9)]) {
      for (const name of BINARY.filter((name) => !isRefused(name, dtype, 'uint8'))) {
        if (name === 'div' && isComplex(dtype)) continue;
        for (const value of values)
          yield* [
            [name, x, value],
            [name, value, x],
          ];
        if (COMPARISONS.includes(name) || isComplex(dtype)) continue;
        for (const to of FLOATS)
          yield* [
            [name, x, 0.3, { dtype: to }],
            [name, x, edges('int32', 1), { dtype: to }],
          ];
      }
    }
  }
}

function* mediumCalls({ anyBits, edges, between }) {
  for (const dtype of DTYPES) {
    for (const x of [anyBits(dtype, MEDIUM), edges(dtype, MEDIUM)]) {
      const rows = { data: x.data, dtype, shape: [3000, 3], strides: [-1, 5000], offset: 3000 };
      yield ['abs', x];
      yield ['mul', rows, between(dtype, 3, 1, 9)];
      yield ['add', rows, between(dtype, 3000, 1, 9), { axis: 0 }];
      yield ['diff', x, { n: 2 }];
      yield ['diff', rows, { axis: 0 }];
      if (!REALS.includes(dtype)) continue;
      for (const flags of ['int32', 'int64']) yield ['adjacentDifference', x, { dtype: flags, prepend: 1 }];
      yield ['uniqueConsecutive', x, { inverse: true }];
    }
  }
}

function* longCalls({ anyBits, between }) {
  for (const dtype of FLOATS) {
    const exponents = between(dtype, LONG, -4, 4);
    for (const x of [anyBits(dtype, LONG), between(dtype, LONG, -1, 20)]) {
      yield ['pow', x, exponents];
      for (const exponent of EXPONENTS) yield ['pows', x, exponent];
    }
  }
}

/** From each label to its hash. */
export function computeDigest() {
  const hashes = {};
  for (const calls of [shortCalls, adaptingCalls, mediumCalls, longCalls]) {
    for (const [label, ...parameters] of calls(inputsFrom(1))) {
      const result = lanewise[label.split(',')[0]](...parameters);
      hashes[label] ??= new Hash();
      for (const tensor of result.data ? [result] : Object.values(result)) hashes[label].addTensor(tensor);
    }
  }
  return Object.fromEntries(Object.entries(hashes).map(([name, hash]) => [name, String(hash)]));
}
