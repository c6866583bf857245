// Streams rows through the kernel that keeps their best elements. The target gets its entries, as top.h lays them out.
import { RANKED_BYTES } from '../../wasm/constants.js';
import { MOST_WHOLE } from '../schedule/job.js';
import { copyOut } from './copy-out.js';

/**
 * @param {number} length Of a row.
 * @param {number} k
 * @param {number} mode
 * @returns {import('../schedule/nodes.js').Routine}
 */
export const topRoutine = (length, k, mode) => ({
  name: 'top',
  takes: ['stream'],
  // A block may end one row and start another, and a row has all its k entries from the start.
  scratchBytes: (2 * k + MOST_WHOLE) * RANKED_BYTES,
  run(stream, _, target) {
    if (!stream) return;
    const { job, machine, scratch } = stream;
    const { bytes } = target.type;
    const items = RANKED_BYTES / bytes;
    for (let block = 0, index = 0, done = 0; block < job.blocks; block++) {
      stream.advance(block);
      const added = machine.kernels.top_of_rows(
        stream.size,
        scratch,
        stream.addressOf(0),
        bytes,
        index,
        length,
        k,
        mode,
      );
      index = (index + stream.size) % length;
      if (added === 0) continue;
      copyOut(stream, scratch, added * items, target, done * items);
      done += added;
      // The row that goes on in the next block.
      const rest = scratch + added * RANKED_BYTES;
      if (index > 0) machine.words[1].copyWithin(scratch, rest, rest + k * RANKED_BYTES);
    }
  },
});
