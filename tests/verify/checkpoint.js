// Converts a 5 GB checkpoint. Bits and memory are checked; the time depends on the machine, and is only printed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lanewise } from '../cli/run.js';
import { checkConversion, MIB } from '../python/large-checkpoint.js';

const LARGEST_TENSOR = 256 * MIB;
const TURNS = 3;

/** Starts with no output, and with nothing of an earlier turn still on its way to the disk. */
function secondsOf(write, output) {
  rmSync(output);
  execFileSync('sync');
  const start = performance.now();
  write();
  return (performance.now() - start) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
try {
  const { input, output, peak, limit } = checkConversion(folder, 5e9, LARGEST_TENSOR);
  console.log(`5 GB of bfloat16 to float16 in Node ${process.version}: every bit is right`);
  console.log(`peak memory: ${Math.round(peak / MIB)} MiB, where the limit is ${limit / MIB}`);

  const convert = () => assert.equal(lanewise(['convert', input, output, '--dtype', 'float16']).status, 0);
  const ratios = Array.from({ length: TURNS }, () => {
    const copying = secondsOf(() => copyFileSync(input, output), output);
    const converting = secondsOf(convert, output);
    console.log(`copying: ${copying.toFixed(1)} s, converting: ${converting.toFixed(1)} s`);
    return converting / copying;
  });
  console.log(
    `converting takes ${median(ratios).toFixed(2)} times as long as copying, as the median of ${TURNS} turns`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
