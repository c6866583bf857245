// Size costs time in proportion, and no memory.
import assert from 'node:assert/strict';
import { pow, tensor } from 'lanewise';

const MIB = 2 ** 20;
const PERIOD = 4001;

function repeating(length) {
  const data = new Float32Array(length);
  for (let i = 0; i < PERIOD; i++) data[i] = i;
  for (let filled = PERIOD; filled < length; filled *= 2) data.copyWithin(filled, 0, filled);
  return data;
}

const data = repeating(1_100_000_000);
const x = tensor(data, { shape: [1100, 1_000_000] });
const before = process.resourceUsage().maxRSS * 1024;
pow(x, 2, { out: x });
const extra = process.resourceUsage().maxRSS * 1024 - before;
assert.ok(extra < 64 * MIB, `${extra} extra bytes`);
for (let i = 0, base = 0; i < data.length; i++, base = base + 1 === PERIOD ? 0 : base + 1) {
  if (data[i] !== base * base) assert.fail(`element ${i} is ${data[i]}`);
}
console.log(`${data.byteLength / 1e9} GB squared in place with ${(extra / MIB).toFixed(1)} MiB extra`);

for (const length of [1e6, 1e7, 1e8]) {
  const [bases, out] = [data.subarray(0, length), data.subarray(-length)];
  const times = [1, 2, 3, 4, 5].map(() => {
    const start = performance.now();
    pow(bases, 0.7, { out });
    return ((performance.now() - start) * 1e6) / length;
  });
  console.log(`pow of ${length.toExponential()} elements: ${Math.min(...times).toFixed(2)} ns each`);
}
