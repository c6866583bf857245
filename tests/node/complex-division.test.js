import { test } from 'node:test';
import { div } from 'lanewise';
import { complexQuotient } from '../reference/complex-quotient.js';
import { decode, encode, realOf, roundTo } from '../reference/dtypes.js';
import { seeded } from '../reference/random.js';
import { assertValues } from './layouts.js';

const COUNT = 1000;
const EXPONENTS = { complex64: [-149, 127], complex128: [-1074, 1023] };

for (const [dtype, [least, most]] of Object.entries(EXPONENTS)) {
  const bands = {
    'any size': [least, most],
    'near overflow': [most - 3, most],
    'near underflow': [least, least + 60],
    'a third of the range': [least / 3, most / 3],
    ordinary: [-4, 4],
  };
  test(`${dtype} quotients are NumPy's, or near the exact one where a step of NumPy's leaves the range`, () => {
    const random = seeded(1);
    const partIn = ([low, high]) =>
      roundTo(
        realOf(dtype),
        random.pick([1, 1, -1, -1, 0]) * random.between(1, 1.99) * 2 ** Math.round(random.between(low, high)),
      );
    const valuesIn = (band) => Array.from({ length: COUNT }, () => [partIn(band), partIn(band)]);
    const operand = (values) => ({ data: encode(dtype, values), dtype, shape: [COUNT] });
    for (const above of Object.values(bands)) {
      for (const below of Object.values(bands)) {
        const [x, y] = [valuesIn(above), valuesIn(below)];
        const expected = x.map((value, i) => complexQuotient(value, y[i], realOf(dtype)));
        assertValues(decode(div(operand(x), operand(y))), expected, dtype);
      }
    }
  });
}
