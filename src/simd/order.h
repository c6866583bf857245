// Orders that SIMD128 has no instruction for.
#pragma once

#include "vector.h"

INLINE v128_t flip_sign64(v128_t x) { return wasm_v128_xor(x, splat64(UINT64_C(1) << 63)); }
INLINE v128_t uint64_less(v128_t x, v128_t y) { return wasm_i64x2_lt(flip_sign64(x), flip_sign64(y)); }
INLINE v128_t uint64_less_equal(v128_t x, v128_t y) { return wasm_i64x2_le(flip_sign64(x), flip_sign64(y)); }
