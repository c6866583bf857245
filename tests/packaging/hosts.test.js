// Hosts with rules: a Content Security Policy, no SIMD, no compiling.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { ISOLATION_HEADERS } from '../../demo/static-server.js';
import { showInChromium } from '../chromium.js';
import { showInFirefox } from '../engines/firefox.js';
import { pageOf, serve } from '../engines/site.js';
import { createConsumer, JOB_RESULT } from './consumer.js';

const LIMIT = { timeout: 120_000 };
const consumer = createConsumer();

const bundle = (options) =>
  buildSync({ absWorkingDir: consumer.folder, bundle: true, write: false, ...options }).outputFiles[0].text;

async function underPolicy(t, show, policy, entry = 'page.js') {
  const files = {
    'index.html': pageOf('main.js'),
    'main.js': bundle({ entryPoints: [entry], format: 'esm' }),
    'lanewise-worker.js': readFileSync(consumer.path('node_modules/lanewise/js/dist/lanewise-worker.js')),
  };
  const { url, report } = await serve(t, files, { ...ISOLATION_HEADERS, 'Content-Security-Policy': policy });
  return Promise.race([report, show(t, url)]);
}

for (const [name, show] of Object.entries({ Chromium: showInChromium, Firefox: showInFirefox })) {
  test(`${name}: script-src 'self' 'wasm-unsafe-eval' is enough`, LIMIT, async (t) => {
    assert.deepEqual(await underPolicy(t, show, "script-src 'self' 'wasm-unsafe-eval'"), JOB_RESULT);
  });

  test(`${name}: without the keyword, the error names it`, LIMIT, async (t) => {
    assert.match((await underPolicy(t, show, "script-src 'self'")).error, /'wasm-unsafe-eval' to script-src/);
  });
}

test('threads need nothing more from the policy', LIMIT, async (t) => {
  const outcome = await underPolicy(t, showInChromium, "script-src 'self' 'wasm-unsafe-eval'", 'threaded-page.js');
  assert.deepEqual(outcome, { threads: 2, isRight: true, hasWorkerRun: true });
});

test('without SIMD, the error names init and the scalar module, which then works', () => {
  const code = `
    import { readFileSync } from 'node:fs';
    import { init } from 'lanewise';
    import { job } from './job.js';
    try { job(); } catch (error) { console.log(error.message); }
    init(readFileSync(new URL(import.meta.resolve('lanewise/scalar.wasm'))));
    console.log(JSON.stringify(job()));`;
  // V8 offers no SIMD on an x86 processor without SSE4.1.
  const [message, result] = consumer.node('--no-enable-sse4-1', '--input-type=module', '-e', code).split('\n');
  assert.match(message, /lacks WebAssembly SIMD.*init\(\).*'lanewise\/scalar\.wasm'/);
  assert.deepEqual(JSON.parse(result), JOB_RESULT);
});

test('where compiling is forbidden, init takes a precompiled module', () => {
  const precompiled = new WebAssembly.Module(readFileSync(consumer.path('node_modules/lanewise/wasm/simd.wasm')));
  const edge = createContext(
    { precompiled, TextEncoder, TextDecoder },
    { codeGeneration: { strings: false, wasm: false } },
  );
  const contents = `export * from 'lanewise'; export * from './job.js';`;
  runInContext(bundle({ stdin: { contents, resolveDir: consumer.folder }, globalName: 'app' }), edge);
  assert.throws(() => runInContext('app.job()', edge), /forbids compiling.*init\(\) with a precompiled module/);
  assert.deepEqual(JSON.parse(runInContext('app.init(precompiled); JSON.stringify(app.job())', edge)), JOB_RESULT);
  assert.equal(runInContext(`app.pow(app.createArena(64).alloc([], 'float32'), 0).toArray()`, edge), 1);
});
