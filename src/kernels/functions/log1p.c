// ln(1 + x).
//
//   float32   A table of 512 centres and a cubic, in float64 lanes, within 2^-33.7: shared/logs.c.
//   float64   A table of centres and a series, within 0.58 ULP: math/logarithm.h.
//   hardest   0x1.800006p-21, whose float32 result is 2^-66.4 from a tie.
#include <math.h>

#include "math/excess.h"
#include "math/logarithm.h"
#include "shared/estimates.h"

// ln(1 + x) is ln s + e / s within u^2, where s is the rounded sum and e its error. Near 0 the centre is 1 and the rest
// is x itself; under 2^-54 so is the result.
INLINE v128_t two_log1p(v128_t x) {
  const DoubleDouble sum = exact_sum(x, wasm_f64x2_splat(1));
  const v128_t is_small = wasm_f64x2_lt(wasm_f64x2_abs(x), wasm_f64x2_splat(0.5 / CENTRE_STEPS));
  const v128_t is_tiny = wasm_f64x2_lt(wasm_f64x2_abs(x), wasm_f64x2_splat(0x1p-54));
  Centred parts = centred(sum.high);
  parts.rest = choose(is_small, x, parts.rest);
  const v128_t extra = wasm_v128_andnot(wasm_f64x2_div(sum.low, sum.high), is_small);
  return choose(is_tiny, x, with_special_logs(scaled_log2(parts, extra, in_both_lanes(SPLIT_LN2)), sum.high));
}

FLOAT64_KERNEL(log1p, two_log1p)

static double log1p_excess(const Boundary *at) {
  // Near 0 the result is x - x^2 / 2, and only x itself can be so close to it.
  if (fabs(at->x) < 0x1p-26) return -1;
  return -logarithm_excess(at->point, LOG2_E, at->x, 1, 0);
}

ROUNDED_KERNELS(log1p, .fill_table = fill_sides, .estimate = estimate_log1p, .excess = log1p_excess)
