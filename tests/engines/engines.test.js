// Every engine passes the portable suite, and gives the digest that Node 20 gives with the SIMD module on one thread.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ISOLATION_HEADERS } from '../../demo/static-server.js';
import { showInChromium } from '../chromium.js';
import { PENDULUM_DIGEST } from '../portable/pendulums.js';
import { showInFirefox } from './firefox.js';
import {
  BROWSERS,
  EVERY_ENGINE,
  LIMIT,
  NODE_20,
  OTHER_RUNTIMES,
  bundle,
  execute,
  fromHere,
  inBrowser,
  inProcess,
  inWorkerd,
} from './hosts.js';
import { pageOf, serve } from './site.js';

const { passed, digest, failures } = inProcess(NODE_20);
const ONE_THREAD = { passed, digest, failures: [], threadsInUse: 1, busyWorkers: 0, warnings: [] };
/** For a host whose digest is taken with threads. There the caller does all the short calls, and some blocks of the long. */
const BRIEF = { withDigest: false };
const BRIEFLY = { ...ONE_THREAD, passed: inProcess(NODE_20, BRIEF).passed, digest: {} };
const THREE_THREADS = { ...ONE_THREAD, threadsInUse: 3, busyWorkers: 2 };

test('Node 20', () => {
  assert.match(execute(NODE_20, '--version'), /^v20\./, 'Set NODE_20 to the path of a Node 20.');
  assert.deepEqual(failures, []);
  assert.ok(passed > 0);
});

test('Node 20, with threads', () => assert.deepEqual(inProcess(NODE_20, { threads: 3 }), THREE_THREADS));
test('the scalar module', () => assert.deepEqual(inProcess(NODE_20, { module: 'scalar.wasm', ...BRIEF }), BRIEFLY));

test('the scalar module, with threads', () => {
  assert.deepEqual(inProcess(NODE_20, { module: 'scalar.wasm', threads: 3 }), THREE_THREADS);
});

for (const [name, runtime] of Object.entries(OTHER_RUNTIMES)) {
  test(name, (t) => {
    t.diagnostic(execute(runtime.slice(0, 1), '--version').split('\n')[0]);
    assert.deepEqual(inProcess(runtime, BRIEF), BRIEFLY);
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

test('workerd, with a precompiled module', LIMIT, async (t) => {
  assert.deepEqual(await inWorkerd(t), ONE_THREAD);
});

for (const [name, show] of Object.entries(BROWSERS)) {
  test(`${name}, in a page that is not isolated: one thread and one warning`, LIMIT, async (t) => {
    const report = await inBrowser(t, show, { threads: 3, ...BRIEF });
    assert.deepEqual({ ...report, warnings: [] }, BRIEFLY);
    assert.equal(report.warnings.length, 1);
    for (const [header, value] of Object.entries(ISOLATION_HEADERS))
      assert.ok(report.warnings[0].includes(`${header}: ${value}`));
  });

  test(`${name}, in an isolated page, with threads`, LIMIT, async (t) => {
    assert.deepEqual(await inBrowser(t, show, { threads: 3 }, ISOLATION_HEADERS), THREE_THREADS);
  });
}

test('Chromium, in a worker', LIMIT, async (t) => {
  assert.deepEqual(await inBrowser(t, showInChromium, { inWorker: true, ...BRIEF }), BRIEFLY);
});

test('Chromium, in an isolated worker, with threads', LIMIT, async (t) => {
  assert.deepEqual(
    await inBrowser(t, showInChromium, { inWorker: true, threads: 3 }, ISOLATION_HEADERS),
    THREE_THREADS,
  );
});

for (const [name, run] of Object.entries(EVERY_ENGINE)) {
  test(`${name} swings the pendulums to the pinned digest`, LIMIT, async (t) => {
    assert.deepEqual(await run(t, { pendulums: ['lanewise'] }), { lanewise: PENDULUM_DIGEST });
  });
}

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
    [
      'pow gives subnormal float32 results',
      'the angles and hypot take subnormals',
      'released calls keep their bits',
      'the functions keep their bits',
    ],
  );
  assert.deepEqual({ ...outcome, failures: [], digest }, { ...IN_WORKLET, passed: passed - 5, flushes: true });
});

for (const [name, show] of Object.entries({ Chromium: showInChromium, Firefox: showInFirefox })) {
  test(`${name}: the audio recipe's worklet gives the samples of the same calls made offline`, LIMIT, async (t) => {
    const report = await inWorklet(t, show, 'with-soft-clip.js', '../../demo/recipes/audio-worklet.js');
    assert.deepEqual(report, { agreeing: [1, 1] });
  });
}
