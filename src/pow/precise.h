// The slow and sure path, for the few powers that an estimate leaves in doubt.
#pragma once

#include "../double_double.h"
#include "format.h"

// log2 of two positive normal doubles of at most 25 significant bits, within 2^-96, relative.
DoubleDouble precise_log2(v128_t x);

// The lane that holds x^y, correctly rounded. Either y is 0, or x is positive and both are finite.
float rounded_power(Format format, float x, float y);
