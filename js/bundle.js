// Builds js/dist, which is what ships: Node takes five times as long to import the sources one by one.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = fileURLToPath(new URL('.', import.meta.url));

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: here,
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2020',
  charset: 'utf8',
  banner: { js: '// Generated from js/ by `make dist`.' },
};

await build({
  ...COMMON,
  entryPoints: { index: 'index.js', threads: 'threads/index.js' },
  splitting: true,
  chunkNames: 'core',
  external: [`${here}../wasm/embedded.js`],
});
await build({ ...COMMON, entryPoints: { io: 'io/index.js', worker: 'threads/worker.js' } });
