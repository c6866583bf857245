// Comparisons, and tests against zero: the kernels that give bools.
#include "kernel.h"
#include "simd/order.h"

typedef v128_t (*Comparison)(v128_t, v128_t);

// Each of these compares as many elements as its result has lanes, starting at that many times `index`.
INLINE v128_t masks32(size_t bits, Comparison compare, const void *x, const void *y, size_t index) {
  if (bits == 32) return compare(load_at(x, index), load_at(y, index));
  const Wide a = load_wide_at(x, index);
  const Wide b = load_wide_at(y, index);
  return even_words(compare(a.low, b.low), compare(a.high, b.high));
}

INLINE v128_t masks16(size_t bits, Comparison compare, const void *x, const void *y, size_t index) {
  if (bits == 16) return compare(load_at(x, index), load_at(y, index));
  return wasm_i16x8_narrow_i32x4(masks32(bits, compare, x, y, 2 * index), masks32(bits, compare, x, y, 2 * index + 1));
}

INLINE v128_t masks8(size_t bits, Comparison compare, const void *x, const void *y, size_t index) {
  if (bits == 8) return compare(load_at(x, index), load_at(y, index));
  return wasm_i8x16_narrow_i16x8(masks16(bits, compare, x, y, 2 * index), masks16(bits, compare, x, y, 2 * index + 1));
}

INLINE void compare_all(size_t bits, Comparison compare, size_t count, char *out, const char *x, const char *y,
                        uint32_t uniform) {
  const size_t x_turn = stride_of(uniform, 0, GRANULE * bits / 8);
  const size_t y_turn = stride_of(uniform, 1, GRANULE * bits / 8);
  for (const char *end = out + padded(count); out != end; out += GRANULE, x += x_turn, y += y_turn) {
    store(out, wasm_i8x16_neg(masks8(bits, compare, x, y, 0)));
  }
}

// Some intrinsics are macros, so each gets a function to stand for it.
#define COMPARISON_KERNEL(name, bits, function)                                                \
  INLINE v128_t name##_masks(v128_t x, v128_t y) { return function(x, y); }                    \
  void EXPORT(name)(size_t count, void *out, const void *x, const void *y, uint32_t uniform) { \
    compare_all(bits, name##_masks, count, out, x, y, uniform);                                \
  }

#define COMPARISON_KERNELS(dtype, bits, lanes, less, less_equal) \
  COMPARISON_KERNEL(equal_##dtype, bits, lanes##_eq)             \
  COMPARISON_KERNEL(not_equal_##dtype, bits, lanes##_ne)         \
  COMPARISON_KERNEL(less_##dtype, bits, less)                    \
  COMPARISON_KERNEL(less_equal_##dtype, bits, less_equal)

COMPARISON_KERNELS(bool, 8, wasm_i8x16, wasm_u8x16_lt, wasm_u8x16_le)
COMPARISON_KERNELS(int8, 8, wasm_i8x16, wasm_i8x16_lt, wasm_i8x16_le)
COMPARISON_KERNELS(int16, 16, wasm_i16x8, wasm_i16x8_lt, wasm_i16x8_le)
COMPARISON_KERNELS(int32, 32, wasm_i32x4, wasm_i32x4_lt, wasm_i32x4_le)
COMPARISON_KERNELS(int64, 64, wasm_i64x2, wasm_i64x2_lt, wasm_i64x2_le)
COMPARISON_KERNELS(uint8, 8, wasm_i8x16, wasm_u8x16_lt, wasm_u8x16_le)
COMPARISON_KERNELS(uint16, 16, wasm_i16x8, wasm_u16x8_lt, wasm_u16x8_le)
COMPARISON_KERNELS(uint32, 32, wasm_i32x4, wasm_u32x4_lt, wasm_u32x4_le)
COMPARISON_KERNELS(uint64, 64, wasm_i64x2, uint64_less, uint64_less_equal)
COMPARISON_KERNELS(float32, 32, wasm_f32x4, wasm_f32x4_lt, wasm_f32x4_le)
COMPARISON_KERNELS(float64, 64, wasm_f64x2, wasm_f64x2_lt, wasm_f64x2_le)

// Complex numbers are ordered as in NumPy: by real part, then by imaginary part; a NaN anywhere is unordered.
// Each function takes one number per vector.
INLINE int lanes_of(v128_t masks) { return (int)wasm_i64x2_bitmask(masks); }
INLINE bool complex_equal(v128_t x, v128_t y) { return lanes_of(wasm_f64x2_eq(x, y)) == 3; }
INLINE bool complex_not_equal(v128_t x, v128_t y) { return !complex_equal(x, y); }

INLINE bool complex_less(v128_t x, v128_t y) {
  const int below = lanes_of(wasm_f64x2_lt(x, y));
  const int above = lanes_of(wasm_f64x2_gt(x, y));
  const int ordered = below | lanes_of(wasm_f64x2_ge(x, y));
  return (ordered == 3) & ((below & 1) | ((below >> 1) & ~above));
}

INLINE bool complex_less_equal(v128_t x, v128_t y) { return (int)complex_less(x, y) | (int)complex_equal(x, y); }

#define COMPLEX_COMPARISON_KERNEL(name)                                                                     \
  void EXPORT(name##_complex128)(size_t count, bool *out, const void *x, const void *y, uint32_t uniform) { \
    for (size_t i = 0; i < count; i++)                                                                      \
      out[i] = complex_##name(load_at(x, stride_of(uniform, 0, i)), load_at(y, stride_of(uniform, 1, i)));  \
  }

COMPLEX_COMPARISON_KERNEL(equal)
COMPLEX_COMPARISON_KERNEL(not_equal)
COMPLEX_COMPARISON_KERNEL(less)
COMPLEX_COMPARISON_KERNEL(less_equal)

#define TO_BOOL_KERNEL(dtype, bits, not_equal, significant)              \
  INLINE v128_t dtype##_is_true(v128_t x, v128_t same) {                 \
    (void)same;                                                          \
    return not_equal(wasm_v128_and(x, splat16(significant)), zeros());   \
  }                                                                      \
  void EXPORT(dtype##_to_bool)(size_t count, void *out, const void *x) { \
    compare_all(bits, dtype##_is_true, count, out, x, x, 0);             \
  }

TO_BOOL_KERNEL(uint8, 8, wasm_i8x16_ne, 0xFFFF)
TO_BOOL_KERNEL(uint16, 16, wasm_i16x8_ne, 0xFFFF)
TO_BOOL_KERNEL(uint32, 32, wasm_i32x4_ne, 0xFFFF)
TO_BOOL_KERNEL(uint64, 64, wasm_i64x2_ne, 0xFFFF)
TO_BOOL_KERNEL(float16, 16, wasm_i16x8_ne, 0x7FFF)
TO_BOOL_KERNEL(bfloat16, 16, wasm_i16x8_ne, 0x7FFF)
TO_BOOL_KERNEL(float32, 32, wasm_f32x4_ne, 0xFFFF)
TO_BOOL_KERNEL(float64, 64, wasm_f64x2_ne, 0xFFFF)
