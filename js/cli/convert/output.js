// The output appears whole or not at all, and never in place of something else.
import { closeSync, lstatSync, mkdirSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';
import { explain } from '../text.js';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']);

/** @param {string} output */
export function assertAbsent(output) {
  if (!lstatSync(resolve(output), { throwIfNoEntry: false })) return;
  throw new Error(`${output} exists already; remove it, or choose another name`);
}

/**
 * A rename replaces what is there, so the name is first taken by a call that does not.
 * @param {string} partial
 * @param {string} output
 * @param {boolean} isFolder
 */
function publish(partial, output, isFolder) {
  if (!isFolder) closeSync(openSync(output, 'wx'));
  // Windows renames no folder onto another, not even onto an empty one.
  else if (process.platform !== 'win32') mkdirSync(output);
  renameSync(partial, output);
}

/**
 * @param {string} output
 * @param {boolean} isFolder
 * @param {(path: string) => Promise<void>} write Makes the file, or fills the folder.
 */
export async function writeWhole(output, isFolder, write) {
  let scratch = '';
  const cleanUp = () => scratch && rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.on('exit', cleanUp);
  // Left alone, a signal ends the process without its exit handlers.
  for (const signal of SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  try {
    scratch = mkdtempSync(`${resolve(output)}.partial-`);
    const partial = join(scratch, 'output');
    if (isFolder) mkdirSync(partial);
    await write(partial);
    assertAbsent(output);
    publish(partial, resolve(output), isFolder);
  } catch (error) {
    const cause = /** @type {NodeJS.ErrnoException} */ (error);
    throw cause.syscall ? new Error(`cannot write ${explain(cause, output)}`, { cause }) : cause;
  } finally {
    cleanUp();
  }
}
