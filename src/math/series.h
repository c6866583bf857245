#pragma once

#include "simd/vector.h"

// A polynomial of two doubles, by Horner's rule. The constant term comes first.
INLINE v128_t series(const double *coefficients, int length, v128_t x) {
  v128_t sum = wasm_f64x2_splat(coefficients[length - 1]);
  UNROLLED
  for (int n = length - 2; n >= 0; n--) sum = wasm_f64x2_add(wasm_f64x2_mul(sum, x), wasm_f64x2_splat(coefficients[n]));
  return sum;
}

#define SERIES(coefficients, x) series(coefficients, sizeof(coefficients) / sizeof *(coefficients), x)
