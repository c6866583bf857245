// Contenders take turns, so that a busy neighbour slows them all alike.
import { median } from '../../demo/ui/statistics.js';

const TURN_MS = 6;
/** A contender whose one call is longer than this is no rival, and sits most turns out. */
const SLOW_NS = 40e6;
const WARM_UP_TURNS = 3;

const shuffled = (items) =>
  items
    .map((item) => [Math.random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

async function msPerCall(run, calls) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) {
    const result = run();
    if (result instanceof Promise) await result;
  }
  return (performance.now() - start) / calls;
}

/** The median ns per call of each function in `runs`, under the same keys. */
export async function interleave(runs, turns = 61) {
  const entries = Object.entries(runs).map(([key, run]) => ({ key, run, calls: 1, samples: [] }));
  for (let turn = -WARM_UP_TURNS; turn < turns; turn++) {
    // The order varies, since each contender inherits the heap and the caches of the one before.
    for (const entry of shuffled(entries)) {
      if (entry.samples[0] > SLOW_NS && turn % 6 !== 0) continue;
      const ms = await msPerCall(entry.run, entry.calls);
      if (turn >= 0) entry.samples.push(ms * 1e6);
      else entry.calls = Math.min(Math.ceil(TURN_MS / Math.max(ms, 1e-4)), entry.calls * 200);
    }
  }
  return Object.fromEntries(entries.map(({ key, samples }) => [key, median(samples)]));
}
