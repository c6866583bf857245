// The ten functions in float64. Nothing comes from the C library, so every build gives the same bits.
#include "exponential.h"
#include "function.h"
#include "logarithm.h"

// sigmoid x is 1 / (1 + p) or p / (1 + p), with p = e^-|x|. With u = 2^-53, p costs 1.04u and the sum u, so with the
// quotient's rounding it is within 2.6 ULP.
INLINE v128_t from_power(Function function, v128_t x) {
  const v128_t one = wasm_f64x2_splat(1);
  const v128_t t = clamp_doubles(function == SIGMOID ? wasm_f64x2_neg(wasm_f64x2_abs(x)) : x, -1100, 1100);
  const v128_t power = power_of(function == EXP2 ? binary_exponent(t) : natural_exponent(t, t));
  if (function != SIGMOID) return power;
  return wasm_f64x2_div(choose(wasm_f64x2_lt(x, zeros()), power, one), wasm_f64x2_add(one, power));
}

// tanh |x| is g / (g + 2), with g = e^2|x| - 1. g costs 1.4u and the sum u, so it is within 2.9 ULP.
INLINE v128_t from_growth(Function function, v128_t x) {
  const v128_t twice = wasm_f64x2_pmin(wasm_f64x2_abs(wasm_f64x2_add(x, x)), wasm_f64x2_splat(64));
  const v128_t growth = power_less_one(function == TANH ? twice : x);
  if (function != TANH) return growth;
  return wasm_v128_or(wasm_f64x2_div(growth, wasm_f64x2_add(growth, wasm_f64x2_splat(2))), double_signs(x));
}

// ln(1 + x) is ln s + e / s within u^2, where s is the rounded sum and e its error. Near 0 the centre is 1 and the rest
// is x itself; under 2^-54 so is the result.
INLINE v128_t from_log2(Function function, v128_t x, DoubleDouble factor) {
  const DoubleDouble sum = exact_sum(x, wasm_f64x2_splat(1));
  const v128_t argument = function == LOG1P ? sum.high : x;
  Centred parts = centred(argument);
  v128_t extra = zeros();
  v128_t is_tiny = zeros();
  if (function == LOG1P) {
    const v128_t is_small = wasm_f64x2_lt(wasm_f64x2_abs(x), wasm_f64x2_splat(0.5 / CENTRE_STEPS));
    parts.rest = choose(is_small, x, parts.rest);
    extra = wasm_v128_andnot(wasm_f64x2_div(sum.low, sum.high), is_small);
    is_tiny = wasm_f64x2_lt(wasm_f64x2_abs(x), wasm_f64x2_splat(0x1p-54));
  }
  return choose(is_tiny, x, with_special_logs(scaled_log2(parts, extra, factor), argument));
}

void evaluate(size_t count, double *out, const double *x, Function function) {
  static const double one[2] = {1, 0};
  const size_t pairs = (count + 1) / 2;
  if (function == SQRT) {
    for (size_t i = 0; i < pairs; i++) store_at(out, i, wasm_f64x2_sqrt(load_at(x, i)));
  } else if (function >= LOG) {
    const DoubleDouble factor = in_both_lanes(function == LOG2 ? one : function == LOG10 ? SPLIT_LOG10_2 : SPLIT_LN2);
    for (size_t i = 0; i < pairs; i++) store_at(out, i, from_log2(function, load_at(x, i), factor));
  } else if (function == EXPM1 || function == TANH) {
    for (size_t i = 0; i < pairs; i++) store_at(out, i, from_growth(function, load_at(x, i)));
  } else {
    for (size_t i = 0; i < pairs; i++) store_at(out, i, from_power(function, load_at(x, i)));
  }
}
