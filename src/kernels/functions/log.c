// The natural logarithm.
//
//   float32   A table of 512 centres and a cubic, in float64 lanes, within 2^-33.7: shared/logs.c.
//   float64   A table of centres and a series, within 0.58 ULP: math/logarithm.h.
//   hardest   0x1.b121a6p76, whose float32 result is 2^-57.8 from a tie.
#include "math/excess.h"
#include "math/logarithm.h"
#include "shared/estimates.h"

void EXPORT(log_float64)(size_t count, double *out, const double *x) { evaluate_logs(count, out, x, SPLIT_LN2); }

static void estimate_log(Batch *batch, size_t count, float *out, const float *x) {
  estimate_logs(batch, count, out, x, SPLIT_LN2[0] + SPLIT_LN2[1]);
}

static double log_excess(const Boundary *at) { return -logarithm_excess(at->point, LOG2_E, at->x, 0, 0); }

ROUNDED_KERNELS(log, .fill_table = fill_sides, .estimate = estimate_log, .excess = log_excess)
