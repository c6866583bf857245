// Holds the functions' unrounded estimates, their reduction and their last resort against the derived error bounds.
#include <mpfr.h>

// NOLINTBEGIN(bugprone-suspicious-include): the estimates are static.
#include "kernels/functions/erf.c"
#include "kernels/functions/expm1.c"
#include "kernels/functions/shared/angles.c"
#include "kernels/functions/shared/half_turns.c"
#include "kernels/functions/shared/logs.c"
#include "kernels/functions/shared/powers.c"
#include "kernels/functions/sigmoid.c"
#include "kernels/functions/tanh.c"
// NOLINTEND(bugprone-suspicious-include)
#include "trials.h"

typedef int Exact(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

static int exact_sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  mpfr_neg(result, x, rounding);
  mpfr_exp(result, result, rounding);
  mpfr_add_ui(result, result, 1, rounding);
  return mpfr_ui_div(result, 1, result, rounding);
}

// The result over its estimate, less 1.
static double shortfall(Exact *exact, float x, double estimate) {
  MPFR_DECL_INIT(result, PRECISION);
  mpfr_set_flt(result, x, MPFR_RNDN);
  exact(result, result, MPFR_RNDN);
  if (mpfr_cmp_d(result, estimate) == 0) return 0;
  mpfr_div_d(result, result, estimate, MPFR_RNDN);
  mpfr_sub_ui(result, result, 1, MPFR_RNDN);
  return mpfr_get_d(result, MPFR_RNDN);
}

static float random_up_to(double most) { return (float)(uniform(-most, most) * exp2(-floor(pow(uniform(0, 3), 3)))); }
static double first_double(Wide lanes) { return wasm_f64x2_extract_lane(lanes.low, 0); }

// Both passes, up to the rounding.
static double estimated(v128_t (*prepare)(Prepared *, v128_t), Wide (*estimates)(const Prepared *), float x) {
  Prepared quad = {.x = {x, x, x, x}};
  prepare(&quad, load(quad.x));
  return first_double(estimates(&quad));
}

#define ERROR_OF(exact, prepare, estimates, x) fabs(shortfall(exact, x, estimated(prepare, estimates, x)))

static double exp_trial(void) {
  const bool is_natural = uniform(0, 1) < 0.5;
  const float x = random_up_to(normal_reach(is_natural));
  Prepared quad;
  prepare_powers(is_natural, &quad, wasm_f32x4_splat(x));
  const PowerBound bound = power_bound(&quad);
  const double lower = (double)wasm_f32x4_extract_lane(bound.power, 0) + wasm_f32x4_extract_lane(bound.rest, 0);
  const int binade = (int32_t)quad.second[0] >> FRACTION_BITS;
  return fabs(shortfall(is_natural ? mpfr_exp : mpfr_exp2, x, ldexp(lower, binade)) / EXP_ERROR - 1);
}

static double log_trial(void) {
  Exact *const exact[] = {mpfr_log, mpfr_log2, mpfr_log10};
  const double factors[] = {SPLIT_LN2[0] + SPLIT_LN2[1], 1, SPLIT_LOG10_2[0] + SPLIT_LOG10_2[1]};
  const int base = (int)uniform(0, 3);
  const float x = random_base();
  Prepared quad;
  prepare_logs(&quad, wasm_f32x4_splat(x));
  return fabs(shortfall(exact[base], x, first_double(log_estimates(&quad, wasm_f64x2_splat(factors[base]))))) /
         LOG_ERROR;
}

static double log1p_trial(void) {
  const float x = uniform(0, 1) < 0.5 ? random_base() : random_up_to(0.9999);
  Prepared quad = {.x = {x}};
  prepare_log1p(&quad, load(quad.x));
  const double estimate = first_double(log1p_estimates(&quad, wasm_f64x2_splat(SPLIT_LN2[0] + SPLIT_LN2[1])));
  return fabs(shortfall(mpfr_log1p, x, estimate)) / LOG_ERROR;
}

static double expm1_trial(void) {
  const float x = random_up_to(88);
  return ERROR_OF(mpfr_expm1, prepare_expm1, expm1_estimates, x) / EXPM1_ERROR;
}

static double tanh_trial(void) {
  const float x = fabsf(random_up_to(9));
  return ERROR_OF(mpfr_tanh, prepare_tanh, tanh_estimates, x) / TANH_ERROR;
}

static double sigmoid_trial(void) {
  const float x = random_up_to(-LEAST_NORMAL_SIGMOID);
  return ERROR_OF(exact_sigmoid, prepare_sigmoid, sigmoid_estimates, x) / SIGMOID_ERROR;
}

static double erf_trial(void) {
  const float x = fabsf(random_up_to(4));
  return ERROR_OF(mpfr_erf, prepare_erf, erf_estimates, x) / ERF_ERROR;
}

static double arc_trial(void) {
  const float size = fabsf(random_up_to(1));
  const float x = uniform(0, 1) < 0.5 ? size : 1 - size;
  if (uniform(0, 1) < 0.5) return ERROR_OF(mpfr_asin, prepare_asin, arc_estimates, x) / ASIN_ERROR;
  const float with_sign = uniform(0, 1) < 0.5 ? x : -x;
  return ERROR_OF(mpfr_acos, prepare_acos, arc_estimates, with_sign) / ASIN_ERROR;
}

// The C library's doubles are good enough for this and the next.
static double angle_trial(void) {
  const float y = fabsf(random_up_to(4));
  const float x = random_up_to(4);
  Prepared quad = {.x = {y}};
  prepare_point(&quad, load(quad.x), wasm_f32x4_splat(x));
  return fabs(first_double(angle_estimates(&quad)) / atan2((double)y, (double)x) - 1) / ATAN_ERROR;
}

// The most of their bounds that sin, cos or tan uses, by either reduction.
static double circular_use(float x, bool is_far, bool is_tangent, double phase) {
  const double scale = is_tangent ? 2 : 1;
  const Turns turns =
      is_far ? any_turns((const float[]){x, x}, scale, phase) : near_turns(wasm_f64x2_splat(x), scale, phase);
  Prepared quad;
  store_turns(&quad, turns, turns);
  const double size = first_double(is_tangent ? tangent_estimates(&quad) : sine_estimates(&quad));
  const double exact = (is_tangent ? tan : phase == 0 ? sin : cos)(x);
  return fabs((quad.entries[0] ? -size : size) / exact - 1) / (is_tangent ? TANGENT_ERROR : SINE_ERROR);
}

static float random_angle(bool is_far) { return is_far ? (float)exp2(uniform(-10, 127)) : random_up_to(NEAR_TURNS); }

// Successive trials share out every multiple of pi / 2 that the short reduction meets.
static double use_beside_multiples(int first, bool is_tangent) {
  double most = 0;
  for (int n = first; n * M_PI_2 < NEAR_TURNS; n += TRIALS) {
    const float x = (float)(n * M_PI_2);
    most = fmax(most, circular_use(x, false, is_tangent, is_tangent ? 0 : n % 2 * 0.5));
  }
  return most;
}

static double sine_trial(void) {
  static int trials;
  const bool is_far = uniform(0, 1) < 0.5;
  const float x = random_angle(is_far);
  return fmax(fmax(circular_use(x, is_far, false, 0), circular_use(x, is_far, false, 0.5)),
              use_beside_multiples(++trials, false));
}

static double tangent_trial(void) {
  static int trials;
  const bool is_far = uniform(0, 1) < 0.5;
  return fmax(circular_use(random_angle(is_far), is_far, true, 0), use_beside_multiples(++trials, true));
}

static double sine_excess_trial(void) {
  const float angle = random_angle(uniform(0, 1) < 0.5);
  MPFR_DECL_INIT(sine, PRECISION);
  MPFR_DECL_INIT(cosine, PRECISION);
  mpfr_set_flt(cosine, angle, MPFR_RNDN);
  mpfr_sin_cos(sine, cosine, cosine, MPFR_RNDN);
  // Terms that cancel, as they do at a boundary.
  const double a = mpfr_get_d(cosine, MPFR_RNDN);
  const double b = -mpfr_get_d(sine, MPFR_RNDN);
  mpfr_mul_d(sine, sine, a, MPFR_RNDN);
  mpfr_mul_d(cosine, cosine, b, MPFR_RNDN);
  mpfr_add(sine, sine, cosine, MPFR_RNDN);
  return fabs((mpfr_get_d(sine, MPFR_RNDN) - sine_excess(angle, a, b, 0)) / (a * b)) / 0x1p-97;
}

static double precise_erf_trial(void) {
  const float x = random_up_to(4);
  const DoubleDouble got = precise_erf(wasm_f64x2_splat(x));
  MPFR_DECL_INIT(exact, PRECISION);
  mpfr_set_flt(exact, x, MPFR_RNDN);
  mpfr_erf(exact, exact, MPFR_RNDN);
  mpfr_sub_d(exact, exact, leading(got), MPFR_RNDN);
  mpfr_sub_d(exact, exact, wasm_f64x2_extract_lane(got.low, 0), MPFR_RNDN);
  return fabs(mpfr_get_d(exact, MPFR_RNDN) / leading(got)) / 0x1p-84;
}

static void estimate_log2(Batch *batch, size_t count, float *out, const float *x) {
  estimate_logs(batch, count, out, x, 1);
}

// A fast path that retried everything would still be right, so this shows that it does not.
static void check_retries(const char *name, void (*estimate)(Batch *, size_t, float *, const float *), double low,
                          double high) {
  enum { BATCHES = 4096, FEWEST_PER_RETRY = 200 };
  float x[2][BATCH];
  Batch batch = {.y = x[1]};
  int doubts = 0;
  for (int n = 0; n < BATCHES; n++) {
    for (int i = 0; i < 2 * BATCH; i++) x[i / BATCH][i % BATCH] = (float)uniform(low, high);
    estimate(&batch, BATCH, x[0], x[0]);
    for (int i = 0; i < BATCH / QUAD; i++) doubts += __builtin_popcount(batch.doubts.of_quad[i]);
  }
  printf("%s, from %g to %g: 1 in %.0f is retried\n", name, low, high, (double)BATCHES * BATCH / doubts);
  if (doubts > BATCHES * BATCH / FEWEST_PER_RETRY) exit(EXIT_FAILURE);
}

int main(void) {
  fill_powers();
  fill_sides();
  fill_tanh();
  fill_exp_nodes();
  fill_erf();
  fill_angles();
  fill_far_turns();
  check("exp and exp2", exp_trial);
  check("expm1", expm1_trial);
  check("log, log2 and log10", log_trial);
  check("log1p", log1p_trial);
  check("tanh", tanh_trial);
  check("sigmoid", sigmoid_trial);
  check("erf", erf_trial);
  check("asin and acos", arc_trial);
  check("atan and atan2", angle_trial);
  check("sin and cos", sine_trial);
  check("tan", tangent_trial);
  check("the last resort of the angles", sine_excess_trial);
  check("the last resort of erf", precise_erf_trial);

  check_retries("exp", estimate_exp, -10, 10);
  check_retries("expm1", estimate_expm1, -2, 2);
  check_retries("log2", estimate_log2, 0.001, 100);
  check_retries("tanh", estimate_tanh, -4, 4);
  check_retries("sigmoid", estimate_sigmoid, -8, 8);
  check_retries("erf", estimate_erf, -3, 3);
  check_retries("asin", estimate_asin, -1, 1);
  check_retries("atan2", estimate_atan2, -10, 10);
  check_retries("sin", estimate_sin, -10, 10);
  check_retries("sin", estimate_sin, -1e6, 1e6);
  check_retries("tan", estimate_tan, -10, 10);
}
