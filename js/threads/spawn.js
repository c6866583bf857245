// Starts one worker, in Node or in a browser.
import { nodeThreads } from './host.js';

const START_TIMEOUT_MS = 10_000;

/** @typedef {{ terminate(): unknown }} Handle */

/**
 * @param {() => void} onReady
 * @param {(cause: unknown) => void} onEnd
 */
function create(onReady, onEnd) {
  const threads = nodeThreads();
  if (!threads) {
    // Bundlers recognise a worker by this exact form.
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = onReady;
    worker.onmessageerror = worker.onerror = (/** @type {any} */ event) =>
      onEnd(event.message ?? 'its script did not load');
    return worker;
  }
  // The parent's flags, such as --input-type, may not suit a worker.
  const worker = new threads.Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  worker
    .once('message', onReady)
    .on('error', onEnd)
    .once('exit', () => onEnd('it exited'));
  worker.unref();
  return worker;
}

/**
 * Resolves once the worker is serving; rejects if it fails or hangs before that.
 * @param {import('./board.js').Briefing} briefing
 * @param {(worker: Handle) => void} onEnd Called if it stops later.
 * @returns {Promise<Handle>}
 */
export function spawn(briefing, onEnd) {
  return new Promise((resolve, reject) => {
    const worker = create(() => {
      clearTimeout(timer);
      resolve(worker);
    }, end);
    // The timer also keeps Node alive until the promise settles.
    const timer = setTimeout(end, START_TIMEOUT_MS, 'it did not answer');
    /** @param {unknown} cause */
    function end(cause) {
      clearTimeout(timer);
      worker.terminate();
      reject(cause);
      onEnd(worker);
    }
    try {
      worker.postMessage(briefing);
    } catch (cause) {
      end(cause);
    }
  });
}
