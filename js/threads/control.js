// The words through which the caller and its workers share one job. Each job has its own, so a worker that is late for
// one cannot disturb the next.

/** Each worker's words, and the counter, have a cache line or two to themselves. */
const LINE_WORDS = 32;

/** The next block to claim. It is in the first line. */
export const NEXT = 0;

// A worker's words.
export const STATE = 0;
/** How many blocks it has computed. */
export const COMPUTED = 1;
/** How many blocks the caller has lent it; negative once there are no more. */
export const LENT = 16;
/** From here on, the block in each of its frames. */
export const LENT_BLOCKS = 17;
export const MOST_FRAMES = 4;

// A worker's states. The caller takes a job back by moving POSTED to LEFT.
export const POSTED = 0;
export const WORKING = 1;
export const LEFT = 2;

// A block's states, where workers store results themselves. Whoever moves one from OPEN may write it.
export const OPEN = 0;
export const WRITING = 1;
export const WRITTEN = 2;

/**
 * @param {number} workers
 * @param {number} blocks That need a state.
 */
export const createControl = (workers, blocks) => new SharedArrayBuffer(4 * LINE_WORDS * (workers + 1) + blocks);

/**
 * @param {SharedArrayBuffer} control
 * @param {number} seat A worker's, or -1 for the counter.
 */
export const wordsOfSeat = (control, seat) => new Int32Array(control, 4 * LINE_WORDS * (seat + 1), LINE_WORDS);

/**
 * @param {SharedArrayBuffer} control
 * @param {number} blocks
 */
export const blockStates = (control, blocks) => new Uint8Array(control, control.byteLength - blocks);

/**
 * What a worker is sent for each job.
 * @typedef {object} Order
 * @property {number} engine Tells one memory from another.
 * @property {WebAssembly.Module} module
 * @property {WebAssembly.Memory} memory
 * @property {number} framesEnd
 * @property {import('../schedule/job.js').Job} job
 * @property {import('./task.js').Places} places
 * @property {number[]} tables
 * @property {SharedArrayBuffer} control
 * @property {number} seat
 * @property {number} start Of the worker's stack, which its frames follow.
 * @property {number} end Blocks are claimed up to this one.
 * @property {number} frames How many the caller fills in turn; 0 if the worker claims blocks itself.
 */
