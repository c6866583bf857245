// The rounding test. A power lies between `lower` and `lower * spread`; where both round to one float32, so does it.
// Converting both ends makes subnormal results and overflow need no case of their own.
#pragma once

#include <math.h>

#include "chunk.h"
#include "precise.h"

// For an estimate within `error` (relative, from 2^-45 to 2^-12) that was then scaled by 1 - error. The upper bound is
// (1 + error) / (1 - error) times the lower, which is under 1 + 2.0005 error. Rounding the spread and the product costs
// 2^-52 <= 0.0079 error, and the scaling may go 0.0014 error too far.
INLINE double spread_of(double error) { return 1 + 2.01 * error; }

enum { ALL_SURE = 0x0F0F0F0F };

// For each four elements, a bit for each that is sure.
typedef union {
  uint8_t of_quad[CHUNK / LANES];
  uint32_t of_granule[CHUNK / GRANULE];
} Certainty;

// Stores four rounded powers, and returns their byte of Certainty.
INLINE uint8_t round_bounds(float *out, Wide lower, v128_t spread) {
  const v128_t from = demote(lower);
  const v128_t to = demote((Wide){wasm_f64x2_mul(lower.low, spread), wasm_f64x2_mul(lower.high, spread)});
  store(out, from);
  return (uint8_t)wasm_i32x4_bitmask(wasm_i32x4_eq(from, to));
}

// Gives each doubtful power its magnitude. An engine may give two NaNs different bits, so those can be in doubt too.
void settle_doubts(Format format, const Certainty *certainty, size_t count, float *out, const float *x, const float *y);

// Where no result is subnormal and doubts are rare, a cheaper test tells whether a chunk has any. The 29 bits that
// float32 drops are 2^28 at a midpoint. Times -8, they are least for a lower bound that is at or just under one.
INLINE v128_t least_clearance(v128_t least, float *out, Wide lower) {
  store(out, demote(lower));
  return wasm_i32x4_min(least, wasm_i32x4_mul(even_words(lower.low, lower.high), opaque(wasm_i32x4_splat(-8))));
}

// Past this spread, too many chunks would be done twice.
static const double MOST_QUICK_SPREAD = 1 + 0x1p-34;

// The upper bound is at most (spread - 1) 2^53 last places above the lower.
INLINE bool is_clear(v128_t least, double spread) {
  return wasm_i32x4_all_true(wasm_i32x4_gt(least, splat32((1U << 31) + 8 * ((uint32_t)((spread - 1) * 0x1p53) + 1))));
}
