// With one exponent there is no logarithm to take: for x = 2^k c (1 + r), x^y is 2^(ky) c^y (1 + r)^y, which is two
// look-ups and a cubic.
#pragma once

#include <math.h>

#include "bits.h"
#include "chunk.h"

enum {
  CENTRE_BITS = 8,
  CENTRES = 1 << CENTRE_BITS,
  OFFSET_BITS = FRACTION_BITS - CENTRE_BITS,
  BINADES = 256,
};

static struct {
  // For each centre c: 1 / (2^23 c), and c^y.
  _Alignas(VECTOR_BYTES) double of_centre[CENTRES][2];
  // By the sign and exponent fields of x. The first binade stands for zero, and the last for NaN.
  double of_binade[2 * BINADES];
  // Scaled by 1 - error, so that the product is a lower bound.
  double cubic[4];
  // Between the passes, for each element: where its two table entries are.
  uint32_t centres[CHUNK], binades[CHUNK];
} tables;

// The largest |r|.
static const double RADIUS = 0.5 / CENTRES;

// The coefficient of r^n in (1 + r)^y.
static double binomial(double y, int n) {
  double coefficient = 1;
  for (int i = 0; i < n; i++) coefficient *= (y - i) / (i + 1);
  return coefficient;
}

// The relative error of the estimate. Of the binomial series, r^4 is replaced by R^2 r^2 - R^4 / 8, which is within
// R^4 / 8 (Chebyshev), and the terms from r^5 on are dropped (Lagrange). Where that is small enough to use, |y| < 16,
// so the powers of 1 + r in both bounds stay within 1.1. Two calls of pow and ten roundings add under 2^-48.
INLINE double table_error(double y) {
  const double truncation = fabs(binomial(y, 4)) / 8 + fabs(binomial(y, 5)) * RADIUS;
  return 1.1 * truncation * (RADIUS * RADIUS) * (RADIUS * RADIUS) + 0x1p-45;
}

// Past this error, settling the doubts would cost more than the tables save.
INLINE bool suits_tables(double y) { return y != 0 && table_error(y) < 0x1p-33; }

static void fill_tables(double y) {
  for (int i = 0; i < CENTRES; i++) {
    const double centre = 1 + (i + 0.5) / CENTRES;
    tables.of_centre[i][0] = 1 / (centre * SMALLEST_NORMAL);
    tables.of_centre[i][1] = pow(centre, y);
  }
  const double sign = pow(-1, y);
  for (uint32_t i = 0; i < BINADES; i++) {
    const double power = i == BINADES - 1 ? NAN : pow(float_of_bits(i << FRACTION_BITS), y);
    // Either rounds to 0, and subnormal doubles are slow.
    tables.of_binade[i] = power < 0x1p-200 ? 0 : power;
    tables.of_binade[BINADES + i] = i == 0 ? pow(-0.0, y) : sign * tables.of_binade[i];
  }
  const double scale = 1 - table_error(y);
  const double quartic = binomial(y, 4) * RADIUS * RADIUS;
  tables.cubic[0] = scale * (1 - quartic * RADIUS * RADIUS / 8);
  tables.cubic[1] = scale * y;
  tables.cubic[2] = scale * (binomial(y, 2) + quartic);
  tables.cubic[3] = scale * binomial(y, 3);
}

// False if some x is subnormal or infinite, which the tables do not cover.
INLINE bool locate_entries(size_t count, const float *x) {
  v128_t least = splat32(UINT32_MAX);
  v128_t any_infinite = zeros();
  for (size_t i = 0; i < count; i += LANES) {
    const v128_t bits = load(x + i);
    store(tables.centres + i, wasm_v128_and(wasm_u32x4_shr(bits, OFFSET_BITS - 4), splat32((CENTRES - 1) << 4)));
    store(tables.binades + i, wasm_u32x4_shr(bits, FRACTION_BITS));
    const v128_t doubled = wasm_i32x4_add(bits, bits);
    least = wasm_u32x4_min(least, wasm_i32x4_sub(doubled, splat32(1)));
    any_infinite = wasm_v128_or(any_infinite, wasm_i32x4_eq(doubled, splat32(2U * FLOAT32_INFINITY)));
  }
  return !wasm_v128_any_true(wasm_v128_or(any_infinite, wasm_u32x4_lt(least, splat32(2 * SMALLEST_NORMAL - 1))));
}

typedef struct {
  v128_t of[4];
} Cubic;

INLINE Cubic load_cubic(void) {
  const double *cubic = tables.cubic;
  return (Cubic){
      {wasm_f64x2_splat(cubic[0]), wasm_f64x2_splat(cubic[1]), wasm_f64x2_splat(cubic[2]), wasm_f64x2_splat(cubic[3])}};
}

INLINE v128_t two_table_bounds(size_t i, v128_t offsets, Cubic cubic) {
  const v128_t first = load((const char *)tables.of_centre + tables.centres[i]);
  const v128_t second = load((const char *)tables.of_centre + tables.centres[i + 1]);
  v128_t scale = wasm_v128_load64_zero(tables.of_binade + tables.binades[i]);
  scale = wasm_v128_load64_lane(tables.of_binade + tables.binades[i + 1], scale, 1);
  const v128_t r = wasm_f64x2_mul(wasm_f64x2_convert_low_i32x4(offsets), low_halves(first, second));
  v128_t sum = cubic.of[3];
  for (int n = 2; n >= 0; n--) sum = wasm_f64x2_add(wasm_f64x2_mul(sum, r), cubic.of[n]);
  return wasm_f64x2_mul(sum, wasm_f64x2_mul(scale, high_halves(first, second)));
}

// Of the four powers from i on: bounds on the side nearer to zero.
INLINE Wide table_bounds(size_t i, const float *x, Cubic cubic) {
  const v128_t low_bits = wasm_v128_and(load(x + i), splat32((1 << OFFSET_BITS) - 1));
  const v128_t offsets = wasm_i32x4_sub(low_bits, splat32(1 << (OFFSET_BITS - 1)));
  return (Wide){two_table_bounds(i, offsets, cubic), two_table_bounds(i + 2, high_halves(offsets, offsets), cubic)};
}
