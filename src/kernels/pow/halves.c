// The float16 and bfloat16 kernels.
#include "chunk.h"
#include "simd/half.h"

// In half the steps of the full conversion; false unless every value is normal.
INLINE bool widen_normal_float16(size_t count, float *floats, const uint16_t *halves) {
  enum { SMALLEST = 0x0400 };
  v128_t highest = zeros();
  for (size_t i = 0; i < vectors_of(count, 16); i++) {
    const v128_t bits = load_at(halves, i);
    const v128_t top =
        wasm_i16x8_add(wasm_v128_and(wasm_i16x8_shr(bits, 3), splat16(0x8FFF)), splat16((127 - 15) << 7));
    store_wide_at(floats, i, interleave16(wasm_i16x8_shl(bits, 13), top));
    highest = wasm_u16x8_max(highest, wasm_i16x8_sub(half_magnitude(bits), splat16(SMALLEST)));
  }
  return wasm_i16x8_all_true(wasm_u16x8_lt(highest, splat16(FLOAT16_INFINITY - SMALLEST)));
}

static const float *widened(Format format, size_t count, float *floats, const uint16_t *halves) {
  if (format == BFLOAT16) {
    bfloat16_to_float32(count, floats, halves);
  } else if (!widen_normal_float16(count, floats, halves)) {
    float16_to_float32(count, floats, halves);
  }
  return floats;
}

static void packed_powers(Format format, size_t count, uint16_t *out, const float *x, const float *y) {
  float powers[CHUNK];
  any_powers(format, count, powers, x, y);
  for (size_t i = 0; i < vectors_of(count, 16); i++) {
    const Wide lanes = load_wide_at(powers, i);
    store_at(out, i, wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(lanes.low, 16), wasm_i32x4_shr(lanes.high, 16)));
  }
}

static void pow_of_floats(Format format, size_t count, uint16_t *out, const float *x, const float *y) {
  for (size_t start = 0; start < count; start += CHUNK) {
    packed_powers(format, chunk_at(start, count), out + start, x + start, y + start);
  }
}

static void pow_of_halves(Format format, size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y) {
  float bases[CHUNK];
  float exponents[CHUNK];
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    packed_powers(format, length, out + start, widened(format, length, bases, x + start),
                  widened(format, length, exponents, y + start));
  }
}

static void pows(Format format, size_t count, uint16_t *out, const uint16_t *x, float y) {
  float bases[CHUNK];
  float exponents[CHUNK];
  for (size_t i = 0; i < chunk_at(0, count); i += LANES) store(exponents + i, wasm_f32x4_splat(y));
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    packed_powers(format, length, out + start, widened(format, length, bases, x + start), exponents);
  }
}

#define HALF_KERNELS(dtype, format)                                                                  \
  void EXPORT(pow_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y) {      \
    pow_of_halves(format, count, out, x, y);                                                         \
  }                                                                                                  \
  void EXPORT(pow_float32_to_##dtype)(size_t count, uint16_t *out, const float *x, const float *y) { \
    pow_of_floats(format, count, out, x, y);                                                         \
  }                                                                                                  \
  void EXPORT(pows_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const float *y) {        \
    pows(format, count, out, x, *y);                                                                 \
  }

HALF_KERNELS(float16, FLOAT16)
HALF_KERNELS(bfloat16, BFLOAT16)
