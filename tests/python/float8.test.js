import assert from 'node:assert/strict';
import { openAsBlob, readFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { cast } from 'lanewise';
import { openSafetensors, readNpy, streamSafetensors, writeNpy } from 'lanewise/io';
import { FLOAT8 } from '../reference/float8.js';
import { python, temporaryFolder } from './python.js';

test('reads the float8 that Python writes, with the values that ml_dtypes gives them', async (context) => {
  const folder = temporaryFolder(context);
  assert.deepEqual(python('write_float8.py', folder), Object.keys(FLOAT8));
  const file = await openSafetensors(await openAsBlob(join(folder, 'float8.safetensors')));
  for (const dtype of Object.keys(FLOAT8)) {
    const values = readNpy(readFileSync(join(folder, `${dtype}-values.npy`))).toArray();
    assert.deepEqual(values.flat(), FLOAT8[dtype].values);
    for (const x of [await file.read(dtype), readNpy(readFileSync(join(folder, `${dtype}.npy`)), { dtype })]) {
      assert.deepEqual([x.dtype, cast(x, 'float32').toArray()], [dtype, values]);
    }
  }
});

test('Python reads the float8 that is written, and ml_dtypes rounds float32 alike', async (context) => {
  const folder = temporaryFolder(context);
  // Each bfloat16, which includes every tie, and the float32 on either side of it.
  const floats = new Float32Array(new Uint32Array(3 * 2 ** 16).map((_, i) => ((i / 3) << 16) + (i % 3) - 1).buffer);
  const tensors = new Map(Object.keys(FLOAT8).map((dtype) => [dtype, cast(floats, dtype)]));
  writeFileSync(join(folder, 'float32.npy'), writeNpy(floats));
  for (const [name, x] of tensors) writeFileSync(join(folder, `${name}.npy`), writeNpy(x));
  await writeFile(
    join(folder, 'float8.safetensors'),
    streamSafetensors(tensors, (name) => tensors.get(name)),
  );

  const all = [floats.length, floats.length];
  assert.deepEqual(python('check_float8.py', folder), { float8_e4m3fn: all, float8_e5m2: all });
});
