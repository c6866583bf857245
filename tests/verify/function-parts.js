// The parts for exp, log and their family.
import * as lanewise from 'lanewise';
import { seeded } from '../reference/random.js';
import { mapped, narrowed } from './kernels.js';
import { assertRounded, assertWithinUlps, FUNCTIONS } from './oracle.js';

const BATCH = 1 << 18;
const HALVES = ['float16', 'bfloat16'];
const bits = new Uint32Array(BATCH);
const floats = lanewise.tensor(new Float32Array(bits.buffer));
const out = new Float32Array(BATCH);

function floatRange(batch) {
  for (let i = 0, first = (batch * BATCH) | 0; i < BATCH; i++) bits[i] = first + i;
  return floats;
}

const check = (name, x, result) => assertRounded(name, x, x, result);

// Short calls compute each result, and long ones come to read a table.
function everyHalf(name, dtype) {
  const lengths = [1 << 8, 1 << 16, 1 << 20];
  for (const length of lengths) {
    for (let first = 0; first < 1 << 16; first += length) {
      const x = lanewise.tensor(
        Uint16Array.from({ length }, (_, i) => first + i),
        { dtype },
      );
      check(name, x, lanewise[name](x));
    }
  }
  return 1 << 16;
}

// A plain number beside a half dtype is held as float32, so any float32 can be an argument.
function floatsToHalves(name, batch) {
  const x = floatRange(batch);
  const results = mapped(`${name}_for_halves`, x.data);
  return HALVES.reduce((count, dtype) => count + check(name, x, narrowed(results, dtype)), 0);
}

const DOUBLES = [
  (random) => random.pick([1, -1]) * 2 ** random.between(-1074, 1024),
  (random) => random.pick([1, -1]) * 2 ** random.between(-60, 11),
  (random) => random.between(-1080, 1030),
  (random) => random.between(-2, 2),
  (random) => random.between(-0.2, 0.2),
  (random) => random.pick([1, -1]) + random.between(-1, 1) * 2 ** -random.below(53),
];

function randomDoubles(name, batch) {
  const random = seeded(batch);
  const x = new Float64Array(1 << 14).map(() => DOUBLES[batch % DOUBLES.length](random));
  return assertWithinUlps(['tanh', 'sigmoid'].includes(name) ? 3 : 1, name, x, x, lanewise[name](x).data);
}

export const FUNCTION_PARTS = FUNCTIONS.flatMap((name) => [
  {
    name: `${name}-float32`,
    batches: 2 ** 32 / BATCH,
    run: (batch) => check(name, floatRange(batch), lanewise[name](floats, { out })),
  },
  ...HALVES.map((dtype) => ({ name: `${name}-${dtype}`, batches: 1, run: () => everyHalf(name, dtype) })),
  { name: `${name}-float32-to-halves`, batches: 2 ** 32 / BATCH, run: (batch) => floatsToHalves(name, batch) },
  { name: `${name}-float64-random`, batches: 66, run: (batch) => randomDoubles(name, batch) },
]);
