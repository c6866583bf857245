#pragma once

#include "simd/double_double.h"

// log2 of two positive normal doubles of at most 51 significant bits, within 2^-96, relative.
DoubleDouble precise_log2(v128_t x);
