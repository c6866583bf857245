// Runs the snippets of a page. A line `expression; // → text` must print as that text.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runModule } from './child.js';

const PRELUDE = `
  import assert from 'node:assert/strict';
  import { inspect } from 'node:util';
  globalThis.shows = (value, text) => assert.equal(inspect(value, { breakLength: Infinity }).replace(/(?<=\\[) | (?=\\])/g, ''), text);`;
const CLAIM = /^(.+); +\/\/ → (.+)$/gm;

/** The code blocks of a page that are in one language, each with the line that it starts at. */
export function blocksOf(page, language) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(({ 1: code, index }) => ({
    code,
    line: text.slice(0, index).split('\n').length + 1,
  }));
}

/** Calls the function `name`, as a snippet of the page defines it. `parameters` is code, which may use `lw`. */
export function callFromSnippet(page, name, parameters) {
  const { code } = blocksOf(page, 'js').find((snippet) => snippet.code.includes(`const ${name} =`));
  const { stdout } = runModule(`import * as lw from 'lanewise';
    ${code}
    const result = ${name}(${parameters});
    console.log(JSON.stringify({ dtype: result.dtype, distinct: [...new Set(result)] }));`);
  return JSON.parse(stdout);
}

/**
 * Runs each snippet as a module of its own, all in one process. `setUp` is code that runs first, and `cwd` is where.
 * The modules lie under `home`, whose packages they import, and a failure's stack has the line in the page.
 */
export function checkSnippets(page, { setUp = '', cwd = '.', home = cwd } = {}) {
  const snippets = blocksOf(page, 'js');
  assert.ok(snippets.length > 0);
  mkdirSync(join(home, '.build'), { recursive: true });
  const folder = mkdtempSync(resolve(home, '.build/snippets-'));
  try {
    const imports = snippets.map(({ code, line }) => {
      assert.match(code, new RegExp(CLAIM));
      const checked = code.replace(CLAIM, (_, expression, text) => `shows(${expression}, ${JSON.stringify(text)});`);
      assert.doesNotMatch(checked, /\/\/ →/, `${page}:${line} shows a result that is not checked`);
      const path = join(folder, `${basename(page)}-${line}.mjs`);
      writeFileSync(path, '\n'.repeat(line - 1) + checked);
      return `await import(${JSON.stringify(pathToFileURL(path))});`;
    });
    runModule(PRELUDE + setUp + imports.join('\n'), { cwd });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
