// Every engine passes the portable suite, and gives the digest that Node 20 gives with the SIMD module on one thread.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { ISOLATION_HEADERS } from '../../demo/static-server.js';
import { showInChromium } from '../chromium.js';
import { showInFirefox } from './firefox.js';
import { pageOf, serve } from './site.js';
import { showInWebKit } from './webkit.js';
import { askWorkerd } from './workerd/ask.js';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const ENGINES = fromHere('../../.toolchain/engines/bin');
/** Only turns a hang into a failure. */
const LIMIT = { timeout: 120_000 };

const NODE_20 = [process.env.NODE_20 ?? process.execPath];
const OTHER_RUNTIMES = {
  'the newest Node': [join(ENGINES, 'node')],
  Deno: [join(ENGINES, 'deno'), 'run', '--allow-read', '--allow-env', '--no-lock'],
  Bun: [fromHere('../../.toolchain/bun/node_modules/.bin/bun'), '--no-install'],
};

function execute([program, ...flags], ...parameters) {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  return execFileSync(program, [...flags, ...parameters], { ...LIMIT, env, encoding: 'utf8' }).trim();
}

const inProcess = (runtime, settings = {}) =>
  JSON.parse(execute(runtime, fromHere('in-process.js'), JSON.stringify(settings)).split('\n').at(-1));

const { passed, digest, failures } = inProcess(NODE_20);
const ONE_THREAD = { passed, digest, failures: [], threadsInUse: 1, busyWorkers: 0, warnings: [] };
const THREE_THREADS = { ...ONE_THREAD, threadsInUse: 3, busyWorkers: 2 };

test('Node 20', () => {
  assert.match(execute(NODE_20, '--version'), /^v20\./, 'Set NODE_20 to the path of a Node 20.');
  assert.deepEqual(failures, []);
  assert.ok(passed > 0);
});

test('Node 20, with threads', () => assert.deepEqual(inProcess(NODE_20, { threads: 3 }), THREE_THREADS));
test('the scalar module', () => assert.deepEqual(inProcess(NODE_20, { module: 'scalar.wasm' }), ONE_THREAD));

test('the scalar module, with threads', () => {
  assert.deepEqual(inProcess(NODE_20, { module: 'scalar.wasm', threads: 3 }), THREE_THREADS);
});

for (const [name, runtime] of Object.entries(OTHER_RUNTIMES)) {
  test(name, (t) => {
    t.diagnostic(execute(runtime.slice(0, 1), '--version').split('\n')[0]);
    assert.deepEqual(inProcess(runtime), ONE_THREAD);
  });
  test(`${name}, with threads`, () => assert.deepEqual(inProcess(runtime, { threads: 3 }), THREE_THREADS));
}

for (const [name, runtime] of Object.entries({ 'Node 20': NODE_20, ...OTHER_RUNTIMES })) {
  test(`${name} keeps no thread of workers that were stopped`, () => {
    const { running, left } = JSON.parse(execute(runtime, fromHere('count-threads.js')));
    assert.ok(running >= 3, `only ${running} threads were seen to start`);
    assert.equal(left, 0);
  });
}

const bundle = (entry) =>
  buildSync({ entryPoints: [fromHere(entry)], bundle: true, format: 'esm', external: ['*.wasm'], write: false })
    .outputFiles[0].text;

test('workerd, with a precompiled module', LIMIT, async (t) => {
  const files = { 'main.js': bundle('in-workerd.js'), 'simd.wasm': readFileSync(fromHere('../../wasm/simd.wasm')) };
  assert.deepEqual(await askWorkerd(t, files), ONE_THREAD);
});

const FILES = {
  'index.html': pageOf('main.js'),
  'main.js': bundle('in-browser.js'),
  'lanewise-worker.js': readFileSync(fromHere('../../js/dist/lanewise-worker.js')),
};

async function inBrowser(t, show, settings, headers) {
  const { url, report } = await serve(t, { ...FILES, 'settings.json': JSON.stringify(settings) }, headers);
  return Promise.race([report, show(t, url, headers === ISOLATION_HEADERS)]);
}

for (const [name, show] of Object.entries({ Chromium: showInChromium, Firefox: showInFirefox, WebKit: showInWebKit })) {
  test(`${name}, in a page that is not isolated: one thread and one warning`, LIMIT, async (t) => {
    const report = await inBrowser(t, show, { threads: 3 });
    assert.deepEqual({ ...report, warnings: [] }, ONE_THREAD);
    assert.equal(report.warnings.length, 1);
    for (const [header, value] of Object.entries(ISOLATION_HEADERS))
      assert.ok(report.warnings[0].includes(`${header}: ${value}`));
  });

  test(`${name}, in an isolated page, with threads`, LIMIT, async (t) => {
    assert.deepEqual(await inBrowser(t, show, { threads: 3 }, ISOLATION_HEADERS), THREE_THREADS);
  });
}

test('Chromium, in a worker', LIMIT, async (t) => {
  assert.deepEqual(await inBrowser(t, showInChromium, { inWorker: true }), ONE_THREAD);
});

test('Chromium, in an isolated worker, with threads', LIMIT, async (t) => {
  assert.deepEqual(
    await inBrowser(t, showInChromium, { inWorker: true, threads: 3 }, ISOLATION_HEADERS),
    THREE_THREADS,
  );
});

async function inWorklet(t, show, page = 'with-worklet.js', worklet = 'in-worklet.js') {
  const files = {
    'index.html': pageOf('main.js'),
    'main.js': bundle(page),
    'worklet.js': bundle(worklet),
  };
  const { url, report } = await serve(t, files);
  return Promise.race([report, show(t, url)]);
}

/** Files need a global that a worklet lacks. */
const NO_FILES = /^tensors come back from files: writeNpy: .*TextEncoder.*$/;
const IN_WORKLET = { ...ONE_THREAD, samples: [1.5], flushes: false, differences: [] };

test('Chromium, in an AudioWorklet, which also halves a signal', LIMIT, async (t) => {
  const outcome = await inWorklet(t, showInChromium);
  assert.match(outcome.failures.join('\n'), NO_FILES);
  assert.deepEqual({ ...outcome, failures: [] }, { ...IN_WORKLET, passed: passed - 1 });
});

test('Firefox, in an AudioWorklet, which flushes subnormals and is right without them', LIMIT, async (t) => {
  const outcome = await inWorklet(t, showInFirefox);
  const [ofFiles, ...others] = outcome.failures;
  assert.match(ofFiles, NO_FILES);
  // The digest's inputs hold subnormals, so `differences` stands in for it.
  assert.deepEqual(
    others.map((failure) => failure.split(': got')[0]),
    ['pow gives subnormal float32 results', 'released calls keep their bits'],
  );
  assert.deepEqual({ ...outcome, failures: [], digest }, { ...IN_WORKLET, passed: passed - 3, flushes: true });
});

for (const [name, show] of Object.entries({ Chromium: showInChromium, Firefox: showInFirefox })) {
  test(`${name}: the audio recipe's worklet gives the samples of the same calls made offline`, LIMIT, async (t) => {
    const report = await inWorklet(t, show, 'with-soft-clip.js', '../../demo/recipes/audio-worklet.js');
    assert.deepEqual(report, { agreeing: [1, 1] });
  });
}
