// Eight float16 or bfloat16 values to float32 and back, to nearest even. No step does arithmetic on a float32
// subnormal, which some processors take a hundred cycles over.
//
//   float32   s eeeeeeee fffffff ffffffffffffffff   bias 127
//   bfloat16  s eeeeeeee fffffff                    bias 127
//   float16   s    eeeee fffffff fff                bias 15
#pragma once

#include "vector.h"

// `as_normal` gave a subnormal 0.f * 2^-14 the value 1.f * 2^-15. Twice that, less 2^-14, is exact and right for
// a subnormal, and no smaller than `as_normal` for anything else.
INLINE v128_t mend_float16_subnormals(v128_t as_normal) {
  return wasm_f32x4_pmin(as_normal, wasm_f32x4_sub(wasm_f32x4_add(as_normal, as_normal), wasm_f32x4_splat(0x1p-14F)));
}

INLINE Wide widen_float16(v128_t halves) {
  const v128_t magnitude = wasm_v128_and(halves, splat16(0x7FFF));
  const v128_t rebiased = wasm_i16x8_add(wasm_u16x8_shr(magnitude, 3), splat16((127 - 15) << 7));
  const v128_t top_exponent = wasm_v128_and(wasm_i16x8_gt(magnitude, opaque(splat16(0x7BFF))), splat16(0x7F80));
  const Wide as_normal = interleave16(wasm_i16x8_shl(halves, 13), wasm_v128_or(rebiased, top_exponent));
  const Wide sign = interleave16(zeros(), wasm_v128_xor(halves, magnitude));
  return (Wide){wasm_v128_or(mend_float16_subnormals(as_normal.low), sign.low),
                wasm_v128_or(mend_float16_subnormals(as_normal.high), sign.high)};
}

// The magnitude, with everything that overflows float16 made 2^16. NaN stays.
INLINE v128_t float16_range(v128_t floats) { return wasm_f32x4_pmin(without_signs(floats), wasm_f32x4_splat(0x1p16F)); }

// The power of two whose last place in float32 is the magnitude's last place in float16: adding it rounds.
INLINE v128_t float16_rounder(v128_t magnitude) {
  const v128_t binade = wasm_i32x4_max(wasm_v128_and(magnitude, splat32(0x7F800000)), wasm_f32x4_splat(0x1p-14F));
  return wasm_i32x4_add(binade, splat32(13 << 23));
}

// The sum has the rounded significand in its low 16 bits and the exponent in its high 16, so one dot product joins
// them, carry included. A NaN comes out over 0x7FFF.
INLINE v128_t float16_bits_of_sum(v128_t sum) {
  return wasm_i32x4_sub(wasm_i32x4_dot_i16x8(sum, splat32(8 << 16 | 1)), splat32((127 - 14 + 13) << 10));
}

INLINE v128_t float16_magnitude_bits(v128_t floats) {
  const v128_t magnitude = float16_range(floats);
  return float16_bits_of_sum(wasm_f32x4_add(magnitude, float16_rounder(magnitude)));
}

INLINE v128_t narrow_float16(Wide floats) {
  const v128_t sign = wasm_v128_and(wasm_i16x8_narrow_i32x4(floats.low, floats.high), splat16(0x8000));
  return wasm_v128_or(sign,
                      wasm_i16x8_narrow_i32x4(float16_magnitude_bits(floats.low), float16_magnitude_bits(floats.high)));
}

INLINE Wide widen_bfloat16(v128_t halves) { return interleave16(zeros(), halves); }

// Sign-extended to 32 bits. A NaN becomes all ones, since rounding could carry it into an infinity or a zero.
INLINE v128_t bfloat16_bits(v128_t floats) {
  const v128_t last_kept_bit = wasm_v128_and(wasm_u32x4_shr(floats, 16), splat32(1));
  const v128_t rounded = wasm_i32x4_add(wasm_i32x4_add(floats, splat32(0x7FFF)), last_kept_bit);
  return wasm_v128_or(wasm_i32x4_shr(rounded, 16), wasm_f32x4_ne(floats, floats));
}

INLINE v128_t narrow_bfloat16(Wide floats) {
  return wasm_i16x8_narrow_i32x4(bfloat16_bits(floats.low), bfloat16_bits(floats.high));
}

enum { FLOAT16_INFINITY = 0x7C00, BFLOAT16_INFINITY = 0x7F80 };

INLINE v128_t half_magnitude(v128_t halves) { return wasm_v128_and(halves, splat16(0x7FFF)); }

// The kernels of convert.c.
void float16_to_float32(size_t count, void *out, const void *x);
void bfloat16_to_float32(size_t count, void *out, const void *x);
