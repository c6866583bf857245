// The digest's calls of topk, nonzero, compress and bincount.
import { reshape } from 'lanewise';
import { DTYPES, REALS } from './dtypes.js';

const SHAPE = [3, 1301, 9];
const SIZE = 3 * 1301 * 9;

export function* selectCalls({ anyBits, edges, between }) {
  for (const dtype of DTYPES) {
    for (const flat of [anyBits(dtype, SIZE), edges(dtype, SIZE), between(dtype, SIZE, -9, 9)]) {
      const x = reshape(flat, SHAPE);
      yield ['nonzero', x];
      yield ['compress', edges('bool', SIZE), flat];
      yield ['compress', edges('bool', SHAPE[1]), x, { axis: 1 }];
      if (!REALS.includes(dtype)) continue;
      yield ['topk', x, 3, { largest: false }];
      yield ['topk', x, 50, { axis: 1 }];
      yield ['bincount', between('int16', SIZE, 0, 999), { weights: flat }];
    }
  }
  for (const dtype of ['uint8', 'uint16']) yield ['bincount', anyBits(dtype, SIZE)];
}
