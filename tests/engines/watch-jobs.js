// The caller finishes whatever a worker leaves, so right results do not show that one ran. Each job's control words do.
import { COMPUTED, wordsOfSeat } from '../../js/threads/control.js';
import { nodeThreads } from '../../js/threads/host.js';

/** Gives a function that tells how many blocks each worker has computed of the jobs sent since it was last asked. */
export function watchJobs() {
  const orders = [];
  const { prototype } = nodeThreads()?.Worker ?? Worker;
  const { postMessage } = prototype;
  prototype.postMessage = function (order) {
    if (order) orders.push(order);
    return postMessage.call(this, order);
  };
  return () => {
    const counts = [];
    for (const { control, seat } of orders.splice(0)) {
      counts[seat] = (counts[seat] ?? 0) + Atomics.load(wordsOfSeat(control, seat), COMPUTED);
    }
    return counts;
  };
}
