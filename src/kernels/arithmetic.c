// add, sub, mul, div and abs for real dtypes. Bools arrive as 0 or 1.
#include "kernel.h"
#include "simd/half.h"

// Wrapping arithmetic is the same for both signs; the linker folds the two copies into one.
#define WRAPPING_KERNELS(name, bits, function)    \
  BINARY_KERNEL(name##_int##bits, bits, function) \
  BINARY_KERNEL(name##_uint##bits, bits, function)

#define HALF_KERNEL(name, dtype, function)                                           \
  INLINE v128_t name##_##dtype##_vectors(v128_t x, v128_t y) {                       \
    const Wide a = widen_##dtype(x);                                                 \
    const Wide b = widen_##dtype(y);                                                 \
    return narrow_##dtype((Wide){function(a.low, b.low), function(a.high, b.high)}); \
  }                                                                                  \
  BINARY_KERNEL(name##_##dtype, 16, name##_##dtype##_vectors)

#define FLOAT_KERNELS(name)                            \
  HALF_KERNEL(name, float16, wasm_f32x4_##name)        \
  HALF_KERNEL(name, bfloat16, wasm_f32x4_##name)       \
  BINARY_KERNEL(name##_float32, 32, wasm_f32x4_##name) \
  BINARY_KERNEL(name##_float64, 64, wasm_f64x2_##name)

// The low byte of a 16-bit product depends on the low bytes alone.
INLINE v128_t mul_bytes(v128_t x, v128_t y) {
  const v128_t low_bytes = splat16(0xFF);
  const v128_t even = wasm_v128_and(wasm_i16x8_mul(x, y), low_bytes);
  return wasm_v128_or(even, wasm_i16x8_mul(wasm_u16x8_shr(x, 8), wasm_v128_andnot(y, low_bytes)));
}

BINARY_KERNEL(add_bool, 8, wasm_v128_or)
WRAPPING_KERNELS(add, 8, wasm_i8x16_add)
WRAPPING_KERNELS(add, 16, wasm_i16x8_add)
WRAPPING_KERNELS(add, 32, wasm_i32x4_add)
WRAPPING_KERNELS(add, 64, wasm_i64x2_add)
FLOAT_KERNELS(add)

WRAPPING_KERNELS(sub, 8, wasm_i8x16_sub)
WRAPPING_KERNELS(sub, 16, wasm_i16x8_sub)
WRAPPING_KERNELS(sub, 32, wasm_i32x4_sub)
WRAPPING_KERNELS(sub, 64, wasm_i64x2_sub)
FLOAT_KERNELS(sub)

BINARY_KERNEL(mul_bool, 8, wasm_v128_and)
WRAPPING_KERNELS(mul, 8, mul_bytes)
WRAPPING_KERNELS(mul, 16, wasm_i16x8_mul)
WRAPPING_KERNELS(mul, 32, wasm_i32x4_mul)
WRAPPING_KERNELS(mul, 64, wasm_i64x2_mul)
FLOAT_KERNELS(mul)

FLOAT_KERNELS(div)

UNARY_KERNEL(abs_int8, 8, wasm_i8x16_abs)
UNARY_KERNEL(abs_int16, 16, wasm_i16x8_abs)
UNARY_KERNEL(abs_int32, 32, wasm_i32x4_abs)
UNARY_KERNEL(abs_int64, 64, wasm_i64x2_abs)
UNARY_KERNEL(abs_float16, 16, half_magnitude)
UNARY_KERNEL(abs_bfloat16, 16, half_magnitude)
UNARY_KERNEL(abs_float32, 32, wasm_f32x4_abs)
UNARY_KERNEL(abs_float64, 64, wasm_f64x2_abs)
