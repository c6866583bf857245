// A hash of each operation's results on fixed inputs, which must be the same in every engine and for both modules.
import * as lanewise from 'lanewise';
import { assembleCalls } from './assemble-calls.js';
import { DTYPES, FLOATS, REALS } from './dtypes.js';
import { everySizeCalls } from './function-digest.js';
import { Hash } from './hash.js';
import { inputsFrom } from './inputs.js';
import { canvasCalls, integerCalls } from './integer-calls.js';
import { selectCalls } from './select-calls.js';

const COMPARISONS = ['equal', 'notEqual', 'less', 'lessEqual', 'greater', 'greaterEqual'];
const BINARY = ['pow', 'mul', 'add', 'sub', 'div', 'minimum', 'maximum', ...COMPARISONS];
const EXPONENTS = [2, 3, 0.5, -0.5, -1, -2, 2.2, -7, 0.3, 41.5];

const SHORT = 331;
/** Several blocks, and a tail. */
const MEDIUM = 20_011;
/** Enough for pows to build its tables, and for threads to share a pow of two tensors. */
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

const FUNCTIONS = ['exp', 'exp2', 'expm1', 'log', 'log2', 'log10', 'log1p', 'sqrt', 'tanh', 'sigmoid'];

function* functionCalls({ anyBits, edges, between }) {
  for (const dtype of REALS) {
    const length = FLOATS.includes(dtype) ? MEDIUM : SHORT;
    for (const x of [anyBits(dtype, length), edges(dtype, SHORT), between(dtype, length, -9, 9)]) {
      for (const name of [...FUNCTIONS, 'floor', 'ceil', 'round']) yield [name, x];
      if (dtype !== 'bool') for (const name of ['neg', 'sign']) yield [name, x];
      for (const name of ['floorDiv', 'mod']) yield [name, x, edges(dtype, x.size)];
      yield ['clamp', x, 1, edges(dtype, 1)];
    }
  }
  for (const dtype of ['float8_e4m3fn', 'float8_e5m2']) {
    for (const saturate of [false, true])
      yield ['cast, float8', between('float32', MEDIUM, -500, 500), dtype, { saturate }];
  }
}

function* axisCalls({ anyBits, edges, between }) {
  for (const dtype of DTYPES) {
    for (const [draw, shape] of [
      [anyBits, [7, 5, 9]],
      [edges, [7, 5, 9]],
      [between, [3, 13_001, 3]],
    ]) {
      const x = lanewise.reshape(draw(dtype, shape[0] * shape[1] * shape[2], -9, 9), shape);
      const names = ['sum', 'mean', 'cumsum', ...(isComplex(dtype) ? [] : ['max', 'min', 'argmax', 'argmin'])];
      for (const name of names) for (const axis of [undefined, 0, 1, 2]) yield [name, x, { axis }];
      yield ['take', x, [2, -1, 0], { axis: 1 }];
      yield ['takeAlongAxis', x, [[[2, -1, 0]], ...Array(shape[0] - 1).fill([[1, 1, -3]])]];
      yield ['put', lanewise.cast(x, dtype), [5, -1, 5], lanewise.take(x, [0, 1, 2])];
      yield ['slice', x, [null, null, -2], 1];
      yield ['transpose', x, [2, 0, 1]];
      yield ['reshape', lanewise.transpose(x), [-1]];
    }
  }
}

function* productCalls({ anyBits, edges, between }) {
  for (const dtype of REALS) {
    for (const draw of [anyBits, edges, between]) {
      const x = lanewise.reshape(draw(dtype, 7 * 43, -9, 9), [7, 43]);
      yield ['vecdot', x, draw(dtype, 43, -9, 9)];
      yield ['vecdot', x, x, { axis: 0 }];
      for (const to of FLOATS) yield ['vecdot', x, between('float32', 43, -9, 9), { dtype: to }];
    }
    yield ['vecdot', between(dtype, 2 * MEDIUM, -9, 9), between(dtype, 2 * MEDIUM, -9, 9)];
  }
}

function* fusedCalls({ anyBits, between }) {
  const { cast, div, exp, max, mul, pow, reshape, sub, sum } = lanewise;
  const toBytes = (x) => cast(mul(pow(x, 0.45), 255), 'uint8', { rounding: 'nearest' });
  const softmax = (x) => {
    const powers = exp(sub(x, max(x, { axis: -1, keepdims: true })));
    return div(powers, sum(powers, { axis: -1, keepdims: true }));
  };
  const calls = [
    [toBytes, between('float32', LONG, 0, 1)],
    [toBytes, anyBits('float16', LONG)],
    [softmax, reshape(between('float32', 300 * 901, -9, 9), [300, 901])],
  ];
  for (const label of ['fuse', 'compile']) for (const call of calls) yield [label, ...call];
}

const CALLS = [
  shortCalls,
  adaptingCalls,
  mediumCalls,
  longCalls,
  functionCalls,
  axisCalls,
  productCalls,
  fusedCalls,
  integerCalls,
  canvasCalls,
  assembleCalls,
  selectCalls,
];
const TRACED = {
  fuse: (formula, x) => lanewise.fuse(formula)(x),
  compile: (formula, x) => lanewise.compile(formula)(x),
};

/** From each label to its hash. */
export function computeDigest() {
  const hashes = {};
  for (const calls of [...CALLS, everySizeCalls]) {
    for (const [label, ...parameters] of calls(inputsFrom(1))) {
      const result = (TRACED[label] ?? lanewise[label.split(',')[0]])(...parameters);
      hashes[label] ??= new Hash();
      for (const tensor of result.shape ? [result] : Object.values(result))
        hashes[label].addTensor(lanewise.tensor(tensor));
    }
  }
  return Object.fromEntries(Object.entries(hashes).map(([name, hash]) => [name, String(hash)]));
}
