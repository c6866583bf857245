// float32 pow with an exponent for each element: estimate, test the rounding, and settle the 1 in 2,000 left in doubt.
#include "estimate.h"
#include "rounding.h"
#include "special.h"

// `bases` and `y` are as take_logs wants them, and |y| is at most `most_y`.
static void round_powers(size_t count, float *out, const float *x, const float *bases, const float *y, float most_y) {
  if (estimator.of_fraction[0] == 0) fill_estimator();
  take_logs(count, bases, y);

  const double error = estimate_error(most_y);
  const v128_t rest = lowered_rest(error);
  const v128_t spread = wasm_f64x2_splat(spread_of(error));
  static Doubt doubts[CHUNK / LANES];
  Doubt *end = doubts;
  for (size_t i = 0; i < count; i += LANES) {
    end = round_or_doubt(end, out, i, (Wide){lower_bounds(i, rest), lower_bounds(i + 2, rest)}, spread);
  }
  settle_doubts(doubts, end, out, x, y);
}

// Extreme elements are estimated with an exponent of 0, and replaced afterwards.
static void unusual_powers(size_t count, float *out, const float *x, const float *y, bool has_negatives) {
  static float bases[CHUNK];
  static float exponents[CHUNK];
  static uint32_t extremes[CHUNK];
  v128_t most_y = zeros();
  v128_t any_extreme = zeros();
  for (size_t i = 0; i < count; i += LANES) {
    const v128_t magnitude = wasm_f32x4_abs(load(x + i));
    const v128_t extreme = is_extreme(magnitude, load(y + i));
    const v128_t exponent = wasm_v128_andnot(load(y + i), extreme);
    store(bases + i, normalized(magnitude));
    store(exponents + i, exponent);
    store(extremes + i, extreme);
    most_y = wasm_u32x4_max(most_y, wasm_f32x4_abs(exponent));
    any_extreme = wasm_v128_or(any_extreme, extreme);
  }
  round_powers(count, out, x, bases, exponents, float_of_bits(largest_lane(most_y)));
  if (wasm_v128_any_true(any_extreme)) {
    for (size_t i = 0; i < count; i += LANES) {
      const v128_t power = extreme_power(wasm_f32x4_abs(load(x + i)), load(y + i));
      store(out + i, choose(load(extremes + i), power, load(out + i)));
    }
  }
  if (has_negatives) {
    for (size_t i = 0; i < count; i += LANES) store(out + i, signed_power(load(out + i), load(x + i), load(y + i)));
  }
}

void any_powers(size_t count, float *out, const float *x, const float *y) {
  v128_t lowest = splat32(ONE);
  v128_t highest = splat32(ONE);
  v128_t exponents = zeros();
  for (size_t i = 0; i < count; i += LANES) {
    lowest = wasm_u32x4_min(lowest, load(x + i));
    highest = wasm_u32x4_max(highest, load(x + i));
    exponents = wasm_u32x4_max(exponents, wasm_f32x4_abs(load(y + i)));
  }
  const uint32_t least_x = ~largest_lane(wasm_v128_not(lowest));
  const uint32_t most_x = largest_lane(highest);
  const float most_y = float_of_bits(largest_lane(exponents));
  const uint32_t distance = most_x - ONE > ONE - least_x ? most_x - ONE : ONE - least_x;
  const float most_log = (float)distance * LOG2_PER_BIT + 1;
  if (least_x >= SMALLEST_NORMAL && most_x < FLOAT32_INFINITY && most_y * most_log < MOST_LOG) {
    round_powers(count, out, x, x, y, most_y);
  } else {
    unusual_powers(count, out, x, y, most_x > INT32_MAX);
  }
}
