// The part of a shared-arena call that more threads cannot shorten, as a share of the call's time on one thread.
import { median } from '../../../demo/ui/statistics.js';
import { SHARED_CALLS } from '../cases/threads.js';
import { watchAtomics, withThreads } from './threaded-call.js';

const WARM_UP_TURNS = 5;

function msOf(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/**
 * All but the spans from the caller's first claim on a counter to its last, which finds no block. A call of several
 * passes has a counter for each, so the time between them counts too. In a long reduction the caller takes the first
 * block without a claim, and that is counted as serial.
 */
function serialMs(run) {
  let [counter, previous, parallel, total] = [null, 0, 0, 0];
  const onClaim = (array) => {
    const now = performance.now();
    if (array === counter) parallel += now - previous;
    counter = array;
    previous = now;
  };
  watchAtomics('add', onClaim, () => (total = msOf(run)));
  return total - parallel;
}

const measure = (call, { turns }) =>
  withThreads(call.threads, call, ({ one, many }) => {
    const pairs = Array.from({ length: WARM_UP_TURNS + turns }, () => [msOf(one), serialMs(many)]).slice(WARM_UP_TURNS);
    const [alone, serial] = [0, 1].map((k) => pairs.map((pair) => pair[k]));
    // With more threads than cores the caller is often put aside, which the least time leaves out.
    return { oneMs: median(alone), serialMs: median(serial), leastSerialMs: Math.min(...serial) };
  });

const cases = [2, 8].flatMap((threads) =>
  SHARED_CALLS.map((call) => ({ ...call, threads, name: `${call.name}, ${threads} at once` })),
);

export const serialShare = { kind: 'serial', group: 'serial', cases, measure };
