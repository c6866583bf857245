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

/**
 * An idle worker collects no garbage, so it would hold a dropped arena for good. Ending it is the one way to free that.
 * @param {import('./spawn.js').Handle} old
 */
async function renew(old) {
  if (!workers.has(old)) return;
  const fresh = await spawn(forget);
  if (workers.delete(old)) workers.add(fresh);
  else fresh.terminate();
  old.terminate();
}

/** @type {WeakMap<Engine, Set<import('./spawn.js').Handle>>} The workers that may have been sent each shared arena. */
const holders = new WeakMap();
/**
 * Made on first use, since workerd, which has no threads, may lack the class and must still load this.
 * @type {FinalizationRegistry<Set<import('./spawn.js').Handle>> | undefined}
 */
let droppedArenas;

/** @param {Engine} engine */
function noteHolders(engine) {
  droppedArenas ??= new FinalizationRegistry((held) => {
    lastChange = lastChange.then(() => Promise.allSettled([...held].map(renew)));
  });
  const held = holders.get(engine) ?? new Set();
  if (held.size === 0) droppedArenas.register(engine, held);
  for (const worker of held) if (!workers.has(worker)) held.delete(worker);
  for (const worker of workers) held.add(worker);
  holders.set(engine, held);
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
      setThreadedRunner((own, tables, cost) => {
        const isShared = share([...workers], spare, own, tables, cost);
        if (isShared && own.machine instanceof Engine && own.machine.workers > 0) noteHolders(own.machine);
        return isShared;
      });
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
