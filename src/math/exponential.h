// e^x, 2^x and what is made of them, for two doubles. Below, u = 2^-53, and an ULP is at least u of a result.
#pragma once

#include "constants.h"
#include "function_constants.h"
#include "series.h"
#include "simd/double_double.h"
#include "simd/gather.h"

enum { PARTS_OF_BINADE = sizeof EXP2_OF_FRACTIONS / sizeof *EXP2_OF_FRACTIONS };

// Adding this rounds to a whole number of parts, which the low bits of the sum then count.
static const double TO_PARTS = 0x1.8p52 / PARTS_OF_BINADE;

// The number 2^(n / 64) e^f, where `counted` is n / 64 + TO_PARTS.
typedef struct {
  v128_t counted, f;
} Exponent;

// NaN stays.
INLINE v128_t clamp_doubles(v128_t x, double low, double high) {
  return wasm_f64x2_pmin(wasm_f64x2_pmax(x, wasm_f64x2_splat(low)), wasm_f64x2_splat(high));
}

// e^x, with n taken from `guide`. Where that is x, |f| < 2^-7.5 and f is within 2^-61 + 2^-77: LN2_SHORT[0] has 35 bits
// and n at most 17, so only the second product and the last difference are rounded.
INLINE Exponent natural_exponent(v128_t x, v128_t guide) {
  const v128_t counted = wasm_f64x2_add(wasm_f64x2_mul(guide, wasm_f64x2_splat(LOG2_E[0])), wasm_f64x2_splat(TO_PARTS));
  const v128_t binades = wasm_f64x2_sub(counted, wasm_f64x2_splat(TO_PARTS));
  const v128_t near = wasm_f64x2_sub(x, wasm_f64x2_mul(binades, wasm_f64x2_splat(LN2_SHORT[0])));
  return (Exponent){counted, wasm_f64x2_sub(near, wasm_f64x2_mul(binades, wasm_f64x2_splat(LN2_SHORT[1])))};
}

// 2^x. f is within 2^-61 for the product, and 2^-62.2 for LN2[0].
INLINE Exponent binary_exponent(v128_t x) {
  const v128_t counted = wasm_f64x2_add(x, wasm_f64x2_splat(TO_PARTS));
  const v128_t rest = wasm_f64x2_sub(x, wasm_f64x2_sub(counted, wasm_f64x2_splat(TO_PARTS)));
  return (Exponent){counted, wasm_f64x2_mul(rest, wasm_f64x2_splat(LN2[0]))};
}

// The number over 2^floor(n / 64), by the series up to f^degree. Where |f| < 2^-7.5 it is within 2^-57.9, relative:
// 1.5 * 2^-61 for f; 2^-61 for e^f - 1; 2^-60.5 each for the product, the sum, and the table's low word times e^f - 1;
// and 2^-64.8 for the terms from f^7 on.
INLINE DoubleDouble within_binade(Exponent exponent, int degree) {
  const v128_t entries = byte_offsets(exponent.counted, 0, PARTS_OF_BINADE, sizeof *EXP2_OF_FRACTIONS);
  const uint32_t offsets[2] = {wasm_u32x4_extract_lane(entries, 0), wasm_u32x4_extract_lane(entries, 2)};
  const Wide base = gather_pairs(EXP2_OF_FRACTIONS, offsets);
  const v128_t f = exponent.f;
  const v128_t growth = wasm_f64x2_add(wasm_f64x2_mul(series(EXP_SERIES, degree - 1, f), wasm_f64x2_mul(f, f)), f);
  return (DoubleDouble){base.low, wasm_f64x2_add(wasm_f64x2_mul(base.low, growth), base.high)};
}

// floor(n / 64) over 2^halvings, rounded down, where the exponent field is.
INLINE v128_t binades_of(Exponent exponent, int halvings) {
  return wasm_i64x2_shl(wasm_u64x2_shr(exponent.counted, __builtin_ctz(PARTS_OF_BINADE) + halvings), 52);
}

INLINE v128_t scaled_by(double power_of_two, v128_t binades) {
  return wasm_i64x2_add(wasm_f64x2_splat(power_of_two), binades);
}

// Within 0.5 + 2^-4.9 < 0.54 ULP. It is scaled in two steps, of which only the second can overflow or round. That makes
// a subnormal result within 0.5 + 0.54 / 2 ULP.
INLINE v128_t power_of(Exponent exponent) {
  const DoubleDouble parts = within_binade(exponent, 6);
  const v128_t first = binades_of(exponent, 1);
  const v128_t second = wasm_i64x2_sub(binades_of(exponent, 0), first);
  return wasm_f64x2_mul(wasm_f64x2_mul(wasm_f64x2_add(parts.high, parts.low), scaled_by(1, first)),
                        scaled_by(1, second));
}

// e^x - 1, within 0.4u of itself before the last rounding, so within 0.9 ULP.
//
//   |x| < 1/8   n is 0, and the result is the series. Its terms from x^2 on are under 0.066 of it, and cost 3.6u of
//               themselves: u each for the square and the product, 1.6u for Horner's rule. Those from x^12 on, 0.01u.
//   otherwise   e^x is at most 8.6 times the result, so its 2^-57.9 become 0.29u. Adding the low words costs 0.07u.
//
// All is halved on the way, so that only the last step can overflow.
INLINE v128_t power_less_one(v128_t x) {
  const v128_t within = clamp_doubles(x, -40, 710);
  const v128_t is_small = wasm_f64x2_lt(wasm_f64x2_abs(x), wasm_f64x2_splat(0.125));
  const Exponent exponent = natural_exponent(within, wasm_v128_andnot(within, is_small));
  const DoubleDouble parts = within_binade(exponent, 11);
  const v128_t scale = scaled_by(0.5, binades_of(exponent, 0));
  const DoubleDouble lead = exact_sum(wasm_f64x2_mul(parts.high, scale), wasm_f64x2_splat(-0.5));
  const v128_t half = wasm_f64x2_add(lead.high, wasm_f64x2_add(lead.low, wasm_f64x2_mul(parts.low, scale)));
  return wasm_v128_or(choose(is_small, parts.low, wasm_f64x2_add(half, half)), double_signs(x));
}
