// Bitwise logic and shifts. The names give the bits of an element. A count is unsigned, and one past the width shifts
// everything out.
#include "kernel.h"

#define LOGIC_KERNELS(bits)                      \
  BINARY_KERNEL(and_##bits, bits, wasm_v128_and) \
  BINARY_KERNEL(or_##bits, bits, wasm_v128_or)   \
  BINARY_KERNEL(xor_##bits, bits, wasm_v128_xor)

// SIMD128 shifts every lane by the same count, so only a uniform count has vectors. Two shifts of at most half the
// width each make up any count.
#define SHIFT_KERNEL(name, bits, Element, shift, operator)                                            \
  void EXPORT(name##_##bits)(size_t count, Element out[], const Element x[], const uint##bits##_t *y, \
                             uint32_t uniform) {                                                      \
    const bool is_uniform = uniform >> 1;                                                             \
    for (size_t i = 0; !is_uniform && i < count; i++) {                                               \
      const uint32_t by = y[i] < (bits) ? y[i] : (bits);                                              \
      out[i] = (Element)((Element)(x[i] operator by / 2) operator(by - by / 2));                      \
    }                                                                                                 \
    const uint32_t by = is_uniform && *y < (bits) ? *y : (bits);                                      \
    for (size_t i = 0; is_uniform && i < vectors_of(count, bits); i++)                                \
      store_at(out, i, shift(shift(load_at(x, i), by / 2), by - by / 2));                             \
  }

#define KERNELS(bits, lanes)                                               \
  LOGIC_KERNELS(bits)                                                      \
  SHIFT_KERNEL(left_shift, bits, uint##bits##_t, wasm_i##lanes##_shl, <<)  \
  SHIFT_KERNEL(right_shift, bits, uint##bits##_t, wasm_u##lanes##_shr, >>) \
  SHIFT_KERNEL(signed_shift, bits, int##bits##_t, wasm_i##lanes##_shr, >>)

KERNELS(8, 8x16)
KERNELS(16, 16x8)
KERNELS(32, 32x4)
KERNELS(64, 64x2)
