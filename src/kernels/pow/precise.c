#include "precise.h"

#include <math.h>

#include "math/precise_log2.h"
#include "simd/bits.h"

INLINE int binade_of(double x) { return (int)(bits_of_double(x) >> 52) - 1023; }
INLINE double power_of_two(int exponent) { return double_of_bits((uint64_t)(exponent + 1023) << 52); }
INLINE int significant_bits(double x) { return 53 - __builtin_ctzll(bits_of_double(x) | UINT64_C(1) << 52); }

// x^y where a double holds it exactly, for every case in which 25 bits do; otherwise it may be NaN.
// Unless x is a power of two, such a power is j^n 2^e with j odd, so n is at most 15, y is n / 2^f, and x's odd part
// is j^(2^f), so f is at most 3. Past the range of doubles the result is 0 or infinite, which rounds the same.
static double exact_power(double x, double y) {
  if (significant_bits(x) == 1) {
    const double exponent = y * binade_of(x);
    if (exponent != trunc(exponent)) return NAN;
    if (fabs(exponent) > 1000) return exponent > 0 ? INFINITY : 0;
    return power_of_two((int)exponent);
  }
  if (y < 0 || y > 15 || 8 * y != trunc(8 * y)) return NAN;
  while (y != trunc(y)) {
    const double root = (float)sqrt(x);
    if (root * root != x) return NAN;
    x = root;
    y *= 2;
  }
  if (y * significant_bits(x) > 53) return NAN;
  double power = 1;
  for (int n = (int)y; n > 0; n--) power *= x;
  return power;
}

// A double that rounds as x^y does.
//
// Every point where rounding changes, in float32 or a half, has at most 25 bits. The C library's pow is within 2^-52,
// so it settles all but those next to such a point; then the logarithms tell the side. Each is at most 151, and within
// 2^-96 + 2^-103 of itself with its product. So their difference is within 2^-87.7, which is 2^-88.2 of the power.
//
// That no inexact power comes so close is not derived here. It rests on searches for the hardest cases, which the
// CORE-MATH project lists in powf.wc; the closest known is 2^-82.4 away.
static double settled_power(float x, float y) {
  const double exact = exact_power(x, y);
  if (!isnan(exact)) return exact;

  const double estimate = pow((double)x, (double)y);
  const uint64_t last_place = UINT64_C(1) << (53 - 25);
  const double point = double_of_bits((bits_of_double(estimate) + last_place / 2) & -last_place);
  if (estimate < 0x1p-151 || estimate > 0x1p128 || fabs(estimate - point) > 0x1p-45 * point) return estimate;

  const DoubleDouble logs = precise_log2(wasm_f64x2_make(x, point));
  const DoubleDouble sides = multiply(logs, (DoubleDouble){wasm_f64x2_make(y, 1), zeros()});
  const double excess = (wasm_f64x2_extract_lane(sides.high, 0) - wasm_f64x2_extract_lane(sides.high, 1)) +
                        (wasm_f64x2_extract_lane(sides.low, 0) - wasm_f64x2_extract_lane(sides.low, 1));
  return point * (excess > 0 ? 1 + 0x1p-40 : 1 - 0x1p-40);
}

float rounded_power(Format format, float x, float y) {
  const double power = settled_power(x, y);
  if (format == FLOAT32) return (float)power;
  if (binade_of(power) > bias(format)) return float_of_bits(infinity_in(format));
  const int lowest = 1 - bias(format);
  const int binade = binade_of(power) > lowest ? binade_of(power) : lowest;
  const uint32_t places = (uint32_t)nearbyint(power * power_of_two(fraction_bits(format) - binade));
  return float_of_bits((((uint32_t)(binade - lowest) << fraction_bits(format)) + places) << 16);
}
