// The layout of an engine's memory: the module's own data, tables, the caller's frame, and then workers' frames and
// an arena, where there are any.

/** @typedef {Record<string, (...parameters: number[]) => number>} Kernels */

const PAGE_BYTES = 65536;

/** The bottom of memory, which holds the module's stack and constant tables. */
export const MODULE_BYTES = 4 * PAGE_BYTES;
export const TABLE_BYTES = 13 * PAGE_BYTES;
export const FRAME_BYTES = 40 * PAGE_BYTES;
/** A worker's stack and frames. */
export const WORKER_BYTES = 24 * PAGE_BYTES;
export const STACK_BYTES = PAGE_BYTES;
export const MOST_WORKERS = 31;

/**
 * A memory is made at its final size. Growing one detaches a buffer, after which V8 runs every typed array loop in
 * the process slower, the caller's too.
 * @param {number} spareBytes Room for the binding, from MODULE_BYTES on.
 * @param {boolean} [shared]
 */
export function createMemory(spareBytes, shared = false) {
  const pages = Math.ceil((MODULE_BYTES + spareBytes) / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch (cause) {
    throw new RangeError(
      `lanewise: the engine refused a WebAssembly memory of ${pages * PAGE_BYTES} bytes. Either memory is short, or too ` +
        'many arenas are alive: the limit is about 125 in Chromium and 1,000 in Firefox. Reuse arenas, or make fewer and larger ones',
      { cause },
    );
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} memory
 */
export const kernelsIn = (module, memory) =>
  /** @type {Kernels} */ (new WebAssembly.Instance(module, { env: { memory } }).exports);

/**
 * What a frame and its ports need of an instance.
 * @typedef {object} Machine
 * @property {Kernels} kernels
 * @property {ArrayBufferLike} buffer
 * @property {Record<number, Uint8Array | Uint16Array | Uint32Array>} words All frames, by the bytes of a word.
 */

/**
 * @param {ArrayBufferLike} buffer
 * @param {number} end
 */
export const wordsOf = (buffer, end) => ({
  1: new Uint8Array(buffer, 0, end),
  2: new Uint16Array(buffer, 0, end / 2),
  4: new Uint32Array(buffer, 0, end / 4),
});
