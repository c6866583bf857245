// The query makes a second copy of the package, which setThreads does not reach.
import * as alone from '../../../js/dist/core.js?alone';
import * as lanewise from '../../../js/dist/index.js';
import { setThreads } from '../../../js/dist/threads.js';
import { assertSame } from '../agree.js';
import { makeAll } from '../cases/operands.js';
import { boundCall } from '../cases/threads.js';

/** Runs `run`, and tells `listener` the array of each call that this thread makes to an `Atomics` function. */
export function watchAtomics(name, listener, run) {
  const original = Atomics[name];
  Atomics[name] = (array, index, value) => (listener(array), original(array, index, value));
  try {
    run();
  } finally {
    Atomics[name] = original;
  }
}

/** The caller claims blocks with `add`, and lends them with `notify`. */
function isSplit(run) {
  let calls = 0;
  const count = () => calls++;
  watchAtomics('add', count, () => watchAtomics('notify', count, run));
  return calls > 0;
}

/** Gives `measure` the same call on `one` thread and on `many`. */
export async function withThreads(threads, call, measure) {
  if ((await setThreads(threads)) !== threads) throw new Error('threads did not start');
  const inputs = makeAll(call.inputs);
  const [one, many] = [alone, lanewise].map((library) => boundCall(call, library, inputs));
  assertSame(call.name, many(), one());
  if (isSplit(one)) throw new Error('the second copy of the package uses threads');
  const result = { isSplit: isSplit(many), ...(await measure({ one, many }, inputs[0].size)) };
  await setThreads(1);
  return result;
}
