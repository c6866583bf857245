// The logarithm to base 10.
//
//   float32   A table of 512 centres and a cubic, in float64 lanes, within 2^-33.7: shared/logs.c.
//   float64   A table of centres and a series, within 0.58 ULP: math/logarithm.h.
//   hardest   0x1.4d83bap70, whose float32 result is 2^-55.8 from a tie.
#include "math/excess.h"
#include "math/logarithm.h"
#include "shared/estimates.h"

void EXPORT(log10_float64)(size_t count, double *out, const double *x) { evaluate_logs(count, out, x, SPLIT_LOG10_2); }

static void estimate_log10(Batch *batch, size_t count, float *out, const float *x) {
  estimate_logs(batch, count, out, x, SPLIT_LOG10_2[0] + SPLIT_LOG10_2[1]);
}

static double log10_excess(const Boundary *at) { return -logarithm_excess(at->point, LOG2_10, at->x, 0, 0); }

ROUNDED_KERNELS(log10, .fill_table = fill_sides, .estimate = estimate_log10, .excess = log10_excess)
