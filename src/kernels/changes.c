// int32 flags that mark where an element differs from the one before it, and what runs are made from.
#include <string.h>

#include "kernel.h"
#include "simd/half.h"

// Ends with the last element of the previous block, so that a long series can come block by block.
static char carried[VECTOR_BYTES];

// Gives the vector that a block's first element follows. It is called before `out`, which may be x, is written.
INLINE v128_t exchange_carried(size_t count, const void *x, size_t size) {
  const v128_t before = load(carried);
  memcpy(carried + VECTOR_BYTES - size, (const char *)x + (count - 1) * size, size);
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

#define CHANGES_KERNEL(dtype, bits, equal)                               \
  void EXPORT(changes_##dtype)(size_t count, void *out, const void *x) { \
    v128_t before = exchange_carried(count, x, (bits) / 8);              \
    for (size_t i = 0; i < vectors_of(count, bits); i++) {               \
      const v128_t now = load_at(x, i);                                  \
      put_flags##bits(out, i, equal(now, shifted##bits(before, now)));   \
      before = now;                                                      \
    }                                                                    \
  }

#define LONG_CHANGES_KERNEL(dtype, equal)                                                  \
  void EXPORT(changes_##dtype)(size_t count, void *out, const void *x) {                   \
    v128_t before = exchange_carried(count, x, 8);                                         \
    for (size_t i = 0; i < vectors_of(count, 32); i++) {                                   \
      const Wide now = load_wide_at(x, i);                                                 \
      const v128_t low = equal(now.low, shifted64(before, now.low));                       \
      put_flags32(out, i, even_words(low, equal(now.high, shifted64(now.low, now.high)))); \
      before = now.high;                                                                   \
    }                                                                                      \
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

// Clears the flags past `count` first.
int32_t EXPORT(count_flags)(size_t count, int32_t *flags) {
  for (size_t i = count; i < padded(count); i++) flags[i] = 0;
  v128_t sums = zeros();
  for (size_t i = 0; i < vectors_of(count, 32); i++) sums = wasm_i32x4_add(sums, load_at(flags, i));
  int32_t lanes[4];
  store(lanes, sums);
  return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

// Lists the positions of the set flags, and returns how many there are.
size_t EXPORT(flagged_positions)(size_t count, int32_t *positions, const int32_t *flags) {
  static int32_t lanes_of_mask[16][4];
  if (lanes_of_mask[15][3] == 0) {
    for (int mask = 0; mask < 16; mask++) {
      for (int lane = 0, found = 0; lane < 4; lane++) {
        if (mask >> lane & 1) lanes_of_mask[mask][found++] = lane;
      }
    }
  }
  size_t found = 0;
  v128_t base = zeros();
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    const uint32_t mask = wasm_i32x4_bitmask(wasm_i32x4_neg(load_at(flags, i)));
    store(positions + found, wasm_i32x4_add(base, load(lanes_of_mask[mask])));
    found += (size_t)__builtin_popcount(mask);
    base = wasm_i32x4_add(base, splat32(4));
  }
  while (found > 0 && (size_t)positions[found - 1] >= count) found--;
  return found;
}

void EXPORT(shift_positions)(size_t count, void *out, const void *positions, uint32_t shift) {
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    store_at(out, i, wasm_i32x4_add(load_at(positions, i), splat32(shift)));
  }
}

// out[i] = initial + flags[0] + ... + flags[i].
void EXPORT(running_total)(size_t count, void *out, const void *flags, uint32_t initial) {
  v128_t total = splat32(initial);
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    v128_t sums = load_at(flags, i);
    sums = wasm_i32x4_add(sums, shifted32(zeros(), sums));
    sums = wasm_i32x4_add(sums, shifted64(zeros(), sums));
    store_at(out, i, wasm_i32x4_add(total, sums));
    total = wasm_i32x4_add(total, wasm_i32x4_shuffle(sums, sums, 3, 3, 3, 3));
  }
}
