// What each operation means.
import * as lanewise from 'lanewise';
import { DTYPES, FLOATS, of, REALS } from './dtypes.js';
import { hasBits, holds, refuses, same } from './expect.js';

const { abs, add, adjacentDifference, cast, diff, div, equal, less, maximum, minimum } = lanewise;
const { mul, pow, pows, sub, tensor, uniqueConsecutive, where } = lanewise;

const ones = (shape) => tensor(new Float32Array(shape.reduce((a, b) => a * b, 1)).fill(1), { shape });

export function operations(test) {
  test('pow broadcasts, in every float dtype', () => {
    for (const dtype of FLOATS)
      holds(pow(of[dtype]([[2], [3]]), of[dtype]([2, 3])), dtype, [
        [4, 8],
        [9, 27],
      ]);
    same(pow(ones([4, 1, 2]), ones([5, 4, 3, 1])).shape, [5, 4, 3, 2]);
  });

  test('pow rounds ties to even, among subnormals too', () => {
    holds(pow(of.float32([4097, 2]), [2, -150]), 'float32', [4097 * 4097 - 1, 0]);
    hasBits(pow(of.float16([2, 2]), [-25, -24]), [0, 1]);
  });

  test('pow gives subnormal float32 results', () => {
    hasBits(pow(of.float32([2, 2]), [-150, -149]), [0, 1]);
    // 2^-128, by a shortcut whose square must not overflow.
    for (const power of [pow, pows]) hasBits(power(of.float32([Number(1n << 64n)]), -2), [1 << 21]);
  });

  test('pow and div of integers and bools are floats', () => {
    holds(pow(of.uint8([4]), 0.5), 'float32', [2]);
    holds(pow(of.bool([true, false]), 2), 'float32', [1, 0]);
    holds(div(of.int16([1, 0]), of.int16([2, 0])), 'float32', [0.5, NaN]);
    holds(div(of.int32([1]), 4), 'float64', [0.25]);
    for (const call of [pow, div]) refuses(() => call(of.uint64([1]), of.int8([1])), TypeError, /no dtype holds both/);
  });

  test("pows takes one exponent of any rank, and keeps x's shape", () => {
    holds(pows(of.float32([2, 3]), of.float32([[[2]]])), 'float32', [4, 9]);
    refuses(() => pows([1, 2], [1, 2]), RangeError, /one element/);
    refuses(() => pows([1, 2], 2, { axis: 0 }), TypeError, /unknown option 'axis'/);
  });

  test('mul takes every dtype', () => {
    for (const dtype of DTYPES)
      holds(mul(cast([2, 3, 0], dtype), cast([4, 5, 6], dtype)), dtype, cast([8, 15, 0], dtype).toArray());
  });

  test('integers wrap', () => {
    holds(mul(of.int8([100]), 2), 'int8', [-56]);
    holds(add(of.uint64([(1n << 64n) - 1n]), 2), 'uint64', [1n]);
    holds(sub(of.uint8([0]), 1), 'uint8', [255]);
    holds(abs(of.int8([-128, -1])), 'int8', [-128, 1]);
  });

  test('bools multiply as AND and add as OR, and do not subtract', () => {
    const [x, y] = [of.bool(Uint8Array.of(2, 2, 0)), of.bool(Uint8Array.of(1, 0, 0))];
    same(mul(x, y).data, [1, 0, 0]);
    same(add(x, y).data, [1, 1, 0]);
    refuses(() => sub(x, y), TypeError, /notEqual/);
  });

  test('axis places the operand of lower rank', () => {
    holds(mul(ones([2, 2]), [2, 3], { axis: 0 }), 'float32', [
      [2, 2],
      [3, 3],
    ]);
    holds(sub([2, 3], ones([2, 2]), { axis: 0 }), 'float32', [
      [1, 1],
      [2, 2],
    ]);
    same(mul(ones([2, 3, 4, 5]), ones([3, 4]), { axis: 1 }).shape, [2, 3, 4, 5]);
    same(mul(ones([2, 3, 4]), ones([4, 1]), { axis: 2 }).shape, [2, 3, 4]);
    refuses(() => mul(ones([2, 3]), ones([3]), { axis: 2 }), RangeError, /does not fit/);
    refuses(() => mul(ones([2, 3]), ones([3]), { axis: -2 }), RangeError, /axis is -2/);
  });

  test('dtype casts the operands first', () => {
    holds(mul(of.uint8([200]), of.uint8([2]), { dtype: 'int32' }), 'int32', [400]);
    refuses(() => mul(of.float32([1]), 2, { dtype: 'int32' }), TypeError, /cast/);
    refuses(() => pow(of.int32([1]), 2, { dtype: 'int32' }), TypeError, /cast/);
  });

  test('minimum and maximum propagate NaN, and order zeros', () => {
    for (const dtype of FLOATS) {
      const [x, y] = [of[dtype]([NaN, 1, -0, 0, 1]), of[dtype]([1, NaN, 0, -0, 2])];
      holds(minimum(x, y), dtype, [NaN, NaN, -0, -0, 1]);
      holds(maximum(x, y), dtype, [NaN, NaN, 0, 0, 2]);
    }
  });

  test('abs of a complex number does not overflow on the way', () => {
    const scale = Number(1n << 1000n);
    holds(abs(of.complex128([3 * scale, -4 * scale])), 'float64', 5 * scale);
    holds(abs(of.complex64([3, 4])), 'float32', 5);
  });

  test('the six comparisons', () => {
    const flags = {
      equal: '0100',
      notEqual: '1011',
      less: '1000',
      lessEqual: '1100',
      greater: '0010',
      greaterEqual: '0110',
    };
    for (const [name, expected] of Object.entries(flags)) {
      holds(
        lanewise[name]([1, 2, 3, NaN], 2),
        'bool',
        [...expected].map((flag) => flag === '1'),
      );
    }
  });

  test('comparisons round a plain value beside floats, and are exact for integers', () => {
    holds(equal(of.float16([0.1]), 0.1), 'bool', [true]);
    holds(less(of.uint8([0, 1]), 0.5), 'bool', [true, false]);
    holds(less(of.int64([-1n, (1n << 63n) - 1n]), of.uint64([0n, 1n << 63n])), 'bool', [true, true]);
  });

  test('complex numbers are ordered by re, then im', () => {
    holds(
      less(
        of.complex64([
          [0, 9],
          [1, 0],
          [1, 2],
        ]),
        of.complex64([1, 1]),
      ),
      'bool',
      [true, true, false],
    );
  });

  test('where broadcasts all three, and takes any real condition', () => {
    holds(where([[true], [false]], of.int8([1, 2]), 0), 'int8', [
      [1, 2],
      [0, 0],
    ]);
    holds(where(of.float32([0.5, -0, NaN]), 1, 2, { dtype: 'uint8' }), 'uint8', [1, 2, 1]);
  });

  test('cast rounds floats as asked, and keeps the low bits of integers', () => {
    holds(cast([0.5, 1.5, 2.5, -1.5], 'int8'), 'int8', [0, 1, 2, -1]);
    holds(cast([0.5, 1.5, 2.5, -1.5], 'int8', { rounding: 'nearest' }), 'int8', [0, 2, 2, -2]);
    holds(cast(of.int32([257, -1]), 'uint8'), 'uint8', [1, 255]);
  });

  test('adjacentDifference flags changes across rows, in every real dtype', () => {
    for (const dtype of REALS) {
      const x = cast(
        [
          [1, 1],
          [0, 0],
        ],
        dtype,
      );
      holds(adjacentDifference(x), 'int32', [
        [0, 0],
        [1, 0],
      ]);
      holds(adjacentDifference(x, { dtype: 'int64', prepend: 0 }), 'int64', [
        [1n, 0n],
        [1n, 0n],
      ]);
    }
  });

  test('diff subtracts', () => {
    holds(diff([1, 4, 9, 16], { n: 2 }), 'float64', [2, 2]);
    holds(
      diff(
        [
          [1, 2],
          [4, 8],
        ],
        { axis: 0 },
      ),
      'float64',
      [[3, 6]],
    );
    holds(diff(of.uint8([3, 2]), { prepend: 0, append: of.uint8([7]) }), 'int32', [3, -1, 5]);
    holds(diff([true, true, false]), 'bool', [false, true]);
    refuses(() => diff(of.uint8([1]), { prepend: of.int8([1]) }), TypeError, /cast it first/);
  });

  test('uniqueConsecutive', () => {
    const runs = uniqueConsecutive(
      of.float32([
        [-0, 0, 5],
        [5, NaN, NaN],
      ]),
      { inverse: true },
    );
    holds(runs.values, 'float32', [-0, 5, NaN, NaN]);
    holds(runs.counts, 'int32', [2, 2, 1, 1]);
    holds(runs.starts, 'int32', [0, 2, 4, 5]);
    holds(runs.inverse, 'int32', [
      [0, 0, 1],
      [1, 2, 3],
    ]);
    same(Object.keys(uniqueConsecutive([])), ['values', 'counts', 'starts']);
  });

  test('operations on real numbers refuse complex ones', () => {
    const z = of.complex64([[1, 2]]);
    for (const call of [pow, pows, minimum, maximum]) refuses(() => call(z, 2), TypeError, /complex64/);
    for (const call of [adjacentDifference, uniqueConsecutive]) refuses(() => call(z), TypeError, /complex64/);
    for (const dtype of REALS) refuses(() => cast(z, dtype), TypeError, /imaginary/);
  });

  test('an error leaves out untouched, and the next call works', () => {
    const out = Float32Array.of(7, 7);
    refuses(() => mul(of.float32([1, 2, 3]), 2, { out }), RangeError, /^mul: out has length 2/);
    refuses(() => mul([1, 2], 2, { out }), TypeError, /^mul: out is a Float32Array/);
    for (const wrong of ['2', null, undefined]) refuses(() => mul(out, wrong, { out }), TypeError, /^mul: y is/);
    same(mul(out, 2, { out }).data, [14, 14]);
  });

  test('a detached buffer is an error', () => {
    const memory = new WebAssembly.Memory({ initial: 1 });
    const x = new Float32Array(memory.buffer);
    memory.grow(1);
    refuses(() => mul(x, 2), TypeError, /detached/);
  });

  test('rank and size are limited before anything is allocated', () => {
    refuses(() => ones(Array(33).fill(1)), RangeError, /limit is 32/);
    refuses(() => mul(ones([65536, 1]), ones([32768])), RangeError, /2\^31 - 1/);
  });
}
