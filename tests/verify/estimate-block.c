// Compiled apart, with -ffast-math, so that the C library's vector functions serve where it has them.
#include <math.h>

#include "operation.h"

#define ESTIMATE(function, expression)   \
  case function:                         \
    for (size_t i = 0; i < BLOCK; i++) { \
      const double v = x[i];             \
      estimates[i] = expression;         \
    }                                    \
    break;

void estimate_block(Operation function, double *restrict estimates, const float *restrict x) {
  switch (function) {
    ESTIMATE(EXP, exp(v))
    ESTIMATE(EXP2, exp2(v))
    ESTIMATE(EXPM1, expm1(v))
    ESTIMATE(LOG, log(v))
    ESTIMATE(LOG2, log2(v))
    ESTIMATE(LOG10, log10(v))
    ESTIMATE(LOG1P, log1p(v))
    ESTIMATE(SQRT, sqrt(v))
    ESTIMATE(TANH, tanh(v))
    ESTIMATE(SIGMOID, 1 / (1 + exp(-v)))
    default:
      break;
  }
}
