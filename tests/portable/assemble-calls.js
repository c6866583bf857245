// Calls of the operations that put tensors together, of the bitwise ones, and of softmax, for the digest.
import { reshape } from 'lanewise';
import { FLOATS } from './dtypes.js';

const INTEGERS = ['int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64'];

export function* assembleCalls({ anyBits, between }) {
  for (const dtype of INTEGERS) {
    const [x, y, counts] = [anyBits(dtype, 101), anyBits(dtype, 101), between(dtype, 101, 0, 70)];
    for (const name of ['bitwiseAnd', 'bitwiseOr', 'bitwiseXor']) yield [name, x, y];
    for (const name of ['leftShift', 'rightShift']) for (const count of [counts, 5]) yield [name, x, count];
    yield ['bitwiseNot', x];
  }
  for (const dtype of [...FLOATS, 'uint8']) {
    const [x, y] = [0, 1].map(() => reshape(between(dtype, 7 * 101, 0, 20), [7, 101]));
    for (const axis of [0, 1]) {
      for (const name of ['concat', 'stack']) yield [name, [x, y], { axis }];
      for (const name of ['softmax', 'logSoftmax']) yield [name, x, { axis }];
    }
    for (const mode of ['constant', 'edge', 'reflect'])
      yield [
        'pad',
        x,
        [
          [20, 3],
          [0, 17],
        ],
        { mode },
      ];
    yield ['windows', x, 16, { step: 5 }];
    yield ['full', [3, 7, 101], y];
    yield ['assign', y, 3];
    yield ['arange', 250, { dtype }];
  }
}
