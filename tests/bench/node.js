// The benchmark in Node or Bun.
import { execFileSync } from 'node:child_process';
import { median } from '../../demo/ui/statistics.js';
import { publish, readSettings } from './command.js';
import { host } from './node-host.js';
import { labelOf } from './report.js';
import { runSections } from './sections/index.js';

const START_UP = { kind: 'start-up', group: 'start-up', name: 'import and first call' };
const { bun } = process.versions;

// The time is taken inside a new process, since starting one varies by more than what is measured.
function startUp({ turns }) {
  const input = `
    const start = performance.now();
    (await import('lanewise')).pow(Float32Array.of(2), 2.2);
    process.stdout.write(String(performance.now() - start));`;
  const once = () => Number(execFileSync(process.execPath, bun ? ['run', '-'] : ['--input-type=module'], { input }));
  return { ...START_UP, turns, ms: median(Array.from({ length: turns }, once)) };
}

const settings = readSettings();
// This comes first, before the peers have work in the background.
const first = new RegExp(settings.only).test(labelOf(START_UP)) ? [startUp(settings)] : [];
const rows = await runSections(host, settings, console.error);
publish(settings, bun ? `Bun ${bun}` : `Node ${process.versions.node}`, [...rows, ...first]);
