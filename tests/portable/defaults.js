// Ordinary calls whose plainest reading is the one that they have.
import { abs, add, adjacentDifference, cast, clamp, cumsum, diff, floorDiv, fuse, greater, max } from 'lanewise';
import { maximum, minimum, mod, mul, neg, reshape, sign, slice, sqrt, sub, sum, take, tensor } from 'lanewise';
import { transpose } from 'lanewise';
import { holds, refuses, same } from './expect.js';

const pixels = (...values) => Uint8ClampedArray.from(values);
const bools = (...values) => tensor(values, { dtype: 'bool' });
const square = () => tensor(Float32Array.of(1, 2, 3, 4), { shape: [2, 2] });

/** What `write` leaves in a canvas array of that length. */
function written(length, write) {
  const out = new Uint8ClampedArray(length);
  write(out);
  return out;
}

function canvasArrays(test) {
  test('arithmetic on a canvas array does not wrap', () => {
    const p = pixels(250, 10);
    holds(sub(p, 128), 'float32', [122, -118]);
    holds(mul(p, 0.5), 'float32', [125, 5]);
    holds(add(p, p), 'float32', [500, 20]);
    holds(add(Uint8Array.of(9, 9), p), 'float32', [259, 19]);
    holds(add(p, [10, 0.5]), 'float32', [260, 10.5]);
    holds(neg(p), 'float32', [-250, -10]);
    holds(diff(p, { prepend: 0 }), 'float32', [250, -240]);
    holds(add(p, Int8Array.of(-1)), 'int16', [249, 9]);
    holds(minimum(p, 99), 'uint8', [99, 10]);
    add(p, 40, { out: p });
    same(p, [255, 50]);
    holds(add(Uint8Array.of(250, 10), 40), 'uint8', [34, 50]);
  });

  test('views and copies of a canvas array are canvas arrays', () => {
    const p = pixels(250, 1, 10, 2);
    const column = slice(reshape(p, [2, 2]), null, 0);
    const ways = [column, { ...column }, tensor(column), reshape(column, [2]), slice(tensor(p), [0, null, 2])];
    for (const way of ways) holds(add(way, 40), 'float32', [290, 50]);
    fuse(() => add(reshape(column, [-1]), 40, { out: column }))();
    same(p, [255, 1, 50, 2]);
  });

  test('as out, a canvas array takes any real result as it would from JS', () => {
    const values = [-1, -0.5, 0.5, 1.5, 2.5, 254.5, 254.75, 300, NaN, Infinity];
    for (const dtype of ['float16', 'float32', 'float64'])
      same(written(10, (out) => mul(tensor(values, { dtype }), 1, { out })), pixels(...values)); // prettier-ignore
    const integers = BigInt64Array.of(-(2n ** 40n), 7n, 2n ** 40n + 1n);
    const calls = [
      [(out) => add(integers, 0, { out }), [0, 7, 255]],
      [(out) => cast(integers, 'uint8', { out }), [0, 7, 255]],
      [(out) => cast([-(2n ** 70n), 7n, 2n ** 70n], 'uint8', { out }), [0, 7, 255]],
      [(out) => cast([1.75, 300], 'uint8', { out }), [1, 255]],
      [(out) => cast([1.75, 300], 'uint8', { rounding: 'nearest', out }), [2, 255]],
      [(out) => sum([[200, 100], [1, 0.5]], { axis: 1, out }), [255, 2]], // prettier-ignore
      [(out) => cumsum(Uint8Array.of(200, 100), { out }), [200, 255]],
      [(out) => diff([0, 300, 0], { out }), [255, 0]],
      [(out) => take([-4, 400], [1, 0], { out }), [255, 0]],
      [(out) => adjacentDifference([1, 2], { out }), [0, 1]],
      [(out) => greater([1, 2], 1, { out: tensor(out) }), [0, 1]],
    ];
    for (const [call, expected] of calls) same(written(expected.length, call), expected);
    refuses(() => neg(cast([1], 'complex64'), { out: pixels(0) }), TypeError, /complex64/);
  });
}

function integers(test) {
  test('a plain array of numbers widens narrow integers', () => {
    holds(sub(Uint8Array.of(100), [123]), 'int32', [-23]);
    holds(mul([300], Int16Array.of(300)), 'int32', [90000]);
    holds(add(Uint32Array.of(0), [-1]), 'int64', [-1n]);
    holds(add(BigUint64Array.of(1n), [1]), 'uint64', [2n]);
    holds(sub(Uint8Array.of(100), 123), 'uint8', [233]);
    holds(sub(Uint8Array.of(100), [123], { dtype: 'uint8' }), 'uint8', [233]);
    refuses(() => mul(Uint8Array.of(1), [0.5]), RangeError, /int32 does not hold/);
  });

  test('numbers at the edges of diff widen it', () => {
    holds(diff(bools(0, 1, 1, 0), { prepend: 0, append: 0 }), 'int32', [0, 1, 0, -1, 0]);
    holds(diff(bools(1, 0), { prepend: 0n }), 'int32', [1, -1]);
    holds(diff(bools(1, 0), { prepend: false }), 'bool', [true, true]);
    holds(diff(Uint8Array.of(5, 3), { prepend: 0 }), 'int32', [5, -2]);
    holds(diff(Uint32Array.of(5), { append: [0] }), 'int64', [-5n]);
    holds(diff(Uint8Array.of(5, 3), { prepend: Uint8Array.of(0) }), 'uint8', [5, 254]);
  });

  test('an integer dtype narrows the result, never an operand', () => {
    const [x, bytes] = [Int32Array.of(300, -5), { dtype: 'uint8' }];
    holds(clamp(x, 0, 255, bytes), 'uint8', [255, 0]);
    holds(clamp(x, Int16Array.of(-1), 256, bytes), 'uint8', [0, 255]);
    holds(minimum(x, 255, bytes), 'uint8', [255, 251]);
    holds(maximum(Int8Array.of(-5), 0, bytes), 'uint8', [0]);
    holds(floorDiv(x, 2, bytes), 'uint8', [150, 253]);
    holds(mod(x, 7, bytes), 'uint8', [6, 2]);
    holds(abs(x, bytes), 'uint8', [44, 5]);
    holds(abs(Int8Array.of(-128), { dtype: 'uint64' }), 'uint64', [128n]);
    holds(sign(Int32Array.of(256, 200), { dtype: 'int8' }), 'int8', [1, 1]);
    holds(minimum(BigUint64Array.of(2n ** 63n), 9, { dtype: 'int8' }), 'int8', [9]);
    refuses(() => minimum(BigUint64Array.of(1n), x, { dtype: 'int64' }), TypeError, /no dtype holds both/);
  });
}

function tensors(test) {
  test('the copy that reshape makes is no out', () => {
    for (const run of [(fn) => fn(), (fn) => fuse(fn)()]) {
      const p = Float32Array.of(4, 1, 9, 1);
      run(() => {
        const v = reshape(slice(p, [0, null, 2]), [-1, 1]);
        for (const out of [v, transpose(v), reshape(v, [2]), slice(v, 0)])
          refuses(() => sqrt(out, { out }), TypeError, /reshape before slicing/);
        holds(sqrt(v, { out: tensor(v) }), 'float32', [[2], [3]]);
      });
      same(p, [4, 1, 9, 1]);
    }
  });

  test('data is the row-major elements, or a TypeError', () => {
    const check = (x) => {
      const turned = transpose(x);
      refuses(() => turned.data, TypeError, /tensor\(view\)/);
      same([turned.storage, turned.strides, turned.offset], [[1, 2, 3, 4], [1, 2], 0]); // prettier-ignore
      same(tensor({ ...turned }).data, [1, 3, 2, 4]);
      same(String(turned), 'Tensor(float32, [2, 2])\n[[1, 3],\n [2, 4]]');
      same([slice(x, 1).data, slice(x, 1).storage], [[3, 4], [3, 4]]); // prettier-ignore
    };
    check(square());
    fuse(() => check(mul(square(), 1)))();
  });

  test('a mask is no list of indices', () => {
    refuses(() => take([10, 20, 30], greater([10, 20, 30], 15)), TypeError, /compress/);
    refuses(() => take([10, 20], [true, false]), TypeError, /compress/);
  });

  test('a tensor of one element is that value', () => {
    const greatest = max(Float32Array.of(3));
    same([greatest > 2, greatest + 1, greatest.item(), `${greatest}`], [true, 4, 3, '3']);
    same([sum(Int8Array.of(1, 2)) * 2n, cast([[1.5]], 'float16').item(), greater(2, 1).item()], [6n, 1.5, true]);
    same(slice(square(), [1], [1]).item(), 4);
    same(cast(2, 'complex64').item(), [2, 0]);
    refuses(() => cast(2, 'complex64') > 1, TypeError, /no JS number/);
    for (const x of [square(), tensor([])]) {
      for (const use of [() => x.item(), () => x > 2, () => x + 1]) refuses(use, TypeError, /not one value/);
    }
  });

  test('iterating gives the values in row-major order', () => {
    same([...transpose(square())], [1, 3, 2, 4]);
    same([...slice(cast(square(), 'bfloat16'), [null, null, -1])], [3, 4, 1, 2]);
    same([[...bools(2, 0)], [...tensor(5n)], [...tensor([[], []])]], [[true, false], [5n], []]);
  });
}

export function defaults(test) {
  for (const define of [canvasArrays, integers, tensors]) define(test);
}
