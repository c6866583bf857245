// The angle of a point, in float64, of which atan2, atan, asin and acos are made.
#pragma once

#include "simd/double_double.h"

// Two points. The first words have at most 26 bits, the greater coordinate is from 2^-60 to 2^61 in size, and y is not
// negative: its sign is kept apart.
typedef struct {
  DoubleDouble x, y;
  v128_t signs;
} Points;

// Makes the points of `pairs` pairs of arguments.
typedef void Plot(size_t pairs, Points *points, const double *first, const double *second);

// Within 0.52 ULP, or 1.02 if subnormal. An odd count is rounded up, and `out` may be an input.
void evaluate_arcs(Plot *plot, size_t count, double *out, const double *first, const double *second);

// The point (second, first), with C's special cases.
void plot_coordinates(size_t pairs, Points *points, const double *first, const double *second);

// The point of the unit circle whose y is `first`. `second` is not used.
void plot_sines(size_t pairs, Points *points, const double *first, const double *second);

// The nodes are points (q, p) on the upper half of the square with corners at 1 and -1, a step apart, and counted from
// (1, 0). Node n is 2 - n / steps from (0, 1), along the square and clockwise.
INLINE double node_x(int n, int steps) { return n < steps ? 1 : n > 3 * steps ? -1 : 2 - (double)n / steps; }
INLINE double node_y(int n, int steps) {
  return n < steps ? (double)n / steps : n > 3 * steps ? 4 - (double)n / steps : 1;
}
