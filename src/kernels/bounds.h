// Engines make eight instructions of f32x4.min and max, for the sake of NaN and -0. Against a bound that is neither,
// pmin and `at_least` give the same.
#pragma once

#include "simd/vector.h"

INLINE bool is_plain_bound(v128_t bound) {
  return !wasm_v128_any_true(wasm_v128_or(wasm_f32x4_ne(bound, bound), wasm_i32x4_eq(bound, wasm_f32x4_splat(-0.0F))));
}

// Adding +0 settles a -0 against a bound of +0, and adding -0 changes nothing.
INLINE v128_t at_least(v128_t x, v128_t bound) {
  return wasm_f32x4_add(wasm_f32x4_pmax(x, bound), wasm_v128_and(bound, wasm_f32x4_splat(-0.0F)));
}
