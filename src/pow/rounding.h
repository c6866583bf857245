// The rounding test. A power lies between `lower` and `lower * spread`; where both round to one float32, so does it.
// Converting both ends makes subnormal results and overflow need no case of their own.
#pragma once

#include <math.h>

#include "chunk.h"
#include "precise.h"

// For an estimate within `error` (relative, from 2^-45 to 2^-12) that was then scaled by 1 - error.
INLINE double spread_of(double error) { return 1 + 2.01 * error; }

typedef struct {
  uint16_t start, lanes;
} Doubt;

// Stores four rounded powers from element `i` on, and lists them if any is in doubt.
INLINE Doubt *round_or_doubt(Doubt *next, float *out, size_t i, Wide lower, v128_t spread) {
  const v128_t from = demote(lower);
  const v128_t to = demote((Wide){wasm_f64x2_mul(lower.low, spread), wasm_f64x2_mul(lower.high, spread)});
  store(out + i, from);
  const uint32_t agreeing = wasm_i32x4_bitmask(wasm_i32x4_eq(from, to));
  if (__builtin_expect(agreeing != 15, 0)) *next++ = (Doubt){(uint16_t)i, (uint16_t)(agreeing ^ 15)};
  return next;
}

// Each doubtful power keeps its sign. An engine may give two NaNs different bits, so those can be listed too.
INLINE void settle_doubts(const Doubt *doubt, const Doubt *end, float *out, const float *x, const float *y) {
  for (; doubt < end; doubt++) {
    for (uint32_t lanes = doubt->lanes; lanes != 0; lanes &= lanes - 1) {
      const size_t i = doubt->start + (size_t)__builtin_ctz(lanes);
      if (!isnan(out[i])) out[i] = copysignf((float)settled_power(fabsf(x[i]), y[i]), out[i]);
    }
  }
}
