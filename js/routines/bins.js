// Counts ids, or totals their weights. How many bins there are shows only when it runs.
import { Engine } from '../runtime/engine.js';
import { mainEngine } from '../runtime/loader.js';
import { MOST_WHOLE } from '../schedule/job.js';
import { TYPES } from '../tensor/dtypes.js';
import { MAX_SIZE } from '../tensor/shapes.js';
import { View } from '../tensor/view.js';
import { copyOut } from './copy-out.js';

/**
 * @typedef {import('../schedule/nodes.js').Routine} Routine
 * @typedef {import('../runtime/executor.js').Executor} Executor
 * @typedef {import('../tensor/dtypes.js').Type} Type
 */

const SCRATCH_BYTES = 1 << 20;
/** Totals that take more than this for each bin, or in all, are made in several walks, each for a window of the bins. */
const MOST_BIN_BYTES = 64;
const MOST_BYTES = 1 << 28;
/** Of a total of doubles whose exponents lie within 32 of each other. See bins.c. */
const LEAST_WORDS = 5;
const BYTE_COUNTS_BYTES = 4 * 256;

/** @type {(type: Type, length: number) => View} */
const allocate = (type, length) => View.allocate(type, [length], length);

/** @type {(minlength: number) => Routine} It takes bytes, which need no check. */
export const byteCountsRoutine = (minlength) => ({
  name: 'count bytes',
  takes: ['stream'],
  scratchBytes: BYTE_COUNTS_BYTES,
  run(stream) {
    if (!stream) return allocate(TYPES.int32, minlength);
    const { job, machine, scratch } = stream;
    machine.words[1].fill(0, scratch, scratch + BYTE_COUNTS_BYTES);
    let length = 0;
    for (let block = 0; block < job.blocks; block++) {
      stream.advance(block);
      length = machine.kernels.count_bytes(stream.size, scratch, stream.addressOf(0));
    }
    const counts = allocate(TYPES.int32, Math.max(length, minlength));
    copyOut(stream, scratch, length, counts, 0);
    return counts;
  },
});

/** @param {Executor} stream Gives the least exponent field of its weights, and the words of a total of them. */
function measureWeights(stream) {
  const { job, machine, scratch } = stream;
  const range = machine.words[4].subarray(scratch / 4);
  range.set([2046, 1]);
  for (let block = 0; block < job.blocks; block++) {
    stream.advance(block);
    machine.kernels.span_exponents(stream.size, scratch, stream.addressOf(1));
  }
  return [range[0], LEAST_WORDS + (Math.max(0, range[1] - range[0]) >> 5)];
}

/**
 * @param {Executor} stream
 * @param {View} result
 * @param {number} first The least id.
 * @param {number} end One more than the greatest.
 * @param {boolean} isToOdd
 */
function fillBins(stream, result, first, end, isToOdd) {
  const { isExact, bytes } = result.type;
  const [lowest, words] = isExact ? [0, 1] : measureWeights(stream);
  const binBytes = words * bytes;
  const room = Math.max(SCRATCH_BYTES, Math.min((end - first) * Math.min(binBytes, MOST_BIN_BYTES), MOST_BYTES));
  // Totals that outgrow the scratch get a memory of their own, and each block is copied in behind them.
  const own = room > SCRATCH_BYTES && new Engine(mainEngine().module, { frameBytes: room + 16 * MOST_WHOLE });
  const machine = own || stream.machine;
  const totals = own ? own.frameStart : stream.scratch;
  /** @type {(k: number, width: number) => number} */
  const addressOf = (k, width) => {
    if (!own) return stream.addressOf(k);
    const address = totals + room + (room % 8) + 4 * k * MOST_WHOLE;
    own.words[1].set(new Uint8Array(stream.machine.buffer, stream.addressOf(k), stream.size * width), address);
    return address;
  };
  const add = isExact ? machine.kernels.bin_integers : machine.kernels.bin_floats;
  for (let bins, isUsed = own ? 0 : 1; first < end; first += bins) {
    bins = Math.min(end - first, Math.floor(room / binBytes));
    if (isUsed) machine.words[1].fill(0, totals, totals + bins * binBytes);
    isUsed = 0;
    for (let block = 0; block < stream.job.blocks; block++) {
      stream.advance(block);
      isUsed |= add(stream.size, totals, addressOf(0, 4), bytes > 4 ? addressOf(1, 8) : 0, first, bins, words, lowest);
    }
    if (!isUsed) continue;
    if (!isExact) machine.kernels.round_bins(bins, totals, words, lowest, Number(isToOdd));
    copyOut({ machine }, totals, bins, result, first);
  }
}

/**
 * It takes the least id, the greatest, the ids as int32, and any weights as `type`.
 * @param {Type} type Of the totals: int32 for counts, or one of 64 bits.
 * @param {number} minlength
 * @param {boolean} isToOdd Whether a cast is to finish the rounding.
 * @returns {Routine}
 */
export const binsRoutine = (type, minlength, isToOdd) => ({
  name: 'bins',
  takes: ['view', 'view', 'stream', 'stream'],
  scratchBytes: SCRATCH_BYTES,
  run(stream, stored) {
    if (!stream) return allocate(type, minlength);
    const [least, greatest] = stored.map(({ data, offset }) => data[offset]);
    if (least < 0 || greatest >= MAX_SIZE) {
      throw new RangeError(`bincount: ids has ${least < 0 ? least : greatest}; an id must be from 0 to 2^31 - 2`);
    }
    const end = Number(greatest) + 1;
    const result = allocate(type, Math.max(end, minlength));
    fillBins(stream, result, Number(least), end, isToOdd);
    return result;
  },
});
