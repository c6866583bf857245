// Runs the snippets of the README and the reference.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { callFromSnippet, checkSnippets } from './snippets.js';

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

for (const [page, name] of [
  ['docs/fuse.md', 'softmax'],
  ['docs/recipes.md', 'toProbabilities'],
]) {
  test(`the softmax of ${page} does not overflow float16`, () => {
    const result = callFromSnippet(page, name, "lw.cast(new Float32Array(70_000), 'float16'), 1");
    assert.deepEqual(result, { dtype: 'float32', distinct: [Math.fround(1 / 70_000)] });
  });
}

test('embed of docs/recipes.md gives float32 for float32 and float16, whatever the mask', () => {
  for (const [dtype, mask] of [
    ['float32', '[1, 1, 0]'],
    ['float32', 'BigInt64Array.of(1n, 1n, 0n)'],
    ['float16', '[true, true, false]'],
  ]) {
    const hidden = `lw.cast([[30720, 40960], [30720, 40960], [NaN, NaN]], '${dtype}')`;
    const result = callFromSnippet('docs/recipes.md', 'embed', `${hidden}, ${mask}`);
    assert.deepEqual(result, { dtype: 'float32', distinct: [0.6, 0.8].map(Math.fround) });
  }
});

test('belowPeak of docs/recipes.md keeps float16 silence finite', () => {
  assert.deepEqual(callFromSnippet('docs/recipes.md', 'belowPeak', "lw.cast([0, 0], 'float16')").distinct, [0]);
});

test('the changelog and the README name the version of the package', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  assert.equal(readFileSync('CHANGELOG.md', 'utf8').match(/^## (.+)/m)[1], version);
  assert.ok(readFileSync('README.md', 'utf8').includes(`lanewise-${version}.tgz`));
});

test('the reference names every export', () => {
  const reference = readFileSync('docs/api.md', 'utf8');
  assert.deepEqual(
    Object.keys(lanewise).filter((name) => !new RegExp(`\`${name}[(\`]`).test(reference)),
    [],
  );
});
