// Running totals down each column, from first to last.
#include "along.h"

// Each addition waits for the one before, so converting float32 terms and totals here costs nothing.
#define CUMSUM_KERNEL(dtype, Element, Total, totals, zero)                                                    \
  void EXPORT(cumsum_##dtype)(size_t count, Element out[], const Element x[], Along *along, uint32_t mode) {  \
    const int32_t width = width_of(along, mode);                                                              \
    const int32_t length = along->length;                                                                     \
    Total(*running)[TOTALS] = (Total(*)[TOTALS])along->totals;                                                \
    for (int32_t row = 0; count > 0 && row < along->rows; row++) {                                            \
      for (int32_t column = 0; along->position == 0 && column < width; column++) (*running)[column] = (zero); \
      if (width == 1) {                                                                                       \
        Total total = **running;                                                                              \
        int32_t left = length;                                                                                \
        for (; left >= 4; left -= 4, x += 4, out += 4) {                                                      \
          UNROLLED                                                                                            \
          for (int i = 0; i < 4; i++) out[i] = (Element)(total += x[i]);                                      \
        }                                                                                                     \
        for (; left > 0; left--) *out++ = (Element)(total += *x++);                                           \
        **running = total;                                                                                    \
        continue;                                                                                             \
      }                                                                                                       \
      for (int32_t i = 0; i < length; i++) {                                                                  \
        for (int32_t column = 0; column < width; column++) *out++ = (Element)((*running)[column] += *x++);    \
      }                                                                                                       \
    }                                                                                                         \
  }

CUMSUM_KERNEL(float32, float, double, sum, -0.0)
CUMSUM_KERNEL(float64, double, double, sum, -0.0)
CUMSUM_KERNEL(int64, uint64_t, uint64_t, key, 0)
