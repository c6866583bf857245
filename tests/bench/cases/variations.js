// lanewise against itself: each row is shown as a multiple of its list's first.
import { argumentsOf, AXES, CIRCULAR, DOMAINS, HALVES, power, REDUCTIONS, row } from './jobs.js';
import { bases, between, exponents, halfAre, N, one, operand, random, RGB, whole } from './operands.js';

const rgbOfRgba = () => ({ ...bases([N / 4, 4])(), shape: RGB, strides: [4, 1], offset: 0 });
const ties = operand(() => 4097 + 2 * Math.floor(800 * random()));
const constant = (value) => operand(() => value)();
const doubles = (make) => make([N], 'float64');
const FLOAT8 = ['float8_e4m3fn', 'float8_e5m2'];
const RANK_8 = [4, 8, 4, 8, 4, 8, 4, 8];

/** Huge terms that cancel leave no estimate of any sum along the axis good enough to round. */
function cancelling({ shape, axis }) {
  const step = axis === 0 ? shape[1] : 1;
  return operand((i) => [2 ** 60, random(), -(2 ** 60), random()][Math.floor(i / step) % 4])(shape);
}

/** Arguments that need the last resort, as the head of each function's source gives them. */
const HARDEST = {
  sin: [1.3012923461513014e31],
  tan: [3.6490213670629933e19],
  asin: [0.5321365594863892],
  atan: [0.06905200332403183],
  erf: [0.00018398030078969896],
  atan2: [3.0000007152557373, 8388611.0],
  hypot: [2 ** 24 - 1, 2 ** 13],
};

function slowInputs(op) {
  const within = (name, reach) => row(name, op, argumentsOf(op, between(-reach, reach)));
  return [
    within('usual', DOMAINS[op][1]),
    ...(CIRCULAR.includes(op) ? [within('up to 10^6', 1e6), within('up to 10^38', 1e38)] : []),
    within('subnormal', 1e-39),
    row(
      'half NaNs',
      op,
      argumentsOf(op, () => operand(() => (random() < 0.5 ? NaN : random()))()),
    ),
    row('every result a hard case', op, HARDEST[op].map(constant)),
  ];
}

export const VARIATIONS = {
  'tensor exponent': [
    power('float32 tensor ^ tensor', bases(), exponents()),
    ...HALVES.map((t) => power(t, bases([N], t), exponents([N], t))),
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
    power('float32 ^ 2.2', bases(), one(2.2)),
    power('negative bases, 5', between(-10, 10)(), one(5)),
    power('half NaNs', halfAre(NaN)(), one(2.2)),
    power('overflow and underflow', operand(() => 2 ** (200 * random() - 100))(), one(2.2)),
    power('small whole numbers, 4', whole(0, 100)(), one(4)),
    power('exponent 78.84', between(0.5, 1.5)(), one(78.84375)),
    power('RGB of RGBA', rgbOfRgba, one(2.2)),
    power('[n,3] ^ [3]', bases(RGB), between(0.4, 2.4)([3])),
    ...[0, 1, 2, 3, 4, 0.5, 1.5, -0.5, -1, -2].map((y) => power(`exponent ${y}`, bases(), one(y))),
  ],
  arithmetic: ['mul', 'add', 'sub', 'div', 'minimum', 'maximum'].map((op) => row(op, op, [bases(), bases()])),
  'float64 tensor exponent': [
    power('positive bases', doubles(bases), doubles(whole(-4, 4))),
    power('negative bases', doubles(between(-10, -0.01)), doubles(whole(-4, 4))),
    power('half zeros', doubles(halfAre(0)), doubles(whole(-4, 4))),
  ],
  'float64 one exponent': [
    power('positive bases ^ 5', doubles(bases), one(5)),
    power('negative bases', doubles(between(-10, -0.01)), one(5)),
    power('half zeros', doubles(halfAre(0)), one(5)),
  ],
  'float16 functions': [
    row('pows float16', 'pows', [bases([N], 'float16'), one(2.2)]),
    ...Object.entries(DOMAINS).map(([op, domain]) =>
      row(
        op,
        op,
        argumentsOf(op, () => between(...domain)([N], 'float16')),
      ),
    ),
  ],
  ...Object.fromEntries(Object.keys(HARDEST).map((op) => [`float32 ${op}`, slowInputs(op)])),
  'float64 sin': [10, 1e6, 1e300].map((reach) => row(`up to ${reach}`, 'sin', [doubles(between(-reach, reach))])),
  'cast from float32': ['float16', ...FLOAT8].map((to) => row(`to ${to}`, 'cast', [bases()], { to })),
  'cast to float32': ['float16', ...FLOAT8].map((t) => row(`from ${t}`, 'cast', [bases([N], t)], { to: 'float32' })),
  ...Object.fromEntries(
    REDUCTIONS.map((op) => [
      `${op} by axis`,
      AXES.map(({ name, shape, axis }) => row(name, op, [bases(shape)], { axis })),
    ]),
  ),
  ...Object.fromEntries(
    AXES.map(({ name, shape, axis }) => [
      `sum, ${name}`,
      [
        row('usual data', 'sum', [bases(shape)], { axis }),
        row('exact retry', 'sum', [cancelling({ shape, axis })], { axis }),
      ],
    ]),
  ),
};
