// Each part is a number of batches that can run in any order. A batch returns how many results it checked.
import { abs, cast, mul, pow, pows, tensor } from 'lanewise';
import { seeded } from '../reference/random.js';
import { exactCases } from './exact-cases.js';
import { FLOAT8_PARTS } from './float8.js';
import { FUNCTION_PARTS } from './function-parts.js';
import { assertRounded, assertWithinUlps } from './oracle.js';
import { PAIR_PARTS } from './pair-parts.js';
import { PRODUCT_PARTS } from './products.js';

const BATCH = 1 << 20;
const SWEEP = 2 ** 32 / BATCH;
const HALVES = ['float16', 'bfloat16'];

const floats = (values) => tensor(Float32Array.from(values));
const everyHalf = (dtype) =>
  tensor(
    Uint16Array.from({ length: 1 << 16 }, (_, bits) => bits),
    { dtype },
  );

function floatRange(batch) {
  const bits = new Uint32Array(BATCH);
  for (let i = 0; i < BATCH; i++) bits[i] = batch * BATCH + i;
  return tensor(new Float32Array(bits.buffer));
}

/** A stretch of bases without a sign takes its logarithms from a table, and one with mixed signs computes them. */
function halfPairs(dtype, batch, mixesSigns = false) {
  const [x, y] = [new Uint16Array(BATCH), new Uint16Array(BATCH)];
  for (let i = 0; i < BATCH; i++) {
    x[i] = mixesSigns ? (i << 15) | ((i & 0xffff) >> 1) : i;
    y[i] = batch * 16 + (i >> 16);
  }
  return [x, y].map((bits) => tensor(bits, { dtype }));
}

const checkPow = (x, y) => assertRounded('pow', x, y, pow(x, y));
const checkPows = (x, y) => assertRounded('pow', x, floats([y]), pows(x, y));
const checkCast = (x, dtype) => assertRounded('mul', x, floats([1]), cast(x, dtype));

/** The ways to draw a base. Its exponent is then chosen to spread results over the whole range. */
const BASES = [
  (random) => 2 ** random.between(-149, 128),
  (random) => 2 ** random.between(-126, 128),
  (random) => 2 ** random.between(-8, 8),
  (random, batch) => 1 + random.between(-0.5, 1) * 2 ** -(batch % 23),
];

function randomPairs(batch, Floats, lowest, highest, draw) {
  const random = seeded(batch);
  const length = Floats === Float32Array ? BATCH : BATCH / 64;
  const [x, y] = [new Floats(length), new Floats(length)];
  for (let i = 0; i < length; i++) {
    x[i] = draw(random, batch);
    y[i] = random.between(lowest, highest) / Math.log2(x[i]);
  }
  return [tensor(x), tensor(y)];
}

function randomFloatPairs(batch) {
  // Modest results get the narrowest margins.
  const [x, y] = randomPairs(batch, Float32Array, ...(batch % 3 ? [-153, 130] : [-8, 8]), BASES[batch % 4]);
  if (batch % 7 > 0) return checkPow(x, y);
  return checkPow(floats(x.data.map((base, i) => (i % 2 ? -base : base))), floats(y.data.map(Math.round)));
}

function randomExponent(batch) {
  const random = seeded(batch);
  const x = floats(new Float32Array(BATCH).map(() => random.pick([1, 1, -1]) * 2 ** random.between(-126, 128)));
  return checkPows(
    x,
    Math.fround([random.between(-3, 5.5), 2 ** random.between(-149, 0), (batch % 13) - 6][batch % 3]),
  );
}

/** Only long calls whose bases all lie from 2^-24 to 2^16 use the largest table. Every other batch meets each step's middle. */
function windowPowers(batch) {
  const random = seeded(batch);
  const bits = new Uint32Array(BATCH).map(() => (103 << 23) + random.below(40 << 23));
  const x = new Float32Array((batch % 2 ? bits : bits.map((own) => (own & -0x4000) + 0x1ff8 + (own & 15))).buffer);
  const y = [random.between(-1.2, 3.2), 2 ** random.between(-20, 0), random.pick([1.5, 2.5, 0.75, 1.25, 0.25])];
  return checkPows(floats(x), Math.fround(y[batch % 3]));
}

function halvesWithFloats(dtype, batch) {
  const random = seeded(batch);
  const value = Math.fround(random.pick([1, -1]) * 2 ** random.between(-8, 6));
  const halves = everyHalf(dtype);
  // The third call reads the table of every result.
  const counts = [1, 2, 3].map(() => checkPows(halves, value));
  return counts[0] + assertRounded('pow', floats([value]), halves, pow(value, halves));
}

/** The same bases, at the start of a call that is long enough for the largest table. */
function checkLongPows(bases, y) {
  const x = new Float32Array(bases.length + (1 << 17)).fill(1);
  x.set(bases);
  assertRounded('pow', floats(bases), floats([y]), tensor(pows(x, y).data.subarray(0, bases.length)));
}

let exact;
const EXACT_BATCHES = 64;

function exactPowers(batch) {
  let count = 0;
  for (const { bases, exponent } of (exact ??= exactCases()).filter((_, i) => i % EXACT_BATCHES === batch)) {
    const signed = Number.isInteger(exponent) ? [...bases, ...bases.map((base) => -base)] : bases;
    const x = floats(signed);
    count += checkPow(x, floats(signed.map(() => exponent)));
    // A long call builds the exponent's tables, which normal bases then use.
    pows(new Float32Array(1 << 15).fill(1), exponent);
    checkPows(x, exponent);
    checkPows(floats(signed.filter((base) => Math.abs(base) >= 2 ** -126)), exponent);
    const usual = bases.filter((base) => base >= 2 ** -24 && base < 2 ** 16);
    if (usual.length > 0 && Math.abs(exponent) < 4) checkLongPows(usual, exponent);
  }
  return count;
}

const DOUBLE_BASES = [
  (random) => 2 ** random.between(-1074, 1024),
  BASES[2],
  (random) => 1 + random.between(-1, 1) / 100,
  (random, batch) => 1 + random.between(-0.5, 1) * 2 ** -(batch % 51),
];

function doublePowers(batch) {
  const [x, y] = randomPairs(batch, Float64Array, -1080, 1030, DOUBLE_BASES[batch % 4]);
  return assertWithinUlps(1, 'pow', x.data, y.data, pow(x, y).data);
}

function doubleMagnitudes(batch) {
  const random = seeded(batch);
  const re = new Float64Array(BATCH / 16).map(() => 2 ** random.between(-1074, 1024));
  const im = re.map((part) => -part * 2 ** (random.between(-1, 1) ** 3) * 2 ** -random.pick([0, 0, 12, 27]));
  const parts = new Float64Array(2 * re.length).map((_, i) => (i % 2 ? im : re)[i >> 1]);
  return assertWithinUlps(1, 'hypot', re, im, abs(tensor(parts, { dtype: 'complex128' })).data);
}

const part = (name, batches, run) => ({ name, batches, run });

export const PARTS = [
  { ...part('exact-cases', EXACT_BATCHES, exactPowers), isNeverSampled: true },
  part('pow-float32-random', 954, randomFloatPairs),
  part('pows-float32-random', 300, randomExponent),
  part('pows-float32-window', 954, windowPowers),
  ...HALVES.flatMap((dtype) => [
    part(`pow-${dtype}`, SWEEP, (batch) => checkPow(...halfPairs(dtype, batch))),
    part(`pow-${dtype}-mixed-signs`, SWEEP, (batch) => checkPow(...halfPairs(dtype, batch, true))),
    part(`pows-${dtype}-random`, 1000, (batch) => halvesWithFloats(dtype, batch)),
    part(`mul-${dtype}`, SWEEP, (batch) => {
      const pair = halfPairs(dtype, batch);
      return assertRounded('mul', ...pair, mul(...pair));
    }),
    part(`cast-to-${dtype}`, SWEEP, (batch) => checkCast(floatRange(batch), dtype)),
    part(`cast-from-${dtype}`, 1, () => checkCast(everyHalf(dtype), 'float32')),
  ]),
  ...[2, 3, 4, 0.5, -0.5, -1, -2, 2.2, 1 / 2.4].map((y) =>
    part(`pows-float32-to-${y.toFixed(2)}`, SWEEP, (batch) => checkPows(floatRange(batch), y)),
  ),
  part('pow-float32-to-1', SWEEP / 2, (batch) => checkPow(floatRange(batch), tensor(new Float32Array(BATCH).fill(1)))),
  part('pow-float64-random', 612, doublePowers),
  part('abs-complex128-random', 153, doubleMagnitudes),
  ...FLOAT8_PARTS,
  ...PRODUCT_PARTS,
  ...FUNCTION_PARTS,
  ...PAIR_PARTS,
];
