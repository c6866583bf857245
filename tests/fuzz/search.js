// Each seed stands for a count of threads and a sequence of programs: a random one, and copies that differ in one thing.
import { seeded } from '../reference/random.js';
import { findFailure } from './check.js';
import { generate } from './generate.js';
import { setThreads } from './package.js';
import { print } from './print.js';
import { shrink } from './shrink.js';
import { vary } from './vary.js';

/** Starting workers is slow, so this many seeds in a row have the same count. */
const SEEDS_PER_COUNT = 250;
const threadsOf = (seed) => 1 + (Math.floor(seed / SEEDS_PER_COUNT) % 3);

export function sequenceOf(seed) {
  const random = seeded(seed);
  const first = generate(random, threadsOf(seed));
  return [first, ...Array.from({ length: random.pick([0, 1, 2, 4]) }, () => vary(first, random))];
}

/** Checks at least `count` programs, from `firstSeed` on, and yields a report of each failure. */
export async function* search(firstSeed, count, tally) {
  try {
    for (let seed = firstSeed, done = 0; done < count; seed++) {
      const threads = await setThreads(threadsOf(seed));
      const sequence = sequenceOf(seed);
      const found = findFailure(sequence, tally);
      done += sequence.length;
      if (!found) continue;
      const { programs, failure } = shrink(sequence, found);
      const { way, error } = failure;
      const cause = error.code === 'ERR_ASSERTION' || error.cause ? error.message : error.stack;
      yield `Seed ${seed}, after ${done} programs, ${way}: ${cause}\n\n${print(programs, way, threads)}\n`;
    }
  } finally {
    await setThreads(1);
  }
}
