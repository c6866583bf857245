#include "precise_log2.h"

#include "constants.h"

// Within 3u^2, where the numerator and the denominator are exact: the low word is under u, and is rounded at most
// twice.
INLINE DoubleDouble quotient(v128_t numerator, v128_t denominator) {
  const v128_t high = wasm_f64x2_div(numerator, denominator);
  const DoubleDouble back = exact_product(high, denominator);
  const v128_t remainder = wasm_f64x2_sub(wasm_f64x2_sub(numerator, back.high), back.low);
  return (DoubleDouble){high, wasm_f64x2_div(remainder, denominator)};
}

// x = 2^k c (1 + z) / (1 - z), where c is a tabulated centre and |z| < 2^-7.58. With u = 2^-53, the errors of
// log2((1 + z) / (1 - z)), relative and in units of u^2:
//
//   1    the terms from z^14 on, under z^14 / 15, and the first two steps in two words, which weigh under z^2 / 3
//   53   the terms from z^6 on, under 26u of the series, in plain doubles: 2.01u for a coefficient and the last sum
//   4    the last step of the series: 1 for its coefficient, and roundings of low words of 1.01u and 2.01u
//   3    z
//   12   their product: 2 for the low words' own, 2 + 1 + 3 for the cross terms and their sum, 4 for the last sum
//
// That is 73, of a term at most 1.02 times the result; log2 c is at most 2.03 times the result. So the table costs 2.1,
// and the last two sums round low words of 6.2u, 7.7u, 7.7u and 8.7u. The whole is within 107u^2 < 2^-99.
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
