// The sine.
//
//   float32   A polynomial of the rest of x / pi, in float64 lanes, within 2^-35: shared/half_turns.c.
//   float64   Series of the rest of x by quarter turns, in two doubles, within 0.66 ULP: math/circular.c.
//   hardest   0x1.487e0cp103, whose float32 result is 2^-54.2 from a tie.
#include "math/circular.h"
#include "math/excess.h"
#include "shared/estimates.h"

void EXPORT(sin_float64)(size_t count, double *out, const double *x) { evaluate_circular(SINE, count, out, x); }

static double sin_excess(const Boundary *at) { return sine_excess(at->x, 1, 0, -at->point); }

ROUNDED_KERNELS(sin, .fill_table = fill_far_turns, .estimate = estimate_sin, .excess = sin_excess)
