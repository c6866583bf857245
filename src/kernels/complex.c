// Arithmetic on interleaved complex numbers. Each product and sum is rounded in the dtype's own precision.
#include <float.h>
#include <math.h>

#include "kernel.h"
#include "math/length.h"
#include "simd/double_double.h"

typedef struct {
  v128_t re, im;
} Complex;

INLINE Complex separate32(Wide z) { return (Complex){even_words(z.low, z.high), odd_words(z.low, z.high)}; }
INLINE Complex separate64(Wide z) { return (Complex){low_halves(z.low, z.high), high_halves(z.low, z.high)}; }

// `bits` is the size of one part.
#define COMPLEX_KERNEL(name, bits, function)                                                              \
  void EXPORT(name)(size_t count, void *out, const void *x, const void *y) {                              \
    for (size_t i = 0; i < vectors_of(count, bits); i++) {                                                \
      const Complex z = function(separate##bits(load_wide_at(x, i)), separate##bits(load_wide_at(y, i))); \
      store_wide_at(out, i, interleave##bits(z.re, z.im));                                                \
    }                                                                                                     \
  }

// A number whose exponent has no bounds: fraction * 2^exponent.
typedef struct {
  double fraction;
  int exponent;
} Unbounded;

// Zero gets an exponent below that of any product, so that it never sets the scale of a sum.
OUT_OF_LINE Unbounded unbounded_product(double a, double b) {
  int of_a = 0;
  int of_b = 0;
  const double fraction = frexp(a, &of_a) * frexp(b, &of_b);
  return (Unbounded){fraction, fraction == 0 ? -4 * DBL_MAX_EXP : of_a + of_b};
}

// ab + cd
OUT_OF_LINE Unbounded unbounded_dot(double a, double b, double c, double d) {
  const Unbounded p = unbounded_product(a, b);
  const Unbounded q = unbounded_product(c, d);
  const int exponent = p.exponent > q.exponent ? p.exponent : q.exponent;
  return (Unbounded){ldexp(p.fraction, p.exponent - exponent) + ldexp(q.fraction, q.exponent - exponent), exponent};
}

// The real part of (a + bi) / (c + di), given what Smith's method made of it. In units of u (|ac| + |bd|) / (c^2 +
// d^2), Smith's six roundings cost at most 6 and the five here 5. So a result that is 12 away, and a subnormal step,
// met overflow or underflow, and any other is kept.
OUT_OF_LINE double mended(double smith, double a, double b, double c, double d, size_t bits) {
  if (!isfinite(a) || !isfinite(b) || !isfinite(c) || !isfinite(d) || (c == 0 && d == 0)) return smith;
  const Unbounded norm = unbounded_dot(c, c, d, d);
  const Unbounded sum = unbounded_dot(a, c, b, d);
  const Unbounded scale = unbounded_dot(fabs(a), fabs(c), fabs(b), fabs(d));
  const double part = ldexp(sum.fraction / norm.fraction, sum.exponent - norm.exponent);
  const double twelve_u = 6 * (bits == 32 ? FLT_EPSILON : DBL_EPSILON);
  const double slack = ldexp(twelve_u * scale.fraction / norm.fraction, scale.exponent - norm.exponent);
  return isfinite(smith) && fabs(smith - part) <= slack + (bits == 32 ? FLT_TRUE_MIN : DBL_TRUE_MIN) ? smith : part;
}

// Smith's method multiplies a part by the ratio of two others, so it stays in range while each is zero or within a
// factor `limit` of 1, whose cube is in range. Vectors with any other part are mended lane by lane.
#define MENDING(bits, lanes, Part, limit)                                                                             \
  INLINE v128_t is_extreme##bits(v128_t part) {                                                                       \
    const v128_t size = lanes##_abs(part);                                                                            \
    const v128_t is_tiny = wasm_v128_andnot(lanes##_lt(size, lanes##_splat(1 / (limit))), lanes##_eq(part, zeros())); \
    return wasm_v128_or(is_tiny, lanes##_gt(size, lanes##_splat(limit)));                                             \
  }                                                                                                                   \
  INLINE Complex mend##bits(Complex z, Complex x, Complex y) {                                                        \
    const v128_t in_x = wasm_v128_or(is_extreme##bits(x.re), is_extreme##bits(x.im));                                 \
    const v128_t in_y = wasm_v128_or(is_extreme##bits(y.re), is_extreme##bits(y.im));                                 \
    if (!wasm_v128_any_true(wasm_v128_or(in_x, in_y))) return z;                                                      \
    union {                                                                                                           \
      Complex vectors[3];                                                                                             \
      struct {                                                                                                        \
        Part re[128 / (bits)], im[128 / (bits)], a[128 / (bits)], b[128 / (bits)], c[128 / (bits)], d[128 / (bits)];  \
      };                                                                                                              \
    } all = {{z, x, y}};                                                                                              \
    _Pragma("GCC unroll 1") for (size_t i = 0; i < 128 / (bits); i++) {                                               \
      all.re[i] = (Part)mended(all.re[i], all.a[i], all.b[i], all.c[i], all.d[i], bits);                              \
      all.im[i] = (Part)mended(all.im[i], all.b[i], -all.a[i], all.c[i], all.d[i], bits);                             \
    }                                                                                                                 \
    return all.vectors[0];                                                                                            \
  }

MENDING(32, wasm_f32x4, float, 0x1p41F)
MENDING(64, wasm_f64x2, double, 0x1p340)

// Division is Smith's, as in NumPy, which scales by the divisor's larger part. A zero divisor divides each part by +0.
#define COMPLEX_KERNELS(dtype, bits, lanes)                                                          \
  INLINE Complex product##bits(Complex x, Complex y) {                                               \
    return (Complex){lanes##_sub(lanes##_mul(x.re, y.re), lanes##_mul(x.im, y.im)),                  \
                     lanes##_add(lanes##_mul(x.re, y.im), lanes##_mul(x.im, y.re))};                 \
  }                                                                                                  \
  INLINE Complex quotient##bits(Complex x, Complex y) {                                              \
    const v128_t re_leads = lanes##_ge(lanes##_abs(y.re), lanes##_abs(y.im));                        \
    const v128_t large = choose(re_leads, y.re, y.im);                                               \
    const v128_t small = choose(re_leads, y.im, y.re);                                               \
    const v128_t by_zero = wasm_v128_and(re_leads, lanes##_eq(large, zeros()));                      \
    const v128_t ratio = lanes##_div(small, large);                                                  \
    const v128_t divisor = wasm_v128_andnot(lanes##_add(large, lanes##_mul(small, ratio)), by_zero); \
    const v128_t of_re = choose(re_leads, lanes##_splat(1), ratio);                                  \
    const v128_t of_im = choose(re_leads, ratio, lanes##_splat(1));                                  \
    const v128_t re = lanes##_add(lanes##_mul(x.re, of_re), lanes##_mul(x.im, of_im));               \
    const v128_t im = lanes##_sub(lanes##_mul(x.im, of_re), lanes##_mul(x.re, of_im));               \
    const Complex z = {lanes##_div(choose(by_zero, x.re, re), divisor),                              \
                       lanes##_div(choose(by_zero, x.im, im), divisor)};                             \
    return mend##bits(z, x, y);                                                                      \
  }                                                                                                  \
  BINARY_KERNEL(add_##dtype, 2 * (bits), lanes##_add)                                                \
  BINARY_KERNEL(sub_##dtype, 2 * (bits), lanes##_sub)                                                \
  COMPLEX_KERNEL(mul_##dtype, bits, product##bits)                                                   \
  COMPLEX_KERNEL(div_##dtype, bits, quotient##bits)

COMPLEX_KERNELS(complex64, 32, wasm_f32x4)
COMPLEX_KERNELS(complex128, 64, wasm_f64x2)

// The squares are exact in float64, so the error is 0.5 + 2^-28 ULP. An infinite part beats a NaN.
INLINE v128_t magnitude32(Wide interleaved) {
  const Complex z = separate32(interleaved);
  const Wide re = promote(z.re);
  const Wide im = promote(z.im);
  const v128_t infinity = wasm_f32x4_splat(INFINITY);
  const v128_t is_infinite =
      wasm_v128_or(wasm_f32x4_eq(wasm_f32x4_abs(z.re), infinity), wasm_f32x4_eq(wasm_f32x4_abs(z.im), infinity));
  return choose(is_infinite, infinity, demote((Wide){double_length(re.low, im.low), double_length(re.high, im.high)}));
}

INLINE v128_t magnitude64(Wide interleaved) {
  const Complex z = separate64(interleaved);
  return careful_length(z.re, z.im);
}

NARROWING_KERNEL(abs_complex64, 32, magnitude32)
NARROWING_KERNEL(abs_complex128, 64, magnitude64)
