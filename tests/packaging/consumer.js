// A user's project: a folder outside the checkout, with the package installed and no configuration.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

export const CHECKOUT = fromHere('../..');
export const toolPath = (name) => fromHere(`node_modules/.bin/${name}`);

/** What programs/job.js must give, worked out by hand. */
export const JOB_RESULT = { roots: [1, 2, 3], powers: [[1, 8], [9, 64]], flags: [0, 0, 1], reread: [1, 2, 3] }; // prettier-ignore

const scratch = mkdtempSync(join(tmpdir(), 'lanewise-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const temporaryFolder = () => mkdtempSync(join(scratch, 'folder-'));

/** Runs a program in a folder and returns what it printed. Throws, with its output, if it fails. */
export function runIn(cwd, program, ...parameters) {
  // The variable would make a child report to this test runner.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, NO_COLOR: '1' };
  try {
    return execFileSync(program, parameters, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 120_000 }).trim();
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function pack() {
  const folder = temporaryFolder();
  const [{ filename, files }] = JSON.parse(runIn(CHECKOUT, 'npm', 'pack', '--json', '--pack-destination', folder));
  return { tarball: join(folder, filename), paths: files.map(({ path }) => path) };
}

/** A repository of these files of the working tree, so that uncommitted changes are tested too. */
export function gitUrlOf(paths) {
  const repository = temporaryFolder();
  for (const path of [...paths, 'package-lock.json', '.gitignore'])
    cpSync(join(CHECKOUT, path), join(repository, path));
  runIn(repository, 'git', 'init', '--quiet');
  runIn(repository, 'git', 'add', '.');
  runIn(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Snapshot');
  return `git+file://${repository}`;
}

/** Installs the package from `source` into a new project that holds a copy of programs/. */
export function createConsumer(source = pack().tarball) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  cpSync(fromHere('programs'), folder, { recursive: true });
  runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  return {
    folder,
    path: (...parts) => join(folder, ...parts),
    write: (name, text) => writeFileSync(join(folder, name), text),
    run: (...command) => runIn(folder, ...command),
    node: (...parameters) => runIn(folder, process.execPath, ...parameters),
  };
}
