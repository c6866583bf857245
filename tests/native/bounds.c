// Holds each unrounded estimate against its derived error bound, by MPFR, and prints how much of the bound is used.
#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>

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
  take_logs(&quad, wasm_f32x4_splat(x), y);
  const double error = estimate_error(fabsf(*y));
  return use_of_spread(wasm_f64x2_extract_lane(lower_bounds(&quad, lowered_rest(error)).low, 0), error, x, *y);
}

static double one_exponent_trial(void) {
  static float y;
  static int trials;
  if (trials++ % 200 == 0) {
    do {
      y = (float)(uniform(-8, 8) * exp2(-floor(uniform(0, 2)) * uniform(0, 30)) + floor(uniform(0, 3)));
    } while (!suits_tables(y));
    fill_tables(y);
  }
  const float x[GRANULE] = {(float)exp2(uniform(-20, 20))};
  Entries entries[QUADS_PER_GRANULE];
  if (!locate_entries(GRANULE, entries, x)) return INFINITY;
  const double lower = wasm_f64x2_extract_lane(table_bounds(entries, load(x), load_quadratic()).low, 0);
  return use_of_spread(lower, table_error(y), *x, y);
}

static double half_trial(void) {
  const float x = random_base();
  const float y = x == 1 ? 2 : (float)(uniform(-135, 128) * exp2(-floor(uniform(0, 12))) / log2f(x));
  const v128_t logs = half_logs(wasm_f32x4_splat(x), wasm_f32x4_splat(y));
  const double estimate =
      ldexp(wasm_f32x4_extract_lane(significands(logs), 0), (int)floorf(wasm_f32x4_extract_lane(logs, 0)));
  return fabs(shortfall(estimate, x, y)) / wasm_f32x4_extract_lane(half_error(logs), 0);
}

static double precise_trial(void) {
  const double x = random_base() * (1 + 0x1p-24 * floor(uniform(0, 2)));
  const double shortened = double_of_bits(bits_of_double(x) >> 28 << 28);
  if (shortened == 1) return 0;
  const DoubleDouble log = precise_log2(wasm_f64x2_splat(shortened));
  MPFR_DECL_INIT(exact, PRECISION);
  mpfr_set_d(exact, shortened, MPFR_RNDN);
  mpfr_log2(exact, exact, MPFR_RNDN);
  mpfr_sub_d(exact, exact, wasm_f64x2_extract_lane(log.high, 0), MPFR_RNDN);
  mpfr_sub_d(exact, exact, wasm_f64x2_extract_lane(log.low, 0), MPFR_RNDN);
  return fabs(mpfr_get_d(exact, MPFR_RNDN) / wasm_f64x2_extract_lane(log.high, 0)) / 0x1p-96;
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
}
