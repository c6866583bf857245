// e^x.
//
//   float32   A table of 1,024 powers and a quadratic, in float32 lanes, within 2^-33.5: shared/powers.c.
//   float64   A table of 64 powers and a series, within 0.77 ULP: math/exponential.h.
//   hardest   -0x1.d2259ap3, whose float32 result is 2^-52.6 from a tie.
#include "math/excess.h"
#include "math/exponential.h"
#include "shared/estimates.h"

INLINE v128_t two_exp(v128_t x) {
  const v128_t within = clamp_doubles(x, -1100, 1100);
  return power_of(natural_exponent(within, within));
}

FLOAT64_KERNEL(exp, two_exp)

static double exp_excess(const Boundary *at) { return logarithm_excess(at->x, LOG2_E, at->point, 0, 0); }

ROUNDED_KERNELS(exp, .fill_table = fill_powers, .estimate = estimate_exp, .excess = exp_excess)
