// atan2, atan, asin and acos of floats, as the angle of a point. The first pass finds the nearest node (q, p) of
// math/arcs.h, in float32. The second turns the point back by the node's angle, in float64, and is left with the
// tangent or the sine t of an angle under 2^-9 + 2^-19, which is at most 1.01 times the result. The relative error:
//
//   the series' terms from t^5 on    t^4 / 5 < 2^-38.3 for a tangent, and 3 t^4 / 40 < 2^-39.7 for a sine
//   the table and the roundings      under 2^-49
#include <math.h>

#include "estimates.h"
#include "math/arcs.h"
#include "simd/bits.h"
#include "simd/gather.h"

enum { ANGLE_STEPS = 256, ANGLE_NODES = 4 * ANGLE_STEPS + 1 };

static const double ATAN_ERROR = 0x1.ap-39;
static const double ASIN_ERROR = 0x1.4p-40;

// A node's angle, and 1 over its distance from the origin.
static _Alignas(VECTOR_BYTES) double angles[ANGLE_NODES][2];

void fill_angles(void) {
  if (angles[0][1] != 0) return;
  for (int n = 0; n < ANGLE_NODES; n++) {
    const double p[2] = {node_y(n, ANGLE_STEPS)};
    const double q[2] = {node_x(n, ANGLE_STEPS)};
    atan2_float64(1, angles[n], p, q);
    angles[n][1] = 1 / sqrt(*p * *p + *q * *q);
  }
}

typedef struct {
  v128_t p, q;
} Node;

// Stores the entry of the node nearest to (x, y), where y is not negative. NaN stays inside the table.
INLINE Node nearest_node(Prepared *quad, v128_t y, v128_t x) {
  const v128_t greater = wasm_i32x4_max(y, without_signs(x));
  const v128_t rounder = wasm_f32x4_splat(0x1.8p23F / ANGLE_STEPS);
  const v128_t p = wasm_f32x4_sub(wasm_f32x4_add(wasm_f32x4_div(y, greater), rounder), rounder);
  const v128_t q = wasm_f32x4_sub(wasm_f32x4_add(wasm_f32x4_div(x, greater), rounder), rounder);
  const v128_t signs = wasm_v128_and(x, wasm_f32x4_splat(-0.0F));
  const v128_t from_top = wasm_f32x4_add(wasm_v128_xor(wasm_f32x4_sub(wasm_f32x4_splat(1), p), signs), q);
  const v128_t counted = wasm_f32x4_sub(wasm_f32x4_splat(0x1.8p23F / ANGLE_STEPS + 2), from_top);
  store(quad->entries, wasm_u16x8_min(wasm_i32x4_shl(counted, 4), splat32((ANGLE_NODES - 1) << 4)));
  return (Node){p, q};
}

// The angle plus t + factor t^3.
INLINE v128_t turned(v128_t angle, v128_t t, double factor) {
  return wasm_f64x2_add(wasm_f64x2_add(angle, t),
                        wasm_f64x2_mul(wasm_f64x2_mul(t, t), wasm_f64x2_mul(t, wasm_f64x2_splat(factor))));
}

// The first argument is the point's y, and the second its x.
INLINE v128_t prepare_point(Prepared *quad, v128_t y, v128_t x) {
  const Node node = nearest_node(quad, without_signs(y), x);
  store(quad->y, x);
  store(quad->first, node.p);
  store(quad->second, node.q);
  return zeros();
}

INLINE v128_t two_angles(const uint32_t *entries, v128_t y, v128_t x, v128_t p, v128_t q) {
  const v128_t t = wasm_f64x2_div(wasm_f64x2_sub(wasm_f64x2_mul(y, q), wasm_f64x2_mul(x, p)),
                                  wasm_f64x2_add(wasm_f64x2_mul(x, q), wasm_f64x2_mul(y, p)));
  return turned(gather_doubles(angles, entries), t, -1.0 / 3);
}

INLINE Wide angle_estimates(const Prepared *quad) {
  const Wide y = promote(without_signs(load(quad->x)));
  const Wide x = promote_stored(quad->y);
  const Wide p = promote_stored(quad->first);
  const Wide q = promote_stored(quad->second);
  return (Wide){two_angles(quad->entries, y.low, x.low, p.low, q.low),
                two_angles(quad->entries + 2, y.high, x.high, p.high, q.high)};
}

// An infinity gives NaN, which is retried.
OUT_OF_LINE void round_angles(Batch *batch, size_t count, float *out) {
  SECOND_PASS(batch, count, out, with_signs(round_both_ends(angle_estimates(quad), ATAN_ERROR), quad));
}

INLINE v128_t prepare_atan(Prepared *quad, v128_t x) { return prepare_point(quad, x, wasm_f32x4_splat(1)); }

void estimate_atan(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_atan);
  round_angles(batch, count, out);
}

void estimate_atan2(Batch *batch, size_t count, float *out, const float *x) {
  const float *second = batch->y;
  for (size_t i = 0; i < count / QUAD; i++) {
    // The origin has the angle of (1, 0) or (-1, 0).
    const v128_t is_origin = wasm_i32x4_eq(without_signs(wasm_v128_or(load_at(x, i), load_at(second, i))), zeros());
    store(batch->quads[i].x, load_at(x, i));
    prepare_point(batch->quads + i, load_at(x, i),
                  wasm_v128_or(load_at(second, i), wasm_v128_and(is_origin, splat32(ONE))));
  }
  round_angles(batch, count, out);
}

// On the unit circle, one coordinate is the argument v and the other is w = sqrt(1 - v^2). The first pass leaves the
// factors that make v first - w second the cross product with the node.
INLINE v128_t other_side(v128_t v) {
  return wasm_f32x4_sqrt(wasm_f32x4_sub(wasm_f32x4_splat(1), wasm_f32x4_mul(v, v)));
}

INLINE v128_t prepare_asin(Prepared *quad, v128_t v) {
  const Node node = nearest_node(quad, without_signs(v), other_side(v));
  store(quad->first, wasm_v128_xor(node.q, wasm_v128_and(v, wasm_f32x4_splat(-0.0F))));
  store(quad->second, node.p);
  return zeros();
}

INLINE v128_t prepare_acos(Prepared *quad, v128_t v) {
  const Node node = nearest_node(quad, other_side(v), v);
  store(quad->first, wasm_f32x4_sub(zeros(), node.p));
  store(quad->second, wasm_f32x4_sub(zeros(), node.q));
  return zeros();
}

INLINE v128_t two_arcs(const uint32_t *entries, v128_t v, v128_t first, v128_t second) {
  const v128_t w = wasm_f64x2_sqrt(wasm_f64x2_sub(wasm_f64x2_splat(1), wasm_f64x2_mul(v, v)));
  const Wide node = gather_pairs(angles, entries);
  const v128_t cross = wasm_f64x2_sub(wasm_f64x2_mul(v, first), wasm_f64x2_mul(w, second));
  return turned(node.low, wasm_f64x2_mul(cross, node.high), 1.0 / 6);
}

INLINE Wide arc_estimates(const Prepared *quad) {
  const Wide v = promote_stored(quad->x);
  const Wide first = promote_stored(quad->first);
  const Wide second = promote_stored(quad->second);
  return (Wide){two_arcs(quad->entries, v.low, first.low, second.low),
                two_arcs(quad->entries + 2, v.high, first.high, second.high)};
}

INLINE Rounded round_arc(const Prepared *quad, v128_t kept_sign) {
  const Rounded rounded = round_estimates(arc_estimates(quad), ASIN_ERROR);
  return (Rounded){wasm_v128_or(rounded.results, wasm_v128_and(load(quad->x), kept_sign)), rounded.in_doubt};
}

OUT_OF_LINE void round_arcs(Batch *batch, size_t count, float *out, v128_t kept_sign) {
  SECOND_PASS(batch, count, out, round_arc(quad, kept_sign));
}

void estimate_asin(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_asin);
  round_arcs(batch, count, out, wasm_f32x4_splat(-0.0F));
}

void estimate_acos(Batch *batch, size_t count, float *out, const float *x) {
  first_pass(batch, count, x, prepare_acos);
  round_arcs(batch, count, out, zeros());
}
