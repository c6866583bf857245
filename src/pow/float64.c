// float64 pow is the C library's, which is within 0.55 ULP. It is linked in, so every engine gives the same bits.
#include <math.h>

#include "../kernel.h"

INLINE double power(double x, double y) {
  if (y == 2) return x * x;
  if (y == -1) return 1 / x;
  if (y == 0.5 && x > 0) return sqrt(x);
  return pow(x, y);
}

void EXPORT(pow_float64)(size_t count, double *out, const double *x, const double *y) {
  for (size_t i = 0; i < count; i++) out[i] = power(x[i], y[i]);
}
