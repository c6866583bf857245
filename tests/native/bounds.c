// Holds each unrounded estimate of a power against its derived error bound, by MPFR, and prints how much of the bound
// is used.
#include <mpfr.h>

#include "kernels/pow/estimate.h"
#include "kernels/pow/exponent_tables.h"
#include "kernels/pow/half_estimate.h"
#include "kernels/pow/rounding.h"
#include "kernels/pow/window.h"
#include "trials.h"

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

// Under 1 where the power is between its two bounds; 0 in the middle.
static double window_trial(void) {
  static Window window;
  static int trials;
  float *y = &window.tables.exponent;
  if (trials++ % 500 == 0) {
    do {
      *y = (float)(uniform(-3.2, 3.2) * exp2(-floor(uniform(0, 2)) * uniform(0, 20)));
    } while (!suits_window(*y));
    fill_tables(&window.tables, *y);
    fill_window(&window, *y);
  }
  // At any distance from the middle of a step.
  const uint32_t half = 1 << (WINDOW_REST_BITS - 1);
  const uint32_t middle = ((uint32_t)uniform(WINDOW_START, WINDOW_END) & -(2 * half)) | half;
  const uint32_t distance = (uint32_t)exp2(uniform(0, WINDOW_REST_BITS - 1));
  const float x[GRANULE] = {float_of_bits(uniform(0, 1) < 0.5 ? middle + distance : middle - distance)};
  WindowQuad quads[QUADS_PER_GRANULE];
  locate_in_window(&window, GRANULE, quads, x);
  const WindowBounds bounds = window_bounds(&window, quads, window.tables.window_margin);
  const double power = wasm_f32x4_extract_lane(bounds.power, 0);
  const double one = wasm_f32x4_extract_lane(bounds.one, 0);
  const double other = wasm_f32x4_extract_lane(bounds.other, 0);
  const double growth = shortfall(power, *x, *y) * power;
  return isnan(one) || growth == one || growth == other ? 0 : fabs((2 * growth - one - other) / (one - other));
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

int main(void) {
  fill_estimator();
  check("float32, any exponent", any_exponent_trial);
  check("float32, one exponent", one_exponent_trial);
  check("float32, one exponent, in its window", window_trial);
  check("halves", half_trial);
  check("precise logarithm", precise_trial);
}
