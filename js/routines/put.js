// put: writes a stream of values where a stream of indices says, and leaves the rest of the target as it is.
import { bufferOf, isShared } from '../tensor/typed-arrays.js';
import { checkAll, checkBlock } from './indices.js';
import { placesFor, SCRATCH_BYTES } from './places.js';

/**
 * @param {import('../runtime/executor.js').Executor} stream
 * @param {import('./indices.js').Indices} indices
 * @param {import('./places.js').Places} places
 * @param {import('../tensor/view.js').View} target
 */
function scatter(stream, indices, places, target) {
  const { blocks } = stream.job;
  const { bytes } = target.type;
  if (blocks > 1) checkAll(stream, indices);
  const resident = places.addressOf(target, places.lowest);
  // Writing a stretch back rewrites its gaps too, which another thread may be using.
  const mayBringIn = !resident && !isShared(bufferOf(target.data));

  for (let block = 0, before = 0; block < blocks; block++, before += stream.size) {
    stream.advance(block);
    checkBlock(stream, indices);
    for (let done = 0, count; done < stream.size; done += count) {
      count = Math.min(places.most, stream.size - done);
      places.locate(count, done, before);
      const values = stream.addressOf(1) + done * bytes;
      // The stretch is copied twice, so it takes twice as many pieces to repay.
      const to = mayBringIn ? places.bringIn(target, places.low, places.high, count >> 1) : resident;
      if (to === null) places.copyPieces(target, count, null, values);
      else {
        stream.machine.kernels.scatter(count, to, places.offsets, values, bytes);
        if (mayBringIn) places.putBack(target);
      }
    }
  }
}

/** @type {(indices: import('./indices.js').Indices, picking: import('./places.js').Picking) => import('../schedule/nodes.js').Routine} */
export const putRoutine = (indices, picking) => ({
  name: 'put',
  takes: ['stream', 'stream'],
  isInPlace: true,
  scratchBytes: SCRATCH_BYTES,
  run: (stream, _, target) => void (stream && scatter(stream, indices, placesFor(stream, target, picking), target)),
});
