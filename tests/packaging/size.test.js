import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { createConsumer } from './consumer.js';

const BUDGET_BYTES = 50_000;

test('the main entry, module included, is within its budget', (t) => {
  const stdin = { contents: `export * from 'lanewise';`, resolveDir: createConsumer().folder };
  const [bundle] = buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false }).outputFiles;
  const { length } = gzipSync(bundle.contents);
  t.diagnostic(`${length} bytes, minified and gzipped`);
  assert.ok(length <= BUDGET_BYTES, `${length} bytes`);
  assert.doesNotMatch(bundle.text, /safetensors|new Worker/);
});
