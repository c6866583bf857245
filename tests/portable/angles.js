// The circular functions, their inverses, hypot and erf.
import * as lanewise from 'lanewise';
import { oddResult } from '../reference/angles.js';
import { roundTo } from '../reference/dtypes.js';
import { FLOATS, of } from './dtypes.js';
import { holds, refuses, same } from './expect.js';
import { inputsFrom } from './inputs.js';

const { acos, asin, atan, atan2, cos, erf, fuse, hypot, mul, reshape, sin, slice, tan, tensor } = lanewise;
const { PI } = Math;

const NARROW = FLOATS.filter((dtype) => dtype !== 'float64');
const REACHES = { sin: 1e4, cos: 1e4, tan: 1e4, asin: 1, acos: 1, atan: 9, erf: 4, atan2: 9, hypot: 9 };

function gives(call, operands, results) {
  for (const dtype of FLOATS) {
    const rounded = results.map((value) => roundTo(dtype, value));
    holds(call(...operands.map((values) => of[dtype](values))), dtype, rounded);
  }
}

function givesEach(call, rows) {
  const column = (k) => rows.map((row) => row[k]);
  gives(call, [column(0), column(1)], column(2));
}

export function angles(test) {
  test("the angles and erf give C's special values", () => {
    const special = [NaN, -Infinity, -0, 0, Infinity];
    for (const call of [sin, tan, asin]) gives(call, [special], [NaN, NaN, -0, 0, NaN]);
    gives(cos, [special], [NaN, NaN, 1, 1, NaN]);
    gives(acos, [special], [NaN, NaN, PI / 2, PI / 2, NaN]);
    gives(atan, [special], [NaN, -PI / 2, -0, 0, PI / 2]);
    gives(erf, [special], [NaN, -1, -0, 0, 1]);
    gives(asin, [[-1.5, -1, 1, 1.5]], [NaN, -PI / 2, PI / 2, NaN]);
    gives(acos, [[-1.5, -1, 1, 1.5]], [NaN, PI, 0, NaN]);
  });

  test("atan2 gives C's special values, with the sign of y", () => {
    const upper = [
      ...[0, 2, Infinity].flatMap((x) => [
        [0, x, 0],
        [0, -x, PI],
      ]),
      ...[0, -0].map((x) => [2, x, PI / 2]),
      ...[0, -0, 2, -2].map((x) => [Infinity, x, PI / 2]),
      [2, Infinity, 0],
      [2, -Infinity, PI],
      [Infinity, Infinity, PI / 4],
      [Infinity, -Infinity, (3 * PI) / 4],
      ...[0, -0, 2, Infinity, NaN].flatMap((value) => [
        [NaN, value, NaN],
        [value, NaN, NaN],
      ]),
    ];
    givesEach(atan2, [...upper, ...upper.map(([y, x, angle]) => [-y, x, -angle])]);
  });

  test('in hypot an infinity beats NaN, and nothing overflows or underflows on the way', () => {
    const rows = [
      [-Infinity, NaN, Infinity],
      [Infinity, 2, Infinity],
      [NaN, 0, NaN],
      [-0, -0, 0],
      [-3, 0, 3],
      [3, -4, 5],
    ];
    givesEach(hypot, [...rows, ...rows.map(([x, y, length]) => [y, x, length])]);
    const huge = Number(1n << 1020n);
    for (const unit of [huge, 1 / huge]) holds(hypot(of.float64([3 * unit]), 4 * unit), 'float64', [5 * unit]);
    holds(hypot(of.float16([45_000, 60_000]), 30_000), 'float16', [54_080, Infinity]);
  });

  test('the angles and hypot take subnormals', () => {
    holds(hypot(of.float64([3 * Number.MIN_VALUE]), 4 * Number.MIN_VALUE), 'float64', [5 * Number.MIN_VALUE]);
    const x = Float32Array.of(1e38, 1e-40);
    for (const name of ['sin', 'cos', 'tan'])
      holds(
        lanewise[name](x),
        'float32',
        [...x].map((value) => Math.fround(oddResult(name, value))),
      );
  });

  test('hypot rounds a tie to even', () => {
    // The lengths are 2^24 + 1; 2,197 and 2,055; and 257.
    holds(hypot(of.float32([16_777_215]), 8192), 'float32', [16_777_216]);
    holds(hypot(of.float16([2035, 1233]), of.float16([828, 1644])), 'float16', [2196, 2056]);
    holds(hypot(of.bfloat16([255]), 32), 'bfloat16', [256]);
  });

  test('the angles, hypot and erf are correctly rounded', () => {
    const { between } = inputsFrom(1);
    for (const [name, reach] of Object.entries(REACHES)) {
      for (const dtype of NARROW) {
        const operands = (['atan2', 'hypot'].includes(name) ? [0, 1] : [0]).map(() => between(dtype, 6, -reach, reach));
        const lists = operands.map((operand) => operand.toArray());
        const exact = lists[0].map((_, i) => oddResult(name, ...lists.map((list) => list[i])));
        holds(
          lanewise[name](...operands),
          dtype,
          exact.map((value) => roundTo(dtype, value)),
        );
      }
    }
  });

  test('an angle of any size is reduced exactly, whatever its neighbours', () => {
    const x = Float32Array.of(1e38, -3.4e38, 1e22, 1_048_577, 1e6, 252.89821, PI, 1e-37);
    for (const name of ['sin', 'cos', 'tan']) {
      const exact = [...x].map((value) => Math.fround(oddResult(name, value)));
      holds(lanewise[name](x), 'float32', exact);
      holds(lanewise[name](x.subarray(4)), 'float32', exact.slice(4));
    }
  });

  test('the angles take integers, views and broadcasts, work in place and fused, and refuse complex', () => {
    holds(cos(of.int16([0])), 'float32', [1]);
    holds(hypot(of.int32([[5], [9]]), of.uint8([12, 0])), 'float64', [
      [13, 5],
      [15, 9],
    ]);
    const { between } = inputsFrom(1);
    const [y, x] = [0, 1].map(() => between('float32', 3000, -9, 9));
    const expected = atan2(y, x).toArray();
    same(
      atan2(...[y, x].map((v) => slice(v, [null, null, -1])))
        .toArray()
        .reverse(),
      expected,
    );
    for (const k of [0, 1]) {
      const operands = [y, x].map(({ data }) => data.slice());
      atan2(...operands, { out: operands[k] });
      same(operands[k], expected);
    }
    const formula = (a, b) => mul(hypot(a, b), erf(sin(atan2(a, b))));
    same(fuse(formula)(reshape(y, [-1, 3]), 2).toArray(), formula(reshape(y, [-1, 3]), 2).toArray());
    const complex = tensor([[1, 2]], { dtype: 'complex64' });
    for (const call of [() => sin(complex), () => hypot(1, complex)])
      refuses(call, TypeError, /complex64 is not supported/);
  });
}
