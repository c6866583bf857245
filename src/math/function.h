// The ten functions of one real number, in float64 and beyond.
#pragma once

#include "simd/vector.h"

typedef enum { EXP, EXP2, EXPM1, TANH, SIGMOID, LOG, LOG2, LOG10, LOG1P, SQRT } Function;

#define EACH_FUNCTION(define)                                                                          \
  define(exp, EXP) define(exp2, EXP2) define(expm1, EXPM1) define(tanh, TANH) define(sigmoid, SIGMOID) \
      define(log, LOG) define(log2, LOG2) define(log10, LOG10) define(log1p, LOG1P) define(sqrt, SQRT)

// Within 1 ULP, or 3 for TANH and SIGMOID, with C's special values. An odd count is rounded up, and `out` may be x.
void evaluate(size_t count, double *out, const double *x, Function function);

// What `evaluate` is within, relative, with room to round a product. 3 ULP are at most 0.75 * 2^-50.
static const double EVALUATION_ERROR = 0x1p-50;

// Has the sign of function(x) - point. The point has at most 25 bits, and lies within 2^-48 of the result, relative.
double excess_over(Function function, float x, double point);
