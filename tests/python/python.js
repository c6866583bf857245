import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Runs a script of this folder in $PYTHON, and parses the JSON that it prints. */
export function python(script, ...args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const options = { encoding: 'utf8', maxBuffer: Infinity };
  // -B keeps __pycache__ out of the checkout.
  return JSON.parse(execFileSync(process.env.PYTHON ?? 'python3', ['-B', path, ...args], options));
}

/** A folder that is removed when the test ends. */
export function temporaryFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}
