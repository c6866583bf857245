// pow for float16 and bfloat16. Narrowing a correctly rounded float32 power is right unless that float32 is itself
// halfway between two halves; such a one is first moved a step towards the exact power.
#include <math.h>

#include "../half.h"
#include "bits.h"
#include "chunk.h"
#include "precise.h"

typedef enum { FLOAT16, BFLOAT16 } Format;

INLINE v128_t is_halfway(Format format, v128_t floats) {
  if (format == BFLOAT16) return wasm_i32x4_eq(wasm_i32x4_shl(floats, 16), splat32(1U << 31));
  const v128_t magnitude = float16_range(floats);
  const v128_t rounder = float16_rounder(magnitude);
  const v128_t moved = wasm_f32x4_sub(wasm_f32x4_sub(wasm_f32x4_add(magnitude, rounder), rounder), magnitude);
  return wasm_i32x4_eq(wasm_f32x4_abs(moved), wasm_i32x4_sub(rounder, splat32(24 << FRACTION_BITS)));
}

static float nudged(float power, float x, float y) {
  if (isnan(power)) return power;
  const double excess = settled_power(fabsf(x), y) - fabsf(power);
  return float_of_bits(bits_of_float(power) + (excess > 0) - (excess < 0));
}

INLINE void narrow_powers(Format format, size_t count, uint16_t *out, float *powers, const float *x, const float *y) {
  enum { HALVES = 2 * LANES };
  static uint8_t halfway[CHUNK / HALVES];
  v128_t any = zeros();
  for (size_t i = 0; i < count / HALVES; i++) {
    const Wide floats = load_wide_at(powers, i);
    const v128_t masks = wasm_i16x8_narrow_i32x4(is_halfway(format, floats.low), is_halfway(format, floats.high));
    halfway[i] = (uint8_t)wasm_i16x8_bitmask(masks);
    any = wasm_v128_or(any, masks);
  }
  for (size_t i = 0; wasm_v128_any_true(any) && i < count / HALVES; i++) {
    for (uint32_t lanes = halfway[i]; lanes != 0; lanes &= lanes - 1) {
      const size_t at = i * HALVES + (size_t)__builtin_ctz(lanes);
      powers[at] = nudged(powers[at], x[at], y[at]);
    }
  }
  (format == FLOAT16 ? float32_to_float16 : float32_to_bfloat16)(count, out, powers);
}

static void half_powers(Format format, ChunkPowers compute, size_t count, uint16_t *out, const float *x, const float *y) {
  static float powers[CHUNK];
  compute(count, powers, x, y);
  if (format == FLOAT16) {
    narrow_powers(FLOAT16, count, out, powers, x, y);
  } else {
    narrow_powers(BFLOAT16, count, out, powers, x, y);
  }
}

static float bases[CHUNK], exponents[CHUNK];

static const float *widened(Format format, size_t count, float *floats, const uint16_t *halves) {
  (format == FLOAT16 ? float16_to_float32 : bfloat16_to_float32)(count, floats, halves);
  return floats;
}

static void pow_of_floats(Format format, size_t count, uint16_t *out, const float *x, const float *y) {
  for (size_t start = 0; start < count; start += CHUNK) {
    half_powers(format, any_powers, chunk_at(start, count), out + start, x + start, y + start);
  }
}

static void pow_of_halves(Format format, size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y) {
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    half_powers(format, any_powers, length, out + start, widened(format, length, bases, x + start),
                widened(format, length, exponents, y + start));
  }
}

static void compute_pows(Format format, size_t count, uint16_t *out, const uint16_t *x, float y) {
  const float *same_exponents = fill_exponents(y);
  for (size_t start = 0; start < count; start += CHUNK) {
    const size_t length = chunk_at(start, count);
    half_powers(format, one_exponent_powers, length, out + start, widened(format, length, bases, x + start),
                same_exponents);
  }
}

enum { HALF_VALUES = 1 << 16 };

// A half has so few values that a long input is better served by a table of every result.
static void pows(Format format, size_t count, uint16_t *out, const uint16_t *x, float y) {
  static uint16_t results[HALF_VALUES];
  static Demand demand;
  static Format format_in_demand;
  if (format != format_in_demand) demand.elements = 0;
  format_in_demand = format;
  const TableUse use = note_demand(&demand, y, count, HALF_VALUES);
  if (use == DO_WITHOUT) {
    compute_pows(format, count, out, x, y);
    return;
  }
  if (use == BUILD) {
    for (size_t bits = 0; bits < HALF_VALUES; bits++) results[bits] = (uint16_t)bits;
    compute_pows(format, HALF_VALUES, results, results, y);
  }
  for (size_t i = 0; i < count; i += GRANULE) {
#pragma GCC unroll 16
    for (size_t lane = 0; lane < GRANULE; lane++) out[i + lane] = results[x[i + lane]];
  }
}

#define HALF_KERNELS(dtype, format)                                                                         \
  void EXPORT(pow_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const uint16_t *y) {             \
    pow_of_halves(format, count, out, x, y);                                                                \
  }                                                                                                         \
  void EXPORT(pow_float32_to_##dtype)(size_t count, uint16_t *out, const float *x, const float *y) {        \
    pow_of_floats(format, count, out, x, y);                                                                \
  }                                                                                                         \
  void EXPORT(pows_##dtype)(size_t count, uint16_t *out, const uint16_t *x, const float *y) {               \
    pows(format, count, out, x, *y);                                                                        \
  }

HALF_KERNELS(float16, FLOAT16)
HALF_KERNELS(bfloat16, BFLOAT16)
