// The float32 pairs whose angle is hard to round. Up to a power of two, y / x or x / y is p / q, with p <= q < 2^24. A
// fraction that is within 2^-59 of a number is a convergent of its continued fraction, and the last with so small a q.
// So a search of the midpoints' tangents misses no such pair.
#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <string.h>

#include "operation.h"

_Static_assert(LDBL_MANT_DIG >= 64, "the tangents need 64 bits");

// Each step takes the nearest quotient, so from the second on q more than doubles.
enum { STEPS = 25 };

// Numbers from 1/2 to 1 as two doubles, and their last two convergents.
typedef struct {
  double high[BLOCK], low[BLOCK];
  double p[BLOCK], q[BLOCK], p_before[BLOCK], q_before[BLOCK];
} Fractions;

static double miss_of(const Fractions *f, size_t k, double p, double q) {
  return fma(q, f->high[k], -p) + q * f->low[k];
}

static void converge(Fractions *f, const long double *numbers) {
  for (size_t k = 0; k < BLOCK; k++) {
    f->high[k] = (double)numbers[k];
    f->low[k] = (double)(numbers[k] - f->high[k]);
    f->p[k] = f->q[k] = f->p_before[k] = 1;
    f->q_before[k] = 0;
  }
  for (int step = 0; step < STEPS; step++) {
    for (size_t k = 0; k < BLOCK; k++) {
      const double p = f->p[k];
      const double q = f->q[k];
      const double p_before = f->p_before[k];
      const double q_before = f->q_before[k];
      const double quotient = nearbyint(miss_of(f, k, p_before, q_before) / miss_of(f, k, p, q));
      const double p_next = p_before - quotient * p;
      const double q_next = q_before - quotient * q;
      const int fits = fabs(q_next) < 0x1p24;
      f->p_before[k] = fits ? p : p_before;
      f->q_before[k] = fits ? q : q_before;
      f->p[k] = fits ? p_next : p;
      f->q[k] = fits ? q_next : q;
    }
  }
}

static double distance_from_tangent(double y, double x, double angle) {
  MPFR_DECL_INIT(ratio, 200);
  mpfr_set_d(ratio, angle, MPFR_RNDN);
  mpfr_tan(ratio, ratio, MPFR_RNDN);
  mpfr_mul_d(ratio, ratio, x, MPFR_RNDN);
  mpfr_sub_d(ratio, ratio, y, MPFR_RNDN);
  return fabs(mpfr_get_d(ratio, MPFR_RNDN) / y);
}

size_t find_close_pairs(ClosePair *found, uint32_t first) {
  double midpoints[BLOCK];
  long double numbers[2][BLOCK];
  int exponents[BLOCK];
  for (uint32_t k = 0; k < BLOCK; k++) {
    float ends[2];
    memcpy(ends, (uint32_t[]){first + k, first + k + 1}, sizeof ends);
    midpoints[k] = ((double)ends[0] + ends[1]) / 2;
    numbers[0][k] = frexpl(fabsl(tanl(midpoints[k])), exponents + k);
    numbers[1][k] = 0.5L / numbers[0][k];
  }
  size_t count = 0;
  Fractions f;
  for (int is_inverse = 0; is_inverse < 2; is_inverse++) {
    converge(&f, numbers[is_inverse]);
    for (size_t k = 0; k < BLOCK; k++) {
      if (!(fabs(miss_of(&f, k, f.p[k], f.q[k])) < 0x1p-58 * fabs(f.p[k]) && midpoints[k] < M_PI)) continue;
      const double y = ldexp(fabs(is_inverse ? f.q[k] / 2 : f.p[k]), exponents[k]);
      const double x = copysign(is_inverse ? f.p[k] : f.q[k], M_PI_2 - midpoints[k]);
      found[count++] = (ClosePair){y, x, distance_from_tangent(y, x, midpoints[k])};
    }
  }
  return count;
}
