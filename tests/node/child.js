import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/** Runs a module in a new Node, which must exit cleanly by itself. The limit only turns a hang into a failure. */
export function runModule(source, { flags = [], cwd } = {}) {
  const args = [...flags, '--input-type=module'];
  const child = spawnSync(process.execPath, args, { input: source, cwd, encoding: 'utf8', timeout: 120_000 });
  assert.equal(child.status, 0, child.stderr);
  return child;
}

/** Runs a self-contained function there, on the package's exports, and returns what it returns. */
export function runFunction(task, flags) {
  const source = `import * as lanewise from 'lanewise'; console.log(JSON.stringify(await (${task})(lanewise)));`;
  return JSON.parse(runModule(source, { flags }).stdout);
}

/** The same, for a task that reads `maxRSS`. A child starts with its parent's, so a small Node stands between. */
export function runMeasured(task, flags) {
  const source = `import { runFunction } from ${JSON.stringify(import.meta.url)};
    console.log(JSON.stringify(runFunction(...${JSON.stringify([String(task), flags ?? []])})));`;
  return JSON.parse(runModule(source).stdout);
}
