// A worker owns an instance, and computes whatever trays are ready until it is terminated.
// The file's name keeps it from being mistaken for a worker.js of the user's, beside their bundle.
import { kernelsIn } from '../runtime/memory.js';
import { CLAIMED, COUNT, DONE, FREE, KERNEL, kernelNamesOf, READY, RESULT, STATE, traysOf } from './board.js';
import { nodeThreads } from './host.js';

const port = nodeThreads()?.parentPort ?? /** @type {any} */ (self);

/** @param {import('./board.js').Briefing} briefing */
function serve(briefing) {
  const exports = kernelsIn(briefing.module, briefing.memory);
  const kernels = kernelNamesOf(briefing.module).map((name) => exports[name]);
  const trays = traysOf(briefing);
  const [{ bell }] = trays;
  port.postMessage('ready');
  for (;;) {
    const rung = Atomics.load(bell, 0);
    for (const tray of trays) {
      if (!tray.advance(READY, CLAIMED)) continue;
      const { header, addresses } = tray;
      kernels[header[KERNEL]](header[COUNT], header[RESULT], addresses[1], addresses[2]);
      tray.dirty(1);
      tray.dirty(2);
      if (!tray.advance(CLAIMED, DONE)) Atomics.store(header, STATE, FREE);
    }
    Atomics.wait(bell, 0, rung);
  }
}

if (port.once) port.once('message', serve);
else port.onmessage = (/** @type {MessageEvent} */ event) => serve(event.data);
