// SIMD128 cannot gather. One pass stores byte offsets four at a time, and a later one loads the entries one by one.
#pragma once

#include "vector.h"

// The offsets of the entries that the bits from `lowest_bit` on pick. The length and the size are powers of two.
INLINE v128_t byte_offsets(v128_t bits, int lowest_bit, uint32_t length, uint32_t entry_size) {
  const int shift = lowest_bit - __builtin_ctz(entry_size);
  const v128_t moved = shift < 0 ? wasm_i32x4_shl(bits, -shift) : wasm_u32x4_shr(bits, shift);
  return wasm_v128_and(moved, splat32((length - 1) * entry_size));
}

INLINE v128_t gather_doubles(const void *table, const uint32_t offsets[2]) {
  const char *bytes = table;
  return low_halves(wasm_v128_load64_splat(bytes + offsets[0]), wasm_v128_load64_splat(bytes + offsets[1]));
}

// Of two entries that are pairs of doubles: their first parts, and their second.
INLINE Wide gather_pairs(const void *table, const uint32_t offsets[2]) {
  const char *bytes = table;
  return interleave64(load(bytes + offsets[0]), load(bytes + offsets[1]));
}
