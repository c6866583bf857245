// Running totals down each column, from first to last.
#include "along.h"

#define CUMSUM_KERNEL(dtype, Element, totals, zero)                                                          \
  void EXPORT(cumsum_##dtype)(size_t count, Element out[], const Element x[], Along *along, uint32_t mode) { \
    const int32_t width = width_of(along, mode);                                                             \
    const int32_t length = along->length;                                                                    \
    __typeof__(out) running = (__typeof__(out))along->totals;                                                \
    for (int32_t row = 0; count > 0 && row < along->rows; row++) {                                           \
      for (int32_t column = 0; along->position == 0 && column < width; column++) running[column] = (zero);   \
      if (width == 1) {                                                                                      \
        Element total = *running;                                                                            \
        for (int32_t i = 0; i < length; i++) *out++ = total += *x++;                                         \
        *running = total;                                                                                    \
        continue;                                                                                            \
      }                                                                                                      \
      for (int32_t i = 0; i < length; i++) {                                                                 \
        for (int32_t column = 0; column < width; column++) *out++ = running[column] += *x++;                 \
      }                                                                                                      \
    }                                                                                                        \
  }

CUMSUM_KERNEL(float64, double, sum, -0.0)
CUMSUM_KERNEL(int64, uint64_t, key, 0)
