// minimum and maximum. NaN wins, and -0 is below +0, which is also how SIMD128 has it.
#include "bounds.h"
#include "kernel.h"
#include "simd/half.h"
#include "simd/order.h"

INLINE v128_t min_int64(v128_t x, v128_t y) { return choose(wasm_i64x2_lt(x, y), x, y); }
INLINE v128_t max_int64(v128_t x, v128_t y) { return choose(wasm_i64x2_lt(x, y), y, x); }
INLINE v128_t min_uint64(v128_t x, v128_t y) { return choose(uint64_less(x, y), x, y); }
INLINE v128_t max_uint64(v128_t x, v128_t y) { return choose(uint64_less(x, y), y, x); }

// Turns the bits of halves into integers of the same order, and back.
INLINE v128_t half_order(v128_t x) { return wasm_v128_xor(x, wasm_u16x8_shr(wasm_i16x8_shr(x, 15), 1)); }

INLINE v128_t half_extreme(v128_t x, v128_t y, uint16_t infinity, bool largest) {
  const v128_t a = half_order(x);
  const v128_t b = half_order(y);
  const v128_t is_nan = wasm_i16x8_gt(wasm_i16x8_max(half_magnitude(x), half_magnitude(y)), splat16(infinity));
  return wasm_v128_or(half_order(largest ? wasm_i16x8_max(a, b) : wasm_i16x8_min(a, b)), is_nan);
}

INLINE v128_t min_float16(v128_t x, v128_t y) { return half_extreme(x, y, FLOAT16_INFINITY, false); }
INLINE v128_t max_float16(v128_t x, v128_t y) { return half_extreme(x, y, FLOAT16_INFINITY, true); }
INLINE v128_t min_bfloat16(v128_t x, v128_t y) { return half_extreme(x, y, BFLOAT16_INFINITY, false); }
INLINE v128_t max_bfloat16(v128_t x, v128_t y) { return half_extreme(x, y, BFLOAT16_INFINITY, true); }

#define EXTREME_KERNELS(dtype, bits, least, most) \
  BINARY_KERNEL(minimum_##dtype, bits, least)     \
  BINARY_KERNEL(maximum_##dtype, bits, most)

EXTREME_KERNELS(bool, 8, wasm_v128_and, wasm_v128_or)
EXTREME_KERNELS(int8, 8, wasm_i8x16_min, wasm_i8x16_max)
EXTREME_KERNELS(int16, 16, wasm_i16x8_min, wasm_i16x8_max)
EXTREME_KERNELS(int32, 32, wasm_i32x4_min, wasm_i32x4_max)
EXTREME_KERNELS(int64, 64, min_int64, max_int64)
EXTREME_KERNELS(uint8, 8, wasm_u8x16_min, wasm_u8x16_max)
EXTREME_KERNELS(uint16, 16, wasm_u16x8_min, wasm_u16x8_max)
EXTREME_KERNELS(uint32, 32, wasm_u32x4_min, wasm_u32x4_max)
EXTREME_KERNELS(uint64, 64, min_uint64, max_uint64)
EXTREME_KERNELS(float16, 16, min_float16, max_float16)
EXTREME_KERNELS(bfloat16, 16, min_bfloat16, max_bfloat16)
EXTREME_KERNELS(float64, 64, wasm_f64x2_min, wasm_f64x2_max)

void EXPORT(minimum_float32)(size_t count, char *out, const char *x, const char *y, uint32_t uniform) {
  if (uniform == 2 && is_plain_bound(load(y))) {
    BINARY_LOOP(32, wasm_f32x4_pmin)
  } else {
    BINARY_LOOP(32, wasm_f32x4_min)
  }
}

void EXPORT(maximum_float32)(size_t count, char *out, const char *x, const char *y, uint32_t uniform) {
  if (uniform == 2 && is_plain_bound(load(y))) {
    BINARY_LOOP(32, at_least)
  } else {
    BINARY_LOOP(32, wasm_f32x4_max)
  }
}
