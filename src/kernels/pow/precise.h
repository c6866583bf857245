// The slow and sure path, for the few powers that an estimate leaves in doubt.
#pragma once

#include "simd/format.h"

// The lane that holds x^y, correctly rounded. Either y is 0, or x is positive and both are finite.
float rounded_power(Format format, float x, float y);
