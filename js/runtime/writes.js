// While a fused function runs, an `out` may overwrite what a result that is not yet computed was to come from.
import { lengthOf } from '../tensor/typed-arrays.js';
import { overlaps } from './overlap.js';

/**
 * The `out`s that the running fused function has filled, in order; null outside of one.
 * @type {{ writes: import('../tensor/view.js').View[] | null }}
 */
export const recording = { writes: null };

export const writeCount = () => recording.writes?.length ?? 0;

/** @param {import('../tensor/view.js').View} view */
export function noteWrite(view) {
  if (view.size > 0) recording.writes?.push(view);
}

/**
 * A getter that ran after a view was read may have detached or shrunk its buffer.
 * @param {string} call
 * @param {import('../tensor/view.js').View} view
 */
export function assertIntact(call, view) {
  if (lengthOf(view.data) < view.dataLength) {
    throw new TypeError(`${call}: a buffer was detached or shrunk while the arguments were read; keep it as it is`);
  }
}

/**
 * Checks that each leaf still has the elements that it had when it was read.
 * @param {string} call
 * @param {import('../compile/graph.js').Node[]} nodes
 */
export function assertCurrent(call, nodes) {
  const { writes } = recording;
  for (const { view, writesSeen } of nodes) {
    if (!view) continue;
    assertIntact(call, view);
    for (let i = writesSeen; writes && i < writes.length; i++) {
      if (view.size === 0 || !overlaps(view, writes[i])) continue;
      throw new TypeError(
        `${call}: a result is needed after an out overwrote what it was to be computed from; ` +
          'read its data before that call, or write to another array',
      );
    }
  }
}
