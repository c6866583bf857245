// Runs the README's snippets. A line `expression; // → text` must print as that text.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runModule } from './child.js';

const PRELUDE = `
  import assert from 'node:assert/strict';
  import { inspect } from 'node:util';
  const shows = (value, text) => assert.equal(inspect(value, { breakLength: Infinity }).replace(/(?<=\\[) | (?=\\])/g, ''), text);`;
const CLAIM = /^(.+); +\/\/ → (.+)$/gm;

const snippets = [...readFileSync('README.md', 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

test('the README has snippets', () => assert.ok(snippets.length > 0));

snippets.forEach((code, index) =>
  test(`README snippet ${index + 1}`, () => {
    assert.match(code, new RegExp(CLAIM));
    runModule(PRELUDE + code.replace(CLAIM, (_, expression, text) => `shows(${expression}, ${JSON.stringify(text)});`));
  }),
);
