// The parts for the functions of one number.
import * as lanewise from 'lanewise';
import { besideQuarterTurns } from '../reference/angles.js';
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

/** What a function's result is multiplied by when its argument changes sign. */
const PARITIES = { sin: -1, cos: 1, tan: -1, asin: -1, atan: -1, erf: -1, tanh: -1 };
const negated = new Float32Array(BATCH);

/** Holds the results for the negatives of the current range against those that were judged, which is cheaper. */
function checkMirrored(name, compute, results) {
  const parity = PARITIES[name];
  if (!parity) return 0;
  const x = floats.data;
  for (let i = 0; i < BATCH; i++) negated[i] = -x[i];
  const mirrored = compute(negated);
  for (let i = 0; i < BATCH; i++) {
    const expected = parity * results[i];
    if ((mirrored[i] === expected && expected !== 0) || Object.is(mirrored[i], expected)) continue;
    throw new Error(`misrounded: float32 ${name}(${-x[i]}) gave ${mirrored[i]}`);
  }
  return BATCH;
}

const batchesOf = (name) => 2 ** (PARITIES[name] ? 31 : 32) / BATCH;

function everyFloat(name, batch) {
  const count = check(name, floatRange(batch), lanewise[name](floats, { out }));
  return count + checkMirrored(name, (x) => lanewise[name](x, { out: x }).data, out);
}

// A plain number beside a half dtype is held as float32, so any float32 can be an argument.
function floatsToHalves(name, batch) {
  const compute = (x) => mapped(`${name}_for_halves`, x);
  const results = compute(floatRange(batch).data);
  for (const dtype of HALVES) check(name, floats, narrowed(results, dtype));
  out.set(results);
  return HALVES.length * (BATCH + checkMirrored(name, compute, out));
}

const DOUBLES = [
  (random) => random.pick([1, -1]) * 2 ** random.between(-1074, 1024),
  (random) => random.pick([1, -1]) * 2 ** random.between(-60, 11),
  (random) => random.between(-1080, 1030),
  (random) => random.between(-2, 2),
  (random) => random.between(-0.2, 0.2),
  (random) => random.pick([1, -1]) + random.between(-1, 1) * 2 ** -random.below(53),
];

const ULPS = { tanh: 3, sigmoid: 3, erf: 2 };

function randomDoubles(name, batch) {
  const random = seeded(batch);
  const x = new Float64Array(1 << 14).map(() => DOUBLES[batch % DOUBLES.length](random));
  return assertWithinUlps(ULPS[name] ?? 1, name, x, x, lanewise[name](x).data);
}

/** The greatest float32 angle that is reduced the short way, and how many share that choice. */
const NEAR_BITS = 0x49800000;
const NEIGHBOURS = 256;
const NEAR_BATCHES = NEAR_BITS / BATCH + 1;

// One huge angle sends its neighbours the long way too. Each angle is such a neighbour in one of two calls.
function besideHugeAngles(name, batch) {
  const resultsAround = (x, place) => {
    out.set(x);
    for (let i = place; i < BATCH; i += NEIGHBOURS) out[i] = 1e30;
    return mapped(`${name}_float32`, out);
  };
  const compute = (x) => {
    const results = resultsAround(x, 0).slice();
    const others = resultsAround(x, 1);
    for (let i = 0; i < BATCH; i += NEIGHBOURS) results[i] = others[i];
    return results;
  };
  const results = compute(floatRange(batch).data);
  return check(name, floats, lanewise.tensor(results)) + checkMirrored(name, compute, results);
}

function doublesBesideQuarterTurns(name, batch) {
  const x = Float64Array.from(besideQuarterTurns(batch));
  return assertWithinUlps(1, name, x, x, lanewise[name](x).data);
}

const REDUCTION_PARTS = ['sin', 'cos', 'tan'].flatMap((name) => [
  { name: `${name}-float32-beside-huge`, batches: NEAR_BATCHES, run: (batch) => besideHugeAngles(name, batch) },
  { name: `${name}-float64-quarter-turns`, batches: 1024, run: (batch) => doublesBesideQuarterTurns(name, batch) },
]);

export const FUNCTION_PARTS = FUNCTIONS.flatMap((name) => [
  {
    name: `${name}-float32`,
    batches: batchesOf(name),
    run: (batch) => everyFloat(name, batch),
  },
  ...HALVES.map((dtype) => ({ name: `${name}-${dtype}`, batches: 1, run: () => everyHalf(name, dtype) })),
  { name: `${name}-float32-to-halves`, batches: batchesOf(name), run: (batch) => floatsToHalves(name, batch) },
  { name: `${name}-float64-random`, batches: 66, run: (batch) => randomDoubles(name, batch) },
]).concat(REDUCTION_PARTS);
