// Runs the snippets of the README and the reference.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import * as io from 'lanewise/io';
import * as threads from 'lanewise/threads';
import { npyFile, npyHeader } from '../io/files.js';
import { zipFile } from '../io/zip.js';
import { temporaryFolder } from '../python/python.js';
import { blocksOf, callFromSnippet, checkSnippets } from './snippets.js';

const API = 'docs/api.md';

for (const page of [
  'README.md',
  'docs/differences.md',
  'docs/fuse.md',
  'docs/guide.md',
  'docs/loading.md',
  'docs/recipes.md',
]) {
  test(`the snippets of ${page} give what they show`, () => checkSnippets(page));
}

test(`the snippets of ${API} give what they show`, (context) => {
  const cwd = temporaryFolder(context);
  const ids = npyFile(npyHeader('<f8', [2]), Float64Array.of(1, 2));
  writeFileSync(join(cwd, 'arrays.npz'), zipFile([{ name: 'ids.npy', content: ids }]));
  checkSnippets(API, { cwd, home: '.' });
});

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

test(`${API} has every export in its index, with a signature and in an example`, () => {
  const names = Object.keys({ ...lanewise, ...io, ...threads }).sort();
  const [index] = readFileSync(API, 'utf8').split('\n## ');
  const [signatures, examples] = ['text', 'js'].map((language) =>
    blocksOf(API, language)
      .map(({ code }) => code)
      .join(''),
  );
  const linked = index.match(/\[`.+?`\]\(#/g).join();
  assert.deepEqual([...new Set(linked.match(/(?<=`)\w+(?=`)/g))].sort(), names);
  assert.deepEqual(signatures.match(/(?<=^|^await )\w+(?=\()/gm).sort(), names);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`(?<![.\\w])${name}\\(`).test(examples)),
    [],
  );
});

test('every declaration of a function has a summary, for editors', () => {
  const source = readdirSync('js/types')
    .map((name) => readFileSync(join('js/types', name), 'utf8'))
    .join('');
  const declared = source.match(/(?<=^export function )\w+/gm);
  const summarised = [...source.matchAll(/^\/\*\*[\s*]*[^\s*@/](?:(?!\*\/).)*\*\/\nexport function (\w+)/gms)];
  assert.deepEqual(
    summarised.map(([, name]) => name),
    declared,
  );
});
