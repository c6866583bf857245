// Other libraries' arrays as operands and as `out`, using the real packages.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { Float16Array, f16round } from '@petamoriken/float16';
import * as arrow from 'apache-arrow';
import {
  add,
  cast,
  diff,
  dtypeOf,
  greater,
  mul,
  pow,
  reshape,
  slice,
  tensor,
  transpose,
  uniqueConsecutive,
} from 'lanewise';
import { readNpy, writeNpy } from 'lanewise/io';
import ndarray from 'ndarray';
import * as ort from 'onnxruntime-web';
import { FLOAT, FLOAT16, onnxModel } from './onnx-model.js';

const counting = (Storage, length) => Storage.from({ length }, (_, i) => i + 1);

describe('objects that look like tensors', () => {
  const matrix = () => ({ data: counting(Float32Array, 6), dtype: 'float32', shape: [2, 3] });

  test('a tensor from lanewise/io, or from the CommonJS build, is returned itself as out', () => {
    const commonJs = createRequire(import.meta.url)('../../js/dist/index.cjs');
    for (const out of [readNpy(writeNpy(matrix())), commonJs.tensor(matrix())]) assert.equal(add(out, 1, { out }), out);
  });

  test('a column-major out is filled by columns, and returned itself', () => {
    const out = { ...matrix(), order: 'F' };
    assert.equal(mul(matrix(), 10, { out }), out);
    assert.deepEqual([...out.data], [10, 40, 20, 50, 30, 60]);
  });

  test('column-major data may have an offset, and without one must have the length of its shape', () => {
    const columns = { ...matrix(), shape: [2, 2], order: 'F' };
    assert.deepEqual([...tensor({ ...columns, offset: 1 }).data], [2, 4, 3, 5]);
    assert.throws(() => tensor(columns), { name: 'RangeError', message: /data of length 6/ });
  });

  test('a stride method is believed', () => {
    assert.deepEqual([...tensor({ ...matrix(), stride: () => [1, 2] }).data], [1, 3, 5, 2, 4, 6]);
    assert.throws(() => tensor({ ...matrix(), stride: () => undefined }), TypeError);
  });

  test("another library's whole view is adopted, and our own is copied", () => {
    const x = { ...matrix(), strides: [3, 1], offset: 0 };
    assert.equal(tensor(x).data, x.data);
    for (const view of [slice(x, null), slice(x, 1), reshape(x, [6]), transpose(x), slice(x, null, [null, null, -1])]) {
      const copy = tensor(view);
      assert.notEqual(copy.data.buffer, x.data.buffer);
      assert.deepEqual([...copy.data], view.toArray().flat());
    }
  });

  test('a missing field is named', () => {
    for (const field of ['data', 'shape', 'dtype']) {
      const message = new RegExp(`^mul: x is an object with no ${field};`);
      assert.throws(() => mul({ ...matrix(), [field]: undefined }, 2), { name: 'TypeError', message });
    }
  });
});

describe('scijs ndarray', () => {
  /** The view's elements in row-major order, by its own indexing. */
  const elementsOf = (view, index = []) =>
    index.length === view.shape.length
      ? [view.get(...index)]
      : Array.from({ length: view.shape[index.length] }, (_, i) => elementsOf(view, [...index, i])).flat();

  const VIEWS = {
    whole: (x) => x,
    transposed: (x) => x.transpose(2, 0, 1),
    cropped: (x) => x.lo(1, 1, 1).hi(2, 2, 3),
    reversed: (x) => x.step(-1, 2, -2),
    channel: (x) => x.pick(null, null, 3),
    row: (x) => x.pick(2, 1, null),
    element: (x) => x.pick(1, 2, 3),
    empty: (x) => x.hi(3, 0, 5),
  };

  for (const [name, viewOf] of Object.entries(VIEWS)) {
    test(`${name} view as an operand`, () => {
      for (const Storage of [Float32Array, Float64Array, Int16Array, Uint8Array]) {
        const view = viewOf(ndarray(counting(Storage, 60), [3, 4, 5]));
        const tripled = mul(view, 3);
        assert.deepEqual(tripled.shape, view.shape);
        assert.deepEqual(
          tripled.data,
          Storage.from(elementsOf(view), (value) => value * 3),
        );
        assert.deepEqual(readNpy(writeNpy(view)).data, Storage.from(elementsOf(view)));
      }
    });

    test(`${name} view as out, which leaves the other elements alone`, () => {
      const data = counting(Float32Array, 60);
      const view = viewOf(ndarray(data, [3, 4, 5]));
      const inView = new Set(elementsOf(view));
      const expected = data.map((value) => (inView.has(value) ? value * value : value));
      assert.equal(pow(view, 2, { out: view }), view);
      assert.deepEqual(data, expected);
    });
  }

  test('a matrix plus its own transpose, in place', () => {
    const x = ndarray(counting(Float64Array, 4), [2, 2]);
    add(x, x.transpose(1, 0), { out: x });
    assert.deepEqual([...x.data], [2, 5, 5, 8]);
  });

  test('a zero stride repeats an operand, and is refused as out', () => {
    const repeated = ndarray(Float32Array.of(1, 2), [3, 2], [0, 1], 0);
    assert.deepEqual([...mul(repeated, 2).data], [2, 4, 2, 4, 2, 4]);
    assert.throws(() => mul(repeated, 2, { out: repeated }), RangeError);
  });

  test('its spellings of dtypes', () => {
    const storages = [
      [Uint8ClampedArray.of(1, 2), 'float32'],
      [Buffer.from([1, 2]), 'uint8'],
      [BigInt64Array.of(1n, 2n), 'int64'],
      [BigUint64Array.of(1n, 2n), 'uint64'],
      [[1, 2], 'float64'],
    ];
    for (const [data, dtype] of storages) {
      const doubled = mul(ndarray(data), 2);
      assert.deepEqual([doubled.dtype, doubled.toArray().map(Number)], [dtype, [2, 4]]);
    }
  });

  test('wraps a result', () => {
    const { data, shape } = mul([[1], [2]], [10, 20, 30]);
    assert.equal(ndarray(data, shape).get(1, 2), 60);
  });
});

describe('onnxruntime-web', () => {
  const toOrt = ({ dtype, data, shape }) => new ort.Tensor(dtype, data, shape);
  const NUMERIC = {
    float32: Float32Array,
    float64: Float64Array,
    int8: Int8Array,
    uint8: Uint8Array,
    int16: Int16Array,
    uint16: Uint16Array,
    int32: Int32Array,
    uint32: Uint32Array,
    int64: BigInt64Array,
    uint64: BigUint64Array,
  };

  test('a Tensor of each numeric type goes in, and the result goes back without a copy', () => {
    for (const [type, Storage] of Object.entries(NUMERIC)) {
      const of = (...values) => Storage.from(values, type.endsWith('int64') ? BigInt : Number);
      const result = mul(new ort.Tensor(type, of(1, 2), [2, 1]), new ort.Tensor(type, of(3, 4, 5)));
      const back = toOrt(result);
      assert.deepEqual([back.type, back.dims, back.data], [type, [2, 3], of(3, 4, 5, 6, 8, 10)]);
      assert.equal(back.data.buffer, result.data.buffer);
    }
  });

  test('float16, bool and rank 0, in both directions', () => {
    const halves = new ort.Tensor('float16', Uint16Array.of(0x4400, 0x4880), [2]);
    assert.deepEqual(tensor(toOrt(pow(halves, 0.5))).toArray(), [2, 3]);
    const flags = toOrt(greater(halves, new ort.Tensor('float32', [5], [])));
    assert.deepEqual([flags.type, [...flags.data]], ['bool', [0, 1]]);
    assert.deepEqual(mul(flags, halves).toArray(), [0, 9]);
    assert.deepEqual(toOrt(add(1, 2)).dims, []);
  });

  test('a Tensor as out', () => {
    const out = new ort.Tensor('float32', new Float32Array(2), [1, 2]);
    pow(new ort.Tensor('float32', [4, 9], [1, 2]), 0.5, { out });
    assert.deepEqual([...out.data], [2, 3]);
  });

  test('strings and packed 4-bit integers are refused', () => {
    assert.throws(() => mul(new ort.Tensor('string', ['1']), 2), TypeError);
    assert.throws(() => mul(new ort.Tensor('uint4', Uint8Array.of(0x21), [2]), 2), TypeError);
  });

  test('a session takes a float16 result, and its output is an operand', async () => {
    ort.env.wasm.numThreads = 1;
    const session = await ort.InferenceSession.create(
      onnxModel(['x', FLOAT16], [['Cast', { to: FLOAT }]], ['y', FLOAT]),
    );
    const values = [0.1, -2.7, 1000.3, 6e-8];
    const { y } = await session.run({ x: toOrt(cast(tensor(values, { shape: [2, 2] }), 'float16')) });
    await session.release();

    const doubled = mul(y, 2);
    assert.deepEqual(doubled.shape, [2, 2]);
    assert.deepEqual(
      doubled.data,
      Float32Array.from(values, (value) => 2 * f16round(value)),
    );
  });
});

describe('Apache Arrow', () => {
  const throughIpc = (vector) => arrow.tableFromIPC(arrow.tableToIPC(new arrow.Table({ x: vector }))).getChild('x');
  const valuesOf = (chunk) => chunk.values.subarray(0, chunk.length);

  test('column buffers that are views into an IPC message, sliced or not', () => {
    for (const Storage of [Int8Array, Uint16Array, Int32Array, Float32Array, Float64Array]) {
      const column = throughIpc(arrow.makeVector(counting(Storage, 11)));
      for (const part of [column, column.slice(3, 8)]) {
        const values = valuesOf(part.data[0]);
        assert.notEqual(values.byteOffset, 0);
        assert.deepEqual(
          mul(values, values).data,
          Storage.from(part, (value) => value * value),
        );
      }
    }
  });

  test('int64 chunks stay exact, with prepend carrying one into the next', () => {
    const base = 2n ** 62n;
    const chunk = (...offsets) => arrow.makeVector(BigInt64Array.from(offsets, (offset) => base + offset));
    const column = throughIpc(chunk(0n, 1n, 1n).concat(chunk(4n, 9n)));
    const [first, second] = column.data.map(valuesOf);
    assert.deepEqual(diff(second, { prepend: first.subarray(-1) }).toArray(), [3n, 5n]);
    assert.deepEqual(uniqueConsecutive(column.toArray()).counts.toArray(), [1, 2, 1, 1]);
  });

  test('a Float16 column holds bits, in both directions', () => {
    const column = throughIpc(arrow.vectorFromArray([0.25, 9, 100], new arrow.Float16()));
    const { data } = pow(tensor(valuesOf(column.data[0]), { dtype: 'float16' }), 0.5);
    assert.deepEqual([...arrow.makeVector({ type: new arrow.Float16(), data })], [0.5, 3, 10]);
  });

  test('a sliced column as out', () => {
    const column = throughIpc(arrow.makeVector(counting(Float64Array, 5)));
    const values = valuesOf(column.slice(1, 4).data[0]);
    mul(values, 10, { out: values });
    assert.deepEqual([...column], [1, 20, 30, 40, 5]);
  });
});

describe('@petamoriken/float16', () => {
  const bitsOf = ({ buffer, byteOffset, length }) => new Uint16Array(buffer, byteOffset, length);

  test('its array, though no typed array, is adopted as float16 bits', () => {
    const halves = Float16Array.of(1, 0.1, -2, 65504).subarray(1);
    assert.equal(ArrayBuffer.isView(halves), false);
    assert.equal(dtypeOf(halves), 'float16');
    const x = tensor(halves);
    assert.deepEqual([x.dtype, x.data, x.toArray()], ['float16', bitsOf(halves), [...halves]]);
    assert.equal(x.data.buffer, halves.buffer);
  });

  test('every float16 times 3 gives what it computes, from the array or from its bits', () => {
    const halves = new Float16Array(Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits).buffer);
    const expected = [...halves.map((value) => value * 3)];
    const operands = [
      halves,
      { data: halves, shape: [halves.length], dtype: 'float16' },
      tensor(bitsOf(halves), { dtype: 'float16' }),
    ];
    for (const operand of operands) assert.deepEqual([...new Float16Array(mul(operand, 3).data.buffer)], expected);
  });

  test('a subarray as out', () => {
    const halves = Float16Array.of(1, 4, 9, 16);
    const middle = halves.subarray(1, 3);
    pow(middle, 0.5, { out: middle });
    assert.deepEqual([...halves], [1, 2, 3, 16]);
  });
});
