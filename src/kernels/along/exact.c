#include "exact.h"

// Leaves the magnitude in digits under 2^32, and returns whether the sum is negative.
static bool carry_through(int64_t *digits, int32_t count) {
  int64_t carry = 0;
  for (int32_t i = 0; i < count; i++) {
    carry += digits[i];
    digits[i] = carry & UINT32_MAX;
    carry >>= 32;
  }
  const bool is_negative = carry < 0;
  for (int32_t i = 0; is_negative && i < count; i++) {
    carry = (i == 0 ? 1 : carry >> 32) + (digits[i] ^ UINT32_MAX);
    digits[i] = carry & UINT32_MAX;
  }
  return is_negative;
}

// `bits` has its top bit set, and its last is 2^exponent and stands for all that was dropped.
static double rounded(uint64_t bits, int32_t exponent, bool is_to_odd) {
  enum { LOWEST = -1074, SPARE_BITS = 11 };
  for (; exponent < LOWEST - SPARE_BITS; exponent++) bits = bits >> 1 | (bits & 1);
  const uint64_t kept = bits >> SPARE_BITS;
  const uint64_t rest = bits & ((1 << SPARE_BITS) - 1);
  const uint64_t places = is_to_odd ? kept | (rest != 0) : kept + (rest + (kept & 1) > 1 << (SPARE_BITS - 1));
  const int32_t binades = exponent + SPARE_BITS - LOWEST;
  // The leading 1 and any carry move into the exponent by themselves.
  return binades > 2045 ? __builtin_inf() : double_of_bits(((uint64_t)binades << 52) + places);
}

double rounded_quotient(const ExactFormat *format, int64_t *digits, uint32_t divisor) {
  int32_t first = 0;
  int32_t next = format->digits - 2;
  while (next >= 0 && digits[next] == 0) next--;
  if (next < 0) return 0;
  while (digits[first] == 0) first++;
  next++;
  const bool is_negative = carry_through(digits + first, next + 1 - first);
  while (next >= first && digits[next] == 0) next--;
  if (next < first) return 0;

  // Long division, until the quotient has two digits and one more to take bits from.
  uint64_t leading = 0;
  uint64_t last = 0;
  uint64_t remainder = 0;
  for (; leading >> 32 == 0; next--) {
    const uint64_t dividend = remainder << 32 | (next >= 0 ? (uint64_t)digits[next] : 0);
    leading = leading << 32 | last;
    last = dividend / divisor;
    remainder = dividend - last * divisor;
  }
  const int shift = __builtin_clzll(leading);
  bool is_inexact = remainder != 0 || (uint32_t)(last << shift) != 0;
  for (int32_t i = first; i <= next; i++) is_inexact |= digits[i] != 0;
  const uint64_t bits = leading << shift | last << shift >> 32 | is_inexact;
  const double magnitude = rounded(bits, format->lowest + 32 * (next + 2) - shift, format->is_to_odd);
  return is_negative ? -magnitude : magnitude;
}
