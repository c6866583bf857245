// The docs and the recipes, as they lie in a user's node_modules.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { test } from 'node:test';
import { marked } from 'marked';
import { CHECKOUT, createConsumer } from './consumer.js';

const consumer = createConsumer();
const root = consumer.path('node_modules/lanewise');
const filesIn = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

function tokensOf(page) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** As GitHub and npm make them. */
const anchorsOf = (page) =>
  tokensOf(page)
    .filter(({ type }) => type === 'heading')
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, '')
        .replaceAll(' ', '-'),
    );

function leadsSomewhere(page, href) {
  const [path, anchor] = decodeURI(href).split('#');
  const target = path ? resolve(dirname(page), path) : page;
  return target.startsWith(root + sep) && existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every relative link leads to a file in the package, and to its heading', () => {
  const pages = [root, join(root, 'docs')].flatMap((folder) =>
    filesIn(folder, '.md').map((name) => join(folder, name)),
  );
  const links = pages.flatMap((page) =>
    tokensOf(page)
      .filter(({ type, href }) => (type === 'link' || type === 'image') && !/^[a-z]+:/.test(href))
      .map(({ href }) => [page, href]),
  );
  assert.ok(links.length > pages.length);
  assert.deepEqual(
    links.filter(([page, href]) => !leadsSomewhere(page, href)),
    [],
  );
});

test('the docs are all there, and none is heavy', () => {
  const names = readdirSync(join(root, 'docs'));
  assert.deepEqual(names, readdirSync(join(CHECKOUT, 'docs')));
  assert.deepEqual(
    names.filter((name) => statSync(join(root, 'docs', name)).size > 200_000),
    [],
  );
});

test('each recipe runs as it is, with nothing else installed', () => {
  const recipes = filesIn(join(CHECKOUT, 'demo/recipes'), '.js');
  assert.ok(recipes.length > 0);
  for (const name of recipes) assert.match(consumer.node(`node_modules/lanewise/demo/recipes/${name}`), /\d/, name);
});
