// The inverse of the sine.
//
//   float32   The angle of the point (sqrt(1 - x^2), x), from a table of 1,025 and a cubic, within 2^-39.6:
//             shared/angles.c.
//   float64   The same with 257 angles, in two doubles, within 0.52 ULP: math/arcs.c.
//   hardest   0x1.107434p-1, whose float32 result is 2^-53.6 from a tie.
#include "math/arcs.h"
#include "math/excess.h"
#include "shared/estimates.h"

void EXPORT(asin_float64)(size_t count, double *out, const double *x) { evaluate_arcs(plot_sines, count, out, x, x); }

static double asin_excess(const Boundary *at) { return sine_excess(at->point, -1, 0, at->x); }

ROUNDED_KERNELS(asin, .fill_table = fill_angles, .estimate = estimate_asin, .excess = asin_excess)
