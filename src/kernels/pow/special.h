// Keeps zeros, infinities, NaNs, negative and subnormal bases, and far-out results on the vector path.
#pragma once

#include <math.h>

#include "chunk.h"
#include "simd/bits.h"

INLINE uint32_t largest_lane(v128_t x) {
  x = wasm_u32x4_max(x, high_halves(x, x));
  return wasm_u32x4_extract_lane(wasm_u32x4_max(x, odd_words(x, x)), 0);
}

// |bits - ONE| / 2^23 is from 0.69 to 1.39 times |log2 x|, for a subnormal x too.
static const float LOG2_PER_BIT = 0x1p-23F;

// Where this is false the power is extreme: 0, 1, infinite or NaN. Elsewhere |y log2 x| < 371 and |y| <= 2^31.
// A base of 1 counts as extreme, so that its exponent cannot widen the margin of its neighbours.
INLINE v128_t needs_estimate(v128_t magnitude, v128_t y) {
  const v128_t distance = wasm_i32x4_sub(magnitude, splat32(ONE));
  const v128_t reach = wasm_f32x4_mul(wasm_f32x4_convert_i32x4(distance), y);
  // Adding INT32_MAX takes 0 to the top of the signed range, and other magnitudes to its bottom.
  const v128_t is_near = wasm_i32x4_lt(wasm_i32x4_add(without_signs(reach), splat32(INT32_MAX)),
                                       splat32(bits_of_float(256 / LOG2_PER_BIT) + INT32_MAX));
  const v128_t is_number =
      wasm_i32x4_lt(wasm_i32x4_add(magnitude, splat32(INT32_MAX)), splat32(FLOAT32_INFINITY + (uint32_t)INT32_MAX));
  return wasm_v128_and(is_near, is_number);
}

// A subnormal gets a leading 1, and an exponent field of 0 or less.
INLINE v128_t normalized(v128_t magnitude) {
  const v128_t if_subnormal = wasm_i32x4_sub(wasm_f32x4_convert_i32x4(magnitude), splat32(149 << FRACTION_BITS));
  return choose(wasm_i32x4_lt(magnitude, splat32(SMALLEST_NORMAL)), if_subnormal, magnitude);
}

// |x|^y, where that is extreme and y is not 0.
INLINE v128_t extreme_power(Format format, v128_t magnitude, v128_t y) {
  const v128_t one = splat32(ONE);
  const v128_t shrinks = wasm_i32x4_shr(wasm_v128_xor(wasm_i32x4_sub(magnitude, one), y), 31);
  const v128_t largest = wasm_i32x4_max(magnitude, without_signs(y));
  const v128_t is_nan = wasm_i32x4_gt(largest, splat32(FLOAT32_INFINITY));
  return choose(wasm_i32x4_eq(magnitude, one), splat32(one_in(format)),
                wasm_v128_or(wasm_v128_andnot(splat32(infinity_in(format)), shrinks), is_nan));
}

// x^y, from |x|^y.
INLINE v128_t signed_power(v128_t power, v128_t x, v128_t y) {
  const v128_t is_fraction = wasm_f32x4_ne(wasm_f32x4_trunc(y), y);
  const v128_t half = wasm_f32x4_mul(y, wasm_f32x4_splat(0.5F));
  const v128_t is_odd = wasm_v128_andnot(wasm_f32x4_ne(wasm_f32x4_trunc(half), half), is_fraction);
  // Adding this leaves finite negatives other than -0 at the bottom of the signed range.
  const v128_t is_negative =
      wasm_i32x4_lt(wasm_i32x4_add(x, splat32(UINT32_MAX)), splat32(FLOAT32_INFINITY + (uint32_t)INT32_MAX));
  const v128_t sign = wasm_v128_and(wasm_v128_and(x, is_odd), wasm_f32x4_splat(-0.0F));
  return wasm_v128_or(wasm_v128_or(power, sign), wasm_v128_and(is_negative, is_fraction));
}
