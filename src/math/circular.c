// Below, u = 2^-53, and an ULP is at least u of a result.
#include "circular.h"

#include "quadrants.h"
#include "series.h"

enum { PAIRS_AT_ONCE = 32 };

typedef struct {
  DoubleDouble sine, cosine;
} Sides;

// The rest's first 16 bits go through the first two terms of each series exactly. What is left is under 0.0018 of the
// sine, as a difference of terms of 0.0034 and 0.0017, and under 0.022 of the cosine. With eight roundings or fewer,
// the sine is within 0.04u and the cosine within 0.16u.
INLINE Sides sides_of(DoubleDouble rest) {
  const DoubleDouble r = shortened(rest, 16);
  const v128_t lead_square = wasm_f64x2_mul(r.high, r.high);
  const v128_t more_square = wasm_f64x2_mul(r.low, wasm_f64x2_add(rest.high, r.high));
  const v128_t square = wasm_f64x2_add(lead_square, more_square);

  const v128_t lead = wasm_f64x2_splat(SIN_LEAD);
  const DoubleDouble sine = ordered_sum(r.high, wasm_f64x2_mul(wasm_f64x2_mul(r.high, lead), lead_square));
  const v128_t more_cube = wasm_f64x2_add(wasm_f64x2_mul(r.high, more_square), wasm_f64x2_mul(r.low, square));
  const v128_t sine_tail =
      wasm_f64x2_add(wasm_f64x2_add(r.low, wasm_f64x2_mul(more_cube, lead)),
                     wasm_f64x2_mul(wasm_f64x2_mul(rest.high, square), SERIES(SIN_SERIES, square)));

  const v128_t half = wasm_f64x2_splat(-0.5);
  const DoubleDouble cosine = ordered_sum(wasm_f64x2_splat(1), wasm_f64x2_mul(lead_square, half));
  const v128_t cosine_tail = wasm_f64x2_add(wasm_f64x2_mul(more_square, half),
                                            wasm_f64x2_mul(wasm_f64x2_mul(square, square), SERIES(COS_SERIES, square)));
  return (Sides){{sine.high, wasm_f64x2_add(sine.low, sine_tail)},
                 {cosine.high, wasm_f64x2_add(cosine.low, cosine_tail)}};
}

INLINE v128_t are_odd(v128_t turns) {
  return wasm_i32x4_shr(wasm_i32x4_shl(wasm_i32x4_shuffle(turns, turns, 0, 0, 2, 2), 31), 31);
}

INLINE v128_t sine_of(Sides sides, v128_t turns) {
  const v128_t size = choose(are_odd(turns), wasm_f64x2_add(sides.cosine.high, sides.cosine.low),
                             wasm_f64x2_add(sides.sine.high, sides.sine.low));
  return wasm_v128_xor(size, double_signs(wasm_i64x2_shl(turns, 62)));
}

INLINE DoubleDouble choose_side(v128_t mask, DoubleDouble if_set, DoubleDouble if_clear) {
  return ordered_sum(choose(mask, if_set.high, if_clear.high), choose(mask, if_set.low, if_clear.low));
}

INLINE v128_t tangent_of(Sides sides, v128_t turns) {
  const v128_t is_odd = are_odd(turns);
  const DoubleDouble ratio = short_quotient(choose_side(is_odd, sides.cosine, sides.sine),
                                            shortened(choose_side(is_odd, sides.sine, sides.cosine), 42));
  return wasm_v128_xor(wasm_f64x2_add(ratio.high, ratio.low), double_signs(is_odd));
}

void evaluate_circular(Circular function, size_t count, double *out, const double *x) {
  Quadrant reduced[PAIRS_AT_ONCE];
  Sides sides[PAIRS_AT_ONCE];
  // Under this, sin x and tan x round to x. That keeps the sign of a zero.
  const v128_t tiny = wasm_f64x2_splat(function == COSINE ? 0 : 0x1p-27);
  const v128_t phase = splat64(function == COSINE);
  for (size_t start = 0; start < count; start += (size_t)2 * PAIRS_AT_ONCE) {
    const size_t left = (count - start + 1) / 2;
    const size_t pairs = left < PAIRS_AT_ONCE ? left : PAIRS_AT_ONCE;
    reduce_to_quadrants(pairs, reduced, x + start);
    for (size_t i = 0; i < pairs; i++) sides[i] = sides_of(reduced[i].rest);
    for (size_t i = 0; i < pairs; i++) {
      const v128_t turns = wasm_i64x2_add(reduced[i].turns, phase);
      const v128_t result = function == TANGENT ? tangent_of(sides[i], turns) : sine_of(sides[i], turns);
      const v128_t given = load_at(x + start, i);
      store_at(out + start, i, choose(wasm_f64x2_lt(wasm_f64x2_abs(given), tiny), given, result));
    }
  }
}
