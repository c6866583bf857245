// The installed package in Node and Jest, and what the tarball holds.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { CHECKOUT, createConsumer, gitUrlOf, JOB_RESULT, pack, temporaryFolder, toolPath } from './consumer.js';

const { tarball, paths } = pack();
const consumer = createConsumer(tarball);

const REQUIRED_RESULT = { threads: 2, roots: [1, 2, 3], threadsAfter: 1 };

const printModule = ({ node }, code) => node('--input-type=module', '-e', code);
const jobIn = (project) =>
  JSON.parse(printModule(project, `import { job } from './job.js'; console.log(JSON.stringify(job()))`));

test('import', () => assert.deepEqual(jobIn(consumer), JOB_RESULT));

test('import, with threads that are never stopped', () => {
  const code = `import { threadedJob } from './threaded-job.js'; console.log(JSON.stringify(await threadedJob()))`;
  assert.deepEqual(JSON.parse(printModule(consumer, code)), { threads: 2, isRight: true, hasWorkerRun: true });
});

test('threads in a bundle for Node, which leaves the worker file behind', () => {
  const contents = `import { threadedJob } from './threaded-job.js'; console.log(JSON.stringify(await threadedJob()))`;
  const outfile = join(temporaryFolder(), 'bundle.mjs');
  buildSync({
    stdin: { contents, resolveDir: consumer.folder },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  });
  assert.deepEqual(JSON.parse(consumer.node(outfile)), { threads: 2, isRight: true, hasWorkerRun: true });
});

for (const flags of [[], ['--no-experimental-require-module']]) {
  test(`require() ${flags}`, () => {
    const code = `require('./required.cjs')().then((result) => console.log(JSON.stringify(result)))`;
    assert.deepEqual(JSON.parse(consumer.node(...flags, '--input-type=commonjs', '-e', code)), REQUIRED_RESULT);
  });
}

test('import and require() give one copy, so init and setThreads reach both', () => {
  const code = `import('lanewise').then(({ pow }) => console.log(pow === require('lanewise').pow))`;
  assert.equal(consumer.node('--input-type=commonjs', '-e', code), 'true');
});

test('Jest, with its default settings', () => {
  const project = createConsumer(tarball);
  project.write('package.json', '{ "private": true }');
  project.write(
    'use.test.js',
    `test('runs', async () => expect(await require('./required.cjs')()).toEqual(${JSON.stringify(REQUIRED_RESULT)}));
     test('gives arrays and errors of the test\\'s own realm', () => {
       const { pow } = require('lanewise');
       expect(pow(Float32Array.of(3), 2).data).toStrictEqual(Float32Array.of(9));
       expect(() => pow([1, 2], [1, 2, 3])).toThrow(RangeError);
     });`,
  );
  assert.equal(JSON.parse(project.run(toolPath('jest'), '--json')).numPassedTests, 2);
});

test('an install from a git URL', () => {
  assert.deepEqual(jobIn(createConsumer(gitUrlOf(paths))), JOB_RESULT);
});

test('the tarball holds only what users need, and brings nothing with it', () => {
  const others = paths.filter(
    (path) => !/^(js\/(dist\/[\w-]+\.c?js|types\/\w+\.d\.c?ts)|docs\/[\w.-]+|demo\/recipes\/[\w-]+\.js)$/.test(path),
  );
  const pages = readdirSync(CHECKOUT).filter((name) => name.endsWith('.md'));
  assert.deepEqual(others.sort(), ['LICENSE', ...pages, 'package.json', 'wasm/scalar.wasm', 'wasm/simd.wasm'].sort());
  assert.match(readFileSync(consumer.path('node_modules/lanewise/LICENSE'), 'utf8'), /^MIT License/);
  const { packages } = JSON.parse(readFileSync(consumer.path('package-lock.json')));
  assert.deepEqual(Object.keys(packages), ['', 'node_modules/lanewise']);
});

test('publint', () => assert.match(consumer.run(toolPath('publint'), 'run', '--strict', tarball), /All good/));

test('are-the-types-wrong', () => {
  const entries = ['--entrypoints', '.', './io', './threads'];
  assert.match(consumer.run(toolPath('attw'), tarball, '--no-definitely-typed', ...entries), /No problems found/);
});

test('console.log shows dtype, shape and decoded values, shortened when long', () => {
  const shown = (source, options) =>
    printModule(consumer, `import { tensor } from 'lanewise'; console.log(tensor(${source}, ${options}))`);
  assert.equal(
    shown('[[1.5, -2], [0.25, NaN]]', `{ dtype: 'float16' }`),
    'Tensor(float16, [2, 2])\n[[1.5, -2],\n [0.25, NaN]]',
  );
  assert.equal(
    shown('new Int32Array(1e6).map((_, i) => i)', '{}'),
    'Tensor(int32, [1000000]) [0, 1, 2, ..., 999997, 999998, 999999]',
  );
});
