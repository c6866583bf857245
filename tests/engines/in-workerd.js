// The entry for workerd, which compiles WebAssembly only as an import.
import module from './simd.wasm';
import { runScenario } from './scenario.js';

export default {
  fetch: async (request) => Response.json(await runScenario({ ...(await request.json()), moduleBytes: module })),
};
