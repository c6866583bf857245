// e^x - 1.
//
//   float32   (E - 1) + E (e^r - 1), where E = e^a is from a table and |r| <= 2^-6, within 2^-39.3.
//   float64   The exponential in two doubles, or near 0 its series, within 0.9 ULP: math/exponential.h.
//   hardest   0x1.84a5bap-4, whose float32 result is 2^-52.8 from a tie.
#include <math.h>

#include "math/excess.h"
#include "math/exponential.h"
#include "shared/nodes.h"

FLOAT64_KERNEL(expm1, power_less_one)

// The second term is at most 1.04 times the result. E is within 2^-52.8, of a result over 2^-6.02 unless E is 1.
#define EXPM1_ERROR (1.04 * EXPM1_FIT_ERROR + 0x1p-46)

INLINE v128_t prepare_expm1(Prepared *quad, v128_t x) {
  const v128_t within = wasm_f32x4_pmax(x, wasm_f32x4_splat(EXP_START));
  store(quad->first, locate_node(quad, within, EXP_START, EXP_STEPS, EXP_NODES, sizeof *exp_at_nodes));
  return zeros();
}

INLINE v128_t two_expm1_estimates(const uint32_t *entries, v128_t r) {
  const v128_t node = gather_doubles(exp_at_nodes, entries);
  const v128_t growth = wasm_f64x2_add(wasm_f64x2_mul(series(EXP_SERIES, 4, r), wasm_f64x2_mul(r, r)), r);
  return wasm_f64x2_add(wasm_f64x2_mul(node, growth), wasm_f64x2_sub(node, wasm_f64x2_splat(1)));
}

INLINE Wide expm1_estimates(const Prepared *quad) {
  const Wide r = promote_stored(quad->first);
  return (Wide){two_expm1_estimates(quad->entries, r.low), two_expm1_estimates(quad->entries + 2, r.high)};
}

static void estimate_expm1(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_expm1);
  SECOND_PASS(batch, count, out, with_signs(round_estimates(expm1_estimates(quad), EXPM1_ERROR), quad));
}

static double expm1_excess(const Boundary *at) {
  // Near 0 the result is x + x^2 / 2, and only x itself can be so close to it.
  if (fabs(at->x) < 0x1p-26) return 1;
  return logarithm_excess(at->x, LOG2_E, at->point, 1, 0);
}

ROUNDED_KERNELS(expm1, .fill_table = fill_exp_nodes, .estimate = estimate_expm1, .excess = expm1_excess)
