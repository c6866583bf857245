// atan2(y, x), the angle of the point (x, y).
//
//   float32   The angle of the point (x, y), from a table of 1,025 and a cubic, within 2^-38.2: shared/angles.c.
//   float64   The same with 257 angles, in two doubles, within 0.52 ULP, or 1.02 if subnormal: math/arcs.c.
//   hardest   (0x1.800006p1, 0x1.000006p23), whose quotient is 2^-89.2 from the tangent of a float32 tie.
#include "math/arcs.h"
#include "math/excess.h"
#include "shared/estimates.h"

void EXPORT(atan2_float64)(size_t count, double *out, const double *y, const double *x) {
  evaluate_arcs(plot_coordinates, count, out, y, x);
}

// The cross product with the boundary's direction. The first argument is the point's y.
static double atan2_excess(const Boundary *at) { return sine_excess(at->point, -at->y, at->x, 0); }

ROUNDED_BINARY_KERNELS(atan2, .fill_table = fill_angles, .estimate = estimate_atan2, .excess = atan2_excess)
