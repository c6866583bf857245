import { THREADED_CALLS } from '../cases/threads.js';
import { interleave } from '../measure.js';
import { withThreads } from './threaded-call.js';

/** A new worker starts with cold code. */
const WARM_UP_CALLS = 10;

/** `pair` is the time of two whole calls, one here and one in the twin: what two cores give with nothing to share. */
const measure = (call, { host, turns }) =>
  withThreads(2, call, async (runs, elements) => {
    const twin = host.startTwin();
    const pair = () => Promise.all([twin.ask(call.name), runs.one()]);
    for (let i = 0; i < WARM_UP_CALLS; i++) {
      runs.many();
      await pair();
    }
    // The scheduler makes these times vary more than others.
    return interleave({ ...runs, pair }, 2 * turns, elements).finally(twin.stop);
  });

export const threads = { kind: 'threads', group: 'threads', cases: THREADED_CALLS, measure };
