import { THREADED_CALLS } from '../cases/threads.js';
import { interleave } from '../measure.js';
import { withThreads } from './threaded-call.js';

/** A new worker starts with cold code. */
const WARM_UP_CALLS = 10;

const measure = (call, { turns }) =>
  withThreads(2, call, (runs, elements) => {
    for (let i = 0; i < WARM_UP_CALLS; i++) runs.many();
    // The scheduler makes these times vary more than others.
    return interleave(runs, 2 * turns, elements);
  });

export const threads = { kind: 'threads', group: 'threads', cases: THREADED_CALLS, measure };
