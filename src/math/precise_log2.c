#include "precise_log2.h"

#include "constants.h"

// Within 3u^2, where the numerator and the denominator are exact.
INLINE DoubleDouble quotient(v128_t numerator, v128_t denominator) {
  const v128_t high = wasm_f64x2_div(numerator, denominator);
  const DoubleDouble back = exact_product(high, denominator);
  const v128_t remainder = wasm_f64x2_sub(wasm_f64x2_sub(numerator, back.high), back.low);
  return (DoubleDouble){high, wasm_f64x2_div(remainder, denominator)};
}

// x = 2^k c (1 + z) / (1 - z), where c is a tabulated centre and |z| < 2^-7.5. With u = 2^-53, relative to the
// series: its tail is under u^2 / 8; the terms from z^6 on, summed in plain doubles, cost 100u^2; the other steps
// 30u^2. Adding log2 c and k costs 10u^2 more, and cancels by a factor of at most 3, so the whole is within 420u^2 <
// 2^-97.
DoubleDouble precise_log2(v128_t x) {
  const v128_t binade = wasm_i64x2_shr(wasm_i64x2_sub(x, wasm_f64x2_splat((double)FIRST_CENTRE / CENTRE_STEPS)), 52);
  const v128_t reduced = wasm_i64x2_sub(x, wasm_i64x2_shl(binade, 52));
  const v128_t rounder = wasm_f64x2_splat(0x1p52 / CENTRE_STEPS);
  const v128_t rounded = wasm_f64x2_add(reduced, rounder);
  const v128_t centre = wasm_f64x2_sub(rounded, rounder);
  const DoubleDouble z = quotient(wasm_f64x2_sub(reduced, centre), wasm_f64x2_add(reduced, centre));
  const DoubleDouble square = multiply(z, z);

  enum { TERMS = sizeof ATANH_SERIES / sizeof *ATANH_SERIES, DOUBLED_TERMS = 3 };
  DoubleDouble series = {zeros(), zeros()};
  for (int n = TERMS - 1; n >= DOUBLED_TERMS; n--) {
    series.high = wasm_f64x2_add(wasm_f64x2_mul(series.high, square.high), wasm_f64x2_splat(ATANH_SERIES[n][0]));
  }
  for (int n = DOUBLED_TERMS - 1; n >= 0; n--) {
    series = add_ordered(in_both_lanes(ATANH_SERIES[n]), multiply(series, square));
  }

  const v128_t first = load(LOG2_OF_CENTRES[wasm_i32x4_extract_lane(rounded, 0) - FIRST_CENTRE]);
  const v128_t second = load(LOG2_OF_CENTRES[wasm_i32x4_extract_lane(rounded, 2) - FIRST_CENTRE]);
  const DoubleDouble of_centre = {low_halves(first, second), high_halves(first, second)};
  const DoubleDouble of_binade = {wasm_f64x2_convert_low_i32x4(even_words(binade, binade)), zeros()};
  return add_ordered(of_binade, add_ordered(of_centre, multiply(series, z)));
}
