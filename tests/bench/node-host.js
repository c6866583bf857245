import { readFileSync } from 'node:fs';

// tfjs and onnxruntime set this global, which breaks jax-js once it has started without it.
Object.defineProperty(globalThis, 'Worker', { get: () => undefined, set() {} });

export const host = {
  simdBytes: readFileSync('wasm/simd.wasm'),
  scalarBytes: readFileSync('wasm/scalar.wasm'),
  powfBytes: readFileSync('.build/powf.wasm'),
};
