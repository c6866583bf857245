// Logarithms of two doubles. Below, u = 2^-53, and an ULP is at least u of a result.
#pragma once

#include <math.h>

#include "constants.h"
#include "function_constants.h"
#include "series.h"
#include "simd/double_double.h"
#include "simd/gather.h"

// The number 2^k (centre + rest), where the centre is one of those in LOG2_OF_CENTRES and |rest| <= 2^-7.
typedef struct {
  v128_t k, centre, rest;
  Wide log2_of_centre;
} Centred;

// x is positive and finite. Anything else gives garbage, but reads only the table.
INLINE Centred centred(v128_t x) {
  const v128_t is_subnormal = wasm_f64x2_lt(x, wasm_f64x2_splat(0x1p-1022));
  const v128_t normal = choose(is_subnormal, wasm_f64x2_mul(x, wasm_f64x2_splat(0x1p52)), x);
  const v128_t above = wasm_i64x2_sub(normal, wasm_f64x2_splat((double)FIRST_CENTRE / CENTRE_STEPS));
  const v128_t binade = wasm_i32x4_shr(odd_words(above, above), 20);
  const v128_t reduced = wasm_i64x2_sub(normal, wasm_v128_and(above, splat64(UINT64_MAX << 52)));
  const v128_t rounder = wasm_f64x2_splat(0x1p52 / CENTRE_STEPS);
  const v128_t rounded = wasm_f64x2_add(reduced, rounder);
  const v128_t centre = wasm_f64x2_sub(rounded, rounder);
  return (Centred){
      wasm_f64x2_sub(wasm_f64x2_convert_low_i32x4(binade), wasm_v128_and(is_subnormal, wasm_f64x2_splat(52))), centre,
      wasm_f64x2_sub(reduced, centre),
      interleave64(load(LOG2_OF_CENTRES[wasm_i32x4_extract_lane(rounded, 0) - FIRST_CENTRE]),
                   load(LOG2_OF_CENTRES[wasm_i32x4_extract_lane(rounded, 2) - FIRST_CENTRE]))};
}

// The product, where the factor's first word has 26 bits. The high word is exact.
INLINE DoubleDouble times_split(DoubleDouble x, DoubleDouble factor) {
  const v128_t low = wasm_f64x2_mul(x.low, wasm_f64x2_add(factor.high, factor.low));
  return (DoubleDouble){wasm_f64x2_mul(x.high, factor.high), wasm_f64x2_add(wasm_f64x2_mul(x.high, factor.low), low)};
}

// (log2 x + extra log2 e) factor, where `extra` is 0, or at most u while |log2 x| > 2^-7.
//
// With r = rest / centre, under 2^-6.5, log2 x is k + log2 centre + ln(1 + r) log2 e. The high words are multiplied and
// added exactly. What goes through the low words is about r^2 / 2, under 2^-7.9 of the result. It costs 16u of itself:
// 2u for r in the square, 3.1u for the square and the series, and u each for eleven more steps and factors. The terms
// from r^10 on are under 2^-62 of the result. With the last rounding that is under 0.58 ULP.
INLINE v128_t scaled_log2(Centred x, v128_t extra, DoubleDouble factor) {
  const v128_t r = wasm_f64x2_div(x.rest, x.centre);
  const v128_t r_high = truncated(r, 26).high;
  const v128_t r_low = wasm_f64x2_div(wasm_f64x2_sub(x.rest, wasm_f64x2_mul(r_high, x.centre)), x.centre);
  const v128_t tail =
      wasm_f64x2_mul(series(LOG_SERIES, sizeof LOG_SERIES / sizeof *LOG_SERIES, r), wasm_f64x2_mul(r, r));
  const DoubleDouble of_rest = times_split((DoubleDouble){r_high, wasm_f64x2_add(wasm_f64x2_add(r_low, extra), tail)},
                                           in_both_lanes(SPLIT_LOG2_E));
  const DoubleDouble known = ordered_sum(x.k, x.log2_of_centre.low);
  const DoubleDouble log =
      add_ordered((DoubleDouble){known.high, wasm_f64x2_add(known.low, x.log2_of_centre.high)}, of_rest);
  const DoubleDouble lead = truncated(log.high, 26);
  const DoubleDouble product = times_split((DoubleDouble){lead.high, wasm_f64x2_add(lead.low, log.low)}, factor);
  return wasm_f64x2_add(product.high, product.low);
}

// `log` where x is positive and finite, and elsewhere the logarithm of x in any base.
INLINE v128_t with_special_logs(v128_t log, v128_t x) {
  const v128_t infinity = wasm_f64x2_splat(INFINITY);
  const v128_t is_usual = wasm_v128_and(wasm_f64x2_gt(x, zeros()), wasm_f64x2_lt(x, infinity));
  const v128_t special = choose(wasm_f64x2_eq(x, zeros()), wasm_f64x2_splat(-INFINITY), x);
  return wasm_v128_or(choose(is_usual, log, special), wasm_f64x2_lt(x, zeros()));
}

// log2 x times a factor whose first word has 26 bits. An odd count is rounded up, and `out` may be x.
void evaluate_logs(size_t count, double *out, const double *x, const double factor[2]);
