import assert from 'node:assert/strict';
import { mkdtemp, readFile, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildDocs } from '../../demo/build-docs.js';

test('every link of the docs leads to a page of the site', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'lanewise-docs-'));
  t.after(() => rm(folder, { recursive: true }));
  await buildDocs(folder);
  const pages = (await readdir(folder)).filter((name) => name.endsWith('.html'));
  assert.ok(pages.includes('source-demo-recipes-gelu-js.html'));
  for (const page of pages) {
    const html = await readFile(join(folder, page), 'utf8');
    for (const [, target] of html.matchAll(/<a href="(?!https?:|\.\/")([^"#]+)/g)) {
      assert.ok([...pages, 'index.html'].includes(target), `${page} links to ${target}`);
    }
  }
});
