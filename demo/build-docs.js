// Renders the README and docs/ as pages beside the demo, so that it can link to them wherever it is hosted.
import { copyFile, readFile, readdir, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Marked } from 'marked';

const ROOT = new URL('../', import.meta.url);

/** @param {string} path Of a Markdown file, with or without a fragment. */
const pageName = (path) => `docs-${basename(path).replace('.md', '.html')}`;

const markdown = new Marked({
  renderer: {
    // The ids that the docs' own links expect.
    heading({ tokens, depth, text }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (/^(?:#|https?:)/.test(href)) return false;
      // Source files are not part of the site.
      return /^(?:docs\/|\.\.\/)?[\w-]+\.md/.test(href) ? `<a href="${pageName(href)}">${text}</a>` : text;
    },
    image: ({ href, text }) => `<img src="${basename(href)}" alt="${text}" />`,
  },
});

/** @param {string} source */
const pageOf = (source) => `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>${/^# (.*)/.exec(source)?.[1]} · lanewise docs</title>
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="style.css" />
<nav><a href="./">Demo</a><a href="docs-README.html">Overview</a><a href="docs-api.html">API</a></nav>
<main class="docs">${markdown.parse(source)}</main>
</html>
`;

/** @param {string} folder */
export async function buildDocs(folder) {
  const docs = await readdir(new URL('docs', ROOT));
  for (const path of ['README.md', ...docs.map((name) => `docs/${name}`)]) {
    const file = new URL(path, ROOT);
    if (path.endsWith('.md')) await writeFile(join(folder, pageName(path)), pageOf(await readFile(file, 'utf8')));
    else if (/\.(?:png|svg)$/.test(path)) await copyFile(file, join(folder, basename(path)));
  }
}
