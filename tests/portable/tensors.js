// Dtypes, shapes, tensors and what counts as an operand.
import {
  add,
  broadcastShapes,
  cast,
  computeDtype,
  createArena,
  dtypeOf,
  fromBytes,
  mul,
  pow,
  resultDtype,
  tensor,
} from 'lanewise';
import { readNpy, readSafetensors, writeNpy, writeSafetensors } from 'lanewise/io';
import { bytesPerElement, DTYPES, HALVES, of } from './dtypes.js';
import { hasBits, holds, refuses, same } from './expect.js';

export function tensors(test) {
  test('dtypeOf names typed arrays and nothing else', () => {
    const values = [new Uint16Array(), new Uint8ClampedArray(), new BigInt64Array(), [], null];
    same(values.map(dtypeOf), ['uint16', 'uint8', 'int64', undefined, undefined]);
  });

  test('computeDtype widens halves alone', () => {
    for (const dtype of DTYPES) same(computeDtype(dtype), HALVES.includes(dtype) ? 'float32' : dtype);
  });

  test('resultDtype promotes as NumPy does', () => {
    for (const [a, b, both] of [
      ['bool', 'int8', 'int8'],
      ['int8', 'uint8', 'int16'],
      ['uint32', 'int8', 'int64'],
      ['uint8', 'bfloat16', 'bfloat16'],
      ['int16', 'float16', 'float32'],
      ['int32', 'float32', 'float64'],
      ['float16', 'bfloat16', 'float32'],
      ['float32', 'complex64', 'complex64'],
      ['float64', 'complex64', 'complex128'],
    ]) {
      same([resultDtype(a, b), resultDtype(b, a)], [both, both]);
    }
    refuses(() => resultDtype('uint64', 'int8'), TypeError, /no dtype holds both/);
  });

  test('broadcastShapes', () => {
    same(broadcastShapes([4, 1, 2], [5, 4, 3, 1]), [5, 4, 3, 2]);
    same(broadcastShapes([0], [1]), [0]);
    refuses(() => broadcastShapes([0], [2]), RangeError, /do not broadcast/);
  });

  test('each dtype has storage of its size', () => {
    for (const dtype of DTYPES) same(cast([1, 0, 1], dtype).data.byteLength, 3 * bytesPerElement(dtype));
  });

  test('plain values have default dtypes', () => {
    holds(tensor([[1], [2]]), 'float64', [[1], [2]]);
    holds(tensor(5n), 'int64', 5n);
    holds(tensor([true, false]), 'bool', [true, false]);
  });

  test("tensor adopts a dtype's storage, and converts other arrays by value", () => {
    const bits = Uint16Array.of(0x3c00);
    same(of.float16(bits).data === bits, true);
    holds(of.float16(bits), 'float16', [1]);
    hasBits(of.float16(Int32Array.of(1)), [0x3c00]);
    holds(of.bool(Uint8Array.of(0, 2)), 'bool', [false, true]);
  });

  test('tensor refuses what it would have to guess at', () => {
    refuses(() => of.int8([128]), RangeError, /128, which int8 does not hold/);
    refuses(() => of.complex64([1, 2, 3]), TypeError, /\[re, im\] pairs/);
    refuses(() => tensor([[1], [2, 3]]), RangeError, /ragged/);
    refuses(() => tensor([1, 2n]), TypeError, /use one kind/);
    refuses(() => tensor([1, 2], { shape: [3] }), RangeError, /2 elements/);
  });

  test('fromBytes copies only misaligned bytes', () => {
    const bytes = Uint8Array.of(1, 2, 3, 4, 5);
    const [aligned, misaligned] = [0, 1].map((start) =>
      fromBytes(bytes.subarray(start, start + 4), { dtype: 'uint16' }),
    );
    bytes.fill(0);
    holds(aligned, 'uint16', [0, 0]);
    holds(misaligned, 'uint16', [0x0302, 0x0504]);
  });

  test('an object with dims and type is an operand', () => {
    holds(mul({ data: Int8Array.of(1, 2), dims: [2, 1], type: 'int8' }, 2), 'int8', [[2], [4]]);
    refuses(() => mul({ data: Int8Array.of(1), shape: [1], dtype: 'float32' }, 2), TypeError, /labelled float32/);
  });

  test('plain values adapt to the other operand', () => {
    holds(mul(of.float32([1]), 0.1), 'float32', [Math.fround(0.1)]);
    holds(mul(of.int64([2]), 3), 'int64', [6n]);
    holds(mul(of.bool([true]), 3), 'float64', [3]);
    holds(mul(2n, 3n), 'int64', 6n);
    refuses(() => mul(of.uint8([1]), 0.5), RangeError, /dtype/);
    refuses(() => mul(of.uint8([1]), 256), RangeError, /dtype/);
  });

  test('strided views are read and written in place', () => {
    const data = Float32Array.of(0, 1, 2, 3, 4, 5);
    const view = (shape, strides, offset) => ({ data, dtype: 'float32', shape, strides, offset });
    holds(add(view([3], [-2], 5), view([3], [0], 1)), 'float32', [6, 4, 2]);
    const out = view([3], [2], 0);
    same(mul(view([3], [1], 3), 10, { out }) === out, true);
    same(data, [30, 1, 40, 3, 50, 5]);
    refuses(() => mul(view([4], [2], 0), 1), RangeError, /reaches/);
    refuses(() => mul(view([2], [2]), 1), RangeError, /no offset/);
    refuses(() => mul(of.float32([1, 2]), 1, { out: view([2], [0], 0) }), RangeError, /twice/);
  });

  test('an arena holds zeroed tensors until it is full', () => {
    const arena = createArena(2 * 4 * 5001);
    const [x, y] = [arena.alloc([5001], 'float32'), arena.alloc([5001], 'float32')];
    pow(add(x, 3, { out: x }), 2, { out: x });
    same([...new Set(x.data), ...new Set(y.data)], [9, 0]);
    refuses(() => arena.alloc([1], 'int8'), RangeError, /create a larger one/);
  });

  test('tensors come back from files', () => {
    const x = of.bfloat16([[1.5, -0]]);
    holds(readNpy(writeNpy(x), { dtype: 'bfloat16' }), 'bfloat16', [[1.5, -0]]);
    holds(readSafetensors(writeSafetensors({ x })).tensors.get('x'), 'bfloat16', [[1.5, -0]]);
  });
}
