#include "precise.h"

DoubleDouble precise_sum(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = exact_sum(a.high, b.high);
  return exact_sum(sum.high, wasm_f64x2_add(sum.low, wasm_f64x2_add(a.low, b.low)));
}

DoubleDouble precise_product(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = multiply(a, b);
  return ordered_sum(product.high, product.low);
}

DoubleDouble precise_quotient(DoubleDouble a, v128_t b) {
  const v128_t high = wasm_f64x2_div(a.high, b);
  const DoubleDouble back = precise_product(exactly(high), exactly(b));
  const v128_t rest = wasm_f64x2_add(wasm_f64x2_sub(wasm_f64x2_sub(a.high, back.high), back.low), a.low);
  return ordered_sum(high, wasm_f64x2_div(rest, b));
}
