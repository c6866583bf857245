// The entry for Node, Deno and Bun. It must exit by itself, though it never stops its workers.
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { runScenario } from './scenario.js';

const { module, ...settings } = JSON.parse(process.argv[2]);
const moduleBytes = module && readFileSync(new URL(import.meta.resolve(`lanewise/${module}`)));
console.log(JSON.stringify(await runScenario({ moduleBytes, ...settings })));
