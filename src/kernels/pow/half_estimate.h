// 2^(y log2 x) in float32, four lanes at a time and without tables, which is enough to round most halves.
#pragma once

#include <math.h>

#include "math/constants.h"
#include "simd/bits.h"
#include "simd/format.h"

INLINE v128_t polynomial(const float *coefficients, int length, v128_t x) {
  v128_t sum = wasm_f32x4_splat(coefficients[length - 1]);
  UNROLLED
  for (int n = length - 2; n >= 0; n--) {
    sum = wasm_f32x4_add(wasm_f32x4_mul(sum, x), wasm_f32x4_splat(coefficients[n]));
  }
  return sum;
}

// x = 2^k (1 + z) / (1 - z), with |z| < 0.172. x is as take_logs has it.
INLINE v128_t half_logs(v128_t x, v128_t y) {
  const v128_t lowest = wasm_f32x4_splat(HALF_LOG_START);
  const v128_t above = wasm_i32x4_sub(x, lowest);
  const v128_t reduced = wasm_i32x4_add(wasm_v128_and(above, splat32(SMALLEST_NORMAL - 1)), lowest);
  const v128_t z = wasm_f32x4_div(wasm_f32x4_sub(reduced, splat32(ONE)), wasm_f32x4_add(reduced, splat32(ONE)));
  const v128_t series = polynomial(HALF_LOG, sizeof HALF_LOG / sizeof *HALF_LOG, wasm_f32x4_mul(z, z));
  const v128_t k = wasm_f32x4_convert_i32x4(wasm_i32x4_shr(above, FRACTION_BITS));
  return wasm_f32x4_mul(wasm_f32x4_add(wasm_f32x4_mul(series, z), k), y);
}

// The relative error of the estimate, where u = 2^-24 and t = y log2 x:
//
//   t, relative   HALF_LOG_FIT_ERROR; 2.05u for z; 1.05u for the series; u each for its product with z, for adding k,
//                 which never leaves less than the series' own magnitude, and for the product with y
//   the power     ln 2 |t| times that; HALF_EXP_FIT_ERROR; u / 2 for taking t's fraction; 3.4u for Horner's rule
//
// The constants below leave room for the roundings of the margin itself, and u for those of the test. A logarithm that
// is correctly rounded leaves only 2u for t.
#define COMPUTED_LOG_ERROR (HALF_LOG_FIT_ERROR + 6.1F * 0x1p-24F)
#define TABLED_LOG_ERROR (2 * 0x1p-24F)

INLINE v128_t half_error(v128_t logs, float log_error) {
  return wasm_f32x4_add(wasm_f32x4_mul(without_signs(logs), wasm_f32x4_splat(0.7F * log_error)),
                        wasm_f32x4_splat(HALF_EXP_FIT_ERROR + 5 * 0x1p-24F));
}

// Adding this leaves a whole number in the low bits.
static const float TO_COUNT = 0x1.8p23F;

// A format's constants, in every lane.
typedef struct {
  v128_t least_log, most_log;  // Past these the result is surely 0 or infinite.
  v128_t to_binade_count;      // TO_COUNT, less the lowest normal binade.
  v128_t places_per_binade;
  v128_t to_places;  // What turns a significand into its count of last places, where the exponent field is.
} HalfShape;

INLINE HalfShape shape_of(Format format) {
  return (HalfShape){wasm_f32x4_splat((float)(-1 - bias(format) - fraction_bits(format))),
                     wasm_f32x4_splat((float)(bias(format) + 1)),
                     wasm_f32x4_splat(TO_COUNT + (float)(bias(format) - 1)), splat32(1U << fraction_bits(format)),
                     wasm_i32x4_splat(fraction_bits(format) << FRACTION_BITS)};
}

INLINE v128_t clamp_logs(HalfShape shape, v128_t logs) {
  return wasm_f32x4_pmin(shape.most_log, wasm_f32x4_pmax(shape.least_log, logs));
}

// 2^(the fraction of the logarithms).
INLINE v128_t significands(v128_t logs) {
  return polynomial(HALF_EXP, sizeof HALF_EXP / sizeof *HALF_EXP, wasm_f32x4_sub(logs, wasm_f32x4_floor(logs)));
}

// What the passes hand on, for four elements.
typedef struct {
  v128_t logs;
  // The power in last places of its binade, or of the lowest normal one, and the bits of that binade in a lane's low
  // half.
  v128_t places, binades;
} HalfQuad;

INLINE void count_places(HalfShape shape, HalfQuad *quad) {
  const v128_t counted = wasm_f32x4_add(wasm_f32x4_floor(quad->logs), shape.to_binade_count);
  const v128_t binades = wasm_i32x4_max(counted, wasm_f32x4_splat(TO_COUNT));
  const v128_t shift = wasm_i32x4_add(wasm_i32x4_shl(wasm_i32x4_sub(counted, binades), FRACTION_BITS), shape.to_places);
  quad->places = wasm_i32x4_add(significands(quad->logs), shift);
  quad->binades = wasm_i16x8_mul(binades, shape.places_per_binade);
}

typedef struct {
  v128_t bits;  // In the high half of each lane.
  v128_t is_sure;
} RoundedHalves;

// A carry moves into the exponent by itself.
INLINE RoundedHalves round_halves(const HalfQuad *quad, float log_error) {
  const v128_t rounder = wasm_f32x4_splat(TO_COUNT);
  const v128_t margin = wasm_f32x4_mul(quad->places, half_error(quad->logs, log_error));
  const v128_t from = wasm_f32x4_add(wasm_f32x4_sub(quad->places, margin), rounder);
  const v128_t to = wasm_f32x4_add(wasm_f32x4_add(quad->places, margin), rounder);
  return (RoundedHalves){wasm_i32x4_shl(wasm_i32x4_add(quad->binades, from), 16), wasm_i32x4_eq(from, to)};
}

// Takes clamped logarithms to rounded powers, and a byte of Certainty for each four.
void round_half_powers(Format format, HalfQuad *quads, uint8_t *sure, size_t count, float *out, float log_error);
