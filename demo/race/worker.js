// Runs the race away from the page's thread, and reports each lap.
import { init } from 'lanewise';
import scalarUrl from 'lanewise/scalar.wasm';
import simdUrl from 'lanewise/simd.wasm';
import { setThreads } from 'lanewise/threads';
import { messageOf } from '../ui/errors.js';
import { THREADS, contendersFor, resultCount } from './contenders.js';
import { runLaps } from './laps.js';
import { createWork } from './runners.js';

/** @param {import('./contenders.js').RaceReport} message */
const report = (message) => postMessage(message);

/** @param {string} relativeUrl */
async function compile(relativeUrl) {
  const response = await fetch(new URL(relativeUrl, import.meta.url));
  if (!response.ok) throw new Error(`${relativeUrl} did not load (HTTP ${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {Float32Array} a
 * @param {Float32Array} b
 */
const countMismatches = (a, b) => a.reduce((count, value, i) => count + Number(!Object.is(value, b[i])), 0);

/** @type {WebAssembly.Module | undefined} */
let moduleInUse;

/** `init` starts afresh, so it is called only for another module. @param {WebAssembly.Module} module */
function use(module) {
  if (module !== moduleInUse) init(module);
  moduleInUse = module;
}

/** @param {import('./contenders.js').RaceRequest} request */
async function race(request) {
  const [simd, scalar] = await Promise.all([compile(simdUrl), compile(scalarUrl)]);
  const work = createWork(request);
  const runners = contendersFor(request).map(({ id }) => {
    const out = new Float32Array(resultCount(request));
    return { id, out, prepare: () => use(id === 'scalar' ? scalar : simd), work: () => work[id](out) };
  });

  /** @type {(id: string, milliseconds: number) => void} */
  const onLap = (id, milliseconds) => report({ type: 'lap', id, nanoseconds: (milliseconds * 1e6) / request.size });

  // Threads go last, because starting them anew for each turn would time cold workers.
  const threaded = runners.filter(({ id }) => id === 'threads');
  runLaps(
    runners.filter(({ id }) => id !== 'threads'),
    onLap,
  );
  if (threaded.length > 0) {
    const started = await setThreads(THREADS);
    if (started < THREADS) throw new Error(`only ${started} of ${THREADS} threads started.`);
    runLaps(threaded, onLap);
  }

  // The loop is the last contender.
  const mismatches = runners.map(({ out }) => countMismatches(runners[0].out, out));
  const loopMismatches = Number(mismatches.pop());
  report({ type: 'finish', ownMismatches: Math.max(...mismatches), loopMismatches });
}

addEventListener('message', (event) => {
  race(event.data).catch((error) => report({ type: 'failure', message: messageOf(error) }));
});
