// The command as users get it, outside the checkout, between a model that Python wrote and Python's reader.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createConsumer, gitUrlOf, pack } from '../packaging/consumer.js';
import { python } from './python.js';

const { tarball, paths } = pack();

for (const [kind, source] of Object.entries({ 'a tarball': tarball, 'a git URL': gitUrlOf(paths) })) {
  test(`installed from ${kind}, npx lanewise inspects and converts a sharded float8 folder`, () => {
    const project = createConsumer(source);
    // With --no, npx fails if the command is not installed.
    const lanewise = (...args) => project.run('npx', '--no', '--', 'lanewise', ...args);
    const { stored, tensors } = python('write_float8_folder.py', project.path('fp8'));

    const listed = JSON.parse(lanewise('inspect', 'fp8', '--json')).tensors;
    assert.deepEqual(listed.map(({ name }) => name).sort(), stored.sort());
    assert.equal(listed.find(({ name }) => name === 'deepseek.weight').dtype, 'float8_e4m3fn');

    lanewise('convert', 'fp8', 'bf16', '--dtype', 'bfloat16');
    assert.deepEqual(python('read_model_folder.py', project.path('bf16')), {
      tensors,
      config: "{'rope_theta': 10000.0, 'torch_dtype': 'bfloat16'}",
      tokenizer: '{}',
    });
  });
}
