import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { add, cast, mul, tensor } from 'lanewise';
import { readNpy, writeNpy } from 'lanewise/io';

const require = createRequire(import.meta.url);
const [array, DataType, ndarray, reverse, toArray, zeros] = [
  'array',
  'dtype-ctor',
  'ctor',
  'reverse',
  'to-array',
  'zeros',
].map((name) => require(`@stdlib/ndarray/${name}`));

const ROWS = [[1, 2, 3], [4, 5, 6]]; // prettier-ignore

test('an ndarray is an operand in either order, whether its dtype is a name or an object', () => {
  for (const name of ['float32', 'float64', 'int8', 'uint16', 'int32', 'uint8c', 'generic']) {
    for (const order of ['row-major', 'column-major']) {
      const { data, shape, strides } = array(ROWS, { dtype: name, order, casting: 'unsafe' });
      for (const dtype of [name, new DataType(name)]) {
        const x = ndarray(dtype, data, shape, strides, 0, order);
        assert.equal(typeof x.dtype, typeof dtype);
        for (const view of [x, reverse(x)]) {
          assert.deepEqual(add(view, 0).toArray(), toArray(view));
          assert.deepEqual(readNpy(writeNpy(view)).toArray(), toArray(view));
        }
      }
    }
  }
});

test('its complex, boolean and float16 arrays are read where they lie', () => {
  const wrapped = (dtype, values) =>
    ndarray(dtype, new (require(`@stdlib/array/${dtype}`))(values), [2], [1], 0, 'row-major');
  assert.deepEqual(
    tensor(wrapped('complex64', [1, 2, 3, 4]))
      .toArray()
      .flat(),
    [1, 2, 3, 4],
  );
  assert.deepEqual(tensor(wrapped('bool', [true, false])).toArray(), [true, false]);
  assert.deepEqual(tensor(wrapped('float16', [0.5, 3])).toArray(), [0.5, 3]);
});

test('an ndarray is an out, and is returned itself', () => {
  const out = zeros([2, 3], { dtype: 'float64', order: 'column-major' });
  assert.equal(mul(ROWS, 1, { out }), out);
  assert.deepEqual(toArray(out), ROWS);
});

test('a read-only ndarray, as its views are, is refused as out and keeps its values', () => {
  const x = array(ROWS);
  for (const out of [array(ROWS, { readonly: true }), reverse(x)]) {
    const before = toArray(out);
    assert.throws(() => mul(out, 2, { out }), { name: 'TypeError', message: /^mul: out is read-only/ });
    assert.deepEqual(toArray(out), before);
  }
});

test('a result becomes an ndarray without a copy', () => {
  const { data, dtype, shape } = cast(ROWS, 'float32');
  const x = array(data, { dtype, shape });
  assert.equal(x.data, data);
  assert.deepEqual(toArray(x), ROWS);
});
