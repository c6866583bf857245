// The inverse of the cosine.
//
//   float32   The angle of the point (x, sqrt(1 - x^2)), from a table of 1,025 and a cubic, within 2^-39.6:
//             shared/angles.c.
//   float64   The same with 257 angles, in two doubles, within 0.52 ULP: math/arcs.c.
//   hardest   0x1.04c444p-12, whose float32 result is 2^-57.1 from a tie.
#include "math/arcs.h"
#include "math/excess.h"
#include "shared/estimates.h"

static void plot_cosines(size_t pairs, Points *points, const double *first, const double *second) {
  plot_sines(pairs, points, first, second);
  for (Points *at = points; at != points + pairs; at++) {
    *at = (Points){{wasm_v128_xor(at->y.high, at->signs), wasm_v128_xor(at->y.low, at->signs)}, at->x, zeros()};
  }
}

void EXPORT(acos_float64)(size_t count, double *out, const double *x) { evaluate_arcs(plot_cosines, count, out, x, x); }

static double acos_excess(const Boundary *at) { return sine_excess(at->point, 0, 1, -at->x); }

ROUNDED_KERNELS(acos, .fill_table = fill_angles, .estimate = estimate_acos, .excess = acos_excess)
