// Times the runners, once they are warm.

/** @typedef {{ id: string, prepare: () => void, work: () => void }} Runner */

export const ROUNDS = 7;
// Pages without isolation get a coarse clock, so a lap repeats its work for at least this long.
const SHORTEST_LAP_MS = 40;
const WARM_UP_MS = 100;
// In a short call the JS around the kernels counts, and engines optimise that only after thousands of calls.
const SHORT_CALL = { milliseconds: 1, warmUpCalls: 20_000, longestWarmUp: 1000 };

/**
 * Taking turns spreads any background load over all runners.
 * @param {Runner[]} runners
 * @param {(id: string, millisecondsPerCall: number) => void} onLap
 * @param {() => number} now
 */
export function runLaps(runners, onLap, now = () => performance.now()) {
  /** @type {(work: () => void, milliseconds: number, mostCalls?: number) => number} */
  function time(work, milliseconds, mostCalls = Infinity) {
    const start = now();
    let calls = 0;
    do work();
    while (++calls < mostCalls && now() - start < milliseconds);
    return (now() - start) / calls;
  }

  for (const { prepare, work } of runners) {
    prepare();
    work();
    const isShort = time(work, WARM_UP_MS) < SHORT_CALL.milliseconds;
    if (isShort) time(work, SHORT_CALL.longestWarmUp, SHORT_CALL.warmUpCalls);
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { id, prepare, work } of runners) {
      prepare();
      // The first call in another module grows its memory.
      work();
      onLap(id, time(work, SHORTEST_LAP_MS));
    }
  }
}
