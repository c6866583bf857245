// Plain numbers and bigints reach a result with all their bits.
import {
  cast,
  clamp,
  equal,
  greater,
  greaterEqual,
  less,
  lessEqual,
  maximum,
  minimum,
  notEqual,
  where,
} from 'lanewise';
import { of } from './dtypes.js';
import { holds } from './expect.js';

/** Just over the tie between 1 and the next value, by less than float32 can hold. */
const OVER_A_TIE = {
  float16: [1 + 2 ** -11 + 2 ** -40, 1.0009765625],
  bfloat16: [1 + 2 ** -8 + 2 ** -40, 1.0078125],
};

export function plainValues(test) {
  for (const [dtype, [value, rounded]] of Object.entries(OVER_A_TIE)) {
    test(`where, minimum, maximum and clamp round a plain value to ${dtype} once`, () => {
      const [low, high] = [of[dtype]([0]), of[dtype]([2])];
      const results = [
        cast([value], dtype),
        where(false, low, value),
        where(true, [value], low),
        where([true], value, 0, { dtype }),
        minimum(high, value),
        minimum([value], high),
        maximum(low, value),
        maximum([value], 0, { dtype }),
        clamp(low, value, 2),
        clamp(high, 0, value),
        clamp([value], low, high),
      ];
      for (const result of results) holds(result, dtype, [rounded]);
    });
  }

  test('a bigint is rounded once beside a float', () => {
    const value = (1n << 60n) + (1n << 36n) + 1n;
    const zero = of.float32([0]);
    for (const result of [where(false, zero, value), maximum(zero, value), clamp(zero, value, Infinity)])
      holds(result, 'float32', [2 ** 60 + 2 ** 37]);
  });

  test('bigints of any width compare exactly', () => {
    for (const a of [(1n << 200n) + (1n << 100n), -(1n << 200n) - (1n << 100n), 1n << 2000n, (1n << 63n) - 1n, 0n]) {
      const around = [a - 1n, a, a + 1n];
      holds(less(a, a + 1n), 'bool', true);
      holds(less(a, around), 'bool', [false, false, true]);
      holds(lessEqual(a, around), 'bool', [false, true, true]);
      holds(greater(a, around), 'bool', [true, false, false]);
      holds(greaterEqual(around, a), 'bool', [false, true, true]);
      holds(equal(around, a), 'bool', [false, true, false]);
      holds(notEqual(around, [a]), 'bool', [true, false, true]);
    }
  });

  test('wide bigints compare exactly with numbers and integer tensors', () => {
    const power = 1n << 200n;
    holds(less(Number(power), [power - 1n, power, power + 1n]), 'bool', [false, false, true]);
    holds(less([Number.MAX_VALUE, Infinity], 1n << 2000n), 'bool', [true, false]);
    holds(greater([-Number.MAX_VALUE, -Infinity], -(1n << 3000n)), 'bool', [true, false]);
    holds(less(of.uint64([(1n << 64n) - 1n]), [(1n << 64n) - 1n, 1n << 64n, -power]), 'bool', [false, true, false]);
  });
}
