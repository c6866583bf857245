// The ten functions of one real number, in float64 and beyond.
#pragma once

#include "simd/vector.h"

// The logarithms come last but for SQRT.
typedef enum { EXP, EXP2, EXPM1, TANH, SIGMOID, LOG, LOG2, LOG10, LOG1P, SQRT } Function;

// clang-format off
#define EACH_FUNCTION(KERNEL) \
  KERNEL(exp, EXP) KERNEL(exp2, EXP2) KERNEL(expm1, EXPM1) KERNEL(tanh, TANH) KERNEL(sigmoid, SIGMOID) \
  KERNEL(log, LOG) KERNEL(log2, LOG2) KERNEL(log10, LOG10) KERNEL(log1p, LOG1P) KERNEL(sqrt, SQRT)
// clang-format on

// Within 1 ULP, or 3 for TANH and SIGMOID, with C's special values. An odd count is rounded up, and `out` may be x.
void evaluate(size_t count, double *out, const double *x, Function function);

// What `evaluate` is within, relative, with room to round a product. 3 ULP are at most 0.75 * 2^-50.
static const double EVALUATION_ERROR = 0x1p-50;

// Has the sign of function(x) - point. The point has at most 25 bits, and lies within 2^-48 of the result, relative.
double excess_over(Function function, float x, double point);
