// Decides whether a job is worth other threads, and in which way.
import { STACK_BYTES, WORKER_BYTES } from '../runtime/memory.js';
import { claimBlocks, claimTerms } from './claim.js';
import { lendBlocks } from './lend.js';
import { fillConstantTables, placesOf } from './task.js';

/** Under this many elements, or ns of work, waking a worker can cost as much as it saves. */
const LEAST_SIZE = 1 << 18;
const LEAST_NS = 350_000;
/** A program that takes fewer ns an element is bound by memory. */
const LEAST_COST = 0.15;
/** Lending saves only what a program takes beyond the caller's copies, at this many ns a byte. */
const COST_PER_BYTE = 0.11;
/** An input of up to this size goes to each worker as a copy. */
const MOST_SENT_BYTES = 1 << 16;

/**
 * @param {import('./spawn.js').Handle[]} workers
 * @param {import('../runtime/engine.js').Engine} spare A shared engine, for jobs outside shared arenas.
 * @param {import('../runtime/executor.js').Executor} own
 * @param {(Uint8Array | null)[]} tables
 * @param {number} cost In ns per element.
 * @returns {boolean} False if the job was left untouched.
 */
export function share(workers, spare, own, tables, cost) {
  const { job } = own;
  const size = job.isAccumulating ? job.columns * job.wholeLength : job.size;
  if (size < LEAST_SIZE || job.isScan || cost < LEAST_COST || size * cost < LEAST_NS) return false;
  if (job.frameBytes > WORKER_BYTES - STACK_BYTES) return false;

  const engine = /** @type {import('../runtime/engine.js').Engine} */ (own.machine);
  const places = placesOf(own);
  const task = { own, engine, places, tables };
  const host = engine.workers > 0 ? engine : spare;
  let copiedBytes = 0;
  let isReachable = host === engine;
  for (const [k, place] of places.entries()) {
    if (typeof place === 'number' || place.buffer === host.buffer) continue;
    const { writes, bytes } = job.operands[k];
    copiedBytes += Math.min(bytes, place.byteLength / size);
    isReachable &&= writes ? job.isAccumulating : place.byteLength <= MOST_SENT_BYTES;
  }
  if (isReachable) {
    fillConstantTables(own);
    if (!job.isAccumulating) claimBlocks(workers, task);
    else for (let first = 0; first < job.blocks; first += job.blocksPerColumn) claimTerms(workers, task, first);
    return true;
  }
  if (job.isAccumulating || size * (cost - copiedBytes * COST_PER_BYTE) < LEAST_NS) return false;
  lendBlocks(workers, host, task);
  return true;
}
