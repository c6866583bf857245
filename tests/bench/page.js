import { runSections } from './sections/index.js';

const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

globalThis.runBenchmark = async (settings) => {
  const [simdBytes, scalarBytes, libmBytes] = await Promise.all(['simd.wasm', 'scalar.wasm', 'libm.wasm'].map(bytesOf));
  return runSections({ simdBytes, scalarBytes, libmBytes, assetsUrl: location.href }, settings, console.info);
};
