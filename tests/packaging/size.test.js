import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { createConsumer } from './consumer.js';

const BUDGET_BYTES = 105_000;

const { folder } = createConsumer();
const bundleOf = (names) =>
  buildSync({
    stdin: { contents: `export ${names} from 'lanewise';`, resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles[0];
const whole = bundleOf('*');

test('the main entry, module included, is within its budget', (t) => {
  const { length } = gzipSync(whole.contents);
  t.diagnostic(`${length} bytes, minified and gzipped; ${brotliCompressSync(whole.contents).length} with Brotli`);
  assert.ok(length <= BUDGET_BYTES, `${length} bytes`);
  assert.doesNotMatch(whole.text, /safetensors|new Worker/);
});

test('a bundle that imports only pow drops the other operations', (t) => {
  const { text, contents } = bundleOf('{ pow }');
  t.diagnostic(`${gzipSync(contents).length} bytes, minified and gzipped`);
  const marks = [
    '"sigmoid"',
    '"argmax"',
    'keepdims',
    'fn is async',
    'only one length may be -1',
    'nothing to take',
    '"runs"',
    'saturate is for',
    'an arena holds at most',
  ];
  for (const mark of marks)
    assert.deepEqual([mark, whole.text.includes(mark), text.includes(mark)], [mark, true, false]);
});
