// A sum without rounding, in fixed point: digits of 32 bits, each in 64 so that 2^31 terms need no carry.
#pragma once

#include "simd/bits.h"

typedef struct {
  int32_t digits;
  // The first digit's last place is 2 to this power.
  int32_t lowest;
  // Whether the result is rounded to odd, for a cast to finish, or else to nearest.
  bool is_to_odd;
} ExactFormat;

// A term takes three digits from where its last place is. One more holds the carries.
enum { FLOAT32_DIGITS = 254 / 32 + 4, FLOAT64_DIGITS = 2046 / 32 + 4 };

INLINE void add_term(int64_t *digits, uint64_t significand, uint32_t place, bool is_negative) {
  const uint32_t shift = place % 32;
  const uint64_t low = significand << shift;
  const int64_t sign = is_negative ? -1 : 1;
  digits += place / 32;
  digits[0] += sign * (int64_t)(low & UINT32_MAX);
  digits[1] += sign * (int64_t)(low >> 32);
  digits[2] += sign * (int64_t)(significand >> 32 >> (32 - shift));
}

// The sum over the divisor, rounded once. A sum of zero gives +0. The digits are spoilt.
double rounded_quotient(const ExactFormat *format, int64_t *digits, uint32_t divisor);
