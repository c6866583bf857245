// Angles of any size, as a whole number of quarter turns and a rest.
#pragma once

#include "angle_constants.h"
#include "simd/double_double.h"

// Two angles. The low bits of `turns` count the quarter turns, and |rest| is at most pi / 4 + 2^-20.
typedef struct {
  v128_t turns;
  DoubleDouble rest;
} Quadrant;

// The rest is within 2^-102 of itself and 2^-130. No double comes within 2^-61 of a multiple of pi / 2 other than 0,
// and no float within 2^-30. An infinity gives NaN.
void reduce_to_quadrants(size_t pairs, Quadrant *out, const double *x);

// The 32 bits of 2 / pi from that of 2^-place on. The place is at least -63.
INLINE uint32_t bits_of_two_over_pi(int place) {
  const uint32_t at = (uint32_t)(place + 63);
  return (uint32_t)(((uint64_t)TWO_OVER_PI_BITS[at / 32] << 32 | TWO_OVER_PI_BITS[at / 32 + 1]) << at % 32 >> 32);
}
