// Runs the snippets of a page. A line `expression; // → text` must print as that text.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runModule } from './child.js';

const PRELUDE = `
  import assert from 'node:assert/strict';
  import { inspect } from 'node:util';
  const shows = (value, text) => assert.equal(inspect(value, { breakLength: Infinity }).replace(/(?<=\\[) | (?=\\])/g, ''), text);`;
const CLAIM = /^(.+); +\/\/ → (.+)$/gm;

const snippetsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

/** Calls the function `name`, as a snippet of the page defines it. `parameters` is code, which may use `lw`. */
export function callFromSnippet(page, name, parameters) {
  const code = snippetsOf(page).find((snippet) => snippet.includes(`const ${name} =`));
  const { stdout } = runModule(`import * as lw from 'lanewise';
    ${code}
    const result = ${name}(${parameters});
    console.log(JSON.stringify({ dtype: result.dtype, distinct: [...new Set(result)] }));`);
  return JSON.parse(stdout);
}

/** `setUp` is code that runs before each snippet, and `cwd` is where. */
export function checkSnippets(page, { setUp = '', cwd } = {}) {
  const snippets = snippetsOf(page);
  assert.ok(snippets.length > 0);
  for (const code of snippets) {
    assert.match(code, new RegExp(CLAIM));
    const checked = code.replace(CLAIM, (_, expression, text) => `shows(${expression}, ${JSON.stringify(text)});`);
    runModule(PRELUDE + setUp + checked, { cwd });
  }
}
