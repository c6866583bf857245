import { readFileSync } from 'node:fs';
// Bun builds this module on the global Worker, so it must load before that is hidden.
import 'node:worker_threads';

// tfjs and onnxruntime set this global, which breaks jax-js once it has started without it.
Object.defineProperty(globalThis, 'Worker', { get: () => undefined, set() {} });

export const host = {
  simdBytes: readFileSync('wasm/simd.wasm'),
  scalarBytes: readFileSync('wasm/scalar.wasm'),
  libmBytes: readFileSync('.build/libm.wasm'),
};
