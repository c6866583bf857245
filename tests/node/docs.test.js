// Runs the snippets of the README and the reference. A line `expression; // → text` must print as that text.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as lanewise from 'lanewise';
import { runModule } from './child.js';

const PRELUDE = `
  import assert from 'node:assert/strict';
  import { inspect } from 'node:util';
  const shows = (value, text) => assert.equal(inspect(value, { breakLength: Infinity }).replace(/(?<=\\[) | (?=\\])/g, ''), text);`;
const CLAIM = /^(.+); +\/\/ → (.+)$/gm;

for (const page of ['README.md', 'docs/api.md', 'docs/loading.md']) {
  test(`the snippets of ${page} give what they show`, () => {
    const snippets = [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
    assert.ok(snippets.length > 0);
    for (const code of snippets) {
      assert.match(code, new RegExp(CLAIM));
      runModule(
        PRELUDE + code.replace(CLAIM, (_, expression, text) => `shows(${expression}, ${JSON.stringify(text)});`),
      );
    }
  });
}

test('the reference names every export', () => {
  const reference = readFileSync('docs/api.md', 'utf8');
  assert.deepEqual(
    Object.keys(lanewise).filter((name) => !new RegExp(`\`${name}[(\`]`).test(reference)),
    [],
  );
});

test('the example prints powers', () => {
  const { stdout } = runModule(`import './demo/example.js';`);
  assert.match(stdout, /0\.875, 0\.375, 0\.5 → 0\.74609375, 0\.140625, 0\.70703125/);
  assert.match(stdout, /lanewise +15970843406368768/);
});
