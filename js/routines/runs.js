// Finds runs of equal neighbours in two passes, so that results are allocated once, at their final size.
import { GRANULE } from '../../wasm/constants.js';
import { kernelOf } from '../schedule/kernels.js';
import { TYPES } from '../tensor/dtypes.js';
import { sizeOf } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { copyOut } from './copy-out.js';

/** For the positions, values and distances of the longest block. */
const SCRATCH_BYTES = 1 << 19;

/**
 * @param {import('../runtime/executor.js').Executor | null} stream Of int32 flags, and of the elements.
 * @param {{ type: import('../tensor/dtypes.js').Type, shape: number[], size: number }} x
 * @param {boolean} withInverse
 */
function findRuns(stream, x, withInverse) {
  /** @type {(total: number) => Record<'values' | 'counts' | 'starts', View> & { inverse?: View }} */
  const allocate = (total) => ({
    values: View.allocate(x.type, [total], total),
    counts: View.allocate(TYPES.int32, [total], total),
    starts: View.allocate(TYPES.int32, [total], total),
    ...(withInverse && { inverse: View.allocate(TYPES.int32, x.shape, x.size) }),
  });
  if (!stream) return allocate(0);

  const { job, machine, scratch: positions } = stream;
  const { kernels } = machine;
  const lookUp = kernels[kernelOf('look_up_16', x.type.bytes * 8).name];
  const flags = stream.addressOf(0);
  const first = positions + 2 * (job.blockSize + GRANULE);
  const scratch = first + (-first & 63);
  const distances = scratch + 8 * (job.blockSize + GRANULE);

  /** @param {number} block */
  const flag = (block) => {
    stream.advance(block);
    return stream.size;
  };
  /** @type {(target: View, start: number, count: number, address: number) => void} */
  const keep = (target, start, count, address) => copyOut({ machine }, address, count, target, start);

  let total = 0;
  for (let block = 0; block < job.blocks; block++) total += kernels.count_flags(flag(block), flags);
  const runs = allocate(total);
  const { values, counts, starts, inverse } = runs;
  for (let block = 0, start = 0, found = 0; block < job.blocks; block++) {
    const count = flag(block);
    if (inverse) {
      kernels.running_total(count, scratch, flags, found - 1);
      keep(inverse, start, count, scratch);
    }
    const added = kernels.flagged_positions(count, positions, flags);
    lookUp(added, scratch, positions, stream.addressOf(1));
    keep(values, found, added, scratch);
    kernels.measure_runs(added, scratch, distances, positions, start, found && Number(starts.data[found - 1]));
    keep(starts, found, added, scratch);
    // A run's count is the distance to the next start.
    if (found > 0) keep(counts, found - 1, added, distances);
    else keep(counts, 0, added - 1, distances + 4);
    found += added;
    start += count;
  }
  counts.data[total - 1] = x.size - Number(starts.data[total - 1]);
  return runs;
}

/** @type {(type: import('../tensor/dtypes.js').Type, shape: number[], withInverse: boolean) => import('../schedule/nodes.js').Routine} */
export const runsRoutine = (type, shape, withInverse) => ({
  name: 'runs',
  takes: ['stream', 'stream'],
  scratchBytes: SCRATCH_BYTES,
  run: (stream) => findRuns(stream, { type, shape, size: sizeOf(shape) }, withInverse),
});
