import { readInteger } from '../arguments/options.js';
import { BLOCK } from '../runtime/engine.js';
import { createMemory, SLACK } from '../runtime/memory.js';
import { setThreadedRunner } from '../runtime/runner.js';
import { boardBytes, kernelNamesOf, traysOf } from './board.js';
import { share } from './share.js';
import { compileForSharedMemory } from './shared-module.js';
import { spawn } from './spawn.js';

const MOST_THREADS = 32;
const AREA_BYTES = BLOCK * Float64Array.BYTES_PER_ELEMENT + SLACK;

/** @type {Map<import('./spawn.js').Handle, import('./board.js').Tray[]>} */
const workers = new Map();
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let hasWarnedOfIsolation = false;

/** @param {import('./spawn.js').Handle} worker */
function forget(worker) {
  if (workers.delete(worker) && workers.size === 0) setThreadedRunner(null);
}

function hasSharedMemory() {
  if (typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false) return true;
  if (!hasWarnedOfIsolation) {
    console.warn(
      'lanewise: there is no shared memory here, so one thread is used. Serve the page with the headers ' +
        "'Cross-Origin-Opener-Policy: same-origin' and 'Cross-Origin-Embedder-Policy: require-corp'",
    );
  }
  hasWarnedOfIsolation = true;
  return false;
}

/** @param {WebAssembly.Module} module */
async function addWorker(module) {
  const briefing = { module, memory: createMemory(boardBytes(AREA_BYTES), true), areaBytes: AREA_BYTES };
  workers.set(await spawn(briefing, forget), traysOf(briefing));
  const kernelNames = kernelNamesOf(module);
  setThreadedRunner((job, size) => share(workers.values(), kernelNames, job, size));
}

/** @param {number} count */
async function replaceWorkers(count) {
  if (count === workers.size) return;
  for (const worker of workers.keys()) {
    forget(worker);
    worker.terminate();
  }
  if (count === 0 || !hasSharedMemory()) return;
  const compiled = compileForSharedMemory();
  const starts = await Promise.allSettled(Array.from({ length: count }, () => compiled.then(addWorker)));
  const failure = starts.find((start) => start.status === 'rejected');
  if (failure)
    console.warn(`lanewise: a worker did not start (${failure.reason}); threads in use: ${workers.size + 1}`);
}

/** @param {number} n */
export async function setThreads(n) {
  const wanted = Math.min(readInteger('setThreads', 'n', n, 1), MOST_THREADS);
  const change = lastChange.then(() => replaceWorkers(wanted - 1)).then(() => workers.size + 1);
  lastChange = change.catch(() => {});
  return change;
}
