// Finds runs of equal neighbours in two passes, so that results are allocated once, at their final size.
import { TYPES } from '../tensor/dtypes.js';
import { bufferOf } from '../tensor/typed-arrays.js';
import { View } from '../tensor/view.js';
import { BLOCK } from './engine.js';
import { engineFor } from './job.js';
import { Blocks } from './plan.js';
import { Input } from './stage.js';

/**
 * Calls `visit` for each block of x, once its change flags are at `flags`.
 * @param {import('./engine.js').Engine} engine
 * @param {import('./program.js').Program} program Gives int32 change flags.
 * @param {View} x
 * @param {number} flags
 * @param {(count: number, start: number, elements: number) => void} visit
 */
function forEachFlagged(engine, program, x, flags, visit) {
  const blocks = new Blocks(x.shape, [x], BLOCK, engine.granule);
  const input = new Input(engine, blocks, 0, x, x.type.kind === 'bool' ? program.before[0] : []);
  const chain = x.type.kind === 'bool' ? [] : program.before[0];
  for (let start = 0; blocks.next(); start += blocks.rows * blocks.rowSize) {
    const count = blocks.rows * blocks.rowSize;
    const elements = input.load(blocks.offsets[0], blocks.rows);
    engine.kernels[program.kernel](count, flags, engine.convert(chain, count, elements, engine.slots[3]));
    if (start === 0) engine.heaps[TYPES.int32.id][flags / 4] = 1; // The first element starts a run.
    visit(count, start, elements);
  }
}

/**
 * @param {import('./program.js').Program} program Gives int32 change flags.
 * @param {View} x
 * @param {boolean} withInverse
 */
export function findRuns(program, x, withInverse) {
  const engine = engineFor([x]);
  const { kernels } = engine;
  const { front: flags, offsets: positions } = engine.slots[1];
  const { front: scratch } = engine.slots[2];
  /** @type {(target: View, offset: number, count: number) => void} */
  const keepScratch = ({ data, type: { bytes } }, offset, count) =>
    new Uint8Array(bufferOf(data), offset * bytes, count * bytes).set(
      engine.bytes.subarray(scratch, scratch + count * bytes),
    );

  let total = 0;
  if (x.size > 0) forEachFlagged(engine, program, x, flags, (count) => (total += kernels.count_flags(count, flags)));
  const values = View.allocate(x.type, [total], total);
  const starts = View.allocate(TYPES.int32, [total], total);
  const inverse = withInverse ? View.allocate(TYPES.int32, x.shape, x.size) : undefined;
  if (x.size === 0) return { values, starts, inverse };

  let found = 0;
  forEachFlagged(engine, program, x, flags, (count, start, elements) => {
    if (inverse) {
      kernels.running_total(count, scratch, flags, found - 1);
      keepScratch(inverse, start, count);
    }
    const runs = kernels.flagged_positions(count, positions, flags);
    kernels.gather_runs(runs, scratch, elements, positions, 1, x.type.bytes);
    keepScratch(values, found, runs);
    kernels.shift_positions(runs, scratch, positions, start);
    keepScratch(starts, found, runs);
    found += runs;
  });
  return { values, starts, inverse };
}
