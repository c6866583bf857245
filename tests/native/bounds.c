// Holds each unrounded estimate against its derived error bound, by MPFR, and prints how much of the bound is used.
#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>

#include "kernels/functions/exp_estimate.h"
#include "kernels/functions/log_estimate.h"
#include "kernels/functions/tanh_estimate.h"
#include "kernels/pow/estimate.h"
#include "kernels/pow/exponent_tables.h"
#include "kernels/pow/half_estimate.h"
#include "kernels/pow/rounding.h"

enum { TRIALS = 60000, PRECISION = 160 };

static double uniform(double low, double high) {
  static uint64_t state = 1;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return low + (high - low) * (double)(state >> 11) * 0x1p-53;
}

// From near 1 to the ends of the normal range.
static float random_base(void) { return (float)exp2(uniform(-126, 126) * exp2(-floor(uniform(0, 26)))); }

// |x^y / estimate|, less 1.
static double shortfall(double estimate, float x, float y) {
  MPFR_DECL_INIT(power, PRECISION);
  MPFR_DECL_INIT(exponent, 24);
  mpfr_set_flt(power, x, MPFR_RNDN);
  mpfr_set_flt(exponent, y, MPFR_RNDN);
  mpfr_pow(power, power, exponent, MPFR_RNDN);
  mpfr_div_d(power, power, estimate, MPFR_RNDN);
  mpfr_sub_ui(power, power, 1, MPFR_RNDN);
  return mpfr_get_d(power, MPFR_RNDN);
}

// Under 1 where the power is between `lower` and its multiple by the spread; 0 in the middle.
static double use_of_spread(double lower, double error, float x, float y) {
  return fabs(2 * shortfall(lower, x, y) / (spread_of(error) - 1) - 1);
}

static double any_exponent_trial(void) {
  const float x = random_base();
  const float y[LANES] = {x == 1 ? 2 : (float)(uniform(-MOST_LOG, MOST_LOG) * exp2(-floor(uniform(0, 12))) / log2f(x))};
  Quad quad;
  locate_logs(&quad, wasm_f32x4_splat(x));
  take_logs(&quad, y);
  const double error = estimate_error(fabsf(*y));
  return use_of_spread(wasm_f64x2_extract_lane(lower_bounds(&quad, lowered_rest(error)).low, 0), error, x, *y);
}

static double one_exponent_trial(void) {
  static ExponentTables tables;
  static float y;
  static int trials;
  if (trials++ % 200 == 0) {
    do {
      y = (float)(uniform(-8, 8) * exp2(-floor(uniform(0, 2)) * uniform(0, 30)) + floor(uniform(0, 3)));
    } while (!suits_tables(y));
    fill_tables(&tables, y);
  }
  const float x[GRANULE] = {(float)exp2(uniform(-20, 20))};
  Entries entries[QUADS_PER_GRANULE];
  const TableUse use = use_of(&tables);
  if (locate_entries(&use, NULL, GRANULE, entries, x) == UNCOVERED) return INFINITY;
  const double lower = wasm_f64x2_extract_lane(table_bounds(&tables, entries, same_quadratics(&tables)).low, 0);
  return use_of_spread(lower, table_error(y), *x, y);
}

static double half_trial(void) {
  const float x = random_base();
  const float y = x == 1 ? 2 : (float)(uniform(-135, 128) * exp2(-floor(uniform(0, 12))) / log2f(x));
  const v128_t logs = half_logs(wasm_f32x4_splat(x), wasm_f32x4_splat(y));
  const double estimate =
      ldexp(wasm_f32x4_extract_lane(significands(logs), 0), (int)floorf(wasm_f32x4_extract_lane(logs, 0)));
  return fabs(shortfall(estimate, x, y)) / wasm_f32x4_extract_lane(half_error(logs, COMPUTED_LOG_ERROR), 0);
}

static double precise_trial(void) {
  const double x = random_base() * (1 + uniform(0, 0x1p-23));
  const int dropped = uniform(0, 1) < 0.5 ? 53 - 25 : 53 - 51;
  const double shortened = double_of_bits(bits_of_double(x) >> dropped << dropped);
  if (shortened == 1) return 0;
  const DoubleDouble log = precise_log2(wasm_f64x2_splat(shortened));
  MPFR_DECL_INIT(exact, PRECISION);
  mpfr_set_d(exact, shortened, MPFR_RNDN);
  mpfr_log2(exact, exact, MPFR_RNDN);
  mpfr_sub_d(exact, exact, wasm_f64x2_extract_lane(log.high, 0), MPFR_RNDN);
  mpfr_sub_d(exact, exact, wasm_f64x2_extract_lane(log.low, 0), MPFR_RNDN);
  return fabs(mpfr_get_d(exact, MPFR_RNDN) / wasm_f64x2_extract_lane(log.high, 0)) / 0x1p-96;
}

typedef int Exact(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

static int exact_sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  mpfr_neg(result, x, rounding);
  mpfr_exp(result, result, rounding);
  mpfr_add_ui(result, result, 1, rounding);
  return mpfr_ui_div(result, 1, result, rounding);
}

static Exact *const EXACT[] = {
    [EXP] = mpfr_exp,          [EXP2] = mpfr_exp2, [TANH] = mpfr_tanh,   [LOG] = mpfr_log,
    [SIGMOID] = exact_sigmoid, [LOG2] = mpfr_log2, [LOG10] = mpfr_log10, [LOG1P] = mpfr_log1p};

// The result over its estimate, less 1.
static double function_shortfall(Function function, float x, double estimate) {
  MPFR_DECL_INIT(result, PRECISION);
  mpfr_set_flt(result, x, MPFR_RNDN);
  EXACT[function](result, result, MPFR_RNDN);
  if (mpfr_cmp_d(result, estimate) == 0) return 0;
  mpfr_div_d(result, result, estimate, MPFR_RNDN);
  mpfr_sub_ui(result, result, 1, MPFR_RNDN);
  return mpfr_get_d(result, MPFR_RNDN);
}

static float random_up_to(double most) { return (float)(uniform(-most, most) * exp2(-floor(pow(uniform(0, 3), 3)))); }
static double first_double(Wide lanes) { return wasm_f64x2_extract_lane(lanes.low, 0); }

static double exp_trial(void) {
  const Function function = uniform(0, 1) < 0.5 ? EXP : EXP2;
  const float x = random_up_to(normal_reach(function));
  Prepared quad;
  prepare_powers(function, &quad, wasm_f32x4_splat(x));
  const PowerBound bound = power_bound(&quad);
  const double lower = (double)wasm_f32x4_extract_lane(bound.power, 0) + wasm_f32x4_extract_lane(bound.rest, 0);
  const int binade = (int32_t)quad.second[0] >> FRACTION_BITS;
  return fabs(function_shortfall(function, x, ldexp(lower, binade)) / EXP_ERROR - 1);
}

static double log_trial(void) {
  const Function function = (Function)(LOG + (int)uniform(0, 3));
  const float x = random_base();
  Prepared quad;
  prepare_logs(&quad, wasm_f32x4_splat(x));
  const double estimate = first_double(log_estimates(&quad, wasm_f64x2_splat(factor_of(function))));
  return fabs(function_shortfall(function, x, estimate)) / LOG_ERROR;
}

static double log1p_trial(void) {
  const float x = uniform(0, 1) < 0.5 ? random_base() : random_up_to(0.9999);
  Prepared quad = {.x = {x}};
  prepare_log1p(&quad, load(quad.x));
  const double estimate = first_double(log1p_estimates(&quad, wasm_f64x2_splat(factor_of(LOG1P))));
  return fabs(function_shortfall(LOG1P, x, estimate)) / LOG_ERROR;
}

static double tanh_trial(void) {
  const float x = fabsf(random_up_to(9));
  Prepared quad;
  prepare_tanh(&quad, wasm_f32x4_splat(x));
  return fabs(function_shortfall(TANH, x, first_double(tanh_estimates(&quad)))) / TANH_ERROR;
}

static double sigmoid_trial(void) {
  const float x = fminf(random_up_to(-SIGMOID_START), 22);
  Prepared quad;
  prepare_sigmoid(&quad, wasm_f32x4_splat(x));
  const double shortfall = function_shortfall(SIGMOID, x, first_double(sigmoid_bounds(&quad)));
  return fabs(2 * shortfall / (SIGMOID_SPREAD - 1) - 1);
}

static void check(const char *name, double (*trial)(void)) {
  double most = 0;
  for (int i = 0; i < TRIALS; i++) {
    const double use = trial();
    if (!(use < 1)) {
      printf("%s: trial %d is at %g times its bound\n", name, i, use);
      exit(EXIT_FAILURE);
    }
    most = fmax(most, use);
  }
  printf("%s: %d trials use up to %.0f%% of the bound\n", name, TRIALS, 100 * most);
}

int main(void) {
  fill_estimator();
  check("float32, any exponent", any_exponent_trial);
  check("float32, one exponent", one_exponent_trial);
  check("halves", half_trial);
  check("precise logarithm", precise_trial);

  fill_powers();
  fill_sides();
  fill_tanh();
  fill_sigmoid();
  check("exp and exp2", exp_trial);
  check("log, log2 and log10", log_trial);
  check("log1p", log1p_trial);
  check("tanh", tanh_trial);
  check("sigmoid", sigmoid_trial);
}
