import { runSections } from './sections.js';

const bytesOf = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());

globalThis.runBenchmark = async (pattern) => {
  const [simdBytes, scalarBytes, powfBytes] = await Promise.all(['simd.wasm', 'scalar.wasm', 'powf.wasm'].map(bytesOf));
  return (await runSections({ simdBytes, scalarBytes, powfBytes, assetsUrl: location.href }, pattern, console.info))
    .text;
};
