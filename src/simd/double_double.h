// Numbers held as the sum of two doubles, two at a time. SIMD128 has no FMA, so products are split by hand.
// Below, u = 2^-53; nothing may overflow or underflow.
#pragma once

#include "vector.h"

typedef struct {
  v128_t high, low;
} DoubleDouble;

INLINE DoubleDouble in_both_lanes(const double parts[2]) {
  return (DoubleDouble){wasm_f64x2_splat(parts[0]), wasm_f64x2_splat(parts[1])};
}

// Exact, where a is 0 or its exponent is at least b's.
INLINE DoubleDouble ordered_sum(v128_t a, v128_t b) {
  const v128_t sum = wasm_f64x2_add(a, b);
  return (DoubleDouble){sum, wasm_f64x2_sub(b, wasm_f64x2_sub(sum, a))};
}

// Exact, into parts of at most 26 bits.
INLINE DoubleDouble split(v128_t a) {
  const v128_t scaled = wasm_f64x2_mul(a, wasm_f64x2_splat(0x1p27 + 1));
  const v128_t high = wasm_f64x2_sub(scaled, wasm_f64x2_sub(scaled, a));
  return (DoubleDouble){high, wasm_f64x2_sub(a, high)};
}

// Exact.
INLINE DoubleDouble exact_product(v128_t a, v128_t b) {
  const DoubleDouble x = split(a);
  const DoubleDouble y = split(b);
  const v128_t product = wasm_f64x2_mul(a, b);
  v128_t rest = wasm_f64x2_sub(wasm_f64x2_mul(x.high, y.high), product);
  rest = wasm_f64x2_add(rest, wasm_f64x2_mul(x.high, y.low));
  rest = wasm_f64x2_add(rest, wasm_f64x2_mul(x.low, y.high));
  return (DoubleDouble){product, wasm_f64x2_add(rest, wasm_f64x2_mul(x.low, y.low))};
}

// Within 8u^2, relative, when each low part is within u of its high part; the result's is within 3u.
INLINE DoubleDouble multiply(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = exact_product(a.high, b.high);
  const v128_t cross = wasm_f64x2_add(wasm_f64x2_mul(a.high, b.low), wasm_f64x2_mul(a.low, b.high));
  return (DoubleDouble){product.high, wasm_f64x2_add(product.low, cross)};
}

// a + b, ordered as for ordered_sum. Two roundings, each within u of the sum of the low parts.
INLINE DoubleDouble add_ordered(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = ordered_sum(a.high, b.high);
  return (DoubleDouble){sum.high, wasm_f64x2_add(sum.low, wasm_f64x2_add(a.low, b.low))};
}

// Exact, in any order.
INLINE DoubleDouble exact_sum(v128_t a, v128_t b) {
  const v128_t sum = wasm_f64x2_add(a, b);
  const v128_t from_b = wasm_f64x2_sub(sum, a);
  return (DoubleDouble){sum, wasm_f64x2_add(wasm_f64x2_sub(a, wasm_f64x2_sub(sum, from_b)), wasm_f64x2_sub(b, from_b))};
}

// The first word keeps `bits` bits. Exact.
INLINE DoubleDouble truncated(v128_t x, int bits) {
  const v128_t high = wasm_v128_and(x, splat64(UINT64_MAX << (53 - bits)));
  return (DoubleDouble){high, wasm_f64x2_sub(x, high)};
}

// The same number with a first word of `bits` bits. The second word is rounded.
INLINE DoubleDouble shortened(DoubleDouble x, int bits) {
  const DoubleDouble lead = truncated(x.high, bits);
  return (DoubleDouble){lead.high, wasm_f64x2_add(lead.low, x.low)};
}

// a / b, where b's first word has at most 42 bits. The result's has 11, so their product is exact, and six roundings
// fall on the second word, which is under 2^-10 of the first.
INLINE DoubleDouble short_quotient(DoubleDouble a, DoubleDouble b) {
  const v128_t inverse = wasm_f64x2_div(wasm_f64x2_splat(1), wasm_f64x2_add(b.high, b.low));
  const v128_t lead = truncated(wasm_f64x2_mul(wasm_f64x2_add(a.high, a.low), inverse), 11).high;
  const v128_t rest = wasm_f64x2_add(wasm_f64x2_sub(a.high, wasm_f64x2_mul(lead, b.high)),
                                     wasm_f64x2_sub(a.low, wasm_f64x2_mul(lead, b.low)));
  return (DoubleDouble){lead, wasm_f64x2_mul(rest, inverse)};
}
