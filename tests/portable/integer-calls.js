// The digest's calls on integers beside plain arrays, with an integer `dtype`, and on canvas arrays.
import { DTYPES } from './dtypes.js';

const LENGTH = 331;
const INTEGERS = DTYPES.filter((dtype) => dtype.includes('int'));

export function* integerCalls({ anyBits }) {
  for (const own of INTEGERS) {
    const [x, y] = [anyBits(own, LENGTH), anyBits(own, LENGTH)];
    for (const name of ['add', 'sub', 'mul', 'div', 'minimum', 'mod', 'less']) {
      yield [`${name}, plain array`, x, [100]];
      yield [`${name}, bigint array`, x, [100n]];
    }
    yield ['diff, plain edges', x, { prepend: 0, append: [7] }];
    yield ['diff, bigint edges', x, { prepend: 0n }];
    for (const dtype of INTEGERS) {
      for (const name of ['add', 'sub', 'mul', 'minimum', 'maximum', 'floorDiv', 'mod'])
        yield [`${name}, integer dtype`, x, y, { dtype }];
      for (const name of ['neg', 'abs', 'sign', 'round', 'sum', 'cumsum'])
        yield [`${name}, integer dtype`, x, { dtype }];
      yield ['clamp, integer dtype', x, 1, 100, { dtype }];
    }
  }
}

export function* canvasCalls({ anyBits, between }) {
  const pixels = Uint8ClampedArray.from(anyBits('uint8', LENGTH).data);
  for (const name of ['add', 'sub', 'mul', 'div', 'pow', 'maximum']) yield [`${name}, canvas`, pixels, 3];
  for (const name of ['neg', 'diff', 'sum']) yield [`${name}, canvas`, pixels];
  const into = () => ({ rounding: 'nearest', out: new Uint8ClampedArray(LENGTH) });
  yield ['cast, floats to canvas', between('float32', LENGTH, -50, 300), 'uint8', into()];
  yield ['cast, integers to canvas', anyBits('int16', LENGTH), 'uint8', into()];
}
