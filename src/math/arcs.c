// A point is turned back by the angle of the nearest node, which is tabulated. Nodes have so few bits that the turn is
// exact in the first words. Below, u = 2^-53.
#include "arcs.h"

#include <math.h>

#include "angle_constants.h"
#include "precise.h"
#include "series.h"
#include "simd/gather.h"

enum { ARC_STEPS = 64, ARC_NODES = 4 * ARC_STEPS + 1, POINTS_AT_ONCE = 32 };

static _Alignas(VECTOR_BYTES) double node_angles[ARC_NODES][2];

// For |y / x| up to 2^-6, within 0.007u for the quotient, 0.001u for the series' roundings and as much for its end.
INLINE DoubleDouble small_angle(DoubleDouble y, DoubleDouble x) {
  const DoubleDouble ratio = short_quotient(y, x);
  const v128_t t = wasm_f64x2_add(ratio.high, ratio.low);
  const v128_t square = wasm_f64x2_mul(t, t);
  const v128_t tail = wasm_f64x2_mul(wasm_f64x2_mul(t, square), SERIES(ATAN_SERIES, square));
  return (DoubleDouble){ratio.high, wasm_f64x2_add(ratio.low, tail)};
}

// Each angle is the last one plus that between the two nodes, so they are within 0.01u.
OUT_OF_LINE void fill_node_angles(void) {
  DoubleDouble angle = both_exactly(0);
  double p = 0;
  double q = 1;
  for (int n = 1; n < ARC_NODES; n++) {
    const double y = node_y(n, ARC_STEPS);
    const double x = node_x(n, ARC_STEPS);
    angle = precise_sum(angle, small_angle(both_exactly(y * q - x * p), both_exactly(x * q + y * p)));
    store(node_angles[n], low_halves(angle.high, angle.low));
    p = y;
    q = x;
  }
}

// Returns the offsets of the nodes' angles, in the even words.
INLINE v128_t turn_back(Points *points) {
  const DoubleDouble x = points->x;
  const DoubleDouble y = points->y;
  const v128_t inverse = wasm_f64x2_div(wasm_f64x2_splat(1), wasm_f64x2_pmax(wasm_f64x2_abs(x.high), y.high));
  const v128_t rounder = wasm_f64x2_splat(0x1.8p52 / ARC_STEPS);
  const v128_t p = wasm_f64x2_sub(wasm_f64x2_add(wasm_f64x2_mul(y.high, inverse), rounder), rounder);
  const v128_t q = wasm_f64x2_sub(wasm_f64x2_add(wasm_f64x2_mul(x.high, inverse), rounder), rounder);
  points->x = (DoubleDouble){wasm_f64x2_add(wasm_f64x2_mul(x.high, q), wasm_f64x2_mul(y.high, p)),
                             wasm_f64x2_add(wasm_f64x2_mul(x.low, q), wasm_f64x2_mul(y.low, p))};
  points->y = (DoubleDouble){wasm_f64x2_sub(wasm_f64x2_mul(y.high, q), wasm_f64x2_mul(x.high, p)),
                             wasm_f64x2_sub(wasm_f64x2_mul(y.low, q), wasm_f64x2_mul(x.low, p))};
  const v128_t from_top = wasm_f64x2_add(wasm_v128_xor(wasm_f64x2_sub(wasm_f64x2_splat(1), p), double_signs(q)), q);
  const v128_t counted = wasm_f64x2_sub(wasm_f64x2_splat(0x1.8p52 / ARC_STEPS + 2), from_top);
  return wasm_u32x4_min(wasm_i32x4_shl(counted, 4), splat32((ARC_NODES - 1) << 4));
}

void evaluate_arcs(Plot *plot, size_t count, double *out, const double *first, const double *second) {
  if (node_angles[1][0] == 0) fill_node_angles();
  Points points[POINTS_AT_ONCE];
  uint32_t entries[POINTS_AT_ONCE][4];
  for (size_t start = 0; start < count; start += (size_t)2 * POINTS_AT_ONCE) {
    const size_t left = (count - start + 1) / 2;
    const size_t pairs = left < POINTS_AT_ONCE ? left : POINTS_AT_ONCE;
    plot(pairs, points, first + start, second + start);
    for (size_t i = 0; i < pairs; i++) store(entries[i], turn_back(points + i));
    for (size_t i = 0; i < pairs; i++) {
      const Wide node = gather_pairs(node_angles, (const uint32_t[]){entries[i][0], entries[i][2]});
      const DoubleDouble angle =
          add_ordered((DoubleDouble){node.low, node.high}, small_angle(points[i].y, points[i].x));
      v128_t result = wasm_f64x2_add(angle.high, angle.low);
      // A tiny angle is its tangent. Its second double is subnormal, which some hosts flush to zero.
      const v128_t is_tiny =
          wasm_v128_and(wasm_f64x2_lt(result, wasm_f64x2_splat(0x1p-900)), wasm_f64x2_gt(result, zeros()));
      if (wasm_v128_any_true(is_tiny)) {
        const v128_t x = plot == plot_coordinates ? load_at(second + start, i) : wasm_f64x2_splat(1);
        result = choose(is_tiny, wasm_f64x2_div(load_at(first + start, i), x), result);
      }
      store_at(out + start, i, wasm_v128_or(result, points[i].signs));
    }
  }
}

// Beside an infinity, the scale is 0.
INLINE DoubleDouble scaled_coordinate(v128_t v, v128_t scale) {
  const v128_t is_infinite = wasm_f64x2_eq(wasm_f64x2_abs(v), wasm_f64x2_splat(INFINITY));
  return truncated(choose(is_infinite, wasm_v128_or(double_signs(v), wasm_f64x2_splat(1)), wasm_f64x2_mul(v, scale)),
                   26);
}

// The greater coordinate is scaled to 2^60, so that the lesser underflows only where the angle does.
void plot_coordinates(size_t pairs, Points *points, const double *first, const double *second) {
  const v128_t infinity = wasm_f64x2_splat(INFINITY);
  for (size_t i = 0; i < pairs; i++) {
    const v128_t y = wasm_f64x2_abs(load_at(first, i));
    const v128_t greater = wasm_f64x2_pmax(y, wasm_f64x2_abs(load_at(second, i)));
    // The origin has the angle of (1, 0) or (-1, 0).
    const v128_t x =
        wasm_v128_or(load_at(second, i), wasm_v128_and(wasm_f64x2_eq(greater, zeros()), wasm_f64x2_splat(1)));
    const v128_t binade =
        wasm_v128_and(wasm_f64x2_pmax(wasm_f64x2_pmax(y, wasm_f64x2_abs(x)), wasm_f64x2_splat(0x1p-960)), infinity);
    const v128_t scale = wasm_v128_andnot(wasm_i64x2_sub(splat64((UINT64_C(2) * 1023 + 60) << 52), binade),
                                          wasm_f64x2_eq(binade, infinity));
    points[i] = (Points){scaled_coordinate(x, scale), scaled_coordinate(y, scale), double_signs(load_at(first, i))};
  }
}

// The root of 1 - y^2 takes one Newton step from its first 26 bits.
void plot_sines(size_t pairs, Points *points, const double *first, const double *second) {
  (void)second;
  for (size_t i = 0; i < pairs; i++) {
    const v128_t y = wasm_f64x2_abs(load_at(first, i));
    const DoubleDouble square = exact_product(y, y);
    const DoubleDouble rest = ordered_sum(wasm_f64x2_splat(1), wasm_f64x2_neg(square.high));
    const v128_t low = wasm_f64x2_sub(rest.low, square.low);
    const v128_t root = wasm_f64x2_sqrt(wasm_f64x2_add(rest.high, low));
    const v128_t lead = truncated(root, 26).high;
    const v128_t residual = wasm_f64x2_add(wasm_f64x2_sub(rest.high, wasm_f64x2_mul(lead, lead)), low);
    const v128_t step =
        wasm_f64x2_div(residual, wasm_f64x2_pmax(wasm_f64x2_add(root, lead), wasm_f64x2_splat(0x1p-60)));
    points[i] = (Points){{lead, step}, truncated(y, 26), double_signs(load_at(first, i))};
  }
}
