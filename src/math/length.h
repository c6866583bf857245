// The distance of (x, y) from the origin, for two doubles each.
#pragma once

#include <math.h>

#include "simd/double_double.h"

INLINE v128_t double_length(v128_t x, v128_t y) {
  return wasm_f64x2_sqrt(wasm_f64x2_add(wasm_f64x2_mul(x, x), wasm_f64x2_mul(y, y)));
}

// The plain root can be 1.2 ULP off; one Newton step on an exact residual leaves just over 0.5, and a subnormal
// result, rounded again, 0.76. The parts are scaled so that the larger one's square neither overflows nor underflows.
INLINE v128_t careful_length(v128_t x, v128_t y) {
  const v128_t width = wasm_f64x2_abs(x);
  const v128_t height = wasm_f64x2_abs(y);
  const v128_t larger = wasm_f64x2_max(width, height);
  const v128_t is_huge = wasm_f64x2_gt(larger, wasm_f64x2_splat(0x1p300));
  const v128_t is_tiny = wasm_f64x2_lt(larger, wasm_f64x2_splat(0x1p-300));
  const v128_t scale =
      choose(is_huge, wasm_f64x2_splat(0x1p-700), choose(is_tiny, wasm_f64x2_splat(0x1p700), wasm_f64x2_splat(1)));
  const v128_t a = wasm_f64x2_mul(larger, scale);
  const v128_t b = wasm_f64x2_mul(wasm_f64x2_min(width, height), scale);

  const DoubleDouble square = add_ordered(exact_product(a, a), exact_product(b, b));
  const v128_t root = wasm_f64x2_sqrt(square.high);
  const DoubleDouble root_squared = exact_product(root, root);
  const v128_t residual =
      wasm_f64x2_add(wasm_f64x2_sub(square.high, root_squared.high), wasm_f64x2_sub(square.low, root_squared.low));
  const v128_t step = wasm_v128_andnot(wasm_f64x2_div(residual, wasm_f64x2_add(root, root)), wasm_f64x2_eq(a, zeros()));

  const v128_t infinity = wasm_f64x2_splat(INFINITY);
  const v128_t is_infinite = wasm_v128_or(wasm_f64x2_eq(width, infinity), wasm_f64x2_eq(height, infinity));
  return choose(is_infinite, infinity, wasm_f64x2_div(wasm_f64x2_add(root, step), scale));
}
