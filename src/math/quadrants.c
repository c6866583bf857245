#include "quadrants.h"

#include <math.h>

#include "precise.h"
#include "simd/bits.h"

static const double NEAR_REACH = 0x1p20;

// Cody and Waite's method. The count has 20 bits, so its products with the first three parts of pi / 2 are exact.
INLINE Quadrant near_quadrant(v128_t x) {
  const v128_t rounder = wasm_f64x2_splat(0x1.8p52);
  const v128_t turns = wasm_f64x2_add(wasm_f64x2_mul(x, wasm_f64x2_splat(1 / HALF_PI[0])), rounder);
  const v128_t back = wasm_f64x2_sub(rounder, turns);
  const v128_t first = wasm_f64x2_add(x, wasm_f64x2_mul(back, wasm_f64x2_splat(HALF_PI_PARTS[0])));
  // Where a sum's first term is the smaller, it is a multiple of the second's last place, so these are exact too.
  const DoubleDouble second = ordered_sum(first, wasm_f64x2_mul(back, wasm_f64x2_splat(HALF_PI_PARTS[1])));
  const DoubleDouble third = ordered_sum(second.high, wasm_f64x2_mul(back, wasm_f64x2_splat(HALF_PI_PARTS[2])));
  const v128_t fourth = wasm_f64x2_mul(back, wasm_f64x2_splat(HALF_PI_PARTS[3]));
  return (Quadrant){turns, {third.high, wasm_f64x2_add(wasm_f64x2_add(second.low, fourth), third.low)}};
}

// Payne and Hanek's method. x is a whole number times 2^e, so the bits of 2 / pi before that of 2^(1 - e) make whole
// turns. The next 192 are multiplied by it, and leave two bits of count and 137 good bits of fraction.
OUT_OF_LINE Quadrant far_quadrant(double x) {
  enum { WORDS = 6 };
  const uint64_t bits = bits_of_double(x);
  const int exponent = (int)(bits >> 52 & 0x7FF) - 1075;
  const uint64_t lower = (uint32_t)bits;
  const uint64_t upper = (bits >> 32 & 0xFFFFF) | 0x100000;
  uint32_t product[WORDS];
  uint64_t carry = 0;
  for (int i = WORDS - 1; i >= 0; i--) {
    const uint32_t word = bits_of_two_over_pi(exponent - 1 + 32 * i);
    const uint64_t sum = word * lower + (uint32_t)carry;
    product[i] = (uint32_t)sum;
    carry = (carry >> 32) + (sum >> 32) + word * upper;
  }

  const uint32_t turns = (product[0] + (1U << 29)) >> 30;
  double place = copysign(0x1p-30, x);
  double high = (int32_t)(product[0] - (turns << 30)) * place;
  double low = 0;
  for (int i = 1; i < WORDS; i++) {
    place *= 0x1p-32;
    const double sum = high + product[i] * place;
    low += product[i] * place - (sum - high);
    high = sum;
  }
  const DoubleDouble fraction = {wasm_f64x2_splat(high), wasm_f64x2_splat(low)};
  return (Quadrant){splat64(x < 0 ? -turns : turns), precise_product(fraction, in_both_lanes(HALF_PI))};
}

void reduce_to_quadrants(size_t pairs, Quadrant *out, const double *x) {
  v128_t any_far = zeros();
  for (size_t i = 0; i < pairs; i++) {
    out[i] = near_quadrant(load_at(x, i));
    any_far = wasm_v128_or(any_far, wasm_f64x2_gt(wasm_f64x2_abs(load_at(x, i)), wasm_f64x2_splat(NEAR_REACH)));
  }
  if (!wasm_v128_any_true(any_far)) return;
  for (size_t i = 0; i < 2 * pairs; i++) {
    if (!(fabs(x[i]) > NEAR_REACH && fabs(x[i]) < INFINITY)) continue;
    const Quadrant far = far_quadrant(x[i]);
    const v128_t lane = wasm_i64x2_make((int64_t)(i % 2) - 1, -(int64_t)(i % 2));
    Quadrant *pair = out + i / 2;
    pair->turns = choose(lane, far.turns, pair->turns);
    pair->rest.high = choose(lane, far.rest.high, pair->rest.high);
    pair->rest.low = choose(lane, far.rest.low, pair->rest.low);
  }
}
