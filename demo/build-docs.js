// Renders the README, docs/ and the files that they link to as pages beside the demo, so that it can link to them
// wherever it is hosted.
import { copyFile, readFile, readdir, stat, writeFile } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { Marked } from 'marked';

const ROOT = new URL('../', import.meta.url);
const FENCE = '~'.repeat(8);

/** @param {string} path From the repository's root. */
const pageName = (path) =>
  path.endsWith('.md') ? `docs-${basename(path, '.md')}.html` : `source-${path.replace(/\W+/g, '-')}.html`;

/**
 * @param {string} folder Of the Markdown file, which its links start from.
 * @param {Set<string>} paths Gains the files that it links to.
 */
const markdownIn = (folder, paths) =>
  new Marked({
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
        const [target, fragment] = href.split('#');
        const path = posix.join(folder, target);
        paths.add(path);
        return `<a href="${pageName(path)}${fragment ? `#${fragment}` : ''}">${text}</a>`;
      },
      image: ({ href, text }) => `<img src="${basename(href)}" alt="${text}" />`,
    },
  });

/** @type {(source: string, markdown: Marked) => string} */
const pageOf = (source, markdown) => `<!doctype html>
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

/** A source file, or the list of a folder's files, as Markdown. @param {string} path */
async function listingOf(path) {
  const url = new URL(path, ROOT);
  if (!(await stat(url)).isDirectory()) return `# ${path}\n${FENCE}\n${await readFile(url, 'utf8')}\n${FENCE}\n`;
  const files = (await readdir(url, { withFileTypes: true })).filter((entry) => entry.isFile());
  return [`# ${path}`, ...files.map(({ name }) => `- [${name}](${basename(path)}/${name})`)].join('\n');
}

/** @param {string} folder */
export async function buildDocs(folder) {
  const docs = (await readdir(new URL('docs', ROOT))).map((name) => `docs/${name}`);
  for (const path of docs.filter((name) => /\.(?:png|svg)$/.test(name))) {
    await copyFile(new URL(path, ROOT), join(folder, basename(path)));
  }
  // Rendering a page adds the files that it links to, and the loop goes on to those.
  const paths = new Set(['README.md', ...docs.filter((path) => path.endsWith('.md'))]);
  for (const path of paths) {
    const source = path.endsWith('.md') ? await readFile(new URL(path, ROOT), 'utf8') : await listingOf(path);
    await writeFile(join(folder, pageName(path)), pageOf(source, markdownIn(posix.dirname(path), paths)));
  }
}
