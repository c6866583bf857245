import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { tensor } from 'lanewise';
import { analyse } from '../../demo/signals/analyse.js';
import { readFile } from '../../demo/signals/read-file.js';
import { runPython } from './python.js';
import { npyFile } from './tensor-files.js';

const open = (name, bytes) => readFile(new File([bytes], name));

const NPZ = runPython(`
import ml_dtypes
file = io.BytesIO()
np.savez(file, ids=np.array([7, 8]), half=np.ones(2, ml_dtypes.bfloat16), small=np.ones(2, ml_dtypes.float8_e5m2), words=np.array(["a"]))
sys.stdout.buffer.write(file.getvalue())`);

test('a file of tensors is known by its content, whatever its name', async () => {
  for (const name of ['A.NPZ', 'download']) assert.equal((await open(name, NPZ)).entries[0].name, 'ids');
  assert.equal((await open('A.NPY', npyFile('|i1', [1], Int8Array.of(5)))).entries[0].dtype, 'int8');
});

test('each member of a .npz that is left out gets its own cause', async () => {
  const [{ notes }] = (await open('a.npz', NPZ)).entries;
  assert.match(notes.join(' '), /^NumPy saved “half”, “small” as bare bytes.* no dtype for “words”\.$/);
});

test('other kinds of file are named for what they are', async () => {
  const cases = [
    ['%PDF-1.7\n1 0 obj', /it is a PDF/],
    [gzipSync('1,2'), /gzip/],
    [Buffer.from('PK\x03\x04\0\0[Content_Types].xml'), /workbook/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Office document/],
    [Buffer.from('PAR1\x15\x04'), /Parquet/],
    [Buffer.from('89504e470d0a1a0a', 'hex'), /picture/],
  ];
  for (const [bytes, cause] of cases) await assert.rejects(open('data.csv', bytes), cause);
  assert.ok((await open('data.csv', 'PK,PAR1\n1,2')).bytes);
});

test('steps between 64-bit integers keep their sign across the whole range, and small ones stay exact', () => {
  const stepsOf = (data) => [...analyse(tensor(data)).steps.subarray(1)];
  assert.deepEqual(stepsOf(BigUint64Array.of(0n, 2n ** 64n - 1n, 2n ** 64n - 2n, 5n)), [2 ** 64, -1, -(2 ** 64)]);
  assert.deepEqual(stepsOf(BigInt64Array.of(-(2n ** 63n), 2n ** 63n - 1n, -(2n ** 63n))), [2 ** 64, -(2 ** 64)]);
});
