// SIMD128, and a few words that it lacks. Without SIMD128, SIMDe gives the same intrinsics in plain C.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#else
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/wasm/simd128.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline))

enum { VECTOR_BYTES = 16 };

// The same lanes in two vectors, because each takes twice the room.
typedef struct {
  v128_t low, high;
} Wide;

INLINE v128_t load(const void *from) { return wasm_v128_load(from); }
INLINE void store(void *to, v128_t value) { wasm_v128_store(to, value); }

// Indexed by whole vectors.
INLINE v128_t load_at(const void *array, size_t index) { return load((const char *)array + index * VECTOR_BYTES); }
INLINE void store_at(void *array, size_t index, v128_t value) { store((char *)array + index * VECTOR_BYTES, value); }

INLINE Wide load_wide_at(const void *array, size_t index) {
  return (Wide){load_at(array, 2 * index), load_at(array, 2 * index + 1)};
}

INLINE void store_wide_at(void *array, size_t index, Wide value) {
  store_at(array, 2 * index, value.low);
  store_at(array, 2 * index + 1, value.high);
}

INLINE v128_t splat16(uint16_t bits) { return wasm_u16x8_splat(bits); }
INLINE v128_t splat32(uint32_t bits) { return wasm_u32x4_splat(bits); }
INLINE v128_t splat64(uint64_t bits) { return wasm_u64x2_splat(bits); }
INLINE v128_t zeros(void) { return splat32(0); }

// These hide a value from the optimizer. It would otherwise rewrite some operations as ones that engines emulate, and
// add to a static address at run time where a pointer's offset is free.
#ifdef __wasm_simd128__
INLINE v128_t opaque(v128_t value) {
  __asm__("" : "+r"(value));
  return value;
}
INLINE double opaque_double(double value) {
  __asm__("" : "+r"(value));
  return value;
}
#else
INLINE double opaque_double(double value) { return value; }
INLINE v128_t opaque(v128_t value) { return value; }
#endif

// Eight bytes of a kernel's own scratch, into the low half. It may read eight more: only a whole load has a free
// offset.
#ifdef __wasm_simd128__
INLINE v128_t load_low(const void *from) { return opaque(load(from)); }
#else
INLINE v128_t load_low(const void *from) { return wasm_v128_load64_zero(from); }
#endif

// One instruction in a loop, where V8 makes three of f32x4.abs.
INLINE v128_t without_signs(v128_t floats) { return wasm_v128_and(floats, opaque(splat32(INT32_MAX))); }

INLINE v128_t double_magnitudes(v128_t x) { return wasm_v128_and(x, opaque(splat64(INT64_MAX))); }
INLINE v128_t double_signs(v128_t x) { return wasm_v128_and(x, wasm_f64x2_splat(-0.0)); }

#define UNROLLED _Pragma("GCC unroll 16")

INLINE v128_t choose(v128_t mask, v128_t if_set, v128_t if_clear) {
  return wasm_v128_bitselect(if_set, if_clear, mask);
}

INLINE v128_t low_halves(v128_t a, v128_t b) { return wasm_i64x2_shuffle(a, b, 0, 2); }
INLINE v128_t high_halves(v128_t a, v128_t b) { return wasm_i64x2_shuffle(a, b, 1, 3); }
INLINE v128_t even_words(v128_t a, v128_t b) { return wasm_i32x4_shuffle(a, b, 0, 2, 4, 6); }
INLINE v128_t odd_words(v128_t a, v128_t b) { return wasm_i32x4_shuffle(a, b, 1, 3, 5, 7); }

INLINE Wide interleave8(v128_t a, v128_t b) {
  return (Wide){wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
                wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)};
}

INLINE Wide interleave16(v128_t a, v128_t b) {
  return (Wide){wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
                wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)};
}

INLINE Wide interleave32(v128_t a, v128_t b) {
  return (Wide){wasm_i32x4_shuffle(a, b, 0, 4, 1, 5), wasm_i32x4_shuffle(a, b, 2, 6, 3, 7)};
}

INLINE Wide interleave64(v128_t a, v128_t b) { return (Wide){low_halves(a, b), high_halves(a, b)}; }

// float32 to float64, and back to the nearest.
INLINE Wide promote(v128_t floats) {
  return (Wide){wasm_f64x2_promote_low_f32x4(floats), wasm_f64x2_promote_low_f32x4(high_halves(floats, floats))};
}

INLINE v128_t demote(Wide doubles) {
  return low_halves(wasm_f32x4_demote_f64x2_zero(doubles.low), wasm_f32x4_demote_f64x2_zero(doubles.high));
}

// Rounds to odd: an inexact result has its last bit set, so that rounding it to a half is like rounding once.
INLINE v128_t demote_to_odd(Wide doubles) {
  const v128_t nearest = demote(doubles);
  const Wide back = promote(nearest);
  const Wide given = {wasm_f64x2_abs(doubles.low), wasm_f64x2_abs(doubles.high)};
  const Wide got = {wasm_f64x2_abs(back.low), wasm_f64x2_abs(back.high)};
  const v128_t went_up = even_words(wasm_f64x2_gt(got.low, given.low), wasm_f64x2_gt(got.high, given.high));
  const v128_t inexact = even_words(wasm_f64x2_ne(got.low, given.low), wasm_f64x2_ne(got.high, given.high));
  return wasm_v128_or(wasm_i32x4_add(nearest, went_up), wasm_u32x4_shr(inexact, 31));
}
