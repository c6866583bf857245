// Compiled apart, with -ffast-math, so that the C library's vector functions serve where it has them.
#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "operation.h"

#define ESTIMATE(function, expression)   \
  case function:                         \
    for (size_t i = 0; i < BLOCK; i++) { \
      const double v = x[i];             \
      estimates[i] = expression;         \
    }                                    \
    break;

static bool are_of_one_great_binade(const float *x) {
  uint32_t bits[BLOCK];
  memcpy(bits, x, sizeof bits);
  uint32_t differences = 0;
  for (size_t i = 0; i < BLOCK; i++) differences |= bits[i] ^ bits[0];
  return fabsf(*x) >= 1 && differences >> 23 == 0;
}

static void folded_sines(double *restrict sines, const float *restrict x, unsigned quarters) {
  double angles[BLOCK];
  fold_angles(angles, x, quarters);
  for (size_t i = 0; i < BLOCK; i++) sines[i] = sin(angles[i]);
}

static void estimate_great_angles(Operation function, double *restrict estimates, const float *restrict x) {
  folded_sines(estimates, x, function == COS);
  if (function != TAN) return;
  double cosines[BLOCK];
  folded_sines(cosines, x, 1);
  for (size_t i = 0; i < BLOCK; i++) estimates[i] /= cosines[i];
}

// Of the bases' magnitudes. A power beyond 2^300 or 2^-300 rounds as those do, and would be slow to compute.
static void estimate_powers(double *restrict estimates, const float *restrict x, const float *restrict y) {
  double exponents[BLOCK];
  for (size_t i = 0; i < BLOCK; i++) exponents[i] = y[i] * (300 / fmax(300, fabs(y[i] * log2(fabs((double)x[i])))));
  for (size_t i = 0; i < BLOCK; i++)
    estimates[i] = pow(fabs((double)x[i]), fabs(exponents[i] - y[i]) < 0x1p-20 * fabsf(y[i]) ? y[i] : exponents[i]);
}

void estimate_block(Operation function, double *restrict estimates, const float *restrict x, const float *restrict y) {
  if (function >= SIN && are_of_one_great_binade(x)) {
    estimate_great_angles(function, estimates, x);
    return;
  }
  switch (function) {
    case POW:
      estimate_powers(estimates, x, y);
      break;
      ESTIMATE(MUL, v * y[i])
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
      ESTIMATE(ASIN, asin(v))
      ESTIMATE(ACOS, acos(v))
      ESTIMATE(ATAN, atan(v))
      ESTIMATE(ERF, erf(v))
      ESTIMATE(SIN, sin(v))
      ESTIMATE(COS, cos(v))
      ESTIMATE(TAN, tan(v))
      ESTIMATE(ATAN2, atan2(v, (double)y[i]))
      ESTIMATE(HYPOT, sqrt(v * v + (double)y[i] * y[i]))
    default:
      break;
  }
}
