// node tests/bench/node.js [pattern]
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { median } from '../../demo/ui/statistics.js';
import { chart } from './chart.js';
import { host } from './node-host.js';
import { runSections } from './sections.js';

// The time is taken inside a new process, since starting one varies by more than what is measured.
function startUp() {
  const input = `
    const start = performance.now();
    (await import('lanewise')).pow(Float32Array.of(2), 2.2);
    console.log(performance.now() - start);`;
  const once = () => Number(execFileSync(process.execPath, ['--input-type=module'], { input }));
  return `Import and first call take ${median(Array.from({ length: 21 }, once)).toFixed(1)} ms.`;
}

const pattern = process.argv[2] ?? '';
// This comes first, before the peers have work in the background.
const startUpLine = new RegExp(pattern).test('start-up') ? startUp() : '';
const { raced, text } = await runSections(host, pattern, console.error);
console.log(`\nNode ${process.version}, ${cpus()[0].model}; ns per element\n\n${text}\n\n${startUpLine}`);
if (pattern === '') writeFileSync('.build/performance.svg', chart(raced));
