// neg and sign. Integers wrap; the sign of either zero is +0, and that of NaN is NaN.
#include "kernel.h"

#define INTEGER_KERNELS(bits, lanes)                                                                        \
  INLINE v128_t signed_sign##bits(v128_t x) {                                                               \
    return wasm_##lanes##_sub(wasm_##lanes##_lt(x, zeros()), wasm_##lanes##_gt(x, zeros()));                \
  }                                                                                                         \
  INLINE v128_t unsigned_sign##bits(v128_t x) { return wasm_##lanes##_neg(wasm_##lanes##_ne(x, zeros())); } \
  UNARY_KERNEL(neg_int##bits, bits, wasm_##lanes##_neg)                                                     \
  UNARY_KERNEL(neg_uint##bits, bits, wasm_##lanes##_neg)                                                    \
  UNARY_KERNEL(sign_int##bits, bits, signed_sign##bits)                                                     \
  UNARY_KERNEL(sign_uint##bits, bits, unsigned_sign##bits)

INTEGER_KERNELS(8, i8x16)
INTEGER_KERNELS(16, i16x8)
INTEGER_KERNELS(32, i32x4)
INTEGER_KERNELS(64, i64x2)

#define FLOAT_KERNELS(bits, complex_bits, lanes)                                                 \
  INLINE v128_t float_sign##bits(v128_t x) {                                                     \
    const v128_t above = wasm_v128_and(wasm_##lanes##_gt(x, zeros()), wasm_##lanes##_splat(1));  \
    const v128_t below = wasm_v128_and(wasm_##lanes##_lt(x, zeros()), wasm_##lanes##_splat(-1)); \
    return wasm_v128_or(wasm_v128_or(above, below), wasm_v128_and(wasm_##lanes##_ne(x, x), x));  \
  }                                                                                              \
  UNARY_KERNEL(neg_float##bits, bits, wasm_##lanes##_neg)                                        \
  UNARY_KERNEL(neg_complex##complex_bits, complex_bits, wasm_##lanes##_neg)                      \
  UNARY_KERNEL(sign_float##bits, bits, float_sign##bits)

FLOAT_KERNELS(32, 64, f32x4)
FLOAT_KERNELS(64, 128, f64x2)
