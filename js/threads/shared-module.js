// The module as workers use it. Whether a module's memory is shared is one bit of its import, and nothing else differs.
import { moduleBytes } from '../runtime/loader.js';

/** Two names, each after its length, and the kind. The flags of the memory's limits follow. */
const MEMORY_IMPORT = '\x03env\x06memory\x02';
const SHARED_FLAG = 2;
const HEAD_BYTES = 1024;

export function compileForSharedMemory() {
  const bytes = new Uint8Array(moduleBytes());
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  bytes[head.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length] |= SHARED_FLAG;
  return WebAssembly.compile(bytes);
}
