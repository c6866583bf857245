// Contenders take turns, so that a busy neighbour slows them all alike.
import { median } from '../../demo/ui/statistics.js';

const TURN_MS = 3;
/** A contender whose one call takes this long, and many times the quickest one's, sits most turns out. */
const [SLOW_MS, SLOW_RATIO] = [20, 8];
const WARM_UP_TURNS = 3;
/** A pause in the warm-up, in which the engine optimises every contender's hot code in the background. */
const COMPILE_MS = 150;
const SHORT_CALL = 10_000;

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

/** A short call must run thousands of times before an engine has optimised all that it touches. */
async function warmUp(runs, calls) {
  for (const run of Object.values(runs)) await msPerCall(run, calls);
}

/** The median ns per element of each function in `runs`, under the same keys. */
export async function interleave(runs, turns, elements, { warmUpCalls = 3000, pauseMs = COMPILE_MS } = {}) {
  if (elements <= SHORT_CALL) await warmUp(runs, warmUpCalls);
  const entries = Object.entries(runs).map(([key, run]) => ({ key, run, calls: 1, least: Infinity, samples: [] }));
  for (let turn = -Math.min(WARM_UP_TURNS, turns); turn < turns; turn++) {
    const slow = Math.max(SLOW_MS, SLOW_RATIO * Math.min(...entries.map(({ least }) => least)));
    // The order varies, since each contender inherits the heap and the caches of the one before.
    for (const entry of shuffled(entries)) {
      if (entry.least > slow && turn % 4 !== 0) continue;
      const ms = await msPerCall(entry.run, entry.calls);
      entry.least = Math.min(entry.least, ms);
      if (turn >= 0) entry.samples.push((ms * 1e6) / elements);
      else entry.calls = Math.min(Math.ceil(TURN_MS / Math.max(ms, 1e-4)), entry.calls * 200);
    }
    if (turn === -2) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return Object.fromEntries(entries.map(({ key, samples }) => [key, median(samples)]));
}
