// Random arguments for any kernel. A buffer is { dtype, data }, with just the room the contract gives; only the first
// `checked` bytes are compared, where that is set. { float } is a float parameter.
import { ALONG_BYTES, EXPONENT_TABLE_BYTES, INNER_ROWS, WINDOW_TABLE_BYTES } from '../../wasm/constants.js';
import { bytesOf, encode } from '../reference/dtypes.js';
import { randomValues } from '../reference/values.js';
import { selectCalls } from './select-calls.js';
import { pickCalls } from './pick-calls.js';
import { ALONG, BY_BITS, ELEMENTWISE } from './signatures.js';

const GRANULE = 16;
const COUNTS = [1, 16, 37, 1000];
const INDEX_MODE = 32;
const padded = (count) => Math.ceil(count / GRANULE) * GRANULE;

function makers(random) {
  const buffer = (dtype, length, values = randomValues(dtype, length, random)) => ({
    dtype,
    data: encode(dtype, values),
  });
  const repeated = (dtype, length, draw) => buffer(dtype, length, Array.from({ length }, draw));
  return { random, buffer, repeated, bytes: (length) => buffer('uint8', length) };
}

function stateOf(rows, length, width) {
  const data = new Int32Array(ALONG_BYTES / 4);
  data.set([rows, length, width, 0, length, 1]);
  return { dtype: 'int32', data, checked: 0 };
}

function* elementwiseCalls({ dtypes: [result, ...inputs], uniform }, { random, buffer }) {
  for (const count of COUNTS) {
    const mask = random.below(2 ** inputs.length) & uniform;
    const buffers = inputs.map((dtype, k) => {
      if (!((mask >> k) & 1)) return buffer(dtype, padded(count));
      return buffer(dtype, GRANULE, Array(GRANULE).fill(randomValues(dtype, 1, random)[0]));
    });
    yield [count, buffer(result, padded(count)), ...buffers, mask];
  }
}

/** Ordinary values too, with the tables of their exponents. */
function* powerCalls(name, { random, buffer, repeated }, tablesOf) {
  const [result, base, exponent] = ELEMENTWISE.get(name).dtypes;
  const sets = name.startsWith('pows')
    ? [2, 3, 0.5, -0.5, -1, -2, 1, 2.25, -30].map((y) => [y])
    : [[1.5], [1.5, 2, -3], [0.25, 4]];
  const count = 6000;
  for (const ys of sets) {
    const ordinary = randomValues(base, 64, random).filter((value) => Math.abs(value) > 1e-3 && Math.abs(value) < 1e3);
    const x = repeated(base, count, (_, i) =>
      i < 1024 ? randomValues(base, 1, random)[0] : Math.abs(random.pick(ordinary)),
    );
    const tables = [result === 'float32' ? tablesOf(ys) : tablesOf([Number(result === 'bfloat16')], 'fill_half_logs')];
    if (name === 'pows_float32') tables.push(tablesOf(ys, 'fill_window_tables'));
    for (const own of tables)
      yield [count, buffer(result, count), x, repeated(exponent, count, (_, i) => ys[i % ys.length]), own];
  }
}

function* alongCalls({ result, input, modes, reduces, takesFirst }, { buffer }) {
  for (const [rows, length, width] of [
    [1, 1, 1],
    [70, 8, 1],
    [9, 3, 1],
    [5, 3, 1],
    [21, 2, 1],
    [17, 4, 1],
    [2, 1000, 1],
    [1, 700, 3],
    [3, 5, 21],
    [1, 300, 9],
  ]) {
    for (const mode of modes) {
      const size = rows * length * width;
      const count = reduces ? rows * width : size;
      const checked = count * (mode & INDEX_MODE ? 4 : bytesOf(result));
      const out = { ...buffer(result, padded(count)), checked, ...(mode & INDEX_MODE && { dtype: 'int32' }) };
      const inputs = [
        buffer(input, padded(size) + (reduces ? GRANULE : 0)),
        ...(takesFirst ? [buffer('int32', 1)] : []),
      ];
      yield [count, out, ...inputs, stateOf(rows, length, width), mode];
    }
  }
}

/** Broadcast inputs have just the matrices that their repeats leave. */
function* productCalls(dtype, { random, buffer, repeated }) {
  const isFloat = dtype.startsWith('float');
  const modes = { int8: [5, 6, 9, 10], int64: [0], float32: [16, 64], float64: [0, 1, 8, 16, 64] }[dtype];
  // prettier-ignore
  const blocks = [[1, 1, 1, 1], [2, 5, 7, 1], [5, 2, 43, 1], [2, 1, 2051, 1], [2, 2, 131, 70], [1, 1, 3, 9]];
  for (const [inner, outer, length, width] of blocks) {
    for (const mode of modes) {
      const count = inner * outer * width;
      const repeats = [random.below(4), random.below(4)];
      const inputs = repeats.map((bits) => {
        const size = (bits & 1 ? 1 : inner) * (bits & 2 ? 1 : outer) * length * width + 16 / bytesOf(dtype);
        return isFloat && random.below(3) ? repeated(dtype, size, () => random.below(5) - 2) : buffer(dtype, size);
      });
      const state = stateOf(inner * outer, length, width);
      state.data[INNER_ROWS] = inner;
      yield [count, buffer(isFloat ? 'float64' : 'int64', count), ...inputs, state, mode, ...repeats];
    }
  }
}

/** Each is two axes of length, target stride and source stride, in elements. */
const MOVES = [
  [
    [37, 1, 1],
    [5, 40, 37],
  ],
  [
    [3, 1, 1],
    [100, 3, 4],
  ],
  [
    [3, 1, 1],
    [100, 4, 3],
  ],
  [
    [3, 1, 0],
    [100, 3, 1],
  ],
  [
    [37, 1, 0],
    [5, 37, 1],
  ],
  [
    [101, 1, 4],
    [3, 101, 1],
  ],
  [
    [97, 1, 2],
    [2, 100, 1],
  ],
  [
    [101, 1, 3],
    [1, 0, 0],
  ],
  [
    [3, 1, 101],
    [101, 3, 1],
  ],
  [
    [4, 1, 101],
    [101, 4, 1],
  ],
  [
    [19, 1, 30],
    [22, 19, 1],
  ],
];

function* moveCalls({ bytes }) {
  for (const size of [1, 2, 4, 8, 16]) {
    for (const axes of MOVES) {
      const [to, from] = [1, 2].map((side) => size * axes.reduce((span, axis) => span + (axis[0] - 1) * axis[side], 1));
      yield [
        bytes(to),
        bytes(from + 15),
        size,
        ...axes.flatMap(([length, a, b]) => [length, a * size, b * size]),
        1,
        0,
        0,
      ];
    }
  }
}

function otherCalls({ random, buffer, repeated, bytes }) {
  const flags = (count) => repeated('int32', padded(count), () => random.below(2));
  const size = () => bytesOf(random.pick(Object.values(BY_BITS)));
  const lookUps = [8, 16, 32].flatMap((index) =>
    [8, 16, 32, 64].map((entry) => [
      `look_up_${index}_${entry}`,
      (count) => [
        count,
        buffer(BY_BITS[entry], count),
        repeated(BY_BITS[index], count, () => random.below(200)),
        buffer(BY_BITS[entry], 200),
      ],
    ]),
  );
  return {
    ...Object.fromEntries(lookUps),
    ...selectCalls({ random, buffer, repeated, bytes }, padded),
    ...pickCalls({ random, buffer, repeated, bytes }),
    chain_float32: (count) => {
      const steps = [0, 1, 2, 3].reduce((code, k) => code | ((1 + random.below(8)) << (5 + 4 * k)), 0);
      const inputs = [0, 1, 2, 3, 4].map(() => buffer('float32', padded(count) + GRANULE));
      return [count, buffer('float32', padded(count)), ...inputs, steps | (random.below(16) << 1)];
    },
    lanewise_kernels_4: () => [],
    fill_half_logs: () => [{ dtype: 'float32', data: new Float32Array(3 << 14), checked: 1 << 17 }, random.below(2)],
    is_direct_exponent: () => [{ float: random.pick([2, 2.5]) }],
    // The two builds have different C libraries behind the tables.
    fill_exponent_tables: () => [
      { dtype: 'uint8', data: new Uint8Array(EXPONENT_TABLE_BYTES), checked: 0 },
      { float: random.pick([2.25, -30]) },
    ],
    fill_window_tables: () => [
      { dtype: 'uint8', data: new Uint8Array(WINDOW_TABLE_BYTES), checked: 0 },
      { float: random.pick([2.25, -30]) },
    ],
    repeat: (count, each = size()) => [count, bytes(padded(count) * each), bytes(16), each],
    spread: (count, each = size(), width = random.pick([1, 3])) => [
      count,
      bytes(count * 5 * width * each),
      bytes(count * width * each + 15),
      stateOf(count, 5, width),
      each,
    ],
    mean_of_words: (count) => [
      count,
      buffer('float64', count),
      buffer('int64', count),
      repeated('int64', count, () => BigInt(random.below(3) - 1)),
      buffer('uint32', 1, [7]),
    ],
    count_flags: (count) => [count, flags(count)],
    flagged_positions: (count) => [count, buffer('uint16', padded(count) + 8), flags(count)],
    measure_runs: (count) => [count, flags(count), flags(count), buffer('uint16', padded(count)), 5, 2],
    running_total: (count) => [count, flags(count), flags(count), 5],
  };
}

/** `tablesOf` gives the buffer of some exponents' tables. */
export function callsOf(name, random, tablesOf) {
  const make = makers(random);
  if (name === 'move') return [...moveCalls(make)];
  if (name.startsWith('dot_')) return [...productCalls(name.slice(4), make)];
  if (ALONG.has(name)) return [...alongCalls(ALONG.get(name), make)];
  if (!ELEMENTWISE.has(name)) return COUNTS.map((count) => otherCalls(make)[name](count));
  return [
    ...elementwiseCalls(ELEMENTWISE.get(name), make),
    ...(name.startsWith('pow') ? powerCalls(name, make, tablesOf) : []),
  ];
}
