import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
// Bun builds this module on the global Worker, so it must load before that is hidden.
import 'node:worker_threads';

// tfjs and onnxruntime set this global, which breaks jax-js once it has started without it.
Object.defineProperty(globalThis, 'Worker', { get: () => undefined, set() {} });

function startTwin() {
  const child = fork('tests/bench/twin.js');
  return { ask: (name) => (child.send(name), once(child, 'message')), stop: () => child.kill() };
}

export const host = {
  startTwin,
  simdBytes: readFileSync('wasm/simd.wasm'),
  scalarBytes: readFileSync('wasm/scalar.wasm'),
  libmBytes: readFileSync('.build/libm.wasm'),
};
