// One run of the portable suite, or of the pendulums, in whatever engine imports this.
import { cast, createArena, fuse, init, mul, pow, reshape, softmax } from 'lanewise';
import { setThreads } from 'lanewise/threads';
import { same } from '../portable/expect.js';
import { pendulumDigests } from '../portable/pendulums.js';
import { runSuite } from '../portable/suite.js';
import { watchJobs } from './watch-jobs.js';

const MOST_CALLS = 500;

/** How many workers computed blocks of `call`, which is repeated until all have, since that is up to the scheduler. */
function busyDuring(call, takeCounts, workers) {
  const busy = new Set();
  takeCounts();
  for (let calls = 0; busy.size < workers && calls < MOST_CALLS; calls++) {
    call();
    takeCounts().forEach((blocks, seat) => blocks > 0 && busy.add(seat));
  }
  return busy.size;
}

function powersInSharedArena() {
  const arena = createArena(1 << 23, { shared: true });
  const [x, out] = [0, 1].map(() => arena.alloc([1 << 20], 'float32'));
  x.data.fill(7);
  return () => {
    out.data.fill(0);
    same(
      pow(x, 5, { out }).data.every((value) => value === 7 * 7 * 7 * 7 * 7),
      true,
    );
  };
}

/** The digest's calls of these kinds are too short to be lent. Each must give what it gives now, with one thread. */
function cheapCallsOnArrays() {
  const x = new Float32Array(1 << 20).map((_, i) => (i % 9973) / 9973);
  const toBytes = fuse(() => cast(mul(pow(x, 0.45), 255), 'uint8'));
  return [() => pow(x, 2.2), toBytes, () => softmax(reshape(x, [-1, 1024]))].map((call) => {
    const { data } = call();
    const isSame = (value, i) => value === data[i];
    return () => same(call().data.every(isSame), true);
  });
}

export async function runScenario({ moduleBytes, threads = 1, pendulums, withDigest }) {
  const warnings = [];
  console.warn = (message) => warnings.push(message);
  if (moduleBytes) init(moduleBytes);
  if (pendulums) return pendulumDigests(pendulums);
  const cheapCalls = threads > 1 ? cheapCallsOnArrays() : [];
  await setThreads(threads);
  // Asking again must not warn again.
  const threadsInUse = await setThreads(threads);
  if (threadsInUse === 1) return { ...(await runSuite({ withDigest })), threadsInUse, busyWorkers: 0, warnings };

  const takeCounts = watchJobs();
  const report = await runSuite();
  const inDigest = takeCounts().filter((blocks) => blocks > 0).length;
  const inOthers = [powersInSharedArena(), ...cheapCalls].map((call) => busyDuring(call, takeCounts, threadsInUse - 1));
  return { ...report, threadsInUse, busyWorkers: Math.min(inDigest, ...inOthers), warnings };
}
