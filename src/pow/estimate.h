// 2^(y log2 x) in float64, two lanes at a time, to about 2^-37.
#pragma once

#include <math.h>

#include "bits.h"
#include "chunk.h"
#include "constants.h"
#include "precise.h"

enum {
  LOG_STEPS = 1 << LOG_INDEX_BITS,
  EXP_STEPS = 1 << EXP_INDEX_BITS,
  REST_BITS = FRACTION_BITS - LOG_INDEX_BITS,
  // |y log2 x| must not pass this, so that the estimate is a normal double.
  MOST_LOG = 1000,
};

static struct {
  // For each step c = 1 + i / LOG_STEPS: LOG_SCALE / (2^23 c), and log2 c + LOG_C.
  _Alignas(VECTOR_BYTES) double of_step[LOG_STEPS][2];
  // The bits of EXP_SCALE 2^(j / EXP_STEPS), less what j adds when the whole count of steps is shifted into place.
  uint64_t of_fraction[EXP_STEPS];
  // Between the passes, for each element: where its table entry is, and y log2 x.
  uint32_t entries[CHUNK];
  _Alignas(VECTOR_BYTES) double logs[CHUNK];
} estimator;

// Computing the tables takes less time than downloading them would.
static void fill_estimator(void) {
  for (int i = 0; i < LOG_STEPS; i++) {
    const double step = 1 + (double)i / LOG_STEPS;
    const DoubleDouble log = precise_log2(wasm_f64x2_splat(step));
    estimator.of_step[i][0] = LOG_SCALE / (step * SMALLEST_NORMAL);
    estimator.of_step[i][1] = wasm_f64x2_extract_lane(log.high, 0) + (wasm_f64x2_extract_lane(log.low, 0) + LOG_C);
  }
  for (uint32_t j = 0; j < EXP_STEPS; j++) {
    const double scale = EXP_SCALE * pow(2, (double)j / EXP_STEPS);
    estimator.of_fraction[j] = bits_of_double(scale) - ((uint64_t)j << (52 - EXP_INDEX_BITS));
  }
}

// The relative error of the estimate, where u = 2^-53 and Y bounds |y|:
//
//   log2 x, absolute     LOG_FIT_ERROR; u/2 for the table; under u/50 for v and the cubic, whose value is under 2^-9
//   y log2 x, absolute   Y times that; two sums and a product, 3u MOST_LOG < 2^-41.4
//   the power            ln 2 < 0.7 times that; EXP_FIT_ERROR; under 10u for the table and four roundings
INLINE double estimate_error(double most_y) { return EXP_FIT_ERROR + 0x1p-41 + 0.7 * (LOG_FIT_ERROR + 0x1p-53) * most_y; }

INLINE v128_t entry_at(const void *table, size_t i) { return load((const char *)table + estimator.entries[i]); }

// x = 2^k (c + rest / 2^23), so log2 x = k + log2 c + log2(1 + rest / (2^23 c)).
INLINE v128_t log_of_power(size_t i, v128_t k, v128_t rest, const float *y) {
  const v128_t first = entry_at(estimator.of_step, i);
  const v128_t second = entry_at(estimator.of_step, i + 1);
  const v128_t v = wasm_f64x2_mul(wasm_f64x2_convert_low_i32x4(rest), low_halves(first, second));
  const v128_t of_step = wasm_f64x2_add(wasm_f64x2_convert_low_i32x4(k), high_halves(first, second));
  const v128_t quadratic =
      wasm_f64x2_add(wasm_f64x2_mul(wasm_f64x2_add(v, wasm_f64x2_splat(LOG_A)), v), wasm_f64x2_splat(LOG_B));
  const v128_t log = wasm_f64x2_add(wasm_f64x2_mul(quadratic, v), of_step);
  return wasm_f64x2_mul(log, wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(y + i)));
}

// `x` holds the bits of positive floats, whose exponent field may go on below 1, as a signed number.
INLINE void take_logs(size_t count, const float *x, const float *y) {
  for (size_t i = 0; i < count; i += LANES) {
    const v128_t entries = wasm_u32x4_shr(load(x + i), REST_BITS - 4);
    store(estimator.entries + i, wasm_v128_and(entries, splat32((LOG_STEPS - 1) << 4)));
  }
  for (size_t i = 0; i < count; i += LANES) {
    const v128_t bits = load(x + i);
    const v128_t k = wasm_i32x4_shr(wasm_i32x4_sub(bits, splat32(ONE)), FRACTION_BITS);
    const v128_t rest = wasm_v128_and(bits, splat32((1 << REST_BITS) - 1));
    store(estimator.logs + i, log_of_power(i, k, rest, y));
    store(estimator.logs + i + 2, log_of_power(i + 2, high_halves(k, k), high_halves(rest, rest), y));
  }
}

// Adding this rounds a logarithm to a whole number of steps, which the low bits of the sum then count.
static const double TO_STEPS = 0x1.8p52 / EXP_STEPS;

// What `lower_bounds` takes so that its results are the estimates times 1 - error, or a little less.
INLINE v128_t lowered_rest(double error) { return wasm_f64x2_splat(EXP_REST - 1.001 * error / EXP_SCALE); }

// Of the powers i and i + 1.
INLINE v128_t lower_bounds(size_t i, v128_t rest) {
  const v128_t log = load(estimator.logs + i);
  const v128_t steps = wasm_f64x2_add(log, wasm_f64x2_splat(TO_STEPS));
  const v128_t shifted = wasm_f64x2_sub(log, wasm_f64x2_sub(steps, wasm_f64x2_splat(TO_STEPS + EXP_SHIFT)));
  v128_t scale = wasm_v128_load64_zero(estimator.of_fraction + (wasm_i32x4_extract_lane(steps, 0) & (EXP_STEPS - 1)));
  scale = wasm_v128_load64_lane(estimator.of_fraction + (wasm_i32x4_extract_lane(steps, 2) & (EXP_STEPS - 1)), scale, 1);
  scale = wasm_i64x2_add(scale, wasm_i64x2_shl(steps, 52 - EXP_INDEX_BITS));
  return wasm_f64x2_mul(scale, wasm_f64x2_add(wasm_f64x2_mul(shifted, shifted), rest));
}
