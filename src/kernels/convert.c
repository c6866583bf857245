// The steps that casts are made of. `a_to_b` wraps between integers, and saturates from a float to an integer;
// `a_clamp_b` saturates; `_odd` rounds to odd, so that a later step can round as if from the exact value.
#include "kernel.h"
#include "simd/double_double.h"
#include "simd/half.h"

// Integers.

#define EXTENDING_KERNEL(name, bits, to_lanes, from_lanes)                                                      \
  INLINE Wide name##_vectors(v128_t x) {                                                                        \
    return (Wide){wasm_##to_lanes##_extend_low_##from_lanes(x), wasm_##to_lanes##_extend_high_##from_lanes(x)}; \
  }                                                                                                             \
  WIDENING_KERNEL(name, bits, name##_vectors)

EXTENDING_KERNEL(int8_to_int16, 8, i16x8, i8x16)
EXTENDING_KERNEL(int16_to_int32, 16, i32x4, i16x8)
EXTENDING_KERNEL(int32_to_int64, 32, i64x2, i32x4)
EXTENDING_KERNEL(uint8_to_uint16, 8, u16x8, u8x16)
EXTENDING_KERNEL(uint16_to_uint32, 16, u32x4, u16x8)
EXTENDING_KERNEL(uint32_to_uint64, 32, u64x2, u32x4)

INLINE v128_t clamp_int8(Wide x) { return wasm_i8x16_narrow_i16x8(x.low, x.high); }
INLINE v128_t clamp_uint8(Wide x) { return wasm_u8x16_narrow_i16x8(x.low, x.high); }
INLINE v128_t clamp_int16(Wide x) { return wasm_i16x8_narrow_i32x4(x.low, x.high); }
INLINE v128_t clamp_uint16(Wide x) { return wasm_u16x8_narrow_i32x4(x.low, x.high); }

NARROWING_KERNEL(int16_clamp_int8, 8, clamp_int8)
NARROWING_KERNEL(int16_clamp_uint8, 8, clamp_uint8)
NARROWING_KERNEL(int32_clamp_int16, 16, clamp_int16)
NARROWING_KERNEL(int32_clamp_uint16, 16, clamp_uint16)

INLINE Wide masked(Wide x, v128_t mask) { return (Wide){wasm_v128_and(x.low, mask), wasm_v128_and(x.high, mask)}; }
INLINE v128_t low_8_bits(Wide x) { return clamp_uint8(masked(x, splat16(0xFF))); }
INLINE v128_t low_16_bits(Wide x) { return clamp_uint16(masked(x, splat32(0xFFFF))); }
INLINE v128_t low_32_bits(Wide x) { return even_words(x.low, x.high); }

NARROWING_KERNEL(uint16_to_uint8, 8, low_8_bits)
NARROWING_KERNEL(uint32_to_uint16, 16, low_16_bits)
NARROWING_KERNEL(uint64_to_uint32, 32, low_32_bits)

INLINE v128_t high_32_bits(Wide x) { return odd_words(x.low, x.high); }
NARROWING_KERNEL(high_words, 32, high_32_bits)

// Integers to floats.

INLINE Wide int32_doubles(v128_t x) {
  return (Wide){wasm_f64x2_convert_low_i32x4(x), wasm_f64x2_convert_low_i32x4(high_halves(x, x))};
}

INLINE Wide uint32_doubles(v128_t x) {
  return (Wide){wasm_f64x2_convert_low_u32x4(x), wasm_f64x2_convert_low_u32x4(high_halves(x, x))};
}

UNARY_KERNEL(int32_to_float32, 32, wasm_f32x4_convert_i32x4)
UNARY_KERNEL(uint32_to_float32, 32, wasm_f32x4_convert_u32x4)
WIDENING_KERNEL(int32_to_float64, 32, int32_doubles)
WIDENING_KERNEL(uint32_to_float64, 32, uint32_doubles)

// Pixels come and go often enough to have steps of their own.
void EXPORT(uint8_to_float32)(size_t count, char *out, const char *x) {
  for (const char *end = x + padded(count); x != end; x += GRANULE, out += GRANULE * sizeof(float)) {
    UNROLLED
    for (size_t i = 0; i < 4; i++) {
      const v128_t words = wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(x + 4 * i)));
      store_at(out, i, wasm_f32x4_convert_i32x4(opaque(words)));
    }
  }
}

// Exact: the nearest double, and the rest.
INLINE DoubleDouble long_parts(v128_t x, bool is_signed) {
  const v128_t top_words = odd_words(x, x);
  const v128_t top = is_signed ? wasm_f64x2_convert_low_i32x4(top_words) : wasm_f64x2_convert_low_u32x4(top_words);
  return ordered_sum(wasm_f64x2_mul(top, wasm_f64x2_splat(0x1p32)), wasm_f64x2_convert_low_u32x4(even_words(x, x)));
}

INLINE v128_t parts_to_odd(DoubleDouble x) {
  const v128_t inexact = wasm_f64x2_ne(x.low, zeros());
  const v128_t went_outward = wasm_f64x2_lt(wasm_f64x2_mul(x.high, x.low), zeros());
  return wasm_v128_or(wasm_i64x2_add(x.high, went_outward), wasm_u64x2_shr(inexact, 63));
}

#define LONG_KERNELS(dtype, is_signed)                                                   \
  INLINE v128_t dtype##_nearest(v128_t x) { return long_parts(x, is_signed).high; }      \
  INLINE v128_t dtype##_odd(v128_t x) { return parts_to_odd(long_parts(x, is_signed)); } \
  INLINE Wide dtype##_pairs(v128_t x) {                                                  \
    const DoubleDouble parts = long_parts(x, is_signed);                                 \
    return interleave64(parts.high, parts.low);                                          \
  }                                                                                      \
  UNARY_KERNEL(dtype##_to_float64, 64, dtype##_nearest)                                  \
  UNARY_KERNEL(dtype##_to_float64_odd, 64, dtype##_odd)                                  \
  WIDENING_KERNEL(dtype##_to_pair, 64, dtype##_pairs)

LONG_KERNELS(int64, true)
LONG_KERNELS(uint64, false)

// Floats to integers.

INLINE v128_t doubles_int32(Wide x) {
  return low_halves(wasm_i32x4_trunc_sat_f64x2_zero(x.low), wasm_i32x4_trunc_sat_f64x2_zero(x.high));
}

INLINE v128_t doubles_uint32(Wide x) {
  return low_halves(wasm_u32x4_trunc_sat_f64x2_zero(x.low), wasm_u32x4_trunc_sat_f64x2_zero(x.high));
}

UNARY_KERNEL(nearest_float32, 32, wasm_f32x4_nearest)
UNARY_KERNEL(nearest_float64, 64, wasm_f64x2_nearest)
UNARY_KERNEL(nearest_complex64, 64, wasm_f32x4_nearest)
UNARY_KERNEL(nearest_complex128, 128, wasm_f64x2_nearest)
UNARY_KERNEL(float32_to_int32, 32, wasm_i32x4_trunc_sat_f32x4)
UNARY_KERNEL(float32_to_uint32, 32, wasm_u32x4_trunc_sat_f32x4)
NARROWING_KERNEL(float64_to_int32, 32, doubles_int32)
NARROWING_KERNEL(float64_to_uint32, 32, doubles_uint32)

// NaN loses against 0. Adding 2^23 rounds, and leaves the byte in the low bits.
INLINE v128_t nearest_bytes(v128_t x) {
  const v128_t rounder = wasm_f32x4_splat(0x1p23F);
  return wasm_i32x4_sub(wasm_f32x4_add(wasm_f32x4_pmax(zeros(), x), rounder), rounder);
}

void EXPORT(float32_nearest_uint8)(size_t count, char *out, const char *x) {
  for (const char *end = out + padded(count); out != end; out += GRANULE, x += GRANULE * sizeof(float)) {
    const v128_t low = clamp_int16((Wide){nearest_bytes(load_at(x, 0)), nearest_bytes(load_at(x, 1))});
    const v128_t high = clamp_int16((Wide){nearest_bytes(load_at(x, 2)), nearest_bytes(load_at(x, 3))});
    store(out, clamp_uint8((Wide){low, high}));
  }
}

// SIMD128 has no conversion to 64-bit integers, so they are made of two 32-bit words. Every step is exact.
INLINE v128_t doubles_long(v128_t x, bool is_signed) {
  const double limit = is_signed ? 0x1p63 : 0x1p64;
  const v128_t number = wasm_v128_and(x, wasm_f64x2_eq(x, x));
  const v128_t whole = wasm_f64x2_trunc(wasm_f64x2_pmax(number, wasm_f64x2_splat(is_signed ? -limit : 0)));
  const v128_t top = wasm_f64x2_floor(wasm_f64x2_mul(whole, wasm_f64x2_splat(0x1p-32)));
  const v128_t bottom = wasm_f64x2_sub(whole, wasm_f64x2_mul(top, wasm_f64x2_splat(0x1p32)));
  const v128_t to_low_word = wasm_f64x2_splat(0x1.8p52);
  const v128_t joined =
      wasm_i32x4_shuffle(wasm_f64x2_add(bottom, to_low_word), wasm_f64x2_add(top, to_low_word), 0, 4, 2, 6);
  return choose(wasm_f64x2_ge(x, wasm_f64x2_splat(limit)), splat64(is_signed ? INT64_MAX : UINT64_MAX), joined);
}

INLINE v128_t doubles_int64(v128_t x) { return doubles_long(x, true); }
INLINE v128_t doubles_uint64(v128_t x) { return doubles_long(x, false); }

UNARY_KERNEL(float64_to_int64, 64, doubles_int64)
UNARY_KERNEL(float64_to_uint64, 64, doubles_uint64)

// Between floats, and to complex.

WIDENING_KERNEL(float16_to_float32, 16, widen_float16)
WIDENING_KERNEL(bfloat16_to_float32, 16, widen_bfloat16)
WIDENING_KERNEL(float32_to_float64, 32, promote)
WIDENING_KERNEL(complex64_to_complex128, 64, promote)
NARROWING_KERNEL(float32_to_float16, 16, narrow_float16)
NARROWING_KERNEL(float32_to_bfloat16, 16, narrow_bfloat16)
NARROWING_KERNEL(float64_to_float32, 32, demote)
NARROWING_KERNEL(float64_to_float32_odd, 32, demote_to_odd)
NARROWING_KERNEL(complex128_to_complex64, 64, demote)

INLINE Wide with_zeros32(v128_t x) { return interleave32(x, zeros()); }
INLINE Wide with_zeros64(v128_t x) { return interleave64(x, zeros()); }

WIDENING_KERNEL(float32_to_complex64, 32, with_zeros32)
WIDENING_KERNEL(float64_to_complex128, 64, with_zeros64)
