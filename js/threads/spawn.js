// Starts one worker, in Node or in a browser.
import { nodeThreads } from './host.js';
import WORKER_TEXT from './worker-text.js';

const START_TIMEOUT_MS = 10_000;

/** @type {string | undefined} */
let textUrl;

/** @typedef {{ terminate(): unknown, postMessage(message: unknown): void }} Handle */

/** @typedef {(onReady: () => void, onEnd: (cause: unknown) => void) => Handle} Create */

/** @type {(makeWorker: () => Worker) => Create} */
const inBrowser = (makeWorker) => (onReady, onEnd) => {
  const worker = makeWorker();
  worker.onmessage = onReady;
  worker.onmessageerror = worker.onerror = (/** @type {any} */ event) =>
    onEnd(event.message ?? 'its script did not load');
  return worker;
};

/** @type {(makeWorker: () => import('node:worker_threads').Worker) => Create} */
const inNode = (makeWorker) => (onReady, onEnd) => {
  const worker = makeWorker();
  worker
    .once('message', onReady)
    .on('error', onEnd)
    .once('exit', () => onEnd('it exited'));
  worker.unref();
  return /** @type {any} */ (worker);
};

/** From the worker's file, which any Content Security Policy allows, and from its text, which no bundler can lose. */
function waysToCreate() {
  const threads = nodeThreads();
  if (!threads) {
    return [
      // Bundlers recognise a worker by this exact form.
      () => new Worker(new URL('./lanewise-worker.js', import.meta.url), { type: 'module' }),
      () => new Worker((textUrl ??= URL.createObjectURL(new Blob([WORKER_TEXT], { type: 'text/javascript' })))),
    ].map(inBrowser);
  }
  // The parent's flags, such as --input-type, may not suit a worker.
  return [
    () => new threads.Worker(new URL('./lanewise-worker.js', import.meta.url), { execArgv: [] }),
    () => new threads.Worker(WORKER_TEXT, { execArgv: [], eval: true }),
  ].map(inNode);
}

/**
 * Resolves once the worker is serving; rejects if it fails or hangs before that.
 * @param {Create} create
 * @param {(worker: Handle) => void} onEnd Called if it stops later.
 * @returns {Promise<Handle>}
 */
function start(create, onEnd) {
  return new Promise((resolve, reject) => {
    const worker = create(() => {
      clearTimeout(timer);
      resolve(worker);
    }, end);
    // Only an answer shows that orders get through: Chromium holds them back for a while after the worker has started.
    worker.postMessage(null);
    // The timer also keeps Node alive until the promise settles.
    const timer = setTimeout(end, START_TIMEOUT_MS, 'it did not answer');
    /** @param {unknown} cause */
    function end(cause) {
      clearTimeout(timer);
      worker.terminate();
      reject(cause);
      onEnd(worker);
    }
  });
}

/**
 * @param {(worker: Handle) => void} onEnd Called if it stops after it has started.
 */
export function spawn(onEnd) {
  const [fromFile, fromText] = waysToCreate();
  return start(fromFile, onEnd).catch((cause) => start(fromText, onEnd).catch(() => Promise.reject(cause)));
}
