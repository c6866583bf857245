// 1 / (1 + e^-x).
//
//   float32   E / (E + e^-r), where E = e^a is from a table and |r| <= 2^-6, within 2^-35.2. e^-r is 1 - r plus a
//             correction so small that float32 serves for it; the rest is float64.
//   float64   From exp, within 2.6 ULP.
//   hardest   -0x1p-24, whose float32 result is 2^-76.6 from a tie.
#include "math/excess.h"
#include "math/exponential.h"
#include "shared/nodes.h"

// sigmoid x is 1 / (1 + p) or p / (1 + p), with p = e^-|x|. With u = 2^-53, p costs 1.04u and the sum u, so with the
// quotient's rounding it is within 2.6 ULP.
INLINE v128_t two_sigmoid(v128_t x) {
  const v128_t one = wasm_f64x2_splat(1);
  const v128_t t = clamp_doubles(wasm_f64x2_neg(wasm_f64x2_abs(x)), -1100, 1100);
  const v128_t power = power_of(natural_exponent(t, t));
  return wasm_f64x2_div(choose(wasm_f64x2_lt(x, zeros()), power, one), wasm_f64x2_add(one, power));
}

FLOAT64_KERNEL(sigmoid, two_sigmoid)

// The correction is under 2^-12.99, and costs 3.03 roundings of itself. The denominator is over 0.98.
#define SIGMOID_ERROR (1.02 * (SIGMOID_FIT_ERROR + 0x1.88p-36))

// Results are normal above the first, and 0 under the second.
static const float LEAST_NORMAL_SIGMOID = -87.3F;
static const float LEAST_SIGMOID = -104;

INLINE v128_t prepare_sigmoid(Prepared *quad, v128_t x) {
  const v128_t r = locate_node(quad, x, EXP_START, EXP_STEPS, EXP_NODES, sizeof *exp_at_nodes);
  v128_t factor = wasm_f32x4_splat(SIGMOID_TERMS[2]);
  UNROLLED
  for (int n = 1; n >= 0; n--) factor = wasm_f32x4_add(wasm_f32x4_mul(factor, r), wasm_f32x4_splat(SIGMOID_TERMS[n]));
  store(quad->first, r);
  store(quad->second, wasm_f32x4_mul(wasm_f32x4_mul(r, r), factor));
  return x;
}

INLINE v128_t two_sigmoid_estimates(const uint32_t *entries, v128_t r, v128_t correction) {
  const v128_t node = gather_doubles(exp_at_nodes, entries);
  return wasm_f64x2_div(node, wasm_f64x2_add(wasm_f64x2_add(node, wasm_f64x2_splat(1)), wasm_f64x2_sub(correction, r)));
}

INLINE Wide sigmoid_estimates(const Prepared *quad) {
  const Wide r = promote_stored(quad->first);
  const Wide correction = promote_stored(quad->second);
  return (Wide){two_sigmoid_estimates(quad->entries, r.low, correction.low),
                two_sigmoid_estimates(quad->entries + 2, r.high, correction.high)};
}

// Makes 0 of the results that are not normal, and leaves those that may be subnormal in doubt.
INLINE void mend_sigmoid(Batch *batch, size_t count, float *out) {
  uint8_t *doubts = batch->doubts.of_quad;
  for (const Prepared *quad = batch->quads; quad != batch->quads + count / QUAD; quad++, doubts++, out += QUAD) {
    const v128_t is_low = wasm_f32x4_lt(load(quad->x), wasm_f32x4_splat(LEAST_NORMAL_SIGMOID));
    store(out, wasm_v128_andnot(load(out), is_low));
    *doubts = (*doubts | wasm_i32x4_bitmask(is_low)) &
              wasm_i32x4_bitmask(wasm_f32x4_gt(load(quad->x), wasm_f32x4_splat(LEAST_SIGMOID)));
  }
}

static void estimate_sigmoid(Batch *batch, size_t count, float *out, const float *x) {
  const v128_t most = first_pass(batch, count, x, prepare_sigmoid);
  SECOND_PASS(batch, count, out, round_estimates(sigmoid_estimates(quad), SIGMOID_ERROR));
  if (wasm_v128_any_true(wasm_u32x4_gt(most, wasm_f32x4_splat(LEAST_NORMAL_SIGMOID)))) mend_sigmoid(batch, count, out);
}

static double sigmoid_excess(const Boundary *at) { return logarithm_excess(at->x, LOG2_E, at->point, 0, 1); }

ROUNDED_KERNELS(sigmoid, .fill_table = fill_exp_nodes, .estimate = estimate_sigmoid, .excess = sigmoid_excess)
