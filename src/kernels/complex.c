// Arithmetic on interleaved complex numbers. Each product and sum is rounded in the dtype's own precision.
#include <float.h>
#include <math.h>

#include "kernel.h"
#include "math/length.h"
#include "simd/bits.h"
#include "simd/double_double.h"

typedef struct {
  v128_t re, im;
} Complex;

INLINE Complex separate32(Wide z) { return (Complex){even_words(z.low, z.high), odd_words(z.low, z.high)}; }
INLINE Complex separate64(Wide z) { return (Complex){low_halves(z.low, z.high), high_halves(z.low, z.high)}; }

// `bits` is the size of one part. `result` is made of x and y.
#define COMPLEX_KERNEL(name, bits, result)                                     \
  void EXPORT(name)(size_t count, void *out, const void *xs, const void *ys) { \
    __attribute__((unused)) const bool flushes = flushes_subnormals();         \
    for (size_t i = 0; i < vectors_of(count, bits); i++) {                     \
      const Complex x = separate##bits(load_wide_at(xs, i));                   \
      const Complex y = separate##bits(load_wide_at(ys, i));                   \
      const Complex z = result;                                                \
      store_wide_at(out, i, interleave##bits(z.re, z.im));                     \
    }                                                                          \
  }

// A number whose exponent has no bounds: fraction * 2^exponent.
typedef struct {
  double fraction;
  int exponent;
} Unbounded;

// Firefox's audio thread takes subnormal operands and results for zero.
INLINE bool flushes_subnormals(void) {
  const volatile double least = DBL_TRUE_MIN;
  return least + least == 0;
}

// A subnormal part is read from its bits, which no host flushes.
INLINE double widened32(float part) {
  const uint32_t bits = wasm_u32x4_extract_lane(wasm_f32x4_splat(part), 0);
  return bits & 0x7f800000 ? part : (bits & 0x7fffff) * (bits >> 31 ? -0x1p-149 : 0x1p-149);
}
INLINE double widened64(double part) { return part; }

OUT_OF_LINE Unbounded unbounded(double value) {
  const uint64_t size = bits_of_double(fabs(value));
  const bool is_subnormal = size >> 52 == 0;
  int exponent = 0;
  const double fraction = frexp(is_subnormal ? copysign((double)(int64_t)size, value) : value, &exponent);
  return (Unbounded){fraction, is_subnormal ? exponent - 1074 : exponent};
}

// Zero gets an exponent below that of any product, so that it never sets the scale of a sum.
OUT_OF_LINE Unbounded unbounded_product(double a, double b) {
  const Unbounded p = unbounded(a);
  const Unbounded q = unbounded(b);
  const double fraction = p.fraction * q.fraction;
  return (Unbounded){fraction, fraction == 0 ? -4 * DBL_MAX_EXP : p.exponent + q.exponent};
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
  if (!isfinite(a) || !isfinite(b) || !isfinite(c) || !isfinite(d)) return smith;
  const Unbounded norm = unbounded_dot(c, c, d, d);
  if (norm.fraction == 0) return smith;
  const Unbounded sum = unbounded_dot(a, c, b, d);
  const Unbounded scale = unbounded_dot(fabs(a), fabs(c), fabs(b), fabs(d));
  const double part = ldexp(sum.fraction / norm.fraction, sum.exponent - norm.exponent);
  const double twelve_u = 6 * (bits == 32 ? FLT_EPSILON : DBL_EPSILON);
  // Where a small distance would be flushed, it is measured in smaller units.
  const int lift = flushes_subnormals() && fabs(part) < 0x1p-900 ? 64 : 0;
  const double slack = ldexp(twelve_u * scale.fraction / norm.fraction, scale.exponent - norm.exponent + lift);
  const double distance = fabs(ldexp(smith, lift) - ldexp(part, lift));
  return isfinite(smith) && distance <= slack + (bits == 32 ? FLT_TRUE_MIN : DBL_TRUE_MIN) ? smith : part;
}

// ab + cd, given what became of it where subnormals are flushed. That stands unless a product that counts was lost.
OUT_OF_LINE double unflushed(double rounded, double a, double b, double c, double d, size_t bits) {
  const double least = bits == 32 ? FLT_MIN : DBL_MIN;
  const bool is_lost = (fabs(a * b) < least && a != 0 && b != 0) || (fabs(c * d) < least && c != 0 && d != 0);
  if (!is_lost || !(fabs(rounded) < ldexp(least, (int)bits))) return rounded;
  const Unbounded sum = unbounded_dot(a, b, c, d);
  return ldexp(sum.fraction, sum.exponent);
}

// Smith's method multiplies a part by the ratio of two others, so it stays in range while each is zero or within a
// factor `limit` of 1, whose cube is in range. Vectors with any other part are mended lane by lane.
// Zero is told by its bits, which LLVM would compare as floats, and so take a flushed subnormal for it.
#define MENDING(bits, lanes, words, Part, limit)                                                                      \
  INLINE v128_t is_extreme##bits(v128_t part) {                                                                       \
    const v128_t size = lanes##_abs(part);                                                                            \
    const v128_t is_zero = words##_eq(opaque(size), zeros());                                                         \
    const v128_t is_tiny = wasm_v128_andnot(lanes##_lt(size, lanes##_splat(1 / (limit))), is_zero);                   \
    return wasm_v128_or(is_tiny, lanes##_gt(size, lanes##_splat(limit)));                                             \
  }                                                                                                                   \
  INLINE Complex mend##bits(Complex z, Complex x, Complex y, bool is_product) {                                       \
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
      const double a = widened##bits(all.a[i]);                                                                       \
      const double b = widened##bits(all.b[i]);                                                                       \
      const double c = widened##bits(all.c[i]);                                                                       \
      const double d = widened##bits(all.d[i]);                                                                       \
      all.re[i] = (Part)(is_product ? unflushed(all.re[i], a, c, -b, d, bits) : mended(all.re[i], a, b, c, d, bits)); \
      all.im[i] = (Part)(is_product ? unflushed(all.im[i], a, d, b, c, bits) : mended(all.im[i], b, -a, c, d, bits)); \
    }                                                                                                                 \
    return all.vectors[0];                                                                                            \
  }

MENDING(32, wasm_f32x4, wasm_i32x4, float, 0x1p41F)
MENDING(64, wasm_f64x2, wasm_i64x2, double, 0x1p340)

// Division is Smith's, as in NumPy, which scales by the divisor's larger part. A zero divisor divides each part by +0.
#define COMPLEX_KERNELS(dtype, bits, lanes)                                                          \
  INLINE Complex product##bits(Complex x, Complex y, bool flushes) {                                 \
    const Complex z = {lanes##_sub(lanes##_mul(x.re, y.re), lanes##_mul(x.im, y.im)),                \
                       lanes##_add(lanes##_mul(x.re, y.im), lanes##_mul(x.im, y.re))};               \
    return flushes ? mend##bits(z, x, y, true) : z;                                                  \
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
    return mend##bits(z, x, y, false);                                                               \
  }                                                                                                  \
  BINARY_KERNEL(add_##dtype, 2 * (bits), lanes##_add)                                                \
  BINARY_KERNEL(sub_##dtype, 2 * (bits), lanes##_sub)                                                \
  COMPLEX_KERNEL(mul_##dtype, bits, product##bits(x, y, flushes))                                    \
  COMPLEX_KERNEL(div_##dtype, bits, quotient##bits(x, y))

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
