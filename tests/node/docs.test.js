// Runs the snippets of the README and the reference.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { checkSnippets } from './snippets.js';

for (const page of [
  'README.md',
  'docs/api.md',
  'docs/differences.md',
  'docs/fuse.md',
  'docs/loading.md',
  'docs/recipes.md',
]) {
  test(`the snippets of ${page} give what they show`, () => checkSnippets(page));
}

test('the reference names every export', () => {
  const reference = readFileSync('docs/api.md', 'utf8');
  assert.deepEqual(
    Object.keys(lanewise).filter((name) => !new RegExp(`\`${name}[(\`]`).test(reference)),
    [],
  );
});
