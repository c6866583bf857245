// Single calls, raced against the peers.
import { argumentsOf, AXES, CIRCULAR, DOMAINS, HALVES, power, REDUCTIONS, row } from './jobs.js';
import { bases, between, exponents, halfAre, N, one, RGB, series } from './operands.js';
import { SCORES } from './scores.js';

const HEADLINE = { isHeadline: true };
const bound = (more) => ({ isMemoryBound: true, ...more });

export const KERNELS = {
  pow: [
    power('pow float32, tensor ^ tensor', bases(), exponents(), HEADLINE),
    power('pow float32, [n,3] ^ [3]', bases(RGB), between(0.4, 2.4)([3])),
    power('pow float32, [m,1] ^ [1,n]', bases([1024, 1]), exponents([1, 1024])),
    power('pow float32 ^ 2.2', bases(), one(2.2), HEADLINE),
    power('pow float32 ^ 2.2, half zeros', halfAre(0)(), one(2.2)),
    power('pow float32 ^ 2', bases(), one(2), bound()),
    ...HALVES.map((t) =>
      power(`pow ${t}, tensor ^ tensor`, bases([N], t), exponents([N], t), { isHeadline: t === 'float16' }),
    ),
    ...HALVES.map((t) => power(`pow ${t} ^ 2.2`, bases([N], t), one(2.2))),
    power('pow float64, tensor ^ tensor', bases([N], 'float64'), exponents([N], 'float64')),
  ],
  others: [
    row('mul float32', 'mul', [bases(), bases()], bound(HEADLINE)),
    row('mul float32, [n,3] × [3]', 'mul', [bases(RGB), bases([3])], bound()),
    ...HALVES.map((t) => row(`mul ${t}`, 'mul', [bases([N], t), bases([N], t)], bound())),
    row('adjacentDifference float32', 'adjacentDifference', [series('float32')], bound()),
    row('adjacentDifference int64', 'adjacentDifference', [series('int64')], bound()),
    row('cast float32 → float16', 'cast', [bases()], bound({ to: 'float16', ...HEADLINE })),
    row('cast float16 → float32', 'cast', [bases([N], 'float16')], bound({ to: 'float32' })),
    row('cast float32 → bfloat16', 'cast', [bases()], bound({ to: 'bfloat16' })),
    row('cast bfloat16 → float32', 'cast', [bases([N], 'bfloat16')], bound({ to: 'float32' })),
    row('diff float32', 'diff', [bases()], bound()),
    row('uniqueConsecutive int32', 'uniqueConsecutive', [series('int32')]),
  ],
  functions: Object.entries(DOMAINS).map(([op, domain]) =>
    row(`${op} float32`, op, argumentsOf(op, between(...domain)), {
      slack: 5e-5, // jax-js's logarithms are off by up to 2e-5.
      isHeadline: ['exp', 'log', 'tanh', 'sigmoid', 'sin'].includes(op),
    }),
  ),
  'great angles': ['float32', 'float64'].flatMap((dtype) =>
    CIRCULAR.map((op) => row(`${op} ${dtype}, up to 10^6`, op, [between(-1e6, 1e6)([N], dtype)], { slack: 5e-5 })),
  ),
  'float64 functions': [...CIRCULAR, 'asin', 'acos', 'atan', 'erf', 'atan2', 'hypot'].map((op) =>
    row(
      `${op} float64`,
      op,
      argumentsOf(op, () => between(...DOMAINS[op])([N], 'float64')),
    ),
  ),
  reductions: REDUCTIONS.flatMap((op) =>
    AXES.map(({ name, shape, axis }) =>
      row(`${op} float32, ${name}`, op, [bases(shape)], {
        axis,
        only: 'JS loop',
        isHeadline: axis === undefined && ['sum', 'argmax'].includes(op),
      }),
    ),
  ),
  scores: SCORES,
  sizes: [
    power('pow float32, 16 elements', bases([16]), exponents([16])),
    ...[1000, 30000].flatMap((n) => [
      power(`pow float32, ${n} elements`, bases([n]), exponents([n])),
      power(`pow float32, ${n}, new exponent each call`, bases([n]), one(2.2), { varies: true }),
      power(`pow float16, ${n}, new exponent each call`, bases([n], 'float16'), one(2.2), { varies: true }),
    ]),
    power('pow float16, 70000, new exponent each call', bases([70000], 'float16'), one(2.2), { varies: true }),
  ],
};
