// Sums and means of float32 rows of two to four terms, such as points and pixels. They go straight to their results,
// where the general way would spend most of its time on each row's totals.
#pragma once

#include "along.h"
#include "simd/bits.h"
#include "simd/square.h"

INLINE Wide plus(Wide sums, v128_t terms) {
  const Wide wide = promote(terms);
  return (Wide){wasm_f64x2_add(sums.low, wide.low), wasm_f64x2_add(sums.high, wide.high)};
}

// A sum of two floats may be rounded twice without harm, and halving it is exact.
INLINE void sum_pairs(double *out, const float *x, int32_t rows, double factor) {
  for (; rows > 0; rows -= 4, x += 8, out += 4) {
    const Wide pairs = load_wide_at(x, 0);
    const Wide sums = plus(promote(even_words(pairs.low, pairs.high)), odd_words(pairs.low, pairs.high));
    store_wide_at(out, 0,
                  (Wide){wasm_f64x2_mul(sums.low, wasm_f64x2_splat(factor)),
                         wasm_f64x2_mul(sums.high, wasm_f64x2_splat(factor))});
  }
}

// Four terms within 2^26 of each other add up exactly. False if a row's are not.
INLINE bool sum_fours(double *out, const float *x, int32_t rows, size_t length, double divisor) {
  const v128_t has_fourth = splat32(length == 4 ? UINT32_MAX : 0);
  const v128_t filling = wasm_v128_andnot(wasm_f32x4_splat(-0.0F), has_fourth);
  for (; rows > 0; rows -= 4, out += 4) {
    Square square;
    UNROLLED
    for (size_t i = 0; i < 4; i++, x += length) square.rows[i] = load(x);
    square = transposed(square);
    square.rows[3] = wasm_v128_or(wasm_v128_and(square.rows[3], has_fourth), filling);
    Wide sums = promote(square.rows[0]);
    v128_t most = without_signs(square.rows[0]);
    v128_t least = wasm_i32x4_sub(most, splat32(1));
    UNROLLED
    for (size_t i = 1; i < 4; i++) {
      sums = plus(sums, square.rows[i]);
      most = wasm_u32x4_max(most, without_signs(square.rows[i]));
      least = wasm_u32x4_min(least, wasm_i32x4_sub(without_signs(square.rows[i]), splat32(1)));
    }
    const uint32_t are_far =
        wasm_i32x4_bitmask(wasm_i32x4_gt(wasm_i32x4_sub(most, least), splat32(26 << FRACTION_BITS)));
    if (are_far != 0 && __builtin_ctz(are_far) < rows) return false;
    if (divisor != 1)
      sums = (Wide){wasm_f64x2_div(sums.low, wasm_f64x2_splat(divisor)),
                    wasm_f64x2_div(sums.high, wasm_f64x2_splat(divisor))};
    store_wide_at(out, 0, sums);
  }
  return true;
}

// False if the block is left to the general way.
INLINE bool sum_short_rows(double *out, const float *x, const Along *along, uint32_t mode) {
  const int32_t length = along->length;
  if (mode & OF_SQUARES || width_of(along, mode) != 1 || length != along->whole_length || length < 2 || length > 4)
    return false;
  if (length > 2) return sum_fours(out, x, along->rows, length, mode & MEAN ? length : 1);
  sum_pairs(out, x, along->rows, mode & MEAN ? 0.5 : 1);
  return true;
}
