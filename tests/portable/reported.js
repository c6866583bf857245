// Faults that users have met, here or in other libraries. The right values come from MPFR or exact fractions.
import { adjacentDifference, cast, diff, div, mul, pow, pows, tensor } from 'lanewise';
import { HALVES, of } from './dtypes.js';
import { hasBits, holds, refuses, same } from './expect.js';

export function reported(test) {
  for (const power of [pow, pows]) {
    test(`${power.name}: square roots of -0 and -Infinity`, () => {
      holds(power(of.float32([-0, -Infinity]), 0.5), 'float32', [0, Infinity]);
      holds(power(of.float32([-0, -Infinity]), -0.5), 'float32', [Infinity, 0]);
    });

    test(`${power.name}: shortcuts do not round twice`, () => {
      holds(power(of.bfloat16([17]), 3), 'bfloat16', [4928]);
    });

    test(`${power.name}: a plain exponent is not narrowed to a half`, () => {
      holds(power(of.bfloat16([1000]), 0.3), 'bfloat16', [7.9375]);
      holds(power(of.float16([100]), 2.2), 'float16', [25120]);
      holds(power(of.float16([-1]), 2049), 'float16', [-1]);
    });

    test(`${power.name}: the vector body and the tail agree`, () => {
      for (let length = 1; length <= 37; length++) {
        const bases = new Float32Array(length).fill(57);
        hasBits(power(bases, 1.75), Array(length).fill(0x4493ce3f));
        hasBits(pow(bases, new Float32Array(length).fill(1.75)), Array(length).fill(0x4493ce3f));
      }
    });

    test(`${power.name}: integers give floats`, () => {
      holds(power(of.int32([2, 1, -1, 0]), -1), 'float64', [0.5, 1, -1, Infinity]);
    });
  }

  test("pow has C's special values", () => {
    holds(pow(of.float32([1, -1, NaN]), [NaN, Infinity, 0]), 'float32', [1, 1, 1]);
  });

  test('pow of a negative base', () => {
    holds(pow(of.float32([-4, -2, -2]), [1.5, 2, 3]), 'float32', [NaN, 4, -8]);
  });

  test('cast rounds once', () => {
    hasBits(cast(of.float64([1 + 1 / 0x100 + 1 / 0x10000000000]), 'bfloat16'), [0x3f81]);
    hasBits(cast(of.int64([16842753n]), 'bfloat16'), [0x4b81]);
  });

  test('cast to bfloat16 rounds, and does not truncate', () => {
    hasBits(cast(of.float32([1.005859375, 1.00390625, 1.01171875]), 'bfloat16'), [0x3f81, 0x3f80, 0x3f82]);
  });

  test('cast to float16 overflows at the midpoint', () => {
    hasBits(cast(of.float32([65519, 65520]), 'float16'), [0x7bff, 0x7c00]);
  });

  test('cast to an integer saturates', () => {
    const x = of.float32([Infinity, -Infinity, NaN, 3e9, -1.9]);
    holds(cast(x, 'int32'), 'int32', [0x7fffffff, -0x80000000, 0, 0x7fffffff, -1]);
  });

  test('empty axes broadcast with 1 alone', () => {
    same(mul(tensor([], { shape: [0, 3] }), [[1, 2, 3]]).shape, [0, 3]);
    refuses(() => mul([], [1, 2]), RangeError, /^mul: shapes \[0\] and \[2\]/);
  });

  test('both sides broadcast', () => {
    holds(mul([[2], [3]], [[1, 10, 100]]), 'float64', [
      [2, 20, 200],
      [3, 30, 300],
    ]);
  });

  test('a complex value broadcasts whole', () => {
    const x = of.complex64(Float32Array.of(1, 2, 3, 4, 5, 6));
    holds(mul(x, of.complex64([0, 1])), 'complex64', [
      [-2, 1],
      [-4, 3],
      [-6, 5],
    ]);
  });

  test('complex division neither overflows nor underflows on the way', () => {
    // Multiples of the least subnormal are made of bits, since a host may flush them in JS too.
    const subnormals = {
      complex64: (...counts) => new Float32Array(Uint32Array.from(counts).buffer),
      complex128: (...counts) => new Float64Array(BigUint64Array.from(counts, BigInt).buffer),
    };
    for (const [dtype, huge] of Object.entries({ complex64: 2e38, complex128: 1.5e308 })) {
      const quotient = (x, y) => div(of[dtype](x), of[dtype](y));
      holds(quotient([huge / 2, huge / 2], [huge, huge]), dtype, [0.5, 0]);
      holds(quotient([huge, huge], [huge, huge]), dtype, [1, 0]);
      holds(quotient([huge, huge], [2, -2]), dtype, of[dtype]([0, huge / 2]).toArray());
      holds(quotient(subnormals[dtype](1, 1), subnormals[dtype](2, 1)), dtype, [of[dtype]([0.6, 0.2]).toArray()]);
    }
  });

  test('column-major data is read as such', () => {
    const columns = { data: Float32Array.of(1, 4, 2, 5, 3, 6), dtype: 'float32', shape: [2, 3] };
    for (const flag of [{ fortranOrder: true }, { fortran_order: true }, { order: 'F' }, { order: 'column-major' }]) {
      same(tensor({ ...columns, ...flag }).data, [1, 2, 3, 4, 5, 6]);
    }
    for (const flag of [{ fortranOrder: false }, { order: 'C' }, { order: 'F', strides: [3, 1] }]) {
      same(tensor({ ...columns, ...flag }).data, columns.data);
    }
  });

  test('64-bit integers do not pass through doubles', () => {
    const x = of.int64([0n, 1n, 3n].map((rest) => (1n << 53n) + rest));
    holds(adjacentDifference(x), 'int32', [0, 1, 1]);
    holds(diff(x), 'int64', [1n, 2n]);
  });

  test('halves are compared by value', () => {
    for (const dtype of HALVES) holds(adjacentDifference(of[dtype]([NaN, NaN, -0, 0])), 'int32', [0, 1, 1, 0]);
  });

  test('out may overlap a broadcast input', () => {
    const b = tensor(Float32Array.of(2, 3, 4, 5), { shape: [2, 2] });
    mul(b, b.data.subarray(0, 2), { out: b });
    same(b.data, [4, 9, 8, 15]);
  });

  test('subarrays are read and written at their offset', () => {
    const whole = new Float32Array(4).fill(-1);
    pow(Float32Array.of(1, 2, 3, 4).subarray(2), 2, { out: whole.subarray(1, 3) });
    same(whole, [-1, 9, 16, -1]);
  });

  test('a result outlives a very large call', () => {
    const kept = mul(Float32Array.of(1, 2, 3), 2);
    same(mul(new Float32Array(1 << 24).fill(3), 3).data[(1 << 24) - 1], 9);
    holds(kept, 'float32', [2, 4, 6]);
  });

  test('float16 is a Uint16Array, whether or not the engine has Float16Array', () => {
    const bits = Uint16Array.of(0x4000, 0x4200);
    const { Float16Array } = globalThis;
    const operands = [of.float16(bits)];
    if (Float16Array) operands.push(new Float16Array(bits.buffer), tensor(new Float16Array(bits.buffer)));
    for (const x of operands) {
      const result = pow(x, 2);
      holds(result, 'float16', [4, 9]);
      same(result.data.constructor.name, 'Uint16Array');
    }
  });
}
