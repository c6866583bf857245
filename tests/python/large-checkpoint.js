import assert from 'node:assert/strict';
import { join } from 'node:path';
import { lanewise } from '../cli/run.js';
import { python } from './python.js';

export const MIB = 2 ** 20;

/** Whatever the size of the file and of its tensors. */
const MEMORY_LIMIT = 200 * MIB;

const REPORT_MEMORY = "data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))";

/** Converts a new bfloat16 file of at least `bytes` to float16, and checks its bits and the memory that it took. */
export function checkConversion(folder, bytes, largestTensor) {
  const [input, output] = [join(folder, 'bfloat16.safetensors'), join(folder, 'float16.safetensors')];
  const count = python('write_large_model.py', input, bytes, largestTensor);

  const { status, stdout, stderr } = lanewise(['convert', input, output, '--dtype', 'float16'], {
    nodeFlags: ['--import', REPORT_MEMORY],
  });
  assert.equal(status, 0, stderr);

  const peak = 1024 * Number(stdout.trim().split('\n').at(-1));
  assert.ok(peak > MIB && peak < MEMORY_LIMIT, `a peak of ${peak} bytes, where the limit is ${MEMORY_LIMIT}`);
  assert.equal(python('count_halved.py', input, output), count);
  return { input, output, peak, limit: MEMORY_LIMIT };
}
