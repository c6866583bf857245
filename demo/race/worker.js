// Runs the race away from the page's thread, and reports each lap.
import { init, pow } from 'lanewise';
import scalarUrl from 'lanewise/scalar.wasm';
import simdUrl from 'lanewise/simd.wasm';
import { setThreads } from 'lanewise/threads';
import { messageOf } from '../ui/errors.js';
import { seededRandom } from '../ui/statistics.js';
import { ROUNDS, THREADS, contendersFor } from './contenders.js';

// Pages without isolation get a coarse clock, so a lap repeats its work for at least this long.
const SHORTEST_LAP_MS = 40;
const SHARED_EXPONENT = Math.fround(2.2);

/** @param {import('./contenders.js').RaceReport} message */
const report = (message) => postMessage(message);

/** @param {string} relativeUrl */
async function compile(relativeUrl) {
  const response = await fetch(new URL(relativeUrl, import.meta.url));
  if (!response.ok) throw new Error(`${relativeUrl} did not load (HTTP ${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {Float32Array} base
 * @param {Float32Array | number} exponent
 * @param {Float32Array} out
 */
function mathPowLoop(base, exponent, out) {
  if (typeof exponent === 'number') {
    for (let i = 0; i < base.length; i++) out[i] = Math.pow(base[i], exponent);
  } else {
    for (let i = 0; i < base.length; i++) out[i] = Math.pow(base[i], exponent[i]);
  }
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
 * @param {{ id: string, module?: WebAssembly.Module, work: () => void }[]} runners
 * @param {number} size
 */
function runRounds(runners, size) {
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { id, module, work } of runners) {
      if (module) init(module);
      const nanoseconds = (millisecondsPerCall(work) * 1e6) / size;
      if (round > 0) report({ type: 'lap', id, nanoseconds });
    }
  }
}

/** @param {import('./contenders.js').RaceRequest} request */
async function race({ size, workload }) {
  const [simdModule, scalarModule] = await Promise.all([compile(simdUrl), compile(scalarUrl)]);
  const random = seededRandom(1);
  const base = new Float32Array(size).map(() => 0.01 + random() * 10);
  const exponent = workload === 'shared' ? SHARED_EXPONENT : new Float32Array(size).map(() => random() * 8 - 4);

  /**
   * @param {string} id
   * @param {WebAssembly.Module} [module] Without one, the runner is the Math.pow loop.
   */
  function createRunner(id, module) {
    const out = new Float32Array(size);
    return {
      id,
      module,
      out,
      work: module ? () => pow(base, exponent, { out }) : () => mathPowLoop(base, exponent, out),
    };
  }

  const [simd, scalar, loop] = [
    createRunner('simd', simdModule),
    createRunner('scalar', scalarModule),
    createRunner('loop'),
  ];
  runRounds([simd, scalar, loop], size);
  let ownMismatches = countMismatches(simd.out, scalar.out);

  // Threads go last, because starting them anew for each turn would time cold workers.
  if (contendersFor({ size, workload }).some(({ id }) => id === 'threads')) {
    const started = await setThreads(THREADS);
    if (started < THREADS) throw new Error(`only ${started} of ${THREADS} threads started.`);
    const threaded = createRunner('threads', simdModule);
    runRounds([threaded], size);
    ownMismatches += countMismatches(simd.out, threaded.out);
  }
  report({ type: 'finish', ownMismatches, loopMismatches: countMismatches(simd.out, loop.out) });
}

addEventListener('message', (event) => {
  race(event.data).catch((error) => report({ type: 'failure', message: messageOf(error) }));
});
