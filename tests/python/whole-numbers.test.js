import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ceil, floor, floorDiv, mod, neg, round, sign } from 'lanewise';
import { readNpy } from 'lanewise/io';
import { assertValues } from '../node/layouts.js';
import { decode } from '../reference/dtypes.js';
import { python, temporaryFolder } from './python.js';

test("neg, sign, the roundings, floorDiv and mod give NumPy's bits", async (context) => {
  const folder = temporaryFolder(context);
  const dtypes = python('write_whole_numbers.py', folder);
  assert.equal(dtypes.length, 11);

  for (const dtype of dtypes) {
    const read = (name) => readNpy(readFileSync(join(folder, `${dtype}-${name}.npy`)));
    const [x, y] = [read('x'), read('y')];
    const results = { neg: neg(x), sign: sign(x), floor: floor(x), ceil: ceil(x), round: round(x) };
    for (const [name, result] of Object.entries({ ...results, floorDiv: floorDiv(x, y), mod: mod(x, y) })) {
      await context.test(`${name} of ${dtype}`, () => {
        assert.equal(result.dtype, read(name).dtype);
        assertValues(decode(result), decode(read(name)));
      });
    }
  }
});
