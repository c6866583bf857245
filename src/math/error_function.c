#include "error_function.h"

#include "function_constants.h"
#include "precise.h"

// The Taylor series: the slope at 0 times the sum of (-1)^n x^(2n + 1) / (n! (2n + 1)).
DoubleDouble precise_erf(v128_t x) {
  const DoubleDouble factor = precise_product(exactly(x), exactly(wasm_f64x2_neg(x)));
  const v128_t negligible = wasm_f64x2_mul(wasm_f64x2_abs(x), wasm_f64x2_splat(0x1p-100));
  DoubleDouble power = exactly(x);
  DoubleDouble sum = power;
  for (int n = 1; wasm_v128_any_true(wasm_f64x2_gt(wasm_f64x2_abs(power.high), negligible)); n++) {
    power = precise_quotient(precise_product(power, factor), wasm_f64x2_splat(n));
    sum = precise_sum(sum, precise_quotient(power, wasm_f64x2_splat(2 * n + 1)));
  }
  return precise_product(sum, in_both_lanes(ERF_SLOPE));
}
