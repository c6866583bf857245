// Runs the race away from the page's thread, and reports each lap.
import { init } from 'lanewise';
import scalarUrl from 'lanewise/scalar.wasm';
import simdUrl from 'lanewise/simd.wasm';
import { setThreads } from 'lanewise/threads';
import { messageOf } from '../ui/errors.js';
import { ROUNDS, THREADS, contendersFor } from './contenders.js';
import { createWork } from './runners.js';

// Pages without isolation get a coarse clock, so a lap repeats its work for at least this long.
const SHORTEST_LAP_MS = 40;

/** @param {import('./contenders.js').RaceReport} message */
const report = (message) => postMessage(message);

/** @param {string} relativeUrl */
async function compile(relativeUrl) {
  const response = await fetch(new URL(relativeUrl, import.meta.url));
  if (!response.ok) throw new Error(`${relativeUrl} did not load (HTTP ${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {() => void} work */
function millisecondsPerCall(work) {
  const start = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - start < SHORTEST_LAP_MS);
  return (performance.now() - start) / calls;
}

/**
 * @param {Float32Array} a
 * @param {Float32Array} b
 */
const countMismatches = (a, b) => a.reduce((count, value, i) => count + Number(!Object.is(value, b[i])), 0);

/**
 * Taking turns spreads any background load over all runners. Round 0 warms up and does not count.
 * @param {{ id: string, module: WebAssembly.Module, work: () => void }[]} runners
 * @param {number} size
 */
function runRounds(runners, size) {
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { id, module, work } of runners) {
      init(module);
      const nanoseconds = (millisecondsPerCall(work) * 1e6) / size;
      if (round > 0) report({ type: 'lap', id, nanoseconds });
    }
  }
}

/** @param {import('./contenders.js').RaceRequest} request */
async function race(request) {
  const [simd, scalar] = await Promise.all([compile(simdUrl), compile(scalarUrl)]);
  const work = createWork(request);
  const runners = contendersFor(request).map(({ id }) => {
    const out = new Float32Array(request.size);
    return { id, out, module: id === 'scalar' ? scalar : simd, work: () => work[id](out) };
  });

  // Threads go last, because starting them anew for each turn would time cold workers.
  const threaded = runners.filter(({ id }) => id === 'threads');
  runRounds(
    runners.filter(({ id }) => id !== 'threads'),
    request.size,
  );
  if (threaded.length > 0) {
    const started = await setThreads(THREADS);
    if (started < THREADS) throw new Error(`only ${started} of ${THREADS} threads started.`);
    runRounds(threaded, request.size);
  }

  // The loop is the last contender.
  const mismatches = runners.map(({ out }) => countMismatches(runners[0].out, out));
  const loopMismatches = Number(mismatches.pop());
  report({ type: 'finish', ownMismatches: Math.max(...mismatches), loopMismatches });
}

addEventListener('message', (event) => {
  race(event.data).catch((error) => report({ type: 'failure', message: messageOf(error) }));
});
