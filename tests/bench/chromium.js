// The same benchmark on the main thread of a cross-origin-isolated page.
import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { ISOLATION_HEADERS, serveFolder } from '../../demo/static-server.js';
import { launchChromium } from '../chromium.js';
import { publish, readSettings } from './command.js';

const FOLDER = '.build/bench';
const ASSETS = [
  'wasm/simd.wasm',
  'wasm/scalar.wasm',
  'js/dist/lanewise-worker.js',
  '.build/libm.wasm',
  'tests/bench/node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm',
  'tests/bench/node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm',
];

const settings = readSettings();
await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
await build({
  entryPoints: ['tests/bench/page.js', 'tests/bench/twin.js'],
  outdir: FOLDER,
  bundle: true,
  splitting: true,
  format: 'esm',
  alias: {
    'onnxruntime-web': './tests/bench/node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs',
    'node:url': './tests/bench/page-url.js',
  },
  define: { 'process.argv': '[]' },
  external: ['node:*'], // numpy-ts names some, and imports them only in Node.
  logLevel: 'error',
});
await Promise.all(ASSETS.map((path) => copyFile(path, join(FOLDER, basename(path)))));
await writeFile(join(FOLDER, 'index.html'), '<!doctype html><script type="module" src="page.js"></script>');

const { server, url } = await serveFolder(FOLDER, { headers: ISOLATION_HEADERS });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  page.on('console', (message) => console.error(message.text())).on('pageerror', console.error);
  await page.goto(url);
  const rows = await page.evaluate((settings) => globalThis.runBenchmark(settings), settings);
  publish(settings, `Chromium ${browser.version()}`, rows);
} finally {
  await browser.close();
  server.close();
}
