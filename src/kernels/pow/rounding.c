#include "rounding.h"

void settle_doubts(Format format, const Certainty *certainty, size_t count, float *out, const float *x,
                   const float *y) {
  for (size_t granule = 0; granule < count / GRANULE; granule++) {
    for (uint32_t doubts = certainty->of_granule[granule] ^ ALL_SURE; doubts != 0; doubts &= doubts - 1) {
      const size_t bit = (size_t)__builtin_ctz(doubts);
      const size_t i = granule * GRANULE + bit / 8 * LANES + bit % 8;
      if (!isnan(out[i])) out[i] = copysignf(rounded_power(format, fabsf(x[i]), y[i]), out[i]);
    }
  }
}

void settle_nearest(const Nearness *nearness, v128_t greatest, double spread, size_t count, float *out, const float *x,
                    const float *y) {
  // The upper bound is at most (spread - 1) 2^53 last places above the lower.
  const v128_t least_in_doubt = splat32(INT32_MAX - (((uint32_t)((spread - 1) * 0x1p53) + 1) << 3));
  if (wasm_i32x4_all_true(wasm_i32x4_lt(greatest, least_in_doubt))) return;
  Certainty certainty;
  for (size_t i = 0; i < count / LANES; i++) {
    certainty.of_quad[i] = (uint8_t)wasm_i32x4_bitmask(wasm_i32x4_lt(nearness->of_quad[i], least_in_doubt));
  }
  settle_doubts(FLOAT32, &certainty, count, out, x, y);
}
