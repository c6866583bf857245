// The installed package in Chromium, through each bundler's defaults and through none.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { ISOLATION_HEADERS } from '../../demo/static-server.js';
import { showInChromium } from '../chromium.js';
import { filesIn, pageOf, serve } from '../engines/site.js';
import { createConsumer, JOB_RESULT, temporaryFolder } from './consumer.js';

const LIMIT = { timeout: 120_000 };
const consumer = createConsumer();

async function visit(t, files, headers) {
  const { url, report } = await serve(t, files, headers);
  return Promise.race([report, showInChromium(t, url)]);
}

function recordingLogger(messages) {
  const record = (message) => messages.push(message);
  return { ...vite.createLogger('silent'), warn: record, warnOnce: record, error: record };
}

function withNoBundler(t, entry, headers) {
  const files = filesIn(consumer.folder);
  for (const name of ['job.js', 'threaded-job.js']) {
    const toUrl = (_, subpath = '/index') => `'./node_modules/lanewise/js/dist${subpath}.js'`;
    files[name] = readFileSync(consumer.path(name), 'utf8').replace(/'lanewise(\/\w+)?'/g, toUrl);
  }
  return visit(t, { ...files, 'index.html': pageOf(entry) }, headers);
}

async function withViteBuild(t, entry, headers) {
  const [outDir, warnings] = [temporaryFolder(), []];
  consumer.write('index.html', pageOf(`/${entry}`));
  await vite.build({
    root: consumer.folder,
    logLevel: 'warn',
    customLogger: recordingLogger(warnings),
    build: { outDir, emptyOutDir: true },
  });
  assert.deepEqual(warnings, []);
  return visit(t, filesIn(outDir), headers);
}

async function withViteDev(t, entry, headers) {
  const [project, warnings] = [createConsumer(), []];
  project.write('index.html', pageOf(`/${entry}`));
  let deliver;
  const report = new Promise((resolve) => (deliver = resolve));
  const receiver = {
    name: 'receive the report',
    configureServer({ middlewares }) {
      middlewares.use(async (request, response, next) => {
        if (request.url !== '/report') return next();
        deliver(await json(request));
        response.end();
      });
    },
  };
  const server = await vite.createServer({
    root: project.folder,
    customLogger: recordingLogger(warnings),
    plugins: [receiver],
    server: { host: '127.0.0.1', port: 0, headers },
  });
  t.after(() => server.close());
  await server.listen();
  const outcome = await Promise.race([report, showInChromium(t, server.resolvedUrls.local[0])]);
  assert.deepEqual(warnings, []);
  return outcome;
}

async function withWebpack(t, entry, headers) {
  const path = temporaryFolder();
  const options = { mode: 'production', context: consumer.folder, entry: `./${entry}`, output: { path } };
  const { compilation } = await promisify(webpack)(options);
  assert.deepEqual([...compilation.errors, ...compilation.warnings].map(String), []);
  return visit(t, { ...filesIn(path), 'index.html': pageOf('main.js', 'text/javascript') }, headers);
}

function withEsbuild(t, entry, headers) {
  const options = { bundle: true, target: 'es2020', format: 'iife', write: false };
  const { outputFiles, warnings } = buildSync({ ...options, entryPoints: [consumer.path(entry)] });
  // An iife has no URL of its own, so its workers start from their text.
  assert.deepEqual(
    warnings.filter(({ location }) => !location.file.endsWith('threads.js')),
    [],
  );
  return visit(t, { 'main.js': outputFiles[0].text, 'index.html': pageOf('main.js', 'text/javascript') }, headers);
}

const LOADERS = {
  'no bundler': withNoBundler,
  'Vite dev': withViteDev,
  'Vite build': withViteBuild,
  webpack: withWebpack,
  'esbuild, es2020 iife': withEsbuild,
};

for (const [name, load] of Object.entries(LOADERS)) {
  test(name, LIMIT, async (t) => assert.deepEqual(await load(t, 'page.js'), JOB_RESULT));

  test(`${name}, with threads`, LIMIT, async (t) => {
    assert.deepEqual(await load(t, 'threaded-page.js', ISOLATION_HEADERS), {
      threads: 2,
      isRight: true,
      hasWorkerRun: true,
    });
  });
}
