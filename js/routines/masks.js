// Picks by a mask. Its true elements are counted first, so that results are allocated once, at their final size.
import { GRANULE } from '../../wasm/constants.js';
import { MOST_WHOLE } from '../schedule/job.js';
import { kernelOf } from '../schedule/kernels.js';
import { TYPES } from '../tensor/dtypes.js';
import { rowMajorStrides, sizeOf } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { copyOut } from './copy-out.js';

/** @typedef {import('../schedule/nodes.js').Routine} Routine */

/** The scratch holds the positions of a block, and then what is made of them. */
const POSITION_BYTES = 2 * (MOST_WHOLE + GRANULE);

/** @type {Routine} */
export const COUNT_TRUE = {
  name: 'count',
  takes: ['stream'],
  run(stream, _, target) {
    let total = 0;
    for (let block = 0; stream && block < stream.job.blocks; block++) {
      stream.advance(block);
      total += stream.machine.kernels.count_true(stream.size, stream.addressOf(0));
    }
    target.data[target.offset] = total;
  },
};

/**
 * @param {import('../runtime/executor.js').Executor | null} stream
 * @param {number} mask Which of its streams that is.
 * @param {View[]} results
 * @param {(k: number, count: number, address: number, start: number) => void} make Puts a block's part of result k at
 *   the address, from the positions in the scratch. The block starts at element `start`.
 */
function pick(stream, mask, results, make) {
  for (let block = 0, start = 0, done = 0; stream && block < stream.job.blocks; block++) {
    stream.advance(block);
    const address = stream.scratch + POSITION_BYTES;
    const count = stream.machine.kernels.true_positions(stream.size, stream.scratch, stream.addressOf(mask));
    results.forEach((result, k) => {
      make(k, count, address, start);
      copyOut(stream, address, count, result, done);
    });
    start += stream.size;
    done += count;
  }
  return results;
}

/** @type {(shape: number[]) => Routine} It takes the mask, and its count. */
export const nonzeroRoutine = (shape) => ({
  name: 'nonzero',
  takes: ['stream', 'view'],
  scratchBytes: POSITION_BYTES + 4 * MOST_WHOLE,
  run(stream, [{ data, offset }]) {
    const total = Number(data[offset]);
    const strides = rowMajorStrides(shape);
    const results = shape.map(() => View.allocate(TYPES.int32, [total], total));
    return pick(stream, 0, results, (axis, count, address, start) =>
      stream?.machine.kernels.axis_indices(count, address, stream.scratch, start, strides[axis], shape[axis]),
    );
  },
});

/**
 * It takes x, the mask, and its count.
 * @param {import('../tensor/dtypes.js').Type} type
 * @param {(total: number) => number[]} shapeFor
 * @returns {Routine}
 */
export const compressRoutine = (type, shapeFor) => ({
  name: 'compress',
  takes: ['stream', 'stream', 'view'],
  scratchBytes: POSITION_BYTES + type.bytes * MOST_WHOLE,
  run(stream, [{ data, offset }]) {
    const shape = shapeFor(Number(data[offset]));
    const { name } = kernelOf('look_up_16', type.bytes * 8);
    return pick(stream, 1, [View.allocate(type, shape, sizeOf(shape))], (_, count, address) =>
      stream?.machine.kernels[name](count, address, stream.scratch, stream.addressOf(0)),
    )[0];
  },
});
