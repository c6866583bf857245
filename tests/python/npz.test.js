import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readNpz } from 'lanewise/io';
import { summarize } from '../io/files.js';
import { python, temporaryFolder } from './python.js';

test('reads what NumPy writes: stored and deflated, to a file and to a pipe, and ZIP64', async (context) => {
  const folder = temporaryFolder(context);
  const expected = python('write_npz.py', folder);
  const names = readdirSync(folder);
  assert.equal(names.length, 6);
  for (const name of names) {
    const file = readFileSync(join(folder, name));
    assert.equal(file.includes('PK\x06\x06'), name.includes('zip64'));
    assert.equal(file.includes('PK\x07\x08'), name.includes('piped'));
    const { tensors, unsupported } = await readNpz(file);
    assert.deepEqual(Object.fromEntries([...tensors].map(([key, x]) => [key, summarize(x)])), expected.tensors);
    assert.deepEqual([...unsupported.keys()], expected.unsupported);

    const raw = ['bfloat16', 'float8_e4m3fn', 'float8_e5m2'];
    const told = await readNpz(file, { dtypes: new Map(raw.map((dtype) => [dtype, dtype])) });
    for (const dtype of raw) assert.deepEqual(told.tensors.get(dtype).toArray(), [0.75, -2]);
  }
});

test('of a name that was appended again, gives what NumPy does', async (context) => {
  const path = join(temporaryFolder(context), 'appended.npz');
  const expected = python('append_npz.py', path);
  assert.deepEqual(summarize((await readNpz(readFileSync(path))).tensors.get('x')), expected);
});
