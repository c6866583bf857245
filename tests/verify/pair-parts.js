// The parts for atan2 and hypot.
import assert from 'node:assert/strict';
import * as lanewise from 'lanewise';
import { seeded } from '../reference/random.js';
import { combined, narrowed } from './kernels.js';
import { ANGLE_BATCHES, assertRounded, assertWithinUlps, closePairs } from './oracle.js';

const BATCH = 1 << 18;
const HALVES = ['float16', 'bfloat16'];

const halves = [Uint16Array.from({ length: BATCH }, (_, i) => i), new Uint16Array(BATCH)];
const words = [new Int32Array(BATCH), new Int32Array(BATCH)];
const floats = words.map(({ buffer }) => lanewise.tensor(new Float32Array(buffer)));

const check = (name, x, y) => assertRounded(name, x, y, lanewise[name](x, y));

/** In float32, and as plain numbers that give halves. */
function checkEveryFormat(name, x, y) {
  const results = combined(`${name}_for_halves`, x.data, y.data);
  for (const dtype of HALVES) assertRounded(name, x, y, narrowed(results, dtype));
  return check(name, x, y);
}

function checkList(name, pairs) {
  const [x, y] = [0, 1].map((k) => lanewise.tensor(Float32Array.from(pairs, (pair) => pair[k])));
  return checkEveryFormat(name, x, y);
}

function halfPairs(name, dtype, batch) {
  for (let k = 0; k < BATCH >> 16; k++) halves[1].fill(batch * (BATCH >> 16) + k, k << 16, (k + 1) << 16);
  return check(name, ...halves.map((bits) => lanewise.tensor(bits, { dtype })));
}

/** Any bits, and a second number that shares the top of their exponent field, or none of it. */
function randomFloats(batch) {
  const { word } = seeded(batch);
  const shared = [0, 0x70000000, 0x7c000000, 0x7f000000][batch % 4];
  const [x, y] = words;
  for (let i = 0; i < BATCH; i++) {
    x[i] = word();
    y[i] = (x[i] & shared) | (word() & ~shared);
  }
  return floats;
}

function randomDoubles(name, batch) {
  const random = seeded(batch);
  const sign = () => random.pick([1, -1]);
  const spread = [1, 8, 60, 1100][batch % 4];
  const [least, most] = batch % 3 ? [-1074, 1024] : [-1074, -1000];
  const x = new Float64Array(1 << 14).map(() => sign() * 2 ** random.between(least, most));
  const y = x.map((value) => sign() * value * 2 ** random.between(-spread, spread));
  return assertWithinUlps(name === 'atan2' ? 2 : 1, name, x, y, lanewise[name](x, y).data);
}

const isFloat = (value) => Math.fround(value) === value;
const divisor = (a, b) => (b === 0 ? a : divisor(b, a % b));
const TRIANGLE_BATCHES = 512;

/**
 * Every right triangle with whole sides, no common factor of 2, legs that are floats and a hypotenuse under 2^25.
 * Up to a power of two, those are the pairs whose length is exact or a tie. Each is tried at one random scale.
 */
function rightTriangles(batch) {
  const random = seeded(batch);
  const [x, y] = floats.map(({ data }) => data);
  let [count, filled] = [0, 0];
  const flush = () => {
    checkEveryFormat('hypot', ...[x, y].map((data) => lanewise.tensor(data.subarray(0, filled))));
    count += filled;
    filled = 0;
  };
  const scales = Float64Array.from({ length: 254 }, (_, k) => 2 ** (k - 149));
  for (let m = 2 + batch; m * m < 2 ** 25; m += TRIANGLE_BATCHES) {
    for (let n = 1 + (m % 2); n < m && m * m + n * n < 2 ** 25; n += 2) {
      if (divisor(m, n) !== 1) continue;
      for (let k = 1; k * (m * m + n * n) < 2 ** 25 && isFloat(k * (m * m - n * n)); k += 2) {
        const scale = scales[random.word() % scales.length];
        x[filled] = k * (m * m - n * n) * scale;
        y[filled] = k * 2 * m * n * scale;
        if (++filled === BATCH) flush();
      }
    }
  }
  flush();
  return count;
}

/** For a random x and a midpoint a little above it, the y that comes closest, if the length is then within 2^-50 of it. */
function nearTiesOfLength(batch) {
  const random = seeded(batch);
  const pairs = [];
  while (pairs.length < 1 << 9) {
    const x = 2 ** 23 + (random.word() >>> 9);
    const midpoint = x + 0.5 + (random.word() >>> (20 + (pairs.length % 12)));
    const rest = midpoint * midpoint - x * x;
    const y = Math.fround(Math.sqrt(rest));
    if (Math.abs(y * y - rest) > x * x * 2 ** -49) continue;
    const scale = 2 ** (random.below(230) - 126);
    pairs.push(pairs.length % 3 ? [x * scale, y * scale] : [-y * scale, x * scale]);
  }
  return checkList('hypot', pairs);
}

/** Tiny quotients that are exact, among them the ties of subnormals and of halves. The angle is just short of each. */
function exactQuotients(batch) {
  const random = seeded(batch);
  const pairs = Array.from({ length: 1 << 12 }, (_, i) => {
    const quotient =
      (2 * random.below(2 ** (1 + random.below(12))) + 1) * 2 ** (i % 2 ? -150 : random.below(125) - 150);
    const x = (1 + random.below(2 ** 11)) * 2 ** (1 + random.below(100));
    return [random.pick([1, -1]) * quotient * x, x];
  });
  return checkList('atan2', pairs);
}

/** The last resort of atan2 is good to 2^-96. */
const CLOSEST_PAIR = 2 ** -90;

function nearTiesOfAngle(batch) {
  const found = closePairs(batch);
  for (const { y, x, distance } of found) assert.ok(distance > CLOSEST_PAIR, `atan2(${y}, ${x}) is too hard`);
  const pairs = found.flatMap(({ y, x }) =>
    [1, 2 ** -120, 2 ** 70].flatMap((scale) => [y, -y].map((side) => [side * scale, x * scale])),
  );
  return checkList('atan2', pairs);
}

export const PAIR_PARTS = [
  ...['atan2', 'hypot'].flatMap((name) => [
    ...HALVES.map((dtype) => ({
      name: `${name}-${dtype}`,
      batches: 2 ** 32 / BATCH,
      run: (batch) => halfPairs(name, dtype, batch),
    })),
    {
      name: `${name}-float32-random`,
      batches: Math.ceil(1e9 / BATCH),
      run: (batch) => checkEveryFormat(name, ...randomFloats(batch)),
    },
    { name: `${name}-float64-random`, batches: 66, run: (batch) => randomDoubles(name, batch) },
  ]),
  { name: 'hypot-exact-cases', batches: TRIANGLE_BATCHES, run: rightTriangles },
  { name: 'hypot-near-ties', batches: 256, run: nearTiesOfLength },
  { name: 'atan2-near-ties', batches: ANGLE_BATCHES, run: nearTiesOfAngle },
  { name: 'atan2-exact-quotients', batches: 64, run: exactQuotients },
];
