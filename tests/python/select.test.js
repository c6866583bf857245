import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bincount, compress, nonzero, slice, topk } from 'lanewise';
import { readNpy } from 'lanewise/io';
import { assertValues } from '../node/layouts.js';
import { decode } from '../reference/dtypes.js';
import { python, temporaryFolder } from './python.js';

test("topk, nonzero, compress and bincount give NumPy's results, and weighted bins those of math.fsum", async (context) => {
  const folder = temporaryFolder(context);
  const dtypes = python('write_selections.py', folder);
  assert.equal(dtypes.length, 12);

  for (const dtype of dtypes) {
    const read = (name) => readNpy(readFileSync(join(folder, `${dtype}-${name}.npy`)));
    const [x, mask, ids, weights] = ['x', 'mask', 'ids', 'weights'].map(read);
    const { values, indices } = topk(x, 40, { axis: 1 });
    const results = {
      values,
      greatest: indices,
      least: topk(x, 40, { axis: 1, largest: false }).indices,
      kept: compress(mask, x),
      rows: compress(slice(mask, 0, null, 0), x, { axis: 1 }),
      counts: bincount(ids, { minlength: 105 }),
      totals: bincount(ids, { weights }),
      ...Object.fromEntries(nonzero(x).map((found, axis) => [`nonzero${axis}`, found])),
    };
    for (const [name, result] of Object.entries(results)) {
      await context.test(`${name} of ${dtype}`, () => {
        assert.deepEqual(result.shape, read(name).shape);
        assertValues(decode(result), decode(read(name)));
      });
    }
  }
});
