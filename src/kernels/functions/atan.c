// The inverse of the tangent.
//
//   float32   The angle of the point (1, x), from a table of 1,025 and a cubic, within 2^-38.2: shared/angles.c.
//   float64   The same with 257 angles, in two doubles, within 0.52 ULP: math/arcs.c.
//   hardest   0x1.1ad646p-4, whose float32 result is 2^-55.1 from a tie.
#include "math/arcs.h"
#include "math/excess.h"
#include "shared/estimates.h"

// From 2^60 on, the angle rounds to pi / 2.
static void plot_tangents(size_t pairs, Points *points, const double *first, const double *second) {
  (void)second;
  for (size_t i = 0; i < pairs; i++) {
    const v128_t y = wasm_f64x2_pmin(wasm_f64x2_abs(load_at(first, i)), wasm_f64x2_splat(0x1p60));
    points[i] = (Points){{wasm_f64x2_splat(1), zeros()}, truncated(y, 26), double_signs(load_at(first, i))};
  }
}

void EXPORT(atan_float64)(size_t count, double *out, const double *x) {
  evaluate_arcs(plot_tangents, count, out, x, x);
}

static double atan_excess(const Boundary *at) { return sine_excess(at->point, -1, at->x, 0); }

ROUNDED_KERNELS(atan, .fill_table = fill_angles, .estimate = estimate_atan, .excess = atan_excess)
