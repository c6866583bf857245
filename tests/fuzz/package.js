// The build under test: this checkout's, or that of the package in the folder that LANEWISE names.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const folder = resolve(process.env.LANEWISE || fileURLToPath(new URL('../..', import.meta.url)));
const require = createRequire(resolve(folder, 'package.json'));
const load = (entry) => import(pathToFileURL(resolve(folder, require('./package.json').exports[entry].import)));

export const lanewise = await load('.');
export const { setThreads } = await load('./threads');

/** The CommonJS build is a second copy, so the oracle shares no cache with what it checks, and has one thread. */
export const apart = require(folder);
