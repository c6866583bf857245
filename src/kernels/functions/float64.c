// The functions in float64.
#include "kernels/kernel.h"
#include "math/function.h"

#define FLOAT64_KERNEL(name, function) \
  void EXPORT(name##_float64)(size_t count, double *out, const double *x) { evaluate(count, out, x, function); }

EACH_FUNCTION(FLOAT64_KERNEL)
