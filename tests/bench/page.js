import { runSections } from './sections/index.js';

const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

function startTwin() {
  const worker = new Worker('twin.js', { type: 'module' });
  const ask = (name) => (worker.postMessage(name), new Promise((resolve) => (worker.onmessage = resolve)));
  return { ask, stop: () => worker.terminate() };
}

globalThis.runBenchmark = async (settings) => {
  const [simdBytes, scalarBytes, libmBytes] = await Promise.all(['simd.wasm', 'scalar.wasm', 'libm.wasm'].map(bytesOf));
  return runSections(
    { simdBytes, scalarBytes, libmBytes, startTwin, assetsUrl: location.href },
    settings,
    console.info,
  );
};
