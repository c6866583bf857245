// The slow and sure path, for the few powers that an estimate leaves in doubt.
#pragma once

#include "../double_double.h"

// log2 of two positive normal doubles of at most 25 significant bits, within 2^-96, relative.
DoubleDouble precise_log2(v128_t x);

// A double that rounds as x^y does, to any format of at most 24 bits. x is positive and finite, and y is finite.
double settled_power(float x, float y);
