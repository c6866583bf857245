import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { vecdot } from 'lanewise';
import { readNpz } from 'lanewise/io';
import { python, temporaryFolder } from './python.js';

test("vecdot gives NumPy's shapes, and its bits where NumPy's sums are exact", async (context) => {
  const path = join(temporaryFolder(context), 'products.npz');
  const cases = python('write_products.py', path);
  const { tensors } = await readNpz(readFileSync(path));
  assert.equal(cases.length, 33);

  for (const [name, axis] of cases) {
    const { dtype, shape, data } = vecdot(tensors.get(`${name} x`), tensors.get(`${name} y`), { axis });
    const expected = tensors.get(name);
    assert.deepEqual([dtype, shape, data], [expected.dtype, expected.shape, expected.data], name);
  }
});
