// node tests/bench/node.js [pattern]
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { chart } from './chart.js';
import { median } from './measure.js';
import { runSections } from './sections.js';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

// The time is taken inside a new process, since starting one varies by more than what is measured.
function startUp() {
  const input = `
    const start = performance.now();
    (await import('lanewise')).pow(Float32Array.of(2), 2.2);
    console.log(performance.now() - start);`;
  const once = () => Number(execFileSync(process.execPath, ['--input-type=module'], { input, cwd: fromRoot('') }));
  return `Import and first call take ${median(Array.from({ length: 21 }, once)).toFixed(1)} ms.`;
}

// tfjs and onnxruntime set this global, which breaks jax-js once it has started without it.
Object.defineProperty(globalThis, 'Worker', { get: () => undefined, set() {} });

const pattern = process.argv[2] ?? '';
const host = {
  simdBytes: readFileSync(fromRoot('wasm/simd.wasm')),
  scalarBytes: readFileSync(fromRoot('wasm/scalar.wasm')),
  powfBytes: readFileSync(fromRoot('.build/powf.wasm')),
};
const { raced, text } = await runSections(host, pattern, console.error);
console.log(`\nNode ${process.version}, ${cpus()[0].model}; ns per element\n\n${text}\n`);
if (new RegExp(pattern).test('start-up')) console.log(startUp());
if (pattern === '') writeFileSync(fromRoot('.build/performance.svg'), chart(raced));
