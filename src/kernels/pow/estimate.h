// 2^(y log2 x) in float64, two lanes at a time, to about 2^-37.
#pragma once

#include <math.h>

#include "chunk.h"
#include "math/constants.h"
#include "math/precise_log2.h"
#include "simd/bits.h"
#include "simd/gather.h"

enum {
  LOG_STEPS = 1 << LOG_INDEX_BITS,
  EXP_STEPS = 1 << EXP_INDEX_BITS,
  REST_BITS = FRACTION_BITS - LOG_INDEX_BITS,
  // |y log2 x| must not pass this, so that the estimate is a normal double.
  MOST_LOG = 1000,
};

static struct {
  // For each step c = 1 + i / LOG_STEPS: LOG_SCALE / (2^23 c), and log2 c + LOG_C less the exponent field's bias.
  _Alignas(VECTOR_BYTES) double of_step[LOG_STEPS][2];
  // The bits of EXP_SCALE 2^(j / EXP_STEPS), less what j adds when the whole count of steps is shifted into place.
  uint64_t of_fraction[EXP_STEPS];
} estimator;

// Computing the tables takes less time than downloading them would.
static void fill_estimator(void) {
  for (int i = 0; i < LOG_STEPS; i++) {
    const double step = 1 + (double)i / LOG_STEPS;
    const DoubleDouble log = precise_log2(wasm_f64x2_splat(step));
    estimator.of_step[i][0] = LOG_SCALE / (step * SMALLEST_NORMAL);
    estimator.of_step[i][1] = (wasm_f64x2_extract_lane(log.high, 0) + LOG_C) - bias(FLOAT32);
  }
  for (uint32_t j = 0; j < EXP_STEPS; j++) {
    const double scale = EXP_SCALE * pow(2, (double)j / EXP_STEPS);
    estimator.of_fraction[j] = bits_of_double(scale) - ((uint64_t)j << (52 - EXP_INDEX_BITS));
  }
}

// The relative error of the estimate, where u = 2^-53 and Y bounds |y|:
//
//   log2 x, absolute     LOG_FIT_ERROR; 66u for the table, which is under 128; under u/20 for v and the cubic
//   y log2 x, absolute   Y times that; two sums and a product, 3u MOST_LOG < 2^-41.4
//   the power            ln 2 < 0.7 times that; EXP_FIT_ERROR; under 10u for the table and four roundings
INLINE double estimate_error(double most_y) {
  return EXP_FIT_ERROR + 0x1p-41 + 0.7 * (LOG_FIT_ERROR + 67 * 0x1p-53) * most_y;
}

// What the passes hand on, for four elements.
typedef struct {
  // Byte offsets into a table: the logarithms' first, then the exponentials'.
  uint32_t entries[LANES];
  union {
    // x's exponent field, and its bits under those that pick the entry.
    struct {
      uint32_t fields[LANES], rests[LANES];
    };
    // y log2 x.
    Wide logs;
  };
} Quad;

// `x` holds the bits of positive floats, here and below. Their exponent field may go on under 1, as a signed number.
INLINE void locate_logs(Quad *quad, v128_t x) {
  store(quad->entries, byte_offsets(x, REST_BITS, LOG_STEPS, sizeof *estimator.of_step));
  store(quad->fields, wasm_i32x4_shr(x, FRACTION_BITS));
  store(quad->rests, wasm_v128_and(x, opaque(splat32((1 << REST_BITS) - 1))));
}

// x = 2^k (c + rest / 2^23), so log2 x = k + log2 c + log2(1 + rest / (2^23 c)). The field is k plus the bias.
INLINE v128_t two_logs(const Quad *quad, size_t lane, const float *y) {
  const Wide entry = gather_pairs(estimator.of_step, quad->entries + lane);
  const v128_t v = wasm_f64x2_mul(two_integers(quad->rests + lane), entry.low);
  const v128_t of_step = wasm_f64x2_add(two_integers(quad->fields + lane), entry.high);
  const v128_t quadratic =
      wasm_f64x2_add(wasm_f64x2_mul(wasm_f64x2_add(v, wasm_f64x2_splat(LOG_A)), v), wasm_f64x2_splat(LOG_B));
  const v128_t log = wasm_f64x2_add(wasm_f64x2_mul(quadratic, v), of_step);
  return wasm_f64x2_mul(log, wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(y + lane)));
}

// Adding this rounds a logarithm to a whole number of steps, which the low bits of the sum then count.
static const double TO_STEPS = 0x1.8p52 / EXP_STEPS;

INLINE v128_t steps_of(v128_t logs) { return wasm_f64x2_add(logs, wasm_f64x2_splat(TO_STEPS)); }

INLINE void take_logs(Quad *quad, const float *y) {
  const Wide logs = {two_logs(quad, 0, y), two_logs(quad, 2, y)};
  quad->logs = logs;
  const v128_t steps = even_words(steps_of(logs.low), steps_of(logs.high));
  store(quad->entries, byte_offsets(steps, 0, EXP_STEPS, sizeof *estimator.of_fraction));
}

// What `lower_bounds` takes so that its results are the estimates times 1 - error, or a little less. Taking d
// from the rest takes d EXP_SCALE / 2^f of the estimate, and 2^f is within 0.00034 of 1. Rounding the difference costs
// under 0.00001 error. So 1.001 lowers by 1.0006 to 1.0014 times the error.
INLINE v128_t lowered_rest(double error) { return wasm_f64x2_splat(EXP_REST - error * (1.001 / EXP_SCALE)); }

INLINE v128_t two_lower_bounds(const uint32_t *entries, v128_t logs, v128_t rest) {
  const v128_t steps = steps_of(logs);
  const v128_t shifted = wasm_f64x2_sub(logs, wasm_f64x2_sub(steps, wasm_f64x2_splat(TO_STEPS + EXP_SHIFT)));
  const v128_t scale =
      wasm_i64x2_add(gather_doubles(estimator.of_fraction, entries), wasm_i64x2_shl(steps, 52 - EXP_INDEX_BITS));
  return wasm_f64x2_mul(scale, wasm_f64x2_add(wasm_f64x2_mul(shifted, shifted), rest));
}

INLINE Wide lower_bounds(const Quad *quad, v128_t rest) {
  return (Wide){two_lower_bounds(quad->entries, quad->logs.low, rest),
                two_lower_bounds(quad->entries + 2, quad->logs.high, rest)};
}
