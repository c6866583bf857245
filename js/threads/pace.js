// Lending a block can cost the caller more than computing it, as when the worker has no core of its own.
// So the caller times both, and leaves the workers to rest while they do not pay.

const TRIAL_BLOCKS = 16;
/** Fewer in a row may be the doing of page faults or interrupts. */
const LOSSES_TO_REST = 4;
/** Long enough that a lost trial is a small part of it. */
const REST_MS = 10;

let losses = 0;
let restsUntil = 0;

export const isResting = () => performance.now() < restsUntil;

/** A few blocks in a row, of which the caller computes at least one. */
export class Trial {
  constructor() {
    this.start = performance.now();
    this.blocks = 0;
    this.ownBlocks = 0;
    this.ownMs = 0;
  }

  get mayLend() {
    return (this.ownBlocks > 0 || this.blocks < TRIAL_BLOCKS - 1) && !isResting();
  }

  /** @param {import('../runtime/job.js').Job} job */
  computeBlock(job) {
    const start = performance.now();
    job.computeBlock(job.blocks.offsets, job.blocks.rows);
    this.ownMs += performance.now() - start;
    this.ownBlocks++;
  }

  /** Counts a block, and gives the trial that the next one belongs to. */
  advance() {
    if (++this.blocks < TRIAL_BLOCKS) return this;
    if (this.ownBlocks < this.blocks) {
      const now = performance.now();
      const hasLost = (now - this.start) / this.blocks > this.ownMs / this.ownBlocks;
      losses = hasLost ? losses + 1 : 0;
      if (losses >= LOSSES_TO_REST) restsUntil = now + REST_MS;
    }
    return new Trial();
  }
}
