// The float16 and bfloat16 kernels.
#include "half_estimate.h"
#include "kernels/functions/shared/function.h"
#include "rounding.h"
#include "simd/half.h"
#include "table_sizes.h"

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

static void pack(size_t count, uint16_t *out, const float *powers) {
  for (size_t i = 0; i < vectors_of(count, 16); i++) {
    const Wide lanes = load_wide_at(powers, i);
    store_at(out, i, wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(lanes.low, 16), wasm_i32x4_shr(lanes.high, 16)));
  }
}

static void packed_powers(Format format, size_t count, uint16_t *out, const float *x, const float *y) {
  float powers[CHUNK];
  any_powers(format, count, powers, x, y);
  pack(count, out, powers);
}

enum { MAGNITUDES = HALF_LOG_BYTES / sizeof(float) };

// log2 of every half without a sign. Returns the size of the table.
size_t EXPORT(fill_half_logs)(float *logs, bool is_bfloat16) {
  uint16_t *halves = (uint16_t *)(logs + MAGNITUDES);
  for (size_t i = 0; i < MAGNITUDES; i++) halves[i] = (uint16_t)i;
  (is_bfloat16 ? bfloat16_to_float32 : float16_to_float32)(MAGNITUDES, logs, halves);
  log2_float32(MAGNITUDES, logs, logs);
  return MAGNITUDES * sizeof *logs;
}

// False, with nothing written, if a base has its sign set or a y log2 x is NaN.
static bool powers_by_logs(Format format, const float *logs, size_t count, uint16_t *out, const uint16_t *x,
                           const float *y) {
  v128_t signs = zeros();
  for (size_t i = 0; i < vectors_of(count, 16); i++) signs = wasm_v128_or(signs, load_at(x, i));
  if (wasm_i16x8_bitmask(signs) != 0) return false;

  const HalfShape shape = shape_of(format);
  HalfQuad quads[CHUNK / LANES];
  v128_t any_nan = zeros();
  const uint16_t *four = x;
  for (size_t i = 0; i < count / LANES; i++, four += LANES) {
    v128_t log = wasm_v128_load32_zero(logs + four[0]);
    log = wasm_v128_load32_lane(logs + four[1], log, 1);
    log = wasm_v128_load32_lane(logs + four[2], log, 2);
    log = wasm_f32x4_mul(wasm_v128_load32_lane(logs + four[3], log, 3), load_at(y, i));
    any_nan = wasm_v128_or(any_nan, wasm_f32x4_ne(log, log));
    quads[i].logs = clamp_logs(shape, log);
  }
  if (wasm_v128_any_true(any_nan)) return false;

  Certainty certainty;
  float powers[CHUNK];
  float bases[CHUNK];
  round_half_powers(format, quads, certainty.of_quad, count, powers, TABLED_LOG_ERROR);
  for (size_t start = 0; start < count; start += GRANULE) {
    if (certainty.of_granule[start / GRANULE] != ALL_SURE) widened(format, GRANULE, bases + start, x + start);
  }
  settle_doubts(format, &certainty, count, powers, bases, y);
  pack(count, out, powers);
  return true;
}

static void pow_of_floats(Format format, size_t count, uint16_t *out, const float *x, const float *y) {
  for (size_t start = 0; start < count; start += CHUNK) {
    packed_powers(format, chunk_at(start, count), out + start, x + start, y + start);
  }
}

// `logs` is from fill_half_logs, or null.
static void pow_of_halves(Format format, size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y,
                          const float *logs) {
  float bases[CHUNK];
  float exponents[CHUNK];
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    widened(format, length, exponents, y + start);
    if (logs && powers_by_logs(format, logs, length, out + start, x + start, exponents)) continue;
    packed_powers(format, length, out + start, widened(format, length, bases, x + start), exponents);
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

#define HALF_KERNELS(dtype, format)                                                                                \
  void EXPORT(pow_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y, const float *logs) { \
    pow_of_halves(format, count, out, x, y, logs);                                                                 \
  }                                                                                                                \
  void EXPORT(pow_float32_to_##dtype)(size_t count, uint16_t *out, const float *x, const float *y) {               \
    pow_of_floats(format, count, out, x, y);                                                                       \
  }                                                                                                                \
  void EXPORT(pows_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const float *y) {                      \
    pows(format, count, out, x, *y);                                                                               \
  }

HALF_KERNELS(float16, FLOAT16)
HALF_KERNELS(bfloat16, BFLOAT16)
