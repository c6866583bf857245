// SIMD128 cannot gather. One pass stores byte offsets four at a time, and a later one loads the entries one by one.
#pragma once

#include "vector.h"

// The offsets of the entries that the bits from `lowest_bit` on pick. The length and the size are powers of two.
INLINE v128_t byte_offsets(v128_t bits, int lowest_bit, uint32_t length, uint32_t entry_size) {
  const int shift = lowest_bit - __builtin_ctz(entry_size);
  const v128_t moved = shift < 0 ? wasm_i32x4_shl(bits, -shift) : wasm_u32x4_shr(bits, shift);
  return wasm_v128_and(moved, splat32((length - 1) * entry_size));
}

// A table that is not static would cost an addition for each entry. WebAssembly's addresses fit a lane, so there its
// start is added four at a time: store `addressed(table, offsets)`, and gather from `origin_of(table)`.
#ifdef __wasm__
INLINE v128_t addressed(const void *table, v128_t offsets) {
  return wasm_i32x4_add(offsets, splat32((uintptr_t)table));
}
#define origin_of(table) NULL
INLINE const double *entry_at(const void *table, uint32_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address was computed in a lane.
  return table ? (const double *)((const char *)table + offset) : (const double *)offset;
}
#else
#define addressed(table, offsets) (offsets)
#define origin_of(table) (table)
INLINE const double *entry_at(const void *table, uint32_t offset) {
  return (const double *)((const char *)table + offset);
}
#endif

// Loads into lanes, since JavaScriptCore makes three instructions of a shuffle of two vectors, and keeps two masks for
// it.
INLINE v128_t two_doubles(const double *first, const double *second) {
  return wasm_v128_load64_lane(second, wasm_v128_load64_splat(first), 1);
}

INLINE v128_t gather_doubles(const void *table, const uint32_t offsets[2]) {
  return two_doubles(entry_at(table, offsets[0]), entry_at(table, offsets[1]));
}

// Of two entries that are pairs of doubles: their first parts, and their second. Replacing a lane is one instruction
// everywhere.
INLINE Wide gather_pairs(const void *table, const uint32_t offsets[2]) {
  const v128_t first = load(entry_at(table, offsets[0]));
  const v128_t second = load(entry_at(table, offsets[1]));
  return (Wide){wasm_f64x2_replace_lane(first, 1, opaque_double(wasm_f64x2_extract_lane(second, 0))),
                wasm_f64x2_replace_lane(second, 0, opaque_double(wasm_f64x2_extract_lane(first, 1)))};
}

INLINE v128_t two_integers(const uint32_t *words) { return wasm_f64x2_convert_low_i32x4(load_low(words)); }
