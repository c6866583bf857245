import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readNpy, writeNpy } from 'lanewise/io';
import { assertRefuses, DTYPES, sample, SHAPES, summarize } from '../io/files.js';
import { python, temporaryFolder } from './python.js';

test('reads what NumPy writes: every dtype, version, order and byte order', (context) => {
  const folder = temporaryFolder(context);
  const fileNamed = (name) => readFileSync(join(folder, name));
  const files = Object.entries(python('write_npy.py', folder));
  assert.deepEqual(new Set(files.map(([, { dtype }]) => dtype)), new Set(DTYPES.map(({ dtype }) => dtype)));

  for (const [name, expected] of files) {
    const options = expected.dtype === 'bfloat16' ? { dtype: 'bfloat16' } : {};
    assert.deepEqual({ name, ...summarize(readNpy(fileNamed(name), options)) }, { name, ...expected });
  }
  assertRefuses(readNpy, [fileNamed('objects.npy')], TypeError, /pickle/);
  assertRefuses(readNpy, [fileNamed('structured.npy')], TypeError, /structured/);
  assertRefuses(readNpy, [fileNamed('archive.npz')], RangeError, /\.npz/);
  assertRefuses(readNpy, [fileNamed('array.pickle')], RangeError, /pickle/);
});

test('NumPy reads every dtype and shape that is written', (context) => {
  const folder = temporaryFolder(context);
  const expected = {};
  for (const type of DTYPES) {
    for (const shape of SHAPES) {
      const name = `${type.dtype}[${shape}]`;
      const x = sample(type, shape);
      writeFileSync(join(folder, `${name}.npy`), writeNpy(x));
      expected[name] = summarize(x);
    }
  }
  assert.deepEqual(python('read_npy.py', folder), expected);
});
