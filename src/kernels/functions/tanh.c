// The hyperbolic tangent.
//
//   float32   A table of its own values and the addition formula, within 2^-37.1. tanh r is r plus a correction so
//             small that float32 serves for it; the rest is float64.
//   float64   From expm1, within 2.9 ULP.
//   hardest   0x1.86fbc4p-10, whose float32 result is 2^-50.3 from a tie.
#include <math.h>

#include "math/excess.h"
#include "math/exponential.h"
#include "shared/nodes.h"

// tanh |x| is g / (g + 2), with g = e^2|x| - 1. g costs 1.4u and the sum u, so it is within 2.9 ULP.
INLINE v128_t two_tanh(v128_t x) {
  const v128_t growth = power_less_one(wasm_f64x2_pmin(wasm_f64x2_abs(wasm_f64x2_add(x, x)), wasm_f64x2_splat(64)));
  return wasm_v128_or(wasm_f64x2_div(growth, wasm_f64x2_add(growth, wasm_f64x2_splat(2))), double_signs(x));
}

FLOAT64_KERNEL(tanh, two_tanh)

// Past the last node, the result is 1.
enum { TANH_STEPS = 128, TANH_NODES = 9 * TANH_STEPS + 5 };

static double tanh_at_nodes[TANH_NODES + 1];

static void fill_tanh(void) { fill_nodes(tanh_float64, tanh_at_nodes, TANH_NODES, 0, 1.0 / TANH_STEPS); }

// tanh |x| is (T + t) / (1 + T t), with T = tanh a and t = tanh r. |t| is at most 1.01 times the result, and is within
// TANH_FIT_ERROR, relative, and three roundings of a correction under 2^-17.5 of it, which are 2^-39.9. That leaves
// 2^-42 for a correction that underflows, the table and five roundings.
#define TANH_ERROR (1.01 * TANH_FIT_ERROR + 0x1.6p-40)

INLINE v128_t prepare_tanh(Prepared *quad, v128_t x) {
  const v128_t r = locate_node(quad, without_signs(x), 0, TANH_STEPS, TANH_NODES, sizeof *tanh_at_nodes);
  store(quad->first, r);
  store(quad->second, wasm_f32x4_mul(wasm_f32x4_mul(r, r), wasm_f32x4_mul(r, wasm_f32x4_splat(TANH_TERMS[0]))));
  return zeros();
}

INLINE v128_t two_tanh_estimates(const uint32_t *entries, v128_t t) {
  const v128_t node = gather_doubles(tanh_at_nodes, entries);
  return wasm_f64x2_div(wasm_f64x2_add(node, t), wasm_f64x2_add(wasm_f64x2_mul(node, t), wasm_f64x2_splat(1)));
}

INLINE Wide tanh_estimates(const Prepared *quad) {
  const Wide t = corrected(quad);
  return (Wide){two_tanh_estimates(quad->entries, t.low), two_tanh_estimates(quad->entries + 2, t.high)};
}

static void estimate_tanh(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_tanh);
  SECOND_PASS(batch, count, out, with_signs(round_estimates(tanh_estimates(quad), TANH_ERROR), quad));
}

static double tanh_excess(const Boundary *at) {
  // Near 0 the result is x - x^3 / 3, and only x itself can be so close to it.
  if (fabs(at->x) < 0x1p-26) return -at->x;
  return logarithm_excess(2 * at->x, LOG2_E, at->point, 1, 1);
}

ROUNDED_KERNELS(tanh, .fill_table = fill_tanh, .estimate = estimate_tanh, .excess = tanh_excess)
