#include "excess.h"

#include "function_constants.h"
#include "precise.h"
#include "precise_log2.h"
#include "quadrants.h"

// log2 of exact sums, within 2^-95, relative. A sum of more than 51 bits adds 2^-99, absolute: with e < 2^-50 for the
// share that is cut off, e^2 / 2 and four roundings of e log2 e.
INLINE DoubleDouble log2_of_sums(v128_t first, v128_t second) {
  const DoubleDouble sum = exact_sum(first, second);
  const DoubleDouble kept = truncated(sum.high, 51);
  const v128_t share = wasm_f64x2_div(wasm_f64x2_add(kept.low, sum.low), kept.high);
  const DoubleDouble log = precise_log2(kept.high);
  return (DoubleDouble){log.high, wasm_f64x2_add(log.low, wasm_f64x2_mul(share, wasm_f64x2_splat(LOG2_E[0])))};
}

double logarithm_excess(double t, const double slope[2], double v, double addend, double weight) {
  const DoubleDouble logs = log2_of_sums(wasm_f64x2_make(addend, 1), wasm_f64x2_make(v, -weight * v));
  const DoubleDouble left = precise_product(both_exactly(t), in_both_lanes(slope));

  // The high words cancel, so their last difference is exact.
  const DoubleDouble with_b = exact_sum(left.high, high_halves(logs.high, logs.high));
  const v128_t lows = wasm_f64x2_add(wasm_f64x2_sub(left.low, logs.low), high_halves(logs.low, logs.low));
  const v128_t difference = wasm_f64x2_add(wasm_f64x2_sub(with_b.high, logs.high), wasm_f64x2_add(lows, with_b.low));
  return wasm_f64x2_extract_lane(difference, 0);
}

// sin r and cos r, in the two lanes. With |r| up to pi / 4, the terms from r^28 on are under 2^-107.
INLINE DoubleDouble sine_and_cosine(DoubleDouble r) {
  const DoubleDouble square = precise_product(r, r);
  DoubleDouble sum = both_exactly(1);
  for (int n = 26; n > 0; n -= 2) {
    const DoubleDouble ratio = precise_quotient(square, wasm_f64x2_make(-n * (n + 1), -n * (n - 1)));
    sum = precise_sum(precise_product(sum, ratio), both_exactly(1));
  }
  return precise_product(sum,
                         (DoubleDouble){wasm_f64x2_replace_lane(r.high, 1, 1), wasm_f64x2_replace_lane(r.low, 1, 0)});
}

double sine_excess(double angle, double a, double b, double c) {
  const double angles[2] = {angle, angle};
  Quadrant reduced;
  reduce_to_quadrants(1, &reduced, angles);
  for (int turns = wasm_i32x4_extract_lane(reduced.turns, 0) & 3; turns > 0; turns--) {
    const double of_sine = -b;
    b = a;
    a = of_sine;
  }
  const DoubleDouble r = exact_sum(reduced.rest.high, reduced.rest.low);
  const DoubleDouble terms = precise_product(sine_and_cosine(r), exactly(wasm_f64x2_make(a, b)));
  const DoubleDouble second = {high_halves(terms.high, terms.high), high_halves(terms.low, terms.low)};
  return leading(precise_sum(precise_sum(terms, second), both_exactly(c)));
}
