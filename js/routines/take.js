// take and takeAlongAxis: gathers the pieces of a view that a stream of indices picks.
import { checkAll, checkBlock } from './indices.js';
import { placesFor, SCRATCH_BYTES } from './places.js';

/**
 * @typedef {import('../tensor/view.js').View} View
 * @typedef {import('./places.js').Places} Places
 */

/** Longer pieces are copied straight to the result, each by one `set`. */
const MOST_GATHERED_BYTES = 2048;
/** By the bytes of an index, and then of a piece. */
const LOOK_UPS = /* @__PURE__ */ [0, 8, 0, 0, 32].map((index) =>
  Array.from({ length: 9 }, (_, size) => `look_up_${index}_${8 * size}`),
);

/**
 * @param {Places} places
 * @param {number} count
 * @param {number} offsets Their address.
 * @param {number} offsetBytes 4, or 1 where there is a look-up for the pieces.
 * @param {number} from The address that they count from.
 * @param {number} unit In elements.
 * @param {View} target
 * @param {number} at The element of the target that the pieces start at.
 */
function gather(places, count, offsets, offsetBytes, from, unit, target, at) {
  const { machine, type, run, result } = places;
  const { kernels } = machine;
  const size = run * type.bytes;
  const lookUp = unit === run && size <= 8 && kernels[LOOK_UPS[offsetBytes][size]];
  // A look-up writes nothing past its end, so it can fill an arena's tensor.
  const address = lookUp ? places.addressOf(target, at) : null;
  if (lookUp) lookUp(count, address ?? result, offsets, from);
  else kernels.gather(count, result, offsets, from, size, unit * type.bytes);
  if (!address) places.heap.copyOut(result, count * run * type.parts, target.data, (target.offset + at) * type.parts);
}

/**
 * @param {import('../runtime/executor.js').Executor} stream
 * @param {import('./indices.js').Indices} indices
 * @param {Places} places
 * @param {View} x
 * @param {View} target
 */
function pick(stream, indices, places, x, target) {
  const { blocks } = stream.job;
  const { run, repeats, step, most, type } = places;
  const size = run * type.bytes;
  const isGathered = size <= MOST_GATHERED_BYTES;
  if (blocks > 1) checkAll(stream, indices);
  // Null unless all of x is within the kernels' reach.
  const whole = isGathered
    ? (places.addressOf(x, places.lowest) ?? places.bringIn(x, 0, places.span, target.size / run))
    : null;
  const isTable = step > 0 && whole !== null;
  const takesBytes = isTable && indices.type.bytes === 1 && step === run && 8 % size === 0;

  for (let block = 0, before = 0, at = 0; block < blocks; block++, before += stream.size) {
    stream.advance(block);
    if (!takesBytes || (blocks === 1 && !indices.areSafe)) checkBlock(stream, indices);
    for (let done = 0, count; done < stream.size * repeats; done += count, at += count * run) {
      count = Math.min(most, stream.size * repeats - done);
      if (takesBytes) gather(places, count, stream.addressOf(0) + done, 1, whole, step, target, at);
      else if (isTable) gather(places, count, stream.scratch + 4 * done, 4, whole, step, target, at);
      else {
        places.locate(count, done, before);
        const from = isGathered && whole === null ? places.bringIn(x, places.low, places.high, count) : whole;
        if (from === null) places.copyPieces(x, count, target, target.offset + at);
        else gather(places, count, places.offsets, 4, from, 1, target, at);
      }
    }
  }
}

/** @type {(indices: import('./indices.js').Indices, picking: import('./places.js').Picking) => import('../schedule/nodes.js').Routine} */
export const takeRoutine = (indices, picking) => ({
  name: 'take',
  takes: ['stream', 'view'],
  scratchBytes: SCRATCH_BYTES,
  run: (stream, stored, target) =>
    void (stream && pick(stream, indices, placesFor(stream, stored[0], picking), stored[0], target)),
});
