// The distance of (x, y) from the origin, for two doubles each.
#pragma once

#include <math.h>

#include "simd/double_double.h"

INLINE v128_t double_length(v128_t x, v128_t y) {
  return wasm_f64x2_sqrt(wasm_f64x2_add(wasm_f64x2_mul(x, x), wasm_f64x2_mul(y, y)));
}

// The plain root can be 1.2 ULP off; one Newton step on an exact residual leaves just over 0.5. a is the greater.
INLINE v128_t refined_length(v128_t a, v128_t b) {
  const DoubleDouble square = add_ordered(exact_product(a, a), exact_product(b, b));
  const v128_t root = wasm_f64x2_sqrt(square.high);
  const DoubleDouble root_squared = exact_product(root, root);
  const v128_t residual =
      wasm_f64x2_add(wasm_f64x2_sub(square.high, root_squared.high), wasm_f64x2_sub(square.low, root_squared.low));
  const v128_t step = wasm_v128_andnot(wasm_f64x2_div(residual, wasm_f64x2_add(root, root)), wasm_f64x2_eq(a, zeros()));
  return wasm_f64x2_add(root, step);
}

// The parts are scaled so that the larger one's square neither overflows nor underflows. A subnormal result is rounded
// again, to within 0.76 ULP.
INLINE v128_t careful_length(v128_t x, v128_t y) {
  const v128_t width = double_magnitudes(x);
  const v128_t height = double_magnitudes(y);
  // Between them, these keep a NaN of either.
  const v128_t larger = wasm_f64x2_pmax(width, height);
  const v128_t smaller = wasm_f64x2_pmin(height, width);
  const v128_t is_huge = wasm_f64x2_gt(larger, wasm_f64x2_splat(0x1p300));
  const v128_t is_tiny = wasm_f64x2_lt(larger, wasm_f64x2_splat(0x1p-300));
  const v128_t shift =
      wasm_i64x2_sub(wasm_v128_and(is_tiny, splat64(700ULL << 52)), wasm_v128_and(is_huge, splat64(700ULL << 52)));
  const v128_t scale = wasm_i64x2_add(wasm_f64x2_splat(1), shift);
  const v128_t length = wasm_f64x2_mul(refined_length(wasm_f64x2_mul(larger, scale), wasm_f64x2_mul(smaller, scale)),
                                       wasm_i64x2_sub(wasm_f64x2_splat(1), shift));
  const v128_t infinity = wasm_f64x2_splat(INFINITY);
  return choose(wasm_v128_or(wasm_f64x2_eq(width, infinity), wasm_f64x2_eq(height, infinity)), infinity, length);
}
