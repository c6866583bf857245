// The error function.
//
//   float32   A table of its values and slopes, and three terms of the Taylor series at the node, within 2^-35.6. Those
//             after the first are so small that float32 serves for them.
//   float64   The same with nine terms and a coarser table, within 1.7 ULP.
//   hardest   0x1.81d5acp-13, whose float32 result is 2^-56.3 from a tie.
#include "math/error_function.h"
#include "math/function_constants.h"
#include "math/precise.h"
#include "shared/nodes.h"

// Past the last node of either table, the result is 1.
enum { COARSE_STEPS = 32, COARSE_NODES = 6 * COARSE_STEPS + 1, ERF_STEPS = 256, ERF_NODES = 4 * ERF_STEPS + 1 };

// erf a as two doubles, and the slope less 1, which keeps its error small where the result is.
static struct {
  _Alignas(2 * VECTOR_BYTES) double value[2];
  double steepness;
} coarse_erf[COARSE_NODES + 1];

INLINE double steepness_at(double a) {
  double growth[2] = {-a * a};
  expm1_float64(1, growth, growth);
  return ERF_SLOPE[0] - 1 + (ERF_SLOPE[0] * *growth + ERF_SLOPE[1]);
}

OUT_OF_LINE void fill_coarse_erf(void) {
  for (int n = 0; n < COARSE_NODES; n += 2) {
    const DoubleDouble values = precise_erf(wasm_f64x2_make((double)n / COARSE_STEPS, (n + 1.0) / COARSE_STEPS));
    store(coarse_erf[n].value, low_halves(values.high, values.low));
    store(coarse_erf[n + 1].value, high_halves(values.high, values.low));
  }
  for (int n = 0; n < COARSE_NODES; n++) coarse_erf[n].steepness = steepness_at((double)n / COARSE_STEPS);
}

// The terms that follow r in the series at a, over r and the slope. Term n is H(n) (-r)^n / (n + 1)!, by the recurrence
// of Hermite's polynomials H. With |r| <= 2^-6, those from the ninth on are under 2^-62 of the result.
INLINE v128_t erf_tail(v128_t a, v128_t r) {
  const v128_t twice = wasm_f64x2_mul(r, wasm_f64x2_splat(-2));
  const v128_t of_last = wasm_f64x2_mul(twice, a);
  const v128_t of_before = wasm_f64x2_mul(twice, r);
  v128_t before = wasm_f64x2_splat(1);
  v128_t last = of_last;
  v128_t sum = zeros();
  UNROLLED
  for (int n = 1; n < 8; n++) {
    const v128_t next = wasm_f64x2_add(wasm_f64x2_mul(of_last, last),
                                       wasm_f64x2_mul(wasm_f64x2_mul(of_before, wasm_f64x2_splat(n)), before));
    sum = wasm_f64x2_add(sum, wasm_f64x2_mul(next, wasm_f64x2_splat(EXP_SERIES[n])));
    before = last;
    last = next;
  }
  return wasm_f64x2_add(sum, wasm_f64x2_mul(of_last, wasm_f64x2_splat(EXP_SERIES[0])));
}

// erf a + r is exact. With u = 2^-53, the rest is under 0.13 |r| and costs 0.7u |r| where r is as great as the result,
// and the table 0.5u or less where the result is near 1.
INLINE v128_t two_erf(v128_t x) {
  const v128_t within = wasm_f64x2_pmin(wasm_f64x2_abs(x), wasm_f64x2_splat((COARSE_NODES - 1.0) / COARSE_STEPS));
  const v128_t rounder = wasm_f64x2_splat(0x1.8p52 / COARSE_STEPS);
  const v128_t counted = wasm_f64x2_add(within, rounder);
  const v128_t a = wasm_f64x2_sub(counted, rounder);
  const v128_t r = wasm_f64x2_sub(within, a);
  const v128_t nodes = wasm_u32x4_min(counted, splat32(COARSE_NODES - 1));
  const uint32_t entries[2] = {wasm_u32x4_extract_lane(nodes, 0) * sizeof *coarse_erf,
                               wasm_u32x4_extract_lane(nodes, 2) * sizeof *coarse_erf};
  const Wide value = gather_pairs(coarse_erf, entries);
  const v128_t steepness = gather_doubles(&coarse_erf->steepness, entries);
  const v128_t slope = wasm_f64x2_add(steepness, wasm_f64x2_splat(1));
  const v128_t rest = wasm_f64x2_mul(wasm_f64x2_add(wasm_f64x2_mul(erf_tail(a, r), slope), steepness), r);
  const DoubleDouble sum = add_ordered((DoubleDouble){value.low, value.high}, (DoubleDouble){r, rest});
  // The rest of a tiny result is subnormal, which some hosts flush to zero.
  const v128_t tiny = wasm_f64x2_mul(within, wasm_f64x2_splat(ERF_SLOPE[0]));
  const v128_t is_tiny = wasm_f64x2_lt(within, wasm_f64x2_splat(0x1p-900));
  return wasm_v128_or(choose(is_tiny, tiny, wasm_f64x2_add(sum.high, sum.low)), double_signs(x));
}

void EXPORT(erf_float64)(size_t count, double *out, const double *x) {
  if (coarse_erf[0].steepness == 0) fill_coarse_erf();
  for (size_t i = 0; i < (count + 1) / 2; i++) store_at(out, i, two_erf(load_at(x, i)));
}

// erf a, and the slope.
static _Alignas(VECTOR_BYTES) double erf_at_nodes[ERF_NODES][2];

static void fill_erf(void) {
  if (erf_at_nodes[0][1] != 0) return;
  for (int n = 0; n < ERF_NODES; n++) {
    erf_at_nodes[n][0] = (double)n / ERF_STEPS;
    erf_float64(1, erf_at_nodes[n], erf_at_nodes[n]);
    erf_at_nodes[n][1] = 1 + steepness_at((double)n / ERF_STEPS);
  }
}

// With |r| <= 2^-9, the slope times a is at most twice the result, and that only at the first node after 0. The next
// term, r^4 (a / 2 - a^3 / 3) times the slope, and the one after it are there under 2^-35.8 of the result. Five
// roundings of the correction are 2^-38.6.
static const double ERF_ERROR = 0x1.5p-36;

INLINE v128_t prepare_erf(Prepared *quad, v128_t x) {
  const v128_t within = wasm_f32x4_pmin(without_signs(x), wasm_f32x4_splat((ERF_NODES - 1.0F) / ERF_STEPS));
  const v128_t r = locate_node(quad, within, 0, ERF_STEPS, ERF_NODES, sizeof *erf_at_nodes);
  const v128_t a = wasm_f32x4_sub(within, r);
  const v128_t third = wasm_f32x4_mul(wasm_f32x4_sub(wasm_f32x4_mul(a, a), wasm_f32x4_splat(0.5F)),
                                      wasm_f32x4_mul(r, wasm_f32x4_splat(2.0F / 3)));
  store(quad->first, r);
  store(quad->second, wasm_f32x4_mul(wasm_f32x4_sub(third, a), wasm_f32x4_mul(r, r)));
  return zeros();
}

INLINE v128_t two_erf_estimates(const uint32_t *entries, v128_t t) {
  const Wide node = gather_pairs(erf_at_nodes, entries);
  return wasm_f64x2_add(wasm_f64x2_mul(node.high, t), node.low);
}

INLINE Wide erf_estimates(const Prepared *quad) {
  const Wide t = corrected(quad);
  return (Wide){two_erf_estimates(quad->entries, t.low), two_erf_estimates(quad->entries + 2, t.high)};
}

static void estimate_erf(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_erf);
  SECOND_PASS(batch, count, out, with_signs(round_both_ends(erf_estimates(quad), ERF_ERROR), quad));
}

static double erf_excess(const Boundary *at) {
  return leading(precise_sum(precise_erf(wasm_f64x2_splat(at->x)), both_exactly(-at->point)));
}

ROUNDED_KERNELS(erf, .fill_table = fill_erf, .estimate = estimate_erf, .excess = erf_excess)
