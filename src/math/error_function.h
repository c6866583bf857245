// erf, in float64 and beyond.
#pragma once

#include "simd/double_double.h"

// For |x| up to 6, within 2^-100 of the greatest term of its series: 2^-84 of the result up to 4, and 2^-56 beyond.
DoubleDouble precise_erf(v128_t x);
