// Builds js/dist, which is what ships. Each file that Node imports costs milliseconds, so the main entry is two:
// core.js holds the code and the module, and index.js picks the public names from it.
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';
import * as publicExports from '../index.js';

const here = fileURLToPath(new URL('..', import.meta.url));
const dist = new URL('../dist/', import.meta.url);
/** esbuild escapes all but ASCII, which engines decode and scan sooner. */
const OUTPUT = { target: 'es2020' };

const CORE = `
  export * from './index.js';
  export { Engine } from './runtime/engine.js';
  export { Executor } from './runtime/executor.js';
  export { hasSharedMemory, sharedModule } from './runtime/loader.js';
  export { setThreadedRunner } from './runtime/run.js';`;

/** @type {import('esbuild').Plugin} These modules hold state or are large, so `lanewise/threads` gets no copies. */
const STATE_FROM_CORE = {
  name: 'state from core',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/runtime\/(engine|executor|loader|run)\.js$/ }, () => ({
      path: './core.js',
      external: true,
    })),
};

/** @type {import('esbuild').Plugin} The command runs on the files that the package's users import. */
const PACKAGE_FROM_DIST = {
  name: 'package from dist',
  setup: (bundler) => bundler.onResolve({ filter: /^lanewise$/ }, () => ({ path: './index.js', external: true })),
};

/** @type {import('esbuild').Plugin} */
const WORKER_TEXT = {
  name: 'worker text',
  setup(bundler) {
    bundler.onResolve({ filter: /\/worker-text\.js$/ }, ({ path }) => ({ path, namespace: 'text' }));
    bundler.onLoad({ filter: /./, namespace: 'text' }, async () => ({
      contents: await bundle({ entryPoints: ['threads/lanewise-worker.js'], minify: true }),
      loader: 'text',
    }));
  },
};

/** @param {import('esbuild').BuildOptions} input */
async function bundle(input) {
  const options = { ...OUTPUT, ...input, absWorkingDir: here, bundle: true };
  const { outputFiles } = await build({ ...options, format: 'esm', write: false });
  return outputFiles[0].text;
}

/**
 * esbuild makes every top-level name a `var`. Engines fold a `const` into the code that uses it, which short calls feel.
 * One that is assigned after all would fail in `toCommonJs`.
 * @param {string} code
 */
function withConstants(code) {
  const assigned = new Set(code.match(/(?<!(?:var|let|const) |[.\w])\w+(?= [+?]*= |\+\+)|(?<=\+\+)\w+/gm));
  return code.replace(/^var (\w+) = /gm, (declaration, name) =>
    assigned.has(name) ? declaration : `const ${name} = `,
  );
}

/**
 * For loaders that cannot require an ES module, such as Jest's.
 * @param {string} code
 */
async function toCommonJs(code) {
  const fileUrl = "const fileUrl = require('node:url').pathToFileURL(__filename).href;";
  const converted = await transform(code.replaceAll('"./core.js"', '"./core.cjs"'), {
    ...OUTPUT,
    format: 'cjs',
    logOverride: { 'assign-to-constant': 'error' },
    define: { 'import.meta.url': 'fileUrl' },
    banner: `"use strict";${code.includes('import.meta.url') ? `\n${fileUrl}` : ''}`,
  });
  return converted.code;
}

/** @type {(name: string, code: string, firstLine?: string) => Promise<void>} */
const write = (name, code, firstLine = '') =>
  writeFile(new URL(name, dist), `${firstLine}// Generated from js/ by \`make dist\`.\n${code}`);

const modules = {
  core: withConstants(await bundle({ stdin: { contents: CORE, resolveDir: here } })),
  index: `export {\n  ${Object.keys(publicExports).join(',\n  ')}\n} from "./core.js";\n`,
  threads: await bundle({ entryPoints: ['threads/index.js'], plugins: [STATE_FROM_CORE, WORKER_TEXT] }),
  io: await bundle({ entryPoints: ['io/index.js'] }),
};

await mkdir(dist, { recursive: true });
for (const [name, code] of Object.entries(modules)) {
  await write(`${name}.js`, code);
  await write(`${name}.cjs`, await toCommonJs(code));
}
await write('lanewise-worker.js', await bundle({ entryPoints: ['threads/lanewise-worker.js'] }));

const command = await bundle({
  entryPoints: ['cli/index.js'],
  platform: 'node',
  target: 'node20',
  plugins: [PACKAGE_FROM_DIST],
});
await write('cli.js', command, '#!/usr/bin/env node\n');
await chmod(new URL('cli.js', dist), 0o755);
