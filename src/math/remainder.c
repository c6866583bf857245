#include "remainder.h"

#include <math.h>

#include "simd/bits.h"

// a b mod m, where a, b < m < 2^53. The estimated quotient is within 3, so what it leaves fits the low word.
INLINE int64_t product_mod(int64_t a, int64_t b, int64_t m) {
  const int64_t quotient = (int64_t)((double)a * (double)b / (double)m);
  return (int64_t)((uint64_t)a * (uint64_t)b - (uint64_t)(quotient - 4) * (uint64_t)m) % m;
}

// A finite magnitude is its significand times 2^(binade - 1075).
INLINE int binade_of(uint64_t bits) { return bits >> 52 == 0 ? 1 : (int)(bits >> 52); }
INLINE int64_t significand_of(uint64_t bits) { return (int64_t)(bits - ((uint64_t)(binade_of(bits) - 1) << 52)); }

// n 2^gap mod m, where n and m are under 2^53. The top bits of the gap are a shift, and each of the others a squaring.
INLINE int64_t shifted_mod(int64_t n, int gap, int64_t m) {
  if (gap <= 10) return (n << gap) % m;
  int squarings = 0;
  while (gap >> squarings > 62) squarings++;
  int64_t power = (INT64_C(1) << (gap >> squarings)) % m;
  while (squarings-- > 0) power = (product_mod(power, power, m) << (gap >> squarings & 1)) % m;
  return product_mod(n % m, power, m);
}

double truncated_remainder(double x, double y) {
  if (!(fabs(x) < INFINITY && fabs(y) > 0)) return NAN;
  if (fabs(x) < fabs(y)) return x;
  const uint64_t dividend = bits_of_double(fabs(x));
  const uint64_t divisor = bits_of_double(fabs(y));
  const int64_t rest =
      shifted_mod(significand_of(dividend), binade_of(dividend) - binade_of(divisor), significand_of(divisor));
  return copysign((double)rest * 0x1p-52 * double_of_bits((uint64_t)binade_of(divisor) << 52), x);
}
