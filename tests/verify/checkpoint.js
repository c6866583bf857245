// Converts a 5 GB checkpoint. Bits and memory are checked; the time depends on the machine, and is only printed.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkConversion, MIB } from '../python/large-checkpoint.js';

const LARGEST_TENSOR = 256 * MIB;

const folder = mkdtempSync(join(tmpdir(), 'lanewise-'));
try {
  const { input, output, peak, limit, seconds } = checkConversion(folder, 5e9, LARGEST_TENSOR);
  console.log(`5 GB of bfloat16 to float16 in Node ${process.version}: every bit is right`);
  console.log(`peak memory: ${Math.round(peak / MIB)} MiB, where the limit is ${limit / MIB}`);

  rmSync(output);
  const start = performance.now();
  copyFileSync(input, output);
  const copySeconds = (performance.now() - start) / 1000;
  const ratio = (seconds / copySeconds).toFixed(2);
  console.log(
    `time: ${seconds.toFixed(1)} s, which is ${ratio} times the ${copySeconds.toFixed(1)} s of copying the file`,
  );
} finally {
  rmSync(folder, { recursive: true });
}
