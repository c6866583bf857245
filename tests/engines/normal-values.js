// Calls on normal numbers of every size, most of them near the least, where a step on the way may be subnormal.
// A host that flushes subnormals to zero must still give the usual result wherever that is normal too.
import * as lanewise from 'lanewise';
import { FLOATS, isComplex, partsOf, realOf } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';

const { cast, tensor } = lanewise;
const ROWS = 4000;
const UNARY =
  'exp exp2 expm1 log log2 log10 log1p sqrt tanh sigmoid sin cos tan asin acos atan erf abs neg sign floor ceil round'.split(
    ' ',
  );
const BINARY = 'add sub mul div pow floorDiv mod minimum maximum atan2 hypot'.split(' ');
const leastNormal = (dtype) => 2 ** (1 - FLOATS[realOf(dtype)][1]);

function normals(dtype, shape, random) {
  const [bits, top] = FLOATS[realOf(dtype)];
  const exponents = [
    () => 1 - top + random.below(3),
    () => 1 - top + random.below(Math.min(2 * bits, top)),
    () => random.below(bits) - (top >> 1) - (bits >> 1),
    () => random.below(2 * top) + 1 - top,
    () => top - 1 - random.below(3),
    () => random.below(14) - 4,
  ];
  const draw = () =>
    random.pick([1, 1, -1]) *
    random.pick([1, 1.5, random.between(1, 2), random.between(1, 2)]) *
    2 ** random.pick(exponents)();
  const parts = Float64Array.from({ length: shape.reduce((a, b) => a * b) * partsOf(dtype) }, draw);
  const { data } = cast(tensor(parts, { dtype: isComplex(dtype) ? 'complex128' : 'float64' }), dtype);
  return { data, dtype, shape };
}

/** Each is `[name, ...arguments]`, where row i of the result comes from row i of each tensor. */
export function normalCalls() {
  const random = seeded(1);
  const calls = [];
  for (const dtype of Object.keys(FLOATS)) {
    const [x, y, rows] = [[ROWS], [ROWS], [ROWS, 3]].map((shape) => normals(dtype, shape, random));
    calls.push(...UNARY.map((name) => [name, x]), ...BINARY.map((name) => [name, x, y]));
    calls.push(...[2, 3, -1, -2, 0.5, -0.5, 2.2, -7].map((exponent) => ['pow', x, exponent]));
    calls.push(...Object.keys(FLOATS).map((to) => ['cast', x, to]));
    calls.push(['vecdot', rows, normals(dtype, [ROWS, 3], random)]);
    calls.push(...['sum', 'mean', 'max'].map((name) => [name, rows, { axis: 1 }]));
  }
  for (const dtype of ['complex64', 'complex128']) {
    const [x, y] = [0, 1].map(() => normals(dtype, [ROWS], random));
    calls.push(['abs', x], ...['add', 'mul', 'div'].map((name) => [name, x, y]));
  }
  return calls;
}

export function resultOf([name, ...args]) {
  const { data, dtype, shape } = lanewise[name](...args);
  return { data, dtype, shape };
}

export const flushesSubnormals = () => lanewise.add(new Float32Array(Uint32Array.of(1).buffer), 0).data[0] === 0;

/**
 * A complex product or quotient is rounded in several steps. Where one is subnormal, a host that flushes takes another
 * way to the result, so each host may be off by the formula's bound, relative to the size of the terms of that part.
 */
function slackOf([name, x, y], at) {
  if (!isComplex(x.dtype) || !['mul', 'div'].includes(name)) return 0;
  const re = at - (at % 2);
  // In logarithms, which cannot overflow.
  const [a, b, c, d] = [x.data[re], x.data[re + 1], y.data[re], y.data[re + 1]].map((v) => Math.log2(Math.abs(v)));
  const norm = name === 'div' ? 2 * Math.max(c, d) : 0;
  const terms = at === re ? [a + c, b + d] : [a + d, b + c];
  const roundings = name === 'div' ? 24 : 4;
  return terms.reduce((sum, term) => sum + roundings * 2 ** (term - norm - FLOATS[realOf(x.dtype)][0]), 0);
}

/** One line for each call whose result in the other host differs from this one's where that is normal. */
export function differences(calls, theirs, flushes) {
  return calls.flatMap((call, k) => {
    const ours = resultOf(call);
    const [right, got] = [ours, theirs[k]].map((result) => tensor(result).toArray().flat());
    const isNormal = (value) => Math.abs(value) > leastNormal(ours.dtype);
    const isRight = (i) => got[i] === right[i] || (flushes && Math.abs(got[i] - right[i]) <= slackOf(call, i));
    const wrong = [...right.keys()].filter((i) => isNormal(right[i]) && !isRight(i));
    if (wrong.length === 0) return [];
    const error = (i) => Math.abs(got[i] / right[i] - 1) || Infinity;
    const at = wrong.reduce((worst, i) => (error(i) > error(worst) ? i : worst));
    const row = Math.floor(at / partsOf(ours.dtype));
    const args = call.slice(1).map((arg) => JSON.stringify(arg.data ? tensor(arg).toArray()[row] : arg));
    return `${call[0]} of ${call[1].dtype}, ${wrong.length} times, as (${args.join(', ')}): ${got[at]}, not ${right[at]}`;
  });
}
