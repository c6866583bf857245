// Decides whether a job is worth other threads, and in which way.
import { ALONG_BYTES } from '../runtime/along.js';
import { STACK_BYTES, WORKER_BYTES } from '../runtime/memory.js';
import { claimBlocks, claimTerms } from './claim.js';
import { lendBlocks } from './lend.js';

/** Under this many elements, or ns of work, waking a worker can cost as much as it saves. */
const LEAST_SIZE = 1 << 18;
const LEAST_NS = 100_000;
/** A program that takes fewer ns an element is bound by memory. */
const LEAST_COST = 0.15;
/** Lending pays for a program that takes this many ns for each byte that the caller must copy. */
const LEAST_COST_PER_BYTE = 0.11;
/** An input of up to this size goes to each worker as a copy. */
const MOST_SENT_BYTES = 1 << 16;

/**
 * @param {import('./spawn.js').Handle[]} workers
 * @param {import('../runtime/engine.js').Engine} spare A shared engine, for jobs outside shared arenas.
 * @param {import('../runtime/run.js').PlannedTask} task
 * @param {import('../runtime/executor.js').Executor} own
 * @returns {boolean} False if the task was left untouched.
 */
export function share(workers, spare, task, own) {
  const { job, places, outputs, engine } = task;
  const { cost } = job.program;
  const size = job.isAccumulating ? job.columns * job.wholeLength : job.size;
  if (size < LEAST_SIZE || job.isScan || job.blocks < 3 || cost < LEAST_COST || size * cost < LEAST_NS) return false;
  const frameBytes = job.frameBytes + (job.isAlong ? ALONG_BYTES : 0);
  if (frameBytes > WORKER_BYTES - STACK_BYTES) return false;

  const host = engine.workers > 0 ? engine : spare;
  const isReachable = (
    /** @type {import('../runtime/port.js').Place} */ { buffer, byteLength },
    /** @type {number} */ k,
  ) => buffer === host.buffer || (k < outputs ? job.isAccumulating : byteLength <= MOST_SENT_BYTES);
  if (host === engine && places.every(isReachable)) {
    own.frame.fillConstantTables();
    if (!job.isAccumulating) claimBlocks(workers, task, own);
    else for (let first = 0; first < job.blocks; first += job.blocksPerColumn) claimTerms(workers, task, own, first);
    return true;
  }

  let copiedBytes = 0;
  for (const { buffer, bytes, byteLength } of places)
    if (buffer !== host.buffer) copiedBytes += Math.min(bytes, byteLength / size);
  if (job.isAccumulating || cost < copiedBytes * LEAST_COST_PER_BYTE) return false;
  lendBlocks(workers, host, task, own, frameBytes);
  return true;
}
