// Calls the module's kernels directly, for inputs that the public API passes them only one at a time.
import { readFileSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

const START = 1 << 22;
const memory = new WebAssembly.Memory({ initial: 256, maximum: 256 });
const module = new WebAssembly.Module(readFileSync(workerData ?? 'wasm/simd.wasm'));
const { exports } = new WebAssembly.Instance(module, { env: { memory } });

/** Runs a kernel in place on a copy of x. The result is a view, which the next call overwrites. */
export function mapped(kernel, x, ...addresses) {
  const values = new x.constructor(memory.buffer, START, x.length);
  values.set(x);
  exports[kernel](x.length, START, START, ...addresses);
  return values;
}

/** The same for a kernel of two inputs. */
export function combined(kernel, x, y) {
  new y.constructor(memory.buffer, 2 * START, y.length).set(y);
  return mapped(kernel, x, 2 * START);
}

/** What `mapped` last gave, from float32 to a half. */
export function narrowed({ length, byteLength }, dtype) {
  exports[`float32_to_${dtype}`](length, START + byteLength, START);
  return { dtype, size: length, data: new Uint16Array(memory.buffer, START + byteLength, length) };
}
