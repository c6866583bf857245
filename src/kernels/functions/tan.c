// The tangent.
//
//   float32   A quotient of polynomials of the rest of 2 x / pi, in float64 lanes, within 2^-35.4: shared/half_turns.c.
//   float64   Series of the rest of x by quarter turns, in two doubles, within 0.71 ULP: math/circular.c.
//   hardest   0x1.fa6748p64, whose float32 result is 2^-54.5 from a tie.
#include "math/circular.h"
#include "math/excess.h"
#include "shared/estimates.h"

void EXPORT(tan_float64)(size_t count, double *out, const double *x) { evaluate_circular(TANGENT, count, out, x); }

static double tan_excess(const Boundary *at) {
  return sine_excess(at->x, 1, -at->point, 0) * sine_excess(at->x, 0, 1, 0);
}

ROUNDED_KERNELS(tan, .fill_table = fill_far_turns, .estimate = estimate_tan, .excess = tan_excess)
