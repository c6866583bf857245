// The last resort: on which side of a rounding boundary a result lies. Each function ties its argument and its result
// by one of these two expressions being 0, so it is enough to put the boundary in the result's place and take the sign.
#pragma once

#include "simd/double_double.h"

// t slope - log2((addend + v) / (1 - weight v)). The addend and the weight are 0 or 1.
double logarithm_excess(double t, const double slope[2], double v, double addend, double weight);

// a sin(angle) + b cos(angle) + c, within 2^-97 of the greatest term. The angle has at most 25 bits. Beside 0, what the
// series add to their first terms is never lost, however small.
double sine_excess(double angle, double a, double b, double c);

static const double UNIT_SLOPE[2] = {1, 0};
