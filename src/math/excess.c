// The last resort: on which side of a rounding boundary a result lies. Every function but sqrt is increasing, and ties
// its argument and its result by
//
//   t slope = log2(a / b)
//
// where t is the argument of an exponential or the result of a logarithm, and a and b are made of the other, v:
//
//   exp, exp2, log, log2, log10   v       1
//   expm1, log1p                  1 + v   1
//   tanh                          1 + v   1 - v
//   sigmoid                       v       1 - v
//
// So it is enough to put the boundary in the result's place, and see which side is the greater.
#include <math.h>

#include "function.h"
#include "function_constants.h"
#include "precise_log2.h"

// log2 of exact sums, within 2^-95, relative. A sum of more than 51 bits adds 2^-99, absolute: with e < 2^-50 for the
// share that is cut off, e^2 / 2 and four roundings of e log2 e.
INLINE DoubleDouble log2_of_sums(v128_t first, v128_t second) {
  const DoubleDouble sum = exact_sum(first, second);
  const DoubleDouble kept = truncated(sum.high, 51);
  const v128_t share = wasm_f64x2_div(wasm_f64x2_add(kept.low, sum.low), kept.high);
  const DoubleDouble log = precise_log2(kept.high);
  return (DoubleDouble){log.high, wasm_f64x2_add(log.low, wasm_f64x2_mul(share, wasm_f64x2_splat(LOG2_E[0])))};
}

double excess_over(Function function, float x, double point) {
  if (function == SQRT) return x - point * point;

  // These are x + x^2 / 2, x - x^2 / 2 and x - x^3 / 3 near 0, where only x itself can be so close to the result.
  const bool is_near_x = function == EXPM1 || function == LOG1P || function == TANH;
  if (is_near_x && fabsf(x) < 0x1p-26F) return function == EXPM1 ? 1 : function == LOG1P ? -1 : -x;

  static const double one[2] = {1, 0};
  const double *slope = function == EXP2 || function == LOG2 ? one : function == LOG10 ? LOG2_10 : LOG2_E;
  const bool is_log = function >= LOG;
  const double t = is_log ? point : function == TANH ? 2.0 * x : x;
  const double v = is_log ? x : point;
  const bool is_quotient = function == TANH || function == SIGMOID;
  const DoubleDouble logs = log2_of_sums(wasm_f64x2_make(is_near_x, 1), wasm_f64x2_make(v, is_quotient ? -v : 0));
  const DoubleDouble left = multiply((DoubleDouble){wasm_f64x2_splat(t), zeros()}, in_both_lanes(slope));

  // The high words cancel, so their last difference is exact.
  const DoubleDouble with_b = exact_sum(left.high, high_halves(logs.high, logs.high));
  const v128_t lows = wasm_f64x2_add(wasm_f64x2_sub(left.low, logs.low), high_halves(logs.low, logs.low));
  const v128_t difference = wasm_f64x2_add(wasm_f64x2_sub(with_b.high, logs.high), wasm_f64x2_add(lows, with_b.low));
  return is_log ? -wasm_f64x2_extract_lane(difference, 0) : wasm_f64x2_extract_lane(difference, 0);
}
