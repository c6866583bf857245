// vecdot of hard vectors, against exact integer arithmetic.
import { vecdot } from 'lanewise';
import { decode, encode, FLOATS } from '../reference/dtypes.js';
import { driftingFactors, exactDot, hardFactors } from '../reference/products.js';
import { seeded } from '../reference/random.js';

const VECTORS = 200;

function checkBatch(dtype, batch) {
  const random = seeded(batch);
  const check = (result, lists) => {
    const [got] = decode(vecdot(...lists.map((list) => encode(dtype, list)), { dtype: result }));
    const expected = exactDot(result, ...lists);
    if (Object.is(got, expected)) return;
    throw new Error(`misrounded: ${dtype} vecdot(batch ${batch}) to ${result} gave ${got}, not ${expected}`);
  };
  check(dtype, driftingFactors(dtype, random.pick([1, -1])));
  for (let k = 1; k < VECTORS; k++) {
    const result = random.below(2) ? dtype : random.pick(Object.keys(FLOATS));
    const length = 1 + random.below(k % 50 ? random.pick([8, 40, 100]) : 3000);
    check(result, hardFactors(dtype, result, length, random));
  }
  return VECTORS;
}

export const PRODUCT_PARTS = ['float32', 'float64'].map((dtype) => ({
  name: `vecdot-${dtype}`,
  batches: 5000,
  run: (batch) => checkBatch(dtype, batch),
}));
