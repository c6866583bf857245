// Checks a stream of indices, block by block, and counts them from 0 up.
import { describe } from '../tensor/describe.js';
import { MAX_SIZE } from '../tensor/shapes.js';

/**
 * @typedef {import('../runtime/executor.js').Executor} Executor
 * @typedef {object} Indices What is known of them from the form of the call. They are a routine's first stream.
 * @property {string} call
 * @property {import('../tensor/dtypes.js').Type} type Of the stream.
 * @property {string} kernel
 * @property {number} length What they count through.
 * @property {boolean} areSafe Whether their dtype has no value that is out of range.
 */

/** The start of the scratch holds the checked indices of a block. */
export const INDEX_BYTES = 1 << 17;

/**
 * Checks those of the current block, and leaves them at the start of the scratch, as uint32.
 * @param {Executor} stream
 * @param {Indices} indices
 */
export function checkBlock(stream, { call, type, kernel, length }) {
  const { machine, size, scratch } = stream;
  const address = stream.addressOf(0);
  // Only an axis of an empty tensor can be longer.
  const limit = Math.min(length, MAX_SIZE);
  const good = machine.kernels[kernel](size, scratch, address, limit, type.kind === 'uint' ? 0 : limit);
  if (good === size) return;
  const [index] = new type.Storage(machine.buffer, address + good * type.bytes, 1);
  const remedy =
    length > 0
      ? `use whole numbers from ${-length} to ${length - 1}`
      : call === 'put'
        ? 'the target is empty'
        : 'there is nothing to take';
  throw new RangeError(`${call}: indices has ${describe(index)}, for a length of ${length}; ${remedy}`);
}

/**
 * @param {Executor} stream
 * @param {Indices} indices
 */
export function checkAll(stream, indices) {
  for (let block = 0; block < stream.job.blocks && !indices.areSafe; block++) {
    stream.advance(block);
    checkBlock(stream, indices);
  }
}

/** @type {(indices: Indices) => import('../schedule/nodes.js').Routine} Where there is nothing to move. */
export const checkRoutine = (indices) => ({
  name: 'check',
  takes: ['stream'],
  scratchBytes: INDEX_BYTES,
  run: (stream) => void (stream && checkAll(stream, indices)),
});
