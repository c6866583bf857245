// 2^x.
//
//   float32   A table of 1,024 powers and a quadratic, in float32 lanes, within 2^-33.5: shared/powers.c.
//   float64   A table of 64 powers and a series, within 0.77 ULP: math/exponential.h.
//   hardest   -0x1.5a3f34p-21, whose float32 result is 2^-58.9 from a tie.
#include "math/excess.h"
#include "math/exponential.h"
#include "shared/estimates.h"

INLINE v128_t two_exp2(v128_t x) { return power_of(binary_exponent(clamp_doubles(x, -1100, 1100))); }

FLOAT64_KERNEL(exp2, two_exp2)

static double exp2_excess(const Boundary *at) { return logarithm_excess(at->x, UNIT_SLOPE, at->point, 0, 0); }

ROUNDED_KERNELS(exp2, .fill_table = fill_powers, .estimate = estimate_exp2, .excess = exp2_excess)
