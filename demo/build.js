import { realpathSync } from 'node:fs';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildDocs } from './build-docs.js';

/** @param {string} path */
const fromDemo = (path) => fileURLToPath(new URL(path, import.meta.url));

export const OUTPUT_FOLDER = fromDemo('../.build/demo');

/**
 * Replaces `folder` with the demo's static files, which refer to each other by relative URLs only.
 * @param {string} folder
 */
export async function buildDemo(folder) {
  await rm(folder, { recursive: true, force: true });
  await build({
    entryPoints: {
      main: fromDemo('main.js'),
      'race-worker': fromDemo('race/worker.js'),
      // lanewise/threads looks for this beside the script that imports it, and esbuild does not follow `new Worker`.
      'lanewise-worker': fileURLToPath(new URL('lanewise-worker.js', import.meta.resolve('lanewise/threads'))),
      style: fromDemo('styles/index.css'),
    },
    outdir: folder,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.html': 'text', '.wasm': 'file' },
  });
  const { name, version } = JSON.parse(await readFile(fromDemo('../package.json'), 'utf8'));
  const page = await readFile(fromDemo('index.html'), 'utf8');
  await writeFile(join(folder, 'index.html'), page.replace('{tarball}', `${name}-${version}.tgz`));
  await buildDocs(folder);
  await copyFile(fromDemo('icon.svg'), join(folder, 'icon.svg'));
  for (const library of ['uplot', 'papaparse']) {
    await copyFile(fromDemo(`../node_modules/${library}/LICENSE`), join(folder, `${library}-license.txt`));
  }
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  await buildDemo(OUTPUT_FOLDER);
  console.log(`Built the demo in ${OUTPUT_FOLDER}`);
}
