// float8 to float32 and back, to nearest even, by the methods of half.h. The two formats share one loop each way.
//
//   e4m3fn  s  eeee fff   bias 7    no infinity; 0x7F is NaN
//   e5m2    s eeeee ff    bias 15   0x7C is infinity, and above it is NaN
#include "kernel.h"
#include "simd/bits.h"

enum {
  LANES = 8,
  E4M3FN_FRACTION_BITS = 3,
  E4M3FN_LARGEST = 0x7E,
  E5M2_FRACTION_BITS = 2,
  E5M2_LARGEST = 0x7B,
};

// float32's exponent field for the float8 field 0.
INLINE uint32_t exponent_offset(uint32_t fraction_bits) { return 127 - (63 >> fraction_bits); }

// The top 16 bits of the float32 that a magnitude would be if it were normal and finite are magnitude * step + base.
INLINE uint32_t step_of(uint32_t fraction_bits) { return 128 >> fraction_bits; }
INLINE uint32_t base_of(uint32_t fraction_bits) { return exponent_offset(fraction_bits) << 7; }

INLINE v128_t smallest_normal(uint32_t fraction_bits) {
  return splat32((exponent_offset(fraction_bits) + 1) << FRACTION_BITS);
}

// `as_normal` gave a subnormal 0.f the value 1.f / 2, in units of `normal`. Twice that, less 1, is exact and right for
// a subnormal, and no smaller than `as_normal` for anything else.
INLINE v128_t mend_subnormals(v128_t as_normal, v128_t normal) {
  return wasm_f32x4_pmin(as_normal, wasm_f32x4_sub(wasm_f32x4_add(as_normal, as_normal), normal));
}

OUT_OF_LINE void widen(size_t count, void *out, const int8_t *x, uint32_t fraction_bits, uint32_t largest) {
  const v128_t step = splat16(step_of(fraction_bits));
  const v128_t base = splat16(base_of(fraction_bits));
  const v128_t normal = smallest_normal(fraction_bits);
  const v128_t last_finite = splat16(largest);
  for (size_t i = 0; i < padded(count) / LANES; i++) {
    const v128_t codes = wasm_i16x8_load8x8(x + i * LANES);
    const v128_t magnitude = wasm_v128_and(codes, splat16(0x7F));
    const v128_t rebiased = wasm_i16x8_add(wasm_i16x8_mul(magnitude, step), base);
    const v128_t top_exponent = wasm_v128_and(wasm_i16x8_gt(magnitude, last_finite), splat16(0x7F80));
    const Wide as_normal = interleave16(zeros(), wasm_v128_or(rebiased, top_exponent));
    const Wide sign = interleave16(zeros(), wasm_v128_and(codes, splat16(0x8000)));
    store_wide_at(out, i,
                  (Wide){wasm_v128_or(mend_subnormals(as_normal.low, normal), sign.low),
                         wasm_v128_or(mend_subnormals(as_normal.high, normal), sign.high)});
  }
}

// The code of the magnitude, times the step; -1 for a NaN.
INLINE v128_t stepped_codes(v128_t floats, uint32_t fraction_bits, uint32_t largest) {
  // Whatever overflows becomes the value that the code after the largest would have.
  const uint32_t overflow = ((largest + 1) * step_of(fraction_bits) + base_of(fraction_bits)) << 16;
  const v128_t magnitude = wasm_i32x4_min(without_signs(floats), splat32(overflow));

  // Adding the power of two whose last place in float32 is the magnitude's last place in float8 rounds it.
  const uint32_t dropped_bits = FRACTION_BITS - fraction_bits;
  const v128_t binade =
      wasm_i32x4_max(wasm_v128_and(magnitude, splat32(FLOAT32_INFINITY)), smallest_normal(fraction_bits));
  const v128_t sum = wasm_f32x4_add(magnitude, wasm_i32x4_add(binade, splat32(dropped_bits << FRACTION_BITS)));

  // The sum has the rounded significand in its low 16 bits and the exponent in its high 16; a dot product joins them.
  const v128_t joined = wasm_i32x4_dot_i16x8(sum, splat32(1 << 16 | step_of(fraction_bits)));
  const v128_t codes = wasm_i32x4_sub(joined, splat32(base_of(fraction_bits) + ((dropped_bits + 1) << 7)));
  return wasm_v128_or(codes, wasm_f32x4_ne(floats, floats));
}

OUT_OF_LINE void narrow(size_t count, int8_t *out, const void *x, uint32_t fraction_bits, uint32_t largest) {
  for (size_t i = 0; i < padded(count) / LANES; i++) {
    const Wide floats = load_wide_at(x, i);
    const v128_t stepped = wasm_i16x8_narrow_i32x4(stepped_codes(floats.low, fraction_bits, largest),
                                                   stepped_codes(floats.high, fraction_bits, largest));
    // Narrowing saturates, which keeps a sign and makes a NaN 0x7F.
    const v128_t codes = wasm_u16x8_shr(stepped, 7 - fraction_bits);
    const v128_t signs = wasm_v128_and(wasm_i16x8_narrow_i32x4(floats.low, floats.high), splat16(0x8000));
    const v128_t bytes = wasm_i8x16_narrow_i16x8(codes, codes);
    wasm_v128_store64_lane(out + i * LANES, wasm_v128_or(bytes, wasm_i8x16_narrow_i16x8(signs, signs)), 0);
  }
}

#define FLOAT8_KERNELS(dtype, fraction_bits, largest)                       \
  void EXPORT(dtype##_to_float32)(size_t count, void *out, const void *x) { \
    widen(count, out, x, fraction_bits, largest);                           \
  }                                                                         \
  void EXPORT(float32_to_##dtype)(size_t count, void *out, const void *x) { \
    narrow(count, out, x, fraction_bits, largest);                          \
  }

FLOAT8_KERNELS(float8_e4m3fn, E4M3FN_FRACTION_BITS, E4M3FN_LARGEST)
FLOAT8_KERNELS(float8_e5m2, E5M2_FRACTION_BITS, E5M2_LARGEST)
