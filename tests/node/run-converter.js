import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CONVERTER = fileURLToPath(new URL('../../demo/recipes/convert-checkpoint', import.meta.url));

/** Runs the checkpoint recipe as its users do. */
export const convert = (args, nodeFlags = []) =>
  spawnSync(process.execPath, [...nodeFlags, CONVERTER, ...args], { encoding: 'utf8' });
