// Division that rounds down, and its remainder, which has the divisor's sign. SIMD128 divides no integers and has no
// exact remainder, so the quotients are taken in doubles. What those cannot settle goes one element at a time.
#include <float.h>
#include <tgmath.h>

#include "kernel.h"
#include "math/remainder.h"
#include "simd/double_double.h"

// `loop` gives the remainders or the quotients.
#define DIVISION_KERNELS(dtype, loop, ...)                                                \
  void EXPORT(floor_div_##dtype)(size_t count, void *out, const void *x, const void *y) { \
    loop(count, out, x, y, false, ##__VA_ARGS__);                                         \
  }                                                                                       \
  void EXPORT(mod_##dtype)(size_t count, void *out, const void *x, const void *y) {       \
    loop(count, out, x, y, true, ##__VA_ARGS__);                                          \
  }

INLINE v128_t floored(v128_t x, v128_t y) { return wasm_f64x2_floor(wasm_f64x2_div(x, y)); }

// The low two words. Unsigned ones come with their top bits flipped, and `start` is 2^31.
INLINE v128_t two_words(v128_t words, v128_t start) {
  return wasm_f64x2_add(wasm_f64x2_convert_low_i32x4(words), start);
}

// A quotient that is not whole is too far from a whole number to round to one. It ends in the low word, and wraps.
INLINE v128_t two_word_quotients(v128_t x, v128_t y, v128_t start) {
  return wasm_f64x2_add(floored(two_words(x, start), two_words(y, start)), wasm_f64x2_splat(0x1.8p52));
}

OUT_OF_LINE void divide_words(size_t count, void *out, const void *x, const void *y, bool is_mod, uint32_t flip) {
  const v128_t start = wasm_f64x2_splat(flip);
  for (size_t i = 0; i < vectors_of(count, 32); i++) {
    const v128_t a = wasm_v128_xor(load_at(x, i), splat32(flip));
    const v128_t b = wasm_v128_xor(load_at(y, i), splat32(flip));
    v128_t part =
        even_words(two_word_quotients(a, b, start), two_word_quotients(high_halves(a, a), high_halves(b, b), start));
    if (is_mod) part = wasm_i32x4_sub(load_at(x, i), wasm_i32x4_mul(part, load_at(y, i)));
    store_at(out, i, wasm_v128_andnot(part, wasm_i32x4_eq(load_at(y, i), zeros())));
  }
}

DIVISION_KERNELS(int32, divide_words, 0)
DIVISION_KERNELS(uint32, divide_words, 1U << 31)

// Dividing by 0, or the least integer by -1, would trap.
INLINE int64_t signed_part(int64_t x, int64_t y, bool is_mod) {
  if (y == 0 || y == -1) return is_mod ? 0 : (int64_t)((uint64_t)x * y);
  const int64_t quotient = x / y;
  const int64_t rest = x - quotient * y;
  const int64_t went_up = (rest != 0) & ((rest ^ y) < 0);
  return is_mod ? rest + (y & -went_up) : quotient - went_up;
}

INLINE uint64_t unsigned_part(uint64_t x, uint64_t y, bool is_mod) { return y == 0 ? 0 : is_mod ? x % y : x / y; }

OUT_OF_LINE void divide_longs(size_t count, uint64_t *out, const uint64_t *x, const uint64_t *y, bool is_mod,
                              bool is_signed) {
  for (size_t i = 0; i < count; i++)
    out[i] =
        is_signed ? (uint64_t)signed_part((int64_t)x[i], (int64_t)y[i], is_mod) : unsigned_part(x[i], y[i], is_mod);
}

DIVISION_KERNELS(int64, divide_longs, true)
DIVISION_KERNELS(uint64, divide_longs, false)

// Each step rounds in the dtype, as NumPy's does. (x - rest) / y is nearly whole, and goes to the nearest whole number.
// Under a tiny divisor the remainder may be subnormal, which some hosts flush to zero, so both operands are scaled up
// first, which changes no rounding. An x too large for that is reduced, or has a quotient that no remainder affects.
#define ONE_BY_ONE(dtype, Type, least, epsilon)                                                                 \
  INLINE Type dtype##_unscaled(Type x, Type y, bool is_mod) {                                                   \
    const Type rest = (Type)truncated_remainder(x, y);                                                          \
    const bool went_up = (rest != 0) & ((rest < 0) != (y < 0));                                                 \
    if (is_mod) return copysign(rest + (went_up ? y : 0), y);                                                   \
    const Type quotient = (x - rest) / y - (Type)went_up;                                                       \
    if (y == 0) return x / y;                                                                                   \
    if (quotient == 0) return copysign((Type)0, x / y);                                                         \
    return floor(quotient) + (Type)(quotient - floor(quotient) > (Type)0.5);                                    \
  }                                                                                                             \
  INLINE Type dtype##_part(Type x, Type y, bool is_mod) {                                                       \
    const bool is_scaled = fabs(y) < (least) / (epsilon) && (is_mod || fabs(x) <= 1);                           \
    if (is_scaled) {                                                                                            \
      y /= (epsilon);                                                                                           \
      x = (fabs(x) > 1 ? (Type)truncated_remainder(x, y) : x) / (epsilon);                                      \
    }                                                                                                           \
    const Type part = dtype##_unscaled(x, y, is_mod);                                                           \
    return is_scaled && is_mod ? part * (epsilon) : part;                                                       \
  }                                                                                                             \
  OUT_OF_LINE void divide_each_##dtype(size_t count, Type out[], const Type x[], const Type y[], bool is_mod) { \
    for (size_t i = 0; i < count; i++) out[i] = dtype##_part(x[i], y[i], is_mod);                               \
  }

ONE_BY_ONE(float32, float, FLT_MIN, FLT_EPSILON)
ONE_BY_ONE(float64, double, DBL_MIN, DBL_EPSILON)

INLINE v128_t with_sign_of(v128_t signs, v128_t magnitudes, v128_t sign_bits) {
  return wasm_v128_or(wasm_v128_andnot(magnitudes, sign_bits), wasm_v128_and(signs, sign_bits));
}

INLINE v128_t is_under(v128_t doubles, double limit) {
  return wasm_f64x2_lt(double_magnitudes(doubles), wasm_f64x2_splat(limit));
}

// Under 2^29, the floor of the rounded quotient is the true one, and its product with y is exact. Only x + y can be an
// inexact remainder, and rounding a sum twice changes nothing. Under 2^21, NumPy's steps give the true floor too.
OUT_OF_LINE void divide_floats(size_t count, float *out, const float *x, const float *y, bool is_mod) {
  const v128_t limit = wasm_f32x4_splat(is_mod ? 0x1p29F : 0x1p21F);
  for (size_t i = 0; i < count; i += 4) {
    const v128_t divisors = load(y + i);
    const Wide a = promote(load(x + i));
    const Wide b = promote(divisors);
    const Wide whole = {floored(a.low, b.low), floored(a.high, b.high)};
    const v128_t quotients = demote(whole);
    const v128_t rest = demote((Wide){wasm_f64x2_sub(a.low, wasm_f64x2_mul(whole.low, b.low)),
                                      wasm_f64x2_sub(a.high, wasm_f64x2_mul(whole.high, b.high))});
    // An infinite y leaves a NaN.
    if (wasm_i32x4_all_true(wasm_v128_and(wasm_f32x4_lt(without_signs(quotients), limit), wasm_f32x4_eq(rest, rest)))) {
      store(out + i, is_mod ? with_sign_of(divisors, rest, splat32(1U << 31)) : quotients);
    } else {
      divide_each_float32(count - i < 4 ? count - i : 4, out + i, x + i, y + i, is_mod);
    }
  }
}

// Under 2^50, the floor of the rounded quotient is the true one or one more, in which case the remainder has the wrong
// sign. That remainder is exact, except for x + y where |x| < |y|, which is rounded once.
OUT_OF_LINE void divide_doubles(size_t count, double *out, const double *x, const double *y, bool is_mod) {
  for (size_t i = 0; i < count; i += 2) {
    const v128_t a = load(x + i);
    const v128_t b = load(y + i);
    const v128_t whole = floored(a, b);
    const DoubleDouble product = exact_product(whole, b);
    const v128_t rest = wasm_f64x2_sub(wasm_f64x2_sub(a, product.high), product.low);
    const v128_t is_over = wasm_f64x2_lt(wasm_v128_xor(rest, double_signs(b)), zeros());
    // The product must neither overflow nor underflow on the way.
    const v128_t is_exact = wasm_v128_andnot(is_under(rest, INFINITY), is_under(b, 0x1p-900));
    if (!wasm_i32x4_all_true(wasm_v128_and(is_under(whole, 0x1p50), is_exact))) {
      divide_each_float64(count - i < 2 ? 1 : 2, out + i, x + i, y + i, is_mod);
    } else if (is_mod) {
      store(out + i, with_sign_of(b, wasm_f64x2_add(rest, wasm_v128_and(is_over, b)), wasm_f64x2_splat(-0.0)));
    } else {
      store(out + i, wasm_f64x2_sub(whole, wasm_v128_and(is_over, wasm_f64x2_splat(1))));
    }
  }
}

DIVISION_KERNELS(float32, divide_floats)
DIVISION_KERNELS(float64, divide_doubles)
