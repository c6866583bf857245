// The logarithm to base 2.
//
//   float32   A table of 512 centres and a cubic, in float64 lanes, within 2^-33.7: shared/logs.c.
//   float64   A table of centres and a series, within 0.58 ULP: math/logarithm.h.
//   hardest   0x1.40f572p-2, whose float32 result is 2^-51.3 from a tie.
#include "math/excess.h"
#include "math/logarithm.h"
#include "shared/estimates.h"

void EXPORT(log2_float64)(size_t count, double *out, const double *x) { evaluate_logs(count, out, x, UNIT_SLOPE); }

static void estimate_log2(Batch *batch, size_t count, float *out, const float *x) {
  estimate_logs(batch, count, out, x, 1);
}

static double log2_excess(const Boundary *at) { return -logarithm_excess(at->point, UNIT_SLOPE, at->x, 0, 0); }

ROUNDED_KERNELS(log2, .fill_table = fill_sides, .estimate = estimate_log2, .excess = log2_excess)
