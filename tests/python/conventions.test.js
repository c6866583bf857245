// Python writes the checkpoints, says what each must become, and reads the results.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, lanewise } from '../cli/run.js';
import { python, temporaryFolder } from './python.js';

const REFUSALS = {
  overflow: /: w .*overflow float16.*--saturate/,
  'unknown scale': /l\.w_scale, a likely scale/,
  packed: /l\.weight_packed .*compressed-tensors/,
  GPTQ: /l\.qweight .*GPTQ/,
  bitsandbytes: /l\.weight\.absmax .*bitsandbytes/,
  'zero point': /l\.weight_zero_point .*zero points/,
  'global scale': /l\.weight_global_scale .*NVFP4/,
  'ComfyUI NVFP4': /l\.weight_scale_2 .*NVFP4/,
  int8: /l\.weight \(int8.*only float8/,
};

test('each convention is converted right, or refused by name', async (context) => {
  const folder = temporaryFolder(context);
  const cases = Object.entries(python('write_conventions.py', folder)).map(([name, { args, gives }]) => {
    const cwd = join(folder, name);
    const before = readdirSync(cwd);
    return { name, gives, result: { before, ...lanewise(['convert', ...args], { cwd }), after: readdirSync(cwd) } };
  });
  assert.deepEqual(
    cases.filter(({ gives }) => !gives).map(({ name }) => name),
    Object.keys(REFUSALS),
  );
  const outputs = python('read_outputs.py', folder);
  for (const { name, gives, result } of cases) {
    await context.test(name, () => {
      if (!gives) return assertRefused(result, REFUSALS[name]);
      assert.equal(result.status, 0, result.stderr);
      assert.deepEqual(outputs[name], gives);
    });
  }
});
