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
