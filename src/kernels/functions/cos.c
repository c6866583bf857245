// The cosine.
//
//   float32   A polynomial of the rest of x / pi + 1/2, in float64 lanes, within 2^-35: shared/half_turns.c.
//   float64   Series of the rest of x by quarter turns, in two doubles, within 0.66 ULP: math/circular.c.
//   hardest   0x1.2b9622p67, whose float32 result is 2^-55.9 from a tie.
#include "math/circular.h"
#include "math/excess.h"
#include "shared/estimates.h"

void EXPORT(cos_float64)(size_t count, double *out, const double *x) { evaluate_circular(COSINE, count, out, x); }

static double cos_excess(const Boundary *at) { return sine_excess(at->x, 0, 1, -at->point); }

ROUNDED_KERNELS(cos, .fill_table = fill_far_turns, .estimate = estimate_cos, .excess = cos_excess)
