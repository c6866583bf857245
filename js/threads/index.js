import { readInteger } from '../arguments/options.js';
import { Engine } from '../runtime/engine.js';
import { hasSharedMemory, sharedModule } from '../runtime/loader.js';
import { MOST_WORKERS } from '../runtime/memory.js';
import { setThreadedRunner } from '../runtime/run.js';
import { share } from './share.js';
import { spawn } from './spawn.js';

/** @type {Set<import('./spawn.js').Handle>} */
const workers = new Set();
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let hasWarnedOfIsolation = false;

/** @param {import('./spawn.js').Handle} worker */
function forget(worker) {
  if (workers.delete(worker) && workers.size === 0) setThreadedRunner(null);
}

function warnOfIsolation() {
  if (hasWarnedOfIsolation) return;
  hasWarnedOfIsolation = true;
  console.warn(
    'lanewise: there is no shared memory here, so one thread is used. Serve the page with the headers ' +
      "'Cross-Origin-Opener-Policy: same-origin' and 'Cross-Origin-Embedder-Policy: require-corp'",
  );
}

/** @param {number} count */
async function addWorkers(count) {
  // A worker that is late for one job keeps its frames, so there is room for twice as many.
  const spare = new Engine(sharedModule(), { isShared: true, workers: 2 * count });
  const starts = await Promise.allSettled(
    Array.from({ length: count }, async () => {
      workers.add(await spawn(forget));
      setThreadedRunner((own, tables, cost) => share([...workers], spare, own, tables, cost));
    }),
  );
  for (const start of starts) if (start.status === 'rejected') throw start.reason;
}

/** @param {number} count */
async function replaceWorkers(count) {
  if (count === workers.size) return;
  for (const worker of workers) {
    forget(worker);
    worker.terminate();
  }
  if (count === 0) return;
  if (!hasSharedMemory()) return warnOfIsolation();
  await addWorkers(count).catch((cause) =>
    console.warn(`lanewise: a worker did not start (${cause}); threads in use: ${workers.size + 1}`),
  );
}

/** @param {number} n */
export async function setThreads(n) {
  const wanted = Math.min(readInteger('setThreads', 'n', n, 1) - 1, MOST_WORKERS);
  const change = lastChange.then(() => replaceWorkers(wanted)).then(() => workers.size + 1);
  lastChange = change.catch(() => {});
  return change;
}
