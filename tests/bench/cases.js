// What is measured. `floors` are the least leads we accept over the fastest peer: [arrays, arena].
import { cast, tensor } from '../../js/dist/index.js';
import { seeded } from '../reference/random.js';
import { sizeOf } from '../reference/shapes.js';

const N = 1 << 20;

const random = seeded(1).unit;

/** Operands are made when their case runs, so that only one case's data is alive at a time. */
const operand =
  (value) =>
  (shape = [N], dtype = 'float32') =>
  () =>
    cast(tensor(Float64Array.from({ length: sizeOf(shape) }, value), { shape }), dtype);
const between = (low, high) => operand(() => low + (high - low) * random());
const whole = (low, high) => operand(() => low + Math.floor((high - low + 1) * random()));
const bases = between(0.01, 10);
const exponents = between(-3, 3);
const halfAre = (special) => operand(() => (random() < 0.5 ? special : 0.01 + 10 * random()));
const one = (value) => operand(() => value)([]);
const series = (dtype) => {
  let level = 0;
  return operand(() => (level += random() < 0.25 ? 1 : 0) % 1000)([N], dtype);
};

const row = (name, op, inputs, more) => ({ name, op, inputs, ...more });
const power = (name, x, y, more) => row(name, 'pow', [x, y], more);
const floors = (arrays, arena) => ({ floors: [arrays, arena] });
const bound = (more) => ({ isMemoryBound: true, ...more });
const RGB = [N / 4, 3];

const forHalves = (make) => [make('float16', floors), make('bfloat16', () => ({}))];

export const GROUPS = {
  pow: [
    power('pow float32, tensor ^ tensor', bases(), exponents(), floors(2, 3)),
    power('pow float32, [n,3] ^ [3]', bases(RGB), between(0.4, 2.4)([3]), floors(2, 3)),
    power('pow float32, [m,1] ^ [1,n]', bases([1024, 1]), exponents([1, 1024]), floors(2, 3)),
    power('pow float32 ^ 2.2', bases(), one(2.2), floors(3, 5)),
    power('pow float32 ^ 2.2, half zeros', halfAre(0)(), one(2.2), floors(3, 5)),
    power('pow float32 ^ 2', bases(), one(2), bound(floors(1, 3))),
    ...forHalves((t, least) => power(`pow ${t}, tensor ^ tensor`, bases([N], t), exponents([N], t), least(3, 4))),
    ...forHalves((t, least) => power(`pow ${t} ^ 2.2`, bases([N], t), one(2.2), least(6, 10))),
    power('pow float64, tensor ^ tensor', bases([N], 'float64'), exponents([N], 'float64')),
  ],
  others: [
    row('mul float32', 'mul', [bases(), bases()], bound(floors(1, 1))),
    row('mul float32, [n,3] × [3]', 'mul', [bases(RGB), bases([3])], bound(floors(2, 5))),
    ...forHalves((t, least) => row(`mul ${t}`, 'mul', [bases([N], t), bases([N], t)], bound(least(1.5, 2.5)))),
    row('adjacentDifference float32', 'adjacentDifference', [series('float32')], bound(floors(1.5, 8))),
    row('adjacentDifference int64', 'adjacentDifference', [series('int64')], bound(floors(1.5, 4))),
    row('cast float32 → float16', 'cast', [bases()], bound({ to: 'float16', ...floors(1, 2.5) })),
    row('cast float16 → float32', 'cast', [bases([N], 'float16')], bound({ to: 'float32', ...floors(1, 2.5) })),
    row('cast float32 → bfloat16', 'cast', [bases()], bound({ to: 'bfloat16', ...floors(1.5, 5) })),
    row('cast bfloat16 → float32', 'cast', [bases([N], 'bfloat16')], bound({ to: 'float32' })),
    row('diff float32', 'diff', [bases()], bound()),
    row('uniqueConsecutive int32', 'uniqueConsecutive', [series('int32')]),
  ],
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

const rgbOfRgba = () => ({ ...bases([N / 4, 4])(), shape: RGB, strides: [4, 1], offset: 0 });
const ties = operand(() => 4097 + 2 * Math.floor(800 * random()));
const constant = (value) => operand(() => value)();
const RANK_8 = [4, 8, 4, 8, 4, 8, 4, 8];

/** lanewise against itself: each row is shown as a multiple of its list's first. */
export const VARIATIONS = {
  'tensor exponent': [
    power('plain', bases(), exponents()),
    power('negative bases, whole exponents', between(-10, 10)(), whole(-4, 4)()),
    power('half zeros', halfAre(0)(), exponents()),
    power('half ones', halfAre(1)(), exponents()),
    power('half NaNs', halfAre(NaN)(), exponents()),
    power('overflow and underflow', bases(), between(-500, 500)()),
    power('subnormal results', between(0.5, 0.52)(), between(135, 149)()),
    power('small whole numbers', whole(0, 12)(), whole(0, 8)()),
    power('short inner axis, [n,3] ^ [n,1]', bases(RGB), exponents([N / 4, 1])),
    power('middle axis, [n,16,4] ^ [16,1]', bases([N / 64, 16, 4]), exponents([16, 1])),
    power('middle axis, [n,16,4] ^ [n,1,4]', bases([N / 64, 16, 4]), exponents([N / 64, 1, 4])),
    power(
      'rank 8, both broadcast',
      bases(RANK_8.map((length, axis) => (axis % 2 ? 1 : length))),
      exponents(RANK_8.map((length, axis) => (axis % 2 ? length : 1))),
    ),
    power('every power a tie', ties(), constant(2)),
    power('every power a hard case', constant(1 + 2 ** -23), constant(0.5)),
    power('0.99999 ^ up to 100,000', constant(0.99999), whole(0, 100_000)()),
    power('bases near 1, huge exponents', between(1, 1 + 2 ** -20)(), between(2 ** 24, 2 ** 26)()),
  ],
  'one exponent': [
    power('plain, 2.2', bases(), one(2.2)),
    power('negative bases, 5', between(-10, 10)(), one(5)),
    power('half NaNs', halfAre(NaN)(), one(2.2)),
    power('overflow and underflow', operand(() => 2 ** (200 * random() - 100))(), one(2.2)),
    power('small whole numbers, 4', whole(0, 100)(), one(4)),
    power('exponent 78.84', between(0.5, 1.5)(), one(78.84375)),
    power('RGB of RGBA', rgbOfRgba, one(2.2)),
    ...[3, 0.5, -0.5, -1, -2].map((y) => power(`exponent ${y}`, bases(), one(y))),
  ],
  arithmetic: ['mul', 'add', 'sub', 'div', 'minimum', 'maximum'].map((op) => row(op, op, [bases(), bases()])),
};

/** For a case that `varies`: the exponent of each call. The first is the one whose result is checked. */
export function exponentSequence(first) {
  let calls = 0;
  return () => first + (calls++ % 64) / 128;
}
