/** @typedef {Record<string, (...parameters: number[]) => number>} Kernels */

const PAGE_BYTES = 65536;

/** The bottom of memory, which holds the module's stack and tables. */
export const MODULE_BYTES = 6 * PAGE_BYTES;

/** Kernels and gathers run past a block's end, and buffers a multiple of 4 KiB apart would share cache sets. */
export const SLACK = 576;

/**
 * A memory is made at its final size. Growing one detaches a buffer, after which V8 runs every typed array loop in
 * the process slower, the caller's too.
 * @param {number} spareBytes Room for the binding, from MODULE_BYTES on.
 * @param {boolean} [shared]
 */
export function createMemory(spareBytes, shared = false) {
  const pages = Math.ceil((MODULE_BYTES + spareBytes) / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} memory
 */
export const kernelsIn = (module, memory) =>
  /** @type {Kernels} */ (new WebAssembly.Instance(module, { env: { memory } }).exports);
