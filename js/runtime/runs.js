// Finds runs of equal neighbours in two passes, so that results are allocated once, at their final size.
import { GRANULE } from '../compile/blocks.js';
import { TYPES } from '../tensor/dtypes.js';
import { bufferOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { ALONG_BYTES } from './along.js';
import { executorFor, graphOf, planTask } from './run.js';

/**
 * @param {import('../compile/graph.js').Node} flagsNode Gives int32 change flags of its input.
 * @param {boolean} withInverse
 */
export function findRuns(flagsNode, withInverse) {
  const [x] = flagsNode.inputs;
  /** @type {(total: number) => Record<'values' | 'counts' | 'starts', View> & { inverse?: View }} */
  const allocate = (total) => ({
    values: View.allocate(x.type, [total], total),
    counts: View.allocate(TYPES.int32, [total], total),
    starts: View.allocate(TYPES.int32, [total], total),
    inverse: withInverse ? View.allocate(TYPES.int32, x.shape, x.size) : undefined,
  });
  if (x.size === 0) return allocate(0);

  const graph = graphOf([flagsNode]);
  x.uses++; // Its register is read again after the flags are made.
  const task = planTask(graph, []);
  const { job, engine } = task;
  const { kernels } = engine;
  const executor = executorFor(task);
  const { values: slots } = executor.frame;
  const [lastStep] = job.program.steps.slice(-1);
  const flags = slots[lastStep.out];
  // The room for a sum's digits is idle here.
  const positions = engine.frameStart + job.frameBytes + ALONG_BYTES;
  const first = positions + 2 * (job.blockSize + GRANULE);
  const scratch = first + (-first & 63);
  const distances = scratch + 8 * (job.blockSize + GRANULE);

  /** @param {number} block */
  const flag = (block) => {
    executor.accumulate(block, block + 1);
    if (block === 0) engine.words[4][flags / 4] = 1; // The first element starts a run.
    return executor.size;
  };
  /** @type {(target: View, offset: number, count: number, address: number) => void} */
  const keep = ({ data, type: { bytes } }, offset, count, address) =>
    new Uint8Array(bufferOf(data), offset * bytes, count * bytes).set(
      engine.words[1].subarray(address, address + count * bytes),
    );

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
    kernels[`look_up_16_${x.type.bytes * 8}`](added, scratch, positions, slots[lastStep.a]);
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
