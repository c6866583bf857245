// int32 flags that mark where an element differs from the one before it. The very first flag is given.
#include <string.h>

#include "along/along.h"
#include "kernel.h"
#include "simd/half.h"

// Gives the vector that a block's first element follows, and keeps its last element for the next block. It is called
// before `out`, which may be x, is written.
INLINE v128_t exchange_carried(Along *along, size_t count, const void *x, size_t size) {
  const v128_t before = load(along->sum);
  memcpy((char *)along->sum + VECTOR_BYTES - size, (const char *)x + (count - 1) * size, size);
  return before;
}

// The elements before those of `now`.
INLINE v128_t shifted8(v128_t before, v128_t now) {
  return wasm_i8x16_shuffle(before, now, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
}
INLINE v128_t shifted16(v128_t before, v128_t now) {
  return wasm_i16x8_shuffle(before, now, 7, 8, 9, 10, 11, 12, 13, 14);
}
INLINE v128_t shifted32(v128_t before, v128_t now) { return wasm_i32x4_shuffle(before, now, 3, 4, 5, 6); }
INLINE v128_t shifted64(v128_t before, v128_t now) { return wasm_i64x2_shuffle(before, now, 1, 2); }

// From masks of equality, 4 or 8 flags.
INLINE v128_t flags32(v128_t equal) { return wasm_v128_andnot(splat32(1), equal); }
INLINE Wide flags16(v128_t equal) { return interleave16(wasm_v128_andnot(splat16(1), equal), zeros()); }

INLINE void put_flags8(void *out, size_t index, v128_t equal) {
  store_wide_at(out, 2 * index, flags16(wasm_i16x8_extend_low_i8x16(equal)));
  store_wide_at(out, 2 * index + 1, flags16(wasm_i16x8_extend_high_i8x16(equal)));
}
INLINE void put_flags16(void *out, size_t index, v128_t equal) { store_wide_at(out, index, flags16(equal)); }
INLINE void put_flags32(void *out, size_t index, v128_t equal) { store_at(out, index, flags32(equal)); }

#define CHANGES_KERNEL(dtype, bits, equal)                                                                        \
  void EXPORT(changes_##dtype)(size_t count, int32_t *flags, const char *x, const int32_t *first, Along *along) { \
    const int32_t first_flag = *first;                                                                            \
    int32_t *out = flags;                                                                                         \
    v128_t before = exchange_carried(along, count, x, (bits) / 8);                                                \
    for (const int32_t *end = out + padded(count); out != end; out += GRANULE, x += GRANULE * (bits) / 8) {       \
      UNROLLED                                                                                                    \
      for (size_t i = 0; i < (bits) / 8; i++) {                                                                   \
        const v128_t now = load_at(x, i);                                                                         \
        put_flags##bits(out, i, equal(now, shifted##bits(before, now)));                                          \
        before = now;                                                                                             \
      }                                                                                                           \
    }                                                                                                             \
    if (along->position == 0) *flags = first_flag;                                                                \
  }

#define LONG_CHANGES_KERNEL(dtype, equal)                                                                       \
  void EXPORT(changes_##dtype)(size_t count, int32_t *out, const void *x, const int32_t *first, Along *along) { \
    const int32_t first_flag = *first;                                                                          \
    v128_t before = exchange_carried(along, count, x, 8);                                                       \
    for (size_t i = 0; i < vectors_of(count, 32); i++) {                                                        \
      const Wide now = load_wide_at(x, i);                                                                      \
      const v128_t low = equal(now.low, shifted64(before, now.low));                                            \
      put_flags32(out, i, even_words(low, equal(now.high, shifted64(now.low, now.high))));                      \
      before = now.high;                                                                                        \
    }                                                                                                           \
    if (along->position == 0) *out = first_flag;                                                                \
  }

// By value: the same bits unless they are a NaN, or two zeros.
INLINE v128_t halves_equal(v128_t x, v128_t y, uint16_t infinity) {
  const v128_t same_number = wasm_v128_andnot(wasm_i16x8_eq(x, y), wasm_i16x8_gt(half_magnitude(x), splat16(infinity)));
  return wasm_v128_or(same_number, wasm_i16x8_eq(half_magnitude(wasm_v128_or(x, y)), zeros()));
}
INLINE v128_t float16_equal(v128_t x, v128_t y) { return halves_equal(x, y, FLOAT16_INFINITY); }
INLINE v128_t bfloat16_equal(v128_t x, v128_t y) { return halves_equal(x, y, BFLOAT16_INFINITY); }

CHANGES_KERNEL(bool, 8, wasm_i8x16_eq)
CHANGES_KERNEL(int8, 8, wasm_i8x16_eq)
CHANGES_KERNEL(uint8, 8, wasm_i8x16_eq)
CHANGES_KERNEL(int16, 16, wasm_i16x8_eq)
CHANGES_KERNEL(uint16, 16, wasm_i16x8_eq)
CHANGES_KERNEL(float16, 16, float16_equal)
CHANGES_KERNEL(bfloat16, 16, bfloat16_equal)
CHANGES_KERNEL(int32, 32, wasm_i32x4_eq)
CHANGES_KERNEL(uint32, 32, wasm_i32x4_eq)
CHANGES_KERNEL(float32, 32, wasm_f32x4_eq)
LONG_CHANGES_KERNEL(int64, wasm_i64x2_eq)
LONG_CHANGES_KERNEL(uint64, wasm_i64x2_eq)
LONG_CHANGES_KERNEL(float64, wasm_f64x2_eq)
