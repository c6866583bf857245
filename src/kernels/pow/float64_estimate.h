// e^(y ln x) for two doubles, with the logarithm carried in two words.
//
// The error, where u = 2^-53. ln x is within 2^-67.5, relative: its series stops at r^9 / 9, and the part from r^3 on,
// under 2^-17.5 of the logarithm, costs 8u of itself. So y ln x, at most 708, is within 2^-58. The exponential adds
// 2^-58.5 for four roundings of numbers under 2^-7.4. With the last rounding that is under 0.56 ULP.
#pragma once

#include "math/constants.h"
#include "math/precise_log2.h"
#include "math/series.h"
#include "simd/bits.h"
#include "simd/double_double.h"
#include "simd/gather.h"

enum {
  INTERVAL_BITS = 9,
  INTERVALS = 1 << INTERVAL_BITS,
  FRACTIONS = sizeof EXP2_OF_FRACTIONS / sizeof *EXP2_OF_FRACTIONS
};

// Bases are reduced to the binade from here on, so that those near 1 keep k = 0.
static const double BINADE_START = 0.75;

// Results stay normal while |y ln x| is under this.
static const double MOST_NATURAL_LOG = 708;

// For each interval, a short number near the reciprocal of its members, and minus that number's logarithm.
// The high word is a multiple of 2^-42, so that adding k ln 2 is exact.
static struct {
  _Alignas(VECTOR_BYTES) double log[2];
  double reciprocal, unused;
} intervals[INTERVALS];

// A reciprocal has so few bits that its product with a member, less 1, is exact. Beside 1 it is 1.
static void fill_intervals(void) {
  for (uint64_t i = 0; i < INTERVALS; i++) {
    const double middle = double_of_bits(bits_of_double(BINADE_START) + ((2 * i + 1) << (51 - INTERVAL_BITS)));
    const double grid = middle < 1 ? 256 : 512;
    const double reciprocal =
        middle > 1 && middle < 1 + 1.0 / INTERVALS ? 1 : __builtin_nearbyint(grid / middle) / grid;
    const DoubleDouble log = multiply(precise_log2(wasm_f64x2_splat(reciprocal)), in_both_lanes(LN2));
    const double high = wasm_f64x2_extract_lane(log.high, 0);
    const double kept = (high + 0x1.8p10) - 0x1.8p10;
    intervals[i].reciprocal = reciprocal;
    intervals[i].log[0] = -kept;
    intervals[i].log[1] = (kept - high) - wasm_f64x2_extract_lane(log.low, 0);
  }
}

// x = 2^k (1 + r) / reciprocal, so ln x is `known` + ln(1 + r), with |r| < 2^-8.
typedef struct {
  DoubleDouble known;
  v128_t r;
} Reduced;

// x is positive and normal.
INLINE Reduced reduce_base(v128_t x) {
  const v128_t above = wasm_i64x2_sub(x, wasm_f64x2_splat(BINADE_START));
  const v128_t top_words = odd_words(above, above);
  const v128_t k = wasm_f64x2_convert_low_i32x4(wasm_i32x4_shr(top_words, 20));
  const v128_t entries = byte_offsets(top_words, 20 - INTERVAL_BITS, INTERVALS, sizeof *intervals);
  const uint32_t offsets[2] = {wasm_u32x4_extract_lane(entries, 0), wasm_u32x4_extract_lane(entries, 1)};
  const v128_t reciprocal = gather_doubles(&intervals->reciprocal, offsets);
  const Wide log = gather_pairs(intervals->log, offsets);

  const DoubleDouble member = truncated(wasm_i64x2_sub(x, wasm_v128_and(above, splat64(UINT64_MAX << 52))), 40);
  const v128_t r = wasm_f64x2_add(wasm_f64x2_sub(wasm_f64x2_mul(member.high, reciprocal), wasm_f64x2_splat(1)),
                                  wasm_f64x2_mul(member.low, reciprocal));                         // Exact.
  const v128_t high = wasm_f64x2_add(wasm_f64x2_mul(k, wasm_f64x2_splat(LN2_SHORT[0])), log.low);  // Exact.
  return (Reduced){{high, wasm_f64x2_add(wasm_f64x2_mul(k, wasm_f64x2_splat(LN2_SHORT[1])), log.high)}, r};
}

// ln(1 + r) - r + r^2 / 2.
INLINE v128_t log_tail(v128_t r) {
  static const double terms[] = {1.0 / 3, -1.0 / 4, 1.0 / 5, -1.0 / 6, 1.0 / 7, -1.0 / 8, 1.0 / 9};
  return wasm_f64x2_mul(series(terms, sizeof terms / sizeof *terms, r), wasm_f64x2_mul(wasm_f64x2_mul(r, r), r));
}

// y ln x, where the low word of `known` already has the tail. The result's low word is under 2^-24 of its high one.
INLINE DoubleDouble log_of_power(Reduced x, v128_t y) {
  const DoubleDouble r = truncated(x.r, 26);
  const v128_t less_half = wasm_f64x2_mul(r.high, wasm_f64x2_splat(-0.5));
  const DoubleDouble linear = ordered_sum(x.known.high, x.r);
  const DoubleDouble quadratic = ordered_sum(linear.high, wasm_f64x2_mul(r.high, less_half));
  const v128_t rest_of_square =
      wasm_f64x2_mul(r.low, wasm_f64x2_add(less_half, wasm_f64x2_mul(x.r, wasm_f64x2_splat(-0.5))));
  const v128_t low =
      wasm_f64x2_add(wasm_f64x2_add(wasm_f64x2_add(linear.low, quadratic.low), rest_of_square), x.known.low);

  const v128_t log_high = truncated(wasm_f64x2_add(quadratic.high, low), 26).high;
  const v128_t log_low = wasm_f64x2_add(wasm_f64x2_sub(quadratic.high, log_high), low);
  const DoubleDouble exponent = truncated(y, 26);
  return (DoubleDouble){wasm_f64x2_mul(exponent.high, log_high),
                        wasm_f64x2_add(wasm_f64x2_mul(exponent.low, log_high), wasm_f64x2_mul(y, log_low))};
}

// (high + low) 2^binades, where the sum is from just under 1 to 2, and `binades` is where the exponent field is.
typedef struct {
  v128_t high, low, binades;
} Unrounded;

// e^t = 2^(n / FRACTIONS) e^f, with |f| < 2^-7.4.
INLINE Unrounded exponential(DoubleDouble t) {
  static const double terms[] = {1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720};
  const v128_t rounder = wasm_f64x2_splat(0x1.8p52);
  const v128_t counted = wasm_f64x2_add(wasm_f64x2_mul(t.high, wasm_f64x2_splat(FRACTIONS / LN2[0])), rounder);
  const v128_t n = wasm_f64x2_sub(counted, rounder);
  const v128_t near = wasm_f64x2_sub(t.high, wasm_f64x2_mul(n, wasm_f64x2_splat(LN2_SHORT[0] / FRACTIONS)));  // Exact.
  const v128_t f =
      wasm_f64x2_add(near, wasm_f64x2_sub(t.low, wasm_f64x2_mul(n, wasm_f64x2_splat(LN2_SHORT[1] / FRACTIONS))));

  const v128_t entries = byte_offsets(counted, 0, FRACTIONS, sizeof *EXP2_OF_FRACTIONS);
  const uint32_t offsets[2] = {wasm_u32x4_extract_lane(entries, 0), wasm_u32x4_extract_lane(entries, 2)};
  const Wide base = gather_pairs(EXP2_OF_FRACTIONS, offsets);
  const v128_t growth =
      wasm_f64x2_add(wasm_f64x2_mul(series(terms, sizeof terms / sizeof *terms, f), wasm_f64x2_mul(f, f)), f);
  const v128_t binades = wasm_i64x2_shl(counted, 52 - __builtin_ctz(FRACTIONS));
  return (Unrounded){base.low, wasm_f64x2_add(wasm_f64x2_mul(base.low, growth), base.high),
                     wasm_v128_and(binades, splat64(UINT64_MAX << 52))};
}
