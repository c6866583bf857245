// Runs the scenario in each engine, and gives its report.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { ISOLATION_HEADERS } from '../../demo/static-server.js';
import { showInChromium } from '../chromium.js';
import { showInFirefox } from './firefox.js';
import { pageOf, serve } from './site.js';
import { showInWebKit } from './webkit.js';
import { askWorkerd } from './workerd/ask.js';

export const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const ENGINES = fromHere('../../.toolchain/engines/bin');
/** Only turns a hang into a failure. */
export const LIMIT = { timeout: 120_000 };

export const NODE_20 = [process.env.NODE_20 ?? process.execPath];
export const OTHER_RUNTIMES = {
  'the newest Node': [join(ENGINES, 'node')],
  Deno: [join(ENGINES, 'deno'), 'run', '--allow-read', '--allow-env', '--no-lock'],
  Bun: [fromHere('../../.toolchain/bun/node_modules/.bin/bun'), '--no-install'],
};

export function execute([program, ...flags], ...parameters) {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  return execFileSync(program, [...flags, ...parameters], { ...LIMIT, env, encoding: 'utf8' }).trim();
}

export const inProcess = (runtime, settings = {}) =>
  JSON.parse(execute(runtime, fromHere('in-process.js'), JSON.stringify(settings)).split('\n').at(-1));

export const bundle = (entry) =>
  buildSync({ entryPoints: [fromHere(entry)], bundle: true, format: 'esm', external: ['*.wasm'], write: false })
    .outputFiles[0].text;

export function inWorkerd(t, settings = {}) {
  const files = { 'main.js': bundle('in-workerd.js'), 'simd.wasm': readFileSync(fromHere('../../wasm/simd.wasm')) };
  return askWorkerd(t, files, settings);
}

export const BROWSERS = { Chromium: showInChromium, Firefox: showInFirefox, WebKit: showInWebKit };

const FILES = {
  'index.html': pageOf('main.js'),
  'main.js': bundle('in-browser.js'),
  'lanewise-worker.js': readFileSync(fromHere('../../js/dist/lanewise-worker.js')),
};

export async function inBrowser(t, show, settings, headers) {
  const { url, report } = await serve(t, { ...FILES, 'settings.json': JSON.stringify(settings) }, headers);
  return Promise.race([report, show(t, url, headers === ISOLATION_HEADERS)]);
}

/** By name, a function from a test and the scenario's settings to its report. */
export const EVERY_ENGINE = Object.fromEntries([
  ...Object.entries({ 'Node 20': NODE_20, ...OTHER_RUNTIMES }).map(([name, runtime]) => [
    name,
    (_, settings) => inProcess(runtime, settings),
  ]),
  ['workerd', inWorkerd],
  ...Object.entries(BROWSERS).map(([name, show]) => [name, (t, settings) => inBrowser(t, show, settings)]),
]);
