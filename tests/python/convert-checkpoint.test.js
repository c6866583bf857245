import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { COMMAND, f32, folderWith, lanewise } from '../cli/run.js';
import { checkConversion, MIB } from './large-checkpoint.js';
import { python, temporaryFolder } from './python.js';

const INDEX = 'model.safetensors.index.json';

function assertSame(actual, expected) {
  assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort());
  const isSame = (name) => JSON.stringify(actual[name]) === JSON.stringify(expected[name]);
  assert.deepEqual(
    Object.keys(expected).filter((name) => !isSame(name)),
    [],
  );
}

test('converts and merges float8 checkpoints to the bits that NumPy computes', async (context) => {
  const folder = temporaryFolder(context);
  const expected = python('write_quantized.py', folder, '0.3');
  let count = 0;
  function run(input, ...options) {
    const output = join(folder, `output-${count++}`);
    const { status, stderr } = lanewise(['convert', join(folder, input), output, '--cast-all', ...options]);
    assert.equal(status, 0, stderr);
    return output;
  }

  for (const [dtype, { first, merged }] of Object.entries(expected)) {
    await context.test(`one file to ${dtype}`, () => {
      const { tensors, metadata } = python('read_safetensors.py', run('first.safetensors', '--dtype', dtype));
      assertSame(tensors, first);
      assert.deepEqual(metadata, { format: 'pt' });
    });

    await context.test(`shards merged with one file, to ${dtype}`, () => {
      const output = run(
        `sharded/${INDEX}`,
        '--dtype',
        dtype,
        '--merge',
        join(folder, 'second.safetensors'),
        '--weight',
        '0.3',
      );
      const [tensors, weightMap] = [{}, {}];
      for (const shard of readdirSync(output).filter((name) => name !== INDEX)) {
        for (const [name, x] of Object.entries(python('read_safetensors.py', join(output, shard)).tensors)) {
          [tensors[name], weightMap[name]] = [x, shard];
        }
      }
      assertSame(tensors, merged);
      const size = Object.values(tensors).reduce((sum, { hex }) => sum + hex.length / 2, 0);
      const index = JSON.parse(readFileSync(join(output, INDEX)));
      assert.deepEqual(index, { metadata: { total_size: size, note: 'kept' }, weight_map: weightMap });
    });
  }
});

test('converts a file that is larger than the memory it may take', (context) => {
  checkConversion(temporaryFolder(context), 400 * MIB, 24 * MIB);
});

test('on a terminal, progress is one line with the time left, which is wiped before the summary', (context) => {
  const folder = folderWith(context, { a: { w: f32([2], 1, 2) } });
  const shown = python(
    'on_terminal.py',
    process.execPath,
    COMMAND,
    'convert',
    join(folder, 'a'),
    join(folder, 'out'),
    '--dtype=float16',
  );
  assert.match(shown.replaceAll('\x1b[K', '<wipe>'), /^\r100% of 4 bytes, 0 s left {2}w<wipe>\r<wipe>Wrote /);
});
